# Model-written and model-labelled.
- name: wine_valley
  description: trip planner for a wine region
  services:
    - name: tasting
      description: cellar door visits
      slots:
        - {name: name, description: "winery"}
        - {name: grape, description: "wine of interest"}
        - {name: area, description: "part of the valley", choices: ["upper", "lower", "ridge"]}
        - {name: day, description: "visit day", type: date}
        - {name: time, description: "visit time", type: time}
        - {name: people, description: "tasters", type: integer}
    - name: cottage
      description: places to sleep
      slots:
        - {name: name, description: "property"}
        - {name: area, description: "part of the valley", choices: ["upper", "lower", "ridge"]}
        - {name: price, description: "price band", choices: ["budget", "mid", "luxury"]}
        - {name: day, description: "arrival", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "guests", type: integer}
    - name: table
      description: lunch and dinner
      slots:
        - {name: name, description: "restaurant"}
        - {name: area, description: "part of the valley", choices: ["upper", "lower", "ridge"]}
        - {name: price, description: "price band", choices: ["budget", "mid", "luxury"]}
        - {name: day, description: "meal day", type: date}
        - {name: time, description: "meal time", type: time}
        - {name: people, description: "diners", type: integer}
    - name: driver
      description: private transfers
      slots:
        - {name: from, description: "start point"}
        - {name: to, description: "end point"}
        - {name: time, description: "pick-up", type: time}
  dialogues:
    - - ["", "I'd like to taste some shiraz up on the ridge.", {tasting.grape: "shiraz", tasting.area: "ridge"}]
      - ["Seven wineries match. Stony Rise charges $15 and is family run, and Black Wattle charges $30 and includes cheese.", "The one with cheese, for 4 on Saturday at 11.", {tasting.name: "Black Wattle", tasting.people: "4", tasting.day: "Saturday", tasting.time: "11"}]
      - ["They couldn't take you at 11. Shall I try another time?", "Try 3.", {tasting.time: "3"}]
      - ["You're in, reference BW220. They are at 118 Summit Road.", "We want a top end dinner in the same area.", {table.price: "luxury", table.area: "ridge"}]
      - ["Altitude has a six course menu for $160.", "Book it. Same day, same group, 6:30.", {table.name: "Altitude", table.day: "Saturday", table.people: "4", table.time: "6:30"}]
      - ["Confirmed, AL7093.", "And a driver from the winery to the restaurant.", {driver.from: "Black Wattle", driver.to: "Altitude"}]
      - ["What time would you like to leave?", "5:45", {driver.time: "5:45"}]
      - ["Craig will meet you in a white van. His mobile is 0491 570 156.", "That's the lot, thanks.", {}]
    - - ["", "Is there a cheap place to stay in the lower valley?", {cottage.price: "budget", cottage.area: "lower"}]
      - ["There are 3: Pickers Hut at $90, The Old Dairy at $110 and Creek Cabin at $105. All have kitchens.", "Do any have a fireplace?", {}]
      - ["Only the second.", "That one, please, for two people from Friday.", {cottage.name: "The Old Dairy", cottage.people: "two", cottage.day: "Friday"}]
      - ["How many nights?", "3", {cottage.nights: "3"}]
      - ["I'm sorry, the booking failed. It's taken on the first night.", "Start on Saturday and make it 2 nights.", {cottage.day: "Saturday", cottage.nights: "2"}]
      - ["Booked, reference OD5561. The key is in a box with code 2290.", "Can I get the owner's number?", {}]
      - ["It's 0491 570 110. Would you like any tastings?", "We'll wing it. Thanks, bye.", {}]
    - - ["G'day, how can I help?", "lunch at Fig Tree sunday for 6", {table.name: "Fig Tree", table.day: "sunday", table.people: "6"}]
      - ["12:00 or 1:30?", "first sitting", {table.time: "12:00"}]
      - ["Done.", "then a riesling tasting after, same day", {tasting.grape: "riesling", tasting.day: "sunday"}]
      - ["Which part of the valley?", "don't care", {tasting.area: "dontcare"}]
      - ["How many?", "two are driving so 4", {tasting.people: "4"}]
      - ["Slate Hill has 2:30.", "place is fine but 3:30", {tasting.name: "Slate Hill", tasting.time: "3:30"}]
      - ["Booked.", "in that case we'll eat at the later sitting", {table.time: "1:30"}]
      - ["Changed.", "legend", {}]
    - - ["", "Transfer to Vine Lodge from the airstrip at 2pm.", {driver.to: "Vine Lodge", driver.from: "airstrip", driver.time: "2pm"}]
      - ["Booked.", "I haven't reserved the stay there yet. Can you? Monday, 5 nights.", {cottage.name: "Vine Lodge", cottage.day: "Monday", cottage.nights: "5"}]
      - ["For how many?", "Three adults.", {cottage.people: "Three"}]
      - ["Reserved.", "Something mid-priced for dinner the night we arrive, for all of us.", {table.price: "mid", table.day: "Monday", table.people: "Three"}]
      - ["The Press Room is close by.", "We had a bad meal there. Not that.", {}]
      - ["Juniper?", "Yes. And the plane's now an hour later, so pick us up at 3pm.", {table.name: "Juniper", driver.time: "3pm"}]
      - ["What time for dinner?", "7pm", {table.time: "7pm"}]
- name: energy_supplier
  description: gas and electricity account help
  services:
    - name: tariff
      description: change plan
      slots:
        - {name: name, description: "tariff chosen"}
        - {name: type, description: "how it is priced", choices: ["fixed", "variable", "off-peak"]}
        - {name: date, description: "switch date", type: date}
    - name: meter_fit
      description: smart meter installation
      slots:
        - {name: address, description: "property"}
        - {name: date, description: "fitting date", type: date}
        - {name: time, description: "fitting time", type: time}
        - {name: phone, description: "contact on the day", type: phone}
    - name: boiler
      description: boiler servicing
      slots:
        - {name: make, description: "boiler brand"}
        - {name: address, description: "property"}
        - {name: date, description: "service date", type: date}
        - {name: time, description: "service time", type: time}
        - {name: phone, description: "contact on the day", type: phone}
    - name: payment
      description: pay the bill
      slots:
        - {name: amount, description: "sum", type: number}
        - {name: date, description: "payment date", type: date}
        - {name: receipt, description: "wants a receipt", type: boolean}
  dialogues:
    - - ["", "I want a price that won't change.", {tariff.type: "fixed"}]
      - ["We have 3 of those. Steady One is £128 a month for a year, Steady Two is £133 for two years, and Green Lock is £139 with renewable power.", "Are there exit fees?", {}]
      - ["£50 on each.", "I'll take the two year one from 1 October.", {tariff.name: "Steady Two", tariff.date: "1 October"}]
      - ["Switched, reference TS40917. It requires a smart meter.", "Fit it the same day, then. I'm at 9 Weir Gardens.", {meter_fit.date: "1 October", meter_fit.address: "9 Weir Gardens"}]
      - ["I couldn't book that day. The nearest are 29 September and 4 October.", "The earlier, at 8am.", {meter_fit.date: "29 September", meter_fit.time: "8am"}]
      - ["Booked, job MF2205. Your power will be off for 30 minutes.", "Who do I ring if I need to change it?", {}]
      - ["0808 157 0142.", "Thanks. Goodbye.", {}]
    - - ["How can I help?", "My Vaillant is due a service.", {boiler.make: "Vaillant"}]
      - ["Address and a contact number?", "33 Priory Walk, 07700 900376", {boiler.address: "33 Priory Walk", boiler.phone: "07700 900376"}]
      - ["Is Monday at 1pm OK?", "Yes.", {boiler.date: "Monday", boiler.time: "1pm"}]
      - ["Booked.", "Could you put in a smart meter as well? Same address, same number, same day.", {meter_fit.address: "33 Priory Walk", meter_fit.phone: "07700 900376", meter_fit.date: "Monday"}]
      - ["That team could come at 9am.", "I'm out until 10:30, so 11am.", {meter_fit.time: "11am"}]
      - ["Okay.", "For the boiler ring my wife instead, 07700 900841.", {boiler.phone: "07700 900841"}]
      - ["Updated. Your balance is £212, by the way.", "I know, I'll deal with it later.", {}]
    - - ["", "when can someone service the boiler at 4 Tanner Row", {boiler.address: "4 Tanner Row"}]
      - ["I have 3 slots next week: Tuesday at 8, Wednesday at 12 and Saturday at 10. A service is £89 and takes an hour.", "weekend one", {boiler.date: "Saturday", boiler.time: "10"}]
      - ["Sorry, that has just gone. The other two are still open.", "the lunchtime one then", {boiler.date: "Wednesday", boiler.time: "12"}]
      - ["What make is it?", "old one was a Baxi, this is a Worcester", {boiler.make: "Worcester"}]
      - ["Booked with Neil, reference BS7741.", "i'll pay what you quoted on the day he comes", {payment.amount: "£89", payment.date: "Wednesday"}]
      - ["Would you like a receipt?", "dont bother", {payment.receipt: "no"}]
      - ["Scheduled as PY1180.", "cheers bye", {}]
    - - ["", "Pay £150 on the 28th, and move me to Night Owl on the 1st.", {payment.amount: "£150", payment.date: "the 28th", tariff.name: "Night Owl", tariff.date: "the 1st"}]
      - ["Do you want proof of the payment?", "Yes, my landlord needs it.", {payment.receipt: "yes"}]
      - ["I'll email it.", "Better make it £120.", {payment.amount: "£120"}]
      - ["Done. The new plan costs more in the daytime.", "How much more?", {}]
      - ["6p a unit.", "Hmm. Take that plan off, I'll pick another.", {tariff.name: CLEAR}]
      - ["Fixed or variable?", "I really don't mind which.", {tariff.type: "dontcare"}]
      - ["I'll send you a comparison.", "OK, and put the switch back to the 15th.", {tariff.date: "the 15th"}]
- name: careers_centre
  description: employment support
  services:
    - name: vacancies
      description: find a job and arrange an interview
      slots:
        - {name: role, description: "job wanted"}
        - {name: town, description: "work location"}
        - {name: hours, description: "working pattern", choices: ["full time", "part time"]}
        - {name: name, description: "employer"}
        - {name: day, description: "interview day", type: date}
        - {name: time, description: "interview time", type: time}
    - name: training
      description: short courses
      slots:
        - {name: subject, description: "skill to learn"}
        - {name: town, description: "course location"}
        - {name: name, description: "provider"}
        - {name: day, description: "start day", type: date}
    - name: cv_clinic
      description: one to one CV help
      slots:
        - {name: name, description: "coach"}
        - {name: day, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
        - {name: remote, description: "over the phone", type: boolean}
    - name: travel_voucher
      description: free bus fare
      slots:
        - {name: from, description: "journey start"}
        - {name: to, description: "journey end"}
        - {name: day, description: "journey day", type: date}
  dialogues:
    - - ["", "I'm looking for warehouse work in Wigan.", {vacancies.role: "warehouse", vacancies.town: "Wigan"}]
      - ["There are 27 vacancies. What hours do you want?", "Only a couple of days a week.", {vacancies.hours: "part time"}]
      - ["Two match. Northpack pays £12.40 on days, and Swift Parcels pays £14.10 on nights.", "I can't do nights. Get me an interview with the other, Tuesday at 10.", {vacancies.name: "Northpack", vacancies.day: "Tuesday", vacancies.time: "10"}]
      - ["They declined that day. Would you like to try another?", "Thursday.", {vacancies.day: "Thursday"}]
      - ["Confirmed, IV3390. Ask for Dawn at Unit 5, Martland Park.", "Can I get the bus fare that day, from Leigh to the town it's in?", {travel_voucher.day: "Thursday", travel_voucher.from: "Leigh", travel_voucher.to: "Wigan"}]
      - ["Yes, your voucher code is TV8812.", "What do I need to take?", {}]
      - ["Photo ID and your National Insurance number.", "OK, thanks for your help.", {}]
    - - ["Careers centre.", "I need someone to look over my CV. Any coach will do.", {cv_clinic.name: "dontcare"}]
      - ["Which day suits you?", "Monday, and I'll come in for it.", {cv_clinic.day: "Monday", cv_clinic.remote: "no"}]
      - ["9:30 or 2:00?", "The afternoon one.", {cv_clinic.time: "2:00"}]
      - ["Booked.", "I'd also like a bookkeeping course in Preston.", {training.subject: "bookkeeping", training.town: "Preston"}]
      - ["When do you want to start?", "6 January.", {training.day: "6 January"}]
      - ["Noted.", "Look for payroll clerk jobs in the same town as well.", {vacancies.role: "payroll clerk", vacancies.town: "Preston"}]
      - ["Full or part time?", "Either. Oh, and can the CV thing be a call? My car's off the road.", {vacancies.hours: "dontcare", cv_clinic.remote: "yes"}]
      - ["Yes, we'll ring you.", "Thanks.", {}]
    - - ["", "i want learn welding", {training.subject: "welding"}]
      - ["Three providers teach it. Trade Skills takes 4 weeks, City College takes 12 weeks and Forge Academy takes 8. All are free if you are out of work.", "the most short one", {training.name: "Trade Skills"}]
      - ["They have intakes on 3 June and 1 July.", "3 June", {training.day: "3 June"}]
      - ["The enrolment failed, as that intake is full.", "ok the next", {training.day: "1 July"}]
      - ["You're enrolled, number TR6074. They are at 20 Foundry Street.", "i need bus ticket for first day, to this address from Moss Side", {travel_voucher.day: "1 July", travel_voucher.to: "20 Foundry Street", travel_voucher.from: "Moss Side"}]
      - ["Issued, TV9031. Would you like CV help with Anita too?", "not now", {}]
      - ["Good luck.", "thank you bye", {}]
    - - ["", "Interview with Bright Dental on Friday, and CV help with Marcus on Wednesday.", {vacancies.name: "Bright Dental", vacancies.day: "Friday", cv_clinic.name: "Marcus", cv_clinic.day: "Wednesday"}]
      - ["What time for Marcus?", "11", {cv_clinic.time: "11"}]
      - ["And the other?", "Same time.", {vacancies.time: "11"}]
      - ["Which post is it for?", "I was a nurse before, but this is receptionist.", {vacancies.role: "receptionist"}]
      - ["Thanks. Marcus has just told me he's off that day. Jen is in.", "Jen's fine.", {cv_clinic.name: "Jen"}]
      - ["Changed.", "Ask the employer for 11:45, I've got the school run.", {vacancies.time: "11:45"}]
      - ["They agreed.", "Brilliant.", {}]
- name: builders_merchant
  description: trade counter
  services:
    - name: materials
      description: buy building supplies
      slots:
        - {name: item, description: "material"}
        - {name: qty, description: "how many", type: integer}
        - {name: site, description: "delivery address"}
        - {name: day, description: "delivery day", type: date}
    - name: tool_hire
      description: rent equipment
      slots:
        - {name: item, description: "kind of tool"}
        - {name: model, description: "specific machine"}
        - {name: depot, description: "collect from"}
        - {name: day, description: "hire starts", type: date}
        - {name: days, description: "hire length", type: integer}
        - {name: waiver, description: "damage cover", type: boolean}
    - name: cutting
      description: boards cut to size
      slots:
        - {name: item, description: "board type"}
        - {name: qty, description: "sheets", type: integer}
        - {name: depot, description: "collect from"}
        - {name: day, description: "ready on", type: date}
        - {name: time, description: "collection time", type: time}
  dialogues:
    - - ["", "I need to hire a mini digger.", {tool_hire.item: "mini digger"}]
      - ["We have 3. The Kubota K008 fits through a door at £85 a day, the JCB 8018 is £110, and the Takeuchi TB225 is £140.", "It has to go through the house, so the first. Monday, for 4 days.", {tool_hire.model: "Kubota K008", tool_hire.day: "Monday", tool_hire.days: "4"}]
      - ["That failed. It's promised to someone on Thursday.", "I'll manage in 3.", {tool_hire.days: "3"}]
      - ["Booked, contract H55018. Damage cover is 15 percent extra.", "I've got my own insurance.", {tool_hire.waiver: "no"}]
      - ["Which depot?", "Aston. And 20 bags of ballast to 6 Firs Drive the same day.", {tool_hire.depot: "Aston", materials.qty: "20", materials.item: "ballast", materials.site: "6 Firs Drive", materials.day: "Monday"}]
      - ["That's £74, order M20977.", "What time does the depot open?", {}]
      - ["6:30. The number is 0121 496 0733.", "Sound, thanks.", {}]
    - - ["Trade counter.", "8 sheets of MDF cut please", {cutting.qty: "8", cutting.item: "MDF"}]
      - ["Where and when?", "Walsall, thursday 7:30", {cutting.depot: "Walsall", cutting.day: "thursday", cutting.time: "7:30"}]
      - ["It'll be ready.", "i'll grab a nail gun from there at the same time", {tool_hire.item: "nail gun", tool_hire.depot: "Walsall", tool_hire.day: "thursday"}]
      - ["Paslode or DeWalt?", "whatever you've got", {tool_hire.model: "dontcare"}]
      - ["How long for?", "2", {tool_hire.days: "2"}]
      - ["Done.", "make the sheets 10 and ply instead", {cutting.qty: "10", cutting.item: "ply"}]
      - ["That's £310 now.", "fine", {}]
    - - ["", "What paving have you got in?", {}]
      - ["Three ranges: sandstone at £9 a slab, porcelain at £14 and concrete at £4. We have over 500 of each.", "Not concrete. 60 of the dearest.", {materials.item: "porcelain", materials.qty: "60"}]
      - ["Where to?", "Plot 7, Meadow Rise, tomorrow.", {materials.site: "Plot 7, Meadow Rise", materials.day: "tomorrow"}]
      - ["I couldn't get it on tomorrow's lorry. Friday is the next.", "Friday will have to do.", {materials.day: "Friday"}]
      - ["Booked, M21340. The driver is Kev and he'll ring 30 minutes ahead. Do you need a tile saw?", "I've got one, thanks.", {}]
      - ["Anything else?", "A plate compactor from the delivery day, just one day.", {tool_hire.item: "plate compactor", tool_hire.day: "Friday", tool_hire.days: "one"}]
      - ["That's £32, contract H55102.", "That's all, cheers.", {}]
    - - ["", "400 bricks on Tuesday and a mixer on Wednesday.", {materials.qty: "400", materials.item: "bricks", materials.day: "Tuesday", tool_hire.item: "mixer", tool_hire.day: "Wednesday"}]
      - ["Delivery address?", "18 Glebe Road", {materials.site: "18 Glebe Road"}]
      - ["How long do you want the machine, and with cover?", "5 days, and yes.", {tool_hire.days: "5", tool_hire.waiver: "yes"}]
      - ["Collect from Dudley?", "No, Aston's nearer.", {tool_hire.depot: "Aston"}]
      - ["Right.", "Better have 450, there's always breakages.", {materials.qty: "450"}]
      - ["450.", "Start the hire the day they arrive.", {tool_hire.day: "Tuesday"}]
      - ["Changed.", "And take the address off, the client might want them round the back lane.", {materials.site: CLEAR}]
      - ["Let us know by Monday.", "Will do.", {}]
- name: family_app
  description: local services for parents
  services:
    - name: sitter
      description: babysitters
      slots:
        - {name: name, description: "sitter"}
        - {name: day, description: "which day", type: date}
        - {name: start, description: "from", type: time}
        - {name: end, description: "to", type: time}
        - {name: kids, description: "children", type: integer}
    - name: tutor
      description: school subject tutors
      slots:
        - {name: name, description: "tutor"}
        - {name: subject, description: "what to teach"}
        - {name: day, description: "which day", type: date}
        - {name: start, description: "lesson time", type: time}
        - {name: max_rate, description: "top hourly price", type: number}
    - name: play_centre
      description: indoor play
      slots:
        - {name: name, description: "venue"}
        - {name: area, description: "neighborhood"}
        - {name: day, description: "which day", type: date}
        - {name: start, description: "session time", type: time}
        - {name: kids, description: "children", type: integer}
    - name: kid_ride
      description: vetted drivers for children
      slots:
        - {name: from, description: "pick-up"}
        - {name: to, description: "drop-off"}
        - {name: day, description: "which day", type: date}
        - {name: booster, description: "booster seat", type: boolean}
  dialogues:
    - - ["", "I need a chemistry tutor, $50 an hour at most.", {tutor.subject: "chemistry", tutor.max_rate: "$50"}]
      - ["I found 6. Elena Petrova has taught for 15 years and charges $48. Jamal Reed is a grad student and charges $30.", "The experienced one. Wednesday at 4:30.", {tutor.name: "Elena Petrova", tutor.day: "Wednesday", tutor.start: "4:30"}]
      - ["She couldn't accept that. Would you like another day or time?", "Same day, 5:30.", {tutor.start: "5:30"}]
      - ["Booked, T-8804. She teaches at 72 Birch Avenue.", "He'll need a ride there that day from Lincoln High.", {kid_ride.to: "72 Birch Avenue", kid_ride.day: "Wednesday", kid_ride.from: "Lincoln High"}]
      - ["Does he need a booster?", "He's sixteen.", {kid_ride.booster: "no"}]
      - ["The ride is $18, confirmation R-2217.", "Can I have the tutor's email?", {}]
      - ["elena.p@tutors.example", "Thanks, that's all.", {}]
    - - ["", "sitter friday 6 to 11 for 2 kids", {sitter.day: "friday", sitter.start: "6", sitter.end: "11", sitter.kids: "2"}]
      - ["Maddie is free. You had her in March.", "she was late last time, someone else pls", {}]
      - ["Grace or Tomás?", "the latter", {sitter.name: "Tomás"}]
      - ["Booked.", "also Jump Zone saturday for the same kids", {play_centre.name: "Jump Zone", play_centre.day: "saturday", play_centre.kids: "2"}]
      - ["What time?", "10", {play_centre.start: "10"}]
      - ["Reserved.", "they each want to bring a friend so 4", {play_centre.kids: "4"}]
      - ["Four jumpers.", "and we won't be home till midnight the night before", {sitter.end: "midnight"}]
      - ["He's fine with that.", "awesome", {}]
    - - ["Hi! What do you need?", "Somewhere indoors in Ballard for three little ones.", {play_centre.area: "Ballard", play_centre.kids: "three"}]
      - ["There are 2. Tumble Town is $12 a child and has a cafe, and Little Sprouts is $9 and is for under 5s only.", "One of them is six, so the first.", {play_centre.name: "Tumble Town"}]
      - ["When would you like to go?", "Sunday at 2.", {play_centre.day: "Sunday", play_centre.start: "2"}]
      - ["That didn't book. They close for a private party from 1.", "Morning then, 9:30.", {play_centre.start: "9:30"}]
      - ["You're set, code PC551. The address is 5400 Leary Avenue.", "Do they need socks?", {}]
      - ["Yes, or you can buy them for $3. Would you like a sitter that evening?", "No, we're staying in.", {}]
      - ["Have fun.", "Thank you, bye.", {}]
    - - ["", "A ride on Monday to Grandma's house from Oak Elementary, and she needs the booster.", {kid_ride.day: "Monday", kid_ride.to: "Grandma's house", kid_ride.from: "Oak Elementary", kid_ride.booster: "yes"}]
      - ["Done.", "And reading lessons on Thursday.", {tutor.subject: "reading", tutor.day: "Thursday"}]
      - ["Do you have a price limit?", "Not if they're good.", {tutor.max_rate: "dontcare"}]
      - ["Mrs Alvarez has 4pm.", "Great, book her.", {tutor.name: "Mrs Alvarez", tutor.start: "4pm"}]
      - ["Booked.", "I need someone for the baby that same day, starting at the same time.", {sitter.day: "Thursday", sitter.start: "4pm"}]
      - ["Until when?", "5:30pm. Oh, the car should be Tuesday, not Monday.", {sitter.end: "5:30pm", kid_ride.day: "Tuesday"}]
      - ["Fixed.", "Thanks.", {}]
- name: museum_district
  description: guide to a city's museum quarter
  services:
    - name: museum
      description: timed entry
      slots:
        - {name: name, description: "museum"}
        - {name: type, description: "what it shows", choices: ["art", "history", "science", "design"]}
        - {name: day, description: "entry day", type: date}
        - {name: time, description: "entry time", type: time}
        - {name: visitors, description: "tickets", type: integer}
    - name: walk
      description: guided walks
      slots:
        - {name: name, description: "walk"}
        - {name: language, description: "guide speaks"}
        - {name: day, description: "walk day", type: date}
        - {name: time, description: "walk time", type: time}
        - {name: visitors, description: "walkers", type: integer}
    - name: tea_room
      description: cafes taking reservations
      slots:
        - {name: name, description: "cafe"}
        - {name: day, description: "table day", type: date}
        - {name: time, description: "table time", type: time}
        - {name: visitors, description: "seats", type: integer}
    - name: river_taxi
      description: boats between landings
      slots:
        - {name: from, description: "board at"}
        - {name: to, description: "land at"}
        - {name: time, description: "boarding time", type: time}
  dialogues:
    - - ["", "We want to see some paintings.", {museum.type: "art"}]
      - ["There are 5 galleries. The Holm Collection has old masters for €16, and Halle Nord has modern work for €12. Both close at 18:00.", "The modern one. 3 tickets for Monday.", {museum.name: "Halle Nord", museum.visitors: "3", museum.day: "Monday"}]
      - ["That failed because it's shut on Monday.", "Tuesday at 10:30, then.", {museum.day: "Tuesday", museum.time: "10:30"}]
      - ["Booked, reference MQ7716. It's at Kanalweg 4.", "Where can we have cake afterwards?", {}]
      - ["Café Linde is next door, and the Orangery is ten minutes away.", "Next door. Same day, same three, 13:00.", {tea_room.name: "Café Linde", tea_room.day: "Tuesday", tea_room.visitors: "3", tea_room.time: "13:00"}]
      - ["Reserved, TR204.", "Can we take photos in the gallery?", {}]
      - ["Without flash, yes.", "Thank you very much. Goodbye.", {}]
    - - ["Welcome.", "Do you have walks in Spanish?", {walk.language: "Spanish"}]
      - ["We have two. Hidden Courtyards takes 90 minutes and costs €14. Bridges and Towers takes 3 hours and costs €22.", "The longer one, for five people.", {walk.name: "Bridges and Towers", walk.visitors: "five"}]
      - ["Which day and time?", "Friday, 9:00.", {walk.day: "Friday", walk.time: "9:00"}]
      - ["I could not book 9:00. The Spanish guide starts at 14:00.", "It's OK, we go at that hour.", {walk.time: "14:00"}]
      - ["Confirmed, WK3358. Meet Pilar at Mint Steps.", "A boat to the meeting point from Opera Pier, please.", {river_taxi.to: "Mint Steps", river_taxi.from: "Opera Pier"}]
      - ["There is one at 13:25, taking 15 minutes.", "Perfect, that one.", {river_taxi.time: "13:25"}]
      - ["It's boat 6, €4 each on board.", "Thanks, nothing more.", {}]
    - - ["", "Clock Museum tomorrow at 11 for 2, then the Orangery at 1.", {museum.name: "Clock Museum", museum.day: "tomorrow", museum.time: "11", museum.visitors: "2", tea_room.name: "Orangery", tea_room.time: "1", tea_room.day: "tomorrow"}]
      - ["How many at the table?", "Friends are meeting us, so 4.", {tea_room.visitors: "4"}]
      - ["Both booked.", "Could we go in at 10 instead? There's a lot to see.", {museum.time: "10"}]
      - ["Yes.", "And a boat from the museum to the cafe.", {river_taxi.from: "Clock Museum", river_taxi.to: "Orangery"}]
      - ["12:10 or 12:35?", "The second.", {river_taxi.time: "12:35"}]
      - ["Done. May I suggest the Ghost Walk in the evening?", "Not our thing.", {}]
      - ["No problem.", "One friend's dropped out, so 3 for lunch.", {tea_room.visitors: "3"}]
    - - ["", "school group of 28 on 6 march, need a museum", {museum.visitors: "28", museum.day: "6 march"}]
      - ["What kind?", "they're doing the romans", {museum.type: "history"}]
      - ["The Forum House is best for that.", "ok go with it", {museum.name: "Forum House"}]
      - ["What time?", "any time is fine", {museum.time: "dontcare"}]
      - ["Noted.", "and a guided walk in English for the same group, same date", {walk.language: "English", walk.visitors: "28", walk.day: "6 march"}]
      - ["Walks take 20 at most.", "then 14 for now, i'll book the other half later", {walk.visitors: "14"}]
      - ["Okay.", "actually scrub the date on the walk, might be another day", {walk.day: CLEAR}]
      - ["Removed.", "thanks", {}]
