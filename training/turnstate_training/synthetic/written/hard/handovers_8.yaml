# Model-written and model-labelled.
- name: group_trip_splitter
  services:
    - name: cabin
      description: rent a holiday house
      slots:
        - {name: where_to, description: "location of the house"}
        - {name: property, description: "house picked"}
        - {name: adults, type: integer}
        - {name: check_in, type: date}
        - {name: check_out, type: date}
    - name: bus
      slots:
        - {name: leaving_from}
        - {name: going_to}
        - {name: travel_date, type: date}
        - {name: fares, description: "tickets", type: integer}
    - name: collect
      description: ask a friend for their share
      slots:
        - {name: friend}
        - {name: share, description: "amount requested", type: number}
        - {name: visible, description: "others can see the request", type: boolean}
  dialogues:
    - - ["", "A house in Asheville for 6, May 8 to May 11.", {cabin.where_to: "Asheville", cabin.adults: "6", cabin.check_in: "May 8", cabin.check_out: "May 11"}]
      - ["Laurel Ridge is $900.", "Reserve it, and ask Devon for $150.", {cabin.property: "Laurel Ridge", collect.friend: "Devon", collect.share: "$150"}]
      - ["Requested.", "We all need the bus home from there to Charlotte the day we leave.", {bus.fares: "6", bus.leaving_from: "Asheville", bus.going_to: "Charlotte", bus.travel_date: "May 11"}]
    - - ["", "2 bus tickets to Keswick", {bus.fares: "2", bus.going_to: "Keswick"}]
      - ["On Friday?", "yes friday. and a cottage in Grasmere from saturday for 5", {bus.travel_date: "Friday", cabin.where_to: "Grasmere", cabin.check_in: "saturday", cabin.adults: "5"}]
      - ["Beck Cottage sleeps 8.", "bit big maybe? whats it cost", {}]
    - - ["", "Request 85 from Solveig.", {collect.share: "85", collect.friend: "Solveig"}]
      - ["Show it to the group?", "Better not. I also look for a cabin at Geilo.", {collect.visible: "no", cabin.where_to: "Geilo"}]
      - ["Fjellro is free.", "It is too far from the village. Change her amount to 95, please.", {collect.share: "95"}]
    - - ["Planning a trip?", "Booking Kookaburra Lodge from 3 Jan.", {cabin.property: "Kookaburra Lodge", cabin.check_in: "3 Jan"}]
      - ["Need a bus on 3 Jan?", "No, we've got the ute.", {}]
      - ["Minimum stay takes you to 6 Jan.", "That suits. Get 210 off Bazza.", {cabin.check_out: "6 Jan", collect.share: "210", collect.friend: "Bazza"}]
    - - ["", "bus from Mysuru to Ooty", {bus.leaving_from: "Mysuru", bus.going_to: "Ooty"}]
      - ["How many seats?", "4, and a bungalow there for the same members", {bus.fares: "4", cabin.where_to: "Ooty", cabin.adults: "4"}]
      - ["Searching.", "last time in Coorg we got a very nice one", {}]
- name: energy_supplier_app
  services:
    - name: reading
      description: submit a meter reading
      slots:
        - {name: fuel, choices: ["gas", "electricity"]}
        - {name: figure, description: "number on the dial", type: integer}
        - {name: taken_on, type: date}
    - name: payment
      slots:
        - {name: fuel, description: "bill being paid", choices: ["gas", "electricity"]}
        - {name: sum, type: number}
        - {name: on_date, description: "day it is collected", type: date}
    - name: hot_water
      description: control the tank
      slots:
        - {name: boost_minutes, type: integer}
        - {name: starts, type: time}
        - {name: daily, description: "repeat each day", type: boolean}
  dialogues:
    - - ["", "Gas meter says 4471.", {reading.fuel: "gas", reading.figure: "4471"}]
      - ["Taken today?", "Yes. And I'll pay 60 off the electric on Monday.", {reading.taken_on: "today", payment.sum: "60", payment.fuel: "electricity", payment.on_date: "Monday"}]
      - ["Arranged.", "Misread it, the last digit's a 7: 4477.", {reading.figure: "4477"}]
    - - ["", "boost the water for 45", {hot_water.boost_minutes: "45"}]
      - ["Every day?", "just this once. pay 30 on the gas too", {hot_water.daily: "no", payment.sum: "30", payment.fuel: "gas"}]
      - ["That leaves 112 owing.", "112?! it was 90 last month", {}]
    - - ["Hello.", "I'd like to settle my electricity bill.", {payment.fuel: "electricity"}]
      - ["It's estimated at £203. Pay that?", "Certainly not. The real reading for it is 28806, as of 1 March.", {reading.fuel: "electricity", reading.figure: "28806", reading.taken_on: "1 March"}]
      - ["That makes it £148.", "That I'll pay, on 10 March.", {payment.sum: "£148", payment.on_date: "10 March"}]
    - - ["", "Heat the tank each morning.", {hot_water.daily: "yes"}]
      - ["From 5:30, on the cheap rate?", "Good. I also read the gas on Saturday but I lost the paper.", {hot_water.starts: "5:30", reading.fuel: "gas", reading.taken_on: "Saturday"}]
      - ["Your previous one was 1902.", "So it must be a little more. I go look.", {}]
    - - ["", "take 75 on the 25th", {payment.sum: "75", payment.on_date: "the 25th"}]
      - ["Okay. Have you a reading for us?", "meter's behind the fridge, another time", {}]
- name: theme_park_band
  services:
    - name: ride_pass
      description: reserve a queue slot
      slots:
        - {name: ride}
        - {name: returnTime, description: "when to come to the ride", type: time}
        - {name: riders, type: integer}
    - name: snack_order
      slots:
        - {name: food}
        - {name: howMany, type: integer}
        - {name: pickupTime, type: time}
        - {name: stall, description: "where to collect"}
    - name: group_ping
      description: message someone in your party
      slots:
        - {name: member, description: "who is messaged"}
        - {name: meetAt, description: "meeting place"}
        - {name: meetTime, type: time}
  dialogues:
    - - ["", "Four for Dragon Drop.", {ride_pass.riders: ["Four", "4"], ride_pass.ride: "Dragon Drop"}]
      - ["Come back at 1:25?", "Yes, and tell Grandpa to meet us there at 1:50.", {ride_pass.returnTime: "1:25", group_ping.member: "Grandpa", group_ping.meetAt: "Dragon Drop", group_ping.meetTime: "1:50"}]
      - ["Sent.", "Is 110 cm tall enough?", {}]
    - - ["", "3 churros", {snack_order.howMany: "3", snack_order.food: "churros"}]
      - ["From Sugar Shack at 2:10?", "ya. and log flume for 5 at 3", {snack_order.stall: "Sugar Shack", snack_order.pickupTime: "2:10", ride_pass.ride: "log flume", ride_pass.riders: "5", ride_pass.returnTime: "3"}]
      - ["All set.", "now everyone wants a churro, make it one per rider", {snack_order.howMany: "5"}]
    - - ["Hi!", "A slot for Sky Wheel, please.", {ride_pass.ride: "Sky Wheel"}]
      - ["The earliest is 6:40.", "We'll have gone by then. Order hot dogs for 12:15.", {snack_order.food: "hot dogs", snack_order.pickupTime: "12:15"}]
      - ["From which stall?", "Makes no odds.", {snack_order.stall: "dontcare"}]
    - - ["", "Tell Yara to come to Pirate Grill.", {group_ping.member: "Yara", group_ping.meetAt: "Pirate Grill"}]
      - ["At 4?", "Yes, and two milkshakes ready at that place and time.", {group_ping.meetTime: "4", snack_order.howMany: ["two", "2"], snack_order.food: "milkshakes", snack_order.stall: "Pirate Grill", snack_order.pickupTime: "4"}]
      - ["Ordered.", "She is always late, probably she comes 4:20.", {}]
    - - ["", "ghost train, 2 of us", {ride_pass.ride: "ghost train", ride_pass.riders: "2"}]
      - ["Reserved. Popcorn for the queue?", "we're stuffed thanks", {}]
- name: job_seeker_assistant
  services:
    - name: vacancies
      slots:
        - {name: role, description: "Job title searched for."}
        - {name: city, description: "Where the job is."}
        - {name: min_pay, description: "Lowest acceptable salary.", type: number}
        - {name: employer, description: "Company the user applies to."}
    - name: course
      slots:
        - {name: subject, description: "What is taught."}
        - {name: city, description: "Where classes are held."}
        - {name: max_fee, description: "Highest acceptable fee.", type: number}
        - {name: starts, description: "First class.", type: date}
    - name: nudge
      description: set a reminder
      slots:
        - {name: text, description: "What the reminder says."}
        - {name: date, type: date}
        - {name: time, type: time}
  dialogues:
    - - ["", "Bookkeeper jobs in Bolton, 28000 at least.", {vacancies.role: "Bookkeeper", vacancies.city: "Bolton", vacancies.min_pay: "28000"}]
      - ["Harwood Mills is hiring.", "Apply for me. I want a payroll course too, under 400.", {vacancies.employer: "Harwood Mills", course.subject: "payroll", course.max_fee: "400"}]
      - ["In Bolton?", "No, Wigan, where I live.", {course.city: "Wigan"}]
    - - ["", "welding classes in Tulsa", {course.subject: "welding", course.city: "Tulsa"}]
      - ["One starts Sept 9.", "sign me up and remind me sept 7 to buy boots", {course.starts: "Sept 9", nudge.date: "sept 7", nudge.text: "buy boots"}]
      - ["Done.", "do welders really make 70k", {}]
    - - ["", "Any openings for data analyst in Hyderabad?", {vacancies.role: "data analyst", vacancies.city: "Hyderabad"}]
      - ["Quantaleaf, but they need SQL.", "Then I won't apply now. Find me a course in that, same city.", {course.subject: "SQL", course.city: "Hyderabad"}]
      - ["Fees run from 6000 to 20000.", "Cap it at 12000. For jobs, location is no bar.", {course.max_fee: "12000", vacancies.city: "dontcare"}]
    - - ["Welcome back.", "Remind me to ring the agency on Thursday.", {nudge.text: "ring the agency", nudge.date: "Thursday"}]
      - ["At 10?", "Fine. Is there a first aid course beginning Monday?", {nudge.time: "10", course.subject: "first aid", course.starts: "Monday"}]
      - ["Yes, for 85.", "I did one in Hull once for half that.", {}]
    - - ["", "chef work, min 19 an hour", {vacancies.role: "chef", vacancies.min_pay: "19"}]
      - ["None at that rate. A pastry course might help.", "no more studying. just remove the pay filter", {vacancies.min_pay: CLEAR}]
      - ["Now there are eleven.", "ill read them tonight", {}]
- name: set_top_box
  services:
    - name: live_tv
      slots:
        - {name: channel}
        - {name: audio_lang, description: "spoken language"}
        - {name: captions, type: boolean}
    - name: on_demand
      slots:
        - {name: programme, description: "title to stream"}
        - {name: category, description: "type of programme"}
        - {name: audio_lang, description: "spoken language"}
        - {name: season, type: integer}
    - name: pizza
      slots:
        - {name: topping}
        - {name: count, description: "pizzas", type: integer}
        - {name: size, choices: ["small", "medium", "large"]}
  dialogues:
    - - ["", "Switch to Globe News in Arabic.", {live_tv.channel: "Globe News", live_tv.audio_lang: "Arabic"}]
      - ["Captions on?", "Yes. For later, find a Korean-language drama.", {live_tv.captions: "yes", on_demand.audio_lang: "Korean", on_demand.category: "drama"}]
      - ["Moon Over Mapo is trending.", "Is it dubbed in English anywhere?", {}]
    - - ["", "stream Desert Rangers season 3", {on_demand.programme: "Desert Rangers", on_demand.season: "3"}]
      - ["Loading. Your usual pepperoni?", "you know me. 2 large", {pizza.topping: "pepperoni", pizza.count: "2", pizza.size: "large"}]
      - ["Ordered.", "oops i finished this season, go to 4", {on_demand.season: "4"}]
    - - ["", "One margherita.", {pizza.count: ["One", "1"], pizza.topping: "margherita"}]
      - ["Go large for a pound more?", "No, medium. And put Channel 9 on.", {pizza.size: "medium", live_tv.channel: "Channel 9"}]
      - ["A cookery show is on.", "Ooh, that mushroom one looks nice.", {}]
    - - ["What shall we watch?", "Cartoons on demand, in Spanish.", {on_demand.category: "Cartoons", on_demand.audio_lang: "Spanish"}]
      - ["Tico the Toucan?", "They are bored of it. Go to Kidzone live, same language.", {live_tv.channel: "Kidzone", live_tv.audio_lang: "Spanish"}]
      - ["Tuned.", "Thanks, ten minutes of peace.", {}]
    - - ["", "get rid of the subtitles on Sport One", {live_tv.captions: "no", live_tv.channel: "Sport One"}]
      - ["Off.", "5 pizzas for the lads, any topping", {pizza.count: "5", pizza.topping: "dontcare"}]
- name: hospital_visitor_desk
  services:
    - name: visit
      slots:
        - {name: patient}
        - {name: day, type: date}
        - {name: time, type: time}
        - {name: visitors, type: integer}
    - name: bedside_note
      description: send a message to a patient
      slots:
        - {name: patient, description: "who gets the note"}
        - {name: wording, description: "what it says"}
        - {name: signed, description: "sender's name"}
    - name: car_park
      slots:
        - {name: day, type: date}
        - {name: hours, type: integer}
        - {name: accessible, description: "disabled bay", type: boolean}
  dialogues:
    - - ["", "Two of us to see Norman Pike on Sunday.", {visit.visitors: ["Two", "2"], visit.patient: "Norman Pike", visit.day: "Sunday"}]
      - ["Visiting opens at 2:30.", "We'll come then. Parking that day for 3 hours, and we have a wheelchair so a disabled bay.", {visit.time: "2:30", car_park.day: "Sunday", car_park.hours: "3", car_park.accessible: "yes"}]
      - ["Booked.", "Send him a note too: chin up, old boy", {bedside_note.patient: "Norman Pike", bedside_note.wording: "chin up, old boy"}]
    - - ["", "can i visit Lupe Ortega today", {visit.patient: "Lupe Ortega", visit.day: "today"}]
      - ["Only at 7pm.", "im on shift then. send her see you Wednesday, from Nico", {bedside_note.patient: "Lupe Ortega", bedside_note.wording: "see you Wednesday", bedside_note.signed: "Nico"}]
      - ["Sent.", "and move my visit to that day", {visit.day: "Wednesday"}]
    - - ["Visitor desk.", "A parking space for 16 May.", {car_park.day: "16 May"}]
      - ["Four hours?", "That's ample. I'm also visiting Mrs Iqbal, but on a different day.", {car_park.hours: ["Four", "4"], visit.patient: "Mrs Iqbal"}]
      - ["Which day?", "It depends when her operation is.", {}]
    - - ["", "A note for Jonas Berg, signed Aunt Liv.", {bedside_note.patient: "Jonas Berg", bedside_note.signed: "Aunt Liv"}]
      - ["We suggest Get well soon.", "That is fine. And 3 people visit his room-mate, Emil Dahl, at 15:00.", {bedside_note.wording: "Get well soon", visit.visitors: "3", visit.patient: "Emil Dahl", visit.time: "15:00"}]
      - ["Do you need parking?", "We come with tram number 7.", {}]
    - - ["", "ordinary bay for 1 hour", {car_park.accessible: "no", car_park.hours: "1"}]
      - ["Booked. Are you visiting someone?", "no its my own x-ray at 9", {}]
- name: farm_dashboard
  services:
    - name: grain_price
      slots:
        - {name: crop, description: "commodity quoted"}
        - {name: market, description: "town of the market"}
        - {name: day, type: date}
    - name: haulage
      slots:
        - {name: crop, description: "load carried"}
        - {name: tonnes, type: number}
        - {name: to, description: "delivery town"}
        - {name: day, description: "collection day", type: date}
    - name: pivot
      description: run an irrigator
      slots:
        - {name: field}
        - {name: mm, description: "depth of water", type: number}
        - {name: day, type: date}
  dialogues:
    - - ["", "What's barley fetching at Horsham today?", {grain_price.crop: "barley", grain_price.market: "Horsham", grain_price.day: "today"}]
      - ["312 a tonne.", "Beauty, truck 28 tonnes of it over there.", {haulage.crop: "barley", haulage.tonnes: "28", haulage.to: "Horsham"}]
      - ["A truck's free Thursday.", "Lock it in. And put 15 mil on Creek Paddock Friday.", {haulage.day: "Thursday", pivot.mm: "15", pivot.field: "Creek Paddock", pivot.day: "Friday"}]
    - - ["", "haul 40 tons of corn to Ames", {haulage.tonnes: "40", haulage.crop: "corn", haulage.to: "Ames"}]
      - ["Monday okay?", "no, combine's in the shop. what are soybeans at in Boone", {grain_price.crop: "soybeans", grain_price.market: "Boone"}]
      - ["11.90.", "shoulda planted more of those", {}]
    - - ["", "Irrigate Long Acre tonight.", {pivot.field: "Long Acre", pivot.day: "tonight"}]
      - ["The probe recommends 12 mm.", "Follow that. I need a lorry for oats on the 8th.", {pivot.mm: "12", haulage.crop: "oats", haulage.day: "the 8th"}]
      - ["How much?", "24. Rain's coming, so just 6 on the field.", {haulage.tonnes: "24", pivot.mm: "6"}]
    - - ["Yes?", "Rate of mustard, any mandi.", {grain_price.crop: "mustard", grain_price.market: "dontcare"}]
      - ["Best is 5600 at Alwar. Book a truck?", "Book to that place, but for wheat.", {haulage.to: "Alwar", haulage.crop: "wheat"}]
      - ["What weight?", "How much can one truck take, 16?", {}]
    - - ["", "canola price for yesterday", {grain_price.crop: "canola", grain_price.day: "yesterday"}]
      - ["640. Shall I arrange transport?", "I'm holding till March.", {}]
- name: household_subscriptions
  services:
    - name: veg_box
      slots:
        - {name: size, choices: ["small", "medium", "large"]}
        - {name: next_drop, description: "next delivery", type: date}
        - {name: leave_out, description: "vegetable not wanted"}
    - name: meal_kit
      slots:
        - {name: recipe}
        - {name: serves, type: integer}
        - {name: next_drop, description: "next delivery", type: date}
    - name: refer
      description: email an invitation to a friend
      slots:
        - {name: friend_name}
        - {name: friend_email, type: email}
        - {name: size, description: "trial box offered", choices: ["small", "medium", "large"]}
  dialogues:
    - - ["", "No more swede in my box, please.", {veg_box.leave_out: "swede"}]
      - ["Done. Move up to large for the holidays?", "Yes, do. And invite Philippa to try a small one.", {veg_box.size: "large", refer.friend_name: "Philippa", refer.size: "small"}]
      - ["Her email?", "I'll have to dig it out.", {}]
    - - ["", "meal kit for 4 on tuesday", {meal_kit.serves: "4", meal_kit.next_drop: "tuesday"}]
      - ["This week is miso salmon.", "yum yes. bring the veg box with it", {meal_kit.recipe: "miso salmon", veg_box.next_drop: "tuesday"}]
      - ["Both Tuesday.", "kit only needs to feed 3 actually", {meal_kit.serves: "3"}]
    - - ["Hello.", "My medium box should come 19 June.", {veg_box.size: "medium", veg_box.next_drop: "19 June"}]
      - ["Add an aubergine curry kit?", "No, we dislike aubergine; keep it out of the box. Invite omar.k@letterly.example to the same size as mine.", {veg_box.leave_out: "aubergine", refer.friend_email: "omar.k@letterly.example", refer.size: "medium"}]
      - ["Invited.", "Do I get the 10 credit straight away?", {}]
    - - ["", "Refer my coworker Tess.", {refer.friend_name: "Tess"}]
      - ["With a medium trial?", "Sure. For me, the fajitas kit, whatever day you're in the area.", {refer.size: "medium", meal_kit.recipe: "fajitas", meal_kit.next_drop: "dontcare"}]
      - ["Saved.", "She's got five kids, give her the biggest one.", {refer.size: "large"}]
    - - ["", "is the large box enough for 6", {}]
      - ["Comfortably.", "ok that one, and a lasagne kit for that many", {veg_box.size: "large", meal_kit.recipe: "lasagne", meal_kit.serves: "6"}]
