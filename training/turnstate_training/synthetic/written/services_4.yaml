# Model-written and model-labelled.
- name: harbour_town_visitor_desk
  description: visitor information for a coastal town
  services:
    - name: rooms
      description: places to stay
      slots:
        - {name: name, description: "name of the property"}
        - {name: type, description: "sort of property", choices: ["inn", "b&b", "apartment"]}
        - {name: area, description: "district", choices: ["old town", "seafront", "hill", "station"]}
        - {name: priceband, description: "cost", choices: ["low", "medium", "high"]}
        - {name: day, description: "first night", type: date}
        - {name: nights, description: "nights", type: integer}
        - {name: people, description: "guests", type: integer}
    - name: eat
      description: places to eat
      slots:
        - {name: name, description: "name of the place"}
        - {name: type, description: "food served"}
        - {name: area, description: "district", choices: ["old town", "seafront", "hill", "station"]}
        - {name: priceband, description: "cost", choices: ["low", "medium", "high"]}
        - {name: day, description: "day of meal", type: date}
        - {name: time, description: "time of meal", type: time}
        - {name: people, description: "diners", type: integer}
    - name: sights
      description: places to visit
      slots:
        - {name: name, description: "name of the sight"}
        - {name: type, description: "kind of sight"}
        - {name: area, description: "district", choices: ["old town", "seafront", "hill", "station"]}
    - name: cab
      description: local cabs
      slots:
        - {name: from, description: "pick-up"}
        - {name: to, description: "drop-off"}
        - {name: leave, description: "time to set off", type: time}
        - {name: arrive, description: "time to be there", type: time}
  dialogues:
    - - ["", "I need an inexpensive b&b.", {rooms.priceband: "low", rooms.type: "b&b"}]
      - ["I have 8 of those, most of them on the hill or by the station. Is there a district you prefer?", "Up the hill, please.", {rooms.area: "hill"}]
      - ["Gull Cottage at 4 Beacon Road has sea views and free parking. Shall I book it?", "Yes, 3 people for 4 nights from Sunday.", {rooms.name: "Gull Cottage", rooms.people: "3", rooms.nights: "4", rooms.day: "Sunday"}]
      - ["The booking was not successful. Would another day or fewer nights work?", "How about 2 nights?", {rooms.nights: "2"}]
      - ["That worked. Your reference is 6TGW01.", "I'd also like seafood in the same area and price band.", {eat.type: "seafood", eat.area: "hill", eat.priceband: "low"}]
      - ["The Creel matches. It's at 19 Chapel Lane.", "A table there for the same people on the same day at 18:45.", {eat.name: "The Creel", eat.people: "3", eat.day: "Sunday", eat.time: "18:45"}]
      - ["Reserved, reference 2MMA90.", "I need a cab from where we're staying to the meal, in time for the booking.", {cab.from: "Gull Cottage", cab.to: "The Creel", cab.arrive: "18:45"}]
      - ["A silver Kia will collect you. The contact number is 07700 900731.", "Thanks, that's everything.", {}]
    - - ["", "Is there a castle to see?", {sights.type: "castle"}]
      - ["Yes, Penrock Keep in the old town. Entry is £9 and it's open from 10 to 5.", "I'll go there. What's the phone number?", {sights.name: "Penrock Keep"}]
      - ["01632 960502.", "Is there somewhere upmarket for lunch in the same district?", {eat.priceband: "high", eat.area: "old town"}]
      - ["There are 5, serving French, Indian, Japanese and modern British food.", "Indian.", {eat.type: "Indian"}]
      - ["Saffron House is at 2 Fish Street. Would you like a table?", "Please. Thursday, 12:30, for 2.", {eat.name: "Saffron House", eat.day: "Thursday", eat.time: "12:30", eat.people: "2"}]
      - ["They have nothing at 12:30.", "Try 13:30.", {eat.time: "13:30"}]
      - ["Booked, reference PX7714.", "Could you give me their postcode?", {}]
      - ["It's PK1 3DD.", "Thank you, goodbye.", {}]
    - - ["Hello, visitor desk.", "cab to the Maritime Gallery please", {cab.to: "Maritime Gallery"}]
      - ["Where from?", "Dolphin Quay", {cab.from: "Dolphin Quay"}]
      - ["When?", "need to be there by 11", {cab.arrive: "11"}]
      - ["Booked.", "and a self catering flat for friday, by the beach", {rooms.type: "apartment", rooms.day: "friday", rooms.area: "seafront"}]
      - ["What price?", "not fussed", {rooms.priceband: "dontcare"}]
      - ["Bay Lofts has one left.", "i'll check with my partner. for the cab forget 11, just leave at 10:15", {cab.arrive: CLEAR, cab.leave: "10:15"}]
      - ["Changed. And the flat?", "she says yes, 6 nights", {rooms.name: "Bay Lofts", rooms.nights: "6"}]
    - - ["", "We want a garden to walk round and then some tapas.", {sights.type: "garden", eat.type: "tapas"}]
      - ["Which district for the walk?", "Near the station.", {sights.area: "station"}]
      - ["There's nothing like that there.", "The seafront, then.", {sights.area: "seafront"}]
      - ["Marine Terraces is free, and Palm Court costs £5.", "The free one.", {sights.name: "Marine Terraces"}]
      - ["And where would you like to eat?", "Anywhere, as long as it's mid-priced.", {eat.area: "dontcare", eat.priceband: "medium"}]
      - ["Bar Sol is good.", "OK, Bar Sol. Get us a cab to it from the garden, leaving at 5.", {eat.name: "Bar Sol", cab.to: "Bar Sol", cab.from: "Marine Terraces", cab.leave: "5"}]
      - ["It will be a red Ford.", "Make it 5:30.", {cab.leave: "5:30"}]
      - ["Done.", "Thanks.", {}]
- name: theme_park
  description: day planner for a theme park
  services:
    - name: ride_pass
      description: skip-the-line slots
      slots:
        - {name: name, description: "ride"}
        - {name: land, description: "themed area"}
        - {name: thrill, description: "intensity", choices: ["gentle", "medium", "extreme"]}
        - {name: time, description: "return time", type: time}
        - {name: count, description: "riders", type: integer}
    - name: meal
      description: sit-down meals
      slots:
        - {name: name, description: "diner or cafe"}
        - {name: land, description: "themed area"}
        - {name: time, description: "seating time", type: time}
        - {name: count, description: "diners", type: integer}
        - {name: high_chair, description: "baby seat needed", type: boolean}
    - name: character_meet
      description: photo with a character
      slots:
        - {name: name, description: "character"}
        - {name: time, description: "photo time", type: time}
        - {name: count, description: "people in the photo", type: integer}
    - name: admission
      description: entry tickets
      slots:
        - {name: day, description: "visit date", type: date}
        - {name: count, description: "tickets", type: integer}
        - {name: parking, description: "add parking", type: boolean}
  dialogues:
    - - ["", "What are the scariest rides? That's the kind we want.", {ride_pass.thrill: "extreme"}]
      - ["We have 4. Vortex hits 70 mph, Deadfall drops 200 feet, Kraken goes upside down six times and Blackout runs in the dark.", "The upside down one, for 3.", {ride_pass.name: "Kraken", ride_pass.count: "3"}]
      - ["What return time?", "11:20", {ride_pass.time: "11:20"}]
      - ["That window is gone. Want to try another?", "11:50", {ride_pass.time: "11:50"}]
      - ["You got it, pass 80417. The entrance is in Pirate Cove, past the fort.", "Lunch in that same area for the same group.", {meal.land: "Pirate Cove", meal.count: "3"}]
      - ["The Galley serves burgers for about $15 and has tables at 12:45.", "Sounds good, book it.", {meal.name: "The Galley", meal.time: "12:45"}]
      - ["Booked, code M3391.", "Is there a height limit on the ride?", {}]
      - ["54 inches.", "We're fine then. Thanks!", {}]
    - - ["", "Five tickets for October 12.", {admission.count: "Five", admission.day: "October 12"}]
      - ["Parking is $25. Add it?", "We're coming by bus.", {admission.parking: "no"}]
      - ["Tickets are in your app.", "My daughter is 4 and wants to meet Captain Fox.", {character_meet.name: "Captain Fox"}]
      - ["He's out at 10:00, 1:00 and 4:00.", "The first, before she gets tired. All of us in the picture.", {character_meet.time: "10:00", character_meet.count: "Five"}]
      - ["Reserved.", "Grandma's coming too, so six tickets. She hates photos, leave that as is.", {admission.count: "six"}]
      - ["Six tickets.", "And if she comes we'll have to drive.", {admission.parking: "yes"}]
      - ["Parking added.", "Thank you.", {}]
    - - ["Hi! What can I plan for you?", "somewhere to eat in Frontier Town, we have a baby who needs a seat", {meal.land: "Frontier Town", meal.high_chair: "yes"}]
      - ["There are 3. Chuck Wagon is a buffet at $29, Rosie's does pancakes for $12, and Gold Pan serves barbecue for $22.", "is the buffet free for babies", {}]
      - ["Yes, under 3s are free.", "still too much. pancakes, 4 of us at 1pm", {meal.name: "Rosie's", meal.count: "4", meal.time: "1pm"}]
      - ["I couldn't get 1pm. They have noon or 2pm.", "noon", {meal.time: "noon"}]
      - ["Confirmed, M7720. It's next to the train depot.", "any calm rides in the same land?", {ride_pass.thrill: "gentle", ride_pass.land: "Frontier Town"}]
      - ["Pony Carousel and Lazy Creek. Both have a 10 minute wait, so you may not need a pass.", "ok we'll just see on the day", {}]
      - ["Have fun!", "thanks bye", {}]
    - - ["", "Sky Swing at 3 and Princess Luna at 2.", {ride_pass.name: "Sky Swing", ride_pass.time: "3", character_meet.name: "Princess Luna", character_meet.time: "2"}]
      - ["How many are riding?", "Two.", {ride_pass.count: "Two"}]
      - ["And for the photo?", "Four.", {character_meet.count: "Four"}]
      - ["Both are booked.", "Can we flip the times?", {ride_pass.time: "2", character_meet.time: "3"}]
      - ["Flipped. Would you like dinner at Star Diner at 6?", "6 is good but not that place.", {meal.time: "6"}]
      - ["Comet Cafe?", "Yes, same number as the photo.", {meal.name: "Comet Cafe", meal.count: "Four"}]
      - ["Need a high chair?", "They've outgrown those.", {meal.high_chair: "no"}]
- name: insurer_chat
  description: quotes and claims
  services:
    - name: travel_cover
      description: trip insurance
      slots:
        - {name: product, description: "policy chosen"}
        - {name: country, description: "destination"}
        - {name: start, description: "cover begins", type: date}
        - {name: end, description: "cover ends", type: date}
        - {name: people, description: "travellers", type: integer}
    - name: car_cover
      description: motor insurance
      slots:
        - {name: product, description: "policy chosen"}
        - {name: car, description: "vehicle"}
        - {name: start, description: "cover begins", type: date}
        - {name: people, description: "named drivers", type: integer}
        - {name: excess, description: "amount paid per claim", type: number}
    - name: home_cover
      description: house insurance
      slots:
        - {name: postcode, description: "property postcode"}
        - {name: start, description: "cover begins", type: date}
        - {name: excess, description: "amount paid per claim", type: number}
        - {name: alarm, description: "has a burglar alarm", type: boolean}
    - name: assessor
      description: inspection after a claim
      slots:
        - {name: claim_no, description: "claim number"}
        - {name: postcode, description: "where to inspect"}
        - {name: day, description: "inspection day", type: date}
        - {name: time, description: "inspection time", type: time}
  dialogues:
    - - ["", "I need cover for two of us going to Morocco.", {travel_cover.people: "two", travel_cover.country: "Morocco"}]
      - ["What are your dates?", "Home on 18 May, flying out on 9 May.", {travel_cover.end: "18 May", travel_cover.start: "9 May"}]
      - ["I have 3 policies. Essential is £21 with £1,000 of cancellation cover, Classic is £34 with £3,000, and Premier is £52 with £7,500.", "Do they all cover baggage?", {}]
      - ["All except Essential.", "The middle one, then.", {travel_cover.product: "Classic"}]
      - ["You're covered. The policy number is TR-9920417.", "Sorry, we land after midnight, so it should end on 19 May.", {travel_cover.end: "19 May"}]
      - ["Extended at no charge. The 24 hour emergency line is 020 7946 0388.", "Will you email the documents?", {}]
      - ["Within 10 minutes.", "Great, thanks. Bye.", {}]
    - - ["", "Quote for a Skoda Fabia from 1 March.", {car_cover.car: "Skoda Fabia", car_cover.start: "1 March"}]
      - ["How many drivers, and what excess?", "2, and £250.", {car_cover.people: "2", car_cover.excess: "£250"}]
      - ["That's £412 a year.", "Do the house as well, same start and same excess.", {home_cover.start: "1 March", home_cover.excess: "£250"}]
      - ["Postcode?", "LS8 2QT", {home_cover.postcode: "LS8 2QT"}]
      - ["Is there an alarm?", "Only a loud dog.", {home_cover.alarm: "no"}]
      - ["That one is £198.", "Put the excess up to £400.", {home_cover.excess: "£400"}]
      - ["Now £171.", "Back on the car, add my daughter, so 3.", {car_cover.people: "3"}]
      - ["That takes it to £980.", "Blimey. I'll think about it.", {}]
    - - ["Claims team, how can I help?", "Someone has to inspect my ceiling. The claim is HC-44810.", {assessor.claim_no: "HC-44810"}]
      - ["I see it, a leak reported on 2 February. We have visits on Monday at 9am, Tuesday at 1pm and Friday at 4pm.", "The last of those.", {assessor.day: "Friday", assessor.time: "4pm"}]
      - ["And the postcode?", "CF24 4HQ", {assessor.postcode: "CF24 4HQ"}]
      - ["I'm sorry, the booking failed. Nobody covers Cardiff on that day.", "Then the Tuesday slot.", {assessor.day: "Tuesday", assessor.time: "1pm"}]
      - ["Confirmed. Gareth Pugh will come, visit number AV302.", "Can I have his mobile?", {}]
      - ["07700 900264.", "I also want a new home quote for the same postcode, starting 1 April.", {home_cover.postcode: "CF24 4HQ", home_cover.start: "1 April"}]
      - ["I'll post one to you under reference Q55871.", "Thanks, goodbye.", {}]
    - - ["", "driving to france on saturday, need travel insurance from then", {travel_cover.country: "france", travel_cover.start: "saturday"}]
      - ["How many travellers?", "4", {travel_cover.people: "4"}]
      - ["Until when?", "the 28th", {travel_cover.end: "the 28th"}]
      - ["Thanks.", "also insure my new Kia Niro from the same day", {car_cover.car: "Kia Niro", car_cover.start: "saturday"}]
      - ["How many will drive it?", "only me so 1", {car_cover.people: "1"}]
      - ["Drive Basic is UK only. Drive Plus includes Europe.", "the europe one obviously", {car_cover.product: "Drive Plus"}]
      - ["Noted.", "i get the car thursday actually so start it then. and remove the trip end date, we might stay on", {car_cover.start: "thursday", travel_cover.end: CLEAR}]
- name: dealer_group
  description: car dealership with several sites
  services:
    - name: test_drive
      description: find a car and try it
      slots:
        - {name: body, description: "body style", choices: ["hatchback", "estate", "SUV"]}
        - {name: fuel, description: "power source", choices: ["petrol", "hybrid", "electric"]}
        - {name: model, description: "car to try"}
        - {name: site, description: "showroom"}
        - {name: day, description: "drive day", type: date}
        - {name: time, description: "drive time", type: time}
    - name: workshop
      description: servicing and repairs
      slots:
        - {name: model, description: "car coming in"}
        - {name: work, description: "job to do"}
        - {name: site, description: "workshop location"}
        - {name: day, description: "drop-off day", type: date}
        - {name: time, description: "drop-off time", type: time}
        - {name: loan_car, description: "wants a courtesy car", type: boolean}
    - name: valuation
      description: sell us your car
      slots:
        - {name: model, description: "car being sold"}
        - {name: miles, description: "mileage", type: integer}
        - {name: site, description: "where it is appraised"}
        - {name: day, description: "appraisal day", type: date}
  dialogues:
    - - ["", "I'm interested in an electric hatchback.", {test_drive.fuel: "electric", test_drive.body: "hatchback"}]
      - ["We have 12 in stock. The Leaf does 168 miles and costs £15,900. The MG4 does 280 miles and costs £19,500.", "I'd like to try the one with more range.", {test_drive.model: "MG4"}]
      - ["It can be at Derby or Leicester.", "Leicester, Saturday at 10.", {test_drive.site: "Leicester", test_drive.day: "Saturday", test_drive.time: "10"}]
      - ["I couldn't book Saturday. Would another day do?", "Sunday.", {test_drive.day: "Sunday"}]
      - ["Booked, TD-1184. Ask for Chloe at 300 Narborough Road.", "Can you value my Fiesta at the same place on the same day?", {valuation.model: "Fiesta", valuation.site: "Leicester", valuation.day: "Sunday"}]
      - ["Yes. What's the mileage?", "It's a 2016 with 71,000 on it.", {valuation.miles: "71,000"}]
      - ["Expect around £4,200. Bring both keys and your licence.", "Will do. Thanks, bye.", {}]
    - - ["Service desk.", "My Octavia needs new brake pads.", {workshop.model: "Octavia", workshop.work: "brake pads"}]
      - ["Which site and day?", "Derby on Wednesday.", {workshop.site: "Derby", workshop.day: "Wednesday"}]
      - ["Drop it at 8?", "Can't, school run. 9:15.", {workshop.time: "9:15"}]
      - ["Do you need a courtesy car?", "I'll wait there.", {workshop.loan_car: "no"}]
      - ["It takes two hours.", "Then I may as well try a Kodiaq while I wait. Same site and day, at 10.", {test_drive.model: "Kodiaq", test_drive.site: "Derby", test_drive.day: "Wednesday", test_drive.time: "10"}]
      - ["Petrol or hybrid?", "Either.", {test_drive.fuel: "dontcare"}]
      - ["All booked.", "Sorry, both need to be Thursday.", {workshop.day: "Thursday", test_drive.day: "Thursday"}]
      - ["Both moved.", "Cheers.", {}]
    - - ["", "where can i get an MOT on my Yaris", {workshop.work: "MOT", workshop.model: "Yaris"}]
      - ["Three sites do them for £45. Nottingham is open until 8pm, Mansfield until 6pm and Newark until 5pm.", "whichever's open latest, monday 6pm", {workshop.site: "Nottingham", workshop.day: "monday", workshop.time: "6pm"}]
      - ["That slot failed to book. There's 6:45pm or 7:15pm.", "the earlier", {workshop.time: "6:45pm"}]
      - ["You're in, job W60023. The workshop number is 0115 496 0190.", "what if it fails", {}]
      - ["The retest is free within 10 days. Would you like it valued while it's here?", "no i'm keeping it", {}]
      - ["Anything else?", "nope thanks", {}]
    - - ["", "I want to sell a Golf and try a Corolla.", {valuation.model: "Golf", test_drive.model: "Corolla"}]
      - ["How many miles on yours?", "48000", {valuation.miles: "48000"}]
      - ["Where and when will you bring it?", "Newark, Friday.", {valuation.site: "Newark", valuation.day: "Friday"}]
      - ["Shall I put the drive at Newark on Friday too?", "Same place yes, but Saturday.", {test_drive.site: "Newark", test_drive.day: "Saturday"}]
      - ["Hatchback or estate?", "The one with the long boot.", {test_drive.body: "estate"}]
      - ["What time?", "2pm. I just checked the clock and it's 52000, sorry.", {test_drive.time: "2pm", valuation.miles: "52000"}]
      - ["Corrected.", "Thanks.", {}]
- name: school_office
  description: parents' assistant at a school
  services:
    - name: absence
      description: report a pupil absent
      slots:
        - {name: pupil, description: "child who is off"}
        - {name: day, description: "day missed", type: date}
        - {name: reason, description: "why", choices: ["illness", "appointment", "family"]}
    - name: club
      description: after-school clubs
      slots:
        - {name: pupil, description: "child joining"}
        - {name: name, description: "club"}
        - {name: type, description: "kind of club", choices: ["sport", "arts", "science"]}
        - {name: day, description: "weekday", type: date}
    - name: teacher_meeting
      description: see a teacher
      slots:
        - {name: pupil, description: "child to discuss"}
        - {name: name, description: "teacher"}
        - {name: day, description: "meeting day", type: date}
        - {name: time, description: "meeting time", type: time}
        - {name: online, description: "by video", type: boolean}
    - name: concert
      description: school concert seats
      slots:
        - {name: day, description: "which night", type: date}
        - {name: seats, description: "how many", type: integer}
  dialogues:
    - - ["", "Are there any science clubs for Amara?", {club.type: "science", club.pupil: "Amara"}]
      - ["There are 3. Code Crew is in the IT suite, Bug Hunters is outdoors and Rocket Lab is in room 12. Each is £30 a term.", "She'd love the outdoor one.", {club.name: "Bug Hunters"}]
      - ["There is a Monday group and a Thursday group.", "Monday.", {club.day: "Monday"}]
      - ["I couldn't add her, as that group already has 20 children.", "The other day is OK.", {club.day: "Thursday"}]
      - ["She's enrolled, reference CL208. It's run by Mr Osei and ends at 4:30.", "Could I meet him about her on the same day?", {teacher_meeting.name: "Mr Osei", teacher_meeting.pupil: "Amara", teacher_meeting.day: "Thursday"}]
      - ["He's free at 4:45.", "Perfect, I'll come in person.", {teacher_meeting.time: "4:45", teacher_meeting.online: "no"}]
      - ["Booked, TM95. Please sign in at reception.", "Thank you, bye.", {}]
    - - ["School office.", "Leo has a temperature and won't be in today.", {absence.pupil: "Leo", absence.reason: "illness", absence.day: "today"}]
      - ["I hope he's better soon.", "I also need to see Miss Park about his sister Ivy.", {teacher_meeting.name: "Miss Park", teacher_meeting.pupil: "Ivy"}]
      - ["Which day?", "Friday", {teacher_meeting.day: "Friday"}]
      - ["8:15 or 3:40?", "After school, and over Zoom if she can.", {teacher_meeting.time: "3:40", teacher_meeting.online: "yes"}]
      - ["I'll send a link.", "And 3 concert seats for that same day.", {concert.seats: "3", concert.day: "Friday"}]
      - ["That's £9.", "Make it 4.", {concert.seats: "4"}]
      - ["£12, then.", "OK thanks.", {}]
    - - ["", "I'd like to talk to someone about Hamza's maths.", {teacher_meeting.pupil: "Hamza"}]
      - ["He has two maths teachers. Mrs Doyle takes him 3 days a week, and Dr Chen is head of department. Meetings last 15 minutes.", "The head of department, Tuesday at 4pm.", {teacher_meeting.name: "Dr Chen", teacher_meeting.day: "Tuesday", teacher_meeting.time: "4pm"}]
      - ["That was declined because of a staff meeting.", "Wednesday at 3:30pm?", {teacher_meeting.day: "Wednesday", teacher_meeting.time: "3:30pm"}]
      - ["Accepted. It's in room B6, reference TM131.", "Where can I park?", {}]
      - ["In the visitor bays on Grove Road.", "He'll also miss school on the 22nd for the orthodontist.", {absence.pupil: "Hamza", absence.day: "the 22nd", absence.reason: "appointment"}]
      - ["Recorded as AB770. The spring concert is on the 24th, if you'd like seats.", "Not this time, thanks.", {}]
      - ["Have a good day.", "You too.", {}]
    - - ["", "put Sofía in choir and mark Mateo off on monday", {club.pupil: "Sofía", club.name: "choir", absence.pupil: "Mateo", absence.day: "monday"}]
      - ["Why will he be away?", "his uncle's wedding", {absence.reason: "family"}]
      - ["Which day for her club?", "any", {club.day: "dontcare"}]
      - ["Done.", "she's changed her mind, drama", {club.name: "drama"}]
      - ["Changed.", "and he's off tuesday not monday", {absence.day: "tuesday"}]
      - ["Tuesday it is.", "how much is the club", {}]
      - ["£25 a term.", "ok", {}]
- name: arts_centre
  description: box office and more at an arts centre
  services:
    - name: gigs
      description: live music
      slots:
        - {name: act, description: "performer"}
        - {name: style, description: "type of music"}
        - {name: date, description: "gig date", type: date}
        - {name: n_people, description: "tickets", type: integer}
        - {name: seated, description: "wants seats rather than standing", type: boolean}
    - name: courses
      description: one-day workshops
      slots:
        - {name: craft, description: "subject"}
        - {name: tutor, description: "who teaches"}
        - {name: date, description: "workshop date", type: date}
        - {name: n_people, description: "places", type: integer}
    - name: bistro
      description: in-house restaurant
      slots:
        - {name: date, description: "table date", type: date}
        - {name: time, description: "table time", type: time}
        - {name: n_people, description: "covers", type: integer}
    - name: gallery_tour
      description: guided look at the exhibition
      slots:
        - {name: date, description: "tour date", type: date}
        - {name: time, description: "tour time", type: time}
        - {name: n_people, description: "visitors", type: integer}
  dialogues:
    - - ["", "Have you any jazz coming up?", {gigs.style: "jazz"}]
      - ["Three nights. Nina Bell sings on 5 June for £18, Brass Tacks play on 12 June for £14, and Ode Trio are on 20 June for £22.", "Two for the first, please.", {gigs.act: "Nina Bell", gigs.date: "5 June", gigs.n_people: "Two"}]
      - ["I'm sorry, that sale failed, it has just sold out. She has added a second night on 6 June.", "We'll take that. We can't stand for long.", {gigs.date: "6 June", gigs.seated: "yes"}]
      - ["You have C11 and C12, order 771204. It starts at 8pm.", "Dinner for us beforehand at 6:15pm.", {bistro.date: "6 June", bistro.n_people: "Two", bistro.time: "6:15pm"}]
      - ["Reserved under B340. The set menu is £24.", "Is there a lift?", {}]
      - ["Yes, by the Castle Street door.", "When does the music finish?", {}]
      - ["About 10:20pm.", "Thanks very much. Goodbye.", {}]
    - - ["Box office.", "gallery tour sunday for 8", {gallery_tour.date: "sunday", gallery_tour.n_people: "8"}]
      - ["11am or 2pm?", "morning", {gallery_tour.time: "11am"}]
      - ["Booked.", "then lunch, same group", {bistro.date: "sunday", bistro.n_people: "8"}]
      - ["Is 12pm all right?", "we won't be finished", {}]
      - ["1pm?", "yes", {bistro.time: "1pm"}]
      - ["Done.", "two are only coming for the food so the tour's 6", {gallery_tour.n_people: "6"}]
      - ["Six on the tour and eight for lunch.", "that's right", {}]
    - - ["", "I'd like to try pottery.", {courses.craft: "pottery"}]
      - ["We have 2 tutors. Ines Faro teaches the wheel for £65, and Tom Abara teaches hand building for £50. Clay and firing are included.", "The wheel, one place, on 14 September.", {courses.tutor: "Ines Faro", courses.n_people: "one", courses.date: "14 September"}]
      - ["That class is full. Her next are 21 September and 5 October.", "I'm away in late September, so the later one.", {courses.date: "5 October"}]
      - ["Booked, WS5518. It's 10 to 4 in Studio 3.", "What should I wear?", {}]
      - ["Old clothes. We lend aprons.", "Is there any folk on that evening?", {gigs.style: "folk", gigs.date: "5 October"}]
      - ["The Linnets are on at 7:30 for £12. Shall I get a ticket?", "No, I've seen them already.", {}]
      - ["Anything else?", "No, that's all.", {}]
    - - ["", "4 standing for Velvet Static on Friday and 2 for screen printing on Saturday.", {gigs.n_people: "4", gigs.seated: "no", gigs.act: "Velvet Static", gigs.date: "Friday", courses.n_people: "2", courses.craft: "screen printing", courses.date: "Saturday"}]
      - ["Any tutor in particular?", "Whoever's teaching.", {courses.tutor: "dontcare"}]
      - ["The workshop has room for more.", "Then make it 3.", {courses.n_people: "3"}]
      - ["Done. A table before the gig?", "Yes, for everyone who's going to it.", {bistro.date: "Friday", bistro.n_people: "4"}]
      - ["What time?", "6:30", {bistro.time: "6:30"}]
      - ["Booked.", "Actually take the time off, I need to see when Sam finishes work.", {bistro.time: CLEAR}]
      - ["No problem.", "I'll message later.", {}]
