# Model-written and model-labelled.
- name: airline_add_ons
  services:
    - name: special_meal
      slots:
        - {name: passenger, description: "who it is for"}
        - {name: meal, description: "diet", choices: ["vegan", "kosher", "halal", "gluten-free"]}
        - {name: flight_no, description: "flight"}
        - {name: date, description: "day of the flight", type: date}
    - name: extra_bags
      description: more checked luggage
      slots:
        - {name: passenger, description: "whose bags"}
        - {name: count, description: "pieces", type: integer}
        - {name: flight_no, description: "flight"}
        - {name: date, description: "day of the flight", type: date}
    - name: child_escort
      slots:
        - {name: passenger, description: "child flying alone"}
        - {name: flight_no, description: "flight"}
        - {name: date, description: "day of the flight", type: date}
        - {name: met_by, description: "adult at arrivals"}
  dialogues:
    - - ["", "My son Leo Marin is flying alone on QX218 on 9 August.", {child_escort.passenger: "Leo Marin", child_escort.flight_no: "QX218", child_escort.date: "9 August"}]
      - ["Who will meet him?", "Carmen Marin, his grandmother.", {child_escort.met_by: "Carmen Marin"}]
      - ["Registered.", "He's coeliac, so he needs a meal on that flight.", {special_meal.passenger: "Leo Marin", special_meal.meal: "gluten-free", special_meal.flight_no: "QX218", special_meal.date: "9 August"}]
      - ["Ordered.", "And 1 more suitcase for him coming back.", {extra_bags.count: "1", extra_bags.passenger: "Leo Marin"}]
      - ["Which flight?", "QX219", {extra_bags.flight_no: "QX219"}]
      - ["Date?", "23 August", {extra_bags.date: "23 August"}]
      - ["Added.", "It'll be his uncle Pablo Marin at the airport, not Carmen.", {child_escort.met_by: "Pablo Marin"}]
    - - ["Airline help.", "2 extra bags on TR55 tomorrow", {extra_bags.count: "2", extra_bags.flight_no: "TR55", extra_bags.date: "tomorrow"}]
      - ["Name?", "Noor Aziz", {extra_bags.passenger: "Noor Aziz"}]
      - ["Added.", "my colleague's on the same flight and eats no animal products at all", {special_meal.flight_no: "TR55", special_meal.date: "tomorrow", special_meal.meal: "vegan"}]
      - ["Name?", "Ellie Frost", {special_meal.passenger: "Ellie Frost"}]
      - ["Ordered.", "whats the weight limit, mine's about 24 kilos", {}]
      - ["23 kg a piece.", "make it 3 then", {extra_bags.count: "3"}]
      - ["Done.", "thanks", {}]
    - - ["", "A kosher meal and one extra bag, both for David Roth.", {special_meal.meal: "kosher", extra_bags.count: "one", special_meal.passenger: "David Roth", extra_bags.passenger: "David Roth"}]
      - ["Which flight?", "The meal on LM7, the bag on LM8.", {special_meal.flight_no: "LM7", extra_bags.flight_no: "LM8"}]
      - ["Date of LM7?", "March 2", {special_meal.date: "March 2"}]
      - ["And LM8?", "March 16", {extra_bags.date: "March 16"}]
      - ["Anything else?", "Put the bag under Miriam Roth, she has the status card.", {extra_bags.passenger: "Miriam Roth"}]
      - ["Changed.", "And take its date off, we may extend the trip.", {extra_bags.date: "CLEAR"}]
      - ["Removed.", "Good.", {}]
    - - ["Hello.", "I need someone to look after Aiko on Friday", {child_escort.passenger: "Aiko", child_escort.date: "Friday"}]
      - ["Is that on NH402?", "No, the later one, NH410", {child_escort.flight_no: "NH410"}]
      - ["Who meets her?", "Ren Mori. She has two extra cases on that flight too", {child_escort.met_by: "Ren Mori", extra_bags.count: "two", extra_bags.passenger: "Aiko", extra_bags.flight_no: "NH410", extra_bags.date: "Friday"}]
      - ["Does she need a special meal?", "She's 10 and only eats the bread roll, don't worry", {}]
      - ["All right.", "Her school ends a day later than I thought. Saturday for everything", {child_escort.date: "Saturday", extra_bags.date: "Saturday"}]
      - ["Both moved.", "Thank you", {}]
- name: fishing_lodge
  services:
    - name: guided_day
      description: fish with a guide
      slots:
        - {name: water, description: "river or lake"}
        - {name: date, description: "day", type: date}
        - {name: start, description: "meet at", type: time}
        - {name: anglers, description: "people fishing", type: integer}
    - name: lodging
      slots:
        - {name: cabin, description: "which cabin"}
        - {name: date, description: "arrival", type: date}
        - {name: guests, description: "people staying", type: integer}
        - {name: rate, description: "price level", choices: ["rustic", "comfort", "premium"]}
    - name: floatplane
      slots:
        - {name: from, description: "take off"}
        - {name: to, description: "land"}
        - {name: date, description: "day", type: date}
        - {name: start, description: "departure", type: time}
        - {name: seats, description: "passengers", type: integer}
  dialogues:
    - - ["", "We're four and we'd like a cabin from July 11.", {lodging.guests: "four", lodging.date: "July 11"}]
      - ["Otter Cabin is our comfort rate, with hot water and a stove, and it sits about fifty yards from the dock.", "We'll take it at that rate.", {lodging.cabin: "Otter Cabin", lodging.rate: "comfort"}]
      - ["Held.", "And a guide on Silver Creek on July 12.", {guided_day.water: "Silver Creek", guided_day.date: "July 12"}]
      - ["How many?", "Three", {guided_day.anglers: "Three"}]
      - ["Meeting at 7?", "Fine. Fly us to the creek from Base Dock that day, just the ones fishing.", {guided_day.start: "7", floatplane.to: "Silver Creek", floatplane.from: "Base Dock", floatplane.date: "July 12", floatplane.seats: "Three"}]
      - ["What time?", "6:15", {floatplane.start: "6:15"}]
      - ["Booked.", "We'll get in July 10 instead.", {lodging.date: "July 10"}]
    - - ["Lodge.", "plane from Kenora to Eagle Lake saturday for 2", {floatplane.from: "Kenora", floatplane.to: "Eagle Lake", floatplane.date: "saturday", floatplane.seats: "2"}]
      - ["Time?", "any", {floatplane.start: "dontcare"}]
      - ["Okay.", "we both want to fish where we land", {guided_day.water: "Eagle Lake", guided_day.anglers: "2"}]
      - ["Which day?", "sunday", {guided_day.date: "sunday"}]
      - ["5:30 or 8?", "later, we're on vacation", {guided_day.start: "8"}]
      - ["Need a bed?", "cheapest you got, from the day we fly, two people", {lodging.rate: "rustic", lodging.date: "saturday", lodging.guests: "two"}]
      - ["Done.", "we're leaving from Dryden not Kenora", {floatplane.from: "Dryden"}]
    - - ["", "Six staying, five fishing.", {lodging.guests: "Six", guided_day.anglers: "five"}]
      - ["When?", "Arrive on the 3rd, fish on the 4th.", {lodging.date: "the 3rd", guided_day.date: "the 4th"}]
      - ["Which water?", "I caught a 30 pounder on Moose River in 2017 and I've talked about it ever since, but the others want pike, so make it Long Lake.", {guided_day.water: "Long Lake"}]
      - ["Any cabin preference?", "None, but top rate.", {lodging.cabin: "dontcare", lodging.rate: "premium"}]
      - ["Flying in?", "We'll drive.", {}]
      - ["Okay.", "My wife's decided she'll fish too, so everybody.", {guided_day.anglers: "Six"}]
      - ["Great.", "See you then.", {}]
    - - ["Hello.", "A guide on Monday please, 1 angler", {guided_day.date: "Monday", guided_day.anglers: "1"}]
      - ["Trout Run is a short walk, Hidden Tarn needs the plane.", "The one by plane. Book a seat there for that day too", {guided_day.water: "Hidden Tarn", floatplane.to: "Hidden Tarn", floatplane.date: "Monday", floatplane.seats: "1"}]
      - ["From Town Jetty at 7:45?", "Yes", {floatplane.from: "Town Jetty", floatplane.start: "7:45"}]
      - ["And meet the guide when?", "8:30", {guided_day.start: "8:30"}]
      - ["Heron Hut is free that night.", "I'm at the motel, thanks", {}]
      - ["Right.", "My son will come for the flight, not the fishing. 2", {floatplane.seats: "2"}]
      - ["Added.", "Take the meeting time off, let the guide ring me", {guided_day.start: "CLEAR"}]
- name: motoring_office
  services:
    - name: licence_renewal
      slots:
        - {name: holder, description: "whose licence"}
        - {name: office, description: "counter location"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: title_transfer
      description: change a vehicle's owner
      slots:
        - {name: seller, description: "old owner"}
        - {name: buyer, description: "new owner"}
        - {name: office, description: "counter location"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: toll_tag
      slots:
        - {name: holder, description: "account name"}
        - {name: office, description: "pickup location"}
        - {name: date, description: "pickup day", type: date}
        - {name: auto_top_up, description: "reload automatically", type: boolean}
  dialogues:
    - - ["", "I need to renew my license. Name's Tina Alvarez.", {licence_renewal.holder: "Tina Alvarez"}]
      - ["Glendale has Tuesday at 9:20.", "I'll take it.", {licence_renewal.office: "Glendale", licence_renewal.date: "Tuesday", licence_renewal.time: "9:20"}]
      - ["Booked.", "I'm also buying a car from Greg Shaw. Same office and day for that?", {title_transfer.seller: "Greg Shaw", title_transfer.buyer: "Tina Alvarez", title_transfer.office: "Glendale", title_transfer.date: "Tuesday"}]
      - ["Yes. What time?", "10", {title_transfer.time: "10"}]
      - ["Done.", "And a toll tag in my name.", {toll_tag.holder: "Tina Alvarez"}]
      - ["Pickup day?", "Friday, any office.", {toll_tag.date: "Friday", toll_tag.office: "dontcare"}]
      - ["Auto reload?", "I'll add money myself. Greg can't get there until 11.", {toll_tag.auto_top_up: "no", title_transfer.time: "11"}]
    - - ["Motoring office.", "transferring a ute to Jai Singh from Bob Reilly", {title_transfer.buyer: "Jai Singh", title_transfer.seller: "Bob Reilly"}]
      - ["Where and when?", "Parramatta, 5 june, any time", {title_transfer.office: "Parramatta", title_transfer.date: "5 june", title_transfer.time: "dontcare"}]
      - ["Okay.", "the buyer wants a tag, same place same day", {toll_tag.holder: "Jai Singh", toll_tag.office: "Parramatta", toll_tag.date: "5 june"}]
      - ["Automatic top-up?", "yeah he'll forget otherwise", {toll_tag.auto_top_up: "yes"}]
      - ["Done.", "and the seller's licence is nearly up", {licence_renewal.holder: "Bob Reilly"}]
      - ["Which day?", "12 june", {licence_renewal.date: "12 june"}]
      - ["Office?", "Penrith", {licence_renewal.office: "Penrith"}]
    - - ["", "Renewal at 2 and a title transfer at 2:30, please.", {licence_renewal.time: "2", title_transfer.time: "2:30"}]
      - ["Day?", "On the 16th for both.", {licence_renewal.date: "the 16th", title_transfer.date: "the 16th"}]
      - ["Midtown has a long wait, Bayside doesn't.", "The quicker one for both.", {licence_renewal.office: "Bayside", title_transfer.office: "Bayside"}]
      - ["Whose renewal?", "Ed Novak", {licence_renewal.holder: "Ed Novak"}]
      - ["And the transfer?", "From him to Katie Novak.", {title_transfer.seller: "Ed Novak", title_transfer.buyer: "Katie Novak"}]
      - ["Booked.", "Katie's away that week. Take the day off hers.", {title_transfer.date: "CLEAR"}]
      - ["Is the 23rd better?", "Yes, that's good.", {title_transfer.date: "the 23rd"}]
    - - ["Hi.", "Can I pick up a toll tag at Eastgate?", {toll_tag.office: "Eastgate"}]
      - ["Sure. Which day?", "Monday", {toll_tag.date: "Monday"}]
      - ["Name?", "Sunrise Plumbing. My own license needs doing too", {toll_tag.holder: "Sunrise Plumbing"}]
      - ["Name?", "Andre Baptiste", {licence_renewal.holder: "Andre Baptiste"}]
      - ["Eastgate on Monday at 8?", "That office, but Thursday at 8. It expires on the 30th", {licence_renewal.office: "Eastgate", licence_renewal.date: "Thursday", licence_renewal.time: "8"}]
      - ["Booked.", "Then I'll get the tag that day too", {toll_tag.date: "Thursday"}]
      - ["Changed.", "Appreciate it", {}]
- name: science_centre
  services:
    - name: school_visit
      description: class trips
      slots:
        - {name: school, description: "who is visiting"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "arrival", type: time}
        - {name: pupils, description: "children", type: integer}
    - name: lab_session
      slots:
        - {name: topic, description: "experiment theme"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: pupils, description: "children", type: integer}
    - name: outreach
      description: we come to you
      slots:
        - {name: school, description: "where we go"}
        - {name: topic, description: "show theme"}
        - {name: date, description: "day", type: date}
        - {name: pupils, description: "audience", type: integer}
    - name: lunch_room
      slots:
        - {name: time, description: "eating time", type: time}
        - {name: pupils, description: "seats", type: integer}
        - {name: own_food, description: "bringing packed lunches", type: boolean}
  dialogues:
    - - ["", "I'd like to bring 58 children from Oakfield Primary on 6 March.", {school_visit.pupils: "58", school_visit.school: "Oakfield Primary", school_visit.date: "6 March"}]
      - ["Arriving?", "9:45", {school_visit.time: "9:45"}]
      - ["Booked.", "One class wants the magnets lab that day.", {lab_session.topic: "magnets", lab_session.date: "6 March"}]
      - ["How many?", "29", {lab_session.pupils: "29"}]
      - ["It runs at 10:30 or 1:30.", "The first. And somewhere for the whole trip to eat.", {lab_session.time: "10:30", lunch_room.pupils: "58"}]
      - ["What time?", "12. They'll all have sandwiches from home.", {lunch_room.time: "12", lunch_room.own_food: "yes"}]
      - ["Done.", "The coach can't get us there until 10.", {school_visit.time: "10"}]
    - - ["Education team.", "can you come do a rockets show at Lincoln Middle", {outreach.topic: "rockets", outreach.school: "Lincoln Middle"}]
      - ["When, and for how many?", "oct 3, 200", {outreach.date: "oct 3", outreach.pupils: "200"}]
      - ["Booked.", "our science club wants to come to you too, same school", {school_visit.school: "Lincoln Middle"}]
      - ["When, and how many?", "oct 17, 18 kids", {school_visit.date: "oct 17", school_visit.pupils: "18"}]
      - ["Arrival?", "flexible, any time", {school_visit.time: "dontcare"}]
      - ["Add a lab?", "yes same topic as the show, for the club that day", {lab_session.topic: "rockets", lab_session.pupils: "18", lab_session.date: "oct 17"}]
      - ["Added.", "6th grade is joining the assembly so 300", {outreach.pupils: "300"}]
    - - ["", "Lab at 11 and lunch at 12:30 for thirty.", {lab_session.time: "11", lunch_room.time: "12:30", lab_session.pupils: "thirty", lunch_room.pupils: "thirty"}]
      - ["Which topic?", "Any, they're Year 4.", {lab_session.topic: "dontcare"}]
      - ["Bringing food?", "We'll buy from your café.", {lunch_room.own_food: "no"}]
      - ["Which day is the lab?", "Friday. Book the visit itself too, same day and number, St Bede's.", {lab_session.date: "Friday", school_visit.date: "Friday", school_visit.pupils: "thirty", school_visit.school: "St Bede's"}]
      - ["Arrival?", "10:15", {school_visit.time: "10:15"}]
      - ["All booked.", "They'll be starving by then. Eat at 12.", {lunch_room.time: "12"}]
      - ["Changed.", "Thanks.", {}]
    - - ["Hello.", "I book for two schools. Hillside visits you, and you visit Green Valley.", {school_visit.school: "Hillside", outreach.school: "Green Valley"}]
      - ["Dates?", "Green Valley on 2 July, Hillside on 9 July.", {outreach.date: "2 July", school_visit.date: "9 July"}]
      - ["Our shows are Bubbles, Electricity and Dinosaurs.", "The last one.", {outreach.topic: "Dinosaurs"}]
      - ["Audience?", "120", {outreach.pupils: "120"}]
      - ["And how many from Hillside?", "Last year 45, this year 52.", {school_visit.pupils: "52"}]
      - ["Would they like the lunch room at 1?", "I have to ask the principal.", {}]
      - ["Of course.", "Please remove the date of the show, it clashes with sports day.", {outreach.date: "CLEAR"}]
- name: errand_runner
  services:
    - name: queue_for_me
      slots:
        - {name: place, description: "where the runner waits in line"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "from", type: time}
        - {name: hours, description: "how long", type: integer}
    - name: fetch
      description: pick something up and bring it
      slots:
        - {name: item, description: "what is fetched"}
        - {name: from, description: "picked up at"}
        - {name: to, description: "brought to"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "delivered by", type: time}
    - name: wait_in
      slots:
        - {name: place, description: "home to wait at"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "from", type: time}
        - {name: hours, description: "how long", type: integer}
  dialogues:
    - - ["", "Need someone to wait at 33 Carlton Road on Tuesday for the gas man.", {wait_in.place: "33 Carlton Road", wait_in.date: "Tuesday"}]
      - ["From when, and how long?", "8am, 5 hours.", {wait_in.time: "8am", wait_in.hours: "5"}]
      - ["Booked.", "They'll need my spare keys brought there from Regus Holborn.", {fetch.item: "spare keys", fetch.to: "33 Carlton Road", fetch.from: "Regus Holborn"}]
      - ["Which day?", "Monday", {fetch.date: "Monday"}]
      - ["By what time?", "6pm", {fetch.time: "6pm"}]
      - ["Done.", "The gas people now say afternoon, so start at 1pm.", {wait_in.time: "1pm"}]
      - ["Changed.", "Thanks.", {}]
    - - ["What's the errand?", "stand in line at Sneaker Vault saturday from 5am", {queue_for_me.place: "Sneaker Vault", queue_for_me.date: "saturday", queue_for_me.time: "5am"}]
      - ["How long?", "4", {queue_for_me.hours: "4"}]
      - ["Okay.", "then bring the shoes from the store to 210 Dean St same day", {fetch.item: "shoes", fetch.from: "Sneaker Vault", fetch.to: "210 Dean St", fetch.date: "saturday"}]
      - ["By when?", "whenever", {fetch.time: "dontcare"}]
      - ["Got it.", "heard people are camping out, start at 3am and do 6 hours", {queue_for_me.time: "3am", queue_for_me.hours: "6"}]
      - ["Updated.", "im a size 11 btw", {}]
      - ["I'll pass that on.", "cool", {}]
    - - ["", "Someone at my flat for two hours and someone at the Tax Office for three.", {wait_in.hours: "two", queue_for_me.place: "Tax Office", queue_for_me.hours: "three"}]
      - ["Your address?", "8 Rua Nova", {wait_in.place: "8 Rua Nova"}]
      - ["Which days?", "Both on Thursday.", {wait_in.date: "Thursday", queue_for_me.date: "Thursday"}]
      - ["The office opens at 9. Start queuing at 7:30?", "Yes.", {queue_for_me.time: "7:30"}]
      - ["And at the flat?", "14:00", {wait_in.time: "14:00"}]
      - ["Booked.", "They are on strike Thursday, so queue on Friday.", {queue_for_me.date: "Friday"}]
      - ["Moved.", "Obrigada.", {}]
    - - ["Hi.", "Could you get a birthday cake to Maple Office from Dolce Bakery?", {fetch.item: "birthday cake", fetch.to: "Maple Office", fetch.from: "Dolce Bakery"}]
      - ["When?", "On the 12th by 3. That bakery always has a line, so have someone queue there that day too", {fetch.date: "the 12th", fetch.time: "3", queue_for_me.place: "Dolce Bakery", queue_for_me.date: "the 12th"}]
      - ["From what time?", "1", {queue_for_me.time: "1"}]
      - ["For how long?", "As long as it takes, I don't mind", {queue_for_me.hours: "dontcare"}]
      - ["Okay.", "The party's moved to Cedar Annex", {fetch.to: "Cedar Annex"}]
      - ["Updated.", "And drop the deadline for now, I'll confirm", {fetch.time: "CLEAR"}]
      - ["Removed.", "Great", {}]
- name: country_hotel_reception
  services:
    - name: room_service
      slots:
        - {name: order, description: "food or drink"}
        - {name: room, description: "room number"}
        - {name: time, description: "bring it at", type: time}
        - {name: people, description: "place settings", type: integer}
    - name: housekeeping
      description: things brought to the room
      slots:
        - {name: item, description: "what is needed"}
        - {name: room, description: "room number"}
        - {name: time, description: "when", type: time}
        - {name: quantity, description: "how many", type: integer}
    - name: wake_up
      slots:
        - {name: room, description: "room to ring"}
        - {name: time, description: "call time", type: time}
        - {name: second_call, description: "ring again after ten minutes", type: boolean}
    - name: babysitter
      description: in-room childcare
      slots:
        - {name: room, description: "room number"}
        - {name: date, description: "evening", type: date}
        - {name: time, description: "from", type: time}
        - {name: people, description: "children", type: integer}
  dialogues:
    - - ["Reception.", "Could I have a wake-up call at 6:15 in 204?", {wake_up.time: "6:15", wake_up.room: "204"}]
      - ["Shall we ring a second time?", "Once is plenty.", {wake_up.second_call: "no"}]
      - ["Very good.", "And porridge to the same room.", {room_service.order: "porridge", room_service.room: "204"}]
      - ["At what time?", "6:45", {room_service.time: "6:45"}]
      - ["For how many?", "One. My colleague in 209 needs 2 pillows.", {room_service.people: "One", housekeeping.room: "209", housekeeping.quantity: "2", housekeeping.item: "pillows"}]
      - ["When?", "Any time.", {housekeeping.time: "dontcare"}]
      - ["We'll send them up.", "Ring me at 6:00 instead, would you?", {wake_up.time: "6:00"}]
    - - ["", "sitter for tonight, room 31, two kids", {babysitter.date: "tonight", babysitter.room: "31", babysitter.people: "two"}]
      - ["From when?", "7:30", {babysitter.time: "7:30"}]
      - ["Booked.", "fish fingers for them in the room before that", {room_service.order: "fish fingers", room_service.people: "two", room_service.room: "31"}]
      - ["What time?", "6", {room_service.time: "6"}]
      - ["Anything else?", "a cot, but in 32, that's my sister", {housekeeping.item: "cot", housekeeping.room: "32"}]
      - ["Of course.", "her boy's staying with ours so three to mind. he's already eaten", {babysitter.people: "three"}]
      - ["Noted.", "our table's at 8:15 so the sitter can come at 8", {babysitter.time: "8"}]
    - - ["How may I help?", "Towels to 512 and a club sandwich to 514.", {housekeeping.item: "Towels", housekeeping.room: "512", room_service.order: "club sandwich", room_service.room: "514"}]
      - ["How many towels?", "Four", {housekeeping.quantity: "Four"}]
      - ["When?", "Both at 9pm.", {housekeeping.time: "9pm", room_service.time: "9pm"}]
      - ["We're out of club sandwiches. A burger?", "Fine.", {room_service.order: "burger"}]
      - ["Thank you.", "And wake the burger room at 7, twice, he sleeps through anything.", {wake_up.room: "514", wake_up.time: "7", wake_up.second_call: "yes"}]
      - ["Will do.", "The towels are for 510, sorry.", {housekeeping.room: "510"}]
      - ["Corrected.", "Good night.", {}]
    - - ["", "This is room 8, we'd like coffee for two", {room_service.room: "8", room_service.order: "coffee", room_service.people: "two"}]
      - ["", "At 7:20 please", {room_service.time: "7:20"}]
      - ["", "Give us a call here at 7 to get us up", {wake_up.room: "8", wake_up.time: "7"}]
      - ["", "And send an iron to the same room with the coffee, same time", {housekeeping.item: "iron", housekeeping.room: "8", housekeeping.time: "7:20"}]
      - ["", "The wedding's at 11 and there are 80 guests, so it'll be busy", {}]
      - ["", "Make that tea, not coffee", {room_service.order: "tea"}]
      - ["", "And forget the time for the call, I'll tell you later", {wake_up.time: "CLEAR"}]
      - ["", "Oh and a sitter on Saturday for one", {babysitter.date: "Saturday", babysitter.people: "one"}]
      - ["", "From 6pm, in our room", {babysitter.time: "6pm", babysitter.room: "8"}]
      - ["", "Actually bring the iron at 8:30", {housekeeping.time: "8:30"}]
