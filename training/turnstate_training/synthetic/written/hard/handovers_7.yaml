# Model-written and model-labelled.
- name: running_watch
  services:
    - name: workout
      description: start a session
      slots:
        - {name: activity, choices: ["run", "walk", "row"]}
        - {name: km, description: "distance goal", type: number}
        - {name: route, description: "saved course"}
    - name: tunes
      slots:
        - {name: playlist, description: "list to play"}
        - {name: artist}
        - {name: shuffle, type: boolean}
    - name: live_share
      description: send your location to someone
      slots:
        - {name: contact, description: "who can see it"}
        - {name: until, description: "when sharing stops", type: time}
        - {name: note, description: "message sent with it"}
  dialogues:
    - - ["", "start an 8 k run", {workout.km: "8", workout.activity: "run"}]
      - ["On Canal Loop?", "yep and shuffle my Long Walk playlist", {workout.route: "Canal Loop", tunes.shuffle: "yes", tunes.playlist: "Long Walk"}]
      - ["Playing.", "legs are dead from that 15 on sunday", {}]
    - - ["", "Play Marlo Vance.", {tunes.artist: "Marlo Vance"}]
      - ["Shuffled?", "In order. And let Suki see where I am until 7.", {tunes.shuffle: "no", live_share.contact: "Suki", live_share.until: "7"}]
      - ["Add a note?", "Put back for supper. And swap the singer to Ada Thorne.", {live_share.note: "back for supper", tunes.artist: "Ada Thorne"}]
    - - ["Ready.", "A walk round Reservoir Trail.", {workout.activity: "walk", workout.route: "Reservoir Trail"}]
      - ["Set a 5 km goal?", "No goal. Share my location with Mum till 4:30.", {live_share.contact: "Mum", live_share.until: "4:30"}]
      - ["Sharing.", "What time's sunset, about 5?", {}]
    - - ["", "share location with Tobias", {live_share.contact: "Tobias"}]
      - ["Until 9pm? He's also sent you a playlist, Hill Repeats.", "yes to 9pm and put his playlist on", {live_share.until: "9pm", tunes.playlist: "Hill Repeats"}]
      - ["On.", "now rowing, 2.5 km", {workout.activity: "row", workout.km: "2.5"}]
    - - ["", "Jog, 10 kilometres.", {workout.activity: "run", workout.km: "10"}]
      - ["Want Morning Beats on?", "I prefer silence today.", {}]
      - ["Starting.", "It's raining. Only 6.", {workout.km: "6"}]
- name: airport_assistant
  services:
    - name: flight_status
      slots:
        - {name: flightNo, description: "flight to check"}
        - {name: date, type: date}
        - {name: direction, choices: ["arrival", "departure"]}
    - name: lounge
      slots:
        - {name: loungeName}
        - {name: date, type: date}
        - {name: entryTime, type: time}
        - {name: guests, type: integer}
    - name: shuttle
      slots:
        - {name: hotel, description: "where the van drops you"}
        - {name: date, type: date}
        - {name: pickupTime, type: time}
        - {name: riders, type: integer}
  dialogues:
    - - ["", "Is NV208 landing on time tomorrow?", {flight_status.flightNo: "NV208", flight_status.direction: "arrival", flight_status.date: "tomorrow"}]
      - ["Yes, at 16:05.", "Then a van to Hotel Corvina at 16:50 that day.", {shuttle.hotel: "Hotel Corvina", shuttle.pickupTime: "16:50", shuttle.date: "tomorrow"}]
      - ["For how many?", "2, with 5 suitcases.", {shuttle.riders: "2"}]
    - - ["", "lounge for 3 on 14 feb", {lounge.guests: "3", lounge.date: "14 feb"}]
      - ["The Skylark Room has space.", "ok book. and the shuttle for the same people on 21 feb", {lounge.loungeName: "Skylark Room", shuttle.riders: "3", shuttle.date: "21 feb"}]
      - ["To which hotel?", "do you stop at the Marlowe or only the big ones", {}]
    - - ["Welcome.", "A shuttle to the Bayview Inn.", {shuttle.hotel: "Bayview Inn"}]
      - ["The next is at 11:20.", "I won't have my bags by then. Get me in a lounge at 12, any of them.", {lounge.entryTime: "12", lounge.loungeName: "dontcare"}]
      - ["Done. There's also a van at 2:20.", "That's the one.", {shuttle.pickupTime: "2:20"}]
    - - ["", "Atlas Club for one on Sunday.", {lounge.loungeName: "Atlas Club", lounge.guests: ["one", "1"], lounge.date: "Sunday"}]
      - ["From 6:00?", "Fine. Check whether KT77 takes off on schedule that morning.", {lounge.entryTime: "6:00", flight_status.flightNo: "KT77", flight_status.direction: "departure", flight_status.date: "Sunday"}]
      - ["It's been moved to 11:00.", "Then I'll come to the lounge at 8:30.", {lounge.entryTime: "8:30"}]
    - - ["", "status of PZ913", {flight_status.flightNo: "PZ913"}]
      - ["Delayed to 19:40. A lounge pass while you wait?", "at those prices? i'll sit at gate 12", {}]
- name: bookshop_cafe
  services:
    - name: reserve_book
      slots:
        - {name: title}
        - {name: author, description: "who wrote it"}
        - {name: copies, type: integer}
        - {name: branch, description: "shop to collect from"}
    - name: author_talk
      slots:
        - {name: speaker, description: "writer appearing"}
        - {name: branch, description: "shop hosting it"}
        - {name: night, type: date}
        - {name: seats, type: integer}
  dialogues:
    - - ["", "Anything by Halima Roe?", {reserve_book.author: "Halima Roe"}]
      - ["We have The Dyer's Daughter.", "Keep one for me. And two seats if she's giving a talk.", {reserve_book.title: "The Dyer's Daughter", reserve_book.copies: ["one", "1"], author_talk.seats: ["two", "2"], author_talk.speaker: "Halima Roe"}]
      - ["She's at Castlegate on 9 April.", "Book that, and I'll collect the novel there.", {author_talk.branch: "Castlegate", author_talk.night: "9 April", reserve_book.branch: "Castlegate"}]
    - - ["", "whos speaking at Southbank on thursday", {author_talk.branch: "Southbank", author_talk.night: "thursday"}]
      - ["Colm Devaney.", "not a fan. hold me something by Petra Lund", {reserve_book.author: "Petra Lund"}]
      - ["Frost Almanac or Nine Keys?", "which came first", {}]
    - - ["Hello.", "12 copies of Small Mercies Inn for our reading group.", {reserve_book.copies: "12", reserve_book.title: "Small Mercies Inn"}]
      - ["Collect from Old Town?", "Yes. 7 of us want to hear Ngozi Bell at Riverside, too.", {reserve_book.branch: "Old Town", author_talk.seats: "7", author_talk.speaker: "Ngozi Bell", author_talk.branch: "Riverside"}]
      - ["All held.", "Two already own it, so 10 books.", {reserve_book.copies: "10"}]
    - - ["", "Three places for Ivo Marchetti.", {author_talk.seats: ["Three", "3"], author_talk.speaker: "Ivo Marchetti"}]
      - ["Shall I put aside his book, Stone Soup Republic?", "I have it already, he signed it in Turin.", {}]
      - ["The talk is on the 16th.", "Good for us. Reserve me rather Tide Tables, in whatever shop.", {author_talk.night: "the 16th", reserve_book.title: "Tide Tables", reserve_book.branch: "dontcare"}]
    - - ["", "hold Copper Sky at Uptown", {reserve_book.title: "Copper Sky", reserve_book.branch: "Uptown"}]
      - ["Held.", "id also like to come to an event monday", {author_talk.night: "monday"}]
      - ["At Uptown?", "not necessarily, ill look at the listings first", {}]
- name: small_trader_admin
  services:
    - name: invoice
      slots:
        - {name: client, description: "who is billed"}
        - {name: total, type: number}
        - {name: due, type: date}
    - name: supplier_payment
      slots:
        - {name: supplier, description: "who is paid"}
        - {name: total, type: number}
        - {name: pay_on, type: date}
    - name: diary
      description: schedule a job
      slots:
        - {name: client, description: "whose job it is"}
        - {name: job, description: "work to do"}
        - {name: day, type: date}
        - {name: start, type: time}
  dialogues:
    - - ["", "Bill Mrs Aldous £340.", {invoice.client: "Mrs Aldous", invoice.total: "£340"}]
      - ["Due 30 April?", "Yep, and put her in for guttering on 7 April.", {invoice.due: "30 April", diary.client: "Mrs Aldous", diary.job: "guttering", diary.day: "7 April"}]
      - ["You're free from 8.", "Am I? Thought I had the Pattersons.", {}]
    - - ["", "pay Timberline Supply friday", {supplier_payment.supplier: "Timberline Supply", supplier_payment.pay_on: "friday"}]
      - ["Their statement is $912.", "pay all that. then invoice Kowalski the exact same", {supplier_payment.total: "$912", invoice.client: "Kowalski", invoice.total: "$912"}]
      - ["Drafted.", "forgot my markup, Kowalski should be $1,050", {invoice.total: "$1,050"}]
    - - ["G'day.", "Decking for Nguyen on Tuesday.", {diary.job: "Decking", diary.client: "Nguyen", diary.day: "Tuesday"}]
      - ["Start at 7?", "Council won't allow it that early. Send Baxter a bill for 480, due Thursday.", {invoice.client: "Baxter", invoice.total: "480", invoice.due: "Thursday"}]
      - ["Sent.", "Make the deck an 8:30 start.", {diary.start: "8:30"}]
    - - ["", "Invoice for Hotel Miramar, due the 15th.", {invoice.client: "Hotel Miramar", invoice.due: "the 15th"}]
      - ["The quote was 2600. Use it?", "Use it. On the day they must pay me, I pay Vidrio Sur 700.", {invoice.total: "2600", supplier_payment.pay_on: "the 15th", supplier_payment.supplier: "Vidrio Sur", supplier_payment.total: "700"}]
      - ["That leaves 1900.", "1900 is not bad for one week.", {}]
    - - ["", "pay 88 to Fixings Direct", {supplier_payment.total: "88", supplier_payment.supplier: "Fixings Direct"}]
      - ["Paid. Recharge that to Dunmore?", "no it was for my own shed", {}]
- name: party_house_controls
  services:
    - name: speakers
      slots:
        - {name: song, description: "Name of the song."}
        - {name: genre, description: "Genre of the music."}
        - {name: zone, description: "Where the music plays.", choices: ["patio", "den", "whole house"]}
        - {name: level, description: "Volume level.", type: integer}
    - name: live_events
      description: find concerts nearby
      slots:
        - {name: genre, description: "Genre of the concert."}
        - {name: city, description: "City of the concert."}
        - {name: event, description: "Name of the concert."}
        - {name: tickets, description: "Number of tickets.", type: integer}
    - name: blinds
      slots:
        - {name: zone, description: "Which windows.", choices: ["patio", "den", "whole house"]}
        - {name: position, choices: ["open", "half", "closed"]}
        - {name: at, description: "When they move.", type: time}
  dialogues:
    - - ["", "Play bluegrass on the patio.", {speakers.genre: "bluegrass", speakers.zone: "patio"}]
      - ["Starting with Creek Road Reel?", "Sounds good. Are there any blues concerts in Memphis?", {speakers.song: "Creek Road Reel", live_events.genre: "blues", live_events.city: "Memphis"}]
      - ["Beale After Dark is this month.", "Get 6 tickets, and turn this up to 8.", {live_events.event: "Beale After Dark", live_events.tickets: "6", speakers.level: "8"}]
    - - ["", "techno gigs in Glasgow?", {live_events.genre: "techno", live_events.city: "Glasgow"}]
      - ["There's Subfloor 12.", "sold out, i checked. just play that kind of thing everywhere", {speakers.genre: "techno", speakers.zone: "whole house"}]
      - ["Playing.", "and shut the den blinds", {blinds.position: "closed", blinds.zone: "den"}]
    - - ["", "Open every blind in the place.", {blinds.position: "open", blinds.zone: "whole house"}]
      - ["At 7:15?", "That's right. Now play Velvet Morning in the den.", {blinds.at: "7:15", speakers.song: "Velvet Morning", speakers.zone: "den"}]
      - ["Playing.", "Is this what they call bossa nova?", {}]
    - - ["Listening.", "I want an opera performance in Vienna.", {live_events.genre: "opera", live_events.city: "Vienna"}]
      - ["The Amber Queen has seats.", "Two, please. Meanwhile some pop for the children, volume 3.", {live_events.event: "The Amber Queen", live_events.tickets: ["Two", "2"], speakers.genre: "pop", speakers.level: "3"}]
      - ["Done.", "They think opera is only screaming.", {}]
    - - ["", "funk in the den", {speakers.genre: "funk", speakers.zone: "den"}]
      - ["On. There's a funk night in Oakland, interested?", "no thanks, but drop the blinds in here halfway", {blinds.zone: "den", blinds.position: "half"}]
      - ["Lowered.", "much better", {}]
- name: school_parent_portal
  services:
    - name: absence
      slots:
        - {name: pupil}
        - {name: date, description: "day missed", type: date}
        - {name: reason}
    - name: lunch_money
      slots:
        - {name: pupil, description: "whose account is credited"}
        - {name: amount, type: number}
        - {name: auto_topup, description: "refill when low", type: boolean}
    - name: teacher_meeting
      slots:
        - {name: teacher}
        - {name: date, type: date}
        - {name: time, type: time}
  dialogues:
    - - ["", "Elsie's off today with tonsillitis.", {absence.pupil: "Elsie", absence.date: "today", absence.reason: "tonsillitis"}]
      - ["Recorded.", "And put £12 on her brother Arlo's dinners.", {lunch_money.amount: "£12", lunch_money.pupil: "Arlo"}]
      - ["Turn on automatic refills?", "Yes, and I need to see Mr Gethin on Friday.", {lunch_money.auto_topup: "yes", teacher_meeting.teacher: "Mr Gethin", teacher_meeting.date: "Friday"}]
    - - ["", "meeting with Ms Tran on nov 12", {teacher_meeting.teacher: "Ms Tran", teacher_meeting.date: "nov 12"}]
      - ["She has 3:40.", "works. Jaylen will be out nov 14, orthodontist", {teacher_meeting.time: "3:40", absence.pupil: "Jaylen", absence.date: "nov 14", absence.reason: "orthodontist"}]
      - ["Noted.", "does he need a note if hes back by 11", {}]
    - - ["School office.", "Please recharge Ananya's canteen card.", {lunch_money.pupil: "Ananya"}]
      - ["With 500?", "300 is enough. She will be absent on Monday for a wedding.", {lunch_money.amount: "300", absence.pupil: "Ananya", absence.date: "Monday", absence.reason: "wedding"}]
      - ["Entered.", "Sorry, the function is on Tuesday.", {absence.date: "Tuesday"}]
    - - ["", "Luka cannot come on 3 May.", {absence.pupil: "Luka", absence.date: "3 May"}]
      - ["Would you like to discuss missed work with Mrs Penn at 4?", "With her yes, at 4 I am working.", {teacher_meeting.teacher: "Mrs Penn"}]
      - ["She could stay until 5:30.", "I must ask my boss.", {}]
    - - ["", "stop auto top-ups for Zara", {lunch_money.auto_topup: "no", lunch_money.pupil: "Zara"}]
      - ["Stopped. Her balance is 6.80.", "that'll last til half term", {}]
- name: long_haul_driver_cab
  services:
    - name: fuel_finder
      slots:
        - {name: near, description: "town to search around"}
        - {name: fuel, choices: ["diesel", "LNG", "electric"]}
        - {name: stop_name, description: "station chosen"}
    - name: dock_slot
      description: book an unloading time
      slots:
        - {name: depot, description: "warehouse town"}
        - {name: eta, description: "slot time", type: time}
        - {name: pallets, type: integer}
    - name: motel
      slots:
        - {name: town}
        - {name: nights, type: integer}
        - {name: check_in, description: "arrival time", type: time}
        - {name: truck_parking, type: boolean}
  dialogues:
    - - ["", "diesel around amarillo", {fuel_finder.fuel: "diesel", fuel_finder.near: "amarillo"}]
      - ["Big Mesa Stop is cheapest.", "that'll work and get me a dock in lubbock for 22 pallets", {fuel_finder.stop_name: "Big Mesa Stop", dock_slot.depot: "lubbock", dock_slot.pallets: "22"}]
      - ["They have 4 pm.", "ten four take it and a bed in that town one night", {dock_slot.eta: "4 pm", motel.town: "lubbock", motel.nights: ["one", "1"]}]
    - - ["", "Unloading in Poznan, 18 pallets.", {dock_slot.depot: "Poznan", dock_slot.pallets: "18"}]
      - ["First slot is 05:00.", "Impossible with my rest hours. Find motel in Konin, I arrive 21:00, with place for truck.", {motel.town: "Konin", motel.check_in: "21:00", motel.truck_parking: "yes"}]
      - ["Found one. The dock also has 09:30.", "How far is from Konin, 100 km?", {}]
    - - ["Go ahead, driver.", "Room in Penrith.", {motel.town: "Penrith"}]
      - ["For 2 nights, over your break?", "Aye. Anywhere there sell LNG?", {motel.nights: "2", fuel_finder.near: "Penrith", fuel_finder.fuel: "LNG"}]
      - ["None within 20 miles.", "Look round Lockerbie for the gas, then.", {fuel_finder.near: "Lockerbie"}]
    - - ["", "dock at Wagga for 1:30", {dock_slot.depot: "Wagga", dock_slot.eta: "1:30"}]
      - ["Booked. Need a motel there?", "nah sleeping in the cab", {}]
      - ["Fuel?", "filled up at Yass, all good", {}]
    - - ["", "Motel for 3 nights, no rig this time so no parking.", {motel.nights: "3", motel.truck_parking: "no"}]
      - ["Okay.", "And my next delivery is 9 pallets, any slot time.", {dock_slot.pallets: "9", dock_slot.eta: "dontcare"}]
- name: language_and_lookup_assistant
  services:
    - name: translate
      slots:
        - {name: phrase, description: "words to translate"}
        - {name: into, description: "target language"}
        - {name: speak, description: "say it out loud", type: boolean}
    - name: world_clock
      slots:
        - {name: city, description: "place whose time is wanted"}
        - {name: my_time, description: "local time to convert", type: time}
        - {name: format, choices: ["12-hour", "24-hour"]}
    - name: scheduled_call
      slots:
        - {name: who, description: "person to call"}
        - {name: time, description: "when to dial", type: time}
        - {name: day, type: date}
  dialogues:
    - - ["", "What's 8am here in Osaka?", {world_clock.my_time: "8am", world_clock.city: "Osaka"}]
      - ["It's 5pm there.", "Good, call Haruto at that time of mine on Tuesday.", {scheduled_call.who: "Haruto", scheduled_call.time: "8am", scheduled_call.day: "Tuesday"}]
      - ["Scheduled.", "How do I say see you Friday in Japanese?", {translate.phrase: "see you Friday", translate.into: "Japanese"}]
    - - ["", "translate happy anniversary to polish", {translate.phrase: "happy anniversary", translate.into: "polish"}]
      - ["Want to hear it spoken?", "yes and set a call to babcia for sunday", {translate.speak: "yes", scheduled_call.who: "babcia", scheduled_call.day: "sunday"}]
      - ["At what time?", "she's at church till 12 so im not sure", {}]
    - - ["", "Call Matteo tomorrow.", {scheduled_call.who: "Matteo", scheduled_call.day: "tomorrow"}]
      - ["At 6pm?", "Hold on. What would that be in Lima?", {world_clock.my_time: "6pm", world_clock.city: "Lima"}]
      - ["Noon.", "Then yes, go with my 6pm.", {scheduled_call.time: "6pm"}]
    - - ["Ask away.", "Time in Nairobi, military style.", {world_clock.city: "Nairobi", world_clock.format: "24-hour"}]
      - ["21:14.", "Put goodnight from London into Swahili, on screen only.", {translate.phrase: "goodnight from London", translate.into: "Swahili", translate.speak: "no"}]
      - ["Here it is.", "Is that how they'd say it in Mombasa too?", {}]
    - - ["", "ring Agnes at 7:45", {scheduled_call.who: "Agnes", scheduled_call.time: "7:45"}]
      - ["Set. Want the time in Toronto, where she lives?", "no need, she's visiting just up the road", {}]
