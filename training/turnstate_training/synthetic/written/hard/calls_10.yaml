# Model-written and model-labelled.
- name: windscreen_line
  description: repair or replace vehicle glass
  slots:
    - {name: glass, description: "which pane", choices: ["windscreen", "rear window", "side window"]}
    - {name: damage, choices: ["chip", "crack", "shattered"]}
    - {name: car, description: "make and model"}
    - {name: insurer}
    - {name: fit_at, description: "where the van should come"}
    - {name: fit_on, type: date}
    - {name: new_wipers, description: "add wiper blades", type: boolean}
  dialogues:
    - - ["Glassline.", "A gravel lorry flicked a stone at me on the A38 and there's a little nick, size of a 5p, right in front of my face as I drive.", {glass: "windscreen", damage: "chip"}]
      - ["What's the car?", "I'm with Hearthside, they said you'd bill them.", {insurer: "Hearthside"}]
      - ["We will. And the car?", "Honda Jazz. I had a Rover before and never had a mark on it in 14 years.", {car: "Honda Jazz"}]
      - ["We can come to your home on Wednesday.", "Wednesday, yes, but I'll be at work. Oakfield School.", {fit_on: "Wednesday", fit_at: "Oakfield School"}]
      - ["New wipers for £22?", "They were done at the service.", {new_wipers: "no"}]
      - ["That's booked.", "Oh no. I've just looked out and it's spread, there's a line running right across.", {damage: "crack"}]
    - - ["", "some idiot smashed the passenger door glass, its in a million bits all over the seat. mazda 3", {glass: "side window", damage: "shattered", car: "mazda 3"}]
      - ["Was anything taken?", "like 4 bucks in coins and my gym bag, enjoy that", {}]
      - ["Insurer?", "Coastal Auto. need it today, car's at 77 Pacific Ave", {insurer: "Coastal Auto", fit_on: "today", fit_at: "77 Pacific Ave"}]
      - ["Your deductible is $500 and the job is $280.", "lol ok take the insurance off, ill pay myself", {insurer: CLEAR}]
      - ["Want wipers while we're there?", "might as well, they squeal", {new_wipers: "yes"}]
    - - ["Which glass is it?", "The big one at the back, with heating lines. It has a long split from corner to corner but is still in one piece.", {glass: "rear window", damage: "crack"}]
      - ["Is it the Kia Ceed we have on file?", "That one my son has now. It's a Dacia Duster.", {car: "Dacia Duster"}]
      - ["Which day?", "Is it dangerous to drive until then? I do 50 km daily.", {}]
      - ["It should hold.", "Then any day. At 12 Foundry Row.", {fit_on: "dontcare", fit_at: "12 Foundry Row"}]
      - ["We need a dry spot, in case of rain.", "Ah, there is no roof there. Come to Unit 5 Canal Works, I can put it inside.", {fit_at: "Unit 5 Canal Works"}]
- name: register_office_copies
  description: order a copy of a certificate
  slots:
    - {name: cert_type, choices: ["birth", "marriage", "death"]}
    - {name: subject_name, description: "name on the certificate"}
    - {name: event_year, type: integer}
    - {name: district, description: "where it was registered"}
    - {name: copies, type: integer}
    - {name: speed, choices: ["standard", "priority"]}
    - {name: needed_for, description: "what it will be used for"}
  dialogues:
    - - ["Register office.", "My father passed in January and every bank wants its own original. It's for probate.", {cert_type: "death", needed_for: "probate"}]
      - ["I'm sorry. His name?", "Everyone knew him as Jack, but it'll be John Henry Mallory.", {subject_name: "John Henry Mallory"}]
      - ["Where was it registered?", "He lived in Thirsk, but he died in hospital so we had to do it in Northallerton.", {district: "Northallerton"}]
      - ["Two copies, by priority?", "The quick way, yes, but I need five.", {speed: "priority", copies: "five"}]
      - ["Priority is £38.50 each.", "Each! He'd turn in his grave. The slow way, then.", {speed: "standard"}]
      - ["That takes 15 working days.", "The solicitor's not back till the 20th anyway.", {}]
    - - ["", "need the one that proves i was born, for a visa application. 1994, Luton", {cert_type: "birth", needed_for: "visa application", event_year: "1994", district: "Luton"}]
      - ["Name?", "im Amira Cole now but it'll say Amira Haddad", {subject_name: "Amira Haddad"}]
      - ["How many?", "embassy appt is in 4 days so as fast as you can", {speed: "priority"}]
      - ["And how many copies?", "1. do i need my marriage one too do you think", {copies: "1"}]
      - ["The embassy can tell you.", "ok ill ask them", {}]
    - - ["Which certificate?", "From our wedding. We lost it in a flood. It was 1979, in Dudley.", {cert_type: "marriage", event_year: "1979", district: "Dudley"}]
      - ["What is it for?", "A pension claim. Must I say?", {needed_for: "pension claim"}]
      - ["No, it's optional.", "Then I'd rather you didn't record it.", {needed_for: CLEAR}]
      - ["Standard or priority?", "It makes no difference to me. Look under Winston Clarke.", {speed: "dontcare", subject_name: "Winston Clarke"}]
      - ["I can't see it in that year.", "My wife is giving me a look. 1978.", {event_year: "1978"}]
      - ["Found it.", "I shall be sleeping in the shed.", {}]
- name: bowling_lane_booking
  slots:
    - {name: bowlers, type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: when_day, type: date}
    - {name: when_time, type: time}
    - {name: bumpers, description: "side rails up", type: boolean}
    - {name: snack, description: "food brought to the lane"}
    - {name: booker, description: "name for the lane"}
  dialogues:
    - - ["Strike Zone.", "Hi, I've got seven 8-year-olds on Saturday and I'm already regretting it. I'm not playing myself.", {bowlers: "seven", when_day: "Saturday"}]
      - ["Two games at 2?", "2 o'clock's good. They'll lose interest after one.", {when_time: "2", games: "one"}]
      - ["Bumpers?", "Unless you want tears.", {bumpers: "yes"}]
      - ["Any food?", "What did the Parkers have last month? Their Ruby went on about it.", {}]
      - ["Hot dogs, I think.", "Those, then. Under Nadine.", {snack: "Hot dogs", booker: "Nadine"}]
      - ["Done.", "One's bringing her twin, apparently. Eight.", {bowlers: "Eight"}]
    - - ["", "3 games tonight for 4, we're league players so no rails obviously", {games: "3", when_day: "tonight", bowlers: "4", bumpers: "no"}]
      - ["7 or 9:30?", "is lane 12 open at either", {}]
      - ["Only at 9:30.", "then that. and nachos", {when_time: "9:30", snack: "nachos"}]
      - ["Name?", "Duane. i rolled a 279 on that lane", {booker: "Duane"}]
      - ["The kitchen closes at 9.", "no food then", {snack: CLEAR}]
    - - ["How many bowling?", "Can I reserve for 15 December? It is our team outing.", {when_day: "15 December"}]
      - ["Sure. How many?", "Twelve in the team, but Oksana is pregnant and only watches, so eleven.", {bowlers: "eleven"}]
      - ["What time?", "We have the whole day free, any time.", {when_time: "dontcare"}]
      - ["Bumpers, and pizza?", "Pizza yes. Bumpers no, we must suffer honestly.", {snack: ["pizza", "Pizza"], bumpers: "no"}]
      - ["Shall I book it under Oksana?", "Better me, Dmytro.", {booker: "Dmytro"}]
      - ["Thanks.", "Do you have shoes in size 48? One of us is a giant.", {}]
- name: pallet_freight_quote
  description: send pallets by road
  slots:
    - {name: goods, description: "what is on the pallets"}
    - {name: plts, description: "number of pallets", type: integer}
    - {name: kg_each, description: "weight per pallet", type: number}
    - {name: coll_town, description: "collect from"}
    - {name: del_town, description: "deliver to"}
    - {name: coll_date, type: date}
    - {name: svc, description: "service level", choices: ["next day", "economy"]}
    - {name: tail_lift, description: "lorry needs a tail lift", type: boolean}
  dialogues:
    - - ["Traffic office.", "Morning, it's Gaz at the pottery. Got 4 of floor tiles going up to Perth.", {plts: "4", goods: "floor tiles", del_town: "Perth"}]
      - ["From Stoke as usual?", "No, these are at our other shed in Leek.", {coll_town: "Leek"}]
      - ["Weight?", "Three tonne two all in, so 800 apiece.", {kg_each: "800"}]
      - ["Is there a forklift at the other end?", "It's some woman's barn conversion, there's nothing. You'll need to lower them off yourselves.", {tail_lift: "yes"}]
      - ["Collect Tuesday, next day?", "Tuesday's right, but her tiler's not there for a fortnight, so the cheap slow one.", {coll_date: "Tuesday", svc: "economy"}]
      - ["£312.", "Was 270 in the summer. Diesel, I suppose.", {}]
      - ["It is.", "Lads have restacked it on 5, at 640.", {plts: "5", kg_each: "640"}]
    - - ["", "1 pallet olive oil, Felixstowe to Bath, must be there the morning after pickup", {plts: "1", goods: "olive oil", coll_town: "Felixstowe", del_town: "Bath", svc: "next day"}]
      - ["Collection date?", "ship docks 3 june, should clear by 5 june so then", {coll_date: "5 june"}]
      - ["Tail lift?", "forklifts both ends", {tail_lift: "no"}]
      - ["Weight?", "checking with Nikos", {}]
      - ["OK.", "he says 720 kg. also says ship is delayed, no idea how long, so pull the date", {kg_each: "720", coll_date: CLEAR}]
    - - ["Where's it going?", "It's coming to us, actually. From Dubbo to Orange.", {coll_town: "Dubbo", del_town: "Orange"}]
      - ["What's the load?", "Empty bottles, 6 pallets. Pick up any day you've a truck going by.", {goods: "Empty bottles", plts: "6", coll_date: "dontcare"}]
      - ["Next day or economy?", "What's the gap in price?", {}]
      - ["Only $15 on that run.", "Six of one, then, I don't mind which.", {svc: "dontcare"}]
      - ["Righto.", "Hang on, we're bottling at the co-op this year. Send them to Mudgee.", {del_town: "Mudgee"}]
- name: evening_class_office
  description: enrol on an adult evening course
  slots:
    - {name: course, description: "subject of the course"}
    - {name: level, choices: ["beginners", "intermediate", "advanced"]}
    - {name: night, description: "evening of the week", type: date}
    - {name: campus}
    - {name: concession, description: "qualifies for the reduced fee", type: boolean}
    - {name: pay_plan, choices: ["in full", "instalments"]}
    - {name: learner, description: "full name"}
  dialogues:
    - - ["Adult education.", "I did the upholstery with you last year and the chair's still in bits, so I thought I'd try pottery. Never touched clay.", {course: "pottery", level: "beginners"}]
      - ["It's Monday at Hillside or Thursday at Dock Street.", "I don't like driving round the docks in the dark.", {night: "Monday", campus: "Hillside"}]
      - ["Pensioners get a third off.", "I'm 64. Eleven months short, isn't that typical.", {concession: "no"}]
      - ["It's £180.", "Could I spread that out? I'd like to. The boiler's just gone.", {pay_plan: "instalments"}]
      - ["Yes. Your name?", "Is it still Mr Oduya teaching? Everyone says he's wonderful.", {}]
      - ["It is. Your name?", "Glenys Parry.", {learner: "Glenys Parry"}]
    - - ["", "Marco Bellini, bookkeeping, top level pls. ive done the first two", {learner: "Marco Bellini", course: "bookkeeping", level: "advanced"}]
      - ["Which night?", "any, and any site, ive got a bike", {night: "dontcare", campus: "dontcare"}]
      - ["Our records show you left the second one after 3 weeks.", "ah. was hoping you wouldnt see that. ok redo the middle one", {level: "intermediate"}]
      - ["Any concession?", "on universal credit, does that count", {}]
      - ["It does.", "sweet put that down, and then i can pay the lot now", {concession: "yes", pay_plan: "in full"}]
    - - ["Which course?", "It must be Wednesday, the only evening my husband is home for the children.", {night: "Wednesday"}]
      - ["On Wednesdays we have first aid, guitar and coding.", "The last. I know nothing, from zero.", {course: "coding", level: "beginners"}]
      - ["That's at Park Road, paid in full.", "Park Road is good. About the paying I have to see.", {campus: "Park Road"}]
      - ["Name?", "Thuy Pham. My friend Linh maybe joins too but she will call herself.", {learner: "Thuy Pham"}]
      - ["Thank you.", "Oh, his shifts are changing next month. Please take out the day until I know.", {night: CLEAR}]
- name: fence_builder
  slots:
    - {name: fence_style, description: "kind of fence"}
    - {name: run_m, description: "length in metres", type: number}
    - {name: height_ft, description: "height in feet", type: number}
    - {name: posts, choices: ["timber", "concrete", "steel"]}
    - {name: gate, description: "includes a gate", type: boolean}
    - {name: stain, description: "colour of the finish"}
    - {name: quote_day, description: "day of the site visit", type: date}
  dialogues:
    - - ["Boundary Brothers.", "Next door have got a hot tub and I've seen things I can't unsee. I want closeboard, 6 foot.", {fence_style: "closeboard", height_ft: "6"}]
      - ["How long a run?", "The garden's 30 metres but it's only the first 12 that's the problem.", {run_m: "12"}]
      - ["Timber posts, stained brown?", "Brown's fine. The last wooden ones rotted in five years, so the grey cast ones.", {stain: ["brown", "Brown"], posts: "concrete"}]
      - ["Any gate?", "Into theirs? Certainly not.", {gate: "no"}]
      - ["I can look on Friday.", "Friday it is. Could I go to 8 foot, legally?", {quote_day: "Friday"}]
      - ["Not without planning permission.", "Pity.", {}]
    - - ["", "new puppy, need picket round the front yard, 22 m with a way in for the mailman", {fence_style: "picket", run_m: "22", gate: "yes"}]
      - ["Height?", "hes 1 foot tall so 3 should do", {height_ft: "3"}]
      - ["What breed?", "great dane", {}]
      - ["He'll step over that by summer.", "oh no. 5. in white", {height_ft: "5", stain: "white"}]
      - ["Posts?", "whatever holds up, no preference. actually hold the color, HOA has to approve it", {posts: "dontcare", stain: CLEAR}]
    - - ["What are you after?", "Can somebody come on 9 April to look? I'm not good at describing.", {quote_day: "9 April"}]
      - ["Sure. Roughly what sort?", "Like at the Hendry place, with diamond holes, for roses to climb.", {}]
      - ["Trellis?", "That's the word. On metal posts, we've got termites.", {fence_style: "Trellis", posts: "steel"}]
      - ["Length?", "I paced it at 9 metres, and I've short legs, so 8.", {run_m: "8"}]
      - ["Any colour?", "Sage. Oh, and the day I gave you is my cataract. 16 April.", {stain: "Sage", quote_day: "16 April"}]
- name: train_delay_refund
  description: claim compensation for a late train
  slots:
    - {name: origin}
    - {name: destination}
    - {name: travel_date, type: date}
    - {name: sched_dep, description: "timetabled departure", type: time}
    - {name: mins_late, description: "delay on arrival in minutes", type: integer}
    - {name: ticket, choices: ["single", "return", "season"]}
    - {name: fare, description: "price paid", type: number}
    - {name: payout, choices: ["bank", "voucher", "charity"]}
  dialogues:
    - - ["Customer relations.", "I sat outside Grantham for an eternity on Monday, staring at a cow. I was going from York to Stevenage.", {travel_date: "Monday", origin: "York", destination: "Stevenage"}]
      - ["Which train?", "It was meant to be the 8:02, it left at 8:20.", {sched_dep: "8:02"}]
      - ["I show it arriving 55 minutes late.", "I made it 64, and I know it matters, so put mine.", {mins_late: "64"}]
      - ["Ticket type?", "There and back, £118.60. Plus £3 for a tea I'd not have needed.", {ticket: "return", fare: "£118.60"}]
      - ["Would you like vouchers?", "So I can do it all again? Into my account, thank you.", {payout: "bank"}]
      - ["It takes ten days.", "The guard, Yvonne, was very good, I will say that.", {}]
    - - ["", "annual pass holder, 35 min late again yesterday", {ticket: "season", mins_late: "35", travel_date: "yesterday"}]
      - ["Your usual Woking to Waterloo?", "other way, it was going home", {origin: "Waterloo", destination: "Woking"}]
      - ["The 17:50?", "missed that, the 18:20", {sched_dep: "18:20"}]
      - ["You're due £4.10.", "wow life changing", {}]
      - ["How would you like it?", "give it to the homeless thing you support", {payout: "charity"}]
    - - ["How can I help?", "I bought one way only, for 46 euro, and arrived to Ghent 90 minutes late.", {ticket: "single", fare: "46", destination: "Ghent", mins_late: "90"}]
      - ["Travelling from?", "It was on 11 February.", {travel_date: "11 February"}]
      - ["And from which station?", "I started in Liège and changed at Brussels.", {origin: "Liège"}]
      - ["Departure time?", "I think 14:05.", {sched_dep: "14:05"}]
      - ["There's no train at that time.", "Then erase it, I will look for the ticket. Money or voucher, both are fine.", {sched_dep: CLEAR, payout: "dontcare"}]
      - ["You have three months.", "So until May. Good.", {}]
- name: massage_clinic_voucher
  description: buy a gift voucher for a treatment
  slots:
    - {name: treatment}
    - {name: minutes, description: "length", type: integer}
    - {name: for_name, description: "recipient"}
    - {name: from_name, description: "giver, as printed"}
    - {name: delivery, choices: ["email", "post", "pick up"]}
    - {name: send_date, type: date}
    - {name: show_price, description: "print the price on it", type: boolean}
  dialogues:
    - - ["Stillwater Clinic.", "My neighbour Bronwyn fed our cat for five weeks and I want to say thanks. She's on her feet all day.", {for_name: "Bronwyn"}]
      - ["Reflexology, 30 minutes?", "Reflexology's spot on, but the cat bit her, so 60.", {treatment: "Reflexology", minutes: "60"}]
      - ["Who's it from?", "I'll call in and get it, I'm only round the corner.", {delivery: "pick up"}]
      - ["Sure. And from?", "I'm Lyn, but put Biscuit. That's the cat.", {from_name: "Biscuit"}]
      - ["It's $95.", "Don't let her see that, she'd be mortified.", {show_price: "no"}]
      - ["It's valid for a year.", "So till next August. She'll leave it to the last week, I know her.", {}]
    - - ["", "hot stone for my wife Anneke, to land in her inbox on 14 feb", {treatment: "hot stone", for_name: "Anneke", delivery: "email", send_date: "14 feb"}]
      - ["45, 60 or 90 minutes?", "the longest, i have some making up to do", {minutes: "90"}]
      - ["Show the price?", "oh yes i want full credit", {show_price: "yes"}]
      - ["Anything we should know?", "shes 5 months pregnant, is that an issue", {}]
      - ["We'd advise prenatal massage instead.", "good catch, swap it. from Joost", {treatment: "prenatal massage", from_name: "Joost"}]
    - - ["Which treatment?", "Any of them, I've no preference. It's for our coach, Mr Delgado, from the Under 12s.", {treatment: "dontcare", for_name: "Mr Delgado", from_name: "Under 12s"}]
      - ["How long?", "We collected 63 dollars. What does that get?", {}]
      - ["45 minutes.", "Perfect. Mail it out, the paper kind, on May 2.", {minutes: "45", delivery: "post", send_date: "May 2"}]
      - ["Will do.", "We lost every game, the man's earned it.", {}]
      - ["Anything else?", "Yeah, they might add a make-up game, so don't set a day yet. I'll let you know.", {send_date: CLEAR}]
