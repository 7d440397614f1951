# Model-written and model-labelled.
- name: newspaper_holiday
  description: pause or redirect a newspaper
  slots:
    - {name: stop_from, description: "first day with no paper", type: date}
    - {name: resume_on, description: "day deliveries start again", type: date}
    - {name: home_postcode, description: "usual address"}
    - {name: away_postcode, description: "address to forward to"}
    - {name: digital, description: "keep online access meanwhile", type: boolean}
  dialogues:
    - - ["", "We're going away. Start the paper again on 21 July, and stop it from 7 July.", {resume_on: "21 July", stop_from: "7 July"}]
      - ["What's your postcode?", "HG2 8QT", {home_postcode: "HG2 8QT"}]
      - ["Would you like it forwarded?", "Yes, to the cottage, TR26 1AB.", {away_postcode: "TR26 1AB"}]
      - ["Forwarding is £9 a week.", "Goodness. Forget the cottage, we'll read it on the tablet.", {away_postcode: CLEAR, digital: "yes"}]
      - ["Very well.", "And we're back a day sooner than I said, 20 July.", {resume_on: "20 July"}]
      - ["Changed.", "Much obliged.", {}]
    - - ["When should we restart?", "Jan 6", {resume_on: "Jan 6"}]
      - ["The earliest I can stop it is Dec 19.", "that'll do", {stop_from: "Dec 19"}]
      - ["Keep the app going?", "never use it", {digital: "no"}]
      - ["ZIP codes?", "send it to 33139, we live in 60614", {away_postcode: "33139", home_postcode: "60614"}]
      - ["Done.", "my mistake, the condo is 33140", {away_postcode: "33140"}]
    - - ["Subscriptions.", "I'm going into hospital and need to pause things.", {}]
      - ["I'm sorry to hear that. From Monday?", "Not that soon. From Wednesday.", {stop_from: "Wednesday"}]
      - ["I could restart on 1 March, 15 March or 1 April.", "Try the second.", {resume_on: "15 March"}]
      - ["Are you still at EH10 4BF?", "I am.", {home_postcode: "EH10 4BF"}]
      - ["And online access?", "Makes no odds to me.", {digital: "dontcare"}]
      - ["All done.", "The doctor says it may be longer, so don't put any restart date.", {resume_on: CLEAR}]
- name: theatre_tickets
  description: buy seats for a play
  slots:
    - {name: show, description: "production"}
    - {name: full_price, description: "standard tickets", type: integer}
    - {name: concessions, description: "student or senior tickets", type: integer}
    - {name: perf_date, description: "performance wanted", type: date}
    - {name: alt_date, description: "performance to try if sold out", type: date}
    - {name: section, description: "part of the house", choices: ["stalls", "circle", "balcony"]}
  dialogues:
    - - ["", "Two seniors and one standard for The Crucible.", {concessions: "Two", full_price: "one", show: "The Crucible"}]
      - ["Which night?", "8 November, otherwise 15 November.", {perf_date: "8 November", alt_date: "15 November"}]
      - ["The stalls are step-free; the circle and balcony are up stairs.", "Mum can't do stairs.", {section: "stalls"}]
      - ["Lovely.", "My brother and his wife want to come, so three at full price.", {full_price: "three"}]
      - ["Added.", "The fallback should be 16 November, sorry.", {alt_date: "16 November"}]
      - ["Noted.", "What time does it finish?", {}]
    - - ["This month we have Hamlet, Noises Off and Blithe Spirit.", "the second pls", {show: "Noises Off"}]
      - ["How many student tickets?", "4", {concessions: "4"}]
      - ["I have balcony seats on Tuesday.", "tuesday's good, but I get vertigo up there", {perf_date: "Tuesday"}]
      - ["The circle, then?", "ok", {section: "circle"}]
      - ["Any standard tickets?", "1, and that's one of the 4, he's graduated. so 3 students", {full_price: "1", concessions: "3"}]
    - - ["Box office.", "I'd like to see Medea on Friday.", {show: "Medea", perf_date: "Friday"}]
      - ["It's selling fast. May I put Saturday as a second option?", "Please do.", {alt_date: "Saturday"}]
      - ["Where would you like to sit?", "Anywhere. It's 2 ordinary tickets.", {section: "dontcare", full_price: "2"}]
      - ["Thank you.", "Could you try Saturday first, and Friday only if you must?", {perf_date: "Saturday", alt_date: "Friday"}]
      - ["Of course.", "No, Friday's impossible, I've a dinner. No second option.", {alt_date: CLEAR}]
    - - ["", "5 concessions for Oliver", {concessions: "5", show: "Oliver"}]
      - ["", "is there an age limit?", {}]
      - ["", "the 12th, in the balcony", {perf_date: "the 12th", section: "balcony"}]
      - ["", "wrong show, I meant Annie", {show: "Annie"}]
- name: clothing_exchange
  description: swap a garment for another size or colour
  slots:
    - {name: garment, description: "the item"}
    - {name: size_bought, description: "size being sent back", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: size_wanted, description: "size to send out", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: colour_bought, description: "colour being sent back"}
    - {name: colour_wanted, description: "colour to send out"}
    - {name: order_no, description: "order reference"}
  dialogues:
    - - ["", "I need a large instead of the medium hoodie you sent.", {size_wanted: "L", size_bought: "M", garment: "hoodie"}]
      - ["Order number?", "W-209917", {order_no: "W-209917"}]
      - ["What colour is the one you have?", "grey", {colour_bought: "grey"}]
      - ["That's sold out in large. There's olive or burgundy.", "the former", {colour_wanted: "olive"}]
      - ["They do come up snug.", "then go extra large", {size_wanted: "XL"}]
      - ["Label emailed.", "thanks", {}]
    - - ["What size do you need?", "small", {size_wanted: "S"}]
      - ["I see a pink cardigan in extra small on order 88213. Is that the one going back?", "Yes, that's it.", {colour_bought: "pink", garment: "cardigan", size_bought: "XS", order_no: "88213"}]
      - ["Same colour again?", "No, I'd love the cream.", {colour_wanted: "cream"}]
      - ["Done.", "Hmm, cream will show every mark. Unpick that and let me browse.", {colour_wanted: CLEAR}]
      - ["No rush.", "Navy.", {colour_wanted: "Navy"}]
    - - ["Returns, hello.", "Can I exchange a raincoat without the tags?", {garment: "raincoat"}]
      - ["Yes, if it's unworn.", "Good. I want black, it came in red.", {colour_wanted: "black", colour_bought: "red"}]
      - ["Which size is it?", "Extra large, and it's huge.", {size_bought: "XL"}]
      - ["Shall I send a large?", "I need to go down two, so medium.", {size_wanted: "M"}]
      - ["There's a wait on black.", "Any colour then, I need it this week.", {colour_wanted: "dontcare"}]
      - ["Order number?", "I'll have to dig out the email.", {}]
- name: dog_walker
  description: arrange dog walks
  slots:
    - {name: dog, description: "pet's name"}
    - {name: owner, description: "client's name"}
    - {name: walks_pw, description: "walks each week", type: integer}
    - {name: mins, description: "length of a walk in minutes", type: integer}
    - {name: meet_day, description: "introduction visit", type: date}
    - {name: start_day, description: "first walk", type: date}
    - {name: group, description: "may go out with other dogs", type: boolean}
  dialogues:
    - - ["", "Hi, Alfie needs a walker. I'm Jess Tran.", {dog: "Alfie", owner: "Jess Tran"}]
      - ["How often, and how long?", "45 minutes, 3 times a week", {mins: "45", walks_pw: "3"}]
      - ["We could meet on Sunday and begin on Tuesday.", "Sounds great.", {meet_day: "Sunday", start_day: "Tuesday"}]
      - ["Is he OK in a pack?", "He needs to be on his own. And let's do 60, he's got a lot of energy.", {group: "no", mins: "60"}]
      - ["Sure.", "Could you come and say hello Saturday instead?", {meet_day: "Saturday"}]
    - - ["What's your dog called?", "George", {dog: "George"}]
      - ["And you?", "Bella Novak. Yes, people get us mixed up.", {owner: "Bella Novak"}]
      - ["Our usual plan is 5 walks of 30 minutes.", "The length's right but I only need 2.", {mins: "30", walks_pw: "2"}]
      - ["When should walks begin?", "1 September", {start_day: "1 September"}]
      - ["And when can we meet him?", "Any day, I'm retired.", {meet_day: "dontcare"}]
      - ["Great.", "My operation's been postponed, so take out the start date.", {start_day: CLEAR}]
    - - ["Hello!", "are your walkers insured", {}]
      - ["Fully. Walks are 20, 40 or 60 minutes.", "shortest, she's an old girl", {mins: "20"}]
      - ["Her name?", "Pepper. she loves company so group is fine", {dog: "Pepper", group: "yes"}]
      - ["Could we start on 10 June?", "need to check with my partner", {}]
      - ["No problem.", "ok start 17 June, meet 12 June, four a week", {start_day: "17 June", meet_day: "12 June", walks_pw: "four"}]
      - ["Booked.", "make it five", {walks_pw: "five"}]
- name: interpreter_booking
  description: book an interpreter for an appointment
  slots:
    - {name: client_lang, description: "language the client speaks"}
    - {name: staff_lang, description: "language the professional speaks"}
    - {name: begin, description: "session start", type: time}
    - {name: finish, description: "session end", type: time}
    - {name: on, description: "session date", type: date}
    - {name: mode, description: "how they attend", choices: ["in person", "video", "telephone"]}
  dialogues:
    - - ["", "Our solicitor speaks English and the client only has Tigrinya.", {staff_lang: "English", client_lang: "Tigrinya"}]
      - ["When is it?", "14 Feb, 10 until 11:30", {on: "14 Feb", begin: "10", finish: "11:30"}]
      - ["On site is £120, video £60, telephone £40.", "We need them in the room.", {mode: "in person"}]
      - ["Booked.", "It's been pushed back an hour, so 11 to 12:30.", {begin: "11", finish: "12:30"}]
      - ["Moved.", "And his sister says he's more comfortable in Amharic.", {client_lang: "Amharic"}]
    - - ["What language does your doctor use?", "French", {staff_lang: "French"}]
      - ["And the patient?", "Dari", {client_lang: "Dari"}]
      - ["I've someone by video on Wednesday at 14:00.", "Parfait, we take it.", {mode: "video", on: "Wednesday", begin: "14:00"}]
      - ["Until 15:00?", "It is a long consultation, better 15:45.", {finish: "15:45"}]
      - ["Noted.", "In fact I cannot know when it ends, please remove that.", {finish: CLEAR}]
      - ["Removed.", "Merci.", {}]
    - - ["Language line.", "need someone for a Mandarin speaking parent tomorrow", {client_lang: "Mandarin", on: "tomorrow"}]
      - ["Would Cantonese be acceptable?", "no, she doesn't speak it", {}]
      - ["Then I have 8:30, 1:00 or 3:15.", "after school so the last", {begin: "3:15"}]
      - ["How should they join?", "any way that works for them", {mode: "dontcare"}]
      - ["And the teacher's language?", "English. oh and it's Friday, not tomorrow", {staff_lang: "English", on: "Friday"}]
- name: card_limits
  description: change the limits on a debit card
  slots:
    - {name: atm_limit, description: "daily cash withdrawals", type: number}
    - {name: spend_limit, description: "daily purchases", type: number}
    - {name: abroad, description: "works overseas", type: boolean}
    - {name: online, description: "works on websites", type: boolean}
  dialogues:
    - - ["", "Set purchases to 2000 and cash to 300.", {spend_limit: "2000", atm_limit: "300"}]
      - ["Should it work overseas and on the internet?", "Internet yes, overseas no.", {online: "yes", abroad: "no"}]
      - ["Saved.", "300 won't cover the builder. 500.", {atm_limit: "500"}]
      - ["Changed.", "Oh, I'm in Spain next month, so turn that one back on.", {abroad: "yes"}]
      - ["It's on.", "That's all.", {}]
    - - ["How much cash a day?", "£100", {atm_limit: "£100"}]
      - ["And I'd suggest £1,000 for spending.", "it's my son's card, £150 is plenty", {spend_limit: "£150"}]
      - ["Allow web payments?", "block those", {online: "no"}]
      - ["And foreign use?", "not bothered either way", {abroad: "dontcare"}]
      - ["OK.", "leave the cash figure out, I want to talk to him first", {atm_limit: CLEAR}]
    - - ["Card services.", "Why was I declined yesterday?", {}]
      - ["You hit your purchase cap. I can raise it to $1,500, $3,000 or $5,000.", "The middle option.", {spend_limit: "$3,000"}]
      - ["Shall I also lift ATM withdrawals to $800 and enable international use?", "Just the ATM part. I don't want it usable outside the country.", {atm_limit: "$800", abroad: "no"}]
      - ["Done.", "Would the top one affect my credit score?", {}]
      - ["Not at all.", "Then go to $5,000.", {spend_limit: "$5,000"}]
- name: school_photos
  description: order prints from picture day
  slots:
    - {name: pupil, description: "child in the photo"}
    - {name: teacher, description: "whose class"}
    - {name: large_prints, description: "10x8 copies", type: integer}
    - {name: wallet_prints, description: "small copies", type: integer}
    - {name: backdrop, description: "background", choices: ["blue", "grey", "woodland"]}
  dialogues:
    - - ["", "I'm ordering for Mrs Akhtar's class, my son is Theo Marsh.", {teacher: "Mrs Akhtar", pupil: "Theo Marsh"}]
      - ["Which prints?", "8 little ones and 2 big", {wallet_prints: "8", large_prints: "2"}]
      - ["Blue, grey or woodland behind him?", "The one with trees.", {backdrop: "woodland"}]
      - ["Lovely.", "Forgot Grandma. 3 of the big.", {large_prints: "3"}]
      - ["That's £31.", "Do they come home in his bag?", {}]
    - - ["Whose class is it?", "Mr Vega", {teacher: "Mr Vega"}]
      - ["I've two girls with your surname, Ana Ruiz and Inés Ruiz.", "the second is mine", {pupil: "Inés Ruiz"}]
      - ["The family pack has 1 large and 12 wallets, on grey.", "take the pack but on blue", {large_prints: "1", wallet_prints: "12", backdrop: "blue"}]
      - ["OK.", "she moved rooms in October, it's Ms Dale now", {teacher: "Ms Dale"}]
    - - ["", "four wallet size for Noor Hassan", {wallet_prints: "four", pupil: "Noor Hassan"}]
      - ["Any 10x8s?", "two", {large_prints: "two"}]
      - ["Background?", "you pick", {backdrop: "dontcare"}]
      - ["Right.", "take the small ones off the order, nobody carries them now", {wallet_prints: CLEAR}]
      - ["Add a third large for £5?", "no thanks", {}]
- name: generator_rental
  description: hire a generator for a site
  slots:
    - {name: kva, description: "output", type: number}
    - {name: cable_m, description: "metres of lead", type: number}
    - {name: onHire, description: "delivery day", type: date}
    - {name: offHire, description: "collection day", type: date}
    - {name: siteContact, description: "person meeting the driver"}
    - {name: billTo, description: "person who gets the invoice"}
    - {name: fuelled, description: "supplied with a full tank", type: boolean}
  dialogues:
    - - ["", "Need a 20 kVA set with 50 metres of cable from Monday.", {kva: "20", cable_m: "50", onHire: "Monday"}]
      - ["Who's on site?", "Invoice goes to Sandra Pike, driver should ask for Mick.", {billTo: "Sandra Pike", siteContact: "Mick"}]
      - ["Collect Friday?", "We won't be done. 24 May.", {offHire: "24 May"}]
      - ["Full tank?", "We've our own bowser.", {fuelled: "no"}]
      - ["Right.", "Mick's off sick, it'll be Darren. And 75 on the cable.", {siteContact: "Darren", cable_m: "75"}]
      - ["Updated.", "Ta.", {}]
    - - ["We have 6, 15 and 40 kVA in the yard.", "smallest is enough", {kva: "6"}]
      - ["I can send it Thursday, filled up, with a 25 metre lead.", "yep all good", {onHire: "Thursday", fuelled: "yes", cable_m: "25"}]
      - ["When do we fetch it?", "whenever suits you", {offHire: "dontcare"}]
      - ["Who do we invoice?", "Tomasz Wrona", {billTo: "Tomasz Wrona"}]
      - ["Will he meet the driver too?", "yes same guy", {siteContact: "Tomasz Wrona"}]
      - ["Thanks.", "job's slipped, pull the delivery date till I hear", {onHire: CLEAR}]
    - - ["Hire desk.", "How loud are your generators?", {}]
      - ["About 65 decibels. What dates?", "Collect on 9 August, deliver 5 August.", {offHire: "9 August", onHire: "5 August"}]
      - ["For a marquee I'd say 30 kVA.", "I'll run that past our electrician.", {}]
      - ["Sure.", "He says 45, and keep it until 10 August.", {kva: "45", offHire: "10 August"}]
- name: hair_salon_colour
  description: book a colour appointment
  slots:
    - {name: current_shade, description: "hair colour now"}
    - {name: target_shade, description: "hair colour wanted"}
    - {name: patch_test, description: "allergy test day", type: date}
    - {name: appt, description: "day of the colouring", type: date}
    - {name: stylist, description: "who does it"}
  dialogues:
    - - ["", "I want to go copper, I'm dark brown at the moment.", {target_shade: "copper", current_shade: "dark brown"}]
      - ["Kit could do it on Saturday, with the skin test on Wednesday.", "Yes to Kit and Saturday, but I can only pop in Thursday for the test.", {stylist: "Kit", appt: "Saturday", patch_test: "Thursday"}]
      - ["That's fine.", "How long will it take?", {}]
      - ["Three hours. Auburn would be gentler on your hair.", "OK, let's do that instead.", {target_shade: "Auburn"}]
    - - ["When can you come for the allergy test?", "2 April", {patch_test: "2 April"}]
      - ["For the colour itself I have 5 April, 8 April or 12 April.", "furthest away one", {appt: "12 April"}]
      - ["What colour are you now?", "blonde, going lilac", {current_shade: "blonde", target_shade: "lilac"}]
      - ["With whom?", "don't mind", {stylist: "dontcare"}]
      - ["Booked.", "getting cold feet about the lilac, leave that undecided", {target_shade: CLEAR}]
    - - ["Hello, Strand Salon.", "Can I book with Renée for the 18th?", {stylist: "Renée", appt: "the 18th"}]
      - ["She's off then. Marco is in.", "I only trust her. Make it the 19th.", {appt: "the 19th"}]
      - ["Yes. What are we doing?", "Covering my grey with chestnut.", {current_shade: "grey", target_shade: "chestnut"}]
      - ["You'll need a patch test first.", "I can come tomorrow.", {patch_test: "tomorrow"}]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: members, description: "players who belong to the club", type: integer}
    - {name: visitors, description: "players paying a green fee", type: integer}
    - {name: tee_off, description: "start of the round", type: time}
    - {name: lunch_at, description: "table in the clubhouse", type: time}
    - {name: day, description: "date of play", type: date}
    - {name: course, description: "which layout", choices: ["Old", "Lakes", "Heath"]}
    - {name: buggy, description: "cart hired", type: boolean}
  dialogues:
    - - ["", "Sunday please, three guests and one member.", {day: "Sunday", visitors: "three", members: "one"}]
      - ["I have 7:40, 8:20 and 9:50.", "Not the crack of dawn. The second.", {tee_off: "8:20"}]
      - ["That's on the Lakes. All right?", "Fine.", {course: "Lakes"}]
      - ["A buggy?", "We'll walk.", {buggy: "no"}]
      - ["Lunch at 12:30?", "We're slow. 1:15.", {lunch_at: "1:15"}]
      - ["Booked.", "Turns out Alan joined last month, so it's two and two.", {members: "two", visitors: "two"}]
      - ["Amended.", "And cancel the table, they have to get home.", {lunch_at: CLEAR}]
    - - ["How many non-members?", "4", {visitors: "4"}]
      - ["I can do 11 July at 10:10 on the Old course.", "We'll have that.", {day: "11 July", tee_off: "10:10", course: "Old"}]
      - ["Anything to eat?", "Yes, a table for 3pm.", {lunch_at: "3pm"}]
      - ["Carts are £30.", "Do they take two bags?", {}]
      - ["They do.", "Put one on then.", {buggy: "yes"}]
      - ["Done.", "Can we shift the 10:10 to 10:40? Trains.", {tee_off: "10:40"}]
      - ["Only on a different course.", "I don't mind which we play.", {course: "dontcare"}]
    - - ["Pro shop.", "morning, is the course open after the frost?", {}]
      - ["It is.", "great, 2 members today", {members: "2", day: "today"}]
      - ["Heath or Lakes?", "former", {course: "Heath"}]
      - ["Tee off at 11?", "no good", {}]
      - ["What would suit?", "eat first at noon then go out at 1", {lunch_at: "noon", tee_off: "1"}]
      - ["That works.", "just had a text, he can't do today. tomorrow, same times", {day: "tomorrow"}]
    - - ["", "one visitor on the 20th", {visitors: "one", day: "the 20th"}]
      - ["", "stick me in any slot you have", {tee_off: "dontcare"}]
      - ["", "I'll need a cart, bad hip", {buggy: "yes"}]
      - ["", "playing with 3 of your members by the way", {members: "3"}]
      - ["", "they've not agreed on the day after all so take that off", {day: CLEAR}]
      - ["", "I'll ring back", {}]
