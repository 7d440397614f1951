# Model-written and model-labelled.
- name: guesthouse_search
  description: find a place to stay
  slots:
    - {name: town, description: "town to stay in"}
    - {name: guests, description: "number of guests", type: integer}
    - {name: cost, description: "price category", choices: ["cheap", "moderate", "expensive"]}
    - {name: district, description: "part of town", choices: ["central", "suburbs", "countryside"]}
    - {name: wifi, description: "has internet access", type: boolean}
    - {name: laundry, description: "has a washing machine", type: boolean}
    - {name: step_free, description: "no stairs to climb", type: boolean}
  dialogues:
    - - ["", "Hi, I'm looking for somewhere in Ludlow. I'm on a really tight budget, and I have to be able to get online for work.", {town: "Ludlow", cost: "cheap", wifi: "yes"}]
      - ["Which part of town?", "Right in the thick of things, by the main square.", {district: "central"}]
      - ["The Feathered Hat has a room.", "Is it expensive to eat around there?", {}]
    - - ["How many guests?", "There are 3 of us, and we'd like something high-end since it's a special occasion.", {guests: "3", cost: "expensive"}]
      - ["Any other needs?", "My mother uses a walking frame and can't manage even one stair.", {step_free: "yes"}]
    - - ["", "um somewhere near Bendigo but out among the paddocks you know no neighbours", {town: "Bendigo", district: "countryside"}]
      - ["Do you need wifi?", "uh the whole point is to be offline so one without", {wifi: "no"}]
    - - ["Which town?", "Asheville. We'll be there a while so we have to be able to wash our clothes.", {town: "Asheville", laundry: "yes"}]
      - ["And the price?", "Something averagely priced would suit us.", {cost: "moderate"}]
    - - ["", "We are 2 persons and we prefer the residential area on the edge of the city.", {guests: "2", district: "suburbs"}]
      - ["Does it need to be step-free?", "We are young, stairs are welcome.", {step_free: "no"}]
      - ["Try Villa Orla.", "Do they have a washing machine there?", {}]
    - - ["", "I got a cheap flight to Split and now I need a room there.", {town: "Split"}]
      - ["What's your budget?", "I don't want to spend much on that either.", {cost: "cheap"}]
    - - ["Do you need laundry?", "It's a single night, we won't be washing anything.", {laundry: "no"}]
      - ["For how many?", "Four. Not the pricey end and not the bargain end.", {guests: "Four", cost: "moderate"}]
      - ["Searching.", "Sorry if I cut out, my internet's bad here.", {}]
- name: grocery_slot
  description: book a supermarket order slot
  slots:
    - {name: day, description: "day of the slot", type: date}
    - {name: mode, description: "delivery or collection", choices: ["delivery", "collection"]}
    - {name: daypart, choices: ["morning", "afternoon", "evening"]}
    - {name: no_subs, description: "do not substitute missing items", type: boolean}
    - {name: bagless, description: "packed without carrier bags", type: boolean}
    - {name: loyalty, description: "has a loyalty card", type: boolean}
  dialogues:
    - - ["", "Could you have the shopping brought to the house on Thursday, before lunch?", {mode: "delivery", day: "Thursday", daypart: "morning"}]
      - ["If something is out of stock?", "Just pick the closest thing you have.", {no_subs: "no"}]
    - - ["Which day?", "Saturday. I'll pull into the car park and you can load the boot.", {day: "Saturday", mode: "collection"}]
      - ["Bags?", "I've got my own crates.", {bagless: "yes"}]
      - ["Great.", "Is the oat milk back in stock?", {}]
    - - ["", "tmrw after dark pls, and if you havent got exactly what i picked leave it off", {day: "tmrw", daypart: "evening", no_subs: "yes"}]
      - ["Loyalty card?", "yeah-ish, been collecting points for years", {loyalty: "yes"}]
    - - ["Day?", "The 16th, and please pack it in carriers as I've three flights to climb.", {day: "The 16th", bagless: "no"}]
      - ["What part of the day?", "Between two and four.", {daypart: "afternoon"}]
    - - ["", "I never signed up for your points scheme. Can I still get a slot on Monday?", {loyalty: "no", day: "Monday"}]
      - ["Of course.", "Last time they swapped my leeks for a lettuce.", {}]
      - ["Shall we avoid swaps?", "I think that's wise.", {no_subs: "yes"}]
    - - ["Delivery or collection?", "The car's off the road, so I can't get to the store.", {mode: "delivery"}]
      - ["When?", "Friday, and I'm in all day so whenever.", {day: "Friday", daypart: "dontcare"}]
    - - ["", "Good evening, how much are bags now?", {}]
      - ["30p each.", "I'll take it loose then.", {bagless: "yes"}]
- name: maths_tutor
  slots:
    - {name: pupil, description: "who is taught"}
    - {name: stage, description: "level of schooling", choices: ["primary", "secondary", "university"]}
    - {name: venue, description: "where lessons happen", choices: ["online", "pupil's home", "tutor's home"]}
    - {name: exam_prep, description: "preparing for an exam", type: boolean}
    - {name: no_homework, description: "set no work between lessons", type: boolean}
    - {name: length, description: "lesson length", choices: ["30 minutes", "60 minutes", "90 minutes"]}
  dialogues:
    - - ["", "My daughter Anika is seven and struggling with her times tables.", {pupil: "Anika", stage: "primary"}]
      - ["How long should lessons be?", "Half an hour is all she can sit for.", {length: "30 minutes"}]
    - - ["Who is it for?", "Declan. He sits his GCSEs in May and needs to be ready.", {pupil: "Declan", stage: "secondary", exam_prep: "yes"}]
      - ["Where?", "It'd be easiest if the tutor came round to ours.", {venue: "pupil's home"}]
      - ["Fine.", "I was hopeless at it at university myself.", {}]
    - - ["", "im Farid, second year engineering degree, hour and a half over skype", {pupil: "Farid", stage: "university", length: "90 minutes", venue: "online"}]
      - ["Homework?", "pile it on", {no_homework: "no"}]
    - - ["Is it for an exam?", "There's no test coming, she simply enjoys it.", {exam_prep: "no"}]
      - ["Her name?", "Yara. We'll drive her over to the teacher's house.", {pupil: "Yara", venue: "tutor's home"}]
    - - ["Pupil's name?", "Ollie, an hour at a time, and he has enough to do from school so nothing to take away.", {pupil: "Ollie", length: "60 minutes", no_homework: "yes"}]
      - ["Noted.", "We live about 30 minutes from town.", {}]
    - - ["", "My primary worry is cost.", {}]
      - ["It's £32 an hour.", "That's manageable. It's Bronte, who's in high school.", {pupil: "Bronte", stage: "secondary"}]
    - - ["Shall we skip homework?", "Some practice sheets between sessions would do him good.", {no_homework: "no"}]
      - ["Anything else?", "The focus should be his entrance test.", {exam_prep: "yes"}]
      - ["Understood.", "Can I pay online?", {}]
- name: pest_control
  description: call out a pest controller
  slots:
    - {name: location, description: "address"}
    - {name: pest, choices: ["rodents", "wasps", "bedbugs", "birds"]}
    - {name: extent, description: "scale of the problem", choices: ["minor", "severe"]}
    - {name: nonLethal, description: "animals must not be killed", type: boolean}
    - {name: unmarkedVan, description: "van carries no branding", type: boolean}
    - {name: tenure, choices: ["owner", "renter"]}
  dialogues:
    - - ["", "We've got mice at 41 Cobden Street, dozens of them, in every room.", {pest: "rodents", location: "41 Cobden Street", extent: "severe"}]
      - ["Any preference on method?", "Catch them and let them go somewhere, I couldn't bear them dying.", {nonLethal: "yes"}]
    - - ["Address?", "7 Elm Parade, and I'd rather the neighbours couldn't tell who you are from the van.", {location: "7 Elm Parade", unmarkedVan: "yes"}]
      - ["What's the pest?", "Tiny brown things living in the bed seams that bite us at night.", {pest: "bedbugs"}]
      - ["I see.", "At first I thought it was mosquitoes.", {}]
    - - ["", "pigeons on the balcony, only a pair, not a big deal", {pest: "birds", extent: "minor"}]
      - ["Do you own the flat?", "i lease it off an agency", {tenure: "renter"}]
    - - ["Where?", "Lot 12 Gum Road. Yellowjackets, and I want every last one dead.", {location: "Lot 12 Gum Road", pest: "wasps", nonLethal: "no"}]
      - ["Unmarked van?", "Logo's fine, I've nothing to hide.", {unmarkedVan: "no"}]
    - - ["", "The house belongs to me, 88 Firth Avenue, and there are rats in the loft.", {tenure: "owner", location: "88 Firth Avenue", pest: "rodents"}]
      - ["How bad is it?", "It's totally out of hand.", {extent: "severe"}]
    - - ["", "I had wasps at my old place and you were great.", {}]
      - ["Thank you. Where are you now?", "2 Mallow Court", {location: "2 Mallow Court"}]
      - ["And the problem?", "First, is your poison safe around children?", {}]
- name: wine_merchant
  description: choose a bottle
  slots:
    - {name: bottles, type: integer}
    - {name: colour, choices: ["red", "white", "rosé"]}
    - {name: sweetness, choices: ["dry", "sweet"]}
    - {name: price_pt, description: "price point", choices: ["everyday", "premium"]}
    - {name: gift_wrap, type: boolean}
    - {name: still, description: "not sparkling", type: boolean}
  dialogues:
    - - ["", "Six bottles of something pink.", {bottles: "Six", colour: "rosé"}]
      - ["Still?", "With lots of fizz.", {still: "no"}]
    - - ["How many?", "One, a really special one, hang the expense, done up with paper and a ribbon.", {bottles: "One", price_pt: "premium", gift_wrap: "yes"}]
      - ["Colour?", "A Malbec or a Shiraz.", {colour: "red"}]
      - ["I have just the thing.", "That's sweet of you.", {}]
    - - ["", "12 of your cheap and cheerful, sauvignon blanc type thing", {bottles: "12", price_pt: "everyday", colour: "white"}]
      - ["Dry or sweet?", "not a trace of sugar", {sweetness: "dry"}]
    - - ["What are you after?", "A syrupy dessert wine, 2 bottles, no bubbles.", {sweetness: "sweet", bottles: "2", still: "yes"}]
      - ["Gift wrapped?", "We'll be opening them in ten minutes, don't trouble.", {gift_wrap: "no"}]
    - - ["", "Are you still doing tastings on Fridays?", {}]
      - ["We are.", "Good. 3 bottles today, nothing dear, only weeknight plonk.", {bottles: "3", price_pt: "everyday"}]
    - - ["Sparkling or still?", "Bubbles give me hiccups, so none of those.", {still: "yes"}]
      - ["Quantity?", "Four, a plain carrier bag will do, no wrapping.", {bottles: "Four", gift_wrap: "no"}]
      - ["Here you are.", "Hope it stays dry for my walk home.", {}]
    - - ["", "How do I get red wine out of a carpet?", {}]
- name: city_service_report
  description: report a street problem to the city
  slots:
    - {name: street, description: "Where the problem is."}
    - {name: category, description: "The kind of problem.", choices: ["pothole", "streetlight", "graffiti", "missed trash", "noise"]}
    - {name: hazard, description: "It puts people in danger.", type: boolean}
    - {name: first_report, description: "The caller has not reported it before.", type: boolean}
    - {name: follow_up, description: "How to tell the caller the outcome.", choices: ["call", "email", "no follow-up"]}
  dialogues:
    - - ["", "There's a crater in the road on Delancey Avenue. Somebody's going to get killed.", {category: "pothole", street: "Delancey Avenue", hazard: "yes"}]
      - ["Is this your first report?", "It's my fourth call about it.", {first_report: "no"}]
    - - ["Which street?", "Maple Loop. The truck went right past and our cans are still full.", {street: "Maple Loop", category: "missed trash"}]
      - ["How should we follow up?", "Just fix it, I don't need to hear back.", {follow_up: "no follow-up"}]
      - ["Very well.", "Sorry about the noise, that's my kids.", {}]
    - - ["", "someone spray painted the underpass on 9th Street, ugly but harmless", {category: "graffiti", street: "9th Street", hazard: "no"}]
      - ["Want an update?", "shoot me a message at my yahoo address", {follow_up: "email"}]
    - - ["What's the issue?", "The lamp on the pole outside has been dead a week. I haven't told anyone until now.", {category: "streetlight", first_report: "yes"}]
      - ["Where?", "Orchid Lane, and phone me when it's done.", {street: "Orchid Lane", follow_up: "call"}]
    - - ["", "As I told your colleague last week, the bar on Quince Road blasts music until 3am.", {first_report: "no", street: "Quince Road", category: "noise"}]
      - ["Is anyone in danger?", "It's merely maddening.", {hazard: "no"}]
    - - ["", "I'd hazard a guess you're the right department for Tiller Way.", {street: "Tiller Way"}]
      - ["What's wrong there?", "Hold on, someone's at the door.", {}]
    - - ["Anything else?", "Who fixes potholes on private roads?", {}]
- name: cruise_enquiry
  slots:
    - {name: region, description: "where the ship sails"}
    - {name: cabin, description: "cabin grade", choices: ["inside", "ocean view", "balcony", "suite"]}
    - {name: solo, description: "travelling alone", type: boolean}
    - {name: past_guest, description: "has sailed with the line", type: boolean}
    - {name: cruise_only, description: "flights are not included", type: boolean}
    - {name: season, choices: ["spring", "summer", "autumn", "winter"]}
  dialogues:
    - - ["", "The Baltic, please. It'll be our fifth voyage with you.", {region: "Baltic", past_guest: "yes", solo: "no"}]
      - ["Which cabin?", "We like our own little deck to sit out on.", {cabin: "balcony"}]
    - - ["Where to?", "Alaska, and I'm going by myself.", {region: "Alaska", solo: "yes"}]
      - ["Cabin?", "I don't need a window, I'm only in there to sleep.", {cabin: "inside"}]
      - ["Fine.", "What's the ocean like up there, rough?", {}]
    - - ["", "New England when the leaves are turning, and we'll sort our own airfare", {region: "New England", season: "autumn", cruise_only: "yes", solo: "no"}]
      - ["Sailed with us before?", "never been on a ship", {past_guest: "no"}]
    - - ["Which season?", "When it's snowing at home and everyone's miserable.", {season: "winter"}]
      - ["Region?", "Caribbean, with the plane tickets in the package.", {region: "Caribbean", cruise_only: "no"}]
    - - ["Cabin type?", "The one with a separate sitting room and a butler.", {cabin: "suite"}]
      - ["When?", "Tulip time, around April.", {season: "spring"}]
    - - ["", "I had a flyer about your spring sale. I fancy the Adriatic.", {region: "Adriatic"}]
      - ["When would you go?", "In the long hot school holidays, with a porthole to see the water.", {season: "summer", cabin: "ocean view"}]
      - ["Lovely.", "Is there a supplement for people on their own?", {}]
    - - ["Cruise only?", "I live ten minutes from the port, no flying needed.", {cruise_only: "yes"}]
      - ["Handy.", "Yes, I see the ships from my balcony.", {}]
- name: expense_claim
  description: submit a work expense
  slots:
    - {name: total, description: "amount claimed", type: number}
    - {name: cat, description: "expense category", choices: ["travel", "meals", "lodging", "equipment"]}
    - {name: paid_with, description: "how it was paid", choices: ["company card", "personal funds"]}
    - {name: receipt_missing, description: "no receipt is available", type: boolean}
    - {name: billable, description: "charged on to a client", type: boolean}
  dialogues:
    - - ["", "£38.50 for a taxi to the station, out of my own pocket.", {total: "£38.50", cat: "travel", paid_with: "personal funds"}]
      - ["Is the receipt missing?", "I've just attached a photo of it.", {receipt_missing: "no"}]
    - - ["Amount?", "$412, two nights at a motel, on the corporate Amex.", {total: "$412", cat: "lodging", paid_with: "company card"}]
      - ["Is it billable?", "The customer's agreed to cover it.", {billable: "yes"}]
      - ["Submitted.", "The food there was dreadful.", {}]
    - - ["", "team lunch, 96 dollars, the slip went through the wash and is gone", {cat: "meals", total: "96", receipt_missing: "yes"}]
      - ["Billable?", "purely internal", {billable: "no"}]
    - - ["What was it for?", "A headset and a keyboard.", {cat: "equipment"}]
      - ["How much?", "Rs 4200. I used my own debit card and I am having the printed bill.", {total: "4200", paid_with: "personal funds", receipt_missing: "no"}]
    - - ["Total?", "€220, and pass the cost on to the client.", {total: "€220", billable: "yes"}]
      - ["OK.", "What happens when someone loses a receipt?", {}]
    - - ["", "I'm travelling next week so I want to get this 57 in now.", {total: "57"}]
      - ["How did you pay?", "With the plastic the firm gave me.", {paid_with: "company card"}]
      - ["Receipt?", "The vendor never gave me one.", {receipt_missing: "yes"}]
    - - ["", "When's the company card statement due?", {}]
- name: manicure_booking
  slots:
    - {name: at, description: "appointment time", type: time}
    - {name: area, choices: ["hands", "feet", "both"]}
    - {name: polish, choices: ["regular", "gel", "none"]}
    - {name: removal, description: "old product has to come off", type: boolean}
    - {name: nail_art, type: boolean}
    - {name: silent, description: "no small talk", type: boolean}
  dialogues:
    - - ["", "2:30 for fingers and toes.", {at: "2:30", area: "both"}]
      - ["Polish?", "The kind you cure under the lamp.", {polish: "gel"}]
    - - ["What time?", "5pm. I've still got last month's acrylics on, they'll need soaking off.", {at: "5pm", removal: "yes"}]
      - ["Any nail art?", "One solid colour, nothing drawn on.", {nail_art: "no"}]
      - ["Great.", "I've been on my feet all day, can't wait.", {}]
    - - ["", "pedicure at 11, just buffed and left bare", {area: "feet", at: "11", polish: "none"}]
      - ["Would you like a silent appointment?", "omg i live for the gossip", {silent: "no"}]
    - - ["Time?", "10:15, with little daisies painted on, and I'd like to sit quietly without chatting.", {at: "10:15", nail_art: "yes", silent: "yes"}]
      - ["Anything to remove?", "They're completely natural at the moment.", {removal: "no"}]
    - - ["Hands or feet?", "Only my fingernails.", {area: "hands"}]
      - ["And when?", "4:00, ordinary air-dry varnish.", {at: "4:00", polish: "regular"}]
    - - ["", "I'm a regular, it's Simone. 1:45 please.", {at: "1:45"}]
      - ["Hi Simone.", "How long does gel last compared with normal?", {}]
    - - ["", "Are both your branches open today?", {}]
- name: blinds_survey
  description: order window blinds
  slots:
    - {name: windows, description: "how many windows", type: integer}
    - {name: opacity, choices: ["sheer", "blackout"]}
    - {name: operation, choices: ["manual", "motorised"]}
    - {name: supply_only, description: "no fitting", type: boolean}
    - {name: measured, description: "customer already has the sizes", type: boolean}
  dialogues:
    - - ["", "Three windows, and I don't want a chink of light getting in.", {windows: "Three", opacity: "blackout"}]
      - ["Supply only?", "I'm no good up a ladder, send a fitter.", {supply_only: "no"}]
    - - ["How many?", "5, worked by a remote control.", {windows: "5", operation: "motorised"}]
      - ["Do you have measurements?", "All written down to the millimetre.", {measured: "yes"}]
      - ["Good.", "Is a manual included?", {}]
    - - ["", "2 blinds, see-through and floaty, i'll put them up myself", {windows: "2", opacity: "sheer", supply_only: "yes"}]
      - ["Operation?", "a pull cord's fine", {operation: "manual"}]
    - - ["Windows?", "Eight, but I've no idea of their dimensions.", {windows: "Eight", measured: "no"}]
      - ["We can visit.", "The sheer number of fabrics is bewildering.", {}]
    - - ["Fitting is £25 each.", "My son-in-law will do it for a pint.", {supply_only: "yes"}]
      - ["How many, then?", "Four, going up and down from my phone.", {windows: "Four", operation: "motorised"}]
    - - ["", "Do the electric ones work in a blackout?", {}]
      - ["Not without the battery pack.", "I'll stick with winding them by hand.", {operation: "manual"}]
