# Model-written and model-labelled.
- name: symphony_and_supper
  services:
    - name: classical
      description: Orchestra and chamber concerts
      slots:
        - {name: composer, description: "Composer the listener wants to hear"}
        - {name: ensemble, description: "Group that performs"}
        - {name: date, description: "Date of the concert", type: date}
        - {name: section, description: "Where the seats are", choices: ["orchestra", "mezzanine", "balcony"]}
        - {name: seat_count, description: "Number of seats", type: integer}
    - name: supper
      description: Restaurant reservations
      slots:
        - {name: price_level, description: "How expensive the restaurant is", choices: ["cheap", "moderate", "pricey"]}
        - {name: name, description: "Name of the restaurant"}
        - {name: date, description: "Date of the meal", type: date}
        - {name: time, description: "Time of the meal", type: time}
        - {name: party, description: "Number of diners", type: integer}
  dialogues:
    - - ["", "Is anyone playing Sibelius this season?", {classical.composer: "Sibelius"}]
      - ["Lakeland Philharmonic, on February 27. It runs from 7:30 to 9:30.", "Who's conducting?", {}]
      - ["Anneke Roos.", "Oh, wonderful. Two in the mezzanine.", {classical.ensemble: "Lakeland Philharmonic", classical.date: "February 27", classical.seat_count: "Two", classical.section: "mezzanine"}]
      - ["Your seats are booked.", "We'd like to eat beforehand. Price doesn't matter.", {supper.date: "February 27", supper.party: "Two", supper.price_level: "dontcare"}]
      - ["Intermezzo is across the street and has 5:45.", "Do they have vegetarian dishes?", {}]
      - ["Several.", "Then reserve it.", {supper.name: "Intermezzo", supper.time: "5:45"}]
      - ["Intermezzo at 5:45, for two.", "Could it be 5:30? I hate to rush.", {supper.time: "5:30"}]
    - - ["", "I want an inexpensive dinner for 3 on Friday.", {supper.price_level: "cheap", supper.party: "3", supper.date: "Friday"}]
      - ["Noodle Barn has 6 pm.", "We went there on Monday. Somewhere else?", {}]
      - ["Dosa Garden has 6:15 pm.", "Yes, let's do that.", {supper.name: "Dosa Garden", supper.time: "6:15 pm"}]
      - ["Reserved.", "Is there any Schubert that evening, for the same group?", {classical.composer: "Schubert", classical.date: "Friday", classical.seat_count: "3"}]
      - ["Arden Quartet plays at 8 pm. Only balcony seats are left, at $20.", "We don't mind the stairs. Book them.", {classical.ensemble: "Arden Quartet", classical.section: "balcony"}]
      - ["That's $60.", "Thank you.", {}]
- name: locksmith_and_message
  services:
    - name: locksmith
      slots:
        - {name: problem, description: "what is needed", choices: ["locked out", "change locks", "broken key"]}
        - {name: street_address, description: "where to come"}
        - {name: company, description: "firm sent"}
        - {name: eta, description: "agreed arrival time", type: time}
    - name: message
      slots:
        - {name: to, description: "contact to notify"}
        - {name: via, description: "how to reach them", choices: ["text", "email", "call"]}
  dialogues:
    - - ["", "I've shut myself out of 31 Calder Street.", {locksmith.problem: "locked out", locksmith.street_address: "31 Calder Street"}]
      - ["Rapid Key can be there at 9:20 pm, for £140.", "Is anybody cheaper?", {}]
      - ["Latch Brothers charge £85, but can't come until 10:30 pm.", "It's freezing. Send the quicker lot.", {locksmith.company: "Rapid Key", locksmith.eta: "9:20 pm"}]
      - ["They're on their way.", "Please text my landlord, Mr Aziz.", {message.to: "Mr Aziz", message.via: "text"}]
      - ["His number is a landline.", "Ring him, then.", {message.via: "call"}]
      - ["Calling now.", "Thanks.", {}]
    - - ["", "I lost my keys and I want new locks put in.", {locksmith.problem: "change locks"}]
      - ["What's the address?", "904 Juniper Way.", {locksmith.street_address: "904 Juniper Way"}]
      - ["Keystone Security can come at 3:00. Their dispatcher is Lorraine.", "How many keys do I get?", {}]
      - ["Four.", "Good, go ahead.", {locksmith.company: "Keystone Security", locksmith.eta: "3:00"}]
      - ["Keystone Security at 3:00.", "Make it 4:00, and send their dispatcher an email about the gate.", {locksmith.eta: "4:00", message.to: "Lorraine", message.via: "email"}]
      - ["Done.", "That's all for now.", {}]
- name: safari_park_and_lodge
  services:
    - name: gameDrives
      description: wildlife drives
      slots:
        - {name: animal, description: "Animal the guest most wants to see"}
        - {name: reserve, description: "Reserve where the drive takes place"}
        - {name: driveDate, description: "Day of the drive", type: date}
        - {name: driveTime, description: "Start of the drive", type: time}
        - {name: guests, description: "Seats in the vehicle", type: integer}
    - name: lodges
      description: places to sleep near a reserve
      slots:
        - {name: closeTo, description: "Reserve the lodge should be near"}
        - {name: lodgeName, description: "Lodge to book"}
        - {name: checkIn, description: "Arrival day", type: date}
        - {name: occupants, description: "People staying", type: integer}
        - {name: board, description: "Meals included", choices: ["room only", "breakfast", "full board"]}
  dialogues:
    - - ["", "We are four people and we hope to see leopards.", {gameDrives.guests: "four", gameDrives.animal: "leopards"}]
      - ["Marula Plains has a drive on 18 September at 16:00.", "What is the chance to see one?", {}]
      - ["About two drives in three.", "Good enough. We book it.", {gameDrives.reserve: "Marula Plains", gameDrives.driveDate: "18 September", gameDrives.driveTime: "16:00"}]
      - ["It's booked.", "We all need to sleep near there after the drive.", {lodges.closeTo: "Marula Plains", lodges.checkIn: "18 September", lodges.occupants: "four"}]
      - ["Fever Tree Camp is R2,400 with breakfast, or R3,300 with all meals.", "This camp, with all meals.", {lodges.lodgeName: "Fever Tree Camp", lodges.board: "full board"}]
      - ["Fever Tree Camp on 18 September, for four.", "Yes, exactly.", {}]
    - - ["", "Which reserve is best for tigers?", {gameDrives.animal: "tigers"}]
      - ["Sal Valley has seats on 5 March at 6:00 am.", "Any other date? That is Holi week.", {}]
      - ["Bamboo Ridge has seats on 20 March at 6:30 am.", "That suits us. Two seats.", {gameDrives.reserve: "Bamboo Ridge", gameDrives.driveDate: "20 March", gameDrives.driveTime: "6:30 am", gameDrives.guests: "Two"}]
      - ["Confirmed.", "Since it is so early, find both of us a lodge nearby from 19 March.", {lodges.closeTo: "Bamboo Ridge", lodges.checkIn: "19 March", lodges.occupants: "Two"}]
      - ["Kesar Retreat is at the gate, ₹7,500 a night.", "Please book, without any meals.", {lodges.lodgeName: "Kesar Retreat", lodges.board: "room only"}]
      - ["There are no restaurants in the area.", "Oh. Then at least add the morning meal.", {lodges.board: "breakfast"}]
- name: online_course_and_exam
  services:
    - name: courses
      slots:
        - {name: skill, description: "what the learner wants to study"}
        - {name: course, description: "course title"}
        - {name: begins, description: "start date", type: date}
        - {name: fee_limit, description: "highest fee", type: number}
    - name: exam
      slots:
        - {name: test_center, description: "where the exam is sat"}
        - {name: exam_date, description: "exam day", type: date}
        - {name: exam_time, description: "exam start", type: time}
        - {name: extra_time, description: "needs additional time", type: boolean}
  dialogues:
    - - ["", "I want to learn bookkeeping, for under $500.", {courses.skill: "bookkeeping", courses.fee_limit: "$500"}]
      - ["Ledgers 101 runs from January 6 to March 14 and costs $420.", "How many hours a week?", {}]
      - ["About 6.", "I can manage that. Enroll me.", {courses.course: "Ledgers 101", courses.begins: "January 6"}]
      - ["You're enrolled.", "Book the certificate exam for the day it finishes.", {exam.exam_date: "March 14"}]
      - ["Midtown Testing has a seat at 1 pm.", "Fine. I have dyslexia, so I'll need the longer sitting.", {exam.test_center: "Midtown Testing", exam.exam_time: "1 pm", exam.extra_time: "yes"}]
      - ["It's booked for March 14.", "Great.", {}]
    - - ["", "Do you have courses in project management?", {courses.skill: "project management"}]
      - ["Agile Sprint starts on 2 May, at £950.", "My employer only pays up to £600.", {courses.fee_limit: "£600"}]
      - ["Planning Essentials starts on 12 May, at £540.", "Put me on that, please.", {courses.course: "Planning Essentials", courses.begins: "12 May"}]
      - ["Planning Essentials from 12 May. Correct?", "Yes.", {}]
      - ["The exam is at Albion House on 7 July at 9:30, or Quay Centre on 9 July at 14:00.", "Which has parking?", {}]
      - ["Only Quay Centre.", "That one, then. Standard timing is fine.", {exam.test_center: "Quay Centre", exam.exam_date: "9 July", exam.exam_time: "14:00", exam.extra_time: "no"}]
- name: farm_visit_and_thermostat
  services:
    - name: farm_stays
      slots:
        - {name: county}
        - {name: farm_name}
        - {name: arrival_date, type: date}
        - {name: departure_date, type: date}
    - name: mail_hold
      slots:
        - {name: hold_start, type: date}
        - {name: hold_end, type: date}
    - name: thermostat
      slots:
        - {name: away_temperature, type: integer}
  dialogues:
    - - ["", "Find us a farm stay in Lancaster.", {farm_stays.county: "Lancaster"}]
      - ["Stoltz Meadow is open from April 14 to April 18, at $150 a night.", "Can the kids help with the animals?", {}]
      - ["Yes, milking is at 6.", "They'll love it. We'll take all of those nights.", {farm_stays.farm_name: "Stoltz Meadow", farm_stays.arrival_date: "April 14", farm_stays.departure_date: "April 18"}]
      - ["Reserved.", "Hold our mail while we're gone.", {mail_hold.hold_start: "April 14", mail_hold.hold_end: "April 18"}]
      - ["Done. Your heat is set to 68. Lower it while you're away?", "Yes, to 58.", {thermostat.away_temperature: "58"}]
      - ["Anything else?", "Keep the mail until April 21. We might stop at my sister's.", {mail_hold.hold_end: "April 21"}]
    - - ["", "I'd like a week on a farm in Devon, from 1 August to 8 August.", {farm_stays.county: "Devon", farm_stays.arrival_date: "1 August", farm_stays.departure_date: "8 August"}]
      - ["Higher Combe is a sheep farm, at £700.", "What else have you got?", {}]
      - ["Cider Barton has an orchard, at £760.", "I like the sound of the sheep better. Book that.", {farm_stays.farm_name: "Higher Combe"}]
      - ["Higher Combe, 1 August to 8 August?", "Arriving 2 August, sorry.", {farm_stays.arrival_date: "2 August"}]
      - ["Booked. Shall I stop your post for the same dates?", "Yes, please.", {mail_hold.hold_start: "2 August", mail_hold.hold_end: "8 August"}]
      - ["And set the house to 12 degrees?", "No, leave the heating alone.", {}]
- name: barber_and_ride
  services:
    - name: barbers
      description: Book a barber
      slots:
        - {name: cut, description: "Service wanted", choices: ["haircut", "beard trim", "hot shave"]}
        - {name: barber, description: "Person who does it"}
        - {name: day, description: "Day of the booking", type: date}
        - {name: time, description: "Time of the booking", type: time}
    - name: rideshare
      description: Request a ride
      slots:
        - {name: destination, description: "Where the ride goes"}
        - {name: ride_type, description: "Type of ride", choices: ["pool", "regular", "luxury"]}
        - {name: number_of_seats, description: "Seats needed", type: integer}
  dialogues:
    - - ["", "Who can tidy up my beard today?", {barbers.cut: "beard trim", barbers.day: "today"}]
      - ["Desmond at Uptown Blades has 4:20, for $22.", "How long has he been there?", {}]
      - ["Nine years.", "Cool, book him.", {barbers.barber: "Desmond", barbers.time: "4:20"}]
      - ["You're booked.", "Get me a ride to the shop, one seat.", {rideshare.destination: "Uptown Blades", rideshare.number_of_seats: "one"}]
      - ["Pool is $8 and regular is $14.", "I don't mind sharing to save money.", {rideshare.ride_type: "pool"}]
      - ["A pool would arrive at 4:25.", "That's late. Switch to regular.", {rideshare.ride_type: "regular"}]
    - - ["", "I want a proper hot shave on Saturday, before my wedding.", {barbers.cut: "hot shave", barbers.day: "Saturday"}]
      - ["Nikos at The Strop is free at 8:30.", "Is anyone free a bit later?", {}]
      - ["Emre at Pasha Grooming is free at 10:00.", "He'll do nicely.", {barbers.barber: "Emre", barbers.time: "10:00"}]
      - ["Emre, Saturday at 10:00.", "That's it.", {}]
      - ["Congratulations. Anything else?", "Your fanciest car to take us there.", {rideshare.ride_type: "luxury", rideshare.destination: "Pasha Grooming"}]
      - ["For how many?", "Three, with my best man and my dad.", {rideshare.number_of_seats: "Three"}]
- name: energy_tariff_and_meter
  services:
    - name: tariffs
      slots:
        - {name: renewable, description: "wants green electricity only", type: boolean}
        - {name: pricing, description: "how the rate behaves", choices: ["fixed", "variable"]}
        - {name: tariff_name, description: "tariff to join"}
        - {name: switch_date, description: "day it takes effect", type: date}
    - name: smart_meter
      slots:
        - {name: fit_date, description: "day of the fitting", type: date}
        - {name: fit_time, description: "when the engineer comes", type: time}
        - {name: contact_no, description: "number the engineer rings", type: phone}
  dialogues:
    - - ["", "I'd like a green tariff with a price that won't change.", {tariffs.renewable: "yes", tariffs.pricing: "fixed"}]
      - ["Windward 24 is about £112 a month, and could start on 1 November.", "Is there an exit fee?", {}]
      - ["£50.", "I can live with that. Switch me.", {tariffs.tariff_name: "Windward 24", tariffs.switch_date: "1 November"}]
      - ["It's arranged.", "Can I have a smart meter put in on the day it changes?", {smart_meter.fit_date: "1 November"}]
      - ["An engineer is free at 8 am or 1 pm.", "After lunch. He can ring 0113 496 0821.", {smart_meter.fit_time: "1 pm", smart_meter.contact_no: "0113 496 0821"}]
      - ["The power will be off for 30 minutes.", "That's no trouble.", {}]
    - - ["", "What's your cheapest plan? Green or not, I don't care.", {tariffs.renewable: "dontcare"}]
      - ["Night Owl is cheapest, but it needs a smart meter.", "And without one?", {}]
      - ["Simple Rate, at $9 more a month.", "No, I'll get the meter and take the cheaper plan.", {tariffs.tariff_name: "Night Owl"}]
      - ["We can fit it on June 17 at 10:30.", "That's fine. Start the plan the same day.", {smart_meter.fit_date: "June 17", smart_meter.fit_time: "10:30", tariffs.switch_date: "June 17"}]
      - ["A contact number?", "512-555-0107.", {smart_meter.contact_no: "512-555-0107"}]
      - ["Both are set for June 17.", "Actually, begin the plan July 1, with my new billing cycle.", {tariffs.switch_date: "July 1"}]
- name: kids_party_and_entertainer
  services:
    - name: party_places
      description: Venues for children's parties
      slots:
        - {name: activity, description: "What the children will do"}
        - {name: place, description: "Name of the venue"}
        - {name: party_day, description: "Day of the party", type: date}
        - {name: party_start, description: "Start of the party", type: time}
        - {name: child_count, description: "Children attending", type: integer}
    - name: entertainers
      description: Performers for parties
      slots:
        - {name: act_type, description: "Kind of performer", choices: ["magician", "clown", "face painter"]}
        - {name: performer, description: "Name of the performer"}
        - {name: at_place, description: "Where they perform"}
        - {name: on_day, description: "Day they perform", type: date}
        - {name: at_time, description: "Time they begin", type: time}
  dialogues:
    - - ["", "I'm planning a trampoline party for 12 kids.", {party_places.activity: "trampoline", party_places.child_count: "12"}]
      - ["Bounce Barn has March 2 at 11 am, for $280.", "Is food included?", {}]
      - ["Pizza is served at 12:15 pm.", "Great, we'll take it.", {party_places.place: "Bounce Barn", party_places.party_day: "March 2", party_places.party_start: "11 am"}]
      - ["It's yours.", "I'd like a magician to come there and start when the pizza's served.", {entertainers.act_type: "magician", entertainers.at_place: "Bounce Barn", entertainers.on_day: "March 2", entertainers.at_time: "12:15 pm"}]
      - ["Marvelous Max is free, at $150.", "Hire him.", {entertainers.performer: "Marvelous Max"}]
      - ["All booked.", "Oh, and two cousins are coming, so 14 kids.", {party_places.child_count: "14"}]
    - - ["", "Where can we have a soft play party on 25 October?", {party_places.activity: "soft play", party_places.party_day: "25 October"}]
      - ["Jungle Tots has 9:30.", "Too early for a party. Anywhere else?", {}]
      - ["Tumble Town has 2:00, for up to 20.", "Lovely. We'll have sixteen children.", {party_places.place: "Tumble Town", party_places.party_start: "2:00", party_places.child_count: "sixteen"}]
      - ["Booked. Would you like a clown?", "She's terrified of them. A face painter, there from the start of the party.", {entertainers.act_type: "face painter", entertainers.at_place: "Tumble Town", entertainers.on_day: "25 October", entertainers.at_time: "2:00"}]
      - ["Rainbow Rosie charges £70.", "Can she do tigers?", {}]
      - ["They're her speciality.", "Then she's the one.", {entertainers.performer: "Rainbow Rosie"}]
- name: one_way_flight_and_esim
  services:
    - name: fly
      slots:
        - {name: from_airport, description: "where the flight starts"}
        - {name: to_airport, description: "where the flight lands"}
        - {name: fly_date, description: "day of the flight", type: date}
        - {name: flight_no, description: "flight selected"}
        - {name: class, description: "cabin", choices: ["economy", "business"]}
    - name: esim
      slots:
        - {name: country, description: "where the data is used"}
        - {name: activate_on, description: "day it switches on", type: date}
        - {name: gb, description: "gigabytes of data", type: integer}
  dialogues:
    - - ["", "One way from Seattle to Osaka on October 5, in coach.", {fly.from_airport: "Seattle", fly.to_airport: "Osaka", fly.fly_date: "October 5", fly.class: "economy"}]
      - ["Flight PX 71 is $688, and lands in Japan on October 6.", "How long is the flight?", {}]
      - ["11 hours 40 minutes.", "Okay, book it.", {fly.flight_no: "PX 71"}]
      - ["You're ticketed.", "I need mobile data over there, starting the day I land.", {esim.country: "Japan", esim.activate_on: "October 6"}]
      - ["5 gigabytes is $11, and 20 is $26.", "The bigger bundle.", {esim.gb: "20"}]
      - ["It's ready to install.", "Thanks.", {}]
    - - ["", "I must fly Lagos to Nairobi, any day is okay.", {fly.from_airport: "Lagos", fly.to_airport: "Nairobi", fly.fly_date: "dontcare"}]
      - ["SV 204 goes on Monday, with a stop in Kigali.", "I prefer direct. Is there one?", {}]
      - ["SV 318 is direct, on Wednesday.", "Book me on it, business class.", {fly.flight_no: "SV 318", fly.fly_date: "Wednesday", fly.class: "business"}]
      - ["That is $1,460. Shall I confirm?", "Ah, that is much. Put me in economy.", {fly.class: "economy"}]
      - ["Booked. Do you want data for Kenya?", "Yes, 10 gigs, from my travel day.", {esim.country: "Kenya", esim.gb: "10", esim.activate_on: "Wednesday"}]
      - ["That's $19.", "No problem.", {}]
