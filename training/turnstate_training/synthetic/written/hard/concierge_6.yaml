# Model-written and model-labelled.
- name: chandrapeth_heritage_helpdesk
  services:
    - name: haveli_stay
      description: "heritage guest houses"
      slots:
        - {name: property_name, description: "guest house"}
        - {name: mohalla, description: "neighbourhood to stay in"}
        - {name: budget, description: "tariff level", choices: ["economy", "mid", "luxury"]}
        - {name: ac, description: "air-conditioned room", type: boolean}
        - {name: checkin, description: "check-in date", type: date}
        - {name: persons, description: "no. of guests", type: integer}
    - name: bhojan
      description: "restaurants"
      slots:
        - {name: restaurant_name, description: "restaurant"}
        - {name: mohalla, description: "neighbourhood to eat in"}
        - {name: budget, description: "meal price level", choices: ["economy", "mid", "luxury"]}
        - {name: pure_veg, description: "vegetarian-only kitchen", type: boolean}
        - {name: timing, description: "time of the table", type: time}
        - {name: persons, description: "no. of diners", type: integer}
    - name: monument
      description: "entry tickets"
      slots:
        - {name: monument_name, description: "monument"}
        - {name: kind, description: "type of monument", choices: ["fort", "palace", "temple", "stepwell"]}
        - {name: visit_date, description: "date of visit", type: date}
        - {name: persons, description: "no. of tickets", type: integer}
    - name: auto
      description: "prepaid autorickshaw"
      slots:
        - {name: pickup, description: "starting point"}
        - {name: drop, description: "end point"}
        - {name: timing, description: "pickup time", type: time}
  dialogues:
    - - ["Namaskar, please tell me.", "We are 4 members, wanting a medium-range haveli in Neel Bazaar from 11 January.", {haveli_stay.persons: "4", haveli_stay.budget: "mid", haveli_stay.mohalla: "Neel Bazaar", haveli_stay.checkin: "11 January"}]
      - ["Neel Bazaar is having 8 properties, but for the kite festival all mid ones are full. Talab Ghat has 3 vacant.", "How far is that from the bazaar?", {}]
      - ["Hardly 2 kilometres.", "Then Talab Ghat is okay. AC or non-AC, anything will do in January.", {haveli_stay.mohalla: "Talab Ghat", haveli_stay.ac: "dontcare"}]
      - ["I suggest Kesar Niwas, ₹3200 with breakfast, 150 years old.", "Kindly confirm the same.", {haveli_stay.property_name: "Kesar Niwas"}]
      - ["Confirmed, booking ID CH90417.", "Stay is done. For dinner my parents will not enter any place where meat is cooked. Same locality as the haveli, all four.", {bhojan.pure_veg: "yes", bhojan.mohalla: "Talab Ghat", bhojan.persons: ["four", "4"]}]
      - ["There are 5 such. Annapurna Bhavan is economy, with unlimited thali at ₹180. Jal Mandap is luxury, on the water.", "It is their anniversary, so luxury one only. 8 pm.", {bhojan.budget: "luxury", bhojan.restaurant_name: "Jal Mandap", bhojan.timing: "8 pm"}]
      - ["Table 6 is blocked for you. Shall I arrange an auto?", "Yes, from our haveli to the restaurant, 7:40 pm.", {auto.pickup: "Kesar Niwas", auto.drop: "Jal Mandap", auto.timing: "7:40 pm"}]
      - ["₹60 prepaid, vehicle number ending 4412.", "Very nice, thank you ji.", {}]
    - - ["", "Hi! I saw a photo of this amazing well with hundreds of stairs zigzagging down. I'd love to visit one of those.", {monument.kind: "stepwell"}]
      - ["We have 3, madam. Rani Baori is the deepest, 11 storeys. Chor Baori is small but never crowded.", "Can you go all the way to the bottom of the deep one?", {}]
      - ["Up to the seventh level only.", "Still, that's the one. Two tickets for tomorrow.", {monument.monument_name: "Rani Baori", monument.persons: ["Two", "2"], monument.visit_date: "tomorrow"}]
      - ["Tomorrow it is closed for a film shooting. Today it is open until 17:30, and again from Wednesday.", "Oh! We'll dash there today.", {monument.visit_date: "today"}]
      - ["₹300 each. Ticket numbers 7781 and 7782.", "Could a tuk-tuk take us there from Clock Tower at 15:00?", {auto.drop: "Rani Baori", auto.pickup: "Clock Tower", auto.timing: "15:00"}]
      - ["Autos are not allowed at Clock Tower after noon. The nearest stand is Suraj Pol.", "Fine, we'll walk to that.", {auto.pickup: "Suraj Pol"}]
      - ["It takes 25 minutes and costs ₹120. The fort is on the way, if you like.", "We did the fort on Sunday, it was wonderful.", {}]
      - ["Then enjoy, madam.", "We will, thanks so much.", {}]
    - - ["Yes sir?", "one friend suggested Mirza Dastarkhwan for dinner. what type of place is it", {bhojan.restaurant_name: "Mirza Dastarkhwan"}]
      - ["Famous for kebabs, sir. Mid-priced, in Loha Mandi, since 1936.", "book for 7 ppl at 9:30", {bhojan.persons: "7", bhojan.timing: "9:30"}]
      - ["At 9:30 there is a waiting of 40 minutes. At 8:45 it is free.", "ok prepone it", {bhojan.timing: "8:45"}]
      - ["Done, token 58.", "also same 7 need rooms from tonight, cheapest, but AC is must", {haveli_stay.persons: "7", haveli_stay.checkin: "tonight", haveli_stay.budget: "economy", haveli_stay.ac: "yes"}]
      - ["In which area?", "anywhere boss", {haveli_stay.mohalla: "dontcare"}]
      - ["Two are matching. Gulab Kunj is ₹900 and Musafir Mahal is ₹1100, with a lift.", "what is checkout time", {}]
      - ["10 at the first, 24 hours at the second.", "second. and make it 6, one fellow is staying with his aunt. he will come for dinner", {haveli_stay.property_name: "Musafir Mahal", haveli_stay.persons: "6"}]
      - ["Three double rooms, ID CH90533. Please carry identity proof.", "ya we have. thanks", {}]
- name: silverpine_casino_host_desk
  services:
    - name: Room
      description: "Hotel rooms at the Silverpine."
      slots:
        - {name: tower, description: "Which tower to sleep in.", choices: ["Summit", "Lakeview", "Original"]}
        - {name: roomClass, description: "The class of room.", choices: ["standard", "junior suite", "penthouse"]}
        - {name: smoking, description: "Whether it is a smoking room.", type: boolean}
        - {name: date, description: "The arrival date.", type: date}
        - {name: nights, description: "How many nights.", type: integer}
    - name: Headliner
      description: "Tickets for the showroom."
      slots:
        - {name: act, description: "The performer."}
        - {name: section, description: "Where to sit.", choices: ["floor", "mezzanine", "balcony"]}
        - {name: date, description: "The date of the show.", type: date}
        - {name: party, description: "How many seats.", type: integer}
    - name: Table
      description: "Restaurant reservations."
      slots:
        - {name: restaurant, description: "The restaurant."}
        - {name: cuisine, description: "The kind of food."}
        - {name: date, description: "The date of the meal.", type: date}
        - {name: time, description: "The time of the meal.", type: time}
        - {name: party, description: "How many diners.", type: integer}
    - name: TeeTime
      description: "Golf."
      slots:
        - {name: course, description: "The course played."}
        - {name: date, description: "The date of the round.", type: date}
        - {name: time, description: "The tee-off time.", type: time}
        - {name: party, description: "How many golfers.", type: integer}
        - {name: cart, description: "Whether they ride in a cart.", type: boolean}
  dialogues:
    - - ["Host desk, this is Ramona.", "Ramona, it's Walt. Coming up March 20 for two nights, and I'd like a junior suite where I can have my cigar.", {Room.date: "March 20", Room.nights: ["two", "2"], Room.roomClass: "junior suite", Room.smoking: "yes"}]
      - ["Good to hear from you! Smoking is only in the Original tower now, and that has no suites. Summit and Lakeview have 14 between them.", "I'll smoke on the patio, then. Non-smoking, and whichever tower's got the room.", {Room.smoking: "no", Room.tower: "dontcare"}]
      - ["I've got you in 1812, comped, confirmation SP6604.", "You're a doll. Now golf: March 21, me and the boys, four total.", {TeeTime.date: "March 21", TeeTime.party: ["four", "4"]}]
      - ["Eagle Ridge is 7100 yards and $160. Old Creek is 6200 and $95.", "Have they aerated the greens yet?", {}]
      - ["Eagle Ridge gets done on the 18th.", "Then the other, and we're too old to walk it.", {TeeTime.course: "Old Creek", TeeTime.cart: "yes"}]
      - ["I have 7:52, 9:04 and 11:36.", "Nine-oh-four.", {TeeTime.time: "9:04"}]
      - ["Booked. The Velvet Comets are in the showroom that weekend.", "Saw them in '88, that was enough.", {}]
      - ["Ha! Anything else?", "Tack on a night, would you? Three.", {Room.nights: ["Three", "3"]}]
    - - ["", "We're here for my sister's bachelorette, 9 girls, and we HAVE to see Jolene Starr on Saturday.", {Headliner.party: "9", Headliner.act: "Jolene Starr", Headliner.date: "Saturday"}]
      - ["Fun! Floor is $189, mezzanine $119, balcony $69. She goes on at 9.", "Right down front, on the floor.", {Headliner.section: "floor"}]
      - ["The most I have together there is 5. One level up I can seat you all in a row.", "Together's more important. One level up.", {Headliner.section: "mezzanine"}]
      - ["Row CC, order 448120.", "Yay! And dinner first that night for all of us, like tapas or something shareable. Yeah, tapas.", {Table.date: "Saturday", Table.party: "9", Table.cuisine: "tapas"}]
      - ["Of our 11 restaurants that'd be Azafran, on the second floor. Parties of 8 and up get a 20% gratuity added.", "Can we bring our own cake?", {}]
      - ["Yes, for $3 a slice.", "Okay, book it for 6:30.", {Table.restaurant: "Azafran", Table.time: "6:30"}]
      - ["You're in.", "Wait, both moms are coming to eat, but not to the concert. 11 for dinner.", {Table.party: "11"}]
      - ["Changed. They'll push two tables together.", "Amazing, thank you!", {}]
    - - ["Good afternoon.", "Afternoon. Could you tell me about Jade Pavilion? I'd like to dine there tonight.", {Table.restaurant: "Jade Pavilion", Table.date: "tonight"}]
      - ["It's Cantonese, in the Summit tower, open 5 to 11. The duck has to be ordered 24 hours ahead.", "Ah, it's the duck I'm after. Make it tomorrow, at 7, for three.", {Table.date: "tomorrow", Table.time: "7", Table.party: ["three", "3"]}]
      - ["Reserved with one duck, at $88.", "Good. That means I'll need a room tonight after all. Nothing fancy, the ordinary sort, in the tower facing the lake.", {Room.date: "tonight", Room.roomClass: "standard", Room.tower: "Lakeview"}]
      - ["There are 22 available, at $139 plus a $35 resort fee.", "What on earth does the fee cover?", {}]
      - ["Wi-Fi, the gym and two bottles of water.", "Hmph. Very well, 2 nights, and nowhere that smells of tobacco.", {Room.nights: "2", Room.smoking: "no"}]
      - ["Room 907. Would you care for golf in the morning? There's a 10:12 open.", "I haven't brought my clubs.", {}]
      - ["We rent them for $50.", "Oh, go on then. That time, for one, and I'll go on foot.", {TeeTime.time: "10:12", TeeTime.party: ["one", "1"], TeeTime.cart: "no"}]
- name: brackwater_county_hall_reception
  services:
    - name: counter_appt
      description: "appointment with a council department"
      slots:
        - {name: dept, description: "department to see"}
        - {name: office, description: "which council office", choices: ["County Hall", "Eastfield", "Saltby"]}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: interpreter, description: "needs an interpreter", type: boolean}
    - name: hall_hire
      description: "community halls"
      slots:
        - {name: hall, description: "name of the hall"}
        - {name: ward, description: "ward the hall is in"}
        - {name: day, description: "day of hire", type: date}
        - {name: capacity, description: "people to fit in", type: integer}
        - {name: kitchen, description: "needs a kitchen", type: boolean}
    - name: adult_class
      description: "adult education"
      slots:
        - {name: subject, description: "what to study"}
        - {name: ward, description: "ward the class is in"}
        - {name: day, description: "weekday of the class", type: date}
        - {name: session, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
        - {name: fee_band, description: "cost", choices: ["free", "subsidised", "full price"]}
  dialogues:
    - - ["", "I'm organising my mum's eightieth, 60 guests, and I need a hall in Pennyford where we can heat food up.", {hall_hire.capacity: "60", hall_hire.ward: "Pennyford", hall_hire.kitchen: "yes"}]
      - ["Pennyford has 3 halls, and two have kitchens. What date?", "12 April.", {hall_hire.day: "12 April"}]
      - ["Both are taken, for a wedding and a judo grading. The Scout Hut's free, but has only a kettle.", "We could do a cold buffet, I suppose. Forget the kitchen, we'll do without, and have the hut.", {hall_hire.kitchen: "no", hall_hire.hall: "Scout Hut"}]
      - ["It holds 80 and is £16 an hour. Your reference is HH/2291.", "Are there chairs?", {}]
      - ["Seventy, and 12 trestle tables.", "Lovely, that's the party. I also need to see Licensing about serving wine.", {counter_appt.dept: "Licensing"}]
      - ["They're here at County Hall on Mondays and at Saltby on Thursdays.", "Saltby, on Thursday, it's nearer work.", {counter_appt.office: "Saltby", counter_appt.day: "Thursday"}]
      - ["9:20, 12:40 or 15:00?", "The one in my lunch hour.", {counter_appt.time: "12:40"}]
      - ["Booked. The notice costs £21.", "I'll bring my card. Thanks ever so.", {}]
    - - ["Morning, how can I help?", "i want learn bookkeeping. i work in day so only after 6", {adult_class.subject: "bookkeeping", adult_class.session: "evening"}]
      - ["We run 4 evening groups for that. Is cost a concern?", "yes i cannot pay nothing, it must be free", {adult_class.fee_band: "free"}]
      - ["The free one's in the morning, unfortunately. The subsidised evening course is £2 a week.", "2 pound is ok", {adult_class.fee_band: "subsidised"}]
      - ["It's held in Marsh End on Tuesdays and in Cobden on Wednesdays.", "Wednesdays is better, so i go Cobden", {adult_class.ward: "Cobden", adult_class.day: ["Wednesdays", "Wednesday"]}]
      - ["You're enrolled. It runs for 10 weeks, in room 4.", "thank you. other thing, i have letter from Housing and i must talk with them. somebody can translate for me?", {counter_appt.dept: "Housing", counter_appt.interpreter: "yes"}]
      - ["Of course. With an interpreter, the first slots are 8 July at Eastfield or 15 July here.", "the letter say answer in 14 days. is it problem?", {}]
      - ["The earlier date would be within that.", "so the earlier", {counter_appt.day: "8 July", counter_appt.office: "Eastfield"}]
      - ["Is 16:30 all right?", "yes i ask my boss to finish early. put it", {counter_appt.time: "16:30"}]
    - - ["", "Can you look up Wainwright Memorial Hall for me? Our choir wants it.", {hall_hire.hall: "Wainwright Memorial Hall"}]
      - ["It's in Cobden, seats 150, has a stage and a kitchen, and costs £24 an hour.", "Is the heating included?", {}]
      - ["From October to March, yes.", "Right. 7 December, for 110. Kitchen or no kitchen is all the same to us.", {hall_hire.day: "7 December", hall_hire.capacity: "110", hall_hire.kitchen: "dontcare"}]
      - ["It's yours, with a £50 deposit due in 7 days.", "While I'm here, is there a watercolour class in that same ward? After lunch, ideally.", {adult_class.subject: "watercolour", adult_class.ward: "Cobden", adult_class.session: "afternoon"}]
      - ["Not in Cobden. There's one in Highmoor on Friday, or life drawing in Cobden on Monday.", "I'd blush. I'll travel for the Friday one.", {adult_class.ward: "Highmoor", adult_class.day: "Friday"}]
      - ["That's £85 a term at full price, or £40 subsidised if you're on pension credit.", "I'm not, so I'll pay the lot.", {adult_class.fee_band: "full price"}]
      - ["There are 3 easels left. Your learner number is 66120.", "Oh, and I forgot the orchestra. The hall needs to take 130.", {hall_hire.capacity: "130"}]
      - ["Still well within its limit.", "Splendid.", {}]
- name: lumen_island_overwater_butler
  services:
    - name: dive
      description: "reef trips"
      slots:
        - {name: site, description: "reef or wreck"}
        - {name: mode, description: "how they go in", choices: ["snorkel", "scuba", "freedive"]}
        - {name: day, description: "trip day", type: date}
        - {name: pax, description: "swimmers", type: integer}
        - {name: own_gear, description: "bringing their own equipment", type: boolean}
    - name: private_dining
      description: "a meal set up anywhere on the island"
      slots:
        - {name: spot, description: "where the table is set"}
        - {name: menu, description: "menu chosen"}
        - {name: day, description: "meal day", type: date}
        - {name: time, description: "meal time", type: time}
        - {name: pax, description: "diners", type: integer}
    - name: transfer
      description: "return to the international airport"
      slots:
        - {name: craft, description: "transport", choices: ["seaplane", "speedboat"]}
        - {name: day, description: "departure day", type: date}
        - {name: time, description: "time leaving the island", type: time}
        - {name: pax, description: "travellers", type: integer}
        - {name: shared, description: "shares with other guests", type: boolean}
  dialogues:
    - - ["Good morning, this is Ishan. Did you sleep well?", "Like logs. We'd love to see mantas on Tuesday, just with mask and fins, neither of us is certified.", {dive.day: "Tuesday", dive.mode: "snorkel"}]
      - ["Of our 17 sites, two have mantas now. Kandu Corner is 20 minutes away, and Fushi Bay is 50, but they saw 30 there yesterday.", "Thirty! The far one, then, for 2.", {dive.site: "Fushi Bay", dive.pax: "2"}]
      - ["Shall I set aside masks and fins?", "Please, we didn't pack any.", {dive.own_gear: "no"}]
      - ["The dhoni leaves the jetty at 8:30. It is $85 each.", "How deep is it there?", {}]
      - ["Around 12 metres.", "Okay. Then that evening, could the two of us eat on the sandbank?", {private_dining.day: "Tuesday", private_dining.pax: ["two", "2"], private_dining.spot: "sandbank"}]
      - ["The tide covers it on Tuesday evening. I can offer Wednesday there, or the lighthouse deck any night.", "We've set our hearts on the sandbank, so move the day.", {private_dining.day: "Wednesday"}]
      - ["The menus are Lobster Grill, Island Curry and Garden Harvest. Sunset is at 18:10.", "The curry, starting 17:45.", {private_dining.menu: "Island Curry", private_dining.time: "17:45"}]
      - ["I will come for you at 17:30.", "You think of everything.", {}]
    - - ["", "Ishan, our flight home is at 21:50 on the 9th. We need to get the five of us to the airport that day, by air preferably.", {transfer.day: "the 9th", transfer.pax: ["five", "5"], transfer.craft: "seaplane"}]
      - ["Seaplanes fly only in daylight, so the last is 15:30. The speedboat can leave at 17:00 and takes 90 minutes.", "I'm not sitting in a terminal for six hours. The boat, at 17:00.", {transfer.craft: "speedboat", transfer.time: "17:00"}]
      - ["Shared is $140 each, or $950 for the whole boat.", "Who else would be on it?", {}]
      - ["A family of 4 from villa 31.", "With the screaming baby? We'll have it to ourselves.", {transfer.shared: "no"}]
      - ["Arranged, voucher TR-062.", "Good. And my son wants one last go with the tanks on the Amara wreck, same day. Only him, so 1.", {dive.mode: "scuba", dive.site: ["Amara wreck", "Amara"], dive.day: "the 9th", dive.pax: "1"}]
      - ["He must not dive within 24 hours of flying, sir. The morning of the 8th is safe.", "Quite right. Do that.", {dive.day: "the 8th"}]
      - ["Does he need equipment?", "He's lugged all his own from Johannesburg.", {dive.own_gear: "yes"}]
      - ["Then it is $70 instead of $105.", "First bargain of the holiday.", {}]
    - - ["How may I help, madam?", "I would like a surprise breakfast in our villa on Sunday, and a freedive lesson for my husband on Monday.", {private_dining.spot: "villa", private_dining.day: "Sunday", dive.mode: "freedive", dive.day: "Monday"}]
      - ["Lovely. For breakfast there is the Floating Tray or the Champagne Morning.", "What is on the tray?", {}]
      - ["Fruit, 6 pastries, eggs and coffee, all served in your pool.", "That one. For three, our daughter too, at 8:30.", {private_dining.menu: "Floating Tray", private_dining.pax: ["three", "3"], private_dining.time: "8:30"}]
      - ["And which reef for the lesson? There are 4 calm ones.", "I have no idea, any of them. It's 1 person.", {dive.site: "dontcare", dive.pax: "1"}]
      - ["The instructor is Maeva, who can hold her breath for 6 minutes.", "Mon Dieu. He manages perhaps one.", {}]
      - ["He will improve. There is a note that housekeeping will drain your pool on Sunday until 10.", "Then we do it at 10:30.", {private_dining.time: "10:30"}]
      - ["Very good.", "And remove the day for the lesson, please. I must ask him when he prefers.", {dive.day: "CLEAR"}]
      - ["Just dial 0 when you know.", "Merci, Ishan.", {}]
