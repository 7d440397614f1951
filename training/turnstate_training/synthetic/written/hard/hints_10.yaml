# Model-written and model-labelled.
- name: ride_hailing
  description: order a taxi
  slots:
    - {name: dropoff, description: "where the ride ends"}
    - {name: riders, description: "passengers", type: integer}
    - {name: tier, description: "class of car", choices: ["economy", "comfort", "luxury"]}
    - {name: pooled, description: "shared with other passengers", type: boolean}
    - {name: timing, description: "when the car comes", choices: ["now", "scheduled"]}
    - {name: payment, choices: ["cash", "card", "corporate account"]}
  dialogues:
    - - ["", "I need to get to Ferris Hospital and I'm standing on the kerb ready to go this second.", {dropoff: "Ferris Hospital", timing: "now"}]
      - ["Which class?", "Whatever's the lowest fare.", {tier: "economy"}]
      - ["It's four minutes away.", "My appointment's scheduled for ten so that's fine.", {}]
    - - ["Where to?", "Opal Theatre, and I want to arrive in a limo.", {dropoff: "Opal Theatre", tier: "luxury"}]
      - ["Payment?", "Bill it to my firm.", {payment: "corporate account"}]
    - - ["How many riders?", "2, and we don't mind picking other people up along the way", {riders: "2", pooled: "yes"}]
      - ["When?", "not yet, im booking ahead", {timing: "scheduled"}]
    - - ["", "Andheri Station, three persons, no co-passengers. I will give rupees by hand.", {dropoff: "Andheri Station", riders: "three", pooled: "no", payment: "cash"}]
      - ["Confirmed.", "Will the driver accept a 500 note?", {}]
    - - ["Which class?", "One step up from the basic, but not the top one.", {tier: "comfort"}]
      - ["Going where?", "Kestrel Mall, on the Mastercard you have saved.", {dropoff: "Kestrel Mall", payment: "card"}]
    - - ["", "To the Linden Street pool, please.", {dropoff: "Linden Street pool"}]
      - ["Would you share the ride?", "How much would I save?", {}]
      - ["About $3.", "Not worth the detours.", {pooled: "no"}]
    - - ["Now or later?", "The sooner the better, I'm getting soaked.", {timing: "now"}]
      - ["On its way.", "A dry seat will be a luxury.", {}]
- name: burger_kiosk
  slots:
    - {name: burger, description: "which burger"}
    - {name: combo, description: "with fries and a drink", type: boolean}
    - {name: no_onion, description: "hold the onion", type: boolean}
    - {name: cheese, description: "add cheese", type: boolean}
    - {name: cooked, description: "how the patty is done", choices: ["rare", "medium", "well done"]}
    - {name: eat, choices: ["eat in", "takeaway"]}
  dialogues:
    - - ["", "A Smokestack, on its own, no sides or soda.", {burger: "Smokestack", combo: "no"}]
      - ["How would you like it cooked?", "Still mooing.", {cooked: "rare"}]
    - - ["What can I get you?", "Classic, make it a meal, and bag it up for the road.", {burger: "Classic", combo: "yes", eat: "takeaway"}]
      - ["Cheese?", "I'm lactose intolerant.", {cheese: "no"}]
      - ["Order 52.", "Well done, that was quick.", {}]
    - - ["", "Big Tex w a slice of cheddar, onions make me gag so none", {burger: "Big Tex", cheese: "yes", no_onion: "yes"}]
      - ["Cooked?", "not a hint of pink", {cooked: "well done"}]
    - - ["Hold the onion?", "They're the best bit!", {no_onion: "no"}]
      - ["Which burger?", "Ranch Double, on a tray, we've got a booth.", {burger: "Ranch Double", eat: "eat in"}]
    - - ["", "It's rare I eat meat, but I'll try the Butcher.", {burger: "Butcher"}]
      - ["How do you want it?", "Between the two extremes, a little pink.", {cooked: "medium"}]
      - ["OK.", "What comes in the combo?", {}]
    - - ["Burger?", "Firehouse, heaped with onions, with chips and a Coke.", {burger: "Firehouse", no_onion: "no", combo: "yes"}]
      - ["Eating in?", "Back at my desk, sadly.", {eat: "takeaway"}]
    - - ["Cheese is 80c.", "Melt some on.", {cheese: "yes"}]
      - ["Done.", "Are the onions raw or grilled?", {}]
- name: visa_appointment
  description: book a consular visa appointment
  slots:
    - {name: nationality, description: "Applicant's nationality."}
    - {name: purpose, description: "Why they are travelling.", choices: ["tourism", "work", "study", "family visit", "transit"]}
    - {name: entries, description: "Entries allowed.", choices: ["single", "multiple"]}
    - {name: processing, description: "Speed of processing.", choices: ["normal", "priority"]}
    - {name: never_refused, description: "Has never been refused a visa.", type: boolean}
    - {name: return_docs, description: "How documents come back.", choices: ["courier", "in person"]}
  dialogues:
    - - ["", "I am Ghanaian and I have been admitted to a master's programme.", {nationality: "Ghanaian", purpose: "study"}]
      - ["Entries?", "I will be going home and coming back every holiday.", {entries: "multiple"}]
    - - ["Nationality?", "Peruvian. I only change planes in your country.", {nationality: "Peruvian", purpose: "transit"}]
      - ["Processing?", "My flight is in four days, I need the fast track.", {processing: "priority"}]
      - ["Understood.", "Will that work?", {}]
    - - ["", "Nepali, going for sightseeing, entering one time only.", {nationality: "Nepali", purpose: "tourism", entries: "single"}]
      - ["Any refusals?", "All my applications were approved always.", {never_refused: "yes"}]
    - - ["Why are you travelling?", "To stay with my daughter and meet the grandchildren.", {purpose: "family visit"}]
      - ["Your nationality?", "Ukrainian. You turned me down in 2018, I should say.", {nationality: "Ukrainian", never_refused: "no"}]
    - - ["", "Filipino, I got a job offer as a nurse. Please send the papers to my house after.", {nationality: "Filipino", purpose: "work", return_docs: "courier"}]
      - ["Priority service?", "I start only next year, I can wait the usual time.", {processing: "normal"}]
    - - ["How should we return your documents?", "I don't trust the mail. I will come to the window.", {return_docs: "in person"}]
      - ["Fine.", "The form asks if I am single, is that important?", {}]
    - - ["", "I have tried multiple times to reach you. I'm Jordanian.", {nationality: "Jordanian"}]
      - ["Apologies.", "Does a refusal stay on someone's record forever?", {}]
- name: golf_tee_time
  slots:
    - {name: tee, description: "tee time", type: time}
    - {name: players, type: integer}
    - {name: holes, choices: ["9", "18"]}
    - {name: walking, description: "goes round without a buggy", type: boolean}
    - {name: club_hire, type: boolean}
    - {name: status, choices: ["member", "visitor"]}
  dialogues:
    - - ["", "7:50 for a full round.", {tee: "7:50", holes: "18"}]
      - ["Walking?", "With my hip? We'll ride.", {walking: "no"}]
    - - ["How many players?", "Three. The airline lost our bags, so we've nothing to play with unless you lend us sets.", {players: "Three", club_hire: "yes"}]
      - ["Are you members?", "Just passing through on holiday.", {status: "visitor"}]
      - ["Welcome.", "Is the 18th as tough as they say?", {}]
    - - ["", "4pm, half a round, on foot for the exercise", {tee: "4pm", holes: "9", walking: "yes"}]
      - ["Clubs?", "mine are in the trunk", {club_hire: "no"}]
    - - ["Players?", "2. I've belonged here thirty years, you know.", {players: "2", status: "member"}]
      - ["Of course. How many holes?", "Out and back, the whole course.", {holes: "18"}]
    - - ["Time?", "1:10, and have a cart waiting.", {tee: "1:10", walking: "no"}]
      - ["Carts are banned today, it's too wet.", "Then we'll hoof it.", {walking: "yes"}]
    - - ["", "My handicap's 9. Four of us want a game.", {players: "Four"}]
      - ["Certainly.", "Do visitors get to use the bar?", {}]
    - - ["Do you need clubs?", "I never play with any but my own.", {club_hire: "no"}]
      - ["Fine.", "A member of my family left a glove here, by the way.", {}]
- name: web_hosting_plan
  description: buy website hosting
  slots:
    - {name: domain, description: "site address"}
    - {name: siteType, description: "kind of site", choices: ["blog", "shop", "portfolio"]}
    - {name: traffic, description: "expected visitors", choices: ["low", "medium", "high"]}
    - {name: unmanaged, description: "customer administers the server", type: boolean}
    - {name: migration, description: "an existing site is moved in", type: boolean}
    - {name: backups, type: boolean}
  dialogues:
    - - ["", "It's knitbox.example, where I'll sell yarn with a cart and checkout.", {domain: "knitbox.example", siteType: "shop"}]
      - ["Traffic?", "A trickle, a dozen people a day.", {traffic: "low"}]
    - - ["Domain?", "arvo.example, currently with another host so it needs bringing across", {domain: "arvo.example", migration: "yes"}]
      - ["Managed?", "just give me root and stay out of my way", {unmanaged: "yes"}]
      - ["Sure.", "I did shop around and you came out best", {}]
    - - ["", "I want to show off my illustrations to clients at inkwren.example. I'm not technical, so you'd look after the server.", {siteType: "portfolio", domain: "inkwren.example", unmanaged: "no"}]
      - ["Backups?", "I'd die if I lost it all, so keep copies.", {backups: "yes"}]
    - - ["What's the site?", "Weekly posts about my travels, with millions of readers.", {siteType: "blog", traffic: "high"}]
      - ["Add backups for $2?", "I snapshot everything myself.", {backups: "no"}]
    - - ["Which domain?", "tolo.example, built from scratch, nothing to move.", {domain: "tolo.example", migration: "no"}]
      - ["Traffic?", "Decent but not huge.", {traffic: "medium"}]
    - - ["", "Sorry, I'm stuck in heavy traffic. The domain's fenn.example.", {domain: "fenn.example"}]
      - ["Got it.", "I read on your blog that migration's free, is that right?", {}]
      - ["Yes.", "Then copy my old site over.", {migration: "yes"}]
    - - ["", "How often do backups run?", {}]
- name: meal_kit_plan
  slots:
    - {name: people, description: "portions per recipe", type: integer}
    - {name: diet, choices: ["omnivore", "vegetarian", "vegan", "low carb"]}
    - {name: cook_level, description: "confidence in the kitchen", choices: ["beginner", "confident", "expert"]}
    - {name: prep, description: "cooking time", choices: ["quick", "leisurely"]}
    - {name: dairy_free, type: boolean}
    - {name: returning, description: "had a subscription before", type: boolean}
  dialogues:
    - - ["", "For 2. We're doing keto.", {people: "2", diet: "low carb"}]
      - ["How's your cooking?", "I've burned water.", {cook_level: "beginner"}]
    - - ["How many people?", "Four, and it has to be on the table in fifteen minutes.", {people: "Four", prep: "quick"}]
      - ["Diet?", "Meat, fish, veg, we eat the lot.", {diet: "omnivore"}]
      - ["Great.", "We tried going vegan once and lasted two days.", {}]
    - - ["", "i cancelled last year and want back in, 3 portions, milk and cheese wreck my stomach so none", {returning: "yes", people: "3", dairy_free: "yes"}]
      - ["Skill?", "trained chef", {cook_level: "expert"}]
    - - ["Any diet?", "No flesh of any sort, but we love butter and cream.", {diet: "vegetarian", dairy_free: "no"}]
      - ["For how many?", "Two. We like spending a slow evening over the stove.", {people: "Two", prep: "leisurely"}]
    - - ["", "Brand new to your service. 5 people, no animal products whatsoever.", {returning: "no", people: "5", diet: "vegan", dairy_free: "yes"}]
      - ["Cooking level?", "I know my way round a kitchen, though I'm no pro.", {cook_level: "confident"}]
    - - ["", "Quick question, can I skip weeks?", {}]
      - ["Any time.", "Good. Portions for 6.", {people: "6"}]
      - ["Done.", "Do I need to be returning the ice packs?", {}]
    - - ["Dairy-free?", "You'll prise my cheese from my cold hands.", {dairy_free: "no"}]
- name: tyre_fitting
  description: get tyres replaced
  slots:
    - {name: qty, description: "number of tyres", type: integer}
    - {name: range, description: "price range", choices: ["budget", "mid-range", "premium"]}
    - {name: kind, description: "season", choices: ["summer", "winter", "all-season"]}
    - {name: mobile_fit, description: "fitter travels to the car", type: boolean}
    - {name: while_wait, description: "customer waits on the premises", type: boolean}
    - {name: skip_alignment, description: "no wheel alignment", type: boolean}
  dialogues:
    - - ["", "Four tyres made for snow and ice.", {qty: "Four", kind: "winter"}]
      - ["Which range?", "The best money can buy, my kids ride in it.", {range: "premium"}]
    - - ["How many?", "1, and the car can't move so you'll have to come out to it", {qty: "1", mobile_fit: "yes"}]
      - ["Range?", "least I can get away with, I'm selling it", {range: "budget"}]
      - ["OK.", "only bought that tyre last summer too", {}]
    - - ["", "Two that I can leave on all year. I'll drive down to your garage and sit with a coffee till it's done.", {qty: "Two", kind: "all-season", mobile_fit: "no", while_wait: "yes"}]
      - ["Alignment?", "It does pull to the left, so sort that.", {skip_alignment: "no"}]
    - - ["Will you wait?", "I'll leave the keys and go off to work.", {while_wait: "no"}]
      - ["Quantity?", "3, a decent middling brand, and leave the tracking, it was done last week.", {qty: "3", range: "mid-range", skip_alignment: "yes"}]
    - - ["Which kind?", "Warm-weather ones, now the frosts are over.", {kind: "summer"}]
      - ["Fine.", "Is there a long wait for appointments?", {}]
    - - ["", "I'm ringing from my mobile, can you hear me? I need 2.", {qty: "2"}]
      - ["Yes. Shall we skip alignment?", "What does it involve?", {}]
      - ["A laser check, £35.", "I'll pass.", {skip_alignment: "yes"}]
- name: volunteer_signup
  description: register as a volunteer
  slots:
    - {name: full_name}
    - {name: role_pref, description: "kind of work", choices: ["public-facing", "behind the scenes"]}
    - {name: setting, choices: ["indoors", "outdoors"]}
    - {name: how_often, choices: ["weekly", "monthly", "occasional"]}
    - {name: non_driver, description: "does not drive", type: boolean}
    - {name: over_18, type: boolean}
  dialogues:
    - - ["", "I'm Tess Okonedo, I'm sixteen and I'd like to help.", {full_name: "Tess Okonedo", over_18: "no"}]
      - ["What sort of role?", "I'm shy, so sorting boxes in a back room away from people.", {role_pref: "behind the scenes", setting: "indoors"}]
    - - ["Your name?", "Bernard Achike, retired, with a clean licence and my own car.", {full_name: "Bernard Achike", over_18: "yes", non_driver: "no"}]
      - ["How often?", "Put me down for every Wednesday.", {how_often: "weekly"}]
      - ["Wonderful.", "My wife says it'll get me out of the house.", {}]
    - - ["", "lena fiore, love chatting to visitors, can only do the odd day here and there", {full_name: "lena fiore", role_pref: "public-facing", how_often: "occasional"}]
      - ["Do you drive?", "failed my test four times and gave up", {non_driver: "yes"}]
    - - ["Indoors or out?", "Give me mud and fresh air.", {setting: "outdoors"}]
      - ["Name?", "Raúl Ibarra, the first Saturday of each month.", {full_name: "Raúl Ibarra", how_often: "monthly"}]
    - - ["Are you over 18?", "By about forty years.", {over_18: "yes"}]
      - ["And your name?", "Joyce Lam. I never learned to drive, I'm afraid.", {full_name: "Joyce Lam", non_driver: "yes"}]
    - - ["", "I read about you in the weekly paper. I'm Piet Oosthuizen.", {full_name: "Piet Oosthuizen"}]
      - ["Welcome.", "Can under-18s help too? Asking for a neighbour.", {}]
      - ["Yes. Which role for you?", "Use me wherever you're short.", {role_pref: "dontcare"}]
    - - ["", "What drives people to sign up, mostly?", {}]
- name: card_replacement
  description: replace a bank card
  slots:
    - {name: last4, description: "last four digits"}
    - {name: why, description: "reason", choices: ["lost", "stolen", "damaged", "expired"]}
    - {name: card_kind, choices: ["debit", "credit"]}
    - {name: expedite, description: "fast shipping", type: boolean}
    - {name: send_to, choices: ["home", "branch"]}
    - {name: unrecognised_txns, description: "there are payments the holder did not make", type: boolean}
  dialogues:
    - - ["", "A pickpocket got my card, the one ending 4402.", {why: "stolen", last4: "4402"}]
      - ["Any payments you don't recognise?", "There's £300 at an electronics shop I've never been to.", {unrecognised_txns: "yes"}]
    - - ["Last four digits?", "9177. It snapped in half. It's the one that draws straight from my current account.", {last4: "9177", why: "damaged", card_kind: "debit"}]
      - ["Where shall we send it?", "To where I live.", {send_to: "home"}]
      - ["Done.", "Credit to you, that was painless.", {}]
    - - ["", "cant find 0351 anywhere, must've dropped it. need the new one overnighted", {last4: "0351", why: "lost", expedite: "yes"}]
      - ["Anything odd on the account?", "every charge is mine", {unrecognised_txns: "no"}]
    - - ["Why do you need a new one?", "The date on the front went by last month.", {why: "expired"}]
      - ["Which card?", "6628, the one with the $5,000 limit that I pay off monthly. Regular mail is fine.", {last4: "6628", card_kind: "credit", expedite: "no"}]
    - - ["Shall I post it to your home?", "Our mailbox gets raided. I'll fetch it from the counter on High Street.", {send_to: "branch"}]
      - ["Express is £10.", "I've another card to tide me over, so no hurry.", {expedite: "no"}]
    - - ["", "I'm a bit lost in your menus. It's about card 7710.", {last4: "7710"}]
      - ["How can I help?", "What would I do if it were ever stolen?", {}]
    - - ["", "I'm calling from home, is that all right?", {}]
- name: riding_stables
  description: book a horse ride
  slots:
    - {name: ride_day, type: date}
    - {name: rider_exp, description: "riding experience", choices: ["none", "some", "lots"]}
    - {name: where, choices: ["indoor arena", "trail"]}
    - {name: rider_age, choices: ["child", "adult"]}
    - {name: helmet_loan, description: "borrows a riding hat", type: boolean}
  dialogues:
    - - ["", "Sunday, out through the woods. I grew up in the saddle.", {ride_day: "Sunday", where: "trail", rider_exp: "lots"}]
      - ["Do you need a hat?", "I've my own, properly fitted.", {helmet_loan: "no"}]
    - - ["Which day?", "4 April, for my nine-year-old, who's never sat on a pony.", {ride_day: "4 April", rider_age: "child", rider_exp: "none"}]
      - ["Arena or trail?", "Safely inside the barn.", {where: "indoor arena"}]
      - ["Good idea.", "She has lots of toy horses.", {}]
    - - ["Experience?", "a handful of lessons years back", {rider_exp: "some"}]
      - ["When?", "tuesday, im 29, and ill need headgear from you", {ride_day: "tuesday", rider_age: "adult", helmet_loan: "yes"}]
    - - ["", "I have lots of free time on the 22nd, so then.", {ride_day: "the 22nd"}]
      - ["Booked.", "Would a cycling helmet be allowed?", {}]
      - ["No, sorry.", "I'll use one of yours, then.", {helmet_loan: "yes"}]
    - - ["", "Are the trails muddy at the moment?", {}]
