# Model-written and model-labelled.
- name: campervan_rental
  description: "rent a campervan"
  slots:
    - {name: depot, description: "branch where the van is picked up"}
    - {name: start_date, description: "first day of the rental", type: date}
    - {name: end_date, description: "day the van comes back", type: date}
    - {name: berths, description: "beds in the van", type: integer}
    - {name: gearbox, choices: ["manual", "automatic"]}
  dialogues:
    - - ["", "We land in Auckland on 2 February and spend a week with my uncle in Hamilton, then fly south, so we'd collect in Christchurch on 10 February. Friends of ours started from Queenstown and said it was double the price.", {depot: "Christchurch", start_date: "10 February"}]
      - ["Returning when?", "24 February", {end_date: "24 February"}]
      - ["Manual or automatic?", "I learned on a manual and drove one for 20 years, but Ingrid will be doing half the driving and she's never touched a clutch in her life, so it has to be one she can manage.", {gearbox: "automatic"}]
    - - ["How many berths?", "there's only 3 of us but we had a 2 berth plus a tent at Byron and it rained nine days straight, and the 6 looked like parking a bus, so gimme a 4", {berths: "4"}]
      - ["Which depot?", "Cairns", {depot: "Cairns"}]
      - ["Cairns, four berths.", "is there a shower in it", {}]
    - - ["", "Van from Inverness, 3 June to 9 June.", {depot: "Inverness", start_date: "3 June", end_date: "9 June"}]
      - ["All noted.", "My boss has just said I needn't be back for the stocktake on 10 June after all, Moira from Paisley is covering it, so we'll keep the van until 12 June and go round by Ullapool.", {end_date: "12 June"}]
    - - ["Roamer Vans, hello.", "My parents had a 1974 split-screen called Doris that we took to Biarritz every August, five of us and a budgie, and it broke down outside Tours three years running. I take it yours are a bit newer?", {}]
      - ["None is over two years old.", "Good. A manual, please.", {gearbox: "manual"}]
    - - ["What dates?", "The festival runs July 18 to July 21, but gates open a day early and we want a recovery day after, so pick up July 17, drop off July 22. Last year Cody returned it at 5 instead of noon and we got fined.", {start_date: "July 17", end_date: "July 22"}]
      - ["Transmission?", "Either one.", {gearbox: "dontcare"}]
      - ["Okay.", "Thanks a bunch.", {}]
- name: tiffin_service
  description: "subscribe to home-cooked lunches"
  slots:
    - {name: locality, description: "neighbourhood to deliver to"}
    - {name: diet, description: "meal type", choices: ["veg", "non-veg", "jain"]}
    - {name: dabbas, description: "boxes per day", type: integer}
    - {name: from_date, description: "when deliveries begin", type: date}
    - {name: mobile, type: phone}
  dialogues:
    - - ["", "Actually I am staying in Thane and earlier my office was in Andheri, where one Mrs Kulkarni was sending tiffin for 90 rupees, but now they have shifted us to Powai, so there I need it, pure veg.", {locality: "Powai", diet: "veg"}]
      - ["From when?", "Coming Monday.", {from_date: ["Coming Monday", "Monday"]}]
      - ["How many boxes?", "Our team is 11 people and five showed interest, but you know how it is, when I asked for the money only Sandeep paid. So with mine it is 2 boxes.", {dabbas: "2"}]
    - - ["Your mobile number?", "The one I am calling from is my husband's, and my old 98200 55012 got disconnected when we were in Muscat for 3 years, so kindly note 99300 55847, that one has WhatsApp also.", {mobile: "99300 55847"}]
      - ["And the meal type?", "Jain, please.", {diet: "jain"}]
    - - ["", "1 tiffin to Koramangala", {dabbas: "1", locality: "Koramangala"}]
      - ["Starting when?", "i'm going home to Kochi on 8th for Onam, return train is 15th night, and 16th i'll just be sleeping and finishing what amma packed, so start from 17th", {from_date: "17th"}]
      - ["Veg or non-veg?", "how many days is chicken?", {}]
      - ["Three days a week.", "ok non veg", {diet: "non-veg"}]
    - - ["Annapurna Tiffins, namaste.", "My neighbour Mr Bhatt in Aundh has been taking your jain meals since March, two boxes daily, and he says on Thursday there was a sweet also. Is that every week or it was for some festival?", {}]
      - ["Every week.", "Very nice. I will discuss at home.", {}]
    - - ["How may I help?", "Three non-veg dabbas for Salt Lake, from 1 December. It's for my parents and their nurse. I'm in Toronto myself, and my brother in Howrah was supposed to arrange this in October, but here we are.", {dabbas: ["Three", "3"], diet: "non-veg", locality: "Salt Lake", from_date: "1 December"}]
      - ["A local number?", "98310 55220", {mobile: "98310 55220"}]
- name: tyre_fitting
  slots:
    - {name: reg, description: "vehicle registration"}
    - {name: brand, description: "make of tyre"}
    - {name: n_tyres, description: "tyres to fit", type: integer}
    - {name: fit_day, description: "day of fitting", type: date}
    - {name: fit_time, description: "time of fitting", type: time}
  dialogues:
    - - ["", "The MOT chap on Tuesday said the fronts were down to 2 millimetres and the backs had maybe 5000 miles left, and I did think about doing all four, but with Christmas coming I'll just have two.", {n_tyres: ["two", "2"]}]
      - ["Any brand?", "Falken", {brand: "Falken"}]
      - ["Registration?", "You did my wife's Fiesta, KP19 WRD, back in the spring, so that's probably what's coming up on your screen, but this is the van, which is YH66 LZT. It's done 140,000 and still going.", {reg: "YH66 LZT"}]
    - - ["When can you bring it in?", "I drop the kids at 8:40 and I've a call at 11 that I can't do from your waiting room, so 9:15, on Wednesday. Not Thursday like I put on the web form, I'd forgotten the dentist.", {fit_time: "9:15", fit_day: "Wednesday"}]
      - ["How many tyres?", "A full set of 4.", {n_tyres: "4"}]
    - - ["", "need 1 tyre today, hit a pothole", {n_tyres: "1", fit_day: "today"}]
      - ["Which make?", "it came with Pirellis and the bloke who had it before me put a Kumho on the back, my dad says only ever buy Michelin, but i'm selling it in 6 weeks so literally anything round", {brand: "dontcare"}]
      - ["Can you do 3:40?", "yep", {fit_time: "3:40"}]
    - - ["Treadwell's.", "My brother got four Continentals fitted in Wakefield last Friday for 380 all in, in at 8 and out by 9, and he says I'm a mug for going anywhere else. Do you do price matching at all?", {}]
      - ["We do, with a written quote.", "I'll get one off him.", {}]
    - - ["", "Two Bridgestones for BD21 XKF.", {n_tyres: ["Two", "2"], brand: ["Bridgestones", "Bridgestone"], reg: "BD21 XKF"}]
      - ["Those are out until the 19th. We have Hankook or Toyo.", "I'm driving to Aberdeen on the 15th so I can't wait. I had Toyo on the old Mazda and they droned like anything above 50, so go with the other lot, and I'll come in Saturday.", {brand: "Hankook", fit_day: "Saturday"}]
      - ["Saturday it is.", "Do you open at 8?", {}]
- name: pottery_class
  description: "sign up for a pottery session"
  slots:
    - {name: className, description: "The class the customer signs up for.", choices: ["wheel throwing", "hand building", "glazing", "raku"]}
    - {name: sessionDate, description: "The date of the session.", type: date}
    - {name: places, description: "How many places are booked.", type: integer}
    - {name: tutor, description: "The preferred teacher."}
    - {name: voucherCode, description: "A gift voucher to redeem."}
  dialogues:
    - - ["", "I did hand building with Oriel two autumns ago and made eleven very ugly bowls, and my friend Suki raves about the raku day, but I've always wanted a go on the wheel, so that's what I'm booking.", {className: "wheel throwing"}]
      - ["We have 5 or 12 October.", "12 October", {sessionDate: "12 October"}]
      - ["Any voucher?", "I've got two here. CLAY-2281 was from my sister and I'm fairly sure it ran out in June, so ignore that. The good one is KILN-9046, which work gave me for doing 10 years.", {voucherCode: "KILN-9046"}]
    - - ["How many places?", "It started as a thing for all six cousins, then Bea got pregnant and the two in Leith said it was too far, and Mum wanted to come and then didn't. Three places, for glazing.", {places: ["Three", "3"], className: "glazing"}]
      - ["Do you mind who teaches?", "Not at all.", {tutor: "dontcare"}]
    - - ["", "raku, 1 place", {className: "raku", places: "1"}]
      - ["With Hamish or Noor?", "hamish is the one off the telly right, my flatmate Edie had him on the 3rd and said he was brilliant but quite shouty, and i cry easily, so Noor please", {tutor: "Noor"}]
      - ["Noor it is.", "do i need an apron", {}]
    - - ["Mudlark Studio.", "I left a blue jug with you after a class on 20 January, it was Tobias teaching, and there were eight of us so it may have got muddled with someone else's. How long do you keep finished pieces?", {}]
      - ["Three months. It'll be here.", "Wonderful, I'll drop by.", {}]
    - - ["Which date?", "April 6, for two, with Marguerite if she's teaching. It's our anniversary present to each other. The real date is April 9 but that's a Tuesday, and last year's surprise was 18 holes of golf, so it's my turn to pick.", {sessionDate: "April 6", places: ["two", "2"], tutor: "Marguerite"}]
      - ["She is. Voucher?", "GIFT-7713", {voucherCode: "GIFT-7713"}]
      - ["That has $30 left on it.", "Oh, only 30? Then I'll save it for my niece Callie, who turns 16 in May and wants to try glazing. Take the voucher off this booking and I'll pay by card.", {voucherCode: CLEAR}]
- name: sleeper_train
  slots:
    - {name: orig, description: "boarding station"}
    - {name: dest, description: "station where the trip ends"}
    - {name: dep_date, description: "night of departure", type: date}
    - {name: accom, description: "where you sleep", choices: ["seat", "couchette", "private cabin"]}
    - {name: adults, type: integer}
  dialogues:
    - - ["", "Originally the plan was Berlin to Budapest, but then Katrin's conference moved, and I live in Leipzig anyway so Berlin was always silly. Now we get on in Dresden and go to Vienna, and she continues alone to Bratislava by bus.", {orig: "Dresden", dest: "Vienna"}]
      - ["How many adults?", "Two.", {adults: ["Two", "2"]}]
      - ["Which accommodation?", "When I was 22 I did eleven nights in a seat across all Europe, and last spring in the couchette a man from Linz ate eggs at 3 in the morning. I am too old. We want our own door that locks.", {accom: "private cabin"}]
    - - ["Which night are you travelling?", "The funeral's at 11 on Friday and I'd thought of going up Wednesday to help Aunt Isobel with the sandwiches, but I can't get the time off, so Thursday night, to Aviemore.", {dep_date: ["Thursday", "Thursday night"], dest: "Aviemore"}]
      - ["From Euston?", "No, Crewe.", {orig: "Crewe"}]
    - - ["", "munich to rome 14 sept", {orig: "munich", dest: "rome", dep_date: "14 sept"}]
      - ["Booked so far.", "cool. my roommate did paris to nice in july and they woke everyone at 5:30 in marseille to check passports, and she'd paid 120 for a couchette. does that sort of thing happen on this one", {}]
      - ["The attendant holds your passport overnight.", "ok, just a seat, 1 adult", {accom: "seat", adults: "1"}]
    - - ["How many are travelling?", "The choir is 28 strong but most are flying, God help the planet. Seven said they'd take the train with me, so eight, in couchettes. We sing in Krakow on the Sunday but we want tickets only as far as Katowice.", {adults: ["eight", "8"], accom: "couchette", dest: "Katowice"}]
      - ["Departing on?", "I'll have to check.", {}]
    - - ["Night train desk.", "Stockholm to Narvik, please.", {orig: "Stockholm", dest: "Narvik"}]
      - ["Date?", "5 March. And thinking about it, the hut we've rented is nearer Abisko, we'd only be doubling back 80 kilometres from Narvik like Per did in 2021, so end the ticket at Abisko.", {dep_date: "5 March", dest: "Abisko"}]
- name: window_cleaning
  description: "arrange a window cleaner"
  slots:
    - {name: address, description: "property to be cleaned"}
    - {name: first_visit, description: "date of the first clean", type: date}
    - {name: frequency, description: "how often", choices: ["one-off", "monthly", "quarterly"]}
    - {name: windows, description: "count of windows", type: integer}
    - {name: insides, description: "clean the inside too", type: boolean}
  dialogues:
    - - ["", "You do Mrs Achterberg at 14 Sycamore Rise every month, I've seen your van, and our old chap Terry retired to Skegness in the summer. We're round the corner at 2 Medlar Walk and once every three months would do us.", {address: "2 Medlar Walk", frequency: "quarterly"}]
      - ["How many windows?", "Eleven", {windows: ["Eleven", "11"]}]
      - ["Inside as well?", "No thanks.", {insides: "no"}]
    - - ["How many windows are there?", "Let me think, four at the front, it was five before the extension, then the back and the landing, that's twelve, and there's 2 on the shed but don't bother with those. Oh, and the bathroom. Thirteen.", {windows: ["Thirteen", "13"]}]
      - ["When shall we come?", "Would a Saturday cost more?", {}]
      - ["Same price.", "Saturday then.", {first_visit: "Saturday"}]
    - - ["", "just need a single clean, inside and out", {frequency: "one-off", insides: "yes"}]
      - ["When?", "the estate agent's photographer comes on the 18th and the painters aren't out till the 15th, well they said the 12th originally, so the 17th is safest. it's 90 Corporation Road", {first_visit: "the 17th", address: "90 Corporation Road"}]
    - - ["Clearview, Stan speaking.", "Somebody put a card through on Monday saying they'd done 9 windows and I owed £16, signed Darren, but I've never had a window cleaner and I think it was meant for 33 Elm Grove. Is he one of yours?", {}]
      - ["No, not ours.", "Sorry to trouble you.", {}]
    - - ["How often would you like us?", "Monthly, starting 4 March. We're right by the quarry, 60 lorries a day, and my sister in Ripon who has hers done twice a year simply doesn't believe how filthy they get.", {frequency: "monthly", first_visit: "4 March"}]
      - ["The address?", "6 Limekiln Terrace", {address: "6 Limekiln Terrace"}]
      - ["Thanks, that's all booked.", "Lovely. It was the old police house, you know, Sergeant Bullivant lived here until 1968 and there's still a cell out the back with one tiny barred window. People knock and ask to see it.", {}]
- name: team_shirt_printing
  slots:
    - {name: qty, description: "shirts to print", type: integer}
    - {name: shirt_color, description: "color of the fabric"}
    - {name: slogan, description: "words printed on the shirt"}
    - {name: need_by, description: "deadline for delivery", type: date}
    - {name: proof_email, description: "where the proof is sent", type: email}
  dialogues:
    - - ["", "For the 2023 reunion we did 60 in yellow and Aunt Loretta said we looked like a school bus, and I still have 14 in my closet. So this year make it 45, in royal blue.", {qty: "45", shirt_color: "royal blue"}]
      - ["What should they say?", "Gaines Family Strong", {slogan: "Gaines Family Strong"}]
      - ["When do you need them?", "The cookout's August 10, but I leave for Macon on August 7 and I want a couple of days to sort them into bags, so get them to me by August 5.", {need_by: "August 5"}]
    - - ["What's the wording?", "we had a vote, Quiz Khalifa got 2, Les Quizerables got 2 and then Fran turned up late and swung it for something else entirely, so it's Tequila Mockingbird. i voted against for the record", {slogan: "Tequila Mockingbird"}]
      - ["How many?", "7, black", {qty: "7", shirt_color: "black"}]
    - - ["", "20 white tees please", {qty: "20", shirt_color: "white"}]
      - ["Where do we send the proof?", "The invoice can go to treasurer@fellside.example eventually, but he takes 3 weeks to open anything and he's colour blind. The proof should come to me at odile.marsh@post.example and I'll turn it round the same day.", {proof_email: "odile.marsh@post.example"}]
      - ["Will do.", "Is that a PDF?", {}]
    - - ["Inkwell Prints.", "I saw a bunch of runners at the Tacoma half on Sunday, maybe 15 of them in orange, with Sole Sisters on the back, and one said you printed them. Was that screen printing or the iron-on kind?", {}]
      - ["Screen printing.", "Nice. I'd want 12 by June 1.", {qty: "12", need_by: "June 1"}]
    - - ["How can I help?", "Stag do shirts, pink, saying Farewell Gaz", {shirt_color: "pink", slogan: "Farewell Gaz"}]
      - ["How many?", "Sixteen are going to Prague, Gaz gets a dress instead, and his dad's 68 and has refused point blank, so fourteen. Actually the bride's brother is a maybe, and it's only £9 each. Fifteen.", {qty: ["Fifteen", "15"]}]
      - ["Fifteen in pink.", "Spot on.", {}]
- name: zoo_tickets
  description: "buy zoo admission"
  slots:
    - {name: visit_date, type: date}
    - {name: adults, description: "adult tickets", type: integer}
    - {name: children, description: "child tickets", type: integer}
    - {name: encounter, description: "animal for the keeper experience"}
    - {name: parking, description: "add a parking pass", type: boolean}
  dialogues:
    - - ["", "I've got five grandchildren but the two in Canada obviously aren't coming, so it's three children, aged 4, 7 and 9, and just one adult, me, since Derek says he did his bit at Legoland in May.", {children: ["three", "3"], adults: ["one", "1"]}]
      - ["Which day?", "Next Wednesday", {visit_date: "Next Wednesday"}]
      - ["Parking?", "Last time we went round and round for 40 minutes and ended up in a field, and it was £8, so I've looked it up and the number 27 stops right at your gate. We'll come on that.", {parking: "no"}]
    - - ["Would you like a keeper experience?", "Zara did the giraffes for her birthday and Omar was sick with envy, he wanted tigers but you have to be 16 for that, so we've talked him round to the meerkats. That's for 22 August.", {encounter: "meerkats", visit_date: "22 August"}]
      - ["How many tickets?", "2 adults, 1 child", {adults: "2", children: "1"}]
    - - ["", "is the red panda still there? we saw her in 2018 when she was a cub, Mei i think, we drove 3 hours from Toledo with four kids in the back and she slept the entire time", {}]
      - ["She is.", "aw. ok 2 adults for sunday", {adults: "2", visit_date: "sunday"}]
      - ["Any children?", "what age counts as a child?", {}]
    - - ["Hello, tickets.", "Four adults and the penguins experience.", {adults: ["Four", "4"], encounter: "penguins"}]
      - ["That's £45 a head extra.", "Forty-five! My niece fed the lemurs at Dudley for 20. No, I can't ask Jean and Roy to pay that on a pension, drop the experience. We will need to park, though, as Roy's bringing the Skoda.", {encounter: CLEAR, parking: "yes"}]
    - - ["When are you visiting?", "We wanted to come in the Easter, then my son broke the arm, then 1 May was raining. Now we try again on 19 May, and I hope nothing more happens, because he asks me 10 times every day.", {visit_date: "19 May"}]
      - ["I hope so too.", "Thank you, you are kind.", {}]
