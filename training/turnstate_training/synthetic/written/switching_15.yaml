# Model-written and model-labelled.
- name: local_newspaper
  services:
    - name: subscription
      slots:
        - {name: name, description: "subscriber"}
        - {name: address, description: "where the paper is delivered"}
        - {name: date, description: "first issue", type: date}
        - {name: weeks, description: "length", type: integer}
    - name: classified
      description: place a small ad
      slots:
        - {name: item, description: "what is for sale"}
        - {name: name, description: "seller"}
        - {name: phone, description: "number printed in the ad", type: phone}
        - {name: date, description: "first run", type: date}
        - {name: weeks, description: "how long it runs", type: integer}
    - name: announcement
      description: family notices
      slots:
        - {name: occasion, description: "what is announced"}
        - {name: name, description: "who it is about"}
        - {name: date, description: "publication day", type: date}
        - {name: photo, description: "with a picture", type: boolean}
  dialogues:
    - - ["", "I want to advertise a lawnmower for 2 weeks.", {classified.item: "lawnmower", classified.weeks: "2"}]
      - ["Name and number?", "Ted Barlow, 01632 960441.", {classified.name: "Ted Barlow", classified.phone: "01632 960441"}]
      - ["The next issue is 7 March.", "Start then. I'd better take the paper too, from the same date.", {classified.date: "7 March", subscription.date: "7 March"}]
      - ["In your name?", "Yes, to 5 Glebe Road.", {subscription.name: "Ted Barlow", subscription.address: "5 Glebe Road"}]
      - ["For how many weeks?", "26", {subscription.weeks: "26"}]
      - ["Done.", "Run the mower for 3, it's not the season.", {classified.weeks: "3"}]
      - ["Changed.", "Ta.", {}]
    - - ["Gazette.", "want to put in a notice for a graduation, Keira Dunn", {announcement.occasion: "graduation", announcement.name: "Keira Dunn"}]
      - ["With a picture?", "words only, she'd kill me", {announcement.photo: "no"}]
      - ["Which day?", "friday. and sign her gran up for the paper", {announcement.date: "friday"}]
      - ["Name?", "Maud Dunn", {subscription.name: "Maud Dunn"}]
      - ["Address and start?", "11 Elm Row, same day as the notice", {subscription.address: "11 Elm Row", subscription.date: "friday"}]
      - ["Length?", "52", {subscription.weeks: "52"}]
      - ["All in.", "it's spelt Kiera Dunn, my own daughter, honestly", {announcement.name: "Kiera Dunn"}]
    - - ["", "A retirement notice on June 1, and an ad for a camper on June 8.", {announcement.occasion: "retirement", announcement.date: "June 1", classified.item: "camper", classified.date: "June 8"}]
      - ["Whose names?", "Both are Walt Jensen.", {announcement.name: "Walt Jensen", classified.name: "Walt Jensen"}]
      - ["Phone for the ad?", "555-0142", {classified.phone: "555-0142"}]
      - ["How many weeks?", "Doesn't matter to me.", {classified.weeks: "dontcare"}]
      - ["A photo with the notice is $12.", "He gave them 41 years, he deserves a picture.", {announcement.photo: "yes"}]
      - ["Lovely.", "Put me as the seller instead, Ruth Jensen. He never picks up.", {classified.name: "Ruth Jensen"}]
      - ["Same number?", "No, 555-0177.", {classified.phone: "555-0177"}]
    - - ["How can I help?", "Home delivery to 90 Canal Street please", {subscription.address: "90 Canal Street"}]
      - ["Starting?", "Any day. Can I also sell a sofa?", {subscription.date: "dontcare", classified.item: "sofa"}]
      - ["Yes. Starting?", "Saturday", {classified.date: "Saturday"}]
      - ["Four weeks is our best price.", "No, one is enough", {classified.weeks: "one"}]
      - ["And the name?", "Ali Demir, for the ad and the delivery", {classified.name: "Ali Demir", subscription.name: "Ali Demir"}]
      - ["How long for the delivery?", "13 weeks", {subscription.weeks: "13"}]
      - ["Done.", "Remove the date from the ad, a friend may take it", {classified.date: "CLEAR"}]
- name: car_care_centre
  services:
    - name: inspection
      description: annual roadworthiness test
      slots:
        - {name: reg, description: "number plate"}
        - {name: centre, description: "test station"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: detailing
      slots:
        - {name: reg, description: "plate of the car cleaned"}
        - {name: centre, description: "site"}
        - {name: date, description: "day", type: date}
        - {name: package, description: "price level", choices: ["express", "full", "showroom"]}
    - name: courtesy_car
      slots:
        - {name: centre, description: "collect from"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "collect at", type: time}
        - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
  dialogues:
    - - ["", "MOT for YH17 KLP on Thursday please", {inspection.reg: "YH17 KLP", inspection.date: "Thursday"}]
      - ["Kirkstall has 8:30.", "Perfect", {inspection.centre: "Kirkstall", inspection.time: "8:30"}]
      - ["Booked.", "I'll need something to drive, from there at the same time that day", {courtesy_car.centre: "Kirkstall", courtesy_car.time: "8:30", courtesy_car.date: "Thursday"}]
      - ["Gearbox?", "I can't use a clutch", {courtesy_car.gearbox: "automatic"}]
      - ["Reserved.", "And get my husband's car cleaned", {}]
      - ["Plate and day?", "FN68 TRU, Saturday", {detailing.reg: "FN68 TRU", detailing.date: "Saturday"}]
      - ["Package?", "The quick one, same site. Mine's YH17 KLR by the way, I misread it", {detailing.package: "express", detailing.centre: "Kirkstall", inspection.reg: "YH17 KLR"}]
    - - ["Car Care.", "top detail package for 8ABC123, i'm selling it", {detailing.package: "showroom", detailing.reg: "8ABC123"}]
      - ["When and where?", "monday, any location", {detailing.date: "monday", detailing.centre: "dontcare"}]
      - ["Okay.", "same car needs its inspection", {inspection.reg: "8ABC123"}]
      - ["When?", "wednesday at 2", {inspection.date: "wednesday", inspection.time: "2"}]
      - ["Route 9 or Downtown?", "first one", {inspection.centre: "Route 9"}]
      - ["Need a loaner?", "i'll wait there", {}]
      - ["Okay.", "makes more sense to clean it after. thursday", {detailing.date: "thursday"}]
    - - ["", "Test and a full valet on 12 May, both for 191-D-4432.", {inspection.date: "12 May", detailing.date: "12 May", detailing.package: "full", inspection.reg: "191-D-4432", detailing.reg: "191-D-4432"}]
      - ["Deansgrange can do both.", "Grand.", {inspection.centre: "Deansgrange", detailing.centre: "Deansgrange"}]
      - ["Test at 9 or 11:15?", "The earlier.", {inspection.time: "9"}]
      - ["A courtesy car?", "Yes, same place and day, either gearbox.", {courtesy_car.centre: "Deansgrange", courtesy_car.date: "12 May", courtesy_car.gearbox: "dontcare"}]
      - ["From what time?", "9:15", {courtesy_car.time: "9:15"}]
      - ["That's €190 in all.", "Drop the clean to the cheapest, so.", {detailing.package: "express"}]
      - ["Done.", "Thanks a million.", {}]
    - - ["Hello.", "Can I borrow a stick shift on Friday?", {courtesy_car.gearbox: "manual", courtesy_car.date: "Friday"}]
      - ["Only while we have your car.", "Yes, I want it tested that day", {inspection.date: "Friday"}]
      - ["Plate?", "KJH 552", {inspection.reg: "KJH 552"}]
      - ["Is Northside at 7 okay?", "Northside is, 7 isn't. 10", {inspection.centre: "Northside", inspection.time: "10"}]
      - ["And you'll collect the loaner there and then?", "Right", {courtesy_car.centre: "Northside", courtesy_car.time: "10"}]
      - ["All booked.", "It failed on 2 things last August, fingers crossed", {}]
      - ["Good luck!", "Actually clear the plate, I may bring the truck instead", {inspection.reg: "CLEAR"}]
- name: castle_estate
  services:
    - name: house_tour
      slots:
        - {name: visit_on, description: "day", type: date}
        - {name: visit_at, description: "time", type: time}
        - {name: num, description: "visitors", type: integer}
        - {name: lang, description: "language of the tour"}
    - name: falconry
      description: fly birds of prey
      slots:
        - {name: visit_on, description: "day", type: date}
        - {name: visit_at, description: "time", type: time}
        - {name: num, description: "handlers", type: integer}
    - name: afternoon_tea
      slots:
        - {name: venue, description: "room"}
        - {name: visit_on, description: "day", type: date}
        - {name: visit_at, description: "time", type: time}
        - {name: num, description: "people", type: integer}
        - {name: fizz, description: "with champagne", type: boolean}
    - name: carriage
      description: horse-drawn rides
      slots:
        - {name: from, description: "start"}
        - {name: to, description: "finish"}
        - {name: visit_at, description: "time", type: time}
        - {name: num, description: "passengers", type: integer}
  dialogues:
    - - ["", "A tour in German for 9 on 4 July, please.", {house_tour.lang: "German", house_tour.num: "9", house_tour.visit_on: "4 July"}]
      - ["At 11:00?", "Yes.", {house_tour.visit_at: "11:00"}]
      - ["Booked.", "The same group would like tea that day.", {afternoon_tea.num: "9", afternoon_tea.visit_on: "4 July"}]
      - ["The Orangery has 15:00. With champagne?", "That room and time are good. No alcohol.", {afternoon_tea.venue: "Orangery", afternoon_tea.visit_at: "15:00", afternoon_tea.fizz: "no"}]
      - ["Very well.", "The older ones need a carriage from the Keep to the tea.", {carriage.from: "Keep", carriage.to: "Orangery"}]
      - ["How many?", "4", {carriage.num: "4"}]
      - ["When?", "14:40. And the tour in English, they want to practise.", {carriage.visit_at: "14:40", house_tour.lang: "English"}]
    - - ["Castle bookings.", "hawk experience for 2 on sunday", {falconry.num: "2", falconry.visit_on: "sunday"}]
      - ["10 or 2?", "10", {falconry.visit_at: "10"}]
      - ["Done.", "and see inside the house", {}]
      - ["Which day?", "same day", {house_tour.visit_on: "sunday"}]
      - ["How many, and what time?", "5, whenever", {house_tour.num: "5", house_tour.visit_at: "dontcare"}]
      - ["Okay.", "my niece has got brave, 3 for the birds", {falconry.num: "3"}]
      - ["Added.", "she's 11 is that ok", {}]
    - - ["", "Tea at 4 and falconry at 2, for my wife's 60th.", {afternoon_tea.visit_at: "4", falconry.visit_at: "2"}]
      - ["On which date?", "18 August for both.", {afternoon_tea.visit_on: "18 August", falconry.visit_on: "18 August"}]
      - ["Numbers?", "One flying the birds, six at tea.", {falconry.num: "One", afternoon_tea.num: "six"}]
      - ["Champagne?", "It wouldn't be a birthday without.", {afternoon_tea.fizz: "yes"}]
      - ["The Library or the Long Gallery?", "Either.", {afternoon_tea.venue: "dontcare"}]
      - ["Very good.", "Could we sit down at 3:30 instead?", {afternoon_tea.visit_at: "3:30"}]
      - ["Yes.", "Excellent.", {}]
    - - ["Good morning.", "Carriage to the Boathouse from South Lodge for three", {carriage.to: "Boathouse", carriage.from: "South Lodge", carriage.num: "three"}]
      - ["What time?", "1:15. Do they serve tea where it drops us?", {carriage.visit_at: "1:15"}]
      - ["They do.", "Book it there for the same people, tomorrow", {afternoon_tea.venue: "Boathouse", afternoon_tea.num: "three", afternoon_tea.visit_on: "tomorrow"}]
      - ["What time?", "2", {afternoon_tea.visit_at: "2"}]
      - ["There's a house tour at 4 as well.", "We did it at Easter", {}]
      - ["Of course.", "We're parking at North Lodge so start the ride there", {carriage.from: "North Lodge"}]
      - ["Changed.", "And take the time off the ride until I know our train", {carriage.visit_at: "CLEAR"}]
- name: travel_clinic_pharmacy
  services:
    - name: vaccination
      description: book a jab
      slots:
        - {name: vaccine, description: "which one"}
        - {name: person, description: "who has it"}
        - {name: store, description: "pharmacy"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: hearing_test
      slots:
        - {name: person, description: "who is tested"}
        - {name: store, description: "pharmacy"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: refill
      slots:
        - {name: drug, description: "medication"}
        - {name: person, description: "patient"}
        - {name: store, description: "pickup pharmacy"}
        - {name: date, description: "pickup day", type: date}
        - {name: generic, description: "unbranded is acceptable", type: boolean}
  dialogues:
    - - ["", "I need a typhoid shot before I go to Delhi on May 30.", {vaccination.vaccine: "typhoid"}]
      - ["Our Lakeshore store has May 10 at 4:15.", "That works. I'm Neha Kapoor.", {vaccination.store: "Lakeshore", vaccination.date: "May 10", vaccination.time: "4:15", vaccination.person: "Neha Kapoor"}]
      - ["Booked.", "Have my metformin ready there that day too.", {refill.drug: "metformin", refill.store: "Lakeshore", refill.date: "May 10", refill.person: "Neha Kapoor"}]
      - ["Is generic okay?", "Sure, it's cheaper.", {refill.generic: "yes"}]
      - ["Done.", "And a hearing check for my dad.", {}]
      - ["Name and day?", "Vikram Kapoor, May 12.", {hearing_test.person: "Vikram Kapoor", hearing_test.date: "May 12"}]
      - ["Time?", "10. Could my shot be at 5 instead?", {hearing_test.time: "10", vaccination.time: "5"}]
    - - ["Pharmacy.", "repeat of Ventolin for Archie Bell", {refill.drug: "Ventolin", refill.person: "Archie Bell"}]
      - ["Will unbranded do?", "he'll only use the real one", {refill.generic: "no"}]
      - ["Where and when?", "High Street, tuesday", {refill.store: "High Street", refill.date: "tuesday"}]
      - ["Okay.", "flu jab for him as well", {vaccination.vaccine: "flu", vaccination.person: "Archie Bell"}]
      - ["High Street has none. Retail Park does.", "there then, saturday any time", {vaccination.store: "Retail Park", vaccination.date: "saturday", vaccination.time: "dontcare"}]
      - ["Booked.", "we'll get the inhaler at the same place and day", {refill.store: "Retail Park", refill.date: "saturday"}]
      - ["Moved.", "ta", {}]
    - - ["", "Hearing test for Don Weiss and shingles vaccine for Bea Weiss.", {hearing_test.person: "Don Weiss", vaccination.vaccine: "shingles", vaccination.person: "Bea Weiss"}]
      - ["Where and when?", "Both at Palm Plaza on Monday.", {hearing_test.store: "Palm Plaza", vaccination.store: "Palm Plaza", hearing_test.date: "Monday", vaccination.date: "Monday"}]
      - ["Don could have 9:30 or 1:00.", "The afternoon.", {hearing_test.time: "1:00"}]
      - ["And Bea?", "Same time.", {vaccination.time: "1:00"}]
      - ["Any refills?", "We got 90 days of everything last Friday.", {}]
      - ["Good.", "He golfs Mondays, I forgot. Wednesday for him.", {hearing_test.date: "Wednesday"}]
      - ["And Bea stays on Monday?", "Yes.", {}]
    - - ["How can I help?", "I'd like my ears checked on the 9th", {hearing_test.date: "the 9th"}]
      - ["Which store?", "Any. I also need a tetanus booster", {hearing_test.store: "dontcare", vaccination.vaccine: "tetanus"}]
      - ["Which day?", "Today, I stood on a nail", {vaccination.date: "Today"}]
      - ["Come to Station Road at 3.", "I'll be there", {vaccination.store: "Station Road", vaccination.time: "3"}]
      - ["Name?", "Marek Novák, for both", {vaccination.person: "Marek Novák", hearing_test.person: "Marek Novák"}]
      - ["And what time on the 9th?", "11:40", {hearing_test.time: "11:40"}]
      - ["Done.", "Hmm, take the date off the ear one, I may be travelling", {hearing_test.date: "CLEAR"}]
- name: city_trip_planner
  services:
    - name: attraction
      description: find something to visit
      slots:
        - {name: name, description: "the sight"}
        - {name: area, description: "part of town", choices: ["centre", "north", "south", "east", "west"]}
        - {name: day, description: "day of the visit", type: date}
    - name: hostel
      slots:
        - {name: name, description: "where to sleep"}
        - {name: area, description: "part of town", choices: ["centre", "north", "south", "east", "west"]}
        - {name: day, description: "first night", type: date}
        - {name: people, description: "beds", type: integer}
        - {name: nights, description: "stay", type: integer}
    - name: comedy_club
      slots:
        - {name: name, description: "venue"}
        - {name: day, description: "night", type: date}
        - {name: time, description: "show", type: time}
        - {name: people, description: "tickets", type: integer}
    - name: minicab
      description: private hire car
      slots:
        - {name: departure, description: "from"}
        - {name: destination, description: "to"}
        - {name: leave, description: "pick-up time", type: time}
        - {name: arrive, description: "latest arrival", type: time}
    - name: intercity
      slots:
        - {name: departure, description: "train from"}
        - {name: destination, description: "train to"}
        - {name: day, description: "travel day", type: date}
        - {name: people, description: "tickets", type: integer}
  dialogues:
    - - ["", "Train to Glasgow from Preston on Friday for 3.", {intercity.destination: "Glasgow", intercity.departure: "Preston", intercity.day: "Friday", intercity.people: "3"}]
      - ["Booked.", "Beds for the same people from that day, in the west.", {hostel.people: "3", hostel.day: "Friday", hostel.area: "west"}]
      - ["Kelvin Bunks has room. How many nights?", "That'll do, 2.", {hostel.name: "Kelvin Bunks", hostel.nights: "2"}]
      - ["Done.", "Something to see in the same area on Saturday.", {attraction.area: "west", attraction.day: "Saturday"}]
      - ["The Botanic Gardens?", "Yes. And stand-up that night.", {attraction.name: "Botanic Gardens", comedy_club.day: "Saturday"}]
      - ["Laugh Cellar has a show at 20:30. How many?", "Book it for 5.", {comedy_club.name: "Laugh Cellar", comedy_club.time: "20:30", comedy_club.people: "5"}]
      - ["Booked.", "A cab from the hostel to the club, getting there by the time it starts.", {minicab.departure: "Kelvin Bunks", minicab.destination: "Laugh Cellar", minicab.arrive: "20:30"}]
      - ["Arranged.", "We'll get on the train at Lancaster instead.", {intercity.departure: "Lancaster"}]
      - ["Changed.", "That's everything.", {}]
    - - ["Hi.", "i want to visit the Maritime Museum", {attraction.name: "Maritime Museum"}]
      - ["Which day?", "sunday. need a hostel too", {attraction.day: "sunday"}]
      - ["Which area?", "doesnt matter", {hostel.area: "dontcare"}]
      - ["From when?", "saturday, one bed one night", {hostel.day: "saturday", hostel.people: "one", hostel.nights: "one"}]
      - ["Dock Pods or The Hatch?", "the latter", {hostel.name: "The Hatch"}]
      - ["Reserved.", "taxi from the museum back to the hostel", {minicab.departure: "Maritime Museum", minicab.destination: "The Hatch"}]
      - ["Leaving when?", "4pm. so i'll need two nights", {minicab.leave: "4pm", hostel.nights: "two"}]
    - - ["", "Four tickets at The Stand-Up Shed on Thursday.", {comedy_club.people: "Four", comedy_club.name: "The Stand-Up Shed", comedy_club.day: "Thursday"}]
      - ["7pm or 9:30pm?", "The early one. We need a train home to Leeds that night.", {comedy_club.time: "7pm", intercity.destination: "Leeds", intercity.day: "Thursday"}]
      - ["From?", "Manchester", {intercity.departure: "Manchester"}]
      - ["Four tickets?", "Two, the others live there.", {intercity.people: "Two"}]
      - ["Booked.", "And a cab from the show to Victoria Station at 9pm.", {minicab.departure: "The Stand-Up Shed", minicab.destination: "Victoria Station", minicab.leave: "9pm"}]
      - ["Done.", "Someone else wants to come for a laugh, so five.", {comedy_club.people: "five"}]
      - ["Added.", "Cheers.", {}]
    - - ["How can I help?", "A hostel right in the middle of town, and something to see in the north", {hostel.area: "centre", attraction.area: "north"}]
      - ["In the north there's the Observatory.", "Been there. What else?", {}]
      - ["Crag Castle.", "That one, on 6 May", {attraction.name: "Crag Castle", attraction.day: "6 May"}]
      - ["For beds, Central Backpackers?", "Okay, from the same day, for 4", {hostel.name: "Central Backpackers", hostel.day: "6 May", hostel.people: "4"}]
      - ["Nights?", "3", {hostel.nights: "3"}]
      - ["Booked.", "Get us a car between the two, starting at the hostel, arriving by 11:00", {minicab.departure: "Central Backpackers", minicab.destination: "Crag Castle", minicab.arrive: "11:00"}]
      - ["Done.", "We'll do the castle on 7 May, actually", {attraction.day: "7 May"}]
- name: tailor_and_barber
  services:
    - name: suit_fitting
      slots:
        - {name: customer, description: "who is measured"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: cloth, description: "price level of fabric", choices: ["house", "fine", "luxury"]}
    - name: barber
      description: cuts and shaves
      slots:
        - {name: customer, description: "who is in the chair"}
        - {name: treatment, description: "what is done"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: barber_name, description: "who does it"}
  dialogues:
    - - ["", "I'd like to be measured for a suit on Friday. Marcus Oduya.", {suit_fitting.date: "Friday", suit_fitting.customer: "Marcus Oduya"}]
      - ["Is 2 convenient?", "It is.", {suit_fitting.time: "2"}]
      - ["Which cloth?", "The very best. And a hot shave for me the same day.", {suit_fitting.cloth: "luxury", barber.treatment: "hot shave", barber.customer: "Marcus Oduya", barber.date: "Friday"}]
      - ["What time?", "3:30", {barber.time: "3:30"}]
      - ["With Enzo?", "Yes.", {barber.barber_name: "Enzo"}]
      - ["Very good.", "The measuring had better be at 1.", {suit_fitting.time: "1"}]
      - ["Changed.", "Thank you.", {}]
    - - ["Shop.", "skin fade tomorrow 5pm", {barber.treatment: "skin fade", barber.date: "tomorrow", barber.time: "5pm"}]
      - ["Name? Any barber?", "Deon, and yeah any", {barber.customer: "Deon", barber.barber_name: "dontcare"}]
      - ["Booked.", "my lil bro needs a prom suit", {}]
      - ["Name?", "Tyrell", {suit_fitting.customer: "Tyrell"}]
      - ["When?", "saturday 11, cheapest fabric", {suit_fitting.date: "saturday", suit_fitting.time: "11", suit_fitting.cloth: "house"}]
      - ["Done.", "move my cut to his day so i can bring him", {barber.date: "saturday"}]
      - ["What time?", "same as him", {barber.time: "11"}]
    - - ["", "Fitting on 3 May and a haircut on 30 May, for a wedding on 1 June.", {suit_fitting.date: "3 May", barber.treatment: "haircut", barber.date: "30 May"}]
      - ["Name?", "Rhys Bevan for both.", {suit_fitting.customer: "Rhys Bevan", barber.customer: "Rhys Bevan"}]
      - ["For the cut, Sal has 10 and Yiannis has 4.", "The morning one.", {barber.barber_name: "Sal", barber.time: "10"}]
      - ["And the fitting?", "Any time.", {suit_fitting.time: "dontcare"}]
      - ["House cloth is £400, fine £700, luxury £1,200.", "The £700 one.", {suit_fitting.cloth: "fine"}]
      - ["Noted.", "Make it a beard trim rather than a haircut.", {barber.treatment: "beard trim"}]
      - ["Certainly.", "And wipe the fitting date, I'm waiting on my rota.", {suit_fitting.date: "CLEAR"}]
    - - ["Good afternoon.", "A buzz cut for Arun and a fitting for his dad, Suresh", {barber.treatment: "buzz cut", barber.customer: "Arun", suit_fitting.customer: "Suresh"}]
      - ["Which day for the fitting?", "Wednesday", {suit_fitting.date: "Wednesday"}]
      - ["Would 4 do?", "He's at work then. 6", {suit_fitting.time: "6"}]
      - ["And Arun?", "Same day, 5:30", {barber.date: "Wednesday", barber.time: "5:30"}]
      - ["Mick is free then.", "Is he good with children?", {}]
      - ["Very.", "Mick, then. And any cloth is fine for the suit", {barber.barber_name: "Mick", suit_fitting.cloth: "dontcare"}]
      - ["All booked.", "Sorry, the boy has cricket that evening. Thursday for him only", {barber.date: "Thursday"}]
      - ["Moved.", "Thank you", {}]
