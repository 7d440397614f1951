# Model-written and model-labelled.
- name: limo_hire
  description: chauffeured car for an occasion
  slots:
    - {name: occasion, description: "what is being celebrated"}
    - {name: start_pt, description: "where the car picks up"}
    - {name: end_pt, description: "where it sets down"}
    - {name: out_time, description: "outward pickup", type: time}
    - {name: home_time, description: "pickup for the ride back", type: time}
    - {name: riders, description: "people in the car", type: integer}
    - {name: fizz, description: "sparkling wine on board", type: boolean}
  dialogues:
    - - ["", "How much is a limo for a prom? There'd be eight of them.", {occasion: "prom", riders: "eight"}]
      - ["From £220. Where to?", "Oakley Hall, starting at 3 Fern Drive.", {end_pt: "Oakley Hall", start_pt: "3 Fern Drive"}]
      - ["Times?", "Bring them back at 11:15, take them at 6:30.", {home_time: "11:15", out_time: "6:30"}]
      - ["Champagne?", "They're sixteen!", {fizz: "no"}]
      - ["Of course.", "They're getting ready at Mia's now, so 27 Cross Lane, and it's seven.", {start_pt: "27 Cross Lane", riders: "seven"}]
      - ["Changed.", "A parent's doing the run home, so cancel that leg.", {home_time: CLEAR}]
    - - ["What time shall we fetch you afterwards?", "1am", {home_time: "1am"}]
      - ["For the way there I've a car at 5pm or 7pm.", "the second", {out_time: "7pm"}]
      - ["What's the occasion?", "anniversary, just 2 of us", {occasion: "anniversary", riders: "2"}]
      - ["From Hotel Aurora, with a bottle on ice?", "yes to both", {start_pt: "Hotel Aurora", fizz: "yes"}]
      - ["Going to?", "Le Jardin", {end_pt: "Le Jardin"}]
      - ["Wonderful.", "they close at midnight apparently so fetch us then", {home_time: "midnight"}]
    - - ["Prestige Cars.", "What colours do your cars come in?", {}]
      - ["White or black. Is it a wedding?", "No, a retirement.", {occasion: "retirement"}]
      - ["Shall we say 4pm from Central Depot?", "The place is right, the time I'll have to confirm.", {start_pt: "Central Depot"}]
      - ["Destination?", "The Boathouse", {end_pt: "The Boathouse"}]
      - ["Drinks?", "Don't mind, up to you.", {fizz: "dontcare"}]
      - ["Fine.", "He clocks off at 4:45, so make it then.", {out_time: "4:45"}]
- name: decorator_quote
  description: have a room painted
  slots:
    - {name: wall_colour, description: "paint for the walls"}
    - {name: trim_colour, description: "paint for skirting and doors"}
    - {name: earliest, description: "cannot start before", type: date}
    - {name: deadline, description: "must be finished by", type: date}
    - {name: room, description: "which room"}
    - {name: own_paint, description: "customer supplies materials", type: boolean}
  dialogues:
    - - ["", "I'd like the dining room done, cream woodwork and dark green walls.", {room: "dining room", trim_colour: "cream", wall_colour: "dark green"}]
      - ["Any dates to work to?", "Done by 20 December, and not before 2 December.", {deadline: "20 December", earliest: "2 December"}]
      - ["Are you buying the paint?", "Could you get it?", {own_paint: "no"}]
      - ["Sure. Cream yellows over time; I'd use chalk white.", "Go with your suggestion.", {trim_colour: "chalk white"}]
      - ["Right.", "The guests are coming sooner, so I need it finished by 16 December.", {deadline: "16 December"}]
      - ["We can do that.", "Do I need to move the furniture?", {}]
    - - ["When's the soonest we could get in?", "Monday", {earliest: "Monday"}]
      - ["I left three wall samples: blush, stone and sky.", "we liked the last", {wall_colour: "sky"}]
      - ["And the skirting?", "any colour, honestly", {trim_colour: "dontcare"}]
      - ["It's the nursery, isn't it?", "yes", {room: "nursery"}]
      - ["Good.", "we've fallen out over the blue. take it off the quote for now", {wall_colour: CLEAR}]
      - ["No bother.", "peace restored. the first sample", {wall_colour: "blush"}]
    - - ["Hello.", "I already bought the paint, I only need labour for my kitchen.", {own_paint: "yes", room: "kitchen"}]
      - ["What colours?", "Yellow for walls, grey for the doors.", {wall_colour: "Yellow", trim_colour: "grey"}]
      - ["I could start 8 May and be out by 10 May.", "Very good, I agree.", {earliest: "8 May", deadline: "10 May"}]
      - ["That's €480.", "OK. Sorry, I said the colours opposite.", {wall_colour: "grey", trim_colour: "Yellow"}]
      - ["Swapped. If it overruns by a day, is that a problem?", "No, finish whenever, I have no deadline.", {deadline: "dontcare"}]
      - ["Thanks.", "See you then.", {}]
- name: contact_lenses
  description: reorder lenses
  slots:
    - {name: boxes_L, description: "boxes for the left eye", type: integer}
    - {name: boxes_R, description: "boxes for the right eye", type: integer}
    - {name: ship_to, description: "delivery address"}
    - {name: bill_addr, description: "address the card is registered at"}
    - {name: wear, description: "replacement cycle", choices: ["daily", "fortnightly", "monthly"]}
    - {name: solution, description: "add cleaning fluid", type: boolean}
  dialogues:
    - - ["", "3 boxes for my right eye and 2 for the left.", {boxes_R: "3", boxes_L: "2"}]
      - ["Which type?", "The ones you throw away each night.", {wear: "daily"}]
      - ["Send them to 12 Acre Lane?", "That's the billing address. Post them to 90 Fleet Street.", {bill_addr: "12 Acre Lane", ship_to: "90 Fleet Street"}]
      - ["Delivery is free on six boxes.", "Then 3 for the left too.", {boxes_L: "3"}]
      - ["Solution?", "No use for it.", {solution: "no"}]
      - ["Ordered.", "Cheers.", {}]
    - - ["Same as last time, 4 boxes each eye, monthly?", "yes exactly", {boxes_L: "4", boxes_R: "4", wear: "monthly"}]
      - ["Where's your card registered?", "55 Birch Ct", {bill_addr: "55 Birch Ct"}]
      - ["Ship there too?", "no, Room 210 Baker Hall", {ship_to: "Room 210 Baker Hall"}]
      - ["Okay.", "found a stash of rights in my drawer, only 1 of those", {boxes_R: "1"}]
      - ["They'd arrive on the 23rd.", "I'll be home for break by then, so send them where the card is", {ship_to: "55 Birch Ct"}]
      - ["Done.", "throw in a bottle of cleaner", {solution: "yes"}]
    - - ["Hi, lens shop.", "Is my prescription still in date?", {}]
      - ["Until June. How many for the left?", "two", {boxes_L: "two"}]
      - ["And the right?", "two as well", {boxes_R: "two"}]
      - ["Fortnightly are £18 a box and monthly £14.", "I'll stay with the dearer ones", {wear: "fortnightly"}]
      - ["Noted.", "my left eye's being retested next week so leave that side off", {boxes_L: CLEAR}]
      - ["We could switch you to dailies at the same time.", "not interested thanks", {}]
- name: coach_charter
  description: hire a coach for a school trip
  slots:
    - {name: pupils, description: "children on board", type: integer}
    - {name: staff, description: "adults on board", type: integer}
    - {name: leave_school, description: "morning departure", type: time}
    - {name: leave_venue, description: "afternoon departure", type: time}
    - {name: venue, description: "where the trip goes"}
    - {name: trip_date, description: "day", type: date}
    - {name: toilet, description: "coach has a WC", type: boolean}
  dialogues:
    - - ["", "We're taking 6 teachers and 52 children to Chester Zoo.", {staff: "6", pupils: "52", venue: "Chester Zoo"}]
      - ["I have coaches on 4 June, 11 June and 18 June.", "The middle date avoids exams.", {trip_date: "11 June"}]
      - ["Leave at 8:45 and start back at 3?", "8:45 is fine. We need to start back at 2:15.", {leave_school: "8:45", leave_venue: "2:15"}]
      - ["A toilet on board?", "With that lot, yes.", {toilet: "yes"}]
      - ["Booked.", "Two more slips have come in, so 54.", {pupils: "54"}]
      - ["Still fits.", "Please invoice the office.", {}]
    - - ["How many adults?", "4", {staff: "4"}]
      - ["And students?", "38, on Oct 9", {pupils: "38", trip_date: "Oct 9"}]
      - ["When do you want to head back?", "1:30", {leave_venue: "1:30"}]
      - ["Going to the Science Center again?", "Not this year. Fort Mason.", {venue: "Fort Mason"}]
      - ["Got it.", "The principal hasn't signed off on that day, so remove it. And we have 5 chaperones.", {trip_date: CLEAR, staff: "5"}]
      - ["Restroom on the bus?", "Either way is fine.", {toilet: "dontcare"}]
    - - ["Coach hire.", "can you do Friday, leaving us at 9", {trip_date: "Friday", leave_school: "9"}]
      - ["Our drivers are on school runs until 9:20. Would that do?", "yes that's ok", {leave_school: "9:20"}]
      - ["Where to?", "Beamish", {venue: "Beamish"}]
      - ["The executive coach has a WC for £60 more.", "it's only half an hour, we'll do without", {toilet: "no"}]
      - ["Return at 2:30 or 4:30?", "let me check when they shut", {}]
      - ["OK.", "the later one", {leave_venue: "4:30"}]
- name: tutoring
  description: find a private tutor
  slots:
    - {name: main_subject, description: "subject most in need"}
    - {name: extra_subject, description: "subject for spare time"}
    - {name: grade_now, description: "mark currently achieved"}
    - {name: grade_goal, description: "mark hoped for"}
    - {name: tutor, description: "teacher chosen"}
    - {name: online, description: "lessons by video", type: boolean}
  dialogues:
    - - ["", "My daughter needs help with chemistry, and a bit of maths if there's time.", {main_subject: "chemistry", extra_subject: "maths"}]
      - ["How is she doing?", "She needs a 7 and she's getting a 5.", {grade_goal: "7", grade_now: "5"}]
      - ["Dr Rao is £50 an hour, Ellie is £28 and Mr Finch is £40.", "The least expensive.", {tutor: "Ellie"}]
      - ["Online?", "She doesn't concentrate on a screen, so at home please.", {online: "no"}]
      - ["Fine.", "She's just told me it should be physics on the side, not maths.", {extra_subject: "physics"}]
      - ["Noted.", "Is the first lesson free?", {}]
    - - ["What mark are you aiming for?", "90%", {grade_goal: "90%"}]
      - ["And where are you now?", "around 68%", {grade_now: "68%"}]
      - ["Jamal teaches calculus over Zoom.", "perfect, that's what I need, sign me up", {tutor: "Jamal", main_subject: "calculus", online: "yes"}]
      - ["He could add some statistics.", "sure", {extra_subject: "statistics"}]
      - ["Great.", "got my midterm back, I'm at 61% now. forget the stats, no time", {grade_now: "61%", extra_subject: CLEAR}]
      - ["Understood.", "and 80% is more realistic", {grade_goal: "80%"}]
    - - ["Hello, how can I help?", "Some history as an extra would be nice but the priority is French.", {extra_subject: "history", main_subject: "French"}]
      - ["May I suggest Madame Roux?", "Has she taught the IB?", {}]
      - ["She hasn't.", "Then not her.", {}]
      - ["Is there anyone you had in mind?", "No, I'm happy with whoever you choose. In person or online, too.", {tutor: "dontcare", online: "dontcare"}]
      - ["I'll look.", "His report's arrived and history is the bigger worry. Swap the two.", {main_subject: "history", extra_subject: "French"}]
      - ["Done.", "Thank you.", {}]
- name: bakery_standing_order
  description: a cafe's regular bread order
  slots:
    - {name: white_loaves, description: "white loaves per drop", type: integer}
    - {name: brown_loaves, description: "wholemeal loaves per drop", type: integer}
    - {name: begins, description: "first delivery", type: date}
    - {name: ends, description: "last delivery", type: date}
    - {name: sliced, description: "bread comes cut", type: boolean}
  dialogues:
    - - ["", "Ten wholemeal and fifteen white a day, from 3 April.", {brown_loaves: "Ten", white_loaves: "fifteen", begins: "3 April"}]
      - ["Sliced?", "We cut our own.", {sliced: "no"}]
      - ["Is there an end date?", "We shut for winter on 31 October, so then.", {ends: "31 October"}]
      - ["White comes in trays of twelve. Round down to that?", "Yes, OK.", {white_loaves: "twelve"}]
      - ["Good.", "We may stay open this year. Leave it with no finish.", {ends: CLEAR}]
      - ["Will do.", "What time does the van come?", {}]
    - - ["How much brown?", "6", {brown_loaves: "6"}]
      - ["And 6 white?", "double that, 12", {white_loaves: "12"}]
      - ["We can start tomorrow or Monday.", "sooner one", {begins: "tomorrow"}]
      - ["Cut or whole?", "cut please", {sliced: "yes"}]
      - ["OK.", "freezer's fuller than I thought, go with the other start day. and 8 brown", {begins: "Monday", brown_loaves: "8"}]
      - ["So 8 brown and 12 white.", "spot on", {}]
    - - ["Bakehouse.", "We need bread for a festival, last day 18 August, first day 14 August.", {ends: "18 August", begins: "14 August"}]
      - ["Another stall takes 40 white and 20 wholemeal. Would that be about right?", "Sounds about right, yes, put us down for that.", {white_loaves: "40", brown_loaves: "20"}]
      - ["Sliced?", "Whichever's easier for you.", {sliced: "dontcare"}]
      - ["Thanks.", "Would 50 white be overdoing it?", {}]
      - ["Hard to say.", "Leave it at 40. But we're not trading the last day, so stop on 17 August.", {ends: "17 August"}]
      - ["Changed.", "Lovely.", {}]
- name: laptop_support
  description: send a computer in for repair
  slots:
    - {name: problem, description: "symptom"}
    - {name: serial, description: "code on the underside"}
    - {name: ticket, description: "existing case reference"}
    - {name: collect_on, description: "courier pickup", type: date}
    - {name: back_by, description: "needed again by", type: date}
    - {name: backed_up, description: "files are copied elsewhere", type: boolean}
  dialogues:
    - - ["", "Case CS-40418, the flickering screen. Serial is 5CD1207XK.", {ticket: "CS-40418", problem: "flickering screen", serial: "5CD1207XK"}]
      - ["A courier can come Wednesday.", "I'm presenting that day. Thursday.", {collect_on: "Thursday"}]
      - ["When do you need it back?", "28 March", {back_by: "28 March"}]
      - ["Have you saved your files?", "It's all in the cloud.", {backed_up: "yes"}]
      - ["Thanks.", "Except my photos, come to think of it. So no, not yet.", {backed_up: "no"}]
      - ["Please do before it goes.", "I will.", {}]
    - - ["What's the serial?", "PF3A9Q2", {serial: "PF3A9Q2"}]
      - ["I see two cases: T-771 from January and T-905 from last week.", "the recent one", {ticket: "T-905"}]
      - ["That's logged as a dead battery. Still the issue?", "no its a broken hinge now", {problem: "broken hinge"}]
      - ["Collect 6 May, back by 13 May?", "works for me", {collect_on: "6 May", back_by: "13 May"}]
      - ["Booked.", "i read the serial off the charger lol. remove it, will check tonight", {serial: CLEAR}]
      - ["OK.", "also got a spare laptop now so it can come back whenever", {back_by: "dontcare"}]
    - - ["Support, hello.", "Is overheating covered by the warranty? Mine does it constantly.", {problem: "overheating"}]
      - ["It is. We could collect on Monday or Tuesday.", "Neither works.", {}]
      - ["When would?", "I must have it by 22 July, so fetch it 10 July.", {back_by: "22 July", collect_on: "10 July"}]
      - ["Your case number is R-2281, shall I file it under that?", "Yes.", {ticket: "R-2281"}]
      - ["Done.", "Make the pickup 11 July, please.", {collect_on: "11 July"}]
      - ["And the serial?", "NXK88-0413", {serial: "NXK88-0413"}]
- name: gift_voucher
  description: send an e-voucher
  slots:
    - {name: to_name, description: "who receives it"}
    - {name: from_name, description: "who it is signed from"}
    - {name: to_email, description: "where the voucher goes", type: email}
    - {name: receipt_email, description: "where the receipt goes", type: email}
    - {name: value, description: "face value", type: number}
    - {name: send_on, description: "day it is sent", type: date}
  dialogues:
    - - ["", "A voucher from Auntie Lou to Freddie please.", {from_name: "Auntie Lou", to_name: "Freddie"}]
      - ["£20, £50 or £100?", "Middle.", {value: "£50"}]
      - ["Your email, for the receipt?", "lou.b@home.example", {receipt_email: "lou.b@home.example"}]
      - ["And his?", "fred09@school.example", {to_email: "fred09@school.example"}]
      - ["Send it today?", "Not until 8 May. And use his mum's address, kath@home.example, the school blocks things.", {send_on: "8 May", to_email: "kath@home.example"}]
      - ["Done.", "Sign it Lou and Pete, he's chipping in.", {from_name: "Lou and Pete"}]
    - - ["Who's it for?", "Mei", {to_name: "Mei"}]
      - ["Emails?", "receipt to jo@firm.example, voucher to mei.l@firm.example", {receipt_email: "jo@firm.example", to_email: "mei.l@firm.example"}]
      - ["From Jo?", "put Finance Team", {from_name: "Finance Team"}]
      - ["Amount?", "$85", {value: "$85"}]
      - ["Ready to go.", "a couple more people paid in, $105. she loses her work email when she leaves so take that off", {value: "$105", to_email: CLEAR}]
      - ["Let me know the new one.", "will ask her", {}]
    - - ["Hi!", "do vouchers expire", {}]
      - ["After two years. Our most popular is 75, sent today.", "ok do that", {value: "75", send_on: "today"}]
      - ["Names?", "to Dad from Sipho", {to_name: "Dad", from_name: "Sipho"}]
      - ["Lovely.", "actually make it anonymous, take my name off", {from_name: CLEAR}]
      - ["Removed.", "and send sunday instead", {send_on: "sunday"}]
      - ["Where to?", "m.dlamini@net.example", {to_email: "m.dlamini@net.example"}]
- name: window_cleaner
  description: book window cleaning
  slots:
    - {name: upstairs, description: "first-floor windows", type: integer}
    - {name: downstairs, description: "ground-floor windows", type: integer}
    - {name: usual_day, description: "regular weekday", choices: ["Mon", "Tue", "Wed", "Thu", "Fri"]}
    - {name: rain_day, description: "weekday if weather stops work", choices: ["Mon", "Tue", "Wed", "Thu", "Fri"]}
    - {name: gutters, description: "clear the gutters too", type: boolean}
  dialogues:
    - - ["", "We've got 7 down and 5 up.", {downstairs: "7", upstairs: "5"}]
      - ["I'm in your street Tuesdays, or Thursdays when it rains.", "That's fine by me.", {usual_day: "Tue", rain_day: "Thu"}]
      - ["Gutters while I'm there?", "They were only done in spring.", {gutters: "no"}]
      - ["£22 then.", "I missed the landing. It's 6 upstairs.", {upstairs: "6"}]
      - ["£23.", "And Friday's better for the wet weather one.", {rain_day: "Fri"}]
      - ["No problem.", "Do I need to be in?", {}]
    - - ["How many on the ground floor?", "nine", {downstairs: "nine"}]
      - ["And above?", "four", {upstairs: "four"}]
      - ["Monday, Wednesday or Friday?", "first", {usual_day: "Mon"}]
      - ["If it's pouring?", "any day", {rain_day: "dontcare"}]
      - ["Right.", "skip the top floor altogether, there's scaffolding up", {upstairs: CLEAR}]
      - ["OK.", "what do you charge for gutters", {}]
    - - ["Hello, Clearview.", "Can you come Wednesdays, with Monday as the standby?", {usual_day: "Wed", rain_day: "Mon"}]
      - ["Wednesdays are full. Thursday?", "Not ideal. Tuesday?", {usual_day: "Tue"}]
      - ["Yes. Next door has 8 up and 8 down. Is yours the same?", "Upstairs is. We've an extension, so 11 below.", {upstairs: "8", downstairs: "11"}]
      - ["Gutters?", "Please, they're overflowing.", {gutters: "yes"}]
      - ["Booked.", "Forget the standby, if it rains just miss us out.", {rain_day: CLEAR}]
- name: river_cruise_upgrade
  description: change cabin on a cruise
  slots:
    - {name: cabin_held, description: "cabin booked now"}
    - {name: cabin_wanted, description: "cabin to move to"}
    - {name: dinner_sitting, description: "evening meal", choices: ["early", "late"]}
  dialogues:
    - - ["", "We're in 114 and would like to be further from the engine.", {cabin_held: "114"}]
      - ["208 is midships, 231 is at the bow and 302 has a balcony.", "Ooh, the balcony.", {cabin_wanted: "302"}]
      - ["That's £600 more.", "Ah. Midships, then.", {cabin_wanted: "208"}]
      - ["Early or late dinner?", "We like to be in bed by nine.", {dinner_sitting: "early"}]
      - ["Confirmed.", "Splendid.", {}]
    - - ["Which cabin would you like?", "B12, next to our friends. We have A40.", {cabin_wanted: "B12", cabin_held: "A40"}]
      - ["They dine late. Shall I match that?", "Yes please.", {dinner_sitting: "late"}]
      - ["Done.", "They've been moved too! Cancel that request until I know where.", {cabin_wanted: CLEAR}]
      - ["They're now next to C7.", "Put us in that one.", {cabin_wanted: "C7"}]
