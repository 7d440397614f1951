# Model-written and model-labelled.
- name: spare_room_search
  description: find a room in a shared house
  slots:
    - {name: district, description: "part of town"}
    - {name: weekly_max, description: "rent limit per week", type: number}
    - {name: youngest, description: "lowest housemate age", type: integer}
    - {name: oldest, description: "highest housemate age", type: integer}
    - {name: my_age, description: "the searcher's own age", type: integer}
    - {name: ensuite, description: "private bathroom", type: boolean}
    - {name: smoker, description: "the searcher smokes", type: boolean}
  dialogues:
    - - ["", "I'm 29, after a room in Peckham up to £210, nobody over 40 and nobody under 25", {my_age: "29", district: "Peckham", weekly_max: "£210", oldest: "40", youngest: "25"}]
      - ["Do you smoke?", "Gave up 3 years ago", {smoker: "no"}]
      - ["Your own bathroom?", "Happy to share one", {ensuite: "no"}]
      - ["Four rooms.", "Push the 40 up to 45", {oldest: "45"}]
      - ["Six rooms.", "And the part of London isn't important, I work from home", {district: dontcare}]
      - ["Over two hundred now.", "Ha, ok", {}]
    - - ["What's the oldest you'd want housemates to be?", "35", {oldest: "35"}]
      - ["And how old are you?", "22. I do have the odd cigarette, and I really need my own shower and loo", {my_age: "22", smoker: "yes", ensuite: "yes"}]
      - ["Area and budget?", "Was in Fitzroy paying 300, want Brunswick for 260 or less", {district: "Brunswick", weekly_max: "260"}]
      - ["Not much there.", "Ditch the age limit on the others", {oldest: CLEAR}]
      - ["Three rooms now.", "Send them over", {}]
    - - ["", "room in Headingley, housemates 30 and up, non smoker here", {district: "Headingley", youngest: "30", smoker: "no"}]
      - ["Typical rent is £140. Use that as your limit?", "bit high, 125", {weekly_max: "125"}]
      - ["Would you look at Burley too?", "don't know it, I'll ask around", {}]
      - ["Your age?", "51, and lower the housemate minimum to 28", {my_age: "51", youngest: "28"}]
- name: steel_stock
  description: cut metal for fabricators
  slots:
    - {name: section, description: "profile", choices: ["flat bar", "angle", "box", "round tube"]}
    - {name: alloy, description: "metal or grade"}
    - {name: cut_mm, description: "length of each piece", type: integer}
    - {name: thick_mm, description: "thickness", type: number}
    - {name: pcs, description: "piece count", type: integer}
    - {name: certs, description: "mill test certificates wanted", type: boolean}
  dialogues:
    - - ["", "40 off mild steel angle, 5 thick, cut to 1800, with test certs", {pcs: "40", alloy: "mild steel", section: "angle", thick_mm: "5", cut_mm: "1800", certs: "yes"}]
      - ["We only have 6 mm in stock. Will that do?", "That'll do", {thick_mm: "6"}]
      - ["Ready at 2.", "Drawing's been revised, 1750 not 1800", {cut_mm: "1750"}]
      - ["Caught it in time.", "Good man", {}]
    - - ["What length?", "900", {cut_mm: "900"}]
      - ["Of what?", "Aluminium, the square hollow stuff, 12 pieces, 2 wall", {alloy: "Aluminium", section: "box", pcs: "12", thick_mm: "2"}]
      - ["Certificates?", "It's a barbecue stand, I don't need paperwork", {certs: "no"}]
      - ["Right.", "Take off the cutting length, I've not allowed for the feet", {cut_mm: CLEAR}]
      - ["OK.", "Now 860, and 16 of them", {cut_mm: "860", pcs: "16"}]
    - - ["", "got any stainless pipe? wall thickness not important", {alloy: "stainless", section: "round tube", thick_mm: dontcare}]
      - ["Yes. It comes in 3000 or 6000 lengths.", "shorter, my van's only small. six of them", {cut_mm: "3000", pcs: "six"}]
      - ["Ten gets free delivery.", "I'm only 5 minutes away so no", {}]
      - ["Need certs?", "client insists on them", {certs: "yes"}]
- name: bubble_tea
  description: drinks counter order
  slots:
    - {name: drink, description: "menu item"}
    - {name: cup, description: "size", choices: ["S", "M", "L"]}
    - {name: sugar, description: "sweetness", choices: ["0%", "50%", "100%"]}
    - {name: iced, description: "served cold", type: boolean}
    - {name: topping, description: "add-in"}
    - {name: for_name, description: "name to call out"}
  dialogues:
    - - ["", "large taro milk tea, half sweet, with grass jelly, for Mei", {cup: "L", drink: "taro milk tea", sugar: "50%", topping: "grass jelly", for_name: "Mei"}]
      - ["Over ice?", "hot pls its freezing out", {iced: "no"}]
      - ["That's $6.80.", "oh pudding instead of the jelly", {topping: "pudding"}]
      - ["Same price.", "ty", {}]
    - - ["What can I get you?", "My friend Jess always gets the matcha but I'll try an iced mango green tea, unsweetened", {drink: "mango green tea", iced: "yes", sugar: "0%"}]
      - ["Any topping?", "Pearls, and the littlest cup", {topping: "Pearls", cup: "S"}]
      - ["Name?", "Andre", {for_name: "Andre"}]
      - ["Pearls will be ten minutes.", "Just leave them out", {topping: CLEAR}]
      - ["Coming up.", "And go full sugar, why not", {sugar: "100%"}]
    - - ["Today's special is a medium brown sugar latte.", "I'll have exactly that", {cup: "M", drink: "brown sugar latte"}]
      - ["Topping?", "chef's choice", {topping: dontcare}]
      - ["Upsize for 50 cents?", "I'm good", {}]
      - ["Hot or cold?", "cold, under Tariq", {iced: "yes", for_name: "Tariq"}]
- name: wedding_stationery
  description: printed invitations
  slots:
    - {name: day_invites, description: "cards for all-day guests", type: integer}
    - {name: eve_invites, description: "cards for evening-only guests", type: integer}
    - {name: wedding_on, description: "date of the ceremony", type: date}
    - {name: rsvp_by, description: "reply deadline to print", type: date}
    - {name: venue, description: "place printed on the card"}
    - {name: foil, description: "metallic lettering", type: boolean}
  dialogues:
    - - ["", "Replies by 1 May for a wedding on 20 July at Tolland Barn. 35 evening and 60 day", {rsvp_by: "1 May", wedding_on: "20 July", venue: "Tolland Barn", eve_invites: "35", day_invites: "60"}]
      - ["Gold foil is 80p a card.", "We're over budget as it is, so no", {foil: "no"}]
      - ["Understood.", "Give people until 15 May actually", {rsvp_by: "15 May"}]
      - ["Changed.", "Scrap the evening ones, we'll text those people", {eve_invites: CLEAR}]
      - ["So just 60.", "That's right", {}]
    - - ["By when should guests reply?", "August 10", {rsvp_by: "August 10"}]
      - ["And the big day?", "We met on October 2 so we wanted that, but it was taken. It's October 9, at Lakeview Lodge", {wedding_on: "October 9", venue: "Lakeview Lodge"}]
      - ["How many?", "There are 140 guests but mostly couples, so 75 for the full day, with the shiny copper writing", {day_invites: "75", foil: "yes"}]
      - ["Any for the evening?", "20", {eve_invites: "20"}]
      - ["I'll send a proof.", "Bump those to 25 and the others to 80", {eve_invites: "25", day_invites: "80"}]
    - - ["", "50 daytime invitations, St Brigid's Church, 3 March", {day_invites: "50", venue: "St Brigid's Church", wedding_on: "3 March"}]
      - ["I'd suggest replies by 3 January.", "I'll ask my fiancé", {}]
      - ["Of course.", "he says that's fine", {rsvp_by: "3 January"}]
      - ["Foil?", "with or without, we like both", {foil: dontcare}]
      - ["Thanks.", "the church roof is leaking!! take the location off until we know more", {venue: CLEAR}]
- name: fridge_finder
  description: filter refrigerators
  slots:
    - {name: maxWidth, description: "widest that fits, cm", type: number}
    - {name: maxHeight, description: "tallest that fits, cm", type: number}
    - {name: finishColour, description: "door colour"}
    - {name: builtIn, description: "hidden behind a cabinet door", type: boolean}
    - {name: spend, description: "price limit", type: number}
    - {name: takeOld, description: "remove the existing appliance", type: boolean}
  dialogues:
    - - ["", "Gap is 180 high and 60 wide. Freestanding, silver, under £400", {maxHeight: "180", maxWidth: "60", builtIn: "no", finishColour: "silver", spend: "£400"}]
      - ["Shall we take the old one away?", "It's going in the garage for beer", {takeOld: "no"}]
      - ["Two match.", "I'm easy on the colour, come to think of it", {finishColour: dontcare}]
      - ["Seven match.", "Forgot the skirting board, 58 not 60", {maxWidth: "58"}]
      - ["Four match.", "OK show me", {}]
    - - ["How tall can it be?", "122", {maxHeight: "122"}]
      - ["Anything else?", "It has to go inside the kitchen unit, and please haul off the dead one. It was 600 new but I'll only pay 350", {builtIn: "yes", takeOld: "yes", spend: "350"}]
      - ["The cheapest is 389.", "Put me at 400 then", {spend: "400"}]
      - ["One result.", "Lose the height restriction, I could move the shelf", {maxHeight: CLEAR}]
    - - ["", "black fridge", {finishColour: "black"}]
      - ["", "is a 500 litre one big enough for 5 people", {}]
      - ["", "width up to 91, no limit on how tall, $1500", {maxWidth: "91", maxHeight: dontcare, spend: "$1500"}]
      - ["", "white, sorry. new house so theres no old one to collect", {finishColour: "white", takeOld: "no"}]
- name: doorstep_milk
  description: standing dairy order
  slots:
    - {name: pints, description: "bottles per visit", type: integer}
    - {name: milk, description: "type", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: starts, description: "first delivery", type: date}
  dialogues:
    - - ["", "Could we have 3 pints of full fat from Monday", {pints: "3", milk: "whole", starts: "Monday"}]
      - ["We come before 7.", "We're up at 6 anyway", {}]
      - ["Anything else?", "Doctor says I should have the fat free one, so change it. And 2 will do", {milk: "skimmed", pints: "2"}]
      - ["Changed.", "Thank you dear", {}]
    - - ["Which milk?", "I can't have dairy", {milk: "oat"}]
      - ["Two pints from tomorrow?", "two yes, tomorrow no, we're away", {pints: "Two"}]
      - ["When are you back?", "back on the 11th so start the 12th", {starts: "the 12th"}]
      - ["Booked.", "we may extend the trip, cancel that start day and I'll message", {starts: CLEAR}]
    - - ["How many pints?", "family of 6 so four, semi", {pints: "four", milk: "semi-skimmed"}]
      - ["Starting when?", "whenever you can fit us in", {starts: dontcare}]
      - ["Lovely.", "do you take the bottles back?", {}]
- name: van_lease
  description: business van leasing quote
  slots:
    - {name: model, description: "van wanted"}
    - {name: vans, description: "fleet size to lease", type: integer}
    - {name: annual_miles, description: "yearly distance per van", type: integer}
    - {name: term, description: "months", type: integer}
    - {name: maintenance, description: "servicing included", type: boolean}
    - {name: vat_reg, description: "business is VAT registered", type: boolean}
    - {name: wheelbase, description: "body length", choices: ["SWB", "MWB", "LWB"]}
  dialogues:
    - - ["", "Quote for 3 long wheelbase Transit vans over 48 months at 20,000 a year", {vans: "3", wheelbase: "LWB", model: "Transit", term: "48", annual_miles: "20,000"}]
      - ["With maintenance?", "We've our own mechanic. We are VAT registered if that matters", {maintenance: "no", vat_reg: "yes"}]
      - ["£389 each. A Vivaro would be £340.", "The lads hate those", {}]
      - ["Fair enough.", "Try 36 months and 4 vans", {term: "36", vans: "4"}]
      - ["£412 each.", "I'll take it to my partner", {}]
    - - ["How many miles a year?", "Did 8000 last year, expecting 12000", {annual_miles: "12000"}]
      - ["Which van?", "Any model, one only, short as possible for parking", {model: dontcare, vans: "one", wheelbase: "SWB"}]
      - ["Are you VAT registered?", "I'm under the threshold so I never signed up", {vat_reg: "no"}]
      - ["We do 24, 36 or 60 months.", "First one, servicing thrown in please", {term: "24", maintenance: "yes"}]
      - ["OK.", "Take the distance out, I may have a new contract coming", {annual_miles: CLEAR}]
    - - ["", "2 x Sprinter medium length", {vans: "2", model: "Sprinter", wheelbase: "MWB"}]
      - ["Term?", "we've traded for 18 years, good credit. 60", {term: "60"}]
      - ["Maintenance pack?", "does it cover tyres", {}]
      - ["It does.", "yes then. and Crafter instead", {maintenance: "yes", model: "Crafter"}]
- name: gift_voucher
  description: buy an e-gift card
  slots:
    - {name: amount, description: "value", type: number}
    - {name: to_email, description: "where the voucher goes", type: email}
    - {name: receipt_email, description: "where the proof of purchase goes", type: email}
    - {name: to_name, description: "lucky person"}
    - {name: send_date, description: "when to send", type: date}
    - {name: anonymous, description: "hide who it is from", type: boolean}
  dialogues:
    - - ["", "Receipt to me at lou@mail.example, and a £50 card to Femi at femi.a@web.example on 2 June", {receipt_email: "lou@mail.example", amount: "£50", to_name: "Femi", to_email: "femi.a@web.example", send_date: "2 June"}]
      - ["Keep it anonymous?", "No, I want the credit!", {anonymous: "no"}]
      - ["Ready to pay?", "His work one is better, femi@studio.example", {to_email: "femi@studio.example"}]
      - ["Updated.", "Yes ready", {}]
    - - ["Where should the receipt go?", "accounts@pike.example", {receipt_email: "accounts@pike.example"}]
      - ["Cards come in $25, $75 and $150.", "Middle one, for Joanne, she's 60 today so send it today", {amount: "$75", to_name: "Joanne", send_date: "today"}]
      - ["Her email?", "jo60@home.example, and don't let on who sent it", {to_email: "jo60@home.example", anonymous: "yes"}]
      - ["All set.", "Wait, I'm paying personally, remove the accounts address", {receipt_email: CLEAR}]
      - ["Removed.", "Use dmitri@pike.example there", {receipt_email: "dmitri@pike.example"}]
    - - ["", "Karen gave me a 20 voucher last year so id like to send one to her son Ollie, for 30", {to_name: "Ollie", amount: "30"}]
      - ["When should it go?", "any day", {send_date: dontcare}]
      - ["His email?", "ill have to find it", {}]
      - ["No rush.", "ollie_p@net.example. make it 35 and hold it til Sunday", {to_email: "ollie_p@net.example", amount: "35", send_date: "Sunday"}]
- name: fishmonger_trade
  description: restaurant fish order
  slots:
    - {name: species, description: "fish"}
    - {name: weight_kg, description: "how much", type: number}
    - {name: prep, description: "knife work", choices: ["whole", "gutted", "filleted"]}
    - {name: frozen_ok, description: "frozen stock is acceptable", type: boolean}
    - {name: by_time, description: "must arrive by", type: time}
    - {name: kitchen, description: "restaurant name"}
  dialogues:
    - - ["", "The Anchor here, 8 kilos of hake off the bone by 9am, fresh only", {kitchen: "The Anchor", weight_kg: "8", species: "hake", prep: "filleted", by_time: "9am", frozen_ok: "no"}]
      - ["No hake today. I've pollock or cod, and the pollock's cheaper.", "Cheaper one", {species: "pollock"}]
      - ["Van reaches you at 10, is that all right?", "It'll have to be", {by_time: "10"}]
      - ["Thanks chef.", "We've 70 covers so make it 11 kilos", {weight_kg: "11"}]
    - - ["What'll it be?", "The bream yesterday was lovely but today I want mackerel, untouched, we'll do the knife work", {species: "mackerel", prep: "whole"}]
      - ["Weight and time?", "5 kg, any time, there's always somebody in", {weight_kg: "5", by_time: dontcare}]
      - ["Who's it for?", "Casa Nuno", {kitchen: "Casa Nuno"}]
      - ["If I'm short, is frozen OK?", "For pâté, sure", {frozen_ok: "yes"}]
      - ["Good.", "Actually take the insides out for us, I'm a man down", {prep: "gutted"}]
    - - ["", "price on turbot today?", {species: "turbot"}]
      - ["£32 a kilo.", "3 kg then, we open at 12 so need it by 10:30", {weight_kg: "3", by_time: "10:30"}]
      - ["Filleted?", "chef will tell you later", {}]
      - ["OK.", "he wants to rethink the amount too so scrub that", {weight_kg: CLEAR}]
- name: tailored_shirt
  description: shirts sewn to measure
  slots:
    - {name: neck, description: "collar measurement", type: number}
    - {name: sleeve, description: "arm length", type: number}
    - {name: cloth, description: "fabric"}
    - {name: cuff, description: "cuff style", choices: ["button", "French"]}
    - {name: cut, description: "silhouette", choices: ["slim", "classic", "relaxed"]}
    - {name: pocket, description: "chest pocket", type: boolean}
    - {name: monogram, description: "initials to stitch"}
  dialogues:
    - - ["", "34 sleeve, 15.5 neck, blue oxford, close to the body, for wearing with cufflinks", {sleeve: "34", neck: "15.5", cloth: "blue oxford", cut: "slim", cuff: "French"}]
      - ["A pocket?", "Keep the front clean", {pocket: "no"}]
      - ["Initials?", "RJK", {monogram: "RJK"}]
      - ["Very good, sir.", "On second thoughts the letters are a bit showy, leave them off", {monogram: CLEAR}]
      - ["As you wish.", "And 16 at the collar, I like to breathe", {neck: "16"}]
    - - ["Your sleeve length?", "33", {sleeve: "33"}]
      - ["And collar?", "Used to be 16, now 17. Nice and roomy please, with somewhere to keep my pen", {neck: "17", cut: "relaxed", pocket: "yes"}]
      - ["May I suggest white poplin?", "I'd only spill on it. Grey flannel", {cloth: "Grey flannel"}]
      - ["Cuffs?", "Either kind", {cuff: dontcare}]
      - ["Three weeks.", "That's fine", {}]
    - - ["", "linen shirt, classic, button cuffs, initials AO", {cloth: "linen", cut: "classic", cuff: "button", monogram: "AO"}]
      - ["Measurements?", "I'm 6 foot and about 80 kg, does that help", {}]
      - ["I'd estimate a 16 neck and 35 sleeve.", "neck sounds right, I'll measure the arm myself", {neck: "16"}]
      - ["Of course.", "it's 36. initials should be AMO", {sleeve: "36", monogram: "AMO"}]
- name: pallet_freight_quote
  description: price to ship goods on pallets
  slots:
    - {name: origin, description: "collection town"}
    - {name: dest, description: "delivery town"}
    - {name: pallets, description: "how many", type: integer}
    - {name: kg_each, description: "weight per pallet", type: integer}
    - {name: goods, description: "what is on them"}
    - {name: forklift, description: "receiver can unload by forklift", type: boolean}
  dialogues:
    - - ["", "To Carlisle from Swindon, 4 pallets of floor tiles at 900 kg apiece", {dest: "Carlisle", origin: "Swindon", pallets: "4", goods: "floor tiles", kg_each: "900"}]
      - ["Is there a forklift at the far end?", "It's a private house, they've nothing like that", {forklift: "no"}]
      - ["The tail lift limit is 750 kg.", "We'll restack as 5 at 720", {pallets: "5", kg_each: "720"}]
      - ["£410 all in.", "Sorry, it's Penrith, not Carlisle", {dest: "Penrith"}]
      - ["Same price.", "Good", {}]
    - - ["Where is it going?", "Tulsa", {dest: "Tulsa"}]
      - ["From?", "Head office is Chicago but it ships out of Peoria. Two skids of dog food", {origin: "Peoria", pallets: "Two", goods: "dog food"}]
      - ["Can they unload?", "Yep they've got a lift truck", {forklift: "yes"}]
      - ["Weight?", "600 each", {kg_each: "600"}]
      - ["Thanks.", "Customer might want it at another branch, clear where it's headed", {dest: CLEAR}]
    - - ["", "how much for 1 pallet of books Derby to Hull", {pallets: "1", goods: "books", origin: "Derby", dest: "Hull"}]
      - ["£62 if under 500 kg.", "I'll weigh it", {}]
      - ["OK.", "430. and it's the other direction, my bad", {kg_each: "430", origin: "Hull", dest: "Derby"}]
      - ["No change in price.", "ta", {}]
- name: school_uniform
  description: uniform shop order
  slots:
    - {name: school, description: "which school"}
    - {name: garment, description: "item"}
    - {name: age_size, description: "size by age on the label", type: integer}
    - {name: qty, description: "number of items", type: integer}
    - {name: pupil, description: "child's name"}
    - {name: parent, description: "adult ordering"}
    - {name: name_tapes, description: "sew in name labels", type: boolean}
  dialogues:
    - - ["", "2 jumpers for Ashgrove Primary please. Isla is 7 but tall so age 9", {qty: "2", garment: "jumpers", school: "Ashgrove Primary", pupil: "Isla", age_size: "9"}]
      - ["Name labels sewn in?", "I'll just use a marker", {name_tapes: "no"}]
      - ["And your name?", "Fiona Brandt", {parent: "Fiona Brandt"}]
      - ["Thanks.", "She says she wants cardigans instead", {garment: "cardigans"}]
      - ["Swapped.", "Great", {}]
    - - ["Who is the uniform for?", "I'm Samuel Addo and it's for my son Kofi, starting at King Edward's", {parent: "Samuel Addo", pupil: "Kofi", school: "King Edward's"}]
      - ["What does he need?", "One blazer, with his name in as he loses everything", {qty: "One", garment: "blazer", name_tapes: "yes"}]
      - ["I have age 11, 12 and 13.", "The biggest", {age_size: "13"}]
      - ["It's £42.", "Hmm, unset the size, I'll bring him in to try", {age_size: CLEAR}]
    - - ["How many?", "5", {qty: "5"}]
      - ["Five of what?", "polo shirts, age 6, for Hillside", {garment: "polo shirts", age_size: "6", school: "Hillside"}]
      - ["Labels are £1 each.", "are they iron on?", {}]
      - ["Sewn.", "ok yes. child is Zara. only 4 actually", {name_tapes: "yes", pupil: "Zara", qty: "4"}]
- name: tv_and_soundbar
  description: electronics store
  services:
    - name: tv
      description: buy a television
      slots:
        - {name: brand, description: "maker"}
        - {name: max_price, description: "limit", type: number}
        - {name: screen, description: "inches", type: integer}
        - {name: warranty, description: "extended cover", type: boolean}
    - name: soundbar
      description: buy a speaker bar
      slots:
        - {name: brand, description: "maker"}
        - {name: max_price, description: "limit", type: number}
        - {name: warranty, description: "extended cover", type: boolean}
  dialogues:
    - - ["", "55 inch LG telly, up to £700, with the extra cover", {tv.screen: "55", tv.brand: "LG", tv.max_price: "£700", tv.warranty: "yes"}]
      - ["Anything for sound?", "A Sonos bar under £300", {soundbar.brand: "Sonos", soundbar.max_price: "£300"}]
      - ["Cover on that too?", "Not worth it on that one", {soundbar.warranty: "no"}]
      - ["Sonos starts at £349.", "Any make of speaker then", {soundbar.brand: dontcare}]
      - ["OK.", "And the screen could go to 65 with £900 to spend", {tv.screen: "65", tv.max_price: "£900"}]
    - - ["", "soundbar, yamaha, 200 max", {soundbar.brand: "yamaha", soundbar.max_price: "200"}]
      - ["Found two.", "also a 43 inch sony tv for 450 or less", {tv.screen: "43", tv.brand: "sony", tv.max_price: "450"}]
      - ["Extended cover on either?", "neither", {tv.warranty: "no", soundbar.warranty: "no"}]
      - ["Right.", "drop the price limit on the yamaha", {soundbar.max_price: CLEAR}]
      - ["Five now.", "my old samsung went 12 years you know", {}]
- name: cosmetic_bottles
  description: empty bottles for a cosmetics maker
  slots:
    - {name: ml, description: "bottle volume", type: integer}
    - {name: count, description: "bottles wanted", type: integer}
    - {name: closure, description: "top", choices: ["dropper", "pump", "screw cap"]}
  dialogues:
    - - ["", "500 of the 30 ml with pipettes", {count: "500", ml: "30", closure: "dropper"}]
      - ["They come in trays of 120.", "600 then", {count: "600"}]
      - ["Added.", "Would 50 ml fit the same label?", {}]
      - ["No, it's taller.", "Leave as is", {}]
    - - ["What volume?", "250", {ml: "250"}]
      - ["How many?", "100, the sort you press down for hand soap", {count: "100", closure: "pump"}]
      - ["Those are back-ordered.", "Any lid will do, I have spares", {closure: dontcare}]
      - ["Great.", "I said those backwards: 250 bottles of 100 ml", {count: "250", ml: "100"}]
