# Model-written and model-labelled.
- name: port_ellery_visitor_centre
  services:
    - name: stay
      description: "find and book a bed in Port Ellery"
      slots:
        - {name: name, description: "name of the place to stay"}
        - {name: district, description: "part of town to sleep in", choices: ["harbour", "old town", "clifftop", "station quarter"]}
        - {name: price, description: "price level of the room", choices: ["budget", "mid-range", "luxury"]}
        - {name: stars, description: "star rating", type: integer}
        - {name: pool, description: "has a swimming pool", type: boolean}
        - {name: day, description: "day of arrival", type: date}
        - {name: nights, description: "length of stay", type: integer}
    - name: dine
      description: "find and book a table"
      slots:
        - {name: name, description: "name of the restaurant"}
        - {name: district, description: "part of town to eat in", choices: ["harbour", "old town", "clifftop", "station quarter"]}
        - {name: price, description: "price level of the meal", choices: ["budget", "mid-range", "luxury"]}
        - {name: cuisine, description: "style of cooking"}
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "time of the table", type: time}
        - {name: party, description: "number of diners", type: integer}
    - name: sight
      description: "things to see"
      slots:
        - {name: name, description: "name of the sight"}
        - {name: district, description: "part of town to visit", choices: ["harbour", "old town", "clifftop", "station quarter"]}
        - {name: kind, description: "sort of sight"}
  dialogues:
    - - ["", "Hello, we're hoping for a quiet four-star place with a pool, ideally down by the harbour.", {stay.stars: ["four", "4"], stay.pool: "yes", stay.district: "harbour"}]
      - ["I have 6 hotels on the harbour, but the only one with a pool has 2 stars. Shall I look elsewhere?", "Try up on the clifftop, then.", {stay.district: "clifftop"}]
      - ["Two there. Gannet House is luxury, from £210, and the Thrift Hotel is mid-range at £125. Do you have a price in mind?", "Not really, price doesn't come into it. Which has the better view?", {stay.price: "dontcare"}]
      - ["Gannet House, easily. It's at 3 Beacon Rise, right above the old town.", "We'll have that one, for three nights starting Thursday.", {stay.name: "Gannet House", stay.nights: ["three", "3"], stay.day: "Thursday"}]
      - ["All booked, reference PE48K2. Check-in opens at 15:00.", "Marvellous, that's the bed sorted. Now, somewhere inexpensive for Portuguese food the evening we arrive?", {dine.price: "budget", dine.cuisine: "Portuguese", dine.day: "Thursday"}]
      - ["Casa Lumiar in the station quarter fits the bill. It only seats 24.", "How late is their kitchen open?", {}]
      - ["Last orders are at 21:30.", "Then put the two of us down there for 19:45.", {dine.name: "Casa Lumiar", dine.party: ["two", "2"], dine.time: "19:45"}]
      - ["Done. Quote T771 at the door.", "T771. You've been very kind.", {}]
    - - ["Morning! What can I find for you?", "someone on the bus told me about the Ropewalk Gallery, have you got anything on it", {sight.name: "Ropewalk Gallery"}]
      - ["It's a maritime art museum in the old town, open 10 till 4, and £6 to get in.", "is that 6 each or for a family", {}]
      - ["Each, but under-12s go free.", "ok ta. also need lunch for 5 on saturday, somewhere in the same bit of town as the gallery", {dine.party: "5", dine.day: "saturday", dine.district: "old town"}]
      - ["There are 14 places: Italian, Thai, seafood, a couple of grills. Any favourite?", "got any ethiopian?", {dine.cuisine: "ethiopian"}]
      - ["None in Port Ellery, I'm afraid.", "worth a try. thai then, middling prices", {dine.cuisine: "thai", dine.price: "mid-range"}]
      - ["Lotus Lantern, 18 Chandler Street. Would you like me to book it?", "yeah go on, 12:30", {dine.name: "Lotus Lantern", dine.time: "12:30"}]
      - ["They're full at 12:30, but could do 11:45 or 13:15.", "the later one", {dine.time: "13:15"}]
    - - ["", "I need two things, please: a cheap room near the station, and a garden to walk round, anywhere in town.", {stay.price: "budget", stay.district: "station quarter", sight.kind: "garden", sight.district: "dontcare"}]
      - ["For gardens we have Tamarisk Park on the clifftop and the Abbot's Plot in the old town. For rooms I count 4. Do stars matter?", "Not in the least.", {stay.stars: "dontcare"}]
      - ["Then there's the Signalman's Rest, 2 stars, no pool, £48 a night.", "Can you hear the trains from it?", {}]
      - ["The last goes through at 22:10 and the first at 06:35.", "I can live with that. Reserve it from 9 June for 4 nights.", {stay.name: "Signalman's Rest", stay.day: "9 June", stay.nights: "4"}]
      - ["They can't manage the fourth night. A shorter stay, or another date?", "See if 2 works.", {stay.nights: "2"}]
      - ["It does. Your code is RW5593 and the total is £96.", "Good. And of those gardens I'll go with the one in the old town.", {sight.name: "Abbot's Plot", sight.district: "old town"}]
      - ["A lovely choice. There's a free talk on Wednesdays at 2.", "I'll bear it in mind, thank you.", {}]
- name: mv_corallina_guest_services
  services:
    - name: shoreTrip
      description: "excursions in port"
      slots:
        - {name: port, description: "Port of call where the excursion runs."}
        - {name: tourName, description: "Title of the excursion."}
        - {name: effort, description: "How physically demanding it is.", choices: ["easy", "moderate", "strenuous"]}
        - {name: guests, description: "How many go ashore.", type: integer}
        - {name: lunchIncluded, description: "Whether the tour should come with lunch.", type: boolean}
    - name: dining
      description: "speciality restaurants on board"
      slots:
        - {name: venue, description: "Restaurant on the ship."}
        - {name: day, description: "Day of the dinner.", type: date}
        - {name: time, description: "Seating time.", type: time}
        - {name: guests, description: "How many are eating.", type: integer}
    - name: show
      description: "evening entertainment"
      slots:
        - {name: title, description: "Name of the show."}
        - {name: genre, description: "Kind of show.", choices: ["comedy", "magic", "musical", "acrobatics"]}
        - {name: day, description: "Day of the performance.", type: date}
        - {name: time, description: "Curtain time.", type: time}
        - {name: guests, description: "Seats wanted.", type: integer}
    - name: spa
      slots:
        - {name: treatment}
        - {name: day, type: date}
        - {name: time, type: time}
  dialogues:
    - - ["Guest Services, this is Anouk.", "Hi Anouk. What have you got in Santa Brava that's gentle? My husband just had his knee done.", {shoreTrip.port: "Santa Brava", shoreTrip.effort: "easy"}]
      - ["Five of our 11 tours there are rated easy. Would you want a meal included?", "Oh, yes, he gets cranky if he's not fed.", {shoreTrip.lunchIncluded: "yes"}]
      - ["That leaves Sugar Mill by Tram at $79 and the Lagoon Glass Boat at $104.", "What time do those get back?", {}]
      - ["The tram at 2:15, the boat at 4:00. We sail at 5:30.", "We'll do the tram, just us two. And I'd like a hot stone massage when I'm back, say 3:30.", {shoreTrip.tourName: "Sugar Mill by Tram", shoreTrip.guests: ["two", "2"], spa.treatment: "hot stone massage", spa.time: "3:30"}]
      - ["We're in Santa Brava on Tuesday, so the massage would be Tuesday as well?", "That's right.", {spa.day: "Tuesday"}]
      - ["The stones are out of service until Friday. We have Swedish at $110 or a seaweed wrap at $135 in that slot.", "I'll try the wrap, why not.", {spa.treatment: "seaweed wrap"}]
      - ["You're in. The spa is on deck 12, forward, and tickets will come to your cabin.", "Deck 12, got it. Thanks, hon.", {}]
    - - ["", "Table for six at Ember & Salt tomorrow, if you can swing it.", {dining.guests: ["six", "6"], dining.venue: "Ember & Salt", dining.day: "tomorrow"}]
      - ["It's our steakhouse, with a $45 cover. I have 5:45, 6:15 and 9:00.", "Depends. We want to catch something funny in the theatre that same night. When's that on?", {show.genre: "comedy", show.day: "tomorrow"}]
      - ["Dex Mulvaney Overboard plays at 7:00 and 9:30. It runs 55 minutes.", "Righto, dinner at 6:15 and the late Dex show.", {dining.time: "6:15", show.time: "9:30", show.title: "Dex Mulvaney Overboard"}]
      - ["Six seats for that also? The late one is over-18s only.", "Ah, then only four. Kids can go to the club.", {show.guests: ["four", "4"]}]
      - ["The club's open until 11. Your dinner code is D-2086 and the show is S-415.", "Is the cover 45 for the littlies as well?", {}]
      - ["Children pay $15.", "Not bad. Oh, Mum's coming to tea too, so add one to the table and make it seven.", {dining.guests: ["seven", "7"]}]
    - - ["Good evening, how may I assist?", "I want informations about the excursion Crater Rim Trek.", {shoreTrip.tourName: "Crater Rim Trek"}]
      - ["That's at Isla Moreno: strenuous, 14 kilometres, 6 hours, no lunch, $92.", "How many person can be in the group maximum?", {}]
      - ["Sixteen, and there are 3 places left.", "We are 3 exactly! Please inscribe us.", {shoreTrip.guests: "3"}]
      - ["Booked, with code X9034. Meet on deck 4 at 07:20. Anything more?", "The trek is finish then. Is there a spectacle with magician on Sunday?", {show.genre: "magic", show.day: "Sunday"}]
      - ["Not on Sunday. The magician appears Monday and Thursday.", "Sunday is the only free evening, so any type of spectacle is okay.", {show.genre: "dontcare"}]
      - ["Then you could see Skyline, our acrobats, at 20:00 or 22:00.", "Yes, this one, at 20:00, for the same persons as the trek.", {show.title: "Skyline", show.time: "20:00", show.guests: "3"}]
      - ["Reserved in row F. May I tempt you with a foot massage after the hike, at $60?", "No thank you, it is all.", {}]
- name: wexcombe_tech_welcome_point
  services:
    - name: study_room
      description: "group study rooms"
      slots:
        - {name: zone, description: "campus zone of the room", choices: ["north campus", "south campus", "riverside"]}
        - {name: day, description: "day of use", type: date}
        - {name: start, description: "start time", type: time}
        - {name: size, description: "people in the group", type: integer}
        - {name: screen, description: "needs a display screen", type: boolean}
    - name: cafe
      description: "places to eat on campus"
      slots:
        - {name: outlet, description: "name of the outlet"}
        - {name: zone, description: "campus zone to eat in", choices: ["north campus", "south campus", "riverside"]}
        - {name: food, description: "what they want to eat"}
        - {name: halal, description: "must be halal", type: boolean}
    - name: shuttle
      description: "campus bus"
      slots:
        - {name: from_stop, description: "boarding stop"}
        - {name: to_stop, description: "alighting stop"}
        - {name: day, description: "day of travel", type: date}
        - {name: leave_after, description: "earliest departure", type: time}
        - {name: arrive_by, description: "latest arrival", type: time}
  dialogues:
    - - ["", "hiya need a room for 7 on weds, one we can plug a laptop into a big display", {study_room.size: "7", study_room.day: "weds", study_room.screen: "yes"}]
      - ["Sure. 9 rooms match across the three zones. Any preference?", "riverside, from 2pm", {study_room.zone: "riverside", study_room.start: "2pm"}]
      - ["Both riverside rooms with screens are taken until 5pm. North campus has one at 2.", "nah too far. keep riverside, we can do without the screen", {study_room.screen: "no"}]
      - ["Then R2.14 is yours. It holds 10 and the door code is 6630.", "sweet. anywhere round there that does noodles?", {cafe.zone: "riverside", cafe.food: "noodles"}]
      - ["Wok This Weir does, about £5.50 a box, 11:30 to 3.", "do they take card", {}]
      - ["Card only, in fact.", "oh and it has to be halal for a couple of us", {cafe.halal: "yes"}]
      - ["It's certified. Shall I mark it on your map?", "yep thats where we'll go", {cafe.outlet: "Wok This Weir"}]
    - - ["Welcome Point, hello.", "Good morning. I have to reach Faraday Hall by 9:15 on Monday for my viva.", {shuttle.to_stop: "Faraday Hall", shuttle.arrive_by: "9:15", shuttle.day: "Monday"}]
      - ["Good luck! Where will you be starting?", "I am putting up at Linden Court.", {shuttle.from_stop: "Linden Court"}]
      - ["The number 2 leaves at 8:20 and 8:45, arriving 8:38 and 9:03. It also calls at Sports Village.", "What is the fare, kindly?", {}]
      - ["Free with a student card, otherwise £1.20.", "Fine, bus is clear. I would also like a room that same day to rehearse, only one person, on south campus.", {study_room.day: "Monday", study_room.size: ["one", "1"], study_room.zone: "south campus"}]
      - ["South campus opens at 7:30. When would you like it?", "8:30 itself. In that case I should be reaching by 8:15, no? Please change the bus.", {study_room.start: "8:30", shuttle.arrive_by: "8:15"}]
      - ["The 7:55 gets in at 8:13. Do you need a screen in the room?", "With or without, either will do.", {study_room.screen: "dontcare"}]
      - ["Pod S08 is booked, reference 30417.", "So 7:55 bus and S08. Much obliged.", {}]
    - - ["", "Could you tell me where The Bunsen Bar is? I'm meeting my daughter there.", {cafe.outlet: "The Bunsen Bar"}]
      - ["North campus, ground floor of the chemistry block. They do bagels and soup until 6.", "Do you have a phone number for them?", {}]
      - ["Extension 4471.", "Thanks. Afterward we need the bus from Chemistry Steps out to Alder Park & Ride, nothing before 4:30.", {shuttle.from_stop: "Chemistry Steps", shuttle.to_stop: "Alder Park & Ride", shuttle.leave_after: "4:30"}]
      - ["For which day? Weekends have a thinner timetable.", "Today.", {shuttle.day: "Today"}]
      - ["There are 5 more runs: 4:40, 5:10, 5:40, 6:25 and 7:25. Need to be there by any particular time?", "No, it makes no difference when we get in.", {shuttle.arrive_by: "dontcare"}]
      - ["The stop at Chemistry Steps is closed for paving, I've just seen. Library Loop is 200 metres on.", "We'll get on there instead.", {shuttle.from_stop: "Library Loop"}]
