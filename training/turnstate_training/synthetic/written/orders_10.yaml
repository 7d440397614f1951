# Model-written and model-labelled.
- name: motorbike_ads
  description: used motorcycles
  slots:
    - {name: cc_from, description: "smallest engine", type: integer}
    - {name: cc_to, description: "biggest engine", type: integer}
    - {name: style, description: "type of bike", choices: ["sports", "touring", "cruiser", "off-road"]}
    - {name: owners_max, description: "most previous keepers", type: integer}
    - {name: within, description: "search radius in miles", type: integer}
    - {name: zip, description: "search centre"}
    - {name: abs, description: "anti-lock brakes required", type: boolean}
  dialogues:
    - - ["", "Up to 900 and from 600, something for crossing Europe with luggage, within 50 miles of DE22", {cc_to: "900", cc_from: "600", style: "touring", within: "50", zip: "DE22"}]
      - ["ABS?", "Wouldn't ride without it", {abs: "yes"}]
      - ["Previous owners?", "2 at most", {owners_max: "2"}]
      - ["Three bikes.", "Go out to 100 and up to 1200", {within: "100", cc_to: "1200"}]
      - ["Nineteen.", "That'll keep me busy", {}]
    - - ["Largest engine?", "450", {cc_to: "450"}]
      - ["Type?", "I'm 19, been riding my cousin's 125 on the farm for 6 years and want a proper dirt bike near 97701", {style: "off-road", zip: "97701"}]
      - ["How far will you travel?", "Any distance, and I don't need ABS", {within: dontcare, abs: "no"}]
      - ["Twelve.", "None under 250", {cc_from: "250"}]
      - ["Eight.", "Delete the top limit", {cc_to: CLEAR}]
    - - ["", "low slung harley type thing, one owner, 1000cc plus", {style: "cruiser", owners_max: "one", cc_from: "1000"}]
      - ["Nothing matches.", "owners doesnt matter then", {owners_max: dontcare}]
      - ["There's a nice sports bike too.", "my wrists say no", {}]
      - ["Postcode?", "CF10, 30 miles", {zip: "CF10", within: "30"}]
- name: leaflet_print
  description: flyers
  slots:
    - {name: copies, description: "print run", type: integer}
    - {name: format, description: "size", choices: ["A4", "A5", "A6", "DL"]}
    - {name: folded, description: "creased into panels", type: boolean}
    - {name: full_colour, description: "colour rather than mono", type: boolean}
    - {name: artwork_on, description: "when files will be sent", type: date}
    - {name: needed_on, description: "when prints are needed", type: date}
  dialogues:
    - - ["", "I need 5000 A5 by 14 June, files with you 7 June, black and white, flat", {copies: "5000", format: "A5", needed_on: "14 June", artwork_on: "7 June", full_colour: "no", folded: "no"}]
      - ["Colour is only £18 more.", "Oh in that case yes", {full_colour: "yes"}]
      - ["Good.", "Designer's ill, 7 June is now 10 June", {artwork_on: "10 June"}]
      - ["Still doable.", "Relief", {}]
    - - ["When will you send artwork?", "tonight", {artwork_on: "tonight"}]
      - ["And the job?", "takeaway menus, A4 tri-fold, 2000, in colour", {format: "A4", folded: "yes", copies: "2000", full_colour: "yes"}]
      - ["Ready Thursday?", "we open Saturday so Thursday's fine", {needed_on: "Thursday"}]
      - ["Great.", "prices are changing, so I can't say when I'll send the files. remove that", {artwork_on: CLEAR}]
    - - ["", "250 flyers, any size", {copies: "250", format: dontcare}]
      - ["When for?", "fete's on the 21st, want them the 8th", {needed_on: "the 8th"}]
      - ["Could you send files by the 5th?", "the 6th is the best I can do", {artwork_on: "the 6th"}]
      - ["OK.", "make them A6 actually, and 400", {format: "A6", copies: "400"}]
- name: ice_cream_tubs
  description: gelato for home delivery
  slots:
    - {name: flavour1, description: "first choice"}
    - {name: flavour2, description: "substitute if it has run out"}
    - {name: tubs, description: "how many", type: integer}
    - {name: cones, description: "add wafer cones", type: boolean}
  dialogues:
    - - ["", "2 tubs of pistachio, or hazelnut if that's gone, and cones", {tubs: "2", flavour1: "pistachio", flavour2: "hazelnut", cones: "yes"}]
      - ["Anything else?", "Make the backup coffee instead", {flavour2: "coffee"}]
      - ["OK.", "We'll use bowls, forget the cones", {cones: "no"}]
      - ["£17.", "Thanks", {}]
    - - ["If your flavour's out, what should we send?", "lemon", {flavour2: "lemon"}]
      - ["And your first choice?", "mango, three tubs", {flavour1: "mango", tubs: "three"}]
      - ["Got it.", "no substitute actually, just refund me if so", {flavour2: CLEAR}]
      - ["Sure.", "is the strawberry vegan btw", {}]
    - - ["", "Vanilla only as a last resort, what I really want is black cherry", {flavour2: "Vanilla", flavour1: "black cherry"}]
      - ["How many?", "there's 7 of us so 4", {tubs: "4"}]
      - ["Cones?", "no ta", {cones: "no"}]
      - ["OK.", "really anything's fine as the stand-in", {flavour2: dontcare}]
- name: iron_gates
  description: forged gates
  slots:
    - {name: opening_m, description: "gap between the posts", type: number}
    - {name: tall_m, description: "gate height", type: number}
    - {name: leaves, description: "single or pair", choices: ["single", "pair"]}
    - {name: motor, description: "opens electrically", type: boolean}
    - {name: coat, description: "paint colour"}
    - {name: motif, description: "decoration"}
  dialogues:
    - - ["", "Two gates meeting in the middle, 1.8 high for a 3.4 gap, black, with oak leaves worked in", {leaves: "pair", tall_m: "1.8", opening_m: "3.4", coat: "black", motif: "oak leaves"}]
      - ["Automated?", "I can get out of the car, thanks", {motor: "no"}]
      - ["Around £3,900.", "Lose the decoration", {motif: CLEAR}]
      - ["£3,100.", "And bring the height to 1.5", {tall_m: "1.5"}]
      - ["£2,800.", "Better", {}]
    - - ["How tall?", "1.2", {tall_m: "1.2"}]
      - ["Opening?", "0.9, just one gate, any colour", {opening_m: "0.9", leaves: "single", coat: dontcare}]
      - ["I can add scrolls, spear tops or a heron.", "Ooh the bird", {motif: "heron"}]
      - ["Lovely.", "We've had one visiting the pond for 3 years", {}]
    - - ["", "4m driveway, remote control, anthracite", {opening_m: "4", motor: "yes", coat: "anthracite"}]
      - ["I'd suggest a pair at 2 m high.", "pair yes, height I need to check with the council", {leaves: "pair"}]
      - ["Sensible.", "they say 1 m next to a road so that", {tall_m: "1"}]
      - ["OK.", "gap's 4.2 now I've measured", {opening_m: "4.2"}]
- name: skincare_shop
  description: find a face product
  slots:
    - {name: product, description: "kind of item"}
    - {name: skin, description: "skin type", choices: ["dry", "oily", "sensitive", "normal"]}
    - {name: spf, description: "sun protection factor", type: integer}
    - {name: scented, description: "fragrance wanted", type: boolean}
    - {name: without, description: "ingredient to avoid"}
    - {name: price_to, description: "budget", type: number}
  dialogues:
    - - ["", "Is there a moisturiser with SPF 30 under £20 with no lanolin? I get shiny and greasy by lunchtime", {product: "moisturiser", spf: "30", price_to: "£20", without: "lanolin", skin: "oily"}]
      - ["Fragrance?", "Perfume gives me a headache", {scented: "no"}]
      - ["Two options.", "I'm off to Greece, so 50", {spf: "50"}]
      - ["One, at £24.", "Fine, budget's £25", {price_to: "£25"}]
    - - ["What's your skin like?", "I'm 52 and it's tight and flaky all winter", {skin: "dry"}]
      - ["What are you shopping for?", "Already have a serum, need a cleanser. Something that smells nice, any price", {product: "cleanser", scented: "yes", price_to: dontcare}]
      - ["Avoiding anything?", "alcohol", {without: "alcohol"}]
      - ["That rules out most scented ones.", "OK drop that exclusion", {without: CLEAR}]
      - ["Nine results.", "Thank you", {}]
    - - ["", "sunscreen, everything stings and turns me red", {product: "sunscreen", skin: "sensitive"}]
      - ["Factor 15, 30 or 50?", "highest", {spf: "50"}]
      - ["Add a lip balm?", "no", {}]
      - ["Budget?", "15", {price_to: "15"}]
- name: cleaning_chemicals_b2b
  description: janitorial supplies
  slots:
    - {name: item, description: "product"}
    - {name: cases, description: "quantity", type: integer}
    - {name: ship_addr, description: "where goods go"}
    - {name: bill_addr, description: "where the invoice goes"}
    - {name: backorder, description: "wait for out-of-stock lines", type: boolean}
  dialogues:
    - - ["", "Invoice 1 Bank Plaza and deliver to 77 Canal Street, 10 cases of floor degreaser", {bill_addr: "1 Bank Plaza", ship_addr: "77 Canal Street", cases: "10", item: "floor degreaser"}]
      - ["If we're short, back-order the rest?", "No, just cancel whatever's missing", {backorder: "no"}]
      - ["OK.", "Goods-in has moved to 79 Canal Street", {ship_addr: "79 Canal Street"}]
      - ["Updated.", "Thanks", {}]
    - - ["Billing address?", "PO Box 310, Napier", {bill_addr: "PO Box 310, Napier"}]
      - ["What do you need?", "hand soap, four cases, to 12 School Rd. happy to wait if it's out", {item: "hand soap", cases: "four", ship_addr: "12 School Rd", backorder: "yes"}]
      - ["Bleach is on special.", "not allowed it on site", {}]
      - ["Understood.", "the box is being closed, take the invoice address off", {bill_addr: CLEAR}]
      - ["Where should it go?", "same as the delivery", {bill_addr: "12 School Rd"}]
    - - ["", "you sent glass cleaner but we need bin liners, 6 cases", {item: "bin liners", cases: "6"}]
      - ["Sorry. To Unit 4 Brook Park?", "yes", {ship_addr: "Unit 4 Brook Park"}]
      - ["Going today.", "make it 9", {cases: "9"}]
      - ["OK.", "driver can come before 4?", {}]
- name: tent_shop
  description: buy a tent
  slots:
    - {name: sleeps, description: "capacity", type: integer}
    - {name: pitch, description: "structure", choices: ["poles", "inflatable", "pop-up"]}
    - {name: kg_limit, description: "packed weight limit", type: number}
    - {name: porch, description: "covered entrance area", type: boolean}
    - {name: spend, description: "budget", type: number}
  dialogues:
    - - ["", "We're 4 but want a 6 man for the space, the kind you pump up, with a porch, up to £700", {sleeps: "6", pitch: "inflatable", porch: "yes", spend: "£700"}]
      - ["Weight limit?", "It lives in the car so doesn't matter", {kg_limit: dontcare}]
      - ["The nearest is £780.", "Would a 5 be cheaper?", {}]
      - ["Yes, £650.", "That size then", {sleeps: "5"}]
    - - ["Max weight?", "2", {kg_limit: "2"}]
      - ["For how many?", "1, walking 96 miles in May. ordinary poles, no porch", {sleeps: "1", pitch: "poles", porch: "no"}]
      - ["Budget?", "200", {spend: "200"}]
      - ["Four tents.", "get it down to 1.5 and remove the price filter", {kg_limit: "1.5", spend: CLEAR}]
    - - ["", "festival tent that springs open by itself, two person, $60", {pitch: "pop-up", sleeps: "two", spend: "$60"}]
      - ["", "do they fold back easily", {}]
      - ["", "ok any kind then", {pitch: dontcare}]
      - ["", "three person, my cousin's coming", {sleeps: "three"}]
- name: freelance_gigs
  description: contract work search
  slots:
    - {name: skill, description: "main expertise"}
    - {name: rate, description: "lowest day rate", type: number}
    - {name: shortest, description: "minimum months", type: integer}
    - {name: longest, description: "maximum months", type: integer}
    - {name: exclude_co, description: "client to hide"}
    - {name: clearance, description: "holds security clearance", type: boolean}
    - {name: avail, description: "free from", type: date}
  dialogues:
    - - ["", "Kotlin contracts, 12 months tops, 3 minimum, £550 a day, free from 2 September", {skill: "Kotlin", longest: "12", shortest: "3", rate: "£550", avail: "2 September"}]
      - ["Security cleared?", "I was, it expired in 2022", {clearance: "no"}]
      - ["Best match is at Brightbank.", "Never again. Hide them", {exclude_co: "Brightbank"}]
      - ["Hidden.", "I've been extended, so 30 September", {avail: "30 September"}]
      - ["Updated.", "Ta", {}]
    - - ["Longest engagement you'd take?", "6", {longest: "6"}]
      - ["Skill and rate?", "10 years in QA but now doing technical writing. 400. Active clearance", {skill: "technical writing", rate: "400", clearance: "yes"}]
      - ["Shortest?", "However brief, I don't mind", {shortest: dontcare}]
      - ["Most run 9 months.", "Raise mine to that", {longest: "9"}]
    - - ["", "SAP work starting monday, not at Orbis", {skill: "SAP", avail: "monday", exclude_co: "Orbis"}]
      - ["Rate?", "negotiable, show me everything", {rate: dontcare}]
      - ["Only two.", "fine unblock that company", {exclude_co: CLEAR}]
      - ["Seven now.", "figures", {}]
- name: jam_favours
  description: small jars of jam as guest favours
  slots:
    - {name: jars, description: "how many", type: integer}
    - {name: fruit, description: "flavour"}
    - {name: ribbon, description: "ribbon colour"}
  dialogues:
    - - ["", "85 little raspberry jams with a peach ribbon", {jars: "85", fruit: "raspberry", ribbon: "peach"}]
      - ["£1.60 each.", "Six more have said yes, so 91", {jars: "91"}]
      - ["OK.", "No ribbon after all", {ribbon: CLEAR}]
      - ["Fine.", "Thank you", {}]
    - - ["Ribbon colour?", "plum", {ribbon: "plum"}]
      - ["And flavour?", "apricot, forty", {fruit: "apricot", jars: "forty"}]
      - ["Apricot's finished. Damson or quince?", "either, any flavour really", {fruit: dontcare}]
      - ["OK.", "how long do they keep", {}]
- name: ev_charger_install
  description: home car charger
  slots:
    - {name: car, description: "vehicle"}
    - {name: kw, description: "charging power", type: number}
    - {name: cable_run, description: "metres from fuse box", type: number}
    - {name: tethered, description: "lead permanently attached", type: boolean}
    - {name: off_street, description: "has private parking", type: boolean}
    - {name: fit_date, description: "installation day", type: date}
  dialogues:
    - - ["", "7 kW for a Kia Niro on our driveway, about 12 metres from the board, with the lead built in", {kw: "7", car: "Kia Niro", off_street: "yes", cable_run: "12", tethered: "yes"}]
      - ["We could fit on 4 or 11 October.", "Car arrives on the 8th, so 4 October", {fit_date: "4 October"}]
      - ["Booked.", "It's 16 going round the outside", {cable_run: "16"}]
      - ["£40 extra.", "That's OK", {}]
    - - ["What do you drive?", "Trading the Leaf for an MG4", {car: "MG4"}]
      - ["Where do you park?", "On the road out front. Socket only please, any power", {off_street: "no", tethered: "no", kw: dontcare}]
      - ["Survey and fit next Tuesday?", "Yes", {fit_date: "next Tuesday"}]
      - ["You'll need council consent for the pavement.", "Ah. Cancel the date until I have it", {fit_date: CLEAR}]
    - - ["How far is the fuse box?", "3", {cable_run: "3"}]
      - ["3.6, 7 or 22 kW?", "fastest. it's in my own garage", {kw: "22", off_street: "yes"}]
      - ["That needs a three-phase supply.", "don't have that. middle one", {kw: "7"}]
      - ["Tethered?", "which is neater?", {}]
- name: comic_back_issues
  description: collectible comics search
  slots:
    - {name: series, description: "title"}
    - {name: issue_from, description: "first issue number", type: integer}
    - {name: issue_to, description: "last issue number", type: integer}
    - {name: slabbed, description: "professionally graded and sealed", type: boolean}
    - {name: each_max, description: "limit per issue", type: number}
  dialogues:
    - - ["", "Daredevil up to 191, starting at 168, loose copies I can read, $40 apiece max", {series: "Daredevil", issue_to: "191", issue_from: "168", slabbed: "no", each_max: "$40"}]
      - ["168 is $200.", "Start from 169 then", {issue_from: "169"}]
      - ["I have fourteen.", "I had all these in 1983, mom threw them out", {}]
      - ["It happens.", "Raise it to $55", {each_max: "$55"}]
    - - ["Up to which issue?", "75", {issue_to: "75"}]
      - ["Of what?", "Sandman, from 1, graded only, any price", {series: "Sandman", issue_from: "1", slabbed: "yes", each_max: dontcare}]
      - ["Just three.", "graded or raw, either's ok", {slabbed: dontcare}]
      - ["Sixty now.", "take off the end number so I see the specials", {issue_to: CLEAR}]
- name: noodle_bar_kiosk
  description: build a noodle box
  slots:
    - {name: noodle, description: "base", choices: ["udon", "egg", "rice"]}
    - {name: sauce, description: "sauce"}
    - {name: add, description: "main topping"}
    - {name: eat_in, description: "dining here", type: boolean}
    - {name: table, description: "table number", type: integer}
  dialogues:
    - - ["", "thick white ones with black bean and prawns, we're sitting at 14", {noodle: "udon", sauce: "black bean", add: "prawns", eat_in: "yes", table: "14"}]
      - ["About 10 minutes.", "we've moved to 9, it's by the window", {table: "9"}]
      - ["OK.", "duck instead of prawns pls", {add: "duck"}]
      - ["£1 more.", "fine", {}]
    - - ["Which noodles?", "rice, with satay, to go", {noodle: "rice", sauce: "satay", eat_in: "no"}]
      - ["Topping?", "tofu", {add: "tofu"}]
      - ["Satay has peanuts.", "oh take that off", {sauce: CLEAR}]
      - ["Teriyaki or sweet chilli?", "first one", {sauce: "Teriyaki"}]
    - - ["", "beef, any noodles, any sauce", {add: "beef", noodle: dontcare, sauce: dontcare}]
      - ["Eating here?", "my train's in 15 so no", {eat_in: "no"}]
      - ["You're number 22.", "thanks", {}]
      - ["Nearly ready.", "train's cancelled, I'll stay. table 3", {eat_in: "yes", table: "3"}]
- name: estate_agent_desk
  description: letting and parking
  services:
    - name: flat
      description: flat to rent
      slots:
        - {name: area, description: "where"}
        - {name: max, description: "monthly limit", type: number}
        - {name: from, description: "start", type: date}
        - {name: beds, description: "bedrooms", type: integer}
    - name: parking
      description: monthly parking space
      slots:
        - {name: area, description: "where"}
        - {name: max, description: "monthly limit", type: number}
        - {name: from, description: "start", type: date}
        - {name: covered, description: "under a roof", type: boolean}
  dialogues:
    - - ["", "1 bed in Leith from 1 May, £950 max", {flat.beds: "1", flat.area: "Leith", flat.from: "1 May", flat.max: "£950"}]
      - ["Five flats. Anything else?", "A space for my car near work in Haymarket, from 6 May, £120, indoors", {parking.area: "Haymarket", parking.from: "6 May", parking.max: "£120", parking.covered: "yes"}]
      - ["Indoor ones are £160.", "Open air then", {parking.covered: "no"}]
      - ["Found two.", "I can go to £1000 on the flat", {flat.max: "£1000"}]
      - ["Eight flats.", "Brilliant", {}]
    - - ["", "parking spot in Ancoats asap, from tomorrow, 90 a month", {parking.area: "Ancoats", parking.from: "tomorrow", parking.max: "90"}]
      - ["One free.", "also flats in the same area, two bed, any start date", {flat.area: "Ancoats", flat.beds: "two", flat.from: dontcare}]
      - ["Budget for that?", "1400", {flat.max: "1400"}]
      - ["Three.", "clear the location on the flat, keep it for the car", {flat.area: CLEAR}]
- name: led_strip
  description: LED strip cut to length
  slots:
    - {name: metres, description: "length", type: number}
    - {name: tone, description: "light colour", choices: ["warm", "neutral", "cool"]}
    - {name: volts, description: "supply voltage", type: integer}
    - {name: wet_rated, description: "sealed against water", type: boolean}
    - {name: driver, description: "include a power supply", type: boolean}
  dialogues:
    - - ["", "24 volt, 8 metres, cosy yellowish glow, for inside a shower, with the transformer", {volts: "24", metres: "8", tone: "warm", wet_rated: "yes", driver: "yes"}]
      - ["£96.", "Sparky says he's got a transformer", {driver: "no"}]
      - ["£71.", "and his is 12 so change to that", {volts: "12"}]
      - ["Changed.", "cheers", {}]
    - - ["How long?", "12", {metres: "12"}]
      - ["Tone?", "crisp bluish, for a dry workshop so no sealing. either voltage", {tone: "cool", wet_rated: "no", volts: dontcare}]
      - ["Power supply?", "yes", {driver: "yes"}]
      - ["Done.", "unset the length, I forgot the return wall", {metres: CLEAR}]
      - ["OK.", "15.5", {metres: "15.5"}]
- name: newspaper_delivery
  description: papers to the door
  slots:
    - {name: paper, description: "title"}
    - {name: days, description: "which days", choices: ["weekdays", "weekends", "every day"]}
    - {name: door, description: "address"}
    - {name: digital, description: "add online access", type: boolean}
  dialogues:
    - - ["", "The Courier on Saturdays and Sundays to 6 Manse Road please, print only", {paper: "Courier", days: "weekends", door: "6 Manse Road", digital: "no"}]
      - ["All week is only £3 more.", "I've no time to read it midweek", {}]
      - ["Fine.", "It's 6A Manse Road, the upstairs door", {door: "6A Manse Road"}]
      - ["Noted.", "Thanks", {}]
    - - ["Which paper?", "My late husband took the Post but I prefer the Herald, Monday to Friday", {paper: "Herald", days: "weekdays"}]
      - ["Online access too?", "My grandson set up a tablet, so why not", {digital: "yes"}]
      - ["Address?", "21 Glebe Street, and make it all seven days", {door: "21 Glebe Street", days: "every day"}]
      - ["Starts Monday.", "Lovely", {}]
    - - ["", "Gazette every day with the app, 3 Quay Terrace", {paper: "Gazette", days: "every day", digital: "yes", door: "3 Quay Terrace"}]
      - ["It arrives by 7.", "I leave at 6:30 in the week so just do weekends", {days: "weekends"}]
      - ["Changed.", "take my address off for now, we might be moving", {door: CLEAR}]
      - ["OK.", "I'll be in touch", {}]
