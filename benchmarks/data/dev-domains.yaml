# Model-written and model-labelled.
- name: balloon_ride
  description: book a hot air balloon flight
  slots:
    - {name: flight_date, description: "day you want to fly", type: date}
    - {name: backup_date, description: "fallback day if weather cancels the flight", type: date}
    - {name: pax, description: "number of passengers", type: integer}
    - {name: window, description: "part of the day", choices: ["sunrise", "sunset"]}
    - {name: basket, description: "whether other customers fly with you", choices: ["shared", "private"]}
    - {name: launch_site, description: "where the balloon takes off"}
    - {name: champagne, description: "sparkling wine toast after landing", type: boolean}
    - {name: lead_name, description: "person making the booking"}
  dialogues:
    - - ["", "Hello, I'd like a flight for two on 14 June, taking off from Bath if you do that", {pax: "two", flight_date: "14 June", launch_site: "Bath"}, multi]
      - ["We do. Sunrise or sunset?", "neither of us can get out of bed early, so the evening", {window: "sunset"}, implied]
      - ["A shared basket is £190 a head, a private one £850 in all.", "I'm proposing, I really don't want strangers there", {basket: "private"}, implied]
      - ["How exciting! Shall I add the champagne toast?", "Oh, definitely.", {champagne: "yes"}, accept]
      - ["In case of wind I can hold 16 June or 21 June.", "the later of those", {backup_date: "21 June"}, ordinal]
      - ["And the name for the booking?", "Her name's Imogen but don't put that anywhere. I'm Tobias Renshaw.", {lead_name: "Tobias Renshaw"}, decoy]
      - ["All noted.", "wish me luck!", {}, chitchat]
    - - ["Skyward Balloons, how can I help?", "want to fly oct 3, or oct 10 if that gets rained out", {flight_date: "oct 3", backup_date: "oct 10"}, sametype]
      - ["How many of you?", "5", {pax: "5"}, bare]
      - ["We launch from Yountville and from Winters.", "whichever, we have a car", {launch_site: "dontcare"}, dontcare]
      - ["Can I put you in a private basket for $2,100?", "yikes no. we'll go in with other people", {basket: "shared"}, reject]
      - ["Sure thing.", "my brother just bailed so 4", {pax: "4"}, correction]
      - ["Four it is.", "and drop the rain date, we may be out of town by then", {backup_date: CLEAR}, clear]
    - - ["", "So my mum is turning 70 and she has talked about this since a holiday in Turkey in 1998, and we thought, well, why not, so there would be three of us and she'd love to watch the dawn from up there", {pax: "three", window: "sunrise"}, rambling]
      - ["Lovely. Which day?", "Not Monday, that's all I know so far.", {}, negation]
      - ["I have space on Thursday from Ashton Court.", "That suits us.", {flight_date: ["Thursday", "on Thursday"], launch_site: "Ashton Court"}, accept]
      - ["Would you like the toast on landing?", "We're all teetotal.", {champagne: "no"}, implied]
      - ["Who shall I book it under?", "Nasreen Qureshi", {lead_name: "Nasreen Qureshi"}, bare]
      - ["Three at sunrise on Thursday from Ashton Court.", "Yes. How high does it go?", {}, chitchat]
- name: bee_supplies
  description: order beekeeping equipment
  slots:
    - {name: hiveType, description: "hive standard the parts must fit", choices: ["National", "Langstroth", "Warre", "top bar"]}
    - {name: broodFrames, description: "how many deep frames for the brood box", type: integer}
    - {name: superFrames, description: "how many shallow frames for honey supers", type: integer}
    - {name: assembled, description: "supplied ready built", type: boolean}
    - {name: suitSize, description: "size of protective clothing", choices: ["small", "medium", "large"]}
    - {name: shipTo, description: "delivery address"}
    - {name: email, description: "where the receipt goes", type: email}
  dialogues:
    - - ["What can I get you?", "20 super frames and 11 brood frames for a National", {superFrames: "20", broodFrames: "11", hiveType: "National"}, sametype]
      - ["Flat pack or made up?", "I quite enjoy nailing them together myself", {assembled: "no"}, implied]
      - ["Suits are on offer in small, medium and large.", "I'll have the biggest", {suitSize: "large"}, ordinal]
      - ["Where are we sending it?", "4 Orchard Rise, Ledbury HR8 2QT", {shipTo: "4 Orchard Rise, Ledbury HR8 2QT"}, bare]
      - ["Thanks.", "Actually make the supers 30, the lime is about to flower", {superFrames: "30"}, correction]
      - ["Done. Email for the receipt?", "it's g.pryce@hedgerow.example", {email: "g.pryce@hedgerow.example"}, plain]
    - - ["", "i lost 2 of my 6 colonies this winter, need 40 deep frames", {broodFrames: "40"}, decoy]
      - ["Sorry to hear it. Are your hives Warre?", "no not warre", {}, negation]
      - ["Which kind, then?", "langstroth. prebuilt please, and a medium suit", {hiveType: "Langstroth", assembled: "yes", suitSize: "medium"}, multi]
      - ["Most people add 20 shallow frames. Want those?", "not this time", {}, reject]
      - ["The total is $214.", "oof. take the suit off", {suitSize: CLEAR}, clear]
      - ["Now $119. Address?", "ship to 880 Alder Creek Rd, Bend OR and receipt to waxwing@mail.example", {shipTo: "880 Alder Creek Rd, Bend OR", email: "waxwing@mail.example"}, multi]
    - - ["Good morning.", "Good morning, I am new with the bees. My teacher has Langstroth but I have bought Warre.", {hiveType: "Warre"}, decoy]
      - ["To start I would suggest 8 brood frames and 16 super frames.", "OK, I take like you say.", {broodFrames: "8", superFrames: "16"}, accept]
      - ["Assembled or not?", "Is the same for me, what you have in the stock.", {assembled: "dontcare"}, dontcare]
      - ["Do you need a suit?", "How much it costs the small one?", {}, chitchat]
      - ["It's 65 euros.", "Good, then I buy it.", {suitSize: "small"}, accept]
      - ["Your email, please.", "ilinca.m@posta.example", {email: "ilinca.m@posta.example"}, bare]
- name: piano_tuning
  description: arrange a visit from a piano tuner
  slots:
    - {name: instrument, description: "shape of the piano", choices: ["upright", "grand", "spinet"]}
    - {name: make, description: "manufacturer"}
    - {name: years_since, description: "years since it was last tuned", type: integer}
    - {name: visit_day, description: "date of the appointment", type: date}
    - {name: earliest, description: "soonest the tuner may arrive", type: time}
    - {name: latest, description: "time by which the tuner must have left", type: time}
    - {name: repairs, description: "something needs mending as well as tuning", type: boolean}
    - {name: tel, description: "contact number", type: phone}
  dialogues:
    - - ["", "I have a Yamaha upright that hasn't been touched for seven years.", {make: "Yamaha", instrument: "upright", years_since: "seven"}, multi]
      - ["Is everything working otherwise?", "Two keys stick and the right pedal has come off, so he'd need to see to those.", {repairs: "yes"}, implied]
      - ["Would Wednesday do?", "I'm afraid I'm in hospital that day.", {}, reject]
      - ["Then Friday or Saturday?", "The former.", {visit_day: "Friday"}, ordinal]
      - ["What hours suit?", "He must be gone by 3pm, and no sooner than 10am please.", {latest: "3pm", earliest: "10am"}, sametype]
      - ["And a number?", "01632 960418", {tel: "01632 960418"}, bare]
    - - ["Keys & Co. What sort of piano is it?", "the big kind with the lid that props open, like in concert halls", {instrument: "grand"}, implied]
      - ["Which brand?", "It's not a Steinway, I know that much", {}, negation]
      - ["It's usually written above the keys.", "ah, Kawai", {make: "Kawai"}, bare]
      - ["When would you like us?", "The recital is March 20 so come on March 18", {visit_day: ["March 18", "on March 18"]}, decoy]
      - ["What's the earliest we can come?", "doesn't matter, someone's always here", {earliest: "dontcare"}, dontcare]
      - ["Booked.", "hold on, the 19th is better, closer to the show", {visit_day: ["the 19th", "19th"]}, correction]
    - - ["", "need my spinet tuned tomorrow, any time between 1pm and 5:30pm", {instrument: "spinet", visit_day: "tomorrow", earliest: "1pm", latest: "5:30pm"}, sametype]
      - ["", "nothing's broken it just sounds sour", {repairs: "no"}, implied]
      - ["", "it was my grandmother's, she got it in 1962 and taught about 200 kids on it, then it sat in my uncle's den forever, and I think the last time a tuner saw it was 12 years ago", {years_since: "12"}, rambling]
      - ["", "call me on 555-0142", {tel: "555-0142"}, plain]
      - ["", "scrap the day for now, my shifts might change", {visit_day: CLEAR}, clear]
      - ["", "do you take cards", {}, chitchat]
- name: headstone
  description: order an engraved memorial stone
  slots:
    - {name: deceased, description: "name to be carved"}
    - {name: born, description: "date of birth", type: date}
    - {name: died, description: "date of death", type: date}
    - {name: stone, description: "material", choices: ["granite", "marble", "slate", "sandstone"]}
    - {name: letter_finish, description: "how the letters are coloured", choices: ["gold", "silver", "black", "unpainted"]}
    - {name: epitaph, description: "line of tribute under the dates"}
    - {name: cemetery, description: "burial ground"}
    - {name: portrait, description: "include a ceramic photograph", type: boolean}
  dialogues:
    - - ["I'm sorry for your loss. Who is the memorial for?", "My father, Aurelio Bianchi.", {deceased: "Aurelio Bianchi"}, plain]
      - ["And his dates?", "He passed on 2 February 2025. He was born 17 August 1941.", {died: "2 February 2025", born: "17 August 1941"}, sametype]
      - ["We work in slate, marble and granite.", "The second, he was from Carrara.", {stone: "marble"}, ordinal]
      - ["Gold lettering looks well on that.", "No, he'd have hated that. Just leave the cut bare.", {letter_finish: "unpainted"}, reject]
      - ["Any words beneath?", "Please put Always in our hearts, and we'd like his picture on it.", {epitaph: "Always in our hearts", portrait: "yes"}, multi]
      - ["Of course.", "Sorry, I gave you the wrong birthday, it's 19 August 1941.", {born: "19 August 1941"}, correction]
    - - ["", "Looking for a granite marker with silver letters, going in at Oak Hill Cemetery", {stone: "granite", letter_finish: "silver", cemetery: "Oak Hill Cemetery"}, multi]
      - ["What name should it carry?", "I'm Dana Whitlock, and it's for my aunt, Loretta Mae Simms", {deceased: "Loretta Mae Simms"}, decoy]
      - ["Many families choose the line At peace.", "That's nice, use that", {epitaph: "At peace"}, accept]
      - ["A photograph?", "She never could stand looking at pictures of herself, so leave it", {portrait: "no"}, implied]
      - ["Understood.", "Take the wording off, actually. My cousins want a say in it", {epitaph: CLEAR}, clear]
      - ["Take your time.", "Thanks, you've been kind", {}, chitchat]
    - - ["Where will the stone stand?", "St Cynog's churchyard", {cemetery: ["St Cynog's churchyard", "St Cynog's"]}, bare]
      - ["Which material?", "The vicar says marble isn't allowed.", {}, negation]
      - ["That's common.", "We went round the other graves on Sunday, and the sandstone ones from the 1950s have all worn away so you can't read a thing, and my sister cried, so we've settled on slate in the end.", {stone: "slate"}, rambling]
      - ["And the colour of the letters?", "We've no strong feelings, you choose.", {letter_finish: "dontcare"}, dontcare]
      - ["The name and dates?", "Eirlys Morgan, 5 May 1936 to 30 November 2024", {deceased: "Eirlys Morgan", born: "5 May 1936", died: "30 November 2024"}, sametype]
      - ["Eirlys Morgan, in slate.", "That's right.", {}, chitchat]
- name: drone_survey
  description: commission an aerial survey
  slots:
    - {name: site, description: "place to be flown over"}
    - {name: area_ha, description: "size in hectares", type: number}
    - {name: output, description: "what the client receives", choices: ["photos", "3D model", "thermal map", "video"]}
    - {name: fly_on, description: "day of the flight", type: date}
    - {name: report_due, description: "deadline for results", type: date}
    - {name: near_airfield, description: "site is close to an airport", type: boolean}
    - {name: po_ref, description: "purchase order number"}
  dialogues:
    - - ["", "We need a 3D model of Hollins Quarry, roughly 18.5 hectares.", {output: "3D model", site: "Hollins Quarry", area_ha: ["18.5", "18.5 hectares"]}, multi]
      - ["What are your timings?", "Results by 28 April, so fly it on 22 April.", {report_due: ["28 April", "by 28 April"], fly_on: ["22 April", "on 22 April"]}, sametype]
      - ["Any airports nearby?", "The closest runway is sixty miles off.", {near_airfield: "no"}, implied]
      - ["Do you have a PO?", "PO-77314", {po_ref: "PO-77314"}, bare]
      - ["Thank you.", "Apologies, the area is 21, I forgot the spoil heap.", {area_ha: "21"}, correction]
      - ["Updated.", "Finance say that PO has been voided. Remove it and I'll send another.", {po_ref: CLEAR}, clear]
    - - ["What do you need from the survey?", "gotta see which of our solar panels are running hot", {output: "thermal map"}, implied]
      - ["Where, and how large?", "Mallee Downs, the property's 900 hectares but you'd only be covering 35", {site: "Mallee Downs", area_ha: "35"}, decoy]
      - ["We could fly Monday, Tuesday or Thursday.", "last one mate", {fly_on: "Thursday"}, ordinal]
      - ["When do you need the results?", "no deadline, whenever", {report_due: "dontcare"}, dontcare]
      - ["Noted.", "heads up, we share a fence with the regional airport", {near_airfield: "yes"}, implied]
      - ["We'll get clearance.", "how long's that usually take?", {}, chitchat]
    - - ["", "Kindly arrange a survey of Lakeview Enclave.", {site: "Lakeview Enclave"}, plain]
      - ["Certainly. A video flythrough?", "No, video is not required.", {}, reject]
      - ["What would you like instead?", "Only still images for the brochure.", {output: "photos"}, implied]
      - ["We can fly on 6 January and deliver on 9 January.", "That will be fine.", {fly_on: ["6 January", "on 6 January"], report_due: ["9 January", "on 9 January"]}, accept]
      - ["What is the area?", "I will have to check. Meanwhile note our order number, LE/2291.", {po_ref: "LE/2291"}, plain]
      - ["Noted.", "Please prepone the flight to 4 January.", {fly_on: "4 January"}, correction]
- name: ice_rink_hire
  description: hire the ice for a private session
  slots:
    - {name: activity, description: "what the ice is used for", choices: ["hockey", "figure skating", "curling", "party"]}
    - {name: date, description: "session day", type: date}
    - {name: iceOn, description: "session start", type: time}
    - {name: iceOff, description: "session end", type: time}
    - {name: adults, description: "grown-ups on the ice", type: integer}
    - {name: juniors, description: "under-16s on the ice", type: integer}
    - {name: skateRental, description: "group needs to borrow skates", type: boolean}
    - {name: org, description: "club or company name"}
  dialogues:
    - - ["", "hey its the Moose Jaw Otters, we need ice saturday 8pm to 9:30pm", {org: "Moose Jaw Otters", date: "saturday", iceOn: "8pm", iceOff: "9:30pm"}, multi]
      - ["What's the session for?", "scrimmage, so we'll need both nets and a bucket of pucks", {activity: "hockey"}, implied]
      - ["Numbers?", "14 kids 3 adults", {juniors: "14", adults: "3"}, sametype]
      - ["Rental skates?", "everybody's got their own", {skateRental: "no"}, implied]
      - ["Great.", "can we run till 10pm instead", {iceOff: "10pm"}, correction]
      - ["Yes, that's free.", "beauty thanks", {}, chitchat]
    - - ["Rink bookings, hello.", "My son's turning 9 and we'd like to celebrate on the ice with his friends on 7 December", {activity: "party", date: ["7 December", "on 7 December"]}, decoy]
      - ["I've a start at 11am or one at 4pm.", "The morning one", {iceOn: "11am"}, ordinal]
      - ["How many skating?", "Four adults and twelve children, and we'll all need boots", {adults: "Four", juniors: "twelve", skateRental: "yes"}, sametype]
      - ["Finishing at 1pm?", "Too long for them. Say 12:15.", {iceOff: "12:15"}, reject]
      - ["Fine.", "Forget the adult number for now, nobody's committing", {adults: CLEAR}, clear]
      - ["No problem.", "Is the cafe open till 5?", {}, decoy]
    - - ["", "um so last year we did bowling for the staff thing and about 30 people said it was boring, and somebody saw the Olympics with the stones and the brooms and now that's what they all want to try", {activity: "curling"}, rambling]
      - ["Fun! Which company?", "Halvorsen Dental", {org: "Halvorsen Dental"}, bare]
      - ["Which day?", "uh any day really", {date: "dontcare"}, dontcare]
      - ["The quiet session is 6pm until 7:30pm.", "yeah we'll take it", {iceOn: "6pm", iceOff: "7:30pm"}, accept]
      - ["How many adults?", "sixteen no wait eighteen", {adults: "eighteen"}, correction]
      - ["Will you need skates?", "let me ask around first", {}, chitchat]
- name: tattoo_removal
  description: book a laser tattoo removal consultation
  slots:
    - {name: body_area, description: "where the tattoo is"}
    - {name: ink, description: "pigments in the tattoo", choices: ["black only", "coloured"]}
    - {name: goal, description: "result wanted", choices: ["full removal", "fade for cover-up"]}
    - {name: tattoo_age, description: "how many years old the tattoo is", type: integer}
    - {name: prior_laser, description: "has had laser sessions on it before", type: boolean}
    - {name: appt_date, description: "consultation day", type: date}
    - {name: appt_time, description: "consultation time", type: time}
    - {name: clinician, description: "practitioner to see"}
  dialogues:
    - - ["", "I'm 34 and I've got a tattoo on my left forearm that I've had for 11 years", {body_area: ["left forearm", "forearm"], tattoo_age: "11"}, decoy]
      - ["What does it look like?", "a red and green parrot, god help me", {ink: "coloured"}, implied]
      - ["What result are you after?", "I want it gone without a trace", {goal: "full removal"}, implied]
      - ["Had any laser on it?", "never", {prior_laser: "no"}, bare]
      - ["Dr Osei is free on Tuesday at 2:15pm.", "Perfect, book that", {clinician: ["Dr Osei", "Osei"], appt_date: ["Tuesday", "on Tuesday"], appt_time: ["2:15pm", "at 2:15pm"]}, accept]
      - ["Booked.", "does it hurt more than getting it did?", {}, chitchat]
    - - ["How can we help?", "ankle tat, all black, just need it lightened so my artist can go over it", {body_area: "ankle", ink: "black only", goal: "fade for cover-up"}, multi]
      - ["Who would you like to see?", "anyone tbh", {clinician: "dontcare"}, dontcare]
      - ["How about Monday?", "cant, thurs?", {appt_date: "thurs"}, reject]
      - ["That day we have 9:40, 1pm and 5:20pm.", "earliest", {appt_time: "9:40"}, ordinal]
      - ["OK.", "oh btw another clinic zapped it 3 times already", {prior_laser: "yes"}, implied]
      - ["Good to know.", "ugh just saw i have a meeting, do the 1pm", {appt_time: "1pm"}, correction]
    - - ["", "I would like a consultation with Nurse Adeyemi on 12 September at 11am.", {clinician: ["Nurse Adeyemi", "Adeyemi"], appt_date: ["12 September", "on 12 September"], appt_time: ["11am", "at 11am"]}, multi]
      - ["Is it for the one on your wrist that we photographed?", "No, not that one.", {}, negation]
      - ["Which, then?", "Well, I had the wrist done at 18 and I am still fond of it, but then I married a man called Derek, which was a mistake, and his name is across my shoulder where I see it at every swimming lesson.", {body_area: "shoulder"}, rambling]
      - ["How many years have you had it?", "Six.", {tattoo_age: "Six"}, bare]
      - ["Thank you.", "Please leave the time blank until I've looked at the trains.", {appt_time: CLEAR}, clear]
      - ["Of course.", "The 10:52 would get me in, or possibly the 11:20. I shall ring back.", {}, decoy]
- name: marina
  description: visitor berths and yard work at a marina
  services:
    - name: berth
      description: reserve a place to moor
      slots:
        - {name: vessel, description: "name of the boat"}
        - {name: loa, description: "overall length in metres", type: number}
        - {name: draft, description: "depth below the waterline in metres", type: number}
        - {name: arrive, description: "first night", type: date}
        - {name: depart, description: "day of leaving", type: date}
        - {name: shore_power, description: "electric hook-up wanted", type: boolean}
    - name: liftout
      description: have the boat craned ashore
      slots:
        - {name: day, description: "date of the lift", type: date}
        - {name: job, description: "work done while ashore", choices: ["pressure wash", "antifouling", "survey"]}
  dialogues:
    - - ["Marina office, go ahead.", "This is yacht Kittiwake, requesting a berth from Friday until Monday", {berth.vessel: "Kittiwake", berth.arrive: "Friday", berth.depart: "Monday"}, multi]
      - ["Dimensions, please.", "We draw 1.9 and we're 11.4 overall", {berth.draft: "1.9", berth.loa: "11.4"}, sametype]
      - ["Anything else on the pontoon?", "Batteries are flat so we'll want to plug in", {berth.shore_power: "yes"}, implied]
      - ["Copy.", "Could you also haul her out on Saturday for a pressure wash", {liftout.day: ["Saturday", "on Saturday"], liftout.job: "pressure wash"}, multi]
      - ["Yes. Call on channel 80 when you're close.", "Channel 80, will do, we're about 40 miles off", {}, decoy]
      - ["Standing by.", "Correction, we'll leave Tuesday", {berth.depart: "Tuesday"}, correction]
    - - ["", "need the boat craned out, the buyer's inspector wants to go over the hull", {liftout.job: "survey"}, implied]
      - ["The hoist is free on 3 May or 8 May.", "sooner the better, first one", {liftout.day: ["3 May", "on 3 May"]}, ordinal]
      - ["Shall I give you a berth from 2 May?", "yes please", {berth.arrive: "2 May"}, accept]
      - ["Boat's name?", "Second Wind", {berth.vessel: "Second Wind"}, bare]
      - ["Do you want a berth with power?", "not fussed either way", {berth.shore_power: "dontcare"}, dontcare]
      - ["All set.", "inspector's just cancelled on me, wipe the lift date and i'll get a new one", {liftout.day: CLEAR}, clear]
    - - ["", "Bonjour, we are a catamaran of 13 metres, the name is Belle Étoile", {berth.loa: ["13", "13 metres"], berth.vessel: "Belle Étoile"}, multi]
      - ["When are you arriving?", "Not tomorrow, the wind is too strong.", {}, negation]
      - ["Understood.", "We left Cherbourg on 1 July and since then all is broken, the toilet, the autopilot, my husband's tooth, so we stay at anchor to rest a little and we come to you on 9 July.", {berth.arrive: ["9 July", "on 9 July"]}, rambling]
      - ["Shore power is £6 a night. Add it?", "No, we have the solar panels.", {berth.shore_power: "no"}, reject]
      - ["Your draft?", "1.2", {berth.draft: "1.2"}, bare]
      - ["Thank you.", "Pardon, with the dinghy behind the length is 13.8", {berth.loa: "13.8"}, correction]
- name: fancy_dress
  description: rent a costume
  slots:
    - {name: costume, description: "character or outfit"}
    - {name: sz, description: "size", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: pickup, description: "day it leaves the shop", type: date}
    - {name: return_on, description: "day it comes back", type: date}
    - {name: wig, description: "add a hairpiece", type: boolean}
    - {name: max_spend, description: "most the customer will pay", type: number}
    - {name: customer, description: "hirer's name"}
  dialogues:
    - - ["", "my mate's going as Batman so i need Robin, medium", {costume: "Robin", sz: "M"}, decoy]
      - ["For which dates?", "bring it back monday, grab it friday", {return_on: "monday", pickup: "friday"}, sametype]
      - ["Want a wig with it?", "nah got plenty of my own hair", {wig: "no"}, reject]
      - ["Budget?", "£30 tops", {max_spend: "£30"}, bare]
      - ["It does come up small.", "go one size up then", {sz: "L"}, correction]
      - ["Name?", "Kwame Boateng", {customer: "Kwame Boateng"}, bare]
    - - ["What did you have in mind?", "Anything but a clown.", {}, negation]
      - ["We have Cleopatra, a flapper or Marie Antoinette in stock.", "Ooh, the French queen!", {costume: "Marie Antoinette"}, ordinal]
      - ["Size?", "The very smallest you do, and I'll need the big powdered hair too.", {sz: "XS", wig: "yes"}, implied]
      - ["Is there a price limit?", "No limit, whatever it costs.", {max_spend: "dontcare"}, dontcare]
      - ["You could collect on 30 October and return on 2 November.", "Works for me. It's under Lucía Ferrer.", {pickup: ["30 October", "on 30 October"], return_on: ["2 November", "on 2 November"], customer: "Lucía Ferrer"}, accept]
      - ["Lovely.", "I'm so going to win this year.", {}, chitchat]
    - - ["", "gorilla suit, extra large, under $80", {costume: ["gorilla suit", "gorilla"], sz: "XL", max_spend: "$80"}, multi]
      - ["", "its for a fun run on the 16th, 10k, which i agreed to after 4 beers and now the whole office has sponsored me so theres no getting out of it, anyway id come get it the 14th", {pickup: ["the 14th", "14th"]}, rambling]
      - ["", "back to you on the 18th", {return_on: ["the 18th", "18th", "on the 18th"]}, plain]
      - ["", "actually thats gonna be too hot, make it a banana", {costume: "banana"}, correction]
      - ["", "and scratch that price cap, i need to ask work what they'll cover", {max_spend: CLEAR}, clear]
      - ["", "would a pirate be any cheaper, just curious", {}, decoy]
- name: genealogy_search
  description: request a search of historical records
  slots:
    - {name: ancestor, description: "full name of the person sought"}
    - {name: spouse, description: "who that person married"}
    - {name: record, description: "kind of document", choices: ["birth", "marriage", "death", "census", "passenger list"]}
    - {name: yr_from, description: "first year to search", type: integer}
    - {name: yr_to, description: "last year to search", type: integer}
    - {name: locality, description: "town, parish or county"}
    - {name: certified, description: "officially stamped copy needed", type: boolean}
    - {name: reply_to, description: "address for results", type: email}
  dialogues:
    - - ["", "I'm tracing Bridget Keane, who was the wife of Patrick Doyle.", {ancestor: "Bridget Keane", spouse: "Patrick Doyle"}, sametype]
      - ["What would you like to find?", "The entry for their wedding.", {record: "marriage"}, implied]
      - ["Where and when?", "Ennis, somewhere between 1878 and 1885.", {locality: "Ennis", yr_from: "1878", yr_to: "1885"}, sametype]
      - ["Plain copy or certified?", "It's for a citizenship application, so it has to bear the seal.", {certified: "yes"}, implied]
      - ["Very good.", "Start from 1875, to be safe.", {yr_from: "1875"}, correction]
      - ["Where do we send it?", "mdoyle52@inbox.example", {reply_to: "mdoyle52@inbox.example"}, bare]
    - - ["Archives desk.", "My grandma Ruth always said her dad came over with 5 dollars and a violin, and my cousin Barry spent 10 years looking and got nowhere, but I've just learned that the man's real name was Szymon Wajda", {ancestor: "Szymon Wajda"}, rambling]
      - ["We could try the census, passenger lists or death records.", "the second, I want to know what ship", {record: "passenger list"}, ordinal]
      - ["Shall I search 1900 to 1914?", "Sounds right", {yr_from: "1900", yr_to: "1914"}, accept]
      - ["Which port town?", "Search anywhere, I don't care which", {locality: "dontcare"}, dontcare]
      - ["Was his wife a Helena Wajda?", "No, that's a different family", {}, negation]
      - ["A certified copy is $25. Want it?", "I'll pass. Send what you find to jo.wade@post.example", {certified: "no", reply_to: "jo.wade@post.example"}, reject]
    - - ["", "death record for Elias Thorne in Whitby please, wife was Ann Cole", {record: "death", ancestor: "Elias Thorne", locality: "Whitby", spouse: "Ann Cole"}, multi]
      - ["Up to which year?", "1891", {yr_to: "1891"}, bare]
      - ["And from?", "he's on the 1871 census and signed a lease after that, so begin at 1876", {yr_from: "1876"}, decoy]
      - ["Searching.", "leave the wife out, i'm not sure she's the right one", {spouse: CLEAR}, clear]
      - ["Nothing in Whitby.", "try Scarborough instead", {locality: "Scarborough"}, correction]
      - ["There is a possible match.", "oh brilliant, finally", {}, chitchat]
- name: stargazing
  description: reserve places at an observatory evening
  slots:
    - {name: night, description: "which evening", type: date}
    - {name: start, description: "session time", type: time}
    - {name: n_adult, description: "full-price tickets", type: integer}
    - {name: n_child, description: "children's tickets", type: integer}
    - {name: theme, description: "what the session looks at", choices: ["moon", "planets", "meteors", "deep sky"]}
    - {name: own_scope, description: "visitor brings a telescope", type: boolean}
    - {name: stepFree, description: "needs access without stairs", type: boolean}
    - {name: mobile, description: "number for cloud alerts", type: phone}
  dialogues:
    - - ["", "two adults and three kids for 12 August please", {n_adult: "two", n_child: "three", night: "12 August"}, sametype]
      - ["What are you hoping to see?", "shooting stars!", {theme: "meteors"}, implied]
      - ["Sessions begin at 9:30pm and 11:45pm.", "the earlier, they'll be asleep otherwise", {start: "9:30pm"}, ordinal]
      - ["Any access needs?", "my eldest uses a wheelchair", {stepFree: "yes"}, implied]
      - ["We have a ramp.", "great. grandad's coming too so three adults", {n_adult: "three"}, correction]
      - ["A number in case it's cloudy?", "07700 900612", {mobile: "07700 900612"}, bare]
    - - ["Welcome to Ridge Observatory.", "I'd like the galaxies and nebulae session, one adult, and I'll have my 8 inch Dobsonian with me", {theme: "deep sky", n_adult: "one", own_scope: "yes"}, multi]
      - ["There's room this Friday.", "That's nearly full moon, no good", {}, reject]
      - ["Then 27 March at 10pm?", "Much better, yes", {night: "27 March", start: ["10pm", "at 10pm"]}, accept]
      - ["There are 40 steps to the dome. Is that all right?", "Stairs are no problem", {stepFree: "no"}, implied]
      - ["Good.", "On reflection I'll leave mine at home and use yours", {own_scope: "no"}, correction]
      - ["Ours is a 24 inch.", "24! I can't wait", {}, decoy]
    - - ["", "Hi so my niece did a school project, she got 19 out of 20, and ever since it's been Saturn this and Jupiter that at every single meal, so I promised I would take her to look at them on Saturday", {theme: "planets", night: ["Saturday", "on Saturday"]}, rambling]
      - ["What time?", "we're easy, any session", {start: "dontcare"}, dontcare]
      - ["Tickets?", "1 child, 2 adults. text me on 0491 570 156", {n_child: "1", n_adult: "2", mobile: "0491 570 156"}, sametype]
      - ["Saturday is forecast overcast.", "hmm, take the date off then and I'll watch the weather", {night: CLEAR}, clear]
      - ["Sure.", "it won't be Sunday anyway", {}, negation]
      - ["Just let us know.", "cheers, will do", {}, chitchat]
- name: sewing_machine_service
  description: book a sewing machine in for servicing
  slots:
    - {name: brand, description: "maker of the machine"}
    - {name: model_no, description: "model code"}
    - {name: kind, description: "type of machine", choices: ["mechanical", "computerised", "overlocker", "treadle"]}
    - {name: fault, description: "what is going wrong"}
    - {name: dropDate, description: "when it is brought in", type: date}
    - {name: needBy, description: "when it must be ready", type: date}
    - {name: loaner, description: "borrow a machine meanwhile", type: boolean}
    - {name: approve_up_to, description: "repair cost allowed without a call", type: number}
  dialogues:
    - - ["", "My Janome DKS100 is skipping stitches", {brand: "Janome", model_no: "DKS100", fault: "skipping stitches"}, multi]
      - ["What type is it?", "it has a screen and you pick the patterns with buttons", {kind: "computerised"}, implied]
      - ["When can you bring it?", "I need it back by 20 May, can drop it in on 11 May", {needBy: ["20 May", "by 20 May"], dropDate: ["11 May", "on 11 May"]}, sametype]
      - ["Would you like a loan machine?", "yes I've 6 bridesmaid dresses to finish", {loaner: "yes"}, decoy]
      - ["May we go ahead with repairs up to £75?", "that's fine", {approve_up_to: "£75"}, accept]
      - ["Thanks.", "my sister's lending me hers so I won't need yours after all", {loaner: "no"}, correction]
    - - ["Repairs, good afternoon.", "I was clearing out the barn with my son last Sunday and under about 50 years of dust there was an old Singer, the sort with no motor where you rock the iron plate with your feet, and I'd love to get it going", {brand: "Singer", kind: "treadle"}, rambling]
      - ["Is it a 66?", "No, it's not a 66.", {}, negation]
      - ["What does the plate say?", "27K", {model_no: "27K"}, bare]
      - ["What's wrong with it?", "It's got a seized handwheel.", {fault: "seized handwheel"}, plain]
      - ["When do you need it back?", "No hurry at all, any time.", {needBy: "dontcare"}, dontcare]
      - ["Bring it on Tuesday or on Friday.", "The latter.", {dropDate: ["Friday", "on Friday"]}, ordinal]
    - - ["", "juki overlocker, blunt knife, bringing it tomorrow", {brand: "juki", kind: "overlocker", fault: "blunt knife", dropDate: "tomorrow"}, multi]
      - ["Can we spend up to $150 without calling?", "no way, it only cost 300. $60", {approve_up_to: "$60"}, reject]
      - ["OK. Need a loaner?", "nope", {loaner: "no"}, bare]
      - ["See you tomorrow.", "wait its a Brother, the juki is my other one", {brand: "Brother"}, correction]
      - ["Changed.", "and delete that spend limit, i wanna think about it", {approve_up_to: CLEAR}, clear]
      - ["Done.", "is there parking out front", {}, chitchat]
- name: food_truck_pitch
  description: apply for a trading spot for a food van
  slots:
    - {name: trading_name, description: "business name"}
    - {name: cuisine, description: "food sold"}
    - {name: spot, description: "location of the pitch"}
    - {name: trade_day, description: "date of trading", type: date}
    - {name: open_t, description: "serving starts", type: time}
    - {name: close_t, description: "serving stops", type: time}
    - {name: power, description: "source of electricity", choices: ["mains", "own generator", "none"]}
    - {name: van_len, description: "vehicle length in metres", type: number}
    - {name: insured, description: "holds public liability cover", type: boolean}
  dialogues:
    - - ["", "Hi, we're Seoul Mates, we do Korean fried chicken and want Canal Square on Friday", {trading_name: "Seoul Mates", cuisine: "Korean fried chicken", spot: "Canal Square", trade_day: ["Friday", "on Friday"]}, multi]
      - ["Hours?", "5pm till 11pm", {open_t: "5pm", close_t: "11pm"}, sametype]
      - ["What about electricity?", "we tow a little diesel Honda for that", {power: "own generator"}, implied]
      - ["Liability insurance?", "5 million, renewed in March", {insured: "yes"}, decoy]
      - ["The square has a curfew at 10pm.", "ok we'll shut then", {close_t: "10pm"}, correction]
      - ["How long is the van?", "6.2", {van_len: "6.2"}, bare]
    - - ["Markets office. What do you sell?", "Used to be burgers, now it's tamales", {cuisine: "tamales"}, decoy]
      - ["Depot Street is $90 a day and Library Plaza is $55.", "The cheaper one", {spot: "Library Plaza"}, ordinal]
      - ["Could you open at 7am?", "No, that's too early for us", {}, reject]
      - ["11am, then?", "Sure", {open_t: "11am"}, accept]
      - ["Which date?", "We'll take any date you've got", {trade_day: "dontcare"}, dontcare]
      - ["Are you insured, and do you need power?", "The policy lapsed last month. And yes, we'd have to plug into your supply", {insured: "no", power: "mains"}, implied]
    - - ["", "so I quit the bank after 22 years and bought a horsebox off a bloke in Stroud, everyone said I was mad, and it's taken 8 months to fit out but it's finally done and it's called The Crumpet Cart", {trading_name: "The Crumpet Cart"}, rambling]
      - ["Congratulations. Where would you like to trade?", "definitely not the retail park", {}, negation]
      - ["Understood.", "Abbey Green on 5 April, packing up at 2pm, starting 8am", {spot: "Abbey Green", trade_day: ["5 April", "on 5 April"], close_t: ["2pm", "at 2pm"], open_t: "8am"}, sametype]
      - ["Power?", "it all runs on gas, I don't use electric at all", {power: "none"}, implied]
      - ["Abbey Green will have roadworks.", "oh. take that location off and I'll go and scout about", {spot: CLEAR}, clear]
      - ["Will do.", "pop by for a free one sometime", {}, chitchat]
- name: trophy_engraving
  description: order engraved awards
  slots:
    - {name: item, description: "style of award", choices: ["cup", "shield", "medal", "glass plaque"]}
    - {name: qty, description: "how many", type: integer}
    - {name: winner, description: "name engraved on the award"}
    - {name: title_line, description: "what the award is for, as engraved"}
    - {name: font, description: "lettering style", choices: ["script", "block", "roman"]}
    - {name: logo, description: "add a crest or emblem", type: boolean}
    - {name: ready_by, description: "collection date", type: date}
    - {name: orderedBy, description: "person placing the order"}
  dialogues:
    - - ["", "This is Colin Marsh, I need a shield engraved for Anika Sørensen", {orderedBy: "Colin Marsh", item: "shield", winner: "Anika Sørensen"}, sametype]
      - ["What should it say?", "Player of the Season", {title_line: "Player of the Season"}, bare]
      - ["Lettering?", "the curly joined-up sort, like handwriting", {font: "script"}, implied]
      - ["Anything else on it?", "our club badge at the top", {logo: "yes"}, implied]
      - ["When for?", "The dinner's on 24 May so I'll collect on 22 May", {ready_by: ["22 May", "on 22 May"]}, decoy]
      - ["Noted.", "Just checked, it's Annika Sørensen with two n's", {winner: "Annika Sørensen"}, correction]
    - - ["What are you after?", "60 of the ones you hang round your neck, for our under 8s", {qty: "60", item: "medal"}, implied]
      - ["Roman, block or script?", "whatever fits, don't mind", {font: "dontcare"}, dontcare]
      - ["A logo is $1 each. Add it?", "no thanks", {logo: "no"}, reject]
      - ["I could put Swim Gala 2027 on them.", "yep that's good", {title_line: "Swim Gala 2027"}, accept]
      - ["Right.", "bump it to 72", {qty: "72"}, correction]
      - ["They can be ready Wednesday, or next Monday for less.", "the later one's fine. order's under Tash Nguyen", {ready_by: "next Monday", orderedBy: "Tash Nguyen"}, ordinal]
    - - ["", "One glass plaque reading Salesperson of the Year, in roman, for Vikram Iyer.", {qty: "One", item: "glass plaque", title_line: "Salesperson of the Year", font: "roman", winner: "Vikram Iyer"}, multi]
      - ["When do you need it?", "Friday won't be possible, I am travelling.", {}, negation]
      - ["Another day, then?", "Let me see, I am in Pune for 3 days, then there is the audit, which last time dragged on until 9 at night, and then my in-laws descend on us, so realistically I can collect on 17 February.", {ready_by: ["17 February", "on 17 February"]}, rambling]
      - ["Fine.", "Please hold off on the name, the figures are being recounted. Leave it blank.", {winner: CLEAR}, clear]
      - ["And you are?", "Meera Pillai", {orderedBy: "Meera Pillai"}, bare]
      - ["One glass plaque for 17 February.", "Correct, thank you.", {}, chitchat]
- name: sauna_quote
  description: get a price for installing a sauna
  slots:
    - {name: placement, description: "where it will be built", choices: ["indoor", "outdoor"]}
    - {name: heater, description: "heat source", choices: ["electric", "wood-fired", "infrared"]}
    - {name: seats, description: "people it should hold", type: integer}
    - {name: width_m, description: "width of the space", type: number}
    - {name: depth_m, description: "depth of the space", type: number}
    - {name: timber, description: "wood used for the lining"}
    - {name: budget, description: "spending ceiling", type: number}
    - {name: glass_front, description: "fully glazed front wall", type: boolean}
    - {name: survey_date, description: "day we come to measure", type: date}
  dialogues:
    - - ["", "We'd like one at the bottom of the garden, big enough for six", {placement: "outdoor", seats: "six"}, implied]
      - ["How much room is there?", "2.4 deep by 3 wide", {depth_m: "2.4", width_m: "3"}, sametype]
      - ["And the heater?", "I want to chop logs and light it myself", {heater: "wood-fired"}, implied]
      - ["We line them in aspen, alder or cedar.", "the last one, for the smell", {timber: "cedar"}, ordinal]
      - ["Your budget?", "Another firm quoted £14,000, which is silly. £9,500 at most.", {budget: "£9,500"}, decoy]
      - ["That would be tight for six.", "Four, then", {seats: "Four"}, correction]
    - - ["Tell me about your project.", "infrared, in the basement, 2 person, up to $6000", {heater: "infrared", placement: "indoor", seats: "2", budget: "$6000"}, multi]
      - ["Preferred wood?", "no preference", {timber: "dontcare"}, dontcare]
      - ["How about an all-glass front?", "no, I want privacy", {glass_front: "no"}, reject]
      - ["We can measure up on January 8.", "ok see you then", {survey_date: ["January 8", "on January 8"]}, accept]
      - ["Great.", "leave the budget off the form, I have to talk to my wife", {budget: CLEAR}, clear]
      - ["Done.", "would an electric one cost more to run?", {}, decoy]
    - - ["", "I grew up in Tampere where we had sauna 3 times a week, and after 15 years here with only the lukewarm one at the gym I have had enough, so I want a proper electric one, lined with spruce", {heater: "electric", timber: "spruce"}, rambling]
      - ["How wide is the space?", "1.8", {width_m: "1.8"}, bare]
      - ["When can we visit?", "Not this week.", {}, negation]
      - ["That's fine.", "Come on 3 March. And I want the whole front see-through, for the view.", {survey_date: ["3 March", "on 3 March"], glass_front: "yes"}, multi]
      - ["Noted.", "I measured again. The 1.8 is the depth, and the width is 2.2.", {depth_m: "1.8", width_m: "2.2"}, correction]
      - ["Thanks for checking.", "Kiitos, goodbye.", {}, chitchat]
- name: extra_casting
  description: sign up as a background performer for a film
  slots:
    - {name: performer, description: "applicant's name"}
    - {name: age, description: "in years", type: integer}
    - {name: height_cm, description: "how tall", type: integer}
    - {name: role, description: "background part wanted", choices: ["soldier", "villager", "nurse", "dancer"]}
    - {name: avail_from, description: "first day free", type: date}
    - {name: avail_to, description: "last day free", type: date}
    - {name: nights, description: "willing to do night shoots", type: boolean}
    - {name: haircut_ok, description: "agrees to have hair cut for the part", type: boolean}
    - {name: agency, description: "who represents them"}
  dialogues:
    - - ["", "Hiya, Callum Oduya, 183 tall, 26", {performer: "Callum Oduya", height_cm: "183", age: "26"}, sametype]
      - ["Which part interests you?", "I'd love to be in the trenches with a rifle", {role: "soldier"}, implied]
      - ["That means a short back and sides.", "go for it, it grows back", {haircut_ok: "yes"}, accept]
      - ["When are you free?", "from 2 June right through to 19 July", {avail_from: "2 June", avail_to: "19 July"}, sametype]
      - ["Night shoots?", "I have to be home by teatime for the kids", {nights: "no"}, implied]
      - ["Understood.", "sorry, the end date should be 12 July", {avail_to: "12 July"}, correction]
    - - ["We need nurses, dancers and villagers.", "the first please", {role: "nurse"}, ordinal]
      - ["Name and age?", "Zofia Król. People say I look 30 but I'm 41", {performer: "Zofia Król", age: "41"}, decoy]
      - ["Could we cut your hair into a bob?", "Absolutely not", {haircut_ok: "no"}, reject]
      - ["Are you with Crowd Scene?", "No, not with them", {}, negation]
      - ["Who, then?", "Northern Faces", {agency: "Northern Faces"}, bare]
      - ["Thanks.", "Actually take the agency off, my contract ends this week", {agency: CLEAR}, clear]
    - - ["", "I did one of these back in 1987, you can see my elbow for 2 seconds behind the leading man, and now I'm retired my granddaughter says I should have another go, so here I am, Walter Finch, aged 72", {performer: "Walter Finch", age: "72"}, rambling]
      - ["Any part in mind?", "Stick me wherever you need a body", {role: "dontcare"}, dontcare]
      - ["Height in centimetres?", "170", {height_cm: "170"}, bare]
      - ["When could you start, and can you work nights?", "Next Monday, and I barely sleep anyway so certainly", {avail_from: "Next Monday", nights: "yes"}, multi]
      - ["Wonderful.", "Do they still feed you on set?", {}, chitchat]
      - ["Three meals a day.", "Splendid. I'm on the books at Silver Talent, by the way", {agency: "Silver Talent"}, plain]
- name: dry_cleaner
  description: laundry and dry cleaning with collection and delivery
  slots:
    - {name: treatment, description: "kind of cleaning wanted", choices: ["wash and fold", "dry clean", "ironing only"]}
    - {name: item_count, description: "number of pieces to be cleaned", type: integer}
    - {name: pickup_day, description: "day we collect from the customer", type: date}
    - {name: return_day, description: "day the clean items come back", type: date}
    - {name: address, description: "where the driver should go"}
    - {name: starch, description: "whether to starch the shirts", type: boolean}
    - {name: phone, description: "customer's contact number", type: phone}
  dialogues:
    - - ["", "Hi, I have 6 shirts that need dry cleaning.", {item_count: ["6", "6 shirts"], treatment: "dry clean"}, multi]
      - ["Sure. When should we collect, and when do you need them?", "I need them back by Friday, and you can pick them up Tuesday.", {return_day: ["Friday", "by Friday"], pickup_day: "Tuesday"}, sametype]
      - ["Would you like them starched?", "No, I hate stiff collars.", {starch: "no"}, reject]
      - ["What's the address?", "48 Larkfield Road, Apt 3", {address: "48 Larkfield Road, Apt 3"}, bare]
      - ["Got it.", "I just found two more in the closet, so it's 8 altogether.", {item_count: "8"}, correction]
      - ["Eight shirts, out Tuesday and back Friday.", "Great, thank you.", {}, chitchat]
    - - ["Fresh Press, how can I help?", "everything's already washed, i just need the creases taken out", {treatment: "ironing only"}, implied]
      - ["We can collect on 3 March, 5 March or 6 March.", "the second one please", {pickup_day: ["5 March", "on 5 March"]}, ordinal]
      - ["And when would you like it all back?", "any day is fine, no hurry", {return_day: "dontcare"}, dontcare]
      - ["Could I take a number for the driver?", "07700 900418", {phone: "07700 900418"}, bare]
      - ["Thanks. Starch is 50p a shirt if you want it.", "does that damage the fabric over time?", {}, chitchat]
      - ["Not if it's light.", "ok add it", {starch: "yes"}, accept]
      - ["Added.", "actually take that collection date off, i need to check my shifts", {pickup_day: CLEAR}, clear]
    - - ["", "Our machine broke 2 weeks ago and with three kids the pile is out of control, the repair man isn't coming until the 20th, so I'd like the lot washed and folded if you can collect tomorrow.", {treatment: "wash and fold", pickup_day: "tomorrow"}, rambling]
      - ["Of course. We could bring it back on Saturday.", "Saturday's no good, we're away.", {}, reject]
      - ["How about Monday?", "Monday is fine.", {return_day: "Monday"}, accept]
      - ["Where are we collecting from?", "You'll have us down at 9 Mill Lane but we've moved, it's 112 Queens Drive now.", {address: "112 Queens Drive"}, decoy]
      - ["Updated. Roughly how many pieces?", "About 40. You can reach me on 0161 496 0732.", {item_count: ["40", "About 40"], phone: "0161 496 0732"}, multi]
      - ["Thank you. Anything else?", "Please don't starch anything.", {starch: "no"}, plain]
    - - ["", "Please collect from 5 Harbour View on Thursday, my number is 555-0147.", {address: "5 Harbour View", pickup_day: ["Thursday", "on Thursday"], phone: "555-0147"}, multi]
      - ["Is that wash and fold?", "No, they're wool suits, they have to be dry cleaned.", {treatment: "dry clean"}, reject]
      - ["How many pieces?", "four", {item_count: "four"}, bare]
      - ["They can be back Saturday for $60 or Tuesday for $44.", "I'll pay more for the quicker one.", {return_day: ["Saturday", "on Saturday"]}, ordinal]
      - ["Great.", "Could you collect on Wednesday rather than Thursday?", {pickup_day: ["Wednesday", "on Wednesday"]}, correction]
- name: blood_donation
  description: book an appointment to give blood
  slots:
    - {name: donationType, description: "what the donor will give", choices: ["whole blood", "plasma", "platelets"]}
    - {name: centre, description: "donation venue"}
    - {name: apptDate, description: "date of the appointment", type: date}
    - {name: apptTime, description: "time of the appointment", type: time}
    - {name: firstTime, description: "has never donated before", type: boolean}
    - {name: donorId, description: "number on the donor card"}
    - {name: recentTravel, description: "has been abroad in the past four months", type: boolean}
  dialogues:
    - - ["", "I'd like to donate plasma at the Northgate Centre on 12 August.", {donationType: "plasma", centre: ["Northgate Centre", "the Northgate Centre", "Northgate"], apptDate: ["12 August", "on 12 August"]}, multi]
      - ["Is this your first donation?", "It'll be my fourteenth.", {firstTime: "no"}, implied]
      - ["Wonderful. Your donor number?", "D4471902", {donorId: "D4471902"}, bare]
      - ["I have 9:20am or 3:40pm that day.", "The earlier one.", {apptTime: "9:20am"}, ordinal]
      - ["Have you been out of the country in the last four months?", "I got back from Portugal three weeks ago.", {recentTravel: "yes"}, implied]
      - ["That should be fine.", "Sorry, I meant 13 August, not the 12th.", {apptDate: "13 August"}, correction]
      - ["Moved to 13 August at the same time.", "Thanks. Should I eat beforehand?", {}, chitchat]
    - - ["Thanks for calling the donor line.", "hi, never done this before but I want to give blood", {firstTime: "yes"}, implied]
      - ["Great! Whole blood, plasma or platelets?", "whichever you need most, I don't mind", {donationType: "dontcare"}, dontcare]
      - ["There's a session at Elm Street Library on Wednesday.", "I can't get over to that side of town", {}, reject]
      - ["We also have St Mark's Hall on Thursday.", "yes that one works", {centre: "St Mark's Hall", apptDate: ["Thursday", "on Thursday"]}, accept]
      - ["What time?", "I finish work at 4 so let's say 5:15", {apptTime: "5:15"}, decoy]
      - ["Any trips abroad lately?", "no", {recentTravel: "no"}, bare]
    - - ["", "My donor number is D2093318 and I want to book for platelets.", {donorId: "D2093318", donationType: "platelets"}, multi]
      - ["Which venue?", "Not the hospital, parking there is a nightmare.", {}, negation]
      - ["There's Riverside Clinic, which is by the station, or Oakwood House, which has a free car park.", "The one with the car park.", {centre: "Oakwood House"}, ordinal]
      - ["When would you like to come?", "next Monday at 11am", {apptDate: "next Monday", apptTime: ["11am", "at 11am"]}, multi]
      - ["Platelets take around ninety minutes.", "Oh, I haven't got that long. Switch it to whole blood.", {donationType: "whole blood"}, correction]
      - ["Done.", "And leave the time blank for now, I'll ring back about that.", {apptTime: CLEAR}, clear]
    - - ["", "Can I book in for Friday at 2:30pm?", {apptDate: ["Friday", "for Friday"], apptTime: ["2:30pm", "at 2:30pm"]}, multi]
      - ["Yes. Where would you like to donate?", "Anywhere, I can drive.", {centre: "dontcare"}, dontcare]
      - ["Would you consider giving plasma?", "How is that different?", {}, chitchat]
      - ["It takes longer, as we return your red cells to you.", "I'll stick to whole blood, thanks.", {donationType: "whole blood"}, reject]
      - ["Have you donated before, and have you been abroad recently?", "Yes I have, twice, and no, I haven't left the country in years.", {firstTime: "no", recentTravel: "no"}, multi]
      - ["Do you have your donor number?", "It's D7710054.", {donorId: "D7710054"}, plain]
- name: self_storage
  description: self storage site
  services:
    - name: unit
      description: rent a storage unit
      slots:
        - {name: date, description: "day the rental starts", type: date}
        - {name: size, description: "how big a unit", choices: ["locker", "small", "medium", "large"]}
        - {name: months, description: "length of the rental in months", type: integer}
        - {name: climate, description: "temperature-controlled unit", type: boolean}
        - {name: branch, description: "site where the unit is rented"}
    - name: viewing
      description: look round a site before renting
      slots:
        - {name: date, description: "day of the visit", type: date}
        - {name: time, description: "time of the visit", type: time}
        - {name: branch, description: "site to be visited"}
    - name: boxes
      description: buy cardboard boxes
      slots:
        - {name: quantity, description: "number of boxes", type: integer}
        - {name: size, description: "how big the boxes are", choices: ["small", "medium", "large"]}
        - {name: date, description: "day the boxes are picked up", type: date}
  dialogues:
    - - ["", "I need a medium unit at your Croydon site for 6 months.", {unit.size: "medium", unit.branch: "Croydon", unit.months: ["6", "6 months"]}, multi]
      - ["When would it start?", "1 October", {unit.date: "1 October"}, bare]
      - ["Do you need climate control?", "It's oil paintings and a cello, they mustn't get too hot or cold.", {unit.climate: "yes"}, implied]
      - ["Understood. Anything else?", "I'd like 20 large boxes as well.", {boxes.quantity: "20", boxes.size: "large"}, multi]
      - ["When will you pick those up?", "On 24 September.", {boxes.date: ["24 September", "On 24 September"]}, plain]
      - ["All set.", "Can you make the unit a large, and the boxes medium instead?", {unit.size: "large", boxes.size: "medium"}, correction]
      - ["Both changed.", "Perfect, cheers.", {}, chitchat]
    - - ["Hello, how can I help?", "can i come and have a look round the Salford one on saturday", {viewing.branch: "Salford", viewing.date: ["saturday", "on saturday"]}, multi]
      - ["We have tours at 10am, 12:30pm and 3pm.", "last one", {viewing.time: "3pm"}, ordinal]
      - ["Would you like to reserve a unit in the meantime?", "yeah just the tiniest thing you have, its only a couple of suitcases", {unit.size: "locker"}, implied]
      - ["At which site?", "dont mind which site the locker's at", {unit.branch: "dontcare"}, dontcare]
      - ["Climate control is £8 a month extra.", "nah dont need that", {unit.climate: "no"}, reject]
      - ["And for how long?", "im away 10 weeks so call it 3 months", {unit.months: ["3", "3 months"]}, decoy]
      - ["Noted.", "can we do the look round on sunday instead", {viewing.date: ["sunday", "on sunday"]}, correction]
    - - ["", "I'd like to start renting on May 15 and pick up some boxes on May 8.", {unit.date: ["May 15", "on May 15"], boxes.date: ["May 8", "on May 8"]}, sametype]
      - ["How many boxes?", "twelve", {boxes.quantity: "twelve"}, bare]
      - ["And what size of unit?", "Definitely not a locker. I'll have to measure.", {}, negation]
      - ["You could come and see them. Our Fremont site has an opening tomorrow at 2pm.", "Sure, I'll do that.", {viewing.branch: "Fremont", viewing.date: "tomorrow", viewing.time: ["2pm", "at 2pm"]}, accept]
      - ["Booked. Anything else?", "My dad passed in January and left 40 years of stuff in a four bedroom house, and my sister and I can't agree on any of it, so I figure we'll need the unit for 9 months while we sort it out.", {unit.months: ["9", "9 months"]}, rambling]
      - ["I'm sorry for your loss.", "Thanks. Remove the start date for now, the house sale may slip.", {unit.date: CLEAR}, clear]
    - - ["", "I want a small unit.", {unit.size: "small"}, plain]
      - ["We have space at Ashford, Dover and Maidstone.", "The third is closest, I'll take that.", {unit.branch: "Maidstone"}, ordinal]
      - ["From when, and for how long?", "From next Friday, for two months.", {unit.date: ["next Friday", "From next Friday"], unit.months: ["two", "two months"]}, multi]
      - ["Would you like a pack of 25 boxes?", "That's too many. 10 small ones will do.", {boxes.quantity: "10", boxes.size: "small"}, reject]
      - ["When will you come for the boxes?", "today", {boxes.date: "today"}, bare]
      - ["See you later.", "Better make it 15 boxes.", {boxes.quantity: "15"}, correction]
- name: driving_school
  description: book driving lessons
  slots:
    - {name: gearbox, description: "type of car to learn in", choices: ["manual", "automatic"]}
    - {name: lessons, description: "how many lessons to buy", type: integer}
    - {name: first_lesson, description: "date of the first lesson", type: date}
    - {name: start_time, description: "time the lesson begins", type: time}
    - {name: pickup_point, description: "where the lesson starts"}
    - {name: dropoff_point, description: "where the learner is left afterwards"}
    - {name: theory_passed, description: "learner has passed the theory test", type: boolean}
    - {name: instructor, description: "who will teach"}
  dialogues:
    - - ["", "I'd like to book 10 lessons in an automatic.", {lessons: ["10", "10 lessons"], gearbox: "automatic"}, multi]
      - ["Have you passed your theory?", "I'm sitting it on 4 April.", {theory_passed: "no"}, implied]
      - ["No problem. Where shall we meet you?", "Drop me at Hillcrest College but pick me up from 7 Avon Close.", {dropoff_point: "Hillcrest College", pickup_point: "7 Avon Close"}, sametype]
      - ["Sandra and Imran both cover that area.", "My friend had the latter and really rated him, so him please.", {instructor: "Imran"}, ordinal]
      - ["He's free on Monday at 8am.", "Monday's good but 8 is too early. Could he do 10am?", {first_lesson: ["Monday", "on Monday"], start_time: "10am"}, reject]
      - ["Yes, he can.", "Brilliant. Do I need to bring my licence?", {}, chitchat]
    - - ["Pass Right, how can we help?", "want to learn with a clutch and gears", {gearbox: "manual"}, implied]
      - ["Any preference of instructor?", "no anyone", {instructor: "dontcare"}, dontcare]
      - ["A block of 5 lessons is £170. Shall I put you down for that?", "yes please", {lessons: ["5", "5 lessons"]}, accept]
      - ["When do you want to start?", "i turn 17 on 2 june so 5 june", {first_lesson: "5 june"}, decoy]
      - ["And where from?", "Bexley station", {pickup_point: "Bexley station"}, bare]
      - ["Lovely.", "mum says she'll pay for 8 so change it to that", {lessons: "8"}, correction]
    - - ["", "I had about 20 lessons back in 2016 with a man called Keith and then life got in the way, but I passed the theory again last month and I'm determined this time, so I'd like to start next Tuesday.", {theory_passed: "yes", first_lesson: "next Tuesday"}, rambling]
      - ["Good for you. What time?", "6pm", {start_time: "6pm"}, bare]
      - ["Who would you like to teach you?", "Well, not Keith again.", {}, negation]
      - ["Marta has space that evening.", "Marta sounds good. Can she finish at Tesco Extra?", {instructor: "Marta", dropoff_point: "Tesco Extra"}, accept]
      - ["She can.", "Actually scrap the drop-off, I don't know where I need to be yet.", {dropoff_point: CLEAR}, clear]
      - ["Removed. Manual or automatic?", "Manual, please.", {gearbox: "manual"}, plain]
    - - ["", "Can I have a lesson with Gurpreet on Saturday?", {instructor: "Gurpreet", first_lesson: ["Saturday", "on Saturday"]}, multi]
      - ["He has 9:00, 11:00, 1:30 and 4:00.", "The third slot.", {start_time: "1:30"}, ordinal]
      - ["Manual or automatic?", "I don't want to change gear myself.", {gearbox: "automatic"}, implied]
      - ["Where should he meet you?", "From 22 Birch Way, and finish at the leisure centre.", {pickup_point: "22 Birch Way", dropoff_point: ["leisure centre", "the leisure centre"]}, sametype]
      - ["And have you passed your theory test?", "Yes", {theory_passed: "yes"}, bare]
      - ["All booked.", "Sorry, the pickup is 24 Birch Way.", {pickup_point: "24 Birch Way"}, correction]
- name: bike_workshop
  description: book a bicycle in for repair
  slots:
    - {name: bike_kind, description: "sort of bicycle", choices: ["road", "mountain", "hybrid", "electric", "folding"]}
    - {name: make, description: "manufacturer"}
    - {name: problem, description: "what needs fixing"}
    - {name: drop_day, description: "when the bike is brought in", type: date}
    - {name: spend_limit, description: "most we may spend without ringing first", type: number}
    - {name: loan_bike, description: "customer wants a courtesy bike", type: boolean}
    - {name: customer, description: "name on the job ticket"}
  dialogues:
    - - ["", "Hi, my Trek mountain bike has a buckled wheel.", {make: "Trek", bike_kind: "mountain", problem: ["buckled wheel", "a buckled wheel"]}, multi]
      - ["We can take it in on Tuesday or Friday.", "The sooner of the two, please.", {drop_day: ["Tuesday", "on Tuesday"]}, ordinal]
      - ["Do you need a loan bike?", "I've got a spare at home.", {loan_bike: "no"}, implied]
      - ["How much can we spend before calling you?", "It only cost £300 new, so no more than £70.", {spend_limit: ["£70", "70"]}, decoy]
      - ["And your name?", "Callum Petrie", {customer: "Callum Petrie"}, bare]
      - ["Thanks, Callum.", "Go up to £90 actually, in case it needs a new rim.", {spend_limit: ["£90", "90"]}, correction]
    - - ["Workshop, hello.", "I've got a snapped chain", {problem: ["snapped chain", "a snapped chain"]}, plain]
      - ["What sort of bike is it?", "one with a battery and a motor, made by Gazelle", {bike_kind: "electric", make: "Gazelle"}, implied]
      - ["Could you bring it in today?", "not today, no. thursday?", {drop_day: "thursday"}, reject]
      - ["Thursday's fine. We can lend you a bike while it's in.", "oh that would be a big help", {loan_bike: "yes"}, accept]
      - ["Is there a limit on cost?", "no limit, whatever it takes", {spend_limit: "dontcare"}, dontcare]
      - ["Great.", "what time do you open?", {}, chitchat]
    - - ["", "This is Ana Sousa, I'd like to bring my Giant in on 9 July.", {customer: "Ana Sousa", make: "Giant", drop_day: ["9 July", "on 9 July"]}, multi]
      - ["What's wrong with it?", "It isn't the gears this time.", {}, negation]
      - ["What is it, then?", "I was coming down Park Hill on Sunday with two bags of shopping and the whole street turned round to look, honestly, I've had the thing 5 years and never heard a noise like it, it's squealing brakes.", {problem: "squealing brakes"}, rambling]
      - ["Is that a road bike?", "No, a hybrid.", {bike_kind: "hybrid"}, reject]
      - ["Thanks. See you on the 9th.", "Hmm, I might be away then. Cancel that date and I'll get back to you.", {drop_day: CLEAR}, clear]
    - - ["", "I need a puncture fixed.", {problem: ["puncture", "a puncture"]}, plain]
      - ["What kind of bike?", "It's the sort that collapses so I can take it on the train.", {bike_kind: "folding"}, implied]
      - ["Which make?", "Dahon", {make: "Dahon"}, bare]
      - ["Can you drop it off tomorrow?", "Yes, that's fine.", {drop_day: "tomorrow"}, accept]
      - ["A courtesy bike is £5 a day.", "I'll take the bus, thanks.", {loan_bike: "no"}, reject]
      - ["Who's it for?", "My flatmate Joe will bring it in, but put it under Mei Tanaka.", {customer: "Mei Tanaka"}, decoy]
- name: language_exchange
  description: find a partner to practise a language with
  slots:
    - {name: speaks, description: "language the member can teach"}
    - {name: learning, description: "language the member wants to practise"}
    - {name: level, description: "ability in the language being learned", choices: ["beginner", "intermediate", "advanced"]}
    - {name: format, description: "how the pair will meet", choices: ["online", "in person"]}
    - {name: min_age, description: "youngest acceptable partner", type: integer}
    - {name: max_age, description: "oldest acceptable partner", type: integer}
    - {name: email, description: "where to send matches", type: email}
  dialogues:
    - - ["", "I want to practise Japanese and I can offer Spanish.", {learning: "Japanese", speaks: "Spanish"}, sametype]
      - ["How good is your Japanese?", "I only started last week.", {level: "beginner"}, implied]
      - ["Any age range for your partner?", "Between 25 and 40.", {min_age: "25", max_age: "40"}, sametype]
      - ["Online or in person?", "Either is fine.", {format: "dontcare"}, dontcare]
      - ["Where shall I send your matches?", "lucia.prado@mail.example", {email: "lucia.prado@mail.example"}, bare]
      - ["Thanks.", "Raise the upper age to 45, please.", {max_age: "45"}, correction]
    - - ["Welcome! What are you looking for?", "I am native in Polish, looking for somebody to talk German with", {speaks: "Polish", learning: "German"}, sametype]
      - ["Shall I list you as advanced?", "oh no, I am only intermediate", {level: "intermediate"}, reject]
      - ["How would you like to meet?", "over Zoom or similar, I live in small village", {format: "online"}, implied]
      - ["Any preference on age?", "I am 52 myself, so nobody under 35 please", {min_age: "35"}, decoy]
      - ["That leaves just two people.", "ok then remove the age limit I gave", {min_age: CLEAR}, clear]
      - ["Now there are eleven.", "super, is it free?", {}, chitchat]
    - - ["", "I took French for 6 years at school and never used it, but now my son has married a lovely girl from Naples and I'd like to be able to chat to her parents, so it's Italian I'm after.", {learning: "Italian"}, rambling]
      - ["And you'd offer English in return?", "That's right.", {speaks: "English"}, accept]
      - ["We arrange meetings in person or online.", "The former. My email is jwhitlow@post.example.", {format: "in person", email: "jwhitlow@post.example"}, ordinal]
      - ["What level are you?", "Certainly not advanced. I'll take your test and see.", {}, negation]
      - ["Very well.", "I gave you my old address, sorry. Use joan.whitlow@inbox.example.", {email: "joan.whitlow@inbox.example"}, correction]
    - - ["", "I'd like to find a partner for Korean.", {learning: "Korean"}, plain]
      - ["Which language can you help them with?", "Portuguese", {speaks: "Portuguese"}, bare]
      - ["And your level?", "I'm close to fluent, I read novels and work in it.", {level: "advanced"}, implied]
      - ["Any age preference?", "No older than 30 and no younger than 21.", {max_age: "30", min_age: "21"}, sametype]
      - ["Most of our members meet online. Okay with you?", "I'd much rather sit down over a coffee.", {format: "in person"}, reject]
- name: passport_photos
  description: have ID photos taken
  slots:
    - {name: country, description: "country whose photo rules apply"}
    - {name: output, description: "form the photos are supplied in", choices: ["printed", "digital", "both"]}
  dialogues:
    - - ["", "Hi, do I need an appointment for photos?", {}, chitchat]
      - ["No, just walk in. Which country is the passport for?", "Canada", {country: "Canada"}, bare]
      - ["Printed, digital or both?", "I have to post them with the form, so just paper ones.", {output: "printed"}, implied]
      - ["For $3 more you can have both.", "No thanks.", {}, reject]
      - ["Okay, that's $14.", "You know what, I'll take both after all.", {output: "both"}, correction]
    - - ["Photo counter, how can I help?", "I live in England but the passport is from Nigeria", {country: "Nigeria"}, decoy]
      - ["We do digital for £8 or printed for £11.", "the cheaper one", {output: "digital"}, ordinal]
      - ["Fine.", "can I keep my glasses on?", {}, chitchat]
      - ["It's best to take them off.", "ok. hold off on the format, I need to check what the embassy accepts", {output: CLEAR}, clear]
      - ["Of course.", "just checked, they take anything so I don't mind which", {output: "dontcare"}, dontcare]
    - - ["", "I need digital photos for a passport for Ireland.", {output: "digital", country: "Ireland"}, multi]
      - ["Certainly. Is it for you?", "It's for the baby, she's 4 months old and we're supposed to be flying to Spain on 18 June, which I know is cutting it fine, and she won't hold her head still for anyone.", {}, rambling]
      - ["We're used to babies. Would you like prints as well as the digital copy?", "Yes, go on.", {output: "both"}, accept]
      - ["Done.", "My wife says we're applying to France first, so use their size instead.", {country: "France"}, correction]
      - ["No problem.", "Thanks, see you shortly.", {}, chitchat]
- name: aquarium_shop
  description: order a fish tank and supplies
  slots:
    - {name: water, description: "kind of set-up", choices: ["coldwater", "tropical", "marine"]}
    - {name: tank_litres, description: "tank volume", type: integer}
    - {name: filter_model, description: "filter being ordered"}
    - {name: heater, description: "include a heater", type: boolean}
    - {name: substrate, description: "what covers the bottom", choices: ["gravel", "sand", "soil"]}
    - {name: budget, description: "most the customer will pay", type: number}
    - {name: fulfilment, description: "how the order reaches the customer", choices: ["delivery", "collection"]}
  dialogues:
    - - ["", "I'm after a 120 litre tropical tank with a heater, up to £250.", {tank_litres: ["120", "120 litre"], water: "tropical", heater: "yes", budget: ["£250", "250"]}, multi]
      - ["For that size I'd suggest the Fluval 207, the Eheim Classic or the Oase BioMaster.", "I'll go with the first.", {filter_model: ["Fluval 207", "the Fluval 207"]}, ordinal]
      - ["Gravel, sand or soil?", "sand", {substrate: "sand"}, bare]
      - ["Shall we deliver it for £15?", "No, I'll bring the car round.", {fulfilment: "collection"}, reject]
      - ["The total comes to £278.", "OK, I can stretch the budget to £280.", {budget: ["£280", "280"]}, correction]
      - ["Great.", "How long before I can add fish?", {}, chitchat]
    - - ["What can I get you?", "setting up a saltwater reef for clownfish", {water: "marine"}, implied]
      - ["What size of tank?", "my old one is 60 litres, the new one should be 200", {tank_litres: "200"}, decoy]
      - ["The Tidal 110 would suit that.", "ok ill take it", {filter_model: ["Tidal 110", "The Tidal 110"]}, accept]
      - ["Do you need a heater?", "already have two", {heater: "no"}, implied]
      - ["And for the bottom?", "not soil obviously. let me think", {}, negation]
      - ["Sure.", "take the filter off the order, just read some bad reviews", {filter_model: CLEAR}, clear]
    - - ["", "My daughter won 2 goldfish at the fair on Saturday and they're living in a mixing bowl, which I'm told is cruel, so I need a proper coldwater tank and I'd rather not go over $100 if I can help it.", {water: "coldwater", budget: ["$100", "100"]}, rambling]
      - ["We have 75 litres or 110 litres in that range.", "The bigger one.", {tank_litres: ["110", "110 litres"]}, ordinal]
      - ["What would you like on the bottom?", "It makes no difference to me.", {substrate: "dontcare"}, dontcare]
      - ["Will you collect?", "I don't drive, so it'll have to be sent to the house.", {fulfilment: "delivery"}, implied]
      - ["No problem.", "Please add an AquaClear 50 filter too.", {filter_model: ["AquaClear 50", "AquaClear 50 filter"]}, plain]
    - - ["", "I'd like some gravel and a heater.", {substrate: "gravel", heater: "yes"}, multi]
      - ["How big is the tank?", "90", {tank_litres: "90"}, bare]
      - ["Is it marine?", "No, warm fresh water, guppies and tetras.", {water: "tropical"}, implied]
      - ["The Aqua One filter is on offer at $45.", "Not today, thanks.", {}, reject]
      - ["Delivery is free this week. Shall I send it?", "Yes please.", {fulfilment: "delivery"}, accept]
      - ["Great.", "My brother has a spare heater, so I don't need one after all.", {heater: "no"}, correction]
- name: karaoke_rooms
  description: reserve a private karaoke room
  slots:
    - {name: night, description: "date of the booking", type: date}
    - {name: from, description: "session start", type: time}
    - {name: until, description: "session end", type: time}
    - {name: singers, description: "size of the group", type: integer}
    - {name: room, description: "name of the room"}
    - {name: drinks_pkg, description: "prepaid drinks package", type: boolean}
    - {name: booked_by, description: "name the reservation is under"}
  dialogues:
    - - ["", "Room for 8 this Friday, 7pm to 9pm please", {singers: "8", night: ["this Friday", "Friday"], from: "7pm", until: "9pm"}, multi]
      - ["We have Neon, Tokyo and Velvet free.", "the middle one", {room: "Tokyo"}, ordinal]
      - ["Add the drinks package at £18 each?", "we'll just pay at the bar", {drinks_pkg: "no"}, reject]
      - ["Name for the booking?", "It's Jess's birthday but put it under Priya Nair", {booked_by: "Priya Nair"}, decoy]
      - ["Done.", "can we go on till 10pm instead", {until: "10pm"}, correction]
      - ["Yes, extended.", "amazing, do you have Bollywood songs?", {}, chitchat]
    - - ["Sing City, how can I help?", "I'd like to book for December 14.", {night: "December 14"}, plain]
      - ["What times?", "We have to be out by 11:30, so starting at 9.", {until: ["11:30", "by 11:30"], from: ["9", "at 9"]}, sametype]
      - ["How many people?", "15", {singers: "15"}, bare]
      - ["Any particular room?", "Any that fits us.", {room: "dontcare"}, dontcare]
      - ["Most office groups take the drinks package.", "The boss is paying, so why not.", {drinks_pkg: "yes"}, accept]
      - ["Added.", "Take the headcount off for now, I'm still waiting on replies.", {singers: CLEAR}, clear]
      - ["Okay. And your name?", "Derek Olsen", {booked_by: "Derek Olsen"}, bare]
    - - ["", "we came in March with about 20 people for my cousin's hen do and had the best night, this time it's a much quieter thing, only four of us, and we'd love the Disco room again", {singers: "four", room: ["Disco", "Disco room", "the Disco room"]}, rambling]
      - ["Which night?", "we can't do Saturday", {}, negation]
      - ["It's free on Sunday from 6pm until 8pm.", "that'll do nicely", {night: ["Sunday", "on Sunday"], from: "6pm", until: "8pm"}, accept]
      - ["Would you like drinks included?", "we're all driving so there's no point", {drinks_pkg: "no"}, implied]
      - ["Understood.", "one more's coming, make it five. name is Tash", {singers: "five", booked_by: "Tash"}, correction]
    - - ["", "Do you have anything tomorrow for six people?", {night: "tomorrow", singers: ["six", "six people"]}, multi]
      - ["We could start you at 5pm.", "We'll still be at work then.", {}, reject]
      - ["Otherwise 8pm or 10:15pm.", "The earlier, and we'll finish at 10pm.", {from: "8pm", until: ["10pm", "at 10pm"]}, ordinal]
      - ["The Lounge has sofas and The Arena has a stage.", "We want the stage!", {room: ["The Arena", "Arena"]}, ordinal]
      - ["And your name?", "Chidi Okeke. Add the drinks package too.", {booked_by: "Chidi Okeke", drinks_pkg: "yes"}, multi]
- name: plant_nursery
  description: plant nursery
  services:
    - name: order
      description: buy plants
      slots:
        - {name: plant, description: "plant being bought"}
        - {name: quantity, description: "how many plants", type: integer}
        - {name: form, description: "how the plants are supplied", choices: ["potted", "bare root"]}
        - {name: date, description: "day the plants are delivered", type: date}
    - name: clinic
      description: bring a sick plant to be looked at
      slots:
        - {name: plant, description: "plant that is unwell"}
        - {name: symptom, description: "what is wrong with it"}
        - {name: date, description: "day of the clinic visit", type: date}
        - {name: indoor, description: "the plant lives inside the house", type: boolean}
    - name: workshop
      description: join a gardening class
      slots:
        - {name: topic, description: "subject of the class", choices: ["pruning", "propagation", "composting"]}
        - {name: quantity, description: "number of places", type: integer}
        - {name: date, description: "day of the class", type: date}
  dialogues:
    - - ["", "I'd like to order 30 beech plants, bare root.", {order.quantity: "30", order.plant: ["beech", "beech plants"], order.form: "bare root"}, multi]
      - ["We can deliver on 4 November or 11 November.", "The later date, please.", {order.date: ["11 November", "on 11 November"]}, ordinal]
      - ["Anything else?", "Do you have a class on how to cut back shrubs and trees? I'd like to join it.", {workshop.topic: "pruning"}, implied]
      - ["Yes, the next one is on 18 November.", "Good, two places on that.", {workshop.date: ["18 November", "on 18 November"], workshop.quantity: "two"}, accept]
      - ["Booked.", "I've remeasured the hedge and I need 36, not 30.", {order.quantity: "36"}, correction]
      - ["Updated.", "And my husband doesn't want to come, so only one place.", {workshop.quantity: "one"}, correction]
      - ["No problem.", "Thanks for your help.", {}, chitchat]
    - - ["Greenacre Nursery, hello.", "my monstera has yellow leaves, can someone look at it", {clinic.plant: "monstera", clinic.symptom: "yellow leaves"}, multi]
      - ["Of course. Is it kept indoors?", "it's next to the sofa", {clinic.indoor: "yes"}, implied]
      - ["Could you bring it on Wednesday?", "I work Wednesdays. Saturday would be better", {clinic.date: "Saturday"}, reject]
      - ["Saturday it is.", "I also want to buy some lavender, my neighbour has rosemary but I don't like the smell", {order.plant: "lavender"}, decoy]
      - ["How many?", "6", {order.quantity: "6"}, bare]
      - ["Potted or bare root?", "not fussed", {order.form: "dontcare"}, dontcare]
      - ["And which day for delivery?", "not this week, I'll let you know", {}, negation]
    - - ["", "Could you deliver my plants on April 6 and book me into the class on April 20?", {order.date: ["April 6", "on April 6"], workshop.date: ["April 20", "on April 20"]}, sametype]
      - ["Sure. That day we run pruning, propagation and composting.", "The last one.", {workshop.topic: "composting"}, ordinal]
      - ["And which plants are you ordering?", "We lost a big old maple in the storm on January 9 and the yard looks so bare, my wife wanted cherry but we've finally settled on dogwood, and I think three would fill the gap.", {order.plant: "dogwood", order.quantity: "three"}, rambling]
      - ["Those come potted. Is that all right?", "That's fine.", {order.form: "potted"}, accept]
      - ["Anything else?", "Drop the delivery date, please. The ground may still be frozen.", {order.date: CLEAR}, clear]
    - - ["", "I'd like to bring in my lemon tree, it's got sticky leaves.", {clinic.plant: ["lemon tree", "lemon"], clinic.symptom: "sticky leaves"}, multi]
      - ["Is it a houseplant?", "It stays on the patio all year.", {clinic.indoor: "no"}, implied]
      - ["Which day suits you?", "Any day, I'm retired.", {clinic.date: "dontcare"}, dontcare]
      - ["We also have a composting class coming up.", "Not for me, but I'd do the propagation one.", {workshop.topic: "propagation"}, reject]
      - ["That runs on 2 June and 16 June.", "The first date, for 3 of us.", {workshop.date: ["2 June", "on 2 June"], workshop.quantity: "3"}, ordinal]
      - ["Booked.", "I'd also like to buy a fig tree.", {order.plant: ["fig tree", "fig"]}, plain]
- name: cobbler
  description: shoe repair
  slots:
    - {name: footwear, description: "type of shoes brought in"}
    - {name: job, description: "work to be done", choices: ["new heels", "new soles", "stitching", "stretching", "zip"]}
    - {name: pairs, description: "number of pairs", type: integer}
    - {name: sole_material, description: "what the replacement is made of", choices: ["leather", "rubber"]}
    - {name: ready_by, description: "day they are needed back", type: date}
    - {name: polish, description: "clean and shine as well", type: boolean}
    - {name: mobile, description: "number to text when done", type: phone}
  dialogues:
    - - ["", "I've got two pairs of brogues that need new soles.", {pairs: "two", footwear: "brogues", job: "new soles"}, multi]
      - ["Leather is £55 a pair and rubber is £38.", "The less expensive one.", {sole_material: "rubber"}, ordinal]
      - ["When do you need them?", "The wedding's on the 21st, so the 19th at the latest.", {ready_by: ["the 19th", "19th"]}, decoy]
      - ["Shall we polish them too?", "Yes please.", {polish: "yes"}, accept]
      - ["Mobile number?", "07700 900265", {mobile: "07700 900265"}, bare]
      - ["Thanks.", "On second thoughts I'll have leather.", {sole_material: "leather"}, correction]
    - - ["How can I help?", "my new loafers are too tight across the toes", {footwear: "loafers", job: "stretching"}, implied]
      - ["We can fix that. When do you want them back?", "whenever, no rush", {ready_by: "dontcare"}, dontcare]
      - ["A shine is $6 extra.", "they're brand new, skip it", {polish: "no"}, reject]
      - ["Just the one pair?", "yep", {pairs: "one"}, accept]
      - ["Okay.", "do you take cards?", {}, chitchat]
    - - ["", "I bought these walking boots in Keswick 12 years ago and they've done the Coast to Coast twice, I can't bear to throw them out, but the seam has come undone down one side and needs sewing up.", {footwear: ["walking boots", "boots"], job: "stitching"}, rambling]
      - ["They could be ready on Friday.", "Could you manage Wednesday? Text me on 07700 900871.", {ready_by: "Wednesday", mobile: "07700 900871"}, reject]
      - ["Yes. Do the heels need doing?", "No, not the heels.", {}, negation]
      - ["Right you are.", "Delete that number, would you, I'm changing phones. I'll just call in.", {mobile: CLEAR}, clear]
      - ["Deleted.", "And give them a good clean and shine while you have them.", {polish: "yes"}, plain]
    - - ["", "Can you put new heels on my court shoes by Thursday?", {job: "new heels", footwear: "court shoes", ready_by: ["Thursday", "by Thursday"]}, multi]
      - ["Yes. Leather or rubber?", "You choose, I've no preference.", {sole_material: "dontcare"}, dontcare]
      - ["How many pairs?", "3", {pairs: "3"}, bare]
      - ["That's £36.", "One of them isn't worth it, so just 2.", {pairs: "2"}, correction]
      - ["What number shall we text?", "Not the landline on your system, use 07700 900533.", {mobile: "07700 900533"}, decoy]
- name: kayak_hire
  description: rent kayaks by the hour
  slots:
    - {name: hireDate, description: "day on the water", type: date}
    - {name: launchTime, description: "when you set off", type: time}
    - {name: hours, description: "length of hire", type: number}
    - {name: singles, description: "number of one-person kayaks", type: integer}
    - {name: doubles, description: "number of two-person kayaks", type: integer}
    - {name: base, description: "place you launch from"}
    - {name: wetsuits, description: "wetsuits wanted", type: boolean}
    - {name: experience, description: "paddling background", choices: ["none", "some", "expert"]}
  dialogues:
    - - ["", "Can we get 2 doubles and 1 single for Sunday?", {doubles: "2", singles: "1", hireDate: "Sunday"}, sametype]
      - ["Sure. What time, and for how long?", "10:30, for 3 hours", {launchTime: "10:30", hours: ["3", "3 hours"]}, multi]
      - ["Have you paddled before?", "None of us has ever been in one.", {experience: "none"}, implied]
      - ["You can go from Otter Bay, which is sheltered, or North Point, which is open sea.", "The sheltered one, please.", {base: "Otter Bay"}, ordinal]
      - ["Wetsuits are $10 each.", "It's going to be 30 degrees, we'll manage without.", {wetsuits: "no"}, reject]
      - ["Fair enough.", "My nephew's coming too, so make it 2 singles.", {singles: "2"}, correction]
      - ["Done.", "Is there somewhere to leave our bags?", {}, chitchat]
    - - ["River Hire, hello.", "looking to hire on 8 july from Ferry Meadow", {hireDate: ["8 july", "on 8 july"], base: "Ferry Meadow"}, multi]
      - ["How many single kayaks?", "three", {singles: "three"}, bare]
      - ["What time would you like to launch?", "any time, we're free all day", {launchTime: "dontcare"}, dontcare]
      - ["Most people take 2 hours.", "that sounds right for us", {hours: ["2", "2 hours"]}, accept]
      - ["And your experience?", "we're all qualified coaches and race nationally", {experience: "expert"}, implied]
      - ["Great.", "forecast looks awful, scrub the date and i'll pick another later", {hireDate: CLEAR}, clear]
    - - ["", "We're staying at Pine Lodge until the 14th and my wife's been on at me all week to get out on the lake, we've done a bit of paddling on holiday before, so one double for tomorrow if you have it.", {experience: "some", doubles: "one", hireDate: "tomorrow"}, rambling]
      - ["I have 8am available.", "That's far too early.", {}, reject]
      - ["What would suit?", "Lunch is at 12, so 2pm.", {launchTime: "2pm"}, decoy]
      - ["For how long?", "Not the whole afternoon. I'll ask her.", {}, negation]
      - ["All right.", "She says 1.5 hours, and we'd like wetsuits.", {hours: ["1.5", "1.5 hours"], wetsuits: "yes"}, multi]
    - - ["", "We'd like to launch from Town Quay.", {base: "Town Quay"}, plain]
      - ["I have Saturday at 9:30am free.", "Yes, we'll have that.", {hireDate: ["Saturday", "on Saturday"], launchTime: ["9:30am", "at 9:30am"]}, accept]
      - ["Which boats?", "There are 10 of us, so four singles and three doubles.", {singles: "four", doubles: "three"}, sametype]
      - ["The water's only 11 degrees.", "In that case we'll all need wetsuits.", {wetsuits: "yes"}, plain]
      - ["Noted.", "Can we move to Sunday, same time?", {hireDate: "Sunday"}, correction]
- name: coworking
  description: shared workspace
  services:
    - name: desk
      description: book a desk to work at
      slots:
        - {name: date, description: "first day at the desk", type: date}
        - {name: location, description: "building the desk is in"}
        - {name: people, description: "how many need desks", type: integer}
        - {name: plan, description: "payment plan", choices: ["day pass", "weekly", "monthly"]}
        - {name: monitor, description: "external screen at the desk", type: boolean}
    - name: meeting_room
      description: book a room for a meeting
      slots:
        - {name: date, description: "day of the meeting", type: date}
        - {name: time, description: "when the meeting starts", type: time}
        - {name: people, description: "how many attend the meeting", type: integer}
        - {name: catering, description: "refreshments in the room", type: boolean}
    - name: guest
      description: tell reception about a visitor
      slots:
        - {name: name, description: "who is visiting"}
        - {name: date, description: "day the visitor comes", type: date}
        - {name: time, description: "when the visitor arrives", type: time}
  dialogues:
    - - ["", "I need desks for 2 people at Canal Street from Monday.", {desk.people: ["2", "2 people"], desk.location: "Canal Street", desk.date: ["Monday", "from Monday"]}, multi]
      - ["Day pass, weekly or monthly?", "The middle option.", {desk.plan: "weekly"}, ordinal]
      - ["Do you want monitors?", "Our laptops are enough.", {desk.monitor: "no"}, implied]
      - ["Anything else?", "A meeting room on Wednesday at 2pm for 6.", {meeting_room.date: ["Wednesday", "on Wednesday"], meeting_room.time: ["2pm", "at 2pm"], meeting_room.people: "6"}, multi]
      - ["Would you like coffee and pastries in the room?", "That'd be nice.", {meeting_room.catering: "yes"}, accept]
      - ["Added.", "Please tell reception that Helen Zhou will arrive at 1:45pm.", {guest.name: "Helen Zhou", guest.time: ["1:45pm", "at 1:45pm"]}, multi]
      - ["I will.", "The meeting's gone up to 7 people, by the way.", {meeting_room.people: ["7", "7 people"]}, correction]
      - ["Updated.", "That's everything, thanks.", {}, chitchat]
    - - ["Hi, what do you need?", "a desk tomorrow, only for the one day", {desk.date: "tomorrow", desk.plan: "day pass"}, implied]
      - ["Which building?", "any of them", {desk.location: "dontcare"}, dontcare]
      - ["Okay.", "i'll need a second screen", {desk.monitor: "yes"}, plain]
      - ["Sure. Expecting any visitors?", "yes, Tom was going to come but now it's Farid Haddad", {guest.name: "Farid Haddad"}, decoy]
      - ["What time will he arrive?", "11", {guest.time: "11"}, bare]
      - ["Noted.", "he's not sure of the time now, take that off", {guest.time: CLEAR}, clear]
    - - ["", "I'd like the meeting room on 5 February, and a desk starting 3 February.", {meeting_room.date: ["5 February", "on 5 February"], desk.date: "3 February"}, sametype]
      - ["The room is free at 9am.", "Nobody will make it by 9. Is 11:30 possible?", {meeting_room.time: "11:30"}, reject]
      - ["It is. How many attending?", "We're a company of 25 but most are remote, and the two founders are in Berlin that week raising money, so it's really only the design team, which makes five in the room.", {meeting_room.people: "five"}, rambling]
      - ["Which building would you like for the desk?", "Not Dock House, it was too noisy last time.", {}, negation]
      - ["There's also The Foundry or Albion Yard.", "I'll try the first of those, on a monthly plan.", {desk.location: ["The Foundry", "Foundry"], desk.plan: "monthly"}, ordinal]
      - ["Any catering for the meeting?", "No.", {meeting_room.catering: "no"}, bare]
    - - ["", "I have a visitor on Thursday, her name is Carla Mendes.", {guest.date: ["Thursday", "on Thursday"], guest.name: "Carla Mendes"}, multi]
      - ["What time?", "She'll get here at 10:15, and I need a meeting room from 10:30.", {guest.time: ["10:15", "at 10:15"], meeting_room.time: ["10:30", "from 10:30"]}, sametype]
      - ["Is the room for Thursday as well?", "Yes.", {meeting_room.date: ["Thursday", "on Thursday"]}, accept]
      - ["For how many?", "3", {meeting_room.people: "3"}, bare]
      - ["Sandwiches are £9 a head.", "We're going out for lunch afterwards.", {meeting_room.catering: "no"}, implied]
      - ["Fine.", "Carla can't come, they're sending Ben Adler.", {guest.name: "Ben Adler"}, correction]
- name: lost_property
  description: report something you have lost
  slots:
    - {name: item, description: "the thing that was lost"}
    - {name: colour, description: "its colour"}
    - {name: where_lost, description: "place it was left"}
    - {name: date_lost, description: "day it went missing", type: date}
    - {name: time_lost, description: "roughly when it went missing", type: time}
    - {name: labelled, description: "owner's name is on or in it", type: boolean}
    - {name: return_by, description: "how to get it back if found", choices: ["collect", "post"]}
    - {name: contact_email, description: "address for updates", type: email}
  dialogues:
    - - ["", "I left a green rucksack in the food court yesterday.", {colour: "green", item: "rucksack", where_lost: ["food court", "the food court"], date_lost: "yesterday"}, multi]
      - ["About what time?", "I left it around 1pm but didn't notice until 4.", {time_lost: ["1pm", "around 1pm"]}, decoy]
      - ["Is your name on it?", "There's a tag with my name and address on the strap.", {labelled: "yes"}, implied]
      - ["If it turns up, can you collect it?", "I live 200 miles away, you'd have to send it.", {return_by: "post"}, reject]
      - ["What's your email?", "owen.pryce@mail.example", {contact_email: "owen.pryce@mail.example"}, bare]
      - ["We'll be in touch.", "Thank you, fingers crossed.", {}, chitchat]
    - - ["Lost property office.", "i've lost my umbrella", {item: "umbrella"}, plain]
      - ["What colour is it?", "black. no sorry, navy, the black one's at home", {colour: "navy"}, correction]
      - ["Where did you leave it?", "it wasn't in the cafe, i've already asked there", {}, negation]
      - ["Were you in the reading room or the main hall?", "oh the second one, yes that's where i put it down. on tuesday", {where_lost: ["main hall", "the main hall"], date_lost: ["tuesday", "on tuesday"]}, ordinal]
      - ["Would you collect it or have it posted?", "either way", {return_by: "dontcare"}, dontcare]
      - ["Right.", "actually i'm not sure of the day any more, leave that blank", {date_lost: CLEAR}, clear]
    - - ["", "We brought the grandchildren on 2 May, all four of them, and what with the coats and the pushchair and the ice creams it was chaos, and when we got home to Derby my husband's camera was nowhere to be found.", {date_lost: ["2 May", "on 2 May"], item: "camera"}, rambling]
      - ["Can you describe it? Is there a name on it?", "It's silver, and no there isn't.", {colour: "silver", labelled: "no"}, multi]
      - ["Could he have left it in the gift shop?", "Yes, that's where it was, he put it down to pay.", {where_lost: ["gift shop", "the gift shop"]}, accept]
      - ["I'll check there.", "I've got the date wrong, it was 3 May.", {date_lost: "3 May"}, correction]
      - ["Thank you.", "If you find it we'll drive over and fetch it.", {return_by: "collect"}, implied]
    - - ["", "Has anyone handed in a wallet? I've lost mine.", {item: "wallet"}, plain]
      - ["We have a red one here.", "That's not it, mine's brown.", {colour: "brown"}, reject]
      - ["Where and when did you lose it?", "On platform 4, last Friday at about 6:20pm.", {where_lost: "platform 4", date_lost: "last Friday", time_lost: ["6:20pm", "about 6:20pm"]}, multi]
      - ["Is there anything with your name in it?", "No, only cash.", {labelled: "no"}, plain]
      - ["If it's found, you can collect it or we can post it.", "The latter. Email me at s.varga@mail.example.", {return_by: "post", contact_email: "s.varga@mail.example"}, ordinal]
- name: mattress_shop
  description: buy a mattress
  slots:
    - {name: size, description: "bed size", choices: ["single", "double", "queen", "king"]}
    - {name: feel, description: "how hard the mattress is", choices: ["soft", "medium", "firm"]}
    - {name: model, description: "product name"}
    - {name: price_min, description: "lowest price to consider", type: number}
    - {name: price_max, description: "highest price to consider", type: number}
    - {name: delivery_date, description: "when it should arrive", type: date}
    - {name: take_old, description: "we remove the old mattress", type: boolean}
    - {name: postcode, description: "delivery postcode or ZIP"}
  dialogues:
    - - ["", "I'm looking for a firm king size mattress.", {feel: "firm", size: "king"}, multi]
      - ["What's your price range?", "No more than £900, but at least £500, the cheap ones don't last.", {price_max: ["£900", "900"], price_min: ["£500", "500"]}, sametype]
      - ["The Ortho Plus is £620, the Highgrove is £750 and the Regent is £880.", "I'll take the dearest.", {model: ["Regent", "the Regent"]}, ordinal]
      - ["Shall we take the old one away?", "It's going in the spare room.", {take_old: "no"}, implied]
      - ["We can deliver on 17 January.", "That works. The postcode is LS8 2QT.", {delivery_date: ["17 January", "on 17 January"], postcode: "LS8 2QT"}, accept]
      - ["Lovely.", "I've just measured and the frame's a double, not a king.", {size: "double"}, correction]
      - ["Changed.", "Is there a trial period?", {}, chitchat]
    - - ["Welcome to Sleepwell.", "need a queen, under $700", {size: "queen", price_max: ["$700", "700"]}, multi]
      - ["How do you like it to feel?", "i want to sink into it like a cloud", {feel: "soft"}, implied]
      - ["How about the DreamFoam at $650?", "had that one before and hated it", {}, reject]
      - ["There's the Aurora at $690.", "ok let's do that", {model: ["Aurora", "the Aurora"]}, accept]
      - ["Which day for delivery?", "i work from home so any day", {delivery_date: "dontcare"}, dontcare]
      - ["ZIP code?", "billing is 60614 but it's going to 60201", {postcode: "60201"}, decoy]
    - - ["", "Our son is 4 and finally moving out of his cot bed, which we paid £200 for and he has hardly slept in, so we need a single, and we'd like it by next Saturday when his cousins come.", {size: "single", delivery_date: ["next Saturday", "by next Saturday"]}, rambling]
      - ["Soft, medium or firm?", "Not too soft, but I'd want to try them first.", {}, negation]
      - ["Of course. What's the most you'd spend?", "£250", {price_max: ["£250", "250"]}, bare]
      - ["All right.", "Please take the old mattress when you come.", {take_old: "yes"}, plain]
      - ["Will do.", "Forget the price limit for now, I'll talk to my wife.", {price_max: CLEAR}, clear]
    - - ["", "I'd like to order the Somerset in a double.", {model: ["Somerset", "the Somerset"], size: "double"}, multi]
      - ["It comes in soft, medium and firm.", "The one in between.", {feel: "medium"}, ordinal]
      - ["Can we deliver on Monday?", "There's nobody home on Monday.", {}, reject]
      - ["Which day, then?", "Wednesday", {delivery_date: "Wednesday"}, bare]
      - ["We can recycle your old mattress for £30.", "That would save me a trip, yes.", {take_old: "yes"}, accept]
- name: watch_repair
  description: leave a watch for repair
  slots:
    - {name: brand, description: "maker of the watch"}
  dialogues:
    - - ["", "Hello, my watch has stopped.", {}, chitchat]
      - ["What make is it?", "Seiko", {brand: "Seiko"}, bare]
      - ["A battery is £12 and takes 20 minutes.", "Fine, I'll come back at 3.", {}, decoy]
      - ["See you then.", "Wait, I've picked up the wrong one. This is the Citizen.", {brand: ["Citizen", "the Citizen"]}, correction]
      - ["Same price.", "Good, thanks.", {}, chitchat]
    - - ["Repairs desk.", "It was my grandfather's, he got it in 1962 for 25 years on the railways, and it's sat in a drawer in Crewe ever since, I think it just needs a good clean.", {}, rambling]
      - ["Is it a Rolex?", "No, it's not a Rolex.", {}, negation]
      - ["From your photo it looks like an Omega.", "Yes, that's it.", {brand: "Omega"}, accept]
      - ["I'll note that.", "Actually the dial's so worn I can't be sure. Take the make off until you've seen it.", {brand: CLEAR}, clear]
      - ["Very well.", "Found the box! It's a Longines.", {brand: "Longines"}, plain]
    - - ["", "do you replace cracked glass", {}, chitchat]
      - ["We do, on Casio, Tissot and Timex.", "mine's the second one", {brand: "Tissot"}, ordinal]
      - ["That would be about $80.", "my wife's Swatch was only $25 but ok", {}, decoy]
      - ["Would you like a new strap while it's here?", "no thanks", {}, reject]
      - ["So that's one Tissot for a new crystal.", "correct", {}, chitchat]
- name: recording_studio
  description: book studio time
  slots:
    - {name: session_type, description: "what the time is for", choices: ["recording", "mixing", "mastering", "rehearsal"]}
    - {name: artist, description: "band or performer name"}
    - {name: contact, description: "person we deal with"}
    - {name: session_date, description: "day of the session", type: date}
    - {name: start, description: "time in", type: time}
    - {name: finish, description: "time out", type: time}
    - {name: engineer, description: "house engineer needed", type: boolean}
    - {name: tracks, description: "number of songs", type: integer}
  dialogues:
    - - ["", "We'd like to record 4 songs on 22 March.", {session_type: "recording", tracks: ["4", "4 songs"], session_date: ["22 March", "on 22 March"]}, multi]
      - ["What hours?", "10am till 6pm", {start: "10am", finish: "6pm"}, sametype]
      - ["Do you need our engineer?", "None of us knows how to work a desk.", {engineer: "yes"}, implied]
      - ["Who is it for?", "I'm Niamh Doyle and the band is Paper Lanterns.", {contact: "Niamh Doyle", artist: "Paper Lanterns"}, sametype]
      - ["Thanks, Niamh.", "Our drummer can't get there till 11am so let's start then.", {start: "11am"}, correction]
      - ["No problem.", "Is there a kit there?", {}, chitchat]
    - - ["Studio, hi.", "just need a room to practise our set before a gig", {session_type: "rehearsal"}, implied]
      - ["I've got Monday, Tuesday or Thursday.", "first one", {session_date: "Monday"}, ordinal]
      - ["From 7pm to 10pm?", "perfect", {start: "7pm", finish: "10pm"}, accept]
      - ["An engineer is £25 an hour.", "we'll do without", {engineer: "no"}, reject]
      - ["Band name?", "we used to be Static Bloom, now it's Low Orbit", {artist: "Low Orbit"}, decoy]
      - ["Got it.", "leave the end time off, not sure how long we'll go", {finish: CLEAR}, clear]
    - - ["", "I've spent 3 years on this album in my bedroom, started with 19 songs and threw most of them out, a friend in Austin did the mixes, and now I need mastering on the final eleven.", {session_type: "mastering", tracks: "eleven"}, rambling]
      - ["Which day would you like?", "I'm flexible, any day.", {session_date: "dontcare"}, dontcare]
      - ["And what time?", "Just not 9am.", {}, negation]
      - ["How about 1pm?", "Sure.", {start: "1pm"}, accept]
      - ["Who's our contact?", "Marcus Bell", {contact: "Marcus Bell"}, bare]
    - - ["", "I need some mixing done for my band, The Night Buses.", {session_type: "mixing", artist: ["The Night Buses", "Night Buses"]}, multi]
      - ["How many tracks?", "The EP has 6 but only 2 need doing.", {tracks: "2"}, decoy]
      - ["We're free on October 9.", "We're on tour then. October 23?", {session_date: "October 23"}, reject]
      - ["That's open. What times?", "Done by 5pm, in at noon.", {finish: ["5pm", "by 5pm"], start: ["noon", "at noon"]}, sametype]
      - ["Do you want one of our engineers?", "We're bringing our own.", {engineer: "no"}, implied]
- name: ski_school
  description: book ski or snowboard lessons
  slots:
    - {name: sport, description: "discipline", choices: ["ski", "snowboard"]}
    - {name: lesson_format, description: "taught alone or with others", choices: ["private", "group"]}
    - {name: ability, description: "current standard", choices: ["beginner", "intermediate", "advanced"]}
    - {name: n_adults, description: "grown-ups taking lessons", type: integer}
    - {name: n_children, description: "under-16s taking lessons", type: integer}
    - {name: start_date, description: "first day of lessons", type: date}
    - {name: days, description: "how many days of lessons", type: integer}
    - {name: language, description: "language of instruction"}
    - {name: lift_pass, description: "add a lift pass", type: boolean}
  dialogues:
    - - ["", "I'd like ski lessons for 3 children and 2 adults.", {sport: "ski", n_children: "3", n_adults: "2"}, sametype]
      - ["From when, and for how many days?", "From 16 February for five days.", {start_date: ["16 February", "From 16 February"], days: ["five", "five days"]}, multi]
      - ["What level are you?", "We've never even seen snow.", {ability: "beginner"}, implied]
      - ["Group lessons are €180 each and private ones are €420.", "The cheaper ones.", {lesson_format: "group"}, ordinal]
      - ["Shall I add lift passes?", "They came with our hotel package.", {lift_pass: "no"}, implied]
      - ["Very good.", "My husband's chickened out, so only 1 adult.", {n_adults: "1"}, correction]
      - ["Changed.", "Where do we meet on the first morning?", {}, chitchat]
    - - ["Ski school, bonjour.", "hi, private snowboard lessons please", {lesson_format: "private", sport: "snowboard"}, multi]
      - ["Starting when?", "we fly in on the 6th so the 7th", {start_date: ["the 7th", "7th"]}, decoy]
      - ["Is an instructor who teaches in French all right?", "no, I'd need English", {language: "English"}, reject]
      - ["How many days?", "2", {days: "2"}, bare]
      - ["I can add a lift pass at a discount.", "yes do that", {lift_pass: "yes"}, accept]
      - ["Added.", "can you remove the number of days, I'll decide when I get there", {days: CLEAR}, clear]
    - - ["", "My twins are 12 and have been skiing since they were 3, they're down every black run before I've got my gloves on, so I want lessons for the two of them that will really push them.", {sport: "ski", ability: "advanced", n_children: "two"}, rambling]
      - ["Which language should we teach in?", "They're happy with any.", {language: "dontcare"}, dontcare]
      - ["When would they start?", "Not on Christmas Day.", {}, negation]
      - ["There's a group beginning 27 December.", "Put them in that.", {lesson_format: "group", start_date: "27 December"}, accept]
      - ["Done.", "They'll need lift passes too.", {lift_pass: "yes"}, plain]
