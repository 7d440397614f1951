# Model-written and model-labelled.
- name: island_travel
  description: getting to and around the islands
  services:
    - name: ferry
      description: sailings
      slots:
        - {name: departs_from, description: "port you leave"}
        - {name: going_to, description: "port you reach"}
        - {name: day, description: "sailing day", type: date}
        - {name: leave_after, description: "earliest departure wanted", type: time}
        - {name: arrive_by, description: "latest arrival wanted", type: time}
        - {name: people, description: "passengers", type: integer}
    - name: guesthouse
      description: island beds
      slots:
        - {name: name, description: "house name"}
        - {name: village, description: "where it is"}
        - {name: price, description: "price band", choices: ["cheap", "moderate", "expensive"]}
        - {name: day, description: "check-in", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "guests", type: integer}
        - {name: wifi, description: "needs internet", type: boolean}
    - name: distillery
      description: whisky tours
      slots:
        - {name: name, description: "distillery"}
        - {name: day, description: "tour day", type: date}
        - {name: time, description: "tour time", type: time}
        - {name: people, description: "visitors", type: integer}
    - name: minicab
      description: island taxis
      slots:
        - {name: departs_from, description: "pick-up"}
        - {name: going_to, description: "drop-off"}
        - {name: time, description: "pick-up time", type: time}
  dialogues:
    - - ["", "I need a boat from Oban to Craignure on Tuesday.", {ferry.departs_from: "Oban", ferry.going_to: "Craignure", ferry.day: "Tuesday"}]
      - ["There are 9 sailings that day, the first at 06:45 and the last at 20:00. When would you like to travel?", "I have to be there by 13:00.", {ferry.arrive_by: "13:00"}]
      - ["Sailing F212 gets in at 12:40 and costs £4.10 each. How many tickets?", "Five, please.", {ferry.people: "Five"}]
      - ["Booked. The total is £20.50 and the reference is 8DKW3N.", "We need somewhere moderate to stay in the village we land at.", {guesthouse.price: "moderate", guesthouse.village: "Craignure"}]
      - ["Linnhe View has 4 stars and is 200 yards from the pier.", "Book it for the same people and day, 3 nights.", {guesthouse.name: "Linnhe View", guesthouse.people: "Five", guesthouse.day: "Tuesday", guesthouse.nights: "3"}]
      - ["They can't do 3 nights, I'm afraid.", "Could you try 2?", {guesthouse.nights: "2"}]
      - ["Successful. Reference GH5092.", "What's their phone number?", {}]
      - ["01632 960660.", "That's all I need. Thanks.", {}]
    - - ["", "Which distilleries do tours on Friday?", {distillery.day: "Friday"}]
      - ["Three of them. Glen Arra is £12 with two drams, Port Sgail is £20 with a warehouse visit, and Kilmory is £35 with lunch.", "The warehouse one for 2 at 11am.", {distillery.name: "Port Sgail", distillery.people: "2", distillery.time: "11am"}]
      - ["The 11am is full. Would you like a different time?", "Is there a 2pm? We'd take that.", {distillery.time: "2pm"}]
      - ["There is, and you're on it. Reference DS118.", "We'll need a taxi there from the Harbour Hotel.", {minicab.going_to: "Port Sgail", minicab.departs_from: "Harbour Hotel"}]
      - ["When should it pick you up?", "1:20pm", {minicab.time: "1:20pm"}]
      - ["Morag will come in a grey Transit. Her number is 07700 900118.", "How much will it be?", {}]
      - ["About £18.", "Fine. Thanks and goodbye.", {}]
    - - ["Hello there.", "room in Tobermory saturday, must have wifi", {guesthouse.village: "Tobermory", guesthouse.day: "saturday", guesthouse.wifi: "yes"}]
      - ["Price range?", "doesn't matter", {guesthouse.price: "dontcare"}]
      - ["How many of you?", "3. and a ferry to there the same day, from Kilchoan", {guesthouse.people: "3", ferry.going_to: "Tobermory", ferry.day: "saturday", ferry.departs_from: "Kilchoan"}]
      - ["When do you want to sail?", "not before 15:00", {ferry.leave_after: "15:00"}]
      - ["How many on board?", "same as the room", {ferry.people: "3"}]
      - ["Noted.", "we can live without the internet if that helps, don't need it", {guesthouse.wifi: "no"}]
      - ["Then Rose Bank has space.", "good, that one, 4 nights", {guesthouse.name: "Rose Bank", guesthouse.nights: "4"}]
    - - ["", "Taxi from Kilmory to Fishnish at 4.", {minicab.departs_from: "Kilmory", minicab.going_to: "Fishnish", minicab.time: "4"}]
      - ["Booked.", "Then the boat from where it drops me over to Lochaline, today.", {ferry.departs_from: "Fishnish", ferry.going_to: "Lochaline", ferry.day: "today"}]
      - ["Any time limits?", "In by 6:30, leaving after 5.", {ferry.arrive_by: "6:30", ferry.leave_after: "5"}]
      - ["There's one that suits.", "Then the car can come at 4:20.", {minicab.time: "4:20"}]
      - ["Changed. Do you need a bed tonight?", "No, I'm going home.", {}]
      - ["How many for the crossing?", "One. And drop the arrival limit, there's no rush now.", {ferry.people: "One", ferry.arrive_by: CLEAR}]
      - ["All right.", "Thanks.", {}]
- name: wedding_desk
  description: wedding supplier finder
  services:
    - name: venue
      description: reception venues
      slots:
        - {name: name, description: "venue name"}
        - {name: county, description: "area"}
        - {name: date, description: "date wanted", type: date}
        - {name: guests, description: "guest count", type: integer}
        - {name: budget, description: "spend limit", type: number}
    - name: caterer
      description: wedding food
      slots:
        - {name: name, description: "firm"}
        - {name: food, description: "menu style"}
        - {name: date, description: "date wanted", type: date}
        - {name: guests, description: "meals", type: integer}
    - name: band
      description: live entertainment
      slots:
        - {name: name, description: "act"}
        - {name: date, description: "date wanted", type: date}
        - {name: time, description: "start of set", type: time}
        - {name: budget, description: "spend limit", type: number}
    - name: cars
      description: wedding cars
      slots:
        - {name: from, description: "collect at"}
        - {name: to, description: "deliver to"}
        - {name: date, description: "date wanted", type: date}
        - {name: time, description: "collection time", type: time}
  dialogues:
    - - ["", "We're looking for a venue in Kent for 90 guests.", {venue.county: "Kent", venue.guests: "90"}]
      - ["I have 16. Do you have a budget?", "Up to £6,000.", {venue.budget: "£6,000"}]
      - ["That leaves two. Oast Barn is £4,800 and holds 110. Wickham Court is £5,900, holds 150 and has 12 bedrooms.", "The one with bedrooms, for 14 June.", {venue.name: "Wickham Court", venue.date: "14 June"}]
      - ["They turned down 14 June. They still have 28 June.", "We can do that.", {venue.date: "28 June"}]
      - ["It's held for 7 days under V-2041. The manager is Helen on 01632 960945.", "Now a hog roast for the same number on the same date.", {caterer.food: "hog roast", caterer.guests: "90", caterer.date: "28 June"}]
      - ["Smoke and Apple charge £19 a head and have 85 five star reviews.", "Please book them.", {caterer.name: "Smoke and Apple"}]
      - ["Booked, C-7713. The deposit is £300.", "When is that due?", {}]
      - ["By 1 February.", "Thanks so much. Bye.", {}]
    - - ["", "Car on 3 May from 12 Orchard Rise to St Mary's.", {cars.date: "3 May", cars.from: "12 Orchard Rise", cars.to: "St Mary's"}]
      - ["What time?", "The service is at 1, so 12:20.", {cars.time: "12:20"}]
      - ["Reserved.", "We need music that night too.", {band.date: "3 May"}]
      - ["Budget and start time?", "£900, from 8pm.", {band.budget: "£900", band.time: "8pm"}]
      - ["The Midnight Six are £1,400.", "No, we can't stretch to that.", {}]
      - ["Duo Luna are £750.", "Yes, them.", {band.name: "Duo Luna"}]
      - ["Booked.", "I'm getting ready at my sister's now, so collect from 5 Kiln Lane.", {cars.from: "5 Kiln Lane"}]
      - ["Changed.", "Thank you.", {}]
    - - ["Congratulations! What do you need?", "A caterer for Gujarati food, 250 people.", {caterer.food: "Gujarati", caterer.guests: "250"}]
      - ["There are 3. Rasoi is £22 a head, Shreeji Kitchen is £17 and Mango Leaf is £28 with waiting staff.", "Does the cheapest include dessert?", {}]
      - ["Yes, two sweets and chai.", "Then go with them, for 9 August.", {caterer.name: "Shreeji Kitchen", caterer.date: "9 August"}]
      - ["The request failed, as they have two weddings that day.", "Our other auspicious date is 16 August.", {caterer.date: "16 August"}]
      - ["Accepted, reference C-8120. They are at 44 Ealing Road.", "Is Regent Suite free on that date for that many? Hold it if so.", {venue.name: "Regent Suite", venue.date: "16 August", venue.guests: "250"}]
      - ["It is, and I've held it under V-3308. It has parking for 80 cars.", "Very good. That is all for now.", {}]
      - ["Would you like to look at bands?", "Another day, thanks.", {}]
    - - ["", "£3000 for the venue and £500 for the band is what we've got", {venue.budget: "£3000", band.budget: "£500"}]
      - ["Which county?", "anywhere really", {venue.county: "dontcare"}]
      - ["How many guests?", "40 there but only 35 eating, the rest are babies", {venue.guests: "40", caterer.guests: "35"}]
      - ["What kind of food?", "afternoon tea", {caterer.food: "afternoon tea"}]
      - ["Lovely.", "bump the music up to £650", {band.budget: "£650"}]
      - ["Done.", "and the other budget down to £2850", {venue.budget: "£2850"}]
      - ["Do you have a date?", "not yet", {}]
- name: national_park
  description: park visitor services
  services:
    - name: campsite
      description: campground reservations
      slots:
        - {name: name, description: "campground"}
        - {name: region, description: "side of the park", choices: ["east", "west", "valley"]}
        - {name: date, description: "arrival date", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: group_size, description: "campers", type: integer}
        - {name: rv, description: "coming in a motorhome", type: boolean}
    - name: trail_permit
      description: day hike permits
      slots:
        - {name: name, description: "trail"}
        - {name: region, description: "side of the park", choices: ["east", "west", "valley"]}
        - {name: difficulty, description: "how hard", choices: ["easy", "moderate", "strenuous"]}
        - {name: date, description: "hike date", type: date}
        - {name: group_size, description: "hikers", type: integer}
    - name: park_shuttle
      description: seats on the park bus
      slots:
        - {name: from_stop, description: "get on"}
        - {name: to_stop, description: "get off"}
        - {name: date, description: "ride date", type: date}
        - {name: time, description: "ride time", type: time}
  dialogues:
    - - ["", "We want to camp on the west side. Tents only.", {campsite.region: "west", campsite.rv: "no"}]
      - ["There are 3 campgrounds there. Cedar Flat has 60 sites and showers, Elk Creek has 22 by the river, and High Camp has 10 with no water.", "By the river. 4 of us, July 2, three nights.", {campsite.name: "Elk Creek", campsite.group_size: "4", campsite.date: "July 2", campsite.nights: "three"}]
      - ["That reservation failed because of the holiday weekend.", "Try July 8.", {campsite.date: "July 8"}]
      - ["You have site 15, confirmation 0-448812. It's $26 a night.", "Any really tough hikes on that side?", {trail_permit.difficulty: "strenuous", trail_permit.region: "west"}]
      - ["Granite Notch is 14 miles with 4,000 feet of climbing.", "Get us permits for it, same group, July 9.", {trail_permit.name: "Granite Notch", trail_permit.group_size: "4", trail_permit.date: "July 9"}]
      - ["Issued, permit P7203.", "And the shuttle that morning from our camp to the trail at 6:30.", {park_shuttle.date: "July 9", park_shuttle.from_stop: "Elk Creek", park_shuttle.to_stop: "Granite Notch", park_shuttle.time: "6:30"}]
      - ["Reserved. The ride takes 25 minutes.", "Are there bears?", {}]
      - ["Yes, so use the lockers.", "Got it, thanks.", {}]
    - - ["Ranger desk.", "something flat and short to walk with my grandparents tomorrow", {trail_permit.difficulty: "easy", trail_permit.date: "tomorrow"}]
      - ["Which side of the park?", "no preference", {trail_permit.region: "dontcare"}]
      - ["Mirror Pond is 1 mile and Meadow Loop is 3.", "the shorter", {trail_permit.name: "Mirror Pond"}]
      - ["How many?", "5", {trail_permit.group_size: "5"}]
      - ["Issued.", "bus out there from the Visitor Center, same day", {park_shuttle.to_stop: "Mirror Pond", park_shuttle.from_stop: "Visitor Center", park_shuttle.date: "tomorrow"}]
      - ["9:00 or 10:30?", "10:30. and grandpa's staying back so 4 walking", {park_shuttle.time: "10:30", trail_permit.group_size: "4"}]
      - ["Updated.", "thank you", {}]
    - - ["", "Can you tell me about Juniper Flats? I want to stay there.", {campsite.name: "Juniper Flats"}]
      - ["It's on the east side at 7,200 feet, with 45 sites, flush toilets and a dump station. Rigs up to 35 feet fit.", "Good, ours is a 28 footer. Two people for 6 nights from Monday.", {campsite.rv: "yes", campsite.group_size: "Two", campsite.nights: "6", campsite.date: "Monday"}]
      - ["I couldn't get that many nights in one site.", "What's the most you can do?", {}]
      - ["4 nights.", "We'll take it.", {campsite.nights: "4"}]
      - ["Site 31 is yours, confirmation 0-451907. The host's phone is 555-0163.", "What are the generator hours?", {}]
      - ["8 to 10 and 5 to 7. Do you need any hiking permits?", "No, we're just going to relax.", {}]
      - ["Enjoy the park.", "Thanks, goodbye.", {}]
    - - ["", "Shuttle on Saturday to South Rim from Lodge Circle.", {park_shuttle.date: "Saturday", park_shuttle.to_stop: "South Rim", park_shuttle.from_stop: "Lodge Circle"}]
      - ["What time?", "7am", {park_shuttle.time: "7am"}]
      - ["Okay.", "Also a site in the valley that night for 2.", {campsite.region: "valley", campsite.date: "Saturday", campsite.group_size: "2"}]
      - ["Lower Pines has one, but it's next to the road.", "I'll pass on that.", {}]
      - ["Willow Bend is quieter.", "Okay, that one. One night.", {campsite.name: "Willow Bend", campsite.nights: "One"}]
      - ["Reserved.", "I had the bus backwards. Swap the stops, and make it 5pm.", {park_shuttle.from_stop: "South Rim", park_shuttle.to_stop: "Lodge Circle", park_shuttle.time: "5pm"}]
      - ["Fixed.", "Great.", {}]
- name: pharmacy_chain
  description: high street chemist
  services:
    - name: refill
      description: repeat prescriptions
      slots:
        - {name: medicine, description: "drug"}
        - {name: patient, description: "whose it is"}
        - {name: store, description: "collect from"}
        - {name: day, description: "collection day", type: date}
    - name: jab
      description: vaccinations
      slots:
        - {name: type, description: "vaccine"}
        - {name: patient, description: "who is having it"}
        - {name: store, description: "branch"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: eye_test
      description: opticians
      slots:
        - {name: patient, description: "who is being tested"}
        - {name: store, description: "branch"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: contacts, description: "wears contact lenses", type: boolean}
    - name: hearing_check
      description: audiology
      slots:
        - {name: store, description: "branch"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
  dialogues:
    - - ["", "Where can I get a typhoid vaccine?", {jab.type: "typhoid"}]
      - ["Three branches have it at £35: Queen Street in the centre, Abbey Park with free parking, and Station Parade, which opens at 7am.", "I'm driving, so the one with parking. Monday at 5:30.", {jab.store: "Abbey Park", jab.day: "Monday", jab.time: "5:30"}]
      - ["And the name?", "Ruth Adeyemi", {jab.patient: "Ruth Adeyemi"}]
      - ["I'm sorry, that time could not be booked. The nurse leaves at 5.", "4:30 then.", {jab.time: "4:30"}]
      - ["Confirmed, VX30418. Allow 20 minutes.", "Can I collect my levothyroxine at the same branch that day?", {refill.medicine: "levothyroxine", refill.patient: "Ruth Adeyemi", refill.store: "Abbey Park", refill.day: "Monday"}]
      - ["Yes, 56 tablets will be ready. The branch number is 01632 960071.", "Is there anything to pay for those?", {}]
      - ["No, you're exempt.", "Lovely, thank you. Bye.", {}]
    - - ["How can I help?", "eye test for my son Kofi on saturday", {eye_test.patient: "Kofi", eye_test.day: "saturday"}]
      - ["Which branch?", "Mill Road", {eye_test.store: "Mill Road"}]
      - ["Does he wear lenses?", "just glasses", {eye_test.contacts: "no"}]
      - ["9:20 or 11:40?", "later", {eye_test.time: "11:40"}]
      - ["Booked.", "he needs his flu spray too, same place same day", {jab.patient: "Kofi", jab.type: "flu", jab.store: "Mill Road", jab.day: "saturday"}]
      - ["What time?", "12:15", {jab.time: "12:15"}]
      - ["Done.", "football's been moved, can the eyes be at the earlier time after all", {eye_test.time: "9:20"}]
      - ["Yes, changed.", "great", {}]
    - - ["", "I think I need my hearing checked.", {}]
      - ["It's free and takes 15 minutes. We offer it at 2 branches, Corn Exchange on the ground floor and Westgate up one flight of stairs.", "I can't do stairs, so the first.", {hearing_check.store: "Corn Exchange"}]
      - ["When would suit you?", "Wednesday at 10am.", {hearing_check.day: "Wednesday", hearing_check.time: "10am"}]
      - ["That didn't work. The audiologist is only in on Tuesday and Thursday.", "Thursday.", {hearing_check.day: "Thursday"}]
      - ["Booked, HC2276. The address is 6 Corn Hill. You're also due an eye test. Shall I add one?", "No, I had one elsewhere in March.", {}]
      - ["That's fine.", "Could you repeat the reference?", {}]
      - ["HC2276.", "Thank you. Goodbye.", {}]
    - - ["", "Metformin for Arun Pillai, and a shingles shot for Meera Pillai.", {refill.medicine: "Metformin", refill.patient: "Arun Pillai", jab.type: "shingles", jab.patient: "Meera Pillai"}]
      - ["Where will you collect the tablets?", "Lake Road, tomorrow.", {refill.store: "Lake Road", refill.day: "tomorrow"}]
      - ["And where for her appointment?", "Any branch will do.", {jab.store: "dontcare"}]
      - ["Could she come on Friday at 3?", "Friday is not possible.", {}]
      - ["Monday at 11?", "Yes, that is fine.", {jab.day: "Monday", jab.time: "11"}]
      - ["Booked.", "Then I will pick up his medicine on that day only, not tomorrow.", {refill.day: "Monday"}]
      - ["Updated.", "Thanks.", {}]
- name: estate_agency
  description: sales and lettings
  services:
    - name: rent
      description: homes to let
      slots:
        - {name: area, description: "neighbourhood"}
        - {name: beds, description: "bedrooms", type: integer}
        - {name: max_price, description: "monthly ceiling", type: number}
        - {name: furnished, description: "comes with furniture", type: boolean}
        - {name: property, description: "home to view"}
        - {name: day, description: "viewing day", type: date}
        - {name: time, description: "viewing time", type: time}
    - name: buy
      description: homes for sale
      slots:
        - {name: area, description: "neighbourhood"}
        - {name: beds, description: "bedrooms", type: integer}
        - {name: max_price, description: "price ceiling", type: number}
        - {name: property, description: "home to view"}
        - {name: day, description: "viewing day", type: date}
        - {name: time, description: "viewing time", type: time}
    - name: appraisal
      description: have your own home valued
      slots:
        - {name: property, description: "your address"}
        - {name: beds, description: "bedrooms it has", type: integer}
        - {name: day, description: "visit day", type: date}
        - {name: time, description: "visit time", type: time}
  dialogues:
    - - ["", "I want to rent a 2 bed in Redland.", {rent.beds: "2", rent.area: "Redland"}]
      - ["We have 11, from £1,100 to £2,000 a month. Do you have a limit?", "£1,400, and I have all my own furniture.", {rent.max_price: "£1,400", rent.furnished: "no"}]
      - ["Two fit. 8 Cotham Vale is a garden flat at £1,350, and 41 Zetland Road is on the top floor at £1,250.", "Can I see the garden flat on Thursday at 6pm?", {rent.property: "8 Cotham Vale", rent.day: "Thursday", rent.time: "6pm"}]
      - ["The tenant said no to that. Another day?", "Friday, same time.", {rent.day: "Friday"}]
      - ["Confirmed, viewing L4470. Josh will meet you there. His number is 07700 900552.", "What's the deposit?", {}]
      - ["Five weeks' rent, so £1,557.", "And the council tax band?", {}]
      - ["Band C.", "Thanks, that's all.", {}]
    - - ["", "We're selling our 3 bed at 17 Moor Lane and want to buy a 4 bed.", {appraisal.beds: "3", appraisal.property: "17 Moor Lane", buy.beds: "4"}]
      - ["When can we come and value yours?", "Monday at 10.", {appraisal.day: "Monday", appraisal.time: "10"}]
      - ["And where are you hoping to move?", "Horfield, up to £550,000.", {buy.area: "Horfield", buy.max_price: "£550,000"}]
      - ["There's nothing at present.", "Then look at rentals, same area and size.", {rent.area: "Horfield", rent.beds: "4"}]
      - ["Your limit?", "£2,200", {rent.max_price: "£2,200"}]
      - ["I'll send a list.", "For buying we could go to £600,000.", {buy.max_price: "£600,000"}]
      - ["Noted.", "And come to ours at 11 rather than 10.", {appraisal.time: "11"}]
      - ["See you at 11.", "See you.", {}]
    - - ["Good afternoon.", "anything for sale under 250k? one bedroom is enough", {buy.max_price: "250k", buy.beds: "one"}]
      - ["There are 23. Which part of the city?", "i'm open to anywhere", {buy.area: "dontcare"}]
      - ["The newest listings are 3 Dock House at 240k, 9 Albert Mews at 215k and 60 Bath Road at 199k, which needs work.", "not the one that needs work. book the second, saturday 11am", {buy.property: "9 Albert Mews", buy.day: "saturday", buy.time: "11am"}]
      - ["I couldn't get 11am. There's 9:30am or 1pm.", "1pm", {buy.time: "1pm"}]
      - ["Booked, S2093. It's leasehold with 112 years left.", "whats the service charge", {}]
      - ["£900 a year. Do you have a home to sell?", "no first time buyer", {}]
      - ["See you on Saturday.", "thanks bye", {}]
    - - ["", "I'd like to view the rental at 2 Quay Street tomorrow.", {rent.property: "2 Quay Street", rent.day: "tomorrow"}]
      - ["What time?", "12:30", {rent.time: "12:30"}]
      - ["Booked.", "Could you value my flat the same day? It's 14 Hill Court.", {appraisal.day: "tomorrow", appraisal.property: "14 Hill Court"}]
      - ["How many bedrooms?", "Two.", {appraisal.beds: "Two"}]
      - ["Would 9 do?", "No, make it 4.", {appraisal.time: "4"}]
      - ["Done.", "The viewing clashes with a meeting. Leave it tomorrow but take the time off.", {rent.time: CLEAR}]
      - ["Let me know when you can.", "Just heard back, 1:45 is clear.", {rent.time: "1:45"}]
- name: stadium_fans
  description: football club supporter services
  services:
    - name: match
      description: match tickets
      slots:
        - {name: opponent, description: "visiting team"}
        - {name: stand, description: "where to sit", choices: ["north", "south", "east", "west"]}
        - {name: tickets, description: "how many", type: integer}
    - name: tour
      description: ground tours
      slots:
        - {name: name, description: "tour package"}
        - {name: day, description: "tour day", type: date}
        - {name: time, description: "tour start", type: time}
        - {name: tickets, description: "how many", type: integer}
    - name: hospitality
      description: meals at the ground
      slots:
        - {name: name, description: "suite or bar"}
        - {name: stand, description: "location", choices: ["north", "south", "east", "west"]}
        - {name: day, description: "meal day", type: date}
        - {name: time, description: "meal time", type: time}
        - {name: covers, description: "diners", type: integer}
    - name: fan_bus
      description: supporters' coaches
      slots:
        - {name: from, description: "pick-up town"}
        - {name: day, description: "travel day", type: date}
        - {name: tickets, description: "seats", type: integer}
    - name: shirt
      description: printed shirts
      slots:
        - {name: name, description: "lettering on the back"}
        - {name: number, description: "squad number", type: integer}
        - {name: size, description: "fit", choices: ["S", "M", "L", "XL"]}
  dialogues:
    - - ["", "What home games have seats left? I need 3.", {match.tickets: "3"}]
      - ["Two do. We play Norwich on 8 March, from £28, and Hull on 22 March, from £24. Both kick off at 3pm.", "The later game, in the north stand.", {match.opponent: "Hull", match.stand: "north"}]
      - ["I couldn't find 3 together there. East and west both have room.", "East.", {match.stand: "east"}]
      - ["You're in row M, seats 40 to 42, reference TK99031.", "Can the same three eat in that stand on match day?", {hospitality.covers: "3", hospitality.stand: "east", hospitality.day: "22 March"}]
      - ["Yes, the Captains Bar does pie and mash for £16 from noon.", "Book it for 1pm.", {hospitality.name: "Captains Bar", hospitality.time: "1pm"}]
      - ["Done, HB412. Use gate 9.", "Can I bring a bag?", {}]
      - ["Only up to A4 size.", "OK, cheers. Bye.", {}]
    - - ["", "a large shirt with MORGAN 10 on it", {shirt.size: "L", shirt.name: "MORGAN", shirt.number: "10"}]
      - ["That's £65.", "and 2 on the coach from Telford saturday", {fan_bus.tickets: "2", fan_bus.from: "Telford", fan_bus.day: "saturday"}]
      - ["Booked. It leaves at 11:30.", "make it 3", {fan_bus.tickets: "3"}]
      - ["Three seats.", "need that many for the Stoke game too", {match.tickets: "3", match.opponent: "Stoke"}]
      - ["Which stand?", "wherever", {match.stand: "dontcare"}]
      - ["Done.", "he wears 7 now not 10, fix the shirt", {shirt.number: "7"}]
      - ["Fixed.", "ta", {}]
    - - ["Supporter services.", "We'd like to look round the ground on Sunday.", {tour.day: "Sunday"}]
      - ["There are 2 tours. The Classic is £15 and takes an hour. The Legends is £40, takes two hours and is led by a former player.", "Who's the player?", {}]
      - ["Danny Frost, who scored 84 goals for us.", "Dad would love that. Four tickets at 11.", {tour.name: "Legends", tour.tickets: "Four", tour.time: "11"}]
      - ["The 11 o'clock is sold out, so it didn't book.", "Try 2.", {tour.time: "2"}]
      - ["That worked. Reference ST6604. Meet at the club shop.", "Is there a phone number if we're late?", {}]
      - ["01632 960789. Would you like lunch in the 1888 Suite first?", "No, we'll eat at home.", {}]
      - ["See you on Sunday.", "Thanks, goodbye.", {}]
    - - ["", "Dinner for ten in the Directors Lounge on Friday.", {hospitality.covers: "ten", hospitality.name: "Directors Lounge", hospitality.day: "Friday"}]
      - ["What time?", "7:30pm", {hospitality.time: "7:30pm"}]
      - ["Reserved.", "Add a tour for the same group earlier that day.", {tour.tickets: "ten", tour.day: "Friday"}]
      - ["3pm, 4:30pm or 6pm?", "The last one.", {tour.time: "6pm"}]
      - ["It ends at 7.", "Then we can eat at 7:15pm.", {hospitality.time: "7:15pm"}]
      - ["Changed.", "Two have done the tour before, so eight for that.", {tour.tickets: "eight"}]
      - ["Eight touring, ten dining.", "Correct.", {}]
