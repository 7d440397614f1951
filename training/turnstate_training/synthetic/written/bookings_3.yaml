# Model-written and model-labelled.
- name: eye_exam
  description: sight test at an optician
  slots:
    - {name: examDate, description: "day of the new test", type: date}
    - {name: lastExam, description: "when eyes were previously tested", type: date}
    - {name: examTime, description: "time", type: time}
    - {name: contacts, description: "wears contact lenses", type: boolean}
    - {name: retinalScan, description: "adds the OCT scan", type: boolean}
    - {name: fullName, description: "patient"}
  dialogues:
    - - ["", "I'd like an eye test on 18 June, haven't had one since March 2021", {examDate: "18 June", lastExam: "March 2021"}]
      - ["Morning or afternoon? I have 9:50 and 2:30.", "Afternoon", {examTime: "2:30"}]
      - ["Do you wear contacts?", "Gave them up years ago", {contacts: "no"}]
      - ["For £10 more we can take a 3D scan of the back of the eye, which can spot glaucoma several years early. Shall I add it?", "My mother had glaucoma at 60, so yes", {retinalScan: "yes"}]
      - ["Name?", "Stephen Achebe. Oh and the last one was March 2022, not 2021", {fullName: "Stephen Achebe", lastExam: "March 2022"}]
    - - ["When was your last test?", "January", {lastExam: "January"}]
      - ["And when would you like to come?", "my driving medical is on the 20th so before that, the 17th", {examDate: "the 17th"}]
      - ["11:15?", "sure", {examTime: "11:15"}]
      - ["Add the scan?", "not this time", {retinalScan: "no"}]
      - ["Your name?", "Siobhan Daly, I think I saw Mr Patel before", {fullName: "Siobhan Daly"}]
      - ["Thanks.", "it's Siobhán Daly with the accent if your system allows", {fullName: "Siobhán Daly"}]
    - - ["", "need a checkup, my dailies feel blurry", {contacts: "yes"}]
      - ["Saturday at 9?", "my kid has football at 9. 12?", {examTime: "12"}]
      - ["Yes. Still Saturday?", "yep", {examDate: "Saturday"}]
      - ["OK.", "does the scan hurt", {}]
      - ["Not at all.", "i'll decide on the day. can we go 12:30 instead", {examTime: "12:30"}]
- name: hostel_bed
  description: dorm and private beds at a hostel
  slots:
    - {name: check_in, description: "arrival day", type: date}
    - {name: n_nights, description: "nights", type: integer}
    - {name: n_beds, description: "beds needed", type: integer}
    - {name: room, description: "kind of room", choices: ["mixed dorm", "female dorm", "private"]}
    - {name: eta, description: "when you reach the hostel", type: time}
    - {name: towel, description: "rent a towel", type: boolean}
  dialogues:
    - - ["", "hey! 3 nights, 2 beds from oct 4", {n_nights: "3", n_beds: "2", check_in: "oct 4"}]
      - ["Which room type?", "girls only pls", {room: "female dorm"}]
      - ["What time will you get here?", "bus from porto leaves 1pm so about 5pm", {eta: "5pm"}]
      - ["Towels are €2.", "we have our own", {towel: "no"}]
      - ["Cool.", "can the 3 be 4? we wanna see sintra", {n_nights: "4"}]
    - - ["How many nights?", "5", {n_nights: "5"}]
      - ["A mixed dorm is €18 and a private is €52.", "I've been in 12 bed dorms for 6 weeks and I need a door I can shut", {room: "private"}]
      - ["Arriving when?", "Thursday round 11pm, just one bed", {check_in: "Thursday", eta: "11pm", n_beds: "one"}]
      - ["Reception shuts at 10pm.", "ah ok I'll get the earlier train, 9pm", {eta: "9pm"}]
      - ["Great.", "just checked my balance lol. the €18 one", {room: "mixed dorm"}]
    - - ["", "My friend Lucas stayed 4 nights in August and said to book early", {}]
      - ["Good advice! What do you need?", "6 beds on 30 December, we don't care what sort of room", {n_beds: "6", check_in: "30 December", room: "dontcare"}]
      - ["There's a 3 night minimum at New Year. Is that OK?", "Yes 3 is good", {n_nights: "3"}]
      - ["Towels?", "Please", {towel: "yes"}]
      - ["Noted.", "Two changes, 5 instead of 6 and we come on 29 December", {n_beds: "5", check_in: "29 December"}]
- name: bowling_lane
  description: ten-pin lane reservation
  slots:
    - {name: bowlers, description: "people playing", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: start, description: "lane time", type: time}
    - {name: bumpers, description: "gutter rails up", type: boolean}
  dialogues:
    - - ["", "2 games for 5 people at 4", {games: "2", bowlers: "5", start: "4"}]
      - ["Bumpers?", "We're all adults, we'll take our chances", {bumpers: "no"}]
      - ["OK.", "Do you have shoes in a 13?", {}]
      - ["We do.", "Great. Make it 3 games", {games: "3"}]
      - ["Sure.", "And my nephew's tagging along, so 6, and he'll need the rails", {bowlers: "6", bumpers: "yes"}]
    - - ["How many are bowling?", "There's 10 of us but only 7 playing", {bowlers: "7"}]
      - ["How many games?", "1", {games: "1"}]
      - ["I've got 6:15 or 9.", "We're eating at 6, so the late one", {start: "9"}]
      - ["Booked.", "Is it still $5 after 8 on weeknights?", {}]
    - - ["", "lane for four at noon", {bowlers: "four", start: "noon"}]
      - ["Most people do two games.", "two's fine", {games: "two"}]
      - ["Anything else?", "hmm would 1pm be quieter", {}]
      - ["About the same.", "keep noon then", {}]
      - ["Will do.", "three of us not four, sorry", {bowlers: "three"}]
- name: long_distance_coach
  description: coach tickets
  slots:
    - {name: board_at, description: "stop where you get on"}
    - {name: alight_at, description: "stop where you get off"}
    - {name: going, description: "travel date", type: date}
    - {name: fare, description: "ticket conditions", choices: ["saver", "standard", "fully flexible"]}
    - {name: passenger, description: "person travelling"}
    - {name: payer, description: "cardholder"}
  dialogues:
    - - ["", "I'm buying a ticket for my son, he's in Sheffield and coming home to Norwich", {board_at: "Sheffield", alight_at: "Norwich"}]
      - ["What date?", "His last exam is 9 June so 11 June", {going: "11 June"}]
      - ["Saver £14, standard £21, fully flexible £33.", "He's forever missing things, the one he can change whenever", {fare: "fully flexible"}]
      - ["Names?", "Card is Karen Lloyd, ticket is for Josh Lloyd", {payer: "Karen Lloyd", passenger: "Josh Lloyd"}]
      - ["Thank you.", "Better put Joshua Lloyd to match his ID", {passenger: "Joshua Lloyd"}]
    - - ["Where are you getting off?", "Canberra", {alight_at: "Canberra"}]
      - ["And boarding?", "Wollongong, this Friday, cheapest you've got", {board_at: "Wollongong", going: "this Friday", fare: "saver"}]
      - ["Who's the cardholder?", "Mick Tran", {payer: "Mick Tran"}]
      - ["Travelling yourself?", "yeah mate", {passenger: "Mick Tran"}]
      - ["Too easy.", "does it stop in Goulburn? used to be a good pie shop", {}]
      - ["Briefly.", "actually I'll be at me sister's so I'll hop on in Sydney", {board_at: "Sydney"}]
    - - ["", "To Cardiff tomorrow from Swansea", {alight_at: "Cardiff", going: "tomorrow", board_at: "Swansea"}]
      - ["Which fare?", "What's the difference between saver and standard?", {}]
      - ["Standard can be changed once.", "I'll have that", {fare: "standard"}]
      - ["Passenger name?", "Nia Bevan. And I'm going on to Newport, not stopping at Cardiff", {passenger: "Nia Bevan", alight_at: "Newport"}]
      - ["Updated.", "Take the date off a sec, my shift's being changed", {going: CLEAR}]
- name: afternoon_tea
  description: hotel afternoon tea
  slots:
    - {name: guests, description: "number taking tea", type: integer}
    - {name: tea_date, description: "which day", type: date}
    - {name: diet, description: "dietary requirement"}
    - {name: fizz, description: "champagne upgrade", type: boolean}
    - {name: voucher, description: "gift voucher code"}
  dialogues:
    - - ["", "I was given a voucher on 25 December and would like to use it on 14 February", {tea_date: "14 February"}]
      - ["May I have the code?", "The order number is 77120, and the code underneath is TEA-9QF4", {voucher: "TEA-9QF4"}]
      - ["For how many?", "Two, one of us gluten free", {guests: "Two", diet: "gluten free"}]
      - ["Champagne for £15 a head?", "Neither of us drinks", {fizz: "no"}]
      - ["Very good.", "I beg your pardon, that's TEA-9QE4", {voucher: "TEA-9QE4"}]
    - - ["Good afternoon.", "can you do a vegan tea? it'd be for 5", {diet: "vegan", guests: "5"}]
      - ["We can. Sunday is full but Saturday has space.", "shame, Sunday's her actual birthday. go on, Saturday", {tea_date: "Saturday"}]
      - ["Any bubbles?", "she's turning 30, absolutely", {fizz: "yes"}]
      - ["Lovely.", "she tells me she's vegetarian these days, not vegan", {diet: "vegetarian"}]
      - ["Noted.", "what's the dress code", {}]
    - - ["", "Tea for three on 2 May with champagne", {guests: "three", tea_date: "2 May", fizz: "yes"}]
      - ["Do you have a voucher?", "I'll have a hunt in the drawer", {}]
      - ["No hurry.", "Found it, GV20871", {voucher: "GV20871"}]
      - ["That one expired in March.", "Oh bother. Remove it, and we'd better skip the champagne", {voucher: CLEAR, fizz: "no"}]
      - ["Still three on 2 May?", "Yes, three", {}]
- name: rv_rental
  description: rent a motorhome in the US
  slots:
    - {name: pu_city, description: "pick-up location"}
    - {name: do_city, description: "drop-off location"}
    - {name: pu_date, description: "rental begins", type: date}
    - {name: do_date, description: "rental ends", type: date}
    - {name: miles, description: "prepaid mileage", type: integer}
    - {name: bedding, description: "linen kit", type: boolean}
  dialogues:
    - - ["", "We want to end up in Seattle on August 20, starting out of Denver August 6", {do_city: "Seattle", do_date: "August 20", pu_city: "Denver", pu_date: "August 6"}]
      - ["How many miles would you like to prepay?", "Google says 1300 direct but we're detouring through Yellowstone, so 2000", {miles: "2000"}]
      - ["Linen kit is $75.", "We've got sleeping bags", {bedding: "no"}]
      - ["OK.", "Flights home are cheaper from Portland, so we'll return it there", {do_city: "Portland"}]
      - ["Changed.", "And August 7, not August 6", {pu_date: "August 7"}]
    - - ["When are you bringing it back?", "May 12", {do_date: "May 12"}]
      - ["Picking up May 5 in Phoenix?", "Phoenix is right, but May 3", {pu_city: "Phoenix", pu_date: "May 3"}]
      - ["Drop-off?", "same place", {do_city: "Phoenix"}]
      - ["Mileage packs are 500, 1000 or 1500.", "smallest", {miles: "500"}]
      - ["Got it.", "my brother rented from you guys in Tucson back in April and went 300 over and got hit with a big bill, so on second thought give me 1000", {miles: "1000"}]
    - - ["", "RV from Orlando, June 1", {pu_city: "Orlando", pu_date: "June 1"}]
      - ["Need sheets and pillows?", "We're flying in from Ohio with carry-ons so yes", {bedding: "yes"}]
      - ["Return date?", "Not sure, our cruise is June 15 but we may want some beach days", {}]
      - ["I can pencil in June 12 at Miami.", "Sounds good", {do_date: "June 12", do_city: "Miami"}]
      - ["Great.", "Is it 30 feet long?", {}]
- name: gp_surgery
  description: see a doctor
  slots:
    - {name: reason, description: "why you want to be seen"}
    - {name: doctor, description: "clinician requested"}
    - {name: mode, description: "how the consultation happens", choices: ["in person", "phone", "video"]}
    - {name: free_from, description: "available from", type: time}
    - {name: free_until, description: "available until", type: time}
    - {name: callback, description: "best number", type: phone}
  dialogues:
    - - ["", "I've been on hold since 8. Can someone see me about an ear infection?", {reason: "ear infection"}]
      - ["When are you available?", "Up to 2:30, any time after 10", {free_until: "2:30", free_from: "10"}]
      - ["Would a phone call do?", "Someone needs to look inside it, I'll come down", {mode: "in person"}]
      - ["Dr Evans or Dr Rao?", "Not Dr Evans, the other one", {doctor: "Dr Rao"}]
      - ["Fine.", "Sorry, I said 2:30 but I have to leave at 2", {free_until: "2"}]
    - - ["What's it regarding?", "medication review. Dr Lin started me on them in May but she's left", {reason: "medication review"}]
      - ["Who would you like instead?", "anyone, and just ring me", {doctor: "dontcare", mode: "phone"}]
      - ["Is it still 0161 496 0733?", "that's the old landline. 07700 900156", {callback: "07700 900156"}]
      - ["What's the latest we can call?", "5pm", {free_until: "5pm"}]
      - ["OK.", "oh is Dr Mensah in? I'd prefer him if so", {doctor: "Dr Mensah"}]
    - - ["", "rash on my arm, can I show it over the camera", {reason: "rash", mode: "video"}]
      - ["Yes. Are you free from 9?", "from 11", {free_from: "11"}]
      - ["Number in case the link fails?", "07700 900884", {callback: "07700 900884"}]
      - ["Thanks.", "I rang 111 last night at about 10 and they said see a GP within 48 hours", {}]
      - ["We'll see you today.", "thanks. 11:30 rather than 11 please", {free_from: "11:30"}]
- name: football_tickets
  description: home match tickets
  slots:
    - {name: opponent, description: "visiting team"}
    - {name: stand, description: "part of the ground", choices: ["North", "East", "South", "West"]}
    - {name: adults, description: "full price", type: integer}
    - {name: seniors, description: "over 65s", type: integer}
    - {name: juniors, description: "under 18s", type: integer}
  dialogues:
    - - ["", "Missed the Burnley game. Any left for Stoke?", {opponent: "Stoke"}]
      - ["Yes. How many?", "1 pensioner, 2 kids and 3 adults", {seniors: "1", juniors: "2", adults: "3"}]
      - ["North is the singing end, East is the family stand.", "Family one", {stand: "East"}]
      - ["OK.", "My eldest has turned 18, so that's 4 adults and 1 junior", {adults: "4", juniors: "1"}]
      - ["Updated.", "Is kick off 3?", {}]
    - - ["Which fixture?", "Hull", {opponent: "Hull"}]
      - ["Any over 65s?", "2", {seniors: "2"}]
      - ["Which stand?", "We sat in the West for 30 years but the steps are too much. South please", {stand: "South"}]
      - ["Any juniors?", "The grandson might come, I'll find out", {}]
      - ["Sure.", "He's coming, so one", {juniors: "one"}]
    - - ["", "two adults v Millwall, sit us anywhere", {adults: "two", opponent: "Millwall", stand: "dontcare"}]
      - ["That's £58.", "we're coming up from the south coast, is there parking", {}]
      - ["Yes, £10.", "ok. wrong game sorry, I meant Watford", {opponent: "Watford"}]
      - ["Same price.", "and put us in the West actually", {stand: "West"}]
- name: bridal_makeup
  description: wedding day makeup artist
  slots:
    - {name: wedding_day, description: "date of the wedding", type: date}
    - {name: trial_day, description: "date of the practice session", type: date}
    - {name: ready_by, description: "time makeup must be finished", type: time}
    - {name: faces, description: "people to be made up", type: integer}
    - {name: location, description: "where you're getting ready"}
    - {name: look, description: "style", choices: ["natural", "soft glam", "full glam"]}
  dialogues:
    - - ["", "Could I have a trial on 3 May? The big day is 21 June", {trial_day: "3 May", wedding_day: "21 June"}]
      - ["Where will you be getting ready?", "Ceremony's at St Mary's but we'll be at Holme Lodge", {location: "Holme Lodge"}]
      - ["What time do you need to be done?", "It starts at 2, photographer comes at 11, so done by 12:30", {ready_by: "12:30"}]
      - ["How many faces?", "5", {faces: "5"}]
      - ["And the look?", "Like I'm barely wearing any", {look: "natural"}]
      - ["Lovely.", "I've a dress fitting on 3 May, can that be 10 May?", {trial_day: "10 May"}]
    - - ["Congratulations! When's the wedding?", "got engaged on 1 January, marrying 8 November", {wedding_day: "8 November"}]
      - ["Trial on 4 October?", "I'm on my hen do then", {}]
      - ["11 October?", "yes. and I want the works, lashes, contour, maximum drama", {trial_day: "11 October", look: "full glam"}]
      - ["How many of you?", "150 guests lol but only 3 for makeup", {faces: "3"}]
      - ["Got it.", "mum wants doing too so 4", {faces: "4"}]
    - - ["", "Just me, 14 March, at 9 Orchard Close, ready for 10am", {faces: "Just me", wedding_day: "14 March", location: "9 Orchard Close", ready_by: "10am"}]
      - ["Would you like a trial?", "How much is it?", {}]
      - ["£45.", "OK, 1 March", {trial_day: "1 March"}]
      - ["Booked.", "The registrar has moved us to 15 March and I need to be ready at 9am now", {wedding_day: "15 March", ready_by: "9am"}]
      - ["No problem.", "Cancel the practice run, money's tight", {trial_day: CLEAR}]
- name: island_trip
  description: flight and hire car
  services:
    - name: flight
      description: the flight out
      slots:
        - {name: to, description: "destination"}
        - {name: day, description: "flying on", type: date}
        - {name: hold_bags, description: "checked bags", type: integer}
    - name: car
      description: hire car
      slots:
        - {name: desk, description: "where the car is collected"}
        - {name: day, description: "collected on", type: date}
        - {name: days, description: "length of hire", type: integer}
        - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
  dialogues:
    - - ["", "Flight to Palma on 9 September with 2 bags", {flight.to: "Palma", flight.day: "9 September", flight.hold_bags: "2"}]
      - ["A car as well?", "Not until 12 September, for 4 days, from Alcudia", {car.day: "12 September", car.days: "4", car.desk: "Alcudia"}]
      - ["Gearbox?", "I never learned to use a clutch", {car.gearbox: "automatic"}]
      - ["OK.", "Fly a day sooner, 8 September", {flight.day: "8 September"}]
      - ["Changed.", "And 5 rather than 4", {car.days: "5"}]
    - - ["What do you need?", "car in Funchal for 7 days from Monday", {car.desk: "Funchal", car.days: "7", car.day: "Monday"}]
      - ["Manual is €140, automatic €220.", "save the money", {car.gearbox: "manual"}]
      - ["Flights?", "yes to Madeira on Sunday", {flight.to: "Madeira", flight.day: "Sunday"}]
      - ["Bags are 23 kg each. How many?", "1", {flight.hold_bags: "1"}]
      - ["Done.", "we'll get the car on Tuesday actually, no point paying while we sit by the pool", {car.day: "Tuesday"}]
    - - ["", "We've done Crete three times, so Rhodes please, flying 2 June", {flight.to: "Rhodes", flight.day: "2 June"}]
      - ["I can have a car waiting in Lindos that same day.", "Yes do", {car.desk: "Lindos", car.day: "2 June"}]
      - ["For how long?", "The holiday's 14 nights but 10 days will do", {car.days: "10"}]
      - ["Transmission?", "I can drive either", {car.gearbox: "dontcare"}]
- name: museum_entry
  description: timed museum tickets
  slots:
    - {name: entry, description: "entry slot", type: time}
    - {name: qty, description: "tickets", type: integer}
    - {name: audio, description: "audio guide", type: boolean}
  dialogues:
    - - ["", "3 tickets for the 10:30", {qty: "3", entry: "10:30"}]
      - ["Audio guides are £4.", "I'd rather read the labels", {audio: "no"}]
      - ["Fine.", "Is the mummy still in room 63?", {}]
      - ["It is.", "Good. Can we do 11:30 instead, our train's only in at 10:20", {entry: "11:30"}]
    - - ["When would you like to come in?", "you close at 5 right? then 2", {entry: "2"}]
      - ["How many?", "4", {qty: "4"}]
      - ["Audio guide?", "yes", {audio: "yes"}]
      - ["That's £88.", "ouch, lose the headsets", {audio: "no"}]
    - - ["", "I brought a class of 28 in the spring and now I'd like to come back on my own, one ticket", {qty: "one"}]
      - ["Slots left are 9:30, 1:00 and 3:30.", "First thing", {entry: "9:30"}]
      - ["Booked.", "Who narrates the audio guide these days?", {}]
      - ["Mary Beard.", "Oh then I must have it", {audio: "yes"}]
- name: ear_piercing
  description: piercing appointment
  slots:
    - {name: placement, description: "where on the ear"}
    - {name: age, description: "age of the person being pierced", type: integer}
    - {name: day, description: "appointment", type: date}
  dialogues:
    - - ["", "can i get my helix done on saturday", {placement: "helix", day: "saturday"}]
      - ["How old are you?", "had my lobes done at 12, im 19 now", {age: "19"}]
      - ["Great.", "does tragus hurt more", {}]
      - ["About the same.", "ok do that one instead", {placement: "tragus"}]
      - ["Changed.", "ty", {}]
    - - ["Who is it for?", "My daughter. She's 10 and has been asking for 3 years", {age: "10"}]
      - ["Lobes?", "Yes", {placement: "Lobes"}]
      - ["We have 4 July.", "She has a swimming gala on 6 July so not then. 20 July?", {day: "20 July"}]
      - ["That's fine.", "She'll be 11 by then, so put that", {age: "11"}]
      - ["Done.", "Thank you so much", {}]
