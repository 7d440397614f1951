# Model-written and model-labelled.
- name: airport_hotel_and_wakeup
  services:
    - name: stay
      description: Find a hotel near an airport
      slots:
        - {name: airport, description: "Airport the hotel should be close to"}
        - {name: property, description: "Name of the hotel"}
        - {name: night, description: "Date of the stay", type: date}
        - {name: guests, description: "Number of guests", type: integer}
        - {name: smoking, description: "Whether a smoking room is wanted", type: boolean}
    - name: van
      description: Shared airport van
      slots:
        - {name: pickup, description: "Where the van collects you"}
        - {name: dropoff, description: "Where the van leaves you"}
        - {name: time, description: "Pickup time", type: time}
        - {name: people, description: "Seats in the van", type: integer}
    - name: wake_call
      slots:
        - {name: time, description: "When the phone rings", type: time}
  dialogues:
    - - ["", "I need a non-smoking room near O'Hare on the 9th.", {stay.smoking: "no", stay.airport: "O'Hare", stay.night: "the 9th"}]
      - ["Runway Suites is 2 miles away and costs $139.", "Is it noisy?", {}]
      - ["The windows are triple glazed.", "All right, book it for 2 guests.", {stay.property: "Runway Suites", stay.guests: "2"}]
      - ["Booked.", "We'll both need the van from the hotel to the airport.", {van.pickup: "Runway Suites", van.dropoff: "O'Hare", van.people: "2"}]
      - ["It runs at 4:30 am, 5:15 am and 6:00 am.", "The middle one.", {van.time: "5:15 am"}]
      - ["Would you like a wake-up call?", "Yes, at the time of that first van.", {wake_call.time: "4:30 am"}]
    - - ["", "My flight is cancelled. Any hotel close to Schiphol for tonight?", {stay.airport: "Schiphol", stay.night: "tonight"}]
      - ["Polder Lodge has a smoking room for €88.", "No, I cannot sleep with smoke. It must be smoke-free.", {stay.smoking: "no"}]
      - ["Tulip Gate has one for €124.", "Yes, take it. One guest.", {stay.property: "Tulip Gate", stay.guests: "One"}]
      - ["It's yours.", "How do I get there from the airport? I want one seat in the van.", {van.pickup: "Schiphol", van.dropoff: "Tulip Gate", van.people: "One"}]
      - ["The next one is at 22:40.", "Good, I'll be on it.", {van.time: "22:40"}]
      - ["Anything else?", "Please ring my room at 06:10.", {wake_call.time: "06:10"}]
      - ["We'll call at 06:10.", "Thank you for your help.", {}]
- name: laptop_repair_and_loaner
  services:
    - name: repair
      slots:
        - {name: device, description: "what is broken"}
        - {name: shop, description: "repair business"}
        - {name: dropOffDay, description: "day it is handed in", type: date}
        - {name: dropOffTime, description: "time it is handed in", type: time}
    - name: loaner
      slots:
        - {name: os, description: "operating system of the borrowed machine", choices: ["Windows", "macOS", "Linux"]}
        - {name: loanStart, description: "first day of the loan", type: date}
        - {name: loanEnd, description: "last day of the loan", type: date}
  dialogues:
    - - ["", "The screen on my ThinkPad is cracked. Who can fix it?", {repair.device: "ThinkPad"}]
      - ["Byte Clinic can take it in on Monday at 10 am and have it back by Thursday.", "For how much?", {}]
      - ["$165, with a 90 day warranty.", "That's reasonable. I'll bring it in then.", {repair.shop: "Byte Clinic", repair.dropOffDay: "Monday", repair.dropOffTime: "10 am"}]
      - ["They're expecting you.", "Can I borrow a machine while it's gone?", {loaner.loanStart: "Monday", loaner.loanEnd: "Thursday"}]
      - ["Yes. Which system?", "Whichever you have.", {loaner.os: "dontcare"}]
      - ["A loan from Monday to Thursday.", "Let me keep it until Friday, to copy my files.", {loaner.loanEnd: "Friday"}]
    - - ["", "spilled tea on my iMac, need it seen today", {repair.device: "iMac", repair.dropOffDay: "today"}]
      - ["Fixpoint has a slot at 12:30. It's rated 3.2.", "yikes, anyone better", {}]
      - ["Circuit Garden is rated 4.8 and has 16:00.", "yep them", {repair.shop: "Circuit Garden", repair.dropOffTime: "16:00"}]
      - ["Booked. It should be ready on 18 July.", "i'll need a spare apple from drop off till then", {loaner.os: "macOS", loaner.loanStart: "today", loaner.loanEnd: "18 July"}]
      - ["That's £6 a day. Is that all right?", "fine", {}]
      - ["See you at 16:00.", "could we push to 16:45, traffic", {repair.dropOffTime: "16:45"}]
- name: summer_camp_and_bus
  services:
    - name: day_camps
      description: holiday programs for children
      slots:
        - {name: interest, description: "What the child enjoys"}
        - {name: age, description: "Age of the child", type: integer}
        - {name: camp, description: "Name of the camp"}
        - {name: first_day, description: "Day the session opens", type: date}
        - {name: child, description: "Name of the child"}
    - name: camp_bus
      description: daily transport
      slots:
        - {name: rider, description: "Child who rides"}
        - {name: bus_stop, description: "Stop where the child boards"}
        - {name: starting, description: "First day on the bus", type: date}
  dialogues:
    - - ["", "I need a camp for my 9 year old. She's crazy about robotics.", {day_camps.age: "9", day_camps.interest: "robotics"}]
      - ["Gearheads Junior starts July 7 and costs $340 a week.", "What are the hours?", {}]
      - ["9 to 3.", "Great. Please enroll her, her name is Tessa.", {day_camps.camp: "Gearheads Junior", day_camps.first_day: "July 7", day_camps.child: "Tessa"}]
      - ["Tessa is enrolled.", "She'll need the bus from day one.", {camp_bus.rider: "Tessa", camp_bus.starting: "July 7"}]
      - ["The closest stop is Lincoln Elementary.", "That works.", {camp_bus.bus_stop: "Lincoln Elementary"}]
      - ["Pickup is at 8:20.", "We'll be there.", {}]
    - - ["", "Something with drama for Idris, please. He's twelve.", {day_camps.interest: "drama", day_camps.child: "Idris", day_camps.age: "twelve"}]
      - ["Little Players begins on 28 July, for ages 6 to 12.", "He'd be the oldest. What else is there?", {}]
      - ["Stage Door Week begins on 4 August, for ages 11 to 15.", "Better. Put him in that.", {day_camps.camp: "Stage Door Week", day_camps.first_day: "4 August"}]
      - ["Idris, Stage Door Week, from 4 August?", "Yes.", {}]
      - ["Will he take the bus?", "Yes, but from 5 August. I'll drive him on the first day.", {camp_bus.rider: "Idris", camp_bus.starting: "5 August"}]
      - ["Which stop?", "Not Mill Road, it's too busy. Abbey Green.", {camp_bus.bus_stop: "Abbey Green"}]
- name: pottery_evening_and_wine_bar
  services:
    - name: workshops
      slots:
        - {name: craft}
        - {name: workshop_title}
        - {name: workshop_date, type: date}
        - {name: workshop_time, type: time}
        - {name: attendees, type: integer}
    - name: bars
      slots:
        - {name: district}
        - {name: bar_name}
        - {name: booking_date, type: date}
        - {name: booking_time, type: time}
        - {name: group_size, type: integer}
  dialogues:
    - - ["", "Five of us would like to try pottery.", {workshops.attendees: "Five", workshops.craft: "pottery"}]
      - ["Wheel Night is on March 28, from 6 pm until 8 pm, in the Pearl District.", "Do we keep what we make?", {}]
      - ["Yes, two pieces each.", "Sold. Book us in.", {workshops.workshop_title: "Wheel Night", workshops.workshop_date: "March 28", workshops.workshop_time: "6 pm"}]
      - ["Done.", "Then a table for all of us at a bar in the same neighborhood, when it lets out.", {bars.group_size: "Five", bars.district: "Pearl District", bars.booking_date: "March 28", bars.booking_time: "8 pm"}]
      - ["Cork & Ember has room.", "Sounds good.", {bars.bar_name: "Cork & Ember"}]
      - ["A table for five at 8 pm.", "Say seven. A couple of husbands are joining for drinks.", {bars.group_size: "seven"}]
    - - ["", "Are there any glassblowing workshops on Sunday?", {workshops.craft: "glassblowing", workshops.workshop_date: "Sunday"}]
      - ["Not that day. There's a candle making one, Wick and Wax, at 2 pm.", "Okay, candle making it is. Two places on that.", {workshops.craft: "candle making", workshops.workshop_title: "Wick and Wax", workshops.workshop_time: "2 pm", workshops.attendees: "Two"}]
      - ["You're booked.", "And a drink for the two of us that evening, around Soho.", {bars.group_size: "two", bars.booking_date: "Sunday", bars.district: "Soho"}]
      - ["Velvet Fox has a table at 6:15 pm.", "Is it loud?", {}]
      - ["There's a DJ. Quiet Owl is calmer, and has 7 pm.", "The calm one, please.", {bars.bar_name: "Quiet Owl", bars.booking_time: "7 pm"}]
      - ["Quiet Owl, Sunday at 7 pm.", "Perfect.", {}]
- name: license_renewal_and_fee
  services:
    - name: dmv
      description: appointments at the motor vehicle office
      slots:
        - {name: purpose, description: "Reason for the visit", choices: ["renew license", "register vehicle", "replace title"]}
        - {name: county, description: "County to search"}
        - {name: office, description: "Branch to visit"}
        - {name: appt_day, description: "Day of the visit", type: date}
        - {name: appt_time, description: "Time of the visit", type: time}
    - name: prepay
      description: pay a government fee in advance
      slots:
        - {name: fee, description: "Amount to pay", type: number}
        - {name: method, description: "How it is paid", choices: ["debit card", "credit card", "bank account"]}
        - {name: pay_on, description: "Day the payment is taken", type: date}
  dialogues:
    - - ["", "My license is about to expire. I'm in Marin.", {dmv.purpose: "renew license", dmv.county: "Marin"}]
      - ["The Corte Madera office has August 12 at 9:20 am.", "What's the charge?", {}]
      - ["It's $46.", "Okay, I'll take that appointment.", {dmv.office: "Corte Madera", dmv.appt_day: "August 12", dmv.appt_time: "9:20 am"}]
      - ["It's reserved.", "Let me pay that today, on my debit card.", {prepay.fee: "$46", prepay.pay_on: "today", prepay.method: "debit card"}]
      - ["$46 from your debit card today?", "Use credit instead.", {prepay.method: "credit card"}]
      - ["Paid.", "Thanks, that was painless.", {}]
    - - ["", "I just bought a car and need plates for it.", {dmv.purpose: "register vehicle"}]
      - ["Which county?", "Travis.", {dmv.county: "Travis"}]
      - ["Oak Hill has Tuesday at 2:10, and Pflugerville has Friday at 8:30.", "Whichever is on Friday.", {dmv.office: "Pflugerville", dmv.appt_day: "Friday", dmv.appt_time: "8:30"}]
      - ["Booked. The fee is $78.25, or $108.25 with custom plates.", "Can I pay in cash at the desk?", {}]
      - ["No, it has to be paid online.", "Then pay for the plain ones, straight from my bank.", {prepay.fee: "$78.25", prepay.method: "bank account"}]
      - ["On which day?", "The day I go in.", {prepay.pay_on: "Friday"}]
- name: cricket_match_and_cab
  services:
    - name: cricket
      slots:
        - {name: team, description: "side the fan wants to watch"}
        - {name: ground, description: "stadium"}
        - {name: match_day, description: "date of the match", type: date}
        - {name: stand, description: "seating tier", choices: ["general", "premium", "box"]}
        - {name: tickets, description: "ticket quantity", type: integer}
    - name: cab
      slots:
        - {name: start_point, description: "pickup location"}
        - {name: end_point, description: "drop location"}
        - {name: trip_day, description: "date of the ride", type: date}
        - {name: reach_by, description: "time to reach", type: time}
        - {name: shared, description: "willing to share with other riders", type: boolean}
  dialogues:
    - - ["", "When are Deccan Falcons playing next? I want to go.", {cricket.team: "Deccan Falcons"}]
      - ["On 16 April at Nizam Oval. Gates open at 5:30 pm and play starts at 7:30 pm.", "What is the rate for premium?", {}]
      - ["₹3,000. General is ₹800.", "General is enough. Book 6.", {cricket.ground: "Nizam Oval", cricket.match_day: "16 April", cricket.stand: "general", cricket.tickets: "6"}]
      - ["Your tickets are confirmed.", "Also arrange a cab to the stadium. We should reach when the gates open.", {cab.end_point: "Nizam Oval", cab.trip_day: "16 April", cab.reach_by: "5:30 pm"}]
      - ["From where?", "Banjara Hills. No sharing, please.", {cab.start_point: "Banjara Hills", cab.shared: "no"}]
      - ["The fare will be about ₹540.", "That is okay.", {}]
    - - ["", "I'd like two premium seats to see Coastal Rays.", {cricket.tickets: "two", cricket.stand: "premium", cricket.team: "Coastal Rays"}]
      - ["They play at Bellbird Park on 2 January.", "We're away for New Year. Next one?", {}]
      - ["11 January, at Southbank Ground, from 1:45.", "That's the go. Grab them.", {cricket.ground: "Southbank Ground", cricket.match_day: "11 January"}]
      - ["Two premium seats, $190. Confirm?", "Three, sorry. My brother's keen.", {cricket.tickets: "Three"}]
      - ["Done.", "Get us a cab from Ascot Station to be there for the first ball.", {cab.start_point: "Ascot Station", cab.end_point: "Southbank Ground", cab.trip_day: "11 January", cab.reach_by: "1:45"}]
      - ["A shared cab is half the price.", "Happy to share.", {cab.shared: "yes"}]
- name: phone_upgrade_and_trade_in
  services:
    - name: handsets
      description: Choose a new phone for store pickup
      slots:
        - {name: storage_gb, description: "Storage in gigabytes", type: integer}
        - {name: top_price, description: "Highest acceptable price", type: number}
        - {name: phone, description: "Model to buy"}
        - {name: store, description: "Store where it is picked up"}
        - {name: pickup_day, description: "Day of pickup", type: date}
    - name: trade_in
      description: Sell back an old phone
      slots:
        - {name: old_phone, description: "Model being sold"}
        - {name: hand_in_at, description: "Store that receives it"}
        - {name: hand_in_day, description: "Day it is handed in", type: date}
  dialogues:
    - - ["", "I want a phone with 256 gigs for under $700.", {handsets.storage_gb: "256", handsets.top_price: "$700"}]
      - ["The Nova 12 is $649, ready at Brookfield Mall on Wednesday.", "How's the battery?", {}]
      - ["It lasts about 2 days.", "Reserve it. I'll get it there on that day.", {handsets.phone: "Nova 12", handsets.store: "Brookfield Mall", handsets.pickup_day: "Wednesday"}]
      - ["Reserved.", "I'll trade in my Pixel 5 on the same visit.", {trade_in.old_phone: "Pixel 5", trade_in.hand_in_at: "Brookfield Mall", trade_in.hand_in_day: "Wednesday"}]
      - ["It's worth up to $90.", "Better than nothing.", {}]
      - ["Anything else?", "Change the trade-in to Saturday. I need time to move my photos.", {trade_in.hand_in_day: "Saturday"}]
    - - ["", "What phones have you got for £200 or less?", {handsets.top_price: "£200"}]
      - ["The Kite Mini is £149, with a 5 inch screen.", "My eyes need a bigger screen. Forget the price limit I gave, take that off.", {handsets.top_price: "CLEAR"}]
      - ["The Kite Grand is £289, with a 6.7 inch screen.", "I'll have that one.", {handsets.phone: "Kite Grand"}]
      - ["With 64 or 128 gigabytes?", "The smaller. I'll collect from Queen Street tomorrow.", {handsets.storage_gb: "64", handsets.store: "Queen Street", handsets.pickup_day: "tomorrow"}]
      - ["Have you an old phone to sell?", "Yes, a Moto G7.", {trade_in.old_phone: "Moto G7"}]
      - ["Will you hand it in when you collect?", "Yes, both at once.", {trade_in.hand_in_at: "Queen Street", trade_in.hand_in_day: "tomorrow"}]
- name: open_house_and_mortgage
  services:
    - name: homes_for_sale
      slots:
        - {name: suburb, description: "where to buy"}
        - {name: beds, description: "bedrooms", type: integer}
        - {name: address, description: "house to view"}
        - {name: viewing_day, description: "day of the viewing", type: date}
        - {name: viewing_time, description: "time of the viewing", type: time}
    - name: mortgage
      slots:
        - {name: purchase_price, description: "cost of the house", type: number}
        - {name: down_payment, description: "cash put in", type: number}
        - {name: years, description: "loan term", type: integer}
  dialogues:
    - - ["", "We'd like to buy a three bedroom in Maplewood.", {homes_for_sale.beds: "three", homes_for_sale.suburb: "Maplewood"}]
      - ["48 Tulane Road is listed at $515,000, with a showing on Sunday at 1 pm.", "Does it have a garage?", {}]
      - ["No. 7 Ridgeview Place does. It's $560,000, showing Saturday at 11 am.", "We'll come to that one.", {homes_for_sale.address: "7 Ridgeview Place", homes_for_sale.viewing_day: "Saturday", homes_for_sale.viewing_time: "11 am"}]
      - ["You're on the list.", "Work out a mortgage at that price, with $90,000 down.", {mortgage.purchase_price: "$560,000", mortgage.down_payment: "$90,000"}]
      - ["Over 15 or 30 years?", "The longer term.", {mortgage.years: "30"}]
      - ["About $2,970 a month.", "Oof. We'll talk it over.", {}]
    - - ["", "What's for sale in Headingley?", {homes_for_sale.suburb: "Headingley"}]
      - ["How many bedrooms?", "We're flexible on that.", {homes_for_sale.beds: "dontcare"}]
      - ["19 Ash Grove is a terrace at £285,000.", "Lovely. Arrange a viewing on 8 June.", {homes_for_sale.address: "19 Ash Grove", homes_for_sale.viewing_day: "8 June"}]
      - ["The agent can do 5:15.", "We'll be there.", {homes_for_sale.viewing_time: "5:15"}]
      - ["Would you like a mortgage estimate?", "Yes, on the asking price, over 25 years.", {mortgage.purchase_price: "£285,000", mortgage.years: "25"}]
      - ["And your deposit?", "£40,000. Actually, run it on £275,000 for the house, as we'd offer low.", {mortgage.down_payment: "£40,000", mortgage.purchase_price: "£275,000"}]
- name: radio_song_and_gig
  services:
    - name: music
      description: find and play songs
      slots:
        - {name: mood, description: "Feel of the music wanted"}
        - {name: track, description: "Song to play"}
        - {name: device, description: "Where it plays", choices: ["phone", "car", "TV"]}
    - name: gigs
      description: tickets for a performer's tour
      slots:
        - {name: performer, description: "Who is performing"}
        - {name: city, description: "City of the show"}
        - {name: show_day, description: "Day of the show", type: date}
        - {name: tix, description: "Tickets to buy", type: integer}
  dialogues:
    - - ["", "Find me something mellow to listen to.", {music.mood: "mellow"}]
      - ["How about Slow Tide, by Wren Calloway?", "What album is that from?", {}]
      - ["Harbor Lights, from 2021.", "Yes, play it on the television.", {music.track: "Slow Tide", music.device: "TV"}]
      - ["It's playing.", "She's wonderful. Is she coming to Denver?", {gigs.performer: "Wren Calloway", gigs.city: "Denver"}]
      - ["Yes, on October 30. Tickets are $52.", "I'll take two.", {gigs.show_day: "October 30", gigs.tix: "two"}]
      - ["Two tickets for October 30. Buy them?", "Yes, go ahead.", {}]
    - - ["", "something upbeat please i'm driving so put it through the car", {music.mood: "upbeat", music.device: "car"}]
      - ["I have Neon Mile by Static Parade.", "nah next", {}]
      - ["Jump the Fence by Marlo Kane?", "yeah play that", {music.track: "Jump the Fence"}]
      - ["Now playing.", "is he touring i'd like to go", {gigs.performer: "Marlo Kane"}]
      - ["He's in Tulsa on June 4 and Wichita on June 6.", "the second one", {gigs.city: "Wichita", gigs.show_day: "June 6"}]
      - ["How many tickets?", "um three no wait four", {gigs.tix: "four"}]
