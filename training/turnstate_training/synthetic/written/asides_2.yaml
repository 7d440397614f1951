# Model-written and model-labelled.
- name: rail_ticket
  description: buy train tickets
  slots:
    - {name: origin, description: "station you board at"}
    - {name: destination, description: "station you get off at"}
    - {name: travel_date, description: "day of the journey", type: date}
    - {name: leave_after, description: "earliest departure", type: time}
    - {name: tickets, description: "number of travellers", type: integer}
    - {name: cabin, description: "class of travel", choices: ["standard", "first"]}
    - {name: railcard, description: "holds a valid discount card", type: boolean}
  dialogues:
    - - ["", "It's my first time using this, so bear with me.", {}]
      - ["Of course. Where are you travelling?", "To York from Peterborough. I live in Stamford but I'll get a lift.", {destination: "York", origin: "Peterborough"}]
      - ["Which day?", "My granddaughter's graduation is on 17 July and she's been told they only get 2 guest seats, so there's been quite a to-do about it, but I've been chosen, and I want to go up on 16 July and be rested.", {travel_date: "16 July"}]
      - ["Leaving after what time?", "10am", {leave_after: "10am"}]
      - ["Do you have a railcard?", "It ran out in February.", {railcard: "no"}]
      - ["How many tickets?", "Just one. I'm 81, you know.", {tickets: "one"}]
      - ["Standard or first?", "Standard will do nicely.", {cabin: "standard"}]
    - - ["Where to?", "Cardiff, the Swansea lot are meeting us there", {destination: "Cardiff"}]
      - ["From?", "Reading", {origin: "Reading"}]
      - ["When?", "saturday. match is at 2:30", {travel_date: "saturday"}]
      - ["And the earliest you'd leave?", "nothing before 9:00", {leave_after: "9:00"}]
      - ["How many?", "5 tickets. there's 11 of us in the group chat but the rest are driving, which they'll regret, because last year it took them 3 hours to get over the bridge and they missed both the tries", {tickets: "5"}]
      - ["Which class?", "do you still get free food in first", {}]
      - ["Only snacks at weekends.", "standard then", {cabin: "standard"}]
    - - ["", "My 7:12 from Luton was cancelled last week. Who do I complain to?", {}]
      - ["There's a form on our site. Can I book anything for you?", "Yes, I need two first class tickets from Euston to Glasgow on 3 December, leaving some time after 14:00 if there is anything, and we do both have railcards so please make sure that the discount is applied.", {tickets: "two", cabin: "first", origin: "Euston", destination: "Glasgow", travel_date: "3 December", leave_after: "14:00", railcard: "yes"}]
      - ["There's a direct train for £148.", "Does it stop at Preston?", {}]
      - ["It does.", "Good, my brother might wave from platform 4.", {}]
      - ["Shall I go ahead?", "Sorry, 4 December. I've got the dentist on the 3rd.", {travel_date: "4 December"}]
      - ["Changed.", "The 20 minutes I spent on your app were wasted, this was far quicker.", {}]
- name: dental_appt
  description: make a dental appointment
  slots:
    - {name: pt_name, description: "patient"}
    - {name: reason, description: "purpose of visit", choices: ["check-up", "cleaning", "toothache", "whitening"]}
    - {name: appt_date, description: "appointment day", type: date}
    - {name: appt_time, description: "appointment hour", type: time}
    - {name: dentist, description: "preferred practitioner"}
    - {name: new_patient, description: "never seen here before", type: boolean}
  dialogues:
    - - ["", "My coworker Brenda got her whitening done there and said you're gentle.", {}]
      - ["That's nice to hear. What do you need?", "A back molar is throbbing and I can't chew.", {reason: "toothache"}]
      - ["Have you been here before?", "No, I saw a Dr. Feldman in Albany for years.", {new_patient: "yes"}]
      - ["Your name?", "Curtis Bell", {pt_name: "Curtis Bell"}]
      - ["When can you come?", "It started Saturday and I figured it would pass, but I was up at 3 this morning pacing the kitchen with a bag of frozen peas on my face, so today, please, and I can be there by 2:15.", {appt_date: "today", appt_time: "2:15"}]
      - ["Any preferred dentist?", "Whoever's free.", {dentist: "dontcare"}]
      - ["See you soon.", "Is it okay that I took 2 Advil at noon?", {}]
    - - ["Riverside Dental.", "Routine look-over for my daughter please, her last one with you was 8 January.", {reason: "check-up", new_patient: "no"}]
      - ["Her name?", "Amara Nwosu. I'm Chidi.", {pt_name: "Amara Nwosu"}]
      - ["Who would she like to see?", "Dr Lam. She cried with Dr Hughes.", {dentist: "Dr Lam"}]
      - ["Tuesday or Thursday?", "She has swimming on Tuesdays.", {}]
      - ["Would Thursday at 4:20 do?", "Perfect, school ends at 3:30.", {appt_date: "Thursday", appt_time: "4:20"}]
      - ["Booked.", "Thank you!", {}]
    - - ["", "got a text on monday saying im overdue", {}]
      - ["Name, please?", "Jakub Wróbel", {pt_name: "Jakub Wróbel"}]
      - ["What would you like to book?", "just the scale and polish. i did look at whitening after my cousin Marek had his done in Krakow but he looks like a fridge now, and it was 400 quid, so i think ill leave that alone", {reason: "cleaning"}]
      - ["Which date?", "22 May, i get paid on the 20th", {appt_date: "22 May"}]
      - ["Time?", "do you close for lunch at 1", {}]
      - ["No, we work through.", "12:45 then", {appt_time: "12:45"}]
      - ["You're in.", "is Sandra still on reception? say hi", {}]
- name: online_return
  description: send back something bought online
  slots:
    - {name: orderId, description: "order being returned"}
    - {name: item, description: "product going back"}
    - {name: why, description: "reason", choices: ["wrong size", "damaged", "changed mind", "wrong item"]}
    - {name: outcome, description: "what the customer wants", choices: ["refund", "exchange", "store credit"]}
    - {name: collectionDate, description: "courier pick-up day", type: date}
  dialogues:
    - - ["", "Can I send back a raincoat? The boots that came with it are lovely.", {item: "raincoat"}]
      - ["Sure. Order number?", "I've got two emails here. 771204 was the socks at Christmas. It's 790355.", {orderId: "790355"}]
      - ["What's the problem?", "It won't do up across the chest.", {why: "wrong size"}]
      - ["Refund, exchange or credit?", "How long do refunds take, 5 days?", {}]
      - ["About that.", "I'd like my money back then.", {outcome: "refund"}]
      - ["When can the courier come?", "It arrived on the 6th, and I know you allow 28 days so there's no panic, but I'm tripping over the box every time I go down the hall and I'm working from home on Wednesday, so come on Wednesday.", {collectionDate: "Wednesday"}]
      - ["Arranged.", "Hope it's Mo again, he's the only one who finds flat 3.", {}]
    - - ["How can I help?", "table lamp arrived in pieces, order A-55190", {item: "table lamp", why: "damaged", orderId: "A-55190"}]
      - ["I'm sorry about that.", "its the 2nd time, a mirror did the same in june", {}]
      - ["What would you like us to do?", "swap it for another one. you gave me store credit for the mirror and i forgot all about it, and when i finally remembered it had expired by 3 days, so im not going down that road again", {outcome: "exchange"}]
      - ["Can we collect on Friday?", "no im at a funeral friday", {}]
      - ["Monday?", "yes", {collectionDate: "Monday"}]
      - ["Done.", "i paid £49 and now its £39 on the site, just saying", {}]
    - - ["", "I spoke to Hannah on Tuesday and she gave me ticket 4482.", {}]
      - ["I can't see it, sorry. What are you returning?", "My husband saw an air fryer on television and talked about nothing else for a month, so I thought I'd surprise him, and what did I find when I opened the parcel but a toaster. So it's the toaster that's going back.", {item: "toaster", why: "wrong item"}]
      - ["Order number?", "ZX20931", {orderId: "ZX20931"}]
      - ["Would you like an exchange?", "His birthday was 2 April, so it's a bit late. I'll have a think.", {}]
      - ["Or we can put the value on a gift card.", "Yes, do that.", {outcome: "store credit"}]
      - ["Collection day?", "11 April. We fly to Malta on 13 April.", {collectionDate: "11 April"}]
      - ["All set.", "Thanks for your help.", {}]
- name: plumber_callout
  description: get a plumber out
  slots:
    - {name: problem, description: "what needs fixing"}
    - {name: postcode, description: "where the job is"}
    - {name: visit, description: "day to attend", type: date}
    - {name: arrive_at, description: "arrival time", type: time}
    - {name: callback, description: "best number", type: phone}
    - {name: water_off, description: "supply has been shut off", type: boolean}
  dialogues:
    - - ["", "You fitted our shower in 2019, and now I've got a leaking radiator.", {problem: "leaking radiator"}]
      - ["Is the water off?", "Not yet, I can't find the stopcock.", {water_off: "no"}]
      - ["Postcode?", "LS8 2QT", {postcode: "LS8 2QT"}]
      - ["When shall we come?", "I first noticed the damp patch on Sunday and blamed the dog, poor thing, but I've emptied the bowl 3 times since breakfast and it's clearly getting worse, so today if you possibly can, at about 4pm.", {visit: "today", arrive_at: "4pm"}]
      - ["Best number?", "07700 900733. The landline ending 4410 is disconnected.", {callback: "07700 900733"}]
      - ["Gary will ring ahead.", "Oh, my husband's just found it and turned it off.", {water_off: "yes"}]
      - ["Good.", "It was behind 6 tins of paint.", {}]
    - - ["Drip Stop Plumbing.", "hi is the callout fee 80 or 90", {}]
      - ["It's £80. What's the job?", "blocked toilet at a flat i rent out", {problem: "blocked toilet"}]
      - ["Postcode?", "im in BS6 5TE but the flat is BA2 3LR", {postcode: "BA2 3LR"}]
      - ["Which day?", "tomorrow", {visit: "tomorrow"}]
      - ["Time?", "tenant leaves for work at 11 so 8:30", {arrive_at: "8:30"}]
      - ["Phone number?", "call me on 07700 900158. the agent is on 01225 496001 but dont bother with them, they took 9 days to even tell me about this and then sent a bloke who looked at it and went home", {callback: "07700 900158"}]
    - - ["", "Another firm promised to come on Monday at 9 and never showed.", {}]
      - ["Sorry to hear that. What's wrong?", "We have a burst pipe in the garage, I have shut the water off at the mains so nothing more is coming out for now, and the house is at NE3 4PL, at the very end of the lane past the church.", {problem: "burst pipe", water_off: "yes", postcode: "NE3 4PL"}]
      - ["We can do Wednesday at 10 or 1:30.", "The later one. I'm on the school run until 9:45.", {visit: "Wednesday", arrive_at: "1:30"}]
      - ["A contact number?", "Is this you, 0191 498 0100? I'll save it.", {}]
      - ["That's us. And yours?", "0191 498 0765", {callback: "0191 498 0765"}]
      - ["Thanks.", "The house is 110 years old, so warn him.", {}]
- name: cinema_seats
  description: book cinema tickets
  slots:
    - {name: film, description: "title to see"}
    - {name: showing, description: "start time", type: time}
    - {name: n, description: "seats", type: integer}
  dialogues:
    - - ["", "We saw Paper Moons last week and it was dire.", {}]
      - ["Sorry! What would you like this time?", "The Long Harbour", {film: "The Long Harbour"}]
      - ["It's on at 3:10, 6:00 and 8:50.", "The babysitter can't get to us until 7 and she charges by the hour, and we'd quite like to eat something first that doesn't come with a toy, so it'll have to be the last showing.", {showing: "8:50"}]
      - ["How many seats?", "Two, somewhere around row 8.", {n: "Two"}]
      - ["Done.", "Is it really 160 minutes long?", {}]
      - ["It is.", "Goodness. OK, thanks.", {}]
    - - ["What would you like to see?", "Robot Summer for 6, its for my sons 10th birthday", {film: "Robot Summer", n: "6"}]
      - ["Which showing?", "he has football till 12", {}]
      - ["There's one at 2:20.", "great", {showing: "2:20"}]
      - ["Anything else?", "is Night Tide a 15? his big sister was asking", {}]
      - ["Yes, it is.", "shes 13 so she can come with us. 7 seats", {n: "7"}]
      - ["Updated.", "ta. is screen 2 the one with the sofas", {}]
    - - ["", "My friend Yusuf keeps telling me to see Glass Orchard, he has gone 3 times already, but I do not like sad stories after a long week at work, so I prefer please Bandit Queen Returns, and we are four persons.", {film: "Bandit Queen Returns", n: "four"}]
      - ["What time?", "Our last bus is 22:40. Which one finishes before?", {}]
      - ["The 19:30 does.", "Then this one.", {showing: "19:30"}]
      - ["That's €44.", "In my home town it is only 6 for a ticket!", {}]
      - ["Shall I confirm?", "Wait, remove the time please, I must ask the others.", {showing: CLEAR}]
      - ["Removed.", "I write again in 10 minutes.", {}]
- name: card_dispute
  description: dispute a charge on a bank card
  slots:
    - {name: merchant, description: "business that made the disputed charge"}
    - {name: amt, description: "sum in dispute", type: number}
    - {name: txn_date, description: "when it was charged", type: date}
    - {name: last4, description: "final digits of the affected card"}
    - {name: freeze, description: "block the card now", type: boolean}
  dialogues:
    - - ["", "I was in line at Costco checking my balance and saw a charge I don't recognize.", {}]
      - ["Who is it from?", "Something called Zentix Media", {merchant: "Zentix Media"}]
      - ["How much?", "$89.99, which left me with $12.40", {amt: "$89.99"}]
      - ["On what date?", "My paycheck went in on March 1 and the rent came out March 2 like it always does, and then there's this thing sitting right there on March 4, when I was home sick and didn't buy so much as a coffee.", {txn_date: "March 4"}]
      - ["Last four digits of the card?", "6621", {last4: "6621"}]
      - ["Shall I freeze it?", "Yes. I can use my other one, the 3087, meanwhile.", {freeze: "yes"}]
      - ["It's frozen.", "Will I hear back before Friday?", {}]
    - - ["Disputes team, hello.", "Brightway Fuel took £60 off me yesterday and the pump never worked, so I had to drive on to Shell with the light flashing and put in another £45 there, which was fine, it's only the first lot I'm cross about.", {merchant: "Brightway Fuel", amt: "£60", txn_date: "yesterday"}]
      - ["Which card?", "I've banked with you since 1998, you'd think you'd know.", {}]
      - ["I do need the last four digits.", "Ends 0457.", {last4: "0457"}]
      - ["Would you like it blocked?", "Leave it running, I've the big shop to do on Saturday.", {freeze: "no"}]
      - ["I've raised the claim.", "Is it true there's a £100 minimum for these?", {}]
      - ["Not for this kind.", "Good. Thanks.", {}]
    - - ["", "need to dispute a payment", {}]
      - ["Which merchant?", "FitBox. i cancelled with them on 10 jan", {merchant: "FitBox"}]
      - ["When were you charged?", "1 feb", {txn_date: "1 feb"}]
      - ["Amount?", "used to be 25 a month but this one was 34.50", {amt: "34.50"}]
      - ["Card ending?", "my wife got her money back from Streamly last year in about 2 weeks so im hoping this is as easy, hers was on 7710 but this is a different card, my own, ending 9152, the blue one", {last4: "9152"}]
      - ["Do you want to freeze it?", "would that stop my Netflix going out", {}]
      - ["Yes, it would.", "then no", {freeze: "no"}]
- name: hair_salon
  description: book a hair appointment
  slots:
    - {name: service, description: "what is being done", choices: ["cut", "colour", "blow-dry", "perm"]}
    - {name: stylist, description: "who does it"}
    - {name: client, description: "who is coming in"}
    - {name: on_day, description: "day", type: date}
    - {name: at, description: "time", type: time}
  dialogues:
    - - ["", "Hiya, my roots need doing. I haven't been since 5 November.", {service: "colour"}]
      - ["Who with?", "I always had Kerry, but I hear she's gone off to Dubai, lucky thing, and my friend Bev says the new lad did her a lovely job and didn't talk too much, so I'll try him. Jordan, is it? Jordan, then.", {stylist: "Jordan"}]
      - ["Which day?", "Friday, I've a christening on Sunday.", {on_day: "Friday"}]
      - ["He has 10:15 or 2:45.", "First one.", {at: "10:15"}]
      - ["Your name?", "Tina Molloy", {client: "Tina Molloy"}]
      - ["Lovely.", "Will I be out by 1? My parking runs out.", {}]
      - ["Easily.", "Smashing.", {}]
    - - ["Hi, how can we help?", "just a trim tomorrow", {service: "cut", on_day: "tomorrow"}]
      - ["What time?", "i finish at 5 so 5:30", {at: "5:30"}]
      - ["Any stylist?", "dont mind. my flatmate Zoe sees someone there but i forget who", {stylist: "dontcare"}]
      - ["Name?", "Ravi", {client: "Ravi"}]
      - ["Booked, Ravi.", "random but do people still get perms", {}]
      - ["All the time!", "wow. my mum had one in 1987", {}]
    - - ["", "This is Patricia Doyle, ringing for my mother, who had a perm with you in the spring.", {}]
      - ["What would she like this time?", "Only a blow-dry.", {service: "blow-dry"}]
      - ["And her name?", "Eileen Doyle, with Monique if possible.", {client: "Eileen Doyle", stylist: "Monique"}]
      - ["When?", "Let's say 8 October at 11am. Her carer doesn't arrive until 9 and it takes a good while to get her up and into the car, and she must be home by 1 because nothing on earth will make her miss the news.", {on_day: "8 October", at: "11am"}]
      - ["That's booked.", "She'll be 90 on 9 October, you see.", {}]
      - ["How wonderful.", "Actually, could it be 11:30am?", {at: "11:30am"}]
- name: grocery_slot
  description: arrange a supermarket delivery
  slots:
    - {name: slot_day, description: "delivery day", type: date}
    - {name: earliest, description: "not before", type: time}
    - {name: latest, description: "not after", type: time}
    - {name: subs_ok, description: "allow substitutes", type: boolean}
    - {name: voucher, description: "promo code to apply"}
  dialogues:
    - - ["", "Last Thursday your van came at 10pm and woke the baby.", {}]
      - ["I'm sorry. Which day this week?", "Wednesday", {slot_day: "Wednesday"}]
      - ["What window?", "No later than 6pm and not before 3pm. Bath is at 6:30.", {latest: "6pm", earliest: "3pm"}]
      - ["Are substitutes OK?", "I once ordered 4 lemons from you and got a bottle of lemon washing-up liquid, which my husband still tells people about at parties, so if you haven't got something, please just leave it out.", {subs_ok: "no"}]
      - ["Any voucher?", "FRESH15. I already used WELCOME10.", {voucher: "FRESH15"}]
      - ["Applied.", "Is the minimum still £40?", {}]
      - ["It is.", "Fine, thanks.", {}]
    - - ["When would you like your shopping?", "guests arrive on the 24th so the 23rd", {slot_day: "the 23rd"}]
      - ["Earliest time?", "8am, im up at 6 anyway", {earliest: "8am"}]
      - ["Latest?", "doesnt matter", {latest: "dontcare"}]
      - ["Substitutes?", "yeah swap whatever, feeding 14 so anything goes", {subs_ok: "yes"}]
      - ["Any code?", "my membership number is 6630012 but thats not a code is it", {}]
      - ["No, that's on file already.", "ok thats all", {}]
    - - ["", "I would like the delivery on Monday, any time from 9am onwards so long as it is here by noon, and I am perfectly happy for the picker to choose something similar if anything is out of stock, and my code is SPRING5.", {slot_day: "Monday", earliest: "9am", latest: "noon", subs_ok: "yes", voucher: "SPRING5"}]
      - ["That code expired on Sunday.", "Oh, take it off then.", {voucher: CLEAR}]
      - ["Done. Anything else?", "The lift has been broken since Friday, and I'm on floor 5. Do warn him.", {}]
      - ["I will.", "I've just looked at the calendar and the chiropodist is coming at 11:45, she's been doing my feet for 16 years and I don't like to keep her waiting, so I need the shopping here by 11am instead.", {latest: "11am"}]
      - ["Changed.", "Does the shop itself open at 7?", {}]
      - ["Yes.", "Thank you, dear.", {}]
- name: city_break
  description: arrange parts of a trip
  services:
    - name: flight
      description: book a flight
      slots:
        - {name: to, description: "city to fly to"}
        - {name: date, description: "day of the flight", type: date}
        - {name: seats, description: "passengers", type: integer}
    - name: dinner
      description: reserve a restaurant
      slots:
        - {name: date, description: "day of the meal", type: date}
        - {name: time, description: "when to sit down", type: time}
        - {name: guests, description: "people eating", type: integer}
  dialogues:
    - - ["", "We did Prague last year, so this time I want flights to Seville.", {flight.to: "Seville"}]
      - ["When?", "2 May. My leave starts 30 April.", {flight.date: "2 May"}]
      - ["How many passengers?", "3", {flight.seats: "3"}]
      - ["There's one landing at 13:20.", "Good, the apartment lets us in from 15:00.", {}]
      - ["Anything else?", "Yes, a dinner. My old flatmate from Bristol has lived out there for 9 years and she's bringing her partner, and they've promised to show us how it's done properly, so a table for 5 on 4 May.", {dinner.guests: "5", dinner.date: "4 May"}]
      - ["What time?", "Locals eat at 10, but we'd faint. 8:30.", {dinner.time: "8:30"}]
      - ["Booked.", "Brilliant, thanks", {}]
    - - ["How can I help?", "dinner for two on Thursday at 7pm", {dinner.guests: "two", dinner.date: "Thursday", dinner.time: "7pm"}]
      - ["Reserved.", "it's our 15th anniversary", {}]
      - ["Congratulations! Anything else?", "I also have to fly to Chicago Sunday, one seat. It was supposed to be my colleague Ben going, but he's stuck in Houston with 2 sick kids, and apparently I'm the only other person who understands the spreadsheet.", {flight.to: "Chicago", flight.date: "Sunday", flight.seats: "one"}]
      - ["There's one with a stop in Detroit.", "ugh, I slept on the floor in Detroit in December", {}]
      - ["I'll look for a direct one.", "thanks. and move dinner to 7:45pm, I have a call at 6", {dinner.time: "7:45pm"}]
      - ["Done.", "will I be back in time for Wednesday? never mind, I'll sort that out later", {}]
    - - ["", "My cousin in Oslo says I never go anywhere, so I'm proving her wrong.", {}]
      - ["Where would you like to fly?", "Naples on 9 October", {flight.to: "Naples", flight.date: "9 October"}]
      - ["How many passengers?", "Two. We'll have 3 cases between us.", {flight.seats: "Two"}]
      - ["Anything else?", "Dinner on 10 October at 8pm, please. We'll have been round Pompeii since 9 that morning and I'm told it's about 20,000 steps with no shade at all, so somewhere with proper chairs would be appreciated.", {dinner.date: "10 October", dinner.time: "8pm"}]
      - ["For how many?", "I'll ask whether the 2 friends we have there are free.", {}]
      - ["Let me know.", "Will do.", {}]
- name: roof_leak
  description: book a roofer
  slots:
    - {name: addr, description: "property"}
    - {name: storeys, description: "floors in the building", type: integer}
    - {name: call_day, description: "day to come", type: date}
    - {name: tel, description: "contact number", type: phone}
  dialogues:
    - - ["", "We had a man up there in October who charged us 300 pounds and said it would last 10 years, and on Sunday night I woke at 2 with water dripping onto my forehead.", {}]
      - ["Address?", "6 Kiln Cottages, which is the end one. Don't go to 6 Kiln Lane, everybody does, and the lady there has taken in so many of our parcels that she's stopped speaking to us.", {addr: "6 Kiln Cottages"}]
      - ["How many storeys?", "The ones across the road have 3 because they've all done their lofts, but ours is just 2, and there's a flat bit at the back about 4 metres long that you could stand a ladder on.", {storeys: "2"}]
      - ["When?", "Thursday, if you can. The forecast says it's dry until Saturday and then it's going to rain for a week, and I've only got 3 buckets and one of those belongs to the children.", {call_day: "Thursday"}]
      - ["Phone?", "Ring 07700 900624, that's me. My husband's is 07700 900625, we got them together, but he works in a basement and only sees his messages at about 6 when he comes up for air.", {tel: "07700 900624"}]
    - - ["Top Roofing.", "The building is at 41 Harbour Street, it has three storeys, and I would like somebody to come on 9 February to have a look at it if you have anybody free on that day.", {addr: "41 Harbour Street", storeys: "three", call_day: "9 February"}]
      - ["We do.", "I should warn you that there are about 40 gulls living up there and they went for the aerial man in June, he had to come down twice and in the end he wore a bicycle helmet.", {}]
      - ["Thanks. Phone?", "I got your number, 01632 960341, off the side of a van, and mine is 01632 960908, though I'm a bit deaf so you may need to let it ring 10 or 12 times.", {tel: "01632 960908"}]
      - ["Noted.", "Make it 10 February, would you? I've just turned over the calendar and I'm taking my sister to the eye hospital on the other day, and her appointment's at 11 so it'll swallow the lot.", {call_day: "10 February"}]
