# Model-written and model-labelled.
- name: minicab_phone_line
  description: order a minicab
  slots:
    - {name: pu, description: "where the car collects the passenger"}
    - {name: dest, description: "where the ride ends"}
    - {name: when, description: "collection time", type: time}
    - {name: riders, description: "people travelling", type: integer}
    - {name: childSeat, description: "car needs a seat for an infant", type: boolean}
    - {name: pay, description: "how the fare is settled", choices: ["cash", "card", "account"]}
  dialogues:
    - - ["Ace Cars, where to?", "yeah hi um going to the royal infirmary from uh from fourteen cobden street", {dest: "royal infirmary", pu: "fourteen cobden street"}]
      - ["What time?", "so my appointment's at ten so say quarter past nine", {when: "quarter past nine"}]
      - ["Will you need a child seat?", "no no it's just the two of us both grown ups", {childSeat: "no", riders: "two"}]
      - ["Shall I put it on your account?", "er no don't do that i've got notes on me", {pay: "cash"}]
      - ["Booked for quarter past nine.", "actually the traffic's terrible isn't it make it nine o'clock", {when: "nine o'clock"}]
      - ["Nine it is.", "lovely ta", {}]
    - - ["", "cab to Luton airport pls", {dest: "Luton airport"}]
      - ["", "4 of us, got a baby so need the seat", {riders: "4", childSeat: "yes"}]
      - ["", "flights 7.15 so pickup 4.30am", {when: "4.30am"}]
      - ["", "omg not luton sry its Stansted", {dest: "Stansted"}]
      - ["", "can pay cash or card whichever idm", {pay: "dontcare"}]
    - - ["Hello, how can I help you?", "Please I need taxi. I am now in Hotel Bristol.", {pu: "Hotel Bristol"}]
      - ["I can get a car there at 6:10, 6:35 or 7:00.", "The last one is good for me", {when: "7:00"}]
      - ["And where are you going?", "Moment, my colleague has the address. Is not the office.", {}]
      - ["Take your time.", "Ok it is Pier Road. I pay with Visa.", {dest: "Pier Road", pay: "card"}]
      - ["Thank you.", "Sorry, the time you can delete, the meeting is still not finish", {when: CLEAR}]
    - - ["", "Dear Ace Cars, I should like to arrange a journey to Glyndebourne from Lewes station. Our train arrives at 2.48pm, so a car at 3pm would be ideal. Many thanks.", {dest: "Glyndebourne", pu: "Lewes station", when: "3pm"}]
      - ["Thank you. How many passengers, and may we charge it to your firm's account?", "We shall be three. The account will do very well, thank you.", {riders: "three", pay: "account"}]
      - ["Noted with thanks.", "Might I ask whether the boot would take a fairly large picnic hamper?", {}]
      - ["It would, easily.", "Excellent. My sister-in-law has now decided to join us, which brings the party to four.", {riders: "four"}]
- name: hearing_aid_clinic
  description: hearing aid aftercare
  slots:
    - {name: ear, description: "side affected", choices: ["left", "right", "both"]}
    - {name: fault, description: "what the aid is doing wrong"}
    - {name: visit_on, description: "appointment day", type: date}
    - {name: at_home, description: "audiologist comes to the patient", type: boolean}
    - {name: patient, description: "who wears the aids"}
    - {name: caller, description: "person getting in touch, if not the wearer"}
  dialogues:
    - - ["", "Dear Sir or Madam, I am writing on behalf of my mother, Edith Carraway, who is 91 and was fitted by you in 2021. Her left aid has developed a constant whistling. Yours faithfully, Simon Carraway", {patient: "Edith Carraway", ear: "left", fault: "constant whistling", caller: "Simon Carraway"}]
      - ["Dear Mr Carraway, we could see her at the clinic on 6 February. Would that be convenient?", "Thank you for replying so promptly. I am afraid she can no longer leave the house, so someone would have to come to her, and 6 February is taken up by the district nurse.", {at_home: "yes"}]
      - ["Our visiting audiologist has 10 February or 17 February.", "We should be most grateful for the earlier of the two, as she is finding the television rather a trial.", {visit_on: "10 February"}]
      - ["That is now in the diary.", "Many thanks. I have since learned that the right one is doing it too, so please have the pair of them looked at.", {ear: "both"}]
    - - ["Aftercare, good morning.", "hello yes it's it's my hearing aid there's no sound", {fault: "no sound"}]
      - ["Is that the left one?", "no the left's fine it's the other", {ear: "right"}]
      - ["Would you like a home visit?", "oh i can get the bus in dear i'm not that far gone", {at_home: "no"}]
      - ["How about Wednesday?", "wednesday's my lunch club", {}]
      - ["Friday, then?", "mm hm go on then and it's walter simms", {visit_on: "Friday", patient: "walter simms"}]
    - - ["", "both aids keep cutting out", {ear: "both", fault: "cutting out"}]
      - ["", "theyre my dads, Ranjit Gill. im Amar", {patient: "Ranjit Gill", caller: "Amar"}]
      - ["", "cant do mon", {}]
      - ["", "tues is ok, ill drive him over to u", {visit_on: "tues", at_home: "no"}]
      - ["", "ugh scrap tues, will msg when i know", {visit_on: CLEAR}]
    - - ["Hello, what is the trouble?", "My apparatus has broken tube, the side left", {fault: "broken tube", ear: "left"}]
      - ["Could you come in on 3 April?", "How much it will cost?", {}]
      - ["Nothing, it is under warranty.", "Then yes, I come this day. I am Zofia Wójcik", {visit_on: "3 April", patient: "Zofia Wójcik", at_home: "no"}]
- name: gas_cylinder_refill
  description: order a cooking gas cylinder
  slots:
    - {name: consumer_no, description: "customer reference on the gas book"}
    - {name: cylinders, description: "quantity", type: integer}
    - {name: deliver_on, description: "delivery day", type: date}
  dialogues:
    - - ["", "Kindly book one refill, consumer number is 6604128", {cylinders: "one", consumer_no: "6604128"}]
      - ["Delivery is possible on Saturday. Shall I confirm?", "Saturday we are out of station. Do it Monday only", {deliver_on: "Monday"}]
      - ["Monday is confirmed.", "Last time delivery boy has taken 50 rupees extra, please look into it", {}]
      - ["I am sorry. I have raised that with the distributor.", "Ok. Guests are coming so send two instead", {cylinders: "two"}]
    - - ["How many cylinders do you need?", "3", {cylinders: "3"}]
      - ["Your consumer number?", "hang on its on the fridge", {}]
      - ["No rush.", "KL-20931", {consumer_no: "KL-20931"}]
      - ["Which day?", "any, sum1s always in", {deliver_on: "dontcare"}]
    - - ["", "hello hello yes the gas has finished i need it tomorrow", {deliver_on: "tomorrow"}]
      - ["", "the book says uh 55810 that's the consumer number", {consumer_no: "55810"}]
      - ["", "we normally take two but just one this time", {cylinders: "one"}]
      - ["", "okay thank you bye bye", {}]
- name: key_cutting
  description: have spare keys cut
  slots:
    - {name: copies, description: "number of keys to cut", type: integer}
    - {name: key_for, description: "what the key opens", choices: ["door", "car", "padlock", "mailbox"]}
  dialogues:
    - - ["", "need 2 spares cut", {copies: "2"}]
      - ["", "its for my corolla", {key_for: "car"}]
      - ["", "how much r they", {}]
      - ["", "oof ok just 1 then", {copies: "1"}]
    - - ["What is the key for?", "For small box where postman puts the letters, flat 12", {key_for: "mailbox"}]
      - ["We do five for the price of four. Would you like five?", "No, is too many for me", {}]
      - ["How many, then?", "Three is enough", {copies: "Three"}]
    - - ["Hello there.", "yeah um it's for the front of the house the yale one", {key_for: "door"}]
      - ["How many?", "let's see one for me one for the cleaner one for next door so three", {copies: "three"}]
      - ["That's about ten minutes.", "okay i'll wait", {}]
      - ["Right you are.", "oh hang on do four", {copies: "four"}]
- name: swim_school
  description: enrol a child in swimming classes
  slots:
    - {name: child, description: "swimmer's first name"}
    - {name: age, description: "swimmer's age in years", type: integer}
    - {name: stage, description: "what they can do in the water", choices: ["non-swimmer", "improver", "squad"]}
    - {name: class_day, description: "day of the class", type: date}
    - {name: class_time, description: "start of the class", type: time}
    - {name: pool, description: "venue"}
    - {name: asthma, description: "child has asthma", type: boolean}
  dialogues:
    - - ["", "Hello, I want inscribe my son Mateo, he has 7 years, his sister has 10 but she don't want", {child: "Mateo", age: "7"}]
      - ["Can he swim at all?", "Nothing, he has fear of the water", {stage: "non-swimmer"}]
      - ["We teach at Parkside, which has warmer water, and at Central Baths, which is by the tram stop.", "We don't have car so better the one with tram", {pool: "Central Baths"}]
      - ["There is a place on Tuesday at 4:30pm.", "Yes, very good for us", {class_day: "Tuesday", class_time: "4:30pm"}]
      - ["Does he have asthma?", "His father yes, but him no", {asthma: "no"}]
    - - ["Hi! Who's the class for?", "Ruby, 9, uses an inhaler for her asthma btw", {child: "Ruby", age: "9", asthma: "yes"}]
      - ["Thanks. Should I put her in the squad?", "lol no she can do a width but thats it, the one below", {stage: "improver"}]
      - ["Saturday at 8am is open.", "sat yes 8am nooo", {class_day: "Saturday"}]
      - ["We also have 9:15, 10:00 and 11:45.", "2nd", {class_time: "10:00"}]
      - ["Which pool?", "dont care", {pool: "dontcare"}]
    - - ["", "Dear Swim School, we moved here 3 weeks ago and my daughter Anika, aged 12, used to race for her county. I wonder whether you might have a place for her at Lido Park.", {child: "Anika", age: "12", stage: "squad", pool: "Lido Park"}]
      - ["Welcome! Training is on Monday at 6am or Thursday at 7pm.", "With the best will in the world we could not face the early start, so the evening session, please.", {class_day: "Thursday", class_time: "7pm"}]
      - ["Is there anything medical, such as asthma?", "I am happy to say that she has never had any trouble of that kind.", {asthma: "no"}]
      - ["Then she is enrolled.", "Thank you so much for making this so straightforward. Best wishes to you all.", {}]
    - - ["Swim school.", "hiya it's for my little boy he's five well he's six now he was six on sunday", {age: "six"}]
      - ["What's his name?", "arlo", {child: "arlo"}]
      - ["We have Wednesday at 3:45.", "he doesn't get out of school till half three so no", {}]
      - ["Or Friday at 5.", "yeah that's much better", {class_day: "Friday", class_time: "5"}]
- name: butcher_counter
  description: pre-order meat
  slots:
    - {name: cut, description: "joint or cut wanted"}
    - {name: kg, description: "weight in kilos", type: number}
    - {name: boned, description: "bone taken out", type: boolean}
    - {name: collect, description: "day of collection", type: date}
    - {name: surname, description: "name on the order"}
  dialogues:
    - - ["Morning, what can I do for you?", "right so we did beef last year and it was a bit dry if i'm honest so i want a leg of lamb this time", {cut: "leg of lamb"}]
      - ["How big?", "well there's eight of us so what about three kilos", {kg: "three"}]
      - ["I can bone and roll it if you like.", "nah leave it in it's better for flavour", {boned: "no"}]
      - ["When for?", "friday no sorry saturday saturday and the name's mcallister", {collect: "saturday", surname: "mcallister"}]
      - ["Done.", "cheers do you still do them pies", {}]
    - - ["", "pork shoulder 2.5kg no bone for thurs, name Nguyen", {cut: "pork shoulder", kg: "2.5", boned: "yes", collect: "thurs", surname: "Nguyen"}]
      - ["Pork belly is on offer this week at £9 a kilo.", "is it fatty?", {}]
      - ["It's quite rich, yes.", "nah ill stick w what i had", {}]
      - ["No problem.", "wipe the weight tho, checking numbers w mum", {kg: CLEAR}]
      - ["OK.", "she says 4", {kg: "4"}]
    - - ["", "Hello, I like to order goat shoulder for Sunday", {cut: "goat shoulder", collect: "Sunday"}]
      - ["We're shut on Sunday, sorry. Saturday?", "Ok, no problem, this day", {collect: "Saturday"}]
      - ["I have one at 1.8 kilos and one at 2.4.", "Give me the more heavy", {kg: "2.4"}]
      - ["Bone in?", "Please remove it, is difficult for me to cut", {boned: "yes"}]
      - ["And the name?", "Tesfaye", {surname: "Tesfaye"}]
    - - ["", "Dear Mr Hale, last year's goose was a triumph, but we are only five this Christmas and I should like a rib of beef, to be collected on 23 December.", {cut: "rib of beef", collect: "23 December"}]
      - ["For five I would suggest 2.2 kilos. On the bone or off?", "I shall be guided by you on the weight. As to the bone, I am equally content either way.", {kg: "2.2", boned: "dontcare"}]
      - ["Under Pemberton, as usual?", "I have gone back to my maiden name, so it should now be Ashworth, if you would be so good.", {surname: "Ashworth"}]
      - ["Certainly.", "On reflection 24 December would be better, as the refrigerator will be bursting.", {collect: "24 December"}]
- name: court_interpreter
  description: request an interpreter for a hearing
  slots:
    - {name: lang, description: "language the client speaks"}
    - {name: hearing_date, description: "when the hearing is listed", type: date}
    - {name: court, description: "where the case is heard"}
    - {name: case_ref, description: "case number"}
    - {name: mode, description: "how the interpreter attends", choices: ["in court", "video", "telephone"]}
    - {name: reply_to, description: "address for the confirmation", type: email}
  dialogues:
    - - ["", "Dear Bookings Team, further to my letter of 2 May, we require a Tigrinya interpreter at Leeds County Court on 19 June in the matter numbered K04LS221. With thanks in advance.", {lang: "Tigrinya", court: "Leeds County Court", hearing_date: "19 June", case_ref: "K04LS221"}]
      - ["Thank you. We have someone available by telephone, at a reduced rate, should that be acceptable.", "I appreciate the offer, but the judge has directed that the interpreter be physically present in the room.", {mode: "in court"}]
      - ["Understood. Where should we send confirmation?", "As I shall be on leave, please do not use m.frost@lexford.example; it should go to clerks@lexford.example.", {reply_to: "clerks@lexford.example"}]
      - ["Confirmation has been sent.", "I regret to say that the hearing has been adjourned from 19 June to 8 July. All other particulars are unchanged.", {hearing_date: "8 July"}]
    - - ["", "Good day. I have court on 4 March and my English is not enough", {hearing_date: "4 March"}]
      - ["", "My passport is from Moldova but I speak Russian, not Romanian", {lang: "Russian"}]
      - ["", "By video or telephone or he comes, for me is all the same", {mode: "dontcare"}]
      - ["", "On the paper is written number FD23P0087", {case_ref: "FD23P0087"}]
    - - ["Interpreter bookings.", "hi yeah it's for a client who speaks um cantonese the file says mandarin but that's wrong", {lang: "cantonese"}]
      - ["Which court, and when?", "snaresbrook on the ninth of october", {court: "snaresbrook", hearing_date: "ninth of october"}]
      - ["Would a video link do?", "yeah yeah that's fine", {mode: "video"}]
      - ["Case number?", "i haven't got it in front of me", {}]
      - ["You can send it later.", "oh and leave the court blank actually they're talking about transferring it", {court: CLEAR}]
- name: firewood_delivery
  description: order logs
  slots:
    - {name: wood, description: "timber type", choices: ["hardwood", "softwood", "mixed"]}
    - {name: bags, description: "bulk bags wanted", type: integer}
    - {name: logLen, description: "log length in centimetres", type: integer}
    - {name: stack, description: "driver stacks the logs", type: boolean}
    - {name: village, description: "delivery locality"}
  dialogues:
    - - ["Log yard.", "ah hello uh two bags please oak or ash that sort of thing out to little marlow", {bags: "two", wood: "hardwood", village: "little marlow"}]
      - ["We cut to 20, 25 or 40 centimetres.", "it's only a tiny stove so the shortest", {logLen: "20"}]
      - ["Stacking is ten pounds a bag.", "oh with my back yes definitely", {stack: "yes"}]
      - ["Right.", "and sorry did i say little marlow that's the old house it's bourne end", {village: "bourne end"}]
    - - ["", "any logs left?", {}]
      - ["Plenty. We have softwood at £70 a bag.", "not softwood it spits", {}]
      - ["Mixed is £85.", "k 3 of those", {wood: "mixed", bags: "3"}]
      - ["Want them stacked? And what length?", "just dump em on the drive, any length", {stack: "no", logLen: "dontcare"}]
    - - ["", "Good morning. Having got through 6 bags last winter, we have now insulated the loft and think 4 should be ample. We are in Nether Stowey.", {bags: "4", village: "Nether Stowey"}]
      - ["", "Further to my earlier note, the stove is 45 cm across, so logs of 30 cm would be best.", {logLen: "30"}]
      - ["", "I ought to have added that we have no preference as to the kind of wood, and that our grandson will see to the stacking.", {wood: "dontcare", stack: "no"}]
      - ["", "With apologies for the flurry of messages, and thanks again for your patience.", {}]
- name: community_radio_request
  description: request a song on air
  slots:
    - {name: song, description: "track title"}
    - {name: performer, description: "who sings it"}
    - {name: dedicated_to, description: "person the song is for"}
    - {name: sender, description: "listener making the request"}
    - {name: go_live, description: "listener is willing to speak on air", type: boolean}
  dialogues:
    - - ["", "play Jolene for Sharon from Big Dave x", {song: "Jolene", dedicated_to: "Sharon", sender: "Big Dave"}]
      - ["", "the Dolly Parton one not the cover", {performer: "Dolly Parton"}]
      - ["", "dont ring me to talk on air im at work lol", {go_live: "no"}]
      - ["", "actually take her name off she'll kill me", {dedicated_to: CLEAR}]
    - - ["You're through to the request line. Who's calling?", "hiya it's noreen and this is for my grandson kieran who's eighteen today", {sender: "noreen", dedicated_to: "kieran"}]
      - ["What shall we play him?", "oh what's it called um not wonderwall the other one live forever", {song: "live forever"}]
      - ["By Oasis?", "that's them", {performer: "Oasis"}]
      - ["Would you like to say happy birthday to him on the show?", "ooh i'd love to", {go_live: "yes"}]
    - - ["What would you like to hear?", "I want song of Cesária Évora, the name is Sodade", {performer: "Cesária Évora", song: "Sodade"}]
      - ["Is it for anyone special?", "From me, Nuno, to my wife Celeste", {sender: "Nuno", dedicated_to: "Celeste"}]
      - ["Can we put you on air?", "My English is shame for radio, better no", {go_live: "no"}]
      - ["That's fine.", "Can you change for Petit Pays? She likes more", {song: "Petit Pays"}]
- name: hotel_front_desk
  description: hotel front desk requests
  services:
    - name: wakeup
      description: morning alarm call
      slots:
        - {name: time, description: "when to ring the room", type: time}
        - {name: repeat, description: "ring a second time", type: boolean}
    - name: shuttle
      description: hotel minibus
      slots:
        - {name: time, description: "departure", type: time}
        - {name: people, description: "seats", type: integer}
        - {name: to, description: "where it drops you"}
    - name: breakfast
      description: morning table
      slots:
        - {name: time, description: "sitting", type: time}
        - {name: people, description: "covers", type: integer}
  dialogues:
    - - ["Reception, good evening.", "Tomorrow we take the shuttle 7:40, so please to wake us 6:15", {shuttle.time: "7:40", wakeup.time: "6:15"}]
      - ["Certainly. Where is the shuttle taking you, and for how many?", "To Terminal 2, we are three persons", {shuttle.to: "Terminal 2", shuttle.people: "three"}]
      - ["Would you like breakfast at 6:45?", "Yes, but only two, my son never eats in morning", {breakfast.time: "6:45", breakfast.people: "two"}]
      - ["Shall we ring twice to be safe?", "One time is sufficient", {wakeup.repeat: "no"}]
      - ["Very good.", "My wife says she needs more time for hair. Call us 5:50", {wakeup.time: "5:50"}]
    - - ["", "uh yeah room two oh six can i get breakfast for four at eight thirty", {breakfast.people: "four", breakfast.time: "eight thirty"}]
      - ["Of course. The shuttle leaves at ten or at eleven if you need it.", "the um the later one going to the old town", {shuttle.time: "eleven", shuttle.to: "old town"}]
      - ["How many seats?", "same as breakfast", {shuttle.people: "four"}]
      - ["Would you like a wake-up call at seven?", "god no we're on holiday", {}]
      - ["Enjoy your evening.", "oh and you know what forget the breakfast time we'll let you know when we're up", {breakfast.time: CLEAR}]
    - - ["", "2 seats on the shuttle to the expo pls", {shuttle.people: "2", shuttle.to: "expo"}]
      - ["", "brekkie at 7, shuttle at 8", {breakfast.time: "7", shuttle.time: "8"}]
      - ["", "wake me 6.30 n ring again after cos i wont hear the 1st", {wakeup.time: "6.30", wakeup.repeat: "yes"}]
      - ["", "3 on the bus now, Lou's coming", {shuttle.people: "3"}]
    - - ["", "Dear Reception, we arrive at about 9pm tonight. Might we reserve breakfast for two at 7.30am, and be woken at 6.45am?", {breakfast.people: "two", breakfast.time: "7.30am", wakeup.time: "6.45am"}]
      - ["With pleasure. Our shuttle runs to the cathedral, the harbour and the station.", "The harbour would be very useful, thank you, though only one of us will be going.", {shuttle.to: "harbour", shuttle.people: "one"}]
      - ["Would 8.15am suit?", "I fear that would mean rushing breakfast. Is there anything later?", {}]
      - ["There is one at 9.45am.", "That would be perfect.", {shuttle.time: "9.45am"}]
      - ["We look forward to welcoming you.", "One last thing: please cancel the alarm call, as I have found my travel clock.", {wakeup.time: CLEAR}]
- name: homestay_host
  description: place a visiting student with a host family
  slots:
    - {name: student, description: "who is staying"}
    - {name: guardian, description: "parent making the arrangements"}
    - {name: checkIn, description: "first night", type: date}
    - {name: checkOut, description: "day of departure", type: date}
    - {name: ensuite, description: "own bathroom", type: boolean}
    - {name: board, description: "meals provided", choices: ["none", "breakfast", "all meals"]}
  dialogues:
    - - ["Homestay office.", "hi so it's for my son otis and he'd be leaving on the twelfth getting there on the fifth", {student: "otis", checkOut: "the twelfth", checkIn: "the fifth"}]
      - ["Does he need his own bathroom?", "oh he can share he's got three sisters", {ensuite: "no"}]
      - ["It's £42 a night with all meals, £31 with breakfast and £24 with none.", "um whichever was the cheapest", {board: "none"}]
      - ["And your name?", "it's gemma gemma sorry gemma hartley", {guardian: "gemma hartley"}]
      - ["So that's Otis from the fifth to the twelfth.", "yeah no wait the flight's changed so it'll have to be the thirteenth he leaves", {checkOut: "the thirteenth"}]
    - - ["", "Good evening. Our neighbour Mrs Alder, whose son stayed through you, suggested I write. We hope you might find a family for our daughter Juliette from 3 August. Kind regards, Paul Devereux", {student: "Juliette", checkIn: "3 August", guardian: "Paul Devereux"}]
      - ["We would be glad to. At her age may I suggest all meals? And when would she go home?", "That is a thoughtful suggestion and we will gladly follow it. She would leave on 15 August.", {board: "all meals", checkOut: "15 August"}]
      - ["Would she share a bathroom?", "She is painfully shy and would be far happier with one to herself.", {ensuite: "yes"}]
      - ["Splendid.", "I apologise for writing again. Her return is now uncertain, so would you kindly strike out the leaving date until I know more?", {checkOut: CLEAR}]
    - - ["", "any host free fri to mon? its for Bilal", {checkIn: "fri", checkOut: "mon", student: "Bilal"}]
      - ["", "just needs toast in the morning, eats out otherwise", {board: "breakfast"}]
      - ["", "own bathroom or not idm", {ensuite: "dontcare"}]
      - ["", "can he come thurs instead", {checkIn: "thurs"}]
    - - ["Hello, who will be staying?", "I am Katarzyna, the mother, and who comes is Lena", {guardian: "Katarzyna", student: "Lena"}]
      - ["Which dates?", "Until 9 January, from 27 December", {checkOut: "9 January", checkIn: "27 December"}]
      - ["At that time of year most parents ask for all meals, which is eleven pounds more a night.", "Too much food! Only breakfast is ok", {board: "breakfast"}]
      - ["Does she want her own bathroom?", "I must ask her, she is in school", {}]
      - ["Sure.", "She says not necessary", {ensuite: "no"}]
