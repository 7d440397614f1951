# Model-written and model-labelled.
- name: currency_order
  description: order travel money
  slots:
    - {name: currency, description: "money wanted"}
    - {name: amount, description: "how much of it", type: number}
    - {name: pickup_branch, description: "where to collect"}
    - {name: pickup_date, description: "when to collect", type: date}
    - {name: small_notes, description: "prefers low denominations", type: boolean}
  dialogues:
    - - ["", "I've a drawer full of euros but they're no use this time.", {}]
      - ["Which currency?", "yen, we're off to Tokyo", {currency: "yen"}]
      - ["How much?", "My son says 20000 is plenty because everyone uses cards, but he also said I wouldn't need a coat in Edinburgh, and I've read that the little places only take cash, so 80000.", {amount: "80000"}]
      - ["Branch?", "Chester", {pickup_branch: "Chester"}]
      - ["When?", "We fly on 9 April, so 5 April.", {pickup_date: "5 April"}]
      - ["Small notes?", "Yes please.", {small_notes: "yes"}]
      - ["Ordered.", "Is the rate about 190?", {}]
    - - ["Travel money.", "600 dollars from Leeds tomorrow", {amount: "600", currency: "dollars", pickup_branch: "Leeds", pickup_date: "tomorrow"}]
      - ["Small notes?", "big ones are fine, it's all going to one landlord in Boston", {small_notes: "no"}]
      - ["OK.", "can you buy back 35 francs while I'm there", {}]
      - ["Notes only.", "they're coins, never mind", {}]
      - ["Anything else?", "he's just emailed to say there's a key deposit as well, which wasn't mentioned anywhere in the 9 pages he sent on Monday, so I'd better have 750", {amount: "750"}]
      - ["Updated.", "thanks", {}]
      - ["You're welcome.", "you shut at 5:30 yeah?", {}]
    - - ["", "Last year I changed 300 at the airport and was robbed blind.", {}]
      - ["We're better than that. What do you need?", "4000 rand", {amount: "4000", currency: "rand"}]
      - ["Where and when?", "I work in Stirling but your branch there is only open when I'm at my desk, which seems an odd way to run a shop, so I'll come to Perth on Saturday when I'm visiting my aunt.", {pickup_branch: "Perth", pickup_date: "Saturday"}]
      - ["Small notes?", "Either way.", {small_notes: "dontcare"}]
      - ["Ordered.", "It's 3 weeks in Cape Town, I can't wait.", {}]
      - ["Enjoy it.", "I will.", {}]
- name: climbing_wall
  description: book an indoor climbing session
  slots:
    - {name: climbers, description: "people climbing", type: integer}
    - {name: session_date, description: "date", type: date}
    - {name: session_start, description: "time", type: time}
    - {name: instructor, description: "needs an instructor", type: boolean}
    - {name: shoe_size, description: "size of hire shoes", type: number}
  dialogues:
    - - ["", "Is the big wall really 18 metres?", {}]
      - ["It is. Like to book?", "Yes, just me, Tuesday at 6:30.", {climbers: "just me", session_date: "Tuesday", session_start: "6:30"}]
      - ["Need an instructor?", "I did a day of it on a school trip when I was 14, and I mostly remember being lowered in tears by a man called Baz, and that was 20 years ago, so yes, definitely.", {instructor: "yes"}]
      - ["Shoe size?", "7.5", {shoe_size: "7.5"}]
      - ["Booked.", "I finish work at 6, so I may be 5 minutes late.", {}]
      - ["That's fine.", "Thanks.", {}]
    - - ["The Crag.", "2 of us tomorrow 7pm", {climbers: "2", session_date: "tomorrow", session_start: "7pm"}]
      - ["Instructor?", "we both lead 6b, we're fine", {instructor: "no"}]
      - ["Shoes?", "one pair, size 10. mine split after 8 months", {shoe_size: "10"}]
      - ["OK.", "did you reset the cave on monday", {}]
      - ["We did.", "nice. actually 8pm, she's on shift till 7:15", {session_start: "8pm"}]
      - ["Moved.", "cheers", {}]
    - - ["", "My daughter has climbed every door frame in the house since she was 3.", {}]
      - ["Bring her in! How many climbing?", "Only one. There will be 4 of us there, because her grandparents want to watch, although my mother will have her eyes shut throughout, and we'll want someone to teach her. Is Sunday possible? We'd like Sunday.", {climbers: "one", instructor: "yes", session_date: "Sunday"}]
      - ["10 or 2?", "Church is at 10, so 2.", {session_start: "2"}]
      - ["Shoe size?", "She's 9 and takes a 3.", {shoe_size: "3"}]
      - ["Booked.", "Is it £22?", {}]
      - ["Yes.", "Thank you very much.", {}]
- name: blinds_order
  description: order made-to-measure blinds
  slots:
    - {name: width_cm, description: "width", type: number}
    - {name: drop_cm, description: "height", type: number}
    - {name: blind_type, description: "style", choices: ["roller", "venetian", "roman", "vertical"]}
    - {name: blackout, description: "blocks all light", type: boolean}
    - {name: fabric_colour, description: "colour"}
  dialogues:
    - - ["", "The sun comes in at 4:50 and so does my toddler.", {}]
      - ["Blackout, then?", "Oh yes.", {blackout: "yes"}]
      - ["Style?", "roller. We've venetian downstairs and I hate dusting them.", {blind_type: "roller"}]
      - ["Measurements?", "I got 118 the first time and my husband got 124, and then we discovered he'd been including the tape case, so we did it together like adults and it's 120 wide with a drop of 145.", {width_cm: "120", drop_cm: "145"}]
      - ["Colour?", "Teal. The carpet's grey.", {fabric_colour: "Teal"}]
      - ["That's £64.", "Is it 7 days to make?", {}]
      - ["Five.", "Wonderful.", {}]
    - - ["Blinds Direct.", "drop 210, width 180, the kind with long hanging slats", {drop_cm: "210", width_cm: "180", blind_type: "vertical"}]
      - ["Colour?", "white", {fabric_colour: "white"}]
      - ["Blackout?", "no its an office, we just cant see our screens after 2", {blackout: "no"}]
      - ["OK.", "the recess is 12 deep, enough?", {}]
      - ["Plenty.", "the old beige ones have been up since 1999", {}]
      - ["Time for a change.", "sorry width is 186, misread my own writing", {width_cm: "186"}]
    - - ["", "We live on Roman Road, which I hope won't confuse things.", {}]
      - ["I'll manage. Which style?", "Venetian.", {blind_type: "venetian"}]
      - ["Size?", "It's the little window over the sink, 60 across and 90 down. There's a bigger one in there too, about 150, but that looks at a wall, whereas this one looks directly at Mr Harris eating his breakfast.", {width_cm: "60", drop_cm: "90"}]
      - ["Colour?", "Do you have a silver?", {}]
      - ["Only pewter or cream.", "The first of those.", {fabric_colour: "pewter"}]
      - ["Ordered.", "He's waved every morning for 3 years.", {}]
      - ["He'll miss you.", "Ha! Thanks.", {}]
- name: season_ticket_replace
  description: replace a damaged travel card
  slots:
    - {name: card_number, description: "number of the faulty card"}
    - {name: holder, description: "name on it"}
    - {name: collect_station, description: "where to pick up the new one"}
  dialogues:
    - - ["", "My card's stopped working and gate 4 just beeps at me.", {}]
      - ["Card number?", "0571 2290 14", {card_number: "0571 2290 14"}]
      - ["Name?", "Bilal Rahman. A guard named Steve let me through today.", {holder: "Bilal Rahman"}]
      - ["Where will you collect?", "I go from Woking to Waterloo every day, but the window at Woking is never open when I'm there at 6:40 and Waterloo has a queue like a theme park, so I'll get it at Clapham Junction.", {collect_station: "Clapham Junction"}]
      - ["It'll be there tomorrow.", "It's got 7 months left on it, that carries over?", {}]
      - ["Yes.", "Great.", {}]
    - - ["Card services.", "my son put his through the wash. he's Leo Brandt, I'm Katja", {holder: "Leo Brandt"}]
      - ["Number?", "mine is 88120 but his is 88457", {card_number: "88457"}]
      - ["Collection point?", "Central", {collect_station: "Central"}]
      - ["Done.", "it's his 3rd this year", {}]
      - ["It happens.", "he says can it be Northfield instead, it's next to school and if he goes into town he'll only spend 15 euros on noodles and come home without the card, which is true", {collect_station: "Northfield"}]
      - ["Changed.", "thank you", {}]
    - - ["", "I rang 0343 222 0100 and they told me to use this.", {}]
      - ["What's the trouble?", "My card has snapped in two. The name on it is Grace Mwangi, the number is 6604 1187, and the easiest place for me to come and get the new one would be Stratford if that's possible.", {holder: "Grace Mwangi", card_number: "6604 1187", collect_station: "Stratford"}]
      - ["It is.", "There was £18.60 on it.", {}]
      - ["That will transfer.", "I was scraping ice off the windscreen at Ilford.", {}]
      - ["You're not the first.", "Is there a 5 pound fee?", {}]
      - ["Not for the first one.", "Thank you.", {}]
- name: brewery_tour
  description: book a brewery tour
  slots:
    - {name: tourDate, description: "day", type: date}
    - {name: tourTime, description: "start", type: time}
    - {name: drinkers, description: "tickets with tasting", type: integer}
    - {name: drivers, description: "tickets without alcohol", type: integer}
    - {name: leadName, description: "who is booking"}
  dialogues:
    - - ["", "I've been drinking your bitter for 30 years and never seen where it's made.", {}]
      - ["High time! When?", "Saturday at 2", {tourDate: "Saturday", tourTime: "2"}]
      - ["Tickets?", "5 with the tasting and 1 without. We drew straws for who'd drive and Malcolm lost, for the 3rd time running, and he's started asking to inspect the straws, so please be nice to him.", {drinkers: "5", drivers: "1"}]
      - ["Name?", "Geoff Tranter", {leadName: "Geoff Tranter"}]
      - ["Booked.", "Do we get 3 halves or 4?", {}]
      - ["Four.", "Marvellous.", {}]
    - - ["Hop Yard.", "2 non-drinking and 6 drinking for Aug 16", {drivers: "2", drinkers: "6", tourDate: "Aug 16"}]
      - ["Time?", "our train's in at 12:40, what's after that", {}]
      - ["1:30 or 4.", "1:30, dinner's at 6", {tourTime: "1:30"}]
      - ["Name?", "it's Carlos's birthday but book it under Jenna", {leadName: "Jenna"}]
      - ["Done.", "is the 9 percent stout in the tasting", {}]
      - ["A small one.", "oh boy. thanks", {}]
      - ["Anything else?", "one more drinking, so 7", {drinkers: "7"}]
    - - ["", "We did a distillery in Islay on Monday and have just about recovered.", {}]
      - ["When would you like to come?", "Friday, 11am", {tourDate: "Friday", tourTime: "11am"}]
      - ["Tickets?", "Two with tasting. We are from Belgium, where we have 400 breweries, so my husband will ask many questions and will probably tell your guide what he is doing wrong. I apologise already. The name is Peeters.", {drinkers: "Two", leadName: "Peeters"}]
      - ["We look forward to it.", "It takes 90 minutes?", {}]
      - ["Yes.", "Good, our bus to York is at 14:05.", {}]
      - ["Plenty of time.", "Thank you.", {}]
- name: fence_repair
  description: get a garden fence mended
  slots:
    - {name: panels, description: "panels to replace", type: integer}
    - {name: height_ft, description: "fence height in feet", type: integer}
    - {name: posts, description: "post material", choices: ["wood", "concrete", "metal"]}
    - {name: work_date, description: "day for the job", type: date}
    - {name: max_spend, description: "budget", type: number}
  dialogues:
    - - ["", "They said the gusts were 70 miles an hour on Tuesday.", {}]
      - ["How many panels went?", "There are 11 down that side and I'd have bet on the old ones by the shed going first, but they're fine, and it's the 4 nearest the house, one of which is now in number 30's pond.", {panels: "4"}]
      - ["Height?", "6 foot", {height_ft: "6"}]
      - ["Posts?", "Concrete. The wood ones rotted.", {posts: "concrete"}]
      - ["Budget?", "£500. The insurance excess is £350 so I'm not claiming.", {max_spend: "£500"}]
      - ["When?", "Monday", {work_date: "Monday"}]
      - ["Booked.", "The dog's been out 3 times already.", {}]
    - - ["Fencing.", "two panels, 5 ft, timber posts", {panels: "two", height_ft: "5", posts: "wood"}]
      - ["When?", "tenants move in 1 May so 27 April", {work_date: "27 April"}]
      - ["Budget?", "what did you charge me in 2022, 180?", {}]
      - ["About that.", "cap it at 260", {max_spend: "260"}]
      - ["Fine.", "there's a metal gate next to it, leave that be", {}]
      - ["Will do.", "thanks", {}]
    - - ["", "My neighbour Alan says it's my fence, and the deeds agree, sadly.", {}]
      - ["What needs doing?", "Seven panels, on steel posts.", {panels: "Seven", posts: "metal"}]
      - ["Height?", "It's 4 at the moment, which means that I see Alan every time I go out to the bins, and he sees me, and he always has something to tell me about his gutters. I would like 6.", {height_ft: "6"}]
      - ["We could come on 12 June.", "He's away from 15 June, that might be more tactful. Let me think.", {}]
      - ["17 June, then?", "Yes.", {work_date: "17 June"}]
      - ["Booked.", "We've been neighbours 26 years, he's a good sort really.", {}]
      - ["I'm sure.", "Thank you.", {}]
- name: loyalty_points
  description: claim missing loyalty points
  slots:
    - {name: member_id, description: "loyalty number"}
    - {name: shop_location, description: "store where the purchase was made"}
    - {name: spend, description: "total on the receipt", type: number}
    - {name: shop_date, description: "purchase date", type: date}
  dialogues:
    - - ["", "I should have 2400 points and I've only got 1900.", {}]
      - ["Loyalty number?", "9826 3001 55", {member_id: "9826 3001 55"}]
      - ["Which store?", "I nearly always go to Bedford, where they know me, but I'd been to see my sister and it was getting late and I thought I'd just nip in on the way, so it was Hitchin, on 12 March.", {shop_location: "Hitchin", shop_date: "12 March"}]
      - ["Total?", "£104.20, and I only went in for 2 things.", {spend: "£104.20"}]
      - ["Added.", "Do they expire on 31 December?", {}]
      - ["No.", "Good, thank you.", {}]
    - - ["Rewards desk.", "forgot to scan on saturday, spent $58.75", {shop_date: "saturday", spend: "$58.75"}]
      - ["Store?", "receipt says register 6, cashier Donna", {}]
      - ["It's at the very top.", "oh, Maple Grove", {shop_location: "Maple Grove"}]
      - ["Member number?", "R4471920", {member_id: "R4471920"}]
      - ["Thanks.", "wait that was the subtotal, I had a $5 coupon and then there's tax and some bag fee, I swear you need a degree to read these things, the actual total is $57.10", {spend: "$57.10"}]
      - ["Corrected.", "how far am I from the $10 reward", {}]
      - ["Forty points.", "cool", {}]
    - - ["", "The app was down on Sunday so I couldn't do this then.", {}]
      - ["When was the purchase?", "Friday, at Dundrum", {shop_date: "Friday", shop_location: "Dundrum"}]
      - ["Total?", "€76. I handed over 100 and got 24 back.", {spend: "€76"}]
      - ["Loyalty number?", "I had one ending 3310, but that card went missing along with a whole handbag in Lanzarote, and the girl in the shop gave me a new one last month, which is 7702 8845.", {member_id: "7702 8845"}]
      - ["Added.", "Is it double points on Wednesdays?", {}]
      - ["It is.", "I'll remember that.", {}]
- name: ice_cream_tubs
  description: order gelato tubs for collection
  slots:
    - {name: flavor, description: "gelato flavour"}
    - {name: tubs, description: "number of tubs", type: integer}
    - {name: cones, description: "add cones", type: boolean}
    - {name: pick_time, description: "collection time", type: time}
  dialogues:
    - - ["", "It's 34 degrees and our air con's died.", {}]
      - ["Which flavour?", "My wife would say pistachio and the boys would say bubblegum, but none of them is here and none of them is paying, and I've been thinking about your mango since about Tuesday. So, mango.", {flavor: "mango"}]
      - ["How many tubs?", "2, there's 5 of us", {tubs: "2"}]
      - ["Cones?", "We'll use bowls.", {cones: "no"}]
      - ["When?", "5:15", {pick_time: "5:15"}]
      - ["See you then.", "Will it survive 20 minutes in the car?", {}]
      - ["In our box, yes.", "Beauty.", {}]
    - - ["Gelateria.", "three tubs of stracciatella with cones", {tubs: "three", flavor: "stracciatella", cones: "yes"}]
      - ["Time?", "dinner's at 8 so 6:30", {pick_time: "6:30"}]
      - ["OK.", "did you stop doing the fig one", {}]
      - ["Back in September.", "ah. had it 4 times last year", {}]
      - ["Anything else?", "no thats it", {}]
    - - ["", "My son had his tonsils out at 9 this morning.", {}]
      - ["Poor thing. What would he like?", "Vanilla. The nurse said nothing sharp like lemon.", {flavor: "Vanilla"}]
      - ["How many, and when?", "Four tubs, at 3pm. They say it's 10 days before he's eating properly, and his 2 sisters have both developed mysterious sore throats since they heard what the treatment is.", {tubs: "Four", pick_time: "3pm"}]
      - ["Cones?", "Too scratchy.", {cones: "no"}]
      - ["Of course.", "They won't discharge him till 3 now, so 4pm.", {pick_time: "4pm"}]
      - ["No problem.", "Thank you.", {}]
      - ["Get well soon to him.", "He's 7 and milking it already.", {}]
- name: party_supplies
  description: arrange food and music for a party
  services:
    - name: buffet
      description: order a cold buffet
      slots:
        - {name: guests, description: "people to feed", type: integer}
        - {name: time, description: "when food arrives", type: time}
        - {name: budget, description: "most for the food", type: number}
    - name: dj
      description: book a DJ
      slots:
        - {name: genre, description: "music style"}
        - {name: time, description: "when the set starts", type: time}
        - {name: budget, description: "most for the DJ", type: number}
  dialogues:
    - - ["", "I'm turning 50 and I've decided not to go quietly.", {}]
      - ["Good for you. Food first?", "Buffet for 70, arriving 6:30.", {buffet.guests: "70", buffet.time: "6:30"}]
      - ["Food budget?", "The hall was £200, so I've £800 for food.", {buffet.budget: "£800"}]
      - ["And a DJ?", "Yes, from 8, playing disco. My nephew offered to do it for free but he likes something called drill, and I've heard it through his bedroom door and my aunt Jean is 88.", {dj.time: "8", dj.genre: "disco"}]
      - ["DJ budget?", "£300", {dj.budget: "£300"}]
      - ["All noted.", "We have to be out by midnight, the caretaker's fierce.", {}]
      - ["Understood.", "Thanks!", {}]
    - - ["How can I help?", "DJ at 9pm, mostly afrobeats, up to $450", {dj.time: "9pm", dj.genre: "afrobeats", dj.budget: "$450"}]
      - ["Done.", "last guy played country for 2 hours", {}]
      - ["Not ours! Any food?", "yeah for 40. invited 55 but you know how it is", {buffet.guests: "40"}]
      - ["When should it arrive?", "the invite says 6, which for my family means nobody before 7:30 and my uncle Sola at around 10 asking if there's anything left, so bring the food at 7pm", {buffet.time: "7pm"}]
      - ["Food budget?", "what's typical, 15 a head?", {}]
      - ["About that.", "$650 then", {buffet.budget: "$650"}]
      - ["Great.", "and start the music at 8:30pm, neighbors want quiet by 11", {dj.time: "8:30pm"}]
    - - ["", "You catered my cousin's engagement in April.", {}]
      - ["I remember. What can we do for you?", "We would like a buffet for twenty-five people to arrive at 1pm, costing no more than 400, and then a DJ from 3pm playing mainly Motown, for whom we could pay up to 250 if that's realistic.", {buffet.guests: "twenty-five", buffet.time: "1pm", buffet.budget: "400", dj.time: "3pm", dj.genre: "Motown", dj.budget: "250"}]
      - ["It is.", "Dad saw the Supremes in 1965 and has never got over it.", {}]
      - ["Wonderful.", "The speeches are at 2:30, but they'll be short.", {}]
      - ["Noted.", "Thank you so much.", {}]
- name: notary_appointment
  description: book a notary
  slots:
    - {name: document, description: "paper to be witnessed"}
    - {name: signers, description: "people signing", type: integer}
    - {name: sign_date, description: "day", type: date}
    - {name: sign_time, description: "time", type: time}
  dialogues:
    - - ["", "It's a power of attorney. We did the will with you 2 years ago and thought that was the end of it, but the bank says that's no use at all while Dad's still alive, which he very much is.", {document: "power of attorney"}]
      - ["How many signers?", "There are 4 of us children, but only 2 people are signing, Dad and me, as the others live in Denver and Tampa and contribute mainly by sending long messages about what I should do.", {signers: "2"}]
      - ["Which day?", "Tuesday. He has cardiology on Monday and he's always cranky afterwards, and the bank wants it in their hands by Friday or we have to start the whole thing over with a new form.", {sign_date: "Tuesday"}]
      - ["Time?", "He's up at 5 and sharp as a tack until lunch, so 9:45 would be ideal, because by 2 he's asleep in the chair and I don't want anybody questioning whether he understood it.", {sign_time: "9:45"}]
      - ["Booked.", "His license expired on January 8, he doesn't drive anymore, thank goodness, but he has a passport that's good for 3 more years. I'll bring both and you can take your pick.", {}]
    - - ["Notary office.", "The consulate sent me away on Wednesday after I had waited 4 hours, because one stamp was missing, and the man at window 3 said that I must find a notary and come back again.", {}]
      - ["What do you need?", "I have an affidavit which needs one signer only, and I can come to your office on 14 August at 4:30 if you are still open at that time and have a place for me.", {document: "affidavit", signers: "one", sign_date: "14 August", sign_time: "4:30"}]
      - ["We do.", "It is 6 pages, and it's for selling my late mother's apartment in Sofia, which has been empty since 2021. My cousin Ivan has found a buyer who is already becoming impatient.", {}]
      - ["Understood.", "Please make it 13 August, the same time. I see now that the consulate is closed on 15 August for a holiday, and I would like to go there directly the morning after you.", {sign_date: "13 August"}]
