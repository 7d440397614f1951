# Model-written and model-labelled.
- name: window_cleaning_round
  description: join a window cleaner's round
  slots:
    - {name: address, description: "house to be cleaned"}
    - {name: storeys, description: "floors in the house", type: integer}
    - {name: frequency, choices: ["one-off", "monthly", "quarterly"]}
    - {name: gutters, description: "clear the gutters too", type: boolean}
    - {name: first_clean, description: "day of the first visit", type: date}
    - {name: skip_window, description: "window to leave alone"}
    - {name: payment, choices: ["cash", "bank transfer", "direct debit"]}
  dialogues:
    - - ["Shine On, Terry speaking.", "You put a leaflet through, I think you do Mrs Garvey at 15? I'm across from her, 22 Linden Grove.", {address: "22 Linden Grove"}]
      - ["I do. How many floors?", "Two. There's a little one over the stairs, the landing window, don't touch that, it's hanging by a thread.", {storeys: "Two", skip_window: "landing window"}]
      - ["Most have it monthly, by direct debit.", "Direct debit's no bother but four times a year is plenty.", {payment: "direct debit", frequency: "quarterly"}]
      - ["Gutters?", "My late husband always did those himself, up the ladder at 79, I used to stand at the bottom with my heart in my mouth. What would it be?", {}]
      - ["£35.", "Oh, go on. There's grass growing in them.", {gutters: "yes"}]
      - ["I'm in your road on the 6th.", "That suits. And I forgot the attic's got windows since the conversion, so that's three floors really.", {first_clean: "the 6th", storeys: "three"}]
      - ["No problem.", "You'll have a cup of tea when you come.", {}]
    - - ["", "selling up, just need them done the once before the photographer comes friday", {frequency: "one-off"}]
      - ["Wednesday or Thursday?", "closest to the photos", {first_clean: "Thursday"}]
      - ["Address?", "its all on 1 level so should be quick. glass only, nothing else", {storeys: "1", gutters: "no"}]
      - ["Great, where is it?", "7 Kestrel Rise. theres a Hartley & Co sign outside", {address: "7 Kestrel Rise"}]
      - ["How will you pay?", "send me your sort code and ill ping it over", {payment: "bank transfer"}]
      - ["Sent.", "got it, ends 44 yeah?", {}]
    - - ["How can I help?", "Every four weeks or so I would like, and not the nursery window, the baby sleeps there.", {frequency: "monthly", skip_window: "nursery window"}]
      - ["When shall I start?", "When you are passing, the day is not important.", {first_clean: "dontcare"}]
      - ["And where?", "Our previous man took 18 pounds. You are similar?", {}]
      - ["About that. The address?", "103 Mafeking Street. I leave notes under the mat for you.", {address: "103 Mafeking Street", payment: "cash"}]
      - ["I use a pole, it's very quiet.", "Ah, then you can do all, no need to miss any.", {skip_window: CLEAR}]
- name: mobile_plan_change
  description: change a mobile phone plan
  slots:
    - {name: msisdn, description: "number of the line being changed", type: phone}
    - {name: data_gb, description: "monthly data in GB", type: integer}
    - {name: term, description: "contract length", choices: ["rolling", "12 months", "24 months"]}
    - {name: handset, description: "new phone model"}
    - {name: roaming, description: "use abroad included", type: boolean}
    - {name: spend_cap, description: "limit on extra charges", type: number}
    - {name: start_date, type: date}
  dialogues:
    - - ["Is this about the number you're calling from?", "No, my daughter's, 07700 900552. She burns through her 5 gig in a week.", {msisdn: "07700 900552"}]
      - ["I can do 30 GB on a two-year deal.", "The 30's fine, but I'm not tying myself in past a year.", {data_gb: "30", term: "12 months"}]
      - ["Would she like a new phone?", "Of course she would, she'd like the Nova 9, and she can keep dreaming.", {}]
      - ["A spending cap?", "Last month's extras were £47. Ten, and not a penny more.", {spend_cap: "Ten"}]
      - ["When should it start?", "She's off to Spain with the school, so it'll have to work out there.", {roaming: "yes"}]
      - ["Added. And the start?", "The trip's on 20 April, so 15 April.", {start_date: "15 April"}]
    - - ["", "want the Lumo S4 and 100gb, longest contract so its cheap per month", {handset: "Lumo S4", data_gb: "100", term: "24 months"}]
      - ["Roaming?", "dont even have a passport", {roaming: "no"}]
      - ["That's $61 a month.", "my roommate pays 40 with Telko", {}]
      - ["You only use about 12 GB.", "fr? ok 20", {data_gb: "20"}]
      - ["$54, then. The phone is $30 of that.", "no new phone then, mine still works. and month to month", {handset: CLEAR, term: "rolling"}]
      - ["Starting today?", "sure", {start_date: "today"}]
    - - ["Which number is it?", "I am going to Toronto for three months and I need my phone to function there.", {roaming: "yes"}]
      - ["We can add that. The number?", "98200 55017. The other, ending 300, is my wife's, leave hers as it is.", {msisdn: "98200 55017"}]
      - ["How much data?", "Any amount, I only use it for calls.", {data_gb: "dontcare"}]
      - ["Shall I cap extras at 2000 from 1 August?", "From 1 August is correct. The cap you make 3500.", {start_date: "1 August", spend_cap: "3500"}]
      - ["Done.", "If I extend by a month, can I ring from there and tell you?", {}]
- name: physio_intake
  slots:
    - {name: body_part, description: "Where it hurts."}
    - {name: side, description: "Which side of the body.", choices: ["left", "right", "both"]}
    - {name: cause, description: "The activity that brought it on."}
    - {name: pain_score, description: "Pain out of ten.", type: integer}
    - {name: referred, description: "Whether a doctor sent the patient.", type: boolean}
    - {name: session_day, description: "The day of the first session.", type: date}
    - {name: session_time, description: "Its time.", type: time}
  dialogues:
    - - ["Motion Physio.", "Dr Whitcombe told me to ring you. I did my shoulder pruning, I'm 61 and should know better.", {referred: "yes", body_part: "shoulder", cause: "pruning"}]
      - ["Which one?", "I'm right-handed and luckily it's the other.", {side: "left"}]
      - ["Pain out of ten?", "It was a 9 on the day. It's settled to a 5.", {pain_score: "5"}]
      - ["Tuesday at 3:30?", "I had a knee done with you years ago, with a New Zealand girl, marvellous she was, is she still there?", {}]
      - ["She's gone home, I'm afraid. Tuesday at 3:30?", "Shame. 3:30's all right if it can be Wednesday.", {session_time: "3:30", session_day: "Wednesday"}]
      - ["It can.", "And I can drive myself home afterwards?", {}]
    - - ["", "ankles are killing me, the pair of them, since netball", {body_part: "ankles", side: "both", cause: "netball"}]
      - ["Have you a referral?", "nope found you on maps. like a 6 out of 10", {referred: "no", pain_score: "6"}]
      - ["When can you come?", "any day as long as its 7am", {session_day: "dontcare", session_time: "7am"}]
      - ["Is it the joint itself?", "bit lower now you ask. more the heels", {body_part: "heels"}]
      - ["We open at 8.", "ugh. fine, opening time", {session_time: "8"}]
      - ["Thanks.", "finals are in 3 weeks so work a miracle pls", {}]
    - - ["Where is the pain?", "Have you something on 17 January? I have free that day.", {session_day: "17 January"}]
      - ["We do. What hurts?", "The wrist, right one. I think from typing.", {body_part: "wrist", side: "right", cause: "typing"}]
      - ["How bad, from one to ten?", "Hard to say in numbers. My colleague Henrik had the same and needed 8 sessions.", {}]
      - ["Would you say about four?", "Yes, about so.", {pain_score: "four"}]
      - ["11 or 1:15?", "The first. But really I don't know that it's the typing, better not write a cause.", {session_time: "11", cause: CLEAR}]
- name: coach_hire_quote
  description: hire a coach with a driver
  slots:
    - {name: group, description: "who is travelling, the organisation"}
    - {name: from, description: "boarding point"}
    - {name: to, description: "destination"}
    - {name: trip_date, type: date}
    - {name: pax, description: "passengers", type: integer}
    - {name: depart, description: "setting off time", type: time}
    - {name: head_back, description: "time the return leg leaves", type: time}
    - {name: toilet, description: "coach has a lavatory", type: boolean}
  dialogues:
    - - ["Pickford's Coaches.", "It's the Marlby Gardening Society again. We did Harrogate last year, and this time it's Whitby.", {group: "Marlby Gardening Society", to: "Whitby"}]
      - ["How many?", "We've 52 members but 37 have paid, so go by that. At our age we'll want a loo on board.", {pax: "37", toilet: "yes"}]
      - ["Date?", "From the village hall, as usual.", {from: "village hall"}]
      - ["And the date?", "Sorry, 21 June.", {trip_date: "21 June"}]
      - ["Leave at 8, head home at 4?", "8's right, but give us till 5:30, they'll want chips.", {depart: "8", head_back: "5:30"}]
      - ["Very good.", "Could we have Stan driving? He waited twenty minutes for Mrs Oakes last time and never said a word.", {}]
      - ["I'll ask him.", "Two more cheques on the mat, so 39.", {pax: "39"}]
    - - ["", "bus for 24 from Eastside High to Lake Merrow on oct 3", {pax: "24", from: "Eastside High", to: "Lake Merrow", trip_date: "oct 3"}]
      - ["Restroom on board?", "its a 40 min drive they can hold it", {toilet: "no"}]
      - ["Leaving when?", "race is at 9 so 6:45", {depart: "6:45"}]
      - ["And coming back at 2?", "depends if we make the final, cant say yet", {}]
      - ["Who shall I put on the quote?", "Eastside Rowing Club. oh and its the regatta at Pine Reservoir, merrow is next month", {group: "Eastside Rowing Club", to: "Pine Reservoir"}]
    - - ["Where are you going?", "Wedding guests, to Aldous Manor. They must leave there at 11pm when music stops.", {to: "Aldous Manor", head_back: "11pm"}]
      - ["Collecting from the church?", "No, they will be at Hotel Regina. Around 45 persons.", {from: "Hotel Regina", pax: "45"}]
      - ["With a toilet or without?", "Whichever bus you have.", {toilet: "dontcare"}]
      - ["That's £520.", "And for 60 persons, only to know?", {}]
      - ["£640.", "Hm. Many have not answered. Take out the number until the replies come. The date is sure, 7 September.", {pax: CLEAR, trip_date: "7 September"}]
- name: appliance_repair_line
  slots:
    - {name: appliance, choices: ["washing machine", "dishwasher", "fridge", "oven"]}
    - {name: make, description: "manufacturer"}
    - {name: err_code, description: "code on the display"}
    - {name: age_yrs, description: "age of the machine", type: integer}
    - {name: in_warranty, type: boolean}
    - {name: visit, description: "repair day", type: date}
    - {name: postcode}
  dialogues:
    - - ["Fixit Domestic.", "All my towels are locked in it, sopping wet, and it's flashing E21.", {appliance: "washing machine", err_code: "E21"}]
      - ["What make?", "We've had it 6 years, so the guarantee's long gone.", {age_yrs: "6", in_warranty: "no"}]
      - ["And the make?", "The dryer's a Korvo, this one's a Belmar.", {make: "Belmar"}]
      - ["Postcode?", "LS27 9QD. I've three boys who all play rugby, you can imagine the pile.", {postcode: "LS27 9QD"}]
      - ["The soonest is Monday.", "Nothing at all before that?", {}]
      - ["Afraid not.", "It'll have to do. Oh, I was reading it upside down from above, it's E12.", {visit: "Monday", err_code: "E12"}]
    - - ["", "milk keeps going off, nothing in there is cold. its a Frostline", {appliance: "fridge", make: "Frostline"}]
      - ["How old is it?", "came with the apartment, no clue", {}]
      - ["The serial number will tell us.", "sticker says made 2 years ago, with 5 year cover so still good", {age_yrs: "2", in_warranty: "yes"}]
      - ["Any code showing?", "just says 14, wait thats the temperature", {}]
      - ["We can come Thursday.", "out of town thursday. saturday? zip 60614", {visit: "saturday", postcode: "60614"}]
    - - ["Which appliance?", "The plates are coming out dirtier than they went in. F7 is showing.", {appliance: "dishwasher", err_code: "F7"}]
      - ["Is it the Halvard we saw last year, at 3056?", "Same Halvard, but we have shifted house. 3072 now.", {make: "Halvard", postcode: "3072"}]
      - ["Is it still covered?", "Yes, I believe so.", {in_warranty: "yes"}]
      - ["Which day?", "I am retired, all days are the same.", {visit: "dontcare"}]
      - ["Please have the certificate ready.", "I have it here. Oh dear. It lapsed in February.", {in_warranty: "no"}]
      - ["Then it's $110.", "My son-in-law Vikram says I should simply buy a new oven and dishwasher together, but he is not paying.", {}]
- name: library_reservation
  description: reserve a title at the public library
  slots:
    - {name: title, description: "book wanted"}
    - {name: author}
    - {name: edition, description: "format", choices: ["standard print", "large print", "audiobook", "ebook"]}
    - {name: pickup_branch, description: "library to collect from"}
    - {name: card_no, description: "borrower's card"}
    - {name: not_after, description: "cancel if it has not come by this day", type: date}
  dialogues:
    - - ["Central Library.", "I've just finished The Salt Road and I want the next one, The Tin Road. It's by Maeve Corran.", {title: "The Tin Road", author: "Maeve Corran"}]
      - ["Standard print?", "Not with my eyes. The one with the big letters.", {edition: "large print"}]
      - ["There are 4 people ahead of you.", "They'll all be from my book group, I bet one's Audrey.", {}]
      - ["Collect from here?", "Westgate is nearer. And if it's not in by 10 July don't bother, I'll be away.", {pickup_branch: "Westgate", not_after: "10 July"}]
      - ["Card number?", "20448 is my PIN, no it isn't, that's the card. Yes, the card's 20448.", {card_no: "20448"}]
      - ["Thanks.", "Come to think of it I could have it when I'm back, so you needn't put a cut-off.", {not_after: CLEAR}]
    - - ["", "got anything by Tobias Renn? something to listen to while driving", {author: "Tobias Renn", edition: "audiobook"}]
      - ["We have Cold Ledger and Night Freight.", "which ones longer", {}]
      - ["Night Freight, 19 hours.", "perfect", {title: "Night Freight"}]
      - ["Which branch?", "card is B771902", {card_no: "B771902"}]
      - ["Thanks. And the branch?", "im a courier, i pass them all, any", {pickup_branch: "dontcare"}]
    - - ["What are you looking for?", "My teacher Ms Aldana recommends Grammar in Steps. Paper or screen, any form is okay.", {title: "Grammar in Steps", edition: "dontcare"}]
      - ["By Helen Voss?", "Yes, this is her.", {author: "Helen Voss"}]
      - ["I can send Grammar in Steps to Millbrook.", "Millbrook is good. But I see in my notes it must be Grammar in Practice, the same writer.", {pickup_branch: "Millbrook", title: "Grammar in Practice"}]
      - ["Is there a deadline?", "The exam is 2 December, so after 25 November it has no use.", {not_after: "25 November"}]
      - ["Understood.", "If I keep it late, it's 20 cents each day?", {}]
- name: golf_tee_time
  slots:
    - {name: playDate, type: date}
    - {name: teeTime, type: time}
    - {name: players, type: integer}
    - {name: course, description: "which course at the club"}
    - {name: round, description: "length of round", choices: ["nine holes", "eighteen holes"]}
    - {name: cart, description: "rides in a cart", type: boolean}
    - {name: member, description: "caller belongs to the club", type: boolean}
  dialogues:
    - - ["Pro shop.", "Hey, it's Walt, I've paid dues here since '88. Me and two buddies Saturday, so three.", {member: "yes", playDate: "Saturday", players: "three"}]
      - ["I have 7:10 on the Ridge.", "Time's great, but the Ridge ate six of my balls. Put us on the Meadow.", {teeTime: "7:10", course: "Meadow"}]
      - ["Full round?", "All the way around. And with Hank's new hip we're not walking.", {round: "eighteen holes", cart: "yes"}]
      - ["You're set.", "I shot a 79 out there once, you know. Nobody saw it.", {}]
      - ["I believe you.", "Hank's wife just reminded him about a lunch. Front half only.", {round: "nine holes"}]
    - - ["", "can visitors play? im not with any club", {member: "no"}]
      - ["Yes, after 1pm.", "cool. quick half round after work tomorrow, 5:20ish, 2 of us", {round: "nine holes", playDate: "tomorrow", teeTime: "5:20", players: "2"}]
      - ["Lakes or Heath?", "never played either so no opinion", {course: "dontcare"}]
      - ["Cart for $20?", "we need the steps", {cart: "no"}]
      - ["Sunset is at 7.", "tight. is 4:50 free", {}]
      - ["It is.", "grab it", {teeTime: "4:50"}]
    - - ["Good morning.", "We would like the Old Links on 12 May, four players, we come from Denmark specially.", {course: "Old Links", playDate: "12 May", players: "four"}]
      - ["There's a competition until 2.", "Ah. My handicap is 14, could we enter it?", {}]
      - ["Members only, I'm afraid.", "And we are not. So 2:30, after them.", {member: "no", teeTime: "2:30"}]
      - ["Buggies?", "Let me ask the others. Mads says yes, Søren says it's for old men. I'll come back on that.", {}]
      - ["Fine.", "Now they tell me the flight may change. Remove the tee time, keep the day.", {teeTime: CLEAR}]
- name: charity_furniture_pickup
  description: donate furniture for collection
  slots:
    - {name: item, description: "what is being given"}
    - {name: condition, choices: ["like new", "some wear", "needs repair"]}
    - {name: floor, description: "floor it is on", choices: ["ground", "upstairs", "basement"]}
    - {name: pickup_addr}
    - {name: pickup_day, type: date}
    - {name: gift_aid, description: "donor adds Gift Aid", type: boolean}
    - {name: contact_ph, description: "number for the crew", type: phone}
  dialogues:
    - - ["Hospice shop.", "You looked after my mum in 2022 and I'd like you to have her Welsh dresser. The piano's going to my brother.", {item: "Welsh dresser"}]
      - ["How kind. What state is it in?", "All sound, a few scuffs and a ring from a teapot. It's in the kitchen, straight in off the street, no steps.", {condition: "some wear", floor: "ground"}]
      - ["Where do we come?", "Her house, 9 Bethel Street. Ring me on 07700 900846 and I'll pop over, I'm five minutes away.", {pickup_addr: "9 Bethel Street", contact_ph: "07700 900846"}]
      - ["Gift Aid?", "What does that involve? I've never understood it.", {}]
      - ["We claim back tax you've paid.", "I don't earn enough to pay any, so better not.", {gift_aid: "no"}]
      - ["Is Thursday any good?", "The estate agent's there Thursday. The day after, Friday.", {pickup_day: "Friday"}]
    - - ["", "sofa bed, still got the plastic on, never sat on. third floor no lift sorry", {item: "sofa bed", condition: "like new", floor: "upstairs"}]
      - ["Which day?", "you pick. and yes tick the tax thing", {pickup_day: "dontcare", gift_aid: "yes"}]
      - ["Address?", "do you take tellys as well? only asking", {}]
      - ["Not at the moment. Address?", "31 Albion Court", {pickup_addr: "31 Albion Court"}]
      - ["The crew can't do more than two flights.", "ill get my mates to bring it down to the front hall at street level", {floor: "ground"}]
    - - ["What would you like to give?", "A rocking chair from our cellar. One runner is cracked, somebody handy must glue it.", {item: "rocking chair", floor: "basement", condition: "needs repair"}]
      - ["We could come on 4 Feb or 11 Feb.", "The sooner the better.", {pickup_day: "4 Feb"}]
      - ["A number for the day?", "01632 960771.", {contact_ph: "01632 960771"}]
      - ["Thank you.", "My grandfather Anton made it, I was rocked in it, all four of us were. Well. It should be used.", {}]
      - ["We'll find it a good home.", "That phone is being cut off this week, I realise. Cross it out, they can just knock.", {contact_ph: CLEAR}]
