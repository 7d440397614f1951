# Model-written and model-labelled.
- name: optician_visit
  description: book an eye test
  slots:
    - {name: full_name, description: "who the test is for"}
    - {name: eyewear, description: "what they wear now", choices: ["glasses", "contact lenses", "nothing"]}
    - {name: returning, description: "has been tested here before", type: boolean}
    - {name: drives, description: "drives a vehicle", type: boolean}
    - {name: retina_scan, description: "optional 3D scan", type: boolean}
    - {name: test_day, description: "date of test", type: date}
    - {name: remind_via, description: "reminder channel", choices: ["email", "text", "call"]}
  dialogues:
    - - ["", "You sent a card saying it's two years since my last test with you. Is Friday free?", {returning: "yes", test_day: "Friday"}]
      - ["It is. Your name?", "Beatrice Nwosu", {full_name: "Beatrice Nwosu"}]
      - ["What do you wear at the moment?", "Varifocal specs", {eyewear: "glasses"}]
      - ["Do you drive?", "I gave the car up years ago", {drives: "no"}]
      - ["The scan is £25 extra.", "Glaucoma runs in the family so I'd better", {retina_scan: "yes"}]
      - ["How shall we remind you?", "Give me a ring on the landline", {remind_via: "call"}]
    - - ["Have you been to us before?", "always gone to the one in the mall til now", {returning: "no"}]
      - ["Do you wear anything?", "daily disposables. im a bus driver so i need to see properly", {eyewear: "contact lenses", drives: "yes"}]
      - ["Would you like the retina scan?", "basic test is enough", {retina_scan: "no"}]
      - ["Name and day?", "Dev Malhotra, 9 Jan", {full_name: "Dev Malhotra", test_day: "9 Jan"}]
      - ["Booked.", "is it a long drive from the ring road to you? my wife's dropping me", {}]
    - - ["Hello.", "I've never needed any help with my eyes and don't wear anything, but signs are getting fuzzy", {eyewear: "nothing"}]
      - ["When can you come?", "Tomorrow", {test_day: "Tomorrow"}]
      - ["Want the scan?", "Does it hurt?", {}]
      - ["Not at all.", "OK, throw it in", {retina_scan: "yes"}]
      - ["Reminder?", "SMS me", {remind_via: "text"}]
- name: appliance_engineer
  description: get a kitchen appliance repaired
  slots:
    - {name: appliance, description: "which machine", choices: ["fridge", "oven", "dishwasher", "microwave"]}
    - {name: brand, description: "manufacturer"}
    - {name: built_in, description: "integrated into the units", type: boolean}
    - {name: care_plan, description: "holds a service plan", type: boolean}
    - {name: urgency, description: "speed of call-out", choices: ["today", "this week", "whenever"]}
    - {name: driveway, description: "engineer can park at the property", type: boolean}
  dialogues:
    - - ["", "My Bosch has stopped keeping things cold and the milk's gone off. Can someone come within the next few hours?", {brand: "Bosch", appliance: "fridge", urgency: "today"}]
      - ["Is it built in?", "It stands on its own in the corner", {built_in: "no"}]
      - ["Do you have a care plan?", "I pay you nine pounds a month for one", {care_plan: "yes"}]
      - ["Is there parking?", "Double yellows all down the street, sorry", {driveway: "no"}]
      - ["He'll manage.", "Thank you", {}]
    - - ["Which appliance?", "plates come out dirtier than they went in", {appliance: "dishwasher"}]
      - ["Make?", "Miele, its hidden behind a cupboard door", {brand: "Miele", built_in: "yes"}]
      - ["How soon do you need us?", "no hurry at all, we can use the sink", {urgency: "whenever"}]
      - ["Are you on a plan?", "i let it lapse. he can pull up on our drive btw", {care_plan: "no", driveway: "yes"}]
      - ["The call-out is £70.", "we paid 70 for the oven last year too so thats fine", {}]
    - - ["Repairs line.", "The thing I roast in won't get above 100 degrees", {appliance: "oven"}]
      - ["What brand?", "Neff", {brand: "Neff"}]
      - ["When would you like a visit?", "Any day before Sunday", {urgency: "this week"}]
      - ["Do you hold a care plan?", "My husband deals with that, I'll find out", {}]
      - ["OK.", "He says we never took one out", {care_plan: "no"}]
- name: meal_kit_plan
  description: recipe box subscription
  slots:
    - {name: diet_pref, description: "eating style", choices: ["omnivore", "vegetarian", "vegan", "low carb"]}
    - {name: servings, description: "people per meal", type: integer}
    - {name: skill, description: "recipe difficulty", choices: ["easy", "moderate", "challenging"]}
    - {name: dairy_free, description: "exclude milk products", type: boolean}
    - {name: desserts, description: "add puddings", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "Boxes for 2, we're doing keto", {servings: "2", diet_pref: "low carb"}]
      - ["How difficult should the recipes be?", "I can barely boil an egg", {skill: "easy"}]
      - ["Do you need them dairy free?", "Take away my cheese and I'll cancel", {dairy_free: "no"}]
      - ["Desserts?", "That would rather defeat the point", {desserts: "no"}]
      - ["Any code?", "FRESH40", {promo: "FRESH40"}]
    - - ["What do you like to eat?", "meat, fish, veg, the lot. but im lactose intolerant so no milk stuff", {diet_pref: "omnivore", dairy_free: "yes"}]
      - ["And your cooking?", "i trained as a chef, really stretch me", {skill: "challenging"}]
      - ["How many servings?", "four, and something sweet for after", {servings: "four", desserts: "yes"}]
      - ["Lovely.", "my sister gets your vegan one, does it come in the same van", {}]
      - ["It does.", "ok make mine 3 servings", {servings: "3"}]
    - - ["Hi there.", "I have code TRY15", {promo: "TRY15"}]
      - ["Applied. Any diet?", "Eggs and cheese are fine, just nothing that had a face", {diet_pref: "vegetarian", dairy_free: "no"}]
      - ["Difficulty?", "Middle of the road", {skill: "moderate"}]
      - ["Would you like desserts?", "What sort of thing are they?", {}]
      - ["Brownies, crumbles and so on.", "You've twisted my arm", {desserts: "yes"}]
- name: print_shop
  description: print documents
  slots:
    - {name: ink, description: "colour or not", choices: ["colour", "black and white"]}
    - {name: duplex, description: "print on both sides", type: boolean}
    - {name: binding, description: "how pages are held", choices: ["none", "stapled", "spiral"]}
    - {name: n_copies, description: "copies", type: integer}
    - {name: handover, description: "receiving the job", choices: ["pickup", "post", "courier"]}
    - {name: laminate, description: "plastic coating", type: boolean}
  dialogues:
    - - ["", "50 copies, greyscale, front and back", {n_copies: "50", ink: "black and white", duplex: "yes"}]
      - ["Any binding?", "Leave them as loose sheets", {binding: "none"}]
      - ["Laminated?", "They'll be binned after the meeting, so there's no point", {laminate: "no"}]
      - ["How will you get them?", "I'll send my assistant round to your counter", {handover: "pickup"}]
      - ["Ready at 2.", "Great", {}]
    - - ["Colour or black and white?", "the charts need their reds and greens", {ink: "colour"}]
      - ["Double sided?", "keep the backs blank for notes", {duplex: "no"}]
      - ["Binding?", "the wire coil thing. three of them", {binding: "spiral", n_copies: "three"}]
      - ["And getting them to you?", "stick a stamp on and use royal mail", {handover: "post"}]
      - ["Fine.", "its 64 pages if that matters", {}]
    - - ["Hello.", "Twelve menus, and they need to be sealed so they wipe clean", {n_copies: "Twelve", laminate: "yes"}]
      - ["In colour?", "Is it much dearer?", {}]
      - ["60p a page against 10p.", "The cheaper, then", {ink: "black and white"}]
      - ["Will you collect?", "Put them on a bike messenger, I can't leave the cafe", {handover: "courier"}]
      - ["OK.", "Make it 20", {n_copies: "20"}]
- name: weekend_break
  description: plan a stay with dinner
  services:
    - name: inn
      description: room at the inn
      slots:
        - {name: night, description: "date of stay", type: date}
        - {name: view, description: "outlook", choices: ["sea", "garden", "street"]}
        - {name: ground_floor, description: "room without stairs", type: boolean}
        - {name: payment, description: "how the room is paid", choices: ["card", "cash", "voucher"]}
    - name: dining
      description: table in the restaurant
      slots:
        - {name: time, description: "sitting", type: time}
        - {name: area, description: "where to sit", choices: ["inside", "outside"]}
        - {name: payment, description: "how the meal is paid", choices: ["card", "cash", "voucher"]}
        - {name: wine_pairing, description: "matched wines", type: boolean}
  dialogues:
    - - ["", "A room for 6 June, looking out over the waves", {inn.night: "6 June", inn.view: "sea"}]
      - ["Do you need the ground floor?", "Higher the better", {inn.ground_floor: "no"}]
      - ["How will you pay for the room?", "We were given one of your gift certificates", {inn.payment: "voucher"}]
      - ["Anything else?", "Dinner at 8 on the patio, and that can go on my Visa", {dining.time: "8", dining.area: "outside", dining.payment: "card"}]
      - ["Wine pairing?", "We're both teetotal", {dining.wine_pairing: "no"}]
      - ["All done.", "Thanks ever so much", {}]
    - - ["How can I help?", "table at 7:30, away from the wind and wasps, in the main room", {dining.time: "7:30", dining.area: "inside"}]
      - ["Would you like the wine pairing?", "a glass with every course sounds perfect", {dining.wine_pairing: "yes"}]
      - ["Very good.", "better stay over then. saturday, and my knees cant do stairs", {inn.night: "saturday", inn.ground_floor: "yes"}]
      - ["Which view?", "the lawn and roses", {inn.view: "garden"}]
      - ["Payment?", "banknotes for the meal, debit for the room", {dining.payment: "cash", inn.payment: "card"}]
    - - ["Good afternoon.", "Is the sea warm enough to swim in yet?", {}]
      - ["Just about.", "Then a room for next Friday please", {inn.night: "next Friday"}]
      - ["Any view in particular?", "I'll only be sleeping in it, so any", {inn.view: "dontcare"}]
      - ["And dinner?", "7pm, under the stars if it's dry", {dining.time: "7pm", dining.area: "outside"}]
      - ["Certainly.", "Take the dinner time off until I know my train", {dining.time: CLEAR}]
- name: pest_control
  description: deal with pests
  slots:
    - {name: pest, description: "the creature", choices: ["rodents", "wasps", "bed bugs", "ants", "birds"]}
    - {name: where, description: "inside or outside the building", choices: ["indoors", "outdoors"]}
    - {name: kids_at_home, description: "children live there", type: boolean}
    - {name: humane, description: "non-lethal methods only", type: boolean}
    - {name: unmarked_van, description: "discreet vehicle", type: boolean}
    - {name: visit, description: "day of visit", type: date}
  dialogues:
    - - ["", "There are mice in my kitchen. I don't want them killed, only moved on.", {pest: "rodents", where: "indoors", humane: "yes"}]
      - ["Any children at home?", "All grown up and gone", {kids_at_home: "no"}]
      - ["Would you like an unmarked van?", "The neighbours are terrible gossips, so please", {unmarked_van: "yes"}]
      - ["Is Tuesday OK?", "Tuesday is no good", {}]
      - ["Wednesday?", "That's better", {visit: "Wednesday"}]
    - - ["What's the problem?", "yellowjackets nesting in the apple tree and my toddler got stung", {pest: "wasps", where: "outdoors", kids_at_home: "yes"}]
      - ["Do you want non-lethal treatment?", "wipe them out", {humane: "no"}]
      - ["When?", "tomorrow", {visit: "tomorrow"}]
      - ["Do you need a plain van?", "put your logo on a billboard for all i care", {unmarked_van: "no"}]
      - ["See you then.", "thanks", {}]
    - - ["Pest line.", "Pigeons all over the roof", {pest: "birds", where: "outdoors"}]
      - ["We can help.", "You did my mother's ants in 2021 and she was pleased", {}]
      - ["Good to hear. Children in the property?", "I live on my own", {kids_at_home: "no"}]
      - ["And a date?", "17 April, and please don't harm them", {visit: "17 April", humane: "yes"}]
      - ["Booked.", "Could we push it to 24 April?", {visit: "24 April"}]
- name: mobile_sim_plan
  description: choose a phone contract
  slots:
    - {name: data, description: "monthly data", choices: ["5GB", "50GB", "unlimited"]}
    - {name: contract, description: "billing model", choices: ["pay as you go", "monthly contract"]}
    - {name: keep_number, description: "port the existing number", type: boolean}
    - {name: roaming, description: "use abroad", type: boolean}
    - {name: sim_kind, description: "SIM format", choices: ["physical", "eSIM"]}
    - {name: existingCust, description: "already with us", type: boolean}
  dialogues:
    - - ["", "Switching over from another network. I never want to run out of data.", {existingCust: "no", data: "unlimited"}]
      - ["Do you want to keep your number?", "I've had it twenty years, I'm not changing now", {keep_number: "yes"}]
      - ["Roaming?", "I'm in Spain every other week for work", {roaming: "yes"}]
      - ["Physical SIM or eSIM?", "The downloadable one", {sim_kind: "eSIM"}]
      - ["It'll be live in an hour.", "Perfect", {}]
    - - ["How would you like to be billed?", "just top up when i need to", {contract: "pay as you go"}]
      - ["5GB, 50GB or unlimited?", "smallest, im always on wifi", {data: "5GB"}]
      - ["Keeping your number?", "a fresh one please, too many spam calls", {keep_number: "no"}]
      - ["Will you use it abroad?", "havent left the country in years", {roaming: "no"}]
      - ["And the SIM?", "little plastic one in the post", {sim_kind: "physical"}]
    - - ["Hello.", "I have two lines with you already and want a third for my son, on a regular bill each month", {existingCust: "yes", contract: "monthly contract"}]
      - ["How much data?", "His friend has unlimited and is never off the thing", {}]
      - ["So which for him?", "The middle option", {data: "50GB"}]
      - ["Add roaming for £3?", "Leave that off", {roaming: "no"}]
      - ["OK.", "Oh, there's the school trip to France. Put it back on", {roaming: "yes"}]
- name: museum_entry
  description: buy museum tickets
  slots:
    - {name: ticket, description: "ticket category", choices: ["adult", "child", "student", "senior"]}
    - {name: visit_date, description: "day of visit", type: date}
    - {name: audio_guide, description: "headset commentary", type: boolean}
    - {name: guided_tour, description: "join a tour led by staff", type: boolean}
    - {name: borrow_wheelchair, description: "reserve a wheelchair", type: boolean}
    - {name: donate, description: "add a voluntary donation", type: boolean}
  dialogues:
    - - ["", "One for Thursday, please. I'm a pensioner.", {visit_date: "Thursday", ticket: "senior"}]
      - ["Would you like to borrow a wheelchair?", "My stick is all I need.", {borrow_wheelchair: "no"}]
      - ["There's a guided tour at 11.", "I prefer to wander at my own pace, but I'll have the headphones.", {guided_tour: "no", audio_guide: "yes"}]
      - ["Add a £2 donation?", "Happy to help.", {donate: "yes"}]
      - ["Enjoy your visit.", "I'm sure I shall.", {}]
    - - ["Which ticket?", "ive got my university id", {ticket: "student"}]
      - ["Date?", "this sunday, and id like to go round with the curator's group", {visit_date: "this sunday", guided_tour: "yes"}]
      - ["Audio guide?", "wont need it with a real person talking", {audio_guide: "no"}]
      - ["Would you like to donate?", "im skint sorry", {donate: "no"}]
      - ["No problem.", "are children allowed in the mummy room, just curious", {}]
    - - ["Hello.", "One ordinary full price ticket", {ticket: "adult"}]
      - ["For when?", "2 November", {visit_date: "2 November"}]
      - ["Anything else?", "I've broken my ankle, so have a chair ready for me to be pushed in", {borrow_wheelchair: "yes"}]
      - ["Of course. Audio guide?", "Which languages is it in?", {}]
      - ["English, French and Japanese.", "I'll just read the labels", {audio_guide: "no"}]
- name: car_wash
  description: book a car wash
  slots:
    - {name: package, description: "wash level", choices: ["basic", "deluxe", "ultimate"]}
    - {name: vehicle, description: "vehicle size", choices: ["hatchback", "SUV", "van"]}
    - {name: interior, description: "clean inside", type: boolean}
    - {name: wax, description: "wax finish", type: boolean}
    - {name: site, description: "where it is done", choices: ["at our site", "at your address"]}
    - {name: slot_time, description: "time", type: time}
  dialogues:
    - - ["", "can you come to mine and do my Transit at 9am", {site: "at your address", vehicle: "van", slot_time: "9am"}]
      - ["Basic £10, deluxe £18 or ultimate £30?", "the tenner one", {package: "basic"}]
      - ["Inside too?", "its full of tools, leave that", {interior: "no"}]
      - ["Wax?", "waste of money on this old thing", {wax: "no"}]
      - ["See you at 9.", "ta", {}]
    - - ["Which package?", "The very best you do. It's a Range Rover.", {package: "ultimate", vehicle: "SUV"}]
      - ["Anything extra?", "The seats are covered in crumbs, so vacuum those.", {interior: "yes"}]
      - ["Shall we come to you?", "I'll drive it over for 3:30.", {site: "at our site", slot_time: "3:30"}]
      - ["Wax is £6.", "I want it gleaming, so add it.", {wax: "yes"}]
      - ["Done.", "Make that 4, school run.", {slot_time: "4"}]
    - - ["Hi.", "What does the deluxe include?", {}]
      - ["Wheels, underbody and a hand dry.", "That one then, for a little Fiesta", {package: "deluxe", vehicle: "hatchback"}]
      - ["Interior?", "Bodywork only", {interior: "no"}]
      - ["Time?", "Any, I'm off all day", {slot_time: "dontcare"}]
      - ["Where?", "On my driveway", {site: "at your address"}]
- name: babysitter_agency
  description: hire a babysitter
  slots:
    - {name: n_children, description: "children to mind", type: integer}
    - {name: arrangement, description: "occasional or ongoing", choices: ["one-off", "regular"]}
    - {name: period, description: "time of day", choices: ["daytime", "evening", "overnight"]}
    - {name: must_drive, description: "sitter needs a car", type: boolean}
    - {name: cook, description: "sitter prepares a meal", type: boolean}
    - {name: sit_date, description: "date or first date", type: date}
  dialogues:
    - - ["", "We've a wedding on 8 June and won't be home until the next morning. 2 children.", {sit_date: "8 June", period: "overnight", n_children: "2"}]
      - ["Is this a regular thing?", "Only that night", {arrangement: "one-off"}]
      - ["Will the sitter need to cook?", "They'll be fed before we leave", {cook: "no"}]
      - ["Or drive?", "They won't be leaving the house", {must_drive: "no"}]
      - ["I'll find someone.", "Thanks", {}]
    - - ["How can we help?", "someone nine to five every week while i work", {period: "daytime", arrangement: "regular"}]
      - ["How many children?", "three, aged 2, 4 and 7", {n_children: "three"}]
      - ["Any other duties?", "running the eldest to football in their own car, and making lunch", {must_drive: "yes", cook: "yes"}]
      - ["Start date?", "1 September", {sit_date: "1 September"}]
      - ["Noted.", "my mum says she'll do the football run so scrap the car", {must_drive: "no"}]
    - - ["Hello.", "We're going out for dinner on Friday, seven till ten", {sit_date: "Friday", period: "evening"}]
      - ["How many to look after?", "one", {n_children: "one"}]
      - ["Should the sitter cook?", "Can they all cook?", {}]
      - ["Most can do something simple.", "Pasta for him would be a big help", {cook: "yes"}]
      - ["One-off or regular?", "Let's make it a standing date night", {arrangement: "regular"}]
- name: insurance_claim_home
  description: start a home insurance claim
  slots:
    - {name: policy, description: "policy number"}
    - {name: cause, description: "what happened", choices: ["fire", "water", "theft", "storm"]}
    - {name: habitable, description: "home can still be lived in", type: boolean}
    - {name: police_told, description: "reported to the police", type: boolean}
    - {name: has_photos, description: "pictures of the damage exist", type: boolean}
    - {name: prior_claims, description: "has claimed before", type: boolean}
  dialogues:
    - - ["", "We were burgled last night. The officers have been and given us a crime number.", {cause: "theft", police_told: "yes"}]
      - ["I'm sorry. Policy number?", "HP-6620913", {policy: "HP-6620913"}]
      - ["Can you stay in the house?", "It's a mess but we slept here fine", {habitable: "yes"}]
      - ["Have you claimed before?", "Thirty years and never once", {prior_claims: "no"}]
      - ["Any photos?", "I tidied up before I thought to take any", {has_photos: "no"}]
    - - ["What happened?", "chip pan went up and took the kitchen with it, we're in a hotel cos its not safe", {cause: "fire", habitable: "no"}]
      - ["Do you have pictures?", "dozens on my phone", {has_photos: "yes"}]
      - ["Any earlier claims?", "a leak in 2019, you paid out for that", {prior_claims: "yes"}]
      - ["Policy number?", "30077164", {policy: "30077164"}]
      - ["An assessor will call.", "how long does that usually take", {}]
    - - ["Claims team.", "The gale ripped half our tiles off", {cause: "storm"}]
      - ["Is the house habitable?", "The roofer is coming to tell us", {}]
      - ["Have you told the police?", "It didn't seem like a matter for them", {police_told: "no"}]
      - ["That's fine.", "Roofer says we have to move out until it's fixed", {habitable: "no"}]
      - ["We'll arrange somewhere.", "Thank you. It's policy QH 4410", {policy: "QH 4410"}]
- name: ice_cream_parlour
  description: order ice cream
  slots:
    - {name: flavour, description: "flavour"}
    - {name: served_in, description: "container", choices: ["cone", "cup"]}
    - {name: sprinkles, description: "topping of sprinkles", type: boolean}
  dialogues:
    - - ["", "pistachio in a little tub with a spoon", {flavour: "pistachio", served_in: "cup"}]
      - ["Sprinkles?", "im not five", {sprinkles: "no"}]
      - ["That's £3.", "is the mango any good", {}]
      - ["It's our best seller.", "swap me to that then", {flavour: "mango"}]
    - - ["What flavour?", "Mint choc chip, with hundreds and thousands all over", {flavour: "Mint choc chip", sprinkles: "yes"}]
      - ["Cone or cup?", "The one I can eat afterwards", {served_in: "cone"}]
      - ["Here you go.", "Can I have a cup of tap water as well?", {}]
      - ["Of course.", "Thanks!", {}]
