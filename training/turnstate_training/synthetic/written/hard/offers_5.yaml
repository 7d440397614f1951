# Model-written and model-labelled.
- name: golf_morning
  services:
    - name: tee_times
      description: find a golf course and reserve a tee time
      slots:
        - {name: area, description: "Town or county to play in"}
        - {name: course, description: "Name of the golf course"}
        - {name: round_date, description: "Day of the round", type: date}
        - {name: tee_off, description: "Time of the first shot", type: time}
        - {name: golfers, description: "Number of players", type: integer}
    - name: club_rental
      description: rent sets of clubs
      slots:
        - {name: deliver_to, description: "Where the clubs are left"}
        - {name: use_date, description: "Day they are needed", type: date}
        - {name: sets, description: "Number of sets", type: integer}
        - {name: hand, description: "Which way the clubs face", choices: ["left", "right", "mixed"]}
  dialogues:
    - - ["", "Four of us want to play golf around Scottsdale.", {tee_times.golfers: "Four", tee_times.area: "Scottsdale"}]
      - ["Coyote Wash has a tee time on December 3 at 7:08 am, $129 each.", "Does that include a cart?", {}]
      - ["Yes, and range balls.", "Let me hear one more option.", {}]
      - ["Saguaro Links has December 4 at 9:40 am for $95.", "That's more like it. Put us down.", {tee_times.course: "Saguaro Links", tee_times.round_date: "December 4", tee_times.tee_off: "9:40 am"}]
      - ["You're confirmed.", "Two of the guys need clubs waiting at the course.", {club_rental.sets: "Two", club_rental.deliver_to: "Saguaro Links", club_rental.use_date: "December 4"}]
      - ["Left or right handed?", "One of each.", {club_rental.hand: "mixed"}]
      - ["Two sets at $45 each. Shall I order?", "Please do.", {}]
    - - ["", "Is there anywhere in Fife with a slot tomorrow?", {tee_times.area: "Fife", tee_times.round_date: "tomorrow"}]
      - ["Kilbrackie Sands has 12:24. It's a par 71.", "Do I need a handicap certificate?", {}]
      - ["Not on weekdays.", "Grand, I'll have it. There's 3 playing.", {tee_times.course: "Kilbrackie Sands", tee_times.tee_off: "12:24", tee_times.golfers: "3"}]
      - ["Reserved.", "We all need clubs for the round, and we're all right-handed.", {club_rental.sets: "3", club_rental.hand: "right", club_rental.use_date: "tomorrow"}]
      - ["Shall I send them to the course?", "No, to the Harbour Inn, where we're staying.", {club_rental.deliver_to: "Harbour Inn"}]
      - ["3 sets to the Harbour Inn tomorrow.", "That's it, thanks.", {}]
- name: home_cleaner_and_door_code
  services:
    - name: housekeeping
      slots:
        - {name: cleanType, description: "kind of clean", choices: ["regular", "deep", "after party"]}
        - {name: cleanerName, description: "who does the cleaning"}
        - {name: cleanDate, description: "day of the clean", type: date}
        - {name: startTime, description: "when the cleaner starts", type: time}
    - name: smartLock
      slots:
        - {name: guestName, description: "person given a code"}
        - {name: activeOn, description: "day the code works", type: date}
        - {name: activeFrom, description: "time the code starts working", type: time}
        - {name: activeUntil, description: "time the code stops working", type: time}
  dialogues:
    - - ["", "I need someone to give my condo a deep clean.", {housekeeping.cleanType: "deep"}]
      - ["Luz Amador can come Thursday at 9 am. She has 4.9 stars.", "When would she be done?", {}]
      - ["By 1 pm. The price is $180.", "Does she bring supplies?", {}]
      - ["She does.", "Then yes, let's go with her.", {housekeeping.cleanerName: "Luz Amador", housekeeping.cleanDate: "Thursday", housekeeping.startTime: "9 am"}]
      - ["Booked.", "Give her a door code that works only for those hours.", {smartLock.guestName: "Luz Amador", smartLock.activeOn: "Thursday", smartLock.activeFrom: "9 am", smartLock.activeUntil: "1 pm"}]
      - ["A code for Thursday, 9 am to 1 pm?", "Let it run to 2 pm, in case she goes over.", {smartLock.activeUntil: "2 pm"}]
    - - ["", "Just an ordinary clean on the 17th, please.", {housekeeping.cleanType: "regular", housekeeping.cleanDate: "the 17th"}]
      - ["Piotr is available at 8:00.", "We're still asleep then. Anybody else?", {}]
      - ["Wanjiru is available at 11:30.", "Much better, thank you.", {housekeeping.cleanerName: "Wanjiru", housekeeping.startTime: "11:30"}]
      - ["Wanjiru on the 17th at 11:30. Is that right?", "Yes it is.", {}]
      - ["Would you like her to have a door code that day?", "Good thinking. From when she starts.", {smartLock.guestName: "Wanjiru", smartLock.activeOn: "the 17th", smartLock.activeFrom: "11:30"}]
      - ["Until when?", "15:00.", {smartLock.activeUntil: "15:00"}]
- name: takeout_and_stream
  services:
    - name: takeout
      slots:
        - {name: cuisine}
        - {name: restaurant_name}
        - {name: dish}
        - {name: portions, type: integer}
        - {name: delivery_time, type: time}
    - name: movie_rental
      slots:
        - {name: genre}
        - {name: movie_title}
        - {name: start_time, type: time}
        - {name: subtitles, type: boolean}
  dialogues:
    - - ["", "I'm in the mood for Ethiopian.", {takeout.cuisine: "Ethiopian"}]
      - ["Addis Corner can deliver at 7:10. Their best seller is doro wat.", "Is that very spicy?", {}]
      - ["Fairly. The misir alicha is mild.", "Two of the mild one from them, and that time's fine.", {takeout.restaurant_name: "Addis Corner", takeout.dish: "misir alicha", takeout.portions: "Two", takeout.delivery_time: "7:10"}]
      - ["Ordered.", "Now find a comedy to watch.", {movie_rental.genre: "comedy"}]
      - ["How about Second Best Man? It's $3.99.", "Who's in it?", {}]
      - ["Nell Okada and Rory Finch.", "Rent it, and start it when the food gets here.", {movie_rental.movie_title: "Second Best Man", movie_rental.start_time: "7:10"}]
      - ["With subtitles?", "No need.", {movie_rental.subtitles: "no"}]
    - - ["", "got any good westerns", {movie_rental.genre: "westerns"}]
      - ["Dust on the Pecos is rated 8.1.", "too long probably, how many hours", {}]
      - ["Just under 2.", "oh ok rent it. 9pm with captions on", {movie_rental.movie_title: "Dust on the Pecos", movie_rental.start_time: "9pm", movie_rental.subtitles: "yes"}]
      - ["It's queued.", "i want pad see ew delivered by the time it starts", {takeout.dish: "pad see ew", takeout.delivery_time: "9pm"}]
      - ["Bangkok Porch has it for $13, and Lemongrass Lane for $16.", "cheaper place, 3 orders", {takeout.restaurant_name: "Bangkok Porch", takeout.portions: "3"}]
      - ["3 orders from Bangkok Porch at 9pm.", "make the food 8:45pm", {takeout.delivery_time: "8:45pm"}]
- name: job_fair_travel
  services:
    - name: career_events
      description: Find hiring fairs
      slots:
        - {name: industry, description: "Field of work"}
        - {name: event, description: "Name of the fair"}
        - {name: event_date, description: "Day of the fair", type: date}
        - {name: contact_email, description: "Where the pass is sent", type: email}
    - name: trains
      description: Buy regional train tickets
      slots:
        - {name: start_city, description: "City the train leaves from"}
        - {name: end_city, description: "City the train goes to"}
        - {name: journey_date, description: "Day of travel", type: date}
        - {name: depart_time, description: "When the train leaves", type: time}
        - {name: refundable, description: "Whether the fare can be refunded", type: boolean}
  dialogues:
    - - ["", "Are there any job fairs for nursing?", {career_events.industry: "nursing"}]
      - ["Care Careers Live is in Sacramento on May 21.", "How many employers will be there?", {}]
      - ["About 60, and entry is free.", "I'll go. Send the pass to tnguyen88@example.com.", {career_events.event: "Care Careers Live", career_events.event_date: "May 21", career_events.contact_email: "tnguyen88@example.com"}]
      - ["It's on its way.", "I need a train there from Fresno that morning.", {trains.start_city: "Fresno", trains.end_city: "Sacramento", trains.journey_date: "May 21"}]
      - ["There's one at 6:12 am for $33.", "Are there any transfers?", {}]
      - ["None.", "Good. I'll take it.", {trains.depart_time: "6:12 am"}]
      - ["Would you like the refundable fare, for $8 more?", "Yes, my shifts change a lot.", {trains.refundable: "yes"}]
    - - ["", "I'm after a careers fair in engineering.", {career_events.industry: "engineering"}]
      - ["Build North is in Newcastle on 2 October.", "That's a long way from Reading. Anything nearer?", {}]
      - ["Future Makers is in Swindon on 14 October.", "Yes, sign me up for that.", {career_events.event: "Future Makers", career_events.event_date: "14 October"}]
      - ["Your email?", "osian.p@example.org", {career_events.contact_email: "osian.p@example.org"}]
      - ["You're on the list.", "Trains from Reading to the fair on the day, please.", {trains.start_city: "Reading", trains.end_city: "Swindon", trains.journey_date: "14 October"}]
      - ["They leave at 08:27 and 09:13.", "The second, on a non-refundable ticket.", {trains.depart_time: "09:13", trains.refundable: "no"}]
      - ["That's £17.40.", "Fine by me.", {}]
- name: tire_change_and_shuttle
  services:
    - name: auto_shop
      slots:
        - {name: job, description: "work needed", choices: ["tires", "oil change", "brakes", "inspection"]}
        - {name: zip, description: "ZIP code to search around"}
        - {name: garage, description: "shop that does the work"}
        - {name: day, description: "drop-off day", type: date}
        - {name: time, description: "drop-off time", type: time}
    - name: ride_home
      slots:
        - {name: pickup_at, description: "where the driver meets you"}
        - {name: take_to, description: "where you are going"}
        - {name: day, description: "ride day", type: date}
        - {name: time, description: "ride time", type: time}
  dialogues:
    - - ["", "My brakes are squealing. Who's near 60625?", {auto_shop.job: "brakes", auto_shop.zip: "60625"}]
      - ["Kedzie Motor Works can take it Monday at 7:30 am.", "What would new pads run me?", {}]
      - ["Around $240.", "All right, schedule it.", {auto_shop.garage: "Kedzie Motor Works", auto_shop.day: "Monday", auto_shop.time: "7:30 am"}]
      - ["Scheduled.", "I'll need a ride from the shop to Merchant Tower right when I drop it off.", {ride_home.pickup_at: "Kedzie Motor Works", ride_home.take_to: "Merchant Tower", ride_home.day: "Monday", ride_home.time: "7:30 am"}]
      - ["Check-in takes a few minutes. Shall I say 7:45 am for the ride?", "Sure, do that.", {ride_home.time: "7:45 am"}]
      - ["All set.", "Thanks for the help.", {}]
    - - ["What does the car need?", "The yearly state inspection, on Friday if I can.", {auto_shop.job: "inspection", auto_shop.day: "Friday"}]
      - ["Your ZIP code?", "27514.", {auto_shop.zip: "27514"}]
      - ["Pine Auto has 1:00, and Estes Service has 3:15.", "Which has better reviews?", {}]
      - ["Estes Service, 4.7 against 4.1.", "Go with the better one.", {auto_shop.garage: "Estes Service", auto_shop.time: "3:15"}]
      - ["Do you need a ride while you wait?", "Yes, from there to Willow Library, at 3:30.", {ride_home.pickup_at: "Estes Service", ride_home.take_to: "Willow Library", ride_home.time: "3:30", ride_home.day: "Friday"}]
      - ["Friday at 3:30, to Willow Library.", "Correct.", {}]
- name: theme_park_and_extras
  services:
    - name: parks
      description: amusement park admission
      slots:
        - {name: state, description: "State to look in"}
        - {name: park, description: "Park to visit"}
        - {name: going_on, description: "Day of the visit", type: date}
        - {name: adults, description: "Adult tickets", type: integer}
        - {name: kids, description: "Child tickets", type: integer}
    - name: character_meal
      description: meals with costumed characters
      slots:
        - {name: meal_name, description: "Which meal event"}
        - {name: meal_date, description: "Day of the meal", type: date}
        - {name: seating, description: "Time of the seating", type: time}
    - name: stroller
      slots:
        - {name: style, description: "Stroller to rent", choices: ["single", "double"]}
  dialogues:
    - - ["", "What amusement parks are there in Ohio?", {parks.state: "Ohio"}]
      - ["Thunder Point has 14 roller coasters.", "Ours are only 3 and 5. Something gentler?", {}]
      - ["Storybook Acres is made for small children. Tickets are $39.", "Perfect. 2 adults and 2 kids on June 27.", {parks.park: "Storybook Acres", parks.adults: "2", parks.kids: "2", parks.going_on: "June 27"}]
      - ["Purchased.", "Is there a character meal while we're there?", {character_meal.meal_date: "June 27"}]
      - ["Dragon Pancakes is at 8:30 am and Royal Tea is at 3 pm.", "They nap at 3, so the morning one.", {character_meal.meal_name: "Dragon Pancakes", character_meal.seating: "8:30 am"}]
      - ["Reserved. Need a stroller?", "Yes, one that holds both of them.", {stroller.style: "double"}]
    - - ["", "I'm taking my grandson to a park in Georgia. One adult, one child.", {parks.state: "Georgia", parks.adults: "One", parks.kids: "one"}]
      - ["Peachtree Wonders has a discount day on September 6.", "How much is the discount?", {}]
      - ["30 percent.", "We'll go then.", {parks.park: "Peachtree Wonders", parks.going_on: "September 6"}]
      - ["That day there's also a Pirate Lunch at 12:15.", "Do they have hot dogs?", {}]
      - ["They do.", "He'll love it. Add that.", {character_meal.meal_name: "Pirate Lunch", character_meal.seating: "12:15", character_meal.meal_date: "September 6"}]
      - ["Added. A single stroller is $15.", "He's nine, he can walk.", {}]
      - ["One adult and one child, then.", "His sister wants to come now, so two children.", {parks.kids: "two"}]
- name: broadband_switch
  services:
    - name: plans
      slots:
        - {name: min_mbps, description: "slowest acceptable speed", type: integer}
        - {name: monthly_max, description: "most to pay each month", type: number}
        - {name: plan, description: "package chosen"}
        - {name: install_on, description: "installation day", type: date}
    - name: cancel_old
      slots:
        - {name: provider, description: "company being left"}
        - {name: end_on, description: "last day of the old service", type: date}
  dialogues:
    - - ["", "I need home internet of at least 300 megabits.", {plans.min_mbps: "300"}]
      - ["Fibre Plus gives 500 for £38 a month, and can be fitted on 8 April.", "How long is the contract?", {}]
      - ["18 months.", "Is there a setup fee?", {}]
      - ["No.", "OK, I'm happy with all that.", {plans.plan: "Fibre Plus", plans.install_on: "8 April"}]
      - ["Your order is in.", "Please cancel my Skyreach account on the day it's fitted.", {cancel_old.provider: "Skyreach", cancel_old.end_on: "8 April"}]
      - ["Most people keep the old line a little longer, just in case.", "Fair point. End it on 12 April.", {cancel_old.end_on: "12 April"}]
    - - ["", "I'm leaving Norvik Cable on January 31.", {cancel_old.provider: "Norvik Cable", cancel_old.end_on: "January 31"}]
      - ["Noted. Do you need a new plan?", "Yes, for $50 or less. I don't care about speed.", {plans.monthly_max: "$50", plans.min_mbps: "dontcare"}]
      - ["Basic Link is $35 with a data cap.", "I don't love the cap. What else?", {}]
      - ["Home Steady is $48 with no cap.", "That one. Install it the day the old one ends.", {plans.plan: "Home Steady", plans.install_on: "January 31"}]
      - ["Home Steady, installed January 31. Shall I submit?", "Could they come January 29 instead?", {plans.install_on: "January 29"}]
      - ["Yes, that's done.", "Great, that's everything.", {}]
- name: massage_and_text
  services:
    - name: massage
      description: Find a massage therapist
      slots:
        - {name: style, description: "Kind of massage", choices: ["Swedish", "deep tissue", "hot stone", "Thai"]}
        - {name: spa, description: "Business that gives the massage"}
        - {name: session_day, description: "Day of the session", type: date}
        - {name: session_time, description: "Time of the session", type: time}
        - {name: length_min, description: "Length in minutes", type: integer}
    - name: share_location
      description: Send a place to a contact
      slots:
        - {name: contact, description: "Who receives it"}
        - {name: address, description: "Street address to share"}
  dialogues:
    - - ["", "I'd like a 90 minute hot stone massage.", {massage.length_min: "90", massage.style: "hot stone"}]
      - ["Still Water Spa has Sunday at 2:30 pm for $135.", "Where are they?", {}]
      - ["At 77 Lakeshore Boulevard.", "That's convenient. Book it.", {massage.spa: "Still Water Spa", massage.session_day: "Sunday", massage.session_time: "2:30 pm"}]
      - ["90 minutes of hot stone, Sunday at 2:30 pm?", "On second thought, 60 is enough.", {massage.length_min: "60"}]
      - ["Booked, at $95.", "Send Corinne the address so she can pick me up.", {share_location.contact: "Corinne", share_location.address: "77 Lakeshore Boulevard"}]
      - ["Sent.", "Thank you!", {}]
    - - ["", "Can I get a Thai massage this evening?", {massage.style: "Thai", massage.session_day: "this evening"}]
      - ["Baan Sabai, at 12 Fitzroy Lane, has 6:00.", "I finish work at 6:00, so no.", {}]
      - ["Golden Reed, at 240 Crown Street, has 7:30.", "Is it 45 or 60 minutes?", {}]
      - ["You can choose either.", "The shorter, and yes, I'll take that slot.", {massage.length_min: "45", massage.spa: "Golden Reed", massage.session_time: "7:30"}]
      - ["It's booked.", "Let Mateo know where I'll be.", {share_location.contact: "Mateo", share_location.address: "240 Crown Street"}]
      - ["Share 240 Crown Street with Mateo?", "Oh, he's away. Send it to Ingrid.", {share_location.contact: "Ingrid"}]
- name: author_talk_and_book
  services:
    - name: talks
      slots:
        - {name: interest, description: "topic of the talk"}
        - {name: speaker, description: "author who is speaking"}
        - {name: talk_date, description: "day of the talk", type: date}
        - {name: rsvps, description: "people attending", type: integer}
    - name: bookshop
      slots:
        - {name: title, description: "book to buy"}
        - {name: copies, description: "how many", type: integer}
        - {name: binding, description: "edition", choices: ["hardcover", "paperback"]}
        - {name: collect_on, description: "day it is picked up", type: date}
  dialogues:
    - - ["", "Are any authors speaking about history soon?", {talks.interest: "history"}]
      - ["Miriam Achterberg presents her book Salt Roads on November 7.", "Will she be signing?", {}]
      - ["Yes, afterward.", "Then RSVP for three.", {talks.speaker: "Miriam Achterberg", talks.talk_date: "November 7", talks.rsvps: "three"}]
      - ["You're on the guest list.", "I'd like a copy of her book for each of us.", {bookshop.title: "Salt Roads", bookshop.copies: "three"}]
      - ["Hardcover is $30 and paperback is $18.", "Hardcover. We'll pick them up at the talk.", {bookshop.binding: "hardcover", bookshop.collect_on: "November 7"}]
      - ["That comes to $90.", "That's fine.", {}]
    - - ["", "Anything on poetry this month?", {talks.interest: "poetry"}]
      - ["Jun Takeda reads from Low Tide on the 10th.", "I'm away that week.", {}]
      - ["Esi Bonsu reads from Kitchen Psalms on the 24th.", "Oh, I like her. Yes please.", {talks.speaker: "Esi Bonsu", talks.talk_date: "the 24th"}]
      - ["For how many?", "2 of us.", {talks.rsvps: "2"}]
      - ["Done. Would you like the book?", "One paperback, and I'll fetch it on the 20th to read first.", {bookshop.title: "Kitchen Psalms", bookshop.copies: "One", bookshop.binding: "paperback", bookshop.collect_on: "the 20th"}]
      - ["It will be at the counter.", "What time do you close that day?", {}]
      - ["At 6 pm.", "Lovely, thanks.", {}]
