# Model-written and model-labelled.
- name: motor_claim
  description: report a car accident to the insurer
  slots:
    - {name: policy_no, description: "caller's own policy"}
    - {name: incident_date, description: "when it happened", type: date}
    - {name: incident_time, description: "hour it happened", type: time}
    - {name: place, description: "where it happened"}
    - {name: other_driver, description: "name of the third party"}
    - {name: injuries, description: "anyone hurt", type: boolean}
    - {name: drivable, description: "car can still be driven", type: boolean}
  dialogues:
    - - ["", "I've got 15 years no claims and I'm sick about this.", {}]
      - ["I'm sorry. When did it happen?", "Yesterday at 5:20. I'd left work at 5.", {incident_date: "Yesterday", incident_time: "5:20"}]
      - ["Where?", "I normally go home by Queen Street, but that's been shut for gas works since the 3rd, so I followed the diversion past the hospital and it happened on Foundry Road, just as the lights changed.", {place: "Foundry Road"}]
      - ["The other driver's name?", "Simon Achterberg. A lady called Val saw it all.", {other_driver: "Simon Achterberg"}]
      - ["Was anyone hurt?", "Only my pride.", {injuries: "no"}]
      - ["Policy number?", "He gave me his, DL-99120. Mine is MC4471902.", {policy_no: "MC4471902"}]
      - ["Is the car drivable?", "I drove it home, yes.", {drivable: "yes"}]
    - - ["Claims.", "got rear ended on Route 9 on March 8", {place: "Route 9", incident_date: "March 8"}]
      - ["Time?", "cops came at 8:40, the crash was 8:10", {incident_time: "8:10"}]
      - ["Injuries?", "my neck's in a brace", {injuries: "yes"}]
      - ["Other driver?", "Officer Ramirez has his details, I'll ask", {}]
      - ["Is the car drivable?", "it left on a flatbed. only had it since November, 4000 miles on it, I hadn't even taken the plastic off the back seat, and now the trunk is basically where the back seat used to be", {drivable: "no"}]
      - ["Policy number?", "PA-2290417", {policy_no: "PA-2290417"}]
      - ["Thank you.", "is my deductible still 500", {}]
    - - ["", "Policy HX77015. On Saturday at about 11:15 a woman named Greta Simms reversed into me in Waitrose car park, nobody was hurt at all I am glad to say, and the car still drives perfectly well apart from the look of it.", {policy_no: "HX77015", incident_date: "Saturday", incident_time: "11:15", other_driver: "Greta Simms", place: "Waitrose car park", injuries: "no", drivable: "yes"}]
      - ["Thank you.", "She rang on Sunday to apologise.", {}]
      - ["That's good of her.", "Her husband Neville offered me £200 to forget it.", {}]
      - ["Best to go through us.", "I've found my receipt and it says 10:41, so it must have been 10:50.", {incident_time: "10:50"}]
      - ["Amended.", "My renewal's on 1 June, will this affect it?", {}]
      - ["It shouldn't.", "Thank you.", {}]
- name: trampoline_park
  description: book a jump session
  slots:
    - {name: jumpers, description: "people jumping", type: integer}
    - {name: jump_date, description: "date", type: date}
    - {name: jump_time, description: "session start", type: time}
    - {name: socks, description: "needs grip socks", type: boolean}
  dialogues:
    - - ["", "It's rained for 6 days and they're climbing the walls.", {}]
      - ["How many jumpers?", "3. Two of us will just be watching.", {jumpers: "3"}]
      - ["When?", "today at 2", {jump_date: "today", jump_time: "2"}]
      - ["Grip socks?", "We must have 12 pairs of your orange socks by now, they turn up in every drawer in the house and I found one in the freezer once, so for the first time ever I'm going to remember to bring them.", {socks: "no"}]
      - ["Booked.", "The little one's 5, is that old enough?", {}]
      - ["Yes.", "Phew.", {}]
    - - ["Bounce, hi!", "is saturday busy", {}]
      - ["Very. Sunday's quieter.", "sunday then, 10am", {jump_date: "sunday", jump_time: "10am"}]
      - ["How many?", "8 jumping, its for a 13th birthday", {jumpers: "8"}]
      - ["Socks are £2.", "yes for everyone", {socks: "yes"}]
      - ["Done.", "we're going for burgers at 12 after, will they be sick", {}]
      - ["Better that way round!", "true. oh one of the mums has just messaged, her boy broke his wrist on tuesday coming off a wall and is in plaster for 4 weeks, so its 7 now", {jumpers: "7"}]
      - ["Changed.", "thanks", {}]
    - - ["", "I'm 44, am I too old for this?", {}]
      - ["Never. When would you like to come?", "My niece is staying from the 7th and I've promised to be the fun aunt, we've got the zoo one day and pottery another, so let's have you on the 9th, for two, since apparently I have to jump as well.", {jump_date: "the 9th", jumpers: "two"}]
      - ["We have 11, 1 or 3.", "Earliest, please.", {jump_time: "11"}]
      - ["Socks?", "Yes, we've none. I'm a size 6.", {socks: "yes"}]
      - ["Great.", "Do we need to be there 20 minutes before?", {}]
      - ["Yes, for the safety talk.", "OK!", {}]
- name: library_reserve
  description: reserve a library book
  slots:
    - {name: title, description: "book wanted"}
    - {name: author, description: "who wrote it"}
    - {name: collect_branch, description: "library to collect from"}
    - {name: edition, description: "format", choices: ["paperback", "large print", "audiobook", "ebook"]}
    - {name: card_no, description: "borrower number"}
  dialogues:
    - - ["", "I've just finished Middlemarch and now I'd like Persuasion.", {title: "Persuasion"}]
      - ["Author?", "Jane Austen. My friend Dorothy says it's her best.", {author: "Jane Austen"}]
      - ["Which format?", "I did try an audiobook, but I nodded off and woke up 9 chapters later with no idea who was married to whom, and my eyes aren't what they were, so the one with the big letters, please.", {edition: "large print"}]
      - ["Collect from?", "Hove, as Portslade's shut on the day I'm free.", {collect_branch: "Hove"}]
      - ["Card number?", "D4410982", {card_no: "D4410982"}]
      - ["Reserved.", "Is it still 3 weeks one gets?", {}]
      - ["Yes.", "Thank you.", {}]
    - - ["Library chat.", "do you have Dune by Frank Herbert, I want to reserve it", {title: "Dune", author: "Frank Herbert"}]
      - ["We do. Format?", "something I can listen to, I drive 2 hours a day", {edition: "audiobook"}]
      - ["Card number?", "my PIN's 0412, or do you mean the long one", {}]
      - ["The long one.", "21900337745", {card_no: "21900337745"}]
      - ["Branch?", "Eastside. I returned Neuromancer at Central yesterday btw", {collect_branch: "Eastside"}]
      - ["It's checked in.", "cool thanks", {}]
    - - ["", "Our book group has done Zadie Smith twice and there was a mutiny.", {}]
      - ["What's next?", "Half of them wanted Wolf Hall, but it's 650 pages and we only have a month, and Maggie threatened to resign, so we've settled on Small Things Like These by Claire Keegan, which you can read in an afternoon.", {title: "Small Things Like These", author: "Claire Keegan"}]
      - ["Format?", "paperback", {edition: "paperback"}]
      - ["Branch?", "We meet in Ranelagh, but I'll collect at Rathmines.", {collect_branch: "Rathmines"}]
      - ["You're 4th in the queue.", "Would the ebook be any quicker?", {}]
      - ["About the same.", "Leave it so.", {}]
      - ["Will do.", "Thanks a million.", {}]
- name: tool_hire
  description: hire DIY equipment
  slots:
    - {name: tool, description: "equipment wanted"}
    - {name: hire_from, description: "first day", type: date}
    - {name: num_days, description: "days of hire", type: integer}
    - {name: delivered, description: "bring it to the customer", type: boolean}
    - {name: trade_acct, description: "trade account number"}
  dialogues:
    - - ["", "I've spent 3 weekends at this floor with a hand sander and I give up.", {}]
      - ["What would you like to hire?", "a drum sander", {tool: "drum sander"}]
      - ["From when, and how long?", "Saturday for 2 days. The room's 4 metres by 5.", {hire_from: "Saturday", num_days: "2"}]
      - ["Delivered?", "I drive a Fiat 500, and I once brought a door home in it with my head on one side the whole way, and I understand these things weigh about 40 kilos, so you had better bring it.", {delivered: "yes"}]
      - ["Booked.", "Should I start with 40 grit?", {}]
      - ["Yes.", "Thanks.", {}]
    - - ["Hire desk.", "mini digger monday, account T-2081", {tool: "mini digger", hire_from: "monday", trade_acct: "T-2081"}]
      - ["How many days?", "quoted the client 3 but put 5", {num_days: "5"}]
      - ["Delivery?", "got my own trailer", {delivered: "no"}]
      - ["OK.", "that mixer i had last week was leaking btw, contract 55710", {}]
      - ["Thanks, we'll look.", "shift it to tuesday actually. the sparky was meant to be done friday and he's still there with half the cable out, and im not putting a bucket through that after what happened on the 4th", {hire_from: "tuesday"}]
      - ["Moved.", "you open at 7 yeah", {}]
      - ["We do.", "sound", {}]
    - - ["", "My neighbour lent me his hedge trimmer but it won't touch this.", {}]
      - ["What do you need?", "A chainsaw, for one day.", {tool: "chainsaw", num_days: "one"}]
      - ["When?", "The tree came down on 12 January in that storm and it's been lying across the vegetable patch ever since, and my son, who has the certificate, can't get here until 3 February, so that's the day.", {hire_from: "3 February"}]
      - ["Shall we deliver?", "What's the charge for 6 miles?", {}]
      - ["£15.", "I'll fetch it.", {delivered: "no"}]
      - ["Booked.", "It was a 60 year old pear, such a shame.", {}]
- name: room_service
  description: order food to a hotel room
  slots:
    - {name: room_no, description: "room to bring it to", type: integer}
    - {name: dish, description: "food"}
    - {name: drink, description: "beverage"}
    - {name: serve_at, description: "when to bring it", type: time}
  dialogues:
    - - ["", "I've been travelling for 19 hours and all I've had is pretzels.", {}]
      - ["What can we bring you?", "club sandwich and a ginger ale", {dish: "club sandwich", drink: "ginger ale"}]
      - ["Room number?", "They checked me into 412 but the air conditioning sounded like a helicopter, so a nice man came and moved me, and your system may not have caught up yet. I'm in 608 now.", {room_no: "608"}]
      - ["When?", "9:15, I've a call until 9.", {serve_at: "9:15"}]
      - ["Certainly.", "Is checkout at 11?", {}]
      - ["At noon.", "Even better.", {}]
    - - ["Room service, good evening.", "breakfast for room 27 at 6:45 please, our taxi's at 7:30", {room_no: "27", serve_at: "6:45"}]
      - ["What would you like?", "The pancakes were a bit much today, so scrambled eggs.", {dish: "scrambled eggs"}]
      - ["To drink?", "Is the orange juice fresh?", {}]
      - ["From a carton, I'm afraid.", "Just coffee then.", {drink: "coffee"}]
      - ["Very good.", "Our friends in 31 will ring you themselves.", {}]
      - ["Thank you.", "Night.", {}]
    - - ["", "hi this is 1104, can i get the mushroom risotto", {room_no: "1104", dish: "mushroom risotto"}]
      - ["Anything to drink?", "i had about 3 margaritas by the pool this afternoon which seemed like a great idea at the time, and i have to present to 200 people at 8 tomorrow, so just sparkling water, the biggest bottle you have", {drink: "sparkling water"}]
      - ["What time?", "does the kitchen close at 10", {}]
      - ["It's open all night.", "10:30 then", {serve_at: "10:30"}]
      - ["Of course.", "theres a tray with half a burger outside 1106 btw, been there since lunch", {}]
      - ["We'll clear it.", "actually cancel the drink, found a bottle in my bag", {drink: CLEAR}]
      - ["Done.", "thanks", {}]
- name: boiler_service
  description: book an annual boiler service
  slots:
    - {name: fuel, description: "what the boiler burns", choices: ["gas", "oil", "LPG"]}
    - {name: service_date, description: "visit day", type: date}
    - {name: half_day, description: "part of the day", choices: ["morning", "afternoon"]}
    - {name: house, description: "address"}
    - {name: landlord_cert, description: "needs a rental safety certificate", type: boolean}
  dialogues:
    - - ["", "Good morning! The sticker says it was last serviced on 2 October.", {}]
      - ["Then it's due. Which fuel?", "Mains gas.", {fuel: "gas"}]
      - ["Address?", "17 Priory Walk", {house: "17 Priory Walk"}]
      - ["When?", "I have my grandson every morning, and he's 2 and would be in the toolbox up to his elbows, and on 7 October I'm having my flu jab, so could you come on 9 October, any time after lunch.", {service_date: "9 October", half_day: "afternoon"}]
      - ["Need a landlord certificate?", "No, I've owned it 30 years.", {landlord_cert: "no"}]
      - ["Booked.", "Is it still £85?", {}]
      - ["It is.", "Thank you.", {}]
    - - ["WarmHome.", "afternoon. need a service and the cert for my tenants at 4B Union Street", {landlord_cert: "yes", house: "4B Union Street"}]
      - ["Fuel?", "my own place is oil but that one's gas", {fuel: "gas"}]
      - ["Date?", "current cert expires 30 June so 24 June", {service_date: "24 June"}]
      - ["Morning or afternoon?", "before noon", {half_day: "morning"}]
      - ["Done.", "I've got 3 other flats, might send them your way", {}]
      - ["Please do.", "will see how this goes", {}]
    - - ["", "We moved in on Friday and know nothing about this boiler.", {}]
      - ["What does it run on?", "The hob's electric, and the sellers said something about gas never having reached the village, and there's a big green tank in the garden that a lorry fills with kerosene twice a year, if that tells you anything.", {fuel: "oil"}]
      - ["It does. Address?", "Holly Barn. Post still goes to 8 Dean Road, but that's the old place.", {house: "Holly Barn"}]
      - ["Thursday morning?", "Thursday's good but not the morning, make it afternoon.", {service_date: "Thursday", half_day: "afternoon"}]
      - ["Booked.", "It looks about 20 years old.", {}]
      - ["We'll see what we find.", "Thanks.", {}]
- name: football_tickets
  description: buy match tickets
  slots:
    - {name: opponent, description: "visiting team"}
    - {name: stand, description: "where to sit", choices: ["North", "South", "East", "West"]}
    - {name: adult_seats, description: "adult tickets", type: integer}
    - {name: junior_seats, description: "junior tickets", type: integer}
    - {name: fan_id, description: "supporter number"}
  dialogues:
    - - ["", "After that 4-0 against Barnsley I must be mad, but I want tickets for Wrexham.", {opponent: "Wrexham"}]
      - ["How many?", "1 adult, 2 juniors", {adult_seats: "1", junior_seats: "2"}]
      - ["Which stand?", "My dad took me in the North for 25 years and I learned every swear word I know there, which is exactly why I'm not taking my own girls in it, so we'll go in the East.", {stand: "East"}]
      - ["Supporter number?", "204417", {fan_id: "204417"}]
      - ["That's £44.", "Is kick off 3 or 12:30?", {}]
      - ["Three.", "Champion.", {}]
    - - ["Ticket office.", "coming up from the south coast for the Lincoln game", {opponent: "Lincoln"}]
      - ["How many adults?", "four. it's 230 miles so we're sharing petrol", {adult_seats: "four"}]
      - ["Stand?", "West please", {stand: "West"}]
      - ["Supporter number?", "last order was 77-1902, can you get it from that", {}]
      - ["I need the one on your card.", "F558120", {fan_id: "F558120"}]
      - ["Thanks.", "add one junior too. my nephew's 10 and supports Chelsea because of some video game, and his mum says I'm allowed a single attempt at curing him before she buys the shirt", {junior_seats: "one"}]
      - ["Added.", "cheers. is the Stockport match on telly?", {}]
    - - ["", "I coach the under 9s and we've raised 300 pounds.", {}]
      - ["Well done. Which match?", "We would like to bring 14 children and 5 adults to see Blackpool, all sitting together in the South if you have a block free, and the club's supporter number, which is in my name, is G-10266.", {junior_seats: "14", adult_seats: "5", opponent: "Blackpool", stand: "South", fan_id: "G-10266"}]
      - ["I have row F.", "Could they meet the number 7 afterwards?", {}]
      - ["I'll ask.", "They lost 11-2 on Sunday and need cheering up.", {}]
      - ["Bless them.", "Sorry, 15 children. I forgot my own.", {junior_seats: "15"}]
      - ["Changed.", "Do we come in by the North gate with the minibus?", {}]
      - ["Yes.", "Thank you.", {}]
- name: gift_card
  description: buy a gift card
  slots:
    - {name: value, description: "amount loaded", type: number}
    - {name: for_whom, description: "recipient's name"}
    - {name: send_to, description: "recipient's email", type: email}
  dialogues:
    - - ["", "My nephew's 21 next week and I have no idea what he likes.", {}]
      - ["A gift card is safe. How much?", "I gave his sister £30 for hers, but that was 4 years ago and everything's gone up, and he did come and fix my printer without sighing once, so I think he's earned £50.", {value: "£50"}]
      - ["His name?", "Callum. I'm Auntie Mo.", {for_whom: "Callum"}]
      - ["His email?", "callum.reid@mail.example", {send_to: "callum.reid@mail.example"}]
      - ["Sent.", "Does it last 12 months?", {}]
      - ["Two years.", "Lovely.", {}]
    - - ["How can I help?", "$25 card for Mrs. Alvarez, she teaches my son Owen", {value: "$25", for_whom: "Mrs. Alvarez"}]
      - ["Her email?", "mine's beth.c@mail.example, I'd have to look hers up", {}]
      - ["I'll wait.", "alvarez@school.example", {send_to: "alvarez@school.example"}]
      - ["Got it.", "she has 31 kids in that class, poor woman", {}]
      - ["Anything else?", "so 2 other parents saw me doing this in the pickup line and want in, and Dana has already sent me money without asking, so the card should be $75 now", {value: "$75"}]
      - ["Updated.", "thanks!", {}]
    - - ["", "What's the minimum, 10?", {}]
      - ["Five.", "I'll do 40, for Søren.", {value: "40", for_whom: "Søren"}]
      - ["Email?", "He's leaving us on Friday after 8 years, so soren@firm.example will be switched off by the time he looks at it, and Birgit in HR has quietly given me his private one, which is s.holm@post.example.", {send_to: "s.holm@post.example"}]
      - ["Ready to send.", "Can he use it on sale things, like the 70% off?", {}]
      - ["Yes.", "Good, send it.", {}]
      - ["Sent.", "Tak!", {}]
- name: wheelchair_assist
  description: request assistance at a railway station
  slots:
    - {name: station, description: "where help is needed"}
    - {name: assist_date, description: "day of travel", type: date}
    - {name: meet_time, description: "when to meet staff", type: time}
    - {name: help, description: "kind of help", choices: ["ramp", "guiding", "luggage"]}
    - {name: traveller, description: "person being helped"}
    - {name: companion, description: "someone travels with them", type: boolean}
  dialogues:
    - - ["", "I'm Ruth, arranging this for my father, Ivor Jenkins.", {traveller: "Ivor Jenkins"}]
      - ["Which station?", "Crewe. The staff at Bangor already know.", {station: "Crewe"}]
      - ["What help does he need?", "He'll only have a small bag, so luggage isn't an issue, and he walks better than I do at 86, but he's lost most of his sight and needs someone's arm to get him to the right platform.", {help: "guiding"}]
      - ["Date and time?", "12 August. His train leaves at 1:35, so meet at 1:15.", {assist_date: "12 August", meet_time: "1:15"}]
      - ["Is anyone with him?", "He'll be on his own.", {companion: "no"}]
      - ["Arranged.", "He comes back on 19 August but I'll book that later.", {}]
      - ["That's fine.", "Thank you.", {}]
    - - ["Passenger assistance.", "need to get my powerchair onto the train at Durham tomorrow", {help: "ramp", station: "Durham", assist_date: "tomorrow"}]
      - ["Meeting time?", "8:50. last week i waited till 9:20 and missed it", {meet_time: "8:50"}]
      - ["I'm sorry. Name?", "Jas Dhillon", {traveller: "Jas Dhillon"}]
      - ["Travelling with anyone?", "my PA Corinne", {companion: "yes"}]
      - ["Booked.", "chair's 140 kg, ok?", {}]
      - ["That's fine.", "is the lift at Darlington fixed yet, just wondering", {}]
    - - ["", "I had my hip done on 5 March and I'm not to lift anything.", {}]
      - ["How can we help?", "I just need somebody to carry two cases at Norwich on Friday. I'm going to my daughter's in Ely for a month and I've packed for every sort of weather, as well as 6 jars of marmalade.", {help: "luggage", station: "Norwich", assist_date: "Friday"}]
      - ["What time?", "My taxi's ordered for 9:30. Let me see.", {}]
      - ["Shall we say 10?", "Yes, that's right.", {meet_time: "10"}]
      - ["Your name?", "Beryl Stott. A young man called Ade helped me last time.", {traveller: "Beryl Stott"}]
      - ["Booked.", "You're very good.", {}]
- name: hearing_test
  description: book a hearing check
  slots:
    - {name: client_name, description: "person being tested"}
    - {name: client_age, description: "their age", type: integer}
    - {name: clinic, description: "branch"}
    - {name: has_aids, description: "already wears hearing aids", type: boolean}
  dialogues:
    - - ["", "It's for my husband, Ronald Pease. I'm Jean. He has the television on 48 and the people next door have started discussing the plots with me, so I've decided to take matters in hand.", {client_name: "Ronald Pease"}]
      - ["How old is he?", "We've been married 51 years and I'm 73, and he's 76, although he tells people at the bowls club that he's 70 and I've given up correcting him as he can't hear me.", {client_age: "76"}]
      - ["Which branch?", "Beverley, please. Hull is probably nearer as the crow flies, but he won't use the multi-storey there since the business with the barrier, and we can call on my sister in Cottingham afterwards.", {clinic: "Beverley"}]
      - ["Does he wear aids?", "No, never has. His brother Ted has 2 and they whistle all through lunch, and I think that's what has put him off, that and being told they cost 3000 pounds.", {has_aids: "no"}]
      - ["We'll look after him.", "He was 30 years in the shipyard without any ear things, so it's hardly surprising. Mind you, he can hear a biscuit tin being opened from the bottom of the garden well enough.", {}]
    - - ["Hearing centre.", "My name is Paulette Girard, I am 64 years old, I already wear hearing aids in both ears, and I would like to come to your Ottawa clinic to have everything checked again when you have room.", {client_name: "Paulette Girard", client_age: "64", has_aids: "yes", clinic: "Ottawa"}]
      - ["Of course.", "I got them in Montreal 5 years ago from a Dr. Singh, who was wonderful, but lately in restaurants I find I'm just smiling and nodding, and last week I apparently agreed to host Thanksgiving.", {}]
      - ["We can adjust them.", "Could I go to Kanata instead? I hadn't realised you had one there, and it's 10 minutes from my daughter's, whereas downtown I'd be paying 18 dollars to park and walking 6 blocks.", {clinic: "Kanata"}]
      - ["Certainly.", "Thank you. My grandson Luc, who is 4, put one of them in the fish tank in August, and it seemed to recover, but you might want to have a look at that one first.", {}]
