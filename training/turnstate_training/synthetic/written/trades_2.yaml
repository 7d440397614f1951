# Model-written and model-labelled.
- name: neon_sign
  description: order a made-to-order light-up sign
  slots:
    - {name: wording, description: "what the sign says"}
    - {name: glow, description: "colour of the light"}
    - {name: length_in, description: "overall size in inches", type: integer}
    - {name: lettering, description: "type style", choices: ["script", "block", "retro"]}
    - {name: outdoor, description: "must stand up to weather", type: boolean}
    - {name: dimmer, description: "brightness control included", type: boolean}
    - {name: proof_to, description: "where the mock-up is sent", type: email}
  dialogues:
    - - ["", "I want one that says Open Late in hot pink, about 36 inches, joined up like handwriting", {wording: "Open Late", glow: "hot pink", length_in: "36", lettering: "script"}]
      - ["Where will it hang?", "behind the counter", {outdoor: "no"}]
      - ["A dimmer is $25 more.", "nah full blast is fine", {dimmer: "no"}]
      - ["Where should I send the proof?", "so the shop address is hello@tacoloco.example but three of us share it and stuff gets buried under like 200 supplier emails a week, so better send it to marisol@tacoloco.example and I'll show the others", {proof_to: "marisol@tacoloco.example"}]
      - ["Sent.", "partner hates the pink. orange please, and bump it to 48", {glow: "orange", length_in: "48"}]
    - - ["What should it say?", "The Okafors", {wording: "The Okafors"}]
      - ["Popular colours are ice blue, warm white and red.", "The second. It's going on the garden fence.", {glow: "warm white", outdoor: "yes"}]
      - ["Retro lettering would suit that.", "I don't think so, it's not really us.", {}]
      - ["What would you prefer?", "Plain chunky capitals, 30 inches, and I'd like to be able to turn it down at night.", {lettering: "block", length_in: "30", dimmer: "yes"}]
      - ["Shall I start the proof?", "Blank out the text for now, we're still arguing about it.", {wording: CLEAR}]
    - - ["", "how much would a 24 inch one be roughly", {}]
      - ["About $140 for that size, or $95 for 18.", "the cheaper size then, any font", {length_in: "18", lettering: "dontcare"}]
      - ["Text and colour?", "its for my nephew Kai who turns 13 on the 20th and lives on his xbox, his room is all black and grey with a red chair, i was thinking Game On in green so it actually stands out", {wording: "Game On", glow: "green"}]
      - ["Nice choice.", "proof to jb77@mail.example", {proof_to: "jb77@mail.example"}]
      - ["On its way.", "change Game On to Level Up", {wording: "Level Up"}]
- name: forged_kitchen_knife
  description: commission a knife from a bladesmith
  slots:
    - {name: pattern, description: "what sort of knife", choices: ["chef", "paring", "cleaver", "bread", "filleting"]}
    - {name: blade_mm, description: "cutting edge length", type: integer}
    - {name: steel, description: "metal", choices: ["carbon", "stainless", "damascus"]}
    - {name: handle_mat, description: "what the grip is made from"}
    - {name: lefty, description: "user is left-handed", type: boolean}
    - {name: initials, description: "letters stamped on it"}
    - {name: ceiling, description: "top price", type: number}
  dialogues:
    - - ["", "After a 210 mm chef knife in damascus with a walnut handle, up to £400", {blade_mm: "210", pattern: "chef", steel: "damascus", handle_mat: "walnut", ceiling: "£400"}]
      - ["Are you left-handed?", "I do everything with my right.", {lefty: "no"}]
      - ["I can stamp initials at no charge.", "RJM", {initials: "RJM"}]
      - ["In damascus that would be £520, over your limit. Carbon steel would be £310.", "Better have the cheaper steel", {steel: "carbon"}]
      - ["Good choice.", "Leave the letters off, I might sell it one day", {initials: CLEAR}]
    - - ["What will you use it for?", "My dad and I go out off Port Lincoln most weekends and last Sunday we came back with 22 whiting, took me 2 hours to get them off the bone with a $15 supermarket thing, so I want one made for that job.", {pattern: "filleting"}]
      - ["Carbon holds a lovely edge.", "Not near salt water. Needs to be the kind that won't rust.", {steel: "stainless"}]
      - ["160, 180 or 200 for the blade?", "First one. I'm a southpaw by the way", {blade_mm: "160", lefty: "yes"}]
      - ["Handle?", "Whatever you've got lying around", {handle_mat: "dontcare"}]
      - ["Righto.", "Dad reckons that's too short, go the longest you said", {blade_mm: "200"}]
    - - ["", "something heavy for chopping through bones, budget 250", {pattern: "cleaver", ceiling: "250"}]
      - ["I have some bog oak and some olive wood for the grip.", "is the bog oak very dark?", {}]
      - ["Nearly black.", "the other one then", {handle_mat: "olive wood"}]
      - ["Any initials?", "W.T. and i can go to 300 actually", {initials: "W.T.", ceiling: "300"}]
      - ["Thanks.", "when will it be ready", {}]
- name: stained_glass_panel
  description: commission leaded glass
  slots:
    - {name: position, description: "where in the building it goes"}
    - {name: motif, description: "picture or design"}
    - {name: w, description: "width, cm", type: number}
    - {name: h, description: "height, cm", type: number}
    - {name: panels, description: "how many pieces", type: integer}
    - {name: fitting, description: "studio installs it", type: boolean}
    - {name: measure_visit, description: "day we come to make a template", type: date}
  dialogues:
    - - ["", "We'd like two panels for the front door, each 90 tall and 22 across, with tulips.", {panels: "two", position: "front door", h: "90", w: "22", motif: "tulips"}]
      - ["Would you like us to install them?", "Our joiner will see to that.", {fitting: "no"}]
      - ["I can come and make templates on 4 May or 11 May.", "The former.", {measure_visit: "4 May"}]
      - ["Booked.", "We walked down Albert Road last night and counted 7 houses with tulips, number 31 has practically the very thing we had in mind, so we've gone off that and would like a kingfisher instead.", {motif: "kingfisher"}]
      - ["A kingfisher will be lovely.", "And the height is 95, I misread the tape.", {h: "95"}]
    - - ["Where is the glass going?", "bathroom window, one piece", {position: "bathroom window", panels: "one"}]
      - ["Many people choose a sunburst or a sailing ship for a bathroom, and we keep both patterns in the studio so there's no design fee.", "dont like either sorry", {}]
      - ["What would you like?", "water lilies. its 55 wide 70 high and id need you to put it in", {motif: "water lilies", w: "55", h: "70", fitting: "yes"}]
      - ["Can I visit on Tuesday?", "yes fine", {measure_visit: "Tuesday"}]
      - ["See you then.", "ignore the width i gave, i measured the frame by mistake. you can do it when you come", {w: CLEAR}]
    - - ["", "Our chapel lost some glass in the storm on 9 January. There are 14 windows in all, dating from 1890, and thank goodness the big east one was spared, but the porch needs 3 new panels making.", {position: "porch", panels: "3"}]
      - ["Do you have a design in mind?", "We are happy to leave that entirely to you.", {motif: "dontcare"}]
      - ["When may I call?", "Next Wednesday, and please include installation.", {measure_visit: "Next Wednesday", fitting: "yes"}]
      - ["Of course.", "The warden tells me a fourth is cracked, so 4.", {panels: "4"}]
      - ["Noted.", "He also says he can't let you in that day. Cancel it and I'll ring with another.", {measure_visit: CLEAR}]
- name: memory_quilt
  description: have a quilt made from old clothes
  slots:
    - {name: made_from, description: "garments being sent in"}
    - {name: item_count, description: "number of garments", type: integer}
    - {name: quiltSize, description: "finished size", choices: ["crib", "throw", "twin", "queen", "king"]}
    - {name: backing_color, description: "reverse side"}
    - {name: border_color, description: "edging"}
    - {name: return_scraps, description: "send leftover fabric back", type: boolean}
    - {name: due, description: "when it's wanted", type: date}
  dialogues:
    - - ["What are you sending us?", "My son ran track for 4 years and graduates on June 6, and I've been sneaking things out of his closet since Christmas without him noticing, so I now have 24 race shirts hidden in a box in the garage.", {item_count: "24", made_from: "race shirts"}]
      - ["That's enough for a twin or a queen.", "The smaller. Gold edge, navy back, by May 30", {quiltSize: "twin", border_color: "Gold", backing_color: "navy", due: "May 30"}]
      - ["Do you want the offcuts?", "Toss them", {return_scraps: "no"}]
      - ["All set.", "Can you swap those two colors around?", {border_color: "navy", backing_color: "Gold"}]
      - ["Swapped.", "Found more, it's 27 now", {item_count: "27"}]
    - - ["", "I have about thirty baby onesies and want something to go over the couch, a throw", {item_count: "thirty", made_from: "baby onesies", quiltSize: "throw"}]
      - ["Cream makes a soft backing.", "With a toddler? No way. Charcoal.", {backing_color: "Charcoal"}]
      - ["And the border?", "No preference. Please mail back every little leftover bit though", {border_color: "dontcare", return_scraps: "yes"}]
      - ["We could finish by October 15.", "That works", {due: "October 15"}]
      - ["Great.", "Actually unpick the backing choice, I want to see swatches first", {backing_color: CLEAR}]
    - - ["", "can you use silk ties", {}]
      - ["We can. Is that what you'll send?", "no i was just curious. its flannel shirts, 16 of them", {made_from: "flannel shirts", item_count: "16"}]
      - ["What size?", "biggest you make, needed for Thanksgiving", {quiltSize: "king", due: "Thanksgiving"}]
      - ["Sixteen won't cover a king unless we add a wide border, perhaps in forest green or burgundy.", "burgundy", {border_color: "burgundy"}]
      - ["Anything else?", "mom says her bed is a queen so do that. and no need for the scraps", {quiltSize: "queen", return_scraps: "no"}]
- name: rubber_stamp
  description: custom stamp
  slots:
    - {name: stamp_text, description: "words to print"}
    - {name: ink, description: "pad colour", choices: ["black", "red", "blue", "green"]}
    - {name: qty, description: "how many stamps", type: integer}
  dialogues:
    - - ["", "3 stamps reading PAID IN FULL, red ink", {qty: "3", stamp_text: "PAID IN FULL", ink: "red"}]
      - ["If you take 5 you get ten percent off.", "no we don't need that many", {}]
      - ["No problem.", "Accounts say it should just be RECEIVED", {stamp_text: "RECEIVED"}]
      - ["Changed.", "and blue rather than red", {ink: "blue"}]
    - - ["What should it say?", "I teach year 4 and I must write the same thing 30 times a night, Mrs Kaur next door has one that says Super Star which is a bit much for me, I'd just like Check your spelling", {stamp_text: "Check your spelling"}]
      - ["Black, red or green?", "Last one, school policy. Only one stamp.", {ink: "green", qty: "one"}]
      - ["That's £11.", "Oh that's cheap, make it two", {qty: "two"}]
      - ["Two it is.", "Hold the wording, I want to run it past the head", {stamp_text: CLEAR}]
    - - ["How many?", "12", {qty: "12"}]
      - ["Is black all right?", "Any colour is OK", {ink: "dontcare"}]
      - ["Text?", "Sharma Traders Pvt Ltd", {stamp_text: "Sharma Traders Pvt Ltd"}]
      - ["Twelve stamps, Sharma Traders Pvt Ltd. Correct?", "Correct", {}]
      - ["Placing the order.", "One minute, two branches already have. Only 10 needed.", {qty: "10"}]
- name: wig_maker
  description: consultation for a made-to-measure wig
  slots:
    - {name: fibre, description: "hair source", choices: ["human", "synthetic", "blend"]}
    - {name: shade, description: "hair colour wanted"}
    - {name: hair_len, description: "length in inches", type: integer}
    - {name: head_circ, description: "measurement round the head", type: number}
    - {name: texture, description: "how it falls", choices: ["straight", "wavy", "curly"]}
    - {name: fringe, description: "has bangs", type: boolean}
    - {name: fitting_day, description: "appointment date", type: date}
    - {name: private_room, description: "wants to be seen away from the shop floor", type: boolean}
  dialogues:
    - - ["", "I'd like real hair, auburn, 14 inches, with tight ringlets like I used to have", {fibre: "human", shade: "auburn", hair_len: "14", texture: "curly"}]
      - ["With a fringe?", "I like my forehead clear", {fringe: "no"}]
      - ["When could you come in?", "I have treatment every third Monday and I'm usually wiped out for 4 or 5 days after, the next round is 8 July, so I think 17 July would be safest. I would rather not have other customers watching.", {fitting_day: "17 July", private_room: "yes"}]
      - ["Of course. Human hair at that length is about £900, and a blend about £500.", "The blend will have to do", {fibre: "blend"}]
      - ["It's very natural.", "Let's go shorter as well, 10", {hair_len: "10"}]
    - - ["Do you know your head size?", "22.5, and i want it 26 long, poker straight, with bangs", {head_circ: "22.5", hair_len: "26", texture: "straight", fringe: "yes"}]
      - ["We have jet black, honey blonde, copper and silver in stock.", "third", {shade: "copper"}]
      - ["Would you like the private room?", "no need im not shy", {private_room: "no"}]
      - ["Friday or Saturday?", "either", {fitting_day: "dontcare"}]
      - ["I'll text a slot.", "remeasured with my hair flat and its 21.75. also lose the bangs", {head_circ: "21.75", fringe: "no"}]
    - - ["", "Can synthetic be heat styled?", {}]
      - ["Ours can, up to 160 degrees.", "Then I will have that.", {fibre: "synthetic"}]
      - ["What colour?", "I was dark brown as a girl and then dyed it chestnut for 30 years, but at 74 I think people would find that odd, and my friend Joyce says the same, so ash grey, with a gentle wave.", {shade: "ash grey", texture: "wavy"}]
      - ["I have an opening on the 3rd.", "I'm at my daughter's then. The week after, on the 10th?", {fitting_day: "the 10th"}]
      - ["Yes, that's free.", "Don't write the colour down yet, I'd like to see them in daylight.", {shade: CLEAR}]
- name: bookbinder
  description: hand binding of theses and old books
  slots:
    - {name: copies, description: "volumes to bind", type: integer}
    - {name: pages, description: "page count of each", type: integer}
    - {name: cover, description: "outer material", choices: ["cloth", "leather", "card"]}
    - {name: cover_col, description: "colour of the outside"}
    - {name: spine_title, description: "lettering down the edge"}
    - {name: ribbon, description: "sewn-in bookmark", type: boolean}
    - {name: ready, description: "collection date", type: date}
  dialogues:
    - - ["", "thesis, 284 pages, 3 copies, maroon cloth, need them friday", {pages: "284", copies: "3", cover_col: "maroon", cover: "cloth", ready: "friday"}]
      - ["What goes on the spine?", "Nguyen PhD", {spine_title: "Nguyen PhD"}]
      - ["Ribbon markers are £3 each.", "skip those", {ribbon: "no"}]
      - ["Anything else?", "forgot the appendix, its 311. and the uni insists on black", {pages: "311", cover_col: "black"}]
      - ["Updated.", "one more for my parents so 4", {copies: "4"}]
    - - ["How can I help?", "I have my grandmother's cookery notebook, begun in 1952 and used by 3 generations, and the back fell off at Christmas. There's only one of it, naturally, and I counted 120 pages although some are stuck together with jam.", {copies: "one", pages: "120"}]
      - ["Card is £20, cloth £55 and leather £130.", "The dearest, it deserves it.", {cover: "leather"}]
      - ["In tan?", "Tan would show every stain. Bottle green.", {cover_col: "Bottle green"}]
      - ["Any lettering?", "Nana's Kitchen, and a ribbon to keep my place.", {spine_title: "Nana's Kitchen", ribbon: "yes"}]
      - ["It would be ready on 12 March.", "Splendid.", {ready: "12 March"}]
      - ["Thank you.", "I've decided against any words on the spine.", {spine_title: CLEAR}]
    - - ["", "Price for 50 poetry booklets? I definitely need that many, 32 pages each", {copies: "50", pages: "32"}]
      - ["In card covers, £4 apiece. Shall I go ahead with card?", "Yes. Colour is up to you", {cover: "card", cover_col: "dontcare"}]
      - ["I could have them done by the 28th.", "Too late, the reading is before that", {}]
      - ["When do you need them?", "the 21st. And only 40, the room's smaller than I thought", {ready: "the 21st", copies: "40"}]
- name: surfboard_shaper
  description: order a custom surfboard
  slots:
    - {name: outline, description: "board type", choices: ["shortboard", "fish", "mid-length", "longboard"]}
    - {name: rider_kg, description: "surfer's weight", type: number}
    - {name: litres, description: "board volume", type: number}
    - {name: fins, description: "number of fin boxes", type: integer}
    - {name: deck_tint, description: "colour on top"}
    - {name: bottom_tint, description: "colour underneath"}
    - {name: home_break, description: "where they usually surf"}
    - {name: bag, description: "add a travel cover", type: boolean}
  dialogues:
    - - ["", "gday after a fish, 34 litres, 2 fins, im 78 kilos and mostly surf Burleigh", {outline: "fish", litres: "34", fins: "2", rider_kg: "78", home_break: "Burleigh"}]
      - ["Colours?", "yellow underneath white on top", {bottom_tint: "yellow", deck_tint: "white"}]
      - ["Want a cover for $90?", "got three in the shed already", {bag: "no"}]
      - ["At your weight I'd go up to 36.", "yeah ok you're the expert", {litres: "36"}]
      - ["Sweet.", "change the yellow to teal", {bottom_tint: "teal"}]
    - - ["Where do you surf?", "I learned in Bali about 6 years ago and then did two summers in Portugal living out of a van, but since the baby came it's pretty much only Croyde, maybe once a week if I'm lucky.", {home_break: "Croyde"}]
      - ["I'd think about a mid-length or a longboard.", "The latter, with a cover as it goes on the roof", {outline: "longboard", bag: "yes"}]
      - ["Weight and fins?", "64, and one", {rider_kg: "64", fins: "one"}]
      - ["A coral deck is popular.", "Bit loud for me. Sage on the deck, don't care about the underside", {deck_tint: "Sage", bottom_tint: "dontcare"}]
      - ["Got it.", "It won't fit in our hallway will it. Go with the other type you suggested", {outline: "mid-length"}]
    - - ["", "shortboard 28.5L", {outline: "shortboard", litres: "28.5"}]
      - ["", "5 fin boxes so i can switch setups", {fins: "5"}]
      - ["", "my buddy Tanner got a red one off you in 2021 and he's like 90 kg and still hasnt put a dent in it, so im sold, anyway im 70 and id like the top sprayed black", {rider_kg: "70", deck_tint: "black"}]
      - ["", "scratch the volume, lets talk that through in person", {litres: CLEAR}]
      - ["", "hm black will melt the wax. make it pale grey", {deck_tint: "pale grey"}]
- name: candle_favours
  description: small-batch candles as gifts for guests
  slots:
    - {name: units, description: "candles wanted", type: integer}
    - {name: scent, description: "fragrance"}
    - {name: vessel, description: "container", choices: ["tin", "glass jar", "ceramic pot"]}
    - {name: label_line, description: "message on the sticker"}
    - {name: giftWrap, description: "individually wrapped", type: boolean}
    - {name: ship_by, description: "latest dispatch date", type: date}
    - {name: ship_city, description: "destination town"}
  dialogues:
    - - ["", "Hi! 60 lavender candles in the little metal ones, shipped to Tucson by April 4", {units: "60", scent: "lavender", vessel: "tin", ship_city: "Tucson", ship_by: "April 4"}]
      - ["What should the label read?", "Baby Ortiz", {label_line: "Baby Ortiz"}]
      - ["We can wrap each one in tissue and twine for fifty cents.", "We'll do that ourselves", {giftWrap: "no"}]
      - ["Anything else?", "So my sister just called, she's 7 months along and apparently lavender makes her gag now, along with coffee and her husband's cologne, and the only thing she can stand is lemon. Can we do that?", {scent: "lemon"}]
      - ["Of course.", "And send them to her in Mesa, not to me", {ship_city: "Mesa"}]
    - - ["This season we have fig, sea salt and cedarwood.", "first one please", {scent: "fig"}]
      - ["How many?", "we invited 140 but 25 are children and a lot of the rest are couples who can share, my mum thinks 100 but I've done the spreadsheet and it comes out at 75", {units: "75"}]
      - ["Ceramic pots look lovely on a table.", "too heavy for people to take home. something see-through, and wrapped", {vessel: "glass jar", giftWrap: "yes"}]
      - ["Label?", "Thank you from A and J", {label_line: "Thank you from A and J"}]
      - ["Lovely.", "can you take the quantity off until the rsvps are in", {units: CLEAR}]
    - - ["", "I need twenty for staff, any smell, any container.", {units: "twenty", scent: "dontcare", vessel: "dontcare"}]
      - ["We could dispatch on 15 December.", "Our office closes before. Must be sent by 8 December, to Galway.", {ship_by: "8 December", ship_city: "Galway"}]
      - ["Wrapped?", "Does it cost more?", {}]
      - ["A euro each.", "Then leave it. And it's twenty-two, I forgot the cleaners.", {giftWrap: "no", units: "twenty-two"}]
- name: leather_belt
  description: hand-cut belt
  slots:
    - {name: waist, description: "size in inches", type: integer}
    - {name: buckle, description: "hardware finish", choices: ["brass", "nickel", "matte black"]}
  dialogues:
    - - ["What size?", "I was a 38 for most of my forties, then I took up swimming and lost 2 stone, and my jeans say 32 but they stretch, so I put a tape round just now and it's 34.", {waist: "34"}]
      - ["Brass or nickel?", "The silvery one", {buckle: "nickel"}]
      - ["It ships in 10 days.", "Good stuff", {}]
      - ["Anything else?", "Wife says 35 to be safe, so do that", {waist: "35"}]
    - - ["", "belt with a gold coloured buckle, size 30", {buckle: "brass", waist: "30"}]
      - ["We usually advise going up to 32.", "no keep it as i said", {}]
      - ["As you wish.", "its a gift and now im doubting myself, clear the size", {waist: CLEAR}]
      - ["Cleared.", "checked his wardrobe, 33. and the dark buckle instead", {waist: "33", buckle: "matte black"}]
    - - ["Shall I fit the matte black buckle?", "Anything but that", {}]
      - ["That leaves nickel or brass.", "The second", {buckle: "brass"}]
      - ["Size?", "42, no sorry 44", {waist: "44"}]
      - ["Thank you.", "You know what, fit whichever buckle you like, my shirt covers it", {buckle: "dontcare"}]
- name: pinata_workshop
  description: handmade pinatas to order
  slots:
    - {name: figure, description: "what it should look like"}
    - {name: child, description: "name of the birthday child"}
    - {name: buyer, description: "name on the order"}
    - {name: turning, description: "age being celebrated", type: integer}
    - {name: opening, description: "how it breaks", choices: ["hit with stick", "pull strings"]}
    - {name: prefilled, description: "comes with sweets inside", type: boolean}
    - {name: pickupDate, description: "day of collection", type: date}
    - {name: pickupHour, description: "time of collection", type: time}
  dialogues:
    - - ["", "Mateo is turning 5 and wants a stegosaurus. I'm his mom, Carla Ruiz", {child: "Mateo", turning: "5", figure: "stegosaurus", buyer: "Carla Ruiz"}]
      - ["Stick or strings?", "I don't want little kids swinging anything", {opening: "pull strings"}]
      - ["We can fill it with candy for $15.", "Two of the guests have nut allergies so I'll fill it myself", {prefilled: "no"}]
      - ["Pickup is Friday at 4pm or Saturday at 9am.", "the Saturday one", {pickupDate: "Saturday", pickupHour: "9am"}]
      - ["See you then!", "Ugh he's changed his mind, now it's a fire truck", {figure: "fire truck"}]
    - - ["What shape would you like?", "Last year we had a unicorn from the supermarket and it took 15 children about 40 minutes to get into it, in the end my brother Sam used a spade. This year she's into space so a rocket please.", {figure: "rocket"}]
      - ["Who's it for?", "Order under Pete Lindqvist, it's for Freya who'll be eight", {buyer: "Pete Lindqvist", child: "Freya", turning: "eight"}]
      - ["How should it open?", "They love whacking it. Sweets included please, collecting 2 Sept at 5:30", {opening: "hit with stick", prefilled: "yes", pickupDate: "2 Sept", pickupHour: "5:30"}]
      - ["All booked.", "Not sure of the time any more, rub that out. Same day.", {pickupHour: CLEAR}]
      - ["Done.", "And put it under Anna Lindqvist as she'll be the one coming", {buyer: "Anna Lindqvist"}]
    - - ["", "can u do an avocado", {figure: "avocado"}]
      - ["Sure. Could you collect on Thursday at noon?", "thursday yes noon no", {pickupDate: "Thursday"}]
      - ["What time, then?", "whenever suits u", {pickupHour: "dontcare"}]
      - ["Filled or empty?", "empty. and push it to monday sorry", {prefilled: "no", pickupDate: "monday"}]
- name: custom_crossword
  description: a personalised puzzle as a gift
  slots:
    - {name: solver, description: "who it's for"}
    - {name: clue_count, description: "number of clues", type: integer}
    - {name: difficulty, description: "kind of clues", choices: ["easy", "tricky", "cryptic"]}
    - {name: hidden_msg, description: "phrase spelled by the shaded squares"}
    - {name: printed, description: "paper copy is posted", type: boolean}
    - {name: send_by, description: "deadline", type: date}
  dialogues:
    - - ["", "For Gerald, 30 clues, cryptic, spelling out HAPPY RETIREMENT, by 27 June", {solver: "Gerald", clue_count: "30", difficulty: "cryptic", hidden_msg: "HAPPY RETIREMENT", send_by: "27 June"}]
      - ["Would you like a printed copy?", "A PDF is all we need", {printed: "no"}]
      - ["Fine.", "I went round the office collecting stories and got far more than I expected, Sheila alone gave me 12 and some go back to 1989, so could we go up to 45 clues to fit them in?", {clue_count: "45"}]
      - ["Of course.", "He's leaving a week early, so 20 June", {send_by: "20 June"}]
      - ["Tight, but yes.", "And post a nice copy after all so we can frame it", {printed: "yes"}]
    - - ["Easy, tricky or cryptic?", "first one, shes never done a crossword. its for Amara", {difficulty: "easy", solver: "Amara"}]
      - ["A hidden message?", "MOVE IN WITH ME", {hidden_msg: "MOVE IN WITH ME"}]
      - ["I'd suggest 40 clues.", "she'd give up. 15", {clue_count: "15"}]
      - ["By when?", "any time", {send_by: "dontcare"}]
      - ["I'll start.", "ive chickened out, remove the message", {hidden_msg: CLEAR}]
      - ["Removed.", "just put I LOVE YOU", {hidden_msg: "I LOVE YOU"}]
    - - ["", "Can you do one in Welsh?", {}]
      - ["Only English, sorry.", "Never mind. One for Dai, fairly hard but not cryptic, on paper.", {solver: "Dai", difficulty: "tricky", printed: "yes"}]
      - ["It could go out on Monday.", "Perfect.", {send_by: "Monday"}]
      - ["Thanks.", "Use Dafydd, his proper name.", {solver: "Dafydd"}]
