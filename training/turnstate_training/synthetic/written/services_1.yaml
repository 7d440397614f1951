# Model-written and model-labelled.
- name: campus_helper
  description: university student assistant
  services:
    - name: study_room
      description: find and reserve a group study room
      slots:
        - {name: name, description: "name of the room"}
        - {name: area, description: "part of campus", choices: ["north", "south", "central"]}
        - {name: day, description: "day of the reservation", type: date}
        - {name: time, description: "start of the reservation", type: time}
        - {name: people, description: "size of the group", type: integer}
        - {name: screen, description: "room has a display", type: boolean}
    - name: dining
      description: places to eat on campus
      slots:
        - {name: name, description: "name of the eatery"}
        - {name: food, description: "kind of food"}
        - {name: area, description: "part of campus", choices: ["north", "south", "central"]}
        - {name: day, description: "day of the table booking", type: date}
        - {name: time, description: "time of the table booking", type: time}
        - {name: people, description: "how many are eating", type: integer}
    - name: shuttle
      description: campus minibus
      slots:
        - {name: from, description: "pick-up point"}
        - {name: to, description: "drop-off point"}
        - {name: time, description: "pick-up time", type: time}
    - name: advising
      description: meet an academic adviser
      slots:
        - {name: name, description: "the adviser"}
        - {name: day, description: "day of the meeting", type: date}
        - {name: time, description: "time of the meeting", type: time}
  dialogues:
    - - ["", "I need a study room on the north side with a screen.", {study_room.area: "north", study_room.screen: "yes"}]
      - ["There are 6 of those. The Curie Room is on floor 2 and seats 8, and the Darwin Room is on the ground floor and seats 5.", "The bigger one please, for Tuesday at 14:00.", {study_room.name: "Curie Room", study_room.day: "Tuesday", study_room.time: "14:00"}]
      - ["For how many?", "7", {study_room.people: "7"}]
      - ["Sorry, that booking failed. Would you like another day or time?", "Try 16:00.", {study_room.time: "16:00"}]
      - ["Booked. Your reference is K4TR82 and the door code is 1190.", "Thanks. We also want to eat noodles somewhere in the same area.", {dining.food: "noodles", dining.area: "north"}]
      - ["Wok Stop is at 3 College Walk and closes at 21:00. Shall I get you a table?", "Yes, same group and same day, at 18:30.", {dining.name: "Wok Stop", dining.people: "7", dining.day: "Tuesday", dining.time: "18:30"}]
      - ["Done, reference B77QX1. The table is held for 15 minutes.", "That's everything, goodbye.", {}]
    - - ["Hi, what do you need?", "can i see an adviser on thursday", {advising.day: "thursday"}]
      - ["Dr Okafor is free at 10am and Ms Lindqvist at 3pm.", "the later one", {advising.name: "Ms Lindqvist", advising.time: "3pm"}]
      - ["You're in. Her office is in Baxter Hall, room 214.", "is that far from the dorms?", {}]
      - ["About 25 minutes on foot. The shuttle stops outside.", "ok get me the shuttle to there from Elm Court", {shuttle.to: "Baxter Hall", shuttle.from: "Elm Court"}]
      - ["What time?", "2:30", {shuttle.time: "2:30"}]
      - ["The shuttle is booked.", "wait the meeting has to be friday, i have a lab thursday", {advising.day: "friday"}]
      - ["Moved, same hour.", "great ty", {}]
    - - ["", "Is there anywhere to get pizza on campus?", {dining.food: "pizza"}]
      - ["Three places serve it, two in the south and one in the centre. Do you have an area in mind?", "Not really, anywhere.", {dining.area: "dontcare"}]
      - ["I suggest Slice House, 12 Quad Lane in the south. It is popular with students.", "No, I didn't like it last time. What else is there?", {}]
      - ["Forno is in the central square and The Crust is next to the south car park.", "Book Forno for four at 1pm on Monday.", {dining.name: "Forno", dining.people: "four", dining.time: "1pm", dining.day: "Monday"}]
      - ["They are full on Monday, I'm afraid.", "Wednesday, then.", {dining.day: "Wednesday"}]
      - ["That worked. The reference is 9PL3ZD.", "Could I have their phone number?", {}]
      - ["It is 01632 960114.", "Thank you, bye.", {}]
    - - ["", "Study room for 3 tomorrow, and a shuttle at 9:15 from the station.", {study_room.people: "3", study_room.day: "tomorrow", shuttle.time: "9:15", shuttle.from: "station"}]
      - ["Room first. When do you want to start?", "10:00", {study_room.time: "10:00"}]
      - ["Do you need a display?", "We only have paper notes, so no.", {study_room.screen: "no"}]
      - ["The Austen Room is open then.", "Fine, take it.", {study_room.name: "Austen Room"}]
      - ["And where should the minibus drop you?", "At the room.", {shuttle.to: "Austen Room"}]
      - ["Pick-up is at 9:15, then.", "Make that 9:40, my train is later than I thought.", {shuttle.time: "9:40"}]
      - ["Changed. Anything else?", "We'll be 5 in the room now.", {study_room.people: "5"}]
- name: hospital_front_desk
  description: help for patients and visitors
  services:
    - name: outpatients
      description: clinic appointments
      slots:
        - {name: department, description: "speciality needed"}
        - {name: doctor, description: "clinician to see"}
        - {name: date, description: "appointment date", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: interpreter, description: "needs an interpreter", type: boolean}
    - name: visiting
      description: visit someone on a ward
      slots:
        - {name: patient, description: "person being visited"}
        - {name: date, description: "date of visit", type: date}
        - {name: time, description: "arrival time", type: time}
        - {name: people, description: "number of visitors", type: integer}
    - name: transport
      description: patient transport
      slots:
        - {name: from, description: "collection address"}
        - {name: to, description: "where the patient is going"}
        - {name: date, description: "date of journey", type: date}
        - {name: time, description: "collection time", type: time}
        - {name: wheelchair, description: "travels in a wheelchair", type: boolean}
    - name: family_lodging
      description: rooms for relatives near the hospital
      slots:
        - {name: name, description: "which lodging"}
        - {name: date, description: "first night", type: date}
        - {name: nights, description: "length of stay", type: integer}
        - {name: people, description: "number staying", type: integer}
        - {name: price, description: "price band", choices: ["budget", "standard", "premium"]}
  dialogues:
    - - ["", "I need a cardiology appointment on 12 March.", {outpatients.department: "cardiology", outpatients.date: "12 March"}]
      - ["Four consultants have clinics that day. Dr Rao has 9:20 at the Heart Centre and Dr Whitlock has 11:40 in the Old Wing.", "Dr Rao, at that time.", {outpatients.doctor: "Dr Rao", outpatients.time: "9:20"}]
      - ["I'm sorry, it has just been taken. She has 10:50 as well.", "That will do.", {outpatients.time: "10:50"}]
      - ["Confirmed, reference CA-55102. Please bring a list of your medicines.", "I need transport that day as well, from 8 Mill Close to the Heart Centre.", {transport.date: "12 March", transport.from: "8 Mill Close", transport.to: "Heart Centre"}]
      - ["What time, and do you use a wheelchair?", "9:45. I can walk fine.", {transport.time: "9:45", transport.wheelchair: "no"}]
      - ["A white minibus will come. The driver's number is 07700 900412.", "How long does the drive take?", {}]
      - ["About 30 minutes.", "Thank you very much. Goodbye.", {}]
    - - ["How can I help?", "We would like to visit my father, Tomasz Wrona, on Saturday.", {visiting.patient: "Tomasz Wrona", visiting.date: "Saturday"}]
      - ["How many of you, and when?", "Two, around 3pm.", {visiting.people: "Two", visiting.time: "3pm"}]
      - ["The ward knows you're coming.", "We also need somewhere to sleep from that day, as cheap as possible.", {family_lodging.date: "Saturday", family_lodging.price: "budget"}]
      - ["There are 2 budget houses. Rowan Lodge is a mile away with free parking. Fern House is across the road but has no parking.", "The one with parking, same people, 3 nights.", {family_lodging.name: "Rowan Lodge", family_lodging.people: "Two", family_lodging.nights: "3"}]
      - ["I could not get 3 nights. Would a shorter stay work?", "Try 2.", {family_lodging.nights: "2"}]
      - ["Booked, code RL8840. The address is 61 Ash Road.", "What time is check-in?", {}]
      - ["From 2pm.", "Then move the ward visit to 4pm, please.", {visiting.time: "4pm"}]
    - - ["", "my mother need eye clinic, she is not speaking english", {outpatients.department: "eye clinic", outpatients.interpreter: "yes"}]
      - ["Would Monday suit her?", "no monday i am working", {}]
      - ["Wednesday at 2:15 or Friday at 9:00?", "first one", {outpatients.date: "Wednesday", outpatients.time: "2:15"}]
      - ["Does she want a particular doctor?", "any doctor is ok", {outpatients.doctor: "dontcare"}]
      - ["That's booked.", "also car for her same day, she has wheelchair", {transport.date: "Wednesday", transport.wheelchair: "yes"}]
      - ["Where from?", "Oakview Care Home", {transport.from: "Oakview Care Home"}]
      - ["And at what time?", "i must ask the nurse there first", {}]
    - - ["", "Ride home for my husband tomorrow, to 40 Canal Street from Ward 9.", {transport.date: "tomorrow", transport.to: "40 Canal Street", transport.from: "Ward 9"}]
      - ["Is 11am all right?", "Too early, he won't have his tablets yet. 2pm.", {transport.time: "2pm"}]
      - ["2pm it is.", "And I'd like to come and see him tonight at 7. He's Colin Marsh.", {visiting.date: "tonight", visiting.time: "7", visiting.patient: "Colin Marsh"}]
      - ["How many visitors?", "Are children allowed?", {}]
      - ["Over 12s only.", "Then it's just me.", {visiting.people: "just me"}]
      - ["Noted.", "Take the time off the ride for now, the doctor hasn't signed him out.", {transport.time: CLEAR}]
      - ["Removed. Call us when you know.", "Will do.", {}]
- name: mall_concierge
  description: shopping centre concierge
  services:
    - name: shops
      description: store finder
      slots:
        - {name: name, description: "store name"}
        - {name: type, description: "what the store sells"}
        - {name: floor, description: "level of the mall", choices: ["ground", "first", "top"]}
        - {name: price_band, description: "how costly", choices: ["cheap", "mid-range", "expensive"]}
    - name: food_hall
      description: table bookings
      slots:
        - {name: name, description: "restaurant name"}
        - {name: type, description: "cuisine"}
        - {name: floor, description: "level of the mall", choices: ["ground", "first", "top"]}
        - {name: price_band, description: "how costly", choices: ["cheap", "mid-range", "expensive"]}
        - {name: day, description: "booking day", type: date}
        - {name: time, description: "booking time", type: time}
        - {name: people, description: "diners", type: integer}
    - name: cinema
      description: film tickets
      slots:
        - {name: name, description: "film title"}
        - {name: day, description: "day of showing", type: date}
        - {name: time, description: "showtime", type: time}
        - {name: people, description: "tickets", type: integer}
  dialogues:
    - - ["", "I'm looking for a cheap place that sells toys.", {shops.price_band: "cheap", shops.type: "toys"}]
      - ["We have 3. Toy Barn is on the ground floor at unit 14, Playbox is on the first at unit 52, and Little Wonders is on the top floor.", "I'll go to the second one.", {shops.name: "Playbox"}]
      - ["Playbox is open until 8pm. Its phone number is 555-0142.", "I also want Mexican food in the same price range.", {food_hall.type: "Mexican", food_hall.price_band: "cheap"}]
      - ["Taco Lane fits, and so does Casa Verde. Any floor in particular?", "Floor doesn't matter. Which has better reviews?", {food_hall.floor: "dontcare"}]
      - ["Casa Verde, with 4.6 stars from 210 reviews.", "Book it for 5 people today at 12:30.", {food_hall.name: "Casa Verde", food_hall.people: "5", food_hall.day: "today", food_hall.time: "12:30"}]
      - ["No tables at 12:30, sorry.", "How about 13:15?", {food_hall.time: "13:15"}]
      - ["You're booked. Confirmation number 48HHT2.", "Thanks, that's all I need.", {}]
    - - ["", "what's showing friday? want 2 tickets", {cinema.day: "friday", cinema.people: "2"}]
      - ["Night Harbour, Paper Moons and The Long Field.", "last one", {cinema.name: "The Long Field"}]
      - ["It's on at 5:10 and 8:40.", "8:40", {cinema.time: "8:40"}]
      - ["Got them.", "dinner before it at 7, same day same number of us", {food_hall.time: "7", food_hall.day: "friday", food_hall.people: "2"}]
      - ["What sort of food?", "not burgers", {}]
      - ["There's Thai, Greek or sushi.", "sushi. oh and 3 for the film, my brother's joining after dinner", {food_hall.type: "sushi", cinema.people: "3"}]
      - ["Three seats in row F.", "perfect", {}]
    - - ["Welcome to Northgate. How can I help?", "Do you have a restaurant called Olive Yard? I'd like to eat there.", {food_hall.name: "Olive Yard"}]
      - ["Yes, it is an expensive Lebanese restaurant on the top floor, unit 88. They take bookings for up to 12.", "A table for six on Sunday at 19:00, please.", {food_hall.people: "six", food_hall.day: "Sunday", food_hall.time: "19:00"}]
      - ["The booking was unsuccessful. They could do Saturday at the same time.", "Saturday is no good. Is there anything at 18:00 instead?", {food_hall.time: "18:00"}]
      - ["Yes, that went through. Your reference is OY2291.", "I also need a jewellery shop on the same floor as the restaurant.", {shops.type: "jewellery", shops.floor: "top"}]
      - ["Do you have a price range?", "No, show me any.", {shops.price_band: "dontcare"}]
      - ["There are two, Goldleaf at unit 81 and Pearl Street at unit 93. Both close at 17:00 on Sundays.", "I'll have a think. Where do I park?", {}]
      - ["Car park B is nearest.", "Thank you, goodbye.", {}]
    - - ["", "Need a luggage store, high end.", {shops.type: "luggage", shops.price_band: "expensive"}]
      - ["Which level?", "Street level, I've got a stroller.", {shops.floor: "ground"}]
      - ["Voyager is right by the east doors.", "Voyager it is. And four tickets for Robot Summer.", {shops.name: "Voyager", cinema.people: "four", cinema.name: "Robot Summer"}]
      - ["When?", "Tomorrow at 11am.", {cinema.day: "Tomorrow", cinema.time: "11am"}]
      - ["That comes to $44.", "Is popcorn included?", {}]
      - ["It's $6 extra.", "Hm. Scrap Voyager, I'd rather find a mid-range store.", {shops.name: CLEAR, shops.price_band: "mid-range"}]
      - ["Case Closed is mid-range, next to the fountain.", "Sounds good, I'll go there.", {shops.name: "Case Closed"}]
- name: beach_resort
  description: guest services at a resort
  services:
    - name: spa
      description: treatments
      slots:
        - {name: type, description: "treatment wanted"}
        - {name: day, description: "which day", type: date}
        - {name: time, description: "start", type: time}
        - {name: guests, description: "how many people", type: integer}
    - name: excursion
      description: trips outside the resort
      slots:
        - {name: name, description: "the trip chosen"}
        - {name: type, description: "kind of trip", choices: ["boat", "hiking", "cultural"]}
        - {name: day, description: "which day", type: date}
        - {name: guests, description: "how many people", type: integer}
        - {name: lunch, description: "packed lunch added", type: boolean}
    - name: dinner
      description: resort restaurants
      slots:
        - {name: name, description: "the restaurant"}
        - {name: day, description: "which day", type: date}
        - {name: time, description: "sitting", type: time}
        - {name: guests, description: "how many people", type: integer}
        - {name: outside, description: "table outdoors", type: boolean}
    - name: buggy
      description: a lift around the grounds
      slots:
        - {name: from, description: "start"}
        - {name: to, description: "end"}
        - {name: time, description: "when to be collected", type: time}
  dialogues:
    - - ["", "We'd like a trip out on the water on Wednesday.", {excursion.type: "boat", excursion.day: "Wednesday"}]
      - ["I have 3 boat trips. Reef Explorer is $80 a head, Turtle Bay Cruise is $55 and Sunset Sail is $95. All leave from the jetty.", "The cheapest, for 4.", {excursion.name: "Turtle Bay Cruise", excursion.guests: "4"}]
      - ["Unfortunately Wednesday is sold out. There are seats on Thursday and Saturday.", "The former.", {excursion.day: "Thursday"}]
      - ["Reserved under TB-6071. Would you like packed lunches at $12 each?", "We'll bring our own.", {excursion.lunch: "no"}]
      - ["No problem. Anything more?", "Dinner that evening for the same party.", {dinner.day: "Thursday", dinner.guests: "4"}]
      - ["The Lantern serves seafood from 6pm, and Ember is a grill that opens at 7pm.", "Seafood please, 7:30pm.", {dinner.name: "The Lantern", dinner.time: "7:30pm"}]
      - ["Your table is confirmed. Dial 410 if you are running late.", "Lovely, thanks. Bye.", {}]
    - - ["Guest services.", "A hot stone massage for two, please.", {spa.type: "hot stone massage", spa.guests: "two"}]
      - ["When would you like it?", "Tomorrow at 4.", {spa.day: "Tomorrow", spa.time: "4"}]
      - ["Booked at the Lotus Pavilion.", "Can a buggy take us there from Villa 18?", {buggy.to: "Lotus Pavilion", buggy.from: "Villa 18"}]
      - ["Of course. Shall I say 3:45?", "Yes please.", {buggy.time: "3:45"}]
      - ["All arranged.", "My wife says she'd rather we had a facial.", {spa.type: "facial"}]
      - ["Changed. It lasts 50 minutes.", "Do we need to bring robes?", {}]
      - ["They are provided.", "Good.", {}]
    - - ["", "table at Ember on monday, 8pm, 6 of us", {dinner.name: "Ember", dinner.day: "monday", dinner.time: "8pm", dinner.guests: "6"}]
      - ["The terrace has a table with a sea view. Would you like that one?", "too many mosquitoes, put us inside", {dinner.outside: "no"}]
      - ["I tried, but the booking failed for 8pm. I can try an hour either side.", "go for 9pm", {dinner.time: "9pm"}]
      - ["Success. Your code is EM3318 and the restaurant is behind the main pool.", "is there a dress code", {}]
      - ["Smart casual, no swimwear.", "ok need a buggy from Palm Block to the restaurant too", {buggy.from: "Palm Block", buggy.to: "Ember"}]
      - ["What time should it come?", "8:45pm", {buggy.time: "8:45pm"}]
      - ["Buggy 7 will be outside at 8:45pm.", "cheers thats all", {}]
    - - ["", "I want a walk in the hills on Friday and a foot rub on Saturday.", {excursion.type: "hiking", excursion.day: "Friday", spa.type: "foot rub", spa.day: "Saturday"}]
      - ["How many for the walk?", "Three.", {excursion.guests: "Three"}]
      - ["The Volcano Trail goes that day. It takes seven hours.", "That's far too long for us.", {}]
      - ["The Waterfall Loop takes three.", "Better, we'll do that, and add the lunches.", {excursion.name: "Waterfall Loop", excursion.lunch: "yes"}]
      - ["Now the treatment. How many, and what time?", "Only one, and whenever you have a gap.", {spa.guests: "one", spa.time: "dontcare"}]
      - ["So, walk on Friday and spa on Saturday.", "Swap those two days, it's going to rain.", {excursion.day: "Saturday", spa.day: "Friday"}]
      - ["Swapped.", "Thanks a lot.", {}]
- name: council_online
  description: borough council services
  services:
    - name: hall_hire
      description: rent a council hall
      slots:
        - {name: venue, description: "name of hall"}
        - {name: ward, description: "neighbourhood"}
        - {name: date, description: "date of hire", type: date}
        - {name: people, description: "expected attendance", type: integer}
        - {name: kitchen, description: "kitchen needed", type: boolean}
    - name: registrar
      description: register office appointments
      slots:
        - {name: type, description: "what is being registered", choices: ["birth", "death", "marriage notice"]}
        - {name: date, description: "appointment date", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: parking_permit
      description: street parking permits
      slots:
        - {name: type, description: "permit kind", choices: ["resident", "visitor", "trade"]}
        - {name: street, description: "road it covers"}
        - {name: date, description: "start date", type: date}
        - {name: reg, description: "number plate"}
    - name: street_fault
      description: report a problem in the street
      slots:
        - {name: problem, description: "what is wrong"}
        - {name: street, description: "road where it is"}
    - name: swimming
      description: public pool sessions
      slots:
        - {name: venue, description: "name of pool"}
        - {name: ward, description: "neighbourhood"}
        - {name: date, description: "session date", type: date}
        - {name: time, description: "session time", type: time}
        - {name: people, description: "swimmers", type: integer}
  dialogues:
    - - ["", "I'm after a hall in Eastfield with a kitchen.", {hall_hire.ward: "Eastfield", hall_hire.kitchen: "yes"}]
      - ["I found 2. Jubilee Hall on Park Row holds 120 at £30 an hour. The Old School on Vine Street holds 60 at £18 an hour.", "The smaller one is plenty. There'll be 45 of us on 6 July.", {hall_hire.venue: "Old School", hall_hire.people: "45", hall_hire.date: "6 July"}]
      - ["That date is already taken, I'm sorry.", "Could you try 13 July?", {hall_hire.date: "13 July"}]
      - ["Booked. The reference is HH/2207 and the caretaker is Mr Daley on 01632 960877.", "I'll need a visitor permit for the street it's on, same date.", {parking_permit.type: "visitor", parking_permit.street: "Vine Street", parking_permit.date: "13 July"}]
      - ["What is the registration?", "YK19 PLM", {parking_permit.reg: "YK19 PLM"}]
      - ["Issued. It costs £3.", "Can I pay on the day?", {}]
      - ["Yes, by phone.", "Thanks, bye.", {}]
    - - ["", "there's a broken streetlight on Holly Avenue", {street_fault.problem: "broken streetlight", street_fault.street: "Holly Avenue"}]
      - ["Logged as 77310. We aim to fix it within 5 days.", "i live on that road and need a permit for my own car too", {parking_permit.street: "Holly Avenue", parking_permit.type: "resident"}]
      - ["From when?", "1st June", {parking_permit.date: "1st June"}]
      - ["And the plate?", "hang on let me look", {}]
      - ["Take your time.", "BD68 TRV. and the light is actually round the corner in Yew Lane", {parking_permit.reg: "BD68 TRV", street_fault.street: "Yew Lane"}]
      - ["I've updated both.", "ta", {}]
    - - ["Good morning.", "We had a baby last week and need to register her.", {registrar.type: "birth"}]
      - ["Congratulations. I have Tuesday at 9:30, Wednesday at 12:00 or Friday at 15:30.", "The middle one.", {registrar.date: "Wednesday", registrar.time: "12:00"}]
      - ["Booked, reference RG4415. Come to the Town Hall, 1 Market Place.", "I'd also like to take my older two swimming on the same day. So 3 of us.", {swimming.date: "Wednesday", swimming.people: "3"}]
      - ["The borough has 5 pools. Which part of town?", "Near Kingsmead.", {swimming.ward: "Kingsmead"}]
      - ["Victoria Baths is there, with a teaching pool and a slide. Family sessions are at 14:00 and 16:30.", "Book us in there for the earlier one.", {swimming.venue: "Victoria Baths", swimming.time: "14:00"}]
      - ["That session turned out to be full.", "The other one then.", {swimming.time: "16:30"}]
      - ["You have 3 places, code SW901.", "Brilliant, thank you.", {}]
    - - ["", "Lane swim at Brook Lido, Sunday, 8am.", {swimming.venue: "Brook Lido", swimming.date: "Sunday", swimming.time: "8am"}]
      - ["How many?", "2", {swimming.people: "2"}]
      - ["Done. Anything else?", "A hall for our club AGM, about 30 people, anywhere in the borough.", {hall_hire.people: "30", hall_hire.ward: "dontcare"}]
      - ["Will you need a kitchen?", "We aren't serving anything.", {hall_hire.kitchen: "no"}]
      - ["What date?", "Last year it was 3 October, this year it's 9 October.", {hall_hire.date: "9 October"}]
      - ["St Anne's Rooms is available. Shall I hold it?", "Not yet, I have to ask the committee.", {}]
      - ["Very well.", "And make the swim 9am.", {swimming.time: "9am"}]
- name: bank_assistant
  description: everyday banking
  services:
    - name: transfer
      description: move money between own accounts
      slots:
        - {name: from, description: "account debited", choices: ["checking", "savings", "business"]}
        - {name: to, description: "account credited", choices: ["checking", "savings", "business"]}
        - {name: amount, description: "sum to move", type: number}
        - {name: day, description: "when to move it", type: date}
    - name: bill_pay
      description: pay a company
      slots:
        - {name: payee, description: "who gets paid"}
        - {name: from, description: "account debited", choices: ["checking", "savings", "business"]}
        - {name: amount, description: "sum to pay", type: number}
        - {name: day, description: "when to pay", type: date}
    - name: meeting
      description: see someone at a branch
      slots:
        - {name: branch, description: "which branch"}
        - {name: topic, description: "what it is about"}
        - {name: day, description: "meeting day", type: date}
        - {name: time, description: "meeting time", type: time}
    - name: travel_money
      description: order foreign cash
      slots:
        - {name: currency, description: "currency wanted"}
        - {name: amount, description: "how much", type: number}
        - {name: branch, description: "where to collect"}
        - {name: day, description: "collection day", type: date}
  dialogues:
    - - ["", "I want to talk to someone about a mortgage.", {meeting.topic: "mortgage"}]
      - ["Three branches have advisers: Lakeside at 200 Shore Drive, Midtown at 15 Fifth Street, and Fairview, which is the only one open on Saturdays.", "The one that's open Saturdays. This Saturday at 10am if possible.", {meeting.branch: "Fairview", meeting.day: "This Saturday", meeting.time: "10am"}]
      - ["I wasn't able to book 10am. Would you like to try a different time?", "11:30am?", {meeting.time: "11:30am"}]
      - ["You're set with Dana Ruiz, confirmation M-30918.", "What should I bring?", {}]
      - ["Two pay stubs and a photo ID.", "Can I pick up 400 euros at the same place, same day?", {travel_money.amount: "400", travel_money.currency: "euros", travel_money.branch: "Fairview", travel_money.day: "This Saturday"}]
      - ["Yes. That costs $438 today, with no fee over 500.", "Then make it 550.", {travel_money.amount: "550"}]
      - ["Ordered, number FX7720.", "Thanks, have a good day.", {}]
    - - ["", "Pay Metro Water $86 out of checking.", {bill_pay.payee: "Metro Water", bill_pay.amount: "$86", bill_pay.from: "checking"}]
      - ["When?", "The 15th.", {bill_pay.day: "The 15th"}]
      - ["Scheduled. Your checking balance is $40, so it may bounce.", "Move the same amount into checking from savings.", {transfer.amount: "$86", transfer.to: "checking", transfer.from: "savings"}]
      - ["On what day?", "today", {transfer.day: "today"}]
      - ["Ready to send.", "Round it up to $100.", {transfer.amount: "$100"}]
      - ["Sent.", "I misread the bill, it's $68.", {bill_pay.amount: "$68"}]
      - ["Corrected.", "ok good", {}]
    - - ["How can I help today?", "I need some yen for a trip, 50000.", {travel_money.currency: "yen", travel_money.amount: "50000"}]
      - ["We stock yen at 2 branches. Airport Plaza is open 6 to 10 daily and Union Square is open 9 to 5 on weekdays.", "I'll collect at the latter on Monday.", {travel_money.branch: "Union Square", travel_money.day: "Monday"}]
      - ["The order failed because they can't get the notes by Monday.", "I fly on the 20th, so Wednesday is fine.", {travel_money.day: "Wednesday"}]
      - ["That worked. Your order number is FX1043.", "Can you give me the address and phone number?", {}]
      - ["It's 9 Union Square West, 555-0177. Would you like to see an adviser while you're there?", "No thanks.", {}]
      - ["Is there anything else?", "No, that's it. Bye.", {}]
    - - ["", "send 2,000 to savings from the company account on friday", {transfer.amount: "2,000", transfer.to: "savings", transfer.from: "business", transfer.day: "friday"}]
      - ["Set up.", "and pay Hartley Supplies from that same company account, same day", {bill_pay.payee: "Hartley Supplies", bill_pay.from: "business", bill_pay.day: "friday"}]
      - ["Last time you paid them 715. The same again?", "no it's different this month", {}]
      - ["How much?", "940.50", {bill_pay.amount: "940.50"}]
      - ["Done.", "i'd like to come in about an overdraft, any branch", {meeting.topic: "overdraft", meeting.branch: "dontcare"}]
      - ["What day and time?", "tuesday at 2. and drop the date on that transfer till i've had the meeting", {meeting.day: "tuesday", meeting.time: "2", transfer.day: CLEAR}]
      - ["The transfer is on hold.", "thanks", {}]
