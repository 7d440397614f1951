# Model-written and model-labelled.
- name: flight_change
  description: move an existing flight
  slots:
    - {name: pnr, description: "booking reference"}
    - {name: current_date, description: "date now on the ticket", type: date}
    - {name: new_date, description: "date wanted instead", type: date}
    - {name: why, description: "reason for the change"}
    - {name: fee_to, description: "how the fee is paid", choices: ["card", "miles", "travel credit"]}
    - {name: keep_seat, description: "keep the same seat", type: boolean}
  dialogues:
    - - ["", "I need to fly on 14 May instead of 10 May because of jury duty", {new_date: "14 May", current_date: "10 May", why: "jury duty"}]
      - ["Your reference?", "Flight is UA884, confirmation is KX7P2Q", {pnr: "KX7P2Q"}]
      - ["The fee is $75.", "Use the voucher from when you cancelled on me", {fee_to: "travel credit"}]
      - ["Keep 23B?", "Please no, anywhere else", {keep_seat: "no"}]
      - ["OK.", "Trial may run long, make it 17 May", {new_date: "17 May"}]
    - - ["What date are you currently flying?", "Friday", {current_date: "Friday"}]
      - ["And the new date?", "I booked this back on 2 Feb and nobody told me about the rail strike, which is the reason, so I can't reach the airport till Sunday", {new_date: "Sunday", why: "rail strike"}]
      - ["Reference?", "BB41ZT", {pnr: "BB41ZT"}]
      - ["I can't find that.", "sorry BB4IZT, letter I", {pnr: "BB4IZT"}]
      - ["Found it. How will you pay?", "I've got 40000 points doing nothing", {fee_to: "miles"}]
      - ["Done.", "and same seat please", {keep_seat: "yes"}]
    - - ["", "ref QW8830, move me to 3 Dec", {pnr: "QW8830", new_date: "3 Dec"}]
      - ["You're currently on 28 Nov, correct?", "yes", {current_date: "28 Nov"}]
      - ["3 Dec is £210 more, 4 Dec only £35.", "the cheaper day", {new_date: "4 Dec"}]
      - ["Payment?", "would miles cover it?", {}]
      - ["Not quite.", "visa then", {fee_to: "card"}]
- name: climbing_gym_intro
  description: taster session on the wall
  slots:
    - {name: climbers, description: "people taking part", type: integer}
    - {name: shoe_size, description: "size of hire shoes", type: number}
    - {name: discipline, description: "kind of climbing", choices: ["bouldering", "top rope", "lead"]}
    - {name: start, description: "session time", type: time}
    - {name: belay_cert, description: "signed off to belay", type: boolean}
  dialogues:
    - - ["", "want to try the low walls with the crash mats, no ropes. 2 of us", {discipline: "bouldering", climbers: "2"}]
      - ["What size shoes do you need?", "my friend has her own, I'm a 6", {shoe_size: "6"}]
      - ["Time?", "7", {start: "7"}]
      - ["Booked.", "do they run small? better go 6.5", {shoe_size: "6.5"}]
      - ["Good idea.", "and 8 rather than 7", {start: "8"}]
    - - ["What would you like to do?", "I've top roped for 3 years, now I want to learn clipping in as I go up", {discipline: "lead"}]
      - ["Are you signed off to belay?", "passed your test in April", {belay_cert: "yes"}]
      - ["Sessions at 10, 1 and 4.", "midday-ish one", {start: "1"}]
      - ["Just you?", "three of us", {climbers: "three"}]
      - ["Great.", "is the wall 15 metres?", {}]
    - - ["", "Top rope for 5 at 11am", {discipline: "top rope", climbers: "5", start: "11am"}]
      - ["Can you belay?", "Wouldn't know where to begin", {belay_cert: "no"}]
      - ["We'll give you an instructor. Shoe size?", "My daughter's 11 and takes a 4, she's the only one hiring", {shoe_size: "4"}]
      - ["Thanks.", "Down to 4 people, Tim's hurt his wrist", {climbers: "4"}]
- name: wedding_venue_viewing
  description: come and see the barn
  slots:
    - {name: viewing_date, description: "day of the look-round", type: date}
    - {name: target_date, description: "hoped-for wedding date", type: date}
    - {name: day_guests, description: "at the meal", type: integer}
    - {name: eve_guests, description: "at the evening party", type: integer}
    - {name: your_name, description: "person enquiring"}
    - {name: partner_name, description: "who they're marrying"}
    - {name: ceremony_here, description: "vows take place on site", type: boolean}
  dialogues:
    - - ["", "We're thinking 12 September next year, could we look round on Sunday?", {target_date: "12 September", viewing_date: "Sunday"}]
      - ["Of course. Numbers?", "140 at night, 80 sitting down", {eve_guests: "140", day_guests: "80"}]
      - ["Ceremony with us?", "We're doing that part at the gurdwara", {ceremony_here: "no"}]
      - ["Your names?", "He's Harjit and I'm Simran", {partner_name: "Harjit", your_name: "Simran"}]
      - ["Lovely.", "Mum's seen the list, the 80 is now 110", {day_guests: "110"}]
      - ["It happens!", "And Saturday for the visit please", {viewing_date: "Saturday"}]
    - - ["May I take your name?", "Owen Price. My sister Beth got married with you on 4 July", {your_name: "Owen Price"}]
      - ["I remember! And your partner?", "Daniel Costa", {partner_name: "Daniel Costa"}]
      - ["How many in the evening?", "Beth had 200, we'll be more like 90", {eve_guests: "90"}]
      - ["Can you view on 8 March?", "9 March is better. We'd want to say our vows under your oak", {viewing_date: "9 March", ceremony_here: "yes"}]
      - ["Date in mind for the wedding?", "Totally flexible", {target_date: "dontcare"}]
      - ["Great.", "Daniel's just said it must be 20 June, the day we met", {target_date: "20 June"}]
    - - ["", "viewing on 2 Feb pls, 50 for the meal", {viewing_date: "2 Feb", day_guests: "50"}]
      - ["Our minimum is 60.", "ok 60 then", {day_guests: "60"}]
      - ["Thanks.", "are you licensed for ceremonies?", {}]
      - ["We are.", "good to know, still deciding", {}]
- name: dmv_appointment
  description: visit the licensing office
  slots:
    - {name: errand, description: "what you need done"}
    - {name: office, description: "field office"}
    - {name: day, description: "appointment date", type: date}
    - {name: zip, description: "home ZIP code"}
  dialogues:
    - - ["", "Do I need an appointment for a title transfer? If so I'd like one", {errand: "title transfer"}]
      - ["You do. ZIP code?", "I work in 94105 but live in 94610", {zip: "94610"}]
      - ["Claremont has July 9; Alameda has July 2.", "The sooner one", {office: "Alameda", day: "July 2"}]
      - ["Confirmed.", "I bought the car June 20, is that within the deadline?", {}]
    - - ["Which office?", "Glendale", {office: "Glendale"}]
      - ["What for?", "license renewal, it expires August 30", {errand: "license renewal"}]
      - ["August 12 is open.", "out of town that week", {}]
      - ["August 19?", "yes, but at Pasadena if you can", {day: "August 19", office: "Pasadena"}]
      - ["Done.", "thank you", {}]
    - - ["", "name change, any office, zip 30312", {errand: "name change", office: "dontcare", zip: "30312"}]
      - ["When?", "monday", {day: "monday"}]
      - ["OK.", "that's my old zip, it's 30316 now. and tuesday", {zip: "30316", day: "tuesday"}]
      - ["Updated.", "my husband waited 3 hours at Decatur on friday", {}]
- name: scuba_day_boat
  description: reef dive trip
  slots:
    - {name: cert, description: "qualification", choices: ["none", "open water", "advanced", "divemaster"]}
    - {name: logged, description: "dives done so far", type: integer}
    - {name: divers, description: "people booking", type: integer}
    - {name: dive_day, description: "day on the boat", type: date}
    - {name: gear_hire, description: "rents equipment", type: boolean}
    - {name: wetsuit, description: "suit size", choices: ["XS", "S", "M", "L", "XL"]}
  dialogues:
    - - ["", "2 divers on the 8th, we fly home on the 10th", {divers: "2", dive_day: "the 8th"}]
      - ["Certification and dives logged?", "Advanced, 64, deepest 30 metres", {cert: "advanced", logged: "64"}]
      - ["Gear?", "We've lugged it all from home", {gear_hire: "no"}]
      - ["Great.", "Checked my logbook, it's 68", {logged: "68"}]
      - ["Noted.", "Airline lost our bags! We need everything, I'm a large", {gear_hire: "yes", wetsuit: "L"}]
    - - ["Are you certified?", "only ever snorkelled", {cert: "none"}]
      - ["No problem, you can do an intro dive. Suit size?", "extra small", {wetsuit: "XS"}]
      - ["Which day?", "tomorrow, just me", {dive_day: "tomorrow", divers: "just me"}]
      - ["Tomorrow has 25 knot winds. Friday is calmer.", "friday then. and one size up on the suit", {dive_day: "Friday", wetsuit: "S"}]
      - ["Done.", "will I see turtles", {}]
    - - ["", "I guide dives professionally, DM since 2011, about 900 dives", {cert: "divemaster", logged: "900"}]
      - ["How many coming?", "3", {divers: "3"}]
      - ["Monday?", "Need to ask the other two", {}]
      - ["Sure.", "They say Tuesday, and one's out so 2", {dive_day: "Tuesday", divers: "2"}]
- name: dim_sum_banquet
  description: private room at a Cantonese restaurant
  slots:
    - {name: diners, description: "total at the table", type: integer}
    - {name: veggies, description: "how many are vegetarian", type: integer}
    - {name: menu, description: "set menu", choices: ["Jade", "Pearl", "Imperial"]}
    - {name: when, description: "start time", type: time}
    - {name: byo, description: "bringing own wine", type: boolean}
  dialogues:
    - - ["", "3 vegetarians in a group of 12, at 7pm", {veggies: "3", diners: "12", when: "7pm"}]
      - ["Jade is $48, Pearl $68 and Imperial $98.", "It's Grandma's 88th, so the top one", {menu: "Imperial"}]
      - ["Bringing wine? Corkage is $20.", "We'll order from your list", {byo: "no"}]
      - ["Very good.", "Auntie eats fish after all, so 2 rather than 3", {veggies: "2"}]
      - ["Noted.", "And Grandma likes to eat early, 6pm", {when: "6pm"}]
    - - ["How many guests?", "10", {diners: "10"}]
      - ["Any vegetarians?", "1", {veggies: "1"}]
      - ["Which menu?", "my colleague Jade said the Pearl is good so that", {menu: "Pearl"}]
      - ["12:30?", "yep. I've a couple of bottles I'd like to bring", {when: "12:30", byo: "yes"}]
      - ["Certainly.", "add two, 12 altogether", {diners: "12"}]
    - - ["", "Does the Imperial have lobster?", {}]
      - ["Yes. Jade is our simplest.", "Simple is fine, Jade for eight", {menu: "Jade", diners: "eight"}]
      - ["Time?", "The film ends 7:50 so 8:15", {when: "8:15"}]
      - ["Booked.", "Eight at 8:15, right?", {}]
- name: prenatal_scan
  description: private ultrasound
  slots:
    - {name: weeks, description: "weeks pregnant", type: integer}
    - {name: due, description: "due date", type: date}
    - {name: scan_date, description: "day of the scan", type: date}
    - {name: reveal_sex, description: "wants to be told the sex", type: boolean}
    - {name: guests, description: "people coming with you", type: integer}
  dialogues:
    - - ["", "I'm 34, 18 weeks along and due 9 November", {weeks: "18", due: "9 November"}]
      - ["When would you like the scan?", "NHS one is 24 June, so yours on 12 June", {scan_date: "12 June"}]
      - ["Want to know the sex?", "We're keeping it a surprise", {reveal_sex: "no"}]
      - ["Guests?", "2", {guests: "2"}]
      - ["Lovely.", "I've cracked, tell us! And both grans are coming so 4", {reveal_sex: "yes", guests: "4"}]
    - - ["When is baby due?", "3 March", {due: "3 March"}]
      - ["How many weeks?", "my first came at 37. I'm 22 now", {weeks: "22"}]
      - ["Saturday?", "yes pls, dying to know if it's a boy or girl", {scan_date: "Saturday", reveal_sex: "yes"}]
      - ["Booked.", "midwife moved my date to 27 February btw", {due: "27 February"}]
      - ["Updated.", "do we get 2 photos?", {}]
    - - ["", "scan on 5 May please, bringing one person", {scan_date: "5 May", guests: "one"}]
      - ["How far along?", "9", {weeks: "9"}]
      - ["OK.", "he's on nights, move it to 7 May", {scan_date: "7 May"}]
      - ["Moved.", "thank you x", {}]
- name: glamping_site
  description: stay in a yurt or cabin
  slots:
    - {name: dwelling, description: "what you stay in", choices: ["yurt", "treehouse", "shepherd's hut"]}
    - {name: first_night, description: "arrival", type: date}
    - {name: stay_len, description: "nights", type: integer}
    - {name: logs, description: "bags of firewood", type: integer}
    - {name: hamper, description: "breakfast hamper", type: boolean}
  dialogues:
    - - ["", "Is the one up in the branches free from 14 Feb for 2 nights?", {dwelling: "treehouse", first_night: "14 Feb", stay_len: "2"}]
      - ["It is. Firewood?", "3", {logs: "3"}]
      - ["Our hamper has local bacon, six eggs, sourdough and jam, and it's £24 delivered to your door at 8. Would you like one?", "We're vegan, so we'll bring our own bits", {hamper: "no"}]
      - ["No problem.", "It'll be freezing, double the wood to 6", {logs: "6"}]
      - ["Wise.", "Is check-in from 3?", {}]
    - - ["What would you like to stay in?", "had the hut last time, now the big round tent", {dwelling: "yurt"}]
      - ["From?", "Friday, 4 nights", {first_night: "Friday", stay_len: "4"}]
      - ["Hamper?", "ooh yes", {hamper: "yes"}]
      - ["Added.", "can't get Monday off. 3 nights", {stay_len: "3"}]
      - ["OK.", "the 3 of us can't wait", {}]
    - - ["", "anything at all for one night on 9 August, 2 bags of logs", {dwelling: "dontcare", stay_len: "one", first_night: "9 August", logs: "2"}]
      - ["There's a fire ban in August.", "oh, scrap the wood", {logs: CLEAR}]
      - ["Done.", "just seen the photos, I want the little one on wheels", {dwelling: "shepherd's hut"}]
      - ["It's taken that night but free on 10 August.", "that works", {first_night: "10 August"}]
- name: group_rail_pass_seat
  description: seat reservations for rail pass holders
  slots:
    - {name: train_no, description: "train number"}
    - {name: pass_no, description: "pass number"}
    - {name: facing, description: "direction of seat", choices: ["forward", "backward"]}
    - {name: quiet, description: "quiet carriage", type: boolean}
  dialogues:
    - - ["", "Pass K48201, seat on ICE 578 please", {pass_no: "K48201", train_no: "ICE 578"}]
      - ["Which way facing?", "I get sick going backwards", {facing: "forward"}]
      - ["Quiet carriage?", "I've calls to make", {quiet: "no"}]
      - ["Done.", "I'll miss that one, take ICE 670", {train_no: "ICE 670"}]
    - - ["Which train?", "we come in on RJ 63 and need seats on EC 173", {train_no: "EC 173"}]
      - ["Pass number?", "P99310", {pass_no: "P99310"}]
      - ["Direction?", "either way, just somewhere silent so I can sleep", {facing: "dontcare", quiet: "yes"}]
      - ["Reserved.", "that was my wife's pass, mine is P99311", {pass_no: "P99311"}]
    - - ["", "TGV 6107", {train_no: "TGV 6107"}]
      - ["Only backward seats remain.", "that's fine, I'll take it", {facing: "backward"}]
      - ["Coach 14, seat 52.", "is coach 14 the quiet one?", {}]
      - ["No.", "ok just wondered", {}]
- name: birthday_bundle
  description: soft play and a meal after
  services:
    - name: play
      description: soft play session
      slots:
        - {name: kids, description: "children playing", type: integer}
        - {name: at, description: "session start", type: time}
        - {name: birthday_child, description: "whose birthday"}
    - name: meal
      description: party food
      slots:
        - {name: kids, description: "children eating", type: integer}
        - {name: at, description: "food served", type: time}
        - {name: main, description: "what they eat"}
  dialogues:
    - - ["", "Oscar is turning 5, we'd like 12 playing at 10:30", {play.birthday_child: "Oscar", play.kids: "12", play.at: "10:30"}]
      - ["Food too?", "Pizza at noon, for 10 as two leave early", {meal.main: "Pizza", meal.at: "noon", meal.kids: "10"}]
      - ["Done.", "Two more on the play frame, 14", {play.kids: "14"}]
      - ["Are they eating?", "No they aren't", {}]
      - ["OK.", "He's gone off pizza. Nuggets", {meal.main: "Nuggets"}]
    - - ["Whose birthday is it?", "Amara's. her cousin Zoe had hers with you", {play.birthday_child: "Amara"}]
      - ["Play at 2 and food at 3:30?", "play's fine, food at 4", {play.at: "2", meal.at: "4"}]
      - ["How many children?", "9 for both", {play.kids: "9", meal.kids: "9"}]
      - ["Hot dogs, pasta or sandwiches?", "second", {meal.main: "pasta"}]
      - ["Great.", "start them at 2:30 instead", {play.at: "2:30"}]
- name: tuxedo_rental
  description: rent formalwear
  slots:
    - {name: chest, description: "jacket size in inches", type: integer}
    - {name: waist, description: "trouser size in inches", type: integer}
    - {name: pickup_on, description: "collect", type: date}
    - {name: return_on, description: "bring back", type: date}
    - {name: shoes, description: "rents shoes too", type: boolean}
  dialogues:
    - - ["", "Gala's on Saturday. I'd return it Monday and pick up Thursday", {return_on: "Monday", pickup_on: "Thursday"}]
      - ["Sizes?", "34 waist, 42 chest, I'm 6 foot", {waist: "34", chest: "42"}]
      - ["Shoes?", "I have black oxfords that'll do", {shoes: "no"}]
      - ["OK.", "Being honest, 36 not 34", {waist: "36"}]
      - ["No judgment.", "And Friday's easier than Thursday", {pickup_on: "Friday"}]
    - - ["Chest size?", "I was a 38 in college, 44 now", {chest: "44"}]
      - ["Waist?", "38", {waist: "38"}]
      - ["Can you return it May 20?", "I'm flying back that day, May 21", {return_on: "May 21"}]
      - ["Pickup?", "May 16, with shoes", {pickup_on: "May 16", shoes: "yes"}]
      - ["All set.", "is it 150 total?", {}]
- name: observation_deck
  description: tower viewing tickets
  slots:
    - {name: slot, description: "time going up", type: time}
    - {name: people, description: "tickets", type: integer}
    - {name: fast_track, description: "skip the queue", type: boolean}
  dialogues:
    - - ["", "Sunset is 8:12 so we want the 7:30", {slot: "7:30"}]
      - ["How many?", "2", {people: "2"}]
      - ["Skip the line for $20?", "We don't mind waiting", {fast_track: "no"}]
      - ["The wait's about 90 minutes.", "Yikes, OK add it", {fast_track: "yes"}]
    - - ["Tickets for how many?", "five. is it the 86th floor?", {people: "five"}]
      - ["Yes. 10, 12 or 2?", "earliest", {slot: "10"}]
      - ["Booked.", "mom's scared of heights, four", {people: "four"}]
      - ["Four at 10.", "perfect", {}]
- name: teeth_whitening
  description: cosmetic whitening session
  slots:
    - {name: method, description: "how it's done", choices: ["in-chair laser", "home trays"]}
    - {name: session_date, description: "appointment", type: date}
    - {name: sensitive, description: "has sensitive teeth", type: boolean}
    - {name: spend, description: "upper budget", type: number}
  dialogues:
    - - ["", "I've a job interview on 20 March, can I come 13 March?", {session_date: "13 March"}]
      - ["Laser takes an hour, trays take three weeks.", "The quick one", {method: "in-chair laser"}]
      - ["Any sensitivity?", "Ice cream makes me wince", {sensitive: "yes"}]
      - ["Budget?", "Another clinic quoted 600. I can do 450", {spend: "450"}]
      - ["It's 480.", "Fine, 480", {spend: "480"}]
    - - ["Which method?", "the one I do myself overnight", {method: "home trays"}]
      - ["Sensitive teeth?", "never had any bother", {sensitive: "no"}]
      - ["We can take impressions Monday or Thursday.", "Monday", {session_date: "Monday"}]
      - ["Booked.", "I drink 5 coffees a day, will that ruin it", {}]
      - ["It doesn't help!", "ha. switch me to the Thursday", {session_date: "Thursday"}]
    - - ["", "whitening under $300, Friday", {spend: "$300", session_date: "Friday"}]
      - ["That would be the home trays.", "how long do they take to work?", {}]
      - ["About three weeks.", "too slow. forget the budget, do the laser", {spend: CLEAR, method: "in-chair laser"}]
      - ["OK.", "my friend Carla went up 8 shades with it", {}]
      - ["That's typical.", "see you Friday", {}]
