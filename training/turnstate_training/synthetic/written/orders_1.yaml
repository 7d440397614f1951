# Model-written and model-labelled.
- name: flat_rental_search
  description: find a flat to rent
  slots:
    - {name: area, description: "neighbourhood or town to look in"}
    - {name: rent_min, description: "lowest monthly figure", type: number}
    - {name: rent_max, description: "highest monthly figure", type: number}
    - {name: beds, description: "bedrooms wanted", type: integer}
    - {name: furnished, description: "comes with furniture", type: boolean}
    - {name: move_in, description: "tenancy start", type: date}
    - {name: pets, description: "an animal will live there", type: boolean}
  dialogues:
    - - ["", "Looking for a 2 bed in Chorlton, no more than £1300 and nothing under £900, from 1 August", {beds: "2", area: "Chorlton", rent_max: "£1300", rent_min: "£900", move_in: "1 August"}]
      - ["Do you need it furnished?", "We've got all our own stuff", {furnished: "no"}]
      - ["There is very little in Chorlton just now. Shall I try Stretford?", "How far out is that?", {}]
      - ["About a mile and a half.", "Ok try there, and we could stretch to £1400", {area: "Stretford", rent_max: "£1400"}]
      - ["Six matches.", "Forget the lower limit actually, if it's cheap it's cheap", {rent_min: CLEAR}]
      - ["Nine now. Shall I show them?", "Yes please", {}]
    - - ["Where are you hoping to live?", "I'm in Reading at the moment paying 850 but my new job is in Bristol so it has to be there", {area: "Bristol"}]
      - ["What's the most you would pay?", "1100", {rent_max: "1100"}]
      - ["And how many bedrooms?", "One. I'm bringing my cat but I don't own so much as a chair so it needs to be kitted out", {beds: "One", pets: "yes", furnished: "yes"}]
      - ["When would you move?", "Job starts on 9 October so I'd want keys on 2 October", {move_in: "2 October"}]
      - ["Anything else?", "thinking about it I can take it with or without furniture", {furnished: dontcare}]
      - ["I'll widen the search.", "thanks", {}]
    - - ["Is there a minimum rent you'd like me to filter on?", "700", {rent_min: "700"}]
      - ["And the area?", "anywhere really. three bedrooms, tops 1600, no animals", {area: dontcare, beds: "three", rent_max: "1600", pets: "no"}]
      - ["I have places free from 3 June, 17 June or 1 July.", "the last one", {move_in: "1 July"}]
      - ["Noted.", "change the 700 to 1000, the cheap ones look grim", {rent_min: "1000"}]
      - ["Done.", "take the date off, our landlord hasn't confirmed when we leave", {move_in: CLEAR}]
      - ["No problem.", "is the deposit always 5 weeks?", {}]
- name: celebration_cake
  description: order a cake baked to order
  slots:
    - {name: flavour, description: "sponge flavour"}
    - {name: servings, description: "portions needed", type: integer}
    - {name: tiers, description: "number of stacked levels", type: integer}
    - {name: inscription, description: "words piped on top"}
    - {name: readyOn, description: "day it is needed", type: date}
    - {name: eggless, description: "made without egg", type: boolean}
    - {name: handover, description: "how it reaches the customer", choices: ["collection", "delivery"]}
  dialogues:
    - - ["Hello, what can we bake for you?", "My dad is turning 70 and I need a lemon cake for 30 people, two tiers, for 12 March", {flavour: "lemon", servings: "30", tiers: "two", readyOn: "12 March"}]
      - ["Any message on it?", "Put Happy Birthday Baba please", {inscription: "Happy Birthday Baba"}]
      - ["Shall we bring it to you for £8?", "No need, I'll pop in for it. It mustn't have egg in by the way", {handover: "collection", eggless: "yes"}]
      - ["Of course.", "Make it 36, a few cousins are coming", {servings: "36"}]
      - ["That comes to £94.", "Lovely", {}]
      - ["Anything to change?", "Leave the writing off, my niece is making a topper", {inscription: CLEAR}]
    - - ["", "hi do u have a red velvet cake i could get for saturday", {flavour: "red velvet", readyOn: "saturday"}]
      - ["We do. How many tiers?", "doesnt matter as long as it feeds 20", {tiers: dontcare, servings: "20"}]
      - ["Does it need to be egg-free?", "nah eggs are fine", {eggless: "no"}]
      - ["Would you like it delivered?", "how much is that", {}]
      - ["£8 within five miles.", "yeah do that, and chocolate instead of red velvet", {handover: "delivery", flavour: "chocolate"}]
    - - ["Our favourites are carrot, coffee and walnut, and vanilla.", "The first, please. Three tiers and sixty servings.", {flavour: "carrot", tiers: "Three", servings: "sixty"}]
      - ["Three tiers for sixty is rather a lot. Would two do?", "No, I want the height.", {}]
      - ["When is it for?", "We got engaged on 14 February but the party is not until 6 April.", {readyOn: "6 April"}]
      - ["And the wording?", "Ana & Tom. Please send it to the hall, as I don't drive.", {inscription: "Ana & Tom", handover: "delivery"}]
      - ["Carrot, three tiers, 6 April.", "Correct. Actually, surprise us with the taste, we like everything.", {flavour: dontcare}]
      - ["With pleasure.", "Thank you.", {}]
- name: used_car_finder
  description: search second-hand cars
  slots:
    - {name: make, description: "manufacturer"}
    - {name: year_from, description: "oldest model year", type: integer}
    - {name: year_to, description: "newest model year", type: integer}
    - {name: max_miles, description: "odometer ceiling", type: integer}
    - {name: budget, description: "top price", type: number}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: fuel, description: "what it runs on", choices: ["petrol", "diesel", "hybrid", "electric"]}
    - {name: part_ex, description: "buyer has a car to trade in", type: boolean}
  dialogues:
    - - ["", "After a Skoda, nothing newer than 2021 or older than 2016, under 60,000 miles, up to £12,000", {make: "Skoda", year_to: "2021", year_from: "2016", max_miles: "60,000", budget: "£12,000"}]
      - ["Any preference on gearbox?", "My left knee can't cope with a clutch any more", {gearbox: "automatic"}]
      - ["Anything to trade in?", "Sold my 2009 Ford last week so no", {part_ex: "no"}]
      - ["Only two cars match. Raise the mileage to 80,000?", "Rather not. Go back to 2014 instead", {year_from: "2014"}]
      - ["Five now.", "I'm not wedded to the badge either, show me every brand", {make: dontcare}]
      - ["Forty-one results.", "That's more like it", {}]
    - - ["What are you looking for?", "something I can plug in and never visit a pump again, 18k max", {fuel: "electric", budget: "18k"}]
      - ["What's the latest year you'd consider?", "2023", {year_to: "2023"}]
      - ["We have Nissan, Kia and Renault in stock.", "the second one, and I'd like you to take my old Corsa against it", {make: "Kia", part_ex: "yes"}]
      - ["Is there a mileage limit?", "I only do about 5000 a year, let me think on that", {}]
      - ["Sure.", "scrap the price cap, I'm seeing the bank tomorrow", {budget: CLEAR}]
      - ["Removed.", "ok and 40000 miles at most", {max_miles: "40000"}]
    - - ["", "toyota diesel stick shift 2015 or newer", {make: "toyota", fuel: "diesel", gearbox: "manual", year_from: "2015"}]
      - ["", "up to 2019", {year_to: "2019"}]
      - ["", "sorry unleaded not diesel, and 9500 is all i have", {fuel: "petrol", budget: "9500"}]
      - ["", "are the hybrids any good", {}]
      - ["", "dont care how old it is at the bottom end, keep the 2019 tho", {year_from: dontcare}]
- name: copier_paper_trade
  description: restock office paper on a business account
  slots:
    - {name: acct_no, description: "customer account code"}
    - {name: po_no, description: "buyer's purchase order reference"}
    - {name: boxes, description: "quantity in boxes", type: integer}
    - {name: sheet, description: "paper format", choices: ["A3", "A4", "A5"]}
    - {name: recycled, description: "made from reclaimed fibre", type: boolean}
    - {name: due, description: "delivery day", type: date}
  dialogues:
    - - ["Trade desk, how can I help?", "PO 77812 on account HB-204, twelve boxes of A4 recycled for Thursday please", {po_no: "77812", acct_no: "HB-204", boxes: "twelve", sheet: "A4", recycled: "yes", due: "Thursday"}]
      - ["Twenty boxes gets you 10% off. Interested?", "We've nowhere to put them", {}]
      - ["Understood.", "Finance just told me 77812 is closed. Use 77840", {po_no: "77840"}]
      - ["Thursday's van is full, I'm afraid. Friday?", "Friday's fine", {due: "Friday"}]
      - ["All booked.", "Cheers", {}]
    - - ["May I have your account code?", "ZK9910", {acct_no: "ZK9910"}]
      - ["What do you need?", "We had 8 boxes in January and ran out, so 15 this time. The biggest sheets you do", {boxes: "15", sheet: "A3"}]
      - ["Recycled?", "It jams our machine, so virgin paper please", {recycled: "no"}]
      - ["Is there a purchase order?", "4471-B. No rush on arrival, whichever day suits", {po_no: "4471-B", due: dontcare}]
      - ["Thanks.", "Hang on, take that order reference off, it belongs to another department", {po_no: CLEAR}]
      - ["It's off.", "I'll ring back with the right one after 3", {}]
    - - ["", "need 4 boxes A5 tomorrow", {boxes: "4", sheet: "A5", due: "tomorrow"}]
      - ["Which account?", "is it the one on invoice 30982? I'll go and look", {}]
      - ["Take your time.", "found it, MT-118. and 6 boxes not 4", {acct_no: "MT-118", boxes: "6"}]
      - ["Would you like the recycled range?", "either is fine", {recycled: dontcare}]
      - ["Right you are.", "actually the boss wants the green one, so yes recycled", {recycled: "yes"}]
- name: roller_blinds
  description: made-to-measure window blinds
  slots:
    - {name: width_cm, description: "side to side", type: number}
    - {name: drop_cm, description: "top to bottom", type: number}
    - {name: colour, description: "fabric shade"}
    - {name: opacity, description: "how much light gets through", choices: ["sheer", "dim-out", "blackout"]}
    - {name: chainSide, description: "where the control hangs", choices: ["left", "right"]}
    - {name: fitting, description: "our fitter puts it up", type: boolean}
  dialogues:
    - - ["", "I need a navy blind, 160 long by 95 wide, and it has to make the room pitch dark", {colour: "navy", drop_cm: "160", width_cm: "95", opacity: "blackout"}]
      - ["Chain on the left or the right?", "The latter", {chainSide: "right"}]
      - ["Fitting is £35.", "I've got a drill, I'll manage", {fitting: "no"}]
      - ["So 95 by 160.", "Just remeasured and it's 97 across", {width_cm: "97"}]
      - ["Updated.", "How long does it take to make?", {}]
      - ["Ten working days.", "Fine", {}]
    - - ["What is the drop?", "120", {drop_cm: "120"}]
      - ["And the width?", "The old one was 80 but it left a gap, so 84. Sage green, and could someone come and hang it", {width_cm: "84", colour: "Sage green", fitting: "yes"}]
      - ["Certainly. Blackout is popular for bedrooms.", "What's the price difference?", {}]
      - ["Sheer is £42, dim-out £51 and blackout £60.", "Cheapest then. The pull cord can go either side", {opacity: "sheer", chainSide: dontcare}]
      - ["Anything else?", "Unpick the shade for now, I want to see swatches first", {colour: CLEAR}]
      - ["I'll post some out.", "Thanks very much", {}]
    - - ["", "cream, dim-out, 140 wide 60 drop, chain left", {colour: "cream", opacity: "dim-out", width_cm: "140", drop_cm: "60", chainSide: "left"}]
      - ["That's a wide, short window. Is that right?", "oh I've got them the wrong way round", {width_cm: "60", drop_cm: "140"}]
      - ["Swapped. Cream is out of stock, would ivory do?", "no, too yellow. stone grey?", {colour: "stone grey"}]
      - ["We have that. Do you want it fitted?", "need to ask my husband", {}]
      - ["Of course.", "he says he's not going up a ladder so yes", {fitting: "yes"}]
- name: job_alert
  description: filter job adverts
  slots:
    - {name: role, description: "job title sought"}
    - {name: city, description: "where the job should be"}
    - {name: pay_floor, description: "least acceptable salary", type: number}
    - {name: pattern, description: "place of work", choices: ["on-site", "hybrid", "remote"]}
    - {name: hours, description: "working hours", choices: ["full-time", "part-time"]}
    - {name: sponsorship, description: "needs a work visa from the employer", type: boolean}
    - {name: alert_email, description: "where matches are sent", type: email}
  dialogues:
    - - ["", "Are there any payroll administrator jobs in Leeds paying at least £28,000? Mornings only", {role: "payroll administrator", city: "Leeds", pay_floor: "£28,000", hours: "part-time"}]
      - ["Would you need visa sponsorship?", "I was born here", {sponsorship: "no"}]
      - ["Office or home?", "A couple of days in and the rest at home", {pattern: "hybrid"}]
      - ["Nothing matches at that salary.", "Take the money filter off then", {pay_floor: CLEAR}]
      - ["Seven roles. Want alerts?", "Yes, to g.okafor@post.example", {alert_email: "g.okafor@post.example"}]
      - ["Set up.", "Thank you", {}]
    - - ["Tell me what you're after.", "I have been working as a teacher in Pune for 9 years on about 40000 but I am now seeking instructional designer positions in Toronto, and the company must arrange my permit", {role: "instructional designer", city: "Toronto", sponsorship: "yes"}]
      - ["Minimum salary?", "65000, for a normal forty hour week", {pay_floor: "65000", hours: "full-time"}]
      - ["Should I restrict it to remote roles?", "Please don't, any arrangement is okay", {pattern: dontcare}]
      - ["Ottawa has more openings. Switch to there?", "Let me discuss with my wife", {}]
      - ["Sure.", "She says location is not important, search everywhere. But raise it to 70000", {city: dontcare, pay_floor: "70000"}]
    - - ["", "data analyst, never want to set foot in an office, 55k plus, send to mo@inbox.example", {role: "data analyst", pattern: "remote", pay_floor: "55k", alert_email: "mo@inbox.example"}]
      - ["Full or part time?", "full", {hours: "full-time"}]
      - ["Alert saved.", "wait its mo.h@inbox.example, and data engineer rather than analyst", {alert_email: "mo.h@inbox.example", role: "data engineer"}]
      - ["Fixed.", "my mate in Dublin got 80k through you lot", {}]
      - ["Glad to hear it.", "remove my address pls I'll just check the site", {alert_email: CLEAR}]
- name: firewood_load
  description: order logs
  slots:
    - {name: bags, description: "bulk bags wanted", type: integer}
    - {name: postcode, description: "where to bring them"}
    - {name: stacked, description: "driver stacks the wood", type: boolean}
  dialogues:
    - - ["", "Two bags to LA9 4QT please, just tip them on the drive", {bags: "Two", postcode: "LA9 4QT", stacked: "no"}]
      - ["That's £190.", "It was £160 last winter", {}]
      - ["Prices rose in May. Three bags would be £260.", "Go on, I'll have the three", {bags: "Three"}]
      - ["Anything else?", "My back's gone so you'd better put them in the store after all", {stacked: "yes"}]
    - - ["What's the postcode?", "Billing is YO1 7HH but the logs go to the cottage, YO62 5AD", {postcode: "YO62 5AD"}]
      - ["How many bags?", "We've got 2 stoves, so I reckon 4", {bags: "4"}]
      - ["Stacking is £15 a bag.", "The kids can earn their pocket money", {stacked: "no"}]
      - ["Right.", "Scratch the quantity, I need to measure the shed", {bags: CLEAR}]
      - ["Let me know.", "Will do", {}]
    - - ["", "is the wood kiln dried?", {}]
      - ["Yes, below 20% moisture.", "good, 1 bag, stacked, EX20 1HN", {bags: "1", stacked: "yes", postcode: "EX20 1HN"}]
      - ["EX20 1HN, got it.", "sorry EX20 1HM", {postcode: "EX20 1HM"}]
      - ["Corrected.", "ta", {}]
- name: flower_delivery
  description: send a bouquet
  slots:
    - {name: sender, description: "person paying"}
    - {name: recipient, description: "person getting the flowers"}
    - {name: blooms, description: "kind of flower"}
    - {name: spend, description: "price of the bouquet", type: number}
    - {name: send_on, description: "arrival day", type: date}
    - {name: vase, description: "include a vase", type: boolean}
    - {name: size, description: "bouquet size", choices: ["S", "M", "L"]}
  dialogues:
    - - ["", "I'd like tulips sent to Maureen Doyle on Friday, around £40. This is Kevin Doyle", {blooms: "tulips", recipient: "Maureen Doyle", send_on: "Friday", spend: "£40", sender: "Kevin Doyle"}]
      - ["Add a vase for £9?", "She has cupboards full of them", {vase: "no"}]
      - ["Which size?", "Medium", {size: "M"}]
      - ["Tulips are short this week. Would freesias be all right?", "Any flower will do honestly", {blooms: dontcare}]
      - ["Thank you.", "Oh she's out Friday, make it Saturday", {send_on: "Saturday"}]
      - ["Saturday it is.", "Great", {}]
    - - ["Who are they for?", "Inès Moreau", {recipient: "Inès Moreau"}]
      - ["And your name?", "Yusuf Demir. My colleague Rose recommended you", {sender: "Yusuf Demir"}]
      - ["How kind. I could do peonies at £65 for Tuesday.", "Perfect, and in a vase as she's in hospital", {blooms: "peonies", spend: "£65", send_on: "Tuesday", vase: "yes"}]
      - ["Anything else?", "Hold off on the day, they might discharge her", {send_on: CLEAR}]
      - ["I'll wait to hear.", "And it's spelled Inés Moreau, my mistake", {recipient: "Inés Moreau"}]
    - - ["", "biggest bunch of sunflowers u do, from Dani to Priya", {size: "L", blooms: "sunflowers", sender: "Dani", recipient: "Priya"}]
      - ["I can do that for $90 on Monday.", "monday yes but 90 is steep, can u do $70", {send_on: "Monday", spend: "$70"}]
      - ["We can. Would you like a vase?", "is it glass or ceramic", {}]
      - ["Glass.", "ill pass", {vase: "no"}]
      - ["All set.", "thx", {}]
- name: pizza_takeaway
  description: order pizza
  slots:
    - {name: pizza, description: "which one from the menu"}
    - {name: qty, description: "how many", type: integer}
    - {name: crust, description: "base", choices: ["thin", "deep pan", "stuffed"]}
    - {name: when, description: "time wanted", type: time}
    - {name: addr, description: "street address for the driver"}
    - {name: pay, description: "payment method", choices: ["cash", "card", "voucher"]}
  dialogues:
    - - ["", "3 pepperoni to 18 Larch Close for 7:30, the kind with cheese inside the edge", {qty: "3", pizza: "pepperoni", addr: "18 Larch Close", when: "7:30", crust: "stuffed"}]
      - ["How will you pay?", "I've got notes for the driver", {pay: "cash"}]
      - ["We're busy. Would 8:15 be OK?", "The match starts at 8, can you do 7:45?", {when: "7:45"}]
      - ["We'll manage 7:45.", "Make it 4, Sam's just turned up", {qty: "4"}]
      - ["That's £46.", "ok", {}]
    - - ["Tonight's specials are diavola, quattro formaggi and funghi.", "The cheesy one, two of those, any base", {pizza: "quattro formaggi", qty: "two", crust: dontcare}]
      - ["Still at 5 Mill Lane?", "No we moved, it's 92 Albion Street now", {addr: "92 Albion Street"}]
      - ["What time?", "Are you open till 11?", {}]
      - ["Until midnight.", "Then 10pm. I'll put it on my Visa", {when: "10pm", pay: "card"}]
      - ["Done.", "Oh, thin after all, the wife says", {crust: "thin"}]
    - - ["", "one margherita deep pan", {qty: "one", pizza: "margherita", crust: "deep pan"}]
      - ["", "6pm, flat 2 Union Wharf, using the gift coupon you sent me", {when: "6pm", addr: "flat 2 Union Wharf", pay: "voucher"}]
      - ["", "oh it expired. remove that, I'll work out how to pay in a sec", {pay: CLEAR}]
      - ["", "debit card. and swap the margherita for a hawaiian", {pay: "card", pizza: "hawaiian"}]
- name: team_hoodies
  description: printed hoodies for a club
  slots:
    - {name: adult_qty, description: "garments in grown-up sizes", type: integer}
    - {name: junior_qty, description: "garments in children's sizes", type: integer}
    - {name: body_colour, description: "colour of the garment"}
    - {name: logo_colour, description: "colour of the design"}
    - {name: method, description: "how the design is applied", choices: ["embroidery", "screen print", "vinyl"]}
    - {name: has_artwork, description: "customer can supply the design file", type: boolean}
    - {name: deadline, description: "needed by", type: date}
  dialogues:
    - - ["", "We need 22 for the kids and 5 for the coaches, white logo on maroon, by 4 September", {junior_qty: "22", adult_qty: "5", logo_colour: "white", body_colour: "maroon", deadline: "4 September"}]
      - ["How should we put the logo on?", "Stitched. I'll email you the vector file", {method: "embroidery", has_artwork: "yes"}]
      - ["Great.", "Gold instead of white please, and the 5 should be 7", {logo_colour: "Gold", adult_qty: "7"}]
      - ["Updated.", "They're the under 11s so they'll be thrilled", {}]
      - ["Anything else?", "The tournament is postponed so drop that date", {deadline: CLEAR}]
    - - ["How many junior sizes?", "ten", {junior_qty: "ten"}]
      - ["And adult?", "Thirty. Black hoodies. We've nothing drawn up yet I'm afraid", {adult_qty: "Thirty", body_colour: "Black", has_artwork: "no"}]
      - ["We can design it. What colour for the crest?", "Your designer can choose that", {logo_colour: dontcare}]
      - ["Embroidery is £6 each, screen print £4, vinyl £3.", "The middle option", {method: "screen print"}]
      - ["Right.", "Take the children's ones off the order, the parents are sorting their own", {junior_qty: CLEAR}]
    - - ["", "quote pls 14 adult hoodies forest green vinyl", {adult_qty: "14", body_colour: "forest green", method: "vinyl"}]
      - ["Yellow lettering looks good on that. Shall I use it?", "nah our rivals wear yellow", {}]
      - ["Silver, then?", "yep. need them by the 20th", {logo_colour: "Silver", deadline: "the 20th"}]
      - ["That's £336.", "wondered about going up to 20 but no leave it", {}]
- name: coffee_wholesale
  description: roasted beans for a cafe
  slots:
    - {name: business, description: "trading name"}
    - {name: kilos, description: "weight per delivery", type: number}
    - {name: roast, description: "roast level", choices: ["light", "medium", "dark"]}
    - {name: ground, description: "supplied already ground", type: boolean}
    - {name: every, description: "how often", choices: ["weekly", "fortnightly", "monthly"]}
  dialogues:
    - - ["", "Hi it's Little Wren, could we start on 12 kilos every two weeks, whole bean, medium", {business: "Little Wren", kilos: "12", every: "fortnightly", ground: "no", roast: "medium"}]
      - ["Weekly would keep it fresher. Change?", "No we're happy with that", {}]
      - ["Fine.", "We do about 200 cups a day, is 12 enough?", {}]
      - ["I'd suggest 18.", "Let's go with your number", {kilos: "18"}]
    - - ["What's the name of the business?", "It used to be Joe's Diner, now it's Harbour Light", {business: "Harbour Light"}]
      - ["Which roast?", "As strong and oily as you've got. We have no grinder so you'll need to do that", {roast: "dark", ground: "yes"}]
      - ["How much and how often?", "5 kg, every Monday", {kilos: "5", every: "weekly"}]
      - ["Got it.", "Leave the frequency blank until we've seen how it sells", {every: CLEAR}]
    - - ["How much coffee do you need?", "8 kilos once a month, the palest roast, for Café Oriel", {kilos: "8", every: "monthly", roast: "light", business: "Café Oriel"}]
      - ["Shall we grind it?", "Is there a charge?", {}]
      - ["No, it's free.", "Then yes, and round it up to 10", {ground: "yes", kilos: "10"}]
      - ["Will do.", "On reflection we don't mind how it's roasted", {roast: dontcare}]
      - ["Understood.", "Many thanks", {}]
