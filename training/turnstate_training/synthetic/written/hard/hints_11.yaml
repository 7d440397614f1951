# Model-written and model-labelled.
- name: day_out_ideas
  description: suggest something to do
  slots:
    - {name: near, description: "town or district"}
    - {name: on_day, description: "day of the outing", type: date}
    - {name: interest, description: "kind of attraction", choices: ["history", "nature", "art", "sport", "shopping"]}
    - {name: free_entry, description: "must cost nothing to get in", type: boolean}
    - {name: setting, choices: ["indoor", "outdoor"]}
    - {name: kid_friendly, description: "must suit children", type: boolean}
  dialogues:
    - - ["", "We're near Alnwick and would love to look round some old castles or ruins.", {near: "Alnwick", interest: "history"}]
      - ["Does it need to be free?", "We're happy to buy tickets.", {free_entry: "no"}]
      - ["Try Harbottle Keep.", "Are dogs allowed inside?", {}]
    - - ["Which day?", "Saturday. It's going to pour, so somewhere under cover, and it has to keep a five-year-old amused.", {on_day: "Saturday", setting: "indoor", kid_friendly: "yes"}]
      - ["Any interests?", "She loves looking at paintings.", {interest: "art"}]
    - - ["", "stuff to do in Tacoma that won't cost me a dime", {near: "Tacoma", free_entry: "yes"}]
      - ["What are you into?", "birds, trees, wildflowers, anything under open sky", {interest: "nature", setting: "outdoor"}]
    - - ["Where are you?", "Geelong. Keen to catch a footy match, and it's only us adults so no need for anything kiddie.", {near: "Geelong", interest: "sport", kid_friendly: "no"}]
      - ["When?", "I'm free on Sunday.", {on_day: "Sunday"}]
    - - ["", "Tomorrow I want to browse boutiques and spend my bonus.", {on_day: "Tomorrow", interest: "shopping"}]
      - ["The Arcade is good.", "What's the nature of the place, is it all chains?", {}]
    - - ["Should it suit children?", "We'll have the grandkids in tow.", {kid_friendly: "yes"}]
      - ["And where?", "Around Whitby, with no admission charge.", {near: "Whitby", free_entry: "yes"}]
    - - ["", "Can you clear my search history?", {}]
      - ["Done.", "Thanks, you're a sport.", {}]
- name: heating_oil
  description: order heating oil
  slots:
    - {name: litres, description: "quantity", type: integer}
    - {name: speed, description: "how soon", choices: ["emergency", "standard", "saver"]}
    - {name: tanker, description: "size of lorry that can reach the tank", choices: ["small", "full size"]}
    - {name: auto_top_up, description: "refill automatically in future", type: boolean}
    - {name: unattended_ok, description: "may deliver when nobody is home", type: boolean}
    - {name: pay_by, choices: ["card now", "cash on delivery", "monthly plan"]}
  dialogues:
    - - ["", "We've run completely dry and the house is freezing, we need 500 litres within hours.", {litres: "500", speed: "emergency"}]
      - ["Can a big tanker reach you?", "The lane's barely wider than a car.", {tanker: "small"}]
      - ["We'll send the little one.", "Thank you, that's a lifesaver.", {}]
    - - ["How much?", "900. The tank's half full, so whenever you're next in the area at the lowest rate.", {litres: "900", speed: "saver"}]
      - ["Must someone be in?", "The gate's always open, fill it whether we're there or not.", {unattended_ok: "yes"}]
    - - ["", "1000 litres, and from now on just come whenever it gets low without me ringing", {litres: "1000", auto_top_up: "yes"}]
      - ["Payment?", "spread it evenly across the year", {pay_by: "monthly plan"}]
    - - ["Quantity?", "700, normal lead time. I'll hand the driver the notes, so only come when I'm in.", {litres: "700", speed: "standard", pay_by: "cash on delivery", unattended_ok: "no"}]
      - ["Automatic top-ups?", "I like to watch the price and order for myself.", {auto_top_up: "no"}]
    - - ["Any access problems?", "We get articulated lorries in the yard daily.", {tanker: "full size"}]
      - ["Litres?", "2000. Shall I read you the long number on my Visa? I'll pay that way.", {litres: "2000", pay_by: "card now"}]
    - - ["", "What's the smallest order you'll take?", {}]
      - ["300 litres.", "I'll have that.", {litres: "300"}]
      - ["OK.", "Do you have an emergency number for weekends?", {}]
- name: dance_school
  slots:
    - {name: style, description: "dance style"}
    - {name: level, choices: ["beginner", "improver", "advanced"]}
    - {name: has_partner, description: "comes with a dance partner", type: boolean}
    - {name: pass, description: "way of paying for classes", choices: ["drop-in", "block of ten", "unlimited"]}
    - {name: when, choices: ["daytime", "evening"]}
  dialogues:
    - - ["", "Salsa. I've two left feet and have never taken a class.", {style: "Salsa", level: "beginner"}]
      - ["Do you have a partner?", "You'll have to pair me with someone.", {has_partner: "no"}]
    - - ["Which dance?", "Tango, with my husband, once we've both finished work at six.", {style: "Tango", has_partner: "yes", when: "evening"}]
      - ["Which pass?", "We'll pay each time we turn up.", {pass: "drop-in"}]
      - ["Fine.", "Do you hold a social evening at Christmas?", {}]
    - - ["", "lindy hop, i compete nationally, wanna come as often as i like for a flat fee", {style: "lindy hop", level: "advanced", pass: "unlimited"}]
      - ["When?", "while the kids are at school", {when: "daytime"}]
    - - ["Level?", "I finished the intro course and I'm ready for the next step.", {level: "improver"}]
      - ["In which style?", "Waltz. I'll buy the ten-class card.", {style: "Waltz", pass: "block of ten"}]
    - - ["", "My partner at the law firm recommended your bachata, so I'd like that.", {style: "bachata"}]
      - ["Will you bring someone?", "My sister's agreed to be dragged along and dance with me.", {has_partner: "yes"}]
      - ["Lovely.", "She's just cried off, so it's me alone.", {has_partner: "no"}]
    - - ["", "Can I drop in to look at the studio?", {}]
- name: freight_quote
  description: quote for shipping goods abroad
  slots:
    - {name: origin_port, description: "Where the goods leave from."}
    - {name: pallets, description: "Number of pallets.", type: integer}
    - {name: mode, description: "Means of transport.", choices: ["air", "sea", "road", "rail"]}
    - {name: non_hazardous, description: "The goods are not dangerous.", type: boolean}
    - {name: temp, description: "Temperature in transit.", choices: ["ambient", "chilled", "frozen"]}
    - {name: insured, description: "Cargo insurance is added.", type: boolean}
  dialogues:
    - - ["", "Six pallets of ice cream, to be held at minus twenty.", {pallets: "Six", temp: "frozen"}]
      - ["By what means?", "On a lorry.", {mode: "road"}]
    - - ["From where?", "Mundra, by container vessel.", {origin_port: "Mundra", mode: "sea"}]
      - ["Is it non-hazardous?", "It is fireworks, sir.", {non_hazardous: "no"}]
      - ["We'll need a declaration.", "Can I send it by air mail?", {}]
    - - ["", "2 pallets, fly them, and keep them at fridge temperature", {pallets: "2", mode: "air", temp: "chilled"}]
      - ["Insurance?", "they're worth 80k so I want them covered", {insured: "yes"}]
    - - ["How many pallets?", "Twenty. Cotton towels, nothing dangerous, no cooling needed.", {pallets: "Twenty", non_hazardous: "yes", temp: "ambient"}]
      - ["Mode?", "Put them on the freight train.", {mode: "rail"}]
    - - ["Origin?", "Gdynia. We have our own marine policy, so leave yours off.", {origin_port: "Gdynia", insured: "no"}]
      - ["Noted.", "Our budget's frozen till April, so this is only a quote.", {}]
    - - ["", "It's corrosive acid, class 8, leaving Antwerp.", {non_hazardous: "no", origin_port: "Antwerp"}]
      - ["Add insurance?", "What's the rate?", {}]
      - ["0.4% of value.", "Cheap at the price, include it.", {insured: "yes"}]
- name: vaccination_clinic
  slots:
    - {name: vaccine, description: "which vaccine"}
    - {name: dose, choices: ["first", "second", "booster"]}
    - {name: ageGroup, choices: ["child", "adult", "over 65"]}
    - {name: noAllergies, description: "has no known allergies", type: boolean}
    - {name: pregnant, type: boolean}
    - {name: arrival, description: "appointment or queue", choices: ["booked slot", "walk-in"]}
  dialogues:
    - - ["", "I'd like the flu jab. I'm 82.", {vaccine: "flu", ageGroup: "over 65"}]
      - ["Any allergies?", "Penicillin brings me out in a rash.", {noAllergies: "no"}]
    - - ["Which vaccine?", "Hepatitis B, I've had one of the course so far and need the next.", {vaccine: "Hepatitis B", dose: "second"}]
      - ["Would you like a slot?", "I'll turn up and take my chances in the queue.", {arrival: "walk-in"}]
      - ["Fine.", "Give me a second to find a pen.", {}]
    - - ["", "whooping cough pls, im 28 weeks along", {vaccine: "whooping cough", pregnant: "yes"}]
      - ["Allergies?", "never reacted to anything", {noAllergies: "yes"}]
    - - ["Who's it for?", "My son in kindergarten. It's MMR and he hasn't had any doses.", {ageGroup: "child", vaccine: "MMR", dose: "first"}]
      - ["Walk in or book?", "Reserve a time, he can't cope with waiting.", {arrival: "booked slot"}]
    - - ["Vaccine?", "Tetanus, the ten-year top-up. I'm 44, and not expecting.", {vaccine: "Tetanus", dose: "booster", ageGroup: "adult", pregnant: "no"}]
      - ["Thank you.", "Is it the first door on the left?", {}]
    - - ["", "Is the typhoid one safe for pregnant women in general?", {}]
      - ["Are you pregnant?", "Heavens, those days are behind me.", {pregnant: "no"}]
- name: custom_tshirts
  description: order printed clothing
  slots:
    - {name: quantity, type: integer}
    - {name: sleeve, choices: ["short", "long", "sleeveless"]}
    - {name: fit, choices: ["slim", "regular", "oversized"]}
    - {name: artwork_ready, description: "customer supplies the design", type: boolean}
    - {name: skip_proof, description: "print without an approval proof", type: boolean}
    - {name: reorder, description: "repeat of an earlier order", type: boolean}
  dialogues:
    - - ["", "40 more, exactly like the batch you did for us in May.", {quantity: "40", reorder: "yes"}]
      - ["Would you like a proof?", "You know what it looks like, go straight to print.", {skip_proof: "yes"}]
    - - ["How many?", "Fifteen tank tops for the rowing crew.", {quantity: "Fifteen", sleeve: "sleeveless"}]
      - ["Do you have artwork?", "Only a vague idea, your designer will have to draw it.", {artwork_ready: "no"}]
      - ["No problem.", "We've a slim chance of winning, but we'll look good.", {}]
    - - ["", "100, super baggy, logo file's attached", {quantity: "100", fit: "oversized", artwork_ready: "yes"}]
      - ["Sleeves?", "down to the wrist", {sleeve: "long"}]
    - - ["Quantity?", "24. We've not ordered before, so I want to see a mock-up before you run them.", {quantity: "24", reorder: "no", skip_proof: "no"}]
      - ["Fit?", "Close to the body.", {fit: "slim"}]
    - - ["Which cut?", "The usual, not tight and not loose, with sleeves ending above the elbow.", {fit: "regular", sleeve: "short"}]
      - ["OK.", "How long will they take?", {}]
    - - ["", "We're a few short for the team, so 5 please.", {quantity: "5"}]
      - ["Skip the proof?", "After last year's spelling mistake? Show me.", {skip_proof: "no"}]
- name: care_at_home
  description: arrange a home carer
  slots:
    - {name: client, description: "person receiving care"}
    - {name: pattern, description: "kind of care", choices: ["visits", "overnight", "live-in"]}
    - {name: duration, choices: ["temporary", "ongoing"]}
    - {name: lives_alone, type: boolean}
    - {name: carer_gender, choices: ["woman", "man"]}
    - {name: funding, choices: ["private", "council"]}
  dialogues:
    - - ["", "It's for Edith. She needs somebody to move into the spare room and be there all the time.", {client: "Edith", pattern: "live-in"}]
      - ["How is it funded?", "Out of her savings.", {funding: "private"}]
    - - ["Who needs care?", "Stanley, only until his hip's mended.", {client: "Stanley", duration: "temporary"}]
      - ["Does he live alone?", "His wife's there but she can't lift him.", {lives_alone: "no"}]
      - ["I see.", "He's a very private man.", {}]
    - - ["", "Kamala Devi needs someone to pop in for an hour twice a day, a lady only.", {client: "Kamala Devi", pattern: "visits", carer_gender: "woman"}]
      - ["For how long?", "For the rest of her life, I expect.", {duration: "ongoing"}]
    - - ["What sort of care?", "Someone to sit up from bedtime to breakfast.", {pattern: "overnight"}]
      - ["For whom?", "Walter. There's nobody else in the house, and social services are paying.", {client: "Walter", lives_alone: "yes", funding: "council"}]
    - - ["Any preference of carer?", "Dad would be embarrassed to be washed by a girl, so send a fella.", {carer_gender: "man"}]
      - ["Understood.", "Could I visit your office to talk it over?", {}]
    - - ["", "The council gave me your number. It's about Morag.", {client: "Morag"}]
      - ["Male or female carer?", "She won't mind as long as they're kind.", {carer_gender: "dontcare"}]
      - ["Good.", "What does live-in cost, ballpark?", {}]
- name: soft_skills_course
  description: enrol on staff training
  slots:
    - {name: course, description: "course title"}
    - {name: delivery, choices: ["classroom", "live online", "self-paced"]}
    - {name: payer, choices: ["employer", "self"]}
    - {name: audit_only, description: "attends without taking the exam", type: boolean}
    - {name: resit, description: "has taken this course before", type: boolean}
  dialogues:
    - - ["", "Negotiation Basics, as recordings I can get through in my own time.", {course: "Negotiation Basics", delivery: "self-paced"}]
      - ["Who's paying?", "Invoice my company.", {payer: "employer"}]
    - - ["Which course?", "Lean Foundations. I failed it in June and I'm having another crack at the exam.", {course: "Lean Foundations", resit: "yes", audit_only: "no"}]
      - ["Format?", "At your training centre with the others.", {delivery: "classroom"}]
      - ["Booked.", "My employer's moving offices that week, what a mess.", {}]
    - - ["", "Public Speaking, only want to sit in, no test, and its coming out of my own wages", {course: "Public Speaking", audit_only: "yes", payer: "self"}]
      - ["Delivery?", "the real-time webinar", {delivery: "live online"}]
    - - ["Is it a resit?", "It's all new to me.", {resit: "no"}]
      - ["Title?", "Coaching Skills, and I do need to sit the assessment for the certificate.", {course: "Coaching Skills", audit_only: "no"}]
    - - ["", "I work in audit and want Time Management.", {course: "Time Management"}]
      - ["Certainly.", "If work refused to pay, could I do instalments?", {}]
- name: campus_housing
  slots:
    - {name: hall, description: "residence name"}
    - {name: year, description: "stage of study", choices: ["first year", "returning undergraduate", "postgraduate"]}
    - {name: room, choices: ["single", "shared"]}
    - {name: catered, description: "meals provided", type: boolean}
    - {name: sleep, description: "sleep habits", choices: ["early bird", "night owl"]}
    - {name: international, type: boolean}
  dialogues:
    - - ["", "Wexcombe Hall please, I'm starting my PhD.", {hall: "Wexcombe Hall", year: "postgraduate"}]
      - ["Room type?", "I'm too old for roommates.", {room: "single"}]
    - - ["Which hall?", "Linnet House. I'm a fresher and can't cook, so I need feeding.", {hall: "Linnet House", year: "first year", catered: "yes"}]
      - ["Sleep habits?", "Rarely in bed before three.", {sleep: "night owl"}]
      - ["Noted.", "Is there an early bird discount?", {}]
    - - ["", "I come from abroad on student visa and I like to have a roommate, in Tower B.", {international: "yes", room: "shared", hall: "Tower B"}]
      - ["Catered?", "I will cook my country's food myself.", {catered: "no"}]
    - - ["What year?", "going into junior year of my bachelors", {year: "returning undergraduate"}]
      - ["Hall?", "Pruitt. im up at 5 and asleep by 9 btw", {hall: "Pruitt", sleep: "early bird"}]
    - - ["Are you an international student?", "I grew up twenty minutes from campus.", {international: "no"}]
      - ["OK.", "Are the kitchens shared between many people?", {}]
    - - ["", "I study International Relations and want Ferrars Court.", {hall: "Ferrars Court"}]
      - ["Catered or not?", "Let me ask my parents.", {}]
- name: airport_parking
  slots:
    - {name: entry_date, type: date}
    - {name: product, choices: ["valet", "park and ride", "walk to terminal"]}
    - {name: uncovered, description: "open-air space", type: boolean}
    - {name: ev_charge, description: "charge the car during the stay", type: boolean}
    - {name: keep_keys, description: "customer holds on to the keys", type: boolean}
  dialogues:
    - - ["", "From 14 May. I want to pull up at departures and have someone take the car away.", {entry_date: "14 May", product: "valet"}]
      - ["Charging?", "The battery will be nearly flat, so plug it in.", {ev_charge: "yes"}]
    - - ["Arriving when?", "Dec 19, and it has to have a roof over it, it's a convertible.", {entry_date: "Dec 19", uncovered: "no"}]
      - ["Which product?", "The far lot with the shuttle bus.", {product: "park and ride"}]
      - ["Good.", "Is there a charge for amendments?", {}]
    - - ["", "monday, close enough to go on foot, and nobody gets my keys", {entry_date: "monday", product: "walk to terminal", keep_keys: "yes"}]
      - ["Open-air OK?", "rain wont hurt it", {uncovered: "yes"}]
    - - ["Do you need EV charging?", "It's a petrol Fiesta.", {ev_charge: "no"}]
      - ["Date?", "The 8th. I'll leave the fob with your attendant.", {entry_date: "The 8th", keep_keys: "no"}]
    - - ["", "Am I covered if it gets scratched?", {}]
      - ["Yes, fully.", "Then Friday, in the outdoor lot.", {entry_date: "Friday", uncovered: "yes"}]
- name: salad_counter
  slots:
    - {name: base, description: "leaves or grains"}
    - {name: bowl, choices: ["half", "full"]}
    - {name: dressing, choices: ["mixed in", "on the side", "none"]}
    - {name: meatless, type: boolean}
    - {name: bread, type: boolean}
  dialogues:
    - - ["", "Quinoa, with grilled chicken on top.", {base: "Quinoa", meatless: "no"}]
      - ["Dressing?", "In a little pot so I can add my own.", {dressing: "on the side"}]
    - - ["Base?", "Kale, the smaller portion, and I'm veggie.", {base: "Kale", bowl: "half", meatless: "yes"}]
      - ["Bread?", "I'm off carbs.", {bread: "no"}]
      - ["Sure.", "It's half past already? Yikes.", {}]
    - - ["", "romaine, toss the vinaigrette right through it, plus a roll", {base: "romaine", dressing: "mixed in", bread: "yes"}]
      - ["Size?", "the big one, i missed breakfast", {bowl: "full"}]
    - - ["Which base?", "Spinach, totally dry.", {base: "Spinach", dressing: "none"}]
      - ["Meatless?", "Load it with bacon.", {meatless: "no"}]
    - - ["", "Do you bake the bread here?", {}]
      - ["Every morning.", "Then I can't resist a slice.", {bread: "yes"}]
