# Model-written and model-labelled.
- name: van_rental
  description: rent a van
  slots:
    - {name: depot, description: "Branch where the van is picked up"}
    - {name: from_date, description: "First day of the rental", type: date}
    - {name: hire_days, description: "Length of the rental in days", type: integer}
    - {name: gearbox, description: "Transmission", choices: ["manual", "automatic"]}
    - {name: waiver, description: "Whether the damage waiver is added", type: boolean}
    - {name: van_model, description: "Vehicle reserved"}
  dialogues:
    - - ["", "Van from Stourton on 6 May, please.", {depot: "Stourton", from_date: "6 May"}]
      - ["Please confirm: a manual Haulmate for 1 day, without the waiver.", "That's right. What's the mileage limit?", {gearbox: "manual", van_model: "Haulmate", hire_days: "1", waiver: "no"}]
      - ["250 miles. Head office in Reading can raise it.", "No need.", {}]
    - - ["The Nipper is electric, and the Drayman is diesel.", "I've nowhere to plug in, so the other one.", {van_model: "Drayman"}]
      - ["3 days from Friday, with the waiver?", "Four days, and otherwise as you say.", {hire_days: "Four", from_date: "Friday", waiver: "yes"}]
    - - ["", "i cant drive stick", {gearbox: "automatic"}]
      - ["There's a Cargo Six at Airport Road.", "is that the high roof one", {}]
      - ["No, low roof.", "wont work for me", {}]
    - - ["", "A week, so 7 days, from Penrith.", {hire_days: "7", depot: "Penrith"}]
      - ["11 days from Penrith, starting Monday.", "Seven, mate. Monday's good.", {from_date: "Monday"}]
    - - ["", "Boxer Long from 22 June at Millfield", {van_model: "Boxer Long", from_date: "22 June", depot: "Millfield"}]
      - ["Reserve it?", "The trade fair's been postponed with no new date, so mine's void too. Keep the rest.", {from_date: "CLEAR"}]
    - - ["Gearbox and model?", "I can drive anything, no preference on either.", {gearbox: "dontcare", van_model: "dontcare"}]
      - ["Shall I add the waiver?", "Let me see whether my own policy covers it.", {}]
    - - ["Quayside opens at 6 and Upton opens at 9.", "The early opener.", {depot: "Quayside"}]
      - ["Tomorrow for 2 days?", "You read my mind.", {from_date: "Tomorrow", hire_days: "2"}]
- name: school_meals_account
  slots:
    - {name: pupil, description: "child's name"}
    - {name: top_up, description: "money added", type: number}
    - {name: diet, choices: ["standard", "halal", "vegan", "gluten free"]}
    - {name: days_a_week, description: "school lunches each week", type: integer}
    - {name: milk, description: "break-time milk", type: boolean}
  dialogues:
    - - ["", "Setting up lunches for Bilal Qureshi, halal please.", {pupil: "Bilal Qureshi", diet: "halal"}]
      - ["5 days a week with milk, and £25 to start?", "Yes, that's fine.", {days_a_week: "5", milk: "yes", top_up: "£25"}]
    - - ["Is this for Esme in Year 2 or Rowan in Year 6?", "My eldest.", {pupil: "Rowan"}]
      - ["The balance is £3.10 and each lunch is £2.65.", "Oops, nearly out.", {}]
      - ["Add £20?", "Better make it £40.", {top_up: "£40"}]
    - - ["I have standard meals, 3 days, with milk.", "days and milk yes, but she's just been diagnosed coeliac", {days_a_week: "3", milk: "yes", diet: "gluten free"}]
      - ["I'll tell our cook, Mrs Abara.", "thank u", {}]
    - - ["", "Put $13 on for Wyatt Cole.", {top_up: "$13", pupil: "Wyatt Cole"}]
      - ["$30 for Wyatt Cole, no milk.", "Thirteen dollars. No milk is right.", {milk: "no"}]
    - - ["", "Vegan, two days a week.", {diet: "vegan", days_a_week: "two"}]
      - ["Which days?", "Actually his clubs aren't settled. Ignore the number of days for now.", {days_a_week: "CLEAR"}]
    - - ["Which menu, and would he like milk?", "He's not bothered about either one.", {diet: "dontcare", milk: "dontcare"}]
      - ["4 days, then?", "Is Friday the fish day?", {}]
    - - ["Shall I top up by £60 for the term?", "Not till I've been paid.", {}]
      - ["£10 to tide her over?", "That I can do. When does it show?", {top_up: "£10"}]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: course, description: "which course"}
    - {name: round_date, type: date}
    - {name: tee, description: "tee-off time", type: time}
    - {name: golfers, type: integer}
    - {name: holes, choices: ["nine", "eighteen"]}
    - {name: buggy, description: "motorised cart", type: boolean}
  dialogues:
    - - ["", "Anything on the Heath Course on Sunday?", {course: "Heath Course", round_date: "Sunday"}]
      - ["8:12, for 4 players, full eighteen, with a buggy.", "We'll take it, but we'd rather walk.", {tee: "8:12", golfers: "4", holes: "eighteen", buggy: "no"}]
    - - ["Old Links is the championship layout, and Meadowside is forgiving.", "We're hackers, give us the easy one.", {course: "Meadowside"}]
      - ["7:04, 9:36 or 2:48?", "After lunch.", {tee: "2:48"}]
      - ["The halfway hut shuts at 4:00.", "We'll pack sandwiches.", {}]
    - - ["I can get you on Pine Ridge on 15 April.", "Have the greens been aerated?", {}]
      - ["Just last week.", "Think I'll pass.", {}]
    - - ["", "three of us, just the front nine", {golfers: "three", holes: "nine"}]
      - ["Three for eighteen holes at 16:10.", "time's grand but only the nine", {tee: "16:10"}]
    - - ["", "Two players, 10:28, with a cart.", {golfers: "Two", tee: "10:28", buggy: "yes"}]
      - ["There's a society out just ahead of you.", "That'll be slow. Give up that tee time, I'll call back for another.", {tee: "CLEAR"}]
    - - ["Course and time?", "Don't mind where, don't mind when, so long as it's Wednesday.", {course: "dontcare", tee: "dontcare", round_date: "Wednesday"}]
      - ["Just 1 golfer, walking?", "Just me, on foot. Might I get paired up?", {golfers: "1", buggy: "no"}]
    - - ["Your regular Saturday 7:40?", "Waiting to hear from the lads.", {}]
      - ["I can hold it until Thursday.", "No wait, they're in. Book the regular.", {round_date: "Saturday", tee: "7:40"}]
- name: software_licence_request
  description: request software from IT
  slots:
    - {name: app, description: "product requested"}
    - {name: seat_count, description: "licences", type: integer}
    - {name: edition, choices: ["viewer", "pro", "enterprise"]}
    - {name: dept, description: "department charged"}
    - {name: needed_by, type: date}
    - {name: sso, description: "enable single sign-on", type: boolean}
  dialogues:
    - - ["", "Need Plotwise for my team.", {app: "Plotwise"}]
      - ["I'll raise 5 pro seats with single sign-on, charged to Research.", "Approved on my end.", {seat_count: "5", edition: "pro", sso: "yes", dept: "Research"}]
      - ["Procurement meets on Thursday.", "Fingers crossed.", {}]
    - - ["Sketchly is on the approved list, while Drawpad needs a security review.", "Whichever avoids the review.", {app: "Sketchly"}]
      - ["1 viewer seat by Friday?", "I have to edit, so pro. Rest is fine.", {seat_count: "1", edition: "pro", needed_by: "Friday"}]
    - - ["", "60 seats, bill Customer Care", {seat_count: "60", dept: "Customer Care"}]
      - ["At that volume I'd go enterprise.", "whats the price diff", {}]
      - ["About 12 more per seat.", "gotta ask finance", {}]
    - - ["", "LedgerPro by 30 June, for Audit.", {app: "LedgerPro", needed_by: "30 June", dept: "Audit"}]
      - ["LedgerPro by 30 July for Audit, no single sign-on.", "June. And we do need SSO.", {sso: "yes"}]
    - - ["", "Twelve licences of Tasklane, charge Legal", {seat_count: "Twelve", app: "Tasklane", dept: "Legal"}]
      - ["Legal has no budget left.", "Right, unassign the department and I'll find someone to pay.", {dept: "CLEAR"}]
    - - ["Which edition, and by when?", "Any edition does what I need, and there's no particular date.", {edition: "dontcare", needed_by: "dontcare"}]
      - ["It's for Notarise, 2 seats?", "Yep. Does it run on tablets?", {app: "Notarise", seat_count: "2"}]
    - - ["Would Meetly do instead?", "We tried it and hated it.", {}]
      - ["Facilities use Huddlebox and have 9 spare.", "Good for them, but I want Roomcast.", {app: "Roomcast"}]
- name: coffee_bean_subscription
  slots:
    - {name: blend, description: "coffee chosen"}
    - {name: grind, choices: ["whole bean", "espresso", "filter", "cafetiere"]}
    - {name: grams, description: "bag size", type: integer}
    - {name: every_weeks, description: "weeks between deliveries", type: integer}
    - {name: decaf, type: boolean}
  dialogues:
    - - ["", "I use a French press.", {grind: "cafetiere"}]
      - ["Then how about 250 g of Morning Bell every 2 weeks, caffeinated?", "Yes, let's try that.", {grams: "250", blend: "Morning Bell", every_weeks: "2", decaf: "no"}]
    - - ["Red Hill is fruity, Black Barge is smoky and Two Rivers is chocolatey.", "neither fruit nor smoke thanks", {blend: "Two Rivers"}]
      - ["500 g, whole bean?", "size ok but i dont own a grinder. its for a drip filter", {grams: "500", grind: "filter"}]
      - ["It's grown at 1800 metres and keeps for 6 weeks.", "nice", {}]
    - - ["May I suggest Lamplighter?", "Is that a decaf?", {}]
      - ["It comes either way.", "Then I'll have it, without the caffeine.", {blend: "Lamplighter", decaf: "yes"}]
    - - ["", "1000 grams every three weeks.", {grams: "1000", every_weeks: "three"}]
      - ["100 grams every three weeks, ground for espresso.", "You dropped a zero. Espresso's right.", {grind: "espresso"}]
    - - ["", "Copper Kettle every 4 weeks", {blend: "Copper Kettle", every_weeks: "4"}]
      - ["All set?", "Clear the frequency, I want to see how fast I get through it.", {every_weeks: "CLEAR"}]
    - - ["Blend and bag size?", "It's for the office, nobody will notice. Any of each.", {blend: "dontcare", grams: "dontcare"}]
      - ["Delivered every 1 week?", "Sure. Can we skip Christmas?", {every_weeks: "1"}]
    - - ["Switch to our winter roast, Hearthside, in 340 g?", "Ask me again next month.", {}]
      - ["It sells out in about 3 weeks.", "I'll risk it.", {}]
- name: birth_certificate_copy
  description: order copies from the register office
  slots:
    - {name: full_name, description: "Name on the record"}
    - {name: born_on, description: "Date of birth", type: date}
    - {name: district, description: "Where the birth was registered"}
    - {name: copies, description: "Number of copies", type: integer}
    - {name: turnaround, description: "Processing speed", choices: ["standard", "priority"]}
    - {name: apostille, description: "Legalised for use abroad", type: boolean}
  dialogues:
    - - ["", "A certificate for Nerys Haddon, please.", {full_name: "Nerys Haddon"}]
      - ["I've found an entry for 4 August 1979 in Wrexham. Is that it?", "That's me.", {born_on: "4 August 1979", district: "Wrexham"}]
      - ["1 copy, standard, no apostille?", "Two copies, otherwise yes.", {copies: "Two", turnaround: "standard", apostille: "no"}]
    - - ["There are two matches, born 9 March 1990 in Bolton and 2 May 2001 in Exeter.", "The younger one.", {born_on: "2 May 2001", district: "Exeter"}]
      - ["It will be posted from Southport by 18 June.", "Thanks.", {}]
    - - ["Date of birth?", "12 July 1966", {born_on: "12 July 1966"}]
      - ["12 July 1956, priority service.", "Don't age me! Sixty-six. Priority, yes.", {turnaround: "priority"}]
    - - ["", "is for my wedding in Portugal", {}]
      - ["Then you'll want an apostille. Shall I add it?", "what is this word meaning", {}]
      - ["A stamp that foreign offices accept.", "ah yes add it", {apostille: "yes"}]
    - - ["", "Owen Tighe, registered in Salford, three copies", {full_name: "Owen Tighe", district: "Salford", copies: "three"}]
      - ["Nothing is coming up there.", "I was guessing at the district. Search without it.", {district: "CLEAR"}]
    - - ["Standard or priority?", "Either's fine.", {turnaround: "dontcare"}]
      - ["Most people order 2. Shall I?", "No, I don't need that many.", {}]
    - - ["Is the name Alan Stewart?", "No, Alun Stuart.", {full_name: "Alun Stuart"}]
      - ["Priority is £38.50. Want it?", "Just a tick, I'm checking my deadline.", {}]
- name: theme_park_day
  description: buy theme park tickets
  slots:
    - {name: park, description: "which park"}
    - {name: visitDay, type: date}
    - {name: adultTix, description: "adult tickets", type: integer}
    - {name: childTix, description: "child tickets", type: integer}
    - {name: queueJump, description: "fast-track pass", type: boolean}
    - {name: carPark, choices: ["none", "general", "premium"]}
  dialogues:
    - - ["", "Thunder Valley on 26 July.", {park: "Thunder Valley", visitDay: "26 July"}]
      - ["The family bundle is 2 adults and 3 children, with general parking.", "That's us exactly. What time do gates open?", {adultTix: "2", childTix: "3", carPark: "general"}]
    - - ["Splash Cove is water slides, and Dino Dell is for toddlers.", "He's only two, so the little kids' one.", {park: "Dino Dell"}]
      - ["1 adult, 1 child, with fast track?", "Skip the fast track, the rest is right.", {adultTix: "1", childTix: "1", queueJump: "no"}]
      - ["Under 3s ride the train free, and there are fireworks on Saturday.", "Aw, cute.", {}]
    - - ["", "four adults six kids", {adultTix: "four", childTix: "six"}]
      - ["Six adults and four children, on Sunday.", "sunday yes, but u mixed up the grownups and kids", {visitDay: "Sunday"}]
    - - ["Would you like premium parking?", "Is that the one by the gate?", {}]
      - ["Yes, for $35.", "Forget it, we'll come by train.", {carPark: "none"}]
    - - ["", "Starfall on 31 October, 5 children", {park: "Starfall", visitDay: "31 October", childTix: "5"}]
      - ["Shall I add queue jump?", "Definitely. But the number of children is anyone's guess now, so knock that off.", {queueJump: "yes", childTix: "CLEAR"}]
    - - ["Which park and day?", "It's a raffle prize, so any park and any day.", {park: "dontcare", visitDay: "dontcare"}]
      - ["For 2 adults?", "I'll check with the committee.", {}]
    - - ["Coaster Kingdom is half price on Tuesday.", "School day, sadly. And they want Pirate Bay.", {park: "Pirate Bay"}]
      - ["That's quietest on 12 August or 29 August.", "We'll take the later.", {visitDay: "29 August"}]
- name: solar_quote
  slots:
    - {name: panel_count, type: integer}
    - {name: panel_make, description: "manufacturer"}
    - {name: battery, description: "include home storage", type: boolean}
    - {name: finance, choices: ["cash", "loan", "lease"]}
    - {name: site_visit, description: "day the installer inspects", type: date}
  dialogues:
    - - ["", "What would you put on a small bungalow?", {}]
      - ["10 Helion panels with a battery, on a loan.", "Quote me for that, only I'd pay outright.", {panel_count: "10", panel_make: "Helion", battery: "yes", finance: "cash"}]
    - - ["Sunward has a 25 year warranty and Brightcell has 12.", "Longer warranty.", {panel_make: "Sunward"}]
      - ["Can we inspect on 7 March?", "You can. Do you need loft access?", {site_visit: "7 March"}]
      - ["Yes. Your neighbour had 16 fitted on 2 February.", "That's what got me thinking.", {}]
    - - ["A lease means nothing up front. Interested?", "Who owns the panels then?", {}]
      - ["We do.", "Don't like that.", {}]
    - - ["", "fourteen panels no battery", {panel_count: "fourteen", battery: "no"}]
      - ["Fourteen panels with battery, visit on Wednesday.", "NO battery. wednesday fine", {site_visit: "Wednesday"}]
    - - ["", "20 Voltara panels on a loan.", {panel_count: "20", panel_make: "Voltara", finance: "loan"}]
      - ["The loan is at 11.9%.", "Strewth. Reset the payment choice, I'll talk to my bank and let you know.", {finance: "CLEAR"}]
    - - ["Any preferred make or inspection day?", "No strong feelings about either.", {panel_make: "dontcare", site_visit: "dontcare"}]
      - ["Your roof fits 8, 12 or 18.", "Cram on the maximum.", {panel_count: "18"}]
    - - ["Shall I include a battery and come on Monday?", "I want to read the brochure before anything.", {}]
      - ["It's the one with Lumina on the cover.", "Found it, thanks.", {}]
