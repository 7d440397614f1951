# Model-written and model-labelled.
- name: curtain_maker
  description: hand-sewn curtains
  slots:
    - {name: pole_len, description: "width of the track or pole", type: number}
    - {name: hang_len, description: "finished drop", type: number}
    - {name: fabric, description: "cloth chosen"}
    - {name: heading, description: "top style", choices: ["eyelet", "pencil pleat", "wave"]}
    - {name: lined, description: "with lining", type: boolean}
    - {name: pairs, description: "number of pairs", type: integer}
  dialogues:
    - - ["", "Two pairs in Willow Bough, hanging 228 from a 180 pole, with the big metal rings punched in", {pairs: "Two", fabric: "Willow Bough", hang_len: "228", pole_len: "180", heading: "eyelet"}]
      - ["Lined?", "Yes, it's a draughty house", {lined: "yes"}]
      - ["That's £640.", "We're having a thicker carpet so take the 228 to 226", {hang_len: "226"}]
      - ["Noted.", "How long will they take?", {}]
      - ["Four weeks.", "Just one pair to begin with then", {pairs: "one"}]
    - - ["What drop?", "137", {hang_len: "137"}]
      - ["Track width?", "window's 120, track's 150. natural linen, single layer so the light comes through", {pole_len: "150", fabric: "natural linen", lined: "no"}]
      - ["Pencil pleat or wave?", "you choose", {heading: dontcare}]
      - ["Right.", "sample came and I don't love it, remove the material", {fabric: CLEAR}]
      - ["Oatmeal herringbone is similar.", "send me a snippet and I'll see", {}]
    - - ["", "wave curtains, 3 pairs, teal chenille, lined", {heading: "wave", pairs: "3", fabric: "teal chenille", lined: "yes"}]
      - ["Measurements?", "240 by 260, drop first", {hang_len: "240", pole_len: "260"}]
      - ["Wave needs a special track.", "oh. the ordinary gathered pleats then", {heading: "pencil pleat"}]
      - ["Fine.", "thank you", {}]
- name: retail_unit_lease
  description: shops to let
  slots:
    - {name: trade, description: "type of business"}
    - {name: street, description: "preferred location"}
    - {name: rent_pa, description: "yearly rent limit", type: number}
    - {name: premium_max, description: "one-off key money limit", type: number}
    - {name: extraction, description: "kitchen ventilation needed", type: boolean}
    - {name: open_by, description: "target opening", type: date}
  dialogues:
    - - ["", "Is there anything on Gloucester Road for a barber shop? £5,000 up front at most and £18,000 a year, opening 1 March", {street: "Gloucester Road", trade: "barber shop", premium_max: "£5,000", rent_pa: "£18,000", open_by: "1 March"}]
      - ["Need extraction?", "We won't be cooking anything", {extraction: "no"}]
      - ["There's one at £21,000 a year.", "I'd go to £19,500, no higher", {rent_pa: "£19,500"}]
      - ["I'll put it to them.", "And any street would do really", {street: dontcare}]
      - ["That helps.", "Cheers", {}]
    - - ["What's the most you'd pay as a premium?", "10k", {premium_max: "10k"}]
      - ["And the business?", "I was an accountant for 20 years, now opening a fish and chip shop, so I need a flue. Rent up to 24k", {trade: "fish and chip shop", extraction: "yes", rent_pa: "24k"}]
      - ["High Street or Marine Parade?", "The latter", {street: "Marine Parade"}]
      - ["Opening date?", "Good Friday", {open_by: "Good Friday"}]
      - ["That's tight.", "True, strike it out", {open_by: CLEAR}]
    - - ["", "small unit for a bookshop, no fixed opening date, any time", {trade: "bookshop", open_by: dontcare}]
      - ["Rent limit?", "what's typical?", {}]
      - ["Around 12000.", "use that", {rent_pa: "12000"}]
      - ["OK.", "sorry 11000, and near Castle Square", {rent_pa: "11000", street: "Castle Square"}]
- name: pcb_fab
  description: circuit board manufacture
  slots:
    - {name: boards, description: "quantity", type: integer}
    - {name: layers, description: "copper layers", type: integer}
    - {name: mask, description: "solder mask colour"}
    - {name: silk, description: "legend colour"}
    - {name: stencil, description: "add a paste stencil", type: boolean}
    - {name: lead, description: "turnaround", choices: ["24h", "3 day", "10 day"]}
  dialogues:
    - - ["", "4 layer, 25 pcs, white legend on purple, slowest service", {layers: "4", boards: "25", silk: "white", mask: "purple", lead: "10 day"}]
      - ["Stencil?", "hand soldering these", {stencil: "no"}]
      - ["$68.", "couldn't route it, going to 6", {layers: "6"}]
      - ["$140.", "oof. 10 boards then and I don't care about the mask", {boards: "10", mask: dontcare}]
      - ["$82.", "ok", {}]
    - - ["Silkscreen colour?", "Yellow", {silk: "Yellow"}]
      - ["Other specs?", "Rev 3 of our board, 200 units, 2 layers, black, with a stencil", {boards: "200", layers: "2", mask: "black", stencil: "yes"}]
      - ["Turnaround?", "Line is stopped, we need them tomorrow", {lead: "24h"}]
      - ["Yellow legend isn't available at that speed.", "Clear that field, I'll check what the customer permits", {silk: CLEAR}]
    - - ["Default is 5 boards in green.", "defaults are fine", {boards: "5", mask: "green"}]
      - ["Lead time?", "the middle one", {lead: "3 day"}]
      - ["Stencil for $7?", "is it framed?", {}]
      - ["Frameless.", "add it", {stencil: "yes"}]
- name: dog_food_subscription
  description: kibble delivered regularly
  slots:
    - {name: dog, description: "pet's name"}
    - {name: dog_kg, description: "pet's weight", type: number}
    - {name: sack_kg, description: "bag size", type: number}
    - {name: recipe, description: "flavour", choices: ["chicken", "lamb", "fish", "duck"]}
    - {name: weeks, description: "weeks between deliveries", type: integer}
    - {name: grain_free, description: "without cereals", type: boolean}
  dialogues:
    - - ["", "A 12 kg bag of the salmon one every 5 weeks for Bruno, who's 28 kg", {sack_kg: "12", recipe: "fish", weeks: "5", dog: "Bruno", dog_kg: "28"}]
      - ["Grain free?", "Wheat makes him itch, so yes", {grain_free: "yes"}]
      - ["He'll finish that in 4 weeks.", "Go with that gap then", {weeks: "4"}]
      - ["Done.", "He's 6 next month", {}]
      - ["Happy birthday to him.", "Weighed him and he's 30 now", {dog_kg: "30"}]
    - - ["What size bag?", "2", {sack_kg: "2"}]
      - ["And your dog?", "I'm Molly, she's Pip, 4.5 kilos, eats any flavour, grains are no problem", {dog: "Pip", dog_kg: "4.5", recipe: dontcare, grain_free: "no"}]
      - ["Every 3 weeks?", "OK", {weeks: "3"}]
      - ["All set.", "Actually unset how often, I'll see how long it lasts", {weeks: CLEAR}]
    - - ["", "was on chicken but want to try duck, 6kg bag", {recipe: "duck", sack_kg: "6"}]
      - ["The 15 kg is better value.", "cant lift it", {}]
      - ["Dog's name?", "Koda, every eight weeks", {dog: "Koda", weeks: "eight"}]
      - ["Thanks.", "lamb sorry, misread my own note", {recipe: "lamb"}]
- name: stamps_and_envelopes
  description: order postage stamps
  slots:
    - {name: first_class, description: "fast stamps", type: integer}
    - {name: second_class, description: "slow stamps", type: integer}
  dialogues:
    - - ["", "50 second and 20 first please", {second_class: "50", first_class: "20"}]
      - ["Prices rise on 7 April.", "Then make the 50 into 100", {second_class: "100"}]
      - ["Done.", "Do they expire?", {}]
      - ["No.", "Good", {}]
    - - ["How many second class?", "I've 64 cards to send and 16 stamps already, so 48", {second_class: "48"}]
      - ["Any first class?", "eight", {first_class: "eight"}]
      - ["That's £54.", "Put the dear ones back", {first_class: CLEAR}]
      - ["£40.80.", "Thank you", {}]
- name: driver_jobs
  description: haulage vacancies
  slots:
    - {name: vehicle, description: "what they drive", choices: ["van", "rigid", "artic", "bus"]}
    - {name: base, description: "home depot area"}
    - {name: day_rate, description: "minimum daily pay", type: number}
    - {name: earliest_start, description: "will not begin a shift before", type: time}
    - {name: latest_finish, description: "must be done by", type: time}
    - {name: nights_out, description: "willing to sleep away", type: boolean}
    - {name: clean_licence, description: "no penalty points", type: boolean}
  dialogues:
    - - ["", "Articulated lorry work round Doncaster. Done by 6pm, no starts before 5am, £170 a day", {vehicle: "artic", base: "Doncaster", latest_finish: "6pm", earliest_start: "5am", day_rate: "£170"}]
      - ["Nights out?", "I want my own bed", {nights_out: "no"}]
      - ["Clean licence?", "3 points for speeding", {clean_licence: "no"}]
      - ["One firm starts at 4am.", "I could live with that", {earliest_start: "4am"}]
      - ["I'll put you forward.", "Cheers pal", {}]
    - - ["When do you need to finish?", "School's out at 3:15 so 2:30", {latest_finish: "2:30"}]
      - ["What do you drive?", "Parcels in a Transit, based in Slough, never had a point", {vehicle: "van", base: "Slough", clean_licence: "yes"}]
      - ["Earliest start?", "Any hour", {earliest_start: dontcare}]
      - ["Few jobs end that early.", "My mum can do pickups, so remove that restriction", {latest_finish: CLEAR}]
    - - ["", "rigid jobs, happy to kip in the cab all week, 150 min", {vehicle: "rigid", nights_out: "yes", day_rate: "150"}]
      - ["Where?", "anywhere in the country", {base: dontcare}]
      - ["There's bus work too.", "no ticket for that", {}]
      - ["Twenty rigid jobs.", "in that case 165", {day_rate: "165"}]
- name: bread_wholesale
  description: daily bakery drop for cafes
  slots:
    - {name: loaf, description: "type of bread"}
    - {name: weekday_qty, description: "loaves Monday to Friday", type: integer}
    - {name: weekend_qty, description: "loaves Saturday and Sunday", type: integer}
    - {name: sliced, description: "cut before delivery", type: boolean}
    - {name: drop_by, description: "arrival time", type: time}
  dialogues:
    - - ["", "Sourdough, 20 at weekends and 12 in the week, uncut, by 6:30", {loaf: "Sourdough", weekend_qty: "20", weekday_qty: "12", sliced: "no", drop_by: "6:30"}]
      - ["We reach your street at 7.", "We open at 8 so that's fine", {drop_by: "7"}]
      - ["Good.", "12 is too many, say 9", {weekday_qty: "9"}]
      - ["Changed.", "And run them through the slicer after all", {sliced: "yes"}]
    - - ["How many on Saturdays and Sundays?", "six", {weekend_qty: "six"}]
      - ["Weekdays?", "fifteen, the offices love the seeded rye so that one, ready cut", {weekday_qty: "fifteen", loaf: "seeded rye", sliced: "yes"}]
      - ["Time?", "you've got a key so whenever", {drop_by: dontcare}]
      - ["OK.", "we're going to shut weekends, take those off", {weekend_qty: CLEAR}]
    - - ["We bake bloomers, baguettes and focaccia.", "The second. 30 every day of the week including weekends", {loaf: "baguettes", weekday_qty: "30", weekend_qty: "30"}]
      - ["£1.10 each.", "Our last baker was 95p", {}]
      - ["Ours are bigger.", "Then 25 on weekdays", {weekday_qty: "25"}]
- name: luggage_shop
  description: choose a suitcase
  slots:
    - {name: size, description: "case size", choices: ["cabin", "medium", "large"]}
    - {name: hard_shell, description: "rigid body", type: boolean}
    - {name: wheels, description: "number of wheels", type: integer}
    - {name: col, description: "colour"}
    - {name: need_by, description: "must arrive by", type: date}
    - {name: tag_initials, description: "letters on the tag"}
  dialogues:
    - - ["", "One that fits in the overhead locker, rigid, 4 wheels, red. I fly on the 18th so need it by the 15th", {size: "cabin", hard_shell: "yes", wheels: "4", col: "red", need_by: "the 15th"}]
      - ["Free initials?", "JMB", {tag_initials: "JMB"}]
      - ["Personalised items can't be returned.", "Oh, no letters then", {tag_initials: CLEAR}]
      - ["Red is out, coral is in.", "Coral's nice, that one", {col: "Coral"}]
    - - ["What size?", "emigrating, so the biggest. fabric, not plastic", {size: "large", hard_shell: "no"}]
      - ["Two wheels or four?", "doesn't matter", {wheels: dontcare}]
      - ["Colour?", "everyone has black so I want lime. by Tuesday please", {col: "lime", need_by: "Tuesday"}]
      - ["Wednesday is the soonest.", "that's ok", {need_by: "Wednesday"}]
    - - ["", "medium case, two wheels, any colour, tag TN", {size: "medium", wheels: "two", col: dontcare, tag_initials: "TN"}]
      - ["", "will it take 23 kg", {}]
      - ["", "actually grey, and TVN", {col: "grey", tag_initials: "TVN"}]
- name: driveway_gravel
  description: decorative stone
  slots:
    - {name: stone, description: "product"}
    - {name: chip_mm, description: "piece size", type: integer}
    - {name: tonnes, description: "amount", type: number}
    - {name: packed, description: "how it comes", choices: ["loose", "bulk bag", "small sacks"]}
    - {name: membrane, description: "add weed fabric", type: boolean}
    - {name: tel, description: "number for the driver", type: phone}
  dialogues:
    - - ["", "3 tonnes of 20 mm Cotswold buff, just tipped in a heap, ring 07700 900872 when near", {tonnes: "3", chip_mm: "20", stone: "Cotswold buff", packed: "loose", tel: "07700 900872"}]
      - ["Weed membrane?", "Laid it yesterday", {membrane: "no"}]
      - ["OK.", "The smaller 14 would be easier to walk on, swap to that", {chip_mm: "14"}]
      - ["Swapped.", "I'll be at work, so call my wife on 07700 900115", {tel: "07700 900115"}]
    - - ["How much?", "It's 40 square metres, calculator said 2.5 tonnes", {tonnes: "2.5"}]
      - ["Which stone?", "plum slate, any size, in bags I can carry through the house, plus the weed sheet", {stone: "plum slate", chip_mm: dontcare, packed: "small sacks", membrane: "yes"}]
      - ["That's 100 sacks.", "good grief. one of those giant crane-off bags then", {packed: "bulk bag"}]
      - ["Better.", "and take the stone off, she wants to see the blue first", {stone: CLEAR}]
    - - ["", "price for pea gravel?", {stone: "pea gravel"}]
      - ["£62 a tonne in 6 or 10 mm.", "finer one, 1 tonne", {chip_mm: "6", tonnes: "1"}]
      - ["Contact number?", "is yours 01632 960400? I'll ring you", {}]
- name: perfume_blend
  description: bespoke scent
  slots:
    - {name: top_note, description: "first impression scent"}
    - {name: base_note, description: "scent that lingers"}
    - {name: bottle_ml, description: "size", type: integer}
    - {name: strength, description: "concentration", choices: ["light", "medium", "intense"]}
    - {name: label, description: "name on the bottle"}
  dialogues:
    - - ["", "Sandalwood underneath with bergamot on top, 50 ml, as strong as you make it", {base_note: "Sandalwood", top_note: "bergamot", bottle_ml: "50", strength: "intense"}]
      - ["What shall we call it?", "Monsoon", {label: "Monsoon"}]
      - ["Lovely.", "Grapefruit in place of the bergamot", {top_note: "Grapefruit"}]
      - ["Changed.", "My aunt Iris wore something like it", {}]
    - - ["Choose a base note.", "vanilla", {base_note: "vanilla"}]
      - ["For the top: pear, mint or neroli?", "third. just a whisper, for the office, 30 ml", {top_note: "neroli", strength: "light", bottle_ml: "30"}]
      - ["Name?", "anything you like", {label: dontcare}]
      - ["OK.", "hmm the lingering one might be too sweet, remove it and I'll come in and sniff", {base_note: CLEAR}]
    - - ["I'd pair lime on top with a cedar base.", "Cedar yes. Not lime, black pepper", {base_note: "Cedar", top_note: "black pepper"}]
      - ["Size?", "100, labelled For Idris", {bottle_ml: "100", label: "For Idris"}]
      - ["That's £140.", "Make it 50", {bottle_ml: "50"}]
- name: pos_terminal_quote
  description: card readers for merchants
  slots:
    - {name: terminals, description: "devices", type: integer}
    - {name: turnover, description: "monthly card takings", type: number}
    - {name: avg_sale, description: "typical transaction", type: number}
    - {name: device, description: "type", choices: ["countertop", "portable", "phone app"]}
    - {name: in_contract, description: "tied to another provider", type: boolean}
    - {name: current, description: "present provider"}
  dialogues:
    - - ["", "Average bill is £45, we take £30,000 a month, and need 3 that waiters can carry to tables", {avg_sale: "£45", turnover: "£30,000", terminals: "3", device: "portable"}]
      - ["Who are you with now?", "Worldpay, but the term ended so we're free to go", {current: "Worldpay", in_contract: "no"}]
      - ["We can do 0.9%.", "We pay 1.4 now", {}]
      - ["Quite a saving.", "Add one for the terrace, so 4", {terminals: "4"}]
    - - ["What's a typical sale?", "8", {avg_sale: "8"}]
      - ["Monthly takings?", "6000. one machine wired in by the till. stuck with Elavon for another year though", {turnover: "6000", terminals: "one", device: "countertop", current: "Elavon", in_contract: "yes"}]
      - ["We can buy that out.", "good. ignore my monthly figure, that included cash", {turnover: CLEAR}]
      - ["OK.", "cards only it's 4200", {turnover: "4200"}]
    - - ["", "I left Square for Zettle last year and want to compare", {current: "Zettle"}]
      - ["Which type of device?", "any type, two of them", {device: dontcare, terminals: "two"}]
      - ["Are you under contract?", "I'd have to check", {}]
- name: trampoline_shop
  description: buy a trampoline
  slots:
    - {name: diameter_ft, description: "size across", type: integer}
    - {name: net, description: "safety enclosure", type: boolean}
    - {name: ladder, description: "access steps", type: boolean}
    - {name: anchors, description: "wind tie-downs", type: boolean}
    - {name: arrival, description: "delivery date", type: date}
  dialogues:
    - - ["", "10 foot with the net and tie-downs but no ladder, for 5 June", {diameter_ft: "10", net: "yes", anchors: "yes", ladder: "no", arrival: "5 June"}]
      - ["How old are the children?", "4 and 8", {}]
      - ["The little one may need steps.", "True, add them", {ladder: "yes"}]
      - ["Added.", "And 12 foot, we have room", {diameter_ft: "12"}]
    - - ["We do 8, 12 and 14 ft.", "smallest, it's being sunk in the ground so no steps or pegs", {diameter_ft: "8", ladder: "no", anchors: "no"}]
      - ["Enclosure?", "got one from the old one", {net: "no"}]
      - ["Deliver Saturday?", "fine", {arrival: "Saturday"}]
      - ["Booked.", "hole's not dug, unbook that", {arrival: CLEAR}]
    - - ["", "14ft, any delivery day", {diameter_ft: "14", arrival: dontcare}]
      - ["Net and anchor kit?", "net yes, anchors I'll pass", {net: "yes", anchors: "no"}]
      - ["£329.", "next door's blew away last night so yes to the anchors", {anchors: "yes"}]
- name: dealership_desk
  description: sell one car and buy another
  services:
    - name: sell
      description: valuation of the customer's car
      slots:
        - {name: model, description: "car"}
        - {name: year, description: "registered", type: integer}
        - {name: miles, description: "odometer", type: integer}
        - {name: price, description: "hoped-for amount", type: number}
    - name: buy
      description: the next car
      slots:
        - {name: model, description: "car"}
        - {name: year, description: "oldest acceptable", type: integer}
        - {name: miles, description: "mileage limit", type: integer}
        - {name: price, description: "budget", type: number}
  dialogues:
    - - ["", "Selling my 2015 Golf, 82,000 miles, hoping for £6000", {sell.year: "2015", sell.model: "Golf", sell.miles: "82,000", sell.price: "£6000"}]
      - ["And what next?", "A Tiguan, 2020 on, under 30,000 miles, £22000", {buy.model: "Tiguan", buy.year: "2020", buy.miles: "30,000", buy.price: "£22000"}]
      - ["Right.", "Mine's actually done 84,500", {sell.miles: "84,500"}]
      - ["Thanks.", "The new one can be any age", {buy.year: dontcare}]
      - ["Eight in stock.", "Good", {}]
    - - ["", "want a Yaris for 9000 or less", {buy.model: "Yaris", buy.price: "9000"}]
      - ["Anything to sell?", "a 2011 Micra, I'd like 1500 for it", {sell.year: "2011", sell.model: "Micra", sell.price: "1500"}]
      - ["We'd say nearer 900.", "scrap my asking figure till you've seen it", {sell.price: CLEAR}]
      - ["Fair.", "and a Jazz instead of the Yaris, 50000 miles max", {buy.model: "Jazz", buy.miles: "50000"}]
- name: mithai_boxes
  description: festival sweets in bulk
  slots:
    - {name: sweet, description: "item"}
    - {name: boxes, description: "number of boxes", type: integer}
    - {name: grams, description: "weight per box", type: integer}
    - {name: sugar_free, description: "no added sugar", type: boolean}
    - {name: gst_bill, description: "tax invoice needed", type: boolean}
    - {name: dispatch, description: "send date", type: date}
  dialogues:
    - - ["", "We require 120 boxes kaju katli of 500 grams, dispatch on 28 October, with GST invoice", {boxes: "120", sweet: "kaju katli", grams: "500", dispatch: "28 October", gst_bill: "yes"}]
      - ["Sugar free?", "Normal only", {sugar_free: "no"}]
      - ["Rs 66,000 total.", "Too much. Make 250 grams", {grams: "250"}]
      - ["Rs 34,800.", "Ok and prepone to 25 October", {dispatch: "25 October"}]
      - ["Done, madam.", "Thank you", {}]
    - - ["What weight per box?", "1000", {grams: "1000"}]
      - ["Which sweet?", "Last year we took laddoo, this time anjeer barfi. 5 boxes, for diabetics, personal use so no tax bill", {sweet: "anjeer barfi", boxes: "5", sugar_free: "yes", gst_bill: "no"}]
      - ["When to send?", "Any day is fine", {dispatch: dontcare}]
      - ["Okay.", "Keep the count pending, remove it, I will confirm from mummy", {boxes: CLEAR}]
- name: stairlift_quote
  description: stairlift quotation
  slots:
    - {name: steps, description: "number of stairs", type: integer}
    - {name: rail, description: "staircase layout", choices: ["straight", "curved"]}
    - {name: user_kg, description: "rider's weight", type: number}
    - {name: recon, description: "reconditioned unit acceptable", type: boolean}
    - {name: main_tel, description: "first number to try", type: phone}
    - {name: alt_tel, description: "number if no answer", type: phone}
  dialogues:
    - - ["", "Dad is 88 and about 75 kg. There are 13 stairs with a bend halfway", {user_kg: "75", steps: "13", rail: "curved"}]
      - ["Would reconditioned do?", "Yes if it saves money", {recon: "yes"}]
      - ["Contact numbers?", "If I don't pick up try 01632 960771, but ring 07700 900402 first", {alt_tel: "01632 960771", main_tel: "07700 900402"}]
      - ["Thank you.", "Take the landline off, it only confuses him", {alt_tel: CLEAR}]
      - ["Removed.", "And it's 14 counting the top one", {steps: "14"}]
    - - ["Is there a backup number?", "555-0187", {alt_tel: "555-0187"}]
      - ["And the main one?", "555-0123. Twelve steps, no turns, and I want it new", {main_tel: "555-0123", steps: "Twelve", rail: "straight", recon: "no"}]
      - ["Rider's weight?", "I'd rather tell the surveyor", {}]
      - ["Of course.", "Swap those two numbers around please", {main_tel: "555-0187", alt_tel: "555-0123"}]
    - - ["", "how much for a straight one", {rail: "straight"}]
      - ["From £1,900 new or £1,200 reconditioned.", "new or used makes no difference to me", {recon: dontcare}]
      - ["How many stairs?", "11, and I'm 102 kg", {steps: "11", user_kg: "102"}]
      - ["That's fine for the standard seat.", "good", {}]
