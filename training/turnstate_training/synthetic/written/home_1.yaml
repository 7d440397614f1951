# Model-written and model-labelled.
- name: boiler_breakdown
  description: send a heating engineer to a faulty boiler
  slots:
    - {name: make, description: "manufacturer of the appliance"}
    - {name: fault_code, description: "what the display shows"}
    - {name: fuel, description: "what it burns", choices: ["mains gas", "oil", "LPG"]}
    - {name: hot_water, description: "taps still run hot", type: boolean}
    - {name: vulnerable, description: "elderly person, infant or someone unwell lives there", type: boolean}
    - {name: visit_day, description: "when the engineer comes", type: date}
    - {name: postcode, description: "property postcode"}
  dialogues:
    - - ["", "Our Vaillant has been flashing F75 since Sunday and we're all having freezing showers", {make: "Vaillant", fault_code: "F75", hot_water: "no"}]
      - ["Sorry to hear that. Who's living in the house?", "me, my wife and our three week old baby", {vulnerable: "yes"}]
      - ["I'll prioritise it. I have tomorrow or Thursday.", "the sooner one obviously", {visit_day: "tomorrow"}]
      - ["Is it on mains gas?", "no we get kerosene delivered to a tank. We're at YO62 5LG", {fuel: "oil", postcode: "YO62 5LG"}]
      - ["Thanks, all booked.", "hang on, just had my glasses on and it says F76", {fault_code: "F76"}]
    - - ["Which boiler do you have?", "baxi", {make: "baxi"}]
      - ["Any code?", "will have to go up the loft and look", {}]
      - ["No rush.", "ok E133. water is still lovely and hot, just the rads", {fault_code: "E133", hot_water: "yes"}]
      - ["Would Monday do?", "mondays no good, weds?", {visit_day: "weds"}]
      - ["Yes. Postcode?", "m20 4wx", {postcode: "m20 4wx"}]
      - ["Done.", "scrap the code btw its gone off the screen and im not sure i read it right", {fault_code: CLEAR}]
    - - ["Good morning, how can I help?", "I should like somebody to look at my Worcester Bosch. I am 88 and the house is rather cold.", {make: "Worcester Bosch", vulnerable: "yes"}]
      - ["Of course. Which day suits?", "I never go out, so any day at all.", {visit_day: "dontcare"}]
      - ["What does it run on?", "Those tall propane bottles by the back door.", {fuel: "LPG"}]
      - ["The call-out is £85.", "Does that include the first hour?", {}]
      - ["It does. Do you have hot water, and what's the postcode?", "I do, thankfully, and it is LD3 8NA.", {hot_water: "yes", postcode: "LD3 8NA"}]
- name: locksmith_callout
  description: get a locksmith out
  slots:
    - {name: job, description: "what is needed", choices: ["lockout", "change locks", "broken key", "safe opening"]}
    - {name: addr, description: "where to attend"}
    - {name: numLocks, description: "locks involved", type: integer}
    - {name: eta, description: "agreed arrival", type: time}
    - {name: hasID, description: "caller can show identification", type: boolean}
    - {name: cell, description: "number to ring on arrival", type: phone}
  dialogues:
    - - ["", "door slammed behind me, im on the porch in my socks at 418 Alder Street", {job: "lockout", addr: "418 Alder Street"}]
      - ["Someone can be there by 9:40 pm.", "yes please do that", {eta: "9:40 pm"}]
      - ["Do you have ID on you?", "wallet's inside with everything else", {hasID: "no"}]
      - ["Best number?", "503-555-0148", {cell: "503-555-0148"}]
      - ["Got it.", "oh wait my license is in my phone case lol so i can show that", {hasID: "yes"}]
    - - ["What's the trouble?", "My ex moved out on the 3rd and still has keys. I want new ones fitted on two doors.", {job: "change locks", numLocks: "two"}]
      - ["We have 11am, 1pm or 4:30pm.", "The last of those. It's 7 Wren Close, Didcot.", {eta: "4:30pm", addr: "7 Wren Close, Didcot"}]
      - ["Each is £62.", "Then add the garage, so three.", {numLocks: "three"}]
      - ["Will you have proof of identity?", "I'll have my passport out.", {hasID: "yes"}]
      - ["See you at 4:30pm.", "Take the time off for now, my boss has just put a meeting in.", {eta: CLEAR}]
    - - ["Hello, Keyline.", "hello half of my key is stay inside the lock and other half is in my hand", {job: "broken key"}]
      - ["Just one lock?", "yes 1. my number 0412 555 903", {numLocks: "1", cell: "0412 555 903"}]
      - ["How's 6pm?", "no, this is not possible", {}]
      - ["When would you prefer?", "7:15pm, at Unit 9, 22 Banksia Road", {eta: "7:15pm", addr: "Unit 9, 22 Banksia Road"}]
      - ["Booked.", "you open also safes? only asking for my uncle", {}]
- name: interior_painting
  description: quote for painting rooms
  slots:
    - {name: wall_colour, description: "shade for the walls"}
    - {name: trim_colour, description: "shade for skirting, doors and woodwork"}
    - {name: rooms, description: "room count", type: integer}
    - {name: sheen, description: "paint finish", choices: ["matt", "eggshell", "gloss"]}
    - {name: ceilings, description: "do the ceilings too", type: boolean}
    - {name: cap, description: "most the customer will spend", type: number}
    - {name: begin, description: "first day of work", type: date}
  dialogues:
    - - ["", "Four rooms, sage green on the walls with ivory woodwork, and leave the ceilings alone.", {rooms: "Four", wall_colour: "sage green", trim_colour: "ivory", ceilings: "no"}]
      - ["Which finish?", "Dead flat, no shine whatsoever.", {sheen: "matt"}]
      - ["And budget?", "The last lot quoted £3,100 which was silly. £2,200 tops.", {cap: "£2,200"}]
      - ["We could begin 12 March.", "Lovely. Actually swap those two colours round.", {begin: "12 March", wall_colour: "ivory", trim_colour: "sage green"}]
      - ["So ivory walls, sage green trim?", "That's it.", {}]
    - - ["How many rooms?", "2", {rooms: "2"}]
      - ["Colours?", "baseboards in black, walls idc its a rental", {trim_colour: "black", wall_colour: "dontcare"}]
      - ["Matt, eggshell or gloss?", "second one", {sheen: "eggshell"}]
      - ["Ceilings?", "how much extra would that be", {}]
      - ["$120 a room.", "ok include them, but keep the whole thing under $1500", {ceilings: "yes", cap: "$1500"}]
    - - ["", "we need painting done before Diwali, kindly start on 14th October", {begin: "14th October"}]
      - ["", "total 5 rooms, sorry 6 with the pooja room, ceiling also", {rooms: "6", ceilings: "yes"}]
      - ["", "walls in pale peach", {wall_colour: "pale peach"}]
      - ["", "budget is 60000 only", {cap: "60000"}]
      - ["", "wife is not liking the peach, remove it, we will inform later", {wall_colour: CLEAR}]
- name: roof_leak_survey
  description: arrange a roofer's inspection
  slots:
    - {name: covering, description: "roof material", choices: ["slate", "clay tile", "felt", "metal", "thatch"]}
    - {name: storeys, description: "height of the building in floors", type: integer}
    - {name: leak_spot, description: "room where water comes in"}
    - {name: first_seen, description: "when the leak was noticed", type: date}
    - {name: survey_on, description: "inspection date", type: date}
    - {name: insurance_claim, description: "claiming on a policy", type: boolean}
    - {name: report_to, description: "where the written report goes", type: email}
  dialogues:
    - - ["", "Water started dripping into the back bedroom last Saturday. Could someone come on Tuesday?", {leak_spot: "back bedroom", first_seen: "last Saturday", survey_on: "Tuesday"}]
      - ["Yes. What's the roof made of?", "Corrugated iron, and the house is two storeys.", {covering: "metal", storeys: "two"}]
      - ["Going through insurers?", "The excess is $900 so I'll pay for it myself.", {insurance_claim: "no"}]
      - ["Email for the report?", "bev.tranter@outback.example", {report_to: "bev.tranter@outback.example"}]
      - ["All set.", "Could we push the visit to Friday?", {survey_on: "Friday"}]
    - - ["Where is it leaking?", "its an old cottage with a reed roof, drips over the landing", {covering: "thatch", leak_spot: "landing"}]
      - ["Since when?", "2 Feb, night of the storm. aviva are covering it", {first_seen: "2 Feb", insurance_claim: "yes"}]
      - ["I can do 9 Feb or 11 Feb.", "not the 9th, the other", {survey_on: "11 Feb"}]
      - ["How many floors?", "send the report to owen@pughfamily.example before i forget", {report_to: "owen@pughfamily.example"}]
      - ["Will do. And floors?", "2", {storeys: "2"}]
    - - ["What sort of roof is it?", "Next door has slate but ours is felt.", {covering: "felt"}]
      - ["How tall?", "Just the one floor. The stain is in the utility room.", {storeys: "one", leak_spot: "utility room"}]
      - ["Is 20 June okay for the survey?", "I'll have to ask my husband.", {}]
      - ["Take your time.", "He says that's fine.", {survey_on: "20 June"}]
      - ["Great.", "He also says I've got it wrong and it's the pantry that's wet.", {leak_spot: "pantry"}]
- name: chimney_sweep
  description: book a sweep
  slots:
    - {name: appliance, description: "what is at the bottom of the flue", choices: ["open fire", "wood stove", "range cooker"]}
    - {name: flues, description: "chimneys to be swept", type: integer}
    - {name: cert, description: "wants a certificate", type: boolean}
    - {name: nest, description: "birds suspected", type: boolean}
    - {name: dt, description: "appointment day", type: date}
    - {name: tm, description: "appointment hour", type: time}
    - {name: surname, description: "customer's family name"}
  dialogues:
    - - ["", "Twigs keep dropping into our log burner and I can hear jackdaws up there.", {appliance: "wood stove", nest: "yes"}]
      - ["How many chimneys?", "The house has four but only one needs doing.", {flues: "one"}]
      - ["I have 3 September at 8am or 5 September at 2pm.", "The afternoon one.", {dt: "5 September", tm: "2pm"}]
      - ["Name?", "Ó Briain. And my insurer wants paperwork to prove it's been done.", {surname: "Ó Briain", cert: "yes"}]
      - ["No problem.", "Should I cover the sofa?", {}]
    - - ["When would you like us?", "next monday any time", {dt: "next monday", tm: "dontcare"}]
      - ["What are we sweeping?", "the aga", {appliance: "range cooker"}]
      - ["Any sign of birds? And do you need a certificate?", "no and no", {nest: "no", cert: "no"}]
      - ["Surname please.", "hollis", {surname: "hollis"}]
      - ["Thanks.", "landlord just texted he does want the cert after all", {cert: "yes"}]
    - - ["Sooty and Sons.", "uh hi it's Mrs Kowalczyk we've got um 2 fireplaces just ordinary grates with coal both need a sweep", {surname: "Kowalczyk", flues: "2", appliance: "open fire"}]
      - ["Thursday at 10?", "day's fine but make it 11:30", {dt: "Thursday", tm: "11:30"}]
      - ["Could anything be nesting?", "no there's cages on the pots", {nest: "no"}]
      - ["That's £110.", "oh it was 90 last year wasn't it never mind", {}]
      - ["See you then.", "oh no I've the hospital then, drop the day and the time and I'll ring back", {dt: CLEAR, tm: CLEAR}]
- name: replacement_glazing
  description: order a new pane of glass
  slots:
    - {name: w_mm, description: "width of the pane", type: number}
    - {name: h_mm, description: "height of the pane", type: number}
    - {name: glassType, description: "kind of glass", choices: ["clear", "frosted", "tinted", "stained"]}
    - {name: frame, description: "surround material", choices: ["timber", "uPVC", "aluminium"]}
    - {name: boardUp, description: "temporary cover needed meanwhile", type: boolean}
    - {name: fitDate, description: "installation", type: date}
  dialogues:
    - - ["", "need a bathroom pane 600 wide by 900 high, the sort people can't see through", {w_mm: "600", h_mm: "900", glassType: "frosted"}]
      - ["What's the frame?", "white plastic", {frame: "uPVC"}]
      - ["Shall we board it for now?", "its only a hairline crack so dont bother", {boardUp: "no"}]
      - ["We can fit on 8 April.", "ok. oh i gave you the measurements backwards", {fitDate: "8 April", w_mm: "900", h_mm: "600"}]
      - ["Swapped.", "ta", {}]
    - - ["How can I help?", "A cricket ball came through the shop window at 3 o'clock. There is a gaping hole and I need it covered tonight.", {boardUp: "yes"}]
      - ["Size?", "Height 2100, width 1450.", {h_mm: "2100", w_mm: "1450"}]
      - ["Clear or tinted?", "Whichever you have in stock.", {glassType: "dontcare"}]
      - ["Frame, and fitting day?", "Aluminium; Wednesday, please.", {frame: "aluminium", fitDate: "Wednesday"}]
      - ["Noted.", "I have remeasured, and the 1450 should be 1465.", {w_mm: "1465"}]
    - - ["Width?", "455", {w_mm: "455"}]
      - ["Height?", "710 and its an old oak sash", {h_mm: "710", frame: "timber"}]
      - ["Would you like tinted?", "god no not tinted", {}]
      - ["What then?", "just normal see-through", {glassType: "clear"}]
      - ["Earliest is 17 Jan.", "im away then. 24 Jan", {fitDate: "24 Jan"}]
- name: ev_wallbox_install
  description: fit a home car charger
  slots:
    - {name: vehicle, description: "car to be charged"}
    - {name: power, description: "charger rating", choices: ["3.6 kW", "7 kW", "22 kW"]}
    - {name: tethered, description: "cable permanently attached to the unit", type: boolean}
    - {name: cable_run, description: "metres from the fuse board", type: number}
    - {name: mount_location, description: "where the unit goes"}
    - {name: owns_home, description: "customer is the homeowner", type: boolean}
    - {name: install_day, description: "day the electrician attends", type: date}
  dialogues:
    - - ["", "My Kia Niro arrives on 1 July so I'd like the charger put in on 25 June.", {vehicle: "Kia Niro", install_day: "25 June"}]
      - ["We do 3.6, 7 and 22 kW.", "The middle one, with the lead built in.", {power: "7 kW", tethered: "yes"}]
      - ["Where's it going?", "On the garage wall, roughly 12 metres from the board.", {mount_location: "garage wall", cable_run: "12"}]
      - ["Is the house yours?", "We rent.", {owns_home: "no"}]
      - ["You'll need written consent.", "Then remove the date until I've got it.", {install_day: CLEAR}]
    - - ["What do you drive?", "selling the leaf, getting a polestar 2", {vehicle: "polestar 2"}]
      - ["Which rating?", "fastest u do", {power: "22 kW"}]
      - ["Tethered or socket only?", "not fussed", {tethered: "dontcare"}]
      - ["Cable distance?", "8.5m to the carport which is where i want it", {cable_run: "8.5", mount_location: "carport"}]
      - ["22 kW needs three-phase, about £4,000 extra.", "yikes 7 then", {power: "7 kW"}]
    - - ["", "Just bought our first house and want a charger by the side gate", {owns_home: "yes", mount_location: "side gate"}]
      - ["", "Socket only, I'll use my own lead", {tethered: "no"}]
      - ["", "Would it work with solar if we got panels in 2028?", {}]
      - ["", "Car is a BYD Dolphin and any weekday or weekend is fine for fitting", {vehicle: "BYD Dolphin", install_day: "dontcare"}]
      - ["", "Put it on the front porch instead, that's only 3 metres of cable", {mount_location: "front porch", cable_run: "3"}]
- name: pest_treatment
  description: deal with an infestation
  slots:
    - {name: pest, description: "the creature"}
    - {name: area, description: "part of the property affected"}
    - {name: premises, description: "type of property", choices: ["house", "flat", "restaurant", "warehouse"]}
    - {name: pets_present, description: "animals are kept on site", type: boolean}
    - {name: plain_van, description: "arrive in an unmarked vehicle", type: boolean}
    - {name: arrive, description: "technician's time", type: time}
    - {name: contact_no, description: "phone", type: phone}
  dialogues:
    - - ["", "We have cockroaches in the dry store of our bistro and I don't want diners seeing your logo outside.", {pest: "cockroaches", area: "dry store", premises: "restaurant", plain_van: "yes"}]
      - ["Understood. What time?", "We open at noon, so 7am.", {arrive: "7am"}]
      - ["Any animals kept there?", "None.", {pets_present: "no"}]
      - ["A number?", "020 7946 0733", {contact_no: "020 7946 0733"}]
      - ["Thank you.", "Will the smell be gone by lunch?", {}]
    - - ["What have you seen?", "thought it was mice but its squirrels, in the attic", {pest: "squirrels", area: "attic"}]
      - ["We may lay bait.", "careful, our beagle eats everything", {pets_present: "yes"}]
      - ["Noted. 10:15 or 3:45?", "earlier", {arrive: "10:15"}]
      - ["Prefer an unmarked truck?", "makes no difference to me", {plain_van: "dontcare"}]
      - ["Okay.", "switch me to the other time, sorry", {arrive: "3:45"}]
    - - ["Hello!", "I live in apartment on 6th floor and there is bed bugs", {premises: "flat", pest: "bed bugs"}]
      - ["Which room?", "guest room. call me on 07700 900261", {area: "guest room", contact_no: "07700 900261"}]
      - ["Would 1pm suit?", "It is good", {arrive: "1pm"}]
      - ["Do you have pets?", "My cat died two years ago, now nothing", {pets_present: "no"}]
      - ["I'm sorry. Anything else?", "Please delete that number, it is from my work and I should not give it", {contact_no: CLEAR}]
- name: carpet_fitting
  description: supply and lay carpet
  slots:
    - {name: range, description: "product line chosen"}
    - {name: room_len, description: "length in metres", type: number}
    - {name: room_wid, description: "width in metres", type: number}
    - {name: underlay, description: "new padding beneath", type: boolean}
    - {name: uplift, description: "fitters take up the old floor covering", type: boolean}
    - {name: lay_date, description: "fitting day", type: date}
    - {name: pay, description: "how they settle up", choices: ["card", "cash", "instalments"]}
  dialogues:
    - - ["Our Berber Loop is £18 a metre and Saxony Cloud is £31.", "The cheaper. Room's 4.2 long and 3.6 across.", {range: "Berber Loop", room_len: "4.2", room_wid: "3.6"}]
      - ["New underlay?", "Yes, and I'll rip the old carpet out myself.", {underlay: "yes", uplift: "no"}]
      - ["When shall we come?", "Plasterer finishes on the 9th so the 16th.", {lay_date: "the 16th"}]
      - ["Payment?", "Can I spread it over six months? I'd like to do that.", {pay: "instalments"}]
      - ["Certainly.", "On reflection my back won't take it. Your lads can pull the old one up.", {uplift: "yes"}]
    - - ["", "want the Highland Twist laid this friday", {range: "Highland Twist", lay_date: "this friday"}]
      - ["Dimensions?", "width 3 length 5", {room_wid: "3", room_len: "5"}]
      - ["Underlay is £6 a metre.", "ill reuse whats there", {underlay: "no"}]
      - ["How will you pay?", "visa", {pay: "card"}]
      - ["Lovely.", "seen the sample in daylight and hate it, take that one off, ill pick again", {range: CLEAR}]
    - - ["Which carpet?", "It's for a storeroom, so honestly anything.", {range: "dontcare"}]
      - ["How long is the room?", "2.8", {room_len: "2.8"}]
      - ["And wide?", "1.9, no wait, 2.1.", {room_wid: "2.1"}]
      - ["Is 6 November okay?", "Afraid not.", {}]
      - ["13 November?", "Yes. I'll have the notes in an envelope for them.", {lay_date: "13 November", pay: "cash"}]
- name: white_goods_repair
  description: repair of kitchen and laundry machines
  slots:
    - {name: machine, description: "appliance category", choices: ["washer", "dryer", "fridge", "oven", "dishwasher"]}
    - {name: brand, description: "who made it"}
    - {name: model_no, description: "code on the rating plate"}
    - {name: age_yrs, description: "how old, in years", type: integer}
    - {name: in_warranty, description: "still under guarantee", type: boolean}
    - {name: window_from, description: "earliest the customer is home", type: time}
    - {name: window_to, description: "latest the customer is home", type: time}
  dialogues:
    - - ["", "my Samsung isn't keeping anything cold, milk's gone off twice", {brand: "Samsung", machine: "fridge"}]
      - ["How old is it?", "6 years, cover ran out ages ago", {age_yrs: "6", in_warranty: "no"}]
      - ["Model?", "RB34T602", {model_no: "RB34T602"}]
      - ["When are you in?", "between 1pm and 5pm", {window_from: "1pm", window_to: "5pm"}]
      - ["Okay.", "forgot the school run, gotta be out by 3pm", {window_to: "3pm"}]
    - - ["Which appliance?", "The plates and glasses come out dirtier than they went in. It's a Miele.", {machine: "dishwasher", brand: "Miele"}]
      - ["Is it under warranty?", "I'd need to find the receipt.", {}]
      - ["Please have a look.", "Here we are: two years old with a five year guarantee.", {age_yrs: "two", in_warranty: "yes"}]
      - ["What hours work?", "Until 12:30, and not before 8:30.", {window_to: "12:30", window_from: "8:30"}]
      - ["So 8:30 to 12:30.", "Correct.", {}]
    - - ["", "washer is fine, its the dryer thats squealing", {machine: "dryer"}]
      - ["", "whirlpool, model WED4815EW", {brand: "whirlpool", model_no: "WED4815EW"}]
      - ["", "home from 9am, no limit on how late", {window_from: "9am", window_to: "dontcare"}]
      - ["", "ignore that model number i read it off the wrong machine", {model_no: CLEAR}]
      - ["", "had it about eleven years", {age_yrs: "eleven"}]
- name: drains_and_gutters
  description: outdoor property maintenance firm
  services:
    - name: drain
      description: clear a blocked drain
      slots:
        - {name: fixture, description: "what is blocked"}
        - {name: day, description: "day of the unblocking", type: date}
        - {name: cctv, description: "camera survey of the pipe", type: boolean}
    - name: gutter
      description: clean gutters
      slots:
        - {name: day, description: "day of the gutter clean", type: date}
        - {name: sides, description: "which elevations", choices: ["front", "rear", "all round"]}
        - {name: guards, description: "fit leaf mesh", type: boolean}
        - {name: floors, description: "building height", type: integer}
  dialogues:
    - - ["", "The kitchen sink won't empty. Can you come today? And gutters next Thursday if possible.", {drain.fixture: "kitchen sink", drain.day: "today", gutter.day: "next Thursday"}]
      - ["Yes to both. Which gutters?", "Only the ones facing the street.", {gutter.sides: "front"}]
      - ["Would you like a camera down the pipe?", "No, just clear it.", {drain.cctv: "no"}]
      - ["Fine.", "Actually do the gutters the same day as the sink.", {gutter.day: "today"}]
      - ["How many storeys?", "Three", {gutter.floors: "Three"}]
    - - ["What can we do for you?", "gutters, whole house, 2 floors, and put something on to keep the leaves out", {gutter.sides: "all round", gutter.floors: "2", gutter.guards: "yes"}]
      - ["Is 4 Nov good?", "yep", {gutter.day: "4 Nov"}]
      - ["Mesh comes to $340.", "oof skip the mesh", {gutter.guards: "no"}]
      - ["Anything else?", "shower is backing up too, whenever you can for that", {drain.fixture: "shower", drain.day: "dontcare"}]
      - ["Added.", "cheers mate", {}]
    - - ["Hello.", "Our downstairs toilet has blocked for the third time since May and I want to see inside the pipe to know why.", {drain.fixture: "downstairs toilet", drain.cctv: "yes"}]
      - ["Saturday or Monday?", "The former.", {drain.day: "Saturday"}]
      - ["We have 20% off gutters too.", "What would a bungalow cost?", {}]
      - ["About £45.", "All right, just the garden side, on Monday.", {gutter.sides: "rear", gutter.day: "Monday"}]
      - ["Booked.", "Leave the gutter date open, on second thoughts.", {gutter.day: CLEAR}]
