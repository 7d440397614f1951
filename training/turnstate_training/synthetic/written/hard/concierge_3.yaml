# Model-written and model-labelled.
- name: packtech_fair_info_stand
  services:
    - name: exhibitor
      description: "find a company's stand"
      slots:
        - {name: company, description: "exhibitor's name"}
        - {name: product, description: "product the visitor is sourcing"}
        - {name: hall, description: "hall to search", choices: ["Hall 1", "Hall 2", "Hall 3", "Hall 4"]}
        - {name: country, description: "exhibitor's home country"}
    - name: demo
      description: "live machine demonstrations"
      slots:
        - {name: topic, description: "what is demonstrated"}
        - {name: hall, description: "hall of the demonstration", choices: ["Hall 1", "Hall 2", "Hall 3", "Hall 4"]}
        - {name: day, description: "day attended", type: date}
        - {name: time, description: "start of the demonstration", type: time}
        - {name: headcount, description: "places held", type: integer}
    - name: business_lunch
      description: "tables at the fairground's restaurants"
      slots:
        - {name: restaurant, description: "where they eat"}
        - {name: price_level, description: "how costly", choices: ["low", "medium", "high"]}
        - {name: day, description: "day of the lunch", type: date}
        - {name: time, description: "time of the lunch", type: time}
        - {name: headcount, description: "people at the table", type: integer}
        - {name: private_room, description: "a room to themselves", type: boolean}
  dialogues:
    - - ["", "Good day. I am searching suppliers of shrink film, preferably from Denmark.", {exhibitor.product: "shrink film", exhibitor.country: "Denmark"}]
      - ["Of our 612 exhibitors, 19 list shrink film, but none is Danish. There are 7 from Italy and 4 from Poland.", "Then the country is not important. But only Hall 2, my feet are finished.", {exhibitor.country: "dontcare", exhibitor.hall: "Hall 2"}]
      - ["Three in there: Folvia at 2B-10, Wrapsol at 2D-44 and Termopak at 2F-03.", "Which has the largest stand?", {}]
      - ["Wrapsol, 180 square metres.", "So I go to them. Next, I must invite four clients to eat tomorrow, five with me, somewhere we can close the door.", {exhibitor.company: "Wrapsol", business_lunch.day: "tomorrow", business_lunch.headcount: ["five", "5"], business_lunch.private_room: "yes"}]
      - ["The Gantry above Hall 4 is top-end, about €70 each. Bistro Pallet is medium, about €35.", "They are important clients. The top-end one, at 13:00.", {business_lunch.restaurant: "Gantry", business_lunch.price_level: "high", business_lunch.time: "13:00"}]
      - ["The private room is taken at 13:00. It's free at 12:00, or I can seat you in the main room.", "12:00 in private is better.", {business_lunch.time: "12:00"}]
      - ["Booked under BL-0746.", "And there is a lift from Hall 4?", {}]
      - ["Yes, beside gate 7.", "Perfect, many thanks.", {}]
    - - ["Hi there, need a hand?", "Yeah, is anybody showing robot palletizing on Wednesday?", {demo.topic: "robot palletizing", demo.day: "Wednesday"}]
      - ["Four sessions: 10:00 and 14:30 in Hall 1, 11:15 and 16:00 in Hall 3.", "Grab me 2 spots at the morning one in Hall 3.", {demo.headcount: "2", demo.hall: "Hall 3", demo.time: "11:15"}]
      - ["Held. It's run by Armatrix and lasts 40 minutes.", "Good deal. Separate thing: where's Keeler Closures set up?", {exhibitor.company: "Keeler Closures"}]
      - ["Stand 1A-22. They're a Canadian maker of bottle caps.", "Is that near the entrance?", {}]
      - ["Second aisle from the south doors.", "Okay. We'll want a cheap bite after the demo, same day, same two guys.", {business_lunch.price_level: "low", business_lunch.day: "Wednesday", business_lunch.headcount: ["two", "2"]}]
      - ["The Loading Dock does a €12 plate. What time?", "That place works. Any time is fine, we'll just wander over.", {business_lunch.restaurant: "Loading Dock", business_lunch.time: "dontcare"}]
      - ["I've put your name down.", "Shoot, my boss is flying in for the robots. Make the demo 3. He's got his own lunch plans.", {demo.headcount: "3"}]
    - - ["", "can you book lunch for 8 on the 17th and also get the same 8 into a labelling demo", {business_lunch.headcount: "8", business_lunch.day: "the 17th", demo.headcount: "8", demo.topic: "labelling"}]
      - ["Happily. Is the demo for the 17th too?", "no the 16th", {demo.day: "the 16th"}]
      - ["There are 6 that day, spread over Halls 1, 2 and 4. Any hall in particular?", "not fussed, just the last one of the day", {demo.hall: "dontcare"}]
      - ["That would be 16:45, by Stickfast. Shall I hold it?", "pls", {demo.time: "16:45"}]
      - ["Held as DM-288. For lunch, what sort of budget?", "somewhere in the middle. open seating is fine no need for our own room", {business_lunch.price_level: "medium", business_lunch.private_room: "no"}]
      - ["Two options, Bistro Pallet and Osteria Nastro. The Osteria has 4.6 out of 5 from last year's visitors.", "whats the bistro got", {}]
      - ["It scored 4.1.", "higher rated one then, 12.45", {business_lunch.restaurant: "Osteria Nastro", business_lunch.time: "12.45"}]
- name: tarn_hollow_tourist_office
  services:
    - name: walk
      description: "waymarked walks"
      slots:
        - {name: route, description: "name of the walk"}
        - {name: valley, description: "valley to walk in"}
        - {name: grade, description: "difficulty", choices: ["gentle", "moderate", "hard"]}
        - {name: circular, description: "ends where it starts", type: boolean}
    - name: inn
      description: "inns and B&Bs"
      slots:
        - {name: name, description: "name of the inn"}
        - {name: valley, description: "valley to stay in"}
        - {name: cost, description: "price bracket", choices: ["cheap", "moderate", "expensive"]}
        - {name: dogs, description: "takes dogs", type: boolean}
        - {name: arrive, description: "first night", type: date}
        - {name: people, description: "guests", type: integer}
    - name: steamer
      description: "lake steamer tickets"
      slots:
        - {name: from, description: "pier of boarding"}
        - {name: to, description: "pier of landing"}
        - {name: day, description: "day of sailing", type: date}
        - {name: sailing, description: "departure time", type: time}
        - {name: people, description: "passengers", type: integer}
    - name: tearoom
      slots:
        - {name: name}
        - {name: valley}
        - {name: cost, choices: ["cheap", "moderate", "expensive"]}
  dialogues:
    - - ["", "We're after a proper lung-buster in Skelderdale, one that brings us back round to the car.", {walk.grade: "hard", walk.valley: "Skelderdale", walk.circular: "yes"}]
      - ["I've 3 like that. The Raven Horseshoe is the classic: 11 miles and 900 metres of ascent.", "Is there any scrambling on it?", {}]
      - ["About 50 yards, near the second summit.", "That's the one for us. We'll need a bed in the same valley after, and the spaniel comes too.", {walk.route: "Raven Horseshoe", inn.valley: "Skelderdale", inn.dogs: "yes"}]
      - ["Four inns there take dogs. What would you like to spend?", "As little as possible.", {inn.cost: "cheap"}]
      - ["The cheap ones are all over in Mossdale, sadly. In Skelderdale, the Drovers Arms is moderate, at £95.", "We shan't want to drive. Go up a bracket and book the Drovers Arms.", {inn.cost: "moderate", inn.name: "Drovers Arms"}]
      - ["Which night, and for how many?", "Saturday, two adults.", {inn.arrive: "Saturday", inn.people: ["two", "2"]}]
      - ["You're in room 5, ref TH620. There's £10 extra for the dog.", "He'd say he's worth it. Cheerio.", {}]
    - - ["Hello there, come in out of the rain.", "Thanks! We'd love to take the boat over to Heronsgill tomorrow.", {steamer.to: "Heronsgill", steamer.day: "tomorrow"}]
      - ["It calls at Town Pier and Birch Landing on the way. Where will you join it?", "Which is closer to here?", {}]
      - ["Town Pier, 300 yards down the hill.", "From there, then. There's 4 of us.", {steamer.from: "Town Pier", steamer.people: "4"}]
      - ["Sailings are 9:50, 11:20, 13:40 and 15:10, £9.50 a head.", "Second one. Oh, and my sister said not to miss a tea shop called Mrs Tibb's Pantry?", {steamer.sailing: "11:20", tearoom.name: "Mrs Tibb's Pantry"}]
      - ["She's right. It's in Mossdale, on the expensive side, and it shuts at 4:30.", "Can you get there from Heronsgill?", {}]
      - ["It's 7 miles by road, with no bus.", "Scratch that place, then. Just find us any low-priced one in Ullerdale, where we're staying.", {tearoom.name: "CLEAR", tearoom.cost: "cheap", tearoom.valley: "Ullerdale"}]
      - ["The Copper Kettle does a scone and a pot for £4.", "Sold. That's our spot.", {tearoom.name: "Copper Kettle"}]
    - - ["", "g'day, what can you tell me about the Miners Trod", {walk.route: "Miners Trod"}]
      - ["It's a moderate linear walk of 6 miles through Mossdale, finishing at Birch Landing.", "how do people get back from the end", {}]
      - ["Most take the steamer to Town Pier.", "i'll do that, on monday, just 1 ticket", {steamer.from: "Birch Landing", steamer.to: "Town Pier", steamer.day: "monday", steamer.people: "1"}]
      - ["Boats leave at 14:25 and 17:05. Allow 3 hours for walking.", "17:05 to be safe", {steamer.sailing: "17:05"}]
      - ["That's ticket 00931.", "beaut, boat's sorted. now a room for that night, somewhere really flash, don't care which valley", {inn.arrive: "monday", inn.cost: "expensive", inn.valley: "dontcare"}]
      - ["Two spring to mind, Fellfoot Hall at £240 and Larch Court at £265. Larch Court doesn't allow dogs.", "haven't got one so that's no odds to me either way. the dearer one, for 1", {inn.dogs: "dontcare", inn.name: "Larch Court", inn.people: "1"}]
      - ["Reserved. They'll collect you from the pier at 17:40.", "too easy", {}]
- name: meridian_tower_residents_concierge
  services:
    - name: guestSuite
      description: "overnight suites for residents' visitors"
      slots:
        - {name: tower, description: "tower the suite is in", choices: ["East", "West"]}
        - {name: checkIn, description: "first night", type: date}
        - {name: nightCount, description: "nights", type: integer}
        - {name: numPeople, description: "visitors sleeping over", type: integer}
        - {name: crib, description: "a baby's bed is needed", type: boolean}
    - name: amenity
      description: "shared spaces"
      slots:
        - {name: space, description: "space to reserve"}
        - {name: tower, description: "tower the space is in", choices: ["East", "West"]}
        - {name: date, description: "day of use", type: date}
        - {name: startTime, description: "from when", type: time}
        - {name: numPeople, description: "people attending", type: integer}
    - name: caterer
      description: "approved caterers"
      slots:
        - {name: vendor, description: "caterer's business name"}
        - {name: foodStyle, description: "kind of food"}
        - {name: priceRange, description: "cost", choices: ["inexpensive", "mid-priced", "upscale"]}
        - {name: date, description: "delivery day", type: date}
        - {name: numPeople, description: "people to feed", type: integer}
  dialogues:
    - - ["Evening, Mr. Delacroix.", "Evening, Hollis. I'm throwing a thing on August 8 and I want the roof deck, about 25 people.", {amenity.date: "August 8", amenity.space: "roof deck", amenity.numPeople: "25"}]
      - ["Each tower has one. East holds 20 and West holds 40.", "Well, that decides it. West, from 7 pm.", {amenity.tower: "West", amenity.startTime: "7 pm"}]
      - ["Reserved. There's a $200 deposit, and music stops at 11.", "Fine. Who can feed that crowd Lebanese that night without breaking the bank?", {caterer.foodStyle: "Lebanese", caterer.priceRange: "inexpensive", caterer.numPeople: "25", caterer.date: "August 8"}]
      - ["Of our 12 caterers just one is Lebanese, Cedar & Sumac, and they're upscale. For less there's tacos or pizza.", "What's upscale mean, per person?", {}]
      - ["About $58.", "Yikes. Tacos.", {caterer.foodStyle: "Tacos"}]
      - ["Tres Primos does a bar at $16 a head. Mrs. Yun in 14C used them in May.", "If she liked them, hire them.", {caterer.vendor: "Tres Primos"}]
      - ["She did. Order C-3305 is in.", "You're a prince, Hollis.", {}]
    - - ["", "My in-laws arrive 23 December with my baby niece, so we'd need a suite with a cot in it.", {guestSuite.checkIn: "23 December", guestSuite.crib: "yes"}]
      - ["We have 5 suites, three East and two West. Do you mind which?", "East, so they're near us. 4 people, 6 nights.", {guestSuite.tower: "East", guestSuite.numPeople: "4", guestSuite.nightCount: "6"}]
      - ["East is booked up from the 27th. West is open right through.", "Oh well, they can cross the courtyard.", {guestSuite.tower: "West"}]
      - ["Suite W-202, $85 nightly, confirmation 61149.", "Does it have its own washer?", {}]
      - ["No, the laundry's on level 1.", "Okay, that's them housed. Is the screening room free on 26 December at 3?", {amenity.space: "screening room", amenity.date: "26 December", amenity.startTime: "3"}]
      - ["It's taken from 1 to 4 by a party of 10.", "Then 4:30. We'll be nine.", {amenity.startTime: "4:30", amenity.numPeople: ["nine", "9"]}]
      - ["Done. I'll leave the remote at the desk.", "Lovely, thanks so much.", {}]
    - - ["Concierge, how can I help?", "is Pho Real Kitchen on your approved list? i want to use them", {caterer.vendor: "Pho Real Kitchen"}]
      - ["They are. Vietnamese, mid-priced, 48 hours' notice and a minimum of 10.", "ok 12 portions next thursday, and i need the library that day for the same number, its my book club", {caterer.numPeople: "12", caterer.date: "next thursday", amenity.space: "library", amenity.date: "next thursday", amenity.numPeople: "12"}]
      - ["Food isn't allowed in the library, I'm afraid. The club room or the garden lounge would work.", "which is quieter", {}]
      - ["The garden lounge. There's one in each tower.", "that then, either tower, 6:30", {amenity.space: "garden lounge", amenity.tower: "dontcare", amenity.startTime: "6:30"}]
      - ["I've given you the East one until 9:30, booking A-774.", "great. hm two are fasting so they'll come but not eat. food for 10", {caterer.numPeople: "10"}]
      - ["Amended. That's $210 with delivery.", "and they bring bowls?", {}]
- name: ashgrove_central_station_enquiries
  services:
    - name: trains
      description: "Look up and book rail journeys from this station."
      slots:
        - {name: going_to, description: "The station where the journey ends."}
        - {name: travel_day, description: "The day of the journey.", type: date}
        - {name: earliest, description: "The traveller wants to leave no sooner than this.", type: time}
        - {name: deadline, description: "The traveller must arrive by this time.", type: time}
        - {name: seats, description: "The number of tickets.", type: integer}
        - {name: travel_class, description: "The class of carriage.", choices: ["standard", "first"]}
    - name: cabs
      description: "Order a local cab."
      slots:
        - {name: pick_up, description: "Where the cab collects."}
        - {name: going_to, description: "Where the cab drops off."}
        - {name: pick_up_time, description: "When the cab collects.", type: time}
    - name: lodgings
      description: "Find a room in Ashgrove."
      slots:
        - {name: property, description: "The name of the establishment."}
        - {name: kind, description: "The type of establishment.", choices: ["hostel", "bed and breakfast", "hotel", "apartment"]}
        - {name: quarter, description: "The neighbourhood."}
        - {name: car_space, description: "Whether parking is required.", type: boolean}
        - {name: first_night, description: "The date of arrival.", type: date}
        - {name: guests, description: "The number of guests.", type: integer}
  dialogues:
    - - ["", "I have to be in Wrenmouth by 11:00 on Tuesday. What would you suggest?", {trains.going_to: "Wrenmouth", trains.deadline: "11:00", trains.travel_day: "Tuesday"}]
      - ["Seven trains would do it. The last is the 09:12, in at 10:47, and it's £31.40 standard or £58 first.", "Is that one direct?", {}]
      - ["It is, from platform 6.", "One ticket, and I'll treat myself to the comfy end.", {trains.seats: ["One", "1"], trains.travel_class: "first"}]
      - ["Coach A, seat 14, collection code JX7R4.", "Good. I'll also need a little B&B for Monday, somewhere in Tanners Row.", {lodgings.kind: "bed and breakfast", lodgings.first_night: "Monday", lodgings.quarter: "Tanners Row"}]
      - ["There's Ivy Cottage, with parking, or Number Nine, without.", "Parking's neither here nor there. Number Nine, for one.", {lodgings.car_space: "dontcare", lodgings.property: "Number Nine", lodgings.guests: ["one", "1"]}]
      - ["Booked at £62. Will you want a cab in the morning?", "Yes, from the B&B to Ashgrove Central at 08:40.", {cabs.pick_up: "Number Nine", cabs.going_to: "Ashgrove Central", cabs.pick_up_time: "08:40"}]
      - ["A grey estate will come. The driver's on 07700 900314.", "Splendid, that's everything.", {}]
    - - ["Enquiries.", "we just got in and we're booked at the Cornmarket Lofts but idk where that is", {lodgings.property: "Cornmarket Lofts"}]
      - ["They're apartments in Kingsmead, 27 Granary Street, about 2 miles off.", "too far with bags. cab there from the north exit pls", {cabs.going_to: "Cornmarket Lofts", cabs.pick_up: "north exit"}]
      - ["I can have one at 16:20 or 16:50.", "sooner the better", {cabs.pick_up_time: "16:20"}]
      - ["Car 38, roughly £8.", "ty. while im here, trains to Holt Abbey on sunday, not before 10", {trains.going_to: "Holt Abbey", trains.travel_day: "sunday", trains.earliest: "10"}]
      - ["Nothing on Sunday, the line's shut for works. Saturday and Monday have hourly trains.", "saturday then", {trains.travel_day: "saturday"}]
      - ["They go at 10:26, 11:26 and so on, taking 35 minutes.", "whats a return cost", {}]
      - ["£7.80 in standard.", "ok 3 of those", {trains.seats: "3", trains.travel_class: "standard"}]
    - - ["", "Namaste, we require a hostel for six students from 2 October, and place to keep our minibus.", {lodgings.kind: "hostel", lodgings.guests: ["six", "6"], lodgings.first_night: "2 October", lodgings.car_space: "yes"}]
      - ["We have 3 hostels and not one has parking. Five hotels and 2 apartment blocks do.", "Then apartment will be okay.", {lodgings.kind: "apartment"}]
      - ["One's in Kingsmead, one in Canalside. Any preference?", "Any locality is fine. Which is less costly?", {lodgings.quarter: "dontcare"}]
      - ["Lockkeeper's Yard, £132 for a flat that sleeps 8.", "Please do the booking there.", {lodgings.property: "Lockkeeper's Yard"}]
      - ["Done, reference AS-20761.", "Also on 3 October all of us are going by rail to Port Senna, reaching before 12:30.", {trains.travel_day: "3 October", trains.seats: ["six", "6"], trains.going_to: "Port Senna", trains.deadline: "12:30"}]
      - ["The 10:05 arrives 11:58. Groups of 10 or more get a third off.", "Pity we are not ten. Ordinary class only.", {trains.travel_class: "standard"}]
      - ["That comes to £111.", "Very good, I shall pay by card.", {}]
