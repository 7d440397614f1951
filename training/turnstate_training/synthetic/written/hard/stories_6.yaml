# Model-written and model-labelled.
- name: intercity_coach
  description: "coach tickets between cities"
  slots:
    - {name: leaving_from, description: "city of departure"}
    - {name: going_to, description: "city of arrival"}
    - {name: day, description: "day of travel", type: date}
    - {name: arrive_by, description: "latest arrival time", type: time}
    - {name: seats, description: "tickets needed", type: integer}
  dialogues:
    - - ["", "I've got an interview in Sheffield and I must be there by 10:30. I'll be coming from Hull, where I'm cat-sitting, although I actually live in Lincoln, and the last one I went to, in Derby, I turned up an hour late.", {going_to: "Sheffield", arrive_by: "10:30", leaving_from: "Hull"}]
      - ["Which day?", "Tuesday, one seat.", {day: "Tuesday", seats: ["one", "1"]}]
    - - ["Where are you travelling to?", "uh so my cousin's in Austin and my other cousin's in Waco and they both think I'm coming to them but really I'm going to Laredo to see a girl so Laredo and don't mail anything to the house", {going_to: "Laredo"}]
      - ["From?", "Dallas", {leaving_from: "Dallas"}]
      - ["There's one at 6:15.", "yeah my brother took that 6:15 in March and it sat outside Temple for three hours with no air and he didn't get in till like 9 at night so I don't know let me think on it", {}]
    - - ["", "Pune to Goa, 3 seats", {leaving_from: "Pune", going_to: "Goa", seats: "3"}]
      - ["Date?", "24 January itself. Others in our batch are going on 22 January by flight, some eight of them, and resort is booked till 28 January, but we three have practicals and Professor Joshi will not excuse anybody.", {day: "24 January"}]
      - ["Any arrival time?", "Anything is fine.", {arrive_by: "dontcare"}]
    - - ["When do you need to arrive?", "Doors are at 7, the support's on at 8 and they're rubbish, and the band themselves won't start before 9:15, but we want chips first. Get us in by 6. It's Glasgow, from Dundee, same as when we saw them in 2019.", {arrive_by: "6", going_to: "Glasgow", leaving_from: "Dundee"}]
      - ["How many?", "Are under 16s cheaper?", {}]
      - ["Half price.", "Four seats, then.", {seats: ["Four", "4"]}]
    - - ["Coachline.", "My mother came down from Carlisle to Preston with you on Friday, she's 84, and the driver, Wojtek, got off and carried her two bags right to the taxi rank. I'd just like somebody to tell him it was noticed.", {}]
      - ["I'll pass that on.", "Thanks.", {}]
- name: hamper_gift
  slots:
    - {name: hamper, description: "which hamper"}
    - {name: to_name, description: "recipient"}
    - {name: from_name, description: "sender shown on the card"}
    - {name: arrive_on, description: "delivery date", type: date}
    - {name: alcohol, description: "may contain alcohol", type: boolean}
  dialogues:
    - - ["", "This is Bernard Oakes, I have an account. I'm sending the Highland Larder to Fiona Drummond, who looked after the house while we were in Madeira, and the card should say it's from Bunty, my wife, as it was her idea.", {hamper: "Highland Larder", to_name: "Fiona Drummond", from_name: "Bunty"}]
      - ["With the whisky?", "Oh, certainly.", {alcohol: "yes"}]
    - - ["When should it arrive?", "Her due date was 3 April but the baby came on 27 March, 7 pounds 2, and they're at his parents' in Ayr until the weekend. Aim for 8 April. Nothing boozy in it, she's feeding.", {arrive_on: "8 April", alcohol: "no"}]
      - ["Who's it for?", "Morven Tait", {to_name: "Morven Tait"}]
      - ["And from?", "Just put Auntie Jo.", {from_name: "Auntie Jo"}]
    - - ["", "whats in the Cheese Cellar one", {}]
      - ["Five cheeses and crackers.", "hm. my boss Neville sent all 12 of us the Festive Feast last december and mine sat in a depot in Corby for nine days, the stilton basically walked out by itself. are they chilled now?", {}]
      - ["Yes, always.", "ok Cheese Cellar then", {hamper: "Cheese Cellar"}]
    - - ["Who is it going to?", "To Mr Haddad, our son's maths tutor. I first thought of the class teacher Miss Lowe as well, and the head, but with three hampers it's getting to £200, and it's he who got Sami from a 4 to a 7.", {to_name: "Mr Haddad"}]
      - ["Which hamper?", "The Tea Caddy, no alcohol.", {hamper: "Tea Caddy", alcohol: "no"}]
    - - ["Gift desk.", "Sweet Tooth hamper, for Friday", {hamper: "Sweet Tooth", arrive_on: "Friday"}]
      - ["Anything else?", "Yes, sorry, I've just remembered he was told in October he's borderline diabetic, and his daughter Ruth would have my head. The Orchard Basket instead. I did see the Port and Pickle on page 9, but no.", {hamper: "Orchard Basket"}]
      - ["Still Friday?", "Still Friday.", {}]
- name: tennis_court
  description: "book a court"
  slots:
    - {name: surface, choices: ["hard", "clay", "grass"]}
    - {name: courtDate, type: date}
    - {name: startTime, type: time}
    - {name: durationMin, description: "minutes of play", type: integer}
    - {name: partner, description: "name of the other player"}
  dialogues:
    - - ["", "I normally play Gideon on Mondays at 7 but he's done his Achilles, so I've roped in Paloma Reyes, and she can only do Wednesday. She beat me 6-1 the last time, back in August.", {partner: "Paloma Reyes", courtDate: "Wednesday"}]
      - ["What time?", "6:30pm", {startTime: "6:30pm"}]
      - ["Surface?", "Clay, for the sake of my knees. I grew up on hard courts in Brisbane, four hours a day, and I had one go on your grass in June and went straight over on my backside.", {surface: "clay"}]
    - - ["How long do you want it for?", "60 is never enough, we're always at 4 all when the next lot start rattling the gate, and when we booked 120 Anders had to lie down. 90 minutes, starting at 8am.", {durationMin: "90", startTime: "8am"}]
      - ["Which day?", "Sunday", {courtDate: "Sunday"}]
    - - ["", "grass court tomorrow", {surface: "grass", courtDate: "tomorrow"}]
      - ["Who are you playing?", "dunno yet, i've asked Tash and Olly and a guy from work called Benedict who claims he played county under 14s, and none of them have replied. it's been 2 days. i'll tell you when i know", {}]
      - ["That's fine. Time?", "any", {startTime: "dontcare"}]
    - - ["Clubhouse.", "Who won the veterans' final on Saturday? I had to leave at 3 with Maud Ellery a set up on court 2, and Cynthia was calling for the trainer, which she always does when she's losing.", {}]
      - ["Maud, in three.", "Good for her.", {}]
    - - ["Hello.", "Hard court, 14 July, 5pm, with Jun Park", {surface: "hard", courtDate: "14 July", startTime: "5pm", partner: "Jun Park"}]
      - ["The juniors have it until 5:30.", "Ah yes, coach Danny's group, my neighbour's girl is in that, twenty of them and about 300 balls. Give them time to tidy and start us at 5:45, for 45 minutes. Jun must leave by 7.", {startTime: "5:45", durationMin: "45"}]
- name: phone_upgrade
  slots:
    - {name: handset, description: "The phone the customer wants."}
    - {name: data_gb, description: "Monthly data allowance in gigabytes.", type: integer}
    - {name: term_months, description: "Length of the contract in months.", type: integer}
    - {name: monthly_cap, description: "The most they want to pay a month.", type: number}
    - {name: trade_in, description: "Whether the old phone is traded in.", type: boolean}
  dialogues:
    - - ["", "I've had this Nokia since 2018 and the battery lasts about 40 minutes. My grandson says get an iPhone and the girl next door says Samsung, but I had a play with the Pixel 8a in your shop and that's the one I want.", {handset: "Pixel 8a"}]
      - ["How much data?", "10 gigs is ample.", {data_gb: "10"}]
      - ["Trading in?", "No, it's got all the texts from my late husband on it, going back to our trip to Whitby, 200 or more. I know you'd give me £15 for it but it's staying in the drawer.", {trade_in: "no"}]
    - - ["What would you like to pay monthly?", "im on 52 now which is robbery, my flatmate pays 19 but that's sim only, and the other network quoted me 41 yesterday. keep it under 35 and i'll stay", {monthly_cap: "35"}]
      - ["Over 24 or 36 months?", "24", {term_months: "24"}]
      - ["Noted.", "can i keep my number", {}]
    - - ["", "Galaxy S24, 100GB", {handset: "Galaxy S24", data_gb: "100"}]
      - ["Contract length?", "12 months. I signed for 36 last time and the phone died in month 20, and my visa comes up for renewal in 18, so I am not tying myself again. You can have the old one in part exchange.", {term_months: "12", trade_in: "yes"}]
    - - ["How much data do you need?", "My daughter burned through 80 last month on TikTok alone and my wife barely touches 2, but those are their lines. For mine, I'd have said 20, though with the new commute, make it 30.", {data_gb: "30"}]
      - ["And a price limit?", "Work pays, so no limit.", {monthly_cap: "dontcare"}]
    - - ["Upgrades team.", "A guy at my gym says he got the Xperia 5 with 250 gigs for $28 a month by threatening to leave three times and asking for somebody named Trish. Is that really how it works over there?", {}]
      - ["Not quite.", "Figured.", {}]
      - ["Anything I can set up?", "Just the Moto G54.", {handset: "Moto G54"}]
- name: bbq_catering
  description: "order barbecue catering"
  slots:
    - {name: headcount, description: "people to feed", type: integer}
    - {name: main, description: "main meat"}
    - {name: side, description: "side dish"}
    - {name: event_date, type: date}
    - {name: serve_time, description: "when food is served", type: time}
  dialogues:
    - - ["", "Our boy graduates May 18 and the party's the next day, May 19. We're feeding 65. His class is only 112 kids, and the Dunlaps are throwing theirs the same weekend for 200 with a whole hog, but that's the Dunlaps.", {event_date: "May 19", headcount: "65"}]
      - ["Which meat?", "Brisket.", {main: "Brisket"}]
      - ["And a side?", "My mother-in-law is bringing her potato salad whether anybody wants it or not, and Darla's doing beans, so from y'all we just need the collard greens. Nobody touched the slaw at Easter.", {side: "collard greens"}]
    - - ["What time should we serve?", "first shift gets off at 2 and second clocks in at 3, and the plant manager wants to talk for 10 minutes which means 25, so have it out at 2:15. pulled pork for 90", {serve_time: "2:15", main: "pulled pork", headcount: "90"}]
      - ["Date?", "next friday", {event_date: "next friday"}]
    - - ["", "Ribs and cornbread for 30", {main: "Ribs", side: "cornbread", headcount: "30"}]
      - ["You got it.", "I had those ribs at Pastor Whitfield's retirement on October 9, there must have been 150 people lined up by 5 o'clock, and I went back three times. My wife pretended not to know me.", {}]
      - ["Glad to hear it. When's your event?", "Still working that out.", {}]
    - - ["Smokestack.", "Y'all do turkey?", {}]
      - ["Smoked turkey, yes.", "Put me down for smoked turkey, then. I fried my own in 2021 and took out half the carport, and the year after we had ham and Uncle Boyd sulked. It'll be eighteen people, or no, Tess is at her boyfriend's, seventeen.", {main: "smoked turkey", headcount: ["seventeen", "17"]}]
    - - ["How many guests?", "40, eating at 6", {headcount: "40", serve_time: "6"}]
      - ["All set.", "Hold up, my co-chair Renata is telling me the band has the pavilion from 5 to 7 and we can't have food in there during, and she's not sure about after either. Leave the serving time blank until we've talked to the park.", {serve_time: CLEAR}]
- name: carpet_fitting
  slots:
    - {name: room, description: "room to be carpeted"}
    - {name: range, description: "carpet range"}
    - {name: area_m2, description: "floor area in square metres", type: number}
    - {name: fit_date, description: "fitting date", type: date}
    - {name: underlay, description: "new underlay wanted", type: boolean}
  dialogues:
    - - ["", "You did our stairs in 2020 and they've worn beautifully, and the lounge will have to wait until the puppy's older, but the back bedroom needs doing now. It's 13.5 square metres, my husband measured it twice.", {room: "back bedroom", area_m2: "13.5"}]
      - ["Which range?", "Cotswold Twist", {range: "Cotswold Twist"}]
      - ["New underlay?", "Yes please.", {underlay: "yes"}]
    - - ["When would you like it fitted?", "We get the keys on 1 June and the electrician's in for a week, then the furniture comes out of my mum's garage on 15 June, so in between. 11 June. Any earlier and there'll be plaster all over it.", {fit_date: "11 June"}]
      - ["And underlay?", "The people before us left some that's only 2 years old, the good 10 mil stuff, and my uncle Vince who used to be in the trade had a look on Sunday and said to keep it. So no.", {underlay: "no"}]
      - ["Fair enough.", "Do you move furniture?", {}]
    - - ["", "carpet for the dining room", {room: "dining room"}]
      - ["Which range do you like?", "Berber Loop is what i'm going for. i took home samples of Velvet Touch and Saxony Gold as well and lived with them for 3 weeks, and my sister has Heather Weave all through her bungalow, but the loop hid the gravy best", {range: "Berber Loop"}]
    - - ["Floors Direct.", "I had a quote from another firm for £940 to do 22 square metres of hallway, fitting on the 8th, and then the man never rang back and the shop in Kidderminster's boarded up. Have you heard anything about them?", {}]
      - ["They've closed, I'm afraid.", "Just as well I didn't pay.", {}]
    - - ["What's the area?", "The plan from the agent says 20 but that includes the cupboard, and I got 17 with a tape that turned out to be missing its first bit. The proper figure is 18.2. This is the nursery, baby's due in 9 weeks.", {area_m2: "18.2", room: "nursery"}]
      - ["Any day for fitting?", "Whenever you can.", {fit_date: "dontcare"}]
- name: walking_tour
  description: "join a guided walk"
  slots:
    - {name: tour, description: "name of the walk"}
    - {name: lang, description: "language of the guide"}
    - {name: date, type: date}
    - {name: walkers, description: "places", type: integer}
    - {name: hotel, description: "hotel for the meet-up"}
  dialogues:
    - - ["", "We are from Brazil so Portuguese is our language, and my husband has some Italian from his grandmother, but I saw you have only three options, so we take the tour in Spanish. We are 2 persons.", {lang: "Spanish", walkers: "2"}]
      - ["Which walk?", "Old Town Secrets", {tour: "Old Town Secrets"}]
      - ["Where are you staying?", "Tonight still in the Ibis near the station, which is terrible, but on the day of the walk we will be already in Casa Azul, so come there. Our friends are in the Marriott but they don't walk.", {hotel: "Casa Azul"}]
    - - ["Which tour would you like?", "Ghosts and Gallows, on Halloween. We did Roman Footsteps with a chap called Lucian in 2022 and it was two hours of looking at a wall, and the children, who are 11 and 14, have demanded more blood this time.", {tour: "Ghosts and Gallows", date: "Halloween"}]
      - ["How many places?", "Four.", {walkers: ["Four", "4"]}]
    - - ["", "Street Art Trail, saturday", {tour: "Street Art Trail", date: "saturday"}]
      - ["Language?", "between us we've got english, german and french, Lotte did a year in Lyon and Max is from Bern, so honestly whichever guide is free, it's all the same to us", {lang: "dontcare"}]
      - ["Great.", "what if it rains", {}]
    - - ["City Strolls.", "Our ship's in port on Thursday from 8 to 5, and a couple at our table, the Kesslers, said they did your Market Tastes walk last year with 25 others and couldn't hear a thing. How big are the groups now?", {}]
      - ["Twelve at most.", "I'll talk to my wife.", {}]
    - - ["How many walkers?", "Six, from the Grand Bristol", {walkers: ["Six", "6"], hotel: "Grand Bristol"}]
      - ["Which date?", "9 April, and I'm afraid it's five now, as Geoffrey has just announced that he saw it all in 1972 and will be staying in the bar. We leave for Salzburg on 10 April at some hideous hour.", {date: "9 April", walkers: ["five", "5"]}]
- name: dog_grooming
  slots:
    - {name: pet_name, description: "dog's name"}
    - {name: breed}
    - {name: package, description: "what's being done", choices: ["bath only", "full groom", "nail trim"]}
    - {name: drop_time, description: "drop-off time", type: time}
    - {name: drop_date, description: "drop-off day", type: date}
  dialogues:
    - - ["", "You used to do our old collie, Fly, God rest her. We've now got a cockapoo named Waffles, the kids wanted to call him Batman, and he's 9 months and can't see out, so he needs the works, wash, clip, everything.", {breed: "cockapoo", pet_name: "Waffles", package: "full groom"}]
      - ["When?", "Thursday at 9", {drop_date: "Thursday", drop_time: "9"}]
    - - ["What breed?", "The rescue said labrador, the lady in the park swears there's whippet in him, and we spent $89 on one of those DNA kits that came back 100 percent beagle. So beagle, I guess. His name's Earl.", {breed: "beagle", pet_name: "Earl"}]
      - ["What does he need?", "Just his claws.", {package: "nail trim"}]
      - ["That's $15.", "Cheaper than I thought.", {}]
    - - ["", "Pepper's rolled in something, needs a wash today", {pet_name: "Pepper", package: "bath only", drop_date: "today"}]
      - ["What time can you come?", "2:30. it happened about 7 this morning up by the reservoir, she was with my neighbour's dog Bruno who somehow stayed spotless, and i've got people coming at 6 and the whole house reeks", {drop_time: "2:30"}]
    - - ["Pawfect Parlour.", "My sister takes her two poodles, Coco and Chanel, to a place in Wilmslow every third Monday and they come out with blueberry facials, at £70 each. I nearly fell over. Is that really a thing people pay for?", {}]
      - ["Some do.", "Madness.", {}]
    - - ["Which day?", "12 March, for Duchess", {drop_date: "12 March", pet_name: "Duchess"}]
      - ["Booked for Duchess.", "Oh, what am I saying, Duchess is the cat, she'd have your arm off. The dog is Major. I've been up since 4 with my husband's chest and I called the postman Dennis this morning, and he's a Keith.", {pet_name: "Major"}]
      - ["And a time?", "Whatever suits you.", {drop_time: "dontcare"}]
- name: currency_order
  description: "order travel money"
  slots:
    - {name: ccy, description: "currency wanted"}
    - {name: spend, description: "amount to convert", type: number}
    - {name: branch, description: "pickup branch"}
    - {name: pickup_dt, description: "pickup date", type: date}
    - {name: small_notes, description: "wants low denominations", type: boolean}
  dialogues:
    - - ["", "I've still got 60 euros from Malta and a pile of dirhams I'll never use, but this time it's Prague so I need koruna, £300 worth. My friend Gail took £500 for three days and came home with half.", {ccy: "koruna", spend: "£300"}]
      - ["Which branch?", "Stockport", {branch: "Stockport"}]
      - ["When?", "We fly on the 19th at the crack of dawn, and the 18th I'm having my nails done and taking the dog to my son's in Bolton, so I'll come in on the 17th.", {pickup_dt: "the 17th"}]
    - - ["How much would you like to change?", "$750. Well, the guidebook says budget $100 a day and we're there ten days, and my brother Lou says nobody takes cash anymore and to bring $200, so I'm splitting the difference, more or less. It's yen.", {spend: "$750", ccy: "yen"}]
      - ["Small notes?", "Yes, for vending machines.", {small_notes: "yes"}]
    - - ["", "swiss francs, collecting monday", {ccy: "swiss francs", pickup_dt: "monday"}]
      - ["How much?", "whats the rate", {}]
      - ["1.09 today.", "oof, it was 1.25 when i went to Zermatt with uni in 2019, and Ellie said she got 1.12 at the post office only last thursday. let me shop around before i give you a figure", {}]
    - - ["Would you like small notes?", "Last time in Mexico you gave me all 20s and my wallet wouldn't shut, and it's only to pay the villa owner, Señor Ibarra, in one go, so big ones are better. Pesos again, from the Leicester branch.", {small_notes: "no", ccy: "Pesos", branch: "Leicester"}]
      - ["Amount?", "£820", {spend: "£820"}]
    - - ["Bureau de change.", "I found an envelope of old pesetas and about 4000 lire in my father's desk, from a coach trip in 1985 by the look of it. I don't suppose they're worth anything at all now, are they?", {}]
      - ["Only to collectors.", "Never mind.", {}]
