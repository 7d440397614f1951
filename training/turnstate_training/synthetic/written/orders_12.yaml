# Model-written and model-labelled.
- name: overseas_villa_purchase
  description: property abroad
  slots:
    - {name: country, description: "first choice of country"}
    - {name: fallback_country, description: "second choice"}
    - {name: eur_max, description: "budget", type: number}
    - {name: airport_mins, description: "longest drive to an airport", type: integer}
    - {name: beach_mins, description: "longest walk to the sea", type: integer}
    - {name: pool, description: "swimming pool required", type: boolean}
    - {name: state, description: "condition", choices: ["ruin", "needs work", "move-in ready"]}
  dialogues:
    - - ["", "Greece if we must, but Portugal first. €280,000, 10 minutes from the sea and 60 from a flight", {fallback_country: "Greece", country: "Portugal", eur_max: "€280,000", beach_mins: "10", airport_mins: "60"}]
      - ["Pool?", "With the sea that close we don't need one", {pool: "no"}]
      - ["Condition?", "We don't want to lift a paintbrush", {state: "move-in ready"}]
      - ["Very few.", "Stretch the drive to 90", {airport_mins: "90"}]
      - ["Eight.", "And forget having a second country", {fallback_country: CLEAR}]
    - - ["How far from the beach?", "20", {beach_mins: "20"}]
      - ["Where?", "We honeymooned in Spain 30 years ago and always talked about it, but it's got so busy that we've settled on Italy. Four walls and no roof is fine, we love a project", {country: "Italy", state: "ruin"}]
      - ["Budget and airport?", "70k, and any distance from the airport", {eur_max: "70k", airport_mins: dontcare}]
      - ["Shall I add Croatia as a backup?", "Yes, why not", {fallback_country: "Croatia"}]
      - ["Added.", "Thank you", {}]
    - - ["", "france, with pool, a bit of renovating is ok", {country: "france", pool: "yes", state: "needs work"}]
      - ["Budget?", "depends what ours sells for", {}]
      - ["Roughly?", "say 200000", {eur_max: "200000"}]
      - ["Forty results.", "pool or not doesn't matter really, we can dig one", {pool: dontcare}]
- name: doughnut_dozens
  description: doughnuts for the office
  slots:
    - {name: glazed, description: "ring doughnuts", type: integer}
    - {name: filled, description: "jam or cream doughnuts", type: integer}
    - {name: when, description: "collection time", type: time}
    - {name: under_name, description: "name on the order"}
  dialogues:
    - - ["", "6 jam and 18 rings at 8:15 for Noor", {filled: "6", glazed: "18", when: "8:15", under_name: "Noor"}]
      - ["Sure.", "Even it out, 12 of each", {filled: "12", glazed: "12"}]
      - ["Done.", "Ben's collecting so use his name", {under_name: "Ben"}]
      - ["OK.", "Thanks", {}]
    - - ["How many filled?", "ten", {filled: "ten"}]
      - ["Rings?", "four. it's Carla's last day, I'm Mike", {glazed: "four", under_name: "Mike"}]
      - ["7am or 9am?", "earlier", {when: "7am"}]
      - ["Got it.", "drop the rings altogether", {glazed: CLEAR}]
    - - ["", "24 glazed, pick up any time", {glazed: "24", when: dontcare}]
      - ["Add 6 filled for $5?", "deal", {filled: "6"}]
      - ["Name?", "do you need it?", {}]
      - ["It helps.", "Zoë", {under_name: "Zoë"}]
- name: cnc_machining_rfq
  description: machined part quote
  slots:
    - {name: part_no, description: "drawing number"}
    - {name: material, description: "stock"}
    - {name: proto_qty, description: "first trial batch", type: integer}
    - {name: annual_qty, description: "yearly volume afterwards", type: integer}
    - {name: surface, description: "finish", choices: ["as machined", "anodised", "powder coated", "polished"]}
    - {name: nda, description: "confidentiality agreement required", type: boolean}
  dialogues:
    - - ["", "RFQ for DRG-2207 in 6082 aluminium, anodised. 5000 a year after an initial 20", {part_no: "DRG-2207", material: "6082 aluminium", surface: "anodised", annual_qty: "5000", proto_qty: "20"}]
      - ["Do you need an NDA?", "It's an off-the-shelf bracket, nothing secret", {nda: "no"}]
      - ["Our minimum trial is 25.", "That's acceptable", {proto_qty: "25"}]
      - ["Thank you.", "Please omit the yearly figure, it's only a guess", {annual_qty: CLEAR}]
    - - ["Annual volume?", "300", {annual_qty: "300"}]
      - ["Material and finish?", "brass, mirror shine. 3 samples first, and you'll have to sign before I send files", {material: "brass", surface: "polished", proto_qty: "3", nda: "yes"}]
      - ["Drawing number?", "it supersedes K-14, the new one's K-15", {part_no: "K-15"}]
      - ["Noted.", "300 should read 3000", {annual_qty: "3000"}]
    - - ["", "ten parts in Delrin straight off the mill, no finishing", {proto_qty: "ten", material: "Delrin", surface: "as machined"}]
      - ["Nylon would be cheaper.", "it swells, no", {}]
      - ["Understood.", "can you hold 0.05?", {}]
      - ["Yes.", "good, drawing AX90", {part_no: "AX90"}]
- name: dress_filter
  description: browse dresses
  slots:
    - {name: event, description: "what it is for"}
    - {name: uk_size, description: "size", type: integer}
    - {name: hem, description: "length", choices: ["mini", "midi", "maxi"]}
    - {name: want_colour, description: "colour wanted"}
    - {name: not_colour, description: "colour to hide"}
    - {name: sleeves, description: "arms covered", type: boolean}
    - {name: sale_only, description: "reduced items only", type: boolean}
  dialogues:
    - - ["", "Anything for a christening in a 14? Down to the ankles, no black, preferably blue", {event: "christening", uk_size: "14", hem: "maxi", not_colour: "black", want_colour: "blue"}]
      - ["Sleeves?", "I hate showing my arms", {sleeves: "yes"}]
      - ["Only sale items?", "No, full price too", {sale_only: "no"}]
      - ["Six dresses.", "Your sizes run small so 16, and mid-calf instead", {uk_size: "16", hem: "midi"}]
      - ["Nine.", "Ooh nice", {}]
    - - ["Any colour to avoid?", "white", {not_colour: "white"}]
      - ["What's it for?", "wedding. size 8, strappy with bare shoulders, bargains only", {event: "wedding", uk_size: "8", sleeves: "no", sale_only: "yes"}]
      - ["Sage is popular.", "that's what the bridesmaids are in, so no. coral", {want_colour: "coral"}]
      - ["Length?", "any", {hem: dontcare}]
      - ["Three.", "clear coral, let me see more", {want_colour: CLEAR}]
    - - ["", "short red dress 10", {hem: "mini", want_colour: "red", uk_size: "10"}]
      - ["", "its for graduation", {event: "graduation"}]
      - ["", "whats your returns policy, 28 days?", {}]
      - ["", "green instead, and hide anything orange", {want_colour: "green", not_colour: "orange"}]
- name: garage_door_order
  description: replacement garage door
  slots:
    - {name: mechanism, description: "how it opens", choices: ["up and over", "roller", "sectional", "side hinged"]}
    - {name: w_mm, description: "opening width", type: integer}
    - {name: h_mm, description: "opening height", type: integer}
    - {name: remotes, description: "handsets", type: integer}
    - {name: insulated, description: "thermal panels", type: boolean}
    - {name: ral, description: "colour"}
  dialogues:
    - - ["", "The sort that coils up into a box, 2100 high 2400 wide, moss green, 2 remotes", {mechanism: "roller", h_mm: "2100", w_mm: "2400", ral: "moss green", remotes: "2"}]
      - ["Insulated?", "I use it as a gym so yes", {insulated: "yes"}]
      - ["£1,390.", "Our son drives now, 3 fobs", {remotes: "3"}]
      - ["£1,425.", "OK", {}]
    - - ["Height?", "1980", {h_mm: "1980"}]
      - ["Width?", "2130. Two leaves that swing out like barn doors, single skin is fine", {w_mm: "2130", mechanism: "side hinged", insulated: "no"}]
      - ["Colour?", "I'll be painting it, so any", {ral: dontcare}]
      - ["Right.", "We're relaying the floor, so delete the height", {h_mm: CLEAR}]
    - - ["", "sectional, white, 4800 wide", {mechanism: "sectional", ral: "white", w_mm: "4800"}]
      - ["Standard height is 2125. Is that yours?", "no idea, house is 1974", {}]
      - ["Could you measure?", "2200", {h_mm: "2200"}]
      - ["Thanks.", "one remote, and grey not white", {remotes: "one", ral: "grey"}]
- name: tea_merchant
  description: loose leaf tea
  slots:
    - {name: tea, description: "blend"}
    - {name: grams, description: "weight", type: integer}
    - {name: caddy, description: "in a tin", type: boolean}
  dialogues:
    - - ["", "Do you have Assam? I'd like 250 grams in a tin", {tea: "Assam", grams: "250", caddy: "yes"}]
      - ["We do. The tin's £5.", "Oh, a paper bag will do", {caddy: "no"}]
      - ["Anything else?", "I drink 6 cups a day so better say 500", {grams: "500"}]
      - ["£19.", "Thank you", {}]
    - - ["We've a smoky Lapsang and a floral Darjeeling.", "The smoky one", {tea: "Lapsang"}]
      - ["How much?", "100, tin or bag either way", {grams: "100", caddy: dontcare}]
      - ["OK.", "Hmm, it's a gift and he might hate it. Take that blend off", {tea: CLEAR}]
      - ["Earl Grey is safe.", "Yes go with that", {tea: "Earl Grey"}]
- name: apprenticeship_finder
  description: trade apprenticeships
  slots:
    - {name: trade, description: "craft to learn"}
    - {name: age, description: "applicant's age", type: integer}
    - {name: commute_max, description: "minutes of travel", type: integer}
    - {name: lives_in, description: "home town"}
    - {name: maths_pass, description: "has passed school maths", type: boolean}
    - {name: own_transport, description: "has a vehicle", type: boolean}
  dialogues:
    - - ["", "im 17 in Wigan, want plumbing, 40 mins max on the bus cos I dont have a car", {age: "17", lives_in: "Wigan", trade: "plumbing", commute_max: "40", own_transport: "no"}]
      - ["Did you pass maths?", "resitting in november", {maths_pass: "no"}]
      - ["There's a joinery one.", "nah", {}]
      - ["Plumbing is 55 minutes away.", "ok 60 max then", {commute_max: "60"}]
    - - ["How old is the applicant?", "I'm 46, asking for my daughter who's 19", {age: "19"}]
      - ["Which trade?", "Her dad's a bricklayer but she wants welding. She passed maths and has a moped", {trade: "welding", maths_pass: "yes", own_transport: "yes"}]
      - ["Where?", "Barrow, any journey time", {lives_in: "Barrow", commute_max: dontcare}]
      - ["Three openings.", "She says she's not sure now, so leave the trade blank", {trade: CLEAR}]
    - - ["", "any trade at all, Dundee, 30 minutes", {trade: dontcare, lives_in: "Dundee", commute_max: "30"}]
      - ["Age?", "24", {age: "24"}]
      - ["Twelve openings.", "just show electrician ones", {trade: "electrician"}]
      - ["Two.", "how long do they take", {}]
- name: tote_bags
  description: printed tote bags
  slots:
    - {name: bags, description: "quantity", type: integer}
    - {name: canvas, description: "fabric colour"}
    - {name: handle, description: "handle length", choices: ["short", "long"]}
    - {name: organic, description: "certified organic cotton", type: boolean}
    - {name: per_bag, description: "target unit price", type: number}
  dialogues:
    - - ["", "400 natural totes that go over the shoulder, organic, around £2 each", {bags: "400", canvas: "natural", handle: "long", organic: "yes", per_bag: "£2"}]
      - ["Organic is £2.60.", "Regular cotton then", {organic: "no"}]
      - ["£1.85.", "We sell them at £8 so that's good", {}]
      - ["Anything else?", "Go to 500, in black", {bags: "500", canvas: "black"}]
    - - ["Target price?", "3", {per_bag: "3"}]
      - ["Quantity?", "120, any colour, hand-held", {bags: "120", canvas: dontcare, handle: "short"}]
      - ["Organic?", "Our customers expect it", {organic: "yes"}]
      - ["I can't hit that price.", "Ignore my target and just quote", {per_bag: CLEAR}]
- name: rainwater_tank
  description: rainwater tanks
  slots:
    - {name: litres, description: "capacity", type: integer}
    - {name: profile, description: "shape", choices: ["round", "slimline", "underground"]}
    - {name: tank_colour, description: "colour"}
    - {name: pump, description: "with a pump", type: boolean}
    - {name: suburb, description: "delivery location"}
  dialogues:
    - - ["", "G'day, 3000 litre skinny one for down the side of the house, in monument, to Ipswich", {litres: "3000", profile: "slimline", tank_colour: "monument", suburb: "Ipswich"}]
      - ["Pump?", "Gravity'll do for the veggies", {pump: "no"}]
      - ["The 5000 is only $300 more.", "Won't fit mate", {}]
      - ["No worries.", "Missus wants it plumbed to the loo, so yeah add the pump", {pump: "yes"}]
    - - ["We do 10000, 22500 and 30000.", "Middle. Buried, so colour's irrelevant", {litres: "22500", profile: "underground", tank_colour: dontcare}]
      - ["Where to?", "We're in Sydney but the block's at Mudgee", {suburb: "Mudgee"}]
      - ["Digging can be costly there.", "Yeah it's all rock. Normal round one on top then, in green", {profile: "round", tank_colour: "green"}]
      - ["OK.", "Scrub the size till I hear from council", {litres: CLEAR}]
- name: hearing_batteries
  description: button cells
  slots:
    - {name: cell, description: "battery size code"}
    - {name: cards, description: "packs", type: integer}
    - {name: auto_repeat, description: "send regularly", type: boolean}
  dialogues:
    - - ["", "10 packs of size 312 please", {cards: "10", cell: "312"}]
      - ["Send them every quarter?", "I'd rather order when I need them", {auto_repeat: "no"}]
      - ["OK.", "My old aids took 13, these are smaller", {}]
      - ["Yes, 312 is smaller.", "Make it 20 packs", {cards: "20"}]
    - - ["Which size?", "10", {cell: "10"}]
      - ["How many packs?", "6, and keep them coming, I always forget", {cards: "6", auto_repeat: "yes"}]
      - ["Those have a yellow tab.", "Mine are blue. Take that size off", {cell: CLEAR}]
      - ["Blue is 675.", "That's the one", {cell: "675"}]
- name: pub_pool_table
  description: buy a pool table
  slots:
    - {name: feet, description: "table length", type: integer}
    - {name: baize, description: "cloth colour"}
    - {name: cabinet, description: "body finish"}
    - {name: coin_op, description: "takes coins", type: boolean}
    - {name: access, description: "where it must be carried", choices: ["ground floor", "upstairs", "basement"]}
  dialogues:
    - - ["", "7 foot, walnut with red cloth, free play, going down in the cellar", {feet: "7", cabinet: "walnut", baize: "red", coin_op: "no", access: "basement"}]
      - ["How big is the room?", "14 by 11", {}]
      - ["I'd go for the 6.", "OK, that one", {feet: "6"}]
      - ["Good.", "Blue on top instead", {baize: "Blue"}]
    - - ["Cabinet finish?", "black", {cabinet: "black"}]
      - ["Cloth?", "any. it's for the pub so a pound a game, straight in off the street with no steps", {baize: dontcare, coin_op: "yes", access: "ground floor"}]
      - ["Size?", "8", {feet: "8"}]
      - ["Fine.", "we're putting it in the first floor function room after all, above the bar", {access: "upstairs"}]
      - ["£80 more.", "and unpick the body colour, we're redecorating", {cabinet: CLEAR}]
- name: private_label_drinks
  description: own-brand bottled drinks
  slots:
    - {name: brand_name, description: "name on the label"}
    - {name: flavour, description: "taste"}
    - {name: fizzy, description: "carbonated", type: boolean}
    - {name: pack, description: "container", choices: ["can", "glass", "plastic"]}
    - {name: run, description: "units", type: integer}
    - {name: launch, description: "on-shelf date", type: date}
  dialogues:
    - - ["", "10,000 cans of sparkling rhubarb under the name Pinch, on shelves 1 June", {run: "10,000", pack: "can", fizzy: "yes", flavour: "rhubarb", brand_name: "Pinch", launch: "1 June"}]
      - ["Canning starts at 24,000. Glass starts at 5,000.", "Glass, same quantity", {pack: "glass"}]
      - ["Good.", "Lawyers don't like the name. Remove it", {brand_name: CLEAR}]
      - ["Removed.", "It'll be Tartlet, and push to 1 July", {brand_name: "Tartlet", launch: "1 July"}]
    - - ["What's the brand?", "Ginger Tom", {brand_name: "Ginger Tom"}]
      - ["Flavour?", "funnily enough lemon. still, no bubbles. any container", {flavour: "lemon", fizzy: "no", pack: dontcare}]
      - ["How many?", "we sold 3000 at markets last year, so 8000", {run: "8000"}]
      - ["Launch date?", "not decided", {}]
- name: deli_counter_app
  description: deli orders
  services:
    - name: sandwich
      description: made-to-order sandwich
      slots:
        - {name: filling, description: "inside"}
        - {name: qty, description: "how many", type: integer}
        - {name: hot, description: "toasted", type: boolean}
    - name: coffee
      description: barista drink
      slots:
        - {name: kind, description: "drink"}
        - {name: qty, description: "how many", type: integer}
        - {name: size, description: "cup", choices: ["S", "M", "L"]}
  dialogues:
    - - ["", "2 pastrami, toasted, and 3 large lattes", {sandwich.qty: "2", sandwich.filling: "pastrami", sandwich.hot: "yes", coffee.qty: "3", coffee.size: "L", coffee.kind: "lattes"}]
      - ["Anything else?", "4 of the drinks", {coffee.qty: "4"}]
      - ["OK.", "don't heat the sandwiches, we're eating later", {sandwich.hot: "no"}]
      - ["$41.", "ok", {}]
    - - ["What can I get you?", "one flat white, small", {coffee.qty: "one", coffee.kind: "flat white", coffee.size: "S"}]
      - ["Food?", "two tuna", {sandwich.qty: "two", sandwich.filling: "tuna"}]
      - ["Out of tuna, sorry.", "any filling is fine", {sandwich.filling: dontcare}]
      - ["Toasted?", "yes, and a medium cup actually", {sandwich.hot: "yes", coffee.size: "M"}]
- name: safe_shop
  description: home and office safes
  slots:
    - {name: holds, description: "what it will store"}
    - {name: lock, description: "how it opens", choices: ["key", "keypad", "fingerprint"]}
    - {name: fire_mins, description: "fire rating in minutes", type: integer}
    - {name: cash_rating, description: "insured value", type: number}
    - {name: bolt_down, description: "we fix it to the floor", type: boolean}
  dialogues:
    - - ["", "For jewellery, £6,000 rating, 60 minutes fire, opened with a PIN", {holds: "jewellery", cash_rating: "£6,000", fire_mins: "60", lock: "keypad"}]
      - ["Shall we bolt it down?", "Insurer says it must be", {bolt_down: "yes"}]
      - ["£640 fitted.", "They've just emailed, they want £10,000", {cash_rating: "£10,000"}]
      - ["£890.", "So be it", {}]
    - - ["Fire rating of 30, 60 or 120?", "longest. it's for deeds", {fire_mins: "120", holds: "deeds"}]
      - ["Lock?", "I forget codes and lose keys, so the other one", {lock: "fingerprint"}]
      - ["Cash rating?", "irrelevant, any", {cash_rating: dontcare}]
      - ["Bolted?", "we rent, can't drill", {bolt_down: "no"}]
      - ["It weighs 90 kg.", "oof. drop the fire requirement", {fire_mins: CLEAR}]
- name: egg_wholesale
  description: wholesale eggs
  slots:
    - {name: trays, description: "quantity", type: integer}
    - {name: egg_size, description: "grade", choices: ["M", "L", "XL"]}
    - {name: free_range, description: "hens go outdoors", type: boolean}
  dialogues:
    - - ["", "15 trays large free range", {trays: "15", egg_size: "L", free_range: "yes"}]
      - ["£7.20 a tray, or £5.40 for barn.", "They're only for baking, barn then", {free_range: "no"}]
      - ["OK.", "Mother's Day is on the 10th so 22 trays", {trays: "22"}]
      - ["Booked.", "Thanks", {}]
    - - ["Size?", "whatever you've most of, six trays", {egg_size: dontcare, trays: "six"}]
      - ["Free range?", "menu says so, so must be", {free_range: "yes"}]
      - ["Fine.", "chef wants extra large after all", {egg_size: "XL"}]
      - ["Changed.", "is there 30 in a tray?", {}]
- name: radiator_shop
  description: central heating radiators
  slots:
    - {name: rad_h, description: "height in mm", type: integer}
    - {name: rad_w, description: "width in mm", type: integer}
    - {name: count, description: "how many", type: integer}
    - {name: look, description: "style", choices: ["panel", "column", "towel rail"]}
    - {name: valves, description: "include valves", type: boolean}
    - {name: shade, description: "colour"}
  dialogues:
    - - ["", "Two of the old school ribbed cast iron type, 1000 wide by 600 high, in pewter, with valves", {count: "Two", look: "column", rad_w: "1000", rad_h: "600", shade: "pewter", valves: "yes"}]
      - ["That's £780.", "The sill is lower than I thought, so 500 not 600", {rad_h: "500"}]
      - ["£720.", "We moved in 3 years ago and that room has never got above 16 degrees, even with the boiler we put in last March, so I really hope this sorts it out", {}]
      - ["It should.", "Let's have three to be sure", {count: "three"}]
      - ["Added.", "Take the colour off until I've seen a sample", {shade: CLEAR}]
      - ["I'll post one.", "Thanks", {}]
    - - ["How wide?", "450", {rad_w: "450"}]
      - ["And what type?", "a ladder one for the bathroom to hang things on, chrome, any height", {look: "towel rail", shade: "chrome", rad_h: dontcare}]
      - ["Valves?", "reusing the old ones", {valves: "no"}]
      - ["Just the one?", "yes", {count: "one"}]
      - ["The 500 wide is cheaper.", "pipes wont line up", {}]
      - ["Fair enough.", "actually it does need to be 1200 tall", {rad_h: "1200"}]
    - - ["", "5 white panel radiators 700 high", {count: "5", shade: "white", look: "panel", rad_h: "700"}]
      - ["Widths are 800, 1200 and 1600.", "the widest", {rad_w: "1600"}]
      - ["Valves are £18 a pair.", "I'll ask the plumber", {}]
      - ["OK.", "he says yes, and only 4 rads", {valves: "yes", count: "4"}]
      - ["Updated.", "can I collect Saturday?", {}]
      - ["Until noon.", "great", {}]
    - - ["What height?", "1800", {rad_h: "1800"}]
      - ["Width?", "300, in black, style isn't important", {rad_w: "300", shade: "black", look: dontcare}]
      - ["I have three designs.", "wipe the width, there may be room for more", {rad_w: CLEAR}]
      - ["Eleven now.", "perfect", {}]
