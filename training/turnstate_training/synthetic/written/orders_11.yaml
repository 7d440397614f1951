# Model-written and model-labelled.
- name: new_build_plots
  description: homes on new developments
  slots:
    - {name: development, description: "site name"}
    - {name: deposit, description: "cash available up front", type: number}
    - {name: purchase_max, description: "highest purchase price", type: number}
    - {name: bedCount, description: "bedrooms", type: integer}
    - {name: chain, description: "has a home to sell first", type: boolean}
    - {name: aspect, description: "way the garden faces", choices: ["north", "south", "east", "west"]}
    - {name: ready_by, description: "completion deadline", type: date}
  dialogues:
    - - ["", "We have £35,000 saved and can buy up to £340,000. 3 beds at Kingfisher Meadow, finished by 31 August", {deposit: "£35,000", purchase_max: "£340,000", bedCount: "3", development: "Kingfisher Meadow", ready_by: "31 August"}]
      - ["Anything to sell?", "We're living with my parents", {chain: "no"}]
      - ["Garden aspect?", "Facing the sunset", {aspect: "west"}]
      - ["Plot 42 fits but completes on 20 October.", "That's after term starts, no good", {}]
      - ["The others face east.", "Direction matters less than the date, so any", {aspect: dontcare}]
      - ["Two plots then.", "Gran's added some, so we've £42,000 to put down", {deposit: "£42,000"}]
    - - ["How much deposit do you have?", "80k", {deposit: "80k"}]
      - ["And your ceiling?", "Ours is on the market at 295k and hasn't gone yet, but we could pay 450k for four bedrooms", {chain: "yes", purchase_max: "450k", bedCount: "four"}]
      - ["Oak Rise is by the station, Millfields by the river.", "The riverside one", {development: "Millfields"}]
      - ["Lovely.", "Take the down payment off for now, it depends on the sale", {deposit: CLEAR}]
      - ["Of course.", "Is the show home open Sunday?", {}]
    - - ["", "2 bed, south garden, any of your sites", {bedCount: "2", aspect: "south", development: dontcare}]
      - ["Budget?", "seeing the broker at 4, I'll know then", {}]
      - ["Fine.", "she says 260000 with 26000 down", {purchase_max: "260000", deposit: "26000"}]
      - ["Three plots.", "great", {}]
- name: embroidered_patches
  description: cloth badges
  slots:
    - {name: n, description: "quantity", type: integer}
    - {name: size_mm, description: "width", type: integer}
    - {name: backing, description: "how it attaches", choices: ["sew-on", "iron-on", "velcro"]}
    - {name: border, description: "edge colour"}
    - {name: ground, description: "base cloth colour"}
  dialogues:
    - - ["", "75 mm, 200 of them, red edge on navy, hook and loop on the back", {size_mm: "75", n: "200", border: "red", ground: "navy", backing: "velcro"}]
      - ["£1.20 each.", "Reverse the colours please", {border: "navy", ground: "red"}]
      - ["Reversed.", "We're 214 Squadron if you need it for the file", {}]
      - ["Thanks.", "Make it 250", {n: "250"}]
    - - ["Edge colour?", "silver", {border: "silver"}]
      - ["And the rest?", "sixty at 50 mm on green, the ones you press on with heat", {n: "sixty", size_mm: "50", ground: "green", backing: "iron-on"}]
      - ["Your text won't be legible under 70.", "70 then", {size_mm: "70"}]
      - ["Good.", "remove the rim colour, I'll let the cubs vote", {border: CLEAR}]
    - - ["", "30 patches, needle and thread type, any base colour", {n: "30", backing: "sew-on", ground: dontcare}]
      - ["Our minimum is 50.", "hmm I'll ask the club", {}]
      - ["OK.", "they said go for it", {n: "50"}]
      - ["Great.", "thx", {}]
- name: dishwasher_shop
  description: buy a dishwasher
  slots:
    - {name: width, description: "cabinet size", choices: ["tabletop", "slimline", "full size"]}
    - {name: db_max, description: "noise limit", type: integer}
    - {name: settings, description: "place settings", type: integer}
    - {name: make, description: "brand"}
    - {name: plumb_in, description: "we connect it", type: boolean}
    - {name: deliver_on, description: "day", type: date}
  dialogues:
    - - ["", "Full size Bosch, 14 places, no louder than 44 decibels, delivered Wednesday and connected", {width: "full size", make: "Bosch", settings: "14", db_max: "44", deliver_on: "Wednesday", plumb_in: "yes"}]
      - ["Connection is £30.", "My neighbour's a plumber, leave that off", {plumb_in: "no"}]
      - ["The one in stock is 46 dB.", "I can live with 46", {db_max: "46"}]
      - ["Ordered.", "Thursday would be easier", {deliver_on: "Thursday"}]
    - - ["What size?", "It has to sit on the counter, I'm in a bedsit", {width: "tabletop"}]
      - ["Brand?", "Any. 6 settings is plenty", {make: dontcare, settings: "6"}]
      - ["Deliver tomorrow?", "I'm working 8 till 8", {}]
      - ["Saturday?", "Yes", {deliver_on: "Saturday"}]
      - ["Booked.", "Actually unbook it, I need the landlord's OK", {deliver_on: CLEAR}]
    - - ["", "our Hotpoint died after 3 years. want a narrow floor standing Miele, fitted", {width: "slimline", make: "Miele", plumb_in: "yes"}]
      - ["Noise limit?", "its in the utility so dont care", {db_max: dontcare}]
      - ["£899.", "blimey. Beko then", {make: "Beko"}]
      - ["£299.", "thats better", {}]
- name: hog_roast_quote
  description: outside catering price
  slots:
    - {name: adults, description: "grown-up guests", type: integer}
    - {name: children, description: "young guests", type: integer}
    - {name: serve_from, description: "food starts", type: time}
    - {name: serve_to, description: "food ends", type: time}
    - {name: place, description: "location"}
    - {name: salads, description: "add side salads", type: boolean}
  dialogues:
    - - ["", "15 kids and 70 adults at Hale Cricket Club, finishing at 8 and starting at 6", {children: "15", adults: "70", place: "Hale Cricket Club", serve_to: "8", serve_from: "6"}]
      - ["Salads?", "The mums are bringing those", {salads: "no"}]
      - ["£820.", "Start at 6:30, speeches will overrun", {serve_from: "6:30"}]
      - ["Fine.", "And 15 is now 22", {children: "22"}]
    - - ["What time should we stop serving?", "3pm", {serve_to: "3pm"}]
      - ["Numbers?", "It's my 50th, so forty grown-ups and five little ones, with coleslaw and all the green stuff", {adults: "forty", children: "five", salads: "yes"}]
      - ["Start at noon?", "1pm", {serve_from: "1pm"}]
      - ["OK.", "It's adults only now, take the little ones off", {children: CLEAR}]
      - ["Where?", "Still choosing", {}]
    - - ["", "price for 120 adults at Moor Farm", {adults: "120", place: "Moor Farm"}]
      - ["Times?", "begin at 7pm, pack up whenever you like", {serve_from: "7pm", serve_to: dontcare}]
      - ["£1,150.", "does that include rolls", {}]
      - ["Yes.", "good. its Moor Barn not the farm", {place: "Moor Barn"}]
- name: fastener_supply
  description: bolts by the box
  slots:
    - {name: thread, description: "diameter code"}
    - {name: len_mm, description: "shank length", type: integer}
    - {name: amount, description: "pieces", type: integer}
    - {name: head, description: "head style", choices: ["hex", "countersunk", "button"]}
    - {name: nuts, description: "matching nuts", type: boolean}
  dialogues:
    - - ["", "200 M8 by 40, heads that sit flush, with nuts", {amount: "200", thread: "M8", len_mm: "40", head: "countersunk", nuts: "yes"}]
      - ["We have 35 or 45.", "Longer", {len_mm: "45"}]
      - ["OK.", "They're going in tapped holes so cancel the nuts", {nuts: "no"}]
      - ["£31.", "Fine", {}]
    - - ["Length?", "100", {len_mm: "100"}]
      - ["Quantity?", "50, M12, six sided for a spanner", {amount: "50", thread: "M12", head: "hex"}]
      - ["Nuts?", "got a tub full", {nuts: "no"}]
      - ["Right.", "engineer says M16, and 120 long", {thread: "M16", len_mm: "120"}]
    - - ["", "M5 any head 1000 pcs", {thread: "M5", head: dontcare, amount: "1000"}]
      - ["Same 16 mm as last time?", "yep", {len_mm: "16"}]
      - ["Picking now.", "wait, blank the length, new drawing coming", {len_mm: CLEAR}]
      - ["Holding.", "ta", {}]
- name: chef_jobs
  description: kitchen vacancies
  slots:
    - {name: position, description: "rank sought"}
    - {name: cuisine, description: "style of food"}
    - {name: salary, description: "minimum pay", type: number}
    - {name: max_hours, description: "weekly hours limit", type: integer}
    - {name: splits, description: "will work split shifts", type: boolean}
    - {name: notice, description: "weeks of notice owed", type: integer}
  dialogues:
    - - ["", "I'm a chef de partie looking to step up to sous chef, Japanese food, £38k, 45 hours max", {position: "sous chef", cuisine: "Japanese", salary: "£38k", max_hours: "45"}]
      - ["Split shifts?", "Did them for 7 years and I'm done", {splits: "no"}]
      - ["Notice period?", "4", {notice: "4"}]
      - ["One role at 48 hours.", "I'd accept 48 for £40k", {max_hours: "48", salary: "£40k"}]
      - ["I'll ask.", "Thanks", {}]
    - - ["What role?", "pastry chef, any kind of restaurant food, can leave in two weeks", {position: "pastry chef", cuisine: dontcare, notice: "two"}]
      - ["Would you do splits?", "I live round the corner so no problem", {splits: "yes"}]
      - ["Salary?", "30000", {salary: "30000"}]
      - ["Four roles.", "remove the pay bit, I'll negotiate myself", {salary: CLEAR}]
    - - ["", "head chef Italian", {position: "head chef", cuisine: "Italian"}]
      - ["There's a French bistro hiring.", "not my thing", {}]
      - ["Hours?", "as many as it takes, no limit", {max_hours: dontcare}]
      - ["Two roles.", "try Sicilian specifically", {cuisine: "Sicilian"}]
- name: vinyl_pressing
  description: press records
  slots:
    - {name: units, description: "copies", type: integer}
    - {name: disc, description: "diameter", choices: ["7 inch", "10 inch", "12 inch"]}
    - {name: wax, description: "disc colour"}
    - {name: artist, description: "band"}
    - {name: album, description: "release title"}
    - {name: gatefold, description: "sleeve opens like a book", type: boolean}
  dialogues:
    - - ["", "Low Tide by Paper Kites Club, 300 copies, full size LP, clear vinyl", {album: "Low Tide", artist: "Paper Kites Club", units: "300", disc: "12 inch", wax: "clear"}]
      - ["Gatefold?", "Just a single pocket", {gatefold: "no"}]
      - ["500 is only £280 more.", "We've still got 200 of the last one under the bed", {}]
      - ["Fair.", "Title's changed to Slack Water", {album: "Slack Water"}]
    - - ["Who's the artist?", "Marrow", {artist: "Marrow"}]
      - ["Details?", "smallest size, it's a single called June. 150 in any colour", {disc: "7 inch", album: "June", units: "150", wax: dontcare}]
      - ["We'd use black.", "actually pink", {wax: "pink"}]
      - ["OK.", "the name of the song's up in the air again, take it off", {album: CLEAR}]
    - - ["", "1000 ten inch with the fold-out sleeve", {units: "1000", disc: "10 inch", gatefold: "yes"}]
      - ["Lead time is 14 weeks.", "tour starts in 16 so ok", {}]
      - ["Colour?", "marbled blue. 750 actually", {wax: "marbled blue", units: "750"}]
      - ["Noted.", "cheers", {}]
- name: charcoal_sacks
  description: charcoal by the sack
  slots:
    - {name: sacks, description: "how many", type: integer}
    - {name: form, description: "type", choices: ["lumpwood", "briquettes"]}
    - {name: firelighters, description: "add lighters", type: boolean}
  dialogues:
    - - ["", "6 sacks of the pressed pillow shaped ones and some firelighters", {sacks: "6", form: "briquettes", firelighters: "yes"}]
      - ["Lumpwood lights faster.", "I need the long burn though", {}]
      - ["OK.", "Cooking for 45 so make it 8", {sacks: "8"}]
      - ["£88.", "Fine", {}]
    - - ["Lumpwood or briquettes?", "former, ten", {form: "lumpwood", sacks: "ten"}]
      - ["Firelighters?", "I use a blowtorch", {firelighters: "no"}]
      - ["Only seven left.", "give me whichever type you've got ten of", {form: dontcare}]
      - ["Will do.", "thanks", {}]
- name: leather_bag_commission
  description: handmade bag
  slots:
    - {name: bag, description: "style"}
    - {name: hide, description: "leather colour"}
    - {name: stitch, description: "thread colour"}
    - {name: hardware, description: "buckles", choices: ["brass", "nickel", "black"]}
    - {name: laptop_in, description: "computer size it must hold", type: number}
    - {name: strap, description: "shoulder strap", type: boolean}
  dialogues:
    - - ["", "Could you make a satchel with cream stitching on chestnut, gold-coloured buckles, to fit a 15 inch laptop?", {bag: "satchel", stitch: "cream", hide: "chestnut", hardware: "brass", laptop_in: "15"}]
      - ["With a strap?", "Yes, I cycle", {strap: "yes"}]
      - ["£310.", "Work's giving me a 16 now", {laptop_in: "16"}]
      - ["No problem.", "You can choose the thread, actually", {stitch: dontcare}]
    - - ["Thread colour?", "red", {stitch: "red"}]
      - ["On what?", "a black briefcase, silvery fittings, handle only", {hide: "black", bag: "briefcase", hardware: "nickel", strap: "no"}]
      - ["For a laptop?", "13", {laptop_in: "13"}]
      - ["OK.", "forget the computer size, it's only for papers", {laptop_in: CLEAR}]
    - - ["I make totes, backpacks and holdalls.", "the second", {bag: "backpacks"}]
      - ["Olive hide with tan thread is lovely.", "I'll have that combination", {hide: "Olive", stitch: "tan"}]
      - ["Buckles?", "can I see photos first", {}]
      - ["Sent.", "the black ones", {hardware: "black"}]
- name: internet_deals
  description: compare broadband offers
  slots:
    - {name: down, description: "least download speed", type: integer}
    - {name: up, description: "least upload speed", type: integer}
    - {name: monthly, description: "price cap", type: number}
    - {name: landline, description: "home phone included", type: boolean}
    - {name: lock_in, description: "contract", choices: ["rolling", "12 months", "24 months"]}
    - {name: post_code, description: "where"}
  dialogues:
    - - ["", "50 up and 300 down at SE15 4ST for under £35, cancel any time", {up: "50", down: "300", post_code: "SE15 4ST", monthly: "£35", lock_in: "rolling"}]
      - ["Landline?", "Haven't used one since 2010", {landline: "no"}]
      - ["Rolling deals start at £45.", "A year then", {lock_in: "12 months"}]
      - ["Three deals.", "Lower the 300 to 150", {down: "150"}]
      - ["Seven.", "OK", {}]
    - - ["Upload speed needed?", "100", {up: "100"}]
      - ["Download?", "getting 38 now, want 500. and mum's alarm needs a phone line", {down: "500", landline: "yes"}]
      - ["Contract?", "any length", {lock_in: dontcare}]
      - ["Only one deal.", "remove the upload requirement", {up: CLEAR}]
    - - ["", "cheap internet M14 6HR max 22", {post_code: "M14 6HR", monthly: "22"}]
      - ["", "speeds dont matter either direction", {down: dontcare, up: dontcare}]
      - ["", "two years is ok", {lock_in: "24 months"}]
      - ["", "is the router free", {}]
- name: oysters_by_post
  description: oysters by post
  slots:
    - {name: dozens, description: "how many dozen", type: integer}
    - {name: grade, description: "shell size", choices: ["small", "medium", "large"]}
    - {name: knife, description: "include a shucking knife", type: boolean}
    - {name: land_on, description: "arrival day", type: date}
  dialogues:
    - - ["", "Dinner's on the 14th so 3 dozen medium on the 13th, and I've nothing to open them with", {dozens: "3", grade: "medium", land_on: "the 13th", knife: "yes"}]
      - ["How many guests?", "8", {}]
      - ["Four dozen would be six each.", "Good idea, do that", {dozens: "Four"}]
      - ["Done.", "Thanks", {}]
    - - ["Size?", "the big ones for grilling, two dozen", {grade: "large", dozens: "two"}]
      - ["Knife?", "own three", {knife: "no"}]
      - ["Thursday or Friday?", "later", {land_on: "Friday"}]
      - ["Booked.", "party's off for now, remove the day", {land_on: CLEAR}]
- name: school_supplies_tender
  description: exercise books for schools
  slots:
    - {name: ruling, description: "page layout", choices: ["lined", "squared", "blank"]}
    - {name: books, description: "quantity", type: integer}
    - {name: page_count, description: "pages per book", type: integer}
    - {name: cover, description: "cover colour"}
    - {name: bursar, description: "who approves payment"}
    - {name: requester, description: "who is asking"}
  dialogues:
    - - ["", "80 page maths books with the grid, 600, orange. Mrs Kaur approves and I'm Paul Devlin", {page_count: "80", ruling: "squared", books: "600", cover: "orange", bursar: "Mrs Kaur", requester: "Paul Devlin"}]
      - ["Orange is out until October.", "Any colour then", {cover: dontcare}]
      - ["OK.", "Mr Lowe's signing this term, not Mrs Kaur", {bursar: "Mr Lowe"}]
      - ["Changed.", "Thank you", {}]
    - - ["Who signs off?", "Dana Whitfield", {bursar: "Dana Whitfield"}]
      - ["And you are?", "Luis Ortega, art department. 150 with nothing printed on the pages", {requester: "Luis Ortega", books: "150", ruling: "blank"}]
      - ["32, 48 or 64 pages?", "the fattest, black covers", {page_count: "64", cover: "black"}]
      - ["Fine.", "She's left, actually. Clear the approver", {bursar: CLEAR}]
    - - ["", "we have 420 pupils and need 900 ruled books", {books: "900", ruling: "lined"}]
      - ["48 pages in blue as before?", "blue yes but 96 pages", {cover: "blue", page_count: "96"}]
      - ["£405.", "is that with VAT", {}]
      - ["Without.", "800 then", {books: "800"}]
- name: baby_furniture
  description: baby shop
  services:
    - name: cot
      description: cot order
      slots:
        - {name: finish, description: "colour or wood"}
        - {name: cap, description: "budget", type: number}
        - {name: arrive, description: "delivery", type: date}
        - {name: assemble, description: "we build it", type: boolean}
    - name: chair
      description: nursing chair order
      slots:
        - {name: finish, description: "fabric colour"}
        - {name: cap, description: "budget", type: number}
        - {name: arrive, description: "delivery", type: date}
  dialogues:
    - - ["", "Due on 9 May. A beech cot under £250 by 1 April, put together please", {cot.finish: "beech", cot.cap: "£250", cot.arrive: "1 April", cot.assemble: "yes"}]
      - ["Anything else?", "A grey feeding chair, £300, for 20 April", {chair.finish: "grey", chair.cap: "£300", chair.arrive: "20 April"}]
      - ["They could come together on the later date.", "Yes do that", {cot.arrive: "20 April"}]
      - ["Done.", "Oatmeal rather than grey", {chair.finish: "Oatmeal"}]
      - ["Changed.", "Lovely", {}]
    - - ["", "rocking chair for nursing, green, 400 max", {chair.finish: "green", chair.cap: "400"}]
      - ["And a cot?", "yes white, 150, we'll build it ourselves", {cot.finish: "white", cot.cap: "150", cot.assemble: "no"}]
      - ["When?", "both any time", {cot.arrive: dontcare, chair.arrive: dontcare}]
      - ["OK.", "take the price cap off the seat, mum's buying it", {chair.cap: CLEAR}]
- name: wallpaper_rolls
  description: wallpaper rolls
  slots:
    - {name: pattern, description: "design name"}
    - {name: rolls, description: "quantity", type: integer}
    - {name: paste, description: "add adhesive", type: boolean}
    - {name: sample_first, description: "send a swatch before the order", type: boolean}
  dialogues:
    - - ["", "7 rolls of Fern Trail and a tub of glue, I've seen it in the shop so no swatch", {rolls: "7", pattern: "Fern Trail", paste: "yes", sample_first: "no"}]
      - ["The repeat is 64 cm, so allow extra.", "8 then", {rolls: "8"}]
      - ["OK.", "Decorator brings his own glue, it turns out", {paste: "no"}]
      - ["Removed.", "Thanks", {}]
    - - ["Which design?", "We have Trellis in the hall, and for this room I'd like Night Garden", {pattern: "Night Garden"}]
      - ["It's darker than on screen.", "Then post me a piece first", {sample_first: "yes"}]
      - ["How many rolls?", "five", {rolls: "five"}]
      - ["Noted.", "Scratch the amount, we may only do one wall", {rolls: CLEAR}]
- name: forklift_purchase
  description: buy a lift truck
  slots:
    - {name: capacity_t, description: "tonnes it lifts", type: number}
    - {name: reach_m, description: "lift height", type: number}
    - {name: power, description: "drive", choices: ["electric", "diesel", "LPG"]}
    - {name: new_only, description: "must be unused", type: boolean}
    - {name: callback, description: "phone", type: phone}
  dialogues:
    - - ["", "Needs to get 2 tonnes up to 4.5 metres, battery as it's a food store, second-hand is fine", {capacity_t: "2", reach_m: "4.5", power: "electric", new_only: "no"}]
      - ["Best number?", "0113 496 0720", {callback: "0113 496 0720"}]
      - ["Thanks.", "Top rack's 5.2, I've just been told", {reach_m: "5.2"}]
      - ["Noted.", "We run 2 shifts if that matters", {}]
    - - ["Lift height?", "3", {reach_m: "3"}]
      - ["Capacity?", "3.5, on propane bottles, factory fresh", {capacity_t: "3.5", power: "LPG", new_only: "yes"}]
      - ["That's a 20 week wait.", "whatever fuel is quickest, I don't mind", {power: dontcare}]
      - ["Can I call you on 555-0166?", "no use 555-0109", {callback: "555-0109"}]
      - ["Will do.", "actually delete my number, I'll call you", {callback: CLEAR}]
    - - ["", "diesel forklift for a timber yard, 5 tonne, new or used", {power: "diesel", capacity_t: "5", new_only: dontcare}]
      - ["Is a 4 metre mast enough?", "yes that'll do", {reach_m: "4"}]
      - ["I have one with 3200 hours.", "send me some pictures", {}]
      - ["To which number?", "07700 900286. and 4.5 tonne would be enough", {callback: "07700 900286", capacity_t: "4.5"}]
