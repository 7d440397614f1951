# Model-written and model-labelled.
- name: tiffin_service
  description: subscribe to daily home-style lunches
  slots:
    - {name: diet, description: "meal type", choices: ["veg", "non-veg", "Jain"]}
    - {name: locality, description: "area to deliver to"}
    - {name: rotis, description: "rotis per meal", type: integer}
    - {name: start_from, description: "first delivery", type: date}
    - {name: lunch_by, description: "deliver by", type: time}
  dialogues:
    - - ["", "My colleague Mr Jain is taking your tiffin and it smells very good.", {}]
      - ["Thank you! Which meal for you?", "I want chicken or fish daily.", {diet: "non-veg"}]
      - ["Area?", "I stay in Borivali but I leave the house at 7:30 and there is nobody there to receive, and our Dadar branch has closed down, so you will have to send it to my office in Lower Parel.", {locality: "Lower Parel"}]
      - ["How many rotis?", "4. Doctor said 2 but never mind.", {rotis: "4"}]
      - ["By what time?", "12:45", {lunch_by: "12:45"}]
      - ["Starting?", "Monday is a holiday, so Tuesday.", {start_from: "Tuesday"}]
      - ["Done.", "It is 3200 per month, no?", {}]
    - - ["Annapurna Tiffins.", "veg, 3 rotis, Koramangala, from tomorrow", {diet: "veg", rotis: "3", locality: "Koramangala", start_from: "tomorrow"}]
      - ["By what time?", "standup gets over at 12 so 1pm", {lunch_by: "1pm"}]
      - ["Sure.", "eating Maggi for 15 days now, please save me", {}]
      - ["We will!", "do you also cover Whitefield, a friend was asking", {}]
      - ["Not yet.", "ok will tell him", {}]
      - ["Anything else?", "actually my mother has just called to say she is landing tonight for 5 days, with no warning as usual, and she will be deeply insulted if a tiffin comes to the door, so start from 18 August", {start_from: "18 August"}]
      - ["Changed.", "thanks", {}]
    - - ["", "It is for my father, he is 78 and living alone.", {}]
      - ["Which meal?", "Jain only, no onion or garlic.", {diet: "Jain"}]
      - ["Area and time?", "He is in Navrangpura and must have it by 11:30. I am in New Jersey so I will be asleep at that hour, but he has eaten at the same time for 50 years and will certainly phone me if it is late.", {locality: "Navrangpura", lunch_by: "11:30"}]
      - ["Rotis?", "two", {rotis: "two"}]
      - ["Start date?", "His cook leaves on 30 June. Let me confirm with her.", {}]
      - ["Certainly.", "I will message by Sunday.", {}]
- name: hotel_late_checkout
  description: ask the front desk for a later departure
  slots:
    - {name: room, description: "guest's room number", type: integer}
    - {name: leave_at, description: "requested check-out time", type: time}
    - {name: store_bags, description: "hold luggage afterwards", type: boolean}
  dialogues:
    - - ["", "Our flight isn't until 9 tonight.", {}]
      - ["Would you like a late check-out?", "Yes, 3pm if possible.", {leave_at: "3pm"}]
      - ["Room?", "215. My sister in 217 is leaving at the normal time.", {room: "215"}]
      - ["Shall we hold your bags after?", "Yes please, there are 5 of them and one is entirely full of olive oil, and I don't fancy dragging that round the old town for 4 hours in this heat while my husband looks at doors.", {store_bags: "yes"}]
      - ["Of course.", "Is it 30 euros extra?", {}]
      - ["No charge today.", "How lovely, thanks.", {}]
    - - ["Front desk.", "the card says checkout is 11 and there's no way", {}]
      - ["What time would suit?", "1:30", {leave_at: "1:30"}]
      - ["Room number?", "we got in at 4 from the wedding and I honestly had to go look at the door just now, I tried my key in 930 last night and met a very understanding man. it's 903", {room: "903"}]
      - ["Luggage storage?", "going straight to the car", {store_bags: "no"}]
      - ["All set.", "is breakfast over, it's 10:20", {}]
      - ["Ten minutes left.", "not gonna make it", {}]
    - - ["", "Room 48 here, I'd like to stay until 2pm.", {room: "48", leave_at: "2pm"}]
      - ["That's fine.", "I have an interview by video at 12 and need the quiet.", {}]
      - ["Good luck.", "Could housekeeping not hoover outside 46 and 47 then?", {}]
      - ["I'll ask.", "They've just emailed to push it back by an hour, apparently the panel of 3 can't find a room, which doesn't say much for the company, so could I have until 3pm instead?", {leave_at: "3pm"}]
      - ["Yes.", "Thank you. My train's at 4:12, so that works out.", {}]
      - ["Anything else?", "No, that's all.", {}]
- name: solar_quote
  description: request a quote for solar panels
  slots:
    - {name: roof_faces, description: "roof direction", choices: ["north", "south", "east", "west"]}
    - {name: monthly_bill, description: "current electricity spend a month", type: number}
    - {name: battery, description: "wants storage too", type: boolean}
    - {name: owner, description: "owns the property", type: boolean}
    - {name: survey_date, description: "day for the home visit", type: date}
    - {name: town, description: "where the house is"}
  dialogues:
    - - ["", "We moved up north 2 years ago and everyone on the street has panels.", {}]
      - ["Which town?", "Hexham. We were in Reading before.", {town: "Hexham"}]
      - ["Which way does the roof face?", "south", {roof_faces: "south"}]
      - ["Monthly bill?", "It used to be £70 and I never thought about it, then we got the electric car and my son discovered 40 minute showers, and the gas is another £90 on top, but the electricity alone is now £185.", {monthly_bill: "£185"}]
      - ["Battery storage?", "Not at 4 grand.", {battery: "no"}]
      - ["When can we visit?", "Friday", {survey_date: "Friday"}]
      - ["Booked.", "Next door have 14 panels, would we fit that?", {}]
    - - ["SunRight.", "I own a place in Tucson and want panels plus a battery", {owner: "yes", town: "Tucson", battery: "yes"}]
      - ["Monthly bill?", "$260. another company quoted me $31,000 which is nuts", {monthly_bill: "$260"}]
      - ["Roof direction?", "toward the sunset", {roof_faces: "west"}]
      - ["Visit date?", "does the tax credit end December 31", {}]
      - ["Our adviser can go through that.", "ok, September 9", {survey_date: "September 9"}]
      - ["Booked.", "roof's 12 years old fyi", {}]
    - - ["", "My phone battery's about to die so I'll be brief.", {}]
      - ["Do you own the home?", "We rent, but the landlord's keen.", {owner: "no"}]
      - ["Where, and which way is the roof?", "It's in Ballarat, and the roof faces east. The landlord lives in Melbourne and hasn't seen the place in 6 years, but he went to some talk on Tuesday and now he rings me about kilowatts.", {town: "Ballarat", roof_faces: "east"}]
      - ["Bill?", "About 150 a month, for 4 of us.", {monthly_bill: "150"}]
      - ["Could we come on 3 May?", "That's my daughter's birthday. 5 May?", {survey_date: "5 May"}]
      - ["Fine.", "Great, thanks.", {}]
      - ["Anything else?", "No, I'm on 2 percent.", {}]
- name: barber_queue
  description: book a barber
  slots:
    - {name: cut, description: "service", choices: ["haircut", "beard trim", "shave", "kids cut"]}
    - {name: barber, description: "who cuts"}
    - {name: t, description: "time", type: time}
    - {name: nm, description: "customer"}
  dialogues:
    - - ["", "alright, been about 9 weeks, i look like a hedge", {}]
      - ["What are you after?", "haircut, 2 on the sides", {cut: "haircut"}]
      - ["Who with?", "i usually have Tony but he talks about Arsenal the whole time and after sunday i cant face it, and Marco took too much off in june, so put me with Deniz", {barber: "Deniz"}]
      - ["Time?", "4:30, picking the kids up at 5:15", {t: "4:30"}]
      - ["Name?", "Reece", {nm: "Reece"}]
      - ["Booked.", "still 16 quid?", {}]
      - ["Eighteen.", "robbery. see you later", {}]
    - - ["Sharp's.", "Getting married at 2, need a hot towel and razor job.", {cut: "shave"}]
      - ["Congratulations! Time?", "9:30", {t: "9:30"}]
      - ["Barber?", "Whoever has the steadiest hand, I don't mind.", {barber: "dontcare"}]
      - ["Name?", "Femi. My best man Josh might sit and watch.", {nm: "Femi"}]
      - ["See you then.", "I had my haircut on Thursday so that's done.", {}]
      - ["Good.", "Photographer now wants us at 10, so 8:45 please.", {t: "8:45"}]
    - - ["", "It's for my son Archie, he's 5, so the children's one. I had a go myself on Saturday with the kitchen scissors and his nursery teacher asked if everything was all right at home.", {nm: "Archie", cut: "kids cut"}]
      - ["We'll rescue it. When?", "He's out at 3:10.", {}]
      - ["3:45?", "Yes.", {t: "3:45"}]
      - ["Sam or Lou?", "The second, he's the one with the lollies.", {barber: "Lou"}]
      - ["Booked.", "His dad needs a beard trim too but he can ring himself.", {}]
      - ["Fair enough.", "Thanks!", {}]
- name: ebook_refund
  description: get a refund for a digital purchase
  slots:
    - {name: purchase, description: "title to refund"}
    - {name: paid, description: "price charged", type: number}
    - {name: bought_on, description: "purchase date", type: date}
    - {name: cause, description: "why", choices: ["accidental", "duplicate", "does not work"]}
    - {name: refund_to, description: "where the money goes", choices: ["original card", "wallet"]}
  dialogues:
    - - ["", "My 4 year old got hold of my phone.", {}]
      - ["What was bought?", "She's allowed Puzzle Farm, that's free and I've no complaint about it, but while I was in the shower, and I was only 6 minutes, she managed to buy Dragon Tycoon by mistake for £24.99.", {purchase: "Dragon Tycoon", paid: "£24.99", cause: "accidental"}]
      - ["When?", "Sunday. I only noticed on Tuesday.", {bought_on: "Sunday"}]
      - ["Where should the refund go?", "Back on the Visa I paid with.", {refund_to: "original card"}]
      - ["Done.", "Will it take 5 days?", {}]
      - ["Up to five.", "Thanks.", {}]
    - - ["Store support.", "charged twice for Star Freight", {purchase: "Star Freight", cause: "duplicate"}]
      - ["Price?", "$15, it's normally $30", {paid: "$15"}]
      - ["Date?", "Nov 28. sale ended Dec 2", {bought_on: "Nov 28"}]
      - ["Card or wallet?", "I've got like 3 bucks in the wallet now right", {}]
      - ["$3.12.", "add it to that", {refund_to: "wallet"}]
      - ["Done.", "good game btw, 20 hours in", {}]
      - ["Enjoy!", "thx", {}]
    - - ["", "I have over 300 books from you and never had trouble.", {}]
      - ["What's gone wrong?", "I bought The Salt Road on 6 February for 8.99 and it simply will not open, I get a blank page and then the whole thing closes, and I should like the money put back on the card I used.", {purchase: "The Salt Road", bought_on: "6 February", paid: "8.99", cause: "does not work", refund_to: "original card"}]
      - ["I'm sorry about that.", "Winter Tales, which I bought the same week, opens perfectly.", {}]
      - ["The file is faulty.", "My book club meets on 20 February, so I'll try the library.", {}]
      - ["Refund issued.", "Oh, the receipt says 9.99, I beg your pardon.", {paid: "9.99"}]
      - ["Corrected.", "Thank you.", {}]
- name: horse_trek
  description: book a guided horse ride
  slots:
    - {name: riders, description: "number riding", type: integer}
    - {name: ability, description: "riding level", choices: ["novice", "intermediate", "experienced"]}
    - {name: ride_hours, description: "length of ride in hours", type: integer}
    - {name: ride_date, description: "day", type: date}
    - {name: heaviest_kg, description: "weight of the heaviest rider", type: integer}
    - {name: helmets, description: "borrow hats", type: boolean}
  dialogues:
    - - ["", "We're staying 10 minutes away and keep seeing your horses go by.", {}]
      - ["Come and join us! How many?", "3", {riders: "3"}]
      - ["Level?", "I sat on a donkey at Skegness in 1991, and my daughter has read about 60 pony books and believes that counts, but the truth is that none of us has ever been on a horse.", {ability: "novice"}]
      - ["How long?", "1 hour. My friend did 3 and couldn't sit down.", {ride_hours: "1"}]
      - ["Heaviest rider?", "88 kilos, down from 95!", {heaviest_kg: "88"}]
      - ["Day?", "Thursday, we leave Saturday.", {ride_date: "Thursday"}]
      - ["Hats?", "Yes please.", {helmets: "yes"}]
    - - ["Moorland Stables.", "two experienced riders, 4 hours, 12 September", {riders: "two", ability: "experienced", ride_hours: "4", ride_date: "12 September"}]
      - ["Hats?", "We have our own.", {helmets: "no"}]
      - ["Heaviest?", "70. I'm used to something around 16 hands.", {heaviest_kg: "70"}]
      - ["We have just the one.", "My own mare's 24 and retired.", {}]
      - ["Bless her.", "Will there be a novice group behind us? No matter if so.", {}]
      - ["No.", "Lovely.", {}]
    - - ["", "Is the weight limit 100?", {}]
      - ["Yes.", "Good, the heaviest is 82.", {heaviest_kg: "82"}]
      - ["How many, and when?", "We are 7 in the holiday house, but my wife is allergic and the two grandparents say they'll watch from the café and take photographs, so four riders, tomorrow, before the weather breaks.", {riders: "four", ride_date: "tomorrow"}]
      - ["Level?", "Somewhere in the middle, we can all trot.", {ability: "intermediate"}]
      - ["One, two or three hours?", "Lunch is at 1, so two.", {ride_hours: "two"}]
      - ["Booked.", "Thank you.", {}]
      - ["Anything else?", "Is it 45 each?", {}]
- name: tv_install
  description: have a television wall-mounted
  slots:
    - {name: inches, description: "screen size", type: integer}
    - {name: wall, description: "wall material", choices: ["drywall", "brick", "concrete"]}
    - {name: has_bracket, description: "customer already has a mount", type: boolean}
    - {name: install_day, description: "day", type: date}
    - {name: install_time, description: "time", type: time}
  dialogues:
    - - ["", "I tried this myself and there are now 6 holes in my wall.", {}]
      - ["We can help. Screen size?", "We had a 42 for years and it was perfectly fine, and then my husband went into the store for a cable, one cable, and came out with a 75, so that's what you're dealing with.", {inches: "75"}]
      - ["Wall type?", "Sheetrock", {wall: "drywall"}]
      - ["Do you have a mount?", "I bent it, so no.", {has_bracket: "no"}]
      - ["When?", "Saturday at 10. The game's at 1.", {install_day: "Saturday", install_time: "10"}]
      - ["Booked.", "It weighs 70 pounds, so send two people.", {}]
      - ["We will.", "Thanks.", {}]
    - - ["MountPro.", "55 inch on a brick chimney breast, got the bracket", {inches: "55", wall: "brick", has_bracket: "yes"}]
      - ["Which day?", "telly's being delivered on the 8th", {}]
      - ["And the fitting?", "the 9th", {install_day: "the 9th"}]
      - ["Time?", "2pm", {install_time: "2pm"}]
      - ["Done.", "old 32 is going in the bedroom, ill do that one myself", {}]
      - ["OK.", "is it 79 all in?", {}]
    - - ["", "I've no concrete plans yet, but what do you charge?", {}]
      - ["From £69.", "Go on then. It's a 48.", {inches: "48"}]
      - ["Wall?", "It's a 1960s tower block, 14 floors up, and I've broken 3 drill bits just trying to hang a calendar, the caretaker says the whole thing is poured concrete and wishes you luck.", {wall: "concrete"}]
      - ["Bracket?", "One came in the box.", {has_bracket: "yes"}]
      - ["Tuesday at 8?", "No drilling's allowed before 9. Tuesday at 11?", {install_day: "Tuesday", install_time: "11"}]
      - ["Booked.", "Cheers.", {}]
      - ["Anything else?", "Only 1 of the lifts works, sorry.", {}]
- name: charity_donation_change
  description: change a regular donation
  slots:
    - {name: new_amount, description: "what they will give from now on", type: number}
    - {name: donor, description: "donor's name"}
    - {name: debit_day, description: "day of the month it is taken", type: date}
    - {name: newsletter, description: "wants the magazine", type: boolean}
  dialogues:
    - - ["", "I've given £5 a month since 2009.", {}]
      - ["Thank you! How can I help?", "I'd like to raise it to £12.", {new_amount: "£12"}]
      - ["Your name?", "I started it in memory of my mother, Edith Crane, who volunteered in your Bexhill shop for years and brought home most of the stock, but the payment is in my own name, Judith Sayer.", {donor: "Judith Sayer"}]
      - ["Which day should we take it?", "The 1st is crowded. Make it the 15th.", {debit_day: "the 15th"}]
      - ["Would you like our magazine?", "Save the postage.", {newsletter: "no"}]
      - ["Updated.", "Did the appeal reach its £50,000?", {}]
      - ["It did.", "Oh good.", {}]
    - - ["Supporter care.", "need to drop to 10 from 25, sorry, rent went up 200", {new_amount: "10"}]
      - ["Of course. Name?", "Aaron Feld", {donor: "Aaron Feld"}]
      - ["Done.", "a guy called Theo signed me up on the doorstep, he was great", {}]
      - ["I'll pass it on. Magazine?", "yeah I like it", {newsletter: "yes"}]
      - ["Any change of date?", "the 28th please, new job pays on the 27th", {debit_day: "the 28th"}]
      - ["Changed.", "I'll put it back up when I can", {}]
    - - ["", "Your advert said 3 pounds buys a mosquito net.", {}]
      - ["It does. Are you a current donor?", "Yes, Oona Brophy. I've just paid off the car after 5 years, and it was 210 a month, and I know if I don't do something with it straight away it'll go on nonsense, so put me up to 40.", {donor: "Oona Brophy", new_amount: "40"}]
      - ["That's generous. Which day?", "Any day at all.", {debit_day: "dontcare"}]
      - ["Magazine?", "How often does it come, 4 times a year?", {}]
      - ["Twice.", "Ah, send it so.", {newsletter: "yes"}]
      - ["Thank you.", "Not at all.", {}]
- name: clinic_and_transport
  description: arrange a hospital scan and getting there
  services:
    - name: scan
      description: book a scan
      slots:
        - {name: kind, description: "type of scan", choices: ["MRI", "CT", "ultrasound", "X-ray"]}
        - {name: date, description: "day of the scan", type: date}
        - {name: time, description: "time of the scan", type: time}
    - name: car
      description: volunteer driver
      slots:
        - {name: address, description: "where to collect"}
        - {name: time, description: "collection time", type: time}
        - {name: escort, description: "someone comes along", type: boolean}
  dialogues:
    - - ["", "The X-ray in March showed nothing, so now they want an MRI.", {scan.kind: "MRI"}]
      - ["I have 6 May at 11:15 or 9 May at 3:30.", "The first.", {scan.date: "6 May", scan.time: "11:15"}]
      - ["Do you need a driver?", "Yes, from 4 Bramble Close. I gave up the car at 80 after a misunderstanding with a bollard, and the bus only goes at 7:50 and then not again until the afternoon.", {car.address: "4 Bramble Close"}]
      - ["What time?", "10:15, as it's 35 minutes.", {car.time: "10:15"}]
      - ["Anyone with you?", "My daughter's in Canada, so no.", {car.escort: "no"}]
      - ["All arranged.", "I had Dennis last time, a very careful driver.", {}]
    - - ["Radiology bookings.", "ultrasound on Thursday at 2pm please", {scan.kind: "ultrasound", scan.date: "Thursday", scan.time: "2pm"}]
      - ["Booked.", "letter says drink 2 pints by 1, is that right", {}]
      - ["Yes. Need a driver?", "please, 1:20pm from 19 Cedar Court, my husband's coming too", {car.time: "1:20pm", car.address: "19 Cedar Court", car.escort: "yes"}]
      - ["Done.", "he had a CT there in January and knows the way round", {}]
      - ["Good.", "could the car come at 1pm instead, they've put temporary lights on the bypass for 6 weeks and with all that water in me I really don't want to be sitting in a queue worrying", {car.time: "1pm"}]
      - ["Changed.", "thank you", {}]
- name: mini_golf
  description: book indoor mini golf
  slots:
    - {name: putters, description: "players", type: integer}
    - {name: course, description: "which course", choices: ["jungle", "pirate", "space"]}
    - {name: play_day, description: "date", type: date}
    - {name: play_time, description: "time", type: time}
  dialogues:
    - - ["", "Five players please. The youngest is 6 and counts his own score, so he generally goes round 18 holes in about 11, and we've all agreed that it's easier not to challenge it.", {putters: "Five"}]
      - ["Which course?", "We did the pirate one at half term and the skeleton made somebody cry, so we'll try the one with the rockets and planets, as long as there's nothing in it that jumps out at you.", {course: "space"}]
      - ["Day?", "It was meant to be a treat for Friday, but there's a school disco, so Saturday, and then their father has them from Sunday and he can deal with whatever mood they're in.", {play_day: "Saturday"}]
      - ["Time?", "10:30, before it fills up. We came at 2 once and got stuck behind a hen party of 16 who were taking a photograph at every hole, and we were there until nearly 5.", {play_time: "10:30"}]
      - ["Booked.", "Do you still give a free game for a hole in one on the 18th? My eldest has been practising in the hall with an umbrella and a satsuma for about 3 weeks.", {}]
    - - ["Putt Club.", "so its a first date and my sister says dinner is too much pressure, she met her husband doing this in 2017 and beat him by 12 shots and he still brings it up", {}]
      - ["Good choice. Details?", "two of us on the jungle course on thursday at 7:15 please, and if you could put us somewhere that isnt right behind a big group that would be really great, thank you", {putters: "two", course: "jungle", play_day: "thursday", play_time: "7:15"}]
      - ["Done.", "is there space to sit and have a drink after? if it goes well i mean. if it doesnt theres a train at 8:40 and ive already worked out how long it takes to run there", {}]
      - ["There's a bar.", "can we do 7:45 actually, she just messaged that she doesnt get out of the hospital until 7, she works there i should say, shes not a patient, shes been on since 6 this morning", {play_time: "7:45"}]
