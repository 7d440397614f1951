# Model-written and model-labelled.
- name: sunday_carvery
  description: "reserve a table at a carvery"
  slots:
    - {name: date, description: "day of the meal", type: date}
    - {name: sitting, description: "time the table is wanted", type: time}
    - {name: covers, description: "number of diners", type: integer}
    - {name: booking_name, description: "name the table is held under"}
    - {name: area, description: "where to sit", choices: ["bar", "conservatory", "garden"]}
  dialogues:
    - - ["", "We came on 3 March for my aunt Noreen's eightieth, fourteen of us, and she hasn't stopped talking about the beef, so I'd like to bring her back on 21 April, only five of us this time as the Leeds lot can't get down.", {date: "21 April", covers: ["five", "5"]}]
      - ["What time?", "12:45 if you have it.", {sitting: "12:45"}]
      - ["And the name?", "Last time it went under Pruitt because my brother-in-law rang, and there was a muddle at the door with another family called Prewett, so let's keep things simple and use mine, which is Halloran.", {booking_name: "Halloran"}]
    - - ["Good morning, the Drover's Rest.", "2pm is when we'd like to eat. I know that's late, but the boys have rugby at 10, their dad gets off shift at 12:30 and then somebody has to fetch Grandad from Tewkesbury.", {sitting: "2pm"}]
      - ["For how many?", "Seven", {covers: ["Seven", "7"]}]
    - - ["", "my neighbour sheila says she had twelve people in your conservatory on mothers day and they were still there at 6 and nobody hurried them, is that normal for you or did she just get lucky", {}]
      - ["We never rush anyone.", "lovely, 3 of us this sunday then", {covers: "3", date: "this sunday"}]
      - ["Where would you like to sit?", "well i had been thinking the garden but the forecast says 9 degrees, and the conservatory is where sheila will be and i see enough of her, so stick us in the bar by the fire", {area: "bar"}]
    - - ["How can I help?", "Table for Okonjo, 1:15 please.", {booking_name: "Okonjo", sitting: "1:15"}]
      - ["Which day, and how many?", "The christening is on June 2 but the godparents fly in from Lagos the week after, so June 9, and we are eight, no wait, Tobi is bringing his fiancée, nine. At the church it will be about sixty.", {date: "June 9", covers: ["nine", "9"]}]
      - ["Nine on June 9.", "Perfect, thank you.", {}]
    - - ["Do you have a seating preference?", "My wife used to insist on the conservatory, and our daughter always made for the garden when she was 6 or 7, but these days it's just the two of us and we're happy wherever you put us.", {area: "dontcare", covers: ["two", "2"]}]
      - ["Your name, sir?", "Mr Ashby", {booking_name: ["Mr Ashby", "Ashby"]}]
- name: airport_minicab
  slots:
    - {name: pickupAddr, description: "Where the driver collects the passenger."}
    - {name: airport, description: "The airport to be driven to."}
    - {name: pickupTime, description: "When the car should arrive.", type: time}
    - {name: travelDate, description: "The day of the ride.", type: date}
    - {name: cases, description: "How many suitcases there are.", type: integer}
  dialogues:
    - - ["", "The flight's at 9:40 and they want us there by 7, and when my sister went from Luton in May she left at 6 and nearly missed it, so have the car here at 4:50. We're going from Gatwick, by the way.", {pickupTime: "4:50", airport: "Gatwick"}]
      - ["Collecting from where?", "18 Larkspur Close", {pickupAddr: "18 Larkspur Close"}]
      - ["Luggage?", "Three cases.", {cases: ["Three", "3"]}]
    - - ["Where shall we pick you up?", "you've got 7 Mabel Street on file but we sold that in august, and the new place on Tanner Row has no floors yet, so we're at my mum's, 52 Holbeck Avenue, green door opposite number 49", {pickupAddr: "52 Holbeck Avenue"}]
      - ["Thanks. Which day?", "thursday", {travelDate: "thursday"}]
      - ["Thursday it is.", "your driver Imran took us to Stansted two years ago at some ungodly hour, 3am i think, and he carried all 5 bags down the stairs himself, is he still with you? lovely man", {}]
    - - ["", "Cab to Heathrow on 11 October, 6pm.", {airport: "Heathrow", travelDate: "11 October", pickupTime: "6pm"}]
      - ["Booked for 6pm.", "Hang on, my colleague Dagny has just messaged. Her meeting in Reading is now at 2, mine finishes at 4:30 rather than 5:45, and there are roadworks at junction 4, so could we bring it forward to 5pm?", {pickupTime: "5pm"}]
    - - ["How many suitcases?", "We are having 4 passengers and my mother wanted to take six bags full of sweets for the cousins in Pune, but airline is charging 70 pounds each, so finally it is 2 suitcases only, going to Birmingham airport.", {cases: "2", airport: ["Birmingham airport", "Birmingham"]}]
      - ["Noted.", "Is card payment accepted?", {}]
    - - ["", "Need a car tomorrow at 8:20", {travelDate: "tomorrow", pickupTime: "8:20"}]
      - ["Which airport?", "Bristol. Although the airline's just emailed to say they're retiming it, my friend Col got moved to 1pm and his wife to 3, and I haven't heard about mine, so scrub the pickup time until I know.", {airport: "Bristol", pickupTime: CLEAR}]
- name: celebration_cake
  description: "order a decorated cake"
  slots:
    - {name: flavour, description: "sponge flavour"}
    - {name: servings, description: "portions needed", type: integer}
    - {name: collect_on, description: "collection day", type: date}
    - {name: name_on_cake, description: "name piped on top"}
    - {name: gluten_free, type: boolean}
  dialogues:
    - - ["", "So Milo had chocolate for his 7th and Ada had the rainbow one for her 5th, both gorgeous, but this one's for my husband and he's a coffee and walnut man through and through. He turns 44, not that he wants reminding.", {flavour: "coffee and walnut"}]
      - ["What name shall we pipe?", "Rupert", {name_on_cake: "Rupert"}]
      - ["How many portions?", "We invited 35, eleven have said no, a few never answer anything, and at Christmas I had half a cake for 40 sitting in the freezer till Easter, so 20 portions will be plenty.", {servings: "20"}]
    - - ["When will you collect it?", "The party is Saturday and her actual birthday is the Monday after, but I'm driving to Geelong at sparrow's on the day to get the in-laws, so I'll grab it Friday and hide it in the garage fridge.", {collect_on: "Friday"}]
      - ["Flavour?", "Passionfruit, ta", {flavour: "Passionfruit"}]
    - - ["", "lemon cake for 16 people", {flavour: "lemon", servings: "16"}]
      - ["Any name on it?", "her passport says Wilhelmina, her mum calls her Mina and the twins Joss and Kit can only manage Meena, but at work she's always been Billie so put that. and it has to be gluten free, she's coeliac", {name_on_cake: "Billie", gluten_free: "yes"}]
      - ["Will do.", "fab", {}]
    - - ["Hello, Crumb and Candle.", "I was at a wedding in Harrogate on 8 July where they had a pistachio thing with four tiers that fed 120, and the bride, Carys, thought it might have come from you. Do you do weddings at all?", {}]
      - ["We do.", "Good to know. For now, just a carrot cake.", {flavour: "carrot"}]
    - - ["What can we bake for you?", "Red velvet, 30 servings, pickup on May 17, ordinary flour is fine. My coworker Deshawn ordered vanilla for 50 at the last retirement, back in January, and half of it went in the trash, so I've learned from his mistake.", {flavour: "Red velvet", servings: "30", collect_on: "May 17", gluten_free: "no"}]
      - ["May 17 is fine.", "Sorry, May 16.", {collect_on: "May 16"}]
- name: lakeside_cabins
  description: "book a holiday cabin"
  slots:
    - {name: arrive, description: "check-in date", type: date}
    - {name: nights, description: "length of stay", type: integer}
    - {name: guests, description: "people staying", type: integer}
    - {name: cabin, description: "name of the cabin"}
    - {name: dog, description: "bringing a dog", type: boolean}
    - {name: email, description: "address for the confirmation", type: email}
  dialogues:
    - - ["", "The Lindqvists are going up August 3 for ten nights and tried to talk us into the same, but Greg only gets so much vacation, so we'd come August 8 and stay four nights. They're in Heron Lodge, I believe.", {arrive: "August 8", nights: ["four", "4"]}]
      - ["Kingfisher is free next door to them.", "We'll take it.", {cabin: "Kingfisher"}]
      - ["Any pets?", "We had Biscuit with us in 2019 and he ate a whole pack of 12 hot dogs off somebody's grill, so he'll be staying with my sister in Duluth. It's only the 3 humans this year.", {dog: "no", guests: "3"}]
    - - ["Where should I send the confirmation?", "Not to r.voss@tallowbank.example, that's work and I'm leaving on the 30th, and my husband never reads his, he has 4000 unread. Use renatavoss@post.example, I check it every morning on the 7:10 train.", {email: "renatavoss@post.example"}]
      - ["And your arrival date?", "12 September", {arrive: "12 September"}]
    - - ["", "Is Otter Holt the one with the stove?", {}]
      - ["That's Pine Marten.", "Ah, I always mix them up. We had Otter Holt one February with six of us and froze, and my cousin swears by Badger Sett, but the stove decides it, so book Pine Marten. The spaniel's coming and she'll lie in front of it all week.", {cabin: "Pine Marten", dog: "yes"}]
      - ["How many nights?", "7", {nights: "7"}]
    - - ["How many guests?", "Six adults", {guests: ["Six", "6"]}]
      - ["And how long?", "two nights, or, hmm, it's a 5 hour drive and we wouldn't get in till 9, and Priya doesn't have to be back until the 19th, so let's say three nights, otherwise it's hardly worth unpacking", {nights: ["three", "3"]}]
      - ["Three nights, six guests.", "That's it. Funny, my parents honeymooned on that lake in June 1984, a fortnight in a hut called Wren's Nest for 90 pounds, and Dad still has the receipt in a drawer somewhere.", {}]
    - - ["Any particular cabin?", "Whichever's free.", {cabin: "dontcare"}]
      - ["Arriving when?", "School finishes on 18 July and my son has his operation check on 22 July, the doctor is Mrs Albrecht, she is very strict, so we can arrive 24 July. We are 4, because grandmother stays in Graz.", {arrive: "24 July", guests: "4"}]
- name: florist_delivery
  slots:
    - {name: recipient, description: "who gets the flowers"}
    - {name: flowers, description: "kind of flower"}
    - {name: budget, description: "amount to spend", type: number}
    - {name: deliver_date, type: date}
    - {name: town, description: "town delivered to"}
  dialogues:
    - - ["", "My friend Lorna sent me tulips when I had my hip done, and then her sister Moira drove me to Perth for every check-up, all eight of them, and it's Moira I want to send something to. She loves freesias, so those.", {recipient: "Moira", flowers: "freesias"}]
      - ["Where does she live?", "Crieff", {town: "Crieff"}]
      - ["And your budget?", "I spent £25 with an online firm once and it looked like something off a roundabout, and my son paid £90 for his girlfriend's, which is daft. Somewhere in between, call it £45.", {budget: "£45"}]
    - - ["What day should they arrive?", "Valentine's Day", {deliver_date: "Valentine's Day"}]
      - ["Roses?", "everybody does roses, her ex Brandon did two dozen every single year, and lilies would kill the cat, so i'm going with ranunculus. she pointed at some in a window in Savannah last spring", {flowers: "ranunculus"}]
      - ["Lovely choice.", "hope so lol", {}]
    - - ["", "Sunflowers for Anjali Rao, please.", {flowers: "Sunflowers", recipient: "Anjali Rao"}]
      - ["Where and when?", "She works in Slough and her parents are in Watford, but she'll be at home in Maidenhead. The exam results come on Tuesday, and in case it's bad news I'd rather they went on Wednesday.", {town: "Maidenhead", deliver_date: "Wednesday"}]
    - - ["Petal Pushers, hello.", "I walked by on Monday and there was a bucket of peonies outside marked $18, and a lady called Fern told me they came from a farm near Salem. I've been wondering ever since how you keep them from flopping.", {}]
      - ["Cold water, mostly. Would you like some sent?", "Yes, $60 worth.", {flowers: "peonies", budget: "$60"}]
    - - ["Who are they for?", "They're for Edith Marlowe in Ludlow, £30 of sweet peas. It's from me, Gordon, and from Pat at number 12, although Pat's away in Tenerife until the 20th and doesn't know she's chipping in yet.", {recipient: "Edith Marlowe", town: "Ludlow", budget: "£30", flowers: "sweet peas"}]
      - ["Which day?", "Any day suits.", {deliver_date: "dontcare"}]
- name: tenpin_lanes
  description: "reserve bowling lanes"
  slots:
    - {name: bowlers, description: "players", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: start, description: "start time", type: time}
    - {name: day, description: "day of play", type: date}
    - {name: bumpers, description: "gutter guards up", type: boolean}
  dialogues:
    - - ["", "ok so there's 19 in the group chat but only 8 are actually bowling, we've got pizza at 6 at that place on Fulton and Marcus has to leave by 10, so we want to start at 7:45", {bowlers: "8", start: "7:45"}]
      - ["Which day?", "friday", {day: "friday"}]
      - ["How many games?", "last time we paid for 3 and by the third one Keisha was asleep on the bench and i bowled a 54, so we've all agreed that 2 is the limit for people our age", {games: "2"}]
    - - ["Would you like the bumpers up?", "My eldest is 13 and would die of shame, and he got 140 at Oliver's party without them, but he's at camp. It's the little ones I'm bringing, and they'll cry if it goes in the gutter, so yes.", {bumpers: "yes"}]
      - ["How many players?", "Four, one game.", {bowlers: ["Four", "4"], games: ["one", "1"]}]
    - - ["", "Lane for Saturday at 3", {day: "Saturday", start: "3"}]
      - ["Saturday is league day until 5.", "Oh, is that the league my uncle Des plays in? He's been with the Pin Cushions for 22 years, used to be Tuesdays at 8 over in Preston. How many teams have they got these days?", {}]
      - ["Sixteen. I could do Sunday at 3.", "Go on then.", {day: "Sunday"}]
    - - ["When are you coming in?", "um the 27th it was going to be the 20th but then the audit got moved and half of accounts are in Dayton that week so yeah the 27th and we're twelve people out of a department of thirty", {day: "the 27th", bowlers: ["twelve", "12"]}]
      - ["Time?", "whenever you've got space", {start: "dontcare"}]
    - - ["", "5 bowlers, no bumpers", {bowlers: "5", bumpers: "no"}]
      - ["Got it.", "Wait, Teo just texted. His 4 o'clock client cancelled, so he can come after all, but his brother Nico still can't because of the 2 kids. That takes us to 6. Last month it was 9, everyone's so busy now.", {bowlers: "6"}]
      - ["Six, then.", "Are shoes still $4?", {}]
- name: firewood_order
  description: "have logs delivered"
  slots:
    - {name: wood, description: "species of timber"}
    - {name: n_bags, description: "bulk bags ordered", type: integer}
    - {name: drop_day, description: "delivery day", type: date}
    - {name: tel, description: "number for the driver to ring", type: phone}
  dialogues:
    - - ["", "We got through five bags last winter but that was with the boiler off for 3 weeks, and there's still a fair heap of the birch left, so two bags should see us out, and I'd like oak for a change.", {n_bags: ["two", "2"], wood: "oak"}]
      - ["Delivery day?", "Next Tuesday.", {drop_day: "Next Tuesday"}]
    - - ["What number should the driver call?", "The landline is 01632 960114 but we never hear it from the yard, and Alun's mobile went in the slurry pit on Sunday, so he'd better ring mine, 07700 900562, and let it ring a good while.", {tel: "07700 900562"}]
      - ["And the wood?", "Ash, 3 bags", {wood: "Ash", n_bags: "3"}]
    - - ["", "Fellow down the road, Kowalczyk, had four bags of larch off somebody in November and it spat so badly it burnt a hole in his rug. He paid 65 a bag, too. Why does it do that?", {}]
      - ["It's the resin. Beech burns quietly.", "Beech for me, then.", {wood: "Beech"}]
      - ["When?", "Monday the lane's shut for the water main, Wednesday I'm at the hospital in Hexham from 9, and the weekend we've got the grandchildren underfoot, so it'll have to be Thursday. Only 1 bag.", {drop_day: "Thursday", n_bags: "1"}]
    - - ["Log yard.", "4 bags hickory for Dec 2", {n_bags: "4", wood: "hickory", drop_day: "Dec 2"}]
      - ["Dec 2, four bags.", "hmm, my wife's reminding me we might be at her mother's in Tulsa from Nov 28, could be 3 days, could be ten, so take the date off and i'll call back. the rest stands", {drop_day: CLEAR}]
    - - ["Which wood would you like?", "My father would burn nothing but apple, and the man who swept our chimney on the 6th went on for 20 minutes about hornbeam, but I can't tell one log from another. Send whatever is driest.", {wood: "dontcare"}]
      - ["A contact number?", "07700 900871", {tel: "07700 900871"}]
      - ["Thank you.", "Cheerio.", {}]
