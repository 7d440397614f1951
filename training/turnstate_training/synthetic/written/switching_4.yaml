# Model-written and model-labelled.
- name: dog_care_company
  services:
    - name: grooming
      slots:
        - {name: dog, description: "pet's name"}
        - {name: day, description: "day of the groom", type: date}
        - {name: time, description: "appointment", type: time}
        - {name: salon, description: "which shop"}
    - name: boarding
      description: overnight kennels
      slots:
        - {name: dog, description: "who is staying"}
        - {name: from_day, description: "first night", type: date}
        - {name: to_day, description: "going home", type: date}
        - {name: kennel, description: "which site"}
    - name: pet_taxi
      description: we drive your dog
      slots:
        - {name: collect_from, description: "start"}
        - {name: take_to, description: "finish"}
        - {name: day, description: "day of the trip", type: date}
        - {name: time, description: "collection", type: time}
  dialogues:
    - - ["", "Biscuit needs to board from 3 August to 10 August.", {boarding.dog: "Biscuit", boarding.from_day: "3 August", boarding.to_day: "10 August"}]
      - ["Willow Farm has a space.", "Great, he likes it there.", {boarding.kennel: "Willow Farm"}]
      - ["Reserved.", "Could he have a wash on the day he comes home?", {grooming.dog: "Biscuit", grooming.day: "10 August"}]
      - ["Yes, at Suds on Main. Is 2pm okay?", "Both fine.", {grooming.salon: "Suds on Main", grooming.time: "2pm"}]
      - ["How will he get there?", "Can you drive him from the kennels to the groomer that day?", {pet_taxi.collect_from: "Willow Farm", pet_taxi.take_to: "Suds on Main", pet_taxi.day: "10 August"}]
      - ["We can. What time?", "1:15pm", {pet_taxi.time: "1:15pm"}]
      - ["Done.", "We now leave a day sooner, so drop-off is 2 August.", {boarding.from_day: "2 August"}]
    - - ["Hello!", "haircut for Luna on friday", {grooming.dog: "Luna", grooming.day: "friday"}]
      - ["Time?", "don't mind", {grooming.time: "dontcare"}]
      - ["Eastside or Old Town?", "Old Town. my other dog needs a kennel", {grooming.salon: "Old Town"}]
      - ["Name?", "Rocco", {boarding.dog: "Rocco"}]
      - ["From when?", "same day as her haircut till monday", {boarding.from_day: "friday", boarding.to_day: "monday"}]
      - ["Hilltop Kennels?", "not there, he came back with a cough", {}]
      - ["Brook Lodge, then?", "yes. and luna's better on thursday", {boarding.kennel: "Brook Lodge", grooming.day: "thursday"}]
    - - ["", "I need my dog picked up from 6 Ash Grove tomorrow.", {pet_taxi.collect_from: "6 Ash Grove", pet_taxi.day: "tomorrow"}]
      - ["Going where?", "To Pampered Paws, and I need to book the groom there too.", {pet_taxi.take_to: "Pampered Paws", grooming.salon: "Pampered Paws"}]
      - ["They have 10:00 or 11:30 tomorrow.", "The later.", {grooming.time: "11:30", grooming.day: "tomorrow"}]
      - ["The dog's name?", "Mr Pickles. He's 13 and a bit deaf.", {grooming.dog: "Mr Pickles"}]
      - ["And when should the van come?", "11", {pet_taxi.time: "11"}]
      - ["All arranged.", "He'll be at my neighbour's, 8 Ash Grove.", {pet_taxi.collect_from: "8 Ash Grove"}]
      - ["Updated.", "Thanks ever so much.", {}]
    - - ["How can I help?", "Groom for Max, boarding for Daisy", {grooming.dog: "Max", boarding.dog: "Daisy"}]
      - ["When is Max's?", "Nov 4 at 9", {grooming.day: "Nov 4", grooming.time: "9"}]
      - ["And Daisy's stay?", "Home on Nov 20, in on Nov 15", {boarding.to_day: "Nov 20", boarding.from_day: "Nov 15"}]
      - ["Which kennel?", "Any of them", {boarding.kennel: "dontcare"}]
      - ["So that's Max for grooming and Daisy for boarding.", "Wait, other way around", {grooming.dog: "Daisy", boarding.dog: "Max"}]
      - ["Swapped. Need transport?", "I'll drive, I'm only 5 minutes from Elm Street", {}]
      - ["Okay.", "Leave the going-home date blank, my flight isn't booked", {boarding.to_day: "CLEAR"}]
- name: city_council_line
  services:
    - name: pothole
      description: report road damage
      slots:
        - {name: street, description: "where the damage is"}
        - {name: noticed, description: "day it was seen", type: date}
        - {name: reporter, description: "who reports it"}
    - name: visitor_permit
      slots:
        - {name: street, description: "where the car will park"}
        - {name: start, description: "first day", type: date}
        - {name: days, description: "length", type: integer}
        - {name: driver, description: "visitor's name"}
    - name: hall_hire
      slots:
        - {name: hall, description: "community building"}
        - {name: date, description: "day of hire", type: date}
        - {name: hours, description: "length", type: integer}
        - {name: hirer, description: "responsible person"}
        - {name: kitchen, description: "uses the kitchen", type: boolean}
  dialogues:
    - - ["", "There's a huge hole in Albert Road, I hit it yesterday.", {pothole.street: "Albert Road", pothole.noticed: "yesterday"}]
      - ["Your name?", "Denise Fowler", {pothole.reporter: "Denise Fowler"}]
      - ["Reported.", "I also need a guest permit for the same street.", {visitor_permit.street: "Albert Road"}]
      - ["Name?", "Craig Fowler", {visitor_permit.driver: "Craig Fowler"}]
      - ["From when and for how long?", "21 June, 4 days.", {visitor_permit.start: "21 June", visitor_permit.days: "4"}]
      - ["Issued.", "We're throwing him a party the day he arrives. Can I hire a hall in my name?", {hall_hire.date: "21 June", hall_hire.hirer: "Denise Fowler"}]
      - ["Jubilee Rooms is free. For how long?", "That's ideal. 5 hours.", {hall_hire.hall: "Jubilee Rooms", hall_hire.hours: "5"}]
      - ["Kitchen?", "We're bringing cold food so no. The hole's really on Albert Terrace, come to think of it.", {hall_hire.kitchen: "no", pothole.street: "Albert Terrace"}]
    - - ["Council services.", "want to hire Moss Side Hub on the 16th", {hall_hire.hall: "Moss Side Hub", hall_hire.date: "the 16th"}]
      - ["For how long?", "3", {hall_hire.hours: "3"}]
      - ["Will you be cooking?", "yes big pot of jollof", {hall_hire.kitchen: "yes"}]
      - ["Under what name?", "Femi Ojo. the dj needs to park on Clay Street that day", {hall_hire.hirer: "Femi Ojo", visitor_permit.street: "Clay Street", visitor_permit.start: "the 16th"}]
      - ["For how long?", "1", {visitor_permit.days: "1"}]
      - ["Under what name?", "Kwame Asante", {visitor_permit.driver: "Kwame Asante"}]
      - ["Done.", "3 hours wont be enough, give us 6", {hall_hire.hours: "6"}]
    - - ["", "Parking permit for my sister Elena Popa, please.", {visitor_permit.driver: "Elena Popa"}]
      - ["Which street?", "Vine Lane", {visitor_permit.street: "Vine Lane"}]
      - ["Starting?", "Friday, for seven days. While I have you, the road is breaking up near the school.", {visitor_permit.start: "Friday", visitor_permit.days: "seven"}]
      - ["Which street?", "Chapel Hill", {pothole.street: "Chapel Hill"}]
      - ["When did you see it?", "Monday", {pothole.noticed: "Monday"}]
      - ["Shall I put Elena Popa as the reporter?", "No, put me, Mihai Popa.", {pothole.reporter: "Mihai Popa"}]
      - ["Thank you.", "She has just texted, she comes Saturday.", {visitor_permit.start: "Saturday"}]
    - - ["Good morning.", "Alan Reeve here. Put my name on a hall booking and on a pothole report.", {hall_hire.hirer: "Alan Reeve", pothole.reporter: "Alan Reeve"}]
      - ["Where's the pothole?", "Station Approach. I spotted it on 2 March.", {pothole.street: "Station Approach", pothole.noticed: "2 March"}]
      - ["And which hall?", "Any that's free on 30 March.", {hall_hire.hall: "dontcare", hall_hire.date: "30 March"}]
      - ["How many hours?", "Two, it's only the chess club.", {hall_hire.hours: "Two"}]
      - ["The kitchen is £10 extra.", "We'll bring flasks.", {hall_hire.kitchen: "no"}]
      - ["Booked.", "How long do repairs take? The one on Green Lane took 8 weeks.", {}]
      - ["Usually about ten days.", "I'll believe it when I see it.", {}]
- name: kids_party_company
  services:
    - name: entertainer
      description: performers for parties
      slots:
        - {name: act, description: "kind of performer", choices: ["magician", "clown", "face painter", "DJ"]}
        - {name: venue, description: "where they perform"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start of the act", type: time}
    - name: pizza
      slots:
        - {name: venue, description: "delivery place"}
        - {name: date, description: "delivery day", type: date}
        - {name: time, description: "when it arrives", type: time}
        - {name: count, description: "number of pizzas", type: integer}
    - name: goody_bags
      slots:
        - {name: theme, description: "design"}
        - {name: count, description: "number of bags", type: integer}
        - {name: date, description: "ready by", type: date}
        - {name: price_level, description: "range", choices: ["value", "classic", "deluxe"]}
  dialogues:
    - - ["", "Looking for someone who does card tricks and rabbits out of hats, on 8 March", {entertainer.act: "magician", entertainer.date: "8 March"}]
      - ["Where and when?", "Scout Hut, 2pm", {entertainer.venue: "Scout Hut", entertainer.time: "2pm"}]
      - ["Booked.", "Pizzas to the same place that day", {pizza.venue: "Scout Hut", pizza.date: "8 March"}]
      - ["How many?", "7", {pizza.count: "7"}]
      - ["What time?", "3:15", {pizza.time: "3:15"}]
      - ["Anything else?", "18 dinosaur bags", {goody_bags.count: "18", goody_bags.theme: "dinosaur"}]
      - ["Ready by when?", "6 March. Your cheapest range is fine", {goody_bags.date: "6 March", goody_bags.price_level: "value"}]
      - ["Got it.", "They eat like horses, better have 9 pizzas", {pizza.count: "9"}]
    - - ["Party line!", "twelve goody bags by Friday", {goody_bags.count: "twelve", goody_bags.date: "Friday"}]
      - ["Theme?", "anything, she's turning 3, she won't notice", {goody_bags.theme: "dontcare"}]
      - ["Value, classic or deluxe?", "middle. can we have a face painter too", {goody_bags.price_level: "classic", entertainer.act: "face painter"}]
      - ["Which day?", "Saturday", {entertainer.date: "Saturday"}]
      - ["She's free at 10 or 1.", "10, at 27 Poplar Court", {entertainer.time: "10", entertainer.venue: "27 Poplar Court"}]
      - ["Lovely.", "turns out she does care. unicorn please", {goody_bags.theme: "unicorn"}]
      - ["Unicorns it is.", "and two more kids said yes so fourteen", {goody_bags.count: "fourteen"}]
    - - ["", "A DJ at 6 and ten pizzas at 7, both at Riverside Gym.", {entertainer.act: "DJ", entertainer.time: "6", pizza.count: "ten", pizza.time: "7", entertainer.venue: "Riverside Gym", pizza.venue: "Riverside Gym"}]
      - ["What's the date?", "October 25 for everything.", {entertainer.date: "October 25", pizza.date: "October 25"}]
      - ["Goody bags?", "They're 14, they'd be mortified.", {}]
      - ["The DJ can't start until 6:30. Is that okay?", "Sure.", {entertainer.time: "6:30"}]
      - ["Great.", "Then push the food to 7:45.", {pizza.time: "7:45"}]
      - ["Done.", "Oh, food's not allowed in the gym. Send it to Maple Cafeteria next door.", {pizza.venue: "Maple Cafeteria"}]
      - ["Will do.", "Perfect, thanks.", {}]
    - - ["Hi, what are you after?", "5 pizzas for Sunday", {pizza.count: "5", pizza.date: "Sunday"}]
      - ["Where to?", "We haven't found a place. Any ideas?", {}]
      - ["We often deliver to Bluebell Pavilion.", "Okay, there", {pizza.venue: "Bluebell Pavilion"}]
      - ["Would you like a clown as well?", "God no, he's terrified. A magician, same day and place", {entertainer.act: "magician", entertainer.date: "Sunday", entertainer.venue: "Bluebell Pavilion"}]
      - ["Starting at?", "11:30", {entertainer.time: "11:30"}]
      - ["And the pizzas?", "12:30. Plus your top range bags, ready that day", {pizza.time: "12:30", goody_bags.price_level: "deluxe", goody_bags.date: "Sunday"}]
      - ["How many?", "16", {goody_bags.count: "16"}]
      - ["Noted.", "Unset the show time, I need to ask when the hall opens", {entertainer.time: "CLEAR"}]
- name: telecom_provider
  services:
    - name: broadband
      description: home internet installation
      slots:
        - {name: addr, description: "install address"}
        - {name: inst_dt, description: "engineer day", type: date}
        - {name: holder, description: "account holder"}
        - {name: plan, description: "price tier", choices: ["basic", "plus", "max"]}
    - name: mobile
      slots:
        - {name: handset, description: "phone model"}
        - {name: addr, description: "where the phone is sent"}
        - {name: start_dt, description: "contract start", type: date}
        - {name: holder, description: "who uses the line"}
        - {name: plan, description: "price tier", choices: ["basic", "plus", "max"]}
  dialogues:
    - - ["", "I'd like internet put in at 14 Cedar Walk.", {broadband.addr: "14 Cedar Walk"}]
      - ["Basic is £22, plus £30, max £45.", "The dearest, we all stream.", {broadband.plan: "max"}]
      - ["An engineer can come on 7 May.", "Good. It's in the name of Rachel Stein.", {broadband.inst_dt: "7 May", broadband.holder: "Rachel Stein"}]
      - ["That's ordered.", "My son needs a Pixel 8, sent to the same address.", {mobile.handset: "Pixel 8", mobile.addr: "14 Cedar Walk"}]
      - ["Which plan?", "basic", {mobile.plan: "basic"}]
      - ["Name?", "Eli Stein", {mobile.holder: "Eli Stein"}]
      - ["When should it start?", "Same day as the engineer.", {mobile.start_dt: "7 May"}]
      - ["Done.", "That adds up. Drop the house to plus.", {broadband.plan: "plus"}]
    - - ["Hi, how can I help?", "new iphone 15 on the plus plan", {mobile.handset: "iphone 15", mobile.plan: "plus"}]
      - ["Who's it for?", "me, Jamal Reed", {mobile.holder: "Jamal Reed"}]
      - ["Where should we ship it?", "my work, 200 Commerce Blvd", {mobile.addr: "200 Commerce Blvd"}]
      - ["Okay.", "wifi for my apartment too, same name same tier", {broadband.holder: "Jamal Reed", broadband.plan: "plus"}]
      - ["At 200 Commerce Blvd?", "no that's the office. 63 Grant Ave", {broadband.addr: "63 Grant Ave"}]
      - ["Which day?", "whenever, i can work from home", {broadband.inst_dt: "dontcare"}]
      - ["All right.", "you know what ship the phone to the apartment too", {mobile.addr: "63 Grant Ave"}]
    - - ["", "Broadband and a mobile please, cheapest plan on both.", {broadband.plan: "basic", mobile.plan: "basic"}]
      - ["Which handset?", "I don't mind. My old Nokia lasted 11 years.", {mobile.handset: "dontcare"}]
      - ["When should the phone contract begin?", "1 February", {mobile.start_dt: "1 February"}]
      - ["For the installation I have 28 January or 5 February.", "The former.", {broadband.inst_dt: "28 January"}]
      - ["Name and address?", "Walter Finch, Rose Cottage, for the pair of them.", {broadband.holder: "Walter Finch", mobile.holder: "Walter Finch", broadband.addr: "Rose Cottage", mobile.addr: "Rose Cottage"}]
      - ["Thank you.", "On second thoughts the phone should be in my wife's name, Ida Finch.", {mobile.holder: "Ida Finch"}]
      - ["Changed.", "Much obliged.", {}]
    - - ["Welcome.", "Can the fibre be installed on Thursday?", {broadband.inst_dt: "Thursday"}]
      - ["Yes. Address?", "First tell me, you have Galaxy S24? I want one.", {mobile.handset: "Galaxy S24"}]
      - ["We do. Which plan for it?", "max", {mobile.plan: "max"}]
      - ["Starting when?", "Today", {mobile.start_dt: "Today"}]
      - ["Good. Now, the address for the fibre?", "5 Marigold Enclave", {broadband.addr: "5 Marigold Enclave"}]
      - ["And the plan?", "What is difference between basic and plus?", {}]
      - ["Plus is three times as fast.", "Faster one then. And engineer on Friday, not Thursday.", {broadband.plan: "plus", broadband.inst_dt: "Friday"}]
- name: national_park_office
  services:
    - name: campsite
      slots:
        - {name: campground, description: "where you pitch"}
        - {name: arrive, description: "first night", type: date}
        - {name: nights, description: "how long", type: integer}
        - {name: party, description: "campers", type: integer}
    - name: trail_permit
      description: day permits for restricted trails
      slots:
        - {name: trail, description: "route"}
        - {name: date, description: "hiking day", type: date}
        - {name: party, description: "hikers", type: integer}
        - {name: leader, description: "permit holder"}
    - name: shuttle
      slots:
        - {name: board_at, description: "where you get on"}
        - {name: alight_at, description: "where you get off"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "departure", type: time}
        - {name: party, description: "seats", type: integer}
  dialogues:
    - - ["", "Need a site for 4 people, two nights from Sept 5", {campsite.party: "4", campsite.nights: "two", campsite.arrive: "Sept 5"}]
      - ["Aspen Flat has openings.", "Sounds good", {campsite.campground: "Aspen Flat"}]
      - ["Reserved.", "We all want to hike Eagle Ridge on Sept 6", {trail_permit.party: "4", trail_permit.trail: "Eagle Ridge", trail_permit.date: "Sept 6"}]
      - ["Who's leading?", "Dana Whitfield", {trail_permit.leader: "Dana Whitfield"}]
      - ["Issued.", "Is there a bus from our camp to the trail that morning? Book it", {shuttle.board_at: "Aspen Flat", shuttle.alight_at: "Eagle Ridge", shuttle.date: "Sept 6"}]
      - ["It goes at 6:00, 7:00 and 8:00.", "The middle one, same group", {shuttle.time: "7:00", shuttle.party: "4"}]
      - ["All set.", "Let's stay three nights", {campsite.nights: "three"}]
    - - ["Ranger station.", "permit for The Narrows, saturday, just me", {trail_permit.trail: "The Narrows", trail_permit.date: "saturday", trail_permit.party: "just me"}]
      - ["Name?", "Owen Tsosie. might camp too", {trail_permit.leader: "Owen Tsosie"}]
      - ["Arriving when?", "friday", {campsite.arrive: "friday"}]
      - ["How many people?", "3, the others are just fishing", {campsite.party: "3"}]
      - ["Which campground?", "any with space. 2 nights", {campsite.campground: "dontcare", campsite.nights: "2"}]
      - ["Storms are forecast for Saturday.", "then i'll hike sunday", {trail_permit.date: "sunday"}]
      - ["Changed.", "appreciate it", {}]
    - - ["", "Two seats on the shuttle to Mirror Lake from Visitor Center, please.", {shuttle.party: "Two", shuttle.alight_at: "Mirror Lake", shuttle.board_at: "Visitor Center"}]
      - ["When?", "July 2 at 3pm.", {shuttle.date: "July 2", shuttle.time: "3pm"}]
      - ["Booked.", "We'd like to camp where it drops us, from that night.", {campsite.campground: "Mirror Lake", campsite.arrive: "July 2"}]
      - ["How many nights?", "5", {campsite.nights: "5"}]
      - ["And people?", "Six. The rest are walking in.", {campsite.party: "Six"}]
      - ["Do you want a permit for Granite Dome?", "We did it in 2019 and once was enough.", {}]
      - ["Fair enough.", "Make our bus the 1pm, so we can pitch in daylight.", {shuttle.time: "1pm"}]
    - - ["Hello.", "We are 5 for camping and 3 for a hike", {campsite.party: "5", trail_permit.party: "3"}]
      - ["Which trail? Fern Canyon is easy and Devil's Stair is strenuous.", "The easy one", {trail_permit.trail: "Fern Canyon"}]
      - ["On what day?", "14 August", {trail_permit.date: "14 August"}]
      - ["And when do you arrive to camp?", "The same day, for one night", {campsite.arrive: "14 August", campsite.nights: "one"}]
      - ["I could put you at Bear Creek.", "With that name, no thank you", {}]
      - ["Sunny Meadow?", "Better. The permit is for Lukas Brenner", {campsite.campground: "Sunny Meadow", trail_permit.leader: "Lukas Brenner"}]
      - ["Done.", "Now everybody who is camping wants to walk also", {trail_permit.party: "5"}]
- name: post_and_print_shop
  services:
    - name: printing
      description: copies and posters
      slots:
        - {name: item, description: "what is printed"}
        - {name: qty, description: "copies", type: integer}
        - {name: ready_on, description: "needed by", type: date}
        - {name: shop, description: "branch that prints it"}
    - name: courier
      slots:
        - {name: pickup, description: "collected from"}
        - {name: dest, description: "taken to"}
        - {name: send_on, description: "day sent", type: date}
        - {name: qty, description: "parcels", type: integer}
        - {name: recipient, description: "who signs for it"}
    - name: notary
      description: witness a signature
      slots:
        - {name: document, description: "what is signed"}
        - {name: shop, description: "branch"}
        - {name: day, description: "appointment day", type: date}
        - {name: signer, description: "person signing"}
  dialogues:
    - - ["", "I need 500 flyers by Thursday", {printing.qty: "500", printing.item: "flyers", printing.ready_on: "Thursday"}]
      - ["Our Bridge Street shop can do that.", "OK, use them", {printing.shop: "Bridge Street"}]
      - ["In the queue.", "Then courier them from there to Corn Exchange the same day", {courier.pickup: "Bridge Street", courier.dest: "Corn Exchange", courier.send_on: "Thursday"}]
      - ["How many boxes?", "2", {courier.qty: "2"}]
      - ["Who'll sign?", "Nadia Karim", {courier.recipient: "Nadia Karim"}]
      - ["Booked.", "Make the print run 750", {printing.qty: "750"}]
      - ["That'll need 3 boxes.", "3 it is", {courier.qty: "3"}]
    - - ["How can I help?", "Can someone notarize a power of attorney on Monday?", {notary.document: "power of attorney", notary.day: "Monday"}]
      - ["Yes. Who is signing?", "My father, Luis Ortega.", {notary.signer: "Luis Ortega"}]
      - ["Downtown or Westgate?", "Westgate. After that it has to go to our lawyer.", {notary.shop: "Westgate"}]
      - ["Name?", "Susan Cho", {courier.recipient: "Susan Cho"}]
      - ["Address?", "10 Court Plaza. Send it from the branch, one envelope.", {courier.dest: "10 Court Plaza", courier.pickup: "Westgate", courier.qty: "one"}]
      - ["Which day?", "Wednesday", {courier.send_on: "Wednesday"}]
      - ["All set.", "Dad can't do Monday. Tuesday for him.", {notary.day: "Tuesday"}]
    - - ["", "four parcels from Unit 9 to Dock Road Depot", {courier.qty: "four", courier.pickup: "Unit 9", courier.dest: "Dock Road Depot"}]
      - ["When?", "tomorrow. need business cards as well", {courier.send_on: "tomorrow", printing.item: "business cards"}]
      - ["How many?", "200", {printing.qty: "200"}]
      - ["By when?", "no deadline, whenever", {printing.ready_on: "dontcare"}]
      - ["Which shop?", "Hanley", {printing.shop: "Hanley"}]
      - ["And who's receiving the parcels?", "anyone there can sign", {courier.recipient: "dontcare"}]
      - ["Okay.", "just found another box, five", {courier.qty: "five"}]
    - - ["Hello.", "Print 30 booklets and witness my affidavit, all on 9 June if possible.", {printing.qty: "30", printing.item: "booklets", notary.document: "affidavit", printing.ready_on: "9 June", notary.day: "9 June"}]
      - ["The notary is at Queen Square that day.", "That's fine.", {notary.shop: "Queen Square"}]
      - ["And where should we print?", "Same place, save me a trip.", {printing.shop: "Queen Square"}]
      - ["Your name, for the notary?", "Bronwyn Hale", {notary.signer: "Bronwyn Hale"}]
      - ["Thank you.", "What would it cost to send a box to Perth, roughly?", {}]
      - ["About $28.", "I'll carry it. Forget the number of booklets for now, I'm still counting.", {printing.qty: "CLEAR"}]
      - ["Removed.", "Okay, 45.", {printing.qty: "45"}]
