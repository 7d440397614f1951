# Model-written and model-labelled.
- name: bus_tracker
  description: find the next local bus
  slots:
    - {name: origin_stop, description: "stop you board at"}
    - {name: final_stop, description: "stop you get off at"}
    - {name: leave_after, description: "earliest departure", type: time}
    - {name: arrive_by, description: "latest arrival", type: time}
    - {name: step_free, description: "needs a ramp or level boarding", type: boolean}
  dialogues:
    - - ["Where are you travelling?", "um i need to get to market square i'm at orchard lane", {final_stop: "market square", origin_stop: "orchard lane"}]
      - ["When?", "i've got to be there for half ten and i can't leave till nine forty", {arrive_by: "half ten", leave_after: "nine forty"}]
      - ["Do you need step-free access?", "i'm in a wheelchair yeah", {step_free: "yes"}]
      - ["The number 12 would get you there in good time.", "the twelve okay is that the green one", {}]
      - ["That's right.", "oh sorry they've just texted i don't have to be there till eleven", {arrive_by: "eleven"}]
    - - ["", "bus frm Eastgate to the uni", {origin_stop: "Eastgate", final_stop: "uni"}]
      - ["", "after 5.20", {leave_after: "5.20"}]
      - ["", "doesnt matter when i get there", {arrive_by: "dontcare"}]
      - ["", "walking up to Castle Rd now so from there instead", {origin_stop: "Castle Rd"}]
    - - ["Hello, how can I help?", "I must go in Riverside Hospital", {final_stop: "Riverside Hospital"}]
      - ["Are you starting from Town Hall?", "No, this is far from me", {}]
      - ["Other stops in your area are Mill Street, Abbey Gate and Station Road.", "The second is near my house", {origin_stop: "Abbey Gate"}]
      - ["Do you need a ramp?", "I walk good, stairs no problem", {step_free: "no"}]
      - ["Any time in mind?", "Doctor is 14:00, so I want arrive 13:30", {arrive_by: "13:30"}]
    - - ["", "Dear Travel Line, I would be grateful for the times of buses reaching Kew Bridge by 9.15am, leaving from Hounslow West no earlier than 8am.", {final_stop: "Kew Bridge", arrive_by: "9.15am", origin_stop: "Hounslow West", leave_after: "8am"}]
      - ["I am afraid that nothing fits both of those times.", "Thank you for checking. In that case please disregard what I said about the departure time while I speak to the childminder.", {leave_after: CLEAR}]
      - ["Of course.", "She has kindly agreed to come sooner, so I could set off from 7.30am.", {leave_after: "7.30am"}]
- name: school_dinners
  description: order school lunches
  slots:
    - {name: pupil, description: "child's name"}
    - {name: class, description: "form or class"}
    - {name: menu, description: "meal type", choices: ["meat", "vegetarian", "vegan", "halal"]}
    - {name: allergy, description: "food the child must avoid"}
    - {name: topUp, description: "money to add to the account", type: number}
    - {name: milk, description: "carton of milk at break", type: boolean}
  dialogues:
    - - ["", "Dear Mrs Lowe, I hope the term has begun well. Could you please put Oscar Bright in 4B down for lunches? He has given up meat and fish, although he still eats cheese and eggs.", {pupil: "Oscar Bright", class: "4B", menu: "vegetarian"}]
      - ["Certainly. Any allergies, and would he like milk?", "His sister reacts to peanuts, but in his case it is sesame. He will not touch milk, so please do not trouble.", {allergy: "sesame", milk: "no"}]
      - ["The balance is £3.20. Most parents add £50 for the half term.", "I should prefer to begin with £20, if you do not mind, in case he takes against the food.", {topUp: "£20"}]
      - ["That's quite all right.", "Thank you again, and have a restful weekend.", {}]
    - - ["Which pupil is it for?", "Yusuf Demir, class is 2K", {pupil: "Yusuf Demir", class: "2K"}]
      - ["Shall I put him on the ordinary meat menu?", "No please, we are Muslim, meat must be in our way", {menu: "halal"}]
      - ["Would he like milk at break?", "Yes he loves", {milk: "yes"}]
      - ["You can add £10, £25 or £40.", "The biggest, so I don't forget", {topUp: "£40"}]
      - ["Thank you.", "Sorry he is moved in 2M from this week", {class: "2M"}]
    - - ["", "put 15 on the dinner acct for Ella", {topUp: "15", pupil: "Ella"}]
      - ["", "shes allergic to kiwi btw", {allergy: "kiwi"}]
      - ["", "any menu she eats everything else", {menu: "dontcare"}]
      - ["", "wait dont add the money her dad already did", {topUp: CLEAR}]
    - - ["School office.", "hi it's um it's about milk for my daughter i'd like her to start getting it", {milk: "yes"}]
      - ["Her name?", "freya lindqvist", {pupil: "freya lindqvist"}]
      - ["Is she in Oak or Willow?", "the first one", {class: "Oak"}]
- name: window_cleaner
  description: book window cleaning
  slots:
    - {name: addr, description: "property to visit"}
    - {name: freq, description: "how often", choices: ["one-off", "monthly", "quarterly"]}
    - {name: insides, description: "clean the inside of the glass too", type: boolean}
    - {name: floors, description: "storeys in the building", type: integer}
    - {name: first_visit, description: "day to start", type: date}
    - {name: gate_code, description: "code for the side entrance"}
  dialogues:
    - - ["", "hiya can u do 31 Albion St, every 3 months", {addr: "31 Albion St", freq: "quarterly"}]
      - ["Sure. How many floors?", "2", {floors: "2"}]
      - ["Insides are an extra £12 if you'd like them done.", "na ill do them myself", {insides: "no"}]
      - ["Could start Thursday?", "ye fine. gate is 4471", {first_visit: "Thursday", gate_code: "4471"}]
      - ["Thanks.", "4417 sorry fat fingers", {gate_code: "4417"}]
    - - ["Clearview, hello.", "hello yes we're selling up and the photographer's coming on the tenth so i just need it done the once on the eighth", {freq: "one-off", first_visit: "the eighth"}]
      - ["Inside and out?", "oh both yes the whole lot", {insides: "yes"}]
      - ["What's the address?", "it's uh rose cottage church lane", {addr: "rose cottage church lane"}]
      - ["Two storeys?", "three actually there's an attic room", {floors: "three"}]
    - - ["", "Good day, I have shop in 8 Canal Parade, windows is very dirty from the road", {addr: "8 Canal Parade"}]
      - ["", "I want you come one time in each month", {freq: "monthly"}]
      - ["", "Only from the street side, in the shop my worker is cleaning", {insides: "no"}]
      - ["", "Begin when you want, the day is not important", {first_visit: "dontcare"}]
    - - ["", "Dear Mr Pike, you left a card last week and I should like to take you up on it. The entry code is C1966 and we would be ready for you on 2 September.", {gate_code: "C1966", first_visit: "2 September"}]
      - ["Thank you. Would you like to go on the monthly round?", "I would rather see how the first visit goes before deciding anything about that, if I may.", {}]
      - ["Of course.", "My husband is uneasy about the code being on file, so would you please erase it? We shall let you in ourselves.", {gate_code: CLEAR}]
- name: remittance_counter
  description: send money to family abroad
  slots:
    - {name: amount, description: "sum being sent", type: number}
    - {name: to_country, description: "where the money goes"}
    - {name: recipient, description: "who gets it"}
    - {name: sender_name, description: "who pays"}
    - {name: payout, description: "how it is received", choices: ["cash pickup", "bank deposit", "mobile wallet"]}
    - {name: express, description: "arrives within minutes for a fee", type: boolean}
    - {name: recipient_phone, description: "receiver's number", type: phone}
  dialogues:
    - - ["", "I want send 300 to Philippines for my mother", {amount: "300", to_country: "Philippines"}]
      - ["May I have both names?", "She is Luzviminda Reyes and me Arnel Reyes", {recipient: "Luzviminda Reyes", sender_name: "Arnel Reyes"}]
      - ["Shall we pay it into her bank?", "She don't have. She will go to the agent and take in the hand", {payout: "cash pickup"}]
      - ["For 6 dollars more it can arrive in ten minutes.", "Is not urgent, normal is ok", {express: "no"}]
      - ["All right.", "Wait, I count again. I can do 350", {amount: "350"}]
    - - ["How much are you sending?", "£80 to Kenya, mpesa on his phone", {amount: "£80", to_country: "Kenya", payout: "mobile wallet"}]
      - ["His number?", "+254 712 555 018", {recipient_phone: "+254 712 555 018"}]
      - ["Standard takes two days.", "he needs it NOW ill pay the extra", {express: "yes"}]
      - ["OK. Who is receiving it?", "Brian Otieno", {recipient: "Brian Otieno"}]
      - ["Thanks.", "thats his old number, delete it ill get the new 1", {recipient_phone: CLEAR}]
    - - ["", "so last month i sent five hundred but this month it's only two hundred", {amount: "two hundred"}]
      - ["", "it's going to ghana straight into her account", {to_country: "ghana", payout: "bank deposit"}]
      - ["", "what's the rate today by the way", {}]
      - ["", "okay and it's from kwame boateng to abena boateng", {sender_name: "kwame boateng", recipient: "abena boateng"}]
    - - ["", "Dear Sir, I wish to remit 1,200 dollars to India for my niece's college fees, which fall due on 30 June. The beneficiary is Kavya Menon. Thanking you, Suresh Menon", {amount: "1,200", to_country: "India", recipient: "Kavya Menon", sender_name: "Suresh Menon"}]
      - ["We can pay by bank deposit, cash pickup or mobile wallet.", "The first of these would be most convenient for her.", {payout: "bank deposit"}]
      - ["Would you like the express service?", "Since there are still three weeks in hand, I see no reason to incur the charge.", {express: "no"}]
      - ["Very well.", "Kindly revise the figure to 1,450, as the hostel fee was left out.", {amount: "1,450"}]
- name: table_waitlist
  description: join the queue for a table
  slots:
    - {name: party, description: "diners", type: integer}
    - {name: area, description: "where to sit", choices: ["inside", "terrace", "bar"]}
    - {name: call_name, description: "name to shout"}
  dialogues:
    - - ["", "table for 5 pls under Kaz", {party: "5", call_name: "Kaz"}]
      - ["I can seat you at the bar right now.", "w a toddler? no ta", {}]
      - ["It's 20 minutes for inside and 45 for the terrace.", "shorter wait", {area: "inside"}]
      - ["You're on the list.", "2 dropped out so 3", {party: "3"}]
    - - ["How many?", "uh six", {party: "six"}]
      - ["Any seating preference?", "honestly anywhere we're starving", {area: "dontcare"}]
      - ["Name?", "put it under um joanne no put mike he's louder", {call_name: "mike"}]
    - - ["", "Hello, we are two persons, we like to sit in the fresh air", {party: "two", area: "terrace"}]
      - ["", "We was here in 2019 with Giorgio, he still works?", {}]
      - ["", "You can call me Hye-jin", {call_name: "Hye-jin"}]
      - ["", "Now is starting to rain, so better under the roof in the dining room", {area: "inside"}]
- name: mobility_aid_loan
  description: borrow a wheelchair or walking aid
  slots:
    - {name: aid, description: "equipment needed", choices: ["wheelchair", "walking frame", "crutches", "commode"]}
    - {name: weeks, description: "length of loan in weeks", type: integer}
    - {name: needed_from, description: "start of loan", type: date}
    - {name: user_kg, description: "weight of the person using it", type: number}
    - {name: deliver, description: "we bring it to the home", type: boolean}
    - {name: depot, description: "branch lending it"}
  dialogues:
    - - ["", "To whom it may concern, my wife has her hip operation on 11 May and comes home on 14 May, from which day we should like to borrow a walking frame for about six weeks.", {needed_from: "14 May", aid: "walking frame", weeks: "six"}]
      - ["We wish her well. Roughly what does she weigh, and can you collect?", "She is 74 years old and about 62 kilos. As I have given up driving, I would be obliged if you could bring it to us.", {user_kg: "62", deliver: "yes"}]
      - ["We could also swap it for a wheelchair, if you prefer.", "That is kind, but the surgeon is most anxious that she should walk.", {}]
      - ["Quite right.", "The physiotherapist now advises eight weeks rather than six. I trust that is no inconvenience.", {weeks: "eight"}]
    - - ["Equipment loans.", "hi yeah i've done my ankle i need the the sticks that go under your arms", {aid: "crutches"}]
      - ["We have them at Hove and at Worthing.", "the latter's closer my mate'll come and get them", {depot: "Worthing", deliver: "no"}]
      - ["From when?", "today if poss", {needed_from: "today"}]
      - ["The usual loan is four weeks.", "yeah that should do it", {weeks: "four"}]
    - - ["", "need wheelchair for grandad, hes about 95kg", {aid: "wheelchair", user_kg: "95"}]
      - ["Which branch?", "whichevers got one", {depot: "dontcare"}]
      - ["When do you need it?", "sat for 2 wks", {needed_from: "sat", weeks: "2"}]
      - ["Delivery is £15.", "is that each way", {}]
      - ["It covers both.", "ok do it", {deliver: "yes"}]
    - - ["How can we help?", "My mother cannot arrive to the toilet in night, I need the chair with the pot", {aid: "commode"}]
      - ["Our Leyton branch has one.", "Leyton is too far, I live near to your Ilford", {depot: "Ilford"}]
      - ["For how long?", "Put 12 weeks, from tomorrow", {weeks: "12", needed_from: "tomorrow"}]
      - ["Shall we deliver?", "No need, my brother has van", {deliver: "no"}]
    - - ["", "Dear Loans Desk, my brother visits from Canada on 6 August, and from that day I should like to borrow a wheelchair for three weeks.", {needed_from: "6 August", aid: "wheelchair", weeks: "three"}]
      - ["", "I should have said that he weighs 104 kilos, and that I shall fetch it myself from your Taunton branch.", {user_kg: "104", deliver: "no", depot: "Taunton"}]
      - ["", "His flight is now in doubt, so would you kindly remove the starting date? I am sorry to be such a nuisance.", {needed_from: CLEAR}]
- name: photo_booth_hire
  description: hire a photo booth for a party
  slots:
    - {name: eventDay, description: "date of the party", type: date}
    - {name: venue, description: "where it's held"}
    - {name: opensAt, description: "booth switched on", type: time}
    - {name: closesAt, description: "booth packed away", type: time}
    - {name: backdrop, description: "background design"}
    - {name: guestBook, description: "album of prints with messages", type: boolean}
  dialogues:
    - - ["", "booth for 21 nov at the Ivy Rooms?", {eventDay: "21 nov", venue: "Ivy Rooms"}]
      - ["We're free. What hours?", "til 11.30 from 8", {closesAt: "11.30", opensAt: "8"}]
      - ["Backdrops are gold sequin, flower wall, plain white or jungle.", "3rd", {backdrop: "plain white"}]
      - ["Add a guest book for £30?", "no1 ever looks at them", {guestBook: "no"}]
      - ["Fair enough!", "food's running late so open it 8.45", {opensAt: "8.45"}]
    - - ["", "Dear Team, my parents were married on 3 July 1975 and we are marking the occasion on 5 July at Thornbury Golf Club. We should love to have a booth, with one of your albums for people to sign.", {eventDay: "5 July", venue: "Thornbury Golf Club", guestBook: "yes"}]
      - ["How lovely. For that sort of evening we usually run from 7pm to 10pm.", "The start sounds perfect, though they are surprisingly late birds and I think midnight would be a safer finish.", {opensAt: "7pm", closesAt: "midnight"}]
      - ["And the backdrop?", "I am entirely happy to leave that to your judgement.", {backdrop: "dontcare"}]
      - ["We will choose something suitable.", "Unfortunately the club has double-booked us. Please remove the venue from your records while I look for another.", {venue: CLEAR}]
    - - ["Snap Shack.", "hi um i saw the uh the disco ball background on your page i want that one", {backdrop: "disco ball"}]
      - ["Sure. What's the date?", "it's either the second or the ninth i'm waiting to hear", {}]
      - ["No problem. Do you know where?", "yeah unity hall", {venue: "unity hall"}]
      - ["Great.", "oh she's just messaged it's the ninth", {eventDay: "the ninth"}]
    - - ["What's the occasion?", "My daughter makes 15 years, the party is 8 March in Salón Azul", {eventDay: "8 March", venue: "Salón Azul"}]
      - ["Our neon wall is very popular with teenagers.", "She don't like neon. She wants pink roses", {backdrop: "pink roses"}]
      - ["What time should it open and close?", "Open 6pm, close 11pm", {opensAt: "6pm", closesAt: "11pm"}]
      - ["And a guest book?", "Yes, for the memory", {guestBook: "yes"}]
- name: warehouse_dock_slot
  description: lorry driver books an unloading slot
  slots:
    - {name: reg, description: "vehicle number plate"}
    - {name: eta, description: "arrival at the gate", type: time}
    - {name: full_plts, description: "loaded pallets to drop", type: integer}
    - {name: empty_plts, description: "empty pallets to take away", type: integer}
    - {name: temp, description: "load temperature", choices: ["ambient", "chilled", "frozen"]}
    - {name: tail_lift, description: "truck has its own lift", type: boolean}
    - {name: haulier, description: "transport firm"}
  dialogues:
    - - ["", "Hello I am driver from Transpol, I come 13:30 with 18 pallet", {haulier: "Transpol", eta: "13:30", full_plts: "18"}]
      - ["What is the load?", "Ice cream, minus 22", {temp: "frozen"}]
      - ["Plate?", "WGM 4821C", {reg: "WGM 4821C"}]
      - ["Do you have a tail lift?", "No have, need your forklift", {tail_lift: "no"}]
      - ["OK, bay 6.", "Big accident on M1, junction 24. Now I come 15:00", {eta: "15:00"}]
    - - ["", "picking up 10 empties dropping 4 full", {empty_plts: "10", full_plts: "4"}]
      - ["", "dry goods no fridge", {temp: "ambient"}]
      - ["", "left at 6 be w u 9.45", {eta: "9.45"}]
      - ["", "no room for empties after all take em off", {empty_plts: CLEAR}]
    - - ["Goods in.", "alright mate it's dawsons here need a slot for twelve pallets of yoghurt fridge temp", {haulier: "dawsons", full_plts: "twelve", temp: "chilled"}]
      - ["I can do 7am.", "not a chance i'm on my break till then", {}]
      - ["Then it's 10am or 2pm.", "give us the earlier", {eta: "10am"}]
      - ["Any empties?", "uh six and i've got a lift on the back", {empty_plts: "six", tail_lift: "yes"}]
    - - ["", "Good afternoon. I write from Harlow Freight to request a slot at 11.15am for vehicle KX21 VRT, carrying 26 pallets against your order 7731.", {haulier: "Harlow Freight", eta: "11.15am", reg: "KX21 VRT", full_plts: "26"}]
      - ["Thank you. Is the load chilled?", "It is not; it consists of tinned tomatoes and needs no cooling whatever.", {temp: "ambient"}]
      - ["Could your driver take 15 empty pallets back?", "I am sorry to be unhelpful, but he has another collection and could manage only 5.", {empty_plts: "5"}]
      - ["Understood.", "Please note that the lorry has failed its inspection, and YD70 HLM will be sent in its place.", {reg: "YD70 HLM"}]
- name: choir_signup
  description: join a community choir
  slots:
    - {name: voice, description: "vocal part", choices: ["soprano", "alto", "tenor", "bass"]}
    - {name: reads_music, description: "can follow a score", type: boolean}
    - {name: taster, description: "date of trial rehearsal", type: date}
    - {name: singer, description: "new member"}
    - {name: mail, description: "e-mail", type: email}
  dialogues:
    - - ["", "Dear Secretary, I heard you sing on 12 December and was quite transported. I was a tenor in my youth but have since sunk to the very lowest part. Yours sincerely, Hugh Tremayne", {voice: "bass", singer: "Hugh Tremayne"}]
      - ["We are always short of men! Do you read music?", "I must confess that the dots mean nothing to me; I have always learned by ear.", {reads_music: "no"}]
      - ["No matter. You could try us on 8 January, 15 January or 22 January.", "The middle date would suit me admirably.", {taster: "15 January"}]
      - ["We look forward to it.", "So do I. Please send any details to htremayne@post.example.", {mail: "htremayne@post.example"}]
    - - ["Hi, want to join?", "yes!! im Bex, alto, got grade 5 so sight readings fine", {singer: "Bex", voice: "alto", reads_music: "yes"}]
      - ["Come along this Tuesday?", "cant, on lates", {}]
      - ["Or 4 March?", "that works", {taster: "4 March"}]
      - ["We do need more sopranos, if you can reach.", "go on then stick me there", {voice: "soprano"}]
    - - ["Which part do you sing?", "I can sing any, put me where is missing people", {voice: "dontcare"}]
      - ["Thank you. Your name and email?", "Oksana Bilyk, o.bilyk@mail.example", {singer: "Oksana Bilyk", mail: "o.bilyk@mail.example"}]
      - ["Got it.", "It must to pay something?", {}]
    - - ["Hello, choir line.", "oh hi um my friend jan said to ring i'm lorraine i sing the really high bits", {singer: "lorraine", voice: "soprano"}]
      - ["Can you read music?", "yeah i taught it for years", {reads_music: "yes"}]
      - ["When would you like to try us?", "um next wednesday", {taster: "next wednesday"}]
      - ["Lovely.", "oh no that's parents evening rub that out i'll ring back", {taster: CLEAR}]
    - - ["", "hi its Marlon, tenor, cant read music tho", {singer: "Marlon", voice: "tenor", reads_music: "no"}]
      - ["", "away 2 feb so ill try 9 feb", {taster: "9 feb"}]
      - ["", "marlon.j@mail.example", {mail: "marlon.j@mail.example"}]
      - ["", "oh thats full, use mj88@inbox.example", {mail: "mj88@inbox.example"}]
- name: smart_thermostat
  description: voice control for heating
  slots:
    - {name: zone, description: "room to control"}
    - {name: degrees, description: "target temperature", type: number}
    - {name: on_at, description: "heating starts", type: time}
    - {name: off_at, description: "heating stops", type: time}
    - {name: hot_water, description: "heat the water tank as well", type: boolean}
  dialogues:
    - - ["", "it's like fifteen in here put the living room on twenty one", {zone: "living room", degrees: "twenty one"}]
      - ["", "off at ten thirty", {off_at: "ten thirty"}]
      - ["", "max get down off the sofa", {}]
      - ["", "uh make that twenty", {degrees: "twenty"}]
      - ["", "and do the water too i want a bath", {hot_water: "yes"}]
    - - ["Which room?", "the um not the kitchen the nursery", {zone: "nursery"}]
      - ["Yesterday you used 19 degrees. The same again?", "yep", {degrees: "19"}]
      - ["When should it run?", "stop at seven am start at five am", {off_at: "seven am", on_at: "five am"}]
      - ["Hot water as well?", "leave that off", {hot_water: "no"}]
      - ["Scheduled.", "cancel the stop time", {off_at: CLEAR}]
    - - ["", "Please make warm the bedroom from 18:00", {zone: "bedroom", on_at: "18:00"}]
      - ["Shall I set 24 degrees?", "So much no, it cost a lot. 20.5", {degrees: "20.5"}]
      - ["Done.", "I will be late, start it 19:30", {on_at: "19:30"}]
    - - ["Hi, what would you like?", "office 22 from 8am", {zone: "office", degrees: "22", on_at: "8am"}]
      - ["Turn off at 5pm or 9pm?", "former", {off_at: "5pm"}]
      - ["That will cost about £2.40.", "yikes. 20 then", {degrees: "20"}]
- name: print_kiosk
  description: copy shop counter
  services:
    - name: print
      description: print a document
      slots:
        - {name: copies, description: "how many printouts", type: integer}
        - {name: colour, description: "in colour", type: boolean}
        - {name: paper, description: "sheet size", choices: ["A3", "A4", "A5"]}
    - name: bind
      description: bind documents
      slots:
        - {name: copies, description: "how many to bind", type: integer}
        - {name: style, description: "binding", choices: ["spiral", "hardback", "stapled"]}
        - {name: ready, description: "collection day", type: date}
  dialogues:
    - - ["", "thesis due fri!! print 4 bind 3", {print.copies: "4", bind.copies: "3"}]
      - ["Colour is 30p a page.", "its all text so b&w", {print.colour: "no"}]
      - ["Spiral, hardback or stapled?", "middle 1", {bind.style: "hardback"}]
      - ["That would be ready Thursday.", "phew ok", {bind.ready: "Thursday"}]
      - ["Anything else?", "bind all 4 actually", {bind.copies: "4"}]
    - - ["What do you need?", "I need 50 paper with colours, the most big size you have", {print.copies: "50", print.colour: "yes", print.paper: "A3"}]
      - ["That comes to £60.", "Oh. And in A4 how much?", {}]
      - ["£25.", "So I take this one", {print.paper: "A4"}]
      - ["Do you want any of them bound?", "No, they are for put on the wall", {}]
    - - ["", "Good afternoon. I attach our parish history, of which I should like twelve copies printed, on whatever size of paper you think best.", {print.copies: "twelve", print.paper: "dontcare"}]
      - ["Thank you. Would you like them bound?", "Only two of them, please, with the wire coil that lets a book lie flat. I could call for them on 9 April.", {bind.copies: "two", bind.style: "spiral", bind.ready: "9 April"}]
      - ["That will be fine.", "I find I may be in hospital that week, so kindly leave the collection day open until you hear from me.", {bind.ready: CLEAR}]
    - - ["", "hiya um i need thirty copies of this in black and white", {print.copies: "thirty", print.colour: "no"}]
      - ["", "the the little size A5", {print.paper: "A5"}]
      - ["", "and ten of them stapled for monday", {bind.copies: "ten", bind.style: "stapled", bind.ready: "monday"}]
      - ["", "oh the map won't show up will it do it in colour", {print.colour: "yes"}]
