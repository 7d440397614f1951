# Model-written and model-labelled.
- name: sofa_build
  description: configure a made-to-order sofa
  slots:
    - {name: seats, description: "how many it sits", type: integer}
    - {name: cover, description: "upholstery", choices: ["linen", "velvet", "leather", "wool"]}
    - {name: shade, description: "upholstery colour"}
    - {name: legs, description: "wood or metal for the feet"}
    - {name: bed, description: "folds out for sleeping", type: boolean}
    - {name: max_len, description: "longest it can be, cm", type: number}
    - {name: stain_guard, description: "protective treatment", type: boolean}
  dialogues:
    - - ["", "A 3 seater in mustard velvet with walnut feet, no longer than 210", {seats: "3", shade: "mustard", cover: "velvet", legs: "walnut", max_len: "210"}]
      - ["Would you like it as a sofa bed?", "We've a spare room for guests, so no need", {bed: "no"}]
      - ["Stain protection is £90.", "With 2 toddlers? Definitely", {stain_guard: "yes"}]
      - ["Anything else?", "Oak, not walnut", {legs: "Oak"}]
      - ["Changed.", "Take the colour off till the room's painted", {shade: CLEAR}]
      - ["Certainly.", "Thanks for your help", {}]
    - - ["What size are you after?", "two seats, and it has to turn into something my mum can sleep on. real hide, tan", {seats: "two", bed: "yes", cover: "leather", shade: "tan"}]
      - ["Legs come in brass, beech or chrome.", "no preference", {legs: dontcare}]
      - ["Any length limit?", "the wall is 240 but there's a radiator so 185", {max_len: "185"}]
      - ["Add stain guard?", "I'll take my chances", {stain_guard: "no"}]
      - ["Lead time is 9 weeks.", "ok", {}]
    - - ["Our charcoal wool four-seater is on offer.", "I like the wool and four is right, but in rust", {cover: "wool", seats: "four", shade: "rust"}]
      - ["Is there a maximum length?", "Huge room, any length is fine", {max_len: dontcare}]
      - ["It's 290 cm.", "Does linen wear better?", {}]
      - ["About the same.", "Leave it then. Oh, the lift only takes 260, so that's the limit after all", {max_len: "260"}]
- name: warehouse_unit_search
  description: find industrial space to lease
  slots:
    - {name: near, description: "target location"}
    - {name: sqft_min, description: "smallest floor area", type: integer}
    - {name: sqft_max, description: "largest floor area", type: integer}
    - {name: docks, description: "loading bays", type: integer}
    - {name: term_years, description: "lease length", type: integer}
    - {name: three_phase, description: "needs heavy electrical supply", type: boolean}
    - {name: firm, description: "tenant company"}
  dialogues:
    - - ["", "This is Norvale Plastics. We need at most 20,000 and at least 12,000 square feet around Telford with 2 bays", {firm: "Norvale Plastics", sqft_max: "20,000", sqft_min: "12,000", near: "Telford", docks: "2"}]
      - ["How long a lease?", "We've been 15 years in the current place but would only sign for 5", {term_years: "5"}]
      - ["Three-phase power?", "The moulding machines won't run without it", {three_phase: "yes"}]
      - ["There is one at 23,000. Shall I raise your upper limit to that?", "Yes, do", {sqft_max: "23,000"}]
      - ["It has only one bay.", "Delete the loading requirement, I need to check with logistics", {docks: CLEAR}]
    - - ["What's the largest you'd take?", "6000", {sqft_max: "6000"}]
      - ["And smallest?", "No floor on it, any size below that. Near Dayton, 3 year term, ordinary outlets are all we use", {sqft_min: dontcare, near: "Dayton", term_years: "3", three_phase: "no"}]
      - ["Company name?", "Pruitt Candle Co", {firm: "Pruitt Candle Co"}]
      - ["Landlords there prefer 7 years.", "That's too long for us", {}]
      - ["I'll ask.", "We could do 4. And look in Springfield instead", {term_years: "4", near: "Springfield"}]
    - - ["", "anything over 3000 sq ft in Dandenong with one dock?", {sqft_min: "3000", near: "Dandenong", docks: "one"}]
      - ["Several. Who is the tenant?", "I'm the broker from Kells Realty, the tenant is Bright Cycle Imports", {firm: "Bright Cycle Imports"}]
      - ["Lease length?", "they're flexible on that", {term_years: dontcare}]
      - ["I'll send the list.", "cheers", {}]
- name: glasses_online
  description: order prescription spectacles
  slots:
    - {name: frame, description: "frame model"}
    - {name: left_sph, description: "left eye power", type: number}
    - {name: right_sph, description: "right eye power", type: number}
    - {name: pd, description: "distance between pupils", type: number}
    - {name: vision, description: "what they are for", choices: ["distance", "reading", "varifocal"]}
    - {name: antiglare, description: "reflection coating", type: boolean}
  dialogues:
    - - ["", "The Harlow frame please. Right is -2.25, left -1.75, PD 63, for driving", {frame: "Harlow", right_sph: "-2.25", left_sph: "-1.75", pd: "63", vision: "distance"}]
      - ["Add anti-glare for £15?", "Yes, headlights bother me", {antiglare: "yes"}]
      - ["Please check the numbers.", "Ah, I've mixed up the eyes, they go the other way", {right_sph: "-1.75", left_sph: "-2.25"}]
      - ["Swapped.", "That's right now", {}]
    - - ["What's the power for the right eye?", "+1.50", {right_sph: "+1.50"}]
      - ["And left?", "Same. They're for books and the crossword, no coatings", {left_sph: "+1.50", vision: "reading", antiglare: "no"}]
      - ["The Pia is round, the Otto is square and the Wren is rimless.", "The square ones", {frame: "Otto"}]
      - ["Do you know your PD?", "I'm 67 and nobody has ever told me", {}]
      - ["It may be on the back of the slip.", "So it is. 61", {pd: "61"}]
      - ["Thanks.", "Take that style back out, my wife wants a say", {frame: CLEAR}]
    - - ["", "need near and far in one lens, any frame, pd 58.5", {vision: "varifocal", frame: dontcare, pd: "58.5"}]
      - ["Prescription?", "left was -3.00 two years ago, now -3.50. right -2.75", {left_sph: "-3.50", right_sph: "-2.75"}]
      - ["Anti-glare?", "does it scratch easily", {}]
      - ["It can.", "skip it", {antiglare: "no"}]
      - ["Ordered.", "ty", {}]
- name: heating_oil
  description: top up a domestic oil tank
  slots:
    - {name: litres, description: "amount", type: integer}
    - {name: speed, description: "service level", choices: ["standard", "express", "emergency"]}
  dialogues:
    - - ["", "Tank holds 1200 and it's about half, so 500 litres please", {litres: "500"}]
      - ["Standard takes a week, express three days, emergency is today.", "A week is fine", {speed: "standard"}]
      - ["It's 68p a litre.", "At that price make it 600", {litres: "600"}]
      - ["Done.", "Thank you", {}]
    - - ["", "we've run dry and there's a baby in the house, need 900 within hours", {litres: "900", speed: "emergency"}]
      - ["There's a £75 call-out.", "fine whatever it takes", {}]
      - ["The driver will ring.", "neighbour has lent us a drum so the middle service will do", {speed: "express"}]
      - ["Changed.", "and blank the amount, I'll dip the tank first", {litres: CLEAR}]
    - - ["Same as last time, 750?", "Yes please", {litres: "750"}]
      - ["How quickly?", "Makes no odds to me", {speed: dontcare}]
      - ["We'll text you.", "It's number 40, with the green gate", {}]
- name: office_lunch_platters
  description: sandwiches for a meeting
  slots:
    - {name: meat_eaters, description: "portions with meat", type: integer}
    - {name: veggies, description: "meat-free portions", type: integer}
    - {name: on, description: "date", type: date}
    - {name: at, description: "drop-off time", type: time}
    - {name: allergy, description: "ingredient to keep out"}
    - {name: drinks, description: "include beverages", type: boolean}
    - {name: cost_centre, description: "code to bill"}
  dialogues:
    - - ["", "4 vegetarian and 11 regular for 19 Nov at 12:15, no sesame, someone's allergic", {veggies: "4", meat_eaters: "11", on: "19 Nov", at: "12:15", allergy: "sesame"}]
      - ["Drinks with that?", "We have a fridge full. Charge it to FIN-220", {drinks: "no", cost_centre: "FIN-220"}]
      - ["Booked.", "The 4 has become 6", {veggies: "6"}]
      - ["Updated.", "The allergic person isn't coming now so remove that note", {allergy: CLEAR}]
      - ["Removed.", "Perfect", {}]
    - - ["What time should we arrive?", "Meeting runs 10 to 2 and we break at 1, so be here at 12:45", {at: "12:45"}]
      - ["How many meat-free?", "eight", {veggies: "eight"}]
      - ["And with meat?", "twelve. It's next Wednesday, and add some juice and water", {meat_eaters: "twelve", on: "next Wednesday", drinks: "yes"}]
      - ["Bill to MKT-07 as usual?", "Not this time. I'll find out which", {}]
      - ["OK.", "It's HR-31. Also it's moved to next Thursday", {cost_centre: "HR-31", on: "next Thursday"}]
    - - ["", "lunch tomorrow, 9 with meat, 2 without, any time is ok", {on: "tomorrow", meat_eaters: "9", veggies: "2", at: dontcare}]
      - ["", "one has a peanut allergy", {allergy: "peanut"}]
      - ["", "we're in room 14 by the way", {}]
      - ["", "actually do come at noon, and 10 not 9", {at: "noon", meat_eaters: "10"}]
- name: fence_quote
  description: price for new garden fencing
  slots:
    - {name: run_m, description: "total length", type: number}
    - {name: height_ft, description: "how tall", type: number}
    - {name: gates, description: "gates to include", type: integer}
    - {name: posts, description: "upright material", choices: ["timber", "concrete", "steel"]}
    - {name: remove_old, description: "we take down the existing fence", type: boolean}
    - {name: village, description: "where the property is"}
  dialogues:
    - - ["", "Price please for 6 foot fencing, 24 metres, 1 gate, wooden posts, in Cottenham", {height_ft: "6", run_m: "24", gates: "1", posts: "timber", village: "Cottenham"}]
      - ["Do we need to take the old one down?", "The storm did that and I've burnt the bits", {remove_old: "no"}]
      - ["Concrete posts last twice as long.", "They're ugly though", {}]
      - ["Fair enough.", "Neighbour would prefer 5 foot so go with that", {height_ft: "5"}]
      - ["About £1,900.", "I'll have a think", {}]
    - - ["How long is the boundary?", "The whole thing is 60 but only 35 needs doing", {run_m: "35"}]
      - ["Height?", "4, with two gates, and please rip out what's there. Any sort of post", {height_ft: "4", gates: "two", remove_old: "yes", posts: dontcare}]
      - ["Where are you?", "I live in Ely but this is my mother's house in Soham", {village: "Soham"}]
      - ["Thanks.", "Leave the gates off the quote for now", {gates: CLEAR}]
      - ["OK.", "And use metal uprights after all", {posts: "steel"}]
    - - ["", "do u cover Yatton, need 12m of fence there", {village: "Yatton", run_m: "12"}]
      - ["We do. Most go for 6 ft on concrete posts.", "sounds good, go with that", {height_ft: "6", posts: "concrete"}]
      - ["Removal of the old one is £150.", "my brother will do it for a pint", {remove_old: "no"}]
      - ["Right.", "13.5 sorry, forgot the side bit", {run_m: "13.5"}]
- name: phone_contract
  description: choose a handset and plan
  slots:
    - {name: handset, description: "phone model"}
    - {name: data_gb, description: "monthly allowance", type: integer}
    - {name: per_month, description: "highest monthly cost", type: number}
    - {name: upfront, description: "highest one-off payment", type: number}
    - {name: months, description: "contract length", choices: ["12", "24", "36"]}
    - {name: keep_number, description: "port the existing number", type: boolean}
  dialogues:
    - - ["", "Pixel 9 with 50 gigs, £100 down and no more than £35 a month, over two years", {handset: "Pixel 9", data_gb: "50", upfront: "£100", per_month: "£35", months: "24"}]
      - ["Keeping your number?", "I get so much spam I want a fresh one", {keep_number: "no"}]
      - ["The closest is £38 a month.", "Can't do it. I could put £180 down though", {upfront: "£180"}]
      - ["That works.", "Brilliant", {}]
    - - ["How much could you pay on day one?", "50", {upfront: "50"}]
      - ["Which phone?", "I've had an iPhone 11 for ages, fancy the Galaxy S24 now. Same number, everyone knows it", {handset: "Galaxy S24", keep_number: "yes"}]
      - ["Plans have 10, 30 or 100 GB.", "Second one, on the longest term", {data_gb: "30", months: "36"}]
      - ["That's £31 a month.", "Hmm. Clear the model, I want to see what else there is", {handset: CLEAR}]
      - ["Sure.", "Keep it below 25 monthly", {per_month: "25"}]
    - - ["", "any phone, one year only, 5gb, $20 a month max", {handset: dontcare, months: "12", data_gb: "5", per_month: "$20"}]
      - ["", "its for my dad he's 82", {}]
      - ["", "he's only on wifi so the data amount makes no difference really", {data_gb: dontcare}]
      - ["", "could pay up to $60 at the start, and bring his old number over", {upfront: "$60", keep_number: "yes"}]
- name: nitrile_gloves_b2b
  description: disposable gloves for clinics
  slots:
    - {name: practice, description: "ordering organisation"}
    - {name: glove_size, description: "hand size", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: cartons, description: "quantity", type: integer}
    - {name: sterile, description: "individually sealed for surgery", type: boolean}
    - {name: ordered_by, description: "person placing the order"}
    - {name: attn, description: "person who receives the parcel"}
  dialogues:
    - - ["", "Mark it for Nurse Bello, this is Hana Sato at Riverside Dental, 10 cartons of small", {attn: "Nurse Bello", ordered_by: "Hana Sato", practice: "Riverside Dental", cartons: "10", glove_size: "S"}]
      - ["Sterile?", "Just ordinary exam ones", {sterile: "no"}]
      - ["Dispatching today.", "She's on leave, address it to Tom Reilly", {attn: "Tom Reilly"}]
      - ["Changed.", "Thanks a lot", {}]
    - - ["Who should sign for it?", "Marek", {attn: "Marek"}]
      - ["And you are?", "Dr Ames, Fenwick Surgery. Extra large, theatre grade sealed pairs, six cartons", {ordered_by: "Dr Ames", practice: "Fenwick Surgery", glove_size: "XL", sterile: "yes", cartons: "six"}]
      - ["Only four in that size. Large instead?", "No, they split. Send the four", {cartons: "four"}]
      - ["Will do.", "Actually whoever's on the desk can take it, doesn't matter who", {attn: dontcare}]
    - - ["", "Our rep Gavin said to message here. 25 cartons medium for Oakleigh Care Home", {cartons: "25", glove_size: "M", practice: "Oakleigh Care Home"}]
      - ["Your name please?", "Blessing Moyo", {ordered_by: "Blessing Moyo"}]
      - ["Thank you.", "we have 48 residents so we go through a lot", {}]
      - ["Of course.", "one size up please, and 30", {glove_size: "L", cartons: "30"}]
      - ["Updated.", "hmm remove the sizing, let me ask the night staff first", {glove_size: CLEAR}]
- name: picture_framing
  description: custom frame for artwork
  slots:
    - {name: piece, description: "what is being framed"}
    - {name: tall, description: "height, inches", type: number}
    - {name: across, description: "width, inches", type: number}
    - {name: moulding, description: "frame material or look"}
    - {name: glazing, description: "front sheet", choices: ["plain glass", "UV glass", "acrylic"]}
    - {name: mount, description: "card border around the work", type: boolean}
  dialogues:
    - - ["", "How much to frame a watercolour, 16 wide and 12 high, in ash with a card surround?", {piece: "watercolour", across: "16", tall: "12", moulding: "ash", mount: "yes"}]
      - ["About £70. Which glazing?", "It hangs in full sun so the one that stops fading", {glazing: "UV glass"}]
      - ["Wise.", "My grandmother painted it in 1962", {}]
      - ["How lovely.", "The height is 12.5, I've just checked", {tall: "12.5"}]
    - - ["What are we framing?", "a movie poster, 40 tall 27 wide, right to the edge with no border", {piece: "movie poster", tall: "40", across: "27", mount: "no"}]
      - ["Black aluminium or white pine?", "former", {moulding: "Black aluminium"}]
      - ["Plain glass OK?", "it's going over a kid's bed so plastic", {glazing: "acrylic"}]
      - ["Sure.", "undo the frame choice, I'll look at samples in store", {moulding: CLEAR}]
      - ["See you soon.", "yep", {}]
    - - ["How wide is it?", "8", {across: "8"}]
      - ["And what is it?", "My degree certificate. 11 the other way. Basic glass, whichever wood you like", {piece: "degree certificate", tall: "11", glazing: "plain glass", moulding: dontcare}]
      - ["A mount would set it off.", "What would that add?", {}]
      - ["£9.", "All right, include it", {mount: "yes"}]
- name: seasonal_work_search
  description: short-term jobs
  slots:
    - {name: sector, description: "line of work", choices: ["farm", "hospitality", "retail", "warehouse"]}
    - {name: free_from, description: "first available day", type: date}
    - {name: free_until, description: "last available day", type: date}
    - {name: hourly, description: "minimum rate", type: number}
    - {name: region, description: "area"}
    - {name: lodging, description: "needs housing with the job", type: boolean}
    - {name: licence, description: "can legally drive", type: boolean}
  dialogues:
    - - ["", "I want fruit picking in Kent until 10 September, can start 1 July, and I need somewhere to sleep", {sector: "farm", region: "Kent", free_until: "10 September", free_from: "1 July", lodging: "yes"}]
      - ["Do you drive?", "Failed my test twice", {licence: "no"}]
      - ["Minimum pay?", "£12", {hourly: "£12"}]
      - ["One grower needs people through 30 September. Could you stay?", "Term starts on the 22nd so I could do 18 September at a push", {free_until: "18 September"}]
      - ["I'll ask them.", "Thanks", {}]
    - - ["When do you have to finish?", "January 5", {free_until: "January 5"}]
      - ["What kind of work?", "Tills, shop floor, that sort of thing, in Boise. I live at home and drive my own car", {sector: "retail", region: "Boise", lodging: "no", licence: "yes"}]
      - ["Pay floor?", "I made 14 last year, want 16 now", {hourly: "16"}]
      - ["Few shops pay that.", "Then I'll do any type of job", {sector: dontcare}]
      - ["Plenty now.", "Erase my finish date, I might stay on", {free_until: CLEAR}]
    - - ["", "bar or waiting work, anywhere, from monday", {sector: "hospitality", region: dontcare, free_from: "monday"}]
      - ["There's live-in work in Cornwall.", "whats it pay", {}]
      - ["£11.80.", "no thanks. 13 minimum", {hourly: "13"}]
      - ["Packing orders pays more.", "ok switch me to that, starting wednesday instead", {sector: "warehouse", free_from: "wednesday"}]
- name: helium_cylinder_trade
  description: industrial gas refills
  slots:
    - {name: gas, description: "which gas"}
    - {name: fulls, description: "full cylinders to deliver", type: integer}
    - {name: empties, description: "used cylinders to take back", type: integer}
  dialogues:
    - - ["", "Got 3 to go back and I need 5 argon", {empties: "3", fulls: "5", gas: "argon"}]
      - ["Noted.", "Found another behind the van so 4 returns", {empties: "4"}]
      - ["We'll come Tuesday.", "Gate code is 2280", {}]
      - ["Thanks.", "And 6 rather than 5", {fulls: "6"}]
    - - ["How many empties?", "two", {empties: "two"}]
      - ["Oxygen again?", "No, nitrogen, and just the one", {gas: "nitrogen", fulls: "one"}]
      - ["OK.", "Cancel the pickup part, they've still got some in", {empties: CLEAR}]
      - ["Done.", "Cheers mate", {}]
    - - ["", "can I get 8 CO2 for the cellar", {fulls: "8", gas: "CO2"}]
      - ["Anything to collect?", "I'll count when I'm in at 11", {}]
      - ["Sure.", "there's 7", {empties: "7"}]
- name: kitchen_showroom
  description: kitchen purchases
  services:
    - name: worktop
      description: cut-to-size counter
      slots:
        - {name: material, description: "what it is made of"}
        - {name: colour, description: "shade"}
        - {name: budget, description: "limit", type: number}
        - {name: date, description: "fitting day", type: date}
    - name: oven
      description: new cooker
      slots:
        - {name: colour, description: "shade"}
        - {name: budget, description: "limit", type: number}
        - {name: date, description: "delivery day", type: date}
        - {name: power, description: "energy source", choices: ["gas", "electric"]}
  dialogues:
    - - ["", "White quartz counter, up to £2000, fitted on 6 June", {worktop.colour: "White", worktop.material: "quartz", worktop.budget: "£2000", worktop.date: "6 June"}]
      - ["And appliances?", "A black electric oven, £450 limit", {oven.colour: "black", oven.power: "electric", oven.budget: "£450"}]
      - ["When should that come?", "4 June", {oven.date: "4 June"}]
      - ["Fine.", "Raise the £2000 to £2300", {worktop.budget: "£2300"}]
      - ["Done.", "The cooker can be any colour, it's hidden round the corner", {oven.colour: dontcare}]
    - - ["", "need a gas cooker in cream by Friday", {oven.power: "gas", oven.colour: "cream", oven.date: "Friday"}]
      - ["We can do that.", "also laminate tops in the same colour, 600 max", {worktop.material: "laminate", worktop.colour: "cream", worktop.budget: "600"}]
      - ["The worktop fitter is free on the 12th or the 19th.", "the later", {worktop.date: "the 19th"}]
      - ["Booked.", "scrub the cooker delivery day, the plumber's let me down", {oven.date: CLEAR}]
      - ["Removed.", "is granite much dearer?", {}]
- name: lawn_turf
  description: rolls of turf
  slots:
    - {name: sqm, description: "area to cover", type: number}
    - {name: grade, description: "grass type", choices: ["ornamental", "hard-wearing", "shade"]}
    - {name: first_day, description: "preferred delivery day", type: date}
    - {name: second_day, description: "fallback delivery day", type: date}
    - {name: topsoil, description: "add a bag of soil", type: boolean}
  dialogues:
    - - ["", "45 square metres that will survive football and a dog. Saturday would do but Friday is best", {sqm: "45", grade: "hard-wearing", second_day: "Saturday", first_day: "Friday"}]
      - ["Any topsoil?", "Already spread it", {topsoil: "no"}]
      - ["We don't deliver weekends. Monday as the fallback?", "Yes OK", {second_day: "Monday"}]
      - ["Booked.", "Better say 48 to allow for cuts", {sqm: "48"}]
      - ["£216.", "Fine, thanks", {}]
    - - ["If we can't make your chosen day, which other would work?", "9 April", {second_day: "9 April"}]
      - ["And the chosen day?", "7 April. It's 20 sq m under big trees that never gets sun, and I'll need soil too", {first_day: "7 April", sqm: "20", grade: "shade", topsoil: "yes"}]
      - ["Got it.", "Remove the reserve date, I'm away then", {second_day: CLEAR}]
      - ["Removed.", "Must it be laid within 24 hours?", {}]
    - - ["", "bowling green finish, 110 m2, deliver whenever", {grade: "ornamental", sqm: "110", first_day: dontcare}]
      - ["Topsoil is £85 a bag.", "let me check what I've got", {}]
      - ["Sure.", "not enough, add it", {topsoil: "yes"}]
      - ["Added.", "actually needs to be thursday, thats when I have help", {first_day: "thursday"}]
      - ["Thursday it is.", "cheers", {}]
