# Model-written and model-labelled.
- name: golf_tee_time
  description: book a round
  slots:
    - {name: tee, description: "time off the first", type: time}
    - {name: play_date, description: "day of play", type: date}
    - {name: golfers, description: "players in the group", type: integer}
    - {name: handicap, description: "lead player's handicap", type: number}
    - {name: buggy, description: "hire a cart", type: boolean}
    - {name: member, description: "belongs to this club", type: boolean}
  dialogues:
    - - ["", "Looking for 18 holes on Sunday for 3 of us", {play_date: "Sunday", golfers: "3"}]
      - ["Are you a member?", "Just visiting from Fife", {member: "no"}]
      - ["Handicap?", "Was 16 last season, down to 13.4", {handicap: "13.4"}]
      - ["I have 7:52, 9:04, 11:20 or 1:36.", "Second one", {tee: "9:04"}]
      - ["Buggy?", "We like the walk", {buggy: "no"}]
      - ["Very good.", "Alan's hip is playing up so we'll want that buggy, and we've found a fourth so 4", {buggy: "yes", golfers: "4"}]
    - - ["Pro shop, hello.", "it's Raj, I've been a member 22 years. anything tomorrow at 8?", {member: "yes", play_date: "tomorrow", tee: "8"}]
      - ["There's a society out until 10. How about 10:10?", "too late, what about 7:15 before them", {tee: "7:15"}]
      - ["That works. How many?", "2", {golfers: "2"}]
      - ["Booked.", "is the 14th still on a temporary green? I took a 9 there on Monday", {}]
      - ["It's back open.", "good. not tomorrow come to think of it, Friday", {play_date: "Friday"}]
    - - ["", "four players, 12 May, whatever time", {golfers: "four", play_date: "12 May", tee: "dontcare"}]
      - ["What do you play off?", "8", {handicap: "8"}]
      - ["Members?", "I let it lapse in 2020", {member: "no"}]
      - ["Then it's £45 each.", "how much are the buggies", {}]
      - ["£30.", "I'll ask the lads. We do need a set time after all, 2pm", {tee: "2pm"}]
- name: sleeper_train
  description: overnight rail berths
  slots:
    - {name: boarding, description: "start of the journey"}
    - {name: waking_in, description: "end of the journey"}
    - {name: night, description: "date of departure", type: date}
    - {name: berth, description: "accommodation", choices: ["seat", "couchette", "private cabin"]}
    - {name: wake_call, description: "time the steward should knock", type: time}
  dialogues:
    - - ["", "I would like go to Venice. I start in Vienna, but I come first from Brno by bus", {waking_in: "Venice", boarding: "Vienna"}]
      - ["Which night?", "16 April", {night: "16 April"}]
      - ["Seat, couchette or private cabin?", "I want lie down but sharing with others is no problem, it must be cheap", {berth: "couchette"}]
      - ["Wake-up call?", "Train arrives 8:34, so at 7:30", {wake_call: "7:30"}]
      - ["Thank you.", "Sorry, I leave the train earlier, in Udine. Then knock at 5:45", {waking_in: "Udine", wake_call: "5:45"}]
    - - ["Where will you board?", "Euston", {boarding: "Euston"}]
      - ["For Inverness?", "No, Fort William. We did Inverness in 2018", {waking_in: "Fort William"}]
      - ["I have a private cabin on Thursday.", "Splendid, we'll have it", {berth: "private cabin", night: "Thursday"}]
      - ["Shall we wake you at 7?", "Make it 8", {wake_call: "8"}]
      - ["Certainly.", "On reflection don't put a knock down, I'll use my alarm", {wake_call: CLEAR}]
    - - ["", "berlin to stockholm friday, i'll just sit up all night to save money", {boarding: "berlin", waking_in: "stockholm", night: "friday", berth: "seat"}]
      - ["It leaves at 18:37.", "does it go through hamburg", {}]
      - ["Yes, at 21:50.", "oh then i'll get on there", {boarding: "hamburg"}]
      - ["OK.", "my concert's on sunday so saturday night would do too.. no keep friday", {}]
- name: hair_colour_salon
  description: colouring appointment
  slots:
    - {name: service, description: "colour service wanted"}
    - {name: length, description: "hair length", choices: ["short", "medium", "long"]}
    - {name: stylist, description: "colourist"}
    - {name: appt, description: "main appointment date", type: date}
    - {name: patch_test, description: "date of the allergy test", type: date}
    - {name: blowdry, description: "finish with a blow-dry", type: boolean}
    - {name: client, description: "your name"}
  dialogues:
    - - ["", "Does anyone there do balayage? I'd like to book", {service: "balayage"}]
      - ["We do. How long is your hair?", "Nearly to my waist", {length: "long"}]
      - ["When for?", "Could pop in for the skin test Tuesday and have it done Friday", {patch_test: "Tuesday", appt: "Friday"}]
      - ["Name please?", "Imogen Frost, and I'd like Paolo", {client: "Imogen Frost", stylist: "Paolo"}]
      - ["Blow-dry after?", "I'm going straight to the gym so don't bother", {blowdry: "no"}]
      - ["OK.", "Monday instead of Tuesday please", {patch_test: "Monday"}]
    - - ["Hi there!", "my roots are awful, last done 6 Jan by Chloe. root touch-up pls", {service: "root touch-up"}]
      - ["Chloe again?", "i'd like to try Zara this time", {stylist: "Zara"}]
      - ["When can you come for a patch test?", "3 March", {patch_test: "3 March"}]
      - ["And the colour on 5 March?", "can't, 8 March", {appt: "8 March"}]
      - ["Length?", "pixie cut", {length: "short"}]
      - ["Thanks.", "thinking about it, do full head tint rather than just roots", {service: "full head tint"}]
    - - ["", "Highlights and a blow-dry on Saturday for Meera Joshi", {service: "Highlights", blowdry: "yes", appt: "Saturday", client: "Meera Joshi"}]
      - ["Any stylist?", "My friend Tasha swears by Ben but I'm honestly happy with anyone", {stylist: "dontcare"}]
      - ["Length?", "Sits on my shoulders", {length: "medium"}]
      - ["Great.", "Will it take long? I've a table at 7", {}]
      - ["About three hours.", "Then skip the blow-dry", {blowdry: "no"}]
- name: airport_parking
  description: prebook parking while you fly
  slots:
    - {name: entry_date, description: "car goes in", type: date}
    - {name: entry_time, description: "time in", type: time}
    - {name: exit_date, description: "car comes out", type: date}
    - {name: exit_time, description: "time out", type: time}
    - {name: product, description: "kind of parking", choices: ["meet and greet", "short stay", "park and ride"]}
    - {name: plate, description: "vehicle registration"}
  dialogues:
    - - ["", "Collecting the car 22 Oct at 11pm, leaving it 15 Oct at 5am", {exit_date: "22 Oct", exit_time: "11pm", entry_date: "15 Oct", entry_time: "5am"}]
      - ["Which product?", "I want to hand the keys to someone at the terminal door", {product: "meet and greet"}]
      - ["Registration?", "We're on flight EZY2041. Car is LD70 XPA", {plate: "LD70 XPA"}]
      - ["Thanks.", "5am is cutting it fine, 4:15am", {entry_time: "4:15am"}]
      - ["Changed.", "We're taking the wife's car instead, YE68 HHO", {plate: "YE68 HHO"}]
    - - ["When will you be back?", "monday", {exit_date: "monday"}]
      - ["At what time?", "lands 14:10, say 15:00", {exit_time: "15:00"}]
      - ["And dropping off?", "friday 9:00", {entry_date: "friday", entry_time: "9:00"}]
      - ["Short stay is £96, park and ride is £41.", "don't mind a bus ride for that saving", {product: "park and ride"}]
      - ["Good choice.", "do the buses run at 3am? just curious for another trip", {}]
      - ["All night.", "cool. extend to tuesday pls same time", {exit_date: "tuesday"}]
    - - ["", "short stay from 2 April", {product: "short stay", entry_date: "2 April"}]
      - ["Arriving at 6:00?", "More like 7:30", {entry_time: "7:30"}]
      - ["Return date?", "I booked with you on 9 January and it was £60 for a week, I hope it hasn't gone up much because the flights were dear enough. Anyway 9 April", {exit_date: "9 April"}]
      - ["Number plate?", "KV15 OOT", {plate: "KV15 OOT"}]
      - ["Saved.", "Wipe the reg, I'm changing cars next week and don't know the new one", {plate: CLEAR}]
- name: kids_swim_lessons
  description: enrol a child in swimming lessons
  slots:
    - {name: child, description: "swimmer's name"}
    - {name: parent, description: "responsible adult"}
    - {name: child_age, description: "years old", type: integer}
    - {name: stage, description: "ability", choices: ["non-swimmer", "with floats", "swims unaided"]}
    - {name: lesson_time, description: "class start", type: time}
  dialogues:
    - - ["", "I'd like lessons for Freya. Her brother Max did them at 7 but she's only 5", {child: "Freya", child_age: "5"}]
      - ["How is she in the water?", "Paddles about in armbands", {stage: "with floats"}]
      - ["Classes are at 4:00 and 4:30.", "School's out 3:20 so we can make the earlier", {lesson_time: "4:00"}]
      - ["Your name?", "Claire Dunn", {parent: "Claire Dunn"}]
      - ["Thanks.", "Her dad will be bringing her actually so put Rob Dunn, and he can't do before 4:30 so that one", {parent: "Rob Dunn", lesson_time: "4:30"}]
    - - ["Parent's name?", "Hassan Ali, and my boy is Zayd", {parent: "Hassan Ali", child: "Zayd"}]
      - ["Age?", "He does 25 metres on his own already. 8", {child_age: "8", stage: "swims unaided"}]
      - ["There's a space at 5:15.", "Who teaches that one?", {}]
      - ["Megan.", "Good, we'll take it", {lesson_time: "5:15"}]
      - ["Enrolled.", "Is it 10 weeks a term?", {}]
    - - ["", "my 4 year old has never been in a pool", {child_age: "4", stage: "non-swimmer"}]
      - ["What's their name?", "Luca", {child: "Luca"}]
      - ["Lucas, lovely.", "no s, just Luca", {}]
      - ["Sorry! Is 9am OK?", "we have speech therapy at 9am", {}]
      - ["10am?", "yes", {lesson_time: "10am"}]
- name: whale_watching
  description: boat trip to see whales
  slots:
    - {name: trip_day, description: "preferred day", type: date}
    - {name: weather_backup, description: "day to use if it's called off", type: date}
    - {name: grownups, description: "adults", type: integer}
    - {name: littlies, description: "children", type: integer}
    - {name: hotel_pickup, description: "wants the shuttle from their hotel", type: boolean}
  dialogues:
    - - ["", "G'day, we're in town till Sunday and want to go out Thursday", {trip_day: "Thursday"}]
      - ["And if the weather's bad?", "Saturday", {weather_backup: "Saturday"}]
      - ["How many?", "Four kids, two adults, heaven help us", {littlies: "Four", grownups: "two"}]
      - ["Need the courtesy bus?", "We'll drive down", {hotel_pickup: "no"}]
      - ["Righto.", "Saturday's no good now, use Friday as the spare", {weather_backup: "Friday"}]
    - - ["Which day were you after?", "if 3 August is cancelled we could do 5 August", {trip_day: "3 August", weather_backup: "5 August"}]
      - ["Any children?", "1", {littlies: "1"}]
      - ["Adults?", "3. we saw 12 humpbacks with you last year!", {grownups: "3"}]
      - ["Wonderful. Shuttle?", "we've no car so yes", {hotel_pickup: "yes"}]
      - ["Booked.", "nan gets seasick and has bailed, 2 adults", {grownups: "2"}]
    - - ["", "two adults tomorrow", {grownups: "two", trip_day: "tomorrow"}]
      - ["Shall I hold Wednesday in case of swell?", "We fly out Wednesday", {}]
      - ["No worries.", "Is the boat 20 metres or the little one?", {}]
      - ["The big one. Pick-up?", "Our motel's across the road from the jetty, we'll stroll over", {hotel_pickup: "no"}]
      - ["Great.", "Can you make it Monday rather than tomorrow", {trip_day: "Monday"}]
- name: comedy_club
  description: stand-up tickets
  slots:
    - {name: act, description: "comedian to see"}
    - {name: tix, description: "number of tickets", type: integer}
    - {name: seating, description: "where to sit", choices: ["front row", "middle", "back"]}
    - {name: email, description: "where e-tickets go", type: email}
  dialogues:
    - - ["", "is Nina Baptiste sold out? need 4", {act: "Nina Baptiste", tix: "4"}]
      - ["Still some left. Where would you like to sit?", "as far from the stage as poss, don't want to get picked on", {seating: "back"}]
      - ["Email?", "jo_k@inbox.example", {email: "jo_k@inbox.example"}]
      - ["Thanks.", "its jo_k2@inbox.example sorry. and 5 tickets", {email: "jo_k2@inbox.example", tix: "5"}]
      - ["Updated.", "is it 18+", {}]
    - - ["This week we have Sam Oduya, Kit Lam and Bea Torres.", "Saw Sam Oduya twice already. The middle one", {act: "Kit Lam"}]
      - ["How many?", "A couple", {tix: "A couple"}]
      - ["Front row is available.", "Absolutely not", {}]
      - ["Middle?", "Fine", {seating: "middle"}]
      - ["Done.", "My girlfriend says she'd prefer Bea Torres, so switch", {act: "Bea Torres"}]
    - - ["", "Stag do, 11 of us, put us right up by the stage", {tix: "11", seating: "front row"}]
      - ["Which act?", "Doesn't matter who's on", {act: "dontcare"}]
      - ["Where do I send the tickets?", "The groom's is pete@mail.example but don't send it there, it's a surprise. Use gaz@mail.example", {email: "gaz@mail.example"}]
      - ["Understood.", "Do you do 2 for 1 on jugs?", {}]
- name: camera_rental
  description: rent photo equipment
  slots:
    - {name: gear, description: "item to rent"}
    - {name: days, description: "rental length", type: integer}
    - {name: starts, description: "first day", type: date}
    - {name: handover, description: "how you get it", choices: ["courier", "counter pickup"]}
    - {name: damage_cover, description: "takes our insurance", type: boolean}
  dialogues:
    - - ["", "Would you have a Sony A7 IV free from Friday?", {gear: "Sony A7 IV", starts: "Friday"}]
      - ["Yes. For how many days?", "The shoot's 2 but give me 4 to be safe", {days: "4"}]
      - ["How would you like to get it?", "I'll swing by the store", {handover: "counter pickup"}]
      - ["Damage cover is $9 a day.", "Already insured through my union", {damage_cover: "no"}]
      - ["OK.", "Car's in the shop, can you ship it instead?", {handover: "courier"}]
    - - ["What are you looking for?", "I own a 50mm, what I need is a wide angle lens", {gear: "wide angle lens"}]
      - ["From when?", "10 June for 7 days", {starts: "10 June", days: "7"}]
      - ["Cover?", "knowing me I'll drop it, so yes", {damage_cover: "yes"}]
      - ["Added.", "trip got longer, 7 becomes 10", {days: "10"}]
      - ["Sure.", "would a tripod fit in a carry-on do you think", {}]
    - - ["", "gimbal, 3 days, sent to my house", {gear: "gimbal", days: "3", handover: "courier"}]
      - ["Earliest is Wednesday.", "that's ok", {starts: "Wednesday"}]
      - ["Insurance?", "what's the deductible", {}]
      - ["$250.", "nah I'll risk it", {damage_cover: "no"}]
      - ["Fine.", "client wants a slider not a gimbal, and from Thursday", {gear: "slider", starts: "Thursday"}]
- name: counselling_intake
  description: first session with a counsellor
  slots:
    - {name: topic, description: "what you want help with"}
    - {name: therapist_gender, description: "preferred counsellor", choices: ["female", "male"]}
    - {name: fee_max, description: "most you can pay per session", type: number}
    - {name: session_time, description: "time of session", type: time}
    - {name: voicemail_ok, description: "we may leave a message", type: boolean}
  dialogues:
    - - ["", "Do you have anyone who works with panic attacks?", {topic: "panic attacks"}]
      - ["We do. Any preference of counsellor?", "I saw a man before and I'd find a woman easier", {therapist_gender: "female"}]
      - ["Fees run from £30 to £70. What's manageable?", "£45 at most", {fee_max: "£45"}]
      - ["May we leave voicemails?", "My flatmate uses that phone too, so best not", {voicemail_ok: "no"}]
      - ["Understood. 6pm or 7pm?", "7pm. And sorry, I've done my sums and it's really £40", {session_time: "7pm", fee_max: "£40"}]
    - - ["What brings you to us?", "Bereavement. My wife died on 4 March, we'd been married 41 years", {topic: "Bereavement"}]
      - ["I'm so sorry. Would you prefer a man or a woman?", "It makes no odds", {therapist_gender: "dontcare"}]
      - ["Is 10am all right?", "I don't get off to sleep until 4 so afternoons are better. 2pm", {session_time: "2pm"}]
      - ["Can we leave a message?", "By all means", {voicemail_ok: "yes"}]
      - ["Thank you.", "Perhaps a chap would be better after all", {therapist_gender: "male"}]
    - - ["", "work stress, can pay up to 60", {topic: "work stress", fee_max: "60"}]
      - ["When suits?", "im in meetings 9 to 12 most days", {}]
      - ["1pm, then?", "ok", {session_time: "1pm"}]
      - ["Booked.", "turns out my employer pays so drop the price limit", {fee_max: CLEAR}]
- name: resort_concierge
  description: activities during a resort stay
  services:
    - name: tennis
      description: court booking
      slots:
        - {name: day, description: "day to play", type: date}
        - {name: time, description: "court time", type: time}
    - name: facial
      description: spa facial
      slots:
        - {name: day, description: "day of treatment", type: date}
        - {name: time, description: "treatment time", type: time}
        - {name: guest, description: "who it's for"}
  dialogues:
    - - ["", "Court tomorrow at 9, please. We're in room 412", {tennis.day: "tomorrow", tennis.time: "9"}]
      - ["Certainly. Anything else?", "A facial for Ingrid on Thursday at 3", {facial.guest: "Ingrid", facial.day: "Thursday", facial.time: "3"}]
      - ["Booked.", "It'll be hot by 9, could we play at 8?", {tennis.time: "8"}]
      - ["Of course.", "And she'd prefer Friday", {facial.day: "Friday"}]
      - ["Done.", "Is breakfast until 10:30?", {}]
    - - ["The spa has a facial on Monday at 11am.", "I'll take it. Name's Dolores", {facial.day: "Monday", facial.time: "11am", facial.guest: "Dolores"}]
      - ["Anything for your husband?", "He'd like tennis at the same time, same day", {tennis.day: "Monday", tennis.time: "11am"}]
      - ["Reserved.", "Move mine to 4pm but leave his", {facial.time: "4pm"}]
      - ["Moved.", "Actually give it to my daughter Paz, I'm sunburnt", {facial.guest: "Paz"}]
    - - ["", "facial at 2 and tennis at 5, both saturday", {facial.time: "2", tennis.time: "5", facial.day: "saturday", tennis.day: "saturday"}]
      - ["Who is the facial for?", "me, Wen", {facial.guest: "Wen"}]
      - ["All set.", "flip the times, i'd rather sweat first", {facial.time: "5", tennis.time: "2"}]
      - ["Flipped.", "we check out sunday at 11 right", {}]
- name: smog_check
  description: vehicle emissions test appointment
  slots:
    - {name: model_year, description: "year the car was made", type: integer}
    - {name: vehicle, description: "make and model"}
    - {name: slot_date, description: "test day", type: date}
  dialogues:
    - - ["", "Need a smog for my 2012 Honda Civic, tags expire June 30", {model_year: "2012", vehicle: "Honda Civic"}]
      - ["When can you bring it?", "June 14", {slot_date: "June 14"}]
      - ["OK.", "Title says 2013, my bad", {model_year: "2013"}]
      - ["Fixed.", "It's got 148000 miles, hope that's not a problem", {}]
    - - ["What's the vehicle?", "sold the Camry, it's a Ford Ranger now", {vehicle: "Ford Ranger"}]
      - ["Year?", "bought it in 2021 but it's a 2008", {model_year: "2008"}]
      - ["Monday or Wednesday?", "latter", {slot_date: "Wednesday"}]
      - ["See you then.", "hold on, Monday's better after all", {slot_date: "Monday"}]
- name: narrowboat_holiday
  description: a week on the canals
  slots:
    - {name: base, description: "where you board"}
    - {name: berths, description: "people sleeping aboard", type: integer}
    - {name: nights, description: "length of trip", type: integer}
    - {name: novice, description: "has never steered one", type: boolean}
    - {name: cast_off, description: "start date", type: date}
  dialogues:
    - - ["", "7 nights for 4 from Braunston please", {nights: "7", berths: "4", base: "Braunston"}]
      - ["Is this your first time?", "We did the Llangollen in 2015 and 2017", {novice: "no"}]
      - ["Start date?", "I retire on 30 May so 2 June", {cast_off: "2 June"}]
      - ["That route has 42 locks.", "42! Better give us 10 instead of 7", {nights: "10"}]
      - ["Done.", "Is the boat 57 foot?", {}]
    - - ["How many nights?", "3", {nights: "3"}]
      - ["We have boats at Stone, Skipton and Bath.", "we live in Bath so somewhere new, the second", {base: "Skipton"}]
      - ["Any experience?", "none whatsoever", {novice: "yes"}]
      - ["How many aboard?", "6, from 11 April", {berths: "6", cast_off: "11 April"}]
      - ["Lovely.", "one couple's pulled out, 4. and 18 April is easier", {berths: "4", cast_off: "18 April"}]
    - - ["", "Two of us, starting Saturday, any base", {berths: "Two", cast_off: "Saturday", base: "dontcare"}]
      - ["Four nights?", "Five", {nights: "Five"}]
      - ["OK.", "My dad lived on one near Rugby for 20 years and always said never go before 9 in the morning because of the anglers, is that still true?", {}]
      - ["More or less!", "Ha. Actually Napton if you have one there", {base: "Napton"}]
