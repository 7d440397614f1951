# Model-written and model-labelled.
- name: bakery_cake_order
  description: order a celebration cake
  slots:
    - {name: fulfilment, description: "how the cake reaches the customer", choices: ["delivery", "collection"]}
    - {name: size, description: "cake size", choices: ["small", "medium", "large"]}
    - {name: needed_on, description: "day the cake is wanted", type: date}
    - {name: gluten_free, description: "must be made without gluten", type: boolean}
    - {name: candles, description: "add candles", type: boolean}
    - {name: payment, description: "way of paying", choices: ["cash", "card", "bank transfer"]}
    - {name: customer, description: "name on the order"}
  dialogues:
    - - ["", "Hi, I need a cake for Saturday. I'll swing by the shop for it.", {needed_on: "Saturday", fulfilment: "collection"}]
      - ["What size would you like?", "The biggest you do", {size: "large"}]
      - ["Would you like candles with it?", "We've got a drawer full of them at home", {candles: "no"}]
      - ["Any dietary needs?", "Yes, my son's coeliac and it's his cake", {gluten_free: "yes"}]
      - ["And the name?", "Helen Marsh. I'll put it on my Visa", {customer: "Helen Marsh", payment: "card"}]
      - ["All booked, Helen.", "Lovely, thanks", {}]
    - - ["Good morning, Crumb and Co.", "do your cakes travel ok in this heat?", {}]
      - ["They do, we box them with cool packs.", "good, have one brought to my office on 12 July then", {fulfilment: "delivery", needed_on: "12 July"}]
      - ["Small serves 8, medium 16 and large 30.", "the one that serves 8 is plenty", {size: "small"}]
      - ["Does it need to be gluten free?", "ordinary flour is fine. stick a few candles in though", {gluten_free: "no", candles: "yes"}]
      - ["How would you like to pay?", "send me your sort code and account number and i'll move the money over", {payment: "bank transfer"}]
      - ["Will do.", "actually save your driver the trip, i'll fetch it", {fulfilment: "collection"}]
    - - ["How can I help?", "Cake for Okafor please, not the tiny one and not the huge one", {customer: "Okafor", size: "medium"}]
      - ["Candles?", "She'd be cross if there was nothing to blow out", {candles: "yes"}]
      - ["When is it for?", "3 March", {needed_on: "3 March"}]
      - ["Delivery or collection?", "How much do you charge to deliver?", {}]
      - ["It's six pounds within the town.", "That's fine, send it over. I'll hand the driver two twenties", {fulfilment: "delivery", payment: "cash"}]
      - ["Noted.", "On second thoughts leave off the candles, the venue bans flames", {candles: "no"}]
- name: emergency_plumber
  description: call out a plumber
  slots:
    - {name: problem, description: "what is wrong"}
    - {name: urgency, description: "how soon help is needed", choices: ["emergency", "this week", "no rush"]}
    - {name: occupier, description: "caller's relation to the property", choices: ["owner", "tenant", "landlord"]}
    - {name: water_off, description: "supply has been shut off", type: boolean}
    - {name: new_customer, description: "first time using us", type: boolean}
    - {name: postcode, description: "where the job is"}
    - {name: contact_by, description: "how to send updates", choices: ["phone call", "text", "email"]}
  dialogues:
    - - ["", "burst pipe, it's pouring through the ceiling, I need somebody right now", {problem: "burst pipe", urgency: "emergency"}]
      - ["Have you turned the water off?", "I can't find the stopcock anywhere", {water_off: "no"}]
      - ["Try under the kitchen sink.", "got it, turned it and the flow has stopped", {water_off: "yes"}]
      - ["Good. Postcode?", "LS6 2QT", {postcode: "LS6 2QT"}]
      - ["Is it your own property?", "we just rent it. ring me when he's close", {occupier: "tenant", contact_by: "phone call"}]
      - ["We will.", "thank you so much", {}]
    - - ["Drayton Plumbing, how can I help?", "You fitted our bathroom last year. There's a dripping tap now, next month would do, honestly.", {new_customer: "no", problem: "dripping tap", urgency: "no rush"}]
      - ["Do you own the house?", "Bought it in 2009 and lived here ever since.", {occupier: "owner"}]
      - ["How should we confirm the visit?", "An SMS is easiest.", {contact_by: "text"}]
      - ["Anything else?", "Will the water have to be off for long while he works?", {}]
      - ["About twenty minutes.", "Fine. We're at BA2 4DX.", {postcode: "BA2 4DX"}]
    - - ["What's the trouble?", "A blocked sink in a flat I let out to students", {problem: "blocked sink", occupier: "landlord"}]
      - ["How urgent is it?", "It needn't be today but before Friday please", {urgency: "this week"}]
      - ["Have we worked for you before?", "No, I only found you online this morning", {new_customer: "yes"}]
      - ["Can we phone you with a time?", "I'm in meetings all day, put it in my inbox instead", {contact_by: "email"}]
      - ["Of course.", "My last plumber charged emergency rates for everything, you know", {}]
      - ["We quote up front.", "Oh, they've just messaged that it's flooding the floor. Get someone there immediately", {urgency: "emergency"}]
- name: yoga_studio
  description: book a yoga class
  slots:
    - {name: level, description: "experience of the student", choices: ["beginner", "intermediate", "advanced"]}
    - {name: timeOfDay, description: "preferred part of the day", choices: ["morning", "afternoon", "evening"]}
    - {name: format, description: "where the class is taken", choices: ["in studio", "online"]}
    - {name: matHire, description: "wants to borrow a mat", type: boolean}
    - {name: beenBefore, description: "has attended here previously", type: boolean}
    - {name: classDay, description: "day", type: date}
  dialogues:
    - - ["", "never done yoga in my life but id like to try, something after work on tuesday", {level: "beginner", beenBefore: "no", timeOfDay: "evening", classDay: "tuesday"}]
      - ["Would you come to us or join remotely?", "ill come down, im only round the corner", {format: "in studio"}]
      - ["Do you need a mat?", "i dont own one so yeah", {matHire: "yes"}]
      - ["That's reserved.", "what should i wear", {}]
      - ["Anything comfortable.", "cool. can we do thursday instead", {classDay: "thursday"}]
    - - ["Welcome to Still Point. Have you visited us before?", "I used to come every week until the baby arrived", {beenBefore: "yes"}]
      - ["Welcome back! Which level?", "I know the basics but headstands are beyond me, so the in-between one", {level: "intermediate"}]
      - ["What time suits?", "Just after lunch while he naps, and over Zoom", {timeOfDay: "afternoon", format: "online"}]
      - ["Which day?", "Monday", {classDay: "Monday"}]
      - ["You're in.", "Good. Is the evening teacher still Marta? I liked her", {}]
    - - ["Hello!", "Your hardest class please, I've taught for ten years. I bring my own mat.", {level: "advanced", matHire: "no"}]
      - ["When would you like to practise?", "At sunrise if possible.", {timeOfDay: "morning"}]
      - ["Have you been to us before?", "I've only just moved to the city, so this will be the first.", {beenBefore: "no"}]
      - ["In studio or online?", "Either is fine.", {format: "dontcare"}]
      - ["And the day?", "Next Sunday. Ah, my mat is still in a box somewhere, lend me one after all.", {classDay: "Next Sunday", matHire: "yes"}]
- name: veg_box
  description: subscribe to a vegetable box
  slots:
    - {name: freq, description: "how often a box comes", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: box, description: "box size", choices: ["S", "M", "L"]}
    - {name: add_fruit, description: "include fruit", type: boolean}
    - {name: add_eggs, description: "include eggs", type: boolean}
    - {name: leave_if_out, description: "driver may leave it unattended", type: boolean}
    - {name: address, description: "where to deliver"}
    - {name: start, description: "first box", type: date}
  dialogues:
    - - ["", "I'd like a box every other week, just the little one as I live alone", {freq: "fortnightly", box: "S"}]
      - ["Would you like fruit or eggs added?", "Apples and pears would be nice. I keep hens, so eggs are covered", {add_fruit: "yes", add_eggs: "no"}]
      - ["Your address?", "4 Orchard Row, Ledbury", {address: "4 Orchard Row, Ledbury"}]
      - ["Can we leave it if you're out?", "Things get pinched off my step, so please only hand it to me", {leave_if_out: "no"}]
      - ["When shall we start?", "6 October", {start: "6 October"}]
      - ["Done.", "Are your eggs free range, out of interest?", {}]
    - - ["How often would you like a box?", "every friday", {freq: "weekly"}]
      - ["And the size?", "large, and pop half a dozen eggs in", {box: "L", add_eggs: "yes"}]
      - ["Fruit is an extra £4.", "we get that at the market", {add_fruit: "no"}]
      - ["Anything else?", "if no ones home just put it in the porch", {leave_if_out: "yes"}]
      - ["Will do.", "hmm we'll never get through all that, go one size down", {box: "M"}]
      - ["Changed.", "ta", {}]
    - - ["Hello, Green Acre Boxes.", "My neighbour gets your large box weekly and raves about it. How does it work?", {}]
      - ["You choose a size and how often it comes.", "Twelve a year would be enough for us. Medium.", {freq: "monthly", box: "M"}]
      - ["Any extras?", "Only vegetables, nothing else in there.", {add_fruit: "no", add_eggs: "no"}]
      - ["When should the first one come?", "Next Wednesday, to 19 Kiln Lane.", {start: "Next Wednesday", address: "19 Kiln Lane"}]
      - ["Does someone need to be in to take it?", "No, behind the gate is perfectly safe.", {leave_if_out: "yes"}]
      - ["All set.", "Scrap the start date for now, we may be away.", {start: CLEAR}]
- name: bistro_table
  description: reserve a restaurant table
  slots:
    - {name: covers, description: "number of diners", type: integer}
    - {name: at, description: "arrival time", type: time}
    - {name: seating, description: "where the table is", choices: ["indoor", "outdoor"]}
    - {name: diet, description: "dietary requirement", choices: ["vegetarian", "vegan", "pescatarian", "halal", "none"]}
    - {name: high_chair, description: "a high chair is needed", type: boolean}
    - {name: step_free, description: "needs step-free access", type: boolean}
  dialogues:
    - - ["", "Table for 4 at 7pm, on the terrace if you can", {covers: "4", at: "7pm", seating: "outdoor"}]
      - ["Any dietary requirements?", "My wife eats fish but no other meat", {diet: "pescatarian"}]
      - ["Any access needs?", "Dad uses a wheelchair", {step_free: "yes"}]
      - ["Will you need a high chair?", "We're all well past that age", {high_chair: "no"}]
      - ["Booked.", "Just seen the forecast, better put us in the dining room", {seating: "indoor"}]
    - - ["Good afternoon.", "hi, 2 of us at 12:30, and we'll need one of those baby seats at the table", {covers: "2", at: "12:30", high_chair: "yes"}]
      - ["Inside or out?", "somewhere warm, by the fireplace", {seating: "indoor"}]
      - ["That room is up a flight of stairs. Do you need step-free access?", "stairs are no bother", {step_free: "no"}]
      - ["Any diets?", "we eat absolutely everything", {diet: "none"}]
      - ["See you then.", "is the vegan place next door yours too?", {}]
    - - ["How many people?", "Six", {covers: "Six"}]
      - ["Anything the kitchen should know?", "No animal products at all, so no butter or honey either", {diet: "vegan"}]
      - ["What time?", "8:15, and we'd love some fresh air", {at: "8:15", seating: "outdoor"}]
      - ["Certainly.", "I got that wrong, they do eat cheese and eggs, it's only meat and fish they avoid", {diet: "vegetarian"}]
      - ["Updated. Do you need a high chair?", "I'll ask my sister whether she's bringing the baby", {}]
      - ["No problem.", "She is, but he'll sleep in his pram, so don't bother with it", {high_chair: "no"}]
- name: car_rental_desk
  description: rent a car
  slots:
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: car_class, description: "kind of vehicle", choices: ["compact", "estate", "minivan", "convertible"]}
    - {name: extra_cover, description: "takes our excess insurance", type: boolean}
    - {name: satnav, description: "GPS unit", type: boolean}
    - {name: second_driver, description: "another person will drive too", type: boolean}
    - {name: pickup_date, description: "rental starts", type: date}
    - {name: return_date, description: "rental ends", type: date}
  dialogues:
    - - ["", "Need a car from June 3 to June 10. I can't drive stick.", {pickup_date: "June 3", return_date: "June 10", gearbox: "automatic"}]
      - ["What kind of vehicle?", "Something with seven seats and sliding doors", {car_class: "minivan"}]
      - ["Would you like excess insurance at $14 a day?", "My credit card already covers that", {extra_cover: "no"}]
      - ["A GPS?", "I'll use my phone. My husband and I will take turns at the wheel, by the way", {satnav: "no", second_driver: "yes"}]
      - ["I've added him.", "Great, that's it", {}]
    - - ["What can I get you?", "something where the roof comes down! nobody else will be driving it", {car_class: "convertible", second_driver: "no"}]
      - ["Manual or automatic?", "i like changing gear myself", {gearbox: "manual"}]
      - ["Do you want the excess cover?", "what's the excess without it?", {}]
      - ["£1,500.", "ouch. better safe than sorry then", {extra_cover: "yes"}]
      - ["Dates?", "back on Monday, picking up Friday", {return_date: "Monday", pickup_date: "Friday"}]
    - - ["", "The smallest thing you have, easy to park, from tomorrow", {car_class: "compact", pickup_date: "tomorrow"}]
      - ["Would you like a satnav?", "I'd be lost without one", {satnav: "yes"}]
      - ["Transmission?", "I can drive both, whatever's there", {gearbox: "dontcare"}]
      - ["And the insurance?", "I'll take my chances", {extra_cover: "no"}]
      - ["Anything else?", "My brother is meeting me at the airport, is there a cafe near your desk?", {}]
      - ["Right opposite.", "Thinking about the luggage, make it a station wagon", {car_class: "estate"}]
- name: broadband_helpdesk
  description: report an internet fault
  slots:
    - {name: account_no, description: "customer account number"}
    - {name: link, description: "how the device is connected", choices: ["wifi", "ethernet"]}
    - {name: rebooted, description: "router has been restarted", type: boolean}
    - {name: pattern, description: "how the fault behaves", choices: ["constant", "intermittent"]}
    - {name: line_use, description: "kind of account", choices: ["home", "business"]}
    - {name: visit_slot, description: "engineer window", choices: ["AM", "PM"]}
  dialogues:
    - - ["", "internet keeps coming and going, ive already turned the box off and on twice", {pattern: "intermittent", rebooted: "yes"}]
      - ["How are you connected?", "cable straight into the router", {link: "ethernet"}]
      - ["Account number?", "BB-449021", {account_no: "BB-449021"}]
      - ["When can an engineer come?", "any time before lunch", {visit_slot: "AM"}]
      - ["Booked.", "do i get money back for this", {}]
    - - ["How can I help?", "The line at our dental surgery has been dead without a break since yesterday. It's on the company account.", {pattern: "constant", line_use: "business"}]
      - ["Have you restarted the router?", "It's in a locked cupboard and nobody has the key.", {rebooted: "no"}]
      - ["Are the computers wired or wireless?", "No cables, they're all laptops.", {link: "wifi"}]
      - ["Morning or afternoon for the visit?", "Mornings are chaos here, so the other one.", {visit_slot: "PM"}]
      - ["Thanks.", "Found the key. Unplugged it, plugged it back in, no different.", {rebooted: "yes"}]
    - - ["Account number please.", "7730158", {account_no: "7730158"}]
      - ["Is this a home or business line?", "just the family, netflix and homework", {line_use: "home"}]
      - ["Is it down all the time?", "fine for an hour, gone for five minutes, then back again", {pattern: "intermittent"}]
      - ["Have you rebooted?", "didnt think of that", {rebooted: "no"}]
      - ["It often helps.", "will restarting wipe my password?", {}]
- name: parcel_post
  description: send a parcel
  slots:
    - {name: speed, description: "shipping service", choices: ["economy", "standard", "express"]}
    - {name: fragile, description: "contents can break", type: boolean}
    - {name: signature, description: "recipient must sign", type: boolean}
    - {name: handover, description: "how we get the parcel", choices: ["drop off", "courier pickup"]}
    - {name: dest, description: "destination town"}
    - {name: kg, description: "weight", type: number}
  dialogues:
    - - ["", "I'm sending some wine glasses to Cardiff, as fast as you possibly can", {fragile: "yes", dest: "Cardiff", speed: "express"}]
      - ["How heavy is it?", "2.5 kilos", {kg: "2.5"}]
      - ["Will you bring it in?", "I'm stuck at home, can someone come for it?", {handover: "courier pickup"}]
      - ["Yes. Should we get a signature?", "I want proof she got it, so do", {signature: "yes"}]
      - ["That's £18.40.", "OK", {}]
    - - ["Economy is £3, standard £5 and express £11.", "cheapest, it can take as long as it likes", {speed: "economy"}]
      - ["Anything breakable?", "its just jumpers", {fragile: "no"}]
      - ["Where's it going?", "Inverness. they can leave it on the step, nobody has to sign", {dest: "Inverness", signature: "no"}]
      - ["And how will we get it?", "i pass your depot on the way to work so ill bring it", {handover: "drop off"}]
      - ["Great.", "do you sell bubble wrap there too", {}]
    - - ["", "parcel to Pune, 4 kg", {dest: "Pune", kg: "4"}]
      - ["Which service?", "Just the normal one, not the slow boat and nothing fancy", {speed: "standard"}]
      - ["Is it fragile?", "You could kick it down the stairs and it would be fine", {fragile: "no"}]
      - ["Signature on delivery is £2.", "I'll save the two pounds", {signature: "no"}]
      - ["Anything else?", "Wife has just added a china teapot so kindly mark it handle with care, and it's 5 kg now", {fragile: "yes", kg: "5"}]
- name: barber_booking
  description: book a barber
  slots:
    - {name: service, description: "what is wanted", choices: ["haircut", "beard trim", "shave", "colour"]}
    - {name: first_visit, description: "has never been to the shop", type: boolean}
    - {name: appt_time, description: "time of appointment", type: time}
    - {name: wash, description: "hair wash included", type: boolean}
    - {name: reminder, description: "send a reminder", type: boolean}
  dialogues:
    - - ["", "short back and sides at 4pm? im in most months", {service: "haircut", appt_time: "4pm", first_visit: "no"}]
      - ["Sure. Wash as well?", "ill have showered just before", {wash: "no"}]
      - ["Want a reminder?", "id forget my own head so please", {reminder: "yes"}]
      - ["Done.", "make it 4:30", {appt_time: "4:30"}]
    - - ["What can we do for you?", "I want the grey covered up", {service: "colour"}]
      - ["Been to us before?", "I've walked past often but never come in", {first_visit: "yes"}]
      - ["We have 10am or 2pm.", "The earlier one, and give it a shampoo too", {appt_time: "10am", wash: "yes"}]
      - ["Shall we remind you the day before?", "It's in my diary, no need", {reminder: "no"}]
      - ["See you then.", "My son had his first haircut yesterday and screamed throughout. I'll behave better", {}]
    - - ["Hi there.", "Hot towel and a straight razor, I want my face completely smooth", {service: "shave"}]
      - ["Is this your first time here?", "Nah, Tariq did me at Christmas", {first_visit: "no"}]
      - ["What time?", "noon", {appt_time: "noon"}]
      - ["Booked.", "Girlfriend says the beard stays. Just tidy it up instead", {service: "beard trim"}]
- name: streaming_plan
  description: change a video subscription
  slots:
    - {name: tier, description: "plan", choices: ["basic", "plus", "premium"]}
    - {name: billing, description: "billing cycle", choices: ["monthly", "annual"]}
    - {name: auto_renew, description: "renews by itself", type: boolean}
  dialogues:
    - - ["", "put me on your top plan and ill pay for the whole year up front", {tier: "premium", billing: "annual"}]
      - ["Should it renew automatically?", "id rather decide myself when the time comes", {auto_renew: "no"}]
      - ["Understood.", "how many screens do i get", {}]
      - ["Four. Plus has two and basic has one.", "two is all we need, switch me to that", {tier: "plus"}]
    - - ["Which plan would you like?", "The entry-level one.", {tier: "basic"}]
      - ["Annual billing saves 15%. Interested?", "I can't commit that far ahead, charge me every month.", {billing: "monthly"}]
      - ["OK.", "And just keep it rolling until I say stop.", {auto_renew: "yes"}]
      - ["Done.", "My flatmate has premium and says the picture's no different anyway.", {}]
    - - ["Hello, how can I help?", "What's the difference between monthly and annual?", {}]
      - ["Annual works out two months cheaper.", "Then the cheaper way, once a year", {billing: "annual"}]
      - ["And the plan?", "The middle one. Let it lapse at the end, I don't want surprise charges", {tier: "plus", auto_renew: "no"}]
      - ["That's all set.", "Cheers", {}]
- name: window_cleaning
  description: arrange a window cleaner
  slots:
    - {name: property, description: "type of home", choices: ["flat", "bungalow", "house"]}
    - {name: repeat, description: "one visit or a regular round", choices: ["one-off", "monthly", "quarterly"]}
    - {name: insides, description: "clean the inside of the glass too", type: boolean}
    - {name: mobile, description: "contact number", type: phone}
  dialogues:
    - - ["", "Can you do my windows every three months? Outsides only.", {repeat: "quarterly", insides: "no"}]
      - ["What sort of property?", "Detached, all on one level, no upstairs", {property: "bungalow"}]
      - ["And a number?", "07700 900412", {mobile: "07700 900412"}]
      - ["Thanks.", "Do you still come if it's raining?", {}]
    - - ["How often would you like us?", "just the once, we're selling up", {repeat: "one-off"}]
      - ["Inside as well?", "both sides, the kids have left handprints everywhere", {insides: "yes"}]
      - ["Property type?", "second floor apartment", {property: "flat"}]
      - ["We can reach that.", "great im on 07700 900877", {mobile: "07700 900877"}]
    - - ["Hello.", "Two-storey semi, every four weeks or so please", {property: "house", repeat: "monthly"}]
      - ["Would you like the insides done too?", "I can manage those myself", {insides: "no"}]
      - ["Fine.", "You do the flats across the road, don't you?", {}]
      - ["We do.", "Thought so. Four times a year is probably enough for us, actually", {repeat: "quarterly"}]
- name: photo_book_order
  description: order a printed photo album
  slots:
    - {name: cover, description: "binding", choices: ["hardback", "softback"]}
    - {name: finish, description: "paper surface", choices: ["matte", "gloss"]}
    - {name: copies, description: "how many books", type: integer}
    - {name: gift_box, description: "presentation box", type: boolean}
  dialogues:
    - - ["", "Two copies please, with a stiff cover that will last", {copies: "Two", cover: "hardback"}]
      - ["Which paper?", "Nice and shiny", {finish: "gloss"}]
      - ["A presentation box is £5.", "They're only going on our own shelf, so skip it", {gift_box: "no"}]
      - ["Fine.", "The last one I ordered was matte and arrived in 3 days, very impressive", {}]
    - - ["Which cover?", "the bendy paperback kind", {cover: "softback"}]
      - ["And the finish?", "no glare, i hate reflections. box it up too", {finish: "matte", gift_box: "yes"}]
      - ["How many?", "1", {copies: "1"}]
      - ["Ordered.", "thx", {}]
