# Model-written and model-labelled.
- name: theatre_wig_room
  description: order wigs and facial hair for a stage production
  slots:
    - {name: piece, description: "what is being made", choices: ["full wig", "beard", "moustache", "sideburns", "eyebrows"]}
    - {name: shade, description: "hair colour", choices: ["black", "blonde", "red", "grey", "brown"]}
    - {name: fibre, description: "what the hair is", choices: ["human", "yak", "synthetic"]}
    - {name: copies, description: "how many to make", type: integer}
    - {name: gets_wet, description: "must survive water on stage", type: boolean}
    - {name: production, description: "title of the show"}
  dialogues:
    - - ["", "Our villain needs something on his upper lip to twirl, dark as coal.", {piece: "moustache", shade: "black"}]
      - ["Which show?", "The Miller's Debt. He's thrown in a real tank in act two.", {production: "The Miller's Debt", gets_wet: "yes"}]
    - - ["Wig room.", "need five ginger ones that cover the whole head", {copies: ["five", "5"], shade: "red", piece: "full wig"}]
      - ["What fibre?", "nylon or whatever man-made stuff you have", {fibre: "synthetic"}]
      - ["They'll be ready in a fortnight.", "great, the blonde ones you did last spring were a hit", {}]
    - - ["", "Mutton chops for an elderly colonel, gone silver.", {piece: "sideburns", shade: "grey"}]
      - ["Any rain scenes?", "He sits by the fire for the entire play.", {gets_wet: "no"}]
    - - ["", "Is yak scratchy to wear?", {}]
      - ["A little.", "Then use hair from an actual person. It hangs from the chin to the chest.", {fibre: "human", piece: "beard"}]
      - ["Colour?", "Chestnut.", {shade: "brown"}]
    - - ["What do you need?", "Bushy strips to glue above the eyes, three sets, for Winter Harbour", {piece: "eyebrows", copies: ["three", "3"], production: "Winter Harbour"}]
      - ["What shade?", "Doesn't matter, we'll be painting over them", {shade: "dontcare"}]
    - - ["", "The princess should have golden, flaxen hair.", {shade: "blonde"}]
      - ["Human, yak or synthetic?", "The one from the shaggy Tibetan ox.", {fibre: "yak"}]
      - ["Good choice.", "She's on for two hours, so I hope it's comfortable.", {}]
    - - ["You ordered a beard last season.", "I remember, it was beautifully made.", {}]
      - ["The same again?", "Yes, two this time, and they'll be drenched by the rain machine nightly.", {piece: "beard", copies: ["two", "2"], gets_wet: "yes"}]
- name: canal_trust_report
  description: report a problem on the waterway
  slots:
    - {name: issue, choices: ["fallen tree", "pollution", "dumped rubbish", "low water", "graffiti", "injured wildlife"]}
    - {name: structure, description: "nearest feature", choices: ["lock", "bridge", "tunnel", "aqueduct", "towpath"]}
    - {name: blocks_boats, type: boolean}
    - {name: has_photo, description: "reporter has a picture", type: boolean}
    - {name: village, description: "nearest place"}
  dialogues:
    - - ["", "There's a rainbow slick stinking of diesel between the gates where boats go up and down.", {issue: "pollution", structure: "lock"}]
      - ["Whereabouts?", "Nether Cobley. I snapped it on my mobile.", {village: "Nether Cobley", has_photo: "yes"}]
    - - ["What have you seen?", "A huge ash has blown over and is lying bank to bank. Nothing afloat can pass.", {issue: "fallen tree", blocks_boats: "yes"}]
      - ["What's it near?", "The mouth of the long dark bit that goes through the hill.", {structure: "tunnel"}]
      - ["We'll send a crew.", "Will they need the towpath closed?", {}]
    - - ["", "someones left a sofa and 6 bin bags on the walkway along the bank", {issue: "dumped rubbish", structure: "towpath"}]
      - ["Is navigation affected?", "barges are chugging by as normal", {blocks_boats: "no"}]
      - ["Do you have a picture?", "battery was flat sorry", {has_photo: "no"}]
    - - ["", "A swan has a hook through its wing and is bleeding.", {issue: "injured wildlife"}]
      - ["Where is it?", "Under the arch where the road crosses over, at Saltby Wharf.", {structure: "bridge", village: "Saltby Wharf"}]
    - - ["Waterways desk.", "Kids have sprayed their tags all along the trough that carries the canal across the valley.", {issue: "graffiti", structure: "aqueduct"}]
      - ["Thanks for telling us.", "You were quick with that fallen tree in March, so I thought I'd ring.", {}]
    - - ["", "The level's dropped by two feet and every boat here is stuck on the mud.", {issue: "low water", blocks_boats: "yes"}]
      - ["Is that at Ambry Green?", "No, further on, Fenny Stoke.", {village: "Fenny Stoke"}]
    - - ["", "Do I need a photo to make a report?", {}]
      - ["No, it's optional.", "Good, I never took one. Somebody has tipped old fridges and tyres here.", {has_photo: "no", issue: "dumped rubbish"}]
      - ["Any oil in the water?", "It looked clean enough.", {}]
- name: prosthetics_workshop
  description: appointment at an artificial limb centre
  slots:
    - {name: limbPart, description: "Which device the visit is about.", choices: ["hand", "arm", "foot", "knee"]}
    - {name: visitReason, description: "Why the patient is coming in.", choices: ["poor fit", "mechanical fault", "battery", "appearance", "first fitting"]}
    - {name: forChild, description: "The patient is under eighteen.", type: boolean}
    - {name: needsTransport, description: "The centre has to provide a ride.", type: boolean}
    - {name: apptDate, type: date}
    - {name: yearsWorn, description: "Age of the device in years.", type: integer}
  dialogues:
    - - ["", "My daughter's seven and has grown so much that the socket rubs her raw.", {forChild: "yes", visitReason: "poor fit"}]
      - ["Which device?", "The one with the fingers and thumb, from the wrist down.", {limbPart: "hand"}]
      - ["Can you make April 9?", "We can, and I'll drive her over.", {apptDate: "April 9", needsTransport: "no"}]
    - - ["How can we help?", "The hinge in the middle of my leg has seized, I think a spring snapped.", {limbPart: "knee", visitReason: "mechanical fault"}]
      - ["How old is it?", "Four years. I'm sixty-eight myself.", {yearsWorn: ["Four", "4"], forChild: "no"}]
    - - ["", "it wont hold a charge past lunchtime", {visitReason: "battery"}]
      - ["Can you get to us on Thursday?", "thursday's fine but i've no car and there's no bus, you'd have to fetch me", {apptDate: "Thursday", needsTransport: "yes"}]
      - ["We'll send the minibus.", "does it take four or more people? just wondering if it'll be crowded", {}]
    - - ["", "I had my amputation in June and have never had a prosthesis. I'm ready to be measured.", {visitReason: "first fitting"}]
      - ["For which part?", "Everything from the shoulder down.", {limbPart: "arm"}]
    - - ["Limb centre.", "It works fine, but the skin tone is nothing like mine and it shows in sandals. It's the heel and toes part.", {visitReason: "appearance", limbPart: "foot"}]
      - ["When would you like to come?", "Whenever you have room.", {apptDate: "dontcare"}]
      - ["I'll text you.", "Thanks. My good knee is grateful too.", {}]
    - - ["", "Do you see children as well as adults?", {}]
      - ["We do.", "It's for my toddler. The thing is so loose it slips off him.", {forChild: "yes", visitReason: "poor fit"}]
    - - ["", "I've had this device six years and a cable inside has broken.", {yearsWorn: ["six", "6"], visitReason: "mechanical fault"}]
      - ["Could it be the battery?", "It hasn't got one.", {}]
- name: scrap_yard_weighbridge
  description: sell scrap metal
  slots:
    - {name: mtl, description: "metal", choices: ["copper", "aluminium", "lead", "iron", "brass"]}
    - {name: load_sz, description: "weight band", choices: ["under 50 kg", "50 to 500 kg", "over 500 kg"]}
    - {name: pay_by, description: "payout method", choices: ["bank transfer", "cheque", "charity donation"]}
    - {name: pickup, description: "yard collects the load", type: boolean}
    - {name: trade_acct, description: "seller is a business", type: boolean}
    - {name: bags, description: "number of sacks", type: integer}
  dialogues:
    - - ["", "Got twelve sacks of crushed soda cans, maybe thirty kilos all in.", {bags: ["twelve", "12"], mtl: "aluminium", load_sz: "under 50 kg"}]
      - ["How do you want the money?", "Give it to the children's hospice.", {pay_by: "charity donation"}]
    - - ["Weighbridge.", "We're an electrical contractor with about two tonnes of stripped wire, the reddish orange stuff.", {trade_acct: "yes", load_sz: "over 500 kg", mtl: "copper"}]
      - ["Will you bring it in?", "Our van would never take it, send your lorry.", {pickup: "yes"}]
      - ["Will do.", "What's brass fetching these days, out of interest?", {}]
    - - ["", "its the soft heavy grey flashing off my own roof, im just a householder", {mtl: "lead", trade_acct: "no"}]
      - ["How much?", "two hundred kilos give or take", {load_sz: "50 to 500 kg"}]
      - ["And payment?", "straight into my current account", {pay_by: "bank transfer"}]
    - - ["", "Can you still pay cash?", {}]
      - ["No, transfer or cheque.", "Write me out the paper one. I'll run the load over in my trailer.", {pay_by: "cheque", pickup: "no"}]
    - - ["What have you got?", "Dented trumpets and trombones, that yellow alloy. Three sacks.", {mtl: "brass", bags: ["Three", "3"]}]
      - ["Any idea of weight?", "Not a clue, I'll put them on the scales tonight.", {}]
      - ["Let me know.", "Came to eighteen kilos.", {load_sz: "under 50 kg"}]
    - - ["", "Rusty Victorian railings, wrought, a magnet sticks to them. A full ton.", {mtl: "iron", load_sz: "over 500 kg"}]
      - ["How shall we pay you?", "All the same to me.", {pay_by: "dontcare"}]
    - - ["", "I'll drop it at your gate myself.", {pickup: "no"}]
      - ["We shut at four.", "Ah, I'm at work till six. You'd better come and get it.", {pickup: "yes"}]
      - ["No problem.", "Cheers, mind the copper beech when you reverse in.", {}]
- name: zoo_keeper_experience
  description: spend time with a zoo keeper
  slots:
    - {name: animal, description: "species to meet", choices: ["giraffe", "penguin", "elephant", "sloth", "tiger", "kangaroo"]}
    - {name: activity, description: "what the guest does", choices: ["feeding", "cleaning", "photography", "training demo"]}
    - {name: guests, type: integer}
    - {name: is_gift, description: "bought as a present", type: boolean}
    - {name: step_free, description: "needs wheelchair access", type: boolean}
    - {name: day, description: "date of the visit", type: date}
  dialogues:
    - - ["", "I'd love to hand out fish to the little waddling fellows in dinner jackets.", {activity: "feeding", animal: "penguin"}]
      - ["For how many?", "Two. It's my sister's birthday surprise, I'll wrap the voucher.", {guests: ["Two", "2"], is_gift: "yes"}]
    - - ["Which animal?", "the really tall one with the neck", {animal: "giraffe"}]
      - ["And what would you like to do?", "get close ups with my new zoom lens", {activity: "photography"}]
      - ["There's a staircase to the platform.", "i use a powerchair so i'll need another way up", {step_free: "yes"}]
    - - ["", "Are the tigers awake in the mornings?", {}]
      - ["Usually.", "Nice. But we've settled on the ones with trunks. Four of us, happy to muck out.", {animal: "elephant", guests: ["Four", "4"], activity: "cleaning"}]
    - - ["", "Treating myself, for once. The slow one that hangs upside down, on 2 August.", {is_gift: "no", animal: "sloth", day: "2 August"}]
      - ["Any access needs?", "I run up hills for fun.", {step_free: "no"}]
      - ["Lovely.", "I did the penguin feeding years ago and still talk about it.", {}]
    - - ["Hello!", "We want to watch how keepers teach the big striped cat to follow commands", {activity: "training demo", animal: "tiger"}]
      - ["Sunday is free.", "Sunday we have temple", {}]
      - ["Tuesday?", "That is good, we are five", {day: "Tuesday", guests: ["five", "5"]}]
    - - ["", "the big aussie hoppers with pouches pls", {animal: "kangaroo"}]
      - ["Feeding or cleaning?", "i'm not shovelling anything, i'll give them their lunch", {activity: "feeding"}]
    - - ["", "It's a retirement present for my boss. Any creature at all.", {is_gift: "yes", animal: "dontcare"}]
      - ["Vouchers last twelve months.", "Twelve is plenty.", {}]
- name: town_hall_switchboard
  description: route a caller to the right office
  slots:
    - {name: dept, description: "department wanted", choices: ["planning", "elections", "cemeteries", "parks", "licensing", "waste"]}
    - {name: purpose, description: "nature of the call", choices: ["complaint", "application", "payment", "compliment"]}
    - {name: resident, description: "caller lives in the borough", type: boolean}
    - {name: interpreter, description: "needs an interpreter", type: boolean}
    - {name: ref, description: "case reference"}
  dialogues:
    - - ["", "My bins have been left full three weeks running and I'm furious.", {dept: "waste", purpose: "complaint"}]
      - ["Do you live in the borough?", "Born here and never left.", {resident: "yes"}]
      - ["Putting you through.", "Don't send me to planning like last time.", {}]
    - - ["Town hall.", "I want to put in for permission to build a second storey.", {dept: "planning", purpose: "application"}]
      - ["Any reference?", "The architect gave me PX/3381.", {ref: "PX/3381"}]
    - - ["", "Please, my English small. Somebody speak Tigrinya? Is about voting card.", {interpreter: "yes", dept: "elections"}]
      - ["I'll connect one now.", "Thank you, I wait.", {}]
    - - ["", "Just wanted to say that whoever looks after the playgrounds and flower beds does a marvellous job.", {dept: "parks", purpose: "compliment"}]
      - ["Are you local?", "Only visiting from Canada.", {resident: "no"}]
    - - ["Who do you need?", "the people who give out permits to sell alcohol", {dept: "licensing"}]
      - ["Is it a new application?", "nah i just need to settle the annual fee, card's in my hand", {purpose: "payment"}]
      - ["One moment.", "ok. is there parking if i ever come in person?", {}]
    - - ["", "It concerns the council burial ground.", {dept: "cemeteries"}]
      - ["Would you like an interpreter?", "I taught English for thirty years, dear, I'll manage.", {interpreter: "no"}]
      - ["And what is it about?", "Your gatekeeper was extremely rude and I want it on record.", {purpose: "complaint"}]
    - - ["", "Is the waste office in the same building as parks?", {}]
      - ["Yes. Which one do you want?", "Neither today. I need to sign up for a postal ballot.", {dept: "elections", purpose: "application"}]
- name: pottery_kiln_firing
  description: rent shelf space in a shared kiln
  slots:
    - {name: firing, description: "type of firing", choices: ["bisque", "glaze", "raku", "lustre"]}
    - {name: ware, description: "what the pieces are", choices: ["mugs", "plates", "tiles", "vases", "sculpture", "beads"]}
    - {name: pieces, description: "piece count", type: integer}
    - {name: member, description: "belongs to the studio", type: boolean}
    - {name: bone_dry, description: "work has dried fully", type: boolean}
  dialogues:
    - - ["", "I've sixteen big coffee cups with handles, raw clay, going in for their very first firing.", {pieces: ["sixteen", "16"], ware: "mugs", firing: "bisque"}]
      - ["Are they dry?", "They've sat by the radiator for a month, not a trace of moisture.", {bone_dry: "yes"}]
    - - ["What are you firing?", "Flat squares for a bathroom wall, forty of them", {ware: "tiles", pieces: ["forty", "40"]}]
      - ["First firing?", "Second, to melt the glassy coating I dipped them in", {firing: "glaze"}]
      - ["Are you a member?", "My subs go out every month", {member: "yes"}]
    - - ["", "can i do the japanese one where you pull them out red hot and bury them in sawdust", {firing: "raku"}]
      - ["Yes. What are they?", "tall pots for cut flowers", {ware: "vases"}]
      - ["Some may crack.", "i lost three last time, i know the risk", {}]
    - - ["", "I modelled a bust of my grandfather yesterday and it's still soft and clammy.", {ware: "sculpture", bone_dry: "no"}]
      - ["Members pay half.", "How much is it to join?", {}]
      - ["£60 a year.", "I'll stay an outsider and pay full price.", {member: "no"}]
    - - ["Kiln room.", "Eight flat dishes to eat dinner off. They only need the last low firing for the shiny gold rims.", {pieces: ["Eight", "8"], ware: "plates", firing: "lustre"}]
      - ["Eight, then.", "I just dropped one. Seven.", {pieces: ["Seven", "7"]}]
    - - ["", "Do plates take up more room than mugs?", {}]
      - ["Much more.", "Lucky mine are tiny balls with holes for threading on a necklace. Ninety of them.", {ware: "beads", pieces: ["Ninety", "90"]}]
      - ["They'll fit on one rack.", "One rack, perfect.", {}]
- name: borehole_water_test
  description: laboratory test of a private water supply
  slots:
    - {name: concern, description: "what the customer has noticed", choices: ["odour", "discolouration", "taste", "illness", "limescale"]}
    - {name: source, description: "where the water comes from", choices: ["well", "spring", "rainwater", "river"]}
    - {name: speed, description: "turnaround", choices: ["same day", "three days", "two weeks"]}
    - {name: samples, description: "bottles to analyse", type: integer}
    - {name: for_drinking, description: "people drink the supply", type: boolean}
    - {name: report_to, type: email}
  dialogues:
    - - ["", "It reeks of rotten eggs. We pump it from a deep shaft my grandfather dug.", {concern: "odour", source: "well"}]
      - ["Does anyone drink it?", "It goes in every cup of tea we make.", {for_drinking: "yes"}]
    - - ["What's the trouble?", "The whole family's been vomiting. I need the answer before tonight.", {concern: "illness", speed: "same day"}]
      - ["What's the source?", "It runs off the roof into a tank whenever there's a shower.", {source: "rainwater"}]
      - ["Where do we send results?", "okoro.hill@example.net", {report_to: "okoro.hill@example.net"}]
    - - ["", "comes out of the hose rusty orange. we only wash the tractor with it", {concern: "discolouration", for_drinking: "no"}]
      - ["How fast do you need results?", "a fortnight's fine", {speed: "two weeks"}]
      - ["Does it smell too?", "not that i've noticed", {}]
    - - ["", "White crust keeps furring up the boiler and shower head. I've filled three bottles.", {concern: "limescale", samples: ["three", "3"]}]
      - ["From a well?", "It bubbles out of the hillside by itself.", {source: "spring"}]
    - - ["", "What does same day cost?", {}]
      - ["$190.", "Ouch. The seventy-two hour service, then, for two samples.", {speed: "three days", samples: ["two", "2"]}]
      - ["All right.", "Well, that was easy.", {}]
    - - ["Lab reception.", "Every glass I drink is salty and metallic on the tongue.", {concern: "taste", for_drinking: "yes"}]
      - ["Where is it drawn from?", "A pipe straight into the Murray as it flows past our block.", {source: "river"}]
      - ["And turnaround?", "I'm easy.", {speed: "dontcare"}]
