# Model-written and model-labelled.
- name: minicab_office
  description: book a local cab by phone
  slots:
    - {name: pickup, description: "where the driver collects"}
    - {name: dropoff, description: "where the ride ends"}
    - {name: pickup_time, description: "when the car should come", type: time}
    - {name: riders, description: "people travelling", type: integer}
    - {name: pay, description: "way of paying", choices: ["cash", "card", "account"]}
    - {name: child_seat, description: "a child seat is needed", type: boolean}
    - {name: driver_note, description: "instruction for the driver"}
  dialogues:
    - - ["A2B Cars, where from?", "I've got to get to Queen Anne Hospital, my appointment's at 10:40.", {dropoff: "Queen Anne Hospital"}]
      - ["I'd send a car for 10:10, then.", "I'm slow on my feet, love. 9:50.", {pickup_time: "9:50"}]
      - ["From where?", "8 Almond Walk. And tell him to knock loudly, I'm deaf as a post.", {pickup: "8 Almond Walk", driver_note: "knock loudly"}]
      - ["Will do.", "Is it Derek today? He took me on the 3rd, such a gentleman.", {}]
      - ["It might be. Cash or card?", "I've a twenty in my purse put by for it.", {pay: "cash"}]
      - ["Anything else?", "No, wait, the letter says Moorside Clinic. They've moved it. There'll be two of us, by the way.", {dropoff: "Moorside Clinic", riders: "two"}]
    - - ["", "5 of us outside the Black Swan, well we will be at 11.30", {riders: "5", pickup: "Black Swan", pickup_time: "11.30"}]
      - ["Going to?", "bill it to the firm, we've got a monthly thing with you", {pay: "account"}]
      - ["Fine. Destination?", "how much would Redcliffe be", {}]
      - ["£42.", "yikes. just Parkway Station then", {dropoff: "Parkway Station"}]
      - ["Five needs the minibus.", "Sanjay's walking so its 4", {riders: "4"}]
      - ["A saloon it is.", "cheers, we'll try and be out by 11.30 lol", {}]
    - - ["How can I help?", "To Terminal 2 please, I travel with my baby and I have nothing to strap her in.", {dropoff: "Terminal 2", child_seat: "yes"}]
      - ["What time is the flight?", "The flight is 7:15, so car must come 4:30. Please say to him do not honk, neighbours are sleeping.", {pickup_time: "4:30", driver_note: "do not honk"}]
      - ["Shall we collect from 19 Elgin Road as last time?", "Same street but we moved. 52 Elgin Road.", {pickup: "52 Elgin Road"}]
      - ["How will you pay?", "Any way that is easier for the driver.", {pay: "dontcare"}]
      - ["All set.", "Ah, my sister lends me her baby seat, so you don't need to bring.", {child_seat: "no"}]
- name: florist_delivery
  slots:
    - {name: flowers, description: "main bloom"}
    - {name: occasion, choices: ["birthday", "sympathy", "new baby", "anniversary"]}
    - {name: spend, description: "budget", type: number}
    - {name: recipient, description: "who gets them"}
    - {name: deliver_to, description: "delivery address"}
    - {name: deliver_on, type: date}
    - {name: card_msg, description: "words on the card"}
  dialogues:
    - - ["Petal and Stem.", "My colleague Ruth Adeyemi lost her dad at the weekend and we'd like to send her something.", {recipient: "Ruth Adeyemi", occasion: "sympathy"}]
      - ["I'm sorry. Lilies are usual.", "She has cats, so definitely not lilies.", {}]
      - ["White roses or freesias?", "The second. Eleven of us chipped in and we've got £55.", {flowers: "freesias", spend: "£55"}]
      - ["When should they arrive?", "The funeral's Friday, so before that. Wednesday, to 3 Copper Beech Way.", {deliver_on: "Wednesday", deliver_to: "3 Copper Beech Way"}]
      - ["And the card?", "Just put Thinking of you. Oh, Gareth's just handed me a fiver, so £60.", {card_msg: "Thinking of you", spend: "£60"}]
    - - ["", "ten years married today and i forgot. help. has to go out today", {occasion: "anniversary", deliver_on: "today"}]
      - ["We can do that. Which flowers?", "honestly whatever you have, up to $120", {flowers: "dontcare", spend: "$120"}]
      - ["Where to?", "her name is Noelle", {recipient: "Noelle"}]
      - ["And where will Noelle be?", "at work til 6, 900 Canal Street. card should say Still the one", {deliver_to: "900 Canal Street", card_msg: "Still the one"}]
      - ["Sweet.", "ugh is that cheesy. delete it, ill think of something", {card_msg: CLEAR}]
      - ["Deleted.", "her sister just texted that she loves peonies so do those", {flowers: "peonies"}]
    - - ["Who are they for?", "Auntie Bev, she turns 70 on 12 August.", {recipient: "Auntie Bev", occasion: "birthday"}]
      - ["Deliver on the day?", "Yeah, on the day.", {deliver_on: "12 August"}]
      - ["We have sunflowers at $85.", "Love the sunflowers, can't go past $65 though.", {flowers: "sunflowers", spend: "$65"}]
      - ["A smaller bunch, then. Address?", "Her old place on Myrtle St had sunflowers all down the fence, she'll be rapt.", {}]
      - ["Lovely. Where does she live now?", "17 Jacaranda Court. Write Hip hip hooray on it.", {deliver_to: "17 Jacaranda Court", card_msg: "Hip hip hooray"}]
- name: broadband_fault
  description: log a home broadband fault
  slots:
    - {name: acct_no, description: "account number"}
    - {name: symptom, description: "kind of fault", choices: ["no connection", "slow speed", "keeps dropping"]}
    - {name: since, description: "day it began", type: date}
    - {name: rebooted, description: "has restarted the router", type: boolean}
    - {name: light_colour, description: "colour of the router's light"}
    - {name: eng_day, description: "engineer's visit", type: date}
    - {name: eng_window, description: "part of day for the visit", choices: ["morning", "afternoon", "evening"]}
  dialogues:
    - - ["Account number, please.", "Before you ask, I've switched it off and on four times. It's been stone dead since Sunday.", {rebooted: "yes", symptom: "no connection", since: "Sunday"}]
      - ["Understood. The account?", "There's an invoice number, 88214, and, ah, here, account HN40917.", {acct_no: "HN40917"}]
      - ["What colour is the light?", "Normally blue. Now it's red.", {light_colour: "red"}]
      - ["I can send someone Thursday morning.", "Thursday yes, but I teach till one, so between lunch and five.", {eng_day: "Thursday", eng_window: "afternoon"}]
      - ["Booked.", "And do I get anything back for Monday and Tuesday?", {}]
      - ["£9 a day, from the first day.", "In that case, it really went on Saturday. My son's just reminded me.", {since: "Saturday"}]
    - - ["", "paying for 500 meg and getting like 6", {symptom: "slow speed"}]
      - ["Have you restarted the router?", "havent touched it. light is green if that helps", {rebooted: "no", light_colour: "green"}]
      - ["Please try that now.", "ok done, same thing", {rebooted: "yes"}]
      - ["When did it start?", "acct is 5530182 btw", {acct_no: "5530182"}]
      - ["Thanks. An engineer could come on 8 Nov.", "thats fine, i wfh so any time", {eng_day: "8 Nov", eng_window: "dontcare"}]
      - ["There's a $60 fee if the fault is in your own wiring.", "hmm take that date off then, ill ask my landlord first", {eng_day: CLEAR}]
    - - ["Technical support.", "Every ten minutes it is going and coming back, my calls with Singapore are all getting cut.", {symptom: "keeps dropping"}]
      - ["Since when?", "They dug up the road on 2nd July, and it began on 5th July.", {since: "5th July"}]
      - ["Is the light flashing amber?", "Yes, exactly that colour.", {light_colour: "amber"}]
      - ["Can an engineer come tomorrow?", "Will it be the same Mr Naveen who did the installation?", {}]
      - ["I can't promise that.", "No matter, send anyone tomorrow, but only after 7 pm when I am back.", {eng_day: "tomorrow", eng_window: "evening"}]
      - ["Noted.", "My neighbour in 304 has no connection at all, he will ring you separately.", {}]
- name: dental_reception
  description: make a dental appointment
  slots:
    - {name: patientName, description: "Who the appointment is for."}
    - {name: complaint, description: "The reason for the visit."}
    - {name: dentist, description: "The dentist the patient will see."}
    - {name: apptDate, description: "The day of the appointment.", type: date}
    - {name: apptTime, description: "The time of the appointment.", type: time}
    - {name: nervous, description: "Whether the patient is anxious about treatment.", type: boolean}
    - {name: funding, description: "Who pays.", choices: ["NHS", "private", "insurance"]}
  dialogues:
    - - ["Bridge Street Dental, Chloe speaking.", "Hi Chloe. It's Owen Pritchard, I bit on an olive stone and I've got a chipped molar.", {patientName: "Owen Pritchard", complaint: "chipped molar"}]
      - ["Dr Lal has Monday at 8:20.", "That slot is perfect. Is he the only one in, or is Dr Freyne around?", {apptDate: "Monday", apptTime: "8:20"}]
      - ["She's free then too.", "Her, then. She knows I go to pieces in that chair.", {dentist: "Dr Freyne", nervous: "yes"}]
      - ["Are you NHS?", "I was until 2021. Work has a policy that covers it now.", {funding: "insurance"}]
      - ["Please come ten minutes early.", "So I'll be in the waiting room by 8:10. Fine.", {}]
    - - ["", "this is Marta Kowal, i want to book for my son Filip Kowal", {patientName: "Filip Kowal"}]
      - ["What is it for?", "any dentist is ok. he has bleeding gums, about 2 weeks", {dentist: "dontcare", complaint: "bleeding gums"}]
      - ["14 May at 11?", "he has exam that morning, no", {}]
      - ["15 May at 11, or at 4:10?", "the one after school", {apptDate: "15 May", apptTime: "4:10"}]
      - ["Does he get worried at the dentist?", "me yes, him never, he falls asleep there", {nervous: "no"}]
      - ["Good.", "sorry i looked at calendar wrong, the exam is 15 May. we take 14 May, same 4:10", {apptDate: "14 May"}]
    - - ["How can I help?", "I need a check-up. How long is the wait? My friend Sheila waited five months.", {complaint: "check-up"}]
      - ["Four months on the NHS, or this Friday privately.", "I'll pay out of my own pocket and have Friday.", {funding: "private", apptDate: "Friday"}]
      - ["With Dr Osei at 2?", "Dr Osei's fine. Not 2, though, let me find out when my bus gets in.", {dentist: "Dr Osei"}]
      - ["And your name?", "The 46 gets in at quarter past, so 2:30. Lorna Baird.", {apptTime: "2:30", patientName: "Lorna Baird"}]
      - ["Thank you, Mrs Baird.", "Is he the tall one? Sheila had Dr Lal and didn't care for him.", {}]
- name: firewood_delivery
  description: order logs
  slots:
    - {name: wood, description: "species"}
    - {name: bags, description: "bulk bags", type: integer}
    - {name: drying, choices: ["kiln dried", "seasoned", "green"]}
    - {name: drop_spot, description: "where on the property to leave it"}
    - {name: stacking, description: "driver stacks the logs", type: boolean}
    - {name: del_date, description: "delivery", type: date}
  dialogues:
    - - ["Woodyard.", "We got through six bags last winter, but it's only me now, so three of ash.", {bags: "three", wood: "ash"}]
      - ["Kiln dried or seasoned?", "Can your lad pile it up for me? My back's gone.", {stacking: "yes"}]
      - ["He can. Which drying?", "The ones that have been in your big oven. He can put them in the lean-to.", {drying: "kiln dried", drop_spot: "lean-to"}]
      - ["Saturday?", "My daughter comes Saturdays, we go to the garden centre, it's a bit of a ritual.", {}]
      - ["Friday, then?", "That's better. And did I say ash? It was birch I liked.", {del_date: "Friday", wood: "birch"}]
    - - ["", "2 bags fresh cut, ill dry it myself for next year", {bags: "2", drying: "green"}]
      - ["Oak or beech?", "it all burns", {wood: "dontcare"}]
      - ["Stacking is £12 a bag.", "ive got teenagers for that. tip it on the driveway", {stacking: "no", drop_spot: "driveway"}]
      - ["There's a discount on 4.", "how much of one", {}]
      - ["Ten percent.", "ok sold. 3 Dec please", {bags: "4", del_date: "3 Dec"}]
      - ["Done.", "that many will block the car in actually, use the side lawn", {drop_spot: "side lawn"}]
    - - ["What do you need?", "Hickory, for the restaurant. The guy we had, Lyle, retired.", {wood: "Hickory"}]
      - ["I could bring 5 bags on Tuesday.", "Five's right, but we're closed Tuesdays. Thursday.", {bags: ["5", "Five"], del_date: "Thursday"}]
      - ["Where should it go?", "Loading dock. Air dried a year or so, none of the kiln stuff.", {drop_spot: "Loading dock", drying: "seasoned"}]
      - ["Got it.", "Hm, they're repaving back there. Scratch the dock, I'll call you with a spot.", {drop_spot: CLEAR}]
      - ["Sure. Still Thursday?", "Still Thursday. We open at 11, if you want lunch.", {}]
- name: hr_leave_desk
  description: request time off work
  slots:
    - {name: emp_id, description: "staff number"}
    - {name: leave_type, choices: ["annual", "sick", "bereavement", "study"]}
    - {name: first_day, description: "first day off", type: date}
    - {name: last_day, description: "last day off", type: date}
    - {name: cover, description: "colleague who covers"}
    - {name: approver, description: "manager who signs it off"}
    - {name: reachable, description: "can be contacted while away", type: boolean}
  dialogues:
    - - ["People team.", "I have my accountancy finals and need time to revise, 3 June to 7 June.", {leave_type: "study", first_day: "3 June", last_day: "7 June"}]
      - ["Staff number?", "Tomasz has agreed to take my desk, and Ms Ellery will sign.", {cover: "Tomasz", approver: "Ms Ellery"}]
      - ["Thanks. I still need the number.", "Is that the one on my pass? 40226. My extension's 318.", {emp_id: "40226"}]
      - ["Can the team ring you?", "My phone's going in a drawer for the duration.", {reachable: "no"}]
      - ["Submitted.", "Hang on, there's one more paper than I thought. Run it through to 10 June.", {last_day: "10 June"}]
    - - ["", "off to Bali woo. last day in the office is 11 sept, off from 12 sept", {leave_type: "annual", first_day: "12 sept"}]
      - ["Until?", "how many days have i got left, 9?", {}]
      - ["Twelve.", "nice, until 26 sept inclusive", {last_day: "26 sept"}]
      - ["Shall I put Priya as cover and Greg as approver?", "greg yes. priya's away too so put Lachie", {approver: "Greg", cover: "Lachie"}]
      - ["Will you be contactable?", "they can whatsapp me if its on fire", {reachable: "yes"}]
      - ["OK.", "just asked lachie and he said no. leave cover empty for now", {cover: CLEAR}]
    - - ["How can I help?", "My grandmother passed away last night. I must go home from tomorrow. ID is E7719.", {leave_type: "bereavement", first_day: "tomorrow", emp_id: "E7719"}]
      - ["I'm so sorry. Take what you need.", "Thank you. She was 93. She raised me, really, when my parents were in Dubai.", {}]
      - ["Shall we say up to Friday?", "The rites go on longer. Up to the 23rd, if permitted.", {last_day: "the 23rd"}]
      - ["Of course. Who should cover?", "Anybody from the team, I have no preference.", {cover: "dontcare"}]
      - ["Is Mr Banerjee still your manager?", "He moved to Pune. Farida approves my leave now.", {approver: "Farida"}]
- name: locksmith_dispatch
  slots:
    - {name: job, description: "what is needed", choices: ["locked out", "change locks", "broken key"]}
    - {name: door, description: "which door"}
    - {name: addr, description: "street address"}
    - {name: owner, description: "the caller owns the property", type: boolean}
    - {name: eta, description: "agreed arrival time", type: time}
    - {name: cb_number, description: "number to ring on arrival", type: phone}
    - {name: id_doc, description: "proof of identity to be shown"}
  dialogues:
    - - ["Keystone, 24 hours.", "I took the trash out and the front door blew shut behind me. I'm in my socks.", {job: "locked out", door: "front door"}]
      - ["What's the address?", "I'm calling from the neighbor's at 218. Mine's 220 Alder Street.", {addr: "220 Alder Street"}]
      - ["Do you own it?", "I rent. Does that matter? My passport's inside, I can show it once we're in.", {owner: "no", id_doc: "passport"}]
      - ["That's fine. Ray can be there at 9:40.", "Great. He should call this phone, 555-0163, since mine's on the kitchen counter.", {eta: "9:40", cb_number: "555-0163"}]
      - ["Will do.", "Forty minutes, okay. At least Mrs. Dunphy has coffee.", {}]
      - ["Anything else?", "Just remembered the passport's at my mom's. It'll be my work badge.", {id_doc: "work badge"}]
    - - ["", "just completed on 5 Tanners Yard and god knows who has keys, want new barrels", {addr: "5 Tanners Yard", owner: "yes", job: "change locks"}]
      - ["Which door?", "the front's brand new so only the back door", {door: "back door"}]
      - ["Today at 1 or at 5?", "cant do either sorry", {}]
      - ["What about 7?", "7.30 and youre on", {eta: "7.30"}]
      - ["We'll need to see some ID.", "got all sorts here, ill show whichever you like. ring 07700 900731, the bell's bust", {id_doc: "dontcare", cb_number: "07700 900731"}]
    - - ["What's happened?", "Half of the key is in my hand and half is in the cellar door.", {job: "broken key", door: "cellar door"}]
      - ["Can we come at 3?", "Yes, 3 is good. It is my own house since 1998, I never had such a thing.", {eta: "3", owner: "yes"}]
      - ["Address?", "How much will it cost? Another firm said 140.", {}]
      - ["£85.", "Good. 71 Priory Gardens.", {addr: "71 Priory Gardens"}]
      - ["See you at 3.", "Oh, I forgot I collect my granddaughter. Cancel that time, I'll phone when I know.", {eta: CLEAR}]
- name: celebration_cake
  description: order a cake from a bakery
  slots:
    - {name: flavour, description: "sponge flavour"}
    - {name: serves, description: "portions", type: integer}
    - {name: shape, choices: ["round", "square", "heart"]}
    - {name: allergy, description: "ingredient to keep out"}
    - {name: theme, description: "decoration theme"}
    - {name: collect_date, type: date}
    - {name: candles, description: "include candles", type: boolean}
  dialogues:
    - - ["Crumbs Bakery.", "My little boy's going to be 6 and it has to be dinosaurs. Last year it was tractors.", {theme: "dinosaurs"}]
      - ["For how many?", "18 kids plus parents, call it 30. One of them can't have sesame.", {serves: "30", allergy: "sesame"}]
      - ["A round chocolate one is popular.", "Chocolate, yes. Something with four corners is easier to cut, though.", {flavour: ["chocolate", "Chocolate"], shape: "square"}]
      - ["When's the party?", "Sunday, but you're shut, so I'll fetch it Saturday.", {collect_date: "Saturday"}]
      - ["Candles?", "I've a drawer full.", {candles: "no"}]
      - ["Great.", "He's just wandered in and announced it's sharks now. Sorry. Sharks.", {theme: ["sharks", "Sharks"]}]
    - - ["", "is red velvet very sweet? or is lemon better", {}]
      - ["Lemon is lighter.", "that then, only for 2, shaped like the love emoji", {flavour: ["lemon", "Lemon"], serves: "2", shape: "heart"}]
      - ["Any theme?", "do what you like with the top. picking up feb 13", {theme: "dontcare", collect_date: "feb 13"}]
      - ["Any allergies?", "keep almonds out of it, and throw in a couple of things to blow out", {allergy: "almonds", candles: "yes"}]
      - ["Noted.", "checked with him, its not almonds its hazelnuts", {allergy: "hazelnuts"}]
    - - ["What's the occasion?", "Our Mr Whitlock is retiring after 41 years. He's mad about golf, so decorate it with that.", {theme: "golf"}]
      - ["Flavour?", "We'll want it on 28 March, enough for 45.", {collect_date: "28 March", serves: "45"}]
      - ["And which flavour?", "Oh, carrot. Any shape that fits in a Fiesta.", {flavour: "carrot", shape: "dontcare"}]
      - ["That comes to £110.", "Would it be much less for 35?", {}]
      - ["£95.", "Not worth it, leave it be.", {}]
      - ["See you on the 28th.", "I've just had an email that the do is being rearranged. Rub the date out and I'll ring back.", {collect_date: CLEAR}]
