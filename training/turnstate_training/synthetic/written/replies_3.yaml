# Model-written and model-labelled.
- name: flight_booking
  description: book a flight
  slots:
    - {name: carrier, description: "airline flown"}
    - {name: fly_on, description: "travel date", type: date}
    - {name: seat, description: "position in the row", choices: ["window", "middle", "aisle"]}
    - {name: checked_bag, description: "luggage in the hold", type: boolean}
  dialogues:
    - - [&a1 "Delta is $410 nonstop, United is $325 through Chicago, and Alaska is $360 overnight.", "nonstop, no question", {carrier: "Delta"}]
    - - [*a1, "lowest fare wins", {carrier: "United"}]
    - - [*a1, "I'll do the red-eye, window please", {carrier: "Alaska", seat: "window"}]
    - - [*a1, "How long is the United layover?", {}]
    - - [*a1, "Anyone but Delta.", {}]
    - - [&a2 "Flying on May 14 would save you $90. Want that date?", "Sold.", {fly_on: "May 14"}]
    - - [*a2, "that's my son's graduation", {}]
    - - [*a2, "It has to be May 16, whatever it costs.", {fly_on: "May 16"}]
    - - [*a2, "Gotta see if I can get the day off.", {}]
    - - [&a3 "Any seat preference, and are you checking a bag?", "aisle, carry-on only", {seat: "aisle", checked_bag: "no"}]
    - - [*a3, "sit me anywhere, one big suitcase to check", {seat: "dontcare", checked_bag: "yes"}]
    - - [*a3, "just not the middle. no bag", {checked_bag: "no"}]
    - - [*a3, "I like to look out at the clouds. What's the bag fee?", {seat: "window"}]
    - - [&a4 "I can give you a middle seat near the front.", "I can live with that", {seat: "middle"}]
    - - [*a4, "I'm six foot five, you must be joking", {}]
    - - [*a4, "I'd sooner have an aisle at the back", {seat: "aisle"}]
- name: locksmith
  description: call out a locksmith
  slots:
    - {name: door, description: "which door has the problem"}
    - {name: lockBrand, description: "make of lock to fit"}
    - {name: eta, description: "agreed arrival", type: time}
    - {name: lockedOut, description: "caller cannot get in", type: boolean}
  dialogues:
    - - [&b1 "Are you locked out right now?", "standing on the step in my slippers", {lockedOut: "yes"}]
    - - [*b1, "I'm indoors, it's just stiff", {lockedOut: "no"}]
    - - [*b1, "no no, but the patio door won't lock", {lockedOut: "no", door: "patio door"}]
    - - [&b2 "Is it the front door?", "uh huh", {door: "front door"}]
    - - [*b2, "front's working fine", {}]
    - - [*b2, "garage door actually", {door: "garage door"}]
    - - [*b2, "my tenant didn't say which", {}]
    - - [&b3 "I carry Ultion at £120, Yale at £65 and ERA at £40.", "fit the most expensive", {lockBrand: "Ultion"}]
    - - [*b3, "mid-priced is fine", {lockBrand: "Yale"}]
    - - [*b3, "the forty quid job", {lockBrand: "ERA"}]
    - - [*b3, "the Yale is what just broke so not that", {}]
    - - [*b3, "brand means nothing to me, any", {lockBrand: "dontcare"}]
    - - [&b4 "Dave can be with you by 6:40pm.", "thank god, send him", {eta: "6:40pm"}]
    - - [*b4, "I can't wait that long", {}]
    - - [*b4, "I'm not back till later, tell him 8pm", {eta: "8pm"}]
    - - [*b4, "is 6:40pm charged as out of hours?", {}]
- name: massage_booking
  description: book a massage
  slots:
    - {name: style, description: "kind of massage"}
    - {name: mins, description: "duration in minutes", type: integer}
    - {name: therapist_gender, description: "preferred therapist", choices: ["female", "male"]}
    - {name: scented_oil, description: "use aromatherapy oils", type: boolean}
  dialogues:
    - - [&c1 "Sessions run 30, 60 or 90 minutes.", "longest, I've earned it", {mins: "90"}]
    - - [*c1, "the quick one, I'm on my lunch break", {mins: "30"}]
    - - [*c1, "the hour", {mins: "60"}]
    - - [*c1, "Would 30 be enough for neck and back?", {}]
    - - [&c2 "I'd suggest a deep tissue for 75 minutes.", "You're the expert, book that.", {style: "deep tissue", mins: "75"}]
    - - [*c2, "that long is good but I want Swedish", {style: "Swedish", mins: "75"}]
    - - [*c2, "right treatment, cut it to 45", {style: "deep tissue", mins: "45"}]
    - - [*c2, "I was bruised for days after the last one of those", {}]
    - - [&c3 "Would you prefer a male or a female therapist?", "A woman, please.", {therapist_gender: "female"}]
    - - [*c3, "makes no difference to me", {therapist_gender: "dontcare"}]
    - - [*c3, "first of the two", {therapist_gender: "male"}]
    - - [*c3, "It's a gift, so I'd need to ask her.", {}]
    - - [&c4 "Would you like scented oils?", "perfume gives me migraines", {scented_oil: "no"}]
    - - [*c4, "mmm yes", {scented_oil: "yes"}]
    - - [*c4, "Which scents do you have?", {}]
    - - [*c4, "plain is better, and make it a hot stone one", {scented_oil: "no", style: "hot stone"}]
- name: business_cards
  description: print business cards
  slots:
    - {name: qty, description: "cards to print", type: integer}
    - {name: finish, description: "surface of the card", choices: ["matte", "gloss", "linen"]}
    - {name: double_sided, description: "print on the back too", type: boolean}
    - {name: proof_email, description: "where the proof goes", type: email}
  dialogues:
    - - [&d1 "Our most popular order is 500 in matte.", "Then I'll follow the crowd.", {qty: "500", finish: "matte"}]
    - - [*d1, "That many, but shiny.", {qty: "500", finish: "gloss"}]
    - - [*d1, "finish is right, 200 will do", {qty: "200", finish: "matte"}]
    - - [*d1, "and what does that come to?", {}]
    - - [&d2 "Shall I send the proof to ines@studio.example?", "Please, that address is good.", {proof_email: "ines@studio.example"}]
    - - [*d2, "Inês has left the company.", {}]
    - - [*d2, "send to design@studio.example instead", {proof_email: "design@studio.example"}]
    - - [*d2, "yep, and print both sides", {proof_email: "ines@studio.example", double_sided: "yes"}]
    - - [&d3 "We print in runs of 100, 250, 750 or 1500.", "second smallest", {qty: "250"}]
    - - [*d3, "Largest run, please.", {qty: "1500"}]
    - - [*d3, "number three on that list", {qty: "750"}]
    - - [*d3, "I'd never get through 1500", {}]
    - - [&d4 "Anything printed on the back?", "leave it blank for notes", {double_sided: "no"}]
    - - [*d4, "our logo and a QR code", {double_sided: "yes"}]
    - - [*d4, "The designer hasn't made up her mind.", {}]
- name: grocery_delivery
  description: arrange a supermarket delivery
  slots:
    - {name: slot_day, description: "delivery day", type: date}
    - {name: slot_time, description: "start of the delivery hour", type: time}
    - {name: subs_ok, description: "allows substitutes for missing items", type: boolean}
    - {name: milk, description: "milk to put in the basket"}
  dialogues:
    - - [&e1 "I've got Thursday at 7am, Friday at 1pm or Sunday at 8pm.", "the lunchtime one", {slot_day: "Friday", slot_time: "1pm"}]
    - - [*e1, "top one", {slot_day: "Thursday", slot_time: "7am"}]
    - - [*e1, "evening slot suits best", {slot_day: "Sunday", slot_time: "8pm"}]
    - - [*e1, "nobody's awake here at 7am", {}]
    - - [*e1, "is the Friday one free of charge?", {}]
    - - [&e2 "If something's out of stock, may we substitute it?", "last time I got leeks for lemons so no", {subs_ok: "no"}]
    - - [*e2, "better than going without", {subs_ok: "yes"}]
    - - [*e2, "just refund whatever's missing", {subs_ok: "no"}]
    - - [*e2, "Do I pay more if the swap is dearer?", {}]
    - - [&e3 "You usually buy semi-skimmed. Add it?", "oh yes, nearly forgot", {milk: "semi-skimmed"}]
    - - [*e3, "still got two bottles", {}]
    - - [*e3, "we've switched to soya, add that", {milk: "soya"}]
    - - [&e4 "Which day and what time?", "Tuesday, any hour", {slot_day: "Tuesday", slot_time: "dontcare"}]
    - - [*e4, "6pm, day doesn't matter", {slot_day: "dontcare", slot_time: "6pm"}]
    - - [*e4, "10am, on any day other than Saturday", {slot_time: "10am"}]
    - - [*e4, "let me finish my basket first", {}]
- name: tennis_court
  description: hire a tennis court
  slots:
    - {name: surface, description: "court type", choices: ["clay", "grass", "hard"]}
    - {name: on_at, description: "start of play", type: time}
    - {name: off_at, description: "end of play", type: time}
    - {name: rackets, description: "borrow rackets", type: boolean}
  dialogues:
    - - [&f1 "The clay court is floodlit, the hard court is indoors, and the grass one is by the café.", "indoor, looks like rain", {surface: "hard"}]
    - - [*f1, "we'll need the lights so that one", {surface: "clay"}]
    - - [*f1, "by the café sounds nice, we'll take it", {surface: "grass"}]
    - - [*f1, "do I need special shoes for clay", {}]
    - - [&f2 "It's free from 4pm until 6pm. Want it?", "we'll have the whole lot", {on_at: "4pm", off_at: "6pm"}]
    - - [*f2, "start then but finish 5pm", {on_at: "4pm", off_at: "5pm"}]
    - - [*f2, "from 4:30pm, same finish", {on_at: "4:30pm", off_at: "6pm"}]
    - - [*f2, "my partner's still at work then", {}]
    - - [&f3 "Do you need to borrow rackets?", "bringing our own", {rackets: "no"}]
    - - [*f3, "we don't own any so yeah", {rackets: "yes"}]
    - - [*f3, "I'll see if mine's still in the loft", {}]
    - - [*f3, "we're sorted for those, put us on at 9am", {rackets: "no", on_at: "9am"}]
    - - [&f4 "Which surface do you want?", "we're rubbish on all of them so whatever", {surface: "dontcare"}]
    - - [*f4, "nothing hard, my knees can't take it", {}]
    - - [*f4, "grass, not clay like last week", {surface: "grass"}]
- name: tyre_fitting
  description: get new tyres fitted
  slots:
    - {name: brand, description: "tyre maker"}
    - {name: n_tyres, description: "how many to replace", type: integer}
    - {name: alignment, description: "wheel tracking check", type: boolean}
    - {name: rego, description: "number plate"}
  dialogues:
    - - [&g1 "In your size there's Michelin, the longest lasting, Pirelli, the quietest, or Kumho, on special this week.", "whatever's on special", {brand: "Kumho"}]
    - - [*g1, "the quiet ones, all four", {brand: "Pirelli", n_tyres: "four"}]
    - - [*g1, "I do big kays so the long-life ones", {brand: "Michelin"}]
    - - [*g1, "never heard of Kumho, they any good?", {}]
    - - [&g2 "I can fit 2 Bridgestone tyres for $340.", "righto, do it", {n_tyres: "2", brand: "Bridgestone"}]
    - - [*g2, "those ones but I need 3", {n_tyres: "3", brand: "Bridgestone"}]
    - - [*g2, "number's right, go Dunlop though", {n_tyres: "2", brand: "Dunlop"}]
    - - [*g2, "bit steep mate", {}]
    - - [*g2, "gonna ring around first", {}]
    - - [&g3 "Want a wheel alignment while it's on the hoist?", "may as well, she pulls left", {alignment: "yes"}]
    - - [*g3, "yeah nah, just the tyres", {alignment: "no"}]
    - - [*g3, "how would I know if it needs one", {}]
    - - [&g4 "Is the plate CXT 482?", "bang on", {rego: "CXT 482"}]
    - - [*g4, "nearly, CXD 482", {rego: "CXD 482"}]
    - - [*g4, "that's the ute, this is the other car", {}]
    - - [*g4, "that's her, and no alignment thanks", {rego: "CXT 482", alignment: "no"}]
- name: daycare_place
  description: enrol a child in daycare
  slots:
    - {name: child_name, description: "the child"}
    - {name: parent_name, description: "adult enrolling them"}
    - {name: days_per_week, description: "attendance", type: integer}
    - {name: first_day, description: "start date", type: date}
    - {name: hot_lunch, description: "eats the cooked meal", type: boolean}
  dialogues:
    - - [&h1 "So you're Morgan and your little one is Riley?", "That's us!", {parent_name: "Morgan", child_name: "Riley"}]
    - - [*h1, "Ha, the opposite.", {parent_name: "Riley", child_name: "Morgan"}]
    - - [*h1, "I am, but she's Kylie", {parent_name: "Morgan", child_name: "Kylie"}]
    - - [*h1, "I think you've mixed us up with another family", {}]
    - - [&h2 "We have intakes on September 2 and January 6.", "the fall one", {first_day: "September 2"}]
    - - [*h2, "After the holidays, so the second.", {first_day: "January 6"}]
    - - [*h2, "Is there a waitlist for September 2?", {}]
    - - [*h2, "The sooner one, 4 days a week", {first_day: "September 2", days_per_week: "4"}]
    - - [&h3 "Many families begin with 3 days a week. Would that do?", "That would do nicely.", {days_per_week: "3"}]
    - - [*h3, "we both work full time so 5", {days_per_week: "5"}]
    - - [*h3, "That wouldn't cover my hours.", {}]
    - - [*h3, "Depends what grandma can manage, I'll get back to you", {}]
    - - [&h4 "Will he be having our hot lunch?", "I'll pack his food", {hot_lunch: "no"}]
    - - [*h4, "He will, he eats like a horse.", {hot_lunch: "yes"}]
    - - [*h4, "Could I see a sample menu?", {}]
- name: flat_viewing
  description: view a flat to rent
  slots:
    - {name: property, description: "flat to be viewed"}
    - {name: max_rent, description: "monthly ceiling", type: number}
    - {name: viewing_day, description: "when to see it", type: date}
    - {name: has_pets, description: "tenant keeps animals", type: boolean}
  dialogues:
    - - [&i1 "There's Albion Court with a balcony, Weaver's Yard with a garden, Canal Wharf, which is furnished, and Priory Mews near the station.", "I own no furniture so the furnished one", {property: "Canal Wharf"}]
    - - [*i1, "garden one, we have a spaniel", {property: "Weaver's Yard", has_pets: "yes"}]
    - - [*i1, "Show me the one by the trains.", {property: "Priory Mews"}]
    - - [*i1, "the balcony flat please", {property: "Albion Court"}]
    - - [*i1, "Rule out Canal Wharf, it floods.", {}]
    - - [&i2 "Could you go up to £1,400 a month?", "at a push, yes", {max_rent: "£1,400"}]
    - - [*i2, "not on my salary", {}]
    - - [*i2, "£1,150 is my limit", {max_rent: "£1,150"}]
    - - [*i2, "Would £1,400 include bills?", {}]
    - - [&i3 "The landlord can show you round on Saturday.", "I'll be there", {viewing_day: "Saturday"}]
    - - [*i3, "I've got a wedding to go to", {}]
    - - [*i3, "working Saturday, I'll come Tuesday", {viewing_day: "Tuesday"}]
    - - [&i4 "Any pets, and what's your top budget?", "none, £950", {has_pets: "no", max_rent: "£950"}]
    - - [*i4, "Two cats. I pay £800 now and could go to £1,050.", {has_pets: "yes", max_rent: "£1,050"}]
    - - [*i4, "no animals, and money's not an issue", {has_pets: "no", max_rent: "dontcare"}]
- name: travel_insurance
  description: quote for travel cover
  slots:
    - {name: region, description: "area covered", choices: ["UK", "Europe", "worldwide"]}
    - {name: excess, description: "amount paid per claim by the customer", type: number}
    - {name: gadget_cover, description: "insure phones and laptops", type: boolean}
    - {name: medical_conditions, description: "has existing health problems", type: boolean}
  dialogues:
    - - [&j1 "Is Europe cover enough?", "Plenty, we're only going to Spain.", {region: "Europe"}]
    - - [*j1, "no, we've got Japan and Peru planned", {region: "worldwide"}]
    - - [*j1, "Does Turkey count as Europe?", {}]
    - - [*j1, "We haven't picked a destination yet.", {}]
    - - [&j2 "You can set the excess at £250, £100 or £50.", "the lowest excess", {excess: "£50"}]
    - - [*j2, "highest, I never claim", {excess: "£250"}]
    - - [*j2, "Middle figure, plus gadget cover.", {excess: "£100", gadget_cover: "yes"}]
    - - [*j2, "certainly not £250", {}]
    - - [&j3 "Any medical conditions? And would you like gadget cover?", "no and yes", {medical_conditions: "no", gadget_cover: "yes"}]
    - - [*j3, "yes and no", {medical_conditions: "yes", gadget_cover: "no"}]
    - - [*j3, "No to both.", {medical_conditions: "no", gadget_cover: "no"}]
    - - [*j3, "I'm diabetic. What counts as a gadget?", {medical_conditions: "yes"}]
    - - [&j4 "For £12 more we'd cover your phone and laptop too.", "they're on my home policy already", {gadget_cover: "no"}]
    - - [*j4, "worth it, I'm always dropping things", {gadget_cover: "yes"}]
    - - [*j4, "park that one for a minute", {}]
- name: laptop_shop
  description: buy a laptop
  slots:
    - {name: machine, description: "model to buy"}
    - {name: ram, description: "memory in GB", type: integer}
    - {name: color, description: "case color", choices: ["silver", "black", "blue"]}
    - {name: ext_warranty, description: "extended protection plan", type: boolean}
  dialogues:
    - - [&k1 "The Zenbook weighs 2.6 pounds and costs $999; the Inspiron weighs 4.1 and costs $649.", "lighter one, I commute", {machine: "Zenbook"}]
    - - [*k1, "I'll take the heavier one and save the cash", {machine: "Inspiron"}]
    - - [*k1, "How's the battery on the Zenbook?", {}]
    - - [*k1, "Forget both, I want a ThinkPad.", {machine: "ThinkPad"}]
    - - [&k2 "We have it in stock in silver with 16 GB.", "ring it up", {color: "silver", ram: "16"}]
    - - [*k2, "memory's fine, order it in blue tho", {color: "blue", ram: "16"}]
    - - [*k2, "love the color but I need 32", {color: "silver", ram: "32"}]
    - - [*k2, "that's not the spec I'm after", {}]
    - - [&k3 "Can I interest you in three years of protection for $129?", "You cannot.", {ext_warranty: "no"}]
    - - [*k3, "with my kids? definitely", {ext_warranty: "yes"}]
    - - [*k3, "does it cover spills", {}]
    - - [*k3, "those plans are a waste of money", {ext_warranty: "no"}]
    - - [&k4 "What color would you like?", "it'll be covered in stickers, who cares", {color: "dontcare"}]
    - - [*k4, "black shows fingerprints so something else", {}]
    - - [*k4, "I was going to say blue but black", {color: "black"}]
- name: coffee_subscription
  description: get coffee by post
  slots:
    - {name: blend, description: "which coffee"}
    - {name: grind, description: "how it is ground", choices: ["whole bean", "espresso", "filter", "cafetiere"]}
    - {name: every_weeks, description: "weeks between bags", type: integer}
    - {name: is_gift, description: "bought for someone else", type: boolean}
  dialogues:
    - - [&l1 "Morning Lark is fruity, Old Forge is dark and smoky, and Night Owl is our decaf.", "caffeine-free one for me", {blend: "Night Owl"}]
    - - [*l1, "darker the better", {blend: "Old Forge"}]
    - - [*l1, "the fruity one, unground", {blend: "Morning Lark", grind: "whole bean"}]
    - - [*l1, "Where is Old Forge grown?", {}]
    - - [*l1, "send any of them, I like variety", {blend: "dontcare"}]
    - - [&l2 "Shall we grind it for filter?", "yes that's how I brew", {grind: "filter"}]
    - - [*l2, "I've got my own grinder, leave them as they are", {grind: "whole bean"}]
    - - [*l2, "I don't own a filter machine", {}]
    - - [*l2, "it's for a French press", {grind: "cafetiere"}]
    - - [&l3 "A bag every 2 weeks?", "about right", {every_weeks: "2"}]
    - - [*l3, "we'd be drowning in it", {}]
    - - [*l3, "stretch that to 4", {every_weeks: "4"}]
    - - [*l3, "yes ok, it's a present for my dad", {every_weeks: "2", is_gift: "yes"}]
    - - [&l4 "Is this a gift?", "all mine", {is_gift: "no"}]
    - - [*l4, "for my sister's 40th", {is_gift: "yes"}]
    - - [*l4, "do gifts come wrapped?", {}]
