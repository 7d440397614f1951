# Model-written and model-labelled.
- name: taxidermy_studio
  description: have a specimen mounted
  slots:
    - {name: specimen, description: "species", choices: ["fox", "deer", "owl", "hare", "fish", "hedgehog"]}
    - {name: pose, description: "how it is posed", choices: ["sleeping", "standing", "leaping", "head only"]}
    - {name: origin, description: "how it was obtained", choices: ["roadkill", "hunted", "natural death"]}
    - {name: frozen, description: "is being kept frozen", type: boolean}
    - {name: glass_case, description: "display case wanted", type: boolean}
    - {name: specimens, type: integer}
  dialogues:
    - - ["", "I found a vixen that a car had hit on the bypass.", {specimen: "fox", origin: "roadkill"}]
      - ["Where is she now?", "In the deep freeze, under the peas.", {frozen: "yes"}]
      - ["What pose?", "Curled up with her eyes shut, as if dozing.", {pose: "sleeping"}]
    - - ["Studio.", "shot a twelve point buck, just want it from the neck up on a plaque", {origin: "hunted", specimen: "deer", pose: "head only"}]
      - ["That takes eight months.", "eight, wow. is a fish any quicker?", {}]
    - - ["", "The tawny that hooted in our barn has died peacefully of old age.", {specimen: "owl", origin: "natural death"}]
      - ["Would you like a case?", "A clear dome over him would keep the dust off, so let's.", {glass_case: "yes"}]
    - - ["", "Two salmon, mid-jump as though clearing a waterfall.", {specimens: ["Two", "2"], specimen: "fish", pose: "leaping"}]
      - ["Are they frozen?", "They're lying on the kitchen table, still fresh.", {frozen: "no"}]
      - ["Bring them today.", "I'll be there inside an hour.", {}]
    - - ["", "Do I need a licence for an owl?", {}]
      - ["Only to sell it. Do you have one?", "No, I was curious. Mine's the little prickly chap that rolls into a ball.", {specimen: "hedgehog"}]
      - ["Pose?", "I'll leave that entirely to you.", {pose: "dontcare"}]
    - - ["What animal?", "Like a big wild rabbit, with longer legs and black-tipped ears.", {specimen: "hare"}]
      - ["How should it look?", "Still and upright on its feet, out in the open so people can stroke it, no cabinet.", {pose: "standing", glass_case: "no"}]
    - - ["", "I have one stag that went under a lorry.", {specimens: ["one", "1"], specimen: "deer", origin: "roadkill"}]
      - ["The skin may be damaged.", "I feared as much.", {}]
- name: snow_clearing
  description: have snow and ice cleared from a property
  slots:
    - {name: surface, description: "area to clear", choices: ["driveway", "roof", "sidewalk", "steps", "parking lot"]}
    - {name: depth, description: "how deep the snow is", choices: ["light", "moderate", "very deep"]}
    - {name: plan, description: "service level", choices: ["single visit", "every storm", "weekly"]}
    - {name: salt, description: "spread de-icer afterwards", type: boolean}
    - {name: address}
  dialogues:
    - - ["", "I can't get the car from the garage to the street, the drifts are up to my chest.", {surface: "driveway", depth: "very deep"}]
      - ["Do you want a contract?", "Only this once, my blower's in the shop.", {plan: "single visit"}]
      - ["Address?", "2210 Birch Hollow", {address: "2210 Birch Hollow"}]
    - - ["Plow line.", "need the place our customers leave their cars done each time it snows", {surface: "parking lot", plan: "every storm"}]
      - ["Salt too?", "lay it on thick, i don't want a lawsuit", {salt: "yes"}]
    - - ["", "It's piling up on the shingles and the rafters are creaking.", {surface: "roof"}]
      - ["We can do the driveway too.", "My grandson's got that covered.", {}]
    - - ["", "Just a dusting on the public footpath out front.", {depth: "light", surface: "sidewalk"}]
      - ["Shall we put down de-icer?", "It burns my dog's paws, so skip it.", {salt: "no"}]
      - ["Understood.", "The weekly crew next door uses way too much.", {}]
    - - ["", "How much is the every storm plan?", {}]
      - ["$600 a season.", "Yikes. Come each Friday regardless, and do the stairs up to my door.", {plan: "weekly", surface: "steps"}]
    - - ["How much has fallen?", "A middling amount, over the ankle but well short of the knee.", {depth: "moderate"}]
      - ["Where are you?", "14 Rue des Érables. Throw some ice melt down when you finish.", {address: "14 Rue des Érables", salt: "yes"}]
      - ["On our way.", "Merci, drive carefully.", {}]
    - - ["", "Five feet of it, we're buried to the windows.", {depth: "very deep"}]
      - ["Which plan?", "Any, I don't care, just come.", {plan: "dontcare"}]
- name: orchestra_deputy_fixer
  description: find a stand-in player for a concert
  slots:
    - {name: section, description: "instrument family", choices: ["strings", "woodwind", "brass", "percussion", "keyboard"]}
    - {name: absence, description: "why the regular player is out", choices: ["illness", "injury", "parental leave", "travel delay", "resigned"]}
    - {name: players, description: "deputies needed", type: integer}
    - {name: sight_read, description: "must play with no rehearsal", type: boolean}
    - {name: concert_date, type: date}
  dialogues:
    - - ["", "Two of our violas are in bed with flu and I need cover for them on Saturday.", {players: ["Two", "2"], section: "strings", absence: "illness", concert_date: "Saturday"}]
      - ["Is there a rehearsal?", "They'll see the parts for the first time on stage.", {sight_read: "yes"}]
    - - ["Who's missing?", "our trombonist, his plane's been grounded in Oslo", {section: "brass", absence: "travel delay"}]
      - ["I'll ring round.", "thanks, the woodwind all made it at least", {}]
    - - ["", "Our timpanist fell off her bike and fractured a wrist.", {section: "percussion", absence: "injury"}]
      - ["Will the deputy get a run-through?", "Three full days of them beforehand.", {sight_read: "no"}]
      - ["Concert date?", "21 November.", {concert_date: "21 November"}]
    - - ["", "One oboe, please. Ours is off for six months with her newborn.", {players: ["One", "1"], section: "woodwind", absence: "parental leave"}]
      - ["Congratulations to her.", "She's had twins, would you believe.", {}]
    - - ["", "Are brass players dearer to book?", {}]
      - ["All the same fee.", "Interesting. It's piano and celesta I need, our man has quit for good.", {section: "keyboard", absence: "resigned"}]
    - - ["Fixer here.", "Four horns for 3 March. They've all caught the same stomach bug.", {players: ["Four", "4"], section: "brass", concert_date: "3 March", absence: "illness"}]
      - ["I can find three.", "Three will do at a pinch, book them.", {players: ["Three", "3"]}]
      - ["Done.", "You're a lifesaver.", {}]
    - - ["", "I need a cellist who can walk in cold and play it off the page.", {section: "strings", sight_read: "yes"}]
      - ["Is someone ill?", "I haven't been told why yet.", {}]
      - ["Let me know.", "Just heard: she has handed in her notice and left.", {absence: "resigned"}]
- name: lab_waste_pickup
  description: request pickup of laboratory waste
  slots:
    - {name: wst_class, description: "waste stream", choices: ["sharps", "solvent", "biological", "radioactive", "broken glass", "acid"]}
    - {name: dept, description: "originating department", choices: ["chemistry", "physics", "medicine", "geology", "botany"]}
    - {name: n_cont, description: "containers", type: integer}
    - {name: leaking, type: boolean}
    - {name: labelled, description: "containers carry hazard labels", type: boolean}
    - {name: rm, description: "room number"}
  dialogues:
    - - ["", "Five tubs of used needles and scalpel blades, from the school where we train doctors.", {n_cont: ["Five", "5"], wst_class: "sharps", dept: "medicine"}]
      - ["Are they labelled?", "Every one has its yellow warning sticker.", {labelled: "yes"}]
    - - ["Waste office.", "drum of spent acetone and hexane in B12, its dripping from the seam", {wst_class: "solvent", rm: "B12", leaking: "yes"}]
      - ["Leave the room.", "already out. shall i warn physics next door?", {}]
    - - ["", "We've an old caesium source that makes the Geiger counter chatter.", {wst_class: "radioactive"}]
      - ["Which department?", "The quantum mechanics and particle people.", {dept: "physics"}]
      - ["Is it marked?", "Blank tin, nothing written on it.", {labelled: "no"}]
    - - ["", "Three bags of mouldy petri dishes and cell cultures from the plant scientists.", {n_cont: ["Three", "3"], wst_class: "biological", dept: "botany"}]
      - ["Any leaks?", "Double bagged and dry as a bone.", {leaking: "no"}]
      - ["We'll come tomorrow.", "Any time after ten is quietest.", {}]
    - - ["", "Do solvents and acids go in the same collection?", {}]
      - ["Never.", "Noted. All I have is smashed beakers and flasks, in room 3.07.", {wst_class: "broken glass", rm: "3.07"}]
    - - ["What is it?", "Leftover hydrochloric, pH about one. We're the rocks and fossils lot.", {wst_class: "acid", dept: "geology"}]
      - ["How many containers?", "Eight bottles, each stoppered tight with nothing escaping.", {n_cont: ["Eight", "8"], leaking: "no"}]
    - - ["", "The organic synthesis group has waste ethanol and toluene.", {dept: "chemistry", wst_class: "solvent"}]
      - ["We can't take it without labels.", "Let me go and see whether it has any.", {}]
      - ["I'll wait.", "It's all properly tagged.", {labelled: "yes"}]
- name: bridal_bouquet_preserving
  description: turn flowers into a keepsake
  slots:
    - {name: method, description: "How the flowers are preserved.", choices: ["pressed", "resin", "air dried", "freeze dried"]}
    - {name: keepsake, description: "The finished object.", choices: ["wall picture", "paperweight", "necklace", "bookmark", "coaster"]}
    - {name: stems, description: "Number of stems supplied.", type: integer}
    - {name: stillFresh, description: "The flowers have not wilted.", type: boolean}
    - {name: engraved, description: "An inscription is wanted.", type: boolean}
  dialogues:
    - - ["", "I'd like them squashed flat, framed and hung over the mantelpiece.", {method: "pressed", keepsake: "wall picture"}]
      - ["What state are they in?", "Cut this morning and still perky.", {stillFresh: "yes"}]
    - - ["What did you have in mind?", "set in that clear hard epoxy, as a lump to hold letters down on my desk", {method: "resin", keepsake: "paperweight"}]
      - ["How many stems?", "nine roses", {stems: ["nine", "9"]}]
      - ["Any inscription?", "our initials underneath would be cute", {engraved: "yes"}]
    - - ["", "A pendant on a chain for my daughter to wear. I'm afraid they've gone brown and droopy.", {keepsake: "necklace", stillFresh: "no"}]
      - ["We can still work with them.", "What a relief. It's been three weeks.", {}]
    - - ["", "What's freeze dried like?", {}]
      - ["Very lifelike, but costly.", "Just hang them upside down in a warm cupboard the old way.", {method: "air dried"}]
      - ["Any wording?", "Leave it blank, the flowers say enough.", {engraved: "no"}]
    - - ["Hello.", "Something to stand a mug on, from twelve stems.", {keepsake: "coaster", stems: ["twelve", "12"]}]
      - ["By which method?", "Whichever you find easiest.", {method: "dontcare"}]
      - ["All right.", "My friend got a paperweight from you and I was so envious.", {}]
    - - ["", "Gran reads constantly, so a strip to keep her page.", {keepsake: "bookmark"}]
      - ["Pressing suits that best.", "Go with your advice, and put her name on it.", {method: "pressed", engraved: "yes"}]
    - - ["Which method?", "The sub-zero vacuum chamber one.", {method: "freeze dried"}]
      - ["It needs at least six stems.", "I'll count them when I'm home.", {}]
- name: motorway_patrol_debris
  description: report a hazard on the motorway
  slots:
    - {name: hazard, choices: ["shed load", "pothole", "broken-down vehicle", "animal", "pedestrian", "oil spill"]}
    - {name: lane, description: "where on the road", choices: ["slow lane", "middle lane", "fast lane", "hard shoulder", "slip road"]}
    - {name: junction, description: "nearest junction", type: integer}
    - {name: queueing, description: "traffic is backing up", type: boolean}
    - {name: road}
  dialogues:
    - - ["", "Pallets have fallen off a truck, in the overtaking lane next to the central barrier.", {hazard: "shed load", lane: "fast lane"}]
      - ["Where?", "M62, junction twenty.", {road: "M62", junction: ["twenty", "20"]}]
      - ["How's the traffic?", "Nose to tail for a mile.", {queueing: "yes"}]
    - - ["Highways.", "theres a bloke just walking along the emergency strip at the edge", {hazard: "pedestrian", lane: "hard shoulder"}]
      - ["Has he broken down?", "no car anywhere near him", {}]
    - - ["", "A crater in the tarmac nearly took my wheel off, on the exit ramp at junction nine.", {hazard: "pothole", lane: "slip road", junction: ["nine", "9"]}]
      - ["Any tailback?", "Everyone's sailing along at seventy.", {queueing: "no"}]
    - - ["", "A van has conked out with its bonnet up, in the second of the three lanes.", {hazard: "broken-down vehicle", lane: "middle lane"}]
      - ["Which road?", "The A38. I had just come off the M42.", {road: "A38"}]
      - ["A patrol is going.", "Good, someone will hit it.", {}]
    - - ["", "Is this the number for potholes?", {}]
      - ["For any hazard.", "Right, well this one's a horse galloping loose, and we're all at a standstill.", {hazard: "animal", queueing: "yes"}]
    - - ["What's on the road?", "A long black greasy slick from somebody's sump, in the nearside lane where the lorries crawl.", {hazard: "oil spill", lane: "slow lane"}]
      - ["Near junction four?", "Past that, nearer five.", {junction: ["five", "5"]}]
      - ["Thanks.", "I pulled onto the hard shoulder to ring, is that allowed?", {}]
    - - ["", "Scaffold poles everywhere, they slid off a flatbed on the M5.", {hazard: "shed load", road: "M5"}]
      - ["Which lane?", "I went by too fast to see.", {}]
- name: ayurvedic_tea_blender
  description: order a custom herbal tea
  slots:
    - {name: purpose, description: "what the blend is for", choices: ["sleep", "digestion", "energy", "colds", "stress"]}
    - {name: flavour, description: "leading flavour", choices: ["minty", "fruity", "smoky", "spicy", "floral"]}
    - {name: form, description: "how it is packed", choices: ["loose leaf", "tea bags", "instant powder"]}
    - {name: caffeine_ok, description: "may contain caffeine", type: boolean}
    - {name: tins, type: integer}
  dialogues:
    - - ["", "Something to help me nod off at bedtime, with nothing in it that's a stimulant.", {purpose: "sleep", caffeine_ok: "no"}]
      - ["What flavour?", "Rose petals and lavender.", {flavour: "floral"}]
    - - ["What is it for?", "I get bloated after heavy meals", {purpose: "digestion"}]
      - ["Flavour?", "Cool and fresh like toothpaste. In little sachets to dunk", {flavour: "minty", form: "tea bags"}]
      - ["Good choice.", "The fruity one I bought elsewhere did nothing", {}]
    - - ["", "need a pick me up for the afternoon slump, three tins", {purpose: "energy", tins: ["three", "3"]}]
      - ["Is caffeine all right?", "the more the better", {caffeine_ok: "yes"}]
      - ["And packing?", "stuff i can just stir in and it dissolves", {form: "instant powder"}]
    - - ["", "Runny nose and sore throat since Monday. Plenty of ginger, pepper and clove, please.", {purpose: "colds", flavour: "spicy"}]
      - ["Bags?", "No bags, I spoon it into the pot and use a strainer.", {form: "loose leaf"}]
    - - ["", "Which is your best seller, sleep or energy?", {}]
      - ["Sleep.", "I sleep fine. It's my nerves, work has me wound tight as a spring.", {purpose: "stress"}]
      - ["What taste do you like?", "Like a campfire.", {flavour: "smoky"}]
    - - ["Namaste.", "Two tins with mango and berries, packed any way.", {tins: ["Two", "2"], flavour: "fruity", form: "dontcare"}]
      - ["There's a discount on five.", "How big a discount?", {}]
      - ["Ten percent.", "I'll stay with two.", {}]
    - - ["", "It's for heartburn and a gurgling stomach. My doctor has banned coffee and anything like it.", {purpose: "digestion", caffeine_ok: "no"}]
      - ["Fennel should help.", "My nani used to say the same.", {}]
- name: stadium_steward_radio
  description: log an incident at a sports ground
  slots:
    - {name: incident, description: "type of incident", choices: ["fight", "medical", "lost child", "pyrotechnics", "pitch invasion", "ticket fraud"]}
    - {name: place, description: "where", choices: ["turnstiles", "toilets", "food kiosk", "upper tier", "dugout"]}
    - {name: persons, description: "people involved", type: integer}
    - {name: police, description: "police are requested", type: boolean}
    - {name: callsign}
  dialogues:
    - - ["", "Delta 4 here. Three lads throwing punches by the burger counter.", {callsign: "Delta 4", persons: ["Three", "3"], incident: "fight", place: "food kiosk"}]
      - ["Do you need police?", "Get the officers down here, sharpish.", {police: "yes"}]
    - - ["Control, go ahead.", "elderly man's collapsed clutching his chest, right up in the top deck of seats", {incident: "medical", place: "upper tier"}]
      - ["First aid is moving.", "tell them the lift by the toilets is quickest", {}]
    - - ["", "I've a little girl of five crying because she can't find her dad.", {incident: "lost child"}]
      - ["Where are you?", "At the rotating gates where people come in.", {place: "turnstiles"}]
      - ["Police?", "No need to bother them, a tannoy call should do it.", {police: "no"}]
    - - ["", "Someone's lit a flare in the gents.", {incident: "pyrotechnics", place: "toilets"}]
      - ["Callsign?", "Echo 11. It's two teenagers.", {callsign: "Echo 11", persons: ["two", "2"]}]
      - ["Received.", "No sign of any fight, by the way.", {}]
    - - ["", "Has that lost child been claimed?", {}]
      - ["Yes, all safe.", "Good. New one: seven fans have jumped the boards and run on the grass by the managers' bench.", {persons: ["seven", "7"], incident: "pitch invasion", place: "dugout"}]
    - - ["Control.", "Four people trying to get in on photocopied passes. We can handle it ourselves.", {persons: ["Four", "4"], incident: "ticket fraud", police: "no"}]
      - ["Copy.", "They've turned nasty, I do want a constable now.", {police: "yes"}]
    - - ["", "Smoke bombs and a rocket going off.", {incident: "pyrotechnics"}]
      - ["Upper tier?", "Can't tell through the smoke, stand by.", {}]
