# Model-written and model-labelled.
- name: beach_house_and_flights
  services:
    - name: vacation_homes
      description: Search for a house to rent on vacation
      slots:
        - {name: where_to, description: "Town where the house is"}
        - {name: sleeps, description: "Number of guests", type: integer}
        - {name: listing, description: "Name of the house"}
        - {name: from_day, description: "Day the stay begins", type: date}
        - {name: to_day, description: "Day the stay ends", type: date}
    - name: round_trip
      description: Book return flights
      slots:
        - {name: home_city, description: "City to fly out of"}
        - {name: away_city, description: "City to fly to"}
        - {name: out_day, description: "Day of the outbound flight", type: date}
        - {name: back_day, description: "Day of the return flight", type: date}
        - {name: flyers, description: "Number of travelers", type: integer}
        - {name: airline, description: "Airline to fly with"}
  dialogues:
    - - ["", "I want a house in Pensacola for 7 people.", {vacation_homes.where_to: "Pensacola", vacation_homes.sleeps: "7"}]
      - ["Pelican's Rest has 4 bedrooms and a rating of 4.8.", "Does it have a washer?", {}]
      - ["Yes, and a dryer.", "Reserve it from July 19 to July 26.", {vacation_homes.listing: "Pelican's Rest", vacation_homes.from_day: "July 19", vacation_homes.to_day: "July 26"}]
      - ["That's $2,940. Shall I confirm?", "Yes.", {}]
      - ["Confirmed.", "Now flights there and back for all of us, out of Omaha.", {round_trip.home_city: "Omaha", round_trip.away_city: "Pensacola", round_trip.flyers: "7", round_trip.out_day: "July 19", round_trip.back_day: "July 26"}]
      - ["Prairie Air has one stop and costs $318 each.", "Anything nonstop?", {}]
      - ["Gulfline is nonstop, at $402.", "It's worth it. Book them.", {round_trip.airline: "Gulfline"}]
      - ["7 tickets on Gulfline?", "Only 6, Grandpa's driving down.", {round_trip.flyers: "6"}]
    - - ["", "Flights from Bristol to Split, out 3 June and back 10 June, for two.", {round_trip.home_city: "Bristol", round_trip.away_city: "Split", round_trip.out_day: "3 June", round_trip.back_day: "10 June", round_trip.flyers: "two"}]
      - ["Adria Jet is £176 each, leaving at 06:30.", "What time is the flight home?", {}]
      - ["21:15.", "That'll do nicely.", {round_trip.airline: "Adria Jet"}]
      - ["The flights are booked.", "Find the pair of us a house there for the whole trip.", {vacation_homes.where_to: "Split", vacation_homes.sleeps: "two", vacation_homes.from_day: "3 June", vacation_homes.to_day: "10 June"}]
      - ["Villa Smokva is £95 a night, but only free from 4 June.", "No, we need the first night too.", {}]
      - ["Stone Loft is free throughout, at £110.", "We'll have that.", {vacation_homes.listing: "Stone Loft"}]
- name: counselor_and_calendar
  services:
    - name: counseling
      slots:
        - {name: focus, description: "type of counseling", choices: ["individual", "couples", "family", "career"]}
        - {name: city, description: "where the office is"}
        - {name: counselor, description: "counselor's name"}
        - {name: date, description: "session day", type: date}
        - {name: time, description: "session time", type: time}
    - name: calendar
      slots:
        - {name: entry_title, description: "what the entry is called"}
        - {name: date, description: "entry day", type: date}
        - {name: time, description: "entry time", type: time}
  dialogues:
    - - ["", "My wife and I would like to see someone about our marriage.", {counseling.focus: "couples"}]
      - ["Which city are you in?", "Spokane.", {counseling.city: "Spokane"}]
      - ["Naomi Strand has an opening on October 2 at 5 pm.", "How long has she been in practice?", {}]
      - ["Fourteen years.", "She sounds right for us. Please book that.", {counseling.counselor: "Naomi Strand", counseling.date: "October 2", counseling.time: "5 pm"}]
      - ["It's booked.", "Add it to my calendar, but just call it Errand.", {calendar.entry_title: "Errand", calendar.date: "October 2", calendar.time: "5 pm"}]
      - ["Errand, October 2 at 5 pm.", "Yes, thanks.", {}]
    - - ["", "I want advice on changing jobs. Is there a counselor in Ottawa?", {counseling.focus: "career", counseling.city: "Ottawa"}]
      - ["Luc Bergeron charges $120 a session.", "Okay, he'll do. What has he got on Wednesday?", {counseling.counselor: "Luc Bergeron", counseling.date: "Wednesday"}]
      - ["Nothing on Wednesday, I'm afraid. He has Friday at noon.", "Is that in person?", {}]
      - ["Yes, at 58 Bank Street.", "Fine, I'll take it.", {counseling.date: "Friday", counseling.time: "noon"}]
      - ["Confirmed.", "Put an entry called Update resume in my calendar that day at 9 am.", {calendar.entry_title: "Update resume", calendar.date: "Friday", calendar.time: "9 am"}]
      - ["You have a team meeting then.", "Move it to Thursday, same hour.", {calendar.date: "Thursday"}]
- name: bowling_and_pizza
  services:
    - name: bowling
      slots:
        - {name: alley_name}
        - {name: side_of_town}
        - {name: bowlers, type: integer}
        - {name: lane_date, type: date}
        - {name: lane_time, type: time}
    - name: pizzeria
      slots:
        - {name: pizzeria_name}
        - {name: table_size, type: integer}
        - {name: table_date, type: date}
        - {name: table_time, type: time}
  dialogues:
    - - ["", "Eight of us want to go bowling on Saturday.", {bowling.bowlers: "Eight", bowling.lane_date: "Saturday"}]
      - ["Any part of town?", "Wherever.", {bowling.side_of_town: "dontcare"}]
      - ["Galaxy Lanes is free from 4 pm to 6 pm, for $96.", "Are shoes extra?", {}]
      - ["They're included.", "Then we'll take it.", {bowling.alley_name: "Galaxy Lanes", bowling.lane_time: "4 pm"}]
      - ["Reserved.", "Get us all a table for pizza right when we finish.", {pizzeria.table_size: "Eight", pizzeria.table_date: "Saturday", pizzeria.table_time: "6 pm"}]
      - ["Nonna Pia is next door, but the earliest is 6:30 pm.", "We can wait. Go ahead.", {pizzeria.pizzeria_name: "Nonna Pia", pizzeria.table_time: "6:30 pm"}]
      - ["Your table is booked.", "Awesome.", {}]
    - - ["", "somewhere for pizza tmrw, 5 ppl", {pizzeria.table_date: "tmrw", pizzeria.table_size: "5"}]
      - ["Crust Theory has a table at 7.", "do they do vegan cheese", {}]
      - ["No. Slice Society does, and has 7:15.", "yes that", {pizzeria.pizzeria_name: "Slice Society", pizzeria.table_time: "7:15"}]
      - ["Booked.", "then bowling after for the same group, in Eastside", {bowling.bowlers: "5", bowling.lane_date: "tmrw", bowling.side_of_town: "Eastside"}]
      - ["Kingpin Alley has a lane at 9:30.", "when do they close", {}]
      - ["At midnight.", "k book it", {bowling.alley_name: "Kingpin Alley", bowling.lane_time: "9:30"}]
      - ["A lane for 5 at 9:30.", "4 actually, jo's going home after dinner", {bowling.bowlers: "4"}]
- name: savings_product_and_transfer
  services:
    - name: deposits
      description: compare and open fixed-term savings
      slots:
        - {name: term_months, description: "How long the money is locked away", type: integer}
        - {name: product_name, description: "Savings product to open"}
        - {name: opening_sum, description: "Amount to put in", type: number}
    - name: transfers
      description: move money between accounts
      slots:
        - {name: source, description: "Account the money leaves", choices: ["current", "joint", "business"]}
        - {name: target, description: "Account the money goes to"}
        - {name: value, description: "Amount to move", type: number}
        - {name: when, description: "Day of the transfer", type: date}
  dialogues:
    - - ["", "I'd like to lock away £5,000 for 12 months.", {deposits.opening_sum: "£5,000", deposits.term_months: "12"}]
      - ["Harbour Bond pays 4.1 percent, with a £1,000 minimum.", "Can I withdraw early?", {}]
      - ["No. Flexi Saver allows it, and pays 3.7.", "I'd sleep better with that one. Open it.", {deposits.product_name: "Flexi Saver"}]
      - ["It's open and needs funding.", "Move the full amount into it from the joint account.", {transfers.value: "£5,000", transfers.target: "Flexi Saver", transfers.source: "joint"}]
      - ["Today?", "No, on the 26th, after payday.", {transfers.when: "the 26th"}]
      - ["It will go on the 26th.", "Thank you very much.", {}]
    - - ["", "What is your best fixed deposit? Tenure is not an issue.", {deposits.term_months: "dontcare"}]
      - ["Golden Harvest pays 7.4 percent.", "What would ₹200,000 earn in a year, roughly?", {}]
      - ["About ₹15,200.", "Fine, open it with ₹150,000.", {deposits.product_name: "Golden Harvest", deposits.opening_sum: "₹150,000"}]
      - ["Golden Harvest with ₹150,000. Please confirm.", "Yes, confirmed.", {}]
      - ["How will you fund it?", "Transfer that sum there tomorrow from my business account.", {transfers.value: "₹150,000", transfers.target: "Golden Harvest", transfers.when: "tomorrow", transfers.source: "business"}]
      - ["That account holds only ₹90,000.", "Then take it from the current account.", {transfers.source: "current"}]
- name: fun_run_and_shuttle
  services:
    - name: races
      slots:
        - {name: distance, description: "length of the race", choices: ["5K", "10K", "half marathon", "marathon"]}
        - {name: race, description: "event entered"}
        - {name: race_day, description: "day it is run", type: date}
        - {name: runners, description: "entries", type: integer}
    - name: shuttle
      slots:
        - {name: stop, description: "where you board"}
        - {name: bound_for, description: "where you get off"}
        - {name: be_there_by, description: "latest arrival", type: time}
        - {name: seats, description: "seats held", type: integer}
    - name: shirt
      slots:
        - {name: size, description: "souvenir shirt size", choices: ["small", "medium", "large"]}
  dialogues:
    - - ["", "I'm looking for a 10K to enter.", {races.distance: "10K"}]
      - ["Blossom Dash is on April 19. It starts at 8 am from Riverside Green.", "Is it hilly?", {}]
      - ["Mostly flat. Entry is $40.", "Enter two of us.", {races.race: "Blossom Dash", races.race_day: "April 19", races.runners: "two"}]
      - ["You're both in. Shirt size?", "Medium.", {shirt.size: "medium"}]
      - ["Anything else?", "Shuttle seats for us both to the start line, arriving by 7:20 am.", {shuttle.seats: "two", shuttle.bound_for: "Riverside Green", shuttle.be_there_by: "7:20 am"}]
      - ["It picks up at City Hall or Westfield Lot.", "The parking lot one.", {shuttle.stop: "Westfield Lot"}]
    - - ["", "Any races on 7 September? One entry.", {races.race_day: "7 September", races.runners: "One"}]
      - ["There's the Moorland Marathon.", "Goodness, no. Five kilometres is my limit.", {races.distance: "5K"}]
      - ["Canal Canter sets off at 10:30 from Lock Meadow.", "Do you get a medal?", {}]
      - ["Yes, and a shirt.", "Count me in. I'm a large.", {races.race: "Canal Canter", shirt.size: "large"}]
      - ["You're entered.", "I need one seat on the bus from Market Cross, to be there by the off.", {shuttle.stop: "Market Cross", shuttle.seats: "One", shuttle.bound_for: "Lock Meadow", shuttle.be_there_by: "10:30"}]
      - ["One seat from Market Cross.", "Make it three. The family's coming to watch.", {shuttle.seats: "three"}]
- name: sofa_and_haul_away
  services:
    - name: furniture
      description: Shop for furniture
      slots:
        - {name: piece, description: "The kind of furniture wanted"}
        - {name: color, description: "The color wanted"}
        - {name: model_name, description: "The product to buy"}
        - {name: arrives, description: "The delivery day", type: date}
        - {name: ship_to, description: "The delivery address"}
    - name: donation_pickup
      description: Give away old furniture
      slots:
        - {name: charity, description: "The charity that takes it"}
        - {name: pickup_from, description: "The address to collect from"}
        - {name: pickup_day, description: "The collection day", type: date}
  dialogues:
    - - ["", "I'm looking for a green sofa.", {furniture.color: "green", furniture.piece: "sofa"}]
      - ["The Marlowe is velvet, $1,150, and can arrive on May 9.", "How wide is it?", {}]
      - ["84 inches.", "That fits. Send it to 216 Poplar Street on that date.", {furniture.model_name: "Marlowe", furniture.arrives: "May 9", furniture.ship_to: "216 Poplar Street"}]
      - ["Your order is placed.", "Can a charity take my old one from the same address that day?", {donation_pickup.pickup_from: "216 Poplar Street", donation_pickup.pickup_day: "May 9"}]
      - ["Second Home can, at no charge.", "Do they give a tax receipt?", {}]
      - ["They do.", "Good, use them.", {donation_pickup.charity: "Second Home"}]
    - - ["", "I need a wardrobe, any colour.", {furniture.piece: "wardrobe", furniture.color: "dontcare"}]
      - ["The Oslo has two doors and costs £240.", "Have you got a bigger one?", {}]
      - ["The Bergamo has three doors, at £365.", "I'll buy the Bergamo.", {furniture.model_name: "Bergamo"}]
      - ["Where and when?", "Flat 6, Tanner's Yard, on 22 February.", {furniture.ship_to: "Flat 6, Tanner's Yard", furniture.arrives: "22 February"}]
      - ["Done. Fresh Start could collect your old one from there on 21 February.", "Oh, that's handy. Yes please.", {donation_pickup.charity: "Fresh Start", donation_pickup.pickup_from: "Flat 6, Tanner's Yard", donation_pickup.pickup_day: "21 February"}]
      - ["Collection on 21 February, delivery on 22 February.", "Have them collect on delivery day instead, so I only wait in once.", {donation_pickup.pickup_day: "22 February"}]
- name: flu_shot_and_bus
  services:
    - name: vax
      slots:
        - {name: shot, description: "vaccine", choices: ["flu", "tetanus", "shingles", "travel"]}
        - {name: site, description: "pharmacy or clinic"}
        - {name: dt, description: "day", type: date}
        - {name: tm, description: "time", type: time}
        - {name: n_people, description: "people getting it", type: integer}
    - name: bus
      slots:
        - {name: frm, description: "starting stop"}
        - {name: dest_stop, description: "final stop"}
        - {name: dt, description: "day of trip", type: date}
        - {name: arr_by, description: "arrive by", type: time}
  dialogues:
    - - ["", "Where can I get a flu shot tomorrow?", {vax.shot: "flu", vax.dt: "tomorrow"}]
      - ["Garner Drug has 10:50 am.", "What bus stop is that near?", {}]
      - ["The Fulton Square stop.", "Okay, book two people.", {vax.site: "Garner Drug", vax.tm: "10:50 am", vax.n_people: "two"}]
      - ["You're both booked.", "Which bus gets us there in time from Maple Loop?", {bus.frm: "Maple Loop", bus.dest_stop: "Fulton Square", bus.dt: "tomorrow", bus.arr_by: "10:50 am"}]
      - ["The 36 leaves at 10:14 am.", "What's the fare?", {}]
      - ["$2.25.", "Got it, thanks.", {}]
    - - ["", "My doctor says I should have the shingles vaccine.", {vax.shot: "shingles"}]
      - ["Beacon Clinic has Monday at 8:15.", "I don't like to go out so early.", {}]
      - ["Orchard Pharmacy, by the Town Hall stop, has Tuesday at 1:40.", "Yes, that is better. For one person.", {vax.site: "Orchard Pharmacy", vax.dt: "Tuesday", vax.tm: "1:40", vax.n_people: "one"}]
      - ["Tuesday at 1:40, at Orchard Pharmacy.", "Right.", {}]
      - ["Do you need directions?", "By bus, please. I'd like to reach that stop by 1:15.", {bus.dest_stop: "Town Hall", bus.arr_by: "1:15", bus.dt: "Tuesday"}]
      - ["Where do you get on?", "At Chapel Corner.", {bus.frm: "Chapel Corner"}]
- name: wedding_venue_tour_and_photographer
  services:
    - name: venues
      description: reception halls
      slots:
        - {name: setting, description: "Style of venue", choices: ["barn", "ballroom", "garden", "rooftop"]}
        - {name: headcount, description: "Expected guests", type: integer}
        - {name: venue, description: "Venue to hold"}
        - {name: wedding_date, description: "Day of the wedding", type: date}
    - name: photo
      description: event photographers
      slots:
        - {name: photographer, description: "Person taking the pictures"}
        - {name: shoot_location, description: "Where the pictures are taken"}
        - {name: shoot_date, description: "Day of the shoot", type: date}
        - {name: hours, description: "Hours of coverage", type: integer}
  dialogues:
    - - ["", "We want a barn wedding for about 120 guests.", {venues.setting: "barn", venues.headcount: "120"}]
      - ["Hollis Farm holds 160 and is free on September 20, for $6,500.", "Can we bring our own caterer?", {}]
      - ["Yes.", "And how late can the music go?", {}]
      - ["Until 11 pm.", "We love it. Hold that date.", {venues.venue: "Hollis Farm", venues.wedding_date: "September 20"}]
      - ["It's held.", "We need a photographer there on the big day, for 8 hours.", {photo.shoot_location: "Hollis Farm", photo.shoot_date: "September 20", photo.hours: "8"}]
      - ["Tamsin Oduya charges $2,800.", "Her work is gorgeous. Book her.", {photo.photographer: "Tamsin Oduya"}]
      - ["Tamsin Oduya, for 8 hours.", "Yes. And the guest list just grew to 135.", {venues.headcount: "135"}]
    - - ["", "What venues are open on 14 March? We'd like to be up high, with a city view.", {venues.wedding_date: "14 March", venues.setting: "rooftop"}]
      - ["Skyline Terrace takes up to 50.", "We're 70, I'm afraid.", {venues.headcount: "70"}]
      - ["Altitude Nine takes 90.", "Then that's our place.", {venues.venue: "Altitude Nine"}]
      - ["Reserved. Would you like a photographer?", "For engagement pictures, actually, at Botanic Park on 5 January.", {photo.shoot_location: "Botanic Park", photo.shoot_date: "5 January"}]
      - ["Felix Arana is free. His shortest session is 2 hours.", "Him, and the shortest is plenty.", {photo.photographer: "Felix Arana", photo.hours: "2"}]
      - ["It's in his diary.", "Thanks so much.", {}]
- name: guided_hike_and_lunch
  services:
    - name: guided_hikes
      slots:
        - {name: difficulty, description: "how hard the walk is", choices: ["easy", "moderate", "strenuous"]}
        - {name: hike, description: "name of the walk"}
        - {name: hike_date, description: "day of the walk", type: date}
        - {name: hikers, description: "group size", type: integer}
    - name: packed_lunch
      slots:
        - {name: lunches, description: "number of lunches", type: integer}
        - {name: for_date, description: "day they are for", type: date}
        - {name: diet, description: "dietary need", choices: ["none", "vegetarian", "vegan"]}
  dialogues:
    - - ["", "We're after a really tough guided hike.", {guided_hikes.difficulty: "strenuous"}]
      - ["Razorback Ridge goes on Thursday. It's 14 miles.", "How much climbing?", {}]
      - ["4,200 feet.", "Excellent. Sign up 3.", {guided_hikes.hike: "Razorback Ridge", guided_hikes.hike_date: "Thursday", guided_hikes.hikers: "3"}]
      - ["You're signed up.", "Can we get a packed lunch each for it?", {packed_lunch.lunches: "3", packed_lunch.for_date: "Thursday"}]
      - ["Any dietary needs?", "We eat everything.", {packed_lunch.diet: "none"}]
      - ["3 lunches, $42.", "Make it 4, we get hungry.", {packed_lunch.lunches: "4"}]
    - - ["", "Is there a gentle walk for six retirees?", {guided_hikes.difficulty: "easy", guided_hikes.hikers: "six"}]
      - ["Heron Marsh Loop is on 3 May.", "We did that last year. Something new?", {}]
      - ["Bluebell Wood Stroll is on 6 May, and takes 2 hours.", "Are there benches on the way?", {}]
      - ["Several.", "Then we'll join that one.", {guided_hikes.hike: "Bluebell Wood Stroll", guided_hikes.hike_date: "6 May"}]
      - ["Shall I order six lunches for that day?", "Just two, both vegetarian. The rest bring their own.", {packed_lunch.lunches: "two", packed_lunch.diet: "vegetarian", packed_lunch.for_date: "6 May"}]
      - ["Two vegetarian lunches on 6 May.", "Quite right.", {}]
