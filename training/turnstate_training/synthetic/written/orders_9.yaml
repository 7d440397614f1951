# Model-written and model-labelled.
- name: student_housing
  description: purpose-built student rooms
  slots:
    - {name: uni, description: "where they study"}
    - {name: walk_mins, description: "longest walk to campus", type: integer}
    - {name: tenancy_weeks, description: "contract length", type: integer}
    - {name: pw, description: "weekly rent cap", type: number}
    - {name: room, description: "room type", choices: ["shared bath", "en-suite", "studio"]}
    - {name: guarantor, description: "has someone to back the rent", type: boolean}
  dialogues:
    - - ["", "Starting at Aston, want 44 weeks, within 15 minutes, £180 max, with my own kitchen and everything in one room", {uni: "Aston", tenancy_weeks: "44", walk_mins: "15", pw: "£180", room: "studio"}]
      - ["Do you have a UK guarantor?", "All my family is in Vietnam, I know nobody here", {guarantor: "no"}]
      - ["Studios start at £215.", "Then en-suite", {room: "en-suite"}]
      - ["There's one 20 minutes away.", "20 is okay", {walk_mins: "20"}]
      - ["Shall I send photos?", "Yes please", {}]
    - - ["How many weeks?", "51", {tenancy_weeks: "51"}]
      - ["Which university?", "did my undergrad at Keele, masters is at Warwick. dad will co-sign", {uni: "Warwick", guarantor: "yes"}]
      - ["Walking distance?", "I've a car so any distance. cheapest type of room, 140 a week", {walk_mins: dontcare, room: "shared bath", pw: "140"}]
      - ["Two options.", "clear the contract length, my course dates changed", {tenancy_weeks: CLEAR}]
      - ["Cleared.", "thanks", {}]
    - - ["", "rooms near UCL under 300", {uni: "UCL", pw: "300"}]
      - ["What type?", "whats the difference between them", {}]
      - ["Mostly whether you share a bathroom or kitchen.", "not fussed tbh. 10 min walk tho", {room: dontcare, walk_mins: "10"}]
      - ["Nothing that close.", "ok 25 mins and 320", {walk_mins: "25", pw: "320"}]
- name: paint_mixing
  description: tinted paint order
  slots:
    - {name: wall_shade, description: "colour for the walls"}
    - {name: trim_shade, description: "colour for woodwork"}
    - {name: litres, description: "wall paint quantity", type: number}
    - {name: sheen, description: "wall finish", choices: ["matt", "eggshell", "gloss"]}
    - {name: exterior, description: "for outdoor use", type: boolean}
    - {name: primer, description: "add undercoat", type: boolean}
  dialogues:
    - - ["", "Skirting in Chalk, walls in Sea Mist, 7.5 litres with no shine at all, for a bedroom", {trim_shade: "Chalk", wall_shade: "Sea Mist", litres: "7.5", sheen: "matt", exterior: "no"}]
      - ["Need primer?", "Half a tin left from last time", {primer: "no"}]
      - ["It covers 12 square metres a litre.", "Then 5 is enough", {litres: "5"}]
      - ["OK.", "Swap Chalk for Bone", {trim_shade: "Bone"}]
      - ["Mixing now.", "Thanks", {}]
    - - ["What colour for the woodwork?", "Ink Blue", {trim_shade: "Ink Blue"}]
      - ["And walls?", "It's magnolia at present, going to Terracotta. Outside of the house, 20 litres, bare render so undercoat too", {wall_shade: "Terracotta", exterior: "yes", litres: "20", primer: "yes"}]
      - ["Finish?", "Whichever", {sheen: dontcare}]
      - ["Right.", "Leave the doors and frames for another day, take that colour off", {trim_shade: CLEAR}]
    - - ["", "2.5l of Plum in the shiniest finish", {litres: "2.5", wall_shade: "Plum", sheen: "gloss"}]
      - ["That will show every bump on a wall. Eggshell?", "hmm ok you know best", {sheen: "eggshell"}]
      - ["Dove goes well on the trim.", "I'll take a card and think", {}]
      - ["Sure.", "is it dry in 4 hours?", {}]
- name: lab_reagents
  description: chemicals for a teaching lab
  slots:
    - {name: reagent, description: "substance"}
    - {name: cat_no, description: "catalogue reference"}
    - {name: grant, description: "funding code"}
    - {name: packs, description: "units", type: integer}
    - {name: purity, description: "grade", choices: ["technical", "analytical", "HPLC"]}
    - {name: sds, description: "send a printed safety sheet", type: boolean}
  dialogues:
    - - ["", "Charge grant BB-4410 for 6 of S7653, the sodium chloride, analytical", {grant: "BB-4410", packs: "6", cat_no: "S7653", reagent: "sodium chloride", purity: "analytical"}]
      - ["Printed safety sheet?", "We have it on file", {sds: "no"}]
      - ["Thank you.", "That fund closed, use BB-5102", {grant: "BB-5102"}]
      - ["Changed.", "It's for room 2.14", {}]
    - - ["Funding code?", "CH-009", {grant: "CH-009"}]
      - ["What do you need?", "acetone, lowest grade, only for rinsing glassware. four, with the hazard paperwork", {reagent: "acetone", purity: "technical", packs: "four", sds: "yes"}]
      - ["That's item A1120.", "yes that one", {cat_no: "A1120"}]
      - ["OK.", "remove the billing code, I need my supervisor's sign-off first", {grant: CLEAR}]
      - ["Removed.", "will get back to you", {}]
    - - ["", "Do you stock methanol?", {reagent: "methanol"}]
      - ["Yes, in all three grades.", "The chromatography one, 2 bottles", {purity: "HPLC", packs: "2"}]
      - ["A case of 4 saves 15%.", "Our cabinet's too small", {}]
      - ["Understood.", "Sorry, ethanol, I misread the request", {reagent: "ethanol"}]
- name: breakfast_roll_run
  description: cafe pre-order
  slots:
    - {name: bacon, description: "bacon rolls", type: integer}
    - {name: egg, description: "egg rolls", type: integer}
    - {name: sausage, description: "sausage baps", type: integer}
    - {name: at, description: "pickup", type: time}
  dialogues:
    - - ["", "3 sausage, 5 bacon, 2 egg for 9:45", {sausage: "3", bacon: "5", egg: "2", at: "9:45"}]
      - ["Righto.", "Dave's changed his mind, 4 bacon 4 sausage", {bacon: "4", sausage: "4"}]
      - ["OK.", "We're the roofers from number 60", {}]
      - ["I know, love.", "Make it 10, we're behind", {at: "10"}]
    - - ["How many egg?", "six", {egg: "six"}]
      - ["Bacon?", "one, for 8am", {bacon: "one", at: "8am"}]
      - ["Any sausage?", "are they pork?", {}]
      - ["Yes.", "two then, and scrap the bacon", {sausage: "two", bacon: CLEAR}]
    - - ["The usual 7 bacon at 7:30?", "yes please", {bacon: "7", at: "7:30"}]
      - ["Grill's slow today.", "whenever they're done is fine", {at: dontcare}]
      - ["Thanks.", "stick 1 egg on as well", {egg: "1"}]
      - ["Will do.", "cheers", {}]
- name: fitted_wardrobe
  description: built-in bedroom storage quote
  slots:
    - {name: wall_cm, description: "width of the run", type: integer}
    - {name: ceiling_cm, description: "room height", type: integer}
    - {name: doors, description: "how they open", choices: ["hinged", "sliding"]}
    - {name: drawers, description: "internal drawers", type: integer}
    - {name: mirror, description: "mirrored fronts", type: boolean}
    - {name: veneer, description: "finish"}
    - {name: survey, description: "measuring visit", type: date}
  dialogues:
    - - ["", "Ceiling 245, wall 310, doors that run on a track, 6 drawers, in smoked oak", {ceiling_cm: "245", wall_cm: "310", doors: "sliding", drawers: "6", veneer: "smoked oak"}]
      - ["Mirrors?", "I don't want to see myself first thing", {mirror: "no"}]
      - ["We can measure on Monday, Wednesday or Saturday.", "Middle one", {survey: "Wednesday"}]
      - ["Booked.", "Knock the drawers down to 4", {drawers: "4"}]
      - ["OK.", "Oh, I'm in Leeds that day. Cancel the visit, I'll rebook", {survey: CLEAR}]
    - - ["How high is the room?", "270", {ceiling_cm: "270"}]
      - ["Width?", "The room's 400 but the alcove is 160. Swing-open doors with glass I can dress in front of", {wall_cm: "160", doors: "hinged", mirror: "yes"}]
      - ["Finish?", "It'll be hidden so any", {veneer: dontcare}]
      - ["Survey on 3 May?", "4 May is better", {survey: "4 May"}]
      - ["See you then.", "Thanks", {}]
    - - ["", "ballpark for white wardrobes 200 wide?", {veneer: "white", wall_cm: "200"}]
      - ["About £2,100 with three drawers.", "three is good. either door type", {drawers: "three", doors: dontcare}]
      - ["Like a survey?", "not until we exchange on the 20th", {}]
      - ["Understood.", "cashmere not white, sorry", {veneer: "cashmere"}]
- name: used_cameras
  description: second-hand cameras
  slots:
    - {name: body, description: "camera model"}
    - {name: shutter_max, description: "highest shutter count", type: integer}
    - {name: condition, description: "worst acceptable state", choices: ["mint", "good", "worn"]}
    - {name: with_lens, description: "includes a lens", type: boolean}
    - {name: pay_max, description: "limit", type: number}
  dialogues:
    - - ["", "Any Nikon Z6 under 20000 clicks for £650? Body only, like new", {body: "Nikon Z6", shutter_max: "20000", pay_max: "£650", with_lens: "no", condition: "mint"}]
      - ["None that clean.", "Good is OK then", {condition: "good"}]
      - ["One at £690.", "I'll go to £700", {pay_max: "£700"}]
      - ["It's done 24000.", "Never mind the count, any is fine", {shutter_max: dontcare}]
      - ["Here it is.", "Looks tidy", {}]
    - - ["What are you looking for?", "I shoot a D750 for work but want a Fuji X-T3 for holidays, with a kit zoom", {body: "Fuji X-T3", with_lens: "yes"}]
      - ["Condition?", "Scuffed and battered is fine, 500 tops", {condition: "worn", pay_max: "500"}]
      - ["We've an X-T2 at 420.", "Not that one, autofocus is slow", {}]
      - ["Nothing else, sorry.", "Take the model off and I'll browse", {body: CLEAR}]
- name: restaurant_oil_supply
  description: cooking oil for caterers
  slots:
    - {name: oil, description: "type", choices: ["rapeseed", "sunflower", "olive", "peanut"]}
    - {name: drums, description: "quantity", type: integer}
    - {name: drum_l, description: "litres per drum", type: integer}
    - {name: outlet, description: "customer name"}
    - {name: standing, description: "repeat automatically", type: boolean}
  dialogues:
    - - ["", "Golden Wok, 20 litre drums of groundnut, 6 of them, same every week", {outlet: "Golden Wok", drum_l: "20", oil: "peanut", drums: "6", standing: "yes"}]
      - ["It's up to £41 a drum.", "Was 34 in spring!", {}]
      - ["Canola is £27.", "Give me that instead", {oil: "rapeseed"}]
      - ["Done.", "8 drums since it's cheaper", {drums: "8"}]
    - - ["Drum size: 5, 10 or 20 litres?", "10", {drum_l: "10"}]
      - ["How many?", "3 of extra virgin, just this once, for Trattoria Lina", {drums: "3", oil: "olive", standing: "no", outlet: "Trattoria Lina"}]
      - ["OK.", "Smaller drums, the 5, my staff can't lift", {drum_l: "5"}]
      - ["Still three?", "Six", {drums: "Six"}]
    - - ["", "need frying oil any kind, ten drums", {oil: dontcare, drums: "ten"}]
      - ["Make it a regular order?", "see how this one goes first, one off", {standing: "no"}]
      - ["Name?", "Pat's Plaice", {outlet: "Pat's Plaice"}]
      - ["Thanks.", "hold the quantity, scrub it, fryer's just broken", {drums: CLEAR}]
- name: teaching_posts
  description: school job board
  slots:
    - {name: main_subject, description: "subject they chiefly teach"}
    - {name: second_subject, description: "other subject offered"}
    - {name: phase, description: "age group", choices: ["nursery", "primary", "secondary", "college"]}
    - {name: borough, description: "area"}
    - {name: days_pw, description: "days a week", type: integer}
    - {name: qualified, description: "holds teaching status", type: boolean}
  dialogues:
    - - ["", "I can cover some drama but I'm really English, 11 to 16s, 4 days, in Hackney", {second_subject: "drama", main_subject: "English", phase: "secondary", days_pw: "4", borough: "Hackney"}]
      - ["Are you qualified?", "Got my QTS in 2018", {qualified: "yes"}]
      - ["There's a five day post.", "No, I need my Fridays", {}]
      - ["Nothing else now.", "Try Islington, and don't list the drama, I never enjoyed it", {borough: "Islington", second_subject: CLEAR}]
      - ["Two posts.", "Great", {}]
    - - ["Do you offer a second subject?", "French", {second_subject: "French"}]
      - ["And your main?", "music. seven and eight year olds ideally. still training so no certificate yet", {main_subject: "music", phase: "primary", qualified: "no"}]
      - ["How many days?", "any number, anywhere", {days_pw: dontcare, borough: dontcare}]
      - ["Fourteen posts.", "my Spanish is stronger than my French, put that instead", {second_subject: "Spanish"}]
    - - ["", "maths lecturer at a sixth form college, Salford, three days", {main_subject: "maths", phase: "college", borough: "Salford", days_pw: "three"}]
      - ["Could you teach physics too?", "at a push yes", {second_subject: "physics"}]
      - ["One match.", "what's the pay", {}]
      - ["£24,000 for three days.", "then I'd need four", {days_pw: "four"}]
- name: christmas_cards_corporate
  description: company greeting cards
  slots:
    - {name: design, description: "picture"}
    - {name: greeting, description: "inside text"}
    - {name: packs, description: "packs of fifty", type: integer}
    - {name: mail_for_us, description: "printer posts them to recipients", type: boolean}
  dialogues:
    - - ["", "4 packs of the robin, saying Warm wishes from Alder & Co, and we'll post them ourselves", {packs: "4", design: "robin", greeting: "Warm wishes from Alder & Co", mail_for_us: "no"}]
      - ["That's 200 cards.", "Our list is 230, so 5", {packs: "5"}]
      - ["OK.", "Did we have the stag last year?", {}]
      - ["You had the robin.", "Oh, then the stag", {design: "stag"}]
    - - ["We have a snowy village, a wreath or penguins.", "first, two packs", {design: "snowy village", packs: "two"}]
      - ["Greeting?", "Happy Holidays. can you mail them if I send addresses", {greeting: "Happy Holidays", mail_for_us: "yes"}]
      - ["We can.", "leave the inside empty for now, boss wants to write it", {greeting: CLEAR}]
      - ["Sure.", "and she doesn't mind which picture", {design: dontcare}]
- name: air_con_quote
  description: split-system cooling
  slots:
    - {name: rooms, description: "rooms to cool", type: integer}
    - {name: storeys, description: "floors in the house", type: integer}
    - {name: unit_brand, description: "maker"}
    - {name: heats, description: "should also heat", type: boolean}
    - {name: mount, description: "indoor unit position", choices: ["wall", "ceiling", "floor"]}
    - {name: visit_after, description: "earliest time for the estimator", type: time}
    - {name: visit_before, description: "latest time for the estimator", type: time}
  dialogues:
    - - ["", "2 storey house, 3 rooms, Daikin, reverse cycle for winter, on the wall", {storeys: "2", rooms: "3", unit_brand: "Daikin", heats: "yes", mount: "wall"}]
      - ["When can we call round?", "Before 4pm but after 11am", {visit_before: "4pm", visit_after: "11am"}]
      - ["Right.", "It hit 41 here yesterday", {}]
      - ["Brutal.", "Yeah. Do 4 rooms, and I'm home from 10am actually", {rooms: "4", visit_after: "10am"}]
      - ["Updated.", "Any brand's fine if it's quicker", {unit_brand: dontcare}]
    - - ["What's the latest we could come?", "6pm", {visit_before: "6pm"}]
      - ["And the job?", "one room, cooling only as we have a furnace, recessed overhead", {rooms: "one", heats: "no", mount: "ceiling"}]
      - ["We fit Fujitsu or Mitsubishi.", "the latter", {unit_brand: "Mitsubishi"}]
      - ["Good.", "remove my cutoff time, my schedule's changing", {visit_before: CLEAR}]
    - - ["", "quote for five rooms over three floors", {rooms: "five", storeys: "three"}]
      - ["Could we come any time from 8am?", "not that early, 9:30 on", {visit_after: "9:30"}]
      - ["Heating too?", "is it cheaper than gas?", {}]
      - ["Often.", "I'll read up on it", {}]
- name: yarn_shop
  description: knitting wool
  slots:
    - {name: balls, description: "how many", type: integer}
    - {name: weight, description: "thickness", choices: ["lace", "4 ply", "DK", "chunky"]}
    - {name: shade, description: "colour"}
    - {name: dye_lot, description: "batch number"}
    - {name: needles, description: "add needles", type: boolean}
  dialogues:
    - - ["", "I've run short, could I have 3 balls of double knit in heather, lot 7741", {balls: "3", weight: "DK", shade: "heather", dye_lot: "7741"}]
      - ["We only have lot 7802.", "It's just for the cuffs so any batch", {dye_lot: dontcare}]
      - ["Needles?", "I've drawers of them", {needles: "no"}]
      - ["£13.50.", "Better have 4", {balls: "4"}]
    - - ["What are you making?", "first ever scarf, so the thickest you do, in mustard, and something to knit with", {weight: "chunky", shade: "mustard", needles: "yes"}]
      - ["Two balls should do it.", "ok", {balls: "Two"}]
      - ["Added.", "pattern says 10mm is that right", {}]
      - ["Yes.", "take the colour off, I'll ask who it's for what she likes", {shade: CLEAR}]
    - - ["", "the finest weight in ivory, six", {weight: "lace", shade: "ivory", balls: "six"}]
      - ["Matching a batch?", "band says shade 102 lot B56", {dye_lot: "B56"}]
      - ["We have it.", "B58 sorry", {dye_lot: "B58"}]
      - ["That too.", "phew", {}]
- name: timber_yard
  description: sawn timber yard
  slots:
    - {name: lengths, description: "number of pieces", type: integer}
    - {name: each_m, description: "metres per piece", type: number}
    - {name: cross_section, description: "size such as 2x4"}
    - {name: treated, description: "preservative applied", type: boolean}
    - {name: planed, description: "smooth faces", type: boolean}
  dialogues:
    - - ["", "3.6 metre 6x2, 14 of them, tanalised, rough sawn", {each_m: "3.6", cross_section: "6x2", lengths: "14", treated: "yes", planed: "no"}]
      - ["We've 3.0 or 4.2 in that.", "The longer, I'll trim them", {each_m: "4.2"}]
      - ["£238.", "Add 2 spare so 16", {lengths: "16"}]
      - ["£272.", "Go ahead", {}]
    - - ["How long?", "2.4", {each_m: "2.4"}]
      - ["How many?", "eight 4x1 for indoor shelves, so no chemicals, nice and smooth", {lengths: "eight", cross_section: "4x1", treated: "no", planed: "yes"}]
      - ["That's narrow for a shelf.", "true. clear the size, I'll measure my books", {cross_section: CLEAR}]
      - ["OK.", "9x1", {cross_section: "9x1"}]
    - - ["", "20 battens 2x1 any length", {lengths: "20", cross_section: "2x1", each_m: dontcare}]
      - ["Treated?", "they're going outside so yes", {treated: "yes"}]
      - ["Planed?", "don't mind", {planed: dontcare}]
      - ["Ready now.", "there in 20", {}]
- name: farm_shop_boxes
  description: farm produce by post
  services:
    - name: meat
      description: mixed meat box
      slots:
        - {name: kg, description: "weight", type: number}
        - {name: animal, description: "kind", choices: ["beef", "lamb", "pork"]}
        - {name: day, description: "delivery", type: date}
        - {name: to, description: "recipient"}
    - name: cheese
      description: cheese box
      slots:
        - {name: kg, description: "weight", type: number}
        - {name: day, description: "delivery", type: date}
        - {name: to, description: "recipient"}
  dialogues:
    - - ["", "5 kg of lamb to Owen Rees on Friday", {meat.kg: "5", meat.animal: "lamb", meat.to: "Owen Rees", meat.day: "Friday"}]
      - ["Anything else?", "1.5 kg of cheese for Sian Rees on Tuesday", {cheese.kg: "1.5", cheese.to: "Sian Rees", cheese.day: "Tuesday"}]
      - ["Lovely.", "Owen's should come Thursday", {meat.day: "Thursday"}]
      - ["Changed.", "And hers can be 2 kg", {cheese.kg: "2"}]
      - ["Done.", "That's all", {}]
    - - ["", "cheese box 1 kg for Mr Bhatt, any day", {cheese.kg: "1", cheese.to: "Mr Bhatt", cheese.day: dontcare}]
      - ["Meat too?", "yes for me, Lena Fox. bacon and chops from the pigs, 4 kg, 12 Dec", {meat.to: "Lena Fox", meat.animal: "pork", meat.kg: "4", meat.day: "12 Dec"}]
      - ["Got it.", "remove who the cheese goes to, secret santa got redrawn", {cheese.to: CLEAR}]
      - ["Removed.", "its Ngozi now", {cheese.to: "Ngozi"}]
- name: office_chair_bulk
  description: seating for workplaces
  slots:
    - {name: chairs, description: "quantity", type: integer}
    - {name: unit_cap, description: "limit per chair", type: number}
    - {name: total_cap, description: "limit for the whole order", type: number}
    - {name: back, description: "backrest", choices: ["mesh", "fabric", "leather"]}
    - {name: arms, description: "with armrests", type: boolean}
    - {name: built, description: "delivered assembled", type: boolean}
  dialogues:
    - - ["", "£6000 all in and no more than £220 each, 25 chairs, breathable netting backs, with arms", {total_cap: "£6000", unit_cap: "£220", chairs: "25", back: "mesh", arms: "yes"}]
      - ["Assembled or flat packed?", "Flat, facilities will build them", {built: "no"}]
      - ["Our best is £235.", "OK per chair I'll allow that", {unit_cap: "£235"}]
      - ["Great.", "Overall limit is being reviewed, please remove it", {total_cap: CLEAR}]
    - - ["What's the overall budget?", "1500", {total_cap: "1500"}]
      - ["How many?", "we've 40 staff but only need 6 for the boardroom. leather, ready to sit on", {chairs: "6", back: "leather", built: "yes"}]
      - ["Armrests?", "they wouldn't tuck under the table", {arms: "no"}]
      - ["That comes to 1740.", "I can find 1800", {total_cap: "1800"}]
      - ["I'll raise the quote.", "thanks", {}]
- name: takeaway_cups
  description: compostable takeaway cups
  slots:
    - {name: oz, description: "capacity", type: integer}
    - {name: sleeves, description: "packs", type: integer}
    - {name: lids, description: "include lids", type: boolean}
  dialogues:
    - - ["", "20 sleeves of 12 oz with tops", {sleeves: "20", oz: "12", lids: "yes"}]
      - ["There are 50 in a sleeve.", "Then 12 sleeves", {sleeves: "12"}]
      - ["OK.", "Found a case of lids out back, skip those", {lids: "no"}]
      - ["$66.", "Thanks", {}]
    - - ["8, 12 or 16 oz?", "largest", {oz: "16"}]
      - ["How many sleeves?", "8", {sleeves: "8"}]
      - ["Lids?", "do they leak", {}]
      - ["No.", "ok add them", {lids: "yes"}]
