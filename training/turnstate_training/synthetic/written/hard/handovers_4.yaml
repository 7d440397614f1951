# Model-written and model-labelled.
- name: screen_night
  services:
    - name: Cinema
      description: tickets for a showing in a theatre
      slots:
        - {name: movie, description: "Film to see"}
        - {name: genre, description: "Type of film"}
        - {name: show_date, description: "Day of the showing", type: date}
        - {name: tickets, description: "Seats to buy", type: integer}
    - name: Rental
      description: rent a film to watch at home
      slots:
        - {name: movie, description: "Film to rent"}
        - {name: genre, description: "Type of film"}
        - {name: director, description: "Who made it"}
        - {name: quality, choices: ["SD", "HD", "4K"]}
    - name: Playlist
      slots:
        - {name: album, description: "Record to play"}
        - {name: genre, description: "Type of music"}
        - {name: output, description: "Where it plays", choices: ["TV", "soundbar", "headphones"]}
  dialogues:
    - - ["", "What horror is on at the cinema Friday?", {Cinema.genre: "horror", Cinema.show_date: "Friday"}]
      - ["Cellar Light.", "Three for that. And something to rent for tonight, an animation.", {Cinema.movie: "Cellar Light", Cinema.tickets: ["Three", "3"], Rental.genre: "animation"}]
      - ["Pip and the Comet?", "Is it okay for a 5 year old?", {}]
    - - ["", "rent me a musical", {Rental.genre: "musical"}]
      - ["Tap Street is new.", "yes in 4k, and play some soul on the soundbar while it loads", {Rental.movie: "Tap Street", Rental.quality: "4K", Playlist.genre: "soul", Playlist.output: "soundbar"}]
      - ["Playing.", "wifi's struggling, drop the film to HD", {Rental.quality: "HD"}]
    - - ["", "I'd like to rent a documentary by Ingrid Saar.", {Rental.genre: "documentary", Rental.director: "Ingrid Saar"}]
      - ["There's Ice Ledger.", "Seen it. Is anything of that kind showing in theaters on Sunday?", {Cinema.genre: "documentary", Cinema.show_date: "Sunday"}]
      - ["The Last Ferryman is.", "Hm, my brother called that one more of a drama.", {}]
    - - ["Listening.", "play reggae", {Playlist.genre: "reggae"}]
      - ["The album Low Tide Dub?", "not that one. find a romance i can stream", {Rental.genre: "romance"}]
      - ["Any director?", "dont care. and switch the tunes to ska", {Rental.director: "dontcare", Playlist.genre: "ska"}]
    - - ["", "Two tickets for Iron Monsoon 2.", {Cinema.tickets: ["Two", "2"], Cinema.movie: "Iron Monsoon 2"}]
      - ["For tomorrow? You can also rent the original, Iron Monsoon.", "Yes tomorrow, and yes I'll rent it.", {Cinema.show_date: "tomorrow", Rental.movie: "Iron Monsoon"}]
      - ["Both done.", "Superb, thanks.", {}]
- name: tenant_app
  services:
    - name: repair
      slots:
        - {name: fault, description: "what is broken"}
        - {name: visit_day, description: "when the engineer comes", type: date}
        - {name: may_enter, description: "can come in while the tenant is out", type: boolean}
    - name: rent
      description: make a payment
      slots:
        - {name: amount, type: number}
        - {name: pay_day, description: "when it is taken", type: date}
        - {name: method, choices: ["bank transfer", "card", "direct debit"]}
    - name: roof_terrace
      description: reserve the shared terrace
      slots:
        - {name: day, description: "date reserved", type: date}
        - {name: start, type: time}
        - {name: guests, description: "headcount", type: integer}
  dialogues:
    - - ["", "The extractor fan has died.", {repair.fault: "extractor fan"}]
      - ["Someone can come Tuesday.", "Good. While I'm here, take £875 for rent on Friday.", {repair.visit_day: "Tuesday", rent.amount: "£875", rent.pay_day: "Friday"}]
      - ["By card?", "Yes. About the fan, they can let themselves in.", {rent.method: "card", repair.may_enter: "yes"}]
    - - ["", "terrace on july 4 for 14 ppl", {roof_terrace.day: "july 4", roof_terrace.guests: "14"}]
      - ["It's free from 5pm.", "perfect. can someone fix my freezer that same day", {roof_terrace.start: "5pm", repair.fault: "freezer", repair.visit_day: "july 4"}]
      - ["That's a holiday. July 2?", "ok", {repair.visit_day: "July 2"}]
      - ["Booked.", "terrace is still the 4th right", {}]
    - - ["", "I want to pay the rent by bank transfer.", {rent.method: "bank transfer"}]
      - ["The full 1120?", "Not full, I must calculate. First, is the terrace available the 21st at 18:00? I want it.", {roof_terrace.day: "the 21st", roof_terrace.start: "18:00"}]
      - ["It's yours. How many people?", "What is the maximum, 20?", {}]
    - - ["Building office.", "Boiler's leaking and I want to be home when they come.", {repair.fault: "Boiler", repair.may_enter: "no"}]
      - ["Would 9 January do? Rent is due that day too.", "That day's fine for the engineer. Rent will have to be 12 January.", {repair.visit_day: "9 January", rent.pay_day: "12 January"}]
      - ["There's a £15 late fee.", "Bit rich, given the boiler.", {}]
    - - ["", "Roof for six on Sunday.", {roof_terrace.guests: ["six", "6"], roof_terrace.day: "Sunday"}]
      - ["Only 10am is left.", "No good. Scrub Sunday, I'll pick another day. Pay 640 by direct debit.", {roof_terrace.day: CLEAR, rent.amount: "640", rent.method: "direct debit"}]
- name: smart_garden
  services:
    - name: sprinkler
      slots:
        - {name: area, description: "zone watered", choices: ["front lawn", "back lawn", "veg patch"]}
        - {name: mins, description: "run time", type: integer}
        - {name: begin, description: "start time", type: time}
    - name: mower
      description: robot mower
      slots:
        - {name: area, description: "zone cut", choices: ["front lawn", "back lawn", "verge"]}
        - {name: height_mm, description: "blade height", type: integer}
        - {name: day, type: date}
    - name: rain_check
      description: rainfall lookup
      slots:
        - {name: town}
        - {name: day, type: date}
        - {name: hourly, description: "break it down by hour", type: boolean}
  dialogues:
    - - ["", "Water the veg patch at 6am.", {sprinkler.area: "veg patch", sprinkler.begin: "6am"}]
      - ["For 20 minutes?", "Yep, and mow out the front at 35 mil.", {sprinkler.mins: "20", mower.area: "front lawn", mower.height_mm: "35"}]
      - ["Which day?", "When did it last go out, Monday?", {}]
    - - ["", "rain in Geelong on wednesday?", {rain_check.town: "Geelong", rain_check.day: "wednesday"}]
      - ["None expected. Want it by the hour?", "nah. send the mower round the back lawn that day", {rain_check.hourly: "no", mower.area: "back lawn", mower.day: "wednesday"}]
      - ["Scheduled.", "and water the same bit for 15", {sprinkler.area: "back lawn", sprinkler.mins: "15"}]
    - - ["", "Cut the verge on Saturday.", {mower.area: "verge", mower.day: "Saturday"}]
      - ["At 25 mm?", "That would scalp it. Tell me whether Ludlow gets rain on Friday.", {rain_check.town: "Ludlow", rain_check.day: "Friday"}]
      - ["About 12 mm.", "Goodness, 12. That's a lot.", {}]
      - ["The grass may be wet.", "Mow on Sunday instead, at 45.", {mower.day: "Sunday", mower.height_mm: "45"}]
    - - ["Garden hub.", "front lawn sprinklers ten minutes", {sprinkler.area: "front lawn", sprinkler.mins: ["ten", "10"]}]
      - ["Start at 7:30 pm?", "sure and give me tomorrow's rain hour by hour", {sprinkler.begin: "7:30 pm", rain_check.day: "tomorrow", rain_check.hourly: "yes"}]
      - ["Dry until 4 pm.", "okay leave everything how it is", {}]
    - - ["", "Set blades to 50.", {mower.height_mm: "50"}]
      - ["Done. Where should it mow?", "I'll get back to that. Sprinklers need 30 minutes, start whenever.", {sprinkler.mins: "30", sprinkler.begin: "dontcare"}]
- name: remittance_counter
  services:
    - name: fxRate
      description: exchange rate lookup
      slots:
        - {name: baseCcy, description: "currency converted from"}
        - {name: quoteCcy, description: "currency converted to"}
        - {name: amount, description: "sum to price", type: number}
    - name: remit
      description: send money abroad
      slots:
        - {name: receiver, description: "person paid"}
        - {name: country, description: "where they are"}
        - {name: amount, description: "sum sent", type: number}
        - {name: payout, choices: ["cash pickup", "bank deposit", "mobile wallet"]}
    - name: notify
      description: tell someone by text
      slots:
        - {name: contact, description: "person told"}
        - {name: mobile, type: phone}
        - {name: language, description: "language of the text"}
  dialogues:
    - - ["", "What is 300 dollars in pesos?", {fxRate.amount: "300", fxRate.baseCcy: "dollars", fxRate.quoteCcy: "pesos"}]
      - ["About 16,900.", "Okay send that many dollars to Luzviminda in the Philippines.", {remit.amount: "300", remit.receiver: "Luzviminda", remit.country: "Philippines"}]
      - ["For cash pickup?", "Yes po, and text her in Tagalog.", {remit.payout: "cash pickup", notify.contact: "Luzviminda", notify.language: "Tagalog"}]
    - - ["", "150 to Kwabena in Ghana", {remit.amount: "150", remit.receiver: "Kwabena", remit.country: "Ghana"}]
      - ["To his mobile wallet?", "yes. just curious whats 1000 pounds in cedis", {remit.payout: "mobile wallet", fxRate.amount: "1000", fxRate.baseCcy: "pounds", fxRate.quoteCcy: "cedis"}]
      - ["Roughly 15,400.", "wow. one day maybe", {}]
    - - ["", "Deposit in the bank of my father, Anatol.", {remit.payout: "bank deposit", remit.receiver: "Anatol"}]
      - ["Should I text him?", "No, he has no mobile. Text Doina, in Romanian.", {notify.contact: "Doina", notify.language: "Romanian"}]
      - ["Her number?", "069 441 207. And for him it is 220.", {notify.mobile: "069 441 207", remit.amount: "220"}]
    - - ["Rates desk.", "dirhams to rupees please", {fxRate.baseCcy: "dirhams", fxRate.quoteCcy: "rupees"}]
      - ["Shall I price 500?", "price 2000. and start a transfer of 800 to India", {fxRate.amount: "2000", remit.amount: "800", remit.country: "India"}]
      - ["Who receives it?", "one minute, checking the spelling", {}]
    - - ["", "Is cash pickup quicker than a bank deposit?", {}]
      - ["Usually. You last paid Thuy in Vietnam.", "Her again, then, by the quicker way.", {remit.receiver: "Thuy", remit.country: "Vietnam", remit.payout: "cash pickup"}]
      - ["Shall I notify her in English?", "Notify her, yes, but in Vietnamese.", {notify.contact: "Thuy", notify.language: "Vietnamese"}]
- name: leisure_centre
  services:
    - name: class
      description: join a fitness class
      slots:
        - {name: activity, description: "which class"}
        - {name: day, type: date}
        - {name: time, type: time}
        - {name: places, description: "people attending", type: integer}
    - name: court
      description: hire a court
      slots:
        - {name: sport, choices: ["badminton", "squash", "padel"]}
        - {name: day, type: date}
        - {name: time, type: time}
        - {name: players, type: integer}
    - name: creche
      description: childcare while you train
      slots:
        - {name: children, description: "number minded", type: integer}
        - {name: day, type: date}
        - {name: drop_off, type: time}
  dialogues:
    - - ["", "One place in pilates on Thursday.", {class.places: ["One", "1"], class.activity: "pilates", class.day: "Thursday"}]
      - ["There's a 9:30.", "Lovely, and the creche for my two while I'm in it, dropping them at 9:15.", {class.time: "9:30", creche.children: ["two", "2"], creche.day: "Thursday", creche.drop_off: "9:15"}]
      - ["How old are they?", "3 and 4.", {}]
    - - ["", "padel for 4 on sat", {court.sport: "padel", court.players: "4", court.day: "sat"}]
      - ["Only 7am is open.", "brutal, no. can you get the same lot into spin on sun", {class.activity: "spin", class.places: "4", class.day: "sun"}]
      - ["Yes, at 10.", "do it. ah go on we'll take the early court too", {class.time: "10", court.time: "7am"}]
    - - ["Reception.", "Squash at 6pm, please.", {court.sport: "squash", court.time: "6pm"}]
      - ["Is that for today?", "It is. I'd also like yoga on 15 May at 8pm.", {court.day: "today", class.activity: "yoga", class.day: "15 May", class.time: "8pm"}]
      - ["Both are in.", "Does the creche stay open until 9?", {}]
    - - ["", "Creche for 1 on Monday.", {creche.children: "1", creche.day: "Monday"}]
      - ["Drop-off at 11?", "Yes. Badminton from that time, the same day, 2 playing.", {creche.drop_off: "11", court.sport: "badminton", court.time: "11", court.day: "Monday", court.players: "2"}]
      - ["Confirmed.", "My friend is bringing her son also, so 2 kids.", {creche.children: "2"}]
    - - ["", "zumba, any day", {class.activity: "zumba", class.day: "dontcare"}]
      - ["Members also get a free squash court on Fridays.", "not with my knees", {}]
- name: news_and_markets
  services:
    - name: headlines
      slots:
        - {name: topic, description: "what the news is about"}
        - {name: outlet, description: "publisher"}
        - {name: read_aloud, type: boolean}
    - name: price_alert
      description: notify when a share hits a price
      slots:
        - {name: company, description: "share watched"}
        - {name: threshold, description: "trigger price", type: number}
        - {name: via, choices: ["push", "email", "text"]}
    - name: trade
      slots:
        - {name: company, description: "share dealt"}
        - {name: side, choices: ["buy", "sell"]}
        - {name: shares, description: "quantity", type: integer}
        - {name: limit, description: "limit price", type: number}
  dialogues:
    - - ["", "Any news on Corvex Mining?", {headlines.topic: "Corvex Mining"}]
      - ["The Daily Ledger has a piece. Read it out?", "Read that one to me, and sell 40 of their shares.", {headlines.outlet: "Daily Ledger", headlines.read_aloud: "yes", trade.company: "Corvex Mining", trade.side: "sell", trade.shares: "40"}]
      - ["They're at 18.60.", "I paid 22, sadly.", {}]
    - - ["", "buy 100 Halden Foods", {trade.side: "buy", trade.shares: "100", trade.company: "Halden Foods"}]
      - ["With a limit of 7.25?", "yes. ping me if Oriel Air hits 31", {trade.limit: "7.25", price_alert.company: "Oriel Air", price_alert.threshold: "31"}]
      - ["By push?", "email. and cut the order to 80", {price_alert.via: "email", trade.shares: "80"}]
    - - ["", "Text me when Zenara reaches 410.", {price_alert.via: "text", price_alert.company: "Zenara", price_alert.threshold: "410"}]
      - ["Would you like a buy order at that price?", "No, only the alert. Show me stories on interest rates.", {headlines.topic: "interest rates"}]
      - ["From which source?", "Any is fine.", {headlines.outlet: "dontcare"}]
    - - ["Markets are open.", "If I sold 500 Brightmoor, what would the fee be?", {}]
      - ["£9.", "I'll hold off. Just alert me on them at 2.90.", {price_alert.company: "Brightmoor", price_alert.threshold: "2.90"}]
      - ["Set.", "Actually sell 250 now, with that figure as the limit.", {trade.side: "sell", trade.shares: "250", trade.company: "Brightmoor", trade.limit: "2.90"}]
    - - ["", "election coverage from Metro Wire", {headlines.topic: "election", headlines.outlet: "Metro Wire"}]
      - ["Shall I read it aloud?", "no im in a meeting. set a push alert for Talwin Motors", {headlines.read_aloud: "no", price_alert.via: "push", price_alert.company: "Talwin Motors"}]
      - ["At what price?", "whats it at now, 55ish?", {}]
- name: council_line
  services:
    - name: bin_lookup
      description: find a collection day
      slots:
        - {name: street, description: "road to check"}
        - {name: bin, choices: ["general", "recycling", "garden"]}
        - {name: week_of, description: "week to check", type: date}
    - name: report
      description: report a street problem
      slots:
        - {name: problem, description: "what is wrong"}
        - {name: street, description: "where it is"}
        - {name: updates_to, description: "address for progress emails", type: email}
    - name: visitor_permit
      slots:
        - {name: street, description: "where the visitor parks"}
        - {name: date, description: "first day", type: date}
        - {name: days, description: "how long", type: integer}
  dialogues:
    - - ["", "When's recycling on Tanner Row?", {bin_lookup.bin: "recycling", bin_lookup.street: "Tanner Row"}]
      - ["Every Wednesday.", "Thanks. There's a pothole on Mercer Avenue as well.", {report.problem: "pothole", report.street: "Mercer Avenue"}]
      - ["Logged.", "Nearly lost a wheel coming from Bridge Road.", {}]
    - - ["", "visitor permit for Alma Grove from 23 Dec", {visitor_permit.street: "Alma Grove", visitor_permit.date: "23 Dec"}]
      - ["The standard one is 7 days.", "thatll do. whens the general waste there that week", {visitor_permit.days: "7", bin_lookup.street: "Alma Grove", bin_lookup.bin: "general", bin_lookup.week_of: "23 Dec"}]
      - ["On the 27th.", "ok. mum's now coming 22 Dec so start the permit then", {visitor_permit.date: "22 Dec"}]
    - - ["Council services.", "Graffiti on Quay Lane.", {report.problem: "Graffiti", report.street: "Quay Lane"}]
      - ["Updates to h.moss@inboxly.example?", "Please. I also need a 2 day permit, outside my own house.", {report.updates_to: "h.moss@inboxly.example", visitor_permit.days: "2"}]
      - ["On Quay Lane?", "No, I just walk the dog there.", {}]
      - ["Which road, then?", "Sefton Close.", {visitor_permit.street: "Sefton Close"}]
    - - ["", "When do you take grass cuttings in Orchard Way?", {bin_lookup.bin: "garden", bin_lookup.street: "Orchard Way"}]
      - ["Mondays, unless the road is blocked.", "It is, by a fallen tree. Please report it.", {report.problem: "fallen tree", report.street: "Orchard Way"}]
    - - ["", "Permit for Friday.", {visitor_permit.date: "Friday"}]
      - ["For 3 days?", "Don't know yet. Also a broken streetlight since Sunday, needs looking at.", {report.problem: "broken streetlight"}]
      - ["Where is it?", "I'll go and read the number off the post.", {}]
