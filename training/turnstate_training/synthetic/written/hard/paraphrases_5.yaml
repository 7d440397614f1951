# Model-written and model-labelled.
- name: dry_stone_walling
  description: get a field wall built or mended
  slots:
    - {name: cause, description: "why the wall came down", choices: ["vehicle strike", "livestock", "tree roots", "flood", "old age"]}
    - {name: stone, description: "rock it is built from", choices: ["slate", "granite", "limestone", "flint"]}
    - {name: height, description: "height band", choices: ["knee high", "waist high", "head high"]}
    - {name: gaps, description: "number of breaches", type: integer}
    - {name: roadside, description: "wall borders a public road", type: boolean}
    - {name: farm, description: "name of the holding"}
  dialogues:
    - - ["", "The milk lorry skidded off the B road and went straight through it.", {cause: "vehicle strike", roadside: "yes"}]
      - ["How tall was it?", "Came up to my belt.", {height: "waist high"}]
      - ["And where are you?", "Crow Syke Farm, past the granite quarry.", {farm: "Crow Syke Farm"}]
    - - ["Waller speaking.", "My bullocks have leaned on it and shoved it over in three places.", {cause: "livestock", gaps: ["three", "3"]}]
      - ["What stone is it?", "That thin blue-grey Welsh stuff they roof houses with.", {stone: "slate"}]
    - - ["", "nothing hit it, its just stood 200 years and crumbled. middle of the moor, miles from any tarmac", {cause: "old age", roadside: "no"}]
      - ["How many gaps?", "seven that i could see", {gaps: ["seven", "7"]}]
      - ["That's a week's work.", "thought you'd say two", {}]
    - - ["", "Do you work in limestone at all?", {}]
      - ["In anything. What's yours?", "Oh, mine is those glassy black nodules cavemen made arrowheads from. It barely clears my shins.", {stone: "flint", height: "knee high"}]
    - - ["What brought it down?", "A sycamore has grown underneath and heaved the footings up.", {cause: "tree roots"}]
      - ["Height?", "Level with the top of my hat, and I'm six foot.", {height: "head high"}]
      - ["I'll need a labourer.", "Bring two if you like, there's plenty of tea.", {}]
    - - ["", "The beck overflowed at Low Garth and carried off one stretch.", {cause: "flood", farm: "Low Garth", gaps: ["one", "1"]}]
      - ["Will I need traffic cones?", "You will, the bus goes right along that wall.", {roadside: "yes"}]
    - - ["From your picture it looks like granite.", "That's what my father always said it was.", {stone: "granite"}]
      - ["Was it sheep that did it?", "I honestly couldn't tell you.", {}]
      - ["Never mind.", "My son's just told me he reversed the tractor into it.", {cause: "vehicle strike"}]
- name: airline_special_baggage
  description: declare an oversized item for a flight
  slots:
    - {name: itemCategory, description: "The type of item being carried.", choices: ["musical instrument", "sports gear", "mobility aid", "artwork", "firearm", "baby equipment"]}
    - {name: weightBand, description: "The weight of each item.", choices: ["up to 23 kg", "23 to 32 kg", "over 32 kg"]}
    - {name: packaging, description: "How it is packed.", choices: ["hard case", "soft bag", "cardboard box", "unpacked"]}
    - {name: hasLithium, description: "It contains a lithium battery.", type: boolean}
    - {name: itemCount, type: integer}
    - {name: pnr, description: "Booking reference."}
  dialogues:
    - - ["", "I'm flying with my cello in its rigid fibreglass shell.", {itemCategory: "musical instrument", packaging: "hard case"}]
      - ["What does it weigh?", "Nine kilos altogether.", {weightBand: "up to 23 kg"}]
      - ["Booking reference?", "QX7LMD", {pnr: "QX7LMD"}]
    - - ["What are you bringing?", "My wife's electric wheelchair. It's eighty kilos and runs on a Li-ion pack.", {itemCategory: "mobility aid", weightBand: "over 32 kg", hasLithium: "yes"}]
      - ["Will it be wrapped?", "It goes in the hold just as it is.", {packaging: "unpacked"}]
    - - ["", "two surfboards in padded fabric sleeves", {itemCount: ["two", "2"], itemCategory: "sports gear", packaging: "soft bag"}]
      - ["Any batteries?", "it's foam and resin dude, nothing electric", {hasLithium: "no"}]
      - ["Thanks.", "what happens if something's over 32 kg, just so i know", {}]
    - - ["", "Three oil paintings, each in a corrugated carton of about twenty-seven kilos.", {itemCount: ["Three", "3"], itemCategory: "artwork", packaging: "cardboard box", weightBand: "23 to 32 kg"}]
      - ["We'd advise a hard case.", "I'll bear that in mind for next time.", {}]
    - - ["", "Does sports gear fly free?", {}]
      - ["No, it's $60.", "Glad I'm leaving it, then. I've only a pram and a travel cot to declare.", {itemCategory: "baby equipment"}]
    - - ["Special baggage.", "I need to check one hunting rifle on booking HT42RW.", {itemCount: ["one", "1"], itemCategory: "firearm", pnr: "HT42RW"}]
      - ["How is it packed?", "Locked aluminum trunk you could drive a truck over.", {packaging: "hard case"}]
      - ["Arrive early, please.", "Three hours ahead, I know the drill.", {}]
    - - ["", "It is a walking frame for my grandmother, hardly four kilos.", {itemCategory: "mobility aid", weightBand: "up to 23 kg"}]
      - ["That travels without charge.", "Very good, she was worrying about it.", {}]
- name: commercial_oven_support
  description: helpline for bakery equipment
  slots:
    - {name: appliance, choices: ["oven", "mixer", "proofer", "slicer", "fryer"]}
    - {name: fault_cat, choices: ["overheating", "no power", "leak", "vibration", "error code"]}
    - {name: trading_stopped, description: "the fault has shut the business", type: boolean}
    - {name: in_warranty, type: boolean}
    - {name: age_yrs, description: "age of the machine", type: integer}
    - {name: shop}
  dialogues:
    - - ["", "The machine that kneads our dough is shaking so hard it walks across the floor.", {appliance: "mixer", fault_cat: "vibration"}]
      - ["Is it under guarantee?", "That ran out long ago, it's eleven years old.", {in_warranty: "no", age_yrs: ["eleven", "11"]}]
    - - ["Support.", "oil is puddling under the thing we cook donuts in", {appliance: "fryer", fault_cat: "leak"}]
      - ["Are you still open?", "yeah selling bread as usual", {trading_stopped: "no"}]
      - ["Which shop?", "Crumb & Kettle. the oven you fixed is fine btw", {shop: "Crumb & Kettle"}]
    - - ["", "The one we bake in is completely dead. No lights, no hum. I've had to put the closed sign up.", {appliance: "oven", fault_cat: "no power", trading_stopped: "yes"}]
      - ["Any error code?", "How could there be, the screen's black.", {}]
    - - ["What's the problem?", "Display is showing E47 and blinking.", {fault_cat: "error code"}]
      - ["On which machine?", "The warm cabinet where dough is rising.", {appliance: "proofer"}]
      - ["When did you buy it?", "Last month, with three years of cover.", {in_warranty: "yes"}]
    - - ["", "Our loaf-cutting machine gets too hot to touch and smells of scorching.", {appliance: "slicer", fault_cat: "overheating"}]
      - ["Unplug it. How old is it?", "Five years. We're Panadería Luz.", {age_yrs: ["Five", "5"], shop: "Panadería Luz"}]
      - ["We'll call back shortly.", "OK, let it ring, the mixer is loud.", {}]
    - - ["", "Would a leak be covered under warranty?", {}]
      - ["Usually. Do you have one?", "No, I was reading the small print. Mine climbs to 300 degrees when I set 180.", {fault_cat: "overheating"}]
    - - ["", "We've sent the staff home and can't serve a soul.", {trading_stopped: "yes"}]
      - ["Why, what has failed?", "The dough beater won't switch on from any socket.", {appliance: "mixer", fault_cat: "no power"}]
      - ["I've marked it urgent.", "Thanks, we have two weddings to bake for.", {}]
- name: perfume_blending_bar
  description: design a personal scent
  slots:
    - {name: family, description: "main scent family", choices: ["floral", "citrus", "woody", "spicy", "marine", "sweet"]}
    - {name: strength, description: "intensity", choices: ["light", "moderate", "strong"]}
    - {name: applicator, description: "how it is put on", choices: ["spray", "roll-on", "solid balm"]}
    - {name: bottles, description: "quantity", type: integer}
    - {name: sensitive_skin, description: "wearer reacts to cosmetics", type: boolean}
    - {name: label_text, description: "words on the label"}
  dialogues:
    - - ["", "I want to smell of lemons and grapefruit peel, but only the faintest whisper.", {family: "citrus", strength: "light"}]
      - ["Any skin trouble?", "Most soaps bring me out in a rash.", {sensitive_skin: "yes"}]
    - - ["What do you like?", "Cedar, sawdust, the inside of a carpenter's shop", {family: "woody"}]
      - ["How will you apply it?", "With the little ball that glides over your wrist", {applicator: "roll-on"}]
      - ["Good for travel.", "Yeah my last spray leaked in my bag", {}]
    - - ["", "roses and jasmine, and i want people to smell me from across the street", {family: "floral", strength: "strong"}]
      - ["How many?", "three, put Midnight Auntie on them", {bottles: ["three", "3"], label_text: "Midnight Auntie"}]
    - - ["", "My mother always wore something floral and I never cared for it.", {}]
      - ["What would you prefer?", "Salt air and breaking waves, in a fine mist from a pump.", {family: "marine", applicator: "spray"}]
      - ["Is your skin delicate?", "Tough as a boot, nothing bothers it.", {sensitive_skin: "no"}]
    - - ["Welcome in.", "Cardamom, clove and black pepper, please, as a wax in a tin.", {family: "spicy", applicator: "solid balm"}]
      - ["Intensity?", "Neither faint nor overpowering.", {strength: "moderate"}]
    - - ["", "Like caramel and candyfloss. Two bottles.", {family: "sweet", bottles: ["Two", "2"]}]
      - ["Spray or roll-on?", "Either, or whatever else you have.", {applicator: "dontcare"}]
      - ["Here's a tester.", "Mm, that's the sugary smell I meant.", {}]
    - - ["", "Make it as potent as you can.", {strength: "strong"}]
      - ["It'll last twelve hours.", "Twelve? Goodness. Is that normal?", {}]
      - ["For that strength, yes.", "I work on a ward. Better make it barely there.", {strength: "light"}]
- name: court_interpreter_desk
  description: book an interpreter for a hearing
  slots:
    - {name: case_type, description: "area of law", choices: ["criminal", "family", "immigration", "employment", "housing"]}
    - {name: role, description: "who needs the interpreter", choices: ["defendant", "witness", "juror", "claimant"]}
    - {name: mode, description: "how they attend", choices: ["in person", "video", "telephone"]}
    - {name: language}
    - {name: days, description: "length of hearing in days", type: integer}
    - {name: legal_aid, description: "costs are publicly funded", type: boolean}
  dialogues:
    - - ["", "My client is charged with burglary and speaks only Romanian.", {case_type: "criminal", role: "defendant", language: "Romanian"}]
      - ["How should the interpreter attend?", "Standing beside him in the dock.", {mode: "in person"}]
      - ["Who is paying?", "The state is picking up the whole bill.", {legal_aid: "yes"}]
    - - ["What's the hearing about?", "Divorce and who gets custody of the twins. Listed for three days.", {case_type: "family", days: ["three", "3"]}]
      - ["Who needs help?", "The nanny, who is giving evidence about what she saw. Tagalog.", {role: "witness", language: "Tagalog"}]
    - - ["", "need Dari for an asylum appeal, over zoom with cameras on", {language: "Dari", case_type: "immigration", mode: "video"}]
      - ["Is it publicly funded?", "her uncle's paying out of his own pocket", {legal_aid: "no"}]
      - ["It's £55 an hour.", "would telephone have been less?", {}]
    - - ["", "I'm the one suing. My boss sacked me unfairly, and I'll need Polish.", {role: "claimant", case_type: "employment", language: "Polish"}]
      - ["For how long?", "I waited ten months for a hearing that lasts two days.", {days: ["two", "2"]}]
    - - ["Interpreter desk.", "It's an eviction over unpaid rent. An ordinary voice call will be enough.", {case_type: "housing", mode: "telephone"}]
      - ["Which language?", "I'll have to ask the family.", {}]
    - - ["", "One of the twelve deciding the verdict in a murder trial is Deaf and uses BSL.", {role: "juror", case_type: "criminal", language: "BSL"}]
      - ["They must be there in person, agreed?", "Agreed.", {mode: "in person"}]
      - ["Booked.", "Thanks. None of the witnesses need anybody.", {}]
    - - ["", "Do you cover immigration as well as criminal?", {}]
      - ["We cover everything.", "Right. This is about unpaid wages, and I don't mind how the interpreter joins.", {case_type: "employment", mode: "dontcare"}]
- name: oyster_and_shellfish_farm
  description: order live shellfish from the grower
  slots:
    - {name: species, choices: ["oysters", "mussels", "scallops", "lobster", "crab"]}
    - {name: buyer, description: "kind of customer", choices: ["restaurant", "fishmonger", "household", "caterer"]}
    - {name: grade, description: "size grade", choices: ["small", "medium", "jumbo"]}
    - {name: boxes, type: integer}
    - {name: prepared, description: "shelled before dispatch", type: boolean}
    - {name: arrive, description: "delivery day", type: date}
  dialogues:
    - - ["", "Four boxes of the ones you slurp raw and sometimes find a pearl in.", {boxes: ["Four", "4"], species: "oysters"}]
      - ["Is this for a business?", "A forty-cover bistro.", {buyer: "restaurant"}]
      - ["Shall we open them?", "Chef does that at the table.", {prepared: "no"}]
    - - ["Morning.", "just for me and the kids at home, the ones with claws that scuttle sideways", {buyer: "household", species: "crab"}]
      - ["Size?", "biggest monsters you've got, and pick the meat out for us", {grade: "jumbo", prepared: "yes"}]
    - - ["", "I run a wet fish counter on the high street. Ten boxes of moules for Friday.", {buyer: "fishmonger", boxes: ["Ten", "10"], species: "mussels", arrive: "Friday"}]
      - ["Scallops are good this week too.", "They never shift in my shop.", {}]
    - - ["", "What's lobster going for?", {}]
      - ["$38 a kilo.", "Too steep. The ones in the flat fan-shaped shell, the tiniest grade.", {species: "scallops", grade: "small"}]
      - ["And you are?", "We cook for weddings and functions at other people's venues.", {buyer: "caterer"}]
    - - ["What would you like?", "The long one with two great pincers, for thermidor. Middle size.", {species: "lobster", grade: "medium"}]
      - ["Shelled?", "I want them arriving alive and whole.", {prepared: "no"}]
      - ["Right you are.", "Do they keep until Sunday?", {}]
    - - ["", "Six boxes on 23 December, any size.", {boxes: ["Six", "6"], arrive: "23 December", grade: "dontcare"}]
      - ["Of what?", "The blue-black ones that grow on ropes and go with frites.", {species: "mussels"}]
      - ["Six of mussels.", "That's it exactly.", {}]
    - - ["", "I can't work a shucking knife to save my life, please do that part for me.", {prepared: "yes"}]
      - ["Gladly.", "I needed five stitches last year.", {}]
- name: playground_inspection
  description: report a defect in a play area
  slots:
    - {name: eqpt, description: "equipment", choices: ["swing", "slide", "roundabout", "seesaw", "sandpit", "zip line"]}
    - {name: defect, description: "defect class", choices: ["rust", "sharp edge", "loose bolt", "litter", "rot"]}
    - {name: park, description: "park name"}
    - {name: taped_off, description: "already cordoned off", type: boolean}
    - {name: child_hurt, description: "an injury has happened", type: boolean}
    - {name: n_affected, description: "items affected", type: integer}
  dialogues:
    - - ["", "Two of the seats that hang on chains are covered in flaky orange corrosion.", {n_affected: ["Two", "2"], eqpt: "swing", defect: "rust"}]
      - ["Which park?", "Hollin Rec. Kids are still on them, there's no barrier.", {park: "Hollin Rec", taped_off: "no"}]
    - - ["What did you see?", "The chute they whizz down has a jagged lip like a knife. It cut my son's leg.", {eqpt: "slide", defect: "sharp edge", child_hurt: "yes"}]
      - ["I'm so sorry.", "He only went on it because the swings were busy.", {}]
    - - ["", "cans and crisp packets all through the bit where toddlers dig with buckets and spades", {defect: "litter", eqpt: "sandpit"}]
      - ["Has anyone been hurt?", "all the little ones are fine", {child_hurt: "no"}]
      - ["Location?", "Jubilee Gardens, by the traffic roundabout", {park: "Jubilee Gardens"}]
    - - ["", "The plank that goes up and down with a child on each end has gone soft and crumbly with fungus.", {eqpt: "seesaw", defect: "rot"}]
      - ["Can children get at it?", "The warden has put an orange fence all the way round.", {taped_off: "yes"}]
    - - ["Parks team.", "A fixing has come unscrewed on the flying fox, it's hanging by a thread or two.", {defect: "loose bolt", eqpt: "zip line"}]
      - ["Any rust?", "Nah, it's all shiny and new.", {}]
      - ["Where?", "Banksia Reserve.", {park: "Banksia Reserve"}]
    - - ["", "Who inspects the slide at the school?", {}]
      - ["The school does.", "OK. In your park, the spinning platform has nuts you can turn with your fingers.", {eqpt: "roundabout", defect: "loose bolt"}]
    - - ["", "Three wooden things are decaying from damp.", {n_affected: ["Three", "3"], defect: "rot"}]
      - ["Three?", "My friend says five, and she looked more closely, so five.", {n_affected: ["five", "5"]}]
      - ["We'll tape them off tomorrow.", "Thank you for being so quick.", {}]
- name: pension_helpline
  description: contact a workplace pension scheme
  slots:
    - {name: life_event, description: "What has prompted the contact.", choices: ["retirement", "bereavement", "divorce", "new job", "emigration", "ill health"]}
    - {name: risk_level, description: "Attitude to investment risk.", choices: ["cautious", "balanced", "adventurous"]}
    - {name: reply_by, description: "How to answer.", choices: ["post", "phone", "email", "text message"]}
    - {name: has_adviser, description: "The member uses a financial adviser.", type: boolean}
    - {name: pots, description: "Number of pension pots held.", type: integer}
  dialogues:
    - - ["", "I hang up my boots for good in March, after forty years.", {life_event: "retirement"}]
      - ["How do you feel about risk?", "I couldn't sleep if it lost a penny.", {risk_level: "cautious"}]
      - ["How shall we reply?", "In an envelope with a stamp on.", {reply_by: "post"}]
    - - ["How can we help?", "My husband passed away last week. He had three pots with you.", {life_event: "bereavement", pots: ["three", "3"]}]
      - ["I'm very sorry. Is a professional advising you?", "I'm muddling through alone.", {has_adviser: "no"}]
    - - ["", "moving to new zealand permanently, send the details to my inbox", {life_event: "emigration", reply_by: "email"}]
      - ["Will do.", "and would anything change if i fell ill out there?", {}]
    - - ["", "We're ending our marriage, and my IFA told me to get a valuation.", {life_event: "divorce", has_adviser: "yes"}]
      - ["How would you like to hear back?", "Ring me, I'd like to talk it through.", {reply_by: "phone"}]
      - ["We'll call this week.", "Thanks, your last letter took ages.", {}]
    - - ["Pensions team.", "I start with a different employer on Monday. I'm young, so go for maximum growth, crashes don't scare me.", {life_event: "new job", risk_level: "adventurous"}]
      - ["How many pots do you have?", "Four jobs so far but only two pots.", {pots: ["two", "2"]}]
    - - ["", "What does the cautious fund invest in?", {}]
      - ["Mostly bonds.", "I'd want half safe and half racy, a middle road. Drop me an SMS when it's done.", {risk_level: "balanced", reply_by: "text message"}]
    - - ["", "I have been diagnosed with a serious heart condition and want to know my options.", {life_event: "ill health"}]
      - ["Phone or email?", "Any way of reaching me is fine.", {reply_by: "dontcare"}]
      - ["Someone will be in touch.", "Much obliged.", {}]
