# Model-written and model-labelled.
- name: village_pub
  services:
    - name: table
      slots:
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "time of the meal", type: time}
        - {name: people, description: "diners", type: integer}
        - {name: name, description: "booking name"}
    - name: room
      description: bed and breakfast upstairs
      slots:
        - {name: day, description: "night of arrival", type: date}
        - {name: people, description: "sleeping", type: integer}
        - {name: name, description: "guest"}
        - {name: breakfast, description: "morning meal included", type: boolean}
    - name: quiz
      description: enter a team
      slots:
        - {name: day, description: "which quiz night", type: date}
        - {name: people, description: "team size", type: integer}
        - {name: name, description: "team name"}
  dialogues:
    - - ["", "Table for five on Thursday at 6:30 please", {table.people: "five", table.day: "Thursday", table.time: "6:30"}]
      - ["Name?", "Hargreaves", {table.name: "Hargreaves"}]
      - ["It's quiz night, by the way.", "Put us in for that, same night same people", {quiz.day: "Thursday", quiz.people: "five"}]
      - ["Name?", "Les Quizerables", {quiz.name: "Les Quizerables"}]
      - ["Very good.", "Two won't want to drive home, have you a room that night?", {room.people: "Two", room.day: "Thursday"}]
      - ["We have. Name?", "Ann Birch", {room.name: "Ann Birch"}]
      - ["Breakfast?", "They'll be gone by 6, so no. And Pete's joining just for the questions, so six on the team", {room.breakfast: "no", quiz.people: "six"}]
    - - ["The Plough.", "room for 2 on 18 Oct, name Yilmaz", {room.people: "2", room.day: "18 Oct", room.name: "Yilmaz"}]
      - ["With breakfast?", "wouldn't miss a fry up", {room.breakfast: "yes"}]
      - ["Booked.", "and sunday lunch, same name", {table.day: "sunday", table.name: "Yilmaz"}]
      - ["How many?", "8", {table.people: "8"}]
      - ["12, 2 or 4?", "the last", {table.time: "4"}]
      - ["Done.", "we're coming up a night early, 17 Oct", {room.day: "17 Oct"}]
      - ["Changed.", "cheers", {}]
    - - ["", "Can I enter Agatha Quiztie on Tuesday? There are 4 of us.", {quiz.name: "Agatha Quiztie", quiz.day: "Tuesday", quiz.people: "4"}]
      - ["You're in. It starts at 8.", "We'll eat first, that evening.", {table.day: "Tuesday"}]
      - ["What time?", "Whenever you've space.", {table.time: "dontcare"}]
      - ["All four?", "Only 3.", {table.people: "3"}]
      - ["Under the team name?", "No, under Moss.", {table.name: "Moss"}]
      - ["Right.", "The others hate our name. Change it to Quiz Akabusi.", {quiz.name: "Quiz Akabusi"}]
      - ["Done.", "We came 2nd last week, you know.", {}]
    - - ["Hello.", "Dinner on Friday and a bed on Saturday", {table.day: "Friday", room.day: "Saturday"}]
      - ["How many?", "Dinner is 6, the room is 1", {table.people: "6", room.people: "1"}]
      - ["Names?", "The room's for Ewan Bell, the table's under Kirsty", {room.name: "Ewan Bell", table.name: "Kirsty"}]
      - ["Would 7:30 suit on Friday?", "It would", {table.time: "7:30"}]
      - ["Will Ewan want breakfast?", "I'll have to ask him", {}]
      - ["No rush.", "Hang on, he's staying the night of the meal, not Saturday", {room.day: "Friday"}]
      - ["Moved.", "And he says yes to breakfast", {room.breakfast: "yes"}]
- name: consulate
  services:
    - name: visa
      description: visa interviews
      slots:
        - {name: applicant, description: "person applying"}
        - {name: purpose, description: "kind of visa", choices: ["tourist", "work", "study"]}
        - {name: centre, description: "city of the interview"}
        - {name: appt_date, description: "interview day", type: date}
        - {name: appt_time, description: "interview time", type: time}
    - name: legalisation
      slots:
        - {name: document, description: "paper to be stamped"}
        - {name: applicant, description: "whose document"}
        - {name: centre, description: "city where it is handed in"}
        - {name: appt_date, description: "hand-in day", type: date}
    - name: medical
      slots:
        - {name: applicant, description: "person examined"}
        - {name: clinic, description: "approved clinic"}
        - {name: appt_date, description: "exam day", type: date}
        - {name: appt_time, description: "exam time", type: time}
  dialogues:
    - - ["", "I got admission for a master's and need a visa interview.", {visa.purpose: "study"}]
      - ["Name and city?", "Chidi Eze, Lagos.", {visa.applicant: "Chidi Eze", visa.centre: "Lagos"}]
      - ["I have 12 June at 9:00.", "I accept.", {visa.appt_date: "12 June", visa.appt_time: "9:00"}]
      - ["Confirmed.", "My transcript must be stamped too. Same place and day.", {legalisation.document: "transcript", legalisation.centre: "Lagos", legalisation.appt_date: "12 June", legalisation.applicant: "Chidi Eze"}]
      - ["Added. You also need a health check.", "Please book me for 5 June.", {medical.appt_date: "5 June", medical.applicant: "Chidi Eze"}]
      - ["At Lagoon Clinic? What time?", "Yes. 14:00.", {medical.clinic: "Lagoon Clinic", medical.appt_time: "14:00"}]
      - ["Booked.", "Traffic is bad in the morning. Can the interview be 11:00?", {visa.appt_time: "11:00"}]
    - - ["Consular services.", "medical for my husband Jose Reyes", {medical.applicant: "Jose Reyes"}]
      - ["Which clinic?", "any accredited one", {medical.clinic: "dontcare"}]
      - ["When?", "monday 8am. i need a visa also, just to visit for holiday", {medical.appt_date: "monday", medical.appt_time: "8am", visa.purpose: "tourist"}]
      - ["Name?", "Lorna Reyes", {visa.applicant: "Lorna Reyes"}]
      - ["Manila or Cebu?", "Cebu", {visa.centre: "Cebu"}]
      - ["Which day?", "same day as him, 1pm", {visa.appt_date: "monday", visa.appt_time: "1pm"}]
      - ["Done.", "he has duty monday pala, move his to tuesday", {medical.appt_date: "tuesday"}]
    - - ["", "I need a marriage certificate legalised in Edinburgh.", {legalisation.document: "marriage certificate", legalisation.centre: "Edinburgh"}]
      - ["For whom, and when?", "Fiona Grant, on the 7th.", {legalisation.applicant: "Fiona Grant", legalisation.appt_date: "the 7th"}]
      - ["Booked.", "She's been offered a job, so she needs the visa for that as well.", {visa.purpose: "work", visa.applicant: "Fiona Grant"}]
      - ["Those interviews are only in London.", "London, then.", {visa.centre: "London"}]
      - ["Which day?", "the 21st, any time", {visa.appt_date: "the 21st", visa.appt_time: "dontcare"}]
      - ["Confirmed.", "She may as well hand in the certificate then and there.", {legalisation.centre: "London", legalisation.appt_date: "the 21st"}]
      - ["Moved.", "Thank you.", {}]
    - - ["How may I help?", "Health exam on 3 March and interview on 10 March, for Minh Pham.", {medical.appt_date: "3 March", visa.appt_date: "10 March", medical.applicant: "Minh Pham", visa.applicant: "Minh Pham"}]
      - ["Lotus Medical opens early and Saigon Care opens late.", "The one that opens early, at 7:30.", {medical.clinic: "Lotus Medical", medical.appt_time: "7:30"}]
      - ["And the interview time?", "10:15", {visa.appt_time: "10:15"}]
      - ["Which kind of visa?", "Last time was for study, but now only sightseeing.", {visa.purpose: "tourist"}]
      - ["Then the exam is optional.", "I want it anyway.", {}]
      - ["Very well.", "But remove its date, I will be in Hanoi that week.", {medical.appt_date: "CLEAR"}]
      - ["Would 6 April do?", "No. I will write again.", {}]
- name: casino_hotel
  services:
    - name: suite
      slots:
        - {name: tower, description: "building"}
        - {name: arrivalDate, description: "check-in", type: date}
        - {name: partySize, description: "guests", type: integer}
        - {name: rate, description: "price level", choices: ["saver", "regular", "high roller"]}
    - name: show
      description: headline entertainment
      slots:
        - {name: act, description: "who is on"}
        - {name: showDate, description: "night", type: date}
        - {name: showTime, description: "curtain", type: time}
        - {name: partySize, description: "tickets", type: integer}
    - name: cabana
      slots:
        - {name: pool, description: "which pool"}
        - {name: useDate, description: "day", type: date}
        - {name: partySize, description: "people", type: integer}
    - name: buffet
      description: skip-the-line reservations
      slots:
        - {name: mealDate, description: "day", type: date}
        - {name: mealTime, description: "time", type: time}
        - {name: partySize, description: "people", type: integer}
    - name: limo
      slots:
        - {name: origin, description: "pickup"}
        - {name: destination, description: "drop-off"}
        - {name: rideTime, description: "pickup time", type: time}
  dialogues:
    - - ["", "Suite for 6 on March 15, lowest rate you have.", {suite.partySize: "6", suite.arrivalDate: "March 15", suite.rate: "saver"}]
      - ["That would be in Palm Tower.", "Works for us.", {suite.tower: "Palm Tower"}]
      - ["Booked.", "Limo from Terminal 3 to our tower.", {limo.origin: "Terminal 3", limo.destination: "Palm Tower"}]
      - ["Time?", "2:40pm", {limo.rideTime: "2:40pm"}]
      - ["Done.", "Tickets for Cirque Luna that night, whole group.", {show.act: "Cirque Luna", show.showDate: "March 15", show.partySize: "6"}]
      - ["7pm or 9:30pm?", "The late show.", {show.showTime: "9:30pm"}]
      - ["Got it.", "And a cabana on March 16.", {cabana.useDate: "March 16"}]
      - ["For how many?", "10", {cabana.partySize: "10"}]
      - ["Which pool?", "Any. We land later than I thought, so have the car at 3:30pm.", {cabana.pool: "dontcare", limo.rideTime: "3:30pm"}]
    - - ["Guest line.", "buffet tomorrow at 11 for 4", {buffet.mealDate: "tomorrow", buffet.mealTime: "11", buffet.partySize: "4"}]
      - ["Reserved.", "then a spot by the water, same day same crew", {cabana.useDate: "tomorrow", cabana.partySize: "4"}]
      - ["Oasis is quiet, Splash Club has a DJ.", "quiet please, we're hungover", {cabana.pool: "Oasis"}]
      - ["Understood.", "who's playing friday", {}]
      - ["Rita Valdez, Friday at 8.", "get me two", {show.act: "Rita Valdez", show.showDate: "Friday", show.showTime: "8", show.partySize: "two"}]
      - ["Done.", "no way we're up by 11. food at 1", {buffet.mealTime: "1"}]
      - ["Changed.", "lifesaver", {}]
    - - ["", "I'd like your most expensive rate in Sky Tower.", {suite.rate: "high roller", suite.tower: "Sky Tower"}]
      - ["Arriving?", "December 30, two guests.", {suite.arrivalDate: "December 30", suite.partySize: "two"}]
      - ["Confirmed.", "We'll do the buffet on December 31.", {buffet.mealDate: "December 31"}]
      - ["How many, and when?", "Eight at 6.", {buffet.partySize: "Eight", buffet.mealTime: "6"}]
      - ["May I add The Amazing Karlo at 9?", "I can't stand magicians.", {}]
      - ["Noted.", "A car from the suite's tower to Fremont Street at 10.", {limo.origin: "Sky Tower", limo.destination: "Fremont Street", limo.rideTime: "10"}]
      - ["Arranged.", "We'll check in December 29 instead.", {suite.arrivalDate: "December 29"}]
    - - ["Hi.", "Show for 3 and dinner buffet for 5, Saturday for both", {show.partySize: "3", buffet.partySize: "5", show.showDate: "Saturday", buffet.mealDate: "Saturday"}]
      - ["Which act?", "Don't care, anything", {show.act: "dontcare"}]
      - ["Times?", "Show at 8, eat at 5:30", {show.showTime: "8", buffet.mealTime: "5:30"}]
      - ["Will you be staying with us?", "We're local, I won 300 here last month", {}]
      - ["Congratulations!", "Oops, I flipped the numbers. 5 at the show, 3 eating", {show.partySize: "5", buffet.partySize: "3"}]
      - ["Fixed.", "Thanks", {}]
- name: garden_services
  services:
    - name: mowing
      description: lawn cutting
      slots:
        - {name: address, description: "garden"}
        - {name: date, description: "first cut", type: date}
        - {name: frequency, description: "how often", choices: ["once", "weekly", "fortnightly", "monthly"]}
    - name: windows
      slots:
        - {name: address, description: "house whose windows are washed"}
        - {name: date, description: "first wash", type: date}
        - {name: frequency, description: "how often", choices: ["once", "weekly", "fortnightly", "monthly"]}
        - {name: inside, description: "interior panes too", type: boolean}
    - name: pest_control
      description: get rid of pests
      slots:
        - {name: pest, description: "creature"}
        - {name: address, description: "where"}
        - {name: date, description: "visit", type: date}
        - {name: time, description: "arrival", type: time}
  dialogues:
    - - ["", "I need the grass cut every two weeks at 5 Fox Lane.", {mowing.frequency: "fortnightly", mowing.address: "5 Fox Lane"}]
      - ["Starting Monday?", "Yes.", {mowing.date: "Monday"}]
      - ["Booked.", "Windows at the same house too.", {windows.address: "5 Fox Lane"}]
      - ["How often?", "Monthly", {windows.frequency: "monthly"}]
      - ["Starting?", "Thursday. Outsides only.", {windows.date: "Thursday", windows.inside: "no"}]
      - ["Done.", "It grows like mad, make the lawn every week.", {mowing.frequency: "weekly"}]
      - ["Changed.", "Lovely.", {}]
    - - ["How can we help?", "we've got wasps in the shed", {pest_control.pest: "wasps"}]
      - ["Address?", "31 Dale View, today if poss", {pest_control.address: "31 Dale View", pest_control.date: "today"}]
      - ["4pm?", "yes", {pest_control.time: "4pm"}]
      - ["On our way.", "once they're gone can someone mow there, just a one off", {mowing.address: "31 Dale View", mowing.frequency: "once"}]
      - ["Which day?", "any", {mowing.date: "dontcare"}]
      - ["Okay.", "neighbour says they're hornets actually", {pest_control.pest: "hornets"}]
      - ["Noted.", "and come at 5pm, i'm stuck at work", {pest_control.time: "5pm"}]
    - - ["", "Window wash at 200 Bay Street and mowing at 14 Sunset Court.", {windows.address: "200 Bay Street", mowing.address: "14 Sunset Court"}]
      - ["When?", "Both on June 2.", {windows.date: "June 2", mowing.date: "June 2"}]
      - ["How often?", "Every month for the yard, a single time for the glass.", {mowing.frequency: "monthly", windows.frequency: "once"}]
      - ["Inside as well?", "Both sides, yes.", {windows.inside: "yes"}]
      - ["Anything else?", "There are mice at the place with the yard.", {pest_control.pest: "mice", pest_control.address: "14 Sunset Court"}]
      - ["When should we come?", "May 28, any time.", {pest_control.date: "May 28", pest_control.time: "dontcare"}]
      - ["Scheduled.", "Push the windows to June 9.", {windows.date: "June 9"}]
    - - ["G'day.", "Can you do my windows on Friday?", {windows.date: "Friday"}]
      - ["Sure. Address?", "6 Kurrajong Ave. Got termites too", {windows.address: "6 Kurrajong Ave", pest_control.pest: "termites"}]
      - ["Same address?", "Yep", {pest_control.address: "6 Kurrajong Ave"}]
      - ["I have Tuesday at 7 or Wednesday at 1.", "The sooner one", {pest_control.date: "Tuesday", pest_control.time: "7"}]
      - ["Want the lawn done weekly as well?", "Nah, my son does it for 20 bucks", {}]
      - ["And how often for the windows?", "Every other week", {windows.frequency: "fortnightly"}]
      - ["Right.", "Take Friday off though, we might be away", {windows.date: "CLEAR"}]
- name: restaurant_supplier
  services:
    - name: produce
      slots:
        - {name: item, description: "fruit or veg"}
        - {name: kg, description: "weight", type: number}
        - {name: site, description: "kitchen to deliver to"}
        - {name: day, description: "delivery day", type: date}
        - {name: grade, description: "price level", choices: ["economy", "standard", "prime"]}
    - name: fish
      description: fresh seafood
      slots:
        - {name: item, description: "species"}
        - {name: kg, description: "weight", type: number}
        - {name: site, description: "kitchen to deliver to"}
        - {name: day, description: "delivery day", type: date}
        - {name: filleted, description: "we prepare it", type: boolean}
    - name: agency_staff
      slots:
        - {name: role, description: "job to fill"}
        - {name: headcount, description: "workers", type: integer}
        - {name: site, description: "where they work"}
        - {name: day, description: "shift day", type: date}
  dialogues:
    - - ["", "25 kilos of potatoes to The Wharf for Friday", {produce.kg: "25", produce.item: "potatoes", produce.site: "The Wharf", produce.day: "Friday"}]
      - ["Grade?", "Cheapest, they're for chips", {produce.grade: "economy"}]
      - ["Okay.", "And haddock, same place same day", {fish.item: "haddock", fish.site: "The Wharf", fish.day: "Friday"}]
      - ["How much?", "12", {fish.kg: "12"}]
      - ["Filleted?", "Whole, we'll do it", {fish.filleted: "no"}]
      - ["Anything else?", "Two porters on Saturday", {agency_staff.headcount: "Two", agency_staff.role: "porters", agency_staff.day: "Saturday"}]
      - ["At The Wharf?", "Yes. Up the spuds to 40", {agency_staff.site: "The Wharf", produce.kg: "40"}]
    - - ["Trade desk.", "need a sous chef tomorrow at Bistro Nord", {agency_staff.role: "sous chef", agency_staff.day: "tomorrow", agency_staff.site: "Bistro Nord"}]
      - ["Just one?", "1 yes. also 6kg salmon", {agency_staff.headcount: "1", fish.kg: "6", fish.item: "salmon"}]
      - ["Where to?", "our other place, Café Sud", {fish.site: "Café Sud"}]
      - ["Day?", "thursday, skinned and boned pls", {fish.day: "thursday", fish.filleted: "yes"}]
      - ["Salmon's short. Sea trout instead?", "ok do that", {fish.item: "Sea trout"}]
      - ["Done.", "the chef's needed at the same place as the fish, my mistake", {agency_staff.site: "Café Sud"}]
      - ["Changed.", "ta", {}]
    - - ["", "Please send 8 kg of prawns and 3 kg of limes.", {fish.kg: "8", fish.item: "prawns", produce.kg: "3", produce.item: "limes"}]
      - ["Where?", "Both to Saigon Star.", {fish.site: "Saigon Star", produce.site: "Saigon Star"}]
      - ["When?", "Prawns on Saturday, limes any day.", {fish.day: "Saturday", produce.day: "dontcare"}]
      - ["Which grade of limes?", "Your best.", {produce.grade: "prime"}]
      - ["Noted.", "We have 120 covers on Saturday, do you have waiters for that day?", {agency_staff.role: "waiters", agency_staff.day: "Saturday"}]
      - ["How many?", "4", {agency_staff.headcount: "4"}]
      - ["Booked.", "Better make the seafood 10.", {fish.kg: "10"}]
    - - ["Morning, chef.", "What's good on the boats?", {}]
      - ["Hake at £9 or turbot at £28.", "The cheaper, 15 kilos", {fish.item: "Hake", fish.kg: "15"}]
      - ["For when?", "Wednesday. Leeks the same day", {fish.day: "Wednesday", produce.item: "Leeks", produce.day: "Wednesday"}]
      - ["How much?", "5.5", {produce.kg: "5.5"}]
      - ["Grade?", "Not bothered, it's soup", {produce.grade: "dontcare"}]
      - ["All to Harbour Inn?", "The fish, yes. Veg to the Prep Unit", {fish.site: "Harbour Inn", produce.site: "Prep Unit"}]
      - ["Will do.", "Leave the weight off the hake till I see the bookings", {fish.kg: "CLEAR"}]
- name: parish_office
  services:
    - name: baptism
      description: arrange a christening
      slots:
        - {name: child, description: "who is baptised"}
        - {name: church, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: parish_room
      slots:
        - {name: room, description: "space hired"}
        - {name: date, description: "day of hire", type: date}
        - {name: time, description: "from", type: time}
        - {name: people, description: "numbers", type: integer}
    - name: memorial_mass
      description: a Mass said for someone
      slots:
        - {name: person, description: "who is remembered"}
        - {name: church, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "which Mass", type: time}
  dialogues:
    - - ["", "We'd like to have our son Oisín baptised on 11 May.", {baptism.child: "Oisín", baptism.date: "11 May"}]
      - ["St Brigid's has 1pm.", "Grand.", {baptism.church: "St Brigid's", baptism.time: "1pm"}]
      - ["It's in the book.", "Is there a room for tea afterwards, that day?", {parish_room.date: "11 May"}]
      - ["The Undercroft. From what time?", "That'll do, 2pm, about 35 people.", {parish_room.room: "Undercroft", parish_room.time: "2pm", parish_room.people: "35"}]
      - ["Anything else?", "A Mass for my father, Seán Daly, in the same church.", {memorial_mass.person: "Seán Daly", memorial_mass.church: "St Brigid's"}]
      - ["Which day?", "18 May", {memorial_mass.date: "18 May"}]
      - ["The 9am or the 11am?", "The earlier. Could the christening be 12:30?", {memorial_mass.time: "9am", baptism.time: "12:30"}]
    - - ["Parish office.", "A Mass for Rosa Conti on November 2, please.", {memorial_mass.person: "Rosa Conti", memorial_mass.date: "November 2"}]
      - ["Which church?", "Either one, and any time.", {memorial_mass.church: "dontcare", memorial_mass.time: "dontcare"}]
      - ["Of course.", "And my granddaughter needs christening.", {}]
      - ["Her name?", "Giulia", {baptism.child: "Giulia"}]
      - ["When?", "December 8", {baptism.date: "December 8"}]
      - ["Where?", "Holy Trinity. I was married there in 1971.", {baptism.church: "Holy Trinity"}]
      - ["How lovely.", "Have Rosa's Mass there too, after all.", {memorial_mass.church: "Holy Trinity"}]
    - - ["", "want to hire the Big Hall for 60 on sunday", {parish_room.room: "Big Hall", parish_room.people: "60", parish_room.date: "sunday"}]
      - ["From when?", "3. it's after a baptism which i also need to book, same day", {parish_room.time: "3", baptism.date: "sunday"}]
      - ["What time for that?", "2", {baptism.time: "2"}]
      - ["Child's name?", "Kwabena", {baptism.child: "Kwabena"}]
      - ["At All Saints?", "no, Christ Church", {baptism.church: "Christ Church"}]
      - ["Booked.", "party's more like 80", {parish_room.people: "80"}]
      - ["That's fine.", "God bless", {}]
    - - ["Hello.", "Baptism for Ana and a Mass for Tomás, both at St Jude's", {baptism.child: "Ana", memorial_mass.person: "Tomás", baptism.church: "St Jude's", memorial_mass.church: "St Jude's"}]
      - ["Dates?", "The Mass on the 6th, the baptism on the 13th", {memorial_mass.date: "the 6th", baptism.date: "the 13th"}]
      - ["On the 6th we have 8:00, 10:30 and 18:00.", "The evening one", {memorial_mass.time: "18:00"}]
      - ["And the baptism?", "11:00", {baptism.time: "11:00"}]
      - ["Would you like the Garden Room afterwards?", "No, we go to a restaurant", {}]
      - ["Very well.", "The godmother can't come that day. Please erase the date for now", {baptism.date: "CLEAR"}]
      - ["Done.", "She says the 20th is good, put that", {baptism.date: "the 20th"}]
      - ["The 20th, at 11:00.", "And we'll take the Garden Room after all, on the baptism day", {parish_room.room: "Garden Room", parish_room.date: "the 20th"}]
