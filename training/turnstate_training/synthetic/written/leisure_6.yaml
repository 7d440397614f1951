# Model-written and model-labelled.
- name: kerala_holiday
  description: backwaters and a driver
  services:
    - name: houseboat
      description: overnight cruise
      slots:
        - {name: jetty, description: "boarding point"}
        - {name: date, description: "cruise day", type: date}
        - {name: persons, description: "people aboard", type: integer}
        - {name: food, description: "meals cooked", choices: ["vegetarian", "seafood"]}
    - name: cab
      description: car with driver
      slots:
        - {name: pickup, description: "start point"}
        - {name: drop, description: "end point"}
        - {name: date, description: "ride day", type: date}
        - {name: time, description: "start time", type: time}
        - {name: persons, description: "people in the car", type: integer}
  dialogues:
    - - ["", "Houseboat from Alleppey on 23 Dec, we are 6 members", {houseboat.jetty: "Alleppey", houseboat.date: "23 Dec", houseboat.persons: "6"}]
      - ["Meals?", "Prawns and karimeen, definitely", {houseboat.food: "seafood"}]
      - ["How will you reach the jetty?", "Arrange a cab to there from Kochi Airport, same date", {cab.drop: "Alleppey", cab.pickup: "Kochi Airport", cab.date: "23 Dec"}]
      - ["For all six?", "Only 4, others are coming by train. We land 8:10 so keep 9 am", {cab.persons: "4", cab.time: "9 am"}]
      - ["Done, sir.", "Toll is included no?", {}]
    - - ["Yes, madam?", "Car on Monday to Kumarakom from Munnar, two people", {cab.date: "Monday", cab.drop: "Kumarakom", cab.pickup: "Munnar", cab.persons: "two"}]
      - ["Leave at 6:30?", "Okay", {cab.time: "6:30"}]
      - ["Anything more?", "A boat from wherever the car drops us, that same day, both of us", {houseboat.jetty: "Kumarakom", houseboat.date: "Monday", houseboat.persons: "two"}]
      - ["Fish curry is the speciality.", "We eat no animals", {houseboat.food: "vegetarian"}]
      - ["Noted.", "Push everything to Tuesday", {cab.date: "Tuesday", houseboat.date: "Tuesday"}]
    - - ["Boats leave from Kollam or Nileshwar.", "former, 3 ppl, any food", {houseboat.jetty: "Kollam", houseboat.persons: "3", houseboat.food: "dontcare"}]
      - ["Date?", "jan 4", {houseboat.date: "jan 4"}]
      - ["It returns to the same jetty the next morning.", "so cab from there jan 5 to varkala", {cab.pickup: "Kollam", cab.date: "jan 5", cab.drop: "varkala"}]
      - ["Time?", "10", {cab.time: "10"}]
      - ["Booked.", "remove varkala, still fighting about where next", {cab.drop: CLEAR}]
- name: music_festival
  description: passes, camping and travel for a festival
  services:
    - name: entry
      description: wristbands
      slots:
        - {name: qty, description: "wristbands wanted", type: integer}
        - {name: tier, description: "access", choices: ["general", "vip"]}
        - {name: firstDay, description: "day they come in", type: date}
        - {name: holder, description: "name on the order"}
    - name: glamping
      description: pre-pitched shelter
      slots:
        - {name: qty, description: "people it sleeps", type: integer}
        - {name: shelter, description: "structure", choices: ["bell tent", "yurt", "pod"]}
        - {name: firstDay, description: "first night", type: date}
    - name: shuttle
      description: bus to the site
      slots:
        - {name: qty, description: "bus seats", type: integer}
        - {name: fromTown, description: "boarding place"}
        - {name: rideDay, description: "day of travel", type: date}
  dialogues:
    - - ["", "5 standard wristbands from thursday under Maya Lindo", {entry.qty: "5", entry.tier: "general", entry.firstDay: "thursday", entry.holder: "Maya Lindo"}]
      - ["Somewhere to sleep?", "the round mongolian one, fits all of us, same day", {glamping.shelter: "yurt", glamping.qty: "5", glamping.firstDay: "thursday"}]
      - ["Shuttle?", "2 seats from Leeds", {shuttle.qty: "2", shuttle.fromTown: "Leeds"}]
      - ["Thursday too?", "no those two come friday", {shuttle.rideDay: "friday"}]
      - ["Done.", "who's headlining", {}]
    - - ["Hi!", "Bus for three on 27 June. We live in Frome but will board at Bath.", {shuttle.qty: "three", shuttle.rideDay: "27 June", shuttle.fromTown: "Bath"}]
      - ["Got wristbands?", "No, one for each bus seat, starting that day, with the backstage bar and posh loos.", {entry.qty: "three", entry.firstDay: "27 June", entry.tier: "vip"}]
      - ["Bell tents are £400, pods £650.", "The dearer one.", {glamping.shelter: "pod"}]
      - ["Sleeping how many?", "Two. And the order's in the name of Piers Nwosu.", {glamping.qty: "Two", entry.holder: "Piers Nwosu"}]
      - ["£1,910 in all.", "Ouch. Ordinary wristbands after all.", {entry.tier: "general"}]
    - - ["", "any kind of tent thing for 4, saturday", {glamping.shelter: "dontcare", glamping.qty: "4", glamping.firstDay: "saturday"}]
      - ["", "three already have passes so only 1 wristband", {entry.qty: "1"}]
      - ["", "it's for Élodie, from the day the tent starts", {entry.holder: "Élodie", entry.firstDay: "saturday"}]
      - ["", "might need a bus, not sure yet", {}]
      - ["", "take her name off, could be someone else coming", {entry.holder: CLEAR}]
- name: fishing_weekend
  description: a charter, a cabin and a licence
  services:
    - name: charter
      description: skippered fishing trip
      slots:
        - {name: lake, description: "water to fish"}
        - {name: trip_date, description: "day out", type: date}
        - {name: anglers, description: "people fishing", type: integer}
        - {name: species, description: "fish targeted"}
    - name: cabin
      description: log cabin rental
      slots:
        - {name: lake, description: "shore it stands on"}
        - {name: arrival, description: "check-in day", type: date}
        - {name: occupants, description: "people staying", type: integer}
    - name: permit
      description: fishing licence
      slots:
        - {name: licensee, description: "person it is issued to"}
        - {name: valid_from, description: "day it starts", type: date}
        - {name: resident, description: "lives in the state", type: boolean}
  dialogues:
    - - ["Minnesota Outfitters.", "Three guys after walleye on Mille Lacs, May 18.", {charter.anglers: "Three", charter.species: "walleye", charter.lake: "Mille Lacs", charter.trip_date: "May 18"}]
      - ["Lodging?", "Cabin on that lake from May 17, six with the wives.", {cabin.lake: "Mille Lacs", cabin.arrival: "May 17", cabin.occupants: "six"}]
      - ["Everyone licensed?", "Not Gus Halvorsen. Start his the day we fish.", {permit.licensee: "Gus Halvorsen", permit.valid_from: "May 18"}]
      - ["Is he a Minnesota resident?", "He's up from Iowa.", {permit.resident: "no"}]
      - ["Okay.", "Start it when we check in instead, he'll cast off the dock.", {permit.valid_from: "May 17"}]
    - - ["", "license for Tran Minh starting today, lived in this state all my life", {permit.licensee: "Tran Minh", permit.valid_from: "today", permit.resident: "yes"}]
      - ["Want a guide? Leech Lake has musky, Gull Lake has bass.", "the bass trip", {charter.lake: "Gull Lake", charter.species: "bass"}]
      - ["When, and how many?", "2, sunday", {charter.anglers: "2", charter.trip_date: "sunday"}]
      - ["Cabin?", "ya for the same people that day, any lake", {cabin.occupants: "2", cabin.arrival: "sunday", cabin.lake: "dontcare"}]
      - ["Set.", "caught a 9 pounder there in 2011", {}]
    - - ["", "A cabin on Rainy Lake for four, August 2.", {cabin.lake: "Rainy Lake", cabin.occupants: "four", cabin.arrival: "August 2"}]
      - ["Any fishing?", "A boat on the same water. The kids will be glad of anything that bites.", {charter.lake: "Rainy Lake", charter.species: "dontcare"}]
      - ["The skipper has August 3.", "That works, all of us.", {charter.trip_date: "August 3", charter.anglers: "four"}]
      - ["Permits?", "I'll check whether mine has lapsed.", {}]
      - ["Sure.", "Take the boat date off until I've seen the forecast.", {charter.trip_date: CLEAR}]
- name: craft_centre
  description: workshops and the cafe
  services:
    - name: workshop
      description: a taught craft session
      slots:
        - {name: craft, description: "skill taught"}
        - {name: day, description: "Date of the session.", type: date}
        - {name: time, description: "Start of the session.", type: time}
        - {name: places, description: "Number taking part.", type: integer}
        - {name: materials, description: "Centre supplies the kit.", type: boolean}
    - name: cafe
      description: table reservation
      slots:
        - {name: day, description: "Date of the table.", type: date}
        - {name: time, description: "Time of the table.", type: time}
        - {name: places, description: "Number eating.", type: integer}
        - {name: seating, description: "Where the table is.", choices: ["indoors", "courtyard"]}
  dialogues:
    - - ["", "Willow weaving at 10 and lunch at 1, both on 8 March", {workshop.craft: "Willow weaving", workshop.time: "10", cafe.time: "1", workshop.day: "8 March", cafe.day: "8 March"}]
      - ["How many?", "Five eating, three weaving", {cafe.places: "Five", workshop.places: "three"}]
      - ["Do you need materials?", "We haven't a twig between us", {workshop.materials: "yes"}]
      - ["Courtyard table?", "In March? Somewhere warm, please", {cafe.seating: "indoors"}]
      - ["Booked.", "Make lunch 1:30", {cafe.time: "1:30"}]
    - - ["Hello.", "table outside for 2 sunday 11am", {cafe.seating: "courtyard", cafe.places: "2", cafe.day: "sunday", cafe.time: "11am"}]
      - ["That day we also run linocut at 1pm and bookbinding at 3pm.", "ooh the later one for us both", {workshop.craft: "bookbinding", workshop.time: "3pm", workshop.day: "sunday", workshop.places: "2"}]
      - ["Kits are £9.", "ive got my own paper and thread", {workshop.materials: "no"}]
      - ["Fine.", "long gap tho, table at 1.45 instead", {cafe.time: "1.45"}]
      - ["Moved.", "fab", {}]
    - - ["", "I would try glass fusing, whichever date, one place.", {workshop.craft: "glass fusing", workshop.day: "dontcare", workshop.places: "one"}]
      - ["Next is 19 October at 14:00.", "Good, I take it.", {workshop.day: "19 October", workshop.time: "14:00"}]
      - ["Anything else?", "My parents wait in the cafe while I work, so a table for two, same day and hour.", {cafe.places: "two", cafe.day: "19 October", cafe.time: "14:00"}]
      - ["Inside or out?", "They don't mind.", {cafe.seating: "dontcare"}]
      - ["Very good.", "Erase the table time, they may walk first.", {cafe.time: CLEAR}]
- name: stag_weekend
  description: a group send-off
  services:
    - name: karting
      description: go-kart race
      slots:
        - {name: track, description: "circuit"}
        - {name: date, description: "race day", type: date}
        - {name: heads, description: "drivers", type: integer}
    - name: curry
      description: group dinner
      slots:
        - {name: restaurant, description: "where to eat"}
        - {name: date, description: "dinner day", type: date}
        - {name: heads, description: "diners", type: integer}
        - {name: time, description: "sit-down", type: time}
    - name: minibus
      description: group transport
      slots:
        - {name: start, description: "collection point"}
        - {name: end, description: "set-down point"}
        - {name: time, description: "collection time", type: time}
  dialogues:
    - - ["", "12 lads karting at Apex Raceway on 3 May", {karting.heads: "12", karting.track: "Apex Raceway", karting.date: "3 May"}]
      - ["Food after?", "Bengal Spice that night, 8pm, 14 cos the dads are coming", {curry.restaurant: "Bengal Spice", curry.date: "3 May", curry.time: "8pm", curry.heads: "14"}]
      - ["Transport?", "from the track to the restaurant", {minibus.start: "Apex Raceway", minibus.end: "Bengal Spice"}]
      - ["7:15pm?", "sound", {minibus.time: "7:15pm"}]
      - ["All in.", "dads want to race now so match the dinner number", {karting.heads: "14"}]
    - - ["Akbar's has a private room and Mowgli is livelier.", "Private room, please. Nine of us, Friday.", {curry.restaurant: "Akbar's", curry.heads: "Nine", curry.date: "Friday"}]
      - ["Time?", "Whenever they can fit us.", {curry.time: "dontcare"}]
      - ["Anything else?", "Minibus home from there to the Ibis at 11.", {minibus.start: "Akbar's", minibus.end: "Ibis", minibus.time: "11"}]
      - ["Karting?", "Saturday, same group, at Speedway Park.", {karting.date: "Saturday", karting.heads: "Nine", karting.track: "Speedway Park"}]
      - ["They breathalyse drivers.", "Duly warned.", {}]
    - - ["", "bus at 1pm from Central Station", {minibus.time: "1pm", minibus.start: "Central Station"}]
      - ["Going where?", "Kart Kingdom, and book us in there, seven drivers", {minibus.end: "Kart Kingdom", karting.track: "Kart Kingdom", karting.heads: "seven"}]
      - ["Date?", "wedding's nov 30 so nov 9", {karting.date: "nov 9"}]
      - ["Dinner at Tandoor Nights?", "no, got food poisoning there", {}]
      - ["Okay.", "clear the bus time, trains are on strike", {minibus.time: CLEAR}]
- name: airport_extras
  description: add-ons around a flight
  services:
    - name: lounge
      description: departure lounge entry
      slots:
        - {name: terminal, description: "which building"}
        - {name: date, description: "day of entry", type: date}
        - {name: entryTime, description: "time of entry", type: time}
        - {name: guests, description: "people", type: integer}
    - name: capsule
      description: sleep pod
      slots:
        - {name: terminal, description: "which building"}
        - {name: date, description: "day of the nap", type: date}
        - {name: hours, description: "length of use", type: integer}
        - {name: shower, description: "wash facilities added", type: boolean}
    - name: bag_store
      description: left luggage
      slots:
        - {name: terminal, description: "which building"}
        - {name: items, description: "pieces", type: integer}
        - {name: until, description: "collection time", type: time}
  dialogues:
    - - ["", "11 hour layover on 6 Feb, need a pod for 5 hours in T3", {capsule.date: "6 Feb", capsule.hours: "5", capsule.terminal: "T3"}]
      - ["Shower?", "after 14 hours in economy, god yes", {capsule.shower: "yes"}]
      - ["Anything else?", "leave 2 bags in the same terminal till 19:00", {bag_store.items: "2", bag_store.terminal: "T3", bag_store.until: "19:00"}]
      - ["Lounge?", "yes same day, T1, 19:30, only one person", {lounge.date: "6 Feb", lounge.terminal: "T1", lounge.entryTime: "19:30", lounge.guests: "one"}]
      - ["Done.", "store the bags where the lounge is instead", {bag_store.terminal: "T1"}]
    - - ["Good evening.", "Lounge for four tomorrow in Concourse B.", {lounge.guests: "four", lounge.date: "tomorrow", lounge.terminal: "Concourse B"}]
      - ["Entry at 2 pm or 4 pm?", "The first.", {lounge.entryTime: "2 pm"}]
      - ["Okay.", "Hold three suitcases until we go into the lounge, any location.", {bag_store.items: "three", bag_store.until: "2 pm", bag_store.terminal: "dontcare"}]
      - ["Would anyone like a pod?", "What do they cost?", {}]
      - ["$30 an hour.", "Pass. Oh, and it's five bags with the golf clubs.", {bag_store.items: "five"}]
    - - ["", "Lounge, North Terminal, Sunday, 2 guests", {lounge.terminal: "North Terminal", lounge.date: "Sunday", lounge.guests: "2"}]
      - ["", "Also a bed in that building on that day, three hours, no washing", {capsule.terminal: "North Terminal", capsule.date: "Sunday", capsule.hours: "three", capsule.shower: "no"}]
      - ["", "Lounge from 05:45", {lounge.entryTime: "05:45"}]
      - ["", "Airline moved us, both bookings to South Terminal", {lounge.terminal: "South Terminal", capsule.terminal: "South Terminal"}]
      - ["", "Delete the lounge hour until I get the new schedule", {lounge.entryTime: CLEAR}]
- name: ranch_stay
  description: a guest ranch vacation
  services:
    - name: trail_ride
      description: horseback outing
      slots:
        - {name: ride_day, description: "when", type: date}
        - {name: riders, description: "people on horses", type: integer}
        - {name: pace, description: "speed", choices: ["walk", "trot", "gallop"]}
        - {name: lead_name, description: "contact for the ride"}
    - name: cookout
      description: campfire supper
      slots:
        - {name: supper_day, description: "when", type: date}
        - {name: mouths, description: "people eating", type: integer}
        - {name: entree, description: "main dish"}
    - name: bunkhouse
      description: lodging
      slots:
        - {name: in_day, description: "arrival", type: date}
        - {name: out_day, description: "departure", type: date}
        - {name: lead_name, description: "contact for the room"}
  dialogues:
    - - ["Howdy!", "This is Carla Boyd, we'd stay July 8 to July 12", {bunkhouse.lead_name: "Carla Boyd", bunkhouse.in_day: "July 8", bunkhouse.out_day: "July 12"}]
      - ["Want to ride?", "Four of us on July 9, slowest you've got, under my name", {trail_ride.riders: "Four", trail_ride.ride_day: "July 9", trail_ride.pace: "walk", trail_ride.lead_name: "Carla Boyd"}]
      - ["Cookout?", "The night we get in, same four", {cookout.supper_day: "July 8", cookout.mouths: "Four"}]
      - ["Ribeye or trout?", "The fish", {cookout.entree: "trout"}]
      - ["Got it.", "Put the ride under my husband Ray instead", {trail_ride.lead_name: "Ray"}]
    - - ["", "2 riders saturday, we want to go flat out", {trail_ride.riders: "2", trail_ride.ride_day: "saturday", trail_ride.pace: "gallop"}]
      - ["Name?", "Itzel", {trail_ride.lead_name: "Itzel"}]
      - ["Staying over?", "ya in on ride day out monday, same name", {bunkhouse.in_day: "saturday", bunkhouse.out_day: "monday", bunkhouse.lead_name: "Itzel"}]
      - ["There's a cookout Sunday.", "count us both in, we eat anything", {cookout.supper_day: "Sunday", cookout.mouths: "2", cookout.entree: "dontcare"}]
      - ["Great.", "wipe the checkout, might stay longer", {bunkhouse.out_day: CLEAR}]
    - - ["How can I help?", "Chili for 20 on Labor Day, it's a reunion.", {cookout.entree: "Chili", cookout.mouths: "20", cookout.supper_day: "Labor Day"}]
      - ["Any riding?", "Uncle Pete broke two ribs falling off a mule in 1994 and half the family has sworn off it ever since, so only six, earlier that same day.", {trail_ride.riders: "six", trail_ride.ride_day: "Labor Day"}]
      - ["A trot?", "That sounds about right.", {trail_ride.pace: "trot"}]
      - ["Need beds?", "No, we're all local.", {}]
      - ["All right.", "Make it 23 for supper.", {cookout.mouths: "23"}]
- name: race_weekend
  description: services for visiting marathon runners
  services:
    - name: inn
      description: a room near the start line
      slots:
        - {name: property, description: "place to stay"}
        - {name: night, description: "check-in", type: date}
        - {name: ppl, description: "guests", type: integer}
        - {name: late_out, description: "keep the room into the afternoon", type: boolean}
    - name: pasta
      description: carb-loading dinner
      slots:
        - {name: night, description: "dinner date", type: date}
        - {name: ppl, description: "diners", type: integer}
        - {name: at, description: "dinner time", type: time}
    - name: rubdown
      description: mobile sports massage
      slots:
        - {name: place, description: "where the masseur comes"}
        - {name: day, description: "massage date", type: date}
        - {name: at, description: "massage time", type: time}
  dialogues:
    - - ["", "Harbour View on 26 April for two, and I'll want to shower there at 2pm after the race before leaving", {inn.property: "Harbour View", inn.night: "26 April", inn.ppl: "two", inn.late_out: "yes"}]
      - ["Pasta dinner?", "That evening, both of us, 6pm", {pasta.night: "26 April", pasta.ppl: "two", pasta.at: "6pm"}]
      - ["Massage?", "27 April, have them come to where we're staying", {rubdown.day: "27 April", rubdown.place: "Harbour View"}]
      - ["What time?", "I'm aiming for 3:45 off an 8:00 start, so 12:30", {rubdown.at: "12:30"}]
      - ["Good luck!", "I'll need it", {}]
    - - ["Hi, runner!", "pasta saturday for our club, 15", {pasta.night: "saturday", pasta.ppl: "15"}]
      - ["Sittings at 5:30 and 7:30.", "early, we're up at 4", {pasta.at: "5:30"}]
      - ["Rooms?", "same night but only 3 need one, anywhere's fine", {inn.night: "saturday", inn.ppl: "3", inn.property: "dontcare"}]
      - ["Late checkout is $40.", "nah", {inn.late_out: "no"}]
      - ["Okay.", "dinner's 17 now", {pasta.ppl: "17"}]
    - - ["", "Massage Friday 16:00 at Pension Adler", {rubdown.day: "Friday", rubdown.at: "16:00", rubdown.place: "Pension Adler"}]
      - ["Do you have a room there?", "Not yet, please book from that day, 1 person", {inn.property: "Pension Adler", inn.night: "Friday", inn.ppl: "1"}]
      - ["It's full. Gasthof Linde has space.", "Okay, take that, and the massage there also", {inn.property: "Gasthof Linde", rubdown.place: "Gasthof Linde"}]
      - ["Pasta dinner?", "Maybe, I ask my coach", {}]
      - ["Fine.", "Cancel the massage hour, my train is uncertain", {rubdown.at: CLEAR}]
- name: food_hall
  description: order from several counters at once
  services:
    - name: noodles
      description: the noodle counter
      slots:
        - {name: item, description: "noodle dish"}
        - {name: count, description: "bowls", type: integer}
        - {name: heat, description: "chilli level", choices: ["mild", "medium", "hot"]}
        - {name: ready, description: "when to have it", type: time}
    - name: tacos
      description: the taco counter
      slots:
        - {name: filling, description: "what goes inside"}
        - {name: count, description: "tacos", type: integer}
        - {name: heat, description: "salsa strength", choices: ["mild", "medium", "hot"]}
        - {name: ready, description: "when to have them", type: time}
    - name: gelato
      description: ice cream
      slots:
        - {name: flavor, description: "which kind"}
        - {name: count, description: "scoops", type: integer}
        - {name: cone, description: "in a cone rather than a cup", type: boolean}
  dialogues:
    - - ["", "2 pad thai and 6 carnitas tacos", {noodles.count: "2", noodles.item: "pad thai", tacos.count: "6", tacos.filling: "carnitas"}]
      - ["Spice?", "tacos fiery, noodles barely any", {tacos.heat: "hot", noodles.heat: "mild"}]
      - ["Noodles can be ready at 12:40.", "ok, and tacos same time", {noodles.ready: "12:40", tacos.ready: "12:40"}]
      - ["Dessert?", "one scoop pistachio in a cup", {gelato.count: "one", gelato.flavor: "pistachio", gelato.cone: "no"}]
      - ["Anything else?", "make the six an 8", {tacos.count: "8"}]
    - - ["Today's gelato is mango, hazelnut or stracciatella.", "The fruity one, three scoops, in a waffle cone.", {gelato.flavor: "mango", gelato.count: "three", gelato.cone: "yes"}]
      - ["Something savoury?", "A laksa, medium, for 7:15.", {noodles.item: "laksa", noodles.heat: "medium", noodles.ready: "7:15"}]
      - ["How many bowls?", "One. And four fish tacos, same spice level.", {noodles.count: "One", tacos.count: "four", tacos.filling: "fish", tacos.heat: "medium"}]
      - ["When for those?", "Any time.", {tacos.ready: "dontcare"}]
      - ["The mango has just run out.", "Leave the flavour blank, I'll look at the counter.", {gelato.flavor: CLEAR}]
    - - ["", "is the ramen broth pork", {}]
      - ["Yes. The yaki udon is meat-free.", "udon then, 5 of them for 1pm", {noodles.item: "yaki udon", noodles.count: "5", noodles.ready: "1pm"}]
      - ["Anything else?", "same number of tacos, mushroom", {tacos.count: "5", tacos.filling: "mushroom"}]
      - ["Salsa?", "dont care", {tacos.heat: "dontcare"}]
      - ["Okay.", "meeting overran, noodles at 1:30", {noodles.ready: "1:30"}]
- name: northern_lights_trip
  description: winter activities in Lapland
  services:
    - name: aurora
      description: night-time sky tour
      slots:
        - {name: date, description: "night of the tour", type: date}
        - {name: adults, description: "grown-ups on the tour", type: integer}
        - {name: collect_from, description: "where the guide fetches you"}
        - {name: suits, description: "borrow thermal overalls", type: boolean}
    - name: husky
      description: dog sledding
      slots:
        - {name: date, description: "day of the run", type: date}
        - {name: adults, description: "grown-ups sledding", type: integer}
        - {name: children, description: "young passengers", type: integer}
        - {name: km, description: "distance", type: integer}
    - name: igloo
      description: glass-roofed room
      slots:
        - {name: resort, description: "which property"}
        - {name: date, description: "night of the stay", type: date}
        - {name: sauna, description: "private sauna", type: boolean}
  dialogues:
    - - ["", "Glass igloo at Arctic Fox on 12 January, with our own sauna", {igloo.resort: "Arctic Fox", igloo.date: "12 January", igloo.sauna: "yes"}]
      - ["Any tours?", "Lights that same night, fetch us from the resort, 2 adults", {aurora.date: "12 January", aurora.collect_from: "Arctic Fox", aurora.adults: "2"}]
      - ["It may be minus 25. Overalls?", "We're from Brisbane, we own nothing warm", {aurora.suits: "yes"}]
      - ["Huskies? 5, 10 or 20 km.", "Longest, the same two, 13 January", {husky.km: "20", husky.adults: "2", husky.date: "13 January"}]
      - ["Booked.", "Are the lights guaranteed?", {}]
    - - ["Hei!", "dog sleds thursday, 3 kids 4 adults, 7 km", {husky.date: "thursday", husky.children: "3", husky.adults: "4", husky.km: "7"}]
      - ["An aurora tour too?", "same day but only two adults, the others babysit", {aurora.date: "thursday", aurora.adults: "two"}]
      - ["Pickup?", "Hotel Pohjola. got our own ski suits", {aurora.collect_from: "Hotel Pohjola", aurora.suits: "no"}]
      - ["Thursday night will be cloudy; Friday is clear.", "move just that one", {aurora.date: "Friday"}]
      - ["Done.", "kids are scared of dogs apparently, take them off the sled", {husky.children: CLEAR}]
    - - ["", "Aurora tour for one on 28 February.", {aurora.adults: "one", aurora.date: "28 February"}]
      - ["Where are you staying?", "Nowhere yet. What igloos are there?", {}]
      - ["Snow Crown at 520 euros and Kelo Village at 340.", "The less expensive, on the tour night.", {igloo.resort: "Kelo Village", igloo.date: "28 February"}]
      - ["With a sauna?", "It makes no difference to me.", {igloo.sauna: "dontcare"}]
      - ["Shall the guide collect you there?", "Yes, do.", {aurora.collect_from: "Kelo Village"}]
- name: members_club
  description: bookings at a sports and social club
  services:
    - name: swim
      description: swimming lesson
      slots:
        - {name: who, description: "swimmer"}
        - {name: day, description: "lesson day", type: date}
        - {name: time, description: "lesson time", type: time}
        - {name: stroke, description: "what to work on", choices: ["freestyle", "backstroke", "breaststroke", "butterfly"]}
    - name: yoga
      description: studio class
      slots:
        - {name: who, description: "participant"}
        - {name: day, description: "class day", type: date}
        - {name: time, description: "class time", type: time}
        - {name: mat, description: "borrow a mat", type: boolean}
    - name: barber
      description: grooming
      slots:
        - {name: who, description: "customer"}
        - {name: day, description: "appointment day", type: date}
        - {name: job, description: "what is done"}
  dialogues:
    - - ["", "Swim lesson for Noah on Saturday at 9, front crawl", {swim.who: "Noah", swim.day: "Saturday", swim.time: "9", swim.stroke: "freestyle"}]
      - ["Done.", "Yoga for me at the same time that day. I'm Priyanka", {yoga.who: "Priyanka", yoga.day: "Saturday", yoga.time: "9"}]
      - ["Need a mat?", "I'll bring mine", {yoga.mat: "no"}]
      - ["Anything else?", "He needs a buzz cut too, on Sunday", {barber.who: "Noah", barber.job: "buzz cut", barber.day: "Sunday"}]
      - ["The barber's closed Sundays.", "Same day as his swim, then", {barber.day: "Saturday"}]
    - - ["Front desk.", "Hot towel shave Thursday, name of Mr Adeyemi.", {barber.job: "Hot towel shave", barber.day: "Thursday", barber.who: "Mr Adeyemi"}]
      - ["Certainly.", "A swimming lesson as well, same name and day. The one with the frog kick.", {swim.who: "Mr Adeyemi", swim.day: "Thursday", swim.stroke: "breaststroke"}]
      - ["7am or 6pm?", "The evening.", {swim.time: "6pm"}]
      - ["Have you tried our yoga?", "I have not, and don't intend to.", {}]
      - ["Very good.", "Change the shave to a beard trim.", {barber.job: "beard trim"}]
    - - ["", "yoga for Lena, swim for Oskar, both monday", {yoga.who: "Lena", swim.who: "Oskar", yoga.day: "monday", swim.day: "monday"}]
      - ["Times?", "swim 5, yoga 5:15", {swim.time: "5", yoga.time: "5:15"}]
      - ["So Lena does yoga and Oskar swims.", "oops no, other way round", {yoga.who: "Oskar", swim.who: "Lena"}]
      - ["Stroke? Mat?", "any stroke, and yes he'll need one", {swim.stroke: "dontcare", yoga.mat: "yes"}]
      - ["Booked.", "remove the swim time pls, she might have detention", {swim.time: CLEAR}]
