# Model-written and model-labelled.
- name: festival_wristband
  services:
    - name: lineup
      description: look up who is playing
      slots:
        - {name: genre}
        - {name: stage}
        - {name: day, type: date}
        - {name: act, description: "set saved to the planner"}
    - name: band_credit
      description: send credit to a wristband
      slots:
        - {name: wearer, description: "whose band"}
        - {name: amount, type: number}
        - {name: source, choices: ["card", "my band", "voucher"]}
    - name: coach_home
      slots:
        - {name: city}
        - {name: day, type: date}
        - {name: seats, type: integer}
  dialogues:
    - - ["", "any folk on saturday", {lineup.genre: "folk", lineup.day: "saturday"}]
      - ["Wren and Rook.", "save them. and 3 seats to Bristol on monday", {lineup.act: "Wren and Rook", coach_home.seats: "3", coach_home.city: "Bristol", coach_home.day: "monday"}]
      - ["That's 66 in total.", "so 22 each, not bad", {}]
    - - ["", "Put 30 on Kezia's band.", {band_credit.amount: "30", band_credit.wearer: "Kezia"}]
      - ["From your card?", "Off my own wristband. Who's on the Meadow Stage Sunday?", {band_credit.source: "my band", lineup.stage: "Meadow Stage", lineup.day: "Sunday"}]
      - ["Static Bloom close it.", "Add them. I'll leave that night, so one for the Leicester coach.", {lineup.act: "Static Bloom", coach_home.day: "Sunday", coach_home.seats: ["one", "1"], coach_home.city: "Leicester"}]
    - - ["Hey!", "Bus to Ghent for 2.", {coach_home.city: "Ghent", coach_home.seats: "2"}]
      - ["Friday has space.", "Friday is too soon. What metal plays that day?", {lineup.genre: "metal", lineup.day: "Friday"}]
      - ["Iron Psalm.", "They played in Antwerp last year, no?", {}]
    - - ["", "grime, any stage", {lineup.genre: "grime", lineup.stage: "dontcare"}]
      - ["MC Tallow is on at 9.", "nah hes dead boring. send Jamal 15", {band_credit.wearer: "Jamal", band_credit.amount: "15"}]
      - ["Sent.", "try garage instead of grime", {lineup.genre: "garage"}]
    - - ["", "Use my voucher for Odile.", {band_credit.source: "voucher", band_credit.wearer: "Odile"}]
      - ["Done. Need a coach home?", "We drove up from Nantes, thanks.", {}]
- name: broadband_router_app
  services:
    - name: pause_wifi
      slots:
        - {name: device, description: "gadget cut off"}
        - {name: from, type: time}
        - {name: day, type: date}
    - name: speed_test
      slots:
        - {name: device, description: "gadget tested"}
        - {name: band, choices: ["2.4 GHz", "5 GHz", "wired"]}
        - {name: results_to, type: email}
    - name: engineer
      slots:
        - {name: day, type: date}
        - {name: window, choices: ["morning", "afternoon"]}
        - {name: contact, type: phone}
  dialogues:
    - - ["", "Cut off Ollie's console tonight.", {pause_wifi.device: "Ollie's console", pause_wifi.day: "tonight"}]
      - ["From 9pm?", "Yes. And test the speed on my laptop.", {pause_wifi.from: "9pm", speed_test.device: "laptop"}]
      - ["Only 4 Mbps.", "Dreadful. Send someone Tuesday, before lunch.", {engineer.day: "Tuesday", engineer.window: "morning"}]
    - - ["", "speed check on the smart tv over the cable", {speed_test.device: "smart tv", speed_test.band: "wired"}]
      - ["It's slow. An engineer could come Thursday.", "not yet. just kick that thing offline at 11", {pause_wifi.device: "smart tv", pause_wifi.from: "11"}]
      - ["Scheduled.", "is 5 GHz usually better than a cable", {}]
    - - ["Support.", "I need a technician on 6 January.", {engineer.day: "6 January"}]
      - ["Afternoon, calling 555-0126?", "Afternoon yes, but use 555-0171. Pause the tablet on 5 January.", {engineer.window: "afternoon", engineer.contact: "555-0171", pause_wifi.device: "tablet", pause_wifi.day: "5 January"}]
      - ["Both saved.", "Oh, I'm out that day. Technician on 8 January.", {engineer.day: "8 January"}]
    - - ["", "Test the desktop.", {speed_test.device: "desktop"}]
      - ["Mail the results to v.rao@postlane.example?", "Do that. I want an engineer also, any day.", {speed_test.results_to: "v.rao@postlane.example", engineer.day: "dontcare"}]
      - ["Noted.", "Last one came on a Sunday and fixed nothing.", {}]
    - - ["", "pause the kids phones from 7:30", {pause_wifi.device: "kids phones", pause_wifi.from: "7:30"}]
      - ["Done. Run a test on them?", "they work all too well", {}]
- name: business_travel_desk
  services:
    - name: Rail
      slots:
        - {name: origin, description: "Station of departure"}
        - {name: destination, description: "Station of arrival"}
        - {name: date, description: "Day of the journey", type: date}
        - {name: travellers, description: "Number of tickets", type: integer}
    - name: Hotel
      slots:
        - {name: location, description: "City of the hotel"}
        - {name: hotelName, description: "Name of the hotel"}
        - {name: date, description: "Check-in day", type: date}
        - {name: stars, description: "Rating", type: integer}
    - name: TeamMessage
      slots:
        - {name: colleague, description: "Who is written to"}
        - {name: text, description: "What is said"}
        - {name: important, description: "Mark as high priority", type: boolean}
  dialogues:
    - - ["", "Train from Basel to Milan.", {Rail.origin: "Basel", Rail.destination: "Milan"}]
      - ["For 18 March?", "Yes, and a 4 star hotel there from that night.", {Rail.date: "18 March", Hotel.stars: "4", Hotel.location: "Milan", Hotel.date: "18 March"}]
      - ["Albergo Sette has rooms.", "Take it, and tell Corinna: back in Zurich on Friday", {Hotel.hotelName: "Albergo Sette", TeamMessage.colleague: "Corinna", TeamMessage.text: "back in Zurich on Friday"}]
    - - ["", "hotel in Baltimore monday", {Hotel.location: "Baltimore", Hotel.date: "monday"}]
      - ["The Calvert Arms?", "sure. 3 train tickets from there to Philly wednesday", {Hotel.hotelName: "Calvert Arms", Rail.travellers: "3", Rail.origin: "Baltimore", Rail.destination: "Philly", Rail.date: "wednesday"}]
      - ["Held.", "is the hotel a 3 or 4 star", {}]
    - - ["Travel desk.", "Message Alasdair, urgently: bring the contracts", {TeamMessage.colleague: "Alasdair", TeamMessage.important: "yes", TeamMessage.text: "bring the contracts"}]
      - ["Sent.", "Two to Dundee tomorrow.", {Rail.travellers: ["Two", "2"], Rail.destination: "Dundee", Rail.date: "tomorrow"}]
      - ["A hotel in Dundee too?", "No, it's there and back.", {}]
    - - ["", "5 star in Chennai.", {Hotel.stars: "5", Hotel.location: "Chennai"}]
      - ["Coromandel Grand is above policy.", "Then not that. Book 2 on the train to Vellore meanwhile.", {Rail.travellers: "2", Rail.destination: "Vellore"}]
      - ["From Chennai?", "From Chennai, yes. And lower the hotel to 3.", {Rail.origin: "Chennai", Hotel.stars: "3"}]
    - - ["", "rail to Lille on the 12th", {Rail.destination: "Lille", Rail.date: "the 12th"}]
      - ["Shall I tell Margaux?", "she booked the meeting, she knows", {}]
- name: kids_learning_speaker
  services:
    - name: story
      slots:
        - {name: about, description: "subject of the story"}
        - {name: tale, description: "title read"}
        - {name: minutes, type: integer}
    - name: quiz
      slots:
        - {name: about, description: "subject of the questions"}
        - {name: questions, type: integer}
        - {name: level, choices: ["easy", "medium", "hard"]}
    - name: timer
      slots:
        - {name: minutes, type: integer}
        - {name: label}
        - {name: chime, choices: ["bell", "rooster", "drum"]}
  dialogues:
    - - ["", "a story about dinosaurs", {story.about: "dinosaurs"}]
      - ["Stomp Goes to School?", "yeah! and after do a quiz on planets", {story.tale: "Stomp Goes to School", quiz.about: "planets"}]
      - ["How many questions?", "my brother got 10 right yesterday", {}]
    - - ["", "Give her 8 easy questions on spelling.", {quiz.questions: "8", quiz.level: "easy", quiz.about: "spelling"}]
      - ["Ready.", "And a 20 minute timer called Bath.", {timer.minutes: "20", timer.label: "Bath"}]
      - ["With the rooster?", "Yes. She says the quiz is babyish, go up one level.", {timer.chime: "rooster", quiz.level: "medium"}]
    - - ["Hello, explorer!", "quiz me on pirates", {quiz.about: "pirates"}]
      - ["Hard mode?", "nooo. tell me a story about them", {story.about: "pirates"}]
      - ["Captain Turnip takes 7 minutes.", "is it scary", {}]
    - - ["", "Timer for 5 minutes.", {timer.minutes: "5"}]
      - ["With a bell?", "The drum. And a story of the same length, about anything.", {timer.chime: "drum", story.minutes: "5", story.about: "dontcare"}]
      - ["Starting.", "He's not in his pyjamas. Timer to 9.", {timer.minutes: "9"}]
    - - ["", "read The Sleepy Volcano", {story.tale: "The Sleepy Volcano"}]
      - ["Then a quiz on volcanoes?", "no its bedtime", {}]
- name: diy_store_helper
  services:
    - name: aisle_finder
      slots:
        - {name: product}
        - {name: branch}
        - {name: brand}
    - name: tool_hire
      slots:
        - {name: tool}
        - {name: branch}
        - {name: start, type: date}
        - {name: days, type: integer}
    - name: paint_mix
      slots:
        - {name: colour}
        - {name: litres, type: number}
        - {name: finish, choices: ["matt", "satin", "gloss"]}
        - {name: collect, type: date}
  dialogues:
    - - ["", "Floor sander from Saturday.", {tool_hire.tool: "Floor sander", tool_hire.start: "Saturday"}]
      - ["Stockport has one, 2 days minimum.", "Both fine. Mix me 5 litres of Pebble Grey to pick up with it.", {tool_hire.branch: "Stockport", tool_hire.days: "2", paint_mix.litres: "5", paint_mix.colour: "Pebble Grey", paint_mix.collect: "Saturday"}]
      - ["Which finish?", "No shine at all. Where's the masking tape in that shop?", {paint_mix.finish: "matt", aisle_finder.product: "masking tape", aisle_finder.branch: "Stockport"}]
    - - ["", "where are the drill bits at Mesa", {aisle_finder.product: "drill bits", aisle_finder.branch: "Mesa"}]
      - ["Aisle 14. Looking for Torvik?", "any make. i need to rent a tile saw from Tempe for 3 days", {aisle_finder.brand: "dontcare", tool_hire.tool: "tile saw", tool_hire.branch: "Tempe", tool_hire.days: "3"}]
      - ["Reserved.", "aisle 14 is by the lumber right", {}]
    - - ["Paint desk.", "2.5 litres of Sage Mist.", {paint_mix.litres: "2.5", paint_mix.colour: "Sage Mist"}]
      - ["In gloss?", "Goodness, no; I'll ask my decorator. Could I hire a steamer on 4 May?", {tool_hire.tool: "steamer", tool_hire.start: "4 May"}]
      - ["Yes.", "He's texted. Satin, and he wants 4 litres.", {paint_mix.finish: "satin", paint_mix.litres: "4"}]
    - - ["", "I rent a ladder for 1 day.", {tool_hire.tool: "ladder", tool_hire.days: "1"}]
      - ["From Monday?", "Yes. Paint I take already on Friday.", {tool_hire.start: "Monday", paint_mix.collect: "Friday"}]
      - ["What colour?", "My wife decides between white and cream.", {}]
    - - ["", "Hexley wood glue?", {aisle_finder.brand: "Hexley", aisle_finder.product: "wood glue"}]
      - ["Aisle 6. We hire clamps as well.", "got a shed full", {}]
- name: seaside_concierge_sms
  services:
    - name: surf_lesson
      slots:
        - {name: beach}
        - {name: day, type: date}
        - {name: learners, type: integer}
    - name: outdoor_cinema
      slots:
        - {name: picture, description: "film shown"}
        - {name: day, type: date}
        - {name: deckchairs, description: "seats", type: integer}
    - name: uv_index
      slots:
        - {name: beach}
        - {name: day, type: date}
        - {name: hour, type: time}
  dialogues:
    - - ["", "surf lesson for 3 at Polzeath", {surf_lesson.learners: "3", surf_lesson.beach: "Polzeath"}]
      - ["Thursday has space.", "book it. how strong is the sun there then, around noon", {surf_lesson.day: "Thursday", uv_index.beach: "Polzeath", uv_index.day: "Thursday", uv_index.hour: "noon"}]
      - ["Index 7.", "factor 50 it is", {}]
    - - ["", "What's the film on Friday?", {outdoor_cinema.day: "Friday"}]
      - ["Summer of the Gull.", "Five chairs for that, and the same five for surfing Sunday.", {outdoor_cinema.picture: "Summer of the Gull", outdoor_cinema.deckchairs: ["Five", "5"], surf_lesson.learners: ["Five", "5"], surf_lesson.day: "Sunday"}]
      - ["Booked.", "Nan says she's not getting in the sea. Four surfers.", {surf_lesson.learners: ["Four", "4"]}]
    - - ["Text us a question.", "UV at Manly 2pm", {uv_index.beach: "Manly", uv_index.hour: "2pm"}]
      - ["It's 11. A lesson there?", "we'd fry. 2 for the movie tonight instead", {outdoor_cinema.deckchairs: "2", outdoor_cinema.day: "tonight"}]
      - ["It's Reef Patrol.", "never heard of it, any good?", {}]
    - - ["", "One person to learn surf, 9 August.", {surf_lesson.learners: ["One", "1"], surf_lesson.day: "9 August"}]
      - ["At Praia Norte?", "Yes. Cinema also, on 11 August, the film doesn't matter.", {surf_lesson.beach: "Praia Norte", outdoor_cinema.day: "11 August", outdoor_cinema.picture: "dontcare"}]
      - ["One chair?", "No, 6, with my host family.", {outdoor_cinema.deckchairs: "6"}]
    - - ["", "uv tomorrow", {uv_index.day: "tomorrow"}]
      - ["Low. Surf lessons are half price tomorrow.", "tempting but my shoulder's still bad", {}]
- name: flatmate_bot
  services:
    - name: pay_back
      slots:
        - {name: mate, description: "who is repaid"}
        - {name: amount, type: number}
        - {name: for_what, description: "what the money covers"}
    - name: buzzer
      description: let someone into the building
      slots:
        - {name: visitor}
        - {name: day, type: date}
        - {name: time, type: time}
    - name: movie_vote
      slots:
        - {name: title}
        - {name: genre}
        - {name: day, description: "night of the screening", type: date}
  dialogues:
    - - ["", "i owe Saoirse for the wifi, pay her", {pay_back.mate: "Saoirse", pay_back.for_what: "wifi"}]
      - ["Your share is 14.", "send that. and buzz Niall in friday at 7", {pay_back.amount: "14", buzzer.visitor: "Niall", buzzer.day: "friday", buzzer.time: "7"}]
      - ["Will do.", "put a heist film up for the vote that night", {movie_vote.genre: "heist", movie_vote.day: "friday"}]
    - - ["", "Propose a rom-com for Sunday.", {movie_vote.genre: "rom-com", movie_vote.day: "Sunday"}]
      - ["Two Left Shoes?", "Perfect. The plumber needs letting in Monday at 8.", {movie_vote.title: "Two Left Shoes", buzzer.visitor: "plumber", buzzer.day: "Monday", buzzer.time: "8"}]
      - ["Added.", "Hope he's cheaper than the 120 last time.", {}]
    - - ["Yo.", "let Tariq in tomorrow", {buzzer.visitor: "Tariq", buzzer.day: "tomorrow"}]
      - ["At 5, like before?", "dunno when yet. send him 9 for kebabs", {pay_back.mate: "Tariq", pay_back.amount: "9", pay_back.for_what: "kebabs"}]
      - ["Sent.", "hes just said 6:30", {buzzer.time: "6:30"}]
    - - ["", "22 to Beatriz.", {pay_back.amount: "22", pay_back.mate: "Beatriz"}]
      - ["For groceries?", "For detergent. And my vote is Night Ferry, any day.", {pay_back.for_what: "detergent", movie_vote.title: "Night Ferry", movie_vote.day: "dontcare"}]
      - ["Recorded.", "Did Beatriz vote for horror again?", {}]
    - - ["", "vote anime", {movie_vote.genre: "anime"}]
      - ["Counted. Kofi says you owe him 5.", "i paid that in cash, he's dreaming", {}]
- name: race_day_app
  services:
    - name: runner_lookup
      slots:
        - {name: runner, description: "person tracked"}
        - {name: bib, type: integer}
        - {name: race, choices: ["10k", "half", "marathon"]}
    - name: cheer
      description: put a message on a roadside screen
      slots:
        - {name: runner, description: "who it is for"}
        - {name: words}
        - {name: mile, description: "screen position", type: integer}
    - name: next_year
      description: enter next year's event
      slots:
        - {name: entrant}
        - {name: race, choices: ["10k", "half", "marathon"]}
        - {name: shirt, choices: ["S", "M", "L"]}
  dialogues:
    - - ["", "Where's Moira Keane in the marathon?", {runner_lookup.runner: "Moira Keane", runner_lookup.race: "marathon"}]
      - ["Bib 4120?", "That's her. Put Go on Mum on the screen at mile 20 for her.", {runner_lookup.bib: "4120", cheer.words: "Go on Mum", cheer.mile: "20", cheer.runner: "Moira Keane"}]
      - ["Queued.", "I'm inspired. Enter me for the 10k next year.", {next_year.race: "10k"}]
    - - ["", "sign up Devan Pillai for the half", {next_year.entrant: "Devan Pillai", next_year.race: "half"}]
      - ["Medium shirt?", "yes. also track bib 877 in the 10k", {next_year.shirt: "M", runner_lookup.bib: "877", runner_lookup.race: "10k"}]
      - ["They're at mile 4.", "already? wow", {}]
    - - ["Race info.", "A cheer for Lars.", {cheer.runner: "Lars"}]
      - ["At mile 11?", "He passed it already. Look him up for me.", {runner_lookup.runner: "Lars"}]
      - ["He is at mile 12.", "Then show it at 13.", {cheer.mile: "13"}]
    - - ["", "Find Tanisha Cole, she's doing the half.", {runner_lookup.runner: "Tanisha Cole", runner_lookup.race: "half"}]
      - ["She finished in 1:48.", "Enter her in the same one next year, small shirt.", {next_year.entrant: "Tanisha Cole", next_year.race: "half", next_year.shirt: "S"}]
      - ["Entered.", "Could she switch to the marathon later if she wanted?", {}]
    - - ["", "track 2056", {runner_lookup.bib: "2056"}]
      - ["Mile 7. Send a cheer?", "he'd die of embarrassment", {}]
