# Model-written and model-labelled.
- name: burglary_contents_claim
  description: claim for a break-in
  slots:
    - {name: entry, description: "how they got in", choices: ["door", "window", "garage", "unknown"]}
    - {name: discovered, description: "day it was found", type: date}
    - {name: top_item, description: "most valuable thing taken"}
    - {name: total_loss, description: "value of everything taken", type: number}
    - {name: crime_ref, description: "police reference"}
    - {name: alarm_set, description: "the alarm was on", type: boolean}
    - {name: secure_now, description: "property has been made secure", type: boolean}
  dialogues:
    - - ["", "We got home on Monday after 2 weeks away to find the kitchen window forced, despite the alarm being on. About £7,500 gone, the dearest being my cello. The police gave us CR/44190.", {discovered: "Monday", entry: "window", alarm_set: "yes", total_loss: "£7,500", top_item: "cello", crime_ref: "CR/44190"}]
      - ["Is the house secure?", "Yes, it's boarded up. We've noticed more missing, so £8,200.", {secure_now: "yes", total_loss: "£8,200"}]
    - - ["Claims.", "somebody kicked in my front door yesterday and it still won't shut. biggest thing they got was my gaming PC. I'd forgotten to arm the system, I was only out 20 min", {entry: "door", discovered: "yesterday", secure_now: "no", top_item: "gaming PC", alarm_set: "no"}]
      - ["We'll send someone to secure it.", "does forgetting the alarm kill my claim?", {}]
      - ["No. Do you have a case number?", "25-018844", {crime_ref: "25-018844"}]
    - - ["", "On 8 March we found the cupboard empty and we cannot understand how thief entered. Costliest piece is a gold necklace, total loss around 240000. FIR number is 0172/26.", {discovered: "8 March", entry: "unknown", top_item: "gold necklace", total_loss: "240000", crime_ref: "0172/26"}]
      - ["We'll need a valuation.", "Then keep the total pending, remove my figure. Police now say he came by bathroom window.", {total_loss: "CLEAR", entry: "window"}]
    - - ["What happened?", "Found this morning they'd jemmied the roller shutter where we keep the car and pinched $4,000 of gear, mainly the mountain bike. All locked up tight again now.", {discovered: "this morning", entry: "garage", total_loss: "$4,000", top_item: "mountain bike", secure_now: "yes"}]
      - ["So $4,000 in total.", "Yep. They left the $50 mower, the snobs.", {}]
- name: library_account_help
  slots:
    - {name: card, description: "library card number"}
    - {name: book, description: "title concerned"}
    - {name: request, choices: ["renew", "reserve", "report lost"]}
    - {name: branch}
    - {name: large_print, type: boolean}
    - {name: notify, description: "how to send notices", choices: ["text", "email", "letter"]}
  dialogues:
    - - ["", "Card 2900417 here. Would you put Salt and Cinders aside for me at Eastfield, in the big type as my eyes are poor? Drop me a line by post, I'm 86 and don't do computers.", {card: "2900417", book: "Salt and Cinders", request: "reserve", branch: "Eastfield", large_print: "yes", notify: "letter"}]
      - ["Large print has a six-week wait.", "I'll manage the ordinary one with my magnifier.", {large_print: "no"}]
    - - ["Library.", "i left Organic Chemistry Basics on the 43 bus and its gone for good. borrowed from Central. card no is 6618-02, sms me what i owe", {book: "Organic Chemistry Basics", request: "report lost", branch: "Central", card: "6618-02", notify: "text"}]
      - ["Replacement is £38.", "wait the bus depot found it!! can i just extend the loan", {request: "renew"}]
      - ["Extended to 9 May.", "lifesaver", {}]
    - - ["", "I have read only 200 pages of Winter Harbour and wish to keep it longer. My card is L55830, from Northgate. Confirm to my inbox, please.", {book: "Winter Harbour", request: "renew", card: "L55830", branch: "Northgate", notify: "email"}]
      - ["Done.", "Do you have also the sequel, Spring Tide? Only asking.", {}]
    - - ["How can I help?", "Put a hold on Dragons of Pell for my son, regular print, any branch since I drive all over town. His card ends up in the wash a lot but it's 104477.", {request: "reserve", book: "Dragons of Pell", large_print: "no", branch: "dontcare", card: "104477"}]
      - ["That card has expired.", "Take it off, I'll bring him in for a new one. Text me when the book's in.", {card: "CLEAR", notify: "text"}]
- name: aircon_service
  description: book an air conditioning technician
  slots:
    - {name: units, description: "number of units", type: integer}
    - {name: sys_type, description: "system", choices: ["split", "ducted", "window"]}
    - {name: need, description: "kind of visit", choices: ["routine service", "repair", "removal"]}
    - {name: contract, description: "has a maintenance contract", type: boolean}
    - {name: appt_date, type: date}
    - {name: contact, description: "person on site"}
  dialogues:
    - - ["", "Our 3 split ACs are due for their regular pre-summer cleaning, which is covered under our annual contract. Please come on 15 March and ask for Meenakshi. We are in flat 702.", {units: "3", sys_type: "split", need: "routine service", contract: "yes", appt_date: "15 March", contact: "Meenakshi"}]
      - ["Booked.", "She will be out, so ask for Raghav. One more unit is in the guest room, total 4.", {contact: "Raghav", units: "4"}]
    - - ["Cooling desk.", "It's 104 out and the central system is blowing hot from every ceiling vent. I'm not on any plan, just fix it, today. Ask for Lorna when you get here.", {sys_type: "ducted", need: "repair", contract: "no", appt_date: "today", contact: "Lorna"}]
      - ["Plan members get $50 off.", "And how much is the plan?", {}]
      - ["$180 a year.", "I'll pass.", {}]
    - - ["", "got two old rattlers stuck in the windows that i want taken out and gone, theyre from like 1998. friday would be good. no contract with you guys", {units: ["two", "2"], sys_type: "window", need: "removal", appt_date: "friday", contract: "no"}]
      - ["Who will be there?", "me, Jarrod. actually fridays looking dodgy, unbook the day for now", {contact: "Jarrod", appt_date: "CLEAR"}]
    - - ["How can we help?", "In our pharmacy 1 split unit is dripping on the shelves and must be mended. We have service agreement since 2020. Day is not important, Mr Haddad is always there.", {units: "1", sys_type: "split", need: "repair", contract: "yes", appt_date: "dontcare", contact: "Mr Haddad"}]
      - ["We'll phone ahead.", "Fine. The other five work perfectly, no need to touch them.", {}]
- name: benefits_change_of_circumstances
  description: report a change that affects a benefit
  slots:
    - {name: claim_ref, description: "claim reference"}
    - {name: change, choices: ["started work", "lost job", "new baby", "partner moved in"]}
    - {name: changed_on, description: "date of the change", type: date}
    - {name: employer, description: "employer involved"}
    - {name: weekly_hours, description: "hours now worked a week", type: number}
    - {name: childcare, description: "pays for childcare", type: boolean}
  dialogues:
    - - ["", "Good news for once, Pickwick Foods took me on from 6 October, 22 hours a week. I'm having to pay a childminder now, £90 a week. My reference is UC-771054.", {employer: "Pickwick Foods", change: "started work", changed_on: "6 October", weekly_hours: "22", childcare: "yes", claim_ref: "UC-771054"}]
      - ["Congratulations.", "Thanks. Looking at the contract it's 22.5.", {weekly_hours: "22.5"}]
    - - ["Benefits line.", "Harlow Plastics let me go on friday after 11 years so im on 0 hours now. kids are with my mum so no nursery fees. ref 3308-B", {employer: "Harlow Plastics", change: "lost job", changed_on: "friday", weekly_hours: "0", childcare: "no", claim_ref: "3308-B"}]
      - ["I'm sorry to hear it.", "if i picked up 8 hours at the pub would it affect things", {}]
    - - ["", "My daughter was born on 21 February, 3 weeks early. Claim number HB552917. I look after her myself and we do not pay anybody for care.", {change: "new baby", changed_on: "21 February", claim_ref: "HB552917", childcare: "no"}]
      - ["That number is for a closed claim.", "Then delete it please, I will find the newer letter.", {claim_ref: "CLEAR"}]
      - ["Take your time.", "It is HB610344.", {claim_ref: "HB610344"}]
    - - ["What has changed?", "My boyfriend has been living with me since 1 May, and I was told I had 30 days to tell you. I still do 16 hours a week. It's claim 90-2281.", {change: "partner moved in", changed_on: "1 May", weekly_hours: "16", claim_ref: "90-2281"}]
      - ["Did he move in on 1 May exactly?", "He brought his stuff the weekend after, so put 4 May.", {changed_on: "4 May"}]
      - ["Recorded.", "Will my payment on the 28th be different?", {}]
- name: garage_service_booking
  description: book a car into a workshop
  slots:
    - {name: car, description: "model"}
    - {name: odo, description: "odometer reading", type: integer}
    - {name: work, choices: ["oil change", "brakes", "tyres", "full service"]}
    - {name: day, type: date}
    - {name: drop_off, description: "time the car is left", type: time}
    - {name: waiting, description: "customer waits on site", type: boolean}
    - {name: spend_cap, description: "ring before spending more than this", type: number}
  dialogues:
    - - ["", "My Jazz squeals whenever I slow down, so I think it needs pads. It's done 64000. I'll leave it Tuesday at 8:30 and walk to work. Phone me if it's going over £250.", {car: "Jazz", work: "brakes", odo: "64000", day: "Tuesday", drop_off: "8:30", waiting: "no", spend_cap: "£250"}]
      - ["Discs too would be about £320.", "Raise the limit to £350, then.", {spend_cap: "£350"}]
    - - ["Service department.", "just fresh oil and a filter on the Tacoma, Saturday at 9, I'll hang out in your lounge. don't try selling me the $89 cabin filter again", {work: "oil change", car: "Tacoma", day: "Saturday", drop_off: "9", waiting: "yes"}]
      - ["Mileage?", "112400. and 10 is better, my kid has practice", {odo: "112400", drop_off: "10"}]
      - ["See you at 10.", "you still have the free donuts?", {}]
    - - ["", "Please do the complete yearly maintenance for my Creta, reading is 30150, on 12 July. I will drop at 10.30 and go. Free service coupon expired on 30 June, I know.", {work: "full service", car: "Creta", odo: "30150", day: "12 July", drop_off: "10.30", waiting: "no"}]
      - ["Any spending limit?", "No limit as such, whatever it costs.", {spend_cap: "dontcare"}]
    - - ["What can we do for you?", "Need new rubber on all 4 corners of the Forester before Thursday's road trip, so Wednesday please. Call me if it tops $900. I'll sit and wait for it.", {work: "tyres", car: "Forester", day: "Wednesday", spend_cap: "$900", waiting: "yes"}]
      - ["Your size won't arrive by Wednesday.", "Bother. Take me out of the diary and I'll pick a day once I'm back.", {day: "CLEAR"}]
      - ["We could fit a budget brand.", "Nah, I'll hold out.", {}]
- name: employment_verification_letter
  slots:
    - {name: emp_name, description: "employee"}
    - {name: purpose, description: "what the letter is for", choices: ["mortgage", "visa", "rental", "school"]}
    - {name: addressee, description: "organisation it is addressed to"}
    - {name: show_salary, description: "state the pay", type: boolean}
    - {name: wet_ink, description: "needs a handwritten signature", type: boolean}
    - {name: due, description: "when it is needed", type: date}
  dialogues:
    - - ["", "Hi, Imogen Sayle here. We're buying a house and the lender, Penrose Building Society, wants a letter confirming my job and what I earn by Friday. We complete on 30 May. Electronic signature is fine.", {emp_name: "Imogen Sayle", purpose: "mortgage", addressee: "Penrose Building Society", show_salary: "yes", due: "Friday", wet_ink: "no"}]
      - ["I'll draft it.", "The broker's just said it must be signed in pen. Sorry!", {wet_ink: "yes"}]
    - - ["People team.", "For my Schengen application I need a letter to the Consulate of Italy, physically signed, by 9 August. Name as per passport is Arjun Thampi. I am travelling for 12 days.", {purpose: "visa", addressee: "Consulate of Italy", wet_ink: "yes", due: "9 August", emp_name: "Arjun Thampi"}]
      - ["Include your salary?", "Do they generally ask for it?", {}]
      - ["Usually.", "Then include.", {show_salary: "yes"}]
    - - ["", "trying to lease an apartment, need proof i work here made out to Oakline Properties, by tomorrow. leave my pay off, none of their business. - Tyrese Boone", {purpose: "rental", addressee: "Oakline Properties", due: "tomorrow", show_salary: "no", emp_name: "Tyrese Boone"}]
      - ["Almost ready.", "lost that place. remove the company name, ill tell you the next one. no deadline now, whenever", {addressee: "CLEAR", due: "dontcare"}]
    - - ["How can I help?", "My son's enrolment at Lakeside Academy needs confirmation that I, Petra Kolar, am employed here. No figures about my wage, please. He starts on 2 September.", {purpose: "school", addressee: "Lakeside Academy", emp_name: "Petra Kolar", show_salary: "no"}]
      - ["When do you need it?", "Until 20 August would be good.", {due: "20 August"}]
      - ["You'll have it.", "Many thanks.", {}]
- name: sofa_delivery_rearrange
  description: rearrange a large furniture delivery
  slots:
    - {name: orderNum}
    - {name: newDay, description: "new delivery date", type: date}
    - {name: slot, description: "time band", choices: ["morning", "afternoon", "evening"]}
    - {name: floor, description: "floor of the home", type: integer}
    - {name: hasLift, description: "building has an elevator", type: boolean}
    - {name: takeOld, description: "remove the old sofa", type: boolean}
  dialogues:
    - - ["", "I took Tuesday off and nobody came. Order SF-60318 had better arrive Saturday, first thing. We're on floor 3, stairs only, and you promised to take the old one away.", {orderNum: "SF-60318", newDay: "Saturday", slot: "morning", floor: "3", hasLift: "no", takeOld: "yes"}]
      - ["Saturday has only afternoons left.", "Oh, for pity's sake. Fine.", {slot: "afternoon"}]
    - - ["Deliveries.", "need to move order 448190 from the 6th to the 13th, after dinner if you can. we're on 22 but there's a freight elevator. keeping our current couch for the den", {orderNum: "448190", newDay: "the 13th", slot: "evening", floor: "22", hasLift: "yes", takeOld: "no"}]
      - ["Done.", "wife overruled me, haul the old one off", {takeOld: "yes"}]
      - ["That's $45.", "worth it", {}]
    - - ["", "Painters are still in the flat so please bring D7725 on 19 April instead, any hour. It is floor 5 and the lift is working again since March.", {orderNum: "D7725", newDay: "19 April", slot: "dontcare", floor: "5", hasLift: "yes"}]
      - ["Moved to 19 April.", "The painters found mould. Please hold it with no date.", {newDay: "CLEAR"}]
    - - ["How can I help?", "It's about my three seater, reference 10-9934. Could it come Thursday after lunch? There's no old one to collect, we've been on beanbags for 7 weeks.", {orderNum: "10-9934", newDay: "Thursday", slot: "afternoon", takeOld: "no"}]
      - ["Thursday afternoon is yours.", "And will they ring half an hour before?", {}]
- name: business_liability_quote
  description: quote for small business insurance
  slots:
    - {name: trade, description: "occupation"}
    - {name: staff, description: "employees", type: integer}
    - {name: turnover, description: "yearly revenue", type: number}
    - {name: cover, description: "liability limit", choices: ["1 million", "2 million", "5 million"]}
    - {name: at_height, description: "works at height", type: boolean}
    - {name: prior_claims, description: "has claimed before", type: boolean}
    - {name: incept, description: "start date", type: date}
  dialogues:
    - - ["", "I'm a scaffolder with 6 lads, so we're up high all day. We turn over £420,000 and have never claimed. I need your biggest limit from 1 June. Current lot want £5,800.", {trade: "scaffolder", staff: "6", at_height: "yes", turnover: "£420,000", prior_claims: "no", cover: "5 million", incept: "1 June"}]
      - ["No claims at all in five years?", "Well, there was one for a dented van roof. And it's 7 lads with the apprentice.", {prior_claims: "yes", staff: "7"}]
    - - ["Commercial quotes.", "florist, 2 employees, about $150,000 a year, feet always on the ground. my landlord requires two million in coverage before I get the keys", {trade: "florist", staff: "2", turnover: "$150,000", at_height: "no", cover: "2 million"}]
      - ["Start date?", "lease says March 1, so that", {incept: "March 1"}]
      - ["It's $61 a month.", "and five million would be what?", {}]
    - - ["", "I work as tiler, with three employees, and want smallest cover, beginning tomorrow. Revenue is perhaps 95000. In 12 years I made no claim.", {trade: "tiler", staff: ["three", "3"], cover: "1 million", incept: "tomorrow", turnover: "95000", prior_claims: "no"}]
      - ["The revenue must match your accounts.", "Then take it away, my bookkeeper will tell me the true one.", {turnover: "CLEAR"}]
    - - ["What's your business?", "Signwriter, 1 offsider on the books, and yeah I'm up ladders and cherry pickers most days. Kick it off Monday. Had a claim paid out in 2021.", {trade: "Signwriter", staff: "1", at_height: "yes", incept: "Monday", prior_claims: "yes"}]
      - ["Councils usually require 5 million.", "I do heaps of council jobs, so give me that.", {cover: "5 million"}]
      - ["Quote on its way.", "Good on ya.", {}]
- name: home_care_visit_change
  description: adjust a carer's visits
  slots:
    - {name: client, description: "person receiving care"}
    - {name: visit_time, description: "new time of the visit", type: time}
    - {name: starting, description: "when the change begins", type: date}
    - {name: length, choices: ["30 minutes", "45 minutes", "60 minutes"]}
    - {name: carer, description: "preferred carer"}
    - {name: meds, description: "carer gives medication", type: boolean}
  dialogues:
    - - ["", "It's about Mum, Edna Tranter. From Monday could the call be at 8:30 rather than 7, and a full hour? She adores Precious, so her if possible. She needs her tablets handing to her now.", {client: "Edna Tranter", starting: "Monday", visit_time: "8:30", length: "60 minutes", carer: "Precious", meds: "yes"}]
      - ["Precious is free from 9.", "Mum won't mind that, make it 9.", {visit_time: "9"}]
    - - ["Care office.", "this is Stanley Wojcik, I'm doing better since the fall in January, so half an hour is plenty starting the 1st. I can manage my own pills. send whoever you like", {client: "Stanley Wojcik", length: "30 minutes", starting: "the 1st", meds: "no", carer: "dontcare"}]
      - ["Glad to hear it.", "could I go back to an hour if winter's bad?", {}]
    - - ["", "For my father-in-law, Harbans Gill, please shift to 6pm from 10 April, for three quarters of an hour. We request Manpreet since she speaks Punjabi. He is discharged on 9 April.", {client: "Harbans Gill", visit_time: "6pm", starting: "10 April", length: "45 minutes", carer: "Manpreet"}]
      - ["Manpreet has left the agency.", "Oh no. Remove her name, we will discuss. Whoever comes must give his insulin.", {carer: "CLEAR", meds: "yes"}]
    - - ["How can I help?", "Nan's had 5 different people this week and she's upset. Her name's Val Docherty. Just send Kiri, at 11am, from tomorrow, and stick with it.", {client: "Val Docherty", carer: "Kiri", visit_time: "11am", starting: "tomorrow"}]
      - ["Kiri can start Wednesday.", "Wednesday, then.", {starting: "Wednesday"}]
      - ["Kiri at 11am.", "That's right.", {}]
