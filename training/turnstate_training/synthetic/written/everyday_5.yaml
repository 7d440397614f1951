# Model-written and model-labelled.
- name: dental_reschedule
  description: move an existing dental appointment
  slots:
    - {name: booking_ref, description: "reference from the confirmation text"}
    - {name: old_date, description: "the day currently booked", type: date}
    - {name: new_date, description: "the day it should move to", type: date}
    - {name: new_time, description: "time of the moved appointment", type: time}
    - {name: same_dentist, description: "must stay with their usual dentist", type: boolean}
    - {name: waitlist, description: "contact them if a cancellation comes up", type: boolean}
  dialogues:
    - - ["", "Can I come on 19 March instead of 12 March?", {new_date: "19 March", old_date: "12 March"}]
      - ["What's your reference?", "DN5521", {booking_ref: "DN5521"}]
      - ["Dr Shah is off that day. Do you need to see her?", "No, any of them will do", {same_dentist: "no"}]
      - ["Then I have 8:45, 12:10 or 4:30.", "The lunchtime one", {new_time: "12:10"}]
      - ["Shall I put you on the cancellation list too?", "No need", {waitlist: "no"}]
      - ["It's moved.", "Thanks for your help", {}]
    - - ["Which appointment do you want to change?", "the one on Monday, ref K-2207. i've got a job interview at 10", {old_date: "Monday", booking_ref: "K-2207"}]
      - ["The next opening is 30 May.", "thats ages away, no", {}]
      - ["A different dentist could see you on Thursday.", "im nervous, it has to be my own one", {same_dentist: "yes"}]
      - ["Then it's 30 May at 2pm, I'm afraid.", "ok ill take it but call me if anyone drops out", {new_date: "30 May", new_time: "2pm", waitlist: "yes"}]
      - ["Will do.", "sorry the one im cancelling is Tuesday not Monday", {old_date: "Tuesday"}]
    - - ["How can I help?", "I'm booked for July 2 and need to push it to July 16, any time.", {old_date: "July 2", new_date: "July 16", new_time: "dontcare"}]
      - ["There's a $25 fee for changes within 48 hours.", "It's three weeks away, so that doesn't apply, right?", {}]
      - ["Right. Do you want alerts about earlier openings?", "Earlier is no use to me.", {waitlist: "no"}]
      - ["Okay.", "Hold on, I may be traveling on July 16 too. Leave the new date open.", {new_date: CLEAR}]
      - ["Would July 23 be safer?", "Yes, it would.", {new_date: "July 23"}]
- name: airport_parking
  description: pre-book parking at the airport
  slots:
    - {name: entry_date, description: "day the car goes in", type: date}
    - {name: entry_time, description: "time of arrival at the car park", type: time}
    - {name: exit_date, description: "day the car comes out", type: date}
    - {name: exit_time, description: "time of leaving the car park", type: time}
    - {name: product, description: "kind of parking", choices: ["long stay", "short stay", "valet"]}
    - {name: terminal, description: "terminal number", type: integer}
    - {name: plate, description: "vehicle registration"}
    - {name: ev_charge, description: "charge the car while away", type: boolean}
  dialogues:
    - - ["When do you need parking?", "In on 4 April at 5am, out on 11 April at 10pm", {entry_date: "4 April", entry_time: "5am", exit_date: "11 April", exit_time: "10pm"}]
      - ["Valet is £140, short stay £105 and long stay £62 with a shuttle bus.", "We'll take the bus one", {product: "long stay"}]
      - ["Terminal and registration?", "2, and it's BX21 HNF", {terminal: "2", plate: "BX21 HNF"}]
      - ["Do you want EV charging?", "It's a diesel", {ev_charge: "no"}]
      - ["Booked.", "The flight home's been changed, we'll be out at 11:30pm", {exit_time: "11:30pm"}]
    - - ["", "i want to hand my keys to someone at the terminal door. back on the 20th, flying out the 17th", {product: "valet", exit_date: "the 20th", entry_date: "the 17th"}]
      - ["What time will you arrive?", "flight's at 9:40 so I'll get there 7:30", {entry_time: "7:30"}]
      - ["Is that Terminal 1?", "no 3", {terminal: "3"}]
      - ["We can charge an electric car for £30.", "yes please it'll be nearly flat", {ev_charge: "yes"}]
      - ["Registration?", "LM72 EVO", {plate: "LM72 EVO"}]
      - ["Thanks.", "might take my wife's car actually so delete that reg", {plate: CLEAR}]
    - - ["Hello.", "Parking from Friday to Sunday, any type.", {entry_date: "Friday", exit_date: "Sunday", product: "dontcare"}]
      - ["Shall I put noon for your arrival?", "No, that's not right. I need to look at the ticket.", {}]
      - ["Take your time.", "I collect the car at 18:00 and leave it at 06:15.", {exit_time: "18:00", entry_time: "06:15"}]
      - ["That is £71.", "Extend it to Monday, please.", {exit_date: "Monday"}]
      - ["Now £84.", "Very well.", {}]
- name: counselling_intake
  description: arrange a first therapy session
  slots:
    - {name: concern, description: "what they want help with"}
    - {name: sessionKind, description: "who attends", choices: ["individual", "couples", "family"]}
    - {name: counsellor, description: "practitioner"}
    - {name: remote, description: "held over video", type: boolean}
    - {name: firstDate, description: "day of the first session", type: date}
    - {name: firstTime, description: "hour of the first session", type: time}
    - {name: voicemailOk, description: "we may leave a phone message", type: boolean}
  dialogues:
    - - ["What brings you to us?", "I've been having panic attacks since about January. It would be just for me.", {concern: "panic attacks", sessionKind: "individual"}]
      - ["Would you like to meet online?", "I'd prefer to be in the room with someone.", {remote: "no"}]
      - ["Miriam works daytimes and Joel works evenings.", "I can only do evenings, so him.", {counsellor: "Joel"}]
      - ["He has Tuesday at 7pm.", "That's good.", {firstDate: "Tuesday", firstTime: "7pm"}]
      - ["Can we leave a voicemail if we need to?", "Please don't, I share the phone.", {voicemailOk: "no"}]
    - - ["", "my husband and I would like to see someone together about communication", {sessionKind: "couples", concern: "communication"}]
      - ["Dr Feld has availability on October 3.", "a friend of ours sees Dr Feld so that would be awkward", {}]
      - ["Anita Roy could see you on October 7 or October 10.", "Anita Roy, the first date", {counsellor: "Anita Roy", firstDate: "October 7"}]
      - ["At our office?", "he travels a lot so it needs to be on zoom", {remote: "yes"}]
      - ["What time?", "5:30. sorry could we do the other date after all", {firstTime: "5:30", firstDate: "October 10"}]
      - ["Of course.", "thank you", {}]
    - - ["Hello, how can we help?", "Grief. It's for me and our three kids, all together.", {concern: "Grief", sessionKind: "family"}]
      - ["Is there a counsellor you'd prefer?", "We don't know any of them, anyone is fine.", {counsellor: "dontcare"}]
      - ["Would 3pm on Wednesday work?", "They're in school till 3:30. Wednesday at 4:15?", {firstDate: "Wednesday", firstTime: "4:15"}]
      - ["Yes. Is it all right to leave messages?", "That's no problem.", {voicemailOk: "yes"}]
      - ["Thank you.", "I'd rather the reason wasn't written down, can you erase it?", {concern: CLEAR}]
- name: appliance_repair
  description: get a kitchen appliance fixed
  slots:
    - {name: appliance, description: "what is broken", choices: ["dishwasher", "fridge", "oven", "microwave", "hob"]}
    - {name: brand, description: "maker"}
    - {name: symptom, description: "what it is doing wrong"}
    - {name: age_years, description: "how old the machine is", type: integer}
    - {name: warranty, description: "still under guarantee", type: boolean}
    - {name: repair_day, description: "technician's visit", type: date}
    - {name: zip, description: "ZIP code"}
  dialogues:
    - - ["What needs fixing?", "My Bosch dishwasher is not draining", {brand: "Bosch", appliance: "dishwasher", symptom: "not draining"}]
      - ["How old is it?", "We moved in 2 years ago but it's 6 years old", {age_years: "6"}]
      - ["Is it under warranty?", "That ran out long ago", {warranty: "no"}]
      - ["What's your ZIP? We could come Monday.", "30307. Monday's bad, try Wednesday", {zip: "30307", repair_day: "Wednesday"}]
      - ["Wednesday it is.", "Great", {}]
    - - ["", "the milk keeps going off, the thing we keep it in is too warm. its an LG", {appliance: "fridge", symptom: "too warm", brand: "LG"}]
      - ["When did you buy it?", "1 year ago and it came with a 5 year guarantee", {age_years: "1", warranty: "yes"}]
      - ["We have today, tomorrow or Saturday.", "first option obviously", {repair_day: "today"}]
      - ["ZIP code?", "85014", {zip: "85014"}]
      - ["An LG technician is on the way.", "wait its a Samsung, the tv is LG", {brand: "Samsung"}]
    - - ["Hi, FixIt Appliances.", "Do you do microwaves?", {}]
      - ["Yes, though it's often cheaper to replace them.", "I'll leave that then. But do come and see the oven, it's tripping the breaker.", {appliance: "oven", symptom: "tripping the breaker"}]
      - ["Is it a Whirlpool or a GE?", "Neither, Frigidaire. No warranty.", {brand: "Frigidaire", warranty: "no"}]
      - ["Which day?", "I work from home, so you pick.", {repair_day: "dontcare"}]
      - ["And its age?", "Ten years maybe.", {age_years: "Ten"}]
      - ["Thanks.", "Don't put ten, I really have no idea.", {age_years: CLEAR}]
- name: cooking_class
  description: sign up for a cookery lesson
  slots:
    - {name: course, description: "class title"}
    - {name: class_date, description: "when it runs", type: date}
    - {name: attendees, description: "places", type: integer}
    - {name: diet, description: "dietary needs", choices: ["none", "vegetarian", "vegan", "halal", "kosher"]}
    - {name: wine_pairing, description: "wine with the meal afterwards", type: boolean}
    - {name: gift_code, description: "voucher number"}
  dialogues:
    - - ["We're running Fresh Pasta, Thai Street Food and Sourdough Basics this month.", "The bread one, for two", {course: "Sourdough Basics", attendees: "two"}]
      - ["It's on 8 June and 22 June.", "We're away for the first so the other", {class_date: "22 June"}]
      - ["Any dietary needs?", "We eat everything", {diet: "none"}]
      - ["Add the wine pairing?", "Neither of us drinks", {wine_pairing: "no"}]
      - ["That's £130.", "I have a voucher, GV-88213", {gift_code: "GV-88213"}]
    - - ["", "is there space in Sushi Rolling on Thursday? id like to book it", {course: "Sushi Rolling", class_date: "Thursday"}]
      - ["There are 5 places left.", "just need 3", {attendees: "3"}]
      - ["Is everyone fine with fish?", "no we dont eat any animal products at all", {diet: "vegan"}]
      - ["Plant Kitchen on Friday might suit you better.", "nah we want to learn sushi, well use veg", {}]
      - ["No problem. Wine?", "yes for sure", {wine_pairing: "yes"}]
      - ["Booked for 3.", "one dropped out so 2", {attendees: "2"}]
    - - ["How can I help?", "I got code XMAS-4410 from my daughter. Any class is fine, on 15 February.", {gift_code: "XMAS-4410", course: "dontcare", class_date: "15 February"}]
      - ["That day we have Knife Skills, at £70.", "Knife Skills will do nicely. Just me.", {course: "Knife Skills", attendees: "Just me"}]
      - ["Your voucher is worth £120, and any remainder is lost.", "Then don't use it. I'll save it for something dearer.", {gift_code: CLEAR}]
      - ["Any dietary requirements?", "No meat or fish, but cheese and eggs are fine.", {diet: "vegetarian"}]
      - ["A glass of wine afterwards is £8.", "I'll be driving.", {wine_pairing: "no"}]
- name: car_wash
  description: book a hand car wash
  slots:
    - {name: wash, description: "package", choices: ["exterior", "interior", "full valet"]}
    - {name: arrive, description: "time slot", type: time}
    - {name: wax, description: "wax finish", type: boolean}
  dialogues:
    - - ["", "just the outside washed, 10:30 if you can", {wash: "exterior", arrive: "10:30"}]
      - ["Wax for £6?", "nah", {wax: "no"}]
      - ["For £15 more we'd do the full valet.", "not today mate", {}]
      - ["See you at 10:30.", "stuck in traffic, 11", {arrive: "11"}]
    - - ["Which package?", "I'm selling it, so do the lot, inside and out, and wax it.", {wash: "full valet", wax: "yes"}]
      - ["We have 9:00, 1:00 and 3:30.", "The buyer comes at 5, so the middle one.", {arrive: "1:00"}]
      - ["That's £65 and takes two hours.", "Can I wait there?", {}]
      - ["Yes, there's a café.", "Good. Skip the wax, it's going to rain anyway.", {wax: "no"}]
    - - ["Hi!", "kid spilled a milkshake on the back seat, only need the inside doing", {wash: "interior"}]
      - ["Could you come at 8?", "no chance", {}]
      - ["When, then?", "honestly any other time", {arrive: "dontcare"}]
      - ["Let's say 2:30.", "2:30 it is", {arrive: "2:30"}]
      - ["Great.", "sorry need to take that time back, ill message later", {arrive: CLEAR}]
- name: property_viewing
  description: arrange to view a rental flat
  slots:
    - {name: listing, description: "property to see"}
    - {name: view_date, description: "viewing day", type: date}
    - {name: view_time, description: "viewing time", type: time}
    - {name: move_in, description: "when the tenancy would start", type: date}
    - {name: max_rent, description: "monthly ceiling", type: number}
    - {name: occupants, description: "people who would live there", type: integer}
    - {name: furnished, description: "wants furniture included", type: boolean}
    - {name: smoker, description: "anyone in the household smokes", type: boolean}
    - {name: applicant, description: "name"}
    - {name: applicant_email, description: "e-mail", type: email}
  dialogues:
    - - ["", "Hi, I'd want to move in on 1 September, could I see 14 Canal Wharf on Saturday?", {move_in: "1 September", listing: "14 Canal Wharf", view_date: "Saturday"}]
      - ["We're showing it at 10:00, 10:20 and 10:40.", "First please", {view_time: "10:00"}]
      - ["How many would be living there, and does anyone smoke?", "2 of us, and we both quit years ago", {occupants: "2", smoker: "no"}]
      - ["Your name and email?", "Siobhán Keane, skeane@inbox.example", {applicant: "Siobhán Keane", applicant_email: "skeane@inbox.example"}]
      - ["Confirmed.", "Our lease has been extended so the move would be 1 October now", {move_in: "1 October"}]
    - - ["What are you looking for?", "I pay £950 now and can go to £1100. I have all my own furniture.", {max_rent: "£1100", furnished: "no"}]
      - ["Oak Court is £1050 with a balcony. Station Mews is £990 with a garden.", "The one with the garden.", {listing: "Station Mews"}]
      - ["Can you view it tomorrow at 1pm?", "I'm working then.", {}]
      - ["How about Thursday at 6pm?", "That I can do.", {view_date: "Thursday", view_time: "6pm"}]
      - ["Do you smoke?", "A few a day, outside.", {smoker: "yes"}]
      - ["And your name?", "Tom Adeyemi. Actually show me the balcony one instead.", {applicant: "Tom Adeyemi", listing: "Oak Court"}]
    - - ["Hello, Harper Lettings.", "I am student arriving 10 January, I need flat with bed, table, everything. Maximum £800", {move_in: "10 January", furnished: "yes", max_rent: "£800"}]
      - ["We have a studio at Priory House for £895.", "It is too expensive", {}]
      - ["Would you be sharing with anyone?", "Yes maybe with friend, so 2. Then forget the maximum, we must calculate again", {occupants: "2", max_rent: CLEAR}]
      - ["Which day could you do a video viewing?", "All days are ok for me", {view_date: "dontcare"}]
      - ["Where can I send listings?", "wenjie.l@uni.example", {applicant_email: "wenjie.l@uni.example"}]
- name: ferry_crossing
  description: book a ferry
  slots:
    - {name: port_out, description: "sailing from"}
    - {name: port_in, description: "sailing to"}
    - {name: sail_date, description: "crossing date", type: date}
    - {name: sailing, description: "departure time", type: time}
    - {name: vehicle, description: "what they are bringing aboard", choices: ["on foot", "car", "motorbike", "campervan"]}
    - {name: n_adult, description: "adults", type: integer}
    - {name: n_child, description: "children", type: integer}
    - {name: cabin, description: "private cabin", type: boolean}
  dialogues:
    - - ["Which route?", "Over to Dublin from Holyhead on 26 July, in our hatchback", {port_in: "Dublin", port_out: "Holyhead", sail_date: "26 July", vehicle: "car"}]
      - ["Sailings are 02:15, 08:15 and 14:45.", "Not the night one. The afternoon", {sailing: "14:45"}]
      - ["Passengers?", "1 child, 2 adults", {n_child: "1", n_adult: "2"}]
      - ["A cabin is £49.", "For three hours? We'll sit in the lounge", {cabin: "no"}]
      - ["Anything else?", "My niece is coming too so that's 2 children", {n_child: "2"}]
    - - ["", "Portsmouth to Caen, no vehicle, one adult", {port_out: "Portsmouth", port_in: "Caen", vehicle: "on foot", n_adult: "one"}]
      - ["Which date?", "next Monday, whichever sailing", {sail_date: "next Monday", sailing: "dontcare"}]
      - ["The Cherbourg boat is £12 cheaper.", "no my friend's meeting me in Caen", {}]
      - ["Would you like a cabin?", "yes I want a bed", {cabin: "yes"}]
      - ["That's £128.", "I've decided to ride the Ducati over, can you add it", {vehicle: "motorbike"}]
      - ["Added.", "thanks", {}]
    - - ["How can I help?", "We're taking the motorhome from Picton to Wellington, four adults", {vehicle: "campervan", port_out: "Picton", port_in: "Wellington", n_adult: "four"}]
      - ["I have space on 3 January at 7:30.", "Sweet, book it", {sail_date: "3 January", sailing: "7:30"}]
      - ["So you're leaving from Picton.", "Hang on, no, we start in Wellington and land at Picton", {port_out: "Wellington", port_in: "Picton"}]
      - ["That direction is full at 7:30. There's 20:30.", "Too late. Clear the time and we'll have a think", {sailing: CLEAR}]
      - ["Shall I hold a cabin?", "No thanks", {cabin: "no"}]
- name: babysitter
  description: book a sitter for the evening
  slots:
    - {name: sit_date, description: "which night", type: date}
    - {name: starts, description: "sitter arrives", type: time}
    - {name: ends, description: "parents get home", type: time}
    - {name: num_kids, description: "children to mind", type: integer}
    - {name: youngest, description: "age of the youngest", type: integer}
    - {name: sitter, description: "person booked"}
    - {name: cook_dinner, description: "sitter makes the children's meal", type: boolean}
  dialogues:
    - - ["When do you need someone?", "Saturday. We'll be home by 11 and need to leave at 6:30", {sit_date: "Saturday", ends: "11", starts: "6:30"}]
      - ["How many children, and how old?", "3 of them, aged 9, 7 and 4", {num_kids: "3", youngest: "4"}]
      - ["Chloe is a student, Marta is a trained nurse and Bea is a teacher.", "The nurse", {sitter: "Marta"}]
      - ["Should she make dinner?", "They'll have been fed", {cook_dinner: "no"}]
      - ["All arranged.", "The show's longer than I thought, say midnight", {ends: "midnight"}]
    - - ["", "need a sitter tonight from 5, one kid, hes 2", {sit_date: "tonight", starts: "5", num_kids: "one", youngest: "2"}]
      - ["Would you like Hannah again?", "no she was on her phone the whole time", {}]
      - ["Understood. Any other preference?", "anyone else is fine", {sitter: "dontcare"}]
      - ["Until when?", "9. and they'll need to heat up some pasta for him", {ends: "9", cook_dinner: "yes"}]
      - ["Booked from 5 to 9.", "can they come at 4:30", {starts: "4:30"}]
      - ["Yes.", "lifesaver", {}]
    - - ["Hello, how can I help?", "Our anniversary is on the 6th, but we're going out on the 8th. Twins, so two children.", {sit_date: "the 8th", num_kids: "two"}]
      - ["Amara is free from 7pm.", "Amara from 7pm is ideal.", {sitter: "Amara", starts: "7pm"}]
      - ["And back at?", "10:30pm. No cooking needed.", {ends: "10:30pm", cook_dinner: "no"}]
      - ["The rate rises after 10.", "Leave the end time open, then, and we'll discuss it.", {ends: CLEAR}]
      - ["How old are the twins?", "Six.", {youngest: "Six"}]
- name: museum_entry
  description: timed museum tickets
  slots:
    - {name: visit_day, description: "date", type: date}
    - {name: entry_slot, description: "timed entry", type: time}
    - {name: full_price, description: "standard adult tickets", type: integer}
    - {name: concessions, description: "senior or student tickets", type: integer}
    - {name: exhibition, description: "special show to include"}
    - {name: audio_guide, description: "headset tour", type: boolean}
    - {name: donate, description: "adds a voluntary donation", type: boolean}
  dialogues:
    - - ["", "2 seniors and 1 adult for Sunday please", {concessions: "2", full_price: "1", visit_day: "Sunday"}]
      - ["Our special shows are Ancient Egypt and Turner at Sea.", "the latter", {exhibition: "Turner at Sea"}]
      - ["Entry at 10:00?", "they're slow in the mornings, 1:30", {entry_slot: "1:30"}]
      - ["Audio guides are £4.", "yes they love those", {audio_guide: "yes"}]
      - ["We're a charity, and an optional £5 donation helps keep the main galleries free for schools. May I add it?", "not this time", {donate: "no"}]
    - - ["Which day are you visiting?", "May 18, time doesn't matter", {visit_day: "May 18", entry_slot: "dontcare"}]
      - ["How many tickets?", "four students", {concessions: "four"}]
      - ["Would you like to add Dinosaurs Alive?", "How much extra?", {}]
      - ["$8 each.", "Sure. No headsets though", {exhibition: "Dinosaurs Alive", audio_guide: "no"}]
      - ["Bring your student IDs.", "Oh, one of us graduated. So three students and one regular", {concessions: "three", full_price: "one"}]
      - ["Updated.", "Thanks", {}]
    - - ["Welcome.", "Two adults for the Frida Kahlo show tomorrow.", {full_price: "Two", exhibition: "Frida Kahlo", visit_day: "tomorrow"}]
      - ["The remaining slots are 9:15, 12:45, 15:00 and 16:30.", "Second from the list.", {entry_slot: "12:45"}]
      - ["The show is £22 on top of entry.", "That's steep. Remove it, we'll just see the main collection.", {exhibition: CLEAR}]
      - ["Would you like to donate?", "Happy to.", {donate: "yes"}]
      - ["And an audio guide?", "We prefer reading the labels.", {audio_guide: "no"}]
- name: lawn_care
  description: schedule mowing and garden upkeep
  slots:
    - {name: yard_size, description: "how big the lawn is", choices: ["small", "average", "large"]}
    - {name: repeat, description: "schedule", choices: ["once", "weekly", "biweekly"]}
    - {name: service_addr, description: "property"}
    - {name: first_cut, description: "date of the first mow", type: date}
    - {name: gate_code, description: "code for the side gate"}
    - {name: edging, description: "trim the borders as well", type: boolean}
  dialogues:
    - - ["What's the address?", "2207 Birchwood Drive. It's a huge yard, nearly 2 acres", {service_addr: "2207 Birchwood Drive", yard_size: "large"}]
      - ["Weekly or biweekly?", "The former, it grows fast", {repeat: "weekly"}]
      - ["We're in your area on Tuesday.", "Tuesday's fine. Gate code is 4471", {first_cut: "Tuesday", gate_code: "4471"}]
      - ["Edging is $15 a visit.", "I do that myself", {edging: "no"}]
      - ["You're on the schedule.", "My wife says she changed the code to 9026", {gate_code: "9026"}]
    - - ["", "just need a single mow before an open house on June 14, so June 12. tiny lawn", {repeat: "once", first_cut: "June 12", yard_size: "small"}]
      - ["You'd save 20% on a weekly plan.", "im selling the place lol", {}]
      - ["Want the edges done?", "yes make it look sharp", {edging: "yes"}]
      - ["Address?", "I live at 5 Elm Ct but the job's at 871 Dover Rd", {service_addr: "871 Dover Rd"}]
      - ["Got it.", "thx", {}]
    - - ["", "Every two weeks please, start whenever you like.", {repeat: "biweekly", first_cut: "dontcare"}]
      - ["", "It's a normal size for the neighborhood. 40 Quail Run.", {yard_size: "average", service_addr: "40 Quail Run"}]
      - ["", "Gate is 1188, and no edging.", {gate_code: "1188", edging: "no"}]
      - ["", "Do you take checks?", {}]
      - ["", "Please don't keep my gate code, I'll leave it unlocked.", {gate_code: CLEAR}]
