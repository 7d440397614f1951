# Model-written and model-labelled.
- name: boiler_callout
  description: heating engineer visit
  slots:
    - {name: job, description: "work needed", choices: ["repair", "annual service", "installation"]}
    - {name: has_heating, description: "radiators currently work", type: boolean}
    - {name: has_hot_water, description: "taps currently run hot", type: boolean}
    - {name: vulnerable, description: "elderly, ill or very young person in the home", type: boolean}
    - {name: arrival, description: "visit window", choices: ["morning", "afternoon"]}
    - {name: house_addr, description: "address"}
  dialogues:
    - - ["", "Boiler's packed up and needs fixing. Radiators are stone cold and so is the shower.", {job: "repair", has_heating: "no", has_hot_water: "no"}]
      - ["Is anyone vulnerable in the home?", "We have a three week old baby", {vulnerable: "yes"}]
      - ["Address?", "58 Larch Avenue", {house_addr: "58 Larch Avenue"}]
      - ["Morning or afternoon?", "The sooner of the two", {arrival: "morning"}]
      - ["He'll be there.", "Thank goodness", {}]
    - - ["How can I help?", "just its yearly once-over, heat and water are both working fine", {job: "annual service", has_heating: "yes", has_hot_water: "yes"}]
      - ["Anyone vulnerable?", "two fit thirty-somethings", {vulnerable: "no"}]
      - ["When suits?", "after 1pm", {arrival: "afternoon"}]
      - ["Address?", "Flat 2, 9 Cross Street", {house_addr: "Flat 2, 9 Cross Street"}]
      - ["Booked.", "roughly what would a new installation cost, in a few years", {}]
    - - ["Hello.", "I want the old one ripped out and a new combi put in", {job: "installation"}]
      - ["Do you have heating at present?", "The house is warm enough, but the taps only run cold", {has_heating: "yes", has_hot_water: "no"}]
      - ["Anyone vulnerable living there?", "My mother, she's 91", {vulnerable: "yes"}]
      - ["Morning or afternoon?", "We're in all day, either", {arrival: "dontcare"}]
      - ["Thanks.", "Actually her carer comes before lunch, so after that", {arrival: "afternoon"}]
- name: sandwich_bar
  description: order a sandwich
  slots:
    - {name: filling, description: "what goes in it"}
    - {name: bread, description: "bread", choices: ["white", "wholemeal", "gluten free"]}
    - {name: toasted, description: "heated", type: boolean}
    - {name: butter, description: "buttered", type: boolean}
    - {name: loyalty, description: "has our stamp card", type: boolean}
    - {name: ready_at, description: "pickup time", type: time}
  dialogues:
    - - ["", "ham and cheese on brown, stick it under the grill", {filling: "ham and cheese", bread: "wholemeal", toasted: "yes"}]
      - ["Butter?", "dry please", {butter: "no"}]
      - ["When for?", "12:45", {ready_at: "12:45"}]
      - ["Got a loyalty card?", "two stamps off a freebie", {loyalty: "yes"}]
      - ["See you soon.", "ta", {}]
    - - ["What would you like?", "Egg mayo. I'm coeliac, so the bread I can eat", {filling: "Egg mayo", bread: "gluten free"}]
      - ["Toasted?", "Cold is fine", {toasted: "no"}]
      - ["Buttered?", "Thickly", {butter: "yes"}]
      - ["Loyalty card?", "Didn't know you did one", {loyalty: "no"}]
      - ["I'll be quick.", "Ooh, is that white chocolate in the cookies?", {}]
    - - ["Hi.", "Tuna for 1pm", {filling: "Tuna", ready_at: "1pm"}]
      - ["White, wholemeal or gluten free?", "First one", {bread: "white"}]
      - ["Anything else?", "Warm it through till it's crisp", {toasted: "yes"}]
      - ["Sure.", "Meeting's overrunning, 1:30", {ready_at: "1:30"}]
      - ["No problem.", "And chicken rather than tuna", {filling: "chicken"}]
- name: van_hire
  description: hire a van for the day
  slots:
    - {name: van, description: "size", choices: ["small", "medium", "large"]}
    - {name: waiver, description: "damage waiver", type: boolean}
    - {name: over25, description: "driver is at least 25", type: boolean}
    - {name: clean_licence, description: "no penalty points", type: boolean}
    - {name: abroad, description: "van leaves the country", type: boolean}
    - {name: hire_day, description: "date", type: date}
  dialogues:
    - - ["", "Your roomiest van for 3 June, I'm taking stock over to Belgium", {van: "large", hire_day: "3 June", abroad: "yes"}]
      - ["Are you over 25?", "Double that", {over25: "yes"}]
      - ["Is your licence clean?", "Three points for speeding, I'm afraid", {clean_licence: "no"}]
      - ["Damage waiver?", "I'd sleep better with it", {waiver: "yes"}]
      - ["All done.", "Cheers", {}]
    - - ["What size?", "only a few boxes so the dinkiest. im 22, is that ok", {van: "small", over25: "no"}]
      - ["Yes, with a surcharge. Any points?", "never had so much as a ticket", {clean_licence: "yes"}]
      - ["Going abroad?", "just across town", {abroad: "no"}]
      - ["The waiver is £18.", "ill drive carefully instead", {waiver: "no"}]
      - ["Date?", "saturday", {hire_day: "saturday"}]
    - - ["Hello.", "What counts as large with you?", {}]
      - ["Small is 3 cubic metres, medium 6 and large 11.", "Six should do it, for tomorrow", {van: "medium", hire_day: "tomorrow"}]
      - ["Want the waiver?", "My business policy covers hired vehicles", {waiver: "no"}]
      - ["And your age?", "Thirty-one, spotless licence", {over25: "yes", clean_licence: "yes"}]
      - ["Booked.", "Just rang my broker and it doesn't cover them. I'll have yours", {waiver: "yes"}]
- name: portrait_session
  description: book a family photographer
  slots:
    - {name: shoot, description: "type of session", choices: ["newborn", "family", "headshot", "engagement"]}
    - {name: setting, description: "location type", choices: ["studio", "outdoors", "at home"]}
    - {name: prints, description: "wants physical prints", type: boolean}
    - {name: retouch, description: "airbrushing", type: boolean}
    - {name: share_ok, description: "we may post the pictures publicly", type: boolean}
    - {name: shoot_date, description: "date", type: date}
  dialogues:
    - - ["", "I need a picture for LinkedIn, at your place with a plain backdrop", {shoot: "headshot", setting: "studio"}]
      - ["Prints?", "The files are all I need", {prints: "no"}]
      - ["Retouching?", "Do take out the bags under my eyes", {retouch: "yes"}]
      - ["When?", "Next Tuesday", {shoot_date: "Next Tuesday"}]
      - ["Booked.", "Should I bring a second shirt?", {}]
    - - ["What's the session for?", "he proposed last week!! we'd love the bluebell woods", {shoot: "engagement", setting: "outdoors"}]
      - ["May we share them online?", "shout it from the rooftops", {share_ok: "yes"}]
      - ["Retouching?", "leave us as we are, freckles and all", {retouch: "no"}]
      - ["Date?", "28 April. and a few on paper to frame", {shoot_date: "28 April", prints: "yes"}]
      - ["Lovely.", "my family will be so pleased", {}]
    - - ["Hello.", "Our son is nine days old and we'd like some photos of him in our own living room", {shoot: "newborn", setting: "at home"}]
      - ["Can we use them on our website?", "We're keeping his face off the internet", {share_ok: "no"}]
      - ["Is Thursday or Friday better?", "The former", {shoot_date: "Thursday"}]
      - ["Would you like prints?", "Can we decide once we've seen them?", {}]
      - ["Of course.", "Thanks", {}]
- name: council_parking_permit
  description: apply for a parking permit
  slots:
    - {name: permit, description: "permit class", choices: ["resident", "visitor", "business"]}
    - {name: term, description: "how long it lasts", choices: ["day", "month", "year"]}
    - {name: renewal, description: "replaces an existing permit", type: boolean}
    - {name: blue_badge, description: "holds a disabled badge", type: boolean}
    - {name: ev, description: "vehicle is fully electric", type: boolean}
    - {name: plate, description: "registration"}
  dialogues:
    - - ["", "I live on Albion Road and my current permit is about to run out. Another twelve months please.", {permit: "resident", renewal: "yes", term: "year"}]
      - ["Registration?", "LR68 TTV", {plate: "LR68 TTV"}]
      - ["Is it electric?", "An old diesel", {ev: "no"}]
      - ["Blue badge?", "I don't qualify", {blue_badge: "no"}]
      - ["That's £140.", "It was £95 last time!", {}]
    - - ["Which permit?", "my aunt's coming to see us, just for 24 hours", {permit: "visitor", term: "day"}]
      - ["Does she have a blue badge?", "she keeps one on the dash", {blue_badge: "yes"}]
      - ["Her plate?", "MF20 AUN, its a nissan leaf, battery only", {plate: "MF20 AUN", ev: "yes"}]
      - ["Is this a renewal?", "first one we've applied for", {renewal: "no"}]
      - ["Issued.", "thanks", {}]
    - - ["Parking services.", "It's for my shop's delivery van", {permit: "business"}]
      - ["For how long?", "Thirty days to begin with", {term: "month"}]
      - ["Electric vehicles are half price. Is it one?", "It drinks petrol, unfortunately", {ev: "no"}]
      - ["Plate?", "BK17 OPE", {plate: "BK17 OPE"}]
      - ["Thank you.", "Sorry, BK17 OPF", {plate: "BK17 OPF"}]
- name: wine_club
  description: join a wine subscription
  slots:
    - {name: colour, description: "wine style", choices: ["red", "white", "sparkling", "mixed"]}
    - {name: cadence, description: "how often a case ships", choices: ["monthly", "every 2 months", "quarterly"]}
    - {name: tier, description: "quality level", choices: ["everyday", "reserve", "fine"]}
    - {name: gift, description: "it is a present", type: boolean}
    - {name: adult, description: "buyer is of legal drinking age", type: boolean}
    - {name: ship_name, description: "name on the parcel"}
  dialogues:
    - - ["", "Merlot, malbec, that kind of thing, a case each season", {colour: "red", cadence: "quarterly"}]
      - ["Everyday is £60, reserve £95, fine £180.", "The dearest, life's short", {tier: "fine"}]
      - ["Is it a gift?", "All for me", {gift: "no"}]
      - ["Are you over 18?", "I was born in 1958", {adult: "yes"}]
      - ["Name?", "Conor Whelan", {ship_name: "Conor Whelan"}]
    - - ["What style?", "anything with bubbles, its a wedding present for Anya Petrova", {colour: "sparkling", gift: "yes", ship_name: "Anya Petrova"}]
      - ["How often?", "six times a year", {cadence: "every 2 months"}]
      - ["Everyday, reserve or fine?", "the middle one", {tier: "reserve"}]
      - ["Great.", "fine. does it come in a white box or a branded one", {}]
      - ["Plain brown.", "ok", {}]
    - - ["Welcome.", "A bit of everything, weeknight plonk, nothing special", {colour: "mixed", tier: "everyday"}]
      - ["Frequency?", "Each payday, so twelve a year", {cadence: "monthly"}]
      - ["Can you confirm your age?", "I'm 44", {adult: "yes"}]
      - ["Thanks.", "Actually reds give me a headache, stick to chardonnay and sauvignon blanc", {colour: "white"}]
      - ["Changed.", "Lovely", {}]
- name: counselling_enquiry
  description: arrange talking therapy
  slots:
    - {name: attending, description: "who comes", choices: ["individual", "couple", "family"]}
    - {name: medium, description: "session format", choices: ["in person", "video", "phone"]}
    - {name: prior_therapy, description: "has had counselling before", type: boolean}
    - {name: voicemail_ok, description: "we may leave messages", type: boolean}
    - {name: availability, description: "when they are free", choices: ["weekday daytime", "weekday evening", "weekend"]}
    - {name: number, description: "contact number", type: phone}
  dialogues:
    - - ["", "My wife and I would like to come and sit down with someone together", {attending: "couple", medium: "in person"}]
      - ["Have you had counselling before?", "It's all new to us", {prior_therapy: "no"}]
      - ["When are you free?", "Only Saturdays", {availability: "weekend"}]
      - ["A number?", "020 7946 0188", {number: "020 7946 0188"}]
      - ["Can we leave a voicemail?", "The children might hear it, so best not", {voicemail_ok: "no"}]
    - - ["Who would the sessions be for?", "only me. i did a year of cbt a while back", {attending: "individual", prior_therapy: "yes"}]
      - ["How would you like to meet?", "facetime or similar", {medium: "video"}]
      - ["And when?", "mon to thu after 7pm", {availability: "weekday evening"}]
      - ["May we leave messages?", "nobody else touches my phone, go ahead", {voicemail_ok: "yes"}]
      - ["Thank you.", "my family dont know about this, is it confidential", {}]
    - - ["Hello.", "It's for us and our two teenagers, all four in the session", {attending: "family"}]
      - ["In person or remote?", "What do you recommend?", {}]
      - ["Being in one room usually helps.", "We'll come to your rooms then", {medium: "in person"}]
      - ["Availability?", "Tuesday or Wednesday mornings", {availability: "weekday daytime"}]
      - ["And a number?", "07700 900651", {number: "07700 900651"}]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: holes, description: "length of round", choices: ["9", "18"]}
    - {name: buggy, description: "ride-on cart", type: boolean}
    - {name: club_hire, description: "rent clubs", type: boolean}
    - {name: status, description: "relationship to the club", choices: ["member", "visitor"]}
    - {name: tee, description: "tee-off time", type: time}
    - {name: golfers, description: "players", type: integer}
  dialogues:
    - - ["", "Full round for 4 at 8:10, we'll be walking", {holes: "18", golfers: "4", tee: "8:10", buggy: "no"}]
      - ["Are you a member?", "Twenty years, I was captain once", {status: "member"}]
      - ["Need clubs?", "Mine are in the boot", {club_hire: "no"}]
      - ["Enjoy.", "Are the greens quick at the moment?", {}]
      - ["Very.", "Bill's hip is playing up, so we'll ride after all", {buggy: "yes"}]
    - - ["How many holes?", "just the front half, we're only passing through on vacation", {holes: "9", status: "visitor"}]
      - ["Clubs?", "left ours in Ohio so we'll need two sets", {club_hire: "yes"}]
      - ["Cart?", "we want the exercise", {buggy: "no"}]
      - ["Players and time?", "two, 3pm", {golfers: "two", tee: "3pm"}]
      - ["Booked.", "thanks a lot", {}]
    - - ["Pro shop.", "My handicap's 18, is that good enough for your course?", {}]
      - ["Certainly.", "Then three of us, the shorter round", {golfers: "three", holes: "9"}]
      - ["Members?", "None of us belongs", {status: "visitor"}]
      - ["I have 10:20, 11:40 or 1:15.", "The last", {tee: "1:15"}]
      - ["A buggy is £30.", "Too steep for me", {buggy: "no"}]
- name: city_day_out
  description: taxi and lunch
  services:
    - name: cab
      description: book a taxi
      slots:
        - {name: to, description: "destination"}
        - {name: when, description: "pickup time", type: time}
        - {name: class, description: "car level", choices: ["standard", "executive", "minibus"]}
        - {name: accessible, description: "wheelchair vehicle", type: boolean}
        - {name: pay, description: "fare payment", choices: ["cash", "card", "account"]}
    - name: cafe
      description: reserve a cafe table
      slots:
        - {name: when, description: "table time", type: time}
        - {name: spot, description: "seating", choices: ["indoors", "outdoors"]}
        - {name: dog, description: "bringing a dog", type: boolean}
  dialogues:
    - - ["", "Taxi to Castle Square at 11, something smart like a Mercedes", {cab.to: "Castle Square", cab.when: "11", cab.class: "executive"}]
      - ["How will you pay?", "Charge it to the firm's tab with you", {cab.pay: "account"}]
      - ["Anything else?", "A cafe table at 12:30, in the courtyard", {cafe.when: "12:30", cafe.spot: "outdoors"}]
      - ["Bringing a dog?", "Just clients", {cafe.dog: "no"}]
      - ["Both booked.", "Excellent", {}]
    - - ["How can I help?", "cafe at 1pm, me and my greyhound, out of the cold", {cafe.when: "1pm", cafe.dog: "yes", cafe.spot: "indoors"}]
      - ["Done.", "and a normal cab to get there at 12:40", {cab.class: "standard", cab.when: "12:40"}]
      - ["Do you need an accessible vehicle?", "both of us can jump in unaided", {cab.accessible: "no"}]
      - ["Fare?", "ive got coins and a fiver", {cab.pay: "cash"}]
      - ["OK.", "move the table to 1:15, leave the cab", {cafe.when: "1:15"}]
    - - ["Hello.", "One vehicle to carry twelve of us to Pier Head", {cab.class: "minibus", cab.to: "Pier Head"}]
      - ["Any access needs?", "One of the group rolls on in his chair", {cab.accessible: "yes"}]
      - ["Time?", "10am", {cab.when: "10am"}]
      - ["Would you like a cafe table too?", "Do they allow dogs indoors there?", {}]
      - ["They do.", "I'll mention it to the others", {}]
- name: running_shoes
  description: buy trainers
  slots:
    - {name: terrain, description: "where they run", choices: ["road", "trail", "treadmill", "track"]}
    - {name: width, description: "fit", choices: ["narrow", "standard", "wide"]}
    - {name: shoe_size, description: "size", type: number}
    - {name: waterproof, description: "must keep water out", type: boolean}
    - {name: insoles, description: "add support insoles", type: boolean}
    - {name: get, description: "receiving the order", choices: ["ship", "store pickup"]}
  dialogues:
    - - ["", "Size 9 for muddy hills and forest paths, and I want dry feet", {shoe_size: "9", terrain: "trail", waterproof: "yes"}]
      - ["Which width?", "My feet are like paddles, really broad", {width: "wide"}]
      - ["Insoles?", "I have custom ones from the podiatrist", {insoles: "no"}]
      - ["Ship or pick up?", "Mail them", {get: "ship"}]
      - ["On their way.", "Thanks", {}]
    - - ["Where do you run?", "only on the machine at the gym", {terrain: "treadmill"}]
      - ["Waterproof?", "doesnt rain much in there", {waterproof: "no"}]
      - ["Size and width?", "5.5, very slim feet", {shoe_size: "5.5", width: "narrow"}]
      - ["Support insoles are £20.", "my arches do ache, ok", {insoles: "yes"}]
      - ["Delivery?", "ill call in at lunch for them", {get: "store pickup"}]
    - - ["Hi.", "Pavements round town, about 20 miles a week", {terrain: "road"}]
      - ["Size?", "11", {shoe_size: "11"}]
      - ["Width?", "Just average", {width: "standard"}]
      - ["Fine.", "Can I track the order online?", {}]
      - ["Yes. They come up small, by the way.", "11.5 then", {shoe_size: "11.5"}]
- name: kids_soft_play_party
  description: book a children's party
  slots:
    - {name: guests, description: "children attending", type: integer}
    - {name: hire, description: "whether the public are in too", choices: ["exclusive", "shared"]}
    - {name: buffet, description: "party food", choices: ["hot", "cold"]}
    - {name: party_bags, description: "we provide goody bags", type: boolean}
    - {name: own_cake, description: "family brings the cake", type: boolean}
    - {name: child, description: "birthday child's name"}
  dialogues:
    - - ["", "Party for Zara, 16 children, and we want the whole place to ourselves", {child: "Zara", guests: "16", hire: "exclusive"}]
      - ["Hot or cold food?", "Nuggets and chips", {buffet: "hot"}]
      - ["Are you bringing a cake?", "Her gran's baking it", {own_cake: "yes"}]
      - ["Party bags are £3 each.", "I've made up my own already", {party_bags: "no"}]
      - ["Lovely.", "She's going to be 5, she's so excited", {}]
    - - ["Exclusive hire is £250, shared £120.", "dont mind other kids being about, the cheaper one", {hire: "shared"}]
      - ["How many?", "ten. sandwiches and carrot sticks for food", {guests: "ten", buffet: "cold"}]
      - ["Own cake?", "id rather you sorted that", {own_cake: "no"}]
      - ["Anything else?", "a little something for each of them to take home", {party_bags: "yes"}]
      - ["Whose birthday?", "Theo", {child: "Theo"}]
    - - ["Hello.", "Does it get hot in there in August?", {}]
      - ["We have air conditioning.", "Good. It's for Noor and twelve guests in total", {child: "Noor", guests: "twelve"}]
      - ["Party bags?", "More plastic tat is the last thing anyone needs", {party_bags: "no"}]
      - ["Exclusive or shared?", "Close it to the public, she's shy", {hire: "exclusive"}]
      - ["OK.", "Up the numbers to 14", {guests: "14"}]
- name: contact_preferences
  description: update how a shop contacts you
  slots:
    - {name: channel, description: "preferred way to be reached", choices: ["post", "email", "phone", "SMS"]}
    - {name: opt_out, description: "refuses marketing", type: boolean}
  dialogues:
    - - ["", "Stop sending me your promotions", {opt_out: "yes"}]
      - ["Done. And for order updates?", "A quick text to my mobile", {channel: "SMS"}]
      - ["Saved.", "The last email had a typo in it by the way", {}]
      - ["Thanks for telling us.", "No bother", {}]
    - - ["Would you like to opt out of marketing?", "keep the deals coming", {opt_out: "no"}]
      - ["How should we send them?", "through the letterbox", {channel: "post"}]
      - ["OK.", "hmm, trees. use my gmail instead", {channel: "email"}]
      - ["Changed.", "thanks", {}]
