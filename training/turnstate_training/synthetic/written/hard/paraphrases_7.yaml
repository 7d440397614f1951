# Model-written and model-labelled.
- name: greenkeeper_job_log
  description: log a job for golf course ground staff
  slots:
    - {name: area, description: "part of the course", choices: ["tee", "fairway", "green", "bunker", "car park"]}
    - {name: problem, description: "what is wrong", choices: ["molehills", "waterlogging", "vandalism", "weeds", "broken sprinkler"]}
    - {name: hole, description: "hole number", type: integer}
    - {name: playable, description: "golfers can still play the hole", type: boolean}
    - {name: reporter, description: "who reported it"}
  dialogues:
    - - ["", "Some burrowing creature has thrown up mounds of soil all over the putting surface on hole seven.", {problem: "molehills", area: "green", hole: ["seven", "7"]}]
      - ["Can it be played?", "Not a chance, we had to skip it.", {playable: "no"}]
      - ["Your name?", "Desmond Achterberg, handicap twelve.", {reporter: "Desmond Achterberg"}]
    - - ["Greenkeepers.", "the sand trap on sixteen is a lake after that rain", {area: "bunker", hole: ["sixteen", "16"], problem: "waterlogging"}]
      - ["Should we close the hole?", "nah everyone's just going round it and finishing fine", {playable: "yes"}]
    - - ["", "Yobs have smashed the bench and ripped up the markers where you hit your first shot.", {problem: "vandalism", area: "tee"}]
      - ["Which hole?", "Number three. We were a group of four.", {hole: ["three", "3"]}]
      - ["I'll tell the police.", "The greens are superb otherwise.", {}]
    - - ["", "A watering head has snapped and is shooting up like a geyser, on the long mown stretch halfway to the flag.", {problem: "broken sprinkler", area: "fairway"}]
      - ["Who's speaking?", "Sunita from the pro shop.", {reporter: "Sunita"}]
    - - ["", "Did you ever sort out those molehills?", {}]
      - ["Last week.", "Good. Now there are dandelions and thistles sprouting where members leave their vehicles.", {problem: "weeds", area: "car park"}]
    - - ["What have you noticed?", "It's so sodden on hole eleven that water comes over your shoes.", {problem: "waterlogging", hole: ["eleven", "11"]}]
      - ["In the bunker?", "No, the short smooth grass round the cup.", {area: "green"}]
      - ["We'll spike it.", "Cheers, I three-putted because of it.", {}]
    - - ["", "Clover and daisies are taking over on two. It doesn't stop anyone playing.", {problem: "weeds", hole: ["two", "2"], playable: "yes"}]
      - ["Hole two.", "Hmm, I may have the hole wrong. Leave that blank.", {hole: CLEAR}]
- name: puppet_theatre_commission
  description: have a puppet made
  slots:
    - {name: mechanism, description: "How the puppet is worked.", choices: ["marionette", "glove", "shadow", "finger", "ventriloquist dummy"]}
    - {name: character, description: "Who the puppet is.", choices: ["witch", "dragon", "king", "pirate", "clown", "wolf"]}
    - {name: madeOf, description: "Main material.", choices: ["wood", "papier-mache", "foam", "wool"]}
    - {name: quantity, type: integer}
    - {name: movingMouth, description: "The jaw opens and closes.", type: boolean}
  dialogues:
    - - ["", "I'd like a fire-breathing winged beast that hangs from strings.", {character: "dragon", mechanism: "marionette"}]
      - ["Material?", "Carved from lime or oak.", {madeOf: "wood"}]
      - ["Should the jaw move?", "It has to snap at the knight.", {movingMouth: "yes"}]
    - - ["What can I make?", "ten tiny knitted ones that slip over a single digit", {quantity: ["ten", "10"], madeOf: "wool", mechanism: "finger"}]
      - ["Of whom?", "red nose, big shoes, circus type", {character: "clown"}]
    - - ["", "One that sits on my knee and talks while my lips stay still, so its mouth has to work.", {quantity: ["One", "1"], mechanism: "ventriloquist dummy", movingMouth: "yes"}]
      - ["What character?", "Eye patch, peg leg, parrot.", {character: "pirate"}]
      - ["Great fun.", "My old one was a king and nobody laughed.", {}]
    - - ["", "Are marionettes hard to learn?", {}]
      - ["Fairly.", "Then the sort you put your whole hand inside, like Punch. The beast who eats Red Riding Hood's granny.", {mechanism: "glove", character: "wolf"}]
      - ["In what?", "Squishy sponge, so it's light.", {madeOf: "foam"}]
    - - ["Workshop.", "We perform silhouettes behind a lit screen and need a hag on a broomstick.", {mechanism: "shadow", character: "witch"}]
      - ["A hinged jaw is extra.", "A fixed face is all we need.", {movingMouth: "no"}]
    - - ["", "A monarch with a crown and beard, from layered newspaper and paste.", {character: "king", madeOf: "papier-mache"}]
      - ["How is he to be worked?", "Any way you like, he's mostly for display.", {mechanism: "dontcare"}]
      - ["Allow six weeks.", "Six is fine.", {}]
    - - ["Last time you had four pirates.", "They've lasted really well.", {}]
      - ["And this time?", "Two of the cackling ladies with cauldrons.", {quantity: ["Two", "2"], character: "witch"}]
- name: customs_seized_goods
  description: ask about goods held at the border
  slots:
    - {name: goods, description: "category of goods", choices: ["tobacco", "alcohol", "meat", "plants", "medicine", "jewellery"]}
    - {name: arrived_by, description: "how they entered the country", choices: ["air", "sea", "road", "rail"]}
    - {name: outcome, description: "what the owner wants", choices: ["pay duty", "appeal", "abandon", "return to sender"]}
    - {name: personal_use, description: "not for resale", type: boolean}
    - {name: has_receipt, type: boolean}
    - {name: parcels, type: integer}
  dialogues:
    - - ["", "They took my cigars off me when my flight landed.", {goods: "tobacco", arrived_by: "air"}]
      - ["What would you like to do?", "Tell me what tax I owe and I'll settle it.", {outcome: "pay duty"}]
      - ["Do you have proof of purchase?", "The till slip's in my wallet.", {has_receipt: "yes"}]
    - - ["Border enquiries.", "six cases of rum came on a container ship, they're stock for my bar", {parcels: ["six", "6"], goods: "alcohol", arrived_by: "sea", personal_use: "no"}]
      - ["They're being held.", "how long do people get to appeal, in general?", {}]
    - - ["", "My grandmother's gold bangles were confiscated and I intend to challenge the decision.", {goods: "jewellery", outcome: "appeal"}]
      - ["Were you going to sell them?", "Never, they are for me to wear.", {personal_use: "yes"}]
      - ["Any receipt?", "From 1958? All papers are long gone.", {has_receipt: "no"}]
    - - ["", "Officer found salami and ham in my boot at the motorway crossing.", {goods: "meat", arrived_by: "road"}]
      - ["Do you want them back?", "They'll be green by now. Keep them, burn them, I give up.", {outcome: "abandon"}]
    - - ["What's being held?", "Two parcels of live orchids. Please ship them back to the grower who posted them.", {parcels: ["Two", "2"], goods: "plants", outcome: "return to sender"}]
      - ["Did they come by air?", "I've no idea how they travelled.", {}]
    - - ["", "Is there an allowance for alcohol?", {}]
      - ["Four litres. Is that what was held?", "No, it was my own blood pressure tablets, which I take daily, as I got off the Eurostar.", {goods: "medicine", personal_use: "yes", arrived_by: "rail"}]
    - - ["", "I'm contesting this seizure.", {outcome: "appeal"}]
      - ["That takes nine months.", "Nine! Forget it, I'll cough up the import charge.", {outcome: "pay duty"}]
      - ["I'll send the bill.", "I'm sure you will.", {}]
- name: sleep_clinic_intake
  description: first contact with a sleep clinic
  slots:
    - {name: complaint, choices: ["snoring", "insomnia", "sleepwalking", "nightmares", "teeth grinding", "daytime drowsiness"]}
    - {name: position, description: "usual sleeping position", choices: ["back", "side", "front"]}
    - {name: shift_worker, description: "works nights or rotating hours", type: boolean}
    - {name: referred, description: "sent by a doctor", type: boolean}
    - {name: coffees, description: "cups of coffee a day", type: integer}
  dialogues:
    - - ["", "My wife says I sound like a chainsaw all night.", {complaint: "snoring"}]
      - ["How do you lie?", "Flat out, nose to the ceiling.", {position: "back"}]
      - ["Who sent you?", "My GP wrote you a letter.", {referred: "yes"}]
    - - ["What brings you in?", "i lie awake for hours and just cant drop off", {complaint: "insomnia"}]
      - ["How much coffee do you drink?", "five cups, it gets me through the graveyard shift", {coffees: ["five", "5"], shift_worker: "yes"}]
    - - ["", "I keep waking up in the garden with no idea how I got there.", {complaint: "sleepwalking"}]
      - ["Do you have bad dreams?", "None that I remember.", {}]
      - ["Were you referred?", "I found you online by myself.", {referred: "no"}]
    - - ["", "I gnash my molars in bed and they're wearing flat. I sleep on my tummy, if it matters.", {complaint: "teeth grinding", position: "front"}]
      - ["What hours do you work?", "Nine to five, Monday to Friday.", {shift_worker: "no"}]
    - - ["Sleep clinic.", "I nod off in meetings every afternoon, in spite of three coffees a day.", {complaint: "daytime drowsiness", coffees: ["three", "3"]}]
      - ["How much sleep do you get?", "Eight hours, solid.", {}]
    - - ["", "Does lying on your back make snoring worse? My dad wants to know.", {}]
      - ["Often. And yourself?", "I get terrifying dreams and wake screaming.", {complaint: "nightmares"}]
      - ["Your usual position?", "Curled up on my left hip and shoulder.", {position: "side"}]
    - - ["", "Dr Nair told me to book with you, since I can't get a wink.", {referred: "yes", complaint: "insomnia"}]
      - ["Any coffee?", "Zero cups. I gave up two years ago.", {coffees: ["Zero", "0"]}]
      - ["Well done.", "It hasn't helped.", {}]
- name: vintage_car_trim_parts
  description: find a part for a classic car
  slots:
    - {name: part, description: "part wanted", choices: ["bumper", "headlamp", "steering wheel", "wing mirror", "exhaust", "hubcap"]}
    - {name: cond, description: "acceptable condition", choices: ["new old stock", "used", "reproduction"]}
    - {name: model, description: "car model"}
    - {name: qty, type: integer}
    - {name: fit_svc, description: "wants us to install it", type: boolean}
  dialogues:
    - - ["", "I need the round thing you hold to drive, for a Morris Minor.", {part: "steering wheel", model: "Morris Minor"}]
      - ["What condition?", "Second-hand off a scrapped one is fine.", {cond: "used"}]
      - ["Shall we fit it?", "Tinkering is the whole point for me.", {fit_svc: "no"}]
    - - ["Parts.", "four of the shiny dishes that clip over the middle of the wheels", {qty: ["four", "4"], part: "hubcap"}]
      - ["Original?", "modern copies will do", {cond: "reproduction"}]
    - - ["", "The pipe the fumes come out of has rotted through on my Saab 96.", {part: "exhaust", model: "Saab 96"}]
      - ["We have one.", "Can your lads put it on? I can't get under there any more.", {fit_svc: "yes"}]
      - ["Of course.", "Tell them to mind the bumper, it's just been chromed.", {}]
    - - ["", "Two of the front lights for seeing the road at night. Factory originals, never fitted, still in their 1960s boxes.", {qty: ["Two", "2"], part: "headlamp", cond: "new old stock"}]
      - ["Those are rare.", "Are the reproductions any good, in your opinion?", {}]
    - - ["What are you after?", "The chrome bar across the back that takes the knocks.", {part: "bumper"}]
      - ["New or used?", "Anything at all, I'm desperate.", {cond: "dontcare"}]
      - ["For which car?", "Holden FB.", {model: "Holden FB"}]
    - - ["", "You sold me a headlamp in May and it's been perfect.", {}]
      - ["Glad to hear it.", "Now a bus has clipped off the little glass on the door for seeing behind. Just the one.", {part: "wing mirror", qty: ["one", "1"]}]
    - - ["", "I want a pre-owned tailpipe and silencer. My own mechanic will bolt it on.", {cond: "used", part: "exhaust", fit_svc: "no"}]
      - ["I've three on the shelf.", "Send me pictures of all three and I'll look.", {}]
- name: foraging_walks
  description: join a guided wild food walk
  slots:
    - {name: quarry, description: "what to gather", choices: ["mushrooms", "seaweed", "berries", "nuts", "edible flowers"]}
    - {name: season, choices: ["spring", "summer", "autumn", "winter"]}
    - {name: pace, description: "how hard the walk is", choices: ["gentle", "moderate", "strenuous"]}
    - {name: walkers, type: integer}
    - {name: dog, description: "bringing a dog", type: boolean}
    - {name: meal, description: "stays for the cook-up afterwards", type: boolean}
  dialogues:
    - - ["", "I'd love to find ceps and chanterelles when the leaves are turning.", {quarry: "mushrooms", season: "autumn"}]
      - ["How energetic?", "An easy amble, my hip's new.", {pace: "gentle"}]
    - - ["", "three of us plus our spaniel, after kelp and dulse", {walkers: ["three", "3"], dog: "yes", quarry: "seaweed"}]
      - ["Staying to eat?", "gotta dash for the ferry straight after", {meal: "no"}]
      - ["No problem.", "shame, i hear your berry crumble is famous", {}]
    - - ["What takes your fancy?", "Wild raspberries and bilberries, in the hottest part of the year.", {quarry: "berries", season: "summer"}]
      - ["And the pace?", "Steep climbs all day, make us sweat.", {pace: "strenuous"}]
      - ["We cook at the end.", "Count us in, we'll be starving.", {meal: "yes"}]
    - - ["", "Are the winter walks very muddy?", {}]
      - ["Very.", "Then lambing time, when everything's budding. I want petals and blossoms for salads.", {season: "spring", quarry: "edible flowers"}]
    - - ["Hello.", "Hazels and sweet chestnuts for five people.", {quarry: "nuts", walkers: ["five", "5"]}]
      - ["Any dogs?", "Rufus is staying with my mum.", {dog: "no"}]
      - ["Pace?", "Somewhere between a stroll and a slog.", {pace: "moderate"}]
    - - ["", "Something in the frosty months around New Year. We'll pick whatever's going.", {season: "winter", quarry: "dontcare"}]
      - ["Groups are up to twelve.", "Twelve sounds a nice size.", {}]
      - ["How many are you?", "Two.", {walkers: ["Two", "2"]}]
    - - ["", "Fungi, please, and I'd like to sit down and taste them with everybody after.", {quarry: "mushrooms", meal: "yes"}]
      - ["The guide checks every one.", "I should hope so.", {}]
- name: prison_visit_property
  description: hand in property for a prisoner
  slots:
    - {name: article, description: "what is being handed in", choices: ["clothing", "books", "photographs", "spectacles", "religious item"]}
    - {name: relation, description: "sender's link to the prisoner", choices: ["parent", "spouse", "sibling", "friend", "solicitor"]}
    - {name: n_items, description: "number of items", type: integer}
    - {name: approved, description: "the wing has already authorised it", type: boolean}
    - {name: prisoner_no, description: "prison number"}
  dialogues:
    - - ["", "My son's asked for jumpers and socks, five things in all.", {relation: "parent", article: "clothing", n_items: ["five", "5"]}]
      - ["Has it been authorised?", "I have the slip with the governor's signature.", {approved: "yes"}]
      - ["His number?", "A4417DK", {prisoner_no: "A4417DK"}]
    - - ["Property desk.", "he cant read without his bifocals so i want to drop them in", {article: "spectacles"}]
      - ["And you are?", "we've been married eleven years", {relation: "spouse"}]
      - ["Has he applied?", "hes put the form in but nobody has signed it yet", {approved: "no"}]
    - - ["", "I represent Mr Halloran in his appeal, and he has requested a rosary.", {relation: "solicitor", article: "religious item"}]
      - ["That's usually allowed.", "Would books be treated in the same way?", {}]
    - - ["", "Three paperback thrillers for a mate from my old football team.", {n_items: ["Three", "3"], article: "books", relation: "friend"}]
      - ["The limit is twelve.", "Twelve, I'll remember that.", {}]
    - - ["What is it?", "Snaps of the new baby, eight prints.", {article: "photographs", n_items: ["eight", "8"]}]
      - ["Are you his wife?", "God, no. We've got the same mum and dad.", {relation: "sibling"}]
    - - ["", "Can clothing be sent by courier?", {}]
      - ["Yes.", "Maybe later. For now one prayer mat for B9023CE. The officer gave it the go-ahead yesterday.", {n_items: ["one", "1"], article: "religious item", prisoner_no: "B9023CE", approved: "yes"}]
      - ["And your relationship?", "I gave birth to him.", {relation: "parent"}]
    - - ["", "My twin needs a suit and tie for court.", {relation: "sibling", article: "clothing"}]
      - ["Bring them before four.", "I'll be there by two.", {}]
- name: solar_farm_monitoring
  description: raise a ticket on a solar array
  slots:
    - {name: lossCause, description: "why output is down", choices: ["soiling", "shading", "snow", "cracked glass", "cable theft", "rodents"]}
    - {name: mount, description: "where the panels sit", choices: ["roof", "ground", "floating", "carport"]}
    - {name: panels, description: "panels affected", type: integer}
    - {name: isolated, description: "power has been switched off", type: boolean}
    - {name: siteCode}
  dialogues:
    - - ["", "Forty panels are caked in dust and bird mess.", {panels: ["Forty", "40"], lossCause: "soiling"}]
      - ["How are they mounted?", "On pontoons out on the reservoir.", {mount: "floating"}]
      - ["Are they still live?", "Still generating, we haven't touched a switch.", {isolated: "no"}]
    - - ["Monitoring desk.", "someone cut the fence overnight and made off with all the copper wiring", {lossCause: "cable theft"}]
      - ["Is it safe?", "i threw the main breaker and padlocked it", {isolated: "yes"}]
      - ["Site code?", "PV-208, the racks standing in the sheep field", {siteCode: "PV-208", mount: "ground"}]
    - - ["", "Next door's poplars have grown and block the sun from the top of our warehouse.", {lossCause: "shading", mount: "roof"}]
      - ["How many panels?", "Eighteen of the sixty.", {panels: ["Eighteen", "18"]}]
      - ["We'll write to them.", "Would ground panels have done any better?", {}]
    - - ["", "Rats have gnawed the leads on the canopy that staff park beneath.", {lossCause: "rodents", mount: "carport"}]
      - ["Not theft, then?", "Not unless thieves leave droppings.", {}]
    - - ["What's the cause?", "Last night's blizzard buried them under a foot of white.", {lossCause: "snow"}]
      - ["Is this site NW-15?", "It is.", {siteCode: "NW-15"}]
    - - ["", "Does the contract cover soiling?", {}]
      - ["Twice a year.", "OK. Today's issue is three panels shattered like a spider's web. We've killed the power.", {panels: ["three", "3"], lossCause: "cracked glass", isolated: "yes"}]
    - - ["", "The ones above the tiles on my house are filthy.", {mount: "roof", lossCause: "soiling"}]
      - ["How many are there?", "I'd have to go out and count.", {}]
      - ["I'll hold.", "Fourteen, all grimy.", {panels: ["Fourteen", "14"]}]
