# Model-written and model-labelled.
- name: coach_ticket
  description: buy an intercity coach ticket
  slots:
    - {name: origin, description: "where the journey starts"}
    - {name: destination, description: "where it ends"}
    - {name: travel_day, description: "day of travel", type: date}
    - {name: hold_bag, description: "has luggage for the hold", type: boolean}
    - {name: fare, description: "passenger category", choices: ["child", "student", "senior"]}
  dialogues:
    - [["Any luggage for the hold?", "I've got a huge suitcase with me", {hold_bag: "yes"}]]
    - [["Any luggage for the hold?", "I've only got a handbag with me", {hold_bag: "no"}]]
    - [["Any luggage for the hold?", "how big does a bag have to be to go in there?", {}]]
    - [["", "the ticket is for my son, he's seven", {fare: "child"}]]
    - [["", "the ticket is for my son, he's in his second year at uni", {fare: "student"}]]
    - [["", "the ticket is for my dad, he's eighty-one", {fare: "senior"}]]
    - [["", "your website's so confusing, a child could design a better one", {}]]
    - [["Where are you travelling?", "from Derby to Swansea", {origin: "Derby", destination: "Swansea"}]]
    - [["Where are you travelling?", "to Derby from Swansea", {origin: "Swansea", destination: "Derby"}]]
    - [["Where are you travelling?", "to Derby", {destination: "Derby"}]]
    - [["", "I get paid on Thursday and want to travel on Saturday", {travel_day: "Saturday"}]]
    - [["", "I want to travel on Thursday, I get paid on Saturday", {travel_day: "Thursday"}]]
    - [["", "I get paid on Thursday so bear with me", {}]]
    - [["", "Hull to Bath on 3 June please", {origin: "Hull", destination: "Bath", travel_day: "3 June"}], ["Hull to Bath, 3 June.", "sorry, other way round", {origin: "Bath", destination: "Hull"}]]
    - [["", "Hull to Bath on 3 June please", {origin: "Hull", destination: "Bath", travel_day: "3 June"}], ["Hull to Bath, 3 June.", "sorry, I'm getting on at York", {origin: "York"}]]
- name: birthday_cake
  description: order a celebration cake
  slots:
    - {name: orderedBy, description: "the customer's name"}
    - {name: nameOnCake, description: "name to pipe in icing"}
    - {name: portions, description: "how many it should feed", type: integer}
    - {name: candles, description: "include candles", type: boolean}
    - {name: flavour, description: "sponge", choices: ["chocolate", "lemon", "coffee"]}
  dialogues:
    - [["", "pop some candles in the box too", {candles: "yes"}]]
    - [["", "we've a drawer full of candles so leave those out", {candles: "no"}]]
    - [["", "are your candles the sparkly sort?", {}]]
    - [["Which sponge would you like?", "the one with loads of cocoa", {flavour: "chocolate"}]]
    - [["Which sponge would you like?", "the zesty citrus one", {flavour: "lemon"}]]
    - [["Which sponge would you like?", "the one that tastes of espresso", {flavour: "coffee"}]]
    - [["Which sponge would you like?", "let me grab a coffee and have a think", {}]]
    - [["", "I'm Noor and the cake should say Felix", {orderedBy: "Noor", nameOnCake: "Felix"}]]
    - [["", "the cake should say Noor, and I'm Felix", {orderedBy: "Felix", nameOnCake: "Noor"}]]
    - [["", "the cake should say Felix", {nameOnCake: "Felix"}]]
    - [["Tell me about the cake you need.", "she's turning 40 and it has to feed 25", {portions: "25"}]]
    - [["Tell me about the cake you need.", "it has to feed 40, she's turning 25", {portions: "40"}]]
    - [["Tell me about the cake you need.", "well, she's turning 40", {}]]
    - [["", "lemon cake for 12 with Ada written on top", {flavour: "lemon", portions: "12", nameOnCake: "Ada"}], ["Lovely. Anything else?", "actually leave the name off", {nameOnCake: CLEAR}]]
    - [["", "lemon cake for 12 with Ada written on top", {flavour: "lemon", portions: "12", nameOnCake: "Ada"}], ["Lovely. Anything else?", "actually any flavour is fine", {flavour: "dontcare"}]]
- name: apartment_search
  description: find an apartment to rent
  slots:
    - {name: min_rent, description: "lowest monthly rent to show", type: number}
    - {name: max_rent, description: "highest monthly rent", type: number}
    - {name: area, description: "neighborhood wanted"}
    - {name: has_pet, description: "an animal will live there", type: boolean}
    - {name: level, description: "position in the building", choices: ["basement", "ground floor", "top floor"]}
  dialogues:
    - [["", "my beagle is coming with me", {has_pet: "yes"}]]
    - [["", "I don't own any animals", {has_pet: "no"}]]
    - [["", "the beagle next door barks all night, that's why I'm looking", {}]]
    - [["Where in the building would you like to be?", "below street level", {level: "basement"}]]
    - [["Where in the building would you like to be?", "right at street level, no stairs", {level: "ground floor"}]]
    - [["Where in the building would you like to be?", "somewhere with nobody living above me", {level: "top floor"}]]
    - [["Where in the building would you like to be?", "not a basement, that's all I know so far", {}]]
    - [["What's your price range?", "at least $900 and no more than $1,400", {min_rent: "$900", max_rent: "$1,400"}]]
    - [["What's your price range?", "no more than $1,400 and at least $900", {min_rent: "$900", max_rent: "$1,400"}]]
    - [["What's your price range?", "no more than $900", {max_rent: "$900"}]]
    - [["", "I grew up in Astoria but I'm looking in Bushwick", {area: "Bushwick"}]]
    - [["", "I'm looking in Astoria, though I grew up in Bushwick", {area: "Astoria"}]]
    - [["", "I grew up in Astoria, so I know what rents are like", {}]]
    - [["", "Harlem, up to $2000, ground floor", {area: "Harlem", max_rent: "$2000", level: "ground floor"}], ["I found two places.", "I could stretch to $2200", {max_rent: "$2200"}]]
    - [["", "Harlem, up to $2000, ground floor", {area: "Harlem", max_rent: "$2000", level: "ground floor"}], ["I found two places.", "good, like I said $2000 is my limit", {}]]
- name: babysitter
  description: book a sitter
  slots:
    - {name: start, description: "when the sitter arrives", type: time}
    - {name: finish, description: "when the sitter can leave", type: time}
    - {name: n_kids, description: "children to look after", type: integer}
    - {name: cook, description: "sitter makes the evening meal", type: boolean}
    - {name: age_band, description: "age of the youngest", choices: ["baby", "toddler", "school age"]}
  dialogues:
    - [["Should the sitter make dinner?", "they'll be starving, so that would help", {cook: "yes"}]]
    - [["Should the sitter make dinner?", "they'll have eaten already", {cook: "no"}]]
    - [["Should the sitter make dinner?", "is that charged extra?", {}]]
    - [["", "our youngest is ten weeks old", {age_band: "baby"}]]
    - [["", "our youngest has just had her second birthday", {age_band: "toddler"}]]
    - [["", "our youngest is in fourth grade", {age_band: "school age"}]]
    - [["", "we're going to a friend's baby shower", {}]]
    - [["", "need someone from 6pm until 11pm", {start: "6pm", finish: "11pm"}]]
    - [["", "need someone until 11pm, starting 6pm", {start: "6pm", finish: "11pm"}]]
    - [["", "need someone until 6pm", {finish: "6pm"}]]
    - [["Tell me about your household.", "2 cats, and 3 kids who need watching", {n_kids: "3"}]]
    - [["Tell me about your household.", "2 kids who need watching, and 3 cats", {n_kids: "2"}]]
    - [["Tell me about your household.", "first off there are 2 cats, hope that's ok", {}]]
    - [["", "two kids, from 5:30, and she'd need to cook", {n_kids: "two", start: "5:30", cook: "yes"}], ["Got it.", "on second thoughts I'll feed them before I go", {cook: "no"}]]
    - [["", "two kids, from 5:30, and she'd need to cook", {n_kids: "two", start: "5:30", cook: "yes"}], ["Got it.", "on second thoughts have her come at 6:15", {start: "6:15"}]]
- name: bank_transfer
  description: move money between own accounts
  slots:
    - {name: src_acct, description: "account to debit"}
    - {name: dst_acct, description: "account to credit"}
    - {name: amt, description: "sum to move", type: number}
    - {name: sms_receipt, description: "confirm by text message", type: boolean}
    - {name: repeat, description: "how often", choices: ["once", "weekly", "monthly"]}
  dialogues:
    - [["", "ping my mobile with a text when it's gone through", {sms_receipt: "yes"}]]
    - [["", "please don't clog my mobile with a text about this one", {sms_receipt: "no"}]]
    - [["", "I got a text from you about new opening hours", {}]]
    - [["Should this payment repeat?", "no, just this time", {repeat: "once"}]]
    - [["Should this payment repeat?", "yes, every seven days", {repeat: "weekly"}]]
    - [["Should this payment repeat?", "yes, twelve times a year", {repeat: "monthly"}]]
    - [["Should this payment repeat?", "I'll tell you once I've looked at my payslip", {}]]
    - [["", "take it out of savings and put it in checking", {src_acct: "savings", dst_acct: "checking"}]]
    - [["", "top up savings using checking", {src_acct: "checking", dst_acct: "savings"}]]
    - [["", "it needs to land in savings", {dst_acct: "savings"}]]
    - [["How much shall I move?", "my balance is £800, move £150", {amt: "£150"}]]
    - [["How much shall I move?", "move £800, the other balance is down to £150", {amt: "£800"}]]
    - [["How much shall I move?", "hmm, is my balance still £800?", {}]]
    - [["", "£60 from Bills to Rainy Day", {amt: "£60", src_acct: "Bills", dst_acct: "Rainy Day"}], ["Ready to send?", "wait, I've got the accounts backwards", {src_acct: "Rainy Day", dst_acct: "Bills"}]]
    - [["", "£60 from Bills to Rainy Day", {amt: "£60", src_acct: "Bills", dst_acct: "Rainy Day"}], ["Ready to send?", "wait, wipe the amount, I need to work it out again", {amt: CLEAR}]]
- name: campsite_pitch
  description: reserve a pitch
  slots:
    - {name: adults, description: "grown-ups", type: integer}
    - {name: children, description: "under 16s", type: integer}
    - {name: arrival, description: "first night", type: date}
    - {name: hookup, description: "mains electricity on the pitch", type: boolean}
    - {name: unit, description: "what they sleep in", choices: ["tent", "caravan", "motorhome"]}
  dialogues:
    - [["Do you want an electric hook-up?", "we have a fridge to plug in", {hookup: "yes"}]]
    - [["Do you want an electric hook-up?", "everything we have runs on gas", {hookup: "no"}]]
    - [["Do you want an electric hook-up?", "how many amps is it?", {}]]
    - [["", "we'll be sleeping under canvas", {unit: "tent"}]]
    - [["", "we'll be towing our tourer behind the car", {unit: "caravan"}]]
    - [["", "we'll be driving the Winnebago", {unit: "motorhome"}]]
    - [["", "we sold the caravan last spring", {}]]
    - [["Who's coming?", "four grown-ups and two little ones", {adults: "four", children: "two"}]]
    - [["Who's coming?", "four little ones and two grown-ups", {adults: "two", children: "four"}]]
    - [["Who's coming?", "four little ones, still counting the grown-ups", {children: "four"}]]
    - [["", "school breaks up 19 July and we'd get to you 22 July", {arrival: "22 July"}]]
    - [["", "we'd get to you 19 July, though school only breaks up 22 July", {arrival: "19 July"}]]
    - [["", "school breaks up 19 July, can't come soon enough", {}]]
    - [["", "2 adults 1 child arriving Friday", {adults: "2", children: "1", arrival: "Friday"}], ["Friday is nearly full.", "we can come any day really", {arrival: "dontcare"}]]
    - [["", "2 adults 1 child arriving Friday", {adults: "2", children: "1", arrival: "Friday"}], ["Friday is nearly full.", "it has to be Friday really", {}]]
- name: parcel_post
  description: send a parcel
  slots:
    - {name: sender, description: "who is posting it"}
    - {name: recipient, description: "who gets it"}
    - {name: weightKg, description: "weight in kilos", type: number}
    - {name: fragile, description: "contents are breakable", type: boolean}
    - {name: mode, description: "how it travels", choices: ["air", "sea", "road"]}
  dialogues:
    - [["", "it's a box of crystal wine glasses", {fragile: "yes"}]]
    - [["", "it's a box of woolly jumpers, you could drop it off a roof", {fragile: "no"}]]
    - [["", "what do you count as fragile?", {}]]
    - [["How should it travel?", "put it on a plane", {mode: "air"}]]
    - [["How should it travel?", "put it on a ship", {mode: "sea"}]]
    - [["How should it travel?", "put it on a lorry", {mode: "road"}]]
    - [["How should it travel?", "that's still up in the air", {}]]
    - [["", "It's from Ines Prado, for Tom Okafor.", {sender: "Ines Prado", recipient: "Tom Okafor"}]]
    - [["", "It's for Ines Prado, from Tom Okafor.", {sender: "Tom Okafor", recipient: "Ines Prado"}]]
    - [["", "It's for Ines Prado.", {recipient: "Ines Prado"}]]
    - [["What does it weigh?", "the last one was 7 kilos, this one's 4.5", {weightKg: "4.5"}]]
    - [["What does it weigh?", "this one's 7 kilos, the last one was 4.5", {weightKg: "7"}]]
    - [["What does it weigh?", "the last one was 7 kilos, no idea about this", {}]]
    - [["", "3 kg, by air, fragile", {weightKg: "3", mode: "air", fragile: "yes"}], ["That comes to £48.", "I've taken the vase out so nothing can break now", {fragile: "no"}]]
    - [["", "3 kg, by air, fragile", {weightKg: "3", mode: "air", fragile: "yes"}], ["That comes to £48.", "I've taken the books out so it's 2 now", {weightKg: "2"}]]
- name: haircut
  description: salon appointment
  slots:
    - {name: current_colour, description: "hair colour now"}
    - {name: target_colour, description: "hair colour wanted"}
    - {name: appt_time, description: "appointment time", type: time}
    - {name: first_visit, description: "new to the salon", type: boolean}
    - {name: texture, description: "natural hair type", choices: ["straight", "wavy", "curly"]}
  dialogues:
    - [["Is this your first visit?", "I've only ever walked past", {first_visit: "yes"}]]
    - [["Is this your first visit?", "I've been coming for years", {first_visit: "no"}]]
    - [["Is this your first visit?", "why, do new clients get a discount?", {}]]
    - [["", "my hair hangs flat as a sheet, not a kink in it", {texture: "straight"}]]
    - [["", "my hair dries in loose beachy S shapes", {texture: "wavy"}]]
    - [["", "my hair is all tight ringlets", {texture: "curly"}]]
    - [["", "I'll be coming straight from work", {}]]
    - [["What are we doing with the colour?", "I'm blonde and want to go copper", {current_colour: "blonde", target_colour: "copper"}]]
    - [["What are we doing with the colour?", "I want to go blonde, I'm copper at the moment", {current_colour: "copper", target_colour: "blonde"}]]
    - [["What are we doing with the colour?", "I want to go blonde", {target_colour: "blonde"}]]
    - [["", "my shift ends at 2pm so book me for 3pm", {appt_time: "3pm"}]]
    - [["", "book me for 11am, my shift starts at 3pm", {appt_time: "11am"}]]
    - [["", "my shift ended at 2pm and I'm shattered", {}]]
    - [["", "going from brown to silver, 10:15 if poss", {current_colour: "brown", target_colour: "silver", appt_time: "10:15"}], ["", "scrap the time, I have to check my rota", {appt_time: CLEAR}]]
    - [["", "going from brown to silver, 10:15 if poss", {current_colour: "brown", target_colour: "silver", appt_time: "10:15"}], ["", "scrap silver, I want lilac", {target_colour: "lilac"}]]
- name: car_rental
  description: rent a car
  slots:
    - {name: pickup_date, description: "collection day", type: date}
    - {name: return_date, description: "day the car comes back", type: date}
    - {name: driver_age, description: "age of the main driver", type: integer}
    - {name: satnav, description: "add a navigation unit", type: boolean}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
  dialogues:
    - [["We can add a sat nav for $6 a day.", "I'd be lost in five minutes without one", {satnav: "yes"}]]
    - [["We can add a sat nav for $6 a day.", "my phone does that for free", {satnav: "no"}]]
    - [["We can add a sat nav for $6 a day.", "are the maps up to date?", {}]]
    - [["", "I'd like a stick shift", {gearbox: "manual"}]]
    - [["", "I can't use a clutch", {gearbox: "automatic"}]]
    - [["", "is the deposit refund automatic?", {}]]
    - [["Which dates?", "collecting Monday, back Thursday", {pickup_date: "Monday", return_date: "Thursday"}]]
    - [["Which dates?", "back Monday, collecting Thursday", {pickup_date: "Thursday", return_date: "Monday"}]]
    - [["Which dates?", "I'll bring it back Monday", {return_date: "Monday"}]]
    - [["", "I'm 34 and I'll be driving, my passenger is 29", {driver_age: "34"}]]
    - [["", "my passenger is 34, I'm 29 and I'll be driving", {driver_age: "29"}]]
    - [["", "my passenger is 34 and still gets carsick", {}]]
    - [["How can I help?", "an automatic from May 4 to May 9", {gearbox: "automatic", pickup_date: "May 4", return_date: "May 9"}], ["That's $310.", "I can drive either kind, come to think of it", {gearbox: "dontcare"}]]
    - [["How can I help?", "an automatic from May 4 to May 9", {gearbox: "automatic", pickup_date: "May 4", return_date: "May 9"}], ["That's $310.", "I'll keep it till May 11, come to think of it", {return_date: "May 11"}]]
- name: window_blind
  description: made-to-measure blinds
  slots:
    - {name: w, description: "width in cm", type: number}
    - {name: h, description: "height or drop in cm", type: number}
    - {name: colour, description: "fabric shade"}
    - {name: fitting, description: "we install it", type: boolean}
    - {name: room, description: "where it will hang", choices: ["kitchen", "bedroom", "bathroom"]}
  dialogues:
    - [["", "I'm hopeless with a drill, so send someone to put it up", {fitting: "yes"}]]
    - [["", "I'm handy with a drill, I'll put it up myself", {fitting: "no"}]]
    - [["", "does putting one up usually need a drill?", {}]]
    - [["Which room is it for?", "the one where we cook", {room: "kitchen"}]]
    - [["Which room is it for?", "the one where we sleep", {room: "bedroom"}]]
    - [["Which room is it for?", "the one with the shower", {room: "bathroom"}]]
    - [["Which room is it for?", "not the kitchen, that's been done", {}]]
    - [["", "120 across and 95 tall", {w: "120", h: "95"}]]
    - [["", "120 tall and 95 across", {w: "95", h: "120"}]]
    - [["", "it's got a drop of 120", {h: "120"}]]
    - [["And the colour?", "the walls are cream so I'd like navy", {colour: "navy"}]]
    - [["And the colour?", "I'd like cream as the walls are navy", {colour: "cream"}]]
    - [["And the colour?", "the walls are cream, what would you suggest?", {}]]
    - [["", "grey, 80 wide, 140 high", {colour: "grey", w: "80", h: "140"}], ["80 wide by 140 high in grey.", "oops I mixed the two measurements up", {w: "140", h: "80"}]]
    - [["", "grey, 80 wide, 140 high", {colour: "grey", w: "80", h: "140"}], ["80 wide by 140 high in grey.", "yep 80 wide, I measured twice", {}]]
- name: document_translation
  description: have a document translated
  slots:
    - {name: sourceLang, description: "language it is written in"}
    - {name: targetLang, description: "language required"}
    - {name: pages, description: "length of the document", type: integer}
    - {name: certified, description: "needs an official stamp", type: boolean}
    - {name: field, description: "subject matter", choices: ["legal", "medical", "technical"]}
  dialogues:
    - [["Does it need to be certified?", "the embassy won't take it otherwise", {certified: "yes"}]]
    - [["Does it need to be certified?", "it's only for me to read", {certified: "no"}]]
    - [["Does it need to be certified?", "I will ask them and tell you", {}]]
    - [["", "It is a court ruling.", {field: "legal"}]]
    - [["", "It is a hospital discharge letter.", {field: "medical"}]]
    - [["", "It is the service guide for a hydraulic pump.", {field: "technical"}]]
    - [["", "Sorry, I had a technical problem with the chat.", {}]]
    - [["", "Polish into German please", {sourceLang: "Polish", targetLang: "German"}]]
    - [["", "I need a Polish version of a German original", {sourceLang: "German", targetLang: "Polish"}]]
    - [["", "I need a Polish version", {targetLang: "Polish"}]]
    - [["How long is it?", "I have 3 days and it's 18 pages", {pages: "18"}]]
    - [["How long is it?", "it's 3 pages and I have 18 days", {pages: "3"}]]
    - [["How long is it?", "haven't counted, I only got it 3 days ago", {}]]
    - [["", "Thai to French, 6 pages, no stamp needed", {sourceLang: "Thai", targetLang: "French", pages: "6", certified: "no"}], ["That will be €120.", "they've just told me it must be stamped after all", {certified: "yes"}]]
    - [["", "Thai to French, 6 pages, no stamp needed", {sourceLang: "Thai", targetLang: "French", pages: "6", certified: "no"}], ["That will be €120.", "ignore that page count, more is on its way", {pages: CLEAR}]]
- name: pizza_order
  description: order a pizza
  slots:
    - {name: add_topping, description: "extra topping to put on"}
    - {name: remove_topping, description: "topping to leave off"}
    - {name: qty, description: "number of pizzas", type: integer}
    - {name: deliver, description: "bring it to the customer", type: boolean}
    - {name: size, description: "pizza size", choices: ["small", "medium", "large"]}
  dialogues:
    - [["", "can't leave the house so you'll have to bring it", {deliver: "yes"}]]
    - [["", "i'm passing the shop so i'll grab it", {deliver: "no"}]]
    - [["", "just saw your delivery van go past lol", {}]]
    - [["What size?", "the littlest you do", {size: "small"}]]
    - [["What size?", "the in-between one", {size: "medium"}]]
    - [["What size?", "the biggest you do", {size: "large"}]]
    - [["What size?", "small question first, do you take cash", {}]]
    - [["Any changes to the toppings?", "extra olives, no onion", {add_topping: "olives", remove_topping: "onion"}]]
    - [["Any changes to the toppings?", "no olives, extra onion", {add_topping: "onion", remove_topping: "olives"}]]
    - [["Any changes to the toppings?", "hold the olives", {remove_topping: "olives"}]]
    - [["", "there's 6 of us so 3 pizzas", {qty: "3"}]]
    - [["", "6 pizzas, and yes there's only 3 of us", {qty: "6"}]]
    - [["", "there's 6 of us arguing over the menu", {}]]
    - [["", "two large with extra ham", {qty: "two", size: "large", add_topping: "ham"}], ["Anything else?", "make it three", {qty: "three"}]]
    - [["", "two large with extra ham", {qty: "two", size: "large", add_topping: "ham"}], ["Anything else?", "forget the extra ham", {add_topping: CLEAR}]]
