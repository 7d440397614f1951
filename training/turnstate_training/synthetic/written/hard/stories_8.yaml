# Model-written and model-labelled.
- name: restaurant_finder
  description: "find somewhere to eat"
  slots:
    - {name: cuisine, description: "kind of food"}
    - {name: district, description: "part of town"}
    - {name: price_band, choices: ["budget", "mid-range", "upmarket"]}
    - {name: table_for, description: "size of the party", type: integer}
    - {name: at, description: "time of the reservation", type: time}
  dialogues:
    - - ["", "We had Thai on Monday and a pretty dismal pizza last night, and tonight I'm looking for Ethiopian somewhere around Kelvinside. My wife would eat Greek seven days a week but she picked the pizza and has lost her turn.", {cuisine: "Ethiopian", district: "Kelvinside"}]
      - ["Price range?", "Nothing dear.", {price_band: "budget"}]
      - ["How many, and when?", "The kids are at a sleepover until 10 tomorrow, all three of them, which leaves two of us at 8:15, and we haven't been out past 7 since the youngest was born.", {table_for: ["two", "2"], at: "8:15"}]
    - - ["Which part of town?", "my office is in Midtown and hers is in Hoboken and we always end up in Chelsea by default, but Astoria is where i want to go this time. a guy named Spiro at work won't stop talking about it", {district: "Astoria"}]
      - ["What kind of food?", "open to anything", {cuisine: "dontcare"}]
    - - ["", "Korean, table for 6", {cuisine: "Korean", table_for: "6"}]
      - ["I have Seoul Garden, which is upmarket.", "Is that the one that used to be a French place, opposite the old bank in Northgate? My ex took me there for my 25th, we sat down at 9 and he'd dumped me by half past.", {}]
      - ["The same building.", "Somewhere else then. Mid-range.", {price_band: "mid-range"}]
    - - ["What can I find you?", "Our clients from Osaka are here and it would be foolish to give them Japanese. Portuguese, the best and most expensive you have, for nine people. Last year my predecessor took twelve of them to a burger bar and we nearly lost the account.", {cuisine: "Portuguese", price_band: "upmarket", table_for: ["nine", "9"]}]
      - ["Time?", "7:30", {at: "7:30"}]
    - - ["What time?", "1pm", {at: "1pm"}]
      - ["And the cuisine?", "Lebanese, although, no, Mum had Lebanese at Auntie Pam's do on the 5th and said it was all bits. Italian. She knows where she is with Italian. She lived above a Chinese for eleven years and never went in.", {cuisine: "Italian"}]
      - ["Italian at 1pm.", "That's right.", {}]
- name: bed_linen_order
  slots:
    - {name: bed_size, choices: ["single", "double", "king", "super king"]}
    - {name: fabric, description: "material"}
    - {name: colour}
    - {name: sets, description: "sets ordered", type: integer}
    - {name: gift_wrap, type: boolean}
  dialogues:
    - - ["", "Our own bed's a king and the spare's a double, and I keep buying the wrong one, but this is for Archie's bunk, a single, in brushed cotton. He's had dinosaurs since he was 3 and is suddenly mortified.", {bed_size: "single", fabric: "brushed cotton"}]
      - ["Colour?", "Dark green, 2 sets.", {colour: "Dark green", sets: "2"}]
    - - ["Which colour?", "Terracotta. I know white is the sensible thing, and my mother had nothing but white for fifty years, boiled every Monday, but we have a black cat and a man who drinks coffee in bed.", {colour: "Terracotta"}]
      - ["Fabric?", "What's coolest in summer?", {}]
      - ["Linen.", "I'll take that.", {fabric: "Linen"}]
    - - ["", "super king silk set", {bed_size: "super king", fabric: "silk"}]
      - ["Gift wrapped?", "yes pls, its a wedding present. their list had a £300 toaster and 8 crystal glasses on it and everything else had gone by the time i looked, which was tuesday, and the wedding is saturday", {gift_wrap: "yes"}]
      - ["How many sets?", "just 1", {sets: "1"}]
    - - ["How many sets?", "We run a guesthouse with seven rooms, four of them doubles, and I like to keep a spare for each, which makes eight sets, double, in white. Our last supplier in Bradford sent 20 pillowcases in pink by mistake.", {sets: ["eight", "8"], bed_size: "double", colour: "white"}]
      - ["Any gift wrap?", "Ha, no.", {gift_wrap: "no"}]
    - - ["Hello.", "I stayed at a hotel in Bruges in April and the sheets were so lovely I pulled the bed apart to read the label, and it was yours, 400 something. My husband said I looked like a burglar. Do you supply many hotels?", {}]
      - ["Quite a few.", "I can see why.", {}]
- name: cookery_course
  description: "book a one-day cookery course"
  slots:
    - {name: course, description: "subject of the course"}
    - {name: when, description: "course date", type: date}
    - {name: attendee, description: "person attending"}
    - {name: dietary, description: "dietary need"}
    - {name: deposit, description: "amount paid today", type: number}
  dialogues:
    - - ["", "I'm Marian and I can already cook, thank you. It's my husband, Clive Rennick, who retired on 31 March and doesn't know where the oven is. He'd like Curry Night but he's going on Kitchen Basics.", {attendee: "Clive Rennick", course: "Kitchen Basics"}]
      - ["We run it on 4 May and 1 June.", "The sooner the better, the first one.", {when: "4 May"}]
      - ["How much would you like to pay today?", "I see it's £135 in all and the minimum is £25. I'll put down £60 now, as that's what his colleagues collected, after 38 years, and he can find the rest himself.", {deposit: "£60"}]
    - - ["Any dietary needs?", "I was vegan for six years and then pescatarian, and I eat most things now, but I am lactose intolerant, properly, with a letter. My friend Oona, who did your course in January, is the one with the nuts.", {dietary: "lactose intolerant"}]
      - ["Which course?", "Fresh Pasta", {course: "Fresh Pasta"}]
    - - ["", "Sourdough on 17 Feb", {course: "Sourdough", when: "17 Feb"}]
      - ["Who's attending?", "my starter is called Gerald and he's 2 years old, can he come? anyway the human is Tomasz Wrona, that's me. i got the voucher from my sister Kasia who is tired of eating my bricks", {attendee: "Tomasz Wrona"}]
      - ["Gerald is welcome.", "he'll be thrilled", {}]
    - - ["The Copper Pan.", "Is it still Chef Aurelie who does the fish day? A neighbour went on 12 October, filleted four mackerel and a brill, and has been insufferable at dinner parties ever since. I'm only being nosy.", {}]
      - ["It is. Would you like a place?", "On Dim Sum, actually.", {course: "Dim Sum"}]
    - - ["Which date?", "The Saturday ones are all full till autumn, I looked, and I can't do the 8th because of jury duty. I'll take the 22nd and pay $50 now. The other $145 will have to wait for payday on the 15th.", {when: "the 22nd", deposit: "$50"}]
      - ["Any dietary needs?", "Halal.", {dietary: "Halal"}]
- name: car_rental_counter
  slots:
    - {name: pickupCity, description: "City where the car is collected."}
    - {name: dropoffCity, description: "City where the car is returned."}
    - {name: pickupDate, description: "First day of the rental.", type: date}
    - {name: carClass, description: "Size of car.", choices: ["compact", "sedan", "SUV", "minivan"]}
    - {name: driverAge, description: "Age of the main driver.", type: integer}
  dialogues:
    - - ["", "We're flying out of Newark, changing in Denver, and getting the car in Bozeman on July 9. After Yellowstone and two nights with my college roommate in Jackson we leave it in Salt Lake City and fly home from there.", {pickupCity: "Bozeman", pickupDate: "July 9", dropoffCity: "Salt Lake City"}]
      - ["What size?", "An SUV.", {carClass: "SUV"}]
      - ["Main driver's age?", "I'm 61 but I won't be driving with this shoulder. My son's the driver and he's 27, and his girlfriend, who's 24, has been told she can pick the music instead.", {driverAge: "27"}]
    - - ["Which class?", "They upgraded us to a minivan in Orlando and I took off a mirror, and the sedan in Phoenix was fine but thirsty. Give me the smallest thing you have. It's me and one backpack for 3 days.", {carClass: "compact"}]
      - ["Picking up where?", "Tampa, on Monday", {pickupCity: "Tampa", pickupDate: "Monday"}]
    - - ["", "car from Malaga, back to Malaga", {pickupCity: "Malaga", dropoffCity: "Malaga"}]
      - ["From which date?", "3 May. also our return flight got cancelled this morning and they offered Alicante or Seville, we took Seville, so that's where we give the car back now. my parents still go home from Malaga on 10 May", {pickupDate: "3 May", dropoffCity: "Seville"}]
      - ["There's a one-way fee.", "how much?", {}]
    - - ["Rentals, how can I help?", "My nephew's 22 and he got charged an extra $30 a day in Boston last Thanksgiving for a little compact, while I paid nothing extra at 58 in Hartford the same week. At what age does that stop?", {}]
      - ["At 25.", "I'll let him know.", {}]
    - - ["How old is the driver?", "34", {driverAge: "34"}]
      - ["And where will you collect?", "I'm taking the Indian Pacific over from Sydney, 3 nights, stops in Adelaide and Cook, and I'll want a sedan waiting in Perth. My mate in Fremantle offered me his ute but it's got no second gear.", {carClass: "sedan", pickupCity: "Perth"}]
- name: chimney_sweep
  description: "book a sweep"
  slots:
    - {name: flues, description: "chimneys to sweep", type: integer}
    - {name: fire_type, choices: ["open fire", "wood burner", "gas fire"]}
    - {name: village, description: "where the house is"}
    - {name: visit_day, type: date}
    - {name: visit_time, type: time}
  dialogues:
    - - ["", "There are five pots on the roof but three were bricked up before our time, and only two need sweeping. We're in Nether Stowey, not Over Stowey, where your lad went last October and swept a stranger's.", {flues: ["two", "2"], village: "Nether Stowey"}]
      - ["What sort of fires?", "Both open.", {fire_type: "open fire"}]
      - ["When suits?", "I've Pilates on Tuesday and the Aga man on Thursday at 9. Wednesday at 11 is what I'd like, and then it's done before my son comes from Exeter on Friday and lights everything.", {visit_day: "Wednesday", visit_time: "11"}]
    - - ["What kind of fire is it?", "It was gas when we bought the place, and we ripped that out meaning to have an open grate like my gran's in Kendal, but what we've got is a log stove, put in 4 years ago.", {fire_type: "wood burner"}]
      - ["Where are you?", "Staveley", {village: "Staveley"}]
    - - ["", "1 chimney, monday if poss", {flues: "1", visit_day: "monday"}]
      - ["I can do 8 or 3:30.", "3:30 then. i'm on nights and i get in at 7, and when the meter reader came at 8 last week i apparently answered the door and had a whole conversation i don't remember", {visit_time: "3:30"}]
      - ["See you Monday.", "do i need to cover stuff", {}]
    - - ["Soot and Son.", "We had a jackdaw come down on Sunday at about 6 in the morning and do three laps of the sitting room, and Mr Ainsley over in Cold Ashton says there'll be a nest. Are you allowed to shift those in spring?", {}]
      - ["Not until August.", "Then I'll ring back.", {}]
    - - ["Which day?", "9 September", {visit_day: "9 September"}]
      - ["Time?", "Makes no odds, I'm retired. Forty-one years I was up at 5 for the post round in Alnwick and now I don't own a watch. I'm at Lesbury these days, next to the church.", {visit_time: "dontcare", village: "Lesbury"}]
- name: concert_resale
  slots:
    - {name: artist, description: "act to see"}
    - {name: city, description: "city of the gig"}
    - {name: qty, description: "tickets", type: integer}
    - {name: max_each, description: "top price per ticket", type: number}
    - {name: standing, description: "standing rather than seated", type: boolean}
  dialogues:
    - - ["", "ok so i saw Velvet Antlers supporting The Low Tides in Leeds last year and they were way better than the headliner, and now Velvet Antlers have their own tour and i need Manchester. Leeds and York sold out in 4 mins", {artist: "Velvet Antlers", city: "Manchester"}]
      - ["How many?", "2", {qty: "2"}]
      - ["Top price?", "face value was 32 and some ghoul's got them up for 150, i can go to 55 each. i've got 210 in my account and rent's due on the 1st so don't tempt me", {max_each: "55"}]
    - - ["Standing or seated?", "I stood through six hours of Knebworth in 1996 and down the front at more gigs than I can count, but I'm 57 with a plastic hip and I want a chair. Three tickets, for me and my two daughters.", {standing: "no", qty: ["Three", "3"]}]
      - ["Who are you seeing?", "Marla Quinn", {artist: "Marla Quinn"}]
    - - ["", "Neon Parish in Atlanta", {artist: "Neon Parish", city: "Atlanta"}]
      - ["Nothing there. Nashville or Charlotte?", "Charlotte's four hours and I'd have to stay with my aunt, who has 5 cats. Nashville works, and I want to be on my feet in the pit. My friend Dre drove to Memphis for them in June and sat behind a pole.", {city: "Nashville", standing: "yes"}]
      - ["Searching.", "fingers crossed", {}]
    - - ["Hi, what are you after?", "My brother bought two for DJ Halcyon in Dublin off a fella on Facebook for €90 and the barcodes had already been scanned when he got to the door at 8. How do I know yours are real?", {}]
      - ["We reissue each ticket.", "Grand. Four for Orla Venn.", {qty: ["Four", "4"], artist: "Orla Venn"}]
    - - ["Which city?", "I don't mind at all, I have a rail pass for 30 days and no plans. I already missed Kobalt in Hamburg and in Prague by one day. Now I want to see Sister Static, under 70 euros.", {city: "dontcare", artist: "Sister Static", max_each: "70"}]
      - ["How many tickets?", "Only one.", {qty: ["one", "1"]}]
- name: school_uniform
  description: "order school uniform"
  slots:
    - {name: school, description: "school whose uniform it is"}
    - {name: garment, description: "item of clothing"}
    - {name: size_age, description: "size, by age", type: integer}
    - {name: how_many, type: integer}
    - {name: label_name, description: "name for the sewn-in label"}
  dialogues:
    - - ["", "My older two went to St Bede's and I've a loft full of green jumpers, and of course the youngest has got into Marlpit Academy, where it's all purple. I need a blazer to start with.", {school: "Marlpit Academy", garment: "blazer"}]
      - ["What size?", "She's 11 but she's shot up 3 inches since Easter, and her cousin's age 12 one is already tight on her. Age 13, and she can turn the cuffs up until Christmas.", {size_age: "13"}]
      - ["Name for the label?", "Isla Brandt", {label_name: "Isla Brandt"}]
    - - ["How many would you like?", "Five polo shirts, one for each day. I tried getting by with 2 last year and was washing at midnight, and my neighbour Shirin buys ten, but she has twins and a tumble dryer.", {how_many: ["Five", "5"], garment: "polo shirts"}]
      - ["Which school?", "Oakhanger Primary", {school: "Oakhanger Primary"}]
    - - ["", "PE shorts, age 8", {garment: "PE shorts", size_age: "8"}]
      - ["Name on the label?", "there's three Noahs in 3B and he came home in Noah Pike's trousers on friday. put just our surname, Adeyemi, then it'll do for his brother Caleb in 2 years as well", {label_name: "Adeyemi"}]
      - ["Good idea.", "learned the hard way", {}]
    - - ["Uniform shop.", "Is it right that Fernhill are changing the tie in September? Somebody's mum said at the gate that the red's going and it'll be stripes, and I've only just bought two at £7.50. I'm not ordering, I'm only cross.", {}]
      - ["Old ties stay valid.", "Oh, good.", {}]
    - - ["What do you need?", "3 pinafores for Kingsmead", {how_many: "3", garment: "pinafores", school: "Kingsmead"}]
      - ["Size?", "Age 6. And my mother has just this second texted to say she found one in a charity shop in Ware for 50p, hardly worn, which brings my order down to 2. She's been looking since May.", {size_age: "6", how_many: "2"}]
- name: theme_park_pass
  slots:
    - {name: park_day, description: "day of entry", type: date}
    - {name: tickets, type: integer}
    - {name: fast_pass, description: "queue-jump add-on", type: boolean}
    - {name: meal_venue, description: "restaurant for the meal deal"}
    - {name: lead_guest}
  dialogues:
    - - ["", "Schools here go back on 4 September but ours has a training day, so we're sneaking in on 4 September while everybody else is in assembly. Five tickets. We came on 12 August last year and managed three rides in eight hours.", {park_day: "4 September", tickets: ["Five", "5"]}]
      - ["Fast pass?", "Shouldn't need it, no.", {fast_pass: "no"}]
    - - ["Where would you like your meal deal?", "Pirate Galley, please. The kids will beg for Burger Volcano because of the smoke, and my husband once waited 55 minutes at Noodle Dragon and missed the 3 o'clock parade, which we still hear about.", {meal_venue: "Pirate Galley"}]
      - ["Lead guest?", "Corinne Abara", {lead_guest: "Corinne Abara"}]
      - ["Thanks.", "Can we bring our own drinks?", {}]
    - - ["", "2 tix saturday", {tickets: "2", park_day: "saturday"}]
      - ["Add the fast pass for $49?", "my cousin Bree says it's a scam and my coworker says it changed his life, and last october i stood 140 minutes for Iron Viper and it broke down when i got to the front. never again, add it", {fast_pass: "yes"}]
    - - ["Who's the lead guest?", "I'm paying but I'm not going, I'm Grandma, Doreen Platt, and you wouldn't get me on those things. Put Shane Platt, my son. He's taking Tyler and Maisie and one friend each, which makes five tickets.", {lead_guest: "Shane Platt", tickets: ["five", "5"]}]
      - ["Which day?", "Easter Monday", {park_day: "Easter Monday"}]
      - ["Lovely.", "I did go on the log flume once, in 1983, with Shane's father, and I lost a contact lens and a sandal. It was £3 to get in then and we took our own egg sandwiches.", {}]
    - - ["Meal deal?", "Yes, at Jungle Grill", {meal_venue: "Jungle Grill"}]
      - ["It's closed on weekdays.", "Ah, and we are coming on Tuesday. My sister in Utrecht recommended also Pancake Mill but the children had pancakes four times this week. Then remove the restaurant, we will bring bread.", {park_day: "Tuesday", meal_venue: CLEAR}]
- name: wine_merchant
  description: "order wine by the bottle"
  slots:
    - {name: wine, description: "grape or style"}
    - {name: bottles, type: integer}
    - {name: vintage, description: "year of the wine", type: integer}
    - {name: per_bottle, description: "price limit for one bottle", type: number}
    - {name: deliver_by, type: date}
  dialogues:
    - - ["", "My goddaughter was born in 2016 and I laid down some port for her, and now her brother's come along and I must be fair. He's a 2021. Six bottles of Barolo for him, since by 2040 nobody will drink port.", {vintage: "2021", bottles: ["Six", "6"], wine: "Barolo"}]
      - ["Price limit?", "£70 a bottle.", {per_bottle: "£70"}]
    - - ["How many bottles?", "There's 80 coming, a third of them driving, and the caterer says half a bottle a head, whereas my father says two. I'm ordering 48 of the Picpoul. We've already got 24 of red from a trip to Calais.", {bottles: "48", wine: "Picpoul"}]
      - ["Needed by?", "20 June", {deliver_by: "20 June"}]
      - ["Any particular year?", "No, any.", {vintage: "dontcare"}]
    - - ["", "after some malbec", {wine: "malbec"}]
      - ["What do you want to spend?", "$18 a bottle max. my father in law opened a $120 cab at christmas and made us all sniff it, and honestly i liked the $9 one we had after with the pie", {per_bottle: "$18"}]
      - ["How many?", "is there a case discount", {}]
    - - ["Cellar Door Wines.", "I've found a 1982 Rioja and two bottles of something Bulgarian under my late uncle's stairs in Hove, right beside the boiler, where I think they've been for thirty years. Is there the slightest chance they're drinkable?", {}]
      - ["Very little.", "As I feared.", {}]
    - - ["When do you need it?", "The dinner's on Saturday but I like it to rest, and I'm in Leeds on Thursday, so by Wednesday. It's the Chablis, the 2019, not the 2020 you sent in error last time, nice as that was.", {deliver_by: "Wednesday", wine: "Chablis", vintage: "2019"}]
      - ["Quantity?", "Four bottles.", {bottles: ["Four", "4"]}]
