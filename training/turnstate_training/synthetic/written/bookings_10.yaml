# Model-written and model-labelled.
- name: ocean_cruise
  description: cruise line reservations
  slots:
    - {name: itinerary, description: "region sailed"}
    - {name: homeport, description: "port of departure"}
    - {name: min_nights, description: "shortest acceptable cruise", type: integer}
    - {name: max_nights, description: "longest acceptable cruise", type: integer}
    - {name: stateroom, description: "cabin grade", choices: ["inside", "ocean view", "balcony", "suite"]}
    - {name: past_guest, description: "has sailed with this line", type: boolean}
    - {name: wifi, description: "internet package", type: boolean}
  dialogues:
    - - ["", "We'd like to see Alaska, sailing out of Vancouver", {itinerary: "Alaska", homeport: "Vancouver"}]
      - ["How long?", "No more than 12 nights, but at least 7", {max_nights: "12", min_nights: "7"}]
      - ["Have you sailed with us?", "We've done 9 cruises, but always with other companies", {past_guest: "no"}]
      - ["Stateroom?", "We want to step outside in our robes and watch glaciers", {stateroom: "balcony"}]
      - ["WiFi?", "The whole point is that nobody can reach us", {wifi: "no"}]
      - ["I have a 14-night that's very popular.", "Hmm. OK, stretch the limit to 14", {max_nights: "14"}]
      - ["Great.", "Our daughter in Seattle says leave from there and she'll drive us, so let's do that", {homeport: "Seattle"}]
    - - ["What's the longest you could be away?", "5", {max_nights: "5"}]
      - ["Where to?", "Bahamas. I'm gold tier with you guys", {itinerary: "Bahamas", past_guest: "yes"}]
      - ["From Miami?", "is there one from Jacksonville?", {}]
      - ["Not this season.", "Miami then", {homeport: "Miami"}]
      - ["Cabin?", "don't need a window, I only sleep there", {stateroom: "inside"}]
      - ["There's a 3-night for $289.", "too short, minimum 4", {min_nights: "4"}]
      - ["OK.", "I'll need to check work email so add internet", {wifi: "yes"}]
    - - ["", "My sister had a suite on your Baltic trip, 11 nights out of Southampton, and she hasn't stopped talking about it, so I thought I had better find out what all the fuss is about", {}]
      - ["Where would you like to go?", "Norway", {itinerary: "Norway"}]
      - ["Any minimum length?", "10", {min_nights: "10"}]
      - ["Cabin?", "A porthole will do me", {stateroom: "ocean view"}]
      - ["There's nothing of ten nights or more.", "Then forget the minimum", {min_nights: CLEAR}]
- name: dermatology_consult
  description: skin clinic appointment
  slots:
    - {name: issue, description: "skin concern"}
    - {name: insurer, description: "health plan"}
    - {name: member_id, description: "ID on the insurance card"}
    - {name: visit_date, description: "date", type: date}
    - {name: waitlist, description: "wants to hear about cancellations", type: boolean}
  dialogues:
    - - ["", "Could someone check a mole? It's changed since July", {issue: "mole"}]
      - ["Insurance?", "Was Cigna, switched to Aetna on January 1", {insurer: "Aetna"}]
      - ["Member ID?", "Group is 55012, ID is W2248190", {member_id: "W2248190"}]
      - ["First opening is April 22.", "I'll take it, but call me if anything frees up", {visit_date: "April 22", waitlist: "yes"}]
      - ["Will do.", "Last digit of the ID is 6, sorry. W2248196", {member_id: "W2248196"}]
    - - ["What's the visit for?", "acne", {issue: "acne"}]
      - ["June 3 or June 17?", "finals end June 10 so the second", {visit_date: "June 17"}]
      - ["Want to be on the cancellation list?", "couldn't come sooner anyway", {waitlist: "no"}]
      - ["Insurance?", "my mom's, Kaiser I think. no wait, Blue Shield", {insurer: "Blue Shield"}]
      - ["ID?", "I'll text her for it", {}]
      - ["OK.", "XEA90417", {member_id: "XEA90417"}]
    - - ["", "eczema follow up on Friday, Bupa", {issue: "eczema", visit_date: "Friday", insurer: "Bupa"}]
      - ["Booked.", "The cream from 12 May hasn't touched it", {}]
      - ["I'll tell the doctor.", "Policy's been cancelled apparently, take them off my file", {insurer: CLEAR}]
      - ["Removed.", "And Monday would be better than Friday", {visit_date: "Monday"}]
- name: boardgame_cafe
  description: table and games
  slots:
    - {name: players, description: "people", type: integer}
    - {name: hours, description: "how long the table is held", type: integer}
    - {name: from_time, description: "start", type: time}
    - {name: game, description: "title to set aside"}
    - {name: teach, description: "staff explain the rules", type: boolean}
  dialogues:
    - - ["", "do you have Wingspan? want it for 4 people at 6", {game: "Wingspan", players: "4", from_time: "6"}]
      - ["We do. How many hours?", "3", {hours: "3"}]
      - ["Shall we teach it?", "played it loads", {teach: "no"}]
      - ["OK.", "it's 5 now, and let's do Root instead, which none of us know so we will need the teach", {players: "5", game: "Root", teach: "yes"}]
      - ["Good choice.", "is it £6 each?", {}]
    - - ["How long would you like?", "2 hours from 1", {hours: "2", from_time: "1"}]
      - ["How many players?", "Me, my wife and our 8 year old, so 3", {players: "3"}]
      - ["I'd suggest Carcassonne or Ticket to Ride.", "The train one", {game: "Ticket to Ride"}]
      - ["Set aside.", "Push the start to 2", {from_time: "2"}]
      - ["Done.", "Actually don't reserve a game, we'll browse", {game: CLEAR}]
    - - ["", "table for two", {players: "two"}]
      - ["7:30 for two hours?", "7:30 yes, but give us four", {from_time: "7:30", hours: "four"}]
      - ["Any game?", "we've got Catan at home so not that", {}]
      - ["Patchwork is good for a pair.", "ok put that by", {game: "Patchwork"}]
- name: rideshare_intercity
  description: book a seat in someone's car
  slots:
    - {name: leaving, description: "origin"}
    - {name: heading, description: "destination"}
    - {name: day, description: "travel day", type: date}
    - {name: seats, description: "seats wanted", type: integer}
    - {name: driver, description: "whose ride"}
    - {name: smoking_ok, description: "accepts a smoker's car", type: boolean}
  dialogues:
    - - ["", "to Nantes from Rennes on saturday, 1 seat", {heading: "Nantes", leaving: "Rennes", day: "saturday", seats: "1"}]
      - ["Léa leaves at 8 for €9, Hugo at 13 for €7, Samir at 18 for €11.", "cheapest", {driver: "Hugo"}]
      - ["He smokes. Is that all right?", "ah no, I have asthma. Samir then", {smoking_ok: "no", driver: "Samir"}]
      - ["Booked.", "my cousin comes also, 2", {seats: "2"}]
      - ["Updated.", "he has 4.9 stars, nice", {}]
    - - ["", "need a lift to Lviv", {heading: "Lviv"}]
      - ["", "from Kyiv", {leaving: "Kyiv"}]
      - ["", "went with Oleh on 3 May and he drove like a madman", {}]
      - ["", "going 17 May, smoke doesn't bother me", {day: "17 May", smoking_ok: "yes"}]
      - ["", "sorry 18 May", {day: "18 May"}]
      - ["", "and I start from Zhytomyr not Kyiv", {leaving: "Zhytomyr"}]
    - - ["Where from?", "going to Valencia", {heading: "Valencia"}]
      - ["And from?", "Madrid", {leaving: "Madrid"}]
      - ["Inés has three seats on Friday.", "I take two of them", {driver: "Inés", seats: "two", day: "Friday"}]
      - ["Confirmed.", "she passes by Cuenca?", {}]
      - ["Close by.", "ok only curious", {}]
- name: castle_school_trip
  description: book a class visit
  slots:
    - {name: school, description: "name of the school"}
    - {name: pupils, description: "children attending", type: integer}
    - {name: staff, description: "accompanying adults", type: integer}
    - {name: arrive, description: "coach arrives", type: time}
    - {name: leave, description: "coach leaves", type: time}
    - {name: workshop, description: "activity", choices: ["archery", "medieval cooking", "heraldry"]}
    - {name: lunch_room, description: "needs an indoor space to eat", type: boolean}
  dialogues:
    - - ["", "Year 4 from Hollybank Primary, 6 adults and 54 children", {school: "Hollybank Primary", staff: "6", pupils: "54"}]
      - ["Timings?", "We must be back at school by 3:15 so leaving you at 2:15, arriving 10", {leave: "2:15", arrive: "10"}]
      - ["Workshop?", "They'd love the bows and arrows", {workshop: "archery"}]
      - ["Lunch room?", "We'll picnic on the grass", {lunch_room: "no"}]
      - ["Archery needs one adult per seven.", "Then I'll bring 8", {staff: "8"}]
      - ["Thanks.", "Forecast is dire, we'd better have that room. Also 52, two are off", {lunch_room: "yes", pupils: "52"}]
    - - ["How many adults?", "3", {staff: "3"}]
      - ["And pupils?", "We brought 60 last year but just 24 this time", {pupils: "24"}]
      - ["School?", "I came with Oakfield before. I'm now at St Bede's", {school: "St Bede's"}]
      - ["Could you leave by 1?", "1:30 would give them time in the shop", {leave: "1:30"}]
      - ["Fine. Workshop?", "Designing coats of arms fits our topic", {workshop: "heraldry"}]
      - ["Lovely.", "Is the 1066 exhibition still on?", {}]
    - - ["", "30 pupils arriving 9:45", {pupils: "30", arrive: "9:45"}]
      - ["Which workshop?", "Whichever has space", {workshop: "dontcare"}]
      - ["OK.", "The coach firm has a run until 9:30 so it'll be 10:15", {arrive: "10:15"}]
      - ["Noted.", "The children voted and they want to make pottage", {workshop: "medieval cooking"}]
- name: chiropractor
  description: adjustment appointment
  slots:
    - {name: pain_score, description: "pain out of ten", type: integer}
    - {name: site, description: "where it hurts"}
    - {name: when_time, description: "appointment time", type: time}
  dialogues:
    - - ["", "anyone free for my neck? woke at 5 and couldn't turn it", {site: "neck"}]
      - ["Pain out of ten?", "was 9, now about 6", {pain_score: "6"}]
      - ["11:10 or 3:50?", "soonest", {when_time: "11:10"}]
      - ["Booked.", "can't get a lift till 2 so it'll have to be the other", {when_time: "3:50"}]
    - - ["Where's the pain?", "Right hip, 3 days now", {site: "Right hip"}]
      - ["How bad?", "4", {pain_score: "4"}]
      - ["Can you do 5?", "Yes", {when_time: "5"}]
      - ["Great.", "Just stood up, make that 4 a 7", {pain_score: "7"}]
    - - ["", "I'd like the 9:30 if it's going", {when_time: "9:30"}]
      - ["It is. What's wrong?", "I lifted 60 bags of compost at the weekend, which at 68 was silly of me, and my knees are fine oddly enough but my upper back is in a terrible state", {site: "upper back"}]
      - ["Score out of ten?", "Eight", {pain_score: "Eight"}]
      - ["See you soon.", "Is it still 42 pounds?", {}]
- name: desert_camp
  description: overnight dune trip
  slots:
    - {name: pickup_hotel, description: "where we collect you"}
    - {name: date, description: "night in the desert", type: date}
    - {name: persons, description: "guests", type: integer}
    - {name: ride, description: "how you reach camp", choices: ["camel", "4x4", "quad bike"]}
    - {name: sandboard, description: "sandboarding add-on", type: boolean}
  dialogues:
    - - ["", "Hello, 2 persons for 7 November, we stay in Riad Yasmin", {persons: "2", date: "7 November", pickup_hotel: "Riad Yasmin"}]
      - ["How do you want to reach the camp?", "The traditional way, on the animal", {ride: "camel"}]
      - ["It takes 90 minutes.", "Oh my back cannot. The jeep please", {ride: "4x4"}]
      - ["Sandboarding?", "We only want watch the sunset", {sandboard: "no"}]
      - ["Of course.", "We changed hotel, now is Dar Amina", {pickup_hotel: "Dar Amina"}]
    - - ["Which night?", "full moon is the 15th and we want it dark so the 2nd", {date: "the 2nd"}]
      - ["How many?", "five. quads and boards for sure", {persons: "five", ride: "quad bike", sandboard: "yes"}]
      - ["Pickup?", "we have dinner at the Marriott a lot but we're sleeping at Rove Downtown", {pickup_hotel: "Rove Downtown"}]
      - ["Thanks.", "six, found another", {persons: "six"}]
    - - ["", "one person tomorrow", {persons: "one", date: "tomorrow"}]
      - ["Camel?", "are they treated well?", {}]
      - ["Very. They rest two days in three.", "ok camel", {ride: "camel"}]
      - ["Good.", "stomach bug. move it to Thursday", {date: "Thursday"}]
- name: kids_holiday_club
  description: day camp places
  slots:
    - {name: camper, description: "child's name"}
    - {name: drop_off, description: "morning arrival", type: time}
    - {name: pick_up, description: "going home", type: time}
    - {name: collector, description: "adult who fetches them"}
    - {name: hot_lunch, description: "buys the cooked meal", type: boolean}
    - {name: week, description: "week beginning", type: date}
  dialogues:
    - - ["", "A place for Maisie the week of 28 July please", {camper: "Maisie", week: "28 July"}]
      - ["Times?", "Collect at 5:30, drop at 8. I work 9 to 5", {pick_up: "5:30", drop_off: "8"}]
      - ["Who collects?", "I'm Laura but it'll be her grandad, Ken Foster", {collector: "Ken Foster"}]
      - ["Hot lunch?", "She'll bring sandwiches", {hot_lunch: "no"}]
      - ["Fine.", "He doesn't like rush hour, so 4 rather than 5:30", {pick_up: "4"}]
      - ["Changed.", "Her friend Ivy is doing 4 August so switch us to that week", {week: "4 August"}]
    - - ["What time will you pick up?", "3", {pick_up: "3"}]
      - ["Child's name?", "Arjun. his sister Diya is too old now", {camper: "Arjun"}]
      - ["Drop-off at 8:30?", "9", {drop_off: "9"}]
      - ["Lunch is £3.50.", "yes saves me a job", {hot_lunch: "yes"}]
      - ["Who's collecting?", "Neha Rao", {collector: "Neha Rao"}]
      - ["Thanks.", "actually our nanny Marta will, not me", {collector: "Marta"}]
    - - ["", "booking Finn in from 14 April", {camper: "Finn", week: "14 April"}]
      - ["Lovely.", "is Coach Danny still there? Finn talks about him nonstop", {}]
      - ["He is! Hot lunch?", "what's on the menu", {}]
      - ["Mostly pasta and curry.", "he won't touch either", {hot_lunch: "no"}]
      - ["OK.", "it's Fionn on his forms by the way", {camper: "Fionn"}]
- name: medical_trip
  description: a hospital visit in another city with lodging
  services:
    - name: clinic
      description: specialist appointment
      slots:
        - {name: dept, description: "speciality"}
        - {name: date, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: lodge
      description: family accommodation
      slots:
        - {name: date, description: "check-in day", type: date}
        - {name: time, description: "check-in time", type: time}
        - {name: nights, description: "nights", type: integer}
  dialogues:
    - - ["", "I need cardiology on 9 October", {clinic.dept: "cardiology", clinic.date: "9 October"}]
      - ["8:30 or 1:15?", "8:30", {clinic.time: "8:30"}]
      - ["Need a bed the night before?", "Yes, 8 October, one night, there about 7pm", {lodge.date: "8 October", lodge.nights: "one", lodge.time: "7pm"}]
      - ["Booked.", "It's a 5 hour drive so more like 9pm", {lodge.time: "9pm"}]
      - ["Fine.", "In that case I'd like the later appointment", {clinic.time: "1:15"}]
      - ["Changed.", "And two nights, so I'm not driving home tired", {lodge.nights: "two"}]
    - - ["How can I help?", "room from Monday for 3 nights", {lodge.date: "Monday", lodge.nights: "3"}]
      - ["And the appointment?", "neurology, Tuesday at 10", {clinic.dept: "neurology", clinic.date: "Tuesday", clinic.time: "10"}]
      - ["The consultant is only in on Wednesday.", "Wednesday's fine", {clinic.date: "Wednesday"}]
      - ["Same check-in?", "yes leave it, we'll get there at 4", {lodge.time: "4"}]
      - ["Thanks.", "we were there 12 nights in the spring, lovely staff", {}]
- name: padel_court
  description: padel booking
  slots:
    - {name: start, description: "on court", type: time}
    - {name: length_min, description: "minutes", type: integer}
    - {name: rackets, description: "rackets to hire", type: integer}
    - {name: court_type, description: "court", choices: ["indoor", "outdoor"]}
  dialogues:
    - - ["", "90 mins at 19:00, 4 players but only 2 need rackets", {length_min: "90", start: "19:00", rackets: "2"}]
      - ["Indoor or outdoor?", "it's going to chuck it down so under a roof", {court_type: "indoor"}]
      - ["Indoor is only free at 20:30.", "fine, but just 60 then", {start: "20:30", length_min: "60"}]
      - ["Booked.", "Javi snapped his, so 3", {rackets: "3"}]
    - - ["How many rackets?", "4", {rackets: "4"}]
      - ["Time?", "we finish tennis at 10, so 10:30", {start: "10:30"}]
      - ["Court?", "whichever", {court_type: "dontcare"}]
      - ["OK.", "sun's out! we want to be in it", {court_type: "outdoor"}]
      - ["Sure.", "and cancel the rackets, borrowed some", {rackets: CLEAR}]
- name: steam_railway
  description: heritage train ride
  slots:
    - {name: train, description: "departure", type: time}
    - {name: grown_ups, description: "adult fares", type: integer}
    - {name: children, description: "child fares", type: integer}
    - {name: cream_tea, description: "tea served on board", type: boolean}
  dialogues:
    - - ["", "Two children and three adults on the 11:15", {children: "Two", grown_ups: "three", train: "11:15"}]
      - ["Cream tea?", "We've packed a flask", {cream_tea: "no"}]
      - ["Lovely.", "Is 45212 pulling it? My grandson has seen it 6 times", {}]
      - ["That's on the 1:45.", "Oh we must go on that one then", {train: "1:45"}]
      - ["Changed.", "And by then we'll want scones, so yes to the tea", {cream_tea: "yes"}]
    - - ["How many children?", "1", {children: "1"}]
      - ["Adults?", "2", {grown_ups: "2"}]
      - ["Trains at 10:00, 12:20, 2:40 and 4:30.", "last but one", {train: "2:40"}]
      - ["Booked.", "her friend's coming so 2 kids", {children: "2"}]
      - ["Done.", "back by 5?", {}]
- name: tax_prep_appointment
  description: sit down with a tax preparer
  slots:
    - {name: tax_year, description: "year being filed", type: integer}
    - {name: meeting, description: "appointment date", type: date}
    - {name: self_employed, description: "works for themselves", type: boolean}
    - {name: preparer, description: "who you meet"}
  dialogues:
    - - ["", "I filed 2022 already but still owe a 2023 return", {tax_year: "2023"}]
      - ["Self-employed?", "Salaried at the school district", {self_employed: "no"}]
      - ["When?", "Deadline's April 15 so March 28", {meeting: "March 28"}]
      - ["With Glenn or Yolanda?", "Yolanda. Oh wait, I do freelance tutoring too, so yes to the earlier question", {preparer: "Yolanda", self_employed: "yes"}]
    - - ["Which year?", "2024. I run my own plumbing business", {tax_year: "2024", self_employed: "yes"}]
      - ["Glenn has Thursday.", "Glenn's good, Thursday's not", {preparer: "Glenn"}]
      - ["Saturday?", "works", {meeting: "Saturday"}]
      - ["Booked.", "been coming since 2009, do I get a discount", {}]
      - ["Ten percent.", "nice", {}]
- name: paintball_day
  description: paintball booking
  slots:
    - {name: players, description: "group size", type: integer}
    - {name: balls_each, description: "paintballs per player", type: integer}
    - {name: day, description: "date", type: date}
    - {name: organiser, description: "lead booker"}
  dialogues:
    - - ["", "500 each for 16 players on 3 May", {balls_each: "500", players: "16", day: "3 May"}]
      - ["Organiser?", "It's Liam's stag, I'm the best man, Connor Walsh", {organiser: "Connor Walsh"}]
      - ["Thanks.", "Last time we ran out by 11, up it to 800", {balls_each: "800"}]
      - ["OK.", "And 14, two have cried off", {players: "14"}]
    - - ["How many paintballs each? 100, 300 or 600.", "middle", {balls_each: "300"}]
      - ["Players and date?", "sunday, ten", {day: "sunday", players: "ten"}]
      - ["Name?", "Femi", {organiser: "Femi"}]
      - ["Done.", "is min age 12?", {}]
      - ["Yes.", "ok my brother's too young so nine", {players: "nine"}]
