# Model-written and model-labelled.
- name: ballgame_weekend
  services:
    - name: games
      description: tickets for live sports
      slots:
        - {name: sport, description: "The sport being played", choices: ["baseball", "basketball", "hockey", "soccer"]}
        - {name: city, description: "City hosting the game"}
        - {name: matchup, description: "Name of the game"}
        - {name: gameDate, description: "Day of the game", type: date}
        - {name: ticketCount, description: "How many tickets to buy", type: integer}
    - name: dinner
      description: restaurant search and reservations
      slots:
        - {name: city, description: "City of the restaurant"}
        - {name: cuisine, description: "Kind of food"}
        - {name: restaurant, description: "Name of the restaurant"}
        - {name: date, description: "Day of the reservation", type: date}
        - {name: time, description: "Time of the reservation", type: time}
        - {name: diners, description: "Size of the party", type: integer}
  dialogues:
    - - ["", "Are there any hockey games coming up in Duluth?", {games.sport: "hockey", games.city: "Duluth"}]
      - ["Freighters vs Wolves is on January 17 at 7 pm, at Harborside Arena.", "What do tickets go for?", {}]
      - ["$28 apiece.", "Great, I'll take four.", {games.matchup: "Freighters vs Wolves", games.gameDate: "January 17", games.ticketCount: "four"}]
      - ["Your tickets are ready.", "Let's eat in town before the game. Something Mexican.", {dinner.city: "Duluth", dinner.date: "January 17", dinner.cuisine: "Mexican"}]
      - ["La Brasa Norte is moderately priced and has a table at 5 pm.", "Do they serve alcohol?", {}]
      - ["Yes, they have a full bar.", "Reserve it for the whole group.", {dinner.restaurant: "La Brasa Norte", dinner.time: "5 pm", dinner.diners: "four"}]
      - ["A table for four at 5 pm on January 17?", "Let's say 4:45 pm so we don't have to rush.", {dinner.time: "4:45 pm"}]
    - - ["", "I want seafood in Norfolk this Saturday.", {dinner.cuisine: "seafood", dinner.city: "Norfolk", dinner.date: "this Saturday"}]
      - ["I found 7 places. Tidewater Kettle is well liked.", "Can I have their phone number?", {}]
      - ["It's 757-555-0148.", "Thanks. Get me a table for 3 there at noon.", {dinner.restaurant: "Tidewater Kettle", dinner.diners: "3", dinner.time: "noon"}]
      - ["Done.", "Is there any baseball in the same city later that day?", {games.sport: "baseball", games.city: "Norfolk", games.gameDate: "this Saturday"}]
      - ["Pilots vs Herons starts at 2 pm.", "Anything later?", {}]
      - ["Admirals vs Foxes starts at 6:35 pm.", "That's better. Tickets for everyone at lunch, please.", {games.matchup: "Admirals vs Foxes", games.ticketCount: "3"}]
      - ["3 tickets, $57 in all. Shall I buy them?", "Yes, do.", {}]
- name: flight_and_airport_lounge
  services:
    - name: air
      slots:
        - {name: orig, description: "departure city"}
        - {name: dest, description: "arrival city"}
        - {name: dep_dt, description: "day of the flight", type: date}
        - {name: dep_tm, description: "takeoff time", type: time}
        - {name: carrier, description: "airline"}
        - {name: pax, description: "passengers", type: integer}
    - name: lounge
      slots:
        - {name: airport_city, description: "city whose airport has the lounge"}
        - {name: lounge_nm, description: "lounge chosen"}
        - {name: visit_dt, description: "day of use", type: date}
        - {name: passes, description: "number of passes", type: integer}
  dialogues:
    - - ["", "Kindly check flights from Pune to Kochi on 21 August.", {air.orig: "Pune", air.dest: "Kochi", air.dep_dt: "21 August"}]
      - ["Saffron Air departs at 5:40 am for ₹4,900.", "Is it a direct flight?", {}]
      - ["No, it stops in Bengaluru. Monsoon Wings is direct, at 1:25 pm, for ₹6,100.", "Please book the direct one for 2 adults.", {air.carrier: "Monsoon Wings", air.dep_tm: "1:25 pm", air.pax: "2"}]
      - ["Your booking is confirmed.", "We would like lounge access before departure also, for both of us.", {lounge.airport_city: "Pune", lounge.visit_dt: "21 August", lounge.passes: "2"}]
      - ["The Banyan Club is ₹1,200 a head.", "Is lunch served?", {}]
      - ["Yes, from 12 to 3.", "Very good, go ahead.", {lounge.lounge_nm: "Banyan Club"}]
    - - ["Where would you like to fly?", "Hobart, from Adelaide. Any airline.", {air.dest: "Hobart", air.orig: "Adelaide", air.carrier: "dontcare"}]
      - ["When, and how many seats?", "Friday week, one seat.", {air.dep_dt: "Friday week", air.pax: "one"}]
      - ["The cheapest leaves at 9:05 and costs $212.", "Does that include a bag?", {}]
      - ["One bag of 20 kg.", "Righto, lock it in.", {air.dep_tm: "9:05"}]
      - ["Booked.", "Is there a lounge I could use after I land?", {lounge.airport_city: "Hobart", lounge.visit_dt: "Friday week"}]
      - ["The Derwent Room has showers and costs $55.", "Yep. Two passes, my sister's meeting me.", {lounge.lounge_nm: "Derwent Room", lounge.passes: "Two"}]
      - ["Two passes for the Derwent Room, $110.", "All good.", {}]
- name: haircut_and_route
  services:
    - name: salon
      description: find a hair salon
      slots:
        - {name: location, description: "City or suburb to search in"}
        - {name: salon_name, description: "The salon being booked"}
        - {name: unisex, description: "Whether the salon must serve both men and women", type: boolean}
        - {name: visit_day, description: "Day of the visit", type: date}
        - {name: visit_time, description: "Time of the visit", type: time}
    - name: directions
      description: route planning
      slots:
        - {name: destination, description: "Street address to go to"}
        - {name: mode, description: "Way of getting there", choices: ["walk", "drive", "transit"]}
  dialogues:
    - - ["", "I need a haircut in Pasadena, at a place that takes both men and women.", {salon.location: "Pasadena", salon.unisex: "yes"}]
      - ["Shear Meridian is one option.", "How is it rated?", {}]
      - ["3.6 out of 5.", "That's a bit low. What else?", {}]
      - ["Juniper Comb has 4.8. It's at 615 Cordova Street.", "I'd like that one. Try Wednesday at 2 pm.", {salon.salon_name: "Juniper Comb", salon.visit_day: "Wednesday", salon.visit_time: "2 pm"}]
      - ["Sorry, 2 pm is taken. Would 3:30 pm do?", "Yes, that's fine.", {salon.visit_time: "3:30 pm"}]
      - ["You're booked.", "How do I get there by bus?", {directions.destination: "615 Cordova Street", directions.mode: "transit"}]
    - - ["", "any salons in Croydon with space today", {salon.location: "Croydon", salon.visit_day: "today"}]
      - ["Fringe Benefit, at 8 Surrey Parade, can see you at 4:10.", "how much for a trim", {}]
      - ["£26.", "ok book me in", {salon.salon_name: "Fringe Benefit", salon.visit_time: "4:10"}]
      - ["Fringe Benefit, today at 4:10. Confirm?", "wait i have a meeting. same time tomorrow", {salon.visit_day: "tomorrow"}]
      - ["That's booked.", "show me the way there on foot", {directions.destination: "8 Surrey Parade", directions.mode: "walk"}]
      - ["It's a 48 minute walk.", "oof. i'll take the car", {directions.mode: "drive"}]
- name: cooking_class_gift
  services:
    - name: classes
      slots:
        - {name: cuisine, description: "style of cooking taught"}
        - {name: class_title, description: "name of the class"}
        - {name: class_date, description: "day it is held", type: date}
        - {name: start, description: "when it begins", type: time}
        - {name: places, description: "spots to reserve", type: integer}
    - name: subway
      slots:
        - {name: board_at, description: "station to start from"}
        - {name: exit_at, description: "station to get off at"}
        - {name: on_day, description: "day of the trip", type: date}
        - {name: arrive_before, description: "must arrive by", type: time}
    - name: receipt
      slots:
        - {name: email, description: "where the receipt goes", type: email}
  dialogues:
    - - ["", "We want to learn some Korean cooking, the two of us.", {classes.cuisine: "Korean", classes.places: "two"}]
      - ["Kimchi from Scratch is on February 9 at 6:30 pm. It's $160 for two.", "Where is it held?", {}]
      - ["In a studio next to Bergen Street station.", "Wonderful, sign us up.", {classes.class_title: "Kimchi from Scratch", classes.class_date: "February 9", classes.start: "6:30 pm"}]
      - ["You're enrolled. Where should I send the receipt?", "lorna.teague@example.com", {receipt.email: "lorna.teague@example.com"}]
      - ["Sent.", "Plan a subway trip from Astor Place that gets us there in time for the start.", {subway.board_at: "Astor Place", subway.exit_at: "Bergen Street", subway.on_day: "February 9", subway.arrive_before: "6:30 pm"}]
      - ["Leave at 5:55 pm and change once.", "Thanks, that's easy.", {}]
    - - ["", "What cooking classes are there on Sunday?", {classes.class_date: "Sunday"}]
      - ["Sourdough Basics at 9 am, $70.", "I'm not much of a baker. Anything Thai?", {classes.cuisine: "Thai"}]
      - ["Curry Paste Workshop is at 1 pm, near Canal Street station.", "Is it suitable for beginners?", {}]
      - ["Very much so.", "Then I'd like one spot.", {classes.class_title: "Curry Paste Workshop", classes.start: "1 pm", classes.places: "one"}]
      - ["Reserved.", "I'll take the subway there. I want to arrive by 12:40 pm.", {subway.exit_at: "Canal Street", subway.on_day: "Sunday", subway.arrive_before: "12:40 pm"}]
      - ["From which station?", "Kew Gardens. And mail the receipt to b.oyelaran@example.org.", {subway.board_at: "Kew Gardens", receipt.email: "b.oyelaran@example.org"}]
- name: used_car_and_cover
  services:
    - name: showroom
      description: search used cars and arrange a test drive
      slots:
        - {name: body, description: "Body style", choices: ["sedan", "SUV", "hatchback", "pickup"]}
        - {name: budget, description: "Top price the buyer will pay", type: number}
        - {name: model, description: "The car selected"}
        - {name: drive_date, description: "Day of the test drive", type: date}
        - {name: drive_time, description: "Time of the test drive", type: time}
    - name: insurance
      description: get a car insurance quote
      slots:
        - {name: vehicle, description: "Car to be insured"}
        - {name: car_value, description: "What the car is worth", type: number}
        - {name: starts, description: "First day of coverage", type: date}
        - {name: level, description: "Coverage", choices: ["liability", "full"]}
  dialogues:
    - - ["", "I'm shopping for a hatchback, up to $15,000.", {showroom.body: "hatchback", showroom.budget: "$15,000"}]
      - ["There's a Honda Fit for $13,400.", "How many miles on it?", {}]
      - ["52,000, with one owner.", "I'd like to test drive it Saturday.", {showroom.model: "Honda Fit", showroom.drive_date: "Saturday"}]
      - ["They have 10:30 or 2:00.", "The afternoon one.", {showroom.drive_time: "2:00"}]
      - ["See you then.", "Quote me insurance on that car, valued at the asking price.", {insurance.vehicle: "Honda Fit", insurance.car_value: "$13,400"}]
      - ["Starting when?", "The day of the test drive, in case I buy it. Cover everything.", {insurance.starts: "Saturday", insurance.level: "full"}]
      - ["That would be $96 a month.", "Not bad at all.", {}]
    - - ["What kind of car are you after?", "A truck with an open bed.", {showroom.body: "pickup"}]
      - ["A Ford Ranger at $27,900 can be driven on Monday at 4 pm.", "Got anything else?", {}]
      - ["A Nissan Frontier at $22,500, on Tuesday at 11 am.", "Is it four wheel drive?", {}]
      - ["It is.", "Okay, set that up.", {showroom.model: "Nissan Frontier", showroom.drive_date: "Tuesday", showroom.drive_time: "11 am"}]
      - ["It's arranged.", "What would liability on it cost from July 1?", {insurance.vehicle: "Nissan Frontier", insurance.level: "liability", insurance.starts: "July 1"}]
      - ["Should I use $22,500 as the value?", "No, I plan to haggle. Use $21,000.", {insurance.car_value: "$21,000"}]
- name: museum_day_with_guide
  services:
    - name: sights
      slots:
        - {name: city}
        - {name: category, choices: ["museum", "park", "castle", "zoo"]}
        - {name: attraction_name}
        - {name: visit_date, type: date}
        - {name: visitors, type: integer}
    - name: private_guide
      slots:
        - {name: meeting_place}
        - {name: language}
        - {name: guide_name}
        - {name: tour_date, type: date}
        - {name: tour_time, type: time}
  dialogues:
    - - ["", "We are in Ghent and we want to see a castle.", {sights.city: "Ghent", sights.category: "castle"}]
      - ["I suggest Ravenstone Keep. Entry is €13.", "It is good for children?", {}]
      - ["Yes, there's a trail for ages 5 to 12.", "Okay, 5 tickets for Thursday.", {sights.attraction_name: "Ravenstone Keep", sights.visitors: "5", sights.visit_date: "Thursday"}]
      - ["You have your tickets.", "Can a guide meet us there that day? In Italian, please.", {private_guide.meeting_place: "Ravenstone Keep", private_guide.tour_date: "Thursday", private_guide.language: "Italian"}]
      - ["Lieve Maes is free at 9:30.", "Somebody later?", {}]
      - ["Paolo Devos is free at 13:00, for €90.", "We take him.", {private_guide.guide_name: "Paolo Devos", private_guide.tour_time: "13:00"}]
    - - ["", "Suggest something to do in Toledo on April 27.", {sights.city: "Toledo", sights.visit_date: "April 27"}]
      - ["Maumee Meadows is a large park with free entry.", "It might rain. I'd prefer a museum.", {sights.category: "museum"}]
      - ["The Glassworks Gallery is open from 10 to 5.", "That would be lovely.", {sights.attraction_name: "Glassworks Gallery"}]
      - ["How many admissions?", "Two.", {sights.visitors: "Two"}]
      - ["Would you like a guide as well? Harriet Boone can meet you there at 11 that day.", "What does she charge?", {}]
      - ["$60 for 90 minutes.", "Yes, please book her.", {private_guide.guide_name: "Harriet Boone", private_guide.meeting_place: "Glassworks Gallery", private_guide.tour_time: "11", private_guide.tour_date: "April 27"}]
      - ["Which language?", "English is fine.", {private_guide.language: "English"}]
- name: plumber_and_day_off
  services:
    - name: trades
      description: find a tradesperson
      slots:
        - {name: trade, description: "who is needed", choices: ["plumber", "electrician", "locksmith", "roofer"]}
        - {name: postcode, description: "where the job is"}
        - {name: firm, description: "company hired"}
        - {name: callout_day, description: "day they come", type: date}
        - {name: callout_time, description: "time they come", type: time}
    - name: leave
      description: ask for time away from the office
      slots:
        - {name: day, description: "day requested", type: date}
        - {name: kind, description: "what is requested", choices: ["work from home", "half day", "full day"]}
        - {name: approver, description: "manager who signs off"}
  dialogues:
    - - ["", "My kitchen tap is leaking. I need someone in BS7 8NP.", {trades.trade: "plumber", trades.postcode: "BS7 8NP"}]
      - ["Avon Flow can come on Wednesday at 8 am. The callout is £75.", "Are they insured?", {}]
      - ["Yes, and they have 212 reviews.", "Go on then.", {trades.firm: "Avon Flow", trades.callout_day: "Wednesday", trades.callout_time: "8 am"}]
      - ["That's arranged.", "I'd better ask to work from home that day.", {leave.day: "Wednesday", leave.kind: "work from home"}]
      - ["Who approves it?", "Gareth Pym.", {leave.approver: "Gareth Pym"}]
      - ["The request is in.", "Oh, and could the plumber come at 9:30 am instead? School run.", {trades.callout_time: "9:30 am"}]
    - - ["", "Half my sockets have stopped working.", {trades.trade: "electrician"}]
      - ["What's your postcode?", "NG5 2LD", {trades.postcode: "NG5 2LD"}]
      - ["Brightwire can do 16 June at 1 pm.", "That's ages away. Anyone sooner?", {}]
      - ["Okafor & Sons can do 4 June at 3 pm, at £60 an hour.", "Yes, use them.", {trades.firm: "Okafor & Sons", trades.callout_day: "4 June", trades.callout_time: "3 pm"}]
      - ["Okafor & Sons, 4 June, 3 pm, to NG5 2LD.", "Spot on.", {}]
      - ["Anything else?", "Ask Mei Ling if I can have that afternoon off.", {leave.approver: "Mei Ling", leave.day: "4 June", leave.kind: "half day"}]
- name: audiobook_and_speaker
  services:
    - name: audiobooks
      slots:
        - {name: subject, description: "What the listener wants a book about"}
        - {name: book, description: "Title to buy"}
        - {name: pay_with, description: "Means of payment", choices: ["credit", "card", "gift balance"]}
    - name: player
      slots:
        - {name: item, description: "What to play"}
        - {name: room, description: "Speaker to play it on", choices: ["kitchen", "bedroom", "living room"]}
    - name: sleep_timer
      slots:
        - {name: minutes, description: "Minutes until playback stops", type: integer}
  dialogues:
    - - ["", "Find me an audiobook about polar exploration.", {audiobooks.subject: "polar exploration"}]
      - ["Long White Silence runs 11 hours and costs $18.", "Who reads it?", {}]
      - ["Edmund Varga. There's a 5 minute sample.", "No need, just buy it with my gift balance.", {audiobooks.book: "Long White Silence", audiobooks.pay_with: "gift balance"}]
      - ["It's in your library.", "Play it on the speaker by my bed.", {player.item: "Long White Silence", player.room: "bedroom"}]
      - ["Playing now.", "Stop after 40 minutes.", {sleep_timer.minutes: "40"}]
      - ["The first chapter is 52 minutes long.", "Then let it go that long.", {sleep_timer.minutes: "52"}]
    - - ["", "i want a book on gardening", {audiobooks.subject: "gardening"}]
      - ["How about Dirt Under the Nails?", "hmm what else", {}]
      - ["Small Plots has 4.7 stars.", "is it one credit", {}]
      - ["Yes, or $14 by card.", "get it and use the credit", {audiobooks.book: "Small Plots", audiobooks.pay_with: "credit"}]
      - ["Bought. Shall I start it in the living room?", "start it but in the kitchen", {player.item: "Small Plots", player.room: "kitchen"}]
      - ["Would you like a 30 minute timer?", "no i'll stop it myself", {}]
