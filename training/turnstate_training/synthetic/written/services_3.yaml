# Model-written and model-labelled.
- name: farm_coop
  description: member line of a farming co-operative
  services:
    - name: supplies
      description: order seed, feed and fertiliser
      slots:
        - {name: product, description: "what to order"}
        - {name: tonnes, description: "weight ordered", type: number}
        - {name: farm, description: "deliver to"}
        - {name: day, description: "delivery day", type: date}
    - name: machinery
      description: borrow shared machines
      slots:
        - {name: type, description: "kind of machine"}
        - {name: name, description: "make and model"}
        - {name: day, description: "first day of hire", type: date}
        - {name: days, description: "length of hire", type: integer}
        - {name: operator, description: "comes with a driver", type: boolean}
    - name: haulage
      description: move a crop by lorry
      slots:
        - {name: crop, description: "load"}
        - {name: tonnes, description: "weight of load", type: number}
        - {name: from, description: "loading place"}
        - {name: to, description: "unloading place"}
        - {name: day, description: "haul day", type: date}
        - {name: time, description: "loading time", type: time}
    - name: agronomist
      description: crop adviser visit
      slots:
        - {name: crop, description: "crop to inspect"}
        - {name: farm, description: "where to visit"}
        - {name: day, description: "visit day", type: date}
        - {name: time, description: "visit time", type: time}
  dialogues:
    - - ["", "Have you got a baler I can hire?", {machinery.type: "baler"}]
      - ["We have 2. The Claas Rollant makes round bales at £180 a day and the Krone Big Pack makes square ones at £260. Both are at the Thorpe yard.", "Round bales. From Monday for 3 days.", {machinery.name: "Claas Rollant", machinery.day: "Monday", machinery.days: "3"}]
      - ["That booking was refused, as another member has it until Tuesday night.", "Start Wednesday then.", {machinery.day: "Wednesday"}]
      - ["Booked, job 4471. Do you want a driver with it?", "My son will run it.", {machinery.operator: "no"}]
      - ["Right you are.", "What's the yard's number?", {}]
      - ["01632 960318, ask for Pete.", "Send 2 tonnes of ewe nuts to Hill Top the same day.", {supplies.tonnes: "2", supplies.product: "ewe nuts", supplies.farm: "Hill Top", supplies.day: "Wednesday"}]
      - ["Ordered, £690 on your account.", "That's me done, cheers.", {}]
    - - ["", "Need 28 tonnes of barley taking to Saxby Mill from Low Grange.", {haulage.tonnes: "28", haulage.crop: "barley", haulage.to: "Saxby Mill", haulage.from: "Low Grange"}]
      - ["When?", "Thursday, 7am.", {haulage.day: "Thursday", haulage.time: "7am"}]
      - ["The lorry is booked.", "Can the adviser come to the same farm that day and look at my beans?", {agronomist.farm: "Low Grange", agronomist.day: "Thursday", agronomist.crop: "beans"}]
      - ["She could be there at 8am.", "We'll still be loading.", {}]
      - ["2pm?", "Aye.", {agronomist.time: "2pm"}]
      - ["She's down for 2pm.", "It's nearer 26 tonnes now I look at the sheet.", {haulage.tonnes: "26"}]
      - ["Amended.", "Good.", {}]
    - - ["Co-op office.", "What nitrogen do you have in stock?", {}]
      - ["Three kinds: urea at £365 a tonne, ammonium nitrate at £340 and liquid N at £290. There are about 60 tonnes of each in the shed.", "I'll have 7.5 of the first.", {supplies.product: "urea", supplies.tonnes: "7.5"}]
      - ["Where to, and when?", "Brook Farm on Friday.", {supplies.farm: "Brook Farm", supplies.day: "Friday"}]
      - ["The system won't take Friday, the wagon is full. Saturday or next Tuesday?", "The sooner.", {supplies.day: "Saturday"}]
      - ["Confirmed, order S-8802.", "I'll want a spreader from the day it comes, any make.", {machinery.type: "spreader", machinery.day: "Saturday", machinery.name: "dontcare"}]
      - ["For how long?", "2 days", {machinery.days: "2"}]
      - ["Reserved, job 4519.", "Thanks, bye now.", {}]
    - - ["", "wheat's gone yellow, can someone come and see it at Manor Fields", {agronomist.crop: "wheat", agronomist.farm: "Manor Fields"}]
      - ["Which day?", "tuesday, any time", {agronomist.day: "tuesday", agronomist.time: "dontcare"}]
      - ["Booked.", "also a lorry for potatoes out of the same place", {haulage.crop: "potatoes", haulage.from: "Manor Fields"}]
      - ["Going where, and which day?", "Kirton Packhouse on the 19th", {haulage.to: "Kirton Packhouse", haulage.day: "the 19th"}]
      - ["What weight?", "won't know till they're lifted", {}]
      - ["That's fine.", "better take the date off that too. and the visit should be monday", {haulage.day: CLEAR, agronomist.day: "monday"}]
      - ["Done.", "ta", {}]
- name: cruise_ship
  description: onboard guest assistant
  services:
    - name: shore_trip
      description: tours in port
      slots:
        - {name: port, description: "port of call"}
        - {name: name, description: "tour name"}
        - {name: day, description: "tour day", type: date}
        - {name: party, description: "people going", type: integer}
    - name: restaurant
      description: speciality dining
      slots:
        - {name: name, description: "venue name"}
        - {name: cuisine, description: "style of food"}
        - {name: day, description: "dining day", type: date}
        - {name: time, description: "dining time", type: time}
        - {name: party, description: "people dining", type: integer}
    - name: theatre
      description: evening shows
      slots:
        - {name: name, description: "show name"}
        - {name: day, description: "show day", type: date}
        - {name: time, description: "curtain up", type: time}
        - {name: party, description: "seats", type: integer}
    - name: kids_club
      description: childcare on board
      slots:
        - {name: day, description: "care day", type: date}
        - {name: drop_off, description: "from", type: time}
        - {name: pick_up, description: "until", type: time}
        - {name: children, description: "number of children", type: integer}
  dialogues:
    - - ["", "What tours are there in Naples?", {shore_trip.port: "Naples"}]
      - ["We offer 11. The top three are Pompeii Highlights at $89, Capri by Boat at $140 and Old Town Tastes at $65. We dock at 7am.", "The food one, for two on Tuesday.", {shore_trip.name: "Old Town Tastes", shore_trip.party: "two", shore_trip.day: "Tuesday"}]
      - ["Booked, ticket 30552. Meet on deck 5 at 8:45.", "How much walking is there?", {}]
      - ["About 2 miles.", "OK. We'd like French food that night, same two people.", {restaurant.cuisine: "French", restaurant.day: "Tuesday", restaurant.party: "two"}]
      - ["Le Phare is on deck 12 and has a $35 cover charge.", "Reserve it for 7:00.", {restaurant.name: "Le Phare", restaurant.time: "7:00"}]
      - ["I was unable to get 7:00. Another time, perhaps?", "8:15.", {restaurant.time: "8:15"}]
      - ["Confirmed, number R9017.", "Wonderful, thank you.", {}]
    - - ["", "Kids club for 3 tonight, please.", {kids_club.children: "3", kids_club.day: "tonight"}]
      - ["What hours?", "We'll fetch them at 10pm and bring them at 6pm.", {kids_club.pick_up: "10pm", kids_club.drop_off: "6pm"}]
      - ["They're signed in.", "And 2 seats for the show while they're there.", {theatre.party: "2", theatre.day: "tonight"}]
      - ["Sea of Stars is at 7pm and Magic Hour is at 9pm.", "Magic Hour.", {theatre.name: "Magic Hour", theatre.time: "9pm"}]
      - ["It finishes at 10:15pm.", "Then we'd better collect them at 10:30pm.", {kids_club.pick_up: "10:30pm"}]
      - ["Changed.", "Do they get fed?", {}]
      - ["Yes, at 6:30.", "Great.", {}]
    - - ["Good afternoon.", "Is Broadway Nights still on? I'd like five seats.", {theatre.name: "Broadway Nights", theatre.party: "five"}]
      - ["It is, in the Royal Theatre on deck 4. It runs Wednesday and Friday at 18:30 and 21:00, and lasts 55 minutes.", "Wednesday, the early one.", {theatre.day: "Wednesday", theatre.time: "18:30"}]
      - ["That performance is full, so the booking failed.", "Keep the time and try the other day.", {theatre.day: "Friday"}]
      - ["You have row J, seats 1 to 5. Reference T6640.", "Dinner afterwards for the same group at 20:00.", {restaurant.party: "five", restaurant.day: "Friday", restaurant.time: "20:00"}]
      - ["Any cuisine?", "We eat anything.", {restaurant.cuisine: "dontcare"}]
      - ["Then I suggest Prime, our steakhouse on deck 11.", "Yes, go ahead.", {restaurant.name: "Prime"}]
      - ["Reserved, R2284.", "Thank you, that's all.", {}]
    - - ["", "sign 4 of us up for Glacier Walk in Juneau", {shore_trip.party: "4", shore_trip.name: "Glacier Walk", shore_trip.port: "Juneau"}]
      - ["We're there Sunday and Monday.", "monday", {shore_trip.day: "monday"}]
      - ["Guests must be over 8.", "ah. then 3 on the tour and one in kids club that day", {shore_trip.party: "3", kids_club.children: "one", kids_club.day: "monday"}]
      - ["From when to when?", "8:30 to 2", {kids_club.drop_off: "8:30", kids_club.pick_up: "2"}]
      - ["Set. Would you like a table at Sakura that evening?", "no we'll just do the buffet", {}]
      - ["Of course.", "drop off at 8 actually", {kids_club.drop_off: "8"}]
      - ["Updated.", "thanks", {}]
- name: county_libraries
  description: public library network
  services:
    - name: hold
      description: reserve a book
      slots:
        - {name: title, description: "book title"}
        - {name: author, description: "who wrote it"}
        - {name: format, description: "edition", choices: ["print", "large print", "audio"]}
        - {name: branch, description: "pick-up library"}
    - name: computer
      description: use a public PC
      slots:
        - {name: branch, description: "library"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "start time", type: time}
        - {name: printing, description: "needs the printer", type: boolean}
    - name: kids_session
      description: children's activities
      slots:
        - {name: title, description: "activity name"}
        - {name: branch, description: "library"}
        - {name: day, description: "day", type: date}
        - {name: children, description: "places wanted", type: integer}
  dialogues:
    - - ["", "Do you have anything by Ann Cleeves that I can listen to?", {hold.author: "Ann Cleeves", hold.format: "audio"}]
      - ["We have 18 audiobooks by her. On the shelf now are Raven Black, The Long Call and Cold Earth. Loans are for 3 weeks.", "I've read the first two, so the other one.", {hold.title: "Cold Earth"}]
      - ["Where will you collect it?", "Westbury.", {hold.branch: "Westbury"}]
      - ["Your hold number is H20931. It will be there by Tuesday.", "Can I use a computer there on Wednesday at 10?", {computer.branch: "Westbury", computer.day: "Wednesday", computer.time: "10"}]
      - ["I couldn't book that, all 6 machines are in use for a class.", "Try 2.", {computer.time: "2"}]
      - ["You have PC 4, and the PIN is 7781.", "What's the address?", {}]
      - ["27 Edward Street.", "Thank you, goodbye.", {}]
    - - ["", "anything on for toddlers at Central on saturday", {kids_session.branch: "Central", kids_session.day: "saturday"}]
      - ["Two things. Rhyme Time is at 9:30 in the children's room and Messy Makers is at 11:00 in the annexe. Both are free.", "the former, 2 kids", {kids_session.title: "Rhyme Time", kids_session.children: "2"}]
      - ["Sorry, Saturday's is fully booked. It runs on Monday too.", "ok monday", {kids_session.day: "monday"}]
      - ["Booked, code KS551.", "can u put The Gruffalo aside at the same library", {hold.title: "The Gruffalo", hold.branch: "Central"}]
      - ["In which format?", "just the normal book", {hold.format: "print"}]
      - ["It's on the hold shelf under H21107.", "fab thanks", {}]
    - - ["Library services.", "I need a PC tomorrow to print a boarding pass.", {computer.day: "tomorrow", computer.printing: "yes"}]
      - ["Which library?", "Whichever is free.", {computer.branch: "dontcare"}]
      - ["What time?", "9:15. And please reserve Middlemarch, with the big letters.", {computer.time: "9:15", hold.title: "Middlemarch", hold.format: "large print"}]
      - ["Shall I send it to Northam?", "No, that's too far.", {}]
      - ["Where, then?", "Ashby.", {hold.branch: "Ashby"}]
      - ["Done.", "Put the computer there too. And I won't be printing, my son's done it.", {computer.branch: "Ashby", computer.printing: "no"}]
      - ["All updated.", "Thanks, dear.", {}]
    - - ["", "Three places for Lego Club, please.", {kids_session.children: "Three", kids_session.title: "Lego Club"}]
      - ["It's at Hillside on Thursday and at Parkgate on Friday.", "The Friday one.", {kids_session.branch: "Parkgate", kids_session.day: "Friday"}]
      - ["It starts at 4pm.", "I'll use a computer while they're in it. Same place, day and time.", {computer.branch: "Parkgate", computer.day: "Friday", computer.time: "4pm"}]
      - ["Will you print anything?", "How much is a page?", {}]
      - ["15p.", "I'll skip it.", {computer.printing: "no"}]
      - ["Fine.", "Their cousin wants to come, so four.", {kids_session.children: "four"}]
      - ["Four places.", "Thanks!", {}]
- name: holiday_park
  description: family holiday village
  services:
    - name: stay
      description: accommodation
      slots:
        - {name: name, description: "name of the unit"}
        - {name: type, description: "kind of unit", choices: ["caravan", "lodge", "treehouse"]}
        - {name: day, description: "arrival", type: date}
        - {name: nights, description: "how long", type: integer}
        - {name: adults, description: "grown-ups", type: integer}
        - {name: children, description: "under 16s", type: integer}
        - {name: dog, description: "bringing a dog", type: boolean}
    - name: activity
      description: things to do
      slots:
        - {name: name, description: "the activity"}
        - {name: day, description: "when", type: date}
        - {name: time, description: "start", type: time}
        - {name: adults, description: "grown-ups", type: integer}
        - {name: children, description: "under 16s", type: integer}
    - name: takeaway
      description: food to your door
      slots:
        - {name: dish, description: "food wanted"}
        - {name: to, description: "unit to deliver to"}
        - {name: day, description: "when", type: date}
        - {name: time, description: "delivery time", type: time}
  dialogues:
    - - ["", "We'd like a lodge, and the spaniel is coming.", {stay.type: "lodge", stay.dog: "yes"}]
      - ["Four lodges take dogs. Pine View sleeps 6 and has a hot tub at £190 a night. Otter Bank sleeps 4 and has a fenced garden at £150.", "The one with the garden. 2 adults and one child.", {stay.name: "Otter Bank", stay.adults: "2", stay.children: "one"}]
      - ["Which dates?", "5 nights from 21 July.", {stay.nights: "5", stay.day: "21 July"}]
      - ["That didn't go through. It is let from the 25th.", "Would 4 nights work?", {stay.nights: "4"}]
      - ["Yes. Your reference is HP66104, and check-in is from 3pm.", "Can we get fish and chips sent there the day we arrive?", {takeaway.dish: "fish and chips", takeaway.to: "Otter Bank", takeaway.day: "21 July"}]
      - ["Certainly. When?", "6pm", {takeaway.time: "6pm"}]
      - ["Ordered.", "That's all, thanks.", {}]
    - - ["", "archery tomorrow for 3 kids and 1 adult", {activity.name: "archery", activity.day: "tomorrow", activity.children: "3", activity.adults: "1"}]
      - ["10:00, 13:00 or 15:30?", "last", {activity.time: "15:30"}]
      - ["Booked.", "and a curry tonight to Caravan 52", {takeaway.dish: "curry", takeaway.day: "tonight", takeaway.to: "Caravan 52"}]
      - ["It can be there at 17:00.", "bit early, 19:00", {takeaway.time: "19:00"}]
      - ["Okay.", "my husband wants a go with the bows too so 2 adults", {activity.adults: "2"}]
      - ["Added, £12 more.", "can i pay at reception", {}]
      - ["You can.", "cool", {}]
    - - ["Hello, how can I help?", "What can teenagers do on Wednesday? I have two.", {activity.day: "Wednesday", activity.children: "two"}]
      - ["There are 8 sessions. High Ropes at 11am is £28, Laser Tag at 2pm is £18 and Raft Building at 4pm is £22.", "Nothing with heights. Book the 2pm.", {activity.name: "Laser Tag", activity.time: "2pm"}]
      - ["I'm afraid the booking failed. There's an extra game at 5pm.", "They'll take it.", {activity.time: "5pm"}]
      - ["Confirmed as AC3079. Meet at the Forest Hut 10 minutes early.", "Does an adult have to stay?", {}]
      - ["Not for over 12s. Would you like to order supper for after?", "No, we're cooking.", {}]
      - ["Enjoy your stay.", "Thank you, bye.", {}]
    - - ["", "Treehouse for 3 nights from Friday, four adults.", {stay.type: "treehouse", stay.nights: "3", stay.day: "Friday", stay.adults: "four"}]
      - ["Any pets?", "He's staying with my mum.", {stay.dog: "no"}]
      - ["Eagle's Nest is free, at £980.", "Ouch. Let's do a caravan instead.", {stay.type: "caravan"}]
      - ["Any particular one?", "No preference. Also bowling on Saturday for the same adults.", {stay.name: "dontcare", activity.name: "bowling", activity.day: "Saturday", activity.adults: "four"}]
      - ["What time?", "8pm", {activity.time: "8pm"}]
      - ["The lane is yours.", "We'll arrive Thursday, not Friday.", {stay.day: "Thursday"}]
      - ["Still 3 nights?", "Yes.", {}]
- name: motoring_club
  description: drivers' association member services
  services:
    - name: tow
      description: vehicle recovery
      slots:
        - {name: vehicle, description: "car to recover"}
        - {name: from, description: "where it is"}
        - {name: to, description: "where to take it"}
        - {name: people, description: "passengers riding along", type: integer}
    - name: garage
      description: approved repair shops
      slots:
        - {name: name, description: "shop name"}
        - {name: town, description: "location"}
        - {name: job, description: "work needed"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: rental
      description: replacement car
      slots:
        - {name: size, description: "car class", choices: ["compact", "sedan", "SUV", "van"]}
        - {name: town, description: "pick-up location"}
        - {name: day, description: "pick-up day", type: date}
        - {name: days, description: "rental length", type: integer}
    - name: motel
      description: member-rate rooms
      slots:
        - {name: name, description: "motel name"}
        - {name: town, description: "location"}
        - {name: day, description: "check-in", type: date}
        - {name: people, description: "guests", type: integer}
        - {name: breakfast, description: "breakfast wanted", type: boolean}
  dialogues:
    - - ["", "I need a shop in Dayton for a clutch replacement.", {garage.town: "Dayton", garage.job: "clutch replacement"}]
      - ["There are 5 approved shops. Miller Auto at 410 Wayne Avenue is rated 4.8, and Ace Transmission at 77 Troy Street is rated 4.3.", "The better rated one, Monday at 8.", {garage.name: "Miller Auto", garage.day: "Monday", garage.time: "8"}]
      - ["They declined that slot. They have 10:30 or 1:00.", "10:30.", {garage.time: "10:30"}]
      - ["Booked, work order 55-218. Their phone is 555-0119.", "It won't drive, so tow my Civic from 9 Elm Street to the shop.", {tow.vehicle: "Civic", tow.from: "9 Elm Street", tow.to: "Miller Auto"}]
      - ["Truck 14 is assigned. Need a car in the meantime?", "Yes, your smallest, same town and same day.", {rental.size: "compact", rental.town: "Dayton", rental.day: "Monday"}]
      - ["For how many days?", "three", {rental.days: "three"}]
      - ["It's $87 in total, confirmation RC4402.", "Thanks for your help. Bye.", {}]
    - - ["Roadside, are you somewhere safe?", "Yes. Our Outback died at Exit 41, there are 4 of us.", {tow.vehicle: "Outback", tow.from: "Exit 41", tow.people: "4"}]
      - ["Where should we take it?", "What's closest?", {}]
      - ["Rawlins is 12 miles away and Laramie is 90.", "The near one.", {tow.to: "Rawlins"}]
      - ["The truck is 35 minutes out.", "We'll all need a room in that town tonight.", {motel.people: "4", motel.town: "Rawlins", motel.day: "tonight"}]
      - ["Sage Motor Inn has one for $79. Breakfast is $8 each.", "Take the room, skip the breakfast.", {motel.name: "Sage Motor Inn", motel.breakfast: "no"}]
      - ["Reserved.", "A friend's picking up the kids, so only 2 in the truck. Still everyone at the motel.", {tow.people: "2"}]
      - ["I'll tell the driver.", "Appreciate it.", {}]
    - - ["", "Looking for a motel in Flagstaff that does breakfast.", {motel.town: "Flagstaff", motel.breakfast: "yes"}]
      - ["I have 6. Canyon Rest is $95 with a pool, Route Lodge is $72 by the tracks, and The Pines is $110 downtown.", "Not the one by the tracks. Which is quieter of the others?", {}]
      - ["Members say Canyon Rest.", "Book that for 2 on June 9.", {motel.name: "Canyon Rest", motel.people: "2", motel.day: "June 9"}]
      - ["No vacancy on June 9, sorry.", "We can shift to June 10.", {motel.day: "June 10"}]
      - ["Got it. Confirmation 7HG20, at 1500 Milton Road.", "And an oil change in the same city that day.", {garage.job: "oil change", garage.town: "Flagstaff", garage.day: "June 10"}]
      - ["Do you have a shop or a time in mind?", "Any shop, 3pm.", {garage.name: "dontcare", garage.time: "3pm"}]
      - ["You're at Peak Lube, ticket 6093.", "That's all, thanks.", {}]
    - - ["", "need a van in Tulsa friday, and new tires at Bob's Garage on thursday", {rental.size: "van", rental.town: "Tulsa", rental.day: "friday", garage.job: "new tires", garage.name: "Bob's Garage", garage.day: "thursday"}]
      - ["How long is the rental?", "5 days", {rental.days: "5"}]
      - ["We're out of vans. Would a sedan do?", "no way, too small", {}]
      - ["An SUV?", "sure", {rental.size: "SUV"}]
      - ["And what time at Bob's?", "9am", {garage.time: "9am"}]
      - ["Both booked.", "i'll get the rental the same day as the tires instead", {rental.day: "thursday"}]
      - ["Changed.", "thanks man", {}]
- name: retirement_village
  description: residents' help line
  services:
    - name: outing
      description: organised day trips
      slots:
        - {name: name, description: "where the trip goes"}
        - {name: day, description: "trip day", type: date}
        - {name: people, description: "places", type: integer}
    - name: salon
      description: hairdresser on site
      slots:
        - {name: service, description: "what to have done"}
        - {name: name, description: "stylist"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: car
      description: volunteer driver
      slots:
        - {name: from, description: "collect from"}
        - {name: to, description: "take to"}
        - {name: day, description: "journey day", type: date}
        - {name: time, description: "setting off", type: time}
    - name: handyman
      description: small repairs at home
      slots:
        - {name: job, description: "what needs fixing"}
        - {name: day, description: "call day", type: date}
        - {name: time, description: "call time", type: time}
    - name: lunch
      description: dining room
      slots:
        - {name: day, description: "meal day", type: date}
        - {name: people, description: "at the table", type: integer}
  dialogues:
    - - ["", "What trips are on this month, please?", {}]
      - ["There are three. Harlow Gardens is £14, Whitby is £22 and the Railway Museum is £9. The coach leaves the front door at 9:30.", "I'd like the seaside one, for two.", {outing.name: "Whitby", outing.people: "two"}]
      - ["It goes on the 11th and the 25th.", "The earlier date.", {outing.day: "the 11th"}]
      - ["I'm sorry, I couldn't get you on. There is only one seat left.", "Then we'll go on the other.", {outing.day: "the 25th"}]
      - ["You're booked, seats 7 and 8, reference OT214.", "What time do we get back?", {}]
      - ["About 5:30.", "Put the same two down for the dining room on Sunday.", {lunch.people: "two", lunch.day: "Sunday"}]
      - ["Done. It's roast lamb.", "Lovely. Goodbye.", {}]
    - - ["Good morning, Mrs Hale.", "I've a dripping tap.", {handyman.job: "dripping tap"}]
      - ["Stan could come on Tuesday at 10.", "Tuesday, yes, but not until 11.", {handyman.day: "Tuesday", handyman.time: "11"}]
      - ["That's in his book.", "And I'd like a perm the same day.", {salon.service: "perm", salon.day: "Tuesday"}]
      - ["What time?", "Half past two.", {salon.time: "Half past two"}]
      - ["With Carol or Mei?", "They're both very good, I don't mind.", {salon.name: "dontcare"}]
      - ["All arranged.", "Oh, my daughter is ringing from Perth at 11. Could Stan come at 12?", {handyman.time: "12"}]
      - ["Yes, he can.", "You're very kind.", {}]
    - - ["", "I want a haircut before my grandson's wedding on the 30th.", {salon.service: "haircut"}]
      - ["We have 2 stylists. Carol works Monday to Wednesday and charges £16. Yusuf is a barber, works Thursday and Friday, and charges £12.", "The barber. Thursday at 9.", {salon.name: "Yusuf", salon.day: "Thursday", salon.time: "9"}]
      - ["That one has gone, I'm afraid.", "Friday at the same time, then.", {salon.day: "Friday"}]
      - ["Booked, number SL77. He's in the Garden Wing, extension 230.", "I'll need a car that day from the Garden Wing to the post office.", {car.day: "Friday", car.from: "Garden Wing", car.to: "post office"}]
      - ["When should the driver come?", "9:45.", {car.time: "9:45"}]
      - ["Brian will come in a blue Skoda.", "Very good. That's all, thank you.", {}]
    - - ["", "A lift to the dentist on Monday, and lunch for 4 on Wednesday.", {car.to: "dentist", car.day: "Monday", lunch.people: "4", lunch.day: "Wednesday"}]
      - ["Where shall the driver find you?", "Flat 19.", {car.from: "Flat 19"}]
      - ["At what time?", "My appointment's at 3, so fetch me at 2:20.", {car.time: "2:20"}]
      - ["Noted.", "Joan can't come to the meal, so we're 3.", {lunch.people: "3"}]
      - ["Three. Would you like to join Friday's trip as well?", "Not this week.", {}]
      - ["Anything else?", "Rub out the day for lunch, would you? We'll pick one that suits Joan.", {lunch.day: CLEAR}]
      - ["I have.", "Thank you.", {}]
