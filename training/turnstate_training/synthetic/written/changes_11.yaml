# Model-written and model-labelled.
- name: marquee_hire
  description: hire a party tent with furniture
  slots:
    - {name: put_up, description: "day it is erected", type: date}
    - {name: take_down, description: "day it is dismantled", type: date}
    - {name: tables, description: "tables", type: integer}
    - {name: chairs, description: "chairs", type: integer}
    - {name: flooring, description: "hard floor laid", type: boolean}
    - {name: heaters, description: "heating supplied", type: boolean}
  dialogues:
    - - ["", "We'll want 80 chairs and 10 tables.", {chairs: "80", tables: "10"}]
      - ["We'd put it up on Thursday and strike it Monday.", "Thursday's all right, but it has to be gone on Sunday.", {put_up: "Thursday", take_down: "Sunday"}]
      - ["Floor and heaters?", "The floor, yes. It's August, so not the other.", {flooring: "yes", heaters: "no"}]
      - ["That's £1,480.", "We need one more for the buffet, so 11.", {tables: "11"}]
      - ["Added.", "I've seen the forecast. We'll have the heating.", {heaters: "yes"}]
      - ["Wise.", "Do you need access from the lane?", {}]
    - - ["When can we take it down?", "any day after, we're not fussed", {take_down: "dontcare"}]
      - ["Build on 2 May, 3 May or 4 May?", "the first", {put_up: "2 May"}]
      - ["Our package has 6 tables, 48 chairs and a floor.", "great, that one", {tables: "6", chairs: "48", flooring: "yes"}]
      - ["Booked.", "the church is lending us seats so take those off", {chairs: CLEAR}]
      - ["Removed.", "what's the floor cost on its own", {}]
      - ["£300.", "grass will do then", {flooring: "no"}]
    - - ["Marquees, hello.", "It's my parents' 50th and we've about 60 coming, though half will stand. I think 30 chairs would be enough.", {chairs: "30"}]
      - ["Tables?", "five", {tables: "five"}]
      - ["Dates?", "Down on 16 June, up on 13 June.", {take_down: "16 June", put_up: "13 June"}]
      - ["Could we come on 11 June instead? We're in your village then.", "No, the lawn's being cut.", {}]
      - ["As you were, then. Heaters?", "I really don't mind.", {heaters: "dontcare"}]
      - ["OK.", "Change 30 to 40, Mum says her friends can't stand for long.", {chairs: "40"}]
- name: course_swap
  description: change a university module
  slots:
    - {name: drop_module, description: "class being left"}
    - {name: add_module, description: "class being joined"}
    - {name: student, description: "who is enrolled"}
    - {name: adviser, description: "staff member approving"}
    - {name: term, description: "semester", choices: ["autumn", "spring", "summer"]}
  dialogues:
    - - ["", "I'd like to take Game Theory instead of Econometrics.", {add_module: "Game Theory", drop_module: "Econometrics"}]
      - ["Your name and adviser?", "Dr Whitby advises me. I'm Kemi Ajayi.", {adviser: "Dr Whitby", student: "Kemi Ajayi"}]
      - ["For which term?", "The one starting in September.", {term: "autumn"}]
      - ["That class is full. Public Finance and Labour Markets have room.", "The former.", {add_module: "Public Finance"}]
      - ["Dr Whitby is on sabbatical. Shall I send it to Prof Lang?", "Yes please.", {adviser: "Prof Lang"}]
      - ["Sent.", "How long does it take?", {}]
    - - ["Which class are you dropping?", "Organic Chem", {drop_module: "Organic Chem"}]
      - ["Astronomy in spring would fill the requirement.", "sounds good", {add_module: "Astronomy", term: "spring"}]
      - ["Name?", "Tyler Brandt", {student: "Tyler Brandt"}]
      - ["Who should sign it?", "any adviser, idc", {adviser: "dontcare"}]
      - ["Okay.", "wait I need chem for med school. don't drop anything, just add", {drop_module: CLEAR}]
      - ["That's 19 credits.", "I'll survive", {}]
    - - ["Registry.", "Is it too late to change modules?", {}]
      - ["Not until Friday.", "Good. Out of Latin II, into Old Norse.", {drop_module: "Latin II", add_module: "Old Norse"}]
      - ["It runs in spring and summer.", "The later.", {term: "summer"}]
      - ["You're Eoin Walsh?", "Eoghan Walsh. Same sound, different spelling.", {student: "Eoghan Walsh"}]
      - ["I see you in Latin III.", "Yes, sorry, that's the one I'm leaving.", {drop_module: "Latin III"}]
      - ["Have you considered Sanskrit?", "One dead language is enough.", {}]
- name: bubble_tea
  description: order milk tea
  slots:
    - {name: tea, description: "base drink"}
    - {name: topping, description: "what goes in it"}
    - {name: sugar, description: "sweetness", choices: ["none", "less", "normal", "extra"]}
    - {name: ice, description: "amount of ice", choices: ["none", "less", "normal", "extra"]}
    - {name: cups, description: "how many", type: integer}
  dialogues:
    - - ["", "taro, no ice, less sugar", {tea: "taro", ice: "none", sugar: "less"}]
      - ["Pearls, grass jelly or pudding?", "middle one", {topping: "grass jelly"}]
      - ["Just one?", "two", {cups: "two"}]
      - ["$13.", "actually a little bit of ice, less than usual", {ice: "less"}]
      - ["Sure.", "and matcha not taro", {tea: "matcha"}]
      - ["Coming up.", "ty", {}]
    - - ["How sweet?", "extra", {sugar: "extra"}]
      - ["Ice?", "normal", {ice: "normal"}]
      - ["Our special is jasmine with lychee.", "I'll try it", {tea: "jasmine", topping: "lychee"}]
      - ["The fruit's quite sweet already.", "ok then unsweetened", {sugar: "none"}]
      - ["Got it.", "oh wait I'm allergic, take the fruit out", {topping: CLEAR}]
      - ["Would you like aloe instead?", "no just plain", {}]
    - - ["Hi, welcome.", "What has the least caffeine?", {}]
      - ["Wintermelon has none.", "3 of those, please.", {tea: "Wintermelon", cups: "3"}]
      - ["Normal sugar and normal ice?", "Sugar, yes. Loads of ice.", {sugar: "normal", ice: "extra"}]
      - ["Topping?", "Any, you choose.", {topping: "dontcare"}]
      - ["OK.", "Make it 4, and my son wants them all with pearls.", {cups: "4", topping: "pearls"}]
      - ["Five minutes.", "Thanks.", {}]
- name: resident_permit
  description: get a visitor parking permit
  slots:
    - {name: resident, description: "householder"}
    - {name: visitor, description: "guest"}
    - {name: valid_from, description: "first day covered", type: date}
    - {name: valid_to, description: "last day covered", type: date}
    - {name: guest_reg, description: "number plate of the guest's car"}
    - {name: zone, description: "parking area", choices: ["A", "B", "C", "D"]}
  dialogues:
    - - ["", "My friend Ola Berg is staying until 9 April. I'm Tess Hardy.", {visitor: "Ola Berg", valid_to: "9 April", resident: "Tess Hardy"}]
      - ["From when?", "5 April", {valid_from: "5 April"}]
      - ["Your street borders zones B and C.", "The second, there's more room.", {zone: "C"}]
      - ["Registration?", "RF66 HJN", {guest_reg: "RF66 HJN"}]
      - ["Issued.", "She's bringing a hire car instead, plate unknown. Can you remove that one?", {guest_reg: CLEAR}]
      - ["Removed.", "And she's coming a day sooner, 4 April.", {valid_from: "4 April"}]
    - - ["Who's visiting?", "Mr Costa, the plumber", {visitor: "Mr Costa"}]
      - ["Shall I cover today to Friday?", "yes that should do it", {valid_from: "today", valid_to: "Friday"}]
      - ["Same van as before, WX15 PLM?", "new van, WX73 PLM", {guest_reg: "WX73 PLM"}]
      - ["Zone?", "no preference", {zone: "dontcare"}]
      - ["Issued.", "he's found rot. extend to next Wednesday", {valid_to: "next Wednesday"}]
      - ["Extended.", "how many permits do I have left", {}]
    - - ["Parking services.", "I need a permit for my mother-in-law.", {}]
      - ["Is the householder Jamie Firth?", "It's in my wife's name, Anita Firth.", {resident: "Anita Firth"}]
      - ["And the guest?", "Pushpa Rao, from the 23rd to the 27th.", {visitor: "Pushpa Rao", valid_from: "the 23rd", valid_to: "the 27th"}]
      - ["Zone A?", "Yes.", {zone: "A"}]
      - ["A full week costs the same, if you'd like to run to the 29th.", "Let's not encourage her.", {}]
      - ["Very well.", "The car's in my father-in-law's name, so put him, Venkat Rao.", {visitor: "Venkat Rao"}]
- name: boiler_service
  description: book a boiler visit for a rented home
  slots:
    - {name: landlord, description: "owner of the property"}
    - {name: tenant, description: "who lives there"}
    - {name: property, description: "address of the job"}
    - {name: cert_address, description: "address the certificate is posted to"}
    - {name: visit, description: "day of the visit", type: date}
    - {name: cert_expiry, description: "day the present certificate runs out", type: date}
    - {name: half, description: "part of day", choices: ["morning", "afternoon"]}
  dialogues:
    - - ["", "The certificate at 14 Vine Street expires on 30 April. Could you come on 22 April?", {property: "14 Vine Street", cert_expiry: "30 April", visit: "22 April"}]
      - ["Who lives there?", "Jo Mercer. I'm the owner, Philip Grant.", {tenant: "Jo Mercer", landlord: "Philip Grant"}]
      - ["Morning or afternoon?", "After lunch.", {half: "afternoon"}]
      - ["Post the paperwork to the same address?", "No, to me at 2 Beacon Hill.", {cert_address: "2 Beacon Hill"}]
      - ["Booked.", "Jo can't do that day. 24 April?", {visit: "24 April"}]
      - ["Yes.", "Good, thanks.", {}]
    - - ["Who's the landlord?", "Mrs Kapoor", {landlord: "Mrs Kapoor"}]
      - ["And you?", "Ben Ellis, I rent Flat 3 Orchard Court", {tenant: "Ben Ellis", property: "Flat 3 Orchard Court"}]
      - ["I've Monday morning or Wednesday afternoon.", "the first", {visit: "Monday", half: "morning"}]
      - ["When does the certificate run out?", "1 March I think", {cert_expiry: "1 March"}]
      - ["Our file says otherwise.", "oh, wipe what I said then, I'll ask her", {cert_expiry: CLEAR}]
      - ["OK.", "got a seminar then actually, give me the other slot", {visit: "Wednesday", half: "afternoon"}]
    - - ["Gas Safe team.", "What do you charge for a landlord check?", {}]
      - ["£70. You've two with us, 8 Dock Road and 51 Hill View.", "The second one.", {property: "51 Hill View"}]
      - ["The tenant's still Marek Sobol?", "He left. It's Dina Aziz now.", {tenant: "Dina Aziz"}]
      - ["When?", "Friday, either half of the day.", {visit: "Friday", half: "dontcare"}]
      - ["Certificate to your office, 100 King Street?", "Yes.", {cert_address: "100 King Street"}]
      - ["All done.", "We're closing that office, so take it off. I'll send another.", {cert_address: CLEAR}]
- name: translation_job
  description: have a document translated
  slots:
    - {name: src_lang, description: "language it is written in"}
    - {name: tgt_lang, description: "language needed"}
    - {name: doc, description: "kind of document"}
    - {name: pages, description: "length", type: integer}
    - {name: copies, description: "printed sets", type: integer}
    - {name: certified, description: "official stamp needed", type: boolean}
  dialogues:
    - - ["", "Can you put a birth certificate into Spanish? It's in Polish.", {doc: "birth certificate", tgt_lang: "Spanish", src_lang: "Polish"}]
      - ["How long, and how many copies?", "Three copies, it's one page.", {copies: "Three", pages: "one"}]
      - ["Certified?", "Yes, it's for the town hall.", {certified: "yes"}]
      - ["£55.", "They've told me it must be Catalan.", {tgt_lang: "Catalan"}]
      - ["Same price.", "There's writing on the back, so two pages.", {pages: "two"}]
      - ["£70.", "OK.", {}]
    - - ["Into which language?", "English", {tgt_lang: "English"}]
      - ["The scan looks like a lease in Russian, 14 pages. Right?", "It's a lease and the length is right, but it's Ukrainian.", {doc: "lease", pages: "14", src_lang: "Ukrainian"}]
      - ["Apologies. A stamp?", "It's only for me to read.", {certified: "no"}]
      - ["Printed copies?", "2", {copies: "2"}]
      - ["Postage is $12.", "Forget the printouts then.", {copies: CLEAR}]
      - ["Fine.", "When will it be ready?", {}]
    - - ["Hello.", "I have a menu, 4 pages, in Italian", {doc: "menu", pages: "4", src_lang: "Italian"}]
      - ["For tourists we suggest German, French or Mandarin.", "the first", {tgt_lang: "German"}]
      - ["25 printed sets?", "we have 40 tables, so 40", {copies: "40"}]
      - ["Certified?", "is the same for me, yes or no", {certified: "dontcare"}]
      - ["All right.", "with the wines it becomes 6", {pages: "6"}]
      - ["Noted.", "grazie", {}]
- name: energy_switch
  description: move to a new energy supplier
  slots:
    - {name: leaving, description: "present supplier"}
    - {name: joining, description: "supplier chosen"}
    - {name: pays_now, description: "current monthly bill", type: number}
    - {name: new_debit, description: "monthly payment agreed", type: number}
    - {name: tariff, description: "price type", choices: ["fixed", "variable", "tracker"]}
    - {name: smart_meter, description: "wants one fitted", type: boolean}
  dialogues:
    - - ["", "I'm paying Northern Power £160 a month and it's too much.", {leaving: "Northern Power", pays_now: "£160"}]
      - ["Brightwatt can do £128 on a fixed deal.", "Sign me up.", {joining: "Brightwatt", new_debit: "£128", tariff: "fixed"}]
      - ["A smart meter?", "I'd rather not.", {smart_meter: "no"}]
      - ["OK.", "Round the new payment up to £135 so I build some credit.", {new_debit: "£135"}]
      - ["Done.", "The old one was £166, now I've got the bill out.", {pays_now: "£166"}]
      - ["Even better.", "Will the supply be interrupted?", {}]
    - - ["Who would you like to go to?", "Leaf Energy, from Voltco", {joining: "Leaf Energy", leaving: "Voltco"}]
      - ["They offer fixed, variable and tracker.", "last one", {tariff: "tracker"}]
      - ["That needs a smart meter.", "fine, fit one", {smart_meter: "yes"}]
      - ["They suggest 95 a month.", "how did they work that out?", {}]
      - ["From your postcode.", "I pay 70 now so set it at 75", {pays_now: "70", new_debit: "75"}]
      - ["OK.", "just read their reviews, yikes. un-choose them please", {joining: CLEAR}]
    - - ["Hi, comparison desk.", "I want to leave Sparkline. Don't care who for.", {leaving: "Sparkline", joining: "dontcare"}]
      - ["Would variable suit?", "No, I want the price locked.", {tariff: "fixed"}]
      - ["What do you pay now?", "$210", {pays_now: "$210"}]
      - ["Redgum is $180 and all solar; Coastal is $165 and mostly coal.", "I'll take the green one at that price.", {joining: "Redgum", new_debit: "$180"}]
      - ["Good choice.", "Is there an exit fee?", {}]
      - ["None.", "Beauty.", {}]
- name: suit_tailoring
  description: order a made-to-measure suit
  slots:
    - {name: chest, description: "chest in inches", type: number}
    - {name: waist, description: "waist in inches", type: number}
    - {name: cloth, description: "outer colour"}
    - {name: lining, description: "inner colour"}
    - {name: fitting, description: "try-on appointment", type: date}
    - {name: needed, description: "day it will be worn", type: date}
    - {name: waistcoat, description: "three-piece", type: boolean}
  dialogues:
    - - ["", "A charcoal suit with a purple lining, for a wedding on 7 September.", {cloth: "charcoal", lining: "purple", needed: "7 September"}]
      - ["Measurements?", "34 waist, 42 chest.", {waist: "34", chest: "42"}]
      - ["Fitting on 10 August or 24 August?", "The earlier, to be safe.", {fitting: "10 August"}]
      - ["Waistcoat?", "Just jacket and trousers.", {waistcoat: "no"}]
      - ["Very good.", "Let's be honest, it's 36, not 34.", {waist: "36"}]
      - ["Noted, sir.", "And the bridesmaids are in teal, so use that inside.", {lining: "teal"}]
    - - ["Chest?", "38", {chest: "38"}]
      - ["I'd propose navy, lined in silver, with a waistcoat.", "yes to navy and the waistcoat. any lining, no one sees it", {cloth: "navy", waistcoat: "yes", lining: "dontcare"}]
      - ["When can you come in?", "next Tuesday", {fitting: "next Tuesday"}]
      - ["And when's it for?", "interview on 4 Nov", {needed: "4 Nov"}]
      - ["Right.", "they've postponed it with no new date, so take that off", {needed: CLEAR}]
      - ["Do you still want the fitting?", "yes keep it", {}]
    - - ["Good morning.", "Do you still have my measurements?", {}]
      - ["From 2019: chest 40, waist 32. Shall I use them?", "The top half's unchanged. I'd better remeasure the other.", {chest: "40"}]
      - ["Cloths in stock are olive, tan and black.", "Tan. No, the first one.", {cloth: "olive"}]
      - ["A fitting on Friday?", "Can't. Saturday.", {fitting: "Saturday"}]
      - ["Certainly.", "I've had the tape out, it's 35.5.", {waist: "35.5"}]
      - ["Thank you.", "See you then.", {}]
- name: radio_request
  description: request a song on air
  slots:
    - {name: song, description: "track wanted"}
    - {name: spare_song, description: "track if we lack the first"}
    - {name: from_who, description: "listener"}
    - {name: for_who, description: "dedicated to"}
    - {name: show, description: "programme", choices: ["breakfast", "drivetime", "late night"]}
  dialogues:
    - - ["", "Play Dancing Queen for Nana Joyce, love from Ruby.", {song: "Dancing Queen", for_who: "Nana Joyce", from_who: "Ruby"}]
      - ["Which show?", "She listens first thing.", {show: "breakfast"}]
      - ["That was played today. Waterloo or Fernando as a backup?", "The second.", {spare_song: "Fernando"}]
      - ["Got it.", "Say it's from Ruby and Max, he's sulking.", {from_who: "Ruby and Max"}]
      - ["Will do.", "Will you text when it's on?", {}]
    - - ["Who's it for?", "Gaz", {for_who: "Gaz"}]
      - ["And who are you?", "Tina", {from_who: "Tina"}]
      - ["Song?", "Wonderwall if you haven't got Live Forever", {spare_song: "Wonderwall", song: "Live Forever"}]
      - ["Drivetime OK?", "yeah he'll be in the van", {show: "drivetime"}]
      - ["Great.", "dont say who sent it actually", {from_who: CLEAR}]
      - ["Our secret.", "and he hates that backup, put Slide Away", {spare_song: "Slide Away"}]
    - - ["Request line.", "Something for the Ward 9 nurses, any song.", {for_who: "Ward 9 nurses", song: "dontcare"}]
      - ["On breakfast?", "They'll have gone home, they work nights. The late one.", {show: "late night"}]
      - ["How about Lean On Me?", "Oh, that's perfect.", {song: "Lean On Me"}]
      - ["From?", "Bernard", {from_who: "Bernard"}]
      - ["Lovely.", "Thank you, dear.", {}]
- name: water_cooler
  description: office water deliveries
  slots:
    - {name: full_bottles, description: "bottles to bring", type: integer}
    - {name: empties, description: "bottles to take away", type: integer}
    - {name: open_from, description: "reception staffed from", type: time}
    - {name: open_until, description: "reception staffed until", type: time}
    - {name: cups, description: "add a sleeve of cups", type: boolean}
  dialogues:
    - - ["", "We've 7 empties for you and need 10 fresh.", {empties: "7", full_bottles: "10"}]
      - ["Is someone there 9 to 5?", "From 9, but only till 3.", {open_from: "9", open_until: "3"}]
      - ["Cups?", "We've gone over to mugs.", {cups: "no"}]
      - ["OK.", "Found another in the kitchen, so 8 to go back.", {empties: "8"}]
      - ["Noted.", "Thanks.", {}]
    - - ["How many to collect?", "4", {empties: "4"}]
      - ["The usual 6 new ones, with cups?", "yep", {full_bottles: "6", cups: "yes"}]
      - ["How late can we come?", "any time, there's 24 hour security", {open_until: "dontcare"}]
      - ["Great.", "heatwave next week so double it to 12", {full_bottles: "12"}]
      - ["Done.", "facilities already returned the old ones, so scrap the pickup", {empties: CLEAR}]
    - - ["Aqua Direct.", "Your driver came when we were shut.", {}]
      - ["Sorry. What are your hours?", "We close at 6:30 and open at 10:30.", {open_until: "6:30", open_from: "10:30"}]
      - ["Packs are 3, 5 or 9 bottles.", "The smallest.", {full_bottles: "3"}]
      - ["Booked.", "Someone's in from 10 that day, in fact.", {open_from: "10"}]
      - ["Thanks.", "Will we be charged for the missed visit?", {}]
