# Model-written and model-labelled.
- name: health_plan
  description: member line of a health plan
  services:
    - name: specialist
      description: find and book a doctor
      slots:
        - {name: type, description: "speciality"}
        - {name: name, description: "doctor"}
        - {name: area, description: "part of town", choices: ["downtown", "eastside", "westside"]}
        - {name: day, description: "visit day", type: date}
        - {name: time, description: "visit time", type: time}
    - name: imaging
      description: scans
      slots:
        - {name: type, description: "kind of scan"}
        - {name: name, description: "imaging center"}
        - {name: area, description: "part of town", choices: ["downtown", "eastside", "westside"]}
        - {name: day, description: "scan day", type: date}
        - {name: time, description: "scan time", type: time}
    - name: fitness
      description: free gym sessions
      slots:
        - {name: name, description: "gym"}
        - {name: area, description: "part of town", choices: ["downtown", "eastside", "westside"]}
        - {name: day, description: "session day", type: date}
        - {name: pool, description: "must have a pool", type: boolean}
    - name: med_ride
      description: rides for members
      slots:
        - {name: from, description: "pick-up"}
        - {name: to, description: "drop-off"}
        - {name: day, description: "ride day", type: date}
        - {name: time, description: "pick-up time", type: time}
  dialogues:
    - - ["", "I need a dermatologist on the east side.", {specialist.type: "dermatologist", specialist.area: "eastside"}]
      - ["There are 9 in network. Dr Novak is at 40 Lake Street and speaks Polish, and Dr Huang is at 215 Grand Avenue and has evening hours.", "The one with evening hours. Thursday at 6.", {specialist.name: "Dr Huang", specialist.day: "Thursday", specialist.time: "6"}]
      - ["The office rejected that. Would you like a different day?", "Try Tuesday.", {specialist.day: "Tuesday"}]
      - ["Booked, confirmation 88-40217. Your copay is $35.", "I need a ride to that office the same day from Maple Towers.", {med_ride.to: "215 Grand Avenue", med_ride.day: "Tuesday", med_ride.from: "Maple Towers"}]
      - ["What time should it come?", "5:20", {med_ride.time: "5:20"}]
      - ["It's trip 3306. You have 11 free rides left this year.", "What's the doctor's phone number?", {}]
      - ["555-0106.", "Thanks, that's everything.", {}]
    - - ["Member services.", "My doctor ordered an MRI.", {imaging.type: "MRI"}]
      - ["We have 4 centers. Do you prefer a part of town?", "Right in the middle of the city.", {imaging.area: "downtown"}]
      - ["Metro Imaging costs $250 with a closed scanner. ClearView costs $310 with an open one.", "I'm claustrophobic, so the open one. Friday at 8am.", {imaging.name: "ClearView", imaging.day: "Friday", imaging.time: "8am"}]
      - ["8am failed to book. They have 10am or 2pm.", "The earlier.", {imaging.time: "10am"}]
      - ["Confirmed, IM-7754. Arrive 20 minutes early.", "I also need a neurologist in the same area.", {specialist.type: "neurologist", specialist.area: "downtown"}]
      - ["Dr Bell at 9 State Street has an opening on March 3. Shall I book it?", "Not until I have the results.", {}]
      - ["Of course.", "Thank you. Goodbye.", {}]
    - - ["", "i want a gym where i can swim", {fitness.pool: "yes"}]
      - ["Where?", "any part of town", {fitness.area: "dontcare"}]
      - ["Aqua Fit has a pass for Monday.", "ok take it", {fitness.name: "Aqua Fit", fitness.day: "Monday"}]
      - ["Done.", "i need an x-ray that day too, at Valley Clinic", {imaging.type: "x-ray", imaging.day: "Monday", imaging.name: "Valley Clinic"}]
      - ["What time?", "3", {imaging.time: "3"}]
      - ["Booked.", "and a ride from the gym to the clinic at 2:15 that day", {med_ride.from: "Aqua Fit", med_ride.to: "Valley Clinic", med_ride.time: "2:15", med_ride.day: "Monday"}]
      - ["That leaves you a long wait.", "make it 2:35 then", {med_ride.time: "2:35"}]
      - ["Changed.", "thanks", {}]
    - - ["", "Dr Sandoval on the 9th and an ultrasound on the 7th.", {specialist.name: "Dr Sandoval", specialist.day: "the 9th", imaging.type: "ultrasound", imaging.day: "the 7th"}]
      - ["What time for the doctor?", "1:30", {specialist.time: "1:30"}]
      - ["And the scan?", "Same time.", {imaging.time: "1:30"}]
      - ["Is Eastside Radiology okay?", "No, I live across town. Somewhere on the west side.", {imaging.area: "westside"}]
      - ["Sunset Diagnostics?", "Yes.", {imaging.name: "Sunset Diagnostics"}]
      - ["Results take 4 days.", "Then move the doctor to the 14th.", {specialist.day: "the 14th"}]
      - ["Moved.", "And clear the time on that until I see my schedule.", {specialist.time: CLEAR}]
- name: home_trades
  description: book a tradesperson
  services:
    - name: plumber
      description: pipes and drains
      slots:
        - {name: job, description: "the problem"}
        - {name: firm, description: "company"}
        - {name: suburb, description: "where"}
        - {name: day, description: "call-out day", type: date}
        - {name: time, description: "call-out time", type: time}
    - name: electrician
      description: wiring and lights
      slots:
        - {name: job, description: "the work"}
        - {name: firm, description: "company"}
        - {name: suburb, description: "where"}
        - {name: day, description: "call-out day", type: date}
        - {name: time, description: "call-out time", type: time}
    - name: painter
      description: decorating
      slots:
        - {name: firm, description: "company"}
        - {name: rooms, description: "number of rooms", type: integer}
        - {name: suburb, description: "where"}
        - {name: day, description: "start day", type: date}
        - {name: paint_supplied, description: "painter brings the paint", type: boolean}
  dialogues:
    - - ["", "I've got a blocked drain in Carlton.", {plumber.job: "blocked drain", plumber.suburb: "Carlton"}]
      - ["Five plumbers cover Carlton. Flow Bros charge a $90 call-out and rate 4.5. Pipe Right charge $120 and rate 4.9.", "Go with the cheaper, today at 2.", {plumber.firm: "Flow Bros", plumber.day: "today", plumber.time: "2"}]
      - ["They knocked that back. They could do tomorrow at 7.", "That'll do.", {plumber.day: "tomorrow", plumber.time: "7"}]
      - ["Booked, job 60214. Mick's number is 0491 570 313.", "I need a ceiling fan put in too, same suburb and same day.", {electrician.job: "ceiling fan", electrician.suburb: "Carlton", electrician.day: "tomorrow"}]
      - ["Bright Spark can come at 10 for $180.", "Lock it in.", {electrician.firm: "Bright Spark", electrician.time: "10"}]
      - ["That's job 60215.", "Are they both licensed?", {}]
      - ["Yes, and insured.", "Sweet, thanks.", {}]
    - - ["What needs doing?", "Three rooms painted in Fitzroy.", {painter.rooms: "Three", painter.suburb: "Fitzroy"}]
      - ["I have 3 quotes. True Coat is $1,900, Nguyen and Sons is $1,650 and Fresh Walls is $2,300 with a five year warranty.", "What warranty do the others give?", {}]
      - ["One year each.", "I'll go with the long warranty, starting 3 February.", {painter.firm: "Fresh Walls", painter.day: "3 February"}]
      - ["That booking failed. They're busy until the following week.", "10 February, then.", {painter.day: "10 February"}]
      - ["Accepted. Should they bring the paint?", "I've already bought it.", {painter.paint_supplied: "no"}]
      - ["Your job number is 60388 and the deposit is $230.", "Can I have their email?", {}]
      - ["jobs@freshwalls.example", "Thanks, that's all.", {}]
    - - ["", "leaking toilet and a dead power point, both in Brunswick", {plumber.job: "leaking toilet", electrician.job: "dead power point", plumber.suburb: "Brunswick", electrician.suburb: "Brunswick"}]
      - ["When for the leak?", "monday 8am", {plumber.day: "monday", plumber.time: "8am"}]
      - ["Any firm?", "anyone", {plumber.firm: "dontcare"}]
      - ["And the other job?", "wednesday, with Volt Co", {electrician.day: "wednesday", electrician.firm: "Volt Co"}]
      - ["They have 1pm.", "can't, 4pm?", {electrician.time: "4pm"}]
      - ["Okay.", "actually get the sparky the same day as the plumber", {electrician.day: "monday"}]
      - ["Done.", "and the first guy at 9am", {plumber.time: "9am"}]
      - ["Changed.", "ta", {}]
    - - ["", "I want downlights fitted on Friday.", {electrician.job: "downlights", electrician.day: "Friday"}]
      - ["Where?", "I live in Kew but it's my rental in Preston.", {electrician.suburb: "Preston"}]
      - ["Noted.", "Then a painter at the same place from Saturday, 2 rooms.", {painter.suburb: "Preston", painter.day: "Saturday", painter.rooms: "2"}]
      - ["Do you have the paint?", "No, they'll need to bring it.", {painter.paint_supplied: "yes"}]
      - ["True Coat is free.", "They made a mess last time. No.", {}]
      - ["Nguyen and Sons?", "Yes, and make it 3 rooms.", {painter.firm: "Nguyen and Sons", painter.rooms: "3"}]
      - ["Booked.", "The tenant isn't out till Friday night, so take the day off the lights for now.", {electrician.day: CLEAR}]
- name: mountain_village
  description: summer guest office in an alpine village
  services:
    - name: hut
      description: mountain huts
      slots:
        - {name: name, description: "hut"}
        - {name: day, description: "first night", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "bunks", type: integer}
        - {name: half_board, description: "dinner and breakfast included", type: boolean}
    - name: cable_car
      description: lift tickets
      slots:
        - {name: from, description: "boarding station"}
        - {name: to, description: "exit station"}
        - {name: day, description: "ride day", type: date}
        - {name: time, description: "ride time", type: time}
        - {name: people, description: "tickets", type: integer}
    - name: guide
      description: mountain guides
      slots:
        - {name: name, description: "guide"}
        - {name: activity, description: "what you will do"}
        - {name: day, description: "tour day", type: date}
        - {name: people, description: "clients", type: integer}
    - name: inn
      description: eating in the village
      slots:
        - {name: name, description: "restaurant"}
        - {name: price, description: "price band", choices: ["simple", "average", "fine dining"]}
        - {name: day, description: "meal day", type: date}
        - {name: time, description: "meal time", type: time}
        - {name: people, description: "diners", type: integer}
  dialogues:
    - - ["", "Which huts have space for 3 people?", {hut.people: "3"}]
      - ["Two have. Adlerhütte is at 2,400 metres, a 4 hour climb. Seehütte is at 1,900 metres, 1 hour from the lift.", "The higher one, on Friday for 2 nights.", {hut.name: "Adlerhütte", hut.day: "Friday", hut.nights: "2"}]
      - ["Unfortunately that was not possible. Saturday night is full.", "Then come a day earlier, Thursday.", {hut.day: "Thursday"}]
      - ["Reserved, number AH-512. Half board is €38 each.", "We carry our own food.", {hut.half_board: "no"}]
      - ["Anything more?", "The lift for the same group that day, from Dorf to Mittelalm.", {cable_car.people: "3", cable_car.day: "Thursday", cable_car.from: "Dorf", cable_car.to: "Mittelalm"}]
      - ["The first cabins go at 8:00, 8:30 and 9:00.", "The very first.", {cable_car.time: "8:00"}]
      - ["That's €57, code CC8093.", "Does the hut take cards?", {}]
      - ["Cash only.", "Good to know. Thank you, goodbye.", {}]
    - - ["Guest office, good morning.", "We want a guide for rock climbing on Monday.", {guide.activity: "rock climbing", guide.day: "Monday"}]
      - ["There are 6 guides. Lukas speaks English and Italian, and Maëlle speaks English and French. A day costs €420 for up to 4.", "We are from Lyon, so the French speaker. Two persons.", {guide.name: "Maëlle", guide.people: "Two"}]
      - ["She declined Monday because storms are forecast. She suggests Wednesday.", "Wednesday is good.", {guide.day: "Wednesday"}]
      - ["Confirmed, G-207. Meet at Kirchplatz 2 at 7:00.", "And a very special dinner that evening for us.", {inn.price: "fine dining", inn.day: "Wednesday", inn.people: "Two"}]
      - ["Die Stube has one star and a menu at €110.", "Reserve it at 19:30, please.", {inn.name: "Die Stube", inn.time: "19:30"}]
      - ["Done, reference ST44.", "Are ropes included with the guide?", {}]
      - ["Yes, and helmets.", "Perfect, thank you.", {}]
    - - ["", "6 tickets down from Gipfel to Dorf today at 16:00", {cable_car.people: "6", cable_car.from: "Gipfel", cable_car.to: "Dorf", cable_car.day: "today", cable_car.time: "16:00"}]
      - ["Booked.", "then somewhere basic to eat tonight, same number", {inn.price: "simple", inn.day: "tonight", inn.people: "6"}]
      - ["Gasthof Post or Pizzeria Luna?", "no preference", {inn.name: "dontcare"}]
      - ["What time?", "18:30", {inn.time: "18:30"}]
      - ["Reserved.", "two are walking down so only 4 on the lift", {cable_car.people: "4"}]
      - ["Changed. The walk takes 3 hours.", "then we'd better eat at 19:45", {inn.time: "19:45"}]
      - ["Still six at the table?", "yes", {}]
    - - ["", "Canyoning on 2 August for five, and Seehütte on 3 August.", {guide.activity: "Canyoning", guide.day: "2 August", guide.people: "five", hut.name: "Seehütte", hut.day: "3 August"}]
      - ["How many bunks, and for how long?", "Same people, one night.", {hut.people: "five", hut.nights: "one"}]
      - ["With meals?", "Yes please.", {hut.half_board: "yes"}]
      - ["For the canyon, Lukas is available.", "Great, we'll take him.", {guide.name: "Lukas"}]
      - ["The minimum age is 14.", "Ah, my youngest is 11. So four for that.", {guide.people: "four"}]
      - ["Noted.", "Can you swap the two dates?", {guide.day: "3 August", hut.day: "2 August"}]
      - ["Swapped.", "Thanks.", {}]
- name: casino_hotel
  description: front desk of a large entertainment hotel
  services:
    - name: room
      description: stay the night
      slots:
        - {name: tower, description: "which building"}
        - {name: type, description: "room kind", choices: ["king", "two queens", "suite"]}
        - {name: date, description: "check-in", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: party_size, description: "guests", type: integer}
    - name: show
      description: live entertainment
      slots:
        - {name: type, description: "kind of show"}
        - {name: name, description: "show"}
        - {name: date, description: "show date", type: date}
        - {name: time, description: "showtime", type: time}
        - {name: party_size, description: "tickets", type: integer}
    - name: cabana
      description: poolside rentals
      slots:
        - {name: name, description: "pool"}
        - {name: date, description: "rental date", type: date}
        - {name: party_size, description: "guests", type: integer}
    - name: limo
      description: chauffeur service
      slots:
        - {name: from, description: "pick-up"}
        - {name: to, description: "drop-off"}
        - {name: date, description: "ride date", type: date}
        - {name: time, description: "pick-up time", type: time}
  dialogues:
    - - ["", "I'd like to see a magic show.", {show.type: "magic"}]
      - ["We have 2. Vanish is a big stage show from $89, and Close Quarters is in a 60 seat room from $55. Both run at 7 and 9:30.", "The small one. 4 tickets Friday at 7.", {show.name: "Close Quarters", show.party_size: "4", show.date: "Friday", show.time: "7"}]
      - ["I'm sorry, I couldn't get 4 for that performance.", "Try the late one.", {show.time: "9:30"}]
      - ["Got them, confirmation SH-30177.", "We'll need a room that night for the same people, with two beds.", {room.date: "Friday", room.party_size: "4", room.type: "two queens"}]
      - ["Palm Tower is $159 and Sky Tower is $229 with a view.", "We don't need the view. 2 nights.", {room.tower: "Palm Tower", room.nights: "2"}]
      - ["Booked, RM-88420. There's a $40 resort fee.", "What does that cover?", {}]
      - ["Wifi, parking and the gym.", "OK. Thanks, bye.", {}]
    - - ["Concierge.", "Limo from the airport on June 6 at 3pm.", {limo.from: "airport", limo.date: "June 6", limo.time: "3pm"}]
      - ["Going to?", "Sky Tower. I need a suite there from that day too.", {limo.to: "Sky Tower", room.tower: "Sky Tower", room.type: "suite", room.date: "June 6"}]
      - ["How many guests and nights?", "3 nights, 6 guests.", {room.nights: "3", room.party_size: "6"}]
      - ["Reserved.", "A cabana for all of us on June 7.", {cabana.party_size: "6", cabana.date: "June 7"}]
      - ["Which pool?", "Any is fine.", {cabana.name: "dontcare"}]
      - ["Done.", "Some local friends are joining, so make it 9.", {cabana.party_size: "9"}]
      - ["Nine at the pool.", "And our flight changed, we land at 5pm, so pick up at 5:30pm.", {limo.time: "5:30pm"}]
      - ["Updated.", "Thanks.", {}]
    - - ["", "how much are cabanas", {}]
      - ["We have 3 pools. Lagoon is $200 and allows kids, Oasis is $350 and is adults only, and Pulse is $600 with a DJ.", "we have a 7 year old so the first. saturday, 3 people", {cabana.name: "Lagoon", cabana.date: "saturday", cabana.party_size: "3"}]
      - ["Saturday is sold out, so that failed.", "sunday", {cabana.date: "sunday"}]
      - ["You have cabana 12, code CB-5509. It opens at 9.", "anything with acrobats that night for the same 3", {show.type: "acrobats", show.date: "sunday", show.party_size: "3"}]
      - ["Aerial is at 6:30, $75 each. Want me to book?", "thats a bit much, we'll think about it", {}]
      - ["The box office is on 555-0171 if you decide.", "are towels included at the pool", {}]
      - ["Yes.", "great thanks", {}]
    - - ["", "One big bed for 2 on the 12th, and Laugh Track on the 13th.", {room.type: "king", room.party_size: "2", room.date: "the 12th", show.name: "Laugh Track", show.date: "the 13th"}]
      - ["How long are you staying?", "Four nights.", {room.nights: "Four"}]
      - ["Any tower?", "No preference.", {room.tower: "dontcare"}]
      - ["How many for the show?", "Both of us, at 8.", {show.party_size: "2", show.time: "8"}]
      - ["Booked. Can I add a limo for $95?", "We'll have our own car.", {}]
      - ["Of course.", "Put the show on the night we arrive instead.", {show.date: "the 12th"}]
      - ["Moved.", "And cut the stay to three.", {room.nights: "three"}]
- name: music_school
  description: front office of a community music school
  services:
    - name: lessons
      description: one to one tuition
      slots:
        - {name: instrument, description: "what to learn"}
        - {name: teacher, description: "who teaches"}
        - {name: day, description: "lesson day", type: date}
        - {name: time, description: "lesson time", type: time}
    - name: loan
      description: borrow an instrument
      slots:
        - {name: instrument, description: "what to borrow"}
        - {name: months, description: "loan length", type: integer}
        - {name: day, description: "collection day", type: date}
        - {name: insured, description: "adds insurance", type: boolean}
    - name: exam
      description: graded exams
      slots:
        - {name: instrument, description: "what is examined"}
        - {name: grade, description: "level", type: integer}
        - {name: centre, description: "exam venue"}
        - {name: day, description: "exam day", type: date}
        - {name: time, description: "exam time", type: time}
    - name: recital
      description: concert seats
      slots:
        - {name: name, description: "concert"}
        - {name: day, description: "concert day", type: date}
        - {name: seats, description: "how many", type: integer}
  dialogues:
    - - ["", "I'd like to start cello lessons.", {lessons.instrument: "cello"}]
      - ["We have 3 teachers. Mr Varga takes advanced pupils at £45, Ms Obi takes adult beginners at £32, and Miss Lowe teaches children at £25.", "I'm 52 and have never played, so the second.", {lessons.teacher: "Ms Obi"}]
      - ["When would you like to come?", "Monday at 6.", {lessons.day: "Monday", lessons.time: "6"}]
      - ["I couldn't book that. She has the same hour on Wednesday.", "That's fine.", {lessons.day: "Wednesday"}]
      - ["Booked, LS914, in room 8.", "I'll need to borrow one. Can I collect it that day and keep it 6 months?", {loan.instrument: "cello", loan.day: "Wednesday", loan.months: "6"}]
      - ["Yes, £22 a month. Insurance is £3 more.", "I'd better have that.", {loan.insured: "yes"}]
      - ["Your loan number is IL377. We're at 15 Chantry Road.", "Does it come with a bow?", {}]
      - ["A bow and a case.", "Wonderful. Thanks, goodbye.", {}]
    - - ["Music school.", "My daughter's ready for grade 5 flute.", {exam.grade: "5", exam.instrument: "flute"}]
      - ["There are 2 centres. Friends House has dates in March, and St Luke's has dates in June. The fee is £72.", "The sooner one. 14 March at 10:00 if you can.", {exam.centre: "Friends House", exam.day: "14 March", exam.time: "10:00"}]
      - ["That entry failed, as the morning is full. 14:20 is free.", "OK, take it.", {exam.time: "14:20"}]
      - ["Entered, candidate number 550183.", "She'll want an extra lesson on the same instrument on 12 March.", {lessons.instrument: "flute", lessons.day: "12 March"}]
      - ["Mrs Kaur has 16:30.", "Yes please.", {lessons.teacher: "Mrs Kaur", lessons.time: "16:30"}]
      - ["Booked, LS960.", "When do results come out?", {}]
      - ["Within 2 weeks.", "Thank you. Bye.", {}]
    - - ["", "2 seats for Winter Strings on friday", {recital.seats: "2", recital.name: "Winter Strings", recital.day: "friday"}]
      - ["Reserved.", "can i pick up a trumpet the same day", {loan.instrument: "trumpet", loan.day: "friday"}]
      - ["For how many months?", "3", {loan.months: "3"}]
      - ["With insurance?", "our home policy covers it", {loan.insured: "no"}]
      - ["Okay.", "make it 4 seats, grandparents want to come", {recital.seats: "4"}]
      - ["Done. The band is short of cornet players, by the way.", "he'd like that, borrow one of those instead", {loan.instrument: "cornet"}]
      - ["Changed.", "thanks", {}]
    - - ["", "Guitar lessons for me, and a violin exam for my son.", {lessons.instrument: "Guitar", exam.instrument: "violin"}]
      - ["Which grade?", "He passed 2 last year, so 3.", {exam.grade: "3"}]
      - ["Which centre?", "Either is fine.", {exam.centre: "dontcare"}]
      - ["And when would you like to come yourself?", "Saturday at 11.", {lessons.day: "Saturday", lessons.time: "11"}]
      - ["Pablo teaches then.", "Good, put me with him. For my son, 20 June.", {lessons.teacher: "Pablo", exam.day: "20 June"}]
      - ["Entered.", "Can mine be 12 instead?", {lessons.time: "12"}]
      - ["Yes.", "Sorry, take his date off, it might clash with a school trip.", {exam.day: CLEAR}]
- name: market_hall
  description: indoor market and food quarter
  services:
    - name: dine
      description: counters with bookable seats
      slots:
        - {name: name, description: "counter"}
        - {name: cuisine, description: "food"}
        - {name: price_band, description: "cost", choices: ["cheap", "moderate", "pricey"]}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "seats", type: integer}
    - name: cook_class
      description: cookery lessons
      slots:
        - {name: name, description: "class title"}
        - {name: cuisine, description: "food"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "places", type: integer}
    - name: butcher
      description: order meat ahead
      slots:
        - {name: cut, description: "meat wanted"}
        - {name: people, description: "to feed", type: integer}
        - {name: day, description: "collection day", type: date}
    - name: hamper
      description: gift boxes
      slots:
        - {name: name, description: "hamper"}
        - {name: price_band, description: "cost", choices: ["cheap", "moderate", "pricey"]}
        - {name: to, description: "delivery address"}
        - {name: day, description: "delivery day", type: date}
  dialogues:
    - - ["", "Is there a cheap Ethiopian place?", {dine.price_band: "cheap", dine.cuisine: "Ethiopian"}]
      - ["I'm sorry, there's no Ethiopian counter. We have 12 others in that price band, including Vietnamese, Turkish and Polish.", "Vietnamese, then.", {dine.cuisine: "Vietnamese"}]
      - ["Little Hanoi is at stall 31 and has 14 seats. Bowls are about £8.", "Book 3 seats on Thursday at 12:30.", {dine.name: "Little Hanoi", dine.people: "3", dine.day: "Thursday", dine.time: "12:30"}]
      - ["That was unsuccessful. Another time?", "13:45?", {dine.time: "13:45"}]
      - ["Booked, reference D5K20.", "Is there a class in the same cuisine that day, for the same people?", {cook_class.cuisine: "Vietnamese", cook_class.day: "Thursday", cook_class.people: "3"}]
      - ["Yes, Summer Rolls at 16:00 for £30, or Pho from Scratch at 18:00 for £45.", "The earlier one.", {cook_class.name: "Summer Rolls", cook_class.time: "16:00"}]
      - ["Booked, C8817. It's upstairs in kitchen 2.", "That's all, thank you.", {}]
    - - ["Hello!", "I want to send a really fancy hamper.", {hamper.price_band: "pricey"}]
      - ["We have 3 at the top end. The Cheesemonger is £85, The Cellar is £120 with four wines, and The Grand is £200.", "She doesn't drink. Does the last one have alcohol?", {}]
      - ["Yes, champagne.", "The first, then, to 27 Abbey Lane on Sunday.", {hamper.name: "The Cheesemonger", hamper.to: "27 Abbey Lane", hamper.day: "Sunday"}]
      - ["The order failed because we don't deliver on Sunday.", "Saturday is OK.", {hamper.day: "Saturday"}]
      - ["Ordered, H2246. It will arrive between 9 and 1.", "I'll collect a leg of lamb that same day too.", {butcher.cut: "leg of lamb", butcher.day: "Saturday"}]
      - ["To feed how many?", "Six.", {butcher.people: "Six"}]
      - ["That's about 2 kg, £38. Go to stall 4 and quote B119.", "Lovely, thanks. Bye.", {}]
    - - ["", "brisket for 10, picking up friday", {butcher.cut: "brisket", butcher.people: "10", butcher.day: "friday"}]
      - ["Ordered.", "and lunch for 2 while i'm there", {dine.people: "2", dine.day: "friday"}]
      - ["What kind of food?", "anything, mid price", {dine.cuisine: "dontcare", dine.price_band: "moderate"}]
      - ["The Oyster Bar?", "no, shellfish allergy", {}]
      - ["Pasta Fresca has seats at 1.", "yes good", {dine.name: "Pasta Fresca", dine.time: "1"}]
      - ["Booked.", "the bbq's grown, it's 14 now", {butcher.people: "14"}]
      - ["I'll tell the butcher.", "cheers", {}]
    - - ["", "Two places on Knife Skills on Tuesday.", {cook_class.people: "Two", cook_class.name: "Knife Skills", cook_class.day: "Tuesday"}]
      - ["10am or 7pm?", "After work.", {cook_class.time: "7pm"}]
      - ["Booked.", "Also a small, inexpensive hamper to 3 Mint Street.", {hamper.price_band: "cheap", hamper.to: "3 Mint Street"}]
      - ["Tea Time is £20.", "That'll do. Send it Monday.", {hamper.name: "Tea Time", hamper.day: "Monday"}]
      - ["Ordered.", "Actually she's away, so Wednesday.", {hamper.day: "Wednesday"}]
      - ["Changed.", "And I'm doing the class alone now, so one.", {cook_class.people: "one"}]
      - ["One place. I've refunded £35.", "Thank you.", {}]
