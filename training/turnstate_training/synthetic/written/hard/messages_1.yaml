# Model-written and model-labelled.
- name: burst_pipe_claim
  description: report water damage to a home insurer
  slots:
    - {name: policy_no, description: "policy reference"}
    - {name: loss_date, description: "day the damage happened", type: date}
    - {name: room, description: "worst affected room"}
    - {name: source, description: "where the water came from", choices: ["plumbing", "appliance", "roof", "neighbour"]}
    - {name: habitable, description: "the home can still be lived in", type: boolean}
    - {name: estimate, description: "estimated cost of repair", type: number}
    - {name: callback, description: "number to ring", type: phone}
  dialogues:
    - - ["Please leave a message after the tone.", "Hello, policy HM-40771, our dishwasher emptied itself all over the kitchen on 6 March while we were at my sister's in Leeds. We can still live here. Ring me on 07700 914382.", {policy_no: "HM-40771", source: "appliance", room: "kitchen", loss_date: "6 March", habitable: "yes", callback: "07700 914382"}]
      - ["Do you have a repair figure?", "The fitter says £2,350. And it was 5 March, I've checked the calendar.", {estimate: "£2,350", loss_date: "5 March"}]
      - ["Both noted.", "Is my excess still £250?", {}]
    - - ["", "the man upstairs left his bath running last night and my bedroom ceiling is on the floor. no power, we cant stay here, ive got a 2 year old. policy is QX88310", {source: "neighbour", loss_date: "last night", room: "bedroom", habitable: "no", policy_no: "QX88310"}]
      - ["I'm sorry. Which number is best?", "mine's nearly flat so use my partners, 07700 926014", {callback: "07700 926014"}]
    - - ["Claims, how can I help?", "I've been on hold for 35 minutes. Rain came through some missing tiles on Sunday and ruined the box room, and the builder wants £1,180 to put it right.", {source: "roof", loss_date: "Sunday", room: "box room", estimate: "£1,180"}]
      - ["And your policy number?", "It's 7731-092. Scrub that price, by the way, he's just texted that he needs to requote.", {policy_no: "7731-092", estimate: "CLEAR"}]
      - ["Can you remain in the house?", "Oh yes, we just keep that door shut.", {habitable: "yes"}]
    - - ["", "Dear Sir, on 19/01 a frozen pipe has burst inside the wall of our living room. Kindly register under policy BH2209. The house is unfit for staying, so we shifted to a hotel at £95 nightly.", {loss_date: "19/01", source: "plumbing", room: "living room", policy_no: "BH2209", habitable: "no"}]
      - ["Registered. Was any other room affected?", "Hallway is slightly damp but it is nothing in comparison.", {}]
      - ["Any idea of the cost?", "Contractor has assessed 6400 in total. You may call 0116 496 0733.", {estimate: "6400", callback: "0116 496 0733"}]
- name: payroll_discrepancy
  description: raise a pay query with HR
  slots:
    - {name: empId, description: "staff number"}
    - {name: payMonth, description: "month of the payslip in question"}
    - {name: problem, description: "what is wrong", choices: ["missing overtime", "wrong tax", "unpaid bonus", "overpayment"]}
    - {name: amount, description: "size of the discrepancy", type: number}
    - {name: manager, description: "line manager's name"}
    - {name: advanceNeeded, description: "asks for an emergency advance", type: boolean}
  dialogues:
    - - ["", "Hi, staff number 55820 here. None of my extra weekend shifts are on the October payslip, so I'm $412 short. Dolores Quint, my manager, signed them all off. Rent is $1,300 and I need something fronted now.", {empId: "55820", problem: "missing overtime", payMonth: "October", amount: "$412", manager: "Dolores Quint", advanceNeeded: "yes"}]
      - ["An advance takes three days.", "Then skip it, I'll borrow from my brother.", {advanceNeeded: "no"}]
    - - ["Payroll desk.", "bit awkward but you've paid me 900 too much for June, only noticed when I was buying a 60 quid train ticket. I'm E-1174 and I report to Hamish Orde", {problem: "overpayment", amount: "900", payMonth: "June", empId: "E-1174", manager: "Hamish Orde"}]
      - ["Thank you for telling us.", "would it all come back out in July or can it be spread?", {}]
      - ["It can be spread.", "ok good. exact figure is 904.50", {amount: "904.50"}]
    - - ["", "Third email about this. HMRC gave you my new code and you still deducted at the emergency rate in April. That is £268.40 of my money. I don't want an advance, I want it corrected.", {problem: "wrong tax", payMonth: "April", amount: "£268.40", advanceNeeded: "no"}]
      - ["Apologies. Your staff number and manager?", "009316. It was Greta Voss until she left; now it's Idris Bello.", {empId: "009316", manager: "Idris Bello"}]
    - - ["What is your query?", "My team all received the performance award with December salary but I did not, although I am 7 years with company. It should be 15000. Employee code is TN4402.", {problem: "unpaid bonus", payMonth: "December", amount: "15000", empId: "TN4402"}]
      - ["Who do you report to?", "Mrs. Kalyani Rao. Please remove the amount, I am only guessing from what colleagues got.", {manager: ["Kalyani Rao", "Mrs. Kalyani Rao"], amount: "CLEAR"}]
      - ["Removed. I'll ask her.", "She is on leave till January 8, just so you know.", {}]
- name: locksmith_dispatch
  description: send out a locksmith
  slots:
    - {name: caller, description: "customer name"}
    - {name: addr, description: "street address of the job"}
    - {name: job, choices: ["locked out", "change locks", "snapped key", "safe opening"]}
    - {name: arrive, description: "arrival time wanted", type: time}
    - {name: has_id, description: "can show identification", type: boolean}
    - {name: pay, description: "payment method", choices: ["cash", "card", "invoice"]}
  dialogues:
    - - ["Leave your details.", "yeah hi it's Bronwyn Teague um the door's blown shut behind me at 41 Banksia Parade and my keys are inside with the cat I've got my licence on me can someone come by 6:15", {caller: "Bronwyn Teague", job: "locked out", addr: "41 Banksia Parade", has_id: "yes", arrive: "6:15"}]
      - ["The earliest is 6:50.", "that'll have to do and I'll tap my Visa", {arrive: "6:50", pay: "card"}]
    - - ["", "Our tenant left 7 Cope Street without returning any of the 3 keys, so we need new cylinders front and back. Please attend at 9am and bill the agency. Regards, Oliver Nkemelu", {addr: "7 Cope Street", job: "change locks", arrive: "9am", pay: "invoice", caller: "Oliver Nkemelu"}]
      - ["Booked for 9am.", "Would it cost less after 2pm?", {}]
      - ["No, it's the same.", "Fine. I mistyped the address: it is 17 Cope Street.", {addr: "17 Cope Street"}]
    - - ["Nightowl Locks.", "half my key is stuck in the door and the other half is in my hand. 230 Alder Ave. no ID on me, wallet's at the gym, but my neighbor's lending me some twenties to pay you", {job: "snapped key", addr: "230 Alder Ave", has_id: "no", pay: "cash"}]
      - ["Name, and when do you need us?", "Desmond. whenever, i'm not going anywhere", {caller: "Desmond", arrive: "dontcare"}]
      - ["We will need some proof that you live there.", "hang on, found my passport in the glovebox, so i can show that", {has_id: "yes"}]
    - - ["", "This is Mrs Adeyemi at 2 Priory Walk. My late husband's strongbox has been shut since 2019 and nobody knows the combination. Could your man come at half past ten?", {caller: "Mrs Adeyemi", addr: "2 Priory Walk", job: "safe opening", arrive: "half past ten"}]
      - ["Certainly.", "Oh, wait, I have the nurse then. Take the time off and I'll ring you back about it.", {arrive: "CLEAR"}]
      - ["Of course. Most customers pay by card.", "Do they? I shall have a think.", {}]
- name: broadband_fault_report
  slots:
    - {name: acct, description: "Account number on the bill."}
    - {name: symptom, description: "What the customer experiences.", choices: ["no connection", "slow speed", "intermittent"]}
    - {name: since, description: "When the fault began.", type: date}
    - {name: rebooted, description: "Whether the router has been restarted.", type: boolean}
    - {name: visit_day, description: "Day for the engineer to call.", type: date}
    - {name: visit_window, description: "Part of the day for the visit.", choices: ["morning", "afternoon", "evening"]}
    - {name: wants_credit, description: "Whether compensation is requested.", type: boolean}
  dialogues:
    - - ["", "Before you ask, yes I turned it off and on. It has been cutting in and out since Monday and I pay £42 a month for this. Account 80442196. Send someone Friday before lunch.", {rebooted: "yes", symptom: "intermittent", since: "Monday", acct: "80442196", visit_day: "Friday", visit_window: "morning"}]
      - ["Friday morning is booked.", "And I expect money off this bill.", {wants_credit: "yes"}]
      - ["I've requested it.", "Good. It dropped again on Wednesday in the middle of an interview, you know.", {}]
    - - ["How can we help?", "internet completely dead since yesterday, im typing this from a cafe. havent tried restarting, the box is behind a wardrobe. not after a refund just want it fixed", {symptom: "no connection", since: "yesterday", rebooted: "no", wants_credit: "no"}]
      - ["Could you try a restart when you're home?", "home now, pulled the plug and put it back, still nothing. acct is FB-30917", {rebooted: "yes", acct: "FB-30917"}]
      - ["When could an engineer come?", "any day as long as its after work, 6pm onwards", {visit_day: "dontcare", visit_window: "evening"}]
    - - ["", "Good day. From 11 August pages take one minute to load although my plan is 500 Mbps. My customer number is 6620045. A technician can come 20 August after lunch, I will be at home.", {since: "11 August", symptom: "slow speed", acct: "6620045", visit_day: "20 August", visit_window: "afternoon"}]
      - ["We have 21 August or 24 August only.", "Then the later one, same part of day.", {visit_day: "24 August"}]
    - - ["Faults team.", "Calling for my dad, he's 84. Account A7712. He's had nothing at all coming through since the 3rd, we've power cycled it twice, and I think he's owed something for the lost days.", {acct: "A7712", symptom: "no connection", since: "the 3rd", rebooted: "yes", wants_credit: "yes"}]
      - ["I can send someone on Saturday morning.", "Saturday's no good, he has dialysis.", {}]
      - ["Tuesday morning?", "That he can do.", {visit_day: "Tuesday", visit_window: "morning"}]
- name: damaged_parcel_claim
  description: claim against a courier
  slots:
    - {name: tracking, description: "tracking code"}
    - {name: contents, description: "what was in the parcel"}
    - {name: value, description: "what the goods are worth", type: number}
    - {name: claimant, description: "claimant's role", choices: ["sender", "recipient"]}
    - {name: kept_box, description: "packaging was kept", type: boolean}
    - {name: photos, description: "has pictures of the damage", type: boolean}
    - {name: email, type: email}
  dialogues:
    - - ["", "Your driver threw ZP4471903 over a 6 foot gate into my garden. The table lamp I'd ordered, worth £85, is in pieces. I've taken pictures and I still have the carton.", {tracking: "ZP4471903", claimant: "recipient", contents: "table lamp", value: "£85", photos: "yes", kept_box: "yes"}]
      - ["Where should we write to you?", "n.farrow@postbay.example. Ah, my husband says the carton went out with the recycling.", {email: "n.farrow@postbay.example", kept_box: "no"}]
    - - ["Claims desk.", "I shipped a turntable to a buyer in Tucson and it got there cracked. Sold it for $340, plus I paid you guys $28 for shipping. Nobody took any photos, unfortunately.", {claimant: "sender", contents: "turntable", value: "$340", photos: "no"}]
      - ["What is the tracking code?", "1K99-2740. And he just texted me some shots of the crack.", {tracking: "1K99-2740", photos: "yes"}]
      - ["Does he have the packaging?", "No idea. Would it hurt the claim if he tossed it?", {}]
    - - ["", "got parcel DX50218 today soaked through, the textbooks inside are mush and my exam is on the 12th. binned the box cos it stank. reply to yuki.h@unimail.example pls", {claimant: "recipient", tracking: "DX50218", contents: "textbooks", kept_box: "no", email: "yuki.h@unimail.example"}]
      - ["What were they worth?", "130 altogether", {value: "130"}]
      - ["Thank you.", "oh and that inbox is full, use yukih@fastnote.example", {email: "yukih@fastnote.example"}]
    - - ["", "We dispatched ceramic tiles valued at €610 under consignment RT-77045 and they came back to our warehouse shattered. All wrapping has been retained for inspection. We have been your customer for 11 years.", {claimant: "sender", contents: "ceramic tiles", value: "€610", tracking: "RT-77045", kept_box: "yes"}]
      - ["Is €610 the full value?", "Yes, €610.", {}]
      - ["And the consignment is RT-77045?", "Hold on, that belongs to a different shipment. Delete it until I find the right docket.", {tracking: "CLEAR"}]
- name: tree_surgeon_quote
  description: request a quote for tree work
  slots:
    - {name: species, description: "kind of tree"}
    - {name: n_trees, description: "how many trees", type: integer}
    - {name: work, description: "work wanted", choices: ["fell", "prune", "stump removal"]}
    - {name: near_cables, description: "overhead lines are close", type: boolean}
    - {name: take_waste, description: "crew takes the wood away", type: boolean}
    - {name: village, description: "town or village"}
  dialogues:
    - - ["You've reached Greenwell Tree Care.", "Morning, I'm in Little Hatherby and I've two dead ash that need to come down altogether, about 40 feet high. No wires anywhere near. Leave us the logs for the stove.", {village: "Little Hatherby", n_trees: ["two", "2"], species: "ash", work: "fell", near_cables: "no", take_waste: "no"}]
      - ["Returning your call. Two ash?", "Three, I found another behind the barn.", {n_trees: ["Three", "3"]}]
      - ["Right you are.", "What would you charge if we had the stumps done next year?", {}]
    - - ["", "Hi, our maple is growing into the power line and just needs cutting back a bit. It's only the 1 tree, my grandfather planted it in 1962. Please haul off the branches.", {species: "maple", near_cables: "yes", work: "prune", n_trees: "1", take_waste: "yes"}]
      - ["Where are you?", "Corliss Falls, about ten miles out of Dayton.", {village: "Corliss Falls"}]
    - - ["", "last bloke cut down 5 leylandii and vanished, left the bases in the ground. need them ground out and all the mess gone before the turf comes on thursday. we're in Oakmere", {n_trees: "5", species: "leylandii", work: "stump removal", take_waste: "yes", village: "Oakmere"}]
      - ["The chippings make good mulch.", "oh do they, leave them here then", {take_waste: "no"}]
    - - ["What can we quote for?", "G'day, four gums at our place in Yarrowee Creek want a trim and tidy, the neighbour at number 16 keeps complaining. Not fussed whether you take the offcuts or leave them.", {n_trees: ["four", "4"], species: "gums", village: "Yarrowee Creek", work: "prune", take_waste: "dontcare"}]
      - ["Any overhead lines?", "All underground here. Actually the wife wants them chopped right down.", {near_cables: "no", work: "fell"}]
      - ["That may need a permit.", "Yeah, my mate in Ballarat needed one for his wattle.", {}]
