# Model-written and model-labelled.
- name: airport_app
  description: services at the airport
  services:
    - name: lounge
      description: lounge passes
      slots:
        - {name: name, description: "lounge name"}
        - {name: terminal, description: "which terminal", choices: ["T1", "T2", "T3"]}
        - {name: date, description: "day of entry", type: date}
        - {name: time, description: "entry time", type: time}
        - {name: pax, description: "number of guests", type: integer}
        - {name: showers, description: "must have showers", type: boolean}
    - name: car_park
      description: pre-book parking
      slots:
        - {name: name, description: "car park name"}
        - {name: terminal, description: "which terminal", choices: ["T1", "T2", "T3"]}
        - {name: date, description: "day the car is left", type: date}
        - {name: days, description: "how long it stays", type: integer}
    - name: hotel
      description: hotels by the airport
      slots:
        - {name: name, description: "hotel name"}
        - {name: price, description: "price level", choices: ["budget", "moderate", "luxury"]}
        - {name: date, description: "check-in day", type: date}
        - {name: nights, description: "number of nights", type: integer}
        - {name: pax, description: "number of guests", type: integer}
    - name: coach
      description: coaches to and from the airport
      slots:
        - {name: from, description: "boarding place"}
        - {name: to, description: "destination"}
        - {name: date, description: "travel day", type: date}
        - {name: time, description: "departure", type: time}
        - {name: pax, description: "seats", type: integer}
  dialogues:
    - - ["", "I'm looking for a moderately priced hotel near the airport.", {hotel.price: "moderate"}]
      - ["There are 7. I'd recommend the Runway Inn, a 3 star with free wifi, 5 minutes from Terminal 2. Would you like a room?", "Yes, for 2 people, 2 nights from 8 August.", {hotel.name: "Runway Inn", hotel.pax: "2", hotel.nights: "2", hotel.date: "8 August"}]
      - ["I'm sorry, they can't take that booking. Perhaps a shorter stay?", "Just 1 night then.", {hotel.nights: "1"}]
      - ["That's confirmed. Reference QW72LA.", "I need to leave the car from the same day, for 10 days.", {car_park.date: "8 August", car_park.days: "10"}]
      - ["Long Stay Blue is £64, with a bus every 15 minutes. Short Stay is £190 and you can walk in.", "The cheaper one.", {car_park.name: "Long Stay Blue"}]
      - ["Booked, reference P55120.", "What's the postcode?", {}]
      - ["AP4 7RT.", "Thanks, that's all for today.", {}]
    - - ["", "lounge in terminal 3 with somewhere to wash, long flight", {lounge.terminal: "T3", lounge.showers: "yes"}]
      - ["Two have showers. Skyview is by gate 12 and costs £38. The Orchard is by gate 40 and costs £45.", "my gate's 41 so the closer one", {lounge.name: "The Orchard"}]
      - ["Which day, what time and how many?", "sunday 6am just me", {lounge.date: "sunday", lounge.time: "6am", lounge.pax: "just me"}]
      - ["It is at capacity at 6am. There is room from 7am.", "fine", {lounge.time: "7am"}]
      - ["Your pass number is LG8826.", "also a coach to Bristol same day", {coach.to: "Bristol", coach.date: "sunday"}]
      - ["They leave at 09:10, 10:40 and 12:10.", "first", {coach.time: "09:10"}]
      - ["It goes from stand 6 and arrives at 11:25.", "thanks bye", {}]
    - - ["Hello, how can I help?", "Four seats to the airport from Reading, please.", {coach.pax: "Four", coach.to: "airport", coach.from: "Reading"}]
      - ["For which day?", "Friday.", {coach.date: "Friday"}]
      - ["There is one at 05:00.", "Nobody will be up for that.", {}]
      - ["The next is at 07:30.", "OK. And a lounge for all of us at 10:00 that day.", {coach.time: "07:30", lounge.pax: "Four", lounge.time: "10:00", lounge.date: "Friday"}]
      - ["Which terminal?", "Terminal one.", {lounge.terminal: "T1"}]
      - ["Do you need showers?", "No.", {lounge.showers: "no"}]
      - ["I'll see what is open.", "By the way we'll get on at Slough, not Reading.", {coach.from: "Slough"}]
    - - ["", "Parking at T2 for a fortnight, so 14 days.", {car_park.terminal: "T2", car_park.days: "14"}]
      - ["Starting when?", "We're back on the 17th, leaving on the 3rd.", {car_park.date: "the 3rd"}]
      - ["Any preferred car park?", "Whichever.", {car_park.name: "dontcare"}]
      - ["Reserved. Can I add a lounge?", "How much is it?", {}]
      - ["£32 each.", "Go on, three of us, same terminal and date.", {lounge.pax: "three", lounge.terminal: "T2", lounge.date: "the 3rd"}]
      - ["What time?", "Noon. And add a day to the parking, 15.", {lounge.time: "Noon", car_park.days: "15"}]
      - ["Both done.", "Cheers.", {}]
- name: workplace_bot
  description: internal office assistant
  services:
    - name: meeting_room
      description: reserve a room
      slots:
        - {name: roomName, description: "room"}
        - {name: building, description: "site the room is in"}
        - {name: day, description: "date", type: date}
        - {name: startTime, description: "begins", type: time}
        - {name: endTime, description: "finishes", type: time}
        - {name: headcount, description: "attendees", type: integer}
    - name: catering
      description: order food for staff
      slots:
        - {name: menu, description: "food ordered"}
        - {name: deliverTo, description: "where to bring it"}
        - {name: day, description: "date", type: date}
        - {name: time, description: "serving time", type: time}
        - {name: headcount, description: "portions", type: integer}
    - name: guest_pass
      description: sign in a visitor
      slots:
        - {name: guestName, description: "visitor"}
        - {name: building, description: "site being visited"}
        - {name: day, description: "date", type: date}
        - {name: time, description: "arrival", type: time}
        - {name: parking, description: "needs a parking bay", type: boolean}
    - name: it_help
      description: technician visit
      slots:
        - {name: device, description: "faulty equipment"}
        - {name: day, description: "date", type: date}
        - {name: time, description: "visit time", type: time}
  dialogues:
    - - ["", "Find me a room for 12 in Tower B on Thursday.", {meeting_room.headcount: "12", meeting_room.building: "Tower B", meeting_room.day: "Thursday"}]
      - ["I see 3. Maple is on level 4 with a whiteboard, Cedar is on level 9 with video, and Birch is on level 2 next to the canteen.", "The one with video, 10 till 12:30.", {meeting_room.roomName: "Cedar", meeting_room.startTime: "10", meeting_room.endTime: "12:30"}]
      - ["That failed. Finance has it until 11.", "Start at 11 and end at 1:30.", {meeting_room.startTime: "11", meeting_room.endTime: "1:30"}]
      - ["Reserved, ID MR-6652.", "Send sandwiches to that room for everyone, same day.", {catering.menu: "sandwiches", catering.deliverTo: "Cedar", catering.headcount: "12", catering.day: "Thursday"}]
      - ["At what time?", "12:15", {catering.time: "12:15"}]
      - ["Order C-209 is placed. It comes to $108, and the kitchen is on extension 4471.", "Which budget does that go on?", {}]
      - ["Your team's.", "Fine, thanks.", {}]
    - - ["", "Priya Nair is coming to see me on Monday at 9:30.", {guest_pass.guestName: "Priya Nair", guest_pass.day: "Monday", guest_pass.time: "9:30"}]
      - ["Which site?", "Riverside", {guest_pass.building: "Riverside"}]
      - ["Does she need a bay?", "She's taking the train.", {guest_pass.parking: "no"}]
      - ["Pass created.", "We'll need a room in that building, starting when she arrives.", {meeting_room.building: "Riverside", meeting_room.day: "Monday", meeting_room.startTime: "9:30"}]
      - ["Until when?", "11", {meeting_room.endTime: "11"}]
      - ["The Boardroom is free.", "Too big, I don't want that one.", {}]
      - ["Pod 3?", "Yes. Oh, she just wrote, she's driving after all.", {meeting_room.roomName: "Pod 3", guest_pass.parking: "yes"}]
    - - ["What do you need?", "someone to look at my laptop", {it_help.device: "laptop"}]
      - ["Marco can come today at 4pm or tomorrow at 9am.", "the sooner the better", {it_help.day: "today", it_help.time: "4pm"}]
      - ["Ticket 88213 is open.", "also cake for 20 on friday", {catering.menu: "cake", catering.headcount: "20", catering.day: "friday"}]
      - ["Where and when?", "3pm in the atrium", {catering.time: "3pm", catering.deliverTo: "atrium"}]
      - ["Ordered.", "can marco do 4:30pm instead, got a call", {it_help.time: "4:30pm"}]
      - ["Yes, he can.", "and make it 25 portions", {catering.headcount: "25"}]
      - ["Updated.", "thx", {}]
    - - ["", "What can you do for a team breakfast? We are 9.", {catering.headcount: "9"}]
      - ["There are 4 menus: pastries at $4 a head, bagels at $5, fruit cups at $3 and hot rolls at $7. Orders close at 2pm the day before.", "Are the bagels vegan?", {}]
      - ["No, they come with cream cheese.", "Then the third option, Tuesday at 8:30.", {catering.menu: "fruit cups", catering.day: "Tuesday", catering.time: "8:30"}]
      - ["I couldn't place it. The kitchen is shut on Tuesday for a refit.", "Do Wednesday.", {catering.day: "Wednesday"}]
      - ["Placed as C-344.", "Please book Willow that day for the same number.", {meeting_room.roomName: "Willow", meeting_room.day: "Wednesday", meeting_room.headcount: "9"}]
      - ["What hours?", "Ending at 9:45, starting at 8:15. Have the food brought there.", {meeting_room.endTime: "9:45", meeting_room.startTime: "8:15", catering.deliverTo: "Willow"}]
      - ["All set, room ID MR-7019.", "Great, goodbye.", {}]
- name: sports_club_desk
  description: members' desk at a multi-sport club
  services:
    - name: court
      description: court bookings
      slots:
        - {name: sport, description: "game to play", choices: ["tennis", "squash", "padel", "badminton"]}
        - {name: day, description: "day of play", type: date}
        - {name: time, description: "court time", type: time}
        - {name: people, description: "players", type: integer}
    - name: class
      description: group fitness
      slots:
        - {name: name, description: "title of the class"}
        - {name: level, description: "difficulty", choices: ["beginner", "intermediate", "advanced"]}
        - {name: day, description: "class day", type: date}
        - {name: time, description: "class time", type: time}
        - {name: people, description: "places", type: integer}
    - name: physio
      description: injury clinic
      slots:
        - {name: name, description: "therapist"}
        - {name: injury, description: "body part that hurts"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: clubhouse
      description: table in the bar
      slots:
        - {name: day, description: "table day", type: date}
        - {name: time, description: "table time", type: time}
        - {name: people, description: "covers", type: integer}
  dialogues:
    - - ["", "Any classes on Monday for someone who's never exercised?", {class.day: "Monday", class.level: "beginner"}]
      - ["We run 5 that day. The most popular are Easy Spin at 9:00 with Jo and Gentle Flow at 18:00 with Anil, both in Studio 2.", "I'll take the evening one.", {class.name: "Gentle Flow", class.time: "18:00"}]
      - ["How many places?", "2, my sister's coming.", {class.people: "2"}]
      - ["The booking didn't go through, as only one place is left. It also runs on Thursday at the same hour.", "Thursday's fine.", {class.day: "Thursday"}]
      - ["You're both in. Reference GF118.", "Do we need mats?", {}]
      - ["We supply them.", "Then a table in the bar for us both afterwards, 19:15.", {clubhouse.people: "2", clubhouse.day: "Thursday", clubhouse.time: "19:15"}]
      - ["Table 4 is yours.", "Thanks, see you then.", {}]
    - - ["", "padel sat 10am, four of us", {court.sport: "padel", court.day: "sat", court.time: "10am", court.people: "four"}]
      - ["Court 2 is booked.", "lunch after for the same lot", {clubhouse.day: "sat", clubhouse.people: "four"}]
      - ["What time?", "12", {clubhouse.time: "12"}]
      - ["Booked.", "actually partners are coming to eat so eight", {clubhouse.people: "eight"}]
      - ["Eight it is.", "and push the game to 10.30", {court.time: "10.30"}]
      - ["So you play at 10.30 and eat at 12.", "yep", {}]
    - - ["Front desk, hello.", "I hurt my shoulder playing tennis on Sunday and need it looked at.", {physio.injury: "shoulder"}]
      - ["We have 3 therapists. Hana Sato does mostly knees, Liam Byrne does upper body, and Eve Adler does backs. A session is £48 for 40 minutes.", "The upper body one, then. Wednesday at 5pm?", {physio.name: "Liam Byrne", physio.day: "Wednesday", physio.time: "5pm"}]
      - ["He's not available then. I could offer 7am.", "No, I can't do mornings.", {}]
      - ["What about Friday at 5pm?", "That works.", {physio.day: "Friday"}]
      - ["Confirmed, PH-2290. The clinic is behind the gym, and its direct line is 01632 960455.", "Will my insurer cover it?", {}]
      - ["Most do. Shall I book you a court too?", "Not with this arm. Thanks, bye.", {}]
    - - ["", "I want squash on Tuesday and Power Pump on Friday.", {court.sport: "squash", court.day: "Tuesday", class.name: "Power Pump", class.day: "Friday"}]
      - ["What time for the court?", "Any time, I'm off that day.", {court.time: "dontcare"}]
      - ["The class runs at 7:15, 12:15 and 17:45.", "Lunchtime one.", {class.time: "12:15"}]
      - ["How many places?", "One.", {class.people: "One"}]
      - ["Done.", "My friend prefers the one with the shuttlecock, so change the game.", {court.sport: "badminton"}]
      - ["Changed.", "Leave the day blank on that, he needs to check his shifts.", {court.day: CLEAR}]
      - ["All right.", "I'll ring back.", {}]
- name: festival_guide
  description: summer arts festival assistant
  services:
    - name: shows
      description: find performances and buy seats
      slots:
        - {name: title, description: "name of the show"}
        - {name: genre, description: "type of show"}
        - {name: zone, description: "part of the site", choices: ["meadow", "lakeside", "woods"]}
        - {name: day, description: "performance day", type: date}
        - {name: qty, description: "seats", type: integer}
    - name: camping
      description: somewhere to sleep on site
      slots:
        - {name: field, description: "name of the campsite"}
        - {name: zone, description: "part of the site", choices: ["meadow", "lakeside", "woods"]}
        - {name: day, description: "arrival day", type: date}
        - {name: nights, description: "nights staying", type: integer}
        - {name: qty, description: "campers", type: integer}
        - {name: power, description: "electric hook-up", type: boolean}
    - name: bus
      description: festival buses
      slots:
        - {name: origin, description: "leaving from"}
        - {name: dest, description: "going to"}
        - {name: day, description: "travel day", type: date}
        - {name: time, description: "departure time", type: time}
        - {name: qty, description: "passengers", type: integer}
  dialogues:
    - - ["", "Is there any comedy on Saturday?", {shows.genre: "comedy", shows.day: "Saturday"}]
      - ["There are 14 comedy shows that day across all three zones. Do you want to narrow it down?", "Something by the water.", {shows.zone: "lakeside"}]
      - ["Two are there. Bad Advice is at 6pm for £12, and Two Left Feet is at 9pm for £15.", "3 seats for the later show.", {shows.qty: "3", shows.title: "Two Left Feet"}]
      - ["Purchased, reference SH40X9. Doors open 20 minutes before.", "We want to camp in the same zone, arriving that day.", {camping.zone: "lakeside", camping.day: "Saturday"}]
      - ["Heron Field has hot showers and 40 pitches left. Would you like one?", "Yes, same three people, two nights.", {camping.field: "Heron Field", camping.qty: "3", camping.nights: "two"}]
      - ["Power is £10 a night extra.", "We'll manage without.", {camping.power: "no"}]
      - ["You have pitch 117, reference CP7731.", "Great, thanks for the help.", {}]
    - - ["", "bus from Hereford friday", {bus.origin: "Hereford", bus.day: "friday"}]
      - ["To the Main Gate or the East Gate?", "which is nearer the camping", {}]
      - ["The East Gate.", "that one, 5 of us", {bus.dest: "East Gate", bus.qty: "5"}]
      - ["Buses go at 10:00, 13:00, 16:00 and 19:00.", "second", {bus.time: "13:00"}]
      - ["Booked.", "need a pitch for all of us from then too, in the trees if poss", {camping.qty: "5", camping.day: "friday", camping.zone: "woods"}]
      - ["For how long?", "3 nights. oh and only 4 on the bus, Dev is cycling", {camping.nights: "3", bus.qty: "4"}]
      - ["Four on the bus, five camping.", "correct", {}]
    - - ["Hi! What are you looking for?", "I'd like two tickets for The Glass Orchard on Sunday.", {shows.qty: "two", shows.title: "The Glass Orchard", shows.day: "Sunday"}]
      - ["Sunday has sold out. It is a circus show in the meadow, and it also plays on Thursday and Friday.", "Please try Friday.", {shows.day: "Friday"}]
      - ["I got them. The total is £36 and your code is SH88B2.", "Where exactly is it, and how long does it last?", {}]
      - ["In the Big Top. It runs for 75 minutes and ends at 21:15.", "We'll need a bus that night from the show to Ludlow.", {bus.day: "Friday", bus.origin: "Big Top", bus.dest: "Ludlow"}]
      - ["There is one at 21:45 arriving at 22:30, £6 each.", "Good, book it for both of us.", {bus.time: "21:45", bus.qty: "two"}]
      - ["Done. Your reference is BU1902.", "That's all. Goodbye.", {}]
    - - ["", "We've a camper van and need to plug in.", {camping.power: "yes"}]
      - ["Any zone?", "Don't mind.", {camping.zone: "dontcare"}]
      - ["Badger Park has hook-ups, but it's beside the dance tent.", "Not that one, we've got a baby.", {}]
      - ["Owl Corner is the quiet one.", "Yes please, from Thursday. Also is there any puppetry?", {camping.field: "Owl Corner", camping.day: "Thursday", shows.genre: "puppetry"}]
      - ["There is. Which day?", "The day we arrive.", {shows.day: "Thursday"}]
      - ["Nothing that day, sorry. There's storytelling.", "Storytelling is fine. And put us down for 4 nights.", {shows.genre: "storytelling", camping.nights: "4"}]
      - ["Four nights at Owl Corner.", "Lovely.", {}]
- name: home_store
  description: furniture and appliance retailer
  services:
    - name: order
      description: find and buy a product
      slots:
        - {name: item, description: "kind of product"}
        - {name: model, description: "product name"}
        - {name: colour, description: "finish"}
        - {name: max_price, description: "most they will spend", type: number}
    - name: delivery
      description: home delivery
      slots:
        - {name: address, description: "where to"}
        - {name: date, description: "delivery day", type: date}
        - {name: time, description: "delivery slot", type: time}
        - {name: assemble, description: "put it together on arrival", type: boolean}
    - name: returns
      description: send something back
      slots:
        - {name: item, description: "product going back"}
        - {name: store, description: "branch for drop-off"}
        - {name: date, description: "drop-off day", type: date}
        - {name: outcome, description: "what they want", choices: ["refund", "exchange", "credit"]}
    - name: design_visit
      description: planning session in store
      slots:
        - {name: room, description: "room to plan"}
        - {name: store, description: "branch"}
        - {name: date, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
  dialogues:
    - - ["", "I'm looking for a grey sofa under £700.", {order.colour: "grey", order.item: "sofa", order.max_price: "£700"}]
      - ["We have 9. The best sellers are the Harlow, a three seater at £649, and the Penny, a two seater at £420. Both have a 10 year guarantee.", "How wide is the first one?", {}]
      - ["210 cm.", "That fits. I'll buy it.", {order.model: "Harlow"}]
      - ["Your order number is 5510284. Where and when should we deliver?", "22 Larch Way on 4 April.", {delivery.address: "22 Larch Way", delivery.date: "4 April"}]
      - ["I couldn't book that. Our vans are full until 7 April.", "7 April then, at 8am.", {delivery.date: "7 April", delivery.time: "8am"}]
      - ["Booked, DL-9930. We can fit the legs and arms for £25.", "I'll do that myself.", {delivery.assemble: "no"}]
      - ["Anything else?", "No, thank you. Bye.", {}]
    - - ["", "I want my money back on a floor lamp.", {returns.outcome: "refund", returns.item: "floor lamp"}]
      - ["Which branch will you take it to, and when?", "Croydon, Saturday.", {returns.store: "Croydon", returns.date: "Saturday"}]
      - ["They'll expect you.", "While I'm there can someone help me plan a kitchen?", {design_visit.store: "Croydon", design_visit.date: "Saturday", design_visit.room: "kitchen"}]
      - ["Yes, at 11:00 or 15:00.", "Neither really. 13:00?", {design_visit.time: "13:00"}]
      - ["I can squeeze that in.", "Thinking about it, I'll swap the lamp for another one.", {returns.outcome: "exchange"}]
      - ["Noted.", "Do I need the receipt?", {}]
      - ["The card you paid with is enough.", "OK.", {}]
    - - ["How can I help?", "Where can I get help planning a bathroom?", {design_visit.room: "bathroom"}]
      - ["Three stores have planners: Stockport on Kings Road, Bolton at the retail park, and Warrington by junction 8. Sessions are free and take 90 minutes.", "Bolton, on Tuesday at 10.", {design_visit.store: "Bolton", design_visit.date: "Tuesday", design_visit.time: "10"}]
      - ["Sorry, that didn't go through. Their planner is away on Tuesday.", "Same time Thursday?", {design_visit.date: "Thursday"}]
      - ["Booked with Imran, reference DV612. The store's number is 01632 960230.", "I have a mirror to bring back, I'll do it on the same trip.", {returns.item: "mirror", returns.store: "Bolton", returns.date: "Thursday"}]
      - ["Would you take store credit?", "Yes, that's fine.", {returns.outcome: "credit"}]
      - ["Your return code is RT4408.", "Thanks very much, goodbye.", {}]
    - - ["", "returning a desk and buying a bookcase", {returns.item: "desk", order.item: "bookcase"}]
      - ["What finish for the new piece?", "the desk was black and i hated it, so oak", {order.colour: "oak"}]
      - ["Budget?", "no limit really", {order.max_price: "dontcare"}]
      - ["The Alder is our tallest.", "ok that one, deliver monday to Flat 6, 90 Hope Street and build it pls", {order.model: "Alder", delivery.date: "monday", delivery.address: "Flat 6, 90 Hope Street", delivery.assemble: "yes"}]
      - ["And when will you drop off the desk?", "wednesday", {returns.date: "wednesday"}]
      - ["Got it.", "have the van come that day too, not monday", {delivery.date: "wednesday"}]
      - ["Moved.", "nice one", {}]
- name: telco_care
  description: phone and internet provider
  services:
    - name: mobile
      description: choose a mobile plan
      slots:
        - {name: plan, description: "plan name"}
        - {name: budget, description: "monthly limit", type: number}
        - {name: lines, description: "number of SIMs", type: integer}
        - {name: start, description: "when it begins", type: date}
        - {name: roaming, description: "use abroad", type: boolean}
    - name: broadband
      description: choose home internet
      slots:
        - {name: plan, description: "package name"}
        - {name: budget, description: "monthly limit", type: number}
        - {name: address, description: "home to connect"}
        - {name: start, description: "go-live day", type: date}
    - name: engineer
      description: fault visit
      slots:
        - {name: fault, description: "the problem"}
        - {name: address, description: "where to go"}
        - {name: day, description: "visit day", type: date}
        - {name: time, description: "visit time", type: time}
    - name: callback
      description: have billing ring you
      slots:
        - {name: number, description: "number to ring", type: phone}
        - {name: day, description: "call day", type: date}
        - {name: time, description: "call time", type: time}
  dialogues:
    - - ["", "I need internet at 5 Wattle Court for no more than $80 a month.", {broadband.address: "5 Wattle Court", broadband.budget: "$80"}]
      - ["Three packages fit. Home Basic is 25 Mbps for $55, Home Plus is 50 Mbps for $69 and Home Max is 100 Mbps for $79.", "The fastest, starting 2 May.", {broadband.plan: "Home Max", broadband.start: "2 May"}]
      - ["The activation failed for that date. The line is free from 6 May.", "Go with that.", {broadband.start: "6 May"}]
      - ["Order NB-71145 is confirmed, and the modem ships in 3 days.", "I'd like 2 SIMs starting the same day.", {mobile.lines: "2", mobile.start: "6 May"}]
      - ["What would you like to spend?", "$30 tops.", {mobile.budget: "$30"}]
      - ["Go Lite is $25 with 20 GB. You can add roaming for $5.", "I'll have the plan but we never leave the country.", {mobile.plan: "Go Lite", mobile.roaming: "no"}]
      - ["Done, order MB-20883.", "Beauty, thanks.", {}]
    - - ["", "There is no dial tone since two days. Kindly send someone.", {engineer.fault: "no dial tone"}]
      - ["What is the address?", "B-14 Green Park", {engineer.address: "B-14 Green Park"}]
      - ["Can we come tomorrow at 11?", "Tomorrow is fine but make it 4.", {engineer.day: "tomorrow", engineer.time: "4"}]
      - ["Booked.", "Also billing should call me on the same day regarding a wrong charge of 499.", {callback.day: "tomorrow"}]
      - ["On which number, and when?", "98200 11456, at 10:30.", {callback.number: "98200 11456", callback.time: "10:30"}]
      - ["They will ring then.", "Please tell the technician 5 instead.", {engineer.time: "5"}]
      - ["I have told him.", "Thank you.", {}]
    - - ["Hi, how can I help?", "what sim plans work abroad? i travel a lot", {mobile.roaming: "yes"}]
      - ["We have 2. Traveller covers 48 countries for £18 and Global covers 120 for £32. Both come with unlimited texts on a 12 month term.", "does either cover turkey", {}]
      - ["Only the second.", "that one then, one sim, from today", {mobile.plan: "Global", mobile.lines: "one", mobile.start: "today"}]
      - ["I can't start it today because your old contract runs until Sunday.", "monday then", {mobile.start: "monday"}]
      - ["It's set up, reference GL5567. Would you like a call from billing about the final bill?", "nah", {}]
      - ["Anything else?", "no thats it bye", {}]
    - - ["", "Mum's got a crackling line at 3 Dene Road, and I want broadband at my own place, 71 Fore Street.", {engineer.fault: "crackling line", engineer.address: "3 Dene Road", broadband.address: "71 Fore Street"}]
      - ["Let's do the fault first. Which day?", "Wednesday.", {engineer.day: "Wednesday"}]
      - ["8am or 1pm?", "Either, she's always in.", {engineer.time: "dontcare"}]
      - ["Now your internet. Is there a budget?", "I pay £41 now and want it down to £30.", {broadband.budget: "£30"}]
      - ["Fibre One is £33.", "That's over, so no.", {}]
      - ["It's the lowest we have there.", "Forget the limit then, I'll take it.", {broadband.budget: CLEAR, broadband.plan: "Fibre One"}]
      - ["When should it start?", "Next Monday. And Mum is at 13 Dene Road, I mistyped.", {broadband.start: "Next Monday", engineer.address: "13 Dene Road"}]
      - ["Both are updated.", "Thanks.", {}]
