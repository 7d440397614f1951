# Model-written and model-labelled.
- name: repeat_prescription
  description: order a repeat prescription
  slots:
    - {name: medication, description: "drug name"}
    - {name: strength_mg, description: "dose in milligrams", type: number}
    - {name: supply_days, description: "days of supply", type: integer}
    - {name: handover, description: "how they get it", choices: ["collect", "home delivery"]}
    - {name: needed_by, description: "date it must be ready", type: date}
    - {name: generic_ok, description: "accepts an unbranded version", type: boolean}
    - {name: birthdate, description: "patient's date of birth", type: date}
  dialogues:
    - - ["Which medicine do you need?", "Ramipril. I was on 5 mg but the doctor's put it up to 10 mg", {medication: "Ramipril", strength_mg: "10"}]
      - ["Date of birth?", "8 January 1957, and I need it by Friday", {birthdate: "8 January 1957", needed_by: "Friday"}]
      - ["28 or 56 days?", "The bigger supply", {supply_days: "56"}]
      - ["We can deliver for free.", "No, I like the walk, I'll call in", {handover: "collect"}]
      - ["It'll be ready.", "Just counted my tablets, it needs to be Thursday", {needed_by: "Thursday"}]
    - - ["", "refill Synthroid, 90 days, mail it to me", {medication: "Synthroid", supply_days: "90", handover: "home delivery"}]
      - ["The generic is $32 cheaper. Would you like to switch?", "no my doctor wants me on the brand", {generic_ok: "no"}]
      - ["When do you need it?", "no deadline, i have plenty", {needed_by: "dontcare"}]
      - ["Date of birth?", "11/02/1979", {birthdate: "11/02/1979"}]
      - ["Your plan only covers 30 days at a time.", "fine do that", {supply_days: "30"}]
    - - ["Is this for your metformin?", "No, I have enough of that.", {}]
      - ["I also see atorvastatin and omeprazole on your record.", "The first of those two, 20 mg.", {medication: "atorvastatin", strength_mg: "20"}]
      - ["Is a different manufacturer all right?", "Unbranded is fine by me.", {generic_ok: "yes"}]
      - ["Your record says 40 mg.", "Oh. Leave the dose out until I've checked the box.", {strength_mg: CLEAR}]
      - ["Will you pick it up?", "I can't get out at the moment, someone will have to bring it.", {handover: "home delivery"}]
      - ["We'll arrange that.", "You're very kind.", {}]
- name: tyre_fitting
  description: buy tyres and have them fitted
  slots:
    - {name: tyre_size, description: "size code on the sidewall"}
    - {name: how_many, description: "tyres to replace", type: integer}
    - {name: tyre_brand, description: "make of tyre"}
    - {name: mobile_fit, description: "fitter comes to the customer", type: boolean}
    - {name: fit_date, description: "day", type: date}
    - {name: fit_time, description: "time", type: time}
    - {name: alignment, description: "wheel alignment too", type: boolean}
  dialogues:
    - - ["What size do you need?", "205/55 R16, 2 of them", {tyre_size: "205/55 R16", how_many: "2"}]
      - ["Michelin are £112 each, Hankook £78 and Landsail £51.", "not the cheapest or the dearest, the other one", {tyre_brand: "Hankook"}]
      - ["Shall we come to you?", "I'll drive in, Saturday at 9", {mobile_fit: "no", fit_date: "Saturday", fit_time: "9"}]
      - ["Alignment is £40.", "had it done last month", {alignment: "no"}]
      - ["That's £156.", "just looked at the backs, better do all 4", {how_many: "4"}]
    - - ["", "Flat tyre on my driveway and no spare, can you come out today? Just one.", {mobile_fit: "yes", fit_date: "today", how_many: "one"}]
      - ["Any brand?", "Whatever's on the van.", {tyre_brand: "dontcare"}]
      - ["Your car normally takes 195/65 R15.", "Mine has the bigger wheels, 225/45 R17.", {tyre_size: "225/45 R17"}]
      - ["We can be there at 4:45.", "Nothing sooner?", {}]
      - ["No, sorry.", "4:45 then.", {fit_time: "4:45"}]
    - - ["Hello, TreadRight.", "four Pirelli please and get the tracking done, it pulls left", {how_many: "four", tyre_brand: "Pirelli", alignment: "yes"}]
      - ["Pirelli are out of stock. We have Goodyear.", "dont want Goodyear. take the brand off and ill read some reviews", {tyre_brand: CLEAR}]
      - ["Would you like to hold 10 June or 12 June?", "the second", {fit_date: "12 June"}]
      - ["At 8:30?", "yeah", {fit_time: "8:30"}]
      - ["Held.", "ok lets go with Continental", {tyre_brand: "Continental"}]
      - ["Those are in stock.", "nice one", {}]
- name: office_catering
  description: order lunch for a workplace
  slots:
    - {name: platter, description: "menu option"}
    - {name: headcount, description: "total eating", type: integer}
    - {name: veg_count, description: "how many of them are vegetarian", type: integer}
    - {name: lunch_date, description: "delivery day", type: date}
    - {name: lunch_time, description: "delivery time", type: time}
    - {name: company, description: "business being billed"}
    - {name: po_number, description: "purchase order"}
    - {name: drinks, description: "include soft drinks", type: boolean}
  dialogues:
    - - ["", "Lunch for Norland Systems on Thursday. 6 vegetarians out of 22 people.", {company: "Norland Systems", lunch_date: "Thursday", veg_count: "6", headcount: "22"}]
      - ["We have a sandwich board at $11 a head, a taco bar at $15 and poke bowls at $18.", "The middle option.", {platter: "taco bar"}]
      - ["What time?", "The meeting breaks at 12:30, so deliver at 12:15.", {lunch_time: "12:15"}]
      - ["Drinks?", "We have a fridge full.", {drinks: "no"}]
      - ["Do you have a PO?", "PO-30982. Oh, and it's 8 vegetarians.", {po_number: "PO-30982", veg_count: "8"}]
      - ["Confirmed.", "Thanks.", {}]
    - - ["Same as last time, the mezze spread for 15?", "mezze spread yes but we're 10 this week", {platter: "mezze spread", headcount: "10"}]
      - ["Friday as usual?", "no", {}]
      - ["Which day?", "tuesday at 1, and add some juices", {lunch_date: "tuesday", lunch_time: "1", drinks: "yes"}]
      - ["Shall I use PO 7741?", "yes", {po_number: "7741"}]
      - ["Done.", "finance say that PO is closed, pls remove it", {po_number: CLEAR}]
    - - ["How can I help?", "I'm a temp from Reed but the bill goes to Halden Legal. Food for thirty on 4 November.", {company: "Halden Legal", headcount: "thirty", lunch_date: "4 November"}]
      - ["Which menu?", "Chef's choice, we're not bothered.", {platter: "dontcare"}]
      - ["How many vegetarians?", "five", {veg_count: "five"}]
      - ["We could drop it at 10:30.", "It'd be stale by lunch. Noon, please, and no drinks.", {lunch_time: "Noon", drinks: "no"}]
      - ["Thirty people, five vegetarian.", "The total's gone up to forty.", {headcount: "forty"}]
- name: theatre_box_office
  description: book seats for a stage show
  slots:
    - {name: production, description: "show"}
    - {name: perf_date, description: "performance date", type: date}
    - {name: perf, description: "which performance", choices: ["matinee", "evening"]}
    - {name: level, description: "seating tier", choices: ["stalls", "dress circle", "balcony"]}
    - {name: seats, description: "quantity", type: integer}
    - {name: step_free, description: "needs access without stairs", type: boolean}
    - {name: programme, description: "pre-order a programme", type: boolean}
  dialogues:
    - - ["Box office, good morning.", "Two for The Mousetrap on 9 October, the afternoon show.", {seats: "Two", production: "The Mousetrap", perf_date: "9 October", perf: "matinee"}]
      - ["I have good seats in the balcony.", "My wife can't manage stairs, so that won't do.", {step_free: "yes"}]
      - ["The stalls have level access.", "Those, then.", {level: "stalls"}]
      - ["A programme for £6?", "We won't bother.", {programme: "no"}]
      - ["That's £94.", "Splendid.", {}]
    - - ["", "whats on in december", {}]
      - ["Cinderella, A Christmas Carol, Matilda and The Nutcracker.", "the third one, 5 tickets", {production: "Matilda", seats: "5"}]
      - ["Stalls are £70, dress circle £55, balcony £25.", "cheapest", {level: "balcony"}]
      - ["There are 60 steps up. Is that okay?", "yeah we're all fine with stairs", {step_free: "no"}]
      - ["Which date?", "20 december, the 7.30pm show", {perf_date: "20 december", perf: "evening"}]
      - ["Those have a restricted view.", "oh. go one tier down then, the £55 ones", {level: "dress circle"}]
    - - ["How can I help?", "We saw Hamlet with you in spring and now we'd like Macbeth, on Saturday, either performance.", {production: "Macbeth", perf_date: "Saturday", perf: "dontcare"}]
      - ["Saturday is sold out. I have Monday.", "Monday's impossible. Take the date off and I'll ask the others.", {perf_date: CLEAR}]
      - ["How many will you be?", "4, and we'd like a programme.", {seats: "4", programme: "yes"}]
      - ["Noted.", "They say Wednesday, and it has to be after work.", {perf_date: "Wednesday", perf: "evening"}]
      - ["Where would you like to sit?", "No strong feelings.", {level: "dontcare"}]
- name: window_cleaner
  description: book a window clean
  slots:
    - {name: house, description: "address"}
    - {name: clean_day, description: "when to come", type: date}
    - {name: inside_too, description: "also do the interior glass", type: boolean}
  dialogues:
    - - ["", "You do number 18 opposite. Could you do mine, 21 Rowan Drive?", {house: "21 Rowan Drive"}]
      - ["Sure. We're there on the 6th and the 20th.", "The first of those", {clean_day: "the 6th"}]
      - ["Inside as well?", "Outsides only", {inside_too: "no"}]
      - ["That's £18.", "Sorry, the builders are here then. The other date please", {clean_day: "the 20th"}]
    - - ["Where's the property?", "4 Quarry Bank, both sides of the glass please", {house: "4 Quarry Bank", inside_too: "yes"}]
      - ["How's Monday?", "nobody in to let you in monday", {}]
      - ["Wednesday?", "that's ok", {clean_day: "Wednesday"}]
      - ["Inside doubles the price to £44.", "blimey. I'll do the insides myself", {inside_too: "no"}]
      - ["No problem.", "and since you don't need to get in, come any day", {clean_day: "dontcare"}]
    - - ["Hello, ClearView.", "How much for a bungalow?", {}]
      - ["From £12. Is it 9 Marsh Lane, where we came before?", "We've left there. It's 2 Heron Way now. Next Friday if you can.", {house: "2 Heron Way", clean_day: "Next Friday"}]
      - ["Would you like the insides done?", "Please, they're filthy.", {inside_too: "yes"}]
      - ["See you next Friday.", "Oh, cancel that day, I've got the hospital. I'll text you.", {clean_day: CLEAR}]
- name: spin_studio
  description: book a bike in an indoor cycling class
  slots:
    - {name: studio, description: "location"}
    - {name: ride_day, description: "class date", type: date}
    - {name: ride_time, description: "class time", type: time}
    - {name: instructor, description: "who leads it"}
    - {name: bike_no, description: "position in the room", type: integer}
    - {name: shoe_hire, description: "needs clip-in shoes", type: boolean}
    - {name: shoe_size, description: "footwear size", type: number}
  dialogues:
    - - ["", "soho tomorrow morning pls", {studio: "soho", ride_day: "tomorrow"}]
      - ["There's 6:15 with Jade, 7:15 with Remy and 8:30 with Kofi.", "Remy's class", {instructor: "Remy", ride_time: "7:15"}]
      - ["Bikes 4, 17 and 32 are free. 32 is at the back.", "hide me at the back", {bike_no: "32"}]
      - ["Need shoes?", "yes size 6.5", {shoe_hire: "yes", shoe_size: "6.5"}]
      - ["You're in.", "they run small right? give me a 7", {shoe_size: "7"}]
    - - ["Which class?", "Sunday at 10, Chelsea, I don't mind who's teaching", {ride_day: "Sunday", ride_time: "10", studio: "Chelsea", instructor: "dontcare"}]
      - ["Bike 1 is open, right in front of the instructor.", "Absolutely not", {}]
      - ["Bike 22?", "Sure", {bike_no: "22"}]
      - ["Shoes are $3.", "I have my own cleats", {shoe_hire: "no"}]
      - ["See you Sunday.", "My friend's on 14, can I have 15 instead?", {bike_no: "15"}]
    - - ["Hey!", "is Tasha teaching on friday", {}]
      - ["Yes, at 5:45 in Midtown.", "book me in for that friday class with her", {instructor: "Tasha", ride_day: "friday", ride_time: "5:45", studio: "Midtown"}]
      - ["Pick a bike?", "any", {bike_no: "dontcare"}]
      - ["Shoes?", "yeah 10", {shoe_hire: "yes", shoe_size: "10"}]
      - ["Done.", "found mine, so no shoes and you can delete the size", {shoe_hire: "no", shoe_size: CLEAR}]
      - ["Removed.", "ty", {}]
- name: solicitor_consultation
  description: first meeting with a lawyer
  slots:
    - {name: matter, description: "area of law", choices: ["family", "employment", "property", "wills", "immigration"]}
    - {name: client_name, description: "person seeking advice"}
    - {name: other_party, description: "the opposing side, for conflict checks"}
    - {name: meeting_date, description: "day of the consultation", type: date}
    - {name: meeting_time, description: "its start", type: time}
    - {name: channel, description: "form of meeting", choices: ["office", "telephone", "video"]}
    - {name: court_started, description: "proceedings have been issued", type: boolean}
  dialogues:
    - - ["How may we assist?", "I've been sacked by Grafton Logistics and I think it was unfair. I'm Dean Marlow.", {matter: "employment", other_party: "Grafton Logistics", client_name: "Dean Marlow"}]
      - ["Has a claim been filed?", "Nothing's been sent to anyone yet.", {court_started: "no"}]
      - ["Could you come to our office on 5 May?", "5 May is okay but I'd rather you just rang me.", {meeting_date: "5 May", channel: "telephone"}]
      - ["At 9:30 or 14:00?", "The former.", {meeting_time: "9:30"}]
      - ["Please have your contract to hand.", "I will.", {}]
    - - ["", "I need advice on a divorce. My husband is Paul Renner and my name is Katja Renner.", {matter: "family", other_party: "Paul Renner", client_name: "Katja Renner"}]
      - ["Has anything gone to court?", "Yes, I was served papers on 2 February.", {court_started: "yes"}]
      - ["Ms Ali could see you on Tuesday at 4.", "I collect the children then, so no.", {}]
      - ["Wednesday at 11, by video?", "That would be fine.", {meeting_date: "Wednesday", meeting_time: "11", channel: "video"}]
      - ["I'll send a link.", "Please use my maiden name, Katja Brühl.", {client_name: "Katja Brühl"}]
      - ["Of course.", "And I'll come in person, he might overhear at home.", {channel: "office"}]
    - - ["Good morning.", "my visa is ending on 30 June and I want to extend, can I meet someone on Monday", {matter: "immigration", meeting_date: "Monday"}]
      - ["What time?", "any time ok", {meeting_time: "dontcare"}]
      - ["Your name?", "my friend Luis recommended you. I am Thiago Araújo", {client_name: "Thiago Araújo"}]
      - ["Is there any appeal or court case under way?", "no nothing like this", {court_started: "no"}]
      - ["The fee is £150.", "I must wait for salary. remove Monday please", {meeting_date: CLEAR}]
- name: kids_party_venue
  description: book a soft play birthday party
  slots:
    - {name: birthday_child, description: "whose party it is"}
    - {name: turning, description: "age they will be", type: integer}
    - {name: guest_kids, description: "children attending", type: integer}
    - {name: guest_adults, description: "grown-ups staying", type: integer}
    - {name: party_day, description: "date", type: date}
    - {name: party_start, description: "start", type: time}
    - {name: theme, description: "room decoration"}
    - {name: food, description: "meal", choices: ["hot", "cold", "none"]}
    - {name: party_bags, description: "we supply goodie bags", type: boolean}
  dialogues:
    - - ["Who's the party for?", "Isla, she'll be 5. About 8 adults and 14 children", {birthday_child: "Isla", turning: "5", guest_adults: "8", guest_kids: "14"}]
      - ["On 15 March we have 10:00, 12:30 and 3:00.", "That date's good, the first session", {party_day: "15 March", party_start: "10:00"}]
      - ["Themes are jungle, unicorn and space.", "The last, she wants to be an astronaut", {theme: "space"}]
      - ["Hot food or cold?", "Just sandwiches", {food: "cold"}]
      - ["Party bags are £3 each.", "I've made my own", {party_bags: "no"}]
      - ["Lovely.", "Two more have replied so it's 16 kids", {guest_kids: "16"}]
    - - ["", "my son Arjun is 6 now, turning 7, want a party on sunday for 10 kids", {birthday_child: "Arjun", turning: "7", party_day: "sunday", guest_kids: "10"}]
      - ["The pirate room is free at 4.", "4 is fine but he's gone off pirates", {party_start: "4"}]
      - ["What would he like?", "dinosaur", {theme: "dinosaur"}]
      - ["And food?", "dont need any, we're going for pizza after. but yes to goodie bags", {food: "none", party_bags: "yes"}]
      - ["All booked.", "thanks", {}]
    - - ["Hello, Tumble Town.", "Do you charge for parents?", {}]
      - ["The first 10 are free.", "Good, we'll have 9 parents and 12 little ones, on 2 June.", {guest_adults: "9", guest_kids: "12", party_day: "2 June"}]
      - ["Which theme?", "She's only going to be 2, so anything.", {turning: "2", theme: "dontcare"}]
      - ["Nuggets and chips for the children?", "Yes, that's perfect.", {food: "hot"}]
      - ["Anything else?", "Wipe the number of parents, some may just drop off.", {guest_adults: CLEAR}]
- name: airport_transfer
  description: private transfer between airport and hotel
  slots:
    - {name: flightNumber, description: "incoming flight"}
    - {name: landingDate, description: "day of arrival", type: date}
    - {name: landingTime, description: "scheduled touchdown", type: time}
    - {name: hotel, description: "where to be taken"}
    - {name: travellers, description: "people", type: integer}
    - {name: suitcases, description: "large bags", type: integer}
    - {name: shared, description: "willing to ride with other guests", type: boolean}
    - {name: childSeat, description: "car seat required", type: boolean}
  dialogues:
    - - ["What's your flight?", "EZY8071 on 6 July, leaves at 07:00 and lands at 10:35", {flightNumber: "EZY8071", landingDate: "6 July", landingTime: "10:35"}]
      - ["Where are you staying?", "Hotel Miramar. 4 cases, 3 people", {hotel: "Hotel Miramar", suitcases: "4", travellers: "3"}]
      - ["The shared shuttle is €9 each and makes up to 6 stops.", "No we want a car to ourselves", {shared: "no"}]
      - ["Do you need a child seat?", "Our son's 15 so no", {childSeat: "no"}]
      - ["That's €55.", "We've been moved to the Playa Azul, can you update it", {hotel: "Playa Azul"}]
    - - ["", "ride to the Hilton on monday, happy to share to save money", {hotel: "Hilton", landingDate: "monday", shared: "yes"}]
      - ["Is that AA210 or AA388?", "the second", {flightNumber: "AA388"}]
      - ["It lands at 6:20pm, correct?", "right", {landingTime: "6:20pm"}]
      - ["How many of you?", "2 counting the baby, who needs a car seat", {travellers: "2", childSeat: "yes"}]
      - ["Car seats are only in private cars.", "ok private then", {shared: "no"}]
      - ["Changed.", "thanks", {}]
    - - ["", "We arrive 12 December on TK1953, five persons.", {landingDate: "12 December", flightNumber: "TK1953", travellers: "five"}]
      - ["", "Shared or private is same for us.", {shared: "dontcare"}]
      - ["", "Six bags. No wait, seven.", {suitcases: "seven"}]
      - ["", "Will driver wait if we are late?", {}]
      - ["", "Airline cancelled this flight, delete the number. New date is 13 December.", {flightNumber: CLEAR, landingDate: "13 December"}]
- name: handyman
  description: hire someone for small jobs at home
  slots:
    - {name: task, description: "the job"}
    - {name: est_hours, description: "time booked in hours", type: number}
    - {name: pro, description: "worker chosen"}
    - {name: job_date, description: "when", type: date}
    - {name: job_start, description: "arrival", type: time}
    - {name: has_ladder, description: "customer has a ladder", type: boolean}
  dialogues:
    - - ["What do you need help with?", "TV mounting, this Sunday", {task: "TV mounting", job_date: "this Sunday"}]
      - ["Luis is $45 an hour with 4.7 stars, Greg is $60 with 5.0, and Anton is $38 with 4.2.", "the best rated", {pro: "Greg"}]
      - ["He suggests 2 hours, starting at 10.", "start time's fine but it's a small TV, 1.5 hours", {job_start: "10", est_hours: "1.5"}]
      - ["Do you have a ladder?", "no, just a chair", {has_ladder: "no"}]
      - ["He'll bring one.", "cool", {}]
    - - ["", "Need gutter clearing. There's a long ladder in my garage he can use.", {task: "gutter clearing", has_ladder: "yes"}]
      - ["Barry could come tomorrow.", "Not Barry, he never turned up last time. Tomorrow's fine for someone else.", {job_date: "Tomorrow"}]
      - ["Stefan is free at 8 or 1.", "Stefan, in the afternoon.", {pro: "Stefan", job_start: "1"}]
      - ["How long shall I book?", "3 hours.", {est_hours: "3"}]
      - ["Booked.", "Turns out the ladder's gone, my son took it.", {has_ladder: "no"}]
    - - ["Hi, what's the job?", "was going to say shelves but the door hinge is more urgent so do that", {task: "door hinge"}]
      - ["Anyone in particular?", "whoever can come on the 9th", {pro: "dontcare", job_date: "the 9th"}]
      - ["Is 7:30 too early?", "way too early", {}]
      - ["11:15?", "ok. one hour", {job_start: "11:15", est_hours: "one"}]
      - ["There's a two hour minimum.", "fine two", {est_hours: "two"}]
      - ["Confirmed for the 9th.", "ugh im away, scrap the date", {job_date: CLEAR}]
- name: dinner_and_cab
  description: reserve a restaurant and a ride there
  services:
    - name: dining
      description: table reservation
      slots:
        - {name: venue, description: "restaurant"}
        - {name: cuisine, description: "type of food"}
        - {name: time, description: "table time", type: time}
        - {name: party, description: "diners", type: integer}
        - {name: price, description: "price bracket", choices: ["cheap", "moderate", "expensive"]}
    - name: cab
      description: taxi to the restaurant
      slots:
        - {name: from, description: "pickup point"}
        - {name: time, description: "pickup time", type: time}
        - {name: return_trip, description: "also book the ride home", type: boolean}
  dialogues:
    - - ["", "Somewhere Lebanese for 4, we're on a tight budget", {dining.cuisine: "Lebanese", dining.party: "4", dining.price: "cheap"}]
      - ["Cedar Grill has live music, and Beit Zaman is quiet.", "The quiet one at 8", {dining.venue: "Beit Zaman", dining.time: "8"}]
      - ["Do you need a cab?", "Yes, 7:30 from 10 Moss Lane", {cab.time: "7:30", cab.from: "10 Moss Lane"}]
      - ["And back again?", "We'll get the tram home", {cab.return_trip: "no"}]
      - ["All set.", "Have the car come at 7:15, there's roadworks", {cab.time: "7:15"}]
    - - ["What can I arrange?", "A car at 6:40 and a table at 7:00 at Le Manoir, for two.", {cab.time: "6:40", dining.time: "7:00", dining.venue: "Le Manoir", dining.party: "two"}]
      - ["They only have 9:45.", "That's far too late. Forget that restaurant.", {dining.venue: CLEAR}]
      - ["What sort of food would you like instead?", "Any kind, so long as it's really high-end.", {dining.cuisine: "dontcare", dining.price: "expensive"}]
      - ["Aurelia has a table at 7:30.", "We'll take it.", {dining.venue: "Aurelia", dining.time: "7:30"}]
      - ["Where should the car collect you?", "Regent Hotel, and bring us back afterwards.", {cab.from: "Regent Hotel", cab.return_trip: "yes"}]
    - - ["Hi.", "had pizza last night so thai tonight, mid range", {dining.cuisine: "thai", dining.price: "moderate"}]
      - ["How about Bangkok Garden?", "is it far from the station?", {}]
      - ["About three miles.", "ok book it for 6 people and a cab from Piccadilly", {dining.venue: "Bangkok Garden", dining.party: "6", cab.from: "Piccadilly"}]
      - ["What times?", "eat at 8:15, pickup 7:50", {dining.time: "8:15", cab.time: "7:50"}]
      - ["Done.", "push the table to 8:30 but leave the cab", {dining.time: "8:30"}]
