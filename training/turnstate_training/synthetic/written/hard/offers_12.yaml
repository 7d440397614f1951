# Model-written and model-labelled.
- name: steakhouse_and_valet
  services:
    - name: Restaurants
      description: Look up restaurants and reserve a table
      slots:
        - {name: location, description: "City where the restaurant is"}
        - {name: category, description: "Type of food offered"}
        - {name: live_music, description: "Whether the restaurant must have live music", type: boolean}
        - {name: venue_name, description: "Restaurant the table is at"}
        - {name: res_date, description: "Day of the reservation", type: date}
        - {name: res_time, description: "Time of the reservation", type: time}
        - {name: head_count, description: "People at the table", type: integer}
    - name: Valet
      description: Reserve valet parking
      slots:
        - {name: address, description: "Street address of the valet stand"}
        - {name: drop_time, description: "When the car is handed over", type: time}
        - {name: cars, description: "Number of cars", type: integer}
  dialogues:
    - - ["", "Could you find a place to eat in Fort Worth?", {Restaurants.location: "Fort Worth"}]
      - ["What kind of food?", "Steak, and somewhere with a band playing.", {Restaurants.category: "Steak", Restaurants.live_music: "yes"}]
      - ["I found 3. Brandiron Grill is a nice one.", "What's their address, and how pricey are they?", {}]
      - ["They're at 2300 Stockyard Avenue, and entrees are about $45.", "That sounds good to me.", {Restaurants.venue_name: "Brandiron Grill"}]
      - ["Would you like a table?", "Yes, for six, next Thursday at half past 7.", {Restaurants.head_count: "six", Restaurants.res_date: "next Thursday", Restaurants.res_time: "half past 7"}]
      - ["Please confirm: Brandiron Grill, 6 people, next Thursday at 7:30 pm.", "Yes, that's right.", {}]
      - ["Your table is reserved.", "We'll want valet there at the same time, for 2 cars.", {Valet.address: "2300 Stockyard Avenue", Valet.drop_time: "half past 7", Valet.cars: "2"}]
      - ["That's $15 a car.", "Thanks, that's all I need.", {}]
    - - ["", "I'd like Peruvian food in Miami tonight.", {Restaurants.category: "Peruvian", Restaurants.location: "Miami", Restaurants.res_date: "tonight"}]
      - ["Costa Limeña is at 88 Coral Way.", "Do they have live music?", {}]
      - ["No, they don't.", "Just wondering. Any other suggestions?", {}]
      - ["Ají Dorado, at 410 Brickell Lane, has a table at 8:45 pm.", "That works. Reserve it for two.", {Restaurants.venue_name: "Ají Dorado", Restaurants.res_time: "8:45 pm", Restaurants.head_count: "two"}]
      - ["Ají Dorado tonight at 8:45 pm, for two?", "No, change it to three people at 9 pm.", {Restaurants.head_count: "three", Restaurants.res_time: "9 pm"}]
      - ["That's booked.", "Add valet for one car when we get there for the table.", {Valet.cars: "one", Valet.address: "410 Brickell Lane", Valet.drop_time: "9 pm"}]
- name: scan_and_approval
  services:
    - name: imaging
      slots:
        - {name: scan, description: "type of scan", choices: ["MRI", "CT", "ultrasound", "x-ray"]}
        - {name: center, description: "imaging center"}
        - {name: scan_day, description: "day of the scan", type: date}
        - {name: scan_time, description: "time of the scan", type: time}
    - name: preauth
      slots:
        - {name: facility, description: "where the care is given"}
        - {name: service_day, description: "date of service", type: date}
        - {name: member_id, description: "insurance number"}
        - {name: est_cost, description: "expected charge", type: number}
  dialogues:
    - - ["", "I have a referral for an MRI.", {imaging.scan: "MRI"}]
      - ["Valley Imaging has April 8 at 7 am, for $1,350.", "Is there anywhere less expensive?", {}]
      - ["OpenView Radiology has April 16 at 3:20 pm, for $640.", "I can wait for that price. Schedule it.", {imaging.center: "OpenView Radiology", imaging.scan_day: "April 16", imaging.scan_time: "3:20 pm"}]
      - ["It's scheduled.", "Please ask my insurer to approve it, with the place, date and price.", {preauth.facility: "OpenView Radiology", preauth.service_day: "April 16", preauth.est_cost: "$640"}]
      - ["Your member number?", "XJH4470291.", {preauth.member_id: "XJH4470291"}]
      - ["The request is in.", "I appreciate that.", {}]
    - - ["", "I need an ultrasound on Friday, please.", {imaging.scan: "ultrasound", imaging.scan_day: "Friday"}]
      - ["Lakeview Diagnostics has 10:10. It costs $280.", "Do I need to fast?", {}]
      - ["For 6 hours.", "Fine, I'll take it.", {imaging.center: "Lakeview Diagnostics", imaging.scan_time: "10:10"}]
      - ["Shall I request approval for $280 at Lakeview Diagnostics on Friday?", "Yes. My ID is M20-8815.", {preauth.est_cost: "$280", preauth.facility: "Lakeview Diagnostics", preauth.service_day: "Friday", preauth.member_id: "M20-8815"}]
      - ["Approval can take until Monday.", "Then move the scan to Tuesday, and the request with it.", {imaging.scan_day: "Tuesday", preauth.service_day: "Tuesday"}]
      - ["Tuesday at 10:10.", "Good.", {}]
- name: resort_and_transfer
  services:
    - name: resorts
      slots:
        - {name: island}
        - {name: all_inclusive, type: boolean}
        - {name: resort_name}
        - {name: check_in_date, type: date}
        - {name: stay_length, type: integer}
    - name: airport_transfer
      slots:
        - {name: hotel}
        - {name: transfer_date, type: date}
        - {name: vehicle, choices: ["shared bus", "private car"]}
  dialogues:
    - - ["", "We want an all-inclusive on Aruba.", {resorts.all_inclusive: "yes", resorts.island: "Aruba"}]
      - ["Divi Palms is $480 a night, and has 3 pools.", "Is it on the beach?", {}]
      - ["It's across the road. Coral Crest is right on the sand, at $540.", "The beachfront one, for 6 nights from February 11.", {resorts.resort_name: "Coral Crest", resorts.stay_length: "6", resorts.check_in_date: "February 11"}]
      - ["Coral Crest, 6 nights. Shall I book?", "Please do.", {}]
      - ["Done.", "How do we get there from the airport when we arrive? Set something up.", {airport_transfer.hotel: "Coral Crest", airport_transfer.transfer_date: "February 11"}]
      - ["By shared bus or private car?", "I don't want to stop at ten other hotels. The car.", {airport_transfer.vehicle: "private car"}]
    - - ["", "Somewhere on Crete for seven nights, and not all-inclusive. We like eating out.", {resorts.island: "Crete", resorts.stay_length: "seven", resorts.all_inclusive: "no"}]
      - ["Olive Bay has a deal if you arrive on 24 September.", "What's the deal?", {}]
      - ["£620, down from £840.", "We'll have it.", {resorts.resort_name: "Olive Bay", resorts.check_in_date: "24 September"}]
      - ["Booked. A shared bus to the resort that day is £12.", "Yes, add that.", {airport_transfer.vehicle: "shared bus", airport_transfer.hotel: "Olive Bay", airport_transfer.transfer_date: "24 September"}]
      - ["Anything else?", "Could we stretch it to ten nights?", {resorts.stay_length: "ten"}]
      - ["Yes, that's £870 now.", "Worth every penny.", {}]
- name: meal_kit_and_wine
  services:
    - name: meal_kits
      description: Pick a recipe kit
      slots:
        - {name: main_ingredient, description: "What the meal is built around"}
        - {name: max_minutes, description: "Longest cooking time accepted", type: integer}
        - {name: recipe, description: "Kit to order"}
        - {name: serves, description: "Number of portions", type: integer}
        - {name: drop_day, description: "Day it is delivered", type: date}
    - name: wine
      description: Order wine for delivery
      slots:
        - {name: bottle, description: "Wine to order"}
        - {name: quantity, description: "Number of bottles", type: integer}
        - {name: drop_day, description: "Day it is delivered", type: date}
  dialogues:
    - - ["", "I'd like something with salmon that takes 30 minutes or less.", {meal_kits.main_ingredient: "salmon", meal_kits.max_minutes: "30"}]
      - ["Miso Glaze Bowl takes 25 minutes and can arrive Wednesday.", "Does it have sesame?", {}]
      - ["Yes. Lemon Dill Traybake doesn't, takes 20, and can arrive Thursday.", "That one, for four.", {meal_kits.recipe: "Lemon Dill Traybake", meal_kits.drop_day: "Thursday", meal_kits.serves: "four"}]
      - ["Ordered.", "Send a wine to go with it, on the same day.", {wine.drop_day: "Thursday"}]
      - ["Riverstone Sauvignon is $16.", "Good, 2 bottles.", {wine.bottle: "Riverstone Sauvignon", wine.quantity: "2"}]
      - ["Everything comes Thursday.", "Wonderful.", {}]
    - - ["", "need a mushroom dinner for 2 on saturday", {meal_kits.main_ingredient: "mushroom", meal_kits.serves: "2", meal_kits.drop_day: "saturday"}]
      - ["How long can you spend cooking?", "however long, got all day", {meal_kits.max_minutes: "dontcare"}]
      - ["Forest Wellington takes 95 minutes and is rated 4.9.", "ooh yes", {meal_kits.recipe: "Forest Wellington"}]
      - ["It pairs well with Cassia Pinot, at £14.", "is that dry", {}]
      - ["Yes.", "one bottle then, but bring it friday", {wine.bottle: "Cassia Pinot", wine.quantity: "one", wine.drop_day: "friday"}]
      - ["The wine on Friday and the kit on Saturday.", "yep. make the food for 3 btw", {meal_kits.serves: "3"}]
- name: lawyer_and_printing
  services:
    - name: attorneys
      slots:
        - {name: matter, description: "area of law", choices: ["wills", "employment", "immigration", "tenancy"]}
        - {name: attorney, description: "lawyer to meet"}
        - {name: consult_date, description: "meeting day", type: date}
        - {name: consult_time, description: "meeting time", type: time}
    - name: print_shop
      slots:
        - {name: document, description: "what to print"}
        - {name: copies, description: "number of copies", type: integer}
        - {name: ready_date, description: "day it must be ready", type: date}
        - {name: ready_time, description: "time it must be ready", type: time}
  dialogues:
    - - ["", "My landlord won't return my deposit. I need a lawyer.", {attorneys.matter: "tenancy"}]
      - ["Joyce Tanaka offers a free half hour on June 3 at 4 pm.", "What does she charge after that?", {}]
      - ["$220 an hour.", "Okay, I'll take the free meeting.", {attorneys.attorney: "Joyce Tanaka", attorneys.consult_date: "June 3", attorneys.consult_time: "4 pm"}]
      - ["She asks you to bring 2 copies of the lease.", "Please get those printed, ready by noon that day.", {print_shop.document: "lease", print_shop.copies: "2", print_shop.ready_time: "noon", print_shop.ready_date: "June 3"}]
      - ["That's $4.80.", "Do 3, so I have my own.", {print_shop.copies: "3"}]
      - ["They'll be ready.", "Thanks for your help.", {}]
    - - ["", "I would like advice about my work visa.", {attorneys.matter: "immigration"}]
      - ["Martin Szabo is free on Monday at 10:00.", "Does he speak Spanish?", {}]
      - ["No. Pilar Ocampo does, and is free on Wednesday at 15:30.", "I prefer her.", {attorneys.attorney: "Pilar Ocampo", attorneys.consult_date: "Wednesday", attorneys.consult_time: "15:30"}]
      - ["Wednesday at 15:30 with Pilar Ocampo.", "Yes, good.", {}]
      - ["Anything else?", "Print one copy of my contract, ready by the time I see her.", {print_shop.copies: "one", print_shop.document: "contract", print_shop.ready_date: "Wednesday", print_shop.ready_time: "15:30"}]
      - ["The print shop is 20 minutes from her office.", "Then have it ready at 14:30.", {print_shop.ready_time: "14:30"}]
- name: steam_trip_and_assistance
  services:
    - name: heritage_trains
      description: Steam train excursions
      slots:
        - {name: excursion, description: "Name of the trip"}
        - {name: run_date, description: "Day the train runs", type: date}
        - {name: departure, description: "Time it leaves", type: time}
        - {name: carriage, description: "Class of carriage", choices: ["standard", "first", "dining"]}
        - {name: seats, description: "Number of seats", type: integer}
    - name: assistance
      description: Help for passengers at the station
      slots:
        - {name: station, description: "Where help is needed"}
        - {name: help_date, description: "Day help is needed", type: date}
        - {name: need, description: "Kind of help", choices: ["wheelchair", "sighted guide", "luggage"]}
  dialogues:
    - - ["", "I'd like two first class seats on a steam trip.", {heritage_trains.seats: "two", heritage_trains.carriage: "first"}]
      - ["The Fellsman leaves Skipton on 19 July at 9:15.", "What time is it back?", {}]
      - ["At 18:40. Seats are £145.", "It's a special occasion, so yes.", {heritage_trains.excursion: "Fellsman", heritage_trains.run_date: "19 July", heritage_trains.departure: "9:15"}]
      - ["You're booked.", "My husband is blind. Could someone guide him when we board?", {assistance.need: "sighted guide", assistance.station: "Skipton", assistance.help_date: "19 July"}]
      - ["Of course. They'll meet you at 8:50.", "That's a weight off my mind.", {}]
      - ["Anything else?", "Upgrade us to the carriage where they serve dinner.", {heritage_trains.carriage: "dining"}]
    - - ["", "What excursions run on December 14?", {heritage_trains.run_date: "December 14"}]
      - ["Canyon Flyer leaves Durango at 8 am.", "Anything more Christmassy?", {}]
      - ["Cocoa Express leaves Silverton at 5:20 pm.", "Yes! Five regular seats.", {heritage_trains.excursion: "Cocoa Express", heritage_trains.departure: "5:20 pm", heritage_trains.seats: "Five", heritage_trains.carriage: "standard"}]
      - ["Five standard seats, $240. Confirm?", "Six. I forgot Nana.", {heritage_trains.seats: "Six"}]
      - ["Done.", "She'll need a wheelchair at the station we leave from.", {assistance.need: "wheelchair", assistance.station: "Silverton", assistance.help_date: "December 14"}]
      - ["It will be waiting.", "Thank you so much.", {}]
- name: game_console_and_pickup_locker
  services:
    - name: video_games
      slots:
        - {name: genre, description: "type of game"}
        - {name: platform, description: "system it runs on", choices: ["PC", "PlayStation", "Xbox", "Switch"]}
        - {name: game, description: "title to buy"}
    - name: parcel_locker
      slots:
        - {name: area, description: "neighborhood to search"}
        - {name: locker, description: "pickup point"}
        - {name: pickup_date, description: "day it is collected", type: date}
    - name: gift_wrap
      slots:
        - {name: wrap, description: "wrap the item", type: boolean}
        - {name: tag_name, description: "name on the tag"}
  dialogues:
    - - ["", "I need a racing game for my nephew Theo's Switch.", {video_games.genre: "racing", video_games.platform: "Switch"}]
      - ["Turbo Critters is $39 and comes out on October 17.", "Is it okay for an 8 year old?", {}]
      - ["It's rated for everyone.", "I'll buy it.", {video_games.game: "Turbo Critters"}]
      - ["Where should it go?", "A locker in Logan Square. I'll get it on release day.", {parcel_locker.area: "Logan Square", parcel_locker.pickup_date: "October 17"}]
      - ["Corner Mart has one, open until 11 pm.", "Use that.", {parcel_locker.locker: "Corner Mart"}]
      - ["Gift wrap?", "Yes, with his name on it.", {gift_wrap.wrap: "yes", gift_wrap.tag_name: "Theo"}]
    - - ["", "any good strategy games for pc, boxed", {video_games.genre: "strategy", video_games.platform: "PC"}]
      - ["Iron Provinces is £45.", "got it already", {}]
      - ["Tidefall is £30 and scored 88.", "go on then", {video_games.game: "Tidefall"}]
      - ["It can be at the Metro Kiosk locker on Tuesday, or Campus Hub on Monday.", "whichever's sooner", {parcel_locker.locker: "Campus Hub", parcel_locker.pickup_date: "Monday"}]
      - ["Would you like it wrapped?", "nah its for me", {gift_wrap.wrap: "no"}]
      - ["It will be there Monday.", "nice one", {}]
- name: roofer_and_permit
  services:
    - name: roofing
      description: Get a roof or gutter job done
      slots:
        - {name: job, description: "Work required", choices: ["gutter cleaning", "leak repair", "new roof"]}
        - {name: contractor, description: "Company doing the work"}
        - {name: start_day, description: "Day the work begins", type: date}
    - name: street_permit
      description: Reserve curb space for a work truck
      slots:
        - {name: business, description: "Company that will park there"}
        - {name: from_day, description: "First day of the permit", type: date}
        - {name: days, description: "How many days it lasts", type: integer}
        - {name: spaces, description: "Parking spaces reserved", type: integer}
  dialogues:
    - - ["", "Our whole roof has to be replaced.", {roofing.job: "new roof"}]
      - ["Summit Shingle bids $14,200. They'd start May 5 and take 4 days.", "What's the warranty?", {}]
      - ["25 years.", "Accept the bid.", {roofing.contractor: "Summit Shingle", roofing.start_day: "May 5"}]
      - ["Accepted.", "They'll need a parking permit for the length of the job.", {street_permit.business: "Summit Shingle", street_permit.from_day: "May 5", street_permit.days: "4"}]
      - ["How many spaces?", "Two should do.", {street_permit.spaces: "Two"}]
      - ["Two spaces for 4 days, $120.", "Make it 6 days in case of rain.", {street_permit.days: "6"}]
    - - ["", "Water's coming through the bedroom ceiling. I need it fixed.", {roofing.job: "leak repair"}]
      - ["Slate & Sons can come on the 21st.", "I can't wait that long.", {}]
      - ["Dry Top can come tomorrow, but it's £90 extra.", "I'll pay it. Send them.", {roofing.contractor: "Dry Top", roofing.start_day: "tomorrow"}]
      - ["They're booked.", "It's residents' parking here. Get them one space for when they come.", {street_permit.business: "Dry Top", street_permit.spaces: "one", street_permit.from_day: "tomorrow"}]
      - ["For how many days?", "Just 1.", {street_permit.days: "1"}]
      - ["The permit is issued.", "Brilliant, thank you.", {}]
- name: trivia_night_and_tram
  services:
    - name: quiz_nights
      slots:
        - {name: topic, description: "theme of the quiz"}
        - {name: venue, description: "bar that hosts it"}
        - {name: night, description: "day of the quiz", type: date}
        - {name: team_name, description: "what the team is called"}
        - {name: team_size, description: "players", type: integer}
    - name: tram
      slots:
        - {name: to_stop, description: "stop to get off at"}
        - {name: travel_day, description: "day of travel", type: date}
        - {name: by_time, description: "latest arrival", type: time}
        - {name: day_passes, description: "passes to buy", type: integer}
  dialogues:
    - - ["", "Is there a music trivia night anywhere?", {quiz_nights.topic: "music"}]
      - ["Tin Whistle has one on Tuesday at 7:30, by the Albert Road stop.", "What's the prize?", {}]
      - ["A $100 bar tab.", "Enter us. Five players, and we're called Treble Makers.", {quiz_nights.venue: "Tin Whistle", quiz_nights.night: "Tuesday", quiz_nights.team_size: "Five", quiz_nights.team_name: "Treble Makers"}]
      - ["You're entered.", "Get the team tram passes, and a route that has us there for the start.", {tram.day_passes: "Five", tram.to_stop: "Albert Road", tram.travel_day: "Tuesday", tram.by_time: "7:30"}]
      - ["Five passes are $26.50.", "Two of us have monthly cards, so only three.", {tram.day_passes: "three"}]
      - ["Bought.", "Legend.", {}]
    - - ["", "We want a pub quiz on Thursday. Any subject.", {quiz_nights.night: "Thursday", quiz_nights.topic: "dontcare"}]
      - ["Red Lantern has one at 9, with a £2 entry.", "Too late on a work night.", {}]
      - ["Hop Pole has one at 7, at the Castle Gate stop.", "That's better. Book a team of 4.", {quiz_nights.venue: "Hop Pole", quiz_nights.team_size: "4"}]
      - ["Team name?", "Les Quizerables.", {quiz_nights.team_name: "Les Quizerables"}]
      - ["You're in.", "Which tram gets me there by 6:40?", {tram.to_stop: "Castle Gate", tram.travel_day: "Thursday", tram.by_time: "6:40"}]
      - ["The green line at 6:18. Would you like a day pass?", "Yes, one.", {tram.day_passes: "one"}]
