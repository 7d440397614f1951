# Model-written and model-labelled.
- name: ev_charger_reservation
  description: reserve a public charging bay
  slots:
    - {name: hub, description: "charging location"}
    - {name: plug_in_at, description: "arrival time", type: time}
    - {name: target_pct, description: "battery level to stop at", type: integer}
    - {name: rate, description: "charger speed", choices: ["slow", "fast", "rapid"]}
    - {name: receipt, description: "email a receipt", type: boolean}
  dialogues:
    - - ["", "Find me a charger.", {}]
      - ["Maple Services has a rapid bay at 5:10. Charge to 80 percent and email a receipt?", "Yep, reserve it.", {hub: "Maple Services", rate: "rapid", plug_in_at: "5:10", target_pct: "80", receipt: "yes"}]
      - ["You're on 23 percent and will arrive with 9.", "Cutting it fine.", {}]
    - - ["Volt Yard is cheaper, but Cedar Plaza has a cafe.", "I need a coffee, so the one with that.", {hub: "Cedar Plaza"}]
      - ["Fast charger, up to 90?", "Fast is okay, but fill it to 100.", {rate: "fast", target_pct: "100"}]
    - - ["There's a bay at Quarry Retail Park.", "is it lit at night", {}]
      - ["Only until 10 pm.", "no then", {}]
    - - ["", "Slow charge at 7:13.", {rate: "slow", plug_in_at: "7:13"}]
      - ["Slow, at 7:30, at Town Hall Garage.", "Right garage. Seven thirteen, though.", {hub: "Town Hall Garage"}]
    - - ["", "Junction Nine at 2 pm", {hub: "Junction Nine", plug_in_at: "2 pm"}]
      - ["There's a crash on your route.", "No telling when I'll arrive, then. Drop the time.", {plug_in_at: "CLEAR"}]
    - - ["Which hub and speed?", "I've got all day, either one can be anything.", {hub: "dontcare", rate: "dontcare"}]
      - ["Stop at 70, no receipt?", "Sure. Is there an idle fee?", {target_pct: "70", receipt: "no"}]
    - - ["Bays open up at 11:05, 11:40 and 12:25.", "One sec, merging.", {}]
      - ["No problem.", "Okay, the last one.", {plug_in_at: "12:25"}]
- name: graduation_ceremony
  description: confirm attendance at graduation
  slots:
    - {name: ceremony_date, type: date}
    - {name: guest_seats, description: "Tickets for family and friends", type: integer}
    - {name: name_read, description: "Name announced on stage"}
    - {name: photo_pack, description: "Portrait package", choices: ["none", "digital", "framed"]}
    - {name: reception, description: "Attends the drinks afterwards", type: boolean}
  dialogues:
    - - ["Shall I confirm you for 15 July with 2 guests, the reception and digital photos?", "Yes please! Can I get more seats later?", {ceremony_date: "15 July", guest_seats: "2", reception: "yes", photo_pack: "digital"}]
      - ["Spares are released on 1 July.", "I'll set an alarm.", {}]
    - - ["You can graduate on 18 July or 9 December.", "The winter one.", {ceremony_date: "9 December"}]
      - ["Announced as Oluwaseun Bello, with 3 guests?", "Three is right. Just say Seun Bello.", {guest_seats: ["3", "Three"], name_read: "Seun Bello"}]
    - - ["Would you like the framed portrait?", "how big is it", {}]
      - ["Ten by eight, for £65.", "lol no. no photos at all", {photo_pack: "none"}]
    - - ["", "Xiaowen Lu, four guests.", {name_read: "Xiaowen Lu", guest_seats: "four"}]
      - ["Xiaowen Liu, four guests, skipping the reception.", "Lu, without i. Yes we skip it.", {reception: "no"}]
    - - ["", "Five guests on 20 July", {guest_seats: "Five", ceremony_date: "20 July"}]
      - ["Finalise that?", "Their visas haven't come. Please withdraw the guest number until I hear.", {guest_seats: "CLEAR"}]
    - - ["Which date and photo package?", "I'm only doing it for my mum, I don't care about either.", {ceremony_date: "dontcare", photo_pack: "dontcare"}]
      - ["Professor Ida Strand is speaking, to about 600 people.", "Never heard of her.", {}]
    - - ["Shall I put you down for the reception?", "Depends on our dinner booking, I'll find out.", {}]
      - ["And 1 guest?", "Yes, only my gran.", {guest_seats: "1"}]
- name: grocery_substitution
  slots:
    - {name: substitute, description: "product sent in place of the missing one"}
    - {name: packs, type: integer}
    - {name: van_day, description: "delivery day", type: date}
    - {name: van_time, description: "delivery time", type: time}
    - {name: bags, description: "pack in carrier bags", type: boolean}
  dialogues:
    - - ["We're out of penne. May we send 2 packs of rigatoni, on Thursday at 6 pm?", "Yes, no problem.", {substitute: "rigatoni", packs: "2", van_day: "Thursday", van_time: "6 pm"}]
      - ["Penne is back on Monday.", "Okay, ta.", {}]
    - - ["Instead of oat milk we have almond milk, soya milk or goat milk.", "No nuts and nothing from an animal.", {substitute: "soya milk"}]
      - ["6 cartons, no bags?", "just 3, and yeah no bags", {packs: "3", bags: "no"}]
    - - ["Would haddock do in place of cod?", "Is it smoked?", {}]
      - ["It is.", "Then no. Send hake.", {substitute: "hake"}]
    - - ["", "Send spring greens instead, at 9 am.", {substitute: "spring greens", van_time: "9 am"}]
      - ["Spring onions at 9 am on Saturday.", "Greens, not onions. Saturday's right.", {van_day: "Saturday"}]
    - - ["", "four packs of basmati, sunday", {packs: "four", substitute: "basmati", van_day: "sunday"}]
      - ["They're ten-kilo sacks.", "whoa. scrub the quantity, need to see what fits", {packs: "CLEAR"}]
    - - ["Which day and time?", "I'm housebound, so it's immaterial.", {van_day: "dontcare", van_time: "dontcare"}]
      - ["In carrier bags?", "Please. Will he bring them to the kitchen?", {bags: "yes"}]
    - - ["We could swap in 5 tins of butter beans.", "Let me look at the recipe.", {}]
      - ["Sure.", "They'll work, go ahead.", {packs: "5", substitute: "butter beans"}]
- name: will_writing_meeting
  description: see a solicitor about a will
  slots:
    - {name: solicitor}
    - {name: mtg_date, type: date}
    - {name: will_kind, choices: ["single", "mirror", "trust"]}
    - {name: executor, description: "person who will administer the estate"}
    - {name: keep_original, description: "the firm holds the signed will", type: boolean}
  dialogues:
    - - ["", "My wife and I want matching wills.", {will_kind: "mirror"}]
      - ["Harriet Voss can see you on 8 October, and we'd hold the originals for you.", "Very good. What should we bring?", {solicitor: "Harriet Voss", mtg_date: "8 October", keep_original: "yes"}]
    - - ["Your old will names your brother Denis Roche, with your niece Clara Roche as reserve.", "He's passed away, so make her the executor.", {executor: "Clara Roche"}]
      - ["A single will, meeting on Tuesday?", "Single, yes. Wednesday, if you would.", {will_kind: "single", mtg_date: "Wednesday"}]
    - - ["I'd advise a trust will.", "Is that much dearer?", {}]
      - ["£600. Our founder Basil Ormerod wrote a leaflet on it.", "I'll read that before deciding.", {}]
    - - ["Who is the executor?", "Jean Carr.", {executor: "Jean Carr"}]
      - ["Gene Kerr, and you'll take the will home.", "I will take it home, but it's Jean Carr.", {keep_original: "no"}]
    - - ["", "Executor is Paolo Neri, meeting 2 March", {executor: "Paolo Neri", mtg_date: "2 March"}]
      - ["Has he agreed?", "I haven't asked. Better leave that box empty.", {executor: "CLEAR"}]
    - - ["Any solicitor or date in mind?", "Whoever's free, whenever they're free.", {solicitor: "dontcare", mtg_date: "dontcare"}]
      - ["We're shut on 26 December.", "Naturally.", {}]
    - - ["Anil Kapadia is a partner, and Bryony Shaw is a trainee.", "The senior one.", {solicitor: "Anil Kapadia"}]
      - ["Friday?", "That won't do, I'm afraid.", {}]
- name: swimming_lessons
  slots:
    - {name: pool, description: "leisure centre"}
    - {name: stage, choices: ["non-swimmer", "improver", "squad"]}
    - {name: class_time, type: time}
    - {name: weeks, description: "length of the block", type: integer}
    - {name: one_to_one, description: "private rather than group lessons", type: boolean}
  dialogues:
    - - ["", "I can't swim at all and I'm fifty.", {stage: "non-swimmer"}]
      - ["Victoria Baths has private lessons at 7:30 pm, for 10 weeks.", "Sign me up before I lose my nerve.", {pool: "Victoria Baths", one_to_one: "yes", class_time: "7:30 pm", weeks: "10"}]
    - - ["Aqua Dome is heated, and Moor Lido isn't.", "the warm one obvs", {pool: "Aqua Dome"}]
      - ["Improver group at 4:15 for 12 weeks?", "yes but only 6 weeks", {stage: "improver", one_to_one: "no", class_time: "4:15", weeks: "6"}]
    - - ["She could try squad.", "Does that mean racing?", {}]
      - ["Yes, with galas from 9 am.", "I'll see what she thinks.", {}]
    - - ["", "Eight weeks at Fairlands.", {weeks: "Eight", pool: "Fairlands"}]
      - ["Eight weeks at Fairfields, at 5.", "Five's fine. It's Fairlands, though.", {class_time: ["5", "Five"]}]
    - - ["", "Squad at 6 am, Northcote Pool", {stage: "squad", class_time: "6 am", pool: "Northcote Pool"}]
      - ["He'd need an assessment for that level.", "Righto, no level on the form until he's had it.", {stage: "CLEAR"}]
    - - ["Which pool and time?", "No preference on either, we live between them all.", {pool: "dontcare", class_time: "dontcare"}]
      - ["In a group, for 15 weeks?", "Lovely. Do they need goggles?", {one_to_one: "no", weeks: "15"}]
    - - ["Classes are at 8:45, 10:15 and 11:45.", "Not the first or the last.", {class_time: "10:15"}]
      - ["The cafe opens at 9.", "Thank goodness.", {}]
- name: mail_hold
  description: pause post while away
  slots:
    - {name: holdFrom, description: "first day post is held", type: date}
    - {name: holdUntil, description: "last day post is held", type: date}
    - {name: afterwards, description: "what happens to it", choices: ["deliver", "collect"]}
    - {name: includeParcels, type: boolean}
    - {name: contactPhone, type: phone}
  dialogues:
    - - ["", "Hold my mail from June 3.", {holdFrom: "June 3"}]
      - ["Through June 17, parcels included, all delivered afterwards?", "Yes, that's perfect.", {holdUntil: "June 17", includeParcels: "yes", afterwards: "deliver"}]
      - ["To change it, call 555-0110.", "Writing that down.", {}]
    - - ["I have a landline, 555-0184, and a cell, 555-0163.", "Cell, I won't be home.", {contactPhone: "555-0163"}]
      - ["Monday to Friday, and you'll collect?", "Until Saturday, otherwise yes.", {holdFrom: "Monday", holdUntil: "Saturday", afterwards: "collect"}]
    - - ["Shall I hold parcels too?", "does that cost extra", {}]
      - ["Yes, £12.", "letters only then", {includeParcels: "no"}]
    - - ["", "From 5 May until 25 May.", {holdFrom: "5 May", holdUntil: "25 May"}]
      - ["5 May to 29 May, delivered afterwards.", "Twenty-fifth. Delivery is right.", {afterwards: "deliver"}]
    - - ["", "2 Aug to 30 Aug, ring 0491 570 156", {holdFrom: "2 Aug", holdUntil: "30 Aug", contactPhone: "0491 570 156"}]
      - ["All correct?", "we haven't booked a flight home, so take the end date back out", {holdUntil: "CLEAR"}]
    - - ["Deliver or collect, and with parcels or without?", "Makes no difference to me either way, on both.", {afterwards: "dontcare", includeParcels: "dontcare"}]
      - ["Starting tomorrow?", "Yes. Will the neighbours be told?", {holdFrom: "tomorrow"}]
    - - ["Same as last year, 20 December to 4 January?", "We might stay home this time, I'm not sure.", {}]
      - ["We need notice by 15 December.", "I'll know by then.", {}]
