# Model-written and model-labelled.
- name: nail_studio
  description: manicure and pedicure bookings
  slots:
    - {name: treatment, description: "type of nails", choices: ["gel", "acrylic", "classic polish", "dip powder"]}
    - {name: shade, description: "colour wanted"}
    - {name: removal, description: "old set must be taken off first", type: boolean}
    - {name: tech, description: "nail technician"}
    - {name: appt_date, description: "visit date", type: date}
    - {name: appt_hr, description: "visit time", type: time}
    - {name: add_pedi, description: "feet are done too", type: boolean}
  dialogues:
    - - ["Hi love, what can we book for you?", "gel mani thurs at 5 pls", {treatment: "gel", appt_date: "thurs", appt_hr: "5"}]
      - ["Anything on your nails at the moment?", "yeah old acrylics that need soaking off", {removal: "yes"}]
      - ["Add a pedicure for $25?", "just hands this time", {add_pedi: "no"}]
      - ["Kim or Thuy?", "second one, she did them last time", {tech: "Thuy"}]
      - ["Got a color in mind?", "had red last time so lilac", {shade: "lilac"}]
      - ["Cute. See you at 5.", "can we push to 5:45", {appt_hr: "5:45"}]
    - - ["", "I'd like hands and feet done on August 3, ordinary nail varnish, in coral.", {add_pedi: "yes", appt_date: "August 3", treatment: "classic polish", shade: "coral"}]
      - ["Gel lasts three weeks and is only $10 more.", "No thank you, it ruins my nails.", {}]
      - ["Do you need anything removed?", "They're bare.", {removal: "no"}]
      - ["Rosa is free at 11:30.", "Rosa at 11:30 is fine.", {tech: "Rosa", appt_hr: "11:30"}]
      - ["All set.", "Forget the color, I'll pick when I see them.", {shade: CLEAR}]
    - - ["What would you like?", "whats the difference between dip and acrylic", {}]
      - ["Acrylic is stronger and dip powder is gentler on the nail.", "gentler one", {treatment: "dip powder"}]
      - ["Who with?", "no preference, tomorrow if poss", {tech: "dontcare", appt_date: "tomorrow"}]
      - ["Tomorrow at 9?", "lol no", {}]
      - ["2:15?", "yes", {appt_hr: "2:15"}]
- name: car_service
  description: book a car into the garage
  slots:
    - {name: reg, description: "number plate"}
    - {name: vehicle, description: "make and model"}
    - {name: work, description: "what is to be done", choices: ["MOT", "full service", "brakes", "diagnostic", "air con"]}
    - {name: mileage, description: "odometer reading", type: integer}
    - {name: drop_day, description: "day the car comes in", type: date}
    - {name: drop_time, description: "when the keys are handed in", type: time}
    - {name: collect_time, description: "when the owner wants it back", type: time}
    - {name: courtesy_car, description: "wants a loan vehicle", type: boolean}
  dialogues:
    - - ["Hello, Dunn's Garage.", "There's a warning light on my Ford Focus and I need you to find out what's causing it", {vehicle: "Ford Focus", work: "diagnostic"}]
      - ["Registration and mileage?", "KN17 WXD, 68000", {reg: "KN17 WXD", mileage: "68000"}]
      - ["Could you bring it on Thursday?", "Yes. I'd need it back by 5 and can drop it at 8", {drop_day: "Thursday", collect_time: "5", drop_time: "8"}]
      - ["Do you need a courtesy car?", "I can walk to work from there", {courtesy_car: "no"}]
      - ["See you then.", "Make the drop off 8:30", {drop_time: "8:30"}]
    - - ["", "My MOT runs out on 20 March so can I book it in for 13 March", {work: "MOT", drop_day: "13 March"}]
      - ["Is that the Corsa we saw last year?", "No I sold that. It's a Kia Niro", {vehicle: "Kia Niro"}]
      - ["We have 9:00, 12:00 and 15:00.", "Midday", {drop_time: "12:00"}]
      - ["Would you like a full service at the same time?", "No it had one at 30000 miles, it's only on 32500 now", {mileage: "32500"}]
      - ["When do you want to collect?", "Whenever it's done, no hurry", {collect_time: "dontcare"}]
      - ["Anything else?", "I'll need something to drive meanwhile", {courtesy_car: "yes"}]
    - - ["What's the problem?", "the vents only blow warm air even on the coldest setting. plate is YD68 PLO", {work: "air con", reg: "YD68 PLO"}]
      - ["We could look at it on Saturday.", "saturdays no good", {}]
      - ["Monday?", "ok. and i dont need a loan car", {drop_day: "Monday", courtesy_car: "no"}]
      - ["That's YD68 PLO on Monday.", "its YD68 PLU sorry", {reg: "YD68 PLU"}]
      - ["Corrected.", "actually take me off monday, ill ring when i know my shifts", {drop_day: CLEAR}]
- name: taxi
  description: order a cab
  slots:
    - {name: pickup, description: "where the ride starts"}
    - {name: dropoff, description: "where the ride ends"}
    - {name: leave_at, description: "pickup time", type: time}
    - {name: arrive_by, description: "time they must be there", type: time}
    - {name: riders, description: "passenger count", type: integer}
    - {name: wheelchair, description: "accessible vehicle needed", type: boolean}
  dialogues:
    - - ["", "taxi to St Mary's Hospital from 6 Fern Road, have to be there for 10:20", {dropoff: "St Mary's Hospital", pickup: "6 Fern Road", arrive_by: "10:20"}]
      - ["I'd suggest leaving at 9:45.", "bit tight, say 9:30", {leave_at: "9:30"}]
      - ["How many passengers?", "two, and my husband needs the ramp for his chair", {riders: "two", wheelchair: "yes"}]
      - ["Booked.", "they've just moved his appointment to 10:50 but keep the pickup the same", {arrive_by: "10:50"}]
      - ["Will do.", "thank you", {}]
    - - ["Where are you?", "Outside the Red Lion", {pickup: "Red Lion"}]
      - ["Going to?", "We were going to town but now it's Highfield Campus. 5 of us", {dropoff: "Highfield Campus", riders: "5"}]
      - ["There's a car at 23:10 or a minibus at 23:35.", "The sooner one", {leave_at: "23:10"}]
      - ["The car only seats four.", "Ah ok the other one then", {leave_at: "23:35"}]
      - ["Any access needs?", "None", {wheelchair: "no"}]
      - ["The driver is Ahmed, in a silver Transit.", "Great we'll look out for him", {}]
    - - ["City Cabs.", "Please pick me up at 4pm from Central Library.", {leave_at: "4pm", pickup: "Central Library"}]
      - ["Heading home to 19 Acre Lane as usual?", "Not today. Victoria Station.", {dropoff: "Victoria Station"}]
      - ["Do you have to be there by a set time?", "No, it makes no difference when I get there.", {arrive_by: "dontcare"}]
      - ["Shall I send the wheelchair van again?", "An ordinary car will do, I'm back on my feet.", {wheelchair: "no"}]
      - ["Very good.", "Remove the pickup time for now, my meeting is overrunning.", {leave_at: CLEAR}]
- name: grocery_slot
  description: choose a supermarket delivery slot
  slots:
    - {name: deliveryDay, description: "day the van comes", type: date}
    - {name: slotStart, description: "start of the one-hour window", type: time}
    - {name: allowSubs, description: "swap out-of-stock items for similar ones", type: boolean}
    - {name: bags, description: "pack in carrier bags", type: boolean}
    - {name: voucher, description: "discount code"}
    - {name: floor, description: "storey the customer lives on", type: integer}
  dialogues:
    - - ["When would you like your shopping?", "Friday", {deliveryDay: "Friday"}]
      - ["On Friday, 8am is £4, 1pm is £1.50 and 7pm is £5.", "cheapest", {slotStart: "1pm"}]
      - ["Are substitutions okay?", "no, if you haven't got it just leave it out", {allowSubs: "no"}]
      - ["Bags are 40p.", "yes I'll have bags, and I've got a code SAVE15", {bags: "yes", voucher: "SAVE15"}]
      - ["SAVE15 has expired, I'm afraid.", "take it off then", {voucher: CLEAR}]
    - - ["", "Tomorrow at 6pm please. We're flat 12, on floor 3, and the lift is broken.", {deliveryDay: "Tomorrow", slotStart: "6pm", floor: "3"}]
      - ["If something's missing, may we send an alternative?", "Yes, anything close is fine.", {allowSubs: "yes"}]
      - ["Would you like it bagged?", "Loose in the crates is okay.", {bags: "no"}]
      - ["The 6pm slot has just gone. There's 9pm.", "That's after the baby's asleep. Is there 4pm? I'd take that.", {slotStart: "4pm"}]
      - ["Yes, you have 4pm.", "Thanks. Thinking about those stairs, do bag it.", {bags: "yes"}]
    - - ["Hi, ready to check out?", "yep, use NEWSHOP10", {voucher: "NEWSHOP10"}]
      - ["Your usual slot is Tuesday at 10am. Keep it?", "not this week", {}]
      - ["Which day, then?", "wednesday, im in all day so any slot", {deliveryDay: "wednesday", slotStart: "dontcare"}]
      - ["Substitutions?", "last time i asked for limes and got lime shower gel so absolutely not", {allowSubs: "no"}]
      - ["Sorry about that. Which floor are you on?", "7", {floor: "7"}]
      - ["Thanks.", "oh i have a better code, BIG20, use that one", {voucher: "BIG20"}]
- name: massage_booking
  description: book a massage
  slots:
    - {name: massage, description: "style of treatment"}
    - {name: minutes, description: "session length", type: integer}
    - {name: pressure, description: "how hard", choices: ["light", "medium", "firm"]}
    - {name: therapist_gender, description: "preferred therapist", choices: ["female", "male"]}
    - {name: on_date, description: "date of the session", type: date}
    - {name: at_time, description: "start", type: time}
    - {name: aroma_oils, description: "scented oil upgrade", type: boolean}
  dialogues:
    - - ["Welcome. What can I book for you?", "A 60 minute deep tissue on Saturday, and they can really dig in", {minutes: "60", massage: "deep tissue", on_date: "Saturday", pressure: "firm"}]
      - ["Do you prefer a male or female therapist?", "Makes no difference", {therapist_gender: "dontcare"}]
      - ["Our lavender and eucalyptus aromatherapy blend is just $12 extra, and guests say it makes the whole hour more relaxing.", "Strong smells give me migraines", {aroma_oils: "no"}]
      - ["I have 10:00 and 3:00.", "3:00, and can you make it 90 instead", {at_time: "3:00", minutes: "90"}]
      - ["Certainly.", "Perfect", {}]
    - - ["", "what kinds do you do", {}]
      - ["Swedish, hot stone, Thai and prenatal.", "the last one, I'm 24 weeks", {massage: "prenatal"}]
      - ["Daniel is available on Monday.", "Monday yes but I'd like a woman", {on_date: "Monday", therapist_gender: "female"}]
      - ["45 or 75 minutes?", "the shorter, and very gentle please", {minutes: "45", pressure: "light"}]
      - ["Is 1:15 all right?", "I think I have the midwife then, I'll check", {}]
      - ["No problem.", "checked, 1:15 is ok", {at_time: "1:15"}]
    - - ["How can I help?", "Hot stone for 9 December at 6pm with the scented oils.", {massage: "Hot stone", on_date: "9 December", at_time: "6pm", aroma_oils: "yes"}]
      - ["Firm pressure?", "No, not too hard and not too soft.", {pressure: "medium"}]
      - ["The stones aren't available that day. Would Swedish do?", "I suppose so.", {massage: "Swedish"}]
      - ["The total is $118.", "Drop the oils then.", {aroma_oils: "no"}]
      - ["Now $106.", "OK.", {}]
- name: flu_jab
  description: pharmacy vaccination appointment
  slots:
    - {name: jab_date, description: "day of the vaccination", type: date}
    - {name: age, description: "age of the person being vaccinated", type: integer}
    - {name: egg_allergy, description: "allergic to eggs", type: boolean}
  dialogues:
    - - ["", "Flu jab for my dad please, he's 78. I'm 50 and had mine already.", {age: "78"}]
      - ["Does he have an egg allergy?", "He has one boiled every morning, so no.", {egg_allergy: "no"}]
      - ["We have 4 October or 11 October.", "The sooner the better.", {jab_date: "4 October"}]
      - ["He's booked.", "Sorry, he's 79, he just had a birthday.", {age: "79"}]
    - - ["When would you like to come in?", "any day", {jab_date: "dontcare"}]
      - ["How old are you?", "34", {age: "34"}]
      - ["Any allergies?", "eggs bring me out in hives", {egg_allergy: "yes"}]
      - ["The egg-free vaccine arrives on Thursday. Shall I book you then?", "yes do", {jab_date: "Thursday"}]
      - ["It's £16.99.", "thats fine", {}]
    - - ["Hello, Parkside Pharmacy.", "Can I get flu shot on Monday? I have 66 years", {jab_date: "Monday", age: "66"}]
      - ["Monday is full. Would Tuesday work?", "Tuesday I cannot. Cancel Monday, I will see my calendar", {jab_date: CLEAR}]
      - ["Fine. Are you allergic to eggs?", "Only to penicillin", {egg_allergy: "no"}]
      - ["Thank you.", "I can come 19 November", {jab_date: "19 November"}]
- name: kids_swim_lessons
  description: enrol a child in swimming lessons
  slots:
    - {name: child_name, description: "the swimmer"}
    - {name: parent_name, description: "adult making the booking"}
    - {name: child_age, description: "years old", type: integer}
    - {name: ability, description: "current skill in water", choices: ["non-swimmer", "improver", "confident"]}
    - {name: lesson_day, description: "weekday of the lesson", type: date}
    - {name: lesson_time, description: "when the class starts", type: time}
    - {name: private, description: "one-to-one teaching", type: boolean}
    - {name: parent_mobile, description: "emergency contact number", type: phone}
  dialogues:
    - - ["", "Hi, I'm Joanne Pike and I'd like lessons for Archie, who's 5 and can't swim at all", {parent_name: "Joanne Pike", child_name: "Archie", child_age: "5", ability: "non-swimmer"}]
      - ["Would you like private lessons at £22?", "He'd do better in a group", {private: "no"}]
      - ["Groups run Monday at 4:00, Wednesday at 4:30 and Saturday at 9:00.", "The weekend one", {lesson_day: "Saturday", lesson_time: "9:00"}]
      - ["And a mobile number?", "07700 900741", {parent_mobile: "07700 900741"}]
      - ["Archie starts this week.", "Oh no he's got football then. Can we have the midweek one", {lesson_day: "Wednesday", lesson_time: "4:30"}]
    - - ["What's your child's name?", "Zoya. Her brother Kabir is 11 and already comes to you, she is 8", {child_name: "Zoya", child_age: "8"}]
      - ["How does she swim?", "She does 20 lengths easily and dives", {ability: "confident"}]
      - ["Would Tuesday suit?", "No, she has tuition on Tuesday", {}]
      - ["Which day is better?", "Friday, time is flexible. We want a coach just for her", {lesson_day: "Friday", lesson_time: "dontcare", private: "yes"}]
      - ["Your name, please?", "Anjali Rao", {parent_name: "Anjali Rao"}]
      - ["Thank you.", "Please put my husband Vikram Rao instead, he will bring her. His number is 0491 570 156", {parent_name: "Vikram Rao", parent_mobile: "0491 570 156"}]
    - - ["How can I help?", "do you take 3 year olds?", {}]
      - ["We start at four.", "ok just my older one then, Mateo, hes 6", {child_name: "Mateo", child_age: "6"}]
      - ["Is he a non-swimmer?", "no he can do a width but his technique needs work", {ability: "improver"}]
      - ["I have a one-to-one place at 5:15.", "5:15 is good but not one-to-one, too pricey", {lesson_time: "5:15", private: "no"}]
      - ["There's a group at that time too.", "great", {}]
- name: concert_tickets
  description: tickets for live music
  slots:
    - {name: artist, description: "act to see"}
    - {name: city, description: "where the gig is"}
    - {name: gig_date, description: "night of the show", type: date}
    - {name: qty, description: "ticket count", type: integer}
    - {name: section, description: "ticket area", choices: ["standing", "seated", "VIP"]}
    - {name: max_price, description: "most they will pay per ticket", type: number}
    - {name: refund_protect, description: "cancellation cover", type: boolean}
  dialogues:
    - - ["", "2 tickets for Hozier, no more than £80 each", {qty: "2", artist: "Hozier", max_price: "£80"}]
      - ["He plays Leeds on 4 July, Cardiff on 6 July and Glasgow on 9 July.", "the Welsh date", {city: "Cardiff", gig_date: "6 July"}]
      - ["Standing is £65.", "my knees won't take it, we need chairs", {section: "seated"}]
      - ["Seats start at £88.", "alright go up to £90", {max_price: "£90"}]
      - ["Add refund protection?", "no we're definitely going", {refund_protect: "no"}]
    - - ["Who do you want to see?", "Mitski in Chicago", {artist: "Mitski", city: "Chicago"}]
      - ["There are VIP packages for March 21.", "not vip. and I'm out of town on March 21", {}]
      - ["She's added March 23, with floor tickets.", "yes! floor, on my feet by the stage, three tickets", {gig_date: "March 23", section: "standing", qty: "three"}]
      - ["What's your budget?", "price doesn't matter", {max_price: "dontcare"}]
      - ["For $9 you get your money back if you can't go.", "sure add that", {refund_protect: "yes"}]
      - ["Three tickets with protection.", "four actually", {qty: "four"}]
    - - ["", "I paid $150 to see Coldplay last year but my limit for this one is $100. Looking for Crowded House.", {max_price: "$100", artist: "Crowded House"}]
      - ["", "Perth, any night.", {city: "Perth", gig_date: "dontcare"}]
      - ["", "Is there a support act?", {}]
      - ["", "Get rid of the price cap, I'll see what's there first.", {max_price: CLEAR}]
      - ["", "Adelaide rather than Perth, 1 ticket, no insurance.", {city: "Adelaide", qty: "1", refund_protect: "no"}]
- name: flower_delivery
  description: send a bouquet
  slots:
    - {name: flowers, description: "kind of blooms"}
    - {name: to_name, description: "who gets them"}
    - {name: from_name, description: "name signed on the card"}
    - {name: street, description: "where to deliver"}
    - {name: arrive_on, description: "delivery date", type: date}
    - {name: spend, description: "price of the bouquet", type: number}
    - {name: vase, description: "comes with a vase", type: boolean}
    - {name: occasion, description: "why they are being sent", choices: ["birthday", "sympathy", "anniversary", "thank you", "new baby"]}
  dialogues:
    - - ["What would you like to send?", "Sunflowers to my nan, she's turning 90", {flowers: "Sunflowers", occasion: "birthday"}]
      - ["We do bouquets at £25, £40 and £60.", "The biggest", {spend: "£60"}]
      - ["With a vase?", "She has dozens already", {vase: "no"}]
      - ["Names for the card?", "From Ollie, to Edna", {from_name: "Ollie", to_name: "Edna"}]
      - ["Where and when?", "3 Church Walk on 2 May. Oh and sign it Oliver, she hates the short version", {street: "3 Church Walk", arrive_on: "2 May", from_name: "Oliver"}]
    - - ["", "My colleague Grace Mensah has lost her father and I'd like to send something.", {to_name: "Grace Mensah", occasion: "sympathy"}]
      - ["I'm sorry. White lilies are the usual choice.", "Not lilies, she has a cat.", {}]
      - ["White roses or freesias, then?", "The former.", {flowers: "White roses"}]
      - ["We can deliver tomorrow, in a glass vase.", "Yes to both, thank you.", {arrive_on: "tomorrow", vase: "yes"}]
      - ["Shall I send them to your office at 50 Bank Street?", "No, she's at home. 11 Linden Grove.", {street: "11 Linden Grove"}]
      - ["Thank you.", "About £35 is what we collected, so that's the amount.", {spend: "£35"}]
    - - ["Hi, how can I help?", "been married 10 years on friday and need flowers that day for Carla", {occasion: "anniversary", arrive_on: "friday", to_name: "Carla"}]
      - ["What does she like?", "anything, florist can choose", {flowers: "dontcare"}]
      - ["Who shall I say they're from?", "Pete", {from_name: "Pete"}]
      - ["A vase is $15.", "nope", {vase: "no"}]
      - ["Anything else?", "take my name off the card, let her guess", {from_name: CLEAR}]
- name: van_rental
  description: self-drive van hire
  slots:
    - {name: van_size, description: "vehicle", choices: ["small", "long wheelbase", "Luton"]}
    - {name: depot, description: "branch to collect from"}
    - {name: out_date, description: "hire begins", type: date}
    - {name: days, description: "length of hire in days", type: integer}
    - {name: miles, description: "expected distance", type: integer}
    - {name: second_driver, description: "another person will drive too", type: boolean}
    - {name: licence_no, description: "driving licence number"}
  dialogues:
    - - ["", "I need your smallest van for 3 days from Monday, doing about 200 miles", {van_size: "small", days: "3", out_date: "Monday", miles: "200"}]
      - ["Stockport opens at 7 and Salford opens at 9.", "whichever opens earlier", {depot: "Stockport"}]
      - ["Any other drivers?", "only me", {second_driver: "no"}]
      - ["Licence number?", "HOLT9803127JM", {licence_no: "HOLT9803127JM"}]
      - ["That's £135.", "add a day, so 4", {days: "4"}]
    - - ["What size do you need?", "Not sure, it's for a market stall and some 3 metre poles", {}]
      - ["The long wheelbase would take those.", "Go with that", {van_size: "long wheelbase"}]
      - ["Is 15 June okay, from Bolton?", "Bolton's fine, but 16 June", {depot: "Bolton", out_date: "16 June"}]
      - ["How far will you go?", "It's 45 each way so 90. My brother's driving it back", {miles: "90", second_driver: "yes"}]
      - ["An extra driver is £12 a day.", "In that case I'll drive both ways. Just 1 day", {second_driver: "no", days: "1"}]
      - ["Right you are.", "Thanks", {}]
    - - ["Hello.", "luton van this weekend, dont mind which depot", {van_size: "Luton", out_date: "this weekend", depot: "dontcare"}]
      - ["We have a deal of 7 days for the price of 5.", "no use to me, two is plenty", {days: "two"}]
      - ["Estimated mileage?", "300", {miles: "300"}]
      - ["Over 250 costs 20p a mile.", "scrub that figure, ill work out the route properly", {miles: CLEAR}]
      - ["Do you have your licence handy?", "its in the car, 2 mins", {}]
- name: maths_tutor
  description: find a private tutor
  slots:
    - {name: subject, description: "what is taught"}
    - {name: grade, description: "student's school year", type: integer}
    - {name: tutor, description: "chosen teacher"}
    - {name: online, description: "lessons are remote", type: boolean}
    - {name: per_week, description: "sessions each week", type: integer}
    - {name: rate_cap, description: "top hourly fee", type: number}
    - {name: begin, description: "first lesson", type: date}
  dialogues:
    - - ["What does your student need help with?", "Algebra. She's 14, in grade 9.", {subject: "Algebra", grade: "9"}]
      - ["Is online okay?", "She can't focus on Zoom, we need someone at the house.", {online: "no"}]
      - ["Mr. Abrams has taught for 25 years, Ms. Cho for 6, and Devin is a college student.", "The most experienced one.", {tutor: "Mr. Abrams"}]
      - ["He suggests 3 sessions a week.", "That's too many. 2, starting September 8.", {per_week: "2", begin: "September 8"}]
      - ["He charges $85 an hour.", "We can't go over $60. Let's try Ms. Cho instead.", {rate_cap: "$60", tutor: "Ms. Cho"}]
      - ["She charges $55.", "Good.", {}]
    - - ["", "need chemistry tuition for class 12, over video, budget max ₹800 per hour", {subject: "chemistry", grade: "12", online: "yes", rate_cap: "₹800"}]
      - ["Would you like Dr Iyer?", "what are his reviews like", {}]
      - ["4.8 stars from 60 students.", "ok him", {tutor: "Dr Iyer"}]
      - ["When would you start?", "any date is fine. 4 classes a week", {begin: "dontcare", per_week: "4"}]
      - ["Noted.", "sorry it is physics I need, not chemistry. remove the tutor also", {subject: "physics", tutor: CLEAR}]
    - - ["How can I help?", "My son's fine at maths but he's behind in English", {subject: "English"}]
      - ["Which year is he in?", "6", {grade: "6"}]
      - ["Online or in person?", "Either would work", {online: "dontcare"}]
      - ["Could he start next week?", "No, we're on holiday until the 20th. Start on the 24th", {begin: "the 24th"}]
      - ["How often?", "one a week", {per_week: "one"}]
