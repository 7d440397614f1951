# Model-written and model-labelled.
- name: fishmonger_box
  description: order fresh seafood
  slots:
    - {name: catch, description: "what to buy"}
    - {name: prep, description: "preparation", choices: ["whole", "filleted"]}
    - {name: skin_on, description: "keep the skin", type: boolean}
    - {name: source, description: "origin", choices: ["wild", "farmed"]}
    - {name: deliver, description: "we bring it to them", type: boolean}
    - {name: portions, description: "servings", type: integer}
  dialogues:
    - - ["", "Sea bass for 4, head and tail left on", {catch: "Sea bass", portions: "4", prep: "whole"}]
      - ["Wild or farmed?", "Line caught out at sea", {source: "wild"}]
      - ["Shall we deliver?", "I'll be passing the shop", {deliver: "no"}]
      - ["Ready at ten.", "How long do I bake it for?", {}]
      - ["Twenty minutes.", "Thanks", {}]
    - - ["What can I get you?", "salmon, taken off the bone. i like it crispy so dont peel it", {catch: "salmon", prep: "filleted", skin_on: "yes"}]
      - ["Wild is £38 a kilo, farmed £19.", "the cheaper", {source: "farmed"}]
      - ["Portions?", "six", {portions: "six"}]
      - ["Collecting?", "cant get out today, put it on the van", {deliver: "yes"}]
      - ["Will do.", "the whole family loved the last lot", {}]
    - - ["Morning.", "Some pollock please", {catch: "pollock"}]
      - ["Skin on?", "The children won't touch it, strip it off", {skin_on: "no"}]
      - ["How many portions?", "3", {portions: "3"}]
      - ["Delivery is £4.", "For that I'll walk", {deliver: "no"}]
      - ["OK.", "It's started pouring. I'll pay the four pounds", {deliver: "yes"}]
- name: podiatry_clinic
  description: foot care appointment
  slots:
    - {name: complaint, description: "the trouble"}
    - {name: diabetic, description: "has diabetes", type: boolean}
    - {name: newPatient, description: "not yet on our books", type: boolean}
    - {name: groundFloor, description: "needs a downstairs room", type: boolean}
    - {name: foot, description: "which foot", choices: ["left", "right", "both"]}
    - {name: whenPref, description: "time preference", choices: ["early", "midday", "late"]}
  dialogues:
    - - ["", "I've got corns on each foot. I saw your Mr Patel in the spring.", {complaint: "corns", foot: "both", newPatient: "no"}]
      - ["Are you diabetic?", "Type 2, ten years now", {diabetic: "yes"}]
      - ["Our main room is upstairs. Do you need the ground floor?", "I'd never make it up there", {groundFloor: "yes"}]
      - ["What time?", "As soon as you unlock the doors", {whenPref: "early"}]
      - ["Booked.", "Right, thank you", {}]
    - - ["What's the trouble?", "ingrown toenail, not the right foot, the other one", {complaint: "ingrown toenail", foot: "left"}]
      - ["Are you new to us?", "never been to any foot clinic", {newPatient: "yes"}]
      - ["Diabetes?", "bloods were all normal last month", {diabetic: "no"}]
      - ["Ground floor needed?", "i can hop up a flight", {groundFloor: "no"}]
      - ["When?", "last appointment of the day", {whenPref: "late"}]
    - - ["Hello.", "Have you any appointments left? It's heel pain", {complaint: "heel pain"}]
      - ["We do. Which foot?", "The right", {foot: "right"}]
      - ["Time?", "Twelve-ish", {whenPref: "midday"}]
      - ["Fine.", "Do you see many diabetics? My neighbour's looking for someone", {}]
      - ["Lots.", "I'll tell her", {}]
- name: courier_same_city
  description: send something across town
  slots:
    - {name: collect_from, description: "pickup place"}
    - {name: take_to, description: "drop-off place"}
    - {name: load_size, description: "how big", choices: ["envelope", "box", "pallet"]}
    - {name: service_lvl, description: "how fast", choices: ["within the hour", "by end of day", "overnight"]}
    - {name: insured, description: "extra cover for the goods", type: boolean}
    - {name: payer, description: "who pays", choices: ["sender", "receiver"]}
  dialogues:
    - - ["", "A few sheets of paper to Gray's Inn from Canary Wharf, and they have to be there in forty minutes", {load_size: "envelope", take_to: "Gray's Inn", collect_from: "Canary Wharf", service_lvl: "within the hour"}]
      - ["Extra insurance?", "They're only copies", {insured: "no"}]
      - ["Who's paying?", "Bill the people at the other end", {payer: "receiver"}]
      - ["Rider's on the way.", "Good", {}]
      - ["Anything else?", "No, that's it", {}]
    - - ["What are you sending?", "half a ton of tiles, needs a forklift", {load_size: "pallet"}]
      - ["How quickly?", "first thing tomorrow is fine", {service_lvl: "overnight"}]
      - ["From and to?", "Unit 6 to Elm Road", {collect_from: "Unit 6", take_to: "Elm Road"}]
      - ["Insure it?", "theyre worth three grand so id better. we're shipping it so we'll pay", {insured: "yes", payer: "sender"}]
      - ["Booked.", "ta", {}]
    - - ["Hello.", "One carton, about the size of a microwave, to arrive before close of business", {load_size: "box", service_lvl: "by end of day"}]
      - ["Going where?", "Soho", {take_to: "Soho"}]
      - ["From?", "Brixton", {collect_from: "Brixton"}]
      - ["Extra cover is £5.", "What's included without it?", {}]
      - ["Up to £50.", "That's more than it's worth anyway", {insured: "no"}]
- name: makeup_artist
  description: book a makeup artist
  slots:
    - {name: look, description: "style", choices: ["natural", "glam"]}
    - {name: skin, description: "skin type", choices: ["dry", "oily", "combination", "sensitive"]}
    - {name: lashes, description: "false eyelashes", type: boolean}
    - {name: trial, description: "practice session beforehand", type: boolean}
    - {name: travels, description: "artist comes to the client", type: boolean}
    - {name: big_day, description: "date", type: date}
  dialogues:
    - - ["", "For 14 September, barely there, I want to look like myself", {big_day: "14 September", look: "natural"}]
      - ["Skin type?", "It goes red and stings with almost anything", {skin: "sensitive"}]
      - ["Would you like a trial?", "I'd feel calmer after a run-through", {trial: "yes"}]
      - ["Lashes?", "Just mascara on my own", {lashes: "no"}]
      - ["Lovely.", "Thank you", {}]
    - - ["What look?", "full red carpet, smoky eyes, glitter, big falsies", {look: "glam", lashes: "yes"}]
      - ["Your skin?", "shiny and greasy all over by lunchtime", {skin: "oily"}]
      - ["Shall I come to you?", "ill come to your studio", {travels: "no"}]
      - ["Trial?", "i trust you, lets just do it on the day", {trial: "no"}]
      - ["Date?", "New Year's Eve", {big_day: "New Year's Eve"}]
    - - ["Hi.", "Could you do me at my hotel room on Saturday?", {travels: "yes", big_day: "Saturday"}]
      - ["Yes. Skin type?", "Greasy forehead, flaky cheeks", {skin: "combination"}]
      - ["Natural or glam?", "I'll send some pictures and we can decide", {}]
      - ["Sure.", "How long does it take to dry before I can dress?", {}]
      - ["Ten minutes.", "Great", {}]
- name: water_company_help
  description: water bill enquiry
  slots:
    - {name: acct, description: "account reference"}
    - {name: is_holder, description: "caller is named on the account", type: boolean}
    - {name: metered, description: "property has a meter", type: boolean}
    - {name: instalments, description: "how often they pay", choices: ["weekly", "monthly", "twice a year"]}
    - {name: bill_format, description: "accessible format", choices: ["standard", "large print", "braille", "audio"]}
    - {name: occupants, description: "people living there", type: integer}
  dialogues:
    - - ["", "I'm calling about my mum's bill, it's in her name. She can't make out the tiny writing and needs it bigger.", {is_holder: "no", bill_format: "large print"}]
      - ["Reference?", "5512 0098", {acct: "5512 0098"}]
      - ["Is she on a meter?", "She pays a flat rate however much she uses", {metered: "no"}]
      - ["How often would she like to pay?", "Every Monday when her pension comes", {instalments: "weekly"}]
      - ["Arranged.", "Thanks", {}]
    - - ["Are you the account holder?", "thats me on the bill", {is_holder: "yes"}]
      - ["Metered?", "a man comes and reads the dial in the pavement", {metered: "yes"}]
      - ["How many live there?", "we were 5 but its 3 now", {occupants: "3"}]
      - ["Payment schedule?", "every six months", {instalments: "twice a year"}]
      - ["Done.", "would a weekly shower save much lol", {}]
    - - ["Hello.", "I'm blind and read by touch, could my bills come that way?", {bill_format: "braille"}]
      - ["Of course. Account?", "W-77120", {acct: "W-77120"}]
      - ["Payments?", "On the first of each month", {instalments: "monthly"}]
      - ["Set.", "Actually a recording I can listen to would be easier", {bill_format: "audio"}]
      - ["Changed.", "Much obliged", {}]
- name: paintball_day
  description: book paintballing
  slots:
    - {name: group_size, description: "players", type: integer}
    - {name: pack, description: "package", choices: ["bronze", "silver", "gold"]}
    - {name: played_before, description: "group has experience", type: boolean}
    - {name: minors, description: "anyone under 18", type: boolean}
    - {name: pizza, description: "lunch included", type: boolean}
    - {name: session, description: "session", choices: ["AM", "PM"]}
  dialogues:
    - - ["", "Stag do, 14 lads, youngest is 26. After lunch please, we'll be hungover", {group_size: "14", minors: "no", session: "PM"}]
      - ["Bronze has 100 balls, silver 300 and gold 800.", "Maximum ammo", {pack: "gold"}]
      - ["Played before?", "Total rookies", {played_before: "no"}]
      - ["Pizza?", "We're going to the pub after instead", {pizza: "no"}]
      - ["Booked.", "Class", {}]
    - - ["How many?", "nine, its my sons 13th and theyre all his classmates", {group_size: "nine", minors: "yes"}]
      - ["Package?", "the lowest one", {pack: "bronze"}]
      - ["Session?", "the 9 oclock start, and feed them at the end", {session: "AM", pizza: "yes"}]
      - ["Experience?", "they all came last year", {played_before: "yes"}]
      - ["Great.", "does it bruise much", {}]
    - - ["Hi.", "Work outing, twenty of us, second best package", {group_size: "twenty", pack: "silver"}]
      - ["AM or PM?", "Doesn't matter to us", {session: "dontcare"}]
      - ["Lunch?", "Is there a vegetarian pizza?", {}]
      - ["There is.", "Count us in then", {pizza: "yes"}]
      - ["Done.", "Down to eighteen, two are off sick", {group_size: "eighteen"}]
- name: jeweller_ring
  description: order a ring
  slots:
    - {name: metal, description: "metal", choices: ["gold", "silver", "platinum"]}
    - {name: engrave, description: "inscription", type: boolean}
    - {name: knows_size, description: "buyer knows the finger size", type: boolean}
    - {name: surprise, description: "must be kept secret from the wearer", type: boolean}
    - {name: receive_at, description: "where to receive it", choices: ["store", "home", "workplace"]}
    - {name: ceiling, description: "top budget", type: number}
  dialogues:
    - - ["", "I'm proposing and she has no idea, so not a word. 18 carat, the yellow kind.", {surprise: "yes", metal: "gold"}]
      - ["Do you know her size?", "Haven't the foggiest", {knows_size: "no"}]
      - ["Budget?", "£2,500 at most", {ceiling: "£2,500"}]
      - ["Where shall we send it?", "To my office, she'd see it at the house", {receive_at: "workplace"}]
      - ["Engraving?", "Our initials inside would be nice", {engrave: "yes"}]
    - - ["Which metal?", "sterling. im a size N, its for me", {metal: "silver", knows_size: "yes"}]
      - ["Engraved?", "leave it blank", {engrave: "no"}]
      - ["Delivery?", "ill come in and try it on", {receive_at: "store"}]
      - ["Lovely.", "whats gold going for these days, out of interest", {}]
      - ["Rather a lot.", "thought so", {}]
    - - ["Silver is £90, gold £600 and platinum £1,100.", "The most expensive of the three", {metal: "platinum"}]
      - ["Is it a surprise?", "He's sitting next to me choosing it", {surprise: "no"}]
      - ["Size?", "He was measured yesterday, it's a T", {knows_size: "yes"}]
      - ["Where to?", "Our flat", {receive_at: "home"}]
      - ["Thank you.", "Thanks for your help", {}]
- name: exam_booking
  description: book an English proficiency test
  slots:
    - {name: candidate, description: "name"}
    - {name: module, description: "test version", choices: ["academic", "general"]}
    - {name: sat_on, description: "how it is taken", choices: ["paper", "computer"]}
    - {name: resit, description: "has taken it before", type: boolean}
    - {name: extra_time, description: "needs special arrangements", type: boolean}
    - {name: prep_pack, description: "buy practice materials", type: boolean}
    - {name: exam_date, description: "date", type: date}
  dialogues:
    - - ["", "I need the version for university admission. Last time I got 6 and I need 7.", {module: "academic", resit: "yes"}]
      - ["Paper or computer?", "I type faster than I write", {sat_on: "computer"}]
      - ["Practice pack?", "I have all the books already", {prep_pack: "no"}]
      - ["Date and name?", "22 June, Nguyễn Thu Hà", {exam_date: "22 June", candidate: "Nguyễn Thu Hà"}]
      - ["Registered.", "Thank you very much", {}]
    - - ["Which module?", "not the study one, the everyday one for immigration", {module: "general"}]
      - ["Have you sat it before?", "is my first attempt", {resit: "no"}]
      - ["Any special arrangements?", "i have dyslexia, i need more minutes. and i prefer with pencil", {extra_time: "yes", sat_on: "paper"}]
      - ["Practice pack is $20.", "i need all help possible", {prep_pack: "yes"}]
      - ["Name?", "Mateus Rocha", {candidate: "Mateus Rocha"}]
    - - ["Hello.", "Do results come on paper or by email?", {}]
      - ["Both.", "Good. Book me for 5 October", {exam_date: "5 October"}]
      - ["Do you need extra time?", "The normal conditions are fine", {extra_time: "no"}]
      - ["Name?", "Olga Sidorova", {candidate: "Olga Sidorova"}]
      - ["Thanks, Olga.", "Sorry, it's spelt Olha Sydorova on my passport", {candidate: "Olha Sydorova"}]
- name: room_service
  description: order breakfast to a hotel room
  slots:
    - {name: room_no, description: "room"}
    - {name: tray, description: "breakfast type", choices: ["continental", "cooked"]}
    - {name: hot_drink, description: "drink", choices: ["tea", "coffee", "hot chocolate"]}
    - {name: paper, description: "bring a newspaper", type: boolean}
    - {name: knock, description: "knock on arrival", type: boolean}
    - {name: charge, description: "payment", choices: ["room bill", "card", "cash"]}
    - {name: at_time, description: "when", type: time}
  dialogues:
    - - ["", "Room 412, bacon, eggs and sausages at 7:30 with a pot of Darjeeling", {room_no: "412", tray: "cooked", at_time: "7:30", hot_drink: "tea"}]
      - ["A newspaper?", "I'd like The Times", {paper: "yes"}]
      - ["How will you pay?", "I'll settle it with everything else at checkout", {charge: "room bill"}]
      - ["Shall we knock?", "Loudly, I sleep like a log", {knock: "yes"}]
      - ["Good night.", "Night", {}]
    - - ["What would you like?", "just croissants and fruit, and a double espresso", {tray: "continental", hot_drink: "coffee"}]
      - ["Room and time?", "208 at 9", {room_no: "208", at_time: "9"}]
      - ["Anything else?", "leave it outside silently, the baby will be asleep", {knock: "no"}]
      - ["Newspaper?", "i get the news on my phone", {paper: "no"}]
      - ["Very good.", "my key card stopped working earlier but reception fixed it", {}]
    - - ["Room service.", "A mug of cocoa and a fry-up please", {hot_drink: "hot chocolate", tray: "cooked"}]
      - ["Room?", "We were in 15 but they moved us to 31", {room_no: "31"}]
      - ["Charge it to the room?", "Work's paying for that, so I'll hand over notes for this", {charge: "cash"}]
      - ["Time?", "8am", {at_time: "8am"}]
      - ["Thank you.", "Make it 8:20", {at_time: "8:20"}]
- name: tool_hire
  description: hire power tools
  slots:
    - {name: tool, description: "equipment"}
    - {name: period, description: "hire length", choices: ["day", "weekend", "week"]}
    - {name: power, description: "power source", choices: ["mains", "battery", "petrol"]}
    - {name: customer_type, description: "who is hiring", choices: ["trade", "DIY"]}
    - {name: safety_kit, description: "add goggles and gloves", type: boolean}
    - {name: demo, description: "wants to be shown how", type: boolean}
  dialogues:
    - - ["", "I need a hedge trimmer for Saturday and Sunday, cordless and rechargeable", {tool: "hedge trimmer", period: "weekend", power: "battery"}]
      - ["Trade or DIY?", "It's only my own garden, I'm a teacher", {customer_type: "DIY"}]
      - ["Would you like a demonstration?", "I've never held one, so please", {demo: "yes"}]
      - ["Safety kit?", "I'd like to keep my eyes and fingers", {safety_kit: "yes"}]
      - ["Reserved.", "Thanks", {}]
    - - ["What do you need?", "floor sander for seven days, im a builder, its for a clients job", {tool: "floor sander", period: "week", customer_type: "trade"}]
      - ["Demo?", "used one a hundred times", {demo: "no"}]
      - ["PPE?", "vans full of it", {safety_kit: "no"}]
      - ["Power?", "plug in", {power: "mains"}]
      - ["Ready now.", "be there in 20, just getting petrol", {}]
    - - ["Hire desk.", "Have you got a rotavator? I'd want it", {tool: "rotavator"}]
      - ["Yes. Mains or petrol?", "There's no electricity anywhere near, so the engine one", {power: "petrol"}]
      - ["How long?", "Out in the morning, back by closing", {period: "day"}]
      - ["That's £45.", "What's the weekly rate?", {}]
      - ["£110.", "I'll stick with what I said", {}]
- name: clothing_alterations
  description: clothing alterations
  slots:
    - {name: garment, description: "item of clothing"}
    - {name: work, description: "alteration", choices: ["shorten", "take in", "let out", "mend"]}
    - {name: pinned, description: "already marked up", type: boolean}
    - {name: express, description: "48-hour service", type: boolean}
    - {name: tell_me_by, description: "ready notification", choices: ["text", "call", "email"]}
  dialogues:
    - - ["", "These trousers drag on the ground", {garment: "trousers", work: "shorten"}]
      - ["Are they pinned?", "My wife marked the length last night", {pinned: "yes"}]
      - ["Express?", "I need them the day after tomorrow", {express: "yes"}]
      - ["How shall we tell you?", "Send an SMS", {tell_me_by: "text"}]
      - ["Will do.", "Cheers", {}]
    - - ["What have you got?", "a skirt thats hanging off me since i lost weight", {garment: "skirt", work: "take in"}]
      - ["Pinned?", "i was hoping youd do that", {pinned: "no"}]
      - ["Express is £8.", "i wont wear it til spring", {express: "no"}]
      - ["We'll text when it's ready?", "i never see those, phone me", {tell_me_by: "call"}]
      - ["OK.", "thanks", {}]
    - - ["Hello.", "There's a rip in my coat", {garment: "coat", work: "mend"}]
      - ["Express?", "How long is the normal wait?", {}]
      - ["Ten days.", "I can't be cold that long, do the fast one", {express: "yes"}]
      - ["Notification?", "However you like", {tell_me_by: "dontcare"}]
      - ["Fine.", "Do you shorten curtains too? Just wondering", {}]
- name: ride_app_prefs
  description: set ride preferences in a taxi app
  slots:
    - {name: cabin_temp, description: "temperature", choices: ["cool", "warm"]}
    - {name: chat, description: "happy to talk with the driver", type: boolean}
    - {name: luggage_help, description: "needs a hand with bags", type: boolean}
  dialogues:
    - - ["", "blast the aircon and id like to ride in silence", {cabin_temp: "cool", chat: "no"}]
      - ["Help with bags?", "only got a laptop", {luggage_help: "no"}]
      - ["Saved.", "cool thanks", {}]
      - ["Anything else?", "nope", {}]
    - - ["Any preferences?", "Three heavy cases and a bad shoulder, so I'll need the driver's muscles", {luggage_help: "yes"}]
      - ["Conversation?", "I enjoy hearing their stories", {chat: "yes"}]
      - ["Temperature?", "Heater on please", {cabin_temp: "warm"}]
      - ["Saved.", "Thank you", {}]
