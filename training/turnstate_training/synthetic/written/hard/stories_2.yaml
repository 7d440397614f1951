# Model-written and model-labelled.
- name: hair_appointment
  description: "book in at a hair salon"
  slots:
    - {name: stylist, description: "who does the hair"}
    - {name: service, description: "what is being done", choices: ["cut", "colour", "blow-dry", "perm"]}
    - {name: appt_day, type: date}
    - {name: appt_time, type: time}
    - {name: client, description: "the customer's name"}
  dialogues:
    - - ["", "I always had Jolene until she went off to Dubai, and then Craig did me twice, perfectly nice, but my friend Bev came out from Saskia last Thursday looking ten years younger, so I'd like Saskia. Only a trim.", {stylist: "Saskia", service: "cut"}]
      - ["She has Tuesday at 10 or 2:30.", "The later one.", {appt_day: "Tuesday", appt_time: "2:30"}]
      - ["Lovely.", "Bev says she was in the chair from 9 until nearly 1 having her colour, and they brought her two coffees and a croissant, and a boy called Ennis gave her a head massage. It all sounds very grand.", {}]
    - - ["Who's the appointment for?", "Well I'm Tamsin, and you'll have my mother Glenys on your books, but it's for my daughter, Elowen Trask. Her prom is on 28 June and the limo comes at 6, so she'd want a blow-dry at 3:30 that day.", {client: "Elowen Trask", appt_day: "28 June", appt_time: "3:30", service: "blow-dry"}]
      - ["Any particular stylist?", "No, anyone.", {stylist: "dontcare"}]
    - - ["", "need my roots done", {service: "colour"}]
      - ["When suits?", "was gonna say wednesday but thats my double shift, 7 till 7, and on friday im seeing Jay's parents for the first time so it has to be before that. thursday basically", {appt_day: "thursday"}]
      - ["Thursday at 11?", "how long does it take", {}]
      - ["About two hours.", "ok 11 works", {appt_time: "11"}]
    - - ["Good afternoon, Shear Bliss.", "Hello dear, it's Mrs Ferreira, I'd like a perm. I had one in 1987 for my niece Lucia's wedding in Porto and it lasted eight months, and my neighbour Mrs Dunn tells me they've come back in.", {client: "Mrs Ferreira", service: "perm"}]
      - ["They have. Is Monday any good?", "Not Monday, no.", {}]
    - - ["", "Saturday 9am with Dario please", {appt_day: "Saturday", appt_time: "9am", stylist: "Dario"}]
      - ["Dario starts at 10:15, but Nell is free at 9.", "Hmm. Nell did my brother and he was happy, and I'm meant to be in Hove by 12, but Dario's known my cowlick for six years. I'll wait for him at 10:15 and be late.", {appt_time: "10:15"}]
- name: pizza_takeaway
  slots:
    - {name: pizza, description: "name of the pizza"}
    - {name: qty, description: "how many", type: integer}
    - {name: size, choices: ["small", "medium", "large"]}
    - {name: fulfilment, description: "how the customer gets it", choices: ["pickup", "delivery"]}
    - {name: addr, description: "street address to deliver to"}
  dialogues:
    - - ["", "ok Tyler wanted hawaiian and got outvoted 4 to 1, and Jess says she's not hungry which means she'll eat three slices, so it's 2 large pepperoni. last week we got mediums and there was nearly a fight", {qty: "2", size: "large", pizza: "pepperoni"}]
      - ["Pickup or delivery?", "bring it here", {fulfilment: "delivery"}]
      - ["Address?", "the app keeps saying 410 Alder Street, that's my old dorm, and last time the guy went to 96 Finch Lane and the lady there just kept it. we're at 69 Finch Lane", {addr: "69 Finch Lane"}]
    - - ["Bruno's, what can I get you?", "One quattro formaggi.", {qty: ["One", "1"], pizza: "quattro formaggi"}]
      - ["Delivered?", "Normally yes, you'd bring it to 5 Osprey Court, but I've got to get my son from judo at 7:15 and the sports hall is two doors down from you, so I'll just pop in for it.", {fulfilment: "pickup"}]
      - ["See you soon.", "About twenty minutes, is it?", {}]
    - - ["", "When I was in Naples in September we queued 90 minutes for a marinara that cost five euros, and my friend Aurelio had two, and I've been boring people about it ever since. Is your oven a wood one?", {}]
      - ["It is.", "Then a small diavola, please.", {size: "small", pizza: "diavola"}]
    - - ["What size?", "Medium", {size: "medium"}]
      - ["And which pizza?", "I was fully set on paneer tikka, then my flatmate Rohit said he had it on Tuesday and at office also we had paneer today, and the chicken ones he can't take, so you give farmhouse. Three of those, some 7 people are coming.", {pizza: "farmhouse", qty: ["Three", "3"]}]
    - - ["", "4 margherita delivered to 27 Cinder Path", {qty: "4", pizza: "margherita", fulfilment: "delivery", addr: "27 Cinder Path"}]
      - ["Anything else?", "The Baxters have just rung to say their two have come down with something, so it's six children rather than eight, and Hugo only ever eats the crusts. Knock it down to 3. The film finishes at 5, it's bedlam here.", {qty: "3"}]
      - ["Three margherita.", "Yes, three.", {}]
- name: island_ferry
  description: "book a ferry crossing"
  slots:
    - {name: from_port, description: "port of departure"}
    - {name: to_port, description: "port of arrival"}
    - {name: sail_date, description: "date of the crossing", type: date}
    - {name: pax, description: "passengers", type: integer}
    - {name: with_car, description: "taking a vehicle aboard", type: boolean}
  dialogues:
    - - ["", "We're driving up from Carlisle, stopping a night with friends in Stirling, and then we want the boat from Oban over to Castlebay, with the car. We did Mull and Tiree in other years so this is the last on the list.", {from_port: "Oban", to_port: "Castlebay", with_car: "yes"}]
      - ["On what date?", "6 May", {sail_date: "6 May"}]
      - ["How many travelling?", "There'll be nine in the cottage altogether, but Fergus and his three are flying, and two more are coming by yacht if you please, so on your boat it's just three.", {pax: ["three", "3"]}]
    - - ["Will you bring a vehicle?", "We took the Volvo in 2022 and it sat outside the guesthouse for 11 days without moving, which cost us 140 for the privilege, so we're leaving it on the quay and the two of us will walk on.", {with_car: "no", pax: ["two", "2"]}]
      - ["Sailing from?", "Ardrossan", {from_port: "Ardrossan"}]
    - - ["", "Piraeus to Naxos", {from_port: "Piraeus", to_port: "Naxos"}]
      - ["Which date?", "Our plane lands on 14 July but very late, and we wanted one day for Acropolis, so 16 July. Also sorry, I said Naxos because my brother is there, but our own hotel is in Paros, we go to Paros.", {sail_date: "16 July", to_port: "Paros"}]
      - ["Changed.", "Is there wifi on the ship?", {}]
    - - ["Ferry reservations.", "My daughter came across from Picton last Wednesday on the 2:15 and said the swell was four metres and half of the 300 people aboard were sick. I'm not a good sailor. Is it often like that?", {}]
      - ["Rarely in summer.", "I'll think about it, thanks.", {}]
    - - ["How can I help?", "Friday Harbor is where we need to get to, five of us, on October 4. The wedding's on October 5 at Roche Harbor with about 150 guests, and the groom's family are all coming over from Sidney on their own.", {to_port: "Friday Harbor", pax: ["five", "5"], sail_date: "October 4"}]
      - ["From Anacortes?", "Yep, with the minivan.", {from_port: "Anacortes", with_car: "yes"}]
- name: theatre_box_office
  slots:
    - {name: show, description: "Title of the production."}
    - {name: perfDate, description: "Date of the performance.", type: date}
    - {name: seats, description: "Number of seats to buy.", type: integer}
    - {name: section, description: "Part of the house.", choices: ["stalls", "circle", "gallery", "box"]}
    - {name: maxPrice, description: "Most the buyer will pay per seat.", type: number}
  dialogues:
    - - ["", "We saw The Salt Widow in February and adored it, and my book group are all off to Nine Lanterns on the 12th, which I gather is three hours long, but what I'm after is two seats for Harbour Lights.", {seats: ["two", "2"], show: "Harbour Lights"}]
      - ["Which performance?", "The 23rd.", {perfDate: "The 23rd"}]
      - ["Where would you like to sit?", "I've always been a circle person, row B if I could get it, but Leonard had his knee done in April and there are 41 steps, I counted, so it had better be the stalls.", {section: "stalls"}]
    - - ["Do you have a price limit?", "my mate paid £110 on a resale site for the opening night which is mental, and i know the day seats are £15 if you queue from 7, but i'm not doing that. £40 each tops", {maxPrice: "£40"}]
      - ["Which show?", "Paper Kings", {show: "Paper Kings"}]
      - ["It's had great reviews.", "yeah five stars i saw", {}]
    - - ["", "Four for Mother Goose, please.", {seats: ["Four", "4"], show: "Mother Goose"}]
      - ["Which date?", "Traditionally we go on Boxing Day, have done since Imogen was 3, but this year her father has them until 28 December and I'm working New Year's Eve, so 30 December, and hang the expense, we'll have a box.", {perfDate: "30 December", section: "box"}]
    - - ["Box office.", "I've got a programme here from 9 November 1998 for The Glass Orchard, signed by Honor Bellamy, that I found clearing my aunt's flat. She paid £12 in the gallery. Would your archive have any use for it?", {}]
      - ["I'll ask. Can I book you anything?", "Not today.", {}]
    - - ["How many seats?", "6, under $75 each", {seats: "6", maxPrice: "$75"}]
      - ["There's nothing under $75 together.", "Well, it's Dad's 70th, and we spent $200 a head on Mom's dinner in Chicago and nobody regretted it, so I'm not going to fuss. Price doesn't matter. It's for Winter Tenants, did I say? Sunday.", {maxPrice: "dontcare", show: "Winter Tenants", perfDate: "Sunday"}]
- name: butcher_christmas_order
  description: "order festive meat ahead"
  slots:
    - {name: meat, description: "bird or joint"}
    - {name: kg, description: "weight in kilograms", type: number}
    - {name: pickup, description: "day it is collected", type: date}
    - {name: surname, description: "name for the order book"}
    - {name: boned, description: "bones taken out", type: boolean}
  dialogues:
    - - ["", "Last year's turkey was 8 kilos and we were eating it until 3 January, and Colin's been on about venison since he went to Braemar, but I've put my foot down and we're having goose, about 5 kilos.", {meat: "goose", kg: "5"}]
      - ["Name?", "Threlfall", {surname: "Threlfall"}]
      - ["Collecting when?", "23 December", {pickup: "23 December"}]
    - - ["Would you like it boned?", "My father could carve anything, he did 30 years at the Station Hotel in York, but it's my son-in-law Piers holding the knife this time and he made kindling of the Easter lamb. Take them all out, please.", {boned: "yes"}]
      - ["And which joint?", "Leg of pork, 3.5 kilos.", {meat: "Leg of pork", kg: "3.5"}]
    - - ["", "rib of beef on the bone pls", {meat: "rib of beef", boned: "no"}]
      - ["What weight?", "theres 10 of us, 2 are veggie and one is 18 months old, the recipe says 2.5 but thats for six and no leftovers, so 4 kilos? yeah 4", {kg: "4"}]
      - ["Four kilos.", "whats that roughly in pounds", {}]
    - - ["What name shall I put?", "You'll have an order from my sister already, under Maguire, a ham for the 22nd, and that's nothing to do with me. Mine goes under Szabo and I'll be in on the 24th once I've finished my round.", {surname: "Szabo", pickup: "the 24th"}]
      - ["And what are you having?", "A capon.", {meat: "capon"}]
    - - ["Morning.", "I remember when old Mr Garbutt had this shop and there'd be forty pheasants hanging outside on Christmas Eve and a queue round to Bridge Street by 6 in the morning. You don't see that now, do you?", {}]
      - ["Not often. Can I put you down for something?", "A duck, please. Any weight.", {meat: "duck", kg: "dontcare"}]
      - ["Very good.", "My wife did a duck for our silver wedding, 15 August it was, with cherries, for eight people off the one bird. The Pattersons had to stop for chips on the way home.", {}]
- name: escape_room
  slots:
    - {name: room, description: "themed game chosen"}
    - {name: team_size, type: integer}
    - {name: slot_time, description: "start", type: time}
    - {name: slot_date, description: "day", type: date}
  dialogues:
    - - ["", "We beat Pharaoh's Curse with 4 minutes left and completely bombed Cell Block Nine, and Yuki refuses to do anything with zombies, so that leaves Clockmaker's Attic. There'll be five of us now that Ben's moved to Denver.", {room: "Clockmaker's Attic", team_size: ["five", "5"]}]
      - ["When?", "March 8, 7pm", {slot_date: "March 8", slot_time: "7pm"}]
    - - ["What time would you like?", "The hens get into Temple Meads at 11:20, there's a bottomless brunch at 12 which I'm dreading, and dinner's at 8, so let's slot you in at 4:30 when they've sobered up a bit.", {slot_time: "4:30"}]
      - ["How many?", "Eight", {team_size: ["Eight", "8"]}]
      - ["Which room?", "Which is easiest?", {}]
      - ["Submarine Down.", "That one, definitely.", {room: "Submarine Down"}]
    - - ["", "my cousin Arlo reckons he holds your record on Bank Job, 31 minutes with only 2 people on new years day, and he brings it up at every single barbecue. can you tell me if thats even true", {}]
      - ["It is, I'm afraid.", "ugh. book me Bank Job then", {room: "Bank Job"}]
      - ["Which day?", "he's away in Noosa from saturday and i want to do it while he's still around to suffer, tomorrow's no good coz of footy, so friday. 3 of us, or, nah, Mads will want in, 4", {slot_date: "friday", team_size: "4"}]
    - - ["Hello!", "Sunday at 2 for six players", {slot_date: "Sunday", slot_time: "2", team_size: ["six", "6"]}]
      - ["Any room in mind?", "My nephew mentioned Dragon Vault, my niece said Moon Base, and then they argued for 45 minutes in the car from Kettering and both changed their minds. We truly don't mind, you choose on the day.", {room: "dontcare"}]
    - - ["Which date?", "10 November. It's a leaving do for Farida, whose last day is actually 14 November, and our manager wanted it on the 7th, but he isn't invited so he doesn't get a vote.", {slot_date: "10 November"}]
      - ["Is 6:30 all right?", "Let me ask the others first.", {}]
- name: sofa_order
  description: "order a made-to-order sofa"
  slots:
    - {name: model, description: "range name"}
    - {name: colour, description: "fabric colour"}
    - {name: seater, description: "how many it seats", type: integer}
    - {name: postcode, description: "delivery postcode"}
    - {name: take_old, description: "remove the old sofa", type: boolean}
  dialogues:
    - - ["", "We sat on about fifteen in your Swindon showroom on Saturday. Kev liked the Brampton, I liked the Aldous until I saw it was £2,400, and we ended up agreeing on the Wexley, the 3 seater.", {model: "Wexley", seater: "3"}]
      - ["Colour?", "Moss green.", {colour: "Moss green"}]
      - ["Shall we take the old one away?", "It's a horrible brown thing we bought in 2009, and I'd have said yes like a shot, but our Lewis moves into a flat in Bath on the 1st and he's claimed it, so leave it be.", {take_old: "no"}]
    - - ["Which colour?", "the walls are sage and the rug's sort of rust, i ordered swatches in oatmeal, navy and mustard and the toddler wiped jam on the oatmeal within 5 minutes, which settled it really. navy", {colour: "navy"}]
      - ["And your postcode?", "LS16 7QT", {postcode: "LS16 7QT"}]
    - - ["", "Two seater Marlin in charcoal.", {seater: ["Two", "2"], model: "Marlin", colour: "charcoal"}]
      - ["Where is it going?", "The card's registered at NE3 2HB, which is me, but the sofa's a present for my mother, at DH8 5RW. She's had the same settee 26 years and your men will need to cart that off when they come.", {postcode: "DH8 5RW", take_old: "yes"}]
      - ["Delivery is in 8 weeks.", "That's fine.", {}]
    - - ["Can I help?", "My colleague Annika bought your Sorrel in cream, the 4 seater, and she told me they had to take out a window on the second floor to get it in. Does this happen a lot? Our door is 76 centimetres.", {}]
      - ["The Pippin comes in sections.", "Does it come in red?", {}]
      - ["It does.", "Then Pippin, in red.", {model: "Pippin", colour: "red"}]
    - - ["", "I'd like the Harlow in teal", {model: "Harlow", colour: "teal"}]
      - ["How many seats?", "Four. And I've just held the teal sample up to the curtains Auntie Ros made us and it's awful, and Sam's now muttering about grey or maybe plum, so rub out the colour until we've had the argument.", {seater: ["Four", "4"], colour: CLEAR}]
- name: golf_tee_time
  slots:
    - {name: course, description: "which of the club's courses"}
    - {name: tee_off, description: "tee time", type: time}
    - {name: play_date, description: "date of the round", type: date}
    - {name: golfers, description: "size of the group", type: integer}
    - {name: cart, description: "wants a golf cart", type: boolean}
  dialogues:
    - - ["", "I shot a 94 on the Ridge last Sunday and lost seven balls, and Hank says the Lakes is even meaner, so put us on the Meadow this Saturday. I need my confidence back before Myrtle Beach in April.", {course: "Meadow", play_date: "this Saturday"}]
      - ["I have 7:32 or 9:04.", "7:32", {tee_off: "7:32"}]
      - ["How many?", "We're usually a foursome, but Walt's getting a stent on the 9th and his replacement, some dentist named Phil, backed out yesterday, so three. We'll walk, it's what the cardiologist keeps telling all of us.", {golfers: ["three", "3"], cart: "no"}]
    - - ["Pro shop.", "Two of us, tomorrow, with a cart", {golfers: ["Two", "2"], play_date: "tomorrow", cart: "yes"}]
      - ["What time?", "Twilight rate starts at 4, right, and the sun's down about 8:15, and my son-in-law can't leave the office till 3, so 4:20. Oh, hold on, he's got to swing by daycare. 4:50.", {tee_off: "4:50"}]
    - - ["", "Is the Heath course open?", {}]
      - ["Yes, all 18 holes.", "That's a relief to hear, because when the society came on 2 October, twenty-four of us, there were six temporary greens and our captain Alasdair wrote a very stiff letter. I only rang to see if he'd had any effect.", {}]
    - - ["Which day would you like to play?", "I am in Scotland from 5 June until 12 June for business, with meetings in Dundee on most days, and my host Mr Baird has kept only 10 June free for me. I will play alone, so 1 golfer.", {play_date: "10 June", golfers: "1"}]
      - ["Old or New course?", "Old, please.", {course: "Old"}]
    - - ["Need a cart?", "I walked it every week for 35 years and always swore I'd quit before I rode, and Marjorie still walks at 81, but it's going to be 98 degrees out there, so yes, go on, give me one.", {cart: "yes"}]
      - ["And a time?", "Any time's good.", {tee_off: "dontcare"}]
      - ["I'll text you.", "Appreciate it.", {}]
