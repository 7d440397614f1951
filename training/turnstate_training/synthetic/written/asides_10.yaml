# Model-written and model-labelled.
- name: hostel_bed
  description: book a hostel
  slots:
    - {name: city, description: "which hostel"}
    - {name: first_night, description: "check-in date", type: date}
    - {name: n_nights, description: "nights", type: integer}
    - {name: n_beds, description: "beds needed", type: integer}
    - {name: dorm, description: "room kind", choices: ["mixed", "female only", "private"]}
    - {name: breakfast, description: "add the morning meal", type: boolean}
  dialogues:
    - - ["", "hey im in Vienna rn, need a bed in Budapest", {city: "Budapest"}]
      - ["From when?", "thursday for 3 nights", {first_night: "thursday", n_nights: "3"}]
      - ["Which room type?", "i was in a 16 bed mixed in Prague and there was a guy who played the ukulele at 4am and another who kept his shoes in the bed, so women only this time please", {dorm: "female only"}]
      - ["How many beds?", "1. met 2 aussies who might come but theyll sort themselves", {n_beds: "1"}]
      - ["Breakfast?", "im never up before 11", {breakfast: "no"}]
      - ["Booked.", "how far is it to Zagreb from there", {}]
      - ["About five hours.", "cool thx", {}]
    - - ["Hi! Where to?", "Porto, 4 beds, 19 May", {city: "Porto", n_beds: "4", first_night: "19 May"}]
      - ["Nights?", "We'll have walked for 12 days, so 2 nights to recover.", {n_nights: "2"}]
      - ["Room?", "The reviews of the dorms were mixed. We'd like a room to ourselves.", {dorm: "private"}]
      - ["Breakfast is €6.", "Yes please.", {breakfast: "yes"}]
      - ["Done.", "Your Lisbon one was great in 2023.", {}]
      - ["Thanks!", "Is reception open at 11pm?", {}]
    - - ["", "Is there an age limit? I'm 57.", {}]
      - ["None at all.", "Good. I sold my business in January and I'm doing at last the trip I should have done at 20, I've been through Ghent and Cologne so far, and next I'd like one bed in Hamburg for five nights.", {n_beds: "one", city: "Hamburg", n_nights: "five"}]
      - ["Arriving?", "My rail pass runs out on 30 June, but I'll be with you on 11 June.", {first_night: "11 June"}]
      - ["Room type?", "Mixed is fine.", {dorm: "mixed"}]
      - ["Breakfast?", "What time is it served, 7 to 10?", {}]
      - ["Yes.", "Then I'll take it.", {breakfast: "yes"}]
      - ["Booked.", "Thank you.", {}]
- name: tyre_fitting
  description: have tyres fitted
  slots:
    - {name: tyres, description: "number to replace", type: integer}
    - {name: grade, description: "price range", choices: ["budget", "mid-range", "premium"]}
    - {name: depot, description: "fitting centre"}
    - {name: fit_at, description: "appointment time", type: time}
    - {name: alignment, description: "check the tracking", type: boolean}
  dialogues:
    - - ["", "Failed the MOT with 1.2 mm of tread.", {}]
      - ["How many tyres?", "2", {tyres: "2"}]
      - ["Which range?", "The car's 14 years old and worth about as much as a good coat, and my insurance premium has just gone through the roof, so give me the cheapest round black things you've got.", {grade: "budget"}]
      - ["Which centre?", "Stafford. The MOT place is in Stone.", {depot: "Stafford"}]
      - ["Time?", "Retest is at 3, so 1:30.", {fit_at: "1:30"}]
      - ["Alignment?", "Not this time.", {alignment: "no"}]
      - ["Booked.", "They're 16 inch, I think.", {}]
    - - ["Tyre Town.", "four of your best, Geelong, 9am", {tyres: "four", grade: "premium", depot: "Geelong", fit_at: "9am"}]
      - ["Alignment too?", "yeah she pulls left", {alignment: "yes"}]
      - ["Done.", "got 60,000 k out of the last set", {}]
      - ["That's good going.", "heading to Darwin in 2 weeks", {}]
      - ["Long way!", "yeah and come to think of it the spare's been under there since the car was new and has probably turned to licorice, and there's 300 k between servos in places, so make it five", {tyres: "five"}]
      - ["Five it is.", "will I be out by 11", {}]
      - ["Should be.", "beauty", {}]
    - - ["", "I ran over a screw about 2 inches long.", {}]
      - ["Just the one tyre?", "Yes, one.", {tyres: "one"}]
      - ["Budget is £55, mid-range £80, premium £130.", "I'm on a budget but not that much. The £80 one.", {grade: "mid-range"}]
      - ["Centre and time?", "Kettering at 4:40, please. I teach in Corby until 3:15 and then I'm on bus duty, and I daren't go over 50 on this funny little spare wheel, so I can't get there any sooner.", {depot: "Kettering", fit_at: "4:40"}]
      - ["Booked.", "The other 3 are nearly new.", {}]
      - ["Good.", "See you later.", {}]
- name: cookery_class
  description: book a cooking class
  slots:
    - {name: cuisine, description: "style of food taught"}
    - {name: class_date, description: "date", type: date}
    - {name: places, description: "people attending", type: integer}
    - {name: level, description: "experience", choices: ["beginner", "intermediate", "advanced"]}
    - {name: vegetarian, description: "meat-free version", type: boolean}
  dialogues:
    - - ["", "My Greek mother-in-law has hinted that I need lessons.", {}]
      - ["Which cuisine?", "Thai, just to annoy her.", {cuisine: "Thai"}]
      - ["Level?", "I can do toast, and I once made a lasagne that had to be buried, and the smoke alarm has gone off 3 times since Monday, so I think you should assume I know nothing whatever.", {level: "beginner"}]
      - ["Date?", "16 March. She visits on 30 March.", {class_date: "16 March"}]
      - ["How many places?", "just me", {places: "just me"}]
      - ["Vegetarian?", "No, I eat everything.", {vegetarian: "no"}]
      - ["Booked.", "Are there about 10 in a class?", {}]
    - - ["Cook School.", "2 for the Japanese class on Saturday", {places: "2", cuisine: "Japanese", class_date: "Saturday"}]
      - ["Level?", "intermediate, we did your beginner Italian in June", {level: "intermediate"}]
      - ["Meat-free?", "yes, 11 years now", {vegetarian: "yes"}]
      - ["That's £150.", "is chef Naoko teaching? we saw her on TV", {}]
      - ["She is.", "amazing. oh my flatmate's been reading over my shoulder and wants to come, she lived in Kyoto for 6 months and will be unbearable, but go on, 3 places", {places: "3"}]
      - ["Added.", "thanks", {}]
    - - ["", "We would like six places on the advanced French class on 8 November, please, and we would all prefer the vegetarian version if that can be arranged without too much trouble to the kitchen.", {places: "six", level: "advanced", cuisine: "French", class_date: "8 November", vegetarian: "yes"}]
      - ["It can.", "We're a supper club, we've met monthly for 9 years.", {}]
      - ["How nice.", "Last time we attempted Moroccan and used 2 jars of saffron.", {}]
      - ["Goodness.", "Does it finish by 9? One of us has a train to Lewes.", {}]
      - ["By half past eight.", "Perfect.", {}]
      - ["Anything else?", "Scrub the date for the moment, I've a feeling it clashes with something.", {class_date: CLEAR}]
      - ["Done.", "I'll ring on Monday.", {}]
- name: missing_order
  description: chase an order that has not arrived
  slots:
    - {name: order_ref, description: "order being chased"}
    - {name: product, description: "what is missing"}
    - {name: ordered_on, description: "date it was placed", type: date}
    - {name: remedy, description: "what they want done", choices: ["resend", "refund", "keep waiting"]}
  dialogues:
    - - ["", "The kettle came but where is my toaster?", {product: "toaster"}]
      - ["Order reference?", "W-90318", {order_ref: "W-90318"}]
      - ["When did you order?", "You told me 9 April for delivery, and then I got a message saying 14 April, and then one asking me to review it, which was cheeky, and I placed the order way back on 2 April.", {ordered_on: "2 April"}]
      - ["Resend or refund?", "Send another, please.", {remedy: "resend"}]
      - ["It's on its way.", "I've been using the grill for 3 weeks.", {}]
      - ["Sorry about that.", "It's all right.", {}]
    - - ["How can I help?", "ordered running shoes on the 5th, race is on the 26th, nothing", {product: "running shoes", ordered_on: "the 5th"}]
      - ["Reference?", "tracking says LX2209CN", {}]
      - ["I need the order reference.", "oh 3318842", {order_ref: "3318842"}]
      - ["They're in customs, due in two days.", "ok I'll hang on for them", {remedy: "keep waiting"}]
      - ["Thanks for your patience.", "the socks I got in May came overnight", {}]
      - ["They were stocked locally.", "you know what, I can't break in new shoes in 4 days, my coach Anil would kill me, and the store down the road has them for only 10 more, so just give me my money back", {remedy: "refund"}]
      - ["Refunded.", "thanks", {}]
    - - ["", "This is the 3rd time I'm writing. Case 11873, agent Sunita.", {}]
      - ["I'm sorry. What is missing?", "One pressure cooker, order OD-662019. The delivery boy marked it as handed over on Sunday, but we were all at a wedding in Nashik and the watchman says nothing came except a packet of diapers for another flat.", {product: "pressure cooker", order_ref: "OD-662019"}]
      - ["Order date?", "18 January", {ordered_on: "18 January"}]
      - ["What would you like?", "If I take refund, is it 7 working days?", {}]
      - ["Yes.", "Too long. Dispatch a fresh one.", {remedy: "resend"}]
      - ["Done.", "I paid 2499, I should not be charged again.", {}]
      - ["You won't be.", "Okay.", {}]
- name: swim_lessons
  description: enrol a child in swimming lessons
  slots:
    - {name: child, description: "swimmer's name"}
    - {name: child_age, description: "swimmer's age", type: integer}
    - {name: pool, description: "which pool"}
    - {name: weekday, description: "lesson day", choices: ["Monday", "Wednesday", "Saturday"]}
    - {name: can_swim, description: "already swims unaided", type: boolean}
  dialogues:
    - - ["", "My eldest, Noah, learned with you, and now it's Lily's turn.", {child: "Lily"}]
      - ["How old is she?", "She's 4. He was 6 when he started.", {child_age: "4"}]
      - ["Can she swim?", "She thinks she can, which is the worry. In Majorca she marched straight off the side into 2 metres of water and went down like a stone, smiling, and her dad had to go in with his phone in his pocket.", {can_swim: "no"}]
      - ["Which pool?", "Parkside", {pool: "Parkside"}]
      - ["Day?", "The weekend one.", {weekday: "Saturday"}]
      - ["Enrolled.", "Are there still 8 to a class?", {}]
      - ["Six now.", "Even better.", {}]
    - - ["Swim school.", "Mateo, 9, Mondays please", {child: "Mateo", child_age: "9", weekday: "Monday"}]
      - ["Can he swim?", "he's got his 50 metre badge", {can_swim: "yes"}]
      - ["Pool?", "he was at Northgate but it's closing, so Lakeside", {pool: "Lakeside"}]
      - ["Done.", "is coach Bree moving over too", {}]
      - ["She is.", "great. ugh wait, his dad's just signed him up for chess on that same night without telling me, 10 weeks paid up front, so we'll have to do the midweek class", {weekday: "Wednesday"}]
      - ["Moved.", "thanks", {}]
    - - ["", "I rang on Wednesday and was told to come back today.", {}]
      - ["Who's it for?", "It is for my granddaughter Zainab, who is seven and lives with me. I myself never learned, I am 63 and still afraid of the bath, and I don't want it to be the same for her.", {child: "Zainab", child_age: "seven"}]
      - ["Can she swim at all?", "Only with armbands.", {can_swim: "no"}]
      - ["Pool?", "Whichever has a space. We have the 36 bus, it goes everywhere.", {pool: "dontcare"}]
      - ["Day?", "Her friend Amy goes on Saturday, but for us Monday is better.", {weekday: "Monday"}]
      - ["Enrolled.", "God bless you.", {}]
- name: courier_pickup
  description: book a same-day courier
  slots:
    - {name: collect_from, description: "pick-up place"}
    - {name: deliver_to, description: "drop-off place"}
    - {name: kg, description: "parcel weight", type: number}
    - {name: ready_time, description: "when it can be collected", type: time}
    - {name: deadline, description: "must be there by", type: time}
    - {name: signature, description: "signed for on arrival", type: boolean}
  dialogues:
    - - ["", "I've got 400 pages of contract that have to get to Canary Wharf.", {deliver_to: "Canary Wharf"}]
      - ["From where?", "Fleet Street. Our head office is in Leeds, ignore that on the account.", {collect_from: "Fleet Street"}]
      - ["Weight?", "2.5", {kg: "2.5"}]
      - ["Times?", "It has to be there by 4:30. The partner was meant to sign at 11 and has instead gone to lunch, but his secretary swears he'll be back and that it'll be on the front desk at 3.", {deadline: "4:30", ready_time: "3"}]
      - ["Signature on delivery?", "Absolutely.", {signature: "yes"}]
      - ["That's £24.", "The other lot quoted 41.", {}]
      - ["Booked.", "Thanks.", {}]
    - - ["Zip Couriers.", "to Fitzroy from Carlton, ready at 1pm", {deliver_to: "Fitzroy", collect_from: "Carlton", ready_time: "1pm"}]
      - ["Weight?", "12 cupcakes, so about 1 kilo", {kg: "1"}]
      - ["Deadline?", "party's at 6 so by 5pm", {deadline: "5pm"}]
      - ["Signature?", "nah just leave it", {signature: "no"}]
      - ["Booked.", "tell him to go easy on Nicholson Street, the tram tracks wrecked the last lot", {}]
      - ["I will.", "cheers", {}]
    - - ["", "Do you go as far as Milton Keynes? Not today, just generally.", {}]
      - ["We do. And today?", "A gearbox part, from Slough to Banbury. There's a whole production line stopped and 35 people standing about, and their manager has rung me every 10 minutes since 7:30 to tell me so.", {collect_from: "Slough", deliver_to: "Banbury"}]
      - ["Weight?", "18 with the crate. The part alone's 14, but go by the crate.", {kg: "18"}]
      - ["Ready when?", "10:15", {ready_time: "10:15"}]
      - ["We can have it there by 12:30.", "That'll do. Their shift changes at 2.", {deadline: "12:30"}]
      - ["Driver's on the way.", "Use gate 3.", {}]
- name: nail_bar
  description: book a manicure
  slots:
    - {name: treatment, description: "what to have", choices: ["gel", "acrylic", "classic polish", "pedicure"]}
    - {name: shade, description: "colour wanted"}
    - {name: when_day, description: "day", type: date}
    - {name: when_time, description: "time", type: time}
  dialogues:
    - - ["", "my last set lasted 5 weeks, youre magicians", {}]
      - ["Thank you! What this time?", "gel", {treatment: "gel"}]
      - ["Colour?", "im a bridesmaid and the dress is sage green, which makes me look like ive been at sea for a week, and the bride has sent round a 3 page document about nails, so it has to be pale pink", {shade: "pale pink"}]
      - ["When?", "weddings saturday so thursday at 6", {when_day: "thursday", when_time: "6"}]
      - ["Booked.", "is it still 32", {}]
      - ["Yes.", "fab", {}]
    - - ["Polished, hello.", "I need my feet done before I go to Tenerife on the 15th.", {treatment: "pedicure"}]
      - ["Which day?", "the 13th", {when_day: "the 13th"}]
      - ["Time?", "I'm at the hairdresser at 10, so 12:30.", {when_time: "12:30"}]
      - ["Colour?", "Coral. My sandals are gold.", {shade: "Coral"}]
      - ["Lovely.", "My daughter has acrylic and can't open a tin.", {}]
      - ["They take practice!", "So I see. Bye now.", {}]
    - - ["", "I'd like acrylic in dark red tomorrow at 4:15 if there's a gap, and if that one has gone then do let me know, but that is really what I'm hoping for as it's the only free hour I have.", {treatment: "acrylic", shade: "dark red", when_day: "tomorrow", when_time: "4:15"}]
      - ["It's free.", "Great, I've got an interview Monday at 9.", {}]
      - ["Good luck!", "Hmm, would navy look more professional? No, leave it.", {}]
      - ["OK.", "Are you the shop with the blue door?", {}]
      - ["That's us.", "Actually 4:45, my shift ends at 4:20.", {when_time: "4:45"}]
      - ["Moved.", "Thanks!", {}]
- name: software_licences
  description: buy seats for a software product
  slots:
    - {name: seats, description: "licences to buy", type: integer}
    - {name: edition, description: "product tier", choices: ["Starter", "Team", "Enterprise"]}
    - {name: billing, description: "payment cycle", choices: ["monthly", "annual"]}
    - {name: org, description: "buying company"}
    - {name: admin_email, description: "who manages the account", type: email}
    - {name: sso, description: "single sign-on required", type: boolean}
  dialogues:
    - - ["", "Our team has been on the trial for 14 days and likes it.", {}]
      - ["Great. How many seats?", "We're 120 people in total, but sales refuses to use anything that isn't a spreadsheet and the warehouse doesn't have computers, so when you boil it down we need 35.", {seats: "35"}]
      - ["Which edition?", "Enterprise", {edition: "Enterprise"}]
      - ["Billing?", "Once a year. Our monthly close is painful enough.", {billing: "annual"}]
      - ["Company?", "Brightwell Foods. We're moving over from Trello.", {org: "Brightwell Foods"}]
      - ["Admin email?", "it@brightwell.example", {admin_email: "it@brightwell.example"}]
      - ["SSO?", "Security won't sign without it.", {sso: "yes"}]
    - - ["Sales chat.", "3 seats, cheapest tier, pay by the month", {seats: "3", edition: "Starter", billing: "monthly"}]
      - ["Company name?", "Kite Labs. I used you at Oracle years ago", {org: "Kite Labs"}]
      - ["Need SSO?", "at our size passwords are fine", {sso: "no"}]
      - ["Admin email?", "my cofounder signed up for the trial with max@kite.example but he loses every password he's ever been given and is in Bali till the 20th, so make the admin ro@kite.example", {admin_email: "ro@kite.example"}]
      - ["Done.", "we hope to be 10 by next year", {}]
      - ["You can add seats any time.", "cool", {}]
    - - ["", "We have our annual budget meeting tomorrow and I need a quote.", {}]
      - ["For which edition?", "Does Team include the 100 GB storage?", {}]
      - ["It does.", "That one, 18 seats.", {edition: "Team", seats: "18"}]
      - ["Company?", "We belong to the Nordvik Group, which you may know, they have 4000 staff and their own contract with you, but we buy separately and they would be upset if it landed on their bill, so write Fjell Design.", {org: "Fjell Design"}]
      - ["Billing?", "Either is OK.", {billing: "dontcare"}]
      - ["The quote is on its way.", "Thanks. Is it valid for 30 days?", {}]
      - ["Yes.", "Make it 20 seats, we have 2 starting in May.", {seats: "20"}]
- name: zoo_tickets
  description: buy zoo admission
  slots:
    - {name: visit_date, description: "day of the visit", type: date}
    - {name: grownups, description: "adult tickets", type: integer}
    - {name: kids, description: "child tickets", type: integer}
    - {name: car_park, description: "prepay parking", type: boolean}
  dialogues:
    - - ["", "We heard you've got 3 new lion cubs!", {}]
      - ["We have! When are you coming?", "Sunday", {visit_date: "Sunday"}]
      - ["Tickets?", "2 adults, 1 child. She's 6.", {grownups: "2", kids: "1"}]
      - ["Parking?", "We drove last time and sat in a queue for 50 minutes listening to the same song about a shark, and I've since discovered the number 26 stops right at your gate, so we'll be on that.", {car_park: "no"}]
      - ["Booked.", "Is penguin feeding at 11?", {}]
      - ["And at 3.", "Brilliant.", {}]
    - - ["How can I help?", "4 kids and 3 adults for July 6", {kids: "4", grownups: "3", visit_date: "July 6"}]
      - ["Parking is $10.", "yes, we're driving 90 miles", {car_park: "yes"}]
      - ["Done.", "are you closed July 4? my sister was asking", {}]
      - ["We're open.", "I'll tell her. she has 5 kids, god help you", {}]
      - ["The more the merrier.", "oh and my dad's coming now too. he said no on Tuesday because of his knee, then he heard there's a little train that goes around and suddenly he's fine, so 4 adults", {grownups: "4"}]
      - ["Updated.", "thank you", {}]
    - - ["", "I last came in 1975, when you had an elephant called Rani.", {}]
      - ["Welcome back! How many tickets?", "One adult and two children. I have 7 grandchildren altogether but I take them out in batches, as I find that any more than a pair and I come home with the wrong ones.", {grownups: "One", kids: "two"}]
      - ["Which day?", "Half term starts on the 17th. Let's say the 19th.", {visit_date: "the 19th"}]
      - ["Parking?", "Yes please.", {car_park: "yes"}]
      - ["That's £58.", "It was 40p then.", {}]
      - ["Times change!", "They do. Thank you.", {}]
- name: paella_catering
  description: order paella for a gathering
  slots:
    - {name: portions, description: "people to feed", type: integer}
    - {name: kind, description: "which paella", choices: ["seafood", "chicken", "vegetable"]}
    - {name: serve_time, description: "when to serve", type: time}
    - {name: date, description: "day", type: date}
  dialogues:
    - - ["", "We need it for 35. There are 22 houses in the street and I've knocked on all of them, some twice, and that's the number who both said yes and looked as if they meant it.", {portions: "35"}]
      - ["Which kind?", "I'd have seafood myself, but number 9 is allergic, so chicken, and the 2 people who only eat vegetable things have said they'll bring their own, in a tone of voice I didn't care for.", {kind: "chicken"}]
      - ["Date?", "The council took 8 weeks to answer, and turned down 7 June because of a cycle race, but they've let us close the road on 21 June, and I've got the letter dated 2 May to prove it.", {date: "21 June"}]
      - ["Serving at?", "5pm. The barriers go up at 2, there's a tug of war at 3:30, and I'd like everyone to have something inside them before Mr Doherty gets out his accordion at about 7.", {serve_time: "5pm"}]
      - ["Booked.", "Is the pan really 4 feet across? We had one in Valencia in 2015 that had to be carried in by two men, and I've been describing it to people ever since and not being believed.", {}]
    - - ["Hola!", "I tried to make one myself on Saturday for 6 friends and it was somehow burnt and raw at the same time, and we ended up ordering pizza at 10, so I'm calling in the professionals.", {}]
      - ["What would you like?", "The one with prawns and mussels, for twelve people, next Sunday, and we would like to sit down and eat at 2pm if that gives you enough time to get everything set up beforehand.", {kind: "seafood", portions: "twelve", date: "next Sunday", serve_time: "2pm"}]
      - ["It does.", "It's the same friends plus partners, and I'd be grateful if you could be gone by the time Helen arrives, which is always about 20 minutes late, because I may let her think I made it.", {}]
      - ["Our secret.", "Fourteen, sorry. My parents have just rung from Cardiff to say they'll be passing, which is a funny way to describe a 150 mile drive, and they'd love to stay for lunch.", {portions: "Fourteen"}]
