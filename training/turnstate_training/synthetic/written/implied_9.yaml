# Model-written and model-labelled.
- name: television_purchase
  description: buy a TV
  slots:
    - {name: screen, description: "screen size", choices: ["32 inch", "50 inch", "75 inch"]}
    - {name: wall_mount, description: "we hang it on the wall", type: boolean}
    - {name: soundbar, description: "add a speaker bar", type: boolean}
    - {name: finance, description: "buys on credit", type: boolean}
    - {name: receive, description: "getting it home", choices: ["home delivery", "carry out"]}
    - {name: del_date, description: "delivery day", type: date}
  dialogues:
    - - ["", "We've just knocked through into the dining room and there's an enormous blank wall, so I want the biggest set you sell, hung up there by your fitters", {screen: "75 inch", wall_mount: "yes"}]
      - ["Many customers add a soundbar, which is £149 when bought with the television. Shall I include one?", "We've got surround speakers wired in already", {soundbar: "no"}]
      - ["Would you like finance?", "I'll pay outright", {finance: "no"}]
      - ["And getting it home?", "Bring it on Saturday please", {receive: "home delivery", del_date: "Saturday"}]
      - ["Confirmed.", "The old one was a 32 inch, this'll be a shock", {}]
    - - ["", "the little one for the bedroom", {screen: "32 inch"}]
      - ["", "ill take it with me now, cars outside", {receive: "carry out"}]
      - ["", "its going on a chest of drawers so no bracket or fitting", {wall_mount: "no"}]
      - ["", "whats the interest on your finance", {}]
      - ["", "ok sign me up to pay it off over 12 months", {finance: "yes"}]
    - - ["We have 32, 50 and 75 inch.", "The in-between size", {screen: "50 inch"}]
      - ["Soundbar?", "I can never make out the dialogue, so that would help", {soundbar: "yes"}]
      - ["Will you take it today?", "I came on the bus, you'll have to send it", {receive: "home delivery"}]
      - ["Is the 8th OK?", "I'm away then. The 10th?", {del_date: "The 10th"}]
      - ["That works.", "Good", {}]
- name: personal_trainer
  description: book personal training
  slots:
    - {name: goal, description: "aim", choices: ["weight loss", "strength", "endurance", "flexibility"]}
    - {name: activity, description: "how active they are now", choices: ["sedentary", "moderate", "very active"]}
    - {name: venue, description: "where to train", choices: ["gym", "park", "home"]}
    - {name: injuries, description: "has a current injury", type: boolean}
    - {name: meal_plan, description: "wants nutrition guidance", type: boolean}
    - {name: per_week, description: "sessions each week", type: integer}
  dialogues:
    - - ["", "I want to shift two stone. I sit at a desk all day and on the sofa all night.", {goal: "weight loss", activity: "sedentary"}]
      - ["Where would you like to train?", "My living room, where nobody can see", {venue: "home"}]
      - ["Any injuries?", "Everything's in working order", {injuries: "no"}]
      - ["Meal plan?", "Food is my whole problem, so tell me what to eat", {meal_plan: "yes"}]
      - ["Sessions a week?", "2", {per_week: "2"}]
    - - ["What's your goal?", "lift heavier. i already train hard six days a week", {goal: "strength", activity: "very active"}]
      - ["Venue?", "wherever the squat racks and machines are", {venue: "gym"}]
      - ["Anything I should know?", "nursing a torn rotator cuff", {injuries: "yes"}]
      - ["Nutrition plan?", "already see a dietitian", {meal_plan: "no"}]
      - ["How many sessions with me?", "just one", {per_week: "one"}]
    - - ["Hi!", "I'd love to be able to touch my toes again", {goal: "flexibility"}]
      - ["How active are you?", "A couple of swims a week, so about average", {activity: "moderate"}]
      - ["Where shall we meet?", "Out on the grass by the bandstand", {venue: "park"}]
      - ["Lovely.", "Have you ever been injured yourself? I always wonder with trainers", {}]
      - ["Once or twice. How often shall we train?", "Three times a week", {per_week: "Three"}]
- name: visa_application_centre
  description: book a visa appointment
  slots:
    - {name: visa, description: "purpose of travel", choices: ["tourist", "work", "student", "transit"]}
    - {name: entries, description: "number of entries", choices: ["single", "multiple"]}
    - {name: processing, description: "service speed", choices: ["standard", "priority"]}
    - {name: refused_before, description: "has had a visa refused", type: boolean}
    - {name: passport_return, description: "getting the passport back", choices: ["collect", "courier"]}
    - {name: nationality, description: "citizenship"}
  dialogues:
    - - ["", "I am Nigerian and I have a place on a master's course starting in September", {nationality: "Nigerian", visa: "student"}]
      - ["Single or multiple entry?", "I will be going home and coming back each holiday", {entries: "multiple"}]
      - ["Have you ever been refused?", "All my applications were granted", {refused_before: "no"}]
      - ["Priority costs 200 more.", "I have plenty of time, no need to pay that", {processing: "standard"}]
      - ["And your passport?", "Kindly have it dispatched to my house", {passport_return: "courier"}]
    - - ["Purpose of travel?", "only changing planes there, one time", {visa: "transit", entries: "single"}]
      - ["Nationality?", "Peruvian. i fly in 6 days so please fast track it", {nationality: "Peruvian", processing: "priority"}]
      - ["Any refusals?", "they turned me down in 2018", {refused_before: "yes"}]
      - ["Shall we courier the passport?", "i will come to your window for it", {passport_return: "collect"}]
      - ["Very well.", "i work near your office so is easy", {}]
    - - ["Good day.", "Two weeks of beaches and temples, that's all we're going for", {visa: "tourist"}]
      - ["Entries?", "In once, out once", {entries: "single"}]
      - ["Priority processing?", "How much quicker is it?", {}]
      - ["Five days rather than twenty.", "The five, please", {processing: "priority"}]
      - ["Citizenship?", "I live in Dubai but I'm Indian", {nationality: "Indian"}]
- name: noodle_bar
  description: build a noodle bowl
  slots:
    - {name: protein, description: "main ingredient", choices: ["pork", "beef", "seafood", "tofu"]}
    - {name: spice, description: "chilli level", choices: ["none", "a little", "extra hot"]}
    - {name: egg, description: "add an egg", type: boolean}
    - {name: no_coriander, description: "leave out coriander", type: boolean}
    - {name: table_no, description: "table", type: integer}
    - {name: split_bill, description: "guests pay separately", type: boolean}
  dialogues:
    - - ["", "table 7, prawns and squid please, as fiery as you can make it", {table_no: "7", protein: "seafood", spice: "extra hot"}]
      - ["Egg?", "a runny one", {egg: "yes"}]
      - ["Is coriander OK?", "tastes like soap to me", {no_coriander: "yes"}]
      - ["One bill?", "we're each paying for our own", {split_bill: "yes"}]
      - ["Coming up.", "thanks", {}]
    - - ["Which protein?", "The bean curd, and not a speck of chilli", {protein: "tofu", spice: "none"}]
      - ["Add an egg?", "I'm vegan", {egg: "no"}]
      - ["Shall I leave out the coriander?", "I love the stuff, keep it in", {no_coriander: "no"}]
      - ["Table?", "There are 4 of us on 12", {table_no: "12"}]
      - ["Splitting the bill?", "It's all on me tonight", {split_bill: "no"}]
    - - ["Ready to order?", "Is the broth made with pork?", {}]
      - ["It's vegetable stock.", "Good. I'll have the brisket, with just a touch of heat", {protein: "beef", spice: "a little"}]
      - ["Egg for £1?", "I'll pass", {egg: "no"}]
      - ["Anything else?", "Swap the brisket for the bacon and ham one", {protein: "pork"}]
      - ["Table number?", "three", {table_no: "three"}]
- name: electrician_booking
  description: book an electrician
  slots:
    - {name: task, description: "the job"}
    - {name: site_type, description: "kind of premises", choices: ["residential", "commercial"]}
    - {name: power_out, description: "property has no electricity", type: boolean}
    - {name: priority, description: "how pressing", choices: ["low", "normal", "emergency"]}
    - {name: certificate, description: "needs a safety certificate", type: boolean}
    - {name: parts_supplied, description: "customer has the parts", type: boolean}
  dialogues:
    - - ["", "There's a sparking fusebox in my restaurant and everything's gone dark, drop everything and come", {task: "sparking fusebox", site_type: "commercial", power_out: "yes", priority: "emergency"}]
      - ["On our way. Will you need a certificate?", "The insurers will insist on one", {certificate: "yes"}]
      - ["OK.", "Should I touch anything?", {}]
      - ["Stay well away from it.", "Understood", {}]
      - ["Twenty minutes.", "The lights have come back on now, but still hurry", {power_out: "no"}]
    - - ["What's the job?", "hanging a chandelier in our lounge, its sitting here in its box", {task: "hanging a chandelier", site_type: "residential", parts_supplied: "yes"}]
      - ["How urgent?", "back of the queue is fine, its waited a year already", {priority: "low"}]
      - ["Certificate?", "dont need paperwork", {certificate: "no"}]
      - ["We'll call with a date.", "i saw your commercial on local telly by the way", {}]
      - ["Glad it works!", "ha, bye", {}]
    - - ["Hello.", "I need two new sockets", {task: "two new sockets"}]
      - ["Home or business?", "My mum's bungalow", {site_type: "residential"}]
      - ["Is the power on?", "All working, she's watching TV", {power_out: "no"}]
      - ["Have you bought the sockets?", "Can you bring those?", {parts_supplied: "no"}]
      - ["Yes. Priority?", "Just your usual lead time", {priority: "normal"}]
- name: cruise_enquiry
  description: reserve a cruise
  slots:
    - {name: stateroom, description: "cabin grade", choices: ["inside", "ocean view", "balcony", "suite"]}
    - {name: sitting, description: "dinner sitting", choices: ["early", "late"]}
    - {name: drinks_pkg, description: "all-inclusive drinks", type: boolean}
    - {name: sailed_before, description: "past guest of this line", type: boolean}
    - {name: flights, description: "we arrange flights", type: boolean}
    - {name: lead_guest, description: "lead passenger"}
    - {name: embark, description: "departure date", type: date}
  dialogues:
    - - ["", "This will be our fifth voyage with you. The 12 March sailing, with our own private veranda.", {sailed_before: "yes", embark: "12 March", stateroom: "balcony"}]
      - ["Dinner is at 6 or 8:30.", "We like to be finished by half past seven", {sitting: "early"}]
      - ["The drinks package is £45 per person a day and covers wine, cocktails and speciality coffee. Would you like it?", "One sherry a night hardly justifies it", {drinks_pkg: "no"}]
      - ["Do you need flights?", "We live twenty minutes from the port", {flights: "no"}]
      - ["Lead name?", "Harold Finch", {lead_guest: "Harold Finch"}]
    - - ["Have you sailed with us?", "only with your competitors", {sailed_before: "no"}]
      - ["Which cabin?", "the windowless one, we'll barely be in it", {stateroom: "inside"}]
      - ["Extras?", "bottomless cocktails obviously, and fly us out from manchester", {drinks_pkg: "yes", flights: "yes"}]
      - ["Dinner sitting?", "we're night owls", {sitting: "late"}]
      - ["Date?", "7 August", {embark: "7 August"}]
    - - ["Hello.", "My sister had a suite last year and said the butler was marvellous, though she paid about four thousand for it and I'm not sure I could ever spend that. Anyway, I'm Gloria Mendes.", {lead_guest: "Gloria Mendes"}]
      - ["What would you like?", "A porthole so I can see the water, that's enough", {stateroom: "ocean view"}]
      - ["Flights?", "I'll book my own with air miles", {flights: "no"}]
      - ["Early or late dinner?", "No preference", {sitting: "dontcare"}]
      - ["Thank you.", "Thank you, dear", {}]
- name: web_hosting
  description: order web hosting
  slots:
    - {name: domain, description: "site address"}
    - {name: pkg, description: "hosting type", choices: ["shared", "VPS", "dedicated"]}
    - {name: term, description: "billing period", choices: ["monthly", "yearly", "three years"]}
    - {name: backups, description: "nightly backup add-on", type: boolean}
    - {name: migrate, description: "we move an existing site", type: boolean}
    - {name: managed, description: "we administer the server", type: boolean}
  dialogues:
    - - ["", "need a whole physical machine to ourselves for shop.kestrel.example", {pkg: "dedicated", domain: "shop.kestrel.example"}]
      - ["Managed?", "we have our own sysadmins", {managed: "no"}]
      - ["Backups?", "we lost everything once, never again", {backups: "yes"}]
      - ["Billing?", "lock the price for 36 months", {term: "three years"}]
      - ["Done.", "thanks", {}]
    - - ["Shared is £3, VPS £15, dedicated £90.", "It's only a little blog, the cheapest", {pkg: "shared"}]
      - ["Are you moving a site to us?", "Starting from a blank page", {migrate: "no"}]
      - ["Domain?", "jamjars.example, and bill me every twelve months", {domain: "jamjars.example", term: "yearly"}]
      - ["Backups are £1 a month.", "I'll keep copies on my own computer", {backups: "no"}]
      - ["All set.", "I've shared the link with my mum already!", {}]
    - - ["", "A virtual server, and I'd like you to handle patches and all the techie upkeep", {pkg: "VPS", managed: "yes"}]
      - ["", "Bring my site across from the old host too", {migrate: "yes"}]
      - ["", "How long are backups kept for?", {}]
      - ["", "I'll pay month to month", {term: "monthly"}]
      - ["", "My nephew says he'll do the transfer, so cross that off", {migrate: "no"}]
- name: home_care_visits
  description: arrange care for a relative
  slots:
    - {name: client, description: "person receiving care"}
    - {name: visits, description: "how often a carer comes", choices: ["weekly", "daily", "live-in"]}
    - {name: mobility, description: "how they get about", choices: ["independent", "walking aid", "wheelchair", "bedbound"]}
    - {name: lives_alone, description: "nobody else in the home", type: boolean}
    - {name: meds_help, description: "needs help with medication", type: boolean}
    - {name: paid_by, description: "funding", choices: ["private", "council"]}
  dialogues:
    - - ["", "It's for my father, Stanley. He's been on his own in the house since Mum died and gets about on a Zimmer frame.", {client: "Stanley", lives_alone: "yes", mobility: "walking aid"}]
      - ["How often?", "Every morning", {visits: "daily"}]
      - ["Does he need help with medication?", "He keeps muddling his tablets", {meds_help: "yes"}]
      - ["Funding?", "From his savings", {paid_by: "private"}]
      - ["We'll arrange an assessment.", "Can I be there for it?", {}]
    - - ["Who needs care?", "my wife Ayesha, i'm here with her but can't lift her any more, she doesn't get out of bed at all now", {client: "Ayesha", lives_alone: "no", mobility: "bedbound"}]
      - ["What level of visits?", "someone to move into the spare room", {visits: "live-in"}]
      - ["Medication?", "i do all that and will carry on", {meds_help: "no"}]
      - ["Who is paying?", "the local authority has agreed to", {paid_by: "council"}]
      - ["Thank you.", "thanks for being so kind", {}]
    - - ["Hello.", "Just someone on Thursdays to keep my aunt company", {visits: "weekly"}]
      - ["How is her mobility?", "She strides to the shops unaided", {mobility: "independent"}]
      - ["Does she live alone?", "She shares with her sister", {lives_alone: "no"}]
      - ["Her name?", "I'm Paul, she's Winifred Oakes", {client: "Winifred Oakes"}]
      - ["Funding?", "We're waiting to hear from the council, so I can't say yet", {}]
- name: football_tickets
  description: buy match tickets
  slots:
    - {name: fixture, description: "opponent"}
    - {name: end, description: "which supporters' section", choices: ["home", "away"]}
    - {name: place, description: "seat or terrace", choices: ["seated", "standing"]}
    - {name: season_holder, description: "has a season ticket", type: boolean}
    - {name: hospitality, description: "lounge and meal package", type: boolean}
    - {name: n, description: "tickets", type: integer}
  dialogues:
    - - ["", "3 for the Burnley game, we're with the visiting fans", {n: "3", fixture: "Burnley", end: "away"}]
      - ["Seated or standing?", "On our feet on the terrace", {place: "standing"}]
      - ["Hospitality?", "A pie at half time will do us", {hospitality: "no"}]
      - ["That's £66.", "Is there a late train home?", {}]
      - ["At 10:40.", "Grand. Make it 4 tickets", {n: "4"}]
    - - ["Which match?", "the cup tie with Luton. ive had the same seat every game since 1998, renewed again this summer", {fixture: "Luton", season_holder: "yes"}]
      - ["Which end?", "with our own lot of course, the hosts", {end: "home"}]
      - ["Anything special?", "its dads 70th so the three course dinner and the lounge", {hospitality: "yes"}]
      - ["How many?", "two, and he needs to sit down", {n: "two", place: "seated"}]
      - ["Booked.", "brilliant", {}]
    - - ["Ticket office.", "One for Wrexham please", {n: "One", fixture: "Wrexham"}]
      - ["Are you a season ticket holder?", "I only get to a couple of games a year", {season_holder: "no"}]
      - ["Seat or terrace?", "My back won't take ninety minutes upright", {place: "seated"}]
      - ["Hospitality is £80 more.", "What do you get for that?", {}]
      - ["A buffet and a padded seat.", "Not worth it to me", {hospitality: "no"}]
- name: blinds_order
  description: order made-to-measure blinds
  slots:
    - {name: room, description: "where they go", choices: ["kitchen", "bedroom", "bathroom", "office"]}
    - {name: blackout, description: "blocks all light", type: boolean}
    - {name: control, description: "how they open", choices: ["manual", "motorised"]}
    - {name: fitting, description: "installation by us", type: boolean}
    - {name: width_cm, description: "width", type: number}
    - {name: drop_cm, description: "height", type: number}
  dialogues:
    - - ["", "It's for where I sleep, I work nights and need it pitch dark", {room: "bedroom", blackout: "yes"}]
      - ["Measurements?", "140 high by 90 across", {drop_cm: "140", width_cm: "90"}]
      - ["Manual or motorised?", "I'd like to press a remote from under the duvet", {control: "motorised"}]
      - ["Shall we fit it?", "I don't own a drill, so you'd better", {fitting: "yes"}]
      - ["Ordered.", "Thanks", {}]
    - - ["Which room?", "the window next to the cooker", {room: "kitchen"}]
      - ["Blackout?", "want the daylight to filter through", {blackout: "no"}]
      - ["Controls?", "pull cord is fine, and ill put it up myself", {control: "manual", fitting: "no"}]
      - ["Width?", "118.5", {width_cm: "118.5"}]
      - ["And the drop?", "100. does it come with a manual", {drop_cm: "100"}]
    - - ["Hello.", "One for beside the shower, 60 wide", {room: "bathroom", width_cm: "60"}]
      - ["Drop?", "I'll measure tonight", {}]
      - ["Fitting is £40.", "My son-in-law will do it for nothing", {fitting: "no"}]
      - ["OK.", "The drop's 85, and the width is really 62", {drop_cm: "85", width_cm: "62"}]
      - ["Got it.", "He's just said he's too busy. Send your man after all", {fitting: "yes"}]
- name: translation_agency
  description: get a document translated
  slots:
    - {name: source_lang, description: "original language"}
    - {name: target_lang, description: "language wanted"}
    - {name: field, description: "subject", choices: ["legal", "medical", "technical", "marketing"]}
    - {name: certified, description: "needs an official stamp", type: boolean}
    - {name: deadline, description: "turnaround", choices: ["24 hours", "3 days", "1 week"]}
    - {name: hard_copy, description: "posted paper copy", type: boolean}
  dialogues:
    - - ["", "I need a court ruling put into English from Turkish by this time tomorrow", {field: "legal", target_lang: "English", source_lang: "Turkish", deadline: "24 hours"}]
      - ["Certified?", "The embassy won't accept it otherwise", {certified: "yes"}]
      - ["Do you want a hard copy?", "A PDF is enough for them", {hard_copy: "no"}]
      - ["That will be £120.", "Agreed", {}]
      - ["Upload it when ready.", "Doing it now", {}]
    - - ["What's the document?", "hospital discharge notes and blood results, in Greek", {field: "medical", source_lang: "Greek"}]
      - ["Into which language?", "French", {target_lang: "French"}]
      - ["Does it need certifying?", "its just so i can understand it, nothing official", {certified: "no"}]
      - ["24 hours, 3 days or a week?", "slowest is fine. mail me a printed one too", {deadline: "1 week", hard_copy: "yes"}]
      - ["Will do.", "merci", {}]
    - - ["Hello.", "Adverts and slogans for our spring campaign, into Korean", {field: "marketing", target_lang: "Korean"}]
      - ["Deadline?", "72 hours", {deadline: "3 days"}]
      - ["Fine.", "Are your translators certified professionals?", {}]
      - ["All of them.", "Good. The copy is in Dutch at present", {source_lang: "Dutch"}]
      - ["Thanks.", "Sorry, the client wants Japanese, not Korean", {target_lang: "Japanese"}]
- name: checkout_options
  description: finish an online purchase
  slots:
    - {name: pay_method, description: "payment", choices: ["credit card", "PayPal", "cash on delivery", "pay later"]}
    - {name: create_account, description: "register rather than check out as a guest", type: boolean}
    - {name: same_billing, description: "billing address matches the shipping address", type: boolean}
  dialogues:
    - - ["", "ill give the courier the money when he turns up", {pay_method: "cash on delivery"}]
      - ["Would you like an account?", "cant face another password", {create_account: "no"}]
      - ["Is the billing address the same?", "its all the one house", {same_billing: "yes"}]
      - ["Order placed.", "ta", {}]
    - - ["How would you like to pay?", "Klarna, in thirty days", {pay_method: "pay later"}]
      - ["Same billing address?", "It's going to my office but the bills go to my home", {same_billing: "no"}]
      - ["Anything else?", "Save my details and give me a login for next time", {create_account: "yes"}]
      - ["Done.", "On reflection just put it on my Amex", {pay_method: "credit card"}]
