# Model-written and model-labelled.
- name: windscreen_repair
  description: fix car glass
  slots:
    - {name: glass, description: "which pane", choices: ["front", "side", "rear"]}
    - {name: damage, description: "extent", choices: ["chip", "crack", "shattered"]}
    - {name: through_insurance, description: "claiming on a policy", type: boolean}
    - {name: mobile_fit, description: "technician travels to the car", type: boolean}
    - {name: wipers, description: "new wiper blades", type: boolean}
    - {name: car, description: "make and model"}
  dialogues:
    - - ["", "A stone left a tiny nick in the windscreen of my Kia Ceed, right where I look through", {damage: "chip", glass: "front", car: "Kia Ceed"}]
      - ["Going through insurance?", "I don't want to touch my policy, I'll pay", {through_insurance: "no"}]
      - ["Shall we come to you?", "I can drive it to your centre", {mobile_fit: "no"}]
      - ["New wipers for £25?", "Mine smear terribly, so do", {wipers: "yes"}]
      - ["Booked.", "Thanks", {}]
    - - ["Which glass?", "driver's door, its in a thousand bits on the seat", {glass: "side", damage: "shattered"}]
      - ["Insurance?", "admiral told me to ring you and theyd pay", {through_insurance: "yes"}]
      - ["Can you bring it in?", "not sitting on that, come to my house", {mobile_fit: "yes"}]
      - ["Car?", "Vauxhall Corsa", {car: "Vauxhall Corsa"}]
      - ["Tomorrow then.", "its parked out front, you cant miss it", {}]
    - - ["Hello.", "There's a long line running right across the boot window", {damage: "crack", glass: "rear"}]
      - ["What car?", "My wife's Audi A3, not my Golf", {car: "Audi A3"}]
      - ["Claiming?", "I'll check whether glass is covered", {}]
      - ["Wipers?", "Changed them last week", {wipers: "no"}]
      - ["OK.", "It is covered, so put it through them", {through_insurance: "yes"}]
- name: private_chef
  description: hire a chef for dinner at home
  slots:
    - {name: diners, description: "guests", type: integer}
    - {name: formality, description: "style", choices: ["casual", "formal"]}
    - {name: eating, description: "diet", choices: ["anything", "pescatarian", "vegetarian", "vegan"]}
    - {name: shops, description: "chef buys the ingredients", type: boolean}
    - {name: washes_up, description: "chef cleans afterwards", type: boolean}
    - {name: evening_of, description: "date", type: date}
  dialogues:
    - - ["", "Black tie and silver service for 8 on 14 February", {formality: "formal", diners: "8", evening_of: "14 February"}]
      - ["Any diet?", "Seafood is fine, but nothing that walked or flew", {eating: "pescatarian"}]
      - ["Shall the chef shop?", "I've no time for markets, let him", {shops: "yes"}]
      - ["And clear up?", "Our housekeeper will see to that", {washes_up: "no"}]
      - ["Very good.", "Thank you", {}]
    - - ["What sort of evening?", "jeans, big sharing bowls, everyone digs in. none of us is fussy, no restrictions", {formality: "casual", eating: "anything"}]
      - ["Ingredients?", "ill get it all in if he sends a list", {shops: "no"}]
      - ["Cleaning up is £30.", "best thirty quid ill ever spend", {washes_up: "yes"}]
      - ["How many and when?", "ten, next Friday", {diners: "ten", evening_of: "next Friday"}]
      - ["Booked.", "do i need to sign anything formal", {}]
    - - ["Hello.", "I was vegan for 6 years, long ago now, and that's how I first heard of your chef, from a supper club she ran in Leeds. Anyway it's dinner for four.", {diners: "four"}]
      - ["Any diet now?", "No meat or fish, but cream and eggs are welcome", {eating: "vegetarian"}]
      - ["Date?", "2 May", {evening_of: "2 May"}]
      - ["She's busy then. 3 May?", "All right", {evening_of: "3 May"}]
      - ["Lovely.", "Thanks", {}]
- name: hearing_centre
  description: hearing aid appointment
  slots:
    - {name: reason, description: "purpose", choices: ["hearing test", "repair", "wax removal"]}
    - {name: wears_aids, description: "uses hearing aids now", type: boolean}
    - {name: reach_by, description: "contact method", choices: ["phone", "text", "email", "letter"]}
    - {name: companion, description: "brings someone along", type: boolean}
    - {name: disabled_bay, description: "needs accessible parking", type: boolean}
    - {name: appt_on, description: "date", type: date}
  dialogues:
    - - ["", "The aid I wear every day has stopped working and needs mending", {wears_aids: "yes", reason: "repair"}]
      - ["Can we phone you?", "I wouldn't hear you. Type a message to my mobile", {reach_by: "text"}]
      - ["Do you need an accessible space?", "I've a blue badge and can't walk far", {disabled_bay: "yes"}]
      - ["Tuesday?", "Yes, my daughter can come with me then", {appt_on: "Tuesday", companion: "yes"}]
      - ["Good.", "Thank you", {}]
    - - ["How can we help?", "wife says i have the tv too loud, better get my ears checked", {reason: "hearing test"}]
      - ["Do you wear aids?", "never have", {wears_aids: "no"}]
      - ["Will she come too?", "ill be on my tod", {companion: "no"}]
      - ["Parking?", "im cycling", {disabled_bay: "no"}]
      - ["Date?", "16 October", {appt_on: "16 October"}]
    - - ["Hello.", "My ears are bunged up and want syringing", {reason: "wax removal"}]
      - ["When?", "Soonest you have", {}]
      - ["Tomorrow.", "I'll take it", {appt_on: "Tomorrow"}]
      - ["Confirmation?", "To my Yahoo inbox", {reach_by: "email"}]
      - ["Sent.", "Is the hearing test free, for future reference?", {}]
- name: campervan_rental
  description: rent a campervan
  slots:
    - {name: berths, description: "sleeping places", type: integer}
    - {name: trip_kind, description: "where it is returned", choices: ["same depot", "different depot"]}
    - {name: mileage, description: "distance allowance", choices: ["limited", "unlimited"]}
    - {name: bedding, description: "linen pack", type: boolean}
    - {name: toilet, description: "must have a toilet", type: boolean}
    - {name: cover_level, description: "insurance", choices: ["basic", "standard", "full"]}
  dialogues:
    - - ["", "Sleeps 4, picking up in Cairns and leaving it in Sydney, and I don't want to be counting kilometres", {berths: "4", trip_kind: "different depot", mileage: "unlimited"}]
      - ["Bedding?", "We're flying in, can't carry duvets", {bedding: "yes"}]
      - ["Toilet on board?", "We'll use the campsite blocks", {toilet: "no"}]
      - ["Insurance?", "Zero excess, cover everything", {cover_level: "full"}]
      - ["Done.", "Beauty", {}]
    - - ["Where will you return it?", "doing a loop, back to you", {trip_kind: "same depot"}]
      - ["Mileage?", "the capped one, we're not going far", {mileage: "limited"}]
      - ["Any must-haves?", "a loo, im not crossing a field at 3am. 2 berth", {toilet: "yes", berths: "2"}]
      - ["Linen?", "got sleeping bags", {bedding: "no"}]
      - ["Cover?", "the minimum", {cover_level: "basic"}]
    - - ["Hi.", "Does it come with a full tank?", {}]
      - ["It does. How many berths?", "Six", {berths: "Six"}]
      - ["Basic, standard or full insurance?", "The one in between", {cover_level: "standard"}]
      - ["Mileage?", "Let me map the route first", {}]
      - ["Sure.", "It's 4000 km, so take the cap off", {mileage: "unlimited"}]
- name: card_machine_sales
  description: payment terminal for a small business
  slots:
    - {name: biz, description: "business name"}
    - {name: terminal, description: "device", choices: ["countertop", "portable"]}
    - {name: acquire, description: "own or hire", choices: ["buy", "rent"]}
    - {name: switching, description: "has another provider now", type: boolean}
    - {name: prints_receipts, description: "needs a built-in printer", type: boolean}
    - {name: payout, description: "how often funds settle", choices: ["daily", "weekly", "monthly"]}
  dialogues:
    - - ["", "I run Fern Cafe and need one I can carry to the tables. We've been cash only until now.", {biz: "Fern Cafe", terminal: "portable", switching: "no"}]
      - ["Buy or rent?", "Pay once and own it", {acquire: "buy"}]
      - ["Printer?", "Customers do like a paper slip", {prints_receipts: "yes"}]
      - ["Payouts?", "Each night's takings the next morning", {payout: "daily"}]
      - ["Great.", "When will it arrive?", {}]
    - - ["Do you have a provider?", "with worldpay and fed up of them", {switching: "yes"}]
      - ["Which device?", "wired in by the till, never moves", {terminal: "countertop"}]
      - ["It's £199, or £15 a month to hire.", "the fifteen", {acquire: "rent"}]
      - ["Receipts?", "we email them so dont need a roll", {prints_receipts: "no"}]
      - ["Business name?", "Patel Hardware", {biz: "Patel Hardware"}]
    - - ["Sales.", "My rent's just gone up so I'm watching costs. What are your fees?", {}]
      - ["1.5% a sale.", "Fair enough. It's for Loop Records", {biz: "Loop Records"}]
      - ["Payouts?", "Every Friday", {payout: "weekly"}]
      - ["Device?", "Either sort would work", {terminal: "dontcare"}]
      - ["OK.", "We do record fairs, come to think of it, so it must be the take-anywhere one", {terminal: "portable"}]
- name: martial_arts_club
  description: try a karate class
  slots:
    - {name: student, description: "name"}
    - {name: class_for, description: "age group", choices: ["juniors", "adults", "over 60s"]}
    - {name: trained_before, description: "has done a martial art", type: boolean}
    - {name: needs_suit, description: "must buy a uniform", type: boolean}
    - {name: sparring, description: "wants contact fighting", type: boolean}
    - {name: attend, description: "how often", choices: ["once a week", "twice a week", "unlimited"]}
  dialogues:
    - - ["", "For my son Idris, he's eight and it's all new to him", {student: "Idris", class_for: "juniors", trained_before: "no"}]
      - ["Does he need a suit?", "His cousin's handed one down", {needs_suit: "no"}]
      - ["Sparring?", "I don't want him getting hit", {sparring: "no"}]
      - ["How often?", "Saturdays only", {attend: "once a week"}]
      - ["See you Saturday.", "Can adults stay and watch?", {}]
    - - ["Any experience?", "brown belt in judo. im 27", {trained_before: "yes", class_for: "adults"}]
      - ["Sparring?", "thats the bit im here for", {sparring: "yes"}]
      - ["How often?", "as many classes as i can get to", {attend: "unlimited"}]
      - ["Uniform?", "outgrew my old one so ill get one off you", {needs_suit: "yes"}]
      - ["Name?", "Marek Wolny", {student: "Marek Wolny"}]
    - - ["Hello.", "I'm Jean, I'm 71, and I'd like the class for people my age", {student: "Jean", class_for: "over 60s"}]
      - ["How often?", "Tuesdays and Fridays", {attend: "twice a week"}]
      - ["Trained before?", "Only watched Bruce Lee films", {trained_before: "no"}]
      - ["Will you need a suit?", "What do they cost?", {}]
      - ["£25.", "Order me one", {needs_suit: "yes"}]
- name: hamper_company
  description: send a food hamper
  slots:
    - {name: to_whom, description: "recipient"}
    - {name: alcohol_free, description: "contains no alcohol", type: boolean}
    - {name: taste, description: "contents", choices: ["sweet", "savoury", "mixed"]}
    - {name: packaging, description: "container", choices: ["wicker basket", "cardboard box"]}
    - {name: note, description: "include a message card", type: boolean}
    - {name: zone, description: "destination", choices: ["UK", "international"]}
  dialogues:
    - - ["", "For Aunt Bea in Toronto, all chocolates and fudge", {to_whom: "Aunt Bea", zone: "international", taste: "sweet"}]
      - ["Alcohol free?", "She'd be disappointed without a bottle of port", {alcohol_free: "no"}]
      - ["Packaging?", "The woven one she can reuse for picnics", {packaging: "wicker basket"}]
      - ["A message?", "Write happy birthday from us all", {note: "yes"}]
      - ["Done.", "Thanks", {}]
    - - ["Who's it for?", "Hamid Karimi in Sheffield, he doesnt drink so no wine or beer", {to_whom: "Hamid Karimi", zone: "UK", alcohol_free: "yes"}]
      - ["Sweet or savoury?", "cheese, crackers, pickles", {taste: "savoury"}]
      - ["Basket is £12 more.", "plain carton is fine", {packaging: "cardboard box"}]
      - ["Card?", "ill text him myself", {note: "no"}]
      - ["Ordered.", "sweet, thanks", {}]
    - - ["Hello.", "Do you ship internationally? Just curious", {}]
      - ["To most countries.", "This one's only going to Glasgow. Some cakes and some pies", {zone: "UK", taste: "mixed"}]
      - ["Recipient?", "Morag", {to_whom: "Morag"}]
      - ["Packaging?", "You choose, I don't mind", {packaging: "dontcare"}]
      - ["OK.", "Address it to Morag Bain, there are two in the office", {to_whom: "Morag Bain"}]
- name: home_setup_bundle
  description: order broadband and TV
  services:
    - name: internet
      description: home broadband
      slots:
        - {name: tier, description: "speed level", choices: ["basic", "fast", "ultrafast"]}
        - {name: self_install, description: "customer sets it up", type: boolean}
        - {name: start, description: "go-live date", type: date}
        - {name: landline, description: "add a home phone", type: boolean}
    - name: tv
      description: television package
      slots:
        - {name: tier, description: "channel bundle", choices: ["starter", "family", "everything"]}
        - {name: sport, description: "sports channels", type: boolean}
        - {name: start, description: "start date", type: date}
  dialogues:
    - - ["", "Quickest broadband you've got from 1 July, and send an engineer to set it up", {internet.tier: "ultrafast", internet.start: "1 July", internet.self_install: "no"}]
      - ["Home phone?", "We only use mobiles", {internet.landline: "no"}]
      - ["TV too?", "Just the smallest bundle, from 8 July", {tv.tier: "starter", tv.start: "8 July"}]
      - ["Sport?", "Can't miss the cricket", {tv.sport: "yes"}]
      - ["Ordered.", "Move the broadband to 2 July", {internet.start: "2 July"}]
    - - ["What would you like?", "every tv channel going", {tv.tier: "everything", tv.sport: "yes"}]
      - ["And broadband?", "slowest, i only check email", {internet.tier: "basic"}]
      - ["Engineer?", "post me the router, i can plug it in", {internet.self_install: "yes"}]
      - ["Landline?", "my mother wont ring any other number so i need one", {internet.landline: "yes"}]
      - ["Done.", "the family will be round for the final now no doubt", {}]
    - - ["Hello.", "How fast can you get us connected?", {}]
      - ["Monday is the earliest for broadband.", "Monday then, on the middle speed", {internet.start: "Monday", internet.tier: "fast"}]
      - ["TV?", "The bundle for parents and kids. None of us follows any games", {tv.tier: "family", tv.sport: "no"}]
      - ["Starting when?", "Same day", {tv.start: "Monday"}]
      - ["All set.", "Thanks", {}]
- name: fence_installer
  description: get a new fence
  slots:
    - {name: made_of, description: "material", choices: ["timber", "metal", "composite"]}
    - {name: tallness, description: "height", choices: ["low", "medium", "tall"]}
    - {name: gate, description: "include a gate", type: boolean}
    - {name: painted, description: "we paint or stain it", type: boolean}
    - {name: neighbour_ok, description: "next door has agreed", type: boolean}
    - {name: metres, description: "length", type: number}
  dialogues:
    - - ["", "22 metres of cedar, high enough that nobody can see over", {metres: "22", made_of: "timber", tallness: "tall"}]
      - ["A gate?", "We need a way through to the lane", {gate: "yes"}]
      - ["Stained?", "Let it weather naturally", {painted: "no"}]
      - ["Has your neighbour agreed?", "He's delighted and paying half", {neighbour_ok: "yes"}]
      - ["I'll quote.", "Thanks", {}]
    - - ["What material?", "wrought iron, only knee high", {made_of: "metal", tallness: "low"}]
      - ["Finish?", "do it in black gloss for me", {painted: "yes"}]
      - ["Gate?", "one unbroken run", {gate: "no"}]
      - ["Neighbour on board?", "shes dead against it", {neighbour_ok: "no"}]
      - ["Length?", "the garden's 30 but the fence is just 8.5", {metres: "8.5"}]
    - - ["Hello.", "The timber one keeps rotting, so that recycled plastic and wood blend this time", {made_of: "composite"}]
      - ["Low is 3ft, medium 4ft and tall 6ft.", "Four foot", {tallness: "medium"}]
      - ["Length?", "15", {metres: "15"}]
      - ["Fine.", "I'll leave the front gate open when you come to measure", {}]
      - ["Thanks.", "See you", {}]
- name: restaurant_complaint
  description: report a problem with a food delivery
  slots:
    - {name: order_id, description: "order"}
    - {name: what_wrong, description: "problem", choices: ["late", "cold", "missing items", "wrong order"]}
    - {name: remedy, description: "fix wanted", choices: ["refund", "resend", "credit"]}
    - {name: photo, description: "can supply a picture", type: boolean}
    - {name: plus_member, description: "has the paid membership", type: boolean}
    - {name: follow_up, description: "wants a manager to get in touch", type: boolean}
  dialogues:
    - - ["", "I've been handed somebody else's dinner. Get mine sent out, I'm starving", {what_wrong: "wrong order", remedy: "resend"}]
      - ["Order number?", "F-20931", {order_id: "F-20931"}]
      - ["Can you send a photo?", "Taking one now", {photo: "yes"}]
      - ["Would you like a manager to call?", "No need to make a fuss", {follow_up: "no"}]
      - ["It's on its way.", "Thanks", {}]
    - - ["What went wrong?", "the sides and drinks werent in the bag", {what_wrong: "missing items"}]
      - ["Photo?", "weve eaten the rest and binned the bag", {photo: "no"}]
      - ["What would you like?", "put it in my app wallet for next time", {remedy: "credit"}]
      - ["Are you a Plus member?", "only had the free trial and that ended", {plus_member: "no"}]
      - ["Added £7.", "ok. sorry for the late reply i was on the phone", {}]
    - - ["Hello.", "It turned up ninety minutes after you said it would, and I pay extra every month for your Plus thing", {what_wrong: "late", plus_member: "yes"}]
      - ["I'm sorry. Would credit help?", "I want it back in my bank", {remedy: "refund"}]
      - ["Order?", "77410", {order_id: "77410"}]
      - ["Refunded.", "And I expect to hear from someone in charge", {follow_up: "yes"}]
      - ["You will.", "Good", {}]
- name: walking_tour
  description: book a city walking tour
  slots:
    - {name: interest, description: "theme", choices: ["history", "food", "ghosts", "street art"]}
    - {name: pace, description: "walking speed", choices: ["slow", "normal", "brisk"]}
    - {name: tod, description: "time of day", choices: ["morning", "afternoon", "night"]}
    - {name: with_kids, description: "children in the party", type: boolean}
    - {name: avoid_stairs, description: "route must be step-free", type: boolean}
    - {name: walkers, description: "people", type: integer}
  dialogues:
    - - ["", "3 grown-ups, no little ones, for the haunted alleys after dark", {walkers: "3", with_kids: "no", interest: "ghosts", tod: "night"}]
      - ["Pace?", "We like to march", {pace: "brisk"}]
      - ["Do you need to avoid stairs?", "Climb as many as you like", {avoid_stairs: "no"}]
      - ["Booked.", "Is there anywhere for food nearby afterwards?", {}]
      - ["Plenty.", "Great", {}]
    - - ["Which tour?", "the one with all the tastings, we'll have the toddler in a pram so no steps", {interest: "food", with_kids: "yes", avoid_stairs: "yes"}]
      - ["Pace?", "a dawdle", {pace: "slow"}]
      - ["When?", "about 10am", {tod: "morning"}]
      - ["How many?", "four", {walkers: "four"}]
      - ["Lovely.", "we fly home that night so this is perfect", {}]
    - - ["Hello.", "Romans, kings and old battles are my thing", {interest: "history"}]
      - ["Time of day?", "Three o'clock or so", {tod: "afternoon"}]
      - ["How many?", "2", {walkers: "2"}]
      - ["Pace?", "Whatever the group does is fine", {pace: "dontcare"}]
      - ["Done.", "My friend would prefer the murals and graffiti, switch us", {interest: "street art"}]
- name: table_waitlist
  description: join a walk-in waiting list
  slots:
    - {name: size, description: "people", type: integer}
    - {name: bar_ok, description: "would accept counter seats", type: boolean}
    - {name: all_here, description: "whole party has arrived", type: boolean}
  dialogues:
    - - ["", "5 of us, two are still parking", {size: "5", all_here: "no"}]
      - ["Would you sit at the bar?", "Gran can't climb on a stool", {bar_ok: "no"}]
      - ["About twenty minutes.", "Here they come, that's everyone now", {all_here: "yes"}]
      - ["Great.", "Thanks", {}]
    - - ["How many?", "two, and youre looking at both of us", {size: "two", all_here: "yes"}]
      - ["Counter seats?", "anything that gets us fed sooner", {bar_ok: "yes"}]
      - ["Five minutes.", "wheres the loo", {}]
      - ["On the left.", "ta", {}]
