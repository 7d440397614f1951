# Model-written and model-labelled.
- name: paratransit_ride
  description: dial-a-ride round trip
  slots:
    - {name: origin, description: "pickup address"}
    - {name: dest, description: "where you're going"}
    - {name: go_time, description: "outbound pickup", type: time}
    - {name: return_time, description: "pickup for the ride home", type: time}
    - {name: ride_date, description: "day", type: date}
    - {name: lift, description: "needs the ramp", type: boolean}
  dialogues:
    - - ["", "yes hello um I need to go to Kroger on thursday from 41 Pine Court", {dest: "Kroger", ride_date: "thursday", origin: "41 Pine Court"}]
      - ["What times?", "well bring me home at noon and uh get me at 10", {return_time: "noon", go_time: "10"}]
      - ["Will you need the ramp?", "not since my surgery I can do the steps now", {lift: "no"}]
      - ["Good to hear.", "my friend Edna says the sale starts at 9 so make it 8:45", {go_time: "8:45"}]
      - ["And still home at noon?", "yes that's fine", {}]
    - - ["When should we bring you back?", "3:30", {return_time: "3:30"}]
      - ["From where?", "I'll be at Elmwood Library. I start from Harbor Apartments", {dest: "Elmwood Library", origin: "Harbor Apartments"}]
      - ["Outbound at 12:40?", "Too early, book club isn't till 2. 1:20", {go_time: "1:20"}]
      - ["Date?", "May 6. I'll be on my scooter so put the ramp down", {ride_date: "May 6", lift: "yes"}]
      - ["Booked.", "Marge offered me a lift home so take off the return", {return_time: CLEAR}]
    - - ["", "ride to First Baptist Sunday", {dest: "First Baptist", ride_date: "Sunday"}]
      - ["From 9 Vine Street as usual?", "that's right", {origin: "9 Vine Street"}]
      - ["Times?", "service is 11 to 12:30 and I like to visit a while after with the ladies, we've been doing that 40 years, so come at 10:15 and then again at 1:30", {go_time: "10:15", return_time: "1:30"}]
      - ["All set.", "there's a potluck I forgot, 2:30 not 1:30", {return_time: "2:30"}]
- name: ballet_school_trial
  description: free trial class for a child
  slots:
    - {name: pupil, description: "child"}
    - {name: age, description: "child's age", type: integer}
    - {name: genre, description: "style", choices: ["ballet", "tap", "street"]}
    - {name: trial_date, description: "when", type: date}
    - {name: danced_before, description: "has had lessons", type: boolean}
  dialogues:
    - - ["", "Lottie wants to try the one with the clicky shoes", {pupil: "Lottie", genre: "tap"}]
      - ["How old is she?", "She's in Year 2, so 6", {age: "6"}]
      - ["Any lessons before?", "Only round the kitchen", {danced_before: "no"}]
      - ["13 September?", "Perfect", {trial_date: "13 September"}]
      - ["See you then.", "She's seen a tutu and changed her mind, she wants that class", {genre: "ballet"}]
    - - ["Child's name?", "Jayden. Miss Kelly said to call", {pupil: "Jayden"}]
      - ["Which style?", "hip hop. he did 2 years at another school", {genre: "street", danced_before: "yes"}]
      - ["Age?", "11", {age: "11"}]
      - ["Tuesday or Thursday?", "he has maths tuition Tuesday so the other", {trial_date: "Thursday"}]
      - ["Great.", "Jaden, no y, sorry autocorrect", {pupil: "Jaden"}]
- name: ryokan_stay
  description: traditional inn
  slots:
    - {name: date, description: "night of stay", type: date}
    - {name: guests, description: "people", type: integer}
    - {name: bedding, description: "how you sleep", choices: ["futon", "western bed"]}
    - {name: dinner_time, description: "kaiseki served", type: time}
    - {name: bath_time, description: "private bath slot", type: time}
    - {name: station_pickup, description: "shuttle from the train", type: boolean}
  dialogues:
    - - ["", "Two guests on November 14, and we'd like to sleep on the floor the traditional way", {guests: "Two", date: "November 14", bedding: "futon"}]
      - ["Dinner and bath times?", "Bath at 5, dinner at 7", {bath_time: "5", dinner_time: "7"}]
      - ["Shuttle from the station?", "It's only 800 meters, we'll walk", {station_pickup: "no"}]
      - ["It is very steep.", "Oh, then yes please", {station_pickup: "yes"}]
      - ["Certainly.", "Our train gets in at 4:50, so move the 5 to 9", {bath_time: "9"}]
    - - ["When would you like dinner?", "6", {dinner_time: "6"}]
      - ["Futon?", "my father is 85 and can't get up from the floor", {bedding: "western bed"}]
      - ["How many guests and which night?", "3, April 2", {guests: "3", date: "April 2"}]
      - ["The bath is free at 4 or 8.", "before dinner", {bath_time: "4"}]
      - ["Reserved.", "we're in Kanazawa until April 2 I realise. April 3", {date: "April 3"}]
- name: tennis_coaching
  description: private lesson
  slots:
    - {name: stroke, description: "what to work on"}
    - {name: coach, description: "pro"}
    - {name: lesson_time, description: "time", type: time}
    - {name: surface, description: "court", choices: ["hard", "clay", "grass"]}
  dialogues:
    - - ["", "Can anyone fix my second serve? I hit 11 doubles on Sunday", {stroke: "second serve"}]
      - ["Marta is $80 and Joel is $55.", "The pricier one, I'm desperate", {coach: "Marta"}]
      - ["She has 7am.", "OK", {lesson_time: "7am"}]
      - ["Surface?", "The red stuff, easier on my knees", {surface: "clay"}]
      - ["Booked.", "Does she have 8am as well?", {}]
      - ["She does.", "Great, switch it", {lesson_time: "8am"}]
    - - ["What would you like to work on?", "forehand's fine, backhand", {stroke: "backhand"}]
      - ["Coach?", "my doubles partner Ian goes to Sunil so I'll try him", {coach: "Sunil"}]
      - ["Time and court?", "4, like Wimbledon please", {lesson_time: "4", surface: "grass"}]
      - ["Those are closed after rain.", "whatever's open then", {surface: "dontcare"}]
      - ["OK.", "let's do volleys instead actually", {stroke: "volleys"}]
- name: island_foot_ferry
  description: passenger boat day return
  slots:
    - {name: out_boat, description: "sailing over", type: time}
    - {name: home_boat, description: "sailing back", type: time}
    - {name: foot_pax, description: "passengers", type: integer}
    - {name: cycles, description: "bicycles", type: integer}
    - {name: islander, description: "holds a resident's card", type: boolean}
  dialogues:
    - - ["", "Back on the 17:40, over on the 09:15, 4 people 2 bikes", {home_boat: "17:40", out_boat: "09:15", foot_pax: "4", cycles: "2"}]
      - ["Residents?", "Day trippers", {islander: "no"}]
      - ["OK.", "We've a table at 17:00 so we need the 19:20", {home_boat: "19:20"}]
      - ["Changed.", "We'll hire over there, so take the bikes off", {cycles: CLEAR}]
    - - ["Which boat back? 14:00, 16:00 or 18:00.", "last one", {home_boat: "18:00"}]
      - ["And over?", "11:00", {out_boat: "11:00"}]
      - ["How many?", "one, I've got my island card", {foot_pax: "one", islander: "yes"}]
      - ["That's £4.", "was the 08:00 cancelled again this morning?", {}]
      - ["Yes, fog.", "thought so. put me on the 12:00 instead of 11:00", {out_boat: "12:00"}]
    - - ["", "3 bikes", {cycles: "3"}]
      - ["And people?", "3 obviously", {foot_pax: "3"}]
      - ["The 10:30 out?", "we won't reach Oban till 10:45", {}]
      - ["The 12:15, then?", "aye", {out_boat: "12:15"}]
- name: makeup_counter_lesson
  description: in-store beauty appointment
  slots:
    - {name: store, description: "which shop"}
    - {name: skin, description: "skin type", choices: ["dry", "oily", "combination"]}
    - {name: when, description: "day", type: date}
    - {name: loyalty_no, description: "rewards number"}
  dialogues:
    - - ["", "I usually shop in Leeds but I'd like the lesson at Meadowhall", {store: "Meadowhall"}]
      - ["Skin type?", "Shiny all over by lunchtime", {skin: "oily"}]
      - ["Day?", "Saturday", {when: "Saturday"}]
      - ["Rewards number?", "6340 1182, it's got 900 points", {loyalty_no: "6340 1182"}]
      - ["Thanks.", "Thinking about it, only my T-zone's greasy and my cheeks flake", {skin: "combination"}]
    - - ["When would you like to come?", "prom's 27 June so 20 June", {when: "20 June"}]
      - ["Store?", "Bluewater", {store: "Bluewater"}]
      - ["Skin?", "tight and flaky", {skin: "dry"}]
      - ["Booked.", "is the £25 redeemable", {}]
      - ["Yes.", "fab. mum says Lakeside is easier, swap pls", {store: "Lakeside"}]
- name: charity_ball_table
  description: seats at a gala dinner
  slots:
    - {name: seats, description: "places", type: integer}
    - {name: table_host, description: "whose table it is"}
    - {name: donation, description: "extra gift", type: number}
    - {name: carriages, description: "time of taxi home", type: time}
  dialogues:
    - - ["", "Lady Finch invited us, but we'll take our own table of 10 under Howard Leigh", {seats: "10", table_host: "Howard Leigh"}]
      - ["Tickets are £95. Any donation on top?", "We gave £200 last year, let's say £300", {donation: "£300"}]
      - ["Thank you! Taxi home?", "Band stops at 12, so 12:15", {carriages: "12:15"}]
      - ["Arranged.", "Only 8 can come, so put the difference in the gift, £490", {seats: "8", donation: "£490"}]
    - - ["How many seats?", "2", {seats: "2"}]
      - ["On whose table?", "Dr Banerjee", {table_host: "Dr Banerjee"}]
      - ["Would you add £50?", "£20 is more my level", {donation: "£20"}]
      - ["Thank you.", "is the auction at 9?", {}]
      - ["9:30.", "cab at 11 then please", {carriages: "11"}]
- name: trailer_rental
  description: rent a horsebox or flatbed trailer
  slots:
    - {name: kind, description: "type of trailer", choices: ["box", "flatbed", "horse", "car transporter"]}
    - {name: tow_vehicle, description: "what will pull it"}
    - {name: load_kg, description: "weight carried", type: integer}
    - {name: days, description: "hire length", type: integer}
  dialogues:
    - - ["", "Need to get my mare to a show, 2 days", {kind: "horse", days: "2"}]
      - ["What's towing?", "Not the Fiesta, don't worry. Land Cruiser", {tow_vehicle: "Land Cruiser"}]
      - ["Load weight?", "She's 16 hands, about 580", {load_kg: "580"}]
      - ["Fine.", "We qualified for Sunday as well so 3", {days: "3"}]
    - - ["What are you carrying?", "a dead MG I've bought, 950 kilos", {kind: "car transporter", load_kg: "950"}]
      - ["Tow vehicle?", "Hilux", {tow_vehicle: "Hilux"}]
      - ["One day?", "it's 260 miles each way so two", {days: "two"}]
      - ["OK.", "borrowing my brother's Navara instead", {tow_vehicle: "Navara"}]
      - ["Noted.", "is it 13 pin?", {}]
- name: date_night_bundle
  description: a sitter and a table
  services:
    - name: sitter
      description: childcare at home
      slots:
        - {name: start, description: "sitter arrives", type: time}
        - {name: end, description: "sitter leaves", type: time}
        - {name: count, description: "children", type: integer}
    - name: table
      description: restaurant
      slots:
        - {name: start, description: "table time", type: time}
        - {name: count, description: "diners", type: integer}
        - {name: food, description: "cuisine"}
  dialogues:
    - - ["", "Sitter till 11 from 6:30 for 3 kids", {sitter.end: "11", sitter.start: "6:30", sitter.count: "3"}]
      - ["And dinner?", "Korean for 2 at 7:15", {table.food: "Korean", table.count: "2", table.start: "7:15"}]
      - ["They only have 8.", "8's fine", {table.start: "8"}]
      - ["Shall I move the sitter?", "Yes, 7:15", {sitter.start: "7:15"}]
      - ["Done.", "Oldest has a sleepover, so 2 at home", {sitter.count: "2"}]
    - - ["What can I book?", "tapas for four at 9", {table.food: "tapas", table.count: "four", table.start: "9"}]
      - ["Sitter?", "for one, he's 2, from 8", {sitter.count: "one", sitter.start: "8"}]
      - ["Until 11?", "midnight", {sitter.end: "midnight"}]
      - ["OK.", "another couple's joining, six", {table.count: "six"}]
      - ["Changed.", "can we have Rosa again? she came on the 4th", {}]
- name: wisdom_tooth_surgery
  description: oral surgery date
  slots:
    - {name: teeth, description: "how many are coming out", type: integer}
    - {name: sedation, description: "pain control", choices: ["local", "laughing gas", "general"]}
    - {name: op_date, description: "surgery day", type: date}
    - {name: review_date, description: "follow-up visit", type: date}
    - {name: ride_home, description: "person driving you home"}
  dialogues:
    - - ["", "I'm 22 and Dr. Moss says 4 have to go. Knock me out completely please", {teeth: "4", sedation: "general"}]
      - ["Surgery July 8, follow-up July 15?", "Both good", {op_date: "July 8", review_date: "July 15"}]
      - ["Who's driving you?", "My roommate Kayla", {ride_home: "Kayla"}]
      - ["Thanks.", "I start a job July 15, can that one be July 14", {review_date: "July 14"}]
      - ["Yes.", "Kayla flaked. My dad, Ron", {ride_home: "Ron"}]
    - - ["How many teeth?", "had 2 out years ago, 1 this time", {teeth: "1"}]
      - ["Sedation?", "just numb it", {sedation: "local"}]
      - ["Date?", "3 October", {op_date: "3 October"}]
      - ["Review on 10 October?", "away then, 17 October", {review_date: "17 October"}]
      - ["Fine.", "getting nervous, can I have the nitrous", {sedation: "laughing gas"}]
- name: botanical_tea_ceremony
  description: tea ceremony experience
  slots:
    - {name: guests, description: "participants", type: integer}
    - {name: time, description: "session", type: time}
    - {name: kimono, description: "wears a rented kimono", type: boolean}
    - {name: chair, description: "needs a seat rather than kneeling", type: boolean}
  dialogues:
    - - ["", "3 people at 2pm", {guests: "3", time: "2pm"}]
      - ["Kimono? And do you need chairs?", "Yes to dressing up, and we're fine on the floor", {kimono: "yes", chair: "no"}]
      - ["Please come at 1:30pm to dress.", "Will do", {}]
      - ["Thank you.", "Mom says her knees won't take it, so a chair after all", {chair: "yes"}]
    - - ["Sessions are at 10, 12 and 3.", "we have the bamboo grove at 9, so midday", {time: "12"}]
      - ["How many?", "2", {guests: "2"}]
      - ["Kimono?", "too hot for that", {kimono: "no"}]
      - ["Understood.", "is it 45 minutes?", {}]
      - ["Yes.", "then we could fit it in at 10 after all, change please", {time: "10"}]
- name: bus_charter_team
  description: coach for an away fixture
  slots:
    - {name: pickup, description: "where the team boards"}
    - {name: ground, description: "where they're playing"}
    - {name: seats, description: "passengers", type: integer}
    - {name: leave_at, description: "departure", type: time}
    - {name: toilet, description: "on-board WC required", type: boolean}
  dialogues:
    - - ["", "Under 15s are away at Hexham, 28 travelling, from Morpeth", {ground: "Hexham", seats: "28", pickup: "Morpeth"}]
      - ["Departure?", "Kick-off 11, warm-up 10:15, so 9:15", {leave_at: "9:15"}]
      - ["Toilet?", "It's 45 minutes, they can hold it", {toilet: "no"}]
      - ["OK.", "Their pitch is flooded so it's at Corbridge now", {ground: "Corbridge"}]
      - ["Changed.", "Six parents want on, so 34", {seats: "34"}]
    - - ["Where's the match?", "Penzance", {ground: "Penzance"}]
      - ["That's four hours. WC?", "definitely", {toilet: "yes"}]
      - ["Pickup?", "we're Clifton but board at Cribbs Causeway, 7am", {pickup: "Cribbs Causeway", leave_at: "7am"}]
      - ["A 49 seater?", "we're only 25", {seats: "25"}]
      - ["Fine.", "coach wants 6:30am", {leave_at: "6:30am"}]
- name: poker_night_seat
  description: reserve a tournament seat at a card room
  slots:
    - {name: buy_in, description: "entry stake", type: number}
    - {name: day, description: "which night", type: date}
    - {name: player, description: "name"}
  dialogues:
    - - ["", "put me in Thursday's, the $60 one", {day: "Thursday", buy_in: "$60"}]
      - ["Name?", "everyone calls me Ace but the ID says Arnold Weiss", {player: "Arnold Weiss"}]
      - ["Seated.", "is the guarantee still $5000?", {}]
      - ["Yes. Friday's $150 event has a bigger one.", "tempting but no", {}]
    - - ["We run £25, £50 and £100 games.", "smallest, I lost £200 last week", {buy_in: "£25"}]
      - ["Monday?", "yep. Suki Lau", {day: "Monday", player: "Suki Lau"}]
      - ["Done.", "oh go on, the £50", {buy_in: "£50"}]
      - ["That's Wednesday.", "fine by me", {day: "Wednesday"}]
- name: baby_gear_rental_travel
  description: rent cots and strollers at your destination
  slots:
    - {name: item, description: "equipment"}
    - {name: deliver_on, description: "drop-off day", type: date}
    - {name: collect_on, description: "pick-up day", type: date}
    - {name: hotel, description: "where you're staying"}
    - {name: child_months, description: "child's age in months", type: integer}
  dialogues:
    - - ["", "Can you get a double stroller to Palm Suites?", {item: "double stroller", hotel: "Palm Suites"}]
      - ["Yes. Dates?", "Take it away June 12, bring it June 5", {collect_on: "June 12", deliver_on: "June 5"}]
      - ["Age?", "Twins, 26 pounds each, 18 months", {child_months: "18"}]
      - ["Great.", "We added a night at the front, so June 4", {deliver_on: "June 4"}]
      - ["Changed.", "Does it fit through a 30 inch door?", {}]
    - - ["What do you need?", "hotel has a highchair, just a crib", {item: "crib"}]
      - ["Baby's age?", "7", {child_months: "7"}]
      - ["Deliver Friday?", "yes, to Bay Lodge", {deliver_on: "Friday", hotel: "Bay Lodge"}]
      - ["Collect?", "Tuesday", {collect_on: "Tuesday"}]
      - ["Booked.", "we switched to Surf Inn, and it's Wednesday we leave so get it then", {hotel: "Surf Inn", collect_on: "Wednesday"}]
- name: parliament_tour
  description: guided visit to the legislature
  slots:
    - {name: date, description: "day", type: date}
    - {name: visitors, description: "number", type: integer}
    - {name: language, description: "tour language"}
    - {name: citizen, description: "is a national of this country", type: boolean}
  dialogues:
    - - ["", "A tour in French for 4 on 2 July", {language: "French", visitors: "4", date: "2 July"}]
      - ["Are you citizens?", "We are visiting from Belgium", {citizen: "no"}]
      - ["Bring passports, please.", "It is true the tower has 334 steps?", {}]
      - ["It is.", "Then grand-mère stays at the hotel. 3", {visitors: "3"}]
    - - ["Which day?", "budget's on the 6th so avoid that. the 8th", {date: "the 8th"}]
      - ["Citizen?", "naturalised last month!", {citizen: "yes"}]
      - ["Congratulations. Language?", "my parents only speak Punjabi but they aren't coming, so English, for two", {language: "English", visitors: "two"}]
      - ["Booked.", "could it be the 9th instead", {date: "the 9th"}]
      - ["Yes.", "thank you", {}]
- name: farm_stay
  description: a few nights on a working farm
  slots:
    - {name: arrive_on, description: "first night", type: date}
    - {name: leave_on, description: "morning you go", type: date}
    - {name: adults, description: "grown-ups", type: integer}
    - {name: kids, description: "children", type: integer}
    - {name: chores, description: "joins the morning feed", type: boolean}
    - {name: heard_from, description: "who recommended us"}
  dialogues:
    - - ["", "We'd go home 6 April, arriving 2 April. Is lambing still on then?", {leave_on: "6 April", arrive_on: "2 April"}]
      - ["It is, we've 300 ewes. Who's coming?", "3 kids, 2 adults", {kids: "3", adults: "2"}]
      - ["Morning feed at 7?", "They'll be up at 5 waiting for it", {chores: "yes"}]
      - ["Who told you about us?", "I'm Hattie, and it was my colleague Ravi", {heard_from: "Ravi"}]
      - ["Lovely.", "Can we come a night sooner, 1 April", {arrive_on: "1 April"}]
      - ["Yes.", "And my mum's joining, so the 2 is 3", {adults: "3"}]
    - - ["When will you leave?", "Monday", {leave_on: "Monday"}]
      - ["Arriving Friday?", "Saturday", {arrive_on: "Saturday"}]
      - ["How many adults?", "2. our kids are 24 and 27 and long gone", {adults: "2"}]
      - ["Would you like to help feed?", "we're coming for a lie-in", {chores: "no"}]
      - ["Quite right.", "is the pub 2 miles off?", {}]
      - ["About that.", "fine. stay on to Tuesday if you've room", {leave_on: "Tuesday"}]
    - - ["", "Joan Pike stayed with you on 9 July and said we must come", {heard_from: "Joan Pike"}]
      - ["How kind. When?", "20 August", {arrive_on: "20 August"}]
      - ["Until 23 August?", "I'd have to check with work", {}]
      - ["Of course. How many children?", "1", {kids: "1"}]
      - ["And adults?", "1 too. Work says yes to 23 August", {adults: "1", leave_on: "23 August"}]
      - ["Booked.", "What time are the cows milked?", {}]
      - ["Six.", "Goodness", {}]
