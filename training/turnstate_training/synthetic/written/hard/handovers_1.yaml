# Model-written and model-labelled.
- name: living_room_hub
  services:
    - name: music
      description: play songs on a speaker
      slots:
        - {name: track, description: "title of the song"}
        - {name: artist, description: "who performs it"}
        - {name: genre, description: "style of music"}
        - {name: room, description: "where it plays", choices: ["lounge", "kitchen", "bedroom"]}
    - name: film
      description: stream a film
      slots:
        - {name: title, description: "name of the film"}
        - {name: genre, description: "kind of film"}
        - {name: starring, description: "an actor in it"}
        - {name: subtitles, description: "show captions", type: boolean}
    - name: lights
      slots:
        - {name: room, description: "whose lamps to change", choices: ["lounge", "kitchen", "bedroom"]}
        - {name: brightness, description: "percent", type: integer}
        - {name: colour, description: "tint of the bulbs"}
  dialogues:
    - - ["", "Put some country on in the kitchen", {music.genre: "country", music.room: "kitchen"}]
      - ["How about Gravel and Gold?", "That'll do. And find me a western to watch later.", {music.track: "Gravel and Gold", film.genre: "western"}]
      - ["There's Noon at Dry Fork.", "How long does it run?", {}]
    - - ["", "any good thriller tonight?", {film.genre: "thriller"}]
      - ["The Ninth Tenant is popular.", "nah cant be bothered with a film, just play jazz", {music.genre: "jazz"}]
      - ["Which speaker?", "bedroom, and dim the lamps in there to 15", {music.room: "bedroom", lights.room: "bedroom", lights.brightness: "15"}]
    - - ["What would you like to hear?", "Something by Odessa Quill.", {music.artist: "Odessa Quill"}]
      - ["I have Paper Harbour.", "Lovely, play it. She acts too, so look for a film with her in.", {music.track: "Paper Harbour", film.starring: "Odessa Quill"}]
      - ["She is in Winter Lodgers.", "We'll watch that, with captions.", {film.title: "Winter Lodgers", film.subtitles: "yes"}]
    - - ["", "lounge lights amber please", {lights.room: "lounge", lights.colour: "amber"}]
      - ["Done. Shall I lower them to 40 percent?", "no leave that, play Blue Marigold", {music.track: "Blue Marigold"}]
      - ["In the lounge?", "no i'm off to the kitchen, play it there", {music.room: "kitchen"}]
      - ["Playing.", "bit loud but i love this one", {}]
    - - ["", "I am wanting a comedy with Tarun Bhide.", {film.genre: "comedy", film.starring: "Tarun Bhide"}]
      - ["Uncle Returns fits.", "Okay that one. Till dinner is ready kindly play ghazal songs.", {film.title: "Uncle Returns", music.genre: "ghazal"}]
      - ["Playing now.", "For the movie, switch subtitles on, my father cannot hear well.", {film.subtitles: "yes"}]
- name: pocket_wallet
  services:
    - name: send
      description: pay another person
      slots:
        - {name: payee, description: "who gets the money"}
        - {name: amount, description: "sum to pay", type: number}
        - {name: source, description: "what funds it", choices: ["balance", "debit card", "credit card"]}
        - {name: private, description: "hide it from the feed", type: boolean}
    - name: request
      description: ask someone for money
      slots:
        - {name: payer, description: "who is asked"}
        - {name: amount, description: "sum asked for", type: number}
        - {name: note, description: "what it is for"}
    - name: reminder
      slots:
        - {name: task, description: "what to be reminded of"}
        - {name: day, type: date}
        - {name: at, type: time}
  dialogues:
    - - ["", "Pay Lorcan $46 off my debit card", {send.payee: "Lorcan", send.amount: "$46", send.source: "debit card"}]
      - ["Should I hide it from your feed?", "Yeah, and hit up Denise for $23", {send.private: "yes", request.payer: "Denise", request.amount: "$23"}]
      - ["Any note for Denise?", "Just put gas. Oh, Lorcan's should be $48.", {request.note: "gas", send.amount: "$48"}]
    - - ["", "ask yusuf for £70 for the tickets", {request.payer: "yusuf", request.amount: "£70", request.note: "tickets"}]
      - ["Requested.", "now send the same amount to bea", {send.amount: "£70", send.payee: "bea"}]
      - ["From your balance?", "is there a fee if i use the credit card", {}]
    - - ["Hello.", "I need to send something to Mrs Okafor.", {send.payee: "Mrs Okafor"}]
      - ["Last month you sent 120. The same again?", "Yes please, and remind me on Monday to check the meter.", {send.amount: "120", reminder.day: "Monday", reminder.task: "check the meter"}]
      - ["Would 9am suit?", "I'm driving then. 6pm.", {reminder.at: "6pm"}]
    - - ["", "remind me to chase the rent at 8 tonight", {reminder.task: "chase the rent", reminder.at: "8", reminder.day: "tonight"}]
      - ["Set. I could request 400 from Piotr now.", "not him, hes paid. i owe him 12 though so send that", {send.payee: "Piotr", send.amount: "12"}]
      - ["Ready to send.", "ta", {}]
    - - ["", "Request 35 from Anneke.", {request.amount: "35", request.payer: "Anneke"}]
      - ["Anything more?", "I also want to make a payment, to a different person.", {}]
      - ["To whom?", "Gus. Whichever card or balance, I don't mind.", {send.payee: "Gus", send.source: "dontcare"}]
      - ["How much?", "90, and take the figure off Anneke's until I find the receipt.", {send.amount: "90", request.amount: CLEAR}]
- name: weekend_away
  services:
    - name: Forecast
      description: look up the weather
      slots:
        - {name: city, description: "place to check"}
        - {name: date, description: "day to check", type: date}
        - {name: units, choices: ["celsius", "fahrenheit"]}
    - name: Coach
      description: intercity coach seats
      slots:
        - {name: fromCity, description: "where the trip starts"}
        - {name: toCity, description: "where it ends"}
        - {name: date, description: "day of travel", type: date}
        - {name: departs, description: "leaving time", type: time}
        - {name: seats, description: "number of passengers", type: integer}
    - name: Guesthouse
      slots:
        - {name: city, description: "town to stay in"}
        - {name: name, description: "the property"}
        - {name: checkIn, description: "first night", type: date}
        - {name: guests, description: "people staying", type: integer}
        - {name: nights, description: "length of stay", type: integer}
  dialogues:
    - - ["", "What's it going to be like in Tenby on Saturday?", {Forecast.city: "Tenby", Forecast.date: "Saturday"}]
      - ["Sunny and 21.", "Get me two coach seats there for that day, then.", {Coach.seats: ["two", "2"], Coach.toCity: "Tenby", Coach.date: "Saturday"}]
      - ["There is an 08:20 from Swansea.", "Ideal. We'll want a room too, both of us, one night.", {Coach.departs: "08:20", Coach.fromCity: "Swansea", Guesthouse.guests: ["two", "2"], Guesthouse.nights: ["one", "1"], Guesthouse.city: "Tenby"}]
    - - ["", "coach from Dubbo to Orange, 4 March", {Coach.fromCity: "Dubbo", Coach.toCity: "Orange", Coach.date: "4 March"}]
      - ["The 6:05am has space.", "too early mate. what's the weather doing in Bathurst on 6 March", {Forecast.city: "Bathurst", Forecast.date: "6 March"}]
      - ["Showers, 18 degrees.", "figures, it poured last Easter too", {}]
    - - ["", "I search a guesthouse in Graz for 3 persons.", {Guesthouse.city: "Graz", Guesthouse.guests: "3"}]
      - ["Haus Lindner has good reviews.", "We take it. Also a bus from Maribor, but only 1 seat, the others drive.", {Guesthouse.name: "Haus Lindner", Coach.fromCity: "Maribor", Coach.seats: "1", Coach.toCity: "Graz"}]
      - ["Which day is the bus?", "June 9, and we check in the same day.", {Coach.date: "June 9", Guesthouse.checkIn: "June 9"}]
    - - ["Where to?", "Duluth by bus on Friday.", {Coach.toCity: "Duluth", Coach.date: "Friday"}]
      - ["I have 1:40 pm.", "Sold. Is it snowing there Sunday? In Fahrenheit.", {Coach.departs: "1:40 pm", Forecast.city: "Duluth", Forecast.date: "Sunday", Forecast.units: "fahrenheit"}]
      - ["Heavy snow from Friday on.", "Yikes, I'll ride up Thursday instead.", {Coach.date: "Thursday"}]
    - - ["", "need 4 nights in Whitby from 2 Oct", {Guesthouse.nights: "4", Guesthouse.city: "Whitby", Guesthouse.checkIn: "2 Oct"}]
      - ["Abbey Steps House is free.", "hmm let me think. do you do coaches as well?", {}]
      - ["Yes. To Whitby?", "no separate trip, to Hull on 20 Nov", {Coach.toCity: "Hull", Coach.date: "20 Nov"}]
- name: car_dashboard
  services:
    - name: nav
      description: route guidance
      slots:
        - {name: dest, description: "Place to drive to."}
        - {name: avoid_tolls, description: "Whether to keep off toll roads.", type: boolean}
        - {name: arrive_by, description: "Time to be there.", type: time}
    - name: text
      description: dictate a text message
      slots:
        - {name: to, description: "Contact who receives it."}
        - {name: body, description: "Words of the message."}
        - {name: app, description: "How it is sent.", choices: ["sms", "chat app"]}
    - name: climate
      slots:
        - {name: temp, description: "Cabin temperature.", type: integer}
        - {name: zone, description: "Which seats.", choices: ["driver", "passenger", "rear"]}
        - {name: fan, description: "Blower level.", type: integer}
  dialogues:
    - - ["", "take me to fernhill library", {nav.dest: "fernhill library"}]
      - ["Shall I skip the toll bridge?", "yes and text marnie saying meet me at the station", {nav.avoid_tolls: "yes", text.to: "marnie", text.body: "meet me at the station"}]
      - ["Ready to send.", "read it back to me", {}]
    - - ["", "Set my side to 19.", {climate.zone: "driver", climate.temp: "19"}]
      - ["Fan on 3?", "Fine. Get me to Calder Retail Park by 5.", {climate.fan: "3", nav.dest: "Calder Retail Park", nav.arrive_by: "5"}]
      - ["Route started.", "Still chilly, go up to 22.", {climate.temp: "22"}]
    - - ["", "Message Dad: I'll reach Lakeview Clinic by 4:15", {text.to: "Dad", text.body: "I'll reach Lakeview Clinic by 4:15"}]
      - ["As a plain SMS?", "Correct. Now navigate there, arriving by that time.", {text.app: "sms", nav.dest: "Lakeview Clinic", nav.arrive_by: "4:15"}]
    - - ["Where to?", "uh the airport by 7:30", {nav.dest: "airport", nav.arrive_by: "7:30"}]
      - ["Want me to tell Jo you're on the way?", "no don't the kids are boiling in the back make it 17 for them", {climate.zone: "rear", climate.temp: "17"}]
      - ["Cooling now.", "how much would the tolls come to", {}]
      - ["About six dollars.", "oh that's nothing use them", {nav.avoid_tolls: "no"}]
    - - ["", "Send Ravi a message on the chat app", {text.to: "Ravi", text.app: "chat app"}]
      - ["Saying what?", "Say running late. Then directions to Meena's house.", {text.body: "running late", nav.dest: "Meena's house"}]
      - ["Twenty minutes to go.", "That message should go to Meena, sorry, not Ravi.", {text.to: "Meena"}]
- name: evening_out
  services:
    - name: gig
      description: live music tickets
      slots:
        - {name: act, description: "performer"}
        - {name: town, description: "where the show is"}
        - {name: day, description: "show date", type: date}
        - {name: qty, description: "tickets", type: integer}
    - name: table
      description: reserve a restaurant
      slots:
        - {name: venue, description: "restaurant name"}
        - {name: cuisine, description: "type of food"}
        - {name: day, description: "date of the meal", type: date}
        - {name: time, description: "sitting", type: time}
        - {name: covers, description: "diners", type: integer}
    - name: cab
      slots:
        - {name: dropoff, description: "destination"}
        - {name: pickup_time, type: time}
        - {name: riders, type: integer}
  dialogues:
    - - ["", "Who's playing in Leeds on the 18th?", {gig.town: "Leeds", gig.day: "the 18th"}]
      - ["The Tin Herons are.", "Brilliant, five tickets, and a Korean place for all of us that evening.", {gig.act: "Tin Herons", gig.qty: ["five", "5"], table.cuisine: "Korean", table.covers: ["five", "5"], table.day: "the 18th"}]
      - ["Sora House at 6pm?", "Yes to both. Book a cab there for 5:30.", {table.venue: "Sora House", table.time: "6pm", cab.dropoff: "Sora House", cab.pickup_time: "5:30"}]
    - - ["", "table for 7 at Mezzaluna thursday", {table.covers: "7", table.venue: "Mezzaluna", table.day: "thursday"}]
      - ["They have only 9:45.", "way too late. while i think, 2 tix for Nadia Frost on sunday", {gig.qty: "2", gig.act: "Nadia Frost", gig.day: "sunday"}]
      - ["Held.", "ok try wednesday for the dinner", {table.day: "wednesday"}]
    - - ["Good evening.", "A taxi to the Corn Exchange for three, please.", {cab.dropoff: "Corn Exchange", cab.riders: ["three", "3"]}]
      - ["One can come at 7:10.", "Good. And a table somewhere afterwards at 10:15; there'll be six by then.", {cab.pickup_time: "7:10", table.time: "10:15", table.covers: ["six", "6"]}]
      - ["Any cuisine?", "We eat everything.", {table.cuisine: "dontcare"}]
      - ["Ember Yard, perhaps?", "Is that the one that used to be Greek?", {}]
    - - ["", "4 for Los Faroles in Austin", {gig.qty: "4", gig.act: "Los Faroles", gig.town: "Austin"}]
      - ["They play May 2.", "Grab those. Can you do restaurants too?", {gig.day: "May 2"}]
      - ["Sure. Same night?", "Nope, it's my anniversary, May 16, just us two.", {table.day: "May 16", table.covers: ["two", "2"]}]
    - - ["", "Ethiopian for eight people at 8.", {table.cuisine: "Ethiopian", table.covers: ["eight", "8"], table.time: "8"}]
      - ["Addis Corner can do that. Need a ride?", "Book it, but no ride, we live 5 minutes away.", {table.venue: "Addis Corner"}]
      - ["Booked.", "Cheers, see you at 8.", {}]
- name: audio_companion
  services:
    - name: podcast
      slots:
        - {name: show, description: "podcast name"}
        - {name: topic, description: "subject it covers"}
        - {name: speed, description: "playback rate", type: number}
        - {name: device, description: "output", choices: ["phone", "earbuds", "smart speaker"]}
    - name: audiobook
      slots:
        - {name: title, description: "book name"}
        - {name: category, description: "shelf it is on"}
        - {name: chapter, description: "where to start", type: integer}
        - {name: speed, description: "narration rate", type: number}
        - {name: device, description: "output", choices: ["phone", "earbuds", "smart speaker"]}
  dialogues:
    - - ["", "find a podcast on economics", {podcast.topic: "economics"}]
      - ["Try Margin Notes.", "sure queue it. i also want a history audiobook", {podcast.show: "Margin Notes", audiobook.category: "history"}]
      - ["The Salt Roads is well rated.", "who narrates", {}]
    - - ["", "Resume A Lantern for Ines at chapter 12, at 1.25.", {audiobook.title: "A Lantern for Ines", audiobook.chapter: "12", audiobook.speed: "1.25"}]
      - ["On your earbuds?", "Please. After that play Night Desk, the podcast, just as fast.", {audiobook.device: "earbuds", podcast.show: "Night Desk", podcast.speed: "1.25"}]
      - ["Queued.", "I've heard this bit. Skip to 13.", {audiobook.chapter: "13"}]
    - - ["What shall I play?", "A book. Fantasy.", {audiobook.category: "Fantasy"}]
      - ["Crown of Reeds?", "Read it already. Give me a podcast about gardening in the meantime.", {podcast.topic: "gardening"}]
      - ["Muddy Boots has a new episode.", "Go on then, out loud on the speaker.", {podcast.show: "Muddy Boots", podcast.device: "smart speaker"}]
    - - ["", "Offside Hour podcast on my phone at 2x", {podcast.show: "Offside Hour", podcast.device: "phone", podcast.speed: "2"}]
      - ["Playing.", "line up my book Glass Orchard too but at 0.9, same device", {audiobook.title: "Glass Orchard", audiobook.speed: "0.9", audiobook.device: "phone"}]
    - - ["", "Is there some podcast about philosophy?", {podcast.topic: "philosophy"}]
      - ["Big If is one.", "Maybe later. Show me audiobooks of this same subject.", {audiobook.category: "philosophy"}]
      - ["The Patient Mind is nine hours long.", "I start this one, chapter 1. And for podcasts any subject is okay now.", {audiobook.title: "The Patient Mind", audiobook.chapter: "1", podcast.topic: "dontcare"}]
      - ["Starting.", "Thank you much.", {}]
- name: clinic_portal
  services:
    - name: appointment
      description: see a doctor
      slots:
        - {name: doctor, description: "clinician's name"}
        - {name: date, description: "day of the visit", type: date}
        - {name: time, description: "start of the visit", type: time}
        - {name: mode, choices: ["in person", "video", "phone"]}
    - name: pill_alarm
      description: medication reminders
      slots:
        - {name: drug, description: "medicine to take"}
        - {name: time, description: "when the alert rings", type: time}
        - {name: start, description: "first day of alerts", type: date}
    - name: inbox
      description: write to a member of staff
      slots:
        - {name: recipient, description: "who reads it"}
        - {name: subject, description: "what it concerns"}
        - {name: urgent, type: boolean}
  dialogues:
    - - ["", "I'd like to see Dr Amadi on Tuesday.", {appointment.doctor: "Dr Amadi", appointment.date: "Tuesday"}]
      - ["She has 10:40.", "That's fine, and could you nudge me at 9pm each night for my ramipril?", {appointment.time: "10:40", pill_alarm.time: "9pm", pill_alarm.drug: "ramipril"}]
      - ["Starting when?", "The day I see her.", {pill_alarm.start: "Tuesday"}]
    - - ["", "video visit w Dr Szabo pls", {appointment.mode: "video", appointment.doctor: "Dr Szabo"}]
      - ["His first opening is August 29.", "cant wait that long. message him about my rash, flag it as urgent", {inbox.recipient: "Dr Szabo", inbox.subject: "rash", inbox.urgent: "yes"}]
      - ["Sent.", "does he normally answer by friday", {}]
    - - ["", "Write to Nurse Pell about my lab results. No hurry.", {inbox.recipient: "Nurse Pell", inbox.subject: "lab results", inbox.urgent: "no"}]
      - ["Would you like an appointment with her as well?", "With Dr Lindqvist, rather. I'll come in.", {appointment.doctor: "Dr Lindqvist", appointment.mode: "in person"}]
      - ["Monday at 2:15?", "Done. And send that note to him instead of the nurse.", {appointment.date: "Monday", appointment.time: "2:15", inbox.recipient: "Dr Lindqvist"}]
    - - ["How may I help?", "Set an alert for thyroxine from tomorrow.", {pill_alarm.drug: "thyroxine", pill_alarm.start: "tomorrow"}]
      - ["Most people choose 7am.", "7am is good only. Also one telephone consultation on 11 Jan at 4pm.", {pill_alarm.time: "7am", appointment.mode: "phone", appointment.date: "11 Jan", appointment.time: "4pm"}]
      - ["With whom?", "Whoever is free.", {appointment.doctor: "dontcare"}]
    - - ["", "Book me in for noon on 3 April.", {appointment.time: "noon", appointment.date: "3 April"}]
      - ["Booked. Do you want alerts for your insulin?", "No, my wife sees to that.", {}]
