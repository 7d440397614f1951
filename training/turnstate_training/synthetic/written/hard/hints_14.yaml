# Model-written and model-labelled.
- name: holiday_cottage
  description: rent a holiday home
  slots:
    - {name: county, description: "area to stay in"}
    - {name: sleeps, description: "number of guests", type: integer}
    - {name: stay, description: "length of the stay", choices: ["weekend", "week", "fortnight"]}
    - {name: location, choices: ["coast", "mountains", "town"]}
    - {name: price_tier, choices: ["economical", "standard", "high-end"]}
    - {name: pet_free, description: "a property that never takes animals", type: boolean}
    - {name: hot_tub, type: boolean}
  dialogues:
    - - ["", "We're thinking of Pembrokeshire, somewhere we can walk straight onto the sand.", {county: "Pembrokeshire", location: "coast"}]
      - ["For how long?", "Friday night to Sunday.", {stay: "weekend"}]
      - ["I have three options.", "I'll show my wife and get back to you in a week.", {}]
    - - ["How many guests?", "Six, for fourteen nights, and we'd like to keep the cost right down.", {sleeps: "Six", stay: "fortnight", price_tier: "economical"}]
      - ["A pet-free property?", "That would rule out our collie, who's coming.", {pet_free: "no"}]
    - - ["", "Vermont, way up among the peaks, with a jacuzzi to soak in", {county: "Vermont", location: "mountains", hot_tub: "yes"}]
      - ["Price?", "we want to be pampered, top shelf", {price_tier: "high-end"}]
    - - ["Where?", "Somerset, in among shops and pubs. I'm badly allergic so no animal can ever have stayed.", {county: "Somerset", location: "town", pet_free: "yes"}]
      - ["Length?", "Seven nights, at a normal sort of price.", {stay: "week", price_tier: "standard"}]
    - - ["Would you like a hot tub?", "With a toddler it's just a hazard, so one without.", {hot_tub: "no"}]
      - ["How many of you?", "3. I've a mountain of work to escape from.", {sleeps: "3"}]
    - - ["", "Are the seaside ones much dearer?", {}]
- name: shoe_shop_helper
  slots:
    - {name: shoe_size, description: "size", type: number}
    - {name: colour}
    - {name: dept, description: "department", choices: ["men", "women", "kids"]}
    - {name: use, description: "what they are for", choices: ["running", "formal", "hiking", "casual"]}
    - {name: width, choices: ["narrow", "regular", "wide"]}
    - {name: waterproof, type: boolean}
    - {name: sale_only, description: "show only discounted items", type: boolean}
  dialogues:
    - - ["", "Black, for my husband to wear with his tuxedo.", {colour: "Black", dept: "men", use: "formal"}]
      - ["Size?", "10.5, and his feet are as broad as paddles.", {shoe_size: "10.5", width: "wide"}]
    - - ["What size?", "6, ladies', for my morning jogs.", {shoe_size: "6", dept: "women", use: "running"}]
      - ["Waterproof?", "I only use the treadmill, so I want breathable mesh instead.", {waterproof: "no"}]
      - ["Here are some.", "That's a wide selection.", {}]
    - - ["", "green ones for my 5yo that keep her socks dry in puddles, only whats marked down", {colour: "green", dept: "kids", waterproof: "yes", sale_only: "yes"}]
      - ["Width?", "super skinny feet", {width: "narrow"}]
    - - ["What are they for?", "Climbing hills with a rucksack.", {use: "hiking"}]
      - ["Size?", "43, normal fitting, and include the full-price ones.", {shoe_size: "43", width: "regular", sale_only: "no"}]
    - - ["", "I'm running late, have you anything in tan?", {colour: "tan"}]
      - ["For what use?", "Knocking about at weekends.", {use: "casual"}]
      - ["Try these.", "When does your sale start?", {}]
- name: locksmith_call
  slots:
    - {name: callback, description: "phone number", type: phone}
    - {name: job, choices: ["locked out", "change locks", "copy keys"]}
    - {name: lock_on, description: "what the lock is on", choices: ["home", "vehicle", "business"]}
    - {name: non_urgent, description: "the job can wait", type: boolean}
    - {name: has_id, description: "can show identification", type: boolean}
  dialogues:
    - - ["", "The door of my flat slammed behind me with the keys inside, and there's a pan on the stove!", {job: "locked out", lock_on: "home", non_urgent: "no"}]
      - ["Can you show ID?", "It's all in there with the keys.", {has_id: "no"}]
    - - ["Your number?", "555-0148. We fired a manager and want new cylinders on the store's doors.", {callback: "555-0148", job: "change locks", lock_on: "business"}]
      - ["Can it wait?", "Any time next week does.", {non_urgent: "yes"}]
      - ["We'll ring you.", "If I'm not in the office I'll be in the car.", {}]
    - - ["", "need a spare cut for my ute, no rush, 0491 570 156", {job: "copy keys", lock_on: "vehicle", non_urgent: "yes", callback: "0491 570 156"}]
      - ["ID?", "licence is in me pocket", {has_id: "yes"}]
    - - ["What's happened?", "I can see my keys on the driver's seat and every door's shut tight.", {job: "locked out", lock_on: "vehicle"}]
      - ["Number?", "07700 900412. Hurry, the dog's inside.", {callback: "07700 900412", non_urgent: "no"}]
    - - ["", "Are you open for business on Sundays?", {}]
      - ["We are.", "Good to know in case I'm ever locked out.", {}]
- name: summer_camp
  description: sign a child up for camp
  slots:
    - {name: camper, description: "Child's name."}
    - {name: program, description: "Main activity.", choices: ["sports", "arts", "science"]}
    - {name: residential, description: "The child sleeps at camp.", type: boolean}
    - {name: returner, description: "The child has attended before.", type: boolean}
    - {name: bus, description: "The child uses the camp bus.", type: boolean}
    - {name: pay_plan, description: "How fees are paid.", choices: ["lump sum", "instalments"]}
  dialogues:
    - - ["", "Signing up Josie for her third summer with you.", {camper: "Josie", returner: "yes"}]
      - ["Which program?", "She's all about robots and experiments.", {program: "science"}]
      - ["Great.", "Is the bus stop still by the sports centre?", {}]
    - - ["Camper's name?", "Malik. He'll come home to his own bed each night.", {camper: "Malik", residential: "no"}]
      - ["Bus?", "I'll do the driving both ways.", {bus: "no"}]
    - - ["", "Ines, painting and drama, bunking in the cabins", {camper: "Ines", program: "arts", residential: "yes"}]
      - ["Payment?", "split it into three if poss", {pay_plan: "instalments"}]
    - - ["Has he been before?", "It's his very first camp.", {returner: "no"}]
      - ["Name?", "Theo. Soccer and basketball for him, and he'll need your shuttle.", {camper: "Theo", program: "sports", bus: "yes"}]
    - - ["Who's it for?", "Wanjiru, and I'll clear the whole fee today.", {camper: "Wanjiru", pay_plan: "lump sum"}]
      - ["Thank you.", "Her cousin went last year and loved it.", {}]
    - - ["", "What age can they start sleeping over?", {}]
- name: internet_upgrade
  slots:
    - {name: install_day, type: date}
    - {name: speed, choices: ["basic", "fast", "gigabit"]}
    - {name: self_install, description: "no engineer visit", type: boolean}
    - {name: tv_bundle, description: "add television", type: boolean}
    - {name: no_landline, description: "without a home phone", type: boolean}
    - {name: term, choices: ["month to month", "12 months", "24 months"]}
  dialogues:
    - - ["", "I want the absolute top speed, connected on 9 January.", {speed: "gigabit", install_day: "9 January"}]
      - ["Self install?", "Post me the box, I know what I'm doing.", {self_install: "yes"}]
    - - ["Which day?", "The 25th, and send someone out because cables baffle me.", {install_day: "The 25th", self_install: "no"}]
      - ["Do you want to drop the landline?", "It's the only number my friends know.", {no_landline: "no"}]
      - ["We'll keep it.", "How fast does the engineer usually work?", {}]
    - - ["", "slowest tier's fine, no tie-in, and throw in the sports channels", {speed: "basic", term: "month to month", tv_bundle: "yes"}]
      - ["Home phone?", "havent owned one since 2008, leave it off", {no_landline: "yes"}]
    - - ["Contract?", "Two years, for the lower price.", {term: "24 months"}]
      - ["When shall we connect you?", "Monday. We don't own a telly, so internet without the channels.", {install_day: "Monday", tv_bundle: "no"}]
    - - ["Which speed?", "The middle package, on a one-year deal.", {speed: "fast", term: "12 months"}]
      - ["Good choice.", "I saw it advertised on TV.", {}]
    - - ["", "I've been with my current lot 24 months and I've had enough.", {}]
- name: prospective_student_visit
  description: book a college open day
  slots:
    - {name: subject, description: "course of interest"}
    - {name: mode, description: "way of studying", choices: ["full-time", "part-time"]}
    - {name: visit, choices: ["on campus", "virtual"]}
    - {name: unaccompanied, description: "comes without guests", type: boolean}
    - {name: who, description: "who is booking", choices: ["student", "parent", "teacher"]}
  dialogues:
    - - ["", "I'm booking for my daughter, who wants to read geology.", {who: "parent", subject: "geology"}]
      - ["Campus or virtual?", "She wants to walk round and see it for real.", {visit: "on campus"}]
    - - ["Which subject?", "Nursing. I'd be doing the course myself, a couple of evenings a week around my job.", {subject: "Nursing", who: "student", mode: "part-time"}]
      - ["Coming alone?", "My sister's tagging along.", {unaccompanied: "no"}]
      - ["She's welcome.", "She's virtually my manager.", {}]
    - - ["", "im applying for architecture, can only join the open day by webcam", {who: "student", subject: "architecture", visit: "virtual"}]
      - ["Study mode?", "all in, five days a week", {mode: "full-time"}]
    - - ["And you are?", "Head of sixth form, arranging it for one of my pupils.", {who: "teacher"}]
      - ["Subject?", "Economics. He'll make the trip to you by himself.", {subject: "Economics", visit: "on campus", unaccompanied: "yes"}]
    - - ["", "Are there part-time jobs on campus?", {}]
      - ["Plenty.", "Good to hear.", {}]
- name: river_sightseeing
  description: book a sightseeing boat
  slots:
    - {name: pax, description: "passengers", type: integer}
    - {name: departure, choices: ["morning", "afternoon", "sunset"]}
    - {name: deck, choices: ["open deck", "saloon"]}
    - {name: ticket, choices: ["one way", "round trip", "hop-on hop-off"]}
    - {name: without_meal, type: boolean}
    - {name: audio_guide, type: boolean}
  dialogues:
    - - ["", "Two, up top with the wind in our hair.", {pax: "Two", deck: "open deck"}]
      - ["Which departure?", "When the sky turns orange at the end of the day.", {departure: "sunset"}]
    - - ["How many?", "5. We want to get off and on at the different stops as we please.", {pax: "5", ticket: "hop-on hop-off"}]
      - ["Without a meal?", "We'll have eaten already.", {without_meal: "yes"}]
      - ["Fine.", "We only landed this morning.", {}]
    - - ["", "3 persons, please with the headphones that explain, and with the buffet", {pax: "3", audio_guide: "yes", without_meal: "no"}]
      - ["Where will you sit?", "Behind the glass, where is heating.", {deck: "saloon"}]
    - - ["Ticket type?", "Downriver only, we'll get the metro back.", {ticket: "one way"}]
      - ["Passengers?", "Four, on the earliest boat of the day, and no commentary, we're locals.", {pax: "Four", departure: "morning", audio_guide: "no"}]
    - - ["", "One ticket, sometime after lunch, finishing at the pier I left from.", {pax: "One", departure: "afternoon", ticket: "round trip"}]
      - ["Booked.", "Is the bar open on board?", {}]
- name: gift_finder
  description: suggest a present
  slots:
    - {name: hobby, description: "what the recipient enjoys"}
    - {name: age_group, description: "recipient's age", choices: ["baby", "child", "teenager", "adult"]}
    - {name: spend, description: "price level", choices: ["low", "medium", "high"]}
    - {name: shipping, choices: ["standard", "next day"]}
    - {name: hide_price, description: "leave the price off the packing slip", type: boolean}
    - {name: personalised, type: boolean}
  dialogues:
    - - ["", "My nephew is fifteen and obsessed with skateboarding.", {age_group: "teenager", hobby: "skateboarding"}]
      - ["How much would you like to spend?", "Only pocket money, really.", {spend: "low"}]
      - ["How about grip tape?", "Is that something a grown-up can fit for him?", {}]
    - - ["What do they enjoy?", "Fishing. He's retiring and I want to really push the boat out, cost-wise.", {hobby: "Fishing", age_group: "adult", spend: "high"}]
      - ["Personalised?", "Have his initials engraved on it.", {personalised: "yes"}]
    - - ["", "for a newborn, has to arrive tomorrow, and i dont want the parents seeing what i paid", {age_group: "baby", shipping: "next day", hide_price: "yes"}]
      - ["Budget?", "not stingy, not lavish", {spend: "medium"}]
    - - ["Who's it for?", "A girl of eight who likes baking. Off the shelf, no name on it.", {age_group: "child", hobby: "baking", personalised: "no"}]
      - ["Shipping?", "Her party's a month away, so the free slow one.", {shipping: "standard"}]
    - - ["Hide the price?", "It's coming to me first, and I need it shown for my records.", {hide_price: "no"}]
      - ["Fine.", "They've very high standards, so wish me luck.", {}]
- name: benefit_advice_line
  description: screen a caller for financial support
  slots:
    - {name: weekly_income, type: number}
    - {name: housing, choices: ["renting", "own home", "homeless", "with family"]}
    - {name: out_of_work, description: "has no job", type: boolean}
    - {name: carer, description: "looks after an ill or disabled person", type: boolean}
    - {name: no_savings, type: boolean}
    - {name: apply_by, choices: ["online", "paper form", "in person"]}
  dialogues:
    - - ["", "I was made redundant and haven't found anything. I get £90 a week.", {out_of_work: "yes", weekly_income: "£90"}]
      - ["Where do you live?", "Back in my old bedroom at Mum and Dad's.", {housing: "with family"}]
      - ["Thank you.", "I used to own a lovely flat.", {}]
    - - ["Weekly income?", "£310 from my shifts at the warehouse, and half goes to the landlord.", {weekly_income: "£310", out_of_work: "no", housing: "renting"}]
      - ["Any savings?", "Not a bean.", {no_savings: "yes"}]
    - - ["", "I wash, dress and feed my wife since her stroke. We've 205 a week.", {carer: "yes", weekly_income: "205"}]
      - ["How would you like to apply?", "Send me something I can fill in with a biro.", {apply_by: "paper form"}]
    - - ["Housing?", "sleeping in doorways since june", {housing: "homeless"}]
      - ["How can you apply?", "ill come to your office", {apply_by: "in person"}]
    - - ["Do you care for anyone?", "Nobody depends on me.", {carer: "no"}]
      - ["Income?", "$400. The house is mine, there's a small nest egg in the bank, and I'll use your website.", {weekly_income: "$400", housing: "own home", no_savings: "no", apply_by: "online"}]
    - - ["", "I can't work out whether I qualify.", {}]
      - ["Let's see.", "Would savings count against a person?", {}]
- name: juice_bar
  slots:
    - {name: blend, description: "drink name"}
    - {name: size, choices: ["12 oz", "16 oz", "24 oz"]}
    - {name: no_ice, type: boolean}
    - {name: protein, description: "add a protein scoop", type: boolean}
    - {name: own_cup, description: "customer brings a cup", type: boolean}
  dialogues:
    - - ["", "A Green Kick in your largest.", {blend: "Green Kick", size: "24 oz"}]
      - ["Protein?", "I've just been lifting, so scoop it in.", {protein: "yes"}]
    - - ["Which one?", "Berry Loop, in this flask I brought. Cubes hurt my teeth, leave them out.", {blend: "Berry Loop", own_cup: "yes", no_ice: "yes"}]
      - ["Size?", "The smallest.", {size: "12 oz"}]
      - ["Coming up.", "Careful going home, there's ice on the pavement.", {}]
    - - ["", "sunrise cooler, mid size, packed with crushed ice, none of that whey powder", {blend: "sunrise cooler", size: "16 oz", no_ice: "no", protein: "no"}]
      - ["Own cup?", "left it on my desk again", {own_cup: "no"}]
    - - ["", "Which one has the most protein?", {}]
      - ["The Peanut Punch.", "I'll have that.", {blend: "Peanut Punch"}]
- name: podcast_ad_booking
  description: buy advertising on a podcast
  slots:
    - {name: brand, description: "advertiser"}
    - {name: placement, description: "where in the episode", choices: ["pre-roll", "mid-roll", "post-roll"]}
    - {name: host_read, description: "the presenter voices it", type: boolean}
    - {name: run, choices: ["single episode", "whole season"]}
    - {name: non_exclusive, description: "competitors may also advertise", type: boolean}
  dialogues:
    - - ["", "It's for Tidewell Soap, and we want to be the first thing listeners hear.", {brand: "Tidewell Soap", placement: "pre-roll"}]
      - ["Host-read?", "We've our own recorded spot with an actor.", {host_read: "no"}]
    - - ["Advertiser?", "Korrin Boots, in every show from premiere to finale.", {brand: "Korrin Boots", run: "whole season"}]
      - ["Non-exclusive?", "No rival shoe brands anywhere near us.", {non_exclusive: "no"}]
      - ["Understood.", "Autumn is our busy season, you see.", {}]
    - - ["", "Pellet App, halfway through, in the presenter's own words", {brand: "Pellet App", placement: "mid-roll", host_read: "yes"}]
      - ["How long a run?", "one show as a test", {run: "single episode"}]
    - - ["Placement?", "At the very end, after the goodbyes.", {placement: "post-roll"}]
      - ["Brand?", "Umber Tea. We don't mind sharing with competitors.", {brand: "Umber Tea", non_exclusive: "yes"}]
    - - ["", "Do people skip the ones at the start?", {}]
- name: hotel_bill_query
  description: query a hotel bill
  slots:
    - {name: room_no, description: "room number"}
    - {name: issue, choices: ["charged twice", "item not used", "wrong rate"]}
    - {name: checked_out, description: "the guest has left", type: boolean}
    - {name: remedy, choices: ["refund to card", "loyalty points", "free night"]}
    - {name: booked_direct, description: "booked with the hotel itself", type: boolean}
  dialogues:
    - - ["", "Room 412. The same payment has come out of my account two times.", {room_no: "412", issue: "charged twice"}]
      - ["Have you checked out?", "I've been home since Sunday.", {checked_out: "yes"}]
    - - ["Room?", "207, I'm sitting in it now. I never touched that minibar.", {room_no: "207", checked_out: "no", issue: "item not used"}]
      - ["How shall we put it right?", "Put the money back on my Visa.", {remedy: "refund to card"}]
      - ["Done.", "I've stayed twice before with no trouble.", {}]
    - - ["What's wrong?", "I was quoted 120 a night on your own website, where I booked, and billed 165.", {issue: "wrong rate", booked_direct: "yes"}]
      - ["Sorry. What would you like?", "Top up my rewards balance instead.", {remedy: "loyalty points"}]
    - - ["", "room 18, reserved thru one of those comparison sites", {room_no: "18", booked_direct: "no"}]
      - ["We can offer a stay on the house for one evening.", "ill take it", {remedy: "free night"}]
    - - ["", "What time is checkout?", {}]
