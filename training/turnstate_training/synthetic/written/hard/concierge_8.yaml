# Model-written and model-labelled.
- name: aldermoor_christmas_market_info
  services:
    - name: stall
      description: "find a market stall"
      slots:
        - {name: stall_name, description: "trader's name"}
        - {name: wares, description: "goods sought"}
        - {name: square, description: "square to shop in"}
        - {name: takes_cards, description: "must accept cards", type: boolean}
    - name: chalet_table
      description: "heated dining chalets"
      slots:
        - {name: chalet, description: "name of the chalet"}
        - {name: dish, description: "speciality wanted"}
        - {name: square, description: "square to eat in"}
        - {name: day, description: "day of the table", type: date}
        - {name: time, description: "time of the table", type: time}
        - {name: people, description: "size of the table", type: integer}
    - name: grotto
      description: "visits to Father Christmas"
      slots:
        - {name: day, description: "day of the visit", type: date}
        - {name: time, description: "time of the visit", type: time}
        - {name: children, description: "children visiting", type: integer}
        - {name: package, description: "price level", choices: ["bronze", "silver", "gold"]}
        - {name: quiet_session, description: "low-sensory session", type: boolean}
    - name: park_and_ride
      slots:
        - {name: site, description: "car park used"}
        - {name: day, description: "day of parking", type: date}
        - {name: people, description: "riders on the bus", type: integer}
  dialogues:
    - - ["Merry Christmas! What are you after?", "My 2 want to see Santa on Saturday. One's autistic, so we need it without the music and flashing lights.", {grotto.children: "2", grotto.day: "Saturday", grotto.quiet_session: "yes"}]
      - ["We do those on Sunday and Tuesday mornings, with just 4 families at a time. None on Saturday, sorry.", "Sunday's fine.", {grotto.day: "Sunday"}]
      - ["9:00 or 9:40? And it's bronze at £6, silver at £11 or gold at £18.", "9:40. What's the difference between them?", {grotto.time: "9:40"}]
      - ["Bronze is a chat, silver adds a present, gold adds a photo as well.", "They'd hate the photo but want the present.", {grotto.package: "silver"}]
      - ["Your elf code is HOLLY27.", "Brilliant, that's that. Where do we leave the car that day? Four of us on the bus.", {park_and_ride.day: "Sunday", park_and_ride.people: ["Four", "4"]}]
      - ["Racecourse has 900 spaces and a bus every 10 minutes. Millfield has 300, and it's every 20.", "Which is on the north side?", {}]
      - ["Millfield.", "That's ours, then.", {park_and_ride.site: "Millfield"}]
      - ["First bus is at 8:20, and it's £4 a car.", "Smashing, thank you.", {}]
    - - ["", "looking for wooden toys, somewhere in Minster Yard, and i've no cash on me", {stall.wares: "wooden toys", stall.square: "Minster Yard", stall.takes_cards: "yes"}]
      - ["Of 160 stalls, 5 sell them. The one in Minster Yard is cash only, but there are card ones in Butter Cross and Swan Green.", "Swan Green then", {stall.square: "Swan Green"}]
      - ["That's Erzberg Crafts, hut 112. Nutcrackers from £15.", "cool i'll head there. also is there fondue anywhere tonight", {stall.stall_name: "Erzberg Crafts", chalet_table.dish: "fondue", chalet_table.day: "tonight"}]
      - ["Two chalets do it. Would you like the same square?", "not bothered where", {chalet_table.square: "dontcare"}]
      - ["The Cowbell is £24 each and Chalet Edelweiss is £31.", "is it bottomless bread", {}]
      - ["At the dearer one it is.", "say no more. that one, 6 of us at 8", {chalet_table.chalet: "Chalet Edelweiss", chalet_table.people: "6", chalet_table.time: "8"}]
      - ["They've a table for 4 at 8, or for 6 at 8:45.", "we'll wait, can't bin two friends", {chalet_table.time: "8:45"}]
      - ["Booked, number 309. You have it for 90 minutes.", "ta", {}]
    - - ["Hello there.", "Hello. Last year I bought from Wick & Whittle and I'd like to find them again.", {stall.stall_name: "Wick & Whittle"}]
      - ["The candle people! They've moved from Butter Cross to hut 41, by the carousel.", "Are they here right up to the 23rd?", {}]
      - ["Until the 22nd.", "Good. Our club's coming on 14 December, fifteen of us. We'll need the park and ride and a table for the lot.", {park_and_ride.day: "14 December", park_and_ride.people: ["fifteen", "15"], chalet_table.day: "14 December", chalet_table.people: ["fifteen", "15"]}]
      - ["Which car park would you like?", "Whichever you have room in.", {park_and_ride.site: "dontcare"}]
      - ["And to eat? We have raclette, bratwurst, goose or pierogi.", "Goose, at 1pm.", {chalet_table.dish: "Goose", chalet_table.time: "1pm"}]
      - ["The goose chalet seats only 10. The Big Barrel can take you all, but it's bratwurst.", "Sausages it'll have to be. Book us in there.", {chalet_table.dish: "bratwurst", chalet_table.chalet: "Big Barrel"}]
      - ["Done. There's a £5 deposit per head, so £75.", "Three are coming by train, come to think of it, so twelve on the bus. Still fifteen to eat.", {park_and_ride.people: ["twelve", "12"]}]
      - ["I've changed that.", "Most helpful.", {}]
- name: sakuragawa_station_tourist_counter
  services:
    - name: ryokan
      description: "traditional inns"
      slots:
        - {name: inn_name, description: "Name of the inn"}
        - {name: area, description: "Area of the inn", choices: ["riverside", "temple hill", "station front"]}
        - {name: price_class, description: "Price class of the inn", choices: ["reasonable", "superior", "deluxe"]}
        - {name: dinner_included, description: "Stay includes dinner", type: boolean}
        - {name: date, description: "Night of stay", type: date}
        - {name: number, description: "Number of guests", type: integer}
    - name: culture
      description: "hands-on experiences"
      slots:
        - {name: activity, description: "Which craft or art"}
        - {name: area, description: "Area of the experience", choices: ["riverside", "temple hill", "station front"]}
        - {name: date, description: "Day of the experience", type: date}
        - {name: time, description: "Starting time", type: time}
        - {name: number, description: "Number of participants", type: integer}
        - {name: in_english, description: "Taught in English", type: boolean}
    - name: eat
      description: "restaurants"
      slots:
        - {name: shop_name, description: "Name of the restaurant"}
        - {name: food, description: "Dish or cuisine"}
        - {name: area, description: "Area of the restaurant", choices: ["riverside", "temple hill", "station front"]}
        - {name: price_class, description: "Price class of the restaurant", choices: ["reasonable", "superior", "deluxe"]}
    - name: bag_forwarding
      description: "send luggage ahead"
      slots:
        - {name: deliver_to, description: "Where the bags go"}
        - {name: number, description: "Number of bags", type: integer}
  dialogues:
    - - ["Welcome to Sakuragawa.", "Thanks! We're on our honeymoon and want to splurge on the best inn you've got tonight, up by the temples, with the big fancy dinner.", {ryokan.price_class: "deluxe", ryokan.date: "tonight", ryokan.area: "temple hill", ryokan.dinner_included: "yes"}]
      - ["Congratulations. There are 3. However, dinner orders closed at 14:00, so today they offer room and breakfast only.", "Aw. Okay, without dinner. Two people.", {ryokan.dinner_included: "no", ryokan.number: ["Two", "2"]}]
      - ["Then I recommend Matsukaze, 58,000 yen. It has 9 rooms and a moss garden.", "Do we sleep on the floor?", {}]
      - ["On futons, yes.", "Love it. Book that, and can you send our 3 suitcases there?", {ryokan.inn_name: "Matsukaze", bag_forwarding.deliver_to: "Matsukaze", bag_forwarding.number: "3"}]
      - ["Yes, 800 yen per piece, arriving by 17:00. Your slip is 4-0291.", "So now we need to eat somewhere. Tempura, in the same area as the inn.", {eat.food: "Tempura", eat.area: "temple hill"}]
      - ["What kind of price would you like?", "After that room? Cheap.", {eat.price_class: "reasonable"}]
      - ["Tenkichi has a set for 1,400 yen. There are 8 counter seats and no reservations.", "We'll go line up there.", {eat.shop_name: "Tenkichi"}]
      - ["Last order is 19:30.", "Oh, I'll keep the small case with me. Just send 2.", {bag_forwarding.number: "2"}]
    - - ["", "Hello, could I try calligraphy tomorrow? I've no Japanese at all, so the teacher would have to speak English.", {culture.activity: "calligraphy", culture.date: "tomorrow", culture.in_english: "yes"}]
      - ["Tomorrow's calligraphy is in Japanese only. In English we have tea ceremony and indigo dyeing.", "Does one get messy with the dyeing?", {}]
      - ["Your hands will be blue for 2 days.", "I've a wedding on Saturday. The tea, I think.", {culture.activity: "tea ceremony"}]
      - ["It is held at the riverside at 10:00, and at station front at 13:00 and 15:30.", "By the river sounds nicer. For one.", {culture.area: "riverside", culture.time: "10:00", culture.number: ["one", "1"]}]
      - ["Reserved, 3,000 yen. Please wear white socks.", "I shall. Changing the subject, a colleague told me to eat at Unagi Hirano.", {eat.shop_name: "Unagi Hirano"}]
      - ["It is a deluxe eel restaurant, founded in 1902, five minutes from the east exit.", "What would lunch set me back?", {}]
      - ["From 6,500 yen.", "Good heavens. Never mind that place. Some middle-priced soba instead, any area.", {eat.shop_name: "CLEAR", eat.price_class: "superior", eat.food: "soba", eat.area: "dontcare"}]
      - ["There are 6. I will circle them on this map.", "That's very good of you.", {}]
    - - ["May I help you?", "we have booking idea for Kawasemi Inn, saw on internet. possible 4 April, 5 person?", {ryokan.inn_name: "Kawasemi Inn", ryokan.date: "4 April", ryokan.number: "5"}]
      - ["That is cherry blossom week, and it is full. They have space on 8 April.", "ok we change our plan, take this date", {ryokan.date: "8 April"}]
      - ["It is 11,000 yen each, or 16,000 with dinner.", "with. what is in the dinner?", {ryokan.dinner_included: "yes"}]
      - ["Nine small dishes, including river fish and tofu.", "good. and the day we arrive the kids want make paper lanterns, 3 kids", {culture.date: "8 April", culture.activity: "paper lanterns", culture.number: "3"}]
      - ["There are 2 studios. Do you need English?", "english or not, no matter, they just copy the teacher", {culture.in_english: "dontcare"}]
      - ["One is on temple hill at 11:00. The other is just across from this station, at 14:00.", "our train come 12:40 so the second", {culture.area: "station front", culture.time: "14:00"}]
      - ["Certainly. Inn reference KW-18, studio reference 663.", "do we pay now or there", {}]
      - ["At each place, in cash.", "ok obrigado", {}]
- name: tri_county_fair_information_booth
  services:
    - name: grandstand
      description: "ticketed arena events"
      slots:
        - {name: event, description: "what's on in the arena"}
        - {name: day, description: "event day", type: date}
        - {name: seating, description: "seat type", choices: ["bleachers", "reserved", "box"]}
        - {name: num, description: "tickets", type: integer}
    - name: barns
      description: "livestock judging"
      slots:
        - {name: animal, description: "animal they want to see"}
        - {name: day, description: "judging day", type: date}
        - {name: division, description: "exhibitor division", choices: ["youth", "open"]}
    - name: eats
      description: "food vendors"
      slots:
        - {name: vendor, description: "vendor name"}
        - {name: craving, description: "food wanted"}
        - {name: zone, description: "part of the fairgrounds to eat in", choices: ["midway", "barn row", "main gate"]}
        - {name: sit_down, description: "has tables", type: boolean}
    - name: rv_lot
      description: "overnight camping"
      slots:
        - {name: zone, description: "part of the fairgrounds to camp by", choices: ["midway", "barn row", "main gate"]}
        - {name: day, description: "arrival day", type: date}
        - {name: num, description: "nights", type: integer}
        - {name: rig_feet, description: "vehicle length in feet", type: integer}
  dialogues:
    - - ["Hi, y'all!", "Hey there. My granddaughter's showing goats with the other kids and I don't know when.", {barns.animal: "goats", barns.division: "youth"}]
      - ["Youth goats are Thursday at 9 for dairy breeds and Friday at 1 for meat breeds, in barn 6.", "Hers is a milker, so that's the day I'll come.", {barns.day: "Thursday"}]
      - ["There's 84 entries, so bring a cushion.", "Will do. Then that night I'd like to take her to the demolition derby, 2 tickets.", {grandstand.event: "demolition derby", grandstand.day: "Thursday", grandstand.num: "2"}]
      - ["The derby's on Saturday. Thursday is the tractor pull.", "She goes home Friday. Tractors'll do.", {grandstand.event: "tractor pull"}]
      - ["Bleachers are $10, reserved $16, and a box is $30.", "Do the reserved ones have backs on 'em?", {}]
      - ["They do.", "That's for me.", {grandstand.seating: "reserved"}]
      - ["Section D, row 7. Gates at 6.", "Now where's a fella get a pork chop and a chair to eat it in?", {eats.craving: "pork chop", eats.sit_down: "yes"}]
      - ["The Lions Club Shed on barn row, $9 with two sides.", "I'm headed there right now.", {eats.vendor: "Lions Club Shed"}]
    - - ["", "need a camper spot starting aug 12, 3 nights, we're 34 ft. close to the animals pls", {rv_lot.day: "aug 12", rv_lot.num: "3", rv_lot.rig_feet: "34", rv_lot.zone: "barn row"}]
      - ["Those pads max out at 30 feet. I have 18 long ones by the main gate and 5 behind the midway.", "how late do the rides run", {}]
      - ["Till midnight.", "yeah no. the gate", {rv_lot.zone: "main gate"}]
      - ["Pad G-22, $35 a night, 50 amp.", "k thats camping. 4 for the rodeo on aug 13, cheapest seats", {grandstand.num: "4", grandstand.event: "rodeo", grandstand.day: "aug 13", grandstand.seating: "bleachers"}]
      - ["That's $48. It starts at 7:30, with mutton busting at 7.", "lol what is that", {}]
      - ["Five-year-olds riding sheep.", "amazing. oh husband says its 36 with the bike rack", {rv_lot.rig_feet: "36"}]
      - ["Still fits, it's a 45-foot pad.", "and when are the draft horses judged, any division", {barns.animal: "draft horses", barns.division: "dontcare"}]
      - ["August 14 at 10, and August 16 at 2.", "we'll catch the first", {barns.day: "August 14"}]
    - - ["What can I help you find?", "I'm over from Ireland and I'm told I can't leave without visiting Big Earl's.", {eats.vendor: "Big Earl's"}]
      - ["He's on the midway, by the Ferris wheel. Deep-fried butter, $7.", "Deep-fried what now?", {}]
      - ["Butter. On a stick.", "God, no. Cross him off. Is there roasted corn anywhere? I'm not fussy which end of the place.", {eats.vendor: "CLEAR", eats.craving: "roasted corn", eats.zone: "dontcare"}]
      - ["Four of our 70 vendors have it. Need somewhere to sit?", "Sitting or standing, it's all one to me.", {eats.sit_down: "dontcare"}]
      - ["Then Aw Shucks is the best. $4 an ear.", "Grand, I'll go to them. And is there a concert on tonight? I'd take one ticket.", {eats.vendor: "Aw Shucks", grandstand.event: "concert", grandstand.day: "tonight", grandstand.num: ["one", "1"]}]
      - ["Yes, Dalton Reeve at 8. Which seats?", "Sure I'm on holiday, the best you have.", {grandstand.seating: "box"}]
      - ["Boxes are sold out, hon. I have 12 reserved left.", "One of those, so.", {grandstand.seating: "reserved"}]
      - ["Seat F-19, $40.", "Thanks a million.", {}]
- name: ridgemont_medical_city_international_desk
  services:
    - name: consult
      description: "outpatient consultations for overseas patients"
      slots:
        - {name: specialty, description: "medical specialty"}
        - {name: doctor, description: "consultant's name"}
        - {name: campus, description: "hospital campus", choices: ["Central", "Lakeside", "Airport Road"]}
        - {name: date, description: "consultation date", type: date}
        - {name: time, description: "consultation time", type: time}
    - name: residence
      description: "partner apartments and hotels"
      slots:
        - {name: name, description: "property"}
        - {name: campus, description: "campus to stay near", choices: ["Central", "Lakeside", "Airport Road"]}
        - {name: tier, description: "price level", choices: ["simple", "comfort", "luxury"]}
        - {name: date, description: "move-in date", type: date}
        - {name: occupants, description: "people staying", type: integer}
        - {name: step_free, description: "no stairs", type: boolean}
    - name: car
      description: "courtesy car"
      slots:
        - {name: from, description: "collection point"}
        - {name: to, description: "destination"}
        - {name: date, description: "date of the ride", type: date}
        - {name: time, description: "collection time", type: time}
  dialogues:
    - - ["International desk, good morning.", "Good morning. I am calling from Lagos. My wife needs to see somebody in orthopaedics on 10 February.", {consult.specialty: "orthopaedics", consult.date: "10 February"}]
      - ["We have 12 consultants. That day Dr Halvorsen is at Central and Dr Mehrotra is at Lakeside.", "Which of them does hips?", {}]
      - ["Dr Mehrotra, about 300 a year.", "Then we go to him there, at 11:00 if possible.", {consult.doctor: "Dr Mehrotra", consult.campus: "Lakeside", consult.time: "11:00"}]
      - ["Confirmed, file number IP-44870.", "Thank you. We shall need lodging near that same campus from 8 February, for three. She cannot climb stairs at all.", {residence.campus: "Lakeside", residence.date: "8 February", residence.occupants: ["three", "3"], residence.step_free: "yes"}]
      - ["There are 5 properties, from $60 to $310 a night.", "Something in the middle.", {residence.tier: "comfort"}]
      - ["Willow Suites, $130, is 200 metres from the door.", "Kindly reserve it, and send a car to bring us there from the airport on the day we move in.", {residence.name: "Willow Suites", car.to: "Willow Suites", car.from: "airport", car.date: "8 February"}]
      - ["When should the driver be waiting?", "We land at 05:50, so let him come for 07:00.", {car.time: "07:00"}]
      - ["He will hold a sign with your name.", "God bless you.", {}]
    - - ["", "i was refer to Dr Anneliese Okoro, can you check her", {consult.doctor: "Dr Anneliese Okoro"}]
      - ["She's an endocrinologist, at Central on Mondays and Airport Road on Thursdays. A first visit is $180.", "it include blood test?", {}]
      - ["No, those are about $65 more.", "ok. 19 March at Airport Road", {consult.date: "19 March", consult.campus: "Airport Road"}]
      - ["She's full that day, but has 4 openings on 26 March.", "then this one. hour is not important", {consult.date: "26 March", consult.time: "dontcare"}]
      - ["I've given you 09:40. Will you need somewhere to stay?", "yes from 25 March, only 1, the most cheap", {residence.date: "25 March", residence.occupants: "1", residence.tier: "simple"}]
      - ["Near Airport Road we have only luxury hotels. The simple ones are by Central, 15 minutes away.", "Central is ok for sleep", {residence.campus: "Central"}]
      - ["Pension Iris is $45, on the third floor with no lift. Is that a difficulty?", "stairs or no stairs, for me is same. i take it", {residence.step_free: "dontcare", residence.name: "Pension Iris"}]
      - ["Booked, PI-209. The shuttle runs every half hour from 06:30.", "thank you so much", {}]
    - - ["How can I help you today?", "We're at the Orchid Regency and need a car to the Central campus on Tuesday at 8:15.", {car.from: "Orchid Regency", car.to: "Central campus", car.date: "Tuesday", car.time: "8:15"}]
      - ["Certainly. It's 20 minutes, but nearer 40 at that hour.", "Then come at 7:50.", {car.time: "7:50"}]
      - ["Done, trip 5516. The driver is Farid.", "Good. On a separate note, my son's come out in a rash. Could dermatology see him that same day, at the campus we're already going to?", {consult.specialty: "dermatology", consult.date: "Tuesday", consult.campus: "Central"}]
      - ["There are 3 doctors in clinic. Do you have a preference?", "None at all, whoever's free.", {consult.doctor: "dontcare"}]
      - ["I have 9:10, 12:20 and 2:45.", "How long does it take?", {}]
      - ["About a quarter of an hour.", "My scan's over by noon, so the middle one.", {consult.time: "12:20"}]
      - ["It's in block B, room 214.", "Is that far from radiology?", {}]
      - ["One floor up.", "Ideal. Thanks for your help.", {}]
