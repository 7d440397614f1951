# Model-written and model-labelled.
- name: steakhouse_order
  description: order a steak
  slots:
    - {name: steak, description: "the cut"}
    - {name: doneness, description: "how it is cooked", choices: ["rare", "medium", "well done"]}
    - {name: sauce, description: "comes with sauce", type: boolean}
    - {name: starter, description: "having a first course", type: boolean}
    - {name: water, description: "table water", choices: ["still", "sparkling", "tap"]}
    - {name: side_dish, description: "accompaniment", choices: ["potatoes", "salad", "vegetables"]}
  dialogues:
    - - ["", "The ribeye, red and bloody in the middle, with mash", {steak: "ribeye", doneness: "rare", side_dish: "potatoes"}]
      - ["Any sauce?", "A good steak doesn't need it", {sauce: "no"}]
      - ["A starter?", "I'll go straight to the main", {starter: "no"}]
      - ["Water?", "The fizzy kind", {water: "sparkling"}]
      - ["Very good.", "It's rare to get such quick service, well done", {}]
    - - ["How would you like it?", "no pink at all, cremate it", {doneness: "well done"}]
      - ["Which cut?", "sirloin, with peppercorn poured over", {steak: "sirloin", sauce: "yes"}]
      - ["Side?", "broccoli and carrots", {side_dish: "vegetables"}]
      - ["Water for the table?", "just a jug of the free stuff. and ill begin with the soup", {water: "tap", starter: "yes"}]
      - ["Certainly.", "thanks", {}]
    - - ["Are you ready?", "I'm still deciding, give me a minute", {}]
      - ["Take your time.", "OK, fillet, warm and pink through the centre, halfway", {steak: "fillet", doneness: "medium"}]
      - ["And with it?", "Some dressed leaves", {side_dish: "salad"}]
      - ["Water?", "Bottled, no bubbles", {water: "still"}]
      - ["Anything else?", "Oh who am I kidding, fries instead of the leaves", {side_dish: "potatoes"}]
- name: daycare_enquiry
  description: childcare place for a young child
  slots:
    - {name: childName, description: "child"}
    - {name: attendance, description: "how much of the week", choices: ["full time", "part time"]}
    - {name: mealsProvided, description: "we feed the child", type: boolean}
    - {name: siblingHere, description: "brother or sister already attends", type: boolean}
    - {name: toiletTrained, description: "out of nappies", type: boolean}
    - {name: allergies, description: "has any allergy", type: boolean}
    - {name: startDate, description: "first day", type: date}
  dialogues:
    - - ["", "A place for Milo, all five days, eight till six. His big sister's in your Owls room.", {childName: "Milo", attendance: "full time", siblingHere: "yes"}]
      - ["Is he toilet trained?", "Still in nappies", {toiletTrained: "no"}]
      - ["Any allergies?", "Sesame makes his face swell", {allergies: "yes"}]
      - ["Would you like our meals?", "Given that, I'll send a lunchbox", {mealsProvided: "no"}]
      - ["Start date?", "8 January", {startDate: "8 January"}]
    - - ["What hours do you need?", "just two mornings a week for Amélie", {attendance: "part time", childName: "Amélie"}]
      - ["Any siblings with us?", "shes an only child", {siblingHere: "no"}]
      - ["Anything else we should know?", "uses the potty by herself, and she can eat anything, never reacted to a thing", {toiletTrained: "yes", allergies: "no"}]
      - ["Lunch is £3.50.", "one less job for me, put her down for it", {mealsProvided: "yes"}]
      - ["Lovely.", "can we come and look round", {}]
    - - ["Hello.", "I work full time myself so I can only talk briefly. Have you space from 2 April?", {startDate: "2 April"}]
      - ["We do. Child's name?", "Kofi", {childName: "Kofi"}]
      - ["How many days?", "Only Wednesdays, his gran has him the rest", {attendance: "part time"}]
      - ["Allergies?", "He's being tested next week, so I don't know yet", {}]
      - ["Let us know.", "Will do. And move the start to 9 April", {startDate: "9 April"}]
- name: savings_account
  description: open a bank account
  slots:
    - {name: holders, description: "whose name it is in", choices: ["sole", "joint"]}
    - {name: access, description: "when money can come out", choices: ["instant", "fixed term"]}
    - {name: banks_with_us, description: "current customer", type: boolean}
    - {name: statements, description: "statement format", choices: ["paper", "online"]}
    - {name: interest_paid, description: "when interest is added", choices: ["monthly", "yearly"]}
    - {name: deposit, description: "opening amount", type: number}
  dialogues:
    - - ["", "My partner and I want an account in both our names that we can dip into any time", {holders: "joint", access: "instant"}]
      - ["Do you bank with us?", "My salary's gone into you for years", {banks_with_us: "yes"}]
      - ["Opening deposit?", "£2,000", {deposit: "£2,000"}]
      - ["Statements?", "We'll look in the app", {statements: "online"}]
      - ["Opened.", "What's the rate again?", {}]
    - - ["What sort of account?", "Lock it away for two years. My name only.", {access: "fixed term", holders: "sole"}]
      - ["Are you a customer?", "I've always been with the building society.", {banks_with_us: "no"}]
      - ["When would you like the interest?", "I live off it, so every month.", {interest_paid: "monthly"}]
      - ["Online statements?", "Printed and posted, please.", {statements: "paper"}]
      - ["And the amount?", "I inherited £50,000 and will put in £30,000.", {deposit: "£30,000"}]
    - - ["Hi.", "whats the penalty on the fixed term if i take it out early", {}]
      - ["Ninety days' interest.", "nah i need it on tap then. 500 to start", {access: "instant", deposit: "500"}]
      - ["Sole or joint?", "nobody else on it", {holders: "sole"}]
      - ["Interest?", "once every april is fine", {interest_paid: "yearly"}]
      - ["Done.", "cheers", {}]
- name: horse_trekking
  description: book a horse ride
  slots:
    - {name: rider_level, description: "riding ability", choices: ["novice", "intermediate", "experienced"]}
    - {name: ride_len, description: "duration", choices: ["1 hour", "2 hours", "all day"]}
    - {name: own_helmet, description: "brings a riding hat", type: boolean}
    - {name: private, description: "no other customers on the ride", type: boolean}
    - {name: riders, description: "people", type: integer}
    - {name: ride_date, description: "date", type: date}
  dialogues:
    - - ["", "2 of us on Saturday, never sat on a horse. The shortest ride please.", {riders: "2", ride_date: "Saturday", rider_level: "novice", ride_len: "1 hour"}]
      - ["Do you have helmets?", "We'd need to borrow them", {own_helmet: "no"}]
      - ["Would you like a private ride?", "Happy to tag along with others", {private: "no"}]
      - ["Booked.", "Are the horses friendly?", {}]
      - ["Very.", "Phew", {}]
    - - ["How well do you ride?", "evented for fifteen years, ive got my own hat and boots", {rider_level: "experienced", own_helmet: "yes"}]
      - ["How long?", "morning till teatime, and just me and the guide", {ride_len: "all day", private: "yes", riders: "just me"}]
      - ["Date?", "30 May", {ride_date: "30 May"}]
      - ["Lovely.", "its a 2 hour drive for me so dont start without me", {}]
      - ["We won't.", "oh make it 31 May", {ride_date: "31 May"}]
    - - ["Hello.", "We can walk and trot and are starting to canter, so middling", {rider_level: "intermediate"}]
      - ["How many?", "Three", {riders: "Three"}]
      - ["Length?", "A couple of hours", {ride_len: "2 hours"}]
      - ["Private is £20 more each.", "We'd like it to be only family, so that's worth it", {private: "yes"}]
      - ["When?", "Any day is fine", {ride_date: "dontcare"}]
- name: missing_parcel_support
  description: chase a late delivery
  slots:
    - {name: tracking, description: "tracking code"}
    - {name: role, description: "caller's part", choices: ["sender", "recipient"]}
    - {name: checked_neighbours, description: "has asked next door", type: boolean}
    - {name: next_step, description: "what should happen", choices: ["redeliver", "collect from depot", "return to sender"]}
    - {name: perishable, description: "contents can spoil", type: boolean}
    - {name: redelivery_day, description: "new date", type: date}
  dialogues:
    - - ["", "I've waited in all week for a box of fresh fish that's meant to be coming to me", {role: "recipient", perishable: "yes"}]
      - ["Tracking code?", "JD0044871", {tracking: "JD0044871"}]
      - ["Have you tried the neighbours?", "Knocked on both sides, nothing", {checked_neighbours: "yes"}]
      - ["It's at our depot.", "I'll drive over and get it now", {next_step: "collect from depot"}]
      - ["Bring ID.", "OK", {}]
    - - ["Did you send it or are you expecting it?", "i posted it to a customer", {role: "sender"}]
      - ["Is it perishable?", "its books", {perishable: "no"}]
      - ["We couldn't find the address. What shall we do?", "just get it back to me", {next_step: "return to sender"}]
      - ["Code?", "RX 5521 09", {tracking: "RX 5521 09"}]
      - ["Arranged.", "thanks", {}]
    - - ["Hello.", "I came home to a card saying you'd missed me", {role: "recipient"}]
      - ["Have you checked with neighbours?", "Not had the chance", {checked_neighbours: "no"}]
      - ["I see it's still with us.", "Where is the depot?", {}]
      - ["In Swindon.", "Too far. Have another go on Friday", {next_step: "redeliver", redelivery_day: "Friday"}]
      - ["Booked.", "Sorry, Monday's safer", {redelivery_day: "Monday"}]
- name: suit_tailor
  description: order a suit
  slots:
    - {name: fit, description: "cut", choices: ["slim", "regular", "relaxed"]}
    - {name: cloth, description: "cloth weight", choices: ["lightweight", "heavyweight"]}
    - {name: waistcoat, description: "three-piece", type: boolean}
    - {name: on_file, description: "we hold their measurements", type: boolean}
    - {name: monogram, description: "initials stitched inside", type: boolean}
    - {name: shade, description: "colour"}
    - {name: ready_by, description: "needed by", type: date}
  dialogues:
    - - ["", "A navy suit by 10 June, cut close to the body. It's for a beach in Greece so as cool and airy as possible.", {shade: "navy", ready_by: "10 June", fit: "slim", cloth: "lightweight"}]
      - ["Waistcoat?", "Jacket and trousers only", {waistcoat: "no"}]
      - ["Do we have your measurements?", "You took them last autumn", {on_file: "yes"}]
      - ["Monogram?", "A nice touch, why not", {monogram: "yes"}]
      - ["Splendid.", "Thank you", {}]
    - - ["Which cloth?", "thick tweed for scottish winters, in brown", {cloth: "heavyweight", shade: "brown"}]
      - ["Fit?", "roomy, i like to move. and the matching vest", {fit: "relaxed", waistcoat: "yes"}]
      - ["Have we measured you?", "ive never set foot in the shop", {on_file: "no"}]
      - ["Initials inside?", "i know who i am", {monogram: "no"}]
      - ["Ha. When for?", "no deadline", {ready_by: "dontcare"}]
    - - ["Good morning.", "My brother's a regular of yours and says you're the best", {}]
      - ["How kind. What are you after?", "Charcoal, a classic cut, neither tight nor baggy", {shade: "Charcoal", fit: "regular"}]
      - ["Three-piece?", "Would it look old-fashioned?", {}]
      - ["Not at all.", "All right, you've convinced me", {waistcoat: "yes"}]
      - ["Good.", "Make it black rather than charcoal", {shade: "black"}]
- name: hospital_transport
  description: book patient transport
  slots:
    - {name: hospital, description: "where the appointment is"}
    - {name: appt_at, description: "appointment time", type: time}
    - {name: travel_as, description: "how the patient travels", choices: ["walking", "wheelchair", "stretcher"]}
    - {name: escort, description: "someone accompanies them", type: boolean}
    - {name: oxygen, description: "needs oxygen on board", type: boolean}
    - {name: ride_home, description: "needs taking back", type: boolean}
    - {name: steps, description: "there are steps at the home", type: boolean}
  dialogues:
    - - ["", "I'm due at St Luke's at 10:15. I can get into a car on my own two feet.", {hospital: "St Luke's", appt_at: "10:15", travel_as: "walking"}]
      - ["Is anyone coming with you?", "I'll be by myself", {escort: "no"}]
      - ["Do you need oxygen?", "Nothing wrong with my breathing", {oxygen: "no"}]
      - ["And the journey home?", "My son's fetching me after work", {ride_home: "no"}]
      - ["We'll be there at 9.", "I'll be ready", {}]
    - - ["How does the patient travel?", "he has to stay lying flat, and he's on two litres through a nasal tube constantly", {travel_as: "stretcher", oxygen: "yes"}]
      - ["Any steps at the house?", "five up to the front door", {steps: "yes"}]
      - ["Escort?", "i'll ride along with him. we'll need bringing back too", {escort: "yes", ride_home: "yes"}]
      - ["Where and when?", "Royal Infirmary, 2pm", {hospital: "Royal Infirmary", appt_at: "2pm"}]
      - ["Booked.", "thank you", {}]
    - - ["Transport desk.", "Mum needs to stay seated in her own chair and be pushed on board", {travel_as: "wheelchair"}]
      - ["Steps?", "It's level all the way from the door", {steps: "no"}]
      - ["Which hospital?", "It used to be the General but now it's Queen Mary's", {hospital: "Queen Mary's"}]
      - ["Will anyone go with her?", "I'll see if I can get the day off", {}]
      - ["Time?", "11:30", {appt_at: "11:30"}]
- name: juice_bar
  description: order a smoothie
  slots:
    - {name: blend, description: "smoothie name"}
    - {name: sz, description: "size", choices: ["12oz", "16oz", "24oz"]}
    - {name: ice, description: "with ice", type: boolean}
    - {name: protein, description: "protein scoop", type: boolean}
    - {name: sweetness, description: "added sugar", choices: ["unsweetened", "half sweet", "full sweet"]}
    - {name: own_cup, description: "customer brought a cup", type: boolean}
  dialogues:
    - - ["", "biggest Berry Blast you do, zero sugar", {sz: "24oz", blend: "Berry Blast", sweetness: "unsweetened"}]
      - ["Protein?", "just lifted so throw a scoop in", {protein: "yes"}]
      - ["Ice?", "hurts my teeth", {ice: "no"}]
      - ["Own cup?", "left it in the car, use one of yours", {own_cup: "no"}]
      - ["$9.", "here you go", {}]
    - - ["What'll it be?", "A Mango Tango in this flask I've brought", {blend: "Mango Tango", own_cup: "yes"}]
      - ["Size?", "Your smallest", {sz: "12oz"}]
      - ["Sweetness?", "Fifty percent", {sweetness: "half sweet"}]
      - ["Protein's a dollar.", "It makes it chalky", {protein: "no"}]
      - ["OK.", "Lots of cubes, it's boiling out", {ice: "yes"}]
    - - ["Hi!", "Is there much protein in the Green Giant as it comes?", {}]
      - ["About 4 grams.", "I'll get the Choco Nut, medium", {blend: "Choco Nut", sz: "16oz"}]
      - ["How sweet?", "All the syrup, don't hold back", {sweetness: "full sweet"}]
      - ["Ice?", "Either way", {ice: "dontcare"}]
      - ["Coming up.", "Thanks", {}]
- name: temp_staff_request
  description: hire agency workers
  slots:
    - {name: job_title, description: "role"}
    - {name: how_many, description: "workers", type: integer}
    - {name: shift, description: "shift", choices: ["days", "evenings", "nights"]}
    - {name: contract, description: "length of job", choices: ["temporary", "permanent"]}
    - {name: seniority, description: "experience level", choices: ["entry", "mid", "senior"]}
    - {name: background_check, description: "criminal record check", type: boolean}
    - {name: work_site, description: "where they work", choices: ["on site", "remote", "hybrid"]}
  dialogues:
    - - ["", "I need 8 packers just for the Christmas rush, 10pm to 6am", {how_many: "8", job_title: "packers", contract: "temporary", shift: "nights"}]
      - ["Experience?", "School leavers are fine, we'll train them", {seniority: "entry"}]
      - ["Background checks?", "Not for stacking boxes", {background_check: "no"}]
      - ["We'll send profiles.", "Last year you sent 12 and they were all good", {}]
      - ["Glad to hear it.", "Speak soon", {}]
    - - ["What's the role?", "payroll manager, here to stay, fifteen years' experience or more", {job_title: "payroll manager", contract: "permanent", seniority: "senior"}]
      - ["Where will they work?", "two days in the office, three at home", {work_site: "hybrid"}]
      - ["Hours?", "nine to five. they'll handle money so vet them thoroughly", {shift: "days", background_check: "yes"}]
      - ["How many?", "one", {how_many: "one"}]
      - ["Understood.", "what's your fee", {}]
    - - ["Hello.", "Three call handlers who'd work from their own homes", {how_many: "Three", job_title: "call handlers", work_site: "remote"}]
      - ["Which shift?", "6pm to 10pm", {shift: "evenings"}]
      - ["Temp or perm?", "Six months' maternity cover", {contract: "temporary"}]
      - ["Level?", "A few years under their belt, not juniors and not veterans", {seniority: "mid"}]
      - ["Noted.", "The boss now wants them in the building every shift", {work_site: "on site"}]
- name: ac_service
  description: air conditioner servicing
  slots:
    - {name: unit_type, description: "kind of unit", choices: ["split", "window", "central"]}
    - {name: units, description: "number of units", type: integer}
    - {name: amc, description: "has an annual maintenance contract", type: boolean}
    - {name: gas_refill, description: "top up refrigerant", type: boolean}
    - {name: pay_mode, description: "payment", choices: ["UPI", "cash", "card"]}
    - {name: visit_slot, description: "time slot", choices: ["forenoon", "afternoon", "evening"]}
  dialogues:
    - - ["", "Need servicing for 2 ACs, the type with one part on the wall and compressor outside", {units: "2", unit_type: "split"}]
      - ["Do you have an AMC?", "It got over in March and I didn't renew", {amc: "no"}]
      - ["Gas refill also?", "Cooling is very less so please do it", {gas_refill: "yes"}]
      - ["Which slot?", "After 7 only, once I am back from office", {visit_slot: "evening"}]
      - ["Payment?", "I will GPay by scanning the QR", {pay_mode: "UPI"}]
    - - ["Which type?", "ducted through the whole house. we are covered under your yearly plan", {unit_type: "central", amc: "yes"}]
      - ["Refill?", "was filled two months back, only cleaning", {gas_refill: "no"}]
      - ["When?", "10 or 11 am", {visit_slot: "forenoon"}]
      - ["Confirmed.", "tell him to call from the gate, we are opposite Central Mall", {}]
      - ["Sure.", "thanks", {}]
    - - ["Namaste.", "One old box unit that sits in the frame where the glass was", {units: "One", unit_type: "window"}]
      - ["Gas refill?", "What is the charge for that?", {}]
      - ["2,500 rupees.", "Leave it this time", {gas_refill: "no"}]
      - ["Slot and payment?", "Post lunch. I'll keep the notes ready", {visit_slot: "afternoon", pay_mode: "cash"}]
      - ["Done.", "OK ji", {}]
- name: hostel_bed
  description: book a hostel
  slots:
    - {name: sleep_in, description: "room type", choices: ["dorm", "private"]}
    - {name: bunk, description: "bed position", choices: ["top", "bottom"]}
    - {name: towel, description: "rent a towel", type: boolean}
    - {name: ensuite, description: "own bathroom", type: boolean}
    - {name: late_arrival, description: "arrives after 10pm", type: boolean}
    - {name: stay_nights, description: "nights", type: integer}
  dialogues:
    - - ["", "3 nights, dont mind sharing with a bunch of strangers, cheapest bed", {stay_nights: "3", sleep_in: "dorm"}]
      - ["Top or bottom bunk?", "i hate ladders", {bunk: "bottom"}]
      - ["Towel?", "packed one", {towel: "no"}]
      - ["Arriving after 10pm?", "my bus gets in at 1 in the morning", {late_arrival: "yes"}]
      - ["We'll send the door code.", "legend", {}]
    - - ["Dorm or private?", "A room to myself, with a shower nobody else uses", {sleep_in: "private", ensuite: "yes"}]
      - ["How long?", "Two nights. I'll be there by mid afternoon", {stay_nights: "Two", late_arrival: "no"}]
      - ["Towels are €2.", "I forgot mine so I'll need one", {towel: "yes"}]
      - ["Booked.", "Is there a view from the top floor?", {}]
      - ["A good one.", "Nice", {}]
    - - ["Hola.", "one night in the eight-bed room, up by the ceiling", {stay_nights: "one", sleep_in: "dorm", bunk: "top"}]
      - ["En suite is €5 more.", "down the corridor is fine", {ensuite: "no"}]
      - ["Late arrival?", "depends on the trains, ill message you", {}]
      - ["OK.", "got an early one, ill be there at 4pm", {late_arrival: "no"}]
      - ["Great.", "and make it two nights", {stay_nights: "two"}]
- name: cancel_membership
  description: end a subscription
  slots:
    - {name: why, description: "reason for leaving", choices: ["price", "not using it", "switching provider", "poor service"]}
    - {name: effective, description: "when it ends", choices: ["immediately", "end of period"]}
    - {name: takes_offer, description: "accepts the discount to stay", type: boolean}
  dialogues:
    - - ["", "I need to cancel, I just can't afford it any more", {why: "price"}]
      - ["Would half price for six months keep you?", "That changes things, I'll stay on that", {takes_offer: "yes"}]
      - ["Applied.", "When does it go back up?", {}]
      - ["In July.", "OK", {}]
    - - ["Why are you leaving?", "havent logged in since christmas", {why: "not using it"}]
      - ["We could take 30% off.", "my mind's made up", {takes_offer: "no"}]
      - ["When should it end?", "let it run out the month ive paid for", {effective: "end of period"}]
      - ["Done.", "actually no, shut it off this second", {effective: "immediately"}]
