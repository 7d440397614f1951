# Model-written and model-labelled.
- name: motor_accident_notice
  description: first notice of a car accident
  slots:
    - {name: crash_date, description: "day of the accident", type: date}
    - {name: place, description: "street or place"}
    - {name: other_driver, description: "name of the other party"}
    - {name: blame, description: "who was at fault", choices: ["me", "other party", "shared"]}
    - {name: injuries, description: "anyone injured", type: boolean}
    - {name: dashcam, description: "video exists", type: boolean}
    - {name: courtesy_car, description: "replacement car wanted", type: boolean}
  dialogues:
    - - ["", "A man called Trevor Inch went into the back of me on Bramley Road on Friday, entirely his doing. No one was hurt and my dashcam caught it all. I've only had the car 5 weeks.", {other_driver: "Trevor Inch", place: "Bramley Road", crash_date: "Friday", blame: "other party", injuries: "no", dashcam: "yes"}]
      - ["Do you need a car meanwhile?", "Yes. And I've just come from the doctor, who says I have whiplash.", {courtesy_car: "yes", injuries: "yes"}]
    - - ["Accident line.", "totally my bad, I backed into Sheryl Pak's minivan at Westgate Mall this morning doing like 3 mph. everyone's fine. don't need a rental, mine barely has a scratch", {blame: "me", other_driver: "Sheryl Pak", place: "Westgate Mall", crash_date: "this morning", injuries: "no", courtesy_car: "no"}]
      - ["Thanks for reporting it.", "would my rate go up less if it had been her fault?", {}]
    - - ["", "On 22 April at Ring Road we both changed lanes together, so mistake is fifty-fifty. Other gentleman gave his name as Anil Batra. There is no video. I need a vehicle for office commute.", {crash_date: "22 April", place: "Ring Road", blame: "shared", other_driver: "Anil Batra", dashcam: "no", courtesy_car: "yes"}]
      - ["We advise against admitting fault yet.", "Then kindly withdraw what I said on fault.", {blame: "CLEAR"}]
    - - ["Tell me what happened.", "Some galah ran the red on Flinders Way yesterday and cleaned me up. All his fault. My passenger's got a broken collarbone. Got the lot on camera, and the cops took 50 minutes.", {place: "Flinders Way", crash_date: "yesterday", blame: "other party", injuries: "yes", dashcam: "yes"}]
      - ["Did you get his name?", "Constable Reid has it written down, I'll ask.", {}]
      - ["Please do.", "It's Kurt Vella.", {other_driver: "Kurt Vella"}]
- name: gym_membership_freeze
  slots:
    - {name: memberName, description: "Member's full name."}
    - {name: club, description: "Home branch."}
    - {name: freezeStart, description: "When the freeze begins.", type: date}
    - {name: months, description: "How many months it lasts.", type: integer}
    - {name: reason, description: "Why.", choices: ["injury", "pregnancy", "travel", "money"]}
    - {name: keepLocker, description: "Keep the rented locker meanwhile.", type: boolean}
  dialogues:
    - - ["", "This is Dara Quilligan from the Northside branch. I've torn a knee ligament, so please suspend me for 4 months from 1 February. You can give locker 88 to someone else.", {memberName: "Dara Quilligan", club: "Northside", reason: "injury", months: "4", freezeStart: "1 February", keepLocker: "no"}]
      - ["There's a year's wait to get one back.", "Ouch. I'll hang on to it.", {keepLocker: "yes"}]
    - - ["Member services.", "honestly can't afford the 59 a month right now, lost my job. can you pause it for two months starting today. Renata Oyelaran, Midtown", {reason: "money", months: ["two", "2"], freezeStart: "today", memberName: "Renata Oyelaran", club: "Midtown"}]
      - ["You can have up to six.", "do three", {months: ["three", "3"]}]
      - ["Done.", "if I come back after one is that ok?", {}]
    - - ["", "I am expecting a baby in August and doctor says no more weights. Please stop my Canal Street membership from 15 May for 6 months but I keep the locker. Ilse Maartens", {reason: "pregnancy", club: "Canal Street", freezeStart: "15 May", months: "6", keepLocker: "yes", memberName: "Ilse Maartens"}]
      - ["Freezes start on the 1st: 1 May or 1 June.", "The first of those.", {freezeStart: "1 May"}]
    - - ["Hello.", "Off backpacking round 7 countries, so put me on ice for five months from 3 Jan. It's Lachie Burrows, I usually train at Bondi, sometimes pop into Manly.", {reason: "travel", months: ["five", "5"], freezeStart: "3 Jan", memberName: "Lachie Burrows", club: "Bondi"}]
      - ["So you're back in June?", "Dunno really. Scrap the length, I'll message you from the road.", {months: "CLEAR"}]
      - ["Enjoy it.", "Cheers legend.", {}]
- name: clinic_reschedule
  description: move a hospital outpatient appointment
  slots:
    - {name: mrn, description: "hospital number"}
    - {name: dept, description: "clinic", choices: ["cardiology", "dermatology", "ophthalmology", "orthopaedics"]}
    - {name: old_date, description: "appointment being given up", type: date}
    - {name: new_date, description: "replacement date", type: date}
    - {name: interpreter, description: "language for an interpreter"}
    - {name: transport, description: "needs patient transport", type: boolean}
  dialogues:
    - - ["", "I'm down for the heart clinic on 12 March but my daughter can't drive me, she's in Spain till the 20th. Could I have 26 March? She'll bring me, so no ambulance. Hospital number K448102.", {dept: "cardiology", old_date: "12 March", new_date: "26 March", transport: "no", mrn: "K448102"}]
      - ["That's full. There is 2 April.", "I'll take it, but she's working then so I will need fetching.", {new_date: "2 April", transport: "yes"}]
    - - ["Appointments.", "calling for my father, number 7730915, his eye appointment is on Tuesday and he needs it Friday instead. he only speaks Cantonese so book someone. he's 77", {mrn: "7730915", dept: "ophthalmology", old_date: "Tuesday", new_date: "Friday", interpreter: "Cantonese"}]
      - ["Friday is booked.", "I can come along after all so cancel the interpreter", {interpreter: "CLEAR"}]
    - - ["", "you keep booking my skin check during my shifts. cant do 9 sept. literally any other date is fine and ill make my own way there. ref is D-20466", {dept: "dermatology", old_date: "9 sept", new_date: "dontcare", transport: "no", mrn: "D-20466"}]
      - ["We'll write with a date.", "last letter took 3 weeks to arrive btw", {}]
    - - ["How can I help?", "I have visit with bone and joint doctor 4 June, please change to 18 June. I need Romanian translator, and hospital car also, because with crutches I cannot take 2 buses.", {dept: "orthopaedics", old_date: "4 June", new_date: "18 June", interpreter: "Romanian", transport: "yes"}]
      - ["Your hospital number?", "Is it the one on blue card?", {}]
      - ["Yes.", "58-33170. And old visit was 5 June, I look now.", {mrn: "58-33170", old_date: "5 June"}]
- name: window_cleaning_round
  description: sign up for window cleaning
  slots:
    - {name: house, description: "address"}
    - {name: storeys, type: integer}
    - {name: every, description: "how often", choices: ["one-off", "fortnightly", "monthly", "quarterly"]}
    - {name: insides, description: "clean the inside too", type: boolean}
    - {name: gutters, description: "clear the gutters", type: boolean}
    - {name: gate_code, description: "code for access"}
  dialogues:
    - - ["", "You do my sister's at number 30. I'm at 9 Orchard Mews, 3 floors, and I'd like you every four weeks or so, outsides only. The side gate opens with 1966.", {house: "9 Orchard Mews", storeys: "3", every: "monthly", insides: "no", gate_code: "1966"}]
      - ["Gutters too?", "Yes, there's grass growing in them.", {gutters: "yes"}]
      - ["It'll be £22 a visit.", "Same as my sister, then.", {}]
    - - ["Leave a message.", "hi we're selling and the photographer's coming on the 11th so just a single clean inside and out at 418 Sycamore Court it's two stories don't worry about the gutters", {every: "one-off", insides: "yes", house: "418 Sycamore Court", storeys: ["two", "2"], gutters: "no"}]
      - ["Any access code?", "7204 and the realtor says do the gutters after all", {gate_code: "7204", gutters: "yes"}]
    - - ["", "salt spray ruins our glass so every 2 weeks please. 1 storey, 27 Esplanade North, keypad is 5150. do the inside as well since the dog licks it", {every: "fortnightly", storeys: "1", house: "27 Esplanade North", gate_code: "5150", insides: "yes"}]
      - ["Saved.", "hubby doesnt want the code on file, remove it and we'll buzz you in", {gate_code: "CLEAR"}]
    - - ["Gleam Team.", "Four times a year should be sufficient for The Old Rectory, with the guttering emptied each visit. There are three storeys and, I'm afraid, 46 windows.", {every: "quarterly", house: ["The Old Rectory", "Old Rectory"], gutters: "yes", storeys: ["three", "3"]}]
      - ["Monthly works out cheaper per visit.", "I dare say, but no.", {}]
- name: account_lockout
  description: restore access to a work system
  slots:
    - {name: username}
    - {name: system, description: "application the user can't get into"}
    - {name: blocker, choices: ["forgot password", "lost authenticator", "account disabled"]}
    - {name: impact, choices: ["low", "medium", "high"]}
    - {name: on_site, description: "user is in the office", type: boolean}
    - {name: call_on, description: "phone number", type: phone}
  dialogues:
    - - ["", "I'm jmbeki and I can't get into Ledgerline because my code generator was on the phone I dropped in a lake. Top priority, payroll closes at 4. I'm at home, call 555-0119.", {username: "jmbeki", system: "Ledgerline", blocker: "lost authenticator", impact: "high", on_site: "no", call_on: "555-0119"}]
      - ["That number goes to voicemail.", "Of course it does, it's in the lake. Try 555-0164.", {call_on: "555-0164"}]
    - - ["Service desk.", "back from 3 weeks off and cant for the life of me remember my login secret for Rotaplan. user is s.okell. no rush whatsoever, im at my desk in the office", {blocker: "forgot password", system: "Rotaplan", username: "s.okell", impact: "low", on_site: "yes"}]
      - ["I'll reset it.", "will that log me out of Teams as well", {}]
    - - ["", "DocVault shows 'this user has been deactivated' for ID pr4471, although my contract was extended up to December. Medium priority. I am working remotely from Kochi this week.", {system: "DocVault", blocker: "account disabled", username: "pr4471", impact: "medium", on_site: "no"}]
      - ["It may take two days.", "Client audit is now tomorrow, so please raise it to the highest. Mobile is 98470 55012.", {impact: "high", call_on: "98470 55012"}]
    - - ["What's the problem?", "Tried 5 passwords on the CRM and I've clearly forgotten the real one. I'm here on the second floor, login is tbeaumont, and you can ring 01632 960214.", {system: "CRM", blocker: "forgot password", on_site: "yes", username: "tbeaumont", call_on: "01632 960214"}]
      - ["I'll ring shortly.", "Don't, delete that number, I'll walk over to you.", {call_on: "CLEAR"}]
      - ["We're in room 14.", "14, on my way.", {}]
- name: grocery_delivery_problem
  slots:
    - {name: order_ref, description: "order reference"}
    - {name: product, description: "affected product"}
    - {name: units, description: "how many units are affected", type: integer}
    - {name: issue, choices: ["missing", "damaged", "out of date", "bad substitute"]}
    - {name: remedy, choices: ["refund", "redeliver"]}
    - {name: callback, description: "wants a manager to phone", type: boolean}
  dialogues:
    - - ["", "Order GR88412 came at 9pm, an hour late, and 6 yoghurts expired last week. I want the money back and I want someone in charge to phone me.", {order_ref: "GR88412", units: "6", product: "yoghurts", issue: "out of date", remedy: "refund", callback: "yes"}]
      - ["Refunded, with a £5 voucher.", "Well, that's fair. No need for the call.", {callback: "no"}]
    - - ["Customer care.", "i paid for 2 avocados and they're nowhere in the bags. the other 31 things are here. can you run them over, it's taco night. order 50-1177", {units: "2", product: "avocados", issue: "missing", remedy: "redeliver", order_ref: "50-1177"}]
      - ["The soonest is tomorrow.", "pointless, just credit my card. and it was 3 i paid for", {remedy: "refund", units: "3"}]
    - - ["", "Four eggs were smashed because the driver put potatoes on top. Reference is Z9904. Replace or repay, it's all the same to me, and nobody needs to ring.", {units: ["Four", "4"], product: "eggs", issue: "damaged", order_ref: "Z9904", remedy: "dontcare", callback: "no"}]
      - ["Were the potatoes all right?", "The potatoes had a lovely soft journey.", {}]
    - - ["What went wrong?", "My order 61208 had oat milk and you swapped it for something with dairy, which my son is allergic to. Please bring the right one. I would like a supervisor to call about this.", {order_ref: "61208", product: "oat milk", issue: "bad substitute", remedy: "redeliver", callback: "yes"}]
      - ["How many cartons?", "Five.", {units: ["Five", "5"]}]
      - ["We'll bring five.", "Last month it happened with the margarine too, but that one was sorted.", {}]
- name: tax_return_intake
  description: new client intake at an accountant's office
  slots:
    - {name: client, description: "taxpayer's name"}
    - {name: tax_year, description: "year to be filed", type: integer}
    - {name: filing, description: "filing status", choices: ["single", "married jointly", "married separately"]}
    - {name: dependents, type: integer}
    - {name: self_employed, type: boolean}
    - {name: income, description: "gross income", type: number}
  dialogues:
    - - ["", "Hi, Corinne Lavalle. My husband and I want to do one return together for 2024. We have 3 kids, made about $118,000, and I run my own catering business. We got a notice on June 5.", {client: "Corinne Lavalle", filing: "married jointly", tax_year: "2024", dependents: "3", income: "$118,000", self_employed: "yes"}]
      - ["Are all three still supported by you?", "The oldest moved out, so only 2.", {dependents: "2"}]
    - - ["Tax office.", "never filed 2022, oops. not married, 0 dependents, just a regular payroll job paying 46k, no freelance stuff. i'm Devin Achebe. 2023 is already done", {tax_year: "2022", filing: "single", dependents: "0", income: "46k", self_employed: "no", client: "Devin Achebe"}]
      - ["There may be a penalty.", "like $100 or like $1000?", {}]
    - - ["", "My name is Oksana Hrytsenko. I have husband but we file each our own, for year 2025. I work for myself as translator, with around 61,000 income from 14 clients.", {client: "Oksana Hrytsenko", filing: "married separately", tax_year: "2025", self_employed: "yes", income: "61,000"}]
      - ["Filing together could save you money.", "How much?", {}]
      - ["Around 2,000.", "Okay, together. Then the income number is not complete, erase it for now.", {filing: "married jointly", income: "CLEAR"}]
    - - ["How can we help?", "Burt Hanneman here, my old accountant retired at 80. I need 2025 done. Never married, one dependent, my mother. Salary was $73,500 and I've no business of my own.", {client: "Burt Hanneman", tax_year: "2025", filing: "single", dependents: ["one", "1"], income: "$73,500", self_employed: "no"}]
      - ["Does that include bonuses?", "Forgot those. $77,200.", {income: "$77,200"}]
- name: rail_delay_repay
  description: compensation for a late train
  slots:
    - {name: origin, description: "boarding station"}
    - {name: dest, description: "destination station"}
    - {name: sched_dep, description: "timetabled departure", type: time}
    - {name: mins, description: "minutes late", type: integer}
    - {name: ticket, choices: ["single", "return", "season"]}
    - {name: donate, description: "give the money to charity", type: boolean}
  dialogues:
    - - ["", "Yet again the 07:42 from Stroud got into Swindon 48 minutes late, after sitting outside Kemble. I hold an annual pass costing £3,100, and no, I'm not donating the refund.", {sched_dep: "07:42", origin: "Stroud", dest: "Swindon", mins: "48", ticket: "season", donate: "no"}]
      - ["We recorded 52 minutes.", "Use yours, then.", {mins: "52"}]
    - - ["Delay claims.", "got to Perth 35 mins late off the 18:10 out of Dundee. one way ticket, was only a tenner so give whatever i get to your charity", {dest: "Perth", mins: "35", sched_dep: "18:10", origin: "Dundee", ticket: "single", donate: "yes"}]
      - ["Thank you.", "would it have been double at 60 mins?", {}]
    - - ["", "I had a there-and-back ticket and travelled to Durham from York, changing nowhere. The train should leave at 9:05 and arrived with 70 minutes delay, so I missed my 11:00 lecture.", {ticket: "return", dest: "Durham", origin: "York", sched_dep: "9:05", mins: "70"}]
      - ["I can't find a 9:05.", "Hm, I'm not sure now. Take it out, I will look at the booking.", {sched_dep: "CLEAR"}]
      - ["Any luck?", "Yes, 9:35. The money should come to me, please.", {sched_dep: "9:35", donate: "no"}]
    - - ["Which journey?", "Ballarat to Southern Cross on the 6:20, stuck in carriage 3 with no aircon, ninety minutes behind. I'm on a monthly pass. Keep the cash for the kids' hospital appeal.", {origin: "Ballarat", dest: "Southern Cross", sched_dep: "6:20", mins: ["ninety", "90"], ticket: "season", donate: "yes"}]
      - ["You got off at Southern Cross?", "No, come to think of it I bailed at Footscray.", {dest: "Footscray"}]
- name: ev_charger_install
  description: home charger installation enquiry
  slots:
    - {name: car, description: "vehicle model"}
    - {name: kw, description: "charger power", type: number}
    - {name: mount, description: "where it goes", choices: ["garage", "outside wall", "post"]}
    - {name: cable_run, description: "metres from the fuse box", type: number}
    - {name: solar, description: "home has solar panels", type: boolean}
    - {name: survey_on, description: "survey date", type: date}
  dialogues:
    - - ["", "Our Ioniq arrives on 30 June and we'd like a 7.4 kW unit on the side of the house, about 9 metres from the consumer unit. We have panels on the roof. Could you survey on 12 June?", {car: "Ioniq", kw: "7.4", mount: "outside wall", cable_run: "9", solar: "yes", survey_on: "12 June"}]
      - ["We could do 13 June.", "That works. It's nearer 11 metres going round the porch.", {survey_on: "13 June", cable_run: "11"}]
    - - ["Installs.", "sick of trickle charging my Bolt for 30 hours. want 11 kw, indoors where I park next to the workbench, breaker panel's 2 meters away. no solar", {car: "Bolt", kw: "11", mount: "garage", cable_run: "2", solar: "no"}]
      - ["When can we take a look?", "any day, I work from home", {survey_on: "dontcare"}]
      - ["Great.", "does the $500 rebate still exist?", {}]
    - - ["", "We park far from the house, so it must stand on its own pillar, 25 metres from the fuse box. Car is Enyaq and I want 22 kW. Come to look on Monday.", {mount: "post", cable_run: "25", car: "Enyaq", kw: "22", survey_on: "Monday"}]
      - ["That needs a three-phase supply.", "I don't know if we have. Leave the power undecided.", {kw: "CLEAR"}]
    - - ["How can I help?", "Traded the diesel for an Atto and want to run it off our rooftop array. Stick the charger in the garage, any wattage you reckon. Saturday's good for a look.", {car: "Atto", solar: "yes", mount: "garage", kw: "dontcare", survey_on: "Saturday"}]
      - ["Saturday, then.", "Beaut. My neighbour's got his on a post and it looks awful.", {}]
