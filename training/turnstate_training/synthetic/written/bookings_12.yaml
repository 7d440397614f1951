# Model-written and model-labelled.
- name: restaurant_amend
  description: change a table you have already booked
  slots:
    - {name: ref, description: "confirmation code"}
    - {name: old_time, description: "time originally booked", type: time}
    - {name: new_time, description: "time wanted now", type: time}
    - {name: new_size, description: "updated number of diners", type: integer}
    - {name: request, description: "special request"}
  dialogues:
    - - ["", "Can we come at 8:45 instead of 7:15?", {new_time: "8:45", old_time: "7:15"}]
      - ["Your code?", "R-5530", {ref: "R-5530"}]
      - ["Same numbers?", "We booked for 4, it's 6 now", {new_size: "6"}]
      - ["8:45 is tight for six. 9:00?", "OK", {new_time: "9:00"}]
      - ["Anything else?", "Could you do a birthday candle?", {request: "birthday candle"}]
      - ["Of course.", "She says she'll die of embarrassment, so scratch that", {request: CLEAR}]
    - - ["What time is your current booking?", "1", {old_time: "1"}]
      - ["And you'd like?", "our train's been cancelled and the next one doesn't get in until 1:40, then it's a 10 minute walk, so I think 2 is the safest bet", {new_time: "2"}]
      - ["Code?", "TBL8821", {ref: "TBL8821"}]
      - ["That shows 12:30.", "oh you're right, it was 12:30", {old_time: "12:30"}]
      - ["Moved to 2.", "thanks, and a window table if poss", {request: "window table"}]
    - - ["", "booking 44170, we're down from 9 to 5", {ref: "44170", new_size: "5"}]
      - ["Keeping your time?", "might move it, waiting on the babysitter", {}]
      - ["OK.", "she can do 6 so we'll come 6:30", {new_time: "6:30"}]
      - ["Changed.", "wrong ref sorry that was last month's. 45902", {ref: "45902"}]
      - ["Found it.", "is Marco working tonight?", {}]
- name: orthodontist_checkup
  description: braces adjustment visits
  slots:
    - {name: teen, description: "patient"}
    - {name: guardian, description: "parent attending"}
    - {name: not_before, description: "earliest time", type: time}
    - {name: not_after, description: "latest time", type: time}
    - {name: breakage, description: "anything broken"}
    - {name: school_note, description: "needs an absence letter", type: boolean}
  dialogues:
    - - ["", "Can you see Ellie about a loose bracket?", {teen: "Ellie", breakage: "loose bracket"}]
      - ["What times work?", "5 at the latest. School ends 3:10 so from 3:45", {not_after: "5", not_before: "3:45"}]
      - ["School letter?", "She won't be missing any", {school_note: "no"}]
      - ["Who's bringing her?", "Me, Janet Cole", {guardian: "Janet Cole"}]
      - ["We only have mornings.", "Oh. Then from 9, and she will need that letter", {not_before: "9", school_note: "yes"}]
    - - ["Parent's name?", "Victor Huang, bringing Alex Huang", {guardian: "Victor Huang", teen: "Alex Huang"}]
      - ["Latest you could come?", "11:30", {not_after: "11:30"}]
      - ["Earliest?", "as early as you like, no limit", {not_before: "dontcare"}]
      - ["OK.", "wrong kid! it's Amy Huang who's due", {teen: "Amy Huang"}]
      - ["Changed.", "Alex gets his off on June 2 right?", {}]
    - - ["", "snapped wire, it's poking his cheek", {breakage: "snapped wire"}]
      - ["Name?", "Kofi. Dr Bell put them on in March", {teen: "Kofi"}]
      - ["Could you come from 1?", "from 2", {not_before: "2"}]
      - ["Until?", "4. no, 4:30", {not_after: "4:30"}]
      - ["Note for school?", "please", {school_note: "yes"}]
- name: pontoon_rental
  description: rent a lake boat
  slots:
    - {name: out_at, description: "leave the dock", type: time}
    - {name: back_at, description: "return to the dock", type: time}
    - {name: aboard, description: "people on board", type: integer}
    - {name: captain, description: "hires a skipper", type: boolean}
    - {name: lake, description: "which lake"}
  dialogues:
    - - ["", "Pontoon on Lake Travis until 4, starting at 10, 9 people", {lake: "Lake Travis", back_at: "4", out_at: "10", aboard: "9"}]
      - ["Want a captain?", "I've driven boats for 20 years", {captain: "no"}]
      - ["The driver can't drink.", "In that case send one", {captain: "yes"}]
      - ["Added.", "And 11 people, and 11 for the start too", {aboard: "11", out_at: "11"}]
      - ["Got it.", "Is it 90 horsepower?", {}]
    - - ["When will you be back?", "by 7", {back_at: "7"}]
      - ["Out at 3?", "sure", {out_at: "3"}]
      - ["Which lake?", "Norman's too busy. Wylie", {lake: "Wylie"}]
      - ["How many?", "5", {aboard: "5"}]
      - ["Booked.", "sunset's 8:20 and we'd hate to miss it, so 8:45", {back_at: "8:45"}]
- name: meditation_retreat
  description: residential retreat
  slots:
    - {name: start_date, description: "retreat begins", type: date}
    - {name: days, description: "length", type: integer}
    - {name: lodging, description: "sleeping arrangement", choices: ["dorm", "twin share", "single", "own tent"]}
    - {name: returning, description: "has attended before", type: boolean}
    - {name: emergency_name, description: "who to call in an emergency"}
    - {name: name, description: "participant"}
  dialogues:
    - - ["", "I'd like the 10 day from 3 October. I've meditated 5 years but never with you", {days: "10", start_date: "3 October", returning: "no"}]
      - ["Lodging?", "I snore, so a room to myself for everyone's sake", {lodging: "single"}]
      - ["Your name and an emergency contact?", "Call Ruth Abel if anything happens. I'm Simon Abel", {emergency_name: "Ruth Abel", name: "Simon Abel"}]
      - ["Thank you.", "Ruth's abroad then. Make it Peter Lang", {emergency_name: "Peter Lang"}]
      - ["Changed.", "Is the bell really at 4am?", {}]
      - ["It is.", "Perhaps the 5 day, then", {days: "5"}]
    - - ["Have you sat with us before?", "this'll be my fourth", {returning: "yes"}]
      - ["Welcome back. 7 March or 4 April?", "April one", {start_date: "4 April"}]
      - ["Dorm again?", "I'll pitch up in the orchard with my own gear", {lodging: "own tent"}]
      - ["Name?", "Anjali Menon", {name: "Anjali Menon"}]
      - ["Thanks.", "will Ajahn Sumana be teaching?", {}]
    - - ["", "3 days please", {days: "3"}]
      - ["We have space in the dorm. All right?", "yes", {lodging: "dorm"}]
      - ["Emergency contact?", "Mia Sorensen", {emergency_name: "Mia Sorensen"}]
      - ["And you?", "Lars Sorensen. she's coming too actually so put us in a room for two", {name: "Lars Sorensen", lodging: "twin share"}]
      - ["Then she can't be your contact.", "true, remove her for now", {emergency_name: CLEAR}]
- name: hop_on_bus
  description: sightseeing bus pass
  slots:
    - {name: validity, description: "how long the pass lasts", choices: ["24h", "48h", "72h"]}
    - {name: riders, description: "passes", type: integer}
    - {name: first_stop, description: "where you board"}
    - {name: boat, description: "includes the river cruise", type: boolean}
  dialogues:
    - - ["", "two day pass for 3 people", {validity: "48h", riders: "3"}]
      - ["Where will you board?", "We want to see the Tower but we'll get on at Marble Arch", {first_stop: "Marble Arch"}]
      - ["Add the river cruise?", "Did that yesterday", {boat: "no"}]
      - ["OK.", "We leave sooner than I thought, one day only", {validity: "24h"}]
    - - ["How many passes?", "2", {riders: "2"}]
      - ["For how long?", "the longest, with the boat", {validity: "72h", boat: "yes"}]
      - ["That's €98.", "do buses come every 15 minutes?", {}]
      - ["Yes. Stop 1 is Central Station.", "we'll start from there", {first_stop: "Central Station"}]
      - ["Great.", "4 passes please, our friends want in", {riders: "4"}]
    - - ["", "I used your bus in Dublin for 24 hours and it was great", {}]
      - ["Thanks! Same again here?", "Yes, same length, for one", {validity: "24h", riders: "one"}]
      - ["Boat?", "I get seasick in the bath", {boat: "no"}]
      - ["Boarding point?", "Any", {first_stop: "dontcare"}]
- name: lactation_home_visit
  description: feeding support at home
  slots:
    - {name: baby_weeks, description: "baby's age in weeks", type: integer}
    - {name: difficulty, description: "what's going wrong"}
    - {name: address, description: "where to visit"}
    - {name: visit_time, description: "when", type: time}
  dialogues:
    - - ["", "can someone come about a painful latch, I've been up since 3", {difficulty: "painful latch"}]
      - ["Of course. How old is baby?", "born at 39 weeks, she's 2 weeks now", {baby_weeks: "2"}]
      - ["Address?", "18 Cowper Road", {address: "18 Cowper Road"}]
      - ["We could come at 1 or 4.", "she feeds around 12:30 and 3:45 so 4", {visit_time: "4"}]
      - ["See you then.", "we'll be at my mum's actually, 5 Linden Way", {address: "5 Linden Way"}]
    - - ["What's the difficulty?", "Low supply. He feeds 12 times a day", {difficulty: "Low supply"}]
      - ["Age?", "6", {baby_weeks: "6"}]
      - ["10am?", "Health visitor's at 10am", {}]
      - ["Noon?", "Yes. He's 7 weeks sorry, I've lost track", {visit_time: "Noon", baby_weeks: "7"}]
      - ["No wonder.", "Thank you", {}]
- name: snooker_table
  description: hire a table by the hour
  slots:
    - {name: table, description: "game", choices: ["snooker", "English pool", "American pool"]}
    - {name: hrs, description: "hours", type: integer}
    - {name: from, description: "start", type: time}
  dialogues:
    - - ["", "full size 12 footer from 8 for 2 hours", {table: "snooker", from: "8", hrs: "2"}]
      - ["Table 5 is free.", "is that the one with the dodgy cushion", {}]
      - ["It's been fixed.", "go on. make it 3 hours, we're slow", {hrs: "3"}]
      - ["OK.", "and 7, not 8", {from: "7"}]
    - - ["What would you like to play?", "nine ball on the big-pocket tables", {table: "American pool"}]
      - ["How long?", "1", {hrs: "1"}]
      - ["From when?", "4 of us coming at 9", {from: "9"}]
      - ["Booked.", "the others want reds and yellows like in the pub", {table: "English pool"}]
    - - ["", "what time do you shut, 1?", {}]
      - ["Midnight.", "snooker at 10 then", {table: "snooker", from: "10"}]
      - ["Two hours?", "yes", {hrs: "Two"}]
      - ["Done.", "ta", {}]
- name: multi_city_rail_hotel
  description: train plus a hotel at the far end
  services:
    - name: train
      description: rail leg
      slots:
        - {name: from, description: "origin"}
        - {name: to, description: "destination"}
        - {name: date, description: "travel day", type: date}
        - {name: adults, description: "passengers", type: integer}
    - name: stay
      description: hotel
      slots:
        - {name: town, description: "where you sleep"}
        - {name: date, description: "check-in", type: date}
        - {name: adults, description: "guests", type: integer}
  dialogues:
    - - ["", "Tokyo to Kyoto on April 3, 2 adults", {train.from: "Tokyo", train.to: "Kyoto", train.date: "April 3", train.adults: "2"}]
      - ["Hotel in Kyoto?", "We're with friends at first. We need one in Nara from April 6", {stay.town: "Nara", stay.date: "April 6"}]
      - ["For two?", "3, one friend is joining", {stay.adults: "3"}]
      - ["Done.", "We'll board at Yokohama rather than Tokyo", {train.from: "Yokohama"}]
      - ["Changed.", "Make the April 6 April 7", {stay.date: "April 7"}]
      - ["OK.", "Will the blossom be out by April 3?", {}]
    - - ["What do you need?", "hotel in Florence, Friday, one guest", {stay.town: "Florence", stay.date: "Friday", stay.adults: "one"}]
      - ["And a train?", "to there, same day, from Rome", {train.to: "Florence", train.date: "Friday", train.from: "Rome"}]
      - ["Passengers?", "two, my colleague rides along then goes home", {train.adults: "two"}]
      - ["Florence hotels are very dear that night. Prato is half the price.", "Prato then, but keep the train as is", {stay.town: "Prato"}]
      - ["Done.", "grazie", {}]
    - - ["", "To Ghent from Brussels tomorrow", {train.to: "Ghent", train.from: "Brussels", train.date: "tomorrow"}]
      - ["Somewhere to stay?", "Bruges on Sunday, 4 of us", {stay.town: "Bruges", stay.date: "Sunday", stay.adults: "4"}]
      - ["Four on the train also?", "Yes, 4", {train.adults: "4"}]
      - ["Booked.", "Take the date off the rail part, there may be a strike", {train.date: CLEAR}]
- name: botox_consult
  description: aesthetics clinic
  slots:
    - {name: zone, description: "area of the face"}
    - {name: last_treated, description: "date of previous treatment", type: date}
    - {name: book_for, description: "date of new appointment", type: date}
    - {name: thinners, description: "takes blood thinners", type: boolean}
  dialogues:
    - - ["", "I'd like 2 May for my forehead, last had it 10 January", {book_for: "2 May", zone: "forehead", last_treated: "10 January"}]
      - ["Any blood thinners?", "Only vitamins", {thinners: "no"}]
      - ["Great.", "It's for a reunion on 17 May, will it have settled?", {}]
      - ["Yes.", "Found the receipt, it was 24 January", {last_treated: "24 January"}]
    - - ["When were you last treated?", "October", {last_treated: "October"}]
      - ["Which area?", "not the frown this time, crow's feet", {zone: "crow's feet"}]
      - ["Medication?", "I'm on warfarin", {thinners: "yes"}]
      - ["You'll need to see the doctor, who is in on Monday.", "Monday's fine", {book_for: "Monday"}]
      - ["Booked.", "is it still 180?", {}]
- name: racecourse_day
  description: race day badges
  slots:
    - {name: meeting, description: "race day", type: date}
    - {name: enclosure, description: "area", choices: ["picnic", "grandstand", "premier"]}
    - {name: badges, description: "admissions", type: integer}
    - {name: cars, description: "parking labels", type: integer}
    - {name: postcode, description: "where to post the badges"}
  dialogues:
    - - ["", "2 cars, 7 people, on 15 August", {cars: "2", badges: "7", meeting: "15 August"}]
      - ["Which enclosure?", "Where we can spread a rug and bring a hamper", {enclosure: "picnic"}]
      - ["Postcode?", "YO24 1AB", {postcode: "YO24 1AB"}]
      - ["Thanks.", "Send to work instead, LS1 4DY, and we need 3 for parking", {postcode: "LS1 4DY", cars: "3"}]
      - ["Updated.", "First race 1:50?", {}]
    - - ["Picnic is £12, grandstand £28, premier £55.", "middle price", {enclosure: "grandstand"}]
      - ["How many?", "4", {badges: "4"}]
      - ["Parking labels?", "1", {cars: "1"}]
      - ["Which day?", "won 200 on the Friday last year but it's Saturday this time", {meeting: "Saturday"}]
      - ["Done.", "we're getting the train, take the parking off", {cars: CLEAR}]
- name: sign_language_interpreter
  description: book a BSL interpreter
  slots:
    - {name: assignment, description: "what the occasion is"}
    - {name: venue, description: "where"}
    - {name: begins, description: "start", type: time}
    - {name: ends, description: "finish", type: time}
    - {name: deaf_client, description: "person being interpreted for"}
    - {name: requester, description: "person booking"}
  dialogues:
    - - ["", "I'm Carol Dean from HR. We need someone for a job interview with Imran Shah", {requester: "Carol Dean", assignment: "job interview", deaf_client: "Imran Shah"}]
      - ["Where and when?", "Atlas House, finishing 11:30, starting 10", {venue: "Atlas House", ends: "11:30", begins: "10"}]
      - ["Thank you.", "The panel is Joe Marsh and two others, if that matters", {}]
      - ["Useful, thanks.", "They've added a task so it runs to 12:15", {ends: "12:15"}]
      - ["Extended.", "And it's moved to Civic Centre", {venue: "Civic Centre"}]
    - - ["What's the occasion?", "parents evening at Moor Lane School", {assignment: "parents evening", venue: "Moor Lane School"}]
      - ["For whom?", "me, Dawn Ellis. I am booking myself", {deaf_client: "Dawn Ellis", requester: "Dawn Ellis"}]
      - ["Finish time?", "7", {ends: "7"}]
      - ["Start at 6?", "5:30 better", {begins: "5:30"}]
      - ["Booked.", "last time I had Steve, very good", {}]
- name: fruit_picking_slot
  description: pick-your-own farm entry
  slots:
    - {name: crop, description: "what you want to pick"}
    - {name: pickers, description: "people", type: integer}
    - {name: day, description: "date", type: date}
    - {name: tractor, description: "tractor ride", type: boolean}
  dialogues:
    - - ["", "Are the cherries ready? We'd come Saturday", {crop: "cherries", day: "Saturday"}]
      - ["They are. How many?", "4, hoping for about 6 kilos", {pickers: "4"}]
      - ["Tractor ride?", "The kids would never forgive me if I said no", {tractor: "yes"}]
      - ["Booked.", "Rain Saturday. Sunday instead", {day: "Sunday"}]
    - - ["What are you picking?", "got strawberries on 20 June, now raspberries", {crop: "raspberries"}]
      - ["When?", "11 July, two of us", {day: "11 July", pickers: "two"}]
      - ["Ride to the field?", "we'll walk", {tractor: "no"}]
      - ["It's half a mile.", "that's fine", {}]
      - ["OK.", "three now", {pickers: "three"}]
    - - ["", "pumpkins, 25 October, 5 people", {crop: "pumpkins", day: "25 October", pickers: "5"}]
      - ["That day's full; 26 October has room.", "let me ask my wife", {}]
      - ["Sure.", "she says yes", {day: "26 October"}]
      - ["Booked.", "is the tractor a red one? my son's obsessed", {}]
- name: chauffeur_wedding_car
  description: vintage car for the day
  slots:
    - {name: car, description: "vehicle"}
    - {name: collect_addr, description: "where the bride is collected"}
    - {name: ceremony_addr, description: "where she's taken"}
    - {name: car_time, description: "when the car arrives", type: time}
    - {name: ribbon, description: "ribbon colour"}
  dialogues:
    - - ["", "To All Saints from Rose Cottage, please", {ceremony_addr: "All Saints", collect_addr: "Rose Cottage"}]
      - ["We have a 1954 Bentley, a Daimler, or a VW camper that seats seven.", "The one for seven", {car: "VW camper"}]
      - ["What time?", "Service at 1, it's 15 minutes, so 12:30", {car_time: "12:30"}]
      - ["Ribbon?", "Bridesmaids are in sage but ivory for the car", {ribbon: "ivory"}]
      - ["Lovely.", "Dad's set on the Daimler, and he's paying", {car: "Daimler"}]
    - - ["Where's the ceremony?", "Town Hall", {ceremony_addr: "Town Hall"}]
      - ["Collecting from?", "Crown Hotel at 2:15", {collect_addr: "Crown Hotel", car_time: "2:15"}]
      - ["White ribbon?", "gold", {ribbon: "gold"}]
      - ["Which car?", "any that starts", {car: "dontcare"}]
      - ["They all do!", "hotel's double booked us, it's the Swan Inn now", {collect_addr: "Swan Inn"}]
- name: vr_arcade
  description: virtual reality session
  slots:
    - {name: headsets, description: "players", type: integer}
    - {name: mins, description: "session length", type: integer}
    - {name: at, description: "start", type: time}
    - {name: glasses, description: "someone wears spectacles", type: boolean}
  dialogues:
    - - ["", "30 mins for 3 at 5", {mins: "30", headsets: "3", at: "5"}]
      - ["Anyone wear glasses?", "all 20/20", {glasses: "no"}]
      - ["An hour is only £8 more.", "ok 60", {mins: "60"}]
      - ["Done.", "jake's coming too so 4, and he's got specs", {headsets: "4", glasses: "yes"}]
    - - ["How many players?", "My son's 13 and bringing one friend, so 2", {headsets: "2"}]
      - ["11, 1 or 3?", "The middle", {at: "1"}]
      - ["Length?", "45", {mins: "45"}]
      - ["Booked.", "Do I have to stay for the whole 45?", {}]
      - ["No.", "Good. Actually 3 suits me better than 1", {at: "3"}]
    - - ["", "one headset at 7 pls", {headsets: "one", at: "7"}]
      - ["How long?", "did 20 last time and it flew by. 40", {mins: "40"}]
      - ["Glasses?", "can't see a thing without them", {glasses: "yes"}]
      - ["We'll fit a spacer.", "cool, and 7:20 if that's ok", {at: "7:20"}]
