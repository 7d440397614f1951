# Model-written and model-labelled.
- name: physio_intake
  description: first physiotherapy booking
  slots:
    - {name: body_area, description: "where it hurts", choices: ["neck", "back", "arm", "leg"]}
    - {name: pain, description: "how bad", choices: ["mild", "moderate", "severe"]}
    - {name: referred, description: "sent by a doctor", type: boolean}
    - {name: funding, description: "who pays", choices: ["self-pay", "insurer", "employer"]}
    - {name: home_visit, description: "therapist travels to the patient", type: boolean}
    - {name: appt, description: "date", type: date}
  dialogues:
    - - ["", "I've done my knee in and it's absolute agony. My GP wrote me a letter for you.", {body_area: "leg", pain: "severe", referred: "yes"}]
      - ["Can you get to the clinic?", "I can't get down my own stairs, you'll have to come here", {home_visit: "yes"}]
      - ["Who's paying?", "It goes through my AXA policy", {funding: "insurer"}]
      - ["We could come on Monday.", "Monday's good", {appt: "Monday"}]
      - ["Booked.", "Should I ice it in the meantime?", {}]
    - - ["Where's the problem?", "elbow. only a slight twinge really", {body_area: "arm", pain: "mild"}]
      - ["Were you referred?", "just googled you", {referred: "no"}]
      - ["And funding?", "out of my own pocket", {funding: "self-pay"}]
      - ["Would you like a home visit?", "ill walk over, youre two streets away", {home_visit: "no"}]
      - ["When?", "im back from holiday on the 3rd so say the 6th", {appt: "the 6th"}]
    - - ["Hello.", "It's my lumbar spine, and my company is picking up the bill", {body_area: "back", funding: "employer"}]
      - ["How painful is it?", "About five out of ten", {pain: "moderate"}]
      - ["Did a doctor refer you?", "Do I need them to?", {}]
      - ["It isn't required.", "Good, because I haven't seen one", {referred: "no"}]
      - ["Which date?", "20 February", {appt: "20 February"}]
- name: burger_kiosk
  description: fast food order
  slots:
    - {name: patty, description: "burger filling", choices: ["beef", "chicken", "fish", "veggie"]}
    - {name: make_meal, description: "with fries and a drink", type: boolean}
    - {name: portion, description: "meal size", choices: ["regular", "large"]}
    - {name: onions, description: "onions on it", type: boolean}
    - {name: eat, description: "where they eat", choices: ["eat in", "takeaway"]}
    - {name: callName, description: "name to shout"}
  dialogues:
    - - ["", "the cod burger on its own, bagged up to go", {patty: "fish", make_meal: "no", eat: "takeaway"}]
      - ["Onions?", "hold those", {onions: "no"}]
      - ["Name?", "Jas", {callName: "Jas"}]
      - ["£4.50.", "ah go on add the fries and coke", {make_meal: "yes"}]
      - ["Regular or large?", "supersize it", {portion: "large"}]
    - - ["What can I get you?", "The plant-based one, as a combo", {patty: "veggie", make_meal: "yes"}]
      - ["Go large for 60p?", "Normal's plenty", {portion: "regular"}]
      - ["Eating in?", "Put it on a tray, I've got a table", {eat: "eat in"}]
      - ["Onions OK?", "Pile them on", {onions: "yes"}]
      - ["Coming up.", "Is it cooked on the same grill as the beef?", {}]
    - - ["Next please.", "Quarter pound Angus for Mick", {patty: "beef", callName: "Mick"}]
      - ["Make it a meal?", "Only the sandwich", {make_meal: "no"}]
      - ["For here?", "I'll have it back at the office", {eat: "takeaway"}]
      - ["Anything else?", "Onions repeat on me so leave them out", {onions: "no"}]
      - ["Sure.", "Thanks mate", {}]
- name: tax_return_help
  description: book an accountant
  slots:
    - {name: work_status, description: "how the client earns", choices: ["employed", "self-employed", "retired"]}
    - {name: new_client, description: "has not used the firm before", type: boolean}
    - {name: rental_income, description: "receives rent from property", type: boolean}
    - {name: meeting, description: "meeting format", choices: ["office", "video", "phone"]}
    - {name: records, description: "form the records are in", choices: ["paper", "spreadsheet", "accounting software"]}
    - {name: client_email, description: "email", type: email}
  dialogues:
    - - ["", "I'm a freelance illustrator and I've always done my own return until now", {work_status: "self-employed", new_client: "yes"}]
      - ["How do you keep your records?", "A shoebox of receipts", {records: "paper"}]
      - ["Any rental income?", "I wish I owned a place to let", {rental_income: "no"}]
      - ["How would you like to meet?", "I'll bring the box in to you", {meeting: "office"}]
      - ["Email?", "nell@inkwell.example", {client_email: "nell@inkwell.example"}]
    - - ["Good morning.", "It's that time again, you did mine last year. I've stopped work for good since and draw my pension.", {new_client: "no", work_status: "retired"}]
      - ["Any income from property?", "The tenants in Leith pay me £700 a month.", {rental_income: "yes"}]
      - ["And your records?", "All in Excel.", {records: "spreadsheet"}]
      - ["Shall we meet?", "Just ring me, I don't get on with cameras.", {meeting: "phone"}]
      - ["Will do.", "Is your office still above the bakery?", {}]
    - - ["What's your work situation?", "salaried, on the payroll at a hospital", {work_status: "employed"}]
      - ["Rental income?", "thinking about a lodger one day, would that complicate things?", {}]
      - ["A little.", "ok. nothing coming in from that at present", {rental_income: "no"}]
      - ["How shall we meet?", "Teams. i keep everything in quickbooks", {meeting: "video", records: "accounting software"}]
      - ["Where do I send the link?", "o.haddad@post.example", {client_email: "o.haddad@post.example"}]
- name: holiday_cottage
  description: search for a holiday rental
  slots:
    - {name: setting, description: "surroundings", choices: ["coast", "countryside", "city", "mountains"]}
    - {name: price_band, description: "price level", choices: ["cheap", "moderate", "luxury"]}
    - {name: wifi, description: "must have internet", type: boolean}
    - {name: pets_ok, description: "must accept animals", type: boolean}
    - {name: hot_tub, description: "must have a hot tub", type: boolean}
    - {name: sleeps, description: "guests", type: integer}
    - {name: from, description: "first night", type: date}
  dialogues:
    - - ["", "Somewhere for 6 where we can walk to the beach, and the collie's coming", {sleeps: "6", setting: "coast", pets_ok: "yes"}]
      - ["What's your price range?", "We're on a shoestring", {price_band: "cheap"}]
      - ["Is wifi essential?", "We're going to get away from screens", {wifi: "no"}]
      - ["From when?", "14 July", {from: "14 July"}]
      - ["I have three matches.", "Send them over", {}]
    - - ["Where would you like to be?", "high up among the peaks, five star, no expense spared", {setting: "mountains", price_band: "luxury"}]
      - ["Any must-haves?", "a jacuzzi, and i have to be online for work", {hot_tub: "yes", wifi: "yes"}]
      - ["Pets?", "the cat stays with a neighbour", {pets_ok: "no"}]
      - ["How many guests?", "two", {sleeps: "two"}]
      - ["Searching.", "last year we did the coast and it rained for 9 days", {}]
    - - ["Hello.", "Fields, sheep and a village pub, from 2 May", {setting: "countryside", from: "2 May"}]
      - ["Budget?", "Comfortable but nothing extravagant, mid-priced", {price_band: "moderate"}]
      - ["Do you need a hot tub?", "We'd never use it", {hot_tub: "no"}]
      - ["OK.", "The teenagers have mutinied, they want shops and the metro, right downtown", {setting: "city"}]
      - ["Understood.", "And forget the date for now", {from: CLEAR}]
- name: saas_support
  description: support for a software product
  slots:
    - {name: topic, description: "kind of request", choices: ["billing", "login", "bug", "feature request"]}
    - {name: plan, description: "subscription", choices: ["free", "pro", "enterprise"]}
    - {name: is_admin, description: "user administers the workspace", type: boolean}
    - {name: blocking, description: "stops them working", type: boolean}
    - {name: reply_channel, description: "how we answer", choices: ["chat", "email", "phone"]}
    - {name: workspace, description: "workspace name"}
  dialogues:
    - - ["", "You charged us twice this month", {topic: "billing"}]
      - ["Sorry. Which workspace?", "northwind-ops, I set it up and manage all the users", {workspace: "northwind-ops", is_admin: "yes"}]
      - ["Is this stopping you working?", "Everything runs, I just want the money back", {blocking: "no"}]
      - ["How should we reply?", "Drop a note to my inbox", {reply_channel: "email"}]
      - ["Will do.", "Thanks", {}]
    - - ["What do you need help with?", "password rejected, cant get in, cant do a thing until its sorted", {topic: "login", blocking: "yes"}]
      - ["Which plan are you on?", "we dont pay anything", {plan: "free"}]
      - ["Are you an admin?", "just an ordinary member", {is_admin: "no"}]
      - ["Can we call you?", "keep it in this window, im on a train", {reply_channel: "chat"}]
      - ["OK. Workspace?", "lumen-studio", {workspace: "lumen-studio"}]
    - - ["Hi!", "It would be great if you added a dark mode", {topic: "feature request"}]
      - ["Good idea. Your plan?", "The big corporate one, top tier", {plan: "enterprise"}]
      - ["Thanks.", "Our admin says hello, she met you at a workshop", {}]
      - ["Hello back! Shall we follow up?", "I'd like to talk it through, dial my desk", {reply_channel: "phone"}]
      - ["We will.", "Great", {}]
- name: nail_salon
  description: book nails
  slots:
    - {name: treatment, description: "hands, feet or both", choices: ["manicure", "pedicure", "both"]}
    - {name: removal, description: "old gel must be taken off", type: boolean}
    - {name: nail_art, description: "decorated design", type: boolean}
    - {name: tech, description: "preferred technician"}
    - {name: daypart, description: "when", choices: ["morning", "afternoon", "evening"]}
    - {name: deposit_by, description: "how the deposit is paid", choices: ["card", "cash", "transfer"]}
  dialogues:
    - - ["", "just my toes please, with Linh, on my way home from work about seven", {treatment: "pedicure", tech: "Linh", daypart: "evening"}]
      - ["Any gel to remove?", "theyre bare", {removal: "no"}]
      - ["Nail art?", "one plain colour", {nail_art: "no"}]
      - ["There's a £10 deposit.", "ill ping it from my banking app to your account", {deposit_by: "transfer"}]
      - ["Thanks.", "see ya", {}]
    - - ["What would you like?", "Fingers and toes, with little daisies painted on", {treatment: "both", nail_art: "yes"}]
      - ["Anything on them now?", "Last month's gel is still clinging on", {removal: "yes"}]
      - ["Any technician?", "They're all good", {tech: "dontcare"}]
      - ["Time of day?", "Nice and early, before ten", {daypart: "morning"}]
      - ["OK.", "I'm short of time, only do the hands", {treatment: "manicure"}]
    - - ["Hello.", "My friend Carla had amazing nail art from you, she told me to call", {}]
      - ["Lovely! What are you after?", "Fingernails, sometime between one and four", {treatment: "manicure", daypart: "afternoon"}]
      - ["Art for you too?", "Not allowed at my job, sadly", {nail_art: "no"}]
      - ["Mai or Sofia?", "The second", {tech: "Sofia"}]
      - ["And the deposit?", "I'll drop a ten pound note in today", {deposit_by: "cash"}]
- name: firewood_supplier
  description: buy logs
  slots:
    - {name: wood, description: "timber type", choices: ["hardwood", "softwood"]}
    - {name: load, description: "amount", choices: ["small bag", "half load", "full load"]}
    - {name: transport, description: "who moves it", choices: ["we deliver", "customer collects"]}
    - {name: stacking, description: "we stack it", type: boolean}
    - {name: kindling, description: "add kindling", type: boolean}
    - {name: village, description: "customer's village"}
  dialogues:
    - - ["", "Oak and ash please, fill the truck and bring it out to Nether Stowey", {wood: "hardwood", load: "full load", transport: "we deliver", village: "Nether Stowey"}]
      - ["Shall we stack it?", "Tip it on the drive, I need the exercise", {stacking: "no"}]
      - ["Kindling?", "I chop my own", {kindling: "no"}]
      - ["That's £160.", "Fine", {}]
      - ["Anything else?", "My wife says I'm too old for that, so do pile it in the shed for us", {stacking: "yes"}]
    - - ["How much do you need?", "only enough for one evening, ill chuck it in the boot", {load: "small bag", transport: "customer collects"}]
      - ["Hardwood or softwood?", "pine's fine", {wood: "softwood"}]
      - ["Anything else?", "some little sticks to get it going", {kindling: "yes"}]
      - ["£11 altogether.", "whats a full load cost, for future reference", {}]
      - ["£160.", "ok thanks", {}]
    - - ["Hello.", "I'm in Alfriston. Fifty percent of a truck would see us through", {village: "Alfriston", load: "half load"}]
      - ["Which wood?", "Whichever you have", {wood: "dontcare"}]
      - ["Delivered?", "I've a trailer, I'll come to the yard", {transport: "customer collects"}]
      - ["Need kindling?", "Still got three nets from last winter", {kindling: "no"}]
      - ["See you soon.", "Trailer's got a flat, you'd better run it over to me", {transport: "we deliver"}]
- name: theatre_box_office
  description: buy theatre seats
  slots:
    - {name: show, description: "production"}
    - {name: perf, description: "which performance", choices: ["matinee", "evening"]}
    - {name: seats, description: "how many", type: integer}
    - {name: access, description: "access provision", choices: ["none", "wheelchair space", "hearing loop", "audio description"]}
    - {name: programme, description: "buy a programme", type: boolean}
    - {name: refund_protection, description: "ticket insurance", type: boolean}
    - {name: tickets_by, description: "how tickets arrive", choices: ["e-ticket", "post", "box office"]}
  dialogues:
    - - ["", "Two for Hamlet, the 2:30 one", {seats: "Two", show: "Hamlet", perf: "matinee"}]
      - ["Any access needs?", "My husband is blind and likes to have the action narrated", {access: "audio description"}]
      - ["Refund protection is £3.", "With our health, that's sensible", {refund_protection: "yes"}]
      - ["How would you like the tickets?", "Hold them at the desk for us", {tickets_by: "box office"}]
      - ["Done.", "How long is the interval?", {}]
    - - ["Which show?", "Chicago, 4 seats, the 7:45", {show: "Chicago", seats: "4", perf: "evening"}]
      - ["Access requirements?", "we're all fine thanks", {access: "none"}]
      - ["A programme?", "i collect them so definitely. send the tickets to my phone", {programme: "yes", tickets_by: "e-ticket"}]
      - ["Ticket insurance?", "nothing will keep us away", {refund_protection: "no"}]
      - ["Booked.", "yay", {}]
    - - ["Box office.", "One seat for The Seagull, where my hearing aid can pick up the sound on its T setting", {seats: "One", show: "The Seagull", access: "hearing loop"}]
      - ["Matinee or evening?", "I don't go out after dark", {perf: "matinee"}]
      - ["Programme?", "I know the play by heart", {programme: "no"}]
      - ["And the ticket?", "In an envelope to my house", {tickets_by: "post"}]
      - ["Certainly.", "Make it two, my niece will come", {seats: "two"}]
- name: painter_quote
  description: get a decorating quote
  slots:
    - {name: job_side, description: "inside or outside work", choices: ["interior", "exterior", "both"]}
    - {name: paint_supplied, description: "customer provides the paint", type: boolean}
    - {name: occupied, description: "people will be living there", type: boolean}
    - {name: timescale, description: "when", choices: ["asap", "within a month", "just researching"]}
    - {name: rooms, description: "number of rooms", type: integer}
    - {name: tel, description: "phone", type: phone}
  dialogues:
    - - ["", "3 bedrooms need painting and I've already bought the tins", {rooms: "3", job_side: "interior", paint_supplied: "yes"}]
      - ["Will anyone be living there?", "It's standing empty", {occupied: "no"}]
      - ["When do you want it done?", "Yesterday, ideally", {timescale: "asap"}]
      - ["Number?", "07700 900236", {tel: "07700 900236"}]
      - ["We'll ring shortly.", "OK", {}]
    - - ["What needs doing?", "the render and the gutters", {job_side: "exterior"}]
      - ["Do you have the paint?", "id want you to get that", {paint_supplied: "no"}]
      - ["Timescale?", "only collecting prices for now, no firm plans", {timescale: "just researching"}]
      - ["Is the house lived in?", "all five of us are here", {occupied: "yes"}]
      - ["Thanks.", "my wife's an interior designer so she'll be picky about the shade", {}]
    - - ["Hello.", "The whole place, in and out, sometime in the next three or four weeks", {job_side: "both", timescale: "within a month"}]
      - ["How many rooms?", "Seven", {rooms: "Seven"}]
      - ["Will you supply paint?", "Is it cheaper if I do?", {}]
      - ["We get a trade discount.", "Then you buy it", {paint_supplied: "no"}]
      - ["Right.", "Eight rooms, I forgot the loft", {rooms: "Eight"}]
- name: coach_tour
  description: book a sightseeing day trip
  slots:
    - {name: tour, description: "which trip"}
    - {name: duration, description: "length", choices: ["half day", "full day"]}
    - {name: language, description: "guide's language", choices: ["English", "Spanish", "German", "Mandarin"]}
    - {name: hotel_pickup, description: "collect from the hotel", type: boolean}
    - {name: lunch, description: "lunch provided", type: boolean}
    - {name: fitness, description: "walking level", choices: ["gentle", "moderate", "strenuous"]}
  dialogues:
    - - ["", "The Lakes Explorer please, dawn till dusk", {tour: "Lakes Explorer", duration: "full day"}]
      - ["Which language?", "The one we speak at home in Madrid", {language: "Spanish"}]
      - ["Shall we collect you from your hotel?", "We'll make our own way to the coach station", {hotel_pickup: "no"}]
      - ["Lunch is £14.", "We'll pack sandwiches", {lunch: "no"}]
      - ["How much walking?", "Flat and slow, we're in our eighties", {fitness: "gentle"}]
    - - ["Which tour?", "Volcano Trail, the toughest version, steep climbs and all", {tour: "Volcano Trail", fitness: "strenuous"}]
      - ["Half or full day?", "need to be back by noon", {duration: "half day"}]
      - ["Anything else?", "grab us from the lobby where we're staying", {hotel_pickup: "yes"}]
      - ["Language?", "same as we're speaking now", {language: "English"}]
      - ["Booked.", "are german hiking boots overkill lol", {}]
    - - ["Hello.", "What's lunch like on the Castle Route?", {}]
      - ["Three courses at a village inn.", "Book that tour, and count us in for the meal", {tour: "Castle Route", lunch: "yes"}]
      - ["Language?", "Deutsch, bitte", {language: "German"}]
      - ["Hotel pickup?", "We are staying just across the square from you, so it's not necessary", {hotel_pickup: "no"}]
      - ["Very good.", "Thank you", {}]
- name: laptop_store
  description: order a laptop
  slots:
    - {name: use, description: "main purpose", choices: ["study", "gaming", "business", "creative"]}
    - {name: condition, description: "new or not", choices: ["new", "refurbished"]}
    - {name: ext_warranty, description: "three-year cover", type: boolean}
    - {name: trade_in, description: "has an old device to trade", type: boolean}
    - {name: ship, description: "shipping", choices: ["standard", "next day", "click and collect"]}
    - {name: max_price, description: "upper limit", type: number}
  dialogues:
    - - ["", "Something for essays and lecture notes under £400, second hand is what I'm after", {use: "study", max_price: "£400", condition: "refurbished"}]
      - ["Anything to trade in?", "This will be my first computer", {trade_in: "no"}]
      - ["Extended warranty?", "The normal year will do", {ext_warranty: "no"}]
      - ["Shipping?", "I'll get it from your Croydon shop", {ship: "click and collect"}]
      - ["Reserved.", "Thanks", {}]
    - - ["What will you use it for?", "fortnite and cyberpunk. factory sealed only", {use: "gaming", condition: "new"}]
      - ["Budget?", "my last one was $900 but i can do $1500", {max_price: "$1500"}]
      - ["Trade-in?", "yeah take the old dell off my hands", {trade_in: "yes"}]
      - ["Delivery?", "i want it on my doorstep tomorrow", {ship: "next day"}]
      - ["Three-year cover is $120.", "i break everything, add it", {ext_warranty: "yes"}]
    - - ["Hi.", "I edit films and do illustration", {use: "creative"}]
      - ["New or refurbished?", "How are the refurbished ones tested?", {}]
      - ["A 40-point check.", "Either would be fine then", {condition: "dontcare"}]
      - ["Trading anything in?", "The old one's going to my niece", {trade_in: "no"}]
      - ["And shipping?", "The ordinary three to five days", {ship: "standard"}]
- name: library_hold
  description: reserve a library book
  slots:
    - {name: title, description: "book"}
    - {name: fmt, description: "format", choices: ["print", "ebook", "audiobook", "large print"]}
    - {name: has_card, description: "holds a library card", type: boolean}
  dialogues:
    - - ["", "Have you got Middlemarch? I'd like to listen to it in the car", {title: "Middlemarch", fmt: "audiobook"}]
      - ["We do. Have you a library card?", "Had one since I was six", {has_card: "yes"}]
      - ["Reserved.", "How long can I keep it?", {}]
      - ["Three weeks.", "I'll read it on my Kobo instead, quicker that way", {fmt: "ebook"}]
    - - ["Which book?", "Rebecca, in the big type for poor eyesight", {title: "Rebecca", fmt: "large print"}]
      - ["Card number?", "I've not joined yet", {has_card: "no"}]
      - ["You can join when you come in.", "Is it free?", {}]
      - ["It is.", "Wonderful", {}]
