# Model-written and model-labelled.
- name: ice_sculpture_studio
  description: commission a carving in ice
  slots:
    - {name: subject, description: "what the carving shows", choices: ["animal", "logo", "building", "vehicle", "portrait"]}
    - {name: event, description: "type of event", choices: ["wedding", "birthday", "product launch", "graduation", "retirement"]}
    - {name: scale, description: "size band", choices: ["tabletop", "person-sized", "giant"]}
    - {name: outdoors, description: "displayed in the open air", type: boolean}
    - {name: lit, description: "with built-in lighting", type: boolean}
    - {name: hours, description: "hours on display", type: integer}
  dialogues:
    - - ["", "We're tying the knot and would love a swan, small enough to sit among the buffet dishes.", {event: "wedding", subject: "animal", scale: "tabletop"}]
      - ["Indoors or out?", "In the hotel ballroom, for five hours.", {outdoors: "no", hours: ["five", "5"]}]
    - - ["What's the occasion?", "We're unveiling our new headphones to the press", {event: "product launch"}]
      - ["What should we carve?", "Our company emblem, glowing blue from inside", {subject: "logo", lit: "yes"}]
      - ["Striking.", "Our rivals had a whole car done, can you believe it", {}]
    - - ["", "dad turns seventy and we want his face carved", {event: "birthday", subject: "portrait"}]
      - ["How large?", "whole thing about as tall as he is", {scale: "person-sized"}]
      - ["With LEDs?", "daylight will do, its on the lawn", {lit: "no", outdoors: "yes"}]
    - - ["", "A replica of the Taj Mahal, four metres high, for the day our students receive their degrees.", {subject: "building", scale: "giant", event: "graduation"}]
      - ["That needs a crane.", "How many hours would such a thing last?", {}]
    - - ["", "Are you the people who did the polar bear at the winter fair?", {}]
      - ["We are.", "Our longest-serving driver is finishing work for good. Could you do his bus?", {event: "retirement", subject: "vehicle"}]
      - ["Yes. What size?", "Any size that works.", {scale: "dontcare"}]
    - - ["", "It has to last eight hours under the open sky.", {hours: ["eight", "8"], outdoors: "yes"}]
      - ["It would melt in three.", "Then we'll bring it into the foyer.", {outdoors: "no"}]
      - ["Much safer.", "Yes, eight hours is a long time.", {}]
    - - ["Any ideas yet?", "A leaping dolphin with coloured lamps in the base.", {subject: "animal", lit: "yes"}]
      - ["Is it for a wedding?", "Everyone asks that. My niece is turning sixteen.", {event: "birthday"}]
- name: railway_track_fault
  description: drivers report faults on the line
  slots:
    - {name: obstr, description: "what was encountered", choices: ["trespasser", "livestock", "flooding", "leaves", "signal failure", "landslip"]}
    - {name: train_cls, description: "kind of train", choices: ["freight", "commuter", "sleeper", "heritage steam"]}
    - {name: stopped, description: "the train is at a stand", type: boolean}
    - {name: delay_min, description: "minutes lost", type: integer}
    - {name: headcode, description: "train identifier"}
  dialogues:
    - - ["", "Control, 6M41, hauling gravel wagons. There's a herd of cows on the line.", {headcode: "6M41", train_cls: "freight", obstr: "livestock"}]
      - ["Are you moving?", "Brakes full on, going nowhere.", {stopped: "yes"}]
      - ["Stay put.", "Will do. Is the sleeper behind me being held?", {}]
    - - ["Go ahead, driver.", "Lad in a hoodie has climbed the fence and is walking between the rails.", {obstr: "trespasser"}]
      - ["What are you working?", "The rush hour stopper, packed with office workers. Six minutes down.", {train_cls: "commuter", delay_min: ["Six", "6"]}]
    - - ["", "water's over the rail heads, we're creeping through at walking pace", {obstr: "flooding", stopped: "no"}]
      - ["Which service?", "the overnight one, everyone's tucked up in their berths", {train_cls: "sleeper"}]
    - - ["", "Half the embankment has slid down, mud and rock over both tracks. We've pulled up short of it.", {obstr: "landslip", stopped: "yes"}]
      - ["Headcode?", "1Z27. We're the preserved coal-fired loco on the enthusiasts' special.", {headcode: "1Z27", train_cls: "heritage steam"}]
      - ["Help is on the way.", "Ta. We've three hundred aboard and plenty of tea.", {}]
    - - ["", "Any reports of flooding ahead?", {}]
      - ["None.", "Good. Wheels are spinning on all the autumn mulch off the trees, though. Lost fourteen minutes.", {obstr: "leaves", delay_min: ["fourteen", "14"]}]
    - - ["Control.", "The lights on the gantry are all blank, no red, no green.", {obstr: "signal failure"}]
      - ["Have you stopped?", "Been sat here like a statue.", {stopped: "yes"}]
      - ["You're authorised to pass it.", "Rolling again now, twenty minutes late.", {stopped: "no", delay_min: ["twenty", "20"]}]
    - - ["", "Sheep loose in the cutting.", {obstr: "livestock"}]
      - ["How many?", "Nine or ten of the woolly idiots.", {}]
- name: tailor_alterations
  description: alter a garment
  slots:
    - {name: garment, choices: ["trousers", "jacket", "dress", "shirt", "kilt"]}
    - {name: alteration, choices: ["shorten", "lengthen", "take in", "let out", "new zip", "patch"]}
    - {name: lined, description: "has a lining", type: boolean}
    - {name: fitting, description: "customer will try it on in the shop", type: boolean}
    - {name: count, description: "number of garments", type: integer}
    - {name: ready_by, type: date}
  dialogues:
    - - ["", "My chinos drag on the ground and I keep treading on the hems.", {garment: "trousers", alteration: "shorten"}]
      - ["Can you come in to be pinned?", "I'll pop in and put them on for you.", {fitting: "yes"}]
    - - ["What needs doing?", "I've put on weight and my blazer won't button any more.", {garment: "jacket", alteration: "let out"}]
      - ["Is it lined?", "There's a layer of satin all through the inside.", {lined: "yes"}]
      - ["That's £35.", "Cheaper than a diet. My trousers still fit, oddly.", {}]
    - - ["", "lost two stone and three of my frocks hang off me like tents", {count: ["three", "3"], garment: "dress", alteration: "take in"}]
      - ["Will you try them on here?", "cant get there, i'll post them with measurements", {fitting: "no"}]
      - ["When do you need them?", "8 July", {ready_by: "8 July"}]
    - - ["", "Moths have eaten a hole in my pleated clan tartan and it needs a piece sewn over.", {garment: "kilt", alteration: "patch"}]
      - ["Shall I shorten it while I'm there?", "Dinnae touch the length.", {}]
    - - ["Hello.", "The sleeves stop way above my wrists on four Oxford button-downs.", {alteration: "lengthen", count: ["four", "4"], garment: "shirt"}]
      - ["Any lining?", "Just the single layer of cotton.", {lined: "no"}]
    - - ["", "How much do you charge to take in a dress?", {}]
      - ["From £20.", "I'll tell my sister. For me it's my jeans, the fly's teeth have broken and it won't do up.", {garment: "trousers", alteration: "new zip"}]
      - ["Wednesday all right?", "That'll do nicely.", {ready_by: "Wednesday"}]
    - - ["", "This ball gown needs three inches off the bottom.", {garment: "dress", alteration: "shorten"}]
      - ["By when?", "There's no deadline at all.", {ready_by: "dontcare"}]
      - ["I'll take three inches off.", "Three, yes.", {}]
- name: beach_warden_sightings
  description: report something washed up on the shore
  slots:
    - {name: find, description: "What was found.", choices: ["seal", "whale", "jellyfish", "turtle", "munition", "fishing net"]}
    - {name: shoreZone, description: "Where on the shore it lies.", choices: ["dunes", "rocks", "waterline", "pier", "car park"]}
    - {name: howMany, description: "How many there are.", type: integer}
    - {name: crowdGathered, description: "People are gathering around it.", type: boolean}
    - {name: beachName, description: "The name of the beach."}
  dialogues:
    - - ["", "There's a whiskery pup with flippers barking on the boulders.", {find: "seal", shoreZone: "rocks"}]
      - ["Are people near it?", "There's a ring of tourists taking selfies.", {crowdGathered: "yes"}]
      - ["Which beach?", "Porth Enys.", {beachName: "Porth Enys"}]
    - - ["Warden.", "My boy dug up what looks like a wartime grenade in the grassy sand hills.", {find: "munition", shoreZone: "dunes"}]
      - ["Move away. Is anyone else around?", "Deserted, and we've left too.", {crowdGathered: "no"}]
    - - ["", "thirty wobbly see-through blobs with stinging tentacles, right where the waves lap", {howMany: ["thirty", "30"], find: "jellyfish", shoreZone: "waterline"}]
      - ["We'll put up flags.", "cool. do turtles eat them?", {}]
    - - ["", "A humpback has stranded at Tallow Bay.", {find: "whale", beachName: "Tallow Bay"}]
      - ["Where exactly?", "Under the long wooden jetty with the arcade on it.", {shoreZone: "pier"}]
      - ["We're coming.", "Leave your truck in the car park, the sand's soft.", {}]
    - - ["", "Is this who I call about seals?", {}]
      - ["Yes. Have you found one?", "Not a seal, it turns out. It's a great tangle of green mesh and floats off a trawler.", {find: "fishing net"}]
    - - ["What have you found?", "Five loggerhead hatchlings with tiny shells. They've crawled the wrong way, onto the tarmac among the parked vehicles.", {howMany: ["Five", "5"], find: "turtle", shoreZone: "car park"}]
      - ["Just five?", "Oh, another. Six.", {howMany: ["Six", "6"]}]
      - ["Any onlookers?", "It's only me here.", {crowdGathered: "no"}]
    - - ["", "One rusty sea mine with spikes on, and half the village has come to gawp.", {howMany: ["One", "1"], find: "munition", crowdGathered: "yes"}]
      - ["Get them back two hundred metres.", "Two hundred, right, I'll shout.", {}]
- name: knife_grinder_van
  description: mobile blade sharpening
  slots:
    - {name: tool, description: "kind of blade", choices: ["kitchen knife", "scissors", "axe", "mower blade", "chisel", "saw"]}
    - {name: state, description: "condition", choices: ["blunt", "chipped", "rusty", "bent"]}
    - {name: blades, description: "how many", type: integer}
    - {name: while_wait, description: "customer waits for them", type: boolean}
    - {name: polish, description: "add a mirror finish", type: boolean}
  dialogues:
    - - ["", "The things I chop onions with won't even cut a tomato now. Seven of them.", {tool: "kitchen knife", state: "blunt", blades: ["Seven", "7"]}]
      - ["Will you wait?", "I'll stand right here by the van.", {while_wait: "yes"}]
    - - ["What have you got?", "My hatchet hit a nail and a piece broke out of the edge.", {tool: "axe", state: "chipped"}]
      - ["Want it polished?", "It's for firewood, looks don't come into it.", {polish: "no"}]
      - ["Six quid.", "Six, fair enough.", {}]
    - - ["", "im a hairdresser, left my two snips in the rain and theyve gone all brown and pitted", {blades: ["two", "2"], tool: "scissors", state: "rusty"}]
      - ["I can buff them too.", "yes make them so shiny i can see my face", {polish: "yes"}]
      - ["Twenty minutes.", "ive got a client, i'll come back for them tonight", {while_wait: "no"}]
    - - ["", "The spinning bit under my grass cutter struck a stump and is twisted out of true.", {tool: "mower blade", state: "bent"}]
      - ["Is it chipped as well?", "No, just the twist.", {}]
    - - ["", "Can you do saws, or is that specialist?", {}]
      - ["I can.", "Another time, then. Today it's the wood-carving tools you tap with a mallet, nine of them, all dull.", {tool: "chisel", blades: ["nine", "9"], state: "blunt"}]
    - - ["Next, please.", "One long toothed thing for cutting planks.", {blades: ["One", "1"], tool: "saw"}]
      - ["What's up with it?", "It's got a kink like a banana.", {state: "bent"}]
      - ["Polish or not?", "Either way, up to you.", {polish: "dontcare"}]
    - - ["", "My cleaver and my paring blade have little nicks out of them.", {tool: "kitchen knife", state: "chipped"}]
      - ["Been cutting bones?", "My flatmate used them on frozen peas for three months.", {}]
- name: museum_loan_boxes
  description: borrow a handling box from a museum for a class
  slots:
    - {name: theme, description: "topic of the box", choices: ["ancient egypt", "dinosaurs", "vikings", "romans", "insects", "world war two"]}
    - {name: audience, description: "who will handle it", choices: ["preschool", "primary", "secondary", "care home"]}
    - {name: loan_len, description: "length of loan", choices: ["day", "week", "term"]}
    - {name: boxes, type: integer}
    - {name: educator, description: "a museum teacher comes along", type: boolean}
    - {name: from_date, type: date}
  dialogues:
    - - ["", "We're doing pharaohs and mummies with our eight-year-olds.", {theme: "ancient egypt", audience: "primary"}]
      - ["How long for?", "Right through from September to Christmas.", {loan_len: "term"}]
    - - ["Loans service.", "Our residents are in their nineties and love talking about the Blitz and ration books.", {audience: "care home", theme: "world war two"}]
      - ["Shall one of our staff come?", "It would be wonderful to have an expert lead it.", {educator: "yes"}]
      - ["I'll arrange it.", "One of them taught primary for years and will have opinions.", {}]
    - - ["", "t rex teeth and that for my nursery tots, theyre only three. two boxes", {theme: "dinosaurs", audience: "preschool", boxes: ["two", "2"]}]
      - ["Length of loan?", "pick up in the morning, back by teatime", {loan_len: "day"}]
    - - ["", "Is the Romans box any good?", {}]
      - ["It's our most popular.", "Sadly it's not on our syllabus. I need longships and Norse raiders for GCSE students.", {theme: "vikings", audience: "secondary"}]
      - ["With an educator?", "I'll teach it myself.", {educator: "no"}]
    - - ["Which topic?", "Beetles, moths and ants, from 5 May, returning it seven days later.", {theme: "insects", from_date: "5 May", loan_len: "week"}]
      - ["We have four of those boxes.", "I had no idea you kept so many.", {}]
      - ["How many would you like?", "Three.", {boxes: ["Three", "3"]}]
    - - ["", "Caesar, legionaries and togas, please. No need to send anyone with it.", {theme: "romans", educator: "no"}]
      - ["Starting when?", "Any time it's free.", {from_date: "dontcare"}]
    - - ["", "It's for teenagers at the high school.", {audience: "secondary"}]
      - ["Dinosaurs?", "They'd roll their eyes at that.", {}]
- name: hearing_aid_clinic
  description: aftercare for hearing aids
  slots:
    - {name: issue, description: "complaint", choices: ["whistling", "too quiet", "discomfort", "lost", "bluetooth pairing"]}
    - {name: ear, description: "which side", choices: ["left", "right", "both ears"]}
    - {name: setting, description: "where it is worst", choices: ["restaurant", "car", "office", "outdoors", "place of worship"]}
    - {name: home_visit, description: "audiologist comes to the patient", type: boolean}
    - {name: months_owned, type: integer}
    - {name: surname}
  dialogues:
    - - ["", "It lets out a high-pitched squeal, mostly when I'm driving.", {issue: "whistling", setting: "car"}]
      - ["Which ear?", "Not the right, the other.", {ear: "left"}]
      - ["Can you come to the clinic?", "I'm only round the corner, I'll stroll over.", {home_visit: "no"}]
    - - ["Clinic.", "Mrs Adeyemi here. Even at full volume I can barely make out the sermon from my pew.", {surname: "Adeyemi", issue: "too quiet", setting: "place of worship"}]
      - ["One side or two?", "Each is as bad as the other.", {ear: "both ears"}]
    - - ["", "cant get it to connect wirelessly to my iphone, had it four months", {issue: "bluetooth pairing", months_owned: ["four", "4"]}]
      - ["Does it whistle?", "never has", {}]
    - - ["", "Father has mislaid his and we've turned the flat upside down.", {issue: "lost"}]
      - ["Could he come in for a new mould?", "He's bedbound, I'm afraid.", {home_visit: "yes"}]
      - ["We'll come to him.", "Right, thank you. I've left a message with his carer.", {}]
    - - ["What's troubling you?", "The pair of them pinch and make me sore, especially by the end of a day at my desk at work.", {ear: "both ears", issue: "discomfort", setting: "office"}]
      - ["How long have you had them?", "Nine months. Name's Kowalczyk.", {months_owned: ["Nine", "9"], surname: "Kowalczyk"}]
    - - ["", "Is there a fee for replacing one that's lost?", {}]
      - ["£70. Is yours lost?", "It's in my ear, touch wood. It's just so faint when we're dining out that I can't hear the waiter.", {issue: "too quiet", setting: "restaurant"}]
    - - ["Where do you notice it?", "On hill walks and in the garden, I get shrill feedback.", {setting: "outdoors", issue: "whistling"}]
      - ["Your notes say the right ear.", "Your notes are correct.", {ear: "right"}]
      - ["We'll retune it.", "My wife will be relieved.", {}]
- name: aggregate_quarry_sales
  description: order loose material from a quarry
  slots:
    - {name: product, choices: ["sand", "gravel", "topsoil", "boulders", "road salt"]}
    - {name: project, description: "what it is for", choices: ["driveway", "vegetable bed", "pond", "horse arena", "foundations"]}
    - {name: tonnes, type: number}
    - {name: narrow_access, description: "a full-size truck cannot get in", type: boolean}
    - {name: bagged, description: "supplied in bags", type: boolean}
    - {name: drop_day, type: date}
  dialogues:
    - - ["", "Eight tonnes of small crunchy stones for where we park in front of the house.", {tonnes: ["Eight", "8"], product: "gravel", project: "driveway"}]
      - ["Bagged?", "Just tip it in a heap.", {bagged: "no"}]
      - ["Can our big truck reach you?", "You could land a plane in our street.", {narrow_access: "no"}]
    - - ["Quarry office.", "need good rich earth to grow carrots and cabbages in", {product: "topsoil", project: "vegetable bed"}]
      - ["How's the access?", "tiny lane, a van only just scrapes through", {narrow_access: "yes"}]
    - - ["", "The fine beach-type stuff, for the ring where we school our dressage mares.", {product: "sand", project: "horse arena"}]
      - ["Most people take sixty tonnes.", "Is that for a full-size one?", {}]
      - ["Yes.", "Ours is smaller. Thirty-five, on Monday.", {tonnes: ["Thirty-five", "35"], drop_day: "Monday"}]
    - - ["", "Some massive rocks, too heavy for a man to lift, to edge the pool I'm digging for my koi.", {product: "boulders", project: "pond"}]
      - ["Gravel goes well with that.", "I've got loads left over already.", {}]
    - - ["", "Is sand cheaper loose?", {}]
      - ["A bit.", "Never mind that anyway. I need the stuff you spread to melt ice, two tonnes, in sacks.", {product: "road salt", tonnes: ["two", "2"], bagged: "yes"}]
    - - ["What's the job?", "The concrete footings that our extension will stand on.", {project: "foundations"}]
      - ["What do you need?", "Pea shingle. Any day's good.", {product: "gravel", drop_day: "dontcare"}]
      - ["I'll get a price.", "The last lot quoted me for twelve and it was daylight robbery.", {}]
    - - ["", "There's a low arch that no lorry fits under. Four tonnes of loam, please.", {narrow_access: "yes", tonnes: ["Four", "4"], product: "topsoil"}]
      - ["We'll use the small tipper.", "That's what I hoped.", {}]
