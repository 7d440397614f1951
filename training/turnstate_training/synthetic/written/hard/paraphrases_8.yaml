# Model-written and model-labelled.
- name: blacksmith_commission
  description: order hand-forged ironwork
  slots:
    - {name: object, description: "what to forge", choices: ["gate", "weathervane", "handrail", "fire poker", "door knocker", "candlestick"]}
    - {name: finish, description: "surface treatment", choices: ["painted", "galvanised", "waxed", "left to rust"]}
    - {name: motif, description: "decoration", choices: ["leaves", "birds", "geometric", "plain"]}
    - {name: number, description: "how many", type: integer}
    - {name: install, description: "the smith fits it", type: boolean}
  dialogues:
    - - ["", "I want the thing on the roof that shows which way the wind blows, with a heron and a cockerel on it.", {object: "weathervane", motif: "birds"}]
      - ["Shall I put it up?", "Please, I'm no good with heights.", {install: "yes"}]
    - - ["Forge.", "Something for Mum to grip going up the front steps. No ornament whatsoever.", {object: "handrail", motif: "plain"}]
      - ["Finish?", "Hot dipped in zinc.", {finish: "galvanised"}]
      - ["That'll outlast us all.", "The painted one only did three winters.", {}]
    - - ["", "six holders for dinner table tapers, with ivy and oak foliage curling up", {number: ["six", "6"], object: "candlestick", motif: "leaves"}]
      - ["How shall I finish them?", "rub them with that beeswax polish", {finish: "waxed"}]
    - - ["", "Do you still make gates?", {}]
      - ["All the time.", "Good to know for the future. For now, one rod for prodding the logs in the hearth.", {number: ["one", "1"], object: "fire poker"}]
      - ["Any decoration?", "Whatever you feel like on the day.", {motif: "dontcare"}]
    - - ["What's it to be?", "A hinged barrier for the end of the garden path, all triangles and hexagons.", {object: "gate", motif: "geometric"}]
      - ["Painted?", "Leave it bare so it weathers orange. My builder will hang it.", {finish: "left to rust", install: "no"}]
    - - ["", "A heavy ring that visitors bang to say they've arrived, in two coats of black gloss.", {object: "door knocker", finish: "painted"}]
      - ["I could add a wren.", "Oh, how sweet, do.", {motif: "birds"}]
      - ["It'll take three weeks.", "Three's no bother.", {}]
    - - ["", "Two banisters, please, and I'll screw them in myself.", {number: ["Two", "2"], object: "handrail", install: "no"}]
      - ["Have you thought about a finish?", "What's the difference between waxed and galvanised?", {}]
- name: food_bank_parcel
  description: request an emergency food parcel
  slots:
    - {name: crisis, description: "The reason help is needed.", choices: ["job loss", "benefit delay", "illness", "homelessness", "debt"]}
    - {name: diet, description: "Dietary requirement.", choices: ["vegan", "halal", "gluten free", "diabetic", "no restrictions"]}
    - {name: cooking, description: "What they have to cook with.", choices: ["full kitchen", "microwave only", "kettle only", "nothing"]}
    - {name: mouths, description: "People in the household.", type: integer}
    - {name: nappies, description: "Include nappies.", type: boolean}
  dialogues:
    - - ["", "The factory laid me off and there's four of us to feed.", {crisis: "job loss", mouths: ["four", "4"]}]
      - ["Any dietary needs?", "We eat absolutely anything.", {diet: "no restrictions"}]
      - ["Do you need nappies?", "The youngest is fifteen.", {nappies: "no"}]
    - - ["How can we help?", "im sleeping in a doorway, no way of heating anything up", {crisis: "homelessness", cooking: "nothing"}]
      - ["Anything you can't eat?", "im coeliac so no wheat", {diet: "gluten free"}]
    - - ["", "Our Universal Credit is five weeks late. We are Muslim, meat must be permitted kind.", {crisis: "benefit delay", diet: "halal"}]
      - ["How do you cook?", "In the hostel room we can just boil water for tea, no other machine.", {cooking: "kettle only"}]
      - ["Anything else?", "Baby has only two diapers left, please add some.", {nappies: "yes"}]
    - - ["", "Do you do vegan parcels? I might tell a neighbour.", {}]
      - ["We do.", "I will, then. For me, everything I earn goes on loan repayments and arrears.", {crisis: "debt"}]
    - - ["Food bank.", "I'm having chemo and too poorly to shop. There's only one of me.", {crisis: "illness", mouths: ["one", "1"]}]
      - ["What cooking facilities have you got?", "Hob, oven, grill, the lot.", {cooking: "full kitchen"}]
      - ["We'll bring it round.", "You're kind. I volunteered with you for six years.", {}]
    - - ["Any dietary needs?", "I'm on insulin and have to watch my sugars.", {diet: "diabetic"}]
      - ["And for cooking?", "Just the box that goes ping.", {cooking: "microwave only"}]
    - - ["", "Three of us, and we eat nothing that comes from an animal.", {mouths: ["Three", "3"], diet: "vegan"}]
      - ["A parcel lasts five days.", "Five days will get us to payday.", {}]
      - ["So, plant-based for three.", "That's us.", {}]
- name: swimming_pool_service
  description: call out a pool technician
  slots:
    - {name: symptom, choices: ["algae", "leak", "cold water", "noisy pump", "too much chlorine"]}
    - {name: shell, description: "what the pool is lined with", choices: ["tile", "vinyl", "fibreglass", "bare concrete"]}
    - {name: venue, choices: ["private home", "hotel", "school", "gym"]}
    - {name: indoor, type: boolean}
    - {name: length_m, description: "length in metres", type: integer}
    - {name: call_at, type: time}
  dialogues:
    - - ["", "Our backyard pool's turned green and slimy.", {venue: "private home", symptom: "algae", indoor: "no"}]
      - ["What's it lined with?", "Thousands of little ceramic mosaic squares.", {shell: "tile"}]
      - ["Can I come at 8:30?", "Works for me.", {call_at: "8:30"}]
    - - ["Pool care.", "Overnight guests are complaining at reception that it's freezing and their teeth chatter.", {venue: "hotel", symptom: "cold water"}]
      - ["Is it under cover?", "It's down in the basement. Fifteen metres long.", {indoor: "yes", length_m: ["Fifteen", "15"]}]
    - - ["", "level drops four inches every night and the ground beside it is soggy", {symptom: "leak"}]
      - ["Type of shell?", "that flexible plastic sheet liner", {shell: "vinyl"}]
      - ["Probably a tear.", "ugh. should we have gone for tile?", {}]
    - - ["", "The pupils come out with red eyes, and it reeks of bleach since the caretaker overdosed it.", {venue: "school", symptom: "too much chlorine"}]
      - ["How long is the pool?", "Twenty-five metres, six lanes.", {length_m: ["Twenty-five", "25"]}]
    - - ["What's up?", "The motor that circulates the water is howling. Our members can hear it from the treadmills.", {symptom: "noisy pump", venue: "gym"}]
      - ["Any leak?", "Floor's dry.", {}]
      - ["What time suits?", "We're open round the clock, any time.", {call_at: "dontcare"}]
    - - ["", "Is algae dangerous to swim in? Just something I read.", {}]
      - ["It can be. Do you have any?", "None. Ours is a one-piece moulded GRP tub and the heater has quit, so it's icy.", {shell: "fibreglass", symptom: "cold water"}]
    - - ["What is the surface?", "Raw grey cement with nothing over it, open to the sky.", {shell: "bare concrete", indoor: "no"}]
      - ["Those are rare now.", "It was dug in the thirties.", {}]
- name: radio_station_request_line
  description: request a song and dedication
  slots:
    - {name: genre, description: "style of music", choices: ["country", "jazz", "reggae", "opera", "heavy metal", "hip hop"]}
    - {name: occasion, description: "reason for the dedication", choices: ["anniversary", "apology", "get well", "exam success", "farewell"]}
    - {name: show, description: "programme", choices: ["breakfast", "lunchtime", "drivetime", "late night"]}
    - {name: for_name, description: "who it is dedicated to"}
    - {name: anonymous, description: "keep the sender's name off air", type: boolean}
  dialogues:
    - - ["", "Play something for Noreen, we got married thirty years ago today.", {for_name: "Noreen", occasion: "anniversary"}]
      - ["What sort of music?", "Twangy Nashville stuff with steel guitars.", {genre: "country"}]
      - ["Can we say who it's from?", "Shout my name from the rooftops.", {anonymous: "no"}]
    - - ["Request line.", "i messed up and need to tell Jaylen im sorry", {occasion: "apology", for_name: "Jaylen"}]
      - ["Which show?", "when hes stuck in traffic heading home from work. he likes rap", {show: "drivetime", genre: "hip hop"}]
    - - ["", "My aunt's in hospital and I want to wish her a quick recovery with a Puccini aria.", {occasion: "get well", genre: "opera"}]
      - ["Shall we name you?", "Just say it's from a secret well-wisher.", {anonymous: "yes"}]
      - ["Lovely.", "She can't abide jazz, so don't mix them up.", {}]
    - - ["", "Priyanka has cleared her finals with distinction! Please play it first thing in the morning as she's getting up.", {for_name: "Priyanka", occasion: "exam success", show: "breakfast"}]
      - ["What style?", "Anything at all will do.", {genre: "dontcare"}]
    - - ["", "Who presents the breakfast show now?", {}]
      - ["Mo Danvers.", "Not my cup of tea. Put mine out after midnight, something like Slayer or Iron Maiden.", {show: "late night", genre: "heavy metal"}]
    - - ["What's the dedication?", "Winston is leaving us for Toronto and we want to say goodbye.", {for_name: "Winston", occasion: "farewell"}]
      - ["Music?", "Bob Marley sort of vibe, around noon when we stop for our sandwiches.", {genre: "reggae", show: "lunchtime"}]
      - ["You've got it.", "All nine of us will be listening.", {}]
    - - ["", "Some Coltrane or Miles Davis, and don't let on who asked.", {genre: "jazz", anonymous: "yes"}]
      - ["Is it an anniversary?", "I'd rather not go into that yet.", {}]
- name: livestock_haulage
  description: move farm animals by lorry
  slots:
    - {name: stock, description: "species", choices: ["cattle", "sheep", "pigs", "poultry", "alpacas"]}
    - {name: dest_type, description: "where they are going", choices: ["auction", "abattoir", "show", "new pasture"]}
    - {name: head_ct, description: "number of animals", type: integer}
    - {name: in_young, description: "any are pregnant", type: boolean}
    - {name: ramp_on_site, description: "farm has its own loading ramp", type: boolean}
    - {name: move_dt, type: date}
  dialogues:
    - - ["", "Sixty ewes to go up to fresh grazing on the hill.", {head_ct: ["Sixty", "60"], stock: "sheep", dest_type: "new pasture"}]
      - ["Any carrying?", "They're all due to lamb in April.", {in_young: "yes"}]
    - - ["Haulage.", "twelve steers off to be sold under the hammer on thursday", {head_ct: ["twelve", "12"], stock: "cattle", dest_type: "auction", move_dt: "thursday", in_young: "no"}]
      - ["Do you have a ramp?", "you'll have to bring your own", {ramp_on_site: "no"}]
      - ["Will do.", "same driver as took the pigs last year if poss", {}]
    - - ["", "Our porkers are up to weight and going for slaughter.", {stock: "pigs", dest_type: "abattoir"}]
      - ["How do we load?", "We built a sloping concrete dock, just back up to it.", {ramp_on_site: "yes"}]
      - ["How many?", "Nineteen. We're keeping two back.", {head_ct: ["Nineteen", "19"]}]
    - - ["", "Three of our fluffy Peruvian llama cousins are competing for rosettes on 9 August.", {head_ct: ["Three", "3"], stock: "alpacas", dest_type: "show", move_dt: "9 August"}]
      - ["Any expecting?", "They're all boys.", {in_young: "no"}]
    - - ["", "What's your rate per mile for cattle?", {}]
      - ["£2.80.", "I only asked for my brother. I've hens and turkeys to shift.", {stock: "poultry"}]
      - ["Where to?", "The mart, to go to the highest bidder.", {dest_type: "auction"}]
    - - ["What are we moving?", "Heifers, every one in calf.", {stock: "cattle", in_young: "yes"}]
      - ["The lorry holds twenty.", "Is that twenty with room to lie down?", {}]
      - ["Yes. When?", "Any day you're passing.", {move_dt: "dontcare"}]
    - - ["", "Eight sows and boars, to be judged at the county fair.", {head_ct: ["Eight", "8"], stock: "pigs", dest_type: "show"}]
      - ["Good luck.", "We came second out of thirty last time.", {}]
- name: council_noise_nuisance
  description: report a noise nuisance
  slots:
    - {name: noise_source, choices: ["dog", "music", "building work", "alarm", "cockerel", "shouting"]}
    - {name: premises, description: "where it comes from", choices: ["flat", "house", "pub", "factory", "farm"]}
    - {name: spoken_to, description: "complainant has raised it with them", type: boolean}
    - {name: recorded, description: "has audio evidence", type: boolean}
    - {name: weeks, description: "weeks it has gone on", type: integer}
  dialogues:
    - - ["", "The apartment above me has a terrier that yaps nonstop.", {premises: "flat", noise_source: "dog"}]
      - ["Have you talked to them?", "I knocked and they laughed in my face.", {spoken_to: "yes"}]
      - ["How long has it been?", "Seven weeks.", {weeks: ["Seven", "7"]}]
    - - ["Environmental health.", "thumping bass and a dj till 2am from the boozer on the corner", {noise_source: "music", premises: "pub"}]
      - ["Any evidence?", "got hours of it on my phone", {recorded: "yes"}]
    - - ["", "Drilling and hammering from dawn while they put up an extension on the bungalow next door.", {noise_source: "building work", premises: "house"}]
      - ["Have you approached them?", "I'm too nervous to say a word.", {spoken_to: "no"}]
      - ["We can write for you.", "Thank you. Even my dog hides from it.", {}]
    - - ["", "A security siren at the bottling plant has wailed each night for three weeks.", {noise_source: "alarm", premises: "factory", weeks: ["three", "3"]}]
      - ["Have you recorded it?", "It never occurred to me to.", {recorded: "no"}]
    - - ["What can you hear?", "Cock-a-doodle-doo at four every morning.", {noise_source: "cockerel"}]
      - ["From a garden?", "From the dairy holding over the lane, with the barns and tractors.", {premises: "farm"}]
      - ["That's hard to act on.", "Would it be different if it were music?", {}]
    - - ["", "Does a pub need a licence for live bands?", {}]
      - ["Often. Is that your complaint?", "No, mine's two people screaming and rowing at each other. I've taped it.", {noise_source: "shouting", recorded: "yes"}]
    - - ["", "Somebody's practising the drums and electric guitar. We've had words twice.", {noise_source: "music", spoken_to: "yes"}]
      - ["Please keep a diary for two weeks.", "Two weeks, all right.", {}]
- name: candle_and_soap_wholesale_returns
  description: return stock to a toiletries wholesaler
  slots:
    - {name: returnReason, description: "Why the goods are coming back.", choices: ["melted", "broken in transit", "wrong scent", "late", "over-ordered", "misprinted label"]}
    - {name: remedy, description: "What the retailer wants.", choices: ["refund", "replacement", "credit note"]}
    - {name: cartons, description: "Cartons being returned.", type: integer}
    - {name: sealed, description: "The cartons are unopened.", type: boolean}
    - {name: invoiceNo}
  dialogues:
    - - ["", "They sat in a hot van and have turned into puddles. Nine cartons.", {returnReason: "melted", cartons: ["Nine", "9"]}]
      - ["What would you like us to do?", "Send the same again.", {remedy: "replacement"}]
    - - ["Returns.", "asked for lavender and they all smell of coconut", {returnReason: "wrong scent"}]
      - ["Are the cartons sealed?", "well i had to slit them all to sniff", {sealed: "no"}]
      - ["Invoice?", "INV-55210, and i want my money back on my card", {invoiceNo: "INV-55210", remedy: "refund"}]
    - - ["", "I typed an extra zero and have far more than I can sell. The tape's still on every box.", {returnReason: "over-ordered", sealed: "yes"}]
      - ["How many are coming back?", "Forty-five. I'll keep five.", {cartons: ["Forty-five", "45"]}]
      - ["Refund?", "Just hold the amount against my next order.", {remedy: "credit note"}]
    - - ["", "The Christmas range turned up in January.", {returnReason: "late"}]
      - ["Was anything broken?", "All in perfect condition, just useless now.", {}]
    - - ["What's the issue?", "Every sticker says Vanila with one L.", {returnReason: "misprinted label"}]
      - ["Refund, replacement or credit?", "Whichever's least hassle for you.", {remedy: "dontcare"}]
      - ["Sorry about that.", "Two customers spotted it before I did.", {}]
    - - ["", "How long is a credit note valid?", {}]
      - ["A year.", "Hm. I'll have the cash returned instead. The courier dropped two cartons and the jars are in shards.", {remedy: "refund", cartons: ["two", "2"], returnReason: "broken in transit"}]
    - - ["", "Swap these for good ones, please, the heat has made them slump.", {remedy: "replacement", returnReason: "melted"}]
      - ["We're out of stock until May.", "Then take that request off while I think what to do.", {remedy: CLEAR}]
      - ["Of course.", "I'll ring when I've spoken to my partner.", {}]
- name: circus_school_taster
  description: sign up for a circus skills class
  slots:
    - {name: skill, description: "discipline", choices: ["juggling", "trapeze", "tightrope", "unicycle", "stilts", "contortion"]}
    - {name: age_group, choices: ["children", "teens", "adults", "seniors"]}
    - {name: format, description: "class size", choices: ["one-to-one", "small group", "large group"]}
    - {name: places, type: integer}
    - {name: own_kit, description: "brings their own equipment", type: boolean}
  dialogues:
    - - ["", "I want to learn to keep three balls in the air. I'm thirty-four.", {skill: "juggling", age_group: "adults"}]
      - ["In a class?", "Just me and the teacher, I'd be embarrassed otherwise.", {format: "one-to-one"}]
    - - ["Circus school.", "two places for my six year old twins, they want to ride the bike with one wheel", {places: ["two", "2"], age_group: "children", skill: "unicycle"}]
      - ["Do they have their own?", "they'll need to borrow yours", {own_kit: "no"}]
      - ["That's fine.", "they asked about trapeze too but over my dead body", {}]
    - - ["", "Our pensioners' club would like to walk about on tall wooden legs.", {age_group: "seniors", skill: "stilts"}]
      - ["How many?", "Twenty-six, all in one big class together.", {places: ["Twenty-six", "26"], format: "large group"}]
    - - ["", "My fifteen-year-old dreams of swinging from a bar high in the big top.", {age_group: "teens", skill: "trapeze"}]
      - ["What class size?", "A handful of others, no more than four or so.", {format: "small group"}]
      - ["We use a net.", "I was about to ask.", {}]
    - - ["", "Is contortion painful?", {}]
      - ["It shouldn't be.", "Still, not for me. I'd like to balance my way along a high wire, and I've got all my own gear.", {skill: "tightrope", own_kit: "yes"}]
    - - ["What appeals?", "Bending backwards and folding myself into a box.", {skill: "contortion"}]
      - ["Private or group?", "No strong feelings. One place, anyway.", {format: "dontcare", places: ["One", "1"]}]
      - ["Booked.", "My yoga teacher will be jealous.", {}]
    - - ["", "Tossing and catching clubs, please. We'll bring our set from home.", {skill: "juggling", own_kit: "yes"}]
      - ["Is it for adults?", "For five kids from the infant school.", {places: ["five", "5"], age_group: "children"}]
