# Model-written and model-labelled.
- name: chimney_sweep
  description: call out a chimney sweep
  slots:
    - {name: problem, description: "what is wrong with the chimney", choices: ["bird nest", "smoke blowback", "damp", "damaged pot", "routine sweep"]}
    - {name: fuel, description: "what is burned", choices: ["wood", "coal", "gas", "oil"]}
    - {name: room, description: "where the fireplace is", choices: ["kitchen", "living room", "bedroom", "study"]}
    - {name: flues, description: "number of flues", type: integer}
    - {name: certificate, description: "wants a written certificate", type: boolean}
    - {name: visit_day, type: date}
  dialogues:
    - - ["", "Twigs keep dropping into the grate and I can hear chicks cheeping up there.", {problem: "bird nest"}]
      - ["Which fireplace?", "The one at the foot of our bed.", {room: "bedroom"}]
      - ["Jackdaws, most likely.", "Are they protected? I'd hate to break the law.", {}]
    - - ["Sootfield and Sons.", "every time we light the logs the fumes roll back in and set the alarm off", {problem: "smoke blowback", fuel: "wood"}]
      - ["Could we come on Monday?", "yes do, and the insurers will want something on paper to say you've been", {visit_day: "Monday", certificate: "yes"}]
    - - ["", "Nothing's the matter, it's just the yearly clean. Three flues.", {problem: "routine sweep", flues: ["Three", "3"]}]
      - ["What do you burn?", "Anthracite, by the sack.", {fuel: "coal"}]
      - ["A certificate is £5 more.", "It would only go in the bin.", {certificate: "no"}]
    - - ["", "Do you charge more for gas than for wood?", {}]
      - ["No, it's one price.", "Good. The clay thing on the very top split in the gale and half of it is on my lawn.", {problem: "damaged pot"}]
    - - ["How can I help?", "There's a wet patch spreading on the chimney breast, just by where we do the cooking", {problem: "damp", room: "kitchen"}]
      - ["What does that stove run on?", "Kerosene from the tank in the yard", {fuel: "oil"}]
    - - ["Where is the fire?", "in the lounge opposite the sofa", {room: "living room"}]
      - ["When would suit?", "I'm retired, pick whichever day you like", {visit_day: "dontcare"}]
      - ["I'll find a gap.", "my neighbour had four flues done by you and was very pleased", {}]
    - - ["", "One flue, in my home office, on 6 October please.", {flues: ["One", "1"], room: "study", visit_day: "6 October"}]
      - ["That's one flue in the study.", "Correct, where my desk is.", {}]
- name: falconry_pest_control
  description: hire a hawk handler to scare off nuisance birds
  slots:
    - {name: pestSpecies, description: "The bird that is causing trouble.", choices: ["pigeons", "gulls", "geese", "crows"]}
    - {name: siteType, description: "The kind of premises.", choices: ["airport", "stadium", "landfill", "farm", "school", "hospital"]}
    - {name: frequency, description: "How often the handler visits.", choices: ["one-off", "daily", "weekly", "monthly"]}
    - {name: hawks, description: "How many hawks to fly.", type: integer}
    - {name: nesting, description: "The birds are breeding on the site.", type: boolean}
    - {name: publicPresent, description: "People will be around during the flight.", type: boolean}
  dialogues:
    - - ["", "Big white screeching things come in off the sea and snatch the pupils' sandwiches in our playground.", {pestSpecies: "gulls", siteType: "school"}]
      - ["Are they breeding there?", "The caretaker found eggs on the gym roof.", {nesting: "yes"}]
    - - ["What sort of site is it?", "It's where the council buries the town's rubbish.", {siteType: "landfill"}]
      - ["How often should we come?", "Every single morning, seven days out of seven. Bring two hawks.", {frequency: "daily", hawks: ["two", "2"]}]
      - ["Understood.", "Would monthly have been a lot cheaper? Just curious.", {}]
    - - ["", "we have honking long-necked birds grazing next to the runway", {pestSpecies: "geese", siteType: "airport"}]
      - ["Any nests?", "they only stop to feed, they raise their young somewhere else", {nesting: "no"}]
    - - ["", "Is it true that hawks don't work on crows?", {}]
      - ["They work well. What do you have?", "Oh, ours are the plump grey cooing ones you see in every city square.", {pestSpecies: "pigeons"}]
      - ["Will anybody be about?", "We'll lock the gates and send everyone home first.", {publicPresent: "no"}]
    - - ["Hello, Talon Services.", "Sir, black cawing birds are pulling up the maize I have sown in my fields.", {pestSpecies: "crows", siteType: "farm"}]
      - ["Would you like a regular contract?", "Kindly come a single time only.", {frequency: "one-off"}]
    - - ["", "Need you at the football ground once every seven days, there'll be fans in the stands while you fly", {siteType: "stadium", frequency: "weekly", publicPresent: "yes"}]
      - ["I suggest three hawks.", "Let me run that past the board", {}]
      - ["Of course.", "They say go with three, but twelve visits a year, evenly spaced", {hawks: ["three", "3"], frequency: "monthly"}]
    - - ["Where is the trouble?", "Above our maternity ward and the operating theatres.", {siteType: "hospital"}]
      - ["We do a lot of that work.", "Yes, I saw the airport job on your website.", {}]
- name: stained_glass_studio
  description: repair of leaded windows
  slots:
    - {name: damage, choices: ["cracked pane", "bowing", "faded paint", "missing piece", "leak"]}
    - {name: building, choices: ["church", "house", "pub", "library"]}
    - {name: panel_count, type: integer}
    - {name: ground_level, description: "reachable without a ladder", type: boolean}
    - {name: listed, description: "the building has heritage protection", type: boolean}
    - {name: contact_name}
  dialogues:
    - - ["", "The window behind our altar is bellying outward like a sail.", {damage: "bowing", building: "church"}]
      - ["How high is it?", "You'll need a scaffold tower.", {ground_level: "no"}]
      - ["And your name?", "Odile Farrant. I should mention that we're Grade I.", {contact_name: "Odile Farrant", listed: "yes"}]
    - - ["What has happened?", "rain trickles in round the lead and drips on the regulars drinking their pints", {damage: "leak", building: "pub"}]
      - ["How many panels?", "five of the eight are affected", {panel_count: ["five", "5"]}]
    - - ["", "There's a hole where a blue diamond used to be. It fell out and we never found it.", {damage: "missing piece"}]
      - ["What kind of building?", "Just our family semi.", {building: "house"}]
      - ["Is it protected?", "Hardly, it went up in 1994 and we can alter what we like.", {listed: "no"}]
    - - ["", "Can a cracked pane be glued or do you always replace it?", {}]
      - ["It depends. Is that what you have?", "No, the faces on ours have nearly vanished after a century of sun. Two panels.", {damage: "faded paint", panel_count: ["Two", "2"]}]
    - - ["Lumen Glassworks.", "Tariq Wembley here from the town's book lending branch. A ball hit the glass and there's a line right across it.", {contact_name: "Tariq Wembley", building: "library", damage: "cracked pane"}]
      - ["Will we need ladders?", "You can touch the top of it standing on the pavement.", {ground_level: "yes"}]
      - ["Good.", "Was it you who did the church down the road?", {}]
    - - ["", "eleven panels need looking at", {panel_count: ["eleven", "11"]}]
      - ["Eleven, noted.", "scrap that figure, i'll have to recount", {panel_count: CLEAR}]
    - - ["", "All the glass is sagging and bulging in the middle.", {damage: "bowing"}]
      - ["Does water get in?", "Not a drop, it's only the bulge.", {}]
- name: farrier_visit
  description: book hoof care
  slots:
    - {name: animal, description: "kind of animal", choices: ["draught horse", "racehorse", "pony", "donkey", "mule"]}
    - {name: job, description: "work wanted", choices: ["trim only", "full set", "lost shoe", "shoe removal"]}
    - {name: metal, description: "shoe material", choices: ["steel", "aluminium", "plastic"]}
    - {name: head, description: "number of animals", type: integer}
    - {name: calm, description: "stands quietly for handling", type: boolean}
    - {name: yard, description: "name of the stables"}
  dialogues:
    - - ["", "Our Shire came in from the field with one foot bare, it must be in the mud somewhere.", {animal: "draught horse", job: "lost shoe"}]
      - ["How is he to handle?", "He nods off while you work.", {calm: "yes"}]
      - ["Where are you?", "Hobb's Lea Livery, behind the pony club.", {yard: "Hobb's Lea Livery"}]
    - - ["G'day.", "Got three little Shetlands that go barefoot, just want the feet cut back and rasped", {head: ["three", "3"], animal: "pony", job: "trim only"}]
      - ["No worries.", "What would a full set run me, if I ever went that way?", {}]
    - - ["", "My thoroughbred runs in the Derby trial and needs new ones on all four feet.", {animal: "racehorse", job: "full set"}]
      - ["What material?", "The lightweight metal, like drinks cans are made of.", {metal: "aluminium"}]
    - - ["What animal is it?", "Her mother was a mare and her father was a jack.", {animal: "mule"}]
      - ["And the job?", "She's retiring, so pull them off and leave them off. Watch out, she kicked the last man across the barn.", {job: "shoe removal", calm: "no"}]
    - - ["", "do you come out as far as the donkey sanctuary? i'm only asking about distance", {}]
      - ["We do.", "ok. two clydesdales at Marlpit Barn", {head: ["two", "2"], animal: "draught horse", yard: "Marlpit Barn"}]
      - ["Steel shoes?", "nothing metal, use the synthetic glue-on sort", {metal: "plastic"}]
    - - ["", "I have a burro who brays and thrashes whenever anyone lifts his leg.", {animal: "donkey", calm: "no"}]
      - ["If he needs shoes, which material?", "You're the expert, any is fine.", {metal: "dontcare"}]
      - ["All right.", "He's nineteen, by the way.", {}]
    - - ["Most people choose steel for road work.", "Then I'll do as most people do.", {metal: "steel"}]
      - ["Noted.", "Are they heavier than the aluminium ones?", {}]
- name: lift_fault_line
  description: report a faulty elevator
  slots:
    - {name: flt_cat, description: "fault category", choices: ["doors", "noise", "lighting", "levelling", "buttons", "not moving"]}
    - {name: car_type, description: "kind of lift", choices: ["passenger", "goods", "dumbwaiter", "stairlift"]}
    - {name: trapped, description: "somebody is stuck inside", type: boolean}
    - {name: recurring, description: "has happened before", type: boolean}
    - {name: cars_hit, description: "lifts affected", type: integer}
    - {name: cb_phone, description: "callback number", type: phone}
  dialogues:
    - - ["", "It stops a few inches below the floor so you have to step up to get out.", {flt_cat: "levelling"}]
      - ["Which lift?", "The big one we put pallets in. Third time this month, too.", {car_type: "goods", recurring: "yes"}]
    - - ["Fault line.", "it's dead between floors and my colleague is in there banging on the wall", {flt_cat: "not moving", trapped: "yes"}]
      - ["Your number?", "07700 900418", {cb_phone: "07700 900418"}]
      - ["An engineer is coming.", "should she keep pressing the buttons or leave them", {}]
    - - ["", "The little hatch hoist that sends plates up from the kitchen is screeching and grinding.", {car_type: "dumbwaiter", flt_cat: "noise"}]
      - ["Has it done that before?", "Not a peep in nine years until today.", {recurring: "no"}]
    - - ["", "Two of the lifts our residents ride in are pitch dark inside.", {cars_hit: ["Two", "2"], car_type: "passenger", flt_cat: "lighting"}]
      - ["Is anybody inside?", "I looked with a torch, they're empty.", {trapped: "no"}]
      - ["Thank you.", "The doors are fine, in case you wondered.", {}]
    - - ["What equipment is it?", "The seat on a rail that carries Dad up to the landing.", {car_type: "stairlift"}]
      - ["What's wrong?", "One of the push controls has jammed in and another has dropped off.", {flt_cat: "buttons"}]
    - - ["", "Is this the right number if someone ever gets stuck?", {}]
      - ["Yes. Is something wrong now?", "They slide shut, bounce open, slide shut again. Same as last week.", {flt_cat: "doors", recurring: "yes"}]
    - - ["", "four lifts are making a horrible clanking", {cars_hit: ["four", "4"], flt_cat: "noise"}]
      - ["All four?", "sorry, three. the other is just switched off", {cars_hit: ["three", "3"]}]
      - ["Logged as noise.", "yep the racket is the issue", {}]
- name: cheese_affinage_order
  description: order whole cheeses from a maturing cellar
  slots:
    - {name: milk, description: "animal the milk comes from", choices: ["cow", "goat", "sheep", "buffalo"]}
    - {name: style, description: "family of cheese", choices: ["blue", "soft", "hard", "smoked"]}
    - {name: wheels, description: "whole cheeses wanted", type: integer}
    - {name: pasteurised, description: "milk must be heat-treated", type: boolean}
    - {name: precut, description: "cut into portions before sending", type: boolean}
    - {name: deliver_on, description: "delivery date", type: date}
  dialogues:
    - - ["", "I'd like six wheels of something with mouldy veins, made from ewe's milk.", {wheels: ["six", "6"], style: "blue", milk: "sheep"}]
      - ["Shall we portion them?", "Leave them whole, we have our own wire.", {precut: "no"}]
    - - ["What style?", "Oozy, so it runs off the cracker", {style: "soft"}]
      - ["Is raw milk all right?", "My wife's expecting, so we can't risk that", {pasteurised: "yes"}]
      - ["Very wise.", "She says hard cheese is safer anyway, is that so?", {}]
    - - ["", "need one for grating over pasta, rock solid, from jersey or friesian herds", {wheels: ["one", "1"], style: "hard", milk: "cow"}]
      - ["When for?", "14 March, and send it in wedges", {deliver_on: "14 March", precut: "yes"}]
    - - ["", "Which sells better, goat or sheep?", {}]
      - ["Goat, just.", "Then give me the better seller, the kind that's hung over oak embers.", {milk: "goat", style: "smoked"}]
      - ["Pasteurised?", "Raw, please, it has more flavour.", {pasteurised: "no"}]
    - - ["Cellar desk.", "Twenty wheels for Friday. Any animal's milk will do.", {wheels: ["Twenty", "20"], deliver_on: "Friday", milk: "dontcare"}]
      - ["We have a fine blue.", "My customers won't touch it.", {}]
      - ["What do they like?", "Squidgy and spreadable, like brie.", {style: "soft"}]
    - - ["Cow or buffalo?", "Not the ordinary dairy one, the other.", {milk: "buffalo"}]
      - ["How many?", "We got through ten last year, so make it fourteen.", {wheels: ["fourteen", "14"]}]
    - - ["", "Can you slice it up for us? We've nothing to do it with here.", {precut: "yes"}]
      - ["Yes, no charge.", "Lovely. The last place wanted eight pounds for that.", {}]
- name: mine_stores_counter
  description: replace protective gear at a mine
  slots:
    - {name: item, description: "gear needed", choices: ["helmet", "gloves", "boots", "goggles", "ear defenders", "respirator"]}
    - {name: reason, description: "why it is needed", choices: ["lost", "worn out", "wrong size", "stolen", "new starter"]}
    - {name: qty, description: "quantity", type: integer}
    - {name: before_shift, description: "needed before the next shift", type: boolean}
    - {name: badge_no, description: "employee badge"}
  dialogues:
    - - ["", "Me soles have gone right through after two years, need new steel caps", {item: "boots", reason: "worn out"}]
      - ["Is it pressing?", "Can't go down tonight without 'em", {before_shift: "yes"}]
      - ["Badge?", "K-4471", {badge_no: "K-4471"}]
    - - ["Stores.", "Someone forced my locker and took my hard hat.", {item: "helmet", reason: "stolen"}]
      - ["Sorry to hear it.", "They left the gloves, funnily enough.", {}]
    - - ["", "seven lads join us next month and each needs a mask for the dust, so seven masks", {qty: ["seven", "7"], item: "respirator", reason: "new starter"}]
      - ["Do you need them before the next shift?", "we've got weeks yet", {before_shift: "no"}]
    - - ["What do you need?", "The things for my hands. These are so big they slide off.", {item: "gloves", reason: "wrong size"}]
      - ["How many pairs?", "Three pairs, badge 20988.", {qty: ["Three", "3"], badge_no: "20988"}]
    - - ["", "Do they dock your pay if something gets lost?", {}]
      - ["Not the first time.", "Right. I put my eye protection down somewhere and can't find it.", {item: "goggles", reason: "lost"}]
    - - ["", "I need something to block out the crusher, it is too much loud", {item: "ear defenders"}]
      - ["What happened to your last set?", "I never had. Today is my first day", {reason: "new starter"}]
      - ["Welcome aboard.", "Thank you. Boots they gave me already", {}]
    - - ["", "Need a lid for my head, the one I was issued pinches, it's too small.", {item: "helmet", reason: "wrong size"}]
      - ["Take two and keep a spare?", "One's plenty.", {qty: ["One", "1"]}]
      - ["Here you go.", "Ta. That's a much better fit.", {}]
- name: tree_surgeon
  description: get a quote for tree work
  slots:
    - {name: species, description: "type of tree", choices: ["oak", "willow", "pine", "apple", "palm", "horse chestnut"]}
    - {name: work, description: "what to do", choices: ["fell", "prune", "stump grinding", "health survey"]}
    - {name: height_band, description: "how tall", choices: ["under 5 m", "5 to 15 m", "over 15 m"]}
    - {name: trees, description: "how many trees", type: integer}
    - {name: near_cables, description: "close to overhead lines", type: boolean}
    - {name: keep_timber, description: "customer keeps the wood", type: boolean}
  dialogues:
    - - ["", "I want the one that drops acorns everywhere taken right down.", {species: "oak", work: "fell", trees: ["one", "1"]}]
      - ["How tall is it?", "A good twenty-five metres.", {height_band: "over 15 m"}]
      - ["Shall we cart it away?", "Stack it by the shed, it'll heat us for years.", {keep_timber: "yes"}]
    - - ["", "four bramleys need a bit of a haircut, they're only about three metres", {trees: ["four", "4"], species: "apple", work: "prune", height_band: "under 5 m"}]
      - ["Any wires nearby?", "nothing above them but sky", {near_cables: "no"}]
    - - ["What can we do for you?", "Could someone check whether our conker tree is diseased? No cutting yet.", {species: "horse chestnut", work: "health survey"}]
      - ["Certainly.", "If it had to be felled, would I need permission?", {}]
    - - ["", "The trunk's long gone, I just need the bit left in the ground chewed out.", {work: "stump grinding"}]
      - ["Do you know what it was?", "The weeping sort that trails in the river.", {species: "willow"}]
    - - ["Which trees?", "The coconut ones, nine of them. The fronds are touching the electricity line.", {species: "palm", trees: ["nine", "9"], near_cables: "yes"}]
      - ["Remove them?", "No no, only cut back a little.", {work: "prune"}]
      - ["And their height?", "Ten metres or so.", {height_band: "5 to 15 m"}]
    - - ["", "Do you sell oak logs?", {}]
      - ["No, we only do tree work.", "Oh well. I do have some evergreens with long needles and cones that need chopping down. Haul every scrap away.", {species: "pine", work: "fell", keep_timber: "no"}]
      - ["We can quote for that.", "Thanks. Two other firms never rang back.", {}]
    - - ["", "Just thin the branches out a bit, please.", {work: "prune"}]
      - ["A prune, then.", "Hold off on writing down the job, my husband and I don't agree yet.", {work: CLEAR}]
