# Model-written and model-labelled.
- name: curry_takeaway
  description: order an Indian takeaway
  slots:
    - {name: main, description: "main dish"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: naans, description: "number of naan breads", type: integer}
    - {name: ready_at, description: "collection time", type: time}
    - {name: order_name, description: "who is collecting"}
  dialogues:
    - - ["", "God it's hot today. Can I put an order in?", {}]
      - ["Of course. What would you like?", "lamb bhuna", {main: "lamb bhuna"}]
      - ["How spicy?", "My brother-in-law ordered your vindaloo on New Year's Eve to show off, and he drank 2 pints of milk and had to go and lie in the garden, so I've learned from him. As gentle as you can make it.", {heat: "mild"}]
      - ["Any naan?", "2 please, they're about 3 quid aren't they", {naans: "2"}]
      - ["Yes. When will you collect?", "my train's in at 6:50, so 7:10", {ready_at: "7:10"}]
      - ["Name?", "Col", {order_name: "Col"}]
      - ["Thanks, Col.", "is that Imran? I was at school with your Asif", {}]
    - - ["Spice Garden.", "Chicken jalfrezi, medium, three naans", {main: "Chicken jalfrezi", heat: "medium", naans: "three"}]
      - ["What time?", "Are you doing last orders at 10 tonight?", {}]
      - ["Half ten.", "9:45 then", {ready_at: "9:45"}]
      - ["Who's collecting?", "I'm Shona but my son Euan will come for it", {order_name: "Euan"}]
      - ["That's £19.40.", "I'll give him a 20", {}]
      - ["Anything else?", "One more naan, so four. He's 16 and he's just come in from rugby and eaten half a loaf standing up, and I know full well that if I don't he'll have mine before he's back up the road.", {naans: "four"}]
      - ["No problem.", "Thanks", {}]
    - - ["", "what was the thing i had on the 12th, it had spinach in", {}]
      - ["That was saag paneer.", "yes that again please", {main: "saag paneer"}]
      - ["Spice level?", "really fiery, ive had a cold for 9 days and cant taste a thing", {heat: "hot"}]
      - ["Collection time and name?", "8pm for Nadia. i might be a couple of minutes late because theyve dug up Albert Road again and the 6:30 yoga class always overruns, but keep it warm and i promise ill be there", {ready_at: "8pm", order_name: "Nadia"}]
      - ["Will do.", "ive got 7 stamps on my card, is it 10 for a free one", {}]
      - ["It is.", "nearly there", {}]
- name: ferry_crossing
  description: book a car ferry
  slots:
    - {name: fromPort, description: "port of departure"}
    - {name: toPort, description: "port of arrival"}
    - {name: sailDate, description: "outward day", type: date}
    - {name: people, description: "passengers", type: integer}
    - {name: vehicle, description: "what you bring aboard", choices: ["none", "motorbike", "car", "van"]}
    - {name: cabin, description: "private berth", type: boolean}
  dialogues:
    - - ["", "We're driving down from Sheffield and want to sail Portsmouth to Caen.", {fromPort: "Portsmouth", toPort: "Caen"}]
      - ["On which date?", "The gîte is ours from 9 August, so 8 August.", {sailDate: "8 August"}]
      - ["Passengers?", "4", {people: "4"}]
      - ["Vehicle?", "A Golf estate with 2 bikes on the back.", {vehicle: "car"}]
      - ["Would you like a cabin?", "We tried the reclining seats in 2022 to save 60 pounds, and a man behind us ate crisps from midnight until we sighted France, and I swore then I would never do it again. Yes, a cabin.", {cabin: "yes"}]
      - ["Booked.", "How far is it on to Bordeaux, about 6 hours?", {}]
      - ["Roughly.", "Thanks.", {}]
    - - ["Where are you sailing?", "over to Dublin from Holyhead, then I get a bus to Galway", {toPort: "Dublin", fromPort: "Holyhead"}]
      - ["Any vehicle?", "on foot. sold the van in march", {vehicle: "none"}]
      - ["Date?", "this sunday", {sailDate: "this sunday"}]
      - ["How many?", "one. there'll be 30 at the reunion but they're all there already", {people: "one"}]
      - ["A cabin?", "for 3 hours? nah", {cabin: "no"}]
      - ["That's £39.", "was £32 on tuesday, my own fault for waiting", {}]
    - - ["", "Is the Rosslare boat back in service? I read it broke down on the 5th.", {}]
      - ["It is. Where would you like to go?", "Oh, I was only curious. I need Hull to Rotterdam on 21 June for two of us on the Harley. We're meeting a club from Hamburg, about 40 riders, and going on down the Rhine together.", {fromPort: "Hull", toPort: "Rotterdam", sailDate: "21 June", people: "two", vehicle: "motorbike"}]
      - ["A cabin?", "Yes please.", {cabin: "yes"}]
      - ["Done.", "Do they load us before the vans or after?", {}]
      - ["Before.", "Good. Sorry, 22 June, I was looking at last year's diary.", {sailDate: "22 June"}]
      - ["Changed.", "Ta. Check-in shuts at 7, I take it?", {}]
- name: pest_control
  description: call out a pest controller
  slots:
    - {name: pest, description: "creature causing the trouble"}
    - {name: room, description: "where in the home"}
    - {name: visit_on, description: "day of the visit", type: date}
    - {name: has_pets, description: "animals live in the home", type: boolean}
    - {name: zip, description: "postal code"}
  dialogues:
    - - ["", "You got rid of our wasps last summer, and now it's mice.", {pest: "mice"}]
      - ["Where are they?", "I was sitting in the living room around 11 last night and heard this scrabbling, and I followed it all over the house with a flashlight like an idiot, and it turns out they're in the pantry.", {room: "pantry"}]
      - ["Any pets?", "Our dog passed in May, so not anymore.", {has_pets: "no"}]
      - ["ZIP code?", "43215", {zip: "43215"}]
      - ["When can we come?", "Thursday. My in-laws get here Saturday.", {visit_on: "Thursday"}]
      - ["Booked.", "Is it still $129?", {}]
      - ["Yes.", "Okay, great.", {}]
    - - ["Bug Off, how can we help?", "ants all over the bathroom", {pest: "ants", room: "bathroom"}]
      - ["Since when?", "since like sunday", {}]
      - ["Which day suits for a visit?", "tomorrow?", {visit_on: "tomorrow"}]
      - ["Sure. Pets?", "2 rabbits", {has_pets: "yes"}]
      - ["ZIP?", "78704, my billing one is 78745 if it comes up", {zip: "78704"}]
      - ["Thanks.", "the guy upstairs had termites once, should I be worried", {}]
      - ["They're unrelated.", "ok good", {}]
    - - ["", "My landlord Mr Haas said to contact you.", {}]
      - ["What's the problem?", "At first I thought it is mosquitoes, because the window was open all of July, then my friend said maybe fleas, but yesterday I lifted the sheet and saw them myself and it is bed bugs, in the guest room.", {pest: "bed bugs", room: "guest room"}]
      - ["Postal code?", "10437, on the 4th floor", {zip: "10437"}]
      - ["We could come on Monday.", "Monday I am in Munich.", {}]
      - ["Wednesday?", "Yes, good.", {visit_on: "Wednesday"}]
      - ["Booked.", "Until then I sleep in the kitchen, I think.", {}]
- name: gym_membership
  description: join a gym
  slots:
    - {name: plan, description: "membership kind", choices: ["off-peak", "standard", "student", "family"]}
    - {name: club, description: "home location"}
    - {name: start, description: "first day of membership", type: date}
    - {name: member_age, description: "age of the person joining", type: integer}
    - {name: induction, description: "wants an introductory session", type: boolean}
    - {name: contact_email, description: "email", type: email}
  dialogues:
    - - ["", "My whole family has been nagging me to join, so here I am.", {}]
      - ["Welcome! Which club?", "Clapham. I work in Holborn but I'd never go at lunch.", {club: "Clapham"}]
      - ["Which plan?", "standard", {plan: "standard"}]
      - ["Your age?", "I was fit at 25, I did a triathlon and everything, and there's a medal somewhere to prove it, but then came 2 children and a desk job and a fondness for pastry, and now I'm 47.", {member_age: "47"}]
      - ["Would you like an induction?", "Definitely, the machines have all changed.", {induction: "yes"}]
      - ["Start date?", "1 March. I'm away until 26 February.", {start: "1 March"}]
      - ["Great.", "I'd like to lose 10 kilos by June, is that mad?", {}]
    - - ["Hi! Thinking of joining?", "yeah im 20 and at uni, want the discounted one for that", {member_age: "20", plan: "student"}]
      - ["Which club?", "is Fallowfield the one with 6 squat racks", {}]
      - ["That's the one.", "there then", {club: "Fallowfield"}]
      - ["Induction?", "been lifting 4 years, im good", {induction: "no"}]
      - ["Email?", "use kai.b@inbox.example. i do have a uni one, kb2291@uni.example, but it gets about 50 messages a day about fire drills and surveys and i havent opened it since freshers week so id never see anything", {contact_email: "kai.b@inbox.example"}]
      - ["When do you want to start?", "monday, loan comes in friday", {start: "monday"}]
      - ["Done.", "sick thanks", {}]
    - - ["", "I am 68 and newly retired, so I can come in the quiet hours and would like the off-peak membership at your Exeter club beginning on 3 April, and I should certainly like somebody to show me round the equipment first.", {member_age: "68", plan: "off-peak", club: "Exeter", start: "3 April", induction: "yes"}]
      - ["That's £24 a month.", "My friend in Taunton pays 31.", {}]
      - ["Your email?", "m.thorne@post.example", {contact_email: "m.thorne@post.example"}]
      - ["Thank you.", "Is the pool 25 metres?", {}]
      - ["It is.", "Splendid. My grandson is a student there, at the university I mean, not the pool.", {}]
      - ["Anything else?", "No, thank you.", {}]
- name: business_cards
  description: order printed business cards
  slots:
    - {name: quantity, description: "cards to print", type: integer}
    - {name: finish, description: "surface", choices: ["matte", "gloss", "uncoated"]}
    - {name: need_by, description: "deadline", type: date}
  dialogues:
    - - ["", "I ordered 1000 last time and then changed jobs.", {}]
      - ["Ouch. How many now?", "250", {quantity: "250"}]
      - ["Finish?", "Shiny, please.", {finish: "gloss"}]
      - ["Needed by?", "I started on 6 January and I've been writing my number on the back of other people's cards ever since, which isn't a great look, and I'm seeing a big client on 30 January, so I need them by 28 January.", {need_by: "28 January"}]
      - ["That's £32.", "Is the logo OK at 300 dpi?", {}]
      - ["Perfect.", "Good, thanks.", {}]
    - - ["Print Hub.", "500 matte by friday", {quantity: "500", finish: "matte", need_by: "friday"}]
      - ["Sure.", "I sent the artwork on monday, did you get it", {}]
      - ["Yes, it's here.", "they're 85 by 55, right?", {}]
      - ["Standard size, yes.", "my business partner thinks we should have gone gloss and has sent me 4 voice notes on the subject, but she also picked the van colour and look how that went, so we're sticking with what I said", {}]
      - ["Understood.", "do 750 though, it's only 9 quid more", {quantity: "750"}]
      - ["Updated.", "cheers", {}]
    - - ["", "What would 2000 cost, just out of curiosity?", {}]
      - ["About $110.", "Okay. I only need 100.", {quantity: "100"}]
      - ["Which finish?", "I want to be able to stamp them by hand, I'm a potter and I've got 12 little stamps I carved myself, and the ink just sat on top of the gloss ones and smeared, so uncoated.", {finish: "uncoated"}]
      - ["Deadline?", "None really, the studio's closed till March.", {need_by: "dontcare"}]
      - ["They usually take a week.", "Your site says 5 days but that's fine.", {}]
      - ["Thanks for your order.", "Thank you!", {}]
- name: locksmith
  description: call a locksmith
  slots:
    - {name: job, description: "what is needed", choices: ["locked out", "change locks", "broken key", "safe"]}
    - {name: address, description: "where to come"}
    - {name: caller, description: "customer's name"}
    - {name: eta, description: "time to arrive", type: time}
    - {name: has_id, description: "can show proof of address", type: boolean}
  dialogues:
    - - ["", "The door slammed behind me at 7 and my keys are on the kitchen table.", {job: "locked out"}]
      - ["Are you somewhere safe?", "Yes, I'm safe, I'm with a neighbour called Joyce.", {}]
      - ["Which address needs opening?", "I'm sitting in 20 Larch Way with a cup of tea and a borrowed cardigan, so knock there first if you can't see me, but the door that needs opening is 22 Larch Way, the green one.", {address: "22 Larch Way"}]
      - ["Your name?", "Helen Obi", {caller: "Helen Obi"}]
      - ["Can you show ID?", "It's all inside with the keys.", {has_id: "no"}]
      - ["We can be there at 8:15.", "Yes please.", {eta: "8:15"}]
      - ["On our way.", "Thanks, the oven timer goes off at 9.", {}]
    - - ["Keyline, hello.", "just bought a house and want all new locks, the seller Mrs Grant gave keys to half the street", {job: "change locks"}]
      - ["Address?", "9 Fenwick Road", {address: "9 Fenwick Road"}]
      - ["What time?", "we complete at noon so 3pm", {eta: "3pm"}]
      - ["Name?", "Dan Petrescu", {caller: "Dan Petrescu"}]
      - ["Do you have proof of address?", "got the solicitors letter, all 14 pages", {has_id: "yes"}]
      - ["Great.", "its 3 doors, roughly 200?", {}]
    - - ["", "This is Omar Haddad at 140 Pine Street. My employee Tess was opening up this morning and the key snapped clean off in the lock, not her fault, it's been stiff since February, and now I've got 6 customers on the sidewalk.", {caller: "Omar Haddad", address: "140 Pine Street", job: "broken key"}]
      - ["We can come at 9:30 or 11.", "The sooner one, we were meant to open at 8.", {eta: "9:30"}]
      - ["Can you show it's your shop?", "Sure, I have the lease on my phone.", {has_id: "yes"}]
      - ["Good.", "Tell him to park on Cedar Street, there's nothing out front.", {}]
      - ["I will.", "You did a safe for my cousin Rami once, he was very happy.", {}]
      - ["Glad to hear it.", "See you soon.", {}]
- name: museum_tour
  description: book a guided museum tour
  slots:
    - {name: tour_day, description: "date of visit", type: date}
    - {name: tour_time, description: "start of the tour", type: time}
    - {name: lang, description: "language spoken by the guide"}
    - {name: visitors, description: "size of party", type: integer}
    - {name: step_free, description: "needs a route without stairs", type: boolean}
  dialogues:
    - - ["", "We're keen to see the Italian paintings. Do you do tours?", {}]
      - ["We do. In which language?", "English. My French isn't up to it.", {lang: "English"}]
      - ["Which day?", "We get in on Monday, when I gather you're shut, and Tuesday is taken up with a boat trip that my wife booked without consulting anyone, so that leaves Wednesday, and there are 2 of us.", {tour_day: "Wednesday", visitors: "2"}]
      - ["10:00, 12:00 or 15:00?", "The middle one.", {tour_time: "12:00"}]
      - ["Do you need a step-free route?", "No, we did the 460 steps of the cathedral last year.", {step_free: "no"}]
      - ["Booked.", "Is room 14 open again?", {}]
      - ["Yes.", "Wonderful.", {}]
    - - ["How can I help?", "tour in Spanish for six on 3 May", {lang: "Spanish", visitors: "six", tour_day: "3 May"}]
      - ["Time?", "we must leave the hotel by 11, so 11:30", {tour_time: "11:30"}]
      - ["Any access needs?", "my grandmother is 88 and uses a wheelchair", {step_free: "yes"}]
      - ["Noted.", "is the Japanese exhibition until 30 June?", {}]
      - ["It is.", "good. also my uncle has decided he prefers to watch football, he says he saw a museum in 1990 and that was enough for him, so please take one away and we are five", {visitors: "five"}]
      - ["Changed.", "gracias", {}]
    - - ["", "A guide named Petra took us round in German last year. Wonderful woman.", {}]
      - ["I'll tell her. What would you like this time?", "Dutch, if possible, for 15 people.", {lang: "Dutch", visitors: "15"}]
      - ["When?", "Saturday at 14:00. The coach leaves Utrecht at 9:00 and the driver insists on a stop of 45 minutes, and then our members will want lunch, they always do, so any earlier would not be realistic.", {tour_day: "Saturday", tour_time: "14:00"}]
      - ["Step-free?", "I will have to ask. Our club has 60 members and I don't know them all.", {}]
      - ["Let us know.", "Are there many stairs, then?", {}]
      - ["A few flights.", "All right, I'll find out by Thursday.", {}]
- name: water_cooler_refill
  description: reorder bottled water for an office
  slots:
    - {name: bottles, description: "full bottles to deliver", type: integer}
    - {name: empties, description: "empty bottles to take away", type: integer}
    - {name: site, description: "office to deliver to"}
    - {name: drop_day, description: "delivery day", type: date}
  dialogues:
    - - ["", "We're down to our last 2 bottles.", {}]
      - ["How many shall we send?", "12", {bottles: "12"}]
      - ["Empties?", "There are 9 stacked in the corridor, and facilities have now sent me 3 emails about them being a fire hazard, which seems a strange thing to say about water bottles, so please do take them all.", {empties: "9"}]
      - ["Which site?", "Croydon. The Sutton office orders separately.", {site: "Croydon"}]
      - ["Day?", "Tuesday, as nobody's in on Monday.", {drop_day: "Tuesday"}]
      - ["Done.", "They're the 19 litre ones, yes?", {}]
      - ["Yes.", "Perfect.", {}]
    - - ["AquaFlow.", "take away 5, bring 8", {empties: "5", bottles: "8"}]
      - ["Where to?", "Parramatta, level 3", {site: "Parramatta"}]
      - ["When?", "you normally come thursdays dont you", {}]
      - ["Any weekday now.", "tomorrow then, its going to be 41 degrees", {drop_day: "tomorrow"}]
      - ["Booked.", "actually we've got 20 trainees in from Newcastle all week and they've been going through it like camels, i watched one fill a 2 litre flask this morning, so better bring 14", {bottles: "14"}]
      - ["No worries.", "ta", {}]
    - - ["", "Invoice 30551 charged us for 10 and I think that's right, just checking it's paid.", {}]
      - ["It is. Would you like to reorder?", "Yes, could you send six full ones to the Andheri office on 12 July, and when the driver comes he can also take back the four empty ones which are lying with the security guard at the gate.", {bottles: "six", site: "Andheri", drop_day: "12 July", empties: "four"}]
      - ["Certainly.", "We may open in Thane next year also.", {}]
      - ["We cover that too.", "Good. Head count is 55 now.", {}]
      - ["Anything else?", "Kindly remove the date, I have to check if that is a holiday.", {drop_day: CLEAR}]
      - ["Removed.", "Thanks.", {}]
- name: babysitter
  description: book an evening sitter
  slots:
    - {name: night, description: "date needed", type: date}
    - {name: from_time, description: "sitter arrives", type: time}
    - {name: until, description: "sitter leaves", type: time}
    - {name: num_kids, description: "children to mind", type: integer}
    - {name: youngest, description: "age of the youngest child", type: integer}
    - {name: sitter, description: "preferred sitter"}
  dialogues:
    - - ["", "We haven't had a night out in 8 months.", {}]
      - ["Let's change that. When?", "Saturday", {night: "Saturday"}]
      - ["What hours?", "The table's at 7:30, so from 7 till 11.", {from_time: "7", until: "11"}]
      - ["How many children, and how old?", "Two. Alfie is 6 and Rose is 3.", {num_kids: "Two", youngest: "3"}]
      - ["Any preferred sitter?", "We had Chloe once and she was perfectly nice but she let them stay up until 10 making slime, whereas Bethan had them both asleep and had emptied the dishwasher, so Bethan if she's free.", {sitter: "Bethan"}]
      - ["She is.", "Is it still £12 an hour?", {}]
      - ["Yes.", "Brilliant.", {}]
    - - ["How can we help?", "need someone until midnight on Oct 4, starting 6pm", {until: "midnight", night: "Oct 4", from_time: "6pm"}]
      - ["How many kids?", "I have 4 but the two oldest are at their dad's, so 2", {num_kids: "2"}]
      - ["Youngest's age?", "5", {youngest: "5"}]
      - ["Preferred sitter?", "my friend Kayla uses you, I'll ask who she gets", {}]
      - ["Sure.", "bedtime's 8:30 btw", {}]
      - ["Noted.", "so I just looked at the tickets and the opening band doesn't even go on until 9, which at my age is frankly insulting, and it's 35 minutes back from the arena, so can we go to 1am instead", {until: "1am"}]
    - - ["", "One little girl, aged 2, and we'd need somebody from 5:30pm to 10pm on 18 November, and if Marta is available that evening we would really love to have her again because she was so good with her.", {num_kids: "One", youngest: "2", from_time: "5:30pm", until: "10pm", night: "18 November", sitter: "Marta"}]
      - ["Marta's away until December.", "Oh. Anyone, then.", {sitter: "dontcare"}]
      - ["I'll find someone good.", "Her name's Ida and she has a bottle at 7.", {}]
      - ["I'll pass that on.", "We also have a 9 year old spaniel, he's harmless.", {}]
      - ["Lovely.", "Make the start 5pm, please.", {from_time: "5pm"}]
      - ["Done.", "Thank you.", {}]
- name: podiatry_visit
  description: book a foot clinic appointment
  slots:
    - {name: trouble, description: "what needs treating"}
    - {name: who, description: "patient"}
    - {name: date, description: "day", type: date}
    - {name: time, description: "hour", type: time}
  dialogues:
    - - ["", "It's an ingrown toenail this time. You got rid of my verruca in 2022 and it's never come back, so I've been telling everybody at the walking club that you're some sort of wizard.", {trouble: "ingrown toenail"}]
      - ["Name?", "You may have me as Peggy, which is what Mr Lowe always called me, but it's Margaret Finch, and there's another Finch who comes to you, a Doreen, who is no relation whatever.", {who: "Margaret Finch"}]
      - ["Which day?", "Wednesday, please. We're doing 9 miles along the coast on Sunday and I'm supposed to be leading it, and at the moment I can only get as far as the postbox in a slipper.", {date: "Wednesday"}]
      - ["Time?", "My bus pass doesn't work until 9:30, so 10:45 would be about right, and that gets me home again before the man comes about the gutters at 2, if he comes.", {time: "10:45"}]
      - ["Booked.", "Is it still 42 pounds? I don't mind if it's gone up, everything has, only I like to bring the right money, and the cash machine on Bridge Street has been out of order since Friday.", {}]
    - - ["Foot clinic.", "im a postman and i do about 12 miles a day, have done for 8 years, and never had a bit of bother until they gave us these new boots at the start of march", {}]
      - ["What's the problem?", "heel pain, worst first thing. my mate Darren said its gout but he says that about everything, he said it about his own wrist and that turned out to be broken in 2 places", {trouble: "heel pain"}]
      - ["When can you come?", "im out on the round from 7 till 2 most days, so 16 april at 3:30 if youve got it, and the name's Sean Tully, i think you do my mum as well, Bernadette", {date: "16 april", time: "3:30", who: "Sean Tully"}]
      - ["Booked.", "should i bring the boots with me? theyre a size 10 and weigh about as much as a small dog each, and ive still got the old pair from 2021 if you want to compare", {}]
