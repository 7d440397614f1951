# Model-written and model-labelled.
- name: room_service
  description: order breakfast to a hotel room
  slots:
    - {name: dish, description: "food ordered"}
    - {name: hot_drink, description: "beverage", choices: ["tea", "coffee", "hot chocolate"]}
    - {name: room_no, description: "guest's room"}
    - {name: serve_at, description: "when to bring it", type: time}
  dialogues:
    - - [&a1 "The kitchen recommends the shakshuka, the pancakes or the smoked kippers.", "the sweet one", {dish: "pancakes"}]
    - - [*a1, "I'll have the fish, with tea.", {dish: "smoked kippers", hot_drink: "tea"}]
    - - [*a1, "the first thing, I can't pronounce it", {dish: "shakshuka"}]
    - - [*a1, "What is shakshuka?", {}]
    - - [*a1, "All too heavy. Just porridge.", {dish: "porridge"}]
    - - [&a2 "That's room 412, for 7:30?", "Quite right.", {room_no: "412", serve_at: "7:30"}]
    - - [*a2, "time's right but they moved us to 518", {room_no: "518", serve_at: "7:30"}]
    - - [*a2, "that's our room, but let us sleep till 9", {room_no: "412", serve_at: "9"}]
    - - [*a2, "That must be another guest's order.", {}]
    - - [&a3 "Coffee with that?", "a large pot of it", {hot_drink: "coffee"}]
    - - [*a3, "gives me palpitations", {}]
    - - [*a3, "Earl Grey instead", {hot_drink: "tea"}]
    - - [*a3, "is the coffee included in the price?", {}]
    - - [&a4 "The earliest we can bring it is 6:15.", "That just about works, do that.", {serve_at: "6:15"}]
    - - [*a4, "my taxi will have left by then", {}]
    - - [*a4, "oh nothing like that early, 8:45", {serve_at: "8:45"}]
- name: tv_mounting
  description: have a television put on the wall
  slots:
    - {name: screen_in, description: "TV size in inches", type: integer}
    - {name: bracket, description: "kind of mount", choices: ["fixed", "tilting", "full motion"]}
    - {name: wall, description: "what the wall is made of"}
    - {name: hide_cables, description: "run wires inside the wall", type: boolean}
  dialogues:
    - - [&b1 "Is it drywall?", "sounds hollow so yes", {wall: "drywall"}]
    - - [*b1, "way too hard to be drywall", {}]
    - - [*b1, "brick, over the fireplace", {wall: "brick"}]
    - - [*b1, "it is, and the TV's a 65", {wall: "drywall", screen_in: "65"}]
    - - [&b2 "A fixed mount is $30, tilting is $50, and full motion is $95.", "the one that swings out", {bracket: "full motion"}]
    - - [*b2, "fifty dollar mount", {bracket: "tilting"}]
    - - [*b2, "basic one's all I need", {bracket: "fixed"}]
    - - [*b2, "how far does tilting go?", {}]
    - - [*b2, "use whichever is on the truck", {bracket: "dontcare"}]
    - - [&b3 "Want the cables hidden in the wall?", "it's a rental, can't cut holes", {hide_cables: "no"}]
    - - [*b3, "I don't want to see a single wire", {hide_cables: "yes"}]
    - - [*b3, "let the installer look and we'll talk then", {}]
    - - [&b4 "Your receipt shows a 55 inch. Is that the one going up?", "that very one", {screen_in: "55"}]
    - - [*b4, "swapped it for a 75", {screen_in: "75"}]
    - - [*b4, "no that one's staying on its stand", {}]
    - - [*b4, "yes, cords can just hang", {screen_in: "55", hide_cables: "no"}]
- name: package_holiday
  description: find a package holiday
  slots:
    - {name: resort, description: "destination"}
    - {name: board, description: "meals included", choices: ["self catering", "half board", "all inclusive"]}
    - {name: fly_from, description: "home airport"}
    - {name: n_nights, description: "duration", type: integer}
    - {name: transfers, description: "coach to the hotel", type: boolean}
  dialogues:
    - - [&c1 "Crete is £640 each, Tenerife is £520, and Madeira is £710.", "the bargain one", {resort: "Tenerife"}]
    - - [*c1, "the Greek island, flying from Bristol", {resort: "Crete", fly_from: "Bristol"}]
    - - [*c1, "dearest one, we deserve it", {resort: "Madeira"}]
    - - [*c1, "we've done Tenerife to death", {}]
    - - [*c1, "anywhere sunny, truly", {resort: "dontcare"}]
    - - [&c2 "I've found 10 nights all inclusive, in a four-star right on the beach with two pools and a kids' club.", "say no more, book it", {n_nights: "10", board: "all inclusive"}]
    - - [*c2, "that board but we can only do 7", {n_nights: "7", board: "all inclusive"}]
    - - [*c2, "length's good, we'd rather cook for ourselves", {n_nights: "10", board: "self catering"}]
    - - [*c2, "sounds like my idea of hell", {}]
    - - [*c2, "are cocktails part of all inclusive?", {}]
    - - [&c3 "Could you fly from Luton?", "it's a trek but okay", {fly_from: "Luton"}]
    - - [*c3, "that's five hours' drive for us", {}]
    - - [*c3, "Glasgow only", {fly_from: "Glasgow"}]
    - - [&c4 "Add coach transfers?", "we're hiring a car", {transfers: "no"}]
    - - [*c4, "saves hassle, stick them on", {transfers: "yes"}]
    - - [*c4, "how long's the ride", {}]
- name: lab_test_at_home
  description: book a home sample collection for a health check
  slots:
    - {name: panel, description: "health package"}
    - {name: collection_time, description: "technician's visit", type: time}
    - {name: patient_mobile, description: "contact number", type: phone}
    - {name: hard_copy, description: "printed report wanted", type: boolean}
  dialogues:
    - - [&d1 "Essential is ₹799, Comprehensive is ₹1,999 and Senior Care is ₹2,499.", "the elderly package, it is for my father", {panel: "Senior Care"}]
    - - [*d1, "lowest cost one is sufficient", {panel: "Essential"}]
    - - [*d1, "Do the 1,999 one at 7am", {panel: "Comprehensive", collection_time: "7am"}]
    - - [*d1, "Thyroid is covered in Essential or not?", {}]
    - - [*d1, "I will show these to my doctor and confirm", {}]
    - - [&d2 "The technician can come at 10:30am.", "That timing is convenient.", {collection_time: "10:30am"}]
    - - [*d2, "I cannot remain fasting so long", {}]
    - - [*d2, "too late, kindly send at 6:30am", {collection_time: "6:30am"}]
    - - [*d2, "any timing, I am at home only", {collection_time: "dontcare"}]
    - - [&d3 "Should he call 98450 12345 on arrival?", "haan, same number", {patient_mobile: "98450 12345"}]
    - - [*d3, "that SIM is not working", {}]
    - - [*d3, "call on 99001 67890 instead", {patient_mobile: "99001 67890"}]
    - - [&d4 "Do you need a printed report?", "soft copy is enough", {hard_copy: "no"}]
    - - [*d4, "Required, for the insurance file", {hard_copy: "yes"}]
    - - [*d4, "any extra charges for that?", {}]
- name: go_karting
  description: book a karting session
  slots:
    - {name: race, description: "format of the event"}
    - {name: drivers, description: "people racing", type: integer}
    - {name: race_day, description: "date", type: date}
    - {name: video, description: "buys the helmet-camera footage", type: boolean}
  dialogues:
    - - [&e1 "The Sprint is 15 minutes, the Grand Prix is 40, and the Enduro is two hours in teams.", "team one", {race: "Enduro"}]
    - - [*e1, "short one, it's our first go", {race: "Sprint"}]
    - - [*e1, "the 40 minute race for 9 drivers", {race: "Grand Prix", drivers: "9"}]
    - - [*e1, "how many laps is the Grand Prix", {}]
    - - [&e2 "The track's free for 12 drivers on 7 March.", "lock us in", {drivers: "12", race_day: "7 March"}]
    - - [*e2, "date's mint but there's 14 of us", {drivers: "14", race_day: "7 March"}]
    - - [*e2, "right numbers, we need 21 March", {drivers: "12", race_day: "21 March"}]
    - - [*e2, "the groom's away that weekend", {}]
    - - [*e2, "got to collect everyone's money before I commit", {}]
    - - [&e3 "Helmet-cam footage is £10. Want it?", "nobody needs to see me lose", {video: "no"}]
    - - [*e3, "need proof when I win, so yes", {video: "yes"}]
    - - [*e3, "is it HD", {}]
    - - [&e4 "How many drivers and what day?", "eight, this Saturday", {drivers: "eight", race_day: "this Saturday"}]
    - - [*e4, "10 coming but only 7 driving, any day", {drivers: "7", race_day: "dontcare"}]
    - - [*e4, "five, and we can't do Friday", {drivers: "five"}]
    - - [*e4, "what's the minimum?", {}]
- name: contact_lenses
  description: reorder contact lenses
  slots:
    - {name: lens_brand, description: "product line"}
    - {name: wear, description: "replacement schedule", choices: ["daily", "two-weekly", "monthly"]}
    - {name: boxes, description: "quantity", type: integer}
    - {name: solution, description: "add cleaning fluid", type: boolean}
  dialogues:
    - - [&f1 "Reordering 4 boxes of Biofinity?", "yes the regular order", {boxes: "4", lens_brand: "Biofinity"}]
    - - [*f1, "same lenses, 8 this time", {boxes: "8", lens_brand: "Biofinity"}]
    - - [*f1, "same count but I was switched to Acuvue", {boxes: "4", lens_brand: "Acuvue"}]
    - - [*f1, "not until I've had my eyes retested", {}]
    - - [&f2 "You can get daily, two-weekly or monthly lenses.", "the kind you toss every night", {wear: "daily"}]
    - - [*f2, "longest lasting", {wear: "monthly"}]
    - - [*f2, "the middle kind, 2 boxes", {wear: "two-weekly", boxes: "2"}]
    - - [*f2, "can you sleep in the monthly ones", {}]
    - - [&f3 "Need any solution?", "I've got three bottles under the sink", {solution: "no"}]
    - - [*f3, "almost out, good call", {solution: "yes"}]
    - - [*f3, "not sure how much I have left", {}]
    - - [&f4 "Our own brand, ClearDay, is the same lens for a third less. Switch?", "if it's the same, sure", {lens_brand: "ClearDay"}]
    - - [*f4, "those dried my eyes out", {}]
    - - [*f4, "I'll stay with Air Optix", {lens_brand: "Air Optix"}]
    - - [*f4, "who makes ClearDay?", {}]
    - - [*f4, "brand's never mattered to me, send any", {lens_brand: "dontcare"}]
- name: village_hall
  description: hire a community hall
  slots:
    - {name: space, description: "room hired"}
    - {name: occasion, description: "what it is for"}
    - {name: doors_open, description: "hire begins", type: time}
    - {name: doors_close, description: "hire ends", type: time}
    - {name: kitchen_use, description: "needs the kitchen", type: boolean}
  dialogues:
    - - [&g1 "The Main Hall holds 120, the Jubilee Room holds 40, and the Annexe holds 15.", "The roomiest, it's for a ceilidh.", {space: "Main Hall", occasion: "ceilidh"}]
    - - [*g1, "the tiny one will be ample", {space: "Annexe"}]
    - - [*g1, "the forty-seater", {space: "Jubilee Room"}]
    - - [*g1, "Is the Annexe heated?", {}]
    - - [&g2 "I can let you have it from 1pm to 5pm.", "Splendid, thank you.", {doors_open: "1pm", doors_close: "5pm"}]
    - - [*g2, "We'd be out by 3:30pm, but that start is good.", {doors_open: "1pm", doors_close: "3:30pm"}]
    - - [*g2, "need to get in at 11am, ending as you say", {doors_open: "11am", doors_close: "5pm"}]
    - - [*g2, "It's an evening do, so that's no help.", {}]
    - - [*g2, "I must put it to the committee.", {}]
    - - [&g3 "Is it for a birthday party?", "yes, my grandson's", {occasion: "birthday party"}]
    - - [*g3, "Nothing so cheerful.", {}]
    - - [*g3, "a jumble sale, actually", {occasion: "jumble sale"}]
    - - [&g4 "Will you be using the kitchen?", "it's all coming ready made on platters, so no", {kitchen_use: "no"}]
    - - [*g4, "We'll need it for the teas.", {kitchen_use: "yes"}]
    - - [*g4, "has it got a dishwasher?", {}]
- name: car_wash
  description: book a car wash
  slots:
    - {name: wash, description: "package", choices: ["Bronze", "Silver", "Gold", "Showroom"]}
    - {name: body, description: "vehicle size", choices: ["sedan", "SUV", "pickup"]}
    - {name: bay_time, description: "appointment", type: time}
    - {name: air_freshener, description: "scent added", type: boolean}
  dialogues:
    - - [&h1 "Bronze is $12, Silver $20, Gold $35 and Showroom $90.", "one down from the top", {wash: "Gold"}]
    - - [*h1, "the works, I'm selling it", {wash: "Showroom"}]
    - - [*h1, "I've got a twenty, so that one", {wash: "Silver"}]
    - - [*h1, "entry level", {wash: "Bronze"}]
    - - [*h1, "does Silver include vacuuming", {}]
    - - [&h2 "Is it an SUV?", "yep a big one", {body: "SUV"}]
    - - [*h2, "it's an F-150", {body: "pickup"}]
    - - [*h2, "not an SUV", {}]
    - - [&h3 "I can do a Gold wash at 4:15.", "I'll swing by then", {wash: "Gold", bay_time: "4:15"}]
    - - [*h3, "that time, just Bronze though", {wash: "Bronze", bay_time: "4:15"}]
    - - [*h3, "package is good, 5:30 is better", {wash: "Gold", bay_time: "5:30"}]
    - - [*h3, "it's supposed to rain tonight so never mind", {}]
    - - [&h4 "Free air freshener?", "those make me gag", {air_freshener: "no"}]
    - - [*h4, "it smells like wet dog in there, please", {air_freshener: "yes"}]
    - - [*h4, "couldn't care less", {air_freshener: "dontcare"}]
- name: student_housing
  description: apply for university accommodation
  slots:
    - {name: hall, description: "residence"}
    - {name: move_in, description: "arrival date", type: date}
    - {name: weekly_budget, description: "most per week", type: number}
    - {name: ensuite, description: "own bathroom", type: boolean}
  dialogues:
    - - [&i1 "Darwin House is the quiet hall, Turing Court is the sociable one, and Curie Lodge is women only.", "I want the calm one for study", {hall: "Darwin House"}]
    - - [*i1, "the hall only for girls, my parents prefer", {hall: "Curie Lodge"}]
    - - [*i1, "party one, with own bathroom", {hall: "Turing Court", ensuite: "yes"}]
    - - [*i1, "How many minutes is Turing Court from library?", {}]
    - - [*i1, "all are good for me, any one", {hall: "dontcare"}]
    - - [&i2 "You could move into Keats Hall on 14 September.", "I accept with pleasure", {hall: "Keats Hall", move_in: "14 September"}]
    - - [*i2, "this hall yes, but my flight comes 17 September", {hall: "Keats Hall", move_in: "17 September"}]
    - - [*i2, "date is ok but I want Byron Hall with my friend", {hall: "Byron Hall", move_in: "14 September"}]
    - - [*i2, "I cannot answer until visa is coming", {}]
    - - [&i3 "Do you need an en-suite?", "sharing is no problem, I save money", {ensuite: "no"}]
    - - [*i3, "Yes this is very important for me", {ensuite: "yes"}]
    - - [*i3, "sorry what means en-suite?", {}]
    - - [&i4 "Is £190 a week within your budget?", "yes that is exactly my maximum", {weekly_budget: "£190"}]
    - - [*i4, "my scholarship is not so big", {}]
    - - [*i4, "no, I can pay until £145", {weekly_budget: "£145"}]
- name: gift_card
  description: send a gift card
  slots:
    - {name: value, description: "amount loaded", type: number}
    - {name: design, description: "artwork on the card"}
    - {name: to_email, description: "recipient's address", type: email}
    - {name: send_on, description: "when it goes out", type: date}
  dialogues:
    - - [&j1 "Choose a design: Confetti, Snowfall, Roses or Plain.", "the wintry one", {design: "Snowfall"}]
    - - [*j1, "flowers, with $60 on it", {design: "Roses", value: "$60"}]
    - - [*j1, "the no-frills one", {design: "Plain"}]
    - - [*j1, "not Roses, he's my boss", {}]
    - - [*j1, "can I preview Confetti", {}]
    - - [&j2 "Send $25 today?", "fire away", {value: "$25", send_on: "today"}]
    - - [*j2, "that amount but hold it till December 24", {value: "$25", send_on: "December 24"}]
    - - [*j2, "send it now, but $40", {value: "$40", send_on: "today"}]
    - - [*j2, "wait, I'm checking what my sister gave", {}]
    - - [&j3 "I have two addresses for her: ana@uni.example and ana.silva@mail.example.", "the college one", {to_email: "ana@uni.example"}]
    - - [*j3, "use the longer one", {to_email: "ana.silva@mail.example"}]
    - - [*j3, "both are dead, she's at asilva@firm.example", {to_email: "asilva@firm.example"}]
    - - [*j3, "ana@uni.example bounced last time", {}]
    - - [&j4 "Most people give $100.", "then so will I", {value: "$100"}]
    - - [*j4, "most people are richer than me", {}]
    - - [*j4, "$30 is plenty", {value: "$30"}]
- name: tree_surgeon
  description: have a tree pruned or felled
  slots:
    - {name: species, description: "kind of tree"}
    - {name: work, description: "what to do to it", choices: ["prune", "fell", "inspect"]}
    - {name: job_date, description: "day of the work", type: date}
    - {name: keep_logs, description: "customer keeps the wood", type: boolean}
  dialogues:
    - - [&k1 "From the photo I'd say it's a sycamore.", "Yes, that's what it is.", {species: "sycamore"}]
    - - [*k1, "the sycamore's next door's, ours is the willow", {species: "willow"}]
    - - [*k1, "leaves don't look right for that", {}]
    - - [*k1, "it is, and I want it gone", {species: "sycamore", work: "fell"}]
    - - [&k2 "We could fell it for £900, prune it for £350, or inspect it first for £80.", "just have a look at it for now", {work: "inspect"}]
    - - [*k2, "the £350 job", {work: "prune"}]
    - - [*k2, "first option, and leave me the wood", {work: "fell", keep_logs: "yes"}]
    - - [*k2, "Would I need permission to fell it?", {}]
    - - [*k2, "I couldn't bear to fell it, my dad planted it", {}]
    - - [&k3 "Do you want to keep the logs?", "cart it all away", {keep_logs: "no"}]
    - - [*k3, "they'll feed the stove all winter, yes", {keep_logs: "yes"}]
    - - [*k3, "I'll see if my neighbour wants them", {}]
    - - [&k4 "The crew's free on 10 February.", "get them round then", {job_date: "10 February"}]
    - - [*k4, "scaffolders have the drive that week", {}]
    - - [*k4, "17 February, not the 10th", {job_date: "17 February"}]
    - - [*k4, "whatever day suits the crew", {job_date: "dontcare"}]
- name: smart_home_assistant
  description: control music and heating by voice
  slots:
    - {name: playlist, description: "what to play"}
    - {name: speaker, description: "where to play it"}
    - {name: target_temp, description: "thermostat setting", type: number}
    - {name: shuffle, description: "random order", type: boolean}
  dialogues:
    - - [&l1 "I found Sunday Chill, Gym Bangers and Deep Focus.", "um the the workout one", {playlist: "Gym Bangers"}]
    - - [*l1, "play the last one in the office", {playlist: "Deep Focus", speaker: "office"}]
    - - [*l1, "number one", {playlist: "Sunday Chill"}]
    - - [*l1, "what's on deep focus", {}]
    - - [*l1, "uh no none of them", {}]
    - - [&l2 "Play Road Trip in the kitchen?", "yeah go", {playlist: "Road Trip", speaker: "kitchen"}]
    - - [*l2, "yeah but uh in the garage", {playlist: "Road Trip", speaker: "garage"}]
    - - [*l2, "in there yes but put on piano classics", {playlist: "piano classics", speaker: "kitchen"}]
    - - [*l2, "shh the baby's asleep", {}]
    - - [&l3 "It's 16 degrees inside. Shall I set the heating to 21?", "yes please it's freezing", {target_temp: "21"}]
    - - [*l3, "i'll just put a jumper on", {}]
    - - [*l3, "mm make it 19", {target_temp: "19"}]
    - - [*l3, "how long would it take to reach 21", {}]
    - - [&l4 "Shuffle it?", "no in order from the top", {shuffle: "no"}]
    - - [*l4, "yeah mix it up", {shuffle: "yes"}]
    - - [*l4, "eh doesn't matter", {shuffle: "dontcare"}]
