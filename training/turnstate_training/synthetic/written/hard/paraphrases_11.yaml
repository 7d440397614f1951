# Model-written and model-labelled.
- name: wind_turbine_maintenance
  description: log a defect at a wind farm
  slots:
    - {name: component, description: "part affected", choices: ["blade", "gearbox", "tower", "foundation", "anemometer"]}
    - {name: finding, description: "what was found", choices: ["crack", "corrosion", "icing", "oil leak", "lightning strike"]}
    - {name: turbine, description: "turbine number", type: integer}
    - {name: spinning, description: "the rotor is still turning", type: boolean}
    - {name: offshore, type: boolean}
  dialogues:
    - - ["", "On turbine six, one of the three long arms that catch the wind has a split running along it.", {turbine: ["six", "6"], component: "blade", finding: "crack"}]
      - ["Is it running?", "We've locked the rotor.", {spinning: "no"}]
    - - ["Ops room.", "lubricant dribbling out of the transmission", {finding: "oil leak", component: "gearbox"}]
      - ["Which site?", "the one twenty miles out to sea, number fourteen", {offshore: "yes", turbine: ["fourteen", "14"]}]
      - ["A boat goes tomorrow.", "ok. blades all look fine fwiw", {}]
    - - ["", "The little cups that measure wind speed are frozen solid under a coat of rime.", {component: "anemometer", finding: "icing"}]
      - ["Has it shut down?", "It's whirling away regardless.", {spinning: "yes"}]
    - - ["", "Orange rust is eating into the tall steel column.", {finding: "corrosion", component: "tower"}]
      - ["Is this a marine unit?", "It stands on a moor, fifty miles from the coast.", {offshore: "no"}]
      - ["Send photos.", "I took eleven, they're uploading.", {}]
    - - ["", "Was the icing on number two ever cleared?", {}]
      - ["Yes, on Monday.", "Good. New job: nine took a direct bolt in last night's thunderstorm.", {turbine: ["nine", "9"], finding: "lightning strike"}]
      - ["Where did it hit?", "We can't tell until the drone's been up.", {}]
    - - ["What have you found?", "A fracture in the concrete base it all stands on.", {finding: "crack", component: "foundation"}]
      - ["Stop it at once.", "Done, it's come to rest.", {spinning: "no"}]
    - - ["", "Turbine twelve is losing hydraulic oil, it's streaming down.", {turbine: ["twelve", "12"], finding: "oil leak"}]
      - ["Twelve?", "Sorry, I misread the door. Thirteen.", {turbine: ["Thirteen", "13"]}]
      - ["Updated.", "Unlucky for some.", {}]
- name: chocolate_moulding_order
  description: order moulded chocolates
  slots:
    - {name: chocolate, description: "type of chocolate", choices: ["dark", "milk", "white", "ruby"]}
    - {name: filling, description: "what goes inside", choices: ["caramel", "nut", "fruit", "liqueur", "hollow"]}
    - {name: mould, description: "shape", choices: ["heart", "egg", "star", "rabbit", "sphere"]}
    - {name: pcs, description: "pieces", type: integer}
    - {name: gift_wrap, type: boolean}
  dialogues:
    - - ["", "Fifty Easter bunnies with nothing but air inside.", {pcs: ["Fifty", "50"], mould: "rabbit", filling: "hollow"}]
      - ["Which chocolate?", "The bitter eighty-five percent.", {chocolate: "dark"}]
    - - ["What shape?", "the valentine love symbol, in the naturally pink chocolate", {mould: "heart", chocolate: "ruby"}]
      - ["Filling?", "something boozy, cointreau or baileys", {filling: "liqueur"}]
      - ["Wrapped?", "ribbons, bows, the works", {gift_wrap: "yes"}]
    - - ["", "Perfectly round balls with hazelnut praline in the middle.", {mould: "sphere", filling: "nut"}]
      - ["Shall we wrap them?", "They're going straight onto a platter, so don't bother.", {gift_wrap: "no"}]
      - ["Fine.", "The caramel ones last time vanished in minutes.", {}]
    - - ["", "Is ruby sweeter than milk?", {}]
      - ["It's more tart.", "Then neither. The ivory one that's only cocoa butter, in five-pointed twinkly shapes.", {chocolate: "white", mould: "star"}]
      - ["How many?", "Thirty.", {pcs: ["Thirty", "30"]}]
    - - ["Hello.", "Oval, like a hen lays, with runny golden toffee inside.", {mould: "egg", filling: "caramel"}]
      - ["Dark?", "Too bitter for children. The creamy light brown everyday kind.", {chocolate: "milk"}]
      - ["Good.", "They're only four and six.", {}]
    - - ["", "Sixteen with raspberry and mango purée centres, any shape.", {pcs: ["Sixteen", "16"], filling: "fruit", mould: "dontcare"}]
      - ["Wrapping is £3.", "Is that per piece or for the box?", {}]
      - ["For the box.", "Then make it look like a present.", {gift_wrap: "yes"}]
    - - ["", "Almond and pistachio centres, please.", {filling: "nut"}]
      - ["Any allergies among the guests?", "Oh, I hadn't thought. Scrub the filling until I've asked.", {filling: CLEAR}]
- name: embassy_consular_help
  description: help for citizens abroad
  slots:
    - {name: situation, description: "The kind of trouble.", choices: ["arrest", "hospitalisation", "robbery", "missing person", "natural disaster", "death"]}
    - {name: concerns, description: "Who is affected, relative to the caller.", choices: ["self", "child", "parent", "partner", "colleague"]}
    - {name: city, description: "Where it happened."}
    - {name: insured, description: "The person has travel insurance.", type: boolean}
    - {name: speaksLocal, description: "The person speaks the local language.", type: boolean}
  dialogues:
    - - ["", "My son has been handcuffed and locked in a police cell in Tbilisi.", {concerns: "child", situation: "arrest", city: "Tbilisi"}]
      - ["Does he speak Georgian?", "He can't even say hello.", {speaksLocal: "no"}]
    - - ["Consular line.", "two men held me at knifepoint and took my bag", {situation: "robbery", concerns: "self"}]
      - ["Where?", "Valparaíso. i took out a policy before flying, thank god", {city: "Valparaíso", insured: "yes"}]
      - ["Were you hurt?", "just shaken", {}]
    - - ["", "Dad had a stroke on holiday and has been admitted to a ward in Antalya.", {concerns: "parent", situation: "hospitalisation", city: "Antalya"}]
      - ["Is he insured?", "He thought it was a waste of money and never bought any.", {insured: "no"}]
    - - ["", "A woman from my office hasn't been seen for four days, and nobody knows where she is.", {concerns: "colleague", situation: "missing person"}]
      - ["Can she get by in the language?", "She's completely fluent.", {speaksLocal: "yes"}]
      - ["We'll contact the police.", "Could she have been arrested without us being told?", {}]
    - - ["How can we help?", "There's been an earthquake where my wife is staying.", {situation: "natural disaster", concerns: "partner"}]
      - ["Is she in Izmir?", "She flew into there, but she's in Bodrum.", {city: "Bodrum"}]
    - - ["", "Are you open at weekends if somebody is robbed?", {}]
      - ["Always. Has that happened?", "No. I'm putting off saying it. My mother passed away in Goa this morning.", {concerns: "parent", situation: "death", city: "Goa"}]
      - ["I'm so sorry.", "Thank you. I don't know where to begin.", {}]
    - - ["", "I'm ringing from my bed in intensive care. I can chat to the nurses in their own tongue, at least.", {concerns: "self", situation: "hospitalisation", speaksLocal: "yes"}]
      - ["An officer will visit.", "That would be a comfort.", {}]
- name: stage_lighting_rental
  description: hire lighting for a performance
  slots:
    - {name: fixture, choices: ["follow spot", "strobe", "floodlight", "mirror ball", "smoke machine", "uv lamp"]}
    - {name: venue_type, choices: ["theatre", "marquee", "nightclub", "street", "church"]}
    - {name: units, type: integer}
    - {name: operator, description: "we supply a technician", type: boolean}
    - {name: mains, description: "venue has mains power", type: boolean}
  dialogues:
    - - ["", "I need the beam that tracks the singer round the stage, two of them.", {fixture: "follow spot", units: ["two", "2"]}]
      - ["Who will run them?", "None of us has a clue, so send someone.", {operator: "yes"}]
    - - ["Hire desk.", "that spinning glittery disco globe, for a big white wedding tent", {fixture: "mirror ball", venue_type: "marquee"}]
      - ["Is there power?", "its a field, nearest socket is a mile off", {mains: "no"}]
      - ["You'll need a generator.", "would a strobe need one as well, just wondering", {}]
    - - ["", "Six of the rapid flashing ones that make dancers look jerky.", {units: ["Six", "6"], fixture: "strobe"}]
      - ["Where?", "Our late-night dance venue with the DJs and bouncers. We have our own tech.", {venue_type: "nightclub", operator: "no"}]
    - - ["", "Something to fill the aisle and altar with low drifting fog.", {fixture: "smoke machine", venue_type: "church"}]
      - ["Any sockets?", "Plenty, it was rewired last year.", {mains: "yes"}]
      - ["Mind the fire alarms.", "The verger has already warned me.", {}]
    - - ["", "Are your floodlights LED?", {}]
      - ["All of them.", "Good to know. This time I want blacklights that make white shirts glow, four.", {fixture: "uv lamp", units: ["four", "4"]}]
    - - ["What's the venue?", "Outdoors on the closed-off high road, between the kerbs.", {venue_type: "street"}]
      - ["What do you need?", "Big wide lamps that wash the whole area like a football pitch.", {fixture: "floodlight"}]
      - ["I'd suggest eight.", "Let me price that up first.", {}]
    - - ["", "It's for the playhouse, stalls and dress circle. The house crew will work everything.", {venue_type: "theatre", operator: "no"}]
      - ["Which fixtures?", "The director hasn't made up her mind.", {}]
- name: river_fishing_permit
  description: buy a permit for a fishing beat
  slots:
    - {name: method, description: "way of fishing", choices: ["fly", "lure", "bait"]}
    - {name: duration, description: "permit length", choices: ["day", "week", "season"]}
    - {name: concession, description: "price category", choices: ["junior", "student", "senior", "disabled", "full price"]}
    - {name: rods, type: integer}
    - {name: keep_catch, description: "will take fish home", type: boolean}
  dialogues:
    - - ["", "I'll be using worms and maggots, from dawn to dusk tomorrow only.", {method: "bait", duration: "day"}]
      - ["Will you keep any?", "They all go back in alive.", {keep_catch: "no"}]
    - - ["Bailiff's office.", "I'm eighty-one and want to fish from opening day right through to the close.", {concession: "senior", duration: "season"}]
      - ["Method?", "Casting little feathered imitations of mayflies that I tie myself.", {method: "fly"}]
      - ["Lovely.", "I had forty trout last year.", {}]
    - - ["", "two rods, metal spinners and rubber shads", {rods: ["two", "2"], method: "lure"}]
      - ["Any concession?", "im in second year at uni", {concession: "student"}]
      - ["Taking fish?", "hoping to get one on the barbecue", {keep_catch: "yes"}]
    - - ["", "It's for my boy, who's ten, for the seven days we're on holiday.", {concession: "junior", duration: "week"}]
      - ["Bait is allowed below the weir.", "I'll ask him what he wants to use.", {}]
    - - ["", "How much is the season permit?", {}]
      - ["£240.", "Too much. Just this Saturday. I don't qualify for any discount.", {duration: "day", concession: "full price"}]
    - - ["Any concession?", "I'm a wheelchair user with a blue badge.", {concession: "disabled"}]
      - ["How many rods?", "One, with sweetcorn and bread on the hook.", {rods: ["One", "1"], method: "bait"}]
      - ["Peg three has a ramp.", "Three, I'll remember.", {}]
    - - ["", "Whatever I land is going in the frying pan.", {keep_catch: "yes"}]
      - ["Which method shall I put?", "Any, I'll fish however the rules say.", {method: "dontcare"}]
- name: courthouse_facilities
  description: report a building problem in a courthouse
  slots:
    - {name: cat, description: "problem category", choices: ["leak", "too cold", "too hot", "pests", "jammed lock", "bad smell"]}
    - {name: loc, description: "room", choices: ["courtroom", "cells", "archive", "canteen", "lobby", "restroom"]}
    - {name: flr, description: "floor", type: integer}
    - {name: usable, description: "room can still be used", type: boolean}
    - {name: ext, description: "caller's extension"}
  dialogues:
    - - ["", "Water is coming through the ceiling onto the shelves where we store old case files.", {cat: "leak", loc: "archive"}]
      - ["Can staff still work there?", "We've had to clear everyone out and tape the door.", {usable: "no"}]
      - ["Your extension?", "4417", {ext: "4417"}]
    - - ["Facilities.", "judge and jury are sitting in their overcoats, you can see your breath in there", {cat: "too cold", loc: "courtroom"}]
      - ["Has the trial stopped?", "theyre soldiering on", {usable: "yes"}]
    - - ["", "Cockroaches are running about where we queue for lunch, on floor two.", {cat: "pests", loc: "canteen", flr: ["two", "2"]}]
      - ["Any smell?", "Only the soup.", {}]
    - - ["", "The key won't turn, down where prisoners are held.", {cat: "jammed lock", loc: "cells"}]
      - ["Someone's coming.", "Tell him to sign in at the lobby first.", {}]
    - - ["", "Has the leak upstairs been fixed?", {}]
      - ["Yesterday.", "Great. Now the ladies' loo on level five stinks to high heaven.", {loc: "restroom", flr: ["five", "5"], cat: "bad smell"}]
      - ["Is it out of action?", "People are holding their noses and going in anyway.", {usable: "yes"}]
    - - ["What's wrong?", "It's like a furnace in the entrance hall, we're dripping with sweat.", {cat: "too hot", loc: "lobby"}]
      - ["Shall I call you on 2260?", "That's my old desk, use 2291.", {ext: "2291"}]
      - ["Will do.", "And to think it was too cold in January.", {}]
    - - ["", "Mouse droppings all over floor three.", {cat: "pests", flr: ["three", "3"]}]
      - ["Which room?", "The one with the dock and the witness box.", {loc: "courtroom"}]
- name: treehouse_builder
  description: design a treehouse
  slots:
    - {name: use, description: "What it will be used as.", choices: ["play den", "office", "guest bedroom", "bird hide"]}
    - {name: access, description: "How people get up.", choices: ["ladder", "spiral stair", "rope bridge", "ramp"]}
    - {name: roofing, description: "Roof material.", choices: ["thatch", "shingles", "metal", "turf", "glass"]}
    - {name: windows, description: "Number of windows.", type: integer}
    - {name: wired, description: "It needs electricity.", type: boolean}
  dialogues:
    - - ["", "Somewhere for the kids to be pirates, with rungs to climb straight up.", {use: "play den", access: "ladder"}]
      - ["Electricity?", "They can take torches.", {wired: "no"}]
    - - ["What's it for?", "I'll do my day job up there, so I need sockets for a computer.", {use: "office", wired: "yes"}]
      - ["Roof?", "Living grass growing on top.", {roofing: "turf"}]
      - ["It's heavy.", "Heavier than shingles, do you mean?", {}]
    - - ["", "for visitors to sleep in, with a see through roof so they can watch the sky", {use: "guest bedroom", roofing: "glass"}]
      - ["How will they get up?", "steps that wind round and round the trunk", {access: "spiral stair"}]
      - ["Windows?", "four", {windows: ["four", "4"]}]
    - - ["", "I want to sit unseen with binoculars and watch woodpeckers.", {use: "bird hide"}]
      - ["Would a ladder do?", "I use a wheelchair, so a long gentle slope.", {access: "ramp"}]
      - ["Of course.", "I've logged ninety species from the kitchen alone.", {}]
    - - ["", "Does thatch attract birds?", {}]
      - ["It can.", "Then corrugated tin, and six windows.", {roofing: "metal", windows: ["six", "6"]}]
    - - ["How do you want to reach it?", "By a swaying walkway of planks and cords from the bank.", {access: "rope bridge"}]
      - ["And on top?", "Bundled reeds, like an old cottage. Run a cable for lights and a heater too.", {roofing: "thatch", wired: "yes"}]
      - ["I'll sketch it.", "I can't wait to show my two.", {}]
    - - ["Roof material?", "Little overlapping cedar tiles.", {roofing: "shingles"}]
      - ["And access?", "Any way up suits us.", {access: "dontcare"}]
      - ["I'll allow for three windows unless you say otherwise.", "Hang on, don't put anything down until I've asked my wife.", {}]
- name: bank_scam_report
  description: tell the bank about a scam
  slots:
    - {name: scam_type, description: "kind of scam", choices: ["romance", "investment", "fake shop", "impersonation", "prize", "job offer"]}
    - {name: channel, description: "how contact was first made", choices: ["phone call", "text message", "email", "social media", "doorstep"]}
    - {name: payments, description: "payments made", type: integer}
    - {name: shared_pin, description: "gave away their PIN", type: boolean}
    - {name: told_police, type: boolean}
  dialogues:
    - - ["", "A man I met on Facebook said he loved me and needed money for a flight.", {channel: "social media", scam_type: "romance"}]
      - ["How many payments did you make?", "Seven, over five months.", {payments: ["Seven", "7"]}]
      - ["Have you reported it?", "I've been too ashamed to tell anyone but you.", {told_police: "no"}]
    - - ["Fraud team.", "someone rang pretending to be from your security department", {channel: "phone call", scam_type: "impersonation"}]
      - ["Did you give your PIN?", "i read out all four digits like an idiot", {shared_pin: "yes"}]
    - - ["", "An SMS said I'd won a lottery and had to pay a fee to claim it.", {channel: "text message", scam_type: "prize"}]
      - ["Have the police been told?", "An officer gave me a crime number this morning.", {told_police: "yes"}]
      - ["Good.", "He said the romance ones are even more common.", {}]
    - - ["", "A chap knocked at my house promising to triple my savings in crypto.", {channel: "doorstep", scam_type: "investment"}]
      - ["Did he get your PIN?", "That stayed in my head. I made two transfers, though.", {shared_pin: "no", payments: ["two", "2"]}]
    - - ["", "Will you ever contact me by text message?", {}]
      - ["Only for codes.", "OK. I ordered trainers from an online store that turns out not to exist.", {scam_type: "fake shop"}]
    - - ["What happened?", "A message in my Gmail inbox said I was hired for remote work, but must first pay for training.", {channel: "email", scam_type: "job offer"}]
      - ["Did you pay?", "One time only. They asked three more times and I refused.", {payments: ["One", "1"]}]
      - ["We'll try to recall it.", "Thank you, madam.", {}]
    - - ["", "Somebody on Instagram posed as my daughter. I've been down to the station and made a statement.", {channel: "social media", scam_type: "impersonation", told_police: "yes"}]
      - ["You did the right thing.", "They even had her photo.", {}]
