# Model-written and model-labelled.
- name: hostel_bed
  description: a bed in a backpackers' hostel
  slots:
    - {name: arrive, description: "first night", type: date}
    - {name: depart, description: "morning you leave", type: date}
    - {name: room, description: "sleeping arrangement", choices: ["mixed dorm", "female dorm", "private"]}
    - {name: beds, description: "beds needed", type: integer}
    - {name: towel, description: "rent a towel", type: boolean}
    - {name: eta, description: "expected at reception", type: time}
    - {name: mail, description: "where the confirmation goes", type: email}
  dialogues:
    - - ["", "hola, 2 beds from friday to monday, girls only room pls", {beds: "2", arrive: "friday", depart: "monday", room: "female dorm"}]
      - ["Towels are 2 euro.", "we have ours", {towel: "no"}]
      - ["When will you get here?", "bus arrives 22:10 so at hostel 22:45", {eta: "22:45"}]
      - ["Email?", "inés.mora@correo.example", {mail: "inés.mora@correo.example"}]
      - ["That bounced.", "ah without accent, ines.mora@correo.example", {mail: "ines.mora@correo.example"}]
    - - ["We've got an 8-bed mixed dorm or a private.", "I snore, better give me a door of my own", {room: "private"}]
      - ["Dates?", "Out on the 18th, in on the 15th", {depart: "the 18th", arrive: "the 15th"}]
      - ["Just one bed?", "Yup, and a towel", {beds: "one", towel: "yes"}]
      - ["We run a pub crawl at 9pm.", "Ha, we'll see", {}]
      - ["Anything else?", "Leave my checkout blank, I may stay on", {depart: CLEAR}]
    - - ["", "any room type, four of us, tonight", {room: "dontcare", beds: "four", arrive: "tonight"}]
      - ["", "be there about 7", {eta: "7"}]
      - ["", "confirm to jonno@surf.example not the old hotmail", {mail: "jonno@surf.example"}]
      - ["", "one bailed so three", {beds: "three"}]
      - ["", "is there somewhere to lock up boards", {}]
- name: campsite_pitch
  description: reserve a pitch
  slots:
    - {name: unit, description: "what you sleep in", choices: ["tent", "caravan", "van", "hammock"]}
    - {name: fromDate, description: "arrival", type: date}
    - {name: numNights, description: "length of stay", type: integer}
    - {name: numCampers, description: "head count", type: integer}
    - {name: hookup, description: "mains electricity at the pitch", type: boolean}
    - {name: field, description: "part of the site"}
    - {name: surname, description: "family name for the booking"}
  dialogues:
    - - ["", "We're towing our Bailey down on 8 August, six nights, and need to plug the fridge in", {unit: "caravan", fromDate: "8 August", numNights: "six", hookup: "yes"}]
      - ["Top Meadow has the views, Orchard is by the showers.", "Near the showers please", {field: "Orchard"}]
      - ["How many of you?", "Five, the youngest is 3", {numCampers: "Five"}]
      - ["Name?", "Gillian Thackeray", {surname: "Thackeray"}]
      - ["Six nights is £192; the seventh is free.", "Seven it is then", {numNights: "Seven"}]
    - - ["What are you camping in?", "under canvas, tiny thing. 1 person 2 nights", {unit: "tent", numCampers: "1", numNights: "2"}]
      - ["Electric?", "nope", {hookup: "no"}]
      - ["Preferred field?", "stick me anywhere", {field: "dontcare"}]
      - ["Arriving?", "should be thursday but i'm walking, name's Okonjo", {fromDate: "thursday", surname: "Okonjo"}]
      - ["Lovely.", "can i have a fire", {}]
    - - ["Hello, Brook Farm.", "Hello, de Vries here, we would like Riverside again with our VW Transporter", {surname: "de Vries", field: "Riverside", unit: "van"}]
      - ["Riverside floods until April. Can I offer Hilltop?", "No, too windy. Take the field off the booking, we decide later.", {field: CLEAR}]
      - ["Which dates?", "From 20 March, three nights, two people", {fromDate: "20 March", numNights: "three", numCampers: "two"}]
      - ["Power?", "We have solar panels so not needed", {hookup: "no"}]
      - ["It'll be overcast and about 4 degrees.", "Hm, then yes, give us the cable", {hookup: "yes"}]
- name: in_room_dining
  description: order food to a guest room
  slots:
    - {name: rm, description: "room number"}
    - {name: dish, description: "food ordered"}
    - {name: beverage, description: "drink ordered"}
    - {name: send_up_at, description: "delivery time", type: time}
    - {name: settings, description: "sets of cutlery", type: integer}
    - {name: settle, description: "how it is paid", choices: ["room account", "card", "cash"]}
    - {name: knock, description: "staff should knock on arrival", type: boolean}
  dialogues:
    - - ["Room service, good evening.", "This is 814. A club sandwich and a ginger ale, please.", {rm: "814", dish: "club sandwich", beverage: "ginger ale"}]
      - ["Would 9:20 be all right?", "I'm on a call until 9:30. Make it 9:45.", {send_up_at: "9:45"}]
      - ["And payment?", "Add it to my bill for checkout.", {settle: "room account"}]
      - ["Very good.", "Just leave it outside silently, the baby's asleep.", {knock: "no"}]
      - ["Of course.", "And cancel the drink, there's one in the minibar.", {beverage: CLEAR}]
    - - ["", "whats vegetarian", {}]
      - ["The mushroom risotto, the paneer wrap or the Greek salad.", "first one, with 2 forks, we're sharing", {dish: "mushroom risotto", settings: "2"}]
      - ["Room?", "1207 sorry 1270", {rm: "1270"}]
      - ["To drink?", "sparkling water. ill tap my visa when u come", {beverage: "sparkling water", settle: "card"}]
      - ["When would you like it?", "no rush, whenever", {send_up_at: "dontcare"}]
    - - ["", "Breakfast for 32B at 6:15, eggs Benedict", {rm: "32B", send_up_at: "6:15", dish: "eggs Benedict"}]
      - ["May I suggest a pot of Assam?", "Lovely, yes", {beverage: "Assam"}]
      - ["Shall we knock?", "Hammer on it, I sleep like the dead", {knock: "yes"}]
      - ["Charge to the room?", "No, I have some notes to use up", {settle: "cash"}]
      - ["Noted.", "On reflection, porridge rather than the eggs", {dish: "porridge"}]
- name: mountain_hut
  description: a night at an alpine refuge
  slots:
    - {name: hut, description: "refuge to sleep at"}
    - {name: prev_stop, description: "where you walk in from"}
    - {name: night_of, description: "date", type: date}
    - {name: members, description: "alpine club members in the group", type: integer}
    - {name: non_members, description: "walkers without a club card", type: integer}
    - {name: board, description: "meals", choices: ["bed only", "breakfast", "half board"]}
    - {name: packed_lunch, description: "picnic for the next day", type: boolean}
  dialogues:
    - - ["", "We come from Courmayeur and sleep at Rifugio Bonatti on 14 July", {prev_stop: "Courmayeur", hut: "Rifugio Bonatti", night_of: "14 July"}]
      - ["How many have a club card?", "2 have, 3 have not", {members: "2", non_members: "3"}]
      - ["Meals?", "Dinner and also the morning", {board: "half board"}]
      - ["A picnic is 12 euro.", "Yes we take", {packed_lunch: "yes"}]
      - ["So 2 members, 3 guests.", "Sorry it's reversed, I checked the cards", {members: "3", non_members: "2"}]
    - - ["Which hut?", "Olpererhütte if there's room Saturday", {hut: "Olpererhütte", night_of: "Saturday"}]
      - ["Full, but Friesenberghaus has places.", "we'll take that then", {hut: "Friesenberghaus"}]
      - ["Group?", "four, all paid-up members. We carry all our own food, no meals or picnic", {members: "four", board: "bed only", packed_lunch: "no"}]
      - ["Starting from?", "haven't worked that out", {}]
      - ["We need it for safety.", "put Schlegeis", {prev_stop: "Schlegeis"}]
    - - ["", "One non-member for Cabane de Moiry, walking up from Zinal", {non_members: "One", hut: "Cabane de Moiry", prev_stop: "Zinal"}]
      - ["Date?", "3rd September", {night_of: "3rd September"}]
      - ["Dinner is served at 18:30.", "I'll miss that, so only feed me in the morning", {board: "breakfast"}]
      - ["The Zinal path is closed by rockfall.", "Oh. Erase my starting point, I need to look at the map", {prev_stop: CLEAR}]
      - ["Will do.", "Is there snow above 2800?", {}]
- name: pizza_order
  description: order pizza
  slots:
    - {name: pie, description: "which pizza"}
    - {name: size, description: "diameter", choices: ["small", "medium", "large"]}
    - {name: qty, description: "how many", type: integer}
    - {name: add_on, description: "extra topping"}
    - {name: leave_off, description: "ingredient to omit"}
    - {name: fulfilment, description: "how it reaches the customer", choices: ["delivery", "pickup"]}
    - {name: addr, description: "street address"}
    - {name: gf, description: "gluten-free base", type: boolean}
  dialogues:
    - - ["", "yo two of your biggest Meat Feast, hold the onions, extra jalapeños", {qty: "two", size: "large", pie: "Meat Feast", leave_off: "onions", add_on: "jalapeños"}]
      - ["Pickup or delivery?", "bring em to 418 Dunmore Ave Apt 3", {fulfilment: "delivery", addr: "418 Dunmore Ave Apt 3"}]
      - ["Regular crust?", "yeah regular, wheat's fine", {gf: "no"}]
      - ["It'll be 70 minutes.", "ugh I'll come grab it, delete the address", {fulfilment: "pickup", addr: CLEAR}]
      - ["Ready in 20.", "bet", {}]
    - - ["What can I get you?", "My son's coeliac, so the special base please, a margherita", {gf: "yes", pie: "margherita"}]
      - ["Small, medium or large?", "Middle one, just the one", {size: "medium", qty: "one"}]
      - ["Add olives for a pound?", "He'd pick them off. Sweetcorn though", {add_on: "Sweetcorn"}]
      - ["Anything to leave off?", "basil", {leave_off: "basil"}]
      - ["Collecting?", "Yes, I'm only round the corner on Mill Lane", {fulfilment: "pickup"}]
    - - ["Same as last time, a Hawaiian?", "nah capricciosa", {pie: "capricciosa"}]
      - ["How many?", "there's 9 of us so 4", {qty: "4"}]
      - ["Size?", "whatever's on special, don't care. chuck anchovies on", {size: "dontcare", add_on: "anchovies"}]
      - ["Deliver to 7 Wattle St, Coburg?", "yep", {fulfilment: "delivery", addr: "7 Wattle St, Coburg"}]
      - ["Anything else?", "getting yelled at, scrap the anchovies. and make it 5", {add_on: CLEAR, qty: "5"}]
- name: tiffin_subscription
  description: daily home-style meal boxes
  slots:
    - {name: diet, description: "food the customer eats", choices: ["veg", "jain", "non-veg"]}
    - {name: meal, description: "which meal", choices: ["lunch", "dinner", "both"]}
    - {name: rotis, description: "flatbreads per box", type: integer}
    - {name: locality, description: "neighbourhood to deliver in"}
    - {name: startFrom, description: "first delivery", type: date}
    - {name: weekends, description: "deliver Saturday and Sunday too", type: boolean}
    - {name: whatsapp, description: "contact", type: phone}
  dialogues:
    - - ["Namaste, how can we help?", "Need afternoon dabba at my office in Lower Parel, Monday to Friday only", {meal: "lunch", locality: "Lower Parel", weekends: "no"}]
      - ["Any food restrictions?", "No onion, no garlic, nothing grown under the ground, for religious reasons", {diet: "jain"}]
      - ["Standard box has 4 chapatis.", "That is sufficient", {rotis: "4"}]
      - ["Starting?", "1st April. Note my number 98200 55512", {startFrom: "1st April", whatsapp: "98200 55512"}]
      - ["Rs 2600 monthly.", "Any discount for 3 months?", {}]
    - - ["", "bro noon and night, all 7 days, chicken is a must", {meal: "both", weekends: "yes", diet: "non-veg"}]
      - ["Area?", "shifting from BTM to HSR Layout so the new place", {locality: "HSR Layout"}]
      - ["Can start tomorrow.", "no no, next wednesday", {startFrom: "next wednesday"}]
      - ["Rotis?", "6", {rotis: "6"}]
      - ["Okay.", "office gives free lunch apparently, so only night", {meal: "dinner"}]
    - - ["", "For my father in Kothrud. Evening meal, two phulkas, he doesn't take meat or egg.", {locality: "Kothrud", meal: "dinner", rotis: "two", diet: "veg"}]
      - ["Whom should we message?", "His is 94220 55871 but he never checks, use mine, 99701 55230", {whatsapp: "99701 55230"}]
      - ["From when?", "The 10th", {startFrom: "The 10th"}]
      - ["Weekends also?", "Either way is fine for us", {weekends: "dontcare"}]
      - ["Shall I activate?", "His discharge is postponed, so remove the start date for now", {startFrom: CLEAR}]
- name: afternoon_tea
  description: reserve afternoon tea in the palm court
  slots:
    - {name: visit_date, description: "The day the guests will join us.", type: date}
    - {name: seating, description: "The time the table is held for.", type: time}
    - {name: covers, description: "The total number at the table.", type: integer}
    - {name: vegan_covers, description: "How many of them want the plant-based stand.", type: integer}
    - {name: fizz, description: "Whether champagne is added.", type: boolean}
    - {name: occasion, description: "What is being celebrated."}
    - {name: table_in, description: "Where they sit.", choices: ["conservatory", "library", "terrace"]}
  dialogues:
    - - ["", "I should like a table for eight on 12 October; it is my aunt's retirement.", {covers: "eight", visit_date: "12 October", occasion: "retirement"}]
      - ["We seat at 12:30, 3pm and 5:15.", "The earliest, please, among the bookshelves if possible.", {seating: "12:30", table_in: "library"}]
      - ["Any vegans?", "Two. Another one dislikes cucumber.", {vegan_covers: "Two"}]
      - ["Champagne?", "Oh, I think we must.", {fizz: "yes"}]
      - ["We'll prepare a card.", "Do take the occasion off, she would loathe the fuss.", {occasion: CLEAR}]
    - - ["Good afternoon.", "hi! baby shower, 3 vegans out of 11 total", {occasion: "baby shower", vegan_covers: "3", covers: "11"}]
      - ["With bubbles?", "keeping it alcohol free in solidarity", {fizz: "no"}]
      - ["I have Sunday at 2pm.", "sunday yes, 2pm no. 4?", {visit_date: "Sunday", seating: "4"}]
      - ["Yes, that's free. Which room?", "out in the fresh air", {table_in: "terrace"}]
      - ["Rain is forecast.", "oh the glass room then", {table_in: "conservatory"}]
    - - ["How many guests?", "two", {covers: "two"}]
      - ["When?", "Valentine's Day, any sitting, any room", {visit_date: "Valentine's Day", seating: "dontcare", table_in: "dontcare"}]
      - ["Champagne is £18 a glass.", "Can we decide that on the day?", {}]
      - ["Certainly. A special occasion?", "Our anniversary. And one vegan, that's me", {occasion: "anniversary", vegan_covers: "one"}]
      - ["We look forward to it.", "So do we", {}]
- name: coffee_preorder
  description: order a coffee ahead
  slots:
    - {name: drink, description: "what to make"}
    - {name: milk, description: "milk", choices: ["dairy", "oat", "soy", "almond", "none"]}
    - {name: shots, description: "espresso shots", type: integer}
    - {name: sugars, description: "spoons of sugar", type: number}
    - {name: iced, description: "served cold", type: boolean}
    - {name: cup_name, description: "written on the cup"}
    - {name: ready_for, description: "collection", type: time}
  dialogues:
    - - ["", "oat flat white 3 shots 1 sugar for Niamh", {milk: "oat", drink: "flat white", shots: "3", sugars: "1", cup_name: "Niamh"}]
      - ["Hot or iced?", "piping", {iced: "no"}]
      - ["Ready at 8:05?", "tram's late, 8:20", {ready_for: "8:20"}]
      - ["We're out of oat, sorry. Soy or almond?", "the nutty one", {milk: "almond"}]
      - ["Done.", "legend", {}]
    - - ["Morning! What'll it be?", "It's like 95 out so an americano over ice, black", {drink: "americano", iced: "yes", milk: "none"}]
      - ["Comes with two shots, okay?", "Perfect", {shots: "two"}]
      - ["Name?", "DeShawn, I'll be by at noon", {cup_name: "DeShawn", ready_for: "noon"}]
      - ["Any syrup?", "Is the vanilla sugar free?", {}]
      - ["It isn't.", "Never mind. Actually put it under Kim, she's picking it up", {cup_name: "Kim"}]
    - - ["", "um a latte no sorry a mocha", {drink: "mocha"}]
      - ["", "just ordinary cow's milk and 1.5 sugars", {milk: "dairy", sugars: "1.5"}]
      - ["", "for ten past nine name of Arturo", {ready_for: "ten past nine", cup_name: "Arturo"}]
      - ["", "however many shots you like I'm easy", {shots: "dontcare"}]
      - ["", "clear the pickup time I don't know when I'm getting out of here", {ready_for: CLEAR}]
- name: supper_club
  description: seats at a chef's tasting counter
  slots:
    - {name: eveningOf, description: "which night", type: date}
    - {name: stools, description: "diners", type: integer}
    - {name: courses, description: "length of the menu", type: integer}
    - {name: pairing, description: "matched drinks", choices: ["wine", "sake", "soft", "no pairing"]}
    - {name: allergy, description: "food that must be kept away"}
    - {name: rawOk, description: "happy to eat uncooked fish", type: boolean}
    - {name: contactEmail, description: "email", type: email}
  dialogues:
    - - ["We serve 7 courses or 12.", "Go big. Two of us, June 20.", {courses: "12", stools: "Two", eveningOf: "June 20"}]
      - ["Allergies?", "I'm not wild about eggplant but the actual allergy is sesame", {allergy: "sesame"}]
      - ["Is raw fish all right?", "We basically live on sashimi", {rawOk: "yes"}]
      - ["Pairing?", "The Japanese rice one", {pairing: "sake"}]
      - ["And an email?", "m.feld@brightside.example", {contactEmail: "m.feld@brightside.example"}]
    - - ["", "I'm pregnant so everything has to be cooked through, and I'd love the juice flight", {rawOk: "no", pairing: "soft"}]
      - ["Congratulations! Which night?", "any night you have three seats", {eveningOf: "dontcare", stools: "three"}]
      - ["The 9-course menu?", "couldn't manage it, is there a 5? I'll have that", {courses: "5"}]
      - ["There is. Allergies?", "walnuts for my friend", {allergy: "walnuts"}]
      - ["Noted.", "she's dropped out, so two, and you can delete the allergy", {stools: "two", allergy: CLEAR}]
    - - ["A place has opened up this Thursday.", "I'll grab it, just me", {eveningOf: "this Thursday", stools: "just me"}]
      - ["Wine pairing is $85.", "I'll order by the glass, skip the flight", {pairing: "no pairing"}]
      - ["Any allergies?", "Write to oyelaran@post.example. And yes, shellfish", {contactEmail: "oyelaran@post.example", allergy: "shellfish"}]
      - ["Thanks.", "Is Chef Noor cooking that night?", {}]
      - ["She is.", "Then put me down for ten courses", {courses: "ten"}]
- name: holiday_cottage
  description: find a self-catering cottage
  slots:
    - {name: near, description: "village or area"}
    - {name: bedrooms, description: "rooms to sleep in", type: integer}
    - {name: baths, description: "bathrooms", type: integer}
    - {name: week_of, description: "changeover day", type: date}
    - {name: weekly_cap, description: "top price for the week", type: number}
    - {name: setting, description: "surroundings", choices: ["seaside", "countryside", "town"]}
    - {name: hot_tub, description: "must have a spa bath outside", type: boolean}
    - {name: property, description: "cottage chosen"}
  dialogues:
    - - ["", "Somewhere round Tenby where we can hear the waves, 2 bathrooms and 4 bedrooms", {near: "Tenby", setting: "seaside", baths: "2", bedrooms: "4"}]
      - ["Dates and budget?", "From 27 July. We paid £1,100 last year but could go to £1,500", {week_of: "27 July", weekly_cap: "£1,500"}]
      - ["Hot tub?", "Take it or leave it", {hot_tub: "dontcare"}]
      - ["Gull House is £1,480 and The Net Loft is £1,250.", "Which has parking?", {}]
      - ["Only the Net Loft.", "That one then", {property: "The Net Loft"}]
    - - ["What are you after?", "fields, sheep, no neighbours, and bubbles under the stars in a jacuzzi", {setting: "countryside", hot_tub: "yes"}]
      - ["How about the Peak District?", "done it to death. northumberland", {near: "northumberland"}]
      - ["Size?", "one bed one bath", {bedrooms: "one", baths: "one"}]
      - ["Curlew Bothy is free from 5 December.", "ooh yes book it for then", {property: "Curlew Bothy", week_of: "5 December"}]
      - ["It's down a 3 mile dirt track.", "our car won't cope, unpick that cottage but keep the date", {property: CLEAR}]
    - - ["", "We don't drive, so it must be in the centre with shops and pubs on the doorstep.", {setting: "town"}]
      - ["Ludlow, Hexham or Totnes?", "The last of those. Under 800 a week.", {near: "Totnes", weekly_cap: "800"}]
      - ["Bedrooms?", "Three, from Easter Saturday.", {bedrooms: "Three", week_of: "Easter Saturday"}]
      - ["Weaver's Rest fits, at 790.", "I didn't care for the photographs.", {}]
      - ["Nothing else at that price.", "Raise it to 950, and two bedrooms would do.", {weekly_cap: "950", bedrooms: "two"}]
- name: bbq_tray_order
  description: smokehouse meat by the pound
  slots:
    - {name: meat, description: "main protein"}
    - {name: lbs, description: "weight", type: number}
    - {name: side, description: "accompaniment"}
    - {name: sauce_heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: sliced, description: "we carve it before packing", type: boolean}
    - {name: pu_day, description: "pickup day", type: date}
    - {name: pu_time, description: "pickup hour", type: time}
    - {name: callback, description: "phone", type: phone}
  dialogues:
    - - ["Smokehouse, what can I do ya for?", "Need 6.5 pounds of brisket Saturday, feeding about 14", {lbs: "6.5", meat: "brisket", pu_day: "Saturday"}]
      - ["Want it cut?", "Leave it whole, I've got a good knife", {sliced: "no"}]
      - ["Sauce and side?", "Make us cry. And collard greens", {sauce_heat: "hot", side: "collard greens"}]
      - ["Time?", "Kickoff's at 2 so 12:30", {pu_time: "12:30"}]
      - ["Number?", "512-555-0177", {callback: "512-555-0177"}]
    - - ["", "smoked turkey, four lbs, carved, gentle sauce bc little kids", {meat: "smoked turkey", lbs: "four", sliced: "yes", sauce_heat: "mild"}]
      - ["Slaw, beans or cornbread?", "2nd", {side: "beans"}]
      - ["Wednesday at 5 work?", "sure does", {pu_day: "Wednesday", pu_time: "5"}]
      - ["That's $96.", "my aunt's bringing sides so nix the beans", {side: CLEAR}]
      - ["$84 then.", "add a pound, five total", {lbs: "five"}]
    - - ["We've got a special on ribs.", "Not ribs, too messy for the office.", {}]
      - ["What'll it be, then?", "Pulled pork, 10 pounds. Any sauce is fine.", {meat: "Pulled pork", lbs: "10", sauce_heat: "dontcare"}]
      - ["When?", "March 3 at 11 a.m. Call (901) 555-0134 if there's trouble.", {pu_day: "March 3", pu_time: "11 a.m.", callback: "(901) 555-0134"}]
      - ["Ten pounds of pork, March 3.", "Correct.", {}]
      - ["Anything else?", "Use my cell instead, 901-555-0190.", {callback: "901-555-0190"}]
