# Model-written and model-labelled.
- name: rail_station_kiosk
  description: help point at a main station
  services:
    - name: rail
      description: train tickets
      slots:
        - {name: origin, description: "starting station"}
        - {name: destination, description: "final station"}
        - {name: day, description: "day of travel", type: date}
        - {name: departAfter, description: "leave no earlier than", type: time}
        - {name: arriveBefore, description: "get there no later than", type: time}
        - {name: people, description: "tickets", type: integer}
    - name: assistance
      description: staff help with boarding
      slots:
        - {name: station, description: "where help is needed"}
        - {name: day, description: "day of help", type: date}
        - {name: time, description: "meeting time", type: time}
        - {name: ramp, description: "needs the ramp", type: boolean}
    - name: onward_car
      description: a driver from the station
      slots:
        - {name: origin, description: "pick-up"}
        - {name: destination, description: "drop-off"}
        - {name: time, description: "pick-up time", type: time}
        - {name: people, description: "riders", type: integer}
    - name: station_hotel
      description: partner hotels
      slots:
        - {name: name, description: "hotel"}
        - {name: city, description: "where"}
        - {name: stars, description: "rating", type: integer}
        - {name: day, description: "check-in", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "guests", type: integer}
  dialogues:
    - - ["", "I need to get to Durham on Wednesday.", {rail.destination: "Durham", rail.day: "Wednesday"}]
      - ["There are 212 trains to Durham that day. Where are you starting from, and when?", "From Sheffield, some time after 09:30.", {rail.origin: "Sheffield", rail.departAfter: "09:30"}]
      - ["Service 1E40 fits. The journey is 98 minutes and a single is £41.20.", "Get me 2 tickets.", {rail.people: "2"}]
      - ["Done. You pay £82.40 at the machine with code HJ7K22PL.", "I also need a 4 star hotel in that city.", {station_hotel.stars: "4", station_hotel.city: "Durham"}]
      - ["There are two. The Palatine is by the cathedral, and the Wear Bridge has a pool.", "The one with the pool. Same day, same people, 5 nights.", {station_hotel.name: "Wear Bridge", station_hotel.day: "Wednesday", station_hotel.people: "2", station_hotel.nights: "5"}]
      - ["I'm sorry, that was unsuccessful. Would you like to try a shorter stay?", "Yes, 3 nights.", {station_hotel.nights: "3"}]
      - ["Booked. The reference is 41ZZC8.", "Can I have the address?", {}]
      - ["Frankland Lane, DH1 5TA.", "Thank you, that's all.", {}]
    - - ["", "My aunt needs help getting on at Crewe on Friday.", {assistance.station: "Crewe", assistance.day: "Friday"}]
      - ["Will she need the ramp?", "She can do steps, it's just her bags.", {assistance.ramp: "no"}]
      - ["When shall we meet her?", "10:10", {assistance.time: "10:10"}]
      - ["Arranged.", "She needs one ticket too, from that station to Bangor that day.", {rail.people: "one", rail.origin: "Crewe", rail.destination: "Bangor", rail.day: "Friday"}]
      - ["Is there a time she must arrive?", "By 14:00.", {rail.arriveBefore: "14:00"}]
      - ["Then she needn't leave so early.", "OK, have them meet her at 11:10.", {assistance.time: "11:10"}]
      - ["Changed. A car at the other end?", "No, I'm picking her up.", {}]
    - - ["Hello, how can I help?", "hotel in York tonight", {station_hotel.city: "York", station_hotel.day: "tonight"}]
      - ["I have 6 with rooms. The Minster Lodge is £70, the Royal Crescent is £160 and the Ouse Hotel is £95 with breakfast.", "cheapest, 1 person 1 night", {station_hotel.name: "Minster Lodge", station_hotel.people: "1", station_hotel.nights: "1"}]
      - ["The booking failed. Their last room has just gone.", "the breakfast one then", {station_hotel.name: "Ouse Hotel"}]
      - ["You're booked, reference 77RB1. It's 2 miles out, at 88 Fulford Road.", "need a car there from the taxi rank", {onward_car.destination: "Ouse Hotel", onward_car.origin: "taxi rank"}]
      - ["What time?", "21:15", {onward_car.time: "21:15"}]
      - ["Look for a black Prius. The driver is on 07700 900903.", "can i pay by card", {}]
      - ["Yes.", "great thanks bye", {}]
    - - ["", "Four tickets to Exeter from Paddington on Sunday.", {rail.people: "Four", rail.destination: "Exeter", rail.origin: "Paddington", rail.day: "Sunday"}]
      - ["When would you like to leave?", "Doesn't matter when we leave, but we have to be in by 16:00.", {rail.departAfter: "dontcare", rail.arriveBefore: "16:00"}]
      - ["I have one that suits.", "Then a car for all of us from where we get off to Topsham.", {onward_car.people: "Four", onward_car.origin: "Exeter", onward_car.destination: "Topsham"}]
      - ["At 16:05?", "Give us a bit longer, 16:20.", {onward_car.time: "16:20"}]
      - ["Done.", "Sorry, the train's Saturday.", {rail.day: "Saturday"}]
      - ["Changed.", "And we'll board at Reading.", {rail.origin: "Reading"}]
      - ["Reading to Exeter on Saturday.", "That's it.", {}]
- name: tower_concierge
  description: residents' app for an apartment building
  services:
    - name: amenity
      description: reserve a shared space
      slots:
        - {name: space, description: "which space"}
        - {name: date, description: "reservation date", type: date}
        - {name: from, description: "start", type: time}
        - {name: until, description: "end", type: time}
        - {name: guests, description: "people attending", type: integer}
    - name: repair
      description: maintenance request
      slots:
        - {name: issue, description: "what is broken"}
        - {name: unit, description: "apartment"}
        - {name: date, description: "visit date", type: date}
        - {name: time, description: "visit time", type: time}
        - {name: enter, description: "may go in when nobody is home", type: boolean}
    - name: cleaning
      description: housekeeping visit
      slots:
        - {name: package, description: "type of clean"}
        - {name: unit, description: "apartment"}
        - {name: date, description: "visit date", type: date}
        - {name: time, description: "visit time", type: time}
    - name: guest_parking
      description: visitor spaces
      slots:
        - {name: date, description: "parking date", type: date}
        - {name: cars, description: "spaces needed", type: integer}
  dialogues:
    - - ["", "Where could I host 20 people for a birthday?", {amenity.guests: "20"}]
      - ["Three spaces are big enough. The Sky Lounge is on 32 and costs $150, the Garden Deck has grills and costs $75, and the Game Room is free.", "The one with grills, on May 17.", {amenity.space: "Garden Deck", amenity.date: "May 17"}]
      - ["What hours?", "4pm to 9pm.", {amenity.from: "4pm", amenity.until: "9pm"}]
      - ["That was rejected. Outdoor spaces close at 8pm.", "Then end at closing, and start at 3pm.", {amenity.until: "8pm", amenity.from: "3pm"}]
      - ["Approved, reservation A-2210. There's a $200 refundable deposit.", "I'll need 6 visitor spots that day.", {guest_parking.cars: "6", guest_parking.date: "May 17"}]
      - ["Spaces V1 to V6 are yours. The gate code is 4821.", "Can we play music?", {}]
      - ["At a low volume, yes.", "Okay, thanks a lot.", {}]
    - - ["Front desk.", "The dishwasher in 14C won't drain.", {repair.issue: "dishwasher", repair.unit: "14C"}]
      - ["Can we come Tuesday at 9?", "That works.", {repair.date: "Tuesday", repair.time: "9"}]
      - ["May we let ourselves in?", "I'd rather be there.", {repair.enter: "no"}]
      - ["Understood.", "I'd like a deep clean too, same apartment, same day.", {cleaning.package: "deep clean", cleaning.unit: "14C", cleaning.date: "Tuesday"}]
      - ["What time?", "1", {cleaning.time: "1"}]
      - ["Booked.", "I just got called into the office that morning. The repair guy can use your key.", {repair.enter: "yes"}]
      - ["Noted. Is the afternoon still okay?", "Push it to 3.", {cleaning.time: "3"}]
      - ["Done.", "Thanks.", {}]
    - - ["", "what cleaning options do you have", {}]
      - ["There are 3. Quick Tidy is $45 for an hour, Full Home is $110 for three hours, and Windows Only is $60.", "first one, for 8F", {cleaning.package: "Quick Tidy", cleaning.unit: "8F"}]
      - ["When?", "friday 10am", {cleaning.date: "friday", cleaning.time: "10am"}]
      - ["No cleaner is free then, so I couldn't book it. Thursday is wide open.", "ok thursday", {cleaning.date: "thursday"}]
      - ["Confirmed with Rosa, job H-914. Her supervisor is on 555-0128.", "do i need to leave supplies out", {}]
      - ["No, she brings her own.", "also one parking spot for my mom on sunday", {guest_parking.cars: "one", guest_parking.date: "sunday"}]
      - ["She has V4, pass P-330.", "thats it thanks", {}]
    - - ["", "Screening Room on Saturday until 11, starting at 8.", {amenity.space: "Screening Room", amenity.date: "Saturday", amenity.until: "11", amenity.from: "8"}]
      - ["How many people?", "Nine, in 3 cars, so I need spaces that day as well.", {amenity.guests: "Nine", guest_parking.cars: "3", guest_parking.date: "Saturday"}]
      - ["Both reserved.", "Also my smoke alarm keeps beeping.", {repair.issue: "smoke alarm"}]
      - ["Which unit, and when?", "21A, today, any time.", {repair.unit: "21A", repair.date: "today", repair.time: "dontcare"}]
      - ["Luis will come by.", "They're carpooling now, so just 2.", {guest_parking.cars: "2"}]
      - ["Two spaces.", "And remove the end time, I don't know which movie yet.", {amenity.until: CLEAR}]
      - ["Removed.", "Cool.", {}]
- name: neighbourhood_hub
  description: community centre
  services:
    - name: advice
      description: free advice sessions
      slots:
        - {name: topic, description: "subject", choices: ["debt", "housing", "benefits", "work"]}
        - {name: adviser, description: "who to see"}
        - {name: day, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
    - name: food_parcel
      description: food bank
      slots:
        - {name: people, description: "household size", type: integer}
        - {name: diet, description: "dietary need"}
        - {name: day, description: "collection day", type: date}
        - {name: time, description: "collection time", type: time}
    - name: creche
      description: short childcare
      slots:
        - {name: people, description: "children to mind", type: integer}
        - {name: day, description: "care day", type: date}
        - {name: time, description: "drop-off", type: time}
    - name: groups
      description: social groups
      slots:
        - {name: name, description: "group to join"}
        - {name: day, description: "meeting day", type: date}
        - {name: people, description: "places", type: integer}
  dialogues:
    - - ["", "My landlord is trying to evict me and I need to talk to someone.", {advice.topic: "housing"}]
      - ["We have 2 advisers for that. Farida is a solicitor and comes on Tuesdays. Owen is a caseworker and is here all week. Sessions are 45 minutes.", "The solicitor, this Tuesday at 10.", {advice.adviser: "Farida", advice.day: "this Tuesday", advice.time: "10"}]
      - ["I'm sorry, 10 was just taken. She has 11:30 and 2.", "11:30 please.", {advice.time: "11:30"}]
      - ["You're booked, reference AD661. Bring any letters you've had.", "Can someone watch my two kids at the same day and time?", {creche.people: "two", creche.day: "this Tuesday", creche.time: "11:30"}]
      - ["Yes, they're on the list for room 3.", "Is there a charge?", {}]
      - ["No, it's all free. We're at 50 Albion Street, on the 36 bus.", "Thank you so much. Bye.", {}]
    - - ["Hello, how can we help?", "i need food for family, we are 6", {food_parcel.people: "6"}]
      - ["Any special diet?", "halal", {food_parcel.diet: "halal"}]
      - ["Can you collect tomorrow at 1?", "tomorrow yes but after work, 5", {food_parcel.day: "tomorrow", food_parcel.time: "5"}]
      - ["That's fine.", "also i have loans i cannot pay, can i speak someone same day", {advice.topic: "debt", advice.day: "tomorrow"}]
      - ["Yes. What time?", "5:30", {advice.time: "5:30"}]
      - ["Do you want anyone in particular?", "anybody", {advice.adviser: "dontcare"}]
      - ["Booked.", "sorry we are 7, my father is staying", {food_parcel.people: "7"}]
      - ["I've changed it.", "thank you", {}]
    - - ["", "I've just retired and I'd like to meet people. What's on?", {}]
      - ["We have 9 groups. The busiest are Knit and Natter, the Chess Circle and Health Walks, which goes round the park. All cost £1.", "The walking one, for my wife and me, so 2.", {groups.name: "Health Walks", groups.people: "2"}]
      - ["It goes on Monday, Wednesday and Friday.", "The middle one.", {groups.day: "Wednesday"}]
      - ["I couldn't add you, as it's at its limit of 15.", "Friday, then.", {groups.day: "Friday"}]
      - ["You're down, number GR88. Meet Sheila in the foyer at 10:15.", "How far do they go?", {}]
      - ["Two miles. We also do pension and benefit checks, if you'd like one.", "No need, that's all sorted.", {}]
      - ["Enjoy the walk.", "Thanks, cheerio.", {}]
    - - ["", "One place at Job Club on Thursday, and creche for 3 that day.", {groups.people: "One", groups.name: "Job Club", groups.day: "Thursday", creche.people: "3", creche.day: "Thursday"}]
      - ["When will you drop them off?", "9:45", {creche.time: "9:45"}]
      - ["Okay.", "Can I get a parcel as well, on Friday?", {food_parcel.day: "Friday"}]
      - ["For how many?", "4", {food_parcel.people: "4"}]
      - ["When will you come for it?", "Noon. Actually I'll get it the same day as the club, saves a bus fare.", {food_parcel.time: "Noon", food_parcel.day: "Thursday"}]
      - ["Good idea.", "The eldest will be in school so only 2 need minding.", {creche.people: "2"}]
      - ["Changed.", "Thanks.", {}]
- name: supermarket_helper
  description: grocery store services
  services:
    - name: collect
      description: pick up an online shop
      slots:
        - {name: store, description: "which shop"}
        - {name: day, description: "pick-up day", type: date}
        - {name: time, description: "pick-up slot", type: time}
        - {name: subs, description: "substitutes allowed", type: boolean}
    - name: bakery
      description: celebration cakes
      slots:
        - {name: name, description: "cake from the range"}
        - {name: serves, description: "portions", type: integer}
        - {name: store, description: "which shop"}
        - {name: day, description: "ready on", type: date}
    - name: deli
      description: party platters
      slots:
        - {name: name, description: "platter from the range"}
        - {name: serves, description: "portions", type: integer}
        - {name: store, description: "which shop"}
        - {name: day, description: "ready on", type: date}
    - name: florist
      description: bouquets delivered
      slots:
        - {name: name, description: "bouquet"}
        - {name: to, description: "recipient"}
        - {name: from, description: "sender on the card"}
        - {name: day, description: "delivery day", type: date}
  dialogues:
    - - ["", "I need a cake for 24.", {bakery.serves: "24"}]
      - ["We have 3 that size. Triple Fudge is $32, Lemon Cloud is $28 and Rainbow Stack is $40. All can have a message piped on.", "The chocolate one, for tomorrow.", {bakery.name: "Triple Fudge", bakery.day: "tomorrow"}]
      - ["The order didn't go through. We need 48 hours' notice.", "Saturday, then, at Oak Park.", {bakery.day: "Saturday", bakery.store: "Oak Park"}]
      - ["Ordered, number BK5507.", "I want a platter for the same number too, same store and day.", {deli.serves: "24", deli.store: "Oak Park", deli.day: "Saturday"}]
      - ["There's the Italian Board at $55, the Wing Bucket at $48 and the Garden Tray at $30.", "The last one.", {deli.name: "Garden Tray"}]
      - ["That's order DL2291. The counter opens at 7am and its phone is 555-0184.", "Does it come with dip?", {}]
      - ["Ranch and hummus.", "Perfect, thank you.", {}]
    - - ["", "Flowers to Nana Joyce from Tilly, on Sunday.", {florist.to: "Nana Joyce", florist.from: "Tilly", florist.day: "Sunday"}]
      - ["How about Red Romance?", "Not for my grandmother.", {}]
      - ["Spring Basket?", "Yes, that's more like it.", {florist.name: "Spring Basket"}]
      - ["Ordered.", "I also need to collect my shopping on Friday.", {collect.day: "Friday"}]
      - ["Which shop and time?", "Bedford, 6pm.", {collect.store: "Bedford", collect.time: "6pm"}]
      - ["Are substitutes OK?", "If it's out of stock just leave it.", {collect.subs: "no"}]
      - ["Noted.", "Her birthday's Saturday, I got it wrong. Send them then.", {florist.day: "Saturday"}]
      - ["Changed.", "Ta.", {}]
    - - ["Hi, what can I do for you?", "which stores do pickup on monday", {collect.day: "monday"}]
      - ["Four near you. Elm Plaza is 1 mile away, Riverbend is 3, Northside is 4 and Airport Road is 7. Pickup is free over $35.", "closest, 5:30pm", {collect.store: "Elm Plaza", collect.time: "5:30pm"}]
      - ["That slot filled before I could book it. There's 4pm or 7pm.", "im at work till 5 so the other one", {collect.time: "7pm"}]
      - ["Reserved, code PU8841. Park in bays 1 to 6 at 900 Elm Avenue. Can we swap items that are out of stock?", "yeah thats fine", {collect.subs: "yes"}]
      - ["You can edit your cart until midnight on Sunday.", "who do i call when i get there", {}]
      - ["555-0150.", "k thanks", {}]
    - - ["", "Sushi Selection for 12 and a Carrot Cake for 8.", {deli.name: "Sushi Selection", deli.serves: "12", bakery.name: "Carrot Cake", bakery.serves: "8"}]
      - ["When is the platter for?", "Wednesday.", {deli.day: "Wednesday"}]
      - ["And the other?", "Thursday.", {bakery.day: "Thursday"}]
      - ["Which shop?", "Newtown for both.", {deli.store: "Newtown", bakery.store: "Newtown"}]
      - ["All in.", "Make the cake as big as the platter.", {bakery.serves: "12"}]
      - ["Done.", "Someone's allergic to fish. Take the sushi off and I'll choose another later.", {deli.name: CLEAR}]
      - ["The Cheese Board is popular.", "Maybe. I'll ask around.", {}]
- name: corporate_travel
  description: staff travel desk
  services:
    - name: flight
      description: air tickets
      slots:
        - {name: from_city, description: "departure city"}
        - {name: to_city, description: "arrival city"}
        - {name: date, description: "flight date", type: date}
        - {name: airline, description: "carrier"}
        - {name: travellers, description: "seats", type: integer}
        - {name: cabin, description: "class", choices: ["economy", "premium", "business"]}
    - name: lodging
      description: hotel rooms
      slots:
        - {name: city, description: "hotel city"}
        - {name: name, description: "hotel"}
        - {name: date, description: "check-in", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: gym, description: "must have a gym", type: boolean}
    - name: client_dinner
      description: restaurant bookings
      slots:
        - {name: city, description: "dinner city"}
        - {name: name, description: "restaurant"}
        - {name: date, description: "dinner date", type: date}
        - {name: time, description: "dinner time", type: time}
        - {name: diners, description: "party size", type: integer}
    - name: hire_car
      description: self-drive
      slots:
        - {name: city, description: "pick-up city"}
        - {name: date, description: "pick-up date", type: date}
        - {name: automatic, description: "automatic gearbox", type: boolean}
  dialogues:
    - - ["", "I need to fly to Munich from Dublin on 4 November.", {flight.to_city: "Munich", flight.from_city: "Dublin", flight.date: "4 November"}]
      - ["There are 5 flights. Aer Lingus is direct at €190, Lufthansa is direct at €260, and KLM stops in Amsterdam at €150.", "The cheaper of the direct ones. One seat, economy.", {flight.airline: "Aer Lingus", flight.travellers: "One", flight.cabin: "economy"}]
      - ["Ticketed, locator XQ4MNB. It lands at 10:35.", "And a hotel there from that date, somewhere I can work out.", {lodging.city: "Munich", lodging.date: "4 November", lodging.gym: "yes"}]
      - ["Three are within policy. I'd suggest Hotel Isar, €140 a night and 5 minutes from the office.", "Fine, 4 nights.", {lodging.name: "Hotel Isar", lodging.nights: "4"}]
      - ["The booking failed. They're full on the last night.", "Do 3, I'll sort the rest out.", {lodging.nights: "3"}]
      - ["Confirmed, 9920-1145. The address is Zweibrückenstraße 8.", "Is breakfast included?", {}]
      - ["Yes. Do you need a car?", "No, I'll use the U-Bahn.", {}]
      - ["Have a good trip.", "Thanks.", {}]
    - - ["Travel desk.", "Car in Lyon on Tuesday. I can't drive a manual.", {hire_car.city: "Lyon", hire_car.date: "Tuesday", hire_car.automatic: "yes"}]
      - ["Reserved.", "Dinner for 6 that evening in Grenoble.", {client_dinner.diners: "6", client_dinner.date: "Tuesday", client_dinner.city: "Grenoble"}]
      - ["Time?", "20:00", {client_dinner.time: "20:00"}]
      - ["Le Cèdre or Chez Margot?", "You choose, I don't mind.", {client_dinner.name: "dontcare"}]
      - ["I'll find one.", "I'd better sleep in the same town as the dinner, that night only, so 1.", {lodging.city: "Grenoble", lodging.date: "Tuesday", lodging.nights: "1"}]
      - ["Do you need a gym?", "Not for one night.", {lodging.gym: "no"}]
      - ["All right.", "I land in Geneva now, so I'll pick up there.", {hire_car.city: "Geneva"}]
    - - ["", "Where can I take clients to eat in Chicago?", {client_dinner.city: "Chicago"}]
      - ["We have 8 on the approved list. Marlowe is a steakhouse at about $120 a head, and Verdant is vegetarian at about $70. Both have private rooms.", "Two of them don't eat meat, so the second. Table for 5.", {client_dinner.name: "Verdant", client_dinner.diners: "5"}]
      - ["Which date and time?", "March 12 at 7.", {client_dinner.date: "March 12", client_dinner.time: "7"}]
      - ["They couldn't seat you at 7. They offered 5:30 or 8:15.", "The later.", {client_dinner.time: "8:15"}]
      - ["Confirmed, OT-66120, at 150 West Erie Street.", "Now 2 seats to that city from Denver, the same day.", {flight.travellers: "2", flight.to_city: "Chicago", flight.from_city: "Denver", flight.date: "March 12"}]
      - ["United has one at 9:05 for $310. Shall I ticket it?", "Hold off until my manager approves.", {}]
      - ["I'll save it as quote Q771.", "Thanks, that's it for now.", {}]
    - - ["", "mumbai to singapore 9 jan, business", {flight.from_city: "mumbai", flight.to_city: "singapore", flight.date: "9 jan", flight.cabin: "business"}]
      - ["Preferred airline?", "no preference", {flight.airline: "dontcare"}]
      - ["Policy allows premium at most on that route.", "ok that then", {flight.cabin: "premium"}]
      - ["Noted.", "book Orchard Grand at the other end from same date", {lodging.name: "Orchard Grand", lodging.city: "singapore", lodging.date: "9 jan"}]
      - ["How many nights?", "6", {lodging.nights: "6"}]
      - ["The flight is overnight and lands the next morning.", "then check in 10 jan, 5 nights", {lodging.date: "10 jan", lodging.nights: "5"}]
      - ["Updated.", "and i'll be leaving from pune", {flight.from_city: "pune"}]
      - ["Changed.", "thanks", {}]
- name: city_zoo
  description: zoo bookings
  services:
    - name: entry
      description: day tickets
      slots:
        - {name: day, description: "visit day", type: date}
        - {name: adults, description: "adult tickets", type: integer}
        - {name: kids, description: "child tickets", type: integer}
        - {name: donate, description: "adds a donation", type: boolean}
    - name: encounter
      description: meet the animals
      slots:
        - {name: animal, description: "which animals"}
        - {name: day, description: "encounter day", type: date}
        - {name: time, description: "encounter time", type: time}
        - {name: people, description: "taking part", type: integer}
    - name: party
      description: children's birthdays
      slots:
        - {name: theme, description: "party package"}
        - {name: day, description: "party day", type: date}
        - {name: time, description: "party start", type: time}
        - {name: kids, description: "children invited", type: integer}
    - name: adoption
      description: sponsor an animal
      slots:
        - {name: animal, description: "species to sponsor"}
        - {name: name, description: "name on the certificate"}
        - {name: email, description: "where to send it", type: email}
  dialogues:
    - - ["", "Which animals can we feed on Saturday?", {encounter.day: "Saturday"}]
      - ["There are 4 sessions: giraffes at 10:30 for $35, meerkats at 11:15 for $50, penguins at 2:00 for $60 and lemurs at 3:30 for $45.", "The third one, for 2.", {encounter.animal: "penguins", encounter.time: "2:00", encounter.people: "2"}]
      - ["Sorry, that failed. Saturday has only one place left.", "Is Sunday free? Book it if it is.", {encounter.day: "Sunday"}]
      - ["It is. Your reference is EN4402. You'll need entry tickets as well.", "Right, one adult and one child for that day.", {entry.adults: "one", entry.kids: "one", entry.day: "Sunday"}]
      - ["That's $68. Would you add a $5 donation?", "Not today.", {entry.donate: "no"}]
      - ["Your tickets are Z881230. Gates open at 9 on Elliott Avenue.", "Should we wear anything special?", {}]
      - ["Closed shoes.", "No worries, thanks.", {}]
    - - ["", "I'd like to sponsor a red panda for Noor.", {adoption.animal: "red panda", adoption.name: "Noor"}]
      - ["Where shall we send the certificate?", "s.haddad@post.example", {adoption.email: "s.haddad@post.example"}]
      - ["Thank you.", "Can she meet the same animal on 2 April?", {encounter.animal: "red panda", encounter.day: "2 April"}]
      - ["Yes, at 9:30.", "We can't get there that early.", {}]
      - ["There's 1:30 too.", "That's better. 3 of us.", {encounter.time: "1:30", encounter.people: "3"}]
      - ["Booked.", "Put her full name on it, Noor Haddad.", {adoption.name: "Noor Haddad"}]
      - ["Done.", "She'll be thrilled.", {}]
    - - ["Zoo bookings.", "My son's turning 7 and we want a party for 12 children.", {party.kids: "12"}]
      - ["We have 2 packages. Jungle Jam is $30 a child with face painting, and Reptile Rangers is $38 with a snake to hold. Both last 2 hours.", "He'd want the snake. 19 October at 11am.", {party.theme: "Reptile Rangers", party.day: "19 October", party.time: "11am"}]
      - ["The room is taken at 11am, so I couldn't book it.", "Afternoon then, 2pm.", {party.time: "2pm"}]
      - ["Booked, PT309. Your host is Kayla on 5550 1167. The children's entry is included.", "We need 5 adult tickets the same day, then.", {entry.adults: "5", entry.day: "19 October"}]
      - ["That's $220, order Z884417.", "Can we bring our own cake?", {}]
      - ["Yes, but no balloons.", "Got it. Thanks, bye.", {}]
    - - ["", "tickets for friday, 3 kids 2 adults", {entry.day: "friday", entry.kids: "3", entry.adults: "2"}]
      - ["Add a donation?", "sure why not", {entry.donate: "yes"}]
      - ["Thanks!", "just the kids to do the otters, same day", {encounter.people: "3", encounter.animal: "otters", encounter.day: "friday"}]
      - ["What time?", "whenever", {encounter.time: "dontcare"}]
      - ["Many people sponsor an otter afterwards.", "we already sponsor a tiger somewhere else so no", {}]
      - ["That's kind of you.", "my sister's coming in with us, 3 adults", {entry.adults: "3"}]
      - ["Added.", "and move all of it to saturday", {entry.day: "saturday", encounter.day: "saturday"}]
      - ["Both moved.", "ta", {}]
