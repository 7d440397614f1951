# Model-written and model-labelled.
- name: solicitor_first_meeting
  description: arrange a first meeting with a high street solicitor
  slots:
    - {name: matter, description: "area of law", choices: ["wills", "divorce", "employment", "property"]}
    - {name: client_name, description: "the person seeking advice"}
    - {name: other_party, description: "the other side, for the conflict check"}
    - {name: meet_how, choices: ["office", "video", "telephone"]}
    - {name: meet_date, type: date}
    - {name: meet_time, type: time}
    - {name: voicemail_ok, description: "the firm may leave voice messages", type: boolean}
  dialogues:
    - - ["Harcourt and Bell.", "I was sacked on Friday after 16 years at Dunmore Plastics and I don't think they can do that.", {matter: "employment", other_party: "Dunmore Plastics"}]
      - ["May I take your name?", "It was a Mr Kitching who did it, didn't even look me in the eye, just slid the letter across.", {}]
      - ["That sounds awful. And you are?", "Sorry. Raymond Tull.", {client_name: "Raymond Tull"}]
      - ["Ms Bell could phone you on Wednesday at 10.", "Wednesday at 10, yes, but I'd like to sit across a desk from her. I've a folder.", {meet_date: "Wednesday", meet_time: "10", meet_how: "office"}]
      - ["May we leave messages?", "Best not, I've not told the wife yet.", {voicemail_ok: "no"}]
      - ["Understood.", "The name on my payslip's Dunmore Holdings, if that matters. Use that.", {other_party: "Dunmore Holdings"}]
    - - ["", "i want to end my marriage. im Carys Bevan, he's Huw Bevan", {matter: "divorce", client_name: "Carys Bevan", other_party: "Huw Bevan"}]
      - ["When would you like to talk?", "is the first half hour really free", {}]
      - ["It is.", "ok 23 may. on teams with cameras, i cant get into town", {meet_date: "23 may", meet_how: "video"}]
      - ["9:15 or 4?", "has to be before the kids get home at 3", {meet_time: "9:15"}]
      - ["Can we leave a voicemail?", "yes he moved out in jan, nobody else hears it", {voicemail_ok: "yes"}]
      - ["Thank you.", "we'll need to sell the house eventually but one thing at a time", {}]
    - - ["How may I help?", "I am 81 and it is time I wrote down who gets what when I go.", {matter: "wills"}]
      - ["Would you like to come in?", "In person, on the line, on the computer, it's all one to me. Ida Rosenthal is the name.", {meet_how: "dontcare", client_name: "Ida Rosenthal"}]
      - ["Shall we say 2 October at 11:30?", "Very well.", {meet_date: "2 October", meet_time: "11:30"}]
      - ["Do bring a list of assets.", "My nephew Gerald thinks he's getting the clock. He is in for a surprise.", {}]
      - ["Indeed.", "Now, I have bridge one morning that week, and I can't think which. Put it in the afternoon, at 3.", {meet_time: "3"}]
- name: carpet_shop_measure
  slots:
    - {name: room, description: "room to be floored"}
    - {name: covering, choices: ["carpet", "laminate", "vinyl"]}
    - {name: shade, description: "colour"}
    - {name: area_m2, description: "square metres", type: number}
    - {name: per_m2, description: "top price per square metre", type: number}
    - {name: take_old, description: "remove the old flooring", type: boolean}
    - {name: measure_day, description: "day of the measuring visit", type: date}
  dialogues:
    - - ["Floors Direct.", "We did the lounge with you in the spring and now the box room looks shabby by comparison. Something soft and woolly underfoot.", {room: "box room", covering: "carpet"}]
      - ["The same oatmeal?", "No, that shows everything. Charcoal.", {shade: "Charcoal"}]
      - ["Know the size?", "It's 3 by 2.5, so 7.5.", {area_m2: "7.5"}]
      - ["We can measure on Friday, and take the old one for £20.", "Friday by all means, but my son will run the old one to the tip.", {measure_day: "Friday", take_old: "no"}]
      - ["Budget?", "What did we pay before, was it 28?", {}]
      - ["£31.", "No more than £22 for this. And you'd better take the old one, he's been promising to do the shed since Easter.", {per_m2: "£22", take_old: "yes"}]
    - - ["", "rental unit kitchen, those click together wood look boards, any color, under $18 a metre", {room: "kitchen", covering: "laminate", shade: "dontcare", per_m2: "$18"}]
      - ["That can swell if it gets wet.", "tenants flooded it twice in 3 years. what doesnt swell", {}]
      - ["Vinyl.", "switch to that", {covering: "vinyl"}]
      - ["How big?", "rip out whats there too. about 11 sq m", {take_old: "yes", area_m2: "11"}]
      - ["Measure on the 9th?", "tenant leaves the 12th so the 13th", {measure_day: "the 13th"}]
    - - ["Which room is it for?", "For the nursery. Baby is coming in 7 weeks. We thought pale green.", {room: "nursery", shade: "pale green"}]
      - ["Carpet?", "My mother says carpet, my husband says laminate, I am in the middle of a war.", {}]
      - ["You can decide at the visit.", "Good, come on Monday. It is 14 metres square, I mean square metres.", {measure_day: "Monday", area_m2: "14"}]
      - ["Any price limit?", "Price is not an issue for this room.", {per_m2: "dontcare"}]
      - ["I'll bring the greens.", "Bring everything. Don't write any colour, we may paint the walls again.", {shade: CLEAR}]
- name: ferry_crossing_desk
  description: book an island ferry
  slots:
    - {name: island, description: "where to"}
    - {name: sail_date, description: "outward day", type: date}
    - {name: sailing, description: "outward departure", type: time}
    - {name: return_date, type: date}
    - {name: adults, type: integer}
    - {name: kids, type: integer}
    - {name: travelling_by, choices: ["foot", "car", "campervan", "motorbike"]}
    - {name: dog, description: "bringing a dog", type: boolean}
  dialogues:
    - - ["Western Ferries, Morag speaking.", "Hello Morag, we've a cottage on Tiree from 3 August, so we'd cross that day, two adults and the collie.", {island: "Tiree", sail_date: "3 August", adults: "two", dog: "yes"}]
      - ["Taking a vehicle?", "Just the wee Polo.", {travelling_by: "car"}]
      - ["There's the 7:15 or the 2:45.", "We've a four-hour drive first, so not the early one.", {sailing: "2:45"}]
      - ["Coming back?", "Is it often cancelled? We were stuck on Coll for three days once, I read every book in the hotel.", {}]
      - ["Rarely in summer.", "10 August, then. Oh, and our grandson's coming, so one child.", {return_date: "10 August", kids: "one"}]
      - ["That's £148.", "That's less than I feared.", {}]
    - - ["", "1 adult to Bruny tomorrow, me and the harley", {adults: "1", island: "Bruny", sail_date: "tomorrow", travelling_by: "motorbike"}]
      - ["Which boat?", "whichever, ill just rock up", {sailing: "dontcare"}]
      - ["Returning Sunday?", "yep", {return_date: "Sunday"}]
      - ["Heavy rain is forecast.", "stuff that. ill bring the kombi and sleep in it, and then the dog can come", {travelling_by: "campervan", dog: "yes"}]
      - ["$52.", "might stay on a bit if im comfy. leave the return blank", {return_date: CLEAR}]
    - - ["Where to?", "We are a school group, 18 pupils with 3 teachers. The coach leaves us at the harbour and we walk on.", {kids: "18", adults: "3", travelling_by: "foot"}]
      - ["To which island?", "We wanted Sark but the hostel was full, so Herm.", {island: "Herm"}]
      - ["I have the 9:30 on 14 June.", "That boat, yes, only on 13 June. And back the same evening.", {sailing: "9:30", sail_date: "13 June", return_date: "13 June"}]
      - ["Any dogs?", "No, the children are enough.", {dog: "no"}]
      - ["Groups over 20 get a tenth off.", "Do the teachers count in the 20?", {}]
      - ["They do.", "Good. Madame Roux tells me one boy has broken his leg, so 17.", {kids: "17"}]
- name: gym_cancel_or_pause
  description: change a gym membership
  slots:
    - {name: member_id}
    - {name: action, description: "what the member wants", choices: ["cancel", "freeze", "downgrade"]}
    - {name: reason, description: "why"}
    - {name: effective, description: "day it takes effect", type: date}
    - {name: home_club, description: "branch they belong to"}
    - {name: confirm_email, type: email}
    - {name: marketing, description: "still wants offers", type: boolean}
  dialogues:
    - - ["Member services.", "I want out, for good. I've paid $39 a month for a year and been twice.", {action: "cancel"}]
      - ["May I ask why?", "Knee surgery. I'm at the Elm Park one.", {reason: "Knee surgery", home_club: "Elm Park"}]
      - ["We could freeze it free of charge from March 1.", "Would I keep my old rate?", {}]
      - ["You would.", "Fine, put it on ice, but from February 15, that's when I go in.", {action: "freeze", effective: "February 15"}]
      - ["Member ID?", "G44810. And quit sending me those promos, I get five a week.", {member_id: "G44810", marketing: "no"}]
      - ["Done.", "Tell Marco at the desk I said hi.", {}]
    - - ["", "can i drop to the cheaper tier, rent increase is killing me", {action: "downgrade", reason: "rent increase"}]
      - ["Which club?", "joined at Soho but i transferred to Peckham", {home_club: "Peckham"}]
      - ["From when?", "confirm it to zee@example.com", {confirm_email: "zee@example.com"}]
      - ["Will do. From when?", "today if poss", {effective: "today"}]
      - ["Would you like to hear about deals?", "if theres money off then yeah. can you not have the rent thing on my file tho", {marketing: "yes", reason: CLEAR}]
    - - ["Your membership number?", "Mine is 7002, but I am calling for my husband's, 7003. Please close it permanently.", {member_id: "7003", action: "cancel"}]
      - ["What's the reason?", "He goes at 6 every morning, he loves it, he is very sad actually.", {}]
      - ["So why is he leaving?", "Job transfer. They are sending him to Hyderabad.", {reason: "Job transfer"}]
      - ["It can end on 30 June or 31 July.", "Either, he leaves before both.", {effective: "dontcare"}]
      - ["The later one costs another month.", "Oh, then obviously the first.", {effective: "30 June"}]
      - ["Shall I confirm to s.nair@example.in?", "He never opens that. Send to latha.n@example.in.", {confirm_email: "latha.n@example.in"}]
- name: tree_surgeon_quote
  slots:
    - {name: species, description: "kind of tree"}
    - {name: work, choices: ["fell", "prune", "stump removal"]}
    - {name: height_m, description: "height in metres", type: number}
    - {name: obstacle, description: "thing nearby that must not be damaged"}
    - {name: protected, description: "has a preservation order", type: boolean}
    - {name: keep_logs, description: "customer keeps the wood", type: boolean}
    - {name: survey_date, type: date}
  dialogues:
    - - ["Canopy Tree Care.", "There's a sycamore taking all our light and I want it gone, right down. The apple next to it can stay.", {species: "sycamore", work: "fell"}]
      - ["How tall?", "It's right over the conservatory, that's my worry.", {obstacle: "conservatory"}]
      - ["We'll be careful. The height?", "The house is 8 metres and it's half as much again. 12.", {height_m: "12"}]
      - ["Is it protected?", "My wife's waving a letter. Oh. Apparently the council put an order on it in 2009.", {protected: "yes"}]
      - ["Then they're unlikely to allow felling.", "Just take the worst branches off, then. And leave us the wood for the stove.", {work: "prune", keep_logs: "yes"}]
      - ["I can look on Saturday.", "Is there a charge for looking?", {}]
      - ["None.", "Then come.", {survey_date: "Saturday"}]
    - - ["", "storm took our old maple and now theres just the bit in the ground, need it ground out", {species: "maple", work: "stump removal"}]
      - ["Anything close by?", "gas line runs about 2 feet from it", {obstacle: "gas line"}]
      - ["Want the wood?", "haul it all off", {keep_logs: "no"}]
      - ["I can come by on Aug 4.", "we're camping til the 7th", {}]
      - ["Aug 9?", "works. husband says thats the water pipe not gas", {survey_date: "Aug 9", obstacle: "water pipe"}]
    - - ["What's the job?", "Just a haircut for a gum tree, about 15 metres. I checked with the shire and there's no order on it.", {work: "prune", species: "gum tree", height_m: "15", protected: "no"}]
      - ["When can I see it?", "Any old day, mate.", {survey_date: "dontcare"}]
      - ["Keep the timber?", "Leave it or take it, doesn't worry me.", {keep_logs: "dontcare"}]
      - ["Righto.", "Bloke called Shane quoted me 2400 and then never showed.", {}]
      - ["I'll show.", "That 15 was his figure, and I wouldn't trust it. Scrub it and measure it yourself.", {height_m: CLEAR}]
- name: currency_counter
  description: order foreign cash
  slots:
    - {name: ccy, description: "currency wanted"}
    - {name: spend, description: "how much home currency to convert", type: number}
    - {name: notes, description: "size of banknotes", choices: ["small", "large", "mixed"]}
    - {name: branch, description: "collection branch"}
    - {name: collect_on, type: date}
    - {name: buyback, description: "guaranteed rate for leftovers", type: boolean}
  dialogues:
    - - ["Travel money.", "We're going to Prague, is that euros?", {}]
      - ["It's koruna.", "Good job I asked. £400 worth of those, then.", {ccy: "koruna", spend: "£400"}]
      - ["Which branch?", "Nothing big, please, taxi drivers never have change.", {notes: "small"}]
      - ["Noted. Collect from Market Square on Monday?", "Market Square, yes. We fly Monday at 6, so Saturday.", {branch: "Market Square", collect_on: "Saturday"}]
      - ["Buyback is £4.", "There's never any left with my husband.", {buyback: "no"}]
      - ["All done.", "On that note, you'd better make it £550.", {spend: "£550"}]
    - - ["", "yen pls, 1200 dollars worth, bit of everything notes wise", {ccy: "yen", spend: "1200", notes: "mixed"}]
      - ["That's about 178,000.", "lol im rich", {}]
      - ["Where will you collect?", "i work near Pitt St and live near Newtown, do the work one", {branch: "Pitt St"}]
      - ["When?", "trips not til nov so any day. lock in the rate for whatever i bring back", {collect_on: "dontcare", buyback: "yes"}]
      - ["Rates may improve by then.", "true. wipe the amount, ill watch it for a week", {spend: CLEAR}]
    - - ["Which currency?", "I need it by 20 December without fail, so I'll collect on 18 December.", {collect_on: "18 December"}]
      - ["And the currency?", "We change planes in Doha, but it's rand that I need.", {ccy: "rand"}]
      - ["Last year you ordered 750.", "Same again. The highest notes you have, I don't want a fat wallet.", {spend: "750", notes: "large"}]
      - ["Harrow branch?", "Is Mrs Patel still at Harrow, or has she gone to Wembley?", {}]
      - ["She's at Wembley now.", "Then I will go where she is.", {branch: "Wembley"}]
- name: portrait_session
  description: book a photographer for portraits
  slots:
    - {name: shootType, description: "Kind of shoot.", choices: ["family", "newborn", "headshot", "engagement"]}
    - {name: place, description: "Where it takes place."}
    - {name: shootDate, description: "The day.", type: date}
    - {name: shootTime, description: "The start time.", type: time}
    - {name: sitters, description: "People in the pictures.", type: integer}
    - {name: monochrome, description: "Black and white pictures.", type: boolean}
    - {name: mayPublish, description: "The studio may show the pictures publicly.", type: boolean}
  dialogues:
    - - ["Juniper Photography.", "It's the first time in 6 years all three generations are in one country and I want it on the wall. Nine of us.", {shootType: "family", sitters: "Nine"}]
      - ["Studio or outdoors?", "It has to be 27 December, my brother leaves on the 28th.", {shootDate: "27 December"}]
      - ["I could do Holt Woods at 3.", "The woods are perfect, but the toddler naps at 3. 11?", {place: "Holt Woods", shootTime: "11"}]
      - ["Yes. Colour?", "Mum's bought a red coat specially, so it had better be.", {monochrome: "no"}]
      - ["May I put them on my site?", "I'd have to ask my sister-in-law, she's funny about that.", {}]
      - ["No rush.", "I didn't count myself, did I? Ten.", {sitters: "Ten"}]
    - - ["", "need a pro pic for linkedin, moody black n white, at your studio", {shootType: "headshot", monochrome: "yes", place: "studio"}]
      - ["When?", "thurs, no pref on time", {shootDate: "thurs", shootTime: "dontcare"}]
      - ["Can we use it in our portfolio?", "plaster me everywhere", {mayPublish: "yes"}]
      - ["It's $150 for 3 edits.", "my coworker Tess got 5 from you", {}]
      - ["That was a promotion.", "fair. hm my boss doesnt know im job hunting, keep it off your socials and site", {mayPublish: "no"}]
    - - ["What's the occasion?", "She said yes on Sunday! We want pictures, only us two, at Pier Nine where I asked.", {shootType: "engagement", sitters: "two", place: "Pier Nine"}]
      - ["Sunset is best, about 7:40.", "You are the expert, 7:40.", {shootTime: "7:40"}]
      - ["Which day?", "The wedding will be 5 May next year. For the photos, 19 August.", {shootDate: "19 August"}]
      - ["Colour or black and white?", "We like both the same.", {monochrome: "dontcare"}]
      - ["The pier is shut for repairs in August.", "No! Then remove the place, I ask Inês where else she likes.", {place: CLEAR}]
      - ["Sorry to be the bearer.", "It's okay. Her first idea was the zoo, I hope she forgot.", {}]
- name: veg_box_account
  description: set up a weekly vegetable box
  slots:
    - {name: box, choices: ["mini", "regular", "bumper"]}
    - {name: never_send, description: "vegetable to leave out"}
    - {name: add_on, description: "extra product"}
    - {name: drop_day, type: date}
    - {name: leave_at, description: "where to put the box"}
    - {name: fortnightly, description: "every other week instead of weekly", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["Greenacre Farm.", "There's just me, so your littlest. And no beetroot, I had it every day at boarding school.", {box: "mini", never_send: "beetroot"}]
      - ["Weekly?", "I'd never get through it. Skip a week each time.", {fortnightly: "yes"}]
      - ["We're in your area on Tuesday.", "That'll do. Could I have eggs as well? My hens have stopped, they're all about 7 and think they've retired.", {drop_day: "Tuesday", add_on: "eggs"}]
      - ["Where shall we leave it?", "Not the doorstep, the foxes get everything.", {}]
      - ["Is there a shed?", "There is, yes, use that.", {leave_at: "shed"}]
      - ["Lovely.", "Would you believe it, one's just laid. No need for the eggs.", {add_on: CLEAR}]
    - - ["", "house of 6 students, biggest one every week, code FRESH20", {box: "bumper", fortnightly: "no", promo: "FRESH20"}]
      - ["That code has expired.", "try UNI15", {promo: "UNI15"}]
      - ["That works. Anything to leave out?", "Ollie moans about leeks but he moans about everything, ignore him", {}]
      - ["Monday or Friday?", "someones always in so either. chuck in oat milk", {drop_day: "dontcare", add_on: "oat milk"}]
      - ["£31 a week.", "thats like a fiver each, fine", {}]
    - - ["Which size?", "Please put it in the carport, parcels get stolen here.", {leave_at: "carport"}]
      - ["Will do. I'd suggest the regular, with sourdough.", "Regular is right. I bake my own bread, but I'd take honey.", {box: "regular", add_on: "honey"}]
      - ["Any dislikes?", "What do you call the one like a white carrot? Not turnip.", {}]
      - ["Parsnip.", "That one, never.", {never_send: "Parsnip"}]
      - ["Which day?", "Thursday. And my parents come to live with us from next week, so go one size up.", {drop_day: "Thursday", box: "bumper"}]
