# Model-written and model-labelled.
- name: physio_clinic
  description: arrange a physiotherapy session
  slots:
    - {name: body_part, description: "area that hurts"}
    - {name: referred, description: "a doctor sent the patient", type: boolean}
    - {name: therapist, description: "physio to see"}
    - {name: session_date, description: "day of treatment", type: date}
    - {name: session_time, description: "hour of treatment", type: time}
    - {name: payer, description: "who covers the fee", choices: ["self", "insurance", "employer"]}
    - {name: pain_score, description: "pain from 0 to 10", type: integer}
  dialogues:
    - - ["How can we help?", "I hurt my left shoulder about 3 weeks ago and my GP told me to come to you", {body_part: "left shoulder", referred: "yes"}]
      - ["How bad is it out of ten?", "It was an 8 at first, now more like 5", {pain_score: "5"}]
      - ["Aoife specialises in sports injuries and Tomasz in post-surgery rehab.", "The sports one", {therapist: "Aoife"}]
      - ["She has Monday at 4pm.", "Monday's good but I'd need 5pm", {session_date: "Monday", session_time: "5pm"}]
      - ["That's free too. How will you pay?", "Through my Bupa policy", {payer: "insurance"}]
      - ["You're booked.", "Great, thanks", {}]
    - - ["", "can i book without seeing a doctor first? i havent been to one. its my lower back", {referred: "no", body_part: "lower back"}]
      - ["You can. Would you like to see Graham?", "had him before and didnt get on, someone else pls", {}]
      - ["Priya or Wen, then.", "either", {therapist: "dontcare"}]
      - ["When suits?", "6 feb at 8am, paying out of my own pocket", {session_date: "6 feb", session_time: "8am", payer: "self"}]
      - ["It's £58 for the first visit.", "oh hang on, work says they'll pick up the bill", {payer: "employer"}]
    - - ["What's the problem area?", "Ankle. I'd put the pain at seven.", {body_part: "Ankle", pain_score: "seven"}]
      - ["Do you have a referral?", "No, I found you online.", {referred: "no"}]
      - ["Tomorrow there's 9:20, 11:00 or 2:40.", "Tomorrow at the earliest of those.", {session_date: "Tomorrow", session_time: "9:20"}]
      - ["That would be with Hamish.", "Happy with Hamish.", {therapist: "Hamish"}]
      - ["See you at 9:20.", "Sorry, I forgot the school run. The 11:00, please.", {session_time: "11:00"}]
- name: barber
  description: get a slot at the barbershop
  slots:
    - {name: barber, description: "who cuts"}
    - {name: when, description: "time today", type: time}
    - {name: beard, description: "beard trim as well", type: boolean}
  dialogues:
    - - ["Yo, Fade House. Need a cut today?", "yeah is Dre in", {}]
      - ["He is. He's got 1:30 and 4:00.", "Dre at the later one", {barber: "Dre", when: "4:00"}]
      - ["Beard too?", "shaved it off last week lol", {beard: "no"}]
      - ["Cool, 4:00.", "running behind, 4:30 ok?", {when: "4:30"}]
    - - ["", "Haircut and beard at 12 please", {when: "12", beard: "yes"}]
      - ["Sal is available then.", "I'd rather not have Sal", {}]
      - ["Yusuf is free as well.", "He'll do", {barber: "Yusuf"}]
      - ["That's $45 for both.", "Only got $30 on me, just the hair then", {beard: "no"}]
      - ["No problem.", "See you soon", {}]
    - - ["Who do you want?", "first chair that's free, don't care who", {barber: "dontcare"}]
      - ["How's 10:15?", "can't, I'm on the bus till 11", {}]
      - ["11:45?", "perfect", {when: "11:45"}]
      - ["Want the beard tidied?", "go on, it needs it", {beard: "yes"}]
      - ["Done.", "something's come up, drop that time and I'll text you a new one", {when: CLEAR}]
- name: electrician_visit
  description: book an electrician
  slots:
    - {name: job, description: "work to be done"}
    - {name: propertyType, description: "kind of building", choices: ["house", "flat", "shop", "office"]}
    - {name: postcode, description: "postcode of the site"}
    - {name: date, description: "day of the work", type: date}
    - {name: window, description: "arrival period", choices: ["morning", "afternoon", "evening"]}
    - {name: powerOn, description: "the property currently has electricity", type: boolean}
    - {name: ownParts, description: "customer supplies the fittings", type: boolean}
    - {name: contactName, description: "who will let us in"}
  dialogues:
    - - ["What do you need doing?", "An outdoor socket. We're a semi in LS8 2QP", {job: "outdoor socket", propertyType: "house", postcode: "LS8 2QP"}]
      - ["Have you bought the socket already?", "No, can you bring one", {ownParts: "no"}]
      - ["Yes. We could come on 9 April in the morning.", "The date's fine but it has to be after lunch", {date: "9 April", window: "afternoon"}]
      - ["Who will be home?", "I'm Colin but I'll be out, so ask for Maureen", {contactName: "Maureen"}]
      - ["Thanks, that's in the diary.", "Ta", {}]
    - - ["", "everything's gone dead in our bakery, no lights no tills", {propertyType: "shop", powerOn: "no"}]
      - ["Where are you?", "M14 5RB. can you come today", {postcode: "M14 5RB", date: "today"}]
      - ["What part of the day?", "whenever you can get here", {window: "dontcare"}]
      - ["Who should we ask for?", "Idris. oh the lights have just come back on", {contactName: "Idris", powerOn: "yes"}]
      - ["Do you still want a visit?", "yes do a fuse board check, but tomorrow is ok now", {job: "fuse board check", date: "tomorrow"}]
    - - ["Hello, Brightwire Electrical.", "I bought a ceiling fan and just need it put up in my apartment", {job: "ceiling fan", ownParts: "yes", propertyType: "flat"}]
      - ["We have the 3rd, the 5th or the 10th.", "Not the 3rd. The last one is best", {date: "the 10th"}]
      - ["Evening visits carry a £25 surcharge. Would you like one?", "No, before noon is fine", {window: "morning"}]
      - ["Postcode and name?", "Elodie Marchand, SE15 4TT", {contactName: "Elodie Marchand", postcode: "SE15 4TT"}]
      - ["Booked under Elodie Marchand.", "Take my name off actually, I don't know yet who'll be in", {contactName: CLEAR}]
- name: curry_takeaway
  description: order from an Indian takeaway
  slots:
    - {name: main_dish, description: "the curry"}
    - {name: side, description: "rice or bread to go with it"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: portions, description: "how many of the main", type: integer}
    - {name: deliver_to, description: "delivery address"}
    - {name: cutlery, description: "include disposable forks", type: boolean}
    - {name: pay_by, description: "payment", choices: ["cash", "card", "UPI"]}
  dialogues:
    - - ["What would you like?", "2 paneer butter masala with garlic naan, very little chilli as it is for kids", {portions: "2", main_dish: "paneer butter masala", side: "garlic naan", heat: "mild"}]
      - ["Address?", "Flat 302, Shanti Towers, Andheri East", {deliver_to: "Flat 302, Shanti Towers, Andheri East"}]
      - ["Should we pack cutlery?", "Not required, we are at home", {cutlery: "no"}]
      - ["Total is ₹640. Cash on delivery?", "I will GPay it", {pay_by: "UPI"}]
      - ["Order placed.", "One change, jeera rice in place of the naan", {side: "jeera rice"}]
    - - ["", "what's good tonight", {}]
      - ["The lamb rogan josh is popular, and so are the chicken jalfrezi and the chana masala.", "last one, I'm off meat", {main_dish: "chana masala"}]
      - ["How spicy?", "as fiery as the chef can make it", {heat: "hot"}]
      - ["Pilau rice with that?", "no rice thanks", {}]
      - ["A roti perhaps?", "yeah ok. I'm at my desk with nothing to eat with so send a fork", {side: "roti", cutlery: "yes"}]
      - ["How are you paying?", "visa", {pay_by: "card"}]
    - - ["", "chicken korma x3 to 15 Albion Road", {main_dish: "chicken korma", portions: "3", deliver_to: "15 Albion Road"}]
      - ["", "and peshwari naan, any spice level is fine", {side: "peshwari naan", heat: "dontcare"}]
      - ["", "last time it took 70 minutes and went to number 51, please tell the driver", {}]
      - ["", "cancel the naan, we've got bread in", {side: CLEAR}]
      - ["", "4 kormas not 3. I'll have notes ready at the door", {portions: "4", pay_by: "cash"}]
- name: hotel_room
  description: reserve a room
  slots:
    - {name: check_in, description: "arrival", type: date}
    - {name: check_out, description: "departure", type: date}
    - {name: room_type, description: "bed set-up", choices: ["single", "double", "twin", "suite"]}
    - {name: guests, description: "people staying", type: integer}
    - {name: rooms, description: "rooms needed", type: integer}
    - {name: breakfast, description: "breakfast included", type: boolean}
    - {name: parking, description: "space in the garage", type: boolean}
    - {name: lead_guest, description: "name on the reservation"}
  dialogues:
    - - ["Good afternoon, the Ashcombe Hotel.", "I'd like 2 rooms for 4 people from 6 September to 9 September.", {rooms: "2", guests: "4", check_in: "6 September", check_out: "9 September"}]
      - ["Would doubles be suitable?", "No, we all want separate beds, two to a room.", {room_type: "twin"}]
      - ["Would you like breakfast or parking?", "Breakfast yes, but we're coming by train.", {breakfast: "yes", parking: "no"}]
      - ["And the name?", "Mrs Adaeze Nwosu.", {lead_guest: "Mrs Adaeze Nwosu"}]
      - ["Thank you. Is there anything else?", "We'll arrive a day sooner, so 5 September.", {check_in: "5 September"}]
      - ["That's amended.", "Much obliged.", {}]
    - - ["", "need a room leaving sunday, getting in thursday", {check_out: "sunday", check_in: "thursday"}]
      - ["We have a suite at £240, a double at £130 or a single at £85.", "the mid priced one", {room_type: "double"}]
      - ["Our breakfast buffet runs from 7 to 10:30 and is £18 a head if you add it now, or £24 on the day.", "never up that early, leave it", {breakfast: "no"}]
      - ["How many guests?", "1, and ill need somewhere for the car", {guests: "1", parking: "yes"}]
      - ["Noted.", "might stay longer so wipe the checkout date for now", {check_out: CLEAR}]
    - - ["How may I help?", "This is Karen from Delmar Ltd, I'm booking for our director Henrik Lund. He arrives 2 November.", {lead_guest: "Henrik Lund", check_in: "2 November"}]
      - ["Which type of room?", "Whatever you have, he isn't picky.", {room_type: "dontcare"}]
      - ["Shall I put departure as 3 November?", "No, he's staying longer than that. I'll find out.", {}]
      - ["Certainly.", "It's 7 November. One room, no breakfast.", {check_out: "7 November", rooms: "One", breakfast: "no"}]
      - ["Will he need parking?", "He won't, and sorry, he does want breakfast after all.", {parking: "no", breakfast: "yes"}]
- name: rail_ticket
  description: buy train tickets
  slots:
    - {name: from_stn, description: "boarding station"}
    - {name: to_stn, description: "where the journey ends"}
    - {name: travel_day, description: "date of travel", type: date}
    - {name: dep, description: "train's departure time", type: time}
    - {name: ticket, description: "ticket kind", choices: ["single", "return"]}
    - {name: railcard, description: "holds a discount card", type: boolean}
    - {name: pax, description: "passengers", type: integer}
  dialogues:
    - - ["", "to York from Newcastle on Saturday", {to_stn: "York", from_stn: "Newcastle", travel_day: "Saturday"}]
      - ["The 08:25 is direct and the 09:02 changes at Darlington.", "the direct one", {dep: "08:25"}]
      - ["Single or return?", "I'm getting a lift home so one way", {ticket: "single"}]
      - ["Do you have a railcard?", "it ran out in January", {railcard: "no"}]
      - ["That's £31.40.", "can I get on at Durham instead", {from_stn: "Durham"}]
    - - ["Where are you travelling?", "Three of us are going to Bath, there and back.", {pax: "Three", to_stn: "Bath", ticket: "return"}]
      - ["From London Paddington?", "No, Reading.", {from_stn: "Reading"}]
      - ["Which day?", "12 June. We all have the senior card.", {travel_day: "12 June", railcard: "yes"}]
      - ["There's a train at 07:10.", "Goodness, no.", {}]
      - ["Later ones are 09:40, 10:10, 10:40 and 11:10.", "The third of those.", {dep: "10:40"}]
      - ["Three returns on the 10:40.", "That's right.", {}]
    - - ["How can I help?", "I go Cardiff, no sorry, Swansea. I am starting in Bristol", {to_stn: "Swansea", from_stn: "Bristol"}]
      - ["When?", "Tomorrow, the time is not important", {travel_day: "Tomorrow", dep: "dontcare"}]
      - ["A return is only £2 more than a single.", "If I buy return, how long is it valid?", {}]
      - ["One month.", "Ok I take it. 2 persons", {ticket: "return", pax: "2"}]
      - ["Any railcards?", "We don't have. And change to Friday please", {railcard: "no", travel_day: "Friday"}]
- name: restaurant_table
  description: reserve a table
  slots:
    - {name: covers, description: "size of the party", type: integer}
    - {name: resDate, description: "day of the meal", type: date}
    - {name: resTime, description: "seating time", type: time}
    - {name: area, description: "where to sit", choices: ["dining room", "patio", "bar"]}
    - {name: highChair, description: "needs a seat for a baby", type: boolean}
    - {name: allergy, description: "food the kitchen must avoid"}
    - {name: resName, description: "who the table is under"}
  dialogues:
    - - ["Thanks for calling Osteria Nove.", "hi um table for six on Friday at seven under Kowalski", {covers: "six", resDate: "Friday", resTime: "seven", resName: "Kowalski"}]
      - ["We're full at seven. I could do 6:15 or 8:30.", "uh the earlier one we've got little ones", {resTime: "6:15"}]
      - ["Will you need a high chair?", "no they're five and eight they're fine on regular chairs", {highChair: "no"}]
      - ["Any allergies?", "yeah shellfish", {allergy: "shellfish"}]
      - ["Inside or out?", "outside if it's not raining, yeah put us outside", {area: "patio"}]
    - - ["", "It's my mom's 70th on May 4 but we're celebrating May 6. There will be 9 of us.", {resDate: "May 6", covers: "9"}]
      - ["I can seat you at the bar at 5:00.", "Neither of those works. We need the main room at 7:30.", {area: "dining room", resTime: "7:30"}]
      - ["I can make that work. Name?", "Lucía Ferrer. And we have a 10 month old who'll need a seat.", {resName: "Lucía Ferrer", highChair: "yes"}]
      - ["Any allergies?", "My uncle can't have peanuts.", {allergy: "peanuts"}]
      - ["Noted.", "He just canceled, so we're 8 and you can delete the allergy.", {covers: "8", allergy: CLEAR}]
      - ["Updated.", "Thank you!", {}]
    - - ["When would you like to come?", "tonight, 2 people", {resDate: "tonight", covers: "2"}]
      - ["Is 9:00 okay?", "sure", {resTime: "9:00"}]
      - ["Seating preference?", "wherever", {area: "dontcare"}]
      - ["And a name?", "Ben. no wait use hers, she'll get there first. Noor", {resName: "Noor"}]
      - ["See you at 9:00.", "is the kitchen still open at 10:30 for dessert?", {}]
- name: house_cleaning
  description: book a domestic cleaner
  slots:
    - {name: bedrooms, description: "number of bedrooms", type: integer}
    - {name: bathrooms, description: "number of bathrooms", type: integer}
    - {name: frequency, description: "how often", choices: ["one-off", "weekly", "fortnightly", "monthly"]}
    - {name: first_clean, description: "date of the first visit", type: date}
    - {name: hours, description: "length of each visit", type: number}
    - {name: bring_products, description: "cleaner provides the supplies", type: boolean}
    - {name: has_pets, description: "animals live in the home", type: boolean}
  dialogues:
    - - ["Tell me about your home.", "2 bath, 3 bed, and a very hairy labrador", {bathrooms: "2", bedrooms: "3", has_pets: "yes"}]
      - ["Most people go for weekly.", "every other week is enough for us", {frequency: "fortnightly"}]
      - ["I'd suggest 3.5 hours.", "ok", {hours: "3.5"}]
      - ["Should we bring products for £5?", "no we've got a cupboard full", {bring_products: "no"}]
      - ["When shall we start?", "next Tuesday. oh and it's 4 bedrooms if you count the loft, please do", {first_clean: "next Tuesday", bedrooms: "4"}]
    - - ["", "I need a clean just the once, on 28 October, before my in-laws land on the 30th.", {frequency: "one-off", first_clean: "28 October"}]
      - ["Would 5 hours be about right?", "That seems a lot for a small place.", {}]
      - ["We also do 2 or 3 hours.", "The longer of those. It's a one bedroom.", {hours: "3", bedrooms: "one"}]
      - ["Any pets?", "The landlord doesn't allow them.", {has_pets: "no"}]
      - ["Do you have your own supplies?", "Not even a mop.", {bring_products: "yes"}]
      - ["We'll bring everything.", "Wonderful.", {}]
    - - ["", "looking for a cleaner every week, 2 hours a time", {frequency: "weekly", hours: "2"}]
      - ["", "no animals, 1 bathroom", {has_pets: "no", bathrooms: "1"}]
      - ["", "start date is up to you", {first_clean: "dontcare"}]
      - ["", "my neighbour at 42 pays £16 an hour, is that still the rate", {}]
      - ["", "lets do once a month but 4 hours", {frequency: "monthly", hours: "4"}]
- name: eye_test
  description: sight test at the optician
  slots:
    - {name: branch, description: "store to attend"}
    - {name: test_date, description: "day", type: date}
    - {name: test_time, description: "appointment time", type: time}
    - {name: wears_contacts, description: "uses contact lenses", type: boolean}
    - {name: retinal_scan, description: "optional OCT scan", type: boolean}
    - {name: last_test, description: "when their eyes were previously examined", type: date}
    - {name: surname, description: "family name"}
  dialogues:
    - - ["", "I'd like an eye test on 17 July, my last one was March 2022", {test_date: "17 July", last_test: "March 2022"}]
      - ["Our nearest stores are Kingston, Surbiton and Epsom.", "Second one's closest", {branch: "Surbiton"}]
      - ["Do you wear contact lenses?", "Only glasses", {wears_contacts: "no"}]
      - ["For £10 we can add a 3D scan of the back of the eye, which helps to spot glaucoma years earlier.", "My dad had that so yes", {retinal_scan: "yes"}]
      - ["What time, and your surname?", "Pemberton, 3.20 if you have it", {surname: "Pemberton", test_time: "3.20"}]
    - - ["Which store?", "croydon", {branch: "croydon"}]
      - ["Croydon has nothing until 2 August, but Sutton could see you on Monday.", "ill go to Sutton on Monday then", {branch: "Sutton", test_date: "Monday"}]
      - ["Is 10:00 okay?", "no", {}]
      - ["What time would suit?", "1pm. i wear dailies, should i take them out first", {test_time: "1pm", wears_contacts: "yes"}]
      - ["Yes, please. Would you like the scan as well?", "not this time", {retinal_scan: "no"}]
    - - ["How can I help?", "Sight test for Mr Achterberg please, Saturday, any branch.", {surname: "Achterberg", test_date: "Saturday", branch: "dontcare"}]
      - ["When was his last test?", "Around June 2021, I think. No, June 2023.", {last_test: "June 2023"}]
      - ["I have 9:40 or 4:10.", "The afternoon one.", {test_time: "4:10"}]
      - ["Shall I add the retinal scan?", "I'll ask him and let you know.", {}]
      - ["Of course.", "He says he doesn't want it, and Sunday is better than Saturday.", {retinal_scan: "no", test_date: "Sunday"}]
- name: same_day_courier
  description: send something across town by courier
  slots:
    - {name: collect_from, description: "pickup address"}
    - {name: deliver_to, description: "drop address"}
    - {name: sender, description: "person handing it over"}
    - {name: recipient, description: "person receiving it"}
    - {name: contents, description: "what is being sent"}
    - {name: weight_kg, description: "weight in kilos", type: number}
    - {name: ready_by, description: "time it can be collected", type: time}
    - {name: deadline, description: "must arrive by", type: time}
    - {name: signature, description: "has to be signed for", type: boolean}
  dialogues:
    - - ["What are we moving?", "Legal documents, going to 5 Gray's Inn Square from 120 Fenchurch Street", {contents: "Legal documents", deliver_to: "5 Gray's Inn Square", collect_from: "120 Fenchurch Street"}]
      - ["What are the timings?", "They have to be there by 4pm and will be ready at 2:30", {deadline: "4pm", ready_by: "2:30"}]
      - ["Who are the contacts?", "It's for Alison Dyer, from me, Rob Tan", {recipient: "Alison Dyer", sender: "Rob Tan"}]
      - ["Do you need a signature?", "Definitely", {signature: "yes"}]
      - ["The rider is booked.", "Alison's in court, so address it to Peter Quill instead", {recipient: "Peter Quill"}]
      - ["Changed.", "And they won't be ready until 3", {ready_by: "3"}]
    - - ["", "need a laptop picked up at 33 King St, about 2.5 kg with the box", {contents: "laptop", collect_from: "33 King St", weight_kg: "2.5"}]
      - ["Going where?", "7 Orchard Lane, to Sunita", {deliver_to: "7 Orchard Lane", recipient: "Sunita"}]
      - ["We can guarantee it by noon for £29.", "no need to pay for that, any time it gets there is fine", {deadline: "dontcare"}]
      - ["Signature on delivery?", "nah they can leave it at the desk", {signature: "no"}]
      - ["So from 33 King St to 7 Orchard Lane.", "argh I've got those backwards", {collect_from: "7 Orchard Lane", deliver_to: "33 King St"}]
    - - ["Hello, Swift Couriers.", "What's your weight limit on a bike?", {}]
      - ["Up to 8 kg.", "Mine's 6, it's fabric samples.", {weight_kg: "6", contents: "fabric samples"}]
      - ["A rider could collect at 10:00, 11:30 or 13:00.", "The first. Ask for Bilal, he'll hand it over.", {ready_by: "10:00", sender: "Bilal"}]
      - ["Is it going to your saved address, 2 Mill Yard?", "Not this one, no.", {}]
      - ["Where to, then?", "64 Weaver Street. And scratch that weight, we're adding more and I'll re-weigh it.", {deliver_to: "64 Weaver Street", weight_kg: CLEAR}]
- name: tennis_court
  description: reserve a court
  slots:
    - {name: play_date, description: "day of play", type: date}
    - {name: from_time, description: "start of the booking", type: time}
    - {name: until, description: "end of the booking", type: time}
  dialogues:
    - - ["", "court on Sunday 10 till 12 please", {play_date: "Sunday", from_time: "10", until: "12"}]
      - ["Court 3 is free then.", "is that one of the resurfaced ones?", {}]
      - ["It is.", "nice. can we stay on to 12:30", {until: "12:30"}]
      - ["Yes, that's extended.", "and start at 10:30, Jo's always late", {from_time: "10:30"}]
    - - ["When would you like to play?", "We need to be off by 8pm, starting 6:30pm.", {until: "8pm", from_time: "6:30pm"}]
      - ["Is that for today?", "No, not today.", {}]
      - ["I have those hours on Wednesday or Friday.", "Let's take the latter.", {play_date: "Friday"}]
      - ["Friday is booked.", "Ah, rain's forecast. Switch to the other day.", {play_date: "Wednesday"}]
      - ["Done.", "Thanks a lot.", {}]
    - - ["Which day?", "any day works im off all week", {play_date: "dontcare"}]
      - ["How about 2pm to 3pm?", "yep", {from_time: "2pm", until: "3pm"}]
      - ["That's £7.", "leave the finish time blank actually, not sure how long we want", {until: CLEAR}]
      - ["I could hold it until 5pm.", "no thats way too long", {}]
      - ["Just let me know.", "say 4pm", {until: "4pm"}]
