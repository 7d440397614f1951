# Model-written and model-labelled.
- name: football_club_matchday
  services:
    - name: seats
      description: match tickets
      slots:
        - {name: stand, description: "part of the ground"}
        - {name: match_date, description: "day of the game", type: date}
        - {name: number, description: "tickets", type: integer}
        - {name: band, description: "price category", choices: ["bronze", "silver", "gold"]}
    - name: stadium_tour
      slots:
        - {name: tour_date, description: "day of the tour", type: date}
        - {name: tour_time, description: "start", type: time}
        - {name: number, description: "people on the tour", type: integer}
    - name: supporters_bus
      slots:
        - {name: stop, description: "where you board"}
        - {name: travel_date, description: "day", type: date}
        - {name: depart, description: "leaves at", type: time}
        - {name: number, description: "places", type: integer}
  dialogues:
    - - ["", "Three tickets for the game on 12 October please", {seats.number: "Three", seats.match_date: "12 October"}]
      - ["There's room in the Kop End.", "Brilliant, cheapest band", {seats.stand: "Kop End", seats.band: "bronze"}]
      - ["Done.", "And the bus that day for the same lot", {supporters_bus.travel_date: "12 October", supporters_bus.number: "Three"}]
      - ["From where?", "Market Cross", {supporters_bus.stop: "Market Cross"}]
      - ["It leaves at 12:15 or 13:30.", "Later one", {supporters_bus.depart: "13:30"}]
      - ["Booked.", "My lad wants to see the dressing rooms on 13 October, two of us", {stadium_tour.tour_date: "13 October", stadium_tour.number: "two"}]
      - ["Time?", "11", {stadium_tour.tour_time: "11"}]
      - ["Great.", "My brother's after a match ticket now, so four. He'll drive himself", {seats.number: "four"}]
    - - ["Ticket office.", "tour on sunday for 6", {stadium_tour.tour_date: "sunday", stadium_tour.number: "6"}]
      - ["What time?", "any", {stadium_tour.tour_time: "dontcare"}]
      - ["Okay.", "is there a match that weekend", {}]
      - ["Saturday at 3.", "get us in", {seats.match_date: "Saturday"}]
      - ["How many?", "5, nan's not bothered", {seats.number: "5"}]
      - ["Family Stand or East Terrace?", "first one, best seats you do", {seats.stand: "Family Stand", seats.band: "gold"}]
      - ["Done.", "put the look round at 10:30 after all, we've got lunch", {stadium_tour.tour_time: "10:30"}]
    - - ["", "Is there a supporters' coach from Ashby on Tuesday? I need 1 place.", {supporters_bus.stop: "Ashby", supporters_bus.travel_date: "Tuesday", supporters_bus.number: "1"}]
      - ["Yes, at 17:45.", "That suits.", {supporters_bus.depart: "17:45"}]
      - ["Do you have a ticket?", "Not yet. For the same night, please.", {seats.match_date: "Tuesday"}]
      - ["How many?", "2. I'm meeting a friend there.", {seats.number: "2"}]
      - ["Which stand?", "I've sat in the North Bank for 30 years but I honestly don't mind this time.", {seats.stand: "dontcare"}]
      - ["Bronze, silver or gold?", "Silver. And I'll board at Coalville instead.", {seats.band: "silver", supporters_bus.stop: "Coalville"}]
      - ["Changed.", "Thank you.", {}]
    - - ["Hello.", "We are 8 from Norway, we want match and tour for all", {seats.number: "8", stadium_tour.number: "8"}]
      - ["Which dates?", "Tour 1 March, match 2 March", {stadium_tour.tour_date: "1 March", seats.match_date: "2 March"}]
      - ["The tour at 9:30?", "Too early, we land at 9. 14:00?", {stadium_tour.tour_time: "14:00"}]
      - ["That's fine. For the match I have the Riverside in gold.", "Riverside yes, but silver", {seats.stand: "Riverside", seats.band: "silver"}]
      - ["Do you need the bus?", "No, hotel is next to the stadium", {}]
      - ["Okay.", "Two have seen the stadium before, so only 6 for that", {stadium_tour.number: "6"}]
      - ["Updated.", "Takk!", {}]
- name: estate_agency
  services:
    - name: viewing
      slots:
        - {name: property, description: "home to look at"}
        - {name: when_day, description: "viewing day", type: date}
        - {name: when_time, description: "viewing time", type: time}
        - {name: agent, description: "who shows you round"}
    - name: valuation
      description: price your own home
      slots:
        - {name: property, description: "address to be valued"}
        - {name: when_day, description: "visit day", type: date}
        - {name: when_time, description: "visit time", type: time}
        - {name: agent, description: "valuer"}
    - name: mortgage_chat
      description: talk to our broker
      slots:
        - {name: when_day, description: "day", type: date}
        - {name: when_time, description: "time", type: time}
        - {name: format, description: "how you meet", choices: ["phone", "video", "in branch"]}
        - {name: first_time_buyer, description: "has never owned a home", type: boolean}
  dialogues:
    - - ["", "I'd like to see 9 Larch Close on Saturday.", {viewing.property: "9 Larch Close", viewing.when_day: "Saturday"}]
      - ["Gemma can meet you at 10:30.", "Perfect.", {viewing.agent: "Gemma", viewing.when_time: "10:30"}]
      - ["Do you have somewhere to sell?", "Yes, 44 Tanner Street. Could the same person price it?", {valuation.property: "44 Tanner Street", valuation.agent: "Gemma"}]
      - ["She can. Which day?", "Monday", {valuation.when_day: "Monday"}]
      - ["Time?", "5", {valuation.when_time: "5"}]
      - ["Booked.", "And the broker that same Monday, over Zoom.", {mortgage_chat.when_day: "Monday", mortgage_chat.format: "video"}]
      - ["What time?", "1. Oh, and make Larch Close 11:15.", {mortgage_chat.when_time: "1", viewing.when_time: "11:15"}]
    - - ["Good afternoon.", "hi need to talk about a mortgage, we've only ever rented", {mortgage_chat.first_time_buyer: "yes"}]
      - ["When suits?", "wednesday 6pm, just ring me", {mortgage_chat.when_day: "wednesday", mortgage_chat.when_time: "6pm", mortgage_chat.format: "phone"}]
      - ["Done.", "got any flats we can look at", {}]
      - ["Quay House has a balcony, and Weavers Loft has parking.", "the one with parking", {viewing.property: "Weavers Loft"}]
      - ["Which day?", "thursday", {viewing.when_day: "thursday"}]
      - ["Time?", "same time as the call", {viewing.when_time: "6pm"}]
      - ["Any preferred agent?", "no. can we come into the office for the mortgage thing instead", {viewing.agent: "dontcare", mortgage_chat.format: "in branch"}]
    - - ["", "Please value my bungalow, 2 Sea Lane.", {valuation.property: "2 Sea Lane"}]
      - ["Martin could come on the 8th.", "The day is fine but not Martin, he undervalued my sister's.", {valuation.when_day: "the 8th"}]
      - ["Aisha, then, at 2pm?", "Yes.", {valuation.agent: "Aisha", valuation.when_time: "2pm"}]
      - ["Booked.", "Afterwards I'd like to look round Holly Lodge, the same day.", {viewing.property: "Holly Lodge", viewing.when_day: "the 8th"}]
      - ["At what time?", "3:30pm", {viewing.when_time: "3:30pm"}]
      - ["Will you need a mortgage?", "No, I'm paying cash.", {}]
      - ["Very good.", "Could she come to mine at 1pm, so I've time to get across?", {valuation.when_time: "1pm"}]
    - - ["How can I help?", "Viewing on June 3 and the broker on June 5", {viewing.when_day: "June 3", mortgage_chat.when_day: "June 5"}]
      - ["Which property?", "310 Oakdale Drive", {viewing.property: "310 Oakdale Drive"}]
      - ["And times?", "Noon for both", {viewing.when_time: "Noon", mortgage_chat.when_time: "Noon"}]
      - ["Is this your first purchase?", "We sold a condo last year", {mortgage_chat.first_time_buyer: "no"}]
      - ["Phone, video or in branch?", "Whatever's easiest for them", {mortgage_chat.format: "dontcare"}]
      - ["Okay.", "Take the day off the house tour, my wife may be traveling", {viewing.when_day: "CLEAR"}]
      - ["Removed.", "Actually just do it the day we talk to the broker, at 4", {viewing.when_day: "June 5", viewing.when_time: "4"}]
- name: island_ferry_company
  services:
    - name: crossing
      description: ferry tickets
      slots:
        - {name: fromPort, description: "sailing from"}
        - {name: toPort, description: "sailing to"}
        - {name: date, description: "sailing day", type: date}
        - {name: time, description: "sailing time", type: time}
        - {name: passengers, description: "people aboard", type: integer}
    - name: hire_car
      slots:
        - {name: pickupPlace, description: "where you get the keys"}
        - {name: date, description: "first day of hire", type: date}
        - {name: time, description: "collection time", type: time}
        - {name: size, description: "car size", choices: ["S", "M", "L"]}
    - name: apartment
      slots:
        - {name: name, description: "holiday let"}
        - {name: date, description: "check-in", type: date}
        - {name: sleepers, description: "people staying", type: integer}
        - {name: nights, description: "duration", type: integer}
  dialogues:
    - - ["", "Piraeus to Naxos on 15 June for 4", {crossing.fromPort: "Piraeus", crossing.toPort: "Naxos", crossing.date: "15 June", crossing.passengers: "4"}]
      - ["We sail at 07:25 and 17:30.", "Morning", {crossing.time: "07:25"}]
      - ["Booked.", "We want a car where we land, that day", {hire_car.pickupPlace: "Naxos", hire_car.date: "15 June"}]
      - ["What time?", "13:00", {hire_car.time: "13:00"}]
      - ["Size?", "The biggest. And somewhere to stay for all of us from the same date", {hire_car.size: "L", apartment.sleepers: "4", apartment.date: "15 June"}]
      - ["Villa Eleni is free. How many nights?", "Lovely, 6", {apartment.name: "Villa Eleni", apartment.nights: "6"}]
      - ["Done.", "Can we leave from Rafina instead?", {crossing.fromPort: "Rafina"}]
    - - ["Ferry bookings.", "a wee car at Brodick please", {hire_car.size: "S", hire_car.pickupPlace: "Brodick"}]
      - ["When?", "Friday at 11", {hire_car.date: "Friday", hire_car.time: "11"}]
      - ["And are you sailing with us?", "Aye, over to there from Ardrossan the same day", {crossing.toPort: "Brodick", crossing.fromPort: "Ardrossan", crossing.date: "Friday"}]
      - ["Which sailing?", "9:45", {crossing.time: "9:45"}]
      - ["How many?", "two", {crossing.passengers: "two"}]
      - ["Would you like Shore Cottage for the weekend?", "No, we're at my aunt's in Lamlash for 3 nights", {}]
      - ["Grand.", "Better have a medium motor, we've golf clubs", {hire_car.size: "M"}]
    - - ["", "Do you have an apartment for three from August 9?", {apartment.sleepers: "three", apartment.date: "August 9"}]
      - ["Harbor Loft, Dune House or The Anchorage.", "Any of them is fine, for ten nights.", {apartment.name: "dontcare", apartment.nights: "ten"}]
      - ["Held.", "Now the boat. To Nantucket from Hyannis.", {crossing.toPort: "Nantucket", crossing.fromPort: "Hyannis"}]
      - ["On August 9?", "Right.", {crossing.date: "August 9"}]
      - ["Passengers?", "Two. Our daughter is flying in.", {crossing.passengers: "Two"}]
      - ["There's a 6:30am.", "Nothing that early. 2:45pm.", {crossing.time: "2:45pm"}]
      - ["Booked.", "She's bringing her boyfriend, so the rental needs to sleep four.", {apartment.sleepers: "four"}]
    - - ["Kia ora.", "ferry on monday, car from tuesday", {crossing.date: "monday", hire_car.date: "tuesday"}]
      - ["Which crossing?", "Wellington to Picton, 1 person", {crossing.fromPort: "Wellington", crossing.toPort: "Picton", crossing.passengers: "1"}]
      - ["Time?", "not fussed", {crossing.time: "dontcare"}]
      - ["Collecting the car in Picton?", "nah Blenheim", {hire_car.pickupPlace: "Blenheim"}]
      - ["Time?", "9am", {hire_car.time: "9am"}]
      - ["Need a bed?", "yeah one night, the day i sail", {apartment.nights: "one", apartment.date: "monday"}]
      - ["Sounds View Studio is $110.", "sweet, take it. and drop the car time, i'll confirm later", {apartment.name: "Sounds View Studio", hire_car.time: "CLEAR"}]
- name: school_parent_portal
  services:
    - name: absence
      slots:
        - {name: pupil, description: "child who is off"}
        - {name: date, description: "day missed", type: date}
        - {name: reason, description: "why"}
    - name: after_school_club
      description: care after lessons end
      slots:
        - {name: pupil, description: "child attending"}
        - {name: date, description: "day", type: date}
        - {name: collect_time, description: "picked up at", type: time}
        - {name: collector, description: "adult picking up"}
    - name: teacher_meeting
      slots:
        - {name: pupil, description: "child to be discussed"}
        - {name: teacher, description: "member of staff"}
        - {name: date, description: "meeting day", type: date}
        - {name: time, description: "meeting time", type: time}
    - name: school_play
      description: tickets for the performance
      slots:
        - {name: date, description: "which night", type: date}
        - {name: seats, description: "how many", type: integer}
        - {name: aisle, description: "wants an aisle seat", type: boolean}
  dialogues:
    - - ["", "Isla won't be in today, she has a temperature.", {absence.pupil: "Isla", absence.date: "today", absence.reason: "temperature"}]
      - ["Thanks for telling us.", "Her brother needs after-school club though.", {}]
      - ["Name?", "Fergus", {after_school_club.pupil: "Fergus"}]
      - ["Which day?", "Same day. His gran Moira will get him at 5:30.", {after_school_club.date: "today", after_school_club.collector: "Moira", after_school_club.collect_time: "5:30"}]
      - ["He's on the list.", "I'd also like a word with his teacher about him.", {teacher_meeting.pupil: "Fergus"}]
      - ["Mr Dalton is free on Thursday at 3:45.", "Yes, book that.", {teacher_meeting.teacher: "Mr Dalton", teacher_meeting.date: "Thursday", teacher_meeting.time: "3:45"}]
      - ["Booked.", "Gran can't get there till 5:50.", {after_school_club.collect_time: "5:50"}]
    - - ["School office.", "4 tickets for the play", {school_play.seats: "4"}]
      - ["Tuesday or Wednesday?", "the second night", {school_play.date: "Wednesday"}]
      - ["On the aisle?", "please, grandad has a stick", {school_play.aisle: "yes"}]
      - ["Done.", "can Amir stay at club that day since we're coming in anyway", {after_school_club.pupil: "Amir", after_school_club.date: "Wednesday"}]
      - ["Until?", "6", {after_school_club.collect_time: "6"}]
      - ["Who's collecting?", "me, Samira Haddad. also he's off friday for a hospital appointment", {after_school_club.collector: "Samira Haddad", absence.pupil: "Amir", absence.date: "friday", absence.reason: "hospital appointment"}]
      - ["Recorded.", "make it 5 tickets", {school_play.seats: "5"}]
    - - ["", "I'd like to meet Ms Alvarez about Chloe.", {teacher_meeting.teacher: "Ms Alvarez", teacher_meeting.pupil: "Chloe"}]
      - ["Which day?", "March 11, any time.", {teacher_meeting.date: "March 11", teacher_meeting.time: "dontcare"}]
      - ["I'll ask her.", "She'll also be out for a family wedding.", {absence.pupil: "Chloe", absence.reason: "family wedding"}]
      - ["Which day?", "March 21", {absence.date: "March 21"}]
      - ["Noted. Tickets for the play are on sale, too.", "Two for March 14. Middle of the row, not the end.", {school_play.seats: "Two", school_play.date: "March 14", school_play.aisle: "no"}]
      - ["Reserved.", "Could I see the teacher the same day as the play?", {teacher_meeting.date: "March 14"}]
      - ["Yes.", "Great, thanks.", {}]
    - - ["Hello.", "Tomorrow Jun is absent and Hana is in the club", {absence.pupil: "Jun", absence.date: "Tomorrow", after_school_club.pupil: "Hana", after_school_club.date: "Tomorrow"}]
      - ["Why is Jun away?", "piano exam", {absence.reason: "piano exam"}]
      - ["And when will Hana be collected?", "4:45, by Kenji Sato", {after_school_club.collect_time: "4:45", after_school_club.collector: "Kenji Sato"}]
      - ["Mrs Byrne would like to see you on Monday. Can you come?", "I must ask my manager first", {}]
      - ["No problem.", "Sorry, I looked at the letter, the exam is Thursday", {absence.date: "Thursday"}]
      - ["Changed. And the club?", "Stays the same. But remove Kenji, I don't know yet who can come", {after_school_club.collector: "CLEAR"}]
      - ["Okay.", "Thank you", {}]
- name: art_museum
  services:
    - name: exhibition
      description: timed entry
      slots:
        - {name: show, description: "which exhibition"}
        - {name: day, description: "visit day", type: date}
        - {name: entry, description: "entry time", type: time}
        - {name: visitors, description: "tickets", type: integer}
    - name: workshop
      slots:
        - {name: craft, description: "class topic"}
        - {name: day, description: "class day", type: date}
        - {name: begins, description: "class time", type: time}
        - {name: places, description: "participants", type: integer}
    - name: cafe
      description: reserve a table
      slots:
        - {name: day, description: "day", type: date}
        - {name: at, description: "time", type: time}
        - {name: table_for, description: "people", type: integer}
        - {name: outside, description: "sit on the terrace", type: boolean}
  dialogues:
    - - ["", "Two for Dutch Light on Sunday, please.", {exhibition.visitors: "Two", exhibition.show: "Dutch Light", exhibition.day: "Sunday"}]
      - ["Entry at 10, 11:30 or 2?", "11:30", {exhibition.entry: "11:30"}]
      - ["Booked.", "And lunch afterwards for the same two.", {cafe.table_for: "Two", cafe.day: "Sunday"}]
      - ["When?", "1:15", {cafe.at: "1:15"}]
      - ["On the terrace?", "Far too cold.", {cafe.outside: "no"}]
      - ["Indoors it is.", "We'd rather see the paintings at 10, before the crowds.", {exhibition.entry: "10"}]
      - ["Changed.", "Lovely.", {}]
    - - ["Hi!", "any spaces on linocut? need 3", {workshop.craft: "linocut", workshop.places: "3"}]
      - ["Saturday at 2pm has room.", "yes pls", {workshop.day: "Saturday", workshop.begins: "2pm"}]
      - ["You're in.", "want to see something in the galleries that morning too", {exhibition.day: "Saturday"}]
      - ["We have Bauhaus Women and Edo Prints.", "the japanese one", {exhibition.show: "Edo Prints"}]
      - ["How many?", "5", {exhibition.visitors: "5"}]
      - ["Time?", "doesn't matter", {exhibition.entry: "dontcare"}]
      - ["Okay.", "one more wants to do the class, so 4. and a table for everyone seeing the prints", {workshop.places: "4", cafe.table_for: "5"}]
      - ["Saturday at 12:30?", "spot on, out in the sun if poss", {cafe.day: "Saturday", cafe.at: "12:30", cafe.outside: "yes"}]
    - - ["", "A table for 10 on 4 April at 3.", {cafe.table_for: "10", cafe.day: "4 April", cafe.at: "3"}]
      - ["Certainly.", "The same group wants to see Turner at Sea.", {exhibition.visitors: "10", exhibition.show: "Turner at Sea"}]
      - ["Also on 4 April?", "Yes, at 1.", {exhibition.day: "4 April", exhibition.entry: "1"}]
      - ["We have a watercolour class that morning, if anyone's keen.", "Our average age is 82, one thing a day is plenty.", {}]
      - ["Understood.", "Margaret has to leave before tea, so 9 for that.", {cafe.table_for: "9"}]
      - ["Inside or out?", "Either.", {cafe.outside: "dontcare"}]
      - ["All booked.", "Thank you, dear.", {}]
    - - ["Box office.", "Life drawing at 6pm and gallery entry at 4pm", {workshop.craft: "Life drawing", workshop.begins: "6pm", exhibition.entry: "4pm"}]
      - ["Which day?", "Thursday for both, 1 person", {workshop.day: "Thursday", exhibition.day: "Thursday", workshop.places: "1", exhibition.visitors: "1"}]
      - ["Which exhibition?", "What's popular?", {}]
      - ["Neon Cities is selling fast.", "I'll go with that", {exhibition.show: "Neon Cities"}]
      - ["Sorry, Thursday's class has just filled. Friday is open.", "Okay, Friday for the class", {workshop.day: "Friday"}]
      - ["Move the exhibition as well?", "No, leave it", {}]
      - ["Done.", "My roommate's coming to the exhibition, make it 2", {exhibition.visitors: "2"}]
- name: farm_supply_coop
  services:
    - name: feed
      slots:
        - {name: product, description: "animal feed ordered"}
        - {name: tonnes, description: "weight", type: number}
        - {name: farm, description: "delivery yard"}
        - {name: day, description: "delivery day", type: date}
    - name: fuel
      description: tanker deliveries of diesel
      slots:
        - {name: litres, description: "volume", type: integer}
        - {name: farm, description: "where the tank is"}
        - {name: day, description: "delivery day", type: date}
    - name: machinery
      slots:
        - {name: machine, description: "equipment hired"}
        - {name: farm, description: "where it works"}
        - {name: day, description: "start of hire", type: date}
        - {name: days, description: "length of hire", type: integer}
        - {name: operator, description: "comes with a driver", type: boolean}
  dialogues:
    - - ["", "3 tonnes of ewe nuts to High Fold please", {feed.tonnes: "3", feed.product: "ewe nuts", feed.farm: "High Fold"}]
      - ["Wednesday all right?", "Aye", {feed.day: "Wednesday"}]
      - ["Anything else?", "Diesel, same place", {fuel.farm: "High Fold"}]
      - ["How much?", "1200", {fuel.litres: "1200"}]
      - ["When?", "Friday. And I want the post driver the same day", {fuel.day: "Friday", machinery.machine: "post driver", machinery.day: "Friday"}]
      - ["At High Fold?", "No, over at Beck Side, for 2 days", {machinery.farm: "Beck Side", machinery.days: "2"}]
      - ["With an operator?", "I'll work it myself. Make the nuts 4 tonnes", {machinery.operator: "no", feed.tonnes: "4"}]
    - - ["Co-op, morning.", "need a baler from monday", {machinery.machine: "baler", machinery.day: "monday"}]
      - ["How long?", "five days, and send a bloke to run it", {machinery.days: "five", machinery.operator: "yes"}]
      - ["Where?", "Warrigal Downs. we'll need 3000 litres there too", {machinery.farm: "Warrigal Downs", fuel.litres: "3000", fuel.farm: "Warrigal Downs"}]
      - ["Which day?", "saturday", {fuel.day: "saturday"}]
      - ["Any feed?", "still got 6 tonne of barley in the silo", {}]
      - ["Right you are.", "rain's coming monday, start the baling tuesday", {machinery.day: "tuesday"}]
      - ["Moved.", "ta", {}]
    - - ["", "Fuel to Glebe Farm and layers pellets to Orchard Yard.", {fuel.farm: "Glebe Farm", feed.product: "layers pellets", feed.farm: "Orchard Yard"}]
      - ["Quantities?", "1.5 of the pellets, 800 of the diesel.", {feed.tonnes: "1.5", fuel.litres: "800"}]
      - ["When for the pellets?", "No hurry, any day.", {feed.day: "dontcare"}]
      - ["The tanker's out your way on the 6th and the 13th.", "The sooner the better, I'm nearly dry.", {fuel.day: "the 6th"}]
      - ["Booked.", "Send the feed to the same place as the fuel, the lane's flooded.", {feed.farm: "Glebe Farm"}]
      - ["Will do.", "What's diesel at now? It was 78 in the spring.", {}]
      - ["It's down to 71.", "Then I'll have 1000.", {fuel.litres: "1000"}]
    - - ["How can I help?", "I want to order calf starter", {feed.product: "calf starter"}]
      - ["How many tons?", "Hold on, is the skid steer available? I need it April 2", {machinery.machine: "skid steer", machinery.day: "April 2"}]
      - ["It is. For how many days?", "3", {machinery.days: "3"}]
      - ["Where?", "Miller Dairy", {machinery.farm: "Miller Dairy"}]
      - ["And back to the starter: how much?", "2, same farm, same day", {feed.tonnes: "2", feed.farm: "Miller Dairy", feed.day: "April 2"}]
      - ["Okay.", "Clear the number of days on the rental, I don't know how long the job will take", {machinery.days: "CLEAR"}]
      - ["Left open.", "That's it for today", {}]
