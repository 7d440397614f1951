# Model-written and model-labelled.
- name: gp_surgery
  description: get a doctor's appointment
  slots:
    - {name: clinician, description: "who the patient sees"}
    - {name: when_day, description: "appointment date", type: date}
    - {name: when_time, description: "appointment time", type: time}
    - {name: interpreter, description: "needs an interpreter", type: boolean}
    - {name: contact_no, description: "number to ring", type: phone}
  dialogues:
    - - [&a1 "Dr Shah has 8:50 and Dr Brennan has 14:10.", "I'll have the afternoon appointment", {clinician: "Dr Brennan", when_time: "14:10"}]
    - - [*a1, "The first doctor, at the time you said.", {clinician: "Dr Shah", when_time: "8:50"}]
    - - [*a1, "Is Dr Brennan a woman?", {}]
    - - [*a1, "I'm on shift for both", {}]
    - - [&a2 "The next routine appointment is on 27 April.", "I suppose that'll have to do", {when_day: "27 April"}]
    - - [*a2, "I'll be dead or better by then", {}]
    - - [*a2, "I'm abroad on 27 April so make it 4 May", {when_day: "4 May"}]
    - - [*a2, "Okay. With Dr Amin if you would.", {when_day: "27 April", clinician: "Dr Amin"}]
    - - [&a3 "Is 07700 900412 still your number?", "still the same", {contact_no: "07700 900412"}]
    - - [*a3, "that phone was stolen", {}]
    - - [*a3, "It's 07700 900865 these days", {contact_no: "07700 900865"}]
    - - [&a4 "Would you like a particular doctor, and do you need an interpreter?", "any doctor, no interpreter", {clinician: "dontcare", interpreter: "no"}]
    - - [*a4, "Dr Petrov, and yes my English is not enough", {clinician: "Dr Petrov", interpreter: "yes"}]
    - - [*a4, "Not Dr Lowe. I can manage without translation.", {interpreter: "no"}]
    - - [*a4, "who's in this week?", {}]
- name: river_cruise
  description: book a sightseeing boat trip
  slots:
    - {name: trip, description: "which cruise"}
    - {name: deck, description: "seating level", choices: ["upper", "lower"]}
    - {name: n_adult, description: "adult fares", type: integer}
    - {name: n_senior, description: "over-65 fares", type: integer}
  dialogues:
    - - [&b1 "The City Loop is an hour, the Sunset Sail includes a drink, and the Jazz Supper has a live band.", "we want the music", {trip: "Jazz Supper"}]
    - - [*b1, "just the one-hour trip", {trip: "City Loop"}]
    - - [*b1, "free drink one, up top", {trip: "Sunset Sail", deck: "upper"}]
    - - [*b1, "What's on the menu for the Jazz Supper?", {}]
    - - [*b1, "We'll have a wander and come back.", {}]
    - - [&b2 "Shall I seat you on the upper deck?", "best views, yes please", {deck: "upper"}]
    - - [*b2, "Mum can't do stairs so keep us below", {deck: "lower"}]
    - - [*b2, "is the upper one covered?", {}]
    - - [*b2, "up or down, we're not fussy", {deck: "dontcare"}]
    - - [&b3 "I've got 4 adults and 1 senior, yes?", "all correct", {n_adult: "4", n_senior: "1"}]
    - - [*b3, "2 seniors, rest is right", {n_adult: "4", n_senior: "2"}]
    - - [*b3, "senior's right, adults should be 3", {n_adult: "3", n_senior: "1"}]
    - - [*b3, "That's the people ahead of us.", {}]
    - - [&b4 "How many tickets?", "three pensioners and two regular", {n_senior: "three", n_adult: "two"}]
    - - [*b4, "was going to be 7 adults, now 5", {n_adult: "5"}]
    - - [*b4, "does 64 count as senior", {}]
- name: carpet_fitting
  description: buy and fit new flooring
  slots:
    - {name: material, description: "floor covering", choices: ["carpet", "laminate", "vinyl", "oak boards"]}
    - {name: area_m2, description: "floor size in square metres", type: number}
    - {name: fit_date, description: "fitting day", type: date}
    - {name: underlay, description: "new underlay wanted", type: boolean}
  dialogues:
    - - [&c1 "Per metre, vinyl is £14, laminate £22, carpet £28 and oak boards £60.", "second cheapest", {material: "laminate"}]
    - - [*c1, "the real wood, hang the expense", {material: "oak boards"}]
    - - [*c1, "the £28 option, 19 square metres", {material: "carpet", area_m2: "19"}]
    - - [*c1, "we're trying to get away from carpet", {}]
    - - [*c1, "bottom price one", {material: "vinyl"}]
    - - [&c2 "From your sketch I make it 16.5 square metres.", "I got the same", {area_m2: "16.5"}]
    - - [*c2, "you've missed the bay, it's 18.2", {area_m2: "18.2"}]
    - - [*c2, "that seems too small", {}]
    - - [*c2, "I'll remeasure tonight", {}]
    - - [&c3 "Do you want new underlay?", "the existing stuff is fine", {underlay: "no"}]
    - - [*c3, "ours has turned to dust so yes", {underlay: "yes"}]
    - - [*c3, "Is it really necessary?", {}]
    - - [&c4 "The fitters could come on 13 August.", "pencil that in, in ink", {fit_date: "13 August"}]
    - - [*c4, "plasterer won't have finished", {}]
    - - [*c4, "a week on from that, 20 August", {fit_date: "20 August"}]
    - - [*c4, "good, and we'll reuse the underlay", {fit_date: "13 August", underlay: "no"}]
- name: football_tickets
  description: buy tickets for a match
  slots:
    - {name: opponent, description: "team being played"}
    - {name: stand, description: "part of the ground"}
    - {name: tix, description: "how many", type: integer}
    - {name: member, description: "belongs to the supporters' club", type: boolean}
  dialogues:
    - - [&d1 "Our next home games are against Burnley, Norwich and Watford.", "the very next one", {opponent: "Burnley"}]
    - - [*d1, "third game, 2 tickets", {opponent: "Watford", tix: "2"}]
    - - [*d1, "what time's kick off for Norwich", {}]
    - - [*d1, "any match, it's just for the experience", {opponent: "dontcare"}]
    - - [&d2 "I've got 4 together in the East Stand.", "get in, I'll have them", {tix: "4", stand: "East Stand"}]
    - - [*d2, "there's good but only 3", {tix: "3", stand: "East Stand"}]
    - - [*d2, "same number in the Kop please", {tix: "4", stand: "Kop"}]
    - - [*d2, "sun's in your eyes all game there", {}]
    - - [&d3 "Are you a club member?", "let it lapse", {member: "no"}]
    - - [*d3, "man and boy", {member: "yes"}]
    - - [*d3, "do I have to be?", {}]
    - - [&d4 "The Riverside is the family area, and the Town End is where the singing is.", "taking my little lad so the family bit", {stand: "Riverside"}]
    - - [*d4, "the noisy end!", {stand: "Town End"}]
    - - [*d4, "Main Stand for me, neither of them", {stand: "Main Stand"}]
    - - [*d4, "I'll ask my dad where he wants to sit", {}]
- name: tax_return
  description: get help filing taxes
  slots:
    - {name: tax_year, description: "year being filed", type: integer}
    - {name: filing_status, description: "status on the return", choices: ["single", "married jointly", "married separately", "head of household"]}
    - {name: self_employed, description: "has freelance income", type: boolean}
    - {name: preparer, description: "accountant assigned"}
  dialogues:
    - - [&e1 "Is this your 2023 return?", "Yes, I'm running late on it.", {tax_year: "2023"}]
    - - [*e1, "That one's already filed.", {}]
    - - [*e1, "further back, 2021", {tax_year: "2021"}]
    - - [*e1, "Right, and I freelanced all year", {tax_year: "2023", self_employed: "yes"}]
    - - [&e2 "Are you still filing as single?", "still am", {filing_status: "single"}]
    - - [*e2, "We got married, and we're doing one return together.", {filing_status: "married jointly"}]
    - - [*e2, "not anymore", {}]
    - - [*e2, "Would head of household save me anything?", {}]
    - - [&e3 "Gloria Tran handles rental income, Ed Novak does crypto, and Yusuf Demir covers overseas earnings.", "I need the bitcoin guy", {preparer: "Ed Novak"}]
    - - [*e3, "The international one, I worked in Dubai.", {preparer: "Yusuf Demir"}]
    - - [*e3, "I'm a landlord, so her.", {preparer: "Gloria Tran"}]
    - - [*e3, "Ed Novak messed up my last one, so someone different", {}]
    - - [*e3, "Mine's simple, anybody can do it.", {preparer: "dontcare"}]
    - - [&e4 "Any self-employment income?", "only my salary", {self_employed: "no"}]
    - - [*e4, "I drive Uber on weekends", {self_employed: "yes"}]
    - - [*e4, "does selling an old couch count?", {}]
- name: swim_school
  description: enrol in swimming lessons
  slots:
    - {name: class_level, description: "group joined"}
    - {name: weekday, description: "lesson day", type: date}
    - {name: pool, description: "venue"}
    - {name: one_to_one, description: "private rather than group lessons", type: boolean}
  dialogues:
    - - [&f1 "Ducklings is for total beginners, Seals for those who can do a width, and Sharks for squad hopefuls.", "she's never been in the water so the starter group", {class_level: "Ducklings"}]
    - - [*f1, "the top group", {class_level: "Sharks"}]
    - - [*f1, "he can just about get across, so that one", {class_level: "Seals"}]
    - - [*f1, "How many kids are in Seals?", {}]
    - - [&f2 "There's a space on Thursday at Moorside.", "we'll grab it before it goes", {weekday: "Thursday", pool: "Moorside"}]
    - - [*f2, "that pool on Saturday, please", {weekday: "Saturday", pool: "Moorside"}]
    - - [*f2, "Day works. We'd want Victoria Baths though.", {weekday: "Thursday", pool: "Victoria Baths"}]
    - - [*f2, "clashes with her brother's judo", {}]
    - - [*f2, "I need to sort out lifts before I say yes", {}]
    - - [&f3 "Would you like one-to-one lessons?", "he does better with other kids around", {one_to_one: "no"}]
    - - [*f3, "I think she needs the attention, yes", {one_to_one: "yes"}]
    - - [*f3, "what's the price gap", {}]
    - - [&f4 "What day is best?", "every day is bad except Tuesday", {weekday: "Tuesday"}]
    - - [*f4, "every day is ok except Tuesday", {}]
    - - [*f4, "every day is ok", {weekday: "dontcare"}]
- name: web_hosting
  description: buy a domain and hosting
  slots:
    - {name: domain, description: "web address to register"}
    - {name: years, description: "registration period", type: integer}
    - {name: dc_region, description: "where the server is", choices: ["Frankfurt", "Virginia", "Singapore", "Sydney"]}
    - {name: backups, description: "nightly backup add-on", type: boolean}
  dialogues:
    - - [&g1 "That name is taken, but fernandfig.net, fernandfig.shop and getfernandfig.com are free.", "the dot com", {domain: "getfernandfig.com"}]
    - - [*g1, "second suggestion, for 3 years", {domain: "fernandfig.shop", years: "3"}]
    - - [*g1, "first looks cleanest, register it", {domain: "fernandfig.net"}]
    - - [*g1, "what does fernandfig.shop renew at?", {}]
    - - [*g1, "meh, I'll go with figandfern.com instead", {domain: "figandfern.com"}]
    - - [&g2 "Shall I put the server in Virginia?", "sgtm", {dc_region: "Virginia"}]
    - - [*g2, "legal won't let us host in the US", {}]
    - - [*g2, "our users are in Australia, put it there", {dc_region: "Sydney"}]
    - - [*g2, "region's irrelevant for us", {dc_region: "dontcare"}]
    - - [&g3 "Nightly backups are $2 a month. Turn them on?", "everything's in git already", {backups: "no"}]
    - - [*g3, "learned that lesson the hard way, enable", {backups: "yes"}]
    - - [*g3, "what's the retention?", {}]
    - - [&g4 "Registering for 5 years gets you 20% off.", "ok lock in the discount", {years: "5"}]
    - - [*g4, "the project might not survive that long", {}]
    - - [*g4, "1 for now", {years: "1"}]
- name: suit_tailor
  description: order a made-to-measure suit
  slots:
    - {name: cloth, description: "fabric"}
    - {name: cut, description: "silhouette", choices: ["slim", "classic", "relaxed"]}
    - {name: waistcoat, description: "three-piece", type: boolean}
    - {name: fitting_on, description: "day of the first fitting", type: date}
  dialogues:
    - - [&h1 "I have a heavy tweed, a mid-weight flannel and a very light seersucker.", "The lightest; it's for the tropics.", {cloth: "seersucker"}]
    - - [*h1, "warmest of the three", {cloth: "tweed"}]
    - - [*h1, "The in-between weight, with a waistcoat.", {cloth: "flannel", waistcoat: "yes"}]
    - - [*h1, "I find tweed terribly itchy.", {}]
    - - [&h2 "May I suggest a slim cut in mohair?", "You may, and I accept.", {cut: "slim", cloth: "mohair"}]
    - - [*h2, "The cloth, yes, but something loose and roomy.", {cut: "relaxed", cloth: "mohair"}]
    - - [*h2, "that cut in worsted", {cut: "slim", cloth: "worsted"}]
    - - [*h2, "I'm thirty years too old for that.", {}]
    - - [*h2, "Does mohair crease?", {}]
    - - [&h3 "And a waistcoat, sir?", "Jacket and trousers will suffice.", {waistcoat: "no"}]
    - - [*h3, "Naturally.", {waistcoat: "yes"}]
    - - [*h3, "I shall decide at the fitting.", {}]
    - - [&h4 "Could you come for a fitting on the 19th?", "I could, quite easily.", {fitting_on: "the 19th"}]
    - - [*h4, "I'm in court all that week.", {}]
    - - [*h4, "The 19th is awkward; say the 26th.", {fitting_on: "the 26th"}]
- name: lawn_care
  description: hire someone to mow the lawn
  slots:
    - {name: yard, description: "which part gets mowed", choices: ["front", "back", "both"]}
    - {name: price_per_cut, description: "agreed rate", type: number}
    - {name: mow_day, description: "regular day", type: date}
    - {name: fertilize, description: "feed the grass too", type: boolean}
  dialogues:
    - - [&i1 "I could do it for $45 a cut, every Wednesday.", "You're hired.", {price_per_cut: "$45", mow_day: "Wednesday"}]
    - - [*i1, "day's okay but I'll pay $35", {price_per_cut: "$35", mow_day: "Wednesday"}]
    - - [*i1, "Price is fair. Come Friday, though.", {price_per_cut: "$45", mow_day: "Friday"}]
    - - [*i1, "the neighbor kid does it for half that", {}]
    - - [*i1, "Is edging part of the $45?", {}]
    - - [&i2 "Just the front?", "yep, only what the street sees", {yard: "front"}]
    - - [*i2, "all the way around", {yard: "both"}]
    - - [*i2, "front's gravel, it's behind the house that needs it", {yard: "back"}]
    - - [&i3 "I'm on your street Monday and Thursday.", "start of the week is better", {mow_day: "Monday"}]
    - - [*i3, "the one closer to the weekend", {mow_day: "Thursday"}]
    - - [*i3, "come on either, the gate's open", {mow_day: "dontcare"}]
    - - [*i3, "are you there Monday holidays too?", {}]
    - - [&i4 "Want me to fertilize as well?", "it grows fast enough already", {fertilize: "no"}]
    - - [*i4, "yeah it's looking pretty sad", {fertilize: "yes"}]
    - - [*i4, "maybe, let me price it at the store", {}]
- name: phone_screen_repair
  description: fix a broken phone
  slots:
    - {name: handset, description: "phone model"}
    - {name: fault, description: "what is wrong"}
    - {name: part_grade, description: "quality of the replacement part", choices: ["genuine", "aftermarket", "refurbished"]}
    - {name: backed_up, description: "data is saved elsewhere", type: boolean}
  dialogues:
    - - [&j1 "Looks like an iPhone 13 with a cracked screen?", "got it in one", {handset: "iPhone 13", fault: "cracked screen"}]
    - - [*j1, "that's the damage but it's an iPhone 14", {handset: "iPhone 14", fault: "cracked screen"}]
    - - [*j1, "right phone, the crack's old though, I'm here about the dead battery", {handset: "iPhone 13", fault: "dead battery"}]
    - - [*j1, "that's somebody else's photo", {}]
    - - [&j2 "A genuine part is £189, refurbished is £120 and aftermarket is £75.", "least I can get away with", {part_grade: "aftermarket"}]
    - - [*j2, "the official one", {part_grade: "genuine"}]
    - - [*j2, "120 one", {part_grade: "refurbished"}]
    - - [*j2, "would face unlock work with aftermarket?", {}]
    - - [*j2, "might just buy a new phone, let me think", {}]
    - - [&j3 "Is everything backed up?", "all in the cloud", {backed_up: "yes"}]
    - - [*j3, "I kept meaning to", {backed_up: "no"}]
    - - [*j3, "honestly no clue", {}]
    - - [&j4 "What phone is it and what's wrong?", "Pixel 7, won't charge", {handset: "Pixel 7", fault: "won't charge"}]
    - - [*j4, "water damage, will check the model when I'm home", {fault: "water damage"}]
    - - [*j4, "Galaxy S22. it's not the speaker, that's all I can tell", {handset: "Galaxy S22"}]
- name: magazine_subscription
  description: subscribe to a magazine
  slots:
    - {name: publication, description: "title subscribed to"}
    - {name: medium, description: "how it is read", choices: ["print", "digital", "bundle"]}
    - {name: first_issue, description: "month it starts", type: date}
    - {name: autoRenew, description: "rolls over automatically", type: boolean}
  dialogues:
    - - [&k1 "We publish Trailhead for hikers, Crumb for bakers, Orbit for science fans and Gavel for antiques collectors.", "the baking mag", {publication: "Crumb"}]
    - - [*k1, "antiques one, on paper", {publication: "Gavel", medium: "print"}]
    - - [*k1, "he walks every weekend so that one", {publication: "Trailhead"}]
    - - [*k1, "What age is Orbit aimed at?", {}]
    - - [&k2 "Shall I start you on digital from the April issue?", "please, that's just right", {medium: "digital", first_issue: "April"}]
    - - [*k2, "I've already bought April, so digital from May", {medium: "digital", first_issue: "May"}]
    - - [*k2, "from then, but I want it through the letterbox only", {medium: "print", first_issue: "April"}]
    - - [*k2, "I was only browsing", {}]
    - - [&k3 "Should it renew automatically?", "I always forget to cancel those, so don't", {autoRenew: "no"}]
    - - [*k3, "yes, one less thing to remember", {autoRenew: "yes"}]
    - - [*k3, "would you warn me beforehand?", {}]
    - - [&k4 "For £1 more you could have the bundle.", "for a pound, it'd be silly not to", {medium: "bundle"}]
    - - [*k4, "I'd never use half of it", {}]
    - - [*k4, "only the app for me", {medium: "digital"}]
    - - [*k4, "OK upgrade me, no auto renewal though", {medium: "bundle", autoRenew: "no"}]
- name: horse_trek
  description: book a horse ride
  slots:
    - {name: route, description: "trail taken"}
    - {name: mount, description: "horse assigned"}
    - {name: set_off, description: "ride start", type: time}
    - {name: own_helmet, description: "rider brings a hat", type: boolean}
  dialogues:
    - - [&l1 "Biscuit is very calm, Storm is lively, and Major is our tallest.", "the gentle one please, I'm nervous", {mount: "Biscuit"}]
    - - [*l1, "I want one with some go in him", {mount: "Storm"}]
    - - [*l1, "big fella for me", {mount: "Major"}]
    - - [*l1, "keep me well away from Storm", {}]
    - - [*l1, "I'll ride any of them", {mount: "dontcare"}]
    - - [&l2 "The Beach Ride goes out at 9:45.", "dream come true, book me", {route: "Beach Ride", set_off: "9:45"}]
    - - [*l2, "that ride but the 2pm departure", {route: "Beach Ride", set_off: "2pm"}]
    - - [*l2, "I'll do the Forest Loop at that time", {route: "Forest Loop", set_off: "9:45"}]
    - - [*l2, "Is there cantering on the Beach Ride?", {}]
    - - [&l3 "Do you have your own helmet?", "I'll need to borrow one", {own_helmet: "no"}]
    - - [*l3, "it's in the boot", {own_helmet: "yes"}]
    - - [*l3, "what safety standard does it need to be?", {}]
    - - [&l4 "Could you make 3:30?", "with time to spare", {set_off: "3:30"}]
    - - [*l4, "that's school pickup", {}]
    - - [*l4, "no but I can make 1:15", {set_off: "1:15"}]
