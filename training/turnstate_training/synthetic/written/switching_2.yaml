# Model-written and model-labelled.
- name: airport_extras
  services:
    - name: parking
      slots:
        - {name: car_park, description: "which car park"}
        - {name: entry_date, description: "day the car comes in", type: date}
        - {name: entry_time, description: "time at the barrier", type: time}
        - {name: plate, description: "registration"}
    - name: lounge
      description: pre-flight lounge passes
      slots:
        - {name: lounge_name, description: "which lounge"}
        - {name: visit_date, description: "day of use", type: date}
        - {name: entry_time, description: "time you come in", type: time}
        - {name: passes, description: "people", type: integer}
    - name: fast_track
      slots:
        - {name: travel_date, description: "day of priority security", type: date}
        - {name: travellers, description: "how many go through", type: integer}
        - {name: terminal, description: "terminal building", choices: ["North", "South"]}
  dialogues:
    - - ["", "I need to leave my car with you on 11 July.", {parking.entry_date: "11 July"}]
      - ["Meadow Park is £60 and Skyway Multi is £95.", "The cheaper one.", {parking.car_park: "Meadow Park"}]
      - ["Arrival time?", "The flight's at 9:30 so say 6am.", {parking.entry_time: "6am"}]
      - ["And the registration?", "KD19 XRT. Can we get a lounge that day as well?", {parking.plate: "KD19 XRT", lounge.visit_date: "11 July"}]
      - ["Yes. What time?", "7:15", {lounge.entry_time: "7:15"}]
      - ["The Aviator has space. How many?", "That one's fine, 3 of us.", {lounge.lounge_name: "The Aviator", lounge.passes: "3"}]
      - ["Anything else?", "Skip the security queue too, same people, same date.", {fast_track.travellers: "3", fast_track.travel_date: "11 July"}]
      - ["Which terminal?", "South. And we'll get to the car park at 5:45am, not 6.", {fast_track.terminal: "South", parking.entry_time: "5:45am"}]
    - - ["Airport extras, hello.", "fast track for five tomorrow", {fast_track.travellers: "five", fast_track.travel_date: "tomorrow"}]
      - ["North or South?", "north", {fast_track.terminal: "North"}]
      - ["Done.", "what about somewhere quiet to sit", {}]
      - ["We have lounges. For all five?", "no just two, the kids want the shops", {lounge.passes: "two"}]
      - ["Also tomorrow?", "yeah", {lounge.visit_date: "tomorrow"}]
      - ["Any favourite lounge?", "dont mind, from 2pm", {lounge.lounge_name: "dontcare", lounge.entry_time: "2pm"}]
      - ["Reserved.", "gran's flying with us now so six for security", {fast_track.travellers: "six"}]
    - - ["", "Please reserve the Orchid Club for 1 person on March 3rd.", {lounge.lounge_name: "Orchid Club", lounge.passes: "1", lounge.visit_date: "March 3rd"}]
      - ["At what time?", "16:00. I also require parking.", {lounge.entry_time: "16:00"}]
      - ["From which date?", "March 2nd, as I am staying at a hotel the night before.", {parking.entry_date: "March 2nd"}]
      - ["Time?", "21:00", {parking.entry_time: "21:00"}]
      - ["May I suggest Long Stay B?", "Is it covered?", {}]
      - ["No. Only Premier Deck is.", "Then Premier Deck. The plate is B 447 LM.", {parking.car_park: "Premier Deck", parking.plate: "B 447 LM"}]
      - ["Thank you.", "A colleague will join me in the club, so 2.", {lounge.passes: "2"}]
    - - ["Hi.", "Parking and fast track, both for Monday", {parking.entry_date: "Monday", fast_track.travel_date: "Monday"}]
      - ["How many through security?", "4", {fast_track.travellers: "4"}]
      - ["And which car park?", "Whichever has room", {parking.car_park: "dontcare"}]
      - ["Plate?", "7HGT221", {parking.plate: "7HGT221"}]
      - ["Could I tempt you with the Summit Lounge?", "Not at those prices", {}]
      - ["Understood. Which terminal are you using?", "North. We'll pull in around noon", {fast_track.terminal: "North", parking.entry_time: "noon"}]
      - ["Got it.", "Take the plate off, we might bring the other car", {parking.plate: "CLEAR"}]
- name: home_trades
  services:
    - name: plumber
      description: leaks, drains and boilers
      slots:
        - {name: problem, description: "what is wrong"}
        - {name: address, description: "property"}
        - {name: visitDay, description: "day of the call", type: date}
        - {name: visitTime, description: "arrival", type: time}
    - name: electrician
      slots:
        - {name: problem, description: "electrical fault or job"}
        - {name: address, description: "property"}
        - {name: visitDay, description: "day of the call", type: date}
        - {name: visitTime, description: "arrival", type: time}
    - name: cleaner
      description: one-off house clean
      slots:
        - {name: address, description: "home to clean"}
        - {name: visitDay, description: "when", type: date}
        - {name: hours, description: "length of the clean", type: integer}
        - {name: bringSupplies, description: "cleaner brings products", type: boolean}
  dialogues:
    - - ["", "I've got a leaking toilet at 7 Birch Avenue", {plumber.problem: "leaking toilet", plumber.address: "7 Birch Avenue"}]
      - ["We can come Tuesday at 8am.", "Good", {plumber.visitDay: "Tuesday", plumber.visitTime: "8am"}]
      - ["Anything else?", "There's also a dead socket in the same house", {electrician.problem: "dead socket", electrician.address: "7 Birch Avenue"}]
      - ["Which day for that?", "Same day if you can", {electrician.visitDay: "Tuesday"}]
      - ["Time?", "1pm", {electrician.visitTime: "1pm"}]
      - ["Booked.", "Then someone to tidy up the mess on Wednesday, 3 hours", {cleaner.visitDay: "Wednesday", cleaner.hours: "3"}]
      - ["At Birch Avenue too?", "Yes. And could the toilet man come at 9am instead", {cleaner.address: "7 Birch Avenue", plumber.visitTime: "9am"}]
      - ["Changed. Should the cleaner bring products?", "I've a cupboard full", {cleaner.bringSupplies: "no"}]
    - - ["What needs doing?", "deep clean at 40 Mill St, friday", {cleaner.address: "40 Mill St", cleaner.visitDay: "friday"}]
      - ["How many hours?", "five, and they need to bring everything, its empty", {cleaner.hours: "five", cleaner.bringSupplies: "yes"}]
      - ["Okay.", "my other rental has a blocked drain", {plumber.problem: "blocked drain"}]
      - ["Address?", "2B Canal Row", {plumber.address: "2B Canal Row"}]
      - ["Also Friday?", "no sooner, today", {plumber.visitDay: "today"}]
      - ["Any time preference?", "none, tenant's in all day", {plumber.visitTime: "dontcare"}]
      - ["On our way.", "the clean is at 42 Mill St btw, typo", {cleaner.address: "42 Mill St"}]
    - - ["", "I need an electrician on Monday and a plumber on Thursday.", {electrician.visitDay: "Monday", plumber.visitDay: "Thursday"}]
      - ["What are the jobs?", "A dripping shower and some flickering lights.", {plumber.problem: "dripping shower", electrician.problem: "flickering lights"}]
      - ["Where?", "Both at 115 Juniper Drive.", {plumber.address: "115 Juniper Drive", electrician.address: "115 Juniper Drive"}]
      - ["The electrician can do 10 or 3.", "The later one.", {electrician.visitTime: "3"}]
      - ["And the plumber?", "Same time.", {plumber.visitTime: "3"}]
      - ["The call-out is $85 each.", "It was $60 when you came in February, but all right.", {}]
      - ["Thanks for understanding.", "Leave the day open for the lights, I may be away Monday.", {electrician.visitDay: "CLEAR"}]
    - - ["Hello, how may I help?", "Sir there is a tripping fuse in my flat", {electrician.problem: "tripping fuse"}]
      - ["Your address?", "Flat 6, Lotus Towers", {electrician.address: "Flat 6, Lotus Towers"}]
      - ["Would Saturday at 11 suit?", "Saturday okay, but kindly come at 4", {electrician.visitDay: "Saturday", electrician.visitTime: "4"}]
      - ["Certainly.", "Also my mother needs house cleaning on the same day", {cleaner.visitDay: "Saturday"}]
      - ["Same address?", "No, she is at 9 Temple Road", {cleaner.address: "9 Temple Road"}]
      - ["For how long?", "2", {cleaner.hours: "2"}]
      - ["Two hours, noted.", "Please shift the fuse work to Sunday", {electrician.visitDay: "Sunday"}]
      - ["Done.", "Thank you very much", {}]
- name: cruise_ship_guest_services
  services:
    - name: excursion
      slots:
        - {name: tour, description: "shore trip"}
        - {name: day, description: "day ashore", type: date}
        - {name: pax, description: "people going", type: integer}
    - name: specialty_dining
      description: restaurants with a cover charge
      slots:
        - {name: restaurant, description: "where"}
        - {name: day, description: "evening of the meal", type: date}
        - {name: sitting, description: "time", type: time}
        - {name: pax, description: "diners", type: integer}
    - name: massage
      slots:
        - {name: day, description: "treatment day", type: date}
        - {name: start, description: "treatment time", type: time}
        - {name: guest, description: "who is having it"}
        - {name: pressure, description: "strength", choices: ["light", "medium", "firm"]}
    - name: theatre
      description: seats for the evening show
      slots:
        - {name: show, description: "production"}
        - {name: day, description: "which night", type: date}
        - {name: pax, description: "seats", type: integer}
  dialogues:
    - - ["Guest services.", "We'd like the Volcano Hike on Wednesday, four of us.", {excursion.tour: "Volcano Hike", excursion.day: "Wednesday", excursion.pax: "four"}]
      - ["You're on the list.", "I'll need my legs rubbed afterwards. Same day.", {massage.day: "Wednesday"}]
      - ["What time?", "5pm", {massage.start: "5pm"}]
      - ["Name and pressure?", "Greta Lindahl, and really dig in.", {massage.guest: "Greta Lindahl", massage.pressure: "firm"}]
      - ["Very good.", "Dinner on Thursday for the hiking group, please.", {specialty_dining.day: "Thursday", specialty_dining.pax: "four"}]
      - ["Sakura has 7:30 open.", "Lovely.", {specialty_dining.restaurant: "Sakura", specialty_dining.sitting: "7:30"}]
      - ["Anything else?", "My husband's backing out of the volcano, so three for that.", {excursion.pax: "three"}]
    - - ["", "2 seats for Rhythm Nation tonight", {theatre.pax: "2", theatre.show: "Rhythm Nation", theatre.day: "tonight"}]
      - ["Reserved.", "and a table before it, same night", {specialty_dining.day: "tonight"}]
      - ["How many?", "6", {specialty_dining.pax: "6"}]
      - ["Chops for steak, Marea for seafood or Spice Route for curry?", "the fish place", {specialty_dining.restaurant: "Marea"}]
      - ["Time?", "whenever you can fit us", {specialty_dining.sitting: "dontcare"}]
      - ["I'll let you know.", "oh everyone from dinner wants to see the show now", {theatre.pax: "6"}]
      - ["No problem.", "we're in cabin 8114 if you need us", {}]
    - - ["Good afternoon.", "A gentle massage for my wife, Adaeze Obi", {massage.pressure: "light", massage.guest: "Adaeze Obi"}]
      - ["Friday at 10am?", "Yes. What can I do ashore at the same time?", {massage.day: "Friday", massage.start: "10am"}]
      - ["On Friday there's the Old Town Walk.", "Sign me up for that, 1 person", {excursion.tour: "Old Town Walk", excursion.day: "Friday", excursion.pax: "1"}]
      - ["Done.", "And we'd both like a show on Saturday, so two", {theatre.day: "Saturday", theatre.pax: "two"}]
      - ["Which one?", "Either is fine", {theatre.show: "dontcare"}]
      - ["All right.", "She says 10 is too early, can she have 11:30", {massage.start: "11:30"}]
      - ["She can.", "Splendid", {}]
    - - ["", "Put 5 of us down for both the Reef Snorkel and dinner at Bella Vista", {excursion.pax: "5", specialty_dining.pax: "5", excursion.tour: "Reef Snorkel", specialty_dining.restaurant: "Bella Vista"}]
      - ["Which day for snorkelling?", "the 9th", {excursion.day: "the 9th"}]
      - ["And dinner?", "the 10th", {specialty_dining.day: "the 10th"}]
      - ["I have 6pm or 8:45pm.", "First one", {specialty_dining.sitting: "6pm"}]
      - ["Magic at Sea is on that night, if you're interested.", "We saw it on Monday", {}]
      - ["Then there's Abba Forever on the 11th.", "Oh yes, 3 seats", {theatre.show: "Abba Forever", theatre.day: "the 11th", theatre.pax: "3"}]
      - ["Booked.", "Move the meal to the snorkel day please", {specialty_dining.day: "the 9th"}]
      - ["Same sitting?", "Better make it the later one", {specialty_dining.sitting: "8:45pm"}]
- name: retail_bank
  services:
    - name: transfer
      description: send money
      slots:
        - {name: payee, description: "who receives it"}
        - {name: amount, description: "sum sent", type: number}
        - {name: on_date, description: "day it leaves", type: date}
        - {name: account, description: "paid from", choices: ["current", "savings"]}
    - name: travel_cash
      slots:
        - {name: currency, description: "foreign money wanted"}
        - {name: amount, description: "how much", type: number}
        - {name: branch, description: "collection branch"}
        - {name: on_date, description: "collection day", type: date}
    - name: adviser
      slots:
        - {name: topic, description: "what the meeting is about"}
        - {name: branch, description: "where to meet"}
        - {name: on_date, description: "meeting day", type: date}
        - {name: at_time, description: "meeting time", type: time}
  dialogues:
    - - ["", "Send £250 to Liam Carey from my savings", {transfer.amount: "£250", transfer.payee: "Liam Carey", transfer.account: "savings"}]
      - ["When?", "Today. I also need some euros.", {transfer.on_date: "Today", travel_cash.currency: "euros"}]
      - ["How much?", "600", {travel_cash.amount: "600"}]
      - ["They can be at Castle Street on Friday.", "That's handy, yes", {travel_cash.branch: "Castle Street", travel_cash.on_date: "Friday"}]
      - ["Ordered.", "Could I talk to someone about a mortgage while I'm in, same branch and day?", {adviser.topic: "mortgage", adviser.branch: "Castle Street", adviser.on_date: "Friday"}]
      - ["What time?", "12:30", {adviser.at_time: "12:30"}]
      - ["See you then.", "Liam should get £275, I forgot the tip", {transfer.amount: "£275"}]
    - - ["How can I help?", "I'd like an appointment about pensions.", {adviser.topic: "pensions"}]
      - ["Which branch?", "It makes no difference to me.", {adviser.branch: "dontcare"}]
      - ["Day and time?", "14 May at 10. Then I have a bill to pay.", {adviser.on_date: "14 May", adviser.at_time: "10"}]
      - ["Who to?", "Northern Water", {transfer.payee: "Northern Water"}]
      - ["Amount?", "82.40", {transfer.amount: "82.40"}]
      - ["On which day?", "1 May, out of my everyday account.", {transfer.on_date: "1 May", transfer.account: "current"}]
      - ["Scheduled.", "I've just seen I'm at the dentist on the 14th. Can the meeting be 15 May?", {adviser.on_date: "15 May"}]
      - ["Yes, still at 10.", "Thank you.", {}]
    - - ["", "need 40000 yen", {travel_cash.amount: "40000", travel_cash.currency: "yen"}]
      - ["Collect from Harbourside or Kings Cross?", "the first", {travel_cash.branch: "Harbourside"}]
      - ["When?", "i fly on the 20th so the 18th", {travel_cash.on_date: "the 18th"}]
      - ["Okay.", "pay my landlord that same day too", {transfer.on_date: "the 18th"}]
      - ["Name and amount?", "Mrs Okafor, 900", {transfer.payee: "Mrs Okafor", transfer.amount: "900"}]
      - ["From which account?", "either", {transfer.account: "dontcare"}]
      - ["Set up.", "bump the spending money to 55000", {travel_cash.amount: "55000"}]
    - - ["Good morning.", "Two things: 300 to my sister Ana Ruiz, and 1500 in pesos to pick up.", {transfer.amount: "300", transfer.payee: "Ana Ruiz", travel_cash.amount: "1500", travel_cash.currency: "pesos"}]
      - ["When should the payment go?", "Monday", {transfer.on_date: "Monday"}]
      - ["And the pickup?", "Wednesday, at Fairview", {travel_cash.on_date: "Wednesday", travel_cash.branch: "Fairview"}]
      - ["Would you like to see an adviser as well?", "Maybe about a car loan, yes, but at Oakmont.", {adviser.topic: "car loan", adviser.branch: "Oakmont"}]
      - ["They have Thursday at 9.", "Let me check with work first.", {}]
      - ["Of course.", "Actually I'll get the cash at that branch too.", {travel_cash.branch: "Oakmont"}]
      - ["Changed.", "And Thursday at 9 is okay, my boss just answered.", {adviser.on_date: "Thursday", adviser.at_time: "9"}]
- name: campus_assistant
  services:
    - name: study_room
      description: group rooms in the libraries
      slots:
        - {name: building, description: "which library"}
        - {name: date, description: "day", type: date}
        - {name: start, description: "from when", type: time}
        - {name: group_size, description: "students in the room", type: integer}
    - name: tutoring
      slots:
        - {name: subject, description: "course you need help in"}
        - {name: tutor, description: "who teaches"}
        - {name: date, description: "session day", type: date}
        - {name: start, description: "session time", type: time}
    - name: night_shuttle
      description: safe ride across campus
      slots:
        - {name: pickup, description: "where you are"}
        - {name: dropoff, description: "where you're going"}
        - {name: start, description: "pick-up time", type: time}
        - {name: group_size, description: "riders", type: integer}
  dialogues:
    - - ["", "need a room for 5 on thursday at 7pm", {study_room.group_size: "5", study_room.date: "thursday", study_room.start: "7pm"}]
      - ["Baker Library has one.", "works", {study_room.building: "Baker Library"}]
      - ["Reserved.", "can all of us get a ride from there after", {night_shuttle.pickup: "Baker Library", night_shuttle.group_size: "5"}]
      - ["Sure, when?", "11pm", {night_shuttle.start: "11pm"}]
      - ["Going where?", "Weston Hall", {night_shuttle.dropoff: "Weston Hall"}]
      - ["Okay.", "also im failing calculus, anyone free the same day", {tutoring.subject: "calculus", tutoring.date: "thursday"}]
      - ["Priya is free at 3pm.", "yes pls. and start the room at 6pm", {tutoring.tutor: "Priya", tutoring.start: "3pm", study_room.start: "6pm"}]
    - - ["Hi! What do you need?", "A session with Daniel for organic chemistry", {tutoring.tutor: "Daniel", tutoring.subject: "organic chemistry"}]
      - ["Which day?", "Monday. My exam is Wednesday at 9.", {tutoring.date: "Monday"}]
      - ["What time?", "4", {tutoring.start: "4"}]
      - ["Booked.", "My lab group needs somewhere to revise too", {}]
      - ["Which day?", "Tuesday", {study_room.date: "Tuesday"}]
      - ["Time and numbers?", "Same time as my tutoring, three people", {study_room.start: "4", study_room.group_size: "three"}]
      - ["Which library?", "Doesn't matter", {study_room.building: "dontcare"}]
      - ["Done.", "It doesn't have to be Daniel by the way, anyone is fine", {tutoring.tutor: "dontcare"}]
    - - ["", "Shuttle to Maple Court from the Science Center please", {night_shuttle.dropoff: "Maple Court", night_shuttle.pickup: "Science Center"}]
      - ["How many, and when?", "Two at 9:30", {night_shuttle.group_size: "Two", night_shuttle.start: "9:30"}]
      - ["It'll be there.", "Also book the Law Library for Sunday", {study_room.building: "Law Library", study_room.date: "Sunday"}]
      - ["How many, and when?", "Eight at 10am", {study_room.group_size: "Eight", study_room.start: "10am"}]
      - ["That one only holds six. Hartley Commons holds ten.", "Switch to that then", {study_room.building: "Hartley Commons"}]
      - ["Switched.", "We're running late here, make the ride 9:50", {night_shuttle.start: "9:50"}]
      - ["Updated.", "thx", {}]
    - - ["Campus help.", "I want help in statistics and also a group room, both on 12 November", {tutoring.subject: "statistics", tutoring.date: "12 November", study_room.date: "12 November"}]
      - ["For statistics we have Mei, Jonas or Farid.", "The last one, my friend says Jonas talks too fast", {tutoring.tutor: "Farid"}]
      - ["What times?", "Room at 15:00, lesson at 13:00", {study_room.start: "15:00", tutoring.start: "13:00"}]
      - ["How many will use the room?", "We are 4", {study_room.group_size: "4"}]
      - ["Is East Library all right?", "No, it is always noisy. Main Library please", {study_room.building: "Main Library"}]
      - ["Okay.", "Please delete the hour for Farid, I must check my timetable", {tutoring.start: "CLEAR"}]
      - ["Removed.", "I checked. 11:00", {tutoring.start: "11:00"}]
- name: beauty_house
  services:
    - name: hair
      slots:
        - {name: style, description: "cut or colour wanted"}
        - {name: stylist, description: "who does it"}
        - {name: apptDate, description: "day", type: date}
        - {name: apptTime, description: "time in the chair", type: time}
        - {name: client, description: "whose hair"}
    - name: nails
      description: manicures
      slots:
        - {name: finish, description: "type of polish", choices: ["gel", "acrylic", "regular"]}
        - {name: apptDate, description: "day", type: date}
        - {name: apptTime, description: "time", type: time}
        - {name: client, description: "whose nails"}
  dialogues:
    - - ["", "Can I get highlights on Saturday?", {hair.style: "highlights", hair.apptDate: "Saturday"}]
      - ["Jade has 10am.", "Fab. It's Keisha Brown", {hair.stylist: "Jade", hair.apptTime: "10am", hair.client: "Keisha Brown"}]
      - ["You're in.", "And gels for me the same day", {nails.finish: "gel", nails.client: "Keisha Brown", nails.apptDate: "Saturday"}]
      - ["What time?", "1pm", {nails.apptTime: "1pm"}]
      - ["Lovely.", "How long do highlights take?", {}]
      - ["About three hours.", "Then start them at 9:30 so I can eat", {hair.apptTime: "9:30"}]
      - ["Done.", "See you then x", {}]
    - - ["Beauty House, hello.", "A manicure for my mum, Sylvia Marsh", {nails.client: "Sylvia Marsh"}]
      - ["Which finish?", "Just ordinary polish", {nails.finish: "regular"}]
      - ["When?", "3 June at 2. I'll have a trim at the same time", {nails.apptDate: "3 June", nails.apptTime: "2", hair.style: "trim", hair.apptDate: "3 June", hair.apptTime: "2"}]
      - ["And your name?", "Helen Marsh", {hair.client: "Helen Marsh"}]
      - ["Any stylist?", "Whoever's in", {hair.stylist: "dontcare"}]
      - ["Great.", "Mum's now saying she wants acrylics", {nails.finish: "acrylic"}]
      - ["Changed.", "And could we both come on 4 June instead", {nails.apptDate: "4 June", hair.apptDate: "4 June"}]
    - - ["", "blow dry friday 5pm", {hair.style: "blow dry", hair.apptDate: "friday", hair.apptTime: "5pm"}]
      - ["With Marco or Tash?", "tash", {hair.stylist: "Tash"}]
      - ["Name?", "Zoë. nails too", {hair.client: "Zoë"}]
      - ["Friday as well?", "no thursday", {nails.apptDate: "thursday"}]
      - ["Time?", "any", {nails.apptTime: "dontcare"}]
      - ["Are they for you?", "yep", {nails.client: "Zoë"}]
      - ["Booked.", "can i have the other guy for my hair actually", {hair.stylist: "Marco"}]
    - - ["How can we help?", "Nails for Lucy Tran and hair for Amy Tran, please.", {nails.client: "Lucy Tran", hair.client: "Amy Tran"}]
      - ["What is Amy having?", "An updo. It's for prom at 7.", {hair.style: "updo"}]
      - ["Which date?", "May 18 for Amy, May 17 for Lucy.", {hair.apptDate: "May 18", nails.apptDate: "May 17"}]
      - ["For Lucy I have 11:00 or 4:15.", "After school, so the later.", {nails.apptTime: "4:15"}]
      - ["What finish would she like?", "She's not fussy.", {nails.finish: "dontcare"}]
      - ["And Amy at 3:00 with Rosa?", "Rosa yes, but 2:00.", {hair.stylist: "Rosa", hair.apptTime: "2:00"}]
      - ["All booked.", "It's spelled Lucie Tran, sorry.", {nails.client: "Lucie Tran"}]
