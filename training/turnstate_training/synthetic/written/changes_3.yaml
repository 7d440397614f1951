# Model-written and model-labelled.
- name: ferry_crossing
  description: book a ferry
  slots:
    - {name: sail_from, description: "port of departure"}
    - {name: sail_to, description: "port of arrival"}
    - {name: out_day, description: "outward crossing", type: date}
    - {name: back_day, description: "return crossing", type: date}
    - {name: people, description: "passengers", type: integer}
    - {name: bikes, description: "bicycles carried", type: integer}
    - {name: cabin, description: "private berth", type: boolean}
  dialogues:
    - - ["", "To Santander from Plymouth, out 6 June.", {sail_to: "Santander", sail_from: "Plymouth", out_day: "6 June"}]
      - ["Return sailings are 13 June, 16 June and 20 June.", "The last, we want the full fortnight.", {back_day: "20 June"}]
      - ["How many are travelling?", "Four, with two bikes.", {people: "Four", bikes: "two"}]
      - ["A cabin?", "We'll doze in the lounge.", {cabin: "no"}]
      - ["The outward boat is nearly full. There's more room from Portsmouth on 7 June.", "Go on, move us to that.", {sail_from: "Portsmouth", out_day: "7 June"}]
      - ["That one takes two nights.", "Two nights! We'll have the cabin after all.", {cabin: "yes"}]
    - - ["Where to?", "Picton", {sail_to: "Picton"}]
      - ["From Wellington on Friday?", "from there yes, but Sunday", {sail_from: "Wellington", out_day: "Sunday"}]
      - ["Bringing any bicycles?", "3", {bikes: "3"}]
      - ["And passengers?", "also 3. coming back Wednesday", {people: "3", back_day: "Wednesday"}]
      - ["Got it.", "one of us is hiring a bike over there so 2 on the boat", {bikes: "2"}]
      - ["OK.", "and we might fly home, so drop the return", {back_day: CLEAR}]
    - - ["Good day.", "Are dogs allowed on deck?", {}]
      - ["Yes, on a lead. We have a sale on Hull to Rotterdam this month.", "Not where I'm going, thanks.", {}]
      - ["Where are you headed?", "Dublin. I don't mind which port I leave from.", {sail_to: "Dublin", sail_from: "dontcare"}]
      - ["Dates?", "Home on the 9th, over on the 2nd.", {back_day: "the 9th", out_day: "the 2nd"}]
      - ["How many people?", "1, and make that Rosslare, not Dublin.", {people: "1", sail_to: "Rosslare"}]
    - - ["", "oban to barra for 2 people", {sail_from: "oban", sail_to: "barra", people: "2"}]
      - ["", "sorry we're on the island already, other direction", {sail_from: "barra", sail_to: "oban"}]
      - ["", "monday", {out_day: "monday"}]
      - ["", "any day's fine for coming back", {back_day: "dontcare"}]
- name: babysitter
  description: book an evening sitter
  slots:
    - {name: starts, description: "sitter arrives", type: time}
    - {name: ends, description: "parents are home", type: time}
    - {name: eldest_age, description: "age of the oldest child", type: integer}
    - {name: youngest_age, description: "age of the youngest child", type: integer}
    - {name: sitter, description: "who is requested"}
    - {name: night, description: "date", type: date}
    - {name: cooks, description: "sitter makes dinner", type: boolean}
  dialogues:
    - - ["", "Need a sitter Saturday, we'll be back by 11 and want to leave at 6:30.", {night: "Saturday", ends: "11", starts: "6:30"}]
      - ["How old are the children?", "3 and 8", {youngest_age: "3", eldest_age: "8"}]
      - ["Amy is a student, Bronwen is a paediatric nurse and Carys is a teacher.", "The nurse, please.", {sitter: "Bronwen"}]
      - ["Should she cook?", "They'll have eaten.", {cooks: "no"}]
      - ["All booked.", "The show runs long. Can we say midnight?", {ends: "midnight"}]
      - ["Yes.", "Great, thank you.", {}]
    - - ["Until what time?", "10pm", {ends: "10pm"}]
      - ["Lucia is free on Thursday from 7pm.", "she's great, book her", {sitter: "Lucia", night: "Thursday", starts: "7pm"}]
      - ["How old is your youngest?", "5", {youngest_age: "5"}]
      - ["And your oldest?", "11. the little guy is 4 actually, not 5 till next month", {eldest_age: "11", youngest_age: "4"}]
      - ["Thanks.", "could she come at 6pm and fix them some pasta", {starts: "6pm", cooks: "yes"}]
    - - ["Hello!", "We'd like someone on 12 December for our ten year old and our two year old.", {night: "12 December", eldest_age: "ten", youngest_age: "two"}]
      - ["Would you like Tash again?", "The kids didn't really warm to her.", {}]
      - ["Is there anyone you'd prefer?", "No, whoever's available.", {sitter: "dontcare"}]
      - ["Shall I put 5pm to 9pm?", "5pm is right. I can't tell you the finish yet.", {starts: "5pm"}]
      - ["That's fine.", "The party's being rescheduled, so please clear the date.", {night: CLEAR}]
      - ["Cleared.", "It's 19 December now, and we'll be in by 10:30.", {night: "19 December", ends: "10:30"}]
    - - ["", "is Hana available tonight? please book her if so", {sitter: "Hana", night: "tonight"}]
      - ["She is, from 6 or from 8.", "the later", {starts: "8"}]
      - ["The rate is £13 an hour.", "ok", {}]
      - ["Finish time?", "1am", {ends: "1am"}]
- name: used_car_search
  description: search the dealer's stock
  slots:
    - {name: yr_from, description: "oldest model year accepted", type: integer}
    - {name: yr_to, description: "newest model year wanted", type: integer}
    - {name: budget, description: "top total price", type: number}
    - {name: deposit, description: "paid up front", type: number}
    - {name: wanted_make, description: "brand to buy"}
    - {name: tradein_make, description: "brand of the car being part-exchanged"}
    - {name: fuel, description: "power source", choices: ["petrol", "diesel", "hybrid", "electric"]}
  dialogues:
    - - ["", "I've a Ford to trade in and I'm after a Toyota.", {tradein_make: "Ford", wanted_make: "Toyota"}]
      - ["What can you spend?", "I can put down £3000, and £14000 all in.", {deposit: "£3000", budget: "£14000"}]
      - ["Any age limit?", "Nothing older than 2018.", {yr_from: "2018"}]
      - ["They come as petrol or hybrid.", "The latter.", {fuel: "hybrid"}]
      - ["I have six.", "My nephew wants my old car, so there's no part exchange now.", {tradein_make: CLEAR}]
      - ["OK.", "Which means the down payment is only £2000.", {deposit: "£2000"}]
    - - ["What's the newest year you'd look at?", "2021", {yr_to: "2021"}]
      - ["And going back to 2012?", "too old, 2016", {yr_from: "2016"}]
      - ["How about a diesel Skoda?", "skoda's fine. no diesel, not with the city charge", {wanted_make: "Skoda"}]
      - ["What fuel, then?", "plain unleaded", {fuel: "petrol"}]
      - ["Budget?", "9500. and open it to any brand really", {budget: "9500", wanted_make: "dontcare"}]
      - ["Searching.", "change 2021 to 2022", {yr_to: "2022"}]
    - - ["Welcome.", "I want something that runs purely on a battery, between 2020 and 2023.", {fuel: "electric", yr_from: "2020", yr_to: "2023"}]
      - ["We have Kia, Nissan, Tesla and Hyundai.", "Let's see the first.", {wanted_make: "Kia"}]
      - ["Buyers usually put $5,000 down.", "Is that compulsory?", {}]
      - ["No, it's up to you.", "Then $2,500. I'm trading a Honda.", {deposit: "$2,500", tradein_make: "Honda"}]
      - ["Thanks.", "Technically mine's badged Acura. And remove the upper year limit.", {tradein_make: "Acura", yr_to: CLEAR}]
    - - ["", "Maruti only, under 500000", {wanted_make: "Maruti", budget: "500000"}]
      - ["", "fuel type no issue", {fuel: "dontcare"}]
      - ["", "I can stretch to 550000", {budget: "550000"}]
      - ["", "do you give warranty also?", {}]
- name: pizza_halves
  description: order a half-and-half pizza
  slots:
    - {name: left_half, description: "topping on the first half"}
    - {name: right_half, description: "topping on the second half"}
    - {name: n_pizzas, description: "pizzas", type: integer}
    - {name: n_dips, description: "pots of dip", type: integer}
    - {name: size, description: "diameter", choices: ["S", "M", "L"]}
    - {name: delivered, description: "brought to the door", type: boolean}
  dialogues:
    - - ["", "one large, first half pepperoni second half mushroom", {n_pizzas: "one", size: "L", left_half: "pepperoni", right_half: "mushroom"}]
      - ["Any dips?", "3", {n_dips: "3"}]
      - ["Delivery?", "I'll come get it. swap the mushroom for olives", {delivered: "no", right_half: "olives"}]
      - ["A second pizza is half price.", "oh go on, two", {n_pizzas: "two"}]
      - ["Twenty minutes.", "its started pouring, can you bring it", {delivered: "yes"}]
    - - ["What would you like on the right side?", "ham", {right_half: "ham"}]
      - ["Pineapple on the left?", "Absolutely not. Spinach.", {left_half: "Spinach"}]
      - ["Tonight's deal is 2 medium pizzas with 4 dips.", "We'll take it.", {n_pizzas: "2", size: "M", n_dips: "4"}]
      - ["Anything else?", "Take the ham off, she's still deciding.", {right_half: CLEAR}]
      - ["We have chicken, tuna or sweetcorn too.", "She says the fish.", {right_half: "tuna"}]
      - ["Got it.", "Can I pay cash?", {}]
    - - ["Hi, Tony's.", "Hi, six dips and three pizzas for delivery.", {n_dips: "six", n_pizzas: "three", delivered: "yes"}]
      - ["Small, medium or large?", "The first, they're for kids.", {size: "S"}]
      - ["Toppings?", "Sausage on the left, and anything at all on the right.", {left_half: "Sausage", right_half: "dontcare"}]
      - ["Okay.", "Six is silly, do four.", {n_dips: "four"}]
      - ["Want to go up a size for a dollar?", "No, they won't finish them.", {}]
- name: hotel_and_dinner
  description: arrange a stay and a meal
  services:
    - name: room
      description: hotel bedroom
      slots:
        - {name: check_in, description: "arrival", type: date}
        - {name: check_out, description: "departure", type: date}
        - {name: guests, description: "people sleeping", type: integer}
        - {name: name, description: "lead guest"}
    - name: table
      description: restaurant reservation
      slots:
        - {name: day, description: "evening of the meal", type: date}
        - {name: time, description: "sitting", type: time}
        - {name: guests, description: "people eating", type: integer}
        - {name: name, description: "name the table is under"}
  dialogues:
    - - ["", "A room for 2 from Friday to Monday, name of Castellano.", {room.guests: "2", room.check_in: "Friday", room.check_out: "Monday", room.name: "Castellano"}]
      - ["Will you dine with us?", "Yes, Saturday, for 6. Friends are joining us.", {table.day: "Saturday", table.guests: "6"}]
      - ["I have 6:45, 7:30 or 9:00.", "The middle sitting.", {table.time: "7:30"}]
      - ["Under the same name?", "No, put it under Whitlock.", {table.name: "Whitlock"}]
      - ["Done.", "We'll leave on Sunday rather than Monday.", {room.check_out: "Sunday"}]
      - ["Changed.", "And one friend can't come, so 5.", {table.guests: "5"}]
    - - ["How can I help?", "table for four on 3 May", {table.guests: "four", table.day: "3 May"}]
      - ["What time?", "any time's fine", {table.time: "dontcare"}]
      - ["Need a bed too? I have a room from 3 May to 4 May.", "yeah take that, only two of us staying over", {room.check_in: "3 May", room.check_out: "4 May", room.guests: "two"}]
      - ["Name for the room?", "Ibrahim Sow", {room.name: "Ibrahim Sow"}]
      - ["Thanks.", "we'll arrive a night early, 2 May. dinner stays where it is", {room.check_in: "2 May"}]
      - ["Certainly.", "is there parking", {}]
    - - ["When will you be leaving us?", "On 18 October.", {room.check_out: "18 October"}]
      - ["And arriving?", "15 October, 3 adults.", {room.check_in: "15 October", room.guests: "3"}]
      - ["May I reserve dinner on 16 October at 8pm?", "That evening, yes, but 7pm.", {table.day: "16 October", table.time: "7pm"}]
      - ["For the same number?", "Yes.", {table.guests: "3"}]
      - ["Very good.", "We may go to the theatre that night. Leave the day of the meal open, please.", {table.day: CLEAR}]
- name: phone_port
  description: bring a number over from another network
  slots:
    - {name: keep_number, description: "number being moved", type: phone}
    - {name: temp_number, description: "number that came with the new SIM", type: phone}
    - {name: pac, description: "switching code"}
    - {name: sim_serial, description: "code printed on the SIM card"}
    - {name: switch_on, description: "day of the move", type: date}
  dialogues:
    - - ["", "My new SIM came with 07700 900881 but I want my old 07700 900145 on it.", {temp_number: "07700 900881", keep_number: "07700 900145"}]
      - ["Do you have the switching code?", "VOD482913", {pac: "VOD482913"}]
      - ["We can do it tomorrow.", "I'm on call and can't risk it. Thursday.", {switch_on: "Thursday"}]
      - ["And the SIM serial?", "8944-1102. The other code ends 931, so VOD482931.", {sim_serial: "8944-1102", pac: "VOD482931"}]
      - ["All set.", "Will I lose signal?", {}]
    - - ["What's the temporary number?", "0491 570 156", {temp_number: "0491 570 156"}]
      - ["And the one you're keeping?", "0491 570 110", {keep_number: "0491 570 110"}]
      - ["So 0491 570 156 goes away.", "no no that's the one I want! I told you them the wrong way round", {keep_number: "0491 570 156", temp_number: "0491 570 110"}]
      - ["Fixed. Which day?", "no preference", {switch_on: "dontcare"}]
      - ["Fine.", "the card says S77120B", {sim_serial: "S77120B"}]
    - - ["Hello.", "I'm switching to you. My PAC is TEL100276.", {pac: "TEL100276"}]
      - ["That code has expired.", "Oh. Delete it and I'll request another.", {pac: CLEAR}]
      - ["Meanwhile, I could pencil in 4 April or 7 April.", "The sooner the better.", {switch_on: "4 April"}]
      - ["Is 07700 900302, which you're texting from, the one to move?", "That's the one.", {keep_number: "07700 900302"}]
      - ["Thanks.", "New code's here: TEL558014.", {pac: "TEL558014"}]
- name: blinds_order
  description: made-to-measure window blinds
  slots:
    - {name: w, description: "width in cm", type: number}
    - {name: drop, description: "height in cm", type: number}
    - {name: fabric_col, description: "shade of the cloth"}
    - {name: chain_col, description: "shade of the pull chain"}
    - {name: style, description: "kind of blind", choices: ["roller", "roman", "vertical"]}
    - {name: blackout, description: "blocks all light", type: boolean}
  dialogues:
    - - ["", "A roller blind, 160 long by 90 across.", {style: "roller", drop: "160", w: "90"}]
      - ["Colours?", "Silver chain, teal cloth.", {chain_col: "Silver", fabric_col: "teal"}]
      - ["Blackout lining?", "Yes, it's for a nursery. And it's 92 not 90.", {blackout: "yes", w: "92"}]
      - ["Teal is on back order. Would duck egg do?", "I'd rather wait.", {}]
      - ["It'll be three weeks.", "Oh, that long? OK, the one you suggested.", {fabric_col: "duck egg"}]
    - - ["What's the drop?", "210", {drop: "210"}]
      - ["For a patio door I'd go vertical, in ivory, with a white chain.", "you're the expert, do that", {style: "vertical", fabric_col: "ivory", chain_col: "white"}]
      - ["Width?", "180", {w: "180"}]
      - ["Should it block the light?", "no I want some sun through", {blackout: "no"}]
      - ["OK.", "I don't trust my height measurement, scratch it and I'll redo it", {drop: CLEAR}]
      - ["Sure.", "207.5", {drop: "207.5"}]
    - - ["Hello, can I help?", "I would like a blind in mustard for my kitchen.", {fabric_col: "mustard"}]
      - ["Roller is £40 and roman is £75.", "The more expensive one, it looks nicer.", {style: "roman"}]
      - ["Chain in brass, chrome or black?", "It's all the same to me.", {chain_col: "dontcare"}]
      - ["And the size?", "Wide 120, high 100.", {w: "120", drop: "100"}]
      - ["Thank you.", "I thought again, my taps are brass so the chain should match.", {chain_col: "brass"}]
- name: pharmacy_transfer
  description: move a prescription to another pharmacy
  slots:
    - {name: old_pharmacy, description: "where it is filled now"}
    - {name: new_pharmacy, description: "where it should go"}
    - {name: medicine, description: "drug"}
    - {name: dose_mg, description: "strength", type: number}
    - {name: supply_days, description: "days each fill covers", type: integer}
  dialogues:
    - - ["", "Please move my lisinopril over to Elm Drugs. It's at Corner Rx now.", {medicine: "lisinopril", new_pharmacy: "Elm Drugs", old_pharmacy: "Corner Rx"}]
      - ["What strength?", "20", {dose_mg: "20"}]
      - ["We can fill 30, 60 or 90 days at a time.", "The most you can.", {supply_days: "90"}]
      - ["Okay.", "I'm looking at the bottle and it says 10, not 20.", {dose_mg: "10"}]
      - ["Corrected.", "Thanks, dear.", {}]
    - - ["Where would you like to collect from now on?", "Wellfield Chemist", {new_pharmacy: "Wellfield Chemist"}]
      - ["Is this for the sertraline, 50 mg, currently at Day Lewis?", "that's it", {medicine: "sertraline", dose_mg: "50", old_pharmacy: "Day Lewis"}]
      - ["A 28 day supply?", "could it be 56, I'm travelling", {supply_days: "56"}]
      - ["Yes.", "just seen wellfield shuts at weekends. take them off, I'll look for another", {new_pharmacy: CLEAR}]
      - ["Avenue Pharmacy opens Saturdays and Medicx opens all week.", "all week one", {new_pharmacy: "Medicx"}]
    - - ["Hi.", "How long does a transfer take?", {}]
      - ["About a day. Which medicine?", "metformin, 30 days of the 500", {medicine: "metformin", supply_days: "30", dose_mg: "500"}]
      - ["Where is it held at present?", "Apollo Jayanagar", {old_pharmacy: "Apollo Jayanagar"}]
      - ["And to which branch?", "whichever, I drive all over the city", {new_pharmacy: "dontcare"}]
- name: library_room
  description: reserve a group study room
  slots:
    - {name: from_t, description: "start", type: time}
    - {name: to_t, description: "finish", type: time}
    - {name: room, description: "room name"}
  dialogues:
    - - ["", "till 5 please, from 2", {to_t: "5", from_t: "2"}]
      - ["Austen seats four and Brontë seats ten.", "the bigger one", {room: "Brontë"}]
      - ["That's only free from 3.", "fine, start then", {from_t: "3"}]
      - ["Booked.", "do I need my card?", {}]
    - - ["When do you expect to finish?", "noon", {to_t: "noon"}]
      - ["Starting at 9?", "I've a lecture then. 10:15", {from_t: "10:15"}]
      - ["Which room?", "any", {room: "dontcare"}]
      - ["OK.", "give us until 1pm instead", {to_t: "1pm"}]
    - - ["", "Could I have the Turing Room from 6pm?", {room: "Turing Room", from_t: "6pm"}]
      - ["Shall I hold it until closing, at 10pm?", "Yes, please.", {to_t: "10pm"}]
      - ["Its screen is broken, by the way.", "Then that room's no use. Unbook it but keep my times.", {room: CLEAR}]
      - ["Hopper has a screen.", "Does it have a whiteboard too?", {}]
      - ["It does.", "I'll have it.", {room: "Hopper"}]
- name: thermostat_support
  description: have a heating schedule set remotely
  slots:
    - {name: day_temp, description: "degrees while awake", type: number}
    - {name: night_temp, description: "degrees while asleep", type: number}
    - {name: heat_on, description: "morning warm-up", type: time}
    - {name: heat_off, description: "evening shutdown", type: time}
    - {name: hot_water, description: "tank follows the same schedule", type: boolean}
  dialogues:
    - - ["", "I can't work this thermostat. Can you set it for me?", {}]
      - ["Of course. What temperatures?", "16 overnight and 21 in the day.", {night_temp: "16", day_temp: "21"}]
      - ["Most people have it on at 6:30 and off at 22:00.", "Off then is fine. I'm not up till 8:00.", {heat_off: "22:00", heat_on: "8:00"}]
      - ["Should the tank follow that?", "Yes please.", {hot_water: "yes"}]
      - ["Set.", "16 might be chilly. Say 17.", {night_temp: "17"}]
      - ["Dropping the daytime to 19 would save £80 a year.", "I'd sooner be warm.", {}]
    - - ["When should it shut off?", "11pm", {heat_off: "11pm"}]
      - ["And come on?", "5:45am", {heat_on: "5:45am"}]
      - ["Daytime presets are 66, 68 and 72.", "warmest", {day_temp: "72"}]
      - ["At night?", "doesn't matter, we have a huge comforter", {night_temp: "dontcare"}]
      - ["Okay.", "my shifts are changing so clear the morning time", {heat_on: CLEAR}]
      - ["Cleared.", "and keep the water heater separate from all this", {hot_water: "no"}]
    - - ["", "off at 9pm, on at 7am", {heat_off: "9pm", heat_on: "7am"}]
      - ["Shall I use 20 by day and 15 by night?", "sure", {day_temp: "20", night_temp: "15"}]
      - ["Sent to your unit.", "will it still work if the wifi drops?", {}]
      - ["Yes, it's stored locally.", "good. 9pm's a bit early thinking about it, 10pm", {heat_off: "10pm"}]
      - ["Changed.", "baby's room needs 18 at night apparently, so use that", {night_temp: "18"}]
      - ["Done.", "cheers", {}]
