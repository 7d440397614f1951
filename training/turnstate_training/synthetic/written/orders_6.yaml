# Model-written and model-labelled.
- name: motorhome_for_sale
  description: search used motorhomes
  slots:
    - {name: berths, description: "sleeping places", type: integer}
    - {name: belts, description: "travelling seats", type: integer}
    - {name: from_price, description: "lowest price shown", type: number}
    - {name: to_price, description: "highest price shown", type: number}
    - {name: builder, description: "manufacturer"}
    - {name: toilet, description: "onboard WC required", type: boolean}
    - {name: seller, description: "who is selling", choices: ["dealer", "private"]}
  dialogues:
    - - ["", "It needs to carry 5 and sleep 4, have its own loo, and cost under £45,000 but over £25,000", {belts: "5", berths: "4", toilet: "yes", to_price: "£45,000", from_price: "£25,000"}]
      - ["Dealer or private?", "I want a forecourt and a warranty", {seller: "dealer"}]
      - ["We have Swift, Hymer and Bailey.", "We hired a Swift once and it leaked. Hymer", {builder: "Hymer"}]
      - ["None in range.", "Take the make off again then", {builder: CLEAR}]
      - ["Six results.", "Actually it should sleep 5 as well", {berths: "5"}]
      - ["Three results.", "Let's see them", {}]
    - - ["How many belted seats?", "2", {belts: "2"}]
      - ["And berths?", "two. we always use campsite facilities so no wc, and buying direct from an owner", {berths: "two", toilet: "no", seller: "private"}]
      - ["Budget?", "got 9000 for the caravan and with savings we can go to 22000", {to_price: "22000"}]
      - ["Hide anything under 10000?", "no, show them however cheap", {from_price: dontcare}]
      - ["Fourteen results.", "trade or owner, doesn't matter after all", {seller: dontcare}]
    - - ["", "Adria 6 berth from 30k", {builder: "Adria", berths: "6", from_price: "30k"}]
      - ["", "up to 50k", {to_price: "50k"}]
      - ["", "can I drive one on a normal licence", {}]
      - ["", "start at 35k instead and stop at 55k", {from_price: "35k", to_price: "55k"}]
- name: shop_sign
  description: fascia sign quotation
  slots:
    - {name: text, description: "wording on the sign"}
    - {name: letter_col, description: "colour of the letters"}
    - {name: board_col, description: "background colour"}
    - {name: span_m, description: "width", type: number}
    - {name: lit, description: "illuminated", type: boolean}
    - {name: install, description: "we mount it", type: boolean}
  dialogues:
    - - ["", "A 4.2 metre sign saying Khan & Daughters, dark green with gold lettering", {span_m: "4.2", text: "Khan & Daughters", board_col: "dark green", letter_col: "gold"}]
      - ["Lighting and fitting?", "We shut before dark so no lights, but do put it up for us", {lit: "no", install: "yes"}]
      - ["About £980.", "Change the green to burgundy", {board_col: "burgundy"}]
      - ["No difference in price.", "We've been here since 1987, you know", {}]
      - ["Want that on the sign?", "No, leave it as it is", {}]
    - - ["What colour for the letters?", "pink", {letter_col: "pink"}]
      - ["And the wording?", "Night Owl, glowing, on black, 3 m", {text: "Night Owl", lit: "yes", board_col: "black", span_m: "3"}]
      - ["Installation is £250.", "our shopfitter's handling that", {install: "no"}]
      - ["OK.", "someone's trademarked the name so wipe the wording for now", {text: CLEAR}]
      - ["Wiped.", "going with Late Bird. in white not pink", {text: "Late Bird", letter_col: "white"}]
    - - ["", "Need a board that reads Farm Shop, any background", {text: "Farm Shop", board_col: dontcare}]
      - ["I'd suggest red letters, 2 metres wide.", "Red's good. Bigger though, 2.5", {letter_col: "Red", span_m: "2.5"}]
      - ["Lit?", "There's no power out there", {lit: "no"}]
      - ["I'll quote today.", "Thanks", {}]
- name: contact_lens_reorder
  description: reorder lenses
  slots:
    - {name: lens_brand, description: "product line"}
    - {name: left_boxes, description: "boxes for the left eye", type: integer}
    - {name: right_boxes, description: "boxes for the right eye", type: integer}
    - {name: wear, description: "replacement schedule", choices: ["daily", "two-weekly", "monthly"]}
    - {name: rx_valid, description: "prescription is in date", type: boolean}
  dialogues:
    - - ["", "Acuvue Moist, the ones you bin every night, 3 right and 2 left", {lens_brand: "Acuvue Moist", wear: "daily", right_boxes: "3", left_boxes: "2"}]
      - ["Is your prescription current?", "Had my test last week", {rx_valid: "yes"}]
      - ["Thanks.", "Even them up, 3 for the other eye too", {left_boxes: "3"}]
      - ["That's £96.", "OK", {}]
    - - ["How many boxes for the right eye?", "four", {right_boxes: "four"}]
      - ["Left?", "one, I've got 2 spare at home. Biofinity monthlies", {left_boxes: "one", lens_brand: "Biofinity", wear: "monthly"}]
      - ["Valid prescription?", "it ran out in June", {rx_valid: "no"}]
      - ["You'll need a check before we ship.", "ok. take the left ones off for now", {left_boxes: CLEAR}]
    - - ["", "fortnightly lenses, any brand, 2 boxes each eye", {wear: "two-weekly", lens_brand: dontcare, left_boxes: "2", right_boxes: "2"}]
      - ["Dailies are on offer.", "too much plastic for me", {}]
      - ["Understood.", "oh the optician said it must be Oasys", {lens_brand: "Oasys"}]
      - ["Changed.", "thank you", {}]
- name: hay_bales
  description: forage for livestock
  slots:
    - {name: bales, description: "how many", type: integer}
    - {name: forage, description: "crop", choices: ["hay", "haylage", "straw"]}
    - {name: farm, description: "where to unload"}
  dialogues:
    - - ["", "I've 3 ponies and need 40 of hay at Croft End", {bales: "40", forage: "hay", farm: "Croft End"}]
      - ["A full trailer is 60 and works out cheaper.", "Barn won't hold it. 50 maybe, yes 50", {bales: "50"}]
      - ["Right you are.", "Is it this year's cut?", {}]
      - ["It is.", "Good", {}]
    - - ["Hay, haylage or straw?", "It's just for bedding, so the last", {forage: "straw"}]
      - ["How many and where?", "twenty, not to the house, to Top Field", {bales: "twenty", farm: "Top Field"}]
      - ["Can a lorry get up there?", "Hmm, not after this rain. Scrap that spot, I'll think of somewhere", {farm: CLEAR}]
      - ["OK.", "Use Dale Barn, and fifteen will do", {farm: "Dale Barn", bales: "fifteen"}]
- name: custom_pc
  description: desktop built to spec
  slots:
    - {name: cpu, description: "processor"}
    - {name: gpu, description: "graphics card"}
    - {name: mem, description: "RAM in GB", type: integer}
    - {name: disk_tb, description: "storage in TB", type: number}
    - {name: cooling, description: "cooler", choices: ["air", "liquid"]}
    - {name: rgb, description: "decorative lighting", type: boolean}
    - {name: os, description: "operating system", choices: ["Windows", "Linux", "none"]}
  dialogues:
    - - ["", "RTX 4070 with a Ryzen 7 7800X3D, 2 TB, 32 GB, water cooled", {gpu: "RTX 4070", cpu: "Ryzen 7 7800X3D", disk_tb: "2", mem: "32", cooling: "liquid"}]
      - ["Lighting?", "I don't want a disco under my desk", {rgb: "no"}]
      - ["Operating system?", "Ubuntu", {os: "Linux"}]
      - ["£1,640.", "Double the drive to 4", {disk_tb: "4"}]
      - ["£1,760.", "Take the graphics card out, I'm waiting for the new ones", {gpu: CLEAR}]
      - ["£1,230.", "Much better", {}]
    - - ["What's your starting point?", "currently on an i5 with 8 gigs, want an i9 and 64", {cpu: "i9", mem: "64"}]
      - ["Graphics?", "whatever, its for compiling. leave the drive blank with no system on it", {gpu: dontcare, os: "none"}]
      - ["I'd recommend liquid cooling.", "scared of leaks, just fans", {cooling: "air"}]
      - ["Fine.", "how loud will it be", {}]
    - - ["Our starter has an RX 7600 and 16 GB.", "take both of those, and lots of coloured lights, it's for a 13 year old", {gpu: "RX 7600", mem: "16", rgb: "yes"}]
      - ["Storage of 0.5, 1 or 2 TB?", "middle", {disk_tb: "1"}]
      - ["Windows is £99.", "yes he'll need that. cool it however you like", {os: "Windows", cooling: dontcare}]
      - ["Ready in a week.", "great", {}]
- name: hotel_towels_supply
  description: sell linen to guest houses
  slots:
    - {name: property, description: "customer business"}
    - {name: bath_n, description: "bath towels", type: integer}
    - {name: hand_n, description: "hand towels", type: integer}
    - {name: hue, description: "colour"}
    - {name: logo, description: "woven crest", type: boolean}
    - {name: terms, description: "how they pay", choices: ["upfront", "on delivery", "30 days"]}
  dialogues:
    - - ["", "For Seaview Lodge, 80 hand and 120 bath in white, invoice us and we'll settle next month", {property: "Seaview Lodge", hand_n: "80", bath_n: "120", hue: "white", terms: "30 days"}]
      - ["With your crest?", "Guests steal those, so plain", {logo: "no"}]
      - ["Noted.", "The 80 should be 100", {hand_n: "100"}]
      - ["Amended.", "When will they ship?", {}]
    - - ["How many hand towels?", "We have 14 rooms, so 42", {hand_n: "42"}]
      - ["Bath?", "The same, in charcoal, with our emblem", {bath_n: "42", hue: "charcoal", logo: "yes"}]
      - ["Business name and payment?", "The Pelican Inn. I'll pay the driver", {property: "The Pelican Inn", terms: "on delivery"}]
      - ["Charcoal is six weeks away.", "Then whichever colour you have", {hue: dontcare}]
      - ["Very good.", "And remove the big ones, I've been offered some second hand", {bath_n: CLEAR}]
    - - ["", "30 bath towels navy, paying now", {bath_n: "30", hue: "navy", terms: "upfront"}]
      - ["Add 30 hand towels to match?", "got plenty", {}]
      - ["Who's it for?", "Casa Azul", {property: "Casa Azul"}]
      - ["Thank you.", "on second thought add 12 of the small hand ones", {hand_n: "12"}]
- name: grad_scheme_search
  description: graduate programmes
  slots:
    - {name: studied, description: "degree subject"}
    - {name: field, description: "industry wanted"}
    - {name: firstCity, description: "top choice of location"}
    - {name: secondCity, description: "backup location"}
    - {name: gradYear, description: "year of graduating", type: integer}
    - {name: employerSize, description: "kind of company", choices: ["startup", "mid-size", "multinational"]}
  dialogues:
    - - ["", "I finish chemistry in 2026 and want to go into insurance. Glasgow at a pinch, but ideally Edinburgh", {studied: "chemistry", gradYear: "2026", field: "insurance", secondCity: "Glasgow", firstCity: "Edinburgh"}]
      - ["What size of employer?", "A household name with offices all over the world", {employerSize: "multinational"}]
      - ["Four schemes.", "Replace Glasgow with Newcastle", {secondCity: "Newcastle"}]
      - ["Five.", "I'm open to any industry, thinking about it", {field: dontcare}]
      - ["Thirty-two.", "Wow, OK", {}]
    - - ["Do you have a backup location?", "Austin", {secondCity: "Austin"}]
      - ["And first choice?", "I go to school in Boston but it's Seattle. Robotics, five people in a garage kind of place", {firstCity: "Seattle", field: "Robotics", employerSize: "startup"}]
      - ["Major and year?", "Started in 2021 in physics, switched, graduating 2025 in mechanical engineering", {gradYear: "2025", studied: "mechanical engineering"}]
      - ["Got it.", "Drop plan B, I'd only move for the first one", {secondCity: CLEAR}]
    - - ["", "history grad, anything in publishing?", {studied: "history", field: "publishing"}]
      - ["Mostly in London. Set that as your top location?", "can't afford it. Oxford", {firstCity: "Oxford"}]
      - ["Company size?", "big or small idc", {employerSize: dontcare}]
      - ["When did you graduate?", "2023, no 2024, I repeated a year", {gradYear: "2024"}]
- name: sushi_party_tray
  description: sushi trays
  slots:
    - {name: pieces, description: "tray size in pieces", type: integer}
    - {name: raw_fish, description: "may include raw fish", type: boolean}
    - {name: chopsticks, description: "pairs to include", type: integer}
    - {name: pickup_day, description: "day", type: date}
    - {name: pickup_time, description: "time", type: time}
    - {name: branch, description: "which shop"}
  dialogues:
    - - ["", "A 64 piece tray with 8 pairs of chopsticks, Sunday 5pm from Northgate", {pieces: "64", chopsticks: "8", pickup_day: "Sunday", pickup_time: "5pm", branch: "Northgate"}]
      - ["Is sashimi OK?", "My sister's pregnant, so cooked things only", {raw_fish: "no"}]
      - ["Northgate closes at 4 on Sundays. Quayside is open.", "I'll go there then", {branch: "Quayside"}]
      - ["Great.", "Never mind the chopsticks, we have our own", {chopsticks: CLEAR}]
      - ["OK.", "Thanks!", {}]
    - - ["Trays are 32, 48 or 96 pieces.", "largest, plenty of raw tuna and salmon", {pieces: "96", raw_fish: "yes"}]
      - ["How about Friday at 6:30 from Midtown?", "all good", {pickup_day: "Friday", pickup_time: "6:30", branch: "Midtown"}]
      - ["Chopsticks?", "12", {chopsticks: "12"}]
      - ["Done.", "guests come at 7 so make pickup 6, and 14 pairs", {pickup_time: "6", chopsticks: "14"}]
    - - ["", "can i get 48 pieces tomorrow, any branch", {pieces: "48", pickup_day: "tomorrow", branch: dontcare}]
      - ["What time?", "whens the quietest", {}]
      - ["Around 3pm.", "ok then", {pickup_time: "3pm"}]
      - ["Booked.", "cool", {}]
- name: replacement_windows
  description: double glazing estimate
  slots:
    - {name: n_windows, description: "windows to replace", type: integer}
    - {name: n_doors, description: "doors to replace", type: integer}
    - {name: frames, description: "material", choices: ["uPVC", "timber", "aluminium"]}
    - {name: panes, description: "layers of glass", choices: ["double", "triple"]}
    - {name: listed, description: "building is heritage protected", type: boolean}
    - {name: finance, description: "wants to pay in instalments", type: boolean}
    - {name: pc, description: "postcode"}
  dialogues:
    - - ["", "2 doors and 9 windows in white plastic, three layers of glass, at NG7 2RD", {n_doors: "2", n_windows: "9", frames: "uPVC", panes: "triple", pc: "NG7 2RD"}]
      - ["Is the house listed?", "It's a 1990s semi, nothing special", {listed: "no"}]
      - ["Interested in finance?", "We'll pay it in one go", {finance: "no"}]
      - ["Roughly £11,000.", "Leave the doors out", {n_doors: CLEAR}]
      - ["About £8,200.", "I missed the landing, it's 10", {n_windows: "10"}]
    - - ["How many windows?", "There are 12 but only 5 are rotten, so those", {n_windows: "5"}]
      - ["Material?", "It's Grade II so the council insists on wood. I'd need to spread the cost", {listed: "yes", frames: "timber", finance: "yes"}]
      - ["Double or triple?", "I've no view", {panes: dontcare}]
      - ["Postcode?", "BA2 6AA", {pc: "BA2 6AA"}]
      - ["Thanks.", "Add one door as well", {n_doors: "one"}]
    - - ["How many doors?", "3", {n_doors: "3"}]
      - ["Aluminium is popular for doors.", "is it colder than the others?", {}]
      - ["Not with modern frames.", "ok that, double glazed", {frames: "aluminium", panes: "double"}]
      - ["We offer 0% over 24 months.", "I'll run it past my partner", {}]
- name: ice_delivery
  description: bagged ice for bars
  slots:
    - {name: cubed, description: "bags of cubes", type: integer}
    - {name: crushed, description: "bags of crushed", type: integer}
    - {name: by, description: "latest arrival", type: time}
  dialogues:
    - - ["", "machine's died. 4 crushed 15 cubed before 5pm", {crushed: "4", cubed: "15", by: "5pm"}]
      - ["Could we make it 6pm?", "doors open at 6, 5:30 latest", {by: "5:30"}]
      - ["We'll do it.", "legend. up the 4 to 6, it's mojito night", {crushed: "6"}]
      - ["Done.", "cheers", {}]
    - - ["How many bags of crushed?", "ten", {crushed: "ten"}]
      - ["And cubes?", "twenty, any time today is OK", {cubed: "twenty", by: dontcare}]
      - ["Each is 12 kg.", "Oh that's big. Cancel the crushed and just twelve of the other", {crushed: CLEAR, cubed: "twelve"}]
      - ["£72.", "Fine", {}]
- name: dining_table_maker
  description: handmade table commission
  slots:
    - {name: timber, description: "wood species"}
    - {name: shape, description: "top shape", choices: ["round", "oval", "rectangular", "square"]}
    - {name: everyday_seats, description: "places when closed", type: integer}
    - {name: extended_seats, description: "places when fully opened", type: integer}
    - {name: bench, description: "matching bench", type: boolean}
    - {name: limit, description: "budget", type: number}
  dialogues:
    - - ["", "An elm table that opens to 10 but normally seats 6, egg shaped, about £2500", {timber: "elm", extended_seats: "10", everyday_seats: "6", shape: "oval", limit: "£2500"}]
      - ["A bench to match?", "We've chairs already", {bench: "no"}]
      - ["Elm is scarce. I have cherry, which is reddish, or maple, which is pale.", "The pale one", {timber: "maple"}]
      - ["Good choice.", "We'll be 12 at Christmas so it should open to that", {extended_seats: "12"}]
      - ["That adds £300.", "Then my budget is £2800", {limit: "£2800"}]
    - - ["How many should it seat fully open?", "eight", {extended_seats: "eight"}]
      - ["And day to day?", "four. A circle, any wood", {everyday_seats: "four", shape: "round", timber: dontcare}]
      - ["Extending mechanisms cost $600.", "Forget the opened-up size then", {extended_seats: CLEAR}]
      - ["Fine.", "My grandfather made one in walnut in 1950, I wish we'd kept it", {}]
    - - ["", "long oblong oak table for 8 plus a bench", {shape: "rectangular", timber: "oak", everyday_seats: "8", bench: "yes"}]
      - ["Budget?", "money's not a concern", {limit: dontcare}]
      - ["It would be near 6000.", "ah. ok it is a concern. 4000, and no bench", {limit: "4000", bench: "no"}]
      - ["I can work with that.", "great", {}]
- name: auto_parts_counter
  description: spare parts for cars
  slots:
    - {name: part, description: "component needed"}
    - {name: reg, description: "number plate"}
    - {name: side, description: "which side of the car", choices: ["driver", "passenger"]}
    - {name: axle, description: "which end", choices: ["front", "rear"]}
    - {name: used_ok, description: "second-hand acceptable", type: boolean}
  dialogues:
    - - ["", "Have you got a wheel bearing for KP16 XTD, back one on the side I sit to drive?", {part: "wheel bearing", reg: "KP16 XTD", axle: "rear", side: "driver"}]
      - ["New or would salvage do?", "Wouldn't trust a used one", {used_ok: "no"}]
      - ["£54, in stock.", "Mechanic's just said it's the other side", {side: "passenger"}]
      - ["Same part.", "Handy", {}]
    - - ["What do you need?", "Changed the battery and it's no better, so an alternator. Off a scrap car is fine", {part: "alternator", used_ok: "yes"}]
      - ["Registration?", "YD09 LMO", {reg: "YD09 LMO"}]
      - ["That comes up as a motorbike.", "Delete it, I'll go out and look", {reg: CLEAR}]
      - ["OK.", "YD09 LMU", {reg: "YD09 LMU"}]
    - - ["", "front fog light, passenger, new or used dont care", {axle: "front", part: "fog light", side: "passenger", used_ok: dontcare}]
      - ["Need a bulb too?", "got one", {}]
      - ["Plate?", "BN65 RRE. sorry its the headlight i need not the fog", {reg: "BN65 RRE", part: "headlight"}]
      - ["£88.", "ok", {}]
- name: party_shop_counter
  description: things for a party
  services:
    - name: cupcakes
      description: boxed cupcakes
      slots:
        - {name: count, description: "how many", type: integer}
        - {name: colour, description: "icing colour"}
        - {name: collect, description: "pickup day", type: date}
    - name: banner
      description: printed banner
      slots:
        - {name: count, description: "how many", type: integer}
        - {name: colour, description: "background"}
        - {name: collect, description: "pickup day", type: date}
        - {name: message, description: "wording"}
  dialogues:
    - - ["", "24 cupcakes iced in yellow for Saturday", {cupcakes.count: "24", cupcakes.colour: "yellow", cupcakes.collect: "Saturday"}]
      - ["Anything else?", "One blue banner saying Welcome Home, I'll get that on Thursday", {banner.count: "One", banner.colour: "blue", banner.message: "Welcome Home", banner.collect: "Thursday"}]
      - ["Lovely.", "Make it 30 rather than 24", {cupcakes.count: "30"}]
      - ["Done.", "The icing can be any colour really", {cupcakes.colour: dontcare}]
      - ["OK.", "That's all thanks", {}]
    - - ["", "2 banners, purple, Good Luck Raj, for the 9th", {banner.count: "2", banner.colour: "purple", banner.message: "Good Luck Raj", banner.collect: "the 9th"}]
      - ["Cupcakes to go with them?", "yes 18, same day, in orange", {cupcakes.count: "18", cupcakes.collect: "the 9th", cupcakes.colour: "orange"}]
      - ["All booked.", "cakes on the 10th so they're fresh", {cupcakes.collect: "the 10th"}]
      - ["Changed.", "hold the wording, he might not be leaving lol", {banner.message: CLEAR}]
- name: rug_filter
  description: browse rugs
  slots:
    - {name: fibre, description: "made from", choices: ["wool", "jute", "cotton", "synthetic"]}
    - {name: pattern, description: "design"}
    - {name: washable, description: "goes in the machine", type: boolean}
    - {name: min_stars, description: "lowest review score", type: number}
    - {name: under, description: "price cap", type: number}
  dialogues:
    - - ["", "striped cotton rug under $120, 4 stars or better, that I can throw in the washer", {pattern: "striped", fibre: "cotton", under: "$120", min_stars: "4", washable: "yes"}]
      - ["Two results.", "reviews don't matter to me actually", {min_stars: dontcare}]
      - ["Nine results.", "checked rather than stripes, and up to $150", {pattern: "checked", under: "$150"}]
      - ["Five results.", "nice", {}]
    - - ["What material?", "Something that came off a sheep", {fibre: "wool"}]
      - ["Any design?", "Curtains are floral so the rug should be plain. Rated at least 4.5", {pattern: "plain", min_stars: "4.5"}]
      - ["Must it be machine washable?", "No need", {washable: "no"}]
      - ["Here are twelve.", "Remove the material filter please", {fibre: CLEAR}]
- name: wall_calendar_print
  description: personalised calendars
  slots:
    - {name: first_month, description: "month it opens on"}
    - {name: copies, description: "how many", type: integer}
    - {name: holidays, description: "mark public holidays", type: boolean}
  dialogues:
    - - ["", "I'm ordering in November but want it to begin with February. 6 copies, bank holidays shown", {first_month: "February", copies: "6", holidays: "yes"}]
      - ["That's £54.", "Two are going to Canada so leave the holidays off all of them", {holidays: "no"}]
      - ["Done.", "And one more, so 7", {copies: "7"}]
      - ["£63.", "Fine, thank you", {}]
    - - ["Start in January?", "no, September, it's for teachers", {first_month: "September"}]
      - ["How many?", "twelve", {copies: "twelve"}]
      - ["Show public holidays?", "either way", {holidays: dontcare}]
      - ["OK.", "wipe the number, I need to count the staff again", {copies: CLEAR}]
