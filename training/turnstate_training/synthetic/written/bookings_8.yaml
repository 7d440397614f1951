# Model-written and model-labelled.
- name: rental_car_counter
  description: reserve a rental car
  slots:
    - {name: pickUpLoc, description: "where you get the keys"}
    - {name: returnLoc, description: "where you hand them back"}
    - {name: pickUpDay, description: "first day", type: date}
    - {name: returnDay, description: "last day", type: date}
    - {name: carClass, description: "vehicle class", choices: ["economy", "SUV", "minivan", "convertible"]}
    - {name: mainDriver, description: "primary renter"}
    - {name: extraDriver, description: "additional driver"}
    - {name: gps, description: "add navigation unit", type: boolean}
  dialogues:
    - - ["", "Flying in from Newark, need a car at LAX on Tuesday", {pickUpLoc: "LAX", pickUpDay: "Tuesday"}]
      - ["Return?", "Sunday in San Diego", {returnDay: "Sunday", returnLoc: "San Diego"}]
      - ["What kind of car?", "Top down, wind in our hair", {carClass: "convertible"}]
      - ["Drivers?", "Add Lou Ferrante as a second, it's under me, Gina Ferrante", {extraDriver: "Lou Ferrante", mainDriver: "Gina Ferrante"}]
      - ["GPS?", "That's what phones are for", {gps: "no"}]
      - ["The second driver is $13 a day.", "Take Lou off then", {extraDriver: CLEAR}]
      - ["Removed.", "And we land at Burbank, not LAX, I had it wrong", {pickUpLoc: "Burbank"}]
    - - ["Where will you return it?", "Tampa", {returnLoc: "Tampa"}]
      - ["Picking up there too?", "no, Naples", {pickUpLoc: "Naples"}]
      - ["Class?", "seven seats and sliding doors", {carClass: "minivan"}]
      - ["Dates?", "through April 9 starting April 2", {returnDay: "April 9", pickUpDay: "April 2"}]
      - ["Got it.", "we had an SUV from you in Denver and the tire light was on for 6 days", {}]
      - ["Sorry about that.", "it's fine. both dates a day later, April 3 to April 10", {pickUpDay: "April 3", returnDay: "April 10"}]
    - - ["", "smallest cheapest car, name is Kwame Boateng", {carClass: "economy", mainDriver: "Kwame Boateng"}]
      - ["I have one downtown on Friday.", "ok", {pickUpLoc: "downtown", pickUpDay: "Friday"}]
      - ["Back Saturday?", "monday", {returnDay: "monday"}]
      - ["Navigation?", "yes, no signal where im going", {gps: "yes"}]
      - ["Added.", "its dirt roads actually so give me the SUV", {carClass: "SUV"}]
- name: salsa_course
  description: dance class sign-up
  slots:
    - {name: role, description: "part danced", choices: ["lead", "follow"]}
    - {name: partner, description: "coming with a partner", type: boolean}
    - {name: begins, description: "course start", type: date}
    - {name: dancer, description: "name"}
  dialogues:
    - - ["", "Hi, Carlos at the bar said you teach. I'm Ewa and I'd be on my own", {dancer: "Ewa", partner: "no"}]
      - ["Lead or follow?", "I'd rather be steered", {role: "follow"}]
      - ["Courses start 6 Jan and 3 Feb.", "I'm skiing until 9 Jan so the later", {begins: "3 Feb"}]
      - ["You're in.", "I've talked my boyfriend into it, so I'll have someone", {partner: "yes"}]
    - - ["Name?", "Dev Malhotra", {dancer: "Dev Malhotra"}]
      - ["Bringing a partner?", "my wife, yes. I'll lead", {partner: "yes", role: "lead"}]
      - ["Starting Monday?", "is that 8 weeks?", {}]
      - ["Yes.", "then Monday is good", {begins: "Monday"}]
      - ["Great.", "we need it for a wedding on 14 June", {}]
    - - ["", "sign me up from 1 May, happy with either role", {begins: "1 May", role: "dontcare"}]
      - ["Your name?", "Jess Tan", {dancer: "Jess Tan"}]
      - ["Thanks.", "Jessica Tan for the receipt. and actually I want to lead", {dancer: "Jessica Tan", role: "lead"}]
      - ["Done.", "do partners rotate during class?", {}]
- name: mri_scheduling
  description: imaging appointment
  slots:
    - {name: body_part, description: "area to be scanned"}
    - {name: ordering_dr, description: "doctor who requested it"}
    - {name: scan_day, description: "date", type: date}
    - {name: scan_time, description: "time", type: time}
    - {name: implant, description: "has metal or a device in the body", type: boolean}
    - {name: claustro, description: "anxious in tight spaces", type: boolean}
  dialogues:
    - - ["", "Dr. Kim wants an MRI of my left knee. My regular doctor is Dr. Alvarez", {ordering_dr: "Dr. Kim", body_part: "left knee"}]
      - ["Any implants? And are you claustrophobic?", "Got a pacemaker, and no I used to go caving", {implant: "yes", claustro: "no"}]
      - ["We have October 3 at 7:15 am.", "The day's fine but that's too early", {scan_day: "October 3"}]
      - ["11:45 am?", "Good", {scan_time: "11:45 am"}]
      - ["Scheduled.", "Wait, the order says right knee", {body_part: "right knee"}]
    - - ["What are we scanning?", "lower spine, I hurt it on August 2", {body_part: "lower spine"}]
      - ["Any metal?", "had pins in my wrist but they were all taken out", {implant: "no"}]
      - ["When can you come?", "Wednesday at 5. I should say I panic in lifts", {scan_day: "Wednesday", scan_time: "5", claustro: "yes"}]
      - ["We'll use the open scanner. Who referred you?", "Dr Osei", {ordering_dr: "Dr Osei"}]
      - ["Thanks.", "does it take 45 minutes?", {}]
      - ["About that.", "make it 4 then so I'm home by 6", {scan_time: "4"}]
    - - ["", "shoulder scan, any day", {body_part: "shoulder", scan_day: "dontcare"}]
      - ["What time of day?", "I get off work at 3, so 3:45", {scan_time: "3:45"}]
      - ["OK.", "is the machine loud", {}]
      - ["Quite. We give you headphones.", "ok. turns out it has to be a Friday, Nov 8", {scan_day: "Nov 8"}]
- name: food_tour_lisbon
  description: evening tasting walk
  slots:
    - {name: eaters, description: "places", type: integer}
    - {name: evening, description: "date", type: date}
    - {name: wine, description: "with wine pairing", type: boolean}
    - {name: meet, description: "meeting point"}
  dialogues:
    - - ["", "2 places on Thursday, we're staying in Belém", {eaters: "2", evening: "Thursday"}]
      - ["Meet at Rossio or at Cais do Sodré, by the river?", "River one", {meet: "Cais do Sodré"}]
      - ["Wine pairing?", "I'm five years sober and she's pregnant", {wine: "no"}]
      - ["Understood.", "Could we do Friday? We forgot about fado tickets", {evening: "Friday"}]
    - - ["How many of you?", "6", {eaters: "6"}]
      - ["Tonight or tomorrow?", "tomorrow, with all the wine", {evening: "tomorrow", wine: "yes"}]
      - ["We meet at Chiado.", "ok that works for us", {meet: "Chiado"}]
      - ["Great.", "how many stops, 7?", {}]
      - ["Eight.", "wow. we're 5 now btw", {eaters: "5"}]
    - - ["", "I did your Porto one on 3 June with 4 friends. Now just me, on 9 June", {eaters: "just me", evening: "9 June"}]
      - ["Add wine for €15?", "Is it port or table wine?", {}]
      - ["Both.", "Go on", {wine: "yes"}]
      - ["Added.", "Oh, I'm on antibiotics. Undo that", {wine: "no"}]
- name: student_summer_rooms
  description: university rooms let in the vacation
  slots:
    - {name: hall, description: "residence"}
    - {name: from_d, description: "move in", type: date}
    - {name: to_d, description: "move out", type: date}
    - {name: ensuite, description: "own bathroom", type: boolean}
    - {name: meals, description: "catering", choices: ["self-catered", "breakfast only", "half board"]}
  dialogues:
    - - ["", "My internship is 1 July to 26 August, so I need a room from 29 June", {from_d: "29 June"}]
      - ["Until?", "28 August", {to_d: "28 August"}]
      - ["Ensuite?", "Sharing is fine and I'll cook for myself", {ensuite: "no", meals: "self-catered"}]
      - ["Baird House is central; Lee House is by the park.", "Central please", {hall: "Baird House"}]
      - ["Reserved.", "They extended me, leaving 4 September", {to_d: "4 September"}]
    - - ["Which hall?", "I lived in Turner in 1988! But Ewing this time", {hall: "Ewing"}]
      - ["Dates?", "out 12 Aug, in 9 Aug", {to_d: "12 Aug", from_d: "9 Aug"}]
      - ["Meals?", "morning and evening", {meals: "half board"}]
      - ["Bathroom?", "too old to queue in a corridor", {ensuite: "yes"}]
      - ["Noted.", "we'll be eating out at night after all, just mornings", {meals: "breakfast only"}]
    - - ["", "any hall, from Monday, ensuite", {hall: "dontcare", from_d: "Monday", ensuite: "yes"}]
      - ["Leaving Friday?", "Saturday", {to_d: "Saturday"}]
      - ["That's £310.", "and without the bathroom?", {}]
      - ["£220.", "I'll share", {ensuite: "no"}]
- name: helicopter_charter
  description: point-to-point helicopter transfer
  slots:
    - {name: lift_from, description: "departure pad"}
    - {name: land_at, description: "arrival pad"}
    - {name: etd, description: "take-off", type: time}
    - {name: souls, description: "passengers", type: integer}
    - {name: luggage_kg, description: "total baggage weight", type: integer}
  dialogues:
    - - ["", "Monaco, from Nice, for 3. Our jet arrives at 14:00", {land_at: "Monaco", lift_from: "Nice", souls: "3"}]
      - ["Take-off at 14:20?", "Allow for customs, 14:50", {etd: "14:50"}]
      - ["Baggage weight?", "5 pieces, about 70 kilos", {luggage_kg: "70"}]
      - ["Thank you.", "The principal now wishes to go to Cannes, with one guest more, so 4", {land_at: "Cannes", souls: "4"}]
    - - ["Where are we landing?", "Ascot", {land_at: "Ascot"}]
      - ["From Battersea?", "from Elstree, it's nearer", {lift_from: "Elstree"}]
      - ["Time?", "first race is 2:30, lunch 12:30, so lift at 11:45", {etd: "11:45"}]
      - ["Passengers?", "5", {souls: "5"}]
      - ["Confirmed.", "is it the same pilot as in 2023?", {}]
    - - ["", "Queenstown to Milford at 9, two pax, 20 kg", {lift_from: "Queenstown", land_at: "Milford", etd: "9", souls: "two", luggage_kg: "20"}]
      - ["Queenstown to Milford, 9.", "Other way round, sorry, we're cruising in", {lift_from: "Milford", land_at: "Queenstown"}]
      - ["No problem.", "And 35 with the camera gear", {luggage_kg: "35"}]
      - ["Fine.", "Remove the time until the boat confirms", {etd: CLEAR}]
- name: first_aid_course
  description: certificate course places
  slots:
    - {name: course, description: "which certificate", choices: ["workplace", "paediatric", "outdoor"]}
    - {name: learners, description: "places", type: integer}
    - {name: course_date, description: "day of training", type: date}
    - {name: cert_expiry, description: "when the current certificate runs out", type: date}
    - {name: invoice_to, description: "email for the bill", type: email}
  dialogues:
    - - ["", "I'm a childminder and need the one for babies. Mine runs out 30 April", {course: "paediatric", cert_expiry: "30 April"}]
      - ["We run it 5 April, 19 April and 3 May.", "The middle date", {course_date: "19 April"}]
      - ["How many places?", "I look after 6 children but it's 2 places, me and my assistant", {learners: "2"}]
      - ["Invoice email?", "tiny.steps@mail.example", {invoice_to: "tiny.steps@mail.example"}]
      - ["Thanks.", "Found the certificate, it's 13 April not the 30th. So I need 5 April", {cert_expiry: "13 April", course_date: "5 April"}]
    - - ["Which course?", "for our office staff, 8 of them", {course: "workplace", learners: "8"}]
      - ["Date?", "11 Nov", {course_date: "11 Nov"}]
      - ["Shall I bill lee@brightco.example?", "no send it to accounts@brightco.example", {invoice_to: "accounts@brightco.example"}]
      - ["Will do.", "we have 45 employees, is 8 enough legally?", {}]
      - ["More than enough.", "cut it to 5 then", {learners: "5"}]
    - - ["", "I lead hill walks miles from any road, one place please", {course: "outdoor", learners: "one"}]
      - ["When does your current one expire?", "June", {cert_expiry: "June"}]
      - ["There's a course 10 May.", "I'm on Skye then", {}]
      - ["24 May?", "Book it", {course_date: "24 May"}]
- name: brunch_waitlist
  description: join the virtual queue
  slots:
    - {name: nm, description: "name to call out"}
    - {name: pax, description: "party size", type: integer}
    - {name: cell, description: "number to text", type: phone}
    - {name: patio_ok, description: "would sit outside", type: boolean}
  dialogues:
    - - ["", "Tyler, party of 3", {nm: "Tyler", pax: "3"}]
      - ["It's 40 minutes, or 10 for the patio.", "it's 38 degrees out, we'll wait", {patio_ok: "no"}]
      - ["Number?", "312-555-0175", {cell: "312-555-0175"}]
      - ["You're 6th.", "my phone's dying, text 312-555-0129 instead", {cell: "312-555-0129"}]
      - ["OK.", "oh you have heaters? outside's fine then", {patio_ok: "yes"}]
    - - ["How many?", "2 now and 2 parking the car so 4", {pax: "4"}]
      - ["Name?", "Aisha", {nm: "Aisha"}]
      - ["Patio OK?", "sure", {patio_ok: "yes"}]
      - ["About 25 minutes.", "put it under Noor, I'm running to the bank", {nm: "Noor"}]
    - - ["", "how long for a table? the place next door said 50 min", {}]
      - ["About 20.", "great, two, under Bo", {pax: "two", nm: "Bo"}]
      - ["Cell?", "646-555-0101", {cell: "646-555-0101"}]
      - ["Thanks.", "three actually", {pax: "three"}]
- name: pilgrimage_package
  description: temple darshan with stay
  services:
    - name: darshan
      description: temple entry slot
      slots:
        - {name: date, description: "day of visit", type: date}
        - {name: persons, description: "devotees", type: integer}
        - {name: slot, description: "entry time", type: time}
    - name: room
      description: guest house
      slots:
        - {name: date, description: "check-in day", type: date}
        - {name: persons, description: "occupants", type: integer}
        - {name: ac, description: "air conditioned", type: boolean}
  dialogues:
    - - ["", "Namaste, darshan for 5 persons on 12 Feb", {darshan.persons: "5", darshan.date: "12 Feb"}]
      - ["Slots are 6 am, 10 am and 4 pm.", "Earliest please", {darshan.slot: "6 am"}]
      - ["Room required?", "Yes from 11 Feb, 6 persons as driver will also stay", {room.date: "11 Feb", room.persons: "6"}]
      - ["AC?", "Fan is sufficient", {room.ac: "no"}]
      - ["Done.", "Parents cannot get up so early, do 10 am", {darshan.slot: "10 am"}]
      - ["Changed.", "Driver will sleep at his cousin's, so room for 5", {room.persons: "5"}]
    - - ["How may I help?", "AC room for 2 on Saturday", {room.ac: "yes", room.persons: "2", room.date: "Saturday"}]
      - ["And darshan?", "Sunday, 4 members, in-laws are joining directly", {darshan.date: "Sunday", darshan.persons: "4"}]
      - ["Time?", "our return train is 9 pm so any slot is ok", {darshan.slot: "dontcare"}]
      - ["Sunday is very crowded.", "then keep temple on Monday", {darshan.date: "Monday"}]
      - ["Done.", "last time we waited 7 hours", {}]
- name: five_a_side_pitch
  description: hire an all-weather pitch
  slots:
    - {name: kickoff, description: "start", type: time}
    - {name: final_whistle, description: "end", type: time}
    - {name: night, description: "day", type: date}
    - {name: team, description: "team name"}
    - {name: bibs, description: "borrow bibs", type: boolean}
  dialogues:
    - - ["", "pitch weds 7 til 8 for 10 lads", {night: "weds", kickoff: "7", final_whistle: "8"}]
      - ["Team name?", "we're playing Real Ale Madrid, we're Dynamo Chips", {team: "Dynamo Chips"}]
      - ["Bibs?", "got our own kit", {bibs: "no"}]
      - ["Sorted.", "can we go on til 8:30", {final_whistle: "8:30"}]
    - - ["What time do you need to be off?", "9pm", {final_whistle: "9pm"}]
      - ["Starting at 8pm?", "7:30pm", {kickoff: "7:30pm"}]
      - ["Which day?", "Monday. Northside Ladies. and bibs please", {night: "Monday", team: "Northside Ladies", bibs: "yes"}]
      - ["Booked, pitch 4.", "was hoping for 2 but never mind", {}]
      - ["Sorry!", "oh Monday's a bank holiday, make it Tuesday", {night: "Tuesday"}]
    - - ["", "anything sunday at 11?", {night: "sunday", kickoff: "11"}]
      - ["Only 9 or 3.", "half of them are out till 3 on a saturday night lol. go with 3", {kickoff: "3"}]
      - ["Finishing at 4?", "yep", {final_whistle: "4"}]
      - ["OK.", "are the bibs washed these days", {}]
- name: acupuncture_clinic
  description: acupuncture session
  slots:
    - {name: condition, description: "what you want treated"}
    - {name: practitioner, description: "who you see"}
    - {name: first_time, description: "never had acupuncture", type: boolean}
    - {name: time, description: "appointment time", type: time}
  dialogues:
    - - ["", "Would it help with migraines? I get about 4 a month and I'd like to try", {condition: "migraines"}]
      - ["It often does. Had it before?", "No, never", {first_time: "yes"}]
      - ["Dr Wu is free at 10, Hannah at 3.", "Morning's best", {practitioner: "Dr Wu", time: "10"}]
      - ["Booked.", "Oops, dentist at 10:30. The other one", {practitioner: "Hannah", time: "3"}]
    - - ["Is this your first time?", "had a course in Seoul years ago", {first_time: "no"}]
      - ["What's it for?", "it was sciatica then, now it's insomnia", {condition: "insomnia"}]
      - ["What time?", "I'm awake at 3 every night, ha. 5:30 please", {time: "5:30"}]
      - ["With anyone in particular?", "no", {practitioner: "dontcare"}]
    - - ["", "Tennis elbow, with Gareth, at 1", {condition: "Tennis elbow", practitioner: "Gareth", time: "1"}]
      - ["Gareth's away. Mei could see you at 1.", "Is she as experienced?", {}]
      - ["Fifteen years.", "Mei it is", {practitioner: "Mei"}]
      - ["Good.", "Still 1, yes?", {}]
- name: theme_park_tickets
  description: park admission
  slots:
    - {name: park_days, description: "days of entry", type: integer}
    - {name: first_day, description: "starting", type: date}
    - {name: over_10s, description: "guests aged 10 and up", type: integer}
    - {name: under_10s, description: "guests aged 3 to 9", type: integer}
    - {name: parking_pass, description: "prepay parking", type: boolean}
  dialogues:
    - - ["", "We're in town 7 days and want 3 in the park from March 18", {park_days: "3", first_day: "March 18"}]
      - ["Who's coming?", "1 little one and 4 older", {under_10s: "1", over_10s: "4"}]
      - ["Parking?", "Hotel has a shuttle", {parking_pass: "no"}]
      - ["A fourth day is only $20 more.", "Three's plenty", {}]
      - ["OK.", "Hmm, no, do 4", {park_days: "4"}]
    - - ["How many under ten?", "2", {under_10s: "2"}]
      - ["And older?", "2 as well. one day, Saturday", {over_10s: "2", park_days: "one", first_day: "Saturday"}]
      - ["Parking?", "we're driving from Ocala so yeah", {parking_pass: "yes"}]
      - ["Added.", "my son's 46 inches, can he ride the big coaster", {}]
      - ["Needs 48, sorry.", "aw. oh and his cousin's coming, she's 6, so 3 small ones", {under_10s: "3"}]
- name: notary_visit
  description: get a document witnessed
  slots:
    - {name: document, description: "what needs notarising"}
    - {name: signers, description: "people signing", type: integer}
    - {name: meet_time, description: "appointment", type: time}
  dialogues:
    - - ["", "Can you notarize a power of attorney today?", {document: "power of attorney"}]
      - ["Yes. How many signers?", "It's 11 pages, 2 signers", {signers: "2"}]
      - ["2:00 or 4:30?", "Bank closes at 4 and I need it by then, so the first", {meet_time: "2:00"}]
      - ["See you then.", "My brother has to sign too, 3", {signers: "3"}]
    - - ["What's the document?", "travel consent letter, only me signing", {document: "travel consent letter", signers: "only me"}]
      - ["Time?", "9:15", {meet_time: "9:15"}]
      - ["OK.", "is it $15?", {}]
      - ["Yes.", "great, and 9:45 is safer with traffic", {meet_time: "9:45"}]
- name: cable_car_ride
  description: mountain gondola tickets
  slots:
    - {name: ticket, description: "journey", choices: ["up only", "down only", "return"]}
    - {name: qty, description: "how many", type: integer}
  dialogues:
    - - ["", "we'll hike to the top and ride back, 3 people", {ticket: "down only", qty: "3"}]
      - ["It's a 900 metre climb.", "oh. both ways then", {ticket: "return"}]
      - ["That's 96 francs.", "last car is at 17:30?", {}]
      - ["Yes.", "ok and one more, 4", {qty: "4"}]
    - - ["How many?", "Two", {qty: "Two"}]
      - ["Return?", "No, we're walking down", {ticket: "up only"}]
      - ["Here you go.", "We came 25 years ago on honeymoon", {}]
      - ["Welcome back!", "Thanks", {}]
