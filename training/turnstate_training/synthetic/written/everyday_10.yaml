# Model-written and model-labelled.
- name: telehealth
  description: online consultation with a clinician
  slots:
    - {name: specialty, description: "kind of clinician", choices: ["general doctor", "dietitian", "psychiatrist", "gynaecologist"]}
    - {name: symptoms, description: "what the patient reports"}
    - {name: call_day, description: "day of the call", type: date}
    - {name: call_time, description: "time of the call", type: time}
    - {name: spoken_lang, description: "language for the consultation"}
    - {name: pharmacy, description: "where prescriptions are sent"}
    - {name: sick_note, description: "needs a certificate for work", type: boolean}
    - {name: share_with_gp, description: "notes may go to their regular doctor", type: boolean}
  dialogues:
    - - ["What's the problem today?", "bad cough, I just need a regular GP and something to show my boss", {symptoms: "bad cough", specialty: "general doctor", sick_note: "yes"}]
      - ["There's a call today at 11:05, 11:50 or 2:25.", "today, the soonest", {call_day: "today", call_time: "11:05"}]
      - ["Should prescriptions go to Walgreens, as before?", "no I use CVS now", {pharmacy: "CVS"}]
      - ["May we share the notes with your usual doctor?", "yeah that's fine", {share_with_gp: "yes"}]
      - ["You'll get a link shortly.", "boss says he doesn't need the note", {sick_note: "no"}]
    - - ["", "I want to speak to someone about what I should eat, I have bloating. Hindi preferred.", {specialty: "dietitian", symptoms: "bloating", spoken_lang: "Hindi"}]
      - ["Our Hindi speaker is next free on 18 August.", "That is very far.", {}]
      - ["Others are free on Monday.", "Okay Monday, any language will do.", {call_day: "Monday", spoken_lang: "dontcare"}]
      - ["6 pm?", "7 pm please.", {call_time: "7 pm"}]
      - ["Can we send a summary to your family doctor?", "Please keep it private.", {share_with_gp: "no"}]
      - ["Understood.", "Thank you.", {}]
    - - ["How can we help?", "I need a psychiatrist for insomnia, Friday at 9.", {specialty: "psychiatrist", symptoms: "insomnia", call_day: "Friday", call_time: "9"}]
      - ["Do you need a note for work?", "I'm self-employed, so no.", {sick_note: "no"}]
      - ["Boots is nearest to you, and Rowlands opens later.", "The nearest.", {pharmacy: "Boots"}]
      - ["All set.", "I'll be travelling, so take the pharmacy off for now.", {pharmacy: CLEAR}]
      - ["Removed.", "And 10:30 rather than 9.", {call_time: "10:30"}]
- name: flight_change
  description: rebook an existing flight
  slots:
    - {name: confirmation, description: "record locator"}
    - {name: leg, description: "which part of the trip changes", choices: ["outbound", "return", "both"]}
    - {name: wanted_date, description: "new travel day", type: date}
    - {name: wanted_flight, description: "replacement flight number"}
    - {name: max_fee, description: "most they will pay to change", type: number}
    - {name: standby, description: "join the standby list", type: boolean}
    - {name: refund_to, description: "where any fare difference goes", choices: ["card", "travel credit", "miles"]}
  dialogues:
    - - ["", "I need to fly home on May 9 instead of May 6. Confirmation GHT42K.", {leg: "return", wanted_date: "May 9", confirmation: "GHT42K"}]
      - ["UA412 leaves at 6am, UA980 at noon and UA1533 at 9pm.", "The night flight.", {wanted_flight: "UA1533"}]
      - ["It's $40 cheaper. Would you like that as travel credit?", "No, put it back on my Visa.", {refund_to: "card"}]
      - ["Want to stand by for an earlier flight?", "No need.", {standby: "no"}]
      - ["You're rebooked.", "Thanks so much.", {}]
    - - ["Which flight are you changing?", "just the one going out, i wont pay more than $100", {leg: "outbound", max_fee: "$100"}]
      - ["DL220 on Thursday would be $185.", "thats over my limit", {}]
      - ["DL764 on Wednesday is $75.", "do it", {wanted_flight: "DL764", wanted_date: "Wednesday"}]
      - ["Confirmation code?", "PZ81QM", {confirmation: "PZ81QM"}]
      - ["Anything else?", "put me on the list in case a seat opens up earlier", {standby: "yes"}]
    - - ["How can I help?", "The whole trip has to move, there and back. I'd pay up to £200.", {leg: "both", max_fee: "£200"}]
      - ["Leaving when?", "3 November, any flight.", {wanted_date: "3 November", wanted_flight: "dontcare"}]
      - ["Everything that day is £260 or more.", "Forget the limit, work's paying.", {max_fee: CLEAR}]
      - ["If the fare drops, would you like card, travel credit or miles?", "The last of those.", {refund_to: "miles"}]
      - ["Your reference?", "LW7C3B. Sorry, I meant 4 November.", {confirmation: "LW7C3B", wanted_date: "4 November"}]
      - ["Standby as well?", "No, I want a confirmed seat only.", {standby: "no"}]
- name: roof_inspection
  description: have a roofer take a look
  slots:
    - {name: roof_material, description: "covering", choices: ["tile", "slate", "shingle", "metal", "felt"]}
    - {name: leaking, description: "water is getting in", type: boolean}
    - {name: storeys, description: "floors in the building", type: integer}
    - {name: site, description: "address"}
    - {name: inspect_on, description: "inspection day", type: date}
    - {name: insurance_claim, description: "going through home insurance", type: boolean}
    - {name: claim_ref, description: "insurer's claim number"}
  dialogues:
    - - ["What's happened?", "Tuesday's storm tore some shingles off and it's dripping into the attic", {roof_material: "shingle", leaking: "yes"}]
      - ["Are you filing with your insurer?", "Already did, claim CL-2098814", {insurance_claim: "yes", claim_ref: "CL-2098814"}]
      - ["Address and number of stories?", "2 stories, 615 Harmon Street", {storeys: "2", site: "615 Harmon Street"}]
      - ["We can come Friday or next Monday.", "Sooner one", {inspect_on: "Friday"}]
      - ["See you Friday.", "I gave you the policy number by mistake. Delete it and I'll find the right one", {claim_ref: CLEAR}]
    - - ["", "A few slates have slipped. It's bone dry inside, though.", {roof_material: "slate", leaking: "no"}]
      - ["Is it an insurance job?", "No, the excess is £500, so I'll pay myself.", {insurance_claim: "no"}]
      - ["Could we come on 7 April?", "We've got visitors then.", {}]
      - ["14 April?", "Fine. It's 3 Abbey Terrace, three floors.", {inspect_on: "14 April", site: "3 Abbey Terrace", storeys: "three"}]
      - ["Thanks.", "I spoke too soon, there's a wet patch on the ceiling.", {leaking: "yes"}]
    - - ["Hi, Apex Roofing.", "buying a house at 88 Wattle Rd and want the roof checked", {site: "88 Wattle Rd"}]
      - ["Is it tiled?", "nah corrugated iron", {roof_material: "metal"}]
      - ["Any leaks?", "no idea, thats why im asking you", {}]
      - ["Which day?", "whenever, the agent has keys", {inspect_on: "dontcare"}]
      - ["How many storeys?", "1", {storeys: "1"}]
      - ["It's $220.", "no worries", {}]
- name: sushi_pickup
  description: order sushi for collection
  slots:
    - {name: set, description: "box or platter"}
    - {name: sets_qty, description: "number of boxes", type: integer}
    - {name: collect_time, description: "when they will pick up", type: time}
    - {name: outlet, description: "shop"}
    - {name: miso, description: "add miso soup", type: boolean}
    - {name: wasabi, description: "include wasabi", type: boolean}
    - {name: order_name, description: "name on the bag"}
  dialogues:
    - - ["What can I get you?", "2 of the Salmon Lover box for 12:45, name's Kat", {sets_qty: "2", set: "Salmon Lover", collect_time: "12:45", order_name: "Kat"}]
      - ["Miso soup and wasabi?", "wasabi yes, soup no", {wasabi: "yes", miso: "no"}]
      - ["Bank or Moorgate?", "first one", {outlet: "Bank"}]
      - ["That's £19.", "meeting's overrun, 1:15", {collect_time: "1:15"}]
      - ["No problem.", "and Raj is collecting so put his name", {order_name: "Raj"}]
    - - ["", "What do you have without raw fish?", {}]
      - ["The Garden Box is vegan, and the Katsu Set has fried chicken.", "The chicken one. Just one.", {set: "Katsu Set", sets_qty: "one"}]
      - ["Wasabi?", "I can't stand it.", {wasabi: "no"}]
      - ["Miso soup is free today.", "In that case, why not.", {miso: "yes"}]
      - ["Ready at 6:00?", "I won't be there until 6:30, so then.", {collect_time: "6:30"}]
    - - ["Would you like the Party Platter again?", "no that was for a birthday", {}]
      - ["What would you like today?", "three Rainbow Roll, either shop is fine", {sets_qty: "three", set: "Rainbow Roll", outlet: "dontcare"}]
      - ["We only have two left.", "ok ill take those", {sets_qty: "two"}]
      - ["Name and time?", "Dmitri, 7", {order_name: "Dmitri", collect_time: "7"}]
      - ["Soup?", "not for me", {miso: "no"}]
      - ["See you at 7.", "dont start it yet, remove the time and ill text when i leave", {collect_time: CLEAR}]
- name: pool_lane
  description: reserve a lane swim
  slots:
    - {name: swim_at, description: "session time", type: time}
    - {name: lane, description: "lane speed", choices: ["slow", "medium", "fast"]}
    - {name: member, description: "has a leisure centre membership", type: boolean}
  dialogues:
    - - ["Sessions are at 6:30, 7:30, 12:00 and 19:00.", "second one please", {swim_at: "7:30"}]
      - ["Which lane?", "I'm just doing gentle breaststroke after an operation", {lane: "slow"}]
      - ["Are you a member?", "no, pay as you go", {member: "no"}]
      - ["That's £5.20.", "actually the evening one is better", {swim_at: "19:00"}]
    - - ["", "Fast lane at 6am, I've got the annual pass", {lane: "fast", swim_at: "6am", member: "yes"}]
      - ["The fast lane is full at 6am. Medium has space.", "I'd be stuck behind people, no", {}]
      - ["There's fast lane space at 8am.", "OK move me to that", {swim_at: "8am"}]
      - ["Your pass expired yesterday.", "Oh, so I'm not a member. I'll pay at the desk", {member: "no"}]
      - ["See you at 8am.", "Thanks", {}]
    - - ["When would you like to swim?", "1pm, any lane", {swim_at: "1pm", lane: "dontcare"}]
      - ["There's a school group in at 1pm.", "ugh, take me off that one", {swim_at: CLEAR}]
      - ["3pm is quiet.", "sounds good", {swim_at: "3pm"}]
      - ["Membership?", "joined last week", {member: "yes"}]
- name: bridal_makeup
  description: hair and make-up artist who travels to the client
  slots:
    - {name: event_date, description: "day of the occasion", type: date}
    - {name: trial_date, description: "day of the practice run", type: date}
    - {name: ready_by, description: "everyone must be finished by", type: time}
    - {name: faces, description: "people having make-up", type: integer}
    - {name: look, description: "style", choices: ["natural", "soft glam", "full glam"]}
    - {name: artist, description: "who does it"}
    - {name: getting_ready_at, description: "where the artist should go"}
    - {name: lashes, description: "false eyelashes", type: boolean}
  dialogues:
    - - ["Congratulations! When's the day?", "I'd like a trial on 3 May for the wedding on 21 June", {trial_date: "3 May", event_date: "21 June"}]
      - ["How many people?", "Me and 3 bridesmaids, so 4", {faces: "4"}]
      - ["What sort of look?", "Barely there, I want to look like myself. No fake lashes", {look: "natural", lashes: "no"}]
      - ["Where and by when?", "The ceremony's at 2 at St Luke's but we're getting ready at Holly Lodge and need to be done by 12:30", {getting_ready_at: "Holly Lodge", ready_by: "12:30"}]
      - ["Lovely.", "Mum wants hers done too, 5", {faces: "5"}]
    - - ["", "prom on july 4, want the most dramatic look you do with big lashes", {event_date: "july 4", look: "full glam", lashes: "yes"}]
      - ["Simone is £80 and Aliyah is £55.", "cheaper one", {artist: "Aliyah"}]
      - ["Would you like a trial on June 27?", "cant afford a trial", {}]
      - ["What time do you need to be ready?", "5:30, limo comes at 6", {ready_by: "5:30"}]
      - ["Booked.", "mum says tone it down so the middle look, soft glam", {look: "soft glam"}]
    - - ["Hi, how can I help?", "My sister's reception is 14 December at Taj Palace and we'll get ready there. Two people.", {event_date: "14 December", getting_ready_at: "Taj Palace", faces: "Two"}]
      - ["Any artist in mind?", "Whoever is available.", {artist: "dontcare"}]
      - ["Trials are open on 1 December and 8 December.", "The later date.", {trial_date: "8 December"}]
      - ["Lashes are included if you want them.", "They irritate my eyes, so please don't.", {lashes: "no"}]
      - ["Noted.", "I'll be out of station that week, cancel the trial.", {trial_date: CLEAR}]
      - ["Cancelled.", "Thanks a lot.", {}]
- name: smart_meter_fit
  description: book a smart meter installation
  slots:
    - {name: customer_no, description: "energy account number"}
    - {name: fuels, description: "which meters are replaced", choices: ["electricity", "gas", "both"]}
    - {name: meter_location, description: "where the meter is"}
    - {name: fit_on, description: "appointment day", type: date}
    - {name: half_day, description: "arrival window", choices: ["AM", "PM"]}
    - {name: parking_available, description: "engineer can park at the property", type: boolean}
    - {name: medical_equipment, description: "someone relies on powered medical devices", type: boolean}
    - {name: door_password, description: "word the engineer says to prove who they are"}
  dialogues:
    - - ["What's your account number?", "A-7719 2204, for the gas and the electric", {customer_no: "A-7719 2204", fuels: "both"}]
      - ["Where are the meters?", "in the cellar", {meter_location: "cellar"}]
      - ["I have 4 Feb in the morning or 6 Feb in the afternoon.", "the afternoon one", {fit_on: "6 Feb", half_day: "PM"}]
      - ["Is there parking?", "it's double yellows all down our road", {parking_available: "no"}]
      - ["The power will be off for about 30 minutes. Does anyone in the home depend on medical equipment that needs electricity?", "no, only the fish tank", {medical_equipment: "no"}]
    - - ["", "I'm arranging this for my mother, who's on an oxygen machine. She has no gas, only electric.", {medical_equipment: "yes", fuels: "electricity"}]
      - ["Would she like a doorstep password?", "Yes, use bluebell.", {door_password: "bluebell"}]
      - ["Is Monday morning all right?", "Her carer comes then, so no.", {}]
      - ["Wednesday morning?", "Yes. He can use her driveway.", {fit_on: "Wednesday", half_day: "AM", parking_available: "yes"}]
      - ["That's booked.", "She'll never remember that word. Change it to Rusty.", {door_password: "Rusty"}]
      - ["Changed.", "Thank you.", {}]
    - - ["Hi, ready to book your smart meter?", "ok. 19 march, dont mind what time", {fit_on: "19 march", half_day: "dontcare"}]
      - ["Both meters?", "elec was done last year so just the other", {fuels: "gas"}]
      - ["Our notes say it's in the kitchen.", "it got moved, its in the garage", {meter_location: "garage"}]
      - ["Can the engineer park?", "yep loads of room", {parking_available: "yes"}]
      - ["Confirmed.", "just realised im away. cancel the date", {fit_on: CLEAR}]
- name: first_aid_class
  description: book a CPR or first aid class
  slots:
    - {name: course_name, description: "class"}
    - {name: venue, description: "training centre"}
    - {name: course_day, description: "date", type: date}
    - {name: learners, description: "people taking it", type: integer}
    - {name: renewal, description: "has held the certificate before", type: boolean}
    - {name: cert_name, description: "name printed on the certificate"}
    - {name: manual, description: "buys the printed handbook", type: boolean}
  dialogues:
    - - ["We teach Basic CPR, Paediatric First Aid and First Aid at Work.", "The children's one, I'm becoming a childminder", {course_name: "Paediatric First Aid"}]
      - ["Have you held it before?", "First time", {renewal: "no"}]
      - ["It runs in Derby on 8 March and in Nottingham on 15 March.", "Nottingham is nearer so that one", {venue: "Nottingham", course_day: "15 March"}]
      - ["Name for the certificate?", "Everyone calls me Becky but put Rebecca Lowe", {cert_name: "Rebecca Lowe"}]
      - ["The handbook is £9.", "Yes I like to have it on paper", {manual: "yes"}]
    - - ["", "6 of our nurses need to recertify in BLS before their cards expire on June 30", {learners: "6", renewal: "yes", course_name: "BLS"}]
      - ["The next class is July 2.", "That's after they expire, so no", {}]
      - ["I could add one on June 24.", "Please do. Any of your sites", {course_day: "June 24", venue: "dontcare"}]
      - ["Do they need manuals?", "They all have one", {manual: "no"}]
      - ["Six places are held.", "One more just asked, 7", {learners: "7"}]
    - - ["How can I help?", "want to do Basic CPR on saturday, two of us", {course_name: "Basic CPR", course_day: "saturday", learners: "two"}]
      - ["Is this a renewal?", "no neither of us has done anything like it", {renewal: "no"}]
      - ["Fremantle or Joondalup?", "which has parking?", {}]
      - ["Joondalup does.", "there then", {venue: "Joondalup"}]
      - ["Saturday's class there is full. Sunday is open.", "cant do sunday. leave the day empty and ill look at next month", {course_day: CLEAR}]
      - ["No worries.", "cheers", {}]
- name: rv_rental
  description: rent a camper for a road trip
  slots:
    - {name: rig, description: "vehicle model"}
    - {name: start_city, description: "pickup branch"}
    - {name: end_city, description: "drop-off branch"}
    - {name: trip_start, description: "pickup date", type: date}
    - {name: trip_end, description: "drop-off date", type: date}
    - {name: sleeps, description: "people sleeping aboard", type: integer}
    - {name: bedding_kit, description: "linen and pillows supplied", type: boolean}
    - {name: unlimited_miles, description: "no mileage cap", type: boolean}
    - {name: pets, description: "an animal is coming", type: boolean}
  dialogues:
    - - ["Where's the trip?", "Ending in Seattle, starting in San Francisco, July 8 to July 20", {end_city: "Seattle", start_city: "San Francisco", trip_start: "July 8", trip_end: "July 20"}]
      - ["How many travelers?", "4 of us and no pets", {sleeps: "4", pets: "no"}]
      - ["The Scout is 19 feet, the Ranger 25 and the Summit 32.", "The shortest, I've never driven one", {rig: "Scout"}]
      - ["It has no shower. The Ranger does.", "Oh we need that, switch", {rig: "Ranger"}]
      - ["Bedding kits and unlimited miles?", "We're flying in so yes to bedding. We'll stay under the cap, skip the miles", {bedding_kit: "yes", unlimited_miles: "no"}]
    - - ["", "any camper for 2 out of Christchurch on 5 Feb", {rig: "dontcare", sleeps: "2", start_city: "Christchurch", trip_start: "5 Feb"}]
      - ["If you drop it in Auckland it's half price.", "we're not going to the north island", {}]
      - ["Back to Christchurch, then?", "yep on 16 Feb", {end_city: "Christchurch", trip_end: "16 Feb"}]
      - ["Need linen?", "got sleeping bags", {bedding_kit: "no"}]
      - ["Booked.", "could we finish in Queenstown, same date", {end_city: "Queenstown"}]
    - - ["Hi there.", "I'd like the Voyager from Denver on September 1. Our beagle's coming.", {rig: "Voyager", start_city: "Denver", trip_start: "September 1", pets: "yes"}]
      - ["Until when?", "September 14. We'll do 3000 miles, so I want no cap.", {trip_end: "September 14", unlimited_miles: "yes"}]
      - ["There's a $250 pet fee.", "He can stay with my sister, then.", {pets: "no"}]
      - ["The Voyager has no air conditioning.", "Take that model off and I'll look at the others.", {rig: CLEAR}]
      - ["Sure.", "And we'll start a day later, September 2.", {trip_start: "September 2"}]
- name: podiatry
  description: foot care appointments
  slots:
    - {name: foot_problem, description: "what needs treating"}
    - {name: diabetic, description: "patient has diabetes", type: boolean}
    - {name: at_home, description: "podiatrist visits the patient", type: boolean}
    - {name: podiatrist, description: "practitioner"}
    - {name: booked_day, description: "date", type: date}
    - {name: booked_time, description: "time", type: time}
  dialogues:
    - - ["How can we help?", "I've an ingrown toenail. The corn you did last year is fine now.", {foot_problem: "ingrown toenail"}]
      - ["Are you diabetic?", "My sugar's always been normal.", {diabetic: "no"}]
      - ["Would you like a home visit?", "No, I can get to you.", {at_home: "no"}]
      - ["Fiona has Monday at 2:20, and Neil has Tuesday at 9:40.", "I'll have the Tuesday appointment.", {podiatrist: "Neil", booked_day: "Tuesday", booked_time: "9:40"}]
      - ["It's £42.", "Right you are.", {}]
    - - ["", "dad needs nail cutting, hes housebound and type 2", {foot_problem: "nail cutting", at_home: "yes", diabetic: "yes"}]
      - ["Does he have a usual podiatrist?", "no anyone will do", {podiatrist: "dontcare"}]
      - ["We could visit on 10 Sept at 8.", "the day is ok but hes not up by 8", {booked_day: "10 Sept"}]
      - ["11:30 or 3?", "the earlier", {booked_time: "11:30"}]
      - ["Booked.", "sorry nurse comes then, do the other time", {booked_time: "3"}]
    - - ["Good afternoon.", "I have heel pain. Is Ms Osei still with you?", {foot_problem: "heel pain"}]
      - ["She has left. Mr Tran has taken over her patients.", "He'll be fine. Friday at 4, at the clinic.", {podiatrist: "Mr Tran", booked_day: "Friday", booked_time: "4", at_home: "no"}]
      - ["Do you have diabetes?", "My mother did, but I don't.", {diabetic: "no"}]
      - ["Mr Tran is away on Friday, I'm sorry.", "The day matters more, so take his name off.", {podiatrist: CLEAR}]
      - ["Ms Webb is in.", "Good, put me with her.", {podiatrist: "Ms Webb"}]
- name: salon_and_spa_day
  description: book hair and spa treatments in one visit
  services:
    - name: hair
      description: hairdressing
      slots:
        - {name: style, description: "hair service"}
        - {name: time, description: "start of the hair appointment", type: time}
        - {name: staff, description: "hairdresser"}
    - name: spa
      description: skin and body treatments
      slots:
        - {name: treatment, description: "spa service"}
        - {name: time, description: "start of the spa treatment", type: time}
        - {name: staff, description: "beauty therapist"}
        - {name: pool_access, description: "use of the pool", type: boolean}
  dialogues:
    - - ["What would you like today?", "A facial at 10 and then a blow dry at 11:30", {spa.treatment: "facial", spa.time: "10", hair.style: "blow dry", hair.time: "11:30"}]
      - ["Any staff preferences?", "Nadia for my hair, anyone for the facial", {hair.staff: "Nadia", spa.staff: "dontcare"}]
      - ["Pool access is £15.", "I didn't bring a costume", {spa.pool_access: "no"}]
      - ["Nadia is running late. Would 12:15 be okay?", "That's fine", {hair.time: "12:15"}]
      - ["Thank you.", "Then push the facial to 10:45", {spa.time: "10:45"}]
    - - ["", "balayage with Theo pls", {hair.style: "balayage", hair.staff: "Theo"}]
      - ["He has 9, 1 or 4.", "middle", {hair.time: "1"}]
      - ["Would you like a body scrub beforehand?", "not a scrub. id have reflexology though, at 11", {spa.treatment: "reflexology", spa.time: "11"}]
      - ["That would be with Ines.", "fine with me. and ill have a swim too", {spa.staff: "Ines", spa.pool_access: "yes"}]
      - ["The total is £245.", "hmm just do a root touch up for the hair", {hair.style: "root touch up"}]
    - - ["Good morning.", "What spa treatments take under an hour?", {}]
      - ["The mud wrap, the back massage and the express pedicure.", "The first, at 2pm, please.", {spa.treatment: "mud wrap", spa.time: "2pm"}]
      - ["Anything for your hair?", "A fringe trim, at any time, with Paula.", {hair.style: "fringe trim", hair.time: "dontcare", hair.staff: "Paula"}]
      - ["Paula's off today. Jon is in.", "I don't want Jon. Leave the hairdresser blank and I'll see who's about.", {hair.staff: CLEAR}]
      - ["Will you use the pool?", "Not with mud on, no.", {spa.pool_access: "no"}]
      - ["See you at 2pm.", "Lovely.", {}]
