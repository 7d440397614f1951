# Model-written and model-labelled.
- name: kestrel_field_airport_desk
  services:
    - name: lounge
      description: "pay-per-visit lounges"
      slots:
        - {name: lounge_name, description: "which lounge"}
        - {name: terminal, description: "terminal of the lounge", choices: ["A", "B", "C"]}
        - {name: pax, description: "people entering", type: integer}
        - {name: showers, description: "showers wanted", type: boolean}
        - {name: entry_time, description: "when they go in", type: time}
    - name: layover_hotel
      description: "hotels on or near the airport"
      slots:
        - {name: hotel_name, description: "which hotel"}
        - {name: location, description: "where the hotel is", choices: ["airside", "landside", "off airport"]}
        - {name: rate, description: "price band", choices: ["economy", "standard", "premium"]}
        - {name: pax, description: "people staying", type: integer}
        - {name: night, description: "night of the stay", type: date}
        - {name: breakfast, description: "breakfast included", type: boolean}
    - name: coach
      description: "onward coaches"
      slots:
        - {name: dest, description: "town travelled to"}
        - {name: day, description: "travel date", type: date}
        - {name: dep_time, description: "departure of the chosen coach", type: time}
        - {name: pax, description: "tickets", type: integer}
    - name: shop
      description: "shop finder"
      slots:
        - {name: store, description: "shop name"}
        - {name: goods, description: "what they want to buy"}
        - {name: terminal, description: "terminal to shop in", choices: ["A", "B", "C"]}
  dialogues:
    - - ["", "Our connection got scrubbed and I need beds for 3 tonight without going back out through security.", {layover_hotel.pax: "3", layover_hotel.night: "tonight", layover_hotel.location: "airside"}]
      - ["Sorry to hear it. The one airside hotel, NapPort, has only 1 single left. There are 8 others landside or a shuttle ride away.", "Ugh. Landside, then, and the lowest price band you have.", {layover_hotel.location: "landside", layover_hotel.rate: "economy"}]
      - ["The Windsock Inn is across from Terminal B, $89, or $107 with breakfast.", "Book it. Skip the breakfast, we're out at 5 a.m.", {layover_hotel.hotel_name: "Windsock Inn", layover_hotel.breakfast: "no"}]
      - ["Confirmed, number 7QH220.", "One problem down. Where can I buy a phone charger here in C?", {shop.goods: "phone charger", shop.terminal: "C"}]
      - ["Volt Stop by gate C14, or Pages & Post by C3.", "Are either of them open past 10?", {}]
      - ["Only the first, until 11:30.", "Then that's my store.", {shop.store: "Volt Stop"}]
      - ["It's about 6 minutes' walk. Anything else?", "No, you've been a lifesaver.", {}]
    - - ["Information, good afternoon.", "I've just come off fourteen hours in the air and I'd kill for a lounge where I can have a wash.", {lounge.showers: "yes"}]
      - ["Three have showers: Cirrus in A, and Halcyon and The Hangar in B. Which terminal suits?", "I'm easy, I'll walk anywhere. What do they charge?", {lounge.terminal: "dontcare"}]
      - ["Cirrus 52, Halcyon 38, The Hangar 44, all for three hours.", "Cheapest of those, for 1, going in at 13:30.", {lounge.lounge_name: "Halcyon", lounge.pax: "1", lounge.entry_time: "13:30"}]
      - ["Your pass is L6019.", "Ta. Then I've got to get myself to Marlow Sands later today.", {coach.dest: "Marlow Sands", coach.day: "today"}]
      - ["Coaches leave bay 9 at 14:05, 16:35 and 19:05, changing at Dunmere. The fare is 23.", "How long's the wait at Dunmere?", {}]
      - ["Twelve minutes.", "Middle one, please, and it's 2 seats as my brother's meeting me at the bay.", {coach.dep_time: "16:35", coach.pax: "2"}]
      - ["That's 46 altogether. Will he join you in the lounge?", "No, he doesn't land till 15:50.", {}]
    - - ["", "hello i look for hotel Aurelia Grand, my company say to sleep there", {layover_hotel.hotel_name: "Aurelia Grand"}]
      - ["It's a premium hotel off airport, at 400 Perimeter Road. Their van comes every 20 minutes to door 5.", "ok please reserve, 1 person, 12 November, with the breakfast", {layover_hotel.pax: "1", layover_hotel.night: "12 November", layover_hotel.breakfast: "yes"}]
      - ["Done, reference AG3381. Breakfast is from 6:30.", "and for 13 November i need bus to Oxley Cross, also i want buy umbrella", {coach.day: "13 November", coach.dest: "Oxley Cross", shop.goods: "umbrella"}]
      - ["Umbrellas are at Drizzle in Terminal A or Carry-On Co in B. Buses go at 07:10 and 11:40.", "07:10 is very early. it arrive when?", {}]
      - ["At 09:00, and the other at 13:30.", "my meeting is 10 so i must take the early. one ticket", {coach.dep_time: "07:10", coach.pax: ["one", "1"]}]
      - ["Ticket K-558. You'd have to leave the hotel at 6:20, before the dining room opens.", "ah so change to no breakfast", {layover_hotel.breakfast: "no"}]
- name: palmetto_cay_resort_concierge
  services:
    - name: Restaurants
      slots:
        - {name: Name, description: "restaurant chosen"}
        - {name: Setting, description: "where on the resort to dine", choices: ["beachfront", "main lodge", "garden"]}
        - {name: Cuisine, description: "type of food"}
        - {name: Day, description: "day to dine", type: date}
        - {name: Time, description: "reservation time", type: time}
        - {name: PartySize, description: "diners", type: integer}
    - name: Classes
      slots:
        - {name: Activity, description: "what the class teaches"}
        - {name: Setting, description: "where on the resort the class is held", choices: ["beachfront", "main lodge", "garden"]}
        - {name: Level, description: "ability", choices: ["beginner", "intermediate", "advanced"]}
        - {name: Day, description: "day of the class", type: date}
        - {name: PartySize, description: "participants", type: integer}
    - name: Cabanas
      slots:
        - {name: Pool, description: "which pool the cabana is beside"}
        - {name: Tier, description: "price tier", choices: ["basic", "deluxe", "signature"]}
        - {name: Day, description: "day of the rental", type: date}
        - {name: Butler, description: "attendant service", type: boolean}
  dialogues:
    - - ["Good morning, Mrs. Okafor.", "Morning! It's our anniversary Friday and I'm picturing sushi with my toes in the sand.", {Restaurants.Day: "Friday", Restaurants.Cuisine: "sushi", Restaurants.Setting: "beachfront"}]
      - ["Congratulations! Our sushi bar, Koi Moon, is in the main lodge. On the beach we have 2 places, Peruvian and barbecue.", "The sand matters more than the fish. Peruvian.", {Restaurants.Cuisine: "Peruvian"}]
      - ["That's La Marea. The tasting menu is $95 a head.", "When does the sun go down?", {}]
      - ["At 7:12 on Friday.", "Get us in there at 6:45, table for two.", {Restaurants.Name: "La Marea", Restaurants.Time: "6:45", Restaurants.PartySize: ["two", "2"]}]
      - ["You're confirmed under R2290.", "Wonderful. And a cabana earlier that day, your very top tier, with someone to bring us drinks.", {Cabanas.Day: "Friday", Cabanas.Tier: "signature", Cabanas.Butler: "yes"}]
      - ["We have them at Heron Pool, which is adults only, and Splash Cove, by the slides. Both are $380.", "The one without children, please.", {Cabanas.Pool: "Heron Pool"}]
      - ["Number 4 is yours from 9 to 5.", "Last year we had a deluxe and it was nice, so I can't wait to see this one.", {}]
    - - ["", "do you run salsa lessons? never danced a step in my life", {Classes.Activity: "salsa", Classes.Level: "beginner"}]
      - ["We do, 4 a week: Monday and Thursday in the garden, Tuesday and Saturday in the lodge ballroom.", "thursday outdoors sounds good, 3 of us", {Classes.Day: "thursday", Classes.Setting: "garden", Classes.PartySize: "3"}]
      - ["Thursday has just 2 spaces, I'm afraid. Saturday has 9.", "ok saturday in the ballroom", {Classes.Day: "saturday", Classes.Setting: "main lodge"}]
      - ["Signed up. It starts at 5 and Rogelio is teaching.", "cheers. whats the deal with Smoke Shack, keep seeing signs", {Restaurants.Name: "Smoke Shack"}]
      - ["It's our beachfront barbecue, mains about $24, with a steel band on Sundays.", "book it for the same lot, same day as the class, 7:30", {Restaurants.PartySize: "3", Restaurants.Day: "saturday", Restaurants.Time: "7:30"}]
      - ["Booked, code R8814.", "if two mates turned up could they squeeze in?", {}]
      - ["Very likely, the tables seat 6.", "cool leave it as is for now", {}]
    - - ["Concierge desk.", "We'd like a cabana at Splash Cove on the 21st and a pottery class for our two girls on the 22nd.", {Cabanas.Pool: "Splash Cove", Cabanas.Day: "the 21st", Classes.Activity: "pottery", Classes.Day: "the 22nd", Classes.PartySize: ["two", "2"]}]
      - ["Certainly. Cabanas run $90 for basic, $190 for deluxe and $380 for signature.", "What does the extra hundred buy you?", {}]
      - ["A fridge, a ceiling fan and 4 loungers instead of 2.", "Deluxe it is. We can fetch our own snacks, no attendant.", {Cabanas.Tier: "deluxe", Cabanas.Butler: "no"}]
      - ["And pottery is offered in the garden or the lodge.", "Wherever. They've done a couple of terms at school, so the middle level.", {Classes.Setting: "dontcare", Classes.Level: "intermediate"}]
      - ["There's no intermediate group on the 22nd, only beginner at 10 and advanced at 2.", "Better too easy than too hard.", {Classes.Level: "beginner"}]
      - ["Enrolled. I should say Splash Cove is being retiled on the 21st.", "Oh. Take the date off the cabana, I'll check with my wife and come back.", {Cabanas.Day: "CLEAR"}]
- name: st_odile_hospital_front_desk
  services:
    - name: ward_visit
      description: "visiting an inpatient"
      slots:
        - {name: patient, description: "person being visited"}
        - {name: day, description: "day of the visit", type: date}
        - {name: time, description: "time of the visit", type: time}
        - {name: visitors, description: "how many are coming", type: integer}
    - name: family_lodging
      description: "rooms for relatives"
      slots:
        - {name: house, description: "name of the lodging"}
        - {name: wing, description: "side of the site to stay on", choices: ["east", "west", "off site"]}
        - {name: day, description: "first night", type: date}
        - {name: nights, description: "number of nights", type: integer}
        - {name: guests, description: "people staying", type: integer}
        - {name: kitchen, description: "wants to be able to cook", type: boolean}
    - name: car_park
      description: "parking passes"
      slots:
        - {name: wing, description: "side of the site to park on", choices: ["east", "west", "off site"]}
        - {name: pass, description: "length of pass", choices: ["day", "week", "month"]}
        - {name: reg, description: "number plate"}
        - {name: accessible, description: "needs a disabled bay", type: boolean}
    - name: canteen
      description: "food outlets"
      slots:
        - {name: outlet, description: "name of the outlet"}
        - {name: wing, description: "side of the site to eat on", choices: ["east", "west"]}
        - {name: diet, description: "dietary need"}
  dialogues:
    - - ["", "My father, Emlyn Prosser, was brought in last night and I'd like to see him today.", {ward_visit.patient: "Emlyn Prosser", ward_visit.day: "today"}]
      - ["He's on Rowan Ward, level 3 of the west wing, bed 12. Visiting is 2 to 4 and 6 to 8.", "We'll come at 6, three of us.", {ward_visit.time: "6", ward_visit.visitors: ["three", "3"]}]
      - ["It's two to a bedside, I'm sorry.", "Then two. My son can wait. We've driven a long way; is there a room on the same side as Dad's ward?", {ward_visit.visitors: ["two", "2"], family_lodging.wing: "west"}]
      - ["There are 2 houses on that side, both £30. How many of you, and for how long?", "All three, from tonight, five nights. We'd want to make our own meals.", {family_lodging.guests: ["three", "3"], family_lodging.day: "tonight", family_lodging.nights: ["five", "5"], family_lodging.kitchen: "yes"}]
      - ["Neither west house has a kitchen. Bramble Lodge does, but it's off site, on Infirmary Lane.", "How far is that on foot?", {}]
      - ["Eight minutes or so.", "Off site's all right then. We'll take it.", {family_lodging.wing: "off site", family_lodging.house: "Bramble Lodge"}]
      - ["Your reference is FL-1172. Do you need parking?", "A week's pass, please, for CV19 TRX.", {car_park.pass: "week", car_park.reg: "CV19 TRX"}]
      - ["That's £14, rather than £6 a day.", "That's fair. Thank you for being so patient.", {}]
    - - ["Front desk, can I help?", "yeah um I'm gonna be in and out for treatment and I need parking, I use a wheelchair so it's gotta be one of the wide bays", {car_park.accessible: "yes"}]
      - ["We have 40 in the east car park and 16 in the west. Oncology is east, cardiology west.", "east then and uh give me the monthly", {car_park.wing: "east", car_park.pass: "month"}]
      - ["And the plate?", "it's 7KDM204", {car_park.reg: "7KDM204"}]
      - ["Pass P5530 is active until the 28th.", "great that's done so is there anywhere to eat on that same side that does gluten free", {canteen.wing: "east", canteen.diet: "gluten free"}]
      - ["East has only a vending area. The Atrium Kitchen in the west wing has a gluten free counter, and so does Bean There, also west.", "okay well either side's fine I guess what hours do they keep", {canteen.wing: "dontcare"}]
      - ["Atrium Kitchen 7 to 7, Bean There 8 to 3.", "I'm mostly here late afternoon so the first one", {canteen.outlet: "Atrium Kitchen"}]
    - - ["", "The nurse mentioned a Quillon House for relatives. Can you look it up?", {family_lodging.house: "Quillon House"}]
      - ["It's on the east side, with 18 rooms, a shared kitchen and a laundry. The warden is on 555 0183.", "Is there a limit on how long you can stay?", {}]
      - ["Fourteen nights at a time.", "I only need 3, for one person, from 4 March. And put me down to visit Sunita Bhandari that day.", {family_lodging.nights: "3", family_lodging.guests: ["one", "1"], family_lodging.day: "4 March", ward_visit.patient: "Sunita Bhandari", ward_visit.day: "4 March"}]
      - ["The room is held. She's listed for theatre on 4 March, so there'll be no visitors until 5 March.", "Then move the visit to that day, but keep the room as it is.", {ward_visit.day: "5 March"}]
      - ["Morning or afternoon? There's 11:00 or 15:00.", "Whichever the ward likes, I'm free all day. It'll be 1 visitor.", {ward_visit.time: "dontcare", ward_visit.visitors: "1"}]
      - ["Noted. Parking passes start from £6, if you need one.", "I'm coming by train, so no.", {}]
