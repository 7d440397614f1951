# Model-written and model-labelled.
- name: hospital_outpatients
  services:
    - name: scan
      description: imaging appointments
      slots:
        - {name: kind, description: "type of scan", choices: ["X-ray", "MRI", "ultrasound"]}
        - {name: hospital, description: "site"}
        - {name: date, description: "scan day", type: date}
        - {name: time, description: "scan time", type: time}
    - name: physio
      slots:
        - {name: complaint, description: "what hurts"}
        - {name: hospital, description: "site"}
        - {name: date, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
        - {name: therapist, description: "who treats you"}
    - name: interpreter
      slots:
        - {name: language, description: "language needed"}
        - {name: hospital, description: "where they attend"}
        - {name: date, description: "day needed", type: date}
        - {name: time, description: "time needed", type: time}
  dialogues:
    - - ["", "My mother needs an MRI.", {scan.kind: "MRI"}]
      - ["Royal Infirmary has 9 April at 10:15.", "We'll take that.", {scan.hospital: "Royal Infirmary", scan.date: "9 April", scan.time: "10:15"}]
      - ["Booked.", "She only speaks Cantonese, can someone be there for it, same time and place?", {interpreter.language: "Cantonese", interpreter.hospital: "Royal Infirmary", interpreter.date: "9 April", interpreter.time: "10:15"}]
      - ["Yes, arranged.", "She's also been referred for physio for her frozen shoulder.", {physio.complaint: "frozen shoulder"}]
      - ["Which day?", "16 April", {physio.date: "16 April"}]
      - ["What time?", "2pm, at the same hospital.", {physio.time: "2pm", physio.hospital: "Royal Infirmary"}]
      - ["Any therapist?", "Anyone. Could the translator come at 10:00, to help with the forms?", {physio.therapist: "dontcare", interpreter.time: "10:00"}]
    - - ["Outpatients.", "physio with Karen please, it's my knee", {physio.therapist: "Karen", physio.complaint: "knee"}]
      - ["She's at St Mark's on Monday.", "fine", {physio.hospital: "St Mark's", physio.date: "Monday"}]
      - ["Time?", "3. the gp wanted an xray as well", {physio.time: "3", scan.kind: "X-ray"}]
      - ["Where would you like that?", "wherever's quickest", {scan.hospital: "dontcare"}]
      - ["Which day?", "friday", {scan.date: "friday"}]
      - ["8:30 or 12:45?", "the second", {scan.time: "12:45"}]
      - ["Booked.", "can karen do 4 instead", {physio.time: "4"}]
    - - ["", "I need Polish interpreter on Thursday", {interpreter.language: "Polish", interpreter.date: "Thursday"}]
      - ["For which appointment?", "I must book it also. The scan to see the baby, I am 20 weeks. Same day", {scan.kind: "ultrasound", scan.date: "Thursday"}]
      - ["City General or Riverside Women's?", "Riverside Women's, for scan and interpreter", {scan.hospital: "Riverside Women's", interpreter.hospital: "Riverside Women's"}]
      - ["Is 9:00 all right for the scan?", "No, I take my son to school. 11:00?", {scan.time: "11:00"}]
      - ["Yes. And the interpreter?", "Same hour", {interpreter.time: "11:00"}]
      - ["The interpreter isn't free on Thursday, but is on Friday.", "Then both on Friday", {scan.date: "Friday", interpreter.date: "Friday"}]
      - ["Done.", "Thank you very much", {}]
    - - ["How can I help?", "Scan on the 2nd and physio on the 9th, please.", {scan.date: "the 2nd", physio.date: "the 9th"}]
      - ["What's the physio for?", "Sciatica.", {physio.complaint: "Sciatica"}]
      - ["And the type of scan?", "The one in the big magnetic tube.", {scan.kind: "MRI"}]
      - ["Which sites?", "Physio at Fairfield, scan at Mercy.", {physio.hospital: "Fairfield", scan.hospital: "Mercy"}]
      - ["Fairfield has Raj at 9 or Ellen at 1.", "Ellen's slot.", {physio.therapist: "Ellen", physio.time: "1"}]
      - ["And the scan time?", "Anytime.", {scan.time: "dontcare"}]
      - ["Noted.", "Take the date off the scan, my insurance hasn't approved it yet.", {scan.date: "CLEAR"}]
      - ["Removed.", "I'll call when they do.", {}]
- name: music_school
  services:
    - name: tuition
      slots:
        - {name: instrument, description: "what is taught"}
        - {name: student, description: "learner"}
        - {name: day, description: "lesson day", type: date}
        - {name: time, description: "lesson time", type: time}
    - name: rental
      description: borrow an instrument
      slots:
        - {name: instrument, description: "what is borrowed"}
        - {name: student, description: "who it's for"}
        - {name: day, description: "collection day", type: date}
        - {name: months, description: "length of the loan", type: integer}
        - {name: insured, description: "damage cover", type: boolean}
    - name: recital
      description: tickets to student concerts
      slots:
        - {name: venue, description: "hall"}
        - {name: day, description: "concert date", type: date}
        - {name: tickets, description: "seats", type: integer}
  dialogues:
    - - ["", "My daughter Maya wants cello lessons.", {tuition.student: "Maya", tuition.instrument: "cello"}]
      - ["We have Tuesday at 4:30.", "That's perfect.", {tuition.day: "Tuesday", tuition.time: "4:30"}]
      - ["Does she have one?", "No, we'd need to rent one for her.", {rental.instrument: "cello", rental.student: "Maya"}]
      - ["When will you collect?", "Saturday", {rental.day: "Saturday"}]
      - ["For how many months?", "6", {rental.months: "6"}]
      - ["Damage cover is $4 a month.", "She's 8, so definitely.", {rental.insured: "yes"}]
      - ["Added.", "She has soccer Tuesdays, I forgot. Wednesday?", {tuition.day: "Wednesday"}]
    - - ["Music school.", "3 seats for the concert on 12 Dec", {recital.tickets: "3", recital.day: "12 Dec"}]
      - ["There's one at Elgar Hall and one at the Old Chapel.", "the chapel", {recital.venue: "Old Chapel"}]
      - ["Reserved.", "can i pick up a trumpet while i'm in that day", {rental.instrument: "trumpet", rental.day: "12 Dec"}]
      - ["For whom, and how long?", "Owen Rees, 4 months", {rental.student: "Owen Rees", rental.months: "4"}]
      - ["Insurance?", "our home policy covers it", {rental.insured: "no"}]
      - ["Would he like lessons?", "he gets them at school on mondays", {}]
      - ["Okay.", "grandad's coming to listen too, 4 seats", {recital.tickets: "4"}]
    - - ["", "Guitar lessons for Sam and a rental flute for Abby.", {tuition.instrument: "Guitar", tuition.student: "Sam", rental.instrument: "flute", rental.student: "Abby"}]
      - ["When can Sam come?", "Thursday, any time.", {tuition.day: "Thursday", tuition.time: "dontcare"}]
      - ["And when will you get the flute?", "Same day.", {rental.day: "Thursday"}]
      - ["How many months?", "twelve", {rental.months: "twelve"}]
      - ["Fine.", "Abby's shouting that it's a clarinet she needs.", {rental.instrument: "clarinet"}]
      - ["Clarinet, then.", "And Sam has to be at 5 after all.", {tuition.time: "5"}]
      - ["Done.", "Thanks for your patience.", {}]
    - - ["Hello.", "I would like to learn the saxophone. I am Henri Moreau.", {tuition.instrument: "saxophone", tuition.student: "Henri Moreau"}]
      - ["Monday at 7pm?", "Monday yes, but 8pm.", {tuition.day: "Monday", tuition.time: "8pm"}]
      - ["Booked.", "May I hear your students first? I'd like tickets.", {}]
      - ["Which day?", "Sunday", {recital.day: "Sunday"}]
      - ["How many?", "Two, in whichever hall.", {recital.tickets: "Two", recital.venue: "dontcare"}]
      - ["Do you need to rent?", "I have my father's, from 1974.", {}]
      - ["Lovely.", "Please remove the lesson day until I know my rota.", {tuition.day: "CLEAR"}]
- name: tourist_office
  services:
    - name: walking_tour
      description: guided city walks
      slots:
        - {name: tour_name, description: "which walk"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: persons, description: "walkers", type: integer}
    - name: river_boat
      slots:
        - {name: pier, description: "boarding point"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "sailing", type: time}
        - {name: persons, description: "passengers", type: integer}
    - name: stay
      slots:
        - {name: place_name, description: "hotel"}
        - {name: area, description: "district", choices: ["old town", "riverside", "station"]}
        - {name: price_range, description: "cost", choices: ["cheap", "moderate", "expensive"]}
        - {name: day, description: "first night", type: date}
        - {name: persons, description: "guests", type: integer}
    - name: eat
      description: restaurant reservations
      slots:
        - {name: place_name, description: "restaurant"}
        - {name: area, description: "district", choices: ["old town", "riverside", "station"]}
        - {name: price_range, description: "cost", choices: ["cheap", "moderate", "expensive"]}
        - {name: time, description: "table time", type: time}
        - {name: persons, description: "diners", type: integer}
  dialogues:
    - - ["", "I need an inexpensive hotel near the trains.", {stay.price_range: "cheap", stay.area: "station"}]
      - ["Pension Adler fits.", "Book it for 2 from Friday.", {stay.place_name: "Pension Adler", stay.persons: "2", stay.day: "Friday"}]
      - ["Done.", "And a restaurant in the same price range.", {eat.price_range: "cheap"}]
      - ["Which area?", "By the water.", {eat.area: "riverside"}]
      - ["Try Fischerhaus. Shall I reserve?", "Yes, 19:00, same people.", {eat.place_name: "Fischerhaus", eat.time: "19:00", eat.persons: "2"}]
      - ["Reserved.", "We'd like the Ghost Walk too, the day we check in.", {walking_tour.tour_name: "Ghost Walk", walking_tour.day: "Friday"}]
      - ["It starts at 21:00. How many?", "21:00 is good. 3, a local friend is coming.", {walking_tour.time: "21:00", walking_tour.persons: "3"}]
      - ["Booked.", "Add her to dinner as well.", {eat.persons: "3"}]
    - - ["Welcome!", "boat trip tomorrow for five", {river_boat.day: "tomorrow", river_boat.persons: "five"}]
      - ["From Castle Pier or Mill Quay?", "either", {river_boat.pier: "dontcare"}]
      - ["What time?", "11. then somewhere posh for lunch", {river_boat.time: "11", eat.price_range: "expensive"}]
      - ["Area?", "old town", {eat.area: "old town"}]
      - ["Time?", "1:30", {eat.time: "1:30"}]
      - ["The Guildhall has a table for five.", "lovely, but we're seven for lunch", {eat.place_name: "The Guildhall", eat.persons: "seven"}]
      - ["That's fine.", "and make the cruise 10", {river_boat.time: "10"}]
    - - ["", "Dinner somewhere mid-priced in the old town, please.", {eat.price_range: "moderate", eat.area: "old town"}]
      - ["How about Trattoria Nina?", "I'll come back to that. I need a bed first, in the same part of town.", {stay.area: "old town"}]
      - ["Price?", "Doesn't matter.", {stay.price_range: "dontcare"}]
      - ["Hotel Minerva has a lift, Casa Alta has a view.", "The one with the lift. Tonight, 1 person.", {stay.place_name: "Hotel Minerva", stay.day: "Tonight", stay.persons: "1"}]
      - ["Booked.", "Right, that trattoria you mentioned. Yes please, at 8.", {eat.place_name: "Trattoria Nina", eat.time: "8"}]
      - ["For how many?", "Two.", {eat.persons: "Two"}]
      - ["Done.", "Grazie.", {}]
    - - ["How can I help?", "A walk on Saturday and the boat on Sunday, 4 people each time", {walking_tour.day: "Saturday", river_boat.day: "Sunday", walking_tour.persons: "4", river_boat.persons: "4"}]
      - ["We have Roman Remains, Street Art Trail and Market Tastes.", "The middle one", {walking_tour.tour_name: "Street Art Trail"}]
      - ["At what time?", "10:30", {walking_tour.time: "10:30"}]
      - ["The boat leaves North Wharf at 15:00.", "OK", {river_boat.pier: "North Wharf", river_boat.time: "15:00"}]
      - ["Need a hotel?", "We're at the Marriott already, it's very expensive", {}]
      - ["I see.", "Please swap the two days", {walking_tour.day: "Sunday", river_boat.day: "Saturday"}]
      - ["Swapped.", "My father gets seasick so 3 on the water", {river_boat.persons: "3"}]
- name: hr_assistant
  services:
    - name: leave
      slots:
        - {name: firstDay, description: "start of time off", type: date}
        - {name: lastDay, description: "end of time off", type: date}
        - {name: approver, description: "manager who signs it off"}
        - {name: cover, description: "colleague standing in"}
    - name: training
      description: enrol on an internal course
      slots:
        - {name: course, description: "course title"}
        - {name: date, description: "course day", type: date}
        - {name: office, description: "where it is held"}
        - {name: approver, description: "manager who signs it off"}
    - name: expense
      slots:
        - {name: what, description: "thing paid for"}
        - {name: amount, description: "sum claimed", type: number}
        - {name: date, description: "day of the spend", type: date}
        - {name: approver, description: "manager who signs it off"}
  dialogues:
    - - ["", "I'd like 4 August to 15 August off.", {leave.firstDay: "4 August", leave.lastDay: "15 August"}]
      - ["Who approves, and who covers?", "Ben Lowe is covering, Farah Malik approves.", {leave.cover: "Ben Lowe", leave.approver: "Farah Malik"}]
      - ["Submitted.", "I also need to claim a train fare, same approver.", {expense.what: "train fare", expense.approver: "Farah Malik"}]
      - ["How much?", "£64.20", {expense.amount: "£64.20"}]
      - ["Date?", "2 July", {expense.date: "2 July"}]
      - ["Submitted.", "I'll be away until 18 August, actually.", {leave.lastDay: "18 August"}]
      - ["Amended.", "That's all, thanks.", {}]
    - - ["HR bot here.", "put me on First Aid", {training.course: "First Aid"}]
      - ["It runs in Bristol on 6 Oct.", "ok", {training.office: "Bristol", training.date: "6 Oct"}]
      - ["Approver?", "Greg. and i want some holiday straight after", {training.approver: "Greg"}]
      - ["From?", "7 Oct", {leave.firstDay: "7 Oct"}]
      - ["To?", "10 Oct", {leave.lastDay: "10 Oct"}]
      - ["Greg again?", "no that goes to Lena. anyone can cover", {leave.approver: "Lena", leave.cover: "dontcare"}]
      - ["Sent.", "is the course in Cardiff that day too? if so i'd rather that", {}]
      - ["It is. Switch?", "yes", {training.office: "Cardiff"}]
    - - ["", "Expense a $38 team lunch from Monday.", {expense.amount: "$38", expense.what: "team lunch", expense.date: "Monday"}]
      - ["Who approves it?", "Carlos Vega. Sign me up for Excel Basics too, also through him.", {expense.approver: "Carlos Vega", training.course: "Excel Basics", training.approver: "Carlos Vega"}]
      - ["Which office?", "Any of them.", {training.office: "dontcare"}]
      - ["Which day?", "Friday", {training.date: "Friday"}]
      - ["Enrolled.", "I found the receipt and it was $83, not $38.", {expense.amount: "$83"}]
      - ["Over $50 needs a director.", "Then send it to Joyce Kim.", {expense.approver: "Joyce Kim"}]
      - ["Sent.", "Thanks.", {}]
    - - ["What can I do for you?", "Course on the 3rd, then leave from the 4th", {training.date: "the 3rd", leave.firstDay: "the 4th"}]
      - ["On the 3rd we run Negotiation Skills and Data Privacy.", "The latter, in Pune", {training.course: "Data Privacy", training.office: "Pune"}]
      - ["Last day of leave?", "the 12th", {leave.lastDay: "the 12th"}]
      - ["Who should approve?", "Sunita Joshi for both", {training.approver: "Sunita Joshi", leave.approver: "Sunita Joshi"}]
      - ["And cover?", "Arjun", {leave.cover: "Arjun"}]
      - ["You have 9 days left after this.", "Good, I thought it was 7", {}]
      - ["Anything else?", "Arjun is also away that week, take his name off", {leave.cover: "CLEAR"}]
- name: furniture_store
  services:
    - name: delivery
      description: bring your purchase home
      slots:
        - {name: item, description: "what is delivered"}
        - {name: address, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: assembly
      slots:
        - {name: item, description: "what is built"}
        - {name: address, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: wall_fix, description: "anchor it to the wall", type: boolean}
    - name: kitchen_planning
      description: meet a designer
      slots:
        - {name: showroom, description: "store"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: range, description: "price level", choices: ["entry", "mid", "top"]}
  dialogues:
    - - ["", "Please deliver my wardrobe to 16 Rowan Drive on Monday.", {delivery.item: "wardrobe", delivery.address: "16 Rowan Drive", delivery.date: "Monday"}]
      - ["Is 9am okay?", "Yes.", {delivery.time: "9am"}]
      - ["Booked.", "Can someone put it together there?", {assembly.item: "wardrobe", assembly.address: "16 Rowan Drive"}]
      - ["Certainly. Which day?", "Tuesday", {assembly.date: "Tuesday"}]
      - ["Time?", "2pm", {assembly.time: "2pm"}]
      - ["Shall we fix it to the wall?", "The landlord won't allow drilling.", {assembly.wall_fix: "no"}]
      - ["Understood.", "The van will have to come at 11am, I've got the dentist.", {delivery.time: "11am"}]
    - - ["Hello!", "want to plan a new kitchen, tight budget", {kitchen_planning.range: "entry"}]
      - ["Croydon or Wembley?", "Croydon, saturday 10", {kitchen_planning.showroom: "Croydon", kitchen_planning.date: "saturday", kitchen_planning.time: "10"}]
      - ["See you then.", "my sofa still needs a delivery date too", {delivery.item: "sofa"}]
      - ["Saturday?", "no i'll be with you lot then. sunday", {delivery.date: "sunday"}]
      - ["Time?", "any", {delivery.time: "dontcare"}]
      - ["Address?", "4 Kemp House", {delivery.address: "4 Kemp House"}]
      - ["Done.", "wife says go up to the middle range", {kitchen_planning.range: "mid"}]
    - - ["", "I need a crib assembled and a dresser delivered.", {assembly.item: "crib", delivery.item: "dresser"}]
      - ["Where?", "Both at 720 Linwood Ave.", {assembly.address: "720 Linwood Ave", delivery.address: "720 Linwood Ave"}]
      - ["When for the dresser?", "May 2 at noon. The baby's due May 20.", {delivery.date: "May 2", delivery.time: "noon"}]
      - ["And the crib?", "Same day, 3pm.", {assembly.date: "May 2", assembly.time: "3pm"}]
      - ["Our builder is off on May 2. May 3?", "That's fine.", {assembly.date: "May 3"}]
      - ["Thanks.", "Send the dresser to my mom's instead, 55 Ridge Road.", {delivery.address: "55 Ridge Road"}]
      - ["Changed.", "Great.", {}]
    - - ["How can I help?", "Someone to build a bookcase on Thursday", {assembly.item: "bookcase", assembly.date: "Thursday"}]
      - ["Anchored?", "Yes, we have toddlers who climb", {assembly.wall_fix: "yes"}]
      - ["What time?", "10:30. Could I see a kitchen designer later that day?", {assembly.time: "10:30", kitchen_planning.date: "Thursday"}]
      - ["Richmond has 3:00 and Springvale has 5:00.", "The later appointment", {kitchen_planning.showroom: "Springvale", kitchen_planning.time: "5:00"}]
      - ["Price level?", "Open to anything", {kitchen_planning.range: "dontcare"}]
      - ["And the address for the bookcase?", "9 Banksia Street", {assembly.address: "9 Banksia Street"}]
      - ["All set.", "Shift the designer to Friday, it's too much in one day", {kitchen_planning.date: "Friday"}]
- name: summer_camp_office
  services:
    - name: day_camp
      slots:
        - {name: camper, description: "child's name"}
        - {name: site, description: "camp location"}
        - {name: starts, description: "first day", type: date}
        - {name: weeks, description: "how long", type: integer}
    - name: camp_bus
      description: daily transport
      slots:
        - {name: camper, description: "child riding"}
        - {name: stop, description: "where they get on"}
        - {name: site, description: "where they get off"}
        - {name: starts, description: "first day on the bus", type: date}
    - name: swim_course
      slots:
        - {name: camper, description: "swimmer"}
        - {name: site, description: "pool"}
        - {name: starts, description: "first lesson", type: date}
        - {name: weeks, description: "how long", type: integer}
        - {name: can_float, description: "floats unaided", type: boolean}
  dialogues:
    - - ["", "I'd like to enroll Nico for 3 weeks from July 8.", {day_camp.camper: "Nico", day_camp.weeks: "3", day_camp.starts: "July 8"}]
      - ["Camp Tamarack has space.", "Great, put him there.", {day_camp.site: "Camp Tamarack"}]
      - ["Enrolled.", "He'll need the bus to camp from day one.", {camp_bus.camper: "Nico", camp_bus.site: "Camp Tamarack", camp_bus.starts: "July 8"}]
      - ["Which stop?", "Lincoln School", {camp_bus.stop: "Lincoln School"}]
      - ["Added.", "And swimming for his sister Lia.", {swim_course.camper: "Lia"}]
      - ["How many weeks?", "2, starting the same day.", {swim_course.weeks: "2", swim_course.starts: "July 8"}]
      - ["Can she float on her own?", "Not without armbands. Give Nico 4 weeks, by the way.", {swim_course.can_float: "no", day_camp.weeks: "4"}]
    - - ["Camp office.", "swim lessons for Ayaan, he can already do a length", {swim_course.camper: "Ayaan", swim_course.can_float: "yes"}]
      - ["Which pool?", "whichever", {swim_course.site: "dontcare"}]
      - ["Starting?", "22 July. camp for him too", {swim_course.starts: "22 July", day_camp.camper: "Ayaan"}]
      - ["Starting?", "5 August", {day_camp.starts: "5 August"}]
      - ["Forest Base does survival skills and Arts Barn does drama.", "the drama one, one week", {day_camp.site: "Arts Barn", day_camp.weeks: "one"}]
      - ["Need the bus?", "we live round the corner on Church Road", {}]
      - ["Okay.", "start the swimming 29 July instead", {swim_course.starts: "29 July"}]
    - - ["", "Ruby for camp and Jack for swimming, two weeks each.", {day_camp.camper: "Ruby", swim_course.camper: "Jack", day_camp.weeks: "two", swim_course.weeks: "two"}]
      - ["Where?", "Jack at Aqua Dome, Ruby at Pinewood.", {swim_course.site: "Aqua Dome", day_camp.site: "Pinewood"}]
      - ["From when?", "Both 6 January.", {day_camp.starts: "6 January", swim_course.starts: "6 January"}]
      - ["Pinewood is full. Eagle Hill has room.", "Is it far?", {}]
      - ["Twenty minutes, and there's a bus from Town Hall.", "OK, move her there, and put her on that bus to it.", {day_camp.site: "Eagle Hill", camp_bus.camper: "Ruby", camp_bus.stop: "Town Hall", camp_bus.site: "Eagle Hill"}]
      - ["Riding from 6 January?", "From 7 January, I'll take her the first morning.", {camp_bus.starts: "7 January"}]
      - ["Done.", "Thanks heaps.", {}]
    - - ["Hi.", "Can Zara get the bus from Oak Plaza?", {camp_bus.camper: "Zara", camp_bus.stop: "Oak Plaza"}]
      - ["She isn't enrolled in camp yet.", "Oh! Then enroll her, at Lakeview", {day_camp.camper: "Zara", day_camp.site: "Lakeview"}]
      - ["From when, and how long?", "June 17, five weeks", {day_camp.starts: "June 17", day_camp.weeks: "five"}]
      - ["So the bus goes to Lakeview from June 17?", "Yes", {camp_bus.site: "Lakeview", camp_bus.starts: "June 17"}]
      - ["It leaves Oak Plaza at 7:10 and Elm Library at 7:40.", "We'll use the later stop", {camp_bus.stop: "Elm Library"}]
      - ["Changed.", "She's 9, is that old enough for archery?", {}]
      - ["Yes.", "Good. Clear the number of weeks, her dad may take her for some", {day_camp.weeks: "CLEAR"}]
