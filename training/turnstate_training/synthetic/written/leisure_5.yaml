# Model-written and model-labelled.
- name: safari_planner
  description: plan a stay in the bush
  services:
    - name: lodge
      description: somewhere to sleep
      slots:
        - {name: name, description: "lodge chosen"}
        - {name: day, description: "arrival", type: date}
        - {name: guests, description: "people staying", type: integer}
        - {name: nights, description: "length of stay", type: integer}
    - name: drive
      description: guided game drive
      slots:
        - {name: day, description: "day of the drive", type: date}
        - {name: guests, description: "seats in the vehicle", type: integer}
        - {name: session, description: "part of the day", choices: ["dawn", "dusk", "night"]}
    - name: transfer
      description: road shuttle
      slots:
        - {name: from, description: "pickup place"}
        - {name: to, description: "drop-off place"}
        - {name: time, description: "pickup time", type: time}
  dialogues:
    - - ["", "Four of us at Marula Camp for 3 nights from 9 August", {lodge.guests: "Four", lodge.name: "Marula Camp", lodge.nights: "3", lodge.day: "9 August"}]
      - ["Reserved. A game drive?", "Yes, all of us, at sunset on the day we arrive", {drive.guests: "Four", drive.session: "dusk", drive.day: "9 August"}]
      - ["Anything else?", "When we leave, pick us up from the lodge and take us to Hoedspruit", {transfer.from: "Marula Camp", transfer.to: "Hoedspruit"}]
      - ["What time?", "Flight's at 13:20, so 10:30", {transfer.time: "10:30"}]
      - ["Done.", "Gran will skip the drive, so three for that", {drive.guests: "three"}]
    - - ["Hello!", "want to see lions at first light on tuesday, 2 people", {drive.session: "dawn", drive.day: "tuesday", drive.guests: "2"}]
      - ["You'd need to sleep nearby: Kudu Ridge or Baobab House.", "second one, monday, one night, same number", {lodge.name: "Baobab House", lodge.day: "monday", lodge.nights: "one", lodge.guests: "2"}]
      - ["Need a shuttle?", "yes to there from Nelspruit", {transfer.to: "Baobab House", transfer.from: "Nelspruit"}]
      - ["There's one at noon.", "good", {transfer.time: "noon"}]
      - ["Booked.", "do we need malaria tablets", {}]
    - - ["", "Shuttle from Skukuza at 14:00 please", {transfer.from: "Skukuza", transfer.time: "14:00"}]
      - ["Where to?", "To Fig Tree Lodge. I also need a room there, just me, Friday", {transfer.to: "Fig Tree Lodge", lodge.name: "Fig Tree Lodge", lodge.guests: "just me", lodge.day: "Friday"}]
      - ["For how long?", "five nights", {lodge.nights: "five"}]
      - ["Any drives?", "One with spotlights after dark, any day", {drive.session: "night", drive.day: "dontcare"}]
      - ["Noted.", "Remove the shuttle time, my plane is rescheduled", {transfer.time: CLEAR}]
- name: theatre_night
  description: a show and a meal
  services:
    - name: show
      description: theatre tickets
      slots:
        - {name: production, description: "what to see"}
        - {name: date, description: "performance day", type: date}
        - {name: party, description: "tickets", type: integer}
        - {name: level, description: "seating", choices: ["stalls", "circle", "gallery"]}
    - name: dinner
      description: a table nearby
      slots:
        - {name: cuisine, description: "type of food"}
        - {name: date, description: "day of the meal", type: date}
        - {name: party, description: "diners", type: integer}
        - {name: time, description: "table time", type: time}
  dialogues:
    - - ["", "Two for The Seagull on 14 March, ground level near the stage", {show.party: "Two", show.production: "The Seagull", show.date: "14 March", show.level: "stalls"}]
      - ["Done. Curtain is 7:30.", "And something Lebanese beforehand that evening, at 5:30", {dinner.cuisine: "Lebanese", dinner.date: "14 March", dinner.time: "5:30"}]
      - ["For two as well?", "No, five; friends are joining just for the meal", {dinner.party: "five"}]
      - ["All booked.", "Could we shift both to 21 March? Please do.", {show.date: "21 March", dinner.date: "21 March"}]
      - ["Moved.", "How long is the interval?", {}]
    - - ["What can I book?", "table for 6 saturday, any food", {dinner.party: "6", dinner.date: "saturday", dinner.cuisine: "dontcare"}]
      - ["I have 5pm or 10:15pm.", "late one, we wanna see Wicked first", {dinner.time: "10:15pm", show.production: "Wicked"}]
      - ["Same night and group?", "yep", {show.date: "saturday", show.party: "6"}]
      - ["Stalls £95, circle £70, gallery £28.", "we're skint, cheapest", {show.level: "gallery"}]
      - ["Okay.", "only 4 for food actually", {dinner.party: "4"}]
    - - ["", "Is Macbeth suitable for a ten-year-old?", {}]
      - ["It's gory. Matilda might suit better.", "We'll see that, then. Sunday, three seats.", {show.production: "Matilda", show.date: "Sunday", show.party: "three"}]
      - ["Lunch too?", "Dim sum at 12, same day, same three", {dinner.cuisine: "Dim sum", dinner.time: "12", dinner.date: "Sunday", dinner.party: "three"}]
      - ["And where would you like to sit in the theatre?", "No preference", {show.level: "dontcare"}]
      - ["Fine.", "Scrap the dim sum idea but keep the table, I'll ask what she fancies", {dinner.cuisine: CLEAR}]
- name: wine_country
  description: a weekend among the vineyards
  services:
    - name: tasting
      description: cellar door session
      slots:
        - {name: winery, description: "estate to visit"}
        - {name: visitDay, description: "when", type: date}
        - {name: groupSize, description: "tasters", type: integer}
        - {name: cheese, description: "add a cheese board", type: boolean}
    - name: bnb
      description: bed and breakfast
      slots:
        - {name: town, description: "where to stay"}
        - {name: checkIn, description: "first night", type: date}
        - {name: groupSize, description: "sleepers", type: integer}
    - name: bikes
      description: cycle hire
      slots:
        - {name: town, description: "where to collect"}
        - {name: hireDay, description: "when", type: date}
        - {name: count, description: "cycles", type: integer}
        - {name: electric, description: "motor assisted", type: boolean}
  dialogues:
    - - ["", "B&B in Tanunda Friday, then a tasting at Rockford Saturday, four of us for both", {bnb.town: "Tanunda", bnb.checkIn: "Friday", tasting.winery: "Rockford", tasting.visitDay: "Saturday", bnb.groupSize: "four", tasting.groupSize: "four"}]
      - ["Cheese board?", "Oh yeah", {tasting.cheese: "yes"}]
      - ["Fancy cycling?", "Bikes on the tasting day, picked up in the town we're staying in", {bikes.hireDay: "Saturday", bikes.town: "Tanunda"}]
      - ["How many?", "2, with batteries. The others will drive", {bikes.count: "2", bikes.electric: "yes"}]
      - ["Sorted.", "Beauty", {}]
    - - ["How can I help?", "3 plain pedal bikes in Sonoma on May 4", {bikes.count: "3", bikes.electric: "no", bikes.town: "Sonoma", bikes.hireDay: "May 4"}]
      - ["Gundlach is 2 miles out and Kunde is 11.", "tasting at the closer one, same day, one spot per bike", {tasting.winery: "Gundlach", tasting.visitDay: "May 4", tasting.groupSize: "3"}]
      - ["Staying over?", "yeah that night, any town", {bnb.checkIn: "May 4", bnb.town: "dontcare"}]
      - ["For three?", "two, Jo's heading home", {bnb.groupSize: "two"}]
      - ["Great.", "oh and no cheese, we're dairy free", {tasting.cheese: "no"}]
    - - ["", "Room for 2 in Franschhoek from 18 January", {bnb.groupSize: "2", bnb.town: "Franschhoek", bnb.checkIn: "18 January"}]
      - ["", "Tasting at La Motte, 19 January, we are seven with cousins", {tasting.winery: "La Motte", tasting.visitDay: "19 January", tasting.groupSize: "seven"}]
      - ["", "Is it safe to cycle on those roads?", {}]
      - ["", "Move the tasting to our check-in day", {tasting.visitDay: "18 January"}]
      - ["", "And delete the estate, cousins want to vote", {tasting.winery: CLEAR}]
- name: wedding_day_desk
  description: ceremony, reception and pictures
  services:
    - name: ceremony
      description: the vows
      slots:
        - {name: location, description: "where the couple marry"}
        - {name: date, description: "day", type: date}
        - {name: start, description: "time", type: time}
        - {name: headcount, description: "people attending", type: integer}
    - name: reception
      description: the party afterwards
      slots:
        - {name: location, description: "where the party is"}
        - {name: start, description: "time", type: time}
        - {name: headcount, description: "people attending", type: integer}
        - {name: meal, description: "service style", choices: ["plated", "buffet", "canapes"]}
    - name: photos
      description: photographer
      slots:
        - {name: meet_at, description: "where coverage begins"}
        - {name: date, description: "day of the shoot", type: date}
        - {name: album, description: "printed book included", type: boolean}
  dialogues:
    - - ["", "Vows at Hackney Town Hall on 7 June, party at the Brewhouse", {ceremony.location: "Hackney Town Hall", ceremony.date: "7 June", reception.location: "Brewhouse"}]
      - ["Numbers?", "120 in the evening, only 30 for the legal bit", {reception.headcount: "120", ceremony.headcount: "30"}]
      - ["Times?", "2pm and 6pm respectively", {ceremony.start: "2pm", reception.start: "6pm"}]
      - ["A photographer?", "Yes, that day, meeting us where we get married", {photos.date: "7 June", photos.meet_at: "Hackney Town Hall"}]
      - ["With an album?", "Digital's enough. And guests can help themselves to food", {photos.album: "no", reception.meal: "buffet"}]
    - - ["Congratulations! Where shall we start?", "reception first: Magnolia Barn, 85 people, sit-down with waiters", {reception.location: "Magnolia Barn", reception.headcount: "85", reception.meal: "plated"}]
      - ["And the ceremony?", "same place same crowd, October 11", {ceremony.location: "Magnolia Barn", ceremony.headcount: "85", ceremony.date: "October 11"}]
      - ["Sunset is 6:40, so I'd marry at 5.", "love it", {ceremony.start: "5"}]
      - ["Photos?", "we'd do portraits another day, October 4 at Piedmont Park", {photos.date: "October 4", photos.meet_at: "Piedmont Park"}]
      - ["Got it.", "mom added people, 95 for both", {ceremony.headcount: "95", reception.headcount: "95"}]
    - - ["", "Photographer for 2 December, and we want the big leather book", {photos.date: "2 December", photos.album: "yes"}]
      - ["Is that the ceremony date?", "Yes, at Shanti Gardens, muhurat is 10:42", {ceremony.date: "2 December", ceremony.location: "Shanti Gardens", ceremony.start: "10:42"}]
      - ["The Lotus Ballroom is free for a reception at 7pm.", "Time is good, but that hall is too small", {reception.start: "7pm"}]
      - ["How many are coming to it?", "600", {reception.headcount: "600"}]
      - ["I'll search.", "Take off the ceremony time, panditji is rechecking", {ceremony.start: CLEAR}]
- name: resort_concierge
  description: things to book at a beach resort
  services:
    - name: spa
      description: treatments
      slots:
        - {name: treatment, description: "what is done"}
        - {name: day, description: "spa day", type: date}
        - {name: time, description: "spa time", type: time}
        - {name: people, description: "guests treated", type: integer}
    - name: cabana
      description: shaded daybed
      slots:
        - {name: day, description: "cabana day", type: date}
        - {name: spot, description: "position", choices: ["pool", "beach", "garden"]}
        - {name: people, description: "guests using it", type: integer}
    - name: kids_club
      description: supervised play
      slots:
        - {name: day, description: "club day", type: date}
        - {name: time, description: "drop-off", type: time}
        - {name: children, description: "how many", type: integer}
  dialogues:
    - - ["", "A seaweed wrap for two on Wednesday at 3pm", {spa.treatment: "seaweed wrap", spa.people: "two", spa.day: "Wednesday", spa.time: "3pm"}]
      - ["Certainly.", "We'll need the 3 kids minded that day, from 2:30", {kids_club.children: "3", kids_club.day: "Wednesday", kids_club.time: "2:30"}]
      - ["Anything else?", "A cabana on the sand Thursday for all five", {cabana.spot: "beach", cabana.day: "Thursday", cabana.people: "five"}]
      - ["Booked.", "Make the wrap a facial", {spa.treatment: "facial"}]
      - ["Changed.", "Do the kids get a snack?", {}]
    - - ["Good morning!", "kids club tomorrow 9am, one child, he's 7", {kids_club.day: "tomorrow", kids_club.time: "9am", kids_club.children: "one"}]
      - ["And for yourself?", "daybed same day, don't mind where", {cabana.day: "tomorrow", cabana.spot: "dontcare"}]
      - ["We have reflexology at 10 or 11:30 tomorrow too.", "ooh the earlier, just me", {spa.treatment: "reflexology", spa.time: "10", spa.day: "tomorrow", spa.people: "just me"}]
      - ["How many for the cabana?", "2", {cabana.people: "2"}]
      - ["Thanks.", "blank the drop off time, depends when he wakes", {kids_club.time: CLEAR}]
    - - ["", "Cabana for Sunday, near the swim-up bar in the main pool", {cabana.day: "Sunday", cabana.spot: "pool"}]
      - ["How many?", "Six ladies. The same group wants a salt scrub on Monday", {cabana.people: "Six", spa.people: "Six", spa.treatment: "salt scrub", spa.day: "Monday"}]
      - ["The spa is shut Monday.", "Then switch the two days", {spa.day: "Sunday", cabana.day: "Monday"}]
      - ["Scrub at 8am?", "On vacation? No.", {}]
      - ["1pm?", "Better, yes", {spa.time: "1pm"}]
- name: away_day
  description: follow your team to an away fixture
  services:
    - name: supporters_bus
      description: club-run coach
      slots:
        - {name: stop, description: "where you get on"}
        - {name: travel_dt, description: "day", type: date}
        - {name: n, description: "seats", type: integer}
        - {name: one_way, description: "not coming back on it", type: boolean}
    - name: away_end
      description: match tickets
      slots:
        - {name: host, description: "team being visited"}
        - {name: match_dt, description: "day", type: date}
        - {name: n, description: "tickets", type: integer}
        - {name: view, description: "type of place", choices: ["seated", "standing"]}
  dialogues:
    - - ["", "4 on the terrace for Carlisle on 22 Feb", {away_end.n: "4", away_end.view: "standing", away_end.host: "Carlisle", away_end.match_dt: "22 Feb"}]
      - ["Coach as well?", "aye matchday, but only 3, Daz is driving", {supporters_bus.travel_dt: "22 Feb", supporters_bus.n: "3"}]
      - ["From the Stadium or Market Square?", "latter", {supporters_bus.stop: "Market Square"}]
      - ["Returning?", "no we're stopping over", {supporters_bus.one_way: "yes"}]
      - ["Okay.", "Daz's car failed its MOT, bus same as the tickets", {supporters_bus.n: "4"}]
    - - ["Supporters' club.", "Two coach seats on Tuesday from Eastgate, there and back.", {supporters_bus.n: "Two", supporters_bus.travel_dt: "Tuesday", supporters_bus.stop: "Eastgate", supporters_bus.one_way: "no"}]
      - ["That's the Wrexham match. Do you need tickets?", "Oh, yes, for the pair of us, that very game.", {away_end.host: "Wrexham", away_end.n: "Two", away_end.match_dt: "Tuesday"}]
      - ["Seats or terrace?", "I can't be on my feet for ninety minutes.", {away_end.view: "seated"}]
      - ["That's £76.", "I remember when it was 50p.", {}]
      - ["Anything else?", "Remove the stop, we may be at my daughter's that day.", {supporters_bus.stop: CLEAR}]
    - - ["", "one ticket for Exeter, sit or stand don't care", {away_end.n: "one", away_end.host: "Exeter", away_end.view: "dontcare"}]
      - ["League on 5 April or cup on 16 April?", "cup", {away_end.match_dt: "16 April"}]
      - ["Transport?", "how long's the bus", {}]
      - ["Five hours, from Queen Street.", "go on, one seat from there on the day", {supporters_bus.n: "one", supporters_bus.stop: "Queen Street", supporters_bus.travel_dt: "16 April"}]
      - ["Booked.", "extra ticket for my brother so 2, he lives down there so no bus for him", {away_end.n: "2"}]
- name: city_break_guide
  description: tourist office bookings
  services:
    - name: walk
      description: guided walking tour
      slots:
        - {name: district, description: "quarter explored"}
        - {name: day, description: "day of the tour", type: date}
        - {name: language, description: "spoken by the guide"}
        - {name: size, description: "walkers", type: integer}
    - name: apartment
      description: short-let flat
      slots:
        - {name: district, description: "quarter to stay in"}
        - {name: day, description: "move-in", type: date}
        - {name: price, description: "price band", choices: ["budget", "mid-range", "luxury"]}
        - {name: lift, description: "building has an elevator", type: boolean}
    - name: tapas
      description: bar table
      slots:
        - {name: district, description: "quarter to eat in"}
        - {name: day, description: "day of the table", type: date}
        - {name: price, description: "price band", choices: ["budget", "mid-range", "luxury"]}
        - {name: size, description: "diners", type: integer}
  dialogues:
    - - ["", "A swanky flat in Triana from Thursday, spare no expense", {apartment.price: "luxury", apartment.district: "Triana", apartment.day: "Thursday"}]
      - ["Found one. Anything else?", "A walk round Santa Cruz on Friday, in German, for 3", {walk.district: "Santa Cruz", walk.day: "Friday", walk.language: "German", walk.size: "3"}]
      - ["And dinner?", "Tapas same day as the tour, but near the flat", {tapas.day: "Friday", tapas.district: "Triana"}]
      - ["Upmarket too?", "No, cheap and cheerful. Same group.", {tapas.price: "budget", tapas.size: "3"}]
      - ["The flat is on the fifth floor.", "Then it must have a lift", {apartment.lift: "yes"}]
    - - ["Hola!", "tapas tonight for eight, neither cheap nor fancy", {tapas.day: "tonight", tapas.size: "eight", tapas.price: "mid-range"}]
      - ["El Born or Gràcia?", "first one", {tapas.district: "El Born"}]
      - ["Reserved.", "is there a tour of that same area? book it for sunday", {walk.district: "El Born", walk.day: "sunday"}]
      - ["How many, and which language?", "five, any language, we speak a few", {walk.size: "five", walk.language: "dontcare"}]
      - ["Done.", "table's now nine", {tapas.size: "nine"}]
    - - ["", "I look for apartment, 3 October, low cost, stairs are okay", {apartment.day: "3 October", apartment.price: "budget", apartment.lift: "no"}]
      - ["Malasaña?", "My friend says is noisy. Lavapiés.", {apartment.district: "Lavapiés"}]
      - ["A welcome tour?", "Yes on my first day, of my own neighbourhood, in Polish", {walk.day: "3 October", walk.district: "Lavapiés", walk.language: "Polish"}]
      - ["We have no Polish guide.", "Then remove language, I think about it", {walk.language: CLEAR}]
      - ["Of course.", "Thank you, very kind", {}]
- name: prom_prep
  description: getting ready for a formal
  services:
    - name: makeup
      description: makeup artist
      slots:
        - {name: apptDay, description: "day", type: date}
        - {name: apptTime, description: "time", type: time}
        - {name: look, description: "finish", choices: ["natural", "glam"]}
        - {name: forWhom, description: "person made up"}
    - name: tan
      description: spray tan
      slots:
        - {name: apptDay, description: "day", type: date}
        - {name: apptTime, description: "time", type: time}
        - {name: depth, description: "shade", choices: ["light", "medium", "dark"]}
        - {name: forWhom, description: "person tanned"}
  dialogues:
    - - ["", "tan weds, makeup fri, both for Keira", {tan.apptDay: "weds", makeup.apptDay: "fri", tan.forWhom: "Keira", makeup.forWhom: "Keira"}]
      - ["What time for the tan?", "4pm", {tan.apptTime: "4pm"}]
      - ["And makeup?", "same time. full lashes, glitter, the works", {makeup.apptTime: "4pm", makeup.look: "glam"}]
      - ["Tan shade?", "barely there", {tan.depth: "light"}]
      - ["Booked.", "will it rub off on a white dress", {}]
    - - ["Glow Studio.", "Makeup for my daughter Sofía on April 26. She should still look like herself.", {makeup.forWhom: "Sofía", makeup.apptDay: "April 26", makeup.look: "natural"}]
      - ["Noon, 1:30 or 3?", "The middle slot.", {makeup.apptTime: "1:30"}]
      - ["Anything else?", "While she's in the chair I'll get a tan, same day and time. I'm Graciela.", {tan.apptDay: "April 26", tan.apptTime: "1:30", tan.forWhom: "Graciela"}]
      - ["How deep?", "The deepest you've got.", {tan.depth: "dark"}]
      - ["Lovely.", "Move only mine to April 24.", {tan.apptDay: "April 24"}]
    - - ["", "spray tan tomorrow any time, name's Tayla", {tan.apptDay: "tomorrow", tan.apptTime: "dontcare", tan.forWhom: "Tayla"}]
      - ["Medium?", "yep", {tan.depth: "medium"}]
      - ["Makeup too?", "not for me, for my sister Bree, saturday at 2", {makeup.forWhom: "Bree", makeup.apptDay: "saturday", makeup.apptTime: "2"}]
      - ["Natural or glam?", "dunno ill ask her", {}]
      - ["No worries.", "she's got netball, take her time off for now", {makeup.apptTime: CLEAR}]
- name: fly_drive
  description: flight with a hire car
  services:
    - name: air
      description: plane tickets
      slots:
        - {name: origin, description: "departure city"}
        - {name: destination, description: "arrival city"}
        - {name: outbound, description: "day out", type: date}
        - {name: homebound, description: "day back", type: date}
        - {name: cabin, description: "class", choices: ["economy", "premium", "business"]}
    - name: car
      description: vehicle rental
      slots:
        - {name: city, description: "where it is collected"}
        - {name: collect, description: "first day", type: date}
        - {name: give_back, description: "last day", type: date}
        - {name: child_seat, description: "infant seat fitted", type: boolean}
  dialogues:
    - - ["", "Denver from Newark, out June 3 back June 12, coach", {air.destination: "Denver", air.origin: "Newark", air.outbound: "June 3", air.homebound: "June 12", air.cabin: "economy"}]
      - ["Need a car?", "Yes, where we land, for the whole trip", {car.city: "Denver", car.collect: "June 3", car.give_back: "June 12"}]
      - ["Extras?", "Something to strap our 2-year-old into", {car.child_seat: "yes"}]
      - ["Done.", "Turn the car in June 10, we're downtown at the end", {car.give_back: "June 10"}]
      - ["Flights unchanged?", "Right", {}]
    - - ["How can I help?", "car in Faro monday to saturday, no kids so no seat", {car.city: "Faro", car.collect: "monday", car.give_back: "saturday", car.child_seat: "no"}]
      - ["Have you got flights?", "not yet, get me there the day the car starts", {air.destination: "Faro", air.outbound: "monday"}]
      - ["From Bristol or Cardiff?", "either", {air.origin: "dontcare"}]
      - ["And home on Saturday?", "sunday", {air.homebound: "sunday"}]
      - ["Okay.", "keep the car till i fly then", {car.give_back: "sunday"}]
    - - ["", "Singapore to Perth on 8 September. I need a flat bed.", {air.origin: "Singapore", air.destination: "Perth", air.outbound: "8 September", air.cabin: "business"}]
      - ["Return?", "20 September. And a car in Fremantle from 11 September.", {air.homebound: "20 September", car.city: "Fremantle", car.collect: "11 September"}]
      - ["Business is $3,900, premium $1,700.", "Finance will never approve that. The lower one.", {air.cabin: "premium"}]
      - ["Until when for the car?", "15 September.", {car.give_back: "15 September"}]
      - ["Confirm?", "Leave the return flight open, please; remove that date.", {air.homebound: CLEAR}]
- name: kids_birthday
  description: a child's party in one call
  services:
    - name: soft_play
      description: venue hire
      slots:
        - {name: branch, description: "which centre"}
        - {name: date, description: "party day", type: date}
        - {name: begins, description: "start", type: time}
        - {name: kids, description: "children invited", type: integer}
    - name: entertainer
      description: a performer
      slots:
        - {name: act, description: "kind of performer", choices: ["magician", "clown", "face painter"]}
        - {name: where, description: "place they go to"}
        - {name: begins, description: "start of the act", type: time}
    - name: cupcakes
      description: baked treats
      slots:
        - {name: quantity, description: "how many", type: integer}
        - {name: date, description: "day needed", type: date}
        - {name: theme, description: "decoration"}
        - {name: nut_free, description: "made without nuts", type: boolean}
  dialogues:
    - - ["", "Jungle Jim's on 10 May at 11, 18 children, he's turning 5", {soft_play.branch: "Jungle Jim's", soft_play.date: "10 May", soft_play.begins: "11", soft_play.kids: "18"}]
      - ["Any entertainment?", "Someone pulling rabbits from hats, at the venue, at noon", {entertainer.act: "magician", entertainer.where: "Jungle Jim's", entertainer.begins: "noon"}]
      - ["Cupcakes?", "One per child, on the day, with pirates on", {cupcakes.quantity: "18", cupcakes.date: "10 May", cupcakes.theme: "pirates"}]
      - ["Allergies?", "One girl carries an EpiPen for peanuts", {cupcakes.nut_free: "yes"}]
      - ["Noted.", "Bump the cakes to 24 for the parents", {cupcakes.quantity: "24"}]
    - - ["What do you need?", "30 unicorn cupcakes friday for school", {cupcakes.quantity: "30", cupcakes.theme: "unicorn", cupcakes.date: "friday"}]
      - ["And a party?", "sunday, only 12 kids, whichever branch", {soft_play.date: "sunday", soft_play.kids: "12", soft_play.branch: "dontcare"}]
      - ["Sessions are 10am and 2pm.", "after lunch", {soft_play.begins: "2pm"}]
      - ["A clown?", "god no shes terrified", {}]
      - ["Or a face painter?", "yes, from when the party starts", {entertainer.act: "face painter", entertainer.begins: "2pm"}]
    - - ["", "Red nose, big shoes, that sort of act, to 9 Larch Way at 3:30", {entertainer.act: "clown", entertainer.where: "9 Larch Way", entertainer.begins: "3:30"}]
      - ["", "Twenty cupcakes for 2 August, robots, nuts are no problem", {cupcakes.quantity: "Twenty", cupcakes.date: "2 August", cupcakes.theme: "robots", cupcakes.nut_free: "no"}]
      - ["", "My wife says not in our house. Book Tumble Town for the cupcake day", {soft_play.branch: "Tumble Town", soft_play.date: "2 August"}]
      - ["", "So send the clown there instead", {entertainer.where: "Tumble Town"}]
      - ["", "Drop the robots, he changes his mind daily", {cupcakes.theme: CLEAR}]
- name: surf_camp
  description: lessons and a bunk by the sea
  services:
    - name: lesson
      description: surf coaching
      slots:
        - {name: beach, description: "break to learn at"}
        - {name: on, description: "lesson date", type: date}
        - {name: pax, description: "students", type: integer}
        - {name: level, description: "ability", choices: ["beginner", "improver", "advanced"]}
    - name: shack
      description: beach hut accommodation
      slots:
        - {name: beach, description: "where the hut is"}
        - {name: on, description: "arrival date", type: date}
        - {name: pax, description: "sleepers", type: integer}
        - {name: nts, description: "nights", type: integer}
        - {name: brekkie, description: "morning meal included", type: boolean}
  dialogues:
    - - ["", "3 total newbies want a lesson at Fistral on 6 July", {lesson.pax: "3", lesson.level: "beginner", lesson.beach: "Fistral", lesson.on: "6 July"}]
      - ["Stoked. Need a hut?", "yeah same beach, from 5 July, 2 nights", {shack.beach: "Fistral", shack.on: "5 July", shack.nts: "2"}]
      - ["For three?", "4, one's just sunbathing", {shack.pax: "4"}]
      - ["Breakfast?", "we'll sort our own", {shack.brekkie: "no"}]
      - ["Cool.", "she's caved, everyone in the hut is doing the lesson", {lesson.pax: "4"}]
    - - ["Huts are at Weligama and Mirissa.", "Mirissa, ten nights, two persons, with breakfast", {shack.beach: "Mirissa", shack.nts: "ten", shack.pax: "two", shack.brekkie: "yes"}]
      - ["Arriving?", "14 January", {shack.on: "14 January"}]
      - ["Lessons?", "One student, on arrival day, at the other beach you said", {lesson.pax: "One", lesson.on: "14 January", lesson.beach: "Weligama"}]
      - ["Level?", "I can stand up but not yet turn, so past beginner", {lesson.level: "improver"}]
      - ["Good.", "Are there sharks?", {}]
    - - ["", "been competing for years, want coaching saturday wherever it's pumping", {lesson.level: "advanced", lesson.on: "saturday", lesson.beach: "dontcare"}]
      - ["There's a hut at Bells from Friday.", "grab it, just me", {shack.beach: "Bells", shack.on: "Friday", shack.pax: "just me"}]
      - ["Nights?", "two, nah three", {shack.nts: "three"}]
      - ["Saturday looks flat.", "scratch the lesson day then, ill watch the charts", {lesson.on: CLEAR}]
      - ["Will do.", "cheers", {}]
