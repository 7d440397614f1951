# Model-written and model-labelled.
- name: riding_stables
  description: book a horse ride
  slots:
    - {name: rider, description: "rider's first name"}
    - {name: experience, choices: ["never ridden", "novice", "confident"]}
    - {name: weight_kg, description: "rider's weight", type: integer}
    - {name: route, description: "which ride"}
    - {name: ride_date, type: date}
    - {name: ride_time, type: time}
    - {name: own_hat, description: "brings a riding hat", type: boolean}
    - {name: horse, description: "horse requested"}
  dialogues:
    - - ["Coombe Stables.", "I hunted every week as a girl and I've kept it up, I'll gallop anything. I'm Philippa. I hear there's a beach ride, I'd like that.", {experience: "confident", rider: "Philippa", route: "beach ride"}]
      - ["The tide suits on Sunday at 7 or Monday at 8.", "Sunday I'm reading the lesson, so the other.", {ride_date: "Monday", ride_time: "8"}]
      - ["May I ask your weight?", "You may ask. I've my own hat, by the way, so don't look one out.", {own_hat: "yes"}]
      - ["It's only for matching the horse.", "I was 58 kilos on my wedding day. 71.", {weight_kg: "71"}]
      - ["I'd put you on Dobbin.", "That doesn't sound like a horse who's going anywhere.", {}]
      - ["There's Tempest.", "Now you're talking.", {horse: "Tempest"}]
      - ["See you Monday.", "I once jumped a five-bar gate on a mare called Duchess, entirely by accident.", {}]
    - - ["", "booking for my bf Callum, hes not been on a horse in his life, its a surprise", {rider: "Callum", experience: "never ridden"}]
      - ["Woodland walk on the 8th at 2?", "yes to the walk and the day, but 11 would be better, lunch booked at 1", {route: "Woodland walk", ride_date: "the 8th", ride_time: "11"}]
      - ["His weight?", "85 ish. hell need to borrow a helmet", {weight_kg: "85", own_hat: "no"}]
      - ["Any particular horse?", "saw Pickle on your insta, him pls", {horse: "Pickle"}]
      - ["Pickle is a Shetland. His limit's 30 kg.", "LOL ok unrequest pickle", {horse: CLEAR}]
      - ["We'll find someone bigger.", "can we still meet him tho", {}]
    - - ["Who's riding?", "My daughter Saanvi. Four lessons she has had, she can only walk and trot a little.", {rider: "Saanvi", experience: "novice"}]
      - ["Which day?", "Will the same instructor be there, Miss Becky?", {}]
      - ["On Saturday, yes.", "Then that day, at whatever time.", {ride_date: "Saturday", ride_time: "dontcare"}]
      - ["Farm loop on Clover?", "Farm loop is fine. Clover sneezed on her and she has not forgiven. Give Toffee.", {route: "Farm loop", horse: "Toffee"}]
      - ["Hat hire is £2.", "Her grandfather has bought her one, pink, most expensive.", {own_hat: "yes"}]
- name: printer_supplies_line
  description: reorder office consumables
  slots:
    - {name: product, description: "What is being ordered."}
    - {name: quantity, description: "How many.", type: integer}
    - {name: printerModel, description: "The machine it is for."}
    - {name: ownBrand, description: "Whether the supplier's own brand is acceptable.", type: boolean}
    - {name: shipping, description: "Delivery speed.", choices: ["same day", "overnight", "standard"]}
    - {name: attn, description: "The person the parcel is marked for."}
    - {name: costCentre, description: "The budget code to charge."}
  dialogues:
    - - ["Deskmate Supplies.", "We're printing 200 board packs and it's gone stripy. I need black toner before we go home tonight.", {product: "black toner", shipping: "same day"}]
      - ["Which printer?", "Send 3, I'm not going through this again.", {quantity: "3"}]
      - ["Three it is. For which model?", "We call it Gerald. Hang on. It's an LX-520.", {printerModel: "LX-520"}]
      - ["Our own brand is half the price.", "IT say it voids the warranty, so I daren't.", {ownBrand: "no"}]
      - ["Mark it for you?", "I'm Sue, but I'll be in the meeting. Mark it for Idris, and charge it to EXEC-2.", {attn: "Idris", costCentre: "EXEC-2"}]
      - ["Same-day is £30 extra.", "Someone's just shaken the old one and it's come back to life. First thing tomorrow will do.", {shipping: "overnight"}]
    - - ["", "10 boxes of shipping labels, generic is fine, no hurry regular delivery", {quantity: "10", product: "shipping labels", ownBrand: "yes", shipping: "standard"}]
      - ["Charge to 4410 as before?", "that was last fiscal year. 5120", {costCentre: "5120"}]
      - ["They come in cases of 12.", "so can i not get 10?", {}]
      - ["You can, but a case is cheaper.", "weird. case then", {quantity: "12"}]
      - ["Attention of?", "anybody, doesnt matter. hm leave the code off actually, Gwen wants to split it", {attn: "dontcare", costCentre: CLEAR}]
    - - ["What do you need?", "The machine shows message, replace part 7B. I don't know what it is.", {}]
      - ["On a Kyo 3500 that's the drum unit.", "Then I order that, one piece. But ours is Kyo 3550.", {product: "drum unit", quantity: "one", printerModel: "Kyo 3550"}]
      - ["Same part. Original or ours?", "Both are okay for me.", {ownBrand: "dontcare"}]
      - ["For whose attention?", "Mr Halloran is the boss but he loses everything. Write Beata.", {attn: "Beata"}]
      - ["Anything else?", "We have still 40 packs of paper, so no.", {}]
- name: meals_at_home_service
  description: arrange hot meal deliveries for an older person
  slots:
    - {name: client, description: "person who receives the meals"}
    - {name: per_week, description: "meals a week", type: integer}
    - {name: texture, choices: ["normal", "soft", "pureed"]}
    - {name: dislikes, description: "food to avoid"}
    - {name: pudding, type: boolean}
    - {name: start, type: date}
    - {name: keysafe, description: "key safe code"}
    - {name: next_of_kin}
  dialogues:
    - - ["Community Meals.", "It's about my aunt, Winifred Sayle. I found a fridge with one egg in it. I'm her nephew, Robin, I'm the only family she has, so put me down.", {client: "Winifred Sayle", next_of_kin: "Robin"}]
      - ["Seven days a week from Monday?", "From Monday, yes. She has lunch club twice, so five.", {start: "Monday", per_week: "five"}]
      - ["Can she chew all right?", "Not steak, with those teeth. Tender things, but don't blend it, she'd be insulted.", {texture: "soft"}]
      - ["Anything she won't eat?", "She'd live on treacle sponge, so do include the afters.", {pudding: "yes"}]
      - ["We will. And dislikes?", "Liver. She was a Wren, you know, she drove an admiral about.", {dislikes: "Liver"}]
      - ["Is there a key safe?", "Yes, 1931, the year she was born. No, we changed it because she told everyone. 6402.", {keysafe: "6402"}]
    - - ["", "dad comes out of hospital 9 jan, meals from 10 jan pls. after the stroke everything has to be blended smooth", {start: "10 jan", texture: "pureed"}]
      - ["His name?", "Patrick Doolan. all 7 days", {client: "Patrick Doolan", per_week: "7"}]
      - ["Desserts?", "hes diabetic so best not", {pudding: "no"}]
      - ["We do sugar-free ones.", "oh he'd love that, go on", {pudding: "yes"}]
      - ["Next of kin?", "im Aoife but im in Boston, so my brother Niall", {next_of_kin: "Niall"}]
      - ["Thank you.", "ward just rang, theyre keeping him in longer. no start date for now sorry", {start: CLEAR}]
    - - ["Who are the meals for?", "For me. I don't need them, but my doctor's a nag. Ernest Vogel.", {client: "Ernest Vogel"}]
      - ["How many a week?", "My Hilde cooked for 52 years and I never once learned where the pans were.", {}]
      - ["Shall we try three?", "Three, all right. I have all my own teeth, so regular food. No fish.", {per_week: ["three", "Three"], texture: "normal", dislikes: "fish"}]
      - ["When shall we begin?", "Whenever. I'm not going anyplace.", {start: "dontcare"}]
      - ["Friday is salmon pie, you'd miss that.", "Salmon's different. Oh, forget what I said, send me everything.", {dislikes: CLEAR}]
      - ["Good.", "Does the driver stop and talk at all?", {}]
- name: stadium_ticket_line
  slots:
    - {name: opponent, description: "visiting team"}
    - {name: stand}
    - {name: adult_tix, type: integer}
    - {name: junior_tix, type: integer}
    - {name: under_cover, description: "seats must be under the roof", type: boolean}
    - {name: car_park, description: "adds a parking pass", type: boolean}
    - {name: supporter_no}
  dialogues:
    - - ["Ticket office.", "Taking my lad to his first match. I wanted the derby but the wife says language, so the Aldport game.", {opponent: "Aldport"}]
      - ["One adult and one junior in the Family Stand?", "One and one, yes, but I've sat in the Railway End since 1990 and so will he.", {adult_tix: ["One", "one"], junior_tix: ["one", "One"], stand: "Railway End"}]
      - ["Rows A to F are open to the weather.", "He's getting over a cold, so keep us dry.", {under_cover: "yes"}]
      - ["Parking?", "We'll get the bus, it's part of it.", {car_park: "no"}]
      - ["Supporter number?", "Is Okafor fit, do you know? He's got his shirt, number 9.", {}]
      - ["So I hear. Your number?", "208841. Oh, and his grandad wants in, so two adults.", {supporter_no: "208841", adult_tix: "two"}]
    - - ["", "4 adults vs the Comets, any stand", {adult_tix: "4", opponent: "Comets", stand: "dontcare"}]
      - ["Any kids?", "Tyler's bringing his brother whos 17, is that a junior", {}]
      - ["Yes, under 18.", "he was one of the 4, so 3 adults 1 junior", {adult_tix: "3", junior_tix: "1"}]
      - ["Covered seats?", "dont need a roof, its july. we do need somewhere for the truck", {under_cover: "no", car_park: "yes"}]
      - ["That game's been moved to a Tuesday.", "ugh. do the Rattlers one instead", {opponent: "Rattlers"}]
    - - ["Which match?", "My number is S-7719, I am told it gives priority.", {supporter_no: "S-7719"}]
      - ["It does. Harwick or Dunmore Town?", "We beat Harwick 5-0, it was boring. The other.", {opponent: "Dunmore Town"}]
      - ["How many?", "2 adults. Where does the sun not shine in the eyes?", {adult_tix: "2"}]
      - ["The West Stand.", "There, please.", {stand: "West Stand"}]
      - ["That number belongs to a Mr Grieve.", "Ah, that is my flatmate's card. Remove it, I'll find mine.", {supporter_no: CLEAR}]
      - ["No problem.", "He won't be coming, he supports Harwick.", {}]
- name: jeweller_engraving
  description: order a ring
  slots:
    - {name: metal, choices: ["yellow gold", "white gold", "platinum", "silver"]}
    - {name: stone, description: "gem"}
    - {name: ring_size}
    - {name: inscription, description: "words inside the band"}
    - {name: budget, type: number}
    - {name: want_by, type: date}
    - {name: discreet, description: "do not phone the home or mention the shop's name", type: boolean}
  dialogues:
    - - ["Adler's Jewellers.", "I'm proposing on 21 June, so I need it by 14 June, and whatever you do don't ring the house, she picks up.", {want_by: "14 June", discreet: "yes"}]
      - ["A diamond in platinum?", "Platinum, yes. She thinks diamonds are boring. Sapphire.", {metal: "platinum", stone: "Sapphire"}]
      - ["Her size?", "I've saved £2,200.", {budget: "£2,200"}]
      - ["Good. And do you know her size?", "I pinched one from her drawer and the man at the market said M.", {ring_size: "M"}]
      - ["Any inscription?", "My dad put Forever in my mum's, and they lasted four years.", {}]
      - ["Perhaps not, then.", "Put About time. Oh, and that ring I took is for her thumb, I've just realised. Forget the size.", {inscription: "About time", ring_size: CLEAR}]
    - - ["", "treating myself for finishing my phd. opal, size 7, under $300", {stone: "opal", ring_size: "7", budget: "$300"}]
      - ["Which metal?", "whats doable at that price", {}]
      - ["Silver, or white gold at $420.", "the one in budget", {metal: "silver"}]
      - ["Need it by a date?", "nope any time. inside put Dr Me", {want_by: "dontcare", inscription: "Dr Me"}]
      - ["Opals are quite soft for daily wear.", "im clumsy, garnet then. and you know what, 6 years of work, go up to $450 and the white gold", {stone: "garnet", budget: "$450", metal: "white gold"}]
    - - ["How may I help?", "For our 40th anniversary, a ruby. The traditional warm colour of gold, not the pale one.", {stone: "ruby", metal: "yellow gold"}]
      - ["Is it a surprise?", "She is sitting beside me telling me what to say. Call whenever you want.", {discreet: "no"}]
      - ["Budget?", "She says there is no limit. So, no limit.", {budget: "dontcare"}]
      - ["It could be ready on 3 November.", "That will do nicely, the function is on the 9th.", {want_by: "3 November"}]
      - ["Size?", "Her bangle is 2.6, is that any use?", {}]
      - ["I'm afraid not.", "She says 14.", {ring_size: "14"}]
- name: temp_staff_request
  description: ask an agency for temporary workers
  slots:
    - {name: role, description: "job title"}
    - {name: workers, type: integer}
    - {name: shift, choices: ["days", "evenings", "nights"]}
    - {name: first_shift, description: "start date", type: date}
    - {name: rate, description: "hourly pay", type: number}
    - {name: report_to, description: "who they ask for on arrival"}
    - {name: kit, description: "what they must bring"}
  dialogues:
    - - ["Ready Staff.", "I've eight off with flu and 30 lorries due. I need pickers, six of them, from tomorrow.", {role: "pickers", workers: "six", first_shift: "tomorrow"}]
      - ["Which shift?", "Ten at night through to six in the morning.", {shift: "nights"}]
      - ["At £12.50, reporting to you?", "You'll get nobody for that, say £14. And I'll be in bed, they want Marek.", {rate: "£14", report_to: "Marek"}]
      - ["Anything to bring?", "We give them hi-vis. They need their own safety boots.", {kit: "safety boots"}]
      - ["I'll ring round.", "Not that lad Jordan from last time. He fell asleep in the racking.", {}]
      - ["Understood.", "Two more have just gone home green. Make it eight.", {workers: "eight"}]
    - - ["", "need 2 bartenders for a gala dec 5, 6pm to 11", {workers: "2", role: "bartenders", first_shift: "dec 5", shift: "evenings"}]
      - ["Rate?", "whats the going rate, 25?", {}]
      - ["Closer to $30.", "ok that. they should wear a black shirt", {rate: "$30", kit: "black shirt"}]
      - ["Who do they report to?", "any of us at the door, doesnt matter", {report_to: "dontcare"}]
      - ["Confirmed.", "client is providing uniforms so scrap the shirt. and the venue has bar staff, its servers we're short of", {kit: CLEAR, role: "servers"}]
    - - ["What role is it?", "Our Mrs Fonseca is having her hip done after 22 years on the front desk. Nobody else knows where anything is.", {}]
      - ["So a receptionist?", "Yes, one. Ordinary nine to five.", {role: "receptionist", workers: "one", shift: "days"}]
      - ["From when?", "The operation is 17 March, but let them start 12 March so she can show them.", {first_shift: "12 March"}]
      - ["And they should ask for her?", "Yes, for her.", {report_to: "Mrs Fonseca"}]
      - ["We'd suggest £15.", "I'll have to put that to the partners before I agree.", {}]
- name: fishing_charter
  slots:
    - {name: target, description: "fish they hope to catch"}
    - {name: trip_len, choices: ["half day", "full day", "overnight"]}
    - {name: anglers, type: integer}
    - {name: date, type: date}
    - {name: cast_off, description: "departure time", type: time}
    - {name: rods, description: "needs tackle supplied", type: boolean}
    - {name: fillet, description: "catch is cleaned for them", type: boolean}
  dialogues:
    - - ["Reel Deal Charters, Captain Joe.", "Hi Joe, my father-in-law's visiting and he's never shut up about a marlin he lost in '97. I just want some snapper.", {target: "snapper"}]
      - ["How many of you?", "Three. We don't own so much as a hook.", {anglers: "Three", rods: "yes"}]
      - ["Full day on the 11th, leaving at 6?", "The 11th at 6 is fine, but I can only take about four hours of him.", {date: ["the 11th", "The 11th"], cast_off: "6", trip_len: "half day"}]
      - ["Want the fish cleaned?", "Please, my wife won't have guts in the kitchen.", {fillet: "yes"}]
      - ["That's $480.", "Is it rough out there this time of year? He says he never gets sick, which worries me.", {}]
    - - ["", "5 blokes, own gear, want to go out and sleep on the boat", {anglers: "5", rods: "no", trip_len: "overnight"}]
      - ["Chasing what?", "whatever bites", {target: "dontcare"}]
      - ["When?", "28 feb. we'll do our own gutting", {date: "28 feb", fillet: "no"}]
      - ["The kingfish are running then.", "oh hell yes, go after those", {target: "kingfish"}]
      - ["You'll want 24 kg line for them.", "ours is all 8. better use yours then", {rods: "yes"}]
      - ["No worries.", "Macca got a 19 kilo one once, or so he says", {}]
    - - ["Hello, charters.", "Is it possible from morning till evening, for cod? I am alone, one person.", {trip_len: "full day", target: "cod", anglers: "one"}]
      - ["There's a shared boat on Thursday at 5:30 or 7.", "I am a baker, early is normal for me. The first.", {date: "Thursday", cast_off: "5:30"}]
      - ["Shall we fillet for you?", "With or without, it's not important.", {fillet: "dontcare"}]
      - ["There may be a gale on Thursday.", "Hm. Then cross out the day, I'll watch the forecast. The hour can stay.", {date: CLEAR}]
      - ["Ring me on Tuesday.", "Tuesday, yes, I will call after 2.", {}]
- name: hotel_front_desk_request
  description: a guest rings down from the room
  slots:
    - {name: room_no}
    - {name: item, description: "thing to be brought up"}
    - {name: wake_up, description: "alarm call", type: time}
    - {name: checkout_time, type: time}
    - {name: newspaper}
    - {name: housekeeping, description: "wants the room serviced", type: boolean}
    - {name: bill_to, choices: ["own card", "company", "split"]}
  dialogues:
    - - ["Front desk.", "Hello, we were in 212 but you moved us because of the drains, so it's 318. Could we have a blanket?", {room_no: "318", item: "blanket"}]
      - ["Of course. Anything for the morning?", "Our train's at 8:45, so give us a ring at 6:45.", {wake_up: "6:45"}]
      - ["A paper?", "My husband takes the Courier but it only makes him cross. Send the Herald.", {newspaper: "Herald"}]
      - ["Certainly.", "What time does the bar shut, is it 11?", {}]
      - ["Midnight.", "In that case we'll get the later train. No call after all, and we'll leave the room at 11.", {wake_up: CLEAR, checkout_time: "11"}]
    - - ["", "rm 1104, nobody come in to clean pls im on calls all day", {room_no: "1104", housekeeping: "no"}]
      - ["Understood. Do you need anything?", "phone charger. and whats the latest checkout you do", {item: "phone charger"}]
      - ["The latest I can do is 1.", "ill take it", {checkout_time: "1"}]
      - ["Is everything going to your employer?", "room on them, minibar on me, they dont need to know", {bill_to: "split"}]
      - ["Of course.", "found my charger. bring an adapter instead", {item: "adapter"}]
    - - ["Reception, good evening.", "My colleague in 507 has an iron, I would like also one. I am in 509.", {item: "iron", room_no: "509"}]
      - ["On its way. Shall we wake you at 7 like him?", "He jogs. For me 8:15.", {wake_up: "8:15"}]
      - ["Newspaper?", "Any one, it's only to practise my English.", {newspaper: "dontcare"}]
      - ["Will you settle by your own card?", "No no, Brandt Logistik pays all, my employer.", {bill_to: "company"}]
      - ["Very good.", "And tomorrow please let them make up the room, today I forgot the sign on the door.", {housekeeping: "yes"}]
      - ["We will.", "The breakfast is until 10, it's right?", {}]
