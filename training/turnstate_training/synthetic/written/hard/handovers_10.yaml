# Model-written and model-labelled.
- name: seatback_screen
  services:
    - name: watch
      slots:
        - {name: film, description: "title playing"}
        - {name: genre, description: "sort of film"}
        - {name: subs, description: "subtitle language"}
    - name: listen
      slots:
        - {name: album}
        - {name: genre, description: "sort of music"}
        - {name: singer}
    - name: galley
      description: order to the seat
      slots:
        - {name: item}
        - {name: qty, type: integer}
        - {name: seat, description: "where it is brought"}
  dialogues:
    - - ["", "Action films with Dutch subtitles.", {watch.genre: "Action", watch.subs: "Dutch"}]
      - ["Hard Landing 3?", "On a plane? No. Give me classical music.", {listen.genre: "classical"}]
      - ["Nocturnes by Candlelight?", "Yes, and 1 tomato juice to 22C.", {listen.album: "Nocturnes by Candlelight", galley.qty: "1", galley.item: "tomato juice", galley.seat: "22C"}]
    - - ["", "some gospel pls", {listen.genre: "gospel"}]
      - ["We have Thea Monroe.", "love her, yes. then a crime movie after", {listen.singer: "Thea Monroe", watch.genre: "crime"}]
      - ["The Lisbon Job runs two hours.", "do we land before it ends", {}]
    - - ["Good evening.", "Two ginger ales.", {galley.qty: ["Two", "2"], galley.item: "ginger ales"}]
      - ["To 14A?", "Yes. And start Ocean's Edge 4.", {galley.seat: "14A", watch.film: "Ocean's Edge 4"}]
      - ["Starting.", "We've swapped seats, bring them to 16F.", {galley.seat: "16F"}]
    - - ["", "A biography film.", {watch.genre: "biography"}]
      - ["Voice of Dakar tells the life of Awa Ndour.", "I watch that. Save her songs for me to hear after.", {watch.film: "Voice of Dakar", listen.singer: "Awa Ndour"}]
      - ["Saved.", "My mother played her every Sunday.", {}]
    - - ["", "pretzels", {galley.item: "pretzels"}]
      - ["Coming. A comedy to go with them?", "gonna sleep actually", {}]
- name: marketplace_inbox
  services:
    - name: make_offer
      description: bid on someone's listing
      slots:
        - {name: item, description: "thing wanted"}
        - {name: price, description: "sum offered", type: number}
        - {name: seller}
    - name: list_item
      description: put something up for sale
      slots:
        - {name: item, description: "thing sold"}
        - {name: price, description: "asking price", type: number}
        - {name: condition, choices: ["new", "good", "worn"]}
    - name: meetup
      slots:
        - {name: with, description: "person met"}
        - {name: spot}
        - {name: day, type: date}
  dialogues:
    - - ["", "Offer Gwen £55 for the rocking chair.", {make_offer.seller: "Gwen", make_offer.price: "£55", make_offer.item: "rocking chair"}]
      - ["She's countered with £65.", "Agree to that, and arrange to meet her Sunday.", {make_offer.price: "£65", meetup.with: "Gwen", meetup.day: "Sunday"}]
      - ["Where?", "The library steps. And sell my footstool for £20.", {meetup.spot: "library steps", list_item.item: "footstool", list_item.price: "£20"}]
    - - ["", "selling a blender, never opened", {list_item.item: "blender", list_item.condition: "new"}]
      - ["Similar ones fetch $35.", "go with that. bid the same on Tyrell's skateboard", {list_item.price: "$35", make_offer.price: "$35", make_offer.seller: "Tyrell", make_offer.item: "skateboard"}]
      - ["Sent.", "he was asking $50 so we'll see", {}]
    - - ["", "I want the tripod.", {make_offer.item: "tripod"}]
      - ["Offer the full 40?", "No, I think about it. Put my projector for sale at 130.", {list_item.item: "projector", list_item.price: "130"}]
      - ["Listed.", "For the tripod, 28.", {make_offer.price: "28"}]
    - - ["Inbox open.", "Meet Hollis on the 3rd.", {meetup.with: "Hollis", meetup.day: "the 3rd"}]
      - ["He suggests Corner Deli.", "Fine by me. Also bid on Renata's desk lamp.", {meetup.spot: "Corner Deli", make_offer.seller: "Renata", make_offer.item: "desk lamp"}]
      - ["How much?", "What did her last one go for, 15?", {}]
    - - ["", "list my esky, pretty battered", {list_item.item: "esky", list_item.condition: "worn"}]
      - ["Shaz might want it. Set up a meeting?", "hold off till i've given it a wash", {}]
- name: golf_resort
  services:
    - name: tee
      slots:
        - {name: course}
        - {name: date, type: date}
        - {name: time, type: time}
        - {name: golfers, type: integer}
    - name: lodge
      slots:
        - {name: arrive, type: date}
        - {name: nights, type: integer}
        - {name: rooms, type: integer}
    - name: wind_report
      slots:
        - {name: course, description: "where to check"}
        - {name: date, type: date}
        - {name: unit, choices: ["mph", "kph", "knots"]}
  dialogues:
    - - ["", "Four on the Heathland, 11 June.", {tee.golfers: ["Four", "4"], tee.course: "Heathland", tee.date: "11 June"}]
      - ["I have 8:52.", "Marvellous. We'll need 2 rooms from 10 June.", {tee.time: "8:52", lodge.rooms: "2", lodge.arrive: "10 June"}]
      - ["How many nights?", "3. What's the wind for our round?", {lodge.nights: "3", wind_report.course: "Heathland", wind_report.date: "11 June"}]
    - - ["", "wind on the Cliffs tomorrow in mph", {wind_report.course: "Cliffs", wind_report.date: "tomorrow", wind_report.unit: "mph"}]
      - ["Gusting 35. Book a tee there?", "not in that. put us on the Valley, same day", {tee.course: "Valley", tee.date: "tomorrow"}]
      - ["How many?", "can 5 go out together or is 4 the limit", {}]
    - - ["Reservations.", "3 rooms from Thursday.", {lodge.rooms: "3", lodge.arrive: "Thursday"}]
      - ["Our package is two nights.", "We'll do that. Tee time for 6 guys on Friday.", {lodge.nights: ["two", "2"], tee.golfers: "6", tee.date: "Friday"}]
      - ["Booked.", "They all snore. One room per golfer.", {lodge.rooms: "6"}]
    - - ["", "A round on Saturday, any course.", {tee.date: "Saturday", tee.course: "dontcare"}]
      - ["Only 15:40 remains.", "Too late for eighteen holes. Can I at least have one room from that day?", {lodge.rooms: ["one", "1"], lodge.arrive: "Saturday"}]
      - ["Yes, it's held.", "Thank you, I'll hope for a cancellation.", {}]
    - - ["", "tee off at 7:10", {tee.time: "7:10"}]
      - ["Done. A room the night before?", "I'm ten minutes up the road", {}]
- name: lending_app
  services:
    - name: loan_quote
      slots:
        - {name: principal, description: "amount borrowed", type: number}
        - {name: months, description: "repayment term", type: integer}
        - {name: purpose}
    - name: savings_goal
      slots:
        - {name: target, description: "amount to save", type: number}
        - {name: months, description: "time to reach it", type: integer}
        - {name: goal_name}
    - name: standing_order
      slots:
        - {name: payee}
        - {name: amount, type: number}
        - {name: first_date, type: date}
  dialogues:
    - - ["", "What would 5000 for a kitchen cost me?", {loan_quote.principal: "5000", loan_quote.purpose: "kitchen"}]
      - ["Over 36 months?", "Yes. And start a pot called Rainy Day, 1200 in 12 months.", {loan_quote.months: "36", savings_goal.goal_name: "Rainy Day", savings_goal.target: "1200", savings_goal.months: "12"}]
      - ["The loan is 161 a month.", "Stretch it to 48.", {loan_quote.months: "48"}]
    - - ["", "borrow $3,000 over 18 months", {loan_quote.principal: "$3,000", loan_quote.months: "18"}]
      - ["You'd pay $410 interest.", "yikes. set a goal to save that same amount i'd borrow, in the same time", {savings_goal.target: "$3,000", savings_goal.months: "18"}]
      - ["That's $167 monthly.", "doable i guess", {}]
    - - ["Hello.", "Pay Mr Sethi 14000 every month.", {standing_order.payee: "Mr Sethi", standing_order.amount: "14000"}]
      - ["From 1 April?", "Correct. Also quote me 90000 for a motorbike.", {standing_order.first_date: "1 April", loan_quote.principal: "90000", loan_quote.purpose: "motorbike"}]
      - ["For what term?", "What is the longest you allow, 60?", {}]
    - - ["", "New goal, Japan Trip.", {savings_goal.goal_name: "Japan Trip"}]
      - ["People usually aim for 4000.", "I've no idea yet. Set up 25 a month to Choir Fund from 5 May.", {standing_order.amount: "25", standing_order.payee: "Choir Fund", standing_order.first_date: "5 May"}]
      - ["Done.", "All right, use your suggestion for the trip.", {savings_goal.target: "4000"}]
    - - ["", "save 600 in 6 months", {savings_goal.target: "600", savings_goal.months: "6"}]
      - ["Created. You could borrow 600 today.", "thats exactly what im trying not to do", {}]
- name: dog_owner_app
  services:
    - name: walker
      slots:
        - {name: dog, description: "who is walked"}
        - {name: day, type: date}
        - {name: time, type: time}
        - {name: walkerName}
    - name: feeder
      description: automatic food dispenser
      slots:
        - {name: dog, description: "whose bowl"}
        - {name: grams, type: integer}
        - {name: time, type: time}
    - name: collar
      description: look up where the dog has been
      slots:
        - {name: dog, description: "whose tracker"}
        - {name: day, type: date}
        - {name: showMap, type: boolean}
  dialogues:
    - - ["", "A walk for Biscuit on Wednesday.", {walker.dog: "Biscuit", walker.day: "Wednesday"}]
      - ["Jonty can come at 12.", "Lovely. Feed him 150 grams at 1:30.", {walker.walkerName: "Jonty", walker.time: "12", feeder.dog: "Biscuit", feeder.grams: "150", feeder.time: "1:30"}]
      - ["Scheduled.", "He'd eat 500 if you let him.", {}]
    - - ["", "feed Nala at 6", {feeder.dog: "Nala", feeder.time: "6"}]
      - ["The usual 90 grams?", "yep. where did Moose go yesterday", {feeder.grams: "90", collar.dog: "Moose", collar.day: "yesterday"}]
      - ["He left the yard twice. See the map?", "show me, and get him walked friday", {collar.showMap: "yes", walker.dog: "Moose", walker.day: "friday"}]
    - - ["Woof! How can I help?", "Walk for Pepper at 4.", {walker.dog: "Pepper", walker.time: "4"}]
      - ["Craig is available.", "Not Craig, he lost the lead. Show her tracker for Monday, no map.", {collar.dog: "Pepper", collar.day: "Monday", collar.showMap: "no"}]
      - ["Just 800 metres.", "I knew it. Ask for Anouk.", {walker.walkerName: "Anouk"}]
    - - ["", "Give Bruno 200 g.", {feeder.dog: "Bruno", feeder.grams: "200"}]
      - ["At 8?", "Yes, and someone to walk Kiki at this hour, anybody.", {feeder.time: "8", walker.dog: "Kiki", walker.time: "8", walker.walkerName: "dontcare"}]
      - ["Arranged.", "Good, so he eats in peace.", {}]
    - - ["", "Scout's tracker, today", {collar.dog: "Scout", collar.day: "today"}]
      - ["He's barely moved. Book a walk for 5?", "I'll take him myself at 6", {}]
- name: restaurant_back_office
  services:
    - name: supplier_order
      slots:
        - {name: ingredient}
        - {name: kilos, type: number}
        - {name: delivery, type: date}
    - name: rota
      slots:
        - {name: staff, description: "who works"}
        - {name: shift_date, type: date}
        - {name: station, choices: ["bar", "floor", "kitchen"]}
    - name: promo_text
      description: text the customer list
      slots:
        - {name: dish, description: "what is advertised"}
        - {name: discount, description: "percent off", type: integer}
        - {name: send_date, type: date}
  dialogues:
    - - ["", "12 kilos of mussels.", {supplier_order.kilos: "12", supplier_order.ingredient: "mussels"}]
      - ["They can deliver Thursday.", "Good. Text the regulars that day, 15 percent off paella.", {supplier_order.delivery: "Thursday", promo_text.send_date: "Thursday", promo_text.discount: "15", promo_text.dish: "paella"}]
      - ["Expect a rush.", "Then order 20, and put Iker in the kitchen Friday.", {supplier_order.kilos: "20", rota.staff: "Iker", rota.station: "kitchen", rota.shift_date: "Friday"}]
    - - ["", "need someone pouring drinks saturday", {rota.station: "bar", rota.shift_date: "saturday"}]
      - ["Shauna is free.", "put her on. and 4 kg limes for friday", {rota.staff: "Shauna", supplier_order.kilos: "4", supplier_order.ingredient: "limes", supplier_order.delivery: "friday"}]
      - ["Ordered.", "we went through 3 last weekend, mad", {}]
    - - ["Morning, chef.", "Advertise the biryani.", {promo_text.dish: "biryani"}]
      - ["At 25 percent off?", "I will go bankrupt! First order 50 kg basmati.", {supplier_order.kilos: "50", supplier_order.ingredient: "basmati"}]
      - ["Done. And the discount?", "10 maximum.", {promo_text.discount: "10"}]
    - - ["", "Wei works on 14 February.", {rota.staff: "Wei", rota.shift_date: "14 February"}]
      - ["Waiting tables?", "Yes. Send the fondue offer on 7 February.", {rota.station: "floor", promo_text.dish: "fondue", promo_text.send_date: "7 February"}]
      - ["Order cheese for it?", "Let me see what's in the walk-in.", {}]
    - - ["", "shallots, whenever they're passing", {supplier_order.ingredient: "shallots", supplier_order.delivery: "dontcare"}]
      - ["Noted. Monday's rota has a gap.", "we're shut monday", {}]
- name: motorist_portal
  services:
    - name: fine
      description: pay a penalty
      slots:
        - {name: notice_no, description: "Reference on the penalty notice."}
        - {name: reg, description: "Vehicle that was fined."}
        - {name: pay_on, description: "Day the payment is made.", type: date}
    - name: inspection
      description: book a roadworthiness test
      slots:
        - {name: reg, description: "Vehicle being tested."}
        - {name: centre, description: "Test station."}
        - {name: test_on, description: "Day of the test.", type: date}
    - name: toll_tag
      slots:
        - {name: reg, description: "Vehicle the tag is in."}
        - {name: credit, description: "Money added.", type: number}
        - {name: auto_refill, type: boolean}
  dialogues:
    - - ["", "Paying notice PN88214 for WD19 KLO.", {fine.notice_no: "PN88214", fine.reg: "WD19 KLO"}]
      - ["Pay today for the discount?", "Yes. Book the same car in for its test on 8 March.", {fine.pay_on: "today", inspection.reg: "WD19 KLO", inspection.test_on: "8 March"}]
      - ["Which centre?", "Is Eastfield still closed?", {}]
    - - ["", "add 40 to the tag on 7HTR221", {toll_tag.credit: "40", toll_tag.reg: "7HTR221"}]
      - ["Turn on auto refill?", "no. my truck needs an inspection, plate 3MBX904", {toll_tag.auto_refill: "no", inspection.reg: "3MBX904"}]
      - ["Route 9 Garage has Monday.", "ok. and put the 40 on the truck's tag instead", {inspection.centre: "Route 9 Garage", inspection.test_on: "Monday", toll_tag.reg: "3MBX904"}]
    - - ["Vehicle services.", "A test at Northpoint.", {inspection.centre: "Northpoint"}]
      - ["The first date is 29 July.", "That's after my rego runs out, no. I'll pay fine 550913 on 15 July.", {fine.notice_no: "550913", fine.pay_on: "15 July"}]
      - ["Scheduled.", "Try any centre for the test, then.", {inspection.centre: "dontcare"}]
    - - ["", "Test for KA05 MJ 7712 on Saturday.", {inspection.reg: "KA05 MJ 7712", inspection.test_on: "Saturday"}]
      - ["Booked. Its tag is low; add 500?", "Add it, and keep it refilling by itself.", {toll_tag.reg: "KA05 MJ 7712", toll_tag.credit: "500", toll_tag.auto_refill: "yes"}]
      - ["Done.", "No pending fines, I hope?", {}]
    - - ["", "I have a fine, number T-4406.", {fine.notice_no: "T-4406"}]
      - ["Pay it on Friday?", "First I want to see the photo.", {}]
- name: meditation_and_habits
  services:
    - name: session
      description: play a guided practice
      slots:
        - {name: theme}
        - {name: guide, description: "voice leading it"}
        - {name: length, description: "minutes", type: integer}
    - name: focus_mode
      description: silence the phone
      slots:
        - {name: length, description: "minutes", type: integer}
        - {name: allow, description: "contact who can still ring"}
        - {name: begins, type: time}
    - name: habit
      slots:
        - {name: action, description: "what to be reminded to do"}
        - {name: at, type: time}
        - {name: repeat, choices: ["daily", "weekdays", "weekends"]}
  dialogues:
    - - ["", "Ten minutes on gratitude.", {session.length: ["Ten", "10"], session.theme: "gratitude"}]
      - ["With Soren?", "Yes, and silence my phone for the same length, except for Dana.", {session.guide: "Soren", focus_mode.length: ["Ten", "10"], focus_mode.allow: "Dana"}]
      - ["Ready.", "Give me 15 of the meditation, actually.", {session.length: "15"}]
    - - ["", "remind me to stretch mon to fri", {habit.action: "stretch", habit.repeat: "weekdays"}]
      - ["At 3pm?", "sure. do not disturb from 9am for 90", {habit.at: "3pm", focus_mode.begins: "9am", focus_mode.length: "90"}]
      - ["Set.", "will my 10am alarm still go off", {}]
    - - ["Breathe in.", "Something for sleep.", {session.theme: "sleep"}]
      - ["Amara has a 45 minute one.", "Her voice, yes, but far shorter, 12. Nudge me to journal at 10pm every night.", {session.guide: "Amara", session.length: "12", habit.action: "journal", habit.at: "10pm", habit.repeat: "daily"}]
      - ["Done.", "I managed 4 days last time.", {}]
    - - ["", "Quiet mode at 14:00.", {focus_mode.begins: "14:00"}]
      - ["Let Mama through?", "She calls too much, no. At that time remind me to drink water.", {habit.at: "14:00", habit.action: "drink water"}]
      - ["Added.", "Okay, I feel guilty. Allow her.", {focus_mode.allow: "Mama"}]
    - - ["", "breathing practice, whoever", {session.theme: "breathing", session.guide: "dontcare"}]
      - ["Mute calls for 20 minutes?", "expecting a delivery so better not", {}]
