# Model-written and model-labelled.
- name: auction_lots
  description: search antiques at auction
  slots:
    - {name: object, description: "thing sought"}
    - {name: made_after, description: "earliest year", type: integer}
    - {name: made_before, description: "latest year", type: integer}
    - {name: top_bid, description: "most they would bid", type: number}
    - {name: restored_ok, description: "accepts repaired pieces", type: boolean}
    - {name: bid_by, description: "how they take part", choices: ["in room", "telephone", "online"]}
  dialogues:
    - - ["", "Is there a writing bureau coming up, before 1830 but after 1760? I'd go to £900 and bid from my laptop", {object: "writing bureau", made_before: "1830", made_after: "1760", top_bid: "£900", bid_by: "online"}]
      - ["Would you accept restoration?", "Untouched only", {restored_ok: "no"}]
      - ["Lot 214 is about 1845.", "Extend me to 1850 then", {made_before: "1850"}]
      - ["Its estimate is £1,000.", "I paid £300 for my last one!", {}]
      - ["Times change.", "Oh all right, £1,100, and I'll come along in person", {top_bid: "£1,100", bid_by: "in room"}]
      - ["See you there.", "Indeed", {}]
    - - ["Nothing older than which year?", "1920", {made_after: "1920"}]
      - ["What do you collect?", "My mother collected teapots for 40 years and left me about 200 of them, which I've been selling off through you. For myself I'm after a cocktail shaker, mended is fine", {object: "cocktail shaker", restored_ok: "yes"}]
      - ["Limit?", "250, and ring me when the lot comes up so I can bid", {top_bid: "250", bid_by: "telephone"}]
      - ["There's an earlier one too.", "Remove the year then", {made_after: CLEAR}]
      - ["Three lots.", "Lovely", {}]
    - - ["", "persian rug any age", {object: "persian rug", made_after: dontcare, made_before: dontcare}]
      - ["Maximum bid?", "whats the buyers fee", {}]
      - ["24%.", "400 then", {top_bid: "400"}]
      - ["Six lots.", "ok", {}]
- name: name_necklace
  description: personalised pendant
  slots:
    - {name: pendant_name, description: "name cut in the metal"}
    - {name: buyer_name, description: "name for the parcel"}
    - {name: chain_in, description: "chain length", type: integer}
    - {name: font, description: "lettering", choices: ["script", "block", "gothic"]}
    - {name: gift_box, description: "presentation box", type: boolean}
  dialogues:
    - - ["", "Ship to Hannah Cole, necklace should say Niamh, joined-up handwriting style, 18 inch, boxed", {buyer_name: "Hannah Cole", pendant_name: "Niamh", font: "script", chain_in: "18", gift_box: "yes"}]
      - ["How old is she?", "14", {}]
      - ["16 inches suits teens.", "Go with that", {chain_in: "16"}]
      - ["Done.", "Address it to Rob Cole so she doesn't guess", {buyer_name: "Rob Cole"}]
    - - ["What name on the pendant?", "Søren", {pendant_name: "Søren"}]
      - ["Lettering?", "the medieval looking one. 22 chain, it's for me so no box", {font: "gothic", chain_in: "22", gift_box: "no"}]
      - ["We can't cut the ø in that font.", "plain capitals then", {font: "block"}]
      - ["Parcel name?", "S. Lund", {buyer_name: "S. Lund"}]
      - ["Thanks.", "unset the length, I'll try it with string first", {chain_in: CLEAR}]
- name: canteen_fruit_supply
  description: fruit for workplaces
  slots:
    - {name: pieces, description: "pieces per drop", type: integer}
    - {name: drops_pw, description: "deliveries a week", type: integer}
    - {name: more_of, description: "favourite fruit"}
    - {name: none_of, description: "fruit to omit"}
    - {name: trial_start, description: "first delivery", type: date}
    - {name: milk_too, description: "add milk", type: boolean}
  dialogues:
    - - ["", "2 drops a week of 75 pieces from 3 Feb, no kiwi, heavy on bananas", {drops_pw: "2", pieces: "75", trial_start: "3 Feb", none_of: "kiwi", more_of: "bananas"}]
      - ["Milk as well?", "Someone else does that", {milk_too: "no"}]
      - ["£58 a week.", "There are 110 of us but only half come in", {}]
      - ["Then 50 may do.", "OK try that", {pieces: "50"}]
      - ["Done.", "Kiwi's allowed after all, delete that", {none_of: CLEAR}]
    - - ["Anything to leave out?", "pears", {none_of: "pears"}]
      - ["How much?", "thirty, one delivery, with milk, start whenever", {pieces: "thirty", drops_pw: "one", milk_too: "yes", trial_start: dontcare}]
      - ["Favourites?", "grapes", {more_of: "grapes"}]
      - ["They cost extra.", "satsumas instead", {more_of: "satsumas"}]
      - ["Fine.", "and it has to begin next Monday, the CEO's visiting", {trial_start: "next Monday"}]
- name: headphone_picker
  description: choose headphones
  slots:
    - {name: form, description: "how they are worn", choices: ["in-ear", "on-ear", "over-ear"]}
    - {name: wireless, description: "no cable", type: boolean}
    - {name: anc, description: "noise cancelling", type: boolean}
    - {name: battery_h, description: "least hours per charge", type: integer}
    - {name: quid, description: "budget", type: number}
  dialogues:
    - - ["", "big cups that cover the whole ear, bluetooth, must block out engine noise, 30 hours, £150", {form: "over-ear", wireless: "yes", anc: "yes", battery_h: "30", quid: "£150"}]
      - ["Two models.", "flight's only 13 hours so 20 is plenty", {battery_h: "20"}]
      - ["Six models.", "which is comfiest", {}]
      - ["The Sony, at £179.", "go up to £180", {quid: "£180"}]
    - - ["What type?", "little buds, with a cord because I lose the other kind. I need to hear traffic so no cancelling", {form: "in-ear", wireless: "no", anc: "no"}]
      - ["Budget?", "25", {quid: "25"}]
      - ["Does your phone have a jack?", "oh. no. cordless then", {wireless: "yes"}]
      - ["Battery life?", "dont care", {battery_h: dontcare}]
      - ["One pair.", "scrap the budget", {quid: CLEAR}]
- name: patio_slabs
  description: patio slabs
  slots:
    - {name: stone, description: "material"}
    - {name: m2, description: "area", type: number}
    - {name: deliver_to, description: "address"}
    - {name: earliest_day, description: "not before", type: date}
    - {name: latest_day, description: "not after", type: date}
    - {name: sealer, description: "add sealant", type: boolean}
  dialogues:
    - - ["", "28 square metres of sandstone to 5 Hollin Way, by 19 April at the latest but not before 14 April", {m2: "28", stone: "sandstone", deliver_to: "5 Hollin Way", latest_day: "19 April", earliest_day: "14 April"}]
      - ["Sealer?", "I like it weathered", {sealer: "no"}]
      - ["Could we come as early as 11 April?", "We're away then. 13 April at the very earliest", {earliest_day: "13 April"}]
      - ["OK.", "Porcelain instead, I've read it doesn't go green", {stone: "Porcelain"}]
      - ["That's £310 more.", "That's all right", {}]
    - - ["What's the last day you can take it?", "Friday", {latest_day: "Friday"}]
      - ["Which slab?", "Limestone's black, granite's speckled, is that right?", {}]
      - ["Yes.", "The speckled, twelve metres, plus the sealant", {stone: "granite", m2: "twelve", sealer: "yes"}]
      - ["Address?", "The Old Forge, Church Lane", {deliver_to: "The Old Forge, Church Lane"}]
      - ["Thanks.", "Landscaper's delayed so delete the deadline, and nothing before the 24th", {latest_day: CLEAR, earliest_day: "the 24th"}]
- name: rental_house_us
  description: single-family rentals
  slots:
    - {name: school_district, description: "schools wanted"}
    - {name: n_adults, description: "adults moving in", type: integer}
    - {name: n_kids, description: "minors moving in", type: integer}
    - {name: rent, description: "max per month", type: number}
    - {name: income, description: "household monthly earnings", type: number}
    - {name: yard, description: "fenced yard needed", type: boolean}
    - {name: lease, description: "term", choices: ["month-to-month", "6 months", "1 year"]}
  dialogues:
    - - ["", "3 kids, 2 adults, we make $8200 and can pay $2400, zoned for Round Rock", {n_kids: "3", n_adults: "2", income: "$8200", rent: "$2400", school_district: "Round Rock"}]
      - ["Yard and lease?", "The dog would bolt without a fence. Twelve months", {yard: "yes", lease: "1 year"}]
      - ["Four homes.", "My mother-in-law is coming too, so 3 grown-ups", {n_adults: "3"}]
      - ["Does she add income?", "Yes, total's $9500", {income: "$9500"}]
      - ["You'd qualify for $3100.", "We'd rather not go higher", {}]
    - - ["Monthly income?", "5000", {income: "5000"}]
      - ["Who's moving?", "One adult and one child. No commitment, we may leave any month. 1600 max", {n_adults: "One", n_kids: "one", lease: "month-to-month", rent: "1600"}]
      - ["School district?", "She's homeschooled so any", {school_district: dontcare}]
      - ["Fenced yard?", "Don't need one", {yard: "no"}]
      - ["Two homes.", "Please delete what I earn, I don't want that stored", {income: CLEAR}]
      - ["Deleted.", "I could do half a year if it opens up more", {lease: "6 months"}]
- name: cable_drum_order
  description: electrical wholesaler
  slots:
    - {name: csa, description: "conductor size in square mm", type: number}
    - {name: cores, description: "number of conductors", type: integer}
    - {name: metres, description: "length", type: integer}
    - {name: armoured, description: "steel wire protection", type: boolean}
    - {name: branch, description: "collection counter"}
  dialogues:
    - - ["", "45 metres of 3 core 6 mil SWA armoured, picking up at Croydon", {metres: "45", cores: "3", csa: "6", armoured: "yes", branch: "Croydon"}]
      - ["Over that run you may want 10.", "Yeah volt drop, go 10", {csa: "10"}]
      - ["Croydon's out, Sutton has it.", "Sutton it is", {branch: "Sutton"}]
      - ["Cut in 20 minutes.", "Call it 48 to be safe", {metres: "48"}]
    - - ["How many cores?", "5", {cores: "5"}]
      - ["Size and length?", "100 of 2.5, plain flex no armour", {metres: "100", csa: "2.5", armoured: "no"}]
      - ["Which branch?", "whichever has it", {branch: dontcare}]
      - ["Bolton does.", "what time do they shut", {}]
      - ["Five.", "ok. 4 core will do actually", {cores: "4"}]
- name: chocolate_box_builder
  description: pick your own truffles
  slots:
    - {name: pieces, description: "box size", choices: ["12", "24", "48"]}
    - {name: chocolate, description: "type", choices: ["milk", "dark", "white", "mixed"]}
    - {name: nuts_ok, description: "may contain nuts", type: boolean}
    - {name: card_msg, description: "note to enclose"}
    - {name: post_on, description: "dispatch day", type: date}
  dialogues:
    - - ["", "Two dozen, the bitter high cocoa kind, nut free, posted Monday with a note saying Get well soon", {pieces: "24", chocolate: "dark", nuts_ok: "no", post_on: "Monday", card_msg: "Get well soon"}]
      - ["Anything else?", "She's better already! Make the note Thinking of you", {card_msg: "Thinking of you"}]
      - ["Good news.", "And a bit of every kind would be nicer", {chocolate: "mixed"}]
      - ["Changed.", "Thanks", {}]
    - - ["Which box?", "smallest, white, he loves hazelnuts so put them in", {pieces: "12", chocolate: "white", nuts_ok: "yes"}]
      - ["Message?", "Sorry", {card_msg: "Sorry"}]
      - ["Post today?", "yes", {post_on: "today"}]
      - ["OK.", "no note actually, I'll say it myself. and the biggest box", {card_msg: CLEAR, pieces: "48"}]
      - ["Good luck.", "I'll need it", {}]
- name: classic_car_import
  description: find a classic car
  slots:
    - {name: car, description: "model"}
    - {name: oldest, description: "from year", type: integer}
    - {name: newest, description: "to year", type: integer}
    - {name: roof, description: "body", choices: ["coupe", "convertible", "estate"]}
    - {name: rhd, description: "steering wheel on the right", type: boolean}
    - {name: funds, description: "budget", type: number}
  dialogues:
    - - ["", "I was born in 1971 and have always wanted a Mustang, no later than 1968 and no earlier than 1965, soft top", {car: "Mustang", newest: "1968", oldest: "1965", roof: "convertible"}]
      - ["Right-hand drive?", "Left hooker, as it left the factory", {rhd: "no"}]
      - ["Budget?", "£40,000", {funds: "£40,000"}]
      - ["Only hardtop coupes at that money.", "I'll take a coupe", {roof: "coupe"}]
      - ["There's a lovely 1969.", "I don't like the later nose", {}]
    - - ["Newest year?", "1993", {newest: "1993"}]
      - ["Which car?", "Volvo 240, the long wagon, wheel on the right, 8000", {car: "Volvo 240", roof: "estate", rhd: "yes", funds: "8000"}]
      - ["Oldest?", "as old as you like", {oldest: dontcare}]
      - ["Five cars.", "make it 1984 or older for the tax break", {newest: "1984"}]
      - ["None.", "take the model off, see what else there is", {car: CLEAR}]
- name: printed_napkins
  description: printed napkins for restaurants
  slots:
    - {name: thousands, description: "quantity in thousands", type: integer}
    - {name: ply, description: "layers", type: integer}
    - {name: size, description: "format", choices: ["cocktail", "lunch", "dinner"]}
    - {name: paper_col, description: "napkin colour"}
    - {name: print_col, description: "logo colour"}
  dialogues:
    - - ["", "10 thousand of the tiny ones that go under a drink, 2 ply, copper logo on black", {thousands: "10", size: "cocktail", ply: "2", print_col: "copper", paper_col: "black"}]
      - ["Copper shows poorly on 2 ply.", "Go to 3", {ply: "3"}]
      - ["£340.", "We get through 400 a night", {}]
      - ["That's under a month's supply.", "Make it 30", {thousands: "30"}]
    - - ["Logo colour?", "green", {print_col: "green"}]
      - ["On white?", "no, kraft brown. largest size, 5 thousand", {paper_col: "kraft brown", size: "dinner", thousands: "5"}]
      - ["Ply?", "whichever", {ply: dontcare}]
      - ["OK.", "we're rebranding so remove the ink colour for now", {print_col: CLEAR}]
- name: gazebo_shop
  description: buy a gazebo
  slots:
    - {name: side_m, description: "length of each side", type: number}
    - {name: walls, description: "side panels", type: integer}
    - {name: canopy, description: "roof colour"}
    - {name: weights, description: "add leg weights", type: boolean}
    - {name: duty, description: "frame grade", choices: ["garden", "trade", "heavy"]}
  dialogues:
    - - ["", "3 metre, blue, 4 walls, toughest frame you sell, with weights", {side_m: "3", canopy: "blue", walls: "4", duty: "heavy", weights: "yes"}]
      - ["£620.", "I'll leave the front open so 3 panels", {walls: "3"}]
      - ["£585.", "My last one lasted 2 weekends", {}]
      - ["This has a five year warranty.", "Good. Any colour, by the way, if it's quicker", {canopy: dontcare}]
    - - ["What's it for?", "Just the odd barbecue on the lawn at home, lightest frame. I'll peg it so no weights", {duty: "garden", weights: "no"}]
      - ["2, 2.5 or 3 metres?", "the middle, cream, two walls", {side_m: "2.5", canopy: "cream", walls: "two"}]
      - ["Walls are £25 each.", "leave them off", {walls: CLEAR}]
      - ["£110.", "ok", {}]
- name: whisky_finder
  description: find a whisky
  slots:
    - {name: distillery, description: "producer"}
    - {name: age_min, description: "youngest bottling, years", type: integer}
    - {name: peated, description: "smoky", type: boolean}
    - {name: spend, description: "limit", type: number}
    - {name: bottles, description: "how many", type: integer}
  dialogues:
    - - ["", "It's for my dad's 65th. At least 18 years old, under £120, tastes like a bonfire, 1 bottle", {age_min: "18", spend: "£120", peated: "yes", bottles: "1"}]
      - ["Any distillery?", "He's not loyal to one", {distillery: dontcare}]
      - ["There's a Lagavulin 16 at £85.", "Go on, that one, 16 is old enough", {distillery: "Lagavulin", age_min: "16"}]
      - ["Good choice.", "Make it 2, I'll have one", {bottles: "2"}]
    - - ["", "got any Glenfarclas? nothing smoky", {distillery: "Glenfarclas", peated: "no"}]
      - ["The 10, the 15 and the 25.", "15 or older, up to 200", {age_min: "15", spend: "200"}]
      - ["How many?", "three", {bottles: "three"}]
      - ["Only two left.", "clear the distillery and show me similar", {distillery: CLEAR}]
      - ["Here are four.", "cheers", {}]
- name: sports_shop_counter
  description: racket sports shop
  services:
    - name: racket
      description: buy a racket
      slots:
        - {name: brand, description: "maker"}
        - {name: limit, description: "budget", type: number}
        - {name: level, description: "standard of play", choices: ["beginner", "club", "elite"]}
    - name: shoes
      description: buy court shoes
      slots:
        - {name: brand, description: "maker"}
        - {name: limit, description: "budget", type: number}
        - {name: size, description: "foot size", type: number}
  dialogues:
    - - ["", "Never played before. A Wilson racket under £60", {racket.level: "beginner", racket.brand: "Wilson", racket.limit: "£60"}]
      - ["Shoes?", "Asics, 7.5, £80", {shoes.brand: "Asics", shoes.size: "7.5", shoes.limit: "£80"}]
      - ["Head has a good starter frame at £45.", "Sure, that one", {racket.brand: "Head"}]
      - ["And the shoes are £95.", "I can go to £100 on those", {shoes.limit: "£100"}]
      - ["All done.", "Thanks", {}]
    - - ["", "size 10 shoes, yonex, 120", {shoes.size: "10", shoes.brand: "yonex", shoes.limit: "120"}]
      - ["Anything else?", "racket from the same make, any price, I'm on the pro tour", {racket.brand: "yonex", racket.limit: dontcare, racket.level: "elite"}]
      - ["No shoes in your size from them.", "take the make off the footwear", {shoes.brand: CLEAR}]
      - ["Four pairs.", "10.5 actually", {shoes.size: "10.5"}]
- name: dumpling_preorder
  description: frozen dumplings from a home kitchen
  slots:
    - {name: filling, description: "inside"}
    - {name: bags, description: "bags of twenty", type: integer}
    - {name: chilli_oil, description: "add a jar", type: boolean}
    - {name: meet, description: "handover spot"}
    - {name: at, description: "handover time", type: time}
  dialogues:
    - - ["", "hi auntie 3 bags pork and chive plus the oil, can meet at Box Hill station 5:30", {bags: "3", filling: "pork and chive", chilli_oil: "yes", meet: "Box Hill station", at: "5:30"}]
      - ["I can only come at 7.", "7 is ok", {at: "7"}]
      - ["Good.", "my housemate wants 2 so 5 total", {bags: "5"}]
      - ["$75.", "thank you!!", {}]
    - - ["This week prawn, cabbage or beef.", "second one, one bag", {filling: "cabbage", bags: "one"}]
      - ["Chilli oil?", "still have half a jar", {chilli_oil: "no"}]
      - ["Library at 2pm?", "place is good, but 4pm", {meet: "Library", at: "4pm"}]
      - ["OK.", "got called into work, cancel the time, will text", {at: CLEAR}]
      - ["No problem.", "sorry!", {}]
- name: fire_extinguisher_supply
  description: extinguishers for premises
  slots:
    - {name: agent, description: "type", choices: ["water", "foam", "CO2", "powder"]}
    - {name: units, description: "how many", type: integer}
    - {name: size_kg, description: "capacity", type: number}
    - {name: signs, description: "include wall signs", type: boolean}
    - {name: premises, description: "kind of building"}
  dialogues:
    - - ["", "What would 4 carbon dioxide ones, 2 kg, with signage, cost for a dental surgery?", {units: "4", agent: "CO2", size_kg: "2", signs: "yes", premises: "dental surgery"}]
      - ["£168.", "The assessor came on the 3rd and listed 11 things, most of them about doors, but reading it again now I see he actually asks for 5 of these", {units: "5"}]
      - ["£210.", "We've signs up already, it turns out", {signs: "no"}]
      - ["£190.", "Please go ahead", {}]
    - - ["What size?", "6", {size_kg: "6"}]
      - ["For where?", "a workshop. two, powder", {premises: "workshop", units: "two", agent: "powder"}]
      - ["Powder isn't advised indoors. Foam?", "I'll check with the insurer", {}]
      - ["OK.", "they agree with you", {agent: "foam"}]
      - ["Signs?", "with or without, don't mind", {signs: dontcare}]
- name: door_mat_print
  description: logo entrance mats
  slots:
    - {name: mats, description: "how many", type: integer}
    - {name: words, description: "text"}
    - {name: outdoors, description: "exposed to weather", type: boolean}
  dialogues:
    - - ["", "2 mats saying Hotel Miramar, for inside the lobby", {mats: "2", words: "Hotel Miramar", outdoors: "no"}]
      - ["£140 each.", "We have 3 entrances, now I think of it, so one for each", {mats: "3"}]
      - ["OK.", "Just Miramar, it's neater", {words: "Miramar"}]
      - ["Proof tomorrow.", "Gracias", {}]
    - - ["Wording?", "Wipe Your Paws", {words: "Wipe Your Paws"}]
      - ["Where will it go?", "on the front step in the rain. one", {outdoors: "yes", mats: "one"}]
      - ["Fine.", "wife's vetoed the joke, remove it", {words: CLEAR}]
      - ["Something else?", "I'll let her decide", {}]
- name: shipping_container_sales
  description: buy a steel container
  slots:
    - {name: length, description: "size", choices: ["10ft", "20ft", "40ft"]}
    - {name: units, description: "how many", type: integer}
    - {name: brand_new, description: "unused rather than ex-service", type: boolean}
    - {name: respray, description: "colour to paint it"}
    - {name: drop_town, description: "delivery place"}
    - {name: orderer, description: "who is buying"}
    - {name: site_contact, description: "who meets the lorry"}
  dialogues:
    - - ["", "Declan will meet the driver, I'm Orla Finn. 2 used twenty footers painted green, to Athlone", {site_contact: "Declan", orderer: "Orla Finn", units: "2", brand_new: "no", length: "20ft", respray: "green", drop_town: "Athlone"}]
      - ["One forty would be cheaper.", "It wouldn't get round the bend in the lane", {}]
      - ["Painting is €400 each.", "Forget the paint", {respray: CLEAR}]
      - ["OK.", "Declan's off that week, it'll be Pádraig", {site_contact: "Pádraig"}]
      - ["Changed.", "Are they watertight?", {}]
      - ["Guaranteed for a year.", "Grand, make it 3", {units: "3"}]
      - ["Quote on its way.", "Thanks a million", {}]
    - - ["Who will be on site?", "Marcy Holt", {site_contact: "Marcy Holt"}]
      - ["And your name?", "Ed Vance. One of the shortest, factory fresh, any color", {orderer: "Ed Vance", units: "One", length: "10ft", brand_new: "yes", respray: dontcare}]
      - ["Where to?", "Our office is in Tampa and that's where the last 2 went back in 2022, but this one's for the new yard we just opened in Ocala", {drop_town: "Ocala"}]
      - ["The twenty is only $200 more.", "Then give me that", {length: "20ft"}]
      - ["Done.", "Marcy just quit. Take her off", {site_contact: CLEAR}]
      - ["Who instead?", "I'll be there myself", {site_contact: "Ed Vance"}]
    - - ["", "price on the longest one, new or used", {length: "40ft", brand_new: dontcare}]
      - ["Delivered where?", "Toowoomba", {drop_town: "Toowoomba"}]
      - ["Want it sprayed?", "what colours are there", {}]
      - ["Grey, cream or blue.", "second", {respray: "cream"}]
      - ["How many?", "four, and used only, I've seen the new prices", {units: "four", brand_new: "no"}]
      - ["About $19,000.", "righto", {}]
