# Model-written and model-labelled.
- name: wonderwharf_park_guest_relations
  services:
    - name: ride_pass
      description: "timed entry to a ride"
      slots:
        - {name: ride, description: "ride name"}
        - {name: land, description: "themed area of the ride", choices: ["Pirate Quay", "Dino Gulch", "Starport", "Storybook Lane"]}
        - {name: thrill, description: "intensity", choices: ["mild", "medium", "extreme"]}
        - {name: slot_time, description: "return time", type: time}
        - {name: riders, description: "number riding", type: integer}
    - name: meal
      description: "table-service dining"
      slots:
        - {name: eatery, description: "restaurant name"}
        - {name: land, description: "themed area of the restaurant", choices: ["Pirate Quay", "Dino Gulch", "Starport", "Storybook Lane"]}
        - {name: food, description: "food wanted"}
        - {name: characters, description: "costumed characters visit the table", type: boolean}
        - {name: slot_time, description: "seating time", type: time}
        - {name: diners, description: "number eating", type: integer}
    - name: wheels
      description: "stroller and scooter rental"
      slots:
        - {name: item, description: "what is rented", choices: ["single stroller", "double stroller", "wheelchair", "scooter"]}
        - {name: counter, description: "pickup counter"}
        - {name: days, description: "days of rental", type: integer}
  dialogues:
    - - ["Welcome to Wonderwharf!", "Hi! My teenagers want the scariest thing you've got over in the dinosaur part.", {ride_pass.thrill: "extreme", ride_pass.land: "Dino Gulch"}]
      - ["That would be Raptor Run, but it's down until tomorrow. We have 3 other extreme rides in the park.", "They won't care where it is.", {ride_pass.land: "dontcare"}]
      - ["Then Event Horizon in Starport: 68 miles an hour and 5 loops. I have returns at 11:40 and 2:10.", "What's the height minimum?", {}]
      - ["Fifty-four inches.", "They're good. 2 for that at 11:40.", {ride_pass.ride: "Event Horizon", ride_pass.riders: "2", ride_pass.slot_time: "11:40"}]
      - ["Loaded onto your bands.", "Great, that takes care of the big kids. My little one wants to eat lunch with the princesses.", {meal.characters: "yes"}]
      - ["They appear at the Glass Slipper Hall in Storybook Lane, a $42 buffet.", "Sign us up. Five people, 1:00.", {meal.eatery: "Glass Slipper Hall", meal.diners: ["Five", "5"], meal.slot_time: "1:00"}]
      - ["I can do 12:50 or 1:35.", "12:50's close enough.", {meal.slot_time: "12:50"}]
      - ["Confirmation WW7302. The parade goes by there at 3.", "Oh, she'll love that. Thanks!", {}]
    - - ["", "We need a pushchair that takes both toddlers side by side, for today and tomorrow, so 2 days.", {wheels.item: "double stroller", wheels.days: "2"}]
      - ["That's $26 a day. There are 14 at Main Gate and 3 at Lagoon Bridge.", "Main Gate, as we're stood next to it. Is there a nice calm ride for them among the pirates?", {wheels.counter: "Main Gate", ride_pass.thrill: "mild", ride_pass.land: "Pirate Quay"}]
      - ["Two: Barnacle Boats and Polly's Carousel. The boats are 6 minutes long.", "Do you get wet on the boats?", {}]
      - ["A light splash.", "Best have the other, then. Four of us.", {ride_pass.ride: "Polly's Carousel", ride_pass.riders: ["Four", "4"]}]
      - ["Any time in mind?", "Whenever you've got.", {ride_pass.slot_time: "dontcare"}]
      - ["I've put 10:25 on your bands. And the stroller ticket is 0458.", "Hang on, my wife says we're at the beach tomorrow. Only the one day.", {wheels.days: ["one", "1"]}]
      - ["Changed, so $26 in all.", "Cheers for that.", {}]
    - - ["How can I make your day magical?", "lol ok. wheres the Orbit Diner", {meal.eatery: "Orbit Diner"}]
      - ["In Starport, behind the rocket. Burgers and shakes, around $18.", "hm grandpa cant do burgers. forget that one, anything with seafood? and no people in costumes pls", {meal.eatery: "CLEAR", meal.food: "seafood", meal.characters: "no"}]
      - ["The Salty Galley in Pirate Quay is costume-free after 4.", "perfect, 3 people there at 5:15", {meal.eatery: "Salty Galley", meal.diners: "3", meal.slot_time: "5:15"}]
      - ["You're set, code 9921. It's about a 15-minute walk.", "thats a lot for him. what do the motorized things cost", {}]
      - ["Scooters are $55, wheelchairs $14.", "i can push. the $14 one, for 1 day", {wheels.item: "wheelchair", wheels.days: "1"}]
      - ["Main Gate is out of them, but Lagoon Bridge has 6.", "we'll get it there then", {wheels.counter: "Lagoon Bridge"}]
- name: hotel_bellavigna_portineria
  services:
    - name: trattoria
      slots:
        - {name: nm, description: "restaurant name"}
        - {name: qtr, description: "quarter of Montesereno to dine in"}
        - {name: px, description: "price level", choices: ["cheap", "moderate", "expensive"]}
        - {name: terrace, description: "outdoor table", type: boolean}
        - {name: dt, description: "date of meal", type: date}
        - {name: tm, description: "time of meal", type: time}
        - {name: ppl, description: "covers", type: integer}
    - name: museum
      slots:
        - {name: nm, description: "museum name"}
        - {name: subj, description: "subject of the collection"}
        - {name: dt, description: "date of visit", type: date}
        - {name: ppl, description: "admissions", type: integer}
        - {name: guide, description: "with a guide", type: boolean}
    - name: concert
      slots:
        - {name: venue, description: "hall or church"}
        - {name: music, description: "kind of music"}
        - {name: dt, description: "date of concert", type: date}
        - {name: px, description: "seat price level", choices: ["cheap", "moderate", "expensive"]}
        - {name: ppl, description: "seats", type: integer}
    - name: driver
      slots:
        - {name: dest, description: "where the car goes"}
        - {name: tm, description: "pickup time at the hotel", type: time}
        - {name: car, description: "vehicle", choices: ["sedan", "van"]}
  dialogues:
    - - ["Buongiorno, signora.", "Good morning. Is there any opera to be had on Saturday? We'd want really good seats, hang the expense.", {concert.music: "opera", concert.dt: "Saturday", concert.px: "expensive"}]
      - ["Alas, the opera season ends on Thursday. On Saturday there are 3 concerts: organ, jazz and a string quartet.", "We don't arrive back from the coast till Friday. The string quartet, then.", {concert.music: "string quartet"}]
      - ["It is at the Sala Orsini, 21:00, front rows €65. Shall I take tickets there?", "Do, for three.", {concert.venue: "Sala Orsini", concert.ppl: ["three", "3"]}]
      - ["Row B, seats 7 to 9.", "And supper beforehand for the same party, somewhere simple and inexpensive, out of doors.", {trattoria.dt: "Saturday", trattoria.ppl: ["three", "3"], trattoria.px: "cheap", trattoria.terrace: "yes"}]
      - ["I know 5. My own favourite is Da Nerina in Borgo Alto, with 8 tables under a vine.", "How far is it from the concert?", {}]
      - ["Ten minutes, all downhill.", "Then we'll trust your favourite. 19:00.", {trattoria.nm: "Da Nerina", trattoria.tm: "19:00"}]
      - ["It is done. Do you wish a car to go up?", "Yes, an ordinary saloon to the restaurant at 18:40.", {driver.car: "sedan", driver.dest: "Da Nerina", driver.tm: "18:40"}]
      - ["Gianluca will be at the door. It is €15.", "Grazie mille.", {}]
    - - ["", "Hey, my guidebook talks up the Palazzo Verrani. What's the story?", {museum.nm: "Palazzo Verrani"}]
      - ["Renaissance maps and globes, 22 rooms, €14. It is closed on Mondays.", "Get us 6 tickets for Wednesday. We'd rather poke around on our own than follow somebody.", {museum.ppl: "6", museum.dt: "Wednesday", museum.guide: "no"}]
      - ["On Wednesday they admit only guided groups. On Thursday one may go freely.", "Can't do Thursday. Okay, we'll put up with the guide.", {museum.guide: "yes"}]
      - ["The English tour is at 10:30. Your voucher is PV-8852.", "So we need a ride over there at 10, something all six fit in.", {driver.dest: "Palazzo Verrani", driver.tm: "10", driver.car: "van"}]
      - ["Of course, €28. The market at Piazza Lunga is on the way, and blocks the road until 11.", "Better leave at 9:45, then.", {driver.tm: "9:45"}]
      - ["Very wise. Would you like lunch reserved?", "Nah, we had a huge meal in San Rocco yesterday and we're still recovering.", {}]
    - - ["Portineria, pronto.", "hello, tonight a table in Porta Nuova for 2, and tomorrow i like to see a museum of ceramics", {trattoria.dt: "tonight", trattoria.qtr: "Porta Nuova", trattoria.ppl: "2", museum.dt: "tomorrow", museum.subj: "ceramics"}]
      - ["With pleasure. In Porta Nuova there are 9 restaurants. What level of price?", "not cheap, not luxury, between", {trattoria.px: "moderate"}]
      - ["Il Grillo or La Botte. Inside or on the terrace?", "for us is the same. which one has more fish?", {trattoria.terrace: "dontcare"}]
      - ["Il Grillo. La Botte is for wild boar.", "so the fish one, 20:30", {trattoria.nm: "Il Grillo", trattoria.tm: "20:30"}]
      - ["Reserved; the address is Via dei Tintori 41. For ceramics there is only Casa della Maiolica, €8.", "it is big?", {}]
      - ["Small, one hour is enough.", "good we go there, also 2 persons", {museum.nm: "Casa della Maiolica", museum.ppl: "2"}]
      - ["A guide is €20 more.", "no, without", {museum.guide: "no"}]
- name: larkspur_galleria_help_kiosk
  services:
    - name: store_finder
      description: "locate a shop in the mall"
      slots:
        - {name: store_name, description: "the shop"}
        - {name: category, description: "merchandise sought"}
        - {name: level, description: "floor to shop on", choices: ["lower", "ground", "upper"]}
        - {name: price_point, description: "how pricey the shop is", choices: ["discount", "mid-market", "designer"]}
    - name: movies
      description: "the mall's cinema"
      slots:
        - {name: title, description: "film"}
        - {name: genre, description: "type of film"}
        - {name: showtime, description: "screening", type: time}
        - {name: qty, description: "tickets", type: integer}
        - {name: recliners, description: "reclining seats", type: boolean}
    - name: food_hall
      description: "sit-down restaurants"
      slots:
        - {name: restaurant_name, description: "the restaurant"}
        - {name: category, description: "cuisine sought"}
        - {name: level, description: "floor to eat on", choices: ["lower", "ground", "upper"]}
        - {name: table_time, description: "when to be seated", type: time}
        - {name: qty, description: "party size", type: integer}
    - name: playroom
      description: "supervised child care"
      slots:
        - {name: qty, description: "children", type: integer}
        - {name: drop_off, description: "start", type: time}
        - {name: mobile, description: "parent's number", type: phone}
  dialogues:
    - - ["", "Where do I go for luggage? Bargain stuff, it only has to survive one trip.", {store_finder.category: "luggage", store_finder.price_point: "discount"}]
      - ["Six stores carry it and two are discounters: Bag Barn on the lower level and PriceDrop on the upper.", "I'm parked underneath, so keep me on the lower level. I'll try that one.", {store_finder.level: "lower", store_finder.store_name: "Bag Barn"}]
      - ["Unit L-18, past the fountain. They've got 30% off through Sunday.", "Nice. Can I leave my 2 boys in the playroom while I look?", {playroom.qty: "2"}]
      - ["Sure, ages 3 to 9, $7 an hour. The next intakes are 1:30 and 2:00.", "Mine are 4 and 7, so we're good. First intake.", {playroom.drop_off: "1:30"}]
      - ["I need a number to reach you. Ours is 555-0100.", "312-555-0167.", {playroom.mobile: "312-555-0167"}]
      - ["You have pager 11.", "Is there a maximum stay?", {}]
      - ["Three hours.", "Oh, I won't need half that.", {}]
    - - ["Hi, what can I point you to?", "any horror on this evening? and we want korean before", {movies.genre: "horror", food_hall.category: "korean"}]
      - ["One horror, The Ninth Stair, at 7:20 and 9:50. For Korean there's Seoul Garden upstairs and Bap House on the ground floor.", "4 tickets to that at 9:50, in the lie-back seats", {movies.title: "The Ninth Stair", movies.qty: "4", movies.showtime: "9:50", movies.recliners: "yes"}]
      - ["The recliner screen only has it at 7:20.", "regular seats then, we cant make the early one", {movies.recliners: "no"}]
      - ["Row J, $52, pickup code 4TT9. And dinner?", "which is nearer the cinema", {}]
      - ["The cinema is upstairs, so Seoul Garden.", "that one, all of us, 8:15", {food_hall.restaurant_name: "Seoul Garden", food_hall.qty: "4", food_hall.table_time: "8:15"}]
      - ["Booked. They hold tables for 10 minutes.", "oh priya is joining for food but hates scary films so table for 5", {food_hall.qty: "5"}]
      - ["Updated.", "legend thanks", {}]
    - - ["", "Excuse me, dear, I'm trying to find Halloran & Finch.", {store_finder.store_name: "Halloran & Finch"}]
      - ["That's designer menswear, on the upper level, unit U-04, next to Tie Rack Annex.", "Is there an elevator near it?", {}]
      - ["Right by the bookstore, 20 yards away.", "Good, I know where I'm going now. Two of us would like lunch at noon, and we'd prefer to stay at street level for that.", {food_hall.table_time: "noon", food_hall.level: "ground", food_hall.qty: ["Two", "2"]}]
      - ["There are 7 on the ground floor. What do you fancy?", "Something French.", {food_hall.category: "French"}]
      - ["Our French place closed in April, I'm sorry to say.", "Then we'll eat anything. What do you like?", {food_hall.category: "dontcare"}]
      - ["I always go to Juniper Cafe. Soup and a sandwich is $11.", "That'll suit us nicely.", {food_hall.restaurant_name: "Juniper Cafe"}]
      - ["They're expecting you. There's also a $5 seniors' matinee at 2.", "Not today, but it's nice to know.", {}]
- name: nordhavn_star_ferry_reception
  services:
    - name: cabin
      description: "overnight cabins on the crossing"
      slots:
        - {name: grade, description: "cabin grade", choices: ["budget", "comfort", "commodore"]}
        - {name: position, description: "part of the ship to sleep in", choices: ["bow", "midship", "stern"]}
        - {name: window, description: "has a sea view", type: boolean}
        - {name: persons, description: "berths needed", type: integer}
    - name: dinner
      description: "evening meal on board"
      slots:
        - {name: place, description: "restaurant"}
        - {name: style, description: "how food is served", choices: ["buffet", "a la carte", "cafeteria"]}
        - {name: window, description: "table by the window", type: boolean}
        - {name: sitting, description: "time of the sitting", type: time}
        - {name: persons, description: "diners", type: integer}
    - name: onward_bus
      description: "buses from the arrival port"
      slots:
        - {name: town, description: "destination"}
        - {name: departs, description: "chosen departure", type: time}
        - {name: persons, description: "passengers", type: integer}
        - {name: bicycle, description: "bringing bikes", type: boolean}
  dialogues:
    - - ["Reception, good evening.", "We only booked seats and I'm regretting it. Any cabins left for two? In the middle of the boat, I get queasy.", {cabin.persons: ["two", "2"], cabin.position: "midship"}]
      - ["Eleven are left midship: 7 budget, 3 comfort and a commodore suite.", "Bottom of the range will do, as long as I can see the horizon.", {cabin.grade: "budget", cabin.window: "yes"}]
      - ["All budget cabins are inside, I'm afraid. Comfort has portholes, at €48 more.", "Go on, comfort.", {cabin.grade: "comfort"}]
      - ["Cabin 6214, deck 6. Here are your key cards.", "That's a relief. Now, food: is there a help-yourself sort of place? Same two.", {dinner.style: "buffet", dinner.persons: ["two", "2"]}]
      - ["Yes, the Seven Skerries, with sittings at 18:00 and 20:30.", "When does it start getting rough?", {}]
      - ["We leave the fjord about 21:00.", "Early sitting there, definitely.", {dinner.place: "Seven Skerries", dinner.sitting: "18:00"}]
      - ["By the window?", "Anywhere's fine for dinner.", {dinner.window: "dontcare"}]
    - - ["", "Hallo, tomorrow we must continue to Vikstrand, 3 persons with our bikes.", {onward_bus.town: "Vikstrand", onward_bus.persons: "3", onward_bus.bicycle: "yes"}]
      - ["We dock at 07:30. Buses go at 08:00, 09:15 and 12:00, but the first has no rack.", "Then the next after it.", {onward_bus.departs: "09:15"}]
      - ["Two of three bike places on that one are sold already. There's plenty of room at 12:00, or on the 08:45 to Ulvik Bru.", "How far is Ulvik Bru from Vikstrand?", {}]
      - ["Nine kilometres, quite flat.", "That we can cycle. We take this bus instead.", {onward_bus.town: "Ulvik Bru", onward_bus.departs: "08:45"}]
      - ["Tickets B-301 to B-303.", "Super. And the Captain's Grill, can we three eat there at 19:30?", {dinner.place: "Captain's Grill", dinner.persons: ["three", "3"], dinner.sitting: "19:30"}]
      - ["Yes. It's on deck 8 at the stern. I have one table left by the glass.", "Oh yes, give us this one.", {dinner.window: "yes"}]
      - ["Table 17. Mains are from €26.", "Danke, until later.", {}]
    - - ["Yes, sir?", "the cabin i'm in is right over the engines. want to move up the front, top grade if you have it", {cabin.position: "bow", cabin.grade: "commodore"}]
      - ["There are 2 suites in the bow, 9001 and 9004, both with a minibar. How many are you?", "1", {cabin.persons: "1"}]
      - ["9004 is €120 extra and includes breakfast until 07:00.", "is the bed a double", {}]
      - ["A king.", "fine do it. also dinner with a waiter and a proper menu at 21:00, and 1 bus seat to Granholm in the morning", {dinner.style: "a la carte", dinner.sitting: "21:00", onward_bus.town: "Granholm", onward_bus.persons: ["1", "one"]}]
      - ["The last a la carte sitting is 20:45. The cafeteria is open to 23:00.", "i've a call till 9, so cafeteria", {dinner.style: "cafeteria"}]
      - ["Noted. The Granholm express is at 08:10 and the stopping bus at 08:25. Any bicycle?", "express. and no bike", {onward_bus.departs: "08:10", onward_bus.bicycle: "no"}]
      - ["It arrives at 09:40.", "good enough", {}]
