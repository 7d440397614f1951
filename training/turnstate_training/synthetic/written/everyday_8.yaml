# Model-written and model-labelled.
- name: pediatric_clinic
  description: appointments for children
  slots:
    - {name: kid, description: "child's name"}
    - {name: guardian, description: "adult who brings the child"}
    - {name: visit_kind, description: "purpose", choices: ["well visit", "sick visit", "shots", "sports physical"]}
    - {name: fever, description: "child has a temperature", type: boolean}
    - {name: day, description: "appointment date", type: date}
    - {name: slot, description: "appointment time", type: time}
    - {name: school_note, description: "needs a letter for school", type: boolean}
  dialogues:
    - - ["Maple Pediatrics, how can I help?", "Owen's been throwing up all night and he's burning hot, can he be seen today?", {kid: "Owen", visit_kind: "sick visit", fever: "yes", day: "today"}]
      - ["I have 10:10, 1:40 or 4:20.", "The earliest", {slot: "10:10"}]
      - ["Who's bringing him?", "I'm his mom, Tina, but his grandpa Lou Marino will bring him", {guardian: "Lou Marino"}]
      - ["Will he need a note for school?", "He's not in school yet", {school_note: "no"}]
      - ["See you at 10:10.", "Grandpa can't get here in time, do the 1:40", {slot: "1:40"}]
    - - ["", "my daughter needs a form signed so she can play soccer. her name is Imani", {visit_kind: "sports physical", kid: "Imani"}]
      - ["How's August 12 at 9?", "she's at camp that whole week", {}]
      - ["August 19 at 3?", "good", {day: "August 19", slot: "3"}]
      - ["Any fever in the last few days?", "nope she's healthy", {fever: "no"}]
      - ["And your name?", "Darnell Hughes. she'll be missing class so we need an excuse letter", {guardian: "Darnell Hughes", school_note: "yes"}]
      - ["We'll have it ready.", "appreciate it", {}]
    - - ["How can I help?", "This is Mei Chen, I'm bringing Lucas for his routine yearly checkup.", {guardian: "Mei Chen", kid: "Lucas", visit_kind: "well visit"}]
      - ["Lucas had his in May. His sister Ada is the one who's due.", "Oh you're right, make it for her.", {kid: "Ada"}]
      - ["Which day?", "Friday, any time.", {day: "Friday", slot: "dontcare"}]
      - ["Do you need a school note?", "No, it's a day off.", {school_note: "no"}]
      - ["Only Dr. Ruiz is in on Friday.", "Hmm, we like our own doctor. Take Friday off and I'll call back.", {day: CLEAR}]
- name: burger_delivery
  description: fast food delivery order
  slots:
    - {name: item, description: "main item"}
    - {name: count, description: "how many", type: integer}
    - {name: combo, description: "as a meal with fries and a drink", type: boolean}
    - {name: drink, description: "beverage"}
    - {name: hold, description: "topping to leave off"}
    - {name: tip, description: "amount for the driver", type: number}
    - {name: contactless, description: "leave at the door without knocking", type: boolean}
  dialogues:
    - - ["What are you having?", "2 double cheeseburger meals, no pickles, both with Sprite", {count: "2", item: "double cheeseburger", combo: "yes", hold: "pickles", drink: "Sprite"}]
      - ["We're out of Sprite. We have Coke, Fanta or root beer.", "last one", {drink: "root beer"}]
      - ["Tip $3, $5 or $7?", "the middle", {tip: "$5"}]
      - ["Leave it at the door?", "no hand it to me, the dog will get it", {contactless: "no"}]
      - ["It'll be 25 minutes.", "k", {}]
    - - ["", "one spicy chicken sandwich", {count: "one", item: "spicy chicken sandwich"}]
      - ["Make it a combo for $3.50?", "just the sandwich", {combo: "no"}]
      - ["How about a vanilla shake?", "no thanks", {}]
      - ["Anything to leave off?", "mayo. and baby's asleep so just drop it on the mat and don't ring", {hold: "mayo", contactless: "yes"}]
      - ["Your total is $11.20.", "add $4 for the driver", {tip: "$4"}]
      - ["Thanks!", "actually mayo's fine, make it as it comes", {hold: CLEAR}]
    - - ["Reorder your usual bacon burger?", "Not tonight, I'll try the veggie stack", {item: "veggie stack"}]
      - ["As a meal?", "Yeah, any drink", {combo: "yes", drink: "dontcare"}]
      - ["How many?", "3", {count: "3"}]
      - ["Would you like to tip $6?", "Make it $8, it's pouring out", {tip: "$8"}]
      - ["Three veggie stack meals.", "Sorry, only 2", {count: "2"}]
- name: ac_service
  description: air conditioner servicing at home
  slots:
    - {name: ac_type, description: "kind of unit", choices: ["split", "window", "central"]}
    - {name: units, description: "number of ACs", type: integer}
    - {name: job_kind, description: "work needed", choices: ["service", "repair", "installation", "gas refill"]}
    - {name: locality, description: "neighbourhood"}
    - {name: visit_date, description: "day technician comes", type: date}
    - {name: visit_slot, description: "time technician comes", type: time}
    - {name: amc, description: "takes the annual maintenance contract", type: boolean}
    - {name: mobile, description: "customer's number", type: phone}
  dialogues:
    - - ["", "Need routine cleaning of 3 split ACs in Koramangala", {job_kind: "service", units: "3", ac_type: "split", locality: "Koramangala"}]
      - ["The technician can come tomorrow at 9 am.", "Tomorrow is okay but send at 11 am", {visit_date: "Tomorrow", visit_slot: "11 am"}]
      - ["Our annual contract is ₹2,499 and covers 3 services plus free breakdown visits for the whole year. Shall I add it?", "Not now, one time only", {amc: "no"}]
      - ["Mobile number?", "98450 01234", {mobile: "98450 01234"}]
      - ["Booked.", "Do only 2, the guest room one is never used", {units: "2"}]
    - - ["How can I help?", "I bought new AC and it is lying in the box, needs to be fitted", {job_kind: "installation"}]
      - ["Is it a split unit?", "No, the other type, single box that sits in the window", {ac_type: "window"}]
      - ["Is the address in Dwarka?", "Earlier we were there, now we are in Janakpuri", {locality: "Janakpuri"}]
      - ["Saturday or Sunday?", "Both are fine", {visit_date: "dontcare"}]
      - ["We have 10:00, 14:00 and 18:00.", "Evening one. And I will take the yearly contract", {visit_slot: "18:00", amc: "yes"}]
      - ["Done.", "Thank you ji", {}]
    - - ["Cool Air, hello.", "the ducted system for the whole house is making a grinding noise and needs fixing", {ac_type: "central", job_kind: "repair"}]
      - ["We could come on 14 May.", "that's two weeks off, no good", {}]
      - ["I've had a cancellation for Thursday at 2.", "grab it", {visit_date: "Thursday", visit_slot: "2"}]
      - ["Phone?", "0491 570 110", {mobile: "0491 570 110"}]
      - ["Thanks.", "I'll be in meetings, ring my partner on 0491 570 313", {mobile: "0491 570 313"}]
- name: football_tickets
  description: match tickets from the club
  slots:
    - {name: opponent, description: "visiting team"}
    - {name: stand, description: "part of the ground"}
    - {name: adult_tix, description: "adult tickets", type: integer}
    - {name: junior_tix, description: "under-16 tickets", type: integer}
    - {name: member_no, description: "supporter number"}
    - {name: ticket_format, description: "how tickets are issued", choices: ["mobile", "post", "collect"]}
    - {name: hospitality, description: "pre-match meal package", type: boolean}
  dialogues:
    - - ["Which match?", "Can't make the Derby game so the Norwich one", {opponent: "Norwich"}]
      - ["How many?", "2 juniors and 1 adult", {junior_tix: "2", adult_tix: "1"}]
      - ["The North Stand is the singing section and the East Stand is the family area.", "Family area", {stand: "East Stand"}]
      - ["Would you like hospitality?", "We'll just get a pie", {hospitality: "no"}]
      - ["How do you want the tickets?", "Send them to my phone. Oh and my dad's coming so 2 adults", {ticket_format: "mobile", adult_tix: "2"}]
    - - ["", "member 204815, four adults for the next home game", {member_no: "204815", adult_tix: "four"}]
      - ["That's Hull, on Tuesday. Okay?", "cant do midweek", {}]
      - ["After that it's Stoke, then Watford.", "the first of them", {opponent: "Stoke"}]
      - ["Which stand?", "anywhere we can sit together", {stand: "dontcare"}]
      - ["Shall we post them?", "dont trust the post, ill get them at the window", {ticket_format: "collect"}]
      - ["Done.", "nice one", {}]
    - - ["Ticket office.", "It's my son's 12th birthday and I want the full meal package for the Leeds match. One adult, three children.", {hospitality: "yes", opponent: "Leeds", adult_tix: "One", junior_tix: "three"}]
      - ["That's in the West Stand.", "West Stand is fine.", {stand: "West Stand"}]
      - ["Supporter number?", "771203", {member_no: "771203"}]
      - ["That membership has lapsed.", "Book it without the number, then.", {member_no: CLEAR}]
      - ["The total is £460.", "Ouch. Ordinary seats with no meal, and mail them to the house.", {hospitality: "no", ticket_format: "post"}]
- name: portrait_session
  description: book a family or portrait photographer
  slots:
    - {name: shoot_type, description: "kind of shoot", choices: ["family", "newborn", "headshot", "engagement", "graduation"]}
    - {name: setting, description: "where it takes place"}
    - {name: shoot_date, description: "day", type: date}
    - {name: backup_date, description: "fallback day if it rains", type: date}
    - {name: subjects, description: "people in the pictures", type: integer}
    - {name: prints, description: "wants printed copies", type: boolean}
    - {name: gallery_email, description: "where to send the gallery link", type: email}
  dialogues:
    - - ["What kind of photos are you after?", "I just proposed and she said yes! So the 2 of us", {shoot_type: "engagement", subjects: "2"}]
      - ["Congratulations! I often shoot at Balboa Park, Sunset Cliffs or Old Town.", "The second place", {setting: "Sunset Cliffs"}]
      - ["What date, and a rain date?", "Keep May 17 as the backup, with May 10 as the real one", {backup_date: "May 17", shoot_date: "May 10"}]
      - ["Would you like prints?", "Digital's all we need", {prints: "no"}]
      - ["Your email?", "joshandemi@mail.example", {gallery_email: "joshandemi@mail.example"}]
      - ["All set.", "Can you swap those two dates around?", {shoot_date: "May 17", backup_date: "May 10"}]
    - - ["", "I need a professional picture for LinkedIn, next Tuesday.", {shoot_type: "headshot", shoot_date: "next Tuesday"}]
      - ["Outdoors by the river looks great.", "Too casual. Your studio, please.", {setting: "studio"}]
      - ["How many people?", "1", {subjects: "1"}]
      - ["A framed print is $40.", "What would I do with that? No.", {prints: "no"}]
      - ["Fair enough.", "My business partner wants one too, so 2.", {subjects: "2"}]
    - - ["Hi!", "three generations together, eleven of us, on 28 december. gran will want copies for her wall", {shoot_type: "family", subjects: "eleven", shoot_date: "28 december", prints: "yes"}]
      - ["Where?", "wherever you think", {setting: "dontcare"}]
      - ["Shall I pencil in 29 December in case of rain?", "yes ok", {backup_date: "29 December"}]
      - ["Noted.", "my brother flies home that morning so no backup after all", {backup_date: CLEAR}]
      - ["Then we'll hope for sun.", "fingers crossed", {}]
- name: table_waitlist
  description: join the walk-in queue at a diner
  slots:
    - {name: name, description: "name to call out"}
    - {name: size, description: "people in the group", type: integer}
    - {name: counter_ok, description: "will accept counter stools", type: boolean}
  dialogues:
    - - ["", "put Reyes down for 3", {name: "Reyes", size: "3"}]
      - ["It's 40 minutes for a booth, or 10 for the counter.", "we'll wait for the booth", {counter_ok: "no"}]
      - ["You're number 6 in line.", "how long now?", {}]
      - ["About 30 minutes.", "ok we're starving, counter's fine", {counter_ok: "yes"}]
      - ["Come on in.", "we're 4 now btw", {size: "4"}]
    - - ["How many?", "Five, including a two year old", {size: "Five"}]
      - ["Is the counter okay?", "Not with a toddler", {counter_ok: "no"}]
      - ["Name?", "Przybylski. Just use Anna, it's easier", {name: "Anna"}]
      - ["We'll call you.", "Thank you", {}]
    - - ["Hi, joining the list?", "Yes, it's Cole. I'd happily sit on a stool.", {name: "Cole", counter_ok: "yes"}]
      - ["Party of one?", "No, two.", {size: "two"}]
      - ["Got it.", "I have to go park, so call for Jess instead.", {name: "Jess"}]
      - ["Okay.", "More friends might show up, so erase the number for now.", {size: CLEAR}]
- name: tool_hire
  description: rent tools and small plant
  slots:
    - {name: equipment, description: "item hired"}
    - {name: hire_from, description: "first day", type: date}
    - {name: hire_to, description: "day it comes back", type: date}
    - {name: power, description: "what it runs on", choices: ["petrol", "mains", "battery"]}
    - {name: delivered, description: "we bring it to site", type: boolean}
    - {name: damage_waiver, description: "accidental damage cover", type: boolean}
    - {name: trade_account, description: "account code for trade customers"}
  dialogues:
    - - ["What do you need?", "A floor sander from Friday until Monday", {equipment: "floor sander", hire_from: "Friday", hire_to: "Monday"}]
      - ["Delivery is £20 each way.", "It'll fit in my boot", {delivered: "no"}]
      - ["The damage waiver is 15%.", "I'll take my chances", {damage_waiver: "no"}]
      - ["Do you have a trade account?", "What do you need to open one?", {}]
      - ["Two trade references.", "Never mind. Can I keep it till Wednesday", {hire_to: "Wednesday"}]
    - - ["", "cement mixer to site pls, account TR-0915. no electric there so it needs an engine", {equipment: "cement mixer", delivered: "yes", trade_account: "TR-0915", power: "petrol"}]
      - ["Dates?", "off hire 28 March, on hire 17 March", {hire_to: "28 March", hire_from: "17 March"}]
      - ["Want a wheelbarrow with it?", "got three", {}]
      - ["Damage cover?", "yeah the lads wreck everything", {damage_waiver: "yes"}]
      - ["Booked.", "job's slipped, start 19 March same end date", {hire_from: "19 March"}]
      - ["Amended.", "ta", {}]
    - - ["Hello, HireHub.", "I've got an overgrown hedge about 8 feet tall. What do I need?", {}]
      - ["Either a hedge trimmer or, for thick branches, a pole saw.", "The first. Cordless if you have it.", {equipment: "hedge trimmer", power: "battery"}]
      - ["The cordless is out until June. The plug-in one is available tomorrow.", "All right, the plug-in, tomorrow.", {power: "mains", hire_from: "tomorrow"}]
      - ["Returning on Saturday?", "Yes.", {hire_to: "Saturday"}]
      - ["That's £34.", "Actually leave the return open, it depends on the weather.", {hire_to: CLEAR}]
- name: dance_class
  description: enrol in adult dance classes
  slots:
    - {name: dance, description: "style"}
    - {name: evening, description: "night of the week", type: date}
    - {name: with_partner, description: "comes with their own partner", type: boolean}
    - {name: role, description: "part danced", choices: ["lead", "follow"]}
    - {name: pass, description: "how they pay", choices: ["drop-in", "ten class card", "full term"]}
    - {name: dancer, description: "name for the register"}
  dialogues:
    - - ["We teach salsa on Monday, tango on Wednesday and swing on Thursday.", "The Wednesday class please", {dance: "tango", evening: "Wednesday"}]
      - ["Are you bringing a partner?", "I'll be on my own", {with_partner: "no"}]
      - ["Lead or follow?", "Happy with either", {role: "dontcare"}]
      - ["The full term is the best value at £96.", "I'd rather pay for one class and see", {pass: "drop-in"}]
      - ["Name?", "Rosalind Achebe", {dancer: "Rosalind Achebe"}]
    - - ["", "me and my fiancee want to learn waltz before our wedding on 6 sept. im Greg", {with_partner: "yes", dance: "waltz", dancer: "Greg"}]
      - ["There's a class on Friday.", "fridays are out", {}]
      - ["Or Sunday.", "sunday works. ill be leading", {evening: "Sunday", role: "lead"}]
      - ["Drop-in, ten class card or full term?", "second option", {pass: "ten class card"}]
      - ["Great.", "she says foxtrot not waltz", {dance: "foxtrot"}]
      - ["Same class covers both.", "phew", {}]
    - - ["Hi, how can I help?", "Sign me up for the whole term of bachata, as a follower.", {pass: "full term", dance: "bachata", role: "follow"}]
      - ["Tuesday or Saturday?", "The former. My friend Nia will be my partner.", {evening: "Tuesday", with_partner: "yes"}]
      - ["And your name?", "Yasmin Öztürk", {dancer: "Yasmin Öztürk"}]
      - ["You're enrolled.", "Nia's backed out, so it's only me.", {with_partner: "no"}]
      - ["We're short of leads, if you'd like to switch.", "No, I'll stay as I am.", {}]
- name: parcel_collection
  description: have a parcel picked up and shipped
  slots:
    - {name: from_zip, description: "sender's postal code"}
    - {name: to_zip, description: "recipient's postal code"}
    - {name: boxes, description: "number of packages", type: integer}
    - {name: lbs, description: "total weight in pounds", type: number}
    - {name: declared_value, description: "what the contents are worth", type: number}
    - {name: speed, description: "service level", choices: ["ground", "two-day", "overnight"]}
    - {name: pickup_day, description: "when the driver calls", type: date}
    - {name: fragile, description: "contents are breakable", type: boolean}
  dialogues:
    - - ["", "Shipping 3 boxes to 98103 from 60614, 42 lbs total", {boxes: "3", to_zip: "98103", from_zip: "60614", lbs: "42"}]
      - ["Ground is $58, two-day is $131 and overnight is $240.", "There's no hurry, cheapest", {speed: "ground"}]
      - ["Anything breakable?", "Only clothes and books", {fragile: "no"}]
      - ["Value and pickup day?", "Monday, about $200", {pickup_day: "Monday", declared_value: "$200"}]
      - ["Scheduled.", "Typo in her zip, it's 98107", {to_zip: "98107"}]
    - - ["What are you sending?", "one box of wine glasses, has to be there the very next day", {boxes: "one", fragile: "yes", speed: "overnight"}]
      - ["Pickup at your saved ZIP, 10025?", "no I'm at the office, 10017", {from_zip: "10017"}]
      - ["Value?", "paid $90 on sale but they're worth $150 so put that", {declared_value: "$150"}]
      - ["We can collect today.", "it's not packed yet", {}]
      - ["Tomorrow?", "yes", {pickup_day: "Tomorrow"}]
      - ["The total is $88.", "hm, downgrade to 2 day", {speed: "two-day"}]
    - - ["", "pickup any day, 2 packages", {pickup_day: "dontcare", boxes: "2"}]
      - ["", "they're 7.5 pounds together, going to 33139", {lbs: "7.5", to_zip: "33139"}]
      - ["", "do I need to print a label?", {}]
      - ["", "nothing in there can break. value $60", {fragile: "no", declared_value: "$60"}]
      - ["", "ignore the weight, my scale is off", {lbs: CLEAR}]
- name: hearing_check
  description: book an audiology appointment
  slots:
    - {name: need, description: "what the visit is for", choices: ["hearing test", "wax removal", "aid repair"]}
    - {name: ear, description: "side affected", choices: ["left", "right", "both"]}
    - {name: wears_aids, description: "already uses hearing aids", type: boolean}
    - {name: clinic, description: "branch"}
    - {name: when_day, description: "date", type: date}
    - {name: when_time, description: "time", type: time}
  dialogues:
    - - ["How can we help?", "My family say I have the television too loud, so I'd like my hearing checked.", {need: "hearing test"}]
      - ["Is it one ear in particular?", "No, they're as bad as each other.", {ear: "both"}]
      - ["Do you wear aids?", "I never have.", {wears_aids: "no"}]
      - ["Harrogate is upstairs, and Ripon is on the ground floor.", "The ground floor one, please.", {clinic: "Ripon"}]
      - ["Would 21 January at 11:15 suit?", "That's right, that would be fine.", {when_day: "21 January", when_time: "11:15"}]
    - - ["", "left ear is blocked and needs syringing", {ear: "left", need: "wax removal"}]
      - ["We could do tomorrow.", "dont I have to use drops for a few days first?", {}]
      - ["Ideally, yes. Monday or Thursday next week?", "the later one, 5pm", {when_day: "Thursday", when_time: "5pm"}]
      - ["Which branch?", "either", {clinic: "dontcare"}]
      - ["Booked for the left ear.", "sorry its the other one, I always mix them up", {ear: "right"}]
    - - ["Good morning.", "The hearing aid I wear has started whistling. Can you mend it at Bedford?", {wears_aids: "yes", need: "aid repair", clinic: "Bedford"}]
      - ["There's a slot on Friday at 9.", "My bus pass doesn't start until 9:30, so not that.", {}]
      - ["Friday at 12?", "Yes.", {when_day: "Friday", when_time: "12"}]
      - ["Would you like a new hearing test while you're in?", "No, I had one in April.", {}]
      - ["Very well.", "My daughter says she'll drive me but doesn't know when. Could you take the time off?", {when_time: CLEAR}]
      - ["Of course.", "Thank you, dear.", {}]
- name: city_tour
  description: guided sightseeing tours
  slots:
    - {name: tour, description: "which tour"}
    - {name: tourDate, description: "day", type: date}
    - {name: departs, description: "start time", type: time}
    - {name: language, description: "guide's language"}
    - {name: numPeople, description: "participants", type: integer}
    - {name: hotelPickup, description: "collected from their accommodation", type: boolean}
    - {name: lunchIncluded, description: "adds lunch", type: boolean}
  dialogues:
    - - ["We run the Old Town Walk, the River Cruise and the Castle Tour.", "The boat one, for 3 people tomorrow", {tour: "River Cruise", numPeople: "3", tourDate: "tomorrow"}]
      - ["Is English okay?", "My parents only speak Spanish, so that please", {language: "Spanish"}]
      - ["That leaves at 11:00 or 16:00.", "Morning", {departs: "11:00"}]
      - ["Would you like pickup and lunch?", "Lunch yes. We're right by the pier so no pickup", {lunchIncluded: "yes", hotelPickup: "no"}]
      - ["It's €117.", "Great", {}]
    - - ["", "We are from Germany but English guide is fine. Street Art Tour on 5 April.", {language: "English", tour: "Street Art Tour", tourDate: "5 April"}]
      - ["What time?", "It's equal for us.", {departs: "dontcare"}]
      - ["How many?", "Six", {numPeople: "Six"}]
      - ["Can I add lunch at a local tavern?", "No, we find something ourselves.", {lunchIncluded: "no"}]
      - ["There's a German guide on 6 April, if you prefer.", "Oh yes, then we take this.", {language: "German", tourDate: "6 April"}]
    - - ["Hello!", "did the bus tour yesterday, now want the Food Market Tour, 2 of us, come get us from the hotel", {tour: "Food Market Tour", numPeople: "2", hotelPickup: "yes"}]
      - ["There's one on Sunday at 9:30.", "we fly home saturday night so no", {}]
      - ["Friday at 10?", "yep", {tourDate: "Friday", departs: "10"}]
      - ["It involves a lot of cheese and ham.", "oh we're vegan. drop that tour, we'll pick another for the same slot", {tour: CLEAR}]
      - ["The Ghost Walk and the Garden Tour run then too.", "the latter", {tour: "Garden Tour"}]
      - ["Changed.", "thanks!", {}]
