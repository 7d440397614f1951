# Model-written and model-labelled.
- name: garage_service
  description: book a car in at the garage
  slots:
    - {name: reg, description: "number plate"}
    - {name: fuel, description: "what powers the car", choices: ["petrol", "diesel", "electric", "hybrid"]}
    - {name: drivable, description: "car can be driven", type: boolean}
    - {name: courtesy_car, description: "wants a loan car", type: boolean}
    - {name: waiting, description: "customer stays on site during the work", type: boolean}
    - {name: job_date, description: "day booked", type: date}
    - {name: valet, description: "clean the car afterwards", type: boolean}
  dialogues:
    - - ["", "Service for my Tesla on Monday please, it's running fine", {fuel: "electric", job_date: "Monday", drivable: "yes"}]
      - ["Registration?", "KT21 XRP", {reg: "KT21 XRP"}]
      - ["Do you need a courtesy car?", "I'll sit in your lounge with my laptop until it's done", {courtesy_car: "no", waiting: "yes"}]
      - ["We can valet it for £20.", "It's filthy, so why not", {valet: "yes"}]
      - ["See you Monday.", "Bye", {}]
    - - ["What's the problem?", "wont even turn over, it'll need towing. plate is YD15 LMO", {drivable: "no", reg: "YD15 LMO"}]
      - ["Petrol or diesel?", "takes unleaded", {fuel: "petrol"}]
      - ["We can do Thursday.", "ok thursday. ill need something to get to work in meanwhile", {job_date: "thursday", courtesy_car: "yes"}]
      - ["Valet too?", "just get it running", {valet: "no"}]
    - - ["Hello.", "Do you have courtesy cars, in general? And are they diesel?", {}]
      - ["We have two, both petrol. Would you like one?", "I'll get the bus home and come back at closing", {courtesy_car: "no", waiting: "no"}]
      - ["What does your car run on?", "Part battery, part engine, it's a Prius", {fuel: "hybrid"}]
      - ["Is it safe to drive?", "Gets me about with no trouble", {drivable: "yes"}]
      - ["Day?", "The 12th of June", {job_date: "12th of June"}]
- name: swim_lessons
  description: enrol in swimming lessons
  slots:
    - {name: learner, description: "who will learn", choices: ["baby", "child", "adult"]}
    - {name: ability, description: "current standard", choices: ["non-swimmer", "improver", "advanced"]}
    - {name: class_kind, description: "taught alone or with others", choices: ["group", "one-to-one"]}
    - {name: day, description: "lesson day", choices: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat"]}
    - {name: member, description: "belongs to the leisure centre", type: boolean}
    - {name: swimmer_name, description: "learner's name"}
  dialogues:
    - - ["", "I'm 52 and I sink like a stone, never learned. I'd rather not have an audience.", {learner: "adult", ability: "non-swimmer", class_kind: "one-to-one"}]
      - ["Which day?", "Wednesdays", {day: "Wed"}]
      - ["Are you a member?", "I've had a pass for the gym here since January", {member: "yes"}]
      - ["Name?", "Graham Pell", {swimmer_name: "Graham Pell"}]
    - - ["Who are the lessons for?", "my daughter Isla, she's in year 4", {swimmer_name: "Isla", learner: "child"}]
      - ["Can she swim?", "manages a width but her strokes need work", {ability: "improver"}]
      - ["Private or group?", "she'd love being with other kids. has to be the weekend", {class_kind: "group", day: "Sat"}]
      - ["Are you members?", "we just pay on the door", {member: "no"}]
      - ["That's fine.", "can i watch from the side", {}]
    - - ["Hi!", "Anything for a six month old on a Tuesday?", {learner: "baby", day: "Tue"}]
      - ["Yes, at 10.", "Lovely, in with the other mums and little ones please", {class_kind: "group"}]
      - ["Membership?", "I cancelled it when I was pregnant", {member: "no"}]
      - ["And the name?", "Arjun. Oh, we have clinic that day, make it the day after", {swimmer_name: "Arjun", day: "Wed"}]
- name: office_catering
  description: order lunch for a workplace
  slots:
    - {name: headcount, description: "people eating", type: integer}
    - {name: meal, description: "which meal", choices: ["breakfast", "lunch", "dinner"]}
    - {name: food_temp, description: "served hot or cold", choices: ["hot", "cold"]}
    - {name: menu, description: "special menu", choices: ["standard", "vegetarian", "kosher", "halal"]}
    - {name: staff, description: "servers attend", type: boolean}
    - {name: billing, description: "how we get paid", choices: ["invoice", "card"]}
  dialogues:
    - - ["", "Midday meal for 18, just sandwiches and salads, nothing that needs heating", {meal: "lunch", headcount: "18", food_temp: "cold"}]
      - ["Any special menu?", "No meat or fish for anyone", {menu: "vegetarian"}]
      - ["Would you like servers?", "We'll help ourselves", {staff: "no"}]
      - ["And payment?", "Bill our accounts department, 30 days", {billing: "invoice"}]
      - ["Confirmed.", "Many thanks", {}]
    - - ["What do you need?", "something to start the day for forty, straight out of the oven", {meal: "breakfast", headcount: "forty", food_temp: "hot"}]
      - ["Dietary requirements?", "it all has to meet Islamic dietary law", {menu: "halal"}]
      - ["Of course.", "send two people to dish up as well. i'll use the company visa", {staff: "yes", billing: "card"}]
      - ["Done.", "our office gets really cold so tell them to bring jumpers", {}]
    - - ["Hello.", "We're working late and need an evening meal for 9", {meal: "dinner", headcount: "9"}]
      - ["Which menu?", "Your normal one, nobody has restrictions", {menu: "standard"}]
      - ["Staff are £25 an hour.", "Just leave it at reception and go", {staff: "no"}]
      - ["OK.", "Our guests from the synagogue are joining, so it all needs to be rabbi-certified, and we're 13", {menu: "kosher", headcount: "13"}]
- name: energy_account
  description: set up a gas and electricity account
  slots:
    - {name: supply, description: "what we supply", choices: ["gas", "electricity", "dual fuel"]}
    - {name: tariff, description: "price type", choices: ["fixed", "variable"]}
    - {name: paperless, description: "bills online only", type: boolean}
    - {name: smart_meter, description: "already has a smart meter", type: boolean}
    - {name: pay_by, description: "how bills are paid", choices: ["direct debit", "on receipt", "prepayment"]}
    - {name: reading, description: "opening meter reading", type: integer}
  dialogues:
    - - ["", "I'd like both the gas and the power with you, at a price that won't move for a year", {supply: "dual fuel", tariff: "fixed"}]
      - ["Do you have a smart meter?", "It's the old sort with a spinning disc", {smart_meter: "no"}]
      - ["What does it read?", "48211", {reading: "48211"}]
      - ["Paperless billing?", "I like a bill I can hold and file", {paperless: "no"}]
      - ["How will you pay?", "Take it automatically each month", {pay_by: "direct debit"}]
    - - ["Which fuels?", "just the lights and sockets, we're not on the gas main", {supply: "electricity"}]
      - ["Fixed or variable?", "let it follow the market", {tariff: "variable"}]
      - ["Payment?", "i top up a key at the corner shop. and dont post me anything, pdfs are fine", {pay_by: "prepayment", paperless: "yes"}]
      - ["Great.", "are smart meters compulsory?", {}]
    - - ["Hello.", "Only what feeds the boiler and hob, my power's with someone else", {supply: "gas"}]
      - ["Is there a smart meter?", "It sends the readings in by itself", {smart_meter: "yes"}]
      - ["Shall I set up a direct debit?", "I prefer to settle each bill when it arrives", {pay_by: "on receipt"}]
      - ["All set.", "Right, thanks for your help", {}]
- name: dog_walking
  description: arrange a dog walker
  slots:
    - {name: dog_name, description: "the dog's name"}
    - {name: dog_size, description: "how big the dog is", choices: ["small", "medium", "large"]}
    - {name: walk, description: "alone or in a pack", choices: ["solo", "group"]}
    - {name: off_lead, description: "may run loose", type: boolean}
    - {name: slot, description: "time of day", choices: ["morning", "midday", "evening"]}
    - {name: photos, description: "owner wants picture updates", type: boolean}
  dialogues:
    - - ["", "Need a walker for Bruno, he's a Great Dane", {dog_name: "Bruno", dog_size: "large"}]
      - ["Solo or group walks?", "He adores other dogs, the more the merrier", {walk: "group"}]
      - ["Can he go off lead?", "You'd never see him again", {off_lead: "no"}]
      - ["What time?", "Around lunchtime, and send me a snap or two", {slot: "midday", photos: "yes"}]
      - ["Will do.", "Great", {}]
    - - ["Tell me about your dog.", "chihuahua called Pip, snaps at other dogs so she goes by herself", {dog_size: "small", dog_name: "Pip", walk: "solo"}]
      - ["When?", "right after breakfast", {slot: "morning"}]
      - ["Would you like photos?", "i know what she looks like lol, dont worry about it", {photos: "no"}]
      - ["OK.", "my last walker had a huge group, like 9 dogs, shocking", {}]
    - - ["Hi.", "Can someone take Maple out around sunset?", {dog_name: "Maple", slot: "evening"}]
      - ["How big is she?", "Not tiny, not huge, about knee high", {dog_size: "medium"}]
      - ["Is she allowed off the lead?", "Her recall is perfect, let her run", {off_lead: "yes"}]
      - ["Noted.", "She's just had stitches actually, so keep her clipped on", {off_lead: "no"}]
- name: sofa_shop
  description: buy a sofa
  slots:
    - {name: model, description: "range name"}
    - {name: material, description: "upholstery", choices: ["leather", "fabric"]}
    - {name: shipping, description: "getting it home", choices: ["collection", "delivery"]}
    - {name: assembly, description: "we put it together", type: boolean}
    - {name: stain_cover, description: "protection plan", type: boolean}
    - {name: payment_plan, description: "how the cost is paid", choices: ["in full", "instalments"]}
  dialogues:
    - - ["", "I'll have the Harlow in real cowhide, and I'd like to spread the cost", {model: "Harlow", material: "leather", payment_plan: "instalments"}]
      - ["Shall we deliver?", "My brother has a van, we'll come for it", {shipping: "collection"}]
      - ["Stain protection is £89.", "With three toddlers I'd be mad not to", {stain_cover: "yes"}]
      - ["Added.", "Is it heavy?", {}]
    - - ["Which sofa?", "the Oslo, in the grey linen", {model: "Oslo", material: "fabric"}]
      - ["How will you get it home?", "it wont fit in my fiat so youll have to bring it", {shipping: "delivery"}]
      - ["Want us to assemble it?", "im handy with an allen key", {assembly: "no"}]
      - ["Protection plan?", "never buy those. ill pay the lot today", {stain_cover: "no", payment_plan: "in full"}]
    - - ["Hello.", "Please send a Camden to my house and have your men screw the legs on, my back is bad", {model: "Camden", shipping: "delivery", assembly: "yes"}]
      - ["Leather or fabric?", "Which wears better?", {}]
      - ["Leather, usually.", "Too cold in winter. Velvet for me", {material: "fabric"}]
      - ["It's £1,200, or £100 a month for a year.", "A hundred at a time is easier", {payment_plan: "instalments"}]
      - ["Done.", "My grandson says he'll build it, so your men needn't", {assembly: "no"}]
- name: gp_appointment
  description: see a family doctor
  slots:
    - {name: symptom, description: "what it is about"}
    - {name: consult, description: "type of appointment", choices: ["face to face", "telephone", "video"]}
    - {name: how_soon, description: "urgency", choices: ["same day", "within a week", "routine"]}
    - {name: interpreter, description: "needs an interpreter", type: boolean}
    - {name: seen_before, description: "has consulted us about this already", type: boolean}
    - {name: callback_no, description: "phone", type: phone}
  dialogues:
    - - ["", "I have an earache and it can't wait until tomorrow. I want to come in so someone can look.", {symptom: "earache", how_soon: "same day", consult: "face to face"}]
      - ["Have you seen us about it before?", "It only started last night", {seen_before: "no"}]
      - ["Best number?", "0161 496 0733", {callback_no: "0161 496 0733"}]
      - ["Come at 3.", "Thank you", {}]
    - - ["How can we help?", "is for back pain. my English not good, I need person who speak Polish with doctor", {symptom: "back pain", interpreter: "yes"}]
      - ["Is this a new problem?", "doctor give me tablets for it in March", {seen_before: "yes"}]
      - ["Can you come to the surgery?", "better doctor ring me, only voice", {consult: "telephone"}]
      - ["How soon?", "in next five six days is ok", {how_soon: "within a week"}]
    - - ["Surgery.", "Whenever you next have a gap, even next month. It's about a mole.", {how_soon: "routine", symptom: "mole"}]
      - ["How would you like to be seen?", "Could I show it over the webcam?", {consult: "video"}]
      - ["Yes. Do you need an interpreter?", "Born and raised in Bolton, love", {interpreter: "no"}]
      - ["Booked.", "Your telephone queue took 25 minutes today, just so you know", {}]
- name: tennis_court
  description: hire a tennis court
  slots:
    - {name: court, description: "under a roof or not", choices: ["indoor", "outdoor"]}
    - {name: game, description: "format", choices: ["singles", "doubles"]}
    - {name: racket_hire, description: "borrow rackets", type: boolean}
    - {name: club_member, description: "is a member", type: boolean}
    - {name: from_time, description: "start", type: time}
    - {name: to_time, description: "finish", type: time}
  dialogues:
    - - ["", "court from 6pm till 7:30pm, two against two, somewhere the rain cant get us", {from_time: "6pm", to_time: "7:30pm", game: "doubles", court: "indoor"}]
      - ["Are you a member?", "paid my subs last week", {club_member: "yes"}]
      - ["Rackets?", "all got our own", {racket_hire: "no"}]
      - ["Booked.", "nice one", {}]
    - - ["Indoor or outdoor?", "Out in the sunshine. It's only me against my wife.", {court: "outdoor", game: "singles"}]
      - ["Members?", "We're just visiting for the week, and we didn't pack anything to hit with.", {club_member: "no", racket_hire: "yes"}]
      - ["What time?", "Finishing by 11, so start at 10.", {to_time: "11", from_time: "10"}]
      - ["Done.", "Is the indoor pool open to the public?", {}]
    - - ["Hello.", "One in the dome at 2pm please", {court: "indoor", from_time: "2pm"}]
      - ["Singles or doubles?", "There'll be four on court", {game: "doubles"}]
      - ["Are you a club member?", "I'm still on the waiting list", {club_member: "no"}]
      - ["OK.", "Two have dropped out, so it's one on one", {game: "singles"}]
- name: grocery_delivery_prefs
  description: set options on a supermarket order
  slots:
    - {name: subs, description: "allow substitutes for missing items", type: boolean}
    - {name: bags, description: "pack in carrier bags", type: boolean}
    - {name: window, description: "arrival period", choices: ["morning", "afternoon", "evening"]}
  dialogues:
    - - ["", "if somethings out of stock just leave it off, dont guess", {subs: "no"}]
      - ["OK. Bags are 30p.", "loose in the crates is fine", {bags: "no"}]
      - ["When should it arrive?", "once the kids are in bed", {window: "evening"}]
      - ["Saved.", "the driver this morning was lovely btw", {}]
    - - ["Shall we substitute missing items?", "Something similar is better than nothing", {subs: "yes"}]
      - ["And the time?", "Before noon. Bag it up, as I've three flights to carry it", {window: "morning", bags: "yes"}]
      - ["Saved.", "I've the dentist then, actually. Between 2 and 4 instead", {window: "afternoon"}]
      - ["Changed.", "Thanks", {}]
- name: locksmith_call
  description: call a locksmith
  slots:
    - {name: premises, description: "what the lock is on", choices: ["home", "vehicle", "business"]}
    - {name: urgent, description: "needs someone immediately", type: boolean}
    - {name: has_id, description: "can show identification", type: boolean}
    - {name: spare_keys, description: "wants extra keys cut", type: boolean}
    - {name: street, description: "location"}
    - {name: pay, description: "payment", choices: ["cash", "card", "invoice"]}
  dialogues:
    - - ["", "keys are inside my Honda with the engine running, hurry. im on Dale Street", {premises: "vehicle", urgent: "yes", street: "Dale Street"}]
      - ["Can you show ID?", "licence is in my pocket", {has_id: "yes"}]
      - ["How will you pay?", "contactless with my debit", {pay: "card"}]
      - ["Fifteen minutes.", "ok ill be by the bus stop", {}]
    - - ["What do you need?", "The lock on our shop is getting stiff. Any day next week is fine.", {premises: "business", urgent: "no"}]
      - ["Would you like spare keys?", "One for each of the staff would be handy.", {spare_keys: "yes"}]
      - ["Address?", "7 Market Place. Send the bill to head office afterwards.", {street: "7 Market Place", pay: "invoice"}]
      - ["Will do.", "I'm at home on Mondays but someone's always in.", {}]
    - - ["Locksmith.", "I'm shut out of my apartment in my pyjamas and it's freezing, come now", {premises: "home", urgent: "yes"}]
      - ["Have you any ID on you?", "It's all on the other side of the door", {has_id: "no"}]
      - ["Want spares cut while we're there?", "I've plenty, they're just all indoors", {spare_keys: "no"}]
      - ["Payment?", "There are some notes in the kitchen jar I can give you", {pay: "cash"}]
- name: guitar_teacher
  description: book guitar lessons
  slots:
    - {name: lvl, description: "playing standard", choices: ["beginner", "intermediate", "advanced"]}
    - {name: style, description: "music", choices: ["classical", "rock", "jazz", "folk"]}
    - {name: owns_instrument, description: "has a guitar", type: boolean}
    - {name: reads_music, description: "can read notation", type: boolean}
    - {name: start_on, description: "first lesson", type: date}
  dialogues:
    - - ["", "never played a note but i want to sound like AC/DC", {lvl: "beginner", style: "rock"}]
      - ["Do you have a guitar?", "still saving up", {owns_instrument: "no"}]
      - ["Can you read music?", "its just dots to me", {reads_music: "no"}]
      - ["When do you want to start?", "next Monday", {start_on: "next Monday"}]
    - - ["What's your level?", "I have a conservatoire diploma and sight-read fluently.", {lvl: "advanced", reads_music: "yes"}]
      - ["What would you like to work on?", "Bebop and swing improvisation. I'll bring my Gibson.", {style: "jazz", owns_instrument: "yes"}]
      - ["I have 4 March or 11 March.", "The first.", {start_on: "4 March"}]
      - ["See you then.", "Do you teach beginners too? A friend was asking.", {}]
    - - ["Hello!", "I'd like to learn some Bach", {style: "classical"}]
      - ["How long have you played?", "A few years, past the basics but far from expert", {lvl: "intermediate"}]
      - ["Own guitar?", "Got one for my birthday", {owns_instrument: "yes"}]
      - ["Start date?", "I'm flexible", {start_on: "dontcare"}]
- name: ferry_crossing
  description: book a ferry
  slots:
    - {name: travelling_by, description: "how they board", choices: ["on foot", "car", "motorcycle"]}
    - {name: sailing, description: "when the boat goes", choices: ["daytime", "overnight"]}
    - {name: cabin, description: "private cabin", type: boolean}
    - {name: pet, description: "an animal travels too", type: boolean}
    - {name: pax, description: "passengers", type: integer}
    - {name: sail_date, description: "date", type: date}
  dialogues:
    - - ["", "Four of us and the Skoda on 21 July, sailing while we sleep", {pax: "Four", travelling_by: "car", sail_date: "21 July", sailing: "overnight"}]
      - ["Would you like a cabin?", "We'll want proper beds and a door that shuts", {cabin: "yes"}]
      - ["Any pets?", "Humans only", {pet: "no"}]
      - ["That's £412.", "Go ahead", {}]
    - - ["Are you bringing a vehicle?", "just our backpacks and the terrier", {travelling_by: "on foot", pet: "yes"}]
      - ["Day or night sailing?", "while its light, we want to spot dolphins", {sailing: "daytime"}]
      - ["Cabin?", "we'll be up on deck the whole way", {cabin: "no"}]
      - ["How many people, and when?", "2, on Sunday", {pax: "2", sail_date: "Sunday"}]
    - - ["", "Taking the Harley over tomorrow", {travelling_by: "motorcycle", sail_date: "tomorrow"}]
      - ["A cabin is £55.", "Do they have showers?", {}]
      - ["They do.", "Still, a recliner in the lounge will do me", {cabin: "no"}]
      - ["Passengers?", "just me", {pax: "just me"}]
- name: water_cooler_supply
  description: bottled water for offices
  slots:
    - {name: restock, description: "delivery interval", choices: ["weekly", "monthly", "quarterly"]}
    - {name: cups, description: "supply paper cups", type: boolean}
    - {name: bottles, description: "bottles per drop", type: integer}
  dialogues:
    - - ["", "6 bottles each Monday please", {bottles: "6", restock: "weekly"}]
      - ["Cups as well?", "Everyone has their own mug", {cups: "no"}]
      - ["OK.", "We have 14 staff, does that sound about right?", {}]
      - ["It may be a lot.", "Same number but every four weeks or so then", {restock: "monthly"}]
    - - ["How often?", "four drops a year, twenty at a time", {restock: "quarterly", bottles: "twenty"}]
      - ["Anything else?", "visitors need something to drink out of so add a sleeve of those", {cups: "yes"}]
      - ["Added.", "thats all", {}]
- name: bowling_lane
  description: reserve ten-pin bowling
  slots:
    - {name: players, description: "how many bowl", type: integer}
    - {name: bumpers, description: "gutter guards up", type: boolean}
    - {name: shoe_hire, description: "needs our shoes", type: boolean}
    - {name: food, description: "meal deal", choices: ["none", "snacks", "full meal"]}
    - {name: start_time, description: "when", type: time}
  dialogues:
    - - ["", "Lane for 5 at 2pm, they're little so put the side rails up", {players: "5", start_time: "2pm", bumpers: "yes"}]
      - ["Shoes?", "They'll all need a pair", {shoe_hire: "yes"}]
      - ["Any food?", "Just some crisps and nibbles", {food: "snacks"}]
      - ["Booked.", "The birthday boy is 7, do you do anything for that?", {}]
      - ["He gets a badge.", "Sweet. Make it six players", {players: "six"}]
      - ["Done.", "Thank you", {}]
    - - ["How many?", "four, league players, we bring our own shoes and balls", {players: "four", shoe_hire: "no"}]
      - ["Bumpers?", "dont insult us", {bumpers: "no"}]
      - ["Food?", "we'll have eaten", {food: "none"}]
      - ["I have 7pm or 9pm.", "later one", {start_time: "9pm"}]
      - ["See you then.", "cheers", {}]
    - - ["Hi.", "Two of us at 6, and we'd like a proper dinner with it", {players: "Two", start_time: "6", food: "full meal"}]
      - ["Need shoes?", "Are trainers allowed?", {}]
      - ["Afraid not.", "Then we'll have to borrow yours", {shoe_hire: "yes"}]
      - ["And bumpers?", "We'll risk the gutters", {bumpers: "no"}]
      - ["All set.", "Great", {}]
      - ["Anything else?", "Push it back to 6:30 please", {start_time: "6:30"}]
