# Model-written and model-labelled.
- name: weekend_break
  services:
    - name: inn
      description: "a room at the inn"
      slots:
        - {name: date, description: "first night", type: date}
        - {name: nights, description: "nights of the stay", type: integer}
        - {name: guests, description: "people sleeping over", type: integer}
    - name: dinner
      description: "a table in the restaurant"
      slots:
        - {name: date, description: "evening of the meal", type: date}
        - {name: time, description: "table time", type: time}
        - {name: diners, description: "people eating", type: integer}
  dialogues:
    - - ["", "We're walking the coast path, Porlock on Wednesday, Lynton on Thursday, and we should reach you on Friday, when we'd like a bed for two nights to let our feet recover. We started out as five but it's three guests now.", {inn.date: "Friday", inn.nights: ["two", "2"], inn.guests: ["three", "3"]}]
      - ["Dinner too?", "Saturday at 7:30, please.", {dinner.date: "Saturday", dinner.time: "7:30"}]
      - ["For three?", "No, seven at the table, because Hazel's parents live in Ilfracombe and they're driving over with her brother and his wife. They wanted us to go to theirs at 5, but it's up a hill.", {dinner.diners: ["seven", "7"]}]
    - - ["The Mermaid, hello.", "Table for 2 at 8 on 14 March", {dinner.diners: "2", dinner.time: "8", dinner.date: "14 March"}]
      - ["Would you like to stay over?", "We did that on our tenth anniversary, room 6, two nights, and it was heaven, but the babysitter's only 17 and has to be home by 11:30, so not this time, sadly.", {}]
      - ["Another time.", "I hope so.", {}]
    - - ["", "room for 4 nights from 2 oct", {inn.nights: "4", inn.date: "2 oct"}]
      - ["How many guests?", "just 1, i'm finishing a thesis, it's due 20 oct and i've written 9000 of 40000 words and there are six people in my house all learning the drums as far as i can tell", {inn.guests: "1"}]
    - - ["What time for dinner?", "6:45, and we're eight to eat. The christening's at 3 and ought to be done by 4, and my father normally has his tea at 5 on the dot, so he's already making a great sacrifice.", {dinner.time: "6:45", dinner.diners: ["eight", "8"]}]
      - ["Which evening?", "Sunday", {dinner.date: "Sunday"}]
      - ["Any rooms?", "Dad and Maureen will want one, so two guests, the same night, one night only. The other six of us are going back to Truro, and my brother's got to be in Bristol for 9 on Monday.", {inn.guests: ["two", "2"], inn.date: "Sunday", inn.nights: ["one", "1"]}]
    - - ["Can I help?", "Is it true that a smuggler called Black Jack Trevail hid in your chimney for three nights in 1790? A man on the 10:15 bus told us so, and he said twelve excise men ate their dinner right underneath him.", {}]
      - ["So they say.", "How marvellous.", {}]
- name: photo_book
  slots:
    - {name: book_title, description: "title printed on the cover"}
    - {name: pages, description: "page count", type: integer}
    - {name: cover, description: "cover material", choices: ["softcover", "hardcover", "linen"]}
    - {name: copies, type: integer}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "I've whittled 1,400 photos down to 210, which took from Easter until now. The last book was 40 pages and felt cramped, so go to 72 pages for this one, and I need three copies, one for each sister.", {pages: "72", copies: ["three", "3"]}]
      - ["Title?", "Our Patagonia", {book_title: "Our Patagonia"}]
      - ["Cover?", "The linen.", {cover: "linen"}]
    - - ["What should the cover say?", "I had it as Baby's First Year, then my husband suggested The Sleepless Months, ha ha, and his mother wants the full name with all three middle names. It's going to be Hello Juniper, and that's final.", {book_title: "Hello Juniper"}]
      - ["Any promo code?", "SNAP30 is the one to use. I tried WELCOME10 and it said I'm not new, and the SPRING25 from the magazine ran out on the 31st, about two hours before I finished the layout.", {promo: "SNAP30"}]
      - ["Applied.", "Yay!", {}]
    - - ["", "hardcover, 50 pages", {cover: "hardcover", pages: "50"}]
      - ["How many copies?", "theres 14 on the team and coach Alvarez, but it's a gift for her so we only need 1. the parents who want their own can order later, last season 6 said they would and zero did", {copies: "1"}]
    - - ["Hi there.", "My aunt had a softcover made in 2016, Memories of Kerala, about 30 pages, and the spine has cracked and the middle's falling out. She passed in January. Would you still have the file after so long?", {}]
      - ["We keep files for five years only.", "I understand.", {}]
    - - ["Promo code?", "BOOKS15", {promo: "BOOKS15"}]
      - ["That's only for orders of 5 or more.", "Well, I'm not buying five just to save 15 percent, that's how my mother ended up with nine jars of capers. Forget the code. Two copies, and the floppy cover as it's going by post to Chile.", {promo: CLEAR, copies: ["Two", "2"], cover: "softcover"}]
      - ["Done.", "How long does printing take?", {}]
- name: go_kart_session
  description: "book a karting race"
  slots:
    - {name: drivers, description: "people racing", type: integer}
    - {name: raceFormat, description: "kind of event", choices: ["practice", "grand prix", "endurance"]}
    - {name: raceDay, type: date}
    - {name: raceTime, type: time}
    - {name: organiser, description: "lead booker's name"}
  dialogues:
    - - ["", "It's Kofi's 30th and his brother Yaw was meant to organise it but he's useless, so it's me, Lena Marchetti. Eleven drivers. There'll be about twenty at the curry afterwards but the rest are scared.", {organiser: "Lena Marchetti", drivers: ["Eleven", "11"]}]
      - ["Which format?", "Grand prix", {raceFormat: "grand prix"}]
      - ["When?", "Saturday at 4", {raceDay: "Saturday", raceTime: "4"}]
    - - ["Which format?", "we did the endurance at Milton Keynes in feb, 2 hours, and i couldnt lift a pint after, and a grand prix with this lot ends in a punch up. just practice laps, nice and calm, for 6 of us", {raceFormat: "practice", drivers: "6"}]
      - ["What day?", "do you open mondays", {}]
      - ["We do.", "monday then", {raceDay: "monday"}]
    - - ["Apex Karting.", "My son Rory's got it into his head he's the next Hamilton, he's 8, and he did a 41 second lap at a holiday park in Filey last August. How tall do they have to be for your track?", {}]
      - ["130 centimetres.", "He's a bit short yet.", {}]
    - - ["", "8 drivers on 23 November", {drivers: "8", raceDay: "23 November"}]
      - ["What time?", "Our quarterly review runs from 9 to 12, there's a sandwich lunch, and the coach from Slough takes 50 minutes. Two o'clock would be tight, so 2:45. The Frankfurt people have a flight at 8, but that's their problem.", {raceTime: "2:45"}]
      - ["Confirmed.", "Good. Last year we did archery and Henrik from legal hit a parked Audi from 30 metres, so the bar for success is low. There were sixteen of us then, before the restructuring in May.", {}]
    - - ["Name of the organiser?", "Bashir Qureshi", {organiser: "Bashir Qureshi"}]
      - ["How many drivers?", "Nine, ten, hang on, Adil's got his wrist in plaster till the 5th, and Sunny said yes but he's in Dubai, so that's eight, and then me, I always forget me. Nine. Endurance race, any time of day.", {drivers: ["Nine", "9"], raceFormat: "endurance", raceTime: "dontcare"}]
- name: coffee_subscription
  slots:
    - {name: bean, description: "coffee chosen"}
    - {name: grind, choices: ["whole bean", "espresso", "filter", "cafetiere"]}
    - {name: grams, description: "bag size in grams", type: integer}
    - {name: every_wks, description: "weeks between deliveries", type: integer}
    - {name: email, type: email}
  dialogues:
    - - ["", "I'd like the Huila Reserve every 3 weeks. I had the Sidamo from your stall at the Sunday market and it tasted like blueberries, which I gather is the point, but my partner Ewan said it was like drinking jam.", {bean: "Huila Reserve", every_wks: "3"}]
      - ["Grind?", "We had an espresso machine until it blew up in November, and I used a cafetiere at college, but Ewan got a fancy hand grinder for his 40th, so don't grind it at all.", {grind: "whole bean"}]
      - ["Bag size?", "500 grams", {grams: "500"}]
    - - ["What size bag?", "at the office we go through 1000 a week between nine people but this is for home and i only have 2 cups a day, so the 250 gram. ground for filter", {grams: "250", grind: "filter"}]
      - ["Your email?", "noor.b@inbox.example", {email: "noor.b@inbox.example"}]
    - - ["", "Is the Night Owl decaf?", {}]
      - ["No, Sleepwalker is.", "Good thing I asked. Dr Menon took me off caffeine on the 4th after I'd been having six mugs a day since about 1990, and my wife drinks only tea, Darjeeling. Sleepwalker for me, then.", {bean: "Sleepwalker"}]
    - - ["Which email should we use?", "It's a gift for my dad, and his is walt1952@mailbox.example, but if anything goes there it'll spoil the surprise before June 16. Send everything to carrie.l@mailbox.example. My brother's supposedly paying half.", {email: "carrie.l@mailbox.example"}]
      - ["Which coffee?", "Roaster's pick, whatever.", {bean: "dontcare"}]
      - ["How often?", "Every four weeks.", {every_wks: ["four", "4"]}]
    - - ["Welcome to Ember Roasters.", "I visited a farm in Costa Rica in 2019, near Tarrazú, where a man named Don Evelio let us pick for twenty minutes and I filled about 300 grams of a basket. I have respected the price of coffee since.", {}]
      - ["It's hard work.", "It really is.", {}]
- name: airport_parking
  description: "pre-book airport parking"
  slots:
    - {name: drop_date, description: "day the car is left", type: date}
    - {name: return_date, description: "day the car is picked up", type: date}
    - {name: terminal, description: "terminal number", type: integer}
    - {name: plate, description: "number plate"}
    - {name: product, description: "type of parking", choices: ["long stay", "short stay", "meet and greet"]}
  dialogues:
    - - ["", "The flight's on 5 August but it's at 6am, so we're at the airport hotel the night before and we'd leave the car on 4 August. We're back 18 August. My in-laws stay on until 25 August but they're getting the train.", {drop_date: "4 August", return_date: "18 August"}]
      - ["Which terminal?", "2", {terminal: "2"}]
      - ["Type of parking?", "Long stay, please. A bloke at work used meet and greet in April and his dashcam showed it doing 90 on the ring road at 3 in the morning, and short stay's the price of another holiday.", {product: "long stay"}]
    - - ["What's the number plate?", "It's usually LR18 FGD but that's in having a new gearbox, three weeks they've had it, so I'll be in the courtesy car, which is, let me look out the window, MV73 OPA.", {plate: "MV73 OPA"}]
      - ["Dropping off when?", "Thursday", {drop_date: "Thursday"}]
      - ["And back?", "Not sure yet.", {}]
    - - ["", "meet and greet at terminal 3", {product: "meet and greet", terminal: "3"}]
      - ["Dates?", "out on the 9th, back on the 13th. and oops just checked the boarding pass, it was 3 when we went to Faro but this airline's moved, it's terminal 1. gate closes 7:25 apparently", {drop_date: "the 9th", return_date: "the 13th", terminal: "1"}]
    - - ["Parking reservations.", "When we got back from Crete on 12 September it took us an hour and ten to find the car, because Alan wrote down row 14 and it was zone 14. Have you thought of putting up pictures of animals or something?", {}]
      - ["I'll pass on the idea.", "Do.", {}]
    - - ["When do you return?", "We take off from Singapore on Saturday night but with the time difference and the stop in Doha it's Sunday when we land, so Sunday. I'm back at my desk Monday at 8, God help me.", {return_date: "Sunday"}]
      - ["Your plate?", "SG70 HNB", {plate: "SG70 HNB"}]
      - ["Thank you.", "Is there a height limit?", {}]
- name: suit_tailoring
  slots:
    - {name: cloth, description: "Fabric for the suit."}
    - {name: suit_colour, description: "Colour of the suit."}
    - {name: chest_in, description: "Chest measurement in inches.", type: integer}
    - {name: fitting_date, description: "Date of the first fitting.", type: date}
    - {name: waistcoat, description: "Whether a waistcoat is included.", type: boolean}
  dialogues:
    - - ["", "The groom's in navy tweed and the ushers are in grey, but I'm only the bride's uncle and it's Sicily in July, 38 degrees, so I want linen, in stone. No waistcoat, I'd die.", {cloth: "linen", suit_colour: "stone", waistcoat: "no"}]
      - ["Chest size?", "44", {chest_in: "44"}]
    - - ["What's your chest measurement?", "I was a 38 when I got married and the jacket I'm wearing says 40, though it doesn't do up. My wife went round me with the tape last night and made it 42. The waist is 36, if you need that.", {chest_in: "42"}]
      - ["When can you come for a fitting?", "Is Saturday busy?", {}]
      - ["Very. Friday is quiet.", "Friday, then.", {fitting_date: "Friday"}]
    - - ["", "three piece in charcoal please", {waistcoat: "yes", suit_colour: "charcoal"}]
      - ["Which cloth?", "flannel i think, yes flannel. my mate Idris had mohair for his call to the bar and shone like a fish, and the cheap polyester one i've had since sixth form actually melted on a radiator", {cloth: "flannel"}]
      - ["An excellent choice.", "ta", {}]
    - - ["Good morning, sir.", "My grandfather had a brown worsted made by your Mr Lisle in 1954, for eleven guineas, and the label's still inside with the date, 2 February. He was a 36 chest. I wondered if you keep the old ledgers.", {}]
      - ["We do, in the cellar.", "I'd love to see them one day.", {}]
    - - ["When would you like the fitting?", "I start the new job on 1 September and you said six weeks, and I am in Lagos from 3 July to 12 July for my mother's 60th, so let it be 14 July. Midnight blue.", {fitting_date: "14 July", suit_colour: "Midnight blue"}]
      - ["And the cloth?", "I leave that to you.", {cloth: "dontcare"}]
- name: grocery_slot
  description: "choose a supermarket delivery slot"
  slots:
    - {name: slot_day, type: date}
    - {name: slot_time, description: "start of the delivery hour", type: time}
    - {name: deliver_to, description: "street address"}
    - {name: subs_ok, description: "substitutions allowed", type: boolean}
    - {name: tip, description: "tip for the driver", type: number}
  dialogues:
    - - ["", "Thursday at 7pm, please. I usually have Monday mornings, but they've put me on earlies for 3 weeks, and when I tried Saturday at 9 the driver woke the baby and I nearly wept on him.", {slot_day: "Thursday", slot_time: "7pm"}]
      - ["Allow substitutions?", "Last month I ordered 2 lemons and got lemon toilet cleaner, and my friend Asha got a birthday candle shaped like a 5 instead of five candles. If you haven't got it, just leave it out.", {subs_ok: "no"}]
      - ["Understood.", "Thanks.", {}]
    - - ["Where are we delivering?", "Not to me this time, I'm at 8 Quince Street as ever. It's for my dad, who's just home from 12 days in Mercy General, and he's at 1570 Beacon Avenue. My sister in Tucson is paying me back.", {deliver_to: "1570 Beacon Avenue"}]
      - ["When?", "Tomorrow, 11am", {slot_day: "Tomorrow", slot_time: "11am"}]
      - ["Add a tip?", "I normally do $5, and the app's suggesting $18 which seems wild on a $90 order, but there are two flights of stairs and Dad will talk at him about Korea. Make it $12.", {tip: "$12"}]
    - - ["", "sunday slot, swaps are fine", {slot_day: "sunday", subs_ok: "yes"}]
      - ["What time?", "im in all day, revising, exams on the 15th and 17th and my housemate Fen has gone home till tuesday so there's nobody to distract me. come whenever, i'll be glad of the company", {slot_time: "dontcare"}]
    - - ["How can I help?", "Do you come out as far as Alston?", {}]
      - ["Yes, twice a week.", "That's new, then. When we moved up in 2017 nobody would, and Mrs Teasdale at Fell Cottage used to take orders from six houses and drive to Penrith every Wednesday at 8. She'll be quite put out.", {}]
    - - ["Which day?", "22 December at 6am, to 4 Glebe Fold", {slot_day: "22 December", slot_time: "6am", deliver_to: "4 Glebe Fold"}]
      - ["A 10am has just opened up.", "Ooh, grab it. I sat in your online queue for 50 minutes behind 9000 people to get that horrible one, and my sister-in-law only managed the 19th, so her sprouts will be yellow.", {slot_time: "10am"}]
- name: fishing_charter
  slots:
    - {name: target, description: "fish to go after"}
    - {name: anglers, type: integer}
    - {name: trip_date, type: date}
    - {name: length, description: "trip length", choices: ["half day", "full day", "overnight"]}
    - {name: skipper, description: "preferred captain"}
  dialogues:
    - - ["", "Last June we went out for snapper with Captain Royce and got skunked, six guys and one little shark between us. This year we want tarpon, and everybody at the bait shop says to ask for Captain Delia, so her please.", {target: "tarpon", skipper: ["Captain Delia", "Delia"]}]
      - ["How many anglers?", "Four", {anglers: ["Four", "4"]}]
      - ["Half or full day?", "Half. My brother-in-law did your overnight in 2020 and still talks about it like it was a war, and my father's 79 and needs his nap by 2, so a full day is out.", {length: "half day"}]
    - - ["Which date?", "Australia Day's a zoo at the ramp and the weekend after is Shaz's 50th in Ballarat, so we're looking at 8 February. Three of us, chasing kingfish. Davo got a 14 kilo one off the rocks and won't shut up.", {trip_date: "8 February", anglers: ["Three", "3"], target: "kingfish"}]
      - ["Any skipper?", "Not fussed.", {skipper: "dontcare"}]
    - - ["", "full day for cod", {length: "full day", target: "cod"}]
      - ["Cod's closed until April. Pollack is good.", "is it any good to eat though? my grandad fished out of Grimsby for 31 years and wouldn't give pollack to the cat, but then he also thought haddock was a bit fancy and never tried pasta", {}]
      - ["It's very good fresh.", "alright, pollack", {target: "pollack"}]
    - - ["Bluewater Charters.", "There's a photo on your wall of a kid with a 60 pound halibut, dated July 4, 1996, next to an old skipper named Gus. That kid is me. I just wanted to know if the picture's still up.", {}]
      - ["Right above the door.", "That makes my day.", {}]
    - - ["How many fishing?", "5, on Saturday", {anglers: "5", trip_date: "Saturday"}]
      - ["Saturday looks rough, 25 knots.", "Then no. Pete threw up in 10 knots on the lake. I'd say Sunday but two of them have church and I haven't asked about Monday, so take the date off and I'll poll the group tonight.", {trip_date: CLEAR}]
- name: newspaper_notice
  description: "place a family announcement in the local paper"
  slots:
    - {name: notice_type, choices: ["birth", "engagement", "anniversary", "birthday"]}
    - {name: about, description: "person the notice names"}
    - {name: run_date, description: "issue it appears in", type: date}
    - {name: with_photo, type: boolean}
    - {name: contact_tel, description: "advertiser's phone", type: phone}
  dialogues:
    - - ["", "My mother, Elsie Garrity, will be 100 on 6 November, and as you only come out on Fridays I'd like a birthday notice in the 3 November paper. You did my father Tom's 90th some years ago.", {about: "Elsie Garrity", notice_type: "birthday", run_date: "3 November"}]
      - ["With a photo?", "Yes, I have a lovely one.", {with_photo: "yes"}]
    - - ["Would you like a photo?", "We took about 300 on the day, and my sister Jade put one in for her engagement and it came out like two potatoes, so words only. It's to announce our son's arrival, he's called Ezra Coombes.", {with_photo: "no", notice_type: "birth", about: "Ezra Coombes"}]
      - ["Which issue?", "Next Thursday's.", {run_date: "Next Thursday"}]
      - ["Congratulations.", "Thank you!", {}]
    - - ["", "anniversary notice please", {notice_type: "anniversary"}]
      - ["A contact number?", "whatever you do don't ring the house on 01632 960731 because Mum will answer and it's a surprise, 40 years on the 12th. use my work one, 01632 960488, and ask for Steph", {contact_tel: "01632 960488"}]
    - - ["Classifieds.", "I saw in last Saturday's paper that a Philippa Strang has got engaged, page 22, with a picture, and I was at school with a Philippa Strang in 1988. I don't suppose you can tell me if it's the same one?", {}]
      - ["I can't, sorry.", "Worth a try.", {}]
    - - ["Which issue?", "20 May", {run_date: "20 May"}]
      - ["That's booked.", "Thanks. We nearly went with the Gazette, but they wanted £48 for four lines and couldn't fit us in until 3 June, and they once printed my cousin Neil as Nell, which he's still called at the pub.", {}]
      - ["And your phone number?", "07700 900316", {contact_tel: "07700 900316"}]
