# Model-written and model-labelled.
- name: room_service
  description: breakfast to a hotel room
  slots:
    - {name: teas, description: "pots of tea", type: integer}
    - {name: coffees, description: "pots of coffee", type: integer}
    - {name: room_no, description: "room to deliver to"}
    - {name: newspaper, description: "bring a paper", type: boolean}
    - {name: eggs, description: "how the eggs are done", choices: ["fried", "boiled", "scrambled"]}
  dialogues:
    - [["A newspaper with that?", "I never miss the crossword", {newspaper: "yes"}]]
    - [["A newspaper with that?", "I get all that on my phone", {newspaper: "no"}]]
    - [["A newspaper with that?", "which ones do you carry?", {}]]
    - [["", "eggs sunny side up", {eggs: "fried"}]]
    - [["", "eggs in their shells with soldiers", {eggs: "boiled"}]]
    - [["", "eggs whisked and stirred soft in butter", {eggs: "scrambled"}]]
    - [["", "forgive me, my brain's scrambled from the flight", {}]]
    - [["", "one tea and two coffees", {teas: "one", coffees: "two"}]]
    - [["", "one coffee and two teas", {teas: "two", coffees: "one"}]]
    - [["", "two pots of Earl Grey", {teas: "two"}]]
    - [["Room number?", "they moved us from 214 to 508", {room_no: "508"}]]
    - [["Room number?", "214 now, we were in 508", {room_no: "214"}]]
    - [["Room number?", "not 214 any more, let me look at the door", {}]]
    - [["Room service.", "room 31, 2 coffees, fried eggs", {room_no: "31", coffees: "2", eggs: "fried"}], ["The fryer's slow today.", "do the eggs however's easiest", {eggs: "dontcare"}]]
    - [["Room service.", "room 31, 2 coffees, fried eggs", {room_no: "31", coffees: "2", eggs: "fried"}], ["The fryer's slow today.", "cancel the eggs altogether", {eggs: CLEAR}]]
- name: physio
  description: physiotherapy intake
  slots:
    - {name: pain_rest, description: "pain out of ten when still", type: integer}
    - {name: pain_moving, description: "pain out of ten when active", type: integer}
    - {name: joint, description: "part to treat"}
    - {name: referred, description: "sent by a doctor", type: boolean}
    - {name: cause, description: "how it started", choices: ["sport", "fall", "road accident"]}
  dialogues:
    - [["", "my GP wrote me a letter for you", {referred: "yes"}]]
    - [["", "I haven't seen any doctor, I found you on Google", {referred: "no"}]]
    - [["", "do people usually need a referral?", {}]]
    - [["How did it happen?", "a bad tackle at rugby", {cause: "sport"}]]
    - [["How did it happen?", "I tumbled down the stairs", {cause: "fall"}]]
    - [["How did it happen?", "a truck hit my car", {cause: "road accident"}]]
    - [["How did it happen?", "no clue, it just began last fall", {}]]
    - [["How bad is it out of ten?", "3 sitting, 8 walking", {pain_rest: "3", pain_moving: "8"}]]
    - [["How bad is it out of ten?", "3 when I'm up and about, 8 lying still", {pain_rest: "8", pain_moving: "3"}]]
    - [["How bad is it out of ten?", "8 when I run", {pain_moving: "8"}]]
    - [["", "you fixed my wrist, now it's my ankle", {joint: "ankle"}]]
    - [["", "now it's my wrist, the ankle you fixed is great", {joint: "wrist"}]]
    - [["", "you did wonders for my mother's wrist", {}]]
    - [["", "hip, 2 at rest and 6 moving", {joint: "hip", pain_rest: "2", pain_moving: "6"}], ["", "being honest, it's 9 when I move", {pain_moving: "9"}]]
    - [["", "hip, 2 at rest and 6 moving", {joint: "hip", pain_rest: "2", pain_moving: "6"}], ["", "being honest, it's 4 even in bed", {pain_rest: "4"}]]
- name: gift_card
  description: send an e-gift card
  slots:
    - {name: toEmail, description: "where the gift goes", type: email}
    - {name: receiptEmail, description: "where the buyer's receipt goes", type: email}
    - {name: value, description: "amount loaded", type: number}
    - {name: sendNow, description: "deliver immediately", type: boolean}
    - {name: design, description: "artwork", choices: ["thank you", "wedding", "get well"]}
  dialogues:
    - [["Send it straight away?", "no time to lose, I'm a day late already", {sendNow: "yes"}]]
    - [["Send it straight away?", "hold it until the big day", {sendNow: "no"}]]
    - [["Send it straight away?", "how fast does it arrive?", {}]]
    - [["", "it's to show how grateful I am for her help", {design: "thank you"}]]
    - [["", "it's because they're getting married", {design: "wedding"}]]
    - [["", "it's to cheer him up while he recovers in hospital", {design: "get well"}]]
    - [["", "thank you for picking up so quickly", {}]]
    - [["", "gift to ivy@mail.example, receipt to tom@mail.example", {toEmail: "ivy@mail.example", receiptEmail: "tom@mail.example"}]]
    - [["", "I'm ivy@mail.example for the receipt and the lucky one is tom@mail.example", {toEmail: "tom@mail.example", receiptEmail: "ivy@mail.example"}]]
    - [["", "proof of payment to ivy@mail.example", {receiptEmail: "ivy@mail.example"}]]
    - [["How much?", "€20 looks stingy, €50", {value: "€50"}]]
    - [["How much?", "€20, I can't run to €50", {value: "€20"}]]
    - [["How much?", "she gave me €20 last year, hmm", {}]]
    - [["Hi!", "€30 wedding card, send it now", {value: "€30", design: "wedding", sendNow: "yes"}], ["Confirm?", "oops it's 3am there, don't send yet", {sendNow: "no"}]]
    - [["Hi!", "€30 wedding card, send it now", {value: "€30", design: "wedding", sendNow: "yes"}], ["Confirm?", "yep €30, off it goes", {}]]
- name: tool_hire
  description: rent power tools
  slots:
    - {name: out_time, description: "collection time", type: time}
    - {name: back_time, description: "return time", type: time}
    - {name: tool, description: "equipment wanted"}
    - {name: trade_account, description: "has a trade account", type: boolean}
    - {name: power, description: "power source", choices: ["mains", "cordless", "petrol"]}
  dialogues:
    - [["", "stick it on our firm's account with you", {trade_account: "yes"}]]
    - [["", "I'm just a DIYer, never had an account", {trade_account: "no"}]]
    - [["", "what discount do trade accounts get?", {}]]
    - [["How should it be powered?", "one that plugs into the wall", {power: "mains"}]]
    - [["How should it be powered?", "one with a rechargeable pack", {power: "cordless"}]]
    - [["How should it be powered?", "one with a two-stroke engine", {power: "petrol"}]]
    - [["How should it be powered?", "hang on, just paying at the petrol station", {}]]
    - [["Times?", "grab it 7:30, drop it back 4:30", {out_time: "7:30", back_time: "4:30"}]]
    - [["Times?", "drop it back 7:30, grab it 4:30", {out_time: "4:30", back_time: "7:30"}]]
    - [["Times?", "you'll have it again by 4:30", {back_time: "4:30"}]]
    - [["", "I own a sander, it's a jigsaw I need", {tool: "jigsaw"}]]
    - [["", "it's a sander I need, I own a jigsaw", {tool: "sander"}]]
    - [["", "the sander I had off you in May was brilliant", {}]]
    - [["", "cordless strimmer from 8am", {power: "cordless", tool: "strimmer", out_time: "8am"}], ["Those are all out.", "I'm easy about how it's powered", {power: "dontcare"}]]
    - [["", "cordless strimmer from 8am", {power: "cordless", tool: "strimmer", out_time: "8am"}], ["Those are all out.", "a plug-in one, then", {power: "mains"}]]
- name: directions
  description: plan a route
  slots:
    - {name: start, description: "point A"}
    - {name: end, description: "point B, the destination"}
    - {name: depart, description: "time of setting off", type: time}
    - {name: avoid_tolls, description: "stay off paid roads", type: boolean}
    - {name: travel_mode, description: "means", choices: ["driving", "walking", "cycling", "transit"]}
  dialogues:
    - [["", "i'm not paying to use any road", {avoid_tolls: "yes"}]]
    - [["", "i'll happily pay for the turnpike", {avoid_tolls: "no"}]]
    - [["", "this commute is taking its toll", {}]]
    - [["How are you travelling?", "in my truck", {travel_mode: "driving"}]]
    - [["How are you travelling?", "on foot", {travel_mode: "walking"}]]
    - [["How are you travelling?", "pedalling", {travel_mode: "cycling"}]]
    - [["How are you travelling?", "bus and subway", {travel_mode: "transit"}]]
    - [["How are you travelling?", "well not walking in this heat", {}]]
    - [["", "get me to Union Square from Pier 39", {start: "Pier 39", end: "Union Square"}]]
    - [["", "i'm at Union Square heading for Pier 39", {start: "Union Square", end: "Pier 39"}]]
    - [["", "i'm standing in Union Square", {start: "Union Square"}]]
    - [["When are you leaving?", "it's 3:10 now and i'll go at 4:00", {depart: "4:00"}]]
    - [["When are you leaving?", "i'll go at 3:10 since it shuts at 4:00", {depart: "3:10"}]]
    - [["When are you leaving?", "wow is it 3:10 already", {}]]
    - [["Where to?", "cycling from Soho to Camden", {travel_mode: "cycling", start: "Soho", end: "Camden"}], ["That's 18 minutes.", "now show me the way back", {start: "Camden", end: "Soho"}]]
    - [["Where to?", "cycling from Soho to Camden", {travel_mode: "cycling", start: "Soho", end: "Camden"}], ["That's 18 minutes.", "18 minutes to Camden, nice", {}]]
- name: home_care
  description: arrange visits for an elderly relative
  slots:
    - {name: client, description: "person receiving care"}
    - {name: next_of_kin, description: "relative to contact"}
    - {name: visits_per_week, description: "how often", type: integer}
    - {name: lives_alone, description: "nobody else in the home", type: boolean}
    - {name: help, description: "main need", choices: ["meals", "washing", "company"]}
  dialogues:
    - [["Does she live alone?", "there's been nobody else in the house since Dad died", {lives_alone: "yes"}]]
    - [["Does she live alone?", "my brother has the back bedroom", {lives_alone: "no"}]]
    - [["Does she live alone?", "Does that affect the funding?", {}]]
    - [["", "he can't manage cooking any more", {help: "meals"}]]
    - [["", "he can't manage the bath any more", {help: "washing"}]]
    - [["", "he's lonely and wants someone to talk to", {help: "company"}]]
    - [["", "your company was recommended by the hospital", {}]]
    - [["Names, please.", "It's for Vera Koh, and ring Daniel Koh if anything happens", {client: "Vera Koh", next_of_kin: "Daniel Koh"}]]
    - [["Names, please.", "Ring Vera Koh if anything happens, it's for Daniel Koh", {client: "Daniel Koh", next_of_kin: "Vera Koh"}]]
    - [["Names, please.", "The emergency contact is Vera Koh", {next_of_kin: "Vera Koh"}]]
    - [["", "I pop in 2 days a week myself and need you for 5", {visits_per_week: "5"}]]
    - [["", "I need you for 2 days a week, I do the other 5", {visits_per_week: "2"}]]
    - [["", "I pop in 2 days a week myself and it's wearing me out", {}]]
    - [["", "Alf lives alone and needs 3 visits a week", {client: "Alf", lives_alone: "yes", visits_per_week: "3"}], ["", "correction, my niece has just moved in with him", {lives_alone: "no"}]]
    - [["", "Alf lives alone and needs 3 visits a week", {client: "Alf", lives_alone: "yes", visits_per_week: "3"}], ["", "leave the number of visits open until the assessment", {visits_per_week: CLEAR}]]
- name: ice_cream
  description: order an ice cream
  slots:
    - {name: top_scoop, description: "upper flavour"}
    - {name: bottom_scoop, description: "lower flavour"}
    - {name: how_many, description: "ice creams", type: integer}
    - {name: sprinkles, description: "sprinkles on top", type: boolean}
    - {name: served_in, description: "container", choices: ["cone", "tub"]}
  dialogues:
    - [["Sprinkles?", "why not", {sprinkles: "yes"}]]
    - [["Sprinkles?", "rather not", {sprinkles: "no"}]]
    - [["Sprinkles?", "have they got gelatine in", {}]]
    - [["", "in the wafer you can eat", {served_in: "cone"}]]
    - [["", "in a little pot with a spoon", {served_in: "tub"}]]
    - [["", "someone's left a traffic cone in your doorway", {}]]
    - [["", "mango on top of pistachio", {top_scoop: "mango", bottom_scoop: "pistachio"}]]
    - [["", "mango underneath pistachio", {top_scoop: "pistachio", bottom_scoop: "mango"}]]
    - [["", "mango at the base, still picking the other", {bottom_scoop: "mango"}]]
    - [["How many?", "I've four kids but only three want one", {how_many: "three"}]]
    - [["How many?", "four, though I've only three kids", {how_many: "four"}]]
    - [["How many?", "are they really four pounds each?", {}]]
    - [["Next please!", "a cone, mint over vanilla", {served_in: "cone", top_scoop: "mint", bottom_scoop: "vanilla"}], ["Coming up.", "ooh can you stack them the other way up", {top_scoop: "vanilla", bottom_scoop: "mint"}]]
    - [["Next please!", "a cone, mint over vanilla", {served_in: "cone", top_scoop: "mint", bottom_scoop: "vanilla"}], ["Coming up.", "ooh can the vanilla be toffee", {bottom_scoop: "toffee"}]]
- name: window_cleaning
  description: window cleaner's round
  slots:
    - {name: upstairs, description: "windows on upper floors", type: integer}
    - {name: downstairs, description: "windows at ground level", type: integer}
    - {name: postcode, description: "property postcode"}
    - {name: gutters, description: "clear the gutters too", type: boolean}
    - {name: premises, description: "building", choices: ["house", "shop", "school"]}
  dialogues:
    - [["", "while you're up there, scoop the leaves out of the gutters", {gutters: "yes"}]]
    - [["", "glass only, the roofer's seeing to the gutters", {gutters: "no"}]]
    - [["", "mind the gutter with your ladder, it's loose", {}]]
    - [["What sort of building?", "a semi where we live", {premises: "house"}]]
    - [["What sort of building?", "my boutique on the high street", {premises: "shop"}]]
    - [["What sort of building?", "a primary with eight classrooms", {premises: "school"}]]
    - [["What sort of building?", "give me your rates first, I like to shop around", {}]]
    - [["How many windows?", "6 up, 9 down", {upstairs: "6", downstairs: "9"}]]
    - [["How many windows?", "6 at ground level and 9 above", {upstairs: "9", downstairs: "6"}]]
    - [["How many windows?", "6 you'd need the ladder for", {upstairs: "6"}]]
    - [["", "we've left NR2 3PL and the new place is IP4 1DJ", {postcode: "IP4 1DJ"}]]
    - [["", "the new place is NR2 3PL, we've left IP4 1DJ", {postcode: "NR2 3PL"}]]
    - [["", "is your depot the one at NR2 3PL?", {}]]
    - [["", "house at CB1 2EW, gutters as well", {premises: "house", postcode: "CB1 2EW", gutters: "yes"}], ["Gutters add £70.", "at that price I'll do them myself", {gutters: "no"}]]
    - [["", "house at CB1 2EW, gutters as well", {premises: "house", postcode: "CB1 2EW", gutters: "yes"}], ["Gutters add £70.", "at that price it's a bargain", {}]]
- name: pension_planner
  description: retirement forecast
  slots:
    - {name: age_now, description: "current age", type: integer}
    - {name: retire_age, description: "age to stop work", type: integer}
    - {name: monthly_in, description: "contribution each month", type: number}
    - {name: ethical, description: "only responsible investments", type: boolean}
    - {name: risk, description: "appetite for risk", choices: ["low", "medium", "high"]}
  dialogues:
    - [["Do you want our ethical funds only?", "I won't have a penny in oil or arms", {ethical: "yes"}]]
    - [["Do you want our ethical funds only?", "don't restrict it, I just want returns", {ethical: "no"}]]
    - [["Do you want our ethical funds only?", "how have they performed?", {}]]
    - [["", "I couldn't sleep if it ever dropped, play it safe", {risk: "low"}]]
    - [["", "a balance of safe and adventurous", {risk: "medium"}]]
    - [["", "I'll gamble for the biggest growth", {risk: "high"}]]
    - [["", "it's high time I sorted this out", {}]]
    - [["", "I'm 55 and want out at 62", {age_now: "55", retire_age: "62"}]]
    - [["", "I want out at 55 and I'm 42", {age_now: "42", retire_age: "55"}]]
    - [["", "I plan to pack it in at 55", {retire_age: "55"}]]
    - [["How much can you pay in?", "rent takes £900, so £250", {monthly_in: "£250"}]]
    - [["How much can you pay in?", "£900, now the £250 car loan has ended", {monthly_in: "£900"}]]
    - [["How much can you pay in?", "tricky, rent takes £900", {}]]
    - [["Tell me your plans.", "aged 38, £400 a month, retiring at 60", {age_now: "38", monthly_in: "£400", retire_age: "60"}], ["You'd fall short.", "I don't much care when I retire", {retire_age: "dontcare"}]]
    - [["Tell me your plans.", "aged 38, £400 a month, retiring at 60", {age_now: "38", monthly_in: "£400", retire_age: "60"}], ["You'd fall short.", "I'll work to 66", {retire_age: "66"}]]
- name: shift_swap
  description: trade a work shift
  slots:
    - {name: give_up, description: "day being handed over", type: date}
    - {name: take_on, description: "day being worked in return", type: date}
    - {name: with_whom, description: "colleague"}
    - {name: approved, description: "manager has agreed", type: boolean}
    - {name: shift, description: "which shift", choices: ["early", "late", "night"]}
  dialogues:
    - [["", "boss gave it the thumbs up", {approved: "yes"}]]
    - [["", "haven't run it past the boss", {approved: "no"}]]
    - [["", "who signs these off now?", {}]]
    - [["Which shift is it?", "the crack of dawn one", {shift: "early"}]]
    - [["Which shift is it?", "the afternoon-into-evening one", {shift: "late"}]]
    - [["Which shift is it?", "the graveyard one", {shift: "night"}]]
    - [["Which shift is it?", "sorry for the late reply, checking", {}]]
    - [["", "I'm dropping Saturday and picking up Wednesday", {give_up: "Saturday", take_on: "Wednesday"}]]
    - [["", "I'll work Saturday in exchange for my Wednesday", {give_up: "Wednesday", take_on: "Saturday"}]]
    - [["", "I need rid of Saturday", {give_up: "Saturday"}]]
    - [["Who with?", "Jas said no but Marta said yes", {with_whom: "Marta"}]]
    - [["Who with?", "Jas said yes after Marta said no", {with_whom: "Jas"}]]
    - [["Who with?", "asked Jas and got a no", {}]]
    - [["Rota desk.", "giving Monday to Eli, taking Friday", {give_up: "Monday", with_whom: "Eli", take_on: "Friday"}], ["Off Monday, on Friday.", "ugh no, vice versa", {give_up: "Friday", take_on: "Monday"}]]
    - [["Rota desk.", "giving Monday to Eli, taking Friday", {give_up: "Monday", with_whom: "Eli", take_on: "Friday"}], ["Off Monday, on Friday.", "ugh, Eli's bailed, take his name out", {with_whom: CLEAR}]]
- name: firewood
  description: order logs
  slots:
    - {name: log_bags, description: "bags of logs", type: integer}
    - {name: kindling_nets, description: "nets of kindling", type: integer}
    - {name: village, description: "delivery place"}
    - {name: stack, description: "driver stacks it", type: boolean}
    - {name: burner, description: "what it is burnt in", choices: ["stove", "open fire", "pizza oven"]}
  dialogues:
    - [["We can stack it for a tenner.", "at my age that's money well spent", {stack: "yes"}]]
    - [["We can stack it for a tenner.", "that's what teenagers are for, just tip it", {stack: "no"}]]
    - [["We can stack it for a tenner.", "per bag or for the lot?", {}]]
    - [["", "it's for the cast iron burner with the glass door", {burner: "stove"}]]
    - [["", "it's for the grate in the hearth", {burner: "open fire"}]]
    - [["", "it's for the clay dome we bake margheritas in", {burner: "pizza oven"}]]
    - [["", "back in a sec, I've left soup on the stove", {}]]
    - [["What do you need?", "3 of logs and 10 of kindling", {log_bags: "3", kindling_nets: "10"}]]
    - [["What do you need?", "3 of kindling and 10 of logs", {log_bags: "10", kindling_nets: "3"}]]
    - [["What do you need?", "3 of the little starter sticks", {kindling_nets: "3"}]]
    - [["", "the satnav will say Orton but we're in Shap", {village: "Shap"}]]
    - [["", "we're in Orton, not far from Shap", {village: "Orton"}]]
    - [["", "I hear the bridge at Orton is closed", {}]]
    - [["", "2 bags of logs and 5 kindling to Dent", {log_bags: "2", kindling_nets: "5", village: "Dent"}], ["", "found kindling in the shed, cross that off", {kindling_nets: CLEAR}]]
    - [["", "2 bags of logs and 5 kindling to Dent", {log_bags: "2", kindling_nets: "5", village: "Dent"}], ["", "snow's forecast, up the logs to 4", {log_bags: "4"}]]
- name: game_server_support
  description: recover a gaming account
  slots:
    - {name: old_tag, description: "previous username"}
    - {name: new_tag, description: "username wanted"}
    - {name: last_login, description: "last time they got in", type: date}
    - {name: two_factor, description: "second login step is on", type: boolean}
    - {name: platform, description: "where they play", choices: ["console", "PC", "mobile"]}
  dialogues:
    - [["", "it always asks for a code from my authenticator", {two_factor: "yes"}]]
    - [["", "it's only ever needed my password", {two_factor: "no"}]]
    - [["", "whats 2fa", {}]]
    - [["What do you play on?", "ps5", {platform: "console"}]]
    - [["What do you play on?", "windows rig i built", {platform: "PC"}]]
    - [["What do you play on?", "my iphone", {platform: "mobile"}]]
    - [["What do you play on?", "does it matter? do console ppl get a different queue", {}]]
    - [["", "rename FrostByte to NovaKid", {old_tag: "FrostByte", new_tag: "NovaKid"}]]
    - [["", "i wanna be FrostByte, was NovaKid", {old_tag: "NovaKid", new_tag: "FrostByte"}]]
    - [["", "i used to go by NovaKid", {old_tag: "NovaKid"}]]
    - [["When did you last log in?", "patch dropped tuesday, last got in sunday", {last_login: "sunday"}]]
    - [["When did you last log in?", "last got in tuesday, tournament's sunday", {last_login: "tuesday"}]]
    - [["When did you last log in?", "idk but the tournament's sunday so hurry", {}]]
    - [["How can we help?", "on PC, change Grub99 to Vortex", {platform: "PC", old_tag: "Grub99", new_tag: "Vortex"}], ["Vortex is taken.", "meh give me any name idc", {new_tag: "dontcare"}]]
    - [["How can we help?", "on PC, change Grub99 to Vortex", {platform: "PC", old_tag: "Grub99", new_tag: "Vortex"}], ["Vortex is taken.", "meh try Vortex_7", {new_tag: "Vortex_7"}]]
