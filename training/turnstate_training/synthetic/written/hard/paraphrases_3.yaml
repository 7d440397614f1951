# Model-written and model-labelled.
- name: book_conservator
  description: restore an old book
  slots:
    - {name: harm, description: "What has happened to the book.", choices: ["water damage", "insects", "fire damage", "loose pages", "scribbles"]}
    - {name: book_kind, description: "The sort of book.", choices: ["atlas", "cookbook", "diary", "dictionary", "scripture"]}
    - {name: cover, description: "Material for the new binding.", choices: ["leather", "cloth", "paper"]}
    - {name: volumes, description: "Number of volumes.", type: integer}
    - {name: slipcase, description: "A protective box is wanted.", type: boolean}
  dialogues:
    - - ["", "My mother's recipe collection fell in the sink and has dried all wavy.", {book_kind: "cookbook", harm: "water damage"}]
      - ["How shall we rebind it?", "In a nice woven linen.", {cover: "cloth"}]
      - ["That's £140.", "Would leather have been double that?", {}]
    - - ["Bindery.", "Tiny grubs have tunnelled through our books of maps, all three volumes.", {harm: "insects", book_kind: "atlas", volumes: ["three", "3"]}]
      - ["Would you like a box made?", "Anything that keeps the dust off, gladly.", {slipcase: "yes"}]
    - - ["", "our family bible got scorched and charred when a candle tipped over", {book_kind: "scripture", harm: "fire damage"}]
      - ["Cover?", "calfskin like before", {cover: "leather"}]
      - ["And a slipcase?", "it lives open on a stand so there'd be no point", {slipcase: "no"}]
    - - ["", "My toddler went at it with crayons.", {harm: "scribbles"}]
      - ["What is the book?", "The journal my aunt wrote every night through the war.", {book_kind: "diary"}]
      - ["How precious.", "It survived a flood and a fire without a mark, and now this.", {}]
    - - ["What is the problem?", "The sewing has perished and leaves drop out whenever I look up a word's definition.", {harm: "loose pages", book_kind: "dictionary"}]
      - ["Just one volume?", "It runs to thirteen, and they all need it.", {volumes: ["thirteen", "13"]}]
    - - ["", "Do you ever work on atlases? A friend was asking.", {}]
      - ["Often. And for yourself?", "Two volumes that silverfish have chewed. Bind them in whatever you please.", {volumes: ["Two", "2"], harm: "insects", cover: "dontcare"}]
    - - ["", "I'd like it bound in goat hide, with a matching case to slide it into.", {cover: "leather", slipcase: "yes"}]
      - ["That comes to £520.", "Heavens. Marbled wrappers instead, the wood pulp kind.", {cover: "paper"}]
      - ["Keep the case?", "Yes, keep it.", {}]
- name: vending_machine_helpline
  description: report a vending machine fault
  slots:
    - {name: fault, choices: ["item stuck", "no change", "card declined", "expired product", "wrong item", "sold out"]}
    - {name: machine, choices: ["hot drinks", "cold drinks", "snacks", "ice cream"]}
    - {name: wantsRefund, type: boolean}
    - {name: stillThere, description: "caller is at the machine now", type: boolean}
    - {name: attempts, description: "times the purchase was tried", type: integer}
    - {name: unitId, description: "code on the sticker"}
  dialogues:
    - - ["", "the spiral turned and my crisps are just dangling there, im staring at them right now", {fault: "item stuck", machine: "snacks", stillThere: "yes"}]
      - ["What's the sticker code?", "VM2094", {unitId: "VM2094"}]
      - ["Thanks.", "would it be bad if i shook it", {}]
    - - ["Helpline.", "I put in a five for a two-dollar latte and no coins came back. I want my three bucks.", {machine: "hot drinks", fault: "no change", wantsRefund: "yes"}]
      - ["Are you still by it?", "I'm on the freeway by now.", {stillThere: "no"}]
    - - ["", "I tapped my Visa four times and the reader rejected it each time.", {attempts: ["four", "4"], fault: "card declined"}]
      - ["Which machine?", "The one with chilled cans of cola.", {machine: "cold drinks"}]
      - ["Do you need money back?", "Nothing left my account, so there's nothing to return.", {wantsRefund: "no"}]
    - - ["", "The date on this frozen cone passed eight months ago.", {fault: "expired product", machine: "ice cream"}]
      - ["I'm sorry. Shall I refund you?", "Keep the pound, just get it cleared out.", {wantsRefund: "no"}]
    - - ["What went wrong?", "I pressed for tea and it is giving me tomato soup. Two times I tried.", {fault: "wrong item", machine: "hot drinks", attempts: ["Two", "2"]}]
      - ["We'll look at it.", "The snacks machine beside it is working perfectly, by the way.", {}]
    - - ["", "Every row is empty, not a chocolate bar or peanut left in it.", {fault: "sold out", machine: "snacks"}]
      - ["Is that unit B-771?", "That's the one.", {unitId: "B-771"}]
      - ["It's being filled tomorrow.", "I'll survive.", {}]
    - - ["", "How long do refunds usually take?", {}]
      - ["Two days.", "OK put one through. I paid and it wedged against the glass instead of dropping.", {wantsRefund: "yes", fault: "item stuck"}]
- name: flag_maker
  description: order custom flags
  slots:
    - {name: shape, description: "outline of the flag", choices: ["rectangle", "triangle", "swallowtail", "square"]}
    - {name: occasion, description: "what it is for", choices: ["wedding", "protest", "sports match", "funeral", "shop opening"]}
    - {name: fabric, description: "cloth used", choices: ["silk", "cotton", "polyester", "wool"]}
    - {name: n_flags, description: "how many", type: integer}
    - {name: two_sided, description: "design shows on each face", type: boolean}
    - {name: pole, description: "supply a pole", type: boolean}
  dialogues:
    - - ["", "We're marching on parliament against the dam and need thirty flags.", {occasion: "protest", n_flags: ["thirty", "30"]}]
      - ["With poles?", "We've cut our own bamboo.", {pole: "no"}]
      - ["Fabric?", "The plasticky man-made one.", {fabric: "polyester"}]
    - - ["", "I'm getting married in June and want them three-cornered.", {occasion: "wedding", shape: "triangle"}]
      - ["Printed on one side?", "Guests will see them from front and back, so it has to read properly either way.", {two_sided: "yes"}]
    - - ["What's the occasion?", "We're burying my uncle, and one flag will lie on the coffin.", {occasion: "funeral", n_flags: ["one", "1"]}]
      - ["I'm sorry. Which cloth?", "He kept sheep, so something spun from fleece.", {fabric: "wool"}]
      - ["That's fitting.", "He'd have laughed at silk.", {}]
    - - ["", "need one to wave at the cup final, with a V cut out of the end so it forks", {n_flags: ["one", "1"], occasion: "sports match", shape: "swallowtail"}]
      - ["Anything else?", "something to hold it up with obviously", {pole: "yes"}]
    - - ["", "Does cotton fade faster than polyester?", {}]
      - ["A bit.", "I'll think about it. They're for the day my bakery first welcomes customers, all four sides the same length.", {occasion: "shop opening", shape: "square"}]
      - ["Double sided?", "They'll be pinned flat to a wall, leave the back blank.", {two_sided: "no"}]
    - - ["Which shape?", "The usual oblong, longer than it's tall.", {shape: "rectangle"}]
      - ["And material?", "The luxurious one that comes from cocoons.", {fabric: "silk"}]
      - ["The price drops at fifty.", "Good to know if we ever need fifty.", {}]
    - - ["", "Nine flags, same natural stuff as T-shirts and denim.", {n_flags: ["Nine", "9"], fabric: "cotton"}]
      - ["What shape?", "I really don't mind.", {shape: "dontcare"}]
      - ["So nine in cotton.", "Spot on.", {}]
- name: crop_insurance_claim
  description: notify a loss on a farm policy
  slots:
    - {name: peril, description: "cause of loss", choices: ["hail", "drought", "flood", "frost", "pests", "fire"]}
    - {name: crop, description: "what was growing", choices: ["rice", "wheat", "grapes", "potatoes", "sugarcane"]}
    - {name: extent, description: "share destroyed", choices: ["minor", "about half", "total"]}
    - {name: acres, description: "area affected in acres", type: integer}
    - {name: owns_land, description: "claimant owns the fields", type: boolean}
    - {name: loss_date, type: date}
  dialogues:
    - - ["", "Sir, the river broke its bank and my paddy is under five feet of water.", {peril: "flood", crop: "rice"}]
      - ["How much is lost?", "Not one grain will be saved. Eleven acres.", {extent: "total", acres: ["Eleven", "11"]}]
      - ["Is the land yours?", "I am only the tenant.", {owns_land: "no"}]
    - - ["Claims.", "Ice stones the size of golf balls hit our merlot vines on 17 June.", {peril: "hail", crop: "grapes", loss_date: "17 June"}]
      - ["How bad?", "Roughly every second bunch is ruined.", {extent: "about half"}]
    - - ["", "hasn't rained since april and the spuds have shrivelled in the ground", {peril: "drought", crop: "potatoes"}]
      - ["Do you rent the fields?", "deeds are in my name", {owns_land: "yes"}]
      - ["An assessor will call.", "same bloke who came for the hail two years back?", {}]
    - - ["", "Am I covered for frost on this policy?", {}]
      - ["You are. Is that the claim?", "No, a swarm of locusts got into the grain we grow for bread flour.", {peril: "pests", crop: "wheat"}]
      - ["How much did they take?", "Only a nibble round the edges, five percent at most.", {extent: "minor"}]
    - - ["What happened?", "A spark off the harvester and sixty acres went up in flames.", {peril: "fire", acres: ["sixty", "60"]}]
      - ["Which crop?", "The tall sweet stalks we send to the mill for molasses.", {crop: "sugarcane"}]
    - - ["", "It fell to minus six on Tuesday and every last bud froze and died.", {peril: "frost", loss_date: "Tuesday", extent: "total"}]
      - ["I'm sorry to hear that.", "Next door's wheat came through without a scratch.", {}]
    - - ["", "Caterpillars have stripped seven acres.", {peril: "pests", acres: ["seven", "7"]}]
      - ["I have seven acres, pests.", "Yes, the wretched things.", {}]
- name: bat_and_wildlife_removal
  description: humane removal of wild animals from homes
  slots:
    - {name: critter, description: "species", choices: ["bat", "raccoon", "skunk", "snake", "squirrel", "owl"]}
    - {name: spot, description: "part of the home", choices: ["attic", "basement", "garage", "bathroom", "porch"]}
    - {name: seen, description: "how many animals were seen", type: integer}
    - {name: bitten, description: "anyone was bitten", type: boolean}
    - {name: seal_up, description: "close the entry holes afterwards", type: boolean}
    - {name: street, description: "address"}
  dialogues:
    - - ["", "There's something long and scaly hissing behind my toilet!", {critter: "snake", spot: "bathroom"}]
      - ["Has it bitten anyone?", "Nobody's gone within ten feet of it.", {bitten: "no"}]
      - ["Address?", "418 Larkspur Bend", {street: "418 Larkspur Bend"}]
    - - ["What are you dealing with?", "Three of those masked trash bandits with ringed tails, where we park the car.", {seen: ["Three", "3"], critter: "raccoon", spot: "garage"}]
      - ["We'll trap them.", "And fix it so they can never get back in.", {seal_up: "yes"}]
    - - ["", "little leathery winged things hanging upside down up under the roof, i counted fifteen", {critter: "bat", spot: "attic", seen: ["fifteen", "15"]}]
      - ["Any contact?", "one sank its teeth in my husbands thumb", {bitten: "yes"}]
      - ["He should see a doctor today.", "hes on his way. do squirrels carry rabies too?", {}]
    - - ["", "Black with a white stripe, and it sprayed the whole cellar.", {critter: "skunk", spot: "basement"}]
      - ["We can block the gap for $80.", "My brother's a carpenter, he'll see to that.", {seal_up: "no"}]
    - - ["", "Y'all handle snakes, or just furry things?", {}]
      - ["Everything.", "Good to know. Mine's a bushy-tailed nut hoarder on the front veranda.", {critter: "squirrel", spot: "porch"}]
    - - ["Wildlife line.", "A big round-eyed bird has moved into the loft and hoots all night.", {critter: "owl", spot: "attic"}]
      - ["Are you at 9 Tamarack Court?", "That was our old place.", {}]
      - ["And now?", "72 Cinder Row.", {street: "72 Cinder Row"}]
    - - ["", "I saw two animals run down the stairs to the floor below ground.", {seen: ["two", "2"], spot: "basement"}]
      - ["Raccoons?", "Too dark to tell.", {}]
- name: neon_sign_service
  description: repair an illuminated sign
  slots:
    - {name: symptom, description: "fault seen", choices: ["flickering", "buzzing", "dead letters", "smashed tube", "loose mounting"]}
    - {name: business, description: "type of premises", choices: ["barber", "cinema", "motel", "pharmacy", "casino"]}
    - {name: plan, description: "service level", choices: ["emergency", "next day", "scheduled round"]}
    - {name: outdoor, description: "sign is outside", type: boolean}
    - {name: signs, description: "signs to fix", type: integer}
  dialogues:
    - - ["", "Our sign keeps blinking on and off. We cut men's hair and do shaves.", {symptom: "flickering", business: "barber"}]
      - ["Inside or out?", "It hangs over the sidewalk.", {outdoor: "yes"}]
      - ["How soon?", "Tomorrow will do.", {plan: "next day"}]
    - - ["", "The brackets have pulled out and it's swinging by a bolt. Drop everything and come now.", {symptom: "loose mounting", plan: "emergency"}]
      - ["What's the business?", "We show movies.", {business: "cinema"}]
    - - ["Glow Brothers.", "two signs above the roulette tables hum like angry wasps", {signs: ["two", "2"], business: "casino", symptom: "buzzing", outdoor: "no"}]
      - ["Do they flicker too?", "steady as a rock", {}]
      - ["When do you want us?", "just add us to your regular route whenever it next passes", {plan: "scheduled round"}]
    - - ["", "We rent rooms by the night to drivers off the highway, and the V and the Y won't light at all.", {business: "motel", symptom: "dead letters"}]
      - ["An emergency call is $300.", "Is that with parts or without?", {}]
    - - ["What's happened?", "A stone was thrown and the glass is in bits all over the street below it.", {symptom: "smashed tube", outdoor: "yes"}]
      - ["And you are?", "The chemist's, we do prescriptions.", {business: "pharmacy"}]
      - ["I know it.", "Yes, opposite the cinema.", {}]
    - - ["", "Four signs are strobing and stuttering.", {signs: ["Four", "4"], symptom: "flickering"}]
      - ["Which service level?", "No preference, whatever suits your crew.", {plan: "dontcare"}]
    - - ["", "It's on the wall in our back room, and makes a loud electric drone.", {outdoor: "no", symptom: "buzzing"}]
      - ["Probably the transformer.", "That's what my nephew reckoned.", {}]
- name: archery_range_session
  description: book a lane at an archery club
  slots:
    - {name: bow, description: "bow style", choices: ["longbow", "recurve", "compound", "crossbow"]}
    - {name: level, description: "experience", choices: ["beginner", "intermediate", "expert"]}
    - {name: target, description: "what to shoot at", choices: ["paper face", "foam animal", "balloons"]}
    - {name: archers, description: "people shooting", type: integer}
    - {name: left_handed, type: boolean}
    - {name: start, description: "start time", type: time}
  dialogues:
    - - ["", "Never shot an arrow in my life, but I want the tall wooden Robin Hood sort.", {level: "beginner", bow: "longbow"}]
      - ["Which hand do you favour?", "I'm a southpaw.", {left_handed: "yes"}]
    - - ["", "eight kids at 2pm, they want things that go pop", {archers: ["eight", "8"], start: "2pm", target: "balloons"}]
      - ["Any experience?", "first time for all of them", {level: "beginner"}]
      - ["We'll supply a coach.", "fab. three parents will watch from the cafe", {}]
    - - ["Range office.", "I'm a former national champion. I shoot the kind with cams and pulleys.", {level: "expert", bow: "compound"}]
      - ["Target?", "Those life-size rubbery deer and boar.", {target: "foam animal"}]
    - - ["", "Are crossbows allowed on the range?", {}]
      - ["On lane six.", "Maybe another day. Today the Olympic type, with tips that curl away from you.", {bow: "recurve"}]
      - ["Left or right?", "I do everything with my right.", {left_handed: "no"}]
    - - ["How good are you?", "Past the basics, a long way from mastery. Middling.", {level: "intermediate"}]
      - ["What will you aim at?", "The ordinary printed sheet with coloured rings.", {target: "paper face"}]
      - ["There's a lane at 6:15.", "I'd have to check my train.", {}]
    - - ["", "Me and two mates, so three, wanting the one with a trigger that fires bolts.", {archers: ["three", "3"], bow: "crossbow"}]
      - ["Is 11am OK?", "Too right.", {start: "11am"}]
      - ["Target?", "Anything you've got up.", {target: "dontcare"}]
    - - ["", "My brother's an expert and he recommended you.", {}]
      - ["And yourself?", "A total novice, I'm afraid.", {level: "beginner"}]
- name: cruise_cabin_steward
  description: requests to housekeeping on a cruise ship
  slots:
    - {name: need, description: "item to bring", choices: ["towels", "pillows", "blanket", "ice", "hangers", "power adapter"]}
    - {name: when_slot, description: "part of the day", choices: ["morning", "afternoon", "evening", "overnight"]}
    - {name: amount, description: "how many", type: integer}
    - {name: may_enter, description: "steward may go in while guests are out", type: boolean}
    - {name: cabin_no, description: "cabin"}
  dialogues:
    - - ["", "We've nothing to dry ourselves with after the shower. Four, please, to 7122.", {need: "towels", amount: ["Four", "4"], cabin_no: "7122"}]
      - ["May we go in if you're out?", "Use your pass key, by all means.", {may_enter: "yes"}]
    - - ["Housekeeping.", "My British plug won't go in these sockets.", {need: "power adapter"}]
      - ["When shall we bring one?", "One is perfect. After lunch, three-ish.", {amount: ["One", "1"], when_slot: "afternoon"}]
      - ["Certainly.", "The pillows are heavenly, by the way.", {}]
    - - ["", "need something extra to spread on the bed, i was shivering under just the sheet", {need: "blanket"}]
      - ["Can the steward let himself in?", "i'd rather he waited till i'm there", {may_enter: "no"}]
    - - ["", "Ten shirts and nothing in the wardrobe to put them on. Send six.", {need: "hangers", amount: ["six", "6"]}]
      - ["What time of day?", "Just after sunrise, with breakfast.", {when_slot: "morning"}]
      - ["Cabin?", "D418.", {cabin_no: "D418"}]
    - - ["", "Is there a charge for ice?", {}]
      - ["None at all.", "Then a bucket of cubes around sunset, before dinner.", {need: "ice", when_slot: "evening"}]
    - - ["How can I help?", "My head is lying too flat in bed, I need two more to put under it.", {need: "pillows", amount: ["two", "2"]}]
      - ["Two pillows.", "Leave the number off, actually, I'll see what my wife wants.", {amount: CLEAR}]
      - ["Of course.", "She's at the afternoon quiz.", {}]
    - - ["When would you like it left?", "In the small hours while the ship's asleep.", {when_slot: "overnight"}]
      - ["We'll be quiet.", "The people in 5030 certainly aren't.", {}]
