# Model-written and model-labelled.
- name: serviced_flat_and_pass
  services:
    - name: short_lets
      description: Furnished apartments for business trips
      slots:
        - {name: city, description: "City of the stay"}
        - {name: residence, description: "Name of the apartment building"}
        - {name: start_date, description: "First day of the stay", type: date}
        - {name: weeks, description: "Length of the stay in weeks", type: integer}
        - {name: needs_desk, description: "Whether a work desk is required", type: boolean}
    - name: transit_pass
      description: Weekly public transport passes
      slots:
        - {name: city, description: "City the pass is for"}
        - {name: valid_from, description: "First day of the pass", type: date}
        - {name: weeks, description: "Weeks the pass lasts", type: integer}
  dialogues:
    - - ["", "I'm working in Rotterdam for 5 weeks and need a flat with a desk.", {short_lets.city: "Rotterdam", short_lets.weeks: "5", short_lets.needs_desk: "yes"}]
      - ["Maas Residences is free from 6 October, at €610 a week.", "Is cleaning included?", {}]
      - ["Once a week, yes.", "That date is right for me. Please book.", {short_lets.residence: "Maas Residences", short_lets.start_date: "6 October"}]
      - ["It's booked.", "I'd like a transport pass for my whole stay there.", {transit_pass.city: "Rotterdam", transit_pass.valid_from: "6 October", transit_pass.weeks: "5"}]
      - ["A 5 week pass is €140. A 4 week pass is only €95.", "I'll take the shorter and walk the last week.", {transit_pass.weeks: "4"}]
      - ["Done.", "Thank you, that's everything.", {}]
    - - ["", "Furnished place in Calgary starting March 3, please.", {short_lets.city: "Calgary", short_lets.start_date: "March 3"}]
      - ["For how long?", "Two weeks. I can take or leave a desk.", {short_lets.weeks: "Two", short_lets.needs_desk: "dontcare"}]
      - ["Bow Lofts is $900 a week, on the 2nd floor.", "Anything higher up?", {}]
      - ["Chinook Tower is $1,050, on the 19th.", "I'll go with that.", {short_lets.residence: "Chinook Tower"}]
      - ["Chinook Tower for two weeks from March 3?", "Three weeks, now that I look at the schedule.", {short_lets.weeks: "Three"}]
      - ["Booked. Would you like a city transit pass for the same period?", "Sure, that'd be useful.", {transit_pass.city: "Calgary", transit_pass.valid_from: "March 3", transit_pass.weeks: "Three"}]
- name: family_show_and_parking
  services:
    - name: family_shows
      slots:
        - {name: showType, description: "sort of show", choices: ["circus", "magic", "puppets"]}
        - {name: showName, description: "title"}
        - {name: showDate, description: "day", type: date}
        - {name: showTime, description: "start", type: time}
        - {name: ticketQty, description: "tickets", type: integer}
    - name: event_parking
      slots:
        - {name: nearVenue, description: "venue to park close to"}
        - {name: lot, description: "car park reserved"}
        - {name: parkDate, description: "day", type: date}
        - {name: accessible, description: "needs a disabled bay", type: boolean}
  dialogues:
    - - ["", "Is the circus in town?", {family_shows.showType: "circus"}]
      - ["Cirque Lumen is at Fairview Arena on Saturday at 1 pm.", "Are there animals in it?", {}]
      - ["No, only acrobats.", "Good. 5 tickets.", {family_shows.showName: "Cirque Lumen", family_shows.showDate: "Saturday", family_shows.showTime: "1 pm", family_shows.ticketQty: "5"}]
      - ["Purchased.", "I need to park at the venue. I have a disability placard, so one of those spots.", {event_parking.nearVenue: "Fairview Arena", event_parking.parkDate: "Saturday", event_parking.accessible: "yes"}]
      - ["North Deck has one for $20.", "Reserve it.", {event_parking.lot: "North Deck"}]
      - ["North Deck on Saturday.", "Yes. And switch our tickets to the 5 pm show.", {family_shows.showTime: "5 pm"}]
    - - ["", "Three tickets for something for a toddler, on 17 February.", {family_shows.ticketQty: "Three", family_shows.showDate: "17 February"}]
      - ["Hocus Pocus is a magic show at 3:00.", "She's more into puppets.", {family_shows.showType: "puppets"}]
      - ["Little Red Hen is at Bell Hall at 10:30.", "Oh, perfect.", {family_shows.showName: "Little Red Hen", family_shows.showTime: "10:30"}]
      - ["Booked.", "Where can we leave the car near there? An ordinary bay.", {event_parking.nearVenue: "Bell Hall", event_parking.parkDate: "17 February", event_parking.accessible: "no"}]
      - ["Friary Yard is £4, and Market Multi is £7.", "Has the cheaper one got a lift?", {}]
      - ["It's all on ground level.", "That one, then.", {event_parking.lot: "Friary Yard"}]
- name: personal_loan_and_branch
  services:
    - name: loans
      description: Find a personal loan
      slots:
        - {name: borrow, description: "Amount to borrow", type: number}
        - {name: months, description: "Months to repay", type: integer}
        - {name: lender, description: "Lender chosen"}
    - name: branch_visit
      description: Make an appointment at a bank
      slots:
        - {name: bank, description: "Bank to visit"}
        - {name: banker, description: "Member of staff to see"}
        - {name: day, description: "Day of the visit", type: date}
        - {name: time, description: "Time of the visit", type: time}
  dialogues:
    - - ["", "I'd like to borrow $8,000 over 36 months.", {loans.borrow: "$8,000", loans.months: "36"}]
      - ["Prairie Credit Union offers 8.2 percent, or $251 a month.", "What would it be over 48?", {}]
      - ["$196 a month.", "No, I'll keep the term as it is. I'll go with them.", {loans.lender: "Prairie Credit Union"}]
      - ["You'll need to sign in person.", "Then get me an appointment there.", {branch_visit.bank: "Prairie Credit Union"}]
      - ["Denise Colter is free on Friday at 9:30.", "Mornings are hard. Anyone after lunch?", {}]
      - ["Omar Haddad, on Monday at 2:15.", "That works.", {branch_visit.banker: "Omar Haddad", branch_visit.day: "Monday", branch_visit.time: "2:15"}]
      - ["Monday at 2:15, about an $8,000 loan.", "Let's make the loan $9,500.", {loans.borrow: "$9,500"}]
    - - ["", "Who'll lend me £3,000?", {loans.borrow: "£3,000"}]
      - ["Quickline would, at 24 percent.", "That's daylight robbery. Who else?", {}]
      - ["Wessex Mutual, at 7 percent if you repay over 24 months.", "Yes, I'll take it on those terms.", {loans.lender: "Wessex Mutual", loans.months: "24"}]
      - ["The application is open.", "I'd like to pop in and see them tomorrow.", {branch_visit.bank: "Wessex Mutual", branch_visit.day: "tomorrow"}]
      - ["Mrs Dunmore has 11:45.", "Put me down.", {branch_visit.banker: "Mrs Dunmore", branch_visit.time: "11:45"}]
      - ["Please bring 3 payslips.", "Will do.", {}]
- name: dim_sum_and_ferry
  services:
    - name: dining
      slots:
        - {name: district}
        - {name: food_type}
        - {name: restaurant}
        - {name: booking_time, type: time}
        - {name: persons, type: integer}
    - name: water_taxi
      slots:
        - {name: from_pier}
        - {name: to_pier}
        - {name: departure_time, type: time}
        - {name: persons, type: integer}
  dialogues:
    - - ["", "We are ten persons looking for dim sum.", {dining.persons: "ten", dining.food_type: "dim sum"}]
      - ["Jade Pavilion, at Lantern Pier, has a round table at 12:30.", "Is there a minimum charge?", {}]
      - ["No.", "Then please keep it for us.", {dining.restaurant: "Jade Pavilion", dining.booking_time: "12:30"}]
      - ["It's reserved.", "We will all go there by boat, from Central Wharf.", {water_taxi.persons: "ten", water_taxi.to_pier: "Lantern Pier", water_taxi.from_pier: "Central Wharf"}]
      - ["A boat at 11:50 would arrive at 12:15.", "Very suitable.", {water_taxi.departure_time: "11:50"}]
      - ["Ten on the 11:50.", "Eight on the boat. My aunt and uncle will drive to the lunch.", {water_taxi.persons: "Eight"}]
    - - ["", "Any good oysters in Fells Point?", {dining.food_type: "oysters", dining.district: "Fells Point"}]
      - ["Shuck Shack has 6:00.", "What else is around?", {}]
      - ["Half Shell, on Broadway Landing, has 7:00.", "Let's do that one, for 4.", {dining.restaurant: "Half Shell", dining.booking_time: "7:00", dining.persons: "4"}]
      - ["You're booked.", "Afterward we'd like a boat from there to Harbor East, leaving at 9:15.", {water_taxi.from_pier: "Broadway Landing", water_taxi.to_pier: "Harbor East", water_taxi.departure_time: "9:15", water_taxi.persons: "4"}]
      - ["The last boat is at 9:00.", "We'll catch that, and move dinner up to 6:45.", {water_taxi.departure_time: "9:00", dining.booking_time: "6:45"}]
      - ["Both are updated.", "Appreciate it.", {}]
- name: elder_care_tour_and_call
  services:
    - name: senior_living
      description: Find a retirement community and tour it
      slots:
        - {name: care_level, description: "Support the resident needs", choices: ["independent", "assisted", "memory care"]}
        - {name: monthly_budget, description: "Most the family can pay a month", type: number}
        - {name: community, description: "Community to tour"}
        - {name: tour_date, description: "Day of the tour", type: date}
        - {name: tour_time, description: "Time of the tour", type: time}
    - name: family_calendar
      description: Share an event with a relative
      slots:
        - {name: relative, description: "Who is invited"}
        - {name: where, description: "Place of the event"}
        - {name: day, description: "Day of the event", type: date}
        - {name: time, description: "Time of the event", type: time}
  dialogues:
    - - ["", "Mom has dementia and needs a place. We can manage $6,000 a month.", {senior_living.care_level: "memory care", senior_living.monthly_budget: "$6,000"}]
      - ["Willow Glen is $5,700, and gives tours on Tuesday at 10 am.", "How many residents are there?", {}]
      - ["32.", "That's a nice size. We'll come and see it.", {senior_living.community: "Willow Glen", senior_living.tour_date: "Tuesday", senior_living.tour_time: "10 am"}]
      - ["They'll expect you.", "Invite my brother Russell to the tour.", {family_calendar.relative: "Russell", family_calendar.where: "Willow Glen", family_calendar.day: "Tuesday", family_calendar.time: "10 am"}]
      - ["His calendar is busy until 1 pm.", "Then change the tour and his invitation to 2 pm.", {senior_living.tour_time: "2 pm", family_calendar.time: "2 pm"}]
      - ["Done.", "Thank you. This is hard.", {}]
    - - ["", "I'm 78 and fit as a fiddle, and want a retirement flat with no care.", {senior_living.care_level: "independent"}]
      - ["Rosemount has an open day on 4 May at 11.", "I know someone there I'd rather avoid. Another?", {}]
      - ["Cedar Quay has one on 9 May at 2:30.", "Splendid, I'll go to that.", {senior_living.community: "Cedar Quay", senior_living.tour_date: "9 May", senior_living.tour_time: "2:30"}]
      - ["You're on the list.", "Ask Philippa to lunch that day, at the Copper Kettle.", {family_calendar.relative: "Philippa", family_calendar.day: "9 May", family_calendar.where: "Copper Kettle"}]
      - ["At what time?", "12:45, so we're done in good time.", {family_calendar.time: "12:45"}]
      - ["It's sent.", "Most kind.", {}]
- name: adventure_and_waiver
  services:
    - name: adventure
      slots:
        - {name: activity, description: "what to do", choices: ["zipline", "rock climbing", "caving"]}
        - {name: outfitter, description: "company running it"}
        - {name: date, description: "day of the outing", type: date}
        - {name: time, description: "start", type: time}
        - {name: participants, description: "people taking part", type: integer}
    - name: waiver
      slots:
        - {name: email, description: "where the forms are sent", type: email}
        - {name: forms, description: "number of forms", type: integer}
  dialogues:
    - - ["", "Four of us want to go ziplining.", {adventure.participants: "Four", adventure.activity: "zipline"}]
      - ["Canopy Rush has Sunday at 9:30 am, with 7 lines, for $89.", "Is there a weight limit?", {}]
      - ["260 pounds.", "We're fine. Book it.", {adventure.outfitter: "Canopy Rush", adventure.date: "Sunday", adventure.time: "9:30 am"}]
      - ["Everyone has to sign a waiver.", "Send one for each of us to kip.larsen@example.com.", {waiver.forms: "Four", waiver.email: "kip.larsen@example.com"}]
      - ["Sent.", "Move us to the 1 pm group, we're not morning people.", {adventure.time: "1 pm"}]
      - ["You are moved.", "Sweet.", {}]
    - - ["", "I'd like to explore some caves on 23 August.", {adventure.activity: "caving", adventure.date: "23 August"}]
      - ["Deep Dales has 10:00, but with some tight squeezes.", "No thanks. Something roomier?", {}]
      - ["Cavern Guides has 13:30, walking all the way.", "That's for us. 2 people.", {adventure.outfitter: "Cavern Guides", adventure.time: "13:30", adventure.participants: "2"}]
      - ["Booked. Shall I send 2 waivers?", "Yes, to fern.a@example.org.", {waiver.forms: "2", waiver.email: "fern.a@example.org"}]
      - ["They're on their way.", "My flatmate wants in, so 3 places and 3 forms.", {adventure.participants: "3", waiver.forms: "3"}]
      - ["That's £105 altogether.", "Fine.", {}]
- name: day_trip_and_headsets
  services:
    - name: day_trips
      description: Coach excursions for tourists
      slots:
        - {name: base_city, description: "City the trip starts from"}
        - {name: trip, description: "Name of the excursion"}
        - {name: trip_date, description: "Day of the excursion", type: date}
        - {name: travellers, description: "Seats booked", type: integer}
    - name: audio_guide
      description: Rent headsets
      slots:
        - {name: lang, description: "Language of the commentary"}
        - {name: units, description: "Number of headsets", type: integer}
        - {name: use_on, description: "Day of use", type: date}
  dialogues:
    - - ["", "What day trips go from Reykjavik?", {day_trips.base_city: "Reykjavik"}]
      - ["Glacier Lagoon runs on Wednesday and takes 14 hours.", "Too long for my parents. A shorter one?", {}]
      - ["Geyser Circle runs on Thursday and takes 7.", "Yes, 3 seats on that.", {day_trips.trip: "Geyser Circle", day_trips.trip_date: "Thursday", day_trips.travellers: "3"}]
      - ["Booked. The guide speaks English.", "Then we need two headsets in Mandarin for the trip.", {audio_guide.units: "two", audio_guide.lang: "Mandarin", audio_guide.use_on: "Thursday"}]
      - ["We also have Cantonese.", "Oh, that is better for them.", {audio_guide.lang: "Cantonese"}]
      - ["They'll be on the coach.", "Thank you.", {}]
    - - ["", "Six of us are in Naples on June 2 and want to see something.", {day_trips.travellers: "Six", day_trips.base_city: "Naples", day_trips.trip_date: "June 2"}]
      - ["Amalfi Highlights leaves at 8:15 and costs €79.", "Does it stop in Positano?", {}]
      - ["For 90 minutes.", "Sounds wonderful. Book it.", {day_trips.trip: "Amalfi Highlights"}]
      - ["Six seats on June 2. Is that correct?", "June 3, I misread our itinerary.", {day_trips.trip_date: "June 3"}]
      - ["Changed.", "Add headsets for everybody that day.", {audio_guide.units: "Six", audio_guide.use_on: "June 3"}]
      - ["In English?", "Yes.", {audio_guide.lang: "English"}]
- name: car_detail_and_gate
  services:
    - name: car_wash
      slots:
        - {name: package, description: "level of clean", choices: ["exterior", "interior", "full detail"]}
        - {name: detailer, description: "business that cleans the car"}
        - {name: wash_day, description: "day", type: date}
        - {name: wash_time, description: "time", type: time}
    - name: visitor_pass
      slots:
        - {name: visitor, description: "who is let through the gate"}
        - {name: pass_day, description: "day of entry", type: date}
        - {name: entry_time, description: "expected at the gate", type: time}
  dialogues:
    - - ["", "I want my car cleaned at home, inside and out, the works.", {car_wash.package: "full detail"}]
      - ["Gleam Team can come on Sunday at 8 am for ₹1,800.", "Will they need a water connection?", {}]
      - ["No, they carry a tank.", "Good, confirm them.", {car_wash.detailer: "Gleam Team", car_wash.wash_day: "Sunday", car_wash.wash_time: "8 am"}]
      - ["Confirmed.", "Please make a gate pass for their visit.", {visitor_pass.visitor: "Gleam Team", visitor_pass.pass_day: "Sunday", visitor_pass.entry_time: "8 am"}]
      - ["A pass for Sunday at 8 am.", "Put 7:45 am on the pass, security takes time.", {visitor_pass.entry_time: "7:45 am"}]
      - ["Issued.", "Thanks a lot.", {}]
    - - ["", "The kids trashed the back seat. Just the inside, on Thursday.", {car_wash.package: "interior", car_wash.wash_day: "Thursday"}]
      - ["Suds on Wheels has 10:00 for $120.", "Anyone under that?", {}]
      - ["Tidy Ride has 3:30 for $85.", "Go with them.", {car_wash.detailer: "Tidy Ride", car_wash.wash_time: "3:30"}]
      - ["Booked. Their technician is Andre Wilkes.", "Put his name on the gate list for then.", {visitor_pass.visitor: "Andre Wilkes", visitor_pass.pass_day: "Thursday", visitor_pass.entry_time: "3:30"}]
      - ["He's on it.", "What would it cost to add the outside?", {}]
      - ["A full detail is $115.", "Might as well. Do it.", {car_wash.package: "full detail"}]
- name: recording_and_lights
  services:
    - name: tv_guide
      description: Find a program and record it
      slots:
        - {name: subject, description: "What the viewer wants to watch"}
        - {name: program, description: "Program to record"}
        - {name: channel, description: "Channel it is on"}
        - {name: air_day, description: "Day it is broadcast", type: date}
        - {name: air_time, description: "Time it is broadcast", type: time}
    - name: lights
      description: Schedule smart lighting
      slots:
        - {name: room, description: "Room whose lights change"}
        - {name: brightness, description: "Brightness in percent", type: integer}
        - {name: at_time, description: "When they change", type: time}
  dialogues:
    - - ["", "Is there anything about volcanoes on TV?", {tv_guide.subject: "volcanoes"}]
      - ["Ring of Fire is on Terra tonight at 9 pm.", "Is it a rerun?", {}]
      - ["No, it's new.", "Record it.", {tv_guide.program: "Ring of Fire", tv_guide.channel: "Terra", tv_guide.air_day: "tonight", tv_guide.air_time: "9 pm"}]
      - ["It will be recorded.", "And dim the den to 20 percent when it starts.", {lights.room: "den", lights.brightness: "20", lights.at_time: "9 pm"}]
      - ["The den, 20 percent, at 9 pm.", "Make it 35, I want to knit.", {lights.brightness: "35"}]
      - ["Set.", "Good night.", {}]
    - - ["", "Find me a baking programme.", {tv_guide.subject: "baking"}]
      - ["Proof is on Home One on Monday at 4.", "That's the one with the rude judge. Something else?", {}]
      - ["Village Oven is on Hearth on Wednesday, from 8 to 9:30.", "Yes, tape that.", {tv_guide.program: "Village Oven", tv_guide.channel: "Hearth", tv_guide.air_day: "Wednesday", tv_guide.air_time: "8"}]
      - ["It's scheduled.", "Bring the landing light up when it finishes, so I can see the stairs.", {lights.room: "landing", lights.at_time: "9:30"}]
      - ["How bright? It's usually at 60.", "The usual.", {lights.brightness: "60"}]
      - ["All set.", "Lovely.", {}]
