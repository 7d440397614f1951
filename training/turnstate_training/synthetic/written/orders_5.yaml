# Model-written and model-labelled.
- name: garden_shed_build
  description: a timber shed built to size
  slots:
    - {name: frontage, description: "width in feet", type: number}
    - {name: depth, description: "front to back in feet", type: number}
    - {name: roof, description: "roof shape", choices: ["apex", "pent", "flat"]}
    - {name: windows, description: "how many", type: integer}
    - {name: assembly, description: "we erect it", type: boolean}
    - {name: has_base, description: "a level base already exists", type: boolean}
    - {name: paint, description: "stain colour"}
  dialogues:
    - - ["", "6 deep by 10 across, pointed roof like a house, 2 windows, in slate blue", {depth: "6", frontage: "10", roof: "apex", windows: "2", paint: "slate blue"}]
      - ["Is there a base, and shall we put it up?", "It's just grass at the moment, and yes please", {has_base: "no", assembly: "yes"}]
      - ["That's £1,480.", "Could it be 8 deep?", {depth: "8"}]
      - ["£1,690.", "Forget the stain, I haven't decided", {paint: CLEAR}]
      - ["£1,590 then.", "That sounds fair", {}]
    - - ["How deep?", "4", {depth: "4"}]
      - ["And wide?", "The gap is 9 so 7. Single slope, and I laid slabs for it last week", {frontage: "7", roof: "pent", has_base: "yes"}]
      - ["One window is standard.", "That's fine", {windows: "One"}]
      - ["Assembly is £140.", "Me and my son will enjoy doing it", {assembly: "no"}]
      - ["Colour?", "Whatever's in the tin", {paint: dontcare}]
    - - ["", "12 wide shed, three windows, any roof", {frontage: "12", windows: "three", roof: dontcare}]
      - ["Most are 8 deep. OK?", "wont fit. 5", {depth: "5"}]
      - ["Noted.", "do i need planning if its under 2.5m", {}]
      - ["Usually not.", "in that case flat roof after all, and two windows", {roof: "flat", windows: "two"}]
- name: nursing_vacancies
  description: search healthcare posts
  slots:
    - {name: specialty, description: "clinical area"}
    - {name: shift, description: "rota", choices: ["days", "nights", "weekends"]}
    - {name: yrs, description: "years of experience", type: integer}
    - {name: radius, description: "miles willing to travel", type: integer}
    - {name: home, description: "town to measure from"}
    - {name: permanent, description: "wants an open-ended contract", type: boolean}
  dialogues:
    - - ["", "Oncology posts within 15 miles of Stockport. I have 8 years in and can only do Saturdays and Sundays", {specialty: "Oncology", radius: "15", home: "Stockport", yrs: "8", shift: "weekends"}]
      - ["Permanent?", "Just something to tide me over for 6 months", {permanent: "no"}]
      - ["Nothing at present.", "Try 25", {radius: "25"}]
      - ["One post.", "I'd take any ward really", {specialty: dontcare}]
      - ["Eleven posts.", "Thank you", {}]
    - - ["How long have you been nursing?", "I'm 44 and came to it late, so 3 years", {yrs: "3"}]
      - ["What are you after?", "Out of geriatrics and into pediatrics, graveyard shift, a staff job for the long haul", {specialty: "pediatrics", shift: "nights", permanent: "yes"}]
      - ["Where?", "Fresno, 20 miles", {home: "Fresno", radius: "20"}]
      - ["There's a day role in Clovis.", "Can't, I have the kids then", {}]
      - ["I'll keep looking.", "Get rid of the distance thing", {radius: CLEAR}]
    - - ["", "theatre nurse jobs around Cork, nine to five", {specialty: "theatre", home: "Cork", shift: "days"}]
      - ["How far would you go?", "distance is no issue", {radius: dontcare}]
      - ["Experience?", "twelve years, no wait thirteen", {yrs: "thirteen"}]
      - ["Five posts.", "we're moving to Limerick so search from there", {home: "Limerick"}]
- name: curry_house_order
  description: takeaway curry
  slots:
    - {name: main, description: "dish"}
    - {name: side, description: "rice or bread"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: deliver, description: "we bring it", type: boolean}
    - {name: ready, description: "time", type: time}
    - {name: mob, description: "customer's number", type: phone}
  dialogues:
    - - ["", "Garlic naan and a lamb bhuna, blow my head off, I'll walk round for it at 8", {side: "Garlic naan", main: "lamb bhuna", heat: "hot", deliver: "no", ready: "8"}]
      - ["Phone number?", "07700 900644", {mob: "07700 900644"}]
      - ["Thanks.", "It's chucking it down, can you bring it instead", {deliver: "yes"}]
      - ["That would be 8:20.", "No problem", {ready: "8:20"}]
      - ["See you then.", "Cheers", {}]
    - - ["What would you like?", "Had the korma last time and it was too sweet. Chana masala, barely any chilli", {main: "Chana masala", heat: "mild"}]
      - ["Pilau rice with that?", "No, chapati", {side: "chapati"}]
      - ["When for?", "I finish at 6 so 6:45, to the house", {ready: "6:45", deliver: "yes"}]
      - ["OK.", "Take the bread off, I've found some in the freezer", {side: CLEAR}]
    - - ["", "prawn madras medium, 0491 570 156", {main: "prawn madras", heat: "medium", mob: "0491 570 156"}]
      - ["Any side?", "whats in the peshwari", {}]
      - ["Coconut and sultanas.", "nah plain rice. not fussed what time", {side: "plain rice", ready: dontcare}]
      - ["Got it.", "use 0491 570 159, my battery's dying", {mob: "0491 570 159"}]
- name: solar_quote
  description: rooftop panel estimate
  slots:
    - {name: panels, description: "number of modules", type: integer}
    - {name: facing, description: "roof direction", choices: ["north", "east", "south", "west"]}
    - {name: bill, description: "current monthly electricity cost", type: number}
    - {name: outlay, description: "most to invest", type: number}
    - {name: battery, description: "add storage", type: boolean}
    - {name: owner, description: "caller owns the property", type: boolean}
  dialogues:
    - - ["", "I can put in £7000, we pay £160 a month now, it's our own house and I'm thinking 12 panels", {outlay: "£7000", bill: "£160", owner: "yes", panels: "12"}]
      - ["Which way does the roof face?", "Towards the sunrise", {facing: "east"}]
      - ["Would you like a battery?", "Maybe in a few years, not now", {battery: "no"}]
      - ["Only 10 will fit.", "10 then", {panels: "10"}]
      - ["Quote coming.", "I looked it up and the bill's £175", {bill: "£175"}]
    - - ["What do you spend on power each month?", "240", {bill: "240"}]
      - ["Do you own the home?", "We rent but the landlord's keen. Roof faces north, and we want to store it for evenings", {owner: "no", facing: "north", battery: "yes"}]
      - ["How many panels?", "You're the expert, I've no preference", {panels: dontcare}]
      - ["Budget?", "Next door paid 14,000 but we'd stop at 11,000", {outlay: "11,000"}]
      - ["Thanks.", "Strike that figure, it's really the landlord's call", {outlay: CLEAR}]
    - - ["", "quote for sixteen panels, south roof, with battery", {panels: "sixteen", facing: "south", battery: "yes"}]
      - ["Roughly £12,500.", "and without the storage? just curious", {}]
      - ["About £8,000.", "ok remove it. my limit is 9k", {battery: "no", outlay: "9k"}]
      - ["Done.", "checked with a compass, its actually west", {facing: "west"}]
- name: toner_reorder
  description: printer cartridges
  slots:
    - {name: printer, description: "machine model"}
    - {name: black_qty, description: "black cartridges", type: integer}
    - {name: colour_qty, description: "colour sets", type: integer}
    - {name: genuine, description: "maker's own brand rather than a compatible", type: boolean}
  dialogues:
    - - ["", "1 colour set and 4 black for a Brother L3270, the cheap copies are fine", {colour_qty: "1", black_qty: "4", printer: "Brother L3270", genuine: "no"}]
      - ["Each does 3000 pages.", "Then 3 black is plenty", {black_qty: "3"}]
      - ["OK.", "IT say third party voids the lease so it has to be originals", {genuine: "yes"}]
      - ["That's £398.", "Ouch. Fine", {}]
    - - ["How many colour sets?", "two", {colour_qty: "two"}]
      - ["For the Canon 445 on file?", "That's been replaced with a Kyocera M5526", {printer: "Kyocera M5526"}]
      - ["Any black?", "six, branded or not I don't mind", {black_qty: "six", genuine: dontcare}]
      - ["Added.", "Found colour ones in the cupboard, remove those", {colour_qty: CLEAR}]
    - - ["", "it says error 41 and low toner, HP M404", {printer: "HP M404"}]
      - ["Shall I send two genuine black?", "yes please", {black_qty: "two", genuine: "yes"}]
      - ["They'll arrive tomorrow.", "we're on floor 3", {}]
      - ["Noted.", "make it five, saves reordering", {black_qty: "five"}]
- name: rural_land_search
  description: acreage for sale
  slots:
    - {name: county, description: "where"}
    - {name: acres_lo, description: "least land", type: number}
    - {name: acres_hi, description: "most land", type: number}
    - {name: top_price, description: "maximum", type: number}
    - {name: intent, description: "planned use", choices: ["grazing", "crops", "timber", "building"]}
    - {name: mains_water, description: "must be on piped water", type: boolean}
  dialogues:
    - - ["", "No bigger than 20 acres, no smaller than 5, in Powys, for a few sheep, £150,000 max", {acres_hi: "20", acres_lo: "5", county: "Powys", intent: "grazing", top_price: "£150,000"}]
      - ["Must it have mains water?", "A stream would do", {mains_water: "no"}]
      - ["There's a 26 acre lot.", "More than I can manage", {}]
      - ["And one of 4 acres.", "OK bring my minimum down to that", {acres_lo: "4"}]
      - ["Sending details.", "Diolch", {}]
    - - ["What's the smallest parcel you'd look at?", "40", {acres_lo: "40"}]
      - ["Largest?", "Sky's the limit. Growing soybeans, in Story County", {acres_hi: dontcare, intent: "crops", county: "Story County"}]
      - ["Price cap?", "Dad bought his for 90,000 way back. I can do 600,000", {top_price: "600,000"}]
      - ["Two listings.", "Clear the location, I need to talk to my brother", {county: CLEAR}]
      - ["Cleared.", "He says Boone County, and at least 60", {county: "Boone County", acres_lo: "60"}]
    - - ["", "want a plot to put a house on, up to 2 acres, has to be connected to town water", {intent: "building", acres_hi: "2", mains_water: "yes"}]
      - ["Devon, Dorset or Somerset?", "second", {county: "Dorset"}]
      - ["Budget?", "haven't worked it out yet", {}]
      - ["No problem.", "1.5 is enough actually", {acres_hi: "1.5"}]
- name: promo_mugs
  description: branded mugs
  slots:
    - {name: quantity, description: "mugs", type: integer}
    - {name: slogan, description: "printed line"}
    - {name: inkColours, description: "number of print colours", type: integer}
    - {name: material, description: "body", choices: ["ceramic", "enamel", "bamboo"]}
    - {name: boxed, description: "each in its own gift box", type: boolean}
    - {name: inHands, description: "must arrive by", type: date}
  dialogues:
    - - ["", "144 china mugs reading Brew Better, 2 colour print, here by March 8", {quantity: "144", material: "ceramic", slogan: "Brew Better", inkColours: "2", inHands: "March 8"}]
      - ["Individually boxed?", "Bulk packed is fine", {boxed: "no"}]
      - ["Earliest is March 12.", "Launch is March 15, so that works", {inHands: "March 12"}]
      - ["Great.", "Marketing is rewriting the tagline, pull it for now", {slogan: CLEAR}]
      - ["Pulled.", "New one is Sip Smarter, and 3 colours", {slogan: "Sip Smarter", inkColours: "3"}]
    - - ["How many?", "It's our 25th anniversary and we have 80 staff, so 90", {quantity: "90"}]
      - ["Material?", "Those tin camping ones, each in a presentation box", {material: "enamel", boxed: "yes"}]
      - ["Deadline?", "None, any time", {inHands: dontcare}]
      - ["Four-colour print looks best.", "One is all we can afford", {inkColours: "One"}]
    - - ["", "50 bamboo mugs by friday", {quantity: "50", material: "bamboo", inHands: "friday"}]
      - ["Minimum for bamboo is 100.", "what about the others", {}]
      - ["36 for the other two.", "either of those, dont mind what theyre made of", {material: dontcare}]
      - ["Text?", "Team Otter", {slogan: "Team Otter"}]
- name: motorcycle_helmet_shop
  description: buy a motorcycle helmet
  slots:
    - {name: shell, description: "size", choices: ["S", "M", "L", "XL"]}
    - {name: design, description: "type", choices: ["full face", "open face", "flip-up"]}
    - {name: upto, description: "budget", type: number}
  dialogues:
    - - ["", "Extra large, the kind where the chin bar lifts, up to £220", {shell: "XL", design: "flip-up", upto: "£220"}]
      - ["What's your head measurement?", "60 cm", {}]
      - ["That's a large in this brand.", "Go with that then", {shell: "L"}]
      - ["Three options.", "No ceiling on price actually, it's my head", {upto: dontcare}]
    - - ["What style?", "ride a 125 and like the wind on my cheeks, so no chin guard", {design: "open face"}]
      - ["Size and budget?", "small, 90", {shell: "S", upto: "90"}]
      - ["We've one at 110.", "hmm is it worth it", {}]
      - ["It has a sun visor.", "ok raise it to 110", {upto: "110"}]
      - ["Added.", "my mum says complete coverage or no bike. full face", {design: "full face"}]
- name: carpet_quote
  description: supply and lay carpet
  slots:
    - {name: room, description: "where it is going"}
    - {name: long_m, description: "room length", type: number}
    - {name: wide_m, description: "room width", type: number}
    - {name: per_m2, description: "price limit per square metre", type: number}
    - {name: underlay, description: "new padding beneath", type: boolean}
    - {name: pile, description: "texture", choices: ["loop", "twist", "shag"]}
    - {name: lay_on, description: "fitting day", type: date}
  dialogues:
    - - ["", "Back bedroom, 3.2 wide, 4.1 long, twist, no more than £22 a metre", {room: "Back bedroom", wide_m: "3.2", long_m: "4.1", pile: "twist", per_m2: "£22"}]
      - ["New underlay?", "What's down is only 2 years old, we'll reuse it", {underlay: "no"}]
      - ["We can fit on Tuesday or Friday.", "The earlier", {lay_on: "Tuesday"}]
      - ["Booked.", "It's 4.4 into the bay, sorry", {long_m: "4.4"}]
      - ["No trouble.", "Decorator's overrunning, so cancel the fitting day", {lay_on: CLEAR}]
    - - ["Which room?", "You did our stairs in May, now it's the lounge", {room: "lounge"}]
      - ["How wide?", "5", {wide_m: "5"}]
      - ["Length?", "6.5. Something really long and fluffy, with fresh padding", {long_m: "6.5", pile: "shag", underlay: "yes"}]
      - ["That range is £48 a metre.", "Too dear, £30 is my top. I'll take any texture", {per_m2: "£30", pile: dontcare}]
      - ["I'll pull some samples.", "Lovely", {}]
    - - ["", "loop carpet for a home office, fit on 14 Jan", {pile: "loop", room: "home office", lay_on: "14 Jan"}]
      - ["14 Jan is full. 16 Jan?", "I'm away then", {}]
      - ["21 Jan?", "yes. room is 3 long 2.5 wide", {lay_on: "21 Jan", long_m: "3", wide_m: "2.5"}]
      - ["Thanks.", "do you move furniture", {}]
- name: veg_box
  description: produce subscription
  slots:
    - {name: box, description: "box size", choices: ["small", "medium", "family"]}
    - {name: never, description: "vegetable to leave out"}
    - {name: extra, description: "vegetable to send more of"}
    - {name: eggs, description: "add half a dozen eggs", type: boolean}
    - {name: safe_place, description: "where to leave it"}
    - {name: weekday, description: "round", choices: ["Mon", "Wed", "Fri"]}
  dialogues:
    - - ["", "Biggest box on Wednesdays, loads of carrots, never celery, leave it in the porch", {box: "family", weekday: "Wed", extra: "carrots", never: "celery", safe_place: "porch"}]
      - ["Eggs?", "We keep hens", {eggs: "no"}]
      - ["Lucky you.", "Thinking about it, fennel is the one we hate, celery's fine", {never: "fennel"}]
      - ["Updated.", "Any of your days suits us really", {weekday: dontcare}]
      - ["Thanks.", "Looking forward to it", {}]
    - - ["Anything you'd like more of?", "kale", {extra: "kale"}]
      - ["Which size?", "smallest, I live alone. with eggs, and no beetroot ever", {box: "small", eggs: "yes", never: "beetroot"}]
      - ["Monday, Wednesday or Friday?", "end of the week", {weekday: "Fri"}]
      - ["Fine.", "stop the extra greens, I'm drowning in them", {extra: CLEAR}]
    - - ["", "medium box mondays pls", {box: "medium", weekday: "Mon"}]
      - ["Shall we leave it on the doorstep?", "it'd get nicked. side passage", {safe_place: "side passage"}]
      - ["OK.", "are the leeks local?", {}]
      - ["Very.", "extra of those then. and delete my leave-it spot, I'll be in", {extra: "leeks", safe_place: CLEAR}]
- name: software_seats
  description: licences for a company
  slots:
    - {name: org, description: "company"}
    - {name: editors, description: "full licences", type: integer}
    - {name: viewers, description: "read-only licences", type: integer}
    - {name: tier, description: "plan", choices: ["Starter", "Pro", "Enterprise"]}
    - {name: billing, description: "payment cycle", choices: ["monthly", "annual"]}
    - {name: nonprofit, description: "registered charity", type: boolean}
  dialogues:
    - - ["", "Pricing for Halden Labs: 60 read-only, 15 full, Pro, paid once a year", {org: "Halden Labs", viewers: "60", editors: "15", tier: "Pro", billing: "annual"}]
      - ["Are you a nonprofit?", "Our shareholders would hope not", {nonprofit: "no"}]
      - ["Single sign-on is only in Enterprise.", "We need that, so move us up", {tier: "Enterprise"}]
      - ["Done.", "15 becomes 18", {editors: "18"}]
      - ["Quote sent.", "Received, thanks", {}]
    - - ["How many people only need to view?", "10", {viewers: "10"}]
      - ["And edit?", "We've 200 volunteers but just 3 editing. We're a charity, Shelter Paws", {editors: "3", nonprofit: "yes", org: "Shelter Paws"}]
      - ["Starter is $8, Pro $15, Enterprise $30.", "Cheapest. Either billing cycle", {tier: "Starter", billing: dontcare}]
      - ["OK.", "Remove the look-only seats, we'll export PDFs", {viewers: CLEAR}]
    - - ["", "5 editor seats month to month", {editors: "5", billing: "monthly"}]
      - ["Annual saves 20%.", "cash flow says no", {}]
      - ["Company name?", "I used you at Corvid Bank, now I'm at Tessel", {org: "Tessel"}]
      - ["Which plan?", "need to compare them first", {}]
- name: pet_portrait
  description: commission a painting
  slots:
    - {name: sitter, description: "name of the animal"}
    - {name: client, description: "name of the buyer"}
    - {name: medium, description: "technique", choices: ["pencil", "watercolour", "oil"]}
    - {name: backdrop, description: "background scene"}
    - {name: framed, description: "supplied in a frame", type: boolean}
    - {name: wanted_by, description: "deadline", type: date}
  dialogues:
    - - ["", "I'm Poppy and I'd love George, my spaniel, painted in oils on a beach by 1 December", {client: "Poppy", sitter: "George", medium: "oil", backdrop: "beach", wanted_by: "1 December"}]
      - ["Framed?", "I've an antique one waiting for it", {framed: "no"}]
      - ["Oils wouldn't be dry until 15 December.", "That's still before Christmas, fine", {wanted_by: "15 December"}]
      - ["Wonderful.", "Drop the scenery, I'm not sure about it now", {backdrop: CLEAR}]
    - - ["What's your pet called?", "Miso", {sitter: "Miso"}]
      - ["And you?", "Aiko Tan. Just a graphite sketch, ready to hang in a frame, no deadline", {client: "Aiko Tan", medium: "pencil", framed: "yes", wanted_by: dontcare}]
      - ["A windowsill makes a nice setting.", "She's always in a cardboard box so do that", {backdrop: "cardboard box"}]
      - ["Ha, lovely.", "Our other cat Udon will be jealous", {}]
      - ["Next time!", "Actually it's needed by June 4 for my wife's birthday", {wanted_by: "June 4"}]
- name: builders_merchant
  description: building materials
  services:
    - name: bricks
      description: brick delivery
      slots:
        - {name: qty, description: "bricks", type: integer}
        - {name: when, description: "day", type: date}
        - {name: site, description: "address"}
    - name: sand
      description: bulk sand delivery
      slots:
        - {name: qty, description: "tonnes", type: number}
        - {name: when, description: "day", type: date}
        - {name: site, description: "address"}
        - {name: sort, description: "kind", choices: ["sharp", "building", "play"]}
  dialogues:
    - - ["", "1200 bricks to 9 Forge Lane on Monday", {bricks.qty: "1200", bricks.site: "9 Forge Lane", bricks.when: "Monday"}]
      - ["Any sand?", "2 tonne of sharp, but that's for 31 Ash Grove on Wednesday", {sand.qty: "2", sand.sort: "sharp", sand.site: "31 Ash Grove", sand.when: "Wednesday"}]
      - ["Both booked.", "Forge Lane needs 1500", {bricks.qty: "1500"}]
      - ["OK.", "And Ash Grove's on hold, take its date off", {sand.when: CLEAR}]
      - ["Done.", "Ta", {}]
    - - ["", "1 tonne for the kids' sandpit, saturday, 4 Kiln Row", {sand.qty: "1", sand.sort: "play", sand.when: "saturday", sand.site: "4 Kiln Row"}]
      - ["Anything else?", "80 bricks to edge it, same address, any day", {bricks.qty: "80", bricks.site: "4 Kiln Row", bricks.when: dontcare}]
      - ["A tonne is a lot for a sandpit.", "0.5 then", {sand.qty: "0.5"}]
      - ["£96 altogether.", "ok", {}]
- name: concert_tee_preorder
  description: band merchandise
  slots:
    - {name: item, description: "product"}
    - {name: sz, description: "size", choices: ["S", "M", "L", "XL"]}
    - {name: promo, description: "discount code"}
    - {name: signed, description: "autographed", type: boolean}
  dialogues:
    - - ["", "tour hoodie in a medium, code FAN15", {item: "tour hoodie", sz: "M", promo: "FAN15"}]
      - ["Signed for £10 more?", "it'd wash off, no", {signed: "no"}]
      - ["That code has expired.", "remove it then", {promo: CLEAR}]
      - ["Removed.", "try ENCORE. and one size bigger", {promo: "ENCORE", sz: "L"}]
      - ["That worked.", "yay", {}]
    - - ["We have a logo tee, a long sleeve and a bomber jacket.", "the last one, autographed, extra large", {item: "bomber jacket", signed: "yes", sz: "XL"}]
      - ["Any code?", "my last order was A77120 if that helps, no code tho", {}]
      - ["It's £95.", "yikes. the tee instead", {item: "logo tee"}]
      - ["Same size?", "its going in a frame so any size", {sz: dontcare}]
