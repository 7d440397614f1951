# Model-written and model-labelled.
- name: wirrabin_outback_info_centre
  services:
    - name: caravan_park
      description: "sites and cabins around Wirrabin"
      slots:
        - {name: park_name, description: "name of the park"}
        - {name: locality, description: "where to camp", choices: ["in town", "by the river", "out at the gorge"]}
        - {name: site_type, description: "what to book", choices: ["unpowered", "powered", "cabin"]}
        - {name: pets_ok, description: "must allow pets", type: boolean}
        - {name: from_day, description: "first night", type: date}
        - {name: nights, description: "nights staying", type: integer}
    - name: day_tour
      description: "guided tours"
      slots:
        - {name: operator, description: "tour company"}
        - {name: theme, description: "what the tour is about"}
        - {name: day, description: "day of the tour", type: date}
        - {name: heads, description: "people on the tour", type: integer}
        - {name: pickup, description: "wants collecting", type: boolean}
    - name: pub_meal
      description: "counter meals"
      slots:
        - {name: pub_name, description: "name of the pub"}
        - {name: locality, description: "where to eat", choices: ["in town", "by the river", "out at the gorge"]}
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "time of the meal", type: time}
        - {name: heads, description: "people eating", type: integer}
  dialogues:
    - - ["How ya going?", "Not bad. Just towed the van 600 k's and we need somewhere to plug in tonight, near the water if possible.", {caravan_park.site_type: "powered", caravan_park.from_day: "tonight", caravan_park.locality: "by the river"}]
      - ["There's 3 parks along the river, from $34 to $49. Travelling with any animals?", "A kelpie, yeah.", {caravan_park.pets_ok: "yes"}]
      - ["Ah, that knocks out two of them, and Redgum Bend has only got unpowered left. Town has a couple that take dogs.", "We've got solar, we can go without power. Redgum Bend for 4 nights.", {caravan_park.site_type: "unpowered", caravan_park.park_name: "Redgum Bend", caravan_park.nights: "4"}]
      - ["Site 27, and the boom gate code is 1958. It's 5 k's out on Stockroute Road.", "Sealed or dirt?", {}]
      - ["Sealed bar the last 800 metres.", "No dramas. That's us camped. Anyone do an opal mine tour on Thursday?", {day_tour.theme: "opal mine", day_tour.day: "Thursday"}]
      - ["Two mobs. Dusty's Digs is $65 for three hours and Deep Seam Tours is $110 with lunch.", "The shorter, cheaper one. 2 adults.", {day_tour.operator: "Dusty's Digs", day_tour.heads: "2"}]
      - ["He can swing past the park at 8:15, or you meet him at the servo.", "We'll drive ourselves, saves him the trip.", {day_tour.pickup: "no"}]
      - ["Booking's DD-409. Closed shoes, mind.", "So no thongs. Got it, cheers.", {}]
    - - ["", "Hi, we're from Ohio and everyone says we have to eat at the Shearers Retreat. Is that close by?", {pub_meal.pub_name: "Shearers Retreat"}]
      - ["It's out at the gorge, 42 kilometres north. Built in 1891, and the schnitzel's $28.", "What's that in miles?", {}]
      - ["About 26.", "Oh, that's nothing. Can you get us in Friday at 6:30? There are five of us.", {pub_meal.day: "Friday", pub_meal.time: "6:30", pub_meal.heads: ["five", "5"]}]
      - ["Friday's the darts final and they're chockers. Saturday or Sunday is fine.", "Saturday, same time.", {pub_meal.day: "Saturday"}]
      - ["Done. I wouldn't drive back after dark, though, with the roos about.", "Then we should sleep out at the gorge that night. We don't have a tent, so it needs walls and beds.", {caravan_park.locality: "out at the gorge", caravan_park.from_day: "Saturday", caravan_park.site_type: "cabin"}]
      - ["Echo Rock Park has 6 cabins, sleeping up to 6 each, for $160.", "We'll take one there, for just 1 night.", {caravan_park.park_name: "Echo Rock Park", caravan_park.nights: "1"}]
      - ["Reference ER77. There's a rock art walk from there on Sundays at 7.", "Seven in the morning? I'll have to ask the others.", {}]
      - ["No rush. We're open till 5.", "Thanks, you've been great.", {}]
    - - ["Morning, love.", "morning. want a birdwatching trip on 14 May and a pub tea in town the same day, 3 people for both", {day_tour.theme: "birdwatching", day_tour.day: "14 May", day_tour.heads: "3", pub_meal.locality: "in town", pub_meal.day: "14 May", pub_meal.heads: "3"}]
      - ["Brolga Safaris goes on the 13th and 15 May, but nothing runs on the 14th.", "15 May with them then. leave the pub where it is", {day_tour.day: "15 May", day_tour.operator: "Brolga Safaris"}]
      - ["They've logged 187 species this year. Need a lift to the start?", "yes we came on the train so no car", {day_tour.pickup: "yes"}]
      - ["They'll be outside the station at 5:45. For tea there's the Commercial, the Royal and the Wool Exchange.", "any of them got pokies? can't stand the noise", {}]
      - ["The first two do.", "third one please", {pub_meal.pub_name: "Wool Exchange"}]
      - ["Kitchen runs 5:30 to 8. What time?", "doesn't bother us, whenever they're quiet", {pub_meal.time: "dontcare"}]
      - ["I'll tell them to expect you. The tour comes to $285.", "oh, only 2 for the birds actually, dad won't get up that early", {day_tour.heads: "2"}]
      - ["Then it's $190.", "sweet", {}]
- name: quenby_book_festival_box_office
  services:
    - name: authorEvent
      description: "talks and readings"
      slots:
        - {name: speaker, description: "The author appearing"}
        - {name: strand, description: "Programme strand", choices: ["fiction", "history", "poetry", "science", "children"]}
        - {name: day, description: "Day of the event", type: date}
        - {name: places, description: "Number of tickets", type: integer}
        - {name: signed, description: "Sign language interpretation is needed", type: boolean}
    - name: workshop
      description: "small writing classes"
      slots:
        - {name: subject, description: "What the class covers"}
        - {name: tutor, description: "Who teaches it"}
        - {name: day, description: "Day of the class", type: date}
        - {name: places, description: "Number of places", type: integer}
    - name: homestay
      description: "rooms in townspeople's houses"
      slots:
        - {name: host, description: "Name of the host"}
        - {name: area, description: "Where the house is", choices: ["town centre", "over the bridge", "outlying villages"]}
        - {name: tariff, description: "Price level", choices: ["low", "middle", "top"]}
        - {name: ensuite, description: "Has its own bathroom", type: boolean}
        - {name: day, description: "Night of arrival", type: date}
        - {name: places, description: "Number of sleepers", type: integer}
    - name: supper
      description: "festival suppers"
      slots:
        - {name: venue, description: "Where the supper is served"}
        - {name: day, description: "Evening of the supper", type: date}
        - {name: places, description: "Number of diners", type: integer}
  dialogues:
    - - ["", "Is Marguerite Oyelaran appearing this year? I'd so like to hear her.", {authorEvent.speaker: "Marguerite Oyelaran"}]
      - ["Twice: Friday at 4 in the Corn Hall and Sunday at 11 in the Big Tent, where she's in conversation with Piers Adeane.", "My husband is deaf. Is either interpreted? We'd need that.", {authorEvent.signed: "yes"}]
      - ["The tent one is.", "Then two for that, please.", {authorEvent.day: "Sunday", authorEvent.places: ["two", "2"]}]
      - ["That's £28, order 55019. There's a signing afterwards.", "How many books will she sign?", {}]
      - ["Three each is the limit.", "Plenty. Now we'll need to stay on Saturday, both of us, somewhere central with our own bathroom.", {homestay.day: "Saturday", homestay.places: ["two", "2"], homestay.area: "town centre", homestay.ensuite: "yes"}]
      - ["The centre has 2 rooms left, both with a shared bath. Over the bridge I have 5 en suites.", "At our age the bathroom wins. We'll cross the river.", {homestay.area: "over the bridge"}]
      - ["They range from £45 to £130. Any budget?", "We don't mind what we pay. Who has the fewest stairs?", {homestay.tariff: "dontcare"}]
      - ["Mrs Ketteridge. It's a bungalow, at 6 Osier Close.", "She's the one for us.", {homestay.host: "Mrs Ketteridge"}]
      - ["I'll ring her now. She likes guests in by 9.", "We'll be tucked up long before then.", {}]
    - - ["Box office, hello.", "hey any screenwriting classes? just 1 spot", {workshop.subject: "screenwriting", workshop.places: "1"}]
      - ["We had one but all 12 places have gone. There's still room in memoir, short stories and crime plotting.", "crime plotting could be fun. who runs it", {workshop.subject: "crime plotting"}]
      - ["Dov Lindqvist on Tuesday, and Carys Bellamy on Thursday. Both are £40 for three hours.", "what has he written", {}]
      - ["Nine thrillers, most recently The Salt Ledger.", "never read em. i'll go with her class", {workshop.tutor: "Carys Bellamy", workshop.day: "Thursday"}]
      - ["You're booked, W-118, in the Old Schoolroom at 2.", "ace. is there one of those communal dinners that evening? bringing a friend so 2", {supper.day: "Thursday", supper.places: "2"}]
      - ["There are two, at the Tithe Barn for £32 or the Methodist Hall for £15.", "the £15 one obviously", {supper.venue: "Methodist Hall"}]
      - ["Doors at 7, and a poet reads between courses.", "ha ok. oh and a science talk weds, whoever's on, i'm not picky about the speaker", {authorEvent.strand: "science", authorEvent.day: "weds", authorEvent.speaker: "dontcare"}]
      - ["There are 4 that day, from octopuses to black holes. How many tickets?", "1", {authorEvent.places: "1"}]
    - - ["", "I am teacher and I bring 18 pupils on 6 June. What is there for the small ones?", {authorEvent.places: "18", authorEvent.day: "6 June", authorEvent.strand: "children"}]
      - ["Three events. Bo Tamsin draws monsters at 10, Ify Nwosu tells folk tales at 11:30, and there's a puppet Beowulf at 2. Do the adults need tickets too?", "Ah yes, with teachers we are 21. The folk tales.", {authorEvent.places: "21", authorEvent.speaker: "Ify Nwosu"}]
      - ["At £3 each that's £63. Will anyone need an interpreter for sign language?", "No, nobody.", {authorEvent.signed: "no"}]
      - ["School order S-42 is confirmed.", "Good, this is closed. For myself I stay that night, 1 person, the most economic room.", {homestay.day: "6 June", homestay.places: "1", homestay.tariff: "low"}]
      - ["I have 8 at the low tariff, mostly in the villages. Have you a preference on where?", "No preference. Also to share the bathroom or not, it is equal to me.", {homestay.area: "dontcare", homestay.ensuite: "dontcare"}]
      - ["Mr Fothergill in Little Quenby asks £30. He has 3 cats.", "I have allergy, not him please.", {}]
      - ["Then Anwen Price, at £35, with no pets.", "Yes, with her.", {homestay.host: "Anwen Price"}]
      - ["The number 9 bus passes her gate until 22:15.", "I note it. Thank you very much.", {}]
- name: fort_calloway_newcomer_center
  services:
    - name: rentals
      description: "apartment listings"
      slots:
        - {name: complex, description: "name of the apartment complex"}
        - {name: side, description: "side of the city to live on", choices: ["north", "south", "east", "west", "downtown"]}
        - {name: bedrooms, description: "bedrooms", type: integer}
        - {name: max_rent, description: "most they will pay monthly", type: number}
        - {name: laundry, description: "washer in the unit", type: boolean}
        - {name: tour_day, description: "day to view", type: date}
    - name: daycare
      description: "child care listings"
      slots:
        - {name: center, description: "name of the daycare"}
        - {name: side, description: "side of the city for daycare", choices: ["north", "south", "east", "west", "downtown"]}
        - {name: kind, description: "type of care", choices: ["in-home", "center-based", "co-op"]}
        - {name: child_age, description: "age in years", type: integer}
        - {name: tour_day, description: "day to look round", type: date}
    - name: doctors
      description: "clinics taking patients"
      slots:
        - {name: clinic, description: "name of the clinic"}
        - {name: side, description: "side of the city for the clinic", choices: ["north", "south", "east", "west", "downtown"]}
        - {name: specialty, description: "field of medicine"}
        - {name: language, description: "language the doctor should speak"}
  dialogues:
    - - ["Welcome to Fort Calloway! What brings you in?", "New job. I need a 2-bedroom on the west side, no more than $1300, and I'm done hauling clothes to the laundromat.", {rentals.bedrooms: "2", rentals.side: "west", rentals.max_rent: "$1300", rentals.laundry: "yes"}]
      - ["Out of 46 west-side listings, none has all that. The closest is $1425.", "I could stretch to $1450.", {rentals.max_rent: "$1450"}]
      - ["Then there's Cottonwood Flats, 880 square feet, at 2100 Prairie Avenue.", "Are utilities in that?", {}]
      - ["Water is. Electric averages $70.", "I'd like to see that place Monday.", {rentals.complex: "Cottonwood Flats", rentals.tour_day: "Monday"}]
      - ["Ask for Denise at the leasing office at 10.", "Will do. Next thing, daycare for my 3-year-old on that same side of town.", {daycare.child_age: "3", daycare.side: "west"}]
      - ["There are 7: four in people's homes, two centers and a co-op.", "I can't do volunteer shifts, and I'd prefer a real facility over somebody's house.", {daycare.kind: "center-based"}]
      - ["Little Acorns has a 5-month waitlist. Bright Meadow has an opening, at $240 a week.", "The one with the opening. Can I tour it the same day as the apartment?", {daycare.center: "Bright Meadow", daycare.tour_day: "Monday"}]
      - ["Yes, they'll see you at 1. They're just 6 blocks apart.", "That couldn't be better.", {}]
    - - ["", "My mother needs a cardiology doctor who speaks Tagalog.", {doctors.specialty: "cardiology", doctors.language: "Tagalog"}]
      - ["We list 9 cardiologists, with Spanish, Hindi and Vietnamese among them, but no Tagalog.", "Okay, language doesn't matter, I'll go with her and translate. Just keep it downtown.", {doctors.language: "dontcare", doctors.side: "downtown"}]
      - ["Two downtown: Riverbend Heart and Mercer Street Medical.", "Which can see her sooner?", {}]
      - ["Mercer Street Medical, in about 2 weeks. Their number is 555-0142.", "We'll go there. Also a coworker told me to check out Sable Point Apartments.", {doctors.clinic: "Mercer Street Medical", rentals.complex: "Sable Point Apartments"}]
      - ["That's on the south side. One-bedrooms are $980 and three-bedrooms $1510.", "Do they have elevators?", {}]
      - ["In 2 of the four buildings.", "We need three bedrooms. Could we look Saturday?", {rentals.bedrooms: ["three", "3"], rentals.tour_day: "Saturday"}]
      - ["The office is closed weekends. Friday until 6 is the nearest.", "Friday, then.", {rentals.tour_day: "Friday"}]
      - ["You're down as visitor 0316.", "Thank you, ma'am.", {}]
    - - ["Hi there, take a seat.", "we need a pediatrics place and a daycare, both up north. kid is 1", {doctors.specialty: "pediatrics", doctors.side: "north", daycare.side: "north", daycare.child_age: "1"}]
      - ["For the doctor, Northgate Kids is taking patients. For daycare I have 11 results. What type?", "that clinic's fine. no opinion on type", {doctors.clinic: "Northgate Kids", daycare.kind: "dontcare"}]
      - ["Hmm, only 2 of them take under-twos, and both are full until next fall.", "what about near my office, thats on the east side. lets search there", {daycare.side: "east"}]
      - ["Better. Miss Odalys has room, and so does Tadpole Academy.", "ratios?", {}]
      - ["One adult to 3 at the first, one to 5 at the second.", "smaller ratio. can we visit oct 9", {daycare.center: "Miss Odalys", daycare.tour_day: "oct 9"}]
      - ["She does visits at nap time, 12:30. She's at 58 Juniper Court.", "ok. actually take the clinic off, i have to check our insurance network first", {doctors.clinic: "CLEAR"}]
      - ["No problem. There are 3 others in the north if it's not covered.", "good to know thx", {}]
- name: stadium_vale_fan_services
  services:
    - name: match_tickets
      slots:
        - {name: opponent}
        - {name: stand, choices: ["North", "South", "East", "West"]}
        - {name: price_band, choices: ["value", "standard", "premium"]}
        - {name: qty, type: integer}
        - {name: under_cover, type: boolean}
    - name: ground_tour
      slots:
        - {name: date, type: date}
        - {name: time, type: time}
        - {name: qty, type: integer}
    - name: hospitality
      slots:
        - {name: suite_name}
        - {name: stand, choices: ["North", "South", "East", "West"]}
        - {name: price_band, choices: ["value", "standard", "premium"]}
        - {name: qty, type: integer}
    - name: parking
      slots:
        - {name: car_park}
        - {name: date, type: date}
        - {name: ev_charger, type: boolean}
  dialogues:
    - - ["", "Four for the Dunholm Rovers game please, cheap as you've got, and somewhere we won't get rained on.", {match_tickets.qty: ["Four", "4"], match_tickets.opponent: "Dunholm Rovers", match_tickets.price_band: "value", match_tickets.under_cover: "yes"}]
      - ["The value seats are all in the open South Stand. Under the roof it starts at standard, £34.", "It's November, I'll pay the £34.", {match_tickets.price_band: "standard"}]
      - ["I've 120 left in the East and 45 in the North.", "Where do the away lot sit?", {}]
      - ["The corner of the North.", "The other one then.", {match_tickets.stand: "East"}]
      - ["Block 112, row M, turnstile 8. It's on 16 November, kick-off at 3.", "Grand, that's tickets. I'll want parking for that day, and the car needs plugging in.", {parking.date: "16 November", parking.ev_charger: "yes"}]
      - ["Gasworks Lane has 10 chargers and Foundry Road has 4.", "Which is quicker to get out of?", {}]
      - ["Foundry Road, by a good 20 minutes.", "Stick me in there.", {parking.car_park: "Foundry Road"}]
      - ["Permit 3387, £12. Fancy the ground tour as well?", "Done it twice, ta.", {}]
    - - ["Fan services, Imogen speaking.", "Hello, I'm entertaining some clients and was recommended the Chairman's Gallery.", {hospitality.suite_name: "Chairman's Gallery"}]
      - ["That's our premium suite in the West Stand: five courses, £220 a head, jacket required.", "Does a former player come round?", {}]
      - ["Yes, usually Alfie Brandreth, who scored 141 goals for us.", "They'll like that. Ten places.", {hospitality.qty: ["Ten", "10"]}]
      - ["It only has 6 left. The Centenary Lounge could take ten.", "Switch to that. I can't leave four outside.", {hospitality.suite_name: "Centenary Lounge"}]
      - ["Reserved under H-9024.", "Could the same group be shown round the ground on 3 February?", {ground_tour.qty: ["Ten", "10"], ground_tour.date: "3 February"}]
      - ["Tours set off at 10:30, 12:30 and 14:30, and last 75 minutes.", "They fly in at 11, so the last.", {ground_tour.time: "14:30"}]
      - ["Lovely. That's £18 each.", "I've just seen that two are arriving a day late. Eight for the tour, no change to the lounge.", {ground_tour.qty: ["Eight", "8"]}]
      - ["Amended to £144.", "Thank you, Imogen.", {}]
    - - ["", "Hello, we visit from Osaka. We want stadium tour tomorrow and also to see the match against Penwick Town. 2 people, both.", {ground_tour.date: "tomorrow", ground_tour.qty: "2", match_tickets.opponent: "Penwick Town", match_tickets.qty: "2"}]
      - ["Welcome! What time for the tour? There's one every two hours from 10:30.", "Any time is OK for us.", {ground_tour.time: "dontcare"}]
      - ["I'll give you open tickets. For the match, the West has the best view and the South has the singing.", "We want to sing!", {match_tickets.stand: "South"}]
      - ["Good for you. It has no roof, mind.", "No roof is what we like. Real football.", {match_tickets.under_cover: "no"}]
      - ["Oh dear, the South has just sold out. The front rows of the North are uncovered too, and nearly as loud.", "Then North, please.", {match_tickets.stand: "North"}]
      - ["Row B is standard at £34, and row A is premium at £50, with padded seats.", "It is once in our life. Row A.", {match_tickets.price_band: "premium"}]
      - ["That's £100, order 70218. The 52 bus stops outside.", "From the station it is how many minutes?", {}]
      - ["About 15.", "Understood. Thank you!", {}]
