# Model-written and model-labelled.
- name: veldhaven_canal_city_desk
  services:
    - name: sleep
      description: "where to stay"
      slots:
        - {name: name, description: "accommodation name"}
        - {name: kind, description: "accommodation kind", choices: ["houseboat", "hotel", "hostel"]}
        - {name: ring, description: "area to stay in", choices: ["inner ring", "outer ring", "islands"]}
        - {name: price, description: "accommodation price", choices: ["low", "medium", "high"]}
        - {name: lift, description: "has an elevator", type: boolean}
        - {name: day, description: "arrival", type: date}
        - {name: people, description: "guests", type: integer}
    - name: eat
      description: "where to eat"
      slots:
        - {name: name, description: "restaurant name"}
        - {name: kind, description: "restaurant cuisine"}
        - {name: ring, description: "area to eat in", choices: ["inner ring", "outer ring", "islands"]}
        - {name: price, description: "restaurant price", choices: ["low", "medium", "high"]}
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "time of the meal", type: time}
        - {name: people, description: "diners", type: integer}
    - name: see
      description: "what to see"
      slots:
        - {name: name, description: "sight name"}
        - {name: kind, description: "sight kind"}
        - {name: ring, description: "area of the sight", choices: ["inner ring", "outer ring", "islands"]}
    - name: water_taxi
      description: "boats on call"
      slots:
        - {name: from, description: "embark at"}
        - {name: to, description: "disembark at"}
        - {name: leave, description: "leave at", type: time}
        - {name: arrive, description: "arrive by", type: time}
  dialogues:
    - - ["", "Hello! We've always fancied sleeping on the water. Is there anything like that in the inner ring, at a medium sort of price?", {sleep.kind: "houseboat", sleep.ring: "inner ring", sleep.price: "medium"}]
      - ["There are 21 houseboats for rent, but in the inner ring they are all high priced. At the islands I have 6 medium ones.", "The islands would be fine. Which would you go for?", {sleep.ring: "islands"}]
      - ["De Waterhoen, an old grain barge from 1924. It is €135 and sleeps up to 4.", "Lovely, please book it for two from Thursday.", {sleep.name: "De Waterhoen", sleep.people: ["two", "2"], sleep.day: "Thursday"}]
      - ["That is done, with reference VH-7Q1. Can I do something else for you?", "We'd like an Indonesian meal that evening too, for the same number, at 19:30. Area's not important.", {eat.kind: "Indonesian", eat.day: "Thursday", eat.people: ["two", "2"], eat.time: "19:30", eat.ring: "dontcare"}]
      - ["I find 9. Warung Sari is low priced, and Bali Tuin is high, with a rice table of 24 dishes.", "Twenty-four! We have to try that.", {eat.name: "Bali Tuin"}]
      - ["Reserved, under number 480. It is on Kuipersgracht 112.", "Could a boat take us from the barge to the restaurant in time for the booking?", {water_taxi.from: "De Waterhoen", water_taxi.to: "Bali Tuin", water_taxi.arrive: "19:30"}]
      - ["Yes, a yellow one will come at 19:05. It costs €22.", "What's the skipper's number, just in case?", {}]
      - ["It is 06 5550 1834.", "Thank you, you've been marvellous.", {}]
    - - ["Goedemiddag, can I help?", "Yeah, I wanna see a windmill. Closer to the middle the better, so inner ring.", {see.kind: "windmill", see.ring: "inner ring"}]
      - ["There is no wind in the centre, so no mills! We have 3 on the outer ring.", "Ha, makes sense. Outer, then. Can you go inside any?", {see.ring: "outer ring"}]
      - ["Only De Hoop, which still grinds mustard. It's €7, until 16:30.", "That's the one. Get me a boat there from Central Quay, leaving at 14:00.", {see.name: "De Hoop", water_taxi.to: "De Hoop", water_taxi.from: "Central Quay", water_taxi.leave: "14:00"}]
      - ["The locks are closed from 13:45 to 14:15. Shall we say 14:20?", "Sure.", {water_taxi.leave: "14:20"}]
      - ["Boat 12, at steps B.", "Cool. And what's this Pannenhuis Mies everybody posts about? I'd like to eat there.", {eat.name: "Pannenhuis Mies"}]
      - ["A pancake house in the inner ring, low priced, with only 5 tables up a very steep stair.", "Can they do tomorrow at 12:00, for 3?", {eat.day: "tomorrow", eat.time: "12:00", eat.people: "3"}]
      - ["No, but at 11:00 or 14:30 they can.", "We'll call it brunch. The early one.", {eat.time: "11:00"}]
      - ["Booked. Do you have a place to sleep?", "Yep, we're at a hostel on the islands, all good.", {}]
    - - ["", "good evening, i need a normal hotel with elevator, my wife is 8 months pregnant", {sleep.kind: "hotel", sleep.lift: "yes"}]
      - ["Of course. Many old houses have none, but 14 hotels do. Any wishes for the area or the price?", "both are not important, only that it's for today", {sleep.ring: "dontcare", sleep.price: "dontcare", sleep.day: "today"}]
      - ["Then Hotel Zwaan is nearest, 300 metres from here, at €160.", "it is noisy?", {}]
      - ["The back rooms are very quiet.", "ok take it, 2 adults", {sleep.name: "Hotel Zwaan", sleep.people: "2"}]
      - ["Room 204, reference ZW-55.", "thanks. she wants surinamese food, cheap, and i want to see some museum tomorrow", {eat.kind: "surinamese", eat.price: "low", see.kind: "museum"}]
      - ["Roti Rani is 2 streets from the hotel. For museums, we have 17. The Tile Museum and the Clock Museum have lifts and benches.", "Roti Rani is good. for the museum, the one of clocks", {eat.name: "Roti Rani", see.name: "Clock Museum"}]
      - ["Go at noon, when all 600 strike together. Shall I reserve at the restaurant?", "yes today 20:15, we two", {eat.day: "today", eat.time: "20:15", eat.people: ["two", "2"]}]
      - ["They expect you. A water taxi also?", "no, boats make her sick now", {}]
- name: coldharbour_comic_expo_help_point
  services:
    - name: panel
      slots:
        - {name: topic, description: "what the panel is about"}
        - {name: day, description: "panel day", type: date}
        - {name: time, description: "panel start", type: time}
        - {name: seats, description: "reserved seats", type: integer}
    - name: autograph
      slots:
        - {name: guest, description: "celebrity or artist"}
        - {name: day, description: "signing day", type: date}
        - {name: time, description: "signing slot", type: time}
        - {name: items, description: "things to be signed", type: integer}
        - {name: selfie, description: "adds a selfie", type: boolean}
    - name: tabletop
      slots:
        - {name: game, description: "game to play"}
        - {name: experience, description: "table level", choices: ["newcomer", "casual", "competitive"]}
        - {name: day, description: "game day", type: date}
        - {name: seats, description: "players", type: integer}
    - name: afterparty
      slots:
        - {name: venue, description: "where the party is"}
        - {name: day, description: "party night", type: date}
        - {name: all_ages, description: "open to under-18s", type: boolean}
        - {name: seats, description: "wristbands", type: integer}
  dialogues:
    - - ["Help Point! Love the cape.", "thanks! when's Rosalind Achebe signing, i have 3 comics for her", {autograph.guest: "Rosalind Achebe", autograph.items: "3"}]
      - ["Saturday at 11:00 and 15:00, and Sunday at 13:00, at table A40. It's £10 an item.", "Saturday 11:00", {autograph.day: "Saturday", autograph.time: "11:00"}]
      - ["That one's capped at 150 and it's just filled.", "noo. the other one that day", {autograph.time: "15:00"}]
      - ["You're number 62. A selfie's £15 more.", "i'll pass, spent it all on the cape", {autograph.selfie: "no"}]
      - ["Fair. Anything else?", "is there a panel on lettering, same day", {panel.topic: "lettering", panel.day: "Saturday"}]
      - ["One, at 12:30 in room 5. There's one on colouring straight after, at 13:30.", "just the first, 2 seats", {panel.time: "12:30", panel.seats: "2"}]
      - ["Reserved, code LT-19.", "how long's the walk from there to her table", {}]
      - ["Ten minutes in the crowds.", "loads of time. ty!", {}]
    - - ["", "My son and I would like to try Hexfall on Sunday, the two of us. We've never so much as opened the box.", {tabletop.game: "Hexfall", tabletop.day: "Sunday", tabletop.seats: ["two", "2"], tabletop.experience: "newcomer"}]
      - ["Sunday's Hexfall is all tournament play, 64 entrants. There are teaching tables for Moth Kingdom and Orbital Freight.", "Which suits an eleven-year-old?", {}]
      - ["Moth Kingdom. It takes 45 minutes.", "We'll learn that instead.", {tabletop.game: "Moth Kingdom"}]
      - ["Table 27, in hall C.", "Good. Is there an evening do on Saturday that I can take him to, given his age?", {afterparty.day: "Saturday", afterparty.all_ages: "yes"}]
      - ["Of the 4 parties, two allow children: the Foundry, with a quiz, and Pixel Bowl, with bowling.", "When do they finish?", {}]
      - ["The Foundry at 21:00, and the other at 22:30.", "The one that ends sooner. Three wristbands, his mum's joining us.", {afterparty.venue: "Foundry", afterparty.seats: ["Three", "3"]}]
      - ["That's £18. Shall I add her to the game as well?", "She'd rather eat the box. No.", {}]
      - ["Understood!", "Thanks for your help.", {}]
    - - ["Hi, what do you need?", "Two things for Friday: a voice acting panel, and an autograph from Teo Valcourt with a picture.", {panel.day: "Friday", panel.topic: "voice acting", autograph.day: "Friday", autograph.guest: "Teo Valcourt", autograph.selfie: "yes"}]
      - ["There are 3 such panels on Friday. But Teo's flight was cancelled, so he's only here on Sunday now.", "Okay, move him to then. The panel can be at any time.", {autograph.day: "Sunday", panel.time: "dontcare"}]
      - ["He has 10:15 and 14:45. How many items?", "One poster, in the morning.", {autograph.items: ["One", "1"], autograph.time: "10:15"}]
      - ["That's £45, ticket 208. And how many panel seats?", "Five, for my whole crew.", {panel.seats: ["Five", "5"]}]
      - ["Done. Just show your badges at room 2.", "We've heard the party at the Gasholder is the big one. Get the same crew in.", {afterparty.venue: "Gasholder", afterparty.seats: ["Five", "5"]}]
      - ["It's on both Friday and Saturday, 1,200 capacity.", "Either night works for us.", {afterparty.day: "dontcare"}]
      - ["I'll give you flexible bands, at £12 each. They check ID.", "Does a Canadian licence count?", {}]
      - ["It does.", "Awesome, we're good.", {}]
- name: southern_meridian_sleeper_train_steward
  services:
    - name: dining_car
      description: "Meals on board."
      slots:
        - {name: meal, description: "The meal being booked.", choices: ["breakfast", "lunch", "dinner"]}
        - {name: time, description: "The sitting.", type: time}
        - {name: party, description: "The number at the table.", type: integer}
        - {name: share_table, description: "Whether they will sit with other passengers.", type: boolean}
    - name: whistle_stop
      description: "Excursions while the train waits."
      slots:
        - {name: town, description: "The stop at which the excursion runs."}
        - {name: excursion, description: "The name of the excursion."}
        - {name: price, description: "The price level.", choices: ["included", "supplement", "premium"]}
        - {name: party, description: "The number going.", type: integer}
    - name: terminus_hotel
      description: "A hotel at the end of the line."
      slots:
        - {name: hotel, description: "The name of the hotel."}
        - {name: precinct, description: "The part of the city.", choices: ["waterfront", "CBD", "botanic gardens"]}
        - {name: price, description: "The price level.", choices: ["value", "mid-range", "premium"]}
        - {name: pool, description: "Whether it has a pool.", type: boolean}
        - {name: nights, description: "The number of nights.", type: integer}
        - {name: party, description: "The number of guests.", type: integer}
  dialogues:
    - - ["Afternoon, I'm Callum, your steward for the next 54 hours.", "Hello, Callum. We'd like dinner for two, on our own if you don't mind, we're not great mixers.", {dining_car.meal: "dinner", dining_car.party: ["two", "2"], dining_car.share_table: "no"}]
      - ["Sittings are 6:00, 7:15 and 8:30. The only private table left is at the last.", "That's too late for us. We'll be sociable and take 7:15.", {dining_car.share_table: "yes", dining_car.time: "7:15"}]
      - ["You'll be with the couple from cabin 9. It's barramundi tonight.", "Lovely. What can we do at Mulga Wells without paying extra?", {whistle_stop.town: "Mulga Wells", whistle_stop.price: "included"}]
      - ["Three things: the Telegraph Station Walk, the Desert Park and a town coach tour. The helicopter's $340.", "How hot will it be?", {}]
      - ["Thirty-nine degrees.", "Is the Desert Park under cover?", {}]
      - ["Mostly, and air-conditioned.", "Then that, for us both.", {whistle_stop.excursion: "Desert Park", whistle_stop.party: ["two", "2"]}]
      - ["Coach 4, at 9:10. Are you fixed up for a hotel at the other end?", "Not yet. Something mid-range on the waterfront where we can have a dip, for 4 nights.", {terminus_hotel.price: "mid-range", terminus_hotel.precinct: "waterfront", terminus_hotel.pool: "yes", terminus_hotel.nights: "4"}]
      - ["The Pearl Lugger has a 25-metre pool, at $189.", "Book it for the pair of us, would you?", {terminus_hotel.hotel: "Pearl Lugger", terminus_hotel.party: ["two", "2"]}]
      - ["I'll radio ahead at the next siding.", "Thank you, Callum.", {}]
    - - ["", "mate is there room on the Gorge Helicopter thing? 3 of us", {whistle_stop.excursion: "Gorge Helicopter", whistle_stop.party: "3"}]
      - ["That's our premium one at Jarrah Bluff, 20 minutes over 13 gorges. There's just the 1 seat left.", "nah we go together. whats the next best", {}]
      - ["The Gorge Cruise, with a $60 supplement.", "yeah that", {whistle_stop.excursion: "Gorge Cruise"}]
      - ["You're on. It leaves at 8, so you'll want an early feed.", "brekkie for the 3 of us then, 6:45", {dining_car.meal: "breakfast", dining_car.party: "3", dining_car.time: "6:45"}]
      - ["Happy to share a table?", "either way, dont care", {dining_car.share_table: "dontcare"}]
      - ["Table 5, car Q.", "any crocs on the cruise", {}]
      - ["Freshies, usually 4 or 5.", "sick. jonno says he'll skip brekkie for the sleep so 2", {dining_car.party: "2"}]
      - ["I'll leave him a muffin.", "legend", {}]
    - - ["You rang, madam?", "Yes. My niece recommends the Frangipani Court for when we arrive. Can you find out about it?", {terminus_hotel.hotel: "Frangipani Court"}]
      - ["It's a premium hotel by the botanic gardens, with 40 suites from $420.", "She must think I'm made of money. Strike that. Something at the value end, in that same area.", {terminus_hotel.hotel: "CLEAR", terminus_hotel.price: "value", terminus_hotel.precinct: "botanic gardens"}]
      - ["There are 2. One has a pool and one doesn't.", "I haven't swum since 1985, so it's of no consequence. Which is on a bus route?", {terminus_hotel.pool: "dontcare"}]
      - ["Banyan Lodge, on the number 6, at $98.", "That one. One person, 5 nights.", {terminus_hotel.hotel: "Banyan Lodge", terminus_hotel.party: ["One", "1"], terminus_hotel.nights: "5"}]
      - ["Confirmed, BL-2716. We get in at 5:30 on Friday.", "Good, that's done with. Now luncheon, at 12:30, and do seat me with somebody interesting.", {dining_car.meal: "lunch", dining_car.time: "12:30", dining_car.share_table: "yes"}]
      - ["I have a retired judge and an opal dealer. Just yourself?", "Just the one, yes. And at Corella Siding I'll do whichever excursion is going, I'm not choosy.", {dining_car.party: ["one", "1"], whistle_stop.town: "Corella Siding", whistle_stop.excursion: "dontcare"}]
      - ["We stop there for 90 minutes. The population is 4.", "Then I shall meet them all.", {}]
      - ["I don't doubt it.", "That will be all, thank you.", {}]
- name: grand_bazaar_quarter_riad_host
  services:
    - name: roof_dinner
      slots:
        - {name: dish, description: "main dish for dinner on the roof"}
        - {name: day, description: "evening of the dinner", type: date}
        - {name: time, description: "serving time", type: time}
        - {name: people, description: "diners", type: integer}
    - name: medina_guide
      slots:
        - {name: interest, description: "what the walk should focus on"}
        - {name: language, description: "guide's language"}
        - {name: day, description: "day of the walk", type: date}
        - {name: people, description: "walkers", type: integer}
        - {name: shopping, description: "includes stops at shops", type: boolean}
    - name: day_trip
      slots:
        - {name: place, description: "where the trip goes"}
        - {name: landscape, description: "kind of scenery", choices: ["mountains", "desert", "coast"]}
        - {name: price, description: "price level", choices: ["shared minibus", "private car", "luxury 4x4"]}
        - {name: day, description: "day of the trip", type: date}
        - {name: people, description: "passengers", type: integer}
  dialogues:
    - - ["Welcome to Dar Yasmina. Some mint tea?", "Please. We got hopelessly lost coming here, so we'd like a guide tomorrow, for the architecture, and absolutely no carpet shops.", {medina_guide.day: "tomorrow", medina_guide.interest: "architecture", medina_guide.shopping: "no"}]
      - ["Ha, there are 9,000 alleys, everybody gets lost. I know 4 licensed guides. Which language?", "Is there one with Dutch? That's our preference.", {medina_guide.language: "Dutch"}]
      - ["No, I'm sorry. French, Spanish, German or English.", "English is okay. We are 4.", {medina_guide.language: "English", medina_guide.people: "4"}]
      - ["Abdelkrim will come at 9:30. It is 400 dirhams for the half day.", "Per person?", {}]
      - ["For the group.", "Oh, good. And tonight can we all eat on the roof? I have read about the pastilla and want that.", {roof_dinner.day: "tonight", roof_dinner.people: "4", roof_dinner.dish: "pastilla"}]
      - ["That takes the cook a whole day. Tonight she can make lamb tagine or couscous, or you can have it tomorrow.", "We're too tired to go out, so tonight, the lamb.", {roof_dinner.dish: "lamb tagine"}]
      - ["At what hour? The call to prayer is at 19:42, very beautiful from up there.", "Then 19:30.", {roof_dinner.time: "19:30"}]
      - ["Your rooms are 2 and 5.", "Thank you, we go and lie down.", {}]
    - - ["", "we want to get out of the city on wednesday and see some dunes, cheapest way, 2 people", {day_trip.day: "wednesday", day_trip.landscape: "desert", day_trip.price: "shared minibus", day_trip.people: "2"}]
      - ["The dunes are 9 hours each way, my friend, it cannot be done in a day. The mountains are 1 hour and the sea is 3.", "oh wow ok. mountains", {day_trip.landscape: "mountains"}]
      - ["There is Tizi Amlal, with 7 waterfalls, or Ait Barka, with a Berber market.", "is the market on every day", {}]
      - ["Only on Thursdays.", "waterfalls then", {day_trip.place: "Tizi Amlal"}]
      - ["The minibus is 200 each and takes 16 people. A car is 700 in total.", "16 is a lot. hmm ok the car", {day_trip.price: "private car"}]
      - ["Hicham will be at the blue gate at 8:30, and you are back by 18:00.", "perfect. couscous here when we get back? both of us, 20:00", {roof_dinner.dish: "couscous", roof_dinner.day: "wednesday", roof_dinner.people: "2", roof_dinner.time: "20:00"}]
      - ["With pleasure, with 7 vegetables. It is 150 each.", "can we pay it all at checkout", {}]
      - ["Of course.", "amazing thanks", {}]
    - - ["Good morning, did you sleep well?", "Very. A friend insisted that I see Sidi Mellouk. Could you arrange it for the 15th?", {day_trip.place: "Sidi Mellouk", day_trip.day: "the 15th"}]
      - ["A fishing port, all white and blue, 170 kilometres away. How would you like to travel?", "In the greatest comfort you have. There'll be three of us.", {day_trip.price: "luxury 4x4", day_trip.people: ["three", "3"]}]
      - ["That is 2,200 dirhams, with cold towels. Voucher 31.", "Splendid. And on the 16th I want a guide for textiles. I'm a buyer, so the more shops the better.", {medina_guide.day: "the 16th", medina_guide.interest: "textiles", medina_guide.shopping: "yes"}]
      - ["Then you need Latifa, whose father was a weaver. In French or English?", "I'm equally at home in both.", {medina_guide.language: "dontcare"}]
      - ["The 16th is a Friday, when most of the workshops close.", "Ah. Then swap the two days around.", {medina_guide.day: "the 15th", day_trip.day: "the 16th"}]
      - ["Done. Are you three for the walk also?", "No, the others would be bored stiff. One.", {medina_guide.people: ["One", "1"]}]
      - ["Will you dine with us? Tonight is chicken with preserved lemon.", "We're invited out tonight, alas.", {}]
      - ["Another time, then.", "I hope so. Thank you, Youssef.", {}]
