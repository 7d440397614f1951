# Model-written and model-labelled.
- name: pickup_truck_inventory
  description: new trucks at dealers
  slots:
    - {name: truck, description: "model"}
    - {name: down_payment, description: "cash at signing", type: number}
    - {name: monthly_payment, description: "most per month", type: number}
    - {name: tow_lbs, description: "towing needed", type: integer}
    - {name: awd, description: "four wheel drive", type: boolean}
    - {name: cab, description: "cabin", choices: ["regular", "extended", "crew"]}
    - {name: paint, description: "exterior color"}
    - {name: interior, description: "seat color"}
  dialogues:
    - - ["", "Tacoma, tan inside and white outside, $550 a month with $4000 down", {truck: "Tacoma", interior: "tan", paint: "white", monthly_payment: "$550", down_payment: "$4000"}]
      - ["Do you tow?", "We bought a camper in 2021 and took it to 11 states with my father-in-law's truck, but he wants that back now. Loaded it runs heavy so I need 7500 pounds", {tow_lbs: "7500"}]
      - ["That's beyond a Tacoma. A Tundra would do it.", "Okay, that then, with four full doors and 4x4", {truck: "Tundra", cab: "crew", awd: "yes"}]
      - ["It'd be $690 a month.", "No way. I'll put $9000 down to keep the payment where it is", {down_payment: "$9000"}]
      - ["None with tan seats.", "Seats can be any color", {interior: dontcare}]
      - ["Two in stock.", "Send the links", {}]
    - - ["How much can you put down?", "2000", {down_payment: "2000"}]
      - ["What are you looking at?", "basic F-150, two seats is all I need, rear wheel drive, red", {truck: "F-150", cab: "regular", awd: "no", paint: "red"}]
      - ["Monthly?", "my rent's 1400 so 400 max", {monthly_payment: "400"}]
      - ["I have a blue one at that.", "hmm let me think", {}]
      - ["Sure.", "blue's fine. take off the down payment, my tax refund hasn't come", {paint: "blue", down_payment: CLEAR}]
    - - ["Interior color?", "black", {interior: "black"}]
      - ["And exterior?", "same, Silverado or whatever, honestly any model", {paint: "black", truck: dontcare}]
      - ["Four wheel drive?", "I'm in Florida, don't need it", {awd: "no"}]
      - ["Thirty trucks.", "black seats will roast me, make those gray", {interior: "gray"}]
      - ["Nine.", "good", {}]
- name: yearbook_order
  description: leavers' yearbooks
  slots:
    - {name: books, description: "copies", type: integer}
    - {name: pp, description: "pages", type: integer}
    - {name: class_of, description: "year printed on the cover", type: integer}
    - {name: proof_date, description: "when the draft is checked", type: date}
    - {name: handout_date, description: "when books are given out", type: date}
    - {name: names_on_cover, description: "each copy personalised", type: boolean}
  dialogues:
    - - ["", "Class of 2026, 64 pages, 180 copies, handing them out on 26 June with a draft on 22 May", {class_of: "2026", pp: "64", books: "180", handout_date: "26 June", proof_date: "22 May"}]
      - ["Individual names on the covers?", "Too much to go wrong, no", {names_on_cover: "no"}]
      - ["22 May falls in exams. Check the draft on 8 May?", "Good point, yes", {proof_date: "8 May"}]
      - ["Done.", "The 2024 lot had 96 pages and said it was far too many", {}]
      - ["That's common.", "Staff want some, so 195", {books: "195"}]
    - - ["When do you give them out?", "July 10", {handout_date: "July 10"}]
      - ["Size of the order?", "thirty, 24 pages, each with the child's name on the front", {books: "thirty", pp: "24", names_on_cover: "yes"}]
      - ["Draft date?", "any day suits", {proof_date: dontcare}]
      - ["OK.", "the assembly's being moved, so remove July 10", {handout_date: CLEAR}]
      - ["Removed.", "now July 15, and 32 pages", {handout_date: "July 15", pp: "32"}]
- name: roast_chicken_shop
  description: rotisserie takeaway
  slots:
    - {name: portion, description: "amount of chicken", choices: ["quarter", "half", "whole"]}
    - {name: baste, description: "marinade"}
    - {name: side1, description: "side dish"}
    - {name: drink, description: "beverage"}
    - {name: cutlery, description: "pack forks", type: boolean}
    - {name: buzzer, description: "flat number", type: integer}
  dialogues:
    - - ["", "half in lemon and herb with corn and a ginger beer, flat 12, no forks", {portion: "half", baste: "lemon and herb", side1: "corn", drink: "ginger beer", buzzer: "12", cutlery: "no"}]
      - ["About 35 minutes.", "flatmate wants some, make it the entire bird", {portion: "whole"}]
      - ["OK.", "and take the drink off we've got some", {drink: CLEAR}]
      - ["£16.50.", "ta", {}]
    - - ["What size?", "smallest, smoky bbq", {portion: "quarter", baste: "smoky bbq"}]
      - ["Chips, slaw or rice?", "second", {side1: "slaw"}]
      - ["A cola with that?", "no, sparkling water", {drink: "sparkling water"}]
      - ["Flat number?", "building's 40, flat's 7", {buzzer: "7"}]
      - ["Cutlery?", "yes please, just moved in and can't find anything", {cutlery: "yes"}]
    - - ["", "whole chicken any marinade", {portion: "whole", baste: dontcare}]
      - ["", "how hot is the extra hot", {}]
      - ["", "ok specifically garlic then, with mash", {baste: "garlic", side1: "mash"}]
      - ["", "wedges not mash", {side1: "wedges"}]
- name: generator_sales
  description: standby generators
  slots:
    - {name: kva, description: "output", type: number}
    - {name: run_hours, description: "hours on one tank", type: integer}
    - {name: fuel, description: "fuel", choices: ["petrol", "diesel", "gas"]}
    - {name: silent, description: "sound-proof canopy", type: boolean}
    - {name: site_city, description: "where it will be installed"}
    - {name: amc, description: "annual maintenance contract", type: boolean}
  dialogues:
    - - ["", "Kindly quote 25 kVA diesel set with silent canopy for our clinic in Nashik, 10 hours backup", {kva: "25", fuel: "diesel", silent: "yes", site_city: "Nashik", run_hours: "10"}]
      - ["Maintenance contract also?", "Our own electrician will look after it", {amc: "no"}]
      - ["What is the load?", "4 ACs, 1 X-ray and around 30 lights", {}]
      - ["Then I recommend 40 kVA.", "Okay go with your recommendation", {kva: "40"}]
      - ["Quotation today.", "8 hours is sufficient actually", {run_hours: "8"}]
    - - ["How long must it run?", "12", {run_hours: "12"}]
      - ["Size?", "We were out for 5 days in the last storm and lost 2 freezers full of venison, and I told my wife never again. 7.5 should do, hooked to the natural gas line", {kva: "7.5", fuel: "gas"}]
      - ["On piped supply there's no tank.", "Then delete the hours", {run_hours: CLEAR}]
      - ["Quiet enclosure?", "Nearest neighbor's a mile off, skip it. Do sign me up for yearly servicing", {silent: "no", amc: "yes"}]
      - ["Location?", "Marquette", {site_city: "Marquette"}]
    - - ["", "small one, 3 kva, any fuel, for Ibadan", {kva: "3", fuel: dontcare, site_city: "Ibadan"}]
      - ["Silent type?", "how much extra", {}]
      - ["About a third more.", "leave it", {silent: "no"}]
      - ["OK.", "send to Abeokuta instead, its for my mother", {site_city: "Abeokuta"}]
- name: cushion_foam
  description: foam cut to size
  slots:
    - {name: length, description: "longest side, cm", type: number}
    - {name: breadth, description: "shorter side, cm", type: number}
    - {name: thickness, description: "depth, cm", type: number}
    - {name: feel, description: "firmness", choices: ["soft", "medium", "firm"]}
    - {name: pieces, description: "how many", type: integer}
  dialogues:
    - - ["", "10 thick, 55 by 62, 4 pieces, hard enough that you don't sink", {thickness: "10", breadth: "55", length: "62", pieces: "4", feel: "firm"}]
      - ["£96.", "The covers are a bit baggy so go 12 deep", {thickness: "12"}]
      - ["£112.", "The sofa's 20 years old but we love it", {}]
      - ["Worth saving.", "Oh and 56 rather than 55", {breadth: "56"}]
    - - ["How thick?", "5", {thickness: "5"}]
      - ["Other sizes?", "180 long, 40 wide, one piece for a window seat", {length: "180", breadth: "40", pieces: "one"}]
      - ["Firmness?", "in between", {feel: "medium"}]
      - ["OK.", "scrub the long measurement, the joiner's not finished", {length: CLEAR}]
      - ["Will wait.", "it's 176.5", {length: "176.5"}]
    - - ["", "six squares 45 x 45, squishy", {pieces: "six", length: "45", breadth: "45", feel: "soft"}]
      - ["Depth?", "whatever offcuts you have", {thickness: dontcare}]
      - ["Medium lasts longer.", "they're just for show so leave it", {}]
      - ["Right.", "eight, not six", {pieces: "eight"}]
- name: internship_board
  description: summer placements
  slots:
    - {name: dept, description: "area of work"}
    - {name: begins, description: "earliest start", type: date}
    - {name: ends, description: "latest finish", type: date}
    - {name: paid_only, description: "exclude unpaid posts", type: boolean}
    - {name: lang, description: "working language"}
    - {name: where, description: "city"}
  dialogues:
    - - ["", "Hello, I search marketing internship in Berlin, in English, until 30 September from 1 July. I cannot work for free", {dept: "marketing", where: "Berlin", lang: "English", ends: "30 September", begins: "1 July", paid_only: "yes"}]
      - ["Do you speak German?", "Only little, I am from Brazil", {}]
      - ["There are more in Amsterdam.", "Then I change for there", {where: "Amsterdam"}]
      - ["Nine posts.", "My exams finish early, I can from 16 June", {begins: "16 June"}]
      - ["Twelve.", "Very good, thanks", {}]
    - - ["When must you finish?", "August 22", {ends: "August 22"}]
      - ["Field?", "did legal last summer, hated it. journalism. unpaid is ok, I have a stipend", {dept: "journalism", paid_only: "no"}]
      - ["City?", "wherever", {where: dontcare}]
      - ["Many run to December.", "I might take the semester off, so clear my end date", {ends: CLEAR}]
      - ["Cleared.", "only ones in Spanish please", {lang: "Spanish"}]
    - - ["Posts start on 2 June, 23 June or 14 July.", "the earliest", {begins: "2 June"}]
      - ["Which area?", "architecture, in Lyon, French speaking", {dept: "architecture", where: "Lyon", lang: "French"}]
      - ["Paid only?", "how many would that leave?", {}]
      - ["Four of six.", "yes filter them", {paid_only: "yes"}]
- name: vending_stock
  description: snacks for vending operators
  slots:
    - {name: line, description: "product"}
    - {name: outers, description: "cases", type: integer}
    - {name: shelf_life, description: "minimum months before expiry", type: integer}
    - {name: priced_pack, description: "price printed on the wrapper", type: boolean}
    - {name: get, description: "fulfilment", choices: ["collect", "courier", "pallet"]}
  dialogues:
    - - ["", "30 cases of salted crisps, no price marks, 4 months life at least, I'll bring the van", {outers: "30", line: "salted crisps", priced_pack: "no", shelf_life: "4", get: "collect"}]
      - ["Current stock has 3 months.", "They sell fast, 3 is OK", {shelf_life: "3"}]
      - ["Ready at 2.", "Van's broken down, send it by parcel carrier", {get: "courier"}]
      - ["That's £4 a case.", "Just 15 then", {outers: "15"}]
    - - ["Minimum shelf life?", "six", {shelf_life: "six"}]
      - ["Product?", "I run 22 machines in gyms so protein bars, 80 cases on a pallet", {line: "protein bars", outers: "80", get: "pallet"}]
      - ["Price-marked?", "either", {priced_pack: dontcare}]
      - ["I've short-dated ones at half price.", "go on, remove my date condition", {shelf_life: CLEAR}]
      - ["Done.", "lovely", {}]
- name: kilt_maker
  description: made-to-measure kilts
  slots:
    - {name: tartan, description: "pattern"}
    - {name: surname, description: "customer's family name"}
    - {name: waist, description: "inches round the middle", type: number}
    - {name: seat, description: "inches round the hips", type: number}
    - {name: cloth_wt, description: "weight", choices: ["light", "medium", "heavy"]}
    - {name: sporran, description: "add a pouch", type: boolean}
  dialogues:
    - - ["", "My name's Fraser but I want the Gordon, from my mother's side. Hips 42, waist 36", {surname: "Fraser", tartan: "Gordon", seat: "42", waist: "36"}]
      - ["Which weight?", "I live in Singapore so the thinnest", {cloth_wt: "light"}]
      - ["A sporran?", "I've inherited my grandad's", {sporran: "no"}]
      - ["Eight weeks.", "Measured properly at the navel it's 38", {waist: "38"}]
      - ["That's the right place.", "Good", {}]
    - - ["Which tartan?", "Black Watch", {tartan: "Black Watch"}]
      - ["And your surname?", "Nowak. Thickest cloth, with the pouch, 32 waist", {surname: "Nowak", cloth_wt: "heavy", sporran: "yes", waist: "32"}]
      - ["Seat?", "39", {seat: "39"}]
      - ["Thanks.", "My fiancée's family may want me in theirs, so unset the pattern", {tartan: CLEAR}]
      - ["No bother.", "It's to be MacLeod", {tartan: "MacLeod"}]
- name: monitor_filter
  description: computer screens
  slots:
    - {name: min_in, description: "smallest size", type: number}
    - {name: max_in, description: "largest size", type: number}
    - {name: hz, description: "refresh rate", type: integer}
    - {name: res, description: "resolution", choices: ["1080p", "1440p", "4K"]}
    - {name: curved, description: "bent panel", type: boolean}
    - {name: usbc, description: "charges a laptop over one cable", type: boolean}
  dialogues:
    - - ["", "no bigger than 32, no smaller than 27, 144hz, ultra HD, flat", {max_in: "32", min_in: "27", hz: "144", res: "4K", curved: "no"}]
      - ["USB-C charging?", "its for a desktop so no", {usbc: "no"}]
      - ["From £520.", "one step down on resolution then", {res: "1440p"}]
      - ["From £210.", "oh nice, allow up to 34, and curved or flat either way", {max_in: "34", curved: dontcare}]
      - ["Eighteen results.", "ty", {}]
    - - ["Smallest size you'd accept?", "24", {min_in: "24"}]
      - ["Anything else?", "I have a 13 inch MacBook and want to power it from the screen. Full HD is fine, refresh rate I couldn't care less", {usbc: "yes", res: "1080p", hz: dontcare}]
      - ["How about a curved one?", "Do they distort spreadsheets?", {}]
      - ["Slightly.", "Then no", {curved: "no"}]
      - ["Four results.", "Remove the size minimum", {min_in: CLEAR}]
- name: rice_wholesale
  description: rice for restaurants
  slots:
    - {name: variety, description: "kind of rice"}
    - {name: sacks, description: "how many", type: integer}
    - {name: sack_size, description: "kg per sack", type: integer}
  dialogues:
    - - ["", "20 kg basmati, 10 sacks", {sack_size: "20", variety: "basmati", sacks: "10"}]
      - ["We only have 10 kg sacks.", "fine, those, and 20 of them", {sack_size: "10", sacks: "20"}]
      - ["Tomorrow OK?", "yes we're there from 9", {}]
      - ["Great.", "actually 18", {sacks: "18"}]
    - - ["Jasmine as usual?", "No, sticky rice this week", {variety: "sticky rice"}]
      - ["How many?", "5", {sacks: "5"}]
      - ["Size?", "any size bag", {sack_size: dontcare}]
      - ["OK.", "wait clear the number, I go count the store room", {sacks: CLEAR}]
      - ["Sure.", "need 7", {sacks: "7"}]
- name: shutters_and_awnings
  description: shading products
  services:
    - name: awning
      description: patio awning
      slots:
        - {name: width, description: "metres", type: number}
        - {name: colour, description: "fabric"}
        - {name: motorised, description: "electric", type: boolean}
        - {name: fit, description: "installation day", type: date}
    - name: shutters
      description: indoor window shutters
      slots:
        - {name: width, description: "metres", type: number}
        - {name: colour, description: "paint"}
        - {name: fit, description: "installation day", type: date}
  dialogues:
    - - ["", "A 4 metre terracotta awning with a hand crank, fitted 12 May", {awning.width: "4", awning.colour: "terracotta", awning.motorised: "no", awning.fit: "12 May"}]
      - ["Anything for indoors?", "White shutters, 2.2 wide, on 2 June", {shutters.colour: "White", shutters.width: "2.2", shutters.fit: "2 June"}]
      - ["Noted.", "The patio one should be 4.5", {awning.width: "4.5"}]
      - ["That's heavy to wind.", "Give it a motor then", {awning.motorised: "yes"}]
      - ["OK.", "We're away for the June one, take that date out", {shutters.fit: CLEAR}]
      - ["Done.", "Thank you", {}]
    - - ["", "shutters 1.6m in dove grey", {shutters.width: "1.6", shutters.colour: "dove grey"}]
      - ["We can fit on the 7th.", "good. and an awning the same day, 3m, any colour", {shutters.fit: "the 7th", awning.fit: "the 7th", awning.width: "3", awning.colour: dontcare}]
      - ["Electric?", "whats the price gap", {}]
      - ["£400.", "I'll wind it", {awning.motorised: "no"}]
      - ["Right.", "indoor ones in cream rather than grey", {shutters.colour: "cream"}]
- name: personalised_storybook
  description: a children's book starring your child
  slots:
    - {name: hero, description: "child in the story"}
    - {name: giver, description: "who the dedication is from"}
    - {name: theme, description: "story", choices: ["space", "pirates", "dinosaurs", "fairies"]}
    - {name: hero_age, description: "child's age", type: integer}
    - {name: glasses, description: "character wears spectacles", type: boolean}
  dialogues:
    - - ["", "From Auntie Jo to Mateo, who's 5 and mad about T. rex", {giver: "Auntie Jo", hero: "Mateo", hero_age: "5", theme: "dinosaurs"}]
      - ["Does he wear glasses?", "His sister does, he doesn't", {glasses: "no"}]
      - ["Here's the preview.", "It's two t's, Matteo, sorry", {hero: "Matteo"}]
      - ["Fixed.", "His mum says it's all rockets and planets now, so change the story", {theme: "space"}]
      - ["Changed.", "Perfect", {}]
    - - ["Who is it from?", "Grandpa Ray", {giver: "Grandpa Ray"}]
      - ["And for?", "I did one for Lily 2 years ago and now it's her cousin Ava's turn. She's 4, with little round specs", {hero: "Ava", hero_age: "4", glasses: "yes"}]
      - ["Which story?", "Treasure maps and parrots", {theme: "pirates"}]
      - ["Lovely.", "Leave off who it's from, I'll write that by hand", {giver: CLEAR}]
    - - ["", "book for Sami age 3 any story", {hero: "Sami", hero_age: "3", theme: dontcare}]
      - ["Dedication?", "from Mama", {giver: "Mama"}]
      - ["£24.99.", "is there a discount for 2", {}]
      - ["15% off.", "maybe later", {}]
- name: garden_room_quote
  description: insulated garden building
  slots:
    - {name: use, description: "what it is for"}
    - {name: floor_m2, description: "size", type: number}
    - {name: cladding, description: "outer finish", choices: ["cedar", "composite", "render"]}
    - {name: wc, description: "includes a toilet", type: boolean}
    - {name: budget_low, description: "bottom of range", type: number}
    - {name: budget_high, description: "top of range", type: number}
  dialogues:
    - - ["", "What would a 15 square metre pottery studio in cedar cost? I'm thinking £25,000 tops, £18,000 at the low end", {floor_m2: "15", use: "pottery studio", cladding: "cedar", budget_high: "£25,000", budget_low: "£18,000"}]
      - ["Toilet?", "The house is 10 steps away", {wc: "no"}]
      - ["About £27,000.", "I could reach £26,000 if we shrink it to 14", {budget_high: "£26,000", floor_m2: "14"}]
      - ["That works.", "Wonderful", {}]
    - - ["What's the top of your budget?", "40k", {budget_high: "40k"}]
      - ["And the purpose?", "Our neighbours had a gym built by you last spring, 20 square metres I think, and we've been jealous ever since. Ours would be a guest bedroom with its own loo", {use: "guest bedroom", wc: "yes"}]
      - ["Size?", "24", {floor_m2: "24"}]
      - ["Cladding?", "Smooth painted plaster to match the house", {cladding: "render"}]
      - ["I'll draw it up.", "Don't record a budget yet, I'd like to hear your price first", {budget_high: CLEAR}]
- name: bird_seed_bulk
  description: wild bird food
  slots:
    - {name: feed, description: "product"}
    - {name: kg, description: "bag weight", type: number}
    - {name: husk_free, description: "no shells", type: boolean}
    - {name: leave_with, description: "neighbour who takes parcels"}
  dialogues:
    - - ["", "12.75 kg of sunflower seed, shelled so there's no mess. If I'm out leave it with Mrs Dunn", {kg: "12.75", feed: "sunflower seed", husk_free: "yes", leave_with: "Mrs Dunn"}]
      - ["The 25 kg is better value.", "She'd never lift it", {}]
      - ["True.", "In fact she's just had her hip done, so leave it with Arjun", {leave_with: "Arjun"}]
      - ["Noted.", "We had 14 goldfinches this morning!", {}]
    - - ["What would you like?", "mealworms, 2 kg", {feed: "mealworms", kg: "2"}]
      - ["Leave with Peter as last time?", "yes", {leave_with: "Peter"}]
      - ["OK.", "oh he's moved, remove him", {leave_with: CLEAR}]
      - ["Anyone else?", "any neighbour is fine", {leave_with: dontcare}]
      - ["Right.", "and 5 kg actually", {kg: "5"}]
- name: standing_desk
  description: standing desks
  slots:
    - {name: top_cm, description: "desktop width", type: integer}
    - {name: top_finish, description: "surface"}
    - {name: frame_colour, description: "leg colour"}
    - {name: lift, description: "how it rises", choices: ["crank", "electric"]}
    - {name: tray, description: "cable tidy", type: boolean}
  dialogues:
    - - ["", "Black legs with a bamboo top, 140 wide, goes up at the push of a button, plus the cable tidy", {frame_colour: "Black", top_finish: "bamboo", top_cm: "140", lift: "electric", tray: "yes"}]
      - ["That's £449.", "I'm 190 tall and sit for 9 hours a day, my physio has been on at me since January, so I suppose it's money well spent", {}]
      - ["It will go high enough.", "Make it 160, I have two screens", {top_cm: "160"}]
      - ["Black is out in that size.", "Any colour underneath is fine", {frame_colour: dontcare}]
      - ["Ordered.", "Thanks", {}]
    - - ["Frame colour?", "white", {frame_colour: "white"}]
      - ["And the top?", "walnut, 120, wind-up handle", {top_finish: "walnut", top_cm: "120", lift: "crank"}]
      - ["Cable tray for £25?", "I've got zip ties", {tray: "no"}]
      - ["OK.", "unpick the wood, I want to hold a sample against my shelves", {top_finish: CLEAR}]
      - ["I'll send oak and walnut.", "great", {}]
      - ["Did they arrive?", "yes, going with oak", {top_finish: "oak"}]
