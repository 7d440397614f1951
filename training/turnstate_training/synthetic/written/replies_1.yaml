# Model-written and model-labelled.
- name: dishwasher_repair
  description: book an engineer for a faulty dishwasher
  slots:
    - {name: make, description: "manufacturer of the machine"}
    - {name: visit_day, description: "when the engineer comes", type: date}
    - {name: visit_time, description: "arrival time", type: time}
    - {name: in_warranty, description: "still covered by the guarantee", type: boolean}
  dialogues:
    - - [&a1 "Is it a Bosch?", "yes it is", {make: "Bosch"}]
    - - [*a1, "no, that was our old one", {}]
    - - [*a1, "Not a Bosch, a Miele.", {make: "Miele"}]
    - - [*a1, "I'd have to go downstairs and look", {}]
    - - [&a2 "I can send someone on Tuesday at 2pm.", "That works for me.", {visit_day: "Tuesday", visit_time: "2pm"}]
    - - [*a2, "I'm at the office all that day", {}]
    - - [*a2, "day's fine but make it 4:30pm", {visit_day: "Tuesday", visit_time: "4:30pm"}]
    - - [*a2, "same time on Friday instead please", {visit_day: "Friday", visit_time: "2pm"}]
    - - [&a3 "The engineer has gaps at 8am, 11:15 and 3pm.", "first one please", {visit_time: "8am"}]
    - - [*a3, "I'll take the middle slot", {visit_time: "11:15"}]
    - - [*a3, "the latest you've got", {visit_time: "3pm"}]
    - - [*a3, "anything but 8am", {}]
    - - [&a4 "Is the machine still under warranty?", "ran out last spring", {in_warranty: "no"}]
    - - [*a4, "Yep, another year to go. It's a Beko.", {in_warranty: "yes", make: "Beko"}]
    - - [*a4, "where would I find that out?", {}]
    - - [*a4, "sadly not, can someone come Monday", {in_warranty: "no", visit_day: "Monday"}]
- name: dental_checkup
  description: arrange a routine dental visit
  slots:
    - {name: dentist, description: "practitioner to see"}
    - {name: apptDate, description: "day of the visit", type: date}
    - {name: hygienist, description: "add a scale and polish", type: boolean}
    - {name: patientName, description: "who the visit is for"}
  dialogues:
    - - [&b1 "Dr Okafor works upstairs and Dr Lindqvist is on the ground floor. Who would you like?", "the one downstairs, I'm on crutches", {dentist: "Dr Lindqvist"}]
    - - [*b1, "The former, please.", {dentist: "Dr Okafor"}]
    - - [*b1, "I really don't mind who", {dentist: "dontcare"}]
    - - [*b1, "Is Dr Okafor good with nervous people?", {}]
    - - [&b2 "Would 12 March suit you?", "Suits me nicely.", {apptDate: "12 March"}]
    - - [*b2, "we're in Portugal that week", {}]
    - - [*b2, "Can't do 12 March, put me down for 19 March", {apptDate: "19 March"}]
    - - [*b2, "sure, and it's for my son Tomás Reyes", {apptDate: "12 March", patientName: "Tomás Reyes"}]
    - - [&b3 "Shall I add a clean with the hygienist for £55?", "please do", {hygienist: "yes"}]
    - - [*b3, "Just the check-up this time.", {hygienist: "no"}]
    - - [*b3, "how long does the clean take", {}]
    - - [*b3, "I only had one last month, thanks", {hygienist: "no"}]
    - - [&b4 "Am I booking this for Hannah Cole?", "That's me, yes.", {patientName: "Hannah Cole"}]
    - - [*b4, "no it's for my husband, Martin Cole", {patientName: "Martin Cole"}]
    - - [*b4, "You must have someone else's record up.", {}]
- name: airport_taxi
  description: pre-book a car to the airport
  slots:
    - {name: pickup_at, description: "time the driver arrives", type: time}
    - {name: vehicle, description: "kind of car", choices: ["saloon", "estate", "minibus"]}
    - {name: pax, description: "people travelling", type: integer}
    - {name: bags, description: "number of suitcases", type: integer}
    - {name: airport, description: "where to"}
  dialogues:
    - - [&c1 "A saloon is £48, an estate £56 and a minibus £80.", "cheapest will do", {vehicle: "saloon"}]
    - - [*c1, "let's have the £56 one", {vehicle: "estate"}]
    - - [*c1, "The biggest, there's seven of us", {vehicle: "minibus", pax: "seven"}]
    - - [*c1, "would golf clubs fit in the estate?", {}]
    - - [&c2 "How many passengers, and how many cases?", "3 and 5", {pax: "3", bags: "5"}]
    - - [*c2, "four cases between two of us", {bags: "four", pax: "two"}]
    - - [*c2, "6 people, no idea on luggage yet", {pax: "6"}]
    - - [*c2, "still waiting to hear who's coming", {}]
    - - [&c3 "For that flight I'd suggest a 5:15am pickup.", "ugh, ok then", {pickup_at: "5:15am"}]
    - - [*c3, "That's far too early.", {}]
    - - [*c3, "I'd feel safer with 4:45am", {pickup_at: "4:45am"}]
    - - [*c3, "does 5:15am allow for the roadworks?", {}]
    - - [&c4 "Gatwick again, like last time?", "Same again, yeah", {airport: "Gatwick"}]
    - - [*c4, "Stansted this trip", {airport: "Stansted"}]
    - - [*c4, "Not Gatwick, no. Let me dig out the ticket.", {}]
    - - [*c4, "correct, pick me up 9:20", {airport: "Gatwick", pickup_at: "9:20"}]
- name: pizza_order
  description: order a pizza
  slots:
    - {name: pizza, description: "which one from the menu"}
    - {name: size, description: "how big", choices: ["small", "medium", "large"]}
    - {name: garlic_bread, description: "side of garlic bread", type: boolean}
    - {name: fulfilment, description: "how the food gets to the customer", choices: ["delivery", "pickup"]}
  dialogues:
    - - [&d1 "Tonight's specials are the Diavola, which is hot, the Ortolana, which is vegan, and the Marinaio with anchovies.", "gimme the spicy one", {pizza: "Diavola"}]
    - - [*d1, "vegan one for me pls", {pizza: "Ortolana"}]
    - - [*d1, "ooh the fishy one, medium", {pizza: "Marinaio", size: "medium"}]
    - - [*d1, "def not the Marinaio lol", {}]
    - - [*d1, "none of those, just a margherita", {pizza: "margherita"}]
    - - [&d2 "How about a large Hawaiian?", "sounds good", {size: "large", pizza: "Hawaiian"}]
    - - [*d2, "Hawaiian yes, but small", {size: "small", pizza: "Hawaiian"}]
    - - [*d2, "keep the size, swap it to pepperoni", {size: "large", pizza: "pepperoni"}]
    - - [*d2, "I'm allergic to pineapple", {}]
    - - [&d3 "Garlic bread with that?", "why not", {garlic_bread: "yes"}]
    - - [*d3, "nah I'm good", {garlic_bread: "no"}]
    - - [*d3, "is it the cheesy kind?", {}]
    - - [*d3, "skip it, and I'll come get the order myself", {garlic_bread: "no", fulfilment: "pickup"}]
    - - [&d4 "Is this for delivery or pickup?", "bring it to the house", {fulfilment: "delivery"}]
    - - [*d4, "second option", {fulfilment: "pickup"}]
    - - [*d4, "hang on, asking my roommate", {}]
- name: hotel_room
  description: find and reserve a hotel
  slots:
    - {name: hotel, description: "property to stay at"}
    - {name: nights, description: "length of stay", type: integer}
    - {name: arrival, description: "check-in day", type: date}
    - {name: breakfast, description: "morning meal included", type: boolean}
  dialogues:
    - - [&e1 "The Alder House has free parking at $140, the Quayside Inn has a pool at $175, and the Metro Lodge is a basic $89.", "We're driving, so the one with parking.", {hotel: "Alder House"}]
    - - [*e1, "kids will want to swim, book that one", {hotel: "Quayside Inn"}]
    - - [*e1, "Least expensive, for 3 nights.", {hotel: "Metro Lodge", nights: "3"}]
    - - [*e1, "How far is the Quayside Inn from downtown?", {}]
    - - [*e1, "Any of them would be fine with me.", {hotel: "dontcare"}]
    - - [&e2 "I could do 2 nights from June 6.", "Perfect, reserve it.", {nights: "2", arrival: "June 6"}]
    - - [*e2, "The date is right but we need 4.", {nights: "4", arrival: "June 6"}]
    - - [*e2, "That length is good, only starting June 13", {nights: "2", arrival: "June 13"}]
    - - [*e2, "Let me run it past my wife first.", {}]
    - - [&e3 "Would you like breakfast included?", "We'll eat out.", {breakfast: "no"}]
    - - [*e3, "Absolutely, can't start the day without it", {breakfast: "yes"}]
    - - [*e3, "With or without, makes no odds.", {breakfast: "dontcare"}]
    - - [&e4 "When do you arrive?", "October 3, staying five nights", {arrival: "October 3", nights: "five"}]
    - - [*e4, "Not Sunday, that's all I know so far", {}]
    - - [*e4, "Thursday. Sorry, not Thursday, Wednesday", {arrival: "Wednesday"}]
- name: hair_salon
  description: book a hair appointment
  slots:
    - {name: stylist, description: "who does the hair"}
    - {name: start, description: "appointment time", type: time}
    - {name: treatment, description: "what is being done", choices: ["cut", "colour", "blow-dry", "perm"]}
  dialogues:
    - - [&f1 "We have Jade, Marco, Priya and Ellis in that day.", "the third person you said", {stylist: "Priya"}]
    - - [*f1, "last one's fine", {stylist: "Ellis"}]
    - - [*f1, "anyone except Marco", {}]
    - - [*f1, "whoever's free honestly", {stylist: "dontcare"}]
    - - [*f1, "I'll go with the second, for a perm", {stylist: "Marco", treatment: "perm"}]
    - - [&f2 "Noor could fit you in at 1:45.", "lovely, see her then", {stylist: "Noor", start: "1:45"}]
    - - [*f2, "happy with Noor but I need 3:30", {stylist: "Noor", start: "3:30"}]
    - - [*f2, "time's great, but with Callum please", {stylist: "Callum", start: "1:45"}]
    - - [*f2, "hmm no, leave that one", {}]
    - - [&f3 "Is it for a cut?", "mhm, couple of inches off", {treatment: "cut"}]
    - - [*f3, "no, getting my greys covered", {treatment: "colour"}]
    - - [*f3, "No I'm growing it out", {}]
    - - [&f4 "Would 5pm or 10am be better?", "the earlier", {start: "10am"}]
    - - [*f4, "afternoon one x", {start: "5pm"}]
    - - [*f4, "neither, I need 12:30", {start: "12:30"}]
    - - [*f4, "if I took 5pm would I be out by six?", {}]
- name: rail_ticket
  description: buy a train ticket
  slots:
    - {name: origin, description: "station the trip starts at"}
    - {name: dest, description: "station the trip ends at"}
    - {name: dep_time, description: "departure", type: time}
    - {name: railcard, description: "holds a discount card", type: boolean}
  dialogues:
    - - [&g1 "There's a 07:42 with one change, a direct 08:10, or the 09:35, which is off-peak.", "direct one please", {dep_time: "08:10"}]
    - - [*g1, "Off-peak for me.", {dep_time: "09:35"}]
    - - [*g1, "Get me on the earliest.", {dep_time: "07:42"}]
    - - [*g1, "Where does the 07:42 change?", {}]
    - - [&g2 "Are you going from York to Durham?", "That's the journey.", {origin: "York", dest: "Durham"}]
    - - [*g2, "other way round", {origin: "Durham", dest: "York"}]
    - - [*g2, "From there, yes, but on to Berwick.", {origin: "York", dest: "Berwick"}]
    - - [*g2, "No, I did that trip last week.", {}]
    - - [&g3 "Do you have a railcard?", "mine's expired", {railcard: "no"}]
    - - [*g3, "Got the senior one", {railcard: "yes"}]
    - - [*g3, "how much would one save me", {}]
    - - [*g3, "I don't. Leaving from Crewe by the way.", {railcard: "no", origin: "Crewe"}]
    - - [&g4 "Where from and where to?", "to Bath, from Reading", {origin: "Reading", dest: "Bath"}]
    - - [*g4, "Derby to Lincoln on the 14:05", {origin: "Derby", dest: "Lincoln", dep_time: "14:05"}]
    - - [*g4, "Need to end up in Exeter, not sure where I'll start", {dest: "Exeter"}]
- name: florist
  description: send a bouquet
  slots:
    - {name: flowers, description: "main bloom"}
    - {name: deliverOn, description: "day it should arrive", type: date}
    - {name: vase, description: "comes in a vase", type: boolean}
    - {name: spend, description: "price of the bouquet", type: number}
  dialogues:
    - - [&h1 "The peonies are beautiful this week. Shall I use those?", "Oh she'd love that", {flowers: "peonies"}]
    - - [*h1, "They make her sneeze, I'm afraid.", {}]
    - - [*h1, "I had tulips in mind, so those instead", {flowers: "tulips"}]
    - - [*h1, "Do peonies last long?", {}]
    - - [*h1, "Yes, use them, and have it there Saturday.", {flowers: "peonies", deliverOn: "Saturday"}]
    - - [&h2 "Bouquets come at £25, £40 or £65.", "top of the range, it's our anniversary", {spend: "£65"}]
    - - [*h2, "somewhere in between, so the mid one", {spend: "£40"}]
    - - [*h2, "lowest price please", {spend: "£25"}]
    - - [*h2, "£65 is out of the question", {}]
    - - [&h3 "I can add a glass vase for £9.", "She has a cupboard full already.", {vase: "no"}]
    - - [*h3, "good idea, pop one in", {vase: "yes"}]
    - - [*h3, "Ask me again at the end.", {}]
    - - [&h4 "Our van is in that area tomorrow. Any good?", "ideal", {deliverOn: "tomorrow"}]
    - - [*h4, "nobody will be home tomorrow", {}]
    - - [*h4, "Her birthday isn't till the 21st, so send it then", {deliverOn: "the 21st"}]
    - - [*h4, "Any day at all, there's no occasion.", {deliverOn: "dontcare"}]
- name: gym_signup
  description: join a gym
  slots:
    - {name: tier, description: "membership level", choices: ["Off-Peak", "Standard", "Platinum"]}
    - {name: home_club, description: "branch used most"}
    - {name: locker, description: "rents a personal locker", type: boolean}
    - {name: starts, description: "first day of membership", type: date}
  dialogues:
    - - [&i1 "Platinum is $70 with classes, Standard is $45, and Off-Peak is $28 for daytime only.", "I want the one that has classes", {tier: "Platinum"}]
    - - [*i1, "daytime one, I'm retired", {tier: "Off-Peak"}]
    - - [*i1, "45 bucks sounds right, sign me up", {tier: "Standard"}]
    - - [*i1, "Off-Peak's no use to me", {}]
    - - [*i1, "I'll sleep on it", {}]
    - - [&i2 "Your nearest club looks to be Parramatta. Make that your home club?", "yeah too easy", {home_club: "Parramatta"}]
    - - [*i2, "nah it's always packed", {}]
    - - [*i2, "I work in Chatswood so use that one", {home_club: "Chatswood"}]
    - - [*i2, "Has Parramatta got a squat rack?", {}]
    - - [&i3 "When would you like to start, and do you want a locker?", "1 August and yes", {starts: "1 August", locker: "yes"}]
    - - [*i3, "today, I'll just carry my bag", {starts: "today", locker: "no"}]
    - - [*i3, "locker for sure, date I'll tell you later", {locker: "yes"}]
    - - [*i3, "no locker. start whenever", {locker: "no", starts: "dontcare"}]
    - - [&i4 "I'll put you on Standard from next Monday, okay?", "all good", {tier: "Standard", starts: "next Monday"}]
    - - [*i4, "right date, but bump me up to Platinum", {tier: "Platinum", starts: "next Monday"}]
    - - [*i4, "whoa, I haven't agreed to anything", {}]
- name: mobile_plan
  description: choose a SIM plan
  slots:
    - {name: data_gb, description: "monthly data allowance", type: integer}
    - {name: term_months, description: "contract length", type: integer}
    - {name: keep_number, description: "bring the existing number over", type: boolean}
    - {name: old_network, description: "provider being left"}
  dialogues:
    - - [&j1 "We offer 10, 40 or 120 GB a month.", "smallest, I'm always on wifi", {data_gb: "10"}]
    - - [*j1, "as much as possible", {data_gb: "120"}]
    - - [*j1, "Second of those, on an 18 month contract", {data_gb: "40", term_months: "18"}]
    - - [*j1, "10 wouldn't last me a week", {}]
    - - [&j2 "Our best deal is 50 GB over 24 months.", "I'll have that.", {data_gb: "50", term_months: "24"}]
    - - [*j2, "data is fine, but tie me in for 12 only", {data_gb: "50", term_months: "12"}]
    - - [*j2, "ok on the length but I need 80 gig", {data_gb: "80", term_months: "24"}]
    - - [*j2, "I've seen better elsewhere", {}]
    - - [*j2, "Does the price go up during the 24 months?", {}]
    - - [&j3 "Do you want to keep your current number?", "I've had it twenty years, of course", {keep_number: "yes"}]
    - - [*j3, "give me a fresh one, too many spam calls", {keep_number: "no"}]
    - - [*j3, "not bothered either way", {keep_number: "dontcare"}]
    - - [&j4 "That looks like a Vodafone number. Is that who you're with?", "yup them", {old_network: "Vodafone"}]
    - - [*j4, "was Vodafone, now Giffgaff", {old_network: "Giffgaff"}]
    - - [*j4, "left them ages ago", {}]
    - - [*j4, "I am, and I want the number moved across", {old_network: "Vodafone", keep_number: "yes"}]
- name: cinema_seats
  description: book cinema tickets
  slots:
    - {name: film, description: "title"}
    - {name: showing, description: "when it starts", type: time}
    - {name: seats, description: "ticket count", type: integer}
    - {name: recliner, description: "upgrade to reclining seats", type: boolean}
  dialogues:
    - - [&k1 "We're showing Night Harbor, a thriller, Paper Moons, a comedy, and the cartoon Otter Island.", "I need a laugh, so that one", {film: "Paper Moons"}]
    - - [*k1, "the animated one, 4 tickets", {film: "Otter Island", seats: "4"}]
    - - [*k1, "thriller!", {film: "Night Harbor"}]
    - - [*k1, "already saw Night Harbor", {}]
    - - [&k2 "There are still seats for the 9:40pm.", "grab them", {showing: "9:40pm"}]
    - - [*k2, "the sitter leaves at ten, so that's out", {}]
    - - [*k2, "too late, we'll do the 6:15pm", {showing: "6:15pm"}]
    - - [*k2, "great, three of them please", {showing: "9:40pm", seats: "three"}]
    - - [&k3 "Upgrade to recliners for $4 each?", "regular chairs are fine", {recliner: "no"}]
    - - [*k3, "sure, let's treat ourselves", {recliner: "yes"}]
    - - [*k3, "what row are they in?", {}]
    - - [*k3, "I'd only fall asleep. Pass.", {recliner: "no"}]
    - - [&k4 "Is that 2 tickets?", "it is indeed", {seats: "2"}]
    - - [*k4, "5, my cousins are tagging along", {seats: "5"}]
    - - [*k4, "More than 2, I'm still counting heads", {}]
- name: car_service
  description: book a car in at the garage
  slots:
    - {name: car_model, description: "what they drive"}
    - {name: drop_date, description: "day the car comes in", type: date}
    - {name: level, description: "depth of service", choices: ["interim", "full", "major"]}
    - {name: courtesy_car, description: "needs a loan vehicle", type: boolean}
  dialogues:
    - - [&l1 "The workshop has room on 4 April, 9 April, 15 April or 22 April.", "Soonest, please, it's making a noise.", {drop_date: "4 April"}]
    - - [*l1, "Third date is best for me", {drop_date: "15 April"}]
    - - [*l1, "the final one, after payday", {drop_date: "22 April"}]
    - - [*l1, "9 April is the one day I can't", {}]
    - - [*l1, "They all work, you choose.", {drop_date: "dontcare"}]
    - - [&l2 "Is this for the Skoda Octavia we have on file?", "The very same.", {car_model: "Skoda Octavia"}]
    - - [*l2, "Sold that in January.", {}]
    - - [*l2, "no, my wife's Honda Jazz", {car_model: "Honda Jazz"}]
    - - [&l3 "At that mileage I'd recommend the major service, which is £329.", "If that's what it needs, do it.", {level: "major"}]
    - - [*l3, "Can't stretch to that at the moment.", {}]
    - - [*l3, "just an interim for now", {level: "interim"}]
    - - [*l3, "What does major cover that full doesn't?", {}]
    - - [&l4 "Will you need a courtesy car?", "I can walk home from yours", {courtesy_car: "no"}]
    - - [*l4, "I'd be stranded without one", {courtesy_car: "yes"}]
    - - [*l4, "depends on my shifts, I'll ring back", {}]
    - - [*l4, "No need. I'll bring it in Thursday.", {courtesy_car: "no", drop_date: "Thursday"}]
