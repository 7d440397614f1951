# Model-written and model-labelled.
- name: vpn_trouble
  description: get help connecting to the company VPN
  slots:
    - {name: staff_id, description: "employee number"}
    - {name: os, description: "operating system of the machine", choices: ["Windows", "macOS", "Linux"]}
    - {name: err_code, description: "code shown on screen"}
    - {name: network, description: "where the connection is made from", choices: ["home", "hotel", "mobile hotspot", "client site"]}
    - {name: rebooted, description: "machine has been restarted", type: boolean}
    - {name: remote_ok, description: "technician may take over the screen", type: boolean}
    - {name: session_time, description: "when a technician gets in touch", type: time}
    - {name: cb_number, description: "number to ring", type: phone}
  dialogues:
    - - ["IT service desk, how can I help?", "VPN keeps dropping on my MacBook, it shows error 809", {os: "macOS", err_code: "809"}]
      - ["Have you restarted since it began?", "not yet, I've got 30 tabs open", {rebooted: "no"}]
      - ["A technician could call you at 11:15.", "I'm presenting at 11:15", {}]
      - ["The other openings are 1pm, 2:30pm and 4pm.", "last one please", {session_time: "4pm"}]
      - ["May they control your screen during the call?", "I'd rather be talked through it. And sorry, the error is 806", {remote_ok: "no", err_code: "806"}]
    - - ["", "cant connect, im tethering off my phone", {network: "mobile hotspot"}]
      - ["Are you on Windows?", "no ubuntu", {os: "Linux"}]
      - ["What is your employee number?", "E44190", {staff_id: "E44190"}]
      - ["The directory has 0161 496 0332 for you. Shall we ring that?", "thats my desk and im not at it, use 07700 900418", {cb_number: "07700 900418"}]
      - ["When suits?", "whenever really", {session_time: "dontcare"}]
      - ["Someone will be in touch.", "cheers", {}]
    - - ["Please describe the problem.", "I have turned the laptop off and on twice and the VPN still fails. It was fine at home last week, but I am now at the Marriott until the 19th.", {rebooted: "yes", network: "hotel"}]
      - ["Do you see a code, such as 691 or 720?", "The latter.", {err_code: "720"}]
      - ["We can log in to your machine remotely at 9:45. Would that be all right?", "Yes to both.", {remote_ok: "yes", session_time: "9:45"}]
      - ["Booked.", "How long does it usually take?", {}]
      - ["About 40 minutes.", "Then please take that time off the ticket. I will have to look at my diary.", {session_time: CLEAR}]
      - ["Done. Could I have your staff number?", "It is 208817.", {staff_id: "208817"}]
- name: meter_reading
  description: submit an electricity reading
  slots:
    - {name: dayReading, description: "day rate register", type: integer}
    - {name: nightReading, description: "night rate register", type: integer}
    - {name: readOn, description: "date the meter was read", type: date}
  dialogues:
    - - ["", "night is 18842 and day is 40317", {nightReading: "18842", dayReading: "40317"}]
      - ["Did you take these today?", "No, on Sunday", {readOn: "Sunday"}]
      - ["The day figure is lower than the last one we hold, 40655. Could you check it?", "hang on, going to the cupboard", {}]
      - ["Take your time.", "it's 40817, I read the 8 as a 3", {dayReading: "40817"}]
      - ["That looks right.", "good, thanks", {}]
    - - ["We have estimated your day reading at 7210. Are you happy for us to use that?", "No, your estimates are always too high", {}]
      - ["What does the meter show?", "6954 for day, taken 3 March", {dayReading: "6954", readOn: "3 March"}]
      - ["And the low rate?", "2201", {nightReading: "2201"}]
      - ["Thanks, submitting now.", "Wait, delete the night one. The photo's blurry and I was guessing", {nightReading: CLEAR}]
      - ["Removed.", "My husband's just looked, it says 2267", {nightReading: "2267"}]
    - - ["Readings please.", "day 512 night 930", {dayReading: "512", nightReading: "930"}]
      - ["It's unusual for night to be higher. Is that right?", "oops other way round", {dayReading: "930", nightReading: "512"}]
      - ["When were they taken?", "your letter came on the 4th and i read it yesterday", {readOn: "yesterday"}]
      - ["All saved.", "will my £88 a month go down?", {}]
- name: overdraft_request
  description: arrange or change an overdraft
  slots:
    - {name: acct_no, description: "current account number"}
    - {name: limit_wanted, description: "overdraft size being asked for", type: number}
    - {name: monthly_income, description: "take-home pay each month", type: number}
    - {name: monthly_rent, description: "housing cost each month", type: number}
    - {name: work_status, description: "employment", choices: ["employed", "self-employed", "student", "retired"]}
    - {name: text_alerts, description: "warn by SMS when the balance is low", type: boolean}
    - {name: purpose, description: "what the money is for"}
  dialogues:
    - - ["", "My overdraft is £250 at the moment and I'd like it put up to £800", {limit_wanted: "£800"}]
      - ["What is it for?", "Mostly for car repairs", {purpose: "car repairs"}]
      - ["I need your income and housing costs.", "Rent's £675, I bring home about £2,100. I work for myself", {monthly_rent: "£675", monthly_income: "£2,100", work_status: "self-employed"}]
      - ["On those figures we could go as high as £1,500. Would you like that instead?", "No, I'd only spend it", {}]
      - ["Would low balance texts help?", "I check the app every day so no need", {text_alerts: "no"}]
      - ["Which account is it for?", "30918274", {acct_no: "30918274"}]
    - - ["How can I help today?", "im in second year at uni and need an overdraft", {work_status: "student"}]
      - ["We have three tiers: £500, £1,000 or £2,000, all free of interest until you graduate.", "whats the catch with the £2,000", {}]
      - ["It needs a fuller credit check.", "ill just do the smallest then", {limit_wanted: "£500"}]
      - ["Do you pay rent?", "yeah 430, and pls text me if im running low", {monthly_rent: "430", text_alerts: "yes"}]
      - ["Noted.", "actually rent went from 430 to 465 this term", {monthly_rent: "465"}]
    - - ["Is this for the account 55120087?", "Not that one, that's the joint account. Mine is 55120931.", {acct_no: "55120931"}]
      - ["Are you working at present?", "I stopped in 2019 after 41 years on the railway and live on my pension, which comes to £1,640 a month.", {work_status: "retired", monthly_income: "£1,640"}]
      - ["I can offer a limit of £400.", "That will do nicely.", {limit_wanted: "£400"}]
      - ["May I ask the reason?", "It's for dental work.", {purpose: "dental work"}]
      - ["Thank you.", "On reflection I'd prefer you left the reason blank.", {purpose: CLEAR}]
- name: annual_leave
  description: request time off from HR
  slots:
    - {name: first_day, description: "leave begins", type: date}
    - {name: last_day, description: "leave ends", type: date}
    - {name: kind, description: "type of leave", choices: ["holiday", "unpaid", "compassionate", "study"]}
    - {name: approver, description: "manager who signs it off"}
    - {name: cover, description: "colleague handling the work meanwhile"}
    - {name: reachable, description: "can be contacted while away", type: boolean}
  dialogues:
    - - ["", "I need to be off until 21 June, starting 17 June, to revise for my exams", {last_day: "21 June", first_day: "17 June", kind: "study"}]
      - ["Should this go to Helen Marsh for approval?", "Helen left in April. It's Tunde Bakare now", {approver: "Tunde Bakare"}]
      - ["Who will cover?", "Not sure yet, I might ask Priya", {}]
      - ["Can the team contact you?", "My phone will be off the whole week", {reachable: "no"}]
      - ["Understood.", "Priya just said she can't but Marek will cover", {cover: "Marek"}]
      - ["Marek it is.", "And stretch it to 24 June please", {last_day: "24 June"}]
    - - ["What sort of leave do you need?", "My grandmother has died and I have to travel for the funeral.", {kind: "compassionate"}]
      - ["I'm very sorry. Would you like it to start tomorrow?", "Yes please.", {first_day: "tomorrow"}]
      - ["The usual allowance would take you to Thursday.", "That's not enough, the funeral is on Friday. Can it run to next Monday?", {last_day: "next Monday"}]
      - ["Of course. Who approves, and who covers?", "Sofía is taking my cases and Dan Whitlock is my manager. They can ring if anything's urgent.", {cover: "Sofía", approver: "Dan Whitlock", reachable: "yes"}]
      - ["That's sent.", "Thank you.", {}]
    - - ["", "booking vacation aug 5 to aug 16", {kind: "holiday", first_day: "aug 5", last_day: "aug 16"}]
      - ["You have only 2 days left in your balance. You could shorten it or take it without pay.", "second option", {kind: "unpaid"}]
      - ["Either Lin or Gareth can sign off unpaid leave.", "doesnt matter which", {approver: "dontcare"}]
      - ["Anyone covering?", "jo", {cover: "jo"}]
      - ["Jo is also away that fortnight.", "ugh ok take her off", {cover: CLEAR}]
- name: parcel_redelivery
  description: rearrange a missed delivery
  slots:
    - {name: cardRef, description: "reference on the missed delivery card"}
    - {name: newDay, description: "day for the next attempt", type: date}
    - {name: window, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
    - {name: safePlace, description: "where to leave it if nobody answers"}
    - {name: neighbourOk, description: "may be left next door", type: boolean}
    - {name: mobile, description: "for tracking texts", type: phone}
  dialogues:
    - - ["", "You tried to deliver on Monday while I was out. Card says RD4471902", {cardRef: "RD4471902"}]
      - ["We can try again on Wednesday.", "Wednesday's no good", {}]
      - ["Thursday or Saturday, then?", "The first, before lunch if you can", {newDay: "Thursday", window: "morning"}]
      - ["If you're out, can we leave it with a neighbour?", "We don't speak. Put it in the greenhouse", {neighbourOk: "no", safePlace: "greenhouse"}]
      - ["Will do.", "Hmm, it's going to be 30 degrees and it's chocolate. Use the garage", {safePlace: "garage"}]
    - - ["Which day would you like?", "any day, but only after 7pm", {newDay: "dontcare", window: "evening"}]
      - ["What's the reference on the card?", "its smudged, gimme a sec", {}]
      - ["No rush.", "KX-20985. my number is 0412 555 018", {cardRef: "KX-20985", mobile: "0412 555 018"}]
      - ["Your last parcel was left on the front porch. Same again?", "nah that one got nicked", {}]
      - ["Sorry to hear it. Anywhere else?", "the lady at number 12 is happy to take it in", {neighbourOk: "yes"}]
    - - ["", "redeliver friday please, leave in the bin store", {newDay: "friday", safePlace: "bin store"}]
      - ["On Friday the driver has morning, afternoon and evening rounds.", "middle", {window: "afternoon"}]
      - ["Would you like tracking texts?", "do they cost anything", {}]
      - ["They're free.", "ok 07700 900651. and forget the bin store, it gets locked", {mobile: "07700 900651", safePlace: CLEAR}]
      - ["So Friday afternoon, with texts to 07700 900651.", "correct", {}]
- name: repeat_prescription
  description: order more of a regular medicine from the surgery
  slots:
    - {name: patient, description: "who the medicine is for"}
    - {name: dob, description: "patient's birth date", type: date}
    - {name: drug, description: "medicine"}
    - {name: strength, description: "dose per tablet or puff"}
    - {name: days_left, description: "days of supply remaining", type: integer}
    - {name: pharmacy, description: "where it is sent"}
    - {name: home_delivery, description: "brought to the door", type: boolean}
    - {name: exempt, description: "does not pay prescription charges", type: boolean}
  dialogues:
    - - ["", "This is Carol Nunn, I'm ordering for my father Albert Nunn. He needs more ramipril", {patient: "Albert Nunn", drug: "ramipril"}]
      - ["His date of birth?", "12/02/1941", {dob: "12/02/1941"}]
      - ["Is that 2.5mg?", "It used to be, the doctor put him on 5mg in January. He has four days left", {strength: "5mg", days_left: "four"}]
      - ["Kemp's Chemist closes at five, Boots is open until ten and Well Pharmacy is shut for a refit.", "The one that's open late", {pharmacy: "Boots"}]
      - ["Would he like it delivered?", "I'll pick it up on my way over", {home_delivery: "no"}]
    - - ["What do you need?", "sertraline 50mg", {drug: "sertraline", strength: "50mg"}]
      - ["Name and date of birth, please.", "amira haddad 7 july 1996", {patient: "amira haddad", dob: "7 july 1996"}]
      - ["Are you exempt from charges?", "i wish. i pay every time", {exempt: "no"}]
      - ["Shall I send it to Rowlands as usual?", "not rowlands they never have it in", {}]
      - ["Where would you prefer?", "anywhere else is fine honestly", {pharmacy: "dontcare"}]
      - ["All right.", "oh and its 100mg now not 50", {strength: "100mg"}]
    - - ["Your record lists metformin, atorvastatin and omeprazole. Which do you need?", "Only the third.", {drug: "omeprazole"}]
      - ["How many days do you have in hand?", "About 6. I cannot get out of the house at present so somebody will need to bring it.", {days_left: "6", home_delivery: "yes"}]
      - ["Day Lewis delivers to your street. Is that acceptable?", "Perfectly. I get mine free, by the way.", {pharmacy: "Day Lewis", exempt: "yes"}]
      - ["It takes 3 working days.", "That is fine.", {}]
      - ["Anything else?", "I have just counted again and it is 9, not 6.", {days_left: "9"}]
- name: school_absence
  description: tell the school a pupil will be away
  slots:
    - {name: pupil, description: "child's name"}
    - {name: caller, description: "adult making the report"}
    - {name: class_name, description: "class or form"}
    - {name: why, description: "reason for absence"}
    - {name: back_on, description: "expected return", type: date}
    - {name: send_work, description: "teacher should send lessons home", type: boolean}
  dialogues:
    - - ["Attendance office.", "Hi, Noah Pruitt won't be in today, he has an ear infection. I'm his mom, Dana Pruitt", {pupil: "Noah Pruitt", why: "ear infection", caller: "Dana Pruitt"}]
      - ["Is he in 3B?", "That's his sister. He's in 5A", {class_name: "5A"}]
      - ["Should I put him down as returning tomorrow?", "I doubt he'll be ready by then", {}]
      - ["When do you think?", "Let's say Thursday", {back_on: "Thursday"}]
      - ["Would you like worksheets sent home?", "He just needs to sleep", {send_work: "no"}]
    - - ["", "Good morning, myself Rakesh Iyer, father of Ananya Iyer of class 8C. She is having fever.", {caller: "Rakesh Iyer", pupil: "Ananya Iyer", class_name: "8C", why: "fever"}]
      - ["When will she be back?", "Monday. Kindly share the homework so she does not fall behind.", {back_on: "Monday", send_work: "yes"}]
      - ["I'll ask Mrs Dsouza to do that.", "Thank you madam.", {}]
      - ["Is there anything else?", "Doctor has just told it is chickenpox, so please update. And remove Monday, we cannot say now.", {why: "chickenpox", back_on: CLEAR}]
    - - ["Who is absent?", "Maisie Cole", {pupil: "Maisie Cole"}]
      - ["Is she unwell?", "no shes got a hospital appointment, its 2 hours each way so we'll be gone all day", {why: "hospital appointment"}]
      - ["So back in on Wednesday?", "yep", {back_on: "Wednesday"}]
      - ["Am I speaking to Gemma Cole?", "no this is her stepdad, Lee Varley", {caller: "Lee Varley"}]
      - ["Thanks, Lee.", "is the trip on the 14th still going ahead", {}]
- name: number_porting
  description: bring a mobile number over from another network
  slots:
    - {name: keep_number, description: "number being moved to us", type: phone}
    - {name: temp_number, description: "number that came with the new SIM", type: phone}
    - {name: pac, description: "switching code"}
    - {name: old_network, description: "provider being left"}
    - {name: port_date, description: "day of the switch", type: date}
    - {name: in_contract, description: "still within the old minimum term", type: boolean}
  dialogues:
    - - ["", "My new SIM came with 07700 900222 but I want my old one, 07700 900875", {temp_number: "07700 900222", keep_number: "07700 900875"}]
      - ["Who are you with now, and do you have the code?", "Vodafone, and it's KLM482913", {old_network: "Vodafone", pac: "KLM482913"}]
      - ["Are you still tied in with them?", "That ended months ago", {in_contract: "no"}]
      - ["We can switch you on 8 April or 11 April.", "The sooner the better", {port_date: "8 April"}]
      - ["You may lose signal for up to 4 hours.", "Ah, I'm on call that day. Go with the other one", {port_date: "11 April"}]
    - - ["What's your switching code?", "TRV119045", {pac: "TRV119045"}]
      - ["That code has expired.", "scrap it then, ill text them for a new one", {pac: CLEAR}]
      - ["Is it an EE number?", "was EE years ago, its giffgaff now", {old_network: "giffgaff"}]
      - ["Shall I pencil in Friday?", "dont pencil anything in yet", {}]
      - ["OK. Which number are you keeping?", "07700900340", {keep_number: "07700900340"}]
    - - ["", "I want to move from Three, though I've got 5 months left to run with them", {old_network: "Three", in_contract: "yes"}]
      - ["They may charge an exit fee. When would you like to move?", "I've no preference", {port_date: "dontcare"}]
      - ["Is 07700 900113 the number you want to keep?", "No, that's the temporary one you gave me", {temp_number: "07700 900113"}]
      - ["My mistake. And the one to keep?", "07700 900764", {keep_number: "07700 900764"}]
      - ["Thanks.", "Do my voicemails come across too?", {}]
- name: parking_fine_appeal
  description: challenge a parking penalty
  slots:
    - {name: pcn, description: "penalty notice number"}
    - {name: reg, description: "vehicle registration"}
    - {name: street, description: "where the ticket was issued"}
    - {name: issued, description: "date on the ticket", type: date}
    - {name: grounds, description: "basis of the challenge", choices: ["already paid", "signs unclear", "vehicle broken down", "not the owner", "medical emergency"]}
    - {name: has_evidence, description: "photos or papers to attach", type: boolean}
    - {name: reply_by, description: "how the decision is sent", choices: ["email", "post"]}
  dialogues:
    - - ["", "I got a £70 ticket on Mill Lane on 2 October but the car wouldn't start and I was waiting for the tow truck", {street: "Mill Lane", issued: "2 October", grounds: "vehicle broken down"}]
      - ["Do you have anything to show that?", "I've got the recovery firm's invoice", {has_evidence: "yes"}]
      - ["What are the notice number and the registration?", "Car is YD18 KPF, notice is BK55021873", {reg: "YD18 KPF", pcn: "BK55021873"}]
      - ["We normally answer by post.", "Please don't, I'm away a lot. Online would be better, to my inbox", {reply_by: "email"}]
      - ["Noted. The charge is frozen meanwhile.", "Good to know", {}]
    - - ["Why are you challenging the notice?", "i sold that car in may, 3 weeks before this happened", {grounds: "not the owner"}]
      - ["Do you have a receipt for the sale?", "it was cash, nothing on paper", {has_evidence: "no"}]
      - ["The notice number?", "LW80034412", {pcn: "LW80034412"}]
      - ["Email or post for the outcome?", "either", {reply_by: "dontcare"}]
      - ["Thank you.", "sorry typo, LW80034421", {pcn: "LW80034421"}]
    - - ["I see two notices, one from Castle Street and one from Quay Road. Which are you appealing?", "The former. I've paid the other.", {street: "Castle Street"}]
      - ["Are you saying you had bought a ticket?", "No, I'm not claiming that. The restriction plate was completely hidden by a tree.", {grounds: "signs unclear"}]
      - ["Any photographs?", "Yes, three.", {has_evidence: "yes"}]
      - ["Was it issued on 15 January?", "It was.", {issued: "15 January"}]
      - ["Please upload the pictures now.", "Oh no, they were on my old phone and it's been wiped. I've nothing to send after all.", {has_evidence: "no"}]
- name: invoice_copy
  description: resend a subscription invoice
  slots:
    - {name: invoice_no, description: "which invoice"}
    - {name: send_to, description: "recipient address", type: email}
  dialogues:
    - - ["", "Could you resend INV-2291?", {invoice_no: "INV-2291"}]
      - ["Sure. To owner@pinefold.example?", "No, not there", {}]
      - ["Where should it go?", "accounts@pinefold.example", {send_to: "accounts@pinefold.example"}]
      - ["Ready to send.", "I already have 2291, it turns out. It's INV-2304 I'm missing", {invoice_no: "INV-2304"}]
    - - ["Your recent invoices are A-1007 for $49, A-1033 for $588 and A-1060 for $12.", "the big one", {invoice_no: "A-1033"}]
      - ["I have kim@larkly.com and billing@larkly.com on file.", "use the first", {send_to: "kim@larkly.com"}]
      - ["Okay.", "does it show our tax id?", {}]
      - ["Yes, at the top.", "then send it straight to our bookkeeper instead, ruth@tallyup.example", {send_to: "ruth@tallyup.example"}]
    - - ["", "auditors want a sample invoice, any one will do", {invoice_no: "dontcare"}]
      - ["Where shall I send it?", "p.okoye@auditline.example", {send_to: "p.okoye@auditline.example"}]
      - ["Shall I go ahead?", "hold on, drop that address, they might have a portal", {send_to: CLEAR}]
      - ["No problem.", "back in 10", {}]
- name: pallet_freight
  description: book palletised freight between two sites
  slots:
    - {name: origin, description: "collection town"}
    - {name: dest, description: "delivery town"}
    - {name: pallets, description: "pallet count", type: integer}
    - {name: kg_each, description: "weight of one pallet", type: number}
    - {name: goods, description: "what is being shipped"}
    - {name: ready, description: "collection day", type: date}
    - {name: speed, description: "service level", choices: ["economy", "next day", "same day"]}
    - {name: tail_lift, description: "lorry needs a lift for unloading", type: boolean}
    - {name: hazardous, description: "dangerous goods", type: boolean}
    - {name: po, description: "customer's purchase order"}
  dialogues:
    - - ["", "Need 6 pallets of floor tiles taken to Exeter from Stoke, 850 kg apiece", {pallets: "6", goods: "floor tiles", dest: "Exeter", origin: "Stoke", kg_each: "850"}]
      - ["Will you need a tail lift at the other end?", "They've got a forklift", {tail_lift: "no"}]
      - ["Next day is £74 a pallet and economy is £52.", "Cheaper one", {speed: "economy"}]
      - ["We could collect Tuesday.", "They won't be wrapped by then. Wednesday, and it's 7 now", {ready: "Wednesday", pallets: "7"}]
      - ["Do you have a purchase order?", "PO-66120", {po: "PO-66120"}]
      - ["Booked for Wednesday, Stoke to Exeter.", "Spot on", {}]
    - - ["Where is it going?", "Dundee", {dest: "Dundee"}]
      - ["From your Carlisle depot?", "no this lot is sitting in Penrith", {origin: "Penrith"}]
      - ["What are the goods, and are they classed as dangerous?", "paint thinner, so yes, flammable", {goods: "paint thinner", hazardous: "yes"}]
      - ["Same day is available for a surcharge.", "how much of a surcharge", {}]
      - ["£310.", "not at that price. next day, two pallets", {speed: "next day", pallets: "two"}]
    - - ["", "Our last carrier lost 3 loads around Birmingham, so we're trying you. One pallet of paper cups, nothing dangerous, leaving Hull on 9 Sept.", {pallets: "One", goods: "paper cups", hazardous: "no", origin: "Hull", ready: "9 Sept"}]
      - ["Destination?", "A cafe in Ludlow, no dock and nothing to get it off the truck with.", {dest: "Ludlow", tail_lift: "yes"}]
      - ["How fast does it need to be?", "Makes no odds to us.", {speed: "dontcare"}]
      - ["And the weight?", "120 kilos. Leave the collection date open for now, production's slipped.", {kg_each: "120", ready: CLEAR}]
      - ["Will do.", "I'll ring when I know more.", {}]
    - - ["", "quote for 4 pallets of bottled water", {pallets: "4", goods: "bottled water"}]
      - ["", "picking up in Derby, dropping in Swansea", {origin: "Derby", dest: "Swansea"}]
      - ["", "no wait I have those backwards", {origin: "Swansea", dest: "Derby"}]
      - ["", "about 720 kg each and it has to arrive the day it's collected", {kg_each: "720", speed: "same day"}]
      - ["", "our ref is 5518-B", {po: "5518-B"}]
      - ["", "ignore that ref, finance haven't raised it yet", {po: CLEAR}]
