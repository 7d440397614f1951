# Model-written and model-labelled.
- name: milk_round
  description: change a doorstep milk order
  slots:
    - {name: pints, description: "bottles each delivery", type: integer}
    - {name: kind, description: "type of milk", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: extra, description: "other grocery to add"}
    - {name: leave_where, description: "spot to put the bottles"}
    - {name: effective, description: "day the change starts", type: date}
  dialogues:
    - - ["", "Dear Milkman, now that both boys are at university we cannot get through 6 pints, and I think 2 would be plenty from next Monday. With thanks, No. 14", {pints: "2", effective: "next Monday"}]
      - ["No trouble. Still whole milk?", "The doctor has had words with me, so it had better be the one with no fat in it at all.", {kind: "skimmed"}]
      - ["We now carry eggs, orange juice and butter as well.", "How useful. I should like the second of those, please.", {extra: "orange juice"}]
      - ["Added.", "Finally, the birds have been at the tops on the step, so would you put everything in the porch?", {leave_where: "porch"}]
    - - ["", "switch us to oat pls, 3 bottles", {kind: "oat", pints: "3"}]
      - ["", "add a sourdough", {extra: "sourdough"}]
      - ["", "from thurs", {effective: "thurs"}]
      - ["", "take the bread off its 4 quid??", {extra: CLEAR}]
    - - ["Dairy, good morning.", "morning um can we go to the full fat the baby's on cow's milk now", {kind: "whole"}]
      - ["Sure. Four pints as usual?", "mm no better make it five", {pints: "five"}]
      - ["Where shall we leave them?", "oh anywhere's fine", {leave_where: "dontcare"}]
      - ["I can start that tomorrow.", "smashing", {effective: "tomorrow"}]
    - - ["How can I help?", "Please not put milk by the gate, somebody is stealing", {}]
      - ["Sorry about that. Where instead?", "In the blue box", {leave_where: "blue box"}]
      - ["Would you like to try our yoghurt?", "No thank you, I make myself", {}]
      - ["All right.", "But cheese yes, add it from Friday", {extra: "cheese", effective: "Friday"}]
- name: advice_centre
  description: book a free advice session
  slots:
    - {name: topic, description: "matter needing advice", choices: ["housing", "debt", "benefits", "employment"]}
    - {name: client, description: "person seeking help"}
    - {name: interp_lang, description: "language for an interpreter"}
    - {name: appt, description: "day of the session", type: date}
    - {name: deadline, description: "date any reply is due", type: date}
    - {name: voicemail_ok, description: "safe to leave messages", type: boolean}
    - {name: tel, description: "phone", type: phone}
  dialogues:
    - - ["", "My landlord give me letter, he wants me out, I must answer before 30 April", {topic: "housing", deadline: "30 April"}]
      - ["We can see you on 22 April. Do you need an interpreter?", "Yes this day ok. Please somebody who speak Somali", {appt: "22 April", interp_lang: "Somali"}]
      - ["Your name and number?", "Hodan Warsame 07700 900451", {client: "Hodan Warsame", tel: "07700 900451"}]
      - ["May we leave a message on it?", "Better no, other people use this phone", {voicemail_ok: "no"}]
    - - ["Advice centre.", "yeah hi um my boss hasn't paid me for three weeks and now he's saying i'm sacked", {topic: "employment"}]
      - ["Could you come on Monday?", "i've got an interview monday", {}]
      - ["There's Wednesday or Friday.", "sooner the better", {appt: "Wednesday"}]
      - ["Name, please?", "it's lewis grant and you can leave a message if i don't pick up", {client: "lewis grant", voicemail_ok: "yes"}]
    - - ["", "owe 4k on cards n cant pay, need to talk to someone", {topic: "debt"}]
      - ["", "letter came on the 2nd says reply by the 16th", {deadline: "the 16th"}]
      - ["", "can come any day", {appt: "dontcare"}]
      - ["", "07700 900238", {tel: "07700 900238"}]
    - - ["", "Dear Advisers, I am Robert Lane and write for my neighbour, Mrs Thuy Pham, whose pension credit and disability allowance have been stopped. She would need a Vietnamese interpreter.", {client: "Thuy Pham", topic: "benefits", interp_lang: "Vietnamese"}]
      - ["Thank you. We could offer 12 June.", "She tells me that would suit her very well.", {appt: "12 June"}]
      - ["We will arrange it.", "Her granddaughter has now offered to come and translate, so you may cancel the interpreter.", {interp_lang: CLEAR}]
- name: paintball_day
  description: book a paintball session
  slots:
    - {name: gameDay, description: "date", type: date}
    - {name: heads, description: "players", type: integer}
    - {name: ballsEach, description: "paintballs per player", type: integer}
    - {name: impact, description: "gun power", choices: ["low", "standard"]}
    - {name: pizza, description: "lunch provided", type: boolean}
    - {name: organiser, description: "who is arranging it"}
  dialogues:
    - - ["", "12 of us 3rd may, 500 balls each", {heads: "12", gameDay: "3rd may", ballsEach: "500"}]
      - ["Pizza lunch is £6 a head.", "were going pub after", {pizza: "no"}]
      - ["Who's organising?", "its Gaz's do but me, Rhys", {organiser: "Rhys"}]
      - ["Thanks.", "up it to 14", {heads: "14"}]
      - ["Done.", "does it hurt lol", {}]
    - - ["Delta Woods.", "hi it's for my son's party they're only nine so the um the gentle guns", {impact: "low"}]
      - ["How many children?", "eight", {heads: "eight"}]
      - ["Packs are 100, 250 or 400 balls each.", "the smallest i think", {ballsEach: "100"}]
      - ["Do you want us to feed them?", "oh god yes please", {pizza: "yes"}]
    - - ["", "Dear Events Team, our department of 30 has voted for paintball, although only 19 are brave enough to play. We had 11 October in mind. Regards, Fiona Achterberg", {heads: "19", gameDay: "11 October", organiser: "Fiona Achterberg"}]
      - ["Thank you. Would you like the low-impact equipment?", "My colleagues would never forgive me. The ordinary kind, please.", {impact: "standard"}]
      - ["Very well.", "I have just learned that the auditors are coming that week, so please remove the date until I have found another.", {gameDay: CLEAR}]
    - - ["", "Hi, we are six friends and want play Sunday", {heads: "six", gameDay: "Sunday"}]
      - ["", "Which guns is no matter for us", {impact: "dontcare"}]
      - ["", "Food we bring from home", {pizza: "no"}]
      - ["", "Sunday is rain, we change for Saturday", {gameDay: "Saturday"}]
    - - ["When would you like to play?", "um have you got anything the weekend after next", {}]
      - ["We have 17 May and 18 May.", "the eighteenth yeah that one", {gameDay: "18 May"}]
      - ["Most groups take 300 balls each and add the pizza.", "yes to the balls no to the pizza", {ballsEach: "300", pizza: "no"}]
      - ["And your name?", "sinead walsh and there's ten of us", {organiser: "sinead walsh", heads: "ten"}]
- name: voice_reminder
  description: set a reminder
  slots:
    - {name: task, description: "what to be reminded of"}
    - {name: at, description: "time of the alert", type: time}
    - {name: day, description: "day of the alert", type: date}
  dialogues:
    - - ["", "remind me to uh to defrost the chicken tomorrow", {task: "defrost the chicken", day: "tomorrow"}]
      - ["What time?", "people are coming at seven so like eight am", {at: "eight am"}]
      - ["Set for eight am.", "no no nine am", {at: "nine am"}]
    - - ["", "fri 4pm send invoice", {day: "fri", at: "4pm", task: "send invoice"}]
      - ["", "*chase invoice", {task: "chase invoice"}]
      - ["", "no time just leave that blank", {at: CLEAR}]
    - - ["What should I remind you about?", "Remember me to call the embassy", {task: "call the embassy"}]
      - ["Today?", "No, today is closed. Tuesday", {day: "Tuesday"}]
      - ["At 9:00 or at 14:00?", "The more early", {at: "9:00"}]
      - ["Done.", "Thanks, you are very gentle", {}]
    - - ["Go ahead.", "um renew the tax disc on the first of march", {task: "renew the tax disc", day: "first of march"}]
      - ["Is 6am okay?", "absolutely not", {}]
      - ["When, then?", "half twelve", {at: "half twelve"}]
- name: scrap_gold_buyer
  description: sell old jewellery
  slots:
    - {name: piece, description: "item offered"}
    - {name: metal, description: "what it is made of", choices: ["gold", "silver", "platinum"]}
    - {name: grams, description: "weight", type: number}
    - {name: carat, description: "purity", type: integer}
    - {name: hallmarked, description: "carries an assay stamp", type: boolean}
    - {name: min_price, description: "least the seller will accept", type: number}
  dialogues:
    - - ["", "I have gold bangle from my wedding, 22 carat, is 31 grams", {metal: "gold", piece: "bangle", carat: "22", grams: "31"}]
      - ["Is it hallmarked?", "I look with glass but there is nothing written", {hallmarked: "no"}]
      - ["What's the least you would take?", "Other shop said 1400, so from you not under 1500", {min_price: "1500"}]
      - ["Understood.", "Sorry, kitchen scale was wrong, it is 29", {grams: "29"}]
    - - ["", "Dear Sirs, among my late aunt's things, of which there were some 40 boxes, I have found a silver teapot, with a lion and an anchor stamped clearly on the base.", {metal: "silver", piece: "teapot", hallmarked: "yes"}]
      - ["Thank you. Such pots usually weigh about 600 grams.", "This is rather a small one, and comes to 415.", {grams: "415"}]
      - ["Have you a reserve in mind?", "None at all. I shall be content with whatever it fetches.", {min_price: "dontcare"}]
      - ["We will be in touch.", "I look forward to hearing from you.", {}]
    - - ["What are you selling?", "exs ring lol", {piece: "ring"}]
      - ["Is it gold?", "no platinum apparently, got the little stamp inside", {metal: "platinum", hallmarked: "yes"}]
      - ["Lowest price you'd accept?", "£300", {min_price: "£300"}]
      - ["Noted.", "actually ignore that figure gonna get it valued 1st", {min_price: CLEAR}]
    - - ["", "hello it's a it's a chain a gold one", {piece: "chain", metal: "gold"}]
      - ["", "i always thought it was eighteen carat but it's nine", {carat: "nine"}]
      - ["", "haven't weighed it yet do you open saturdays", {}]
- name: ward_meal_order
  description: hospital patient chooses a meal
  slots:
    - {name: bed, description: "bed number", type: integer}
    - {name: main, description: "main course"}
    - {name: pudding, description: "dessert"}
    - {name: portion, description: "serving size", choices: ["small", "regular", "large"]}
    - {name: pureed, description: "food must be blended", type: boolean}
    - {name: help_eating, description: "needs a nurse to assist", type: boolean}
  dialogues:
    - - ["Today we have cottage pie, fish in parsley sauce or lentil curry.", "ooh um the first one dear but only a little bit i've no appetite", {main: "cottage pie", portion: "small"}]
      - ["Rice pudding after?", "can't abide it have you got jelly", {pudding: "jelly"}]
      - ["We have. Can you manage on your own?", "oh yes i'm quite capable", {help_eating: "no"}]
      - ["And which bed is this?", "i was in three but they've moved me to eleven", {bed: "eleven"}]
    - - ["", "bed 7, mac n cheese, big as poss im starving", {bed: "7", main: "mac n cheese", portion: "large"}]
      - ["", "any pud", {pudding: "dontcare"}]
      - ["", "both arms in plaster so someone will have to feed me", {help_eating: "yes"}]
      - ["", "swap to the chilli", {main: "chilli"}]
    - - ["", "Dear Catering Team, my father, in bed 22 on Ward 9, has had difficulty swallowing since his stroke, and everything needs to be put through the blender.", {bed: "22", pureed: "yes"}]
      - ["Thank you. We suggest chicken casserole followed by custard.", "He would enjoy both of those very much, I am sure.", {main: "chicken casserole", pudding: "custard"}]
      - ["Will he need a nurse's help?", "I shall be there at every meal to do that myself, so there is no need.", {help_eating: "no"}]
      - ["Thank you.", "The nurse has just mentioned his blood sugar, so would you please take off the dessert?", {pudding: CLEAR}]
    - - ["What would you like for supper?", "Not the pork please, and not the beef", {}]
      - ["There's an omelette, or baked salmon.", "The one with eggs", {main: "omelette"}]
      - ["Does it need blending? And what size?", "No, my teeth are good. Normal size", {pureed: "no", portion: "regular"}]
- name: towing_impound
  description: get a towed car back from the pound
  slots:
    - {name: plate, description: "licence plate"}
    - {name: towed_from, description: "street it was taken from"}
    - {name: towed_on, description: "day it was removed", type: date}
    - {name: pickup_on, description: "day you'll fetch it", type: date}
    - {name: is_owner, description: "caller is the registered keeper", type: boolean}
    - {name: car_colour, description: "paint"}
  dialogues:
    - - ["", "u towed my car from Dean St last night!! 7KLM204", {towed_from: "Dean St", towed_on: "last night", plate: "7KLM204"}]
      - ["Is it registered to you?", "technically my moms", {is_owner: "no"}]
      - ["She'll need to sign. We have it down as gray.", "its blue just dirty", {car_colour: "blue"}]
      - ["When will you come? Storage is $45 a day.", "today then obviously", {pickup_on: "today"}]
    - - ["City pound.", "yeah uh i'm gonna come get my truck thursday it got taken monday", {pickup_on: "thursday", towed_on: "monday"}]
      - ["Was that the one from Fifth Avenue or from Canal Street?", "second one", {towed_from: "Canal Street"}]
      - ["Is the title in your name?", "yes ma'am", {is_owner: "yes"}]
      - ["Bring ID and $260.", "two sixty jeez okay i don't get paid till friday so make it friday", {pickup_on: "friday"}]
    - - ["", "Good morning, my car is disappear, white Skoda, I park it in Bridge Road", {car_colour: "white", towed_from: "Bridge Road"}]
      - ["", "Number is LK19 XBE. Is my own, I buy it in March", {plate: "LK19 XBE", is_owner: "yes"}]
      - ["", "Sorry last letter is F, LK19 XBF", {plate: "LK19 XBF"}]
      - ["", "Which papers I must bring?", {}]
    - - ["", "Dear Sir, on returning from abroad on 19 July I found a notice saying that my car had been removed on 8 July. I could attend on 21 July to recover it.", {towed_on: "8 July", pickup_on: "21 July"}]
      - ["Please give the registration.", "With apologies for the omission, it is RV65 ODU, and the car is dark green.", {plate: "RV65 ODU", car_colour: "dark green"}]
      - ["Thank you.", "I cannot now find my logbook, so please cancel the collection day until a replacement comes.", {pickup_on: CLEAR}]
- name: henna_artist
  description: book a mehndi artist
  slots:
    - {name: when, description: "day of the booking", type: date}
    - {name: design, description: "style of pattern"}
    - {name: coverage, description: "how much is decorated", choices: ["hands", "hands and feet", "to the elbow"]}
    - {name: guests, description: "others also having it done", type: integer}
    - {name: travels, description: "artist comes to you", type: boolean}
    - {name: budget_lo, description: "lower end of spend", type: number}
    - {name: budget_hi, description: "upper end of spend", type: number}
  dialogues:
    - - ["", "hii need bridal mehndi 14 dec, up to elbows, shaadi is 16 dec", {when: "14 dec", coverage: "to the elbow"}]
      - ["Congratulations! I do Arabic, Rajasthani and minimalist.", "2nd one def", {design: "Rajasthani"}]
      - ["Budget?", "max 250 min 150", {budget_hi: "250", budget_lo: "150"}]
      - ["Will you come to my studio?", "cant leave the house that day can u come here", {travels: "yes"}]
      - ["Yes.", "+ 6 cousins", {guests: "6"}]
    - - ["", "Dear Ms Kapoor, I have been invited to a colleague's wedding and should love to have my hands done on 7 June, in a floral pattern. I would gladly come to your studio.", {coverage: "hands", when: "7 June", design: "floral", travels: "no"}]
      - ["Lovely. Many people have their feet done too.", "Thank you, but as I shall be in closed shoes it would be rather wasted.", {}]
      - ["What would you like to spend?", "I had thought somewhere between £30 and £50, if that is not insultingly little.", {budget_lo: "£30", budget_hi: "£50"}]
    - - ["Hello, Henna by Zara.", "hi um it's for eid so the thirtieth me plus three others", {when: "the thirtieth", guests: "three"}]
      - ["Any style in mind?", "nah surprise us", {design: "dontcare"}]
      - ["And the most you'd pay?", "eighty", {budget_hi: "eighty"}]
      - ["That's tight for four people.", "okay um ninety five then", {budget_hi: "ninety five"}]
    - - ["", "I want Moroccan style on my hands and also the foots", {design: "Moroccan", coverage: "hands and feet"}]
      - ["", "With me come 2 friends for the same", {guests: "2"}]
      - ["", "The friends are not sure now, delete them please", {guests: CLEAR}]
- name: snow_clearing
  description: arrange snow clearing
  slots:
    - {name: site, description: "address to clear"}
    - {name: surface, description: "area", choices: ["driveway", "sidewalk", "parking lot"]}
    - {name: trigger_in, description: "inches of snow before we come", type: number}
    - {name: done_by, description: "must be clear by", type: time}
    - {name: salt, description: "spread de-icer", type: boolean}
  dialogues:
    - - ["Northern Plow.", "yeah hi i need my driveway done it's uh 410 birch street", {surface: "driveway", site: "410 birch street"}]
      - ["We can come at 1, 2 or 4 inches.", "i can handle a little so the highest", {trigger_in: "4"}]
      - ["Salt?", "no it burns the dog's paws", {salt: "no"}]
      - ["What time do you need it clear?", "i start work at eight so by seven fifteen", {done_by: "seven fifteen"}]
    - - ["", "Dear Mr Halvorsen, our clinic at 88 Lakeview Drive has spaces for 35 cars, and we need that area cleared by 6:30am whenever it snows.", {site: "88 Lakeview Drive", surface: "parking lot", done_by: "6:30am"}]
      - ["Certainly. Our standard contract starts at 3 inches and includes salting.", "The salting is essential, but as many of our patients are elderly I must ask that you come at 0.5 inches.", {salt: "yes", trigger_in: "0.5"}]
      - ["We can do that.", "Our opening hours have changed since I wrote, and 6am would now be safer.", {done_by: "6am"}]
    - - ["", "just the bit of path along the street, city keeps fining me", {surface: "sidewalk"}]
      - ["", "any time of day", {done_by: "dontcare"}]
      - ["", "salt yes. 27 Pine Ave", {salt: "yes", site: "27 Pine Ave"}]
    - - ["How can I help?", "Is my first winter here, I need somebody clean the snow where my car goes to garage", {surface: "driveway"}]
      - ["Most people have us come at 2 inches.", "How much is this in centimetres?", {}]
      - ["About five.", "Ok, good, like this", {trigger_in: "2"}]
    - - ["Hi, what's the address?", "1520 Maple Ct", {site: "1520 Maple Ct"}]
      - ["We can have you clear by 5am, 7am or 9am.", "middle", {done_by: "7am"}]
      - ["Want salt down afterward?", "ya slipped twice last yr", {salt: "yes"}]
      - ["Done.", "1502 Maple Ct not 1520 sry", {site: "1502 Maple Ct"}]
- name: seniors_outing
  description: put your name down for a seniors' day trip
  slots:
    - {name: trip, description: "destination"}
    - {name: seats, description: "places wanted", type: integer}
    - {name: board_at, description: "pickup stop"}
    - {name: walker, description: "bringing a walking frame", type: boolean}
    - {name: lunch, description: "midday meal", choices: ["fish and chips", "roast", "own packed lunch"]}
  dialogues:
    - - ["This month's trips are Whitby, Harrogate and Chatsworth.", "oh we did harrogate in april so the um the last one you said", {trip: "Chatsworth"}]
      - ["How many seats?", "two me and doreen", {seats: "two"}]
      - ["Shall I put you down for the roast?", "no we'll bring our own sandwiches thank you", {lunch: "own packed lunch"}]
      - ["Any walking frames?", "doreen's got hers yes", {walker: "yes"}]
      - ["Right.", "oh and can you get us from the post office", {board_at: "post office"}]
    - - ["", "Dear Mrs Oakes, please would you reserve three places for Llandudno? We are all steady on our feet and will have no frames to stow.", {seats: "three", trip: "Llandudno", walker: "no"}]
      - ["Gladly. The coach calls at the Red Lion at 8.10 and at the war memorial at 8.35.", "We are none of us early risers, so the later stop, please.", {board_at: "war memorial"}]
      - ["And for lunch?", "One can hardly go to the seaside without having battered cod.", {lunch: "fish and chips"}]
      - ["Quite so.", "I am sorry to say that Mr Bellamy has shingles, so we shall be two.", {seats: "two"}]
    - - ["", "booking for my nan, 1 seat Skegness", {seats: "1", trip: "Skegness"}]
      - ["", "she'll eat whatever", {lunch: "dontcare"}]
      - ["", "pick up at Co-op", {board_at: "Co-op"}]
      - ["", "she might be staying at ours so scrap the stop for now", {board_at: CLEAR}]
    - - ["Where would you like to go?", "Me and my husband we like to see Stratford, two places", {trip: "Stratford", seats: "two"}]
      - ["Will you get on at the library?", "Is far for his legs, he goes with the frame. Better the clinic", {board_at: "clinic", walker: "yes"}]
      - ["Lunch is a roast, or fish and chips.", "The first, we never tried", {lunch: "roast"}]
      - ["Lovely.", "What hour we are back?", {}]
- name: campus_kiosk
  description: student services desk
  services:
    - name: locker
      description: get a locker for the term
      slots:
        - {name: building, description: "where the locker is"}
        - {name: height, description: "position", choices: ["top", "bottom"]}
    - name: laptop
      description: borrow a laptop
      slots:
        - {name: building, description: "where you pick it up"}
        - {name: from, description: "loan starts", type: date}
        - {name: to, description: "loan ends", type: date}
        - {name: charger, description: "power lead included", type: boolean}
    - name: gown
      description: graduation robes
      slots:
        - {name: height, description: "wearer's height in cm", type: integer}
        - {name: date, description: "ceremony day", type: date}
  dialogues:
    - - ["", "laptop died, need one mon to thurs", {laptop.from: "mon", laptop.to: "thurs"}]
      - ["Pick up from Main Library?", "ya", {laptop.building: "Main Library"}]
      - ["Need a charger?", "got usb c already", {laptop.charger: "no"}]
      - ["Anything else?", "locker in Physics, high one", {locker.building: "Physics", locker.height: "top"}]
      - ["Done.", "can i keep the laptop til fri", {laptop.to: "fri"}]
    - - ["How can I help?", "I graduate in 18 July and need the dress, I am 164", {gown.date: "18 July", gown.height: "164"}]
      - ["That's ordered. Your parents can come from 10am.", "They fly 16 July from Hanoi, very excited", {}]
      - ["Lovely. Anything else?", "Also a locker, down near the floor because I am short", {locker.height: "bottom"}]
      - ["In which building?", "Any is fine", {locker.building: "dontcare"}]
    - - ["", "Dear Student Services, may I borrow a laptop, with its charger, until 9 May, beginning on 2 May?", {laptop.charger: "yes", laptop.to: "9 May", laptop.from: "2 May"}]
      - ["You may. It could be collected from the Law School.", "That is rather a long way from my lodgings. Would the Arts Tower be possible?", {laptop.building: "Arts Tower"}]
      - ["It would.", "Thank you. As my extension has not been settled, please leave the return date blank for the present.", {laptop.to: CLEAR}]
    - - ["Student services.", "hiya um gown for the twenty first please", {gown.date: "the twenty first"}]
      - ["How tall are you?", "one eighty", {gown.height: "one eighty"}]
      - ["Do you need a locker on the day?", "nah my mum'll hold my stuff", {}]
      - ["Okay.", "oh hang on engineering's the twenty second isn't it put that", {gown.date: "the twenty second"}]
