# Model-written and model-labelled.
- name: opera_city_break
  services:
    - name: stay
      description: "serviced apartment"
      slots:
        - {name: area, description: "neighbourhood of the apartment"}
        - {name: from_date, description: "first night", type: date}
        - {name: nights, type: integer}
    - name: opera
      description: "opera tickets"
      slots:
        - {name: work, description: "title of the opera"}
        - {name: date, description: "night of the performance", type: date}
        - {name: seats, type: integer}
  dialogues:
    - - ["", "We heard Tosca in Verona and Carmen in a car park in Leeds, and for my 60th it's to be Rigoletto, on 18 October, two seats. The birthday itself is 20 October but that night you've only got Wagner.", {opera.work: "Rigoletto", opera.date: "18 October", opera.seats: ["two", "2"]}]
      - ["Somewhere to stay?", "Yes, from 17 October.", {stay.from_date: "17 October"}]
      - ["Which area, and how long?", "Our son had a year in Ottakring and says that's the real Vienna, but we've seen his photographs. Josefstadt, for four nights. We'd do a week if the cattery weren't £19 a day.", {stay.area: "Josefstadt", stay.nights: ["four", "4"]}]
    - - ["How many nights?", "six, i was going to do 3 here and 3 in Graz but then i'd have to pack twice. from monday. my friend Ilse arrives wednesday but she's staying with an aunt in Hietzing", {stay.nights: ["six", "6"], stay.from_date: "monday"}]
      - ["Which area?", "no preference", {stay.area: "dontcare"}]
      - ["Any opera while you're here?", "Ilse's seeing Fidelio on thursday with the aunt, they've had the same two seats since 1990, and i've been told i fidget so i'm not invited. i'll probably just go and look at the horses", {}]
    - - ["", "Three for La Traviata", {opera.seats: ["Three", "3"], opera.work: "La Traviata"}]
      - ["Friday or Sunday?", "Sunday. On Friday it is the second cast, I have read, and my mother flew 11 hours from São Paulo to hear one particular soprano, whom she has followed since 2009 like a football team.", {opera.date: "Sunday"}]
      - ["Booked.", "Are there subtitles?", {}]
    - - ["Good day.", "We had your flat in Neubau for five nights last Advent and the man upstairs practised the same eight bars of The Magic Flute from 7 every morning. I've often wondered whether he ever got the part.", {}]
      - ["He did, I believe.", "I feel I contributed.", {}]
    - - ["Which opera?", "Aida, 4 seats", {opera.work: "Aida", opera.seats: "4"}]
      - ["Anything else?", "An apartment in Wieden for 2 nights. And cut the seats to 3, because my brother-in-law has just found out it's 3 hours with no elephants and says he'll wait for us in a bar.", {stay.area: "Wieden", stay.nights: "2", opera.seats: "3"}]
- name: milk_round
  description: "doorstep milk delivery"
  slots:
    - {name: milk_type, choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: pints, description: "pints per delivery", type: integer}
    - {name: first_drop, description: "first delivery", type: date}
    - {name: house, description: "address"}
    - {name: juice, description: "juice to add"}
  dialogues:
    - - ["", "I've seen your float at number 9 at about 5 in the morning when I'm up with the baby, and it looks so peaceful. We're at 16 Orchard Way and we'd like three pints of semi-skimmed.", {house: "16 Orchard Way", pints: ["three", "3"], milk_type: "semi-skimmed"}]
      - ["Starting when?", "Next Monday", {first_drop: "Next Monday"}]
      - ["Any juice?", "Grapefruit's out because of Rob's tablets, and the children would get through orange in about 4 seconds, so apple, which only I like. My gran used to have pineapple from your lot in the eighties.", {juice: "apple"}]
    - - ["How many pints?", "When the lads were home it was eight a day, the step looked like a bowling alley. One's in Perth now and the other's in the navy. 2 pints, and the blue top, full cream, I'm too old to bother.", {pints: "2", milk_type: "whole"}]
      - ["Address?", "5 Tenter Hill", {house: "5 Tenter Hill"}]
    - - ["", "oat milk, 4 pints", {milk_type: "oat", pints: "4"}]
      - ["From when?", "we're in Crete till the 9th and my neighbour's only feeding the fish till the 8th, and i don't want bottles sat out advertising we're away. start on the 11th", {first_drop: "the 11th"}]
      - ["Will do.", "are they glass bottles", {}]
    - - ["Dale Dairy.", "Your milkman, Terry I think, noticed Mrs Gill at 22 hadn't taken in her two pints on Wednesday and knocked us up at 6, and she'd been on the floor all night. She's home Friday. Do tell him.", {}]
      - ["I will, thank you.", "He's a good man.", {}]
    - - ["Any juice?", "Orange, please.", {juice: "Orange"}]
      - ["That's £2.10 a bottle.", "Is it! It was 85p when I last had it, though that may have been 1998. No, strike the juice. Just the milk, skimmed, as Dr Rahman's been on at me about my numbers since March.", {juice: CLEAR, milk_type: "skimmed"}]
- name: paintball_day
  slots:
    - {name: players, type: integer}
    - {name: site, description: "which of the venues"}
    - {name: gameDate, type: date}
    - {name: paintballsEach, description: "paintballs per player", type: integer}
    - {name: lunch, description: "lunch included", type: boolean}
  dialogues:
    - - ["", "It's accounts versus warehouse, and it's been brewing since the thing with the pallets in February. Twenty-two players at Blackthorn Wood. The Quarry's nearer, but Dean from dispatch used to marshal there and knows where everything is.", {players: ["Twenty-two", "22"], site: "Blackthorn Wood"}]
      - ["Date?", "19 September", {gameDate: "19 September"}]
      - ["How many paintballs each?", "The free 100 lasted me about six minutes last time, and Sandra bought 2000 and it changed her as a person. Give everyone 500 and don't sell her any more.", {paintballsEach: "500"}]
    - - ["Want lunch included?", "yeah go on. we brought our own in 2023 and Fitz left the cool box on the roof of the car, 30 sandwiches all over the M6. there's 9 of us this time, he's not one", {lunch: "yes", players: "9"}]
      - ["Which site?", "whichever", {site: "dontcare"}]
    - - ["", "12 players on Saturday", {players: "12", gameDate: "Saturday"}]
      - ["Lunch?", "We're booked at the Fox and Hounds for 2:30, a carvery, where his mother's meeting us with a cake in the shape of a 16, so they'd better not be fed beforehand. 300 paintballs each.", {lunch: "no", paintballsEach: "300"}]
      - ["All noted.", "Does it hurt much?", {}]
    - - ["Skirmish HQ.", "My husband was with a stag party of fifteen at your Fort Ridge site on Sunday, and he's come home with 31 bruises, I've counted, all on his back. He says he was very brave. Does that sound right to you?", {}]
      - ["I couldn't say.", "Quite.", {}]
    - - ["How many players?", "10", {players: "10"}]
      - ["And the date?", "It was 4 May, until we saw that it's Mother's Day in Spain and half of us would be killed for real. 11 May. The exams finish 9 May, so there will be a lot of feelings to release.", {gameDate: "11 May"}]
- name: pram_order
  description: "order a pram"
  slots:
    - {name: pram, description: "Model of pram."}
    - {name: fabric_colour, description: "Colour of the hood and seat."}
    - {name: due_date, description: "When the baby is due.", type: date}
    - {name: deliver_date, description: "When the pram should be delivered.", type: date}
    - {name: car_seat, description: "Whether a car seat is added.", type: boolean}
  dialogues:
    - - ["", "We've pushed eleven round your shop with a bag of flour in. My sister has the Roamer and needs two hands and a knee to fold it, and the Duchess won't fit in a Polo. We're having the Skylark, in sand.", {pram: "Skylark", fabric_colour: "sand"}]
      - ["When are you due?", "By my dates it was 2 March, and the first scan said 9 March, but the consultant has settled on 6 March and that's what's in the notes. My mother's had a dream about the 14th.", {due_date: "6 March"}]
      - ["Add a car seat?", "Yes please.", {car_seat: "yes"}]
    - - ["When should we deliver?", "my nan says it's bad luck to have it in the house before the birth, and i'm due 20 may, but i'm not assembling it with stitches. deliver 1 may and we'll hide it in the garage", {due_date: "20 may", deliver_date: "1 may"}]
      - ["Which model?", "the Trio Go", {pram: "Trio Go"}]
      - ["Lovely.", "does the rain cover come with it", {}]
    - - ["", "The Tandem Two, please.", {pram: "Tandem Two"}]
      - ["Car seat?", "We have two already from Arvid, who is 3 now, and my colleague Lise is giving us another one in June, and also we sold the car. So I think no. The colour can be anything.", {car_seat: "no", fabric_colour: "dontcare"}]
    - - ["Little Wheels.", "I had a navy coach-built one for my three in the seventies, you could get the baby, a toddler and 10 pounds of potatoes in it. My granddaughter's just paid £1,100 for something like a deckchair. Why are they so small now?", {}]
      - ["Car boots, mostly.", "I suppose so.", {}]
    - - ["Which colour?", "Forest green", {fabric_colour: "Forest green"}]
      - ["That's a 10 week wait. Graphite and blush are in stock.", "Ten weeks is no good, she's the size of a house and her first came at 36. We don't know what we're having and my father would have views about blush, so graphite. Send it Friday.", {fabric_colour: "graphite", deliver_date: "Friday"}]
- name: safari_lodge
  slots:
    - {name: camp, description: "lodge or camp"}
    - {name: arr, description: "arrival date", type: date}
    - {name: nts, description: "nights", type: integer}
    - {name: pax, description: "guests", type: integer}
    - {name: transfer, choices: ["road", "light aircraft", "self-drive"]}
  dialogues:
    - - ["", "We have two nights in Nairobi with my old headmistress and five at the coast afterwards, and in between we'd like three nights at Acacia Ridge. Hippo Bend was recommended, but I've read what hippos do.", {nts: ["three", "3"], camp: "Acacia Ridge"}]
      - ["Arriving?", "21 August", {arr: "21 August"}]
      - ["How will you get there?", "My husband fancies hiring a Land Cruiser, but he got us lost for 2 hours in Milton Keynes, and friends who went by road in 2019 said it rearranged their spines. We'll fly in on the little plane.", {transfer: "light aircraft"}]
    - - ["How many guests?", "It's my parents' 50th and they're taking everybody, which was going to be thirteen, but my brother's kids are under 6 and you don't allow that, so his four are out. Nine guests. He's taking it badly.", {pax: ["Nine", "9"]}]
      - ["Which camp?", "Which has the best lions?", {}]
      - ["Mara Stones.", "That one.", {camp: "Mara Stones"}]
    - - ["", "Baobab Camp, 2 people, driving ourselves", {camp: "Baobab Camp", pax: "2", transfer: "self-drive"}]
      - ["Dates?", "we leave Joburg on 3 July, overnight at my oom's in Polokwane, ag, he'll make us stay two, so we get to you on 5 July. four nights, then on to Zim for a wedding on 12 July", {arr: "5 July", nts: ["four", "4"]}]
    - - ["Reservations, good morning.", "In 2014 at your River Camp a guide called Jackson found us a leopard with two cubs at 6 in the morning, and a monkey took my wife's blood pressure pills. Is Jackson still with you? And, I suppose, the monkey?", {}]
      - ["Jackson is head guide now.", "Well deserved.", {}]
    - - ["How many nights?", "5", {nts: "5"}]
      - ["Five nights.", "Yes. My colleague Henrike stayed only 2 in March and saw everything on the first afternoon, even rhino, and my dentist stayed 10 and saw mainly grass. So it is a lottery, I understand this.", {}]
- name: guitar_shop_order
  description: "order an instrument"
  slots:
    - {name: instrument}
    - {name: finish, description: "colour or finish"}
    - {name: left_handed, type: boolean}
    - {name: budget, type: number}
    - {name: notify_email, description: "email for the arrival notice", type: email}
  dialogues:
    - - ["", "She did two terms of violin, which we all survived, and then wanted drums, and we live in a terrace. We've compromised on a bass guitar. Up to £220. Her teacher, Mr Lindo, has one that cost three grand.", {instrument: "bass guitar", budget: "£220"}]
      - ["Left-handed?", "I am, and her brother is, and we assumed she'd be too and bought her the special scissors, but no, she's the only right-hander in the house. An ordinary one, please.", {left_handed: "no"}]
      - ["Finish?", "Purple.", {finish: "Purple"}]
    - - ["What finish?", "sunburst. i had a black one in 1994 that i sold for 80 quid to pay a gas bill and a red one that went with the divorce, and i'm 52 and i want the one off the poster", {finish: "sunburst"}]
      - ["Budget?", "no limit, sod it", {budget: "dontcare"}]
    - - ["", "Left-handed banjo, please.", {left_handed: "yes", instrument: "banjo"}]
      - ["Which email shall we notify?", "Not the family one, thebrandts@home.example, as I haven't strictly told Carol about the banjo. She's only just forgiven the accordion. Use w.brandt@works.example, and nothing before the 10th if you can help it.", {notify_email: "w.brandt@works.example"}]
      - ["Understood.", "Does it come in a plain box?", {}]
    - - ["Fret Not Music.", "My neighbor's kid got a ukulele from you for $45 on his birthday, June 2, and he's played the same three chords every day since, on the porch. Do you folks offer lessons? I'd be willing to chip in.", {}]
      - ["We do.", "I'll tell his mother.", {}]
    - - ["What's your budget?", "$400", {budget: "$400"}]
      - ["For which instrument?", "A mandolin. And you know what, I just sold my old fiddle to a guy in Asheville for $250 more than I figured, so bump that to $600. My buddy Earl paid $2,000 for his and still can't play.", {instrument: "mandolin", budget: "$600"}]
- name: boiler_service_visit
  slots:
    - {name: boiler_make}
    - {name: service_date, type: date}
    - {name: window, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
    - {name: occupant, description: "who will be home"}
    - {name: radiators, description: "radiators in the house", type: integer}
  dialogues:
    - - ["", "Your records will say Potterton, but that died on Christmas Eve 2021 with fourteen people in the house, and it's a Vaillant now. It's due a service. 9 October would suit, before my mother comes on 12 October and turns it up to 30.", {boiler_make: "Vaillant", service_date: "9 October"}]
      - ["Morning or afternoon?", "Afternoon.", {window: "afternoon"}]
      - ["Who'll be in?", "I'm Helen, but I'll be at work, and my husband Rod will say he'll be in and then go to the tip. Ask for our lodger, Matthias. He's writing a novel and hasn't left the house since June.", {occupant: "Matthias"}]
    - - ["How many radiators?", "four downstairs, three up, no wait we took the hall one out for the coats, and there's the towel rail which i'm told counts. so seven. my sister's got 15 and is never warm", {radiators: ["seven", "7"]}]
      - ["Make of boiler?", "Ideal", {boiler_make: "Ideal"}]
    - - ["", "Service on Wednesday please.", {service_date: "Wednesday"}]
      - ["What part of the day?", "Mornings I have the chiropodist and then the shops, and after lunch I have a lie down until 4 on doctor's orders, so send him in the evening. The last one came at 8am and saw me without my teeth.", {window: "evening"}]
      - ["Evening it is.", "Will he want tea?", {}]
    - - ["Warmline.", "Your engineer Stu was at my daughter's in Yarm on Monday, a Worcester with 11 radiators, and he's left a very nice torch in her airing cupboard. She's away until the 20th, but I thought he'd be looking for it.", {}]
      - ["He has been. Thank you.", "Not at all.", {}]
    - - ["Who will be home?", "Mrs Adeyinka", {occupant: "Mrs Adeyinka"}]
      - ["And when?", "Friday, any part of the day. She is my tenant and she works from home. The certificate expires on Sunday, and last year I forgot for 3 weeks and received a very frightening letter from a Mr Dobbs.", {service_date: "Friday", window: "dontcare"}]
- name: climbing_wall_taster
  description: "book an introductory climb"
  slots:
    - {name: centre}
    - {name: climbers, type: integer}
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: shoe_size, description: "size of hire shoes for the lead booker", type: number}
  dialogues:
    - - ["", "My son has climbed the wardrobe, the shed and, on Tuesday, the outside of the stairs, so we thought we'd make it official. Two climbers, him and me, at Ropeworks. The Foundry's closer but they start at age 8.", {climbers: ["Two", "2"], centre: "Ropeworks"}]
      - ["When?", "Sunday at 10:30", {date: "Sunday", time: "10:30"}]
      - ["Your shoe size?", "He's a 13 in children's, if you need his. I'm normally a 10, and I've heard you're meant to go down to an 8 and suffer, but I'll have a 9.5 and keep my toenails.", {shoe_size: "9.5"}]
    - - ["What time?", "its a second date, first was drinks at 9 and we both just talked about our exes, so i want something where we can't talk. 6:45, thursday. she finishes work at 6 round the corner", {time: "6:45", date: "thursday"}]
      - ["Which centre?", "Canal Street", {centre: "Canal Street"}]
      - ["Booked.", "what should i wear", {}]
    - - ["", "5 climbers on 2 November", {climbers: "5", date: "2 November"}]
      - ["Time?", "We are flexible from morning until night, it is a reading week. Only my flatmate Goran has something, a dentist at 3, but he is not climbing, he has fear of the second floor. Choose any.", {time: "dontcare"}]
    - - ["Vertical Limit.", "I walk past your window on Dock Street most evenings about 7 and there's a white-haired lady who goes up the overhang like a spider, while six big lads watch. I'm 66 myself. How old is she, if it's not rude?", {}]
      - ["Seventy-four. Want a go?", "Oh, go on. One place.", {climbers: ["One", "1"]}]
    - - ["Which date?", "Saturday, for 8", {date: "Saturday", climbers: "8"}]
      - ["Saturday is our competition day.", "Ah, right, and they won't want eight 12 year olds underfoot. I'd better go back to the other mums, as Freya's has swimming on Sunday and someone's away the week after. Leave the date empty for now.", {date: CLEAR}]
- name: orchard_fruit_box
  description: "order a box of fruit from an orchard"
  slots:
    - {name: fruit}
    - {name: boxes, type: integer}
    - {name: ship_to_city}
    - {name: ship_date, description: "day it is dispatched", type: date}
    - {name: gift_from, description: "name signed on the gift note"}
  dialogues:
    - - ["", "Every year my brother sends pears from Oregon and I send nothing and feel bad until about March. This year I'm striking first. Two boxes of grapefruit, to Minneapolis. He moved there from Duluth for the warmth.", {boxes: ["Two", "2"], fruit: "grapefruit", ship_to_city: "Minneapolis"}]
      - ["Ship when?", "December 1", {ship_date: "December 1"}]
      - ["Signed from?", "I'm Katherine on the credit card and Kate at work, but he's called me Moose since 1979 and wouldn't know who else it was. Sign it Moose. Leave my husband Don off, he didn't help.", {gift_from: "Moose"}]
    - - ["Which fruit?", "Alphonso mangoes only. Last season somebody gave us Kesar and somebody Totapuri, and my father ate them in silence like a punishment. Send to Indore, he has shifted from Bhopal to be with my sister and her 2 kids.", {fruit: "Alphonso mangoes", ship_to_city: "Indore"}]
      - ["How many boxes?", "3", {boxes: "3"}]
      - ["Very good.", "They will be ripe on arrival?", {}]
    - - ["", "1 box of cherries", {boxes: "1", fruit: "cherries"}]
      - ["When shall we send it?", "she's in hospital till the 14th and if they go there the nurses will have them, fair enough, and it takes 2 days, so post them on the 13th. she's in Launceston, i'm in Darwin or i'd take them round", {ship_date: "the 13th", ship_to_city: "Launceston"}]
    - - ["Sunny Slope Orchards.", "I picked peaches for your grandfather in the summer of 1968, at 35 cents a bushel, with two boys from Fresno, and I haven't been able to look at one since. I just wanted to know if the old barn's still standing.", {}]
      - ["It's our shop now.", "Well, how about that.", {}]
    - - ["Who is it from?", "The Night Shift", {gift_from: "The Night Shift"}]
      - ["And how many boxes?", "We collected $140 from nineteen people, and they're $32 each, so four boxes, of plums. Somebody wanted to spend the rest on a card that sings, but we've been overruled by Denise.", {boxes: ["four", "4"], fruit: "plums"}]
