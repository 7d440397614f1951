# Model-written and model-labelled.
- name: meeting_room_av_fault
  description: report broken equipment in a meeting room
  slots:
    - {name: room, description: "room with the fault"}
    - {name: kit, description: "what is failing", choices: ["screen", "microphone", "camera", "speakers"]}
    - {name: symptom, description: "what it does"}
    - {name: in_progress, description: "a meeting is under way", type: boolean}
    - {name: fix_by, description: "must work by", type: time}
    - {name: loan_unit, description: "bring a portable spare", type: boolean}
    - {name: reporter, description: "who raised it"}
  dialogues:
    - - ["", "We're in Everest with a client right now and the people dialling in can't hear us", {room: "Everest", in_progress: "yes", kit: "microphone"}]
      - ["What do you see on the unit?", "A flashing red light", {symptom: "flashing red light"}]
      - ["Shall I bring a portable one up?", "Please, quickly", {loan_unit: "yes"}]
      - ["Who shall I ask for?", "Bronwyn", {reporter: "Bronwyn"}]
      - ["On my way.", "We've joined from a laptop so don't bring the spare after all", {loan_unit: "no"}]
      - ["I'll fix it afterwards.", "Thanks", {}]
    - - ["Which room?", "i was in 4.02 earlier and that was fine, its 4.07", {room: "4.07"}]
      - ["Is it the camera again?", "no the tv, it keeps flickering", {kit: "screen", symptom: "flickering"}]
      - ["Is anyone using the room?", "its empty", {in_progress: "no"}]
      - ["We could have it fixed by 3pm.", "too late, board meeting. needs to be done by 1:30", {fix_by: "1:30"}]
      - ["We'll try.", "theyve moved the meeting to next week so remove the deadline", {fix_by: CLEAR}]
    - - ["", "Dmitri Volkov here. No sound comes out in the Boardroom.", {reporter: "Dmitri Volkov", kit: "speakers", symptom: "No sound", room: "Boardroom"}]
      - ["When do you need it working?", "No particular time.", {fix_by: "dontcare"}]
      - ["I could lend you a portable unit meanwhile.", "That won't be necessary.", {loan_unit: "no"}]
      - ["Ticket 88214 is open.", "Log it under my assistant, Carla Neves, as I'm away.", {reporter: "Carla Neves"}]
      - ["Done.", "Thank you.", {}]
- name: bereavement_notification
  description: tell a bank that a customer has died
  slots:
    - {name: deceased, description: "customer who died"}
    - {name: notifier, description: "person getting in touch"}
    - {name: died_on, description: "date of death", type: date}
    - {name: will, description: "a will exists", type: boolean}
    - {name: certificate, description: "death certificate has been issued", type: boolean}
    - {name: funeral_bill, description: "amount to release for the funeral", type: number}
    - {name: contact_pref, description: "how to keep in touch", choices: ["phone", "email", "letter"]}
  dialogues:
    - - ["Bereavement team, take your time.", "My mother Edith Crane passed away on 3 February. I'm Susan Hale", {deceased: "Edith Crane", died_on: "3 February", notifier: "Susan Hale"}]
      - ["I'm so sorry. Do you have the death certificate?", "We see the registrar on the 10th, so not yet", {certificate: "no"}]
      - ["Did she leave a will?", "It's with her solicitor", {will: "yes"}]
      - ["We can pay the funeral director from her account.", "That would help. It's £4,280", {funeral_bill: "£4,280"}]
      - ["May we phone you with updates?", "I can't face calls at the moment. Put it in the post", {contact_pref: "letter"}]
      - ["Of course.", "With the flowers it's £4,460, sorry", {funeral_bill: "£4,460"}]
    - - ["Who am I speaking with?", "Imran Qureshi, about my brother Tariq Qureshi", {notifier: "Imran Qureshi", deceased: "Tariq Qureshi"}]
      - ["When did he die?", "he went into hospital on 2 july and died on 9 july", {died_on: "9 july"}]
      - ["Is there a will, and a certificate?", "he never made one. i have the certificate here", {will: "no", certificate: "yes"}]
      - ["We can release up to £5,000 for the funeral.", "the family already covered it", {}]
      - ["Phone, email or letter?", "the second", {contact_pref: "email"}]
    - - ["", "I need to close my late husband's account. His name was Walter Boyd.", {deceased: "Walter Boyd"}]
      - ["I'm sorry for your loss. Are there funeral costs to pay?", "Yes, $7,900.", {funeral_bill: "$7,900"}]
      - ["We'll need the invoice.", "Oh, wait, his union is paying that. Please take it off.", {funeral_bill: CLEAR}]
      - ["Did he have a will?", "I'm still going through his desk.", {}]
      - ["How should we contact you?", "Any way you like. I'm Irene Boyd.", {contact_pref: "dontcare", notifier: "Irene Boyd"}]
- name: policy_cancellation
  description: end an insurance policy
  slots:
    - {name: pol_ref, description: "policy to end"}
    - {name: end_date, description: "last day of cover", type: date}
    - {name: motive, description: "reason for leaving", choices: ["price", "sold the item", "poor service", "moving abroad"]}
    - {name: new_insurer, description: "company they are going to"}
    - {name: rival_price, description: "premium quoted elsewhere", type: number}
    - {name: ncd_letter, description: "send proof of no claims", type: boolean}
    - {name: marketing, description: "may be contacted with offers later", type: boolean}
  dialogues:
    - - ["", "You want £710 to renew and Admiral will do it for £495, so I'm off", {motive: "price", new_insurer: "Admiral", rival_price: "£495"}]
      - ["I'd hate to lose you after six years. I can bring ours down to £560 and include breakdown cover for nothing. Would that keep you?", "Still dearer. No thanks", {}]
      - ["End it today, or at renewal on 30 April?", "At renewal", {end_date: "30 April"}]
      - ["Do you need proof of no claims?", "Yes, they've asked for it", {ncd_letter: "yes"}]
      - ["Can we send you a quote next year?", "Take me off your lists", {marketing: "no"}]
      - ["Policy number?", "CR5582014", {pol_ref: "CR5582014"}]
    - - ["You have a van policy V-20918 and a home policy H-77340. Which are you cancelling?", "the van, someone bought it off me", {pol_ref: "V-20918", motive: "sold the item"}]
      - ["From when?", "he picks it up friday so then", {end_date: "friday"}]
      - ["Want a no claims letter?", "nah not getting another", {ncd_letter: "no"}]
      - ["OK.", "he just texted, cant come friday and doesnt know when. hold off on the date", {end_date: CLEAR}]
      - ["No problem.", "now hes saying monday, put that", {end_date: "monday"}]
    - - ["May I ask why you're leaving? Is it the price?", "The price is fine. I was kept on hold for 55 minutes, twice, and nobody rang back.", {motive: "poor service"}]
      - ["I apologise. Who are you moving to?", "I looked at Aviva but chose NFU Mutual.", {new_insurer: "NFU Mutual"}]
      - ["When should cover stop?", "On 14 October.", {end_date: "14 October"}]
      - ["May we send offers in future?", "It makes no difference to me.", {marketing: "dontcare"}]
      - ["So cover ends on 14 October.", "Correct.", {}]
- name: gas_supply_restore
  description: get a prepayment meter back on supply
  slots:
    - {name: card_no, description: "number on the top-up card"}
    - {name: screen_msg, description: "what the meter display says"}
    - {name: advance, description: "emergency credit to lend", type: number}
    - {name: weekly_repay, description: "paid back each week", type: number}
    - {name: shop, description: "where the credit is collected"}
    - {name: young_kids, description: "under-fives in the home", type: boolean}
  dialogues:
    - - ["", "gas has gone off and i dont get paid for 5 days", {}]
      - ["I can help. What does the meter say?", "CREDIT LOW", {screen_msg: "CREDIT LOW"}]
      - ["Are there any children under five?", "my youngest is 9", {young_kids: "no"}]
      - ["I can advance £20, repaid at £5 a week.", "£20 is fine but i can only do £3 a week", {advance: "£20", weekly_repay: "£3"}]
      - ["You can collect at Spar, open until 8, or Costcutter, open all night.", "the all night one", {shop: "Costcutter"}]
      - ["It'll be there in an hour.", "thank you so much", {}]
    - - ["What's the number on your card?", "6332 0417 8890", {card_no: "6332 0417 8890"}]
      - ["How much do you need?", "I can repay £4 a week if you lend me £30. We've a newborn here", {weekly_repay: "£4", advance: "£30", young_kids: "yes"}]
      - ["With a baby I can go to £50.", "I don't want to owe more than I have to, leave it as it is", {}]
      - ["Which shop?", "Any that's near", {shop: "dontcare"}]
      - ["It's forecast to be minus 4 this weekend.", "Is it? OK, I'll take the higher amount", {advance: "£50"}]
    - - ["Does the display say OFF?", "No, it says CALL HELP.", {screen_msg: "CALL HELP"}]
      - ["That's a card fault. You can get a new one at the Post Office.", "All right, I'll go there.", {shop: "Post Office"}]
      - ["Shall I load £10 on it as a loan?", "Yes please.", {advance: "£10"}]
      - ["Done.", "My neighbour has just paid me back, so cancel the loan.", {advance: CLEAR}]
      - ["Cancelled. Any small children at home?", "I live by myself.", {young_kids: "no"}]
- name: promo_code_failed
  description: apply a discount that did not work at checkout
  slots:
    - {name: code, description: "voucher entered"}
    - {name: basket, description: "order total", type: number}
    - {name: placed, description: "the order has already gone through", type: boolean}
  dialogues:
    - - ["", "SPRING20 isn't working", {code: "SPRING20"}]
      - ["How much is in your basket?", "£46.50", {basket: "£46.50"}]
      - ["Have you checked out?", "Still on the payment page", {placed: "no"}]
      - ["It needs a £50 spend.", "OK I've added socks, it's £52.49 now", {basket: "£52.49"}]
      - ["It should work now.", "It did, and I've paid. Thanks", {placed: "yes"}]
    - - ["Was it WELCOME10?", "no a different one from a podcast", {}]
      - ["Which?", "RUNCLUB. i already bought the stuff, $88", {code: "RUNCLUB", placed: "yes", basket: "$88"}]
      - ["That's expired, but I can apply SAVE5 for $5 off or TAKE15 for 15% off.", "second one", {code: "TAKE15"}]
      - ["Refunded $13.20.", "sweet", {}]
    - - ["", "I was meant to get £10 off an order of £74 with BDAY-7Q2X. I haven't paid yet.", {basket: "£74", code: "BDAY-7Q2X", placed: "no"}]
      - ["It can't be combined with sale items.", "Then take it off, I'll save it for next time.", {code: CLEAR}]
      - ["I could offer FREESHIP.", "Delivery's free for me anyway, so no.", {}]
      - ["Anything else?", "No, that's all.", {}]
- name: workplace_injury_log
  description: record an accident at work
  slots:
    - {name: injured, description: "who was hurt"}
    - {name: witness, description: "who saw it"}
    - {name: injury, description: "harm done"}
    - {name: place, description: "where on site"}
    - {name: day, description: "date", type: date}
    - {name: clock, description: "time", type: time}
    - {name: care, description: "treatment given", choices: ["none", "first aid", "hospital"]}
    - {name: lost_time, description: "missed work as a result", type: boolean}
    - {name: ppe, description: "protective gear was worn", type: boolean}
  dialogues:
    - - ["", "Rosa Lima saw Ken Abbott slip in the loading bay yesterday at 2:40pm. Sprained ankle", {witness: "Rosa Lima", injured: "Ken Abbott", place: "loading bay", day: "yesterday", clock: "2:40pm", injury: "Sprained ankle"}]
      - ["Did he go to hospital?", "No, we put an ice pack and a bandage on it here", {care: "first aid"}]
      - ["Was he wearing safety boots?", "He had trainers on", {ppe: "no"}]
      - ["Has he missed any work?", "He finished the shift and he's in today", {lost_time: "no"}]
      - ["Logged.", "CCTV shows 2:15pm, so change that", {clock: "2:15pm"}]
      - ["Changed.", "Thanks", {}]
    - - ["Who was injured?", "me, Jamal Wright. cut thumb", {injured: "Jamal Wright", injury: "cut thumb"}]
      - ["Was it on line 1, line 2 or in the workshop?", "last one", {place: "workshop"}]
      - ["What treatment did you have?", "4 stitches at the ER, been off since. i did have my gloves on", {care: "hospital", lost_time: "yes", ppe: "yes"}]
      - ["Any witnesses?", "Tony", {witness: "Tony"}]
      - ["I'll ask him for a statement.", "he says he had his back turned, so dont list him", {witness: CLEAR}]
      - ["When was it?", "monday around 7am", {day: "monday", clock: "7am"}]
    - - ["Did this happen today?", "No, I've only just been told. It was on 18 April.", {day: "18 April"}]
      - ["What happened?", "Priti got a bruised elbow in the stairwell. She didn't want any treatment.", {injured: "Priti", injury: "bruised elbow", place: "stairwell", care: "none"}]
      - ["Did her manager, Alan, see it?", "Alan was on holiday. Noor saw it.", {witness: "Noor"}]
      - ["Thank you.", "I've muddled them. Noor was hurt and Priti saw it.", {injured: "Noor", witness: "Priti"}]
      - ["Corrected.", "Do I need to sign anything?", {}]
- name: tax_return_extension
  description: ask the revenue office for more time to file
  slots:
    - {name: tin, description: "taxpayer reference"}
    - {name: tax_year, description: "year of the return"}
    - {name: filer, description: "who is filing", choices: ["individual", "company", "partnership", "trust"]}
    - {name: new_deadline, description: "extended date", type: date}
    - {name: why_late, description: "cause of the delay"}
    - {name: paying_now, description: "sum paid on account", type: number}
    - {name: has_agent, description: "an accountant acts for them", type: boolean}
  dialogues:
    - - ["", "I can't file my personal 2023 return on time because of a house fire", {filer: "individual", tax_year: "2023", why_late: "house fire"}]
      - ["I'm sorry. I can extend to 28 February.", "I won't have replacement papers by then", {}]
      - ["I could go to 31 March or 30 April.", "The later, please", {new_deadline: "30 April"}]
      - ["Do you use an accountant?", "I've always done it myself", {has_agent: "no"}]
      - ["Interest still runs. Would you like to pay something now?", "I probably owe £2,400. I'll pay £1,000", {paying_now: "£1,000"}]
      - ["Your reference?", "48210 77391", {tin: "48210 77391"}]
    - - ["Is it for you personally?", "no for my ltd. ref 7719042256", {filer: "company", tin: "7719042256"}]
      - ["Which year?", "2022 is done, its 2023-24", {tax_year: "2023-24"}]
      - ["What's the reason?", "software failure at our accountants, they file for us", {why_late: "software failure", has_agent: "yes"}]
      - ["What date do you need?", "ill take whatever you can give", {new_deadline: "dontcare"}]
      - ["I'll refer it.", "when will i hear", {}]
    - - ["", "Extension to October 15 for our family trust, and I'll send $3,000 today.", {new_deadline: "October 15", filer: "trust", paying_now: "$3,000"}]
      - ["Trusts can only extend to September 30.", "September 30 will have to do.", {new_deadline: "September 30"}]
      - ["The account is already $3,500 in credit.", "Oh! Then forget the payment.", {paying_now: CLEAR}]
      - ["And the cause of the delay?", "We're waiting on missing brokerage statements.", {why_late: "missing brokerage statements"}]
      - ["Granted.", "Much appreciated.", {}]
- name: lab_results_callback
  description: arrange to hear test results
  slots:
    - {name: test, description: "which test"}
    - {name: sample_date, description: "when it was taken", type: date}
    - {name: after, description: "do not ring before", type: time}
    - {name: before, description: "do not ring later than", type: time}
    - {name: number, description: "phone", type: phone}
    - {name: voicemail, description: "results may be left as a message", type: boolean}
    - {name: share_with, description: "another person allowed to hear them"}
  dialogues:
    - - ["", "I'm ringing about my thyroid test from last Monday", {test: "thyroid", sample_date: "last Monday"}]
      - ["The nurse will call you. When are you free?", "No later than 3pm, and not before 11am", {before: "3pm", after: "11am"}]
      - ["Can she leave the result on your voicemail?", "My flatmates can hear it, so please don't", {voicemail: "no"}]
      - ["Is 0131 496 0405 right?", "Yes", {number: "0131 496 0405"}]
      - ["Booked.", "I can actually do up to 4pm", {before: "4pm"}]
      - ["Noted.", "Thanks, bye", {}]
    - - ["You had a urine test and an ECG. Which are you asking about?", "the heart one", {test: "ECG"}]
      - ["We have permission to tell your wife, Linda. Keep that for this result?", "no tell my daughter Kerry instead", {share_with: "Kerry"}]
      - ["What's the earliest we can ring?", "early as you like", {after: "dontcare"}]
      - ["And the number?", "07700 900517, leave a message if i miss it", {number: "07700 900517", voicemail: "yes"}]
      - ["Will do.", "on second thoughts dont tell anyone but me", {share_with: CLEAR}]
    - - ["", "cholesterol results please", {test: "cholesterol"}]
      - ["", "was meant to be done on the 3rd but they did it on the 6th", {sample_date: "the 6th"}]
      - ["", "call between 1 and 2:30", {after: "1", before: "2:30"}]
      - ["", "646-555-0139, no messages", {number: "646-555-0139", voicemail: "no"}]
      - ["", "last year it was 240 so I'm a bit nervous", {}]
- name: dorm_room_change
  description: ask student housing for a different room
  slots:
    - {name: current_hall, description: "residence now"}
    - {name: wanted_hall, description: "residence requested"}
    - {name: room_kind, description: "occupancy", choices: ["single", "double", "suite"]}
    - {name: max_rent, description: "most per week", type: number}
    - {name: complaint, description: "why they want to move"}
    - {name: quiet_floor, description: "wants the silent corridor", type: boolean}
    - {name: mediation, description: "willing to try a mediated talk first", type: boolean}
  dialogues:
    - - ["Housing office.", "I'd like to get into Linden Hall. I'm in Carver Hall and there's constant noise", {wanted_hall: "Linden Hall", current_hall: "Carver Hall", complaint: "constant noise"}]
      - ["Would you try mediation with your roommate first?", "We're way past that", {mediation: "no"}]
      - ["I have a double there.", "I'm not sharing again. A room to myself", {room_kind: "single"}]
      - ["What's your budget?", "I pay $190 now, could stretch to $240", {max_rent: "$240"}]
      - ["Quiet floor?", "Yes, absolutely", {quiet_floor: "yes"}]
      - ["You're third on the list.", "Okay, thanks", {}]
    - - ["", "theres black mould in my room in Park House", {complaint: "black mould", current_hall: "Park House"}]
      - ["I can move you to Abbey Court, which is next to the library, Wharf Point, which has a gym, or Greenacre, which is catered.", "the one with the gym", {wanted_hall: "Wharf Point"}]
      - ["Any room type?", "any", {room_kind: "dontcare"}]
      - ["There's a space on the silent corridor.", "i play trumpet so thats a no", {quiet_floor: "no"}]
      - ["It's a 35 minute walk from campus.", "oh. the one by the library then", {wanted_hall: "Abbey Court"}]
    - - ["Why do you want to move?", "Because of a roommate conflict. But I am open to sit down and talk with someone helping.", {complaint: "roommate conflict", mediation: "yes"}]
      - ["If that fails, what could you pay?", "Up to 160.", {max_rent: "160"}]
      - ["That rules out most rooms.", "Then delete the limit, I will speak to my parents.", {max_rent: CLEAR}]
      - ["Are you in West Tower?", "East Tower.", {current_hall: "East Tower"}]
      - ["Thanks.", "Who will contact me?", {}]
- name: same_day_courier
  description: send documents across town
  slots:
    - {name: sender, description: "person handing it over"}
    - {name: recipient, description: "person receiving it"}
    - {name: pickup, description: "collection address"}
    - {name: dropoff, description: "delivery address"}
    - {name: ready_at, description: "earliest collection", type: time}
    - {name: deadline, description: "must arrive by", type: time}
    - {name: vehicle, description: "transport", choices: ["motorbike", "car", "van"]}
    - {name: signature, description: "get it signed for", type: boolean}
  dialogues:
    - - ["", "Contract to go to 5 Fleet Place from 80 Baker Street. Has to be there by 4pm, ready at 2pm", {dropoff: "5 Fleet Place", pickup: "80 Baker Street", deadline: "4pm", ready_at: "2pm"}]
      - ["A motorbike is £18, a car £26 and a van £39.", "Cheapest", {vehicle: "motorbike"}]
      - ["Names at each end?", "It's for Judith Amos, and ask for Ravi when you collect", {recipient: "Judith Amos", sender: "Ravi"}]
      - ["Signature?", "Essential", {signature: "yes"}]
      - ["Booked.", "The partner's running late, it won't be ready till 2:45pm", {ready_at: "2:45pm"}]
      - ["We can still make it.", "Brilliant", {}]
    - - ["Collecting from your usual, 12 George St?", "not today, its at Unit 4 Botany Rd", {pickup: "Unit 4 Botany Rd"}]
      - ["Will a car do?", "its 30 archive boxes mate, needs something bigger", {vehicle: "van"}]
      - ["Where to, and by when?", "12 George St, no deadline", {dropoff: "12 George St", deadline: "dontcare"}]
      - ["Do you need it signed for?", "just leave them at reception", {signature: "no"}]
      - ["Driver can be there at 10.", "10 is good", {ready_at: "10"}]
    - - ["", "This is Helga Brandt, sending keys to Paolo Greco at 41 Via Roma.", {sender: "Helga Brandt", recipient: "Paolo Greco", dropoff: "41 Via Roma"}]
      - ["We can deliver by 6pm.", "He leaves before that.", {}]
      - ["By 5pm, for a small surcharge?", "Yes, agreed.", {deadline: "5pm"}]
      - ["Very good.", "He now says he may be at the other office. Remove the address until he confirms.", {dropoff: CLEAR}]
      - ["Standing by.", "It is 7 Corso Italia.", {dropoff: "7 Corso Italia"}]
- name: feature_suggestion
  description: send product feedback to a software vendor
  slots:
    - {name: idea, description: "feature being asked for"}
    - {name: blocker, description: "work cannot go on without it", type: boolean}
    - {name: beta, description: "wants to test early versions", type: boolean}
  dialogues:
    - - ["", "Please add dark mode", {idea: "dark mode"}]
      - ["Is it stopping you from working?", "No, just a nice to have", {blocker: "no"}]
      - ["Would you like to join the beta?", "I'll wait for the finished thing", {beta: "no"}]
      - ["Dark mode is already under Settings.", "Oh! Then my request is keyboard shortcuts", {idea: "keyboard shortcuts"}]
      - ["Logged.", "Thanks", {}]
    - - ["Similar requests are bulk edit, bulk delete and CSV import. Is yours one of these?", "yes the first", {idea: "bulk edit"}]
      - ["How important is it?", "we literally cant roll out to our 200 staff without it", {blocker: "yes"}]
      - ["Want early access?", "is it stable", {}]
      - ["Mostly.", "sign us up", {beta: "yes"}]
    - - ["", "We moved over from Trello about 6 months ago and mostly love it, but the thing everybody keeps asking me for is recurring tasks. We get by with copying for now.", {idea: "recurring tasks", blocker: "no"}]
      - ["Would you test it early?", "Happy either way.", {beta: "dontcare"}]
      - ["Templates can be scheduled, which does much the same.", "That covers it. Withdraw the request.", {idea: CLEAR}]
      - ["Withdrawn.", "Thanks for the tip.", {}]
