# Model-written and model-labelled.
- name: celebration_cake
  description: order a cake from a bakery
  slots:
    - {name: flavour, description: "taste of the sponge"}
    - {name: servings, description: "people it must feed", type: integer}
    - {name: ready_by, description: "collection day", type: date}
    - {name: eggless, description: "made without egg", type: boolean}
  dialogues:
    - - [&a1 "We bake red velvet, lemon drizzle, black forest and butterscotch.", "Kindly make the last one.", {flavour: "butterscotch"}]
    - - [*a1, "the citrus one sounds fresh", {flavour: "lemon drizzle"}]
    - - [*a1, "First one only, for 20 persons", {flavour: "red velvet", servings: "20"}]
    - - [*a1, "Does black forest have alcohol in it?", {}]
    - - [*a1, "please no red velvet, we had it last year", {}]
    - - [&a2 "Should it be eggless?", "Yes ji, my in-laws don't take egg", {eggless: "yes"}]
    - - [*a2, "Egg is no problem, make the normal recipe.", {eggless: "no"}]
    - - [*a2, "I will ask the family and revert", {}]
    - - [&a3 "I can have a cake for 16 ready on Friday.", "Wonderful, go ahead.", {servings: "16", ready_by: "Friday"}]
    - - [*a3, "Friday is good but we are 30", {servings: "30", ready_by: "Friday"}]
    - - [*a3, "size ok, need it Wednesday though", {servings: "16", ready_by: "Wednesday"}]
    - - [*a3, "The party will be over by then.", {}]
    - - [&a4 "Which flavour would you like?", "coffee walnut", {flavour: "coffee walnut"}]
    - - [*a4, "so long as it isn't chocolate", {}]
    - - [*a4, "surprise us, we eat everything", {flavour: "dontcare"}]
    - - [*a4, "not vanilla this time, mango", {flavour: "mango"}]
- name: physiotherapy
  description: book a physio session
  slots:
    - {name: body_part, description: "where it hurts"}
    - {name: session_time, description: "start of the session", type: time}
    - {name: mode, description: "how the session is held", choices: ["clinic", "video", "home visit"]}
    - {name: referred, description: "sent by a doctor", type: boolean}
  dialogues:
    - - [&b1 "Is it the left knee again?", "afraid so", {body_part: "left knee"}]
    - - [*b1, "That's healed up nicely, actually.", {}]
    - - [*b1, "knee's fine, it's my lower back now", {body_part: "lower back"}]
    - - [*b1, "Yes, and my GP told me to come to you.", {body_part: "left knee", referred: "yes"}]
    - - [&b2 "You can come to the clinic, do it by video, or have a home visit for £30 extra.", "I'll pay the extra, I can barely walk", {mode: "home visit"}]
    - - [*b2, "option two", {mode: "video"}]
    - - [*b2, "I'll come to you", {mode: "clinic"}]
    - - [*b2, "Does video actually work for this sort of thing?", {}]
    - - [&b3 "A cancellation has just opened up at 11:20.", "I'll snap that up", {session_time: "11:20"}]
    - - [*b3, "I'm teaching then", {}]
    - - [*b3, "11:20 clashes, book 15:00", {session_time: "15:00"}]
    - - [*b3, "Could you hold it while I check with my boss?", {}]
    - - [&b4 "What's the trouble, and did a doctor refer you?", "right shoulder, and no I found you online", {body_part: "right shoulder", referred: "no"}]
    - - [*b4, "I've a letter from the surgeon about my hip", {body_part: "hip", referred: "yes"}]
    - - [*b4, "Haven't seen any doctor. I'd rather explain the rest in person.", {referred: "no"}]
- name: car_rental
  description: rent a car
  slots:
    - {name: model, description: "vehicle chosen"}
    - {name: pickupLoc, description: "where the rental begins"}
    - {name: returnLoc, description: "where the car is handed back"}
    - {name: cdw, description: "buys the damage waiver", type: boolean}
    - {name: days, description: "rental length", type: integer}
  dialogues:
    - - [&c1 "I have a Jeep Compass at $71 a day or a Kia Rio at $39.", "the cheaper of the two", {model: "Kia Rio"}]
    - - [*c1, "pricier one, we've got a lot of gear", {model: "Jeep Compass"}]
    - - [*c1, "The latter, for 6 days.", {model: "Kia Rio", days: "6"}]
    - - [*c1, "what's the gas mileage on the Jeep Compass", {}]
    - - [*c1, "A car's a car, give me either.", {model: "dontcare"}]
    - - [&c2 "So you'd collect in Denver and return in Boulder?", "You got it.", {pickupLoc: "Denver", returnLoc: "Boulder"}]
    - - [*c2, "flip those", {pickupLoc: "Boulder", returnLoc: "Denver"}]
    - - [*c2, "Collection's right, but I'm dropping it in Aspen", {pickupLoc: "Denver", returnLoc: "Aspen"}]
    - - [*c2, "Wrong on both counts.", {}]
    - - [&c3 "Most customers add our damage waiver for $18 a day, so you'd pay nothing if the car gets scratched. Interested?", "My credit card already covers that.", {cdw: "no"}]
    - - [*c3, "better safe than sorry, add it", {cdw: "yes"}]
    - - [*c3, "Are windshields included in that?", {}]
    - - [*c3, "I'll take my chances", {cdw: "no"}]
    - - [&c4 "If you take it for 7 days you get the weekly rate.", "Deal, let's do that", {days: "7"}]
    - - [*c4, "I only need 4", {days: "4"}]
    - - [*c4, "we won't be in town that long", {}]
- name: maths_tutor
  description: find a private maths tutor
  slots:
    - {name: tutor, description: "teacher picked"}
    - {name: lesson_day, description: "weekly lesson day", type: date}
    - {name: online, description: "lessons held remotely", type: boolean}
    - {name: pupil_age, description: "age of the child", type: integer}
  dialogues:
    - - [&d1 "Mr Adeyemi is a former examiner, Ms Kowalska specialises in dyslexia, and Ben Hart is a university student.", "The dyslexia specialist would be ideal.", {tutor: "Ms Kowalska"}]
    - - [*d1, "we'll try the student", {tutor: "Ben Hart"}]
    - - [*d1, "The examiner please, my daughter is 15", {tutor: "Mr Adeyemi", pupil_age: "15"}]
    - - [*d1, "What does Mr Adeyemi charge?", {}]
    - - [&d2 "Would Wednesday work each week?", "That's her free evening, so yes", {lesson_day: "Wednesday"}]
    - - [*d2, "She has netball on Wednesday.", {}]
    - - [*d2, "Wednesday is Scouts. Monday please.", {lesson_day: "Monday"}]
    - - [*d2, "We'll know once the new timetable is out.", {}]
    - - [&d3 "Shall we do the lessons online?", "He can't concentrate on a screen, so in person.", {online: "no"}]
    - - [*d3, "saves me driving, yes", {online: "yes"}]
    - - [*d3, "Remote or face to face, we're easy.", {online: "dontcare"}]
    - - [*d3, "Which app would they use?", {}]
    - - [&d4 "Year 7, so he'd be 11?", "spot on", {pupil_age: "11"}]
    - - [*d4, "just turned 12", {pupil_age: "12"}]
    - - [*d4, "He is, and Sunday is our best day.", {pupil_age: "11", lesson_day: "Sunday"}]
- name: broadband_install
  description: order home internet
  slots:
    - {name: package, description: "speed tier", choices: ["Lite", "Family", "Turbo", "Gigabit"]}
    - {name: install_dt, description: "engineer date", type: date}
    - {name: landline, description: "wants a home phone too", type: boolean}
    - {name: postcode, description: "of the property"}
  dialogues:
    - - [&e1 "Lite is 35 Mbps, Family 150, Turbo 500 and Gigabit 1000.", "fastest you do", {package: "Gigabit"}]
    - - [*e1, "The slowest is plenty for email.", {package: "Lite"}]
    - - [*e1, "go for the 500", {package: "Turbo"}]
    - - [*e1, "second one, no home phone", {package: "Family", landline: "no"}]
    - - [*e1, "Gigabit would be overkill", {}]
    - - [&e2 "The first installation date is 17 January. Shall I take it?", "Yes, lock it in.", {install_dt: "17 January"}]
    - - [*e2, "We don't get the keys until after that.", {}]
    - - [*e2, "push it to 24 January", {install_dt: "24 January"}]
    - - [*e2, "would I have to be in on 17 January?", {}]
    - - [&e3 "Do you want a landline as well?", "haven't owned one since 2009, no", {landline: "no"}]
    - - [*e3, "Mum only ever rings the house, so we'd better", {landline: "yes"}]
    - - [*e3, "Undecided on that.", {}]
    - - [&e4 "I have your postcode as LS6 2QT.", "that's right", {postcode: "LS6 2QT"}]
    - - [*e4, "close, it's LS6 2QP", {postcode: "LS6 2QP"}]
    - - [*e4, "LS6 2QT is my old flat", {}]
    - - [*e4, "Correct. I'm after Turbo.", {postcode: "LS6 2QT", package: "Turbo"}]
- name: restaurant_table
  description: reserve a table for dinner
  slots:
    - {name: covers, description: "diners", type: integer}
    - {name: sitting, description: "time of the reservation", type: time}
    - {name: area, description: "where they sit", choices: ["terrace", "main room", "bar"]}
    - {name: highchair, description: "baby seat needed", type: boolean}
  dialogues:
    - - [&f1 "Eight is full, but I can offer 6:30 or 9:15.", "later one then", {sitting: "9:15"}]
    - - [*f1, "We'll come for the early sitting.", {sitting: "6:30"}]
    - - [*f1, "neither of those is any good", {}]
    - - [*f1, "Either's OK, we're a party of 5", {sitting: "dontcare", covers: "5"}]
    - - [&f2 "I have a table on the terrace at 7pm.", "Delightful, we'll have it.", {area: "terrace", sitting: "7pm"}]
    - - [*f2, "7pm yes but put us at the bar", {area: "bar", sitting: "7pm"}]
    - - [*f2, "outside's great, make it 7:45pm though", {area: "terrace", sitting: "7:45pm"}]
    - - [*f2, "Is the terrace heated?", {}]
    - - [*f2, "It's going to pour and we can't get there that soon anyway", {}]
    - - [&f3 "How many of you, and any need for a highchair?", "six, all grown-ups", {covers: "six", highchair: "no"}]
    - - [*f3, "yes to the chair, 3 of us in total", {covers: "3", highchair: "yes"}]
    - - [*f3, "We're 8. I'll find out if the baby is coming.", {covers: "8"}]
    - - [&f4 "Where would you like to sit?", "anywhere but the bar", {}]
    - - [*f4, "out in the fresh air", {area: "terrace"}]
    - - [*f4, "wherever you have space", {area: "dontcare"}]
    - - [*f4, "main room rather than terrace", {area: "main room"}]
- name: parcel_redelivery
  description: rearrange a missed delivery
  slots:
    - {name: tracking_no, description: "code on the card"}
    - {name: new_day, description: "redelivery day", type: date}
    - {name: safe_place, description: "where to leave it"}
    - {name: sms_alert, description: "text when the driver is near", type: boolean}
  dialogues:
    - - [&g1 "Is this about parcel JD4471902?", "that's the one", {tracking_no: "JD4471902"}]
    - - [*g1, "no that one arrived fine", {}]
    - - [*g1, "different one, JD5580113", {tracking_no: "JD5580113"}]
    - - [*g1, "yes, please try again Saturday", {tracking_no: "JD4471902", new_day: "Saturday"}]
    - - [&g2 "We can try again on Monday, Wednesday or Thursday.", "the one in the middle", {new_day: "Wednesday"}]
    - - [*g2, "whichever comes first", {new_day: "Monday"}]
    - - [*g2, "last of the three, leave it in the shed", {new_day: "Thursday", safe_place: "shed"}]
    - - [*g2, "just not Monday", {}]
    - - [&g3 "Could the driver leave it in the porch?", "fine by me", {safe_place: "porch"}]
    - - [*g3, "things get nicked from there", {}]
    - - [*g3, "Use the greenhouse, the porch leaks.", {safe_place: "greenhouse"}]
    - - [*g3, "who's liable if it goes missing from the porch?", {}]
    - - [&g4 "Want a text when the driver is close?", "that'd be handy", {sms_alert: "yes"}]
    - - [*g4, "I get enough messages as it is", {sms_alert: "no"}]
    - - [*g4, "don't bother", {sms_alert: "no"}]
- name: spectacles
  description: order glasses from an optician
  slots:
    - {name: frame, description: "frame model"}
    - {name: lens, description: "lens type", choices: ["single vision", "bifocal", "varifocal"]}
    - {name: antiGlare, description: "reflection-reducing coating", type: boolean}
    - {name: pairs, description: "quantity", type: integer}
  dialogues:
    - - [&h1 "You tried the round Oslo, the rimless Kyoto and the square Dalton. Which did you like?", "The square ones suited me best.", {frame: "Dalton"}]
    - - [*h1, "going with rimless", {frame: "Kyoto"}]
    - - [*h1, "the very first pair I had on", {frame: "Oslo"}]
    - - [*h1, "The Kyoto pinched my nose.", {}]
    - - [*h1, "I want my sister's opinion before I commit", {}]
    - - [&h2 "Do you want varifocal lenses?", "I do, same as my current ones", {lens: "varifocal"}]
    - - [*h2, "tried them once and felt seasick", {}]
    - - [*h2, "No, bifocal.", {lens: "bifocal"}]
    - - [*h2, "How long do varifocal ones take to get used to?", {}]
    - - [&h3 "The anti-glare coating is £35 and helps with night driving.", "I drive loads at night so put it on", {antiGlare: "yes"}]
    - - [*h3, "I don't drive, so I'll save my money.", {antiGlare: "no"}]
    - - [*h3, "can it be added afterwards?", {}]
    - - [&h4 "Shall I make it 2 pairs, as the second is half price?", "go on, a spare is useful", {pairs: "2"}]
    - - [*h4, "1 is all I need", {pairs: "1"}]
    - - [*h4, "yes do, both single vision", {pairs: "2", lens: "single vision"}]
- name: theatre_box_office
  description: buy seats for a play
  slots:
    - {name: perf_date, description: "which performance", type: date}
    - {name: section, description: "part of the auditorium", choices: ["stalls", "dress circle", "balcony", "box"]}
    - {name: adults, description: "full-price tickets", type: integer}
    - {name: children, description: "under-16 tickets", type: integer}
  dialogues:
    - - [&i1 "Seats are £62 in the stalls, £75 in the dress circle or £24 in the balcony.", "The dearest, as it's a special night.", {section: "dress circle"}]
    - - [*i1, "budget seats for us", {section: "balcony"}]
    - - [*i1, "I'll have the sixty-two pound ones", {section: "stalls"}]
    - - [*i1, "Not the balcony, I get vertigo.", {}]
    - - [&i2 "Was that 2 adults and 3 children?", "Exactly so.", {adults: "2", children: "3"}]
    - - [*i2, "you've got them backwards", {adults: "3", children: "2"}]
    - - [*i2, "adults right, only 1 child", {adults: "2", children: "1"}]
    - - [*i2, "kids are correct but there's 4 grown ups", {adults: "4", children: "3"}]
    - - [&i3 "The 8 November show is captioned and the 15 November one has a cast talk afterwards.", "We need the captions, so that date.", {perf_date: "8 November"}]
    - - [*i3, "ooh book the one with the talk", {perf_date: "15 November"}]
    - - [*i3, "How late does the 15 November finish?", {}]
    - - [*i3, "We're away for both. 29 November, please.", {perf_date: "29 November"}]
    - - [&i4 "There's one box left, if you'd like it.", "How grand! We would.", {section: "box"}]
    - - [*i4, "you only see half the stage from those", {}]
    - - [*i4, "we're more stalls people, thanks", {section: "stalls"}]
    - - [*i4, "Tempting. Give me an hour to think.", {}]
- name: window_cleaning
  description: set up a window cleaning round
  slots:
    - {name: how_often, description: "visit frequency", choices: ["one-off", "monthly", "quarterly"]}
    - {name: address, description: "house to clean"}
    - {name: inside_too, description: "also clean the interior glass", type: boolean}
  dialogues:
    - - [&j1 "We can come monthly, quarterly, or just as a one-off.", "the most frequent", {how_often: "monthly"}]
    - - [*j1, "every three months is enough", {how_often: "quarterly"}]
    - - [*j1, "third option for now", {how_often: "one-off"}]
    - - [*j1, "is it cheaper per visit if I go monthly?", {}]
    - - [&j2 "Is that for 14 Larch Close?", "aye", {address: "14 Larch Close"}]
    - - [*j2, "40 Larch Close, not 14", {address: "40 Larch Close"}]
    - - [*j2, "that's next door", {}]
    - - [*j2, "It is. Outsides only, mind.", {address: "14 Larch Close", inside_too: "no"}]
    - - [&j3 "Should we do the insides as well?", "I do those myself", {inside_too: "no"}]
    - - [*j3, "please, they're covered in handprints", {inside_too: "yes"}]
    - - [*j3, "what would that add to the bill", {}]
    - - [*j3, "both sides yes, and come every month", {inside_too: "yes", how_often: "monthly"}]
    - - [&j4 "What's the address, and how often would you like us?", "7 Mill Lane, just the once", {address: "7 Mill Lane", how_often: "one-off"}]
    - - [*j4, "22 Orchard Way. Not monthly, but I haven't settled on what.", {address: "22 Orchard Way"}]
    - - [*j4, "four times a year at Rose Cottage", {address: "Rose Cottage", how_often: "quarterly"}]
- name: bank_appointment
  description: meet an adviser at a bank branch
  slots:
    - {name: branch, description: "location of the meeting"}
    - {name: topic, description: "reason for the meeting", choices: ["mortgage", "savings", "business loan", "bereavement"]}
    - {name: mtg_time, description: "hour", type: time}
    - {name: existing_customer, description: "already banks here", type: boolean}
  dialogues:
    - - [&k1 "Castle Street opens on weekends, while Northgate has step-free access. Which branch?", "I use a wheelchair, so the accessible one.", {branch: "Northgate"}]
    - - [*k1, "the weekend one", {branch: "Castle Street"}]
    - - [*k1, "They're equally close, no preference.", {branch: "dontcare"}]
    - - [*k1, "Can I park near Northgate?", {}]
    - - [&k2 "Is this about a mortgage?", "Yes, our first home", {topic: "mortgage"}]
    - - [*k2, "Goodness no, paid that off years ago.", {}]
    - - [*k2, "no, I need to borrow for my bakery", {topic: "business loan"}]
    - - [*k2, "My father has died and I need to close his account.", {topic: "bereavement"}]
    - - [&k3 "An adviser is free at Market Square at 10:45.", "Book me in.", {branch: "Market Square", mtg_time: "10:45"}]
    - - [*k3, "That branch, but 13:30.", {branch: "Market Square", mtg_time: "13:30"}]
    - - [*k3, "The hour suits; I'd want it at Eastfield, though.", {branch: "Eastfield", mtg_time: "10:45"}]
    - - [*k3, "I could never get across town by then.", {}]
    - - [&k4 "Do you already bank with us?", "since I was sixteen", {existing_customer: "yes"}]
    - - [*k4, "I'm with Barclays only", {existing_customer: "no"}]
    - - [*k4, "Why, does it make a difference?", {}]
    - - [*k4, "Not yet, I want to talk about savings", {existing_customer: "no", topic: "savings"}]
- name: campsite
  description: reserve a camping pitch
  slots:
    - {name: field, description: "part of the site"}
    - {name: hookup, description: "mains electricity at the pitch", type: boolean}
    - {name: from_date, description: "first night", type: date}
    - {name: to_date, description: "day of leaving", type: date}
  dialogues:
    - - [&l1 "Top Meadow has the sea view, Badger Wood is shaded, and Home Paddock is next to the showers.", "got to be the view", {field: "Top Meadow"}]
    - - [*l1, "near the showers please, we have toddlers", {field: "Home Paddock"}]
    - - [*l1, "shady one, with electric", {field: "Badger Wood", hookup: "yes"}]
    - - [*l1, "we got blown off Top Meadow last year, never again", {}]
    - - [&l2 "I have a pitch from 3 July to 8 July.", "brilliant, it's ours", {from_date: "3 July", to_date: "8 July"}]
    - - [*l2, "start's fine, we'd leave 6 July", {from_date: "3 July", to_date: "6 July"}]
    - - [*l2, "same end date but arriving 5 July", {from_date: "5 July", to_date: "8 July"}]
    - - [*l2, "schools haven't broken up by then", {}]
    - - [*l2, "I'll put it to the group chat", {}]
    - - [&l3 "Do you need electric hook-up?", "we run on solar", {hookup: "no"}]
    - - [*l3, "need it for the fridge", {hookup: "yes"}]
    - - [*l3, "can take it or leave it", {hookup: "dontcare"}]
    - - [&l4 "What dates were you thinking of?", "home on Sunday, getting there Thursday", {from_date: "Thursday", to_date: "Sunday"}]
    - - [*l4, "we're avoiding 25 August, beyond that no clue yet", {}]
    - - [*l4, "arrive 10 May rather than the 9 May I emailed about", {from_date: "10 May"}]
