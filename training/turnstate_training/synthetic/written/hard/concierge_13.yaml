# Model-written and model-labelled.
- name: tamarack_falls_chamber_of_commerce
  services:
    - name: inns
      description: "Find lodging in Tamarack Falls."
      slots:
        - {name: business, description: "The inn's name."}
        - {name: part_of_town, description: "Where the inn is.", choices: ["Main Street", "Mill District", "Lakeshore", "Route 9"]}
        - {name: price, description: "What the inn costs.", choices: ["affordable", "moderate", "pricey"]}
        - {name: fireplace, description: "Whether the room has a fireplace.", type: boolean}
        - {name: day, description: "Check-in day.", type: date}
        - {name: nights, description: "Number of nights.", type: integer}
        - {name: party, description: "Number of guests.", type: integer}
    - name: restaurants
      description: "Find a place to eat."
      slots:
        - {name: business, description: "The restaurant's name."}
        - {name: part_of_town, description: "Where the restaurant is.", choices: ["Main Street", "Mill District", "Lakeshore", "Route 9"]}
        - {name: price, description: "What the restaurant costs.", choices: ["affordable", "moderate", "pricey"]}
        - {name: fare, description: "The style of food."}
        - {name: day, description: "Reservation day.", type: date}
        - {name: time, description: "Reservation time.", type: time}
        - {name: party, description: "Number of diners.", type: integer}
    - name: attractions
      description: "Find something to do."
      slots:
        - {name: business, description: "The attraction's name."}
        - {name: part_of_town, description: "Where the attraction is.", choices: ["Main Street", "Mill District", "Lakeshore", "Route 9"]}
        - {name: kind, description: "The kind of attraction."}
    - name: foliage_train
      description: "Ride the scenic railroad."
      slots:
        - {name: day, description: "Day of the ride.", type: date}
        - {name: time, description: "Departure time.", type: time}
        - {name: party, description: "Number of riders.", type: integer}
        - {name: car, description: "Which car to sit in.", choices: ["coach", "dome", "open air"]}
  dialogues:
    - - ["", "Hi there. I'm looking for something fun to do while we're in town, maybe out along the Lakeshore.", {attractions.part_of_town: "Lakeshore"}]
      - ["There are 12 attractions out that way, including museums, a boat launch, an orchard and two parks. Is there a kind you prefer?", "An orchard would be nice. Could I get the address and whether they charge admission?", {attractions.kind: "orchard"}]
      - ["Pruitt's Hill Farm is at 480 Lake Road. It's free to get in, and a half bushel is $22.", "Great, we'll head to Pruitt's Hill Farm. I also need a restaurant in the same part of town that serves Greek food.", {attractions.business: "Pruitt's Hill Farm", restaurants.part_of_town: "Lakeshore", restaurants.fare: "Greek"}]
      - ["I'm sorry, there's nothing Greek on the Lakeshore. Would you like to try another area or another type of food?", "Let's keep the food and look anywhere in town.", {restaurants.part_of_town: "dontcare"}]
      - ["Then I have Taverna Eleni, which is moderately priced and in the Mill District. Can I book that for you?", "Yes please, for 6 people on Saturday at 5:45.", {restaurants.business: "Taverna Eleni", restaurants.party: "6", restaurants.day: "Saturday", restaurants.time: "5:45"}]
      - ["Unfortunately they can't seat six on Saturday at all. Is there another day that would work?", "What about Sunday at the same time?", {restaurants.day: "Sunday"}]
      - ["That went through. Your confirmation number is 3KP90.", "And what's their phone number, in case we're running late?", {}]
      - ["It's 802-555-0151. Is there anything else I can do for you?", "No, that covers it. Thanks so much for your time.", {}]
    - - ["Chamber of Commerce, this is Bev.", "Hello Bev, I'd like a cozy place on Main Street where we can light a fire in the room. It's a treat, so pricey is what I'm after.", {inns.part_of_town: "Main Street", inns.fireplace: "yes", inns.price: "pricey"}]
      - ["I have two that match, the Governor Hale Inn and the Maple Crown. Both are around $320 in leaf season.", "Do either of them serve afternoon tea?", {}]
      - ["The Maple Crown does, at 4.", "Let's go with that one. Two people for 3 nights, starting October 10.", {inns.business: "Maple Crown", inns.party: ["Two", "2"], inns.nights: "3", inns.day: "October 10"}]
      - ["You're all booked, reference MC-5572. Will there be anything else?", "Yes, we'd both like to ride the train on October 11, in the car with the glass roof.", {foliage_train.party: ["Two", "2"], foliage_train.day: "October 11", foliage_train.car: "dome"}]
      - ["It leaves the depot at 9:30, 12:30 and 3:30 and covers 26 miles. The dome is sold out on the first two.", "Then the last one's fine.", {foliage_train.time: "3:30"}]
      - ["That's $118 for the pair, payable at the depot.", "Will it be dark by the time we're back?", {}]
      - ["Just about. You get in at 5:50.", "All right. Actually, could you knock the inn down to 2 nights? I forgot I work Monday.", {inns.nights: "2"}]
      - ["Done, with the same reference.", "Wonderful. Goodbye, Bev.", {}]
    - - ["", "can u give me info on the Old Bobbin Works", {attractions.business: "Old Bobbin Works"}]
      - ["Sure! It's an industrial museum in the Mill District, open Wednesday to Sunday, and $8 to get in.", "whats the zip", {}]
      - ["It's 05999. Anything else today?", "ya, cheap place to eat and a cheap place to sleep, both in that district", {restaurants.price: "affordable", restaurants.part_of_town: "Mill District", inns.price: "affordable", inns.part_of_town: "Mill District"}]
      - ["There are 4 affordable restaurants there. But the affordable inns are all out on Route 9; in the Mill District they start at moderate.", "route 9 for the room then", {inns.part_of_town: "Route 9"}]
      - ["The Pine Cone Motor Inn has rooms at $69. No fireplaces, if that matters.", "it doesnt. book it for tuesday, 1 person 1 night", {inns.fireplace: "dontcare", inns.business: "Pine Cone Motor Inn", inns.day: "tuesday", inns.party: "1", inns.nights: "1"}]
      - ["Booked, PC-310. Now, what kind of food would you like?", "any kind, u pick", {restaurants.fare: "dontcare"}]
      - ["I'd go to Spindle Pizza, at 12 Canal Street. Want a reservation?", "sounds good but no reservation, i'll just walk in there", {restaurants.business: "Spindle Pizza"}]
      - ["Okay. Do remember the museum is closed on Tuesday.", "ya im going the morning after. thx", {}]
- name: al_marjan_transit_oasis_desk
  services:
    - name: sleep_pod
      description: "nap cabins in the transit area"
      slots:
        - {name: concourse, description: "concourse of the cabin", choices: ["D", "E", "F"]}
        - {name: start, description: "from when", type: time}
        - {name: hours, description: "duration", type: integer}
        - {name: size, description: "cabin size", choices: ["single", "double", "family"]}
    - name: stopover_tour
      description: "city tours for transit passengers"
      slots:
        - {name: tour, description: "tour title"}
        - {name: start, description: "tour departure", type: time}
        - {name: travellers, description: "people", type: integer}
        - {name: visa_needed, description: "needs a transit visa arranged", type: boolean}
    - name: airside_dining
      description: "restaurants past security"
      slots:
        - {name: outlet, description: "restaurant"}
        - {name: cuisine, description: "cuisine"}
        - {name: concourse, description: "concourse of the restaurant", choices: ["D", "E", "F"]}
        - {name: price, description: "price level", choices: ["quick and cheap", "casual", "fine dining"]}
        - {name: travellers, description: "people at the table", type: integer}
    - name: buggy
      description: "electric cart to the gate"
      slots:
        - {name: gate, description: "gate to be driven to"}
        - {name: start, description: "pickup time", type: time}
        - {name: travellers, description: "people riding", type: integer}
  dialogues:
    - - ["Marhaba, how may I help?", "We have eleven hours here with two kids and we're dead on our feet. Is there a cabin big enough for all of us, near the E gates?", {sleep_pod.size: "family", sleep_pod.concourse: "E"}]
      - ["There are 60 cabins in the airport, but the family ones are only in D and F.", "Which is less of a trek?", {}]
      - ["F, about 7 minutes.", "F, then. From 02:00, for 6 hours.", {sleep_pod.concourse: "F", sleep_pod.start: "02:00", sleep_pod.hours: "6"}]
      - ["Cabin 41, code 8816, at $22 an hour.", "Thank goodness. When we wake we'll want breakfast in that same concourse, something fast that won't cost much, for four.", {airside_dining.concourse: "F", airside_dining.price: "quick and cheap", airside_dining.travellers: ["four", "4"]}]
      - ["There's Zaatar Express, a burger counter and a doughnut stall.", "The first one, we should eat something local.", {airside_dining.outlet: "Zaatar Express"}]
      - ["Your flight shows gate E27, boarding 10:20. Shall I send a cart?", "Oh yes please. To that gate, at 09:50, all four.", {buggy.gate: "E27", buggy.start: "09:50", buggy.travellers: ["four", "4"]}]
      - ["It will wait outside the restaurant.", "What if the gate changes?", {}]
      - ["The driver will know.", "Brilliant. Good night.", {}]
    - - ["", "I saw a poster for the Dunes at Dusk tour. Is there time before my 23:40 flight? I'd like to do it.", {stopover_tour.tour: "Dunes at Dusk"}]
      - ["There would be, but it's cancelled for a sandstorm. We still have Souk and Skyline at 16:00 and 18:00, for 3 hours.", "That one instead, the earlier departure, one person.", {stopover_tour.tour: "Souk and Skyline", stopover_tour.start: "16:00", stopover_tour.travellers: ["one", "1"]}]
      - ["Do you need us to arrange a visa? It's $28.", "No, my passport gets me in without.", {stopover_tour.visa_needed: "no"}]
      - ["Then it's $40, ticket T-5190. Meet at desk 3.", "Is dinner part of it?", {}]
      - ["Only dates and coffee.", "Then I'll eat when I'm back. A really good Indian, white tablecloths and all.", {airside_dining.cuisine: "Indian", airside_dining.price: "fine dining"}]
      - ["Of our 34 outlets, 3 are Indian, all casual. For fine dining there's French or Lebanese.", "I've been dreaming of biryani. Casual's OK, in any concourse.", {airside_dining.price: "casual", airside_dining.concourse: "dontcare"}]
      - ["Saffron Gate in D is the best for that.", "Put me down there, table for one.", {airside_dining.outlet: "Saffron Gate", airside_dining.travellers: ["one", "1"]}]
      - ["Done. A nap cabin afterwards, perhaps?", "I'd never wake up. No, thanks.", {}]
    - - ["Yes, sir?", "my mother and father are old, they need cart to gate D9, 2 persons. and before, a bed for two, 3 hours", {buggy.gate: "D9", buggy.travellers: "2", sleep_pod.size: "double", sleep_pod.hours: "3"}]
      - ["Certainly. Which concourse for the cabin?", "same as the gate", {sleep_pod.concourse: "D"}]
      - ["One is being cleaned now and will be ready at 13:15.", "ok from that time", {sleep_pod.start: "13:15"}]
      - ["Cabin 8. And the cart? Their boarding begins at 17:05.", "16:30", {buggy.start: "16:30"}]
      - ["Booked, job 277. There's no charge.", "while they sleep i can do a tour? any tour. but i must have visa from you", {stopover_tour.tour: "dontcare", stopover_tour.visa_needed: "yes"}]
      - ["The visa takes 90 minutes and the shortest tour is 2 hours. You would miss the flight, I fear.", "then no, delete the tour things", {stopover_tour.tour: "CLEAR", stopover_tour.visa_needed: "CLEAR"}]
      - ["Removed. There's a free garden in concourse E, with 300 trees.", "ok i walk there. and i ride in the cart also, so 3", {buggy.travellers: "3"}]
      - ["It seats 5, no problem.", "shukran", {}]
- name: castellan_racecourse_enquiries
  services:
    - name: badges
      description: "admission"
      slots:
        - {name: enclosure, description: "enclosure to enter", choices: ["Members", "Grandstand", "Picnic"]}
        - {name: raceday, description: "day attending", type: date}
        - {name: number, description: "badges", type: integer}
    - name: luncheon
      description: "restaurants on the course"
      slots:
        - {name: restaurant, description: "restaurant"}
        - {name: enclosure, description: "enclosure the restaurant is in", choices: ["Members", "Grandstand", "Picnic"]}
        - {name: track_view, description: "overlooks the track", type: boolean}
        - {name: raceday, description: "day of the lunch", type: date}
        - {name: number, description: "covers", type: integer}
    - name: digs
      description: "nearby accommodation"
      slots:
        - {name: establishment, description: "name"}
        - {name: sort, description: "kind of place", choices: ["pub", "farmhouse", "country house"]}
        - {name: village, description: "village"}
        - {name: night, description: "night of stay", type: date}
        - {name: number, description: "people", type: integer}
    - name: race_bus
      description: "buses to the course"
      slots:
        - {name: boarding, description: "where they get on"}
        - {name: time, description: "departure", type: time}
        - {name: number, description: "seats", type: integer}
  dialogues:
    - - ["Castellan Races, good morning.", "Morning. Eight of us want to come on Friday, and we'd like to bring our own hamper and sit on the grass.", {badges.number: ["Eight", "8"], badges.raceday: "Friday", badges.enclosure: "Picnic"}]
      - ["That's £15 each. There are 7 races, the first at 1:50 and the last at 5:20.", "Can you see the finish from there?", {}]
      - ["Not really, it's 2 furlongs up. The Grandstand is on the line, at £32.", "Hm. No, we'll stay where we are.", {}]
      - ["Very good, order 6674.", "Now, none of us wants to drive. Is there a bus from Aldwick Cross for the whole party?", {race_bus.boarding: "Aldwick Cross", race_bus.number: ["Eight", "8"]}]
      - ["Yes, at 11:30, 12:10 and 12:50, for £5 return.", "12:10, please.", {race_bus.time: "12:10"}]
      - ["Reserved. Anything more?", "Two of us have come from Scotland and need a bed that night, over a pub ideally.", {digs.number: ["Two", "2"], digs.night: "Friday", digs.sort: "pub"}]
      - ["All 9 pubs are full, as it's Cup week. There's a farmhouse with a twin room, Coldharbour Farm.", "Beggars can't be choosers. Take it.", {digs.sort: "farmhouse", digs.establishment: "Coldharbour Farm"}]
      - ["It's £90. Mrs Garrod is on 01632 960418.", "I'll pass that on. Got any tips?", {}]
    - - ["", "I should like a table in the Winning Post on 16 May. We have a horse running.", {luncheon.restaurant: "Winning Post", luncheon.raceday: "16 May"}]
      - ["How exciting! It's in the Members enclosure, at £145 for four courses. For how many?", "Five, and we must be able to watch from our seats.", {luncheon.number: ["Five", "5"], luncheon.track_view: "yes"}]
      - ["Its 12 window tables have gone. The Furlong Room has a view and has space.", "Is the food as good?", {}]
      - ["It's the same kitchen.", "Then move us there.", {luncheon.restaurant: "Furlong Room"}]
      - ["Table 20, reference L-338. Owners get 2 free badges.", "So I need to buy three, for Members, that day.", {badges.number: ["three", "3"], badges.enclosure: "Members", badges.raceday: "16 May"}]
      - ["That's £165. Gentlemen need a tie.", "Naturally. And is there a decent country house for the night of 15 May? I don't mind which village.", {digs.sort: "country house", digs.night: "15 May", digs.village: "dontcare"}]
      - ["Three. Stanbury Court is nearest, 4 miles away.", "We had a dreadful time there. What else?", {}]
      - ["Hatherley Park, at 9 miles.", "That will do. For two.", {digs.establishment: "Hatherley Park", digs.number: ["two", "2"]}]
    - - ["Enquiries, hello.", "howya, 4 grandstand for saturday and 4 on the bus from the station", {badges.number: "4", badges.enclosure: "Grandstand", badges.raceday: "saturday", race_bus.number: "4", race_bus.boarding: "station"}]
      - ["No bother. Buses go every 20 minutes from 11 until 1.", "any of them is grand", {race_bus.time: "dontcare"}]
      - ["I'll make them open tickets. That's £148 altogether.", "is there a sit down feed in our enclosure? same day, all of us", {luncheon.enclosure: "Grandstand", luncheon.raceday: "saturday", luncheon.number: "4"}]
      - ["Two places. The Carvery is £28 with no view, and the Top Deck is £60 with one.", "we'll be outside for the races anyway, couldnt care less about a view. the carvery", {luncheon.track_view: "dontcare", luncheon.restaurant: "Carvery"}]
      - ["Booked for you, L-402.", "and would you check is the Fox and Stirrup still doing rooms, we'd stay there saturday", {digs.establishment: "Fox and Stirrup", digs.night: "saturday"}]
      - ["It is. It's in Long Marden, with 6 rooms from £75. How many of you?", "3, one lad's going home after", {digs.number: "3"}]
      - ["Done. The bus stops at Long Marden too, if you're dropping bags first.", "ah good call, we'll get on there instead", {race_bus.boarding: "Long Marden"}]
      - ["Changed. The going's soft, by the way.", "wellies so. thanks", {}]
- name: brightwater_childrens_hospital_family_hub
  services:
    - name: parent_room
      description: "overnight rooms for parents"
      slots:
        - {name: block, description: "building to sleep in", choices: ["Koala", "Wombat", "Platypus"]}
        - {name: date, description: "first night", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "people sleeping", type: integer}
        - {name: own_bathroom, description: "private bathroom", type: boolean}
    - name: sibling_club
      description: "activities for brothers and sisters"
      slots:
        - {name: activity, description: "activity"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: people, description: "children attending", type: integer}
    - name: meal_tray
      description: "meals for carers"
      slots:
        - {name: block, description: "building to deliver to", choices: ["Koala", "Wombat", "Platypus"]}
        - {name: meal, description: "which meal", choices: ["breakfast", "lunch", "dinner"]}
        - {name: date, description: "day", type: date}
        - {name: people, description: "trays", type: integer}
        - {name: diet, description: "dietary requirement"}
    - name: support
      description: "a talk with a member of staff"
      slots:
        - {name: role, description: "who they want to see"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
  dialogues:
    - - ["Family Hub, take your time.", "Our son's being admitted on Monday and we live six hours away. Both of us need somewhere to sleep, so 2, in the same building as him. He's in Wombat.", {parent_room.date: "Monday", parent_room.people: "2", parent_room.block: "Wombat"}]
      - ["Wombat has 16 parent rooms, all with shared bathrooms. Platypus has ensuites, across the bridge.", "Sharing's fine, we want to be close. 5 nights.", {parent_room.own_bathroom: "no", parent_room.nights: "5"}]
      - ["You have room W7, at no charge. Pick up the key before 8.", "Is there a fridge?", {}]
      - ["In the kitchen, two doors along.", "Okay, good. His sister's coming with Nan on Wednesday. Is there any cooking for her that day? She loves it. Just the 1 child.", {sibling_club.date: "Wednesday", sibling_club.activity: "cooking", sibling_club.people: "1"}]
      - ["Cooking's on Fridays. Wednesday has Lego at 10 and therapy dogs at 2.", "Oh, the dogs, for sure.", {sibling_club.activity: "therapy dogs", sibling_club.time: "2"}]
      - ["She's on the list. There'll be 3 labradors.", "And I think we should see a social worker about travel costs. Any day.", {support.role: "social worker", support.date: "dontcare"}]
      - ["Mornings or afternoons? Ward rounds are at 8:30.", "11, so we don't miss the doctors.", {support.time: "11"}]
      - ["Marguerite will ring to confirm. Her pager is 4402.", "Thank you. That's a weight off.", {}]
    - - ["", "i havent eaten since yesterday, can i get dinner sent up to koala tonight? dairy free, im feeding the baby", {meal_tray.meal: "dinner", meal_tray.block: "Koala", meal_tray.date: "tonight", meal_tray.diet: "dairy free"}]
      - ["Oh, you poor thing. Of course. It's chicken and rice or a lentil curry, at 5:30. One tray?", "2, my partner's on his way", {meal_tray.people: "2"}]
      - ["Ordered, number 193. Yours is free and his is $9.", "ok. is there a lactation consultant i can see tomorrow", {support.role: "lactation consultant", support.date: "tomorrow"}]
      - ["We have 2, but both are away at training tomorrow. A midwife could come, or the consultant on Thursday.", "cant wait till thursday, midwife pls", {support.role: "midwife"}]
      - ["She has 7:45, 10:30 or 1:15.", "earliest, im up anyway", {support.time: "7:45"}]
      - ["Booked. Would you like a bed tonight? I have one in Platypus.", "how far is that from the ward", {}]
      - ["Five minutes.", "no i'll stay in the chair next to her", {}]
      - ["Ring 9 if you change your mind.", "oh he's just texted, he ate on the train. 1 tray", {meal_tray.people: "1"}]
    - - ["Hello, how can we help?", "My twins keep asking about something called Pirate Radio Hour. Can the two of them join in on 8 April?", {sibling_club.activity: "Pirate Radio Hour", sibling_club.people: ["two", "2"], sibling_club.date: "8 April"}]
      - ["They can! It's in the studio on level 2, at 11:00 and 3:00, for ages 6 to 12.", "The afternoon. And while they're there, I'd like to sit with the chaplain, same day and time.", {sibling_club.time: "3:00", support.role: "chaplain", support.date: "8 April", support.time: "3:00"}]
      - ["Reverend Tuiasosopo has a service until 3:15, and is free from then.", "Quarter past is fine.", {support.time: "3:15"}]
      - ["That's in the diary.", "We'll stay that night too, three of us, and I'd really like our own shower. Any building.", {parent_room.date: "8 April", parent_room.people: ["three", "3"], parent_room.own_bathroom: "yes", parent_room.block: "dontcare"}]
      - ["P12 has a double and a trundle. How long for?", "Put 2 nights for now.", {parent_room.nights: "2"}]
      - ["Done, booking 5081. There's a $20 key deposit.", "Could we extend if the operation's put back?", {}]
      - ["Yes, by up to 7 nights.", "Actually, leave the number of nights open until I've seen the surgeon.", {parent_room.nights: "CLEAR"}]
      - ["Of course. The room's held regardless.", "I appreciate it.", {}]
