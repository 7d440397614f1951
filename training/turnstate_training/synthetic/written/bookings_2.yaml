# Model-written and model-labelled.
- name: domestic_flight_india
  description: search and hold a domestic flight
  slots:
    - {name: source, description: "departure city"}
    - {name: destination, description: "arrival city"}
    - {name: onward, description: "date of going", type: date}
    - {name: return_on, description: "date of coming back", type: date}
    - {name: travellers, description: "no. of passengers", type: integer}
    - {name: max_fare, description: "most they will pay per ticket", type: number}
    - {name: nonstop, description: "direct flights only", type: boolean}
    - {name: seat, description: "seat position", choices: ["window", "middle", "aisle"]}
  dialogues:
    - - ["", "Kindly check flights to Kochi from Pune on 11 Jan", {destination: "Kochi", source: "Pune", onward: "11 Jan"}]
      - ["How many travellers?", "Total family is 7 but only 3 are flying, rest are going by train", {travellers: "3"}]
      - ["Any budget?", "Last Diwali I paid 9200 which was too much. Maximum 6000", {max_fare: "6000"}]
      - ["Direct only?", "One stop is also ok", {nonstop: "no"}]
      - ["Return date?", "18 Jan. Also please prepone the going to 10 Jan", {return_on: "18 Jan", onward: "10 Jan"}]
      - ["Seats?", "My knee is bad, I need to stretch and get up often without disturbing anyone", {seat: "aisle"}]
    - - ["From which city?", "I am native of Patna but presently in Hyderabad, so from here", {source: "Hyderabad"}]
      - ["Going to?", "Jaipur", {destination: "Jaipur"}]
      - ["There is a cheap one via Delhi on Tuesday.", "no layovers please, and not Tuesday", {nonstop: "yes"}]
      - ["Direct on Wednesday for 7400?", "ok Wednesday", {onward: "Wednesday"}]
      - ["Coming back on Sunday?", "Monday better", {return_on: "Monday"}]
      - ["Noted.", "sorry function venue is changed, Udaipur in place of Jaipur", {destination: "Udaipur"}]
    - - ["", "2 tickets Chennai to Goa under 5000", {travellers: "2", source: "Chennai", destination: "Goa", max_fare: "5000"}]
      - ["Date?", "my leave is approved from 20 Dec, we will fly 21 Dec", {onward: "21 Dec"}]
      - ["Nothing at that price, I'm afraid.", "then remove the price limit", {max_fare: CLEAR}]
      - ["I have one at 8100.", "is 15 kg baggage included?", {}]
      - ["Yes. Seat preference?", "anything", {seat: "dontcare"}]
      - ["OK.", "wait, wife wants to see the sea while landing. give window", {seat: "window"}]
- name: nail_studio
  description: manicure appointments
  slots:
    - {name: finish, description: "product used", choices: ["regular polish", "gel", "acrylic"]}
    - {name: colour, description: "shade wanted"}
    - {name: tech, description: "nail technician"}
    - {name: day, description: "appointment date", type: date}
    - {name: at, description: "appointment time", type: time}
    - {name: removal, description: "old set needs taking off", type: boolean}
  dialogues:
    - - ["", "hiya need my nails done for a wedding on sat, can i come thurs", {day: "thurs"}]
      - ["Sure! What would you like?", "had acrylic last time n hated it, gel pls", {finish: "gel"}]
      - ["Anything on them now?", "theyre bare", {removal: "no"}]
      - ["Colour?", "dress is navy so im thinking dusty pink", {colour: "dusty pink"}]
      - ["Thuy at 2 or Becca at 5:30?", "i finish work at 5 so the second", {tech: "Becca", at: "5:30"}]
      - ["Booked!", "omg change the pink to silver", {colour: "silver"}]
    - - ["Hi, who would you like to see?", "This is Monique, I usually see Lina and I'd like her again", {tech: "Lina"}]
      - ["She has Friday at 11.", "Friday yes, but could it be 1?", {day: "Friday", at: "1"}]
      - ["It can. Do you need a soak-off?", "Yes, they're five weeks grown out", {removal: "yes"}]
      - ["And the new set?", "Just the ordinary stuff out of the bottle, in red", {finish: "regular polish", colour: "red"}]
      - ["Great.", "I'll pick the shade when I'm there actually, take that off", {colour: CLEAR}]
    - - ["", "do you do acrylic? how much", {}]
      - ["We do, £35.", "ok book me for that tomorrow at 10", {finish: "acrylic", day: "tomorrow", at: "10"}]
      - ["Any technician in mind?", "no preference", {tech: "dontcare"}]
      - ["OK.", "not tomorrow sorry, Sunday, and 12 instead of 10", {day: "Sunday", at: "12"}]
      - ["Sunday at 12.", "is parking free after 11?", {}]
- name: channel_ferry
  description: book a ferry crossing
  slots:
    - {name: dep_port, description: "port you sail from"}
    - {name: arr_port, description: "port you land at"}
    - {name: sailing, description: "departure time", type: time}
    - {name: length_m, description: "vehicle length in metres", type: number}
    - {name: height_m, description: "vehicle height in metres", type: number}
    - {name: cabin, description: "wants a cabin", type: boolean}
    - {name: reg, description: "number plate"}
  dialogues:
    - - ["", "We're driving down from Carlisle and want to cross from Portsmouth to Caen", {dep_port: "Portsmouth", arr_port: "Caen"}]
      - ["Sailings are 08:15, 14:45 and 22:45.", "The overnight one", {sailing: "22:45"}]
      - ["Vehicle dimensions?", "2.1 tall with the roof box and 4.8 long", {height_m: "2.1", length_m: "4.8"}]
      - ["Cabin for £79?", "We'll doze in the recliners", {cabin: "no"}]
      - ["Registration?", "PX19 KLM, and I've just measured, it's 2.25 not 2.1", {reg: "PX19 KLM", height_m: "2.25"}]
      - ["Thanks.", "My wife says she wants a proper bed after all", {cabin: "yes"}]
    - - ["Which route?", "into Dublin, out of Holyhead", {arr_port: "Dublin", dep_port: "Holyhead"}]
      - ["How high is the vehicle?", "2.6", {height_m: "2.6"}]
      - ["Length?", "it's a 2018 Transit, 3.5 tonnes, 5.98 long", {length_m: "5.98"}]
      - ["There's space on the 02:30.", "god no", {}]
      - ["Or the 09:00.", "that'll do", {sailing: "09:00"}]
      - ["Plate?", "old van was CE64 RTY which you might have on file, new one is CU18 WND", {reg: "CU18 WND"}]
    - - ["", "Dover to Calais on the 10:40", {dep_port: "Dover", arr_port: "Calais", sailing: "10:40"}]
      - ["Check-in closes at 09:40.", "That's fine, we're staying in Folkestone the night before and the hotel does breakfast from 7, so we should be down at the port with plenty of time to spare", {}]
      - ["Your registration?", "GN21 ABX", {reg: "GN21 ABX"}]
      - ["GN21 ABX.", "Oops, GN21 ABZ. And make it Dunkirk rather than Calais", {reg: "GN21 ABZ", arr_port: "Dunkirk"}]
      - ["Changed.", "Do the cabins have showers?", {}]
- name: pottery_wheel_class
  description: join a throwing class
  slots:
    - {name: level, description: "experience", choices: ["beginner", "improver", "advanced"]}
    - {name: places, description: "how many spots", type: integer}
    - {name: weekday, description: "class evening", choices: ["Mon", "Tue", "Wed", "Thu"]}
    - {name: student_email, description: "for joining notes", type: email}
  dialogues:
    - - ["", "Never touched clay in my life but I'd love to try", {level: "beginner"}]
      - ["Which evening?", "I have choir on Mondays, so Wednesday", {weekday: "Wed"}]
      - ["It's 6 weeks, with 8 wheels in the room. How many places?", "2", {places: "2"}]
      - ["Email?", "ros.keane@post.example", {student_email: "ros.keane@post.example"}]
      - ["Thanks.", "My neighbour wants in too so 3, and could we do the evening after instead", {places: "3", weekday: "Thu"}]
    - - ["What level are you?", "I've thrown for 20 years and sell my work", {level: "advanced"}]
      - ["That group meets Monday or Tuesday.", "first of those", {weekday: "Mon"}]
      - ["Your email?", "I wrote to hello@claybarn.example last week and heard nothing. mine is jun@kilnworks.example", {student_email: "jun@kilnworks.example"}]
      - ["Sorry about that. One place?", "yes one", {places: "one"}]
      - ["Booked.", "does your kiln go to 1280?", {}]
    - - ["", "two spots on tuesdays please", {places: "two", weekday: "Tue"}]
      - ["Any experience?", "we finished your starter course in spring, want the next step up", {level: "improver"}]
      - ["Email?", "dan@wrk.example", {student_email: "dan@wrk.example"}]
      - ["Got it.", "use dan.hobbs@home.example instead, work blocks stuff", {student_email: "dan.hobbs@home.example"}]
      - ["Updated.", "still tuesdays yeah?", {}]
- name: holiday_cottage_search
  description: find a self-catering cottage
  slots:
    - {name: region, description: "where to stay"}
    - {name: minBeds, description: "fewest bedrooms", type: integer}
    - {name: sleeps, description: "party size", type: integer}
    - {name: priceFloor, description: "lowest weekly price to show", type: number}
    - {name: priceCap, description: "highest weekly price to show", type: number}
    - {name: hotTub, description: "must have a hot tub", type: boolean}
    - {name: weekOf, description: "start date", type: date}
  dialogues:
    - - ["", "We did Cornwall last year and fancy Northumberland this time", {region: "Northumberland"}]
      - ["How many of you?", "At least 3 bedrooms, for 6", {minBeds: "3", sleeps: "6"}]
      - ["Budget?", "No more than £1200, and skip anything under £600", {priceCap: "£1200", priceFloor: "£600"}]
      - ["Starting when?", "Mum's 80th is on 12 May so from 10 May", {weekOf: "10 May"}]
      - ["Nothing comes up in that range.", "We could stretch to £1500", {priceCap: "£1500"}]
      - ["There's one near Alnwick with a hot tub.", "How far is it from the beach?", {}]
    - - ["Where would you like to go?", "anywhere really, as long as there's a hot tub", {region: "dontcare", hotTub: "yes"}]
      - ["What's the least you'd want to spend?", "400", {priceFloor: "400"}]
      - ["And the top end?", "900. there's 4 of us", {priceCap: "900", sleeps: "4"}]
      - ["Lots in Wales and Norfolk.", "ooh ok Norfolk only then", {region: "Norfolk"}]
      - ["Three results.", "lower the 400 to 300 and we can live without the tub", {priceFloor: "300", hotTub: "no"}]
      - ["Now eleven.", "number 7 looks nice, is that the one with 42 reviews", {}]
    - - ["", "Cottage in Skye from 2 September", {region: "Skye", weekOf: "2 September"}]
      - ["Minimum bedrooms?", "Two", {minBeds: "Two"}]
      - ["Upper price limit?", "We paid £1100 in Mull once and it was damp and had one bathroom between 5 people, never again, so this time I'm sticking at £850", {priceCap: "£850"}]
      - ["OK.", "Our dates are up in the air now, remove that", {weekOf: CLEAR}]
      - ["Removed.", "We're three, so make the bedrooms 3 too", {sleeps: "three", minBeds: "3"}]
- name: physio_clinic
  description: physiotherapy appointment
  slots:
    - {name: complaint, description: "what's wrong"}
    - {name: weeks_ongoing, description: "how many weeks it has lasted", type: integer}
    - {name: age, description: "patient's age", type: integer}
    - {name: referred, description: "has a doctor's referral", type: boolean}
    - {name: pref_day, description: "first choice of day", type: date}
    - {name: alt_day, description: "fallback day", type: date}
  dialogues:
    - - ["", "Could somebody look at my frozen shoulder?", {complaint: "frozen shoulder"}]
      - ["How long have you had it?", "I'm 58 and it's been 6 weeks", {age: "58", weeks_ongoing: "6"}]
      - ["Did your GP refer you?", "I just found you on Google", {referred: "no"}]
      - ["When can you come?", "Friday at a push, but ideally Tuesday", {alt_day: "Friday", pref_day: "Tuesday"}]
      - ["Noted.", "Looking at my diary it's nearer 8 weeks than 6", {weeks_ongoing: "8"}]
      - ["Thanks.", "And change the Friday to Thursday", {alt_day: "Thursday"}]
    - - ["What's the problem?", "shin splints. I've got a marathon on 27 April and I'm doing 40 miles a week", {complaint: "shin splints"}]
      - ["For how many weeks?", "3", {weeks_ongoing: "3"}]
      - ["Best day?", "1 April", {pref_day: "1 April"}]
      - ["And if that's full, 2 April?", "no, 4 April", {alt_day: "4 April"}]
      - ["Any referral?", "got a letter from Dr Shah here", {referred: "yes"}]
      - ["Great.", "swap those two dates round would you", {pref_day: "4 April", alt_day: "1 April"}]
    - - ["", "I had 10 sessions with you in 2019 for my knee. Now it's lower back pain", {complaint: "lower back pain"}]
      - ["Your age?", "Seventy", {age: "Seventy"}]
      - ["We have Monday.", "I'll need to ask my daughter whether she can drive me", {}]
      - ["Of course.", "She can, Monday it is. Otherwise Wednesday", {pref_day: "Monday", alt_day: "Wednesday"}]
      - ["Lovely.", "Cross out the backup, she's working then", {alt_day: CLEAR}]
- name: cinema_seats
  description: movie tickets
  slots:
    - {name: movie, description: "film"}
    - {name: showtime, description: "screening", type: time}
    - {name: adult_tix, description: "full price tickets", type: integer}
    - {name: child_tix, description: "kids' tickets", type: integer}
    - {name: format, description: "screen type", choices: ["2D", "3D", "IMAX"]}
  dialogues:
    - - ["", "Got any seats left for Toy Story 4?", {movie: "Toy Story 4"}]
      - ["Yes, at 1:10, 3:40, 6:00 and 8:20.", "the third", {showtime: "6:00"}]
      - ["How many tickets?", "three kids and one adult", {child_tix: "three", adult_tix: "one"}]
      - ["2D or 3D?", "The glasses give me a headache, so without", {format: "2D"}]
      - ["OK.", "My husband's coming now so two, and make it 3:40", {adult_tix: "two", showtime: "3:40"}]
    - - ["What would you like to see?", "Saw Barbie already. Oppenheimer, on the giant screen", {movie: "Oppenheimer", format: "IMAX"}]
      - ["7:30 okay?", "when does it get out? sitter leaves at 11", {}]
      - ["10:45.", "too close. is there a 4:00? I'll take that", {showtime: "4:00"}]
      - ["There is. Adults?", "2", {adult_tix: "2"}]
      - ["That's $44.", "It was $36 in June!", {}]
    - - ["", "5 children's for Moana at 2pm, it's my son's 8th birthday", {child_tix: "5", movie: "Moana", showtime: "2pm"}]
      - ["How many adults with them?", "2", {adult_tix: "2"}]
      - ["Format?", "They want things flying out of the screen at them", {format: "3D"}]
      - ["Done.", "One's sick, so the 5 is now 4", {child_tix: "4"}]
      - ["Four children, two adults.", "Correct", {}]
- name: village_hall_hire
  description: hire the hall
  slots:
    - {name: purpose, description: "what the hall is for"}
    - {name: hire_date, description: "day wanted", type: date}
    - {name: doors_open, description: "hire begins", type: time}
    - {name: lock_up, description: "hire ends", type: time}
    - {name: headcount, description: "people expected", type: integer}
    - {name: kitchen, description: "needs use of kitchen", type: boolean}
    - {name: hirer, description: "person signing the agreement"}
    - {name: keyholder, description: "person collecting the key"}
  dialogues:
    - - ["", "Is the hall free for a quiz night on 7 March?", {purpose: "quiz night", hire_date: "7 March"}]
      - ["It is. What hours?", "We'd be out by 11pm. First question is at 7:30pm but we need to be in from 6pm", {lock_up: "11pm", doors_open: "6pm"}]
      - ["How many people?", "12 tables, about 70 in all", {headcount: "70"}]
      - ["Kitchen?", "The chip shop is delivering so no need", {kitchen: "no"}]
      - ["Who's signing?", "Barry Holt will fetch the key. I'll sign, Anne Prior", {keyholder: "Barry Holt", hirer: "Anne Prior"}]
      - ["Thank you.", "Barry's away it turns out. Put Jean Ashby", {keyholder: "Jean Ashby"}]
    - - ["What's the event?", "a christening lunch, the church bit is at 11", {purpose: "christening lunch"}]
      - ["When would you finish?", "4", {lock_up: "4"}]
      - ["And start?", "12. we'll be using the ovens", {doors_open: "12", kitchen: "yes"}]
      - ["Your name?", "Reverend Cole gave me your number. I'm Adaeze Nwosu", {hirer: "Adaeze Nwosu"}]
      - ["Will you collect the key yourself?", "yes", {keyholder: "Adaeze Nwosu"}]
      - ["Good.", "shift it all an hour, 1 till 5", {doors_open: "1", lock_up: "5"}]
    - - ["", "Your sign says it holds 120, is that seated?", {}]
      - ["Standing. 90 seated.", "Fine, we're only 45. It's a ceilidh, Saturday", {headcount: "45", purpose: "ceilidh", hire_date: "Saturday"}]
      - ["Could you end by 10pm?", "We'd want 11:30pm", {lock_up: "11:30pm"}]
      - ["I'll allow it.", "Was the kitchen redone recently? It looked smart in the newsletter", {}]
      - ["Last spring.", "Very nice. It's 55 now by the way, ten more have replied", {headcount: "55"}]
- name: city_break_extras
  description: dinner and a taxi in one booking
  services:
    - name: dinner
      description: restaurant table
      slots:
        - {name: venue, description: "restaurant"}
        - {name: time, description: "table time", type: time}
        - {name: people, description: "diners", type: integer}
    - name: taxi
      description: a cab
      slots:
        - {name: pickup, description: "collection point"}
        - {name: time, description: "collection time", type: time}
        - {name: people, description: "riders", type: integer}
  dialogues:
    - - ["", "Table at Saffron House for 6 at 8pm", {dinner.venue: "Saffron House", dinner.people: "6", dinner.time: "8pm"}]
      - ["Done. Need a cab?", "Yes, 7:30pm from Park Inn", {taxi.time: "7:30pm", taxi.pickup: "Park Inn"}]
      - ["For all six?", "Only 4, the others are walking", {taxi.people: "4"}]
      - ["OK.", "Move the 8pm to 8:30pm", {dinner.time: "8:30pm"}]
      - ["And the cab?", "Leave it, we'll have a drink first", {}]
      - ["Fine.", "One more eating, so 7", {dinner.people: "7"}]
    - - ["Hello!", "cab for two from Central Station, train's due 17:52 so 18:00", {taxi.people: "two", taxi.pickup: "Central Station", taxi.time: "18:00"}]
      - ["Dinner too? Brasserie Lune is French and Koji is Japanese.", "sushi sounds good", {dinner.venue: "Koji"}]
      - ["They have 19:15.", "great, for five, we're meeting friends", {dinner.time: "19:15", dinner.people: "five"}]
      - ["All booked.", "train delayed, car at 18:25 please", {taxi.time: "18:25"}]
      - ["Changed.", "thanks a lot", {}]
    - - ["", "We ate at Olivo last night. Tonight we'd like Casa Pepe", {dinner.venue: "Casa Pepe"}]
      - ["What time, and how many?", "3 of us, whatever time they have", {dinner.people: "3", dinner.time: "dontcare"}]
      - ["Shall I send a taxi to the Grand at 7?", "The Grand yes, but at 6:30", {taxi.pickup: "Grand", taxi.time: "6:30"}]
      - ["Same number in the car?", "Yes", {taxi.people: "3"}]
      - ["Great.", "Fetch us from City Museum instead", {taxi.pickup: "City Museum"}]
- name: squash_court
  description: reserve a court
  slots:
    - {name: member_no, description: "membership number"}
    - {name: court_time, description: "start of the session", type: time}
  dialogues:
    - - ["", "court at 6:40 please", {court_time: "6:40"}]
      - ["Membership number?", "my partner's is 20417, but book it on mine, 18832", {member_no: "18832"}]
      - ["Done, court 3.", "is the 7:20 free too or is that the league", {}]
      - ["League, I'm afraid.", "no worries", {}]
    - - ["Member number please.", "SQ-5521", {member_no: "SQ-5521"}]
      - ["I have 12:00 and 12:40.", "earlier one", {court_time: "12:00"}]
      - ["Booked.", "hang on my meeting runs to 12:15, give me the other", {court_time: "12:40"}]
      - ["OK.", "and I misread my card, SQ-5527", {member_no: "SQ-5527"}]
    - - ["", "I've been a member 14 years and never once got a 7pm court", {}]
      - ["7pm is free tonight, as it happens.", "Miracle. Yes please", {court_time: "7pm"}]
      - ["Your number?", "00931", {member_no: "00931"}]
      - ["Thanks.", "I left my racket in locker 62, I'll grab it at 6:50", {}]
- name: left_bank_walking_tour
  description: guided walk tickets
  slots:
    - {name: tour_date, description: "day of the walk", type: date}
    - {name: lang, description: "language of the guide"}
    - {name: walkers, description: "group size", type: integer}
    - {name: step_free, description: "needs a route without stairs", type: boolean}
  dialogues:
    - - ["", "Hello, we arrive in Paris 3 July and want make the tour 5 July", {tour_date: "5 July"}]
      - ["In which language?", "We are Polish but English is ok", {lang: "English"}]
      - ["How many?", "four. one is in wheelchair", {walkers: "four", step_free: "yes"}]
      - ["Thank you.", "sorry, 5 July we have Louvre. 6 July please", {tour_date: "6 July"}]
    - - ["We walk in French, Spanish or German.", "the last one", {lang: "German"}]
      - ["Any trouble with stairs?", "we climbed 674 steps at the Eiffel Tower on Monday, we're fine", {step_free: "no"}]
      - ["Which day, and for how many?", "Wednesday, 2", {tour_date: "Wednesday", walkers: "2"}]
      - ["Booked.", "is it max 15 in a group?", {}]
    - - ["", "8 people on Sunday", {walkers: "8", tour_date: "Sunday"}]
      - ["Language?", "Spanish, no wait, Italian, most of them are from Turin", {lang: "Italian"}]
      - ["Italian only runs on Saturday.", "Then Saturday, and we're 9 now", {tour_date: "Saturday", walkers: "9"}]
      - ["Perfect.", "Grazie", {}]
