# Model-written and model-labelled.
- name: comedy_night_out
  services:
    - name: comedy
      description: find stand-up shows and buy seats
      slots:
        - {name: city, description: "City where the show takes place"}
        - {name: comedian, description: "Name of the performer"}
        - {name: show_date, description: "Date of the show", type: date}
        - {name: show_time, description: "Time the show starts", type: time}
        - {name: seats, description: "Number of seats to buy", type: integer}
    - name: car
      description: order a car with a driver
      slots:
        - {name: drop_off, description: "Where the ride ends"}
        - {name: arrive_by, description: "Latest arrival time", type: time}
        - {name: riders, description: "Number of passengers", type: integer}
        - {name: tier, description: "Kind of car", choices: ["standard", "large", "premium"]}
  dialogues:
    - - ["", "I'd like to see some stand-up in Milwaukee.", {comedy.city: "Milwaukee"}]
      - ["Dara Quillen is at the Foundry Room on March 6 at 8 pm.", "Is anyone else performing?", {}]
      - ["There's Otis Marchbank at Lantern Hall on March 8 at 7:30 pm.", "How much are the seats?", {}]
      - ["They are $34 each.", "That works. Please get me three.", {comedy.comedian: "Otis Marchbank", comedy.show_date: "March 8", comedy.show_time: "7:30 pm", comedy.seats: "three"}]
      - ["Three seats for Otis Marchbank on March 8, correct?", "Sorry, make it five.", {comedy.seats: "five"}]
      - ["Five seats are yours.", "I also need a car to the venue for all of us.", {car.drop_off: "Lantern Hall", car.riders: "five"}]
      - ["When do you need to be there?", "By the time it starts, and in one of the big vehicles.", {car.arrive_by: "7:30 pm", car.tier: "large"}]
    - - ["How can I help?", "Any comedy on this Friday? I'm in Leeds.", {comedy.show_date: "this Friday", comedy.city: "Leeds"}]
      - ["Priya Holloway plays the Tram Shed at 9 pm. Reviewers give her 4 stars.", "She sounds good, I'll go with her.", {comedy.comedian: "Priya Holloway", comedy.show_time: "9 pm"}]
      - ["How many seats?", "Just 2.", {comedy.seats: "2"}]
      - ["That's 2 seats in Leeds this Friday at 9 pm.", "Yes, that's right.", {}]
      - ["Booked.", "Can you get me a car there for 8:30 pm? Only one passenger, as my friend is walking.", {car.drop_off: "Tram Shed", car.arrive_by: "8:30 pm", car.riders: "one"}]
      - ["Standard is £9 and premium is £17.", "The cheaper one will do.", {car.tier: "standard"}]
- name: lakeside_cabin_trip
  services:
    - name: cabins
      slots:
        - {name: region, description: "area to search"}
        - {name: cabinName, description: "the chosen property"}
        - {name: checkIn, description: "first night", type: date}
        - {name: nights, description: "length of stay", type: integer}
        - {name: maxRate, description: "most the guest will pay per night", type: number}
        - {name: hotTub, description: "must have a hot tub", type: boolean}
    - name: groceries
      slots:
        - {name: deliverTo, description: "delivery address"}
        - {name: deliveryDay, description: "day the box arrives", type: date}
        - {name: box, description: "type of food box", choices: ["breakfast", "barbecue", "vegetarian"]}
    - name: forecast
      slots:
        - {name: place, description: "location of the forecast"}
        - {name: day, description: "day of the forecast", type: date}
  dialogues:
    - - ["", "Find me a cabin near Lake Placid for under $220 a night.", {cabins.region: "Lake Placid", cabins.maxRate: "$220"}]
      - ["Loon Hollow is $185 a night and rated 4.6.", "What's the address?", {}]
      - ["It's at 41 Birchbark Road.", "Okay, book it for 4 nights from June 12.", {cabins.cabinName: "Loon Hollow", cabins.nights: "4", cabins.checkIn: "June 12"}]
      - ["Loon Hollow, June 12, 4 nights, $740 in total. Shall I go ahead?", "Yes, please.", {}]
      - ["It's reserved.", "Could you have food delivered to that address on the day we arrive?", {groceries.deliverTo: "41 Birchbark Road", groceries.deliveryDay: "June 12"}]
      - ["Which box would you like?", "The one for grilling.", {groceries.box: "barbecue"}]
      - ["Ordered.", "And what will the weather be in that area the same day?", {forecast.place: "Lake Placid", forecast.day: "June 12"}]
    - - ["", "What's the forecast for Tahoe on Saturday?", {forecast.place: "Tahoe", forecast.day: "Saturday"}]
      - ["Clear, with a high of 71.", "Nice. Look for a cabin there starting that day, with a hot tub.", {cabins.region: "Tahoe", cabins.checkIn: "Saturday", cabins.hotTub: "yes"}]
      - ["Granite Perch is $410 a night.", "Too much. I can go to $300.", {cabins.maxRate: "$300"}]
      - ["Sugarpine Nook is $265, with a 2 night minimum.", "Is it close to the water?", {}]
      - ["About 5 minutes on foot.", "We'll take it, for three nights.", {cabins.cabinName: "Sugarpine Nook", cabins.nights: "three"}]
      - ["Three nights from Saturday at Sugarpine Nook?", "Actually, we'll check in Sunday.", {cabins.checkIn: "Sunday"}]
      - ["Done. Would you like a food box waiting?", "No thanks, we'll shop on the way.", {}]
- name: dentist_and_reminder
  services:
    - name: dental
      description: search for dentists and make appointments
      slots:
        - {name: town, description: "Town of the practice"}
        - {name: treatment, description: "Reason for the visit", choices: ["checkup", "cleaning", "filling", "whitening"]}
        - {name: dentist_name, description: "Name of the dentist"}
        - {name: appt_date, description: "Date of the appointment", type: date}
        - {name: appt_time, description: "Time of the appointment", type: time}
    - name: reminder
      description: set a phone reminder
      slots:
        - {name: remind_date, description: "Day the reminder goes off", type: date}
        - {name: remind_time, description: "Time the reminder goes off", type: time}
  dialogues:
    - - ["", "I need to get my teeth cleaned somewhere in Tempe.", {dental.treatment: "cleaning", dental.town: "Tempe"}]
      - ["Dr. Imani Sorrel has an opening on Tuesday at 10:15 am.", "Does she do whitening too, out of curiosity?", {}]
      - ["She does, for $290.", "Good to know. And where's her office?", {}]
      - ["At 902 South Mill Avenue.", "All right, I'll take that opening.", {dental.dentist_name: "Dr. Imani Sorrel", dental.appt_date: "Tuesday", dental.appt_time: "10:15 am"}]
      - ["A cleaning on Tuesday at 10:15 am. Is that right?", "It is.", {}]
      - ["You're booked.", "Remind me that morning at 8.", {reminder.remind_date: "Tuesday", reminder.remind_time: "8"}]
    - - ["Hello, what do you need?", "A dentist, please. I have a cavity that must be filled.", {dental.treatment: "filling"}]
      - ["In which town?", "Galway, on the 19th if possible.", {dental.town: "Galway", dental.appt_date: "the 19th"}]
      - ["Dr. Feeney is free at 9:00.", "I saw him before and wasn't keen. Who else is there?", {}]
      - ["Dr. Lindqvist is free at 14:40 and is rated 4.9.", "Perfect, put me down.", {dental.dentist_name: "Dr. Lindqvist", dental.appt_time: "14:40"}]
      - ["Confirming a filling on the 19th at 14:40.", "Could it be 15:20 instead?", {dental.appt_time: "15:20"}]
      - ["Yes, that's booked. Would you like a reminder on the 18th?", "Yes please.", {reminder.remind_date: "the 18th"}]
      - ["At what time?", "Same time as the appointment.", {reminder.remind_time: "15:20"}]
- name: brunch_and_parking
  services:
    - name: brunch
      slots:
        - {name: neighborhood}
        - {name: cafe_name}
        - {name: party_size, type: integer}
        - {name: date, type: date}
        - {name: time, type: time}
        - {name: patio, type: boolean}
    - name: parking
      slots:
        - {name: garage_name}
        - {name: date, type: date}
        - {name: entry_time, type: time}
        - {name: hours, type: integer}
  dialogues:
    - - ["", "Where can six people get brunch in Wicker Park on Sunday?", {brunch.party_size: "six", brunch.neighborhood: "Wicker Park", brunch.date: "Sunday"}]
      - ["Yolk & Thistle has a table at 11:15. Plates run about $18.", "Do they have a patio?", {}]
      - ["They do.", "Then book it, and seat us out there.", {brunch.cafe_name: "Yolk & Thistle", brunch.time: "11:15", brunch.patio: "yes"}]
      - ["Your table for six is reserved.", "I'll need parking that day too.", {parking.date: "Sunday"}]
      - ["Damen Deck is one block away, at $4 an hour.", "Is there anything cheaper?", {}]
      - ["Hoyne Street Garage is $3 an hour.", "That one, from 11, for 2 hours.", {parking.garage_name: "Hoyne Street Garage", parking.entry_time: "11", parking.hours: "2"}]
      - ["Hoyne Street Garage on Sunday from 11. That's $6.", "Great, thanks.", {}]
    - - ["", "looking for a brunch spot, indoors please, any part of town", {brunch.patio: "no", brunch.neighborhood: "dontcare"}]
      - ["How about The Copper Griddle? It has 4.4 stars.", "sure that sounds nice", {brunch.cafe_name: "The Copper Griddle"}]
      - ["When, and for how many?", "tomorrow at 10am, 4 of us", {brunch.date: "tomorrow", brunch.time: "10am", brunch.party_size: "4"}]
      - ["10am is full. I can do 10:45am.", "how long is the wait for walk ins", {}]
      - ["Usually over an hour.", "ok the later time then", {brunch.time: "10:45am"}]
      - ["Reserved.", "get me a space at Union Lot for the same day and time", {parking.garage_name: "Union Lot", parking.date: "tomorrow", parking.entry_time: "10:45am"}]
      - ["For how long?", "three hours. oh and we're 5 for the meal now", {parking.hours: "three", brunch.party_size: "5"}]
- name: intercity_coach_and_hostel
  services:
    - name: coach
      description: long-distance coach tickets
      slots:
        - {name: from_city, description: "Where the trip begins"}
        - {name: to_city, description: "Where the trip ends"}
        - {name: travel_date, description: "Day of departure", type: date}
        - {name: departs, description: "Departure time", type: time}
        - {name: operator, description: "Coach company"}
        - {name: travellers, description: "How many tickets", type: integer}
    - name: hostel
      description: hostel beds
      slots:
        - {name: city, description: "City of the hostel"}
        - {name: hostel_name, description: "Name of the hostel"}
        - {name: arrival, description: "Check-in day", type: date}
        - {name: beds, description: "Beds needed", type: integer}
        - {name: room, description: "Room type", choices: ["dorm", "private"]}
  dialogues:
    - - ["", "Two tickets from Porto to Salamanca on 4 October, please.", {coach.travellers: "Two", coach.from_city: "Porto", coach.to_city: "Salamanca", coach.travel_date: "4 October"}]
      - ["Ibervia leaves at 06:50 and costs €21.", "It is too early for us. Another one?", {}]
      - ["Douro Lines leaves at 11:30 and arrives at 17:45, for €26.", "Yes, this is good. Buy it.", {coach.operator: "Douro Lines", coach.departs: "11:30"}]
      - ["The tickets are bought.", "Now we need a hostel there for that night, one bed each.", {hostel.city: "Salamanca", hostel.arrival: "4 October", hostel.beds: "Two"}]
      - ["Casa Cigarra has dorms at €16 and private rooms at €44.", "Is breakfast included?", {}]
      - ["Yes, until 10:00.", "Then we stay there, in a room only for us.", {hostel.hostel_name: "Casa Cigarra", hostel.room: "private"}]
      - ["A private room at Casa Cigarra on 4 October?", "Correct.", {}]
    - - ["Where are you going?", "Inverness. I'm starting from Perth.", {coach.to_city: "Inverness", coach.from_city: "Perth"}]
      - ["Which day?", "Next Monday, and it's just one ticket.", {coach.travel_date: "Next Monday", coach.travellers: "one"}]
      - ["Glenway has a 1:10 pm coach for £14.", "When does it get in?", {}]
      - ["At 3:55 pm.", "Does it stop at Aviemore?", {}]
      - ["Yes, briefly.", "Fine, I'll have that one.", {coach.operator: "Glenway", coach.departs: "1:10 pm"}]
      - ["One ticket, Perth to Inverness, next Monday.", "Hang on, it should be Wednesday.", {coach.travel_date: "Wednesday"}]
      - ["Changed and booked.", "Find me one bunk in a shared room for when I get there.", {hostel.beds: "one", hostel.room: "dorm", hostel.city: "Inverness", hostel.arrival: "Wednesday"}]
      - ["Ness Bothy is £22 a night.", "I'll think about it and come back to you.", {}]
- name: apartment_viewing_and_transfer
  services:
    - name: rentals
      description: browse apartments and schedule a tour
      slots:
        - {name: area, description: "district of the apartment"}
        - {name: bedrooms, description: "bedroom count", type: integer}
        - {name: rent_cap, description: "highest monthly rent", type: number}
        - {name: building, description: "name of the apartment building"}
        - {name: tour_date, description: "day of the tour", type: date}
    - name: pay
      description: send money
      slots:
        - {name: payee, description: "who gets the money"}
        - {name: amount, description: "sum to send", type: number}
        - {name: account, description: "account to draw on", choices: ["checking", "savings"]}
  dialogues:
    - - ["", "I'm looking for a 2 bedroom in Ballard.", {rentals.bedrooms: "2", rentals.area: "Ballard"}]
      - ["Saltgrass Court has one with 1 bath at $2,450 a month.", "Who manages it?", {}]
      - ["Nolan Property Group. They charge a $45 application fee.", "I like it. Can I tour it on Thursday?", {rentals.building: "Saltgrass Court", rentals.tour_date: "Thursday"}]
      - ["A tour of Saltgrass Court on Thursday, correct?", "Yes.", {}]
      - ["It's scheduled.", "Please send the managers that fee.", {pay.payee: "Nolan Property Group", pay.amount: "$45"}]
      - ["From checking?", "No, use the other account.", {pay.account: "savings"}]
    - - ["What can I do for you?", "Show me apartments in Decatur, no more than $1,600.", {rentals.area: "Decatur", rentals.rent_cap: "$1,600"}]
      - ["How many bedrooms?", "One is enough.", {rentals.bedrooms: "One"}]
      - ["Magnolia Flats is $1,480 a month.", "What else do you have?", {}]
      - ["Ponce Terrace is $1,590, and it's next to the train.", "Hmm. I prefer the first one, let's go with that.", {rentals.building: "Magnolia Flats"}]
      - ["They can show it on April 2.", "That suits me.", {rentals.tour_date: "April 2"}]
      - ["You're on the list.", "One more thing: send $120 to Renata from checking.", {pay.amount: "$120", pay.payee: "Renata", pay.account: "checking"}]
      - ["Sending $120 to Renata. Confirm?", "Make that $135.", {pay.amount: "$135"}]
- name: film_and_sitter
  services:
    - name: movies
      slots:
        - {name: genre, description: "Type of film wanted"}
        - {name: title, description: "Film to see"}
        - {name: theater, description: "Cinema showing it"}
        - {name: day, description: "Day of the screening", type: date}
        - {name: showtime, description: "Start of the screening", type: time}
        - {name: tickets, description: "Ticket count", type: integer}
    - name: babysitting
      slots:
        - {name: sitter, description: "Name of the babysitter"}
        - {name: day, description: "Day care is needed", type: date}
        - {name: start, description: "When the sitter arrives", type: time}
        - {name: children, description: "Children to look after", type: integer}
  dialogues:
    - - ["", "Is there a good thriller playing tonight?", {movies.genre: "thriller", movies.day: "tonight"}]
      - ["Cold Harbor Signal is at the Rialto Six at 8:20 pm.", "How long does it run?", {}]
      - ["118 minutes.", "Sounds good. Two tickets, please.", {movies.title: "Cold Harbor Signal", movies.theater: "Rialto Six", movies.showtime: "8:20 pm", movies.tickets: "Two"}]
      - ["Purchased.", "We'll need someone to watch our 3 kids while we're out.", {babysitting.children: "3", babysitting.day: "tonight"}]
      - ["Marisol Vega can come at 7:30 pm. She charges $22 an hour.", "Does she know first aid?", {}]
      - ["Yes, she's certified.", "Book her.", {babysitting.sitter: "Marisol Vega", babysitting.start: "7:30 pm"}]
      - ["Marisol Vega, tonight at 7:30 pm, for 3 children.", "Ask her to come at 7:15 pm, please.", {babysitting.start: "7:15 pm"}]
    - - ["", "I want to see something at Starlite Cinema on the 23rd.", {movies.theater: "Starlite Cinema", movies.day: "the 23rd"}]
      - ["Any particular genre?", "No, I'm open to anything.", {movies.genre: "dontcare"}]
      - ["Paper Moons is on at 4 pm.", "I saw that last week.", {}]
      - ["Then there's A Winter in Tbilisi at 6:45 pm, rated 7.8.", "Yes, that's the one.", {movies.title: "A Winter in Tbilisi", movies.showtime: "6:45 pm"}]
      - ["How many tickets?", "Four.", {movies.tickets: "Four"}]
      - ["All set.", "See if Joanie can babysit that day from 6 pm.", {babysitting.sitter: "Joanie", babysitting.day: "the 23rd", babysitting.start: "6 pm"}]
      - ["She can. Is it two children, like last time?", "That's right.", {babysitting.children: "two"}]
- name: tennis_court_and_invite
  services:
    - name: courts
      description: find and reserve a tennis court
      slots:
        - {name: surface, description: "playing surface", choices: ["hard", "clay", "grass"]}
        - {name: club, description: "club where the court is"}
        - {name: play_date, description: "day of play", type: date}
        - {name: play_time, description: "start of the booking", type: time}
    - name: invite
      description: send a calendar invitation
      slots:
        - {name: guest, description: "person invited"}
        - {name: location, description: "place on the invitation"}
        - {name: date, description: "day on the invitation", type: date}
        - {name: time, description: "time on the invitation", type: time}
  dialogues:
    - - ["", "Can you find a clay court for Saturday?", {courts.surface: "clay", courts.play_date: "Saturday"}]
      - ["Fernleigh Racquets has one at 9 am for £18.", "Is that price per person?", {}]
      - ["No, it's for the court.", "Lovely, reserve it.", {courts.club: "Fernleigh Racquets", courts.play_time: "9 am"}]
      - ["Saturday at 9 am on clay. Shall I confirm?", "Go ahead.", {}]
      - ["Confirmed.", "Send Tobias an invitation with the place, day and time.", {invite.guest: "Tobias", invite.location: "Fernleigh Racquets", invite.date: "Saturday", invite.time: "9 am"}]
      - ["Ready to send.", "Put 8:45 am on his, he's always late.", {invite.time: "8:45 am"}]
    - - ["", "I'd like to play tennis at 6 pm one day soon, on grass.", {courts.play_time: "6 pm", courts.surface: "grass"}]
      - ["No grass courts are free at that hour.", "Then the surface doesn't matter.", {courts.surface: "dontcare"}]
      - ["Eastbank Sports has a court on 11 May.", "Are there floodlights?", {}]
      - ["No. Kingfisher Park has lights, and a court on 13 May.", "That's better, I'll take it.", {courts.club: "Kingfisher Park", courts.play_date: "13 May"}]
      - ["It's yours.", "Invite Anjali to meet me there.", {invite.guest: "Anjali", invite.location: "Kingfisher Park"}]
      - ["For 13 May at 6 pm?", "Exactly.", {invite.date: "13 May", invite.time: "6 pm"}]
