# Model-written and model-labelled.
- name: cruise_and_travel_cover
  services:
    - name: cruises
      description: Search ocean cruises
      slots:
        - {name: region, description: "Part of the world to sail in"}
        - {name: ship, description: "Name of the ship"}
        - {name: embark, description: "Day the cruise leaves", type: date}
        - {name: cabin, description: "Cabin grade", choices: ["inside", "ocean view", "balcony"]}
        - {name: travelers, description: "People in the cabin", type: integer}
    - name: trip_cover
      description: Buy travel insurance
      slots:
        - {name: cover_from, description: "First day insured", type: date}
        - {name: cover_to, description: "Last day insured", type: date}
        - {name: insured, description: "Number of people insured", type: integer}
        - {name: trip_cost, description: "Total cost of the trip", type: number}
  dialogues:
    - - ["", "The two of us would like to cruise Alaska.", {cruises.travelers: "two", cruises.region: "Alaska"}]
      - ["Northern Grace sails on June 8 and returns June 15.", "What would a balcony cost?", {}]
      - ["$3,800 in total, or $2,200 for an inside cabin.", "Let's splurge on the nicer one. Book it.", {cruises.ship: "Northern Grace", cruises.embark: "June 8", cruises.cabin: "balcony"}]
      - ["Your cabin is reserved.", "Please insure us both for the length of the cruise.", {trip_cover.insured: "two", trip_cover.cover_from: "June 8", trip_cover.cover_to: "June 15"}]
      - ["What trip cost should I use?", "What we just paid.", {trip_cover.trip_cost: "$3,800"}]
      - ["The premium is $210.", "Fine, but start it June 7, since we fly in a day early.", {trip_cover.cover_from: "June 7"}]
    - - ["", "I'm after a Baltic cruise, for one passenger.", {cruises.region: "Baltic", cruises.travelers: "one"}]
      - ["Amber Queen leaves on 2 May, with ocean view cabins at £1,340.", "May is a bit chilly. Anything later?", {}]
      - ["Lady Sigrid leaves on 17 July and is back on 27 July. Ocean view is £1,590.", "Yes, I'll take that cabin.", {cruises.ship: "Lady Sigrid", cruises.embark: "17 July", cruises.cabin: "ocean view"}]
      - ["Lady Sigrid on 17 July. Shall I confirm?", "Please.", {}]
      - ["Do you want cover for one, for those dates and that fare?", "Yes, I'd better.", {trip_cover.insured: "one", trip_cover.cover_from: "17 July", trip_cover.cover_to: "27 July", trip_cover.trip_cost: "£1,590"}]
      - ["That's £64.", "Raise the cost to £1,900, to include my excursions.", {trip_cover.trip_cost: "£1,900"}]
- name: physio_and_pool
  services:
    - name: physio
      slots:
        - {name: body_part, description: "what hurts"}
        - {name: therapist, description: "physiotherapist"}
        - {name: day, description: "appointment day", type: date}
        - {name: at, description: "appointment time", type: time}
    - name: lap_swim
      slots:
        - {name: pool, description: "swimming pool"}
        - {name: day, description: "swim day", type: date}
        - {name: at, description: "swim time", type: time}
        - {name: lane, description: "lane speed", choices: ["slow", "medium", "fast"]}
  dialogues:
    - - ["", "I need a physio for my shoulder.", {physio.body_part: "shoulder"}]
      - ["Callum Reith can see you on Tuesday at 11:00, in the Meadowbank Baths building.", "How long is a session?", {}]
      - ["45 minutes, for £52.", "Okay, book me with him.", {physio.therapist: "Callum Reith", physio.day: "Tuesday", physio.at: "11:00"}]
      - ["You're booked.", "I may as well swim there afterwards, at 12:00.", {lap_swim.pool: "Meadowbank Baths", lap_swim.day: "Tuesday", lap_swim.at: "12:00"}]
      - ["Which lane?", "I'll be crawling along, so the gentlest.", {lap_swim.lane: "slow"}]
      - ["The slow lane is full until 12:30.", "Go for that time, then.", {lap_swim.at: "12:30"}]
    - - ["", "Find me a fast lane somewhere on Friday.", {lap_swim.lane: "fast", lap_swim.day: "Friday"}]
      - ["Harbor Y has one at 6:30 am.", "Is it a 50 meter pool?", {}]
      - ["No, 25. Olympia Center is 50, and has 7:15 am.", "The long pool, please.", {lap_swim.pool: "Olympia Center", lap_swim.at: "7:15 am"}]
      - ["Reserved.", "I'd also like my hip looked at that same day.", {physio.body_part: "hip", physio.day: "Friday"}]
      - ["Dana Petrakis has 9 am.", "That fits nicely.", {physio.therapist: "Dana Petrakis", physio.at: "9 am"}]
      - ["Dana Petrakis on Friday at 9 am, for your hip.", "Yes, all correct.", {}]
- name: office_lunch_and_room
  services:
    - name: meetingRooms
      description: reserve a room in the office
      slots:
        - {name: attendees, description: "People in the meeting", type: integer}
        - {name: roomName, description: "Room reserved"}
        - {name: meetingDate, description: "Day of the meeting", type: date}
        - {name: startsAt, description: "Start of the meeting", type: time}
        - {name: needsScreen, description: "Whether a screen is needed", type: boolean}
    - name: catering
      description: order food to the office
      slots:
        - {name: caterer, description: "Company supplying the food"}
        - {name: heads, description: "People to feed", type: integer}
        - {name: serveIn, description: "Room the food goes to"}
        - {name: serveDate, description: "Day of the delivery", type: date}
        - {name: serveAt, description: "Time of the delivery", type: time}
  dialogues:
    - - ["", "I need a room for 14 on Thursday, and we'll be showing slides.", {meetingRooms.attendees: "14", meetingRooms.meetingDate: "Thursday", meetingRooms.needsScreen: "yes"}]
      - ["Sequoia seats 18 and is free at 12:30.", "Which floor is it on?", {}]
      - ["The 6th.", "Good, take it.", {meetingRooms.roomName: "Sequoia", meetingRooms.startsAt: "12:30"}]
      - ["It's reserved.", "Have lunch for everyone brought to the room by the time we start.", {catering.heads: "14", catering.serveIn: "Sequoia", catering.serveDate: "Thursday", catering.serveAt: "12:30"}]
      - ["Green Fork does salads at $15 a head.", "People complained last time. Someone else?", {}]
      - ["Pita Republic does wraps at $13.", "Order from them.", {catering.caterer: "Pita Republic"}]
      - ["Wraps for 14 at 12:30.", "Get 16 to be safe.", {catering.heads: "16"}]
    - - ["", "Any room free at 9:00 on the 3rd? No screen needed.", {meetingRooms.startsAt: "9:00", meetingRooms.meetingDate: "the 3rd", meetingRooms.needsScreen: "no"}]
      - ["Snowdon holds 4, and Nevis holds 10.", "We're six, so the larger.", {meetingRooms.attendees: "six", meetingRooms.roomName: "Nevis"}]
      - ["Nevis is yours.", "Could we have pastries in there for the lot of us?", {catering.serveIn: "Nevis", catering.heads: "six", catering.serveDate: "the 3rd"}]
      - ["Daily Crumb can deliver at 10:15 at the earliest.", "That's fine, we'll have them at the break.", {catering.caterer: "Daily Crumb", catering.serveAt: "10:15"}]
      - ["Ordered.", "Move the meeting itself to 9:30, would you?", {meetingRooms.startsAt: "9:30"}]
      - ["Done. The pastries are still at 10:15.", "As they should be.", {}]
- name: suit_fitting_and_meter
  services:
    - name: tailors
      slots:
        - {name: garment}
        - {name: tailor_name}
        - {name: fitting_date, type: date}
        - {name: fitting_time, type: time}
    - name: parking_meter
      slots:
        - {name: street}
        - {name: date, type: date}
        - {name: minutes, type: integer}
  dialogues:
    - - ["", "I'd like to have a suit made.", {tailors.garment: "suit"}]
      - ["Abruzzo & Son, on Chestnut Street, can measure you on April 5 at 4 pm.", "How long does the fitting take?", {}]
      - ["About 45 minutes.", "That works. Make the appointment.", {tailors.tailor_name: "Abruzzo & Son", tailors.fitting_date: "April 5", tailors.fitting_time: "4 pm"}]
      - ["It's made.", "Prepay a meter on their street for as long as it takes.", {parking_meter.street: "Chestnut Street", parking_meter.date: "April 5", parking_meter.minutes: "45"}]
      - ["45 minutes is $2.25.", "Better make it 70.", {parking_meter.minutes: "70"}]
      - ["Paid.", "Thank you kindly.", {}]
    - - ["", "Who can stitch a sherwani? I can come on Saturday.", {tailors.garment: "sherwani", tailors.fitting_date: "Saturday"}]
      - ["Royal Thread on Ealing Road has 11:30. They take six weeks.", "The wedding is in four. Anyone faster?", {}]
      - ["Noor Tailoring on Station Parade takes three weeks, and has 3:00.", "Yes, fix it with them.", {tailors.tailor_name: "Noor Tailoring", tailors.fitting_time: "3:00"}]
      - ["Noor Tailoring, Saturday at 3:00?", "Can they do 3:30? That is easier for me.", {tailors.fitting_time: "3:30"}]
      - ["They can.", "And parking outside the shop, please.", {parking_meter.street: "Station Parade", parking_meter.date: "Saturday"}]
      - ["The limit there is 120 minutes.", "Give me the maximum.", {parking_meter.minutes: "120"}]
- name: volunteer_shift_and_carpool
  services:
    - name: volunteering
      description: Find a volunteer shift
      slots:
        - {name: cause, description: "Cause the volunteer cares about", choices: ["hunger", "environment", "seniors", "literacy"]}
        - {name: organization, description: "Group running the shift"}
        - {name: shift_date, description: "Day of the shift", type: date}
        - {name: shift_start, description: "Start of the shift", type: time}
        - {name: helpers, description: "How many are volunteering", type: integer}
    - name: carpool
      description: Get a lift from a neighbor
      slots:
        - {name: going_to, description: "Destination of the lift"}
        - {name: lift_date, description: "Day of the lift", type: date}
        - {name: driver, description: "Neighbor who drives"}
        - {name: seats, description: "Seats needed", type: integer}
  dialogues:
    - - ["", "I'd like to help feed people who need it.", {volunteering.cause: "hunger"}]
      - ["Open Table Pantry needs packers on November 22 at 9 am, at Grange Hall.", "Can a 15 year old come?", {}]
      - ["Yes, with an adult.", "Then sign up the two of us.", {volunteering.organization: "Open Table Pantry", volunteering.shift_date: "November 22", volunteering.shift_start: "9 am", volunteering.helpers: "two"}]
      - ["Thank you, you're signed up.", "We don't have a car. Can someone take us there?", {carpool.going_to: "Grange Hall", carpool.lift_date: "November 22", carpool.seats: "two"}]
      - ["Walt Jessup is driving over, and has 3 free seats.", "We'd be glad to ride with him.", {carpool.driver: "Walt Jessup"}]
      - ["He'll come by at 8:35 am.", "We'll be ready.", {}]
    - - ["", "Any volunteering on Sunday for four students?", {volunteering.shift_date: "Sunday", volunteering.helpers: "four"}]
      - ["Silver Friends needs visitors at 2 pm.", "We were hoping for something with nature, like litter picking.", {volunteering.cause: "environment"}]
      - ["Clean Shores meets at Gull Point at 10 am.", "Yes! That one.", {volunteering.organization: "Clean Shores", volunteering.shift_start: "10 am"}]
      - ["All four are down for it.", "One of us is cycling, so we need three seats in a car to get there.", {carpool.seats: "three", carpool.going_to: "Gull Point", carpool.lift_date: "Sunday"}]
      - ["Bronwen has two seats and Yusuf has four.", "It'll have to be the one with more room.", {carpool.driver: "Yusuf"}]
      - ["I've told him.", "Cheers.", {}]
- name: dishwasher_and_warranty
  services:
    - name: appliances
      slots:
        - {name: appliance, description: "type of machine", choices: ["dishwasher", "fridge", "washer", "oven"]}
        - {name: finish, description: "color or finish"}
        - {name: model, description: "model being bought"}
        - {name: deliv_date, description: "delivery day", type: date}
    - name: protection
      slots:
        - {name: covered_model, description: "model the plan covers"}
        - {name: yrs, description: "length of the plan", type: integer}
    - name: sms_updates
      slots:
        - {name: mobile, description: "number for delivery texts", type: phone}
  dialogues:
    - - ["", "I need a stainless steel dishwasher.", {appliances.finish: "stainless steel", appliances.appliance: "dishwasher"}]
      - ["The Hush 400 is $620, with delivery on January 12.", "How loud is it?", {}]
      - ["44 decibels.", "Nice and quiet. I'll take it, and that date's good.", {appliances.model: "Hush 400", appliances.deliv_date: "January 12"}]
      - ["Protection is $49 for 2 years or $99 for 5.", "Cover it for the longer stretch.", {protection.covered_model: "Hush 400", protection.yrs: "5"}]
      - ["Would you like delivery texts?", "Yes, to 414-555-0193.", {sms_updates.mobile: "414-555-0193"}]
      - ["All set for January 12.", "Oh, I'm out of town then. January 14, please.", {appliances.deliv_date: "January 14"}]
    - - ["", "Our refrigerator has died. We need one delivered tomorrow, any colour.", {appliances.appliance: "fridge", appliances.deliv_date: "tomorrow", appliances.finish: "dontcare"}]
      - ["The Polar Slim is £299 and holds 180 litres.", "Too small for a family of five.", {}]
      - ["The Polar Family is £479 and holds 340.", "Right, order that.", {appliances.model: "Polar Family"}]
      - ["Shall I add a 3 year plan for it?", "Go on, after this week.", {protection.covered_model: "Polar Family", protection.yrs: "3"}]
      - ["Is 07700 900418 the best number for texts?", "That's my old one. Use 07700 900652.", {sms_updates.mobile: "07700 900652"}]
      - ["Updated.", "Thanks, you've saved us.", {}]
- name: campus_tour_and_inn
  services:
    - name: campus_visits
      description: college tours for applicants
      slots:
        - {name: major, description: "Subject the student wants to study"}
        - {name: college, description: "College to visit"}
        - {name: tour_day, description: "Day of the tour", type: date}
        - {name: tour_time, description: "Time of the tour", type: time}
    - name: inns
      description: small hotels and guesthouses
      slots:
        - {name: town, description: "Town to stay in"}
        - {name: inn, description: "Place to stay"}
        - {name: arrival_day, description: "Check-in day", type: date}
        - {name: num_nights, description: "Nights booked", type: integer}
  dialogues:
    - - ["", "My son wants to study architecture. Which colleges have tours?", {campus_visits.major: "architecture"}]
      - ["Wexford Institute, in Troy, has one on March 10 at 1:30 pm.", "What's the tuition there?", {}]
      - ["$41,000 a year, before aid.", "Well, let's have a look. Register us.", {campus_visits.college: "Wexford Institute", campus_visits.tour_day: "March 10", campus_visits.tour_time: "1:30 pm"}]
      - ["You're registered.", "We'll stay in town one night, after the tour.", {inns.town: "Troy", inns.num_nights: "one", inns.arrival_day: "March 10"}]
      - ["Gables Guesthouse is $128, with breakfast.", "That's fine.", {inns.inn: "Gables Guesthouse"}]
      - ["One night at Gables Guesthouse, March 10.", "Correct.", {}]
    - - ["", "I'd like to visit a university for marine biology.", {campus_visits.major: "marine biology"}]
      - ["Penhale University in Falmouth has 21 June at 9:00, and Strathmore College in Oban has 28 June at 11:00.", "Which is smaller?", {}]
      - ["Strathmore College, with 900 students.", "I'll do that one.", {campus_visits.college: "Strathmore College", campus_visits.tour_day: "28 June", campus_visits.tour_time: "11:00"}]
      - ["It's booked.", "I need a bed there from 27 June, for 2 nights.", {inns.town: "Oban", inns.arrival_day: "27 June", inns.num_nights: "2"}]
      - ["Seal Rock House is £85 a night. Kelp Cottage is £58.", "I'm a student, so the cheap one.", {inns.inn: "Kelp Cottage"}]
      - ["Kelp Cottage for 2 nights, £116.", "Make it 3, I want to see the islands.", {inns.num_nights: "3"}]
- name: nail_salon_and_gift_card
  services:
    - name: nails
      slots:
        - {name: service, description: "treatment wanted", choices: ["manicure", "pedicure", "gel set"]}
        - {name: salon, description: "nail bar"}
        - {name: appt_date, description: "day", type: date}
        - {name: appt_time, description: "time", type: time}
    - name: gift_card
      slots:
        - {name: business, description: "where the card can be spent"}
        - {name: value, description: "amount on the card", type: number}
        - {name: for_whom, description: "who gets it"}
  dialogues:
    - - ["", "Can I get my toes done on Friday?", {nails.service: "pedicure", nails.appt_date: "Friday"}]
      - ["Polish Parlor has 5:45 pm, for $42.", "Are they any good?", {}]
      - ["They have 4.8 stars from 310 reviews.", "Okay, I'm convinced.", {nails.salon: "Polish Parlor", nails.appt_time: "5:45 pm"}]
      - ["You're booked.", "I'd like a gift card for the same place, for my sister Noelle.", {gift_card.business: "Polish Parlor", gift_card.for_whom: "Noelle"}]
      - ["For how much?", "Enough for the same treatment.", {gift_card.value: "$42"}]
      - ["A $42 card for Noelle?", "Round it up to $50, for the tip.", {gift_card.value: "$50"}]
    - - ["", "gel set asap pls", {nails.service: "gel set"}]
      - ["Tips & Co has today at 1:20.", "cant, at work til 5. other options?", {}]
      - ["Lacquer Lab has tomorrow at 6:10.", "yes pls", {nails.salon: "Lacquer Lab", nails.appt_date: "tomorrow", nails.appt_time: "6:10"}]
      - ["A gel set, tomorrow at 6:10.", "actually just a plain manicure", {nails.service: "manicure"}]
      - ["Changed.", "also a £25 voucher for Shreya but for that first place u said, its near her", {gift_card.value: "£25", gift_card.for_whom: "Shreya", gift_card.business: "Tips & Co"}]
      - ["It's been sent.", "ty", {}]
- name: fishing_charter_and_license
  services:
    - name: charters
      description: guided fishing trips
      slots:
        - {name: species, description: "Fish the party hopes to catch"}
        - {name: captain, description: "Guide who runs the trip"}
        - {name: trip_date, description: "Day of the trip", type: date}
        - {name: launch, description: "Time the trip starts", type: time}
        - {name: anglers, description: "People fishing", type: integer}
    - name: licenses
      description: one-day fishing licenses
      slots:
        - {name: how_many, description: "Licenses to buy", type: integer}
        - {name: valid_on, description: "Day they are valid", type: date}
        - {name: resident, description: "Whether the buyers live in the state", type: boolean}
  dialogues:
    - - ["", "Three of us want to go after walleye.", {charters.anglers: "Three", charters.species: "walleye"}]
      - ["Gus Halvorsen has May 17 open, leaving at 5:30 am. It's $450.", "Does he supply the rods?", {}]
      - ["Rods, bait and coffee.", "Can't beat that. Book him.", {charters.captain: "Gus Halvorsen", charters.trip_date: "May 17", charters.launch: "5:30 am"}]
      - ["You're on his calendar.", "We'll each need a license for the day.", {licenses.how_many: "Three", licenses.valid_on: "May 17"}]
      - ["Do you live in the state?", "No, we're driving up from Iowa.", {licenses.resident: "no"}]
      - ["Three licenses, $42.", "Wait, Carl has an annual one. Only two.", {licenses.how_many: "two"}]
    - - ["", "Is anyone running a trip for redfish on Labor Day?", {charters.species: "redfish", charters.trip_date: "Labor Day"}]
      - ["Renee Thibodeaux goes out at 6 am.", "Is there an afternoon trip with anybody?", {}]
      - ["Sal Marino goes out at 2 pm, with room for 6.", "We'll go with him. There are 4 of us.", {charters.captain: "Sal Marino", charters.launch: "2 pm", charters.anglers: "4"}]
      - ["Sal Marino, Labor Day, 2 pm.", "Yep.", {}]
      - ["Do you need licenses?", "For all of us, yes. We're locals.", {licenses.how_many: "4", licenses.resident: "yes", licenses.valid_on: "Labor Day"}]
      - ["They're issued.", "Much obliged.", {}]
