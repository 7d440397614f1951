# Model-written and model-labelled.
- name: staff_self_service
  services:
    - name: leave
      description: request time off
      slots:
        - {name: first_day, type: date}
        - {name: last_day, type: date}
        - {name: kind, choices: ["holiday", "sick", "unpaid"]}
        - {name: approver, description: "manager who signs it off"}
    - name: auto_reply
      description: out-of-office message
      slots:
        - {name: on_from, description: "day it switches on", type: date}
        - {name: on_until, description: "last day it runs", type: date}
        - {name: cover, description: "colleague to contact instead"}
    - name: expenses
      slots:
        - {name: item, description: "what was bought"}
        - {name: total, type: number}
        - {name: spent_on, description: "receipt date", type: date}
        - {name: approver, description: "manager who signs it off"}
  dialogues:
    - - ["", "Holiday from 4 August to 15 August.", {leave.kind: "holiday", leave.first_day: "4 August", leave.last_day: "15 August"}]
      - ["Send it to Priscilla for approval?", "Yes, and set my out-of-office for those dates, pointing people to Hamid.", {leave.approver: "Priscilla", auto_reply.on_from: "4 August", auto_reply.on_until: "15 August", auto_reply.cover: "Hamid"}]
      - ["Done.", "Does that leave me 9 days?", {}]
    - - ["", "claiming 64.50 for a taxi", {expenses.total: "64.50", expenses.item: "taxi"}]
      - ["The receipt says 2 May. Use that?", "yep. also unpaid leave starting 19 May", {expenses.spent_on: "2 May", leave.kind: "unpaid", leave.first_day: "19 May"}]
      - ["Who approves the leave?", "Gareth, and he does the claim too", {leave.approver: "Gareth", expenses.approver: "Gareth"}]
    - - ["", "Turn my auto-reply on from Monday.", {auto_reply.on_from: "Monday"}]
      - ["Name Sandeep as cover?", "No, he is also travelling. I have to claim one hotel bill from Thursday.", {expenses.item: "hotel bill", expenses.spent_on: "Thursday"}]
      - ["How much?", "7800. For the cover you can put Farah.", {expenses.total: "7800", auto_reply.cover: "Farah"}]
    - - ["HR assistant.", "I've got the flu, off from today.", {leave.kind: "sick", leave.first_day: "today"}]
      - ["Sorry to hear it. Auto-reply from today too?", "No, I'll keep an eye on email.", {}]
      - ["When will the absence end?", "Put Friday. And fine, auto-reply on from tomorrow until then.", {leave.last_day: "Friday", auto_reply.on_from: "tomorrow", auto_reply.on_until: "Friday"}]
    - - ["", "Expense a keyboard, for Ulrike to approve.", {expenses.item: "keyboard", expenses.approver: "Ulrike"}]
      - ["Saved.", "Now vacation, but this goes to another manager.", {leave.kind: "holiday"}]
      - ["Who?", "I must ask. Before it was Jens but he left.", {}]
- name: game_console_voice
  services:
    - name: store
      description: buy a game
      slots:
        - {name: game, description: "title bought"}
        - {name: genre, description: "kind of game"}
        - {name: maxPrice, description: "spending cap", type: number}
    - name: party
      description: invite a friend to play
      slots:
        - {name: friend, description: "gamertag invited"}
        - {name: game, description: "title played"}
        - {name: startAt, type: time}
        - {name: voiceChat, type: boolean}
    - name: video
      description: watch a series
      slots:
        - {name: series, description: "show name"}
        - {name: genre, description: "kind of show"}
        - {name: episode, type: integer}
  dialogues:
    - - ["", "racing games under $30", {store.genre: "racing", store.maxPrice: "$30"}]
      - ["Drift Canyon is $24.", "buy it and invite MothKing to play it at 9", {store.game: "Drift Canyon", party.friend: "MothKing", party.game: "Drift Canyon", party.startAt: "9"}]
      - ["The download takes an hour.", "ugh put on a sitcom then", {video.genre: "sitcom"}]
    - - ["", "Find me a sci-fi series.", {video.genre: "sci-fi"}]
      - ["Outer Relay?", "Yes, episode 1. Any puzzle games in the shop?", {video.series: "Outer Relay", video.episode: "1", store.genre: "puzzle"}]
      - ["Knotwork is £12.", "Wasn't that £8 last week?", {}]
    - - ["", "invite pixel_nan to Castle Crumble", {party.friend: "pixel_nan", party.game: "Castle Crumble"}]
      - ["With voice chat?", "no mic tonight. buy Hollow Tide for me too", {party.voiceChat: "no", store.game: "Hollow Tide"}]
      - ["Purchased.", "oh she has that, switch the invite to it", {party.game: "Hollow Tide"}]
    - - ["Ready.", "I'm after a mystery game, price doesn't matter.", {store.genre: "mystery", store.maxPrice: "dontcare"}]
      - ["The Vane Affair is well reviewed.", "Not in the mood after all. A show in that vein instead.", {video.genre: "mystery"}]
      - ["Harbour Inquest has 8 episodes.", "Who's in it?", {}]
    - - ["", "Bakers at War episode 6", {video.series: "Bakers at War", video.episode: "6"}]
      - ["Playing. Zed77 wants a match at 10:30.", "set that up with him, and i've seen this one so go to 7", {party.friend: "Zed77", party.startAt: "10:30", video.episode: "7"}]
      - ["Done.", "nice one", {}]
- name: electric_car_app
  services:
    - name: home_charge
      slots:
        - {name: target_pct, description: "battery level to reach", type: integer}
        - {name: ready_by, description: "when charging must finish", type: time}
        - {name: off_peak, description: "use only the cheap tariff", type: boolean}
    - name: public_charger
      description: reserve a charging bay
      slots:
        - {name: town, description: "where to charge"}
        - {name: site, description: "station name"}
        - {name: slot_time, description: "arrival", type: time}
        - {name: day, type: date}
    - name: garage_visit
      slots:
        - {name: town, description: "branch"}
        - {name: work, description: "job needed"}
        - {name: day, type: date}
  dialogues:
    - - ["", "Charge to 90 by 6:45.", {home_charge.target_pct: "90", home_charge.ready_by: "6:45"}]
      - ["Cheap rate only?", "Yes. Reserve a bay in Carlisle for 11:30 as well.", {home_charge.off_peak: "yes", public_charger.town: "Carlisle", public_charger.slot_time: "11:30"}]
      - ["You'd arrive with 8 percent.", "That's tight. Fill it to 100 at home.", {home_charge.target_pct: "100"}]
    - - ["", "tire rotation at the Fresno branch", {garage_visit.work: "tire rotation", garage_visit.town: "Fresno"}]
      - ["They have Oct 6.", "ok and a charger in the same town that day", {garage_visit.day: "Oct 6", public_charger.town: "Fresno", public_charger.day: "Oct 6"}]
      - ["Voltway Plaza has bays.", "is that faster than the one in Clovis", {}]
    - - ["", "I need a charger in Utrecht on Tuesday.", {public_charger.town: "Utrecht", public_charger.day: "Tuesday"}]
      - ["Kanaal Hub at 14:00?", "The place is good, the time not. Also a brake check in Gouda on Friday.", {public_charger.site: "Kanaal Hub", garage_visit.work: "brake check", garage_visit.town: "Gouda", garage_visit.day: "Friday"}]
      - ["Booked. Kanaal Hub also has 16:30.", "This one yes.", {public_charger.slot_time: "16:30"}]
    - - ["Hello.", "Book a software update for Wednesday.", {garage_visit.work: "software update", garage_visit.day: "Wednesday"}]
      - ["They ask for at least 50 percent charge.", "It's on 70 already, so no bother.", {}]
      - ["Is the Stirling branch all right?", "Aye. Och, have it charged to 80 anyway, whatever the rate costs.", {garage_visit.town: "Stirling", home_charge.target_pct: "80", home_charge.off_peak: "no"}]
    - - ["", "bay at Sunline Depot for 5pm", {public_charger.site: "Sunline Depot", public_charger.slot_time: "5pm"}]
      - ["Held. Shall I charge at home for 7am too?", "nah the depot will cover it", {}]
- name: property_search_assistant
  services:
    - name: listings
      description: look for a flat
      slots:
        - {name: area, description: "Neighbourhood to search in."}
        - {name: beds, description: "Number of bedrooms.", type: integer}
        - {name: building, description: "The property the user has picked."}
        - {name: visit_date, description: "Day of the viewing.", type: date}
    - name: ride
      description: order a car
      slots:
        - {name: destination, description: "Where the car goes."}
        - {name: passengers, description: "Number of riders.", type: integer}
        - {name: shared, description: "Whether other riders may join.", type: boolean}
    - name: schools
      description: look up schools
      slots:
        - {name: area, description: "Neighbourhood of the school."}
        - {name: stage, choices: ["nursery", "primary", "secondary"]}
        - {name: max_miles, description: "Search radius.", type: number}
  dialogues:
    - - ["", "3 bedrooms in Larkfield.", {listings.beds: "3", listings.area: "Larkfield"}]
      - ["Juniper Court has one.", "I like it. What primary schools are round there?", {listings.building: "Juniper Court", schools.stage: "primary", schools.area: "Larkfield"}]
      - ["Two, both rated good.", "And my eldest starts secondary in 4 years, how time flies.", {}]
    - - ["", "i want to view Foundry Lofts", {listings.building: "Foundry Lofts"}]
      - ["They can show it today.", "great, get a car there for 2 of us", {listings.visit_date: "today", ride.destination: "Foundry Lofts", ride.passengers: "2"}]
      - ["Pooled is cheaper.", "no just us. its the 1 bed im viewing btw", {ride.shared: "no", listings.beds: "1"}]
    - - ["", "Nurseries within 2 miles of Eastcote.", {schools.stage: "nursery", schools.max_miles: "2", schools.area: "Eastcote"}]
      - ["I found five. Want flats in Eastcote too?", "Too dear. Look in Northolt, 4 bedrooms.", {listings.area: "Northolt", listings.beds: "4"}]
      - ["There are several.", "Then widen the nursery search to 5.", {schools.max_miles: "5"}]
    - - ["How can I help?", "A two bedroom in Indiranagar.", {listings.beds: ["two", "2"], listings.area: "Indiranagar"}]
      - ["Palm Residency is available.", "No, that is on the main road. Just book a cab to City Station, four persons.", {ride.destination: "City Station", ride.passengers: ["four", "4"]}]
      - ["Shared or private?", "What is the fare difference?", {}]
    - - ["", "viewing at Wharf House on the 11th", {listings.building: "Wharf House", listings.visit_date: "the 11th"}]
      - ["Confirmed.", "need a ride now too, happy to share", {ride.shared: "yes"}]
      - ["To Wharf House?", "no thats not till the 11th", {}]
      - ["Where to, then?", "Pier Market", {ride.destination: "Pier Market"}]
- name: elder_care_speaker
  services:
    - name: phone_call
      slots:
        - {name: person, description: "who to ring"}
        - {name: line, choices: ["home", "mobile", "work"]}
        - {name: video, description: "with picture", type: boolean}
    - name: reminder
      slots:
        - {name: about, description: "what to remember"}
        - {name: day, type: date}
        - {name: hour, type: time}
    - name: meals
      description: hot meal delivery
      slots:
        - {name: dish, description: "main course"}
        - {name: day, type: date}
        - {name: hour, description: "delivery time", type: time}
        - {name: portions, type: integer}
  dialogues:
    - - ["", "I should like my dinner brought on Wednesday, dear.", {meals.day: "Wednesday"}]
      - ["It's fish pie, at 12:30.", "That will do nicely. And remind me about the chiropodist on Thursday at 3.", {meals.dish: "fish pie", meals.hour: "12:30", reminder.about: "chiropodist", reminder.day: "Thursday", reminder.hour: "3"}]
      - ["I will.", "He was twenty minutes late last Monday, you know.", {}]
    - - ["", "ring Beverley", {phone_call.person: "Beverley"}]
      - ["On her mobile?", "yes and order two of the lamb stew she's coming Sunday so for then", {phone_call.line: "mobile", meals.portions: ["two", "2"], meals.dish: "lamb stew", meals.day: "Sunday"}]
      - ["Ordered. Her mobile is off.", "try the house", {phone_call.line: "home"}]
    - - ["", "Remind me of Clifford's birthday on 8 April.", {reminder.about: "Clifford's birthday", reminder.day: "8 April"}]
      - ["At 9 in the morning?", "No, I'll tell you when later. Call him now, I want to see his face.", {phone_call.person: "Clifford", phone_call.video: "yes"}]
      - ["Calling.", "I hope he's not at work.", {}]
    - - ["Good afternoon.", "Meatloaf at 5 tomorrow.", {meals.dish: "Meatloaf", meals.hour: "5", meals.day: "tomorrow"}]
      - ["One portion?", "Just the one. Remind me to take my tablets right when it comes.", {meals.portions: ["one", "1"], reminder.about: "take my tablets", reminder.hour: "5", reminder.day: "tomorrow"}]
      - ["Set.", "Could I have the chicken casserole instead?", {meals.dish: "chicken casserole"}]
    - - ["", "Get me Dr Whitlock at his office.", {phone_call.person: "Dr Whitlock", phone_call.line: "work"}]
      - ["No answer. Shall I remind you at 2 to try again?", "Don't trouble, I shan't forget.", {}]
- name: parcel_shop_bot
  services:
    - name: track
      slots:
        - {name: ref, description: "tracking code"}
        - {name: postcode, description: "delivery postcode of the tracked parcel"}
        - {name: sms_updates, type: boolean}
    - name: ship
      description: send a parcel
      slots:
        - {name: postcode, description: "destination postcode"}
        - {name: kg, description: "weight", type: number}
        - {name: speed, choices: ["economy", "next day", "same day"]}
        - {name: collect_on, description: "pickup day", type: date}
    - name: supplies
      description: order packaging
      slots:
        - {name: product}
        - {name: qty, type: integer}
        - {name: deliver_on, type: date}
  dialogues:
    - - ["", "Where's QX44810, going to BS5 7TT?", {track.ref: "QX44810", track.postcode: "BS5 7TT"}]
      - ["At the depot. Want texts?", "Yes. I've another for that address, 2.4 kilos.", {track.sms_updates: "yes", ship.postcode: "BS5 7TT", ship.kg: "2.4"}]
      - ["Which speed?", "The last one went economy and look what happened.", {}]
    - - ["", "6 kg to 30318", {ship.kg: "6", ship.postcode: "30318"}]
      - ["We can collect Thursday.", "cool. and 25 padded mailers delivered the same day", {ship.collect_on: "Thursday", supplies.qty: "25", supplies.product: "padded mailers", supplies.deliver_on: "Thursday"}]
      - ["Ordered.", "reweighed it, 7", {ship.kg: "7"}]
    - - ["", "I need 10 wine boxes.", {supplies.qty: "10", supplies.product: "wine boxes"}]
      - ["They'd arrive 17 March.", "Too late for me, I'll ring round first. Book a collection for 12 March, cheapest service.", {ship.collect_on: "12 March", ship.speed: "economy"}]
      - ["What weight?", "Is there a surcharge above 15?", {}]
    - - ["Parcel help.", "next day parcel to EH6 4PL", {ship.speed: "next day", ship.postcode: "EH6 4PL"}]
      - ["Collect today?", "yes pls. also track RM90233, thats one going to G12 8AB", {ship.collect_on: "today", track.ref: "RM90233", track.postcode: "G12 8AB"}]
      - ["It's out for delivery.", "fab", {}]
    - - ["", "Status of ZL7702 please.", {track.ref: "ZL7702"}]
      - ["Due Friday. Text updates?", "No texts. Send me bubble wrap, any day is okay.", {track.sms_updates: "no", supplies.product: "bubble wrap", supplies.deliver_on: "dontcare"}]
      - ["How many rolls?", "3. Sorry, the code was ZL7720.", {supplies.qty: "3", track.ref: "ZL7720"}]
- name: cruise_cabin_tv
  services:
    - name: excursion
      slots:
        - {name: port, description: "where you go ashore"}
        - {name: tour, description: "trip chosen"}
        - {name: pax, description: "people going", type: integer}
    - name: restaurant
      slots:
        - {name: venue, description: "onboard restaurant"}
        - {name: evening, type: date}
        - {name: sitting, type: time}
        - {name: pax, description: "people dining", type: integer}
    - name: theatre
      slots:
        - {name: show, description: "performance"}
        - {name: evening, type: date}
        - {name: pax, description: "seats", type: integer}
  dialogues:
    - - ["", "What can four of us do in Kotor?", {excursion.pax: ["four", "4"], excursion.port: "Kotor"}]
      - ["There's the Fortress Walk.", "Sign us up, and the same party for dinner at Azzurro on Tuesday.", {excursion.tour: "Fortress Walk", restaurant.pax: ["four", "4"], restaurant.venue: "Azzurro", restaurant.evening: "Tuesday"}]
      - ["The walk has 1,300 steps.", "Mother won't manage. Three for the walk, she'll still dine.", {excursion.pax: ["Three", "3"]}]
    - - ["", "2 for Moonlit Swing", {theatre.pax: "2", theatre.show: "Moonlit Swing"}]
      - ["It's on Saturday.", "yes book. table that night at 6, we're eating with friends so 8 people", {theatre.evening: "Saturday", restaurant.evening: "Saturday", restaurant.sitting: "6", restaurant.pax: "8"}]
      - ["Which restaurant?", "whichever fits us", {restaurant.venue: "dontcare"}]
    - - ["", "Teppan Deck on Monday, please.", {restaurant.venue: "Teppan Deck", restaurant.evening: "Monday"}]
      - ["I can offer 9:15.", "We're asleep by then. Anyway, put us down for the theatre on Thursday.", {theatre.evening: "Thursday"}]
      - ["That's Grand Illusions.", "Is it the same act they had on Sunday?", {}]
    - - ["Welcome aboard.", "Olive Grove Lunch in Corfu, for 5.", {excursion.tour: "Olive Grove Lunch", excursion.port: "Corfu", excursion.pax: "5"}]
      - ["Booked. Five for Comedy Hour too?", "That show yes, but only I am going, one seat.", {theatre.show: "Comedy Hour", theatre.pax: ["one", "1"]}]
      - ["Reserved.", "And after Corfu comes Split, correct?", {}]
