# Model-written and model-labelled.
- name: weekend_city_break
  services:
    - name: hotel
      description: Search for hotels and reserve
      slots:
        - {name: destination, description: "City of the hotel"}
        - {name: hotel_name, description: "Name of the hotel"}
        - {name: check_in, description: "Start of the reservation", type: date}
        - {name: days, description: "Number of nights", type: integer}
    - name: things_to_do
      description: Browse attractions
      slots:
        - {name: city, description: "City to explore"}
        - {name: free_entry, description: "Whether entry must be free", type: boolean}
        - {name: attraction, description: "Place the visitor picks"}
    - name: taxi
      description: Call a taxi
      slots:
        - {name: origin, description: "Where the taxi picks up"}
        - {name: destination, description: "Where the taxi drops off"}
        - {name: leave_time, description: "When the taxi leaves", type: time}
  dialogues:
    - - ["", "Please find me a hotel in Montreal.", {hotel.destination: "Montreal"}]
      - ["There are 10. Auberge Colibri is a 3 star.", "How much is it a night?", {}]
      - ["$164.", "That's good. Reserve it for 3 nights from the 12th.", {hotel.hotel_name: "Auberge Colibri", hotel.days: "3", hotel.check_in: "the 12th"}]
      - ["Please confirm: Auberge Colibri, the 12th, 3 nights.", "Yes.", {}]
      - ["It's reserved.", "What's there to do in town that doesn't cost anything?", {things_to_do.city: "Montreal", things_to_do.free_entry: "yes"}]
      - ["You could see Belvedere Gardens.", "Anything indoors?", {}]
      - ["Maison du Textile is a free museum.", "I'd enjoy that.", {things_to_do.attraction: "Maison du Textile"}]
      - ["Anything else?", "A taxi from the hotel to the museum at 10:15.", {taxi.origin: "Auberge Colibri", taxi.destination: "Maison du Textile", taxi.leave_time: "10:15"}]
      - ["A taxi at 10:15, about $14.", "Make it 10:45, please.", {taxi.leave_time: "10:45"}]
    - - ["", "What should I see in York? I don't mind whether it's free or paid.", {things_to_do.city: "York", things_to_do.free_entry: "dontcare"}]
      - ["Merchant's Tower has fine views. It closes at 17:00.", "How many steps?", {}]
      - ["140.", "I can manage that. I'll go.", {things_to_do.attraction: "Merchant's Tower"}]
      - ["Anything else?", "I need a hotel in the same city on Friday, for one night.", {hotel.destination: "York", hotel.check_in: "Friday", hotel.days: "one"}]
      - ["Ouse View is £98 and Minster Gate is £175.", "The less expensive one, please.", {hotel.hotel_name: "Ouse View"}]
      - ["Booked.", "And a taxi from the tower to the hotel at closing time.", {taxi.origin: "Merchant's Tower", taxi.destination: "Ouse View", taxi.leave_time: "17:00"}]
      - ["Look for a grey Skoda.", "Thanks, goodbye.", {}]
- name: dietitian_and_diary
  services:
    - name: dietitians
      slots:
        - {name: reason, description: "why the client wants advice"}
        - {name: dietitian, description: "who they see"}
        - {name: remote, description: "meets by video", type: boolean}
        - {name: day, description: "consultation day", type: date}
        - {name: time, description: "consultation time", type: time}
    - name: food_diary
      slots:
        - {name: share_with, description: "who can read the diary"}
        - {name: log_until, description: "last day of logging", type: date}
  dialogues:
    - - ["", "I'd like to see a dietitian about cholesterol, over video.", {dietitians.reason: "cholesterol", dietitians.remote: "yes"}]
      - ["Leah Brandt has September 22 at 12:30, for $95.", "How long is the call?", {}]
      - ["50 minutes.", "That fits my lunch break. Book it.", {dietitians.dietitian: "Leah Brandt", dietitians.day: "September 22", dietitians.time: "12:30"}]
      - ["Booked.", "Start a food diary that runs up to the appointment, and let her see it.", {food_diary.log_until: "September 22", food_diary.share_with: "Leah Brandt"}]
      - ["It's started.", "On reflection, don't share it with anyone yet.", {food_diary.share_with: "CLEAR"}]
      - ["It's private now.", "Thanks.", {}]
    - - ["", "I need help with coeliac disease.", {dietitians.reason: "coeliac disease"}]
      - ["Tom Ashworth has a video call on Monday at 5.", "I'd rather be in the room with someone.", {dietitians.remote: "no"}]
      - ["Nisha Varma sees people at her clinic on Thursday at 10.", "Yes, that would be good.", {dietitians.dietitian: "Nisha Varma", dietitians.day: "Thursday", dietitians.time: "10"}]
      - ["Nisha Varma, Thursday at 10.", "Could we say 11? The buses are slow.", {dietitians.time: "11"}]
      - ["Yes. She'd like to read a diary of your meals up to Wednesday.", "Fine, set that up.", {food_diary.share_with: "Nisha Varma", food_diary.log_until: "Wednesday"}]
      - ["It's ready.", "Do I log drinks as well?", {}]
- name: drive_in_and_snacks
  services:
    - name: outdoor_cinema
      slots:
        - {name: film}
        - {name: site}
        - {name: screening_date, type: date}
        - {name: screening_time, type: time}
        - {name: viewers, type: integer}
    - name: deck_chairs
      slots:
        - {name: chairs, type: integer}
    - name: hamper
      slots:
        - {name: hamper_name}
        - {name: collection_time, type: time}
  dialogues:
    - - ["", "Any open-air films this Saturday?", {outdoor_cinema.screening_date: "this Saturday"}]
      - ["Summer of Kites is at Abbey Lawn. Gates open at 7:00 and it starts at 8:45.", "What happens if it rains?", {}]
      - ["It goes ahead, with ponchos.", "We'll risk it. Four people.", {outdoor_cinema.film: "Summer of Kites", outdoor_cinema.site: "Abbey Lawn", outdoor_cinema.screening_time: "8:45", outdoor_cinema.viewers: "Four"}]
      - ["Booked.", "A deck chair each, please.", {deck_chairs.chairs: "Four"}]
      - ["Added. The Ploughman hamper is £32.", "We'll have it, ready when the gates open.", {hamper.hamper_name: "Ploughman", hamper.collection_time: "7:00"}]
      - ["That's all arranged.", "Smashing.", {}]
    - - ["", "Where's Midnight Cargo showing outdoors?", {outdoor_cinema.film: "Midnight Cargo"}]
      - ["At Pier Park on July 11 at 9 pm.", "We're busy then. Any other night?", {}]
      - ["At Hilltop Green on July 18 at 8:30 pm.", "Yes, 6 tickets for that.", {outdoor_cinema.site: "Hilltop Green", outdoor_cinema.screening_date: "July 18", outdoor_cinema.screening_time: "8:30 pm", outdoor_cinema.viewers: "6"}]
      - ["Would you like 6 chairs?", "Just 2, the kids have a blanket.", {deck_chairs.chairs: "2"}]
      - ["For food there's Sweet Tooth, all candy, or Ballpark, with hot dogs.", "The one that counts as dinner.", {hamper.hamper_name: "Ballpark"}]
      - ["When will you pick it up?", "Right at showtime.", {hamper.collection_time: "8:30 pm"}]
- name: job_interview_trip
  services:
    - name: temp_jobs
      description: Find temporary work
      slots:
        - {name: role, description: "Kind of work wanted"}
        - {name: min_wage, description: "Lowest hourly pay accepted", type: number}
        - {name: employer, description: "Company to interview with"}
        - {name: interview_day, description: "Day of the interview", type: date}
        - {name: interview_time, description: "Time of the interview", type: time}
    - name: commute
      description: Plan a journey
      slots:
        - {name: to_address, description: "Address to reach"}
        - {name: arrive_time, description: "Time to arrive", type: time}
        - {name: by, description: "Means of travel", choices: ["bus", "train", "car", "foot"]}
  dialogues:
    - - ["", "I'm looking for warehouse work paying $19 or more.", {temp_jobs.role: "warehouse", temp_jobs.min_wage: "$19"}]
      - ["Crateway pays $21 and is interviewing on Wednesday at 10 am.", "Where are they located?", {}]
      - ["At 1500 Freight Drive.", "I'll take the interview.", {temp_jobs.employer: "Crateway", temp_jobs.interview_day: "Wednesday", temp_jobs.interview_time: "10 am"}]
      - ["They're expecting you.", "How do I get there on time by bus?", {commute.to_address: "1500 Freight Drive", commute.arrive_time: "10 am", commute.by: "bus"}]
      - ["The 52 gets you there at 9:57 am.", "Too tight. Have me there by 9:30 am.", {commute.arrive_time: "9:30 am"}]
      - ["Take the 8:48 am.", "Will do, thanks.", {}]
    - - ["", "Any receptionist jobs going?", {temp_jobs.role: "receptionist"}]
      - ["Harlow Dental pays £11.60.", "I couldn't do it for less than £13.", {temp_jobs.min_wage: "£13"}]
      - ["Quill Partners, at 4 Exchange Square, pays £14.20.", "Yes, I'd like to meet them.", {temp_jobs.employer: "Quill Partners"}]
      - ["They can see you on the 7th at 9:00 or the 8th at 15:00.", "The afternoon, please.", {temp_jobs.interview_day: "the 8th", temp_jobs.interview_time: "15:00"}]
      - ["It's arranged.", "Plan me a walk to their office, arriving at 14:45.", {commute.to_address: "4 Exchange Square", commute.by: "foot", commute.arrive_time: "14:45"}]
      - ["It's 25 minutes, so leave at 14:20.", "Easy enough.", {}]
- name: music_lessons_and_hire
  services:
    - name: music_teachers
      slots:
        - {name: instrument, description: "what the pupil will learn"}
        - {name: teacher, description: "who teaches"}
        - {name: trial_date, description: "day of the first lesson", type: date}
        - {name: trial_time, description: "time of the first lesson", type: time}
    - name: instrument_hire
      slots:
        - {name: instrument, description: "what is hired"}
        - {name: store, description: "shop it comes from"}
        - {name: hire_from, description: "day the hire begins", type: date}
        - {name: months, description: "length of the hire", type: integer}
  dialogues:
    - - ["", "I've always wanted to learn the cello.", {music_teachers.instrument: "cello"}]
      - ["Agnes Moreau has a trial lesson on January 9 at 6 pm.", "Does she teach adults?", {}]
      - ["Most of her students are adults.", "Then I'll try it.", {music_teachers.teacher: "Agnes Moreau", music_teachers.trial_date: "January 9", music_teachers.trial_time: "6 pm"}]
      - ["It's booked.", "I'll have to rent one, starting the day of the lesson.", {instrument_hire.instrument: "cello", instrument_hire.hire_from: "January 9"}]
      - ["Bridge & Bow charges $45 a month, with a 3 month minimum.", "Okay, the minimum with them.", {instrument_hire.store: "Bridge & Bow", instrument_hire.months: "3"}]
      - ["3 months from January 9.", "That's right.", {}]
    - - ["", "My son needs a trumpet teacher, on Saturday if possible.", {music_teachers.instrument: "trumpet", music_teachers.trial_date: "Saturday"}]
      - ["Mr Gledhill has 9:00.", "That clashes with football. Anyone else?", {}]
      - ["Ms Baptiste has 12:30. She suggests beginners hire a cornet first.", "Book her, and we'll hire what she suggests.", {music_teachers.teacher: "Ms Baptiste", music_teachers.trial_time: "12:30", instrument_hire.instrument: "cornet"}]
      - ["Brass Tacks can have one ready on Friday, for £12 a month.", "Fine, we'll collect it then.", {instrument_hire.store: "Brass Tacks", instrument_hire.hire_from: "Friday"}]
      - ["For how long?", "Six months, and we'll see if he sticks at it.", {instrument_hire.months: "Six"}]
      - ["That's £72.", "Very reasonable.", {}]
- name: retreat_and_coach
  services:
    - name: retreats
      description: Weekend retreats
      slots:
        - {name: focus, description: "What the retreat is about", choices: ["meditation", "writing", "fitness"]}
        - {name: retreat, description: "Name of the retreat"}
        - {name: opens_on, description: "First day of the retreat", type: date}
        - {name: own_room, description: "Whether the guest wants a room alone", type: boolean}
    - name: return_coach
      description: Round-trip bus tickets
      slots:
        - {name: home, description: "Town the traveler starts from"}
        - {name: away, description: "Town the traveler goes to"}
        - {name: out_date, description: "Day of the outward trip", type: date}
        - {name: return_date, description: "Day of the trip home", type: date}
  dialogues:
    - - ["", "I need a few quiet days to work on my novel. Any retreats?", {retreats.focus: "writing"}]
      - ["Inkwell Weekend is in Woodstock from October 24 to October 26.", "What's the cost?", {}]
      - ["$380 sharing, or $520 alone.", "Sign me up. I'll pay for privacy.", {retreats.retreat: "Inkwell Weekend", retreats.opens_on: "October 24", retreats.own_room: "yes"}]
      - ["You're registered.", "And a bus there and back from Albany for those dates.", {return_coach.home: "Albany", return_coach.away: "Woodstock", return_coach.out_date: "October 24", return_coach.return_date: "October 26"}]
      - ["The last bus on October 26 leaves before the closing dinner.", "Then I'll come home October 27.", {return_coach.return_date: "October 27"}]
      - ["Booked, for $44.", "Great, thank you.", {}]
    - - ["", "I'd like a meditation retreat. I'm happy to share a room.", {retreats.focus: "meditation", retreats.own_room: "no"}]
      - ["Ten Silent Days begins on 1 March in Hereford.", "I'd never last. Something shorter?", {}]
      - ["Still Point is in Totnes, from 14 March to 16 March.", "That I can do.", {retreats.retreat: "Still Point", retreats.opens_on: "14 March"}]
      - ["It's booked.", "Get me a coach there from Bath on 13 March.", {return_coach.home: "Bath", return_coach.away: "Totnes", return_coach.out_date: "13 March"}]
      - ["And coming back?", "The day it ends.", {return_coach.return_date: "16 March"}]
      - ["Out on 13 March, back on 16 March.", "Yes, that's the plan.", {}]
- name: secondhand_and_wallet
  services:
    - name: marketplace
      slots:
        - {name: item, description: "thing wanted"}
        - {name: max_price, description: "price ceiling", type: number}
        - {name: seller, description: "person to buy from"}
        - {name: collect_day, description: "day of collection", type: date}
    - name: wallet
      slots:
        - {name: receiver, description: "person paid"}
        - {name: amt, description: "amount", type: number}
        - {name: src, description: "paid from", choices: ["balance", "debit card", "credit card"]}
  dialogues:
    - - ["", "I'm looking for a used treadmill, $300 max.", {marketplace.item: "treadmill", marketplace.max_price: "$300"}]
      - ["Gwen has one for $240. You could pick it up Sunday.", "How old is it?", {}]
      - ["Two years, lightly used.", "Tell her I'll take it, and that day works.", {marketplace.seller: "Gwen", marketplace.collect_day: "Sunday"}]
      - ["She's holding it for you.", "Send her the asking price.", {wallet.receiver: "Gwen", wallet.amt: "$240"}]
      - ["From your balance? It has $180.", "That won't cover it. Use my debit card.", {wallet.src: "debit card"}]
      - ["Sending $240 to Gwen.", "Yes, go ahead.", {}]
    - - ["", "anyone selling a high chair", {marketplace.item: "high chair"}]
      - ["Darren has one for £10, with a cracked tray.", "hmm no, others?", {}]
      - ["Mirela has one for £25, like new. She wants a £5 deposit.", "ill have hers", {marketplace.seller: "Mirela"}]
      - ["When can you collect?", "thurs", {marketplace.collect_day: "thurs"}]
      - ["She says that's fine.", "pay her the deposit out of my balance", {wallet.receiver: "Mirela", wallet.amt: "£5", wallet.src: "balance"}]
      - ["£5 to Mirela?", "actually just pay the full price now", {wallet.amt: "£25"}]
- name: daycare_and_waitlist
  services:
    - name: daycare
      description: Find a daycare and book a visit
      slots:
        - {name: area, description: "Neighborhood to search"}
        - {name: age_months, description: "Age of the child in months", type: integer}
        - {name: center, description: "Daycare to visit"}
        - {name: visit_on, description: "Day of the visit", type: date}
    - name: waitlist
      description: Join a daycare's waiting list
      slots:
        - {name: center, description: "Daycare whose list is joined"}
        - {name: wanted_from, description: "Day care should begin", type: date}
        - {name: days_per_week, description: "Days of care each week", type: integer}
  dialogues:
    - - ["", "I need daycare in Park Slope for a 14 month old.", {daycare.area: "Park Slope", daycare.age_months: "14"}]
      - ["Little Acorns has an open house on April 3. Its next opening is September 2.", "What's the staff ratio?", {}]
      - ["One to 4.", "I'll go to the open house.", {daycare.center: "Little Acorns", daycare.visit_on: "April 3"}]
      - ["You're registered.", "Put us on their waitlist for that next opening.", {waitlist.center: "Little Acorns", waitlist.wanted_from: "September 2"}]
      - ["How many days a week?", "All five.", {waitlist.days_per_week: "five"}]
      - ["You're number 6 on the list.", "Fingers crossed.", {}]
    - - ["", "Any nurseries in Chorlton?", {daycare.area: "Chorlton"}]
      - ["How old is your child?", "She's nine months.", {daycare.age_months: "nine"}]
      - ["Sunbeams is rated outstanding, but has no visits at the moment.", "Who does?", {}]
      - ["Puddle Ducks can show you round on Tuesday.", "We'll visit them.", {daycare.center: "Puddle Ducks", daycare.visit_on: "Tuesday"}]
      - ["Shall I add you to their waiting list?", "No, to the outstanding one's, for 3 days a week.", {waitlist.center: "Sunbeams", waitlist.days_per_week: "3"}]
      - ["From when?", "6 January, when I go back to work.", {waitlist.wanted_from: "6 January"}]
- name: motor_race_and_camping
  services:
    - name: motor_racing
      slots:
        - {name: series, description: "kind of racing", choices: ["stock car", "rally", "motorcycle"]}
        - {name: race, description: "event name"}
        - {name: race_date, description: "race day", type: date}
        - {name: tickets, description: "admissions", type: integer}
    - name: infield_camping
      slots:
        - {name: track, description: "circuit to camp at"}
        - {name: arrive, description: "arrival day", type: date}
        - {name: campers, description: "people camping", type: integer}
        - {name: power, description: "wants an electric hookup", type: boolean}
  dialogues:
    - - ["", "When's the next stock car race?", {motor_racing.series: "stock car"}]
      - ["Harvest Classic is at Redbud Speedway on September 27.", "What do grandstand seats cost?", {}]
      - ["$58.", "Get me three.", {motor_racing.race: "Harvest Classic", motor_racing.race_date: "September 27", motor_racing.tickets: "three"}]
      - ["Done.", "We'll all camp at the track, getting in on September 26.", {infield_camping.track: "Redbud Speedway", infield_camping.campers: "three", infield_camping.arrive: "September 26"}]
      - ["Do you want power, for $30?", "Nope, we've got a generator.", {infield_camping.power: "no"}]
      - ["Your spot is reserved.", "Thanks, buddy.", {}]
    - - ["", "Two tickets for some motorbike racing, please.", {motor_racing.tickets: "Two", motor_racing.series: "motorcycle"}]
      - ["Spring Sprint is at Oakley Park on 12 April.", "Is there one in summer?", {}]
      - ["Coast Cup is at Marram Circuit on 26 July.", "That's the one we'll do.", {motor_racing.race: "Coast Cup", motor_racing.race_date: "26 July"}]
      - ["Booked.", "Can the pair of us camp there? We'd turn up on race day and need electric.", {infield_camping.track: "Marram Circuit", infield_camping.campers: "Two", infield_camping.arrive: "26 July", infield_camping.power: "yes"}]
      - ["A pitch for two from 26 July, £35.", "Three camping. Our mate has his own race ticket.", {infield_camping.campers: "Three"}]
      - ["Updated.", "Top stuff.", {}]
