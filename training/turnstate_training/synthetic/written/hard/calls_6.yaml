# Model-written and model-labelled.
- name: roadside_rescue
  description: call out a breakdown patrol
  slots:
    - {name: location, description: "where the vehicle is stopped"}
    - {name: vehicle, description: "make or model"}
    - {name: trouble, choices: ["flat tyre", "flat battery", "out of fuel", "overheating"]}
    - {name: occupants, description: "people with the vehicle", type: integer}
    - {name: safe, description: "they are away from moving traffic", type: boolean}
    - {name: tow_to, description: "where to take it if it cannot be fixed"}
    - {name: member_no}
  dialogues:
    - - ["Rescue line. Are you somewhere safe?", "There's steam pouring out of the bonnet and the needle's in the red.", {trouble: "overheating"}]
      - ["Are you off the road?", "Oh, yes, we're parked up at Tebbit Services. We were on our way to Carlisle.", {safe: "yes", location: "Tebbit Services"}]
      - ["How many of you?", "Three, and a Labrador. It's a Skoda Octavia with 140,000 on it.", {occupants: "Three", vehicle: "Skoda Octavia"}]
      - ["If we can't fix it, shall we take you on to Carlisle?", "I'd sooner go home to Preston, the weekend's ruined anyway.", {tow_to: "Preston"}]
      - ["Membership number?", "My wife's looking. She did say we should take the train, I'll be hearing about that till Christmas.", {}]
      - ["No hurry.", "630 118 42.", {member_no: "630 118 42"}]
      - ["About 50 minutes.", "So around half past two. We'll get a coffee.", {}]
    - - ["", "left the lights on all shift and now it just clicks. corolla", {trouble: "flat battery", vehicle: "corolla"}]
      - ["Where are you?", "Northgate Mall, level 3, nothing moving up here its dead quiet", {location: "Northgate Mall", safe: "yes"}]
      - ["Are you alone?", "coworker Bree is waiting with me so 2", {occupants: "2"}]
      - ["Any preferred garage if it needs a tow?", "nope any", {tow_to: "dontcare"}]
      - ["We'll look for a Corolla.", "omg wait i have my moms car today. Civic", {vehicle: "Civic"}]
    - - ["What's happened?", "The gauge was showing a quarter but the tank is empty. I am stuck in the middle lane, lorries are passing both sides.", {trouble: "out of fuel", safe: "no"}]
      - ["Which road?", "Kingsway Flyover. Member number is K90551.", {location: "Kingsway Flyover", member_no: "K90551"}]
      - ["Put your hazards on.", "They are on. Should I also call 999?", {}]
      - ["Yes, please.", "Wait, two policemen have come and pushed me into the lay-by. I am all right now.", {safe: "yes"}]
      - ["Good. If it won't restart, Dawson Motors?", "Yes, Dawson Motors is fine.", {tow_to: "Dawson Motors"}]
      - ["Noted.", "No, I remember they overcharged my brother. Don't put them, I will think of another.", {tow_to: CLEAR}]
- name: bistro_table
  slots:
    - {name: covers, description: "diners", type: integer}
    - {name: on_date, type: date}
    - {name: at_time, type: time}
    - {name: area, choices: ["terrace", "dining room", "counter"]}
    - {name: diet, description: "dietary need"}
    - {name: celebrating, description: "occasion"}
    - {name: name}
    - {name: highchair, type: boolean}
  dialogues:
    - - ["Chez Odile.", "Hello, our son's got his graduation on Friday at 2 and we want to celebrate with dinner that evening.", {celebrating: "graduation", on_date: "Friday"}]
      - ["For how many?", "Us two, him, his girlfriend and my mother. Five. The girlfriend's vegan, we've only just found out.", {covers: "Five", diet: "vegan"}]
      - ["I have 6:30 outside.", "6:30's lovely but Mother feels the cold. A proper table indoors.", {at_time: "6:30", area: "dining room"}]
      - ["Name?", "He got a first, you know. In geology. We've no idea where he gets it from.", {}]
      - ["Congratulations! And the name?", "Tremlett. He's Josh but put Tremlett.", {name: "Tremlett"}]
      - ["See you Friday.", "Ah, he's telling me they've split up. Four, and you can take off the vegan.", {covers: "Four", diet: CLEAR}]
    - - ["", "2 tonight, on the stools where you can watch the chefs", {covers: "2", on_date: "tonight", area: "counter"}]
      - ["What time?", "we're easy, whatever you've got", {at_time: "dontcare"}]
      - ["Any dietary needs?", "my friend Lena came last week and said the gluten free bread was amazing lol but no we eat everything", {}]
      - ["Name?", "Arjun. sitter just bailed so the baby's coming, she'll need one of those tall seats", {name: "Arjun", highchair: "yes"}]
      - ["Those don't fit at the counter.", "out in the fresh air then, and 5:30 so she doesnt melt down", {area: "terrace", at_time: "5:30"}]
    - - ["Bonjour, how can I help?", "Do you open on Mondays? We are 8.", {covers: "8"}]
      - ["We're closed on Mondays.", "Then Tuesday, at 1. It's for a retirement.", {on_date: "Tuesday", at_time: "1", celebrating: "retirement"}]
      - ["Inside or out?", "Where you like. One gentleman eats only halal.", {area: "dontcare", diet: "halal"}]
      - ["Any little ones needing a chair?", "The youngest of us is 44.", {highchair: "no"}]
      - ["And it's under Okonjo, like last time?", "Mr Okonjo is the one who retires, so it must be secret. Use Delacroix.", {name: "Delacroix"}]
      - ["Very good.", "Last time we had the round table, number 6 I think. It was very pleasant.", {}]
- name: tax_office_payment_plan
  description: arrange to pay a tax bill in instalments
  slots:
    - {name: taxRef, description: "taxpayer reference"}
    - {name: taxType, description: "which tax is owed", choices: ["income", "property", "sales"]}
    - {name: upfront, description: "sum paid straight away", type: number}
    - {name: monthly, description: "size of each instalment", type: number}
    - {name: firstDue, description: "date of the first instalment", type: date}
    - {name: hardship, description: "why the bill cannot be paid in full"}
    - {name: autopay, description: "instalments are drawn automatically", type: boolean}
  dialogues:
    - - ["Collections, how can I help?", "I got a notice for $4,860 on my house and there's no way. I had a layoff in March.", {taxType: "property", hardship: "layoff"}]
      - ["Can you pay anything today?", "I have 900 in checking but rent, I mean the mortgage, is due. I can do $300.", {upfront: "$300"}]
      - ["Then $380 a month from July 1?", "July 1 is okay. I can't go over $250.", {firstDue: "July 1", monthly: "$250"}]
      - ["We can accept that with autopay.", "What happens if it bounces one month?", {}]
      - ["There's a $25 fee.", "All right, set it up. The parcel reference is 18-4407.", {autopay: "yes", taxRef: "18-4407"}]
      - ["You're all set.", "Thank you. The last person, Denise I think, had me in tears.", {}]
    - - ["", "behind on the tax i collect at the till, shop was shut 2 months cos of flooding", {taxType: "sales", hardship: "flooding"}]
      - ["Your reference?", "could manage 600 a month", {monthly: "600"}]
      - ["I need the reference first.", "ST550293. and 1000 now from the insurance money", {taxRef: "ST550293", upfront: "1000"}]
      - ["Start date?", "no preference. ill send each one myself tho, dont want you dipping in", {firstDue: "dontcare", autopay: "no"}]
      - ["Shall I take the 1000 now?", "just looked and the insurer hasnt paid yet. pull that part", {upfront: CLEAR}]
    - - ["Which tax is it?", "The one on my earnings, for 2023. My accountant Mr Pillai has vanished.", {taxType: "income"}]
      - ["Why can't you pay at once?", "Medical bills, mainly.", {hardship: "Medical bills"}]
      - ["You could pay 400 over a year or 210 over two.", "Is there more interest on the longer one?", {}]
      - ["Yes, about 190 more.", "Then I will bear the higher instalment and finish it off.", {monthly: "400"}]
      - ["From 5 May?", "Salary comes on the 7th, so 10 May.", {firstDue: "10 May"}]
      - ["Confirmed.", "Four hundred, tenth of May. I have written it on the fridge.", {}]
- name: swim_lessons_enrol
  description: enrol a child in swimming lessons
  slots:
    - {name: child, description: "swimmer's name"}
    - {name: age, type: integer}
    - {name: ability, choices: ["beginner", "improver", "advanced"]}
    - {name: class_day, type: date}
    - {name: class_time, type: time}
    - {name: one_to_one, description: "private rather than group", type: boolean}
    - {name: medical, description: "condition the teacher should know about"}
  dialogues:
    - - ["Riverside Pool.", "My eldest, Freya, did lessons with you and now it's Archie's turn. He's never so much as put his face in.", {child: "Archie", ability: "beginner"}]
      - ["How old is he?", "He'll be 5 in August, so 4.", {age: "4"}]
      - ["There's a group on Saturday at 9.", "A group's good, he likes other kids, and Saturday too, but we'd never make 9.", {one_to_one: "no", class_day: "Saturday"}]
      - ["10:30?", "Yes. He's got asthma, I should say, we'll bring the puffer.", {class_time: "10:30", medical: "asthma"}]
      - ["Thanks for telling us.", "Is it still £1 for the lockers? I never have one.", {}]
    - - ["", "Nia, 11, swims for the county already, wants a coach all to herself for butterfly", {child: "Nia", age: "11", ability: "advanced", one_to_one: "yes"}]
      - ["Which day?", "she trains mon wed fri so not those", {}]
      - ["Tuesday or Thursday?", "either is fine. 6pm", {class_day: "dontcare", class_time: "6pm"}]
      - ["Anything medical?", "eczema", {medical: "eczema"}]
      - ["It's £32 a session.", "wow ok. and in with the others?", {}]
      - ["£9.", "yeah put her in with the others. also shes mortified i told you about her skin, can you delete that", {one_to_one: "no", medical: CLEAR}]
    - - ["Who are the lessons for?", "We can only come on Sunday, I work the other six days.", {class_day: "Sunday"}]
      - ["Sunday's fine. For whom?", "Mateus, 8 years. He is not new, he can do one width, but still far from good.", {child: "Mateus", age: "8", ability: "improver"}]
      - ["Classes are at 11 and 2.", "We have church in the morning.", {class_time: "2"}]
      - ["Group or private?", "His cousin Rafa had private and it was no faster. I have no preference.", {one_to_one: "dontcare"}]
      - ["Enrolled.", "What a father I am, he had birthday last week. He is 9.", {age: "9"}]
- name: tenant_repairs
  description: report a repair to a letting agent
  slots:
    - {name: property, description: "rented address"}
    - {name: defect, description: "what needs fixing"}
    - {name: room}
    - {name: trade, description: "who to send", choices: ["plumber", "electrician", "carpenter"]}
    - {name: use_keys, description: "contractor may let themselves in", type: boolean}
    - {name: access_day, type: date}
    - {name: after_time, description: "earliest time to come", type: time}
  dialogues:
    - - ["Maintenance.", "This is the third time I've rung, I spoke to a Callum. There's a dripping tap in the ensuite and it's sending me round the bend.", {defect: "dripping tap", room: "ensuite"}]
      - ["Sorry. I'll send a plumber on Monday.", "A plumber, yes, hallelujah. Monday I'm in Leeds. Tuesday.", {trade: "plumber", access_day: "Tuesday"}]
      - ["Can he use our keys?", "I'd rather be there. I'm home from 3.", {use_keys: "no", after_time: "3"}]
      - ["Which property?", "We pay £1,150 a month, you'd think you'd know.", {}]
      - ["I do apologise.", "It's not your fault. 14 Gladstone Place.", {property: "14 Gladstone Place"}]
      - ["Booked.", "Oh, let him use the keys if I'm not back, I just want it done.", {use_keys: "yes"}]
    - - ["", "need a sparky at 6 Marine Tce, dead socket in the kitchen", {trade: "electrician", property: "6 Marine Tce", defect: "dead socket", room: "kitchen"}]
      - ["When can he come?", "whenever, any day any hour, he can let himself in", {access_day: "dontcare", after_time: "dontcare", use_keys: "yes"}]
      - ["Anything else?", "the bedroom door used to stick but thats sorted itself", {}]
      - ["OK.", "housemate says hes on nights so not before 1pm actually", {after_time: "1pm"}]
      - ["Noted.", "he also says the kitchen one was just the toaster. the dead one is in the laundry", {room: "laundry"}]
    - - ["What's the problem?", "There is a loose floorboard, my wife has tripped two times. Please send the man who does wood.", {defect: "loose floorboard", trade: "carpenter"}]
      - ["In the living room?", "Just outside of it, the hallway.", {room: "hallway"}]
      - ["Is it 80 Cedar House?", "That's us.", {property: "80 Cedar House"}]
      - ["19 March, from 8?", "Okay, both are fine.", {access_day: "19 March", after_time: "8"}]
      - ["He'll need about two hours.", "Do we pay, or Mr Lazarus the owner?", {}]
      - ["The owner.", "Good. My wife's scan may be moved to that day, so unbook the date please. From 8 is okay on any we choose later.", {access_day: CLEAR}]
- name: classified_ad_desk
  description: place a small ad in the local paper
  slots:
    - {name: section, choices: ["for sale", "wanted", "jobs", "announcements"]}
    - {name: heading, description: "bold first line"}
    - {name: asking, description: "price shown in the ad", type: number}
    - {name: ad_phone, description: "number printed", type: phone}
    - {name: first_issue, description: "first day it runs", type: date}
    - {name: weeks, description: "how long it runs", type: integer}
    - {name: photo, description: "includes a picture", type: boolean}
  dialogues:
    - - ["Gazette classifieds.", "I want rid of a lawnmower. Cost me £420 new and I'll take £150.", {section: "for sale", asking: "£150"}]
      - ["What heading?", "Put my number as 01632 960204.", {ad_phone: "01632 960204"}]
      - ["And across the top?", "Petrol Mower. No, Reliable Petrol Mower.", {heading: "Reliable Petrol Mower"}]
      - ["Four weeks with a picture is £18.", "Four weeks, fine, but everyone knows what a mower looks like.", {weeks: "Four", photo: "no"}]
      - ["Starting this Thursday?", "Aye. We've had the lawn paved, see, the wife's idea, I quite miss it.", {first_issue: "this Thursday"}]
      - ["That's all in.", "Leave the price off, thinking about it. Let them make an offer.", {asking: CLEAR}]
    - - ["", "hiring for my bakery. headline: Early Risers Needed", {section: "jobs", heading: "Early Risers Needed"}]
      - ["How many weeks?", "whats typical, 2? 3?", {}]
      - ["Three.", "lets do 6, nobody wants a 4am start", {weeks: "6"}]
      - ["Phone number?", "555-0142 and ill send a shot of the storefront to go in it", {ad_phone: "555-0142", photo: "yes"}]
      - ["First issue?", "doesnt matter. actually print my cell 555-0177, nobody hears the shop line over the mixer", {first_issue: "dontcare", ad_phone: "555-0177"}]
    - - ["Which section?", "We wish to tell everyone that our daughter is engaged.", {section: "announcements"}]
      - ["Congratulations. Heading?", "The boy is Rohan, a dentist, very nice family from Leicester. We met them in January only.", {}]
      - ["And what should the heading say?", "Meera and Rohan. For one week, on 9 February.", {heading: "Meera and Rohan", weeks: "one", first_issue: "9 February"}]
      - ["A photo is £12 extra.", "For our only daughter, naturally.", {photo: "yes"}]
      - ["The deadline for that issue was noon today.", "Oh. Then the following one, 16 February.", {first_issue: "16 February"}]
- name: van_rental_counter
  slots:
    - {name: size, description: "van size", choices: ["small", "medium", "large"]}
    - {name: out_date, description: "pickup day", type: date}
    - {name: back_date, description: "return day", type: date}
    - {name: depot, description: "pickup depot"}
    - {name: gearbox, choices: ["manual", "automatic"]}
    - {name: driver_age, type: integer}
    - {name: waiver, description: "buys the damage waiver", type: boolean}
  dialogues:
    - - ["Rentavan.", "I'm taking a whole exhibition stand to Glasgow, so the biggest thing you've got.", {size: "large"}]
      - ["From which depot?", "Out on Wednesday, back on Sunday.", {out_date: "Wednesday", back_date: "Sunday"}]
      - ["And the depot?", "Gateshead. I've been driving 25 years but never with a clutch.", {depot: "Gateshead", gearbox: "automatic"}]
      - ["Your age?", "47. The excess is what, a thousand?", {driver_age: "47"}]
      - ["Yes, or nothing with the waiver.", "With my reversing I'd better have it.", {waiver: "yes"}]
      - ["We shut at noon on Sundays.", "I'll not be back by then. Monday.", {back_date: "Monday"}]
    - - ["", "can a 22 year old hire off you? thats me btw", {driver_age: "22"}]
      - ["Yes, the small ones only.", "thatll do, its just a drum kit. 5 july, back same day", {size: "small", out_date: "5 july", back_date: "5 july"}]
      - ["Manual or auto?", "can drive both", {gearbox: "dontcare"}]
      - ["Waiver is £15.", "gig only pays 80 so ill risk it", {waiver: "no"}]
      - ["Hove or Lewes depot?", "which is nearer the station", {}]
      - ["Lewes.", "that one. and we're on at midnight so 6 july for bringing it back", {depot: "Lewes", back_date: "6 july"}]
    - - ["What size?", "Not the tiny, not the giant, the one between. With gear stick, I prefer.", {size: "medium", gearbox: "manual"}]
      - ["I have one at Airport North from 2 April.", "The date is correct but that is far for me. Is there at City Quay?", {out_date: "2 April"}]
      - ["Yes, there's one there too.", "Then City Quay, until 6 April.", {depot: "City Quay", back_date: "6 April"}]
      - ["How old is the driver?", "I am 58, but my nephew Luka will drive, he has 31.", {driver_age: "31"}]
      - ["Waiver?", "I must check if my credit card already covers.", {}]
      - ["Of course.", "Also the return I'm not sure now, the fair can be longer. Leave it empty.", {back_date: CLEAR}]
- name: radio_request_line
  description: request a song on local radio
  slots:
    - {name: song}
    - {name: artist}
    - {name: dedicated_to, description: "who it is for"}
    - {name: caller, description: "name to read out as the sender"}
    - {name: town, description: "where the caller is from"}
    - {name: show, choices: ["breakfast", "drivetime", "late night"]}
    - {name: go_on_air, description: "will speak live", type: boolean}
  dialogues:
    - - ["Coast FM requests.", "Oh I've got through! I listen every day, I've had you on since 1995, even in the bath.", {}]
      - ["Lovely! Who's calling?", "Jackie from Redruth, and it's for my Alan, he's on the bins.", {caller: "Jackie", town: "Redruth", dedicated_to: "Alan"}]
      - ["What song?", "It needs to be first thing, when he's in the lorry having his toast.", {show: "breakfast"}]
      - ["Sure. And the song?", "Harbour Lights, by the Dunlins. We had it at our wedding.", {song: "Harbour Lights", artist: "Dunlins"}]
      - ["Want to say it to him live?", "Oh, I'd die. No, you do it.", {go_on_air: "no"}]
      - ["Will do.", "Say it's from Jax, that's what he calls me.", {caller: "Jax"}]
    - - ["", "anything by Mira Sol, dont mind which, for the ward 9 nurses", {artist: "Mira Sol", song: "dontcare", dedicated_to: "ward 9 nurses"}]
      - ["On drivetime?", "they dont start til 10pm so the one after dark", {show: "late night"}]
      - ["Who from?", "Ben in Albury", {caller: "Ben", town: "Albury"}]
      - ["Fancy a chat with Kaz on air?", "how long for? got a drip in", {}]
      - ["A minute.", "yeah why not. but dont give my name, let them guess", {go_on_air: "yes", caller: CLEAR}]
    - - ["What can we play?", "There is a song, it goes la la, about a train, I heard it Tuesday.", {}]
      - ["Last Train South, by Otis Vane?", "That's the song! But the version of Clara Bloom, a lady was singing.", {song: "Last Train South", artist: "Clara Bloom"}]
      - ["For anyone special?", "For Yelena. Play it when everybody goes home from work, she is in the traffic then.", {dedicated_to: "Yelena", show: "drivetime"}]
      - ["And you are?", "Pavel. Born in Brno, but say from Swindon, it's 12 years now.", {caller: "Pavel", town: "Swindon"}]
      - ["Would you come on air?", "If you need me I speak, if not, also fine.", {go_on_air: "dontcare"}]
