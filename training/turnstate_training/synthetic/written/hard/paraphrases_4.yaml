# Model-written and model-labelled.
- name: tower_clock_keeper
  description: maintenance of public clocks
  slots:
    - {name: trouble, description: "how the clock misbehaves", choices: ["runs fast", "runs slow", "stopped", "silent chime", "dial unlit"]}
    - {name: site, description: "building it is on", choices: ["railway station", "church", "school", "market hall"]}
    - {name: dials, description: "number of faces", type: integer}
    - {name: hand_wound, description: "wound manually", type: boolean}
    - {name: under_contract, description: "has a service agreement", type: boolean}
  dialogues:
    - - ["", "The clock above our platforms gains ten minutes a day, and passengers think they've missed their trains.", {site: "railway station", trouble: "runs fast"}]
      - ["Do you have an agreement with us?", "We pay you every quarter for exactly this.", {under_contract: "yes"}]
    - - ["What's it doing?", "The hands have said ten to four since Easter.", {trouble: "stopped"}]
      - ["Is it motorised?", "Old Mr Pugh climbs up with a crank every week, before he takes evensong in the nave.", {hand_wound: "yes", site: "church"}]
      - ["We'll take a look.", "It used to run slow in cold winters, years ago.", {}]
    - - ["", "keeps good time but you dont hear it strike the hour any more", {trouble: "silent chime"}]
      - ["How many faces?", "four, one on each side", {dials: ["four", "4"]}]
      - ["And the building?", "the covered place where the traders have their stalls", {site: "market hall"}]
    - - ["", "I'm the head teacher. Ours falls further behind every day.", {site: "school", trouble: "runs slow"}]
      - ["Are you a contract customer?", "This is the first time we've had any dealings with you.", {under_contract: "no"}]
    - - ["", "Did you restore the one at the railway station? It's lovely.", {}]
      - ["We did.", "Ours has two faces and you can't read them after dark since the bulbs blew.", {dials: ["two", "2"], trouble: "dial unlit"}]
      - ["Who winds it?", "An electric motor does all that.", {hand_wound: "no"}]
    - - ["", "It's always ahead of the real time.", {trouble: "runs fast"}]
      - ["So it's gaining?", "Wait, I've muddled it. It shows noon when it's really quarter past.", {trouble: "runs slow"}]
      - ["That's common.", "Is it a big job?", {}]
    - - ["Turret Clocks Ltd.", "Our cover with you lapsed last year, and now the thing's not ticking or moving at all.", {under_contract: "no", trouble: "stopped"}]
      - ["We have three engineers near you.", "Three! I had no idea.", {}]
- name: seed_bank_request
  description: ask a heritage seed library for seed
  slots:
    - {name: cropGroup, description: "Family of plants requested.", choices: ["legumes", "cereals", "root vegetables", "herbs", "squashes"]}
    - {name: intendedUse, description: "What the seed will be used for.", choices: ["research", "teaching", "home garden", "commercial farming"]}
    - {name: climate, description: "Growing conditions.", choices: ["arid", "tropical", "temperate", "subarctic"]}
    - {name: packets, description: "Packets requested.", type: integer}
    - {name: willReturnSeed, description: "The grower will send seed back after harvest.", type: boolean}
  dialogues:
    - - ["", "I'm after old peas and lentils for experiments for my doctoral thesis.", {cropGroup: "legumes", intendedUse: "research"}]
      - ["What are conditions like?", "Desert. It rains twice a year.", {climate: "arid"}]
      - ["Will you return seed?", "The plants all get ground up for analysis, so there won't be any.", {willReturnSeed: "no"}]
    - - ["", "five packets of pumpkins and marrows for my year 3 class to learn with", {packets: ["five", "5"], cropGroup: "squashes", intendedUse: "teaching"}]
      - ["We like growers to replenish our stock.", "the kids will love posting some back to you", {willReturnSeed: "yes"}]
    - - ["What would you like?", "Basil, dill, coriander, only for my own backyard.", {cropGroup: "herbs", intendedUse: "home garden"}]
      - ["Climate?", "Hot and steamy all year, we are on the equator.", {climate: "tropical"}]
      - ["They should thrive.", "My cousin in the desert had no luck with hers.", {}]
    - - ["", "Is there a limit for research requests?", {}]
      - ["Fifty packets.", "I only wondered. We grow barley and oats to sell by the truckload and want twenty packets.", {cropGroup: "cereals", intendedUse: "commercial farming", packets: ["twenty", "20"]}]
    - - ["Seed library.", "Carrots, parsnips, turnips. We're in northern Yukon with eight months of snow.", {cropGroup: "root vegetables", climate: "subarctic"}]
      - ["I could spare three packets.", "I'd be grateful for them.", {packets: ["three", "3"]}]
      - ["They'll go out today.", "Thanks, I may try herbs some other year.", {}]
    - - ["Where will you grow them?", "Devon. Mild summers, mild winters, nothing extreme.", {climate: "temperate"}]
      - ["Which crops?", "Whatever needs a home, I'm not fussy.", {cropGroup: "dontcare"}]
    - - ["", "Runner beans and chickpeas, and you'll get double back from me in autumn.", {cropGroup: "legumes", willReturnSeed: "yes"}]
      - ["That's generous.", "I had ten packets from a neighbour once and did the same.", {}]
- name: ship_chandler_provisions
  description: supply a cargo vessel in port
  slots:
    - {name: vsl_type, description: "vessel type", choices: ["tanker", "container ship", "trawler", "ferry", "tug"]}
    - {name: stores, description: "category of supplies", choices: ["food", "medical", "cleaning", "engine spares", "charts"]}
    - {name: crew, description: "persons in the crew", type: integer}
    - {name: at_anchor, description: "ship lies offshore, not at a berth", type: boolean}
    - {name: vsl_name, description: "ship's name"}
    - {name: etd, description: "departure time", type: time}
  dialogues:
    - - ["", "This is Nordic Plover, carrying crude oil. Galley is almost empty, we need meat, rice, vegetables.", {vsl_name: "Nordic Plover", vsl_type: "tanker", stores: "food"}]
      - ["How many crew?", "Twenty-three, including master.", {crew: ["Twenty-three", "23"]}]
      - ["Which berth?", "No berth, we wait two miles out. You must come by launch.", {at_anchor: "yes"}]
    - - ["Chandlery.", "We drag nets for haddock and we're out of bandages and painkillers.", {vsl_type: "trawler", stores: "medical"}]
      - ["Where are you lying?", "Tied up at the quay, you can walk aboard.", {at_anchor: "no"}]
    - - ["", "need pistons rings and injectors before we sail at 18:40", {stores: "engine spares", etd: "18:40"}]
      - ["What kind of vessel?", "we push and tow the big ones into harbour", {vsl_type: "tug"}]
      - ["Understood.", "got a tanker waiting on us so dont dawdle", {}]
    - - ["", "Mops, bleach and detergent, please. We shuttle cars and foot passengers to the islands.", {stores: "cleaning", vsl_type: "ferry"}]
      - ["Crew size?", "Three hundred passengers, but only fourteen who work aboard.", {crew: ["fourteen", "14"]}]
    - - ["", "Do you deliver food on Sundays?", {}]
      - ["Yes. Do you need some?", "Not this call. We need up-to-date navigation maps of the Baltic.", {stores: "charts"}]
      - ["For which ship?", "Kestrel Bay, the one stacked with forty-foot boxes.", {vsl_name: "Kestrel Bay", vsl_type: "container ship"}]
    - - ["When do you sail?", "05:00. We're swinging on the hook out in the bay until then.", {etd: "05:00", at_anchor: "yes"}]
      - ["The launch costs extra.", "Pilot just called, we're moving alongside pier nine right now.", {at_anchor: "no"}]
      - ["Still 05:00?", "Affirmative.", {}]
    - - ["", "Nine crew and nothing left to eat.", {crew: ["Nine", "9"], stores: "food"}]
      - ["A van is on its way.", "The cook will kiss you.", {}]
- name: school_nurse_log
  description: log a pupil's visit to the nurse
  slots:
    - {name: ailment, choices: ["nosebleed", "fever", "graze", "nausea", "headache", "sting"]}
    - {name: location, description: "where it began", choices: ["playground", "canteen", "gym", "science lab", "library"]}
    - {name: pupil}
    - {name: age, type: integer}
    - {name: parent_told, type: boolean}
    - {name: sent_home, type: boolean}
  dialogues:
    - - ["", "Imogen Tran fell off the climbing frame outside and scraped the skin off her knee.", {pupil: "Imogen Tran", location: "playground", ailment: "graze"}]
      - ["Is she going home?", "She's already back in maths.", {sent_home: "no"}]
    - - ["Who is it?", "Kofi, he's nine. Burning up, thirty-nine degrees.", {pupil: "Kofi", age: ["nine", "9"], ailment: "fever"}]
      - ["Do the family know?", "I rang his dad, who's just driven him away to bed.", {parent_told: "yes", sent_home: "yes"}]
      - ["Logged.", "That's the third this week, after two with nausea.", {}]
    - - ["", "girl came over queasy in the lunch queue, thinks she'll throw up", {ailment: "nausea", location: "canteen"}]
      - ["Have you contacted home?", "tried but nobody picks up", {parent_told: "no"}]
    - - ["", "Blood pouring from both nostrils during indoor PE in the sports hall.", {ailment: "nosebleed", location: "gym"}]
      - ["Name and age?", "Mateusz Bell, twelve.", {pupil: "Mateusz Bell", age: ["twelve", "12"]}]
      - ["Any headache?", "He says not.", {}]
    - - ["What's the complaint?", "A wasp got her on the arm while she was choosing a book to borrow.", {ailment: "sting", location: "library"}]
      - ["Shall I mark her as sent home?", "Let me watch her for ten minutes before we decide.", {}]
      - ["And now?", "She's fine to stay till the bell. Mum knows all about it.", {sent_home: "no", parent_told: "yes"}]
    - - ["", "Throbbing pain at the temples, came on among the Bunsen burners in chemistry.", {ailment: "headache", location: "science lab"}]
      - ["Is this Asha Verma again?", "Yes, poor thing.", {pupil: "Asha Verma"}]
    - - ["", "Do I have to log every graze?", {}]
      - ["Yes, all of them.", "None today, luckily. Only a six-year-old with a very high temperature.", {age: ["six", "6"], ailment: "fever"}]
- name: upholstery_workshop
  description: have furniture re-covered
  slots:
    - {name: furniture, description: "kind of piece", choices: ["sofa", "armchair", "footstool", "headboard", "dining chair"]}
    - {name: covering, description: "new material", choices: ["velvet", "leather", "tweed", "vinyl"]}
    - {name: cause, description: "why it needs work", choices: ["pet damage", "stain", "sagging", "sun fading", "new decor"]}
    - {name: units, description: "number of pieces", type: integer}
    - {name: we_collect, description: "the workshop fetches it", type: boolean}
  dialogues:
    - - ["", "The cat has clawed our three-seater to ribbons.", {cause: "pet damage", furniture: "sofa"}]
      - ["What would you like on it?", "Real cowhide.", {covering: "leather"}]
      - ["Can you bring it in?", "On my scooter? You'll have to come for it.", {we_collect: "yes"}]
    - - ["", "Six of the seats we sit on at the dinner table have red wine all over them.", {units: ["Six", "6"], furniture: "dining chair", cause: "stain"}]
      - ["Which covering?", "That wipe-clean plastic, like diner booths.", {covering: "vinyl"}]
    - - ["What's the piece?", "the padded panel at the top of the bed", {furniture: "headboard"}]
      - ["Is it damaged?", "no we repainted the room and it clashes now. want something plush with a soft shiny pile", {cause: "new decor", covering: "velvet"}]
      - ["Lovely.", "might do the sofa one day if i win the lottery", {}]
    - - ["", "Grandad's wingback has sunk so far in the middle that he sits on the floor.", {furniture: "armchair", cause: "sagging"}]
      - ["Fabric?", "Rough Scottish wool, like his Harris jacket. I'll drop it round in the estate.", {covering: "tweed", we_collect: "no"}]
    - - ["", "Does velvet stain easily?", {}]
      - ["Less than you'd think.", "I'll mull it over. I've two little pouffes for putting your feet up, bleached pale by the window.", {units: ["two", "2"], furniture: "footstool", cause: "sun fading"}]
      - ["Take your time.", "I always do.", {}]
    - - ["Workshop.", "Puppy chewed the couch.", {cause: "pet damage", furniture: "sofa"}]
      - ["Any material in mind?", "Whatever's on the roll, he'll only chew it again.", {covering: "dontcare"}]
    - - ["We have you down for collection. Is that right?", "Yes, send the van. There are four pieces.", {we_collect: "yes", units: ["four", "4"]}]
      - ["It's two men and a Luton.", "Two should manage.", {}]
- name: mountain_hut_radio
  description: hikers report trail conditions to the rangers
  slots:
    - {name: hazard, description: "what is on the trail", choices: ["rockfall", "ice", "washed-out bridge", "bear", "missing signpost", "wildfire"]}
    - {name: zone, description: "part of the mountain", choices: ["valley", "forest", "ridge", "summit"]}
    - {name: party, description: "size of the reporting group", type: integer}
    - {name: passable, description: "walkers can still get through", type: boolean}
    - {name: injuries, description: "someone is hurt", type: boolean}
  dialogues:
    - - ["", "Boulders have tumbled across the path just at the very top. We had to turn round.", {hazard: "rockfall", zone: "summit", passable: "no"}]
      - ["Is everyone all right?", "Not a scratch on any of the five of us.", {injuries: "no", party: ["five", "5"]}]
    - - ["Go ahead.", "There's a grizzly with cubs in among the thick pines.", {hazard: "bear", zone: "forest"}]
      - ["Keep your distance.", "We will. Is there ice higher up?", {}]
    - - ["", "the wooden crossing got swept away by the torrent, down on the low ground between the two mountains", {hazard: "washed-out bridge", zone: "valley"}]
      - ["Can people get across?", "you can wade it easily, we did", {passable: "yes"}]
      - ["How many are you?", "three plus a dog", {party: ["three", "3"]}]
    - - ["", "The narrow crest is frozen like glass. My friend slipped and her wrist is broken.", {zone: "ridge", hazard: "ice", injuries: "yes"}]
      - ["Rescue is on the way.", "Danke. Should they come by the forest side?", {}]
    - - ["Ranger station.", "The marker with the arrows has vanished from the fork, but the path itself is perfectly walkable.", {hazard: "missing signpost", passable: "yes"}]
      - ["On the ridge?", "Lower, in the woods.", {zone: "forest"}]
      - ["Thanks.", "We passed a group of twelve who looked lost.", {}]
    - - ["", "Flames in the scrub and smoke spreading fast! There are two of us.", {hazard: "wildfire", party: ["two", "2"]}]
      - ["Is anybody burnt?", "We're unharmed, but there's no way through it.", {injuries: "no", passable: "no"}]
    - - ["", "Any bear sightings today?", {}]
      - ["None. Anything to report?", "Only a slide of loose stones off the cliff onto the track.", {hazard: "rockfall"}]
- name: hat_milliner
  description: commission a hat
  slots:
    - {name: style, description: "hat shape", choices: ["top hat", "beret", "cowboy hat", "fascinator", "sun hat"]}
    - {name: material, choices: ["felt", "straw", "silk", "leather"]}
    - {name: head_band, description: "head size", choices: ["small", "medium", "large"]}
    - {name: feathers, description: "trimmed with feathers", type: boolean}
    - {name: hats, description: "how many hats", type: integer}
    - {name: due, description: "needed by", type: date}
  dialogues:
    - - ["", "I want the tall cylinder kind that magicians pull rabbits from, by 12 June.", {style: "top hat", due: "12 June"}]
      - ["Head size?", "Enormous. Nothing in the shops fits over it.", {head_band: "large"}]
    - - ["What can I make you?", "A floppy wide brim to shade me on the beach, woven from dried stalks.", {style: "sun hat", material: "straw"}]
      - ["Any feathers?", "Nothing off a bird, thank you.", {feathers: "no"}]
      - ["Plain it is.", "My sister has your beret and adores it.", {}]
    - - ["", "four of those tiny clip on things for bridesmaids, with ostrich plumes", {hats: ["four", "4"], style: "fascinator", feathers: "yes"}]
      - ["In what?", "you choose, anything", {material: "dontcare"}]
    - - ["", "Howdy. I need a Stetson type for the rodeo, in tanned hide.", {style: "cowboy hat", material: "leather"}]
      - ["Size?", "Smack in the middle, average as they come.", {head_band: "medium"}]
      - ["Ready by October?", "Is that the soonest you could do?", {}]
    - - ["", "The soft flat round one that French painters wear, in matted pressed wool.", {style: "beret", material: "felt"}]
      - ["And your size?", "My head's so dainty I buy from the children's rail.", {head_band: "small"}]
    - - ["", "Is silk a lot dearer than felt?", {}]
      - ["About twice.", "Worth it. The dearer one, two hats.", {material: "silk", hats: ["two", "2"]}]
      - ["A pheasant quill would suit them.", "Oh, stick one in each.", {feathers: "yes"}]
    - - ["When do you need it?", "Saturday week.", {due: "Saturday week"}]
      - ["That's tight.", "Forget the deadline for now, the party may be moving.", {due: CLEAR}]
      - ["Tell me when you know.", "I will, it's a large family and nobody agrees.", {}]
- name: data_recovery_bench
  description: recover files from failed storage
  slots:
    - {name: device, description: "what holds the data", choices: ["hard drive", "usb stick", "memory card", "phone", "floppy disk"]}
    - {name: incident, description: "what happened to it", choices: ["dropped", "liquid", "deleted", "ransomware", "power surge"]}
    - {name: content, description: "files that matter most", choices: ["photos", "accounts", "music", "email"]}
    - {name: has_backup, type: boolean}
    - {name: opened, description: "someone has taken it apart", type: boolean}
    - {name: n_devices, type: integer}
  dialogues:
    - - ["", "My thumb drive went through the washing machine.", {device: "usb stick", incident: "liquid"}]
      - ["What's on it?", "Invoices, ledgers, my whole tax year. It's the only copy.", {content: "accounts", has_backup: "no"}]
    - - ["What happened?", "a skull came up on screen demanding bitcoin to unlock everything", {incident: "ransomware"}]
      - ["On what?", "the spinning disks inside our office PCs, three of them", {device: "hard drive", n_devices: ["three", "3"]}]
      - ["Don't pay.", "wasn't going to. can i phone you later for an update", {}]
    - - ["", "I pressed erase all by mistake and lost every honeymoon snap from the little SD in my camera.", {incident: "deleted", content: "photos", device: "memory card"}]
      - ["We can usually get those.", "Would it have been worse if I'd dropped it?", {}]
    - - ["Recovery bench.", "My Android slipped out of my hand and fell onto concrete.", {device: "phone", incident: "dropped"}]
      - ["Has anyone been inside it?", "My cousin had the back off with a screwdriver.", {opened: "yes"}]
      - ["Any backup?", "There's a copy in the cloud from last week.", {has_backup: "yes"}]
    - - ["", "Lightning hit the mains and fried it. All the songs I ever wrote are on there.", {incident: "power surge", content: "music"}]
      - ["Has the case been opened?", "Factory seals are all intact.", {opened: "no"}]
    - - ["", "I found eighteen of those square 1.44 MB things from the nineties.", {n_devices: ["eighteen", "18"], device: "floppy disk"}]
      - ["What are you hoping for?", "My late father's inbox and sent messages.", {content: "email"}]
      - ["We'll do our best.", "He never took photos, so words are all there is.", {}]
    - - ["", "Do you charge if you get nothing back?", {}]
      - ["No.", "Great. I tipped a mug of coffee into it.", {incident: "liquid"}]
