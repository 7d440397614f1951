# Model-written and model-labelled.
- name: pharmacy_minor_ailment
  description: pharmacist advice for a minor ailment
  slots:
    - {name: complaint, description: "main symptom"}
    - {name: days_ill, description: "how many days it has lasted", type: integer}
    - {name: pt_age, description: "age of the sick person", type: integer}
    - {name: fever, description: "running a temperature", type: boolean}
    - {name: form, description: "medicine format", choices: ["tablets", "liquid", "spray"]}
    - {name: already_taking, description: "medicine in current use"}
  dialogues:
    - - ["", "My son has dry cough since 4 days, he has 6 years", {complaint: "dry cough", days_ill: "4", pt_age: "6"}]
      - ["Does he have a temperature?", "I measure, is normal", {fever: "no"}]
      - ["Can he take tablets?", "He cannot swallow, give me syrup", {form: "liquid"}]
      - ["Is he on anything else?", "Before was Nurofen, now only Calpol", {already_taking: "Calpol"}]
    - - ["How can I help?", "um i've had this sore throat for like three no five days", {complaint: "sore throat", days_ill: "five"}]
      - ["Any fever?", "yeah i was burning up last night and i still am", {fever: "yes"}]
      - ["I can give you tablets or a spray.", "the second one sounds quicker", {form: "spray"}]
      - ["How old are you?", "thirty one", {pt_age: "thirty one"}]
    - - ["", "heartburn 2 days, no temp", {complaint: "heartburn", days_ill: "2", fever: "no"}]
      - ["", "im on sertraline if that matters", {already_taking: "sertraline"}]
      - ["", "pills liquid whatever works", {form: "dontcare"}]
      - ["", "r u open til 6", {}]
    - - ["", "Dear Pharmacist, I am 68 and write about my husband, who is 73 and has been troubled by earache for six days. He takes warfarin.", {pt_age: "73", complaint: "earache", days_ill: "six", already_taking: "warfarin"}]
      - ["Is he feverish?", "I could not tell you, as we cannot find the thermometer.", {}]
      - ["Please bring him in today.", "We shall. He tells me he stopped that medicine in May, so please delete it from your notes.", {already_taking: CLEAR}]
- name: water_tanker
  description: order a tanker of water
  slots:
    - {name: litres, description: "volume", type: integer}
    - {name: potable, description: "must be drinkable", type: boolean}
    - {name: colony, description: "neighbourhood"}
    - {name: landmark, description: "nearby feature to guide the driver"}
    - {name: time_slot, description: "arrival time", type: time}
    - {name: tank_at, description: "where the tank is", choices: ["underground", "rooftop"]}
  dialogues:
    - - ["", "Bhaiya send 5000 litres to Shanti Nagar, opposite Ganesh temple", {litres: "5000", colony: "Shanti Nagar", landmark: "Ganesh temple"}]
      - ["Drinking quality?", "No no, only for construction work", {potable: "no"}]
      - ["I can send it at 6am or 2pm.", "Morning one itself", {time_slot: "6am"}]
      - ["Confirmed.", "Contractor is telling 8000 will be needed", {litres: "8000"}]
    - - ["Tanker service.", "hello yes no supply since two days we need it for drinking and cooking", {potable: "yes"}]
      - ["Our smallest is 3000 litres.", "haan that is fine", {litres: "3000"}]
      - ["Is the tank underground?", "no it's up on the terrace fourth floor", {tank_at: "rooftop"}]
      - ["Which area?", "uh green park near the the metro station", {colony: "green park", landmark: "metro station"}]
    - - ["", "12000L asap, Palm Meadows", {litres: "12000", colony: "Palm Meadows"}]
      - ["", "any time, watchman is there", {time_slot: "dontcare"}]
      - ["", "sump is below the parking", {tank_at: "underground"}]
      - ["", "hold the qty, checking level", {litres: CLEAR}]
    - - ["", "Dear Sir, on behalf of the 64 flats of our society in Indira Colony, I request one tanker at 7am tomorrow, and shall be thankful for your prompt action.", {colony: "Indira Colony", time_slot: "7am"}]
      - ["We have 6000, 10000 and 20000 litres.", "The largest cannot enter our lane, so kindly send the middle size.", {litres: "10000"}]
      - ["Is it near the post office?", "That is on the other side, Sir. Please ask the driver to look for Apollo Pharmacy.", {landmark: "Apollo Pharmacy"}]
- name: five_a_side_league
  description: report a match result
  slots:
    - {name: home, description: "home side"}
    - {name: away, description: "visiting side"}
    - {name: home_goals, description: "scored by the home side", type: integer}
    - {name: away_goals, description: "scored by the visitors", type: integer}
    - {name: red_card, description: "anyone sent off", type: boolean}
    - {name: motm, description: "best player"}
  dialogues:
    - - ["", "Rovers 4 Athletic 2, rovers at home", {home: "Rovers", away: "Athletic", home_goals: "4", away_goals: "2"}]
      - ["", "couple yellows no reds", {red_card: "no"}]
      - ["", "motm Deano", {motm: "Deano"}]
      - ["", "ref says athletic got 3", {away_goals: "3"}]
    - - ["Results line.", "yeah so we're the wanderers we were away at st judes", {away: "wanderers", home: "st judes"}]
      - ["Score?", "we got five they got one", {away_goals: "five", home_goals: "one"}]
      - ["Any sendings-off?", "their keeper got his marching orders yeah", {red_card: "yes"}]
      - ["Player of the match? I hear Kofi scored three.", "he did but we gave it to jamie", {motm: "jamie"}]
    - - ["", "Dear Fixtures Secretary, I write to report that Old Boys visited us, the Corinthians, on 14 January, and that in spite of the weather the game was played in excellent spirit, with nobody dismissed.", {away: "Old Boys", home: "Corinthians", red_card: "no"}]
      - ["Thank you. Their captain reports 2 for you and 6 for them.", "I am sorry to say that he is entirely correct.", {home_goals: "2", away_goals: "6"}]
      - ["Who was the best player?", "I would nominate Alan Tuck, without whom it would have been twelve.", {motm: "Alan Tuck"}]
      - ["Noted.", "It appears he was not registered, so I had better withdraw the nomination.", {motm: CLEAR}]
    - - ["Who was at home?", "We, Real Brasil", {home: "Real Brasil"}]
      - ["Did you play Dynamo or Hornets?", "The last one. We make 7 goals", {away: "Hornets", home_goals: "7"}]
      - ["Well done!", "Thank you, when is next game?", {}]
- name: baby_box_bank
  description: request donated children's things
  slots:
    - {name: need, description: "item requested"}
    - {name: child_months, description: "child's age in months", type: integer}
    - {name: used_ok, description: "second-hand is acceptable", type: boolean}
    - {name: hub, description: "collection point"}
    - {name: collect_day, description: "day of collection", type: date}
  dialogues:
    - - ["", "Hello, I need high chair, my baby has 7 months", {need: "high chair", child_months: "7"}]
      - ["Is a used one all right?", "Of course, no need new", {used_ok: "yes"}]
      - ["We have hubs at Northfield, open mornings, and Selly Oak, open evenings.", "I work in the day so the evening one", {hub: "Selly Oak"}]
      - ["Come on Tuesday?", "Tuesday I cannot. Thursday yes", {collect_day: "Thursday"}]
    - - ["Baby bank, hello.", "hi um we're okay for clothes now but we could really do with a stair gate", {need: "stair gate"}]
      - ["How old is the little one?", "she started crawling at nine months she's eleven now", {child_months: "eleven"}]
      - ["Which hub?", "any of them i've got a bus pass", {hub: "dontcare"}]
      - ["It'll be ready tomorrow.", "oh brilliant i'll come then", {collect_day: "tomorrow"}]
    - - ["", "any breast pumps? has to be new sry", {need: "breast pumps", used_ok: "no"}]
      - ["", "can get to Eastside fri", {hub: "Eastside", collect_day: "fri"}]
      - ["", "shes poorly cancel fri", {collect_day: CLEAR}]
      - ["", "thank u sm for this", {}]
    - - ["", "Dear Volunteers, I am a health visitor with 30 families on my list, one of whom badly needs a pram for a boy of 2 months. I could collect on 5 June.", {need: "pram", child_months: "2", collect_day: "5 June"}]
      - ["We have only a baby sling at present. Would that do?", "Thank you, but his mother has a bad back, so I think we must wait.", {}]
      - ["One is due on 12 June.", "In that case I shall come on that day instead.", {collect_day: "12 June"}]
    - - ["What can we find for you?", "cot pls, hes 4 months n outgrown the basket", {need: "cot", child_months: "4"}]
      - ["We have a second-hand one at Kings Heath.", "2nd hand is fine but thats miles away, can u get it to Aston", {used_ok: "yes", hub: "Aston"}]
      - ["Yes, by Monday, Wednesday or Saturday.", "last one, ill have the car", {collect_day: "Saturday"}]
      - ["Great.", "does it come w sheets", {}]
- name: gate_intercom
  description: sign in at a building entrance
  slots:
    - {name: visitor_name, description: "person at the door"}
    - {name: here_to_see, description: "person being visited"}
    - {name: flat, description: "apartment number"}
  dialogues:
    - - ["Who's there?", "uh hi i'm here for mrs okafor it's daniel", {here_to_see: "mrs okafor", visitor_name: "daniel"}]
      - ["Flat 12?", "no she's moved down to 3B", {flat: "3B"}]
      - ["Ringing now.", "thanks it's chucking it down out here", {}]
    - - ["", "outside, its Mel for Jonah, 41", {visitor_name: "Mel", here_to_see: "Jonah", flat: "41"}]
      - ["", "14 not 41", {flat: "14"}]
      - ["", "hes out apparently, try his flatmate Ravi", {here_to_see: "Ravi"}]
    - - ["Please give your name.", "Wei Ling", {visitor_name: "Wei Ling"}]
      - ["Who are you visiting?", "My teacher Mr Abbott, apartment 9", {here_to_see: "Mr Abbott", flat: "9"}]
      - ["That apartment is empty.", "Oh, so my number is wrong, cancel it. I will message him", {flat: CLEAR}]
      - ["All right.", "He says 19", {flat: "19"}]
    - - ["", "Dear Concierge, please would you admit Rosa Imbert, who is coming on Tuesday to see me, Harold Finch, in 7C?", {visitor_name: "Rosa Imbert", here_to_see: "Harold Finch", flat: "7C"}]
      - ["Certainly, Mr Finch.", "The agency now tells me that they are sending Grace Tan instead. I am sorry for the bother.", {visitor_name: "Grace Tan"}]
      - ["No bother at all.", "You are very good. I hope your cold is better.", {}]
- name: tile_showroom
  description: order floor or wall tiles
  slots:
    - {name: range, description: "tile design name"}
    - {name: sqm, description: "area to cover", type: number}
    - {name: finish, description: "surface", choices: ["gloss", "matt", "textured"]}
    - {name: tile_colour, description: "shade of tile"}
    - {name: grout_colour, description: "shade of grout"}
    - {name: sample_first, description: "send a sample before the order", type: boolean}
    - {name: trade_acct, description: "trade account code"}
  dialogues:
    - - ["", "18 sqm Metro, grey grout white tile, acct TR4402", {sqm: "18", range: "Metro", grout_colour: "grey", tile_colour: "white", trade_acct: "TR4402"}]
      - ["Gloss or matt?", "shiny", {finish: "gloss"}]
      - ["Want a sample first?", "used em 100 times mate", {sample_first: "no"}]
      - ["OK.", "client wants black grout now", {grout_colour: "black"}]
    - - ["", "Dear Showroom, we admired the Lisbon and the Verona on Saturday, and after much debate have chosen the Verona, in sage green. I should be glad to see one at home before committing.", {range: "Verona", tile_colour: "sage green", sample_first: "yes"}]
      - ["Certainly. It is most often sold in gloss.", "As it is for my mother's shower floor, I feel we must have the rough, non-slip surface.", {finish: "textured"}]
      - ["What area?", "The room is 2.4 metres long, and the fitter says 5.5 square metres in all.", {sqm: "5.5"}]
      - ["And the grout?", "I have no views on grout whatever.", {grout_colour: "dontcare"}]
    - - ["Tile desk.", "hi um i need about twelve metres of something in terracotta", {sqm: "twelve", tile_colour: "terracotta"}]
      - ["There's Rustica at £32, Siena at £45 and Cotto at £27.", "the cheapest one", {range: "Cotto"}]
      - ["Do you have a trade account?", "my brother in law does but i don't know the code", {}]
      - ["No problem.", "actually leave the amount off i want to measure again", {sqm: CLEAR}]
    - - ["", "I am tiler, I need blue tile, not shining, 40 metres", {tile_colour: "blue", finish: "matt", sqm: "40"}]
      - ["", "My account is PK-771", {trade_acct: "PK-771"}]
      - ["", "Better 44, always some is breaking", {sqm: "44"}]
- name: walking_tour
  description: book a guided walking tour
  slots:
    - {name: theme, description: "subject of the walk", choices: ["history", "food", "ghosts", "street art"]}
    - {name: tourDate, description: "day", type: date}
    - {name: startAt, description: "departure time", type: time}
    - {name: grownups, description: "adult walkers", type: integer}
    - {name: kids, description: "child walkers", type: integer}
    - {name: headset, description: "audio receiver wanted", type: boolean}
  dialogues:
    - - ["", "We are 1 child and 2 adult, we like to taste the local things", {kids: "1", grownups: "2", theme: "food"}]
      - ["That leaves at 11:00 and 16:30 every day.", "Tomorrow, the more late", {tourDate: "Tomorrow", startAt: "16:30"}]
      - ["Would you like headsets?", "Yes it helps for understand", {headset: "yes"}]
      - ["Booked.", "Grandmother also comes, so 3 adult", {grownups: "3"}]
    - - ["City Walks.", "hi um the spooky one on friday please", {theme: "ghosts", tourDate: "friday"}]
      - ["There's space at 10pm.", "oh that's way past bedtime we've got two little ones coming", {kids: "two"}]
      - ["There's a family one at 6pm.", "perfect", {startAt: "6pm"}]
      - ["Headsets are two pounds.", "no we'll just stand near the front", {headset: "no"}]
    - - ["", "graffiti tour sun x4 adults", {theme: "street art", tourDate: "sun", grownups: "4"}]
      - ["", "any time", {startAt: "dontcare"}]
      - ["", "our train gets in sat 9pm, is there anywhere good to eat", {}]
      - ["", "mon not sun sry", {tourDate: "mon"}]
    - - ["", "Dear Guides, I teach a class of 28, of whom 24 children would come, with 3 adults, to learn about the Romans and the medieval town on 13 May.", {kids: "24", grownups: "3", theme: "history", tourDate: "13 May"}]
      - ["We should be delighted. Would 9.30am do?", "Might I ask first how long the walk lasts?", {}]
      - ["Ninety minutes.", "Then that time will do beautifully. Please take off the number of children, though, until the consent forms are in.", {startAt: "9.30am", kids: CLEAR}]
- name: pay_advance
  description: ask for a pay advance from your employer
  slots:
    - {name: advance, description: "sum requested", type: number}
    - {name: instalment, description: "amount taken back each payday", type: number}
    - {name: needed_by, description: "when the money must arrive", type: date}
    - {name: staff_no, description: "payroll number"}
    - {name: tell_manager, description: "supervisor may be informed", type: boolean}
  dialogues:
    - - ["", "can i get 200 early, pay back 50 a time", {advance: "200", instalment: "50"}]
      - ["When do you need it?", "rents due the 1st so the 30th", {needed_by: "the 30th"}]
      - ["May we let your manager know?", "pls dont", {tell_manager: "no"}]
      - ["Understood.", "actually 250, forgot the gas", {advance: "250"}]
    - - ["", "Dear Payroll, I am embarrassed to ask, but our boiler has failed and the bill is £1,140. I have some savings and would need an advance of £600. My staff number is E20817.", {advance: "£600", staff_no: "E20817"}]
      - ["Of course. You could repay £100, £150 or £300 a month.", "I should like to be clear of it as fast as possible, so the largest, please.", {instalment: "£300"}]
      - ["Do you mind your supervisor being told?", "Not in the least; it was she who suggested it.", {tell_manager: "yes"}]
      - ["We can pay it on 8 December.", "That would be a great relief. Thank you.", {needed_by: "8 December"}]
    - - ["", "I can return 40 each week if you give me 320", {instalment: "40", advance: "320"}]
      - ["", "Is for ticket, my father is sick, I need before Friday", {needed_by: "Friday"}]
      - ["", "Price of ticket is changing, erase the 320, I tell you tonight the correct", {advance: CLEAR}]
    - - ["Payroll.", "hi it's about an advance my number's 6631", {staff_no: "6631"}]
      - ["You could have up to 500.", "oh i don't want that much just um one twenty", {advance: "one twenty"}]
      - ["How much back each payday?", "whatever you normally do i don't mind", {instalment: "dontcare"}]
    - - ["How much do you need?", "£180", {advance: "£180"}]
      - ["We would take it back in one go next month.", "ouch no can i do £60 a month", {instalment: "£60"}]
      - ["Yes. Is it all right to copy in your team leader?", "yeah she knows", {tell_manager: "yes"}]
      - ["And your payroll number?", "P3094, need it by mon", {staff_no: "P3094", needed_by: "mon"}]
- name: tv_mounting
  description: mount a television on the wall
  slots:
    - {name: inches, description: "screen size", type: integer}
    - {name: wall, description: "what the wall is made of", choices: ["brick", "plasterboard", "concrete"]}
    - {name: has_bracket, description: "customer already owns a mount", type: boolean}
    - {name: hide_cables, description: "conceal the wires", type: boolean}
    - {name: room, description: "where it goes"}
    - {name: job_date, description: "visit day", type: date}
  dialogues:
    - - ["", "65 inch in the lounge, got the bracket", {inches: "65", room: "lounge", has_bracket: "yes"}]
      - ["Is the wall brick?", "nah drywall", {wall: "plasterboard"}]
      - ["Hiding the cables is £35.", "yes cant stand seeing them", {hide_cables: "yes"}]
      - ["Wednesday or Saturday?", "1st", {job_date: "Wednesday"}]
    - - ["Mount It.", "hello we had a thirty two and we've just bought a fifty and it needs putting up", {inches: "fifty"}]
      - ["Do you have a bracket, and do you want the wires hidden?", "um no and no there's a cupboard in front of them anyway", {has_bracket: "no", hide_cables: "no"}]
      - ["Which room?", "bedroom er no she says kitchen", {room: "kitchen"}]
      - ["I could come on Monday.", "we're at the hospital monday i'll have to ring you back", {}]
    - - ["", "Hello, my wall is concrete, very hard, my drill is broken on it", {wall: "concrete"}]
      - ["", "Television is 43, come please 7 June", {inches: "43", job_date: "7 June"}]
      - ["", "Cables you can hide or not hide, for me equal", {hide_cables: "dontcare"}]
      - ["", "Landlord did not answer yet so cancel the date", {job_date: CLEAR}]
    - - ["", "Dear Sir, our house was built of brick in 1904, and we should like a television hung in the study. Nothing came in the box to fix it with, so you would need to supply that.", {wall: "brick", room: "study", has_bracket: "no"}]
      - ["Certainly. I have 11 March, 13 March or 18 March.", "The second of those would suit us best, thank you.", {job_date: "13 March"}]
      - ["See you then.", "We shall have the kettle on.", {}]
    - - ["What size is the TV?", "55", {inches: "55"}]
      - ["We sell a tilting bracket for £29.", "No need, I buy already one from internet", {has_bracket: "yes"}]
      - ["I can come tomorrow.", "Very good, is for the children room", {job_date: "tomorrow", room: "children room"}]
- name: radio_traffic_report
  description: report a hold-up on the road
  slots:
    - {name: road, description: "route affected"}
    - {name: heading, description: "direction", choices: ["northbound", "southbound", "eastbound", "westbound"]}
    - {name: cause, description: "reason for the jam"}
    - {name: delay, description: "minutes lost", type: integer}
    - {name: police_there, description: "officers are on scene", type: boolean}
  dialogues:
    - - ["Travel desk.", "yeah hi the M6 going north is solid there's a jackknifed lorry", {road: "M6", heading: "northbound", cause: "jackknifed lorry"}]
      - ["How long have you been held up?", "i'm just past junction fifteen been sat here forty minutes", {delay: "forty"}]
      - ["Are the police there?", "not a sign of them", {police_there: "no"}]
      - ["Thanks.", "oh here they are now they've just pulled up", {police_there: "yes"}]
    - - ["", "A40 westbound flooding, 25 min delay", {road: "A40", heading: "westbound", cause: "flooding", delay: "25"}]
      - ["", "im the passenger btw", {}]
      - ["", "*eastbound", {heading: "eastbound"}]
    - - ["Which road are you on?", "Ring Road, is big queue", {road: "Ring Road"}]
      - ["Is it the roadworks?", "No, works are finish. Is broken bus", {cause: "broken bus"}]
      - ["Others say about 15 minutes.", "Yes, same for me", {delay: "15"}]
      - ["Thank you.", "Now I see the bus is only parked. I don't know the reason, delete it", {cause: CLEAR}]
    - - ["", "Dear Travel Team, having left home at 7.20 by the B3212, I joined the A38 and found it blocked by a fallen tree, which two constables were guarding. I thought your listeners should know.", {road: "A38", cause: "fallen tree", police_there: "yes"}]
      - ["Thank you. Was that northbound or southbound?", "It was the latter, and it cost me a good 35 minutes.", {heading: "southbound", delay: "35"}]
      - ["We will put it on air.", "Splendid. I do enjoy the programme.", {}]
    - - ["Go ahead, caller.", "hi um there's loose sheep all over the A66", {cause: "loose sheep", road: "A66"}]
      - ["Eastbound?", "no the other way", {heading: "westbound"}]
      - ["What's the delay?", "satnav said five minutes but it's been twenty", {delay: "twenty"}]
      - ["Any police?", "just the farmer", {police_there: "no"}]
- name: office_pantry_bot
  description: office helper
  services:
    - name: lunch
      description: join the group lunch order
      slots:
        - {name: item, description: "food wanted"}
        - {name: day, description: "day of the lunch", type: date}
    - name: supplies
      description: request stationery
      slots:
        - {name: item, description: "stationery wanted"}
        - {name: qty, description: "how many", type: integer}
        - {name: urgent, description: "needed straight away", type: boolean}
    - name: carpark
      description: reserve a staff parking bay
      slots:
        - {name: day, description: "day of parking", type: date}
        - {name: level, description: "where to park", choices: ["basement", "roof"]}
  dialogues:
    - - ["", "parking tues, falafel wrap weds", {carpark.day: "tues", lunch.item: "falafel wrap", lunch.day: "weds"}]
      - ["Basement or roof?", "underground its gonna hail", {carpark.level: "basement"}]
      - ["Anything else?", "3 notebooks no rush", {supplies.qty: "3", supplies.item: "notebooks", supplies.urgent: "no"}]
      - ["Ordered.", "move the parking to thurs", {carpark.day: "thurs"}]
    - - ["What do you need?", "um whiteboard pens like ten of them and i've got a workshop in an hour so right now really", {supplies.item: "whiteboard pens", supplies.qty: "ten", supplies.urgent: "yes"}]
      - ["On their way. Friday's lunch is sushi, if you'd like to join.", "i'll join friday but not sushi can i get a katsu curry", {lunch.day: "Friday", lunch.item: "katsu curry"}]
      - ["Sure.", "oh and make it twelve pens", {supplies.qty: "twelve"}]
    - - ["", "Good morning, I am new, I need place for car on Monday, up or down no matter", {carpark.day: "Monday", carpark.level: "dontcare"}]
      - ["", "Also one stapler please", {supplies.qty: "one", supplies.item: "stapler"}]
      - ["", "I will come with train finally, remove the Monday", {carpark.day: CLEAR}]
    - - ["", "Dear Facilities, I shall be visiting from the Leeds office on 4 November and should be grateful for a parking space that day.", {carpark.day: "4 November"}]
      - ["Of course. There is one left on the roof.", "That will do very nicely, thank you.", {carpark.level: "roof"}]
      - ["Would you like the team's pizza for lunch?", "It is kind of you to include me, but I am being taken out by a client.", {}]
