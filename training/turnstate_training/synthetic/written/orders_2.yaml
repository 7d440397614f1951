# Model-written and model-labelled.
- name: home_buyer_search
  description: houses for sale
  slots:
    - {name: suburb, description: "place to buy in"}
    - {name: priceLow, description: "bottom of the range", type: number}
    - {name: priceHigh, description: "top of the range", type: number}
    - {name: bedrooms, description: "sleeping rooms", type: integer}
    - {name: bathrooms, description: "washrooms", type: integer}
    - {name: style, description: "kind of home", choices: ["apartment", "townhouse", "detached", "bungalow"]}
    - {name: garage, description: "covered parking required", type: boolean}
    - {name: firstHome, description: "has never owned property", type: boolean}
  dialogues:
    - - ["", "2 bath 4 bed in Geelong, can't go past $850k, not interested below $600k", {bathrooms: "2", bedrooms: "4", suburb: "Geelong", priceHigh: "$850k", priceLow: "$600k"}]
      - ["Is this your first purchase?", "Nah we've bought and sold twice", {firstHome: "no"}]
      - ["What type of home?", "Freestanding, no shared walls, two storeys. Happy to park on the street", {style: "detached", garage: "no"}]
      - ["That's a tight market.", "Drop the 4 to 3 then", {bedrooms: "3"}]
      - ["Twelve listings.", "And honestly how many loos it has doesn't bother us", {bathrooms: dontcare}]
      - ["Twenty now.", "Beauty", {}]
    - - ["What's your upper limit?", "The bank offered 420,000 but I want to stay within 380,000", {priceHigh: "380,000"}]
      - ["Where?", "Hexham. All on one level with its own garden, as stairs are beyond me, and somewhere to lock the car up", {suburb: "Hexham", style: "bungalow", garage: "yes"}]
      - ["Shall I start the range at 300,000?", "Start at 250,000", {priceLow: "250,000"}]
      - ["Very good.", "My daughter may be moving away, so please unset the town for now", {suburb: CLEAR}]
      - ["Done.", "She has a 5 bedroom place, far too big for her", {}]
    - - ["", "been renting all my life and finally buying! one bedroom condo in Tacoma under 300k", {firstHome: "yes", bedrooms: "one", style: "apartment", suburb: "Tacoma", priceHigh: "300k"}]
      - ["Do you need a garage?", "not bothered either way", {garage: dontcare}]
      - ["There's a townhouse at 340k if you'd stretch.", "too much for me", {}]
      - ["Understood.", "actually I do need the garage, winters are rough. and 310k is ok", {garage: "yes", priceHigh: "310k"}]
      - ["Updated.", "cool thanks", {}]
- name: business_cards
  description: print business cards
  slots:
    - {name: run, description: "number of cards", type: integer}
    - {name: gsm, description: "card weight", type: integer}
    - {name: finish, description: "surface coating", choices: ["matt", "gloss", "uncoated"]}
    - {name: duplex, description: "printed on both faces", type: boolean}
    - {name: card_name, description: "name printed on the card"}
    - {name: card_phone, description: "number printed on the card", type: phone}
    - {name: contact_phone, description: "number we ring about the job", type: phone}
  dialogues:
    - - ["", "500 cards on 400 gsm, shiny, front only, for Dr Leila Haddad", {run: "500", gsm: "400", finish: "gloss", duplex: "no", card_name: "Dr Leila Haddad"}]
      - ["Which numbers should we have?", "Ring me on 07700 900318 with any queries, but the card should show 020 7946 0551", {contact_phone: "07700 900318", card_phone: "020 7946 0551"}]
      - ["A thousand is only £6 more.", "She'll never get through them", {}]
      - ["Proof to follow.", "Sorry, the printed number should be 020 7946 0515", {card_phone: "020 7946 0515"}]
      - ["Amended.", "Thanks", {}]
    - - ["What number can we reach you on?", "555-0142", {contact_phone: "555-0142"}]
      - ["We offer 300, 350 and 450 gsm.", "Thickest one. 250 cards with a map on the back", {gsm: "450", run: "250", duplex: "yes"}]
      - ["Name and number for the card?", "Walt Brennan, same number", {card_name: "Walt Brennan", card_phone: "555-0142"}]
      - ["Finish?", "Whatever you have loaded", {finish: dontcare}]
      - ["OK.", "You know what, don't print my cell on there. You can still call me on it", {card_phone: CLEAR}]
    - - ["", "reorder for Chidi Eze, had 100 last time, want 300 now, matt", {card_name: "Chidi Eze", run: "300", finish: "matt"}]
      - ["Double-sided again?", "leave the back blank this time", {duplex: "no"}]
      - ["Is 350 gsm all right?", "yes", {gsm: "350"}]
      - ["Anything else?", "up it to 400 cards, and plain card with no laminate so people can write on it", {run: "400", finish: "uncoated"}]
      - ["£27 in total.", "fine", {}]
- name: ready_mix_concrete
  description: concrete delivered to site
  slots:
    - {name: m3, description: "volume in cubic metres", type: number}
    - {name: site, description: "address of the pour"}
    - {name: pour_day, description: "day", type: date}
    - {name: not_before, description: "earliest arrival", type: time}
    - {name: not_after, description: "latest arrival", type: time}
    - {name: pump, description: "a line pump is needed", type: boolean}
    - {name: use, description: "what is being built", choices: ["footings", "driveway", "floor slab"]}
  dialogues:
    - - ["", "6.5 cube to 14 Quarry Road on Wednesday, here by 11 at the latest and not before 8:30", {m3: "6.5", site: "14 Quarry Road", pour_day: "Wednesday", not_after: "11", not_before: "8:30"}]
      - ["What's it for?", "Filling the trenches for an extension's foundations", {use: "footings"}]
      - ["Need a pump?", "Truck can back right up to it, so we won't", {pump: "no"}]
      - ["We might struggle to be there by 11. Could that be 1pm?", "12 is as far as I can go", {not_after: "12"}]
      - ["We'll make it work.", "Call it 7 cube to be safe", {m3: "7"}]
      - ["Booked.", "Nice one", {}]
    - - ["What's the latest we can arrive?", "3pm", {not_after: "3pm"}]
      - ["And the job?", "It's where we park the cars, out front of 2 Beech Rise. About 4 cubic metres, 100mm deep", {use: "driveway", site: "2 Beech Rise", m3: "4"}]
      - ["I have Monday or Thursday.", "Monday's forecast is awful", {}]
      - ["Thursday then?", "Yes, and come as early as you like, no limit that end", {pour_day: "Thursday", not_before: dontcare}]
      - ["Great.", "My builder has gone quiet. Pull it out of the diary until I've got a new date", {pour_day: CLEAR}]
    - - ["", "floor slab, 9 m3, with pump, friday after 7am", {use: "floor slab", m3: "9", pump: "yes", pour_day: "friday", not_before: "7am"}]
      - ["Where to?", "not our yard on Dock St, it's going to Plot 6 Orchard View", {site: "Plot 6 Orchard View"}]
      - ["The pump is £280.", "ouch. we'll barrow it. better make it 9am so the lads are in", {pump: "no", not_before: "9am"}]
      - ["Changed.", "do you close at 5 today?", {}]
- name: laptop_picker
  description: narrow down laptops
  slots:
    - {name: brand, description: "maker"}
    - {name: ram_gb, description: "memory", type: integer}
    - {name: ssd_gb, description: "drive capacity", type: integer}
    - {name: inches, description: "display diagonal", type: number}
    - {name: cap, description: "most they will spend", type: number}
    - {name: purpose, description: "main use", choices: ["gaming", "office", "study", "video editing"]}
    - {name: refurb_ok, description: "accepts a reconditioned machine", type: boolean}
  dialogues:
    - - ["", "Lenovo, 512 storage, 16 memory, 14 inch, $900 or less", {brand: "Lenovo", ssd_gb: "512", ram_gb: "16", inches: "14", cap: "$900"}]
      - ["What will you use it for?", "Lecture notes and my thesis", {purpose: "study"}]
      - ["Would you consider refurbished?", "Only brand new, sorry", {refurb_ok: "no"}]
      - ["Three match.", "Screen can be any size really", {inches: dontcare}]
      - ["Eight match.", "Bump the 16 to 32", {ram_gb: "32"}]
      - ["Two left.", "Show me those", {}]
    - - ["How can I help?", "My son is 15 and wants something for Fortnite. His old HP lasted 4 years and I can spend £700", {purpose: "gaming", cap: "£700"}]
      - ["There's an Acer that's light, an MSI with a better graphics card, or an Asus with a long battery.", "The better graphics one", {brand: "MSI"}]
      - ["At that price it would be a reconditioned unit.", "Fine by me", {refurb_ok: "yes"}]
      - ["How much storage?", "At least 1000", {ssd_gb: "1000"}]
      - ["That pushes it over.", "Remove my spending limit and let me see what they cost", {cap: CLEAR}]
    - - ["", "need to cut 4k footage in premiere, 64 gigs of ram, 16 inch, any make", {purpose: "video editing", ram_gb: "64", inches: "16", brand: dontcare}]
      - ["", "whats the warranty on second hand ones", {}]
      - ["", "ok make it dell only, max 2500", {brand: "dell", cap: "2500"}]
      - ["", "get rid of the memory filter", {ram_gb: CLEAR}]
- name: christmas_turkey
  description: pre-order a bird from the butcher
  slots:
    - {name: kg, description: "weight", type: number}
    - {name: boned, description: "bones removed", type: boolean}
    - {name: pickup, description: "collection day", type: date}
  dialogues:
    - - ["", "There'll be 9 of us on the 25th, so a 6 kilo bird, and I'll fetch it on the 23rd", {kg: "6", pickup: "the 23rd"}]
      - ["Boned and rolled?", "Leave it whole, I want the carcass for stock", {boned: "no"}]
      - ["Right.", "Would 7 be too much?", {}]
      - ["A bit, unless you like leftovers.", "We love them. 7 it is", {kg: "7"}]
    - - ["I have a 4.5, a 5.8 and an 8 kilo left.", "The smallest, deboned, for Christmas Eve", {kg: "4.5", boned: "yes", pickup: "Christmas Eve"}]
      - ["We shut at noon that day.", "Oh. Cross that day out, I'll check my shifts", {pickup: CLEAR}]
      - ["No bother.", "Right, I'm off on Monday so I'll come then", {pickup: "Monday"}]
      - ["See you then.", "Merry Christmas", {}]
    - - ["What weight?", "5", {kg: "5"}]
      - ["Collect on 22 December?", "that works, and bones in or out I don't mind", {pickup: "22 December", boned: dontcare}]
      - ["There's a £10 deposit.", "ok", {}]
- name: shipping_cartons
  description: custom cardboard boxes for a business
  slots:
    - {name: L, description: "length in mm", type: integer}
    - {name: W, description: "width in mm", type: integer}
    - {name: H, description: "height in mm", type: integer}
    - {name: units, description: "order quantity", type: integer}
    - {name: wall, description: "board strength", choices: ["single", "double", "triple"]}
    - {name: branded, description: "logo printed on the outside", type: boolean}
    - {name: quote_to, description: "address for the quotation", type: email}
  dialogues:
    - - ["", "Please quote 2000 cartons, 150 high, 400 long, 300 wide, plain", {units: "2000", H: "150", L: "400", W: "300", branded: "no"}]
      - ["What board?", "Two layers. Send it to buying@fernco.example", {wall: "double", quote_to: "buying@fernco.example"}]
      - ["Thank you.", "The 300 should have been 320", {W: "320"}]
      - ["Amended. The price breaks at 2500.", "Noted, but we'll stay as we are", {}]
      - ["Quote on its way.", "Much obliged", {}]
    - - ["How tall does the box need to be?", "The bottle is 290 so make the box 310", {H: "310"}]
      - ["And the base?", "Square, 95 each way. 750 of them with our badge on", {L: "95", W: "95", units: "750", branded: "yes"}]
      - ["Single wall is 31p, double 44p, triple 70p.", "Go for the strongest", {wall: "triple"}]
      - ["Printing adds a £120 plate fee.", "Forget the logo in that case", {branded: "no"}]
      - ["OK.", "And wipe how many, sales are redoing the forecast", {units: CLEAR}]
    - - ["", "600 long 200 wide, depth isnt critical so any, 100 units", {L: "600", W: "200", H: dontcare, units: "100"}]
      - ["Shall I email jan@tovik.example as before?", "Jan left. use ewa@tovik.example", {quote_to: "ewa@tovik.example"}]
      - ["Our standard length is 650. Would that work?", "620 max so do 620, thinnest board", {L: "620", wall: "single"}]
      - ["Will do.", "thx", {}]
- name: running_shoes
  description: buy trainers online
  slots:
    - {name: shoe_size, description: "size", type: number}
    - {name: fit, description: "width fitting", choices: ["narrow", "regular", "wide"]}
    - {name: terrain, description: "where they run", choices: ["road", "trail", "track", "treadmill"]}
    - {name: first_colour, description: "preferred colour"}
    - {name: backup_colour, description: "colour if the preferred is sold out"}
    - {name: member, description: "belongs to our loyalty club", type: boolean}
  dialogues:
    - - ["", "Size 9 for muddy hills, broad feet. I'd settle for grey but I really want orange", {shoe_size: "9", terrain: "trail", fit: "wide", backup_colour: "grey", first_colour: "orange"}]
      - ["Are you in our club?", "I let it lapse", {member: "no"}]
      - ["These come up small.", "Go 9.5 then", {shoe_size: "9.5"}]
      - ["OK.", "Scrap the fallback, I'd rather wait for stock", {backup_colour: CLEAR}]
      - ["Noted.", "Thanks", {}]
    - - ["Which colour would you like?", "black", {first_colour: "black"}]
      - ["And if that's gone?", "anything at all", {backup_colour: dontcare}]
      - ["Size?", "doing a 10k in 6 weeks, all pavements. I'm a 5, and I've got my loyalty card here", {terrain: "road", shoe_size: "5", member: "yes"}]
      - ["Regular fit?", "my feet are really slim so the one below that", {fit: "narrow"}]
      - ["In your basket.", "lilac rather than black please", {first_colour: "lilac"}]
    - - ["Do you have a second-choice colour?", "white", {backup_colour: "white"}]
      - ["And your first?", "teal, in an 11, standard width. only ever run on the machine at the gym", {first_colour: "teal", shoe_size: "11", fit: "regular", terrain: "treadmill"}]
      - ["Got it.", "flip the two colours around", {first_colour: "white", backup_colour: "teal"}]
      - ["Done.", "do members get free returns?", {}]
- name: tiffin_plan
  description: daily home-style meal boxes
  slots:
    - {name: diet, description: "food preference", choices: ["veg", "non-veg", "vegan", "Jain"]}
    - {name: meal, description: "which meal", choices: ["lunch", "dinner", "both"]}
    - {name: rotis, description: "flatbreads per box", type: integer}
    - {name: persons, description: "people eating", type: integer}
    - {name: begin, description: "first day", type: date}
    - {name: finish, description: "last day", type: date}
    - {name: locality, description: "delivery area"}
  dialogues:
    - - ["", "Want veg tiffin in Kothrud for 2 persons till 30 June, starting 3 June", {diet: "veg", locality: "Kothrud", persons: "2", finish: "30 June", begin: "3 June"}]
      - ["Lunch or dinner?", "Night only, afternoon we eat in canteen. Keep 4 chapati each", {meal: "dinner", rotis: "4"}]
      - ["It will be Rs 5200.", "Previous fellow was charging 4500", {}]
      - ["We use pure ghee, sir.", "Ok. Kindly remove the end date, I will inform later", {finish: CLEAR}]
      - ["Sure.", "And make 2 as 3, my brother is joining", {persons: "3"}]
    - - ["Until when do you need it?", "15 August", {finish: "15 August"}]
      - ["We can start tomorrow with lunch. Okay?", "Lunch yes, but start from Monday", {meal: "lunch", begin: "Monday"}]
      - ["Any food preference?", "Chicken, mutton, I want all that. Office is in Powai, single person so 1 box", {diet: "non-veg", locality: "Powai", persons: "1"}]
      - ["How many rotis?", "However many you normally put", {rotis: dontcare}]
      - ["Done.", "Extend to 31 August and send evening also", {finish: "31 August", meal: "both"}]
    - - ["", "do you deliver in Satellite? I need to order for my parents there, they are Jain", {locality: "Satellite", diet: "Jain"}]
      - ["We do. Shall I put 5 rotis in each box?", "they are 78 and 81, they won't finish. 3 is enough", {rotis: "3"}]
      - ["When should we begin?", "I'll ask and tell", {}]
      - ["No problem.", "ok from next Tuesday, two people, midday", {begin: "next Tuesday", persons: "two", meal: "lunch"}]
- name: engraved_ring
  description: commission a ring
  slots:
    - {name: metal, description: "band material", choices: ["silver", "yellow gold", "rose gold", "platinum"]}
    - {name: stone, description: "gem"}
    - {name: ring_size, description: "finger size"}
    - {name: engraving, description: "text inside the band"}
    - {name: ceiling, description: "spending limit", type: number}
    - {name: insured, description: "add our loss cover", type: boolean}
  dialogues:
    - - ["", "Could you make a sapphire ring in platinum, size N, for under £2,400?", {stone: "sapphire", metal: "platinum", ring_size: "N", ceiling: "£2,400"}]
      - ["We could. Any engraving?", "Always yours", {engraving: "Always yours"}]
      - ["Would you like loss cover?", "It'll go on our home policy", {insured: "no"}]
      - ["Very well.", "Her sister says she's an M, and that she prefers the pinkish metal", {ring_size: "M", metal: "rose gold"}]
      - ["Good to know.", "I'm having doubts about the words inside, please take them off for now", {engraving: CLEAR}]
    - - ["What stone did you have in mind?", "Her mum had an emerald and she always hated it, so opal", {stone: "opal"}]
      - ["And the metal?", "I'm open to any. $800 tops", {metal: dontcare, ceiling: "$800"}]
      - ["Opals chip easily. Moonstone instead?", "No, it's her birthstone", {}]
      - ["Then I'd suggest our cover plan.", "Yeah add it. She's a 6.5, and put Mi vida inside", {insured: "yes", ring_size: "6.5", engraving: "Mi vida"}]
      - ["Lovely.", "We've been together 7 years on Sunday", {}]
    - - ["", "sterling band with a garnet", {metal: "silver", stone: "garnet"}]
      - ["Do you know the size?", "not yet", {}]
      - ["What's your limit?", "was 200 but I got a bonus so 350", {ceiling: "350"}]
      - ["That gives us options.", "in fact you pick the gem, I trust you", {stone: dontcare}]
- name: tyre_order
  description: buy car tyres
  slots:
    - {name: tyre_size, description: "sidewall marking"}
    - {name: count, description: "how many tyres", type: integer}
    - {name: range, description: "price tier", choices: ["budget", "mid-range", "premium"]}
    - {name: season, description: "tread type", choices: ["summer", "winter", "all-season"]}
    - {name: alignment, description: "add wheel tracking", type: boolean}
  dialogues:
    - - ["", "Two 205/55 R16, cheapest you have, something I can leave on year round", {count: "Two", tyre_size: "205/55 R16", range: "budget", season: "all-season"}]
      - ["Add alignment for £39?", "Had it done last month", {alignment: "no"}]
      - ["That's £118.", "Do all four actually", {count: "four"}]
      - ["£236 then.", "OK", {}]
    - - ["What size?", "225/45 R17", {tyre_size: "225/45 R17"}]
      - ["How many?", "4, for snow and ice. And do the tracking, it pulls left", {count: "4", season: "winter", alignment: "yes"}]
      - ["Which tier?", "Not the cheapest, not the dearest", {range: "mid-range"}]
      - ["Ordered.", "Wait, delete the size, I read that off my wife's car", {tyre_size: CLEAR}]
      - ["Deleted.", "Mine is 235/40 R18", {tyre_size: "235/40 R18"}]
    - - ["", "got a puncture at junction 12 last summer and never replaced the spare. just need 1", {count: "1"}]
      - ["Would you like premium?", "whats the difference", {}]
      - ["Shorter stopping distances and longer life.", "don't care which, whatever's on the shelf", {range: dontcare}]
      - ["Right.", "195/65 R15 btw", {tyre_size: "195/65 R15"}]
- name: book_order
  description: special-order a book
  slots:
    - {name: title, description: "name of the book"}
    - {name: author, description: "who wrote it"}
    - {name: customer, description: "who it is held for"}
    - {name: binding, description: "format", choices: ["hardback", "paperback", "audiobook"]}
    - {name: copies, description: "quantity", type: integer}
    - {name: wrap, description: "gift wrapping", type: boolean}
  dialogues:
    - - ["", "Hello, Ruth Adler here. Could you get me three paperbacks of Small Island by Andrea Levy?", {customer: "Ruth Adler", copies: "three", binding: "paperback", title: "Small Island", author: "Andrea Levy"}]
      - ["Of course. Gift wrapped?", "They're only for book club, don't bother", {wrap: "no"}]
      - ["They'll be in on Thursday.", "Put them under Colin Adler, he's passing that day", {customer: "Colin Adler"}]
      - ["Will do.", "We read Beloved last month and loved it", {}]
    - - ["What name shall I hold it under?", "Toni Marsh", {customer: "Toni Marsh"}]
      - ["And the book?", "The Salt Road, I think by Ian Petrie. 1 copy, wrapped up nicely", {title: "The Salt Road", author: "Ian Petrie", copies: "1", wrap: "yes"}]
      - ["I can't find it under that writer.", "Take his name out then, I probably misremembered", {author: CLEAR}]
      - ["There's one by Jane Johnson.", "That's her", {author: "Jane Johnson"}]
      - ["Which format?", "He likes to listen in the car", {binding: "audiobook"}]
    - - ["", "have you got Catch-22", {title: "Catch-22"}]
      - ["Hardback at £20 or paperback at £9.", "the dearer one, 2 of them, name's Okon", {binding: "hardback", copies: "2", customer: "Okon"}]
      - ["I've only one hardback in.", "then any format is fine", {binding: dontcare}]
      - ["Both are behind the till.", "great, be there about 4", {}]
- name: grocery_and_wine
  description: supermarket orders
  services:
    - name: groceries
      description: weekly food delivery
      slots:
        - {name: day, description: "delivery day", type: date}
        - {name: slot, description: "delivery time", type: time}
        - {name: address, description: "where it goes"}
        - {name: subs, description: "allow replacements for missing items", type: boolean}
    - name: wine
      description: wine by the case, sent separately
      slots:
        - {name: day, description: "delivery day", type: date}
        - {name: address, description: "where it goes"}
        - {name: cases, description: "number of cases", type: integer}
        - {name: kind, description: "style of wine", choices: ["red", "white", "sparkling"]}
  dialogues:
    - - ["", "Food shop to 7 Elm Walk on Tuesday at 6pm, and if something's missing don't swap it", {groceries.address: "7 Elm Walk", groceries.day: "Tuesday", groceries.slot: "6pm", groceries.subs: "no"}]
      - ["Booked. Anything else?", "2 cases of prosecco on Friday, to 40 King Street", {wine.cases: "2", wine.kind: "sparkling", wine.day: "Friday", wine.address: "40 King Street"}]
      - ["Added.", "Move the Tuesday one to Wednesday", {groceries.day: "Wednesday"}]
      - ["Done.", "The fizz can come any day actually", {wine.day: dontcare}]
      - ["OK.", "That's everything", {}]
    - - ["", "one case of merlot for 5 May", {wine.cases: "one", wine.kind: "red", wine.day: "5 May"}]
      - ["Where to?", "3 Tern Court. and groceries to the same place on 8 May", {wine.address: "3 Tern Court", groceries.address: "3 Tern Court", groceries.day: "8 May"}]
      - ["Groceries at 9am, 1pm or 7pm?", "earliest. alternatives are fine if you run out", {groceries.slot: "9am", groceries.subs: "yes"}]
      - ["All set.", "unbook the time for the food, I might have the dentist", {groceries.slot: CLEAR}]
- name: rubber_stamp
  description: custom ink stamp
  slots:
    - {name: wording, description: "text on the stamp"}
    - {name: ink, description: "pad colour", choices: ["black", "red", "blue"]}
    - {name: n, description: "how many stamps", type: integer}
  dialogues:
    - - ["", "Two stamps saying PAID in red please", {n: "Two", wording: "PAID", ink: "red"}]
      - ["They're £11 each.", "Our last one lasted 9 years", {}]
      - ["Good going.", "Have them say RECEIVED instead, and make it three", {wording: "RECEIVED", n: "three"}]
      - ["Still red?", "Doesn't really matter", {ink: dontcare}]
    - - ["What should it say?", "Checked by Mr Osei", {wording: "Checked by Mr Osei"}]
      - ["Black, red or blue?", "last one, just 1", {ink: "blue", n: "1"}]
      - ["A second is half price.", "no thanks", {}]
      - ["OK.", "blank the text, I want to think of something friendlier", {wording: CLEAR}]
