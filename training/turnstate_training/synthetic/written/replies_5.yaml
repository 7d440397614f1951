# Model-written and model-labelled.
- name: energy_tariff
  description: switch electricity tariff
  slots:
    - {name: tariff, description: "plan to move to"}
    - {name: monthly_dd, description: "direct debit amount", type: number}
    - {name: pay_day, description: "day of the month it is taken", type: date}
    - {name: paperless, description: "bills by email only", type: boolean}
  dialogues:
    - - [&a1 "SureFix holds the price for two years, FlexTrack follows the market, and NightSaver is cheap after midnight.", "I charge the car overnight so that one", {tariff: "NightSaver"}]
    - - [*a1, "I want the price locked", {tariff: "SureFix"}]
    - - [*a1, "put me on the variable one", {tariff: "FlexTrack"}]
    - - [*a1, "Is there an exit fee on SureFix?", {}]
    - - [&a2 "I propose £135 a month, taken on the 1st.", "Agreed.", {monthly_dd: "£135", pay_day: "the 1st"}]
    - - [*a2, "amount's ok but take it on the 28th", {monthly_dd: "£135", pay_day: "the 28th"}]
    - - [*a2, "That day, but £110.", {monthly_dd: "£110", pay_day: "the 1st"}]
    - - [*a2, "I simply haven't got that kind of money.", {}]
    - - [*a2, "how did you arrive at £135", {}]
    - - [&a3 "Happy to go paperless?", "I like something I can file in a drawer", {paperless: "no"}]
    - - [*a3, "save the trees, yes", {paperless: "yes"}]
    - - [*a3, "I haven't a computer, dear.", {paperless: "no"}]
    - - [&a4 "Which day should we take the payment?", "the 15th", {pay_day: "the 15th"}]
    - - [*a4, "avoid the 5th, that's when rent goes", {}]
    - - [*a4, "whenever suits your system", {pay_day: "dontcare"}]
- name: bowling_alley
  description: reserve bowling lanes
  slots:
    - {name: bowlers, description: "players", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: laneTime, description: "start", type: time}
    - {name: bumpers, description: "gutter rails up", type: boolean}
  dialogues:
    - - [&b1 "How many are bowling, and how many games?", "6 of us, 2 games", {bowlers: "6", games: "2"}]
    - - [*b1, "three games for five people", {bowlers: "five", games: "three"}]
    - - [*b1, "8 playing, we'll see about games when we get there", {bowlers: "8"}]
    - - [*b1, "what's the max per lane?", {}]
    - - [&b2 "Lanes open up at 3:15, 5:45 and 8:30.", "earliest pls", {laneTime: "3:15"}]
    - - [*b2, "not the first, the one after", {laneTime: "5:45"}]
    - - [*b2, "final slot, rails down", {laneTime: "8:30", bumpers: "no"}]
    - - [*b2, "8:30 is past their bedtime", {}]
    - - [&b3 "Want the bumpers up?", "we're not five years old", {bumpers: "no"}]
    - - [*b3, "we need all the help we can get", {bumpers: "yes"}]
    - - [*b3, "can they be set per player?", {}]
    - - [&b4 "There's a deal on 3 games if you start at 11am.", "count us in", {games: "3", laneTime: "11am"}]
    - - [*b4, "we'll come then but only play 1", {games: "1", laneTime: "11am"}]
    - - [*b4, "we're at church in the morning", {}]
    - - [*b4, "nice, we'll take it, 4 bowlers", {games: "3", laneTime: "11am", bowlers: "4"}]
- name: online_return
  description: send back something bought online
  slots:
    - {name: item, description: "product going back"}
    - {name: outcome, description: "what the customer gets", choices: ["refund", "exchange", "store credit"]}
    - {name: order_ref, description: "order number"}
    - {name: worn, description: "item has been used", type: boolean}
  dialogues:
    - - [&c1 "That order had a denim jacket, a wool scarf and ankle boots. Which is going back?", "the footwear", {item: "ankle boots"}]
    - - [*c1, "first item, I want my money back", {item: "denim jacket", outcome: "refund"}]
    - - [*c1, "the second thing", {item: "wool scarf"}]
    - - [*c1, "I'm keeping the denim jacket", {}]
    - - [&c2 "I can give you store credit with an extra 10% on top.", "oh go on, I'll spend it anyway", {outcome: "store credit"}]
    - - [*c2, "I won't be shopping here again", {}]
    - - [*c2, "No, back on my card please.", {outcome: "refund"}]
    - - [*c2, "does store credit expire", {}]
    - - [*c2, "I just want the next size up sent", {outcome: "exchange"}]
    - - [&c3 "Is it order W-20931?", "matches my email, yes", {order_ref: "W-20931"}]
    - - [*c3, "an older one than that", {}]
    - - [*c3, "mine says W-20877", {order_ref: "W-20877"}]
    - - [&c4 "Has it been worn?", "never came out of the bag", {worn: "no"}]
    - - [*c4, "once, to a party", {worn: "yes"}]
    - - [*c4, "It's my son's, I'll ask him", {}]
    - - [*c4, "no, the raincoat still has its tags", {worn: "no", item: "raincoat"}]
- name: house_painting
  description: hire a decorator
  slots:
    - {name: wall_colour, description: "paint for the walls"}
    - {name: trim_colour, description: "paint for woodwork"}
    - {name: begin, description: "first day of work", type: date}
    - {name: ceilings, description: "ceilings included", type: boolean}
  dialogues:
    - - [&d1 "I'd go with sage on the walls and ivory on the woodwork.", "Love it, let's do exactly that.", {wall_colour: "sage", trim_colour: "ivory"}]
    - - [*d1, "swap them over and you've got a deal", {wall_colour: "ivory", trim_colour: "sage"}]
    - - [*d1, "walls yes, woodwork in charcoal", {wall_colour: "sage", trim_colour: "charcoal"}]
    - - [*d1, "It would look like a hospital.", {}]
    - - [*d1, "I'd like to try tester pots first", {}]
    - - [&d2 "I could start on 3 June, 24 June or 15 July.", "as early as you can", {begin: "3 June"}]
    - - [*d2, "the July date", {begin: "15 July"}]
    - - [*d2, "later of the two in June", {begin: "24 June"}]
    - - [*d2, "We have visitors on 24 June.", {}]
    - - [&d3 "Am I doing the ceilings too?", "they were done last year", {ceilings: "no"}]
    - - [*d3, "yes they've gone yellow", {ceilings: "yes"}]
    - - [*d3, "how many days would that add?", {}]
    - - [&d4 "What colour for the walls?", "absolutely not magnolia", {}]
    - - [*d4, "They're peach now and I want duck egg.", {wall_colour: "duck egg"}]
    - - [*d4, "it's a rental, use whatever you have", {wall_colour: "dontcare"}]
    - - [*d4, "white for the skirting and terracotta for those", {trim_colour: "white", wall_colour: "terracotta"}]
- name: cookery_class
  description: book a cooking lesson
  slots:
    - {name: course, description: "class chosen"}
    - {name: class_date, description: "when it runs", type: date}
    - {name: skill, description: "experience in the kitchen", choices: ["beginner", "intermediate", "advanced"]}
    - {name: wine_pairing, description: "wine served with the meal", type: boolean}
  dialogues:
    - - [&e1 "We have Fresh Pasta on 5 March, Thai Street Food on 12 March and Sourdough on 20 March.", "the bread one", {course: "Sourdough", class_date: "20 March"}]
    - - [*e1, "I'll join the earliest class", {course: "Fresh Pasta", class_date: "5 March"}]
    - - [*e1, "middle one sounds tasty, book it", {course: "Thai Street Food", class_date: "12 March"}]
    - - [*e1, "Is Thai Street Food very spicy?", {}]
    - - [*e1, "none of them grab me", {}]
    - - [&e2 "Would you call yourself a beginner?", "I burn toast, so yes", {skill: "beginner"}]
    - - [*e2, "I was a head chef for nine years", {skill: "advanced"}]
    - - [*e2, "I wouldn't go that low", {}]
    - - [*e2, "more intermediate really", {skill: "intermediate"}]
    - - [&e3 "Add the wine pairing for £15?", "I'm driving", {wine_pairing: "no"}]
    - - [*e3, "twist my arm", {wine_pairing: "yes"}]
    - - [*e3, "can I choose on the night?", {}]
    - - [&e4 "Someone's dropped out of Knife Skills. Do you want the place?", "Yes!! been waiting ages", {course: "Knife Skills"}]
    - - [*e4, "did that one in the spring", {}]
    - - [*e4, "I'm holding out for Dim Sum, put me on that", {course: "Dim Sum"}]
    - - [*e4, "I do, without the wine", {course: "Knife Skills", wine_pairing: "no"}]
- name: it_helpdesk
  description: log a workplace IT ticket
  slots:
    - {name: app, description: "software that is failing"}
    - {name: os, description: "operating system", choices: ["Windows", "macOS", "Linux"]}
    - {name: rebooted, description: "restart already tried", type: boolean}
    - {name: callback_at, description: "when a technician phones", type: time}
  dialogues:
    - - [&f1 "Is it Outlook that's crashing?", "yep every five minutes", {app: "Outlook"}]
    - - [*f1, "Outlook's the only thing that isn't", {}]
    - - [*f1, "no, Excel", {app: "Excel"}]
    - - [*f1, "it is, on my MacBook", {app: "Outlook", os: "macOS"}]
    - - [&f2 "Which system are you on, and have you restarted?", "Ubuntu, twice already", {os: "Linux", rebooted: "yes"}]
    - - [*f2, "windows. not yet", {os: "Windows", rebooted: "no"}]
    - - [*f2, "haven't restarted, how do I check the system?", {rebooted: "no"}]
    - - [&f3 "A technician can ring you at 10:10 or 16:20.", "morning call please", {callback_at: "10:10"}]
    - - [*f3, "latter", {callback_at: "16:20"}]
    - - [*f3, "back to back meetings over both", {}]
    - - [*f3, "I'm at my desk all day, ring any time", {callback_at: "dontcare"}]
    - - [*f3, "only free at 13:00 so then", {callback_at: "13:00"}]
    - - [&f4 "We have outages on Slack, Jira and Salesforce. Is yours one of those?", "the last of them", {app: "Salesforce"}]
    - - [*f4, "yeah number two", {app: "Jira"}]
    - - [*f4, "oh is Slack down as well?", {}]
    - - [*f4, "nope, mine's Figma", {app: "Figma"}]
- name: airport_parking
  description: pre-book parking at the airport
  slots:
    - {name: car_park, description: "which car park"}
    - {name: in_time, description: "entry time", type: time}
    - {name: terminal, description: "terminal flown from", choices: ["North", "South"]}
    - {name: valet_wash, description: "car cleaned while away", type: boolean}
  dialogues:
    - - [&g1 "Long Stay is £52 with a shuttle, Short Stay is £96 and walkable, and Meet and Greet is £130.", "the one we can walk from", {car_park: "Short Stay"}]
    - - [*g1, "don't mind a bus, cheapest it is", {car_park: "Long Stay"}]
    - - [*g1, "I'll splash out on the £130", {car_park: "Meet and Greet"}]
    - - [*g1, "How often does the Long Stay shuttle run?", {}]
    - - [*g1, "daylight robbery, all of them", {}]
    - - [&g2 "I've assumed the South terminal, arriving at 04:30.", "assumed correctly", {terminal: "South", in_time: "04:30"}]
    - - [*g2, "time's right, other terminal", {terminal: "North", in_time: "04:30"}]
    - - [*g2, "terminal yes but we'll roll in at 06:15", {terminal: "South", in_time: "06:15"}]
    - - [*g2, "I'll have to look at the boarding pass", {}]
    - - [&g3 "Would you like the car washed while you're away?", "it'll only get dirty again", {valet_wash: "no"}]
    - - [*g3, "it could certainly use it, yes", {valet_wash: "yes"}]
    - - [*g3, "would I need to leave the keys?", {}]
    - - [&g4 "What time will you get to the car park?", "flight's at 11:00 so 8:30", {in_time: "8:30"}]
    - - [*g4, "7pm. no wait, 6pm", {in_time: "6pm"}]
    - - [*g4, "the airline hasn't confirmed times", {}]
- name: charity_giving
  description: set up a gift to a charity
  slots:
    - {name: gift_amount, description: "how much", type: number}
    - {name: appeal, description: "cause supported"}
    - {name: recurring, description: "repeats every month", type: boolean}
    - {name: anonymous, description: "hide the donor's name", type: boolean}
  dialogues:
    - - [&h1 "Could you give $50 to the Winter Shelter fund?", "Gladly.", {gift_amount: "$50", appeal: "Winter Shelter"}]
    - - [*h1, "I can do $20 for that fund", {gift_amount: "$20", appeal: "Winter Shelter"}]
    - - [*h1, "That amount, but toward School Meals.", {gift_amount: "$50", appeal: "School Meals"}]
    - - [*h1, "things are tight right now", {}]
    - - [*h1, "How much of the $50 goes to overhead?", {}]
    - - [&h2 "Our appeals are Clean Water, Flood Relief and Girls in Science.", "the one for the flooding", {appeal: "Flood Relief"}]
    - - [*h2, "third cause, $75", {appeal: "Girls in Science", gift_amount: "$75"}]
    - - [*h2, "use it wherever you like", {appeal: "dontcare"}]
    - - [*h2, "top of the list", {appeal: "Clean Water"}]
    - - [&h3 "Should this repeat monthly, and shall we keep your name private?", "just once, and yes keep it private", {recurring: "no", anonymous: "yes"}]
    - - [*h3, "Every month. You can print my name.", {recurring: "yes", anonymous: "no"}]
    - - [*h3, "neither", {recurring: "no", anonymous: "no"}]
    - - [*h3, "both please", {recurring: "yes", anonymous: "yes"}]
    - - [&h4 "Would you consider making it monthly?", "I can't commit to that", {recurring: "no"}]
    - - [*h4, "Sure, set that up.", {recurring: "yes"}]
    - - [*h4, "if I did, could I cancel anytime?", {}]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: course_name, description: "course played"}
    - {name: tee, description: "tee-off", type: time}
    - {name: holes, description: "length of round", type: integer}
    - {name: cart, description: "rents a riding cart", type: boolean}
  dialogues:
    - - [&i1 "The Lakes is our toughest course and the Pines is the forgiving one.", "easier one, I'm rusty", {course_name: "Pines"}]
    - - [*i1, "give me the challenge", {course_name: "Lakes"}]
    - - [*i1, "what's the slope rating on the Lakes", {}]
    - - [*i1, "whichever has room", {course_name: "dontcare"}]
    - - [&i2 "I can get you out at 7:08 for 18 holes.", "put me on the sheet", {tee: "7:08", holes: "18"}]
    - - [*i2, "time is good, only playing 9", {tee: "7:08", holes: "9"}]
    - - [*i2, "full round yes, but at 9:24", {tee: "9:24", holes: "18"}]
    - - [*i2, "my buddies would never get up for that", {}]
    - - [&i3 "Will you want a cart?", "we'll walk", {cart: "no"}]
    - - [*i3, "with my hip, I have to", {cart: "yes"}]
    - - [*i3, "let's see how hot it gets", {}]
    - - [&i4 "Still open: 12:16, 1:04, 2:40 and 3:52.", "the fourth", {tee: "3:52"}]
    - - [*i4, "second one with a cart", {tee: "1:04", cart: "yes"}]
    - - [*i4, "the one just before the last", {tee: "2:40"}]
    - - [*i4, "we'd run out of daylight with 3:52", {}]
- name: document_translation
  description: have a document translated
  slots:
    - {name: src_lang, description: "language it is written in"}
    - {name: tgt_lang, description: "language wanted"}
    - {name: speed, description: "turnaround", choices: ["economy", "standard", "rush"]}
    - {name: certified, description: "needs an official stamp", type: boolean}
  dialogues:
    - - [&j1 "So that's Polish into English?", "Precisely.", {src_lang: "Polish", tgt_lang: "English"}]
    - - [*j1, "the reverse", {src_lang: "English", tgt_lang: "Polish"}]
    - - [*j1, "Target is right, but the original is Czech.", {src_lang: "Czech", tgt_lang: "English"}]
    - - [*j1, "from that, yes, into Dutch", {src_lang: "Polish", tgt_lang: "Dutch"}]
    - - [*j1, "sorry I uploaded the wrong file, ignore it", {}]
    - - [&j2 "Rush takes a day, standard takes four, and economy takes ten.", "speediest, my deadline is close", {speed: "rush"}]
    - - [*j2, "ten days is no problem, take that", {speed: "economy"}]
    - - [*j2, "the four-day service, stamped", {speed: "standard", certified: "yes"}]
    - - [*j2, "Does rush run over weekends?", {}]
    - - [&j3 "Does it have to be certified?", "the embassy insists on it", {certified: "yes"}]
    - - [*j3, "it's only for me to read", {certified: "no"}]
    - - [*j3, "I've emailed the university to find out", {}]
    - - [&j4 "Which languages?", "I need Korean, it's in Portuguese", {tgt_lang: "Korean", src_lang: "Portuguese"}]
    - - [*j4, "It's Farsi, not Arabic, and I want French", {src_lang: "Farsi", tgt_lang: "French"}]
    - - [*j4, "can't tell what it is, not Russian anyway", {}]
- name: nail_bar
  description: book a manicure
  slots:
    - {name: set_type, description: "kind of nails", choices: ["gel", "acrylic", "regular polish"]}
    - {name: shape, description: "nail shape"}
    - {name: tech, description: "nail technician"}
    - {name: soak_off, description: "old set needs removing", type: boolean}
  dialogues:
    - - [&k1 "Almond, square or coffin?", "last one babe", {shape: "coffin"}]
    - - [*k1, "2nd", {shape: "square"}]
    - - [*k1, "none, i like oval", {shape: "oval"}]
    - - [*k1, "not square they always snag", {}]
    - - [*k1, "idm tbh", {shape: "dontcare"}]
    - - [&k2 "Linh is free to do a gel set for you.", "yesss book it", {tech: "Linh", set_type: "gel"}]
    - - [*k2, "her yes but i want acrylic", {tech: "Linh", set_type: "acrylic"}]
    - - [*k2, "gel is right but i always see Bree", {tech: "Bree", set_type: "gel"}]
    - - [*k2, "is Linh the one w the pink hair?", {}]
    - - [&k3 "Do you have an old set to take off?", "bare nails rn", {soak_off: "no"}]
    - - [*k3, "ya 5 weeks grown out", {soak_off: "yes"}]
    - - [*k3, "is removal extra", {}]
    - - [&k4 "Shall I book acrylic again?", "ya the usual", {set_type: "acrylic"}]
    - - [*k4, "they wrecked my nails last time", {}]
    - - [*k4, "new job wont allow it, just normal varnish", {set_type: "regular polish"}]
    - - [*k4, "lemme scroll pinterest n get back to u", {}]
- name: firewood_delivery
  description: order logs
  slots:
    - {name: wood, description: "species of timber"}
    - {name: crates, description: "quantity", type: integer}
    - {name: drop_day, description: "delivery date", type: date}
    - {name: stacking, description: "driver stacks the logs", type: boolean}
  dialogues:
    - - [&l1 "We've oak, which burns longest, birch, which lights easily, and larch, the cheapest.", "the slow burner", {wood: "oak"}]
    - - [*l1, "easy lighting one, 2 crates", {wood: "birch", crates: "2"}]
    - - [*l1, "whatever costs least", {wood: "larch"}]
    - - [*l1, "larch spits too much for an open fire", {}]
    - - [&l2 "I could bring 3 crates on Friday.", "champion, see you then", {crates: "3", drop_day: "Friday"}]
    - - [*l2, "then's fine but I've only room for 1", {crates: "1", drop_day: "Friday"}]
    - - [*l2, "that many, on Monday though", {crates: "3", drop_day: "Monday"}]
    - - [*l2, "the lane's being dug up, you'd not get through", {}]
    - - [*l2, "I'll see how much is left in the store first", {}]
    - - [&l3 "Want us to stack it for a tenner?", "I could do with the exercise", {stacking: "no"}]
    - - [*l3, "money well spent, please", {stacking: "yes"}]
    - - [*l3, "just tip it on the drive", {stacking: "no"}]
    - - [&l4 "Was it ash you had before? Same again?", "aye that burned lovely, same", {wood: "ash"}]
    - - [*l4, "It was, but I'll try beech.", {wood: "beech"}]
    - - [*l4, "It was, and it was damp, so no.", {}]
