# Model-written and model-labelled.
- name: phone_assistant
  description: general voice assistant
  services:
    - name: calendar
      description: add an entry to the diary
      slots:
        - {name: title, description: "what the entry is"}
        - {name: place, description: "where it happens"}
        - {name: date, description: "entry date", type: date}
        - {name: time, description: "entry time", type: time}
    - name: weather
      description: forecasts
      slots:
        - {name: place, description: "forecast location"}
        - {name: date, description: "forecast day", type: date}
    - name: dentist
      description: find and book a dentist
      slots:
        - {name: name, description: "practice"}
        - {name: place, description: "town to search"}
        - {name: date, description: "appointment date", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: ride
      description: call a car
      slots:
        - {name: from, description: "start"}
        - {name: to, description: "destination"}
        - {name: time, description: "pick-up time", type: time}
        - {name: shared, description: "ok to share with strangers", type: boolean}
    - name: alarm
      description: wake-up alarm
      slots:
        - {name: date, description: "day it rings", type: date}
        - {name: time, description: "when it rings", type: time}
  dialogues:
    - - ["", "find me a dentist in tacoma", {dentist.place: "tacoma"}]
      - ["I found 10. Harbor Dental is 2 miles away with 4.7 stars, and Smile Works is 5 miles away with 4.9.", "the closer one", {dentist.name: "Harbor Dental"}]
      - ["Would you like an appointment?", "yes next monday at nine", {dentist.date: "next monday", dentist.time: "nine"}]
      - ["I wasn't able to book that. They have 8:15 or 11:45.", "um the first one", {dentist.time: "8:15"}]
      - ["Booked. They're at 310 Pacific Avenue, phone 555-0137.", "wake me at seven that day", {alarm.time: "seven", alarm.date: "next monday"}]
      - ["Alarm set.", "what's the weather going to be there that day", {weather.place: "tacoma", weather.date: "next monday"}]
      - ["52 degrees with a 70 percent chance of rain.", "okay thanks that's all", {}]
    - - ["", "Put book club in my diary for Thursday at 7pm at Rosa's Cafe.", {calendar.title: "book club", calendar.date: "Thursday", calendar.time: "7pm", calendar.place: "Rosa's Cafe"}]
      - ["Added.", "Get me a car there from the office.", {ride.to: "Rosa's Cafe", ride.from: "office"}]
      - ["When?", "6:30pm", {ride.time: "6:30pm"}]
      - ["A pooled ride saves $6.", "I'd like it to myself.", {ride.shared: "no"}]
      - ["Booked.", "They've just moved it to 8pm.", {calendar.time: "8pm"}]
      - ["Book club is now at 8pm. Shall I move the car to 7:30pm?", "Yes.", {ride.time: "7:30pm"}]
      - ["Done.", "And I'll be leaving from home.", {ride.from: "home"}]
    - - ["", "Weather in Boise on Saturday?", {weather.place: "Boise", weather.date: "Saturday"}]
      - ["Sunny, with a high of 81.", "And Sunday?", {weather.date: "Sunday"}]
      - ["Storms, with a high of 66.", "OK, add a picnic to my calendar on the sunny day.", {calendar.title: "picnic", calendar.date: "Saturday"}]
      - ["What time?", "Noon, at Camel Park.", {calendar.time: "Noon", calendar.place: "Camel Park"}]
      - ["Added. Do you want an alarm at 8?", "No, I'll be up.", {}]
      - ["Okay.", "What about the forecast for McCall?", {weather.place: "McCall"}]
      - ["Showers and 58.", "Take the location off the picnic, we haven't agreed on it.", {calendar.place: CLEAR}]
      - ["Removed.", "Thanks.", {}]
    - - ["I'm listening.", "I chipped a tooth. Who's open today?", {dentist.date: "today"}]
      - ["Three practices are. Elm Dental closes at 3, Bright Bite at 5 and Northgate Dentistry at 8. An emergency visit is about $120.", "The one that's open latest, at 6.", {dentist.name: "Northgate Dentistry", dentist.time: "6"}]
      - ["That time was refused. They can see you at 6:40.", "Fine.", {dentist.time: "6:40"}]
      - ["Confirmed with Dr Imani, number D-5521.", "Do they take Delta insurance?", {}]
      - ["They do.", "Call a car to the dentist for 6:10. Sharing's fine.", {ride.to: "Northgate Dentistry", ride.time: "6:10", ride.shared: "yes"}]
      - ["From where?", "45 Cherry Street.", {ride.from: "45 Cherry Street"}]
      - ["A blue Camry will come, plate 7KLM204. The fare is $11.", "Thank you, goodbye.", {}]
- name: beauty_house
  description: hair, nails and skin under one roof
  services:
    - name: hair
      description: hair appointments
      slots:
        - {name: treatment, description: "what to have done"}
        - {name: staff, description: "stylist"}
        - {name: branch, description: "salon"}
        - {name: appt_day, description: "day", type: date}
        - {name: appt_time, description: "time", type: time}
    - name: nails
      description: nail appointments
      slots:
        - {name: treatment, description: "what to have done"}
        - {name: colour, description: "polish shade"}
        - {name: branch, description: "salon"}
        - {name: appt_day, description: "day", type: date}
        - {name: appt_time, description: "time", type: time}
    - name: skin
      description: facials and peels
      slots:
        - {name: treatment, description: "what to have done"}
        - {name: staff, description: "therapist"}
        - {name: appt_day, description: "day", type: date}
        - {name: appt_time, description: "time", type: time}
        - {name: sensitive, description: "skin reacts easily", type: boolean}
  dialogues:
    - - ["", "Who does balayage at your Camden salon? I'd like it done.", {hair.treatment: "balayage", hair.branch: "Camden"}]
      - ["Three stylists do. Zoë is a junior at £95, Malik is a senior at £140 and Ana is our director at £190. Allow 3 hours.", "The senior, on Saturday at 10.", {hair.staff: "Malik", hair.appt_day: "Saturday", hair.appt_time: "10"}]
      - ["I couldn't book that, he's full all day. He has Friday or Sunday.", "Sunday.", {hair.appt_day: "Sunday"}]
      - ["Booked, reference H7702. Please pop in for a patch test 48 hours before.", "Can I get a gel manicure at the same place afterwards?", {nails.treatment: "gel manicure", nails.branch: "Camden", nails.appt_day: "Sunday"}]
      - ["Yes, there's 1:30.", "Lovely.", {nails.appt_time: "1:30"}]
      - ["That's N3318, £35. We're at 92 Parkway.", "What's your cancellation policy?", {}]
      - ["24 hours' notice.", "OK, thanks, bye.", {}]
    - - ["Hi! How can I help?", "pedicure tues 5pm", {nails.treatment: "pedicure", nails.appt_day: "tues", nails.appt_time: "5pm"}]
      - ["Which shade?", "my hair's red so not that. navy", {nails.colour: "navy"}]
      - ["Booked.", "and a blow dry straight after at 6pm", {hair.treatment: "blow dry", hair.appt_day: "tues", hair.appt_time: "6pm"}]
      - ["With anyone in particular?", "whoever's free", {hair.staff: "dontcare"}]
      - ["Which salon?", "Soho for both", {hair.branch: "Soho", nails.branch: "Soho"}]
      - ["All set.", "can the toes be 4:30pm, they need to dry", {nails.appt_time: "4:30pm"}]
      - ["Yes.", "and coral instead", {nails.colour: "coral"}]
      - ["Coral it is.", "ty x", {}]
    - - ["", "I'd like a facial, but most products bring me out in a rash.", {skin.treatment: "facial", skin.sensitive: "yes"}]
      - ["We have 2 therapists. Ingrid has worked in dermatology for 9 years, and Bea specialises in massage. Both charge £60 for 50 minutes.", "The first sounds right.", {skin.staff: "Ingrid"}]
      - ["When would you like to come?", "Wednesday at 12.", {skin.appt_day: "Wednesday", skin.appt_time: "12"}]
      - ["The booking failed, as that's her lunch break.", "Would 2 work?", {skin.appt_time: "2"}]
      - ["It does. Your reference is S4096. Haircuts are 20 percent off that day.", "I only had one last week.", {}]
      - ["No problem.", "Is there a number I can call?", {}]
      - ["020 7946 0571.", "Thank you. That's all.", {}]
    - - ["", "Wedding's on the 20th. I need a peel on the 10th and an updo on the day itself.", {skin.treatment: "peel", skin.appt_day: "the 10th", hair.treatment: "updo", hair.appt_day: "the 20th"}]
      - ["Is your skin sensitive?", "Never had any trouble.", {skin.sensitive: "no"}]
      - ["What time for that one?", "6pm", {skin.appt_time: "6pm"}]
      - ["And on the big day?", "8am, with Ana.", {hair.appt_time: "8am", hair.staff: "Ana"}]
      - ["Booked.", "Acrylics on the 19th as well.", {nails.treatment: "Acrylics", nails.appt_day: "the 19th"}]
      - ["In ivory, perhaps?", "I haven't decided.", {}]
      - ["That's fine.", "Could Ana start at 7:30am? And bring the peel forward to the 8th.", {hair.appt_time: "7:30am", skin.appt_day: "the 8th"}]
- name: post_and_print
  description: business services shop
  services:
    - name: courier
      description: send a parcel
      slots:
        - {name: from, description: "collection place"}
        - {name: to, description: "delivery place"}
        - {name: carrier, description: "shipping firm"}
        - {name: count, description: "boxes", type: integer}
        - {name: day, description: "collection day", type: date}
        - {name: signature, description: "must be signed for", type: boolean}
    - name: printing
      description: print jobs
      slots:
        - {name: product, description: "thing to print"}
        - {name: count, description: "copies", type: integer}
        - {name: shop, description: "pick-up shop"}
        - {name: day, description: "needed on", type: date}
    - name: notary
      description: witness a document
      slots:
        - {name: document, description: "paper to sign"}
        - {name: shop, description: "which shop"}
        - {name: day, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: translation
      description: certified translation
      slots:
        - {name: document, description: "paper to translate"}
        - {name: from, description: "original language"}
        - {name: to, description: "target language"}
        - {name: day, description: "needed on", type: date}
  dialogues:
    - - ["", "I need to send 3 boxes to Austin from Portland.", {courier.count: "3", courier.to: "Austin", courier.from: "Portland"}]
      - ["I have 3 quotes. UPS is $64 in four days, FedEx is $118 in two days and USPS is $51 in six.", "The quickest.", {courier.carrier: "FedEx"}]
      - ["When should they collect?", "Saturday.", {courier.day: "Saturday"}]
      - ["The pickup request failed. They don't collect in your area on weekends.", "Monday, then.", {courier.day: "Monday"}]
      - ["Scheduled. Tracking is 7741 2209 5530. A signature is $6 more.", "They can leave it on the porch.", {courier.signature: "no"}]
      - ["Okay. Anything else?", "I need 200 flyers ready the same day.", {printing.count: "200", printing.product: "flyers", printing.day: "Monday"}]
      - ["That's $38, job P-6612.", "Great, that's all. Thanks.", {}]
    - - ["How can we help?", "I need a diploma put into English from Portuguese.", {translation.document: "diploma", translation.to: "English", translation.from: "Portuguese"}]
      - ["By when?", "June 3.", {translation.day: "June 3"}]
      - ["That will be $45.", "The same document has to be notarized, on that date.", {notary.document: "diploma", notary.day: "June 3"}]
      - ["Which shop and time?", "Downtown at 4.", {notary.shop: "Downtown", notary.time: "4"}]
      - ["Booked.", "Then ship it to Montreal.", {courier.to: "Montreal"}]
      - ["Any carrier?", "Doesn't matter, but someone must sign.", {courier.carrier: "dontcare", courier.signature: "yes"}]
      - ["Noted.", "I just reread their letter. It has to be in French.", {translation.to: "French"}]
      - ["Same price.", "Good.", {}]
    - - ["", "where can i get a power of attorney notarized", {notary.document: "power of attorney"}]
      - ["Two shops have a notary. Hawthorne is open 9 to 5 and Cedar Mill is open 11 to 7. It's $10 a signature.", "i work till 5 so the second, tomorrow at 5:45", {notary.shop: "Cedar Mill", notary.day: "tomorrow", notary.time: "5:45"}]
      - ["Sorry, that didn't book. The notary is out tomorrow.", "thursday?", {notary.day: "thursday"}]
      - ["Confirmed, N-2048. The address is 12500 Cornell Road.", "do i sign it before", {}]
      - ["No, sign it in front of the notary.", "ok can i pick up 500 business cards there the same day", {printing.count: "500", printing.product: "business cards", printing.shop: "Cedar Mill", printing.day: "thursday"}]
      - ["Yes, job P-6690, $29. For $10 more you can have 1000.", "no thats plenty", {}]
      - ["See you then.", "bye", {}]
    - - ["", "Translate our menu from Korean, and print 50 posters.", {translation.document: "menu", translation.from: "Korean", printing.count: "50", printing.product: "posters"}]
      - ["Into which language?", "Spanish.", {translation.to: "Spanish"}]
      - ["When do you need each?", "The printing Friday, the other Wednesday.", {printing.day: "Friday", translation.day: "Wednesday"}]
      - ["Where will you pick up?", "Hawthorne. Make it 75.", {printing.shop: "Hawthorne", printing.count: "75"}]
      - ["Done.", "Then courier one box from that shop to 8 Alder Street.", {courier.count: "one", courier.from: "Hawthorne", courier.to: "8 Alder Street"}]
      - ["On which day?", "The day they're printed.", {courier.day: "Friday"}]
      - ["Scheduled.", "You can drop the deadline on the menu.", {translation.day: CLEAR}]
- name: hostel_reception
  description: backpacker hostel chain
  services:
    - name: bed
      description: book a bed
      slots:
        - {name: city, description: "where"}
        - {name: hostel, description: "which hostel"}
        - {name: room, description: "room kind", choices: ["mixed dorm", "female dorm", "private"]}
        - {name: date, description: "first night", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: ppl, description: "travellers", type: integer}
    - name: night_out
      description: evening socials
      slots:
        - {name: name, description: "the social"}
        - {name: city, description: "where"}
        - {name: date, description: "which night", type: date}
        - {name: ppl, description: "joining", type: integer}
    - name: intercity
      description: buses between cities
      slots:
        - {name: dep, description: "leaving"}
        - {name: arr, description: "arriving"}
        - {name: date, description: "travel date", type: date}
        - {name: time, description: "departure", type: time}
        - {name: ppl, description: "seats", type: integer}
  dialogues:
    - - ["", "looking for a bed in Porto, women only room", {bed.city: "Porto", bed.room: "female dorm"}]
      - ["We have 2 hostels there. Ribeira House is by the river at €24, and Casa Azul is near the station at €19.", "river one, 4 nights from 12 sept, just me", {bed.hostel: "Ribeira House", bed.nights: "4", bed.date: "12 sept", bed.ppl: "just me"}]
      - ["That booking failed. The last night is sold out.", "3 is ok", {bed.nights: "3"}]
      - ["Booked, reference RH20455. Check-in is from 15:00.", "need a bus there that day from Lisbon", {intercity.arr: "Porto", intercity.date: "12 sept", intercity.dep: "Lisbon"}]
      - ["There are 14. The morning ones are 07:30 for €9, 09:00 for €15 and 11:00 for €12.", "cheapest", {intercity.time: "07:30"}]
      - ["Your ticket is BX7718. It leaves from bay 22.", "how long does it take", {}]
      - ["3 hours 15 minutes.", "cool thanks bye", {}]
    - - ["Hey!", "What's on in Krakow on Friday night? There's 5 of us.", {night_out.city: "Krakow", night_out.date: "Friday", night_out.ppl: "5"}]
      - ["Three things: Pierogi Night at 18:00 for 40 zł, Quiz Wars at 20:00 for free, and the Cellar Crawl at 21:30 for 70 zł.", "The cooking one.", {night_out.name: "Pierogi Night"}]
      - ["I couldn't sign you up, there are only 2 places. It's on again on Sunday.", "We're still here then, go for it.", {night_out.date: "Sunday"}]
      - ["You're all in, code NO881. Meet in the kitchen on floor 1.", "Is there a veggie filling?", {}]
      - ["Yes, potato and cheese.", "Nice. We all need the bus from this city to Vienna on Monday.", {intercity.ppl: "5", intercity.dep: "Krakow", intercity.arr: "Vienna", intercity.date: "Monday"}]
      - ["There's one at 10:15 for €27 each.", "Book it.", {intercity.time: "10:15"}]
      - ["Done, BX9040. Need beds in Vienna?", "No, we're staying with a friend. Thanks!", {}]
    - - ["", "Two seats Madrid to Seville on the 6th.", {intercity.ppl: "Two", intercity.dep: "Madrid", intercity.arr: "Seville", intercity.date: "the 6th"}]
      - ["What time?", "We're flexible.", {intercity.time: "dontcare"}]
      - ["Okay.", "And a room to ourselves when we get there.", {bed.room: "private", bed.city: "Seville", bed.date: "the 6th", bed.ppl: "Two"}]
      - ["For how long?", "A week, so 7 nights.", {bed.nights: "7"}]
      - ["That's €490.", "Way too much. Put us in bunks with everyone else, guys and girls.", {bed.room: "mixed dorm"}]
      - ["Now it's €252.", "Better. We'll be coming from Toledo by the way.", {intercity.dep: "Toledo"}]
      - ["Changed.", "Thanks.", {}]
    - - ["", "3 beds at Canal Loft tonight and the boat party tomorrow", {bed.ppl: "3", bed.hostel: "Canal Loft", bed.date: "tonight", night_out.name: "boat party", night_out.date: "tomorrow"}]
      - ["How many for the party?", "all of us", {night_out.ppl: "3"}]
      - ["And how many nights?", "2", {bed.nights: "2"}]
      - ["Booked.", "met a guy who wants to come on the boat so 4", {night_out.ppl: "4"}]
      - ["Does he need a bed?", "no he's got one", {}]
      - ["It finishes at 3am and checkout is at 10.", "ugh ok add a night, make it 3", {bed.nights: "3"}]
      - ["Added.", "cheers", {}]
- name: country_club
  description: golf resort reservations
  services:
    - name: tee
      description: tee times
      slots:
        - {name: course, description: "which course"}
        - {name: day, description: "day of round", type: date}
        - {name: time, description: "tee-off", type: time}
        - {name: players, description: "golfers", type: integer}
        - {name: cart, description: "riding in a cart", type: boolean}
    - name: lesson
      description: coaching
      slots:
        - {name: pro, description: "coach"}
        - {name: focus, description: "what to work on"}
        - {name: day, description: "lesson day", type: date}
        - {name: time, description: "lesson time", type: time}
    - name: grill
      description: clubhouse dining
      slots:
        - {name: day, description: "meal day", type: date}
        - {name: time, description: "meal time", type: time}
        - {name: guests, description: "diners", type: integer}
        - {name: patio, description: "sit outside", type: boolean}
    - name: villa
      description: overnight stays
      slots:
        - {name: name, description: "villa"}
        - {name: day, description: "arrival day", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: guests, description: "staying", type: integer}
  dialogues:
    - - ["", "Four of us want to play on Saturday.", {tee.players: "Four", tee.day: "Saturday"}]
      - ["We have 3 courses. Dunes is a par 72 at $180, Heritage is a par 70 at $120, and Orchard is nine holes at $45.", "The second, at 8:10.", {tee.course: "Heritage", tee.time: "8:10"}]
      - ["That time couldn't be booked. There's a tournament until 11.", "11:20, then.", {tee.time: "11:20"}]
      - ["Confirmed, T-4417. Carts are $25 each.", "We like to walk.", {tee.cart: "no"}]
      - ["Anything else?", "Somewhere for the same group to stay that night.", {villa.guests: "Four", villa.day: "Saturday"}]
      - ["Magnolia has four bedrooms at $640, and Cypress has two at $380.", "We don't want to share rooms, so the big one. 1 night.", {villa.name: "Magnolia", villa.nights: "1"}]
      - ["Reserved, V-9023. Pick up keys at 1 Fairway Drive.", "What's the pro shop's number?", {}]
      - ["555-0192.", "Thanks, goodbye.", {}]
    - - ["Pro shop.", "I need help with my putting.", {lesson.focus: "putting"}]
      - ["Two pros teach that. Sung-min played on tour and charges $130, and Beth charges $85. Lessons last an hour.", "Beth is fine. Tuesday at 9.", {lesson.pro: "Beth", lesson.day: "Tuesday", lesson.time: "9"}]
      - ["She's off on Tuesday, so it didn't go through.", "Wednesday.", {lesson.day: "Wednesday"}]
      - ["Booked, L-660. Meet her at the practice green.", "I'll play Orchard the same day at 10:30, just me.", {tee.course: "Orchard", tee.day: "Wednesday", tee.time: "10:30", tee.players: "just me"}]
      - ["You're on the sheet, T-4580. Lunch afterward?", "No, I have to get back.", {}]
      - ["Very good.", "Can I borrow a putter?", {}]
      - ["Yes, we have 30 to try.", "Great, see you then.", {}]
    - - ["", "Table for 8 on Sunday at 1.", {grill.guests: "8", grill.day: "Sunday", grill.time: "1"}]
      - ["On the patio?", "It's going to be 98 degrees, so no.", {grill.patio: "no"}]
      - ["Reserved.", "3 of us will play first, that morning at 7:30.", {tee.players: "3", tee.day: "Sunday", tee.time: "7:30"}]
      - ["Which course?", "Whichever is quiet, no preference.", {tee.course: "dontcare"}]
      - ["Cart?", "In that heat, yes.", {tee.cart: "yes"}]
      - ["All set.", "Make it 7:00. And lunch is now 10 people.", {tee.time: "7:00", grill.guests: "10"}]
      - ["Updated.", "Thank you.", {}]
    - - ["", "cypress villa from april 4, 2 guests 5 nights", {villa.name: "cypress", villa.day: "april 4", villa.guests: "2", villa.nights: "5"}]
      - ["Reserved.", "dinner for us the first night", {grill.guests: "2", grill.day: "april 4"}]
      - ["6:00, 7:00 or 8:30?", "middle one, outdoors", {grill.time: "7:00", grill.patio: "yes"}]
      - ["Done.", "and a bunker lesson on april 6", {lesson.focus: "bunker", lesson.day: "april 6"}]
      - ["With Rick at 2?", "2 is good, not rick though", {lesson.time: "2"}]
      - ["Sung-min, then?", "yes", {lesson.pro: "Sung-min"}]
      - ["Booked.", "we have to leave a day early so 4 nights", {villa.nights: "4"}]
- name: town_hall_india
  description: citizen help desk for a city corporation
  services:
    - name: certificate
      description: collect an official certificate
      slots:
        - {name: type, description: "which certificate", choices: ["birth", "income", "residence"]}
        - {name: applicant, description: "in whose name"}
        - {name: office, description: "ward office"}
        - {name: date, description: "token date", type: date}
        - {name: time, description: "token time", type: time}
    - name: tanker
      description: water tanker delivery
      slots:
        - {name: locality, description: "where to send"}
        - {name: litres, description: "volume", type: integer}
        - {name: date, description: "delivery date", type: date}
        - {name: time, description: "delivery time", type: time}
    - name: function_hall
      description: corporation halls
      slots:
        - {name: name, description: "hall"}
        - {name: locality, description: "area"}
        - {name: date, description: "function date", type: date}
        - {name: people, description: "guests", type: integer}
        - {name: ac, description: "air conditioned", type: boolean}
    - name: health_camp
      description: free check-ups
      slots:
        - {name: locality, description: "area"}
        - {name: date, description: "check-up date", type: date}
        - {name: people, description: "persons attending", type: integer}
  dialogues:
    - - ["", "I require a hall in Jayanagar for 300 persons.", {function_hall.locality: "Jayanagar", function_hall.people: "300"}]
      - ["There are 2. Kaveri Bhavan has a dining floor and costs Rs 25,000. Nehru Hall has a lawn and costs Rs 18,000.", "The one with the dining floor, on 8 December.", {function_hall.name: "Kaveri Bhavan", function_hall.date: "8 December"}]
      - ["The booking has failed, as that date is taken. Any other date?", "Kindly try 15 December.", {function_hall.date: "15 December"}]
      - ["Booked, receipt FH/3391. Air conditioning is Rs 6,000 extra.", "In December fans are sufficient.", {function_hall.ac: "no"}]
      - ["Anything else?", "One tanker of 6000 litres to the same area on the same date.", {tanker.litres: "6000", tanker.locality: "Jayanagar", tanker.date: "15 December"}]
      - ["At what time?", "6 am", {tanker.time: "6 am"}]
      - ["Confirmed, WT/8820. The driver's number is 98450 22110.", "Thank you, that is all.", {}]
    - - ["Namaste, how may I help?", "Need proof of where I live, for Kavya Rao.", {certificate.type: "residence", certificate.applicant: "Kavya Rao"}]
      - ["Three offices issue it. Hebbal has a 2 day wait, Yelahanka has 5 days and Malleswaram has 9. The fee is Rs 40.", "Shortest wait please.", {certificate.office: "Hebbal"}]
      - ["Which date and time for your token?", "Monday 10:30.", {certificate.date: "Monday", certificate.time: "10:30"}]
      - ["No token was available for that time. 12:15 and 3:00 are open.", "12:15 is okay.", {certificate.time: "12:15"}]
      - ["Your token is R-47, at counter 3.", "What documents to bring?", {}]
      - ["An electricity bill and 2 photos. There is also a health camp there on Monday.", "Not needed, thanks.", {}]
      - ["Have a good day.", "Same to you.", {}]
    - - ["", "no water in Kothanur, send tanker tomorrow", {tanker.locality: "Kothanur", tanker.date: "tomorrow"}]
      - ["4000, 6000 or 12000 litres?", "smallest", {tanker.litres: "4000"}]
      - ["What time?", "any time, someone is at home", {tanker.time: "dontcare"}]
      - ["Booked.", "also checkup for my parents in same locality, 2 persons", {health_camp.locality: "Kothanur", health_camp.people: "2"}]
      - ["Camps are on Wednesday and Saturday.", "weekend one", {health_camp.date: "Saturday"}]
      - ["Registered.", "add me also, 3. and neighbour wants to share water so send the biggest", {health_camp.people: "3", tanker.litres: "12000"}]
      - ["Both changed.", "ok thanks", {}]
    - - ["", "Birth certificate for Ishaan Shah on Thursday, and health camp on Friday.", {certificate.type: "birth", certificate.applicant: "Ishaan Shah", certificate.date: "Thursday", health_camp.date: "Friday"}]
      - ["Which office?", "He was born in Hebbal but we will come to Banashankari.", {certificate.office: "Banashankari"}]
      - ["And where for the camp?", "Same area.", {health_camp.locality: "Banashankari"}]
      - ["How many persons?", "Four.", {health_camp.people: "Four"}]
      - ["Registered.", "Shift the certificate to the camp day, then it is one trip only.", {certificate.date: "Friday"}]
      - ["Is 11:00 convenient?", "Yes.", {certificate.time: "11:00"}]
      - ["Token B-12.", "Please remove the number for the camp, I will confirm who is coming.", {health_camp.people: CLEAR}]
