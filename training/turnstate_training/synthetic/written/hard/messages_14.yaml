# Model-written and model-labelled.
- name: product_recall_line
  description: register a recalled product
  slots:
    - {name: product, description: "recalled item"}
    - {name: batch, description: "batch or lot code"}
    - {name: bought_at, description: "retailer"}
    - {name: owned, description: "how many the customer has", type: integer}
    - {name: incident, description: "it has caused harm or damage", type: boolean}
    - {name: remedy, choices: ["refund", "replacement", "repair kit"]}
  dialogues:
    - - ["", "I saw on the 6 o'clock news about your kettle. Mine's from Hartley's, batch K2207, and it's scorched my worktop. I only have the 1. I want my money, not another.", {product: "kettle", bought_at: "Hartley's", batch: "K2207", incident: "yes", owned: "1", remedy: "refund"}]
      - ["Please stop using it.", "I have. I forgot there's one in the caravan too, so 2.", {owned: "2"}]
    - - ["Recall hotline.", "our daycare has 4 of the high chairs, lot 23-118, from BabyBarn. nothing's happened, thank god. just mail the parts and we'll fix them ourselves", {owned: "4", product: "high chairs", batch: "23-118", bought_at: "BabyBarn", incident: "no", remedy: "repair kit"}]
      - ["Kits are backordered six weeks.", "can't wait that long, send new chairs", {remedy: "replacement"}]
      - ["They ship today.", "do we trash the 4 old ones?", {}]
    - - ["", "I purchased a power bank from Gadget Bazaar for 1499 and it has swollen and burnt my bag. Code appears to be PB881. Please send a new piece.", {product: "power bank", bought_at: "Gadget Bazaar", incident: "yes", batch: "PB881", remedy: "replacement"}]
      - ["Our codes have six digits.", "Label is melted, so I may be wrong. Leave it empty.", {batch: "CLEAR"}]
    - - ["Which product?", "The heated blankets, we've got three, all stamped HB0945. Never had a spot of bother with them in 2 winters. Cash or a swap, I'm easy.", {product: "heated blankets", owned: ["three", "3"], batch: "HB0945", incident: "no", remedy: "dontcare"}]
      - ["Where did you buy them?", "They were a gift, so I couldn't tell you.", {}]
- name: septic_tank_emptying
  slots:
    - {name: property, description: "house name or address"}
    - {name: capacity, description: "tank size in gallons", type: integer}
    - {name: hose_m, description: "metres from parking to the tank", type: integer}
    - {name: backing_up, description: "sewage is coming back", type: boolean}
    - {name: lid_exposed, description: "the lid is uncovered", type: boolean}
    - {name: date, type: date}
  dialogues:
    - - ["", "It's coming up through the downstairs shower at Bracken Cottage, so today please. The tank holds 800 gallons and it's 30 metres from the lane. I've dug the cover clear.", {backing_up: "yes", property: "Bracken Cottage", date: "today", capacity: "800", hose_m: "30", lid_exposed: "yes"}]
      - ["The tanker can't use your lane.", "From the road it's 55, then.", {hose_m: "55"}]
    - - ["Pumping service.", "just routine, everything drains fine, it's been 4 years. 1250 gallon tank at 7781 County Road M. lid's still buried under the sod. how about Oct 3", {backing_up: "no", capacity: "1250", property: "7781 County Road M", lid_exposed: "no", date: "Oct 3"}]
      - ["Digging is $60 extra.", "my teenager just uncovered it for $20", {lid_exposed: "yes"}]
      - ["Good deal.", "I thought so", {}]
    - - ["", "We are new owners of Mill Lodge and want it emptied on Monday, no problems yet. The agent thought 1000 gallons. Truck can stand 12 metres away.", {property: "Mill Lodge", date: "Monday", backing_up: "no", capacity: "1000", hose_m: "12"}]
      - ["We charge by size.", "Then don't rely on the agent, delete that. Your driver can see.", {capacity: "CLEAR"}]
    - - ["Where's the tank?", "Out the back of Kookaburra Rise, twenty metres off the driveway, lid sitting in plain view. Any day. We had 16 staying over Easter so she's pretty full.", {property: "Kookaburra Rise", hose_m: ["twenty", "20"], lid_exposed: "yes", date: "dontcare"}]
      - ["We'll text the day before.", "Do I need to be home?", {}]
- name: postal_vote_application
  description: apply to vote without attending
  slots:
    - {name: elector, description: "voter's name"}
    - {name: dob, type: date}
    - {name: method, choices: ["postal", "proxy"]}
    - {name: duration, choices: ["one election", "permanent"]}
    - {name: proxy_name, description: "person voting on their behalf"}
    - {name: send_to, description: "address for the ballot"}
  dialogues:
    - - ["", "I'm Cedric Mallory, born 2 June 1941. I can't manage the hill to the polling station any more, so please mail my ballot for every election from now on, to 6 Almshouse Row.", {elector: "Cedric Mallory", dob: "2 June 1941", method: "postal", duration: "permanent", send_to: "6 Almshouse Row"}]
      - ["That's arranged.", "I haven't missed one since 1964, you know.", {}]
    - - ["Electoral services.", "im offshore on 7 May so want my brother Kyle Rennie to vote for me, just this once. im Fraser Rennie, dob 14/10/1990", {method: "proxy", proxy_name: "Kyle Rennie", duration: "one election", elector: "Fraser Rennie", dob: "14/10/1990"}]
      - ["Kyle isn't registered.", "typical. use my mum, Aileen Rennie. and make it ongoing, im away half the year", {proxy_name: "Aileen Rennie", duration: "permanent"}]
    - - ["", "Only for the coming referendum I wish to vote by letter, as I am at university. Send it to 40 College Parade. My name is Mei-Ling Shaw and I became 18 in January.", {duration: "one election", method: "postal", send_to: "40 College Parade", elector: "Mei-Ling Shaw"}]
      - ["Ballots go out during the holidays.", "Oh, then not that address. I will confirm where I'll be. Birth date is 9 January 2008.", {send_to: "CLEAR", dob: "9 January 2008"}]
    - - ["How can I help?", "Baby's due on polling day, so for this one vote only I'd like my wife, Dana Okafor, to cast mine. I'm Ruth Okafor.", {duration: "one election", method: "proxy", proxy_name: "Dana Okafor", elector: "Ruth Okafor"}]
      - ["Won't she be with you?", "Ha, good point. Is it too late for postal?", {}]
      - ["Not at all.", "Do that, and take Dana off.", {method: "postal", proxy_name: "CLEAR"}]
- name: workwear_order
  description: order staff uniforms
  slots:
    - {name: garment}
    - {name: qty, type: integer}
    - {name: size, choices: ["S", "M", "L", "XL"]}
    - {name: colour}
    - {name: logo, description: "add the company logo", type: boolean}
    - {name: ship_to, description: "branch to send to"}
  dialogues:
    - - ["", "Please send 15 polo shirts, large, in burgundy with our badge stitched on, to the Exeter branch. The last 10 shrank in the first wash.", {qty: "15", garment: "polo shirts", size: "L", colour: "burgundy", logo: "yes", ship_to: "Exeter"}]
      - ["Sorry about that. They do run small.", "Go up a size, then, and make it 18.", {size: "XL", qty: "18"}]
    - - ["Uniform supply.", "need a rush on 6 aprons, black, medium, totally plain since we're rebranding in March. ship to Boulder not the Denver HQ", {qty: "6", garment: "aprons", colour: "black", size: "M", logo: "no", ship_to: "Boulder"}]
      - ["They'll go out today.", "can a logo be added to them later on?", {}]
    - - ["", "For our Gdansk site we order forty fleeces in the smallest size, colour orange, with the firm's emblem. Winter there begins in November.", {ship_to: "Gdansk", qty: ["forty", "40"], garment: "fleeces", size: "S", colour: "orange", logo: "yes"}]
      - ["All forty in small?", "Hm, that cannot be right. Remove the size, I ask the foreman.", {size: "CLEAR"}]
      - ["I'll hold the order.", "Only until tomorrow, I promise.", {}]
    - - ["What do you need?", "Eight overalls, extra large, for the Mackay workshop. Colour doesn't matter, they'll be covered in grease inside 5 minutes. Skip the branding.", {qty: ["Eight", "8"], garment: "overalls", size: "XL", ship_to: "Mackay", colour: "dontcare", logo: "no"}]
      - ["Logos are free this month.", "Whack it on then.", {logo: "yes"}]
- name: alarm_monitoring_update
  description: tell an alarm company about an absence or keyholder
  slots:
    - {name: siteId, description: "monitored site number"}
    - {name: keyholder, description: "first person to call"}
    - {name: keyholderTel, description: "their number", type: phone}
    - {name: validUntil, description: "end of the arrangement", type: date}
    - {name: response, description: "what to do on an alarm", choices: ["call only", "send guard", "call police"]}
    - {name: petsInside, type: boolean}
  dialogues:
    - - ["", "Site 44817. We're in Canada until 28 August, so ring Pam Loxley on 07700 900364 first, and have one of your patrol men attend. The cats are staying in the house.", {siteId: "44817", validUntil: "28 August", keyholder: "Pam Loxley", keyholderTel: "07700 900364", response: "send guard", petsInside: "yes"}]
      - ["Cats can set off the sensors, and patrols cost £60.", "Then only phone, don't send anyone.", {response: "call only"}]
    - - ["Monitoring center.", "after 2 break-ins I want the cops dispatched right away at site B-2093. new first contact is Ignacio Ferro, 555-0181. the old manager Steve is gone", {response: "call police", siteId: "B-2093", keyholder: "Ignacio Ferro", keyholderTel: "555-0181"}]
      - ["Updated.", "typo, his number's 555-0118", {keyholderTel: "555-0118"}]
      - ["Corrected.", "is there a fine for false alarms?", {}]
    - - ["", "For installation 70552, until 15 January my neighbour Signe Holm has the keys. Just telephone her, nothing more. No animals are at home, the dog travels with us.", {siteId: "70552", validUntil: "15 January", keyholder: "Signe Holm", response: "call only", petsInside: "no"}]
      - ["Her number?", "I asked her for it and she says she is away herself. Take her off, sorry.", {keyholder: "CLEAR"}]
    - - ["How can I help?", "Put my daughter Kezia down as first call, 0491 572 549, through to Sunday, and send security round if it trips. I'm having my knee done on Tuesday.", {keyholder: "Kezia", keyholderTel: "0491 572 549", validUntil: "Sunday", response: "send guard"}]
      - ["Kezia until Sunday.", "You've got it.", {}]
- name: refrigeration_breakdown
  description: emergency repair of commercial fridges
  slots:
    - {name: business}
    - {name: unit, choices: ["walk-in cooler", "display fridge", "chest freezer", "ice machine"]}
    - {name: temp_now, description: "current temperature", type: number}
    - {name: stock_value, description: "value of stock at risk", type: number}
    - {name: access_from, description: "earliest access", type: time}
    - {name: temp_unit, description: "wants a temporary unit", type: boolean}
  dialogues:
    - - ["", "Marsh's Butchers here. The cold room we walk into is reading 11 when it should be 2, with £6,000 of meat hanging. I'm in from 5:30am. Bring a trailer fridge to tide us over.", {business: "Marsh's Butchers", unit: "walk-in cooler", temp_now: "11", stock_value: "£6,000", access_from: "5:30am", temp_unit: "yes"}]
      - ["We'll be there.", "It's climbed to 13. I've moved some to my brother's so about £4,000 is left.", {temp_now: "13", stock_value: "£4,000"}]
    - - ["Cold line.", "the glass front case at Sugar Finch is up to 52 and there's $800 of cheesecake in it. door's open at 7. no loaner, we have zero floor space", {unit: "display fridge", business: "Sugar Finch", temp_now: "52", stock_value: "$800", access_from: "7", temp_unit: "no"}]
      - ["A tech will come at opening.", "could he look at the ice machine someday too, or is that a different guy?", {}]
    - - ["", "At Hotel Nilgiri the deep freezer with the top lid has stopped, showing 4 degrees. Roughly 50000 of seafood is inside. Technician can come at any hour, we are open 24 hours.", {business: "Hotel Nilgiri", unit: "chest freezer", temp_now: "4", stock_value: "50000", access_from: "dontcare"}]
      - ["That value goes on the insurance report.", "Then omit it until chef counts properly. Please send a standby freezer.", {stock_value: "CLEAR", temp_unit: "yes"}]
    - - ["What's failed?", "No cubes coming out at The Drover and we've 300 in for the final tonight. Someone's here from 10am. If you've got a spare to lend, bring it.", {unit: "ice machine", business: ["The Drover", "Drover"], access_from: "10am", temp_unit: "yes"}]
      - ["Can we come earlier?", "Cleaner could let you in from 8.", {access_from: "8"}]
      - ["Great.", "Her name's Bev, knock loud.", {}]
- name: reference_check_response
  description: a former employer gives a reference
  slots:
    - {name: worker, description: "former employee"}
    - {name: title, description: "job they held"}
    - {name: years, description: "years employed", type: integer}
    - {name: left_because, choices: ["resigned", "dismissed", "laid off", "contract ended"]}
    - {name: rehire, description: "would employ them again", type: boolean}
    - {name: referee, description: "person giving the reference"}
  dialogues:
    - - ["Please leave your reference after the tone.", "Glenda Moyo returning your call about Callum Birch. He was our bookkeeper for 5 years and handed in his notice to go travelling. I'd have him back tomorrow.", {referee: "Glenda Moyo", worker: "Callum Birch", title: "bookkeeper", years: "5", left_because: "resigned", rehire: "yes"}]
      - ["He told us six years.", "He's right, I forgot the year he temped. Six.", {years: ["Six", "6"]}]
    - - ["", "Re Dustin Crale: line cook here for two years until we fired him over 14 no-shows. I would not take him back. Sal Benedetto, owner.", {worker: "Dustin Crale", title: "line cook", years: ["two", "2"], left_because: "dismissed", rehire: "no", referee: "Sal Benedetto"}]
      - ["He may ask to see this.", "Then strike the reason he left. The rest stands.", {left_because: "CLEAR"}]
    - - ["Thanks for calling back.", "Ms. Anita Deshmukh worked as lab technician for 3 years, till our unit closed and all 40 staff were retrenched. Certainly we would take her again.", {worker: ["Anita Deshmukh", "Ms. Anita Deshmukh"], title: "lab technician", years: "3", left_because: "laid off", rehire: "yes"}]
      - ["And your name?", "Suresh Kamat. Her final designation was senior analyst, please put that.", {referee: "Suresh Kamat", title: "senior analyst"}]
      - ["Thank you.", "Do convey my regards to her.", {}]
    - - ["", "hi its Lotte de Wit, about Sam Pereira. he was gardener with us on a fixed term of 1 year that simply ran out in october", {referee: "Lotte de Wit", worker: "Sam Pereira", title: "gardener", years: "1", left_because: "contract ended"}]
      - ["Would you rehire him?", "our policy doesnt let me answer that one", {}]
- name: bus_complaint
  description: complain about a bus journey
  slots:
    - {name: route, description: "route number"}
    - {name: stop, description: "bus stop"}
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: complaint, choices: ["did not stop", "never came", "rude driver", "dangerous driving"]}
    - {name: wants_reply, type: boolean}
  dialogues:
    - - ["", "The 36 sailed straight past me at Corn Exchange at 8:12 on Monday, half empty, with my arm out. A taxi cost me £14. I expect an answer.", {route: "36", complaint: "did not stop", stop: "Corn Exchange", time: "8:12", date: "Monday", wants_reply: "yes"}]
      - ["Tracking shows a 36A at that time.", "That'll be the one.", {route: "36A"}]
    - - ["Transit feedback.", "waited 55 min at Elm and Third yesterday for the 6:40 and it just never showed. route 9. don't bother writing back, just run the buses", {stop: "Elm and Third", date: "yesterday", time: "6:40", complaint: "never came", route: "9", wants_reply: "no"}]
      - ["We can send a free day pass with our reply.", "fine, write back then", {wants_reply: "yes"}]
      - ["We will.", "the 12 is always on time, maybe ask them how", {}]
    - - ["", "On 4 February around 17:30 the driver of line X5 shouted at me and called me stupid, at Hospital Gate, because I paid with a 20 note.", {date: "4 February", time: "17:30", route: "X5", complaint: "rude driver", stop: "Hospital Gate"}]
      - ["I'm sorry. No X5 ran near 17:30.", "I was upset and didn't look at clock. Remove the time. And please tell me what you do about it.", {time: "CLEAR", wants_reply: "yes"}]
    - - ["What happened?", "Bloke driving the 370 this morning ran two reds and was texting at the wheel. I got off at Coogee Oval at 7:55, shaking.", {route: "370", date: "this morning", complaint: "dangerous driving", stop: "Coogee Oval", time: "7:55"}]
      - ["We'll pull the footage.", "I was in the second row if that helps.", {}]
- name: document_shredding
  description: book confidential paper destruction
  slots:
    - {name: org, description: "customer"}
    - {name: boxes, description: "boxes to destroy", type: integer}
    - {name: where, description: "where it is shredded", choices: ["on site", "at the plant"]}
    - {name: hard_drives, description: "also has disks to destroy", type: boolean}
    - {name: cert, description: "certificate of destruction", type: boolean}
    - {name: pickup, type: date}
  dialogues:
    - - ["", "Aldous and Finch have 45 boxes of files going back to 1998. We must watch them shredded in our own car park, on 12 June, and have it certified. Paper only.", {org: "Aldous and Finch", boxes: "45", where: "on site", pickup: "12 June", cert: "yes", hard_drives: "no"}]
      - ["Booked.", "We've opened another cupboard: 52 boxes, and some old computer disks as well.", {boxes: "52", hard_drives: "yes"}]
    - - ["Shred desk.", "closing down Pinecrest Chiropractic, got twenty boxes plus 3 hard drives. haul it off and do it at your facility, Tuesday if you can", {org: "Pinecrest Chiropractic", boxes: ["twenty", "20"], hard_drives: "yes", where: "at the plant", pickup: "Tuesday"}]
      - ["Do you need a certificate?", "is it required for patient records?", {}]
      - ["It's strongly advised.", "then yeah", {cert: "yes"}]
    - - ["", "Sahyadri Cooperative wishes to dispose 110 cartons of old vouchers on 30 April. Here or at your factory, both are acceptable. Certificate is a must for our auditor.", {org: "Sahyadri Cooperative", boxes: "110", pickup: "30 April", where: "dontcare", cert: "yes"}]
      - ["Confirmed for 30 April.", "Auditor now says retain till his inspection. Please cancel the date only.", {pickup: "CLEAR"}]
    - - ["How can we help?", "Just 7 boxes from Wren Design, take them away to your depot on Friday. It's old brochures and timesheets, nothing electronic, and we don't need any paperwork after.", {boxes: "7", org: "Wren Design", where: "at the plant", pickup: "Friday", hard_drives: "no", cert: "no"}]
      - ["The minimum charge covers 10 boxes.", "Good to know, but 7 is all we have.", {}]
