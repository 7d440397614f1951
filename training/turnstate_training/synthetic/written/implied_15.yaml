# Model-written and model-labelled.
- name: health_plan_signup
  description: choose health insurance
  slots:
    - {name: level, description: "plan tier", choices: ["essential", "enhanced", "complete"]}
    - {name: dependants, description: "covers family members too", type: boolean}
    - {name: tobacco, description: "uses tobacco", type: boolean}
    - {name: dental_addon, description: "dental cover", type: boolean}
    - {name: deductible, description: "excess", choices: ["low", "high"]}
    - {name: currently_insured, description: "has cover at the moment", type: boolean}
    - {name: effective, description: "start", type: date}
  dialogues:
    - - ["", "I've been without any coverage since I was laid off, and I need something for me and my two boys from March 1", {currently_insured: "no", dependants: "yes", effective: "March 1"}]
      - ["We have three plans: essential at $210 a month, enhanced at $340 and complete at $520. Which is closest to what you want?", "I can only stretch to the first", {level: "essential"}]
      - ["Tobacco?", "Never touched it", {tobacco: "no"}]
      - ["Dental?", "They'll both need braces, so we'd use it", {dental_addon: "yes"}]
      - ["I'll send the forms.", "Thanks", {}]
    - - ["Who's it for?", "nobody but me. im with cigna til the end of the year", {dependants: "no", currently_insured: "yes"}]
      - ["Which plan?", "the one that covers everything", {level: "complete"}]
      - ["Deductible?", "id rather pay next to nothing when i claim", {deductible: "low"}]
      - ["Do you use tobacco?", "a cigar most evenings", {tobacco: "yes"}]
      - ["Start date?", "January 1", {effective: "January 1"}]
    - - ["Hello.", "Is it essential to have a medical first?", {}]
      - ["No.", "Then your middle plan, with the biggest excess to keep the premium down", {level: "enhanced", deductible: "high"}]
      - ["Dental?", "I've got full dentures, no point", {dental_addon: "no"}]
      - ["From when?", "Next month", {effective: "Next month"}]
      - ["Thanks.", "Add my wife to it too", {dependants: "yes"}]
- name: sushi_platter
  description: order a sushi platter
  slots:
    - {name: platter, description: "size", choices: ["small", "medium", "large"]}
    - {name: raw_ok, description: "raw fish is acceptable", type: boolean}
    - {name: wasabi, description: "include wasabi", type: boolean}
    - {name: utensils, description: "what to eat with", choices: ["chopsticks", "forks", "none"]}
    - {name: mode, description: "order type", choices: ["takeout", "delivery"]}
    - {name: for_time, description: "time", type: time}
  dialogues:
    - - ["", "Your biggest platter brought to us at 7. I'm pregnant so everything has to be cooked.", {platter: "large", mode: "delivery", for_time: "7", raw_ok: "no"}]
      - ["Wasabi?", "The more the better", {wasabi: "yes"}]
      - ["Utensils?", "We have a drawer full, don't send any", {utensils: "none"}]
      - ["That's $68.", "OK", {}]
      - ["Anything else?", "Push it to 7:30", {for_time: "7:30"}]
    - - ["Small is 12 pieces, medium 24, large 48.", "two dozen", {platter: "medium"}]
      - ["Raw fish OK?", "sashimi is the whole point", {raw_ok: "yes"}]
      - ["Chopsticks?", "never mastered them, give me something with prongs", {utensils: "forks"}]
      - ["Delivery?", "ill stop in on my way home, 6:15", {mode: "takeout", for_time: "6:15"}]
      - ["See you then.", "is the small lot behind you free to park in", {}]
    - - ["", "the little platter", {platter: "small"}]
      - ["", "keep that green paste away from it", {wasabi: "no"}]
      - ["", "a pair of the wooden sticks please", {utensils: "chopsticks"}]
      - ["", "how far do you deliver", {}]
      - ["", "never mind ill walk over for it", {mode: "takeout"}]
- name: tree_surgeon
  description: tree work quote
  slots:
    - {name: species, description: "kind of tree"}
    - {name: work_type, description: "job", choices: ["prune", "fell", "stump removal"]}
    - {name: tree_size, description: "size", choices: ["small", "medium", "large"]}
    - {name: protected, description: "has a preservation order", type: boolean}
    - {name: keep_wood, description: "customer keeps the timber", type: boolean}
    - {name: side_access, description: "garden reachable without going through the house", type: boolean}
  dialogues:
    - - ["", "There's a sycamore towering over the house, a real giant, and I want it down completely", {species: "sycamore", tree_size: "large", work_type: "fell"}]
      - ["Is it protected?", "The council checked and there's nothing on it", {protected: "no"}]
      - ["Keep the wood?", "It'll feed my stove for years", {keep_wood: "yes"}]
      - ["Side access?", "There's a wide gate by the garage", {side_access: "yes"}]
      - ["We'll come and quote.", "Good", {}]
    - - ["What needs doing?", "just a few branches trimmed on a tiny plum", {work_type: "prune", tree_size: "small", species: "plum"}]
      - ["Access?", "mid terrace, youll be traipsing through my kitchen", {side_access: "no"}]
      - ["And the cuttings?", "cart it all off", {keep_wood: "no"}]
      - ["About £90.", "my neighbour fell off a ladder doing his so thats money well spent", {}]
      - ["Quite.", "ok bye", {}]
    - - ["Hello.", "The trunk's long gone, I need what's left in the ground grinding out", {work_type: "stump removal"}]
      - ["What was it?", "A willow", {species: "willow"}]
      - ["Any preservation order?", "How would I find out?", {}]
      - ["Ask the council.", "They've just told me there is a TPO on it", {protected: "yes"}]
      - ["We'll apply for consent.", "Thank you", {}]
- name: game_account_support
  description: help with a video game account
  slots:
    - {name: gamertag, description: "username"}
    - {name: platform, description: "where they play", choices: ["PC", "console", "mobile"]}
    - {name: problem, description: "issue", choices: ["hacked", "banned", "missing purchase", "crashing"]}
    - {name: two_factor, description: "2FA is on", type: boolean}
    - {name: email_access, description: "can still open the linked inbox", type: boolean}
    - {name: subscriber, description: "pays for the monthly pass", type: boolean}
  dialogues:
    - - ["", "someone got into my account and changed everything, im xX_Otter_Xx on ps5", {problem: "hacked", gamertag: "xX_Otter_Xx", platform: "console"}]
      - ["Did you have two-factor on?", "never set it up", {two_factor: "no"}]
      - ["Can you get into your email?", "yeah thats still mine", {email_access: "yes"}]
      - ["We've sent a reset link.", "ty", {}]
      - ["Anything else?", "will i get banned for what they did", {}]
    - - ["What's the issue?", "Paid for 500 gems and they never showed up", {problem: "missing purchase"}]
      - ["Platform?", "My Android", {platform: "mobile"}]
      - ["Are you a subscriber?", "I cancelled that in the summer", {subscriber: "no"}]
      - ["Username?", "MumOfDragons", {gamertag: "MumOfDragons"}]
      - ["Check your email for a receipt.", "It was my old work address and it's been shut down", {email_access: "no"}]
    - - ["Hi.", "it freezes and quits to desktop every match on my windows rig", {problem: "crashing", platform: "PC"}]
      - ["Do you have the pass?", "9.99 leaves my bank every month for it", {subscriber: "yes"}]
      - ["Two-factor?", "i get a code each time i log in", {two_factor: "yes"}]
      - ["Name?", "vex404", {gamertag: "vex404"}]
      - ["Try updating your drivers.", "k", {}]
- name: wedding_dj
  description: book a DJ
  slots:
    - {name: gig_date, description: "date", type: date}
    - {name: setting, description: "inside or out", choices: ["indoor", "outdoor"]}
    - {name: volume, description: "loudness", choices: ["background", "moderate", "loud"]}
    - {name: requests, description: "guests may request songs", type: boolean}
    - {name: smoke, description: "fog machine", type: boolean}
    - {name: mic, description: "microphone for speeches", type: boolean}
    - {name: finish, description: "music ends", type: time}
  dialogues:
    - - ["", "21 June in the town hall ballroom, and we want the floor shaking", {gig_date: "21 June", setting: "indoor", volume: "loud"}]
      - ["Can guests make requests?", "Stick to our list whatever Uncle Dave says", {requests: "no"}]
      - ["Fog machine?", "It would set off the alarms", {smoke: "no"}]
      - ["Anything else?", "The best man will need something to speak into", {mic: "yes"}]
      - ["Finish time?", "midnight", {finish: "midnight"}]
    - - ["Where's the party?", "on the beach. keep it soft so people can talk over it", {setting: "outdoor", volume: "background"}]
      - ["Requests?", "play whatever anyone asks for", {requests: "yes"}]
      - ["Microphone?", "nobodys making a speech thank god", {mic: "no"}]
      - ["Date?", "Aug 3, wrapping up at 10pm", {gig_date: "Aug 3", finish: "10pm"}]
      - ["Booked.", "whats your background, have you done many of these", {}]
    - - ["Hi.", "Are you free on 7 December? We'd like to book", {gig_date: "7 December"}]
      - ["I am. Fog?", "Yes, we want to dance on a cloud", {smoke: "yes"}]
      - ["Volume?", "Enough to dance to without deafening the grandparents", {volume: "moderate"}]
      - ["Until 11 or 1?", "The later", {finish: "1"}]
      - ["Great.", "Scratch the finish time, I need to ask the venue", {finish: CLEAR}]
- name: community_lunch_delivery
  description: meals on wheels
  slots:
    - {name: diner, description: "who gets the meals"}
    - {name: days, description: "which days", choices: ["weekdays", "weekends", "daily"]}
    - {name: texture, description: "consistency", choices: ["normal", "soft", "pureed"]}
    - {name: arrives, description: "hot or to reheat", choices: ["hot", "frozen"]}
    - {name: pudding, description: "with dessert", type: boolean}
    - {name: answers_door, description: "can get to the door", type: boolean}
  dialogues:
    - - ["", "For Mr Albert Ng, Monday to Friday, ready to eat off the van", {diner: "Albert Ng", days: "weekdays", arrives: "hot"}]
      - ["Texture?", "It all has to be blended smooth since his stroke", {texture: "pureed"}]
      - ["Can he answer the door?", "He can't leave his chair", {answers_door: "no"}]
      - ["Pudding?", "It's the highlight of his day", {pudding: "yes"}]
      - ["We'll start next week.", "Thank you", {}]
    - - ["Which days?", "All seven. I'll stack them in my freezer and microwave them.", {days: "daily", arrives: "frozen"}]
      - ["Any trouble chewing?", "I've all my own teeth and eat anything.", {texture: "normal"}]
      - ["Dessert?", "I've never had a sweet tooth.", {pudding: "no"}]
      - ["Can you get to the door?", "Give me a minute and I'll be there.", {answers_door: "yes"}]
      - ["Your name?", "Doreen Platt", {diner: "Doreen Platt"}]
    - - ["Hello.", "I'm with Mum on weekdays, so it's only Saturday and Sunday she needs", {days: "weekends"}]
      - ["Her name?", "Rosa Bianchi", {diner: "Rosa Bianchi"}]
      - ["Texture?", "Tender things she can mash with a fork, but not liquidised", {texture: "soft"}]
      - ["Hot or frozen?", "Which is cheaper?", {}]
      - ["They're the same.", "Steaming, then", {arrives: "hot"}]
- name: business_cards
  description: order business cards
  slots:
    - {name: run, description: "how many cards", type: integer}
    - {name: stock, description: "card thickness", choices: ["thin", "standard", "extra thick"]}
    - {name: corners, description: "corner shape", choices: ["square", "rounded"]}
    - {name: proof, description: "approve a sample first", type: boolean}
    - {name: reorder, description: "repeat of an earlier job", type: boolean}
    - {name: postage, description: "shipping", choices: ["second class", "tracked", "overnight"]}
  dialogues:
    - - ["", "Another 500 of exactly what you did for me in May, straight to print, no need to show me", {run: "500", reorder: "yes", proof: "no"}]
      - ["Shipping?", "I need them in my hand tomorrow morning", {postage: "overnight"}]
      - ["That's £54.", "Fine", {}]
      - ["Anything else?", "Make it 750", {run: "750"}]
      - ["Done.", "Thanks", {}]
    - - ["Is this a reorder?", "brand new business, first cards ever", {reorder: "no"}]
      - ["Which stock?", "the heaviest, like a beer mat. curved edges too", {stock: "extra thick", corners: "rounded"}]
      - ["Proof?", "id like to check the spelling before you run them", {proof: "yes"}]
      - ["Quantity?", "250", {run: "250"}]
      - ["Postage?", "one where i can follow it online", {postage: "tracked"}]
    - - ["Hello.", "Do you take Square payments?", {}]
      - ["We do.", "Good. 100 on your flimsiest card", {run: "100", stock: "thin"}]
      - ["Corners?", "Sharp right angles", {corners: "square"}]
      - ["Shipping?", "Slow and cheap", {postage: "second class"}]
      - ["OK.", "Flimsy will look bad, won't it. Use the normal weight", {stock: "standard"}]
- name: fishing_charter
  description: book a sea fishing trip
  slots:
    - {name: anglers, description: "people", type: integer}
    - {name: boat, description: "booking type", choices: ["join a group", "whole boat"]}
    - {name: waters, description: "how far out", choices: ["inshore", "deep sea"]}
    - {name: rods, description: "we supply tackle", type: boolean}
    - {name: licensed, description: "holds a fishing licence", type: boolean}
    - {name: keep_catch, description: "takes fish home", type: boolean}
  dialogues:
    - - ["", "Six of us, nobody else aboard, way out past sight of land for tuna", {anglers: "Six", boat: "whole boat", waters: "deep sea"}]
      - ["Need rods?", "We're bringing our own gear", {rods: "no"}]
      - ["Licences?", "All renewed in January", {licensed: "yes"}]
      - ["Keeping the catch?", "It's going on the barbecue", {keep_catch: "yes"}]
      - ["See you at the dock.", "Can't wait", {}]
    - - ["How many?", "just me, stick me in with whoever else is going", {anglers: "just me", boat: "join a group"}]
      - ["Inshore or deep sea?", "close to the coast, i get queasy", {waters: "inshore"}]
      - ["Tackle?", "havent got so much as a hook", {rods: "yes"}]
      - ["Licence?", "didnt know you needed one", {licensed: "no"}]
      - ["We'll sort it. Keep the fish?", "throw em all back", {keep_catch: "no"}]
    - - ["Ahoy.", "What does the whole boat cost?", {}]
      - ["$900, or $120 a head on a group trip.", "Per head for the two of us", {boat: "join a group", anglers: "two"}]
      - ["Rods?", "I'll see what's in the garage", {}]
      - ["OK.", "They've rusted solid, we'll use yours", {rods: "yes"}]
      - ["No problem.", "Thanks", {}]
- name: document_notary
  description: book a notary
  slots:
    - {name: doc, description: "document"}
    - {name: where, description: "place of signing", choices: ["our office", "client's location", "online"]}
    - {name: photo_id, description: "has valid photo identification", type: boolean}
    - {name: witnesses, description: "we must provide witnesses", type: boolean}
    - {name: already_signed, description: "the document has been signed", type: boolean}
    - {name: signers, description: "people signing", type: integer}
  dialogues:
    - - ["", "I need a power of attorney notarized at my father's bedside", {doc: "power of attorney", where: "client's location"}]
      - ["Does he have photo ID?", "His passport's good until 2031", {photo_id: "yes"}]
      - ["Has it been signed?", "The lines are all still blank", {already_signed: "no"}]
      - ["Do you need witnesses?", "Two neighbors have offered", {witnesses: "no"}]
      - ["How many signers?", "One", {signers: "One"}]
    - - ["What's the document?", "a deed, 2 signers, can we do it by webcam", {doc: "deed", signers: "2", where: "online"}]
      - ["Yes. Witnesses?", "we dont know anyone here, youll have to find some", {witnesses: "yes"}]
      - ["ID?", "both licenses expired and we have nothing else", {photo_id: "no"}]
      - ["You'll need to renew first.", "can that be done online", {}]
      - ["Usually.", "ok", {}]
    - - ["Hello.", "It's an affidavit, I'll come to you", {doc: "affidavit", where: "our office"}]
      - ["Please don't sign beforehand.", "Oops, I put my name to it last night", {already_signed: "yes"}]
      - ["Print a fresh copy then.", "Done, this one's untouched", {already_signed: "no"}]
      - ["Photo ID?", "In my wallet", {photo_id: "yes"}]
      - ["See you soon.", "Thanks", {}]
- name: facial_booking
  description: book a facial
  slots:
    - {name: concern, description: "main aim", choices: ["acne", "ageing", "dryness", "relaxation"]}
    - {name: first_facial, description: "has never had one", type: boolean}
    - {name: scalp_massage, description: "head massage add-on", type: boolean}
    - {name: paying, description: "payment", choices: ["voucher", "card", "loyalty points"]}
    - {name: slot, description: "time", type: time}
  dialogues:
    - - ["", "I keep breaking out in spots and I've never had any treatment done on my face", {concern: "acne", first_facial: "yes"}]
      - ["Add a scalp massage?", "I've just had my hair done, leave it", {scalp_massage: "no"}]
      - ["Is 11am OK?", "That's fine", {slot: "11am"}]
      - ["Payment?", "I got a gift certificate for Christmas", {paying: "voucher"}]
      - ["See you then.", "Thanks", {}]
    - - ["What's your main concern?", "crows feet and frown lines", {concern: "ageing"}]
      - ["First facial?", "i have one every month", {first_facial: "no"}]
      - ["Extras?", "that head rub was heaven last time, same again", {scalp_massage: "yes"}]
      - ["Paying by?", "use up the rewards ive collected", {paying: "loyalty points"}]
      - ["Time?", "finish work at 5 so 5:45", {slot: "5:45"}]
    - - ["Hello.", "Nothing's wrong with my skin, I only want to switch off for an hour", {concern: "relaxation"}]
      - ["2pm or 4pm?", "Neither, sorry", {}]
      - ["6pm?", "Yes", {slot: "6pm"}]
      - ["Payment?", "Do you sell vouchers? Might get one for my mum sometime", {}]
      - ["We do.", "Good to know. Mine's going on my Mastercard", {paying: "card"}]
- name: ev_charger_install
  description: install a home car charger
  slots:
    - {name: off_street, description: "has private parking", type: boolean}
    - {name: cable, description: "lead attached or not", choices: ["tethered", "socket only"]}
    - {name: speed, description: "power", choices: ["3kW", "7kW", "22kW"]}
    - {name: has_car, description: "already has the vehicle", type: boolean}
    - {name: has_solar, description: "home has solar panels", type: boolean}
    - {name: install_date, description: "date", type: date}
  dialogues:
    - - ["", "The car's on order and arrives on 20 May, so I'd like the charger in on 15 May", {has_car: "no", install_date: "15 May"}]
      - ["Do you have off-street parking?", "A double driveway", {off_street: "yes"}]
      - ["Which power?", "The fastest", {speed: "22kW"}]
      - ["Tethered?", "I want the lead permanently attached", {cable: "tethered"}]
      - ["Solar?", "Maybe one day, the roof's bare for now", {has_solar: "no"}]
    - - ["Do you have the car yet?", "been driving it since easter", {has_car: "yes"}]
      - ["3, 7 or 22kW?", "middle", {speed: "7kW"}]
      - ["Cable?", "ill plug my own in, just the outlet. id like it to use the panels on our roof", {cable: "socket only", has_solar: "yes"}]
      - ["Date?", "next Thursday", {install_date: "next Thursday"}]
      - ["Booked.", "great", {}]
    - - ["Hello.", "I park wherever I can find a space on the road. Is that a problem?", {off_street: "no"}]
      - ["We can fit a pavement channel. Which power?", "The slowest, it's sat all night anyway", {speed: "3kW"}]
      - ["Tethered or socket?", "No strong feelings", {cable: "dontcare"}]
      - ["Date?", "I'll come back to you", {}]
      - ["Fine.", "Thanks", {}]
- name: food_bank_parcel
  description: request a food parcel
  slots:
    - {name: household, description: "people in the home", type: integer}
    - {name: can_cook, description: "has a working cooker", type: boolean}
    - {name: get_parcel, description: "how it is received", choices: ["collect", "deliver"]}
  dialogues:
    - - ["", "There's 4 of us and we've only got a kettle", {household: "4", can_cook: "no"}]
      - ["Can you collect?", "I haven't got the bus fare, could someone bring it", {get_parcel: "deliver"}]
      - ["Of course.", "Thank you so much", {}]
      - ["Anything else?", "That's all", {}]
    - - ["How many at home?", "two", {household: "two"}]
      - ["Can you cook?", "hob and oven both work", {can_cook: "yes"}]
      - ["Collect or deliver?", "ill come to the church hall", {get_parcel: "collect"}]
      - ["See you there.", "should i bring bags", {}]
