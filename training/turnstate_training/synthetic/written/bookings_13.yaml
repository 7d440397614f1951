# Model-written and model-labelled.
- name: longhaul_fare_search
  description: international flights
  slots:
    - {name: dep, description: "origin airport or city"}
    - {name: arr, description: "final destination"}
    - {name: via, description: "stopover city wanted"}
    - {name: dep_dt, description: "outbound", type: date}
    - {name: ret_dt, description: "inbound", type: date}
    - {name: cabin, description: "class", choices: ["economy", "premium economy", "business"]}
    - {name: adt, description: "adults", type: integer}
    - {name: inf, description: "babies on laps", type: integer}
  dialogues:
    - - ["", "Perth, by way of Singapore, leaving from Manchester", {arr: "Perth", via: "Singapore", dep: "Manchester"}]
      - ["Dates?", "Home on 6 January, out 12 December. The baby will be 9 months", {ret_dt: "6 January", dep_dt: "12 December"}]
      - ["Who's travelling?", "1 baby, 2 adults", {inf: "1", adt: "2"}]
      - ["Cabin?", "One step up from the back, we can't run to flat beds", {cabin: "premium economy"}]
      - ["Going via Doha saves £400 each.", "Do that", {via: "Doha"}]
      - ["Held.", "Return should be 8 January, not the 6th", {ret_dt: "8 January"}]
      - ["Changed.", "My mother-in-law went on 3 December last year for 900, unbelievable", {}]
    - - ["Flying from?", "Toronto", {dep: "Toronto"}]
      - ["To?", "my family's in Cebu but I'll fly to Manila and get the boat", {arr: "Manila"}]
      - ["Stopover preference?", "none, any route", {via: "dontcare"}]
      - ["When do you come back?", "March 30", {ret_dt: "March 30"}]
      - ["And leave March 2?", "March 5. just me, regular seats", {dep_dt: "March 5", adt: "just me", cabin: "economy"}]
      - ["OK.", "oh I'd love a day in Taipei actually, route me through there", {via: "Taipei"}]
    - - ["", "São Paulo to Frankfurt Monday, I need to lie flat and sleep", {dep: "São Paulo", arr: "Frankfurt", dep_dt: "Monday", cabin: "business"}]
      - ["There is one via Lisbon.", "How long is the stop?", {}]
      - ["Six hours.", "No, too long", {}]
      - ["Return?", "Friday. And it is Munich, excuse me, the meeting moved", {ret_dt: "Friday", arr: "Munich"}]
      - ["Updated.", "Leave the way back open for now, delete that date", {ret_dt: CLEAR}]
- name: mehndi_artist
  description: henna booking
  slots:
    - {name: function, description: "occasion"}
    - {name: hands, description: "people getting henna", type: integer}
    - {name: apply_on, description: "day the artist comes", type: date}
    - {name: design, description: "how much detail", choices: ["simple", "medium", "full bridal"]}
    - {name: locality, description: "area to travel to"}
  dialogues:
    - - ["", "Do you come to Wembley? It's for an engagement", {locality: "Wembley", function: "engagement"}]
      - ["Yes. Which day?", "Party is on 14 July, colour needs two days, so 12 July", {apply_on: "12 July"}]
      - ["How many people?", "60 guests but only 8 want it", {hands: "8"}]
      - ["Design?", "Just a small motif each", {design: "simple"}]
      - ["Lovely.", "Aunties have heard, now 15", {hands: "15"}]
    - - ["What's the occasion?", "my wedding! up to the elbows and knees, everything", {function: "wedding", design: "full bridal"}]
      - ["Congratulations. When should I come?", "Thursday", {apply_on: "Thursday"}]
      - ["Where?", "venue is in Gurgaon but come to Dwarka", {locality: "Dwarka"}]
      - ["It takes six hours.", "can you hide his name Rohan in it", {}]
      - ["Of course.", "and Wednesday is better, haldi is on Thursday", {apply_on: "Wednesday"}]
    - - ["", "three of us for Eid", {hands: "three", function: "Eid"}]
      - ["I have 29 March.", "yes pls", {apply_on: "29 March"}]
      - ["Simple is £10, medium £20.", "the fancier of those", {design: "medium"}]
      - ["Booked.", "you did my cousin in Ilford last year", {}]
- name: sleep_study
  description: overnight sleep clinic
  slots:
    - {name: night, description: "night of the study", type: date}
    - {name: bedtime, description: "usual time to bed", type: time}
    - {name: waketime, description: "usual time up", type: time}
    - {name: setting, description: "where it's done", choices: ["clinic", "home kit"]}
    - {name: cpap, description: "already uses a breathing machine", type: boolean}
  dialogues:
    - - ["", "I saw the consultant on 3 May and need to book the study for 21 May", {night: "21 May"}]
      - ["Usual sleep hours?", "Up at 6, in bed by 10:30, though I'm awake at 2 most nights", {waketime: "6", bedtime: "10:30"}]
      - ["Clinic or home?", "I'd never drop off in a strange bed", {setting: "home kit"}]
      - ["Do you use CPAP?", "I don't even know what that is", {cpap: "no"}]
      - ["That's fine.", "My wife says it's more like 11:30 than 10:30", {bedtime: "11:30"}]
    - - ["What time do you get up?", "noon, I work nights", {waketime: "noon"}]
      - ["And go to bed?", "5am", {bedtime: "5am"}]
      - ["We have a clinic bed on Sunday.", "I'll take it. should I bring my mask and machine?", {setting: "clinic", night: "Sunday", cpap: "yes"}]
      - ["Please.", "shift swap, can it be Monday", {night: "Monday"}]
      - ["Yes.", "great thanks", {}]
- name: tram_museum_party_hire
  description: charter a vintage tram
  slots:
    - {name: celebration, description: "reason for the charter"}
    - {name: passengers, description: "on board", type: integer}
    - {name: depart, description: "leaves", type: time}
    - {name: bar, description: "drinks served", type: boolean}
  dialogues:
    - - ["", "Could we hire tram 147 for a golden wedding?", {celebration: "golden wedding"}]
      - ["Certainly. How many?", "50 years, 32 guests", {passengers: "32"}]
      - ["Departure?", "Lunch ends 2:30, so 3", {depart: "3"}]
      - ["A bar on board?", "They're strict Methodists", {bar: "no"}]
      - ["Understood.", "Up to 36 with the great-grandchildren", {passengers: "36"}]
    - - ["How many passengers?", "20", {passengers: "20"}]
      - ["Occasion?", "leaving do, and yes we'll want booze", {celebration: "leaving do", bar: "yes"}]
      - ["6pm?", "nobody's out of the office by then. 7pm", {depart: "7pm"}]
      - ["Booked.", "was it built in 1924?", {}]
      - ["1928.", "ha. 18 people not 20 btw", {passengers: "18"}]
- name: driving_range_bay
  description: golf simulator and range bays
  slots:
    - {name: bays, description: "bays wanted", type: integer}
    - {name: people, description: "group size", type: integer}
    - {name: time, description: "start", type: time}
    - {name: lefty, description: "needs left-handed clubs", type: boolean}
  dialogues:
    - - ["", "11 people, 2 bays, 7pm", {people: "11", bays: "2", time: "7pm"}]
      - ["Any lefties?", "All righties", {lefty: "no"}]
      - ["Great.", "Now 15, so we'll need 3", {people: "15", bays: "3"}]
      - ["OK.", "One of the new guys is a southpaw", {lefty: "yes"}]
    - - ["How many bays?", "1", {bays: "1"}]
      - ["For how many?", "4", {people: "4"}]
      - ["Time?", "it's half price before 12 right? 11 then", {time: "11"}]
      - ["Booked.", "I hit it 250 on a good day, is the net far enough", {}]
      - ["Plenty.", "move it to 10:30", {time: "10:30"}]
- name: homestay_language_school
  description: stay with a host family
  slots:
    - {name: student_age, description: "guest's age", type: integer}
    - {name: weeks, description: "length of stay", type: integer}
    - {name: max_commute, description: "longest journey in minutes", type: integer}
    - {name: arrival, description: "first day", type: date}
    - {name: pets_ok, description: "happy in a home with animals", type: boolean}
    - {name: airport_meet, description: "wants collecting on arrival", type: boolean}
  dialogues:
    - - ["", "I want stay 12 weeks. I have 23 years", {weeks: "12", student_age: "23"}]
      - ["When do you arrive?", "Course starts 8 January, I come 6 January", {arrival: "6 January"}]
      - ["How far would you travel?", "In Bogotá I travel 90 minutes, never again. Maximum 30", {max_commute: "30"}]
      - ["Pets OK?", "Cats make me sneeze, dogs also", {pets_ok: "no"}]
      - ["Airport pickup?", "I take the bus, thanks", {airport_meet: "no"}]
      - ["The only pet-free family is 40 minutes away.", "OK 40 is possible", {max_commute: "40"}]
    - - ["How old is the student?", "16", {student_age: "16"}]
      - ["For how long?", "4. Someone must meet her at the plane", {weeks: "4", airport_meet: "yes"}]
      - ["Pets?", "She adores them, we have 3", {pets_ok: "yes"}]
      - ["Arriving 1 July?", "30 June", {arrival: "30 June"}]
      - ["Noted.", "She begs for 6 instead of 4, and I give in", {weeks: "6"}]
    - - ["", "8 weeks from 2 March, distance is no problem", {weeks: "8", arrival: "2 March", max_commute: "dontcare"}]
      - ["Age?", "my brother stayed with you at 19. me I'm 27", {student_age: "27"}]
      - ["Thanks.", "the family with the dog, they are still hosting?", {}]
      - ["They've retired.", "pity. visa is late so 16 March", {arrival: "16 March"}]
- name: sushi_omakase
  description: counter seats
  slots:
    - {name: seats, description: "stools", type: integer}
    - {name: seating, description: "which sitting", type: time}
    - {name: phone, description: "contact", type: phone}
  dialogues:
    - - ["", "I called 212-555-0190 and nobody picked up. Two seats please", {seats: "Two"}]
      - ["Sorry! 5:30 or 8:15?", "Second seating", {seating: "8:15"}]
      - ["Your number?", "917-555-0133", {phone: "917-555-0133"}]
      - ["Confirmed.", "Is it 18 pieces?", {}]
      - ["Yes.", "Make it three, my boss wants to come", {seats: "three"}]
    - - ["How many?", "1", {seats: "1"}]
      - ["There's a cancellation at 6.", "yes!", {seating: "6"}]
      - ["Phone?", "0412 555 018", {phone: "0412 555 018"}]
      - ["0412 555 080?", "no, 0412 555 018", {}]
      - ["Got it.", "actually use my work one, 0298 555 771", {phone: "0298 555 771"}]
- name: cave_tour
  description: show cave and adventure caving
  slots:
    - {name: route, description: "which trip", choices: ["show cave", "boat", "wild caving"]}
    - {name: adults, description: "adults", type: integer}
    - {name: minors, description: "under 16s", type: integer}
    - {name: time, description: "departure", type: time}
    - {name: overalls, description: "hires overalls", type: boolean}
  dialogues:
    - - ["", "We want to crawl through mud with head torches. 2 teens, 1 adult", {route: "wild caving", minors: "2", adults: "1"}]
      - ["Overalls?", "Yes, I'm not washing that lot", {overalls: "yes"}]
      - ["Trips leave at 9:30 and 1:30.", "Teenagers. The afternoon", {time: "1:30"}]
      - ["Booked.", "Their dad's in, so 2", {adults: "2"}]
    - - ["Which tour?", "the easy one with lights and handrails", {route: "show cave"}]
      - ["Under 16s?", "3", {minors: "3"}]
      - ["Adults?", "also 3", {adults: "3"}]
      - ["Time?", "we've lunch at 12 in Castleton so 2", {time: "2"}]
      - ["OK.", "are there really 105 steps", {}]
      - ["Yes.", "then gran will wait in the cafe, 2 adults", {adults: "2"}]
    - - ["", "underground river trip at 11 for two adults", {route: "boat", time: "11", adults: "two"}]
      - ["Overalls are optional.", "we'll be fine in our coats", {overalls: "no"}]
      - ["It's 9 degrees inside.", "noted, thanks", {}]
      - ["See you at 11.", "sorry, stuck behind a tractor, 11:45", {time: "11:45"}]
- name: car_service_and_loaner
  description: workshop slot with a courtesy car
  services:
    - name: workshop
      description: the service
      slots:
        - {name: job, description: "work to be done"}
        - {name: day, description: "day the car comes in", type: date}
        - {name: time, description: "drop-off time", type: time}
    - name: loaner
      description: courtesy car
      slots:
        - {name: driver, description: "who will drive it"}
        - {name: day, description: "day it comes back", type: date}
        - {name: time, description: "time it comes back", type: time}
  dialogues:
    - - ["", "Can you do a timing belt on Tuesday? I'd bring it at 8", {workshop.job: "timing belt", workshop.day: "Tuesday", workshop.time: "8"}]
      - ["Yes. Courtesy car?", "Please, I'd return it Wednesday at 5", {loaner.day: "Wednesday", loaner.time: "5"}]
      - ["Who's driving?", "The car's in Paul's name but Denise will", {loaner.driver: "Denise"}]
      - ["OK.", "8:45 rather than 8", {workshop.time: "8:45"}]
      - ["Fine.", "Could she keep yours until Thursday?", {loaner.day: "Thursday"}]
    - - ["What does it need?", "had the brakes done 6 March, now it's the clutch", {workshop.job: "clutch"}]
      - ["We can take it 2 May at 9.", "grand", {workshop.day: "2 May", workshop.time: "9"}]
      - ["Loan car back on 3 May by noon?", "day's fine, but 4", {loaner.day: "3 May", loaner.time: "4"}]
      - ["Driver?", "Eoin Burke", {loaner.driver: "Eoin Burke"}]
      - ["All set.", "it's done 112000, worth fixing you think?", {}]
- name: guitar_lesson
  description: private music tuition
  slots:
    - {name: instrument, description: "what you want to learn"}
    - {name: lesson_day, description: "regular day", choices: ["Mon", "Wed", "Fri", "Sat"]}
    - {name: minutes, description: "lesson length", type: integer}
    - {name: pupil_age, description: "learner's age", type: integer}
    - {name: owns_one, description: "has their own instrument", type: boolean}
  dialogues:
    - - ["", "Do you teach bass? I played violin for 8 years as a kid", {instrument: "bass"}]
      - ["We do. Age and lesson length?", "45 minutes, I'm 30", {minutes: "45", pupil_age: "30"}]
      - ["Do you have a bass?", "Still shopping", {owns_one: "no"}]
      - ["Day?", "Weekends only", {lesson_day: "Sat"}]
      - ["Good.", "Just won one on eBay! And let's go 60", {owns_one: "yes", minutes: "60"}]
    - - ["How old is the pupil?", "9", {pupil_age: "9"}]
      - ["Instrument?", "her brother does drums, she wants ukulele, she got one for Christmas", {instrument: "ukulele", owns_one: "yes"}]
      - ["Wednesday for 30 minutes?", "30 is right but she has Brownies Wednesday", {minutes: "30"}]
      - ["Monday or Friday?", "end of the week", {lesson_day: "Fri"}]
      - ["Booked.", "sorry, swimming's moved, Monday after all", {lesson_day: "Mon"}]
- name: overnight_capsule
  description: airport sleep pod
  slots:
    - {name: terminal, description: "which terminal"}
    - {name: in_at, description: "check in", type: time}
    - {name: out_at, description: "check out", type: time}
    - {name: shower, description: "shower access", type: boolean}
  dialogues:
    - - ["", "I land 23:10 and fly again 07:45. Pod from midnight to 05:30 please", {in_at: "midnight", out_at: "05:30"}]
      - ["Terminal?", "Arrive T1, depart T3. Put me in T3", {terminal: "T3"}]
      - ["Shower?", "After 14 hours, God yes", {shower: "yes"}]
      - ["Booked.", "Onward flight delayed, I can sleep till 07:00", {out_at: "07:00"}]
    - - ["When will you check out?", "6pm", {out_at: "6pm"}]
      - ["And in?", "2pm, Terminal 2", {in_at: "2pm", terminal: "Terminal 2"}]
      - ["Shower is $10.", "lounge has a free one", {shower: "no"}]
      - ["OK.", "is it near gate 40?", {}]
      - ["Five minutes away.", "immigration queue is huge, 3pm start", {in_at: "3pm"}]
- name: archery_taster
  description: have-a-go session
  slots:
    - {name: archers, description: "number shooting", type: integer}
    - {name: date, description: "day", type: date}
  dialogues:
    - - ["", "I've a voucher that expires 30 June, can we come 22 June?", {date: "22 June"}]
      - ["How many?", "It's for 2 but we'll pay for one extra, 3", {archers: "3"}]
      - ["Lovely.", "Are the targets at 20 yards?", {}]
      - ["Ten to start.", "Fine. 29 June would be better on reflection", {date: "29 June"}]
    - - ["Which day?", "sunday", {date: "sunday"}]
      - ["Numbers?", "6 coming, 4 shooting", {archers: "4"}]
      - ["Booked.", "one of the watchers has caved, 5", {archers: "5"}]
      - ["Five on Sunday.", "yep", {}]
- name: holiday_park_caravan
  description: static caravan break
  slots:
    - {name: park, description: "which site"}
    - {name: grade, description: "caravan standard", choices: ["bronze", "silver", "gold"]}
    - {name: from, description: "arrival", type: date}
    - {name: cot, description: "travel cot", type: boolean}
    - {name: deposit, description: "amount paid today", type: number}
  dialogues:
    - - ["", "Filey from 18 April please, your very best van", {park: "Filey", from: "18 April", grade: "gold"}]
      - ["Cot?", "She's in a proper bed now", {cot: "no"}]
      - ["Total is £640. How much today?", "£100", {deposit: "£100"}]
      - ["Thanks.", "640's a lot. Go down a grade, and I'll put £150 down", {grade: "silver", deposit: "£150"}]
    - - ["Which park?", "we had Rhyl in 2021, Tenby this time", {park: "Tenby"}]
      - ["From?", "2 August, with a cot", {from: "2 August", cot: "yes"}]
      - ["Grade?", "most basic, we're never in it", {grade: "bronze"}]
      - ["Minimum deposit is £50.", "I'll pay that", {deposit: "£50"}]
      - ["Booked.", "is the balance due 21 June?", {}]
- name: water_taxi
  description: private launch across the lagoon
  slots:
    - {name: embark, description: "where you get on"}
    - {name: disembark, description: "where you get off"}
    - {name: hour, description: "pickup time", type: time}
    - {name: persons, description: "passengers", type: integer}
    - {name: cases, description: "pieces of luggage", type: integer}
  dialogues:
    - - ["", "To Hotel Danieli from Santa Lucia, we're coming in on the Milan train", {disembark: "Hotel Danieli", embark: "Santa Lucia"}]
      - ["What time?", "It's due 15:42, so 16:00", {hour: "16:00"}]
      - ["People and bags?", "6 bags between 4", {cases: "6", persons: "4"}]
      - ["Very good.", "We've been shopping, the 6 is 7", {cases: "7"}]
      - ["No problem.", "Is it 80 euro?", {}]
    - - ["Where shall we collect you?", "Murano", {embark: "Murano"}]
      - ["Going to San Marco?", "no, Lido", {disembark: "Lido"}]
      - ["At 5?", "the glass demo runs till 5 so 5:30", {hour: "5:30"}]
      - ["How many?", "2", {persons: "2"}]
      - ["Booked.", "we're hopping over to Burano first, get us from there", {embark: "Burano"}]
    - - ["", "boat at 4am for three", {hour: "4am", persons: "three"}]
      - ["From where?", "Giudecca, going to Marco Polo", {embark: "Giudecca", disembark: "Marco Polo"}]
      - ["Bags?", "3", {cases: "3"}]
      - ["OK.", "the concierge, Paolo, says 4am is too early for a 7:30 flight and that he always sends people an hour later, so let's trust him and go with 5am", {hour: "5am"}]
- name: midwife_antenatal_class
  description: birth preparation course
  slots:
    - {name: mum, description: "pregnant person's name"}
    - {name: birth_partner, description: "who comes along"}
    - {name: class_date, description: "day of the class", type: date}
    - {name: first_baby, description: "has not given birth before", type: boolean}
  dialogues:
    - - ["", "I'm due 20 August, is there room on 5 July?", {class_date: "5 July"}]
      - ["There is. Names?", "Bringing Tom Avery, and I'm Bex Avery", {birth_partner: "Tom Avery", mum: "Bex Avery"}]
      - ["First baby?", "We've a 3 year old", {first_baby: "no"}]
      - ["Lovely.", "Tom's on call, so my sister Gwen is coming instead", {birth_partner: "Gwen"}]
      - ["Changed.", "Is it in room 2 again?", {}]
    - - ["Who's your birth partner?", "Ife", {birth_partner: "Ife"}]
      - ["And you are?", "Tolu Bankole. never done this before", {mum: "Tolu Bankole", first_baby: "yes"}]
      - ["9 November or 23 November?", "I'll be 38 weeks by the second so the first", {class_date: "9 November"}]
      - ["Booked.", "midwife Sue said to bring a pillow, is that right", {}]
      - ["Yes.", "ok. take Ife off, I'm not sure who's coming now", {birth_partner: CLEAR}]
