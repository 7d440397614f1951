# Model-written and model-labelled.
- name: rental_car
  description: rent a car
  slots:
    - {name: pu_loc, description: "where you collect it"}
    - {name: do_loc, description: "where you hand it back"}
    - {name: pu_date, description: "collection day", type: date}
    - {name: rental_days, description: "how long you keep it", type: integer}
    - {name: car_class, description: "kind of vehicle", choices: ["compact", "sedan", "SUV", "minivan"]}
    - {name: driver_age, description: "main driver's age", type: integer}
  dialogues:
    - - ["", "I'm flying in from Boston and need a car at Phoenix.", {pu_loc: "Phoenix"}]
      - ["Returning it there?", "No, we're doing the whole loop, up through Sedona and then the canyon, and my husband wants to stand on some corner in Winslow because of a song, and we finish up in Las Vegas, so we'll leave it there.", {do_loc: "Las Vegas"}]
      - ["Dates?", "April 8, for 9 days", {pu_date: "April 8", rental_days: "9"}]
      - ["What kind of car?", "I drive a minivan at home and want a break from it. SUV.", {car_class: "SUV"}]
      - ["Driver's age?", "I've had my license 25 years, if that's the worry.", {}]
      - ["I need the age itself.", "43", {driver_age: "43"}]
      - ["Thanks.", "Is gas still over 4 dollars out there?", {}]
    - - ["How can I help?", "my own car's in the shop till the 20th", {}]
      - ["When do you need ours?", "tomorrow, smallest thing you have", {pu_date: "tomorrow", car_class: "compact"}]
      - ["For how many days?", "5. insurance covers up to 14 but I won't need that", {rental_days: "5"}]
      - ["Pick-up location?", "Midtown, and I'll return it to Midtown too", {pu_loc: "Midtown", do_loc: "Midtown"}]
      - ["Age?", "is there still a fee if you're under 25", {}]
      - ["Yes, $20 a day.", "ugh. I'm 23", {driver_age: "23"}]
      - ["Noted.", "my birthday's June 2, so close and yet so far", {}]
    - - ["", "We would be dropping the car at Christchurch after collecting it in Queenstown on 2 February, we need it for twelve days altogether, I will be doing all the driving and I am 61, and a sedan would suit us best.", {do_loc: "Christchurch", pu_loc: "Queenstown", pu_date: "2 February", rental_days: "twelve", driver_age: "61", car_class: "sedan"}]
      - ["That's $780.", "Our friends paid $1100 in Auckland, so that's pleasing.", {}]
      - ["Anything else?", "Is the road to Milford sealed all the way?", {}]
      - ["It is.", "The airline has just written to say our 1 February flight is gone and they've put us on a later one with 7 hours to kill in Sydney, so we'll have to collect on 3 February instead.", {pu_date: "3 February"}]
      - ["Still twelve days?", "Yes, still twelve.", {}]
      - ["Done.", "Many thanks.", {}]
- name: energy_meter_reading
  description: submit an electricity reading
  slots:
    - {name: reading, description: "figure on the meter now", type: integer}
    - {name: read_on, description: "day it was read", type: date}
    - {name: customer_ref, description: "account reference"}
  dialogues:
    - - ["", "You've estimated me at 48200 and that's miles out.", {}]
      - ["What does the meter show?", "46915", {reading: "46915"}]
      - ["When did you read it?", "The bill came on Friday and I was so cross I couldn't look at it, and then I had to wait for my son to come and move the freezer, since the meter's behind it, so I read it on Sunday.", {read_on: "Sunday"}]
      - ["Your reference?", "The meter has K09D4471 stamped on it, is that it?", {}]
      - ["No, it's at the top of the bill.", "E-2208143", {customer_ref: "E-2208143"}]
      - ["Thank you.", "So I won't be paying £312?", {}]
      - ["No, we'll rebill.", "Good.", {}]
    - - ["Your account reference, please?", "77103355, flat 12", {customer_ref: "77103355"}]
      - ["And the reading?", "it was 10233 when we moved in, now its 11870", {reading: "11870"}]
      - ["Taken when?", "today", {read_on: "today"}]
      - ["Recorded.", "theres a red 6 on the end, do i ignore that", {}]
      - ["Yes, ignore it.", "oh hang on, ive zoomed in on the photo and what i thought was a 7 is a bit of cobweb across a 1, the cupboard hasnt been cleaned since about 1995, so its really 11810", {reading: "11810"}]
      - ["Corrected.", "does my fixed rate end on 31 march", {}]
    - - ["", "Reading is 5602, taken 28 June. We were away for 3 weeks before that, visiting our daughter in Toronto, with everything switched off except the fridge, so please don't let your computer reject it for being too low like it did in January.", {reading: "5602", read_on: "28 June"}]
      - ["I won't. Reference?", "PW88140. The old supplier's was 300917.", {customer_ref: "PW88140"}]
      - ["Accepted.", "When's the next one due, 28 September?", {}]
      - ["Around then.", "I'll put it on the calendar.", {}]
      - ["Anything else?", "No, that's all.", {}]
- name: massage_booking
  description: book a massage
  slots:
    - {name: style, description: "kind of massage", choices: ["Swedish", "deep tissue", "hot stone", "prenatal"]}
    - {name: minutes, description: "session length", type: integer}
    - {name: therapist, description: "who gives it"}
    - {name: session_day, description: "date", type: date}
    - {name: session_time, description: "start", type: time}
    - {name: gift_code, description: "voucher number"}
  dialogues:
    - - ["", "I ran 26 miles on Sunday and I can't do stairs.", {}]
      - ["Well done! Which massage?", "Something firm that really gets into the muscles.", {style: "deep tissue"}]
      - ["How long?", "90 minutes. I had 60 last time and she only got to one leg.", {minutes: "90"}]
      - ["With whom?", "My coach, Annika, swears by Tomasz, so him.", {therapist: "Tomasz"}]
      - ["When?", "I'm in back-to-back meetings until 4 most days this week and Wednesday is a total write-off because of the board, but I could slip out on Thursday and be on your table at 4:45 if nobody sees me go.", {session_day: "Thursday", session_time: "4:45"}]
      - ["Booked.", "Thanks so much.", {}]
      - ["Anything else?", "Is the door code still 1904?", {}]
    - - ["Serenity Rooms, hello.", "I'm 30 weeks pregnant and want the one that's meant for that", {style: "prenatal"}]
      - ["Of course. Which day?", "baby's due 2 December so well before! 24 September", {session_day: "24 September"}]
      - ["Length?", "45", {minutes: "45"}]
      - ["Time?", "midwife is at 10, not sure how long that takes", {}]
      - ["Shall we say 1pm?", "yes good", {session_time: "1pm"}]
      - ["Any voucher?", "GV-6612. My sister Leah gave it to me for my birthday back in March and it's been under a magnet on the fridge ever since, it says £50 on it and I'm really hoping it hasn't run out.", {gift_code: "GV-6612"}]
      - ["It's valid.", "phew. Leah had the hot stone and fell asleep", {}]
    - - ["", "My neighbour is Swedish and she recommended you.", {}]
      - ["How kind. What would you like?", "hot stone, Saturday, 11am", {style: "hot stone", session_day: "Saturday", session_time: "11am"}]
      - ["Any therapist?", "Is Mei still with you?", {}]
      - ["She left, I'm afraid.", "Then anyone.", {therapist: "dontcare"}]
      - ["60 or 90 minutes?", "The shorter. It's a 40 minute drive each way.", {minutes: "60"}]
      - ["See you then.", "I'll come 10 minutes early for the form.", {}]
- name: furniture_order
  description: order a sofa
  slots:
    - {name: model, description: "range name"}
    - {name: colour, description: "fabric shade"}
    - {name: seats, description: "how many it seats", type: integer}
    - {name: max_price, description: "spending limit", type: number}
    - {name: deliver_date, description: "when to bring it", type: date}
    - {name: assembly, description: "we put it together", type: boolean}
  dialogues:
    - - ["", "Our old brown sofa is 14 years old and has finally given up.", {}]
      - ["Which range do you like?", "We sat on the Camden and the Oslo in the showroom, and I liked one and he liked the other, and we had words in the car park, but I'm pleased to report that we're having the Oslo.", {model: "Oslo"}]
      - ["Colour?", "Navy. The walls are cream.", {colour: "Navy"}]
      - ["How many seats?", "3, though there's 5 of us fighting over it", {seats: "3"}]
      - ["Budget?", "No more than £1200", {max_price: "£1200"}]
      - ["Would you like it assembled?", "He's a joiner, he'd be insulted.", {assembly: "no"}]
      - ["Delivery date?", "Carpet goes down 6 March, so 8 March.", {deliver_date: "8 March"}]
    - - ["Hi! Looking for anything in particular?", "the Marlow in forest green", {model: "Marlow", colour: "forest green"}]
      - ["What size?", "my doorway is 29 inches, is that a problem", {}]
      - ["No, the arms come off.", "then a 2 seater", {seats: "2"}]
      - ["Any budget?", "I got $600 back on my taxes and my grandma sent $200, and I told myself I'd be responsible and save it, but I've been sitting on a camping chair since August so I'll go up to $950.", {max_price: "$950"}]
      - ["Assembly is $49.", "yes please, my last bookcase took me 6 hours", {assembly: "yes"}]
      - ["When should we deliver?", "lease starts on the 1st, I'll get back to you", {}]
      - ["No problem.", "thanks!", {}]
    - - ["", "My sister has your Hampton in grey and it's worn very well.", {}]
      - ["Would you like the same?", "Same range, but in mustard.", {model: "Hampton", colour: "mustard"}]
      - ["Seats?", "four", {seats: "four"}]
      - ["When for?", "Next Friday, please, and have your men put it together. I did my back in on Monday lifting a 20 kilo bag of compost and I've been told not to pick up anything heavier than a kettle for six weeks.", {deliver_date: "Next Friday", assembly: "yes"}]
      - ["Certainly.", "Is the £100 off in your window for everything?", {}]
      - ["Only beds.", "Pity. Take the colour off for now, I want to see a swatch.", {colour: CLEAR}]
- name: mobile_plan_change
  description: switch phone tariff
  slots:
    - {name: line, description: "mobile number being changed", type: phone}
    - {name: data_gb, description: "gigabytes wanted each month", type: integer}
    - {name: term, description: "contract length", choices: ["rolling", "12 months", "24 months"]}
    - {name: roaming, description: "add use abroad", type: boolean}
    - {name: switch_date, description: "when the new plan begins", type: date}
  dialogues:
    - - ["", "i ran out of data on the 9th again", {}]
      - ["Let's fix that. Which number?", "07700 900881", {line: "07700 900881"}]
      - ["How much data?", "im on 10 now, give me 50", {data_gb: "50"}]
      - ["Contract length?", "I did 24 months with my last network and regretted it by about week 3, they had no signal in my own kitchen, so I want the kind where I can walk away whenever I like.", {term: "rolling"}]
      - ["Add roaming?", "havent left the country since 2018 so no", {roaming: "no"}]
      - ["Start when?", "today", {switch_date: "today"}]
      - ["Done. £15 a month.", "my brother pays 28 lol", {}]
    - - ["How can I help?", "I'm calling from 202-555-0147 but it's about my daughter's line, 202-555-0163.", {line: "202-555-0163"}]
      - ["What would you like for her?", "She's 19 and off to Madrid for a semester, and she used 62 gigs last month without even leaving her bedroom, so I'd better get her 100, and it needs to work over there.", {data_gb: "100", roaming: "yes"}]
      - ["For what term?", "One year.", {term: "12 months"}]
      - ["Starting?", "She flies January 12. Start it January 10.", {switch_date: "January 10"}]
      - ["All set.", "Her phone's the 128 gig one, does that matter?", {}]
      - ["Not at all.", "Okay, thank you.", {}]
    - - ["", "I've been with you 24 months now, do I get anything for loyalty?", {}]
      - ["Ten percent off any new plan.", "OK. 30 GB please.", {data_gb: "30"}]
      - ["Which number?", "The shop told me to ring 0333 555 0100, is that you?", {}]
      - ["Yes. I need your mobile.", "Oh sorry, 07700 900046.", {line: "07700 900046"}]
      - ["Term?", "Two years is fine, I'm not going anywhere. I've lived in the same house for 31 years and had the same milkman for most of them, and I only changed phones because the old one went in the canal.", {term: "24 months"}]
      - ["When should it start?", "Whenever. My pension comes on the 4th but it makes no odds.", {switch_date: "dontcare"}]
      - ["Thank you.", "Goodbye.", {}]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: round_date, description: "day of play", type: date}
    - {name: tee, description: "tee-off", type: time}
    - {name: golfers, description: "size of the group", type: integer}
    - {name: buggy, description: "hire a cart", type: boolean}
    - {name: lead, description: "person making the booking"}
  dialogues:
    - - ["", "Morning. I play off 14, is that all right for your course?", {}]
      - ["Perfectly. Which day?", "Saturday", {round_date: "Saturday"}]
      - ["Time?", "Sun's up at 6:10, so 7:00.", {tee: "7:00"}]
      - ["How many?", "We're usually a four, have been since 2005, but Alistair's having his hip done and Doug has been told he's going to a garden centre, so it's only two this week, and we'll walk.", {golfers: "two", buggy: "no"}]
      - ["Name?", "Hamish Gault. I'll be playing with Rob Innes.", {lead: "Hamish Gault"}]
      - ["Booked.", "Has the 7th green dried out?", {}]
      - ["Nearly.", "Grand.", {}]
    - - ["Pro shop.", "Hey it's Wade Kessler, 3 of us for 18 holes tomorrow", {lead: "Wade Kessler", golfers: "3", round_date: "tomorrow"}]
      - ["I have 8:12, 10:36 or 1:48.", "second one. storms are due at 4", {tee: "10:36"}]
      - ["Cart?", "it's gonna be 95 degrees, absolutely", {buggy: "yes"}]
      - ["You're set.", "is Coach Dale around? I took a lesson from him on Monday", {}]
      - ["He's off today.", "no worries. I shot 88 after that lesson and I wanted to rub it in, he bet me five bucks I'd never break 90. oh and my father-in-law's joining, so we're 4", {golfers: "4"}]
      - ["Added.", "thanks man", {}]
    - - ["", "Is the course closed on 5 May for the club championship?", {}]
      - ["It is.", "Then 6 May, please.", {round_date: "6 May"}]
      - ["Tee time?", "We have lunch booked at 12:30, so after that. 14:10.", {tee: "14:10"}]
      - ["Players and name?", "It is under Sunhee Park, and three players. Mr Donnelly, your member, kindly invited us last autumn when we came with 8 colleagues from Seoul, but he is travelling now, so this time we come as visitors.", {lead: "Sunhee Park", golfers: "three"}]
      - ["A buggy?", "How much is it, 25?", {}]
      - ["Thirty.", "We will pass.", {buggy: "no"}]
- name: appliance_repair
  description: book a repair for a kitchen appliance
  slots:
    - {name: appliance, description: "machine that is broken"}
    - {name: brand, description: "its maker"}
    - {name: age_years, description: "how old the machine is", type: integer}
    - {name: warranty, description: "still under guarantee", type: boolean}
    - {name: engineer_day, description: "visit date", type: date}
  dialogues:
    - - ["", "Can someone look at my dishwasher? It's the one next to the oven you fixed.", {appliance: "dishwasher"}]
      - ["What make?", "Bosch. Everything else in here is Neff.", {brand: "Bosch"}]
      - ["How old?", "We've been in the house 10 years, and it came with a dreadful old thing that we put up with for ages, and then we did the kitchen, so this one must be 4, yes, 4 years old.", {age_years: "4"}]
      - ["Under guarantee?", "That ended after 2 years.", {warranty: "no"}]
      - ["When can we visit?", "Tuesday", {engineer_day: "Tuesday"}]
      - ["Booked.", "It's flashing E15, if he wants to look it up.", {}]
      - ["Thanks.", "I've 8 for dinner on Saturday, so I hope he can mend it.", {}]
    - - ["Repairs line.", "Samsung fridge stopped cooling on thursday", {brand: "Samsung", appliance: "fridge"}]
      - ["How old is it?", "1 year, cost me 900", {age_years: "1"}]
      - ["Is it covered?", "yep till next november", {warranty: "yes"}]
      - ["Which day for the engineer?", "monday please. ive got everything crammed into my neighbours freezer and shes being nice about it but shes away from wednesday and taking her keys, and theres 3 kilos of prawns in there", {engineer_day: "monday"}]
      - ["Monday it is.", "should have kept the old LG, it ran for 15 years", {}]
      - ["We'll get it going.", "thanks", {}]
    - - ["", "I'm 83 and not good with these chat things.", {}]
      - ["You're doing fine. What's broken?", "It is the cooker, which is a Belling and is six years old now, and I do still pay for the extended guarantee every month so it should be covered, and I'm at home all day on Friday if someone could come then.", {appliance: "cooker", brand: "Belling", age_years: "six", warranty: "yes", engineer_day: "Friday"}]
      - ["Friday's booked.", "I'm managing with the microwave.", {}]
      - ["Good. Anything else?", "My daughter has a Miele and says I should get one.", {}]
      - ["Let's try mending yours.", "Oh, Friday's my hospital day. Could it be Thursday?", {engineer_day: "Thursday"}]
      - ["Of course.", "Thank you for being patient.", {}]
- name: theatre_box_office
  description: buy theatre tickets
  slots:
    - {name: show, description: "production"}
    - {name: perf_date, description: "performance date", type: date}
    - {name: section, description: "part of the house", choices: ["stalls", "circle", "balcony", "box"]}
    - {name: full_price, description: "adult tickets", type: integer}
    - {name: child_tix, description: "children's tickets", type: integer}
  dialogues:
    - - ["", "We loved Macbeth in the spring. Are there seats for Peter Pan?", {show: "Peter Pan"}]
      - ["Yes. Which date?", "Term ends 18 December, so 20 December.", {perf_date: "20 December"}]
      - ["How many?", "3 children and 2 adults. The children are 5, 7 and 10.", {child_tix: "3", full_price: "2"}]
      - ["Where would you like to sit?", "We were up in the balcony one year and my youngest spent the entire first half asking why the people were so small, and then dropped a Malteser on someone, so ground floor this time, close to the stage.", {section: "stalls"}]
      - ["That's £135.", "Can I collect them from the box office?", {}]
      - ["Certainly.", "Lovely, thanks.", {}]
    - - ["Box office.", "two adults for Hedda Gabler", {full_price: "two", show: "Hedda Gabler"}]
      - ["Date?", "when does the run end, the 28th?", {}]
      - ["That's right.", "the 26th then", {perf_date: "the 26th"}]
      - ["Section?", "circle. a friend in my book circle had a box and saw half the stage", {section: "circle"}]
      - ["Row C is free.", "great. I studied it 30 years ago and got a D", {}]
      - ["Anything else?", "my mother's just heard me on the phone and says she saw it in 1972 with someone marvellous and would like to see whether this one's any good, so you'd better make it three adults", {full_price: "three"}]
      - ["Done.", "thank you", {}]
    - - ["", "I teach Year 9 and we have 120 in the year group.", {}]
      - ["How many are coming?", "45 pupils and 4 staff", {child_tix: "45", full_price: "4"}]
      - ["Which show and date?", "An Inspector Calls on 7 February. We'd thought about Blood Brothers, but it's not on the syllabus any more, and their mocks start on 24 February so the head will only sign it off if it counts as revision.", {show: "An Inspector Calls", perf_date: "7 February"}]
      - ["Section?", "Anywhere we can sit together.", {section: "dontcare"}]
      - ["Fine.", "Is there somewhere to park a 53 seat coach?", {}]
      - ["Behind the market stalls.", "Oh, by the stalls on Bridge Street, I know it.", {}]
- name: newspaper_hold
  description: pause newspaper delivery
  slots:
    - {name: stop_from, description: "first day without a paper", type: date}
    - {name: resume_on, description: "day delivery restarts", type: date}
    - {name: subscriber, description: "name on the subscription"}
    - {name: donate, description: "give the missed copies to schools", type: boolean}
  dialogues:
    - - ["", "I need to pause my paper. Also Tuesday's was soaking wet.", {}]
      - ["Sorry! From when?", "We sail on May 4 but we're staying with the kids the night before, so stop it from May 3.", {stop_from: "May 3"}]
      - ["And restart?", "May 19", {resume_on: "May 19"}]
      - ["Name on the account?", "It was my late husband's, Walter Kline, for 40 years, and I kept meaning to change it and couldn't bring myself to, but I finally did last fall, so now it's under Ruth Kline.", {subscriber: "Ruth Kline"}]
      - ["Donate the copies to schools?", "What a nice idea.  Please do.", {donate: "yes"}]
      - ["All set.", "Tell Miguel, our carrier, it's nothing he did.", {}]
    - - ["Subscriber services.", "back on 2 Sept, away from 20 Aug, name's Oyelaran", {resume_on: "2 Sept", stop_from: "20 Aug", subscriber: "Oyelaran"}]
      - ["Donate the copies?", "I'd rather have the credit, it went up on 1 July", {donate: "no"}]
      - ["Understood.", "my neighbour Phil says he'd have read them, tough luck Phil", {}]
      - ["Anything else?", "does the renewal still fall on 15 Oct", {}]
      - ["It does.", "actually restart 4 Sept. we land on the 2nd at some horrible hour and I know from experience that I'll be asleep for a day and a half and they'll just pile up on the step advertising an empty house", {resume_on: "4 Sept"}]
      - ["Changed.", "cheers", {}]
    - - ["", "Hi, I'm Joanne, ringing on behalf of my dad, Arthur Penn. It's his paper.", {subscriber: "Arthur Penn"}]
      - ["How can I help?", "He went into hospital on Saturday, nothing too serious, just his knee, but I've been round and there are already 3 papers on the mat, so could you stop them from tomorrow please.", {stop_from: "tomorrow"}]
      - ["When should they restart?", "The surgeon sees him on the 12th, I'll know more then.", {}]
      - ["Shall we donate the copies?", "Yes, he'd like that. He was a teacher for 35 years.", {donate: "yes"}]
      - ["Done.", "Thanks ever so much.", {}]
- name: van_rental
  description: hire a van by the hour
  slots:
    - {name: depot, description: "where to collect"}
    - {name: from_time, description: "start", type: time}
    - {name: hours, description: "hours of hire", type: integer}
    - {name: extra_driver, description: "add a second driver", type: boolean}
  dialogues:
    - - ["", "I've gone and won a 7 foot dresser in an online auction, I only bid 40 pounds as a joke at about 11 at night, and now a man in Kendal wants it out of his garage.", {}]
      - ["Which depot?", "Preston is best for me. I know you've one in Lancaster that's nearer to him, but then I'd have to get myself to Lancaster, and I'd be back where I started with no dresser.", {depot: "Preston"}]
      - ["From when?", "He says he's in from 10 until 1, so I'll take it at 8:30, which gives me time to get lost, and to stop for a bacon roll at that place by junction 34.", {from_time: "8:30"}]
      - ["How many hours?", "6 should do it. The sat nav reckons 2 for the driving, but it doesn't know about the 3 steps up to my front door or the bend in the hall, and I do.", {hours: "6"}]
      - ["Second driver?", "No, I'll do it all. My brother's coming to lift, but he's got 9 points on his licence and he took the mirror off a hire car in Portugal without ever leaving the airport.", {extra_driver: "no"}]
    - - ["Van hire.", "I need one from your Newark depot at 1pm for four hours, and my wife will be sharing the driving with me so please put her down as well if that can be done now.", {depot: "Newark", from_time: "1pm", hours: "four", extra_driver: "yes"}]
      - ["Done.", "We're picking up 30 folding chairs from a church in Trenton for our daughter's recital, she's 11, and she's on for about 3 minutes, but the teacher asked for volunteers and I looked up.", {}]
      - ["Good of you.", "Better say five hours, now I think of it, because the pastor likes to talk, he kept me 45 minutes on the phone on Tuesday and that was only to give me the address.", {hours: "five"}]
      - ["Changed.", "Do you still want it back with a full tank? Last time the nearest pump was 6 miles away in Elizabeth and by the time I got back to you the needle had already moved.", {}]
