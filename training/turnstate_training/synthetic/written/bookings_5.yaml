# Model-written and model-labelled.
- name: river_cruise
  description: book a week on a river ship
  slots:
    - {name: river, description: "which waterway"}
    - {name: embark, description: "sailing date", type: date}
    - {name: deck, description: "cabin level", choices: ["lower", "middle", "upper"]}
    - {name: lead_guest, description: "first passenger, who pays"}
    - {name: companion, description: "second passenger"}
    - {name: drinks_pkg, description: "all-inclusive drinks", type: boolean}
    - {name: budget_pp, description: "spend per person", type: number}
  dialogues:
    - - ["", "We sailed the Rhine with you in 2019 and would now like the Douro", {river: "Douro"}]
      - ["Departures are 4 May, 18 May and 1 June.", "Our grandson's christening is 5 May. The last one, please", {embark: "1 June"}]
      - ["Which deck?", "As high up as one can get", {deck: "upper"}]
      - ["Names?", "I'm travelling with Maureen Platt. I am Doris Platt and it's my card", {companion: "Maureen Platt", lead_guest: "Doris Platt"}]
      - ["Drinks package?", "One sherry a night hardly justifies it", {drinks_pkg: "no"}]
      - ["Quite.", "Maureen remarried, I keep forgetting. Maureen Sykes", {companion: "Maureen Sykes"}]
    - - ["What's your budget?", "the brochure says from 1899, we could go to 2500 each", {budget_pp: "2500"}]
      - ["The Danube on 12 September fits that.", "Danube's great but September is harvest for us", {river: "Danube"}]
      - ["10 October?", "yes", {embark: "10 October"}]
      - ["Lower deck saves 400.", "are those the ones with tiny windows?", {}]
      - ["Yes.", "one up from that then, with the drinks thrown in", {deck: "middle", drinks_pkg: "yes"}]
      - ["That's 2680.", "ok raise it to 2700", {budget_pp: "2700"}]
    - - ["", "Any river, leaving 7 July, cheapest deck at the bottom", {river: "dontcare", embark: "7 July", deck: "lower"}]
      - ["Who is sharing with you?", "Tomás Reyes", {companion: "Tomás Reyes"}]
      - ["And you are?", "Ana Reyes. Our agent Linda usually does this", {lead_guest: "Ana Reyes"}]
      - ["Thanks.", "He's just said it has to be the Seine", {river: "Seine"}]
      - ["Lovely.", "And take him off for now, he might not get the leave", {companion: CLEAR}]
- name: yoga_drop_in
  description: reserve a mat in a class
  slots:
    - {name: style, description: "class type", choices: ["vinyasa", "yin", "hot", "prenatal"]}
    - {name: class_time, description: "start", type: time}
    - {name: first_visit, description: "new to the studio", type: boolean}
    - {name: mat_hire, description: "borrows a mat", type: boolean}
  dialogues:
    - - ["", "something slow with long holds, I'm wrecked", {style: "yin"}]
      - ["That's at 12:30 or 8pm.", "evening", {class_time: "8pm"}]
      - ["Is it your first time with us?", "I came a few times last winter", {first_visit: "no"}]
      - ["Need a mat?", "got my own", {mat_hire: "no"}]
      - ["See you then.", "ugh left it at the office, I will need one", {mat_hire: "yes"}]
    - - ["Which class?", "The one in the heated room, at 6", {style: "hot", class_time: "6"}]
      - ["Been before?", "Never", {first_visit: "yes"}]
      - ["Welcome! Come 15 minutes early.", "So I should get there for 5:45?", {}]
      - ["Exactly.", "Hmm, 40 degrees sounds a lot. Put me in the vinyasa at 7 instead", {style: "vinyasa", class_time: "7"}]
    - - ["", "I used to do vinyasa but I'm six months pregnant now so I need the class for that", {style: "prenatal"}]
      - ["It's at 10:15.", "Great, book it", {class_time: "10:15"}]
      - ["Done.", "Are your mats cork or rubber?", {}]
      - ["Rubber. Want one?", "Yes please", {mat_hire: "yes"}]
- name: blood_test_lab
  description: schedule lab work
  slots:
    - {name: test, description: "test ordered"}
    - {name: draw_time, description: "when the sample is taken", type: time}
    - {name: draw_date, description: "day of the sample", type: date}
    - {name: where, description: "place of collection", choices: ["at lab", "home visit"]}
    - {name: patient_age, description: "age", type: integer}
    - {name: primary_ph, description: "main number", type: phone}
    - {name: alt_ph, description: "second number", type: phone}
  dialogues:
    - - ["", "Doctor has advised lipid profile for my mother, she is 72 and bedridden so someone must come", {test: "lipid profile", patient_age: "72", where: "home visit"}]
      - ["It needs 12 hours of fasting. What time?", "She takes dinner at 8 pm, so 8:30 am tomorrow", {draw_time: "8:30 am", draw_date: "tomorrow"}]
      - ["Contact number?", "If no answer try 98450 11223, but first call 99001 45678", {alt_ph: "98450 11223", primary_ph: "99001 45678"}]
      - ["Noted.", "That 98450 one is switched off, use 97400 88990 in its place", {alt_ph: "97400 88990"}]
      - ["Updated.", "Report will come by 6 pm?", {}]
    - - ["Which test?", "HbA1c. last one was 7.2 on March 3", {test: "HbA1c"}]
      - ["When would you like it?", "June 3, I'll come in", {draw_date: "June 3", where: "at lab"}]
      - ["7:00 is open.", "I drop the kids at 7:45. 8:15?", {draw_time: "8:15"}]
      - ["Yes. Age?", "diabetic for 11 years, I'm 49", {patient_age: "49"}]
      - ["Phone?", "555-0142, and bump it to June 4", {primary_ph: "555-0142", draw_date: "June 4"}]
    - - ["", "thyroid panel friday", {test: "thyroid panel", draw_date: "friday"}]
      - ["Is there a backup number we can use?", "555-0187", {alt_ph: "555-0187"}]
      - ["And your main one?", "555-0110", {primary_ph: "555-0110"}]
      - ["Thanks.", "how much extra is a home visit", {}]
      - ["$35.", "I'll drive over then. and delete the backup, that's my ex", {where: "at lab", alt_ph: CLEAR}]
- name: stretch_limo
  description: limousine hire
  slots:
    - {name: event, description: "occasion"}
    - {name: riders, description: "passengers", type: integer}
    - {name: hours, description: "hours of hire", type: integer}
    - {name: pickup_addr, description: "first stop"}
    - {name: dropoff_addr, description: "last stop"}
    - {name: color, description: "car color", choices: ["black", "white", "pink"]}
  dialogues:
    - - ["", "How much for a prom? 8 kids, they're all 17", {event: "prom", riders: "8"}]
      - ["$120 an hour. How many hours?", "5", {hours: "5"}]
      - ["Route?", "Take them to Lakeview Ballroom from 310 Cedar St", {dropoff_addr: "Lakeview Ballroom", pickup_addr: "310 Cedar St"}]
      - ["Color?", "Her dress is pink but she wants the car black", {color: "black"}]
      - ["Got it.", "They're meeting at a friend's now, 77 Birch Ave, and it's 10 of them", {pickup_addr: "77 Birch Ave", riders: "10"}]
    - - ["Where should the night end?", "Hotel Monaco", {dropoff_addr: "Hotel Monaco"}]
      - ["What's the occasion?", "bachelorette party, 3 hours for 12", {event: "bachelorette party", hours: "3", riders: "12"}]
      - ["We have white or pink that night.", "the Barbie looking one obviously", {color: "pink"}]
      - ["Ha. Pickup?", "still deciding between Tia's place and the restaurant", {}]
      - ["No rush.", "add an hour tho so 4", {hours: "4"}]
    - - ["", "I need a car for a funeral, from 5 Harbor Road", {event: "funeral", pickup_addr: "5 Harbor Road"}]
      - ["I'm sorry for your loss. Black, for four hours?", "Black, yes. Two should be enough", {color: "black", hours: "Two"}]
      - ["How many passengers?", "He had 9 grandchildren but they're making their own way. Six", {riders: "Six"}]
      - ["Thank you.", "Will the driver wait at St Luke's during the service?", {}]
- name: zoo_day_pass
  description: zoo admission
  slots:
    - {name: visit, description: "date of visit", type: date}
    - {name: n_adult, description: "16 and over", type: integer}
    - {name: n_child, description: "3 to 15", type: integer}
    - {name: gift_aid, description: "adds the charity donation", type: boolean}
    - {name: encounter, description: "animal to meet up close"}
  dialogues:
    - - ["", "2 adults 3 children for bank holiday Monday", {n_adult: "2", n_child: "3", visit: "bank holiday Monday"}]
      - ["Add a donation?", "Not today, it's dear enough", {gift_aid: "no"}]
      - ["You can meet the giraffes, penguins or meerkats.", "The tall ones!", {encounter: "giraffes"}]
      - ["That's for ages 6 and up.", "Youngest is 4. Are the penguins any age?", {}]
      - ["Yes.", "Those then", {encounter: "penguins"}]
    - - ["How many children?", "4", {n_child: "4"}]
      - ["And adults?", "just me, pray for me", {n_adult: "just me"}]
      - ["Date?", "we were meant to come 8 April but it poured. 15 April", {visit: "15 April"}]
      - ["Would you add 10% for conservation?", "happy to", {gift_aid: "yes"}]
      - ["Thank you!", "my sister's coming to help so 2, and she brings her boy so kids is 5", {n_adult: "2", n_child: "5"}]
    - - ["", "Can we feed the lemurs on Saturday?", {encounter: "lemurs", visit: "Saturday"}]
      - ["You can. Who's coming?", "Two adults", {n_adult: "Two"}]
      - ["It's £60 each on top of entry.", "Gosh. Leave the animal thing off then", {encounter: CLEAR}]
      - ["OK.", "Is the tiger talk at 2 still?", {}]
- name: bed_and_breakfast
  description: guest house room
  slots:
    - {name: arriving, description: "check-in day", type: date}
    - {name: leaving, description: "check-out day", type: date}
    - {name: bed, description: "room set-up", choices: ["single", "twin", "double", "family"]}
    - {name: breakfast_at, description: "time of breakfast", type: time}
    - {name: arrival_time, description: "expected at the door", type: time}
    - {name: parking, description: "needs a car space", type: boolean}
  dialogues:
    - - ["", "Have you a room until Sunday, from Thursday? Two separate beds, it's my brother and me", {leaving: "Sunday", arriving: "Thursday", bed: "twin"}]
      - ["We have. Will you need parking?", "We're walking the coast path", {parking: "no"}]
      - ["What time would you like breakfast?", "7:30, and we should be with you about 5", {breakfast_at: "7:30", arrival_time: "5"}]
      - ["Lovely.", "That leg is 16 miles so say 6:30 rather than 5", {arrival_time: "6:30"}]
      - ["No problem.", "Is the Ship Inn still doing food till 9?", {}]
    - - ["When do you arrive?", "3 Sept", {arriving: "3 Sept"}]
      - ["One night, leaving 4 Sept?", "that's right", {leaving: "4 Sept"}]
      - ["Room type?", "one big bed for the two of us. we'll have the car", {bed: "double", parking: "yes"}]
      - ["Breakfast at 8?", "we're on holiday! 9:15", {breakfast_at: "9:15"}]
      - ["Of course.", "make a weekend of it, out on 6 Sept", {leaving: "6 Sept"}]
    - - ["", "I stayed on 11 May in your double at the back. This time I only need the little room for one, on 20 July", {bed: "single", arriving: "20 July"}]
      - ["What time will you get here?", "The wedding I'm going to starts at 1 and goes on to midnight, so I thought I'd drop my bag and get the key first, around 11am if that's not a nuisance", {arrival_time: "11am"}]
      - ["That's fine. Breakfast time?", "Whenever suits you", {breakfast_at: "dontcare"}]
      - ["Parking?", "Coming by train", {parking: "no"}]
      - ["Right.", "There's a strike, I'll be driving after all, and it'll be nearer noon", {parking: "yes", arrival_time: "noon"}]
- name: go_karting
  description: karting session
  slots:
    - {name: drivers, description: "number racing", type: integer}
    - {name: youngest, description: "age of youngest driver", type: integer}
    - {name: race, description: "session format", choices: ["practice", "sprint", "endurance"]}
    - {name: grid_time, description: "session start", type: time}
  dialogues:
    - - ["", "9 of us, nobody under 14", {drivers: "9", youngest: "14"}]
      - ["Practice is 15 minutes, sprint 30, endurance 90.", "The longest", {race: "endurance"}]
      - ["Start time?", "Coach gets in at 1, so 2", {grid_time: "2"}]
      - ["Booked.", "Little Sam's joining, he's 12, so that's 10 racing", {youngest: "12", drivers: "10"}]
    - - ["How old is the youngest?", "16", {youngest: "16"}]
      - ["How many drivers?", "6, with 3 more watching", {drivers: "6"}]
      - ["Format?", "no racing, we just want to do some laps and get the feel", {race: "practice"}]
      - ["5pm or 7pm?", "either", {grid_time: "dontcare"}]
      - ["OK.", "do they really do 45 mph", {}]
    - - ["", "sprint for four at 6:30", {race: "sprint", drivers: "four", grid_time: "6:30"}]
      - ["Youngest driver's age?", "oldest is 52, youngest 23", {youngest: "23"}]
      - ["Thanks.", "7:30 not 6:30", {grid_time: "7:30"}]
      - ["So four drivers at 7:30.", "yes four", {}]
- name: visa_interview
  description: consulate appointment
  slots:
    - {name: category, description: "purpose of the visa", choices: ["tourist", "student", "work", "transit"]}
    - {name: consulate, description: "city where you'll attend"}
    - {name: interview_date, description: "appointment day", type: date}
    - {name: passport_no, description: "current passport number"}
    - {name: interpreter, description: "needs an interpreter", type: boolean}
  dialogues:
    - - ["", "I got admission for a masters in Toronto, I need an appointment in Lagos", {category: "student", consulate: "Lagos"}]
      - ["Which date?", "Classes begin 4 September so 10 July", {interview_date: "10 July"}]
      - ["Passport number?", "The expired one was A0448121. Current is B5023377", {passport_no: "B5023377"}]
      - ["Interpreter?", "English is my first language", {interpreter: "no"}]
      - ["Lagos is full that day, but Abuja has space.", "Okay, I will travel there", {consulate: "Abuja"}]
    - - ["Purpose of travel?", "only change airplane, 9 hours in airport", {category: "transit"}]
      - ["Where will you attend?", "I live Da Nang. can go Hanoi", {consulate: "Hanoi"}]
      - ["We have 2 March or 16 March.", "more early one", {interview_date: "2 March"}]
      - ["Need an interpreter?", "yes my english not enough", {interpreter: "yes"}]
      - ["Passport?", "C7719204. sorry 2 March I cannot, take the other", {passport_no: "C7719204", interview_date: "16 March"}]
    - - ["", "Two weeks of sightseeing, passport YB3310982", {category: "tourist", passport_no: "YB3310982"}]
      - ["Milan on 8 May?", "Let me see if I can get the day off work", {}]
      - ["Of course.", "Yes, confirmed, both fine", {consulate: "Milan", interview_date: "8 May"}]
      - ["Booked.", "I swapped two digits, it is YB3310892", {passport_no: "YB3310892"}]
- name: sunday_roast_pub
  description: pub lunch booking
  slots:
    - {name: party, description: "seats at the table", type: integer}
    - {name: highchairs, description: "high chairs needed", type: integer}
    - {name: time, description: "sitting", type: time}
  dialogues:
    - - ["", "1 highchair and a table for 7 at 12:30", {highchairs: "1", party: "7", time: "12:30"}]
      - ["Lovely.", "Is the beef still 18.50?", {}]
      - ["It is.", "The twins are both coming so 2 of those chairs", {highchairs: "2"}]
      - ["Noted.", "And church runs till 12:15 so better say 1", {time: "1"}]
    - - ["How many for?", "was going to be 10, now 8", {party: "8"}]
      - ["Any high chairs?", "3", {highchairs: "3"}]
      - ["We've 12 or 3:30.", "match kicks off at 4 so the first", {time: "12"}]
      - ["See you then.", "scrub the highchairs, the babies are staying with grandad", {highchairs: CLEAR}]
    - - ["", "Can we have table 6 by the fire? There's four of us", {party: "four"}]
      - ["It's free at 2.", "Grand", {time: "2"}]
      - ["Booked.", "We've been coming since 1998, you know", {}]
      - ["And we're glad of it!", "Make it five, Dad's coming", {party: "five"}]
- name: away_day_planner
  description: coach and lunch for a group outing
  services:
    - name: minibus
      description: group transport
      slots:
        - {name: headcount, description: "seats on the bus", type: integer}
        - {name: leaves, description: "departure", type: time}
        - {name: destination, description: "where the bus goes"}
    - name: lunch
      description: group meal
      slots:
        - {name: headcount, description: "people eating", type: integer}
        - {name: served, description: "meal time", type: time}
        - {name: style, description: "how it's served", choices: ["buffet", "sit-down", "packed"]}
  dialogues:
    - - ["", "Minibus to Whitby for 14, off at 8:30", {minibus.destination: "Whitby", minibus.headcount: "14", minibus.leaves: "8:30"}]
      - ["Lunch as well?", "Yes for 17, three are driving there. At 1", {lunch.headcount: "17", lunch.served: "1"}]
      - ["What style?", "Help yourself sort of thing", {lunch.style: "buffet"}]
      - ["OK.", "One of the drivers wants a lift now, so 15 on board", {minibus.headcount: "15"}]
      - ["Lunch unchanged?", "Yes still 17", {}]
      - ["Good.", "Set off at 9 instead", {minibus.leaves: "9"}]
    - - ["What can I arrange?", "sandwiches in bags for 22 at noon", {lunch.style: "packed", lunch.headcount: "22", lunch.served: "noon"}]
      - ["Transport too?", "same number, to Malham. we went to Ilkley last year", {minibus.headcount: "22", minibus.destination: "Malham"}]
      - ["Leave at 7?", "nobody will turn up at 7. 8:15", {minibus.leaves: "8:15"}]
      - ["Fine.", "2 are bringing their own food so 20 for that", {lunch.headcount: "20"}]
    - - ["", "Waiter service lunch for twelve", {lunch.style: "sit-down", lunch.headcount: "twelve"}]
      - ["12:30 or 1:45?", "The later", {lunch.served: "1:45"}]
      - ["Do you need the bus?", "Yes, to Chatsworth at 10", {minibus.destination: "Chatsworth", minibus.leaves: "10"}]
      - ["Booked.", "Sorry, Haddon Hall, and we'll eat at the earlier time", {minibus.destination: "Haddon Hall", lunch.served: "12:30"}]
- name: podiatry_visit
  description: foot care appointment
  slots:
    - {name: problem, description: "foot complaint"}
    - {name: side, description: "which foot", choices: ["left", "right", "both"]}
    - {name: diabetic, description: "has diabetes", type: boolean}
    - {name: on, description: "appointment day", type: date}
  dialogues:
    - - ["", "Can you do anything about an ingrown toenail? I've left it since Easter", {problem: "ingrown toenail"}]
      - ["Which foot?", "Left's fine, it's the other", {side: "right"}]
      - ["Are you diabetic?", "Tested in June and all clear", {diabetic: "no"}]
      - ["Thursday?", "Right you are", {on: "Thursday"}]
      - ["See you then.", "The left has started now too, so do the pair", {side: "both"}]
    - - ["What's the trouble?", "corn on the left foot, I'm type 2 by the way", {problem: "corn", side: "left", diabetic: "yes"}]
      - ["We could see you on 6 May.", "that's my bowls final", {}]
      - ["9 May?", "yes thanks", {on: "9 May"}]
      - ["Good.", "nurse says it's a verruca not a corn", {problem: "verruca"}]
- name: distillery_tour
  description: whisky tour and tasting
  slots:
    - {name: tour_time, description: "tour start", type: time}
    - {name: visitors, description: "everyone on the tour", type: integer}
    - {name: drivers_kits, description: "take-home samples for those not drinking", type: integer}
    - {name: tier, description: "which tour", choices: ["classic", "warehouse", "connoisseur"]}
    - {name: surname, description: "booking name"}
  dialogues:
    - - ["", "5 for the 11:00 tour", {visitors: "5", tour_time: "11:00"}]
      - ["Classic £20, warehouse £45 or connoisseur £90?", "Does the dearest include the 25 year old?", {}]
      - ["It does.", "That one", {tier: "connoisseur"}]
      - ["Any drivers' kits?", "2", {drivers_kits: "2"}]
      - ["Name?", "MacLeod. And just 1 kit, we're taking one car", {surname: "MacLeod", drivers_kits: "1"}]
      - ["Thanks.", "It's McLeod, no a", {surname: "McLeod"}]
    - - ["When would you like to come?", "our ferry's at 5 so the 2:30", {tour_time: "2:30"}]
      - ["How many?", "three, with one sample pack for the driver", {visitors: "three", drivers_kits: "one"}]
      - ["Which tour?", "the one where you go in among the stored casks", {tier: "warehouse"}]
      - ["Name?", "Mrs Grant at our B&B sent us. It's Lindqvist", {surname: "Lindqvist"}]
      - ["Booked.", "we've got a taxi now so remove the pack", {drivers_kits: CLEAR}]
    - - ["", "Classic tour, two people, name of Baptiste", {tier: "classic", visitors: "two", surname: "Baptiste"}]
      - ["There's room at 10.", "Whisky at 10 in the morning? No thanks", {}]
      - ["Or at 4.", "Better", {tour_time: "4"}]
      - ["Great.", "Was it founded in 1824?", {}]
      - ["1826.", "Close. Make us four, our friends are keen", {visitors: "four"}]
- name: library_study_room
  description: reserve a group study room
  slots:
    - {name: from_t, description: "start", type: time}
    - {name: to_t, description: "end", type: time}
    - {name: card, description: "library card number"}
  dialogues:
    - - ["", "need a room til 5, from 3", {to_t: "5", from_t: "3"}]
      - ["Card number?", "L0048213", {card: "L0048213"}]
      - ["Room 2B is yours.", "lecture overruns, start 3:30", {from_t: "3:30"}]
      - ["Changed.", "do u shut at 9 in exam week", {}]
    - - ["When will you be finished?", "noon", {to_t: "noon"}]
      - ["Starting at 9?", "10, my bus isn't in until 9:40", {from_t: "10"}]
      - ["Card?", "I lost 220871, the replacement is 231906", {card: "231906"}]
      - ["Thanks.", "could we have it until 1 instead", {to_t: "1"}]
