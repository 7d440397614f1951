# Model-written and model-labelled.
- name: pizza_takeaway
  description: order pizza
  slots:
    - {name: pizza, description: "which pizza"}
    - {name: pizza_size, description: "size", choices: ["small", "medium", "large"]}
    - {name: crust, description: "base", choices: ["thin", "deep pan", "stuffed"]}
    - {name: order_type, description: "how they get the food", choices: ["pickup", "delivery", "dine in"]}
    - {name: extra_cheese, description: "more cheese on top", type: boolean}
    - {name: pay_with, description: "payment method", choices: ["card", "cash", "gift voucher"]}
  dialogues:
    - - ["", "one pepperoni, biggest you've got, bring it to the house", {pizza: "pepperoni", pizza_size: "large", order_type: "delivery"}]
      - ["Which crust?", "the one with cheese inside the rim", {crust: "stuffed"}]
      - ["Extra cheese on top too?", "that'd be overkill", {extra_cheese: "no"}]
      - ["How are you paying?", "ill tap my amex at the door", {pay_with: "card"}]
      - ["About 50 minutes.", "thats ages, ill drive over and grab it", {order_type: "pickup"}]
    - - ["What'll it be?", "A margherita, and we'll eat it at one of your tables", {pizza: "margherita", order_type: "dine in"}]
      - ["Small is 8 inch, medium 12, large 16.", "Eight inches will do, rolled as flat and crispy as you can", {pizza_size: "small", crust: "thin"}]
      - ["Anything else?", "Double up the mozzarella", {extra_cheese: "yes"}]
      - ["That's $13.", "Is the cash machine outside working?", {}]
      - ["Afraid not.", "Never mind, I've got that certificate my aunt gave me for Christmas", {pay_with: "gift voucher"}]
    - - ["Hi, Luigi's.", "do you do a hawaiian? i'll have one of those", {pizza: "hawaiian"}]
      - ["Size and crust?", "12 inch, the middle one. thick and doughy, chicago style", {pizza_size: "medium", crust: "deep pan"}]
      - ["Is that for delivery?", "i'm parked outside, i'll come in for it and take it home", {order_type: "pickup"}]
      - ["Payment?", "got a twenty in my pocket", {pay_with: "cash"}]
      - ["Ten minutes.", "perfect", {}]
- name: dental_reception
  description: make a dental appointment
  slots:
    - {name: patient, description: "patient's name"}
    - {name: registered, description: "already a patient of the practice", type: boolean}
    - {name: visit_type, description: "purpose", choices: ["check-up", "hygiene", "whitening", "extraction"]}
    - {name: has_insurance, description: "covered by a dental plan", type: boolean}
    - {name: nervous, description: "is anxious about treatment", type: boolean}
    - {name: part_of_day, description: "when they can come", choices: ["morning", "afternoon", "evening"]}
    - {name: appt_date, description: "date", type: date}
  dialogues:
    - - ["", "This is Amara Diallo, I've been seeing Dr Lowe there for years. I'm due my six-monthly look-over.", {patient: "Amara Diallo", registered: "yes", visit_type: "check-up"}]
      - ["When suits you?", "14 May, first thing when you open", {appt_date: "14 May", part_of_day: "morning"}]
      - ["Do you still have dental insurance?", "It ended when I left my job", {has_insurance: "no"}]
      - ["It'll be £55 then.", "That's all right", {}]
      - ["Anything else?", "My husband is terrified of dentists, I'll try to talk him into ringing you one day", {}]
    - - ["How can I help?", "need a tooth pulled out and honestly im shaking just thinking about it", {visit_type: "extraction", nervous: "yes"}]
      - ["We'll look after you. Are you registered here?", "my old dentist was in Hull, ive not signed up anywhere since", {registered: "no"}]
      - ["Your name?", "Kyle Brennan", {patient: "Kyle Brennan"}]
      - ["Any insurance?", "work gives us bupa dental", {has_insurance: "yes"}]
      - ["And what time of day?", "cant get there until after dinner", {part_of_day: "evening"}]
    - - ["Good morning.", "Good morning. I'd like my teeth a few shades brighter before my wedding.", {visit_type: "whitening"}]
      - ["Are you at all anxious at the dentist?", "I usually doze off in the chair.", {nervous: "no"}]
      - ["Which day?", "Friday, between lunch and the school run.", {appt_date: "Friday", part_of_day: "afternoon"}]
      - ["Do you have a dental plan?", "I'd have to look at my policy.", {}]
      - ["Whitening is £320.", "Goodness. Just a scale and polish then.", {visit_type: "hygiene"}]
- name: gym_signup
  description: join a gym
  slots:
    - {name: plan, description: "membership level", choices: ["bronze", "silver", "gold"]}
    - {name: hours, description: "when they may use the gym", choices: ["off-peak", "anytime"]}
    - {name: is_student, description: "in full-time education", type: boolean}
    - {name: induction, description: "wants an introductory session", type: boolean}
    - {name: locker, description: "rent a locker", type: boolean}
    - {name: member_email, description: "email", type: email}
  dialogues:
    - - ["", "im in second year at uni and want your lowest membership", {is_student: "yes", plan: "bronze"}]
      - ["Off-peak or anytime?", "i want to be able to go round the clock", {hours: "anytime"}]
      - ["Would you like an induction?", "i wouldnt know one machine from another so id better", {induction: "yes"}]
      - ["A locker is £6 a month.", "ill keep my bag with me", {locker: "no"}]
      - ["Your email?", "tom.w@uni.example", {member_email: "tom.w@uni.example"}]
    - - ["Bronze is gym only, silver adds the pool, and gold adds classes and a trainer on top.", "Gym and swimming is all I want.", {plan: "silver"}]
      - ["Are you a student?", "I'm flattered. I retired last spring, so just the cheap quiet hours will do me.", {is_student: "no", hours: "off-peak"}]
      - ["Shall I book an induction?", "I've been using gyms for forty years.", {induction: "no"}]
      - ["Anything else?", "Somewhere of my own to keep my kit, please.", {locker: "yes"}]
      - ["Added.", "Very good.", {}]
    - - ["Hi!", "Is there a student discount? Asking for my nephew", {}]
      - ["There is, 20%.", "I'll tell him. For me, the best package you've got, no time restrictions", {plan: "gold", hours: "anytime"}]
      - ["Email?", "priya.n@mail.example, and have someone show me round the equipment", {member_email: "priya.n@mail.example", induction: "yes"}]
      - ["Gold comes to £79 a month.", "Hmm, drop me one level", {plan: "silver"}]
      - ["Want a locker?", "How big are they?", {}]
- name: hotel_room
  description: reserve a hotel room
  slots:
    - {name: roomType, description: "beds", choices: ["single", "double", "twin", "family"]}
    - {name: breakfast, description: "breakfast included", type: boolean}
    - {name: parking, description: "needs a car space", type: boolean}
    - {name: refundable, description: "rate can be cancelled", type: boolean}
    - {name: tripPurpose, description: "reason for the stay", choices: ["business", "leisure"]}
    - {name: checkIn, description: "arrival", type: date}
    - {name: nights, description: "length of stay", type: integer}
  dialogues:
    - - ["", "A room with two separate beds for my colleague and me, 3 nights from 8 April. We're in town for client meetings.", {roomType: "twin", nights: "3", checkIn: "8 April", tripPurpose: "business"}]
      - ["Will you need parking?", "We're coming by train.", {parking: "no"}]
      - ["Breakfast is £16 each.", "We'll need feeding before we head out, so add it.", {breakfast: "yes"}]
      - ["Flexible or non-refundable rate?", "Plans could change and I'd want my money back.", {refundable: "yes"}]
      - ["Confirmed.", "Thank you.", {}]
    - - ["What kind of room?", "one big bed, it's our honeymoon", {roomType: "double", tripPurpose: "leisure"}]
      - ["Congratulations! Dates?", "arriving Sept 2 for five nights", {checkIn: "Sept 2", nights: "five"}]
      - ["Would you like breakfast?", "we plan to try the local cafes. we will need somewhere to leave the car though", {breakfast: "no", parking: "yes"}]
      - ["The refundable rate is $30 more a night.", "we're definitely coming, lock in the cheaper one", {refundable: "no"}]
      - ["Done.", "what time does the breakfast room get noisy? we'd like to sleep in", {}]
    - - ["", "just a bed for one, tonight, room only", {roomType: "single", checkIn: "tonight", breakfast: "no"}]
      - ["Business or leisure?", "bit of sightseeing", {tripPurpose: "leisure"}]
      - ["Do you need parking?", "dont even have a licence", {parking: "no"}]
      - ["How many nights?", "2", {nights: "2"}]
      - ["All booked.", "oh go on, put me down for the full english as well", {breakfast: "yes"}]
- name: online_return
  description: return something bought online
  slots:
    - {name: order_ref, description: "order number"}
    - {name: item, description: "what is going back"}
    - {name: reason, description: "why", choices: ["too small", "too big", "damaged", "wrong item", "changed mind"]}
    - {name: outcome, description: "what the customer wants", choices: ["refund", "exchange", "store credit"]}
    - {name: has_packaging, description: "still has the original packaging", type: boolean}
    - {name: has_printer, description: "can print a label", type: boolean}
  dialogues:
    - - ["", "I can't get the zip done up on these jeans, they're so tight. Can I swap them?", {item: "jeans", reason: "too small", outcome: "exchange"}]
      - ["Of course. Order number?", "GX20418", {order_ref: "GX20418"}]
      - ["Do you have the original packaging?", "It went out with the recycling", {has_packaging: "no"}]
      - ["Can you print a label?", "I can run one off at work", {has_printer: "yes"}]
      - ["I've sent it.", "Got it, thanks", {}]
    - - ["What are you returning?", "a table lamp, it came in three pieces with the glass all smashed", {item: "table lamp", reason: "damaged"}]
      - ["Sorry about that. Would you like a replacement?", "just my money back", {outcome: "refund"}]
      - ["Have you got the box?", "its all still in it. my printer died though", {has_packaging: "yes", has_printer: "no"}]
      - ["We'll send a QR code.", "ok order is 88-10273", {order_ref: "88-10273"}]
    - - ["Why is it going back?", "I ordered a kettle and you sent a toaster", {reason: "wrong item", item: "toaster"}]
      - ["What would you like us to do?", "How long do refunds take?", {}]
      - ["Up to ten days.", "Leave the amount on my account then and I'll spend it next time", {outcome: "store credit"}]
      - ["Is it still boxed?", "Never even broke the seal", {has_packaging: "yes"}]
    - - ["", "nothing wrong with the scarf, ive just gone off it", {item: "scarf", reason: "changed mind"}]
      - ["Refund or exchange?", "put it back on my card", {outcome: "refund"}]
      - ["Do you have a printer?", "who has one these days", {has_printer: "no"}]
      - ["No problem.", "the ref is RT5590", {order_ref: "RT5590"}]
- name: airport_transfer
  description: book a ride to the airport
  slots:
    - {name: pickup_addr, description: "where to collect"}
    - {name: pickup_time, description: "when to collect", type: time}
    - {name: ride, description: "whether other travellers come along", choices: ["shared", "private"]}
    - {name: trip, description: "journey type", choices: ["one way", "return"]}
    - {name: child_seat, description: "child seat required", type: boolean}
    - {name: wheelchair, description: "wheelchair accessible vehicle", type: boolean}
  dialogues:
    - - ["", "Pick up from 22 Beech Grove at 5:30am, and we'll want bringing home again afterwards", {pickup_addr: "22 Beech Grove", pickup_time: "5:30am", trip: "return"}]
      - ["Shared shuttle or private car?", "We'd like the car to ourselves", {ride: "private"}]
      - ["Do you need a child seat?", "The youngest is nineteen", {child_seat: "no"}]
      - ["Anything else?", "Mum stays in her powerchair so it needs a ramp", {wheelchair: "yes"}]
      - ["Noted.", "The flight's at 9:10, that leaves enough time doesn't it?", {}]
    - - ["Where from?", "Hotel Miramar", {pickup_addr: "Hotel Miramar"}]
      - ["Is it a return?", "we're flying home for good so only the outward leg", {trip: "one way"}]
      - ["A private car is €60, the shuttle €15.", "happy to squeeze in with other people for that price", {ride: "shared"}]
      - ["Time?", "11am. and a booster for our four year old", {pickup_time: "11am", child_seat: "yes"}]
      - ["Do you need an accessible vehicle?", "we can all hop into a normal van", {wheelchair: "no"}]
    - - ["Hello.", "there and back please, no strangers in the cab", {trip: "return", ride: "private"}]
      - ["Child seat?", "we'll bring our own", {child_seat: "no"}]
      - ["When and where?", "6pm, Union Station", {pickup_time: "6pm", pickup_addr: "Union Station"}]
      - ["Booked.", "my sister says she'll drive us home, so cut the journey back", {trip: "one way"}]
- name: maths_tutor
  description: find a tutor
  slots:
    - {name: stage, description: "pupil's stage of education", choices: ["primary", "secondary", "university"]}
    - {name: mode, description: "how lessons happen", choices: ["online", "in person"]}
    - {name: how_often, description: "lesson frequency", choices: ["daily", "twice a week", "weekly"]}
    - {name: exam_prep, description: "working towards an exam", type: boolean}
    - {name: max_rate, description: "most they will pay per hour", type: number}
  dialogues:
    - - ["", "My seven-year-old struggles with her times tables. Could someone come to the house?", {stage: "primary", mode: "in person"}]
      - ["How often?", "Every Saturday", {how_often: "weekly"}]
      - ["Is there an exam coming up?", "It's only for her confidence", {exam_prep: "no"}]
      - ["Your budget?", "No more than £30", {max_rate: "£30"}]
    - - ["Who is the tutoring for?", "me, im an engineering undergrad and finals are in 3 weeks, i need to pass them", {stage: "university", exam_prep: "yes"}]
      - ["How often would you like lessons?", "every single day till then", {how_often: "daily"}]
      - ["Would you meet in person?", "video call saves me the bus fare", {mode: "online"}]
      - ["Rates start at $40.", "i can go to $45. ok maybe just mondays and thursdays then", {max_rate: "$45", how_often: "twice a week"}]
    - - ["How can I help?", "Looking for help getting my son through his GCSE in June", {stage: "secondary", exam_prep: "yes"}]
      - ["Online or in person?", "Which do most families go for?", {}]
      - ["It's about even.", "He concentrates better with someone sat next to him", {mode: "in person"}]
      - ["Any limit on the rate?", "Money's no object", {max_rate: "dontcare"}]
      - ["And how often?", "Two sessions each week", {how_often: "twice a week"}]
- name: coffee_counter
  description: order a coffee
  slots:
    - {name: drink, description: "the drink"}
    - {name: cup, description: "cup size", choices: ["S", "M", "L"]}
    - {name: milk, description: "milk", choices: ["dairy", "oat", "soy", "none"]}
    - {name: decaf, description: "without caffeine", type: boolean}
    - {name: to_go, description: "taking it away", type: boolean}
  dialogues:
    - - ["", "large latte, i'll drink it here", {cup: "L", drink: "latte", to_go: "no"}]
      - ["Which milk?", "ordinary cow's", {milk: "dairy"}]
      - ["Decaf?", "god no i need the kick", {decaf: "no"}]
      - ["Coming up.", "my bus is early, put it in a paper cup and i'll run", {to_go: "yes"}]
    - - ["What can I get you?", "An americano, black", {drink: "americano", milk: "none"}]
      - ["What size?", "The littlest. And caffeine keeps me awake, so leave that out", {cup: "S", decaf: "yes"}]
      - ["Is that to go?", "I'll take the seat by the window", {to_go: "no"}]
      - ["£2.90 please.", "Are those oat cookies homemade?", {}]
    - - ["Morning!", "medium cappuccino for the road", {cup: "M", drink: "cappuccino", to_go: "yes"}]
      - ["We have dairy, oat or soy.", "the bean one", {milk: "soy"}]
      - ["Anything else?", "full strength yeah, last time i got decaf by mistake", {decaf: "no"}]
      - ["Sorry about that.", "no worries", {}]
- name: bank_card_help
  description: replace a bank card
  slots:
    - {name: what_happened, description: "why a new card is needed", choices: ["lost", "stolen", "damaged", "expired"]}
    - {name: freeze, description: "block the old card now", type: boolean}
    - {name: odd_payments, description: "has seen transactions they did not make", type: boolean}
    - {name: send_to, description: "where the new card goes", choices: ["home", "branch"]}
    - {name: notify, description: "channel for updates", choices: ["SMS", "email", "app", "letter"]}
    - {name: last4, description: "last four digits"}
  dialogues:
    - - ["", "Someone snatched my purse on the tram, stop the card straight away", {what_happened: "stolen", freeze: "yes"}]
      - ["Done. Last four digits?", "4417", {last4: "4417"}]
      - ["Any payments you don't recognise?", "There's £80 at a petrol station and I don't drive", {odd_payments: "yes"}]
      - ["Where shall we send the new one?", "I'll come in and get it from the counter", {send_to: "branch"}]
      - ["How should we let you know?", "Text me", {notify: "SMS"}]
    - - ["What's happened to the card?", "the dog chewed the corner off", {what_happened: "damaged"}]
      - ["Shall I freeze it?", "contactless still works and i need it for shopping so leave it running", {freeze: "no"}]
      - ["Where should the replacement go?", "my flat. and a push notification when it ships", {send_to: "home", notify: "app"}]
      - ["It'll take five days.", "is the branch open saturdays? i have a cheque to pay in", {}]
    - - ["Hello.", "I've turned the house upside down and cannot find my card, the one ending 0932.", {what_happened: "lost", last4: "0932"}]
      - ["Have you noticed any strange transactions?", "Everything on the statement is mine.", {odd_payments: "no"}]
      - ["Would you like it blocked?", "That seems wise.", {freeze: "yes"}]
      - ["Can we email you updates?", "I haven't a computer. Write to me by post.", {notify: "letter"}]
    - - ["", "the date on my card ran out last month", {what_happened: "expired"}]
      - ["Shall we post it to your home?", "mail goes missing in my building, hold it at your high street office", {send_to: "branch"}]
      - ["OK. Updates?", "any way you like", {notify: "dontcare"}]
      - ["All done.", "thanks", {}]
- name: florist_bouquet
  description: send flowers
  slots:
    - {name: occasion, description: "what they are for", choices: ["birthday", "sympathy", "anniversary", "new baby", "get well"]}
    - {name: vase, description: "comes with a vase", type: boolean}
    - {name: anonymous, description: "hide who sent them", type: boolean}
    - {name: recipient, description: "who receives them"}
    - {name: spend, description: "budget", type: number}
  dialogues:
    - - ["", "Flowers for Joan Petrie, her husband passed away on Sunday", {recipient: "Joan Petrie", occasion: "sympathy"}]
      - ["I'm sorry. Would you like them in a vase?", "Yes, she shouldn't have to hunt for one", {vase: "yes"}]
      - ["Should we keep the sender private?", "I'd like her to know they're from me", {anonymous: "no"}]
      - ["Budget?", "About £50", {spend: "£50"}]
    - - ["What's the occasion?", "she turns 30 tomorrow", {occasion: "birthday"}]
      - ["Who are they for?", "Lucía. don't put my name anywhere, let her guess", {recipient: "Lucía", anonymous: "yes"}]
      - ["Add a vase for $12?", "her cupboards are full of them", {vase: "no"}]
      - ["And how much would you like to spend?", "$65", {spend: "$65"}]
    - - ["Hello.", "My colleague Wen is recovering from an operation, something to cheer him up. Just wrapped in paper, no container.", {recipient: "Wen", occasion: "get well", vase: "no"}]
      - ["Lovely.", "You did my anniversary flowers last year and they lasted three weeks", {}]
      - ["Glad to hear it. Send anonymously?", "Sign it from all of us in Accounts", {anonymous: "no"}]
      - ["Budget?", "We collected 42 pounds", {spend: "42"}]
- name: newspaper_subscription
  description: subscribe to a newspaper
  slots:
    - {name: edition, description: "format", choices: ["print", "digital", "both"]}
    - {name: days, description: "which issues", choices: ["weekdays", "weekends", "every day"]}
    - {name: marketing_ok, description: "agrees to receive offers", type: boolean}
  dialogues:
    - - ["", "I want a real paper through the door, nothing on a screen, Saturdays and Sundays", {edition: "print", days: "weekends"}]
      - ["May we send you offers?", "I get enough junk as it is", {marketing_ok: "no"}]
      - ["Understood.", "Is the crossword the same in the digital one?", {}]
      - ["It is.", "Good to know. Make it all seven days, would you", {days: "every day"}]
    - - ["Which format?", "only on my ipad, mon to fri for the commute", {edition: "digital", days: "weekdays"}]
      - ["Can we tell you about promotions?", "i do love a bargain", {marketing_ok: "yes"}]
      - ["You're subscribed.", "my dad wants the paper copy so add that on top of the app", {edition: "both"}]
      - ["Added.", "great", {}]
- name: lawn_mowing
  description: book a garden mowing service
  slots:
    - {name: lawn_size, description: "how big the lawn is", choices: ["small", "medium", "large"]}
    - {name: schedule, description: "how often", choices: ["once", "weekly", "biweekly"]}
    - {name: take_clippings, description: "crew removes the cuttings", type: boolean}
    - {name: dog, description: "a dog lives at the property", type: boolean}
    - {name: first_cut, description: "date of the first visit", type: date}
  dialogues:
    - - ["", "My yard's the size of a postage stamp. Could you come every second week starting May 5?", {lawn_size: "small", schedule: "biweekly", first_cut: "May 5"}]
      - ["Should we haul away the clippings?", "Leave them, I compost", {take_clippings: "no"}]
      - ["Any dogs?", "Only a goldfish", {dog: "no"}]
      - ["See you then.", "The neighbor's dog barks at mowers, just ignore him", {}]
    - - ["How big is the lawn?", "huge, nearly three acres", {lawn_size: "large"}]
      - ["How often?", "a single cut before our party. shut the gate or our labrador will bolt", {schedule: "once", dog: "yes"}]
      - ["And the cuttings?", "i want them gone", {take_clippings: "yes"}]
      - ["We could do Tuesday or Thursday.", "the latter", {first_cut: "Thursday"}]
- name: cookery_class
  description: book a cooking class
  slots:
    - {name: cuisine, description: "style of food", choices: ["Italian", "Japanese", "Mexican", "Indian"]}
    - {name: experience, description: "kitchen experience", choices: ["novice", "confident", "expert"]}
    - {name: is_gift, description: "bought for someone else as a present", type: boolean}
    - {name: apron, description: "buy a souvenir apron", type: boolean}
    - {name: class_date, description: "date", type: date}
  dialogues:
    - - ["", "I want to learn to roll sushi, on 5 April", {cuisine: "Japanese", class_date: "5 April"}]
      - ["How much have you cooked?", "Toast is about my limit", {experience: "novice"}]
      - ["Is it a gift?", "Treating myself", {is_gift: "no"}]
      - ["An apron is £12.", "I'll bring mine", {apron: "no"}]
      - ["You're booked.", "Looking forward to it", {}]
    - - ["Which class?", "the tacos one, its for my dads birthday", {cuisine: "Mexican", is_gift: "yes"}]
      - ["His level?", "ran a restaurant kitchen for 25 years", {experience: "expert"}]
      - ["Date?", "12 October, and he'd love the pinny with your logo", {class_date: "12 October", apron: "yes"}]
      - ["Done.", "is the italian teacher the one off the telly", {}]
      - ["She is.", "oh he adores her, move him to her pasta class", {cuisine: "Italian"}]
