# Model-written and model-labelled.
- name: bad_lindenau_kurhaus_desk
  services:
    - name: baths
      description: "thermal pools"
      slots:
        - {name: bath_name, description: "which baths"}
        - {name: open_air, description: "has an outdoor pool", type: boolean}
        - {name: day, description: "day of bathing", type: date}
        - {name: persons, description: "bathers", type: integer}
    - name: kurhotel
      description: "hotels in the spa town"
      slots:
        - {name: hotel_name, description: "which hotel"}
        - {name: location, description: "setting of the hotel", choices: ["spa park", "market square", "forest edge"]}
        - {name: price, description: "hotel price level", choices: ["inexpensive", "moderate", "expensive"]}
        - {name: stars, description: "classification", type: integer}
        - {name: board, description: "meals", choices: ["breakfast only", "half board", "full board"]}
        - {name: day, description: "day of arrival", type: date}
        - {name: persons, description: "hotel guests", type: integer}
    - name: konditorei
      description: "cafes and cake shops"
      slots:
        - {name: cafe_name, description: "which cafe"}
        - {name: location, description: "setting of the cafe", choices: ["spa park", "market square", "forest edge"]}
        - {name: price, description: "cafe price level", choices: ["inexpensive", "moderate", "expensive"]}
        - {name: time, description: "time of the table", type: time}
        - {name: persons, description: "people at the table", type: integer}
  dialogues:
    - - ["Grüß Gott, how can I help?", "I'm recovering from an operation and would like a restful three-star up by the woods, with all my meals provided.", {kurhotel.stars: ["three", "3"], kurhotel.location: "forest edge", kurhotel.board: "full board"}]
      - ["At the forest edge there are 7 hotels, but the three-stars give only breakfast and dinner. The four-star Waldfrieden does lunch too.", "I can find my own lunch. Breakfast and dinner will do.", {kurhotel.board: "half board"}]
      - ["Then Haus Tanneck, moderate, at €98, or Pension Reh, inexpensive, at €71.", "Do they both have a lift?", {}]
      - ["Only the first.", "I'll need that one. From 3 October, one person.", {kurhotel.hotel_name: "Haus Tanneck", kurhotel.day: "3 October", kurhotel.persons: ["one", "1"]}]
      - ["Booked, number 24-815. The visitor's tax is €2.80 a day.", "Fine. The day after, 4 October, I'd like to bathe, somewhere I can float under the sky.", {baths.day: "4 October", baths.open_air: "yes"}]
      - ["Two of our 3 baths have outside pools. The Solequelle is 36 degrees and calm, and Aquafun has slides.", "Certainly not slides. The calm one, for one.", {baths.bath_name: "Solequelle", baths.persons: ["one", "1"]}]
      - ["It is open 9 to 22, Badstraße 5.", "Do they lend towels?", {}]
      - ["For €3.", "Thank you, that's everything.", {}]
    - - ["", "We've an hour to kill and I'm told Cafe Prinzregent is the place for cake.", {konditorei.cafe_name: "Cafe Prinzregent"}]
      - ["It is the grandest, in the spa park, but today is its rest day.", "Typical. Forget it, then. Something on the market square that won't cost the earth, cheap and cheerful?", {konditorei.cafe_name: "CLEAR", konditorei.location: "market square", konditorei.price: "inexpensive"}]
      - ["Bäckerei Stumpf has 25 kinds of cake, around €3.50 a slice.", "Would you ring them? Four of us at 15:00.", {konditorei.cafe_name: "Bäckerei Stumpf", konditorei.persons: ["Four", "4"], konditorei.time: "15:00"}]
      - ["They will keep the corner table.", "Great. And tomorrow we'd all like to try the waters. Indoors or out, we're not bothered.", {baths.day: "tomorrow", baths.persons: ["Four", "4"], baths.open_air: "dontcare"}]
      - ["The Kaiserbad from 1877 is the most beautiful, at €29. But on Tuesdays it is for ladies only.", "Is tomorrow Tuesday? I've lost track.", {}]
      - ["It is.", "Then the men can go for a walk. 2 for that one.", {baths.persons: "2", baths.bath_name: "Kaiserbad"}]
      - ["Your tickets are 5518 and 5519.", "How long are we allowed to stay in?", {}]
      - ["Three hours.", "We'll be prunes. Danke!", {}]
    - - ["Kurhaus information.", "hello, for my parents golden wedding i want a hotel of the highest price, and a cafe for the family, also highest price, both in the park", {kurhotel.price: "expensive", kurhotel.location: "spa park", konditorei.price: "expensive", konditorei.location: "spa park"}]
      - ["How nice. There are 2 such hotels, one with four stars and one with five.", "stars are not important for them. which has the piano in the evening?", {kurhotel.stars: "dontcare"}]
      - ["The Parkhotel Viktoria, from 19:00.", "this one. 2 persons, 21 May", {kurhotel.hotel_name: "Parkhotel Viktoria", kurhotel.persons: "2", kurhotel.day: "21 May"}]
      - ["With which meals?", "only in the morning, we take them out for the rest", {kurhotel.board: "breakfast only"}]
      - ["Confirmed, PV-50. For coffee I suggest the Orangerie. How many will you be?", "yes Orangerie is good. 14, at 16:00", {konditorei.cafe_name: "Orangerie", konditorei.persons: "14", konditorei.time: "16:00"}]
      - ["At 16:00 the spa orchestra plays just outside, 18 musicians. It is rather loud.", "when they finish?", {}]
      - ["At 16:45.", "so we come 17:00. and 15 people, i forgot myself", {konditorei.time: "17:00", konditorei.persons: "15"}]
      - ["Changed. Shall I add a day at the baths as a gift?", "no, my father hates water", {}]
- name: harbourlight_cruise_terminal_ambassadors
  services:
    - name: sightseeing
      description: "attractions within reach of the pier"
      slots:
        - {name: attraction, description: "attraction's name"}
        - {name: type, description: "what sort of attraction"}
        - {name: neighborhood, description: "where the attraction is"}
        - {name: free_entry, description: "no admission charge", type: boolean}
    - name: lunch
      description: "lunch spots"
      slots:
        - {name: spot, description: "restaurant's name"}
        - {name: type, description: "what sort of food"}
        - {name: neighborhood, description: "where the restaurant is"}
        - {name: price, description: "price level", choices: ["budget", "moderate", "splurge"]}
        - {name: time, description: "lunch time", type: time}
        - {name: people, description: "people eating", type: integer}
    - name: pedicab
      description: "pedal taxis"
      slots:
        - {name: pickup, description: "where the ride starts"}
        - {name: dropoff, description: "where the ride ends"}
        - {name: leave_at, description: "start time", type: time}
        - {name: arrive_by, description: "must be there by", type: time}
        - {name: people, description: "people riding", type: integer}
  dialogues:
    - - ["Welcome to St. Brendan's! Off the Corallina?", "We are. We've got five hours and would love to see a lighthouse, as long as it doesn't cost anything to get in.", {sightseeing.type: "lighthouse", sightseeing.free_entry: "yes"}]
      - ["There are 2, and I'm afraid both charge, $6 and $11. The cathedral and the fort are free.", "Oh, free or not doesn't matter, then. It's lighthouses we collect.", {sightseeing.free_entry: "dontcare"}]
      - ["Cape Mercy Light is in Fishtown, a mile off. Outer Head is 14 miles.", "The close one, obviously. What are the hours?", {sightseeing.attraction: "Cape Mercy Light"}]
      - ["Nine to 4, and there are 87 steps.", "Great. Is there a chowder place in the same neighborhood? Mid-range.", {lunch.type: "chowder", lunch.neighborhood: "Fishtown", lunch.price: "moderate"}]
      - ["Three of them. The Dory Shed won the chowder cup last year.", "Can't argue with that. Two at 12:45.", {lunch.spot: "Dory Shed", lunch.people: ["Two", "2"], lunch.time: "12:45"}]
      - ["You're booked. They're at 31 Net Loft Lane.", "And a pedicab for us both from there to Pier 4. We have to be back by 2:30.", {pedicab.pickup: "Dory Shed", pedicab.dropoff: "Pier 4", pedicab.arrive_by: "2:30", pedicab.people: ["Two", "2"]}]
      - ["Liam will be outside at 2:05. It's $18.", "Does he take US money?", {}]
      - ["He does, at par.", "Then we're off. Thanks a bunch.", {}]
    - - ["", "crew here, only got till 3. anywhere doing filipino food, cheap", {lunch.type: "filipino", lunch.price: "budget"}]
      - ["Yes! Tita Luz in Irishtown and Kusina in the West End. Which neighborhood do you want?", "no preference. does either have wifi", {lunch.neighborhood: "dontcare"}]
      - ["Tita Luz has, and gives crew 15% off.", "thats us. 3 people 11:30", {lunch.spot: "Tita Luz", lunch.people: "3", lunch.time: "11:30"}]
      - ["She says come on over. It's a 25-minute walk.", "nah we'll ride. all 3, from the crew gate to there, leaving 11:10", {pedicab.people: "3", pedicab.pickup: "crew gate", pedicab.dropoff: "Tita Luz", pedicab.leave_at: "11:10"}]
      - ["The three-seater's out until 11:20.", "ok then, and push lunch to 11:45", {pedicab.leave_at: "11:20", lunch.time: "11:45"}]
      - ["Both changed. Cab 7, $15.", "is there a western union near her", {}]
      - ["Two doors down, open until 5.", "salamat po", {}]
    - - ["Morning! Need a map?", "Yes please. My grandfather emigrated from here, and I want to see the Cooperage Museum.", {sightseeing.attraction: "Cooperage Museum"}]
      - ["That's in Old Quay, $9, but it's closed for roof repairs until June.", "Oh, what a shame. Leave that, then. Is there anything else in Old Quay? Any kind of thing.", {sightseeing.attraction: "CLEAR", sightseeing.neighborhood: "Old Quay", sightseeing.type: "dontcare"}]
      - ["There are 6 things: two churches, a brewery, a gallery, a park and the Mariners' Chapel.", "Which is the oldest?", {}]
      - ["The chapel, from 1794. It's free.", "He might have been christened there. I'll go to that.", {sightseeing.attraction: "Mariners' Chapel"}]
      - ["It's uphill, I should warn you.", "Then get me one of those bicycle things to take me there from the terminal at 10:15. I'm on my own, so one.", {pedicab.dropoff: "Mariners' Chapel", pedicab.pickup: "terminal", pedicab.leave_at: "10:15", pedicab.people: ["one", "1"]}]
      - ["Siobhan will take you, for $12. Would you like lunch booked?", "Yes, somewhere special in that area, it's a once-only visit. At 1.", {lunch.price: "splurge", lunch.neighborhood: "Old Quay", lunch.time: "1"}]
      - ["The Customs House does a lobster menu for $85.", "That'll do beautifully. Table for one.", {lunch.spot: ["Customs House", "The Customs House"], lunch.people: ["one", "1"]}]
      - ["Done, under number 212. All aboard is 4:30, remember.", "I shan't forget. Thank you, dear.", {}]
- name: wrenfield_manor_wedding_guest_line
  services:
    - name: rooms
      description: "bedrooms held for wedding guests"
      slots:
        - {name: building, description: "where on the estate to sleep", choices: ["main house", "stables", "lakeside huts"]}
        - {name: rate, description: "price level", choices: ["saver", "classic", "grand"]}
        - {name: arrival, description: "night of arrival", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: adults, description: "adults in the room", type: integer}
        - {name: ground_floor, description: "must be on the ground floor", type: boolean}
    - name: beauty
      description: "hair and make-up"
      slots:
        - {name: treatment, description: "what's wanted"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: adults, description: "people being done", type: integer}
    - name: shuttle
      description: "minibus to the estate"
      slots:
        - {name: stop, description: "where to be collected"}
        - {name: day, description: "day of collection", type: date}
        - {name: time, description: "time of collection", type: time}
        - {name: adults, description: "seats", type: integer}
    - name: brunch
      description: "the morning after"
      slots:
        - {name: time, description: "sitting", type: time}
        - {name: adults, description: "people at brunch", type: integer}
        - {name: diet, description: "special diet"}
  dialogues:
    - - ["Wrenfield Manor, guest line.", "Hello, we're coming to the Achterberg wedding and need a room for 2 on Friday. In the big house if we can, at the lowest rate.", {rooms.adults: "2", rooms.arrival: "Friday", rooms.building: "main house", rooms.rate: "saver"}]
      - ["The couple have held 30 rooms. The main house is all grand, at £290. Savers are £110, in the stables and the huts.", "Do the huts have loos?", {}]
      - ["There's a block 40 metres away.", "Stables, please. Two nights.", {rooms.building: "stables", rooms.nights: ["Two", "2"]}]
      - ["Upstairs or down?", "We don't mind a bit.", {rooms.ground_floor: "dontcare"}]
      - ["You're in Hayloft 3, booking WM-662.", "Super. We'll be coming by train that day, so could you fetch us both from Nether Stowell station?", {shuttle.day: "Friday", shuttle.adults: "2", shuttle.stop: ["Nether Stowell station", "Nether Stowell"]}]
      - ["The minibus is there at 14:10, 16:10 and 18:40.", "We get in at 15:52, so the one after that.", {shuttle.time: "16:10"}]
      - ["It's dark green, with a wren on the side.", "And a blow-dry for me on Saturday at 10, just the one of us.", {beauty.treatment: "blow-dry", beauty.day: "Saturday", beauty.time: "10", beauty.adults: ["one", "1"]}]
      - ["That's £38. The ceremony is at 1, so you've lots of time.", "Perfect, many thanks.", {}]
    - - ["", "hiya bridesmaid here!! need makeup for 4 on 12 July, and the same 4 at the brunch", {beauty.treatment: "makeup", beauty.adults: "4", beauty.day: "12 July", brunch.adults: "4"}]
      - ["Lovely. It's 45 minutes each, and we have 2 artists. The bride is booked for 10:30.", "we need to be done before her so 8:30", {beauty.time: "8:30"}]
      - ["Booked. Brunch sittings are 9:30 and 11:00.", "lol the late one. we're all vegan btw", {brunch.time: "11:00", brunch.diet: "vegan"}]
      - ["There's a tofu scramble. It's £19 a head, which the groom's parents are covering.", "aw bless. is there still prosecco", {}]
      - ["One glass each.", "ok. also my nan needs a room from 11 July and she cant do stairs", {rooms.arrival: "11 July", rooms.ground_floor: "yes"}]
      - ["I have 3 downstairs, a grand in the main house and two classics in the stables.", "she deserves the posh one. 1 adult 2 nights", {rooms.rate: "grand", rooms.building: "main house", rooms.adults: "1", rooms.nights: "2"}]
      - ["She's in the Garden Room, WM-671.", "oh and add her to brunch so 5. not makeup she does her own", {brunch.adults: "5"}]
      - ["Added.", "youre a star x", {}]
    - - ["Good afternoon, Wrenfield.", "Afternoon. The invitation mentions a bus from the Talbot Inn. I'd like three seats on it.", {shuttle.stop: "Talbot Inn", shuttle.adults: ["three", "3"]}]
      - ["Certainly. It runs on 30 August for the ceremony and on 29 August for the rehearsal dinner.", "We're not grand enough for the rehearsal. The ceremony day.", {shuttle.day: "30 August"}]
      - ["There are runs at 11:45 and 12:20, 16 seats on each.", "Whichever has room, we're not particular.", {shuttle.time: "dontcare"}]
      - ["Very well. The last one back is at half past midnight.", "Good Lord. Is there nothing earlier?", {}]
      - ["I'm afraid not.", "Then we'd better sleep there that night. One of those things by the lake, for all three.", {rooms.arrival: "30 August", rooms.building: "lakeside huts", rooms.adults: ["three", "3"]}]
      - ["Huts take 2 at most. There's a classic triple in the stables for £185.", "That, then. 1 night.", {rooms.building: "stables", rooms.rate: "classic", rooms.nights: "1"}]
      - ["Done, WM-690. Will you join the brunch? It's at 9:30 or 11:00.", "Early, as we've a long drive. Only two; my son doesn't rise before noon.", {brunch.time: "9:30", brunch.adults: ["two", "2"]}]
      - ["I've noted that. We serve kippers, if you like them.", "I do indeed. Good day to you.", {}]
- name: pinnacle_interchange_travel_plaza
  services:
    - name: motel
      description: "motels along the interstate"
      slots:
        - {name: motel_name, description: "motel"}
        - {name: town, description: "town to sleep in"}
        - {name: price_tier, description: "room cost", choices: ["budget", "midscale", "upscale"]}
        - {name: pets, description: "allows pets", type: boolean}
        - {name: pool, description: "has a pool", type: boolean}
        - {name: rooms, description: "rooms needed", type: integer}
    - name: diner
      description: "roadside restaurants"
      slots:
        - {name: diner_name, description: "restaurant"}
        - {name: town, description: "town to eat in"}
        - {name: food, description: "what they feel like eating"}
        - {name: price_tier, description: "meal cost", choices: ["budget", "midscale", "upscale"]}
    - name: charging
      description: "reserve an electric car charger"
      slots:
        - {name: town, description: "town to charge in"}
        - {name: plug, description: "connector", choices: ["CCS", "NACS", "CHAdeMO"]}
        - {name: eta, description: "expected arrival", type: time}
    - name: roadside_stop
      description: "things to see on the way"
      slots:
        - {name: stop_name, description: "attraction"}
        - {name: kind, description: "type of attraction"}
        - {name: tickets, description: "admissions", type: integer}
  dialogues:
    - - ["Welcome to the state! Coffee's free.", "Bless you. We'll make it as far as Garnet Springs tonight, and I promised the kids a swim, so find me a middle-of-the-road motel.", {motel.town: "Garnet Springs", motel.pool: "yes", motel.price_tier: "midscale"}]
      - ["That's 190 miles, exit 244. I've got 5 motels there and 2 with pools. Any animals with you?", "A cat, unfortunately.", {motel.pets: "yes"}]
      - ["Neither one takes cats. There's one that does in Plover, 20 miles further, same price, indoor pool.", "Twenty more won't kill us. Do that town.", {motel.town: "Plover"}]
      - ["It's the Starlite Court, $104 plus $15 for the cat.", "Book 2 rooms.", {motel.motel_name: "Starlite Court", motel.rooms: "2"}]
      - ["Confirmation 48830. The pool closes at 9.", "Okay, beds done. Any caves or anything on the way? Caves would be great.", {roadside_stop.kind: ["Caves", "caves"]}]
      - ["Whisper Caverns, at exit 131. The last tour's at 4 and it's 54 degrees inside.", "How much?", {}]
      - ["$17 adults, $9 kids.", "Give me 5 tickets for there.", {roadside_stop.stop_name: "Whisper Caverns", roadside_stop.tickets: "5"}]
      - ["Here you go. Watch for road work at mile 160.", "Will do, thanks for the coffee.", {}]
    - - ["", "i'm at 40% and need a charger in Tolliver around 1:15, it's an old car with the chademo plug", {charging.town: "Tolliver", charging.eta: "1:15", charging.plug: "CHAdeMO"}]
      - ["Tolliver has 12 stalls, but they're all CCS or NACS. The nearest of yours is in Buckhorn, 8 miles before it.", "ok reserve there, 1:05", {charging.town: "Buckhorn", charging.eta: "1:05"}]
      - ["Stall 2, behind the bank. It's 43 cents a kilowatt-hour.", "and lunch in that town while it charges. bbq?", {diner.town: "Buckhorn", diner.food: "bbq"}]
      - ["There are 2. What do you want to spend?", "dont care, just good", {diner.price_tier: "dontcare"}]
      - ["Then Hollis & Sons. They sell out of brisket by 2.", "how far from the charger", {}]
      - ["Three blocks.", "going there. one more, whats the Museum of Barbed Wire, i keep seeing billboards and now i have to go", {diner.diner_name: "Hollis & Sons", roadside_stop.stop_name: "Museum of Barbed Wire"}]
      - ["Just what it sounds like: 2,100 kinds, in Sagebrush Junction, $5.", "incredible. 1 please", {roadside_stop.tickets: "1"}]
      - ["It's good for 7 days.", "i wont need 7. thanks", {}]
    - - ["Hi, where are you folks headed?", "To the coast, we are from Netherlands. We want to sleep and also eat in Amity Falls, both very cheap.", {motel.town: "Amity Falls", diner.town: "Amity Falls", motel.price_tier: "budget", diner.price_tier: "budget"}]
      - ["For sleeping there's the Wagon Wheel at $52 or the Thrifty 9 at $58. Do you need a pool?", "It makes no difference. Which one is more like in the movies?", {motel.pool: "dontcare"}]
      - ["The Wagon Wheel has a neon sign from 1956.", "Yes! One room there.", {motel.motel_name: "Wagon Wheel", motel.rooms: ["One", "1"]}]
      - ["Done, number 7702. What kind of supper?", "We like to try Cajun.", {diner.food: "Cajun"}]
      - ["The only Cajun in town is Maison Thibault, and it's upscale, about $45 a plate.", "Too much. Then just pancakes, for dinner, like Americans.", {diner.food: "pancakes"}]
      - ["Flapjack Annie's is open 24 hours. A stack's $6.", "There we go. And is the tip included?", {diner.diner_name: "Flapjack Annie's"}]
      - ["No, add about 20%.", "Okay. Oh, our friends message that they join us, so 2 rooms.", {motel.rooms: "2"}]
      - ["Got it. Need a charger on the way?", "No, the rental drinks petrol. A lot.", {}]
