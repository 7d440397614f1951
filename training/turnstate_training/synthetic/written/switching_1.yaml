# Model-written and model-labelled.
- name: health_centre_desk
  services:
    - name: clinic
      description: see a doctor
      slots:
        - {name: site, description: "which surgery"}
        - {name: date, description: "day of the appointment", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: patient, description: "who is being seen"}
    - name: pharmacy
      slots:
        - {name: branch, description: "where the medicine is collected"}
        - {name: date, description: "collection day", type: date}
        - {name: medicine, description: "what is dispensed"}
        - {name: patient, description: "name on the prescription"}
    - name: ride
      slots:
        - {name: from, description: "pick-up point"}
        - {name: to, description: "drop-off point"}
        - {name: time, description: "pick-up time", type: time}
        - {name: wheelchair, description: "needs an accessible vehicle", type: boolean}
  dialogues:
    - - ["", "I need to see a doctor on Tuesday please", {clinic.date: "Tuesday"}]
      - ["Elm Road Surgery has 9:40 free. Shall I take it?", "Yes please. It's for Nora Whitlock.", {clinic.site: "Elm Road Surgery", clinic.time: "9:40", clinic.patient: "Nora Whitlock"}]
      - ["Booked. Anything else?", "I'd like to collect my ramipril the same day, same name", {pharmacy.medicine: "ramipril", pharmacy.date: "Tuesday", pharmacy.patient: "Nora Whitlock"}]
      - ["Patel's Chemist has it in stock.", "That'll do nicely", {pharmacy.branch: "Patel's Chemist"}]
      - ["It will be waiting.", "And a car from the clinic to the pharmacy", {ride.from: "Elm Road Surgery", ride.to: "Patel's Chemist"}]
      - ["What time?", "10:30", {ride.time: "10:30"}]
      - ["Do you need a wheelchair vehicle?", "I walk perfectly well, thank you", {ride.wheelchair: "no"}]
      - ["The car is set for 10:30.", "Could the doctor see me at 9:20 rather than 9:40?", {clinic.time: "9:20"}]
    - - ["Health centre, how can I help?", "need to pick up insulin friday", {pharmacy.medicine: "insulin", pharmacy.date: "friday"}]
      - ["Whose prescription is it?", "Tariq Aziz", {pharmacy.patient: "Tariq Aziz"}]
      - ["Which branch?", "any is fine. also my son needs a gp, his ear hurts", {pharmacy.branch: "dontcare"}]
      - ["What's his name?", "Bilal Aziz", {clinic.patient: "Bilal Aziz"}]
      - ["And which day?", "tomorrow", {clinic.date: "tomorrow"}]
      - ["Northgate Practice at 3pm?", "northgate is good but he's at school then, 4:30pm", {clinic.site: "Northgate Practice", clinic.time: "4:30pm"}]
      - ["4:30pm it is.", "oh and i'll get the insulin saturday instead", {pharmacy.date: "saturday"}]
    - - ["", "Can you send a car to 18 Linden Close at 1pm? Mum's in a wheelchair.", {ride.from: "18 Linden Close", ride.time: "1pm", ride.wheelchair: "yes"}]
      - ["Where is she going?", "Well, she hasn't got an appointment yet. Where has a doctor free?", {}]
      - ["Abbey Medical or Quayside Health Hub both have space.", "Book her in at the second one", {clinic.site: "Quayside Health Hub"}]
      - ["For what time?", "2pm", {clinic.time: "2pm"}]
      - ["Day and name?", "Today. Edith Brandt.", {clinic.date: "Today", clinic.patient: "Edith Brandt"}]
      - ["That's in the diary.", "Good, so that's where the car should take her", {ride.to: "Quayside Health Hub"}]
      - ["Collecting her at 1pm.", "Bit early, make that 1:25pm", {ride.time: "1:25pm"}]
    - - ["Hello.", "Doctor on 6 March and prescription pickup on 8 March, please.", {clinic.date: "6 March", pharmacy.date: "8 March"}]
      - ["May I have the name?", "Both are for Osei Boateng.", {clinic.patient: "Osei Boateng", pharmacy.patient: "Osei Boateng"}]
      - ["What time suits for the doctor?", "I have no preference.", {clinic.time: "dontcare"}]
      - ["For the prescription I can suggest Market Street Pharmacy.", "Is there parking there?", {}]
      - ["No, but Wellspring Drugs has a car park.", "Then I will use that one.", {pharmacy.branch: "Wellspring Drugs"}]
      - ["Would you like transport?", "How much does it cost? My neighbour paid 9 pounds in January.", {}]
      - ["It's about the same now.", "I shall think about it. Please remove the date for the medicine, I need to count what I have left.", {pharmacy.date: "CLEAR"}]
- name: lakeside_resort
  services:
    - name: cabin
      description: overnight stays in the lake cabins
      slots:
        - {name: arrival, description: "first night", type: date}
        - {name: nights, description: "length of stay", type: integer}
        - {name: guests, description: "people sleeping there", type: integer}
        - {name: tier, description: "price level", choices: ["budget", "standard", "luxury"]}
    - name: dining
      slots:
        - {name: venue, description: "restaurant name"}
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "table time", type: time}
        - {name: covers, description: "people eating", type: integer}
    - name: golf
      description: reserve a tee
      slots:
        - {name: day, description: "day of play", type: date}
        - {name: time, description: "tee-off", type: time}
        - {name: players, description: "size of the group", type: integer}
        - {name: buggy, description: "cart wanted", type: boolean}
  dialogues:
    - - ["Welcome to Loon Lake.", "A cabin for 4 from June 12, three nights", {cabin.guests: "4", cabin.arrival: "June 12", cabin.nights: "three"}]
      - ["Budget, standard or luxury?", "The fanciest you have. We'll also want dinner the day we arrive.", {cabin.tier: "luxury", dining.day: "June 12"}]
      - ["How many at the table?", "6", {dining.covers: "6"}]
      - ["The Boathouse has a table at 7pm.", "Perfect", {dining.venue: "The Boathouse", dining.time: "7pm"}]
      - ["Anything more?", "Eighteen holes on June 13, just for the people in the cabin", {golf.day: "June 13", golf.players: "4"}]
      - ["When would you like to start?", "8:10", {golf.time: "8:10"}]
      - ["A cart is $30.", "We'll walk. And dinner is 7 people now, my aunt's joining", {golf.buggy: "no", dining.covers: "7"}]
    - - ["", "tee time sunday for two", {golf.day: "sunday", golf.players: "two"}]
      - ["I have 7:30, 9:50 or 1:15.", "the last one", {golf.time: "1:15"}]
      - ["Need a cart?", "yep. can we get a table after, same day same people", {golf.buggy: "yes", dining.day: "sunday", dining.covers: "two"}]
      - ["Sure. Time?", "6:45", {dining.time: "6:45"}]
      - ["Any restaurant in mind?", "nah wherever", {dining.venue: "dontcare"}]
      - ["Okay, I'll find you something.", "actually give us the 9:50 tee off", {golf.time: "9:50"}]
      - ["Changed. Staying over?", "we live 20 minutes away lol", {}]
    - - ["How can I help?", "I'd like a table at Heron Grill on Friday.", {dining.venue: "Heron Grill", dining.day: "Friday"}]
      - ["For how many?", "Five. Wait, before that, do you have somewhere to sleep that night?", {dining.covers: "Five", cabin.arrival: "Friday"}]
      - ["We do. How many would be staying?", "Three", {cabin.guests: "Three"}]
      - ["And for how long?", "2 nights, cheapest you've got", {cabin.nights: "2", cabin.tier: "budget"}]
      - ["Held. Back to your table: is 5:30 all right?", "Too early for us.", {}]
      - ["What would be better?", "8 pm", {dining.time: "8 pm"}]
      - ["Done.", "Sorry, move both the meal and our check-in to Saturday.", {dining.day: "Saturday", cabin.arrival: "Saturday"}]
      - ["Both are on Saturday now.", "Thanks so much.", {}]
    - - ["", "We're 8 for golf and 10 for lunch", {golf.players: "8", dining.covers: "10"}]
      - ["Which date?", "October 3 for both", {golf.day: "October 3", dining.day: "October 3"}]
      - ["And the times?", "Eat at 1:30, play at 8am", {dining.time: "1:30", golf.time: "8am"}]
      - ["For lunch there's Pine Terrace, outdoors, or The Cellar, by the fire.", "By the fire sounds good", {dining.venue: "The Cellar"}]
      - ["Reserved.", "One couple wants to stay over, so a cabin for 2, arriving October 2", {cabin.guests: "2", cabin.arrival: "October 2"}]
      - ["What price level?", "They don't mind", {cabin.tier: "dontcare"}]
      - ["Noted.", "One of the golfers hurt his back, so 7. He's still eating though.", {golf.players: "7"}]
- name: wedding_bureau
  services:
    - name: hall
      slots:
        - {name: hallName, description: "reception venue"}
        - {name: eventDate, description: "day of the reception", type: date}
        - {name: headcount, description: "number attending", type: integer}
    - name: cake
      description: order the cake
      slots:
        - {name: flavour, description: "sponge flavour"}
        - {name: portions, description: "how many it should feed", type: integer}
        - {name: deliverTo, description: "where it goes"}
        - {name: deliveryDate, description: "when it goes", type: date}
    - name: flowers
      slots:
        - {name: bloom, description: "main flower"}
        - {name: deliverTo, description: "where arrangements are sent"}
        - {name: deliveryDate, description: "day they arrive", type: date}
        - {name: spend, description: "price band", choices: ["modest", "mid", "lavish"]}
  dialogues:
    - - ["", "We need a venue for 90 guests on 17 August.", {hall.headcount: "90", hall.eventDate: "17 August"}]
      - ["Thornby Barn is available.", "Oh we love it there, yes.", {hall.hallName: "Thornby Barn"}]
      - ["Wonderful. What next?", "A lemon cake, enough for everyone, sent to the venue.", {cake.flavour: "lemon", cake.portions: "90", cake.deliverTo: "Thornby Barn"}]
      - ["On which day?", "The day of the reception.", {cake.deliveryDate: "17 August"}]
      - ["Got it.", "Peonies too, but those should come on 16 August.", {flowers.bloom: "Peonies", flowers.deliveryDate: "16 August"}]
      - ["Where to?", "4 Rectory Lane", {flowers.deliverTo: "4 Rectory Lane"}]
      - ["And how much would you like to spend?", "As little as possible. Can the sponge be carrot instead?", {flowers.spend: "modest", cake.flavour: "carrot"}]
      - ["Of course.", "That's everything.", {}]
    - - ["Good morning!", "hi, want marigolds delivered to Shanti Mandir", {flowers.bloom: "marigolds", flowers.deliverTo: "Shanti Mandir"}]
      - ["Date?", "2 December", {flowers.deliveryDate: "2 December"}]
      - ["Modest, mid or lavish?", "go all out. we also need a hall", {flowers.spend: "lavish"}]
      - ["Date?", "3 December", {hall.eventDate: "3 December"}]
      - ["How many people?", "around 350, my cousin had 600 but that was madness", {hall.headcount: "350"}]
      - ["Regency Suite would hold that.", "no, too far from the station", {}]
      - ["Lotus Pavilion is right beside it.", "book that. and send the flowers there instead of the temple", {hall.hallName: "Lotus Pavilion", flowers.deliverTo: "Lotus Pavilion"}]
    - - ["", "Could I order a cake for 40?", {cake.portions: "40"}]
      - ["What flavour?", "Honestly anything.", {cake.flavour: "dontcare"}]
      - ["When is it needed?", "May 5. And roses the same day.", {cake.deliveryDate: "May 5", flowers.bloom: "roses", flowers.deliveryDate: "May 5"}]
      - ["Where should they go?", "The roses to St Anne's Church and the cake to The Red Lion.", {flowers.deliverTo: "St Anne's Church", cake.deliverTo: "The Red Lion"}]
      - ["What budget for the flowers?", "Somewhere in the middle.", {flowers.spend: "mid"}]
      - ["All noted.", "My fiancé says he does mind, he wants chocolate.", {cake.flavour: "chocolate"}]
      - ["Chocolate it is.", "And make it feed 50 to be safe.", {cake.portions: "50"}]
    - - ["What can I arrange?", "Is Cliffe House free on 9 September? I'd like to reserve it.", {hall.hallName: "Cliffe House", hall.eventDate: "9 September"}]
      - ["It is. Numbers?", "120", {hall.headcount: "120"}]
      - ["Will you want a cake?", "Yes, red velvet", {cake.flavour: "red velvet"}]
      - ["For all 120?", "No, 80 is plenty", {cake.portions: "80"}]
      - ["Shall I have it brought to Cliffe House on 9 September?", "Please do", {cake.deliverTo: "Cliffe House", cake.deliveryDate: "9 September"}]
      - ["And flowers?", "My mother grows dahlias so we may not bother. I'll ask her.", {}]
      - ["No problem.", "Oh, the guest list is down to 110. Cake stays as is.", {hall.headcount: "110"}]
- name: car_dealership
  services:
    - name: workshop
      description: servicing and repairs
      slots:
        - {name: job, description: "work needed"}
        - {name: day, description: "drop-off day", type: date}
        - {name: hour, description: "drop-off time", type: time}
        - {name: location, description: "which garage"}
        - {name: customer, description: "name on the job card"}
    - name: test_drive
      slots:
        - {name: model, description: "car to try"}
        - {name: day, description: "day of the drive", type: date}
        - {name: hour, description: "start time", type: time}
        - {name: location, description: "showroom"}
        - {name: driver, description: "who will drive"}
  dialogues:
    - - ["", "I need new brake pads, can I come in Thursday?", {workshop.job: "brake pads", workshop.day: "Thursday"}]
      - ["Our Dayton garage has an 8am opening.", "I'll take it", {workshop.location: "Dayton", workshop.hour: "8am"}]
      - ["Name?", "Carla Mendes", {workshop.customer: "Carla Mendes"}]
      - ["You're booked.", "While I'm waiting I'd love to try the Ioniq 5. Same place, same day.", {test_drive.model: "Ioniq 5", test_drive.location: "Dayton", test_drive.day: "Thursday"}]
      - ["What time?", "9:15", {test_drive.hour: "9:15"}]
      - ["Will you be driving?", "Yes, me", {test_drive.driver: "Carla Mendes"}]
      - ["Great.", "Can I leave my own car at 8:30 instead? School run.", {workshop.hour: "8:30"}]
    - - ["Sales and service.", "want a go in the Ranger on saturday", {test_drive.model: "Ranger", test_drive.day: "saturday"}]
      - ["Geelong or Ballarat?", "whichever mate", {test_drive.location: "dontcare"}]
      - ["And a time?", "11am. also the wife's car is due an oil change", {test_drive.hour: "11am", workshop.job: "oil change"}]
      - ["When can she bring it?", "monday", {workshop.day: "monday"}]
      - ["Which branch?", "Ballarat", {workshop.location: "Ballarat"}]
      - ["And the names?", "she's Kim Doyle, and I'm Shane Doyle for the test drive", {workshop.customer: "Kim Doyle", test_drive.driver: "Shane Doyle"}]
      - ["All in.", "bugger, footy's on saturday. make mine sunday", {test_drive.day: "sunday"}]
      - ["Sunday at 11am.", "cheers", {}]
    - - ["", "Wheel alignment at 10, then a test drive at 2, please.", {workshop.job: "Wheel alignment", workshop.hour: "10", test_drive.hour: "2"}]
      - ["On what day?", "Both on the 21st.", {workshop.day: "the 21st", test_drive.day: "the 21st"}]
      - ["Which model would you like to try?", "I've had a Fiesta for 9 years and I'm thinking of the Puma.", {test_drive.model: "Puma"}]
      - ["The Puma is at Swindon. Is that convenient?", "Yes.", {test_drive.location: "Swindon"}]
      - ["And where for the alignment?", "The same branch, obviously.", {workshop.location: "Swindon"}]
      - ["Who shall I put down?", "Hugh Pryce on both.", {workshop.customer: "Hugh Pryce", test_drive.driver: "Hugh Pryce"}]
      - ["Thank you.", "On reflection my daughter Megan Pryce will do the driving.", {test_drive.driver: "Megan Pryce"}]
    - - ["Hello, what do you need?", "My car has a cracked windscreen", {workshop.job: "cracked windscreen"}]
      - ["We could do Wednesday or Friday.", "The earlier one", {workshop.day: "Wednesday"}]
      - ["What time will you drop it?", "Hang on. Can I also book to drive the Yaris?", {test_drive.model: "Yaris"}]
      - ["Certainly. Which day for that?", "Friday", {test_drive.day: "Friday"}]
      - ["Is 4pm good?", "Yes. And for the glass, any time works", {test_drive.hour: "4pm", workshop.hour: "dontcare"}]
      - ["Can I take a name for the repair?", "Ines Kovač", {workshop.customer: "Ines Kovač"}]
      - ["Thanks.", "Scrap the 4pm for now, I need to check my shift", {test_drive.hour: "CLEAR"}]
- name: city_evening_helper
  services:
    - name: cinema
      slots:
        - {name: film, description: "title"}
        - {name: theater, description: "which cinema"}
        - {name: showtime, description: "start of the screening", type: time}
        - {name: seats, description: "tickets", type: integer}
    - name: restaurant
      description: find and book somewhere to eat
      slots:
        - {name: name, description: "the restaurant"}
        - {name: cuisine, description: "kind of food"}
        - {name: price, description: "how costly", choices: ["cheap", "moderate", "expensive"]}
        - {name: time, description: "booking time", type: time}
        - {name: people, description: "party size", type: integer}
    - name: cab
      slots:
        - {name: origin, description: "start of the trip"}
        - {name: destination, description: "end of the trip"}
        - {name: leave_at, description: "departure", type: time}
        - {name: riders, description: "passengers", type: integer}
    - name: bar
      description: hold a table for drinks
      slots:
        - {name: name, description: "the bar"}
        - {name: time, description: "arrival", type: time}
        - {name: people, description: "how many drinking", type: integer}
  dialogues:
    - - ["", "3 tickets for Paper Moons tonight", {cinema.seats: "3", cinema.film: "Paper Moons"}]
      - ["It's on at the Rialto at 8:45.", "great, book it", {cinema.theater: "Rialto", cinema.showtime: "8:45"}]
      - ["Done.", "we want Thai beforehand, nothing pricey, we're students", {restaurant.cuisine: "Thai", restaurant.price: "cheap"}]
      - ["How about Bangkok Corner?", "sure, for the same people", {restaurant.name: "Bangkok Corner", restaurant.people: "3"}]
      - ["At what time?", "6:30", {restaurant.time: "6:30"}]
      - ["Table booked.", "and a cab to the movie from the restaurant", {cab.destination: "Rialto", cab.origin: "Bangkok Corner"}]
      - ["Leaving when?", "8:15", {cab.leave_at: "8:15"}]
      - ["How many riding?", "2, one of us is cycling", {cab.riders: "2"}]
      - ["All set.", "add a ticket for the film, so 4", {cinema.seats: "4"}]
    - - ["What are you planning?", "Drinks at The Alchemist's Arms at 6pm for nine of us", {bar.name: "The Alchemist's Arms", bar.time: "6pm", bar.people: "nine"}]
      - ["Held.", "Then somewhere to eat", {}]
      - ["Any cuisine?", "We're easy", {restaurant.cuisine: "dontcare"}]
      - ["How many?", "Only five", {restaurant.people: "five"}]
      - ["Casa Lupe is Mexican and Olio is Italian. Both have room at 8pm.", "The Italian at that time please", {restaurant.name: "Olio", restaurant.time: "8pm"}]
      - ["Booked.", "Can you get the dinner lot a taxi from the bar?", {cab.riders: "five", cab.origin: "The Alchemist's Arms"}]
      - ["Going to Olio?", "Yes. And push the drinks to 6:30pm", {cab.destination: "Olio", bar.time: "6:30pm"}]
    - - ["", "Taxi from Union Station at 5, please", {cab.origin: "Union Station", cab.leave_at: "5"}]
      - ["Where to?", "Depends. Which theater has Glass Harbor? I want to see that.", {cinema.film: "Glass Harbor"}]
      - ["The Majestic, at 5:40 or 9:10.", "The earlier show there, and that's where the taxi's going", {cinema.theater: "Majestic", cinema.showtime: "5:40", cab.destination: "Majestic"}]
      - ["How many tickets?", "two", {cinema.seats: "two"}]
      - ["And in the taxi?", "just me", {cab.riders: "just me"}]
      - ["Anything after the film?", "A cocktail for both of us at Blue Note Lounge", {bar.people: "two", bar.name: "Blue Note Lounge"}]
      - ["Time?", "8", {bar.time: "8"}]
      - ["Okay.", "My train's late, have the driver come at 5:20", {cab.leave_at: "5:20"}]
    - - ["Hi there.", "It's our anniversary, I want a really high-end French place", {restaurant.price: "expensive", restaurant.cuisine: "French"}]
      - ["Maison Verte is excellent.", "We went last year, something different", {}]
      - ["Le Cygne, then?", "Yes. 2 people, 7:30pm", {restaurant.name: "Le Cygne", restaurant.people: "2", restaurant.time: "7:30pm"}]
      - ["Confirmed.", "And a nightcap somewhere at 10pm, I don't care which bar", {bar.time: "10pm", bar.name: "dontcare"}]
      - ["For 2 as well?", "4, friends are meeting us", {bar.people: "4"}]
      - ["Need a cab?", "Yes, from 22 Alder Street to dinner", {cab.origin: "22 Alder Street", cab.destination: "Le Cygne"}]
      - ["When should it come?", "7pm", {cab.leave_at: "7pm"}]
- name: leisure_centre
  services:
    - name: court
      description: racket sport court hire
      slots:
        - {name: sport, description: "game", choices: ["badminton", "squash", "tennis"]}
        - {name: dt, description: "day", type: date}
        - {name: tm, description: "start", type: time}
    - name: swim
      slots:
        - {name: dt, description: "day of the pool session", type: date}
        - {name: tm, description: "session time", type: time}
        - {name: n, description: "swimmers", type: integer}
    - name: creche
      description: childcare while you exercise
      slots:
        - {name: dt, description: "day", type: date}
        - {name: tm, description: "drop-off", type: time}
        - {name: child, description: "child's name"}
        - {name: snack, description: "we provide a snack", type: boolean}
  dialogues:
    - - ["", "squash court wednesday 10am pls", {court.sport: "squash", court.dt: "wednesday", court.tm: "10am"}]
      - ["Booked.", "can you mind my little one then too, same day and time", {creche.dt: "wednesday", creche.tm: "10am"}]
      - ["Name?", "Poppy", {creche.child: "Poppy"}]
      - ["Would she like a snack?", "she'll have her own", {creche.snack: "no"}]
      - ["Okay.", "we'll both go in the pool after, so 2", {swim.n: "2"}]
      - ["Wednesday at 11:15?", "yes", {swim.dt: "wednesday", swim.tm: "11:15"}]
      - ["Lovely.", "i'll drop her at 9:45 actually so i can change", {creche.tm: "9:45"}]
    - - ["Front desk.", "Four for a swim on Sunday.", {swim.n: "Four", swim.dt: "Sunday"}]
      - ["Sessions are at 9, 12 and 3.", "The middle one. Have you any courts as well? We've bought shuttlecocks.", {swim.tm: "12", court.sport: "badminton"}]
      - ["Yes. Which day?", "Monday", {court.dt: "Monday"}]
      - ["What time?", "Any time at all.", {court.tm: "dontcare"}]
      - ["I'll find a gap.", "Does the café still shut at 4?", {}]
      - ["It does.", "Right. Put the swimming on the same day as the court, would you?", {swim.dt: "Monday"}]
      - ["Moved.", "And there'll be six in the water.", {swim.n: "six"}]
    - - ["", "I want the creche for Mateo on 4 April", {creche.child: "Mateo", creche.dt: "4 April"}]
      - ["From what time?", "1pm. He can have the snack", {creche.tm: "1pm", creche.snack: "yes"}]
      - ["And what will you be doing?", "Lengths, on that day at 1:15pm", {swim.dt: "4 April", swim.tm: "1:15pm"}]
      - ["How many swimming?", "1", {swim.n: "1"}]
      - ["Anything else?", "Tennis on 6 April", {court.sport: "tennis", court.dt: "6 April"}]
      - ["There's 6pm.", "No good, I work until 6:30", {}]
      - ["7:30pm?", "That works", {court.tm: "7:30pm"}]
      - ["Great.", "No food for Mateo after all, he'll have just had lunch", {creche.snack: "no"}]
    - - ["Hello!", "Pool on Friday and a court on Saturday", {swim.dt: "Friday", court.dt: "Saturday"}]
      - ["Times?", "7am for each", {swim.tm: "7am", court.tm: "7am"}]
      - ["Which sport?", "Whatever's free", {court.sport: "dontcare"}]
      - ["And how many for the pool?", "three", {swim.n: "three"}]
      - ["That's Friday for the pool and Saturday for the court.", "Sorry, I've got those days the wrong way round", {swim.dt: "Saturday", court.dt: "Friday"}]
      - ["Swapped. Need the creche?", "Mine are 15 and 17, thankfully", {}]
      - ["Then you're done.", "Ta", {}]
