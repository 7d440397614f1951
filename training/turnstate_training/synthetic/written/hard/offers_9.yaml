# Model-written and model-labelled.
- name: food_festival_getaway
  services:
    - name: festivals
      description: Find festivals and buy passes
      slots:
        - {name: theme, description: "What the festival is about"}
        - {name: festival, description: "Name of the festival"}
        - {name: attend_on, description: "Day to attend", type: date}
        - {name: passes, description: "Number of passes", type: integer}
    - name: buses
      description: Intercity bus tickets
      slots:
        - {name: leaving_from, description: "City of departure"}
        - {name: going_to, description: "City of arrival"}
        - {name: leaving_date, description: "Day of departure", type: date}
        - {name: leaving_time, description: "Time of departure", type: time}
        - {name: fares, description: "Number of fares", type: integer}
        - {name: extra_luggage, description: "Whether excess baggage is carried", type: boolean}
  dialogues:
    - - ["", "Is there a barbecue festival coming up?", {festivals.theme: "barbecue"}]
      - ["Smoke on the River is in Memphis on May 16. A pass is $25.", "Does the pass include food?", {}]
      - ["Five tastings.", "Great, get me 4.", {festivals.festival: "Smoke on the River", festivals.attend_on: "May 16", festivals.passes: "4"}]
      - ["You have 4 passes.", "Now a bus there for all of us that day, from Little Rock.", {buses.leaving_from: "Little Rock", buses.going_to: "Memphis", buses.leaving_date: "May 16", buses.fares: "4"}]
      - ["One leaves at 6:40 am with one transfer, for $24.", "What other buses are there?", {}]
      - ["One at 8:55 am, direct, for $29.", "That one works.", {buses.leaving_time: "8:55 am"}]
      - ["4 fares at 8:55 am, with no extra luggage. Correct?", "We will have extra, actually. A cooler and chairs.", {buses.extra_luggage: "yes"}]
    - - ["", "I want one bus ticket from Brno to Krakow on 12 August.", {buses.fares: "one", buses.leaving_from: "Brno", buses.going_to: "Krakow", buses.leaving_date: "12 August"}]
      - ["There is a bus at 13:05 for €18.", "From which station does it go?", {}]
      - ["From Zvonarka, stand 9.", "Okay, buy it. I have no extra bags.", {buses.leaving_time: "13:05", buses.extra_luggage: "no"}]
      - ["It's bought.", "Is there some folk music festival I can visit?", {festivals.theme: "folk music"}]
      - ["Vistula Strings runs on 13 August and 14 August.", "Which day has the dancing?", {}]
      - ["The second day.", "Then one pass for that day.", {festivals.festival: "Vistula Strings", festivals.attend_on: "14 August", festivals.passes: "one"}]
- name: pediatric_visit_and_absence
  services:
    - name: kids_clinic
      slots:
        - {name: patient, description: "child's name"}
        - {name: concern, description: "what is wrong"}
        - {name: provider, description: "doctor or nurse"}
        - {name: visit_day, description: "appointment day", type: date}
        - {name: visit_time, description: "appointment time", type: time}
    - name: school_absence
      slots:
        - {name: student, description: "who will be out"}
        - {name: absent_on, description: "day missed", type: date}
        - {name: whole_day, description: "out for the entire day", type: boolean}
  dialogues:
    - - ["", "Milo has an earache. Who can see him?", {kids_clinic.patient: "Milo", kids_clinic.concern: "earache"}]
      - ["Dr. Banerjee has tomorrow at 10:40.", "Is Dr. Roth in? He usually sees her.", {}]
      - ["She's away until the 20th.", "Then we'll take what you offered.", {kids_clinic.provider: "Dr. Banerjee", kids_clinic.visit_day: "tomorrow", kids_clinic.visit_time: "10:40"}]
      - ["It's booked.", "Let the school know he'll be out that day.", {school_absence.student: "Milo", school_absence.absent_on: "tomorrow"}]
      - ["For the whole day?", "No, he'll be back after lunch.", {school_absence.whole_day: "no"}]
      - ["I've told them.", "Thanks so much.", {}]
    - - ["", "I'd like someone to look at my daughter's eczema.", {kids_clinic.concern: "eczema"}]
      - ["What's her name?", "Saoirse.", {kids_clinic.patient: "Saoirse"}]
      - ["Nurse Okoye is free on Monday at 2:20, or Dr. Hale on Thursday at 9:10.", "Can the nurse prescribe?", {}]
      - ["Only mild creams.", "We'd better have the doctor, then.", {kids_clinic.provider: "Dr. Hale", kids_clinic.visit_day: "Thursday", kids_clinic.visit_time: "9:10"}]
      - ["Shall I report her absent that day?", "Yes please, all day.", {school_absence.student: "Saoirse", school_absence.absent_on: "Thursday", school_absence.whole_day: "yes"}]
      - ["Done. The visit is at 9:10.", "As she's off anyway, change it to 11:50.", {kids_clinic.visit_time: "11:50"}]
- name: horse_ride_and_lunch
  services:
    - name: trail_rides
      slots:
        - {name: scenery, choices: ["beach", "forest", "mountain"]}
        - {name: stable_name}
        - {name: ride_date, type: date}
        - {name: ride_time, type: time}
        - {name: number_of_riders, type: integer}
    - name: pub_table
      slots:
        - {name: village}
        - {name: pub_name}
        - {name: table_date, type: date}
        - {name: table_time, type: time}
        - {name: number_of_diners, type: integer}
  dialogues:
    - - ["", "Three of us would love to ride along the sand.", {trail_rides.number_of_riders: "Three", trail_rides.scenery: "beach"}]
      - ["Dune End Stables in Bamburgh has Saturday at 10, for £60 each.", "Do they take novices?", {}]
      - ["They do. You'd be back by 12.", "Marvellous, book it.", {trail_rides.stable_name: "Dune End Stables", trail_rides.ride_date: "Saturday", trail_rides.ride_time: "10"}]
      - ["Booked.", "And a pub lunch for us in that village afterwards.", {pub_table.village: "Bamburgh", pub_table.table_date: "Saturday", pub_table.number_of_diners: "Three"}]
      - ["The Lobster Pot has a table at 12:45.", "That's ideal.", {pub_table.pub_name: "The Lobster Pot", pub_table.table_time: "12:45"}]
      - ["A table for three at 12:45.", "Sorry, four. Dad won't ride but he'll certainly eat.", {pub_table.number_of_diners: "four"}]
    - - ["", "Find a pub in Burley for 2 on 9 April.", {pub_table.village: "Burley", pub_table.number_of_diners: "2", pub_table.table_date: "9 April"}]
      - ["The Forester has 6 pm.", "Any others with a later table?", {}]
      - ["The White Hind has 7:30 pm, and a log fire.", "We'll go there.", {pub_table.pub_name: "The White Hind", pub_table.table_time: "7:30 pm"}]
      - ["Reserved.", "Could we both go riding in the woods earlier that day?", {trail_rides.scenery: "forest", trail_rides.number_of_riders: "2", trail_rides.ride_date: "9 April"}]
      - ["Acorn Riding has 2 pm.", "Yes, do book that.", {trail_rides.stable_name: "Acorn Riding", trail_rides.ride_time: "2 pm"}]
      - ["Acorn Riding, 9 April, 2 pm.", "All correct.", {}]
- name: lawn_service_and_autopay
  services:
    - name: yard_work
      description: Hire help for the yard
      slots:
        - {name: task, description: "Work to be done", choices: ["mowing", "leaf removal", "hedge trimming", "snow clearing"]}
        - {name: company, description: "Business doing the work"}
        - {name: service_date, description: "Day of the work", type: date}
        - {name: max_quote, description: "Most the customer will pay", type: number}
    - name: bill_pay
      description: Schedule a payment
      slots:
        - {name: pay_to, description: "Who is paid"}
        - {name: amount, description: "How much is paid", type: number}
        - {name: send_date, description: "Day the payment goes out", type: date}
        - {name: private, description: "Whether the payment is hidden from friends", type: boolean}
  dialogues:
    - - ["", "I need my grass cut, for no more than $70.", {yard_work.task: "mowing", yard_work.max_quote: "$70"}]
      - ["Evergreen Crew quotes $55 and can come Wednesday.", "Do they bag the clippings?", {}]
      - ["Yes.", "Then hire them.", {yard_work.company: "Evergreen Crew", yard_work.service_date: "Wednesday"}]
      - ["They're hired.", "Pay them their quote on the day they come.", {bill_pay.pay_to: "Evergreen Crew", bill_pay.amount: "$55", bill_pay.send_date: "Wednesday"}]
      - ["Should the payment be private?", "Yes, nobody needs to see it.", {bill_pay.private: "yes"}]
      - ["$55 to Evergreen Crew on Wednesday.", "Send it Thursday, so I can check the work first.", {bill_pay.send_date: "Thursday"}]
    - - ["", "Who can rake up my yard on November 8?", {yard_work.task: "leaf removal", yard_work.service_date: "November 8"}]
      - ["Autumn Pros can, for $260.", "That's steep. Keep it under $150.", {yard_work.max_quote: "$150"}]
      - ["Benny's Yard Care wants $130, with $40 up front.", "Is he licensed?", {}]
      - ["He is.", "Okay, he's got the job.", {yard_work.company: "Benny's Yard Care"}]
      - ["I've told him.", "Send him the up-front part today.", {bill_pay.pay_to: "Benny's Yard Care", bill_pay.amount: "$40", bill_pay.send_date: "today"}]
      - ["Public or private?", "I don't mind either way.", {bill_pay.private: "dontcare"}]
- name: ev_charger_and_coffee
  services:
    - name: charging
      slots:
        - {name: near, description: "town along the route"}
        - {name: plug, description: "connector", choices: ["CCS", "NACS", "Type 2"]}
        - {name: station, description: "charging site reserved"}
        - {name: slot_time, description: "start of the reservation", type: time}
    - name: coffee
      slots:
        - {name: cafe, description: "coffee shop"}
        - {name: drink, description: "what to make"}
        - {name: ready_at, description: "pickup time", type: time}
  dialogues:
    - - ["", "Find a CCS charger around Barstow.", {charging.plug: "CCS", charging.near: "Barstow"}]
      - ["Mojave Plaza has a stall at 2:15, at 150 kilowatts.", "Anything faster?", {}]
      - ["Outlet Hub has 350 kilowatts, at 2:40.", "Is there coffee there?", {}]
      - ["Yes, Desert Drip is next door.", "Then hold that stall.", {charging.station: "Outlet Hub", charging.slot_time: "2:40"}]
      - ["It's held.", "Order an iced latte from that place for when I plug in.", {coffee.cafe: "Desert Drip", coffee.drink: "iced latte", coffee.ready_at: "2:40"}]
      - ["One iced latte, $5.75.", "Change it to a cold brew.", {coffee.drink: "cold brew"}]
    - - ["", "i need to charge in Taupo", {charging.near: "Taupo"}]
      - ["Which connector?", "type two", {charging.plug: "Type 2"}]
      - ["Lakefront Carpark is free at 11:00, for 45 cents a unit.", "yep that's good", {charging.station: "Lakefront Carpark", charging.slot_time: "11:00"}]
      - ["Reserved.", "and a flat white somewhere close", {coffee.drink: "flat white"}]
      - ["Trout & Bean could have it ready at 11:10.", "sweet as, do that", {coffee.cafe: "Trout & Bean", coffee.ready_at: "11:10"}]
      - ["Ordered.", "running late, shift the charger to the same time as the coffee", {charging.slot_time: "11:10"}]
- name: dance_lessons_and_shoes
  services:
    - name: dance
      description: Find a dance course
      slots:
        - {name: style, description: "Kind of dance"}
        - {name: school, description: "School that runs the course"}
        - {name: first_class, description: "Day of the first class", type: date}
        - {name: class_time, description: "Time classes start", type: time}
        - {name: with_partner, description: "Whether the student brings a partner", type: boolean}
    - name: shoe_store
      description: Order dance shoes
      slots:
        - {name: shoe, description: "Name of the shoe"}
        - {name: size, description: "Shoe size", type: number}
        - {name: need_by, description: "Latest delivery day", type: date}
  dialogues:
    - - ["", "I'd like to learn tango. I'd be coming on my own.", {dance.style: "tango", dance.with_partner: "no"}]
      - ["Estudio Sur starts a course on September 9 at 7 pm.", "How many weeks is it?", {}]
      - ["Eight, for $144.", "Please sign me up.", {dance.school: "Estudio Sur", dance.first_class: "September 9", dance.class_time: "7 pm"}]
      - ["You're enrolled.", "I'll need shoes in an 8.5, in time for the first class.", {shoe_store.size: "8.5", shoe_store.need_by: "September 9"}]
      - ["The Milonga has a 3 inch heel, at $95.", "I'd fall over. Something lower?", {}]
      - ["The Practica is flat, at $68.", "Those, please.", {shoe_store.shoe: "Practica"}]
      - ["They run small. Still 8.5?", "Go up to 9.", {shoe_store.size: "9"}]
    - - ["", "My fiancé and I want swing classes together.", {dance.style: "swing", dance.with_partner: "yes"}]
      - ["Hop House begins on 4 February at 6:15, and Jive Junction on 6 February at 8:00.", "We can't get out of work for the early one, so the other.", {dance.school: "Jive Junction", dance.first_class: "6 February", dance.class_time: "8:00"}]
      - ["Jive Junction, from 6 February. Shall I confirm?", "Yes, do.", {}]
      - ["They recommend the Savoy shoe, at £45.", "I'll have a pair in a 6.", {shoe_store.shoe: "Savoy", shoe_store.size: "6"}]
      - ["Delivered by 6 February?", "By 1 February, so I can wear them in.", {shoe_store.need_by: "1 February"}]
      - ["They're ordered.", "Super.", {}]
- name: notary_and_shipping
  services:
    - name: notary
      slots:
        - {name: doc, description: "paper to be notarized"}
        - {name: notary_nm, description: "notary"}
        - {name: appt_dt, description: "signing day", type: date}
        - {name: appt_tm, description: "signing time", type: time}
    - name: ship
      slots:
        - {name: pickup_addr, description: "where the envelope is collected"}
        - {name: pickup_dt, description: "collection day", type: date}
        - {name: dest_city, description: "where it is going"}
        - {name: speed, description: "service level", choices: ["overnight", "two day", "ground"]}
  dialogues:
    - - ["", "I need a power of attorney notarized.", {notary.doc: "power of attorney"}]
      - ["Gloria Esparza, at 500 Commerce Street, has Tuesday at 11:15.", "What should I bring?", {}]
      - ["A photo ID and the $15 fee.", "Okay, I'll take that slot.", {notary.notary_nm: "Gloria Esparza", notary.appt_dt: "Tuesday", notary.appt_tm: "11:15"}]
      - ["Confirmed.", "Have it picked up from her office that day and sent to Tucson.", {ship.pickup_addr: "500 Commerce Street", ship.pickup_dt: "Tuesday", ship.dest_city: "Tucson"}]
      - ["How fast?", "It has to be there the next morning.", {ship.speed: "overnight"}]
      - ["That's $38.", "That's all right.", {}]
    - - ["", "Is any notary open on Saturday? It's for a deed.", {notary.appt_dt: "Saturday", notary.doc: "deed"}]
      - ["Howard Linn has 9:00, at 12 Court Square.", "I coach until ten. Who else?", {}]
      - ["Fatima Zaid has 1:30, at 81 Vine Street.", "She'll do fine.", {notary.notary_nm: "Fatima Zaid", notary.appt_tm: "1:30"}]
      - ["Booked. Shall a carrier collect it from her?", "No, from my house, 6 Hickory Bend, on Monday.", {ship.pickup_addr: "6 Hickory Bend", ship.pickup_dt: "Monday"}]
      - ["Where is it going?", "Bangor, the slowest and cheapest way.", {ship.dest_city: "Bangor", ship.speed: "ground"}]
      - ["That takes five days.", "Hmm, make it two day.", {ship.speed: "two day"}]
- name: city_walk_and_bags
  services:
    - name: walks
      description: Guided city walks
      slots:
        - {name: city, description: "City of the walk"}
        - {name: walk_name, description: "Name of the walk"}
        - {name: walk_day, description: "Day of the walk", type: date}
        - {name: walk_time, description: "Start of the walk", type: time}
        - {name: walkers, description: "Number of places", type: integer}
    - name: bag_drop
      description: Leave luggage for a few hours
      slots:
        - {name: location, description: "Landmark to leave the bags near"}
        - {name: day, description: "Day the bags are left", type: date}
        - {name: collect_at, description: "When they are collected", type: time}
        - {name: pieces, description: "Number of bags", type: integer}
  dialogues:
    - - ["", "We have one free day in Seville, on Monday. Is there a walking tour?", {walks.city: "Seville", walks.walk_day: "Monday"}]
      - ["Tiles and Tapas meets at Plaza Nueva at 11:00 and ends there at 14:00.", "Is the food included?", {}]
      - ["Yes, in the €45 price.", "Then two places, please.", {walks.walk_name: "Tiles and Tapas", walks.walk_time: "11:00", walks.walkers: "two"}]
      - ["You're booked.", "Can we leave 3 bags near the meeting point until the tour is over?", {bag_drop.pieces: "3", bag_drop.location: "Plaza Nueva", bag_drop.day: "Monday", bag_drop.collect_at: "14:00"}]
      - ["Yes, for €5 a bag, all day.", "If it's the same price, keep them until 18:30.", {bag_drop.collect_at: "18:30"}]
      - ["Done.", "Many thanks.", {}]
    - - ["", "What walks are there in Savannah?", {walks.city: "Savannah"}]
      - ["Ghosts After Dark is on Friday at 9 pm.", "Not with the little ones.", {}]
      - ["Squares and Gardens is on Sunday at 10 am.", "That's more our speed. Five of us.", {walks.walk_name: "Squares and Gardens", walks.walk_day: "Sunday", walks.walk_time: "10 am", walks.walkers: "Five"}]
      - ["Five places on Sunday.", "We check out that morning, so we need to stash our luggage by City Market.", {bag_drop.day: "Sunday", bag_drop.location: "City Market"}]
      - ["How many bags?", "One each.", {bag_drop.pieces: "Five"}]
      - ["And when will you collect them?", "About 3 pm.", {bag_drop.collect_at: "3 pm"}]
- name: gym_trial_and_trainer
  services:
    - name: gyms
      slots:
        - {name: neighbourhood, description: "where the gym is"}
        - {name: has_pool, description: "must have a swimming pool", type: boolean}
        - {name: gym, description: "gym chosen"}
        - {name: trial_day, description: "day of the free trial", type: date}
    - name: trainers
      slots:
        - {name: goal, description: "aim of the training", choices: ["strength", "weight loss", "mobility"]}
        - {name: trainer, description: "coach chosen"}
        - {name: venue, description: "where the session is"}
        - {name: session_day, description: "day of the session", type: date}
        - {name: session_time, description: "time of the session", type: time}
  dialogues:
    - - ["", "I'm looking for a gym with a pool in Kitsilano.", {gyms.has_pool: "yes", gyms.neighbourhood: "Kitsilano"}]
      - ["Tidal Fitness is $69 a month, and has a free trial on the 15th.", "Is there a joining fee?", {}]
      - ["It's waived this month.", "I'll do the trial.", {gyms.gym: "Tidal Fitness", gyms.trial_day: "the 15th"}]
      - ["You're down for it.", "Could I see a trainer while I'm there? I want to lift heavier.", {trainers.venue: "Tidal Fitness", trainers.session_day: "the 15th", trainers.goal: "strength"}]
      - ["Marek has 6 pm, at $60.", "Sure.", {trainers.trainer: "Marek", trainers.session_time: "6 pm"}]
      - ["Marek on the 15th at 6 pm.", "That's right.", {}]
    - - ["", "Any gyms in Clapham? I'm not bothered about a pool.", {gyms.neighbourhood: "Clapham", gyms.has_pool: "dontcare"}]
      - ["Iron Arch is open 24 hours and rated 4.0.", "Sounds a bit intense. Another?", {}]
      - ["Common Motion is quieter, at £40 a month.", "I'll try that on Wednesday.", {gyms.gym: "Common Motion", gyms.trial_day: "Wednesday"}]
      - ["Done. Bea could coach you there that day at 7:30.", "What does she specialise in?", {}]
      - ["Mobility, mostly.", "Just what I need. Book it.", {trainers.trainer: "Bea", trainers.venue: "Common Motion", trainers.session_day: "Wednesday", trainers.session_time: "7:30", trainers.goal: "mobility"}]
      - ["Both are set for Wednesday.", "Sorry, move both to Thursday.", {gyms.trial_day: "Thursday", trainers.session_day: "Thursday"}]
