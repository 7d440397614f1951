# Model-written and model-labelled.
- name: channel_swim_registration
  description: register a solo strait crossing
  slots:
    - {name: swimmer}
    - {name: pilot, description: "skipper of the escort boat"}
    - {name: escort_boat}
    - {name: coach}
    - {name: age, type: integer}
    - {name: crew, description: "supporters on board", type: integer}
    - {name: qualifier_hours, description: "length of the qualifying swim", type: number}
    - {name: qualifier_date, type: date}
    - {name: medical_date, description: "day the doctor signed", type: date}
    - {name: attempt_date, type: date}
  dialogues:
    - - ["", "I'm Freya Lindqvist, 41, going on 9 August with Reg Hubble aboard Sea Satin.", {swimmer: "Freya Lindqvist", age: "41", attempt_date: "9 August", pilot: "Reg Hubble", escort_boat: "Sea Satin"}]
      - ["Qualifier and medical?", "Doctor saw me 3 February. Did 6 hours on 11 May.", {medical_date: "3 February", qualifier_hours: "6", qualifier_date: "11 May"}]
      - ["Support?", "3 on the boat, and I'm trained by Mo Farrant", {crew: "3", coach: "Mo Farrant"}]
      - ["Registered.", "If it blows up on the 9th, could I go on the 12th?", {}]
      - ["That's up to your pilot.", "Fine. The 6 should be 6.5, by the way.", {qualifier_hours: "6.5"}]
    - - ["Federation office.", "I am coach Vikram Salvi, applying for my student Aarohi Kale who is 17.", {coach: "Vikram Salvi", swimmer: "Aarohi Kale", age: "17"}]
      - ["Boat details?", "Louise Jane, Andy Marsh, 4 supporters", {escort_boat: "Louise Jane", pilot: "Andy Marsh", crew: "4"}]
      - ["Dates of medical, qualifier and attempt?", "8 Jan, 22 March, 15 July respectively", {medical_date: "8 Jan", qualifier_date: "22 March", attempt_date: "15 July"}]
      - ["Thank you.", "One mistake, the March date is 29 March. She swam 8 hours that day.", {qualifier_date: "29 March", qualifier_hours: "8"}]
    - - ["", "is 68 too old?", {}]
      - ["Not at all.", "great, that's my age. Walt Dombrowski, Sept 2, no preference on pilot", {age: "68", swimmer: "Walt Dombrowski", attempt_date: "Sept 2", pilot: "dontcare"}]
      - ["Lance Orram has a space on Optimist.", "I'll take him and his boat. two coming with me", {pilot: "Lance Orram", escort_boat: "Optimist", crew: ["two", "2"]}]
      - ["Noted.", "make two three, my trainer Gail Ito wants to ride along", {crew: ["three", "3"], coach: "Gail Ito"}]
- name: mural_commission
  slots:
    - {name: client_org, description: "who is paying"}
    - {name: artist, description: "painter wanted"}
    - {name: wall_owner, description: "who owns the building"}
    - {name: street}
    - {name: width, description: "metres", type: number}
    - {name: height, description: "metres", type: number}
    - {name: fee, type: number}
    - {name: sketch_due, type: date}
    - {name: unveiling, type: date}
  dialogues:
    - - ["", "Gable end on Tanner Street, 9 wide by 12 high, paid for by Eastside Traders.", {street: "Tanner Street", width: "9", height: "12", client_org: "Eastside Traders"}]
      - ["Whose wall, and which artist?", "We'd love Noor Halabi. The building is Pickering Estates'. We have £6,500.", {artist: "Noor Halabi", wall_owner: "Pickering Estates", fee: "£6,500"}]
      - ["Timing?", "reveal 21 June, drawings 30 April", {unveiling: "21 June", sketch_due: "30 April"}]
      - ["Thanks.", "Did she do the heron on Canal Road? That must be 20 metres.", {}]
      - ["She did.", "Thought so. Ours is 11 rather than 12.", {height: "11"}]
    - - ["Commissions.", "3 tall, 26 long, Alder Ave, $9000, any artist", {height: "3", width: "26", street: "Alder Ave", fee: "$9000", artist: "dontcare"}]
      - ["Who's involved?", "Sunrise Credit Union is funding it and Lou Petrakis lent us his wall", {client_org: "Sunrise Credit Union", wall_owner: "Lou Petrakis"}]
      - ["Sketches by May 1, unveiling July 4?", "yes to May 1, but unveil on August 9", {sketch_due: "May 1", unveiling: "August 9"}]
      - ["Set.", "funder changed, it's Basin Dental now. same money", {client_org: "Basin Dental"}]
    - - ["", "Cafe Lumen wants Teo Marangos to paint a wall in Harbour Lane", {client_org: "Cafe Lumen", artist: "Teo Marangos", street: "Harbour Lane"}]
      - ["Size and fee?", "height 4, width 6, 2200", {height: "4", width: "6", fee: "2200"}]
      - ["Teo usually charges 3000.", "hm, 3000 is a lot, let me talk to my partner", {}]
      - ["Of course.", "ok she says go 2600. also I flipped the measurements", {fee: "2600", height: "6", width: "4"}]
- name: cattle_brand_registration
  description: record a livestock brand with the state
  slots:
    - {name: applicant, description: "main owner of the brand"}
    - {name: coOwner, description: "second owner"}
    - {name: ranch}
    - {name: county}
    - {name: brandName, description: "how the mark is read aloud"}
    - {name: headCount, description: "animals in the herd", type: integer}
    - {name: acres, type: number}
    - {name: zip}
    - {name: position, choices: ["left hip", "right hip", "left shoulder", "right shoulder"]}
  dialogues:
    - - ["", "Want to record the Lazy K for Twin Buttes Ranch in Custer County.", {brandName: "Lazy K", ranch: "Twin Buttes Ranch", county: ["Custer County", "Custer"]}]
      - ["Owners and size?", "Me, Clay Rasmussen, with Jolene Rasmussen second. 340 head on 5200.", {applicant: "Clay Rasmussen", coOwner: "Jolene Rasmussen", headCount: "340", acres: "5200"}]
      - ["Zip and placement?", "59301, hip on the left", {zip: "59301", position: "left hip"}]
      - ["Filed.", "Granddad ran 900 under the Bar Seven, back when.", {}]
      - ["Anything else?", "Sold some calves. 340's down to 315.", {headCount: "315"}]
    - - ["Brand office.", "Marisol Tafoya, 87520, 48 cows, 640 acres", {applicant: "Marisol Tafoya", zip: "87520", headCount: "48", acres: "640"}]
      - ["The brand?", "Rocking T, right shoulder. outfit's Los Alamitos, Rio Arriba", {brandName: "Rocking T", position: "right shoulder", ranch: "Los Alamitos", county: "Rio Arriba"}]
      - ["Rocking T is taken.", "who has it, the Archuletas?", {}]
      - ["I can't say.", "then Flying T, and add Ben Tafoya alongside me", {brandName: "Flying T", coOwner: "Ben Tafoya"}]
    - - ["", "Co-owner Hank Sayre, principal Ruth Ann Sayre, Diamond Dot.", {coOwner: "Hank Sayre", applicant: "Ruth Ann Sayre", brandName: "Diamond Dot"}]
      - ["Where do you run?", "1100 acres in Elko, we call it Sage Spring. Herd of 95.", {acres: "1100", county: "Elko", ranch: "Sage Spring", headCount: "95"}]
      - ["Placement?", "Wherever's open. Take Hank off, the lawyer says.", {position: "dontcare", coOwner: CLEAR}]
      - ["Ruth Ann Sayre alone, then.", "Just Ruth Ann, yes.", {}]
- name: stairlift_grant
  description: apply for help with the cost of a stairlift
  slots:
    - {name: resident, description: "The person who will use the lift."}
    - {name: carer, description: "The person who looks after them."}
    - {name: therapist, description: "The occupational therapist who assessed them."}
    - {name: supplier, description: "The firm that quoted."}
    - {name: age, description: "The resident's age.", type: integer}
    - {name: weight_kg, description: "The resident's weight.", type: number}
    - {name: stairs, description: "The number of treads.", type: integer}
    - {name: quoted, description: "The price quoted.", type: number}
    - {name: savings, description: "The resident's savings.", type: number}
    - {name: case_ref, description: "The council's reference."}
  dialogues:
    - - ["", "It's for my dad, Stanley Okafor, 84. I care for him, I'm Bernice Okafor.", {resident: "Stanley Okafor", age: "84", carer: "Bernice Okafor"}]
      - ["Weight and stairs?", "13 stairs, 79", {stairs: "13", weight_kg: "79"}]
      - ["And the money?", "He has £4,100 put by and Glideaway want £3,250. Hannah Speke did the assessment.", {savings: "£4,100", supplier: "Glideaway", quoted: "£3,250", therapist: "Hannah Speke"}]
      - ["Thank you.", "Is it true that over £6,000 in the bank rules you out?", {}]
      - ["It lowers the award.", "We're all right then. I said 84 but he's 85.", {age: "85"}]
    - - ["Grants team.", "DFG-20418, Mabel Crouch, 91 yrs, 52 kg", {case_ref: "DFG-20418", resident: "Mabel Crouch", age: "91", weight_kg: "52"}]
      - ["Who else is involved?", "OT Farid Noorzai, carer Lyn Abbot, installer Upwell Lifts", {therapist: "Farid Noorzai", carer: "Lyn Abbot", supplier: "Upwell Lifts"}]
      - ["Their price?", "5400 as it's curved, 16 treads", {quoted: "5400", stairs: "16"}]
      - ["Noted.", "cheaper quote just in, Easirise at 4750, go with them", {supplier: "Easirise", quoted: "4750"}]
    - - ["", "im applying for myself, Gordon Pye, im 67 and 108 kilos and theres 14 steps", {resident: "Gordon Pye", age: "67", weight_kg: "108", stairs: "14"}]
      - ["Savings, and who assessed you?", "Sue Lam. about 900", {therapist: "Sue Lam", savings: "900"}]
      - ["Do you have a reference?", "theres 0300 555 0112 on the letter but thats just your phone number isnt it", {}]
      - ["Yes. Look at the top right.", "HA/7702. and just counted, 12 not 14", {case_ref: "HA/7702", stairs: "12"}]
- name: carnival_float_entry
  slots:
    - {name: group, description: "organisation entering"}
    - {name: float_title}
    - {name: driver}
    - {name: marshal, description: "person in charge of safety"}
    - {name: riders, description: "people on the float", type: integer}
    - {name: walkers, description: "people on foot", type: integer}
    - {name: length_m, type: number}
    - {name: policy_no, description: "liability insurance"}
    - {name: generator, description: "carries a generator", type: boolean}
  dialogues:
    - - ["", "Puriton Young Farmers, doing Pirates of the Parrett, 12 up top and 8 walking", {group: "Puriton Young Farmers", float_title: "Pirates of the Parrett", riders: "12", walkers: "8"}]
      - ["Who's responsible?", "Ed Gulliford on the tractor, Kath Duddridge on safety. It's 14 metres with the genny we're towing.", {driver: "Ed Gulliford", marshal: "Kath Duddridge", length_m: "14", generator: "yes"}]
      - ["Insurance?", "NFM-660192. oh and 8 has grown to 11", {policy_no: "NFM-660192", walkers: "11"}]
      - ["Entered.", "were we number 32 last year or 33?", {}]
    - - ["Parade committee.", "Our theme is Moon Gumbo and we're the Krewe of Pelicans. Battery lights only, no generator.", {float_title: "Moon Gumbo", group: "Krewe of Pelicans", generator: "no"}]
      - ["Length, riders, walkers?", "10, 22, 6", {length_m: "10", riders: "22", walkers: "6"}]
      - ["The limit is 20 riders.", "Then 20 ride and 8 walk. Andre Batiste drives.", {riders: "20", walkers: "8", driver: "Andre Batiste"}]
      - ["And your marshal?", "Could Andre do both?", {}]
      - ["No.", "Move Andre to marshal and let Cece Fontenot drive.", {marshal: "Andre Batiste", driver: "Cece Fontenot"}]
    - - ["", "PL88/2041, 3rd Ashby Scouts, marshal Priya Tank", {policy_no: "PL88/2041", group: "3rd Ashby Scouts", marshal: "Priya Tank"}]
      - ["The float?", "Jungle Jamboree, 7.5 long, 30 marching beside it", {float_title: "Jungle Jamboree", length_m: "7.5", walkers: "30"}]
      - ["Driver?", "either Rob or Neil, not settled", {}]
      - ["Let us know.", "Neil Sarson it is. kids are re-voting on the title so wipe that", {driver: "Neil Sarson", float_title: CLEAR}]
- name: whisky_cask_purchase
  description: reserve a cask of new spirit
  slots:
    - {name: purchaser}
    - {name: beneficiary, description: "who the cask is meant for"}
    - {name: distillery}
    - {name: warehouse_town, description: "where it matures"}
    - {name: casks, type: integer}
    - {name: litres, description: "size of each cask", type: integer}
    - {name: years, description: "time to mature", type: integer}
    - {name: deposit, type: number}
    - {name: fill_date, type: date}
  dialogues:
    - - ["", "I'd like one 200 litre cask of Glen Torran laid down for 18 years for my granddaughter Elsie.", {casks: ["one", "1"], litres: "200", distillery: "Glen Torran", years: "18", beneficiary: "Elsie"}]
      - ["Your name, and when should we fill it?", "Alistair Geddes. On her birthday, 5 November. I'll put down £1,200.", {purchaser: "Alistair Geddes", fill_date: "5 November", deposit: "£1,200"}]
      - ["Storage in Elgin or Oban?", "The first. And let's say 21 instead of 18.", {warehouse_town: "Elgin", years: "21"}]
      - ["Reserved.", "I shall be 93 by then, heaven help me.", {}]
    - - ["Cask sales.", "Kenji Morita. Ardlussa. 3 casks, 250 L, 10 yrs", {purchaser: "Kenji Morita", distillery: "Ardlussa", casks: "3", litres: "250", years: "10"}]
      - ["Deposit, fill day, warehouse?", "4500; fill date and warehouse are not important", {deposit: "4500", fill_date: "dontcare", warehouse_town: "dontcare"}]
      - ["Fine.", "How many bottles from 250 after 10 years, around 300?", {}]
      - ["About that.", "Too many. 3 becomes 2, and down payment 3000.", {casks: "2", deposit: "3000"}]
    - - ["", "gift for Callum Reid from Bea Santoro, keep it in Campbeltown", {beneficiary: "Callum Reid", purchaser: "Bea Santoro", warehouse_town: "Campbeltown"}]
      - ["Which spirit and size?", "Kilbrannan, the little 50, fill on 14 Feb, leave it 5", {distillery: "Kilbrannan", litres: "50", fill_date: "14 Feb", years: "5"}]
      - ["Deposit is £400. Shall I add it?", "go on. but switch the spirit to Dunaverty, he's gone off peat", {deposit: "£400", distillery: "Dunaverty"}]
      - ["Done.", "don't email Callum, it's a surprise", {}]
- name: radio_amateur_special_callsign
  description: apply for a special event call sign
  slots:
    - {name: licensee, description: "responsible operator"}
    - {name: own_call, description: "their existing call sign"}
    - {name: wanted_call, description: "call sign requested"}
    - {name: club}
    - {name: site, description: "where the station is set up"}
    - {name: watts, type: integer}
    - {name: operators, type: integer}
    - {name: first_day, type: date}
    - {name: last_day, type: date}
  dialogues:
    - - ["", "Keith Bramall, G4XQZ, asking for GB2WML at Wilton Windmill", {licensee: "Keith Bramall", own_call: "G4XQZ", wanted_call: "GB2WML", site: "Wilton Windmill"}]
      - ["When, and with what?", "10 May through 12 May, 100 watts, 5 of us from Kennet Radio Society", {first_day: "10 May", last_day: "12 May", watts: "100", operators: "5", club: "Kennet Radio Society"}]
      - ["That call is in use.", "Who's got GB2WML, the Wimbledon lot?", {}]
      - ["Possibly.", "Try GB4WML. And we'll pack up on 11 May.", {wanted_call: "GB4WML", last_day: "11 May"}]
    - - ["Licensing.", "we want W7L, I hold KJ7QRD, name's Tamsin Oakes", {wanted_call: "W7L", own_call: "KJ7QRD", licensee: "Tamsin Oakes"}]
      - ["Station?", "Cape Arden Light, Tidewater ARC, 9 ops, 500", {site: "Cape Arden Light", club: "Tidewater ARC", operators: "9", watts: "500"}]
      - ["Dates?", "ending Aug 18, starting Aug 16", {last_day: "Aug 18", first_day: "Aug 16"}]
      - ["Submitted.", "typo in my own one, KJ7QRB. and not 500, 400", {own_call: "KJ7QRB", watts: "400"}]
    - - ["", "Just one day, Saturday, from Mount Lofty on 10 watts.", {first_day: "Saturday", last_day: "Saturday", site: "Mount Lofty", watts: "10"}]
      - ["Who's applying?", "Bronwyn Teague VK5BRT, two operators, whatever call you've got spare", {licensee: "Bronwyn Teague", own_call: "VK5BRT", operators: ["two", "2"], wanted_call: "dontcare"}]
      - ["VI5SKY is free.", "ripper, that one. we might stay over so finish Sunday", {wanted_call: "VI5SKY", last_day: "Sunday"}]
      - ["Issued.", "73 and thanks", {}]
- name: mobile_sawmill_visit
  slots:
    - {name: customer}
    - {name: woodland, description: "name of the site"}
    - {name: species, description: "kind of tree"}
    - {name: logs, type: integer}
    - {name: dia_cm, description: "widest log", type: number}
    - {name: board_mm, description: "plank thickness", type: number}
    - {name: felled_on, type: date}
    - {name: mill_on, type: date}
    - {name: pcode}
    - {name: phone, type: phone}
  dialogues:
    - - ["", "7 oak logs, biggest 65 across, want them cut to 50", {logs: "7", species: "oak", dia_cm: "65", board_mm: "50"}]
      - ["Where, and when?", "Hazel Copse, HR2 0LN. They came down 4 January, come on 20 March.", {woodland: "Hazel Copse", pcode: "HR2 0LN", felled_on: "4 January", mill_on: "20 March"}]
      - ["Contact?", "01632 960873 Rowan Ash", {phone: "01632 960873", customer: "Rowan Ash"}]
      - ["Booked.", "does 50 take two years to dry?", {}]
      - ["Roughly.", "too slow, 32 then", {board_mm: "32"}]
    - - ["Sawmill.", "Hello, Magda Wrona speaking, the storm last Tuesday took down three of our larch at Birks Wood.", {customer: "Magda Wrona", felled_on: "last Tuesday", species: "larch", woodland: "Birks Wood"}]
      - ["How many logs is that?", "Cut up, it makes 11. None over 48. Planks at 22 for cladding.", {logs: "11", dia_cm: "48", board_mm: "22"}]
      - ["I could come on 8 April.", "We're in Krakow on 8 April, sorry.", {}]
      - ["15 April?", "Good. LA22 9JU. And one's rotten so 10.", {mill_on: "15 April", pcode: "LA22 9JU", logs: "10"}]
    - - ["", "walnut, 2 logs, any day, Ferdy Laing", {species: "walnut", logs: "2", mill_on: "dontcare", customer: "Ferdy Laing"}]
      - ["Diameter and thickness?", "80 and 75. TN27 8AE, 07700 900207", {dia_cm: "80", board_mm: "75", pcode: "TN27 8AE", phone: "07700 900207"}]
      - ["Thanks.", "the 80 included bark, say 74", {dia_cm: "74"}]
      - ["So 74 wide, sawn at 75.", "you've got it", {}]
