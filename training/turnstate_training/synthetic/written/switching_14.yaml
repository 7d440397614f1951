# Model-written and model-labelled.
- name: desert_tour_operator
  services:
    - name: dune_safari
      slots:
        - {name: date, description: "day", type: date}
        - {name: pickup_hotel, description: "collected from"}
        - {name: pickup_time, description: "collected at", type: time}
        - {name: adults, description: "adults", type: integer}
        - {name: kids, description: "children", type: integer}
    - name: dhow_dinner
      description: evening cruise with a meal
      slots:
        - {name: date, description: "day", type: date}
        - {name: pickup_hotel, description: "collected from"}
        - {name: adults, description: "adults", type: integer}
        - {name: kids, description: "children", type: integer}
        - {name: deck, description: "where you sit", choices: ["open-air", "air-conditioned"]}
    - name: tower_tickets
      slots:
        - {name: date, description: "day at the observation deck", type: date}
        - {name: entry_time, description: "slot", type: time}
        - {name: tickets, description: "visitors", type: integer}
  dialogues:
    - - ["", "Desert safari on Monday for 2 adults and 3 children", {dune_safari.date: "Monday", dune_safari.adults: "2", dune_safari.kids: "3"}]
      - ["Where are you staying? We collect at 3pm.", "Palm Rotana, 3pm is fine", {dune_safari.pickup_hotel: "Palm Rotana", dune_safari.pickup_time: "3pm"}]
      - ["Booked.", "The boat dinner too, same family, same hotel", {dhow_dinner.adults: "2", dhow_dinner.kids: "3", dhow_dinner.pickup_hotel: "Palm Rotana"}]
      - ["Which day?", "Wednesday", {dhow_dinner.date: "Wednesday"}]
      - ["Which deck?", "Inside, we can't take this heat", {dhow_dinner.deck: "air-conditioned"}]
      - ["Done.", "The little one will be sick in a jeep, so 2 children for that", {dune_safari.kids: "2"}]
      - ["Changed.", "And 5 for the tower on the cruise day", {tower_tickets.tickets: "5", tower_tickets.date: "Wednesday"}]
      - ["Time?", "10am", {tower_tickets.entry_time: "10am"}]
    - - ["Marhaba!", "tower tomorrow, 4 tickets", {tower_tickets.date: "tomorrow", tower_tickets.tickets: "4"}]
      - ["There's 9:00, or 17:30 for the sunset.", "sunset one", {tower_tickets.entry_time: "17:30"}]
      - ["Booked.", "dinner cruise the same night for the same group, all adults", {dhow_dinner.date: "tomorrow", dhow_dinner.adults: "4"}]
      - ["Deck?", "no preference", {dhow_dinner.deck: "dontcare"}]
      - ["Hotel?", "Creek Suites", {dhow_dinner.pickup_hotel: "Creek Suites"}]
      - ["It'll be tight after the tower.", "ok give us the morning slot", {tower_tickets.entry_time: "9:00"}]
      - ["Changed.", "great", {}]
    - - ["", "Cruise on 8 Jan and the dunes on 10 Jan, please.", {dhow_dinner.date: "8 Jan", dune_safari.date: "10 Jan"}]
      - ["Which hotel?", "We move on the 9th, so Marina Grand for the boat and Oasis Inn for the desert.", {dhow_dinner.pickup_hotel: "Marina Grand", dune_safari.pickup_hotel: "Oasis Inn"}]
      - ["How many on the cruise?", "One child, three adults.", {dhow_dinner.kids: "One", dhow_dinner.adults: "three"}]
      - ["And the safari?", "Only the adults.", {dune_safari.adults: "three"}]
      - ["Pick-up time?", "Any.", {dune_safari.pickup_time: "dontcare"}]
      - ["And which deck?", "Up top under the stars.", {dhow_dinner.deck: "open-air"}]
      - ["All booked.", "Make the cruise 7 Jan.", {dhow_dinner.date: "7 Jan"}]
    - - ["How can I help?", "safari for six adults", {dune_safari.adults: "six"}]
      - ["Which day?", "one sec, is the tower open Friday? want that for two", {tower_tickets.date: "Friday", tower_tickets.tickets: "two"}]
      - ["It is. Time?", "noon", {tower_tickets.entry_time: "noon"}]
      - ["And the safari day?", "Saturday", {dune_safari.date: "Saturday"}]
      - ["Hotel?", "we were at the Hilton but now Zabeel House", {dune_safari.pickup_hotel: "Zabeel House"}]
      - ["Add the dinner cruise for 150 dirhams?", "nah", {}]
      - ["Okay.", "remove the tower time, might sleep in", {tower_tickets.entry_time: "CLEAR"}]
- name: accountancy_practice
  services:
    - name: tax_return
      description: personal tax appointments
      slots:
        - {name: client, description: "taxpayer"}
        - {name: accountant, description: "who prepares it"}
        - {name: date, description: "meeting day", type: date}
        - {name: time, description: "meeting time", type: time}
    - name: payroll
      slots:
        - {name: client, description: "employer's business name"}
        - {name: staff, description: "employees", type: integer}
        - {name: date, description: "first pay run", type: date}
        - {name: plan, description: "price level", choices: ["lite", "standard", "full"]}
    - name: bookkeeping
      slots:
        - {name: client, description: "business name"}
        - {name: accountant, description: "who keeps the books"}
        - {name: date, description: "start", type: date}
        - {name: plan, description: "price level", choices: ["lite", "standard", "full"]}
  dialogues:
    - - ["", "I need payroll for Crumb Café, 7 staff.", {payroll.client: "Crumb Café", payroll.staff: "7"}]
      - ["First pay run?", "30 April, on your cheapest plan.", {payroll.date: "30 April", payroll.plan: "lite"}]
      - ["Set up.", "Do the books for the same business as well.", {bookkeeping.client: "Crumb Café"}]
      - ["From when?", "1 April", {bookkeeping.date: "1 April"}]
      - ["Nisha could take you on the standard plan.", "Good.", {bookkeeping.accountant: "Nisha", bookkeeping.plan: "standard"}]
      - ["Anything else?", "Can she do my own return too? I'm Owen Platt.", {tax_return.accountant: "Nisha", tax_return.client: "Owen Platt"}]
      - ["When can you come in?", "12 May at 3. And I've just hired someone, so 8.", {tax_return.date: "12 May", tax_return.time: "3", payroll.staff: "8"}]
    - - ["Good morning.", "tax appt for Gloria Sims", {tax_return.client: "Gloria Sims"}]
      - ["With anyone in particular?", "no", {tax_return.accountant: "dontcare"}]
      - ["Tuesday at 10?", "tuesday's no good. Thursday at 10", {tax_return.date: "Thursday", tax_return.time: "10"}]
      - ["Booked.", "my son's company needs a bookkeeper too", {}]
      - ["Name?", "Sims Roofing", {bookkeeping.client: "Sims Roofing"}]
      - ["Start date and plan?", "July 1, the works, his receipts are in a shoebox", {bookkeeping.date: "July 1", bookkeeping.plan: "full"}]
      - ["Noted.", "make mine 11", {tax_return.time: "11"}]
    - - ["", "Payroll and bookkeeping for Tidal Ltd, both from 1 September.", {payroll.client: "Tidal Ltd", bookkeeping.client: "Tidal Ltd", payroll.date: "1 September", bookkeeping.date: "1 September"}]
      - ["Which plans?", "Full for the wages, lite for the books.", {payroll.plan: "full", bookkeeping.plan: "lite"}]
      - ["How many employees?", "We turned over 900k last year with 11, and we're at 14 now.", {payroll.staff: "14"}]
      - ["Would you like Graham or Yuki on the books?", "The latter.", {bookkeeping.accountant: "Yuki"}]
      - ["Thanks.", "Our current provider needs notice, so start the wages on 1 October.", {payroll.date: "1 October"}]
      - ["Changed. Personal tax too?", "My brother-in-law Dave does that.", {}]
      - ["Understood.", "That's all.", {}]
    - - ["Hello.", "I'd like to see Mr Adler about my return on the 6th", {tax_return.accountant: "Mr Adler", tax_return.date: "the 6th"}]
      - ["Name and time?", "Beatriz Lima, 2:30", {tax_return.client: "Beatriz Lima", tax_return.time: "2:30"}]
      - ["Booked.", "Can he also keep the accounts for my salon, starting that day?", {bookkeeping.accountant: "Mr Adler", bookkeeping.date: "the 6th"}]
      - ["Yes. Name?", "Studio Bia", {bookkeeping.client: "Studio Bia"}]
      - ["Plan?", "Whichever, I don't mind", {bookkeeping.plan: "dontcare"}]
      - ["He's full for bookkeeping, it turns out. Carol has room.", "Carol is fine for that", {bookkeeping.accountant: "Carol"}]
      - ["Done.", "And take the time off my meeting, I have a client then", {tax_return.time: "CLEAR"}]
- name: shopping_mall_concierge
  services:
    - name: santa
      slots:
        - {name: date, description: "day of the grotto visit", type: date}
        - {name: time, description: "slot", type: time}
        - {name: children, description: "kids", type: integer}
    - name: valet
      description: we park your car
      slots:
        - {name: entrance, description: "where you leave it"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "arrival", type: time}
        - {name: wash, description: "clean the car meanwhile", type: boolean}
    - name: table
      description: book a mall restaurant
      slots:
        - {name: restaurant, description: "where"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "diners", type: integer}
        - {name: price, description: "cost level", choices: ["budget", "mid", "premium"]}
    - name: soft_play
      slots:
        - {name: date, description: "day", type: date}
        - {name: time, description: "session", type: time}
        - {name: children, description: "kids", type: integer}
  dialogues:
    - - ["", "Can my 3 see Father Christmas on 14 December?", {santa.children: "3", santa.date: "14 December"}]
      - ["There's 10:20.", "Great.", {santa.time: "10:20"}]
      - ["Booked.", "Soft play afterwards, same day.", {soft_play.date: "14 December"}]
      - ["How many?", "2, the eldest is too big.", {soft_play.children: "2"}]
      - ["Time?", "11", {soft_play.time: "11"}]
      - ["Done.", "Then a cheap lunch for 5 at 12:30.", {table.price: "budget", table.people: "5", table.time: "12:30", table.date: "14 December"}]
      - ["Noodle Yard?", "Yes. Their cousin wants to see Santa too, so 4.", {table.restaurant: "Noodle Yard", santa.children: "4"}]
    - - ["Concierge.", "valet tomorrow at 6", {valet.date: "tomorrow", valet.time: "6"}]
      - ["North Gate or Atrium?", "Atrium", {valet.entrance: "Atrium"}]
      - ["Add a wash?", "had it done yesterday. need a table that night too", {valet.wash: "no", table.date: "tomorrow"}]
      - ["Time?", "7:30", {table.time: "7:30"}]
      - ["Where, and for how many?", "anywhere upscale, 2", {table.restaurant: "dontcare", table.price: "premium", table.people: "2"}]
      - ["Arranged.", "we'll drop the car at 5, want to shop first", {valet.time: "5"}]
      - ["Changed.", "thanks", {}]
    - - ["", "Grotto at 2 and soft play at 3 for two children.", {santa.time: "2", soft_play.time: "3", santa.children: "two", soft_play.children: "two"}]
      - ["Which day?", "Sunday for both.", {santa.date: "Sunday", soft_play.date: "Sunday"}]
      - ["Booked.", "They'll be sweaty for the photo otherwise, won't they? No, wait, that order's right. Leave it.", {}]
      - ["Of course.", "Valet that day as well, and do clean it, it's full of crumbs.", {valet.date: "Sunday", valet.wash: "yes"}]
      - ["Arrival and entrance?", "1:30, any door.", {valet.time: "1:30", valet.entrance: "dontcare"}]
      - ["Sunday's soft play is cancelled, I've just seen. Monday?", "All right, Monday for that.", {soft_play.date: "Monday"}]
      - ["Sorry about that.", "No bother.", {}]
    - - ["Hello!", "Table at Fig Tree for eight on Saturday", {table.restaurant: "Fig Tree", table.people: "eight", table.date: "Saturday"}]
      - ["At what time?", "1pm. Can the kids go in the play area at the same time?", {table.time: "1pm", soft_play.time: "1pm", soft_play.date: "Saturday"}]
      - ["How many?", "five", {soft_play.children: "five"}]
      - ["Santa has a slot at 2:40 that day.", "Ooh yes, for the same kids", {santa.time: "2:40", santa.date: "Saturday", santa.children: "five"}]
      - ["Valet?", "We're coming by tram", {}]
      - ["Okay.", "One couple cancelled, so six for lunch", {table.people: "six"}]
      - ["Changed.", "And take off the restaurant, someone wants a vote", {table.restaurant: "CLEAR"}]
- name: home_care_agency
  services:
    - name: carer_visit
      description: personal care at home
      slots:
        - {name: client, description: "person cared for"}
        - {name: address, description: "their home"}
        - {name: start_date, description: "first visit", type: date}
        - {name: visit_time, description: "time of day", type: time}
    - name: meals
      slots:
        - {name: client, description: "who eats them"}
        - {name: address, description: "delivered to"}
        - {name: start_date, description: "first delivery", type: date}
        - {name: visit_time, description: "delivery time", type: time}
        - {name: texture, description: "how food is prepared", choices: ["regular", "soft", "pureed"]}
    - name: equipment
      slots:
        - {name: item, description: "aid on loan"}
        - {name: address, description: "delivered to"}
        - {name: start_date, description: "delivery day", type: date}
        - {name: weeks, description: "length of loan", type: integer}
  dialogues:
    - - ["", "My father Harold Finch comes out of hospital on Monday after 3 weeks on the ward, and he'll need a carer from Tuesday because I have to be back in Leeds for work.", {carer_visit.client: "Harold Finch", carer_visit.start_date: "Tuesday"}]
      - ["Where does he live, and what time suits?", "2 Almond Close, 8am.", {carer_visit.address: "2 Almond Close", carer_visit.visit_time: "8am"}]
      - ["Arranged.", "Hot dinners for him too, same address and start.", {meals.client: "Harold Finch", meals.address: "2 Almond Close", meals.start_date: "Tuesday"}]
      - ["What time?", "12:30", {meals.visit_time: "12:30"}]
      - ["Texture?", "It all has to be blended smooth.", {meals.texture: "pureed"}]
      - ["Noted.", "And a commode there on the day he comes home.", {equipment.item: "commode", equipment.address: "2 Almond Close", equipment.start_date: "Monday"}]
      - ["For how many weeks?", "6. He's not an early riser, so have the carer at 9am.", {equipment.weeks: "6", carer_visit.visit_time: "9am"}]
    - - ["Care line.", "need a walker delivered to 48 Tulip St", {equipment.item: "walker", equipment.address: "48 Tulip St"}]
      - ["When, and for how long?", "any day, four weeks", {equipment.start_date: "dontcare", equipment.weeks: "four"}]
      - ["Okay.", "meals too but those are for my aunt", {}]
      - ["Name and address?", "Connie Russo, 7 Grove Ct", {meals.client: "Connie Russo", meals.address: "7 Grove Ct"}]
      - ["Any chewing problems?", "none, she eats everything", {meals.texture: "regular"}]
      - ["Starting Friday at 5?", "yes", {meals.start_date: "Friday", meals.visit_time: "5"}]
      - ["Done.", "doctor says a wheelchair not a walker", {equipment.item: "wheelchair"}]
    - - ["", "Carer for Mum and meals for Dad. She's Usha Rao, he's Mohan Rao.", {carer_visit.client: "Usha Rao", meals.client: "Mohan Rao"}]
      - ["Address?", "Both at 15 Kestrel Way.", {carer_visit.address: "15 Kestrel Way", meals.address: "15 Kestrel Way"}]
      - ["When should care begin?", "3 June", {carer_visit.start_date: "3 June"}]
      - ["We can come at 7:30, 9:00 or 10:30.", "The middle one.", {carer_visit.visit_time: "9:00"}]
      - ["And the meals?", "From the same day, any time.", {meals.start_date: "3 June", meals.visit_time: "dontcare"}]
      - ["Very good.", "Mum will be staying with me to recover, so her visits are at 60 Heron Road.", {carer_visit.address: "60 Heron Road"}]
      - ["Changed.", "Thank you.", {}]
    - - ["How can I help?", "A bath seat on the 4th and a carer from the 8th", {equipment.item: "bath seat", equipment.start_date: "the 4th", carer_visit.start_date: "the 8th"}]
      - ["Who is the carer for?", "Myself, Peggy Lowe", {carer_visit.client: "Peggy Lowe"}]
      - ["And where do both go?", "Flat 3, Albion House", {equipment.address: "Flat 3, Albion House", carer_visit.address: "Flat 3, Albion House"}]
      - ["Would 7pm do for the visits?", "No, that's when my programme's on", {}]
      - ["8:30pm?", "That's better", {carer_visit.visit_time: "8:30pm"}]
      - ["Would you like meals?", "I've cooked for myself for 70 years", {}]
      - ["Quite right.", "Bring the seat the day the carer starts, she can fit it", {equipment.start_date: "the 8th"}]
- name: brewery_taproom
  services:
    - name: tour
      slots:
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: size, description: "people", type: integer}
    - name: keg
      description: kegs to take away
      slots:
        - {name: beer, description: "which brew"}
        - {name: size, description: "number of kegs", type: integer}
        - {name: date, description: "pickup day", type: date}
        - {name: time, description: "pickup time", type: time}
        - {name: tap, description: "borrow a dispenser", type: boolean}
    - name: table
      slots:
        - {name: area, description: "part of the taproom"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "from", type: time}
        - {name: size, description: "people", type: integer}
  dialogues:
    - - ["", "Brewery tour for 12 on Saturday", {tour.size: "12", tour.date: "Saturday"}]
      - ["1pm or 4pm?", "4pm. And a table after for the same crowd", {tour.time: "4pm", table.size: "12", table.date: "Saturday"}]
      - ["From when?", "5:30", {table.time: "5:30"}]
      - ["The Mezzanine is free.", "Sounds good", {table.area: "Mezzanine"}]
      - ["Booked.", "I'll also take 2 kegs of Hop Thief", {keg.size: "2", keg.beer: "Hop Thief"}]
      - ["Pickup?", "Sunday at 11, and I'll need something to pour it with", {keg.date: "Sunday", keg.time: "11", keg.tap: "yes"}]
      - ["Okay.", "Partners are joining for drinks only, so 17 seats", {table.size: "17"}]
    - - ["Taproom.", "one keg for friday", {keg.size: "one", keg.date: "friday"}]
      - ["Night Shift stout or Daybreak lager?", "the lager", {keg.beer: "Daybreak"}]
      - ["Need a tap?", "got my own", {keg.tap: "no"}]
      - ["Time?", "3. could me and my dad see round the place that day", {keg.time: "3", tour.date: "friday"}]
      - ["Sure. So two, at 2?", "yes", {tour.size: "two", tour.time: "2"}]
      - ["It lasts 90 minutes.", "then i'll load the beer at 4", {keg.time: "4"}]
      - ["Done.", "sweet", {}]
    - - ["", "Table for 6 on May 9 and a tour for 4 on May 10.", {table.size: "6", table.date: "May 9", tour.size: "4", tour.date: "May 10"}]
      - ["Times?", "7 for the table, any time for the tour.", {table.time: "7", tour.time: "dontcare"}]
      - ["Beer Garden or Barrel Room?", "Is the garden dog friendly?", {}]
      - ["It is.", "Out there, then.", {table.area: "Beer Garden"}]
      - ["Booked.", "Let's do it all in one go. Tour on the table day.", {tour.date: "May 9"}]
      - ["Moved.", "And everyone from the table will come on it.", {tour.size: "6"}]
      - ["Great.", "See you then.", {}]
    - - ["Hey.", "three kegs for a wedding, any beer", {keg.size: "three", keg.beer: "dontcare"}]
      - ["Pickup day?", "wedding's the 15th so the 14th", {keg.date: "the 14th"}]
      - ["Okay.", "can we have a table the same day for the rehearsal drinks", {table.date: "the 14th"}]
      - ["How many?", "twenty", {table.size: "twenty"}]
      - ["From?", "6. we'll grab the kegs at that time too", {table.time: "6", keg.time: "6"}]
      - ["A tour at 5 for the group?", "no time, thanks", {}]
      - ["No worries.", "take the keg count off, venue might supply some", {keg.size: "CLEAR"}]
- name: student_arrival_service
  services:
    - name: airport_pickup
      description: meet new students off the plane
      slots:
        - {name: airport, description: "where you land"}
        - {name: drop_at, description: "where we take you"}
        - {name: date, description: "landing day", type: date}
        - {name: time, description: "landing time", type: time}
        - {name: people, description: "passengers", type: integer}
    - name: housing
      slots:
        - {name: hall, description: "residence"}
        - {name: date, description: "move-in day", type: date}
        - {name: rent, description: "price level", choices: ["low", "medium", "high"]}
        - {name: catered, description: "meals included", type: boolean}
    - name: campus_tour
      slots:
        - {name: meet_at, description: "starting point"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "group", type: integer}
  dialogues:
    - - ["", "I need a room from 14 September, as cheap as possible.", {housing.date: "14 September", housing.rent: "low"}]
      - ["Fenwick Hall has one.", "I take it. I will cook myself.", {housing.hall: "Fenwick Hall", housing.catered: "no"}]
      - ["Reserved.", "Can you bring me from Heathrow to the hall on that day?", {airport_pickup.airport: "Heathrow", airport_pickup.drop_at: "Fenwick Hall", airport_pickup.date: "14 September"}]
      - ["When do you land, and how many?", "06:50, 3 with my parents.", {airport_pickup.time: "06:50", airport_pickup.people: "3"}]
      - ["Booked.", "We all want to see the campus on 15 September.", {campus_tour.people: "3", campus_tour.date: "15 September"}]
      - ["Time?", "14:00", {campus_tour.time: "14:00"}]
      - ["Starting where?", "From my hall. And sorry, the airport is Gatwick.", {campus_tour.meet_at: "Fenwick Hall", airport_pickup.airport: "Gatwick"}]
    - - ["Welcome desk.", "landing at Logan aug 24 at 5pm", {airport_pickup.airport: "Logan", airport_pickup.date: "aug 24", airport_pickup.time: "5pm"}]
      - ["Where should we take you?", "Harbor Motel, just me", {airport_pickup.drop_at: "Harbor Motel", airport_pickup.people: "just me"}]
      - ["Okay.", "dorm too", {}]
      - ["Move-in day?", "aug 26", {housing.date: "aug 26"}]
      - ["Which hall?", "any, as long as i get a meal plan", {housing.hall: "dontcare", housing.catered: "yes"}]
      - ["Rent level?", "middle", {housing.rent: "medium"}]
      - ["Done.", "airline moved me to 8pm ugh", {airport_pickup.time: "8pm"}]
    - - ["", "Tour for two on Friday at 11, please.", {campus_tour.people: "two", campus_tour.date: "Friday", campus_tour.time: "11"}]
      - ["It leaves from the Main Gate.", "That's fine.", {campus_tour.meet_at: "Main Gate"}]
      - ["See you there.", "We fly into Tullamarine that morning. Can you fetch us both and take us to where the tour starts?", {airport_pickup.airport: "Tullamarine", airport_pickup.date: "Friday", airport_pickup.people: "two", airport_pickup.drop_at: "Main Gate"}]
      - ["Landing time?", "9:40", {airport_pickup.time: "9:40"}]
      - ["You may not make 11.", "Then put the tour at 1.", {campus_tour.time: "1"}]
      - ["Changed. Need housing?", "She'll live with her uncle in Box Hill.", {}]
      - ["Very good.", "Thanks.", {}]
    - - ["Hello!", "Pickup and move-in both on 2 October", {airport_pickup.date: "2 October", housing.date: "2 October"}]
      - ["Maple House is modern and Old College is historic.", "The modern one, and drive me there", {housing.hall: "Maple House", airport_pickup.drop_at: "Maple House"}]
      - ["From which airport?", "Pearson", {airport_pickup.airport: "Pearson"}]
      - ["Any rent limit?", "My sponsor pays so it doesn't matter", {housing.rent: "dontcare"}]
      - ["Would you like meals?", "What kind of food is it?", {}]
      - ["Mixed, with halal options.", "Then yes", {housing.catered: "yes"}]
      - ["All set.", "Remove the flight date please, my visa is delayed. Keep the room date", {airport_pickup.date: "CLEAR"}]
      - ["Removed.", "Thank you", {}]
