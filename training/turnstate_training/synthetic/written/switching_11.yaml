# Model-written and model-labelled.
- name: dental_group
  services:
    - name: dentist
      slots:
        - {name: pt, description: "patient"}
        - {name: reason, description: "why they're coming"}
        - {name: loc, description: "practice"}
        - {name: dt, description: "day", type: date}
        - {name: tm, description: "time", type: time}
    - name: hygienist
      description: scale and polish
      slots:
        - {name: pt, description: "patient"}
        - {name: loc, description: "practice"}
        - {name: dt, description: "day", type: date}
        - {name: tm, description: "time", type: time}
    - name: orthodontist
      description: braces
      slots:
        - {name: pt, description: "patient"}
        - {name: loc, description: "practice"}
        - {name: dt, description: "day", type: date}
        - {name: first_visit, description: "new to the orthodontist", type: boolean}
  dialogues:
    - - ["", "I've got a chipped tooth, can I come tomorrow?", {dentist.reason: "chipped tooth", dentist.dt: "tomorrow"}]
      - ["We could fit you in at our Queensway practice at 9:10, as we've just had a cancellation. Would that be any good?", "Yes please. It's Laura Penn.", {dentist.loc: "Queensway", dentist.tm: "9:10", dentist.pt: "Laura Penn"}]
      - ["See you then.", "I'm overdue a clean as well, same place.", {hygienist.pt: "Laura Penn", hygienist.loc: "Queensway"}]
      - ["Which day?", "Friday", {hygienist.dt: "Friday"}]
      - ["Time?", "4:20", {hygienist.tm: "4:20"}]
      - ["Booked.", "And Josh Penn needs his braces tightened that same Friday, he's been with you a year.", {orthodontist.pt: "Josh Penn", orthodontist.dt: "Friday", orthodontist.first_visit: "no"}]
      - ["That's at Hill Street.", "Fine. Could my chip be seen at 9:40 instead?", {orthodontist.loc: "Hill Street", dentist.tm: "9:40"}]
    - - ["Smile Group.", "my daughter's teeth are crooked, she's never seen anyone about braces", {orthodontist.first_visit: "yes"}]
      - ["Name?", "Amara Diallo", {orthodontist.pt: "Amara Diallo"}]
      - ["Day and practice?", "aug 20, any location", {orthodontist.dt: "aug 20", orthodontist.loc: "dontcare"}]
      - ["Okay.", "and a checkup for her dad", {dentist.reason: "checkup"}]
      - ["Name?", "Moussa Diallo", {dentist.pt: "Moussa Diallo"}]
      - ["When?", "aug 22 at 5", {dentist.dt: "aug 22", dentist.tm: "5"}]
      - ["Done.", "put her on his day, one trip is easier", {orthodontist.dt: "aug 22"}]
    - - ["", "Hygienist at 10 and the dentist at 10:45, please, for Roy Platt.", {hygienist.tm: "10", dentist.tm: "10:45", hygienist.pt: "Roy Platt", dentist.pt: "Roy Platt"}]
      - ["Which day?", "The 3rd of June for both.", {hygienist.dt: "3rd of June", dentist.dt: "3rd of June"}]
      - ["What is the dentist for?", "A loose crown.", {dentist.reason: "loose crown"}]
      - ["Abbey Road or Fulwood?", "The latter, both times.", {dentist.loc: "Fulwood", hygienist.loc: "Fulwood"}]
      - ["The hygienist is away that day. She's back on the 5th of June.", "Then I'll see her on that date.", {hygienist.dt: "5th of June"}]
      - ["Still at 10?", "Any time will do.", {hygienist.tm: "dontcare"}]
      - ["Thank you.", "Good day.", {}]
    - - ["How can I help?", "A cleaning for Wei Zhang", {hygienist.pt: "Wei Zhang"}]
      - ["Monday at 8?", "I have class Monday, and last time 8 was awful with traffic", {}]
      - ["Wednesday at 1?", "That's good", {hygienist.dt: "Wednesday", hygienist.tm: "1"}]
      - ["Anything else?", "My roommate Hana Ito has a toothache, can she come the same day?", {dentist.pt: "Hana Ito", dentist.reason: "toothache", dentist.dt: "Wednesday"}]
      - ["What time?", "1:30", {dentist.tm: "1:30"}]
      - ["If she's in pain we can see her today.", "Yes, today is better, same time", {dentist.dt: "today"}]
      - ["Done.", "Take the time off my cleaning, I need to check my lab schedule", {hygienist.tm: "CLEAR"}]
- name: racecourse
  services:
    - name: badges
      description: entry to a race meeting
      slots:
        - {name: enclosure, description: "area of the course"}
        - {name: race_day, description: "meeting date", type: date}
        - {name: how_many, description: "badges", type: integer}
    - name: hospitality
      slots:
        - {name: restaurant, description: "where you dine"}
        - {name: race_day, description: "day of the meal", type: date}
        - {name: how_many, description: "diners", type: integer}
        - {name: sit_down, description: "time", type: time}
        - {name: package, description: "price level", choices: ["classic", "premier", "royal"]}
    - name: helicopter
      slots:
        - {name: from_pad, description: "take-off point"}
        - {name: race_day, description: "day of the flight", type: date}
        - {name: how_many, description: "passengers", type: integer}
        - {name: lift_off, description: "time", type: time}
  dialogues:
    - - ["", "Ten badges for 19 June, please.", {badges.how_many: "Ten", badges.race_day: "19 June"}]
      - ["The County Stand has the best view of the finish and is £65 a head, while the Paddock Lawn is £30.", "The dearer one.", {badges.enclosure: "County Stand"}]
      - ["Very good.", "Lunch for the same party on the day.", {hospitality.how_many: "Ten", hospitality.race_day: "19 June"}]
      - ["The Furlong Room at 12:15?", "Yes, on the top package.", {hospitality.restaurant: "Furlong Room", hospitality.sit_down: "12:15", hospitality.package: "royal"}]
      - ["Booked.", "Four of us will fly in from Battersea that morning.", {helicopter.how_many: "Four", helicopter.from_pad: "Battersea", helicopter.race_day: "19 June"}]
      - ["At what time?", "11", {helicopter.lift_off: "11"}]
      - ["Arranged.", "Two are arriving after the meal, so eight at table.", {hospitality.how_many: "eight"}]
    - - ["Racecourse office.", "table for 6 saturday", {hospitality.how_many: "6", hospitality.race_day: "saturday"}]
      - ["Which restaurant?", "no preference, cheapest package", {hospitality.restaurant: "dontcare", hospitality.package: "classic"}]
      - ["Time?", "1", {hospitality.sit_down: "1"}]
      - ["Done.", "rest of the hen do just need entry, same day", {badges.race_day: "saturday"}]
      - ["How many?", "9", {badges.how_many: "9"}]
      - ["Grandstand?", "yeah", {badges.enclosure: "Grandstand"}]
      - ["Booked.", "first race is 1:30 isn't it? we'll eat at 12 then", {hospitality.sit_down: "12"}]
    - - ["", "Can I book a helicopter from Denham at 10:30?", {helicopter.from_pad: "Denham", helicopter.lift_off: "10:30"}]
      - ["For which day?", "Friday, 3 passengers.", {helicopter.race_day: "Friday", helicopter.how_many: "3"}]
      - ["Do you have badges?", "No. Same day, same number.", {badges.race_day: "Friday", badges.how_many: "3"}]
      - ["Which enclosure?", "Any.", {badges.enclosure: "dontcare"}]
      - ["May I suggest lunch in the Panorama?", "We're eating with the trainer, thank you.", {}]
      - ["Of course.", "My wife won't fly, she'll drive. 2 in the air.", {helicopter.how_many: "2"}]
      - ["Changed.", "And we'll go from Elstree.", {helicopter.from_pad: "Elstree"}]
    - - ["Hello.", "Entry on the 4th, and a meal on the 5th", {badges.race_day: "the 4th", hospitality.race_day: "the 5th"}]
      - ["Numbers?", "12 for the meal, 2 for the entry", {hospitality.how_many: "12", badges.how_many: "2"}]
      - ["Classic, premier or royal?", "The middle one", {hospitality.package: "premier"}]
      - ["We have the Winning Post or the Saddle Room.", "What's the difference?", {}]
      - ["The Saddle Room overlooks the track.", "That one then", {hospitality.restaurant: "Saddle Room"}]
      - ["And where would you like to stand on the 4th?", "Silver Ring", {badges.enclosure: "Silver Ring"}]
      - ["Done.", "Scrub the numbers for the meal, I'm still chasing replies", {hospitality.how_many: "CLEAR"}]
- name: smart_home
  services:
    - name: heating
      slots:
        - {name: room, description: "zone to warm"}
        - {name: level, description: "degrees", type: number}
        - {name: at, description: "comes on", type: time}
    - name: lights
      description: schedule the lamps
      slots:
        - {name: room, description: "where"}
        - {name: level, description: "brightness percent", type: integer}
        - {name: at, description: "switch-on time", type: time}
    - name: vacuum
      slots:
        - {name: room, description: "area the robot cleans"}
        - {name: at, description: "start time", type: time}
        - {name: day, description: "which day", type: date}
        - {name: mop, description: "wet clean too", type: boolean}
    - name: speaker
      description: play audio
      slots:
        - {name: room, description: "which speaker"}
        - {name: what, description: "music or station"}
        - {name: level, description: "volume", type: integer}
        - {name: at, description: "starts playing", type: time}
  dialogues:
    - - ["", "heat the bedroom to 20 at 6:30", {heating.room: "bedroom", heating.level: "20", heating.at: "6:30"}]
      - ["", "lights on in there at the same time", {lights.room: "bedroom", lights.at: "6:30"}]
      - ["", "brightness 40", {lights.level: "40"}]
      - ["", "play Radio 4 in the kitchen at 7", {speaker.what: "Radio 4", speaker.room: "kitchen", speaker.at: "7"}]
      - ["", "volume 5", {speaker.level: "5"}]
      - ["", "make it 21 degrees", {heating.level: "21"}]
      - ["", "and hoover the room where the radio is at 9, no mopping", {vacuum.room: "kitchen", vacuum.at: "9", vacuum.mop: "no"}]
    - - ["Yes?", "Clean the hallway tomorrow", {vacuum.room: "hallway", vacuum.day: "tomorrow"}]
      - ["What time?", "Whenever", {vacuum.at: "dontcare"}]
      - ["Mop as well?", "Yes it's covered in mud. And warm up the study", {vacuum.mop: "yes", heating.room: "study"}]
      - ["To what?", "68", {heating.level: "68"}]
      - ["When?", "8am", {heating.at: "8am"}]
      - ["Set.", "Have the robot do the study instead of the hallway", {vacuum.room: "study"}]
      - ["Okay.", "Thanks", {}]
    - - ["", "Jazz and lights in the dining room at 7:30", {speaker.what: "Jazz", speaker.room: "dining room", lights.room: "dining room", speaker.at: "7:30", lights.at: "7:30"}]
      - ["How bright?", "30", {lights.level: "30"}]
      - ["And how loud?", "4", {speaker.level: "4"}]
      - ["It's 16 degrees in there. Shall I heat it to 21?", "No, with 10 guests it'll be warm enough", {}]
      - ["Okay.", "That's a bit dim to eat by, go to 55", {lights.level: "55"}]
      - ["Done.", "Start the music at 7:15", {speaker.at: "7:15"}]
      - ["Changed.", "Actually any music is fine", {speaker.what: "dontcare"}]
    - - ["Listening.", "nursery to nineteen degrees", {heating.room: "nursery", heating.level: "nineteen"}]
      - ["From when?", "six pm and put white noise on in the same room", {heating.at: "six pm", speaker.what: "white noise", speaker.room: "nursery"}]
      - ["From when?", "seven pm", {speaker.at: "seven pm"}]
      - ["Volume 3?", "yeah", {speaker.level: "3"}]
      - ["Anything else?", "porch light at eight pm", {lights.room: "porch", lights.at: "eight pm"}]
      - ["Set.", "the baby's room should warm up from five pm", {heating.at: "five pm"}]
      - ["Changed.", "cancel the time on the light i'll do it by hand", {lights.at: "CLEAR"}]
      - ["Removed.", "good night", {}]
- name: job_centre
  services:
    - name: cv_clinic
      description: get your CV reviewed
      slots:
        - {name: centre, description: "office"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: adviser, description: "who you see"}
    - name: mock_interview
      slots:
        - {name: job, description: "role you're practising for"}
        - {name: centre, description: "office"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: adviser, description: "interviewer"}
    - name: travel_voucher
      slots:
        - {name: from, description: "journey start"}
        - {name: to, description: "journey end"}
        - {name: day, description: "day of travel", type: date}
        - {name: return_trip, description: "both ways", type: boolean}
  dialogues:
    - - ["", "Could someone look at my CV on Monday?", {cv_clinic.day: "Monday"}]
      - ["Sandra is at the Salford office that day and has a free half hour at 10, if that's convenient.", "Yeah that's fine", {cv_clinic.adviser: "Sandra", cv_clinic.centre: "Salford", cv_clinic.time: "10"}]
      - ["Booked.", "Can I practise for a receptionist interview with her too?", {mock_interview.job: "receptionist", mock_interview.adviser: "Sandra"}]
      - ["Which day?", "Wednesday", {mock_interview.day: "Wednesday"}]
      - ["She's in Bolton then. At 2?", "OK", {mock_interview.centre: "Bolton", mock_interview.time: "2"}]
      - ["Done.", "I'll need the fare from Eccles to there that day, and back", {travel_voucher.from: "Eccles", travel_voucher.to: "Bolton", travel_voucher.day: "Wednesday", travel_voucher.return_trip: "yes"}]
      - ["Issued.", "Can the CV one be 11", {cv_clinic.time: "11"}]
    - - ["Job centre.", "need a voucher to Swansea from Neath", {travel_voucher.to: "Swansea", travel_voucher.from: "Neath"}]
      - ["Which day?", "friday. one way, getting a lift home", {travel_voucher.day: "friday", travel_voucher.return_trip: "no"}]
      - ["Issued.", "its for a forklift driver job, can i do a practice run first", {mock_interview.job: "forklift driver"}]
      - ["Which day?", "thursday", {mock_interview.day: "thursday"}]
      - ["Which office?", "the town i'm travelling from", {mock_interview.centre: "Neath"}]
      - ["Time and adviser?", "9:30, anyone", {mock_interview.time: "9:30", mock_interview.adviser: "dontcare"}]
      - ["Booked.", "lift's fallen through so i need the way back too", {travel_voucher.return_trip: "yes"}]
    - - ["", "I want CV help and practice interview, both in Croydon.", {cv_clinic.centre: "Croydon", mock_interview.centre: "Croydon"}]
      - ["When?", "CV on 4 February, practice on 6 February.", {cv_clinic.day: "4 February", mock_interview.day: "6 February"}]
      - ["For which job?", "In my country I was engineer for 12 years, but this is for lab technician.", {mock_interview.job: "lab technician"}]
      - ["Dean or Precious could interview you.", "The second, please.", {mock_interview.adviser: "Precious"}]
      - ["And for the CV?", "Same person.", {cv_clinic.adviser: "Precious"}]
      - ["What times?", "13:00 both days.", {cv_clinic.time: "13:00", mock_interview.time: "13:00"}]
      - ["Booked.", "Sorry, on the 6th I can only come 15:00.", {mock_interview.time: "15:00"}]
    - - ["How can I help?", "mock interview tuesday at 3", {mock_interview.day: "tuesday", mock_interview.time: "3"}]
      - ["For what role?", "barista", {mock_interview.job: "barista"}]
      - ["Would you like your CV checked the same day at 2?", "not that day. next Monday", {cv_clinic.day: "next Monday"}]
      - ["What time?", "any", {cv_clinic.time: "dontcare"}]
      - ["With Malcolm?", "i'd rather have Jo", {cv_clinic.adviser: "Jo"}]
      - ["Fine. Need help with fares?", "i've got a bus pass till March", {}]
      - ["Okay.", "take the time off the practice, waiting to hear about a shift", {mock_interview.time: "CLEAR"}]
- name: holiday_park
  services:
    - name: caravan
      description: static caravan holidays
      slots:
        - {name: park, description: "which holiday park"}
        - {name: arrive, description: "arrival", type: date}
        - {name: depart, description: "departure", type: date}
        - {name: people, description: "party", type: integer}
        - {name: grade, description: "price level", choices: ["saver", "silver", "platinum"]}
    - name: hot_tub
      slots:
        - {name: arrive, description: "first day of hire", type: date}
        - {name: depart, description: "last day of hire", type: date}
        - {name: people, description: "seats in the tub", type: integer}
    - name: activity
      description: instructor-led sessions
      slots:
        - {name: what, description: "the activity"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "taking part", type: integer}
  dialogues:
    - - ["", "A caravan for 6, 21 July to 28 July.", {caravan.people: "6", caravan.arrive: "21 July", caravan.depart: "28 July"}]
      - ["Sandy Cove has a few left.", "That's the one we wanted. Basic grade is fine.", {caravan.park: "Sandy Cove", caravan.grade: "saver"}]
      - ["Held.", "And a hot tub for the whole stay.", {hot_tub.arrive: "21 July", hot_tub.depart: "28 July"}]
      - ["To seat how many?", "4", {hot_tub.people: "4"}]
      - ["Added.", "The kids want archery on 23 July.", {activity.what: "archery", activity.day: "23 July"}]
      - ["How many, and when?", "3 at 10am", {activity.people: "3", activity.time: "10am"}]
      - ["Booked.", "The tub's pricey, so end that on 24 July.", {hot_tub.depart: "24 July"}]
      - ["Shortened.", "That's better.", {}]
    - - ["Hi!", "climbing for two on saturday", {activity.what: "climbing", activity.people: "two", activity.day: "saturday"}]
      - ["Time?", "don't mind. can we stay from that night too", {activity.time: "dontcare", caravan.arrive: "saturday"}]
      - ["Until?", "monday", {caravan.depart: "monday"}]
      - ["How many?", "five", {caravan.people: "five"}]
      - ["Pine Ridge is inland and Gull Point is on the beach.", "beach obviously, poshest van", {caravan.park: "Gull Point", caravan.grade: "platinum"}]
      - ["Hot tub?", "not in this heat", {}]
      - ["Okay.", "all of us want to climb now", {activity.people: "five"}]
    - - ["", "We leave on the 9th and arrive on the 2nd, four people.", {caravan.depart: "the 9th", caravan.arrive: "the 2nd", caravan.people: "four"}]
      - ["Which park?", "Any with space.", {caravan.park: "dontcare"}]
      - ["Anything extra?", "A tub big enough for all of us, starting the 5th.", {hot_tub.people: "four", hot_tub.arrive: "the 5th"}]
      - ["Until when?", "The day we go home.", {hot_tub.depart: "the 9th"}]
      - ["Done.", "And pottery the day the tub comes.", {activity.what: "pottery", activity.day: "the 5th"}]
      - ["There's a 2pm. How many?", "2pm suits. One.", {activity.time: "2pm", activity.people: "One"}]
      - ["Booked.", "We can't get there until the 3rd, sorry.", {caravan.arrive: "the 3rd"}]
    - - ["Bookings.", "Hot tub from Friday and a caravan from Thursday", {hot_tub.arrive: "Friday", caravan.arrive: "Thursday"}]
      - ["Ending when?", "Both Sunday", {hot_tub.depart: "Sunday", caravan.depart: "Sunday"}]
      - ["How many staying?", "8", {caravan.people: "8"}]
      - ["And in the tub?", "6", {hot_tub.people: "6"}]
      - ["I have a silver at Heather Bank.", "Heather Bank's good but we'd like platinum", {caravan.park: "Heather Bank", caravan.grade: "platinum"}]
      - ["Okay. There's a zip wire on Saturday at 11.", "I'll see what the others think", {}]
      - ["Sure.", "They're keen. Book it for everyone staying", {activity.what: "zip wire", activity.day: "Saturday", activity.time: "11", activity.people: "8"}]
- name: freight_forwarder
  services:
    - name: sea_freight
      slots:
        - {name: pol, description: "port of loading"}
        - {name: pod, description: "port of discharge"}
        - {name: etd, description: "sailing date", type: date}
        - {name: units, description: "containers", type: integer}
    - name: haulage
      description: road transport
      slots:
        - {name: collect, description: "loading place"}
        - {name: deliver, description: "unloading place"}
        - {name: date, description: "collection day", type: date}
        - {name: units, description: "trucks", type: integer}
    - name: customs
      slots:
        - {name: port, description: "where goods are cleared"}
        - {name: goods, description: "commodity"}
        - {name: date, description: "clearance day", type: date}
        - {name: hazardous, description: "dangerous goods", type: boolean}
  dialogues:
    - - ["", "We have 3 containers from Ningbo to Rotterdam.", {sea_freight.units: "3", sea_freight.pol: "Ningbo", sea_freight.pod: "Rotterdam"}]
      - ["Next sailing is 8 May.", "Book it.", {sea_freight.etd: "8 May"}]
      - ["Booked.", "We need clearance where they land. It's garden furniture, nothing dangerous.", {customs.port: "Rotterdam", customs.goods: "garden furniture", customs.hazardous: "no"}]
      - ["On which date?", "12 June", {customs.date: "12 June"}]
      - ["Noted.", "Then truck them from that port to Venlo the same day.", {haulage.collect: "Rotterdam", haulage.deliver: "Venlo", haulage.date: "12 June"}]
      - ["How many trucks?", "Same as the containers.", {haulage.units: "3"}]
      - ["Done.", "The supplier now ships out of Shanghai.", {sea_freight.pol: "Shanghai"}]
    - - ["Bookings desk.", "two trucks Stoke to Felixstowe monday", {haulage.units: "two", haulage.collect: "Stoke", haulage.deliver: "Felixstowe", haulage.date: "monday"}]
      - ["Confirmed.", "then by sea from there to Durban", {sea_freight.pol: "Felixstowe", sea_freight.pod: "Durban"}]
      - ["How many boxes?", "2", {sea_freight.units: "2"}]
      - ["Sailing date?", "any, no rush", {sea_freight.etd: "dontcare"}]
      - ["Do you need customs?", "at the far end yes. its paint thinner, flammable", {customs.port: "Durban", customs.goods: "paint thinner", customs.hazardous: "yes"}]
      - ["Noted.", "factory's shut monday, collect tuesday", {haulage.date: "tuesday"}]
      - ["Changed.", "thx", {}]
    - - ["", "Please clear a load of coffee beans at Oakland on March 4.", {customs.goods: "coffee beans", customs.port: "Oakland", customs.date: "March 4"}]
      - ["Hazardous?", "It's just coffee.", {customs.hazardous: "no"}]
      - ["Filed.", "I need it hauled to Reno from there.", {haulage.deliver: "Reno", haulage.collect: "Oakland"}]
      - ["When?", "March 5", {haulage.date: "March 5"}]
      - ["How many trucks?", "Last time it took 2 but one should do.", {haulage.units: "one"}]
      - ["The ship is running two days late.", "Then clear on March 6 and pick up March 7.", {customs.date: "March 6", haulage.date: "March 7"}]
      - ["Updated.", "Good.", {}]
    - - ["Hello.", "Sailing on 20 August, truck pickup on 17 August", {sea_freight.etd: "20 August", haulage.date: "17 August"}]
      - ["Where does the truck load?", "Tiruppur", {haulage.collect: "Tiruppur"}]
      - ["Ship from Chennai or Kochi? Kochi is cheaper.", "Cheaper one. Truck should unload there also", {sea_freight.pol: "Kochi", haulage.deliver: "Kochi"}]
      - ["Destination port?", "Hamburg, five containers", {sea_freight.pod: "Hamburg", sea_freight.units: "five"}]
      - ["Shall we handle customs?", "Buyer's agent in Bremen is doing that", {}]
      - ["Understood.", "Buyer is now asking for Antwerp", {sea_freight.pod: "Antwerp"}]
      - ["Changed.", "Keep the pickup date blank, goods are not ready", {haulage.date: "CLEAR"}]
