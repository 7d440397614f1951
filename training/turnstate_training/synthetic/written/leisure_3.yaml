# Model-written and model-labelled.
- name: golf_tee_time
  description: book a round
  slots:
    - {name: course, description: "which layout"}
    - {name: play_date, description: "day of the round", type: date}
    - {name: tee, description: "start", type: time}
    - {name: golfers, description: "size of the group", type: integer}
    - {name: hcp, description: "booker's handicap", type: number}
    - {name: round, description: "holes played", choices: ["nine", "eighteen"]}
    - {name: cart, description: "ride-on buggy", type: boolean}
  dialogues:
    - - ["", "Three of us for a full round on the Dunes, Sunday", {golfers: "Three", round: "eighteen", course: "Dunes", play_date: "Sunday"}]
      - ["7:08, 7:48 or 9:16?", "Last one, we're at a dinner the night before", {tee: "9:16"}]
      - ["Handicap?", "Was 18, down to 14.2 now", {hcp: "14.2"}]
      - ["Buggy?", "We'll walk", {cart: "no"}]
      - ["Booked.", "Just remembered Alan's hip. We'd better ride.", {cart: "yes"}]
    - - ["Pro shop.", "quick half round after work today, like 5:30", {round: "nine", play_date: "today", tee: "5:30"}]
      - ["Lakes or Pines?", "whichever's emptier, no preference", {course: "dontcare"}]
      - ["Players?", "just me, I play off 22", {golfers: "just me", hcp: "22"}]
      - ["League has the tee until 6. I can do 6:10.", "when's sunset", {}]
      - ["8:25.", "ok that time works", {tee: "6:10"}]
    - - ["Which course, sir?", "My colleague recommends the Old, but we prefer the Heath.", {course: "Heath"}]
      - ["When?", "22 April at 10:00, 4 players, with cart.", {play_date: "22 April", tee: "10:00", golfers: "4", cart: "yes"}]
      - ["Nine or eighteen?", "All of them.", {round: "eighteen"}]
      - ["The greens are being sanded that week.", "Then please cancel the date. I will ask the others.", {play_date: CLEAR}]
      - ["Of course.", "They say 6 May.", {play_date: "6 May"}]
- name: racket_court
  description: hire a court at the leisure centre
  slots:
    - {name: sport, description: "game", choices: ["tennis", "squash", "badminton", "padel"]}
    - {name: day, description: "date", type: date}
    - {name: onAt, description: "session begins", type: time}
    - {name: offAt, description: "session ends", type: time}
    - {name: rackets, description: "rackets to borrow", type: integer}
    - {name: memberNo, description: "card number"}
    - {name: opponent, description: "who they are playing"}
  dialogues:
    - - ["", "me and Wei Ling want to hit some shuttlecocks thurs 7pm till 8pm", {opponent: "Wei Ling", sport: "badminton", day: "thurs", onAt: "7pm", offAt: "8pm"}]
      - ["Membership number?", "LC20931", {memberNo: "LC20931"}]
      - ["Need rackets?", "1, she has her own", {rackets: "1"}]
      - ["The court's free until 9pm if you want longer.", "oh go on", {offAt: "9pm"}]
      - ["Extended.", "shes just pulled out, take her name off and ill find someone", {opponent: CLEAR}]
    - - ["What are you playing?", "Normally squash, but tomorrow we're trying padel", {sport: "padel", day: "tomorrow"}]
      - ["Times?", "We have to be finished at 13:00, so start at 11:30", {offAt: "13:00", onAt: "11:30"}]
      - ["Equipment?", "Four bats please", {rackets: "Four"}]
      - ["Your card number?", "It's in the car, one moment", {}]
      - ["No hurry.", "558104", {memberNo: "558104"}]
    - - ["", "Ladder match against Rui Gonçalves. Squash.", {opponent: "Rui Gonçalves", sport: "squash"}]
      - ["Monday 6:20 to 7:00 is open.", "Take it.", {day: "Monday", onAt: "6:20", offAt: "7:00"}]
      - ["Member number?", "A-1187. He's A-0452 if you need it.", {memberNo: "A-1187"}]
      - ["Only yours, thanks.", "Same times but Tuesday, sorry.", {day: "Tuesday"}]
      - ["Moved to Tuesday.", "Cheers.", {}]
- name: ski_gear_rental
  description: rent snow equipment
  slots:
    - {name: gear, description: "what they ride", choices: ["skis", "snowboard", "cross-country"]}
    - {name: ability, description: "skill", choices: ["beginner", "intermediate", "advanced"]}
    - {name: height_cm, description: "how tall", type: integer}
    - {name: weight_kg, description: "how heavy", type: number}
    - {name: boot, description: "shoe size", type: number}
    - {name: first_day, description: "rental starts", type: date}
    - {name: helmet, description: "head protection included", type: boolean}
  dialogues:
    - - ["", "Skis from Jan 9. I've never been on snow in my life", {gear: "skis", first_day: "Jan 9", ability: "beginner"}]
      - ["Height and weight?", "70 kilos, 176", {weight_kg: "70", height_cm: "176"}]
      - ["Shoe size?", "42 in trainers but take 43 for thick socks", {boot: "43"}]
      - ["Helmet?", "I'd like to keep my skull, yes", {helmet: "yes"}]
      - ["All set.", "Do I need goggles too?", {}]
    - - ["Two planks or one?", "one, goofy stance. I ride double blacks all day", {gear: "snowboard", ability: "advanced"}]
      - ["Stats?", "size 10.5, 183 cm, 79.5 kg", {boot: "10.5", height_cm: "183", weight_kg: "79.5"}]
      - ["Helmet is $12.", "brought my own lid", {helmet: "no"}]
      - ["Starting today?", "lifts close in an hour, tomorrow", {first_day: "tomorrow"}]
      - ["Okay.", "found my boots in the truck so lose the boot size", {boot: CLEAR}]
    - - ["", "For my daughter, the thin Nordic ones for the flat tracks", {gear: "cross-country"}]
      - ["", "She is 12, 148 tall, foot 36", {height_cm: "148", boot: "36"}]
      - ["", "Not a novice, not an expert, in between", {ability: "intermediate"}]
      - ["", "We measured again, 151", {height_cm: "151"}]
      - ["", "Starting 27 December. Helmet or not, all the same to us", {first_day: "27 December", helmet: "dontcare"}]
- name: match_tickets
  description: buy seats for a home football match
  slots:
    - {name: visitors, description: "opposing team"}
    - {name: stand, description: "part of the ground"}
    - {name: full_price, description: "adult tickets", type: integer}
    - {name: juniors, description: "under-16 tickets", type: integer}
    - {name: ticket_format, description: "how tickets are issued", choices: ["mobile", "post", "collect"]}
    - {name: step_free, description: "seats reachable without stairs", type: boolean}
    - {name: fan_id, description: "supporter reference"}
  dialogues:
    - - ["Ticket office.", "Couldn't make the Luton game so I want Preston, me and the lads, that's 1 adult 2 kids", {visitors: "Preston", full_price: "1", juniors: "2"}]
      - ["North Stand is £32, Family Enclosure £21.", "Cheaper one", {stand: "Family Enclosure"}]
      - ["How do you want them?", "Through the letterbox, they like keeping the stubs", {ticket_format: "post"}]
      - ["Fan number?", "3009187", {fan_id: "3009187"}]
      - ["Anything else?", "Their cousin's coming, make it 3 kids", {juniors: "3"}]
    - - ["", "two for Millwall, my dad can't do stairs", {full_price: "two", visitors: "Millwall", step_free: "yes"}]
      - ["Any stand in mind?", "long as it's level I don't mind", {stand: "dontcare"}]
      - ["Any children?", "one, my niece", {juniors: "one"}]
      - ["Phone tickets okay?", "I'd sooner get them at the window on the day", {ticket_format: "collect"}]
      - ["It's a 7:45 kick-off.", "school night, so remove the child ticket", {juniors: CLEAR}]
    - - ["Next up are Hull, Derby and Stoke.", "The second match please. I am visiting from Seoul!", {visitors: "Derby"}]
      - ["Welcome! The Kop is loudest.", "Is it safe for tourist?", {}]
      - ["Very.", "Then there, 4 adults. Stairs are no problem.", {stand: "Kop", full_price: "4", step_free: "no"}]
      - ["Delivery?", "QR code in my phone", {ticket_format: "mobile"}]
      - ["I've made you account KR-5512. Shall I book under that?", "Yes please", {fan_id: "KR-5512"}]
- name: cinema_seats
  description: film tickets
  slots:
    - {name: title, description: "film"}
    - {name: showDate, description: "day of the screening", type: date}
    - {name: showTime, description: "start of the screening", type: time}
    - {name: tix, description: "admissions", type: integer}
    - {name: rowPref, description: "where in the auditorium", choices: ["front", "middle", "back"]}
    - {name: captions, description: "subtitled screening", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "3 for Seven Winters on friday", {tix: "3", title: "Seven Winters", showDate: "friday"}]
      - ["It's on at 5:50 and 8:40.", "later one, as far from the screen as poss", {showTime: "8:40", rowPref: "back"}]
      - ["That one has subtitles. Okay?", "we need them actually, my mate's deaf", {captions: "yes"}]
      - ["Any code?", "POPCORN20", {promo: "POPCORN20"}]
      - ["That code has expired.", "bin it then", {promo: CLEAR}]
    - - ["We're showing The Salt Road, a thriller, and Pip and the Moon, a cartoon.", "The cartoon, for five", {title: "Pip and the Moon", tix: "five"}]
      - ["When?", "They have swimming at 10 and a party at 4, and I have to get groceries somewhere in there, so it would need to be the 1:15 on Saturday.", {showTime: "1:15", showDate: "Saturday"}]
      - ["Seats?", "Anywhere", {rowPref: "dontcare"}]
      - ["Open captions?", "No, they can't read yet", {captions: "no"}]
      - ["Five for the 1:15.", "Great, thank you", {}]
    - - ["Which film?", "Is Midnight in Goa any good?", {}]
      - ["Four stars from most critics.", "Chalo, book it, tonight", {title: "Midnight in Goa", showDate: "tonight"}]
      - ["10:30 pm is left, first row only.", "Fine, we'll manage. 2 seats", {showTime: "10:30 pm", rowPref: "front", tix: "2"}]
      - ["Rs 560.", "Apply HDFC50", {promo: "HDFC50"}]
      - ["Applied.", "Make it 4, neighbours are joining", {tix: "4"}]
- name: whale_watching
  description: a boat trip to see whales
  slots:
    - {name: trip_day, description: "preferred date", type: date}
    - {name: backup_day, description: "fallback if the sea is rough", type: date}
    - {name: boat, description: "vessel", choices: ["catamaran", "speedboat", "sailing ship"]}
    - {name: heads, description: "people", type: integer}
    - {name: staying_at, description: "accommodation for the shuttle"}
    - {name: lunch, description: "meal on board", type: boolean}
    - {name: sms, description: "number for weather alerts", type: phone}
  dialogues:
    - - ["", "Tuesday if we can, Wednesday failing that. Six people.", {trip_day: "Tuesday", backup_day: "Wednesday", heads: "Six"}]
      - ["Which boat?", "The steady one with two hulls", {boat: "catamaran"}]
      - ["Buffet lunch?", "I doubt we'd keep it down", {lunch: "no"}]
      - ["Tuesday looks choppy, Wednesday flat.", "Swap those days round then", {trip_day: "Wednesday", backup_day: "Tuesday"}]
      - ["Where do we fetch you?", "Pelican Sands Motel", {staying_at: "Pelican Sands Motel"}]
    - - ["Ahoy!", "fastest thing you've got, 2 of us, aug 17", {boat: "speedboat", heads: "2", trip_day: "aug 17"}]
      - ["Shall I put Aug 18 as a reserve?", "we fly home then so no", {}]
      - ["Mobile?", "0491 570 156, we're at the YHA", {sms: "0491 570 156", staying_at: "YHA"}]
      - ["Want a sandwich pack?", "always", {lunch: "yes"}]
      - ["Shuttle's at 6:40.", "we'll drive ourselves, take the hostel off", {staying_at: CLEAR}]
    - - ["", "We dream of the old wooden schooner. Will we see orcas?", {boat: "sailing ship"}]
      - ["Mostly humpbacks. What date?", "We are here all month, any is good", {trip_day: "dontcare"}]
      - ["How many?", "Three, no, four with Oma", {heads: "four"}]
      - ["A phone number?", "+49 151 5550 2281", {sms: "+49 151 5550 2281"}]
      - ["Fish soup is served for 2,500 krónur.", "Yes, for everybody", {lunch: "yes"}]
- name: museum_group_visit
  description: bring a school class to the museum
  slots:
    - {name: school, description: "institution visiting"}
    - {name: pupils, description: "number of children", type: integer}
    - {name: chaperones, description: "accompanying adults", type: integer}
    - {name: topic, description: "workshop theme", choices: ["dinosaurs", "ancient egypt", "space", "romans"]}
    - {name: date_req, description: "requested day", type: date}
    - {name: in_time, description: "arrival", type: time}
    - {name: out_time, description: "departure", type: time}
    - {name: lunch_room, description: "needs somewhere to eat", type: boolean}
  dialogues:
    - - ["", "Year 4 at Holly Bank Primary are studying mummies and pyramids, 58 children with 8 staff", {school: "Holly Bank Primary", topic: "ancient egypt", pupils: "58", chaperones: "8"}]
      - ["We have 4 March or 11 March.", "The later date", {date_req: "11 March"}]
      - ["Times?", "The coach must leave you by 2pm; we'd arrive 10am", {out_time: "2pm", in_time: "10am"}]
      - ["Need the lunch room?", "They'll have sandwiches and it's bound to rain, so please", {lunch_room: "yes"}]
      - ["We ask for 10 adults for that many.", "We can do that", {chaperones: "10"}]
    - - ["Which school?", "Cesar Chavez Elementary, room 12", {school: "Cesar Chavez Elementary"}]
      - ["Workshop?", "They did dinosaurs last fall. Planets and rockets this time", {topic: "space"}]
      - ["Numbers?", "five parents, twenty-six kids, on October 9", {chaperones: "five", pupils: "twenty-six", date_req: "October 9"}]
      - ["Arrive at 9:30?", "Sure. We'll eat back at school", {in_time: "9:30", lunch_room: "no"}]
      - ["Great.", "Pull the date for now, the principal hasn't signed off", {date_req: CLEAR}]
    - - ["", "St Aloysius College, any workshop, 40 boys", {school: "St Aloysius College", topic: "dontcare", pupils: "40"}]
      - ["", "next Thursday 11:00 to 15:00", {date_req: "next Thursday", in_time: "11:00", out_time: "15:00"}]
      - ["", "do teachers get in free", {}]
      - ["", "3 teachers. boys now 37, flu", {chaperones: "3", pupils: "37"}]
      - ["", "head of history insists on legions and centurions", {topic: "romans"}]
- name: bowling_lanes
  description: reserve ten-pin lanes
  slots:
    - {name: bowlers, description: "people playing", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: when_day, description: "day", type: date}
    - {name: when_time, description: "time", type: time}
    - {name: bumpers, description: "gutter rails up", type: boolean}
    - {name: platter, description: "food brought to the lane"}
    - {name: booked_by, description: "name"}
  dialogues:
    - - ["", "2 games for 7 people sat at 6", {games: "2", bowlers: "7", when_day: "sat", when_time: "6"}]
      - ["Bumpers?", "how dare you. no", {bumpers: "no"}]
      - ["Nachos or wings for the lane?", "wings", {platter: "wings"}]
      - ["Name?", "Kowalczyk", {booked_by: "Kowalczyk"}]
      - ["See you Saturday.", "oh we're eating after, cancel the food. and 3 games", {platter: CLEAR, games: "3"}]
    - - ["How many bowling?", "Eight coming but the grandparents only watch, so six", {bowlers: "six"}]
      - ["Any little ones?", "Yes, they'll need the sides up or there'll be tears", {bumpers: "yes"}]
      - ["I can do Sunday at 11am.", "Ideal. One game is plenty", {when_day: "Sunday", when_time: "11am", games: "One"}]
      - ["Who's it under?", "Maribel Santos", {booked_by: "Maribel Santos"}]
      - ["Thanks, Maribel.", "Do you have shoes in toddler 9?", {}]
    - - ["Strike Zone, this is Trey.", "hey Trey it's Amir, got a lane New Year's Eve?", {booked_by: "Amir", when_day: "New Year's Eve"}]
      - ["Only at 3pm.", "too early man", {}]
      - ["Wait, a 10pm just opened.", "yes that. four of us", {when_time: "10pm", bowlers: "four"}]
      - ["Food?", "surprise us, anything", {platter: "dontcare"}]
      - ["Games?", "three", {games: "three"}]
- name: scuba_day
  description: guided dives from the boat
  slots:
    - {name: site, description: "reef or wreck to visit"}
    - {name: cert, description: "highest qualification", choices: ["none", "open water", "advanced", "divemaster"]}
    - {name: logged, description: "dives done so far", type: integer}
    - {name: last_dive, description: "most recent time underwater", type: date}
    - {name: dive_on, description: "day being booked", type: date}
    - {name: own_kit, description: "brings their own equipment", type: boolean}
    - {name: buddy, description: "partner in the water"}
  dialogues:
    - - ["", "I'd like Manta Point on 8 November. Last dived on 2 June, 46 in the logbook", {site: "Manta Point", dive_on: "8 November", last_dive: "2 June", logged: "46"}]
      - ["Certification?", "Advanced, planning divemaster next year", {cert: "advanced"}]
      - ["Own gear?", "Travelling hand luggage only, I'll need the lot", {own_kit: "no"}]
      - ["We could pair you with Søren.", "Happy with that", {buddy: "Søren"}]
      - ["Great.", "Recounted, it's 48", {logged: "48"}]
    - - ["Are you certified?", "never even snorkelled lol", {cert: "none"}]
      - ["Then it's Turtle Bay or the House Reef.", "turtles!!", {site: "Turtle Bay"}]
      - ["Which day?", "monday, with my gf Anjali", {dive_on: "monday", buddy: "Anjali"}]
      - ["Don't fly for 24 hours after.", "ah flight is tuesday morning. sunday then", {dive_on: "sunday"}]
      - ["Done.", "shes chickened out, remove her", {buddy: CLEAR}]
    - - ["", "Got my own tanks, regs, everything. Just the basic entry-level ticket, 18 metres.", {own_kit: "yes", cert: "open water"}]
      - ["When were you last in?", "Yesterday, that was number nineteen", {last_dive: "Yesterday", logged: "nineteen"}]
      - ["The Yongala is too deep for you, I'm afraid.", "No dramas, wherever the boat's going", {site: "dontcare"}]
      - ["Friday?", "Friday's good, and pair me with anyone", {dive_on: "Friday", buddy: "dontcare"}]
      - ["Meet at 7.", "See you then", {}]
- name: theme_park_passes
  description: admission to the amusement park
  slots:
    - {name: goDate, description: "visit", type: date}
    - {name: tall, description: "guests over 1.2 m", type: integer}
    - {name: short, description: "guests under 1.2 m", type: integer}
    - {name: pass, description: "how long it is valid", choices: ["one day", "two day", "annual"]}
    - {name: fastLane, description: "queue jumping", type: boolean}
    - {name: parking, description: "car space needed", type: boolean}
    - {name: sendTo, description: "address for e-tickets", type: email}
  dialogues:
    - - ["", "Going July 12, 3 over the height line and 1 under", {goDate: "July 12", tall: "3", short: "1"}]
      - ["Which pass?", "We live ten minutes away and will be back all year", {pass: "annual"}]
      - ["Fast Lane or parking?", "No to the first, yes to the second", {fastLane: "no", parking: "yes"}]
      - ["Email?", "thebrennans@home.example", {sendTo: "thebrennans@home.example"}]
      - ["Sent shortly.", "Turns out she's 1.22 now! So 4 over, and remove the small ticket", {tall: "4", short: CLEAR}]
    - - ["Hi! Planning a visit?", "yh saturday only, i refuse to stand in lines", {goDate: "saturday", pass: "one day", fastLane: "yes"}]
      - ["How many adults?", "five, all well over the height", {tall: "five"}]
      - ["Driving?", "getting the train", {parking: "no"}]
      - ["Fast Lane adds £275.", "ok i can stand in lines", {fastLane: "no"}]
      - ["Where should tickets go?", "kez04@mail.example", {sendTo: "kez04@mail.example"}]
    - - ["", "What would the annual pass cost?", {}]
      - ["$189. Two days is $110 and one is $75.", "The $110 option.", {pass: "two day"}]
      - ["Starting when?", "We're flexible on dates. Two small children, two tall parents.", {goDate: "dontcare", short: "Two", tall: "two"}]
      - ["Send to h.yilmaz@work.example?", "No, hakan@yilmaz.example please.", {sendTo: "hakan@yilmaz.example"}]
      - ["Anything more?", "Somewhere to leave the minivan.", {parking: "yes"}]
- name: cricket_nets
  description: indoor batting practice
  slots:
    - {name: club, description: "team the booking is for"}
    - {name: lanes, description: "nets required", type: integer}
    - {name: mins, description: "duration in minutes", type: integer}
    - {name: slot_date, description: "day", type: date}
    - {name: slot_time, description: "start", type: time}
    - {name: machine, description: "automatic ball feeder", type: boolean}
    - {name: ball, description: "ball used", choices: ["leather", "tennis", "rubber"]}
  dialogues:
    - - ["", "Two nets for 90 minutes for Moseley Lions, we've got Kings Heath in the cup", {lanes: "Two", mins: "90", club: "Moseley Lions"}]
      - ["When?", "Wednesday half seven", {slot_date: "Wednesday", slot_time: "half seven"}]
      - ["Bowling machine?", "Our quicks need the overs, so leave it", {machine: "no"}]
      - ["Which ball?", "Proper hard red cherry", {ball: "leather"}]
      - ["That's £54.", "Go up to 120", {mins: "120"}]
    - - ["Yes sir, tell me.", "Single net, I am coming alone so need the machine to bowl at me", {lanes: "Single", machine: "yes"}]
      - ["Tomorrow 6 am or 9 pm?", "Tomorrow morning slot", {slot_date: "Tomorrow", slot_time: "6 am"}]
      - ["Duration and ball?", "45 mins, any ball", {mins: "45", ball: "dontcare"}]
      - ["Under Indiranagar XI like before?", "Yes same", {club: "Indiranagar XI"}]
      - ["It will be billed to the club.", "Oh then remove the club name, this is personal", {club: CLEAR}]
    - - ["", "under 9s from Glenelg Juniors, the fuzzy yellow balls only", {club: "Glenelg Juniors", ball: "tennis"}]
      - ["How many lanes?", "18 kids so 3", {lanes: "3"}]
      - ["Is 14 Sept at 4pm okay?", "date's fine, need 5pm though", {slot_date: "14 Sept", slot_time: "5pm"}]
      - ["Length?", "sixty", {mins: "sixty"}]
      - ["Three lanes for an hour.", "spot on", {}]
