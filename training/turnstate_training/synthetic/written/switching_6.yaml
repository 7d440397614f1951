# Model-written and model-labelled.
- name: retirement_village_desk
  services:
    - name: minibus
      description: lifts into town
      slots:
        - {name: destination, description: "where to"}
        - {name: day, description: "day of the lift", type: date}
        - {name: time, description: "setting off", type: time}
        - {name: resident, description: "who is travelling"}
    - name: podiatry
      slots:
        - {name: clinic, description: "foot clinic"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
        - {name: resident, description: "patient"}
    - name: guest_suite
      description: a room for visiting family
      slots:
        - {name: guest, description: "visitor's name"}
        - {name: day, description: "arrival", type: date}
        - {name: people, description: "how many stay", type: integer}
    - name: dining_room
      slots:
        - {name: day, description: "day of the meal", type: date}
        - {name: time, description: "sitting", type: time}
        - {name: people, description: "places laid", type: integer}
  dialogues:
    - - ["", "This is Betty Cole. I need my feet seen to on Tuesday.", {podiatry.resident: "Betty Cole", podiatry.day: "Tuesday"}]
      - ["Parkside Clinic has 10:20.", "That will do.", {podiatry.clinic: "Parkside Clinic", podiatry.time: "10:20"}]
      - ["It's in the book.", "I shall need the bus to take me there that morning.", {minibus.destination: "Parkside Clinic", minibus.day: "Tuesday", minibus.resident: "Betty Cole"}]
      - ["Leaving when?", "9:45", {minibus.time: "9:45"}]
      - ["Very good.", "And my son Peter Cole is coming to stay on Friday with his wife, so two.", {guest_suite.guest: "Peter Cole", guest_suite.day: "Friday", guest_suite.people: "two"}]
      - ["The suite is free.", "We'll have supper that night, three with me.", {dining_room.day: "Friday", dining_room.people: "three"}]
      - ["What time?", "6. And I'm slow in the mornings, could the feet be at 11?", {dining_room.time: "6", podiatry.time: "11"}]
      - ["Yes. Shall the bus leave at 10:25 then?", "Please.", {minibus.time: "10:25"}]
    - - ["Front desk.", "Lunch for 5 on Sunday, please.", {dining_room.people: "5", dining_room.day: "Sunday"}]
      - ["12 or 1:30?", "The first sitting.", {dining_room.time: "12"}]
      - ["Done.", "My niece will want the spare room.", {}]
      - ["From when?", "Saturday", {guest_suite.day: "Saturday"}]
      - ["Name and numbers?", "Carol Wynn, 1.", {guest_suite.guest: "Carol Wynn", guest_suite.people: "1"}]
      - ["Reserved.", "I forgot to count myself for the roast. 6.", {dining_room.people: "6"}]
      - ["Six it is.", "I'm 91, you know.", {}]
    - - ["", "Calling for my dad, Stan Kowalski. He needs a ride to Walgreens Monday.", {minibus.resident: "Stan Kowalski", minibus.destination: "Walgreens", minibus.day: "Monday"}]
      - ["What time?", "Whenever the bus is going.", {minibus.time: "dontcare"}]
      - ["Okay.", "And Mom needs the podiatrist.", {}]
      - ["Her name?", "Irene Kowalski", {podiatry.resident: "Irene Kowalski"}]
      - ["Which day?", "Wednesday at 2", {podiatry.day: "Wednesday", podiatry.time: "2"}]
      - ["Happy Feet is nearer, Summit Podiatry is cheaper.", "The nearer one.", {podiatry.clinic: "Happy Feet"}]
      - ["Booked.", "Put Dad's trip on the same day as hers.", {minibus.day: "Wednesday"}]
    - - ["Good morning.", "Guest room and dinner on 23 December, four people for each.", {guest_suite.day: "23 December", dining_room.day: "23 December", guest_suite.people: "four", dining_room.people: "four"}]
      - ["Whose name for the room?", "Anil Mehta", {guest_suite.guest: "Anil Mehta"}]
      - ["Dinner at 5:30?", "They won't be here by then. 7.", {dining_room.time: "7"}]
      - ["There's a bus to the Christmas Market that day too.", "Not for me, thank you.", {}]
      - ["Of course.", "He's just rung. They'll eat with us but the children are sleeping at their cousin's, so two staying.", {guest_suite.people: "two"}]
      - ["Changed.", "And take off the dinner time until I know about their train.", {dining_room.time: "CLEAR"}]
      - ["I will.", "Thank you.", {}]
- name: business_travel_desk
  services:
    - name: flight
      slots:
        - {name: origin_city, description: "flying from"}
        - {name: dest_city, description: "flying to"}
        - {name: depart_date, description: "day of the flight", type: date}
        - {name: cabin, description: "fare level", choices: ["economy", "premium", "business"]}
        - {name: traveller, description: "passenger"}
    - name: hotel
      description: company-rate accommodation
      slots:
        - {name: city, description: "where"}
        - {name: hotel_name, description: "property"}
        - {name: check_in, description: "arrival day", type: date}
        - {name: check_out, description: "leaving day", type: date}
        - {name: traveller, description: "guest"}
    - name: client_dinner
      slots:
        - {name: restaurant, description: "venue"}
        - {name: date, description: "evening", type: date}
        - {name: size, description: "diners", type: integer}
        - {name: price_level, description: "spend", choices: ["$", "$$", "$$$"]}
    - name: chauffeur
      description: car with driver
      slots:
        - {name: pickup, description: "from"}
        - {name: dropoff, description: "to"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "pickup time", type: time}
  dialogues:
    - - ["", "Book Anita Rao from Chicago to Munich on May 6.", {flight.traveller: "Anita Rao", flight.origin_city: "Chicago", flight.dest_city: "Munich", flight.depart_date: "May 6"}]
      - ["Which cabin?", "Business. She needs a hotel there too.", {flight.cabin: "business", hotel.city: "Munich", hotel.traveller: "Anita Rao"}]
      - ["Dates?", "May 7 to May 10", {hotel.check_in: "May 7", hotel.check_out: "May 10"}]
      - ["Hotel Isartor is on our rate.", "Fine.", {hotel.hotel_name: "Hotel Isartor"}]
      - ["Anything else?", "Dinner for 6 on May 8, spare no expense.", {client_dinner.size: "6", client_dinner.date: "May 8", client_dinner.price_level: "$$$"}]
      - ["I'd suggest Goldener Hirsch.", "Good. Car from the hotel to the restaurant that evening.", {client_dinner.restaurant: "Goldener Hirsch", chauffeur.pickup: "Hotel Isartor", chauffeur.dropoff: "Goldener Hirsch", chauffeur.date: "May 8"}]
      - ["Time?", "7:10pm", {chauffeur.time: "7:10pm"}]
      - ["Arranged.", "She'll be flying out of Detroit, sorry.", {flight.origin_city: "Detroit"}]
      - ["Rebooked.", "Thanks.", {}]
    - - ["Travel desk.", "hotel in Leeds, monday to thursday", {hotel.city: "Leeds", hotel.check_in: "monday", hotel.check_out: "thursday"}]
      - ["Any preference?", "none. name's Rob Tate", {hotel.hotel_name: "dontcare", hotel.traveller: "Rob Tate"}]
      - ["Done.", "then i fly on from there the day i check out", {flight.origin_city: "Leeds", flight.depart_date: "thursday", flight.traveller: "Rob Tate"}]
      - ["To?", "Dublin", {flight.dest_city: "Dublin"}]
      - ["Cabin?", "cheapest, finance are watching", {flight.cabin: "economy"}]
      - ["Booked.", "i'm not getting to yorkshire till tuesday now", {hotel.check_in: "tuesday"}]
      - ["Updated.", "cheers", {}]
    - - ["", "I need a car from Changi to Raffles Place at 8am.", {chauffeur.pickup: "Changi", chauffeur.dropoff: "Raffles Place", chauffeur.time: "8am"}]
      - ["Which day?", "17 July", {chauffeur.date: "17 July"}]
      - ["Confirmed.", "Also I'm taking some clients out.", {}]
      - ["Which day?", "18 July, four of us", {client_dinner.date: "18 July", client_dinner.size: "four"}]
      - ["Jade Palace is top-end and Lau's Kitchen is mid-range.", "Lau's Kitchen, mid-range is right.", {client_dinner.restaurant: "Lau's Kitchen", client_dinner.price_level: "$$"}]
      - ["Do you need a flight?", "Already booked, I'm coming in from Sydney.", {}]
      - ["Very well.", "Have the driver take me to Tanjong Pagar instead, and dinner is five.", {chauffeur.dropoff: "Tanjong Pagar", client_dinner.size: "five"}]
    - - ["How can I help?", "A flight for Lars Holm and a room for Mina Park.", {flight.traveller: "Lars Holm", hotel.traveller: "Mina Park"}]
      - ["Where is Lars going?", "To Madrid, from Oslo, 3 September.", {flight.dest_city: "Madrid", flight.origin_city: "Oslo", flight.depart_date: "3 September"}]
      - ["And Mina?", "Same city he's going to, checking in the same day.", {hotel.city: "Madrid", hotel.check_in: "3 September"}]
      - ["Until?", "6 September", {hotel.check_out: "6 September"}]
      - ["Gran Via Suites?", "She had a bad stay there. What else?", {}]
      - ["Casa Retiro.", "Yes. Any cabin is fine for him.", {hotel.hotel_name: "Casa Retiro", flight.cabin: "dontcare"}]
      - ["Done.", "Lars goes on 2 September now. Don't touch hers.", {flight.depart_date: "2 September"}]
- name: riding_stables
  services:
    - name: lesson
      slots:
        - {name: rider, description: "pupil"}
        - {name: date, description: "lesson day", type: date}
        - {name: time, description: "lesson time", type: time}
        - {name: level, description: "experience", choices: ["beginner", "intermediate", "advanced"]}
    - name: trek
      description: guided ride in the countryside
      slots:
        - {name: route, description: "where it goes"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "sets out", type: time}
        - {name: riders, description: "group size", type: integer}
        - {name: level, description: "pace suited to", choices: ["beginner", "intermediate", "advanced"]}
  dialogues:
    - - ["", "A lesson for Freya on Saturday. She's never sat on a horse.", {lesson.rider: "Freya", lesson.date: "Saturday", lesson.level: "beginner"}]
      - ["10am?", "Yes.", {lesson.time: "10am"}]
      - ["Booked.", "Could two of us go out on a trek at the same time that day?", {trek.riders: "two", trek.time: "10am", trek.date: "Saturday"}]
      - ["What standard?", "We've both competed for years.", {trek.level: "advanced"}]
      - ["Then I'd suggest the Moor Gallop.", "Sounds great.", {trek.route: "Moor Gallop"}]
      - ["It takes two hours.", "Then start Freya at 11am so she's not left waiting.", {lesson.time: "11am"}]
      - ["Done.", "Thanks!", {}]
    - - ["Stables, hello.", "Beach Ride for 5 on the 22nd", {trek.route: "Beach Ride", trek.riders: "5", trek.date: "the 22nd"}]
      - ["Level?", "intermediate", {trek.level: "intermediate"}]
      - ["Time?", "any. one of us wants a refresher in the school first", {trek.time: "dontcare"}]
      - ["Which day?", "the 20th", {lesson.date: "the 20th"}]
      - ["Name and level?", "Josh Lin, same level as the ride", {lesson.rider: "Josh Lin", lesson.level: "intermediate"}]
      - ["I've 3pm or 5pm.", "the later", {lesson.time: "5pm"}]
      - ["Good.", "we're down to 4 for the beach", {trek.riders: "4"}]
    - - ["", "Lesson on Tuesday and a trek on Thursday, total novice for both.", {lesson.date: "Tuesday", trek.date: "Thursday", lesson.level: "beginner", trek.level: "beginner"}]
      - ["Who's the lesson for?", "Me, Pilar Soto.", {lesson.rider: "Pilar Soto"}]
      - ["What time?", "9:30", {lesson.time: "9:30"}]
      - ["And Thursday?", "Same time.", {trek.time: "9:30"}]
      - ["Forest Loop or River Path?", "I don't mind which. Three people.", {trek.route: "dontcare", trek.riders: "Three"}]
      - ["All in the diary.", "Is there a weight limit? My brother is 105 kilos.", {}]
      - ["He'll be fine.", "Good. Move my class to Wednesday, please.", {lesson.date: "Wednesday"}]
    - - ["Hi there.", "wanna book a trail ride for 2", {trek.riders: "2"}]
      - ["When?", "june 8, 4pm", {trek.date: "june 8", trek.time: "4pm"}]
      - ["Canyon Rim is open.", "is it steep? she hates heights", {}]
      - ["It is. Cottonwood Flats is level.", "that one. and a lesson the same day for her", {trek.route: "Cottonwood Flats", lesson.date: "june 8"}]
      - ["Her name?", "Tess", {lesson.rider: "Tess"}]
      - ["Time?", "1pm", {lesson.time: "1pm"}]
      - ["Okay.", "scratch the 4pm, i gotta see when sunset is", {trek.time: "CLEAR"}]
- name: department_store
  services:
    - name: personal_shopper
      description: styling session
      slots:
        - {name: occasion, description: "what the outfit is for"}
        - {name: store, description: "branch"}
        - {name: date, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
        - {name: budget, description: "price level", choices: ["affordable", "mid-range", "designer"]}
    - name: gift_delivery
      slots:
        - {name: gift, description: "item sent"}
        - {name: recipient, description: "who gets it"}
        - {name: date, description: "arrives on", type: date}
        - {name: wrap, description: "gift wrapped", type: boolean}
    - name: alterations
      slots:
        - {name: garment, description: "clothing to alter"}
        - {name: store, description: "branch"}
        - {name: date, description: "fitting day", type: date}
        - {name: time, description: "fitting time", type: time}
  dialogues:
    - - ["", "I need help finding something for a christening.", {personal_shopper.occasion: "christening"}]
      - ["Our Oxford store has a stylist on Thursday at 11.", "That's good for me.", {personal_shopper.store: "Oxford", personal_shopper.date: "Thursday", personal_shopper.time: "11"}]
      - ["Budget?", "Nothing dear. Can I get a coat shortened while I'm in that day?", {personal_shopper.budget: "affordable", alterations.garment: "coat", alterations.store: "Oxford", alterations.date: "Thursday"}]
      - ["What time?", "12:30", {alterations.time: "12:30"}]
      - ["Booked.", "And send a silver rattle to Emma Pike.", {gift_delivery.gift: "silver rattle", gift_delivery.recipient: "Emma Pike"}]
      - ["For which day?", "Saturday, with paper and a bow.", {gift_delivery.date: "Saturday", gift_delivery.wrap: "yes"}]
      - ["Will do.", "Could the stylist do 10:30 instead?", {personal_shopper.time: "10:30"}]
    - - ["Customer service.", "suit trousers need taking in", {alterations.garment: "suit trousers"}]
      - ["Which store?", "Bluewater", {alterations.store: "Bluewater"}]
      - ["When?", "monday 5pm. also want a shopper, got a job interview", {alterations.date: "monday", alterations.time: "5pm", personal_shopper.occasion: "job interview"}]
      - ["Bluewater has no stylist. Stratford does.", "stratford's ok for that", {personal_shopper.store: "Stratford"}]
      - ["Day?", "sunday", {personal_shopper.date: "sunday"}]
      - ["Time and budget?", "any time, middle of the road price wise", {personal_shopper.time: "dontcare", personal_shopper.budget: "mid-range"}]
      - ["Done.", "may as well do the trousers at the same shop same day", {alterations.store: "Stratford", alterations.date: "sunday"}]
    - - ["", "Please send a cashmere scarf to Mrs Lindqvist.", {gift_delivery.gift: "cashmere scarf", gift_delivery.recipient: "Mrs Lindqvist"}]
      - ["Wrapping is $6.", "The plain box is enough.", {gift_delivery.wrap: "no"}]
      - ["When should it arrive?", "February 12. I'd also like a styling session, top labels only.", {gift_delivery.date: "February 12", personal_shopper.budget: "designer"}]
      - ["What's the occasion?", "A gala on March 1.", {personal_shopper.occasion: "gala"}]
      - ["When can you come in?", "February 20 at 2.", {personal_shopper.date: "February 20", personal_shopper.time: "2"}]
      - ["Fifth Avenue or SoHo?", "The former.", {personal_shopper.store: "Fifth Avenue"}]
      - ["Booked.", "Her birthday is February 11, so get it there then. And do wrap it.", {gift_delivery.date: "February 11", gift_delivery.wrap: "yes"}]
    - - ["Hello.", "Fitting for a lehenga on the 5th, and a perfume delivered on the 7th", {alterations.garment: "lehenga", alterations.date: "the 5th", gift_delivery.gift: "perfume", gift_delivery.date: "the 7th"}]
      - ["Who is the perfume for?", "Divya Menon", {gift_delivery.recipient: "Divya Menon"}]
      - ["And which store for the fitting?", "Any is okay", {alterations.store: "dontcare"}]
      - ["Would 10am do?", "I'm in office till 4. Make it 6pm", {alterations.time: "6pm"}]
      - ["Done. Would you like a personal shopper?", "No need, my sister does that job for free", {}]
      - ["All right.", "Instead of perfume send a tea hamper", {gift_delivery.gift: "tea hamper"}]
      - ["Changed.", "Thanks a lot", {}]
- name: insurance_broker
  services:
    - name: motor
      slots:
        - {name: vehicle, description: "car insured"}
        - {name: insured, description: "main driver"}
        - {name: starts, description: "cover begins", type: date}
        - {name: excess, description: "amount you pay on a claim", type: number}
        - {name: level, description: "tier", choices: ["essential", "standard", "premier"]}
    - name: contents
      description: cover for belongings at home
      slots:
        - {name: postcode, description: "the home"}
        - {name: insured, description: "policyholder"}
        - {name: starts, description: "cover begins", type: date}
        - {name: excess, description: "deductible", type: number}
        - {name: level, description: "tier", choices: ["essential", "standard", "premier"]}
    - name: trip
      description: travel insurance
      slots:
        - {name: country, description: "where you're going"}
        - {name: insured, description: "lead traveller"}
        - {name: starts, description: "departure", type: date}
        - {name: level, description: "tier", choices: ["essential", "standard", "premier"]}
  dialogues:
    - - ["", "I want to insure a Honda Jazz from 1 April.", {motor.vehicle: "Honda Jazz", motor.starts: "1 April"}]
      - ["Main driver?", "Colin Baird", {motor.insured: "Colin Baird"}]
      - ["Level and excess?", "Standard, £250.", {motor.level: "standard", motor.excess: "£250"}]
      - ["That's £410 a year.", "Do my flat's contents too, same name and start date.", {contents.insured: "Colin Baird", contents.starts: "1 April"}]
      - ["Postcode?", "EH6 4RT", {contents.postcode: "EH6 4RT"}]
      - ["Excess?", "£100", {contents.excess: "£100"}]
      - ["And level?", "The bare minimum.", {contents.level: "essential"}]
      - ["That's £72.", "Put the car's excess up to £500 to bring the cost down.", {motor.excess: "£500"}]
    - - ["What would you like to cover?", "going to Vietnam on 9 Jan", {trip.country: "Vietnam", trip.starts: "9 Jan"}]
      - ["Name?", "Hollie Grant. best cover you've got", {trip.insured: "Hollie Grant", trip.level: "premier"}]
      - ["Okay.", "my stuff at home should be covered from the day i leave", {contents.starts: "9 Jan"}]
      - ["Same level?", "no, standard", {contents.level: "standard"}]
      - ["In your name?", "my partner's, Dev Shah", {contents.insured: "Dev Shah"}]
      - ["Postcode and excess?", "BS3 1QP, don't care about the excess", {contents.postcode: "BS3 1QP", contents.excess: "dontcare"}]
      - ["Thanks.", "flight's moved to 11 Jan. home one can stay", {trip.starts: "11 Jan"}]
    - - ["", "Car and travel cover, both for Marta Nowak.", {motor.insured: "Marta Nowak", trip.insured: "Marta Nowak"}]
      - ["Which car?", "I sold the Corsa, now it's a Skoda Fabia.", {motor.vehicle: "Skoda Fabia"}]
      - ["From when?", "Tomorrow.", {motor.starts: "Tomorrow"}]
      - ["And the trip?", "Canada, leaving 20 May.", {trip.country: "Canada", trip.starts: "20 May"}]
      - ["For Canada I'd recommend premier.", "All right.", {trip.level: "premier"}]
      - ["And premier on the car?", "No, the cheapest for that.", {motor.level: "essential"}]
      - ["Excess of 300?", "Let me ask my husband.", {}]
    - - ["Good morning.", "Contents cover for LS8 2AB with a 200 excess", {contents.postcode: "LS8 2AB", contents.excess: "200"}]
      - ["Starting?", "Friday. Can you quote my Transit with the same excess?", {contents.starts: "Friday", motor.vehicle: "Transit", motor.excess: "200"}]
      - ["Yes. Starting?", "30 June, when my old policy ends", {motor.starts: "30 June"}]
      - ["Level?", "Middle one on both", {motor.level: "standard", contents.level: "standard"}]
      - ["And the name?", "Imran Butt for the house, Sajid Butt for the van", {contents.insured: "Imran Butt", motor.insured: "Sajid Butt"}]
      - ["Any holidays coming up?", "I wish. Haven't been away since Spain in 2018", {}]
      - ["Here are your quotes.", "Take the start date off the house, we haven't got the keys yet", {contents.starts: "CLEAR"}]
- name: public_library
  services:
    - name: hold
      description: reserve a book
      slots:
        - {name: title, description: "book wanted"}
        - {name: branch, description: "collect from"}
        - {name: pickup_day, description: "collect on", type: date}
    - name: computer
      slots:
        - {name: branch, description: "library with the PC"}
        - {name: day, description: "session day", type: date}
        - {name: time, description: "session start", type: time}
        - {name: printing, description: "will print", type: boolean}
    - name: storytime
      slots:
        - {name: branch, description: "library hosting it"}
        - {name: day, description: "which day", type: date}
        - {name: time, description: "which session", type: time}
        - {name: kids, description: "children coming", type: integer}
  dialogues:
    - - ["", "Can you put Wolf Hall aside for me?", {hold.title: "Wolf Hall"}]
      - ["There's a copy at Carnegie.", "I'll get it from there on Wednesday.", {hold.branch: "Carnegie", hold.pickup_day: "Wednesday"}]
      - ["It'll be waiting.", "Can I use a PC at the same branch that day?", {computer.branch: "Carnegie", computer.day: "Wednesday"}]
      - ["What time?", "2", {computer.time: "2"}]
      - ["Will you need the printer?", "No, only emails. And storytime for my 2 grandsons.", {computer.printing: "no", storytime.kids: "2"}]
      - ["That's at Northfields on Friday at 10.", "Put us down.", {storytime.branch: "Northfields", storytime.day: "Friday", storytime.time: "10"}]
      - ["Done.", "I'll collect the book when I'm at storytime instead, there and that day.", {hold.branch: "Northfields", hold.pickup_day: "Friday"}]
    - - ["Library line.", "computer tomorrow at 9, need to print my cv", {computer.day: "tomorrow", computer.time: "9", computer.printing: "yes"}]
      - ["Which branch?", "any", {computer.branch: "dontcare"}]
      - ["Okay.", "do you have Atomic Habits", {hold.title: "Atomic Habits"}]
      - ["Yes. Which branch to collect from?", "Central", {hold.branch: "Central"}]
      - ["Which day?", "saturday", {hold.pickup_day: "saturday"}]
      - ["Reserved.", "9's too early lol make it 11", {computer.time: "11"}]
      - ["Changed.", "ty", {}]
    - - ["", "Storytime at Hillcrest for three kids, please.", {storytime.branch: "Hillcrest", storytime.kids: "three"}]
      - ["Monday or Thursday?", "Thursday.", {storytime.day: "Thursday"}]
      - ["9:30 or 11:00?", "The later one. Could The Gruffalo be there for us the same day?", {storytime.time: "11:00", hold.title: "The Gruffalo", hold.branch: "Hillcrest", hold.pickup_day: "Thursday"}]
      - ["It's out, but we have Stick Man.", "We own that one. How about Zog?", {hold.title: "Zog"}]
      - ["Zog is in.", "Great. My youngest is only 1, is that okay?", {}]
      - ["Of course.", "I'm watching my neighbor's girl as well, so four.", {storytime.kids: "four"}]
      - ["Added.", "Thanks!", {}]
    - - ["Hello.", "I want a computer and storytime for one child at the same hour, 10:30", {computer.time: "10:30", storytime.time: "10:30", storytime.kids: "one"}]
      - ["Which day?", "Both 6 May", {computer.day: "6 May", storytime.day: "6 May"}]
      - ["Eastgate can do both.", "Yes good", {computer.branch: "Eastgate", storytime.branch: "Eastgate"}]
      - ["You'll need to stay with your child, I'm afraid.", "Ah. Then computer after, 11:15", {computer.time: "11:15"}]
      - ["Fine.", "Also reserve Life in the UK", {hold.title: "Life in the UK"}]
      - ["Collect when?", "Not important which day. Same library", {hold.pickup_day: "dontcare", hold.branch: "Eastgate"}]
      - ["Done.", "Thank you", {}]
