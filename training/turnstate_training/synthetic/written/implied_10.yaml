# Model-written and model-labelled.
- name: car_insurance_quote
  description: quote for motor insurance
  slots:
    - {name: cover, description: "level of cover", choices: ["third party", "fire and theft", "comprehensive"]}
    - {name: kept, description: "where the car is overnight", choices: ["garage", "driveway", "street"]}
    - {name: usage, description: "what it is used for", choices: ["social", "commuting", "business"]}
    - {name: accidents, description: "any accidents in five years", type: boolean}
    - {name: modified, description: "car altered from factory spec", type: boolean}
    - {name: pay_freq, description: "payment schedule", choices: ["monthly", "annually"]}
    - {name: miles, description: "yearly mileage", type: integer}
  dialogues:
    - - ["", "I want the works, my own damage included. It's only used for shopping and visiting friends.", {cover: "comprehensive", usage: "social"}]
      - ["Where is it kept?", "Locked up indoors with the door down", {kept: "garage"}]
      - ["Any accidents?", "Not a scratch in forty years", {accidents: "no"}]
      - ["Mileage?", "It's done 61000 in all, about 4000 a year", {miles: "4000"}]
      - ["And payment?", "One lump sum", {pay_freq: "annually"}]
    - - ["What cover?", "bare legal minimum", {cover: "third party"}]
      - ["Any modifications?", "lowered it and put a big exhaust on", {modified: "yes"}]
      - ["Use?", "getting to work and back. it sits at the kerb at night", {usage: "commuting", kept: "street"}]
      - ["Accidents?", "reversed into a van in february", {accidents: "yes"}]
      - ["That's £1,900.", "oof. ill need that in twelve bits", {pay_freq: "monthly"}]
    - - ["Hello.", "I'm a sales rep driving between customers, 22000 miles a year", {usage: "business", miles: "22000"}]
      - ["Is it modified?", "Exactly as it left the showroom", {modified: "no"}]
      - ["Where do you park?", "On the paving in front of my house, off the road", {kept: "driveway"}]
      - ["Which cover?", "What would comprehensive cost?", {}]
      - ["£820. Fire and theft is £610 and third party £540.", "The six-ten one", {cover: "fire and theft"}]
- name: afternoon_tea
  description: book afternoon tea at a hotel
  slots:
    - {name: party, description: "guests", type: integer}
    - {name: tea_date, description: "date", type: date}
    - {name: fizz, description: "add champagne", type: boolean}
    - {name: dietary, description: "special diet", choices: ["vegan", "gluten free", "dairy free", "no restrictions"]}
    - {name: celebration, description: "it is a special occasion", type: boolean}
    - {name: room, description: "where to sit", choices: ["lounge", "garden"]}
  dialogues:
    - - ["", "Tea for 3 on Sunday, it's my mother's eightieth", {party: "3", tea_date: "Sunday", celebration: "yes"}]
      - ["Would you like champagne?", "You don't turn eighty every day, so pop a cork", {fizz: "yes"}]
      - ["Any dietary needs?", "She can't have wheat, barley or rye", {dietary: "gluten free"}]
      - ["Lounge or garden?", "She feels the cold", {room: "lounge"}]
      - ["We look forward to it.", "So do we", {}]
    - - ["Is it a special occasion?", "just fancied some scones", {celebration: "no"}]
      - ["How many, and when?", "two, 4 May, out among the flowerbeds", {party: "two", tea_date: "4 May", room: "garden"}]
      - ["Champagne is £15 a glass.", "we're both driving", {fizz: "no"}]
      - ["Diets?", "we'll eat whatever you put in front of us", {dietary: "no restrictions"}]
      - ["Booked.", "is there a dress code", {}]
    - - ["Good afternoon.", "Could you do a fully plant-based tea for five? That's what we'd need.", {dietary: "vegan", party: "five"}]
      - ["Certainly. When?", "Next Saturday", {tea_date: "Next Saturday"}]
      - ["With champagne?", "A pot of Earl Grey is all we want", {fizz: "no"}]
      - ["Very good.", "I've been overruled, bring the bubbles", {fizz: "yes"}]
      - ["Of course.", "And we're six now", {party: "six"}]
- name: council_street_report
  description: report a problem in the street
  slots:
    - {name: category, description: "type of problem", choices: ["pothole", "street light", "graffiti", "fallen tree", "flooding"]}
    - {name: place, description: "where"}
    - {name: dangerous, description: "poses an immediate risk", type: boolean}
    - {name: reported_before, description: "caller has reported it already", type: boolean}
    - {name: updates, description: "wants progress updates", type: boolean}
    - {name: anon, description: "withhold the caller's name", type: boolean}
  dialogues:
    - - ["", "There's a crater in the tarmac on Mill Lane and somebody's going to come off a bike any minute", {category: "pothole", place: "Mill Lane", dangerous: "yes"}]
      - ["Have you reported it before?", "This is my third call", {reported_before: "yes"}]
      - ["Would you like updates?", "Tell me the moment anything happens", {updates: "yes"}]
      - ["Do you want to stay anonymous?", "Put my name on it in capitals", {anon: "no"}]
      - ["Logged.", "We'll see", {}]
    - - ["What are you reporting?", "someones spray painted all over the subway on Hart Road", {category: "graffiti", place: "Hart Road"}]
      - ["Is it a hazard?", "just ugly", {dangerous: "no"}]
      - ["May I take your name?", "id rather keep out of it, i know who did it", {anon: "yes"}]
      - ["Updates?", "ill see for myself when its gone", {updates: "no"}]
      - ["Thanks.", "good job on the street lights round there by the way", {}]
    - - ["Highways.", "The lamp outside my house hasn't come on for a week", {category: "street light"}]
      - ["Where's that?", "Alder Close", {place: "Alder Close"}]
      - ["Reported it already?", "I kept assuming a neighbour would, so this is the first you've heard from me", {reported_before: "no"}]
      - ["Right.", "How long do repairs usually take?", {}]
      - ["Ten working days.", "OK, keep me in the loop", {updates: "yes"}]
- name: dance_school
  description: sign up for dance classes
  slots:
    - {name: dance, description: "style", choices: ["ballet", "ballroom", "latin", "street"]}
    - {name: grade, description: "level", choices: ["beginner", "improver", "advanced"]}
    - {name: has_partner, description: "comes with a partner", type: boolean}
    - {name: pay_plan, description: "how they pay", choices: ["drop-in", "full term"]}
    - {name: weekday, description: "class night", choices: ["Mon", "Tue", "Wed", "Thu"]}
    - {name: dancer, description: "name"}
  dialogues:
    - - ["", "My husband and I want to learn the waltz and foxtrot together. Two left feet each, never had a lesson.", {dance: "ballroom", has_partner: "yes", grade: "beginner"}]
      - ["Which night?", "Thursdays", {weekday: "Thu"}]
      - ["Drop-in or term?", "We'll pay for all twelve weeks so we can't back out", {pay_plan: "full term"}]
      - ["Name?", "Sandra Kowalski", {dancer: "Sandra Kowalski"}]
      - ["Welcome!", "Do we need special shoes?", {}]
    - - ["Which style?", "salsa and bachata, ill be coming on my own", {dance: "latin", has_partner: "no"}]
      - ["Level?", "finished a starter course so the next one up", {grade: "improver"}]
      - ["Monday or Wednesday?", "start of the week", {weekday: "Mon"}]
      - ["Payment?", "class by class, my shifts are all over the place", {pay_plan: "drop-in"}]
      - ["Great.", "which street is the studio on", {}]
    - - ["Hello.", "Yuki Mori here, I'd like pointe work at the barre, your top class", {dancer: "Yuki Mori", dance: "ballet", grade: "advanced"}]
      - ["That's on Tuesday. OK?", "Perfect", {weekday: "Tue"}]
      - ["Paying for the term?", "Let me look at my budget", {}]
      - ["Sure.", "I'll do the whole block", {pay_plan: "full term"}]
      - ["Done.", "Thank you", {}]
- name: fish_and_chips
  description: chip shop order
  slots:
    - {name: fish, description: "which fish"}
    - {name: chips, description: "portion of chips", choices: ["small", "regular", "large"]}
    - {name: cooked, description: "how the fish is cooked", choices: ["battered", "grilled"]}
    - {name: salt_vinegar, description: "seasoned", type: boolean}
    - {name: peas, description: "side of mushy peas", type: boolean}
    - {name: tender, description: "payment", choices: ["cash", "card"]}
  dialogues:
    - - ["", "haddock and a mountain of chips, im starving", {fish: "haddock", chips: "large"}]
      - ["Battered or grilled?", "deep fried, proper crispy", {cooked: "battered"}]
      - ["Salt and vinegar?", "drown it", {salt_vinegar: "yes"}]
      - ["Peas?", "cant stand them", {peas: "no"}]
      - ["£11.20.", "heres fifteen, keep the change", {tender: "cash"}]
    - - ["Yes love?", "Cod, not fried, and only a child's portion of chips", {fish: "Cod", cooked: "grilled", chips: "small"}]
      - ["Salt and vinegar?", "I'll do my own at home", {salt_vinegar: "no"}]
      - ["Anything else?", "A pot of the green mushy stuff", {peas: "yes"}]
      - ["That's £9.", "Where do I tap?", {tender: "card"}]
      - ["Just there.", "Thanks", {}]
    - - ["", "How big is a large?", {}]
      - ["", "Just the normal size then, with plaice", {chips: "regular", fish: "plaice"}]
      - ["", "Nothing sprinkled on it", {salt_vinegar: "no"}]
      - ["", "Oh you've got hake, I'll have that instead", {fish: "hake"}]
      - ["", "It'll go on my debit", {tender: "card"}]
- name: business_travel_desk
  description: arrange a work trip
  services:
    - name: rail
      description: train ticket
      slots:
        - {name: date, description: "day of travel", type: date}
        - {name: class, description: "seat class", choices: ["standard", "first"]}
        - {name: time_band, description: "departure period", choices: ["morning", "afternoon", "evening"]}
        - {name: flexible, description: "ticket can be changed", type: boolean}
    - name: stay
      description: hotel
      slots:
        - {name: date, description: "check-in day", type: date}
        - {name: grade, description: "hotel level", choices: ["budget", "mid-range", "luxury"]}
        - {name: flexible, description: "room can be cancelled", type: boolean}
        - {name: breakfast, description: "morning meal", type: boolean}
  dialogues:
    - - ["", "Train on 4 February at the crack of dawn, ordinary carriage", {rail.date: "4 February", rail.time_band: "morning", rail.class: "standard"}]
      - ["Flexible ticket?", "The meeting could move, so I need to be able to swap it", {rail.flexible: "yes"}]
      - ["A hotel too?", "Checking in 5 February, cheap and cheerful", {stay.date: "5 February", stay.grade: "budget"}]
      - ["Should that be cancellable?", "That night's certain, take the locked-in rate", {stay.flexible: "no"}]
      - ["Breakfast?", "I only ever have a coffee", {stay.breakfast: "no"}]
    - - ["What do you need?", "five star hotel monday, with eggs in the morning", {stay.grade: "luxury", stay.date: "monday", stay.breakfast: "yes"}]
      - ["And travel?", "train sunday, after supper", {rail.date: "sunday", rail.time_band: "evening"}]
      - ["Class?", "the wide seats with table service", {rail.class: "first"}]
      - ["Done.", "finance have complained, knock the hotel down to a decent three star", {stay.grade: "mid-range"}]
      - ["Changed.", "thanks", {}]
    - - ["Travel desk.", "What's our policy on first class?", {}]
      - ["It's for journeys over three hours.", "Mine's two, so the regular seats. Thursday, about 3pm", {rail.class: "standard", rail.date: "Thursday", rail.time_band: "afternoon"}]
      - ["Flexible?", "Tie me to the one train, it's cheaper", {rail.flexible: "no"}]
      - ["Hotel?", "Same day, and I must be able to call it off for free", {stay.date: "Thursday", stay.flexible: "yes"}]
      - ["What level?", "Anything with a bed", {stay.grade: "dontcare"}]
- name: carpet_fitting
  description: buy and fit flooring
  slots:
    - {name: floor, description: "flooring type", choices: ["carpet", "wood", "tile", "vinyl"]}
    - {name: traffic, description: "how much wear it gets", choices: ["light", "medium", "heavy"]}
    - {name: underlay, description: "new underlay", type: boolean}
    - {name: samples, description: "send swatches", type: boolean}
    - {name: measured, description: "customer has the measurements", type: boolean}
    - {name: sqm, description: "area in square metres", type: number}
  dialogues:
    - - ["", "Something soft and woolly for a guest room that's used twice a year", {floor: "carpet", traffic: "light"}]
      - ["Have you measured?", "Had the tape out this morning, it's 12.5 square metres", {measured: "yes", sqm: "12.5"}]
      - ["New underlay?", "What's down is nearly new, reuse it", {underlay: "no"}]
      - ["Samples?", "I'd like to see a few against the curtains", {samples: "yes"}]
      - ["In the post today.", "Lovely", {}]
    - - ["What flooring?", "oak planks for the shop entrance, hundreds of boots a day", {floor: "wood", traffic: "heavy"}]
      - ["Do you know the size?", "havent a clue, youll need to come and check", {measured: "no"}]
      - ["Want samples?", "ive seen it in your showroom already", {samples: "no"}]
      - ["Underlay?", "its bare concrete so itll need some", {underlay: "yes"}]
      - ["We'll be in touch.", "is it heavy to carry upstairs? asking for the flat above", {}]
    - - ["Hello.", "We've got horrible old vinyl and I want porcelain squares with grout", {floor: "tile"}]
      - ["How much use?", "An average amount", {traffic: "medium"}]
      - ["Have you measured up?", "The builder did, 18 square metres", {measured: "yes", sqm: "18"}]
      - ["Thanks.", "Add the pantry, so 21", {sqm: "21"}]
      - ["Updated.", "That's everything", {}]
- name: zoo_tickets
  description: book a zoo visit
  slots:
    - {name: adult_tix, description: "adults", type: integer}
    - {name: child_tix, description: "children", type: integer}
    - {name: pass, description: "ticket length", choices: ["day ticket", "annual pass"]}
    - {name: arrive_by, description: "how they travel", choices: ["car", "public transport", "bike", "walking"]}
    - {name: feeding, description: "giraffe feeding add-on", type: boolean}
    - {name: stroller, description: "rent a pushchair", type: boolean}
  dialogues:
    - - ["", "One child and two adults, we want to be able to come back all year", {child_tix: "One", adult_tix: "two", pass: "annual pass"}]
      - ["How will you get here?", "The number 14 bus", {arrive_by: "public transport"}]
      - ["Giraffe feeding is £10.", "She'd never forgive me if we missed that", {feeding: "yes"}]
      - ["Pushchair?", "We're bringing ours", {stroller: "no"}]
      - ["All booked.", "Thanks!", {}]
    - - ["Day ticket or annual?", "only here the once", {pass: "day ticket"}]
      - ["How many?", "1 adult 3 kids, we'll be pedalling over", {adult_tix: "1", child_tix: "3", arrive_by: "bike"}]
      - ["Any extras?", "the youngest will flag so hire us a buggy. skip the giraffes", {stroller: "yes", feeding: "no"}]
      - ["Done.", "is it a lot of walking inside", {}]
      - ["About two miles.", "ok", {}]
    - - ["Hello.", "Four adults, driving up from Kent", {adult_tix: "Four", arrive_by: "car"}]
      - ["Would you like to feed the giraffes?", "Looking is enough for us", {feeding: "no"}]
      - ["Which ticket?", "How many visits before the annual pays for itself?", {}]
      - ["Three.", "We won't manage that. Just for the one visit", {pass: "day ticket"}]
      - ["OK.", "The car's failed its MOT so we'll be on the train", {arrive_by: "public transport"}]
- name: alarm_install
  description: home security survey
  slots:
    - {name: dwelling, description: "type of home", choices: ["apartment", "terraced", "detached"]}
    - {name: owns_home, description: "is the owner", type: boolean}
    - {name: monitored, description: "24-hour response centre", type: boolean}
    - {name: cameras, description: "CCTV position", choices: ["none", "indoor", "outdoor"]}
    - {name: existing_alarm, description: "has a system already", type: boolean}
    - {name: survey_time, description: "time of survey", type: time}
  dialogues:
    - - ["", "We're in the middle of a row of houses and have never had any kind of alarm", {dwelling: "terraced", existing_alarm: "no"}]
      - ["Do you own it?", "Us and the mortgage company", {owns_home: "yes"}]
      - ["Cameras?", "Watching the drive and back gate", {cameras: "outdoor"}]
      - ["Monitoring is £25 a month.", "A loud bell is enough", {monitored: "no"}]
      - ["Survey at 10am?", "Could it be 2pm?", {survey_time: "2pm"}]
    - - ["What kind of home?", "12th floor condo, i lease it", {dwelling: "apartment", owns_home: "no"}]
      - ["Monitoring?", "i travel a lot so i want someone watching round the clock", {monitored: "yes"}]
      - ["Cameras?", "one in the hallway and one in the living room", {cameras: "indoor"}]
      - ["Any system now?", "theres an ancient keypad one that still works", {existing_alarm: "yes"}]
      - ["Time?", "5:30pm", {survey_time: "5:30pm"}]
    - - ["Hello.", "Next door's alarm went off for six hours last night, which is what got me thinking", {}]
      - ["What sort of property is yours?", "A farmhouse standing on its own", {dwelling: "detached"}]
      - ["Cameras?", "I don't want to be filmed anywhere", {cameras: "none"}]
      - ["We can survey at 9, 12 or 4.", "The first", {survey_time: "9"}]
      - ["Booked.", "Good", {}]
- name: coach_line
  description: intercity bus ticket
  slots:
    - {name: leaving, description: "from"}
    - {name: going, description: "to"}
    - {name: round_trip, description: "includes the journey back", type: boolean}
    - {name: concession, description: "discount group", choices: ["none", "student", "senior", "military"]}
    - {name: extra_bag, description: "second suitcase", type: boolean}
    - {name: pick_seat, description: "pays to reserve a seat", type: boolean}
  dialogues:
    - - ["", "Tulsa to Dallas, one way. I'm active duty Army.", {leaving: "Tulsa", going: "Dallas", round_trip: "no", concession: "military"}]
      - ["Extra bag?", "I've got two duffels so I'll need that", {extra_bag: "yes"}]
      - ["Reserve a seat for $5?", "I'll take whatever's open", {pick_seat: "no"}]
      - ["You're all set.", "Appreciate it", {}]
      - ["Anything else?", "Is there wifi on board?", {}]
    - - ["Where to?", "Bristol and back again, from Leeds", {going: "Bristol", round_trip: "yes", leaving: "Leeds"}]
      - ["Any concessions?", "too old for one and too young for the other", {concession: "none"}]
      - ["Luggage?", "one small case is all", {extra_bag: "no"}]
      - ["Anything else?", "i get travel sick so book me a spot at the front", {pick_seat: "yes"}]
      - ["Done.", "ta", {}]
    - - ["Hello.", "I'm 72 and going to see my student grandson in Galway", {concession: "senior", going: "Galway"}]
      - ["From?", "Cork", {leaving: "Cork"}]
      - ["Return?", "He's driving me home", {round_trip: "no"}]
      - ["OK.", "His car's off the road, he says, so I'll need the bus both ways", {round_trip: "yes"}]
      - ["Changed.", "Thank you", {}]
- name: pool_maintenance
  description: swimming pool servicing
  slots:
    - {name: pool_site, description: "where the pool is", choices: ["indoor", "outdoor"]}
    - {name: water, description: "sanitiser", choices: ["chlorine", "saltwater"]}
    - {name: interval, description: "visit frequency", choices: ["weekly", "fortnightly", "monthly", "one-off"]}
    - {name: heated, description: "pool has a heater", type: boolean}
    - {name: chemicals, description: "we supply chemicals", type: boolean}
    - {name: suburb, description: "location"}
  dialogues:
    - - ["", "G'day, backyard pool in Manly, full of gum leaves. Can you come every 14 days?", {pool_site: "outdoor", suburb: "Manly", interval: "fortnightly"}]
      - ["Salt or chlorine?", "Tastes like the sea", {water: "saltwater"}]
      - ["Heated?", "Only by the sun, there's no equipment", {heated: "no"}]
      - ["Shall we supply chemicals?", "Got a shed full", {chemicals: "no"}]
      - ["Too easy.", "Cheers", {}]
    - - ["Where is the pool?", "In the basement. The boiler keeps it at 30 degrees.", {pool_site: "indoor", heated: "yes"}]
      - ["How often?", "Each Friday, and bring whatever it needs dosing with.", {interval: "weekly", chemicals: "yes"}]
      - ["Which suburb?", "Toorak", {suburb: "Toorak"}]
      - ["Which sanitiser?", "I'd have to ask the previous owner.", {}]
      - ["No worries.", "He says it's the ordinary bleachy tablets, not salt.", {water: "chlorine"}]
    - - ["Hi.", "just a single clean before the open house", {interval: "one-off"}]
      - ["Indoor or outdoor?", "open to the sky", {pool_site: "outdoor"}]
      - ["Where are you?", "i live in Carlton but the pool's in Brighton", {suburb: "Brighton"}]
      - ["Chemicals?", "theres none at the property so bring yours", {chemicals: "yes"}]
      - ["Will do.", "whats your weekly rate, in case the buyers ask", {}]
- name: call_back_request
  description: ask a company to call back
  slots:
    - {name: dept, description: "team needed", choices: ["sales", "accounts", "technical", "complaints"]}
    - {name: best_time, description: "when to ring", choices: ["morning", "afternoon", "evening"]}
    - {name: num, description: "number", type: phone}
  dialogues:
    - - ["", "I'm disgusted with how I was treated and want to make it formal. Ring me after six.", {dept: "complaints", best_time: "evening"}]
      - ["Which number?", "0113 496 0021", {num: "0113 496 0021"}]
      - ["They'll call.", "I was on hold all morning, you know", {}]
      - ["I'm sorry.", "Hm", {}]
    - - ["Which team?", "whoever sorts out invoices", {dept: "accounts"}]
      - ["When?", "between 9 and 11am, on 555-0142", {best_time: "morning", num: "555-0142"}]
      - ["Done.", "invoice just turned up actually. id like to talk about buying ten more units instead", {dept: "sales"}]
      - ["Changed.", "great", {}]
