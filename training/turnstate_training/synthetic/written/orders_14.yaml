# Model-written and model-labelled.
- name: business_for_sale
  description: search going concerns
  slots:
    - {name: kind, description: "type of business"}
    - {name: asking_max, description: "highest purchase price", type: number}
    - {name: profit_min, description: "lowest annual profit", type: number}
    - {name: staff_max, description: "most employees", type: integer}
    - {name: freehold, description: "building included in the sale", type: boolean}
    - {name: territory, description: "region"}
  dialogues:
    - - ["", "A bakery in Norfolk clearing at least £50,000, priced below £200,000, with 6 staff or fewer", {kind: "bakery", territory: "Norfolk", profit_min: "£50,000", asking_max: "£200,000", staff_max: "6"}]
      - ["Freehold?", "Leasing the premises is fine, I don't want the bricks", {freehold: "no"}]
      - ["One makes £44,000.", "Drop my floor to £40,000", {profit_min: "£40,000"}]
      - ["It has nine staff.", "Headcount doesn't worry me really", {staff_max: dontcare}]
      - ["I'll send it.", "Thanks", {}]
    - - ["What profit do you need?", "120k", {profit_min: "120k"}]
      - ["Which sector?", "I sold my trucking company in 2019, it had 45 people and nearly killed me, and after a few years of golf in Arizona I'm bored stiff. I want a car wash in Nevada, land and all", {kind: "car wash", territory: "Nevada", freehold: "yes"}]
      - ["Price ceiling?", "900k", {asking_max: "900k"}]
      - ["Nothing now. A motel?", "Lord, no", {}]
      - ["OK.", "Pull the earnings filter and see", {profit_min: CLEAR}]
    - - ["", "any business under 30000 in Kerry", {kind: dontcare, asking_max: "30000", territory: "Kerry"}]
      - ["There's a florist, a window round and a kiosk.", "just show me ones like the first", {kind: "florist"}]
      - ["Only one, at 34000.", "ok 35000, two employees max", {asking_max: "35000", staff_max: "two"}]
      - ["It qualifies.", "grand", {}]
- name: sports_kit_order
  description: football strips
  slots:
    - {name: home_col, description: "home shirt colour"}
    - {name: away_col, description: "away shirt colour"}
    - {name: outfield, description: "player kits", type: integer}
    - {name: keepers, description: "goalkeeper kits", type: integer}
    - {name: sponsor, description: "name across the chest"}
    - {name: numbered, description: "numbers on the back", type: boolean}
  dialogues:
    - - ["", "Yellow away and claret at home, 2 goalies and 16 others, with Mason Roofing on the front", {away_col: "Yellow", home_col: "claret", keepers: "2", outfield: "16", sponsor: "Mason Roofing"}]
      - ["Numbers?", "League requires them", {numbered: "yes"}]
      - ["£612.", "Sponsor's pulled out, take them off", {sponsor: CLEAR}]
      - ["Sorry to hear.", "And white instead of the yellow", {away_col: "white"}]
      - ["Changed.", "We won 4-1 on Sunday anyway", {}]
    - - ["Away colour?", "black", {away_col: "black"}]
      - ["Home?", "sky blue. it's five a side so seven kits plus one for in goal, blank backs", {home_col: "sky blue", outfield: "seven", keepers: "one", numbered: "no"}]
      - ["Black clashes with referees.", "oh, any colour for that one then", {away_col: dontcare}]
      - ["Sponsor?", "we play at Goals but the sponsor's Luigi's", {sponsor: "Luigi's"}]
      - ["OK.", "eight not seven", {outfield: "eight"}]
    - - ["How many keeper kits?", "3", {keepers: "3"}]
      - ["Same green home shirt as last season?", "Yes, 20 of them", {home_col: "green", outfield: "20"}]
      - ["Away strip too?", "Committee meets on the 5th, I'll know then", {}]
      - ["Fine.", "The goalies' ones are still good, cancel those", {keepers: CLEAR}]
- name: salad_bar
  description: build a salad
  slots:
    - {name: leaves, description: "base"}
    - {name: protein, description: "main topping"}
    - {name: dressing, description: "sauce"}
    - {name: on_side, description: "sauce in a separate pot", type: boolean}
    - {name: bowl, description: "size", choices: ["regular", "large"]}
  dialogues:
    - - ["", "big bowl, spinach, falafel, tahini in its own pot", {bowl: "large", leaves: "spinach", protein: "falafel", dressing: "tahini", on_side: "yes"}]
      - ["Out of falafel. Halloumi?", "vegan sorry. chickpeas", {protein: "chickpeas"}]
      - ["Sure.", "oh just pour it over, I'm eating now", {on_side: "no"}]
      - ["$13.", "thanks", {}]
    - - ["Base?", "any greens, with salmon", {leaves: dontcare, protein: "salmon"}]
      - ["Ranch, miso or balsamic?", "last one, tossed through", {dressing: "balsamic", on_side: "no"}]
      - ["Go large for $2?", "normal's enough", {bowl: "regular"}]
      - ["OK.", "actually no dressing, take it off", {dressing: CLEAR}]
      - ["Done.", "do I get a stamp on my card", {}]
- name: roof_truss_order
  description: prefabricated trusses
  slots:
    - {name: span, description: "metres wall to wall", type: number}
    - {name: pitch, description: "slope in degrees", type: number}
    - {name: qty, description: "trusses", type: integer}
    - {name: attic, description: "leaves a usable room inside", type: boolean}
    - {name: job_ref, description: "builder's job code"}
    - {name: crane_day, description: "delivery day", type: date}
  dialogues:
    - - ["", "Job BR-88, 35 degrees over 7.2, 17 trusses, with a bedroom up there, for 6 Nov", {job_ref: "BR-88", pitch: "35", span: "7.2", qty: "17", attic: "yes", crane_day: "6 Nov"}]
      - ["You'll want 45 for headroom.", "Planning only allows 40, so 40", {pitch: "40"}]
      - ["OK.", "Brickies are 2 weeks behind, make it 20 Nov", {crane_day: "20 Nov"}]
      - ["Moved.", "Cheers", {}]
    - - ["Pitch?", "22.5", {pitch: "22.5"}]
      - ["Span and number?", "nine at 5.4. just a garage, nothing going in the roof", {qty: "nine", span: "5.4", attic: "no"}]
      - ["Is this your quote Q3301?", "that's your number, put mine on it, GAR2", {job_ref: "GAR2"}]
      - ["Delivery?", "whenever", {crane_day: dontcare}]
      - ["OK.", "take the angle off, depends which tile they pick", {pitch: CLEAR}]
- name: board_game_finder
  description: recommend a game to buy
  slots:
    - {name: min_players, description: "fewest it must work with", type: integer}
    - {name: max_players, description: "most it must take", type: integer}
    - {name: youngest, description: "age of the youngest player", type: integer}
    - {name: minutes, description: "longest play time", type: integer}
    - {name: coop, description: "everyone on one team", type: boolean}
    - {name: weight, description: "complexity", choices: ["easy", "moderate", "hard"]}
  dialogues:
    - - ["", "Up to 6 players but works with 2, 45 minutes max. The kids are 12 and 8", {max_players: "6", min_players: "2", minutes: "45", youngest: "8"}]
      - ["Competitive or cooperative?", "They fight, so all of us against the game", {coop: "yes"}]
      - ["Complexity?", "Rules you can learn in a minute", {weight: "easy"}]
      - ["Three games.", "Grandma won't play, so 5 is enough", {max_players: "5"}]
      - ["Seven.", "Great", {}]
    - - ["Longest you'd play?", "180", {minutes: "180"}]
      - ["Style?", "real brain burner with a thick rulebook, and I want to beat my friends. needs a mode for 1", {weight: "hard", coop: "no", min_players: "1"}]
      - ["Most players?", "not important", {max_players: dontcare}]
      - ["Ten games.", "own 3 of those. lift the time limit", {minutes: CLEAR}]
      - ["Sixteen.", "now we're talking", {}]
    - - ["", "gift for a 10 year old", {youngest: "10"}]
      - ["", "not too simple not too tough, 30 mins", {weight: "moderate", minutes: "30"}]
      - ["", "is it in stock at the shop on 5th street", {}]
      - ["", "her brother will join in and he's 7", {youngest: "7"}]
- name: workwear_hi_vis
  description: printed safety vests
  slots:
    - {name: vests, description: "quantity", type: integer}
    - {name: hue, description: "colour", choices: ["yellow", "orange", "pink"]}
    - {name: front_text, description: "words on the chest"}
    - {name: back_text, description: "words on the back"}
    - {name: zip, description: "zipped front", type: boolean}
  dialogues:
    - - ["", "40 orange, MARSHAL on the back and Tri Club on the front, velcro not zip", {vests: "40", hue: "orange", back_text: "MARSHAL", front_text: "Tri Club", zip: "no"}]
      - ["Each print position is £1.50.", "Nothing on the chest then", {front_text: CLEAR}]
      - ["OK.", "STEWARD would be a better word", {back_text: "STEWARD"}]
      - ["Changed.", "Thanks", {}]
    - - ["What goes on the chest?", "Kiri Civil", {front_text: "Kiri Civil"}]
      - ["And the back?", "Same. Twelve with zips, any colour", {back_text: "Kiri Civil", vests: "Twelve", zip: "yes", hue: dontcare}]
      - ["Rail work needs orange.", "We don't do rail", {}]
      - ["Fine.", "Boss wants the lemon coloured ones, and fifteen", {hue: "yellow", vests: "fifteen"}]
      - ["Done.", "Sweet as", {}]
- name: pizza_oven_shop
  description: buy a pizza oven
  slots:
    - {name: fired_by, description: "heat source", choices: ["wood", "gas", "electric"]}
    - {name: pizza_in, description: "largest pizza, inches", type: integer}
    - {name: stand, description: "include a trolley", type: boolean}
    - {name: cover, description: "include a rain cover", type: boolean}
    - {name: max, description: "budget", type: number}
  dialogues:
    - - ["", "One that burns logs and does a 16 inch, with the cover but no trolley, under £500", {fired_by: "wood", pizza_in: "16", cover: "yes", stand: "no", max: "£500"}]
      - ["That size is £579.", "12 is fine then", {pizza_in: "12"}]
      - ["£349.", "With the saving I'll have the trolley", {stand: "yes"}]
      - ["Added.", "Does it really cook in 60 seconds?", {}]
    - - ["Fuel?", "It's for a balcony, no flames allowed, so plug-in", {fired_by: "electric"}]
      - ["Size and budget?", "any size, 400", {pizza_in: dontcare, max: "400"}]
      - ["Cover and stand?", "It'll live in a cupboard, so neither", {cover: "no", stand: "no"}]
      - ["The best one is 450.", "Take my limit off and show them all", {max: CLEAR}]
      - ["Here are three.", "Thanks", {}]
- name: tender_alerts
  description: search public contracts
  slots:
    - {name: keyword, description: "type of work"}
    - {name: value_from, description: "smallest contract", type: number}
    - {name: value_to, description: "largest contract", type: number}
    - {name: published_after, description: "notice issued since", type: date}
    - {name: closes_after, description: "bid deadline no sooner than", type: date}
    - {name: buyer, description: "awarding body"}
  dialogues:
    - - ["", "Road marking tenders closing after 15 March and posted since 1 February, below £500k and above £50k", {keyword: "Road marking", closes_after: "15 March", published_after: "1 February", value_to: "£500k", value_from: "£50k"}]
      - ["Any particular buyer?", "All of them", {buyer: dontcare}]
      - ["Fourteen notices.", "We can't bid that quickly, push the 15 March to 29 March", {closes_after: "29 March"}]
      - ["Six.", "Remove the lower value", {value_from: CLEAR}]
      - ["Eleven.", "Export those please", {}]
    - - ["Published since when?", "last Monday", {published_after: "last Monday"}]
      - ["For what?", "We lost a 2 million cleaning job with the hospital trust in April, so we're concentrating on school catering now, for Devon County Council", {keyword: "school catering", buyer: "Devon County Council"}]
      - ["Cap the value at 1 million?", "750,000", {value_to: "750,000"}]
      - ["None.", "Doesn't matter when it was posted", {published_after: dontcare}]
      - ["Two.", "Good", {}]
- name: altar_candles
  description: church candles
  slots:
    - {name: dia_mm, description: "thickness", type: integer}
    - {name: height_mm, description: "length", type: integer}
    - {name: packs, description: "boxes", type: integer}
    - {name: parish, description: "customer"}
  dialogues:
    - - ["", "For St Anne's, 300 tall by 50, 4 boxes", {parish: "St Anne's", height_mm: "300", dia_mm: "50", packs: "4"}]
      - ["Six to a box.", "Easter is on the 20th so we'd better have 6", {packs: "6"}]
      - ["Very good.", "The verger says the holders are 40", {dia_mm: "40"}]
      - ["Amended.", "Bless you", {}]
    - - ["What diameter?", "22", {dia_mm: "22"}]
      - ["Height?", "Any. Two boxes, for Holy Trinity", {height_mm: dontcare, packs: "Two", parish: "Holy Trinity"}]
      - ["Thank you.", "Sorry, I look after two churches. This is for All Saints", {parish: "All Saints"}]
      - ["Same size?", "Ah, I'm not sure now. Clear the thickness", {dia_mm: CLEAR}]
- name: wheelchair_shop
  description: buy a manual wheelchair
  slots:
    - {name: seat_in, description: "seat width in inches", type: integer}
    - {name: propel, description: "who moves it", choices: ["self", "attendant"]}
    - {name: chair_kg, description: "most the chair may weigh", type: number}
    - {name: user_kg, description: "occupant's weight", type: number}
    - {name: cushion, description: "add a pressure cushion", type: boolean}
    - {name: vat_relief, description: "qualifies for tax exemption", type: boolean}
  dialogues:
    - - ["", "I'll be pushing my wife, who's 64 kg. I can only lift 10 kg into the boot. 18 inch seat", {propel: "attendant", user_kg: "64", chair_kg: "10", seat_in: "18"}]
      - ["Is she eligible for VAT relief?", "Yes, she has MS and we've claimed it before", {vat_relief: "yes"}]
      - ["A cushion?", "The nurse gave us one", {cushion: "no"}]
      - ["The best is 11.5 kg.", "I can manage 12", {chair_kg: "12"}]
      - ["It's £189.", "That's reasonable", {}]
    - - ["Your weight?", "95", {user_kg: "95"}]
      - ["Will someone push you?", "No I'll wheel myself. It's just a broken ankle for 8 weeks so I don't get the tax off", {propel: "self", vat_relief: "no"}]
      - ["Seats are 16, 18 or 20.", "Widest, with the padding", {seat_in: "20", cushion: "yes"}]
      - ["Weight of the chair?", "Not an issue", {chair_kg: dontcare}]
      - ["OK.", "If I'm honest I'm 102", {user_kg: "102"}]
- name: stationery_and_print
  description: office superstore
  services:
    - name: pens
      description: boxed pens
      slots:
        - {name: qty, description: "boxes", type: integer}
        - {name: colour, description: "ink"}
        - {name: for_whom, description: "recipient"}
    - name: binders
      description: ring binders
      slots:
        - {name: qty, description: "how many", type: integer}
        - {name: colour, description: "cover"}
        - {name: for_whom, description: "recipient"}
  dialogues:
    - - ["", "5 boxes of blue biros for Reception and 40 red binders for Legal", {pens.qty: "5", pens.colour: "blue", pens.for_whom: "Reception", binders.qty: "40", binders.colour: "red", binders.for_whom: "Legal"}]
      - ["Anything else?", "Legal want 60", {binders.qty: "60"}]
      - ["Only 45 in red.", "Any colour for those", {binders.colour: dontcare}]
      - ["OK.", "And black ink rather than blue", {pens.colour: "black"}]
      - ["Done.", "Thanks", {}]
    - - ["", "twelve green binders for Amara", {binders.qty: "twelve", binders.colour: "green", binders.for_whom: "Amara"}]
      - ["Need pens?", "two boxes, same colour, for Josh", {pens.qty: "two", pens.colour: "green", pens.for_whom: "Josh"}]
      - ["Added.", "Josh has left, take his name off", {pens.for_whom: CLEAR}]
      - ["Who instead?", "give them to her as well", {pens.for_whom: "Amara"}]
- name: shower_screen_glass
  description: toughened glass cut to order
  slots:
    - {name: for_what, description: "what the glass is for"}
    - {name: mm, description: "thickness", type: integer}
    - {name: holes, description: "drilled holes", type: integer}
    - {name: tint, description: "appearance", choices: ["clear", "frosted", "bronze"]}
    - {name: round_corners, description: "corners radiused", type: boolean}
  dialogues:
    - - ["", "Can you do a shower screen in 10 mm that you can't see through, with 4 holes and square corners?", {for_what: "shower screen", mm: "10", tint: "frosted", holes: "4", round_corners: "no"}]
      - ["Yes, £260.", "The hinges only take 8", {mm: "8"}]
      - ["£215.", "Plus a handle, so 6 holes", {holes: "6"}]
      - ["It can't be drilled afterwards.", "Understood", {}]
    - - ["What's it for?", "a coffee table, and we've a toddler so no sharp points", {for_what: "coffee table", round_corners: "yes"}]
      - ["I'd say 12 mm in clear.", "12 is fine but the smoky brown one", {mm: "12", tint: "bronze"}]
      - ["Holes?", "two", {holes: "two"}]
      - ["OK.", "no, it sits on pads, remove those", {holes: CLEAR}]
      - ["Removed.", "how long?", {}]
- name: care_jobs
  description: care work vacancies
  slots:
    - {name: setting, description: "where the work is", choices: ["care home", "client's house", "hospital"]}
    - {name: min_hrs, description: "fewest weekly hours", type: integer}
    - {name: max_hrs, description: "most weekly hours", type: integer}
    - {name: dbs, description: "has a current background check", type: boolean}
    - {name: town, description: "area"}
    - {name: experienced, description: "has done care work before", type: boolean}
  dialogues:
    - - ["", "I can't do over 24 hours and need 16 at least, visiting people where they live, around Kettering", {max_hrs: "24", min_hrs: "16", setting: "client's house", town: "Kettering"}]
      - ["Experience and DBS?", "Six years in the job, but my check has run out", {experienced: "yes", dbs: "no"}]
      - ["One offers 30 hours.", "It would affect my benefits, so no", {}]
      - ["Another offers 12.", "Bring my minimum down to that", {min_hrs: "12"}]
      - ["I'll send it.", "Thank you", {}]
    - - ["Most hours you want?", "48", {max_hrs: "48"}]
      - ["Have you worked in care?", "Never, I was in a factory. I have the certificate from police check already. On the wards if possible", {experienced: "no", dbs: "yes", setting: "hospital"}]
      - ["Town?", "Luton", {town: "Luton"}]
      - ["Hospitals there want experience.", "Ok any place of work is fine", {setting: dontcare}]
      - ["Eight jobs.", "And remove the hours maximum", {max_hrs: CLEAR}]
- name: spice_importer
  description: bulk spices
  slots:
    - {name: spice, description: "product"}
    - {name: origin, description: "country grown"}
    - {name: port, description: "destination port"}
    - {name: mt, description: "metric tons", type: number}
    - {name: incoterm, description: "shipping terms", choices: ["EXW", "FOB", "CIF"]}
    - {name: sample, description: "pre-shipment sample", type: boolean}
  dialogues:
    - - ["", "Please offer 14 tons black pepper, Vietnam origin, CIF Rotterdam, with sample in advance", {mt: "14", spice: "black pepper", origin: "Vietnam", incoterm: "CIF", port: "Rotterdam", sample: "yes"}]
      - ["Brazil is $200 cheaper.", "Our client rejected that last year", {}]
      - ["Understood.", "Discharge at Antwerp instead, and 16 to fill the container", {port: "Antwerp", mt: "16"}]
      - ["Offer follows.", "Best regards", {}]
    - - ["Which product?", "turmeric from any country, 5 tons to Durban", {spice: "turmeric", origin: dontcare, mt: "5", port: "Durban"}]
      - ["Terms?", "free on board", {incoterm: "FOB"}]
      - ["Sample first?", "we know your quality, ship directly", {sample: "no"}]
      - ["Noted.", "buyer now insists on India", {origin: "India"}]
      - ["Fine.", "leave the port open, there is congestion. remove it for now", {port: CLEAR}]
- name: rock_salt
  description: rock salt for winter
  slots:
    - {name: bags, description: "quantity", type: integer}
    - {name: salt, description: "type", choices: ["brown", "white"]}
    - {name: bin, description: "add a storage bin", type: boolean}
    - {name: by, description: "needed by", type: date}
  dialogues:
    - - ["", "Snow's due Thursday so I need 42 bags by Tuesday, the clean kind that doesn't stain carpets", {bags: "42", by: "Tuesday", salt: "white"}]
      - ["A grit bin too?", "We've two already", {bin: "no"}]
      - ["Earliest is Wednesday.", "Cutting it fine, but all right", {by: "Wednesday"}]
      - ["Booked.", "Thanks", {}]
    - - ["White is £7 a bag, brown £5.", "cheaper, ten, and something to keep it in", {salt: "brown", bags: "ten", bin: "yes"}]
      - ["When?", "no rush, any day", {by: dontcare}]
      - ["The bin holds eight.", "eight then", {bags: "eight"}]
      - ["£135.", "ok", {}]
- name: static_caravan_sales
  description: holiday homes on parks
  slots:
    - {name: coast, description: "area"}
    - {name: price_cap, description: "purchase limit", type: number}
    - {name: fees_cap, description: "yearly site charge limit", type: number}
    - {name: bedrooms, description: "rooms to sleep in", type: integer}
    - {name: sublet, description: "wants to rent it out", type: boolean}
    - {name: park_feel, description: "atmosphere", choices: ["quiet", "lively"]}
    - {name: viewing, description: "day to look round", type: date}
  dialogues:
    - - ["", "Site fees under £4,500 and the van under £35,000, 3 bedrooms, near Tenby, with clubs and entertainment every night", {fees_cap: "£4,500", price_cap: "£35,000", bedrooms: "3", coast: "Tenby", park_feel: "lively"}]
      - ["Will you let it out?", "I don't want strangers in my bed", {sublet: "no"}]
      - ["Fees there are £5,200.", "I'll go to £5,500 on those if we bring the other down to £30,000", {fees_cap: "£5,500", price_cap: "£30,000"}]
      - ["Would you like to view on Saturday or Sunday?", "The latter", {viewing: "Sunday"}]
      - ["Booked.", "We used to go to Rhyl every August when the 4 kids were small, and now there are 7 grandchildren who all want their turn", {}]
      - ["How lovely.", "Oh, there's a christening that day. Cancel the visit for now", {viewing: CLEAR}]
      - ["No problem.", "I'll ring you", {}]
    - - ["What's your limit on annual fees?", "3000", {fees_cap: "3000"}]
      - ["And the rest?", "two bedrooms, 20000, peace and birdsong, anywhere by the sea", {bedrooms: "two", price_cap: "20000", park_feel: "quiet", coast: dontcare}]
      - ["Do you plan to sublet?", "yes to cover the costs", {sublet: "yes"}]
      - ["There's one in Filey.", "how far is that from York?", {}]
      - ["About an hour.", "ok narrow it to there, and can we see it on 9 March", {coast: "Filey", viewing: "9 March"}]
      - ["Yes.", "take off the limit on yearly charges, I'll judge when I see it", {fees_cap: CLEAR}]
      - ["Done.", "thanks", {}]
    - - ["", "anything in Skegness under 15k", {coast: "Skegness", price_cap: "15k"}]
      - ["Quiet or lively park?", "not bothered", {park_feel: dontcare}]
      - ["There's a two bedroom at 17k.", "two bedrooms is right but I can't go over", {bedrooms: "two"}]
      - ["I'll keep an eye out.", "try Mablethorpe instead", {coast: "Mablethorpe"}]
      - ["One at 13k. View tomorrow?", "I'm working", {}]
      - ["Thursday?", "yes", {viewing: "Thursday"}]
      - ["See you then.", "cheers", {}]
