# Model-written and model-labelled.
- name: airport_parking
  description: reserve airport parking
  slots:
    - {name: entry_date, description: "day you leave the car", type: date}
    - {name: entry_time, description: "time you drive in", type: time}
    - {name: exit_date, description: "day you fetch it", type: date}
    - {name: reg, description: "number plate"}
    - {name: product, description: "kind of parking", choices: ["long stay", "short stay", "valet"]}
  dialogues:
    - - ["", "Our flight is EZY8821 at 6:25, and I need parking.", {}]
      - ["Which dates?", "4 July to 18 July", {entry_date: "4 July", exit_date: "18 July"}]
      - ["What time will you arrive?", "They say to allow 2 hours, and my husband says allow 3, and he'll be standing in the hall with his coat on from midnight regardless, so for a quiet life put us down for 3:30am.", {entry_time: "3:30am"}]
      - ["Long stay is £80, short stay £150, valet £190.", "Cheapest. We've spent £2000 on the hotel.", {product: "long stay"}]
      - ["Registration?", "YD19 KLM", {reg: "YD19 KLM"}]
      - ["Booked.", "Does the shuttle run every 15 minutes at that hour?", {}]
      - ["It does.", "Good, thanks.", {}]
    - - ["How can I help?", "want someone to take the keys at the terminal and park it for me, tomorrow 2pm", {product: "valet", entry_date: "tomorrow", entry_time: "2pm"}]
      - ["Back when?", "meetings end thursday, I fly back friday and get it then", {exit_date: "friday"}]
      - ["Plate?", "you'll have LB66 XTR saved but that's gone. it's LS23 OPA", {reg: "LS23 OPA"}]
      - ["Updated.", "terminal 2 still a building site?", {}]
      - ["Until the autumn.", "figures. only a short stay this trip thank god", {}]
      - ["Anything else?", "make it 1pm, I want to eat before the 4:10 flight", {entry_time: "1pm"}]
      - ["Done.", "thanks", {}]
    - - ["", "We got a ticket here on 9 March for overstaying by 20 minutes, so I'm booking properly this time.", {}]
      - ["Sensible. When do you need it?", "We'll be collecting the car on 2 November, having left it with you on 27 October at around 11:00, and we'd like the short stay because it's walkable, and the registration is GF70 WNE.", {exit_date: "2 November", entry_date: "27 October", entry_time: "11:00", product: "short stay", reg: "GF70 WNE"}]
      - ["That's £118.", "Is the height limit 2.1 metres?", {}]
      - ["Yes.", "We're fine then.", {}]
      - ["Anything else?", "Take the plate off for now. The car goes in for its MOT on 20 October and the man sucked his teeth last year, so there's a fair chance we'll be turning up in something borrowed.", {reg: CLEAR}]
      - ["Removed.", "Thanks.", {}]
- name: maths_tutor
  description: find a private tutor
  slots:
    - {name: subject, description: "what to be taught"}
    - {name: pupil_age, description: "learner's age", type: integer}
    - {name: format, description: "how lessons happen", choices: ["online", "at home", "tutor's place"]}
    - {name: lesson_day, description: "weekly day", choices: ["Mon", "Tue", "Wed", "Thu", "Fri"]}
    - {name: rate_cap, description: "most per hour", type: number}
  dialogues:
    - - ["", "I found you online. My son got 34 percent in his mock.", {}]
      - ["Which subject?", "He's fine at English and he actually enjoys history, he'll tell you about the Romans until you beg him to stop, but put a page of chemistry in front of him and the lights go out. So that.", {subject: "chemistry"}]
      - ["How old is he?", "15, in Year 11", {pupil_age: "15"}]
      - ["Format?", "I'd like them to come to our house.", {format: "at home"}]
      - ["Which day?", "He has judo Monday and Wednesday, so Thursday.", {lesson_day: "Thu"}]
      - ["Budget?", "£35 an hour", {rate_cap: "£35"}]
      - ["I'll send some names.", "His sister had a tutor for physics and went up 2 grades.", {}]
    - - ["How can I help?", "statistics tutor for me, over video", {subject: "statistics", format: "online"}]
      - ["Your age?", "left school 20 years ago. I'm 38", {pupil_age: "38"}]
      - ["Day?", "tuesdays", {lesson_day: "Tue"}]
      - ["Hourly limit?", "the course itself cost $4000 so I'm kind of broke. $30", {rate_cap: "$30"}]
      - ["Okay.", "my exam's on a Friday, in 7 weeks", {}]
      - ["That's enough time.", "hope so. my degree was in music", {}]
    - - ["", "I have two daughters, 9 and 13, but this is only for the younger one, who needs help with maths. The elder is managing well on her own and is in fact the one who suggested it.", {pupil_age: "9", subject: "maths"}]
      - ["Where should lessons be?", "I work at home, so let me think what is least disturbing.", {}]
      - ["She could go to the tutor's.", "Yes, that is best.", {format: "tutor's place"}]
      - ["Day?", "Last day of the school week.", {lesson_day: "Fri"}]
      - ["Budget?", "Neighbours are paying 800, is that typical?", {}]
      - ["It's on the high side.", "Then 600 at most.", {rate_cap: "600"}]
      - ["Noted.", "Thank you.", {}]
- name: roadside_assist
  description: get help for a broken-down vehicle
  slots:
    - {name: location, description: "where the vehicle is now"}
    - {name: trouble, description: "what has gone wrong", choices: ["flat tyre", "battery", "out of fuel", "overheating"]}
    - {name: occupants, description: "people with the vehicle", type: integer}
    - {name: member_no, description: "membership number"}
    - {name: tow_to, description: "where to take it if it cannot be fixed"}
  dialogues:
    - - ["", "We were on our way from Bath to Truro and we've broken down.", {}]
      - ["Where are you now?", "Taunton Deane services", {location: "Taunton Deane services"}]
      - ["What's happened?", "I had a new battery in January and filled up 50 miles ago, so it's neither of those, but the needle went right up into the red and now there's steam pouring out from under the bonnet.", {trouble: "overheating"}]
      - ["How many of you?", "3, and 2 guinea pigs", {occupants: "3"}]
      - ["Membership number?", "635 0091 442", {member_no: "635 0091 442"}]
      - ["If it needs towing?", "Back to Bath, I suppose.", {tow_to: "Bath"}]
      - ["We'll be 45 minutes.", "OK. We'll be in the Costa.", {}]
    - - ["Roadside, are you safe?", "yes. my phone battery's on 8% so be quick", {}]
      - ["What's wrong with the car?", "hit a pothole and the front left has burst", {trouble: "flat tyre"}]
      - ["Location?", "Mill Hill Road, I'd just left Tesco", {location: "Mill Hill Road"}]
      - ["Anyone with you?", "just me", {occupants: "just me"}]
      - ["Member number?", "M-448120. been paying for 9 years and never used it", {member_no: "M-448120"}]
      - ["On our way.", "thanks, I'm meant to be in Watford at 3", {}]
    - - ["", "This is embarrassing. The gauge said 30 miles left and I believed it, and I sailed past a perfectly good gas station in Barstow because it was 20 cents more, and now the tank's dry and two of us are sitting at Halloran Summit.", {trouble: "out of fuel", occupants: "two", location: "Halloran Summit"}]
      - ["Membership number?", "The card says call 800-555-0199, is that it?", {}]
      - ["The long number above that.", "Oh, 4290017753.", {member_no: "4290017753"}]
      - ["If we can't start it, where should it go?", "We live in Fresno, but that's too far. Baker.", {tow_to: "Baker"}]
      - ["A truck is coming.", "It's 104 out here.", {}]
      - ["Do you have water?", "Yeah, 6 bottles.", {}]
      - ["Good. Stay in the shade.", "Will do, thanks.", {}]
- name: butcher_christmas
  description: order a Christmas joint from the butcher
  slots:
    - {name: meat, description: "bird or joint"}
    - {name: kilos, description: "weight in kg", type: number}
    - {name: pickup, description: "collection day", type: date}
    - {name: boned, description: "take the bones out", type: boolean}
    - {name: customer, description: "name on the order"}
  dialogues:
    - - ["", "We've had turkey 20 years running and I'm rebelling.", {}]
      - ["What would you like?", "A goose.", {meat: "goose"}]
      - ["What weight?", "There'll be 8 of us, so 5.5 kilos.", {kilos: "5.5"}]
      - ["Boned?", "Leave them in, I want them for stock.", {boned: "no"}]
      - ["Collection?", "I came on the 24th last year and the queue went past the post office and round the corner, and I was there an hour and a quarter with a man telling me about his hernia, so the 22nd, please.", {pickup: "the 22nd"}]
      - ["Name?", "Ashworth", {customer: "Ashworth"}]
      - ["A £20 deposit, please.", "I'll drop it in on Saturday.", {}]
    - - ["Morning!", "rib of beef, 3 kg, for Okafor", {meat: "rib of beef", kilos: "3", customer: "Okafor"}]
      - ["On or off the bone?", "off please", {boned: "yes"}]
      - ["Which day?", "are you open on 21 December, it's a Sunday", {}]
      - ["We are.", "good to know, but 23 December suits me better", {pickup: "23 December"}]
      - ["Lovely.", "the ham we had at Easter was superb by the way", {}]
      - ["Thank you!", "you know what, go up to 4 kg. my son's bringing his new girlfriend Astrid and apparently she rows for her university and eats like a horse, and I'd die of shame if we ran out", {kilos: "4"}]
      - ["Done.", "is it about 28 a kilo?", {}]
    - - ["", "Mrs Pugh from the chapel said to ask for Gareth.", {}]
      - ["Speaking. What can I get you?", "A leg of lamb, about 2.5 kilos. My oven is only 50 centimetres across and I once had to saw the end off one in the shed on Christmas morning, so please no bigger than that.", {meat: "leg of lamb", kilos: "2.5"}]
      - ["Shall I bone it?", "Oh, would you? Thank you.", {boned: "yes"}]
      - ["Name?", "Nia Bevan. My husband Huw may fetch it.", {customer: "Nia Bevan"}]
      - ["When?", "Christmas Eve", {pickup: "Christmas Eve"}]
      - ["All noted.", "Do you reopen on the 28th?", {}]
- name: streaming_cancel
  description: cancel or pause a video subscription
  slots:
    - {name: action, description: "what to do with the plan", choices: ["cancel", "pause", "downgrade"]}
    - {name: effective, description: "when it takes effect", type: date}
    - {name: acct_email, description: "account login", type: email}
  dialogues:
    - - ["", "Why did you cancel my favourite show after 2 seasons?", {}]
      - ["I'm sorry. Can I help with your plan?", "Yes, I want out for good.", {action: "cancel"}]
      - ["Account email?", "tj.moore@mail.example", {acct_email: "tj.moore@mail.example"}]
      - ["From when?", "You billed me on March 3, so I've paid for this month and I intend to get my money's worth, I've got 14 episodes of something Danish to get through, so end it on April 2.", {effective: "April 2"}]
      - ["Done.", "I signed up in 2016, you know.", {}]
      - ["We're sorry to lose you.", "Bye.", {}]
    - - ["How can I help?", "going travelling for 3 months, can you freeze it from 1 June", {action: "pause", effective: "1 June"}]
      - ["Sure. Email?", "my flatmate's profile is under sam@flat.example but the account is ellie.w@mail.example", {acct_email: "ellie.w@mail.example"}]
      - ["Found it.", "if i did cancel would i lose my list", {}]
      - ["After ten months, yes.", "ok leave it as is", {}]
      - ["Anything else?", "flights moved from the 2nd to the 9th, typical, and ive given up my room so ill be on my mums sofa with nothing to do for a week, so start it 8 June instead", {effective: "8 June"}]
      - ["Changed.", "ty", {}]
    - - ["", "It's gone up from 11.99 to 17.99.", {}]
      - ["It has. What would you like to do?", "We only ever watch on 1 television, and that's so old it wouldn't know 4K if it bit it, and my wife says just cancel but I do like the nature things, so put us on the cheaper plan.", {action: "downgrade"}]
      - ["Effective when?", "Today.", {effective: "Today"}]
      - ["Your email?", "Your notice came on Tuesday to r.hale@post.example, which is the right one.", {acct_email: "r.hale@post.example"}]
      - ["Changed.", "Can I still pause a programme on the cheap plan?", {}]
      - ["Of course.", "Good.", {}]
- name: marquee_hire
  description: hire a marquee
  slots:
    - {name: occasion, description: "what it is for"}
    - {name: big_day, description: "date of the party", type: date}
    - {name: guestCount, description: "guests expected", type: integer}
    - {name: village, description: "where it goes up"}
    - {name: heating, description: "add heaters", type: boolean}
    - {name: flooring, description: "floor type", choices: ["matting", "wooden", "bare grass"]}
  dialogues:
    - - ["", "We saw one of yours at a wedding in Burford and want one for a christening.", {occasion: "christening"}]
      - ["Where will it be?", "Kingham", {village: "Kingham"}]
      - ["When?", "She was born on 11 January, and we'd hoped for Easter but the vicar looks after 6 parishes and is harder to book than a pop star, so it's ended up being 18 May.", {big_day: "18 May"}]
      - ["Guests?", "60. The church holds 200 but we haven't that many friends.", {guestCount: "60"}]
      - ["Floor?", "Proper boards, please.", {flooring: "wooden"}]
      - ["Heaters?", "Was it 12 degrees last May? Let me ask my wife.", {}]
      - ["Of course.", "She says yes.", {heating: "yes"}]
    - - ["Canvas & Co.", "retirement party, 9 August, 45 guests", {occasion: "retirement party", big_day: "9 August", guestCount: "45"}]
      - ["Where?", "I'm ringing from Ipswich but it's at Dad's in Lavenham", {village: "Lavenham"}]
      - ["Heaters?", "In August? Save your diesel.", {heating: "no"}]
      - ["Flooring?", "There's a wooden shed in the way, is that a problem?", {}]
      - ["We'll work round it. And the floor?", "matting", {flooring: "matting"}]
      - ["Good.", "He was a postman for 41 years, so half the village will drop by for a look.", {}]
    - - ["", "Is 3 weeks enough notice?", {}]
      - ["Usually. What's the event?", "It's a golden wedding, for eighty people, in Dunster on 14 September, and we would like heaters as it gets chilly in the evening, but there's no need for any floor as the lawn is perfectly flat.", {occasion: "golden wedding", guestCount: "eighty", village: "Dunster", big_day: "14 September", heating: "yes", flooring: "bare grass"}]
      - ["Lovely.", "They actually married on 12 September, in Minehead.", {}]
      - ["How nice.", "The lawn's about 20 metres by 15.", {}]
      - ["That will do.", "I've just had the cousins from Canada on the phone, who we only invited to be polite, and all 10 of them are coming and bringing a guitar, so it's ninety now, heaven help us.", {guestCount: "ninety"}]
      - ["Updated.", "Thank you.", {}]
- name: phone_screen_repair
  description: book a phone in for repair
  slots:
    - {name: handset, description: "model to be repaired"}
    - {name: fault, description: "what is wrong with it"}
    - {name: store, description: "branch"}
    - {name: slot_time, description: "appointment time", type: time}
    - {name: backed_up, description: "data is saved elsewhere", type: boolean}
  dialogues:
    - - ["", "I'm typing this on my mum's iPad because my Pixel 7 has a cracked screen.", {handset: "Pixel 7", fault: "cracked screen"}]
      - ["Which store?", "I dropped it in Brighton but I'm home now, so Guildford.", {store: "Guildford"}]
      - ["Time?", "4:15", {slot_time: "4:15"}]
      - ["Is it backed up?", "I keep getting a message that my storage is full and I've been pressing remind me later since about October, and there are 6000 photos on there, so no, and please be careful.", {backed_up: "no"}]
      - ["We will.", "Will it be done by 6?", {}]
      - ["Should be.", "Thanks.", {}]
    - - ["FixIt, hi.", "how much would a battery be on an iPhone 11? asking for a friend, literally", {}]
      - ["£49. And for you?", "mine's a Galaxy S22, it won't charge", {handset: "Galaxy S22", fault: "won't charge"}]
      - ["Branch and time?", "Arndale at 12:30, my lunch is 12 to 1", {store: "Arndale", slot_time: "12:30"}]
      - ["Backed up?", "every night to the cloud", {backed_up: "yes"}]
      - ["Great.", "tried 3 different cables already", {}]
      - ["We'll check the port.", "my manager Steph has just put a meeting in over lunch, who does that, and it's about the meeting we had at 9, so I'll have to come after work at 5:30", {slot_time: "5:30"}]
      - ["Moved.", "ta", {}]
    - - ["", "My old Nokia lasted 11 years without a scratch.", {}]
      - ["And what's broken now?", "An iPhone 13. My daughter thought it was the speaker and a man at church said it'd be water damage, but I took it to a kiosk and he tested it and it's a dead microphone, only he didn't have the part.", {handset: "iPhone 13", fault: "dead microphone"}]
      - ["Which store?", "Is Westfield closer to me than Downtown? I'm by the stadium.", {}]
      - ["Yes, it is.", "Westfield, then.", {store: "Westfield"}]
      - ["We have 10:00 or 2:30.", "The latter. I volunteer until 1.", {slot_time: "2:30"}]
      - ["See you then.", "Thank you kindly.", {}]
- name: tennis_court
  description: reserve a tennis court
  slots:
    - {name: court_day, description: "day", type: date}
    - {name: court_time, description: "start", type: time}
    - {name: surface, description: "court type", choices: ["clay", "hard", "grass"]}
    - {name: rackets, description: "rackets to borrow", type: integer}
  dialogues:
    - - ["", "It's so hard to get a court these days.", {}]
      - ["I'll do my best. When?", "Sunday at 10", {court_day: "Sunday", court_time: "10"}]
      - ["Surface?", "Clay, it's kinder on 60 year old knees.", {surface: "clay"}]
      - ["Rackets?", "There are 4 of us and we've mostly got our own, but Pauline left hers on the roof of the car on Thursday and it was last seen heading for the ring road, so just 1.", {rackets: "1"}]
      - ["Done.", "Not court 3 if you can help it, the sun's in your eyes.", {}]
      - ["I'll try.", "Thanks.", {}]
    - - ["Tennis centre.", "lost 6-0 6-1 on monday and need practice", {}]
      - ["Which day?", "wednesday", {court_day: "wednesday"}]
      - ["Time?", "floodlights go off at 9 right? so 7:30", {court_time: "7:30"}]
      - ["Surface?", "any", {surface: "dontcare"}]
      - ["Need rackets?", "2 please, mine's being restrung till friday", {rackets: "2"}]
      - ["Booked.", "is it £8 for members", {}]
      - ["It is.", "cool", {}]
    - - ["", "We watched Wimbledon for 2 weeks solid and now the children think they're professionals, so could we have a grass court tomorrow at 3pm, before the enthusiasm wears off and they go back to football.", {surface: "grass", court_day: "tomorrow", court_time: "3pm"}]
      - ["Of course. Rackets?", "three. They're 8 and 11, so smallish ones.", {rackets: "three"}]
      - ["Fine.", "Is there rain due at 4?", {}]
      - ["Possibly.", "Then let's do 1pm.", {court_time: "1pm"}]
      - ["Changed.", "I played for my county in 1998, not that they believe me.", {}]
      - ["Enjoy it.", "We will!", {}]
- name: council_pothole
  description: report a road defect
  slots:
    - {name: road, description: "street where the defect is"}
    - {name: defect, description: "kind of problem", choices: ["pothole", "street light", "blocked drain", "broken sign"]}
    - {name: first_seen, description: "when it was noticed", type: date}
    - {name: reporter, description: "person reporting"}
    - {name: updates, description: "wants progress messages", type: boolean}
  dialogues:
    - - ["", "I pay £2100 a year in council tax.", {}]
      - ["How can I help?", "There's a hole in the tarmac you could bath a baby in.", {defect: "pothole"}]
      - ["Where?", "I live on Ash Crescent and go along Church Lane every morning to get the paper, and those are both fine, but the moment you turn into Tanner Street there it is, right outside the chip shop.", {road: "Tanner Street"}]
      - ["When did you notice it?", "Last Monday. It's grown 6 inches since.", {first_seen: "Last Monday"}]
      - ["Your name?", "Keith Varley. Councillor Singh knows me.", {reporter: "Keith Varley"}]
      - ["Would you like updates?", "I'll see for myself, thanks.", {updates: "no"}]
      - ["It's logged.", "The last one took 14 weeks.", {}]
    - - ["What would you like to report?", "lamp post is out on Garner Avenue, the one next to the drain cover", {defect: "street light", road: "Garner Avenue"}]
      - ["Since when?", "3 November", {first_seen: "3 November"}]
      - ["Name?", "Mei Ling Chua, my neighbour Pat may have reported it too", {reporter: "Mei Ling Chua"}]
      - ["Updates?", "yes please", {updates: "yes"}]
      - ["Logged.", "the post has 27 painted on it", {}]
      - ["That helps.", "you fixed the sign on Holt Road very fast btw", {}]
    - - ["", "My name's Ana Duarte. Since yesterday the water hasn't been going down the grate on Brook Row, it's full of leaves, and the number 5 bus soaks everybody at the stop, including my son, who had to sit through 2 lessons dripping.", {reporter: "Ana Duarte", first_seen: "yesterday", defect: "blocked drain", road: "Brook Row"}]
      - ["Thanks. Would you like updates?", "Would that be by text or 10 emails a day?", {}]
      - ["One text when it's done.", "OK then.", {updates: "yes"}]
      - ["Logged.", "More rain is forecast for Saturday.", {}]
      - ["We'll try to get there first.", "It did the same on Weir Lane last winter.", {}]
      - ["I'll mention it.", "Thanks, bye.", {}]
- name: sleeper_train
  description: book an overnight train
  slots:
    - {name: board_at, description: "departure city"}
    - {name: alight_at, description: "arrival city"}
    - {name: night_of, description: "travel date", type: date}
    - {name: berths, description: "beds", type: integer}
  dialogues:
    - - ["", "We want to go to Inverness. We flew to Aberdeen last time and sat on the runway for 3 hours with a stag party, and my wife said that next time we would do it like civilised people.", {alight_at: "Inverness"}]
      - ["From where?", "We live in Brighton, but obviously you don't come down this far, so we'll board in London, and we'll probably have supper with our son in Camden first if he remembers we're coming.", {board_at: "London"}]
      - ["Date?", "12 October. The cottage is ours from 13 October, and we've been told that the stags will be roaring until about 20 October, which I hope is a different sort from the last lot.", {night_of: "12 October"}]
      - ["Berths?", "There'll be 6 of us up there altogether, but only 2 on the train, as the others are driving with the dogs and the boots and what I understand to be 18 bottles of wine.", {berths: "2"}]
      - ["Booked.", "Is it true that half of it gets unhooked at Edinburgh at 4 in the morning? A friend of ours went for a walk down the corridor and woke up in Fort William without his trousers.", {}]
    - - ["Night trains, hello.", "I need three berths on Friday going from Vienna to Rome, please, and if it is possible we would like to be all together in the same compartment and not too near the door.", {berths: "three", night_of: "Friday", board_at: "Vienna", alight_at: "Rome"}]
      - ["That's possible.", "I took your train to Hamburg in 2019 and slept for 9 hours, better than at home, and the attendant, I think he was called Florian, brought me a second bread roll without my asking.", {}]
      - ["Glad to hear it.", "We will get off in Florence instead, sorry. My sister has just read that Rome will be 38 degrees and full of some congress, and she says she would rather look at paintings indoors.", {alight_at: "Florence"}]
      - ["Changed.", "Does the breakfast still come at 7? It doesn't matter much, but my niece is 15 and if I have to wake her I would like some warning so I can prepare myself.", {}]
