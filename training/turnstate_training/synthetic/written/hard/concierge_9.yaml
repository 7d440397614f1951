# Model-written and model-labelled.
- name: dunvarra_city_helpline
  services:
    - name: lodging
      description: "places to stay in Dunvarra"
      slots:
        - {name: title, description: "name of the lodging"}
        - {name: category, description: "category of lodging", choices: ["motel", "boutique hotel", "serviced flat"]}
        - {name: sector, description: "sector of the lodging", choices: ["docklands", "university", "midtown", "hills"]}
        - {name: cost, description: "cost of the lodging", choices: ["low", "average", "high"]}
        - {name: rating, description: "stars awarded", type: integer}
        - {name: garage, description: "whether it has a garage", type: boolean}
        - {name: checkin_day, description: "day the stay begins", type: date}
    - name: dining
      description: "places to eat"
      slots:
        - {name: title, description: "name of the eatery"}
        - {name: kitchen, description: "cuisine served"}
        - {name: sector, description: "sector of the eatery", choices: ["docklands", "university", "midtown", "hills"]}
        - {name: cost, description: "cost of the eatery", choices: ["low", "average", "high"]}
        - {name: covers, description: "people at the table", type: integer}
        - {name: table_day, description: "day of the table", type: date}
        - {name: table_time, description: "time of the table", type: time}
    - name: leisure
      description: "things to do"
      slots:
        - {name: title, description: "name of the venue"}
        - {name: category, description: "category of venue"}
        - {name: sector, description: "sector of the venue", choices: ["docklands", "university", "midtown", "hills"]}
    - name: intercity
      description: "long-distance buses"
      slots:
        - {name: start, description: "town of departure"}
        - {name: end, description: "town of arrival"}
        - {name: travel_day, description: "day of the trip", type: date}
        - {name: not_before, description: "leave at or after", type: time}
        - {name: not_after, description: "arrive at or before", type: time}
        - {name: fares, description: "tickets to buy", type: integer}
    - name: minicab
      description: "local rides"
      slots:
        - {name: start, description: "pickup place"}
        - {name: end, description: "drop-off place"}
        - {name: not_before, description: "time to set off", type: time}
        - {name: not_after, description: "time to be there", type: time}
  dialogues:
    - - ["", "Hi, I'm planning a weekend in Dunvarra and I was wondering whether you have any jazz clubs around the docklands.", {leisure.category: ["jazz clubs", "jazz club"], leisure.sector: "docklands"}]
      - ["We have two! The Blue Derrick is at 9 Ballast Quay and Low Tide is at 70 Crane Street. Would you like more on either of them?", "What do they charge on the door?", {}]
      - ["The Blue Derrick is 15 and Low Tide is free before 21:00.", "Low Tide sounds like my kind of place. I'd also like to eat nearby first, in the same sector, nothing too pricey, low end really.", {leisure.title: "Low Tide", dining.sector: "docklands", dining.cost: "low"}]
      - ["I'm showing 8 options, including Turkish, Caribbean and a noodle bar. Does any of those appeal?", "I honestly have no preference about the food. It would be for 4 on Friday at 18:30.", {dining.kitchen: "dontcare", dining.covers: "4", dining.table_day: "Friday", dining.table_time: "18:30"}]
      - ["I'd recommend Auntie Merle's, but she's fully booked at that time. Could you do a different hour?", "Could you try 19:15 with her instead?", {dining.table_time: "19:15", dining.title: "Auntie Merle's"}]
      - ["That worked. Your reference is 6NDV31QA and they'll keep the table for a quarter of an hour.", "Thanks. Last thing, I'll need a cab from the restaurant to the club, getting us there by 20:50.", {minicab.start: "Auntie Merle's", minicab.end: "Low Tide", minicab.not_after: "20:50"}]
      - ["A white hatchback will collect you at 20:40. The contact number is 555 0129.", "Can you repeat the reference for the table?", {}]
      - ["Of course, it's 6NDV31QA.", "Got it this time. That's all I needed, bye now.", {}]
    - - ["Dunvarra helpline, how can I help?", "I need to get a bus from Kilbrack to Dunvarra, and it should get in no later than 14:00.", {intercity.start: "Kilbrack", intercity.end: "Dunvarra", intercity.not_after: "14:00"}]
      - ["There are 35 of those across the week. What day are you travelling, and when would you like to leave?", "On Wednesday. I don't mind when it leaves as long as I'm there in time.", {intercity.travel_day: "Wednesday", intercity.not_before: "dontcare"}]
      - ["Service 418 leaves at 11:20 and arrives at 13:35. Shall I get you tickets?", "Could you give me the fare and the journey time first?", {}]
      - ["It's 17.50 a person and takes 135 minutes.", "OK, 5 tickets please. We're also going to need a three-star boutique hotel from that day.", {intercity.fares: "5", lodging.rating: ["three", "3"], lodging.category: "boutique hotel", lodging.checkin_day: "Wednesday"}]
      - ["Tickets are booked, 87.50 in total, code ZP02. I'm afraid our boutique hotels all have 4 or 5 stars. There are three-star motels and flats.", "In that case let's go up to 4 stars. Somewhere in the hills would be nice.", {lodging.rating: "4", lodging.sector: "hills"}]
      - ["The Fernery is in the hills, average cost, and has a garage for 12 cars.", "We won't have a car, so the garage doesn't matter one way or the other. Is breakfast included?", {lodging.garage: "dontcare"}]
      - ["It is, from 7 to 10. Would you like me to reserve it?", "Yes, please go ahead.", {lodging.title: "Fernery"}]
      - ["You're confirmed under H77LM. Can I help with anything else?", "No, I think we're all set. Have a good day.", {}]
    - - ["", "I'm trying to find out about a place called the Tollgate Motor Lodge.", {lodging.title: "Tollgate Motor Lodge"}]
      - ["Certainly. It's a low-cost, two-star motel in the university sector, with a garage. Would you like to stay there?", "Probably, but can I have their address and phone number?", {}]
      - ["They're at 215 College Road, on 555 0176.", "Great, book it from Sunday. Can you also find me a really upmarket Japanese restaurant for that evening?", {lodging.checkin_day: "Sunday", dining.cost: "high", dining.kitchen: "Japanese", dining.table_day: "Sunday"}]
      - ["The room's booked, reference T4419. The only Japanese places are average cost. At the high end I have French, Basque and Persian.", "How about Basque, then?", {dining.kitchen: "Basque"}]
      - ["That's Txoko Berri in midtown. It was voted best in the city 2 years running.", "Sounds perfect. A table for 3 at 20:00, please.", {dining.title: "Txoko Berri", dining.covers: "3", dining.table_time: "20:00"}]
      - ["All done, reference B08RR.", "I'd like a car between the two, leaving the motel at 19:30.", {minicab.start: "Tollgate Motor Lodge", minicab.end: "Txoko Berri", minicab.not_before: "19:30"}]
      - ["Booked. Look for a blue van, which should get you there by 19:50.", "Sorry, I miscounted, there'll be 4 of us eating.", {dining.covers: "4"}]
      - ["No trouble, I've changed it and the reference stays the same.", "Thank you for all your help today.", {}]
- name: lake_ossery_holiday_village
  services:
    - name: activities
      description: "bookable sessions"
      slots:
        - {name: activity, description: "the activity"}
        - {name: indoor, description: "takes place indoors", type: boolean}
        - {name: age_group, description: "who it's for", choices: ["under 5s", "juniors", "teens", "adults"]}
        - {name: day, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
        - {name: spaces, description: "participants", type: integer}
    - name: takeaway
      description: "meals delivered to a lodge"
      slots:
        - {name: cuisine, description: "type of takeaway"}
        - {name: lodge_no, description: "lodge to deliver to", type: integer}
        - {name: day, description: "delivery day", type: date}
        - {name: time, description: "delivery time", type: time}
    - name: babysitting
      description: "a sitter in your lodge"
      slots:
        - {name: day, description: "evening needed", type: date}
        - {name: time, description: "sitter arrives", type: time}
        - {name: hours, description: "for how long", type: integer}
        - {name: kids, description: "children minded", type: integer}
    - name: restaurants
      description: "village restaurants"
      slots:
        - {name: name, description: "restaurant"}
        - {name: cuisine, description: "type of restaurant"}
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "time of the meal", type: time}
        - {name: spaces, description: "diners", type: integer}
  dialogues:
    - - ["Guest services, hiya!", "It's meant to chuck it down on Tuesday, so have you anything under a roof for a pair of bored fifteen-year-olds? 2 spaces.", {activities.day: "Tuesday", activities.indoor: "yes", activities.age_group: "teens", activities.spaces: "2"}]
      - ["Loads, 13 sessions in all. The popular ones are climbing at £22, fencing at £17 and laser tag at £25.", "They'd love laser tag, first thing.", {activities.activity: "laser tag"}]
      - ["Oh, I've misread it, laser tag's in the woods. It goes ahead in the rain, though, at 9:30.", "They won't melt. Outdoors is fine, put them in for that time.", {activities.indoor: "no", activities.time: "9:30"}]
      - ["They're booked. Meet at the Outdoor Hub 15 minutes before.", "Do they get overalls?", {}]
      - ["Yes, and there's a hose afterwards!", "Ha. Right, that's them. We'll not want to go out after, so can we get pizza sent to the lodge that night?", {takeaway.cuisine: "pizza", takeaway.day: "Tuesday"}]
      - ["Of course. The family deal's £34. What lodge and what time?", "We're in 517. About 6:45.", {takeaway.lodge_no: "517", takeaway.time: "6:45"}]
      - ["I've got you down in 571 on the system. Is that wrong?", "Let me look at the key. No, you're right, it's that.", {takeaway.lodge_no: "571"}]
      - ["Order 2086 is in.", "Lovely, ta.", {}]
    - - ["", "My wife and I would like an evening to ourselves on Thursday: dinner for two at 8, and someone to watch our three from 7:30.", {restaurants.day: "Thursday", restaurants.spaces: ["two", "2"], restaurants.time: "8", babysitting.day: "Thursday", babysitting.kids: ["three", "3"], babysitting.time: "7:30"}]
      - ["Good for you. Sitters are £12 an hour with a minimum of 2. How long would you like?", "Let's say 4 hours.", {babysitting.hours: "4"}]
      - ["And we've 7 restaurants. What sort of food?", "Anything at all, provided it has no ball pit.", {restaurants.cuisine: "dontcare"}]
      - ["Then you want The Boathouse or Rajah's. The Boathouse does steaks and looks over the lake.", "How far is it from the 300s? That's where we're staying.", {}]
      - ["Ten minutes on foot.", "The steak place, then.", {restaurants.name: ["Boathouse", "The Boathouse"]}]
      - ["Table's booked. But I'm sorry, all 6 sitters are taken on Thursday. I have one on Wednesday.", "Then shift both to Wednesday, same times.", {restaurants.day: "Wednesday", babysitting.day: "Wednesday"}]
      - ["All moved. Your sitter's Kirsty, reference BS-93.", "Is she first-aid trained?", {}]
      - ["They all are.", "Excellent, thank you.", {}]
    - - ["Morning!", "is there archery for grown ups, 6 of us on a stag", {activities.activity: "archery", activities.age_group: "adults", activities.spaces: "6"}]
      - ["There is, on the field or in the sports hall. Which day?", "sat. inside or out, dont mind", {activities.day: "sat", activities.indoor: "dontcare"}]
      - ["I have 9:00, 11:00 and 16:00. The 11:00 has only 5 spaces.", "nobody will be up at 9 lol. afternoon one", {activities.time: "16:00"}]
      - ["Done, £114. No alcohol beforehand, please.", "noted. and can you get us all into Cantina Loca that night", {restaurants.name: "Cantina Loca", restaurants.spaces: "6", restaurants.day: "sat"}]
      - ["It's closed for a private party. The other Mexican option is the takeaway.", "ok cancel the restaurant completely and we'll have that delivered same night", {restaurants.name: "CLEAR", restaurants.spaces: "CLEAR", restaurants.day: "CLEAR", takeaway.cuisine: "Mexican", takeaway.day: "sat"}]
      - ["We deliver between 17:00 and 22:00.", "20:30, lodge 88", {takeaway.time: "20:30", takeaway.lodge_no: "88"}]
      - ["Order 2140. The fajita box feeds 4, so I'd get two.", "how hot is the hot sauce", {}]
      - ["Very.", "groom's having it then. cheers", {}]
- name: river_countess_cruise_director
  services:
    - name: town_walk
      description: "Guided walks at each mooring."
      slots:
        - {name: town, description: "The town in which the walk takes place."}
        - {name: pace, description: "The walking pace of the group.", choices: ["leisurely", "regular", "active"]}
        - {name: language, description: "The language spoken by the guide."}
        - {name: count, description: "The number of walkers.", type: integer}
    - name: ashore_dinner
      description: "Restaurant bookings ashore."
      slots:
        - {name: town, description: "The town in which to dine."}
        - {name: name, description: "The name of the restaurant."}
        - {name: price, description: "The price level.", choices: ["simple", "mid-priced", "gourmet"]}
        - {name: time, description: "The time of the booking.", type: time}
        - {name: count, description: "The number of diners.", type: integer}
    - name: extension
      description: "Hotel nights after the cruise."
      slots:
        - {name: name, description: "The name of the hotel."}
        - {name: stars, description: "The hotel's star rating.", type: integer}
        - {name: nights, description: "The number of extra nights.", type: integer}
        - {name: river_view, description: "Whether the room overlooks the river.", type: boolean}
        - {name: count, description: "The number of hotel guests.", type: integer}
  dialogues:
    - - ["Good evening, and how was the strudel?", "Too good. Listen, we'd like to sign up for the walk in Obersteig, but with the slowpokes, not the mountain goats.", {town_walk.town: "Obersteig", town_walk.pace: "leisurely"}]
      - ["We have 5 groups going out at 9:00, and that one skips the 212 castle steps. How many are you?", "Four, with the Hendersons. In English, naturally.", {town_walk.count: ["Four", "4"], town_walk.language: "English"}]
      - ["You're in the green group, with Ilse.", "What time do we sail from there?", {}]
      - ["Not until 23:00.", "Oh, then the same bunch could have dinner in that town. Someplace with a star or two, real fine dining.", {ashore_dinner.town: "Obersteig", ashore_dinner.count: ["Four", "4"], ashore_dinner.price: "gourmet"}]
      - ["Obersteig has only 900 people, and nothing so grand. There are 3 taverns and one good mid-priced place, Zum Goldenen Hecht.", "Well, the good mid-priced one, then. At 19:00.", {ashore_dinner.price: "mid-priced", ashore_dinner.name: "Zum Goldenen Hecht", ashore_dinner.time: "19:00"}]
      - ["I'll telephone now. It's at Fischergasse 2.", "Will they take dollars?", {}]
      - ["Euros or cards only.", "Okay. Oh, Bob Henderson's got a blister, so three on the walk. He'll make it to dinner, he always does.", {town_walk.count: ["three", "3"]}]
      - ["I'll amend the list.", "You're a treasure.", {}]
    - - ["", "I've decided I don't want to go home. Could you find me a peaceful five-star for three nights at the end, looking onto the water?", {extension.stars: ["five", "5"], extension.nights: ["three", "3"], extension.river_view: "yes"}]
      - ["We work with 2 five-stars, but both face the opera square. On the river there are 4 four-stars.", "I'll drop a star to keep the view.", {extension.stars: ["four", "4"]}]
      - ["The Hotel Kettenbruck is €190 and the Palais Ufer €235, with a pool.", "Is either near the trams?", {}]
      - ["Line 2 stops outside the Palais Ufer.", "That one. It's only me, so one.", {extension.name: "Palais Ufer", extension.count: ["one", "1"]}]
      - ["Confirmed, voucher E-5581. We disembark on the 19th at 8:30.", "Good, that's off my mind. Is there a French-speaking guide in Marienfurt? I want to practise. Again just the one place.", {town_walk.language: "French", town_walk.town: "Marienfurt", town_walk.count: ["one", "1"]}]
      - ["There is, for our 11 Belgian guests. What pace do you like?", "I'll fit in with whatever they do.", {town_walk.pace: "dontcare"}]
      - ["They're rather brisk, I warn you.", "I was a postwoman for 30 years.", {}]
      - ["Then I pity the Belgians.", "Make the hotel 5 nights, while I'm feeling reckless.", {extension.nights: "5"}]
    - - ["Yes, sir, what can I do?", "My cousin own a restaurant in Sankt Veit, it is called Donaublick Stube. You know it?", {ashore_dinner.town: "Sankt Veit", ashore_dinner.name: "Donaublick Stube"}]
      - ["I do! A simple place with 30 seats, famous for its carp. We're there on Thursday from 14:00 to 22:00.", "Reserve for 8 persons at 18:00, but don't say my name, is surprise.", {ashore_dinner.count: "8", ashore_dinner.time: "18:00"}]
      - ["They open at 18:30 on Thursdays.", "So when they open.", {ashore_dinner.time: "18:30"}]
      - ["It's under the ship's name, number 47.", "Also before, the fast walk in the same town, for 2 only. The others are lazy.", {town_walk.pace: "active", town_walk.town: "Sankt Veit", town_walk.count: "2"}]
      - ["That's 7 kilometres through the vineyards. In which language?", "You have Hungarian?", {town_walk.language: "Hungarian"}]
      - ["Sadly not. German, English or Spanish.", "German I understand enough.", {town_walk.language: "German"}]
      - ["You leave the gangway at 14:30. Have you thought about extra nights at the end? They start at €95.", "No, on Monday I must work.", {}]
      - ["A pity.", "Yes. Next year maybe two weeks.", {}]
- name: elmstead_university_open_day_tent
  services:
    - name: subject_talk
      slots:
        - {name: subject, description: "degree subject"}
        - {name: level, description: "level of study", choices: ["foundation", "undergraduate", "postgraduate"]}
        - {name: time, description: "talk time", type: time}
        - {name: seats, description: "seats reserved", type: integer}
    - name: halls_viewing
      slots:
        - {name: hall, description: "hall of residence"}
        - {name: campus, description: "campus of the hall", choices: ["Hilltop", "City", "Meadows"]}
        - {name: rent, description: "rent level", choices: ["lower", "middle", "higher"]}
        - {name: catered, description: "meals provided", type: boolean}
        - {name: time, description: "viewing time", type: time}
    - name: sport_taster
      slots:
        - {name: sport, description: "sport to try"}
        - {name: campus, description: "campus of the session", choices: ["Hilltop", "City", "Meadows"]}
        - {name: time, description: "session time", type: time}
        - {name: seats, description: "people taking part", type: integer}
    - name: advice
      slots:
        - {name: topic, description: "what the one-to-one is about", choices: ["finance", "disability", "visas", "admissions"]}
        - {name: time, description: "appointment time", type: time}
        - {name: phone, description: "number for the reminder text", type: phone}
  dialogues:
    - - ["Welcome to Elmstead! Know where you're going?", "Not a clue. My daughter's applying for her first degree, in biochemistry, and all three of us want to hear the talk.", {subject_talk.level: "undergraduate", subject_talk.subject: "biochemistry", subject_talk.seats: ["three", "3"]}]
      - ["It's on at 10:15 and 13:15, in lecture theatre 4. Biology's next door at 11.", "The morning one, please.", {subject_talk.time: "10:15"}]
      - ["Reserved. The typical offer is AAB, if you're wondering.", "We were! Then we'd like to see a hall where they feed her, as she can't boil an egg, at the cheap end.", {halls_viewing.catered: "yes", halls_viewing.rent: "lower"}]
      - ["We have 14 halls, but none of the catered ones is in the lower band. They start at £205 a week, which is middle.", "And the cheap self-catering ones are what?", {}]
      - ["From £128.", "She can learn to cook. Self-catering.", {halls_viewing.catered: "no"}]
      - ["There's Pargeter Court on Meadows and Mill House on the City campus.", "She'd rather be among the green fields, so the first. 12:00?", {halls_viewing.hall: "Pargeter Court", halls_viewing.campus: "Meadows", halls_viewing.time: "12:00"}]
      - ["Yes, look for a purple T-shirt outside block F.", "And can we talk to somebody about loans and bursaries afterwards?", {advice.topic: "finance"}]
      - ["At 13:30 or 14:50. I'll text a reminder if you give me a number.", "13:30, and it's 07700 900826.", {advice.time: "13:30", advice.phone: "07700 900826"}]
    - - ["", "hi i'm looking at the masters in urban planning, is there a talk", {subject_talk.level: "postgraduate", subject_talk.subject: "urban planning"}]
      - ["Just one, at 14:00 in the Lutyens Building. There are 22 places left.", "ok 1 for that. i'm from Chile so i also need to ask someone about the student permit to enter the country", {subject_talk.time: "14:00", subject_talk.seats: "1", advice.topic: "visas"}]
      - ["That team has gaps all day. When suits?", "any time really", {advice.time: "dontcare"}]
      - ["Then just drop in at desk 6. Anything else? We have tasters in 9 sports.", "rowing? on the City campus ideally", {sport_taster.sport: "rowing", sport_taster.campus: "City"}]
      - ["Rowing's only on Meadows, where the river is. City has squash and bouldering.", "how long is the bus to Meadows", {}]
      - ["Twenty-five minutes each way.", "too long. bouldering", {sport_taster.sport: "bouldering"}]
      - ["Sessions at 11:30 and 15:30, shoes provided.", "the one after my talk, 2 people as my boyfriend will want to", {sport_taster.time: "15:30", sport_taster.seats: "2"}]
      - ["You're both in. The wall is 4.5 metres high.", "gracias, that's all", {}]
    - - ["Hi! Can I help?", "My brother lived in Thackeray Hall and says I've got to look round it.", {halls_viewing.hall: "Thackeray Hall"}]
      - ["It's on Hilltop, catered, in the higher band, with 340 rooms. It was refurbished 2 years ago.", "Has it still got the bar in the basement?", {}]
      - ["It's a gym now.", "He'll be gutted. Can I go at 11:20?", {halls_viewing.time: "11:20"}]
      - ["Yes, ticket 158.", "Cool. And a history talk and a go at lacrosse, one place on each.", {subject_talk.subject: "history", subject_talk.seats: ["one", "1"], sport_taster.sport: "lacrosse", sport_taster.seats: ["one", "1"]}]
      - ["Is that straight entry for history, or the foundation year?", "The extra year first. My grades took a knock.", {subject_talk.level: "foundation"}]
      - ["That talk's at 11:30, which clashes with your viewing.", "Book the talk and push the viewing to 12:40.", {subject_talk.time: "11:30", halls_viewing.time: "12:40"}]
      - ["Done. Lacrosse runs on two campuses, at 14:15 on both.", "That time's good, and either campus.", {sport_taster.time: "14:15", sport_taster.campus: "dontcare"}]
      - ["Bring trainers. The last shuttle to the station is 17:10.", "Dad's picking me up, but thanks.", {}]
