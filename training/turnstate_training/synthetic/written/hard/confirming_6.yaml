# Model-written and model-labelled.
- name: energy_tariff_switch
  description: change electricity tariff
  slots:
    - {name: tariff, description: "plan the customer moves to"}
    - {name: switch_date, description: "day the plan takes effect", type: date}
    - {name: monthly_dd, description: "monthly direct debit amount", type: number}
    - {name: smart_meter, description: "have a smart meter fitted", type: boolean}
    - {name: reading, description: "current meter reading", type: integer}
  dialogues:
    - - ["", "My fix is ending, what now?", {}]
      - ["I'd move you to Steady Two on 1 November at £118 a month, and fit a smart meter.", "Go ahead with everything but the meter. I don't want one.", {tariff: "Steady Two", switch_date: "1 November", monthly_dd: "£118", smart_meter: "no"}]
    - - ["Night Owl is cheap after midnight, Sunspot is cheap at midday.", "I charge the car while I sleep, so sign me up for whichever fits that.", {tariff: "Night Owl"}]
      - ["It needs a smart meter. Shall I order one?", "Order away. Is the fitting free?", {smart_meter: "yes"}]
      - ["Yes, and you get £50 credit.", "Even better.", {}]
    - - ["What does the meter say?", "40718", {reading: "40718"}]
      - ["40780, and the switch is on Monday.", "monday ok. reading ends one eight", {switch_date: "Monday"}]
    - - ["", "Put me on Evergreen, paying 95.", {tariff: "Evergreen", monthly_dd: "95"}]
      - ["The average household pays 140, and your last reading was 22310.", "We're out a lot, so 95 stands.", {}]
    - - ["", "Reading is 88052, switch me on 20 Jan", {reading: "88052", switch_date: "20 Jan"}]
      - ["That's far higher than I expected.", "Oh, that was the neighbour's meter. Throw that number away.", {reading: "CLEAR"}]
    - - ["I can offer Tracker Lite at $76.", "Is that one variable?", {}]
      - ["It changes daily.", "Too stressful for me.", {}]
      - ["Anchor Fixed at $84, then?", "Much better, I'll have it.", {tariff: "Anchor Fixed", monthly_dd: "$84"}]
    - - ["When do you want to switch, and would you like a smart meter?", "Couldn't care less on either point.", {switch_date: "dontcare", smart_meter: "dontcare"}]
      - ["Shall I set the debit at £160?", "Let me dig out last year's bills first.", {}]
- name: hair_salon_visit
  slots:
    - {name: stylist}
    - {name: treatment, description: "what is being done", choices: ["cut", "colour", "blow-dry", "perm"]}
    - {name: apptDay, type: date}
    - {name: apptTime, type: time}
    - {name: quietChair, description: "no small talk during the visit", type: boolean}
  dialogues:
    - - ["", "I need a trim.", {treatment: "cut"}]
      - ["Zadie has 3:45 on Thursday.", "Pop me in. Do you take cards?", {stylist: "Zadie", apptTime: "3:45", apptDay: "Thursday"}]
    - - ["Remy is our junior at £30, and Fabrizio is the director at £85.", "I'm skint, so the junior.", {stylist: "Remy"}]
      - ["A blow-dry on 21 June at 10?", "Could it be 11? Otherwise perfect.", {treatment: "blow-dry", apptDay: "21 June", apptTime: "11"}]
    - - ["", "roots need dyeing, saturday", {treatment: "colour", apptDay: "saturday"}]
      - ["I can put you with Nell.", "is she the one with the pink fringe", {}]
      - ["No, that's Bex.", "ah its her i want, pink fringe", {stylist: "Bex"}]
    - - ["", "A perm at half past two with Lorraine.", {treatment: "perm", apptTime: "half past two", stylist: "Lorraine"}]
      - ["A cut at half past two with Lorraine, on Tuesday.", "Tuesday's lovely, but it's a perm, dear.", {apptDay: "Tuesday"}]
    - - ["", "Tomorrow with Idris, and I'd rather not chat.", {apptDay: "Tomorrow", stylist: "Idris", quietChair: "yes"}]
      - ["Shall I say 5:20?", "No, and actually I can't promise tomorrow any more. Lose the day.", {apptDay: "CLEAR"}]
    - - ["Who with, and what time?", "Anybody, any hour.", {stylist: "dontcare", apptTime: "dontcare"}]
      - ["Would you like a silent appointment?", "What's that when it's at home?", {}]
      - ["We just don't make conversation.", "Oh no, I come for the gossip.", {quietChair: "no"}]
    - - ["We're closed on Monday, and open until 8 pm on Wednesday.", "Okay, I'll work something out.", {}]
      - ["I could hold Wednesday at 7 pm.", "Don't hold anything yet.", {}]
- name: tax_payment_plan
  description: pay a tax bill in instalments
  slots:
    - {name: tax_ref, description: "Taxpayer reference."}
    - {name: instalments, description: "Number of payments.", type: integer}
    - {name: upfront, description: "Amount paid straight away.", type: number}
    - {name: first_due, description: "Date of the first instalment.", type: date}
    - {name: method, description: "How the payments are made.", choices: ["direct debit", "card", "bank transfer"]}
  dialogues:
    - - ["", "Reference UT-558120. I can't pay it all at once.", {tax_ref: "UT-558120"}]
      - ["You owe £3,400, which was due on 31 January.", "I know, I know.", {}]
      - ["I can accept £400 now and 10 instalments by direct debit from 15 March.", "I can manage that. Thank you.", {upfront: "£400", instalments: "10", method: "direct debit", first_due: "15 March"}]
    - - ["You may spread it over 3, 6 or 12 payments.", "As many as you'll allow.", {instalments: "12"}]
      - ["With $250 down, by card?", "Card's okay. I've only got $150.", {method: "card", upfront: "$150"}]
    - - ["Your reference?", "QK 7731", {tax_ref: "QK 7731"}]
      - ["QK 7713.", "Sorry, I misread it and so did you. It's QK 7781.", {tax_ref: "QK 7781"}]
    - - ["I propose 8 payments from 5 August.", "Is interest added?", {}]
      - ["At 7.5%.", "I should speak to my accountant.", {}]
    - - ["", "four payments by transfer, 600 today", {instalments: "four", method: "bank transfer", upfront: "600"}]
      - ["Four payments, 600 now.", "i spoke too soon about the 600, take it out til ive seen my balance", {upfront: "CLEAR"}]
    - - ["How would you like to pay, and starting when?", "Any method and any date is acceptable to me.", {method: "dontcare", first_due: "dontcare"}]
      - ["Over 9 instalments?", "Agreed. May I clear it early?", {instalments: "9"}]
    - - ["Could the first one be on 2 October?", "No, that's before payday.", {}]
      - ["28 October?", "Yes, by then I'm solvent.", {first_due: "28 October"}]
- name: pizza_order
  slots:
    - {name: pizza, description: "menu item"}
    - {name: how_many, type: integer}
    - {name: sz, description: "size", choices: ["small", "medium", "large"]}
    - {name: crust, choices: ["thin", "deep pan", "stuffed"]}
    - {name: garlic_dip, description: "add a dip", type: boolean}
    - {name: collect_at, description: "pickup time", type: time}
  dialogues:
    - - ["", "gimme a Diavola, only 1", {pizza: "Diavola", how_many: "1"}]
      - ["Medium, thin crust, with a dip, ready at 7:20?", "bet", {sz: "medium", crust: "thin", garlic_dip: "yes", collect_at: "7:20"}]
    - - ["The specials are Smoky Joe with brisket, Sea Dog with anchovies and Allotment with courgette.", "The veggie one.", {pizza: "Allotment"}]
      - ["The deal is 2 large for £20.", "Is large the fourteen inch?", {}]
      - ["Yes.", "I'll do the deal.", {how_many: "2", sz: "large"}]
    - - ["Your usual, 3 small Margherita on deep pan?", "Usual but stuffed crust tonight.", {how_many: "3", sz: "small", pizza: "Margherita", crust: "stuffed"}]
      - ["The oven goes off at 10:45, so don't be late.", "We won't.", {}]
    - - ["", "Four Hawaiian, no dip", {how_many: "Four", pizza: "Hawaiian", garlic_dip: "no"}]
      - ["Four Hawaiian with dip, for 6 pm.", "Without dip. 6 is good.", {collect_at: ["6 pm", "6"]}]
    - - ["", "large Funghi at 8", {sz: "large", pizza: "Funghi", collect_at: "8"}]
      - ["Anything else?", "flatmate hates mushrooms apparently. nix the Funghi, we're still deciding", {pizza: "CLEAR"}]
      - ["Pepperoni's always safe.", "hang on she's reading the menu", {}]
    - - ["Size and crust?", "I'm starving, literally any of either.", {sz: "dontcare", crust: "dontcare"}]
      - ["There's a Quattro Formaggi ready now. Want it?", "Blue cheese? No way. Do me a Napoli.", {pizza: "Napoli"}]
    - - ["Pickup at 12:00, 12:20 or 12:40?", "Second one.", {collect_at: "12:20"}]
      - ["And I'll leave the dip out?", "Yeah, leave it out. Where do I park?", {garlic_dip: "no"}]
- name: maths_tutoring
  description: arrange private lessons for a pupil
  slots:
    - {name: tutor_name, description: "teacher"}
    - {name: lessons, description: "lessons in the block", type: integer}
    - {name: mode, description: "how lessons happen", choices: ["online", "at home", "at the centre"]}
    - {name: first_lesson, description: "date of lesson one", type: date}
    - {name: hour, description: "start time", type: time}
    - {name: homework, description: "tutor sets homework", type: boolean}
  dialogues:
    - - ["", "My son needs help with algebra, preferably over video.", {mode: "online"}]
      - ["I suggest 6 lessons with Farida Noorani, at 5 pm, with homework.", "That sounds sensible. Is she strict?", {lessons: "6", tutor_name: "Farida Noorani", hour: "5 pm", homework: "yes"}]
    - - ["Alec Dunmore is a retired examiner and Jia Wen is a university student.", "The more experienced of the two.", {tutor_name: "Alec Dunmore"}]
      - ["He can come to you from 8 January.", "Coming to us is ideal, but begin 15 January.", {mode: "at home", first_lesson: "15 January"}]
    - - ["", "When are the exams this year?", {}]
      - ["The first paper is on 16 May at 9 am.", "Sooner than I thought.", {}]
      - ["Shall I reserve 20 lessons?", "What would that cost?", {}]
    - - ["", "Eight classes at 4:30, at your centre", {lessons: "Eight", hour: "4:30", mode: "at the centre"}]
      - ["Eighteen classes at 4:30, no homework.", "Eight only. And homework must be given.", {homework: "yes"}]
    - - ["", "We'd like Piers Olander from Wednesday", {tutor_name: "Piers Olander", first_lesson: "Wednesday"}]
      - ["He only teaches up to age 14.", "She's sixteen, so scratch him.", {tutor_name: "CLEAR"}]
      - ["Ruth Amankwah teaches that level.", "We'll try her.", {tutor_name: "Ruth Amankwah"}]
    - - ["Is there a time or a tutor you prefer?", "He's home-schooled, so no preference for either.", {hour: "dontcare", tutor_name: "dontcare"}]
      - ["Blocks are 5, 10 or 15.", "Smallest, to see how it goes.", {lessons: "5"}]
    - - ["There's an opening on Sunday at 11:00 at the centre.", "I'll ask her father, it's his weekend.", {}]
      - ["I can keep it until Thursday.", "He's just said no, so let it go.", {}]
- name: parcel_return
  description: send back an online purchase
  slots:
    - {name: orderNo, description: "order number"}
    - {name: product, description: "item going back"}
    - {name: outcome, description: "what the customer gets", choices: ["refund", "exchange", "store credit"]}
    - {name: dropPoint, description: "shop or locker where it is handed in"}
    - {name: printLabel, description: "needs a label posted out", type: boolean}
  dialogues:
    - - ["", "I want to send something back.", {}]
      - ["Is it the linen shirt from order 77-4091, for a refund?", "That's the one, yes.", {product: "linen shirt", orderNo: "77-4091", outcome: "refund"}]
      - ["Our warehouse at Daventry Park will check it.", "Fine.", {}]
    - - ["Order B2260 had a desk lamp, a wool throw and a wall clock. Which is going back from it?", "The last thing you said.", {orderNo: "B2260", product: "wall clock"}]
      - ["Store credit, dropping it at Patel News?", "That shop's handy, but I want my money back.", {dropPoint: "Patel News", outcome: "refund"}]
    - - ["Kwik Mart closes at six, and Station Lockers are open all night.", "i work lates so the 24h one", {dropPoint: "Station Lockers"}]
      - ["Shall I post you a label?", "would it take long", {}]
      - ["Three days.", "nah ill print it at work", {printLabel: "no"}]
    - - ["", "Swap the hiking boots for another size, order 51836", {product: "hiking boots", outcome: "exchange", orderNo: "51836"}]
      - ["A refund for the hiking boots, with a label in the post.", "Label yes, refund no, I asked for a swap.", {printLabel: "yes"}]
    - - ["", "Order ZX-300, the kettle", {orderNo: "ZX-300", product: "kettle"}]
      - ["I can't see a kettle on that order.", "Must be the wrong number. Discard it and I'll hunt for the email.", {orderNo: "CLEAR"}]
      - ["Could it be ZX-388?", "No idea yet, still looking.", {}]
    - - ["Where will you drop it, and what would you like in return?", "Anywhere, and any of the options. I only want it out of the house.", {dropPoint: "dontcare", outcome: "dontcare"}]
      - ["It's the air fryer, correct?", "Correct. Do I need the box?", {product: "air fryer"}]
    - - ["Would you accept store credit?", "I would not.", {}]
      - ["An exchange?", "Oh, all right.", {outcome: "exchange"}]
- name: island_ferry
  description: book a ferry crossing
  slots:
    - {name: island, description: "destination"}
    - {name: sail_date, type: date}
    - {name: sailing, description: "departure time", type: time}
    - {name: travellers, type: integer}
    - {name: with_car, description: "bringing a vehicle", type: boolean}
    - {name: ticket, choices: ["single", "day return", "open return"]}
  dialogues:
    - - ["", "Over to Skerra on 2 August.", {island: "Skerra", sail_date: "2 August"}]
      - ["That's 1 foot passenger, day return, on the 8:25.", "Aye, that's me.", {travellers: "1", with_car: "no", ticket: "day return", sailing: "8:25"}]
    - - ["The 9:00 is the slow boat and the 10:30 is the catamaran.", "Fast boat please.", {sailing: "10:30"}]
      - ["2 singles?", "Two people, but we'll come back at some point, date unknown, so the open one.", {travellers: ["2", "Two"], ticket: "open return"}]
      - ["The last boat home is at 19:15, via Little Holm.", "Good to know.", {}]
    - - ["", "three of us and the ute", {travellers: "three", with_car: "yes"}]
      - ["There's deck space on Thursday at 13:40.", "is it gonna be rough that day", {}]
      - ["Force six.", "yeah nah", {}]
    - - ["", "To Vlasa, on the 17th.", {island: "Vlasa", sail_date: "the 17th"}]
      - ["To Vrana on the 17th, one way.", "One way, yes. But island is Vlasa.", {ticket: "single"}]
    - - ["", "Nine people on the 11:45 to Inish Mora", {travellers: "Nine", sailing: "11:45", island: "Inish Mora"}]
      - ["Shall I take payment?", "Not yet. Zap the headcount and the sailing, half of them haven't replied.", {travellers: "CLEAR", sailing: "CLEAR"}]
    - - ["Which island, and which sailing?", "We just fancy a boat ride, any island at any time.", {island: "dontcare", sailing: "dontcare"}]
      - ["Day return today, no car?", "Exactly so. Is there a cafe aboard?", {ticket: "day return", sail_date: "today", with_car: "no"}]
    - - ["Puffin Rock has birds, Saint Orrin has the abbey, Longsand has beaches.", "We've done the abbey and I burn on beaches. The remaining one.", {island: "Puffin Rock"}]
      - ["Sunday?", "I'll check the forecast and tell you.", {}]
- name: gym_membership
  slots:
    - {name: home_club, description: "gym the member mainly uses"}
    - {name: plan, choices: ["off-peak", "anytime", "all clubs"]}
    - {name: join_on, description: "membership start", type: date}
    - {name: pt_sessions, description: "personal training sessions bought", type: integer}
    - {name: towel_svc, description: "towel service", type: boolean}
  dialogues:
    - - ["", "I'd like to join at Canal Street.", {home_club: "Canal Street"}]
      - ["I've set up anytime access from today with 3 training sessions and towels.", "Great, though I'll bring my own towel.", {plan: "anytime", join_on: "today", pt_sessions: "3", towel_svc: "no"}]
    - - ["Off-peak is $19, anytime is $32, all clubs is $45.", "the thirty two dollar one", {plan: "anytime"}]
      - ["Our new Westbury site opens on 1 September.", "too far for me but cool", {}]
    - - ["Would Ironside suit as your home club?", "Has it got a pool?", {}]
      - ["No. Lido Road has.", "I'll make that my club. How long is the pool?", {home_club: "Lido Road"}]
    - - ["", "Off-peak from 6 January", {plan: "off-peak", join_on: "6 January"}]
      - ["All clubs from 6 January, with towels.", "Who said all clubs? Off-peak. Towels I'll take.", {towel_svc: "yes"}]
    - - ["", "ten PT sessions, starting membership friday", {pt_sessions: "ten", join_on: "friday"}]
      - ["Those sessions come to £380.", "oof. can u remove that line, ill decide after my induction", {pt_sessions: "CLEAR"}]
    - - ["Home club and start date?", "I travel constantly, neither matters.", {home_club: "dontcare", join_on: "dontcare"}]
      - ["Then you'll want all clubs.", "Makes sense, yes.", {plan: "all clubs"}]
    - - ["Sign up now at Parkgate and I'll add 2 sessions.", "I don't like being rushed.", {}]
      - ["Take your time. The offer ends Sunday.", "I'll mull it over.", {}]
