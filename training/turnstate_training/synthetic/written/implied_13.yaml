# Model-written and model-labelled.
- name: mortgage_appointment
  description: see a mortgage adviser
  slots:
    - {name: purpose, description: "what the loan is for", choices: ["buy a home", "remortgage", "buy to let"]}
    - {name: first_time_buyer, description: "has never owned property", type: boolean}
    - {name: applicants, description: "who applies", choices: ["single", "joint"]}
    - {name: has_debts, description: "other loans outstanding", type: boolean}
    - {name: meet, description: "appointment type", choices: ["branch", "video", "telephone"]}
    - {name: borrow, description: "amount to borrow", type: number}
  dialogues:
    - - ["", "We've both only ever rented and we've finally found a place of our own to live in. We'd be applying together.", {first_time_buyer: "yes", purpose: "buy a home", applicants: "joint"}]
      - ["How much would you like to borrow?", "The house is £260,000 and we need £220,000", {borrow: "£220,000"}]
      - ["Any other debts?", "Still paying off the car", {has_debts: "yes"}]
      - ["How would you like to meet?", "Across a desk, we'll come into town", {meet: "branch"}]
      - ["I'll find a slot.", "Thanks", {}]
    - - ["What's the loan for?", "my deal ends in may and i want to move the loan on my house to a new lender", {purpose: "remortgage", first_time_buyer: "no"}]
      - ["Applying alone?", "its only my name on the deeds and it'll stay that way", {applicants: "single"}]
      - ["Other borrowing?", "dont owe anyone else a penny", {has_debts: "no"}]
      - ["Amount?", "95000", {borrow: "95000"}]
      - ["And the meeting?", "zoom", {meet: "video"}]
    - - ["Good morning.", "Is it true first time buyers get a better rate? I read it somewhere", {}]
      - ["Sometimes. Are you one?", "I own two already. This one's to rent out to tenants", {first_time_buyer: "no", purpose: "buy to let"}]
      - ["How much?", "£150,000", {borrow: "£150,000"}]
      - ["Shall we meet in branch?", "A quick call will do", {meet: "telephone"}]
      - ["Very well.", "Put £140,000 instead", {borrow: "£140,000"}]
- name: taco_counter
  description: order Mexican food
  slots:
    - {name: item, description: "menu item"}
    - {name: salsa, description: "heat", choices: ["mild", "medium", "hot"]}
    - {name: tortilla, description: "wrap", choices: ["corn", "flour"]}
    - {name: guac, description: "add guacamole", type: boolean}
    - {name: cheese, description: "with cheese", type: boolean}
    - {name: service, description: "how it is served", choices: ["dine in", "curbside", "delivery"]}
  dialogues:
    - - ["", "carnitas tacos, run them out to my truck when i pull up", {item: "carnitas tacos", service: "curbside"}]
      - ["Which salsa?", "the one that makes you cry", {salsa: "hot"}]
      - ["Corn or flour?", "the wheat ones", {tortilla: "flour"}]
      - ["Guac is extra.", "i know, and it's worth it", {guac: "yes"}]
      - ["Ten minutes.", "sweet", {}]
    - - ["What would you like?", "A bean burrito. I can't do dairy so nothing melted on it.", {item: "bean burrito", cheese: "no"}]
      - ["Salsa?", "The gentlest, I'm a wimp.", {salsa: "mild"}]
      - ["Guacamole?", "Avocado isn't my thing.", {guac: "no"}]
      - ["For here?", "I'll grab that booth.", {service: "dine in"}]
      - ["Great.", "Is it always this hot in here?", {}]
    - - ["Hi there.", "Fish tacos sent to my apartment please", {item: "Fish tacos", service: "delivery"}]
      - ["Tortilla?", "The maize ones", {tortilla: "corn"}]
      - ["Cheese?", "Extra queso if anything", {cheese: "yes"}]
      - ["Salsa?", "Surprise me, any of them", {salsa: "dontcare"}]
      - ["OK.", "Actually I'd better choose. The middle one", {salsa: "medium"}]
- name: solar_survey
  description: enquire about solar panels
  slots:
    - {name: homeowner, description: "owns the property", type: boolean}
    - {name: shaded, description: "roof is overshadowed", type: boolean}
    - {name: battery, description: "wants storage", type: boolean}
    - {name: consumption, description: "electricity use", choices: ["low", "average", "high"]}
    - {name: purchase, description: "how it is funded", choices: ["upfront", "loan", "lease"]}
    - {name: zip, description: "postal code"}
  dialogues:
    - - ["", "We run two electric cars, a heat pump and a hot tub, and the bills are enormous. The house is ours, paid off last year, in 85251.", {consumption: "high", homeowner: "yes", zip: "85251"}]
      - ["Is the roof shaded?", "Not a tree for miles", {shaded: "no"}]
      - ["Battery?", "I want the lights to stay on in an outage", {battery: "yes"}]
      - ["How would you fund it?", "One check for the whole amount", {purchase: "upfront"}]
      - ["We'll prepare a quote.", "Sounds good", {}]
    - - ["Do you own your home?", "it belongs to the housing association", {homeowner: "no"}]
      - ["How much power do you use?", "hardly any, a kettle and a radio", {consumption: "low"}]
      - ["Any shade?", "a huge beech hangs right over it", {shaded: "yes"}]
      - ["Postcode?", "NR2 3AD", {zip: "NR2 3AD"}]
      - ["Thanks.", "my sons got a battery with his and never stops talking about it", {}]
    - - ["Hello.", "I'd like panels only, no storage", {battery: "no"}]
      - ["Usage?", "Typical for a family, I'd say", {consumption: "average"}]
      - ["Funding?", "How does the lease work?", {}]
      - ["We own the panels and you rent them.", "I'd sooner borrow the money and own them", {purchase: "loan"}]
      - ["Postal code?", "3056", {zip: "3056"}]
- name: summer_camp
  description: enrol a child in holiday camp
  slots:
    - {name: camper, description: "child's name"}
    - {name: theme, description: "programme", choices: ["sports", "arts", "science", "outdoors"]}
    - {name: stay, description: "sleeps at camp or not", choices: ["day camp", "residential"]}
    - {name: can_swim, description: "child can swim", type: boolean}
    - {name: returning, description: "attended in an earlier year", type: boolean}
    - {name: camp_bus, description: "uses our bus", type: boolean}
    - {name: age, description: "child's age", type: integer}
  dialogues:
    - - ["", "Leo is 9 and mad about robots and chemistry sets. He'd come home each afternoon.", {camper: "Leo", age: "9", theme: "science", stay: "day camp"}]
      - ["Has he been before?", "This would be his third summer with you", {returning: "yes"}]
      - ["Can he swim?", "Like a fish", {can_swim: "yes"}]
      - ["Will he take the bus?", "I'll drive him", {camp_bus: "no"}]
      - ["He's enrolled.", "Wonderful", {}]
    - - ["Which programme?", "painting and drama for Sienna, sleeping in the cabins all week", {theme: "arts", camper: "Sienna", stay: "residential"}]
      - ["Age?", "her brother's 14, she's 11", {age: "11"}]
      - ["Is she a swimmer?", "still needs armbands", {can_swim: "no"}]
      - ["Returning camper?", "shes never been to any camp", {returning: "no"}]
      - ["We'll look after her.", "can she ring home", {}]
    - - ["Hello.", "Do the children spend much time outdoors in all the programmes?", {}]
      - ["A few hours a day.", "Good. Football and tennis for Yusuf, please", {theme: "sports", camper: "Yusuf"}]
      - ["Bus?", "We've no car so he'll need picking up", {camp_bus: "yes"}]
      - ["Age?", "twelve", {age: "twelve"}]
      - ["Thanks.", "He's just told me he'd rather do the hiking and den building one", {theme: "outdoors"}]
- name: spectacles_order
  description: order prescription glasses online
  slots:
    - {name: vision, description: "what they are for", choices: ["distance", "reading", "varifocal"]}
    - {name: has_rx, description: "has a current prescription", type: boolean}
    - {name: thin_lens, description: "thinned lenses", type: boolean}
    - {name: tint, description: "lens colour", choices: ["clear", "sunglasses", "light-reactive"]}
    - {name: second_pair, description: "adds a spare", type: boolean}
    - {name: frame_name, description: "frame"}
  dialogues:
    - - ["", "The Marlowe frame, only for books and close work", {frame_name: "Marlowe", vision: "reading"}]
      - ["Do you have a prescription?", "Tested last week, it's here in my hand", {has_rx: "yes"}]
      - ["Any tint?", "Plain see-through", {tint: "clear"}]
      - ["A second pair is half price.", "I'm forever losing them, so that's wise", {second_pair: "yes"}]
      - ["Ordered.", "Thank you", {}]
    - - ["What are they for?", "seeing road signs far off, and dark all the time for the glare", {vision: "distance", tint: "sunglasses"}]
      - ["Thinner lenses are £40.", "standard thickness is ok", {thin_lens: "no"}]
      - ["Prescription?", "mine's five years out of date", {has_rx: "no"}]
      - ["You'll need a test first. Frame?", "Aviator 2", {frame_name: "Aviator 2"}]
      - ["Saved.", "ive been reading your reviews, very good", {}]
    - - ["Hello.", "I need near and far in the one lens, the sort that go dark in the sun by themselves", {vision: "varifocal", tint: "light-reactive"}]
      - ["Thinned?", "I don't want them looking like jam jar bottoms", {thin_lens: "yes"}]
      - ["A spare?", "One's expensive enough", {second_pair: "no"}]
      - ["The Ada is round and the Brook is square.", "The round one", {frame_name: "Ada"}]
      - ["Good choice.", "How long will they take?", {}]
- name: meeting_interpreter
  description: book an interpreter
  slots:
    - {name: lang, description: "language needed"}
    - {name: delivery, description: "how they attend", choices: ["on site", "phone", "video"]}
    - {name: context, description: "setting", choices: ["medical", "legal", "business", "school"]}
    - {name: recurring, description: "repeat booking", type: boolean}
    - {name: starts, description: "start", type: time}
    - {name: ends, description: "finish", type: time}
  dialogues:
    - - ["", "We need Somali for a parents' evening, physically in the classroom", {lang: "Somali", context: "school", delivery: "on site"}]
      - ["Times?", "Until 6pm, from 4:30", {ends: "6pm", starts: "4:30"}]
      - ["Will it repeat?", "Only this once", {recurring: "no"}]
      - ["Confirmed.", "Will they phone when they arrive?", {}]
      - ["Yes.", "Good", {}]
    - - ["Which language?", "Cantonese, for a patient's dialysis sessions, same slot every week", {lang: "Cantonese", context: "medical", recurring: "yes"}]
      - ["On site?", "on the ward tablet so they can see each other", {delivery: "video"}]
      - ["Start?", "8am", {starts: "8am"}]
      - ["Finish?", "9am", {ends: "9am"}]
      - ["Booked.", "sorry, start at 8:15", {starts: "8:15"}]
    - - ["Hello.", "It's a bail hearing, the defendant speaks Romanian", {context: "legal", lang: "Romanian"}]
      - ["How should they attend?", "Dial in, audio only", {delivery: "phone"}]
      - ["We have someone free from 10 to 11.", "That suits", {starts: "10", ends: "11"}]
      - ["Is it recurring?", "Depends what the magistrate decides", {}]
      - ["Understood.", "Thanks", {}]
- name: aquapark_day
  description: water park tickets
  slots:
    - {name: entry_day, description: "date", type: date}
    - {name: pass_len, description: "how long they stay", choices: ["two hours", "half day", "all day"]}
    - {name: fast_pass, description: "skip the queues", type: boolean}
    - {name: cabana, description: "private shaded hut", type: boolean}
    - {name: local, description: "lives in the county", type: boolean}
    - {name: people, description: "visitors", type: integer}
  dialogues:
    - - ["", "5 of us on Friday, from opening to closing", {people: "5", entry_day: "Friday", pass_len: "all day"}]
      - ["Fast passes are $20.", "I didn't come on vacation to stand in line", {fast_pass: "yes"}]
      - ["Are you county residents?", "We've flown in from Canada", {local: "no"}]
      - ["Cabana?", "We'll throw towels on the grass", {cabana: "no"}]
      - ["Enjoy!", "We will", {}]
    - - ["Which pass?", "the shortest, we only live across the road", {pass_len: "two hours", local: "yes"}]
      - ["Fast pass?", "we dont mind waiting our turn", {fast_pass: "no"}]
      - ["How many and when?", "three, tomorrow", {people: "three", entry_day: "tomorrow"}]
      - ["Done.", "is the wave pool on all day", {}]
      - ["Every half hour.", "cool", {}]
    - - ["Hello.", "Just the morning, about four hours, on 9 August", {pass_len: "half day", entry_day: "9 August"}]
      - ["Anything extra?", "Grandma needs somewhere of our own out of the sun, one of those huts", {cabana: "yes"}]
      - ["That's $150.", "Good grief. She can wear a hat instead", {cabana: "no"}]
      - ["How many visitors?", "Six", {people: "Six"}]
      - ["Booked.", "Thanks", {}]
- name: tenant_maintenance
  description: report a repair to the letting agent
  slots:
    - {name: defect, description: "what is broken"}
    - {name: trade, description: "who is needed", choices: ["plumber", "electrician", "carpenter", "glazier"]}
    - {name: enter_if_out, description: "we may use our keys", type: boolean}
    - {name: first_report, description: "not reported until now", type: boolean}
    - {name: urgency_lvl, description: "priority", choices: ["routine", "urgent"]}
    - {name: unit, description: "flat number"}
  dialogues:
    - - ["", "Smashed window in 4B, send whoever does glass. It can't wait, it's snowing in.", {defect: "Smashed window", unit: "4B", trade: "glazier", urgency_lvl: "urgent"}]
      - ["May we enter if you're out?", "Let yourselves in", {enter_if_out: "yes"}]
      - ["Is this the first report?", "It only happened ten minutes ago, so yes", {first_report: "yes"}]
      - ["Someone's coming.", "Thank you", {}]
      - ["Anything else?", "That's all", {}]
    - - ["What's the problem?", "running toilet, needs someone who does pipes. i emailed about it twice already", {defect: "running toilet", trade: "plumber", first_report: "no"}]
      - ["Sorry. Is it urgent?", "annoying but it can take its turn", {urgency_lvl: "routine"}]
      - ["Can we use our keys?", "i want to be there when anyone comes in", {enter_if_out: "no"}]
      - ["Which flat?", "17", {unit: "17"}]
      - ["Logged.", "the electrician you sent to 15 was great btw", {}]
    - - ["Maintenance.", "There's a dead socket, so I need a sparky", {defect: "dead socket", trade: "electrician"}]
      - ["Flat?", "2A", {unit: "2A"}]
      - ["May we come in while you're away?", "Who holds the keys?", {}]
      - ["Only our own staff.", "That's all right then", {enter_if_out: "yes"}]
      - ["Thanks.", "It's started smelling of burning, bump it to the top", {urgency_lvl: "urgent"}]
- name: pet_food_autoship
  description: regular pet food deliveries
  slots:
    - {name: animal, description: "species", choices: ["dog", "cat", "rabbit", "bird"]}
    - {name: life_stage, description: "age group", choices: ["young", "adult", "senior"]}
    - {name: texture, description: "food type", choices: ["dry", "wet"]}
    - {name: grain_free, description: "no cereals", type: boolean}
    - {name: treats, description: "add treats", type: boolean}
    - {name: every, description: "delivery gap", choices: ["2 weeks", "4 weeks", "8 weeks"]}
  dialogues:
    - - ["", "Pouches in gravy for my kitten", {texture: "wet", animal: "cat", life_stage: "young"}]
      - ["Grain free?", "The regular recipe suits her", {grain_free: "no"}]
      - ["How often?", "Fortnightly", {every: "2 weeks"}]
      - ["Treats?", "She deserves spoiling", {treats: "yes"}]
      - ["Set up.", "Thanks", {}]
    - - ["What pet?", "a beagle, fourteen and grey round the muzzle", {animal: "dog", life_stage: "senior"}]
      - ["Wet or dry?", "kibble. wheat and corn upset his stomach so none of that", {texture: "dry", grain_free: "yes"}]
      - ["Treats?", "he's fat enough", {treats: "no"}]
      - ["Frequency?", "monthly", {every: "4 weeks"}]
      - ["Done.", "next door's cat will be jealous", {}]
    - - ["Hello.", "It's for our bunny, fully grown but not old", {animal: "rabbit", life_stage: "adult"}]
      - ["How often?", "A bag lasts two months, so that", {every: "8 weeks"}]
      - ["Treats?", "What's in them?", {}]
      - ["Dried apple.", "We give him the real thing for free", {treats: "no"}]
      - ["OK.", "Can I pause it when we're away?", {}]
- name: date_night
  description: cinema and dinner
  services:
    - name: movie
      description: film tickets
      slots:
        - {name: genre, description: "kind of film", choices: ["comedy", "horror", "romance", "documentary"]}
        - {name: people, description: "tickets", type: integer}
        - {name: seat_tier, description: "seats", choices: ["standard", "premium"]}
        - {name: step_free, description: "seats without stairs", type: boolean}
    - name: meal
      description: restaurant table
      slots:
        - {name: price, description: "price range", choices: ["cheap", "moderate", "expensive"]}
        - {name: people, description: "diners", type: integer}
        - {name: outdoor, description: "table outside", type: boolean}
        - {name: time, description: "booking time", type: time}
  dialogues:
    - - ["", "Two tickets for something that'll scare us silly, in the fancy recliners", {movie.people: "Two", movie.genre: "horror", movie.seat_tier: "premium"}]
      - ["Do you need step-free seats?", "Steps are fine", {movie.step_free: "no"}]
      - ["Dinner as well?", "Yes, 4 for that, friends are joining. We're all broke", {meal.people: "4", meal.price: "cheap"}]
      - ["Outside table?", "In January? We'd freeze", {meal.outdoor: "no"}]
      - ["Time?", "9pm", {meal.time: "9pm"}]
    - - ["How can I help?", "michelin star sort of place at 6, on a rooftop in the open air", {meal.price: "expensive", meal.time: "6", meal.outdoor: "yes"}]
      - ["For how many?", "2", {meal.people: "2"}]
      - ["Anything after?", "a film, we need a laugh. normal seats", {movie.genre: "comedy", movie.seat_tier: "standard"}]
      - ["Tickets?", "three, her sister's coming to that bit and shes on crutches so no stairs", {movie.people: "three", movie.step_free: "yes"}]
      - ["All booked.", "thanks", {}]
    - - ["Hello.", "Is the cinema expensive these days?", {}]
      - ["About £11.", "OK, one for a love story", {movie.people: "one", movie.genre: "romance"}]
      - ["And food?", "Somewhere middling in price at 5:30", {meal.price: "moderate", meal.time: "5:30"}]
      - ["Done.", "Change the film to a factual one about nature", {movie.genre: "documentary"}]
      - ["Changed.", "Lovely", {}]
- name: jet_washing
  description: book pressure washing
  slots:
    - {name: surface, description: "what to clean", choices: ["driveway", "patio", "decking", "walls"]}
    - {name: dirt, description: "how dirty", choices: ["light", "heavy"]}
    - {name: outside_tap, description: "water is available outdoors", type: boolean}
    - {name: sealant, description: "seal afterwards", type: boolean}
    - {name: will_be_home, description: "customer is present", type: boolean}
    - {name: clean_on, description: "date", type: date}
  dialogues:
    - - ["", "The bit where we park the cars is black with ten years of moss and oil", {surface: "driveway", dirt: "heavy"}]
      - ["Is there an outside tap?", "By the garage, with a hose on it", {outside_tap: "yes"}]
      - ["Would you like it sealed?", "Anything that stops it coming back", {sealant: "yes"}]
      - ["Thursday?", "Fine, though I'll be at work", {clean_on: "Thursday", will_be_home: "no"}]
      - ["No problem.", "Cheers", {}]
    - - ["What needs cleaning?", "the raised timber boards out back, only a bit dusty", {surface: "decking", dirt: "light"}]
      - ["Outside tap?", "nearest is the kitchen sink", {outside_tap: "no"}]
      - ["Will you be in?", "retired, im always in", {will_be_home: "yes"}]
      - ["Sealant?", "ill oil it myself", {sealant: "no"}]
      - ["Date?", "3 April", {clean_on: "3 April"}]
    - - ["Hello.", "You did a lovely job on my daughter's patio", {}]
      - ["Thanks! And for you?", "The brickwork on the sides of the house", {surface: "walls"}]
      - ["Monday or Friday?", "Neither works. Wednesday?", {clean_on: "Wednesday"}]
      - ["Yes. Will someone be home?", "I'm not sure yet", {}]
      - ["OK.", "I've swapped my shift so I'll be there", {will_be_home: "yes"}]
- name: river_dinner_options
  description: add options to a river dinner cruise booking
  slots:
    - {name: deck, description: "where the table is", choices: ["upper open deck", "lower saloon"]}
    - {name: souvenir_photo, description: "buy a photo", type: boolean}
    - {name: main, description: "main course", choices: ["meat", "fish", "vegetarian"]}
  dialogues:
    - - ["", "We'd like to be up top with the wind in our hair, and I'll have the salmon", {deck: "upper open deck", main: "fish"}]
      - ["Souvenir photo?", "We'll take selfies", {souvenir_photo: "no"}]
      - ["Fine.", "Where do we meet?", {}]
      - ["Pier 2.", "Thanks. Change mine to the lamb", {main: "meat"}]
    - - ["Which deck?", "downstairs in the warm", {deck: "lower saloon"}]
      - ["Main course?", "the mushroom and lentil pie", {main: "vegetarian"}]
      - ["Anything else?", "have the photographer do us one to keep", {souvenir_photo: "yes"}]
      - ["Added.", "great", {}]
