# Model-written and model-labelled.
- name: island_ferry
  description: buy a ferry crossing
  slots:
    - {name: port, description: "port of arrival"}
    - {name: sail_date, description: "day of the outward sailing", type: date}
    - {name: journey, description: "kind of ticket", choices: ["one way", "return"]}
    - {name: foot_passenger, description: "travels without a vehicle", type: boolean}
    - {name: fare_group, description: "age band of the traveller", choices: ["child", "adult", "senior"]}
    - {name: sailing, description: "part of the day", choices: ["morning", "afternoon", "night"]}
  dialogues:
    - - ["", "Over to Rothsay Quay, please, and I won't be coming back.", {port: "Rothsay Quay", journey: "one way"}]
      - ["Which day?", "The 9th. I'll be driving the Volvo on.", {sail_date: "The 9th", foot_passenger: "no"}]
    - - ["Where to?", "port ellan, there and back", {port: "port ellan", journey: "return"}]
      - ["Are you bringing a vehicle?", "just me and my boots", {foot_passenger: "yes"}]
      - ["Lovely.", "is there somewhere to get breakfast at the terminal", {}]
    - - ["What date are you sailing?", "3 June, first thing, as soon after sunrise as you go.", {sail_date: "3 June", sailing: "morning"}]
      - ["Who is the ticket for?", "My grandson, who's just turned eight.", {fare_group: "child"}]
    - - ["", "I'm 78 and I'd like a pensioner's ticket to Skerry Point.", {fare_group: "senior", port: "Skerry Point"}]
      - ["When would you like to sail?", "Once I've had my lunch.", {sailing: "afternoon"}]
    - - ["", "What would a car cost on top, out of interest?", {}]
      - ["£42 each way.", "Ouch. I'll leave it at home and walk on. Friday, please.", {foot_passenger: "yes", sail_date: "Friday"}]
    - - ["Any concession?", "Nah, I'm 35, full whack for me", {fare_group: "adult"}]
      - ["Destination?", "Bruny Head, on the one you sleep through till dawn", {port: "Bruny Head", sailing: "night"}]
    - - ["Single or return?", "I'm flying home, so only the way out.", {journey: "one way"}]
      - ["That's £18.", "Hang on, the flight's been scrapped. You'll have to bring me home as well.", {journey: "return"}]
    - - ["Hello, ticket office.", "Inchmarra please. My aunt moved back there last year.", {port: "Inchmarra"}]
      - ["What time of day?", "Whichever boat has room.", {sailing: "dontcare"}]
    - - ["Which date?", "12 August, and we need deck space for the campervan", {sail_date: "12 August", foot_passenger: "no"}]
      - ["Noted.", "Good night, and thanks for the help", {}]
- name: noodle_bar_order
  description: order from a noodle bar
  slots:
    - {name: dish, description: "menu item"}
    - {name: portion, choices: ["small", "regular", "large"]}
    - {name: heat, description: "how spicy", choices: ["mild", "medium", "hot"]}
    - {name: service, description: "how the food reaches the customer", choices: ["dine in", "pickup", "delivery"]}
    - {name: noCutlery, description: "leave out disposable cutlery", type: boolean}
    - {name: payWith, description: "payment method", choices: ["cash", "card"]}
  dialogues:
    - - ["", "pad see ew, biggest box you do", {dish: "pad see ew", portion: "large"}]
      - ["How spicy?", "make me cry", {heat: "hot"}]
      - ["Got it.", "lol my roommate can't even handle ketchup", {}]
    - - ["What can I get you?", "The laksa. I'll swing by for it on my way home.", {dish: "laksa", service: "pickup"}]
      - ["Anything else?", "We've a drawer full of forks, so save yours.", {noCutlery: "yes"}]
    - - ["", "Please send veg hakka noodles to my flat, I will hand the boy notes at the door.", {dish: "veg hakka noodles", service: "delivery", payWith: "cash"}]
      - ["What size?", "The normal one, neither big nor mini.", {portion: "regular"}]
    - - ["Which dish?", "Yakisoba, going as easy on the chilli as you can", {dish: "Yakisoba", heat: "mild"}]
      - ["Portion?", "I only want a few bites, so the littlest", {portion: "small"}]
    - - ["", "We'll grab that table by the window and have the beef ho fun.", {service: "dine in", dish: "beef ho fun"}]
      - ["And to pay?", "I'll tap my Visa.", {payWith: "card"}]
    - - ["Shall I skip the cutlery?", "I've nothing to eat it with, so better not.", {noCutlery: "no"}]
      - ["Mild, medium or hot?", "Halfway up the scale.", {heat: "medium"}]
    - - ["", "It's so hot out today. One mee goreng.", {dish: "mee goreng"}]
      - ["Sure.", "How far out do your drivers go, generally?", {}]
    - - ["What are you having?", "dan dan noodles and chuck some chopsticks in the bag", {dish: "dan dan noodles", noCutlery: "no"}]
      - ["Will you collect?", "cant leave the baby, someone will have to run it over", {service: "delivery"}]
      - ["About 40 minutes.", "ugh ok I'll come get it, my partner just got in", {service: "pickup"}]
    - - ["", "Do you still have that stamp card thing?", {}]
- name: physio_intake
  description: arrange a physiotherapy appointment
  slots:
    - {name: body_part, description: "Where the problem is."}
    - {name: patient_status, description: "Whether the patient has been to the clinic before.", choices: ["new", "returning"]}
    - {name: format, description: "How the session takes place.", choices: ["in clinic", "video", "home visit"]}
    - {name: uninsured, description: "The patient has no health insurance.", type: boolean}
    - {name: reminder, description: "How the reminder is sent.", choices: ["sms", "email", "phone call"]}
    - {name: appt_day, description: "Day of the appointment.", type: date}
  dialogues:
    - - ["", "It's my shoulder. You treated me for the same thing last spring.", {body_part: "shoulder", patient_status: "returning"}]
      - ["Which day suits?", "Tuesday, and I'll come over to you.", {appt_day: "Tuesday", format: "in clinic"}]
    - - ["Where does it hurt?", "Left knee. I've never set foot in your place, by the way.", {body_part: "Left knee", patient_status: "new"}]
      - ["How will you pay?", "My work health plan covers it.", {uninsured: "no"}]
      - ["Great.", "The knee's an old problem, it keeps returning.", {}]
    - - ["What day?", "thursday. can we do it over zoom", {appt_day: "thursday", format: "video"}]
      - ["Yes. How shall we remind you?", "ping my mobile with a text", {reminder: "sms"}]
    - - ["", "I can't get down my stairs with this hip, so the therapist will have to come to me.", {body_part: "hip", format: "home visit"}]
      - ["Of course. And a reminder?", "Give me a ring, dear, I can't read those little screens.", {reminder: "phone call"}]
    - - ["Which date?", "March 6. I lost my coverage when I got laid off and have none now.", {appt_day: "March 6", uninsured: "yes"}]
      - ["We'll remind you beforehand.", "Send that to my inbox.", {reminder: "email"}]
    - - ["", "My sister comes to you and swears by it.", {}]
      - ["And have you been yourself?", "Not until now.", {patient_status: "new"}]
    - - ["Do you have insurance?", "I let the policy lapse years ago.", {uninsured: "yes"}]
      - ["OK. What's the trouble?", "Neck, from too many video calls.", {body_part: "Neck"}]
    - - ["Is Monday any good?", "Monday's perfect. You should have my notes from my last sessions with you.", {appt_day: "Monday", patient_status: "returning"}]
      - ["I do. Clinic or video?", "Face to face at the practice.", {format: "in clinic"}]
    - - ["", "ankle sprain, please bill my insurer directly", {body_part: "ankle", uninsured: "no"}]
      - ["Will do.", "are the home visits much dearer?", {}]
- name: domestic_cleaner
  slots:
    - {name: start, description: "first visit", type: date}
    - {name: bedrooms, type: integer}
    - {name: freq, description: "how often", choices: ["one-off", "weekly", "fortnightly", "monthly"]}
    - {name: own_supplies, description: "customer provides the products", type: boolean}
    - {name: pet_free, description: "no animals in the home", type: boolean}
    - {name: ironing, description: "ironing included", type: boolean}
  dialogues:
    - - ["", "3 bedrooms, and I'd want someone every other week", {bedrooms: "3", freq: "fortnightly"}]
      - ["Anything we should know?", "Mind the cat doesn't slip out the door", {pet_free: "no"}]
    - - ["When should we start?", "14 April, and then never again, it's only to get ready for the in-laws.", {start: "14 April", freq: "one-off"}]
      - ["Do you have products?", "The cupboard's full of sprays, use those.", {own_supplies: "yes"}]
    - - ["How many bedrooms?", "Two. There'll be a pile of shirts to press as well.", {bedrooms: "Two", ironing: "yes"}]
      - ["How often?", "Every seven days, like clockwork.", {freq: "weekly"}]
      - ["Booked.", "The last lot used to come once a month and it showed.", {}]
    - - ["", "start on the 2nd pls, they'll need to bring their own bleach and stuff", {start: "the 2nd", own_supplies: "no"}]
      - ["Any pets?", "not even a goldfish", {pet_free: "yes"}]
    - - ["How regularly?", "Twelve times a year, evenly spread.", {freq: "monthly"}]
      - ["Shall we add ironing?", "I quite enjoy doing that myself in front of the telly.", {ironing: "no"}]
    - - ["", "Four bedrooms. I get paid monthly so I hope it's not too dear.", {bedrooms: "Four"}]
      - ["It's £19 an hour.", "Does that figure assume you bring the products?", {}]
    - - ["Size of the home?", "One bedroom, and we have never kept any animal.", {bedrooms: "One", pet_free: "yes"}]
      - ["First visit?", "Saturday. Clothes she can leave creased, only cleaning is needed.", {start: "Saturday", ironing: "no"}]
    - - ["", "Our two labradors shed everywhere, we need you each and every week.", {pet_free: "no", freq: "weekly"}]
      - ["That's £228 a month.", "Hm, alternate weeks then.", {freq: "fortnightly"}]
      - ["Do you have supplies?", "I don't own so much as a sponge.", {own_supplies: "no"}]
    - - ["Hello, Brightside Homes.", "My neighbour with the poodle gave me your number.", {}]
- name: guitar_tuition
  description: sign up for guitar lessons
  slots:
    - {name: student, description: "student's name"}
    - {name: level, description: "playing experience", choices: ["beginner", "intermediate", "advanced"]}
    - {name: ageBand, description: "student's age group", choices: ["under 13", "teen", "adult"]}
    - {name: lessonType, description: "class size", choices: ["private", "group"]}
    - {name: needsInstrument, description: "borrows a guitar from the school", type: boolean}
    - {name: days, description: "part of the week", choices: ["weekdays", "weekends"]}
  dialogues:
    - - ["", "I'm Odalys Ferrer and I've never so much as held a guitar.", {student: "Odalys Ferrer", level: "beginner"}]
      - ["When are you free?", "Only Saturdays and Sundays.", {days: "weekends"}]
      - ["Will you need a loan guitar?", "I've nothing to play on, so please.", {needsInstrument: "yes"}]
    - - ["Who's the student?", "Tobias, he's fifteen.", {student: "Tobias", ageBand: "teen"}]
      - ["How well does he play?", "Past the basics but a long way from expert.", {level: "intermediate"}]
    - - ["Name?", "Wen Jiahui. I want the teacher all to myself.", {student: "Wen Jiahui", lessonType: "private"}]
      - ["And your level?", "Conservatory diploma and ten years of touring.", {level: "advanced"}]
    - - ["", "It's for Maisie, she's in second grade and she'll bring her own little Yamaha.", {student: "Maisie", ageBand: "under 13", needsInstrument: "no"}]
      - ["Private or group?", "She'd love being in with other kids.", {lessonType: "group"}]
    - - ["", "is 52 too old to learn? thats me, and starting from zero", {ageBand: "adult", level: "beginner"}]
      - ["Not at all. Which days?", "anything mon to fri", {days: "weekdays"}]
    - - ["", "My dad was a professional player.", {}]
      - ["Wonderful. Your name?", "Kofi Amankwah. Put me in a class with other people, it's more fun.", {student: "Kofi Amankwah", lessonType: "group"}]
    - - ["Who am I enrolling?", "Rhiannon Pugh, and you'll have to lend her something to play.", {student: "Rhiannon Pugh", needsInstrument: "yes"}]
      - ["Fine.", "How far in advance do we pay?", {}]
    - - ["Shall I set a guitar aside?", "I've got three at home already.", {needsInstrument: "no"}]
      - ["Weekdays or weekends?", "My diary's wide open.", {days: "dontcare"}]
      - ["OK.", "And one-to-one, I get shy.", {lessonType: "private"}]
    - - ["Anything else?", "No, have a lovely weekend.", {}]
- name: it_fault_ticket
  description: report a computer problem at work
  slots:
    - {name: asset_tag, description: "label on the device"}
    - {name: sev, description: "priority of the ticket", choices: ["low", "normal", "critical"]}
    - {name: scope, description: "who is affected", choices: ["one user", "team", "whole company"]}
    - {name: recurring, description: "has happened before", type: boolean}
    - {name: cannot_work, description: "the reporter is unable to work", type: boolean}
    - {name: site, description: "where the reporter is", choices: ["office", "remote"]}
  dialogues:
    - - ["", "LT-4471 has frozen again, third time this week", {asset_tag: "LT-4471", recurring: "yes"}]
      - ["Is anyone else affected?", "everyone else is fine", {scope: "one user"}]
      - ["Where are you today?", "at my kitchen table", {site: "remote"}]
    - - ["", "Nobody in any department can log in. Drop everything, please.", {scope: "whole company", sev: "critical"}]
      - ["Has it happened before?", "Never seen anything like it.", {recurring: "no"}]
    - - ["Asset tag?", "PC-0932. Put it at the bottom of the pile, I can get on with my job regardless.", {asset_tag: "PC-0932", sev: "low", cannot_work: "no"}]
      - ["Logged.", "If it stopped me working, would you bump it up?", {}]
    - - ["What's the tag?", "DK-118, I'm at my desk on the third floor of HQ", {asset_tag: "DK-118", site: "office"}]
      - ["Can you still work?", "I'm sat here twiddling my thumbs", {cannot_work: "yes"}]
    - - ["Who does it affect?", "All six of us in payroll, nobody beyond that.", {scope: "team"}]
      - ["Priority?", "The usual queue is fine, no need to raise or lower it.", {sev: "normal"}]
    - - ["", "MB-2206 is showing a low battery warning.", {asset_tag: "MB-2206"}]
      - ["Are you blocked?", "I am managing everything on the spare laptop.", {cannot_work: "no"}]
    - - ["Which machine?", "TH-77. First time it's ever done this, and I can't do a thing until it's fixed.", {asset_tag: "TH-77", recurring: "no", cannot_work: "yes"}]
      - ["An engineer can come to your desk.", "He'd have a long drive, I'm WFH.", {site: "remote"}]
    - - ["", "Is Microsoft Office something your team supports?", {}]
      - ["It is.", "It crashes on WS-510 every single morning.", {asset_tag: "WS-510", recurring: "yes"}]
      - ["How urgent is it?", "Whenever you get a quiet moment, next month even.", {sev: "low"}]
    - - ["Service desk.", "Just checking what hours you're staffed.", {}]
- name: city_hotel_finder
  description: find a hotel room
  slots:
    - {name: city, description: "where to stay"}
    - {name: nights, description: "length of stay", type: integer}
    - {name: price_level, description: "how costly", choices: ["budget", "mid-range", "luxury"]}
    - {name: room_only, description: "rate without breakfast", type: boolean}
    - {name: parking, description: "needs a parking space", type: boolean}
    - {name: purpose, description: "reason for the trip", choices: ["business", "leisure"]}
  dialogues:
    - - ["", "Somewhere in Porto that won't cost much, we're counting every penny.", {city: "Porto", price_level: "budget"}]
      - ["For how long?", "5 nights. It's our summer holiday.", {nights: "5", purpose: "leisure"}]
    - - ["Which city?", "Denver, for client meetings.", {city: "Denver", purpose: "business"}]
      - ["How many nights?", "Two, and I'll need somewhere to leave the rental car.", {nights: "Two", parking: "yes"}]
      - ["There's one with breakfast at $210.", "What time do they serve it?", {}]
    - - ["", "Udaipur. Money is no object, I want the very finest.", {city: "Udaipur", price_level: "luxury"}]
      - ["Room only?", "We would like to be fed in the mornings.", {room_only: "no"}]
    - - ["Length of stay?", "three nights, not a dive but not a palace either", {nights: "three", price_level: "mid-range"}]
      - ["Parking?", "we're coming by train", {parking: "no"}]
    - - ["Where to?", "Lyon, just the bed, I'll get my croissant from a bakery", {city: "Lyon", room_only: "yes"}]
      - ["Is the trip for work?", "Purely for fun", {purpose: "leisure"}]
    - - ["", "I hear Geneva is an expensive city, but that's where I need a room.", {city: "Geneva"}]
      - ["What price level?", "Show me the lot, top to bottom.", {price_level: "dontcare"}]
    - - ["How many nights?", "4, with the morning buffet thrown in please", {nights: "4", room_only: "no"}]
      - ["OK.", "And we've no car, so don't reserve a space", {parking: "no"}]
    - - ["", "My employer is sending me to Leipzig for audit.", {city: "Leipzig", purpose: "business"}]
      - ["Price range?", "Boss says as cheap as possible.", {price_level: "budget"}]
      - ["I'll look.", "One day I will have the five-star life, ha.", {}]
    - - ["Anything else?", "Is there a park nearby for a run?", {}]
- name: energy_account_setup
  description: open a household energy account
  slots:
    - {name: postcode}
    - {name: fuel, choices: ["gas", "electricity", "both"]}
    - {name: tariff, choices: ["fixed", "variable"]}
    - {name: paperless, type: boolean}
    - {name: occupancy, choices: ["owner", "tenant"]}
    - {name: marketing_opt_out, type: boolean}
  dialogues:
    - - ["Postcode?", "LS6 2QT. The landlord told me to ring you.", {postcode: "LS6 2QT", occupancy: "tenant"}]
      - ["Which tariff?", "Lock the price in, I hate surprises.", {tariff: "fixed"}]
    - - ["", "I've just bought the house at NR3 4HB and want dual fuel.", {occupancy: "owner", postcode: "NR3 4HB", fuel: "both"}]
      - ["How would you like your bills?", "Through the letterbox, I keep a folder.", {paperless: "no"}]
      - ["May we send offers?", "Go on, I like a bargain.", {marketing_opt_out: "no"}]
    - - ["Which fuels?", "Only the lights and sockets.", {fuel: "electricity"}]
      - ["And your postcode?", "G12 8RS, and don't go sending me promotions.", {postcode: "G12 8RS", marketing_opt_out: "yes"}]
    - - ["", "BS5 9LP, bills online only pls, save a tree", {postcode: "BS5 9LP", paperless: "yes"}]
      - ["Fixed or variable?", "let it float with the market", {tariff: "variable"}]
    - - ["", "The boiler was only fixed last week.", {}]
      - ["What shall we supply?", "Just what the boiler burns, off the mains. My power's with someone else.", {fuel: "gas"}]
    - - ["Do you own the property?", "I wish. I pay rent like everyone my age.", {occupancy: "tenant"}]
      - ["Would you like to opt out of marketing?", "I get enough junk as it is.", {marketing_opt_out: "yes"}]
    - - ["Where is the supply?", "CF24 1DN. Do keep me posted about your special deals.", {postcode: "CF24 1DN", marketing_opt_out: "no"}]
      - ["Will do.", "If I locked in a rate, would there be an exit fee?", {}]
      - ["£50.", "Then I'll take the one that goes up and down.", {tariff: "variable"}]
    - - ["Owner or tenant?", "Paid off the mortgage in May.", {occupancy: "owner"}]
      - ["Paperless billing?", "I haven't a computer, love.", {paperless: "no"}]
    - - ["", "My old supplier posted everything to the wrong flat.", {}]
