# Model-written and model-labelled.
- name: boiler_service
  description: heating engineer appointments
  slots:
    - {name: boiler_make, description: "manufacturer"}
    - {name: call_type, description: "why the engineer is coming", choices: ["annual service", "repair", "replacement quote"]}
    - {name: error_code, description: "what the display shows"}
    - {name: hot_water, description: "hot water is still working", type: boolean}
    - {name: on_plan, description: "has a care plan with us", type: boolean}
    - {name: eng_date, description: "visit day", type: date}
    - {name: eng_time, description: "arrival time", type: time}
  dialogues:
    - - ["How can we help?", "Our Vaillant has packed up, it says F28 and the taps are running cold", {boiler_make: "Vaillant", call_type: "repair", error_code: "F28", hot_water: "no"}]
      - ["Are you on our care plan?", "We cancelled it last year, typical", {on_plan: "no"}]
      - ["The next normal visit is Friday.", "We can't wait till Friday with a baby in the house", {}]
      - ["I can squeeze you in today at 6pm.", "Yes please, thank you", {eng_date: "today", eng_time: "6pm"}]
      - ["He'll ring on his way.", "The code's changed to F29 now", {error_code: "F29"}]
    - - ["", "It's time for the yearly check on the boiler. I pay you monthly for the cover.", {call_type: "annual service", on_plan: "yes"}]
      - ["Is it still the Baxi?", "Yes, same one.", {boiler_make: "Baxi"}]
      - ["I have 5 October, 12 October or 19 October.", "The middle date.", {eng_date: "12 October"}]
      - ["What time?", "I'm retired, so it's all the same to me.", {eng_time: "dontcare"}]
      - ["Any trouble with the hot water?", "None, it's piping hot.", {hot_water: "yes"}]
      - ["Lovely. See you on 12 October.", "Goodbye.", {}]
    - - ["Hello, Hearth Heating.", "boilers 22 years old and i want a price for a new one", {call_type: "replacement quote"}]
      - ["Is it a Worcester?", "no its a Potterton", {boiler_make: "Potterton"}]
      - ["Our surveyor could come on Wednesday at 8am.", "wednesday yes, 8am no. 11?", {eng_date: "Wednesday", eng_time: "11"}]
      - ["11 is fine. Would you like to join the care plan?", "not interested", {on_plan: "no"}]
      - ["Understood.", "hmm unbook the day for now, need to talk to the other half", {eng_date: CLEAR}]
- name: coach_travel
  description: intercity bus seats
  slots:
    - {name: leavingFrom, description: "origin town"}
    - {name: goingTo, description: "destination town"}
    - {name: outDate, description: "day of departure", type: date}
    - {name: busTime, description: "departure time", type: time}
    - {name: seats, description: "travellers", type: integer}
    - {name: holdBags, description: "suitcases for the hold", type: integer}
    - {name: seatPref, description: "position", choices: ["window", "aisle"]}
    - {name: flexFare, description: "changeable ticket", type: boolean}
  dialogues:
    - - ["Where are you headed?", "I'm in Austin and need to get to Houston on Sunday", {leavingFrom: "Austin", goingTo: "Houston", outDate: "Sunday"}]
      - ["The 7:00 takes four hours, the 11:30 takes three and the 3:15 takes five.", "the quickest", {busTime: "11:30"}]
      - ["How many passengers and bags?", "2 bags, 1 passenger", {holdBags: "2", seats: "1"}]
      - ["Window or aisle?", "I like to look out", {seatPref: "window"}]
      - ["Make it flexible for $6?", "my plans won't change", {flexFare: "no"}]
    - - ["", "3 seats Pune to Goa on 22 December", {seats: "3", leavingFrom: "Pune", goingTo: "Goa", outDate: "22 December"}]
      - ["There is a bus at 5:30 am.", "Nothing at night?", {}]
      - ["Yes, 9:45 pm.", "Book that one. Any seats are okay", {busTime: "9:45 pm", seatPref: "dontcare"}]
      - ["Luggage?", "3 suitcases. And we are 4 now, my cousin is joining", {holdBags: "3", seats: "4"}]
      - ["Do you want to be able to change the date later?", "Yes, better to have that", {flexFare: "yes"}]
      - ["Done.", "We will board from Satara, not Pune", {leavingFrom: "Satara"}]
    - - ["", "to Oxford tomorrow", {goingTo: "Oxford", outDate: "tomorrow"}]
      - ["", "from Luton, the 14:20", {leavingFrom: "Luton", busTime: "14:20"}]
      - ["", "not by the window, i need to stretch my leg into the gangway", {seatPref: "aisle"}]
      - ["", "does the coach have a toilet", {}]
      - ["", "forget the 14:20, ill pick a time later. basic non changeable fare is fine", {busTime: CLEAR, flexFare: "no"}]
- name: personal_training
  description: sessions with a personal trainer
  slots:
    - {name: goal, description: "what the client wants to achieve", choices: ["weight loss", "strength", "endurance", "mobility"]}
    - {name: coach, description: "trainer"}
    - {name: pack, description: "sessions bought", type: integer}
    - {name: first_session, description: "start day", type: date}
    - {name: hour, description: "usual training time", type: time}
    - {name: injury, description: "anything the trainer has to work around"}
    - {name: meal_plan, description: "nutrition add-on", type: boolean}
  dialogues:
    - - ["What are you hoping to get out of training?", "I want to drop about 10 kilos before summer", {goal: "weight loss"}]
      - ["Sessions come in packs of 5, 10 or 20.", "Smallest to start with", {pack: "5"}]
      - ["Would you like a meal plan as well?", "I already see a dietitian", {meal_plan: "no"}]
      - ["Any injuries?", "Broke my arm as a kid but that's fine now. The only real issue is tennis elbow", {injury: "tennis elbow"}]
      - ["Shona could start you on Monday at 6:30am.", "All of that works", {coach: "Shona", first_session: "Monday", hour: "6:30am"}]
    - - ["", "wanna lift heavier, is Marcus taking clients", {goal: "strength"}]
      - ["Marcus is full. Ivan and Keisha have room, and Keisha is a powerlifter.", "the powerlifter", {coach: "Keisha"}]
      - ["She's free at noon.", "cant do daytime, 7pm", {hour: "7pm"}]
      - ["How many sessions?", "12, plus the diet plan", {pack: "12", meal_plan: "yes"}]
      - ["That's $840.", "oof. 8 then", {pack: "8"}]
      - ["Okay, $590.", "deal", {}]
    - - ["Hi, how can I help?", "I'm running a marathon on 27 April and need to last the distance. I'd like to begin on 6 January.", {goal: "endurance", first_session: "6 January"}]
      - ["Any trainer in mind?", "You choose.", {coach: "dontcare"}]
      - ["Anything we should know about?", "Shin splints, possibly.", {injury: "Shin splints"}]
      - ["We'd need a doctor's note for that.", "Take it off the form, they haven't bothered me for months.", {injury: CLEAR}]
      - ["Nutrition coaching is half price this month.", "Thanks, but no.", {meal_plan: "no"}]
- name: lab_test
  description: book a diagnostic lab test
  slots:
    - {name: test, description: "test or panel ordered"}
    - {name: home_visit, description: "sample is taken at the patient's home", type: boolean}
    - {name: centre, description: "lab location"}
    - {name: sample_date, description: "collection day", type: date}
    - {name: sample_time, description: "collection time", type: time}
    - {name: pt_name, description: "patient"}
    - {name: ref_doctor, description: "who prescribed it"}
    - {name: report_email, description: "address for results", type: email}
  dialogues:
    - - ["", "Dr Menon has advised lipid profile for my father Suresh Pillai", {ref_doctor: "Dr Menon", test: "lipid profile", pt_name: "Suresh Pillai"}]
      - ["Will he visit the lab?", "He is bedridden, someone has to come", {home_visit: "yes"}]
      - ["He must fast for 10 hours. Tomorrow we have 6:30, 7:30 or 9:00.", "Tomorrow first slot", {sample_date: "Tomorrow", sample_time: "6:30"}]
      - ["Where should we send the report?", "deepa.pillai@mail.example", {report_email: "deepa.pillai@mail.example"}]
      - ["Confirmed.", "Sorry, the prescription is from Dr Kurien, not Dr Menon", {ref_doctor: "Dr Kurien"}]
    - - ["Which test do you need?", "thyroid panel", {test: "thyroid panel"}]
      - ["We can come to you for $35.", "no I'll drive over", {home_visit: "no"}]
      - ["Eastside or Midtown?", "the first", {centre: "Eastside"}]
      - ["Would you like our full wellness screen instead? It has 62 markers for $149.", "just what I asked for thanks", {}]
      - ["Name and day?", "Walter Boyd, Thursday at 8:10", {pt_name: "Walter Boyd", sample_date: "Thursday", sample_time: "8:10"}]
      - ["Booked at Eastside.", "Midtown's actually closer to work, switch it", {centre: "Midtown"}]
    - - ["How can I help?", "I need a vitamin D test on 3 March, any of your centres.", {test: "vitamin D", sample_date: "3 March", centre: "dontcare"}]
      - ["Is 7am possible?", "I'm afraid not.", {}]
      - ["Then 12:45?", "Yes. Results to i.sand@work.example please.", {sample_time: "12:45", report_email: "i.sand@work.example"}]
      - ["Noted.", "On second thoughts delete that address, my assistant reads it.", {report_email: CLEAR}]
      - ["Deleted. Your name?", "Ingrid Sandström", {pt_name: "Ingrid Sandström"}]
- name: locksmith
  description: call out a locksmith
  slots:
    - {name: location, description: "address to attend"}
    - {name: locked_out, description: "customer cannot get inside", type: boolean}
    - {name: callback, description: "number to ring", type: phone}
  dialogues:
    - - ["", "door slammed and my keys are on the kitchen table, im stuck on the step", {locked_out: "yes"}]
      - ["Where are you?", "52 Harold Road, but im waiting next door at 54", {location: "52 Harold Road"}]
      - ["Can we ring you on 07700 900112?", "that ones inside too. use 07700 900845", {callback: "07700 900845"}]
      - ["We'll be 40 minutes.", "my flatmate just let me in! still want the lock looked at though", {locked_out: "no"}]
      - ["No problem.", "ta", {}]
    - - ["Are you locked out?", "No, I'm indoors. I just want the locks changed.", {locked_out: "no"}]
      - ["Address and phone?", "312-555-0147, 1800 West Cortez Street", {callback: "312-555-0147", location: "1800 West Cortez Street"}]
      - ["It's $95 per lock.", "Is that with new keys?", {}]
      - ["Two keys each, yes.", "Good. Call my office line instead, 312-555-0190.", {callback: "312-555-0190"}]
    - - ["Keyline Locksmiths.", "Key is broken in the lock and we cannot enter. Unit 9 Dock Estate", {locked_out: "yes", location: "Unit 9 Dock Estate"}]
      - ["Is 020 7946 0533 the best number?", "Yes this one", {callback: "020 7946 0533"}]
      - ["Did you say Unit 5?", "No, 9", {}]
      - ["Thanks. He'll call when he's near.", "Ah, that phone is inside the office. Remove it, I will find another", {callback: CLEAR}]
- name: holiday_cottage
  description: rent a self-catering holiday home
  slots:
    - {name: region, description: "area to stay in"}
    - {name: property, description: "the chosen cottage"}
    - {name: arrival, description: "first night", type: date}
    - {name: nights, description: "length of stay", type: integer}
    - {name: grownups, description: "adult guests", type: integer}
    - {name: kids, description: "child guests", type: integer}
    - {name: dog, description: "bringing a dog", type: boolean}
    - {name: budget_min, description: "lowest total price to show", type: number}
    - {name: budget_max, description: "highest total price to show", type: number}
  dialogues:
    - - ["Where would you like to go?", "We did Devon last year so Northumberland, 7 nights from 9 August", {region: "Northumberland", nights: "7", arrival: "9 August"}]
      - ["Who's coming?", "Three children and two adults. The dog's staying with my mum", {kids: "Three", grownups: "two", dog: "no"}]
      - ["Budget?", "Up to £1200, and nothing under £600", {budget_max: "£1200", budget_min: "£600"}]
      - ["Puffin Cottage is on the beach, The Old Forge has a hot tub and Mill House has a games room.", "Hot tub!", {property: "The Old Forge"}]
      - ["That one is £1290.", "OK raise the limit to £1300", {budget_max: "£1300"}]
      - ["It's held for 24 hours.", "Brilliant", {}]
    - - ["", "somewhere for 2 adults and a spaniel, don't mind where", {grownups: "2", dog: "yes", region: "dontcare"}]
      - ["How about Rose Barn, free from 14 February?", "not keen on that one, and those dates don't work", {}]
      - ["When were you thinking?", "1 March for three nights", {arrival: "1 March", nights: "three"}]
      - ["Then there's Tarn View or Beck Lodge.", "Beck Lodge", {property: "Beck Lodge"}]
      - ["It has a four night minimum.", "fine, do that", {nights: "four"}]
    - - ["Hello!", "Looking in Snowdonia between £400 and £750.", {region: "Snowdonia", budget_min: "£400", budget_max: "£750"}]
      - ["How many guests?", "6 adults, no pets.", {grownups: "6", dog: "no"}]
      - ["Very little sleeps six at that price.", "Remove the upper limit then.", {budget_max: CLEAR}]
      - ["Ty Gwyn is £980.", "Does it have wifi?", {}]
      - ["It does.", "We'll have it. Only 5 of us now, by the way.", {property: "Ty Gwyn", grownups: "5"}]
- name: broadband_install
  description: schedule an internet installation
  slots:
    - {name: acct, description: "account or order number"}
    - {name: install_dt, description: "technician's visit", type: date}
    - {name: tod, description: "part of the day", choices: ["morning", "afternoon"]}
    - {name: speed, description: "package in Mbps", type: integer}
    - {name: drill_ok, description: "permission to drill through a wall", type: boolean}
    - {name: router_room, description: "where the router should go"}
    - {name: tv_bundle, description: "adds television", type: boolean}
  dialogues:
    - - ["What's your order number?", "BB-448201", {acct: "BB-448201"}]
      - ["We offer 100, 500 or 900 Mbps.", "the fastest, I work from home", {speed: "900"}]
      - ["Our TV bundle adds 80 channels, including sport and films, for just £14 a month in the first year. Shall I include it?", "we only stream", {tv_bundle: "no"}]
      - ["Is 11 May all right for the engineer?", "yes, before lunch", {install_dt: "11 May", tod: "morning"}]
      - ["Where would you like the router?", "the old one's in the hall but I want this in the study", {router_room: "study"}]
      - ["He may need to drill a small hole.", "go ahead, it's our house", {drill_ok: "yes"}]
    - - ["", "I need to move my install from Tuesday to Friday. Account 7719034.", {install_dt: "Friday", acct: "7719034"}]
      - ["Morning or afternoon?", "Either is fine.", {tod: "dontcare"}]
      - ["Can the technician drill?", "My landlord won't allow any holes.", {drill_ok: "no"}]
      - ["Would you like to upgrade to 1000 Mbps?", "No, keep me on 300.", {speed: "300"}]
      - ["You're set for Friday.", "Actually it has to be after 1pm.", {tod: "afternoon"}]
    - - ["Hi, how can I help?", "want the 150 package with the tv, router in the lounge", {speed: "150", tv_bundle: "yes", router_room: "lounge"}]
      - ["The first date is 2 June, in the morning.", "cant do that at all", {}]
      - ["Or there's 6 June and 9 June.", "later one", {install_dt: "9 June"}]
      - ["Is drilling permitted?", "ill ask the agent", {}]
      - ["Thanks.", "and leave the room blank, ill decide with the engineer", {router_room: CLEAR}]
- name: cake_order
  description: order a celebration cake
  slots:
    - {name: flavour, description: "sponge"}
    - {name: serves, description: "portions", type: integer}
    - {name: inscription, description: "words piped on top"}
    - {name: pickup_date, description: "collection day", type: date}
    - {name: pickup_time, description: "collection time", type: time}
    - {name: eggless, description: "made without eggs", type: boolean}
    - {name: icing, description: "covering", choices: ["buttercream", "fondant", "ganache"]}
  dialogues:
    - - ["What can we bake for you?", "A red velvet cake for 20, my son's turning 16", {flavour: "red velvet", serves: "20"}]
      - ["Fondant looks the smartest.", "Nobody eats it though. Buttercream", {icing: "buttercream"}]
      - ["Any message?", "Just put Happy Birthday Theo", {inscription: "Happy Birthday Theo"}]
      - ["When will you collect?", "The party's Sunday so Saturday, around 3pm", {pickup_date: "Saturday", pickup_time: "3pm"}]
      - ["Should it be eggless?", "Normal recipe is fine. Oh and make it for 25", {eggless: "no", serves: "25"}]
    - - ["", "which flavours can you do without egg? it must be egg free", {eggless: "yes"}]
      - ["Pineapple, butterscotch, black forest and mango.", "second", {flavour: "butterscotch"}]
      - ["And the icing?", "whatever goes best with it", {icing: "dontcare"}]
      - ["It can be ready today at 8pm.", "no need today, tomorrow 11am", {pickup_date: "tomorrow", pickup_time: "11am"}]
      - ["Shall I write Congratulations on it?", "yes nice", {inscription: "Congratulations"}]
      - ["Done.", "no wait, no writing at all", {inscription: CLEAR}]
    - - ["Hello, Crumb & Co.", "Office leaving do, 30 people, chocolate with ganache.", {serves: "30", flavour: "chocolate", icing: "ganache"}]
      - ["Could you collect on 18 July?", "That's the day after she leaves, so no.", {}]
      - ["The 16 July or 17 July slots are open too.", "The second, at 9:30.", {pickup_date: "17 July", pickup_time: "9:30"}]
      - ["Thirty portions of chocolate, 17 July.", "I've just been told she prefers lemon. Change it to that.", {flavour: "lemon"}]
      - ["No trouble.", "Many thanks.", {}]
- name: bank_appointment
  description: meet an adviser at a bank branch
  slots:
    - {name: topic, description: "what the meeting is about", choices: ["mortgage", "new account", "loan", "investments", "bereavement"]}
    - {name: branch_name, description: "which branch"}
    - {name: meet_date, description: "meeting day", type: date}
    - {name: meet_time, description: "meeting time", type: time}
    - {name: existing_customer, description: "already banks with us", type: boolean}
    - {name: sms_reminder, description: "text the day before", type: boolean}
  dialogues:
    - - ["What would you like to discuss?", "We're buying our first house and need to borrow for it", {topic: "mortgage"}]
      - ["Do you bank with us?", "No, we're with Barclays", {existing_customer: "no"}]
      - ["High Street opens on Saturdays, while Market Square is weekdays only.", "The one open at weekends", {branch_name: "High Street"}]
      - ["There's 8 March at 9:30 or 11:30.", "The later slot that day", {meet_date: "8 March", meet_time: "11:30"}]
      - ["Would you like a text reminder?", "Yes, I'd forget otherwise", {sms_reminder: "yes"}]
    - - ["", "My wife died last month and I need to sort out her affairs. We've both been with you since 1981.", {topic: "bereavement", existing_customer: "yes"}]
      - ["I'm very sorry. Could you come to our Ilkley branch?", "That's rather far. Otley is easier.", {branch_name: "Otley"}]
      - ["Of course. Would Monday at 10 suit?", "Monday is the funeral, I'm afraid.", {}]
      - ["Forgive me. Thursday at 2?", "Yes, that would be all right.", {meet_date: "Thursday", meet_time: "2"}]
      - ["May we text you a reminder?", "I haven't got a mobile.", {sms_reminder: "no"}]
      - ["We'll see you on Thursday.", "Thank you for your kindness.", {}]
    - - ["How can I help?", "need to borrow 5k for a car, can i see someone tmrw at 1", {topic: "loan", meet_date: "tmrw", meet_time: "1"}]
      - ["Which branch?", "any in the city", {branch_name: "dontcare"}]
      - ["Loans are only for account holders. Are you one?", "not yet. guess i need to open one first, make it about that", {existing_customer: "no", topic: "new account"}]
      - ["Certainly.", "and 1 wont work now, drop the time", {meet_time: CLEAR}]
      - ["I have 3:30.", "ok", {meet_time: "3:30"}]
- name: bowling_lane
  description: reserve ten-pin bowling
  slots:
    - {name: players, description: "people bowling", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: bowl_date, description: "which day", type: date}
    - {name: bowl_time, description: "start time", type: time}
    - {name: bumpers, description: "gutter guards up", type: boolean}
    - {name: food_deal, description: "burger and drink package", type: boolean}
  dialogues:
    - - ["", "2 games for 6 people on friday night", {games: "2", players: "6", bowl_date: "friday"}]
      - ["Lanes are free at 6:00, 7:20, 8:40 and 10:00.", "the last one", {bowl_time: "10:00"}]
      - ["Bumpers?", "we're adults mate", {bumpers: "no"}]
      - ["Add burgers and drinks for £9 each?", "we'll have eaten", {food_deal: "no"}]
      - ["That's £84.", "make it 3 games", {games: "3"}]
    - - ["How many are bowling?", "There are 7 of us but grandad's only watching, so 6", {players: "6"}]
      - ["When would you like to come?", "Sunday at 11. The little ones will need the side rails", {bowl_date: "Sunday", bowl_time: "11", bumpers: "yes"}]
      - ["Most families play two games.", "They'd get bored, just one", {games: "one"}]
      - ["Would you like the meal deal?", "What's in the kids' version?", {}]
      - ["Nuggets or a small burger, with juice.", "OK add it", {food_deal: "yes"}]
      - ["All booked.", "Grandad wants a go after all, 7", {players: "7"}]
    - - ["Strike Zone, hello.", "Lane for four on the 12th, whatever time you've got", {players: "four", bowl_date: "the 12th", bowl_time: "dontcare"}]
      - ["It's league night then. Could you do the 13th?", "No good. The 14th maybe? Yes, the 14th", {bowl_date: "the 14th"}]
      - ["Unlimited games, or a set number?", "Two. No food and no bumpers", {games: "Two", food_deal: "no", bumpers: "no"}]
      - ["Four players, two games.", "Correct", {}]
- name: weekend_break
  description: book a train and a hotel together
  services:
    - name: train
      description: rail journey
      slots:
        - {name: origin, description: "station of departure"}
        - {name: dest, description: "station of arrival"}
        - {name: day, description: "travel day", type: date}
        - {name: people, description: "tickets", type: integer}
        - {name: first_class, description: "first class seats", type: boolean}
    - name: hotel
      description: somewhere to stay
      slots:
        - {name: name, description: "which hotel"}
        - {name: nights, description: "nights booked", type: integer}
        - {name: stars, description: "star rating", type: integer}
        - {name: late_checkout, description: "keep the room into the afternoon", type: boolean}
  dialogues:
    - - ["", "Train for 2 from Leeds to Edinburgh on 7 June please", {train.people: "2", train.origin: "Leeds", train.dest: "Edinburgh", train.day: "7 June"}]
      - ["First class is £30 more.", "Standard's fine. We also need a 4 star hotel for 3 nights", {train.first_class: "no", hotel.stars: "4", hotel.nights: "3"}]
      - ["Calton House is by the station and Leith Lodge is on the waterfront.", "By the water sounds nice", {hotel.name: "Leith Lodge"}]
      - ["Late checkout?", "Yes, we like a lie-in", {hotel.late_checkout: "yes"}]
      - ["Anything else?", "Cut the stay to 2 nights", {hotel.nights: "2"}]
    - - ["What can I book?", "a hotel for one night, any rating", {hotel.nights: "one", hotel.stars: "dontcare"}]
      - ["I recommend the Grand.", "stayed there in May and it was noisy", {}]
      - ["The Pelham, then?", "go for it. and a train on Saturday to Brighton from Clapham Junction", {hotel.name: "Pelham", train.day: "Saturday", train.dest: "Brighton", train.origin: "Clapham Junction"}]
      - ["How many tickets?", "1, first class", {train.people: "1", train.first_class: "yes"}]
      - ["Would you like to keep the room until 2pm?", "no I'll be gone by 9", {hotel.late_checkout: "no"}]
      - ["All done.", "travel Friday rather", {train.day: "Friday"}]
    - - ["Hello.", "I'd like five nights at Abbey Court.", {hotel.nights: "five", hotel.name: "Abbey Court"}]
      - ["Do you need a train as well?", "Yes, to Chester, for three.", {train.dest: "Chester", train.people: "three"}]
      - ["Leaving from Euston?", "That's right.", {train.origin: "Euston"}]
      - ["Abbey Court has building work that month.", "Oh, take that hotel off. I'll choose another later.", {hotel.name: CLEAR}]
      - ["Removed.", "And it's four on the train.", {train.people: "four"}]
