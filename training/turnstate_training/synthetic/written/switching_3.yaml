# Model-written and model-labelled.
- name: vineyard_estate
  services:
    - name: tasting
      description: guided wine tasting
      slots:
        - {name: date, description: "day of the visit", type: date}
        - {name: time, description: "start", type: time}
        - {name: people, description: "tasters", type: integer}
        - {name: flight, description: "wines poured", choices: ["reds", "whites", "sparkling"]}
    - name: picnic
      slots:
        - {name: date, description: "day of the hamper", type: date}
        - {name: time, description: "when it is laid out", type: time}
        - {name: people, description: "eaters", type: integer}
        - {name: spot, description: "where on the estate"}
    - name: case_order
      slots:
        - {name: wine, description: "label ordered"}
        - {name: bottles, description: "quantity", type: integer}
        - {name: date, description: "delivery day", type: date}
        - {name: address, description: "where to ship"}
  dialogues:
    - - ["", "Six of us would like a tasting on Sunday.", {tasting.people: "Six", tasting.date: "Sunday"}]
      - ["Which wines?", "Anything with bubbles.", {tasting.flight: "sparkling"}]
      - ["11am or 3pm?", "The morning one. Can the same group have a picnic that day?", {tasting.time: "11am", picnic.people: "Six", picnic.date: "Sunday"}]
      - ["Yes. When?", "1pm", {picnic.time: "1pm"}]
      - ["The Walled Garden is lovely at the moment.", "There, then.", {picnic.spot: "Walled Garden"}]
      - ["Anything else?", "Send me 12 bottles of Estate Brut.", {case_order.bottles: "12", case_order.wine: "Estate Brut"}]
      - ["Where and when?", "3 Quarry Hill, on Wednesday.", {case_order.address: "3 Quarry Hill", case_order.date: "Wednesday"}]
      - ["Ordered.", "Our driver won't be drinking, so five for the tasting.", {tasting.people: "five"}]
    - - ["Cellar door, hello.", "after some Old Block Shiraz, 6 bottles", {case_order.wine: "Old Block Shiraz", case_order.bottles: "6"}]
      - ["Delivery day?", "no rush, any", {case_order.date: "dontcare"}]
      - ["Address?", "88 Wattle Rd. we'd like to come try the new ones too", {case_order.address: "88 Wattle Rd"}]
      - ["Great. How many?", "2", {tasting.people: "2"}]
      - ["Which day?", "19 Feb, and we only drink cab sav and merlot", {tasting.date: "19 Feb", tasting.flight: "reds"}]
      - ["There's a 2:30 session.", "beauty", {tasting.time: "2:30"}]
      - ["See you then.", "make the order 18 actually", {case_order.bottles: "18"}]
    - - ["", "A picnic by the Mill Pond for 8, please.", {picnic.spot: "Mill Pond", picnic.people: "8"}]
      - ["What date?", "July 20 at noon.", {picnic.date: "July 20", picnic.time: "noon"}]
      - ["Would you like a tasting too?", "Yes, but four are children, so 4.", {tasting.people: "4"}]
      - ["Same day?", "Same day.", {tasting.date: "July 20"}]
      - ["And at what time?", "Before we eat. 10:45.", {tasting.time: "10:45"}]
      - ["Reds, whites or sparkling?", "Surprise us, we like it all.", {tasting.flight: "dontcare"}]
      - ["Will do.", "I'm worried about the kids near water. Put us in the Orchard.", {picnic.spot: "Orchard"}]
    - - ["Welcome.", "Tasting at 4 and hamper at 5:30, Friday for both", {tasting.time: "4", picnic.time: "5:30", tasting.date: "Friday", picnic.date: "Friday"}]
      - ["How many?", "Three for each", {tasting.people: "Three", picnic.people: "Three"}]
      - ["Where would you like to sit?", "No preference", {picnic.spot: "dontcare"}]
      - ["Our Hilltop Rosé is on offer by the case.", "I've still got 10 bottles from last year, thanks", {}]
      - ["Which flight?", "Chardonnay, riesling, that sort of thing", {tasting.flight: "whites"}]
      - ["Noted. It may rain on Friday evening.", "Then we'll do the outdoor bit on Saturday", {picnic.date: "Saturday"}]
      - ["Still 5:30?", "Yes", {}]
- name: coach_and_rail_agent
  services:
    - name: rail
      slots:
        - {name: dep, description: "station you leave from"}
        - {name: arr, description: "station you travel to"}
        - {name: day, description: "travel day", type: date}
        - {name: leave, description: "departure time", type: time}
        - {name: tickets, description: "passengers", type: integer}
    - name: coach
      description: long-distance bus seats
      slots:
        - {name: dep, description: "boarding town"}
        - {name: arr, description: "where you get off"}
        - {name: day, description: "travel day", type: date}
        - {name: tickets, description: "seats", type: integer}
    - name: guesthouse
      description: a bed for the night
      slots:
        - {name: town, description: "where to stay"}
        - {name: name, description: "the property"}
        - {name: day, description: "check-in", type: date}
        - {name: guests, description: "people staying", type: integer}
        - {name: price, description: "cost level", choices: ["low", "medium", "high"]}
  dialogues:
    - - ["", "Train from York to Inverness on Monday", {rail.dep: "York", rail.arr: "Inverness", rail.day: "Monday"}]
      - ["There's an 08:55 and a 13:55.", "The first, for 2", {rail.leave: "08:55", rail.tickets: "2"}]
      - ["Booked.", "We need a room there that night, both of us", {guesthouse.town: "Inverness", guesthouse.day: "Monday", guesthouse.guests: "2"}]
      - ["Any price in mind?", "We're on a shoestring", {guesthouse.price: "low"}]
      - ["Ness View is £48.", "Take it", {guesthouse.name: "Ness View"}]
      - ["Anything else?", "Bus onward from there to Ullapool", {coach.dep: "Inverness", coach.arr: "Ullapool"}]
      - ["Which day?", "Tuesday", {coach.day: "Tuesday"}]
      - ["Two seats?", "No, 1, she's staying on. And we're getting the train at Darlington, not York", {coach.tickets: "1", rail.dep: "Darlington"}]
    - - ["Where to?", "coach to Porto from Lisbon, 3 seats", {coach.arr: "Porto", coach.dep: "Lisbon", coach.tickets: "3"}]
      - ["Date?", "5 October", {coach.day: "5 October"}]
      - ["Done.", "for coming back we prefer train, same cities other way", {rail.dep: "Porto", rail.arr: "Lisbon"}]
      - ["Date?", "9 October", {rail.day: "9 October"}]
      - ["Time and passengers?", "hour is not important, same people", {rail.leave: "dontcare", rail.tickets: "3"}]
      - ["Do you need a place to stay?", "no, my cousin lives in Braga and has 2 rooms", {}]
      - ["All right.", "sorry, the going is 4 October", {coach.day: "4 October"}]
    - - ["", "I'm looking for a really upmarket guesthouse in Bath.", {guesthouse.price: "high", guesthouse.town: "Bath"}]
      - ["There's Crescent House, or The Limes, which has a garden.", "The one with the garden, from the 12th.", {guesthouse.name: "The Limes", guesthouse.day: "the 12th"}]
      - ["For how many?", "Before I forget, I need a train to get there on the same day.", {rail.arr: "Bath", rail.day: "the 12th"}]
      - ["From where?", "Reading.", {rail.dep: "Reading"}]
      - ["How many tickets?", "One.", {rail.tickets: "One"}]
      - ["Does the 14:27 suit?", "It does. And the room is for two, my husband's driving down.", {rail.leave: "14:27", guesthouse.guests: "two"}]
      - ["All confirmed.", "Marvellous.", {}]
    - - ["Travel desk.", "bus Albany to Boston friday, then train on to Portland saturday", {coach.dep: "Albany", coach.arr: "Boston", coach.day: "friday", rail.dep: "Boston", rail.arr: "Portland", rail.day: "saturday"}]
      - ["How many on the bus?", "four", {coach.tickets: "four"}]
      - ["And the train?", "same", {rail.tickets: "four"}]
      - ["There's a 6:10am train.", "way too early, something at 11:30am", {rail.leave: "11:30am"}]
      - ["Okay.", "and beds where we change, night we get off the bus", {guesthouse.town: "Boston", guesthouse.day: "friday"}]
      - ["Budget?", "don't care", {guesthouse.price: "dontcare"}]
      - ["Beacon Inn has rooms.", "let me read the reviews first", {}]
      - ["Sure.", "we're catching the bus in Springfield now", {coach.dep: "Springfield"}]
- name: supermarket_app
  services:
    - name: delivery
      description: groceries brought home
      slots:
        - {name: address, description: "where to"}
        - {name: slot_day, description: "day", type: date}
        - {name: slot_time, description: "time", type: time}
        - {name: substitutes, description: "allow replacement items", type: boolean}
    - name: deli_platter
      slots:
        - {name: platter, description: "what is on it"}
        - {name: serves, description: "people to feed", type: integer}
        - {name: store, description: "collection shop"}
        - {name: slot_day, description: "collection day", type: date}
        - {name: slot_time, description: "collection time", type: time}
    - name: optician
      slots:
        - {name: store, description: "shop for the eye test"}
        - {name: slot_day, description: "test day", type: date}
        - {name: slot_time, description: "test time", type: time}
        - {name: name, description: "person tested"}
  dialogues:
    - - ["", "Can I have my shopping brought on Thursday at 6pm?", {delivery.slot_day: "Thursday", delivery.slot_time: "6pm"}]
      - ["To which address?", "51 Heath Road. If something's out of stock just leave it off.", {delivery.address: "51 Heath Road", delivery.substitutes: "no"}]
      - ["Will do.", "I want a cheese platter for 15 too.", {deli_platter.platter: "cheese", deli_platter.serves: "15"}]
      - ["Those are collection only. Which day?", "Saturday", {deli_platter.slot_day: "Saturday"}]
      - ["Beeston store at 10am?", "Fine.", {deli_platter.store: "Beeston", deli_platter.slot_time: "10am"}]
      - ["Ordered.", "Might as well get my eyes tested there that same morning.", {optician.store: "Beeston", optician.slot_day: "Saturday"}]
      - ["What time?", "9:20", {optician.slot_time: "9:20"}]
      - ["Name?", "Paul Adeyemi. And the van had better come at 7pm.", {optician.name: "Paul Adeyemi", delivery.slot_time: "7pm"}]
    - - ["Hi, how can I help?", "eye test for my son Ravi Nair", {optician.name: "Ravi Nair"}]
      - ["Which store?", "whichever can do monday", {optician.store: "dontcare", optician.slot_day: "monday"}]
      - ["I have 4:40.", "ok", {optician.slot_time: "4:40"}]
      - ["Booked.", "now the weekly shop, to 12 Fern Way", {delivery.address: "12 Fern Way"}]
      - ["Day?", "tuesday", {delivery.slot_day: "tuesday"}]
      - ["Time?", "8", {delivery.slot_time: "8"}]
      - ["Happy with substitutions?", "yeah swap whatever. can ravi go wednesday instead", {delivery.substitutes: "yes", optician.slot_day: "wednesday"}]
    - - ["", "I need a sushi platter from your Lakeview store.", {deli_platter.platter: "sushi", deli_platter.store: "Lakeview"}]
      - ["For how many?", "We've invited 30 but I expect 20, so go with that.", {deli_platter.serves: "20"}]
      - ["When will you collect?", "December 31 at 3. Could the rest of my groceries be delivered the same day?", {deli_platter.slot_day: "December 31", deli_platter.slot_time: "3", delivery.slot_day: "December 31"}]
      - ["Only 7am is left that day.", "Ugh, no. December 30 then.", {delivery.slot_day: "December 30"}]
      - ["What time?", "Anytime, I'm home.", {delivery.slot_time: "dontcare"}]
      - ["Address?", "904 Pine Street", {delivery.address: "904 Pine Street"}]
      - ["All set.", "I'll pick up at Midtown rather than Lakeview.", {deli_platter.store: "Midtown"}]
    - - ["Hello.", "Eye test and a sandwich platter, both at Hove please", {optician.store: "Hove", deli_platter.store: "Hove", deli_platter.platter: "sandwich"}]
      - ["When's the eye test?", "2 April, 11:00", {optician.slot_day: "2 April", optician.slot_time: "11:00"}]
      - ["And the platter?", "That day, 11:45", {deli_platter.slot_day: "2 April", deli_platter.slot_time: "11:45"}]
      - ["How many does it need to feed?", "ten", {deli_platter.serves: "ten"}]
      - ["And who is the test for?", "Joan Ellery", {optician.name: "Joan Ellery"}]
      - ["Thank you.", "Do you deliver to Portslade, out of interest?", {}]
      - ["We do.", "Good to know. Take the numbers off the food for now, I'll ring round.", {deli_platter.serves: "CLEAR"}]
- name: office_facilities_bot
  services:
    - name: meeting_room
      slots:
        - {name: room, description: "room name"}
        - {name: date, description: "meeting day", type: date}
        - {name: start, description: "begins", type: time}
        - {name: attendees, description: "seats needed", type: integer}
    - name: catering
      description: food for internal meetings
      slots:
        - {name: menu, description: "meal", choices: ["breakfast", "lunch", "afternoon tea"]}
        - {name: deliver_to, description: "where it's set out"}
        - {name: date, description: "day", type: date}
        - {name: serve_at, description: "time", type: time}
        - {name: heads, description: "portions", type: integer}
    - name: visitor_pass
      description: let a guest into the building
      slots:
        - {name: visitor, description: "guest's name"}
        - {name: host, description: "employee they are seeing"}
        - {name: date, description: "visit day", type: date}
        - {name: arrival, description: "expected at", type: time}
    - name: it_help
      slots:
        - {name: issue, description: "what is broken"}
        - {name: location, description: "where the engineer goes"}
        - {name: date, description: "day of the fix", type: date}
  dialogues:
    - - ["", "Room for 12 on Wednesday at 10", {meeting_room.attendees: "12", meeting_room.date: "Wednesday", meeting_room.start: "10"}]
      - ["Everest is free.", "Grab it", {meeting_room.room: "Everest"}]
      - ["Done.", "Lunch for everyone in that room, same day", {catering.menu: "lunch", catering.heads: "12", catering.deliver_to: "Everest", catering.date: "Wednesday"}]
      - ["When?", "12:30", {catering.serve_at: "12:30"}]
      - ["Ordered.", "Sofia Berg is coming in from the client that day, she'll need a badge", {visitor_pass.visitor: "Sofia Berg", visitor_pass.date: "Wednesday"}]
      - ["Arriving when?", "9:45", {visitor_pass.arrival: "9:45"}]
      - ["Host?", "Me, Tom Ikeda. Two are leaving before the food so make that 10", {visitor_pass.host: "Tom Ikeda", catering.heads: "10"}]
    - - ["Facilities.", "there's a dead projector in Kestrel", {it_help.issue: "dead projector", it_help.location: "Kestrel"}]
      - ["Can we come tomorrow?", "yes", {it_help.date: "tomorrow"}]
      - ["Logged.", "and book me that room for friday", {meeting_room.room: "Kestrel", meeting_room.date: "friday"}]
      - ["Start time?", "2pm", {meeting_room.start: "2pm"}]
      - ["It's taken at 2pm. Osprey is free.", "fine, that one. 6 ppl", {meeting_room.room: "Osprey", meeting_room.attendees: "6"}]
      - ["Want any food?", "scones and a pot of earl grey at 3:30", {catering.menu: "afternoon tea", catering.serve_at: "3:30"}]
      - ["In Osprey on Friday for 6?", "yep", {catering.deliver_to: "Osprey", catering.date: "friday", catering.heads: "6"}]
      - ["Great.", "the repair can be any day now, no hurry", {it_help.date: "dontcare"}]
    - - ["", "Please issue a pass for Dr Hamid Rezaei, visiting Claire Dunn.", {visitor_pass.visitor: "Dr Hamid Rezaei", visitor_pass.host: "Claire Dunn"}]
      - ["For when?", "8 January at 08:30.", {visitor_pass.date: "8 January", visitor_pass.arrival: "08:30"}]
      - ["Issued.", "They will need a room on that date, any will do.", {meeting_room.date: "8 January", meeting_room.room: "dontcare"}]
      - ["From what time?", "09:00.", {meeting_room.start: "09:00"}]
      - ["How many?", "Three. And croissants and coffee for the same number, as he arrives.", {meeting_room.attendees: "Three", catering.menu: "breakfast", catering.heads: "Three", catering.serve_at: "08:30", catering.date: "8 January"}]
      - ["Where shall we set it out?", "Reception.", {catering.deliver_to: "Reception"}]
      - ["Very good.", "Claire is away, so Owen Platt will receive him.", {visitor_pass.host: "Owen Platt"}]
    - - ["What do you need?", "Book Atrium 2 for Monday, and get someone to look at a jammed printer today", {meeting_room.room: "Atrium 2", meeting_room.date: "Monday", it_help.issue: "jammed printer", it_help.date: "today"}]
      - ["Where's the printer?", "Post Room", {it_help.location: "Post Room"}]
      - ["And how many on Monday?", "25", {meeting_room.attendees: "25"}]
      - ["It's open at 9, 11 or 4.", "The last slot", {meeting_room.start: "4"}]
      - ["Any outside guests?", "No, Janet from floor 3 is presenting but she's staff", {}]
      - ["Okay.", "Hmm, the all-hands should be Tuesday", {meeting_room.date: "Tuesday"}]
      - ["Moved.", "Thanks", {}]
- name: family_theme_park
  services:
    - name: tickets
      description: park entry
      slots:
        - {name: visitDate, description: "day in the park", type: date}
        - {name: adults, description: "grown-ups", type: integer}
        - {name: children, description: "under 16s", type: integer}
    - name: character_meal
      slots:
        - {name: place, description: "restaurant"}
        - {name: mealDate, description: "day of the meal", type: date}
        - {name: mealTime, description: "seating", type: time}
        - {name: adults, description: "grown-ups eating", type: integer}
        - {name: children, description: "kids eating", type: integer}
  dialogues:
    - - ["", "2 adults and 3 kids for April 6", {tickets.adults: "2", tickets.children: "3", tickets.visitDate: "April 6"}]
      - ["Tickets are in your basket.", "Can the same bunch eat with the characters?", {character_meal.adults: "2", character_meal.children: "3"}]
      - ["Yes! Which day?", "April 7, before we drive home", {character_meal.mealDate: "April 7"}]
      - ["Dragon's Kitchen has 8:30.", "They'll love that", {character_meal.place: "Dragon's Kitchen", character_meal.mealTime: "8:30"}]
      - ["Booked.", "Grandma wants to come for the meal only, so 3 adults there", {character_meal.adults: "3"}]
      - ["Added.", "And my nephew's joining us on the rides, 4 kids", {tickets.children: "4"}]
      - ["Is he eating too?", "No, he goes home that night", {}]
    - - ["Hello!", "table at Pirate Galley for one adult and two children", {character_meal.place: "Pirate Galley", character_meal.adults: "one", character_meal.children: "two"}]
      - ["When?", "saturday 12:15", {character_meal.mealDate: "saturday", character_meal.mealTime: "12:15"}]
      - ["You'll need park entry as well.", "oh right, same day then", {tickets.visitDate: "saturday"}]
      - ["How many adults?", "i have an annual pass so 0", {tickets.adults: "0"}]
      - ["Children?", "both of them", {tickets.children: "two"}]
      - ["Done.", "they're 5 and 8, can they ride the big coaster?", {}]
      - ["Only the older one.", "ok. make lunch 1:00", {character_meal.mealTime: "1:00"}]
    - - ["", "We'd like to come on 28 May and have a character dinner that evening.", {tickets.visitDate: "28 May", character_meal.mealDate: "28 May"}]
      - ["How many for entry?", "One child, four adults.", {tickets.children: "One", tickets.adults: "four"}]
      - ["And for dinner?", "The child and just two of the adults.", {character_meal.children: "One", character_meal.adults: "two"}]
      - ["Royal Hall has princesses and Jungle Hut has animals.", "She's mad about animals, so that one.", {character_meal.place: "Jungle Hut"}]
      - ["What time?", "We really don't mind.", {character_meal.mealTime: "dontcare"}]
      - ["The park closes early on 28 May, by the way.", "Then move everything to 29 May.", {tickets.visitDate: "29 May", character_meal.mealDate: "29 May"}]
      - ["Moved.", "Thank you.", {}]
    - - ["Ticket line.", "entry for Sunday pls", {tickets.visitDate: "Sunday"}]
      - ["How many adults?", "wait is there a breakfast with the bears? want that at 9", {character_meal.mealTime: "9"}]
      - ["There is. How many adults at breakfast?", "5", {character_meal.adults: "5"}]
      - ["Children?", "6", {character_meal.children: "6"}]
      - ["It's at Honey Lodge on Sunday, okay?", "yep", {character_meal.place: "Honey Lodge", character_meal.mealDate: "Sunday"}]
      - ["Now, entry numbers?", "same as breakfast", {tickets.adults: "5", tickets.children: "6"}]
      - ["That's £310.", "oof. take the park date off, i'll look for a cheaper day", {tickets.visitDate: "CLEAR"}]
- name: phone_voice_assistant
  services:
    - name: calendar
      slots:
        - {name: title, description: "event"}
        - {name: where, description: "event location"}
        - {name: date, description: "event day", type: date}
        - {name: time, description: "event start", type: time}
    - name: weather
      description: forecasts
      slots:
        - {name: city, description: "place to check"}
        - {name: date, description: "forecast day", type: date}
        - {name: units, description: "temperature scale", choices: ["celsius", "fahrenheit"]}
    - name: alarm
      slots:
        - {name: time, description: "when it rings", type: time}
        - {name: date, description: "day it rings", type: date}
        - {name: repeat, description: "rings every week", type: boolean}
    - name: call
      description: schedule a phone call
      slots:
        - {name: contact, description: "who to ring"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: directions
      slots:
        - {name: start, description: "route begins"}
        - {name: end, description: "route ends"}
        - {name: mode, description: "way of travelling", choices: ["drive", "walk", "transit"]}
  dialogues:
    - - ["", "add job interview on tuesday at ten thirty", {calendar.title: "job interview", calendar.date: "tuesday", calendar.time: "ten thirty"}]
      - ["Where is it?", "harbour tower", {calendar.where: "harbour tower"}]
      - ["Added.", "wake me at seven that day", {alarm.time: "seven", alarm.date: "tuesday"}]
      - ["Every week?", "just the once", {alarm.repeat: "no"}]
      - ["Set.", "how do i get there by bus from mill lane", {directions.end: "harbour tower", directions.mode: "transit", directions.start: "mill lane"}]
      - ["It takes 70 minutes.", "uh then get me up at six thirty", {alarm.time: "six thirty"}]
      - ["Changed.", "and ring mum at noon the same day", {call.contact: "mum", call.time: "noon", call.date: "tuesday"}]
    - - ["", "What's the weather in Denver on Saturday?", {weather.city: "Denver", weather.date: "Saturday"}]
      - ["", "In Fahrenheit please", {weather.units: "fahrenheit"}]
      - ["", "Put a barbecue in my calendar for that day at 4pm", {calendar.title: "barbecue", calendar.date: "Saturday", calendar.time: "4pm"}]
      - ["", "It's at Sloan Park", {calendar.where: "Sloan Park"}]
      - ["", "Schedule a call with Marcus for Friday", {call.contact: "Marcus", call.date: "Friday"}]
      - ["", "At 6pm", {call.time: "6pm"}]
      - ["", "Show me the forecast for Sunday instead", {weather.date: "Sunday"}]
      - ["", "Okay move the barbecue to that day", {calendar.date: "Sunday"}]
    - - ["Listening.", "alarm for 5:45 and a call to Yusuf at 8", {alarm.time: "5:45", call.contact: "Yusuf", call.time: "8"}]
      - ["Which day for the alarm?", "Monday, every week", {alarm.date: "Monday", alarm.repeat: "yes"}]
      - ["And the call?", "tomorrow", {call.date: "tomorrow"}]
      - ["Okay.", "will it rain in Izmir then", {weather.city: "Izmir", weather.date: "tomorrow"}]
      - ["Celsius or Fahrenheit?", "either", {weather.units: "dontcare"}]
      - ["Dry, 24 degrees.", "not Yusuf, I meant Yasemin", {call.contact: "Yasemin"}]
      - ["Fixed.", "that's all", {}]
    - - ["", "Directions on foot to Grand Library", {directions.mode: "walk", directions.end: "Grand Library"}]
      - ["Starting from Oak Station?", "Yes", {directions.start: "Oak Station"}]
      - ["It's 35 minutes.", "Save book club there on the 3rd", {calendar.title: "book club", calendar.where: "Grand Library", calendar.date: "the 3rd"}]
      - ["What time?", "7pm", {calendar.time: "7pm"}]
      - ["Shall I set an alarm for 6pm?", "No need", {}]
      - ["Okay.", "That's too far to walk, I'll take the car", {directions.mode: "drive"}]
      - ["Ten minutes by car.", "And remove the time from the event, they haven't confirmed", {calendar.time: "CLEAR"}]
