# Model-written and model-labelled.
- name: parking_fine_appeal
  description: contest a penalty notice
  slots:
    - {name: pcn, description: "notice number"}
    - {name: issued, description: "date of the ticket", type: date}
    - {name: grounds, description: "basis of the appeal", choices: ["paid already", "unclear signs", "breakdown", "not my vehicle", "medical"]}
    - {name: evidence, description: "has proof to send", type: boolean}
    - {name: car_park, description: "where the vehicle was"}
  dialogues:
    - - ["", "I got a £70 ticket in Castle Square but the engine had died and I was waiting for the AA", {car_park: "Castle Square", grounds: "breakdown"}]
      - ["Do you have any evidence?", "The patrolman gave me a report", {evidence: "yes"}]
      - ["Ticket date?", "It says pay by 28 March. It was issued 14 March.", {issued: "14 March"}]
      - ["And the number?", "WK40981123", {pcn: "WK40981123"}]
    - - ["Why are you appealing?", "sold that car in January, nothing to do with me", {grounds: "not my vehicle"}]
      - ["Can you show a bill of sale?", "it was cash and a handshake", {evidence: "no"}]
      - ["Notice number?", "ZP-66120", {pcn: "ZP-66120"}]
      - ["We'll check with the licensing agency.", "ive never even been to Stockport", {}]
    - - ["", "The board was completely hidden by a hedge, how was anyone meant to know?", {grounds: "unclear signs"}]
      - ["Where was this?", "Outside the library on Grove Road. I normally use the Asda one.", {car_park: "Grove Road"}]
      - ["When?", "last Wednesday", {issued: "last Wednesday"}]
      - ["Photos would help.", "How many would you want, if I went back?", {}]
    - - ["Appeals.", "I put £3 in the machine on 2 July and still got fined. I've kept the slip.", {grounds: "paid already", issued: "2 July", evidence: "yes"}]
      - ["Which car park?", "Market Hall", {car_park: "Market Hall"}]
      - ["We'll reply in 28 days.", "Fine.", {}]
- name: wire_transfer_abroad
  description: send money to another country
  slots:
    - {name: beneficiaryName, description: "person receiving it"}
    - {name: toCountry, description: "where their bank is"}
    - {name: sendAmount, description: "sum to send", type: number}
    - {name: feesPaidBy, description: "who bears the charges", choices: ["sender", "recipient", "shared"]}
    - {name: sentBefore, description: "has paid this person previously", type: boolean}
    - {name: express, description: "same-day service", type: boolean}
  dialogues:
    - - ["", "I want to send $800 to my aunt Corazon Reyes in the Philippines", {sendAmount: "$800", beneficiaryName: "Corazon Reyes", toCountry: "Philippines"}]
      - ["Have you sent to her before?", "Every Christmas", {sentBefore: "yes"}]
      - ["Who should pay the $18 fee?", "I'll cover it, she needs the full amount", {feesPaidBy: "sender"}]
      - ["Express is $12 more.", "A few days won't hurt", {express: "no"}]
    - - ["Who's the money for?", "My cousin Emeka gave me the details. It goes to Ngozi Eze.", {beneficiaryName: "Ngozi Eze"}]
      - ["Which country?", "She's from Nigeria but her account is in Ghana.", {toCountry: "Ghana"}]
      - ["Amount?", "Is the daily limit still 5000?", {}]
      - ["It is.", "Then 1200, and it must arrive today.", {sendAmount: "1200", express: "yes"}]
      - ["Is she a new payee?", "Yes, brand new.", {sentBefore: "no"}]
    - - ["", "paying a supplier in Poland, 3,400, we agreed to go halves on the bank charges", {toCountry: "Poland", sendAmount: "3,400", feesPaidBy: "shared"}]
      - ["Name on the account?", "Marek Wójcik", {beneficiaryName: "Marek Wójcik"}]
      - ["The rate today is 5.02.", "was 5.10 last week, typical", {}]
      - ["Go ahead?", "yes but it's 3,450, I misread the invoice", {sendAmount: "3,450"}]
- name: sick_day_line
  description: phone in an absence
  slots:
    - {name: staff_name, description: "who is off"}
    - {name: illness, description: "what is wrong"}
    - {name: expect_back, description: "planned return", type: date}
    - {name: seen_gp, description: "has consulted a doctor", type: boolean}
    - {name: wfh, description: "will work from home meanwhile", type: boolean}
  dialogues:
    - - ["", "Hi it's Connor Walsh, I've got a migraine and can't come in", {staff_name: "Connor Walsh", illness: "migraine"}]
      - ["Will you work from home?", "I can't even look at a screen", {wfh: "no"}]
      - ["When do you expect to be back?", "It started Sunday. Hopefully Wednesday.", {expect_back: "Wednesday"}]
      - ["Get well soon.", "Can you tell Lisa I'll miss the 10 o'clock", {}]
    - - ["Absence line.", "This is Anil's wife, Kavita. Anil Rao is having fever since two days.", {staff_name: "Anil Rao", illness: "fever"}]
      - ["Has he seen a doctor?", "We went to the clinic this morning itself.", {seen_gp: "yes"}]
      - ["Should I put him back on Thursday?", "Doctor has advised longer. Monday.", {expect_back: "Monday"}]
      - ["Noted.", "Our son had a cough last week, maybe from him only.", {}]
    - - ["", "thought it was a cold but its covid. feel ok so ill log on from my kitchen", {illness: "covid", wfh: "yes"}]
      - ["Name?", "Zara Malik", {staff_name: "Zara Malik"}]
      - ["Have you spoken to a doctor?", "just did a home test", {seen_gp: "no"}]
      - ["Back in the office when?", "friday", {expect_back: "friday"}]
      - ["Okay.", "actually dont put a date, depends when i test negative", {expect_back: CLEAR}]
- name: number_porting
  description: move a phone number to this network
  slots:
    - {name: keep_no, description: "number being brought over", type: phone}
    - {name: temp_no, description: "temporary number on the new SIM", type: phone}
    - {name: pac, description: "switching code"}
    - {name: switch_day, description: "day of the move", type: date}
  dialogues:
    - - ["", "The new SIM came with 07700 900555 and I want my own 07700 900128 on it", {temp_no: "07700 900555", keep_no: "07700 900128"}]
      - ["Do you have your code?", "I texted 65075 and got QRT448812", {pac: "QRT448812"}]
      - ["When shall we switch?", "The code runs out on 30 April. Do it on 16 April.", {switch_day: "16 April"}]
      - ["Booked.", "Ta", {}]
    - - ["What's the temporary number we gave you?", "0491 570 156", {temp_no: "0491 570 156"}]
      - ["And the one you're keeping?", "I'm ringing off my wife's, 0491 570 110, so not this one. It's 0491 570 313.", {keep_no: "0491 570 313"}]
      - ["We can do it tomorrow.", "I'm on call tomorrow, can't risk it", {}]
      - ["Thursday or Friday?", "Latter", {switch_day: "Friday"}]
    - - ["", "code is HJK102938, switch whenever you like", {pac: "HJK102938", switch_day: "dontcare"}]
      - ["Which number are you keeping?", "07700 900644", {keep_no: "07700 900644"}]
      - ["Thanks.", "sorry 07700 900646", {keep_no: "07700 900646"}]
      - ["Corrected.", "if it goes wrong do i ring 0333 555 0100?", {}]
- name: flat_pack_spares
  description: request missing furniture parts
  slots:
    - {name: furniture, description: "product being built"}
    - {name: part, description: "piece needed"}
    - {name: count, description: "how many of that piece", type: integer}
    - {name: have_manual, description: "has the instructions", type: boolean}
    - {name: fulfil, description: "how they get the parts", choices: ["post", "collect"]}
  dialogues:
    - - ["", "I'm on step 14 of the wardrobe and I'm short of 2 hinges", {furniture: "wardrobe", count: "2", part: "hinges"}]
      - ["Sorry! Post or collect?", "The store's an hour away, so send them", {fulfil: "post"}]
      - ["Do you have the manual?", "It's open in front of me", {have_manual: "yes"}]
      - ["They'll be with you in 3 days.", "OK", {}]
    - - ["Which product?", "the desk went together fine, it's the bunk bed", {furniture: "bunk bed"}]
      - ["What's missing?", "slats. should be 28, I have 24, so 4", {part: "slats", count: "4"}]
      - ["Is there a part number in the booklet?", "there was no booklet in the box either", {have_manual: "no"}]
      - ["I can post the slats by Friday.", "I'd rather swing by and grab them tonight", {fulfil: "collect"}]
    - - ["", "Do you sell shelf pins separately? It's for a bookcase I bought 9 years ago.", {part: "shelf pins", furniture: "bookcase"}]
      - ["They're free. How many?", "eight", {count: "eight"}]
      - ["They come in bags of 12.", "I'll have a whole bag then", {count: "12"}]
      - ["Post or collect?", "Whichever's easier for you", {fulfil: "dontcare"}]
- name: birth_certificate_copy
  description: order a copy from the register office
  slots:
    - {name: subject, description: "whose birth it records"}
    - {name: applicant, description: "who is ordering"}
    - {name: born_in, description: "town of birth"}
    - {name: birth_year, description: "year", type: integer}
    - {name: copies, description: "number wanted", type: integer}
    - {name: priority, description: "next-day service", type: boolean}
  dialogues:
    - - ["", "I need my daughter's birth certificate for school. She's Isla Munro and I'm Fiona Munro.", {subject: "Isla Munro", applicant: "Fiona Munro"}]
      - ["Where and when was she born?", "We lived in Elgin but she was born in Inverness, 2019", {born_in: "Inverness", birth_year: "2019"}]
      - ["How many copies?", "two", {copies: "two"}]
      - ["Priority is £38.50.", "Term's not for ages, ordinary will do", {priority: "no"}]
    - - ["Your name, please?", "Victor Adeleke", {applicant: "Victor Adeleke"}]
      - ["Is it your own certificate?", "It is.", {subject: "Victor Adeleke"}]
      - ["Year of birth?", "I lost the original in 2008. Born 1975.", {birth_year: "1975"}]
      - ["Place?", "Luton. I need it tomorrow, whatever it costs.", {born_in: "Luton", priority: "yes"}]
      - ["Copies?", "1", {copies: "1"}]
    - - ["", "I've got 3 children but only need the youngest's, Theo Park", {subject: "Theo Park"}]
      - ["How many copies?", "are they £12.50 each?", {}]
      - ["Yes.", "2 then. he was born 2022 in Oxford", {copies: "2", birth_year: "2022", born_in: "Oxford"}]
      - ["Thank you.", "wait 2021, he's a December baby", {birth_year: "2021"}]
- name: food_app_late_order
  description: help with a takeaway delivery
  slots:
    - {name: restaurant, description: "where the food is from"}
    - {name: promised, description: "delivery time the app gave", type: time}
    - {name: cancel, description: "wants to cancel the order", type: boolean}
  dialogues:
    - - ["", "ordered from Bombay Spice at 6:50, meant to be here 7:30, nothing", {restaurant: "Bombay Spice", promised: "7:30"}]
      - ["The rider is 10 minutes away. Would you like to cancel?", "ive waited this long, ill hang on", {cancel: "no"}]
      - ["I've added £5 credit.", "thanks", {}]
      - ["Sorry, the rider now says 40 minutes.", "right forget it, im making toast", {cancel: "yes"}]
    - - ["Which order is this about?", "Luigi's. Should've gone with Five Guys.", {restaurant: "Luigi's"}]
      - ["When was it due?", "12:45, and my break ends at 1:30", {promised: "12:45"}]
      - ["I can cancel it for you.", "Would I get the tip back too?", {}]
      - ["Yes, all of it.", "Do it.", {cancel: "yes"}]
    - - ["", "It's 9pm, where's my food? Don't cancel it, I just want to know.", {cancel: "no"}]
      - ["Is it the Pho House order, due at 8:20?", "Yes", {restaurant: "Pho House", promised: "8:20"}]
      - ["It's just left the kitchen.", "Okay, I'll watch for him.", {}]
- name: tenant_repair_line
  description: housing association repairs
  slots:
    - {name: defect, description: "what needs fixing"}
    - {name: room, description: "where in the home", choices: ["kitchen", "bathroom", "bedroom", "living room", "hallway"]}
    - {name: reported_before, description: "has been raised already", type: boolean}
    - {name: key_access, description: "may enter with the office key when tenant is out", type: boolean}
    - {name: slot_day, description: "repair appointment", type: date}
  dialogues:
    - - ["", "Can someone come about black mould above the shower?", {defect: "black mould", room: "bathroom"}]
      - ["Have you reported it before?", "Twice, in October and again on 5 December", {reported_before: "yes"}]
      - ["I'm sorry. We can come on 16 January.", "OK", {slot_day: "16 January"}]
      - ["May we use our key if you're out?", "I don't want anyone in without me there", {key_access: "no"}]
    - - ["What's the problem?", "dripping tap, the one next to the cooker. i can hear it from the bedroom", {defect: "dripping tap", room: "kitchen"}]
      - ["Is this a new report?", "yes only started last night", {reported_before: "no"}]
      - ["Tuesday, Wednesday or Thursday?", "middle", {slot_day: "Wednesday"}]
      - ["Booked.", "ill be at work so let yourselves in", {key_access: "yes"}]
    - - ["", "I've been a tenant for 17 years and never made a fuss. The man who came on Monday about the gutters was very nice, but he said I had to ring you separately about the broken window.", {defect: "broken window"}]
      - ["Which room?", "Where I sleep.", {room: "bedroom"}]
      - ["Would Friday suit?", "Let me ask my daughter, she likes to be here.", {}]
      - ["Of course.", "She says Friday's fine.", {slot_day: "Friday"}]
- name: loyalty_points_claim
  description: add missing points to a rewards card
  slots:
    - {name: card_no, description: "rewards card number"}
    - {name: shop_date, description: "when they shopped", type: date}
    - {name: spend, description: "receipt total", type: number}
    - {name: channel, description: "how they bought", choices: ["in store", "online", "fuel station"]}
    - {name: marketing, description: "agrees to receive offers", type: boolean}
  dialogues:
    - - ["", "I've got 2,300 points but Saturday's shop isn't showing", {shop_date: "Saturday"}]
      - ["Where did you shop?", "At the till, I forgot my card", {channel: "in store"}]
      - ["How much did you spend?", "£86.12", {spend: "£86.12"}]
      - ["Added. Can we email you offers?", "My inbox is bad enough", {marketing: "no"}]
    - - ["Card number?", "6340 0912 7788", {card_no: "6340 0912 7788"}]
      - ["What's missing?", "filled up the car on 3 Nov, 52 litres, 78.40", {channel: "fuel station", shop_date: "3 Nov", spend: "78.40"}]
      - ["That's 78 points.", "do they expire on 31 Dec?", {}]
      - ["No.", "good. and sign me up for the coupons", {marketing: "yes"}]
    - - ["", "The offer email said triple points over $50, and I spent $64 on your website", {spend: "$64", channel: "online"}]
      - ["When was that?", "It was delivered Tuesday but I ordered Sunday", {shop_date: "Sunday"}]
      - ["And your card?", "R-1029384", {card_no: "R-1029384"}]
      - ["Fixed.", "Great, thank you", {}]
- name: domain_hosting_support
  description: web host help desk
  slots:
    - {name: site, description: "domain concerned"}
    - {name: renew_years, description: "years to renew for", type: integer}
    - {name: auto_renew, description: "renew automatically in future", type: boolean}
    - {name: privacy, description: "hide owner details from public lookup", type: boolean}
    - {name: contact, description: "address for notices", type: email}
  dialogues:
    - - ["", "I've had petalworks.example for 6 years and want to renew for 2 more", {site: "petalworks.example", renew_years: "2"}]
      - ["Turn on auto-renew?", "I like to decide each time", {auto_renew: "no"}]
      - ["Privacy protection?", "Yes, I don't want my home address out there", {privacy: "yes"}]
      - ["That's $38.", "Fine", {}]
    - - ["Which domain?", "let oldshop.example lapse. the one i care about is newshop.example", {site: "newshop.example"}]
      - ["1, 3 or 5 years?", "shortest", {renew_years: "1"}]
      - ["Notices go to admin@oldshop.example.", "that wont exist soon, use mo@newshop.example", {contact: "mo@newshop.example"}]
      - ["Updated.", "and set it to roll over by itself, i always forget", {auto_renew: "yes"}]
    - - ["", "Got a mail from billing@h0st.example saying I owe 10 years up front. Is that you?", {}]
      - ["No, please ignore it. Your domain kumarlaw.example is due next month. Renew it now?", "Yes, for three years.", {site: "kumarlaw.example", renew_years: "three"}]
      - ["Add privacy for $9?", "We're a law firm, we want to be found.", {privacy: "no"}]
      - ["Done.", "Would five have been cheaper per year? Never mind, leave it.", {}]
- name: roadside_assistance
  description: breakdown call centre
  slots:
    - {name: stuck_at, description: "where the vehicle is"}
    - {name: tow_to, description: "where to take it"}
    - {name: issue, description: "what has gone wrong", choices: ["flat tyre", "battery", "out of fuel", "locked out", "overheating"]}
    - {name: occupants, description: "people with the vehicle", type: integer}
    - {name: safe, description: "they are somewhere safe", type: boolean}
    - {name: spare, description: "carries a spare wheel", type: boolean}
  dialogues:
    - - ["", "I've run over a nail and I'm at Toddington services", {issue: "flat tyre", stuck_at: "Toddington services"}]
      - ["Are you somewhere safe?", "Sat in the café", {safe: "yes"}]
      - ["Do you have a spare?", "Just one of those foam cans", {spare: "no"}]
      - ["How many of you?", "3. We were meeting 6 others in Leicester.", {occupants: "3"}]
      - ["Where should we tow it?", "Bedford", {tow_to: "Bedford"}]
    - - ["What's happened?", "steam pouring out of the hood and the needle's in the red", {issue: "overheating"}]
      - ["Are you safe?", "we're stopped in a live lane with trucks flying by", {safe: "no"}]
      - ["Get behind the barrier and call 911. Where are you?", "ok. Route 9. need it taken to Gino's Auto", {stuck_at: "Route 9", tow_to: "Gino's Auto"}]
      - ["How many people?", "two", {occupants: "two"}]
    - - ["", "Left the lights on all night and now it just clicks", {issue: "battery"}]
      - ["Where's the car?", "I'm supposed to be in Hove by 9. It's on Preston Drove.", {stuck_at: "Preston Drove"}]
      - ["About 45 minutes.", "It's only 2 years old, you'd think it would beep at you.", {}]
      - ["Anyone with you?", "just me", {occupants: "just me"}]
    - - ["Rescue line.", "I can see my keys on the seat and the doors have shut themselves", {issue: "locked out"}]
      - ["Location?", "Bunnings Alexandria", {stuck_at: "Bunnings Alexandria"}]
      - ["On our way.", "Spare key's in Wollongong, fat lot of good", {}]
- name: training_enrolment_desk
  description: HR desk, mandatory staff courses
  slots:
    - {name: course, description: "training needed"}
    - {name: mode, description: "delivery", choices: ["classroom", "online"]}
    - {name: session, description: "date booked", type: date}
    - {name: first_time, description: "has never done this course", type: boolean}
  dialogues:
    - - ["", "My fire safety is up to date, but can I book first aid? I did it three years ago.", {course: "first aid", first_time: "no"}]
      - ["We have 4 March online or 11 March in the classroom.", "The in-person one", {session: "11 March", mode: "classroom"}]
      - ["You're booked.", "My certificate runs out 31 March so that's just in time", {}]
      - ["Anything else?", "No thanks", {}]
    - - ["Which course?", "manual handling", {course: "manual handling"}]
      - ["Have you done it before?", "its all new to me", {first_time: "yes"}]
      - ["Classroom on Tuesday?", "cant get to head office. ill do it from my laptop", {mode: "online"}]
      - ["Any day you prefer?", "nah", {session: "dontcare"}]
- name: water_bill_meter_option
  description: switch to metered water billing
  slots:
    - {name: household, description: "people living there", type: integer}
    - {name: home_type, description: "kind of property", choices: ["flat", "terraced", "semi", "detached"]}
    - {name: garden_hose, description: "waters a garden", type: boolean}
    - {name: owner, description: "owns the property", type: boolean}
  dialogues:
    - - ["", "I pay £58 a month and there are only 2 of us. Would a meter be cheaper?", {household: "2"}]
      - ["Probably. What kind of home?", "Fourth floor of a block", {home_type: "flat"}]
      - ["Do you water a garden?", "Haven't even got a window box", {garden_hose: "no"}]
      - ["Do you own it?", "We rent", {owner: "no"}]
    - - ["How many live there?", "At Christmas it's 11! Normally 4.", {household: "4"}]
      - ["Property type?", "We're joined to next door on one side only", {home_type: "semi"}]
      - ["Are you the owner?", "Bought it in 2009. And the sprinkler's on all summer, I should say.", {owner: "yes", garden_hose: "yes"}]
      - ["You may not save much.", "My sister in a flat saved 200, that's why I asked.", {}]
    - - ["", "want a meter. house stands on its own, no neighbours attached", {home_type: "detached"}]
      - ["How many occupants?", "3", {household: "3"}]
      - ["The meter would go in the front garden.", "thats fine", {}]
      - ["We'll survey next week.", "4 actually, forgot the lodger", {household: "4"}]
- name: transit_card_balance_move
  description: move credit from one travel card to another
  slots:
    - {name: old_card, description: "card the credit comes off"}
    - {name: new_card, description: "card it goes onto"}
    - {name: concession, description: "entitled to reduced fares now", type: boolean}
  dialogues:
    - - ["", "My card's cracked and there's $43 on it", {}]
      - ["What's the new card's number?", "3085 2201", {new_card: "3085 2201"}]
      - ["And the cracked one?", "3085 1177", {old_card: "3085 1177"}]
      - ["Are you still on student fares?", "Graduated in November, sadly", {concession: "no"}]
    - - ["How can I help?", "put everything onto K5520 from K1109", {new_card: "K5520", old_card: "K1109"}]
      - ["Done.", "I've just got my seniors pass too so I get the cheap rate now", {concession: "yes"}]
      - ["I'll apply that.", "does it work on the 380 bus?", {}]
      - ["It does.", "oh the new one's K5526, these numbers are tiny", {new_card: "K5526"}]
    - - ["", "I have two cards and want to merge them", {}]
      - ["Which one are you giving up?", "Not 77410, that's the good one. Close 66203.", {new_card: "77410", old_card: "66203"}]
      - ["Merged.", "Thanks a lot", {}]
