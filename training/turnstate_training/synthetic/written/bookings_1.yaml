# Model-written and model-labelled.
- name: dental_hygienist
  description: book a scale and polish
  slots:
    - {name: visit_day, description: "day of the appointment", type: date}
    - {name: visit_time, description: "when it starts", type: time}
    - {name: patient, description: "who is being treated"}
    - {name: caller, description: "person making the booking, if for someone else"}
    - {name: new_patient, description: "has never attended this practice", type: boolean}
    - {name: numbing_gel, description: "wants gums numbed", type: boolean}
    - {name: mobile, description: "number for reminders", type: phone}
  dialogues:
    - - ["", "Hello, my last clean was on 3 February and I think I'm due another", {}]
      - ["Have you been to this practice before?", "Yes, for years", {new_patient: "no"}]
      - ["What day suits?", "I'm away until Tuesday so Thursday please", {visit_day: "Thursday"}]
      - ["I have 9:20, 11:40 or 3:15.", "The school run finishes at 9, that's too tight. The middle one.", {visit_time: "11:40"}]
      - ["And your name?", "Helen Marsh. My husband Colin comes to you too.", {patient: "Helen Marsh"}]
      - ["Would you like numbing gel?", "I manage fine without, and sorry, can we do the 3:15 after all", {numbing_gel: "no", visit_time: "3:15"}]
      - ["Thursday at 3:15, then.", "Thursday, lovely", {}]
    - - ["How can I help?", "It's for my dad, Yusuf Demir. I'm Elif Demir.", {patient: "Yusuf Demir", caller: "Elif Demir"}]
      - ["Is he already with us?", "he's never set foot in the place", {new_patient: "yes"}]
      - ["Could he do 12 March at 10am?", "he has his eye clinic at 11 that day so that won't work", {}]
      - ["How about 14 March at 2pm?", "that's better, yes", {visit_day: "14 March", visit_time: "2pm"}]
      - ["A number for the reminder?", "07700 900412", {mobile: "07700 900412"}]
      - ["Thanks, all noted.", "oh his passport spells it Yousef Demir, use that", {patient: "Yousef Demir"}]
      - ["Changed.", "and the number ends 421 not 412, so 07700 900421", {mobile: "07700 900421"}]
    - - ["", "need a hygienist appt monday, any time", {visit_day: "monday", visit_time: "dontcare"}]
      - ["Sure. Name please?", "tom okafor", {patient: "tom okafor"}]
      - ["We offer a numbing gel for £8.", "how long does it last", {}]
      - ["About twenty minutes.", "ok put it on, my gums are really sensitive", {numbing_gel: "yes"}]
      - ["Anything else?", "i said any time but it'll have to be 4:30, i'm on shift till 4", {visit_time: "4:30"}]
      - ["That's free.", "was thinking about wednesday but no leave it as is", {}]
- name: airport_minicab
  description: prebook a car to or from an airport
  slots:
    - {name: from, description: "where the driver collects you"}
    - {name: to, description: "where you get out"}
    - {name: pickupTime, description: "when the car should come", type: time}
    - {name: travelDate, description: "date of the ride", type: date}
    - {name: pax, description: "people riding", type: integer}
    - {name: bags, description: "suitcases", type: integer}
    - {name: childSeat, description: "child seat fitted", type: boolean}
  dialogues:
    - - ["", "I need to get to Gatwick from Horsham, we're flying to Malaga", {to: "Gatwick", from: "Horsham"}]
      - ["What time shall we collect you?", "Well the flight leaves at 7:40", {}]
      - ["I'd suggest 4:45am.", "Bit early. 5:15am", {pickupTime: "5:15am"}]
      - ["Date, and how many of you?", "6 June. 4 cases and 3 of us", {travelDate: "6 June", bags: "4", pax: "3"}]
      - ["Do you need a child seat?", "Our youngest is 19, so I shouldn't think so", {childSeat: "no"}]
      - ["Great.", "Make that 5 rather than 4, I forgot the big one", {bags: "5"}]
      - ["Five cases noted.", "Is it still £38 like in January?", {}]
    - - ["Where are you heading?", "picking up at Luton Airport", {from: "Luton Airport"}]
      - ["And going to?", "22 Elm Rise", {to: "22 Elm Rise"}]
      - ["When?", "we land from Krakow at 9pm on Sunday and it usually takes ages to get through, last time it was 50 minutes at passport control, so send him for 10pm", {travelDate: "Sunday", pickupTime: "10pm"}]
      - ["How many suitcases?", "2", {bags: "2"}]
      - ["Passengers?", "three including the baby, we'll need a seat for her", {pax: "three", childSeat: "yes"}]
      - ["Booked.", "actually not Elm Rise, drop us at my mum's, 8 Kiln Lane", {to: "8 Kiln Lane"}]
      - ["Updated.", "and scrap the seat, we're bringing our own", {childSeat: "no"}]
    - - ["", "Cab from Terminal 5 to Reading tomorrow", {from: "Terminal 5", to: "Reading", travelDate: "tomorrow"}]
      - ["From Terminal 5 to Reading. What time?", "Sorry, I've got that backwards, swap them. 6am", {from: "Reading", to: "Terminal 5", pickupTime: "6am"}]
      - ["How many passengers?", "Just me. My colleague Anil is driving up from Swindon.", {pax: "Just me"}]
      - ["Any luggage?", "I'll see once I've packed", {}]
      - ["No problem.", "They've just emailed that the flight is retimed. Take the time off until I know more", {pickupTime: CLEAR}]
      - ["Done.", "OK it departs 11:05 now, so collect at 8", {pickupTime: "8"}]
- name: trattoria_table
  description: reserve a table
  slots:
    - {name: covers, description: "size of the party", type: integer}
    - {name: day, description: "date of the meal", type: date}
    - {name: sitting, description: "arrival time", type: time}
    - {name: area, description: "where the table is", choices: ["terrace", "dining room", "bar"]}
    - {name: occasion, description: "what is being celebrated"}
    - {name: under_name, description: "name on the booking"}
  dialogues:
    - - ["", "Do you have anything Saturday for a retirement dinner?", {day: "Saturday", occasion: "retirement dinner"}]
      - ["For how many?", "He's been with the firm 31 years so there's a good turnout, 14", {covers: "14"}]
      - ["I can do 6pm or 8:30pm.", "The later one", {sitting: "8:30pm"}]
      - ["Name for the booking?", "It's Gerald who's retiring, but put it under Pauline Webb", {under_name: "Pauline Webb"}]
      - ["Any seating preference?", "Out in the fresh air if possible", {area: "terrace"}]
      - ["All set.", "Two have just dropped out so we're 12", {covers: "12"}]
    - - ["Buonasera, how can I help?", "we came on Friday and loved it, want to come back next Thursday", {day: "next Thursday"}]
      - ["Lovely. How many?", "last time we were 6 but this time 2", {covers: "2"}]
      - ["7pm at the bar?", "the time's good but not the bar", {sitting: "7pm"}]
      - ["Terrace or dining room, then?", "wherever", {area: "dontcare"}]
      - ["Is it a special occasion?", "our anniversary", {occasion: "anniversary"}]
      - ["Congratulations!", "just seen it'll rain, so I do mind where we sit. dining room pls", {area: "dining room"}]
      - ["Of course.", "does the kitchen close at 10?", {}]
    - - ["", "table for five at 1 on Sunday", {covers: "five", sitting: "1", day: "Sunday"}]
      - ["Name?", "Kowalsky", {under_name: "Kowalsky"}]
      - ["Thank you.", "typo, Kowalski", {under_name: "Kowalski"}]
      - ["Corrected.", "Is the bar where you have the live music?", {}]
      - ["Yes, from 3pm.", "Good to know. Can we push it to 2 and add one more, six total", {sitting: "2", covers: "six"}]
      - ["Six at 2 on Sunday.", "Yes six, thanks", {}]
- name: lakeside_campsite
  description: book a camping pitch
  slots:
    - {name: arrive, description: "first night", type: date}
    - {name: depart, description: "day you leave", type: date}
    - {name: adults, description: "campers aged 16 and over", type: integer}
    - {name: kids, description: "campers under 16", type: integer}
    - {name: unit, description: "what you sleep in", choices: ["tent", "caravan", "motorhome"]}
    - {name: ehu, description: "electric hook-up", type: boolean}
    - {name: dog, description: "bringing a dog", type: boolean}
  dialogues:
    - - ["", "Hi we'd be leaving on 19 August, getting there 15 August", {depart: "19 August", arrive: "15 August"}]
      - ["Who's coming?", "3 children, they're 4, 7 and 11, plus 2 grown ups", {kids: "3", adults: "2"}]
      - ["And what are you staying in?", "We tow it behind the Volvo", {unit: "caravan"}]
      - ["Electric is £6 a night.", "We've got solar, so we'll pass", {ehu: "no"}]
      - ["Any dogs?", "He's going to my sister's", {dog: "no"}]
      - ["Thanks.", "Could we stay on to 21 August instead?", {depart: "21 August"}]
    - - ["When would you like to arrive?", "term ends 22 July so 24 July", {arrive: "24 July"}]
      - ["Would you be leaving on 27 July, after the minimum three nights?", "no, 30 July", {depart: "30 July"}]
      - ["How many adults?", "4", {adults: "4"}]
      - ["OK.", "are the pitches near the lake noisy? in 2022 we were on number 17 and there was a dog barking in the next caravan until 2 in the morning", {}]
      - ["We can put you in the quiet field.", "great. ground needs to be soft enough for pegs, we're under canvas. and we need power", {unit: "tent", ehu: "yes"}]
      - ["Noted.", "I said 24 July but it's 25 July, and we're down to 3", {arrive: "25 July", adults: "3"}]
    - - ["", "One adult and a spaniel, arriving Friday", {adults: "One", dog: "yes", arrive: "Friday"}]
      - ["Until when?", "Monday", {depart: "Monday"}]
      - ["Do you want a hook-up?", "Is it 10 or 16 amp?", {}]
      - ["16.", "Yes please then. It's a Hymer, I drive it and sleep in the back", {ehu: "yes", unit: "motorhome"}]
      - ["Great.", "Leave my going home day blank for now, I might carry on north", {depart: CLEAR}]
      - ["Sure.", "My granddaughter wants to come as well, she's 9. So 1 child", {kids: "1"}]
- name: barber_chair
  description: book a haircut
  slots:
    - {name: barber, description: "who cuts it"}
    - {name: slot_time, description: "start", type: time}
    - {name: svc, description: "what's being done", choices: ["haircut", "beard trim", "wet shave"]}
  dialogues:
    - - ["", "my mate Dean said to ask for Marco", {barber: "Marco"}]
      - ["What are you after?", "number 2 on the sides, bit off the top", {svc: "haircut"}]
      - ["Marco has 12:15 or 5:45.", "lunch is at 1 so neither really", {}]
      - ["Idris could do 1:10.", "yeah go with that", {barber: "Idris", slot_time: "1:10"}]
      - ["Booked.", "cheers", {}]
    - - ["Afternoon!", "Are you open till 7 tonight?", {}]
      - ["We are.", "I'll come at 6 then. Hot towel and the cut-throat razor.", {slot_time: "6", svc: "wet shave"}]
      - ["With anyone in particular?", "Whoever is free", {barber: "dontcare"}]
      - ["OK.", "Actually my wife likes the beard, just tidy it up instead", {svc: "beard trim"}]
      - ["Will do.", "And I've changed my mind on who, I'd like Sal", {barber: "Sal"}]
    - - ["", "haircut at 10 please", {svc: "haircut", slot_time: "10"}]
      - ["Kev, Luis and Amir are in.", "Kev did it last time and went too short. The last one", {barber: "Amir"}]
      - ["Amir at 10.", "10:30 sorry, my bus gets in 10:20", {slot_time: "10:30"}]
      - ["No bother.", "how much is a wet shave out of interest", {}]
- name: intercity_rail
  description: buy a train ticket
  slots:
    - {name: orig, description: "boarding station"}
    - {name: dest, description: "final station"}
    - {name: out_date, description: "outward journey", type: date}
    - {name: ret_date, description: "journey back", type: date}
    - {name: leave_after, description: "earliest departure", type: time}
    - {name: arrive_by, description: "latest arrival", type: time}
    - {name: railcard, description: "holds a valid discount card", type: boolean}
    - {name: cls, description: "class of travel", choices: ["standard", "first"]}
  dialogues:
    - - ["", "I have to be in York by 11:00, starting from Peterborough", {dest: "York", arrive_by: "11:00", orig: "Peterborough"}]
      - ["Which day?", "Back on Friday, out on Wednesday", {ret_date: "Friday", out_date: "Wednesday"}]
      - ["Do you have a railcard?", "It ran out in May", {railcard: "no"}]
      - ["Standard is £54, first is £112.", "Cheaper one", {cls: "standard"}]
      - ["Anything else?", "The meeting's moved to 1pm so getting in by 12:30 is fine", {arrive_by: "12:30"}]
      - ["Updated.", "And Thursday, not Friday", {ret_date: "Thursday"}]
    - - ["Where to?", "Bristol. it's the first time I've taken the train in years", {dest: "Bristol"}]
      - ["From?", "I live in Stroud but I'll get on at Gloucester", {orig: "Gloucester"}]
      - ["Earliest you can leave?", "9:30", {leave_after: "9:30"}]
      - ["And the date?", "my niece's wedding is 8 October so the day before, 7 October", {out_date: "7 October"}]
      - ["Returning on 9 October?", "let me check with my brother first", {}]
      - ["Sure.", "ok he says 10 October. I've got a senior card btw", {ret_date: "10 October", railcard: "yes"}]
      - ["Thanks.", "doesn't matter when it gets in", {arrive_by: "dontcare"}]
    - - ["", "Crewe to Glasgow tomorrow, nothing before 14:00", {orig: "Crewe", dest: "Glasgow", out_date: "tomorrow", leave_after: "14:00"}]
      - ["There's one with a change at Preston.", "How long is the wait at Preston?", {}]
      - ["Eleven minutes. Which class?", "Work's paying so the posh seats. Oh and it's Edinburgh I need, Glasgow is next week", {cls: "first", dest: "Edinburgh"}]
      - ["Return?", "Sunday", {ret_date: "Sunday"}]
      - ["Got it.", "Forget the journey home, I'm getting a lift", {ret_date: CLEAR}]
- name: spa_massage
  description: book a massage
  slots:
    - {name: treatment, description: "type of massage"}
    - {name: mins, description: "length in minutes", type: integer}
    - {name: client_age, description: "age of the client", type: integer}
    - {name: pressure, description: "how hard", choices: ["light", "medium", "firm"]}
    - {name: when, description: "date", type: date}
    - {name: pregnant, description: "client is expecting", type: boolean}
  dialogues:
    - - ["", "Can I get a hot stone massage on Friday?", {treatment: "hot stone", when: "Friday"}]
      - ["For how many minutes?", "60", {mins: "60"}]
      - ["And your age, for the form?", "45", {client_age: "45"}]
      - ["What pressure do you like?", "Really dig in, I can take it", {pressure: "firm"}]
      - ["Noted.", "My voucher is worth 90 pounds, does that cover it?", {}]
      - ["It would even cover 75 minutes.", "Then make it 75", {mins: "75"}]
    - - ["Hello, Willow Spa.", "i'm 32 and 24 weeks along, looking for 50 minutes", {client_age: "32", pregnant: "yes", mins: "50"}]
      - ["We'd suggest prenatal or reflexology.", "the former", {treatment: "prenatal"}]
      - ["Is Tuesday OK?", "I've got the midwife Tuesday", {}]
      - ["Wednesday?", "perfect. very gentle please", {when: "Wednesday", pressure: "light"}]
      - ["Of course.", "lol I'm 33 not 32, had my birthday on Monday", {client_age: "33"}]
    - - ["", "My sister had the Thai one on 4 May when she was pregnant and raved about you", {}]
      - ["That's kind. What would you like?", "Swedish, 90 minutes", {treatment: "Swedish", mins: "90"}]
      - ["Are you pregnant yourself?", "At 67? Hardly", {pregnant: "no", client_age: "67"}]
      - ["Pressure?", "Not too soft, not too hard", {pressure: "medium"}]
      - ["And the day?", "I'm retired, any day", {when: "dontcare"}]
      - ["Lovely.", "I wonder if 60 would be enough. No, stick with the 90", {}]
- name: theatre_weekend
  description: a show and a hotel room
  services:
    - name: show
      description: theatre seats
      slots:
        - {name: title, description: "production"}
        - {name: date, description: "performance date", type: date}
        - {name: seats, description: "tickets wanted", type: integer}
    - name: hotel
      description: a room nearby
      slots:
        - {name: date, description: "check-in", type: date}
        - {name: guests, description: "people staying", type: integer}
        - {name: nights, description: "length of stay", type: integer}
        - {name: breakfast, description: "breakfast included", type: boolean}
  dialogues:
    - - ["", "4 tickets for Hamlet on 16 November", {show.seats: "4", show.title: "Hamlet", show.date: "16 November"}]
      - ["Row F is £62 each. Need a hotel?", "Yes but only for 2 people, checking in 15 November", {hotel.guests: "2", hotel.date: "15 November"}]
      - ["How many nights?", "3", {hotel.nights: "3"}]
      - ["Add breakfast?", "We'll find a cafe", {hotel.breakfast: "no"}]
      - ["Anything else?", "One more for the play, so 5", {show.seats: "5"}]
      - ["Done.", "And check in on 14 November instead, same number of nights", {hotel.date: "14 November"}]
    - - ["What can I book for you?", "a room from Friday, two nights, three of us, with breakfast", {hotel.date: "Friday", hotel.nights: "two", hotel.guests: "three", hotel.breakfast: "yes"}]
      - ["Would you like to see a show?", "we saw Wicked in March. what else is on", {}]
      - ["Matilda, Cabaret or The Mousetrap.", "second one, on Saturday", {show.title: "Cabaret", show.date: "Saturday"}]
      - ["Three seats?", "no just 2, gran's having an early night", {show.seats: "2"}]
      - ["OK.", "sorry Matilda rather than Cabaret, and drop the breakfast", {show.title: "Matilda", hotel.breakfast: "no"}]
    - - ["", "Is Evita still running?  I'd like to book it", {show.title: "Evita"}]
      - ["It is. I have 2 seats on 3 April.", "We'll take them", {show.seats: "2", show.date: "3 April"}]
      - ["Hotel too?", "Just me staying over, my friend lives 10 minutes away", {hotel.guests: "Just me"}]
      - ["Checking in when?", "Same day as the show, for one night", {hotel.date: "3 April", hotel.nights: "one"}]
      - ["Thank you.", "Is the breakfast room on the ground floor?", {}]
- name: van_hire
  description: rent a van by the day
  slots:
    - {name: collect_branch, description: "depot where the hire starts"}
    - {name: return_branch, description: "depot where it ends"}
    - {name: start, description: "collection time", type: time}
    - {name: finish, description: "time it comes back", type: time}
    - {name: size, description: "van size", choices: ["S", "M", "L", "XL"]}
    - {name: waiver, description: "buys the excess waiver", type: boolean}
    - {name: driver_age, description: "age of driver", type: integer}
  dialogues:
    - - ["", "I want to drop a van at Derby having picked it up in Leicester", {return_branch: "Derby", collect_branch: "Leicester"}]
      - ["What size?", "Biggest you have", {size: "XL"}]
      - ["Driver's age?", "I've had my licence 9 years, I'm 28", {driver_age: "28"}]
      - ["Times?", "Back by 6pm, out at 8am", {finish: "6pm", start: "8am"}]
      - ["The excess waiver is £18.", "My own policy covers that", {waiver: "no"}]
      - ["Fine.", "6pm is optimistic, say 7:30pm", {finish: "7:30pm"}]
    - - ["Which depot are you collecting from?", "Salford", {collect_branch: "Salford"}]
      - ["Returning there too?", "yep", {return_branch: "Salford"}]
      - ["Can you have it back by 4?", "5 would be easier", {finish: "5"}]
      - ["That's OK. Size?", "smallest, it's only 6 boxes of stock for a market in Bury that starts at 10", {size: "S"}]
      - ["Collection time?", "7:30, and I'll leave it at Bolton actually", {start: "7:30", return_branch: "Bolton"}]
      - ["Excess waiver?", "yeah better had", {waiver: "yes"}]
    - - ["", "medium van from Croydon, i'm 41", {size: "M", collect_branch: "Croydon", driver_age: "41"}]
      - ["Croydon has none, but Sutton has one at 9am.", "Sutton's ok, 9am isn't", {collect_branch: "Sutton"}]
      - ["When, then?", "noon. and go up one size", {start: "noon", size: "L"}]
      - ["Want the waiver?", "is the excess 1000 without it?", {}]
      - ["Yes.", "I'll think about it", {}]
- name: flu_jab
  description: pharmacy vaccination slot
  slots:
    - {name: dob, description: "date of birth", type: date}
    - {name: appt_date, description: "day of the jab", type: date}
    - {name: branch, description: "which pharmacy"}
    - {name: egg_allergy, description: "allergic to eggs", type: boolean}
  dialogues:
    - - ["", "I had last year's on 2 October. Could I come on 9 October this time?", {appt_date: "9 October"}]
      - ["Date of birth?", "17 May 1954", {dob: "17 May 1954"}]
      - ["Any egg allergy?", "I have two boiled every morning", {egg_allergy: "no"}]
      - ["High Street or Mill Road?", "The latter", {branch: "Mill Road"}]
      - ["Booked for 9 October.", "I mistyped the year, it's 17 May 1945", {dob: "17 May 1945"}]
    - - ["When were you born?", "04/11/1988", {dob: "04/11/1988"}]
      - ["I can offer Monday at our Kingsway shop.", "suits me", {appt_date: "Monday", branch: "Kingsway"}]
      - ["Any allergies?", "eggs bring me out in hives", {egg_allergy: "yes"}]
      - ["We'll use a different vaccine, which arrives Wednesday.", "ok move me to Thursday", {appt_date: "Thursday"}]
      - ["Done.", "my son's was on Saturday at Northgate and he was fine", {}]
    - - ["", "Flu jab at Castle Street please", {branch: "Castle Street"}]
      - ["Which day?", "Friday. Born 2 June 1970 if you need it", {appt_date: "Friday", dob: "2 June 1970"}]
      - ["Thank you.", "Friday was a mistake, I meant Saturday", {appt_date: "Saturday"}]
      - ["Saturday at Castle Street.", "That's the one", {}]
