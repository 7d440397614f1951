# Model-written and model-labelled.
- name: maternity_centre
  services:
    - name: midwife
      slots:
        - {name: place, description: "where the check-up happens"}
        - {name: date, description: "check-up day", type: date}
        - {name: time, description: "check-up time", type: time}
        - {name: staff, description: "which midwife"}
    - name: antenatal_class
      description: birth preparation classes
      slots:
        - {name: place, description: "venue"}
        - {name: date, description: "class day", type: date}
        - {name: time, description: "class time", type: time}
        - {name: people, description: "attending", type: integer}
    - name: ward_tour
      slots:
        - {name: place, description: "hospital shown"}
        - {name: date, description: "tour day", type: date}
        - {name: people, description: "attending", type: integer}
  dialogues:
    - - ["", "I'm 28 weeks now and the letter I got on the 2nd says I should be seen again soon, so could I have a check-up on Thursday? I finish work early that day.", {midwife.date: "Thursday"}]
      - ["Bev is at Larkfield Centre at 3:30.", "Lovely, I like Bev.", {midwife.staff: "Bev", midwife.place: "Larkfield Centre", midwife.time: "3:30"}]
      - ["Booked.", "Is there a class in the same building? For two.", {antenatal_class.place: "Larkfield Centre", antenatal_class.people: "two"}]
      - ["Yes. Which day?", "Saturday", {antenatal_class.date: "Saturday"}]
      - ["10 or 2?", "2", {antenatal_class.time: "2"}]
      - ["Done.", "We'd both like to see the ward at Queen Mary's too.", {ward_tour.people: "two", ward_tour.place: "Queen Mary's"}]
      - ["Tours are on Sunday.", "Sunday's fine. Could Bev do 4 instead?", {ward_tour.date: "Sunday", midwife.time: "4"}]
      - ["She can.", "Thank you.", {}]
    - - ["Maternity line.", "tour of St Joseph for 3 please", {ward_tour.place: "St Joseph", ward_tour.people: "3"}]
      - ["Which day?", "june 9. can i see a midwife there the same day", {ward_tour.date: "june 9", midwife.place: "St Joseph", midwife.date: "june 9"}]
      - ["Anyone in particular?", "no, anyone", {midwife.staff: "dontcare"}]
      - ["Time?", "11", {midwife.time: "11"}]
      - ["We have a class on June 12 as well.", "this is baby number 4, i could teach it", {}]
      - ["Fair enough!", "my mom can't come to look around so 2", {ward_tour.people: "2"}]
      - ["Changed.", "thanks", {}]
    - - ["", "Class on the 10th and midwife on the 15th, please.", {antenatal_class.date: "the 10th", midwife.date: "the 15th"}]
      - ["Where?", "Midwife at Brook Surgery, the class wherever.", {midwife.place: "Brook Surgery", antenatal_class.place: "dontcare"}]
      - ["How many for the class?", "Just me.", {antenatal_class.people: "Just me"}]
      - ["It's at 7pm. Is that all right?", "Yes.", {antenatal_class.time: "7pm"}]
      - ["For the check-up, Anya has 9am and Ruth has 1pm.", "Mornings are still rough, so the afternoon one.", {midwife.staff: "Ruth", midwife.time: "1pm"}]
      - ["Booked.", "My sister's offered to come and learn the breathing with me, so 2.", {antenatal_class.people: "2"}]
      - ["Added.", "Great.", {}]
    - - ["Hello.", "I want appointment with Fatima", {midwife.staff: "Fatima"}]
      - ["Which day?", "Wait please, first the hospital visit. It is possible Friday?", {ward_tour.date: "Friday"}]
      - ["Yes, at Northern General.", "Good, that hospital. We are two", {ward_tour.place: "Northern General", ward_tour.people: "two"}]
      - ["And the day for Fatima?", "Monday", {midwife.date: "Monday"}]
      - ["Time?", "10:00", {midwife.time: "10:00"}]
      - ["Done.", "My husband works Friday. Remove that day, I will ask him", {ward_tour.date: "CLEAR"}]
      - ["Removed.", "He says put it the same day as Fatima", {ward_tour.date: "Monday"}]
- name: music_festival
  services:
    - name: pass
      description: festival wristbands
      slots:
        - {name: first_day, description: "first day on site", type: date}
        - {name: qty, description: "wristbands", type: integer}
        - {name: tier, description: "price level", choices: ["general", "plus", "VIP"]}
        - {name: email, description: "where the e-tickets go", type: email}
    - name: glamping
      slots:
        - {name: field, description: "camping area"}
        - {name: first_day, description: "first night", type: date}
        - {name: qty, description: "people in the tent", type: integer}
        - {name: tier, description: "price level", choices: ["general", "plus", "VIP"]}
    - name: coach
      slots:
        - {name: city, description: "departure city"}
        - {name: travel_day, description: "outbound day", type: date}
        - {name: qty, description: "seats", type: integer}
        - {name: email, description: "where the boarding passes go", type: email}
  dialogues:
    - - ["", "4 general wristbands from Friday", {pass.qty: "4", pass.tier: "general", pass.first_day: "Friday"}]
      - ["Email?", "tash.k@mail.example", {pass.email: "tash.k@mail.example"}]
      - ["Got it.", "tent for all of us too", {glamping.qty: "4"}]
      - ["Which level?", "VIP, i need a real bed", {glamping.tier: "VIP"}]
      - ["That's in Poppy Field. From Friday?", "poppy field's good but from Thursday", {glamping.field: "Poppy Field", glamping.first_day: "Thursday"}]
      - ["Okay.", "and the bus from Sheffield the day the tent starts, same email", {coach.city: "Sheffield", coach.travel_day: "Thursday", coach.email: "tash.k@mail.example"}]
      - ["How many?", "3", {coach.qty: "3"}]
      - ["Done.", "bump the wristbands up to plus", {pass.tier: "plus"}]
    - - ["Festival help.", "Two coach seats from Bristol, please.", {coach.qty: "Two", coach.city: "Bristol"}]
      - ["Which day?", "26 June", {coach.travel_day: "26 June"}]
      - ["Email?", "d.owusu@post.example. We haven't got entry yet, so the same number from the same day.", {coach.email: "d.owusu@post.example", pass.qty: "Two", pass.first_day: "26 June"}]
      - ["Which tier?", "The cheapest.", {pass.tier: "general"}]
      - ["Same email?", "No, send those to abena@post.example.", {pass.email: "abena@post.example"}]
      - ["Would you like a tent in Badger Wood?", "We've had our own since 2015 and it hasn't leaked yet.", {}]
      - ["Okay.", "We'll get on in Bath, it's closer.", {coach.city: "Bath"}]
    - - ["", "top tier everything, tickets and tent", {pass.tier: "VIP", glamping.tier: "VIP"}]
      - ["How many?", "6 tickets, 2 in the tent", {pass.qty: "6", glamping.qty: "2"}]
      - ["From when?", "both saturday", {pass.first_day: "saturday", glamping.first_day: "saturday"}]
      - ["Which field?", "don't care", {glamping.field: "dontcare"}]
      - ["That comes to £2,900.", "yikes. middle level for the tent", {glamping.tier: "plus"}]
      - ["Now £2,500. Email?", "rowan88@example.com", {pass.email: "rowan88@example.com"}]
      - ["Thanks.", "it's rowan89@example.com sorry", {pass.email: "rowan89@example.com"}]
    - - ["Hi!", "Have you any tents left for five?", {glamping.qty: "five"}]
      - ["A few. Owl Meadow is right beside the main stage and noisy until 3am, and Far Acre is a long walk but quiet.", "The quiet one, we've got kids", {glamping.field: "Far Acre"}]
      - ["First night?", "1 August. Is there a coach from Cork that day?", {glamping.first_day: "1 August", coach.city: "Cork", coach.travel_day: "1 August"}]
      - ["Yes. Seats?", "Four, the baby's on my lap", {coach.qty: "Four"}]
      - ["And wristbands?", "Got them in January, thanks", {}]
      - ["Which level of tent?", "Any", {glamping.tier: "dontcare"}]
      - ["All held.", "Take the date off the bus, we might go a day early and stay in town", {coach.travel_day: "CLEAR"}]
- name: truck_stop
  services:
    - name: overnight_bay
      slots:
        - {name: stop, description: "which truck stop"}
        - {name: night, description: "date", type: date}
        - {name: eta, description: "arrival time", type: time}
        - {name: hookup, description: "needs shore power", type: boolean}
    - name: tire_shop
      description: tire repair and replacement
      slots:
        - {name: stop, description: "which truck stop"}
        - {name: day, description: "date", type: date}
        - {name: eta, description: "time in the shop", type: time}
        - {name: tires, description: "how many", type: integer}
    - name: shower
      description: reserve a shower room
      slots:
        - {name: stop, description: "which truck stop"}
        - {name: eta, description: "time", type: time}
        - {name: driver, description: "name"}
  dialogues:
    - - ["", "need a spot at Amarillo tonight, rolling in about 9pm", {overnight_bay.stop: "Amarillo", overnight_bay.night: "tonight", overnight_bay.eta: "9pm"}]
      - ["Need power?", "yeah got a reefer to keep cold", {overnight_bay.hookup: "yes"}]
      - ["Reserved.", "shower there too", {shower.stop: "Amarillo"}]
      - ["What time?", "9:30pm", {shower.eta: "9:30pm"}]
      - ["Name?", "Earl Dawson. and 2 new tires tomorrow", {shower.driver: "Earl Dawson", tire_shop.tires: "2", tire_shop.day: "tomorrow"}]
      - ["Amarillo's shop is full. Tucumcari has 10am.", "that's on my way, do it", {tire_shop.stop: "Tucumcari", tire_shop.eta: "10am"}]
      - ["Booked.", "making good time, i'll be parked by 8pm", {overnight_bay.eta: "8pm"}]
    - - ["Road desk.", "I've got one flat. Can your Gary location take me today?", {tire_shop.tires: "one", tire_shop.stop: "Gary", tire_shop.day: "today"}]
      - ["Yes. When?", "3", {tire_shop.eta: "3"}]
      - ["Okay.", "Might as well wash up while they work. Same time, same place.", {shower.eta: "3", shower.stop: "Gary"}]
      - ["Name?", "Harpreet Gill", {shower.driver: "Harpreet Gill"}]
      - ["Staying the night?", "Not there. Toledo, on Wednesday.", {overnight_bay.stop: "Toledo", overnight_bay.night: "Wednesday"}]
      - ["Hookup?", "I run my own generator.", {overnight_bay.hookup: "no"}]
      - ["Got it.", "Just looked and the one next to it is bald. Two.", {tire_shop.tires: "Two"}]
    - - ["", "Shower at 6, tires at 7, both at Barstow", {shower.eta: "6", tire_shop.eta: "7", shower.stop: "Barstow", tire_shop.stop: "Barstow"}]
      - ["How many tires, and what day?", "4, Friday", {tire_shop.tires: "4", tire_shop.day: "Friday"}]
      - ["Name for the shower?", "Lupe", {shower.driver: "Lupe"}]
      - ["Anything else?", "Parking Thursday at the same stop", {overnight_bay.night: "Thursday", overnight_bay.stop: "Barstow"}]
      - ["Arrival?", "No idea, any time", {overnight_bay.eta: "dontcare"}]
      - ["Okay.", "Flip those first two, tires at 6 and shower at 7", {tire_shop.eta: "6", shower.eta: "7"}]
      - ["Flipped.", "10-4", {}]
    - - ["How can I help?", "Looking for a bay on Sunday", {overnight_bay.night: "Sunday"}]
      - ["Joplin or Tulsa?", "I had a bad night in Tulsa back in March, some guy idled next to me till 4 and I never slept, so let's go with Joplin this time.", {overnight_bay.stop: "Joplin"}]
      - ["Arrival?", "7:45", {overnight_bay.eta: "7:45"}]
      - ["Want a shower at 8?", "Sure, at that stop. Name's Dot", {shower.eta: "8", shower.stop: "Joplin", shower.driver: "Dot"}]
      - ["Tires are 15% off this week.", "Did all 18 last month", {}]
      - ["Okay.", "Dispatch just pushed me to Monday", {overnight_bay.night: "Monday"}]
      - ["Moved.", "And drop the shower time, I'll ask at the desk", {shower.eta: "CLEAR"}]
- name: jewellers
  services:
    - name: repair
      description: mend jewellery
      slots:
        - {name: piece, description: "item to mend"}
        - {name: shop, description: "drop-off shop"}
        - {name: date, description: "drop-off day", type: date}
    - name: appraisal
      slots:
        - {name: piece, description: "item to be valued"}
        - {name: shop, description: "shop"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: piercing
      slots:
        - {name: client, description: "who is pierced"}
        - {name: shop, description: "shop"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: metal, description: "stud material", choices: ["steel", "titanium", "gold"]}
  dialogues:
    - - ["", "The clasp's gone on my bracelet, can I bring it in Saturday?", {repair.piece: "bracelet", repair.date: "Saturday"}]
      - ["To which shop?", "Chester", {repair.shop: "Chester"}]
      - ["Fine.", "I've a brooch I'd like valued there on the same visit.", {appraisal.piece: "brooch", appraisal.shop: "Chester", appraisal.date: "Saturday"}]
      - ["What time?", "11", {appraisal.time: "11"}]
      - ["Booked.", "And Molly wants her ears done, same day, same shop.", {piercing.client: "Molly", piercing.date: "Saturday", piercing.shop: "Chester"}]
      - ["What time?", "11:45", {piercing.time: "11:45"}]
      - ["Which studs?", "Titanium. Make the brooch 10:30 so we're not rushed.", {piercing.metal: "titanium", appraisal.time: "10:30"}]
    - - ["Hello.", "nose piercing for Simran tomorrow", {piercing.client: "Simran", piercing.date: "tomorrow"}]
      - ["Steel is £20, titanium £35, gold £70.", "the priciest, it's her 18th", {piercing.metal: "gold"}]
      - ["Shop and time?", "Southall, any time", {piercing.shop: "Southall", piercing.time: "dontcare"}]
      - ["Done.", "also got a bangle that needs fixing", {repair.piece: "bangle"}]
      - ["Which day?", "monday", {repair.date: "monday"}]
      - ["Southall again?", "no Ealing, near my office", {repair.shop: "Ealing"}]
      - ["Okay.", "she's got exams tomorrow, do hers on friday", {piercing.date: "friday"}]
    - - ["", "I have a ring to be appraised and a locket to be repaired.", {appraisal.piece: "ring", repair.piece: "locket"}]
      - ["Our appraiser is at Main Street on April 8.", "That works.", {appraisal.shop: "Main Street", appraisal.date: "April 8"}]
      - ["At 1 or 4?", "The earlier.", {appraisal.time: "1"}]
      - ["And the locket?", "I'll leave it then, same store.", {repair.date: "April 8", repair.shop: "Main Street"}]
      - ["Very good.", "It was my grandmother's, she got it in Vienna in 1938. Do you think it's gold?", {}]
      - ["We could tell you.", "Then appraise the locket instead of the ring.", {appraisal.piece: "locket"}]
      - ["Certainly.", "Thank you.", {}]
    - - ["How can I help?", "Valuation at 2 and a piercing at 3", {appraisal.time: "2", piercing.time: "3"}]
      - ["What's being valued?", "pearl necklace", {appraisal.piece: "pearl necklace"}]
      - ["And who's being pierced?", "Me, Callum", {piercing.client: "Callum"}]
      - ["Which day and shop?", "Thursday for both, don't mind which shop for either", {appraisal.date: "Thursday", piercing.date: "Thursday", appraisal.shop: "dontcare", piercing.shop: "dontcare"}]
      - ["Steel okay?", "Does it have nickel in it?", {}]
      - ["A little. Titanium has none.", "The nickel-free one", {piercing.metal: "titanium"}]
      - ["Booked.", "Take the day off the pearls, Mum hasn't posted them yet", {appraisal.date: "CLEAR"}]
- name: sports_league_admin
  services:
    - name: pitch
      slots:
        - {name: ground, description: "where the game is"}
        - {name: date, description: "match day", type: date}
        - {name: kick_off, description: "start", type: time}
        - {name: floodlights, description: "lights needed", type: boolean}
    - name: referee
      description: appoint a match official
      slots:
        - {name: official, description: "who referees"}
        - {name: ground, description: "where they report"}
        - {name: date, description: "day", type: date}
        - {name: report_at, description: "time they arrive", type: time}
    - name: team_bus
      slots:
        - {name: from, description: "leaves from"}
        - {name: to, description: "goes to"}
        - {name: date, description: "day", type: date}
        - {name: leaves, description: "departure", type: time}
        - {name: seats, description: "travelling", type: integer}
  dialogues:
    - - ["", "We need Victoria Rec on Sunday for a 10:30 kick-off.", {pitch.ground: "Victoria Rec", pitch.date: "Sunday", pitch.kick_off: "10:30"}]
      - ["Floodlights?", "It'll be broad daylight.", {pitch.floodlights: "no"}]
      - ["Booked.", "And a ref, same ground, same day.", {referee.ground: "Victoria Rec", referee.date: "Sunday"}]
      - ["Keith Marr is free. When should he arrive?", "He'll do. 10:00.", {referee.official: "Keith Marr", referee.report_at: "10:00"}]
      - ["Done.", "Bus from the Clubhouse to the pitch that morning for 16.", {team_bus.from: "Clubhouse", team_bus.to: "Victoria Rec", team_bus.date: "Sunday", team_bus.seats: "16"}]
      - ["Leaving?", "9:15", {team_bus.leaves: "9:15"}]
      - ["Arranged.", "The other lot want to start at 11:00, so change that. Leave the rest.", {pitch.kick_off: "11:00"}]
    - - ["League office.", "ref needed Wednesday", {referee.date: "Wednesday"}]
      - ["Anyone in particular?", "anyone at all", {referee.official: "dontcare"}]
      - ["Where?", "haven't got a pitch yet, what's free", {}]
      - ["Mill Lane is grass and Eastway is astro.", "astro. send the ref there too", {pitch.ground: "Eastway", referee.ground: "Eastway"}]
      - ["Kick-off on Wednesday at 8pm?", "yep, with the lights on", {pitch.date: "Wednesday", pitch.kick_off: "8pm", pitch.floodlights: "yes"}]
      - ["And the ref's arrival?", "7:30pm", {referee.report_at: "7:30pm"}]
      - ["All booked.", "nice one", {}]
    - - ["", "Bus for 22 to Westfield High on October 5.", {team_bus.seats: "22", team_bus.to: "Westfield High", team_bus.date: "October 5"}]
      - ["From where, and when?", "Carver Gym, 1pm.", {team_bus.from: "Carver Gym", team_bus.leaves: "1pm"}]
      - ["Booked.", "We're hosting the rematch, so I need a field too.", {}]
      - ["Which date?", "October 19", {pitch.date: "October 19"}]
      - ["Time?", "3pm, at Carver Field.", {pitch.kick_off: "3pm", pitch.ground: "Carver Field"}]
      - ["Shall I assign Dana Wu to officiate there that day?", "Yes please.", {referee.official: "Dana Wu", referee.ground: "Carver Field", referee.date: "October 19"}]
      - ["Assigned.", "Add the coaches to the away trip, 25 total.", {team_bus.seats: "25"}]
    - - ["Morning.", "Ground and referee both for the 12th", {pitch.date: "the 12th", referee.date: "the 12th"}]
      - ["Which ground?", "King's Meadow, for both", {pitch.ground: "King's Meadow", referee.ground: "King's Meadow"}]
      - ["Kick-off?", "Whatever slot you've got", {pitch.kick_off: "dontcare"}]
      - ["I can give you Phil Oakes.", "Not him, he sent off 3 of ours in April", {}]
      - ["Sunil Rai, then?", "Much better", {referee.official: "Sunil Rai"}]
      - ["King's Meadow is waterlogged, I'm afraid. Top Field is dry.", "Move the game and Sunil there", {pitch.ground: "Top Field", referee.ground: "Top Field"}]
      - ["Moved. Need a bus?", "We'll all drive", {}]
- name: ryokan_concierge
  services:
    - name: kaiseki
      description: multi-course dinner
      slots:
        - {name: date, description: "evening", type: date}
        - {name: time, description: "served at", type: time}
        - {name: guests, description: "diners", type: integer}
        - {name: vegetarian, description: "no meat or fish", type: boolean}
    - name: tea_ceremony
      slots:
        - {name: teahouse, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: guests, description: "participants", type: integer}
    - name: rickshaw
      slots:
        - {name: start_point, description: "from"}
        - {name: end_point, description: "to"}
        - {name: time, description: "departure", type: time}
        - {name: guests, description: "riders", type: integer}
  dialogues:
    - - ["", "Dinner for four tomorrow at 6:30, please.", {kaiseki.guests: "four", kaiseki.date: "tomorrow", kaiseki.time: "6:30"}]
      - ["Would you like the vegetarian menu?", "We're looking forward to the sashimi and the beef.", {kaiseki.vegetarian: "no"}]
      - ["Certainly.", "We'd all like a tea ceremony that day as well.", {tea_ceremony.guests: "four", tea_ceremony.date: "tomorrow"}]
      - ["Camellia House has 2:00.", "Perfect.", {tea_ceremony.teahouse: "Camellia House", tea_ceremony.time: "2:00"}]
      - ["Reserved.", "Could my parents get a rickshaw there from Yasaka Shrine?", {rickshaw.end_point: "Camellia House", rickshaw.start_point: "Yasaka Shrine"}]
      - ["How many, and when?", "Two, 1:30.", {rickshaw.guests: "Two", rickshaw.time: "1:30"}]
      - ["Arranged.", "And let's eat at 7:00 instead.", {kaiseki.time: "7:00"}]
    - - ["Good morning.", "rickshaw from Bamboo Grove at 10 for 2", {rickshaw.start_point: "Bamboo Grove", rickshaw.time: "10", rickshaw.guests: "2"}]
      - ["To where?", "somewhere we can do the matcha thing", {}]
      - ["Moss Pavilion holds ceremonies.", "book one there and have the ride end there", {tea_ceremony.teahouse: "Moss Pavilion", rickshaw.end_point: "Moss Pavilion"}]
      - ["Which day and time?", "today 11", {tea_ceremony.date: "today", tea_ceremony.time: "11"}]
      - ["How many?", "3, a friend's meeting us", {tea_ceremony.guests: "3"}]
      - ["Will you dine with us?", "we've got a ramen place booked at 8", {}]
      - ["Very good.", "start the ride at 10:20, still getting dressed", {rickshaw.time: "10:20"}]
    - - ["", "Tea on 3 April and the big dinner on 4 April.", {tea_ceremony.date: "3 April", kaiseki.date: "4 April"}]
      - ["For how many?", "Six at dinner, five for tea.", {kaiseki.guests: "Six", tea_ceremony.guests: "five"}]
      - ["Any dietary needs?", "None of us eats meat or fish.", {kaiseki.vegetarian: "yes"}]
      - ["Dinner is at 18:00 or 19:30.", "The later.", {kaiseki.time: "19:30"}]
      - ["And for tea?", "Any hour and any teahouse.", {tea_ceremony.time: "dontcare", tea_ceremony.teahouse: "dontcare"}]
      - ["Understood.", "We leave very early on the 5th, so have the dinner on the tea day.", {kaiseki.date: "3 April"}]
      - ["Of course.", "Arigato.", {}]
    - - ["How may I help?", "I'd like to dine on Sunday, 1 person.", {kaiseki.date: "Sunday", kaiseki.guests: "1"}]
      - ["At what time?", "Let me fix the afternoon first. Tea at Plum Hut at 4, same day.", {tea_ceremony.teahouse: "Plum Hut", tea_ceremony.time: "4", tea_ceremony.date: "Sunday"}]
      - ["For how many?", "2", {tea_ceremony.guests: "2"}]
      - ["A rickshaw could bring you both from there to Gion Corner at 5.", "That sounds lovely, do it.", {rickshaw.start_point: "Plum Hut", rickshaw.end_point: "Gion Corner", rickshaw.time: "5", rickshaw.guests: "2"}]
      - ["And dinner?", "7", {kaiseki.time: "7"}]
      - ["Thank you.", "My friend will stay to eat after all, so 2.", {kaiseki.guests: "2"}]
      - ["With pleasure.", "Is it cash only?", {}]
