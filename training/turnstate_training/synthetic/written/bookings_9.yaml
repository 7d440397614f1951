# Model-written and model-labelled.
- name: package_holiday
  description: sun holiday search
  slots:
    - {name: resort, description: "where to go"}
    - {name: uk_airport, description: "where to fly from"}
    - {name: earliest, description: "soonest you can leave", type: date}
    - {name: latest, description: "last date you could leave", type: date}
    - {name: duration, description: "nights away", type: integer}
    - {name: min_stars, description: "lowest hotel rating", type: integer}
    - {name: board, description: "meals", choices: ["room only", "B&B", "half board", "all inclusive"]}
    - {name: total_budget, description: "top spend", type: number}
  dialogues:
    - - ["", "Lanzarote from Bristol, 10 nights, nothing below 4 star", {resort: "Lanzarote", uk_airport: "Bristol", duration: "10", min_stars: "4"}]
      - ["When?", "No later than 20 May, and not before 6 May", {latest: "20 May", earliest: "6 May"}]
      - ["Board?", "Don't want to get my wallet out all week", {board: "all inclusive"}]
      - ["Budget?", "Neighbours paid 3000 which is daft. 2200", {total_budget: "2200"}]
      - ["Nothing at that, sorry.", "OK 3 star will do and 7 nights", {min_stars: "3", duration: "7"}]
      - ["There's one from Exeter.", "That's too far, stick with Bristol", {}]
    - - ["Where do you fancy?", "not Benidorm again. Kos?", {resort: "Kos"}]
      - ["What's the latest you could go?", "15 Sept", {latest: "15 Sept"}]
      - ["And the earliest?", "1 Sept", {earliest: "1 Sept"}]
      - ["Airport?", "we're in Wigan so Manchester", {uk_airport: "Manchester"}]
      - ["Meals?", "none, we like the tavernas", {board: "room only"}]
      - ["OK.", "change 1 Sept to 4 Sept, kids go back on the 3rd", {earliest: "4 Sept"}]
      - ["Done.", "and star rating doesn't bother us", {min_stars: "dontcare"}]
    - - ["", "Somewhere hot, don't care where, for 14 nights under £1800", {resort: "dontcare", duration: "14", total_budget: "£1800"}]
      - ["I have Hurghada half board or Agadir B&B.", "The Moroccan one", {resort: "Agadir", board: "B&B"}]
      - ["Flying from Stansted?", "Fine", {uk_airport: "Stansted"}]
      - ["Great.", "Is it 30 degrees in March?", {}]
      - ["Nearer 22.", "That'll do. I got a bonus so knock the spending cap off", {total_budget: CLEAR}]
- name: lash_lift
  description: lash and brow bar
  slots:
    - {name: treat, description: "treatment"}
    - {name: slot, description: "time", type: time}
    - {name: tint, description: "adds a tint", type: boolean}
    - {name: insta, description: "client's Instagram handle"}
  dialogues:
    - - ["", "hey saw u on @glowbyrae, want a lash lift", {treat: "lash lift"}]
      - ["Add a tint?", "mine are jet black already", {tint: "no"}]
      - ["I've 11, 1:30 and 6.", "last", {slot: "6"}]
      - ["What's your handle?", "@mollyjx", {insta: "@mollyjx"}]
      - ["Can't find you.", "oh its @molly.jx", {insta: "@molly.jx"}]
    - - ["What would you like?", "Brow lamination with tint at 2", {treat: "Brow lamination", tint: "yes", slot: "2"}]
      - ["Tint needs a patch test 48 hours before.", "Oh, no time for that. Leave the colour", {tint: "no"}]
      - ["OK.", "How long does it take? I've the school run at 3", {}]
      - ["An hour.", "Then 1:30", {slot: "1:30"}]
    - - ["", "had classics last time, want volume lashes now", {treat: "volume lashes"}]
      - ["10am?", "in lectures till 12", {}]
      - ["12:45?", "perf", {slot: "12:45"}]
      - ["Booked.", "do they last 3 weeks", {}]
- name: deep_sea_fishing
  description: charter a fishing boat
  slots:
    - {name: species, description: "what you want to catch"}
    - {name: anglers, description: "people fishing", type: integer}
    - {name: trip, description: "length", choices: ["half day", "full day", "overnight"]}
    - {name: go_date, description: "date", type: date}
    - {name: licensed, description: "has a fishing license", type: boolean}
  dialogues:
    - - ["", "Y'all running for red snapper on June 8?", {species: "red snapper", go_date: "June 8"}]
      - ["We are. How many?", "Boat holds 6 right? We're 4", {anglers: "4"}]
      - ["How long?", "Back by lunch", {trip: "half day"}]
      - ["Got licenses?", "Mine expired in January", {licensed: "no"}]
      - ["You can buy one at the dock.", "Good. The guys want dawn to dusk, so change that", {trip: "full day"}]
    - - ["What are you after?", "caught a 40 pound grouper last time, now I want tuna", {species: "tuna"}]
      - ["That's a long way out. We'd sleep aboard.", "count us in for that, 3 of us", {trip: "overnight", anglers: "3"}]
      - ["July 12 or July 19?", "july 12 is my anniversary, she'd kill me. the other", {go_date: "July 19"}]
      - ["License?", "lifetime one", {licensed: "yes"}]
      - ["Good.", "make it 5 not 3", {anglers: "5"}]
    - - ["", "Two of us Saturday, happy with whatever's biting", {anglers: "Two", go_date: "Saturday", species: "dontcare"}]
      - ["Half day is $500, full day $900.", "Cheaper", {trip: "half day"}]
      - ["Booked.", "Forecast looks bad. Sunday?", {go_date: "Sunday"}]
      - ["Sunday's open.", "Thanks captain", {}]
- name: travel_clinic
  description: pre-trip vaccination consult
  slots:
    - {name: country, description: "where you're going"}
    - {name: fly_date, description: "when you leave", type: date}
    - {name: consult_date, description: "when you see the nurse", type: date}
    - {name: weeks_away, description: "length of the trip in weeks", type: integer}
    - {name: has_records, description: "can bring vaccine history", type: boolean}
  dialogues:
    - - ["", "Can I come in on 4 Jan? Off to Ghana on 20 Feb", {consult_date: "4 Jan", country: "Ghana", fly_date: "20 Feb"}]
      - ["For how many weeks?", "3", {weeks_away: "3"}]
      - ["Do you have your records?", "Lost the yellow card in Peru", {has_records: "no"}]
      - ["No problem.", "Airline's moved us to 18 Feb", {fly_date: "18 Feb"}]
      - ["Noted.", "Found the card! It was in my old rucksack", {has_records: "yes"}]
    - - ["Destination?", "Vietnam, with 2 hours in Doha on the way", {country: "Vietnam"}]
      - ["When do you leave?", "1 March for 6 weeks", {fly_date: "1 March", weeks_away: "6"}]
      - ["Could you come on 10 January?", "17 January would be easier", {consult_date: "17 January"}]
      - ["Booked.", "I had typhoid jab on 5 May 2020, does it still count", {}]
      - ["It's due again.", "ok. trip is 8 now not 6", {weeks_away: "8"}]
    - - ["", "need jabs for Kenya, appointment monday pls", {country: "Kenya", consult_date: "monday"}]
      - ["Records?", "all on the app", {has_records: "yes"}]
      - ["Great.", "sorry its Tanzania, we only land in Kenya", {country: "Tanzania"}]
      - ["Updated.", "is rabies 3 doses?", {}]
- name: murder_mystery_dinner
  description: dinner theatre evening
  slots:
    - {name: sleuths, description: "tickets", type: integer}
    - {name: night, description: "date", type: date}
    - {name: main_course, description: "dish", choices: ["beef", "salmon", "risotto"]}
    - {name: own_table, description: "table not shared with strangers", type: boolean}
  dialogues:
    - - ["", "6 tickets for 31 October", {sleuths: "6", night: "31 October"}]
      - ["Main course?", "The fish", {main_course: "salmon"}]
      - ["Private table for £30?", "We like meeting people", {own_table: "no"}]
      - ["Lovely.", "Is it the 1920s one?", {}]
      - ["It is.", "Brilliant. 8 now, so we'll have our own table after all", {sleuths: "8", own_table: "yes"}]
    - - ["Which night?", "my birthday's 9 Nov but the Saturday after, 12 Nov", {night: "12 Nov"}]
      - ["How many and what to eat?", "two, and we don't eat meat or fish", {sleuths: "two", main_course: "risotto"}]
      - ["Done.", "will we be home by 11", {}]
      - ["Should be.", "great", {}]
    - - ["", "Four for Friday, steak all round", {sleuths: "Four", night: "Friday", main_course: "beef"}]
      - ["Friday's sold out. Saturday?", "I'll have to ask the others", {}]
      - ["Sure.", "Saturday's a yes, but only three can make it", {night: "Saturday", sleuths: "three"}]
      - ["Booked.", "Ta", {}]
- name: luggage_transfer_trail
  description: bags carried between stops on a walking route
  slots:
    - {name: tonight_at, description: "where the bags are collected"}
    - {name: next_stop, description: "where they are delivered"}
    - {name: n_bags, description: "bags", type: integer}
    - {name: move_day, description: "day of the transfer", type: date}
  dialogues:
    - - ["", "2 bags to Keld from Kirkby Stephen tomorrow", {n_bags: "2", next_stop: "Keld", tonight_at: "Kirkby Stephen", move_day: "tomorrow"}]
      - ["Max 20 kg each.", "They're about 15", {}]
      - ["Fine.", "Keld's full so we're pushing on to Muker", {next_stop: "Muker"}]
      - ["Changed.", "And 3, I'm sending my day pack too", {n_bags: "3"}]
    - - ["Deliver to where?", "Portomarín", {next_stop: "Portomarín"}]
      - ["From?", "I started in León 9 days ago, tonight I am in Sarria", {tonight_at: "Sarria"}]
      - ["For Tuesday?", "no I rest one day, Wednesday. one bag", {move_day: "Wednesday", n_bags: "one"}]
      - ["Leave it at reception by 8.", "ok gracias", {}]
    - - ["", "Collect from Drymen on 5 June", {tonight_at: "Drymen", move_day: "5 June"}]
      - ["Going to Rowardennan?", "That's it", {next_stop: "Rowardennan"}]
      - ["How many?", "There's 5 walkers sharing 4 bags", {n_bags: "4"}]
      - ["Booked.", "We're sleeping in Balmaha the night before, not Drymen", {tonight_at: "Balmaha"}]
- name: personal_training
  description: one-to-one gym session
  slots:
    - {name: goal, description: "what you're training for"}
    - {name: coach, description: "trainer"}
    - {name: per_week, description: "sessions a week", type: integer}
    - {name: age, description: "client age", type: integer}
    - {name: usual_time, description: "regular time", type: time}
    - {name: injured, description: "has a current injury", type: boolean}
  dialogues:
    - - ["", "I'm 52, want 2 sessions a week, mainly weight loss", {age: "52", per_week: "2", goal: "weight loss"}]
      - ["Any injuries?", "Broke an ankle in 2010, fully healed", {injured: "no"}]
      - ["Tariq does mornings, Jen does evenings.", "I'm an early bird. 6:30am", {coach: "Tariq", usual_time: "6:30am"}]
      - ["Great.", "Go to 3, I've 15 kilos to shift", {per_week: "3"}]
    - - ["What's your goal?", "half marathon", {goal: "half marathon"}]
      - ["How often?", "I run 4 times a week already, so 1 with you", {per_week: "1"}]
      - ["Injuries?", "hamstring's torn at the moment", {injured: "yes"}]
      - ["Kim is our rehab specialist.", "sounds right, put me with her at 7pm", {coach: "Kim", usual_time: "7pm"}]
      - ["Age?", "29. make that 7:30pm", {age: "29", usual_time: "7:30pm"}]
    - - ["", "My son Ollie trains with Marcus. I'd like someone else, Dee perhaps", {coach: "Dee"}]
      - ["She has noon.", "Good", {usual_time: "noon"}]
      - ["Goal?", "Better balance, I'm 74", {goal: "Better balance", age: "74"}]
      - ["Twice a week?", "What would that cost?", {}]
- name: houseboat_kerala
  description: backwater cruise stay
  slots:
    - {name: bedrooms, description: "rooms on the boat", type: integer}
    - {name: members, description: "guests", type: integer}
    - {name: cruise_date, description: "date", type: date}
    - {name: food, description: "meal type", choices: ["veg", "non-veg", "Jain"]}
    - {name: jetty, description: "boarding point"}
  dialogues:
    - - ["", "We are 7 members, need 3 bedroom boat on 26 Dec", {members: "7", bedrooms: "3", cruise_date: "26 Dec"}]
      - ["Boarding?", "Coming from Munnar, so Kumarakom is nearer", {jetty: "Kumarakom"}]
      - ["Food?", "No onion, no garlic, no root vegetables", {food: "Jain"}]
      - ["Noted.", "Children want separate room, make 4", {bedrooms: "4"}]
    - - ["Which date?", "14 Feb only", {cruise_date: "14 Feb"}]
      - ["One bedroom from Alleppey is 9000.", "ok book that one", {bedrooms: "One", jetty: "Alleppey"}]
      - ["Meals?", "fish curry and prawns must be there", {food: "non-veg"}]
      - ["Sure.", "checkout is 9 am?", {}]
      - ["Yes.", "one correction, 15 Feb", {cruise_date: "15 Feb"}]
    - - ["", "My uncle took 5 bedroom boat from Kollam last Onam, very nice it was", {}]
      - ["Glad to hear. How many are you?", "4", {members: "4"}]
      - ["Food?", "we eat everything, anything is fine", {food: "dontcare"}]
      - ["OK.", "sorry it is a fasting week, keep veg", {food: "veg"}]
- name: photo_studio_family
  description: family portrait sitting
  slots:
    - {name: sitters, description: "people in the picture", type: integer}
    - {name: setting, description: "where", choices: ["studio", "outdoors", "at home"]}
    - {name: shoot_day, description: "day of the sitting", type: date}
    - {name: prints_by, description: "when prints are needed", type: date}
  dialogues:
    - - ["", "I need prints by 10 December, could we shoot 16 November?", {prints_by: "10 December", shoot_day: "16 November"}]
      - ["Yes. How many of you?", "Three generations, 9 people", {sitters: "9"}]
      - ["Where?", "In the woods with the autumn leaves", {setting: "outdoors"}]
      - ["Lovely.", "Gran can't manage mud. Could you come to our living room instead?", {setting: "at home"}]
      - ["Of course.", "And post to Canada takes ages, so 1 December for the pictures", {prints_by: "1 December"}]
    - - ["When would you like the sitting?", "baby was born 2 March, so 12 March", {shoot_day: "12 March"}]
      - ["Where?", "your place with the white backdrop", {setting: "studio"}]
      - ["How many?", "3", {sitters: "3"}]
      - ["Prints by when?", "no rush at all, whenever", {prints_by: "dontcare"}]
    - - ["", "five of us on Sunday", {sitters: "five", shoot_day: "Sunday"}]
      - ["Sure.", "do we get 20 digital files like the ad says", {}]
      - ["You do.", "ok. my eldest refuses so four", {sitters: "four"}]
      - ["Noted.", "teenagers eh", {}]
- name: gig_and_train
  description: concert tickets with rail travel
  services:
    - name: gig
      description: the concert
      slots:
        - {name: artist, description: "who's playing"}
        - {name: city, description: "where the show is"}
        - {name: count, description: "tickets", type: integer}
    - name: rail
      description: train there
      slots:
        - {name: start, description: "leaving from"}
        - {name: count, description: "rail passengers", type: integer}
        - {name: departs, description: "train time", type: time}
  dialogues:
    - - ["", "3 for Paper Foxes in Glasgow", {gig.count: "3", gig.artist: "Paper Foxes", gig.city: "Glasgow"}]
      - ["Need trains?", "2 of us, from Dundee", {rail.count: "2", rail.start: "Dundee"}]
      - ["Time?", "doors are 19:00 so the 16:10", {rail.departs: "16:10"}]
      - ["Booked.", "we'll get on at Perth instead", {rail.start: "Perth"}]
      - ["OK.", "and a 4th for the gig, so 4, she lives there", {gig.count: "4"}]
    - - ["Who do you want to see?", "Mara Quill", {gig.artist: "Mara Quill"}]
      - ["She's playing Leeds and Birmingham.", "I'm in Leeds on work that week but no, Birmingham", {gig.city: "Birmingham"}]
      - ["How many?", "two, and two on the train from Oxford", {gig.count: "two", rail.count: "two", rail.start: "Oxford"}]
      - ["There's a 15:39.", "great", {rail.departs: "15:39"}]
      - ["Done.", "my mate's driving there so only one rail ticket", {rail.count: "one"}]
- name: immigration_lawyer_consult
  description: initial legal consultation
  slots:
    - {name: matter, description: "what it's about"}
    - {name: format, description: "meeting type", choices: ["office", "phone", "video"]}
    - {name: consult_on, description: "date of meeting", type: date}
    - {name: deadline, description: "any filing deadline", type: date}
  dialogues:
    - - ["", "I have until May 30 to respond and want to talk about my green card renewal", {deadline: "May 30", matter: "green card renewal"}]
      - ["May 12?", "Yes", {consult_on: "May 12"}]
      - ["How would you like to meet?", "Zoom", {format: "video"}]
      - ["OK.", "I reread the notice, it is May 20. Can we meet May 8?", {deadline: "May 20", consult_on: "May 8"}]
    - - ["What's it regarding?", "I arrived on 3 June 2019 and want to ask about citizenship", {matter: "citizenship"}]
      - ["In person?", "yes I'll bring my folder", {format: "office"}]
      - ["Which day?", "Thursday", {consult_on: "Thursday"}]
      - ["Booked.", "my car broke down, just call me instead", {format: "phone"}]
- name: botanic_light_trail
  description: winter illuminations tickets
  slots:
    - {name: gate, description: "entrance"}
    - {name: entry_time, description: "slot", type: time}
    - {name: tickets, description: "number", type: integer}
    - {name: blue_badge, description: "needs disabled parking", type: boolean}
  dialogues:
    - - ["", "4 tickets at 5:20", {tickets: "4", entry_time: "5:20"}]
      - ["Lion Gate is by the bus stop and Ferry Gate has the car park.", "The one with parking", {gate: "Ferry Gate"}]
      - ["Disabled bay?", "An ordinary space is fine", {blue_badge: "no"}]
      - ["Done.", "Dad's coming now, he has a badge so we'll need one. 5 tickets", {blue_badge: "yes", tickets: "5"}]
    - - ["What time?", "it's dark by 4 but the kids have tea at 5, so 6:40", {entry_time: "6:40"}]
      - ["How many?", "3", {tickets: "3"}]
      - ["Main Gate?", "sure", {gate: "Main Gate"}]
      - ["Booked.", "is the trail 2 miles?", {}]
      - ["Nearly.", "better start earlier then, 6:00", {entry_time: "6:00"}]
- name: wine_tasting_room
  description: cellar door booking
  slots:
    - {name: tasters, description: "group size", type: integer}
    - {name: flight, description: "wines poured", choices: ["whites", "reds", "sparkling"]}
    - {name: arrive_at, description: "time", type: time}
    - {name: cheese, description: "cheese board", type: boolean}
  dialogues:
    - - ["", "Six of us at 11, we're shiraz and cabernet people", {tasters: "Six", arrive_at: "11", flight: "reds"}]
      - ["Cheese board?", "We've lunch booked at 12:30, so we'll save ourselves", {cheese: "no"}]
      - ["No worries.", "Bus is running behind, 11:30", {arrive_at: "11:30"}]
      - ["Fine.", "Any of the 2016 left?", {}]
    - - ["Which flight?", "bubbles!", {flight: "sparkling"}]
      - ["How many?", "8 but 2 are driving, so 6 tasting and that's the booking", {tasters: "6"}]
      - ["3pm with a cheese board?", "yes to both", {arrive_at: "3pm", cheese: "yes"}]
      - ["Lovely.", "they've voted for riesling and chardonnay instead", {flight: "whites"}]
- name: surf_lesson
  description: learn to surf
  slots:
    - {name: beach, description: "where the lesson is"}
    - {name: surfers, description: "students", type: integer}
    - {name: lesson_at, description: "start", type: time}
    - {name: can_swim, description: "able to swim 50 metres", type: boolean}
  dialogues:
    - - ["", "2 of us at Fistral please, we're staying in Padstow", {surfers: "2", beach: "Fistral"}]
      - ["Low tide is 9:40, so lessons are at 9 or 11.", "The 11", {lesson_at: "11"}]
      - ["Can you swim?", "Both ex lifeguards", {can_swim: "yes"}]
      - ["Great.", "Is it 16 degrees in there?", {}]
      - ["About that.", "Brr. Add our son, 3 in total", {surfers: "3"}]
    - - ["Which beach?", "Manly", {beach: "Manly"}]
      - ["Swimming OK?", "I sink like a brick", {can_swim: "no"}]
      - ["We'll stay waist deep. Collaroy is gentler, if you like.", "yes switch me there", {beach: "Collaroy"}]
      - ["8am?", "ferry doesn't get in until 8:20. 10am", {lesson_at: "10am"}]
      - ["Done.", "cheers", {}]
    - - ["", "lesson for one at 2", {surfers: "one", lesson_at: "2"}]
      - ["Beach?", "wherever the waves are best", {beach: "dontcare"}]
      - ["OK.", "had a go in Biarritz about 12 years ago and stood up twice", {}]
      - ["A head start!", "can we say 3 instead", {lesson_at: "3"}]
