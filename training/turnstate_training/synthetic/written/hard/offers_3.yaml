# Model-written and model-labelled.
- name: jazz_trip_with_hotel
  services:
    - name: concerts
      description: Discover live music and reserve tickets
      slots:
        - {name: music_style, description: "Style of music"}
        - {name: town, description: "Town where the concert is held"}
        - {name: act, description: "Band or singer"}
        - {name: concert_day, description: "Day of the concert", type: date}
        - {name: qty, description: "Number of tickets", type: integer}
    - name: lodging
      description: Search and reserve hotel rooms
      slots:
        - {name: town, description: "Town of the hotel"}
        - {name: min_stars, description: "Lowest acceptable star class", type: integer}
        - {name: hotel, description: "Hotel to reserve"}
        - {name: first_night, description: "Day of arrival", type: date}
        - {name: rooms, description: "Number of rooms", type: integer}
  dialogues:
    - - ["", "I'd love to hear some bluegrass in Asheville.", {concerts.music_style: "bluegrass", concerts.town: "Asheville"}]
      - ["Copperline Ramblers play on September 14 at Depot Hall.", "What time do the doors open?", {}]
      - ["At 7, with music from 8.", "Sounds perfect. We need 6 tickets.", {concerts.act: "Copperline Ramblers", concerts.concert_day: "September 14", concerts.qty: "6"}]
      - ["You have 6 tickets.", "We'll stay over that night. Find a hotel there with 3 rooms.", {lodging.town: "Asheville", lodging.first_night: "September 14", lodging.rooms: "3"}]
      - ["Ridgeway Motor Inn is a 2 star at $89.", "I'd want at least 4 stars.", {lodging.min_stars: "4"}]
      - ["Hotel Laurelwood is a 5 star at $240.", "Is parking free?", {}]
      - ["It is.", "Okay, reserve it.", {lodging.hotel: "Hotel Laurelwood"}]
      - ["3 rooms on September 14 at Hotel Laurelwood?", "Yes, thank you.", {}]
    - - ["", "I need one room in Lyon from 2 December.", {lodging.rooms: "one", lodging.town: "Lyon", lodging.first_night: "2 December"}]
      - ["Maison Perrache is a 3 star hotel near the station, €112.", "That will be fine.", {lodging.hotel: "Maison Perrache"}]
      - ["It's reserved.", "Is there any jazz in the city during my stay?", {concerts.music_style: "jazz", concerts.town: "Lyon"}]
      - ["Nadia Brel Trio on 3 December, or Blue Atlas on 5 December.", "Which is cheaper?", {}]
      - ["The trio is €22 and the other is €35.", "The trio, then. A single ticket.", {concerts.act: "Nadia Brel Trio", concerts.concert_day: "3 December", concerts.qty: "one"}]
      - ["One ticket for 3 December. Shall I pay?", "Make it two, I'll bring a colleague.", {concerts.qty: "two"}]
- name: eye_exam_and_lift
  services:
    - name: optician
      slots:
        - {name: suburb, description: "area of the store"}
        - {name: store, description: "optician's shop"}
        - {name: examDate, description: "day of the eye test", type: date}
        - {name: examTime, description: "time of the eye test", type: time}
        - {name: contactLenses, description: "also wants a lens fitting", type: boolean}
    - name: communityRide
      slots:
        - {name: pickupAddress, description: "where to collect the rider"}
        - {name: goingTo, description: "place to drop the rider"}
        - {name: rideDate, description: "day of the ride", type: date}
        - {name: wheelchair, description: "needs a wheelchair ramp", type: boolean}
  dialogues:
    - - ["Good morning.", "Good morning. I'm due an eye test, and I live in Glenelg.", {optician.suburb: "Glenelg"}]
      - ["Clearwater Optical has 12 March at 11:20.", "Do they bulk bill?", {}]
      - ["They do.", "That will suit me nicely.", {optician.store: "Clearwater Optical", optician.examDate: "12 March", optician.examTime: "11:20"}]
      - ["Would you like a contact lens fitting too?", "Not at my age, dear.", {optician.contactLenses: "no"}]
      - ["You're booked in.", "I'll need a lift to the appointment from 5 Pier Lane.", {communityRide.goingTo: "Clearwater Optical", communityRide.rideDate: "12 March", communityRide.pickupAddress: "5 Pier Lane"}]
      - ["Do you need a ramp?", "No, I manage with a stick.", {communityRide.wheelchair: "no"}]
    - - ["", "Eye test and a contacts fitting on Friday, please, somewhere in Didsbury.", {optician.contactLenses: "yes", optician.examDate: "Friday", optician.suburb: "Didsbury"}]
      - ["Iris & Frame has 10:00.", "Is it step-free?", {}]
      - ["There are three steps. Moorcroft Eyecare is level and has 2:45.", "The level one, please.", {optician.store: "Moorcroft Eyecare", optician.examTime: "2:45"}]
      - ["Friday at 2:45 at Moorcroft Eyecare. Is that correct?", "It is.", {}]
      - ["Anything else?", "A van that can take my wheelchair, to go there that day.", {communityRide.wheelchair: "yes", communityRide.goingTo: "Moorcroft Eyecare", communityRide.rideDate: "Friday"}]
      - ["I have 27 Atwood Road on file. Collect you there?", "No, I'll be at my son's, 90 Barlow Drive.", {communityRide.pickupAddress: "90 Barlow Drive"}]
- name: island_ferry_and_scooter
  services:
    - name: ferry
      description: passenger ferry crossings
      slots:
        - {name: island, description: "Island to sail to"}
        - {name: sail_date, description: "Day of the crossing", type: date}
        - {name: vessel, description: "Name of the boat"}
        - {name: sail_time, description: "Time the boat leaves", type: time}
        - {name: passengers, description: "People crossing", type: integer}
    - name: scooters
      description: scooter rental
      slots:
        - {name: island, description: "Island where the scooters are collected"}
        - {name: shop, description: "Rental company"}
        - {name: from_date, description: "First day of the rental", type: date}
        - {name: collect_time, description: "Collection time", type: time}
        - {name: count, description: "Scooters wanted", type: integer}
  dialogues:
    - - ["", "Three of us want to go to Naxos on July 8.", {ferry.passengers: "Three", ferry.island: "Naxos", ferry.sail_date: "July 8"}]
      - ["Aegean Swift leaves at 07:15 and arrives at 10:50. It's €68.", "Is there a cheaper boat?", {}]
      - ["Calypso Star leaves at 08:00 and arrives at 13:30, for €39.", "We're in no hurry. Book that.", {ferry.vessel: "Calypso Star", ferry.sail_time: "08:00"}]
      - ["Booked.", "We'd each like a scooter as soon as we dock.", {scooters.count: "Three", scooters.island: "Naxos", scooters.from_date: "July 8", scooters.collect_time: "13:30"}]
      - ["Moto Stavros is on the quay, €25 a day.", "Are helmets included?", {}]
      - ["Yes.", "Good, go with them.", {scooters.shop: "Moto Stavros"}]
      - ["Three scooters from Moto Stavros at 13:30.", "Actually two. Lena will ride behind me.", {scooters.count: "two"}]
    - - ["", "When's the next boat to Vis?", {ferry.island: "Vis"}]
      - ["Jadran Pearl sails tomorrow at 9:30.", "How long does it take?", {}]
      - ["2 hours 20 minutes.", "OK, 1 ticket.", {ferry.vessel: "Jadran Pearl", ferry.sail_date: "tomorrow", ferry.sail_time: "9:30", ferry.passengers: "1"}]
      - ["Done.", "I would like to rent 1 scooter over there, but only from Sunday.", {scooters.island: "Vis", scooters.count: "1", scooters.from_date: "Sunday"}]
      - ["Rent Luka opens at 8:00 and has 4.5 stars.", "Fine. I'll come when they open.", {scooters.shop: "Rent Luka", scooters.collect_time: "8:00"}]
      - ["It's reserved for Sunday at 8:00.", "Thank you, that's all.", {}]
- name: birthday_cake_and_courier
  services:
    - name: bakery
      slots:
        - {name: flavor}
        - {name: servings, type: integer}
        - {name: bakery_name}
        - {name: ready_date, type: date}
        - {name: gluten_free, type: boolean}
    - name: courier
      slots:
        - {name: collect_from}
        - {name: deliver_to}
        - {name: run_date, type: date}
        - {name: recipient_phone, type: phone}
  dialogues:
    - - ["", "Who can make a red velvet cake for 20 people?", {bakery.flavor: "red velvet", bakery.servings: "20"}]
      - ["Butter & Bloom can have it ready on May 3 for $85.", "Could they do it without gluten, if I asked?", {}]
      - ["Yes, for $10 more.", "I'll take it, and yes, make it that way.", {bakery.bakery_name: "Butter & Bloom", bakery.ready_date: "May 3", bakery.gluten_free: "yes"}]
      - ["The order is placed.", "Have a courier bring it from the bakery to 330 Alder Court once it's ready.", {courier.collect_from: "Butter & Bloom", courier.deliver_to: "330 Alder Court", courier.run_date: "May 3"}]
      - ["A number for the recipient?", "503-555-0172", {courier.recipient_phone: "503-555-0172"}]
      - ["Thanks. Delivery is $12.", "Fine. And bump the cake up to 24 servings.", {bakery.servings: "24"}]
    - - ["", "Need one pineapple cake for Saturday.", {bakery.flavor: "pineapple", bakery.ready_date: "Saturday"}]
      - ["Mithai Lane has one that serves 8, at ₹650.", "Too small, we are 15 people.", {bakery.servings: "15"}]
      - ["Crumb Street Bakers can do that size for ₹1,300.", "What is their rating?", {}]
      - ["4.3, from 900 orders.", "Okay, place the order with them.", {bakery.bakery_name: "Crumb Street Bakers"}]
      - ["Ordered. Shall a courier collect it from them on Saturday?", "Yes, and deliver to Lotus Residency.", {courier.collect_from: "Crumb Street Bakers", courier.run_date: "Saturday", courier.deliver_to: "Lotus Residency"}]
      - ["Which number should the rider call?", "My wife's, 98450 22716.", {courier.recipient_phone: "98450 22716"}]
- name: yoga_and_alarm
  services:
    - name: fitness
      description: drop-in exercise classes
      slots:
        - {name: activity, description: "type of exercise"}
        - {name: studio, description: "where the class is"}
        - {name: day, description: "class day", type: date}
        - {name: begins, description: "class start", type: time}
        - {name: level, description: "difficulty", choices: ["beginner", "intermediate", "advanced"]}
    - name: alarm
      description: wake-up alarms
      slots:
        - {name: ring_at, description: "time it rings", type: time}
        - {name: label, description: "text shown with the alarm"}
  dialogues:
    - - ["", "I want to try pilates. I've never done it before.", {fitness.activity: "pilates", fitness.level: "beginner"}]
      - ["Core House has a class tomorrow at 7:15 am for $24.", "Do I have to bring a mat?", {}]
      - ["No, they provide them.", "Then save me a spot.", {fitness.studio: "Core House", fitness.day: "tomorrow", fitness.begins: "7:15 am"}]
      - ["You're in.", "Wake me at 6:20 am.", {alarm.ring_at: "6:20 am"}]
      - ["Should the alarm have a name?", "Use the name of the studio.", {alarm.label: "Core House"}]
      - ["The alarm is set for 6:20 am.", "Thanks a lot.", {}]
    - - ["", "um any advanced spin classes on monday", {fitness.level: "advanced", fitness.activity: "spin", fitness.day: "monday"}]
      - ["Cadence Loft has one at 5:45 am.", "oh that's early is there another", {}]
      - ["Pedal Yard has one at 8 am with 2 bikes left.", "yeah grab that", {fitness.studio: "Pedal Yard", fitness.begins: "8 am"}]
      - ["Advanced spin, Monday, 8 am at Pedal Yard?", "uh actually do the middle level my knee's sore", {fitness.level: "intermediate"}]
      - ["That runs at the same time. Booked.", "and an alarm for 7 called leg day", {alarm.ring_at: "7", alarm.label: "leg day"}]
      - ["Set.", "take the name off it", {alarm.label: "CLEAR"}]
- name: tax_adviser_and_printing
  services:
    - name: advisers
      slots:
        - {name: topic, description: "What the client needs help with"}
        - {name: adviser, description: "Person who will give the advice"}
        - {name: format, description: "How the meeting is held", choices: ["in person", "video", "phone"]}
        - {name: meet_on, description: "Day of the meeting", type: date}
        - {name: meet_at, description: "Time of the meeting", type: time}
    - name: statements
      slots:
        - {name: tax_year, description: "Year the statements cover", type: integer}
        - {name: send_to, description: "Email address that receives them", type: email}
        - {name: needed_by, description: "Deadline for sending", type: date}
  dialogues:
    - - ["", "I'd like to talk to someone about capital gains, face to face.", {advisers.topic: "capital gains", advisers.format: "in person"}]
      - ["Ruth Abernathy is available on February 20 at 1 pm. Her fee is $150.", "How can I reach her with a question first?", {}]
      - ["Her address is ruth@abernathytax.example.", "Thanks. Go ahead and schedule it.", {advisers.adviser: "Ruth Abernathy", advisers.meet_on: "February 20", advisers.meet_at: "1 pm"}]
      - ["It's scheduled.", "Please email her my 2024 statements.", {statements.send_to: "ruth@abernathytax.example", statements.tax_year: "2024"}]
      - ["By when?", "By the day we meet.", {statements.needed_by: "February 20"}]
      - ["They'll go out by February 20.", "Perfect.", {}]
    - - ["What would you like advice on?", "It's about rental income. Thursday is my only free day.", {advisers.topic: "rental income", advisers.meet_on: "Thursday"}]
      - ["Kwame Ansah has a video slot at 9:30.", "Has he been practising long?", {}]
      - ["Two years. Sunita Rao has 18 years, and a phone slot at 4:15.", "I'd rather have her slot.", {advisers.adviser: "Sunita Rao", advisers.format: "phone", advisers.meet_at: "4:15"}]
      - ["A call with Sunita Rao on Thursday at 4:15.", "Yes, good.", {}]
      - ["She'll ask about your 2023 figures.", "Then send that year's statements to me at hal.w@example.net.", {statements.tax_year: "2023", statements.send_to: "hal.w@example.net"}]
      - ["Is Thursday soon enough?", "No, Tuesday, so I can read them.", {statements.needed_by: "Tuesday"}]
- name: campground_and_firewood
  services:
    - name: camping
      description: find a campground
      slots:
        - {name: near, description: "town or park to be close to"}
        - {name: campground, description: "name of the campground"}
        - {name: arrive, description: "first day", type: date}
        - {name: depart, description: "last day", type: date}
        - {name: site_type, description: "kind of site", choices: ["tent", "RV", "yurt"]}
    - name: gear_rental
      description: rent outdoor equipment
      slots:
        - {name: item, description: "equipment to rent"}
        - {name: pickup, description: "day it is picked up", type: date}
        - {name: return_day, description: "day it comes back", type: date}
  dialogues:
    - - ["", "We need a tent site near Moab from October 10 to October 13.", {camping.site_type: "tent", camping.near: "Moab", camping.arrive: "October 10", camping.depart: "October 13"}]
      - ["Slickrock Flats is $22 a night.", "Are there showers?", {}]
      - ["No. Cottonwood Bend has them, at $35.", "How far out is that one?", {}]
      - ["9 miles from town.", "That's close enough. Reserve it.", {camping.campground: "Cottonwood Bend"}]
      - ["Reserved.", "I'd like to rent a camp stove for the same dates.", {gear_rental.item: "camp stove", gear_rental.pickup: "October 10", gear_rental.return_day: "October 13"}]
      - ["Pick up on October 10 and return on October 13?", "I'll bring it back October 14, on the way home.", {gear_rental.return_day: "October 14"}]
    - - ["", "Any place to park our motorhome around Banff?", {camping.site_type: "RV", camping.near: "Banff"}]
      - ["Elk Run has one site left, from August 5 until August 9.", "Does it have hookups?", {}]
      - ["Power and water, for $61 a night.", "We'll take those dates.", {camping.campground: "Elk Run", camping.arrive: "August 5", camping.depart: "August 9"}]
      - ["Elk Run, August 5 to August 9. Correct?", "We'll leave August 8, actually.", {camping.depart: "August 8"}]
      - ["Updated. Many campers there rent a bear canister.", "Good idea. I'll get one the day we arrive.", {gear_rental.item: "bear canister", gear_rental.pickup: "August 5"}]
      - ["And return it?", "When we leave.", {gear_rental.return_day: "August 8"}]
- name: television_and_mounting
  services:
    - name: tv_shop
      slots:
        - {name: inches, description: "Screen size", type: integer}
        - {name: price_limit, description: "Most the shopper will spend", type: number}
        - {name: product, description: "Television to order"}
        - {name: delivery_date, description: "When it is delivered", type: date}
    - name: mounting
      slots:
        - {name: installer, description: "Who puts it on the wall"}
        - {name: wall, description: "What the wall is made of", choices: ["drywall", "brick", "concrete"]}
        - {name: job_date, description: "Day of the work", type: date}
        - {name: job_time, description: "Arrival time", type: time}
  dialogues:
    - - ["", "I'm after a 55 inch TV for less than $600.", {tv_shop.inches: "55", tv_shop.price_limit: "$600"}]
      - ["The Lumio Q5 is $529 and would arrive on Tuesday.", "How many HDMI ports does it have?", {}]
      - ["Four.", "Order it. That day is fine.", {tv_shop.product: "Lumio Q5", tv_shop.delivery_date: "Tuesday"}]
      - ["Ordered.", "Can someone hang it the day it comes? It's going on brick.", {mounting.job_date: "Tuesday", mounting.wall: "brick"}]
      - ["Level Best Installs can come at 5 pm for $110.", "That works for me.", {mounting.installer: "Level Best Installs", mounting.job_time: "5 pm"}]
      - ["Tuesday at 5 pm, on a brick wall.", "Right.", {}]
    - - ["", "Show me your best television. Price is no object.", {tv_shop.price_limit: "dontcare"}]
      - ["That's the Veridian Max, at 85 inches.", "It would never fit. I need 65.", {tv_shop.inches: "65"}]
      - ["The Veridian Arc comes in that size, at $1,899.", "I'll buy that, for delivery on November 18.", {tv_shop.product: "Veridian Arc", tv_shop.delivery_date: "November 18"}]
      - ["Done. Hank Dudek could mount it on November 19 at 9 am.", "Does he hide the cables?", {}]
      - ["Yes, if it's drywall.", "It is. Book him, but at 11 am.", {mounting.wall: "drywall", mounting.installer: "Hank Dudek", mounting.job_date: "November 19", mounting.job_time: "11 am"}]
      - ["He's confirmed.", "Could you move the delivery to the same day he comes?", {tv_shop.delivery_date: "November 19"}]
