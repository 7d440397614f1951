# Model-written and model-labelled.
- name: saint_amaro_seafront_kiosk
  services:
    - name: beach
      description: "choose a beach"
      slots:
        - {name: beachName, description: "name of the beach"}
        - {name: shore, description: "stretch of coast for the beach", choices: ["north shore", "town bay", "south shore"]}
        - {name: lifeguard, description: "a lifeguard is on duty", type: boolean}
        - {name: loungers, description: "sunbeds to reserve", type: integer}
    - name: pension
      description: "small hotels"
      slots:
        - {name: pensionName, description: "name of the hotel"}
        - {name: shore, description: "stretch of coast for the hotel", choices: ["north shore", "town bay", "south shore"]}
        - {name: priceLevel, description: "room prices", choices: ["cheap", "medium", "dear"]}
        - {name: balcony, description: "room has a balcony", type: boolean}
        - {name: startDay, description: "first night", type: date}
        - {name: stayLength, description: "nights", type: integer}
        - {name: groupSize, description: "guests", type: integer}
    - name: nightlife
      description: "bars and clubs"
      slots:
        - {name: venueName, description: "name of the venue"}
        - {name: venueKind, description: "kind of venue"}
        - {name: shore, description: "stretch of coast for the night out", choices: ["north shore", "town bay", "south shore"]}
        - {name: priceLevel, description: "drink prices", choices: ["cheap", "medium", "dear"]}
    - name: islandBoat
      description: "boats to the islands"
      slots:
        - {name: island, description: "island visited"}
        - {name: sailDay, description: "day of the trip", type: date}
        - {name: leaveAfter, description: "earliest time to sail", type: time}
        - {name: groupSize, description: "passengers", type: integer}
  dialogues:
    - - ["", "Hello, we have small children, so we are looking for a beach where somebody is watching the water. Can you recommend one?", {beach.lifeguard: "yes"}]
      - ["Of course. Nine of our 15 beaches are guarded, from 10:00 to 19:00. Is there a part of the coast you prefer?", "The south shore, if possible.", {beach.shore: "south shore"}]
      - ["Then Praia Mansa is ideal. It's very shallow, with 2 cafes and showers.", "That sounds right for us. Could you hold 3 sunbeds there?", {beach.beachName: "Praia Mansa", beach.loungers: "3"}]
      - ["Held, row 2, at €8 each. Is there anything else?", "Yes, we'd like to move to a hotel along that same stretch, medium priced, from Monday.", {pension.shore: "south shore", pension.priceLevel: "medium", pension.startDay: "Monday"}]
      - ["I have 4. All of them have rooms with balconies, if you'd like one.", "Definitely not, our youngest climbs everything. There are 5 of us, for 7 nights.", {pension.balcony: "no", pension.groupSize: "5", pension.stayLength: "7"}]
      - ["I'm sorry, nobody has a family room for the whole week. Would a shorter stay or another day be possible?", "How about 4 nights?", {pension.stayLength: "4"}]
      - ["Yes, Casa das Conchas can do that, on the ground floor. Shall I confirm?", "Please do, and let me have the reference.", {pension.pensionName: "Casa das Conchas"}]
      - ["It's SA-6620, and the total is €472.", "Thank you, that's everything we came for.", {}]
    - - ["Bom dia!", "hey whats good for a night out, like a rooftop bar, cheap drinks", {nightlife.venueKind: "rooftop bar", nightlife.priceLevel: "cheap"}]
      - ["We have 3 rooftops, but they're all dear, €14 a cocktail. The cheap places are beach shacks and one sports pub.", "ugh ok we'll pay, its our last weekend", {nightlife.priceLevel: "dear"}]
      - ["Two are in town bay and one on the north shore.", "doesnt matter where. which stays open latest", {nightlife.shore: "dontcare"}]
      - ["Altitude, until 4. It's on top of the Hotel Miramar.", "thats the one. dress code?", {nightlife.venueName: "Altitude"}]
      - ["No flip-flops after 22:00.", "fair. also want to see Ilha Branca on sunday but not early, after 11:30", {islandBoat.island: "Ilha Branca", islandBoat.sailDay: "sunday", islandBoat.leaveAfter: "11:30"}]
      - ["There are boats at 12:00 and 14:30 from pier 3. The last one back is 18:15.", "how long is the crossing", {}]
      - ["Forty minutes, and €19 return.", "ok 6 tickets", {islandBoat.groupSize: "6"}]
      - ["That's €114, booking 8R2.", "obrigada!!", {}]
    - - ["Good afternoon, can I help you?", "I hope so. I stayed at the Residencial Gaivota forty years ago. Does it still exist? I'd like to go back.", {pension.pensionName: "Residencial Gaivota"}]
      - ["It does, and the same family runs it. It's a cheap one in town bay, with 11 rooms.", "Wonderful. Could you book 2 nights from 18 September, for one, with somewhere to sit outside my room?", {pension.stayLength: "2", pension.startDay: "18 September", pension.groupSize: ["one", "1"], pension.balcony: "yes"}]
      - ["Done, room 7, reference G-104.", "I also remember a wild beach called Cova do Lobo. I'd like to find it again.", {beach.beachName: "Cova do Lobo"}]
      - ["It's on the north shore, down 160 steps. There's no lifeguard, and no sunbeds.", "Is there a bus that goes near?", {}]
      - ["The number 12, at a quarter past every hour.", "Good. And on 19 September, a boat to any of the islands, I really don't mind which.", {islandBoat.sailDay: "19 September", islandBoat.island: "dontcare"}]
      - ["There are 10 sailings that day, starting at 07:45. When would you like to go?", "Not before 9:00. One ticket.", {islandBoat.leaveAfter: "9:00", islandBoat.groupSize: ["One", "1"]}]
      - ["I've issued an open ticket, number 5307, good on any route.", "On reflection I'll want a third night at the hotel. Make it 3.", {pension.stayLength: "3"}]
      - ["No problem, the same room is free.", "You've made an old man very happy.", {}]
- name: agrimach_expo_exhibitor_services
  services:
    - name: stand_catering
      description: "food and drink brought to a stand"
      slots:
        - {name: pkg, description: "catering package"}
        - {name: dt, description: "serving date", type: date}
        - {name: tm, description: "serving time", type: time}
        - {name: qty, description: "portions", type: integer}
        - {name: staffed, description: "comes with a server", type: boolean}
    - name: interpreter
      description: "interpreters by the day"
      slots:
        - {name: lang, description: "language"}
        - {name: dt, description: "date needed", type: date}
        - {name: grade, description: "fee level", choices: ["student", "professional", "technical"]}
    - name: meeting_box
      description: "soundproof rooms"
      slots:
        - {name: pavilion, description: "where the room is", choices: ["Tillage", "Dairy", "Forestry", "Harvest"]}
        - {name: dt, description: "meeting date", type: date}
        - {name: tm, description: "meeting time", type: time}
        - {name: qty, description: "chairs", type: integer}
    - name: crew_hotel
      description: "beds for stand staff"
      slots:
        - {name: hotel, description: "hotel name"}
        - {name: grade, description: "rate level", choices: ["basic", "business", "superior"]}
        - {name: dt, description: "arrival date", type: date}
        - {name: qty, description: "rooms", type: integer}
        - {name: truck_parking, description: "space for a lorry", type: boolean}
  dialogues:
    - - ["Exhibitor services, good morning.", "Morning. We've a delegation from Almaty coming on Wednesday and I need someone with Kazakh who knows their way round a gearbox.", {interpreter.dt: "Wednesday", interpreter.lang: "Kazakh", interpreter.grade: "technical"}]
      - ["We have 48 interpreters, but our only Kazakh speaker is a student. For Russian I have 5 at technical grade.", "They all speak that too. Go with it.", {interpreter.lang: "Russian"}]
      - ["That's €620 for the day. Ms Dorofeeva will come to your stand at 9.", "Fine. We'll need a quiet room for them as well, same day, 10 chairs, in the Harvest pavilion.", {meeting_box.dt: "Wednesday", meeting_box.qty: "10", meeting_box.pavilion: "Harvest"}]
      - ["Box H3 is free at 11:00 and 15:00, at €90 an hour.", "Has it got air conditioning?", {}]
      - ["It has.", "The afternoon slot.", {meeting_box.tm: "15:00"}]
      - ["Booked, order 30-771.", "And when we come out, at 16:30, I'd like the Regional Cheese Board on the stand, for 20.", {stand_catering.tm: "16:30", stand_catering.pkg: "Regional Cheese Board", stand_catering.qty: "20", stand_catering.dt: "Wednesday"}]
      - ["With a server it's €45 more.", "Our lads can hand round a plate.", {stand_catering.staffed: "no"}]
      - ["Then it's €260 in all.", "Put it on the account, thanks.", {}]
    - - ["", "Our hotel has lost our booking. I need 4 rooms from tonight, nothing special, lowest rate, and we have a forty-tonne truck to park.", {crew_hotel.qty: "4", crew_hotel.dt: "tonight", crew_hotel.grade: "basic", crew_hotel.truck_parking: "yes"}]
      - ["Oh no. The city is 97% full. The basic ones with lorry space are gone, but one business hotel has it, and 2 basic ones don't.", "Can the truck stay on the fairground?", {}]
      - ["Yes, in P9, for €30 a night.", "Then we don't need it at the hotel.", {crew_hotel.truck_parking: "no"}]
      - ["Gasthof Linde is 6 kilometres away at €74, and Motel Ost is 18 away at €59.", "The near one.", {crew_hotel.hotel: "Gasthof Linde"}]
      - ["They have only 3 rooms, one of them a twin.", "Two can share. We take what they have.", {crew_hotel.qty: "3"}]
      - ["Confirmed, GL-2208. Reception shuts at 22:00.", "Good, the crisis is over. Now coffee for the stand tomorrow, 08:30, 50 cups.", {stand_catering.dt: "tomorrow", stand_catering.tm: "08:30", stand_catering.qty: "50"}]
      - ["There's Filter Flask, which is self-service, or Barista Cart, which comes with someone to make it.", "The cart with the person, it attracts visitors.", {stand_catering.pkg: "Barista Cart", stand_catering.staffed: "yes"}]
      - ["It needs a 16-amp socket.", "We have three of those. Thank you.", {}]
    - - ["Hello, how can I help?", "hi, a room for 4 at 10:30 on 7 Nov, any pavilion. and a Mandarin interpreter for 8 Nov", {meeting_box.qty: "4", meeting_box.tm: "10:30", meeting_box.dt: "7 Nov", meeting_box.pavilion: "dontcare", interpreter.lang: "Mandarin", interpreter.dt: "8 Nov"}]
      - ["The room's easy, I've 12 free. Interpreters are €180 for a student, €430 professional or €620 technical.", "is a student ok for contracts?", {}]
      - ["I wouldn't. They're best for greeting visitors.", "middle one then", {interpreter.grade: "professional"}]
      - ["Mr Qiu is booked, job number 915.", "wait i've got the days backwards. room on the day i said for him, and him on the day i said for the room", {meeting_box.dt: "8 Nov", interpreter.dt: "7 Nov"}]
      - ["Swapped, both are still available.", "phew. can you also see if the Messehof Carlton has anything, boss wants to stay there", {crew_hotel.hotel: "Messehof Carlton"}]
      - ["It's a superior hotel opposite gate 1. They have 2 rooms left, at €340.", "1 room, arriving 6 Nov", {crew_hotel.qty: "1", crew_hotel.dt: "6 Nov"}]
      - ["Reserved, MC-7719. Any catering? Pretzels are €2.50 each.", "we brought 30 kilos of sweets so we're ok", {}]
      - ["Have a good fair.", "you too", {}]
- name: mopane_plains_lodge_front_office
  services:
    - name: game_drive
      description: "safari outings"
      slots:
        - {name: target, description: "animal they most want to see"}
        - {name: session, description: "when the vehicle goes out", choices: ["dawn", "afternoon", "night"]}
        - {name: day, description: "day of the drive", type: date}
        - {name: guests, description: "people in the vehicle", type: integer}
        - {name: private, description: "sole use of the vehicle", type: boolean}
    - name: next_camp
      description: "onward nights at sister camps"
      slots:
        - {name: camp, description: "name of the camp"}
        - {name: region, description: "landscape of the camp", choices: ["delta", "salt pans", "escarpment"]}
        - {name: comfort, description: "price level", choices: ["rustic", "classic", "premier"]}
        - {name: day, description: "arrival day", type: date}
        - {name: nights, description: "nights there", type: integer}
        - {name: guests, description: "people staying", type: integer}
    - name: bush_flight
      description: "light aircraft seats"
      slots:
        - {name: airstrip, description: "where to land"}
        - {name: day, description: "day of the flight", type: date}
        - {name: time, description: "take-off", type: time}
        - {name: guests, description: "people flying", type: integer}
  dialogues:
    - - ["Dumela! How was the morning?", "Glorious, but still no leopard. That's what we want tomorrow, and we'll go out after dark if it helps. Yes, put us on the after-dark one.", {game_drive.target: "leopard", game_drive.day: "tomorrow", game_drive.session: "night"}]
      - ["It helps a lot. We had 5 sightings last week. You'd be with a couple from tent 3, or it's $300 for your own vehicle.", "We're happy to share. Two of us.", {game_drive.private: "no", game_drive.guests: ["Two", "2"]}]
      - ["Kagiso will take you at 20:00.", "Super. Then we've three spare nights from Friday, and we'd both like to see the delta.", {next_camp.nights: ["three", "3"], next_camp.day: "Friday", next_camp.region: "delta", next_camp.guests: ["Two", "2"]}]
      - ["We have 4 camps there, from $390 to $1,600 each a night.", "Very much the $390 end. Bucket showers don't frighten us.", {next_camp.comfort: "rustic"}]
      - ["The rustic one is flooded until July. Papyrus Camp is classic, at $640.", "What does that include?", {}]
      - ["Meals, drinks, laundry and 2 activities a day.", "All right, we'll go up a level and take it, but for two nights only.", {next_camp.comfort: "classic", next_camp.camp: "Papyrus Camp", next_camp.nights: ["two", "2"]}]
      - ["You'd fly into Xobe strip. There's a plane at 11:10 that day.", "Book us both on it.", {bush_flight.airstrip: ["Xobe strip", "Xobe"], bush_flight.time: "11:10", bush_flight.day: "Friday", bush_flight.guests: ["Two", "2"]}]
      - ["Reference MP-4471. Soft bags only, 15 kilos.", "We'd better drink the wine, then.", {}]
    - - ["", "Hey, I need to get 3 people to Maru Town on the 12th for our flight home.", {bush_flight.guests: "3", bush_flight.airstrip: "Maru Town", bush_flight.day: "the 12th"}]
      - ["There are departures at 08:40, 12:15 and 15:50. It's 55 minutes, with a stop at Kudu Pan.", "Our international is at 3. Is the 12:15 cutting it close?", {}]
      - ["No, most guests take that one.", "Okay, we will too.", {bush_flight.time: "12:15"}]
      - ["Seats confirmed, ticket 0937.", "Then we've got time for a sunrise drive that morning. Just our group in the truck, I've got a ton of camera gear.", {game_drive.session: "dawn", game_drive.day: "the 12th", game_drive.private: "yes"}]
      - ["All three of you?", "No, my daughter will sleep in. 2.", {game_drive.guests: "2"}]
      - ["Anything you're hoping for? The wild dogs are denning 9 kilometres north.", "We got them Monday. I'll take whatever shows up.", {game_drive.target: "dontcare"}]
      - ["Wake-up is at 5:15, and you'll be back by 9.", "Hmm, is there rhino anywhere near? Because that's what I'd really like to go for.", {game_drive.target: "rhino"}]
      - ["There are 6 on the concession. No promises.", "Understood. Thanks, man.", {}]
    - - ["Good evening.", "Good evening. Friends have spoken of Baobab Ledge. We wish to go there after here.", {next_camp.camp: "Baobab Ledge"}]
      - ["A fine choice. It's our premier camp on the escarpment, with just 5 villas.", "Do they accept children? Ours have 9 and 12 years.", {}]
      - ["From 8 upwards, yes.", "Then 4 persons, 3 August, for 4 nights.", {next_camp.guests: "4", next_camp.day: "3 August", next_camp.nights: "4"}]
      - ["The family villa is occupied until 4 August. You could stay one more night with us.", "Good, we arrive there on that date instead. And the plane for all, the same day.", {next_camp.day: "4 August", bush_flight.day: "4 August", bush_flight.guests: "4"}]
      - ["It lands at Ledge Top, or at Tsodi, which is cheaper but an hour's drive away.", "Not the drive. The close one. The hour of the flight is indifferent.", {bush_flight.airstrip: "Ledge Top", bush_flight.time: "dontcare"}]
      - ["The pilot will confirm the evening before.", "And with our extra day, 3 August, the children want elephants, after lunch.", {game_drive.day: "3 August", game_drive.target: "elephants", game_drive.session: "afternoon"}]
      - ["Easy, we have 2,000 of them. How many going?", "My husband and the children, so 3. I will read.", {game_drive.guests: "3"}]
      - ["Tea is at 15:00 and they leave at 15:30.", "Parfait, merci.", {}]
- name: halden_arts_quarter_welcome_desk
  services:
    - name: exhibition
      slots:
        - {name: show}
        - {name: day, type: date}
        - {name: entry_time, type: time}
        - {name: tickets, type: integer}
        - {name: audio_guide, type: boolean}
    - name: performance
      slots:
        - {name: show}
        - {name: artform, choices: ["dance", "drama", "orchestral", "stand-up"]}
        - {name: day, type: date}
        - {name: seat_price, choices: ["cheapest", "mid", "best"]}
        - {name: tickets, type: integer}
    - name: brasserie
      slots:
        - {name: room, choices: ["terrace", "main room", "bar"]}
        - {name: day, type: date}
        - {name: time, type: time}
        - {name: covers, type: integer}
        - {name: allergy}
  dialogues:
    - - ["", "I've come about the Painted Rivers exhibition. Can we still get in today?", {exhibition.show: "Painted Rivers", exhibition.day: "today"}]
      - ["It's very popular, with 90 works on loan. Today I have only 16:40 left, and we close at 17:30. Tomorrow is wide open.", "I'd hate to rush. Tomorrow at 10:20, for three.", {exhibition.day: "Tomorrow", exhibition.entry_time: "10:20", exhibition.tickets: ["three", "3"]}]
      - ["That's £54. Headsets are £4 extra, narrated by the curator.", "We'd rather read the labels.", {exhibition.audio_guide: "no"}]
      - ["Your order number is 771046.", "How long do people usually spend?", {}]
      - ["About an hour and a half.", "Then lunch at 12:15 for the same three, that day, out in the open air.", {brasserie.time: "12:15", brasserie.covers: ["three", "3"], brasserie.day: "Tomorrow", brasserie.room: "terrace"}]
      - ["The terrace is shut for a wedding. I can do the main room or the bar.", "Either of those, it's all the same. One of us can't have sesame.", {brasserie.room: "dontcare", brasserie.allergy: "sesame"}]
      - ["I've told the kitchen. The set lunch is £26, and the fish has almonds.", "Almonds are fine.", {}]
      - ["Then you're all booked.", "Thank you, see you in the morning.", {}]
    - - ["Hi there, what are you interested in?", "any ballet or contemporary stuff on friday? student budget so bottom price", {performance.artform: "dance", performance.day: "friday", performance.seat_price: "cheapest"}]
      - ["Two that night: Tidewrack in the main house and Six Small Rooms in the studio.", "how long are they", {}]
      - ["The first is 2 hours 20 with an interval, and the second is 65 minutes.", "short one, 2 tickets", {performance.show: "Six Small Rooms", performance.tickets: "2"}]
      - ["The £10 seats have gone, sorry. There are 7 at the mid price of £18.", "ouch ok mid", {performance.seat_price: "mid"}]
      - ["Row D, order 771203. It starts at 19:45.", "cool thats done. can we both get into the photography thing before, Night Shift i think its called", {exhibition.show: "Night Shift", exhibition.tickets: "2", exhibition.day: "friday"}]
      - ["That's right, and it's free. Entry's every half hour until 19:00.", "18:30", {exhibition.entry_time: "18:30"}]
      - ["The audio tour is free too, if you'd like it.", "oh go on then", {exhibition.audio_guide: "yes"}]
      - ["And the bar does a £12 burger on show nights.", "we'll bring sandwiches lol", {}]
    - - ["Good morning, Halden Arts.", "Good morning. I'm treating my staff on 5 December. Dinner for sixteen, then something to make them laugh, top seats.", {brasserie.day: "5 December", brasserie.covers: ["sixteen", "16"], performance.day: "5 December", performance.artform: "stand-up", performance.seat_price: "best", performance.tickets: ["sixteen", "16"]}]
      - ["How generous! There's no stand-up that night, I'm afraid. We have a symphony, or a play called The Understudy's Revenge.", "Is the play funny?", {}]
      - ["It got 5 stars and the word hilarious.", "The play, then.", {performance.artform: "drama", performance.show: "The Understudy's Revenge"}]
      - ["Stalls rows E and F, £42 each. Curtain's at 19:30, so I'd eat at 17:30 or 17:45.", "The later, in the main room.", {brasserie.time: "17:45", brasserie.room: "main room"}]
      - ["Any allergies?", "Shellfish, for one of them.", {brasserie.allergy: "Shellfish"}]
      - ["Noted. Groups of 20 get 10% off the theatre.", "Do they? I could ask the cleaners. Make the theatre 20, though they won't come to the meal.", {performance.tickets: "20"}]
      - ["That's £756, reference G-3318.", "When do you need payment?", {}]
      - ["By 21 November.", "I'll see to it. Goodbye.", {}]
