# Model-written and model-labelled.
- name: condo_concierge
  services:
    - name: roof_terrace
      description: private use of the roof
      slots:
        - {name: date, description: "day", type: date}
        - {name: from_time, description: "start", type: time}
        - {name: until_time, description: "end", type: time}
        - {name: guests, description: "people", type: integer}
    - name: guest_parking
      slots:
        - {name: date, description: "day the space is needed", type: date}
        - {name: from_time, description: "car arrives", type: time}
        - {name: until_time, description: "car leaves", type: time}
        - {name: cars, description: "spaces", type: integer}
    - name: repair
      slots:
        - {name: fault, description: "what's wrong in the unit"}
        - {name: date, description: "visit day", type: date}
        - {name: from_time, description: "visit time", type: time}
        - {name: enter_if_out, description: "may we use our key", type: boolean}
  dialogues:
    - - ["", "Can I have the roof on Saturday from 6 to 10?", {roof_terrace.date: "Saturday", roof_terrace.from_time: "6", roof_terrace.until_time: "10"}]
      - ["How many people?", "18", {roof_terrace.guests: "18"}]
      - ["Reserved.", "I'll need parking for them, same day and hours.", {guest_parking.date: "Saturday", guest_parking.from_time: "6", guest_parking.until_time: "10"}]
      - ["How many?", "4", {guest_parking.cars: "4"}]
      - ["Done.", "Let the cars stay until 11, people linger.", {guest_parking.until_time: "11"}]
      - ["Extended.", "Also I have a broken dishwasher. Can someone come Thursday?", {repair.fault: "broken dishwasher", repair.date: "Thursday"}]
      - ["At 9? May we let ourselves in?", "9 is good, and go right ahead.", {repair.from_time: "9", repair.enter_if_out: "yes"}]
      - ["Logged.", "The party's grown to 22.", {roof_terrace.guests: "22"}]
    - - ["Concierge.", "got a noisy radiator", {repair.fault: "noisy radiator"}]
      - ["When can we come?", "monday, any time, but only if i'm home", {repair.date: "monday", repair.from_time: "dontcare", repair.enter_if_out: "no"}]
      - ["Okay.", "my sister needs one parking spot", {guest_parking.cars: "one"}]
      - ["Which day?", "wednesday", {guest_parking.date: "wednesday"}]
      - ["Hours?", "leaving at 5, getting here at noon", {guest_parking.until_time: "5", guest_parking.from_time: "noon"}]
      - ["Held.", "do the radiator the day she's here, i've got it off work", {repair.date: "wednesday"}]
      - ["Moved.", "thanks", {}]
    - - ["", "Roof for eight people and two parking spaces, both on July 4.", {roof_terrace.guests: "eight", guest_parking.cars: "two", roof_terrace.date: "July 4", guest_parking.date: "July 4"}]
      - ["When do you want the roof?", "From 7pm.", {roof_terrace.from_time: "7pm"}]
      - ["Until?", "The fireworks are at 9:30, so 10:30pm.", {roof_terrace.until_time: "10:30pm"}]
      - ["And the cars arrive?", "5pm", {guest_parking.from_time: "5pm"}]
      - ["Leaving?", "When the roof booking ends.", {guest_parking.until_time: "10:30pm"}]
      - ["Someone has the roof until 7:30pm. Start then?", "All right.", {roof_terrace.from_time: "7:30pm"}]
      - ["Thanks.", "No problem.", {}]
    - - ["Good evening.", "Three visitor bays for tomorrow please", {guest_parking.cars: "Three", guest_parking.date: "tomorrow"}]
      - ["From what time?", "Before that, I need to report a jammed balcony door", {repair.fault: "jammed balcony door"}]
      - ["I can send someone on Friday at 8.", "Friday yes, 8 no. 1pm", {repair.date: "Friday", repair.from_time: "1pm"}]
      - ["Fine. Now, when do the cars come?", "2pm", {guest_parking.from_time: "2pm"}]
      - ["The roof is free tomorrow if you'd like it.", "It's meant to rain, we'll stay in", {}]
      - ["Of course.", "They're sharing lifts so two bays will do", {guest_parking.cars: "two"}]
      - ["Changed.", "And drop the time for the door, I'll confirm on Thursday", {repair.from_time: "CLEAR"}]
- name: dive_resort
  services:
    - name: boat_dive
      slots:
        - {name: site, description: "reef or wreck"}
        - {name: dt, description: "dive day", type: date}
        - {name: pax, description: "divers", type: integer}
        - {name: nitrox, description: "enriched air", type: boolean}
    - name: whale_watch
      description: sightseeing cruise
      slots:
        - {name: dt, description: "day", type: date}
        - {name: dep_tm, description: "sailing time", type: time}
        - {name: pax, description: "passengers", type: integer}
    - name: bungalow
      description: rooms on the beach
      slots:
        - {name: dt, description: "arrival", type: date}
        - {name: nts, description: "nights", type: integer}
        - {name: pax, description: "guests", type: integer}
        - {name: grade, description: "price level", choices: ["backpacker", "comfort", "deluxe"]}
  dialogues:
    - - ["", "Bungalow for 3, arriving 10 March, five nights.", {bungalow.pax: "3", bungalow.dt: "10 March", bungalow.nts: "five"}]
      - ["Which grade?", "Your nicest.", {bungalow.grade: "deluxe"}]
      - ["Held.", "We want to dive on 11 March.", {boat_dive.dt: "11 March"}]
      - ["How many?", "2", {boat_dive.pax: "2"}]
      - ["The boat goes to Manta Point that day.", "Perfect. Normal air is fine.", {boat_dive.site: "Manta Point", boat_dive.nitrox: "no"}]
      - ["Okay.", "And whales on 13 March for everyone in the room.", {whale_watch.dt: "13 March", whale_watch.pax: "3"}]
      - ["7am or 2pm?", "2pm. Make it six nights, too.", {whale_watch.dep_tm: "2pm", bungalow.nts: "six"}]
    - - ["Hi!", "whale trip sunday x4", {whale_watch.dt: "sunday", whale_watch.pax: "4"}]
      - ["Time?", "don't care", {whale_watch.dep_tm: "dontcare"}]
      - ["Okay.", "same people want to do the Liberty Wreck", {boat_dive.pax: "4", boat_dive.site: "Liberty Wreck"}]
      - ["Day?", "monday", {boat_dive.dt: "monday"}]
      - ["Nitrox?", "yep 32 percent", {boat_dive.nitrox: "yes"}]
      - ["Booked.", "one of us has a cold and can't go under, 3", {boat_dive.pax: "3"}]
      - ["And the whales?", "still all of us", {}]
    - - ["", "I like to dive on Friday, 1 person.", {boat_dive.dt: "Friday", boat_dive.pax: "1"}]
      - ["Shark Alley or Coral Garden?", "Not sharks please. The other.", {boat_dive.site: "Coral Garden"}]
      - ["The boat leaves early.", "Then I need cheapest room, from Thursday.", {bungalow.grade: "backpacker", bungalow.dt: "Thursday"}]
      - ["How many nights?", "2", {bungalow.nts: "2"}]
      - ["And guests?", "Two, my girlfriend comes but doesn't dive.", {bungalow.pax: "Two"}]
      - ["She could see the whales on Friday at 8:30.", "Good idea, book her. One ticket.", {whale_watch.dt: "Friday", whale_watch.dep_tm: "8:30", whale_watch.pax: "One"}]
      - ["Done.", "She wants better room, the middle one.", {bungalow.grade: "comfort"}]
    - - ["Reception.", "We check in on the 5th and want to dive on the 6th", {bungalow.dt: "the 5th", boat_dive.dt: "the 6th"}]
      - ["How many of you?", "Six for both", {bungalow.pax: "Six", boat_dive.pax: "Six"}]
      - ["Any site in mind?", "We've each got 200 dives, we're happy anywhere", {boat_dive.site: "dontcare"}]
      - ["Nitrox is $10 a tank.", "We'll skip it", {boat_dive.nitrox: "no"}]
      - ["How long are you staying?", "4 nights", {bungalow.nts: "4"}]
      - ["Great.", "Flight changed, we now arrive the 6th, so dive the 7th", {bungalow.dt: "the 6th", boat_dive.dt: "the 7th"}]
      - ["Updated.", "Appreciate it", {}]
- name: law_firm_reception
  services:
    - name: will_writing
      description: make or update a will
      slots:
        - {name: client, description: "whose will"}
        - {name: solicitor, description: "lawyer seen"}
        - {name: office, description: "branch"}
        - {name: date, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
    - name: conveyancing
      slots:
        - {name: client, description: "buyer or seller"}
        - {name: property, description: "house being bought or sold"}
        - {name: office, description: "branch"}
        - {name: date, description: "appointment day", type: date}
        - {name: time, description: "appointment time", type: time}
  dialogues:
    - - ["", "I'm buying 3 Orchard Rise and need a solicitor.", {conveyancing.property: "3 Orchard Rise"}]
      - ["Your name?", "Neil Sandhu", {conveyancing.client: "Neil Sandhu"}]
      - ["Our Derby office has Tuesday at 10.", "That suits.", {conveyancing.office: "Derby", conveyancing.date: "Tuesday", conveyancing.time: "10"}]
      - ["Booked.", "I ought to make a will too. Same day, same office.", {will_writing.client: "Neil Sandhu", will_writing.date: "Tuesday", will_writing.office: "Derby"}]
      - ["What time?", "11:30", {will_writing.time: "11:30"}]
      - ["With Mrs Archer?", "Fine.", {will_writing.solicitor: "Mrs Archer"}]
      - ["Very good.", "Could the house one be 9:30?", {conveyancing.time: "9:30"}]
    - - ["Good morning.", "My mother Vera Holt needs to update her will.", {will_writing.client: "Vera Holt"}]
      - ["Which solicitor?", "It was Mr Quill in 2009 but she doesn't mind who now.", {will_writing.solicitor: "dontcare"}]
      - ["When?", "20 May at 2. Separately, I'm selling my flat.", {will_writing.date: "20 May", will_writing.time: "2"}]
      - ["Name and address?", "Diane Holt, 7 Marine Court.", {conveyancing.client: "Diane Holt", conveyancing.property: "7 Marine Court"}]
      - ["Which day?", "22 May", {conveyancing.date: "22 May"}]
      - ["Which office?", "Worthing for me, Lewes for Mum.", {conveyancing.office: "Worthing", will_writing.office: "Lewes"}]
      - ["Thank you.", "She naps at 2. Make hers 11.", {will_writing.time: "11"}]
    - - ["", "need a will appt and a house sale appt, both friday", {will_writing.date: "friday", conveyancing.date: "friday"}]
      - ["Name?", "Tony Marino for both", {will_writing.client: "Tony Marino", conveyancing.client: "Tony Marino"}]
      - ["For the will, Ms Patel is free at 9 and Mr Ford at 3.", "the afternoon one", {will_writing.solicitor: "Mr Ford", will_writing.time: "3"}]
      - ["And the sale?", "4:15", {conveyancing.time: "4:15"}]
      - ["Which property?", "21 Hollow Way", {conveyancing.property: "21 Hollow Way"}]
      - ["All booked.", "the deeds have me as Antonio Marino so use that on the sale", {conveyancing.client: "Antonio Marino"}]
      - ["And on the will?", "same", {will_writing.client: "Antonio Marino"}]
    - - ["How may I help?", "A will appointment at your Perth office, please.", {will_writing.office: "Perth"}]
      - ["Would Monday do?", "I'll have to look at my diary. Do you handle house purchases?", {}]
      - ["We do. Which property?", "Glen Cottage.", {conveyancing.property: "Glen Cottage"}]
      - ["Which office?", "Any for that one.", {conveyancing.office: "dontcare"}]
      - ["Day and time?", "Wednesday, noon.", {conveyancing.date: "Wednesday", conveyancing.time: "noon"}]
      - ["Booked.", "Found my diary. Monday's fine for the will.", {will_writing.date: "Monday"}]
      - ["Good.", "But take off Wednesday, it clashes.", {conveyancing.date: "CLEAR"}]
- name: zoo_visitor_services
  services:
    - name: admission
      slots:
        - {name: day, description: "day of entry", type: date}
        - {name: people, description: "tickets", type: integer}
        - {name: donate, description: "add a conservation donation", type: boolean}
    - name: encounter
      description: meet an animal with a keeper
      slots:
        - {name: animal, description: "species"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: people, description: "participants", type: integer}
        - {name: name, description: "name on the certificate"}
    - name: adoption
      slots:
        - {name: animal, description: "species sponsored"}
        - {name: name, description: "name on the pack"}
        - {name: day, description: "pack arrives by", type: date}
        - {name: package, description: "price level", choices: ["bronze", "silver", "gold"]}
    - name: sleepover
      description: spend a night at the zoo
      slots:
        - {name: day, description: "which night", type: date}
        - {name: people, description: "sleepers", type: integer}
        - {name: lodge, description: "where you sleep"}
  dialogues:
    - - ["", "Four tickets for 30 May please.", {admission.people: "Four", admission.day: "30 May"}]
      - ["Add a £2 donation?", "Go on then.", {admission.donate: "yes"}]
      - ["Thank you!", "Can we feed the giraffes that day?", {encounter.animal: "giraffes", encounter.day: "30 May"}]
      - ["Yes. How many?", "2", {encounter.people: "2"}]
      - ["There's 11:15. Whose name on the certificate?", "11:15 is good. Evie Walsh.", {encounter.time: "11:15", encounter.name: "Evie Walsh"}]
      - ["Booked.", "I'd like to adopt the same animal for her as well.", {adoption.animal: "giraffes", adoption.name: "Evie Walsh"}]
      - ["Which package, and by when?", "The cheapest, by 25 May.", {adoption.package: "bronze", adoption.day: "25 May"}]
      - ["Done.", "Her friend's coming, so five through the gate.", {admission.people: "five"}]
    - - ["Zoo bookings.", "overnight stay for 3 on aug 16", {sleepover.people: "3", sleepover.day: "aug 16"}]
      - ["Lion Lodge or Treetop Hut?", "first one", {sleepover.lodge: "Lion Lodge"}]
      - ["Reserved.", "and day tickets for the same ppl", {admission.people: "3"}]
      - ["Which day?", "aug 17", {admission.day: "aug 17"}]
      - ["Would you like to donate?", "not this time", {admission.donate: "no"}]
      - ["We have a penguin encounter too.", "did that last year, thanks", {}]
      - ["No problem.", "my son says the lions will keep him awake, give us the other hut", {sleepover.lodge: "Treetop Hut"}]
    - - ["", "Adopt a red panda for Omar, and a sloth encounter for Layla.", {adoption.animal: "red panda", adoption.name: "Omar", encounter.animal: "sloth", encounter.name: "Layla"}]
      - ["When is the encounter?", "October 9, any time.", {encounter.day: "October 9", encounter.time: "dontcare"}]
      - ["How many taking part?", "One.", {encounter.people: "One"}]
      - ["And when should the pack arrive?", "By the same date. Top package.", {adoption.day: "October 9", adoption.package: "gold"}]
      - ["She'll need admission too.", "Right, two tickets for that day.", {admission.people: "two", admission.day: "October 9"}]
      - ["Added.", "He's gone off pandas. Make his a snow leopard.", {adoption.animal: "snow leopard"}]
      - ["Changed.", "Thank you!", {}]
    - - ["Hello!", "I'd like to meet the meerkats", {encounter.animal: "meerkats"}]
      - ["Saturday at 10 or Sunday at 2?", "The Sunday one", {encounter.day: "Sunday", encounter.time: "2"}]
      - ["For how many?", "3. Can we stay over that night?", {encounter.people: "3", sleepover.day: "Sunday"}]
      - ["Yes. How many staying?", "5", {sleepover.people: "5"}]
      - ["Which lodge?", "Any", {sleepover.lodge: "dontcare"}]
      - ["That's £640 altogether.", "Hmm. Take the date off the overnight, I'll look for a cheaper one", {sleepover.day: "CLEAR"}]
      - ["Monday is £200 less.", "Monday it is", {sleepover.day: "Monday"}]
- name: in_car_assistant
  services:
    - name: navigate
      description: set a route
      slots:
        - {name: destination, description: "where to drive"}
        - {name: arrive_by, description: "must be there at", type: time}
        - {name: tolls, description: "toll roads allowed", type: boolean}
    - name: charge
      slots:
        - {name: station, description: "charging location"}
        - {name: start, description: "plug-in time", type: time}
        - {name: percent, description: "target battery level", type: integer}
    - name: park
      slots:
        - {name: garage, description: "car park"}
        - {name: start, description: "arrival", type: time}
        - {name: hours, description: "stay", type: integer}
        - {name: price, description: "price level", choices: ["low", "mid", "valet"]}
    - name: coffee
      description: order ahead
      slots:
        - {name: drink, description: "beverage"}
        - {name: shop, description: "café"}
        - {name: ready_at, description: "pickup time", type: time}
        - {name: cups, description: "how many", type: integer}
  dialogues:
    - - ["", "take me to county courthouse i need to be there by nine", {navigate.destination: "county courthouse", navigate.arrive_by: "nine"}]
      - ["The fastest route has a toll.", "that's fine", {navigate.tolls: "yes"}]
      - ["Route set.", "find me parking for three hours", {park.hours: "three"}]
      - ["Civic Garage is next door.", "reserve it from eight forty", {park.garage: "Civic Garage", park.start: "eight forty"}]
      - ["Reserved. It has chargers.", "oh plug me in there at the same time", {charge.station: "Civic Garage", charge.start: "eight forty"}]
      - ["To what level?", "eighty", {charge.percent: "eighty"}]
      - ["Okay.", "better make the parking four hours", {park.hours: "four"}]
    - - ["", "Order two lattes", {coffee.cups: "two", coffee.drink: "lattes"}]
      - ["Bean Scene is on your way.", "Yes, for 7:45", {coffee.shop: "Bean Scene", coffee.ready_at: "7:45"}]
      - ["Ordered.", "Navigate there", {navigate.destination: "Bean Scene"}]
      - ["Use the turnpike?", "No, I'm not paying for that", {navigate.tolls: "no"}]
      - ["Your battery is at 18 percent.", "Book a charger at 8:15, anywhere", {charge.start: "8:15", charge.station: "dontcare"}]
      - ["How full?", "90", {charge.percent: "90"}]
      - ["Done.", "Jen wants one too, make it three", {coffee.cups: "three"}]
    - - ["", "charge to 100 at Gretna Services", {charge.percent: "100", charge.station: "Gretna Services"}]
      - ["", "start charging at 1pm", {charge.start: "1pm"}]
      - ["", "and have a flat white ready at that time", {coffee.drink: "flat white", coffee.ready_at: "1pm"}]
      - ["", "any cafe will do", {coffee.shop: "dontcare"}]
      - ["", "then set the route to Glasgow Green arriving by 4pm", {navigate.destination: "Glasgow Green", navigate.arrive_by: "4pm"}]
      - ["", "get me the cheapest parking from that time", {park.price: "low", park.start: "4pm"}]
      - ["", "only charge to 85 actually", {charge.percent: "85"}]
      - ["", "and forget the arrival deadline on the route", {navigate.arrive_by: "CLEAR"}]
    - - ["Ready.", "Parking at Opera Plaza from 7 and a charger at Shell Midtown at 6", {park.garage: "Opera Plaza", park.start: "7", charge.station: "Shell Midtown", charge.start: "6"}]
      - ["How long will you park?", "4", {park.hours: "4"}]
      - ["Which service level?", "Have someone park it for me", {park.price: "valet"}]
      - ["Where should I guide you first?", "To the charger", {navigate.destination: "Shell Midtown"}]
      - ["Would you like a coffee from Java Stop while you wait?", "No, I've had 3 today", {}]
      - ["Traffic is heavy.", "Push the charge to 6:20", {charge.start: "6:20"}]
      - ["And the parking?", "Leave it", {}]
- name: photo_studio_chain
  services:
    - name: portrait
      slots:
        - {name: studio, description: "where the shoot is"}
        - {name: date, description: "shoot day", type: date}
        - {name: time, description: "shoot time", type: time}
        - {name: people, description: "sitters", type: integer}
    - name: makeup
      description: make-up artist
      slots:
        - {name: place, description: "where the artist works"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: people, description: "faces", type: integer}
        - {name: look, description: "style", choices: ["natural", "glam"]}
    - name: framing
      description: frame a picture
      slots:
        - {name: picture, description: "what is framed"}
        - {name: studio, description: "collect from"}
        - {name: date, description: "ready on", type: date}
        - {name: quantity, description: "frames", type: integer}
  dialogues:
    - - ["", "A family portrait for seven on 2 November.", {portrait.people: "seven", portrait.date: "2 November"}]
      - ["Northlight Loft has 2pm.", "We'll have it.", {portrait.studio: "Northlight Loft", portrait.time: "2pm"}]
      - ["Booked.", "Some of us want our faces done there first, same day.", {makeup.place: "Northlight Loft", makeup.date: "2 November"}]
      - ["How many?", "three", {makeup.people: "three"}]
      - ["Time and look?", "12:30, barely there.", {makeup.time: "12:30", makeup.look: "natural"}]
      - ["Lovely.", "My brother's flying in, so eight in the photo.", {portrait.people: "eight"}]
      - ["Great.", "Mum will be thrilled.", {}]
    - - ["Studio, hello.", "need my degree certificate framed", {framing.picture: "degree certificate"}]
      - ["It can be ready on Thursday at Camden.", "ok great, just 1", {framing.date: "Thursday", framing.studio: "Camden", framing.quantity: "1"}]
      - ["Noted.", "could i get headshots when i collect it", {portrait.date: "Thursday", portrait.studio: "Camden"}]
      - ["What time?", "any", {portrait.time: "dontcare"}]
      - ["How many people?", "2, me and my business partner", {portrait.people: "2"}]
      - ["Make-up?", "we'll do our own", {}]
      - ["Okay.", "he can't do thursday. shoot on friday, frame stays", {portrait.date: "friday"}]
    - - ["", "Makeup at 9 and photos at 11, for my daughter's quinceañera.", {makeup.time: "9", portrait.time: "11"}]
      - ["What date?", "April 26 for both.", {makeup.date: "April 26", portrait.date: "April 26"}]
      - ["Where should the artist come?", "Our house, 418 Mesa Drive.", {makeup.place: "418 Mesa Drive"}]
      - ["Which look?", "Full lashes, glitter, the works. 2 people.", {makeup.look: "glam", makeup.people: "2"}]
      - ["For photos there's Garden Studio or Downtown Studio.", "The first, 15 people.", {portrait.studio: "Garden Studio", portrait.people: "15"}]
      - ["Booked.", "Her cousins want makeup too, so 4, and start at 8.", {makeup.people: "4", makeup.time: "8"}]
      - ["Done.", "Gracias.", {}]
    - - ["How can I help?", "Can I book a shoot on the 14th?", {portrait.date: "the 14th"}]
      - ["Yes. Which studio?", "Leith. I've also got a wedding photo to frame, three copies", {portrait.studio: "Leith", framing.picture: "wedding photo", framing.quantity: "three"}]
      - ["When do you need them?", "the 20th", {framing.date: "the 20th"}]
      - ["Collect from Leith?", "No, Stockbridge is nearer work", {framing.studio: "Stockbridge"}]
      - ["And how many in the shoot?", "Four", {portrait.people: "Four"}]
      - ["Is 9am all right?", "Let me ask the others", {}]
      - ["Sure.", "Two frames is enough, thinking about it", {framing.quantity: "Two"}]
