# Model-written and model-labelled.
- name: fernhollow_music_festival_info_yurt
  services:
    - name: glamping
      description: "ready-pitched tents"
      slots:
        - {name: tent_kind, description: "type of tent", choices: ["scout tent", "bell tent", "tipi", "pod"]}
        - {name: field, description: "field to sleep in"}
        - {name: sleeps, description: "people in the tent", type: integer}
        - {name: power, description: "has a socket", type: boolean}
        - {name: from_day, description: "first night", type: date}
    - name: lineup
      description: "find a set and get a reminder"
      slots:
        - {name: artist, description: "act"}
        - {name: genre, description: "style of music"}
        - {name: stage, description: "stage"}
        - {name: day, description: "day of the set", type: date}
    - name: feast
      description: "sit-down banquets"
      slots:
        - {name: chef, description: "who is cooking"}
        - {name: field, description: "field where it's served"}
        - {name: day, description: "day of the banquet", type: date}
        - {name: price, description: "price level", choices: ["thrifty", "regular", "lavish"]}
        - {name: places, description: "diners", type: integer}
    - name: coach_home
      description: "coaches after the festival"
      slots:
        - {name: city, description: "where to"}
        - {name: day, description: "day of leaving", type: date}
        - {name: after, description: "earliest departure", type: time}
        - {name: places, description: "seats", type: integer}
  dialogues:
    - - ["You look wet. What's happened?", "our tent has literally collapsed. anything for 3 from tonight, a bell tent maybe, with somewhere to charge phones", {glamping.sleeps: "3", glamping.from_day: "tonight", glamping.tent_kind: "bell tent", glamping.power: "yes"}]
      - ["You're the ninth today. Bell tents have no sockets. Pods do, at £260, and I've 4 left.", "how much is the bell", {}]
      - ["£170.", "stay with the bell, we'll live without a socket", {glamping.power: "no"}]
      - ["I have them in Badger Field, next to the all-night stage, or Owl Meadow, which is quiet.", "we want to sleep at some point so the quiet one", {glamping.field: "Owl Meadow"}]
      - ["Tent 118, padlock code 0742.", "lifesaver. ok now when are Paper Herons playing", {lineup.artist: "Paper Herons"}]
      - ["Twice. Saturday at 18:15 on the Oak Stage, and a secret acoustic set on Sunday at 13:00 in the Chapel.", "omg remind me about the secret one", {lineup.day: "Sunday", lineup.stage: "Chapel"}]
      - ["Done. It holds 200, so go early.", "how early", {}]
      - ["Forty minutes should do.", "thank youuu", {}]
    - - ["", "Hello. We need two seats on a coach to Marlbury on Monday, and not at the crack of dawn. After 10:00.", {coach_home.places: ["two", "2"], coach_home.city: "Marlbury", coach_home.day: "Monday", coach_home.after: "10:00"}]
      - ["The Marlbury coaches go at 06:30 and 08:00 only. Later on there's an 11:15 to Stoke Averil, which has trains.", "Oh, very well, any time, so long as it's direct to Marlbury.", {coach_home.after: "dontcare"}]
      - ["I've put you on the 08:00 from Gate C, £29 each, ref FH-3360.", "Thank you. Now, I hear Oluchi Brandt is cooking one of the banquets. I'd love to go.", {feast.chef: "Oluchi Brandt"}]
      - ["She is, on Friday and Sunday, in the Walled Paddock. It's our lavish one, 6 courses for £85.", "Is wine included?", {}]
      - ["Three glasses.", "Sunday, for the two of us.", {feast.day: "Sunday", feast.places: ["two", "2"]}]
      - ["You're at the long table, seats 41 and 42, at 19:00.", "And is there any bluegrass earlier that day? We don't care which stage.", {lineup.genre: "bluegrass", lineup.day: "Sunday", lineup.stage: "dontcare"}]
      - ["Two acts: Tin Cup Revival at 14:30 and the Dunnock Sisters at 18:45.", "The second would clash with dinner, so set a reminder for the first.", {lineup.artist: "Tin Cup Revival"}]
      - ["It's set.", "How efficient. Thank you.", {}]
    - - ["Hey! Ask me anything.", "Six of us want a proper sit-down meal on Saturday, cheapest going, close to our tents in Hare Field.", {feast.places: ["Six", "6"], feast.day: "Saturday", feast.price: "thrifty", feast.field: "Hare Field"}]
      - ["Nothing's served in that field. The thrifty ones are in Top Acre, 10 minutes' walk.", "Top Acre, then. Who's cooking?", {feast.field: "Top Acre"}]
      - ["Davinder Sohal does dal and flatbreads at 18:00, and Nell Trevithick does pies at 20:30. Both £14.", "Pies, no contest.", {feast.chef: "Nell Trevithick"}]
      - ["Booked, wristband code P-88.", "Sweet. Any drum and bass that night, and also a coach to Kingsferry on Sunday for 1? My mate's got work.", {lineup.genre: "drum and bass", lineup.day: "Saturday", coach_home.city: "Kingsferry", coach_home.day: "Sunday", coach_home.places: "1"}]
      - ["There are 5 sets, mostly in the Pit. Coaches to Kingsferry go every 2 hours from noon.", "He'll want to see the afternoon bands, so after 17:00.", {coach_home.after: "17:00"}]
      - ["He's on the 18:00, for £22. For the music, Subframe at 23:00 is the big one.", "Saw them last month, wasn't impressed.", {}]
      - ["Then try Mira Volt, at 01:00.", "Yeah, remind me about her.", {lineup.artist: "Mira Volt"}]
      - ["Will do.", "Oh, his girlfriend's going back with him. 2 on the coach.", {coach_home.places: "2"}]
- name: santa_ildera_pilgrim_office
  services:
    - name: albergue
      description: "Beds along the pilgrim way"
      slots:
        - {name: name, description: "Name of the hostel"}
        - {name: village, description: "Village to sleep in"}
        - {name: run_by, description: "Who runs it", choices: ["parish", "municipal", "private"]}
        - {name: date, description: "Night wanted", type: date}
        - {name: pilgrims, description: "Number of beds", type: integer}
        - {name: own_room, description: "A private room rather than a dormitory", type: boolean}
    - name: pack_transfer
      description: "Rucksacks carried ahead by van"
      slots:
        - {name: from_village, description: "Where the pack is left"}
        - {name: to_village, description: "Where the pack is delivered"}
        - {name: date, description: "Day of the transfer", type: date}
        - {name: packs, description: "Number of packs", type: integer}
    - name: meal
      description: "Pilgrim menus"
      slots:
        - {name: name, description: "Name of the inn"}
        - {name: village, description: "Village to eat in"}
        - {name: time, description: "Time of the meal", type: time}
        - {name: pilgrims, description: "Number eating", type: integer}
        - {name: meat_free, description: "Vegetarian menu", type: boolean}
  dialogues:
    - - ["Buenos días, pilgrim.", "Good morning. We're 2, and we hope to reach Valdecuervo tomorrow. We'd like to stay with the nuns or the priest, something church-run.", {albergue.pilgrims: "2", albergue.village: "Valdecuervo", albergue.date: "tomorrow", albergue.run_by: "parish"}]
      - ["That is 27 kilometres. The parish house there has 30 beds, all in one dormitory. Is that all right?", "My husband snores dreadfully. For everyone's sake we need a room to ourselves.", {albergue.own_room: "yes"}]
      - ["Then it must be a private hostel. There are 3.", "So be it.", {albergue.run_by: "private"}]
      - ["La Vieira is €38 with a garden, and El Bordón is €45 with a washing machine.", "Oh, the washing machine, please!", {albergue.name: "El Bordón"}]
      - ["Reserved. Arrive before 17:00 or telephone 600 555 014.", "And could one rucksack be sent on from Santa Ildera to that village, the same day?", {pack_transfer.packs: ["one", "1"], pack_transfer.from_village: "Santa Ildera", pack_transfer.to_village: "Valdecuervo", pack_transfer.date: "tomorrow"}]
      - ["Yes, €6 in this envelope. There is a climb of 700 metres after Fuentefría.", "Seven hundred? Send both. 2.", {pack_transfer.packs: "2"}]
      - ["Very sensible. Leave them by 08:00.", "Is there water on the climb?", {}]
      - ["One fountain, at kilometre 15.", "Thank you, and bless you.", {}]
    - - ["", "hi, everyone on the trail keeps talking about dinner at Casa Remedios. can you get me in", {meal.name: "Casa Remedios"}]
      - ["Ah, she sings while she serves! It's in Torrelobos, €13, with sittings at 19:00 and 20:30.", "early one, 5 of us, none of us eat meat", {meal.time: "19:00", meal.pilgrims: "5", meal.meat_free: "yes"}]
      - ["She'll make lentils. Do you have beds?", "not yet. same village, all five, thursday, dorm is what we want", {albergue.village: "Torrelobos", albergue.pilgrims: ["five", "5"], albergue.date: "thursday", albergue.own_room: "no"}]
      - ["Municipal, parish or private?", "any", {albergue.run_by: "dontcare"}]
      - ["I'm sorry, all 4 hostels are full with a school group. San Millán, 3 kilometres on, has space.", "ok sleep there, still eat at hers", {albergue.village: "San Millán"}]
      - ["Then Albergue del Puente, €9. They lock the door at 22:00.", "will we make it back by then", {}]
      - ["Easily, dinner ends at 20:15.", "book it", {albergue.name: "Albergue del Puente"}]
      - ["Done, number 77. Shall I stamp your credential?", "yes pls thats my 31st", {}]
    - - ["Hello, come in.", "Hello. I am from Korea, my knee is bad. I want send my bag from Ribasaltas to Monteluz on 9 May.", {pack_transfer.from_village: "Ribasaltas", pack_transfer.to_village: "Monteluz", pack_transfer.date: "9 May"}]
      - ["Of course. But that stage is 33 kilometres. With a bad knee, many stop at Las Eras, after 18.", "Hmm. Is it flat?", {}]
      - ["Until Las Eras, yes. After that it goes down steeply.", "Okay, bag goes to Las Eras. 1 bag. And I sleep there that night, in the town council hostel.", {pack_transfer.to_village: "Las Eras", pack_transfer.packs: "1", albergue.village: "Las Eras", albergue.date: "9 May", albergue.run_by: "municipal"}]
      - ["It has 22 beds at €8. For one?", "Yes, one.", {albergue.pilgrims: ["one", "1"]}]
      - ["I've asked for a bottom bunk. There is a physiotherapist there on Tuesdays.", "Thank you. Also dinner in that village, at 18:00.", {meal.village: "Las Eras", meal.time: "18:00"}]
      - ["No kitchen opens so early in Spain! The first is Mesón Tía Paca, at 19:30.", "Okay, I wait. That place, that time.", {meal.name: "Mesón Tía Paca", meal.time: "19:30"}]
      - ["She has a meat menu and a vegetarian one.", "I eat everything, either is fine.", {meal.meat_free: "dontcare"}]
      - ["It is €12 with wine. Buen camino.", "Gracias, you are very kind.", {}]
- name: okoro_international_arrivals_welcome
  services:
    - name: sim
      description: "local SIM cards"
      slots:
        - {name: network, description: "carrier"}
        - {name: gb, description: "data allowance in GB", type: integer}
        - {name: esim, description: "eSIM rather than a physical card", type: boolean}
        - {name: qty, description: "how many SIMs", type: integer}
    - name: city_hotel
      description: "hotels in Port Adaeze"
      slots:
        - {name: name, description: "hotel"}
        - {name: district, description: "district to stay in", choices: ["Lagoon", "Business District", "Old Market", "Airport"]}
        - {name: band, description: "room price band", choices: ["economy", "mid", "premium"]}
        - {name: stars, description: "stars", type: integer}
        - {name: nights, description: "nights", type: integer}
    - name: ride
      description: "prepaid airport cars"
      slots:
        - {name: destination, description: "drop-off"}
        - {name: band, description: "car price band", choices: ["economy", "mid", "premium"]}
        - {name: time, description: "pickup time", type: time}
        - {name: qty, description: "passengers", type: integer}
    - name: city_tour
      description: "guided tours"
      slots:
        - {name: name, description: "tour"}
        - {name: district, description: "district toured", choices: ["Lagoon", "Business District", "Old Market"]}
        - {name: day, description: "tour day", type: date}
        - {name: qty, description: "people on the tour", type: integer}
    - name: forex
      description: "currency exchange"
      slots:
        - {name: currency, description: "currency handed over"}
        - {name: amount, description: "amount to change", type: number}
  dialogues:
    - - ["You are welcome to Port Adaeze.", "Thank you. First things first, I'd like to change 400 euros.", {forex.amount: "400", forex.currency: "euros"}]
      - ["The rate is 1,612 today, or 1,630 if you change over 500.", "Make it 600, in that case.", {forex.amount: "600"}]
      - ["Take slip 45 to window 2.", "Right. I've also nowhere to sleep. A five-star on the Lagoon, for 3 nights.", {city_hotel.stars: ["five", "5"], city_hotel.district: "Lagoon", city_hotel.nights: "3"}]
      - ["Both five-stars there are full for the oil conference. I have 3 four-stars on the Lagoon, or a five-star in the Business District.", "I'd sooner have the water. Four is fine.", {city_hotel.stars: ["Four", "4"]}]
      - ["Any price band?", "The firm's paying, so it doesn't signify.", {city_hotel.band: "dontcare"}]
      - ["Then the Egret Bay, $210, with its own jetty and generator.", "Good. Book it, and your nicest car to take me there at 21:15.", {city_hotel.name: "Egret Bay", ride.band: "premium", ride.destination: "Egret Bay", ride.time: "21:15"}]
      - ["Hotel reference EB-904. Chidi will drive you, plate ending 221.", "How long will it take at this hour?", {}]
      - ["Fifty minutes, if the bridge is clear.", "Fingers crossed. Thanks very much.", {}]
    - - ["", "hey we need 2 sims, like 20 gigs each, the downloadable kind", {sim.qty: "2", sim.gb: "20", sim.esim: "yes"}]
      - ["There are 3 networks. Only Zuma Mobile does eSIMs, and its bundles are 10 or 50 GB.", "whats the 50 cost", {}]
      - ["$24, valid for 30 days.", "ok them, the big bundle", {sim.network: "Zuma Mobile", sim.gb: "50"}]
      - ["Scan these codes. Your numbers end in 0187 and 0188.", "works! ok next, a cheap car for both of us to 14 Palm Close", {ride.band: "economy", ride.qty: "2", ride.destination: "14 Palm Close"}]
      - ["When would you like to leave?", "whenever, no rush, any time", {ride.time: "dontcare"}]
      - ["Just show voucher 6051 at door 3. It's $14.", "nice. any tours of the old market on saturday", {city_tour.district: "Old Market", city_tour.day: "saturday"}]
      - ["Two: Cloth and Colour at 9, and Pepper Trail at 11, which has 7 tastings.", "food one obviously. 3 people, my cousin will come", {city_tour.name: "Pepper Trail", city_tour.qty: "3"}]
      - ["Meet at the clock tower. Should the car be for 3 as well?", "no she's waiting at the house", {}]
    - - ["Good evening, madam.", "Good evening. My travel agent said I'm at the Harmattan Suites but gave me nothing in writing. Could you look it up?", {city_hotel.name: "Harmattan Suites"}]
      - ["It's a mid-band three-star, in the Business District, on 555 0190. I see no booking for tonight, but they have rooms.", "That wretched man. Please book 6 nights.", {city_hotel.nights: "6"}]
      - ["Done, HS-3327, at $88 a night.", "Now I need an ordinary plastic SIM, one, on any network at all.", {sim.esim: "no", sim.qty: ["one", "1"], sim.network: "dontcare"}]
      - ["How much data? There's 2, 10 or 25 GB.", "I only send messages. The smallest.", {sim.gb: "2"}]
      - ["That is $3. Do you need money changed?", "Can you take Canadian dollars? I have 250 to change.", {forex.currency: "Canadian dollars", forex.amount: "250"}]
      - ["Not here, I'm sorry. Only US dollars, pounds and euros.", "I've some pounds left from London, 80. Change those.", {forex.currency: "pounds", forex.amount: "80"}]
      - ["Window 1. May I interest you in the Sunset Canoe tour on Friday?", "I'm here for a funeral, so perhaps not.", {}]
      - ["My condolences, madam.", "Thank you. You've been very kind.", {}]
- name: mount_averil_summer_resort_office
  services:
    - name: cableCar
      slots:
        - {name: summit, description: "top station"}
        - {name: date, description: "day of the ride", type: date}
        - {name: upTime, description: "time of the ascent", type: time}
        - {name: persons, description: "riders", type: integer}
        - {name: roundTrip, description: "rides down as well", type: boolean}
    - name: hut
      slots:
        - {name: hutName, description: "mountain hut"}
        - {name: side, description: "side of the valley for the hut", choices: ["sunny side", "glacier side"]}
        - {name: date, description: "night in the hut", type: date}
        - {name: persons, description: "bunks", type: integer}
        - {name: showers, description: "hut has showers", type: boolean}
    - name: alpLunch
      slots:
        - {name: innName, description: "mountain restaurant"}
        - {name: side, description: "side of the valley for lunch", choices: ["sunny side", "glacier side"]}
        - {name: priceLevel, description: "cost of lunch", choices: ["cheap", "average", "expensive"]}
        - {name: date, description: "day of the lunch", type: date}
        - {name: persons, description: "people at lunch", type: integer}
  dialogues:
    - - ["Grüezi!", "Hello! We'd like to go up the Silberhorn on Wednesday and hike down on our own legs. Four adults.", {cableCar.summit: "Silberhorn", cableCar.date: "Wednesday", cableCar.roundTrip: "no", cableCar.persons: ["Four", "4"]}]
      - ["It goes to 2,870 metres. On Wednesday we expect storms from noon, but Thursday is clear.", "Thursday, then, at 8:40.", {cableCar.date: "Thursday", cableCar.upTime: "8:40"}]
      - ["One way is 46 francs, and return 62. The descent takes 5 hours.", "Five! Is there anywhere to eat on the way?", {}]
      - ["On the glacier side there are 3 inns, and on the sunny side just one.", "We'll come down by the glacier. Lunch there for everyone, that day, as cheap as Switzerland gets.", {alpLunch.side: "glacier side", alpLunch.persons: ["Four", "4"], alpLunch.date: "Thursday", alpLunch.priceLevel: "cheap"}]
      - ["The cheap one opens only at weekends. Gletscherstübli is average, with rösti for 24.", "That's bearable. Reserve it.", {alpLunch.priceLevel: "average", alpLunch.innName: "Gletscherstübli"}]
      - ["Done. Your cable car code is 90-114.", "My wife's pointing at her knees. We'd better have the ride down as well, just in case.", {cableCar.roundTrip: "yes"}]
      - ["The last cabin down is at 16:50.", "Ten to five. Noted, thanks.", {}]
    - - ["", "is there space at the Steinbock Hut on 2 Aug, 2 bunks", {hut.hutName: "Steinbock Hut", hut.date: "2 Aug", hut.persons: "2"}]
      - ["All 64 bunks are taken, it's the holiday weekend. Five other huts have room.", "ok not that one then. any of them where you can actually wash?", {hut.hutName: "CLEAR", hut.showers: "yes"}]
      - ["Two have showers. Do you prefer a side of the valley?", "no either", {hut.side: "dontcare"}]
      - ["Murmeli Hut is 3 hours' walk, and Firn Hut is 6, with ladders.", "are the ladders scary", {}]
      - ["About 40 metres, vertical.", "murmeli lol", {hut.hutName: "Murmeli Hut"}]
      - ["Booked, 78 francs each with dinner. The cable car to Rotegg saves you an hour.", "yes pls, both of us that same day, up only", {cableCar.summit: "Rotegg", cableCar.persons: "2", cableCar.date: "2 Aug", cableCar.roundTrip: "no"}]
      - ["It runs every 20 minutes from 7:00. Dinner at the hut is at 18:30 sharp.", "13:20 should do it", {cableCar.upTime: "13:20"}]
      - ["Plenty of time. Bring a sheet sleeping bag.", "got one thanks", {}]
    - - ["Good morning, can I help you?", "Yes, it's my father's ninetieth on Sunday and we want to take him to the Panorama 3000 for lunch. We're eleven.", {alpLunch.date: "Sunday", alpLunch.innName: "Panorama 3000", alpLunch.persons: ["eleven", "11"]}]
      - ["Wonderful! It's our expensive one, and it revolves once in 55 minutes. It's on top of the Weisskamm.", "Is the altitude all right at his age?", {}]
      - ["Most manage, but do ask his doctor. It's 3,010 metres.", "He was a guide, he'll be fine. So the cable car up there and back for us all, that day.", {cableCar.summit: "Weisskamm", cableCar.roundTrip: "yes", cableCar.persons: ["eleven", "11"], cableCar.date: "Sunday"}]
      - ["At what time? Your table is from 12:00.", "11:15.", {cableCar.upTime: "11:15"}]
      - ["A group of 70 has that cabin. There's 10:55 or 11:35.", "Earlier, he doesn't like to hurry. And the two grandsons want to climb up on foot, so nine riding.", {cableCar.upTime: "10:55", cableCar.persons: ["nine", "9"]}]
      - ["They would need to sleep in a hut the night before.", "Then two bunks on Saturday, on the sunny side. They don't care about showers.", {hut.persons: ["two", "2"], hut.date: "Saturday", hut.side: "sunny side", hut.showers: "dontcare"}]
      - ["The Enzian Hut is 2 hours below the top.", "That's the one he helped build! Yes, book it.", {hut.hutName: "Enzian Hut"}]
      - ["All three bookings are under number 4409.", "Thank you, he'll be thrilled.", {}]
