# Model-written and model-labelled.
- name: flight_booking
  description: book a flight
  slots:
    - {name: origin, description: "flying from"}
    - {name: destination, description: "flying to"}
    - {name: cabin, description: "class of travel", choices: ["economy", "premium economy", "business"]}
    - {name: seat, description: "seat position", choices: ["window", "middle", "aisle"]}
    - {name: hold_bag, description: "checks in a suitcase", type: boolean}
    - {name: nonstop, description: "direct flights only", type: boolean}
    - {name: travel_ins, description: "add travel insurance", type: boolean}
  dialogues:
    - - ["", "To Lisbon from Dublin, cheapest seats, and I don't want to change planes", {destination: "Lisbon", origin: "Dublin", cabin: "economy", nonstop: "yes"}]
      - ["Where would you like to sit?", "Where I can look out at the clouds", {seat: "window"}]
      - ["Any bags to check?", "Just a rucksack under the seat", {hold_bag: "no"}]
      - ["Insurance is €19.", "I have an annual policy", {travel_ins: "no"}]
      - ["Here's your summary.", "Looks right", {}]
    - - ["Where are you headed?", "Singapore, and I need a flat bed, put me up front", {destination: "Singapore", cabin: "business"}]
      - ["From?", "Boston. A layover is fine", {origin: "Boston", nonstop: "no"}]
      - ["Seat preference?", "I get up a lot and hate climbing over people", {seat: "aisle"}]
      - ["Anything else?", "One big suitcase to go underneath, and cover me in case I get sick out there", {hold_bag: "yes", travel_ins: "yes"}]
      - ["Done.", "Last time they lost my bag for 3 days, fingers crossed", {}]
    - - ["", "delhi to dubai, coach is fine", {origin: "delhi", destination: "dubai", cabin: "economy"}]
      - ["Window or aisle?", "put me anywhere", {seat: "dontcare"}]
      - ["Will you check a bag?", "travelling light, cabin only", {hold_bag: "no"}]
      - ["Would you like insurance?", "what does it cover", {}]
      - ["Cancellation and medical costs.", "worth having. also bump me one class up for the legroom", {travel_ins: "yes", cabin: "premium economy"}]
- name: pharmacy_refill
  description: repeat prescription request
  slots:
    - {name: medicine, description: "name of the medication"}
    - {name: get_it, description: "how it is handed over", choices: ["collect in store", "home delivery"]}
    - {name: generic_ok, description: "accepts an unbranded equivalent", type: boolean}
    - {name: for_self, description: "the caller is the patient", type: boolean}
    - {name: priority, description: "how soon", choices: ["routine", "urgent"]}
    - {name: dob, description: "patient's date of birth", type: date}
  dialogues:
    - - ["", "I took my last metformin this morning and I can't miss tonight's dose", {medicine: "metformin", for_self: "yes", priority: "urgent"}]
      - ["Date of birth?", "2 February 1961", {dob: "2 February 1961"}]
      - ["Is a generic all right?", "Same stuff, isn't it. Go ahead", {generic_ok: "yes"}]
      - ["Shall we deliver?", "I'll walk down, it's quicker", {get_it: "collect in store"}]
      - ["Ready in an hour.", "Thanks very much", {}]
    - - ["How can I help?", "ringing on behalf of my mother, she needs more Lipitor", {for_self: "no", medicine: "Lipitor"}]
      - ["Is it urgent?", "she's got a good three weeks left", {priority: "routine"}]
      - ["Can we substitute a generic?", "she'll only take the one in the box she knows", {generic_ok: "no"}]
      - ["Anything else?", "she's housebound so someone has to bring it to her", {get_it: "home delivery"}]
      - ["Her date of birth?", "11/07/1940", {dob: "11/07/1940"}]
    - - ["Pharmacy.", "Do you charge for delivery these days?", {}]
      - ["It's free.", "Then drop my Ventolin round, normal turnaround is fine", {get_it: "home delivery", medicine: "Ventolin", priority: "routine", for_self: "yes"}]
      - ["We only have the generic today. Is that OK?", "I'll wait for the proper brand", {generic_ok: "no"}]
      - ["It's due Thursday.", "I'm in town Thursday anyway, keep it behind the counter for me", {get_it: "collect in store"}]
- name: cinema_tickets
  description: buy cinema tickets
  slots:
    - {name: film, description: "title"}
    - {name: tix, description: "number of tickets", type: integer}
    - {name: showing, description: "time of day", choices: ["matinee", "evening", "late night"]}
    - {name: row_area, description: "part of the auditorium", choices: ["front", "middle", "back"]}
    - {name: in_3d, description: "3D screening", type: boolean}
    - {name: subtitles, description: "captioned screening", type: boolean}
  dialogues:
    - - ["", "3 for Paper Moons, the one just after lunch", {tix: "3", film: "Paper Moons", showing: "matinee"}]
      - ["In 3D?", "those glasses give me a headache", {in_3d: "no"}]
      - ["Where would you like to sit?", "as far from the screen as possible", {row_area: "back"}]
      - ["Anything else?", "my friend is deaf so we need the words on screen", {subtitles: "yes"}]
      - ["Booked.", "is there parking round the front?", {}]
    - - ["Which film?", "Iron Tide, at midnight if there is one", {film: "Iron Tide", showing: "late night"}]
      - ["There is. 2D or 3D?", "I want things flying out at me", {in_3d: "yes"}]
      - ["Seats?", "Two, right up close to the screen", {tix: "Two", row_area: "front"}]
      - ["Do you want the subtitled screening?", "I find them distracting", {subtitles: "no"}]
    - - ["Hello!", "Four tickets for The Long Field please", {tix: "Four", film: "The Long Field"}]
      - ["When?", "After dinner, but so we're home well before bedtime. Halfway up the room", {showing: "evening", row_area: "middle"}]
      - ["3D is £2 more.", "The plain flat version's fine", {in_3d: "no"}]
      - ["That's £44.", "Sorry, five of us", {tix: "five"}]
- name: home_cleaning
  description: book a house cleaner
  slots:
    - {name: cleanType, description: "kind of clean", choices: ["regular", "deep", "end of tenancy"]}
    - {name: frequency, description: "how often", choices: ["one time", "weekly", "every two weeks", "monthly"]}
    - {name: bringSupplies, description: "cleaner brings products", type: boolean}
    - {name: hasPets, description: "animals in the home", type: boolean}
    - {name: entry, description: "how the cleaner gets in", choices: ["someone home", "key safe", "concierge"]}
    - {name: bedrooms, description: "bedroom count", type: integer}
  dialogues:
    - - ["", "I hand the keys back to the landlord on Friday and want my deposit. Just this once, 2 bedrooms.", {cleanType: "end of tenancy", frequency: "one time", bedrooms: "2"}]
      - ["Should we bring supplies?", "Everything's packed, there's not even a sponge here", {bringSupplies: "yes"}]
      - ["Any pets?", "The lease never allowed them", {hasPets: "no"}]
      - ["How do we get in?", "The man at the front desk will let you up", {entry: "concierge"}]
      - ["All booked.", "Brilliant", {}]
    - - ["What kind of clean?", "just the usual dust and hoover, once a fortnight", {cleanType: "regular", frequency: "every two weeks"}]
      - ["How many bedrooms?", "three. watch the cat doesnt get out", {bedrooms: "three", hasPets: "yes"}]
      - ["Shall we bring products?", "use whats under my sink", {bringSupplies: "no"}]
      - ["And access?", "i work from the spare room so ill open the door", {entry: "someone home"}]
      - ["Great.", "oh im back in the office from next week. theres a little coded box by the door, use that", {entry: "key safe"}]
    - - ["Hi, Sparkle Crew.", "Do your people mind dogs, generally? I'm writing up a list of firms for our residents' newsletter", {}]
      - ["Not at all.", "Good. And for myself I'd like a top to bottom scrub, inside the oven, behind the furniture, everything", {cleanType: "deep"}]
      - ["How often?", "The first Monday of each month", {frequency: "monthly"}]
      - ["Any pets in your own home?", "I'm allergic to anything with fur, so none", {hasPets: "no"}]
- name: phone_screen_repair
  description: get a mobile phone mended
  slots:
    - {name: handset, description: "make and model"}
    - {name: fault, description: "the part at fault", choices: ["screen", "battery", "charging port", "camera", "speaker"]}
    - {name: in_warranty, description: "still under guarantee", type: boolean}
    - {name: backed_up, description: "data is saved elsewhere", type: boolean}
    - {name: route, description: "how it reaches us", choices: ["walk in", "mail in"]}
    - {name: loan_phone, description: "wants a courtesy handset", type: boolean}
  dialogues:
    - - ["", "my Pixel 7 goes from full to flat in two hours", {handset: "Pixel 7", fault: "battery"}]
      - ["Is it under warranty?", "that ran out in the spring", {in_warranty: "no"}]
      - ["Is it backed up?", "everythings in the cloud", {backed_up: "yes"}]
      - ["Can you bring it in?", "im 200 miles away, ill post it", {route: "mail in"}]
      - ["Want a loan phone?", "got an old one in a drawer i can use", {loan_phone: "no"}]
    - - ["What's wrong with it?", "Every photo comes out blurry and purple. It's an iPhone 15.", {fault: "camera", handset: "iPhone 15"}]
      - ["Warranty?", "It came with a year and I've only had it a month.", {in_warranty: "yes"}]
      - ["It'll take three days.", "I can't be without one, lend me something. I'll pop into the shop today.", {loan_phone: "yes", route: "walk in"}]
      - ["Have you backed it up?", "I keep meaning to.", {backed_up: "no"}]
      - ["Please do first.", "How do I do that?", {}]
    - - ["Hello.", "the cable wont stay in the socket at the bottom", {fault: "charging port"}]
      - ["Which model?", "Galaxy S21", {handset: "Galaxy S21"}]
      - ["Still under warranty?", "no idea, ill dig out the receipt", {}]
      - ["OK.", "found it, covered till next june", {in_warranty: "yes"}]
- name: campsite_pitch
  description: book a camping pitch
  slots:
    - {name: unit, description: "what they sleep in", choices: ["tent", "caravan", "motorhome"]}
    - {name: electric, description: "mains hook-up", type: boolean}
    - {name: dogs, description: "bringing a dog", type: boolean}
    - {name: firewood, description: "order logs", type: boolean}
    - {name: arrive, description: "first night", type: date}
    - {name: adults, description: "grown-ups", type: integer}
    - {name: children, description: "under 16s", type: integer}
  dialogues:
    - - ["", "We're under canvas, 3 kids and 2 adults, from 4 August", {unit: "tent", children: "3", adults: "2", arrive: "4 August"}]
      - ["Do you want an electric hook-up?", "We're going back to basics, torches and a gas stove", {electric: "no"}]
      - ["Any dogs?", "He's staying with my parents", {dogs: "no"}]
      - ["Logs are £8 a bag.", "Can't toast marshmallows without them", {firewood: "yes"}]
      - ["See you in August.", "Can't wait", {}]
    - - ["What are you bringing?", "our winnebago, and we'll need to plug in", {unit: "motorhome", electric: "yes"}]
      - ["How many of you?", "two adults plus the spaniel", {adults: "two", dogs: "yes"}]
      - ["Firewood?", "we don't bother with fires", {firewood: "no"}]
      - ["Arrival date?", "this Friday", {arrive: "this Friday"}]
    - - ["Hello, Fell View.", "Are the tent people noisy at night? And do many bring dogs?", {}]
      - ["It's quiet after ten.", "Good. We'll be towing our van behind the Volvo, arriving 19 May", {unit: "caravan", arrive: "19 May"}]
      - ["Electric?", "We've solar panels on the roof, they do us fine", {electric: "no"}]
      - ["Anything else?", "Have a bag of logs waiting. And the forecast is cloudy so we'll take the mains after all", {firewood: "yes", electric: "yes"}]
- name: it_service_desk
  description: raise an IT ticket at work
  slots:
    - {name: issue, description: "short summary of the problem"}
    - {name: severity, description: "impact", choices: ["low", "medium", "high", "critical"]}
    - {name: os, description: "operating system", choices: ["Windows", "macOS", "Linux"]}
    - {name: location, description: "where the user is working", choices: ["office", "remote"]}
    - {name: others_affected, description: "colleagues have it too", type: boolean}
    - {name: remote_access, description: "allows us to control the machine", type: boolean}
  dialogues:
    - - ["", "VPN outage, the whole team is locked out and the business is at a standstill. Highest priority you have.", {issue: "VPN outage", others_affected: "yes", severity: "critical"}]
      - ["What are you on?", "A MacBook, at my kitchen table", {os: "macOS", location: "remote"}]
      - ["May we take control of it?", "Do whatever you need", {remote_access: "yes"}]
      - ["Connecting now.", "ok", {}]
    - - ["What's the issue?", "flickering monitor, barely a nuisance, bottom of your pile is fine", {issue: "flickering monitor", severity: "low"}]
      - ["Anyone else seeing it?", "everyone else's is fine", {others_affected: "no"}]
      - ["Where are you?", "at my desk on the third floor, running ubuntu", {location: "office", os: "Linux"}]
      - ["Can we remote in?", "i have confidential stuff open, id rather you didnt", {remote_access: "no"}]
    - - ["Service desk.", "I have a printer error", {issue: "printer error"}]
      - ["Which operating system?", "The Microsoft one, version 11", {os: "Windows"}]
      - ["Are others affected?", "I haven't asked anyone yet", {}]
      - ["How severe, from low to critical?", "One notch below the very top, I have contracts to get out", {severity: "high"}]
      - ["Logged.", "Sam next to me has just got the same message", {others_affected: "yes"}]
- name: curry_house
  description: order an Indian meal
  slots:
    - {name: dish, description: "main dish"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: side, description: "what comes with it", choices: ["rice", "bread", "chips"]}
    - {name: nut_allergy, description: "diner is allergic to nuts", type: boolean}
    - {name: cutlery, description: "include disposable cutlery", type: boolean}
  dialogues:
    - - ["", "lamb bhuna and make it blow my head off", {dish: "lamb bhuna", heat: "hot"}]
      - ["Any side?", "a garlic naan", {side: "bread"}]
      - ["Any nut allergy?", "i eat peanuts by the bag", {nut_allergy: "no"}]
      - ["Cutlery?", "im at home, got my own forks", {cutlery: "no"}]
    - - ["What would you like?", "Chana masala with pilau, and go very easy on the chilli", {dish: "Chana masala", side: "rice", heat: "mild"}]
      - ["Anything we should know?", "I carry an EpiPen for cashews", {nut_allergy: "yes"}]
      - ["Noted.", "And throw in a fork, I'm eating in the park", {cutlery: "yes"}]
      - ["Twenty minutes.", "Will it stay hot in the bag?", {}]
    - - ["Good evening.", "One chicken madras", {dish: "chicken madras"}]
      - ["How spicy?", "A bit of a kick but not fiery, somewhere in between", {heat: "medium"}]
      - ["Rice with that?", "Fries instead", {side: "chips"}]
      - ["OK.", "Change the madras to a dopiaza, sorry", {dish: "dopiaza"}]
- name: train_tickets
  description: buy a rail ticket
  slots:
    - {name: to_stn, description: "arrival station"}
    - {name: from_stn, description: "departure station"}
    - {name: fare, description: "ticket type", choices: ["single", "return"]}
    - {name: travel_class, description: "carriage class", choices: ["standard", "first"]}
    - {name: railcard, description: "holds a discount card", type: boolean}
    - {name: assistance, description: "needs help boarding", type: boolean}
    - {name: ticket_format, description: "how the ticket is issued", choices: ["paper", "mobile"]}
  dialogues:
    - - ["", "York from Derby, coming back the same night", {to_stn: "York", from_stn: "Derby", fare: "return"}]
      - ["Do you have a railcard?", "Mine expired in January", {railcard: "no"}]
      - ["Which class?", "Treat me, the posh seats with free tea", {travel_class: "first"}]
      - ["How would you like the ticket?", "As a barcode on my phone", {ticket_format: "mobile"}]
      - ["Sent.", "When's the first train?", {}]
    - - ["Where to?", "Exeter, and I shan't be coming back by rail.", {to_stn: "Exeter", fare: "single"}]
      - ["From?", "Reading. I have my Senior card here.", {from_stn: "Reading", railcard: "yes"}]
      - ["Anything else?", "I'll need a ramp and an arm to lean on getting aboard.", {assistance: "yes"}]
      - ["Arranged. Is an e-ticket OK?", "I like something I can keep in my purse.", {ticket_format: "paper"}]
      - ["First class is £22 more.", "The ordinary carriage will do.", {travel_class: "standard"}]
    - - ["", "round trip to Perth, regular seats", {fare: "return", to_stn: "Perth", travel_class: "standard"}]
      - ["Do you need any assistance?", "ill manage fine", {assistance: "no"}]
      - ["Railcard?", "never got round to buying one", {railcard: "no"}]
      - ["And leaving from?", "Stirling", {from_stn: "Stirling"}]
- name: massage_clinic
  description: book a massage
  slots:
    - {name: pressure, description: "how strong", choices: ["light", "medium", "firm"]}
    - {name: length, description: "session length", choices: ["30 min", "60 min", "90 min"]}
    - {name: therapist, description: "therapist gender", choices: ["female", "male"]}
    - {name: scented_oil, description: "use aromatherapy oil", type: boolean}
    - {name: when, description: "appointment day", type: date}
  dialogues:
    - - ["", "An hour on Wednesday, and really dig into the knots", {length: "60 min", when: "Wednesday", pressure: "firm"}]
      - ["Any therapist preference?", "I'd be more comfortable with a woman", {therapist: "female"}]
      - ["Aromatherapy oil?", "Perfume makes me sneeze", {scented_oil: "no"}]
      - ["Booked.", "Thank you", {}]
    - - ["How long would you like?", "hour and a half, nice and gentle, i bruise easily", {length: "90 min", pressure: "light"}]
      - ["Male or female therapist?", "whoever's free", {therapist: "dontcare"}]
      - ["Which day?", "tomorrow. lavender would be lovely too", {when: "tomorrow", scented_oil: "yes"}]
      - ["Done.", "thinking about it i'd prefer a guy", {therapist: "male"}]
    - - ["Hello.", "Only got half an hour spare, can you fit me in today?", {length: "30 min", when: "today"}]
      - ["Yes. What pressure?", "Neither soft nor hard", {pressure: "medium"}]
      - ["Right.", "The lady on your reception was very helpful last time, by the way", {}]
      - ["Thanks! Scented oil?", "Plain please, I'm going back to the office", {scented_oil: "no"}]
- name: charity_giving
  description: make a donation
  slots:
    - {name: amount, description: "sum given", type: number}
    - {name: recurring, description: "repeats every month", type: boolean}
    - {name: method, description: "payment route", choices: ["card", "direct debit", "cheque", "PayPal"]}
    - {name: uk_taxpayer, description: "pays UK income tax", type: boolean}
    - {name: newsletter, description: "wants our news", type: boolean}
  dialogues:
    - - ["", "I'd like to give £25, just the once", {amount: "£25", recurring: "no"}]
      - ["Are you a UK taxpayer?", "They take plenty out of my wages", {uk_taxpayer: "yes"}]
      - ["How will you pay?", "Mastercard", {method: "card"}]
      - ["Would you like our newsletter?", "Save the postage for the cause", {newsletter: "no"}]
    - - ["Thanks for calling.", "Take £10 straight from my bank account on each payday", {amount: "£10", method: "direct debit", recurring: "yes"}]
      - ["Do you pay UK tax?", "I earn under the threshold", {uk_taxpayer: "no"}]
      - ["That's fine.", "Do keep me posted on how the projects go", {newsletter: "yes"}]
      - ["We will.", "My late father gave you £500 by cheque every Christmas, you know", {}]
    - - ["How much would you like to give?", "100", {amount: "100"}]
      - ["Would you consider making it monthly?", "That's more than I can promise", {recurring: "no"}]
      - ["How would you like to pay?", "I'll write one out, sign it and pop it in an envelope", {method: "cheque"}]
      - ["Thank you.", "You're welcome", {}]
- name: team_shirts
  description: order printed T-shirts
  slots:
    - {name: shirt_size, description: "size", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: sleeves, description: "sleeve style", choices: ["short", "long", "sleeveless"]}
    - {name: qty, description: "how many", type: integer}
    - {name: has_artwork, description: "customer supplies the design", type: boolean}
    - {name: rush, description: "fast-track production", type: boolean}
  dialogues:
    - - ["", "20 shirts, all extra large, arms covered to the wrist", {qty: "20", shirt_size: "XL", sleeves: "long"}]
      - ["Do you have artwork?", "logo's attached", {has_artwork: "yes"}]
      - ["Need them rushed?", "season doesnt start for months", {rush: "no"}]
      - ["Proof on its way.", "cheers", {}]
    - - ["What style?", "Vests, like runners wear. Twelve in a small.", {sleeves: "sleeveless", qty: "Twelve", shirt_size: "S"}]
      - ["Have you got a design?", "We were hoping you'd draw something up.", {has_artwork: "no"}]
      - ["We can. Normal turnaround is two weeks.", "The race is Sunday, I'll pay to jump the queue.", {rush: "yes"}]
      - ["They come up snug.", "Go up one size then.", {shirt_size: "M"}]
      - ["Done.", "How long does the print last in the wash?", {}]
- name: tyre_fitting
  description: have tyres replaced
  slots:
    - {name: range, description: "price bracket", choices: ["budget", "mid-range", "premium"]}
    - {name: season, description: "tyre type", choices: ["summer", "winter", "all-season"]}
    - {name: count, description: "how many tyres", type: integer}
    - {name: alignment, description: "wheel alignment check", type: boolean}
    - {name: fitting, description: "where they are fitted", choices: ["garage", "mobile"]}
    - {name: fit_day, description: "day", type: date}
  dialogues:
    - - ["", "Need 4 for snow and ice, the best money can buy", {count: "4", season: "winter", range: "premium"}]
      - ["Shall we check the alignment?", "It does pull to the left, so yes", {alignment: "yes"}]
      - ["Where shall we fit them?", "I'll bring it to your workshop", {fitting: "garage"}]
      - ["When?", "Saturday", {fit_day: "Saturday"}]
      - ["Booked.", "Good, thanks", {}]
      - ["Anything else?", "Will the summer ones I take off fit in my boot?", {}]
    - - ["How many tyres?", "two, cheapest legal ones", {count: "two", range: "budget"}]
      - ["Which type?", "ones i can leave on all year", {season: "all-season"}]
      - ["Alignment is £35.", "had it done last month", {alignment: "no"}]
      - ["Can you come in?", "send the van to my work car park, tomorrow", {fitting: "mobile", fit_day: "tomorrow"}]
      - ["OK.", "actually just one, the other's got plenty of tread", {count: "one"}]
    - - ["Hello.", "One tyre please, not bargain basement and not top dollar", {count: "One", range: "mid-range"}]
      - ["Want the alignment done?", "Let me see how it drives first and I'll tell you", {}]
      - ["Which day?", "Any day suits", {fit_day: "dontcare"}]
      - ["Garage or mobile fitting?", "It's completely flat on my drive, you'll have to come to me", {fitting: "mobile"}]
      - ["Will do.", "Cheers", {}]
