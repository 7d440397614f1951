# Model-written and model-labelled.
- name: holiday_cottage
  description: rent a cottage
  slots:
    - {name: cottage, description: "property booked"}
    - {name: week_of, description: "arrival day", type: date}
    - {name: guests, description: "people staying", type: integer}
    - {name: dog, description: "bringing a dog", type: boolean}
  dialogues:
    - - [&a1 "Puffin sleeps four, The Old Dairy sleeps ten, and Bracken sleeps six and has a hot tub.", "hot tub, obviously", {cottage: "Bracken"}]
    - - [*a1, "We need the largest, there are 9 of us.", {cottage: "The Old Dairy", guests: "9"}]
    - - [*a1, "the little one is plenty", {cottage: "Puffin"}]
    - - [*a1, "Has Puffin got wifi?", {}]
    - - [*a1, "I'll show the others tonight and let you know", {}]
    - - [&a2 "That week's gone, but 21 September is open.", "we can shift to that", {week_of: "21 September"}]
    - - [*a2, "I've no annual leave left by then", {}]
    - - [*a2, "then we'll go for 5 October", {week_of: "5 October"}]
    - - [*a2, "Take it. The dog's coming too.", {week_of: "21 September", dog: "yes"}]
    - - [&a3 "Will you be bringing a dog?", "he's going to kennels", {dog: "no"}]
    - - [*a3, "wouldn't go anywhere without her", {dog: "yes"}]
    - - [*a3, "only if the garden's fenced, is it?", {}]
    - - [&a4 "How many guests, and from when?", "five from 2 April", {guests: "five", week_of: "2 April"}]
    - - [*a4, "2 of us, dates totally flexible", {guests: "2", week_of: "dontcare"}]
    - - [*a4, "7, and not Easter week", {guests: "7"}]
    - - [*a4, "last year we came on 3 May with 8, this time it's 17 May with 6", {guests: "6", week_of: "17 May"}]
- name: vaccine_clinic
  description: book a vaccination
  slots:
    - {name: vaccine, description: "which shot"}
    - {name: site, description: "clinic location"}
    - {name: shot_time, description: "appointment", type: time}
    - {name: prior_reaction, description: "has reacted badly to a vaccine before", type: boolean}
  dialogues:
    - - [&b1 "Are you booking a flu shot?", "I am, my yearly one", {vaccine: "flu"}]
    - - [*b1, "got that at work already", {}]
    - - [*b1, "shingles, not flu", {vaccine: "shingles"}]
    - - [*b1, "should I be getting a flu shot at my age?", {}]
    - - [&b2 "Oakmont is 2 miles from you, Fairview is 11 and Brookside is 6.", "the nearest", {site: "Oakmont"}]
    - - [*b2, "the far one, it's by my daughter's", {site: "Fairview"}]
    - - [*b2, "six miles one is on my way to work, use that", {site: "Brookside"}]
    - - [*b2, "parking at Oakmont is a nightmare, so not there", {}]
    - - [*b2, "distance is no object, any location", {site: "dontcare"}]
    - - [&b3 "Ever had a bad reaction to a vaccine?", "never had any trouble", {prior_reaction: "no"}]
    - - [*b3, "I ended up in the ER after one", {prior_reaction: "yes"}]
    - - [*b3, "what would count as bad?", {}]
    - - [&b4 "There's a 3:20 at Westgate.", "I can be there", {shot_time: "3:20", site: "Westgate"}]
    - - [*b4, "that clinic at 4:40 please", {shot_time: "4:40", site: "Westgate"}]
    - - [*b4, "I don't get off until five", {}]
    - - [*b4, "good, it's for tetanus", {shot_time: "3:20", site: "Westgate", vaccine: "tetanus"}]
- name: engagement_ring
  description: order a ring from a jeweller
  slots:
    - {name: stone, description: "centre gem"}
    - {name: metal, description: "band material", choices: ["yellow gold", "rose gold", "platinum", "silver"]}
    - {name: ring_size, description: "finger size", type: number}
    - {name: giftwrap, description: "wrapped for giving", type: boolean}
  dialogues:
    - - [&c1 "This setting comes with a sapphire, a ruby or an emerald.", "the green stone", {stone: "emerald"}]
    - - [*c1, "blue one, to match her eyes", {stone: "sapphire"}]
    - - [*c1, "second, set in platinum", {stone: "ruby", metal: "platinum"}]
    - - [*c1, "Does an emerald chip easily?", {}]
    - - [&c2 "A diamond on rose gold would be stunning.", "I can picture it. Yes.", {stone: "diamond", metal: "rose gold"}]
    - - [*c2, "that band with an opal", {stone: "opal", metal: "rose gold"}]
    - - [*c2, "stone yes, but she only wears silver", {stone: "diamond", metal: "silver"}]
    - - [*c2, "stunningly expensive too, so no", {}]
    - - [*c2, "I should sound out her best friend first", {}]
    - - [&c3 "From the tracing, I'd guess a size 6.", "that's what her mom said, go with it", {ring_size: "6"}]
    - - [*c3, "she's actually a 7.5", {ring_size: "7.5"}]
    - - [*c3, "a 6 fell right off her", {}]
    - - [&c4 "Shall we gift wrap it?", "it needs to fit in my pocket, so leave it", {giftwrap: "no"}]
    - - [*c4, "please, I'm hopeless with ribbon", {giftwrap: "yes"}]
    - - [*c4, "wrapped or not, all the same to me", {giftwrap: "dontcare"}]
    - - [*c4, "what does the paper look like", {}]
- name: roadside_assistance
  description: get help with a broken-down car
  slots:
    - {name: problem, description: "what has gone wrong"}
    - {name: road, description: "where the car is"}
    - {name: tow_to, description: "where to take it"}
    - {name: safe_spot, description: "occupants are away from traffic", type: boolean}
  dialogues:
    - - [&d1 "Your phone puts you on the A303. Is that right?", "yes just past the services", {road: "A303"}]
    - - [*d1, "we came off that a while back", {}]
    - - [*d1, "no we turned onto the A36", {road: "A36"}]
    - - [*d1, "that's it, we've got a puncture", {road: "A303", problem: "puncture"}]
    - - [&d2 "Sounds like a flat battery, would you say?", "yeah I left the lights on", {problem: "flat battery"}]
    - - [*d2, "can't be, it's brand new", {}]
    - - [*d2, "no it's the clutch", {problem: "clutch"}]
    - - [*d2, "I know nothing about cars", {}]
    - - [&d3 "We can tow you to Hartley Motors, which is open now, or Kwik Auto, which opens at eight.", "the one that's open", {tow_to: "Hartley Motors"}]
    - - [*d3, "the second garage, I know them", {tow_to: "Kwik Auto"}]
    - - [*d3, "neither, take it to 9 Brook Road", {tow_to: "9 Brook Road"}]
    - - [*d3, "anywhere, I just want to get off this road", {tow_to: "dontcare"}]
    - - [*d3, "does Kwik Auto do hybrids?", {}]
    - - [&d4 "Are you somewhere safe?", "we're behind the barrier up the bank", {safe_spot: "yes"}]
    - - [*d4, "stuck in the fast lane with lorries going past", {safe_spot: "no"}]
    - - [*d4, "not really, it's a blind bend on Quarry Hill", {safe_spot: "no", road: "Quarry Hill"}]
- name: team_tshirts
  description: order printed T-shirts
  slots:
    - {name: shirt_col, description: "garment colour"}
    - {name: ink_col, description: "print colour"}
    - {name: units, description: "number of shirts", type: integer}
    - {name: organic, description: "organic cotton upgrade", type: boolean}
  dialogues:
    - - [&e1 "White ink on navy shirts would stand out well.", "do that then", {ink_col: "White", shirt_col: "navy"}]
    - - [*e1, "keep the shirts, print in gold", {ink_col: "gold", shirt_col: "navy"}]
    - - [*e1, "ink's fine, shirts have to be maroon", {ink_col: "White", shirt_col: "maroon"}]
    - - [*e1, "those are our rivals' colours!", {}]
    - - [*e1, "can you mock it up so I can see?", {}]
    - - [&e2 "The price drops at 50 shirts. Want to go up to that?", "sure, we'll sell the spares", {units: "50"}]
    - - [*e2, "we'd be left with boxes of them", {}]
    - - [*e2, "staying at 34", {units: "34"}]
    - - [*e2, "treasurer has to approve that, hold on", {}]
    - - [&e3 "In stock we have black, teal, orange and heather grey.", "the brightest", {shirt_col: "orange"}]
    - - [*e3, "the darkest, 40 of them", {shirt_col: "black", units: "40"}]
    - - [*e3, "colour number two", {shirt_col: "teal"}]
    - - [*e3, "any bar the orange", {}]
    - - [&e4 "Organic cotton is £2 more a shirt. Upgrade?", "basic's all we can afford", {organic: "no"}]
    - - [*e4, "we're an eco charity so we'd better", {organic: "yes"}]
    - - [*e4, "does it shrink more?", {}]
- name: evening_course
  description: enrol at an adult college
  slots:
    - {name: subject, description: "course taken"}
    - {name: campus, description: "where it is taught"}
    - {name: term, description: "when they start", choices: ["autumn", "spring", "summer"]}
    - {name: instalments, description: "spreads the fee over several payments", type: boolean}
  dialogues:
    - - [&f1 "There are places left on Bookkeeping, Life Drawing and Intro to Python.", "the coding course", {subject: "Intro to Python"}]
    - - [*f1, "the arty one, starting in spring", {subject: "Life Drawing", term: "spring"}]
    - - [*f1, "First on your list, thanks.", {subject: "Bookkeeping"}]
    - - [*f1, "Is there an exam for Bookkeeping?", {}]
    - - [*f1, "Shame, nothing there for me.", {}]
    - - [&f2 "It runs at Kingsway this autumn. Shall I enrol you?", "Yes, put my name down.", {campus: "Kingsway", term: "autumn"}]
    - - [*f2, "There, but not until summer.", {campus: "Kingsway", term: "summer"}]
    - - [*f2, "That term, only at Dockside please", {campus: "Dockside", term: "autumn"}]
    - - [*f2, "my baby's due right then", {}]
    - - [&f3 "Would you like to pay in instalments?", "I'd rather get it over with in one go", {instalments: "no"}]
    - - [*f3, "that would really help", {instalments: "yes"}]
    - - [*f3, "is there interest on that", {}]
    - - [&f4 "Which campus do you want?", "I've a bus pass, so any", {campus: "dontcare"}]
    - - [*f4, "just not Hilltop", {}]
    - - [*f4, "Greenbank rather than Hilltop", {campus: "Greenbank"}]
    - - [*f4, "I'll look at the map later", {}]
- name: tool_hire
  description: hire power tools
  slots:
    - {name: tool, description: "equipment hired"}
    - {name: hire_days, description: "how long", type: integer}
    - {name: power, description: "what it runs on", choices: ["petrol", "mains", "battery"]}
    - {name: deliver, description: "brought to the site", type: boolean}
  dialogues:
    - - [&g1 "For that job you'd want a floor sander for 2 days.", "go on, book it out", {tool: "floor sander", hire_days: "2"}]
    - - [*g1, "that tool, but I'm slow so 4", {tool: "floor sander", hire_days: "4"}]
    - - [*g1, "that long, but just a belt sander", {tool: "belt sander", hire_days: "2"}]
    - - [*g1, "my brother in law's lending me one of them", {}]
    - - [*g1, "is a floor sander hard to use?", {}]
    - - [&g2 "The petrol one is the strongest, the battery one is the lightest, and the mains one is the cheapest.", "most grunt", {power: "petrol"}]
    - - [*g2, "whichever weighs least", {power: "battery"}]
    - - [*g2, "plug-in one for 3 days", {power: "mains", hire_days: "3"}]
    - - [*g2, "no sockets on site so mains is out", {}]
    - - [&g3 "Do you want it delivered?", "I've got a van", {deliver: "no"}]
    - - [*g3, "won't fit in my Mini so yes", {deliver: "yes"}]
    - - [*g3, "how big is it? then I'll know", {}]
    - - [&g4 "What do you need and for how long?", "cement mixer, 5 days", {tool: "cement mixer", hire_days: "5"}]
    - - [*g4, "a tile cutter, dunno how long yet", {tool: "tile cutter"}]
    - - [*g4, "not the drill I rang about, a breaker, for one day", {tool: "breaker", hire_days: "one"}]
    - - [*g4, "just pricing things up today", {}]
- name: streaming_account
  description: change a streaming plan
  slots:
    - {name: plan, description: "subscription level", choices: ["Basic", "Plus", "Ultra"]}
    - {name: addon, description: "extra channel pack"}
    - {name: billing, description: "how often charged", choices: ["monthly", "yearly"]}
    - {name: parental_lock, description: "restrict adult content", type: boolean}
  dialogues:
    - - [&h1 "Basic has ads, Plus is ad-free, and Ultra adds 4K on four screens.", "the 4K one", {plan: "Ultra"}]
    - - [*h1, "I'll put up with commercials", {plan: "Basic"}]
    - - [*h1, "middle tier, billed once a year", {plan: "Plus", billing: "yearly"}]
    - - [*h1, "can I download on Plus?", {}]
    - - [&h2 "Before you go, how about Plus on yearly billing? You'd get two months free and could still change plan whenever you like.", "alright you got me", {plan: "Plus", billing: "yearly"}]
    - - [*h2, "that plan but month to month", {plan: "Plus", billing: "monthly"}]
    - - [*h2, "annual is fine, make it Ultra tho", {plan: "Ultra", billing: "yearly"}]
    - - [*h2, "I barely watch it as it is", {}]
    - - [&h3 "Want to add Sports Max?", "with playoffs coming, yes", {addon: "Sports Max"}]
    - - [*h3, "nobody here follows sports", {}]
    - - [*h3, "no but add Anime Vault", {addon: "Anime Vault"}]
    - - [*h3, "does Sports Max carry hockey", {}]
    - - [*h3, "remind me next month", {}]
    - - [&h4 "Turn on the parental lock?", "adults only in this house, leave it off", {parental_lock: "no"}]
    - - [*h4, "my 7 year old has the remote, so please", {parental_lock: "yes"}]
    - - [*h4, "is that per profile?", {}]
- name: roof_repair
  description: get a roofer out
  slots:
    - {name: covering, description: "what the roof is made of", choices: ["slate", "tile", "felt", "thatch"]}
    - {name: storeys, description: "height of the building", type: integer}
    - {name: survey_day, description: "inspection date", type: date}
    - {name: leaking, description: "water is coming in", type: boolean}
  dialogues:
    - - [&i1 "On Street View it looks like slate, 2 storeys. Correct?", "you've got the right house", {covering: "slate", storeys: "2"}]
    - - [*i1, "roof's right, it's 3 with the loft conversion", {covering: "slate", storeys: "3"}]
    - - [*i1, "height yes, but it's clay tile", {covering: "tile", storeys: "2"}]
    - - [*i1, "you're looking at the one opposite", {}]
    - - [&i2 "Is water getting in?", "three buckets on the landing", {leaking: "yes"}]
    - - [*i2, "bone dry so far", {leaking: "no"}]
    - - [*i2, "haven't been up in the loft to see", {}]
    - - [*i2, "no, but come and look on Wednesday", {leaking: "no", survey_day: "Wednesday"}]
    - - [&i3 "I could look at it on the 3rd, the 7th or the 12th.", "the nearest date", {survey_day: "the 3rd"}]
    - - [*i3, "furthest one off", {survey_day: "the 12th"}]
    - - [*i3, "your second date", {survey_day: "the 7th"}]
    - - [*i3, "we're on a cruise for all three", {}]
    - - [*i3, "come any of those days, I'm always in", {survey_day: "dontcare"}]
    - - [&i4 "Is it a felt roof?", "it is, over the extension", {covering: "felt"}]
    - - [*i4, "definitely isn't felt", {}]
    - - [*i4, "no, straw, it's a 1700s cottage", {covering: "thatch"}]
- name: pottery_workshop
  description: book a pottery session
  slots:
    - {name: piece, description: "what they will make"}
    - {name: glaze, description: "finish colour"}
    - {name: sess_date, description: "workshop day", type: date}
    - {name: ship_it, description: "post the fired piece", type: boolean}
  dialogues:
    - - [&j1 "You can make a mug, which is easiest, a bowl, or a teapot, which is hardest.", "simplest for me", {piece: "mug"}]
    - - [*j1, "I like a challenge, the tricky one", {piece: "teapot"}]
    - - [*j1, "the second idea, glazed in cobalt", {piece: "bowl", glaze: "cobalt"}]
    - - [*j1, "do beginners ever manage the teapot?", {}]
    - - [&j2 "The celadon glaze would suit that.", "ooh yes use that", {glaze: "celadon"}]
    - - [*j2, "it wouldn't go with my kitchen", {}]
    - - [*j2, "I've set my heart on honey", {glaze: "honey"}]
    - - [*j2, "dip it in whatever's left over", {glaze: "dontcare"}]
    - - [*j2, "I'll choose once I see the samples", {}]
    - - [&j3 "Shall we post it once it's fired?", "I'm round the corner, I'll pop in", {ship_it: "no"}]
    - - [*j3, "I'll be back in Canada so you'll have to", {ship_it: "yes"}]
    - - [*j3, "do things often break in the post?", {}]
    - - [&j4 "A wheel is free this Sunday.", "lucky me, I'll come", {sess_date: "this Sunday"}]
    - - [*j4, "running a half marathon that day", {}]
    - - [*j4, "too short notice, 14 June instead", {sess_date: "14 June"}]
    - - [*j4, "fab, I want to make a vase", {sess_date: "this Sunday", piece: "vase"}]
- name: car_insurance_claim
  description: report a motor claim
  slots:
    - {name: incident_date, description: "when it happened", type: date}
    - {name: driver, description: "who was at the wheel"}
    - {name: repairer, description: "body shop"}
    - {name: injuries, description: "anyone hurt", type: boolean}
    - {name: police_told, description: "reported to the police", type: boolean}
  dialogues:
    - - [&k1 "Was anyone hurt, and were the police informed?", "everyone's fine, and yes they came out", {injuries: "no", police_told: "yes"}]
    - - [*k1, "I've got whiplash. Didn't call them.", {injuries: "yes", police_told: "no"}]
    - - [*k1, "no on both fronts", {injuries: "no", police_told: "no"}]
    - - [*k1, "Not a scratch on us. Should I have rung them?", {injuries: "no", police_told: "no"}]
    - - [&k2 "Was Janet Moss driving?", "She was.", {driver: "Janet Moss"}]
    - - [*k2, "she was in the passenger seat", {}]
    - - [*k2, "Our son Kieran Moss was.", {driver: "Kieran Moss"}]
    - - [*k2, "Yes, it happened on 9 January", {driver: "Janet Moss", incident_date: "9 January"}]
    - - [&k3 "Apex Bodyworks can start this week; Crown Coachcraft has a wait but lends you a car.", "I need the loan car, so them", {repairer: "Crown Coachcraft"}]
    - - [*k3, "whoever can begin sooner", {repairer: "Apex Bodyworks"}]
    - - [*k3, "I'll use my own, Dent Brothers", {repairer: "Dent Brothers"}]
    - - [*k3, "I want to read their reviews first.", {}]
    - - [&k4 "And this happened yesterday?", "around teatime, yes", {incident_date: "yesterday"}]
    - - [*k4, "I only noticed yesterday, it happened last Friday", {incident_date: "last Friday"}]
    - - [*k4, "longer ago than that", {}]
- name: bubble_tea
  description: order a bubble tea
  slots:
    - {name: drink, description: "tea flavor"}
    - {name: topping, description: "what goes in the bottom"}
    - {name: sweetness, description: "sugar level", choices: ["none", "half", "regular", "extra"]}
    - {name: iced, description: "served cold", type: boolean}
  dialogues:
    - - [&l1 "Toppings are tapioca, lychee jelly, red bean or egg pudding.", "the beans", {topping: "red bean"}]
    - - [*l1, "1st one", {topping: "tapioca"}]
    - - [*l1, "4th, iced", {topping: "egg pudding", iced: "yes"}]
    - - [*l1, "is the lychee jelly vegan", {}]
    - - [*l1, "no tapioca i choke on it lol", {}]
    - - [&l2 "Your usual, taro at half sugar?", "u know me", {drink: "taro", sweetness: "half"}]
    - - [*l2, "same sugar but matcha today", {drink: "matcha", sweetness: "half"}]
    - - [*l2, "ya but zero sugar, im on a diet", {drink: "taro", sweetness: "none"}]
    - - [*l2, "kinda sick of it ngl", {}]
    - - [&l3 "Iced?", "its freezing out, hot pls", {iced: "no"}]
    - - [*l3, "yea loads of ice", {iced: "yes"}]
    - - [*l3, "either way", {iced: "dontcare"}]
    - - [&l4 "Which tea, and how sweet?", "jasmine, as sweet as it goes", {drink: "jasmine", sweetness: "extra"}]
    - - [*l4, "normal sugar, oolong", {drink: "oolong", sweetness: "regular"}]
    - - [*l4, "mango no wait peach, 50%", {drink: "peach", sweetness: "half"}]
    - - [*l4, "still reading the menu sry", {}]
