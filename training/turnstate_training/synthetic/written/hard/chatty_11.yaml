# Model-written and model-labelled.
- name: bagpiper_hire
  description: book a piper
  slots:
    - {name: event, description: "what the piper is for"}
    - {name: place, description: "venue"}
    - {name: play_at, description: "when to strike up", type: time}
    - {name: dress, description: "what the piper wears", choices: ["full ceremonial", "day kilt", "plain suit"]}
    - {name: tune, description: "requested tune"}
    - {name: drummer, description: "bring a drummer", type: boolean}
  dialogues:
    - - ["What's the event?", "It's our Burns supper, last year we used a recording and it skipped as the haggis came in. We'd like the whole rig, feather bonnet and everything.", {event: "Burns supper", dress: "full ceremonial"}]
      - ["Where and when?", "Kinloch Hall, we sit down at 7 and you'd start at 7:25. Come on your own, no drums, the ceiling's only just been replastered.", {place: "Kinloch Hall", play_at: "7:25", drummer: "no"}]
      - ["Grand.", "There'll be a dram for you after. We're only 40 members now and the youngest is 66, so there's always plenty left in the bottle.", {}]
    - - ["", "My dad was one eighth Scottish and never let anybody in Ohio forget it, so we want Amazing Grace at his memorial. He passed in February at 84.", {tune: "Amazing Grace", event: "memorial"}]
      - ["I'm sorry. Where will it be?", "The service is at First Methodist but you'd play at Maple Hill Cemetery. Wear whatever you usually do, we have no preference, he'd just be tickled.", {place: "Maple Hill Cemetery", dress: "dontcare"}]
    - - ["Would you like a drummer as well?", "oh YES, as loud as possible, its a birthday wake up for my flatmate Eilidh, she did it to me with a trombone. 6am sharp pls", {drummer: "yes", event: "birthday wake up", play_at: "6am"}]
      - ["I can't play before 8am.", "boo, fine, 8am, she sleeps til noon anyway. do Scotland the Brave, she had to learn it on recorder and it makes her twitch", {play_at: "8am", tune: "Scotland the Brave"}]
    - - ["Hello, piper speaking.", "Hello, I am from Lyon and I know nothing of this. Is Highland Cathedral a happy song or a sad one? My fiancé only says it is traditional.", {}]
      - ["Happy, and popular with brides.", "Then I choose it for our wedding. Please wear the simple kilt with the tweed jacket, not the big hat, you must not be prettier than me.", {tune: "Highland Cathedral", event: "wedding", dress: "day kilt"}]
    - - ["What shall I wear?", "Just an ordinary jacket and trousers, it's meant to be a surprise and a kilt would give it away. It's a retirement lunch for our Glaswegian foreman.", {dress: "plain suit", event: "retirement lunch"}]
      - ["Any tune?", "Anything you like, none of us could tell them apart, no offence. It's at the Anchor Inn, where he's had the same stool since 1991.", {tune: "dontcare", place: "Anchor Inn"}]
      - ["None taken.", "Good man. We did look at getting him a clock, but he's been watching one for 34 years and it seemed unkind.", {}]
- name: hen_boarding
  description: holiday boarding for backyard poultry
  slots:
    - {name: flock, description: "number of birds", type: integer}
    - {name: check_in, type: date}
    - {name: check_out, type: date}
    - {name: rooster, description: "flock includes a male", type: boolean}
    - {name: feed, description: "what they eat", choices: ["pellets", "mash", "owner's own mix"]}
    - {name: save_eggs, description: "keep the eggs for the owner", type: boolean}
  dialogues:
    - - ["How many birds?", "Five, all ladies, named after the Spice Girls. Our neighbour used to have them but he left the gate open and they got on a bus.", {flock: ["Five", "5"], rooster: "no"}]
      - ["Which dates?", "We fly on 4 August so I'd bring them 3 August and fetch them 18 August. You have whatever they lay, we'll be sick of omelettes by then.", {check_in: "3 August", check_out: "18 August", save_eggs: "no"}]
    - - ["", "im having my gallbladder out and cant lift the feeder for a bit, so can you take my lot from monday? fair warning one's a cockerel and he starts at 4", {check_in: "monday", rooster: "yes"}]
      - ["What do they eat?", "i make it up myself, wheat and peas and oregano, got it off a woman in Devon. ill bring a sack. theres 8 including his lordship", {feed: "owner's own mix", flock: "8"}]
      - ["That's fine.", "thank you. he's called Alan and he goes for red wellies, so if you own any id leave them in the house", {}]
    - - ["Shall we save the eggs?", "Yes please, my boy sells them at the gate for $5 a dozen and he's saving for a motorbike. They're on ordinary layer pellets, nothing flash.", {save_eggs: "yes", feed: "pellets"}]
      - ["When will you collect?", "We're back from Bali on the 22nd but it's a red-eye, so the 23rd. There's 4 chooks, we had six till the python.", {check_out: "the 23rd", flock: "4"}]
    - - ["Cluckingham Lodge.", "Do they get mixed in with other people's? My Gertrude is nine and rather a snob, and she was badly bullied at the last place.", {}]
      - ["Each flock has its own run.", "Then I'll book my three in from 10 December. Feed them whatever you've got, they ate a polystyrene box in the summer and thrived.", {flock: ["three", "3"], check_in: "10 December", feed: "dontcare"}]
    - - ["Any cockerels?", "No, only hens, the council does not allow. We go to my mother in Romania for Easter, and I take them back on 28 April.", {rooster: "no", check_out: "28 April"}]
      - ["Noted.", "Ah, my daughter tells me that the young one, Princess, made cock-a-doodle this morning. So yes, it seems we have one. Please say nothing to the council.", {rooster: "yes"}]
      - ["Not a word.", "Thank you. We paid 15 pounds for her, for him, and the seller promised on his mother's life that it was a girl.", {}]
- name: court_interpreter_agency
  description: book an interpreter for an appointment
  slots:
    - {name: lang, description: "Language needed."}
    - {name: setting, description: "Type of appointment.", choices: ["medical", "legal", "school", "housing"]}
    - {name: mode, description: "How the interpreter attends.", choices: ["on site", "telephone", "video"]}
    - {name: gender_pref, description: "Preferred gender of the interpreter.", choices: ["female", "male"]}
    - {name: duration_min, description: "Length in minutes.", type: integer}
    - {name: date, description: "Day of the appointment.", type: date}
  dialogues:
    - - ["Which language?", "Tigrinya, we were sent an Amharic speaker last time and everyone just smiled for an hour. It's an antenatal scan, so she's asked for a woman.", {lang: "Tigrinya", setting: "medical", gender_pref: "female"}]
      - ["When is it?", "It was the 5th but the machine broke, so now the 11th. We need somebody physically in the room, there's no signal in our basement.", {date: "the 11th", mode: "on site"}]
    - - ["", "I've got parents' evening on Thursday and a lovely dad who only speaks Pashto, and his son's been translating his own reports rather generously.", {setting: "school", date: "Thursday", lang: "Pashto"}]
      - ["How long do you need?", "Everybody else gets ten minutes but give us 30, there's a lot to unpick. Over the phone is fine, I'll put you on speaker.", {duration_min: "30", mode: "telephone"}]
      - ["Booked.", "Thanks. Apparently he's been told that detention is a kind of award, and he's been very proud, so it may be a delicate chat.", {}]
    - - ["What kind of appointment?", "client meeting with our solicitor ahead of a tribunal, been adjourned twice since 2024. he speaks some russian but his first language is Georgian so that please", {setting: "legal", lang: "Georgian"}]
      - ["Male or female interpreter?", "he doesnt mind either way. do it on a webcam link as he's moved to Hull, and block out 90 mins, our mr pryce does go on", {gender_pref: "dontcare", mode: "video", duration_min: "90"}]
    - - ["Bridge Interpreting.", "Morning, do you charge more for Cantonese than Mandarin? Our old agency did, £55 against £48, and nobody could ever tell me why.", {}]
      - ["Same rate.", "Good. Cantonese then, on 6 March. It's a tenancy review with one of our oldest residents, she's 94 and will try to feed whoever comes.", {lang: "Cantonese", date: "6 March", setting: "housing"}]
      - ["6 March, noted.", "Oh, her grandson's just rung on the other line, she's got mahjong that day and won't budge. Take the date out and I'll negotiate.", {date: "CLEAR"}]
    - - ["Any preference of interpreter?", "A man, please, it's my grandfather's prostate check and he'd die before saying it in front of a lady. I'd do it but my Sylheti is kitchen level.", {gender_pref: "male", setting: "medical", lang: "Sylheti"}]
      - ["Is 45 minutes enough?", "Should be, yes, he answers most questions with one word. My aunt took him in January and they were back in the car before the parking ticket printed.", {duration_min: "45"}]
- name: bronze_baby_casting
  description: hand and foot casts as keepsakes
  slots:
    - {name: part, description: "what is cast", choices: ["hands", "feet", "paw"]}
    - {name: finish, choices: ["bronze", "silver", "plain white"]}
    - {name: framed, type: boolean}
    - {name: plaque, description: "name engraved"}
    - {name: sets, description: "copies made", type: integer}
    - {name: sitting, description: "day of the sitting", type: date}
  dialogues:
    - - ["What would you like cast?", "Her feet, she's nine weeks old and already out of her first socks and I can't bear it. Make 3 sets, or the grandmothers will come to blows.", {part: "feet", sets: "3"}]
      - ["What name on the plaque?", "We call her Bean but put Rosalind, she might be a judge one day. Just leave them the natural white, our flat's all very pale.", {plaque: "Rosalind", finish: "plain white"}]
      - ["Lovely.", "Does it matter if she kicks? We tried a £10 kit at home and ended up with something like a cauliflower and a ruined sofa.", {}]
    - - ["", "my old greyhound is 13 and slowing down and id like his front paw done while i can. name on it should be Biscuit, he raced as something daft", {part: "paw", plaque: "Biscuit"}]
      - ["Which finish?", "bronze, he came third a lot so it feels right. no frame, i want to be able to pick it up and hold it", {finish: "bronze", framed: "no"}]
    - - ["When would you like to come?", "My parents arrive from Chennai on Friday, so Saturday. It is their fiftieth anniversary and we want their hands, holding each other, if they will cooperate.", {sitting: "Saturday", part: "hands"}]
      - ["Framed?", "Yes, in a box frame, otherwise Amma will keep bangles on it. One is enough, my brother in Seattle can have a photograph.", {framed: "yes", sets: ["One", "1"]}]
    - - ["Little Impressions.", "Does the silver one tarnish? I inherited a lot of spoons from my Aunt Win and I've sworn never to own anything else that needs polishing.", {}]
      - ["It doesn't.", "Then silver, for my grandson's little hands. Any day will suit, I have him all week while his mum's doing her nursing exams.", {finish: "silver", part: "hands", sitting: "dontcare"}]
      - ["And his name?", "It's Xander, with an X, I've only just got used to it. I'd wanted them to call him Keith, after his grandad.", {plaque: "Xander"}]
    - - ["We have 14 January free.", "yes pls thats right after his jabs so he'll be asleep. 2 sets, one for us and one for his birth mum, we're still in touch", {sitting: "14 January", sets: "2"}]
      - ["What a kind idea.", "shes lovely. how long do they take to come back usually? my friend waited 12 weeks somewhere else and the baby was practically walking", {}]
- name: scrap_car_collection
  slots:
    - {name: vehicle, description: "make or model"}
    - {name: runs, description: "engine starts", type: boolean}
    - {name: has_logbook, description: "registration document available", type: boolean}
    - {name: parked, description: "where it stands", choices: ["driveway", "street", "garage", "field"]}
    - {name: agreed_price, description: "price accepted", type: number}
    - {name: tow_day, description: "collection day", type: date}
  dialogues:
    - - ["What's the car?", "A Nissan Micra called Doris, I passed my test in her in 2006. She won't even turn over now, and she's blocking our drive.", {vehicle: "Nissan Micra", runs: "no", parked: "driveway"}]
      - ["We can offer £180.", "Another yard said £150 so I'll take yours. Come on Wednesday while I'm at work, I don't think I could watch her go.", {agreed_price: "£180", tow_day: "Wednesday"}]
      - ["We'll be gentle.", "Thank you. There's a cassette stuck in the player, it's been the same Shania Twain album for fourteen years, so your driver's been warned.", {}]
    - - ["", "theres an old Land Cruiser been sat in our bottom pasture since my uncle died, got a tree growing thru it. no paperwork, mice had that years ago", {vehicle: "Land Cruiser", parked: "field", has_logbook: "no"}]
      - ["I could do £220.", "hmm ill have to run that by my cousin, he reckons its a classic worth thousands but he also collects beer mats", {}]
      - ["£260 is my best.", "go on then, done, he's not answering anyway. any day you like so long as its dry or you'll be stuck there with it", {agreed_price: "£260", tow_day: "dontcare"}]
    - - ["Does it start?", "First time, every time, that's the tragedy, it's only rust that failed it. It's out on the road by the kerb, and I've the logbook right here.", {runs: "yes", parked: "street", has_logbook: "yes"}]
      - ["What model?", "A Peugeot 206, I've got a Kia now which beeps at me constantly. Could you fetch it on 2 October, before the tax runs out?", {vehicle: "Peugeot 206", tow_day: "2 October"}]
    - - ["Breakers.", "Do you pay more if it's got a full tank? I put sixty pounds in the day before it died and it's been eating at me.", {}]
      - ["Afraid not.", "No, I didn't suppose so. It's a Fiat Punto, dead as a doornail, shut in the garage behind my wife's exercise bike.", {vehicle: "Fiat Punto", runs: "no", parked: "garage"}]
    - - ["Do you have the logbook?", "Yes, in the folder with my marriage certificate, I keep everything. Please come Monday, the landlord has already sent two letters about it.", {has_logbook: "yes", tow_day: "Monday"}]
      - ["Monday it is.", "I opened the folder and it is the paper of my previous car, so no, I do not have it. I am sorry, I was so proud.", {has_logbook: "no"}]
- name: foraging_walk
  description: guided wild food walk
  slots:
    - {name: Theme, choices: ["mushrooms", "seaweed", "spring greens", "berries"]}
    - {name: Adults, type: integer}
    - {name: Children, type: integer}
    - {name: WalkDate, type: date}
    - {name: CookUp, description: "stay to cook the finds", type: boolean}
    - {name: Allergy, description: "food to avoid"}
  dialogues:
    - - ["Which walk?", "The fungi one, because my husband's started picking things off the golf course using an app and I'd like us both to live. So two adults.", {Theme: "mushrooms", Adults: ["two", "2"]}]
      - ["Will you stay for the cook-up?", "Yes, so long as you've checked them and not him. I can't have walnuts, I found out at my own engagement party in 1996.", {CookUp: "yes", Allergy: "walnuts"}]
      - ["Noted.", "He brought home something orange last Sunday and the app said it was either a chanterelle or a traffic cone, so you see my concern.", {}]
    - - ["", "we're at the coast for half term and id like to do the one on the rocks with the kelp and stuff. 3 kids, aged 6 9 and 12", {Theme: "seaweed", Children: "3"}]
      - ["How many adults?", "only 1, me, their dad has discovered a work emergency. we'll skip the cooking, they only eat beige food. is 29 Oct free? book that if so", {Adults: "1", CookUp: "no", WalkDate: "29 Oct"}]
    - - ["We have 12 or 26 April.", "The first is my goddaughter's confirmation, so 26 April. I'm after wild garlic and nettles and such, I paid £4 for a tiny bunch in Borough Market.", {WalkDate: "26 April", Theme: "spring greens"}]
      - ["How many of you?", "Four grown women from my choir, and we do sing as we walk, I'm afraid. One of them, Pru, is allergic to celery.", {Adults: ["Four", "4"], Allergy: "celery"}]
      - ["Four, no celery.", "Pru's just dropped out, she's got tickets for something, so we're three and you can take the allergy off altogether.", {Adults: ["three", "3"], Allergy: "CLEAR"}]
    - - ["Hedgerow Walks.", "Is it a lot of walking? My mother is 78 and says she did ten miles a day in Latvia, but now she takes a taxi to the corner.", {}]
      - ["Under two miles.", "She can manage this. We want the one for picking brambles and sloes, she makes a liqueur that could run a tractor. Any date is good.", {Theme: "berries", WalkDate: "dontcare"}]
    - - ["Any children coming?", "My 2 nephews, they're staying while their folks are in Hawaii, lucky them. Whichever topic has room is fine, I just need them outdoors and tired.", {Children: "2", Theme: "dontcare"}]
      - ["We'll wear them out.", "Please do. They've been here four days and have already gone through three boxes of cereal and one ceiling fan.", {}]
