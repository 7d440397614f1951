# Model-written and model-labelled.
- name: boiler_callout
  description: send a heating engineer
  slots:
    - {name: earliest, description: "do not arrive before", type: time}
    - {name: latest, description: "do not arrive after", type: time}
    - {name: make, description: "boiler manufacturer"}
    - {name: owner, description: "caller owns the property", type: boolean}
    - {name: symptom, description: "what is wrong", choices: ["leak", "noise", "no heat"]}
  dialogues:
    - [["", "we bought the house last autumn", {owner: "yes"}]]
    - [["", "my landlord told me to ring you", {owner: "no"}]]
    - [["", "Does it matter who owns the place?", {}]]
    - [["What's it doing?", "it's clanking and whistling", {symptom: "noise"}]]
    - [["What's it doing?", "there's a puddle under it", {symptom: "leak"}]]
    - [["What's it doing?", "the radiators stay stone cold", {symptom: "no heat"}]]
    - [["What's it doing?", "it isn't a leak, I can tell you that much", {}]]
    - [["When can the engineer come?", "after 9am but before 1pm", {earliest: "9am", latest: "1pm"}]]
    - [["When can the engineer come?", "by 1pm, but not before 9am", {earliest: "9am", latest: "1pm"}]]
    - [["When can the engineer come?", "not before 1pm", {earliest: "1pm"}]]
    - [["", "the old one was a Baxi, this is a Vaillant", {make: "Vaillant"}]]
    - [["", "this is a Baxi, the old one was a Vaillant", {make: "Baxi"}]]
    - [["", "my neighbour's Baxi never gives any trouble", {}]]
    - [["", "Worcester boiler with a leak, come by 4pm", {make: "Worcester", symptom: "leak", latest: "4pm"}], ["We're busy today.", "it doesn't matter how late, then", {latest: "dontcare"}]]
    - [["", "Worcester boiler with a leak, come by 4pm", {make: "Worcester", symptom: "leak", latest: "4pm"}], ["We're busy today.", "by 7pm, then", {latest: "7pm"}]]
- name: currency_desk
  description: exchange travel money
  slots:
    - {name: sell_ccy, description: "currency the customer hands over"}
    - {name: buy_ccy, description: "currency the customer receives"}
    - {name: amount, description: "how much to change", type: number}
    - {name: small_notes, description: "wants low denominations", type: boolean}
    - {name: pay_with, description: "payment method", choices: ["cash", "card", "bank transfer"]}
  dialogues:
    - [["Would you like small notes?", "I'll need them for tips and taxis", {small_notes: "yes"}]]
    - [["Would you like small notes?", "the bigger the better, my wallet's tiny", {small_notes: "no"}]]
    - [["Would you like small notes?", "what's the smallest they print?", {}]]
    - [["", "I'll pay with the banknotes I've brought", {pay_with: "cash"}]]
    - [["", "I'll pay by tapping my Visa", {pay_with: "card"}]]
    - [["", "I'll wire it from my account", {pay_with: "bank transfer"}]]
    - [["", "it's going in a birthday card for my niece", {}]]
    - [["", "I have euros and need yen", {sell_ccy: "euros", buy_ccy: "yen"}]]
    - [["", "I need euros and have yen", {sell_ccy: "yen", buy_ccy: "euros"}]]
    - [["", "I have leftover yen to get rid of", {sell_ccy: "yen"}]]
    - [["How much are you changing?", "last trip I did 500, today 350", {amount: "350"}]]
    - [["How much are you changing?", "500 today, last trip I did 350", {amount: "500"}]]
    - [["How much are you changing?", "would the rate be better if it were over 500?", {}]]
    - [["", "change 200 dollars into pesos", {amount: "200", sell_ccy: "dollars", buy_ccy: "pesos"}], ["Dollars to pesos.", "no sorry, the reverse", {sell_ccy: "pesos", buy_ccy: "dollars"}]]
    - [["", "change 200 dollars into pesos", {amount: "200", sell_ccy: "dollars", buy_ccy: "pesos"}], ["Dollars to pesos.", "pesos, that's it", {}]]
- name: hotel_stay
  description: book a hotel room
  slots:
    - {name: checkIn, description: "arrival", type: date}
    - {name: checkOut, description: "departure", type: date}
    - {name: city, description: "where to stay"}
    - {name: parking, description: "needs a car space", type: boolean}
    - {name: view, description: "outlook from the room", choices: ["sea", "garden", "mountain"]}
  dialogues:
    - [["", "we're driving down and will need somewhere to leave the Volvo", {parking: "yes"}]]
    - [["", "we're coming by train, so there's no car to worry about", {parking: "no"}]]
    - [["", "I read a review that mentioned the parking", {}]]
    - [["Any preference for the view?", "I'd love to watch the waves", {view: "sea"}]]
    - [["Any preference for the view?", "I'd love to look at the lawn and roses", {view: "garden"}]]
    - [["Any preference for the view?", "I'd love to see the snowy peaks", {view: "mountain"}]]
    - [["Any preference for the view?", "how much more is the sea side?", {}]]
    - [["", "arriving 12 March, leaving 15 March", {checkIn: "12 March", checkOut: "15 March"}]]
    - [["", "leaving 15 March, having arrived 12 March", {checkIn: "12 March", checkOut: "15 March"}]]
    - [["", "we'd be leaving you on 12 March", {checkOut: "12 March"}]]
    - [["Where to?", "we live in Porto and want a room in Split", {city: "Split"}]]
    - [["Where to?", "we want a room in Porto, we live in Split", {city: "Porto"}]]
    - [["Where to?", "not Porto, we did that last year", {}]]
    - [["", "Nice from Sunday, sea view, with parking", {city: "Nice", checkIn: "Sunday", view: "sea", parking: "yes"}], ["Let me look.", "oh, we've cancelled the hire car, so no space needed", {parking: "no"}]]
    - [["", "Nice from Sunday, sea view, with parking", {city: "Nice", checkIn: "Sunday", view: "sea", parking: "yes"}], ["Let me look.", "oh, and I'm no longer fussed what the window faces", {view: "dontcare"}]]
- name: gym_signup
  description: join a gym
  slots:
    - {name: weight_now, description: "current weight", type: number}
    - {name: weight_goal, description: "weight they are aiming for", type: number}
    - {name: start_on, description: "membership start", type: date}
    - {name: trainer, description: "wants personal training", type: boolean}
    - {name: usual_slot, description: "when they will train", choices: ["morning", "lunchtime", "evening"]}
  dialogues:
    - [["Interested in a personal trainer?", "I do need someone to push me", {trainer: "yes"}]]
    - [["Interested in a personal trainer?", "I like to be left to get on with it", {trainer: "no"}]]
    - [["Interested in a personal trainer?", "what qualifications do they have", {}]]
    - [["", "I'll come in at dawn, before work", {usual_slot: "morning"}]]
    - [["", "I'll come in on my midday break", {usual_slot: "lunchtime"}]]
    - [["", "I'll come in after dinner", {usual_slot: "evening"}]]
    - [["", "good evening, is this the gym?", {}]]
    - [["Any weight goals?", "I'm 82 and want to be 75", {weight_now: "82", weight_goal: "75"}]]
    - [["Any weight goals?", "I want to be 82, I'm 75 now", {weight_now: "75", weight_goal: "82"}]]
    - [["Any weight goals?", "I want to get to 82", {weight_goal: "82"}]]
    - [["", "my wedding is 8 August so start me on 1 February", {start_on: "1 February"}]]
    - [["", "start me on 8 August, my wedding is 1 February", {start_on: "8 August"}]]
    - [["", "my wedding is 8 August, hence the panic", {}]]
    - [["", "starting Monday, I weigh 90, target 80", {start_on: "Monday", weight_now: "90", weight_goal: "80"}], ["Noted.", "delete the target, I don't want the pressure", {weight_goal: CLEAR}]]
    - [["", "starting Monday, I weigh 90, target 80", {start_on: "Monday", weight_now: "90", weight_goal: "80"}], ["Noted.", "just got on the scales, it's 93", {weight_now: "93"}]]
- name: florist
  description: send a bouquet
  slots:
    - {name: buyer_tel, description: "phone of the person paying", type: phone}
    - {name: recipient_tel, description: "phone of the person receiving", type: phone}
    - {name: flower, description: "main flower"}
    - {name: vase, description: "add a vase", type: boolean}
    - {name: occasion, description: "reason for sending", choices: ["birthday", "sympathy", "new baby"]}
  dialogues:
    - [["", "she has nothing to put them in, so better include something", {vase: "yes"}]]
    - [["", "she has more vases than shelves, so just the flowers", {vase: "no"}]]
    - [["", "the vase in your photo, is that glass?", {}]]
    - [["What's the occasion?", "she turns sixty", {occasion: "birthday"}]]
    - [["What's the occasion?", "her husband passed away", {occasion: "sympathy"}]]
    - [["What's the occasion?", "she's just had twins", {occasion: "new baby"}]]
    - [["What's the occasion?", "it's not her birthday, if that's what you're thinking", {}]]
    - [["Can I take contact numbers?", "mine is 07700 900114, hers is 07700 900562", {buyer_tel: "07700 900114", recipient_tel: "07700 900562"}]]
    - [["Can I take contact numbers?", "hers is 07700 900114, mine is 07700 900562", {buyer_tel: "07700 900562", recipient_tel: "07700 900114"}]]
    - [["Can I take contact numbers?", "hers is 07700 900114", {recipient_tel: "07700 900114"}]]
    - [["", "lilies make her sneeze, so tulips", {flower: "tulips"}]]
    - [["", "lilies please, tulips make her sneeze", {flower: "lilies"}]]
    - [["", "lilies make her sneeze", {}]]
    - [["", "birthday roses, no vase", {occasion: "birthday", flower: "roses", vase: "no"}], ["Those are £32, or £40 in a vase.", "oh go on, the £40 version", {vase: "yes"}]]
    - [["", "birthday roses, no vase", {occasion: "birthday", flower: "roses", vase: "no"}], ["Those are £32, or £40 in a vase.", "just the roses, as I said", {}]]
- name: job_alert
  description: set up a vacancy alert
  slots:
    - {name: current_role, description: "job held today"}
    - {name: desired_role, description: "job sought"}
    - {name: salary_floor, description: "lowest acceptable pay", type: number}
    - {name: relocate, description: "willing to live somewhere else", type: boolean}
    - {name: workplace, description: "working arrangement", choices: ["remote", "hybrid", "on-site"]}
  dialogues:
    - [["Would you relocate?", "nothing's keeping me in this town", {relocate: "yes"}]]
    - [["Would you relocate?", "the kids are settled and we're staying put", {relocate: "no"}]]
    - [["Would you relocate?", "I'd have to talk to my partner", {}]]
    - [["", "I want to work from my own sofa all five days", {workplace: "remote"}]]
    - [["", "I want a couple of days in the office and the rest at home", {workplace: "hybrid"}]]
    - [["", "I want to be in the office all five days", {workplace: "on-site"}]]
    - [["", "my chances feel pretty remote tbh", {}]]
    - [["", "I'm a teacher hoping to become an editor", {current_role: "teacher", desired_role: "editor"}]]
    - [["", "I'm hoping to become a teacher, right now I'm an editor", {current_role: "editor", desired_role: "teacher"}]]
    - [["", "I'm an editor at the moment", {current_role: "editor"}]]
    - [["What salary do you need?", "my friend gets 60k but I'd accept 48k", {salary_floor: "48k"}]]
    - [["What salary do you need?", "nothing under 60k, even my friend gets 48k", {salary_floor: "60k"}]]
    - [["What salary do you need?", "my friend gets 60k, is that typical?", {}]]
    - [["", "hybrid analyst jobs, 55k and up", {workplace: "hybrid", desired_role: "analyst", salary_floor: "55k"}], ["Only one match.", "pay's not important, show me whatever", {salary_floor: "dontcare"}]]
    - [["", "hybrid analyst jobs, 55k and up", {workplace: "hybrid", desired_role: "analyst", salary_floor: "55k"}], ["Only one match.", "drop it to 50k", {salary_floor: "50k"}]]
- name: clothing_exchange
  description: swap an item for another size
  slots:
    - {name: size_received, description: "size being sent back", type: integer}
    - {name: size_wanted, description: "replacement size", type: integer}
    - {name: order_ref, description: "order number"}
    - {name: worn, description: "the item has been worn", type: boolean}
    - {name: category, description: "kind of item", choices: ["footwear", "outerwear", "swimwear"]}
  dialogues:
    - [["", "I had it on all weekend", {worn: "yes"}]]
    - [["", "it's never been out of the packet", {worn: "no"}]]
    - [["", "do you accept things that have been worn?", {}]]
    - [["What is the item?", "a pair of loafers", {category: "footwear"}]]
    - [["What is the item?", "a padded parka", {category: "outerwear"}]]
    - [["What is the item?", "a bikini", {category: "swimwear"}]]
    - [["What is the item?", "before I say, is swimwear excluded from the sale?", {}]]
    - [["", "got a 10, need a 12", {size_received: "10", size_wanted: "12"}]]
    - [["", "need a 10, got a 12", {size_received: "12", size_wanted: "10"}]]
    - [["", "please send a 10", {size_wanted: "10"}]]
    - [["Your order number?", "tracking says JD4471, the order is WB2209", {order_ref: "WB2209"}]]
    - [["Your order number?", "the order is JD4471, tracking says WB2209", {order_ref: "JD4471"}]]
    - [["Your order number?", "I can only see the tracking code, JD4471", {}]]
    - [["", "order K881, returning an 8 for a 6", {order_ref: "K881", size_received: "8", size_wanted: "6"}], ["", "I typed those sizes back to front", {size_received: "6", size_wanted: "8"}]]
    - [["", "order K881, returning an 8 for a 6", {order_ref: "K881", size_received: "8", size_wanted: "6"}], ["", "that's not my order number, remove it while I look", {order_ref: CLEAR}]]
- name: dentist
  description: book a dental appointment
  slots:
    - {name: first_choice, description: "preferred day", type: date}
    - {name: fallback, description: "backup day", type: date}
    - {name: dentist, description: "clinician requested"}
    - {name: in_pain, description: "currently hurting", type: boolean}
    - {name: treatment, description: "purpose of visit", choices: ["check-up", "whitening", "extraction"]}
  dialogues:
    - [["Are you in any pain?", "it throbbed so much I couldn't sleep", {in_pain: "yes"}]]
    - [["Are you in any pain?", "can't feel a thing", {in_pain: "no"}]]
    - [["Are you in any pain?", "do people in pain get seen sooner?", {}]]
    - [["", "I'm due my routine six-month look", {treatment: "check-up"}]]
    - [["", "I'd like my teeth bleached", {treatment: "whitening"}]]
    - [["", "I need a molar pulled", {treatment: "extraction"}]]
    - [["", "I keep getting your whitening leaflets through the door", {}]]
    - [["Which day suits?", "ideally Tuesday, failing that Friday", {first_choice: "Tuesday", fallback: "Friday"}]]
    - [["Which day suits?", "Tuesday at a push, but ideally Friday", {first_choice: "Friday", fallback: "Tuesday"}]]
    - [["Which day suits?", "ideally Friday", {first_choice: "Friday"}]]
    - [["", "my wife sees Dr Amin but I want Dr Walsh", {dentist: "Dr Walsh"}]]
    - [["", "I want Dr Amin, my wife sees Dr Walsh", {dentist: "Dr Amin"}]]
    - [["", "I heard Dr Amin has retired", {}]]
    - [["", "check-up with Dr Ito on Wednesday", {treatment: "check-up", dentist: "Dr Ito", first_choice: "Wednesday"}], ["She's away that day.", "whoever's in will do", {dentist: "dontcare"}]]
    - [["", "check-up with Dr Ito on Wednesday", {treatment: "check-up", dentist: "Dr Ito", first_choice: "Wednesday"}], ["She's away that day.", "Thursday will do", {first_choice: "Thursday"}]]
- name: thermostat
  description: program the smart thermostat
  slots:
    - {name: dayTemp, description: "degrees during the day", type: number}
    - {name: nightTemp, description: "degrees overnight", type: number}
    - {name: zone, description: "room to control"}
    - {name: childLock, description: "buttons disabled", type: boolean}
    - {name: mode, description: "what the system does", choices: ["heat", "cool", "fan only"]}
  dialogues:
    - [["", "stop the kids being able to press the buttons", {childLock: "yes"}]]
    - [["", "let anyone in the house use the buttons", {childLock: "no"}]]
    - [["", "what does the padlock symbol mean", {}]]
    - [["Which mode?", "warm the place up", {mode: "heat"}]]
    - [["Which mode?", "we're roasting, get the AC going", {mode: "cool"}]]
    - [["Which mode?", "just blow the air around", {mode: "fan only"}]]
    - [["Which mode?", "oh cool, it has modes?", {}]]
    - [["", "21 while we're up and 17 while we sleep", {dayTemp: "21", nightTemp: "17"}]]
    - [["", "21 while we sleep and 17 while we're up", {dayTemp: "17", nightTemp: "21"}]]
    - [["", "21 overnight", {nightTemp: "21"}]]
    - [["Which room should I adjust?", "I'm in the study but do the attic", {zone: "attic"}]]
    - [["Which room should I adjust?", "do the study, I'm up in the attic", {zone: "study"}]]
    - [["Which room should I adjust?", "leave the study out of it", {}]]
    - [["", "lounge, 20 by day, 16 at night", {zone: "lounge", dayTemp: "20", nightTemp: "16"}], ["Done.", "change the 16 to 18", {nightTemp: "18"}]]
    - [["", "lounge, 20 by day, 16 at night", {zone: "lounge", dayTemp: "20", nightTemp: "16"}], ["Done.", "change the 20 to 18", {dayTemp: "18"}]]
- name: table_booking
  description: reserve a restaurant table
  slots:
    - {name: covers, description: "total diners", type: integer}
    - {name: vegans, description: "diners who are vegan", type: integer}
    - {name: at, description: "reservation time", type: time}
    - {name: high_chair, description: "infant seat needed", type: boolean}
    - {name: seating, description: "part of the restaurant", choices: ["terrace", "bar", "private room"]}
  dialogues:
    - [["Do you need a high chair?", "well, the baby can't sit on a normal one", {high_chair: "yes"}]]
    - [["Do you need a high chair?", "the youngest of us is thirty", {high_chair: "no"}]]
    - [["Do you need a high chair?", "do yours have straps?", {}]]
    - [["", "we'd like to sit out in the fresh air", {seating: "terrace"}]]
    - [["", "we'd like stools at the counter where the drinks are made", {seating: "bar"}]]
    - [["", "we'd like a space to ourselves with a door that shuts", {seating: "private room"}]]
    - [["", "my sister has just passed the bar so we're celebrating", {}]]
    - [["How many guests, and any diets?", "eight of us, three vegan", {covers: "eight", vegans: "three"}]]
    - [["How many guests, and any diets?", "three vegans in a party of eight", {covers: "eight", vegans: "three"}]]
    - [["How many guests, and any diets?", "three are vegan, total to follow", {vegans: "three"}]]
    - [["", "the show's at 8:30 so a table at 6:45", {at: "6:45"}]]
    - [["", "a table at 8:30, the show's at 6:45", {at: "8:30"}]]
    - [["", "the show's at 8:30, how far are you from the theatre?", {}]]
    - [["", "5 people, 7pm, on the terrace", {covers: "5", at: "7pm", seating: "terrace"}], ["It may rain that night.", "take the terrace off, I'll ask the others", {seating: CLEAR}]]
    - [["", "5 people, 7pm, on the terrace", {covers: "5", at: "7pm", seating: "terrace"}], ["It may rain that night.", "we'll still take the terrace", {}]]
- name: mobile_switch
  description: move a phone number to another network
  slots:
    - {name: old_network, description: "provider being left"}
    - {name: new_network, description: "provider being joined"}
    - {name: data_gb, description: "monthly allowance wanted", type: integer}
    - {name: keep_number, description: "carry the number over", type: boolean}
    - {name: billing, description: "plan kind", choices: ["prepaid", "postpaid"]}
  dialogues:
    - [["", "all my clients have this number so it must come with me", {keep_number: "yes"}]]
    - [["", "too many spam calls on this number, give me a fresh one", {keep_number: "no"}]]
    - [["", "how many days does number porting take generally?", {}]]
    - [["Prepaid or postpaid?", "I will recharge in advance as needed", {billing: "prepaid"}]]
    - [["Prepaid or postpaid?", "send me a bill at month end", {billing: "postpaid"}]]
    - [["Prepaid or postpaid?", "kindly explain what postpaid means", {}]]
    - [["", "leaving Airtel for Jio", {old_network: "Airtel", new_network: "Jio"}]]
    - [["", "joining Airtel from Jio", {old_network: "Jio", new_network: "Airtel"}]]
    - [["", "I am fed up and leaving Jio", {old_network: "Jio"}]]
    - [["How much data do you want?", "phone has 64 GB storage, I want 30 GB a month", {data_gb: "30"}]]
    - [["How much data do you want?", "I want 64 GB a month, phone has only 32 GB storage", {data_gb: "64"}]]
    - [["How much data do you want?", "phone has 64 GB storage, is that the same thing?", {}]]
    - [["What can I do for you?", "shift me to BSNL, 20 GB, keeping my number", {new_network: "BSNL", data_gb: "20", keep_number: "yes"}], ["Porting takes a week.", "too long, just issue a new number", {keep_number: "no"}]]
    - [["What can I do for you?", "shift me to BSNL, 20 GB, keeping my number", {new_network: "BSNL", data_gb: "20", keep_number: "yes"}], ["Porting takes a week.", "no issue, I still want the same number", {}]]
- name: lawn_care
  description: regular mowing
  slots:
    - {name: front_sqm, description: "area of the front lawn", type: number}
    - {name: back_sqm, description: "area of the back lawn", type: number}
    - {name: suburb, description: "where the property is"}
    - {name: gate_locked, description: "the side gate is kept locked", type: boolean}
    - {name: frequency, description: "visits", choices: ["weekly", "fortnightly", "monthly"]}
  dialogues:
    - [["Is the side gate locked?", "you'll need the padlock code", {gate_locked: "yes"}]]
    - [["Is the side gate locked?", "it just pushes open", {gate_locked: "no"}]]
    - [["Is the side gate locked?", "dunno, I'll have a look this arvo", {}]]
    - [["", "come round every single week", {frequency: "weekly"}]]
    - [["", "come round every other week", {frequency: "fortnightly"}]]
    - [["", "come round first week of each month", {frequency: "monthly"}]]
    - [["", "saw your ad in the weekly paper", {}]]
    - [["How big are the lawns?", "40 out the front, 110 out the back", {front_sqm: "40", back_sqm: "110"}]]
    - [["How big are the lawns?", "40 behind the house, 110 on the street side", {front_sqm: "110", back_sqm: "40"}]]
    - [["How big are the lawns?", "the one behind the house is 40", {back_sqm: "40"}]]
    - [["", "I work in Carlton, the house is in Coburg", {suburb: "Coburg"}]]
    - [["", "the house is in Carlton, I work in Coburg", {suburb: "Carlton"}]]
    - [["", "my mate in Carlton recommended you", {}]]
    - [["", "Preston, front 25, back 70", {suburb: "Preston", front_sqm: "25", back_sqm: "70"}], ["", "hang on, flip those two", {front_sqm: "70", back_sqm: "25"}]]
    - [["", "Preston, front 25, back 70", {suburb: "Preston", front_sqm: "25", back_sqm: "70"}], ["", "hang on, scrub the front figure, that was a guess", {front_sqm: CLEAR}]]
