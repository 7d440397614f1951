# Model-written and model-labelled.
- name: flight_change
  description: move an existing flight
  slots:
    - {name: pnr, description: "booking reference"}
    - {name: surname, description: "passenger's family name"}
    - {name: new_date, description: "day they now want to fly", type: date}
    - {name: seat_pref, description: "seat", choices: ["window", "aisle", "middle"]}
    - {name: hold_bags, description: "checked bags", type: integer}
  dialogues:
    - - ["", "I'm on flight BA2490 on 3 June and I can't make it.", {}]
      - ["Booking reference?", "K7TQ2M", {pnr: "K7TQ2M"}]
      - ["Surname?", "It's Lindqvist on the ticket. I got married in April and I'm Baker at the bank and at work now, but the passport has 6 years left on it and I refuse to pay for a new one.", {surname: "Lindqvist"}]
      - ["New date?", "6 June. I'm in the middle of a trial until 5 June.", {new_date: "6 June"}]
      - ["Seat?", "One where I can get up without climbing over anyone.", {seat_pref: "aisle"}]
      - ["Checked bags?", "1, about 18 kilos", {hold_bags: "1"}]
      - ["The fee is £60.", "It was free in 2021.", {}]
    - - ["How can I help?", "move my flight to friday pls, ref HHX93P, name Adebayo", {new_date: "friday", pnr: "HHX93P", surname: "Adebayo"}]
      - ["There's space. Seat preference?", "is there a window of time to change it again if i need to", {}]
      - ["Up to 24 hours before.", "ok. by the window please", {seat_pref: "window"}]
      - ["Bags?", "2. taking 15 tins of custard for my auntie", {hold_bags: "2"}]
      - ["Done.", "my frequent flyer is 88104432, did the points go on", {}]
      - ["They did.", "nice one", {}]
      - ["Anything else?", "no thats it", {}]
    - - ["", "Your agent Ms Fernandez told me on Monday to write in here.", {}]
      - ["What do you need?", "My father was supposed to fly home on the 10th, but he's had a small operation and the doctor wants him to wait 2 weeks before getting on a plane, so please move him to the 25th. His surname is Castellano.", {new_date: "the 25th", surname: "Castellano"}]
      - ["Reference?", "The hotel one is 449120, no, wait. It's R2D8LW.", {pnr: "R2D8LW"}]
      - ["Seat?", "He really doesn't mind.", {seat_pref: "dontcare"}]
      - ["Bags?", "He came with 1 and is leaving with 3.", {hold_bags: "3"}]
      - ["Updated.", "He's 79, will someone help him at gate 40?", {}]
- name: photo_canvas
  description: order a canvas print of a photo
  slots:
    - {name: canvas_size, description: "how big", choices: ["small", "medium", "large"]}
    - {name: copies, description: "number of canvases", type: integer}
    - {name: framed, description: "add a frame", type: boolean}
    - {name: ship_city, description: "city to send to"}
    - {name: arrive_by, description: "must arrive by", type: date}
  dialogues:
    - - ["", "I've got a photo from Venice I'd like on canvas.", {}]
      - ["Which size?", "It's for a small flat, but I want the biggest you do.", {canvas_size: "large"}]
      - ["How many?", "One. I took about 900 and this is the only good one.", {copies: "One"}]
      - ["Framed?", "No thanks.", {framed: "no"}]
      - ["Where to, and by when?", "Send it to Norwich by 12 May. We took the picture on 14 May last year, on the day he proposed, so I want it up on the wall before he gets back from Aberdeen and notices the date.", {ship_city: "Norwich", arrive_by: "12 May"}]
      - ["No problem.", "The file's 8 MB, is that enough?", {}]
      - ["Plenty.", "Great.", {}]
    - - ["What can I print for you?", "3 medium canvases, framed", {copies: "3", canvas_size: "medium", framed: "yes"}]
      - ["Shipping to?", "Portland. I'm in Boise but they're a gift", {ship_city: "Portland"}]
      - ["By when?", "is December 18 the holiday cutoff", {}]
      - ["Yes, for ordering.", "ok have them there by December 22", {arrive_by: "December 22"}]
      - ["Will do.", "It's a picture of all 11 grandkids, and it took 2 hours and a large bag of candy to get them looking the same way, and now my other aunt has seen it and wants one too, so make that 4.", {copies: "4"}]
      - ["Changed.", "thanks", {}]
    - - ["", "The one you sent to Leeds in March was lovely.", {}]
      - ["Thank you! Another?", "Yes, two small ones.", {copies: "two", canvas_size: "small"}]
      - ["With frames?", "What are they, £15 each?", {}]
      - ["£18.", "I'll get some from the charity shop.", {framed: "no"}]
      - ["Where to?", "These are for me, so Hereford. It's a picture of my parents on the pier at Blackpool in 1961, which I found in a biscuit tin, and there's a crease across one corner that I hope won't show too badly.", {ship_city: "Hereford"}]
      - ["We'll retouch it.", "How kind.", {}]
- name: gp_callback
  description: ask for a doctor to phone back
  slots:
    - {name: patient_name, description: "who needs the doctor"}
    - {name: complaint, description: "the current symptom"}
    - {name: days_ill, description: "days it has lasted", type: integer}
    - {name: ring_on, description: "number to call", type: phone}
    - {name: ring_after, description: "not before this time", type: time}
  dialogues:
    - - ["", "I was number 19 in the phone queue so I'm trying here.", {}]
      - ["Sorry about that. What's the trouble?", "A sore throat. The back pain I came about before has gone.", {complaint: "sore throat"}]
      - ["For how many days?", "6", {days_ill: "6"}]
      - ["Name?", "Lewis Cartwright, I normally see Dr Shah", {patient_name: "Lewis Cartwright"}]
      - ["Number, and when can you talk?", "I drive a bus and I'm on from 5:45, and they'd have my badge if I picked up at the wheel, so it has to be after 2pm, on 07700 900590, and let it ring because it's usually in my coat.", {ring_after: "2pm", ring_on: "07700 900590"}]
      - ["Booked.", "I've had 2 paracetamol, is that OK?", {}]
      - ["The doctor will advise.", "Thanks.", {}]
    - - ["Surgery reception.", "It's Mrs Begum, about my son Idris Begum. He has earache.", {patient_name: "Idris Begum", complaint: "earache"}]
      - ["How long?", "He's 7, and it's been 3 days.", {days_ill: "3"}]
      - ["Best number?", "0113 496 0821", {ring_on: "0113 496 0821"}]
      - ["Any time to avoid?", "Ring whenever, I've been up since 4.", {ring_after: "dontcare"}]
      - ["The doctor will call.", "His sister had chickenpox in January, in case that's relevant.", {}]
      - ["I'll note it.", "Thank you.", {}]
    - - ["", "My wife Carol has made me get in touch. I'd have left it, myself, I've not had a day off sick in 22 years, but I've had this rash for ten days now and she's fed up with the scratching.", {complaint: "rash", days_ill: "ten"}]
      - ["Your name?", "Frank Ibbotson", {patient_name: "Frank Ibbotson"}]
      - ["Number?", "You've got 01632 960114 on file but that's the old shop. Use 01632 960877.", {ring_on: "01632 960877"}]
      - ["Earliest time to call?", "Does the surgery shut at 6?", {}]
      - ["Half past.", "After 4:30, then.", {ring_after: "4:30"}]
      - ["Done.", "Carol thinks it's the washing powder.", {}]
      - ["Could be.", "We'll see. Ta-ra.", {}]
- name: holiday_cottage
  description: find a cottage to rent
  slots:
    - {name: region, description: "area to stay in"}
    - {name: bedrooms, description: "bedrooms needed", type: integer}
    - {name: week_of, description: "start of the stay", type: date}
    - {name: min_price, description: "lowest weekly price to show", type: number}
    - {name: max_price, description: "highest weekly price to show", type: number}
    - {name: hot_tub, description: "must have a hot tub", type: boolean}
  dialogues:
    - - ["", "We've done Cornwall to death.", {}]
      - ["Where instead?", "Northumberland", {region: "Northumberland"}]
      - ["Bedrooms?", "There are 7 of us, so 4.", {bedrooms: "4"}]
      - ["Budget?", "No more than £1500. Last year we went for a bargain at £450 and it had a smell that we never did track down, so don't show me anything under £800 either, I've learned my lesson.", {max_price: "£1500", min_price: "£800"}]
      - ["When?", "From 23 August. Results day is 21 August.", {week_of: "23 August"}]
      - ["Hot tub?", "Oh, the teenagers insist.", {hot_tub: "yes"}]
      - ["I have five matches.", "Is any within 2 miles of a pub?", {}]
    - - ["What are you looking for?", "1 bedroom in Snowdonia, we're coming from Birmingham", {bedrooms: "1", region: "Snowdonia"}]
      - ["Dates?", "week of 9 March", {week_of: "9 March"}]
      - ["Top price?", "petrol will be about 90 so lets say 600 for the cottage", {max_price: "600"}]
      - ["Need a hot tub?", "our friends had one in Keswick, is it a lot extra", {}]
      - ["Around £150.", "skip it", {hot_tub: "no"}]
      - ["Searching.", "its for my partners 40th so nothing grim", {}]
    - - ["", "We're after somewhere in Norfolk with three bedrooms for the week beginning 5 October, and we'd be happy with anything between £500 and £900, so if you could send over whatever you have in that range I'd be very grateful.", {region: "Norfolk", bedrooms: "three", week_of: "5 October", min_price: "£500", max_price: "£900"}]
      - ["There's a barn at £870 and a mill at £640.", "We stayed in a mill in Suffolk once. All stairs.", {}]
      - ["The barn is on one level.", "It has 48 reviews, I see.", {}]
      - ["All good ones.", "My sister has just rung to say she's coming after all, having said on Sunday that wild horses wouldn't drag her, so we'll need four bedrooms and I suppose I'd better go up to £1100.", {bedrooms: "four", max_price: "£1100"}]
      - ["I'll look again.", "And drop the lower limit altogether, delete that.", {min_price: CLEAR}]
      - ["Done.", "Thanks.", {}]
- name: password_reset
  description: recover access to an online account
  slots:
    - {name: login_email, description: "address the account is registered to", type: email}
    - {name: otp, description: "one-time code just received"}
  dialogues:
    - - ["", "I've tried 5 times and now it says error 403.", {}]
      - ["What email is the account under?", "dina.k@mail.example", {login_email: "dina.k@mail.example"}]
      - ["I've sent a code.", "Nothing yet. Does it come from noreply@shop.example?", {}]
      - ["Yes.", "Ah, it was in junk, underneath about 200 messages offering me gutter guards. There's one from last week that says 118204, which I suppose is dead now, and the one that's just arrived says 730951.", {otp: "730951"}]
      - ["You're in.", "Thanks!", {}]
      - ["Anything else?", "No, I just wanted to check order 66120.", {}]
    - - ["Which email do you log in with?", "I'm writing from work, p.nair@corp.example, but the login is priya88@home.example", {login_email: "priya88@home.example"}]
      - ["Code sent to your phone.", "the one ending 4471?", {}]
      - ["That's it.", "ok 502 877", {otp: "502 877"}]
      - ["That didn't match.", "sorry it's 502 871, my screen's had a crack in it for 6 months", {otp: "502 871"}]
      - ["That worked.", "finally. does the new password need 12 characters", {}]
      - ["At least 10.", "ok", {}]
    - - ["", "My grandson set all this up for me in 2020 and he's now in New Zealand, where it's the middle of the night, and the only thing I have is a bit of paper with alf.moss@post.example on it, which is my login.", {login_email: "alf.moss@post.example"}]
      - ["I've texted you a code.", "I've a text here from 62884, is that you?", {}]
      - ["Yes. What does it say?", "Your code is 9046, valid for 15 minutes.", {otp: "9046"}]
      - ["Thank you, you're unlocked.", "Marvellous.", {}]
      - ["Anything else?", "Could I write to help@store.example if it happens again?", {}]
      - ["Certainly.", "Thank you. Good night.", {}]
- name: lawn_care
  description: book lawn mowing
  slots:
    - {name: yard_sqft, description: "lawn area in square feet", type: integer}
    - {name: freq, description: "how often", choices: ["weekly", "every two weeks", "once"]}
    - {name: begin, description: "first cut", type: date}
    - {name: edging, description: "trim the edges too", type: boolean}
    - {name: gate_code, description: "code to get in"}
  dialogues:
    - - ["", "The HOA sent me a letter on May 2 about my grass.", {}]
      - ["We can help. How big is the lawn?", "The house is 1800 square feet and the lawn's about 5000.", {yard_sqft: "5000"}]
      - ["How often?", "I used to do it myself weekly, until the mower caught fire, which was once, but once is enough, and honestly it doesn't grow that fast in the shade, so every other week should keep them off my back.", {freq: "every two weeks"}]
      - ["First cut?", "May 9. They reinspect May 12.", {begin: "May 9"}]
      - ["Edging?", "Yes, please.", {edging: "yes"}]
      - ["Gate code?", "2580", {gate_code: "2580"}]
      - ["Thanks.", "The fine's $75, so don't forget me.", {}]
    - - ["GreenCut, hi.", "one time mow this thursday, open house is sunday", {freq: "once", begin: "this thursday"}]
      - ["Size?", "no idea, the lot number is 114 if you can look it up", {}]
      - ["A guess is fine.", "3000", {yard_sqft: "3000"}]
      - ["Edging is $15.", "I've got my own trimmer", {edging: "no"}]
      - ["Is there a gate code?", "it was 1111 forever but the kids next door figured it out and kept using our trampoline, so my husband changed it on Saturday and now it's 7394, then press the star key", {gate_code: "7394"}]
      - ["Got it.", "grass is like 10 inches, sorry in advance", {}]
    - - ["", "You do the Hendersons at 408 and it always looks great.", {}]
      - ["Thanks! What would you like?", "Every week, with edging.", {freq: "weekly", edging: "yes"}]
      - ["Area?", "It was 8000 before we put in the pool. It's 6500 now.", {yard_sqft: "6500"}]
      - ["Start date?", "Let's start April 14. We reseeded on March 20 and the guy at the store told me not to let anybody near it for at least 3 weeks, and I've been guarding it like a dragon ever since.", {begin: "April 14"}]
      - ["Booked.", "Do you guys come before 8? We've got a newborn.", {}]
      - ["Never before 9.", "Perfect.", {}]
- name: coach_hire
  description: hire a coach for a group outing
  slots:
    - {name: pick_up, description: "starting point"}
    - {name: going_to, description: "destination"}
    - {name: trip_date, description: "day of the outing", type: date}
    - {name: passengers, description: "seats needed", type: integer}
    - {name: out_time, description: "setting off", type: time}
    - {name: back_time, description: "leaving for home", type: time}
    - {name: toilet, description: "coach must have a WC", type: boolean}
  dialogues:
    - - ["", "I'm secretary of a choir, founded in 1952, and it's time for our outing.", {}]
      - ["Where to?", "We put it to a vote, and Scarborough got 11 and Harrogate got 4, and one person wrote Paris, which we ignored, but the clear winner was Whitby, so that's where we're going, from Thirsk.", {going_to: "Whitby", pick_up: "Thirsk"}]
      - ["Date?", "28 June", {trip_date: "28 June"}]
      - ["Passengers?", "We've 50 on the books but 36 are coming.", {passengers: "36"}]
      - ["Times?", "Home at 5:30, setting off at 9. We sing at 2.", {back_time: "5:30", out_time: "9"}]
      - ["A toilet on board?", "Our average age is 74. Yes.", {toilet: "yes"}]
      - ["That's £620.", "I'll tell the treasurer on Wednesday.", {}]
    - - ["Coaches, hello.", "22 of us to Aintree from Wigan on 5 April", {passengers: "22", going_to: "Aintree", pick_up: "Wigan", trip_date: "5 April"}]
      - ["Leaving at?", "first race is 1:20 so 11am", {out_time: "11am"}]
      - ["And back?", "whats the latest, is it 11 for the drivers hours", {}]
      - ["Ten.", "8pm will do", {back_time: "8pm"}]
      - ["Need a WC?", "its 35 minutes, we'll cope", {toilet: "no"}]
      - ["Booked.", "oh and the lads from the Bolton depot have heard about it and want in, theres 5 of them and theyll make their own way to us in the morning, so thats 27 altogether now", {passengers: "27"}]
      - ["Updated.", "nice one", {}]
    - - ["", "The last firm sent a 16 seater for 40 children.", {}]
      - ["Oh dear. What do you need?", "We need to take 48 from Hillside Primary to Chester Zoo on 13 May, leaving the school at 9:15 and starting back at 2:30, and a toilet on board is absolutely essential with children this young.", {passengers: "48", pick_up: "Hillside Primary", going_to: "Chester Zoo", trip_date: "13 May", out_time: "9:15", back_time: "2:30", toilet: "yes"}]
      - ["We can do that.", "Parents collect at 3:45, will we make it?", {}]
      - ["It would be tight.", "Then start back at 2:00.", {back_time: "2:00"}]
      - ["Changed.", "We might do Llandudno in July too, but that's for another day.", {}]
      - ["Just let us know.", "I will, thanks.", {}]
- name: wine_case
  description: order a case of wine
  slots:
    - {name: colour, description: "type of wine", choices: ["red", "white", "rosé", "sparkling"]}
    - {name: n_bottles, description: "bottles", type: integer}
    - {name: origin, description: "country it should come from"}
    - {name: per_bottle, description: "top price per bottle", type: number}
    - {name: gift_wrap, description: "wrap as a present", type: boolean}
  dialogues:
    - - ["", "I'm just back from Portugal and my rack's empty.", {}]
      - ["What are you after?", "Something with bubbles.", {colour: "sparkling"}]
      - ["From where?", "I'd love to say France, but I've seen the prices, and my brother brought one round from England that was 38 pounds and tasted of apples and regret, so let's be sensible and have Spain, up to £14 a bottle.", {origin: "Spain", per_bottle: "£14"}]
      - ["How many?", "6", {n_bottles: "6"}]
      - ["Gift wrapped?", "It's all for me.", {gift_wrap: "no"}]
      - ["On its way.", "Tell the driver it's the red door.", {}]
      - ["I will.", "Is the 2019 any good, by the way?", {}]
    - - ["How can I help?", "twelve bottles of red for my boss, he's retiring after 30 years", {n_bottles: "twelve", colour: "red"}]
      - ["Any country?", "he's from Italy but only drinks stuff from Argentina", {origin: "Argentina"}]
      - ["Price per bottle?", "we collected $310 so up to $25 each", {per_bottle: "$25"}]
      - ["Wrapped?", "yes please", {gift_wrap: "yes"}]
      - ["Done.", "the card should go to Mr. White, that's him", {}]
      - ["Noted.", "thanks a lot", {}]
    - - ["", "We've got 40 people coming for a barbecue.", {}]
      - ["How much wine would you like?", "Most of them drink beer, and about 10 are children, and my neighbour always brings his own home-made stuff and won't touch anything else, so I think 18 bottles will be enough, and make it the pink kind.", {n_bottles: "18", colour: "rosé"}]
      - ["From anywhere in particular?", "No preference.", {origin: "dontcare"}]
      - ["Price?", "Is shipping free over 100?", {}]
      - ["It is.", "Keep it under 9.50 a bottle.", {per_bottle: "9.50"}]
      - ["Will do.", "It's meant to be 29 degrees, I'd better buy ice.", {}]
- name: home_help
  description: book household services
  services:
    - name: cleaner
      description: a house clean
      slots:
        - {name: day, description: "day of the clean", type: date}
        - {name: hours, description: "hours booked", type: integer}
        - {name: own_products, description: "cleaner brings supplies", type: boolean}
    - name: handyman
      description: small repairs
      slots:
        - {name: task, description: "thing to be fixed"}
        - {name: day, description: "day of the repair", type: date}
        - {name: time, description: "arrival", type: time}
  dialogues:
    - - ["", "We had 25 people here on Saturday and the house shows it.", {}]
      - ["A clean, then? When?", "Monday, for 4 hours", {cleaner.day: "Monday", cleaner.hours: "4"}]
      - ["Should she bring supplies?", "I've a cupboard full.", {cleaner.own_products: "no"}]
      - ["Anything else?", "Somebody, and I have my suspicions, swung on the curtain rail at about 1 in the morning and brought it down, so I need a handyman for that on Wednesday. The wobbly table I can live with.", {handyman.task: "curtain rail", handyman.day: "Wednesday"}]
      - ["What time?", "10am, I'm out from 12.", {handyman.time: "10am"}]
      - ["Both booked.", "The landlord's coming on Friday, so thank you.", {}]
      - ["You're welcome.", "Bye now.", {}]
    - - ["How can I help?", "sticking door needs fixing, 6 Feb at 9:30", {handyman.task: "sticking door", handyman.day: "6 Feb", handyman.time: "9:30"}]
      - ["Booked.", "its been like it since 20 Dec", {}]
      - ["Anything else?", "cleaner on 7 Feb. it's a 2 bed flat, 3 hours should do", {cleaner.day: "7 Feb", cleaner.hours: "3"}]
      - ["Bring supplies?", "yes pls", {cleaner.own_products: "yes"}]
      - ["Done.", "can the door man come at 11 instead, ive just remembered the gas people are due between 8 and 10 and the hall is only about 3 feet wide so theyd be climbing over each other", {handyman.time: "11"}]
      - ["Moved.", "great. is it £18 an hour for the clean", {}]
    - - ["", "Your man Stefan did our shelves in May and they're still up.", {}]
      - ["Good to hear. What do you need?", "A cleaner tomorrow for 2 hours", {cleaner.day: "tomorrow", cleaner.hours: "2"}]
      - ["Booked. Anything else?", "Someone for a loose banister on Thursday. My mother-in-law arrives on Sunday for 10 days and she puts her whole weight on it, and much as I've thought about leaving it, I'd better not.", {handyman.task: "loose banister", handyman.day: "Thursday"}]
      - ["What time?", "School run's at 3, so 1:30.", {handyman.time: "1:30"}]
      - ["Done.", "Thanks very much.", {}]
- name: cheese_hamper
  description: send a cheese hamper
  slots:
    - {name: to_name, description: "recipient"}
    - {name: to_town, description: "where it goes"}
    - {name: spend, description: "budget", type: number}
    - {name: arrive, description: "delivery date", type: date}
  dialogues:
    - - ["", "It's for Graham Pike, who fed our cat for 3 weeks while we were in Spain, and whose wife Linda tells me that he was bitten on 2 separate occasions and never said a word.", {to_name: "Graham Pike"}]
      - ["Which town?", "Frome, same as us. I could walk it round, but then he'd have to thank me in person and we'd both hate that, and I'm in Bristol most of the week anyway.", {to_town: "Frome"}]
      - ["Budget?", "A cattery would have been £280, so I think £60 is the least I can do, especially as last year I gave him a £6 box of fudge and have felt bad ever since.", {spend: "£60"}]
      - ["When?", "They've got their son staying until the 11th and he'd eat the lot, so have it arrive on the 13th, and then they'll have a clear run at it before they go away on the 20th.", {arrive: "the 13th"}]
      - ["Lovely.", "Is that the shop that used to be in Wells, by the cathedral? We bought a cheddar there on our honeymoon in 1996 and had to drive home with it tied to the roof.", {}]
    - - ["How can I help?", "Someone called Beatrix sent us one of yours at Christmas and 5 of us finished it in an evening, and we still have no idea who she is or whether it was meant for us.", {}]
      - ["Would you like to send one?", "Yes, I would like one to go to Anjali Mehta in Leicester, to get there on 2 August, and I am happy to spend up to 45 on it including whatever the postage comes to.", {to_name: "Anjali Mehta", to_town: "Leicester", arrive: "2 August", spend: "45"}]
      - ["Certainly.", "She's just passed her final exams after 7 years, she had to sit the last one in Birmingham on 3 hours' sleep, and her only comment was that she'd like some cheese.", {}]
      - ["Well earned.", "Go up to 70, actually. I've just seen that Tom and Priya are sending flowers that cost 55, and I've known her a good deal longer than they have and don't intend to be outdone.", {spend: "70"}]
