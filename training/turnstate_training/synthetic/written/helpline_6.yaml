# Model-written and model-labelled.
- name: dental_plan_claim
  description: claim back dental costs from a health plan
  slots:
    - {name: treatment, description: "work that was done"}
    - {name: dentist, description: "who did it"}
    - {name: seen_on, description: "date of treatment", type: date}
    - {name: cost, description: "amount paid", type: number}
    - {name: for_self, description: "the policyholder was the patient", type: boolean}
    - {name: emergency, description: "it was an unplanned urgent visit", type: boolean}
  dialogues:
    - - ["", "How do I claim for a root canal I had on 5 February?", {treatment: "root canal", seen_on: "5 February", for_self: "yes"}]
      - ["I can do that. Who treated you?", "I normally see Dr Shah but it was Dr Molina", {dentist: "Dr Molina"}]
      - ["Was it an emergency?", "It had been booked for weeks", {emergency: "no"}]
      - ["Cost?", "They quoted £520 and charged £495", {cost: "£495"}]
      - ["Your annual limit is £600.", "So I've £105 left. OK.", {}]
    - - ["Is the claim for you?", "for my daughter, she's 12", {for_self: "no"}]
      - ["What did she have?", "an extraction. we rushed her in screaming on Sunday", {treatment: "extraction", emergency: "yes", seen_on: "Sunday"}]
      - ["How much?", "$180", {cost: "$180"}]
      - ["Thanks.", "she may need braces next year, ill ask about that another time", {}]
    - - ["", "I pay 19 a month and have never claimed, so bear with me", {}]
      - ["No problem. What was the treatment?", "A crown, with Dr Ito, 610", {treatment: "crown", dentist: "Dr Ito", cost: "610"}]
      - ["Date?", "The invoice was printed 30 May, the appointment was 28 May", {seen_on: "28 May"}]
      - ["Was this for you?", "My partner", {for_self: "no"}]
- name: mobile_roaming_addon
  description: buy data for a trip
  slots:
    - {name: destination, description: "country being visited"}
    - {name: days, description: "length of pass", type: integer}
    - {name: activate, description: "pass starts", type: date}
    - {name: spend_cap, description: "block charges above this", type: number}
    - {name: calls_too, description: "include voice minutes", type: boolean}
  dialogues:
    - - ["", "Got stung for £140 in Egypt last year. Going to Morocco now and want to be ready.", {destination: "Morocco"}]
      - ["We do passes for 3, 7, 14 or 30 days.", "the third one", {days: "14"}]
      - ["Add calls?", "I only use WhatsApp", {calls_too: "no"}]
      - ["When should it start?", "19 October", {activate: "19 October"}]
      - ["Would you like a spending cap?", "Yes, not a penny over £20", {spend_cap: "£20"}]
    - - ["Where are you going?", "Japan, with a 2 hour stop in Doha", {destination: "Japan"}]
      - ["For how many days?", "10", {days: "10"}]
      - ["Starting?", "friday. ill need to phone the office too so put minutes on", {activate: "friday", calls_too: "yes"}]
      - ["Shall I set a $50 cap?", "sure", {spend_cap: "$50"}]
      - ["All set.", "hm take the cap off, dont want to get cut off mid meeting", {spend_cap: CLEAR}]
    - - ["", "I'm calling from Ireland, will my phone work in Canada next week?", {destination: "Canada"}]
      - ["With a pass, yes. Seven days is €25.", "Too short, I need twelve.", {days: "twelve"}]
      - ["That's €40. Start on Saturday?", "I don't land until Sunday, so then.", {activate: "Sunday"}]
      - ["Done.", "Grand. There's 5 of us going, I'll tell the others.", {}]
- name: employment_letter
  description: ask HR for proof of employment
  slots:
    - {name: employee, description: "person the letter is about"}
    - {name: addressee, description: "organisation it is addressed to"}
    - {name: show_salary, description: "state pay in the letter", type: boolean}
    - {name: format, description: "how it is issued", choices: ["PDF", "paper"]}
    - {name: deadline, description: "needed by", type: date}
  dialogues:
    - - ["", "I need a letter for Halifax confirming I work here and what I earn", {addressee: "Halifax", show_salary: "yes"}]
      - ["Your name?", "Owen Pritchard", {employee: "Owen Pritchard"}]
      - ["When do you need it?", "I joined on 3 June 2019 if you need that. By Friday ideally.", {deadline: "Friday"}]
      - ["PDF or paper?", "Something I can attach to an email", {format: "PDF"}]
    - - ["Who is the letter for?", "I'm Bianca, assistant to Farid Haddad, and it's about him.", {employee: "Farid Haddad"}]
      - ["Addressed to?", "The French Consulate. They insist on wet ink.", {addressee: "French Consulate", format: "paper"}]
      - ["Should it include his salary?", "He'd prefer that stayed private.", {show_salary: "no"}]
      - ["Deadline?", "His appointment is 21 May, so 19 May.", {deadline: "19 May"}]
      - ["It'll be ready.", "Marvellous.", {}]
    - - ["", "letting agent wants a reference. last time Carol did it for me", {}]
      - ["I can help. Which agent?", "Foxglove Lettings", {addressee: "Foxglove Lettings"}]
      - ["Do they need your salary?", "ill ask them", {}]
      - ["Which format?", "either is ok", {format: "dontcare"}]
      - ["And your name?", "Tess Ng. they've replied, job title and start date only", {employee: "Tess Ng", show_salary: "no"}]
- name: pothole_report
  description: tell the highways team about road damage
  slots:
    - {name: road, description: "where the hole is"}
    - {name: depth_cm, description: "how deep", type: integer}
    - {name: vehicle_damaged, description: "it harmed the caller's vehicle", type: boolean}
  dialogues:
    - - ["", "Massive pothole on Copse Lane, it burst my tyre", {road: "Copse Lane", vehicle_damaged: "yes"}]
      - ["How deep is it?", "About 60 cm across and 12 deep", {depth_cm: "12"}]
      - ["We'll inspect within 5 days.", "You fixed the one on Church Road in 2, so I hope it's quicker", {}]
      - ["We'll try.", "Thanks", {}]
    - - ["Which road?", "i live on Vine Street but its on Tanner Way", {road: "Tanner Way"}]
      - ["Was your vehicle damaged?", "swerved just in time", {vehicle_damaged: "no"}]
      - ["Rough depth?", "8", {depth_cm: "8"}]
      - ["Thanks.", "the 42 bus hits it every time, you can hear it from the house", {}]
    - - ["", "I've reported this 3 times already", {}]
      - ["Sorry. Is it the one on Moor Road?", "No, that's been filled. Beacon Hill.", {road: "Beacon Hill"}]
      - ["We have it down as 4 cm.", "It's 10 now.", {depth_cm: "10"}]
      - ["I'll upgrade it.", "Before someone wrecks their car, please.", {}]
- name: game_account_refund
  description: refund a purchase in a game store
  slots:
    - {name: gamertag, description: "account name"}
    - {name: title, description: "game to refund"}
    - {name: hrs_played, description: "time spent in it", type: number}
    - {name: reason, description: "why", choices: ["bought by mistake", "won't run", "didn't enjoy"]}
    - {name: to_wallet, description: "refund as store balance rather than to the card", type: boolean}
  dialogues:
    - - ["", "can i refund Star Drifter, it crashes on launch", {title: "Star Drifter", reason: "won't run"}]
      - ["How long have you played?", "took 5 hours to download but only 0.3 hours played", {hrs_played: "0.3"}]
      - ["Refund to your wallet?", "card pls", {to_wallet: "no"}]
      - ["Account name?", "moss_goblin", {gamertag: "moss_goblin"}]
    - - ["Which game?", "My 7 year old hit buy on Pony Valley without meaning to.", {title: "Pony Valley", reason: "bought by mistake"}]
      - ["What's the account?", "His is LeoRox but it was bought on mine, DadOfLeo.", {gamertag: "DadOfLeo"}]
      - ["Wallet refunds are instant, cards take a week.", "The instant one's fine.", {to_wallet: "yes"}]
      - ["Done.", "Now how do I set a PIN?", {}]
    - - ["", "I've put 200 hours into Ironhold and loved it but Ironhold II is so boring, I want a refund", {title: "Ironhold II", reason: "didn't enjoy"}]
      - ["Playtime on that one?", "1.5", {hrs_played: "1.5"}]
      - ["That's under our 2 hour limit.", "sweet", {}]
      - ["Where should the money go?", "don't care", {to_wallet: "dontcare"}]
- name: mortgage_overpayment
  description: pay extra off a home loan
  slots:
    - {name: lump, description: "overpayment", type: number}
    - {name: effect, description: "what it should reduce", choices: ["term", "monthly payment"]}
    - {name: pay_on, description: "day to take it", type: date}
    - {name: statement, description: "send an updated statement", type: boolean}
    - {name: acct, description: "mortgage account number"}
  dialogues:
    - - ["", "We've £148,000 left and 19 years to go. I'd like to put £10,000 in.", {lump: "£10,000"}]
      - ["Should it reduce the term or the monthly payment?", "We want to be finished sooner.", {effect: "term"}]
      - ["When?", "Our fix ends on 30 June, so do it 1 July.", {pay_on: "1 July"}]
      - ["Would you like a new statement?", "I can see it all online, save the paper.", {statement: "no"}]
    - - ["Account number please.", "M-2209-4471", {acct: "M-2209-4471"}]
      - ["You can overpay up to £8,200 this year without a fee.", "Then that's what I'll pay.", {lump: "£8,200"}]
      - ["What should it reduce?", "What do most people choose?", {}]
      - ["It varies.", "Well, I'd like less going out each month.", {effect: "monthly payment"}]
      - ["Take it today?", "Not today, the money's not cleared. Thursday.", {pay_on: "Thursday"}]
    - - ["", "overpay 3000 tomorrow and post me something showing the new balance", {lump: "3000", pay_on: "tomorrow", statement: "yes"}]
      - ["Which account?", "my current account's 40117722, the mortgage is 90551208", {acct: "90551208"}]
      - ["Thanks.", "make it 2500 and do it Monday", {lump: "2500", pay_on: "Monday"}]
      - ["2500 on Monday.", "yep", {}]
- name: product_recall
  description: register a recalled product
  slots:
    - {name: item, description: "recalled product"}
    - {name: batch, description: "batch code"}
    - {name: owned, description: "how many they have", type: integer}
    - {name: injury, description: "anybody was hurt", type: boolean}
    - {name: still_using, description: "it is still in use", type: boolean}
  dialogues:
    - - ["", "Is my kettle one of the recalled ones? I saw it on the 6 o'clock news.", {item: "kettle"}]
      - ["What's the batch code?", "It says 2200W and then B2309K", {batch: "B2309K"}]
      - ["That's affected. Has anyone been hurt?", "Thankfully not", {injury: "no"}]
      - ["Are you still using it?", "Unplugged it and put it in the shed", {still_using: "no"}]
      - ["Good. We'll send a new one.", "Thank you", {}]
    - - ["Which product do you have?", "two of your high chairs, for the twins, they're 14 months", {owned: "two", item: "high chairs"}]
      - ["Any injuries?", "one tipped and she cut her lip", {injury: "yes"}]
      - ["I'm so sorry. Are they still in use?", "we've got nothing else so yes for now", {still_using: "yes"}]
      - ["Please stop. What's the batch?", "HC-771", {batch: "HC-771"}]
    - - ["", "I read 40,000 units are being recalled. We have 6 of the power banks in our office.", {owned: "6", item: "power banks"}]
      - ["Batch code?", "Your site lists PB01 to PB09. Ours are PB04.", {batch: "PB04"}]
      - ["We'll collect them.", "Has anyone actually been burned by one?", {}]
      - ["There have been two reports.", "Yikes. Make that 7, one was in a drawer.", {owned: "7"}]
- name: insurance_named_driver
  description: add another driver to a motor policy
  slots:
    - {name: new_driver, description: "person being added"}
    - {name: driver_age, description: "their age", type: integer}
    - {name: yrs_licensed, description: "years they have held a licence", type: integer}
    - {name: relation, description: "who they are to the policyholder", choices: ["spouse", "child", "parent", "friend"]}
    - {name: clean_record, description: "has no points or convictions", type: boolean}
    - {name: cover_from, description: "cover starts", type: date}
  dialogues:
    - - ["", "This is Helen Drake, I want to add my son Jacob Drake", {new_driver: "Jacob Drake", relation: "child"}]
      - ["How old is he, and how long has he had his licence?", "2 years, and he's 20", {yrs_licensed: "2", driver_age: "20"}]
      - ["Any convictions?", "He got 3 points for speeding", {clean_record: "no"}]
      - ["From when?", "Saturday", {cover_from: "Saturday"}]
      - ["That adds £410.", "I've been driving 30 years and pay less than that!", {}]
    - - ["Who are we adding?", "Mei Ling Tan. We got married on 8 June.", {new_driver: "Mei Ling Tan", relation: "spouse"}]
      - ["Her age?", "I'm 38, she's 35", {driver_age: "35"}]
      - ["Any points?", "Not so much as a parking ticket", {clean_record: "yes"}]
      - ["How long has she been licensed?", "14", {yrs_licensed: "14"}]
      - ["Shall I start it today?", "Please", {cover_from: "today"}]
    - - ["", "can my mum go on the policy from 2 Dec, shes 67", {relation: "parent", cover_from: "2 Dec", driver_age: "67"}]
      - ["Her name?", "Gloria Mensah", {new_driver: "Gloria Mensah"}]
      - ["Years with a licence?", "she passed at 22 so 45", {yrs_licensed: "45"}]
      - ["Thanks.", "shes shouting that shes 66 lol", {driver_age: "66"}]
- name: newspaper_holiday_stop
  description: suspend paper delivery while away
  slots:
    - {name: stop, description: "first day with no paper", type: date}
    - {name: resume, description: "deliveries restart", type: date}
    - {name: donate, description: "give the missed copies to a school", type: boolean}
  dialogues:
    - - ["", "Start my paper again on 24 August and stop it from 10 August, please.", {resume: "24 August", stop: "10 August"}]
      - ["Would you like to donate those copies to a school?", "I'd rather have the credit.", {donate: "no"}]
      - ["Done.", "The boy was late on Tuesday, by the way.", {}]
      - ["I'll pass it on.", "Oh, we're staying on a bit. 26 August, not 24 August.", {resume: "26 August"}]
    - - ["When should deliveries resume?", "July 15", {resume: "July 15"}]
      - ["And stop from?", "Our flight's the night of July 1 so I still want that one. July 2.", {stop: "July 2"}]
      - ["Anything else?", "Let the kids at the school have them.", {donate: "yes"}]
      - ["That's kind.", "I taught there for 31 years.", {}]
    - - ["", "no paper from monday please, going into hospital", {stop: "monday"}]
      - ["Shall I restart on Friday?", "can't say yet how long I'll be in", {}]
      - ["Just ring when you're home.", "will do", {}]
- name: software_install_request
  description: ask IT to install an application
  slots:
    - {name: app, description: "program wanted"}
    - {name: machine, description: "computer name"}
    - {name: has_licence, description: "a licence is already owned", type: boolean}
    - {name: priority, description: "how soon", choices: ["low", "normal", "urgent"]}
    - {name: remote_at, description: "time for the remote session", type: time}
  dialogues:
    - - ["", "Could I get Visio? PowerPoint isn't cutting it for these diagrams.", {app: "Visio"}]
      - ["Do you have a licence?", "I assumed you'd buy one", {has_licence: "no"}]
      - ["How urgent is it?", "Bottom of the pile is fine", {priority: "low"}]
      - ["Computer name?", "LDN-LT-0931", {machine: "LDN-LT-0931"}]
    - - ["What do you need?", "AutoCAD, right now, I can't work at all and the client's here at 3", {app: "AutoCAD", priority: "urgent"}]
      - ["I can connect at 11:00 or 11:45.", "earlier", {remote_at: "11:00"}]
      - ["Licence?", "key's in my inbox", {has_licence: "yes"}]
      - ["Is it WS-204?", "that one died, I'm on WS-311", {machine: "WS-311"}]
    - - ["", "hi, Raj has Tableau on PC-17 and I'd like it too, mine is PC-22", {app: "Tableau", machine: "PC-22"}]
      - ["Could we do 1pm?", "I'm at lunch until 2", {}]
      - ["2:30?", "good", {remote_at: "2:30"}]
      - ["Priority?", "just the standard turnaround", {priority: "normal"}]
      - ["Booked.", "do licences come out of our team's budget normally?", {}]
- name: energy_tariff_switch
  description: move to another tariff
  slots:
    - {name: tariff, description: "plan chosen", choices: ["fixed", "variable", "overnight saver"]}
    - {name: bedrooms, description: "size of the home", type: integer}
    - {name: ev, description: "charges an electric car at home", type: boolean}
    - {name: solar, description: "has rooftop panels", type: boolean}
    - {name: pay_by, description: "payment method", choices: ["direct debit", "on receipt of bill", "prepay"]}
  dialogues:
    - - ["", "There's 5 of us in a 3 bed and the bills are killing me", {bedrooms: "3"}]
      - ["Do you have an electric car or solar panels?", "Neither", {ev: "no", solar: "no"}]
      - ["Which tariff appeals?", "I want the price locked so there are no surprises", {tariff: "fixed"}]
      - ["And payment?", "Take it out of the bank automatically", {pay_by: "direct debit"}]
    - - ["How can I help?", "just got a Tesla and plug it in on the drive", {ev: "yes"}]
      - ["Our overnight saver gives you cheap power from midnight to 5am, though the day rate is a little higher than you pay now.", "sounds made for me", {tariff: "overnight saver"}]
      - ["Any solar?", "had a quote but never went ahead", {solar: "no"}]
      - ["Bedrooms?", "4", {bedrooms: "4"}]
      - ["Switching now.", "my neighbour's on variable and swears by it, each to their own", {}]
    - - ["", "I'm thinking about an electric car one day. What tariffs do you have?", {}]
      - ["Fixed, variable or overnight saver.", "The one that follows the market.", {tariff: "variable"}]
      - ["Direct debit?", "I don't trust them. I top up a key at the shop.", {pay_by: "prepay"}]
      - ["Okay.", "We've got 8 panels on the roof if that matters.", {solar: "yes"}]
- name: click_and_collect_change
  description: change a store pickup
  slots:
    - {name: store, description: "where to collect"}
    - {name: collector, description: "who will pick it up"}
    - {name: pickup_time, description: "when they will come", type: time}
    - {name: curbside, description: "bring it out to the car", type: boolean}
  dialogues:
    - - ["", "I picked Croydon by mistake, I want Sutton", {store: "Sutton"}]
      - ["Changed. What time?", "are you open till 8?", {}]
      - ["Until 9.", "7:30 then", {pickup_time: "7:30"}]
      - ["Shall we bring it to your car?", "I'll be on foot", {curbside: "no"}]
    - - ["Who's collecting?", "Order's under Nadia but my brother Samir is getting it", {collector: "Samir"}]
      - ["Which store?", "Oak Brook. He's on crutches so please carry it out to him", {store: "Oak Brook", curbside: "yes"}]
      - ["Time?", "His PT ends at 3:15, say 4", {pickup_time: "4"}]
      - ["Got it.", "Change of plan, Yasmin's going instead, same time", {collector: "Yasmin"}]
    - - ["", "text came at 9:02 saying my order's in", {}]
      - ["Yes. Will you collect from Parramatta at noon?", "Parramatta yes, noon no", {store: "Parramatta"}]
      - ["When then?", "5pm", {pickup_time: "5pm"}]
      - ["See you then.", "is the car park free?", {}]
- name: bank_card_services
  description: new card and a travel notice
  services:
    - name: new_card
      description: replace a bank card
      slots:
        - {name: card, description: "which card", choices: ["debit", "credit"]}
        - {name: city, description: "branch town it is sent to"}
        - {name: by, description: "must arrive by", type: date}
    - name: travel
      description: tell the bank about a trip
      slots:
        - {name: city, description: "place being visited"}
        - {name: leave, description: "departure", type: date}
        - {name: back, description: "return", type: date}
  dialogues:
    - - ["", "The chip's gone on my debit card. Can you send one to the Chester branch by 9 May?", {new_card.card: "debit", new_card.city: "Chester", new_card.by: "9 May"}]
      - ["Yes. Anything else?", "I'll be in Lisbon 12 May to 19 May so don't block it.", {travel.city: "Lisbon", travel.leave: "12 May", travel.back: "19 May"}]
      - ["Noted.", "You blocked it in Rome last time, most embarrassing.", {}]
      - ["Apologies.", "Actually Wrexham's handier for picking up the card.", {new_card.city: "Wrexham"}]
    - - ["Where are you travelling?", "Nairobi, back on March 20", {travel.city: "Nairobi", travel.back: "March 20"}]
      - ["Leaving?", "March 6", {travel.leave: "March 6"}]
      - ["Your credit card expires while you're away. Shall I replace it?", "yes please, I need it by March 3", {new_card.card: "credit", new_card.by: "March 3"}]
      - ["Which branch?", "Albany", {new_card.city: "Albany"}]
      - ["All done.", "oh the flight home moved to March 21", {travel.back: "March 21"}]
- name: workplace_accident_log
  description: record an injury at work
  slots:
    - {name: injured, description: "who was hurt"}
    - {name: witness, description: "who saw it"}
    - {name: area, description: "where it happened"}
    - {name: when, description: "time of the accident", type: time}
    - {name: back_at_work, description: "they carried on working", type: boolean}
  dialogues:
    - - ["", "Marta saw Deon slip in the loading bay", {witness: "Marta", injured: "Deon", area: "loading bay"}]
      - ["What time?", "Shift started at 6 and it was about 6:40", {when: "6:40"}]
      - ["Did he keep working?", "We put him in a taxi home", {back_at_work: "no"}]
      - ["Logged.", "I've told Alan in safety as well", {}]
    - - ["Who was injured?", "me, Joy Castillo, burnt my hand", {injured: "Joy Castillo"}]
      - ["Where?", "canteen. got it dressed in the first aid room and finished my shift", {area: "canteen", back_at_work: "yes"}]
      - ["Any witness?", "Tariq", {witness: "Tariq"}]
      - ["And the time?", "12:15. sorry Tariq only came in after, it was Bev who saw", {when: "12:15", witness: "Bev"}]
