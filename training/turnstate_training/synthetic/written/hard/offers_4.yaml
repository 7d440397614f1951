# Model-written and model-labelled.
- name: stage_play_evening
  services:
    - name: theatre
      description: plays and musicals
      slots:
        - {name: kind, description: "Sort of production", choices: ["musical", "drama", "opera", "ballet"]}
        - {name: production, description: "Title of the production"}
        - {name: perf_date, description: "Day of the performance", type: date}
        - {name: perf_time, description: "Curtain time", type: time}
        - {name: num_seats, description: "Seats wanted", type: integer}
    - name: minicab
      description: pre-booked cabs
      slots:
        - {name: from, description: "Pickup point"}
        - {name: to, description: "Drop-off point"}
        - {name: date, description: "Day of the ride", type: date}
        - {name: pickup_time, description: "When the cab comes", type: time}
  dialogues:
    - - ["", "I'd like to take my mother to a ballet.", {theatre.kind: "ballet"}]
      - ["Winter Swans is at the Aldermoor Theatre on 15 January at 7.30pm.", "When does it finish?", {}]
      - ["At 10.05pm.", "That's not too late. Two seats, please.", {theatre.production: "Winter Swans", theatre.perf_date: "15 January", theatre.perf_time: "7.30pm", theatre.num_seats: "Two"}]
      - ["They're booked.", "Could a cab collect us from the theatre when it ends?", {minicab.from: "Aldermoor Theatre", minicab.pickup_time: "10.05pm", minicab.date: "15 January"}]
      - ["Going where?", "62 Larch Avenue.", {minicab.to: "62 Larch Avenue"}]
      - ["Pickup at 10.05pm, about £19.", "Make it 10.20pm. She walks slowly.", {minicab.pickup_time: "10.20pm"}]
    - - ["Box office assistant here.", "What musicals are on next Saturday?", {theatre.kind: "musical", theatre.perf_date: "next Saturday"}]
      - ["Tin Pan Summer, at the Regal at 8 pm.", "Is there something in the afternoon?", {}]
      - ["Marigold is at the Corn Exchange at 2 pm.", "Is it all right for a 7 year old?", {}]
      - ["Yes, it's for all ages.", "Brilliant, 4 seats for that.", {theatre.production: "Marigold", theatre.perf_time: "2 pm", theatre.num_seats: "4"}]
      - ["4 seats for Marigold, £132. Go ahead?", "Yes please.", {}]
      - ["Done.", "And a cab to the show from Hotel Brunswick, leaving at 1:15 pm.", {minicab.to: "Corn Exchange", minicab.from: "Hotel Brunswick", minicab.pickup_time: "1:15 pm", minicab.date: "next Saturday"}]
- name: dermatology_and_pharmacy
  services:
    - name: specialist
      slots:
        - {name: specialty, description: "field of medicine", choices: ["dermatology", "cardiology", "orthopedics", "allergy"]}
        - {name: city, description: "where the doctor practices"}
        - {name: doctor, description: "physician to see"}
        - {name: visit_date, description: "appointment day", type: date}
        - {name: visit_time, description: "appointment time", type: time}
    - name: records
      slots:
        - {name: recipient, description: "doctor who should get the chart"}
        - {name: due, description: "day it must be there", type: date}
        - {name: include_imaging, description: "send scans and x-rays as well", type: boolean}
  dialogues:
    - - ["", "I need a skin doctor in Boise.", {specialist.specialty: "dermatology", specialist.city: "Boise"}]
      - ["Dr. Pell is rated 4.2. Her first opening is June 30 at 8:40 am.", "Is she in my network?", {}]
      - ["Yes, with a $30 copay.", "Okay, I'll see her then.", {specialist.doctor: "Dr. Pell", specialist.visit_date: "June 30", specialist.visit_time: "8:40 am"}]
      - ["The appointment is made.", "Please send her my chart by June 25.", {records.recipient: "Dr. Pell", records.due: "June 25"}]
      - ["With imaging?", "No, just the notes.", {records.include_imaging: "no"}]
      - ["They'll be there by June 25.", "I appreciate it.", {}]
    - - ["How can I help?", "Dr. Mahmoud told me to see a heart specialist.", {specialist.specialty: "cardiology"}]
      - ["In which city?", "Dayton.", {specialist.city: "Dayton"}]
      - ["Dr. Yoon has Monday at 3 pm, and Dr. Castellano has Wednesday at 10 am.", "Which one is at the main hospital?", {}]
      - ["Dr. Castellano.", "Then I'll take that appointment.", {specialist.doctor: "Dr. Castellano", specialist.visit_date: "Wednesday", specialist.visit_time: "10 am"}]
      - ["Wednesday at 10 am with Dr. Castellano?", "Is 11 am open? I'd rather have that.", {specialist.visit_time: "11 am"}]
      - ["It is, and it's yours.", "Get my records over to him by the day of the visit, scans and all.", {records.recipient: "Dr. Castellano", records.due: "Wednesday", records.include_imaging: "yes"}]
- name: rental_car_and_toll_pass
  services:
    - name: CarHire
      slots:
        - {name: PickupCity, type: text}
        - {name: StartDate, type: date}
        - {name: EndDate, type: date}
        - {name: Size, choices: ["compact", "midsize", "minivan"]}
        - {name: CarName}
    - name: TollPass
      slots:
        - {name: ValidFrom, type: date}
        - {name: ValidUntil, type: date}
    - name: ChildSeat
      slots:
        - {name: Quantity, type: integer}
  dialogues:
    - - ["", "I need a minivan in Orlando from March 15 through March 22.", {CarHire.Size: "minivan", CarHire.PickupCity: "Orlando", CarHire.StartDate: "March 15", CarHire.EndDate: "March 22"}]
      - ["A Kia Carnival is available for $74 a day.", "How many does it seat?", {}]
      - ["Eight.", "Good, reserve that.", {CarHire.CarName: "Kia Carnival"}]
      - ["Reserved. Any child seats?", "2, please.", {ChildSeat.Quantity: "2"}]
      - ["Added.", "And a toll pass for as long as we have the car.", {TollPass.ValidFrom: "March 15", TollPass.ValidUntil: "March 22"}]
      - ["The pass is $9 a day.", "In that case end it on March 18. We'll be at the resort after that.", {TollPass.ValidUntil: "March 18"}]
    - - ["", "Something small to drive in Faro, starting the 6th.", {CarHire.Size: "compact", CarHire.PickupCity: "Faro", CarHire.StartDate: "the 6th"}]
      - ["Until when?", "Until the 11th.", {CarHire.EndDate: "the 11th"}]
      - ["I have a Fiat Panda, manual, €19 a day.", "I can't drive a manual.", {}]
      - ["There's an automatic Toyota Yaris at €28.", "Yes, that one's fine.", {CarHire.CarName: "Toyota Yaris"}]
      - ["A Toyota Yaris from the 6th to the 11th.", "Sorry, we fly home on the 12th, so until then.", {CarHire.EndDate: "the 12th"}]
      - ["Booked. Would you like a toll pass for those dates?", "Yes, and one seat for the baby.", {TollPass.ValidFrom: "the 6th", TollPass.ValidUntil: "the 12th", ChildSeat.Quantity: "one"}]
- name: escape_room_and_bill_split
  services:
    - name: escape
      description: book an escape room
      slots:
        - {name: theme, description: "Theme the players want"}
        - {name: room_name, description: "Name of the room"}
        - {name: players, description: "Team size", type: integer}
        - {name: game_day, description: "Day of the game", type: date}
        - {name: game_time, description: "Time of the game", type: time}
    - name: request_money
      description: ask a friend to pay you back
      slots:
        - {name: from_person, description: "Who is asked to pay"}
        - {name: sum, description: "Amount requested", type: number}
        - {name: memo, description: "Note on the request"}
  dialogues:
    - - ["", "Do you have a pirate escape room for 5?", {escape.theme: "pirate", escape.players: "5"}]
      - ["Dead Man's Locker is open on Friday at 7:45 pm, at $32 a head.", "How hard is it?", {}]
      - ["About 40 percent of teams get out.", "We're in. Book it.", {escape.room_name: "Dead Man's Locker", escape.game_day: "Friday", escape.game_time: "7:45 pm"}]
      - ["I've charged $160 to your card.", "Ask Devin for his share.", {request_money.from_person: "Devin", request_money.sum: "$32"}]
      - ["Any note?", "Just put the name of the room.", {request_money.memo: "Dead Man's Locker"}]
      - ["Requesting $32 from Devin.", "Oh, he's covering his girlfriend too. $64.", {request_money.sum: "$64"}]
    - - ["", "escape room sunday, any theme", {escape.game_day: "sunday", escape.theme: "dontcare"}]
      - ["Ward Nine is a horror room, free at 1:00.", "nothing scary pls", {}]
      - ["Clockmaker's Attic is a gentle puzzle room, free at 3:30.", "whats the max group size", {}]
      - ["Six.", "cool we're four, we'll do that one", {escape.players: "four", escape.room_name: "Clockmaker's Attic", escape.game_time: "3:30"}]
      - ["Booked, £88 in total.", "request the whole lot from Aunt Bea, she's treating us", {request_money.sum: "£88", request_money.from_person: "Aunt Bea"}]
      - ["Add a note?", "birthday outing", {request_money.memo: "birthday outing"}]
- name: overnight_train_and_luggage
  services:
    - name: sleeper
      slots:
        - {name: origin, description: "boarding city"}
        - {name: terminus, description: "city to travel to"}
        - {name: night_of, description: "day of departure", type: date}
        - {name: train_name, description: "named service"}
        - {name: leaves, description: "departure time", type: time}
        - {name: berth, description: "accommodation", choices: ["seat", "couchette", "private cabin"]}
    - name: porter
      slots:
        - {name: station_city, description: "city where help is needed"}
        - {name: meet_time, description: "when the porter meets you", type: time}
        - {name: bags, description: "pieces of luggage", type: integer}
  dialogues:
    - - ["", "I am looking for a night train from Vienna to Hamburg on 9 November.", {sleeper.origin: "Vienna", sleeper.terminus: "Hamburg", sleeper.night_of: "9 November"}]
      - ["The Nordstern departs at 20:10 and arrives at 08:47.", "What does a private cabin cost?", {}]
      - ["€189. A couchette is €79.", "I will take this train, with the couchette.", {sleeper.train_name: "Nordstern", sleeper.leaves: "20:10", sleeper.berth: "couchette"}]
      - ["Your ticket is issued.", "Could a porter meet me when I arrive? I have 3 suitcases.", {porter.station_city: "Hamburg", porter.meet_time: "08:47", porter.bags: "3"}]
      - ["A porter in Hamburg at 08:47, for €12.", "Does he take cards?", {}]
      - ["Yes.", "Good. It will be 4 bags, I forgot the box.", {porter.bags: "4"}]
    - - ["", "Overnight to Jaipur from Indore, I want a cabin to myself.", {sleeper.terminus: "Jaipur", sleeper.origin: "Indore", sleeper.berth: "private cabin"}]
      - ["The Malwa Moonlight has one on Tuesday, leaving at 9:20 pm.", "Any other option?", {}]
      - ["The Desert Queen on Thursday, at 6:05 pm.", "No, Thursday is too late. Book the earlier one only.", {sleeper.train_name: "Malwa Moonlight", sleeper.night_of: "Tuesday", sleeper.leaves: "9:20 pm"}]
      - ["Indore to Jaipur on Tuesday, ₹2,850. Confirm?", "Confirmed.", {}]
      - ["Anything more?", "One porter at the starting station, at 8:50 pm.", {porter.station_city: "Indore", porter.meet_time: "8:50 pm"}]
      - ["How many bags?", "Five in total.", {porter.bags: "Five"}]
- name: florist_and_anniversary_table
  services:
    - name: fine_dining
      description: Reserve a table at an upscale restaurant
      slots:
        - {name: food, description: "The type of food served"}
        - {name: place_name, description: "The name of the restaurant"}
        - {name: evening, description: "The day of the meal", type: date}
        - {name: sitting, description: "The time of the meal", type: time}
        - {name: covers, description: "The number of guests", type: integer}
    - name: flowers
      description: Send a bouquet
      slots:
        - {name: bouquet, description: "The arrangement ordered"}
        - {name: max_spend, description: "The most to spend", type: number}
        - {name: send_to, description: "The place it is delivered to"}
        - {name: send_on, description: "The day it is delivered", type: date}
  dialogues:
    - - ["", "Our anniversary is on August 19 and I want a French dinner for two that night.", {fine_dining.evening: "August 19", fine_dining.food: "French", fine_dining.covers: "two"}]
      - ["Chez Odile has a table at 8:15 pm. The tasting menu is $140.", "Is there a dress code?", {}]
      - ["Jackets are preferred.", "Fine. Make the reservation.", {fine_dining.place_name: "Chez Odile", fine_dining.sitting: "8:15 pm"}]
      - ["It's made.", "I'd like flowers waiting at the restaurant that day, $80 at most.", {flowers.send_to: "Chez Odile", flowers.send_on: "August 19", flowers.max_spend: "$80"}]
      - ["Sunlit Meadow is a mix of daisies and lilies for $55.", "She's allergic to lilies.", {}]
      - ["Crimson Dozen is all roses, for $78.", "That's the one.", {flowers.bouquet: "Crimson Dozen"}]
    - - ["", "Where can I get really good sushi?", {fine_dining.food: "sushi"}]
      - ["Kaito Counter has a rating of 4.9.", "When is their next free table?", {}]
      - ["On the 28th at 6 pm.", "I'll take it, for 3 people.", {fine_dining.place_name: "Kaito Counter", fine_dining.evening: "the 28th", fine_dining.sitting: "6 pm", fine_dining.covers: "3"}]
      - ["Reserved.", "It's my mom's birthday dinner. Send flowers to her at 14 Wren Street that morning.", {flowers.send_to: "14 Wren Street", flowers.send_on: "the 28th"}]
      - ["Peony Cloud is popular, at $64.", "Lovely, send those.", {flowers.bouquet: "Peony Cloud"}]
      - ["Peony Cloud to 14 Wren Street on the 28th.", "Yes. And add Dad to the table, so 4.", {fine_dining.covers: "4"}]
- name: math_tutor_and_study_room
  services:
    - name: tutors
      slots:
        - {name: subj, description: "school subject"}
        - {name: tutor, description: "tutor picked"}
        - {name: rate_max, description: "hourly ceiling", type: number}
        - {name: lesson_day, description: "day of first lesson", type: date}
        - {name: lesson_time, description: "time of first lesson", type: time}
    - name: library_room
      slots:
        - {name: branch, description: "library branch"}
        - {name: day, description: "room day", type: date}
        - {name: from_time, description: "room start", type: time}
        - {name: whiteboard, description: "needs a whiteboard", type: boolean}
  dialogues:
    - - ["", "My daughter needs help with algebra. We can pay up to $45 an hour.", {tutors.subj: "algebra", tutors.rate_max: "$45"}]
      - ["Calvin Ruiz charges $40 and could start Tuesday at 4:30.", "Does he come to the house?", {}]
      - ["No, he meets students at a library.", "That's okay. Let's try him.", {tutors.tutor: "Calvin Ruiz", tutors.lesson_day: "Tuesday", tutors.lesson_time: "4:30"}]
      - ["The lesson is booked.", "Reserve a room at the Northgate branch for it.", {library_room.branch: "Northgate", library_room.day: "Tuesday", library_room.from_time: "4:30"}]
      - ["Do they need a whiteboard?", "That would help, yes.", {library_room.whiteboard: "yes"}]
      - ["Room 2 is held until 5:30.", "Wonderful.", {}]
    - - ["", "Looking for a chemistry tutor for this Sunday.", {tutors.subj: "chemistry", tutors.lesson_day: "this Sunday"}]
      - ["Dr. Whitlock is free at 10 am, at £70 an hour.", "Ouch. Nothing over £35, please.", {tutors.rate_max: "£35"}]
      - ["Amara Nwosu, a graduate student, is £28 and free at 1 pm.", "Book her in.", {tutors.tutor: "Amara Nwosu", tutors.lesson_time: "1 pm"}]
      - ["Booked.", "I'd like a study room that day from 11 am, to prepare.", {library_room.day: "this Sunday", library_room.from_time: "11 am"}]
      - ["Holloway and Archway both have one.", "Either branch is fine.", {library_room.branch: "dontcare"}]
      - ["With a whiteboard?", "Don't need one.", {library_room.whiteboard: "no"}]
- name: whale_watch_and_weather
  services:
    - name: boat_tours
      description: sightseeing cruises
      slots:
        - {name: port, description: "Town the boat leaves from"}
        - {name: tour, description: "Name of the cruise"}
        - {name: date, description: "Day of the cruise", type: date}
        - {name: departure, description: "Time it leaves", type: time}
        - {name: guests, description: "People aboard", type: integer}
    - name: weather
      description: look up the weather
      slots:
        - {name: where, description: "Town to check"}
        - {name: when, description: "Day to check", type: date}
  dialogues:
    - - ["", "Are there any boat trips out of Monterey?", {boat_tours.port: "Monterey"}]
      - ["Humpback Morning goes out on April 11 at 9 am, for $65.", "What's the weather going to be there that day?", {weather.where: "Monterey", weather.when: "April 11"}]
      - ["Windy, with a 70 percent chance of rain.", "Hmm. Is there another trip?", {}]
      - ["Otter Cove Cruise is on April 13 at 1 pm.", "Check the forecast for that day instead.", {weather.when: "April 13"}]
      - ["Sunny and calm.", "Then book that cruise for 4.", {boat_tours.tour: "Otter Cove Cruise", boat_tours.date: "April 13", boat_tours.departure: "1 pm", boat_tours.guests: "4"}]
      - ["4 guests on April 13 at 1 pm?", "Yes, that's it.", {}]
    - - ["", "We're in Kaikoura on Wednesday and fancy a cruise.", {boat_tours.port: "Kaikoura", boat_tours.date: "Wednesday"}]
      - ["Albatross Run leaves at 6:30 and lasts 3 hours.", "Do they refund if we see nothing?", {}]
      - ["Yes, 80 percent.", "Sweet, put down two of us.", {boat_tours.tour: "Albatross Run", boat_tours.departure: "6:30", boat_tours.guests: "two"}]
      - ["You're on it.", "Will it be cold out there?", {weather.where: "Kaikoura", weather.when: "Wednesday"}]
      - ["About 9 degrees.", "And Picton on Thursday? We drive up next.", {weather.where: "Picton", weather.when: "Thursday"}]
      - ["15 degrees and dry.", "Cheers.", {}]
