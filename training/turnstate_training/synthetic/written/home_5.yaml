# Model-written and model-labelled.
- name: feed_mill_order
  description: order livestock feed
  slots:
    - {name: stock, description: "animals being fed", choices: ["cattle", "sheep", "pigs", "poultry"]}
    - {name: ration, description: "product name"}
    - {name: tonnes, description: "amount", type: number}
    - {name: packing, description: "how it is supplied", choices: ["bulk blown", "tote bags", "small sacks"]}
    - {name: organic, description: "certified organic", type: boolean}
    - {name: holding, description: "farm"}
    - {name: by_date, description: "delivery", type: date}
  dialogues:
    - - ["", "8 tonnes of Milkmax 18 for the cows at Brook Farm", {tonnes: "8", ration: "Milkmax 18", stock: "cattle", holding: "Brook Farm"}]
      - ["How do you want it?", "Piped straight into the silo", {packing: "bulk blown"}]
      - ["When?", "I'll be out by Friday so Wednesday", {by_date: "Wednesday"}]
      - ["There's £6 a tonne off at 10.", "Go on, round it up to that", {tonnes: "10"}]
      - ["Lovely.", "Wet enough for you?", {}]
    - - ["What are you feeding?", "300 laying hens, and we're Soil Association certified so the feed has to be too", {stock: "poultry", organic: "yes"}]
      - ["Golden Yolk or Range Layer?", "first one, 1.5 tonnes", {ration: "Golden Yolk", tonnes: "1.5"}]
      - ["Totes?", "no loader here, needs to be bags i can lift", {packing: "small sacks"}]
      - ["Day?", "any", {by_date: "dontcare"}]
      - ["Farm name?", "Little Hendre", {holding: "Little Hendre"}]
    - - ["", "Ewes are close to lambing, send two tonnes in totes.", {stock: "sheep", tonnes: "two", packing: "tote bags"}]
      - ["", "Conventional's fine, the Prime Nuts.", {organic: "no", ration: "Prime Nuts"}]
      - ["", "To Scar Top on 26 February.", {holding: "Scar Top", by_date: "26 February"}]
      - ["", "Leave the product open until my forage results are back.", {ration: CLEAR}]
      - ["", "And bring it forward to 22 February, there's snow forecast.", {by_date: "22 February"}]
- name: harvest_contractor
  description: book a combine crew
  slots:
    - {name: crop, description: "what is standing"}
    - {name: acres, description: "area to cut", type: number}
    - {name: field, description: "which block"}
    - {name: straw, description: "what happens to the residue", choices: ["chop", "swath", "bale"]}
    - {name: carting, description: "contractor hauls the grain", type: boolean}
    - {name: target, description: "expected cutting day", type: date}
    - {name: rate, description: "agreed price per acre", type: number}
  dialogues:
    - - ["", "Got 140 acres of winter barley in Long Furlong, should be fit 18 July.", {acres: "140", crop: "winter barley", field: "Long Furlong", target: "18 July"}]
      - ["Straw?", "Leave it in rows, the neighbour's picking it up.", {straw: "swath"}]
      - ["Need our trailers?", "We've two of our own, we'll manage.", {carting: "no"}]
      - ["It's £46 an acre.", "You did it for less last year. £43.", {rate: "£43"}]
      - ["Meet me at £44.", "Done.", {rate: "£44"}]
    - - ["What crop?", "soybeans, the corn isnt ready", {crop: "soybeans"}]
      - ["Acreage?", "620", {acres: "620"}]
      - ["Hauling and residue?", "yall truck it, and shred the trash back on the ground", {carting: "yes", straw: "chop"}]
      - ["We could be there Oct 6.", "ok", {target: "Oct 6"}]
      - ["See you then.", "just got 3 inches of rain, scratch that date", {target: CLEAR}]
    - - ["Which paddock first?", "Doesn't worry me. It's all canola.", {field: "dontcare", crop: "canola"}]
      - ["How much?", "900 sown but the hail took some so 750.", {acres: "750"}]
      - ["$24 an acre okay?", "I'll run it past the old man.", {}]
      - ["Sure.", "He's happy with that. Start next Tuesday.", {rate: "$24", target: "next Tuesday"}]
      - ["Right.", "Begin with Creek Flat after all.", {field: "Creek Flat"}]
- name: sheep_shearing
  description: arrange a shearing gang
  slots:
    - {name: ewes, description: "adult females", type: integer}
    - {name: rams, description: "adult males", type: integer}
    - {name: breed, description: "type of sheep"}
    - {name: power_on_site, description: "mains electricity at the pens", type: boolean}
    - {name: wool_handler, description: "bring someone to roll fleeces", type: boolean}
    - {name: shear_day, description: "date", type: date}
    - {name: kickoff, description: "start time", type: time}
  dialogues:
    - - ["", "420 ewes and 9 tups, all Swaledale.", {ewes: "420", rams: "9", breed: "Swaledale"}]
      - ["Power in the shed?", "They're penned on the fell, not a socket for miles.", {power_on_site: "no"}]
      - ["Need a wrapper?", "The grandchildren will do that.", {wool_handler: "no"}]
      - ["28 June at 7?", "Make it 9 so the dew's off. Day's grand.", {shear_day: "28 June", kickoff: "9"}]
      - ["Right you are.", "Sold a few, so it's 395 ewes.", {ewes: "395"}]
    - - ["How many?", "one boy and six girls, theyre pets really", {rams: "one", ewes: "six"}]
      - ["Breed?", "shetland. and i can run an extension lead from the house", {breed: "shetland", power_on_site: "yes"}]
      - ["Saturday or Sunday?", "sunday is church so the other", {shear_day: "Saturday"}]
      - ["Time?", "up to you", {kickoff: "dontcare"}]
      - ["Keep them dry overnight.", "will do!", {}]
    - - ["G'day.", "Need a team for 2600 Merino ewes on 4 September, with a rouseabout for the fleeces.", {ewes: "2600", breed: "Merino", shear_day: "4 September", wool_handler: "yes"}]
      - ["Rams?", "40", {rams: "40"}]
      - ["Usual 7:30 start?", "Yep.", {kickoff: "7:30"}]
      - ["Rams are double rate.", "Leave them off, I'll do those myself.", {rams: CLEAR}]
      - ["Fair enough.", "And push it back to 11 September.", {shear_day: "11 September"}]
- name: soil_testing
  description: lab analysis of field samples
  slots:
    - {name: nSamples, description: "bags being sent", type: integer}
    - {name: suite, description: "analysis", choices: ["pH only", "nutrients", "heavy metals", "carbon"]}
    - {name: prevCrop, description: "grown last season"}
    - {name: nextCrop, description: "to be planted"}
    - {name: depthCm, description: "coring depth", type: number}
    - {name: rush, description: "fast turnaround", type: boolean}
    - {name: resultsTo, description: "inbox", type: email}
  dialogues:
    - - ["", "Going into potatoes after wheat and I want to know my P and K levels.", {nextCrop: "potatoes", prevCrop: "wheat", suite: "nutrients"}]
      - ["Samples and depth?", "14, taken to 15 cm.", {nSamples: "14", depthCm: "15"}]
      - ["Standard is ten days.", "Too slow, I'll pay for express.", {rush: "yes"}]
      - ["Email?", "office@fenacre.example", {resultsTo: "office@fenacre.example"}]
      - ["Thanks.", "One bag split, so 13.", {nSamples: "13"}]
    - - ["Which test?", "land used to be a foundry and im worried about lead", {suite: "heavy metals"}]
      - ["Planning to grow?", "carrots", {nextCrop: "carrots"}]
      - ["We advise five samples at 30 cm.", "ok ill do exactly that", {nSamples: "five", depthCm: "30"}]
      - ["Rush it?", "not planting till spring so no", {rush: "no"}]
      - ["Fine.", "take carrots off, depends what you find", {nextCrop: CLEAR}]
    - - ["", "I only want to know how acid is the soil", {suite: "pH only"}]
      - ["", "before was maize, next will be alfalfa", {prevCrop: "maize", nextCrop: "alfalfa"}]
      - ["", "sorry I said these opposite", {prevCrop: "alfalfa", nextCrop: "maize"}]
      - ["", "fast or slow is same for me. write to j.mwangi@shamba.example", {rush: "dontcare", resultsTo: "j.mwangi@shamba.example"}]
      - ["", "my cousin sent 20 bags last year and was very pleased", {}]
- name: grain_intake
  description: book a tipping slot at the grain store
  slots:
    - {name: contract, description: "sale contract number"}
    - {name: commodity, description: "grain"}
    - {name: loads, description: "truckloads", type: integer}
    - {name: moisture, description: "percent water", type: number}
    - {name: protein, description: "percent protein", type: number}
    - {name: dry_it, description: "put through the dryer", type: boolean}
    - {name: gate_time, description: "first arrival at the weighbridge", type: time}
  dialogues:
    - - ["", "four loads of milling wheat against C-20817", {loads: "four", commodity: "milling wheat", contract: "C-20817"}]
      - ["Specs?", "13.1 protein, 16.4 moisture", {protein: "13.1", moisture: "16.4"}]
      - ["That's over 15. Dry it?", "no choice have i, do it", {dry_it: "yes"}]
      - ["06:30 or 13:00?", "after dinner one", {gate_time: "13:00"}]
      - ["Booked.", "retested and moisture's 15.8", {moisture: "15.8"}]
    - - ["What are you bringing?", "Sorghum, dry as a bone at 11.5 so it needn't go near the dryer.", {commodity: "Sorghum", moisture: "11.5", dry_it: "no"}]
      - ["Loads?", "7", {loads: "7"}]
      - ["Contract GS4410?", "That one's filled. GS4452.", {contract: "GS4452"}]
      - ["Time?", "How's the queue around 8?", {}]
      - ["Awful. 10am is quiet.", "Put me down for then.", {gate_time: "10am"}]
    - - ["Intake.", "yeah hi oats two loads first one with you about 9:15", {commodity: "oats", loads: "two", gate_time: "9:15"}]
      - ["Moisture and protein?", "14 and 12 in that order", {moisture: "14", protein: "12"}]
      - ["Thanks.", "ignore the protein that was off the barley sheet", {protein: CLEAR}]
      - ["Contract?", "er 77 stroke no hang on it's OT-309", {contract: "OT-309"}]
      - ["Two loads at 9:15.", "that's the one", {}]
- name: irrigation_water_order
  description: request channel water from the irrigation district
  slots:
    - {name: outlet, description: "turnout identifier"}
    - {name: flow, description: "megalitres per day", type: number}
    - {name: open_date, description: "day the gate opens", type: date}
    - {name: open_time, description: "hour the gate opens", type: time}
    - {name: close_time, description: "hour the gate shuts", type: time}
    - {name: method, description: "how it is applied", choices: ["flood", "pivot", "drip"]}
    - {name: carryover, description: "draw on last season's unused allocation", type: boolean}
  dialogues:
    - - ["", "Outlet RN212, 12 megs, Thursday from 6am to 8pm.", {outlet: "RN212", flow: "12", open_date: "Thursday", open_time: "6am", close_time: "8pm"}]
      - ["Method?", "Just letting it run down the bays.", {method: "flood"}]
      - ["Use carryover?", "Yeah, use up last year's first.", {carryover: "yes"}]
      - ["The channel can only give 9.", "I'll take that and run till 11pm.", {flow: "9", close_time: "11pm"}]
      - ["Confirmed.", "Good on ya.", {}]
    - - ["Which turnout?", "L-14", {outlet: "L-14"}]
      - ["When?", "june 3, shut off at 17:00, on at 05:00", {open_date: "june 3", close_time: "17:00", open_time: "05:00"}]
      - ["System?", "the big sprinkler that goes round in a circle", {method: "pivot"}]
      - ["Flow?", "4.5, and dont touch my carryover", {flow: "4.5", carryover: "no"}]
      - ["Okay.", "wrong gate, L-41", {outlet: "L-41"}]
    - - ["We have space on Monday or Tuesday.", "Either is fine for the vines; they're on drippers.", {open_date: "dontcare", method: "drip"}]
      - ["Open at midnight?", "I'd rather not.", {}]
      - ["5am until 1pm?", "Much better.", {open_time: "5am", close_time: "1pm"}]
      - ["Rate?", "2", {flow: "2"}]
      - ["Lodged.", "Delete the finish time, I'll phone it through.", {close_time: CLEAR}]
- name: hay_sales
  description: buy forage from a farm
  slots:
    - {name: forage, description: "product", choices: ["meadow hay", "haylage", "lucerne", "straw"]}
    - {name: bales, description: "how many", type: integer}
    - {name: shape, description: "bale format", choices: ["small square", "big square", "round"]}
    - {name: delivered, description: "farm brings it", type: boolean}
    - {name: buyer, description: "customer"}
    - {name: day_wanted, description: "handover", type: date}
  dialogues:
    - - ["", "After 50 little bales of meadow hay, the ones you can carry by hand", {bales: "50", shape: "small square", forage: "meadow hay"}]
      - ["Delivered?", "I'll fetch them in the pickup", {delivered: "no"}]
      - ["You'll only fit 20 on that.", "Ah. You'd best bring them then, Saturday", {delivered: "yes", day_wanted: "Saturday"}]
      - ["Name?", "Philippa Stroud", {buyer: "Philippa Stroud"}]
      - ["£6 each.", "Is it this year's cut?", {}]
    - - ["What do you need?", "alfalfa, a dozen", {forage: "lucerne", bales: "dozen"}]
      - ["Round or square?", "either works", {shape: "dontcare"}]
      - ["Pickup or delivery?", "drop it at my place. names Cody Yazzie", {delivered: "yes", buyer: "Cody Yazzie"}]
      - ["Nov 2?", "Nov 4 is better", {day_wanted: "Nov 4"}]
      - ["Okay.", "bump it to 15 bales", {bales: "15"}]
    - - ["", "It's only bedding I want, the stalks left after barley.", {forage: "straw"}]
      - ["", "Eight rounds for Oakley Stud.", {bales: "Eight", shape: "round", buyer: "Oakley Stud"}]
      - ["", "We'll collect on the 12th.", {delivered: "no", day_wanted: "the 12th"}]
      - ["", "Big squares stack better, so switch to those.", {shape: "big square"}]
      - ["", "Tractor's broken down. Cancel the day and I'll rebook.", {day_wanted: CLEAR}]
- name: tractor_parts
  description: agricultural dealer parts counter
  slots:
    - {name: machine_model, description: "the tractor"}
    - {name: serial, description: "chassis number"}
    - {name: part, description: "component needed"}
    - {name: qty, description: "units", type: integer}
    - {name: grade, description: "source of the part", choices: ["genuine", "aftermarket", "used"]}
    - {name: overnight, description: "next-morning freight", type: boolean}
  dialogues:
    - - ["", "Need a water pump for a Massey 135", {part: "water pump", machine_model: "Massey 135"}]
      - ["Genuine is £210, aftermarket £68.", "She's not worth the dear one. Cheap one.", {grade: "aftermarket"}]
      - ["Serial?", "Plate's rusted, can't read it", {}]
      - ["Overnight?", "Ordinary post will do. Just 1.", {overnight: "no", qty: "1"}]
      - ["Okay.", "Found it in the logbook, 412887", {serial: "412887"}]
    - - ["Model and serial?", "Deere 6155R, 1L06155RCH", {machine_model: "Deere 6155R", serial: "1L06155RCH"}]
      - ["Part?", "fuel injectors, all six, has to be OEM for the warranty", {part: "fuel injectors", qty: "six", grade: "genuine"}]
      - ["Freight?", "im mid harvest i need them by sunrise", {overnight: "yes"}]
      - ["That's $3,900.", "mechanic says only two are bad so two", {qty: "two"}]
      - ["Changed.", "that serial is off our other tractor, wipe it", {serial: CLEAR}]
    - - ["Parts desk.", "I want one headlamp, new or second hand I don't care.", {qty: "one", part: "headlamp", grade: "dontcare"}]
      - ["For the Kubota M7060 on your account?", "Yes, this one.", {machine_model: "Kubota M7060"}]
      - ["Overnight for €18?", "No thank you.", {overnight: "no"}]
      - ["Anything else?", "I used wrong word, I mean the tail light.", {part: "tail light"}]
      - ["We have one from a scrapped machine.", "Good, I take it.", {grade: "used"}]
- name: pollination_hives
  description: rent bee colonies for a crop
  slots:
    - {name: orchard_crop, description: "plants to pollinate"}
    - {name: colonies, description: "hives", type: integer}
    - {name: hectares, description: "planted area", type: number}
    - {name: bees_in, description: "placement", type: date}
    - {name: bees_out, description: "removal", type: date}
    - {name: spraying, description: "pesticide will be used during bloom", type: boolean}
    - {name: grower_ph, description: "grower's mobile", type: phone}
  dialogues:
    - - ["", "We have 18 hectares of cherries and would like 70 hives.", {hectares: "18", orchard_crop: "cherries", colonies: "70"}]
      - ["Dates?", "In on 10 April, out on 2 May.", {bees_in: "10 April", bees_out: "2 May"}]
      - ["Any spraying?", "The sprayer stays in the shed until they've gone.", {spraying: "no"}]
      - ["Mobile?", "07700 900774", {grower_ph: "07700 900774"}]
      - ["Thanks.", "Blossom's early. Bring them 5 April.", {bees_in: "5 April"}]
    - - ["Crop?", "blueberries, 6 ha", {orchard_crop: "blueberries", hectares: "6"}]
      - ["I'd put in 48 colonies.", "you're the expert", {colonies: "48"}]
      - ["Will you spray?", "one fungicide pass at night", {spraying: "yes"}]
      - ["When should they leave?", "whenever suits you, just have them here aug 20", {bees_out: "dontcare", bees_in: "aug 20"}]
      - ["Will do.", "do we get any honey lol", {}]
    - - ["", "Almonds. Last year we had 200 hives and it wasn't enough, so 260.", {orchard_crop: "Almonds", colonies: "260"}]
      - ["", "Pull them March 15, set them February 8.", {bees_out: "March 15", bees_in: "February 8"}]
      - ["", "Office is 559-555-0100 but use my cell, 559-555-0163.", {grower_ph: "559-555-0163"}]
      - ["", "Let's not commit to a removal date yet, take it off.", {bees_out: CLEAR}]
      - ["", "It's 52 hectares.", {hectares: "52"}]
- name: seasonal_pickers
  description: request harvest labour from an agency
  slots:
    - {name: headcount, description: "workers", type: integer}
    - {name: supervisors, description: "team leaders", type: integer}
    - {name: task, description: "job", choices: ["picking", "packing", "pruning", "planting"]}
    - {name: hourly, description: "wage", type: number}
    - {name: housing, description: "farm provides beds", type: boolean}
    - {name: from_dt, description: "first shift", type: date}
    - {name: reports_to, description: "farm manager"}
  dialogues:
    - - ["", "I need 25 people plus 2 leaders to get the apples off the trees.", {headcount: "25", supervisors: "2", task: "picking"}]
      - ["Pay?", "£12.60, up from £11.90 last season.", {hourly: "£12.60"}]
      - ["Accommodation?", "We've caravans for them all.", {housing: "yes"}]
      - ["Start?", "8 September, reporting to Ilinca Popescu.", {from_dt: "8 September", reports_to: "Ilinca Popescu"}]
      - ["Good.", "Crop's heavy. 30 workers and 3 leaders.", {headcount: "30", supervisors: "3"}]
    - - ["What's the work?", "boxing mangoes in the shed", {task: "packing"}]
      - ["How many?", "ten. theyll have to find their own digs", {headcount: "ten", housing: "no"}]
      - ["The going rate is $31.", "yeah ok", {hourly: "$31"}]
      - ["Add one supervisor?", "let me think on that", {}]
      - ["Who do they see?", "Noelene, monday", {reports_to: "Noelene", from_dt: "monday"}]
    - - ["How can we help?", "The vines want cutting back. Four hands, starting any time you like.", {task: "pruning", headcount: "Four", from_dt: "dontcare"}]
      - ["Wage?", "19.50", {hourly: "19.50"}]
      - ["Manager?", "Étienne Roux", {reports_to: "Étienne Roux"}]
      - ["That wage is low for skilled work.", "Withdraw it then and I'll talk to the owner.", {hourly: CLEAR}]
      - ["Is there housing?", "There's a bunkhouse they can have.", {housing: "yes"}]
- name: farm_gate_boxes
  description: produce subscriptions from a farm
  services:
    - name: veg
      description: vegetable box
      slots:
        - {name: size, description: "box size", choices: ["small", "medium", "large"]}
        - {name: never_send, description: "vegetable to leave out"}
        - {name: start, description: "first box", type: date}
        - {name: fruit, description: "add a fruit bag", type: boolean}
    - name: dairy
      description: doorstep milk
      slots:
        - {name: pints, description: "bottles per drop", type: integer}
        - {name: fat, description: "kind of milk", choices: ["whole", "semi-skimmed", "skimmed"]}
        - {name: start, description: "first milk drop", type: date}
  dialogues:
    - - ["", "Your biggest veg box please, no beetroot, and 4 pints of full fat.", {veg.size: "large", veg.never_send: "beetroot", dairy.pints: "4", dairy.fat: "whole"}]
      - ["Starting?", "Milk from Monday, veg from Thursday.", {dairy.start: "Monday", veg.start: "Thursday"}]
      - ["Fruit bag for £5?", "We've trees of our own, thanks.", {veg.fruit: "no"}]
      - ["Lovely.", "My husband says he likes beetroot, so lift that ban.", {veg.never_send: CLEAR}]
      - ["Done.", "And make it 6 pints.", {dairy.pints: "6"}]
    - - ["Small feeds one, medium three, large five.", "the one for three", {veg.size: "medium"}]
      - ["Any dislikes?", "love kale, cant stand fennel. chuck in the fruit", {veg.never_send: "fennel", veg.fruit: "yes"}]
      - ["First box 7 March?", "yes", {veg.start: "7 March"}]
      - ["Milk too?", "two pints from the same date", {dairy.pints: "two", dairy.start: "7 March"}]
      - ["Which kind?", "zero fat", {dairy.fat: "skimmed"}]
    - - ["Hello!", "Do you still use glass bottles like when I was a girl in 1958?", {}]
      - ["We do.", "Then one pint, please, whichever sort you have most of.", {dairy.pints: "one", dairy.fat: "dontcare"}]
      - ["From tomorrow?", "From next Friday, dear.", {dairy.start: "next Friday"}]
      - ["A large veg box is on offer.", "Heavens, not large.", {}]
      - ["There's a small.", "I'll try that.", {veg.size: "small"}]
