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
- name: chimney_sweep
  description: book a sweep
  slots:
    - {name: appliance, description: "what the chimney serves", choices: ["open fire", "wood stove", "gas fire", "range cooker"]}
    - {name: flues, description: "number of chimneys to clean", type: integer}
    - {name: storeys, description: "floors in the house", type: integer}
    - {name: nest, description: "birds suspected in the chimney", type: boolean}
    - {name: cert, description: "written certificate required", type: boolean}
    - {name: postcode, description: "postal code of the property"}
    - {name: when, description: "visit date", type: date}
  dialogues:
    - - ["", "Three storey house, two chimneys need doing, we're at YO62 5AB", {storeys: "Three", flues: "two", postcode: "YO62 5AB"}, sametype]
      - ["What's at the bottom of them?", "Just a grate with coal in, no doors or anything", {appliance: "open fire"}, implied]
      - ["Any blockages?", "Twigs keep dropping down and we can hear jackdaws", {nest: "yes"}, implied]
      - ["I can come on 15 October.", "Champion.", {when: ["15 October", "on 15 October"]}, accept]
      - ["It's £65 a flue.", "In that case only do one", {flues: "one"}, correction]
      - ["Right you are.", "Is it true you're lucky at weddings?", {}, chitchat]
    - - ["Soot Busters. What do you need?", "my insurer wants proof on paper that the wood stove's been swept", {cert: "yes", appliance: "wood stove"}, multi]
      - ["Zip code?", "05672", {postcode: "05672"}, bare]
      - ["Does Nov 4 work?", "no im away", {}, reject]
      - ["Nov 12 or Nov 18, then.", "policy renews Nov 15 so the one before that", {when: "Nov 12"}, ordinal]
      - ["Any sign of birds, and how many floors?", "none, its capped. 2 floors", {nest: "no", storeys: "2"}, multi]
      - ["Got it.", "they just emailed, turns out they dont need any paperwork", {cert: "no"}, correction]
    - - ["", "We moved in 5 weeks ago and the old owners, lovely couple, both about 80, left no notes at all, but there's a big cast iron Rayburn in the kitchen that we do all our baking in and it's started smoking", {appliance: "range cooker"}, rambling]
      - ["When shall I call?", "Any day you like, I work from home", {when: "dontcare"}, dontcare]
      - ["How many flues?", "There are 4 pots on the roof but only 1 wants sweeping", {flues: "1"}, decoy]
      - ["Postcode?", "I believe it's TA4 3LP", {postcode: "TA4 3LP"}, plain]
      - ["That shows as a garage.", "Oh dear, delete it, I'll find a letter and check", {postcode: CLEAR}, clear]
      - ["Is it a TA5 one perhaps?", "No, it isn't TA5", {}, negation]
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
- name: allotment_list
  description: join the waiting list for a council allotment
  slots:
    - {name: applicant, description: "who is applying"}
    - {name: first_site, description: "preferred allotment site"}
    - {name: second_site, description: "reserve choice of site"}
    - {name: plot, description: "amount of ground", choices: ["full", "half", "raised bed"]}
    - {name: resident, description: "lives within the borough", type: boolean}
    - {name: overgrown_ok, description: "would accept a neglected plot", type: boolean}
    - {name: max_rent, description: "highest yearly rent acceptable", type: number}
  dialogues:
    - - ["", "Please add me to the list. Marjorie Tan, lived in the borough all my life.", {applicant: "Marjorie Tan", resident: "yes"}, multi]
      - ["Which sites?", "Mill Lane would do at a pinch, but Gasworks Field is the one I want.", {second_site: "Mill Lane", first_site: "Gasworks Field"}, sametype]
      - ["What size?", "I can't kneel any more, so one of those waist-high planters.", {plot: "raised bed"}, implied]
      - ["Would you take one that needs clearing?", "Not with my back.", {overgrown_ok: "no"}, implied]
      - ["You're number 46.", "46! My neighbour Stan waited 3 years.", {}, decoy]
      - ["Mill Lane moves faster.", "Then swap my two choices round.", {first_site: "Mill Lane", second_site: "Gasworks Field"}, correction]
    - - ["We have lists at Brook End, Tanyard and Priory Meadow.", "middle one pls", {first_site: "Tanyard"}, ordinal]
      - ["And as a reserve?", "any of em", {second_site: "dontcare"}, dontcare]
      - ["A full plot?", "way too much for me, half", {plot: "half"}, reject]
      - ["Do you live in the borough?", "i work here but my flat's just over the boundary", {resident: "no"}, implied]
      - ["Non-residents pay more.", "can go up to £90 a year. and i dont mind brambles, ive got a strimmer", {max_rent: "£90", overgrown_ok: "yes"}, multi]
      - ["Your name?", "dev raichura", {applicant: "dev raichura"}, bare]
    - - ["", "Back in Lagos my mother Folake grew everything, okra, peppers, all of it, and here I have 2 pots on a windowsill and it makes me sad, so a friend said I should write to you. I am Yetunde Bello.", {applicant: "Yetunde Bello"}, rambling]
      - ["Which site would you like?", "Not Railway Cutting, it floods.", {}, negation]
      - ["How about a full plot at Hill Top?", "Yes, I would love that.", {plot: "full", first_site: "Hill Top"}, accept]
      - ["Any second choice?", "Put Church Piece.", {second_site: "Church Piece"}, plain]
      - ["That one has no water supply.", "Ah, then remove it.", {second_site: CLEAR}, clear]
      - ["Removed.", "Are people allowed to keep hens?", {}, chitchat]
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
