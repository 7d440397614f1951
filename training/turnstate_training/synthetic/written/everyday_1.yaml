# Model-written and model-labelled.
- name: gp_appointment
  description: book to see a doctor at the surgery
  slots:
    - {name: patient, description: "who the appointment is for"}
    - {name: dob, description: "patient's date of birth", type: date}
    - {name: complaint, description: "what is wrong"}
    - {name: appt_day, description: "day of the consultation", type: date}
    - {name: appt_time, description: "when it starts", type: time}
    - {name: doctor, description: "preferred clinician"}
    - {name: mode, description: "how the consultation takes place", choices: ["in person", "phone", "video"]}
    - {name: interpreter, description: "needs language support", type: boolean}
  dialogues:
    - - ["Good morning, Elm Road Surgery. How can I help?", "I need to see someone about a sore throat, I've had it since Saturday", {complaint: "sore throat"}]
      - ["Dr Mistry could see you today at 11:40.", "I can't do that, I'm at work", {}]
      - ["Tomorrow I have 8:20, 1:10 or 5:30.", "tomorrow's fine, the last one please", {appt_day: "tomorrow", appt_time: "5:30"}]
      - ["Will you come in, or would you like a call?", "I'll come down to the surgery", {mode: "in person"}]
      - ["Can I take your name and date of birth?", "Gemma Aldridge, 3 June 1988", {patient: "Gemma Aldridge", dob: "3 June 1988"}]
      - ["Any particular doctor?", "whoever's free", {doctor: "dontcare"}]
    - - ["", "Hello, this is Farid. I am booking for my mother Nasrin Haidari, she has knee pain and she does not speak English", {patient: "Nasrin Haidari", complaint: "knee pain", interpreter: "yes"}]
      - ["Dr Cole is in on Mondays and Dr Whitlock on Thursdays. Which doctor would she like?", "The second doctor please", {doctor: "Dr Whitlock"}]
      - ["Would 14 March at 10am suit?", "Yes that is good", {appt_day: "14 March", appt_time: "10am"}]
      - ["Her date of birth?", "21/01/1954. Also I will come and translate myself, so cancel the interpreter", {dob: "21/01/1954", interpreter: "no"}]
      - ["That's all noted.", "Thank you very much", {}]
    - - ["How can I help?", "can a doctor ring me on friday", {mode: "phone", appt_day: "friday"}]
      - ["Dr Okafor has a 9:15 call slot.", "is she the one who does the diabetes clinic?", {}]
      - ["She is, yes.", "great, Dr Okafor at 9:15 then", {doctor: "Dr Okafor", appt_time: "9:15"}]
      - ["What is it regarding?", "a rash. thinking about it she'll need to see it, can we do it on camera", {complaint: "rash", mode: "video"}]
      - ["Of course. Do you need an interpreter?", "no", {interpreter: "no"}]
      - ["So that's a video call on Friday at 9:15.", "hmm take the time off, i need to check my rota first", {appt_time: CLEAR}]
- name: dental_visit
  description: appointments at a family dental practice
  slots:
    - {name: visitType, description: "reason for coming", choices: ["check-up", "cleaning", "filling", "whitening", "emergency"]}
    - {name: isNewPatient, description: "has never been to this practice", type: boolean}
    - {name: visitDate, description: "date", type: date}
    - {name: visitTime, description: "time", type: time}
    - {name: insurer, description: "dental plan provider"}
    - {name: fullName, description: "name on the chart"}
    - {name: cell, description: "number for reminders", type: phone}
  dialogues:
    - - ["Thanks for contacting Lakeview Dental.", "Hi, I'm due for my six month exam. I've been coming to you for years.", {visitType: "check-up", isNewPatient: "no"}]
      - ["I can do April 8 or April 22.", "The earlier date, please.", {visitDate: "April 8"}]
      - ["How about 7:30 am?", "Too early for me. Could you do 10?", {visitTime: "10"}]
      - ["Yes. Is your insurance the same?", "No, it used to be Cigna but it's MetLife now.", {insurer: "MetLife"}]
      - ["And your name?", "Raymond Castellano", {fullName: "Raymond Castellano"}]
    - - ["", "i knocked a tooth out and its bleeding a lot, need to be seen today", {visitType: "emergency", visitDate: "today"}]
      - ["I'm sorry to hear that. We keep urgent openings at 12:15 and 3:45.", "soonest one", {visitTime: "12:15"}]
      - ["Have you been seen here before?", "no never", {isNewPatient: "yes"}]
      - ["Name and a number, please.", "tasha greer 614-555-0172", {fullName: "tasha greer", cell: "614-555-0172"}]
      - ["Do you have Delta Dental or another plan?", "ill have to look for the card", {}]
    - - ["What can we do for you?", "How much do you charge for whitening?", {}]
      - ["Whitening is $380 and takes about 90 minutes. Shall I schedule it?", "Not at that price. I'll just get the plaque and tartar taken off.", {visitType: "cleaning"}]
      - ["Which day?", "Next Wednesday, any time is okay.", {visitDate: "Next Wednesday", visitTime: "dontcare"}]
      - ["Who should I put down?", "Min-jun Seo, with Aetna. Sorry, and I meant next Thursday.", {fullName: "Min-jun Seo", insurer: "Aetna", visitDate: "next Thursday"}]
      - ["Got it. Anything else?", "Leave the insurance off, I'll pay myself.", {insurer: CLEAR}]
- name: hair_salon
  description: book a hair appointment
  slots:
    - {name: service, description: "what the client is having done", choices: ["cut", "colour", "highlights", "blow-dry", "perm"]}
    - {name: stylist, description: "team member"}
    - {name: day, description: "appointment day", type: date}
    - {name: start, description: "time in the chair", type: time}
    - {name: hair_length, description: "current length", choices: ["short", "medium", "long"]}
    - {name: deep_condition, description: "add the conditioning mask", type: boolean}
    - {name: client, description: "customer's name"}
  dialogues:
    - - ["Hi! What would you like to book?", "just a trim on Saturday", {service: "cut", day: "Saturday"}]
      - ["Paolo is our senior stylist at £62, Bex is £45 and Junie, our graduate, is £28. All three are in on Saturday.", "the cheapest is fine", {stylist: "Junie"}]
      - ["She's free at 2pm.", "lovely", {start: "2pm"}]
      - ["Would you like a conditioning mask for £12?", "I'll skip that thanks", {deep_condition: "no"}]
      - ["What name is it?", "Harriet Voss", {client: "Harriet Voss"}]
      - ["See you on Saturday, Harriet.", "oh wait can I have Bex instead, my sister says she's great", {stylist: "Bex"}]
    - - ["", "I want to dye my hair dark brown all over. It's down to my waist", {service: "colour", hair_length: "long"}]
      - ["Marco has space on Tuesday.", "Not Marco please. And I can't do Tuesdays", {}]
      - ["What about Lina on Friday?", "Yes to both", {stylist: "Lina", day: "Friday"}]
      - ["9:30, 12:00 or 3:30?", "middle one, and put the mask on too, my ends are so dry", {start: "12:00", deep_condition: "yes"}]
      - ["Done. It takes about 2 hours.", "ok no problem", {}]
    - - ["How can I help?", "its Dani, need a wash and style before a wedding on the 18th, ceremony's at 3 so could i come at 11", {client: "Dani", service: "blow-dry", day: "the 18th", start: "11"}]
      - ["Do you have a favourite stylist?", "nah anyone", {stylist: "dontcare"}]
      - ["How long is your hair?", "about shoulder length", {hair_length: "medium"}]
      - ["All booked for 11.", "make it 10.30 to be safe", {start: "10.30"}]
      - ["Changed. Can I add a conditioning treatment?", "does it make it go flat?", {}]
- name: gym_signup
  description: join the gym
  slots:
    - {name: plan, description: "membership tier", choices: ["off-peak", "standard", "premium"]}
    - {name: home_club, description: "branch the member will use most"}
    - {name: start_date, description: "first day of membership", type: date}
    - {name: billing, description: "how often they pay", choices: ["monthly", "annual"]}
    - {name: student, description: "qualifies for the student rate", type: boolean}
    - {name: locker, description: "rents a permanent locker", type: boolean}
    - {name: email, description: "where the contract is sent", type: email}
  dialogues:
    - - ["Welcome to CoreFit.", "I'd like to join your Parramatta gym starting 1 July", {home_club: "Parramatta", start_date: "1 July"}]
      - ["Off-peak is $11 a week, standard is $17 with all-hours access, and premium is $24 and includes the pool.", "I want the one with the pool", {plan: "premium"}]
      - ["Are you studying at the moment?", "Graduated years ago unfortunately", {student: "no"}]
      - ["Would you like your own locker?", "Nah I'll bring my bag", {locker: "no"}]
      - ["Where do I send the paperwork?", "kirra.m@post.example", {email: "kirra.m@post.example"}]
      - ["Sent.", "Actually I'm away till the 9th so start it 10 July", {start_date: "10 July"}]
    - - ["", "hey im at uni, whats the cheapest way to join", {student: "yes"}]
      - ["Off-peak, which covers 10am to 4pm on weekdays.", "thats no good i train at night. standard then", {plan: "standard"}]
      - ["Paying for the year up front saves 15%. Interested?", "cant afford that, month by month", {billing: "monthly"}]
      - ["Which club, Newtown or Glebe?", "the latter", {home_club: "Glebe"}]
      - ["When would you like to begin?", "doesnt matter. and i do want a locker", {start_date: "dontcare", locker: "yes"}]
    - - ["", "Standard membership at Richmond please, I'll pay the whole year in one go.", {plan: "standard", home_club: "Richmond", billing: "annual"}]
      - ["", "Start me on Monday. No locker.", {start_date: "Monday", locker: "no"}]
      - ["", "My email is o.brandt@mailbox.example", {email: "o.brandt@mailbox.example"}]
      - ["", "Remove the branch for now, my office may be relocating.", {home_club: CLEAR}]
      - ["", "And use otto@brandtco.example rather than the one I gave.", {email: "otto@brandtco.example"}]
- name: plumber_callout
  description: get a plumber out
  slots:
    - {name: fault, description: "the plumbing problem"}
    - {name: addr, description: "street address of the job"}
    - {name: visit_on, description: "day of the visit", type: date}
    - {name: earliest, description: "plumber should not arrive before", type: time}
    - {name: latest, description: "plumber must arrive by", type: time}
    - {name: urgent, description: "treat as an emergency", type: boolean}
    - {name: owner, description: "caller owns the property", type: boolean}
    - {name: tel, description: "contact number", type: phone}
  dialogues:
    - - ["What's the trouble?", "Got a dripping tap, no rush on it", {fault: "dripping tap", urgent: "no"}]
      - ["What's the address?", "27 Cranmer Street", {addr: "27 Cranmer Street"}]
      - ["When are you in?", "Wednesday, no later than 2pm and not before 9:30", {visit_on: "Wednesday", latest: "2pm", earliest: "9:30"}]
      - ["Do you own the house?", "We rent it", {owner: "no"}]
      - ["Best number?", "07700 900318. Sorry, it's 29 Cranmer Street, I hit the wrong key", {tel: "07700 900318", addr: "29 Cranmer Street"}]
      - ["We'll be there between 9:30 and 2pm.", "You can stretch that to 4pm actually", {latest: "4pm"}]
    - - ["", "burst pipe, water is coming through the ceiling, please send someone right away", {fault: "burst pipe", urgent: "yes"}]
      - ["Please turn off the stopcock. Where are you?", "its off. 8 Larch Close, ring 07700 900652", {addr: "8 Larch Close", tel: "07700 900652"}]
      - ["We can get to you tonight.", "yes please", {visit_on: "tonight"}]
      - ["Is it your own property?", "yeah bought it in 2019", {owner: "yes"}]
      - ["The call-out charge is £120.", "fine", {}]
    - - ["How can we help?", "Your man Steve did our shower back in February and that's been fine, but now we have a blocked toilet. We've got 2 bathrooms so it can wait a few days.", {fault: "blocked toilet", urgent: "no"}]
      - ["Would Monday do?", "Monday's out I'm afraid.", {}]
      - ["Tuesday or Thursday, then?", "The former, from 11am onwards.", {visit_on: "Tuesday", earliest: "11am"}]
      - ["And the latest he could turn up?", "As late as he likes.", {latest: "dontcare"}]
      - ["Noted.", "Scrap the day for now, my wife's just said we may be away.", {visit_on: CLEAR}]
- name: pizza_order
  description: order pizza
  slots:
    - {name: pizza, description: "which pizza from the menu"}
    - {name: size, description: "size", choices: ["small", "medium", "large"]}
    - {name: qty, description: "number of pizzas", type: integer}
    - {name: crust, description: "base", choices: ["thin", "deep dish", "stuffed", "gluten free"]}
    - {name: fulfilment, description: "how the customer gets the order", choices: ["delivery", "pickup"]}
    - {name: address, description: "where the driver goes"}
    - {name: ready_at, description: "wanted for", type: time}
    - {name: garlic_knots, description: "side of garlic knots", type: boolean}
  dialogues:
    - - ["What can I get you?", "2 large pepperoni to 418 Maple Ave", {qty: "2", size: "large", pizza: "pepperoni", address: "418 Maple Ave", fulfilment: "delivery"}]
      - ["Want stuffed crust for $3 more?", "no, thin", {crust: "thin"}]
      - ["Add garlic knots?", "we're good", {garlic_knots: "no"}]
      - ["That's $34. When do you want it?", "7:15. and make it 3, my brother just showed up", {ready_at: "7:15", qty: "3"}]
      - ["Three large pepperoni on thin crust for 7:15.", "yep", {}]
    - - ["", "what veggie pizzas do you have", {}]
      - ["Margherita, Garden Supreme, Wild Mushroom and Four Cheese.", "I'll take the third", {pizza: "Wild Mushroom"}]
      - ["What size?", "smallest you do. I'm celiac so no wheat in the base", {size: "small", crust: "gluten free"}]
      - ["Delivery is about 50 minutes right now.", "ugh I'll come get it then", {fulfilment: "pickup"}]
      - ["It could be ready at 6:40.", "works for me", {ready_at: "6:40"}]
      - ["Anything else?", "switch it to the Margherita actually", {pizza: "Margherita"}]
    - - ["Tonight's special is the medium Hawaiian for $10.", "Not a pineapple person. One BBQ Chicken please", {qty: "One", pizza: "BBQ Chicken"}]
      - ["Which crust?", "Whichever, I don't mind. Throw in some knots", {crust: "dontcare", garlic_knots: "yes"}]
      - ["Delivery or pickup?", "Bring it to 90 Pine Street Apt 4", {fulfilment: "delivery", address: "90 Pine Street Apt 4"}]
      - ["And the size?", "How many slices in a medium?", {}]
      - ["Eight.", "Ok medium, and lose the knots", {size: "medium", garlic_knots: "no"}]
- name: car_hire
  description: reserve a hire car
  slots:
    - {name: pu_loc, description: "where the car is collected"}
    - {name: do_loc, description: "where the car is handed back"}
    - {name: pu_date, description: "first day of hire", type: date}
    - {name: do_date, description: "last day of hire", type: date}
    - {name: car_class, description: "vehicle group", choices: ["compact", "saloon", "estate", "SUV", "people carrier"]}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: driver_age, description: "age of the main driver", type: integer}
    - {name: full_cover, description: "zero-excess insurance", type: boolean}
  dialogues:
    - - ["", "I need a car to drop at Porto on 19 May, picking up in Lisbon on 12 May", {do_loc: "Porto", do_date: "19 May", pu_loc: "Lisbon", pu_date: "12 May"}]
      - ["We have a compact at €22 a day or an SUV at €48.", "The cheaper one", {car_class: "compact"}]
      - ["Is manual all right?", "No, I can't use a clutch", {gearbox: "automatic"}]
      - ["How old is the driver?", "I'm 41, been driving 20 years", {driver_age: "41"}]
      - ["Full cover is €14 a day and takes your excess from €1,200 down to nothing. Most customers add it. Shall I?", "My credit card already covers that", {full_cover: "no"}]
      - ["Anything else?", "We'll keep it until 21 May", {do_date: "21 May"}]
    - - ["Where are you collecting?", "Glasgow Airport, this Friday", {pu_loc: "Glasgow Airport", pu_date: "this Friday"}]
      - ["Returning it to the same place?", "yes", {do_loc: "Glasgow Airport"}]
      - ["What kind of car?", "a seven seater minivan type thing, either gearbox", {car_class: "people carrier", gearbox: "dontcare"}]
      - ["Do you want the excess waiver?", "yes better had. back on Tuesday by the way", {full_cover: "yes", do_date: "Tuesday"}]
      - ["Booked.", "could we leave it in Inverness instead", {do_loc: "Inverness"}]
    - - ["Hello, how can I help?", "Do you rent to people under 25?", {}]
      - ["We do, from 21, with a surcharge.", "Good, I am 23. I want estate from Malaga to Seville", {driver_age: "23", car_class: "estate", pu_loc: "Malaga", do_loc: "Seville"}]
      - ["I can upgrade you to an SUV for €5 more.", "No, I keep what I said", {}]
      - ["Which dates?", "From 3 August. And sorry, the cities are other way round", {pu_date: "3 August", pu_loc: "Seville", do_loc: "Malaga"}]
      - ["And the return date?", "I don't know yet", {}]
- name: flight_search
  description: find and book flights
  slots:
    - {name: origin, description: "departure city or airport"}
    - {name: destination, description: "arrival city or airport"}
    - {name: depart_date, description: "outbound travel day", type: date}
    - {name: return_date, description: "day of the flight home", type: date}
    - {name: adults, description: "travellers aged 12 and over", type: integer}
    - {name: children, description: "travellers under 12", type: integer}
    - {name: cabin, description: "class of travel", choices: ["economy", "premium economy", "business", "first"]}
    - {name: nonstop, description: "direct flights only", type: boolean}
    - {name: airline, description: "carrier"}
  dialogues:
    - - ["Where to?", "Denver, out of Boston", {destination: "Denver", origin: "Boston"}]
      - ["What dates?", "Back on June 9, leaving June 2", {return_date: "June 9", depart_date: "June 2"}]
      - ["Who's flying?", "3 kids and 2 adults, all in coach", {children: "3", adults: "2", cabin: "economy"}]
      - ["Does it need to be direct?", "A layover's fine", {nonstop: "no"}]
      - ["I found United at $310, Southwest at $335 with free bags, and Delta at $360.", "The first one", {airline: "United"}]
      - ["Holding those now.", "Wait, my oldest is 13. So 3 adults and 2 children", {adults: "3", children: "2"}]
    - - ["", "Kindly book Hyderabad to Dubai on 15th January, without any stopover", {origin: "Hyderabad", destination: "Dubai", depart_date: "15th January", nonstop: "yes"}]
      - ["Emirates has a business class seat at ₹68,000.", "That is too costly", {}]
      - ["IndiGo has economy at ₹14,500.", "Yes, that will do", {airline: "IndiGo", cabin: "economy"}]
      - ["Do you need a return?", "Yes on 28th January", {return_date: "28th January"}]
      - ["How many adults?", "1. Please remove the return, my company will arrange it", {adults: "1", return_date: CLEAR}]
    - - ["How can I help?", "my cousin flew to Tokyo with Qantas last March and loved it but I'm thinking Osaka, from Brisbane", {destination: "Osaka", origin: "Brisbane"}]
      - ["Any airline preference?", "not fussed", {airline: "dontcare"}]
      - ["When would you like to leave?", "is October expensive?", {}]
      - ["It varies. The lowest fares are on 7 October and 21 October.", "the later one, two adults", {depart_date: "21 October", adults: "two"}]
      - ["Searching from Brisbane now.", "oh make that Sydney, we'll be down there anyway", {origin: "Sydney"}]
- name: yoga_class
  description: reserve a mat in a studio class
  slots:
    - {name: style, description: "kind of class"}
    - {name: classDay, description: "which day", type: date}
    - {name: classTime, description: "class start", type: time}
    - {name: level, description: "student's experience", choices: ["beginner", "intermediate", "advanced"]}
    - {name: matRental, description: "borrows a mat from the studio", type: boolean}
    - {name: spots, description: "places to hold", type: integer}
  dialogues:
    - - ["Hi, welcome to Still Point.", "I've never done yoga before, what do you have on Sunday?", {level: "beginner", classDay: "Sunday"}]
      - ["There's hatha at 9:00, vinyasa at 11:00 and yin at 17:00.", "the evening one sounds good", {style: "yin", classTime: "17:00"}]
      - ["Do you need a mat?", "I don't own one so yes", {matRental: "yes"}]
      - ["How many places?", "2", {spots: "2"}]
      - ["You're both in.", "thanks!", {}]
    - - ["", "ashtanga thursday 6.30pm, one spot, bringing my own mat", {style: "ashtanga", classDay: "thursday", classTime: "6.30pm", spots: "one", matRental: "no"}]
      - ["That one is full. I have room in power flow at 8pm.", "no thanks, too late", {}]
      - ["There is also ashtanga on Saturday at 7am.", "ok put me in that", {classDay: "Saturday", classTime: "7am"}]
      - ["What level are you?", "ive practised daily for 12 years and i teach", {level: "advanced"}]
      - ["All set.", "my partner wants to come so two now", {spots: "two"}]
    - - ["Which class would you like?", "Any style really, as long as it's tomorrow", {style: "dontcare", classDay: "tomorrow"}]
      - ["Is 12:30 any good?", "Maybe, let me look at my meetings", {}]
      - ["No hurry.", "Yes 12:30 is clear", {classTime: "12:30"}]
      - ["Is this your first time?", "No, I know the basics but I'm no expert", {level: "intermediate"}]
      - ["Mats are £2 to borrow.", "No need", {matRental: "no"}]
- name: parcel_redelivery
  description: rearrange a missed delivery
  slots:
    - {name: tracking_no, description: "code on the missed-delivery card"}
    - {name: new_day, description: "when to try again", type: date}
    - {name: leave_outside, description: "may be left unattended if nobody answers", type: boolean}
  dialogues:
    - - ["", "I missed a parcel yesterday", {}]
      - ["What's the code on your card?", "JD0048 2291", {tracking_no: "JD0048 2291"}]
      - ["We can try again tomorrow.", "nobody's home tomorrow, Friday please", {new_day: "Friday"}]
      - ["Can we leave it on the step if you're out?", "please don't, things get stolen round here", {leave_outside: "no"}]
      - ["Understood.", "cheers", {}]
    - - ["Tracking number, please.", "RM77310GB, and it's fine to just put it in the porch", {tracking_no: "RM77310GB", leave_outside: "yes"}]
      - ["Monday, Tuesday or Wednesday?", "any of those", {new_day: "dontcare"}]
      - ["I can't find RM77310GB.", "sorry it's RM77810GB", {tracking_no: "RM77810GB"}]
      - ["Found it. It's a 14 kg box.", "oh that's the telly, hand it to me in person then", {leave_outside: "no"}]
    - - ["How can I help?", "The driver came at 10 on Tuesday when I was at the dentist. Can he come back on Saturday?", {new_day: "Saturday"}]
      - ["Saturday costs £4.50 extra.", "Oh. Forget Saturday then, I'll have a think", {new_day: CLEAR}]
      - ["Both the 11th and the 12th are free of charge.", "First of those", {new_day: "the 11th"}]
      - ["And the parcel code?", "My order number is 5512 but the card says PX-90417", {tracking_no: "PX-90417"}]
- name: cinema_tickets
  description: buy movie tickets
  slots:
    - {name: film, description: "title"}
    - {name: theater, description: "which of our cinemas"}
    - {name: show_date, description: "day of the screening", type: date}
    - {name: showtime, description: "when the screening begins", type: time}
    - {name: n_tickets, description: "seats wanted", type: integer}
    - {name: format, description: "screen type", choices: ["2D", "3D", "IMAX"]}
    - {name: seat_zone, description: "part of the auditorium", choices: ["front", "middle", "back"]}
  dialogues:
    - - ["", "four tickets for Paddington 2 tonight", {n_tickets: "four", film: "Paddington 2", show_date: "tonight"}]
      - ["It's on at Riverside, which has free parking, and at Union Square, next to the subway.", "we're driving so the one with parking", {theater: "Riverside"}]
      - ["Showings are 4:50, 6:20, 7:45 and 9:30.", "second one", {showtime: "6:20"}]
      - ["I have seats in the front row.", "no way, as far from the screen as possible", {seat_zone: "back"}]
      - ["Four at the back, $52.", "sorry five, grandma's coming", {n_tickets: "five"}]
    - - ["What would you like to see?", "I saw Wicked last week so Dune this time", {film: "Dune"}]
      - ["In 3D?", "3D gives me a headache. Just the regular flat version", {format: "2D"}]
      - ["When and where?", "Northgate, Sunday, 8pm", {theater: "Northgate", show_date: "Sunday", showtime: "8pm"}]
      - ["Where do you like to sit?", "Anywhere. It's 2 of us", {seat_zone: "dontcare", n_tickets: "2"}]
      - ["Ready to pay?", "Could we go Saturday, same time?", {show_date: "Saturday"}]
    - - ["Hi there.", "is Gladiator still on in IMAX?", {}]
      - ["Yes, until Thursday at our Harbor location.", "book that, Gladiator IMAX at Harbor, but for Wednesday", {film: "Gladiator", format: "IMAX", theater: "Harbor", show_date: "Wednesday"}]
      - ["There's a 10:15pm showing.", "that ends way too late", {}]
      - ["Or 5:00pm?", "better, 6 seats", {showtime: "5:00pm", n_tickets: "6"}]
      - ["That comes to $114.", "hold off on the number, I need to ask who's really coming", {n_tickets: CLEAR}]
