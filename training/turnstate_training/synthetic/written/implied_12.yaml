# Model-written and model-labelled.
- name: dog_grooming
  description: book a dog groom
  slots:
    - {name: pet, description: "dog's name"}
    - {name: coat, description: "coat length", choices: ["short", "long"]}
    - {name: groom, description: "service", choices: ["bath only", "full groom", "nails only"]}
    - {name: matted, description: "fur is tangled", type: boolean}
    - {name: regular, description: "has been to us before", type: boolean}
    - {name: transport, description: "getting the dog here", choices: ["owner brings", "we pick up"]}
  dialogues:
    - - ["", "Biscuit needs the lot, wash, clip and style. You did her in March.", {pet: "Biscuit", groom: "full groom", regular: "yes"}]
      - ["How's her coat?", "Trailing on the floor and full of knots", {coat: "long", matted: "yes"}]
      - ["Will you bring her?", "I've no car this week, can your van fetch her?", {transport: "we pick up"}]
      - ["Yes, for £5.", "That's fine", {}]
      - ["See her soon.", "She'll be thrilled", {}]
    - - ["What does he need?", "rolled in something dead, just a shampoo", {groom: "bath only"}]
      - ["Coat?", "smooth and close like a boxer, nothing to tangle", {coat: "short", matted: "no"}]
      - ["Been before?", "we only adopted him sunday so its his first time", {regular: "no"}]
      - ["Name?", "Tank. ill walk him round to you", {pet: "Tank", transport: "owner brings"}]
      - ["Great.", "how long does it take", {}]
    - - ["Hello.", "Her claws are clicking on the floor, that's all I want done", {groom: "nails only"}]
      - ["Her name?", "I'm Jess and she's Poppy", {pet: "Poppy"}]
      - ["Shall we pick her up?", "I'll drop her off on the school run", {transport: "owner brings"}]
      - ["OK.", "What would a full groom cost, for next time?", {}]
      - ["£45.", "Oh, that's less than I thought. Do everything while she's there", {groom: "full groom"}]
- name: music_festival_pass
  description: buy concert tickets
  slots:
    - {name: act, description: "artist"}
    - {name: tier, description: "ticket level", choices: ["general", "premium", "VIP"]}
    - {name: quantity, description: "tickets", type: integer}
    - {name: shuttle, description: "bus from the station", type: boolean}
    - {name: all_adults, description: "everyone is 18 or over", type: boolean}
    - {name: insure, description: "missed-show insurance", type: boolean}
  dialogues:
    - - ["", "2 for The Lanterns, backstage, meet the band, the very top package", {quantity: "2", act: "The Lanterns", tier: "VIP"}]
      - ["Is everyone over 18?", "We're in our fifties", {all_adults: "yes"}]
      - ["Shuttle from the station?", "We'll get a cab", {shuttle: "no"}]
      - ["Insurance?", "At that price I'd want it back if we're ill", {insure: "yes"}]
      - ["Booked.", "Fantastic", {}]
    - - ["Who are you seeing?", "Nova Rae, just basic entry for me and my 13 year old", {act: "Nova Rae", tier: "general", all_adults: "no"}]
      - ["How many tickets?", "two", {quantity: "two"}]
      - ["Shuttle?", "saves us a long walk so yes", {shuttle: "yes"}]
      - ["Insure them for £6?", "ill live dangerously", {insure: "no"}]
      - ["Done.", "in general how early do people queue", {}]
    - - ["", "Four tickets for Dust Choir", {quantity: "Four", act: "Dust Choir"}]
      - ["", "One step up from the standard ones, but not the top", {tier: "premium"}]
      - ["", "Does the shuttle run after midnight?", {}]
      - ["", "Never mind, Raj is driving us so no bus", {shuttle: "no"}]
      - ["", "Five tickets, he wants to come in too", {quantity: "Five"}]
- name: roofing_enquiry
  description: roof repair enquiry
  slots:
    - {name: roof, description: "roof shape", choices: ["flat", "pitched"]}
    - {name: leaking, description: "water is getting in", type: boolean}
    - {name: scope, description: "size of job", choices: ["inspection", "repair", "replacement"]}
    - {name: via_insurer, description: "being claimed on insurance", type: boolean}
    - {name: storeys, description: "floors", type: integer}
    - {name: quote_by, description: "how to send the quote", choices: ["email", "post", "WhatsApp"]}
  dialogues:
    - - ["", "We've got buckets all over the landing catching the drips. Just patch it up, please.", {leaking: "yes", scope: "repair"}]
      - ["Flat or pitched?", "Steep slopes with slates", {roof: "pitched"}]
      - ["How many storeys?", "Three", {storeys: "Three"}]
      - ["Is it an insurance job?", "The excess is so high we'll pay ourselves", {via_insurer: "no"}]
      - ["How shall we send the quote?", "To my Outlook address", {quote_by: "email"}]
    - - ["What do you need?", "strip it all off and start again, its the level felt one on the extension", {scope: "replacement", roof: "flat"}]
      - ["Is it leaking?", "dry so far, touch wood", {leaking: "no"}]
      - ["Insurance?", "aviva have agreed to cover it", {via_insurer: "yes"}]
      - ["And the quote?", "they want it on paper in the mail", {quote_by: "post"}]
      - ["Will do.", "do you charge a flat fee or by the day", {}]
    - - ["Hello.", "We're buying a house and only want someone to go up and have a look", {scope: "inspection"}]
      - ["Any leaks?", "That's what we want to find out", {}]
      - ["Storeys?", "2", {storeys: "2"}]
      - ["Email, post or WhatsApp?", "The last of those", {quote_by: "WhatsApp"}]
      - ["Fine.", "Thanks", {}]
- name: airline_special_requests
  description: add requests to a flight
  slots:
    - {name: pnr, description: "booking reference"}
    - {name: meal, description: "special meal", choices: ["vegetarian", "kosher", "diabetic", "child", "standard"]}
    - {name: bassinet, description: "baby cot", type: boolean}
    - {name: legroom, description: "extra legroom seat", type: boolean}
    - {name: airport_help, description: "mobility help at the airport", type: boolean}
    - {name: lounge, description: "lounge pass", type: boolean}
    - {name: frequent_flyer, description: "in our loyalty scheme", type: boolean}
  dialogues:
    - - ["", "Booking QX7L2P. I have to watch my blood sugar, so I need the meal for that", {pnr: "QX7L2P", meal: "diabetic"}]
      - ["Do you need assistance at the airport?", "I can't walk as far as the gate", {airport_help: "yes"}]
      - ["Extra legroom?", "I'm five foot one", {legroom: "no"}]
      - ["Are you a frequent flyer?", "I never signed up", {frequent_flyer: "no"}]
      - ["All noted.", "Thank you", {}]
    - - ["Reference?", "M4TZ90, travelling with a 4 month old who'll need somewhere to lie down", {pnr: "M4TZ90", bassinet: "yes"}]
      - ["Special meal?", "whatever everyone else gets", {meal: "standard"}]
      - ["A lounge pass is $40.", "somewhere quiet to feed her would be bliss", {lounge: "yes"}]
      - ["Added.", "do child passengers get a baggage allowance", {}]
      - ["Ten kilos.", "great", {}]
    - - ["How can I help?", "I'm six foot six and need room for my knees. Gold card holder with you.", {legroom: "yes", frequent_flyer: "yes"}]
      - ["Lounge?", "I'll be cutting it too fine to use it", {lounge: "no"}]
      - ["Meal?", "Meat-free, cheese is fine", {meal: "vegetarian"}]
      - ["Reference?", "Flight 212, booking HH83KD", {pnr: "HH83KD"}]
      - ["Done.", "Actually remove the meal request, I'll think about it", {meal: CLEAR}]
- name: office_stationery
  description: order office supplies
  slots:
    - {name: product, description: "item"}
    - {name: boxes, description: "quantity", type: integer}
    - {name: recycled, description: "eco version", type: boolean}
    - {name: standing_order, description: "repeat automatically", type: boolean}
    - {name: trade_account, description: "has a credit account", type: boolean}
    - {name: dispatch, description: "delivery speed", choices: ["same day", "next day", "economy"]}
  dialogues:
    - - ["", "10 boxes of A4 paper, we've run out and need it this afternoon", {boxes: "10", product: "A4 paper", dispatch: "same day"}]
      - ["Recycled?", "We have a green policy, so it has to be", {recycled: "yes"}]
      - ["Make it a standing order?", "Then we'd never run out again. Do that", {standing_order: "yes"}]
      - ["Do you have an account?", "Under Hallam Architects", {trade_account: "yes"}]
      - ["On its way.", "Lifesaver", {}]
    - - ["What do you need?", "envelopes, 3 boxes, slowest cheapest shipping", {product: "envelopes", boxes: "3", dispatch: "economy"}]
      - ["Recycled ones?", "they look grey, give me the virgin white", {recycled: "no"}]
      - ["Repeat order?", "one time only", {standing_order: "no"}]
      - ["Trade account?", "just a member of the public", {trade_account: "no"}]
      - ["That's £21.", "ok", {}]
    - - ["Hello.", "Do you stock whiteboard pens? I'd like some", {product: "whiteboard pens"}]
      - ["Yes. How many boxes?", "We have 6 classrooms, so twelve", {boxes: "twelve"}]
      - ["Delivery?", "Tomorrow would do", {dispatch: "next day"}]
      - ["Do you have an account?", "How does one apply?", {}]
      - ["There's a short form.", "We haven't got one yet, I'll fill that in later", {trade_account: "no"}]
- name: pottery_workshop
  description: book a ceramics session
  slots:
    - {name: technique, description: "activity", choices: ["wheel", "hand building", "painting"]}
    - {name: age_group, description: "who it is for", choices: ["kids", "teens", "adults"]}
    - {name: course, description: "commitment", choices: ["taster", "six-week course"]}
    - {name: firing, description: "piece is fired to keep", type: boolean}
    - {name: pieces_back, description: "getting finished work", choices: ["collect", "ship"]}
    - {name: places, description: "people", type: integer}
  dialogues:
    - - ["", "Two of us in our thirties want to try spinning a pot like in Ghost, a single session", {places: "Two", age_group: "adults", technique: "wheel", course: "taster"}]
      - ["Firing is £8 a piece.", "We'll want to keep what we make", {firing: "yes"}]
      - ["Collect or ship?", "We live in Norway, so it'd have to be mailed", {pieces_back: "ship"}]
      - ["Booked.", "Is it very messy?", {}]
      - ["Very.", "Excellent", {}]
    - - ["Who's it for?", "five six-year-olds, decorating ready made mugs with brushes", {places: "five", age_group: "kids", technique: "painting"}]
      - ["Would you like them fired?", "yes they'll want to drink from them. ill pop back for them", {firing: "yes", pieces_back: "collect"}]
      - ["One session or the course?", "one afternoon is all i can take", {course: "taster"}]
      - ["Done.", "oh its seven now", {places: "seven"}]
      - ["No problem.", "thanks", {}]
    - - ["Hi.", "My fifteen-year-old wants to do coiling and pinch pots every week for the half term", {age_group: "teens", technique: "hand building", course: "six-week course"}]
      - ["Places?", "1", {places: "1"}]
      - ["Firing?", "She only wants the practice, squash them back into the clay bin", {firing: "no"}]
      - ["Right.", "I did a wheel class myself years ago and was hopeless", {}]
      - ["Most people are at first.", "Ha, thanks", {}]
- name: limo_hire
  description: hire a chauffeured car
  slots:
    - {name: event, description: "occasion", choices: ["wedding", "prom", "funeral", "corporate"]}
    - {name: car_style, description: "vehicle", choices: ["vintage", "modern", "stretch"]}
    - {name: ribbons, description: "decorate the car", type: boolean}
    - {name: drinks, description: "alcohol on board", type: boolean}
    - {name: wait_return, description: "driver stays to bring them back", type: boolean}
    - {name: collect_time, description: "pickup", type: time}
  dialogues:
    - - ["", "I'm getting married and want a 1930s Rolls with bows on the bonnet", {event: "wedding", car_style: "vintage", ribbons: "yes"}]
      - ["Pickup time?", "The ceremony's at 2, so 1:15", {collect_time: "1:15"}]
      - ["Champagne in the car?", "I'll need it for my nerves", {drinks: "yes"}]
      - ["Should the driver wait?", "We're staying at the venue, he can go", {wait_return: "no"}]
      - ["Congratulations.", "Thank you!", {}]
    - - ["What's the occasion?", "my daughters end of school dance, she wants the really long one", {event: "prom", car_style: "stretch"}]
      - ["Drinks?", "theyre sixteen, lemonade only", {drinks: "no"}]
      - ["Return trip?", "have him hang on and run them home after", {wait_return: "yes"}]
      - ["Time?", "6:30pm", {collect_time: "6:30pm"}]
      - ["Booked.", "we had you for our wedding, funny how time flies", {}]
    - - ["Good morning.", "We're burying my grandfather and need a car for the family", {event: "funeral"}]
      - ["I'm sorry. Which style?", "A current saloon, quite plain, with nothing tied on it", {car_style: "modern", ribbons: "no"}]
      - ["What time?", "10:30", {collect_time: "10:30"}]
      - ["Shall the driver wait?", "I'll check with my mother", {}]
      - ["Of course.", "She says we'll need him to take us back to the house", {wait_return: "yes"}]
- name: printer_support
  description: help with a home printer
  slots:
    - {name: model_no, description: "printer model"}
    - {name: symptom, description: "what is wrong", choices: ["paper jam", "poor print quality", "won't connect", "no power"]}
    - {name: genuine_ink, description: "uses our own cartridges", type: boolean}
    - {name: updated, description: "has the latest firmware", type: boolean}
    - {name: device, description: "printing from", choices: ["computer", "phone", "tablet"]}
    - {name: receipt_kept, description: "has proof of purchase", type: boolean}
  dialogues:
    - - ["", "everything from my XP-410 comes out streaky and faded", {model_no: "XP-410", symptom: "poor print quality"}]
      - ["Are you using genuine ink?", "cheap ones off ebay", {genuine_ink: "no"}]
      - ["What are you printing from?", "my laptop", {device: "computer"}]
      - ["Is the firmware current?", "i keep clicking remind me later", {updated: "no"}]
      - ["Try a head clean first.", "ok ill try", {}]
    - - ["What's wrong?", "My iPad can't find it on the network.", {device: "tablet", symptom: "won't connect"}]
      - ["Firmware?", "I installed the newest this morning.", {updated: "yes"}]
      - ["Model?", "LJ 2200", {model_no: "LJ 2200"}]
      - ["Do you have the receipt?", "It's stapled to the manual.", {receipt_kept: "yes"}]
      - ["We'll replace it.", "Do I need to phone anyone?", {}]
    - - ["Support.", "Completely dead, not even a light", {symptom: "no power"}]
      - ["Proof of purchase?", "Long gone", {receipt_kept: "no"}]
      - ["Try another socket.", "It's on! But now the sheets are crumpling and sticking inside", {symptom: "paper jam"}]
      - ["Which ink do you use?", "Only ever your brand", {genuine_ink: "yes"}]
      - ["Open the rear flap.", "One moment", {}]
- name: christmas_tree_farm
  description: order a Christmas tree
  slots:
    - {name: height, description: "tree size", choices: ["4ft", "6ft", "8ft"]}
    - {name: rooted, description: "living tree in a pot", type: boolean}
    - {name: stand, description: "buy a stand", type: boolean}
    - {name: fulfil, description: "how it gets home", choices: ["delivery", "pick up"]}
    - {name: wanted, description: "date", type: date}
    - {name: surname, description: "family name"}
  dialogues:
    - - ["", "Your tallest please, we have high ceilings. Bring it on 6 December.", {height: "8ft", fulfil: "delivery", wanted: "6 December"}]
      - ["Potted or cut?", "Sawn off is fine", {rooted: "no"}]
      - ["Need a stand?", "Last year's is in the loft", {stand: "no"}]
      - ["Name?", "Abernethy", {surname: "Abernethy"}]
      - ["Merry Christmas.", "And to you", {}]
    - - ["What size?", "the shortest, one i can plant out afterwards", {height: "4ft", rooted: "yes"}]
      - ["Delivery?", "ill strap it to the roof rack", {fulfil: "pick up"}]
      - ["When?", "this Saturday, name's Novak", {wanted: "this Saturday", surname: "Novak"}]
      - ["See you then.", "is there a hot chocolate stand again this year", {}]
      - ["There is.", "yay", {}]
    - - ["Hello.", "One about as tall as a man", {height: "6ft"}]
      - ["Stand?", "I've nothing to hold it up with, so yes", {stand: "yes"}]
      - ["Collect or deliver?", "I'll come to the farm", {fulfil: "pick up"}]
      - ["OK.", "It won't go in a Mini, will it. Better put it on your lorry", {fulfil: "delivery"}]
      - ["Date?", "12 Dec", {wanted: "12 Dec"}]
- name: blood_test_lab
  description: book a private lab test
  slots:
    - {name: test, description: "which test"}
    - {name: fasted, description: "has had nothing to eat", type: boolean}
    - {name: sample_at, description: "where the sample is taken", choices: ["clinic", "home"]}
    - {name: results_via, description: "how results are given", choices: ["portal", "phone", "printed"]}
    - {name: doctor_order, description: "a doctor requested it", type: boolean}
    - {name: express, description: "same-day results", type: boolean}
  dialogues:
    - - ["", "My GP has sent me for a lipid panel. Nothing's passed my lips since last night.", {doctor_order: "yes", test: "lipid panel", fasted: "yes"}]
      - ["Clinic or home?", "I'm on my way to you now", {sample_at: "clinic"}]
      - ["Same-day results are £30.", "Next week is soon enough", {express: "no"}]
      - ["How would you like them?", "I'll log in and look", {results_via: "portal"}]
      - ["See you shortly.", "Thanks", {}]
    - - ["Which test?", "vitamin D, my own idea, just curious", {test: "vitamin D", doctor_order: "no"}]
      - ["Have you fasted?", "just finished a bacon roll", {fasted: "no"}]
      - ["That's fine for this one.", "can the nurse come to my flat? and id like to know by tonight", {sample_at: "home", express: "yes"}]
      - ["Yes. Results?", "have someone ring and explain them", {results_via: "phone"}]
      - ["Booked.", "cheers", {}]
    - - ["Lab.", "Would I need to fast for a thyroid profile? That's the one I want to book", {test: "thyroid profile"}]
      - ["No. Where shall we take the sample?", "At your premises", {sample_at: "clinic"}]
      - ["Results?", "On a sheet of paper I can take to my consultant", {results_via: "printed"}]
      - ["Express?", "How long is it otherwise?", {}]
      - ["Four days.", "I see him tomorrow, so it'll have to be the quick one", {express: "yes"}]
- name: marquee_rental
  description: hire a party marquee
  slots:
    - {name: capacity, description: "guests", type: integer}
    - {name: ground, description: "surface", choices: ["grass", "hard standing"]}
    - {name: heaters, description: "heating", type: boolean}
    - {name: lighting, description: "lights", type: boolean}
    - {name: layout, description: "how guests are arranged", choices: ["seated", "standing"]}
    - {name: damage_cover, description: "accidental damage waiver", type: boolean}
  dialogues:
    - - ["", "For 80 on our lawn, a sit-down dinner", {capacity: "80", ground: "grass", layout: "seated"}]
      - ["Heaters?", "It's November, we'd freeze otherwise", {heaters: "yes"}]
      - ["Lighting?", "It'll be dark by five so we'll need it", {lighting: "yes"}]
      - ["Damage waiver?", "Our event policy has that covered", {damage_cover: "no"}]
      - ["I'll send a quote.", "Thank you", {}]
    - - ["What surface?", "the concrete yard. people will be milling about with drinks, no chairs", {ground: "hard standing", layout: "standing"}]
      - ["Numbers?", "its a 50th, about 120 coming", {capacity: "120"}]
      - ["Heating and lights?", "midday in july so neither", {heaters: "no", lighting: "no"}]
      - ["Waiver is £45.", "knowing my friends, id better", {damage_cover: "yes"}]
      - ["Done.", "great", {}]
    - - ["", "Need a marquee for forty", {capacity: "forty"}]
      - ["", "It'll go on the football pitch", {ground: "grass"}]
      - ["", "Are the heaters gas or electric?", {}]
      - ["", "People can wear coats, forget those. Do string some bulbs up though", {heaters: "no", lighting: "yes"}]
      - ["", "Take the numbers out until the RSVPs are in", {capacity: CLEAR}]
- name: feedback_survey
  description: short survey after a purchase
  slots:
    - {name: rating, description: "overall satisfaction", choices: ["poor", "okay", "excellent"]}
    - {name: resolved, description: "the problem was fixed", type: boolean}
    - {name: recommend, description: "would recommend us", type: boolean}
  dialogues:
    - - ["How did we do?", "Couldn't have been better, and it all works now", {rating: "excellent", resolved: "yes"}]
      - ["Would you recommend us?", "I've already told my sister to use you", {recommend: "yes"}]
      - ["Thank you!", "Okay, bye", {}]
    - - ["Was your problem fixed?", "its doing exactly the same thing", {resolved: "no"}]
      - ["Sorry. Overall rating?", "dreadful", {rating: "poor"}]
      - ["Would you recommend us?", "not to my worst enemy", {recommend: "no"}]
    - - ["How was your experience?", "So-so, nothing special", {rating: "okay"}]
      - ["Is the issue resolved?", "Too early to tell", {}]
      - ["We'll check back.", "Fine", {}]
