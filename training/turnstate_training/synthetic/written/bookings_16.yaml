# Model-written and model-labelled.
- name: spare_room_stay
  description: request a stay in a host's spare room
  slots:
    - {name: city, description: "where you want to stay"}
    - {name: host, description: "whose place"}
    - {name: in_date, description: "arrive", type: date}
    - {name: out_date, description: "leave", type: date}
    - {name: guests, description: "people", type: integer}
    - {name: purpose, description: "reason for the trip"}
  dialogues:
    - - ["", "Anything in Edinburgh for a job interview? I'm coming up from Hull", {city: "Edinburgh", purpose: "job interview"}]
      - ["Dates?", "It's on 9 May. 8 May to 10 May", {in_date: "8 May", out_date: "10 May"}]
      - ["Morag has a box room by the station, Idris a loft with a desk, and Fen a sofa bed near the beach.", "The one with the desk", {host: "Idris"}]
      - ["Just you?", "Yes, one", {guests: "one"}]
      - ["Requested.", "They've moved it to the morning, so I can go home 9 May", {out_date: "9 May"}]
    - - ["When do you leave?", "Sunday", {out_date: "Sunday"}]
      - ["Arriving?", "Thursday, 2 of us, Porto", {in_date: "Thursday", guests: "2", city: "Porto"}]
      - ["Rui has a room.", "we stayed with Rui in March, the bed was awful", {}]
      - ["Beatriz, then?", "yes her", {host: "Beatriz"}]
      - ["Reason for the trip?", "honeymoon", {purpose: "honeymoon"}]
      - ["How lovely.", "could we come a day sooner, Wednesday, and stay to Monday", {in_date: "Wednesday", out_date: "Monday"}]
    - - ["", "3 people, Austin, any host", {guests: "3", city: "Austin", host: "dontcare"}]
      - ["When?", "My cousin went October 4 for the festival and paid 400 a night because he left it so late, so I'm getting in early for once. October 10 through October 13", {in_date: "October 10", out_date: "October 13"}]
      - ["OK.", "4 now", {guests: "4"}]
      - ["Updated.", "Oh, is Darlene still hosting? I want her place", {host: "Darlene"}]
- name: allergy_testing
  description: skin prick clinic
  slots:
    - {name: suspected, description: "what you think you react to"}
    - {name: test_day, description: "date of the test", type: date}
    - {name: antihistamines, description: "currently taking them", type: boolean}
    - {name: patient_age, description: "age", type: integer}
  dialogues:
    - - ["", "Can you test for sesame? I had a reaction on 3 June", {suspected: "sesame"}]
      - ["Yes. Age?", "Eaten it for 30 years with no trouble. I'm 36", {patient_age: "36"}]
      - ["On antihistamines?", "One every morning", {antihistamines: "yes"}]
      - ["You'd stop five days before. 24 June?", "OK", {test_day: "24 June"}]
      - ["Booked.", "Checked the packet and there was no sesame in it. Make it cashews", {suspected: "cashews"}]
    - - ["Which day?", "Monday", {test_day: "Monday"}]
      - ["Suspected trigger?", "not the cat, we've had him ages. dust mites", {suspected: "dust mites"}]
      - ["Patient's age?", "4", {patient_age: "4"}]
      - ["Any antihistamines?", "ran out weeks ago", {antihistamines: "no"}]
      - ["Fine.", "she has nursery photos Monday, can it be Tuesday", {test_day: "Tuesday"}]
- name: jazz_club_table
  description: cabaret seating
  slots:
    - {name: set_time, description: "which set", type: time}
    - {name: party, description: "people", type: integer}
    - {name: dining, description: "having dinner", type: boolean}
    - {name: name, description: "name at the door"}
  dialogues:
    - - ["", "Is the Lena Hart Trio on tonight? 4 of us", {party: "4"}]
      - ["Yes, at 7:30 and 10.", "Late set", {set_time: "10"}]
      - ["Dining?", "We'll have eaten", {dining: "no"}]
      - ["Name?", "Okonkwo", {name: "Okonkwo"}]
      - ["Thanks.", "Restaurant fell through, so we'll eat with you and do the early one", {dining: "yes", set_time: "7:30"}]
    - - ["Name for the door?", "Pat Silva", {name: "Pat Silva"}]
      - ["How many?", "2, for the 8, with supper", {party: "2", set_time: "8", dining: "yes"}]
      - ["Lovely.", "I first came in 1985 when it was 3 dollars", {}]
      - ["Times change!", "Lee will get there before me so put Lee Silva", {name: "Lee Silva"}]
- name: airport_lounge
  description: prebook lounge entry
  slots:
    - {name: airport, description: "where the lounge is"}
    - {name: entry, description: "time you go in", type: time}
    - {name: adults, description: "adults", type: integer}
    - {name: children, description: "children", type: integer}
    - {name: pass_holder, description: "has a lounge membership", type: boolean}
  dialogues:
    - - ["", "Flying to Faro from Birmingham, want the lounge", {airport: "Birmingham"}]
      - ["Entry time?", "Take-off's 13:20, so 10:30", {entry: "10:30"}]
      - ["Who's coming?", "A child and two grown-ups, so 1 and 2", {children: "1", adults: "2"}]
      - ["Membership?", "It came with my old credit card, which I closed", {pass_holder: "no"}]
      - ["That's £94.", "OK. 11:00 rather than 10:30", {entry: "11:00"}]
    - - ["Which airport?", "I start in Delhi and end in Boston but the long wait is in Dubai, so there", {airport: "Dubai"}]
      - ["Adults?", "1, I have Priority Pass", {adults: "1", pass_holder: "yes"}]
      - ["From 02:00?", "03:15", {entry: "03:15"}]
      - ["Reserved.", "is the limit 4 hours?", {}]
      - ["Yes.", "fine. colleague is joining so 2", {adults: "2"}]
- name: online_tutor
  description: online tutor session
  slots:
    - {name: subject, description: "what to study"}
    - {name: tutor, description: "teacher"}
    - {name: rate_min, description: "lowest hourly rate to consider", type: number}
    - {name: rate_max, description: "highest hourly rate to consider", type: number}
    - {name: slot, description: "lesson time", type: time}
  dialogues:
    - - ["", "anyone for organic chemistry? got 48 on the midterm", {subject: "organic chemistry"}]
      - ["Price range?", "under 45, but nobody below 20, been burned before", {rate_max: "45", rate_min: "20"}]
      - ["Noor is 40 and Felix is 28.", "cheaper", {tutor: "Felix"}]
      - ["He has 6pm.", "lab runs to 6pm. 7:30pm?", {slot: "7:30pm"}]
      - ["That works.", "great", {}]
    - - ["What's the most you'd pay?", "£30", {rate_max: "£30"}]
      - ["Subject?", "he's fine at English, it's algebra", {subject: "algebra"}]
      - ["Mrs Dale is excellent but £36.", "go up to £36 then and book her", {rate_max: "£36", tutor: "Mrs Dale"}]
      - ["4:30?", "yes", {slot: "4:30"}]
      - ["Booked.", "he tells me it's geometry now, and football's till 4:45 so 5:15", {subject: "geometry", slot: "5:15"}]
- name: mountain_hut
  description: bunks in an alpine refuge
  slots:
    - {name: hut, description: "which refuge"}
    - {name: night, description: "date", type: date}
    - {name: bunks, description: "places", type: integer}
    - {name: club_member, description: "belongs to an alpine club", type: boolean}
    - {name: supper, description: "evening meal", type: boolean}
    - {name: packed_lunches, description: "picnics for next day", type: integer}
  dialogues:
    - - ["", "We come from Elisabetta and want to sleep at Bonatti on 18 July, 4 places", {hut: "Bonatti", night: "18 July", bunks: "4"}]
      - ["Club members? Dinner?", "Not members, but we will be starving so yes to food", {club_member: "no", supper: "yes"}]
      - ["Picnics?", "2", {packed_lunches: "2"}]
      - ["Good.", "The others want too, so 4", {packed_lunches: "4"}]
      - ["OK.", "We lost one day for storm. 19 July", {night: "19 July"}]
    - - ["Which hut?", "Olperer", {hut: "Olperer"}]
      - ["How many?", "2, both in the DAV", {bunks: "2", club_member: "yes"}]
      - ["Saturday is full, Sunday is free.", "Sunday then", {night: "Sunday"}]
      - ["Dinner is at 18:00.", "we carry our own stove, thanks", {supper: "no"}]
      - ["Fine.", "it is 2389 metres, yes?", {}]
- name: drive_in_movie
  description: car pass for an outdoor screening
  slots:
    - {name: film, description: "what's showing"}
    - {name: vehicle, description: "what you drive", choices: ["car", "SUV", "truck"]}
    - {name: occupants, description: "people in it", type: integer}
    - {name: night, description: "date", type: date}
  dialogues:
    - - ["", "Is Jaws on Friday? One pass please", {film: "Jaws", night: "Friday"}]
      - ["Vehicle?", "F-150", {vehicle: "truck"}]
      - ["How many inside?", "5", {occupants: "5"}]
      - ["Tall vehicles park at the back.", "Then we'll bring the Corolla, and only 4 fit", {vehicle: "car", occupants: "4"}]
    - - ["We've got Grease on Saturday and Alien on Sunday.", "the musical", {film: "Grease", night: "Saturday"}]
      - ["Vehicle?", "Jeep Cherokee, two of us", {vehicle: "SUV", occupants: "two"}]
      - ["Done.", "is the sound on 88.1?", {}]
      - ["Yes.", "he's whining, switch to the other movie and night", {film: "Alien", night: "Sunday"}]
- name: cruise_shore_day
  description: port day plans
  services:
    - name: tour
      description: shore excursion
      slots:
        - {name: name, description: "which excursion"}
        - {name: time, description: "leaves the pier", type: time}
        - {name: guests, description: "going ashore", type: integer}
    - name: dining
      description: speciality restaurant on board
      slots:
        - {name: name, description: "which restaurant"}
        - {name: time, description: "table", type: time}
        - {name: guests, description: "at dinner", type: integer}
  dialogues:
    - - ["", "Mayan Ruins for 3 please, we dock at 7", {tour.name: "Mayan Ruins", tour.guests: "3"}]
      - ["8:00 or 10:30?", "Before it gets hot", {tour.time: "8:00"}]
      - ["Dinner?", "Chops Grill, 5 of us, 7:30", {dining.name: "Chops Grill", dining.guests: "5", dining.time: "7:30"}]
      - ["Booked.", "Dad's coming ashore too, so 4", {tour.guests: "4"}]
      - ["Added.", "And we'll be wiped out, eat at 6:30", {dining.time: "6:30"}]
    - - ["How can I help?", "table for two at Izumi at 8", {dining.guests: "two", dining.name: "Izumi", dining.time: "8"}]
      - ["Any excursion? Reef Snorkel leaves at 9 and Rum Trail at 1.", "the boozy one, only me", {tour.name: "Rum Trail", tour.time: "1", tour.guests: "only me"}]
      - ["Done.", "we ate at Giovanni's on night 2, so good", {}]
      - ["Glad to hear.", "you know what, go there again instead", {dining.name: "Giovanni's"}]
      - ["Changed.", "thanks", {}]
- name: reflexology_at_work
  description: office wellbeing slots
  slots:
    - {name: staff_id, description: "employee number"}
    - {name: slot, description: "time", type: time}
    - {name: floor, description: "which floor you'll be treated on", type: integer}
  dialogues:
    - - ["", "I sit on 9 but I'll come down to 3 for it", {floor: "3"}]
      - ["Time?", "standup's at 10, so 10:40", {slot: "10:40"}]
      - ["Staff ID?", "E20455", {staff_id: "E20455"}]
      - ["Booked.", "meeting's landed on it. 2:20 please", {slot: "2:20"}]
    - - ["Employee number?", "my extension is 4471 if that's it? oh no, it's 883012", {staff_id: "883012"}]
      - ["We're on floors 2 and 7.", "higher one", {floor: "7"}]
      - ["12:00?", "fine", {slot: "12:00"}]
      - ["Done.", "is it 20 minutes?", {}]
      - ["Yes.", "lift's broken, so the other floor actually", {floor: "2"}]
- name: santa_grotto
  description: visit Father Christmas
  slots:
    - {name: child_name, description: "who is visiting"}
    - {name: child_age, description: "their age", type: integer}
    - {name: wish, description: "present they've asked for"}
    - {name: date, description: "day of visit", type: date}
    - {name: quiet_session, description: "low-sensory slot", type: boolean}
  dialogues:
    - - ["", "We're away from 20 December so 14 December please, for Poppy", {date: "14 December", child_name: "Poppy"}]
      - ["Age?", "She's 5, her baby brother is 1 but he's just watching", {child_age: "5"}]
      - ["What's on her list?", "She wanted a pony but we've talked her down to roller skates", {wish: "roller skates"}]
      - ["Quiet session?", "The louder the better for her", {quiet_session: "no"}]
      - ["Booked.", "New list today. Microscope", {wish: "Microscope"}]
    - - ["Child's name?", "Eli. he's autistic and can't cope with music and crowds", {child_name: "Eli", quiet_session: "yes"}]
      - ["Those run on 7 December and 15 December.", "later one", {date: "15 December"}]
      - ["Age?", "8", {child_age: "8"}]
      - ["Thanks.", "can Santa mention his dog Biscuit", {}]
      - ["Of course. A wish?", "train set", {wish: "train set"}]
- name: snowmobile_safari
  description: guided sled ride
  slots:
    - {name: sleds, description: "machines", type: integer}
    - {name: riders, description: "people in total", type: integer}
    - {name: hours, description: "length", type: integer}
    - {name: licence, description: "holds a driving licence", type: boolean}
    - {name: day, description: "date", type: date}
  dialogues:
    - - ["", "5 people on 3 sleds, Thursday", {riders: "5", sleds: "3", day: "Thursday"}]
      - ["2 or 4 hours?", "It's minus 25, the short one", {hours: "2"}]
      - ["Do you have a licence?", "Clean for 15 years", {licence: "yes"}]
      - ["Good.", "Nobody wants to be a passenger, so 5 machines", {sleds: "5"}]
      - ["OK.", "We have huskies on Friday, is that the same place?", {}]
    - - ["How many sleds?", "1", {sleds: "1"}]
      - ["Riders?", "2", {riders: "2"}]
      - ["Licence?", "failed my test twice", {licence: "no"}]
      - ["Then the guide will drive you. Which day?", "9 February, 3 hours", {day: "9 February", hours: "3"}]
      - ["Booked.", "make it 10 February sorry", {day: "10 February"}]
- name: prison_visit
  description: book a social visit
  slots:
    - {name: prisoner, description: "person you're visiting"}
    - {name: prisoner_no, description: "their number"}
    - {name: visitor, description: "lead visitor"}
    - {name: first_choice, description: "preferred date", type: date}
    - {name: second_choice, description: "alternative date", type: date}
  dialogues:
    - - ["", "I'm Tracey Boyd and I want to see Darren Boyd, A4471DK", {visitor: "Tracey Boyd", prisoner: "Darren Boyd", prisoner_no: "A4471DK"}]
      - ["Two dates, please.", "His birthday's 11 May. 12 May would do, but 10 May is best", {second_choice: "12 May", first_choice: "10 May"}]
      - ["Thank you.", "I'm working 12 May, change that to 17 May", {second_choice: "17 May"}]
      - ["Changed.", "Can I bring in £20 for the tea bar?", {}]
    - - ["Who are you visiting?", "Marek Novak", {prisoner: "Marek Novak"}]
      - ["Number?", "my last visit ref was 77-KD-21. his number is A9023EF", {prisoner_no: "A9023EF"}]
      - ["Preferred date?", "Saturday", {first_choice: "Saturday"}]
      - ["Sunday as the alternative?", "no buses Sunday. Wednesday", {second_choice: "Wednesday"}]
      - ["Your name?", "Jana Novak. sorry, on my passport Jana Nováková", {visitor: "Jana Nováková"}]
- name: cocktail_masterclass
  description: learn to mix drinks
  slots:
    - {name: spirit, description: "base drink"}
    - {name: group, description: "participants", type: integer}
    - {name: non_drinkers, description: "how many want alcohol-free", type: integer}
    - {name: time, description: "start", type: time}
  dialogues:
    - - ["", "2 not drinking out of 12, starting 4pm", {non_drinkers: "2", group: "12", time: "4pm"}]
      - ["Gin, rum or tequila?", "Never tequila again. The first", {spirit: "Gin"}]
      - ["Lovely.", "Another pregnancy announced! 3 on mocktails", {non_drinkers: "3"}]
      - ["Congratulations to her.", "We've dinner at 7pm, will we be done?", {}]
      - ["By 5:30pm.", "Then start at 5pm instead", {time: "5pm"}]
    - - ["How many in the group?", "6", {group: "6"}]
      - ["Any alcohol-free?", "1", {non_drinkers: "1"}]
      - ["Spirit?", "whisky, he's turning 40", {spirit: "whisky"}]
      - ["7?", "ideal", {time: "7"}]
      - ["Booked.", "the driver's getting a cab now so remove the soft drinks one", {non_drinkers: CLEAR}]
- name: glass_bottom_boat
  description: lagoon viewing trip
  slots:
    - {name: sailing, description: "departure", type: time}
    - {name: tickets, description: "seats", type: integer}
    - {name: snorkel, description: "gets in the water", type: boolean}
    - {name: resort, description: "where to collect you"}
  dialogues:
    - - ["", "4 seats at 9:30, we're at Coral Sands", {tickets: "4", sailing: "9:30", resort: "Coral Sands"}]
      - ["Snorkelling?", "We'll stay dry", {snorkel: "no"}]
      - ["OK.", "The couple from Blue Bay said they saw 3 rays at 2 yesterday", {}]
      - ["Afternoons are good.", "Put us on the 2 then", {sailing: "2"}]
      - ["Done.", "And the kids do want to jump in", {snorkel: "yes"}]
    - - ["How many?", "two", {tickets: "two"}]
      - ["Collect from?", "checking out of Le Palmier tonight, so from Villa Mango", {resort: "Villa Mango"}]
      - ["11 or 3?", "no preference", {sailing: "dontcare"}]
      - ["Right.", "are masks provided?", {}]
      - ["Yes.", "then we'll swim. and 11 please, I've booked a massage for 3", {snorkel: "yes", sailing: "11"}]
- name: registry_office_notice
  description: appointment to register a birth
  slots:
    - {name: baby_dob, description: "when the baby was born", type: date}
    - {name: appt_date, description: "when you come in", type: date}
    - {name: born_at, description: "place of birth"}
    - {name: certificates, description: "copies wanted", type: integer}
  dialogues:
    - - ["", "Could we come on 20 March? She arrived 2 March", {appt_date: "20 March", baby_dob: "2 March"}]
      - ["Where was she born?", "We'd planned on home but ended up at Whittington Hospital", {born_at: "Whittington Hospital"}]
      - ["Certificates are £12.50. How many?", "2", {certificates: "2"}]
      - ["Booked.", "It was just after midnight so technically 3 March", {baby_dob: "3 March"}]
      - ["Amended.", "And 3 copies, one for the passport", {certificates: "3"}]
    - - ["Baby's date of birth?", "due 1 June, born 11 June", {baby_dob: "11 June"}]
      - ["We have 30 June.", "is that inside the 42 days?", {}]
      - ["Yes.", "ok book it", {appt_date: "30 June"}]
      - ["Copies?", "one. he was 9 pounds 4!", {certificates: "one"}]
      - ["Goodness.", "partner can't get that day off, 2 July please", {appt_date: "2 July"}]
- name: overnight_bus_sleeper
  description: sleeper coach berth
  slots:
    - {name: from_city, description: "origin"}
    - {name: to_city, description: "destination"}
    - {name: doj, description: "date of journey", type: date}
    - {name: berth, description: "bunk level", choices: ["lower", "upper"]}
    - {name: pax_age, description: "passenger's age", type: integer}
    - {name: bus_time, description: "departure", type: time}
    - {name: insurance, description: "trip cover", type: boolean}
  dialogues:
    - - ["", "One sleeper for Mangalore from Bangalore on 18 Oct", {to_city: "Mangalore", from_city: "Bangalore", doj: "18 Oct"}]
      - ["Buses at 21:00, 22:15 and 23:30.", "Office gets over at 20:30 only, so last one", {bus_time: "23:30"}]
      - ["Berth?", "I cannot climb", {berth: "lower"}]
      - ["Age?", "61", {pax_age: "61"}]
      - ["Insurance for 15 rupees?", "Not required", {insurance: "no"}]
      - ["Blocked.", "Please change Mangalore to Udupi, brother will pick me there", {to_city: "Udupi"}]
      - ["Done.", "It reaches by 7?", {}]
    - - ["Going to?", "Da Lat", {to_city: "Da Lat"}]
      - ["From?", "we were in Hoi An last week, now Nha Trang", {from_city: "Nha Trang"}]
      - ["Tomorrow at 22:00?", "tomorrow yes, but is there something earlier", {doj: "tomorrow"}]
      - ["19:30.", "that one, top bunk", {bus_time: "19:30", berth: "upper"}]
      - ["Age?", "I'm 190 cm, will I fit? oh and 26", {pax_age: "26"}]
      - ["The lower ones are longer.", "then give me one of those", {berth: "lower"}]
      - ["Changed.", "add the cover too, I've seen the driving", {insurance: "yes"}]
    - - ["", "Cusco to Puno Friday", {from_city: "Cusco", to_city: "Puno", doj: "Friday"}]
      - ["Berth?", "no matter", {berth: "dontcare"}]
      - ["OK.", "my friend took the 21:45 on Monday and said it was freezing and they stopped 4 times, so I'd like to know if the others are any better before I pick", {}]
      - ["The 22:30 is heated and direct.", "book that", {bus_time: "22:30"}]
      - ["Insurance?", "have annual cover already", {insurance: "no"}]
      - ["Done.", "Saturday, not Friday, sorry", {doj: "Saturday"}]
      - ["Saturday at 22:30.", "yes", {}]
