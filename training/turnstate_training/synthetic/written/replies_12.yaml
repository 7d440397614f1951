# Model-written and model-labelled.
- name: fridge_purchase
  description: buy a fridge freezer
  slots:
    - {name: mfr, description: "brand bought"}
    - {name: finish, description: "door colour", choices: ["white", "steel", "black"]}
    - {name: del_date, description: "delivery day", type: date}
    - {name: install, description: "we unpack and connect it", type: boolean}
  dialogues:
    - - [&a1 "The Samsung has an ice maker, the Liebherr is the most efficient, and the Hisense is the slimmest.", "narrow one, it's a galley kitchen", {mfr: "Hisense"}]
    - - [*a1, "whichever uses the least electricity", {mfr: "Liebherr"}]
    - - [*a1, "ice maker one, in black", {mfr: "Samsung", finish: "black"}]
    - - [*a1, "Does the Samsung need plumbing in?", {}]
    - - [*a1, "I need to measure the gap before choosing", {}]
    - - [&a2 "We can get the steel one to you on Monday.", "yes, before everything goes off", {finish: "steel", del_date: "Monday"}]
    - - [*a2, "that day but plain white", {finish: "white", del_date: "Monday"}]
    - - [*a2, "right colour, bring it Thursday", {finish: "steel", del_date: "Thursday"}]
    - - [*a2, "another shop's got one in today, so I'll pass", {}]
    - - [&a3 "Installation is £25. Shall I add it?", "I think I can plug in a fridge", {install: "no"}]
    - - [*a3, "Please, I'm eighty-three.", {install: "yes"}]
    - - [*a3, "would they swap the door hinges too?", {}]
    - - [&a4 "Do you have a brand in mind?", "never another Hotpoint", {}]
    - - [*a4, "had a Hotpoint, want an LG", {mfr: "LG"}]
    - - [*a4, "a fridge is a fridge to me", {mfr: "dontcare"}]
    - - [*a4, "Is Haier reliable?", {}]
- name: city_walking_tour
  description: book a guided walk
  slots:
    - {name: walk, description: "theme of the walk"}
    - {name: meet_point, description: "where they join"}
    - {name: walkers, description: "group size", type: integer}
    - {name: private, description: "guide just for their group", type: boolean}
  dialogues:
    - - [&b1 "We run Ghosts and Gallows after dark, Market Bites at lunchtime, and Roman Walls in the morning.", "the spooky one", {walk: "Ghosts and Gallows"}]
    - - [*b1, "food tour for 4", {walk: "Market Bites", walkers: "4"}]
    - - [*b1, "we're early risers, so the morning walk", {walk: "Roman Walls"}]
    - - [*b1, "Are there many steps on Roman Walls?", {}]
    - - [&b2 "Can you meet the guide at the Clock Tower?", "we can see it from our hotel, so sure", {meet_point: "Clock Tower"}]
    - - [*b2, "that hill is too much for my father", {}]
    - - [*b2, "Let's make it Station Square.", {meet_point: "Station Square"}]
    - - [*b2, "how do we get to the Clock Tower", {}]
    - - [*b2, "we can, there'll be nine of us", {meet_point: "Clock Tower", walkers: "nine"}]
    - - [&b3 "Would you like a private guide?", "we're glad to tag along with others", {private: "no"}]
    - - [*b3, "Yes, just our family.", {private: "yes"}]
    - - [*b3, "shared or private, whichever", {private: "dontcare"}]
    - - [*b3, "how large do the public groups get?", {}]
    - - [&b4 "So 3 of you for Street Art?", "that's our booking", {walkers: "3", walk: "Street Art"}]
    - - [*b4, "that walk, but one dropped out so 2", {walkers: "2", walk: "Street Art"}]
    - - [*b4, "we were only asking about it", {}]
- name: home_alarm
  description: get a burglar alarm installed
  slots:
    - {name: kit, description: "system chosen"}
    - {name: cameras, description: "number of cameras", type: integer}
    - {name: keyholder, description: "person called if it goes off"}
    - {name: monitored, description: "round-the-clock monitoring", type: boolean}
  dialogues:
    - - [&c1 "Sentry is wireless, Bastion is hard-wired, and Nomad is portable for renters.", "I rent, so that one", {kit: "Nomad"}]
    - - [*c1, "the wired system, with 5 cameras", {kit: "Bastion", cameras: "5"}]
    - - [*c1, "I'll go for the first system", {kit: "Sentry"}]
    - - [*c1, "Can Sentry be jammed?", {}]
    - - [*c1, "Bastion would mean ripping up floors, so no", {}]
    - - [&c2 "I'd put up 4 cameras.", "if that's what it takes, fine", {cameras: "4"}]
    - - [*c2, "it's a bungalow, not a prison", {}]
    - - [*c2, "front and back only, so 2", {cameras: "2"}]
    - - [*c2, "Leave me the brochure and I'll mull it over.", {}]
    - - [&c3 "For £22 a month our control room watches the system day and night and calls the police for you. Would you like that?", "I'll keep an eye on it from my phone", {monitored: "no"}]
    - - [*c3, "I'd sleep better, yes", {monitored: "yes"}]
    - - [*c3, "is there a minimum contract", {}]
    - - [&c4 "Should the keyholder be your neighbour Alan or your daughter Bethan?", "my girl", {keyholder: "Bethan"}]
    - - [*c4, "next door, he's always in", {keyholder: "Alan"}]
    - - [*c4, "Neither. My brother Huw.", {keyholder: "Huw"}]
    - - [*c4, "I ought to ask them first", {}]
- name: curry_takeaway
  description: order an Indian takeaway
  slots:
    - {name: curry, description: "main dish"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: rice, description: "which rice"}
    - {name: poppadoms, description: "adds poppadoms", type: boolean}
  dialogues:
    - - [&d1 "Chef suggests the lamb bhuna with pilau.", "can't argue with chef", {curry: "lamb bhuna", rice: "pilau"}]
    - - [*d1, "that curry with basmati", {curry: "lamb bhuna", rice: "basmati"}]
    - - [*d1, "that rice but chana masala", {curry: "chana masala", rice: "pilau"}]
    - - [*d1, "I don't eat meat", {}]
    - - [*d1, "is there cream in the lamb bhuna", {}]
    - - [&d2 "How spicy, and any poppadoms?", "blow my head off, and yes", {heat: "hot", poppadoms: "yes"}]
    - - [*d2, "gentle as you can, none of those", {heat: "mild", poppadoms: "no"}]
    - - [*d2, "however it normally comes is fine, no poppadoms", {heat: "dontcare", poppadoms: "no"}]
    - - [*d2, "not hot. yes to poppadoms", {poppadoms: "yes"}]
    - - [&d3 "We've got prawn dhansak, saag paneer or butter chicken.", "the veggie dish", {curry: "saag paneer"}]
    - - [*d3, "seafood one, medium", {curry: "prawn dhansak", heat: "medium"}]
    - - [*d3, "last thing you said", {curry: "butter chicken"}]
    - - [*d3, "one sec, shouting upstairs", {}]
    - - [&d4 "Medium okay?", "medium's grand", {heat: "medium"}]
    - - [*d4, "your medium nearly killed me", {}]
    - - [*d4, "go a notch higher", {heat: "hot"}]
- name: personal_trainer
  description: start personal training
  slots:
    - {name: coach, description: "trainer"}
    - {name: goal, description: "what they want to achieve", choices: ["lose weight", "build muscle", "run a race", "rehab"]}
    - {name: per_week, description: "sessions each week", type: integer}
    - {name: meal_plan, description: "nutrition plan added", type: boolean}
  dialogues:
    - - [&e1 "Is the aim to lose weight?", "about twenty pounds, yeah", {goal: "lose weight"}]
    - - [*e1, "opposite, I want to bulk up", {goal: "build muscle"}]
    - - [*e1, "rude! no", {}]
    - - [*e1, "no, I signed up for a 10k", {goal: "run a race"}]
    - - [&e2 "Tyrell is an ex-boxer, Hana is a powerlifter, and Greg is a former army instructor.", "the lifter", {coach: "Hana"}]
    - - [*e2, "I need yelling at, give me the military guy", {coach: "Greg"}]
    - - [*e2, "boxer, 2 sessions a week", {coach: "Tyrell", per_week: "2"}]
    - - [*e2, "Greg sounds terrifying", {}]
    - - [*e2, "assign me anybody", {coach: "dontcare"}]
    - - [&e3 "I'd suggest 3 sessions a week with Paolo.", "let's get after it", {per_week: "3", coach: "Paolo"}]
    - - [*e3, "him, but I can only afford 1", {per_week: "1", coach: "Paolo"}]
    - - [*e3, "that often, with Steph though", {per_week: "3", coach: "Steph"}]
    - - [*e3, "talk to me in January", {}]
    - - [&e4 "Want a meal plan too?", "I already see a dietitian", {meal_plan: "no"}]
    - - [*e4, "I live on takeout so probably wise, yes", {meal_plan: "yes"}]
    - - [*e4, "can it be made halal?", {}]
- name: windscreen_repair
  description: replace car glass
  slots:
    - {name: glass, description: "which pane", choices: ["windscreen", "rear window", "side window", "sunroof"]}
    - {name: fit_where, description: "place the fitter comes to"}
    - {name: insurer, description: "insurance company"}
    - {name: drivable, description: "car can be driven", type: boolean}
  dialogues:
    - - [&f1 "Is it the windscreen?", "yes a stone hit it", {glass: "windscreen"}]
    - - [*f1, "that's about the only bit they didn't smash", {}]
    - - [*f1, "no, the one in the driver's door", {glass: "side window"}]
    - - [*f1, "no, the glass in the roof, but I can still drive it", {glass: "sunroof", drivable: "yes"}]
    - - [&f2 "Are you insured with Aviva?", "for years, yes", {insurer: "Aviva"}]
    - - [*f2, "switched to Admiral in June", {insurer: "Admiral"}]
    - - [*f2, "they wanted double so I left", {}]
    - - [*f2, "my wife does the insurance, I'll find out", {}]
    - - [&f3 "We can come to your home at 5 Kiln Road or your work at Unit 8 Trent Park.", "do it while I'm at work", {fit_where: "Unit 8 Trent Park"}]
    - - [*f3, "at the house", {fit_where: "5 Kiln Road"}]
    - - [*f3, "it's stuck at Asda car park so there", {fit_where: "Asda car park"}]
    - - [*f3, "either address, tell me which and I'll be there", {fit_where: "dontcare"}]
    - - [*f3, "do you need a covered space?", {}]
    - - [&f4 "Can the car be driven?", "can't see a thing through it", {drivable: "no"}]
    - - [*f4, "drove it here fine", {drivable: "yes"}]
    - - [*f4, "is it legal to with a crack?", {}]
- name: volunteering
  description: sign up to volunteer at a food bank
  slots:
    - {name: task, description: "role taken"}
    - {name: vol_day, description: "day they help", type: date}
    - {name: hours_offered, description: "hours per shift", type: integer}
    - {name: can_lift, description: "able to carry heavy crates", type: boolean}
  dialogues:
    - - [&g1 "We need help with sorting in the warehouse, greeting at the front, or driving the van.", "I'm a people person, so out front", {task: "greeting"}]
    - - [*g1, "put me behind the wheel", {task: "driving"}]
    - - [*g1, "warehouse job, on Tuesday", {task: "sorting", vol_day: "Tuesday"}]
    - - [*g1, "I've no licence so not driving", {}]
    - - [*g1, "wherever I'm most useful", {task: "dontcare"}]
    - - [&g2 "Could you give us 4 hours on Friday?", "With pleasure.", {hours_offered: "4", vol_day: "Friday"}]
    - - [*g2, "that day, but 2 is my limit", {hours_offered: "2", vol_day: "Friday"}]
    - - [*g2, "That long is fine, on Wednesday rather.", {hours_offered: "4", vol_day: "Wednesday"}]
    - - [*g2, "I mind my grandchildren then", {}]
    - - [*g2, "I'll look at my rota and email you", {}]
    - - [&g3 "Are you able to lift heavy crates?", "I slipped a disc last year", {can_lift: "no"}]
    - - [*g3, "strong as an ox", {can_lift: "yes"}]
    - - [*g3, "how heavy are we talking", {}]
    - - [&g4 "Would you try fundraising?", "I'll give it a whirl", {task: "fundraising"}]
    - - [*g4, "I hate asking people for money", {}]
    - - [*g4, "I'd be better at admin, put me down for that", {task: "admin"}]
- name: ice_cream_parlour
  description: order ice cream
  slots:
    - {name: flavor, description: "which ice cream"}
    - {name: scoops, description: "how many", type: integer}
    - {name: holder, description: "served in", choices: ["cup", "sugar cone", "waffle cone"]}
    - {name: sprinkles, description: "topped with sprinkles", type: boolean}
  dialogues:
    - - [&h1 "Today we have pistachio, raspberry sorbet, and rocky road.", "the dairy free one", {flavor: "raspberry sorbet"}]
    - - [*h1, "green one, two scoops", {flavor: "pistachio", scoops: "two"}]
    - - [*h1, "the chocolatey marshmallow one", {flavor: "rocky road"}]
    - - [*h1, "can I taste the pistachio first", {}]
    - - [&h2 "3 scoops in a waffle cone is our best value.", "hit me", {scoops: "3", holder: "waffle cone"}]
    - - [*h2, "that many but in a cup", {scoops: "3", holder: "cup"}]
    - - [*h2, "that cone with just 1", {scoops: "1", holder: "waffle cone"}]
    - - [*h2, "I could never finish that", {}]
    - - [&h3 "Sprinkles?", "I'm forty-six. Yes.", {sprinkles: "yes"}]
    - - [*h3, "I'm forty-six. No.", {sprinkles: "no"}]
    - - [*h3, "are they the rainbow kind?", {}]
    - - [*h3, "leave it bare", {sprinkles: "no"}]
    - - [&h4 "What flavor can I get you?", "anything that's not mint", {}]
    - - [*h4, "not mint, cookie dough", {flavor: "cookie dough"}]
    - - [*h4, "dealer's choice", {flavor: "dontcare"}]
    - - [*h4, "help the next person, I'm still deciding", {}]
- name: payroll_software
  description: set up a payroll product trial
  slots:
    - {name: employees, description: "staff on the payroll", type: integer}
    - {name: pay_cycle, description: "how often staff are paid", choices: ["weekly", "biweekly", "monthly"]}
    - {name: current_tool, description: "software used today"}
    - {name: demo_slot, description: "time of the walkthrough", type: time}
  dialogues:
    - - [&i1 "Are you on QuickBooks at the moment?", "We are, unhappily.", {current_tool: "QuickBooks"}]
    - - [*i1, "We evaluated QuickBooks but went with Xero.", {current_tool: "Xero"}]
    - - [*i1, "Never used it.", {}]
    - - [*i1, "Yes, for 28 staff.", {current_tool: "QuickBooks", employees: "28"}]
    - - [&i2 "Your form says 45 employees, paid monthly. Still accurate?", "Still accurate.", {employees: "45", pay_cycle: "monthly"}]
    - - [*i2, "cycle is the same, we're at 52 now", {employees: "52", pay_cycle: "monthly"}]
    - - [*i2, "Headcount yes, but we pay every other Friday.", {employees: "45", pay_cycle: "biweekly"}]
    - - [*i2, "An intern filled that in, disregard it.", {}]
    - - [&i3 "I can demo at 8:30, 10:00, 13:15 or 17:00.", "the first one after lunch", {demo_slot: "13:15"}]
    - - [*i3, "Later of the morning slots.", {demo_slot: "10:00"}]
    - - [*i3, "Your last opening works.", {demo_slot: "17:00"}]
    - - [*i3, "Is 10:00 Eastern or Pacific?", {}]
    - - [*i3, "Our CFO should attend, so let me get her availability.", {}]
    - - [&i4 "How many staff, and how often do you pay them?", "nine, every week", {employees: "nine", pay_cycle: "weekly"}]
    - - [*i4, "once a month, 130 people across 3 sites", {employees: "130", pay_cycle: "monthly"}]
    - - [*i4, "17. We're rethinking the schedule.", {employees: "17"}]
- name: limo_hire
  description: hire a chauffeured car for an occasion
  slots:
    - {name: car, description: "vehicle booked"}
    - {name: collect_from, description: "pickup place"}
    - {name: take_to, description: "drop-off place"}
    - {name: champagne, description: "a bottle on board", type: boolean}
  dialogues:
    - - [&j1 "We have a 1962 Bentley, a pink Hummer and a new Maybach.", "the vintage one", {car: "Bentley"}]
    - - [*j1, "pink pink pink", {car: "Hummer"}]
    - - [*j1, "The modern car, with champagne.", {car: "Maybach", champagne: "yes"}]
    - - [*j1, "how many fit in the Hummer", {}]
    - - [*j1, "Any, provided it turns up on time.", {car: "dontcare"}]
    - - [&j2 "From Ashby Manor to St Luke's, correct?", "Correct in every particular.", {collect_from: "Ashby Manor", take_to: "St Luke's"}]
    - - [*j2, "church first, then the manor, so reverse it", {collect_from: "St Luke's", take_to: "Ashby Manor"}]
    - - [*j2, "destination's right, collect us from 3 Vine Street", {collect_from: "3 Vine Street", take_to: "St Luke's"}]
    - - [*j2, "all of that's up in the air now", {}]
    - - [&j3 "Champagne on board?", "they're sixteen, so absolutely not", {champagne: "no"}]
    - - [*j3, "well chilled, please", {champagne: "yes"}]
    - - [*j3, "Which label is it?", {}]
    - - [&j4 "The Daimler is the only car left that day.", "Then the Daimler it is.", {car: "Daimler"}]
    - - [*j4, "it looks like a hearse", {}]
    - - [*j4, "I'll try elsewhere and ring back if I'm stuck.", {}]
    - - [*j4, "fine, have it fetch us from Regent Hotel", {car: "Daimler", collect_from: "Regent Hotel"}]
- name: pool_maintenance
  description: service a backyard swimming pool
  slots:
    - {name: sanitiser, description: "how the water is treated", choices: ["chlorine", "salt", "mineral"]}
    - {name: pump_brand, description: "maker of the pump"}
    - {name: service_on, description: "visit date", type: date}
    - {name: gone_green, description: "water has algae", type: boolean}
  dialogues:
    - - [&k1 "Is it a salt pool with a Davey pump?", "right on both", {sanitiser: "salt", pump_brand: "Davey"}]
    - - [*k1, "that pump, but plain chlorine", {sanitiser: "chlorine", pump_brand: "Davey"}]
    - - [*k1, "salt yeah, pump's a Hayward", {sanitiser: "salt", pump_brand: "Hayward"}]
    - - [*k1, "wouldn't have a clue, we just moved in", {}]
    - - [&k2 "Has the water gone green?", "like pea soup", {gone_green: "yes"}]
    - - [*k2, "crystal clear", {gone_green: "no"}]
    - - [*k2, "haven't had the cover off since May", {}]
    - - [*k2, "nah it's fine, just come Friday", {gone_green: "no", service_on: "Friday"}]
    - - [&k3 "We're in your suburb on 2 December, 9 December and 23 December.", "the one just before Christmas", {service_on: "23 December"}]
    - - [*k3, "asap so the first", {service_on: "2 December"}]
    - - [*k3, "middle run", {service_on: "9 December"}]
    - - [*k3, "2 December's no go, not sure on the others", {}]
    - - [&k4 "Could we come tomorrow?", "no worries, side gate's unlocked", {service_on: "tomorrow"}]
    - - [*k4, "got twenty kids coming for a pool party", {}]
    - - [*k4, "leave it till next Wednesday", {service_on: "next Wednesday"}]
- name: book_printing
  description: print a self-published book
  slots:
    - {name: binding, description: "how it is bound", choices: ["paperback", "hardcover", "spiral"]}
    - {name: copies, description: "print run", type: integer}
    - {name: typeface, description: "body font"}
    - {name: isbn, description: "wants an ISBN assigned", type: boolean}
  dialogues:
    - - [&l1 "Garamond is traditional, Lato is modern, and Atkinson is designed for poor eyesight.", "my readers are elderly, so the easy-to-read one", {typeface: "Atkinson"}]
    - - [*l1, "the old-fashioned face", {typeface: "Garamond"}]
    - - [*l1, "contemporary one, spiral bound", {typeface: "Lato", binding: "spiral"}]
    - - [*l1, "Might I see a page set in Lato?", {}]
    - - [*l1, "they all look alike to me, you pick", {typeface: "dontcare"}]
    - - [&l2 "A sensible first run is 150 in paperback.", "Let's be sensible, then.", {copies: "150", binding: "paperback"}]
    - - [*l2, "that many, but with stiff boards and a jacket", {copies: "150", binding: "hardcover"}]
    - - [*l2, "Binding's right. I only know 60 people, so 60.", {copies: "60", binding: "paperback"}]
    - - [*l2, "I haven't finished the last chapter, so not yet.", {}]
    - - [&l3 "Do you need an ISBN?", "it's only for family", {isbn: "no"}]
    - - [*l3, "The bookshop won't stock it without, so I do.", {isbn: "yes"}]
    - - [*l3, "What is one for?", {}]
    - - [&l4 "Your manuscript is in Calibri. Keep that?", "keep it, I'm used to it", {typeface: "Calibri"}]
    - - [*l4, "heavens no, that was merely the default", {}]
    - - [*l4, "change it to Baskerville", {typeface: "Baskerville"}]
    - - [*l4, "Yes, and run off 75 copies.", {typeface: "Calibri", copies: "75"}]
