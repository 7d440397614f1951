# Model-written and model-labelled.
- name: trattoria_table
  description: reserve a table at an Italian restaurant
  slots:
    - {name: day, description: "date of the meal", type: date}
    - {name: sitting, description: "time the table is wanted", type: time}
    - {name: covers, description: "number of diners", type: integer}
    - {name: area, description: "where to sit", choices: ["terrace", "main room", "bar"]}
    - {name: booking_name, description: "name the table is held under"}
    - {name: highchair, description: "needs a baby seat", type: boolean}
  dialogues:
    - - ["", "Hi, my sister Carla ate with you on Sunday and hasn't stopped talking about it. Can I get a table?", {}]
      - ["Of course. For which day?", "Friday please", {day: "Friday"}]
      - ["And what time?", "Well, the film starts at 5:15 and it's one of those long ones, and then we have to get the car out of the multi-storey, which took 25 minutes last time, so let's be safe and say 8:45.", {sitting: "8:45"}]
      - ["How many of you?", "four. it was going to be six but a couple dropped out", {covers: "four"}]
      - ["Any seating preference?", "Is the bar still open after 11?", {}]
      - ["Until midnight. Where shall I seat you?", "Outdoors, please", {area: "terrace"}]
      - ["And the name?", "Whitlock", {booking_name: "Whitlock"}]
    - - ["Buonasera, how can I help?", "Table for 3 on 12 June, please. We came in March with about ten people from my office and a waiter called Paolo looked after us so nicely that I promised my parents I'd bring them when they next visited.", {covers: "3", day: "12 June"}]
      - ["How kind. What time?", "their train gets in at 4, let me think", {}]
      - ["No hurry. We have 6:30 or 8.", "the earlier one", {sitting: "6:30"}]
      - ["Whose name shall I put?", "Mine, Imogen Reyes. Paolo might remember me.", {booking_name: "Imogen Reyes"}]
      - ["Will you need a highchair?", "ha, no, the youngest of us is 34", {highchair: "no"}]
      - ["All booked.", "Great, thanks very much", {}]
    - - ["", "is the 2 course lunch still £18", {}]
      - ["It is, on weekdays.", "ok tomorrow at 1pm for 5", {day: "tomorrow", sitting: "1pm", covers: "5"}]
      - ["Where would you like to sit?", "main room. we froze on the terrace in april", {area: "main room"}]
      - ["Name for the booking?", "my boss Derek is paying but put it under Anand", {booking_name: "Anand"}]
      - ["Anything else?", "Sorry to mess you about, but I've just been round the office asking everyone again and it turns out we will be 7, and one of them is bringing her baby so we'll need a highchair, and could we come at 1:30pm instead?", {covers: "7", highchair: "yes", sitting: "1:30pm"}]
      - ["Done, 7 at 1:30pm.", "cheers. is the car park on Mill Lane still free for 2 hours?", {}]
- name: airport_cab
  description: book a taxi
  slots:
    - {name: pickupAddr, description: "where the driver collects you"}
    - {name: dest, description: "where you are going"}
    - {name: pickupTime, description: "when the car should arrive", type: time}
    - {name: pax, description: "people travelling", type: integer}
    - {name: bags, description: "suitcases", type: integer}
    - {name: pay, description: "how the fare is settled", choices: ["cash", "card", "account"]}
  dialogues:
    - - ["Star Cars, where to?", "Gatwick, I'm flying to Lisbon", {dest: "Gatwick"}]
      - ["What time do you want the car?", "my flight's at 9:40", {}]
      - ["It's about an hour's drive. When shall we come?", "Then 6am.", {pickupTime: "6am"}]
      - ["And the address?", "It's 14 Orchard Rise. You probably still have me down at Beacon Road from before, but we sold that place two years ago, and the last driver sat outside it for 20 minutes wondering where on earth I'd got to.", {pickupAddr: "14 Orchard Rise"}]
      - ["Updated. Passengers and cases?", "2 people, 3 cases", {pax: "2", bags: "3"}]
      - ["That will be £62.", "it was £55 in January!", {}]
      - ["Fuel, I'm afraid. How will you pay?", "I'll tap my Visa", {pay: "card"}]
    - - ["", "need a cab to the Royal Infirmary from Kelso Street, the number 38 bus never came", {dest: "Royal Infirmary", pickupAddr: "Kelso Street"}]
      - ["For what time?", "appointment is 11:30 so get me at 10:50", {pickupTime: "10:50"}]
      - ["How many travelling?", "just me", {pax: "just me"}]
      - ["Cash or card?", "do the drivers carry change for a 50", {}]
      - ["Usually, yes.", "cash then", {pay: "cash"}]
      - ["Booked. Your driver is Samir.", "oh good he took me to Paisley once", {}]
    - - ["Hello, how can I help?", "We've got clients over from Rotterdam, they've been in meetings since 8 this morning and frankly they look ready to drop, so I'd like a car to take the three of them to the Midland Hotel as soon as we wrap up.", {pax: "three", dest: "Midland Hotel"}]
      - ["Where from?", "Quay House. We're on floor 9 but they'll come down.", {pickupAddr: "Quay House"}]
      - ["And when?", "5:45pm", {pickupTime: "5:45pm"}]
      - ["Any luggage?", "One suitcase. The other 2 went to Dublin, thanks to the airline.", {bags: "One"}]
      - ["How will it be paid?", "Add it to our monthly company invoice.", {pay: "account"}]
      - ["Will do.", "Are you open on 25 December, by the way?", {}]
- name: birthday_cake_order
  description: order a celebration cake from a bakery
  slots:
    - {name: flavour, description: "sponge", choices: ["chocolate", "lemon", "vanilla", "carrot"]}
    - {name: servings, description: "how many it must feed", type: integer}
    - {name: collect_on, description: "pick-up day", type: date}
    - {name: iced_name, description: "name piped on top"}
    - {name: gluten_free, description: "made without gluten", type: boolean}
    - {name: phone, description: "customer's number", type: phone}
  dialogues:
    - - ["", "My dad turns 70 and I need a cake.", {}]
      - ["Lovely! How many should it serve?", "About 25", {servings: "25"}]
      - ["Which flavour?", "Mum had your carrot one for her retirement and it was gorgeous, but he picked at it all afternoon like a five-year-old, and the only thing I've ever seen him go back for is lemon, so lemon it is.", {flavour: "lemon"}]
      - ["What name on top?", "He's Bernard on paper but please write Bernie", {iced_name: "Bernie"}]
      - ["When will you collect?", "The party is on the 19th. I'll collect on the 18th.", {collect_on: "the 18th"}]
      - ["Anything else?", "How many days does it keep, 3 or 4?", {}]
    - - ["Crumbs Bakery, hello.", "hi chocolate cake for 12 on saturday pls", {flavour: "chocolate", servings: "12", collect_on: "saturday"}]
      - ["Any name to go on it?", "hang on, asking Priya how it's spelled", {}]
      - ["Take your time.", "Saoirse", {iced_name: "Saoirse"}]
      - ["Should it be gluten free?", "normal flour is fine, all 12 of us eat anything", {gluten_free: "no"}]
      - ["A contact number?", "07700 900412. i tried ringing you on 0161 496 0220 earlier but nobody picked up", {phone: "07700 900412"}]
      - ["Sorry about that. It comes to £38.", "not bad, the place in Didsbury wanted 60", {}]
    - - ["", "It has to be gluten free and feed forty. I've tried two supermarkets and a woman called Denise who bakes from home, and either they can't promise it's safe or they're booked up until October, so you're my last hope.", {gluten_free: "yes", servings: "forty"}]
      - ["We can do that. Flavour?", "What's in the vanilla one?", {}]
      - ["Buttercream and raspberry jam.", "Yes, that one.", {flavour: "vanilla"}]
      - ["Collection day?", "I'm away until 3 August, so 5 August.", {collect_on: "5 August"}]
      - ["A name on top?", "I'll check with Tom and let you know.", {}]
      - ["Fine. Anything else?", "Make it thirty, actually. Ten of them have cancelled.", {servings: "thirty"}]
      - ["Changed.", "Thank you, you've saved me.", {}]
- name: broadband_fault
  description: report a home internet problem
  slots:
    - {name: acct_no, description: "customer account number"}
    - {name: symptom, description: "what is wrong", choices: ["no connection", "slow", "drops out"]}
    - {name: since, description: "when the trouble began", type: date}
    - {name: rebooted, description: "router has been restarted", type: boolean}
    - {name: visit_day, description: "day for the engineer", type: date}
  dialogues:
    - - ["", "I've been a customer for 12 years and I have never had to complain before.", {}]
      - ["I'm sorry. What is happening?", "Everything takes forever to load. I pay for 500 meg and get about 3.", {symptom: "slow"}]
      - ["When did it start?", "We came back from Crete on Monday and it was absolutely fine then, my son was gaming half the night with no complaints, so it must have been Wednesday, because that's when I had to do a work call from my phone.", {since: "Wednesday"}]
      - ["Have you restarted the router?", "Twice.", {rebooted: "yes"}]
      - ["Your account number?", "The bill says invoice 990214 at the top, and under that, account 55810372.", {acct_no: "55810372"}]
      - ["An engineer can come on Saturday.", "That works.", {visit_day: "Saturday"}]
      - ["Booked.", "My contract ends on 30 April, so I hope he's good.", {}]
    - - ["How can I help?", "internet totally dead since yesterday", {symptom: "no connection", since: "yesterday"}]
      - ["Can I have the account number?", "is it the one on the router sticker, HX4410?", {}]
      - ["No, it's on your bill and starts with BB.", "BB-7720913", {acct_no: "BB-7720913"}]
      - ["Have you switched it off and on?", "havent touched it. the guy who came in june said leave it alone", {rebooted: "no"}]
      - ["I can send someone on Tuesday.", "tuesday im in Leeds", {}]
      - ["When suits?", "thursday, ive got an exam friday and need it back by then", {visit_day: "thursday"}]
    - - ["", "Hello, my account number is 40119286 and the connection keeps cutting off and coming back, it has been doing this since 2 March, and yes I have already unplugged the router and plugged it in again before you ask me.", {acct_no: "40119286", symptom: "drops out", since: "2 March", rebooted: "yes"}]
      - ["Thanks. I'll run a line test.", "My neighbour at number 16 says hers is slow, but she is with another company.", {}]
      - ["There's a fault on your line. When can we visit?", "Please come 9 March. You sent me a text about works on 6 March but I think that was for some other street, because I looked outside the whole day and there was no van and nobody digging anything.", {visit_day: "9 March"}]
      - ["That's arranged.", "Will the bill still go out on the 15th?", {}]
      - ["Yes, with a credit.", "Okay, thank you.", {}]
- name: flower_delivery
  description: send a bouquet
  slots:
    - {name: recipient, description: "who gets the flowers"}
    - {name: sender, description: "who they are from"}
    - {name: town, description: "delivery town"}
    - {name: deliver_on, description: "arrival date", type: date}
    - {name: budget, description: "most to spend", type: number}
    - {name: vase, description: "add a vase", type: boolean}
  dialogues:
    - - ["", "I'd like to send flowers to Maureen Oakes. Her neighbour Jill tipped me off that she's poorly.", {recipient: "Maureen Oakes"}]
      - ["Which town?", "She was in Harrogate for thirty-odd years, which is where I know her from, we taught at the same school, but after Ken passed she wanted to be nearer the grandchildren, so these days she's in Stockport.", {town: "Stockport"}]
      - ["What would you like to spend?", "Is delivery still £5.99?", {}]
      - ["It's included now.", "Up to £40 then.", {budget: "£40"}]
      - ["Add a vase?", "She must own fifteen already.", {vase: "no"}]
      - ["Which day, and who are they from?", "Thursday, from Lesley", {deliver_on: "Thursday", sender: "Lesley"}]
    - - ["Petal & Stem, hi!", "forgot our anniversary, it was on the 3rd. help", {}]
      - ["We can fix that. When should they arrive?", "tomorrow", {deliver_on: "tomorrow"}]
      - ["Who to, and who from?", "from Marcus to Elena", {sender: "Marcus", recipient: "Elena"}]
      - ["Where is she?", "Tacoma. I'm stuck in Denver for work", {town: "Tacoma"}]
      - ["Budget?", "I can go to $120. Last year I spent like $30 at a gas station and she was real polite about it, but her sister Dana has brought it up at every single family dinner since, so this needs to look serious.", {budget: "$120"}]
      - ["A glass vase is $14 extra.", "sure", {vase: "yes"}]
      - ["All set.", "thanks, 9 years and I still can't remember a date", {}]
    - - ["", "Do you deliver as far as Mysuru? Just asking for future.", {}]
      - ["We do. And for today's order?", "This one is for Pune.", {town: "Pune"}]
      - ["Who is receiving it?", "My colleague Rohit had ordered from you at Diwali and he only gave me this number, actually the whole team of 14 was to contribute but nobody is replying, so kindly send to Dr Kulkarni from Neha Joshi, on 21 November.", {recipient: "Dr Kulkarni", sender: "Neha Joshi", deliver_on: "21 November"}]
      - ["And the budget?", "1500 maximum. Rohit paid 2200 and that is too much.", {budget: "1500"}]
      - ["Noted.", "Please remove the date for now, she may be travelling to Goa.", {deliver_on: CLEAR}]
      - ["Removed.", "I will confirm by Monday.", {}]
- name: prescription_refill
  description: request a repeat prescription from a pharmacy
  slots:
    - {name: medicine, description: "drug to refill"}
    - {name: patient, description: "who it is for"}
    - {name: ready_by, description: "day it is needed", type: date}
  dialogues:
    - - ["Pharmacy, how can I help?", "Dr Patel told me to ring you about a repeat.", {}]
      - ["Which medicine?", "ramipril. I've still got plenty of the statin", {medicine: "ramipril"}]
      - ["Patient's name?", "Gordon Leith", {patient: "Gordon Leith"}]
      - ["When do you need it?", "I counted this morning and there are 6 left in the strip, which would see me to Sunday, only we're off to the caravan before then and there's no chemist for miles, so could you have it ready on Thursday?", {ready_by: "Thursday"}]
      - ["Certainly.", "Are you shut on Monday for the bank holiday?", {}]
      - ["We are.", "Right you are. Bye.", {}]
    - - ["", "hi this is Kemi, calling for my son Tobi Adeyemi, he needs more salbutamol", {patient: "Tobi Adeyemi", medicine: "salbutamol"}]
      - ["When was it last filled?", "around 4 January i think", {}]
      - ["Found it. When would you like it?", "tomorrow if you can", {ready_by: "tomorrow"}]
      - ["No problem.", "is it ok for him to have ibuprofen with that?", {}]
      - ["The pharmacist will talk you through that at pickup.", "ok. his uncle Femi might be the one who comes", {}]
      - ["That's fine.", "oh wait make it Wednesday, Femi works tomorrow", {ready_by: "Wednesday"}]
    - - ["", "I need a refill of metformin.", {medicine: "metformin"}]
      - ["Who is it for?", "For me, Luis Ortega. You'll see a Rosa Ortega at the same address, that's my mother, and back in February somebody handed me her lisinopril by mistake, so I'd appreciate it if you'd double check the bag this time.", {patient: "Luis Ortega"}]
      - ["I will. Needed by when?", "My insurance renews on July 1, does that matter?", {}]
      - ["Not at all.", "Then any day is fine.", {ready_by: "dontcare"}]
      - ["We'll text you.", "Thanks a lot.", {}]
- name: seaside_hotel
  description: book a hotel room
  slots:
    - {name: check_in, description: "arrival", type: date}
    - {name: nights, description: "length of stay", type: integer}
    - {name: adults, description: "grown-ups staying", type: integer}
    - {name: children, description: "under-16s staying", type: integer}
    - {name: room, description: "room type", choices: ["single", "double", "twin", "family"]}
    - {name: parking, description: "wants a car space", type: boolean}
    - {name: email, description: "for the confirmation", type: email}
  dialogues:
    - - ["", "We stayed in room 21 last August and loved it.", {}]
      - ["Welcome back! When are you coming?", "10 July for 4 nights", {check_in: "10 July", nights: "4"}]
      - ["How many guests?", "2 adults and 1 child, she's 8", {adults: "2", children: "1"}]
      - ["Which type of room?", "Last time we squeezed into a double with a camp bed across the foot of it, and I stubbed my toe on that thing every night for 7 nights, so this year we'll pay the extra and take the family room.", {room: "family"}]
      - ["Parking is £12 a day.", "We're coming on the train.", {parking: "no"}]
      - ["Your email?", "h.marsh@post.example", {email: "h.marsh@post.example"}]
      - ["Thank you.", "Does breakfast still run until 10?", {}]
    - - ["Reservations, good morning.", "The wedding I'm going to is on 6 September, so I'd arrive 5 September.", {check_in: "5 September"}]
      - ["For how long?", "two nights", {nights: "two"}]
      - ["How many adults?", "There are 120 at the wedding, but just me with you.", {adults: "just me"}]
      - ["Single or double?", "What's the difference in price?", {}]
      - ["A single is £70 and a double £95.", "The cheaper one. I'm only there to sleep.", {room: "single"}]
      - ["And an email address?", "I wrote to info@harbourview.example on Tuesday and never heard a thing, so I'm a bit nervous about things going astray, could you please make sure the confirmation goes to owen.pryce@mail.example and that somebody checks it has actually been sent.", {email: "owen.pryce@mail.example"}]
    - - ["", "3 nights from next Friday, two separate beds please. It's a 5 hour drive for us from Carlisle and my brother snores like a tractor, so honestly the further apart you can push them the better for everybody.", {nights: "3", check_in: "next Friday", room: "twin"}]
      - ["Would you like a parking space?", "yes please", {parking: "yes"}]
      - ["How many adults?", "two. our 3 kids are staying home with their gran", {adults: "two"}]
      - ["That's £285 in total.", "is that with the 10% member discount", {}]
      - ["It is.", "good. my mate Stu did 5 nights with you and said go", {}]
      - ["Glad to hear it.", "actually make ours 4 nights", {nights: "4"}]
- name: pizza_order
  description: order pizza for delivery or pickup
  slots:
    - {name: pizza, description: "which pizza"}
    - {name: qty, description: "how many", type: integer}
    - {name: size, description: "size", choices: ["S", "M", "L"]}
    - {name: mode, description: "how the customer gets it", choices: ["delivery", "pickup"]}
    - {name: when, description: "time wanted", type: time}
    - {name: addr, description: "street address"}
  dialogues:
    - - ["", "2 large pepperoni, there's 7 of us", {qty: "2", size: "L", pizza: "pepperoni"}]
      - ["Delivery or pickup?", "how long is delivery running, like 45 minutes?", {}]
      - ["About an hour.", "I'll swing by and grab them", {mode: "pickup"}]
      - ["What time?", "kickoff is 8:15 so 7:40", {when: "7:40"}]
      - ["Got it.", "you're the one on Fulton Street right", {}]
      - ["That's us.", "cool, make it 3 actually", {qty: "3"}]
    - - ["What can I get you?", "I had the Hawaiian last week because my roommate swore by it, and I'm sorry, I gave it two slices and I just don't get it, fruit has no business being there, so tonight I'm going back to the margherita.", {pizza: "margherita"}]
      - ["Size?", "The smallest you do.", {size: "S"}]
      - ["How many?", "One. I've got a coupon for 20 off, by the way.", {qty: "One"}]
      - ["Are you collecting?", "No, bring it to 88 Linden Ave please", {mode: "delivery", addr: "88 Linden Ave"}]
      - ["When would you like it?", "Do you close at 10 or 11?", {}]
      - ["Eleven.", "9:30 is good", {when: "9:30"}]
    - - ["", "hey is Gino working tonight, he made us an amazing calzone on the 4th", {}]
      - ["He is. What would you like?", "four medium veggie supreme", {qty: "four", size: "M", pizza: "veggie supreme"}]
      - ["Delivery or pickup?", "delivered to 5 Wharf Road for 6pm please, we've been painting since 7 this morning and done three rooms and a ceiling, and not one of us is in a fit state to be seen in public", {mode: "delivery", addr: "5 Wharf Road", when: "6pm"}]
      - ["That's $56.", "ok. we only live 2 blocks from your old shop on King Street, funny", {}]
      - ["Small world! Anything else?", "push it to 6:30pm, Dave's not back till 6:15", {when: "6:30pm"}]
      - ["Done.", "ta", {}]
- name: car_service_booking
  description: book a car into the garage
  slots:
    - {name: vehicle, description: "make and model"}
    - {name: mileage, description: "current odometer reading", type: integer}
    - {name: job, description: "work needed", choices: ["oil change", "brakes", "tyres", "full service"]}
    - {name: drop_date, description: "day it comes in", type: date}
    - {name: drop_time, description: "hour it comes in", type: time}
    - {name: loan_car, description: "courtesy car wanted", type: boolean}
  dialogues:
    - - ["", "You did the tyres on my wife's Corsa in May. Now it's my turn.", {}]
      - ["What do you drive?", "A Skoda Octavia", {vehicle: "Skoda Octavia"}]
      - ["What does it need?", "There's a grinding when I slow down, I think the pads are gone.", {job: "brakes"}]
      - ["Mileage?", "It had 31,000 on it when I bought it off a chap in Derby, and I thought I'd hardly use it, but then the office moved and I've been up and down the M1 ever since, so it's now on 78,400.", {mileage: "78,400"}]
      - ["When can you bring it?", "Monday at 8. I start work at 9.", {drop_date: "Monday", drop_time: "8"}]
      - ["Need a courtesy car?", "I'll borrow the Corsa.", {loan_car: "no"}]
      - ["See you then.", "Is labour still £65 an hour?", {}]
    - - ["Service desk.", "oil change for a Honda Civic", {job: "oil change", vehicle: "Honda Civic"}]
      - ["How many miles on it?", "the sticker says due at 45000, I'd have to go look", {}]
      - ["No problem. Which day?", "October 9, my road trip starts October 12", {drop_date: "October 9"}]
      - ["We have 7:30, 11 or 3.", "the last one", {drop_time: "3"}]
      - ["Want a loaner?", "Yes, I'd better, because the last time you told me 40 minutes and I sat in that waiting room until 5 watching a cooking channel with the sound off, and I have two kids to get from school.", {loan_car: "yes"}]
      - ["Understood.", "ok I looked, 46210", {mileage: "46210"}]
    - - ["", "Good morning, I would like to bring my Toyota Yaris in for a full service on 14 February, I could be with you at 8:30 if that is not too early, and the clock is showing 52000 at the moment.", {vehicle: "Toyota Yaris", job: "full service", drop_date: "14 February", drop_time: "8:30", mileage: "52000"}]
      - ["That's fine. It'll be £210.", "My son paid £340 for his Audi, so I won't complain.", {}]
      - ["Would you like a courtesy car?", "Does the 27 bus stop near you?", {}]
      - ["Right outside.", "Then I shan't need one.", {loan_car: "no"}]
      - ["Anything else?", "The insurance runs out on 1 March, but that's not your department.", {}]
      - ["Afraid not!", "Could we say 9:15 rather than 8:30?", {drop_time: "9:15"}]
    - - ["", "need new tyres, got pulled over on Sunday about them", {job: "tyres"}]
      - ["What's the car?", "Ford Ranger. had a Hilux when I last came in", {vehicle: "Ford Ranger"}]
      - ["Which day?", "I'm on a site out past Dubbo till Wednesday and the boss reckons it could drag on, it's been raining for 4 days straight and nothing's drying, so to be on the safe side book me in for Friday.", {drop_date: "Friday"}]
      - ["Time?", "what time do you open, 7?", {}]
      - ["Half past.", "make it 10 then", {drop_time: "10"}]
      - ["Booked.", "legend, thanks", {}]
- name: dim_sum_table
  description: reserve for dim sum
  slots:
    - {name: party_size, description: "people", type: integer}
    - {name: day, description: "date", type: date}
    - {name: hour, description: "time", type: time}
    - {name: name, description: "booking name"}
  dialogues:
    - - ["", "Eight people, please. We used to be 14 when my grandmother was alive and everybody still lived nearby, but 3 of the cousins have gone to Vancouver and the rest only turn up at New Year.", {party_size: "Eight"}]
      - ["Which day?", "I did think about Saturday, but my brother coaches that morning, so it's Sunday we want, and I'll just have to tell my aunt, who was hoping for Monday, that some of us still have jobs.", {day: "Sunday"}]
      - ["Time?", "Do the trolleys still stop going round at 3? I only ask because we came very late once, about 2 years ago, and all that was left was one plate of chicken feet and a custard tart.", {}]
      - ["They do.", "11:30 then, and I'll tell everyone else it's 11, because my uncle has never been less than half an hour late for anything in his life, including his own wedding in 1983.", {hour: "11:30"}]
      - ["Name?", "Winnie Lau. If a Mrs Cheung rings up later and tries to change it to the round table by the window, that's my mother, and you have my permission to tell her it's already taken.", {name: "Winnie Lau"}]
    - - ["Golden Lotus.", "hi so my friend Marco came on the 6th and sent me about 20 photos of dumplings while i was stuck at work until 9, and i havent been able to think about anything else since", {}]
      - ["Would you like a table?", "yes tomorrow for 3 please, i did ask 2 others but one is doing some kind of juice thing until friday and the other says she doesnt like sharing food which tells you everything really", {day: "tomorrow", party_size: "3"}]
      - ["What time?", "my lecture finishes at 12 and its a bit of a walk, so 12:40 would be good, and then we need to be gone by about 2 because one of us has a shift at the library", {hour: "12:40"}]
      - ["Name?", "its Hana, not Hannah like the coffee place always writes, and dont worry about Marco, he isnt coming, he has been 3 times this month already and his bank has started sending him warnings", {name: "Hana"}]
