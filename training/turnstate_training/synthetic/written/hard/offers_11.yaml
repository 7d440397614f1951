# Model-written and model-labelled.
- name: rugby_away_day
  services:
    - name: fixtures
      description: Tickets for rugby matches
      slots:
        - {name: club, description: "Team the supporter follows"}
        - {name: opponent, description: "The other team in the match"}
        - {name: fixture_date, description: "Day of the match", type: date}
        - {name: num_tickets, description: "Tickets wanted", type: integer}
    - name: rail
      description: Train tickets
      slots:
        - {name: dep_station, description: "Station to leave from"}
        - {name: arr_station, description: "Station to arrive at"}
        - {name: day, description: "Day of the journey", type: date}
        - {name: arrive_by, description: "Time the passenger must arrive by", type: time}
        - {name: leave_at, description: "Departure time of the chosen train", type: time}
        - {name: people, description: "Passengers", type: integer}
  dialogues:
    - - ["", "When's the next away match for Ashby Rams?", {fixtures.club: "Ashby Rams"}]
      - ["They play Severn Otters in Worcester on 8 February. Kick-off is 15:00.", "Is the away end covered?", {}]
      - ["Yes, and it's £26 a ticket.", "Right, I'll have five.", {fixtures.opponent: "Severn Otters", fixtures.fixture_date: "8 February", fixtures.num_tickets: "five"}]
      - ["They're yours.", "We'll all need a train from Derby that gets us there by 13:30.", {rail.dep_station: "Derby", rail.arr_station: "Worcester", rail.day: "8 February", rail.arrive_by: "13:30", rail.people: "five"}]
      - ["The 11:28 arrives at 13:12.", "How many changes?", {}]
      - ["One, at Birmingham.", "That'll do.", {rail.leave_at: "11:28"}]
      - ["Five on the 11:28.", "Four on the train, sorry. Dai's driving.", {rail.people: "Four"}]
    - - ["", "Two tickets for a Harbour Kings match, please.", {fixtures.num_tickets: "Two", fixtures.club: "Harbour Kings"}]
      - ["They face Valley Miners on 1 March, in Neath.", "What's the one after that?", {}]
      - ["City Exiles on 15 March, in Cardiff, at 17:30.", "We'll go to that.", {fixtures.opponent: "City Exiles", fixtures.fixture_date: "15 March"}]
      - ["Booked.", "And a train for both of us, in by kick-off.", {rail.people: "Two", rail.arr_station: "Cardiff", rail.day: "15 March", rail.arrive_by: "17:30"}]
      - ["From where?", "Llanelli.", {rail.dep_station: "Llanelli"}]
      - ["There's a 14:50 or a 15:52.", "The earlier, so we've time for a pint.", {rail.leave_at: "14:50"}]
- name: hearing_test_and_interpreter
  services:
    - name: audiology
      slots:
        - {name: town, description: "where to look"}
        - {name: clinic, description: "hearing clinic"}
        - {name: test_date, description: "day of the test", type: date}
        - {name: test_time, description: "time of the test", type: time}
    - name: interpreters
      slots:
        - {name: language, description: "language the patient speaks"}
        - {name: interpreter, description: "person interpreting"}
        - {name: site, description: "where to attend"}
        - {name: date, description: "day needed", type: date}
        - {name: time, description: "time needed", type: time}
  dialogues:
    - - ["", "My father needs a hearing test in Lowell.", {audiology.town: "Lowell"}]
      - ["Merrimack Hearing has January 23 at 2 pm.", "Is it free with Medicare?", {}]
      - ["With a referral, yes.", "We have one. Please book.", {audiology.clinic: "Merrimack Hearing", audiology.test_date: "January 23", audiology.test_time: "2 pm"}]
      - ["It's booked.", "He speaks only Khmer. Can an interpreter come to the appointment?", {interpreters.language: "Khmer", interpreters.site: "Merrimack Hearing", interpreters.date: "January 23", interpreters.time: "2 pm"}]
      - ["Sophal Keo is available.", "Yes, thank you, we'll have him.", {interpreters.interpreter: "Sophal Keo"}]
      - ["He will meet you in the lobby.", "That is very kind.", {}]
    - - ["", "I want check my ears. I live in Slough.", {audiology.town: "Slough"}]
      - ["ClearTone has Tuesday at 9:45.", "Tuesday I work. You have other?", {}]
      - ["Thames Audiology has Saturday at 12:10.", "Saturday is good, I take.", {audiology.clinic: "Thames Audiology", audiology.test_date: "Saturday", audiology.test_time: "12:10"}]
      - ["Would you like an interpreter there that day?", "Yes please, Romanian.", {interpreters.language: "Romanian", interpreters.site: "Thames Audiology", interpreters.date: "Saturday"}]
      - ["Ioana Marin can come at 12:00, to help with the forms.", "How much I must pay her?", {}]
      - ["Nothing.", "Then yes, she can come.", {interpreters.interpreter: "Ioana Marin", interpreters.time: "12:00"}]
- name: brewery_tour_and_driver
  services:
    - name: BreweryTours
      slots:
        - {name: City}
        - {name: Brewery}
        - {name: TourDate, type: date}
        - {name: TourTime, type: time}
        - {name: GroupSize, type: integer}
    - name: Minibus
      slots:
        - {name: PickupPlace}
        - {name: DropPlace}
        - {name: PickupTime, type: time}
        - {name: Passengers, type: integer}
  dialogues:
    - - ["", "Nine of us are in Bend and want to tour a brewery.", {BreweryTours.GroupSize: "Nine", BreweryTours.City: "Bend"}]
      - ["Lava Rock Ales has a tour today from 3 pm to 4:30 pm.", "Do they have cider for the non-beer people?", {}]
      - ["They do.", "Then we're in.", {BreweryTours.Brewery: "Lava Rock Ales", BreweryTours.TourDate: "today", BreweryTours.TourTime: "3 pm"}]
      - ["You're booked.", "None of us should drive after. Have a minibus collect us all from there when it ends.", {Minibus.PickupPlace: "Lava Rock Ales", Minibus.PickupTime: "4:30 pm", Minibus.Passengers: "Nine"}]
      - ["Going where?", "Pine Marten Lodge.", {Minibus.DropPlace: "Pine Marten Lodge"}]
      - ["Pickup at 4:30 pm, for $70.", "Push it to 5:30 pm so we can stay for one more.", {Minibus.PickupTime: "5:30 pm"}]
    - - ["", "Any brewery tours in Burton on 13 June?", {BreweryTours.City: "Burton", BreweryTours.TourDate: "13 June"}]
      - ["Old Cooperage has 11 am, for £18.", "Bit early for beer. Any others?", {}]
      - ["Trent Maltings has 4 pm, for £22.", "Spot on. Eleven of us.", {BreweryTours.Brewery: "Trent Maltings", BreweryTours.TourTime: "4 pm", BreweryTours.GroupSize: "Eleven"}]
      - ["Eleven at Trent Maltings, £242. Confirm?", "Confirmed.", {}]
      - ["Do you need transport?", "Yes, the whole group, from Station Hotel to the tour.", {Minibus.Passengers: "Eleven", Minibus.PickupPlace: "Station Hotel", Minibus.DropPlace: "Trent Maltings"}]
      - ["I suggest leaving at 3:35 pm.", "Go with that.", {Minibus.PickupTime: "3:35 pm"}]
- name: credit_card_and_balance_move
  services:
    - name: cards
      description: Compare credit cards and apply
      slots:
        - {name: reward, description: "Kind of reward wanted", choices: ["cash back", "travel", "low interest"]}
        - {name: max_annual_fee, description: "Highest yearly fee accepted", type: number}
        - {name: card_name, description: "Card applied for"}
        - {name: income, description: "Applicant's yearly income", type: number}
    - name: balance_transfer
      description: Move a debt between cards
      slots:
        - {name: from_card, description: "Card that holds the debt now"}
        - {name: to_card, description: "Card that takes the debt"}
        - {name: amount, description: "Amount moved", type: number}
  dialogues:
    - - ["", "I want a card with a low rate, and a fee of $40 at most.", {cards.reward: "low interest", cards.max_annual_fee: "$40"}]
      - ["Clearpath has a $25 fee and 0 percent for 15 months.", "And the rate after that?", {}]
      - ["17.9 percent.", "I'll apply. I make $62,000.", {cards.card_name: "Clearpath", cards.income: "$62,000"}]
      - ["You're approved, with a limit of $6,000.", "Move $2,300 onto it from my Maple Visa.", {balance_transfer.amount: "$2,300", balance_transfer.to_card: "Clearpath", balance_transfer.from_card: "Maple Visa"}]
      - ["That card's full balance is $2,415.", "Oh, then move all of it.", {balance_transfer.amount: "$2,415"}]
      - ["It will take 5 days.", "That's fine.", {}]
    - - ["", "Which card earns airline miles?", {cards.reward: "travel"}]
      - ["Summit Elite, with a $450 fee.", "No way. I'd pay $100, tops.", {cards.max_annual_fee: "$100"}]
      - ["Wayfarer is $89 and gives 40,000 bonus miles.", "Now you're talking. Start the application.", {cards.card_name: "Wayfarer"}]
      - ["Your annual income?", "$88,500.", {cards.income: "$88,500"}]
      - ["Approved. Would you like to move a balance to it?", "Yes, $900 from my Storefront card.", {balance_transfer.to_card: "Wayfarer", balance_transfer.amount: "$900", balance_transfer.from_card: "Storefront"}]
      - ["There's a $27 charge. Go ahead?", "Yes.", {}]
- name: surf_lesson_and_tides
  services:
    - name: surf
      slots:
        - {name: beach, description: "where the lesson is"}
        - {name: school, description: "surf school"}
        - {name: day, description: "lesson day", type: date}
        - {name: time, description: "lesson start", type: time}
        - {name: students, description: "people learning", type: integer}
    - name: tides
      slots:
        - {name: spot, description: "beach to look up"}
        - {name: day, description: "day to look up", type: date}
    - name: wetsuit
      slots:
        - {name: suits, description: "wetsuits to borrow", type: integer}
  dialogues:
    - - ["", "Two of us want a surf lesson. We don't know the area.", {surf.students: "Two"}]
      - ["Salty Dog teaches at Wategos, on Monday at 8 am.", "Will the waves be big?", {}]
      - ["It's a sheltered spot.", "Okay, book that.", {surf.school: "Salty Dog", surf.beach: "Wategos", surf.day: "Monday", surf.time: "8 am"}]
      - ["Booked. Do you need wetsuits?", "One each, yes.", {wetsuit.suits: "Two"}]
      - ["Added.", "When's high tide there that day?", {tides.spot: "Wategos", tides.day: "Monday"}]
      - ["At 10:42 am.", "Ta.", {}]
    - - ["", "What are the tides at Fistral tomorrow?", {tides.spot: "Fistral", tides.day: "tomorrow"}]
      - ["Low at 9:15 and high at 3:30.", "Find me a lesson there that day.", {surf.beach: "Fistral", surf.day: "tomorrow"}]
      - ["Atlantic Groms has 9:00, but it's for children.", "We're three adults, so not that.", {surf.students: "three"}]
      - ["Longshore Surf has 9:45, at £40 each.", "That'll do us.", {surf.school: "Longshore Surf", surf.time: "9:45"}]
      - ["Three wetsuits as well?", "Just one, the others have their own.", {wetsuit.suits: "one"}]
      - ["See you at 9:45.", "Can't wait.", {}]
- name: library_hold_and_book_club
  services:
    - name: catalog
      description: Search the library and place holds
      slots:
        - {name: author, description: "Author searched for"}
        - {name: title, description: "Book to hold"}
        - {name: format, description: "Form of the book", choices: ["print", "large print", "ebook"]}
        - {name: pickup_branch, description: "Branch to collect it from"}
    - name: book_groups
      description: Join a reading group
      slots:
        - {name: branch, description: "Branch where the group meets"}
        - {name: group, description: "Name of the group"}
        - {name: meeting_date, description: "Day of the first meeting", type: date}
  dialogues:
    - - ["", "What do you have by Helen Marrow?", {catalog.author: "Helen Marrow"}]
      - ["Glass Orchard is on the shelf.", "I've read it. Anything newer?", {}]
      - ["Winter Ledger came out in March.", "Hold that for me, in big type if you have it.", {catalog.title: "Winter Ledger", catalog.format: "large print"}]
      - ["Where will you collect it?", "At Elmhurst.", {catalog.pickup_branch: "Elmhurst"}]
      - ["The hold is placed.", "Does a reading group meet at that branch?", {book_groups.branch: "Elmhurst"}]
      - ["Page Turners meets there on May 14.", "How many members?", {}]
      - ["About a dozen.", "I'd like to join them.", {book_groups.group: "Page Turners", book_groups.meeting_date: "May 14"}]
    - - ["", "I'd like to join a book club, at any branch.", {book_groups.branch: "dontcare"}]
      - ["Crime Circle meets on 3 October. They're reading Dead Calm Sunday.", "Too grisly for me.", {}]
      - ["World Voices meets on 10 October. They're reading Monsoon House.", "Yes, add me to that.", {book_groups.group: "World Voices", book_groups.meeting_date: "10 October"}]
      - ["You're a member.", "Reserve their book for me, on paper, normal type.", {catalog.title: "Monsoon House", catalog.format: "print"}]
      - ["There are 6 people ahead of you. The ebook is free now.", "I'll take the ebook, then.", {catalog.format: "ebook"}]
      - ["It's yours for 21 days.", "Thank you.", {}]
- name: motorhome_and_ferry
  services:
    - name: campers
      slots:
        - {name: depot, description: "town where the van is collected"}
        - {name: berths, description: "people it must sleep", type: integer}
        - {name: van, description: "model hired"}
        - {name: collect, description: "first day", type: date}
        - {name: give_back, description: "last day", type: date}
    - name: car_ferry
      slots:
        - {name: port, description: "departure port"}
        - {name: vehicle, description: "what is being driven aboard"}
        - {name: crossing_day, description: "day of sailing", type: date}
        - {name: crossing_time, description: "time of sailing", type: time}
  dialogues:
    - - ["", "We need a campervan in Wellington that sleeps 4.", {campers.depot: "Wellington", campers.berths: "4"}]
      - ["The Kea Cruiser is $190 a day, available from 3 February.", "Has it got a toilet?", {}]
      - ["Yes, and a shower.", "We'll take it from that date to 17 February.", {campers.van: "Kea Cruiser", campers.collect: "3 February", campers.give_back: "17 February"}]
      - ["It's reserved.", "Book it on the ferry from there, the day we pick it up.", {car_ferry.vehicle: "Kea Cruiser", car_ferry.port: "Wellington", car_ferry.crossing_day: "3 February"}]
      - ["There's a sailing at 13:00.", "The depot might be slow. Something later?", {}]
      - ["There's one at 17:30.", "Perfect.", {car_ferry.crossing_time: "17:30"}]
    - - ["", "Campervan from Glasgow, 20 May to 27 May, please.", {campers.depot: "Glasgow", campers.collect: "20 May", campers.give_back: "27 May"}]
      - ["The Highlander sleeps six, at £160 a day.", "Far too big. It only has to sleep two.", {campers.berths: "two"}]
      - ["The Wee Rover is £85 a day.", "That's the one for us.", {campers.van: "Wee Rover"}]
      - ["Booked.", "We're taking it across from Ullapool on 22 May.", {car_ferry.vehicle: "Wee Rover", car_ferry.port: "Ullapool", car_ferry.crossing_day: "22 May"}]
      - ["There's space on the 10:30.", "Grab it.", {car_ferry.crossing_time: "10:30"}]
      - ["That's confirmed.", "And we'll keep the van till 28 May, after all.", {campers.give_back: "28 May"}]
- name: pest_control_and_night_away
  services:
    - name: exterminators
      description: Find pest control
      slots:
        - {name: pest, description: "What has to be removed"}
        - {name: provider, description: "Company that treats the home"}
        - {name: treat_date, description: "Day of the treatment", type: date}
        - {name: treat_time, description: "When the crew arrives", type: time}
    - name: motels
      description: Book a budget room
      slots:
        - {name: motel, description: "Name of the motel"}
        - {name: start, description: "First night", type: date}
        - {name: nights, description: "Number of nights", type: integer}
        - {name: pool, description: "Whether it must have a pool", type: boolean}
  dialogues:
    - - ["", "We've got termites. Who can help?", {exterminators.pest: "termites"}]
      - ["Sentry Pest can tent the house on August 18 at 8 am.", "Would we have to leave?", {}]
      - ["Yes, for 2 nights.", "So be it. Schedule them.", {exterminators.provider: "Sentry Pest", exterminators.treat_date: "August 18", exterminators.treat_time: "8 am"}]
      - ["It's scheduled.", "Find a motel for the nights we're out, with a pool for the kids.", {motels.start: "August 18", motels.nights: "2", motels.pool: "yes"}]
      - ["Palm Court is $99 a night.", "That's fine.", {motels.motel: "Palm Court"}]
      - ["Palm Court for 2 nights?", "Make it 3. I want the place aired out.", {motels.nights: "3"}]
    - - ["", "I need someone for bed bugs on Monday.", {exterminators.pest: "bed bugs", exterminators.treat_date: "Monday"}]
      - ["BugOff uses spray and has 11:00. ThermaKill uses heat and has 1:30.", "No chemicals, so the second.", {exterminators.provider: "ThermaKill", exterminators.treat_time: "1:30"}]
      - ["ThermaKill, Monday at 1:30, $1,100.", "Painful, but okay.", {}]
      - ["Anything else?", "Somewhere to sleep that night, just the one.", {motels.start: "Monday", motels.nights: "one"}]
      - ["Do you need a pool?", "Makes no difference to me.", {motels.pool: "dontcare"}]
      - ["Starway Motel is $72 and rated 4.1.", "Book it.", {motels.motel: "Starway Motel"}]
- name: art_exhibit_and_tea
  services:
    - name: exhibitions
      slots:
        - {name: art_form, description: "kind of art", choices: ["painting", "photography", "sculpture"]}
        - {name: exhibition, description: "title of the show"}
        - {name: entry_day, description: "day of entry", type: date}
        - {name: entry_time, description: "timed entry", type: time}
        - {name: admissions, description: "tickets", type: integer}
    - name: afternoon_tea
      slots:
        - {name: tearoom, description: "where tea is served"}
        - {name: tea_day, description: "day of the tea", type: date}
        - {name: tea_time, description: "time of the sitting", type: time}
        - {name: for_how_many, description: "guests", type: integer}
  dialogues:
    - - ["", "Are there any photography shows on?", {exhibitions.art_form: "photography"}]
      - ["Northern Light has entry on Thursday at 1:30. Tickets are £16.", "How long should we allow?", {}]
      - ["About 90 minutes.", "Lovely, three tickets.", {exhibitions.exhibition: "Northern Light", exhibitions.entry_day: "Thursday", exhibitions.entry_time: "1:30", exhibitions.admissions: "three"}]
      - ["They're booked.", "Could we all have tea somewhere afterwards?", {afternoon_tea.tea_day: "Thursday", afternoon_tea.for_how_many: "three"}]
      - ["Palm House has a sitting at 3:30, at £34 each.", "Dear me. Anything less grand?", {}]
      - ["Miss Pym's has 3:45, at £18.", "That's more like us.", {afternoon_tea.tearoom: "Miss Pym's", afternoon_tea.tea_time: "3:45"}]
    - - ["", "I'd like afternoon tea for two on the 30th.", {afternoon_tea.for_how_many: "two", afternoon_tea.tea_day: "the 30th"}]
      - ["Gilt Room has 4 pm.", "Yes, reserve that.", {afternoon_tea.tearoom: "Gilt Room", afternoon_tea.tea_time: "4 pm"}]
      - ["Reserved.", "Is there a sculpture exhibition we could see first?", {exhibitions.art_form: "sculpture", exhibitions.entry_day: "the 30th"}]
      - ["Bronze and Bone has entry at 2 pm.", "Is it far from the tea?", {}]
      - ["Ten minutes on foot.", "Tickets for us both, then.", {exhibitions.exhibition: "Bronze and Bone", exhibitions.entry_time: "2 pm", exhibitions.admissions: "two"}]
      - ["Two tickets at 2 pm.", "Make the entry 1:15 pm, please. We like to linger.", {exhibitions.entry_time: "1:15 pm"}]
