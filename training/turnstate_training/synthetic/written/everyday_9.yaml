# Model-written and model-labelled.
- name: imaging_scan
  description: schedule a scan at an imaging centre
  slots:
    - {name: modality, description: "type of scan", choices: ["MRI", "CT", "X-ray", "ultrasound"]}
    - {name: area, description: "part of the body"}
    - {name: ordering_md, description: "doctor who requested it"}
    - {name: scan_date, description: "exam day", type: date}
    - {name: scan_time, description: "exam time", type: time}
    - {name: metal_implant, description: "has a pacemaker or metal in the body", type: boolean}
    - {name: claustrophobic, description: "anxious in tight spaces", type: boolean}
  dialogues:
    - - ["What has your doctor ordered?", "I had an X-ray already and now Dr. Feeney wants an MRI of my right knee", {modality: "MRI", ordering_md: "Dr. Feeney", area: "right knee"}]
      - ["Any metal in your body?", "Nothing at all", {metal_implant: "no"}]
      - ["Are you okay in enclosed spaces?", "Not really, I panic in elevators", {claustrophobic: "yes"}]
      - ["The open scanner is free on June 6 at 7am or June 10 at 2pm.", "The second option", {scan_date: "June 10", scan_time: "2pm"}]
      - ["It takes about 40 minutes.", "Okay", {}]
    - - ["", "need to book a CAT scan of the chest, any day", {modality: "CT", area: "chest", scan_date: "dontcare"}]
      - ["Was it ordered by Dr. Novak?", "no he's my primary, it was Dr. Abara", {ordering_md: "Dr. Abara"}]
      - ["Any implants?", "got a pacemaker in 2020", {metal_implant: "yes"}]
      - ["We have a late slot at 8:45pm.", "i don't drive after dark", {}]
      - ["10:20am?", "that's better, yes", {scan_time: "10:20am"}]
      - ["Does being in a scanner bother you?", "not a bit", {claustrophobic: "no"}]
    - - ["Radiology bookings.", "Ultrasound on Wednesday please, for my liver.", {modality: "ultrasound", scan_date: "Wednesday", area: "liver"}]
      - ["I have 8:00, 8:40, 11:20 and 3:00. You'll need to fast.", "The very first, then.", {scan_time: "8:00"}]
      - ["Who referred you?", "Dr Singh. Looking at the letter, it says gallbladder, not liver.", {ordering_md: "Dr Singh", area: "gallbladder"}]
      - ["We have two doctors called Singh.", "I don't know which. Leave that blank and I'll find out.", {ordering_md: CLEAR}]
      - ["Thank you.", "And could it be Thursday, same time?", {scan_date: "Thursday"}]
- name: rental_extension
  description: change a car rental that is already under way
  slots:
    - {name: agreement_no, description: "rental agreement number"}
    - {name: new_return_day, description: "revised day to bring it back", type: date}
    - {name: new_return_time, description: "revised hour to bring it back", type: time}
    - {name: return_branch, description: "office it goes back to"}
    - {name: prepay_fuel, description: "buy the tank so it can come back empty", type: boolean}
    - {name: extra_driver, description: "name of a driver to add"}
  dialogues:
    - - ["", "My car's due back Tuesday but I need it until Friday. Agreement RA-559023.", {new_return_day: "Friday", agreement_no: "RA-559023"}]
      - ["Same time, 10am?", "No, 4pm.", {new_return_time: "4pm"}]
      - ["You can prepay the fuel at $3.10 a gallon, which is below the local pump price, and skip the gas station.", "I'll fill it up myself.", {prepay_fuel: "no"}]
      - ["Anything else?", "Add my wife, Carmen Ruiz, as a driver.", {extra_driver: "Carmen Ruiz"}]
      - ["That's $13 a day.", "Never mind, take her off.", {extra_driver: CLEAR}]
    - - ["How can I help?", "picked up in Cairns, can i leave it somewhere further south", {}]
      - ["Townsville has a $90 fee and Mackay a $160 fee.", "the lower fee one", {return_branch: "Townsville"}]
      - ["When?", "9 Oct at 8am", {new_return_day: "9 Oct", new_return_time: "8am"}]
      - ["Prepay the fuel?", "yeah wont have time to stop", {prepay_fuel: "yes"}]
      - ["Agreement number?", "the rego is 482 KLM, agreement is 7730156", {agreement_no: "7730156"}]
      - ["Updated.", "make it 7am, flight's been moved", {new_return_time: "7am"}]
    - - ["Hello.", "This is Piotr, contract C-1184. My colleague Marek Zając will also drive.", {agreement_no: "C-1184", extra_driver: "Marek Zając"}]
      - ["Added. Would you like to extend to Sunday at our weekend rate?", "No, only to Saturday.", {new_return_day: "Saturday"}]
      - ["Which office?", "Any one in the city.", {return_branch: "dontcare"}]
      - ["Fuel prepay?", "No, we bring it full.", {prepay_fuel: "no"}]
      - ["Very good.", "Sorry, not Marek, it will be Ewa Lis.", {extra_driver: "Ewa Lis"}]
- name: painter_quote
  description: get a decorator to visit and quote
  slots:
    - {name: scope, description: "inside or outside work", choices: ["interior", "exterior", "both"]}
    - {name: n_rooms, description: "rooms to paint", type: integer}
    - {name: colour, description: "paint colour"}
    - {name: quote_visit, description: "day we come to measure", type: date}
    - {name: work_start, description: "day painting should begin", type: date}
    - {name: budget, description: "what they want to spend", type: number}
    - {name: strip_wallpaper, description: "old paper has to come off", type: boolean}
  dialogues:
    - - ["What needs painting?", "3 bedrooms. They're magnolia now and I want sage green", {scope: "interior", n_rooms: "3", colour: "sage green"}]
      - ["Is there wallpaper to remove?", "It's all bare plaster and paint", {strip_wallpaper: "no"}]
      - ["When were you thinking?", "Start on 2 June, and come and look on Thursday", {work_start: "2 June", quote_visit: "Thursday"}]
      - ["Do you have a budget?", "Another firm quoted £2400 but I want to spend £1800", {budget: "£1800"}]
      - ["See you on Thursday.", "Could you look on Friday instead", {quote_visit: "Friday"}]
    - - ["", "front and sides of the house need repainting, nothing indoors", {scope: "exterior"}]
      - ["White again?", "no sick of white", {}]
      - ["Cream, slate grey and pale blue are popular.", "middle one", {colour: "slate grey"}]
      - ["We can measure up tomorrow or Saturday.", "tomorrow. start the job whenever suits you", {quote_visit: "tomorrow", work_start: "dontcare"}]
      - ["Great.", "wife hasnt agreed the colour so scrub that", {colour: CLEAR}]
      - ["No problem.", "cheers", {}]
    - - ["Hello, Finch Decorating.", "We've bought a wreck and need it done inside and out. Seven rooms, all covered in woodchip that has to go.", {scope: "both", n_rooms: "Seven", strip_wallpaper: "yes"}]
      - ["We could start on 10 March.", "We don't get the keys until 14 March. Start on 24 March.", {work_start: "24 March"}]
      - ["And visit on 15 March to quote?", "Yes.", {quote_visit: "15 March"}]
      - ["What's the budget?", "£9000. Actually make it six rooms, the bathroom's being tiled.", {budget: "£9000", n_rooms: "six"}]
      - ["Stripping will be a big part of that.", "Then we'll strip it ourselves.", {strip_wallpaper: "no"}]
- name: water_delivery
  description: order bottled water refills
  slots:
    - {name: jugs, description: "full bottles to bring", type: integer}
    - {name: empties, description: "empty bottles to take back", type: integer}
    - {name: drop_day, description: "delivery day", type: date}
  dialogues:
    - - ["", "I have 3 empties and need 5 full ones", {empties: "3", jugs: "5"}]
      - ["We're on your street Tuesday and Friday.", "The first", {drop_day: "Tuesday"}]
      - ["Order 6 and the delivery is free.", "No room for that many", {}]
      - ["Okay, five.", "Found another empty in the garage, so 4 going back", {empties: "4"}]
    - - ["Your usual 4 bottles?", "yes please", {jugs: "4"}]
      - ["Any to collect?", "2", {empties: "2"}]
      - ["Is tomorrow all right?", "office is closed tomorrow, do monday", {drop_day: "monday"}]
      - ["Monday it is.", "heatwave coming, bump the order to 8", {jugs: "8"}]
      - ["Done.", "thx", {}]
    - - ["How can I help?", "Send ten cans, any day this week.", {jugs: "ten", drop_day: "dontcare"}]
      - ["How many empties?", "Six.", {empties: "Six"}]
      - ["Ten full and six empty.", "Sorry, it is the reverse.", {jugs: "Six", empties: "ten"}]
      - ["Corrected.", "Remove the empties count, the watchman may have returned some already.", {empties: CLEAR}]
- name: meeting_hall_hire
  description: rent a room at the community centre
  slots:
    - {name: space, description: "room"}
    - {name: purpose, description: "what it is for"}
    - {name: hire_date, description: "day", type: date}
    - {name: doors_open, description: "booking starts", type: time}
    - {name: doors_close, description: "booking ends", type: time}
    - {name: attendance, description: "expected numbers", type: integer}
    - {name: kitchen, description: "use of the kitchen", type: boolean}
    - {name: alcohol, description: "alcohol will be served", type: boolean}
  dialogues:
    - - ["What's the occasion?", "A baby shower on 19 April for 25", {purpose: "baby shower", hire_date: "19 April", attendance: "25"}]
      - ["The Main Hall holds 150, the Garden Room 40 and the Studio 15.", "The one for 40", {space: "Garden Room"}]
      - ["What hours?", "Finishing at 5, from 1", {doors_close: "5", doors_open: "1"}]
      - ["Will you need the kitchen, and will there be alcohol?", "We'll need the oven, but it's only tea and juice", {kitchen: "yes", alcohol: "no"}]
      - ["That's £72.", "We'll need time to decorate, so from 12", {doors_open: "12"}]
    - - ["", "Main Hall for a quiz night on Friday, 7pm to 11pm, with a beer and wine bar", {space: "Main Hall", purpose: "quiz night", hire_date: "Friday", doors_open: "7pm", doors_close: "11pm", alcohol: "yes"}]
      - ["We have to lock up by 10:30pm.", "OK we'll finish then", {doors_close: "10:30pm"}]
      - ["How many?", "Last year we had 60, expecting 80", {attendance: "80"}]
      - ["The kitchen is £15.", "It's only crisps so no", {kitchen: "no"}]
      - ["A bar needs a £21 licence.", "Too much faff, we'll make it a dry night", {alcohol: "no"}]
      - ["Noted.", "Thanks", {}]
    - - ["Hello, community centre.", "need a room for our book club, any room, 9 people", {purpose: "book club", space: "dontcare", attendance: "9"}]
      - ["Monday at 6 is free.", "most of us cant do that", {}]
      - ["Wednesday at 7:30?", "yes, til 9:30", {hire_date: "Wednesday", doors_open: "7:30", doors_close: "9:30"}]
      - ["There's a drumming group next door that night.", "oh no. drop wednesday, keep the times", {hire_date: CLEAR}]
      - ["Thursday is quiet.", "go with that", {hire_date: "Thursday"}]
- name: chiropractor
  description: chiropractic adjustments
  slots:
    - {name: pt, description: "patient name"}
    - {name: chief_complaint, description: "main problem"}
    - {name: accident, description: "caused by a road accident", type: boolean}
    - {name: onset, description: "when the problem began", type: date}
    - {name: appt_d, description: "visit date", type: date}
    - {name: appt_t, description: "visit time", type: time}
    - {name: pkg, description: "visits purchased", choices: ["single visit", "six pack", "monthly plan"]}
  dialogues:
    - - ["What's going on?", "I've had neck pain since March 3 when I got rear-ended. Can I come in March 7?", {chief_complaint: "neck pain", onset: "March 3", accident: "yes", appt_d: "March 7"}]
      - ["We have 8:15 or 4:45.", "After work, so the second", {appt_t: "4:45"}]
      - ["Most patients start with the monthly plan.", "I'll just do the one visit for now", {pkg: "single visit"}]
      - ["Name?", "Brianna Kowalczyk", {pt: "Brianna Kowalczyk"}]
      - ["Thanks, Brianna.", "The crash was March 2, actually. I just checked the report", {onset: "March 2"}]
    - - ["", "sciatica again. this is Walt Jenner", {chief_complaint: "sciatica", pt: "Walt Jenner"}]
      - ["Was it from a car accident?", "no, lifting a cooler on sunday", {accident: "no", onset: "sunday"}]
      - ["Today at 2?", "cant get a ride today", {}]
      - ["When can you come?", "tomorrow, any time", {appt_d: "tomorrow", appt_t: "dontcare"}]
      - ["A single visit is $65, or six are $300.", "ill take the six", {pkg: "six pack"}]
    - - ["Hello, Spine Works.", "I'm Helen, calling for my husband Arthur Bell. He has a stiff back.", {pt: "Arthur Bell", chief_complaint: "stiff back"}]
      - ["Any vehicle collision involved?", "Goodness, no, just old age.", {accident: "no"}]
      - ["I can offer Tuesday at 11.", "He'll be there.", {appt_d: "Tuesday", appt_t: "11"}]
      - ["Would he like the monthly plan?", "How much is it?", {}]
      - ["$149 for unlimited visits.", "Yes, put him on it.", {pkg: "monthly plan"}]
      - ["Done.", "He's shouting that he hasn't agreed to any plan. Leave that undecided.", {pkg: CLEAR}]
- name: theme_park
  description: theme park day tickets
  slots:
    - {name: park_date, description: "day of visit", type: date}
    - {name: over_12s, description: "guests aged 12 and up", type: integer}
    - {name: under_12s, description: "guests younger than 12", type: integer}
    - {name: fast_pass, description: "queue-jump wristbands", type: boolean}
    - {name: car_park, description: "parking option", choices: ["none", "standard", "premium"]}
    - {name: promo, description: "offer code"}
    - {name: send_to, description: "email for the e-tickets", type: email}
  dialogues:
    - - ["", "2 adults and 3 little kids for 30 July", {over_12s: "2", under_12s: "3", park_date: "30 July"}]
      - ["Queues reach 90 minutes in the summer holidays, so many families add Fast Pass at £35 a head. Would you like it?", "Not at that price", {fast_pass: "no"}]
      - ["Standard parking is £10, or premium by the gate is £20.", "By the gate, we've a pushchair", {car_park: "premium"}]
      - ["Any code?", "CEREAL241, and send them to the.dohertys@home.example", {promo: "CEREAL241", send_to: "the.dohertys@home.example"}]
      - ["That code isn't valid in July. It works from 2 September.", "We can't go then. Remove the code", {promo: CLEAR}]
    - - ["How many tickets?", "four, we're all 19", {over_12s: "four"}]
      - ["Saturday is £54 and Tuesday is £36.", "cheaper day", {park_date: "Tuesday"}]
      - ["Parking?", "we're getting the bus", {car_park: "none"}]
      - ["Fast Pass?", "yes we're not standing in lines", {fast_pass: "yes"}]
      - ["Email?", "zk2006@mail.example. oh and one more mate so five", {send_to: "zk2006@mail.example", over_12s: "five"}]
    - - ["Welcome!", "I'm taking my 2 grandsons, who are 7 and 9. Only 1 adult.", {under_12s: "2", over_12s: "1"}]
      - ["Which day?", "It doesn't matter, they're with me all summer.", {park_date: "dontcare"}]
      - ["Would you like premium parking?", "The ordinary car park will do.", {car_park: "standard"}]
      - ["And Fast Pass?", "What does it do?", {}]
      - ["It lets you skip the queues.", "They can learn some patience.", {fast_pass: "no"}]
      - ["Fair enough.", "Put us down for 12 August, on reflection.", {park_date: "12 August"}]
- name: test_drive
  description: arrange a test drive at a dealership
  slots:
    - {name: model, description: "car to try"}
    - {name: fuel, description: "powertrain", choices: ["petrol", "diesel", "hybrid", "electric"]}
    - {name: dealer, description: "showroom"}
    - {name: drive_date, description: "day", type: date}
    - {name: drive_time, description: "time", type: time}
    - {name: part_exchange, description: "has a car to trade in", type: boolean}
    - {name: current_car, description: "what they drive now"}
    - {name: marketing_ok, description: "agrees to receive offers", type: boolean}
  dialogues:
    - - ["Which car are you interested in?", "I've got a Golf to trade in and I'd like to try the Kona", {current_car: "Golf", part_exchange: "yes", model: "Kona"}]
      - ["Petrol, hybrid or electric?", "The one that runs purely on battery", {fuel: "electric"}]
      - ["Guildford has one on Saturday at 10.", "Guildford on Saturday yes, but 2pm", {dealer: "Guildford", drive_date: "Saturday", drive_time: "2pm"}]
      - ["May we send you offers?", "I get enough emails", {marketing_ok: "no"}]
      - ["You're booked.", "My son wants the Golf, so no trade-in after all", {part_exchange: "no"}]
    - - ["", "what 7 seaters do you have", {}]
      - ["The Sorento, the Carnival and the EV9.", "first one, in diesel", {model: "Sorento", fuel: "diesel"}]
      - ["Which showroom?", "any of them", {dealer: "dontcare"}]
      - ["Anything to trade in?", "no we're keeping our Mazda 3", {part_exchange: "no", current_car: "Mazda 3"}]
      - ["Does tomorrow suit?", "nah, next Sunday at 11", {drive_date: "next Sunday", drive_time: "11"}]
      - ["Can we keep you posted on deals?", "sure", {marketing_ok: "yes"}]
    - - ["Hello.", "I'd like to drive the Yaris at your Leicester branch on 8 February.", {model: "Yaris", dealer: "Leicester", drive_date: "8 February"}]
      - ["We also have a Corolla on offer.", "Too big for my garage.", {}]
      - ["Any engine preference?", "None at all.", {fuel: "dontcare"}]
      - ["9:30, 12:00 or 16:30?", "The last.", {drive_time: "16:30"}]
      - ["It will be getting dark by then.", "Good point, the midday one.", {drive_time: "12:00"}]
- name: daycare_tour
  description: enquire about a childcare place and book a visit
  slots:
    - {name: childFirstName, description: "the child"}
    - {name: ageMonths, description: "child's age in months", type: integer}
    - {name: daysPerWeek, description: "days of care needed", type: integer}
    - {name: careStart, description: "when care should begin", type: date}
    - {name: tourDay, description: "day of the look-around", type: date}
    - {name: dropOffTime, description: "morning arrival", type: time}
    - {name: pickUpTime, description: "afternoon collection", type: time}
    - {name: sibling, description: "a brother or sister already attends", type: boolean}
  dialogues:
    - - ["Tell me about your little one.", "Poppy is 10 months and we need 3 days a week from 6 January", {childFirstName: "Poppy", ageMonths: "10", daysPerWeek: "3", careStart: "6 January"}]
      - ["What hours?", "Pick up at 5:30, drop off at 8", {pickUpTime: "5:30", dropOffTime: "8"}]
      - ["Any siblings with us?", "She's our first", {sibling: "no"}]
      - ["We do tours on Tuesday and Thursday.", "The latter", {tourDay: "Thursday"}]
      - ["See you then.", "Work's just agreed my hours, so it's 4 days, collecting at 4:45", {daysPerWeek: "4", pickUpTime: "4:45"}]
    - - ["", "Leo is in your preschool room and we'd like a spot for his brother Max", {sibling: "yes", childFirstName: "Max"}]
      - ["How old is Max?", "18 months", {ageMonths: "18"}]
      - ["We have an opening from August 1.", "that's too soon, we have a nanny through the summer", {}]
      - ["The next is September 15.", "perfect, five days", {careStart: "September 15", daysPerWeek: "five"}]
      - ["When would you like to see the toddler room?", "any day, I'm there every morning anyway", {tourDay: "dontcare"}]
    - - ["Hello, Little Oaks.", "Can I visit on 3 May? My son Kian would start 1 July.", {tourDay: "3 May", childFirstName: "Kian", careStart: "1 July"}]
      - ["We open at 7:00. Would you drop off then?", "Not so early, 8:45.", {dropOffTime: "8:45"}]
      - ["Does he have family here?", "Only a cousin, no brothers or sisters.", {sibling: "no"}]
      - ["How many days?", "2", {daysPerWeek: "2"}]
      - ["Thank you.", "My job start may be delayed, so clear the July date.", {careStart: CLEAR}]
      - ["That's done.", "Thanks for understanding.", {}]
- name: carpet_cleaning
  description: professional carpet and upholstery cleaning
  slots:
    - {name: room_count, description: "carpeted rooms", type: integer}
    - {name: stain, description: "what was spilled"}
    - {name: stairs, description: "staircase included", type: boolean}
    - {name: stain_guard, description: "protective treatment afterwards", type: boolean}
    - {name: service_date, description: "day of the clean", type: date}
    - {name: arrival, description: "time of day", choices: ["morning", "midday", "late afternoon"]}
    - {name: suburb, description: "area"}
  dialogues:
    - - ["How many rooms?", "4, and there's red wine in the lounge", {room_count: "4", stain: "red wine"}]
      - ["Stairs as well?", "It's single storey", {stairs: "no"}]
      - ["Which suburb?", "Coburg", {suburb: "Coburg"}]
      - ["We're there on Monday morning or Wednesday late afternoon.", "The second", {service_date: "Wednesday", arrival: "late afternoon"}]
      - ["Stain guard is $20 a room.", "We're only renting, so don't bother", {stain_guard: "no"}]
    - - ["", "two rooms plus the staircase in Didsbury on 11 Nov, first thing", {room_count: "two", stairs: "yes", suburb: "Didsbury", service_date: "11 Nov", arrival: "morning"}]
      - ["Any stains? Coffee and mud are the usual ones.", "neither, its nail polish", {stain: "nail polish"}]
      - ["We have a five room special for £99.", "only have the two", {}]
      - ["Would you like protector applied?", "yes with 3 kids we need it", {stain_guard: "yes"}]
      - ["Booked.", "can you come about 12 noon rather than early", {arrival: "midday"}]
      - ["Yes.", "great ta", {}]
    - - ["Hi, FreshPile.", "The inspection's on Friday so I need three rooms done on Thursday.", {room_count: "three", service_date: "Thursday"}]
      - ["What time?", "The place is empty, so whenever.", {arrival: "dontcare"}]
      - ["Any marks?", "Some ink.", {stain: "ink"}]
      - ["Ink is a $30 extra.", "Take that off the order, I'll have a go at it myself.", {stain: CLEAR}]
      - ["Shall we do the stairs?", "They're timber, no.", {stairs: "no"}]
- name: hostel_bed
  description: book beds in a hostel
  slots:
    - {name: dorm, description: "room kind", choices: ["mixed dorm", "female dorm", "private room"]}
    - {name: beds, description: "beds needed", type: integer}
    - {name: first_night, description: "arrival date", type: date}
    - {name: num_nights, description: "nights", type: integer}
    - {name: bunk, description: "bunk preference", choices: ["top", "bottom"]}
    - {name: towel, description: "towel rental", type: boolean}
    - {name: eta, description: "expected arrival time", type: time}
  dialogues:
    - - ["", "1 bed for 4 nights from 12 March, women only room pls", {beds: "1", num_nights: "4", first_night: "12 March", dorm: "female dorm"}]
      - ["There's a top bunk by the window.", "i hate ladders, a low one please", {bunk: "bottom"}]
      - ["Towels are €2.", "got my own", {towel: "no"}]
      - ["When will you get here?", "bus arrives 21:00 so about 21:30", {eta: "21:30"}]
      - ["See you then!", "can i add a night, 5 total", {num_nights: "5"}]
    - - ["Hey, what do you need?", "Three beds tonight", {beds: "Three", first_night: "tonight"}]
      - ["A private room is €84, or the mixed dorm is €19 each.", "The cheaper way", {dorm: "mixed dorm"}]
      - ["Top or bottom?", "We don't care", {bunk: "dontcare"}]
      - ["How long are you staying?", "Two nights, and we all need towels", {num_nights: "Two", towel: "yes"}]
      - ["There's a stag group in that dorm, just so you know.", "Oh no. We'll pay for our own room", {dorm: "private room"}]
      - ["Wise choice.", "Haha thanks", {}]
    - - ["Hello!", "We are couple, we want room only for us, 2 beds, on Saturday", {dorm: "private room", beds: "2", first_night: "Saturday"}]
      - ["Stay 7 nights and get 15% off.", "No no, only 3", {num_nights: "3"}]
      - ["Check-in is from 14:00. Is that when you'll arrive?", "Later, 18:00", {eta: "18:00"}]
      - ["Towels?", "No thank you", {towel: "no"}]
      - ["All set.", "There is train strike, we don't know the hour now. Please delete it", {eta: CLEAR}]
