# Model-written and model-labelled.
- name: van_and_car_rental
  description: rent a vehicle
  slots:
    - {name: depot, description: "branch where the rental starts"}
    - {name: days, description: "length of the rental", type: integer}
    - {name: same_dropoff, description: "returned to the branch it came from", type: boolean}
    - {name: car_class, description: "size of vehicle", choices: ["compact", "sedan", "SUV", "minivan"]}
    - {name: extra_driver, description: "a second person will drive", type: boolean}
    - {name: under_25, description: "the main driver is younger than 25", type: boolean}
    - {name: cover, description: "insurance level", choices: ["basic", "full"]}
  dialogues:
    - - ["", "From Reno, and I'll be leaving it at your Portland lot.", {depot: "Reno", same_dropoff: "no"}]
      - ["What size?", "The smallest thing with four wheels.", {car_class: "compact"}]
      - ["OK.", "Do I bring it back with a full tank?", {}]
    - - ["How many days?", "6. My partner and I will take turns at the wheel.", {days: "6", extra_driver: "yes"}]
      - ["Is the main driver under 25?", "Flattering, but I'm a grandfather.", {under_25: "no"}]
    - - ["", "cairns, something high up with 4wd for dirt roads, im 22", {depot: "cairns", car_class: "SUV", under_25: "yes"}]
      - ["Insurance?", "zero excess, every scratch covered", {cover: "full"}]
    - - ["Which branch?", "Galway, finishing where I started.", {depot: "Galway", same_dropoff: "yes"}]
      - ["Any other drivers?", "Nobody else has a licence.", {extra_driver: "no"}]
    - - ["Duration?", "Nine days, a people carrier with sliding doors, and only the legal minimum insurance.", {days: "Nine", car_class: "minivan", cover: "basic"}]
      - ["Got it.", "Is the deposit under 25 percent?", {}]
    - - ["Type of car?", "A regular four-door saloon with a boot.", {car_class: "sedan"}]
      - ["Days?", "3, and I'm forty, so no young-driver fee.", {days: "3", under_25: "no"}]
    - - ["", "What's the fee for dropping off in another city?", {}]
      - ["$180.", "I'll loop back to you, then.", {same_dropoff: "yes"}]
    - - ["", "My husband's coming along. From Tucson.", {depot: "Tucson"}]
      - ["Will he drive?", "Over my dead body.", {extra_driver: "no"}]
      - ["Understood.", "He once reversed our SUV into a lake.", {}]
- name: dental_booking
  description: see a dentist
  slots:
    - {name: patientName, description: "full name"}
    - {name: visitType, description: "reason for the visit", choices: ["check-up", "cleaning", "emergency", "cosmetic"]}
    - {name: isNewPatient, type: boolean}
    - {name: anxious, description: "nervous about treatment", type: boolean}
    - {name: partOfDay, description: "preferred time", choices: ["AM", "PM"]}
    - {name: selfPay, description: "pays without insurance", type: boolean}
  dialogues:
    - - ["", "Joaquim Teles. My face has swollen up and I'm in agony, I can't wait.", {patientName: "Joaquim Teles", visitType: "emergency"}]
      - ["Are you new to us?", "I've been coming since I was a boy.", {isNewPatient: "no"}]
    - - ["Name?", "Philippa Garnett, and I should say the sound of the drill makes me shake.", {patientName: "Philippa Garnett", anxious: "yes"}]
      - ["What's the visit for?", "Just the six-monthly look round.", {visitType: "check-up"}]
      - ["Fine.", "I am so glad it's not an emergency this time.", {}]
    - - ["", "want my teeth whitened for a wedding, sometime before noon", {visitType: "cosmetic", partOfDay: "AM"}]
      - ["Insurance?", "its all out of my own pocket", {selfPay: "yes"}]
    - - ["Who's calling?", "Sun-hee Baek, you won't have a file on me.", {patientName: "Sun-hee Baek", isNewPatient: "yes"}]
      - ["What do you need?", "A scale and polish, after lunch.", {visitType: "cleaning", partOfDay: "PM"}]
    - - ["Are you nervous at the dentist?", "I usually doze off in the chair.", {anxious: "no"}]
      - ["Name?", "Otis Rambert. My dental plan's picking up the tab.", {patientName: "Otis Rambert", selfPay: "no"}]
    - - ["", "Afternoon. Lorna McVey speaking, I'd like an appointment.", {patientName: "Lorna McVey"}]
      - ["Certainly.", "I'm anxious to know whether you've got parking.", {}]
    - - ["Morning or afternoon?", "I work nights and don't surface until two.", {partOfDay: "PM"}]
      - ["Self-pay?", "I've got cover through the union.", {selfPay: "no"}]
    - - ["", "Are you taking new patients?", {}]
      - ["We are.", "Then sign me up, Amir Haddadi. Dentists terrify me, so be gentle.", {isNewPatient: "yes", patientName: "Amir Haddadi", anxious: "yes"}]
- name: newspaper_subscription
  slots:
    - {name: start_on, description: "first issue", type: date}
    - {name: edition, description: "medium", choices: ["print", "digital", "print and digital"]}
    - {name: issues, description: "which days", choices: ["every day", "weekdays", "weekend"]}
    - {name: gift, description: "bought for someone else", type: boolean}
    - {name: hide_details, description: "never share details with partners", type: boolean}
  dialogues:
    - - ["", "From 1 February. I like ink on my fingers and have no use for apps.", {start_on: "1 February", edition: "print"}]
      - ["Which days?", "All seven.", {issues: "every day"}]
    - - ["Start date?", "June 15, it's a Father's Day surprise for Dad.", {start_on: "June 15", gift: "yes"}]
      - ["Which edition?", "On his tablet only.", {edition: "digital"}]
      - ["Lovely.", "Can I print a certificate to give him?", {}]
    - - ["", "saturday and sunday papers on the mat plus the website, starting next week", {issues: "weekend", edition: "print and digital", start_on: "next week"}]
      - ["May we share your details with partners?", "keep them to yourselves", {hide_details: "yes"}]
    - - ["Is it a gift?", "It's for my own breakfast table.", {gift: "no"}]
      - ["Days?", "Monday through Friday.", {issues: "weekdays"}]
    - - ["When from?", "The 20th. Pass my address to whoever you like, I enjoy catalogues.", {start_on: "The 20th", hide_details: "no"}]
      - ["Thank you.", "Do new subscribers get a free gift?", {}]
    - - ["", "I was away at the weekend and missed your offer.", {}]
      - ["It's still on.", "Good. For myself, on screen only, from today.", {gift: "no", edition: "digital", start_on: "today"}]
    - - ["Which days?", "Just the two when I'm not at work, Sat and Sun.", {issues: "weekend"}]
      - ["The crossword prize runs on Wednesdays.", "Oh, then give me the whole week.", {issues: "every day"}]
    - - ["", "Begin on 4 May, and don't sell my data on.", {start_on: "4 May", hide_details: "yes"}]
      - ["We won't.", "My partner reads it more than I do.", {}]
- name: nursery_place
  description: enquire about childcare
  slots:
    - {name: child, description: "child's name"}
    - {name: room, description: "age room", choices: ["babies", "toddlers", "preschool"]}
    - {name: session, description: "hours", choices: ["mornings", "afternoons", "full days"]}
    - {name: term_time_only, description: "no care in school holidays", type: boolean}
    - {name: meals, description: "nursery supplies the food", type: boolean}
    - {name: sibling, description: "a brother or sister already attends", type: boolean}
  dialogues:
    - - ["", "It's for Arlo, who's five months old.", {child: "Arlo", room: "babies"}]
      - ["Which sessions?", "Eight till six.", {session: "full days"}]
      - ["Term time only?", "My job doesn't stop in August.", {term_time_only: "no"}]
    - - ["Child's name?", "Imogen. Her big brother's with you now.", {child: "Imogen", sibling: "yes"}]
      - ["Meals?", "I'll send her with a lunchbox.", {meals: "no"}]
    - - ["", "Tariq is four and starts school next year. I'd fetch him by noon.", {child: "Tariq", room: "preschool", session: "mornings"}]
      - ["Lovely.", "He's still my baby really.", {}]
    - - ["Who's it for?", "Bonnie. I teach, so I'll have her myself in all the holidays.", {child: "Bonnie", term_time_only: "yes"}]
      - ["Any siblings with us?", "She's an only child.", {sibling: "no"}]
    - - ["How old?", "Twenty months and into everything.", {room: "toddlers"}]
      - ["Name?", "Kenji, from one o'clock to five, and please give him his tea there.", {child: "Kenji", session: "afternoons", meals: "yes"}]
    - - ["", "My sister said to ring you about Posy.", {child: "Posy"}]
      - ["Of course.", "What sort of meals do the children get?", {}]
      - ["All cooked fresh.", "Better than mine. She'll have those.", {meals: "yes"}]
    - - ["", "need a spot for Luca all year round", {child: "Luca", term_time_only: "no"}]
      - ["Is a sibling here?", "his sister goes somewhere else", {sibling: "no"}]
    - - ["", "Are you full at the moment?", {}]
      - ["We have a few places.", "I'll ring back this afternoon.", {}]
- name: pizza_app
  description: order a pizza
  slots:
    - {name: topping, description: "pizza name"}
    - {name: size, choices: ["personal", "medium", "family"]}
    - {name: crust, choices: ["thin", "deep pan", "stuffed"]}
    - {name: asap, description: "wanted right away rather than scheduled", type: boolean}
    - {name: contactless, description: "left at the door without meeting the driver", type: boolean}
    - {name: tender, description: "payment", choices: ["cash", "card", "wallet app"]}
  dialogues:
    - - ["", "pepperoni, the giant one, we're starving so get it here now", {topping: "pepperoni", size: "family", asap: "yes"}]
      - ["Payment?", "apple pay", {tender: "wallet app"}]
    - - ["Which pizza?", "Margherita on a base like a cracker.", {topping: "Margherita", crust: "thin"}]
      - ["Straight away?", "Hold it until the match ends.", {asap: "no"}]
      - ["Will do.", "The whole family's supporting different teams.", {}]
    - - ["", "A Hawaiian, little one just for me. I've got flu, so put it on the step and walk away.", {topping: "Hawaiian", size: "personal", contactless: "yes"}]
      - ["Get well. Payment?", "Debit.", {tender: "card"}]
    - - ["What'll it be?", "Veggie Feast with cheese inside the edge", {topping: "Veggie Feast", crust: "stuffed"}]
      - ["Contactless delivery?", "hand it to me, the foxes get it otherwise", {contactless: "no"}]
    - - ["Crust?", "Thick and doughy, Chicago style.", {crust: "deep pan"}]
      - ["Which topping?", "Diavola, the size in the middle. I've got exact change.", {topping: "Diavola", size: "medium", tender: "cash"}]
    - - ["", "Still stuffed from lunch but I'll have a Funghi.", {topping: "Funghi"}]
      - ["Sure.", "do your drivers carry change, in case?", {}]
    - - ["", "Paneer tikka, not now, schedule it for later. I will do Google Pay.", {topping: "Paneer tikka", asap: "no", tender: "wallet app"}]
      - ["Scheduled.", "Guests came early! Send immediately.", {asap: "yes"}]
    - - ["Anything else?", "No, and it's nothing personal but the last one was cold.", {}]
- name: solicitor_enquiry
  description: first contact with a law firm
  slots:
    - {name: caller, description: "Who is enquiring."}
    - {name: area_of_law, description: "The kind of matter.", choices: ["family", "employment", "property", "wills", "criminal"]}
    - {name: client_type, description: "Whether the client is a person or a company.", choices: ["individual", "business"]}
    - {name: time_critical, description: "A deadline is close.", type: boolean}
    - {name: no_voicemail, description: "Messages must not be left.", type: boolean}
  dialogues:
    - - ["", "Renata Kowal. I was sacked for being pregnant.", {caller: "Renata Kowal", area_of_law: "employment", client_type: "individual"}]
      - ["Is there a deadline?", "The tribunal window shuts on Friday.", {time_critical: "yes"}]
    - - ["What's it about?", "Who gets what when I die.", {area_of_law: "wills"}]
      - ["Your name?", "Cecil Thorne. I'm in rude health, so take all the time you like.", {caller: "Cecil Thorne", time_critical: "no"}]
      - ["Very good.", "I wouldn't want the family squabbling.", {}]
    - - ["Name?", "Anjali Bose. It's a divorce, and he checks my phone so never leave a message.", {caller: "Anjali Bose", area_of_law: "family", no_voicemail: "yes"}]
      - ["Understood.", "It's none of his business who I call.", {}]
    - - ["", "Calling on behalf of Stannard Tools Ltd, we're buying a warehouse.", {client_type: "business", area_of_law: "property"}]
      - ["And you are?", "Greg Pell. If I miss you, talk to the answering machine.", {caller: "Greg Pell", no_voicemail: "no"}]
    - - ["", "ive been charged with assault and im in court tomorrow", {area_of_law: "criminal", time_critical: "yes", client_type: "individual"}]
      - ["May we leave voicemails?", "go ahead only i hear them", {no_voicemail: "no"}]
    - - ["Is this for a company?", "Purely a private matter of my own.", {client_type: "individual"}]
      - ["Name?", "Wilma Achterberg", {caller: "Wilma Achterberg"}]
    - - ["", "What some firms charge is criminal. What's your hourly rate?", {}]
      - ["£220.", "I see. I'm Dermot Faye, and there's no clock ticking on this.", {caller: "Dermot Faye", time_critical: "no"}]
    - - ["Can we leave a message if you're out?", "The machine's shared with my lodger, so I'd rather you didn't.", {no_voicemail: "yes"}]
      - ["We won't.", "Will I hear this week?", {}]
- name: pottery_workshop
  slots:
    - {name: date, type: date}
    - {name: places, type: integer}
    - {name: skill, choices: ["first timer", "hobbyist", "professional"]}
    - {name: technique, choices: ["wheel", "hand building", "painting"]}
    - {name: commitment, choices: ["taster", "course"]}
    - {name: ship_pieces, description: "post the fired work to the customer", type: boolean}
  dialogues:
    - - ["", "2 places, neither of us has ever touched clay.", {places: "2", skill: "first timer"}]
      - ["What would you like to do?", "The spinning thing, like in the film.", {technique: "wheel"}]
    - - ["Which date?", "March 9, a single go to see if I like it.", {date: "March 9", commitment: "taster"}]
      - ["Shall we post your pots?", "I'm only up the road, I'll call in.", {ship_pieces: "no"}]
      - ["Great.", "Of course, I'll bring an apron.", {}]
    - - ["", "I make my living selling ceramics and want one place on the whole eight-week run.", {skill: "professional", places: "one", commitment: "course"}]
      - ["Technique?", "Coils and slabs.", {technique: "hand building"}]
    - - ["How many?", "five, we just want to decorate ready-made mugs with brushes", {places: "five", technique: "painting"}]
      - ["OK.", "we fly home after so mail them to us", {ship_pieces: "yes"}]
    - - ["Experience?", "I've potted for fun at weekends for a few years.", {skill: "hobbyist"}]
      - ["Start date?", "The 13th, and every week after for the term.", {date: "The 13th", commitment: "course"}]
    - - ["", "I'm a professional chef and fancy Saturday.", {date: "Saturday"}]
      - ["Done any pottery?", "Not once.", {skill: "first timer"}]
      - ["You'll be fine.", "Is the wheel as hard as it looks?", {}]
    - - ["", "Do things break in the post much?", {}]
      - ["Now and then.", "I'll fetch mine in person. 3 of us.", {ship_pieces: "no", places: "3"}]
- name: water_meter_help
  description: help with a water bill
  slots:
    - {name: ref, description: "customer reference"}
    - {name: pay_freq, description: "how often they pay", choices: ["weekly", "monthly", "quarterly", "yearly"]}
    - {name: unmetered, description: "the home has no water meter", type: boolean}
    - {name: in_arrears, description: "behind with payments", type: boolean}
    - {name: household, description: "who lives there", choices: ["lives alone", "couple", "family with children"]}
    - {name: bill_format, description: "accessible format", choices: ["standard", "large print", "braille"]}
  dialogues:
    - - ["", "Reference W40918. I want to pay every three months.", {ref: "W40918", pay_freq: "quarterly"}]
      - ["Do you have a meter?", "There's a dial under the sink that your man comes to read.", {unmetered: "no"}]
    - - ["Reference?", "772305, and I know I've missed the last two bills.", {ref: "772305", in_arrears: "yes"}]
      - ["How often can you pay?", "A little each Friday when I get my wages.", {pay_freq: "weekly"}]
      - ["We can do that.", "I may need a couple of days to sort it.", {}]
    - - ["Who lives there?", "It's only me rattling around.", {household: "lives alone"}]
      - ["And your reference?", "C-1186. Could the writing on the bills be bigger?", {ref: "C-1186", bill_format: "large print"}]
    - - ["", "acct 50921, me and the missus, no meter was ever fitted", {ref: "50921", household: "couple", unmetered: "yes"}]
      - ["Any arrears?", "paid up to the penny", {in_arrears: "no"}]
    - - ["Bill format?", "I'm blind and read by touch.", {bill_format: "braille"}]
      - ["And payments?", "One lump each April.", {pay_freq: "yearly"}]
    - - ["", "With three kids at home our bill's enormous. It's P66032.", {household: "family with children", ref: "P66032"}]
      - ["I see.", "Would we be better off without a meter?", {}]
    - - ["Do you need a special format?", "The ordinary bill's fine.", {bill_format: "standard"}]
      - ["Reference?", "318840. Twelve equal payments, please, and I don't owe anything.", {ref: "318840", pay_freq: "monthly", in_arrears: "no"}]
    - - ["", "This is a very large bill.", {}]
      - ["Are you unmetered?", "It's a flat rate, nobody measures what we use.", {unmetered: "yes"}]
- name: translation_job
  description: order a document translation
  slots:
    - {name: target_lang, description: "language to translate into"}
    - {name: pages, type: integer}
    - {name: subject, description: "field", choices: ["legal", "medical", "marketing", "technical"]}
    - {name: turnaround, choices: ["standard", "urgent"]}
    - {name: certified, description: "comes with a sworn statement", type: boolean}
    - {name: no_hard_copy, description: "electronic delivery only", type: boolean}
  dialogues:
    - - ["", "A court judgment, into Polish.", {subject: "legal", target_lang: "Polish"}]
      - ["Certified?", "The embassy insists on a stamp and a sworn signature.", {certified: "yes"}]
    - - ["How many pages?", "14, and I need it back by tonight whatever the surcharge.", {pages: "14", turnaround: "urgent"}]
      - ["What is it?", "An installation manual for a heat pump.", {subject: "technical"}]
      - ["Fine.", "Is it legal to pay you from a personal card?", {}]
    - - ["", "our ad campaign into Japanese, a PDF's all we need", {subject: "marketing", target_lang: "Japanese", no_hard_copy: "yes"}]
      - ["Turnaround?", "your usual lead time works", {turnaround: "standard"}]
    - - ["Which language?", "Turkish. It's my hospital discharge notes, only for my own understanding, so nothing official.", {target_lang: "Turkish", subject: "medical", certified: "no"}]
      - ["Electronic only?", "I want it on paper too.", {no_hard_copy: "no"}]
    - - ["Pages?", "Three, and post me the signed original.", {pages: "Three", no_hard_copy: "no"}]
      - ["Will do.", "What does urgent cost, just so I know?", {}]
    - - ["", "I had technical trouble uploading. It's 8 pages.", {pages: "8"}]
      - ["Received. Is it urgent?", "Nobody's waiting on it.", {turnaround: "standard"}]
    - - ["Do you need certification?", "It's just for the staff noticeboard.", {certified: "no"}]
      - ["Language?", "Tagalog, on the double please.", {target_lang: "Tagalog", turnaround: "urgent"}]
    - - ["", "Are your translators certified?", {}]
