# Model-written and model-labelled.
- name: afternoon_tea
  description: "book afternoon tea"
  slots:
    - {name: tea_date, description: "day of the booking", type: date}
    - {name: tea_time, description: "sitting", type: time}
    - {name: guests, description: "people at the table", type: integer}
    - {name: fizz, description: "with a glass of champagne", type: boolean}
    - {name: allergy, description: "food that a guest must avoid"}
  dialogues:
    - - ["", "Three of us on 8 May, please. We've been meeting once a year since teacher training in 1979, when there were seven in the gang, and last October it was Bettina's turn to choose and we ended up in a garden centre.", {guests: ["Three", "3"], tea_date: "8 May"}]
      - ["2pm or 4pm?", "4pm", {tea_time: "4pm"}]
      - ["Any allergies?", "Win can't abide cucumber but that's only fussiness, and I was off dairy for a while in the spring and it made no difference. The real one is sesame, for Audrey, who carries two of those pens.", {allergy: "sesame"}]
    - - ["Will you have champagne?", "At my cousin's baby shower in Bath all twelve of them had it and the bill came to something like £700, with the poor mother on elderflower. Just tea for the two of us, as we're driving. This is for next Tuesday.", {fizz: "no", tea_date: "next Tuesday", guests: ["two", "2"]}]
      - ["What time?", "3:15", {tea_time: "3:15"}]
    - - ["", "tea for 5 on sunday with bubbles", {guests: "5", tea_date: "sunday", fizz: "yes"}]
      - ["Certainly.", "my nan worked in your kitchens from 1958 to 1964, Ivy Pocock, she used to start at 4am and do 600 scones before breakfast, and she's never once sat upstairs. she's going to inspect everything", {}]
      - ["We'll be ready. What time?", "1:30 pls", {tea_time: "1:30"}]
    - - ["What time would you like?", "Our matinee lets out at 4:45 and the train home is the 7:52, which my husband likes to be forty minutes early for. 5:15 should work. He once had us at Newark at 6 for a noon flight.", {tea_time: "5:15"}]
      - ["Allergies?", "Shellfish.", {allergy: "Shellfish"}]
    - - ["Palm Court.", "Is there a dress code?", {}]
      - ["Smart casual.", "Fine. Put down a table for six. My sister Rhona was turned away from somewhere in Mayfair for wearing trainers, with a party of ten waiting inside, at 3 in the afternoon, and she's never got over it.", {guests: ["six", "6"]}]
- name: luggage_purchase
  slots:
    - {name: product, description: "suitcase model"}
    - {name: colour}
    - {name: quantity, type: integer}
    - {name: monogram, description: "initials stamped on the tag"}
    - {name: shipping, description: "delivery speed", choices: ["standard", "express"]}
  dialogues:
    - - ["", "I want the Voyager Pro in olive. My current bag is a black Trekline that's lost a wheel in Lisbon and a handle in Denver, and on the last trip 3 different people tried to take it off the carousel.", {product: "Voyager Pro", colour: "olive"}]
      - ["Add a monogram?", "Sure, TKW", {monogram: "TKW"}]
    - - ["Which initials?", "She's HJB at the moment, but the wedding's on 7 September and she's taking his name, which is Castellano, so HJC. His are DC, which they think is hilarious, but he isn't getting a bag.", {monogram: "HJC"}]
      - ["Shipping?", "How slow is standard?", {}]
      - ["Five days.", "That'll do.", {shipping: "standard"}]
    - - ["", "2 of the Nomad Mini", {quantity: "2", product: "Nomad Mini"}]
      - ["Colour?", "the twins would both pick red and then fight about whose is whose, and their cousin Ottilie has the yellow one so that's copying apparently. both in silver and they can put stickers on. we fly in 3 days so fastest post you've got", {colour: "silver", shipping: "express"}]
      - ["Ordered.", "lifesaver", {}]
    - - ["Welcome to Portmanteau.", "I read a review by some man who took the Atlas 70 round 14 countries and said the zip went in the second week, and then another who's had a blue one since 2016 without a scratch. What's the warranty on them?", {}]
      - ["Ten years.", "I'll have one, then.", {product: "Atlas 70", quantity: ["one", "1"]}]
    - - ["How many do you need?", "Four, no, sorry, I'm counting Gil and he's bought his own, so three. They're for the sales team, which was nine people when I joined in 2020, so that tells you how things are going.", {quantity: ["three", "3"]}]
      - ["Which colour?", "Any.", {colour: "dontcare"}]
      - ["And the model?", "Our finance director carries the Envoy and goes on about it, and somebody in Leeds has the Courier Slim, but I've been told to get a price approved before I name anything. I'll come back to you on that.", {}]
- name: horse_trek
  description: "book a guided trail ride"
  slots:
    - {name: riders, description: "How many people will ride.", type: integer}
    - {name: rideDate, description: "Day of the ride.", type: date}
    - {name: trail, description: "Route to be ridden."}
    - {name: level, description: "Riding ability of the group.", choices: ["beginner", "intermediate", "advanced"]}
    - {name: hours, description: "Length of the ride in hours.", type: number}
  dialogues:
    - - ["", "None of us has ever been on a horse, unless you count a pony at the state fair when I was 5. We're a group of four, in town through Sunday, rafting Thursday, and we'd like to ride Friday.", {level: "beginner", riders: ["four", "4"], rideDate: "Friday"}]
      - ["Aspen Loop is the gentle one.", "Sounds right for us.", {trail: "Aspen Loop"}]
      - ["For how long?", "1.5 hours", {hours: "1.5"}]
    - - ["Which trail?", "Eagle Bluff, please. We did Creek Bottom two summers running with a guide named Shane, and the couple at our motel said Miner's Gap was all dust, and my daughter's had a photo of that view on her wall since she was 10.", {trail: "Eagle Bluff"}]
      - ["Experience?", "Very experienced, we compete.", {level: "advanced"}]
    - - ["Stables, good morning.", "Do you still have a grey mare called Thistle? I rode her on 30 August 2015, three hours over Black Moss in the pouring rain with five Dutch people, and I've thought about her ever since.", {}]
      - ["She's retired, but she's here.", "Oh, I'm so glad.", {}]
    - - ["", "3 riders, 2 hours", {riders: "3", hours: "2"}]
      - ["Which day?", "we get to the campsite on the 9th, and the 10th is meant to be thunder, and my brother's lot turn up with their 4 kids on the 12th after which there's no peace. the 11th", {rideDate: "the 11th"}]
      - ["Booked.", "my wife's just asking if there's a weight limit, she read somewhere it's 95 kilos, and a place near Brecon turned her uncle Huw away in 2019 in front of about twenty people", {}]
    - - ["How long a ride?", "The all-day one's 6 hours and Kerry did it and couldn't sit down till Wednesday. I was leaning to 4, but nah, 3 hours is heaps. Just one rider. I can trot and canter alright but I'm no expert, middling I'd say.", {hours: "3", riders: ["one", "1"], level: "intermediate"}]
      - ["Any trail?", "You pick.", {trail: "dontcare"}]
- name: sushi_platter_order
  slots:
    - {name: platter, description: "name of the platter"}
    - {name: count, description: "platters ordered", type: integer}
    - {name: ready_at, description: "time it should be ready", type: time}
    - {name: order_name, description: "name on the order"}
    - {name: phone, type: phone}
  dialogues:
    - - ["", "Our board meets at 1 and the chair, Mr. Abernathy, gets cranky if he isn't fed, so it has to be ready at 12:15. Three of the Harbor Deluxe. Last quarter we got five of the Garden and they sat there.", {ready_at: "12:15", count: ["Three", "3"], platter: "Harbor Deluxe"}]
      - ["Name?", "Lucinda", {order_name: "Lucinda"}]
      - ["And a phone number?", "Try 312-555-0148, that's my cell. The main line, 312-555-0100, goes to a menu with nine options, and Gwen at the front desk is out until the 20th so nobody's picking up.", {phone: "312-555-0148"}]
    - - ["Name for the order?", "put it under Hiro, he's the one picking it up. i'm Cass, i'm paying, and it's for Noemi's thing tonight, she passed her boards on the 2nd try and like 15 people are coming over", {order_name: "Hiro"}]
      - ["Which platter?", "the Dragon Boat x2", {platter: "Dragon Boat", count: "2"}]
    - - ["", "One Salmon Lovers for 6:30", {count: ["One", "1"], platter: "Salmon Lovers", ready_at: "6:30"}]
      - ["It'll be ready.", "Great. I used to get that same one every Friday from your old place on Dock Road, when it was 24 pieces for £18 and Mrs Tanaka did the till, and I'd eat it on the 8:05 bus.", {}]
      - ["Those were the days.", "Make it 6:45, actually.", {ready_at: "6:45"}]
    - - ["Koi Kitchen.", "How many does the Emperor feed?", {}]
      - ["About eight.", "Right, well there'll be twenty at the house but some are children who only eat rice, and my sister is bringing 40 spring rolls whether I like it or not, so two Emperor should cover it.", {count: ["two", "2"], platter: "Emperor"}]
    - - ["When do you want it?", "I am not sure yet, because my husband's plane from Osaka should land 5:40 but the website now shows 7:10, and then it is one hour with the taxi. I call you again when he is on the ground.", {}]
      - ["Can I take a number?", "0491 570 156", {phone: "0491 570 156"}]
- name: campsite_pitch
  description: "reserve a camping pitch"
  slots:
    - {name: unit, description: "what you're camping in", choices: ["tent", "caravan", "motorhome"]}
    - {name: arrival, type: date}
    - {name: nights, type: integer}
    - {name: hookup, description: "electric hook-up", type: boolean}
    - {name: field, description: "part of the site"}
  dialogues:
    - - ["", "We sold the caravan in March after 17 years, to a nice couple from Goole, and we did look at motorhomes until we saw the prices, so we're back under canvas at our age. Five nights from 3 August.", {unit: "tent", nights: ["Five", "5"], arrival: "3 August"}]
      - ["Electric?", "Yes, for the kettle.", {hookup: "yes"}]
    - - ["Which field would you like?", "Top Paddock if there's room. We were in Riverside in 2021 and got eaten alive, and the Hendersons always go in Long Acre, which is the main reason we don't. They arrive on the 14th, I believe.", {field: "Top Paddock"}]
      - ["And you arrive?", "The 16th.", {arrival: "The 16th"}]
      - ["Lovely.", "Is the shop still open Sundays?", {}]
    - - ["", "motorhome, friday, 2 nights", {unit: "motorhome", arrival: "friday", nights: "2"}]
      - ["Hook-up is £6 a night.", "nah we put 400 watts of solar on the roof over easter, my mate Deano did it for a crate of beer, and we went 9 days in Galloway without plugging in once so we're good", {hookup: "no"}]
      - ["No problem.", "Deano might come along in july with his caravan, probably a week, him and the 2 boys, but he can ring you himself, i'm not his secretary. he'll want electric, he's got a telly the size of a door", {}]
    - - ["How many nights?", "Seven", {nights: ["Seven", "7"]}]
      - ["Seven nights.", "Oh bother, I've just looked at the calendar and Poppy's got her grade 5 flute on the Thursday at 10, which I thought was the following month. We'll have to cut it to four. Same caravan as we always bring.", {nights: ["four", "4"], unit: "caravan"}]
    - - ["Hollow Oak Camping.", "We have been on a site in Cornwall where a group of 30 students played the drums until 2 o'clock, and in Wales the next field had a wedding. Do you have a rule for quiet at night?", {}]
      - ["Quiet from 10.", "Good. We come 9 June, any field.", {arrival: "9 June", field: "dontcare"}]
- name: opticians_glasses
  slots:
    - {name: frame, description: "frame style chosen"}
    - {name: lens, description: "kind of lens", choices: ["single vision", "bifocal", "varifocal"]}
    - {name: pairs, description: "pairs ordered", type: integer}
    - {name: anti_glare, description: "anti-reflective coating", type: boolean}
    - {name: collect_day, description: "day of collection", type: date}
  dialogues:
    - - ["", "I tried on about twenty on Saturday. Your assistant Kiran was keen on the Ludlow, and my wife said the Fenwick made me look like a 1970s newsreader, but I keep coming back to the Orson, so I'll have that.", {frame: "Orson"}]
      - ["Which lenses?", "Varifocals, as before.", {lens: "varifocal"}]
      - ["How many pairs?", "Two. I've sat on three since lockdown and left one on a train to Penzance, and my brother buys them five at a time off the internet, but then he can't see anything through his.", {pairs: ["Two", "2"]}]
    - - ["Would you like the anti-glare coating?", "Yes, add it. I didn't last time because it was £40 and I'd just had the car done, and I've regretted it every night on the A14 since the clocks went back on the 27th.", {anti_glare: "yes"}]
      - ["Ready from Thursday.", "I'll come Saturday.", {collect_day: "Saturday"}]
    - - ["", "1 pair of the Juno frames", {pairs: "1", frame: "Juno"}]
      - ["Lens type?", "mum's got varifocals and fell down 2 stairs the first week, and grandad's bifocals have that weird line, but im 23, i just need the plain ones with one prescription for seeing the board", {lens: "single vision"}]
      - ["Anti-glare?", "is it worth it", {}]
    - - ["When can you collect?", "Monday", {collect_day: "Monday"}]
      - ["See you Monday.", "You will. I'd have come on Friday, only that's when Mrs Okafor next door has her cataract done at 9:30 and I've promised to sit with her. She's had the same two pairs since 1990, you know.", {}]
    - - ["Eyewise, hello.", "My daughter got some tortoiseshell ones from you in June, the Maple or the Marple, something like that, and she got a second pair for nothing. Is that offer still going or was it only for the summer?", {}]
      - ["It runs until March.", "I'll pop in sometime.", {}]
- name: football_match_tickets
  description: "buy tickets for a home game"
  slots:
    - {name: opponent, description: "visiting team"}
    - {name: stand, description: "stand to sit in"}
    - {name: tickets, description: "no. of tickets", type: integer}
    - {name: member_no, description: "supporter membership number"}
  dialogues:
    - - ["", "I missed the Barnsley game with flu and I'm at a wedding for Wigan, who gets married on a match day, so the one I want is Tranmere. Two tickets. We beat them 4-1 last season and I was there for that.", {opponent: "Tranmere", tickets: ["Two", "2"]}]
      - ["Which stand?", "Railway End", {stand: "Railway End"}]
      - ["Membership number?", "It's 208814. Don't use 208815, that's my lad's, we joined the same day in 2012, and he's saving his points for the away trip on the 26th. He's got about 340 now.", {member_no: "208814"}]
    - - ["Where would you like to sit?", "Stood on the Kop for thirty years with my dad, and I had a season in the Main Stand with the prawn sandwich lot, but I'm bringing a 6 year old and the language is shocking, so Family Enclosure.", {stand: "Family Enclosure"}]
      - ["For which match?", "Walsall", {opponent: "Walsall"}]
      - ["That's a 12:30 kick-off.", "Early, that.", {}]
    - - ["", "5 for the Exeter game", {tickets: "5", opponent: "Exeter"}]
      - ["Five together is tight.", "well Mo's only 50-50 anyway, he bailed on Stockport and he bailed on Crewe and i was left 28 quid down both times. do 4 and he can sort himself out. any stand", {tickets: "4", stand: "dontcare"}]
    - - ["Ticket office.", "I've got a stub here from the cup replay against Everton, 11 January 1978, North Terrace, 80p, and the paper said 19,000 but there were thousands more got in over the wall. Does the club museum want things like this?", {}]
      - ["I'm sure they would.", "I'll drop it round.", {}]
    - - ["Your membership number?", "M55190", {member_no: "M55190"}]
      - ["Thanks. What can I get you?", "Three in the East Stand for Rochdale. It's my father-in-law's first game since his stroke in February, he's a Bury man really, and his other two sons-in-law took him to the cricket so I've got to keep up.", {tickets: ["Three", "3"], stand: "East Stand", opponent: "Rochdale"}]
- name: appliance_delivery
  slots:
    - {name: appliance, description: "item being bought", choices: ["washing machine", "dishwasher", "fridge freezer", "tumble dryer", "cooker"]}
    - {name: make, description: "manufacturer"}
    - {name: max_spend, description: "upper price limit", type: number}
    - {name: del_day, description: "delivery day", type: date}
    - {name: floor, description: "storey it must be carried to", type: integer}
  dialogues:
    - - ["", "It's been one of those months. The cooker went on the 2nd and we got that mended for £85, the dryer's making a noise but I'm ignoring it, and now the washing machine's flooded the kitchen, so I need a new one of those.", {appliance: "washing machine"}]
      - ["Budget?", "Up to £450.", {max_spend: "£450"}]
      - ["Any make?", "Bosch, please. The dead one's a Hotpoint and so was the one before, and my mother's Miele has gone 24 years but she paid more for it than for her car.", {make: "Bosch"}]
    - - ["Which floor are you on?", "We are in flat 12, in building 7, and until summer we lived on ground floor which was so easy. Now it is floor 3, and the lift is broken since two weeks, I am sorry for your men.", {floor: "3"}]
      - ["Delivery day?", "Tuesday, please.", {del_day: "Tuesday"}]
    - - ["", "dishwasher, Beko, under 300", {appliance: "dishwasher", make: "Beko", max_spend: "300"}]
      - ["We can deliver on the 14th.", "the 14th is no good, that's when the plasterer's in, and he was meant to come on the 6th and the 9th so who knows. i'll have to ask him and get back to you", {}]
      - ["Or the 20th?", "yeah that's safe", {del_day: "the 20th"}]
    - - ["What's your limit?", "I'd told Hal $800, and he said his brother got one at an auction in Boise for $150, which, fine, but it smells. Then I saw the ones with the ice maker. Say $1,200, for a fridge freezer, delivered Saturday.", {max_spend: "$1,200", appliance: "fridge freezer", del_day: "Saturday"}]
      - ["Brand?", "No preference.", {make: "dontcare"}]
    - - ["Hello, can I help?", "My tenant on floor 2 says the man downstairs had a Samsung dryer off you last Monday and your crew took the old one away and even swept up. Is that something you do for everyone, or did he pay extra?", {}]
      - ["It's £20 extra.", "Useful to know.", {}]
- name: wedding_car
  description: "hire a chauffeured wedding car"
  slots:
    - {name: car, description: "vehicle wanted"}
    - {name: wedding_date, type: date}
    - {name: collect_time, description: "when the car arrives at the house", type: time}
    - {name: ceremony_venue, description: "where the ceremony is"}
    - {name: ribbon, description: "ribbon colour"}
  dialogues:
    - - ["", "We got engaged on New Year's Eve and had 15 May pencilled in until we found out it's the cup final, so it's now 29 May, at St Oswald's. The reception's at Thorncliffe Barn but we're walking to that.", {wedding_date: "29 May", ceremony_venue: "St Oswald's"}]
      - ["Which car?", "The Daimler.", {car: "Daimler"}]
    - - ["When should the car arrive?", "12:10, please. The service is at 1, hair and make-up start at 7 if you can believe it, and my sister Flo's car came at 12:40 for hers and she had to run up the aisle.", {collect_time: "12:10"}]
      - ["Ribbon colour?", "the bridesmaids are in sage and his tie's burgundy, and Mum is pushing for gold because of her 50th, but on a black car anything other than ivory is going to look daft, so ivory", {ribbon: "ivory"}]
      - ["Very smart.", "I think so too.", {}]
    - - ["", "We'd like the Bentley on 6 September.", {car: "Bentley", wedding_date: "6 September"}]
      - ["It's taken. The Jaguar and the Morris are free.", "Ah. My grandad had a Morris and it let him down on the way to his own wedding in 1961, two miles outside Thirsk, so the family would never forgive me. We'll go with the other one.", {car: "Jaguar"}]
    - - ["Regal Carriages.", "I was a guest at the Patel wedding at Ashridge Manor on Saturday, the 2 o'clock one, and I think I left a grey shawl in your white Rolls when the driver kindly ran four of us to the station.", {}]
      - ["I'll ask him.", "Thank you so much.", {}]
    - - ["Where's the ceremony?", "Leith Town Hall", {ceremony_venue: "Leith Town Hall"}]
      - ["And the time for the car?", "Say 10:30. Och, wait, Callum's just come off the phone with the registrar and they've double booked us with some couple called Reid, so we may be moved to another building entirely. Keep the time but strike the venue for now.", {collect_time: "10:30", ceremony_venue: CLEAR}]
      - ["Understood.", "What a carry-on.", {}]
