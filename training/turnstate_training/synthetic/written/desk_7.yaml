# Model-written and model-labelled.
- name: door_badge_replacement
  description: replace a building access card
  slots:
    - {name: badge_name, description: "name printed on the card"}
    - {name: what_happened, description: "why a new one is needed", choices: ["lost", "broken", "name change", "expired"]}
    - {name: site, description: "office to collect from"}
    - {name: new_photo, description: "retake the picture", type: boolean}
    - {name: car_park, description: "opens the parking barrier", type: boolean}
    - {name: collect_time, description: "when they will come", type: time}
  dialogues:
    - - ["Security desk.", "My pass snapped in half this morning", {what_happened: "broken"}]
      - ["Name?", "Gareth Pugh", {badge_name: "Gareth Pugh"}]
      - ["Your photo is from 2016. Would you like a new one?", "Keep it, I had hair then", {new_photo: "no"}]
      - ["Do you need the car park?", "I get the train", {car_park: "no"}]
      - ["It can be ready at 11, 1 or 4.", "The earliest", {collect_time: "11"}]
      - ["See you then.", "A meeting's just landed. I'll come at 4", {collect_time: "4"}]
    - - ["", "I got married so my badge should say Aisha Rahman instead of Aisha Begum", {what_happened: "name change", badge_name: "Aisha Rahman"}]
      - ["Congratulations. Collect from Head Office?", "I'm hardly ever there", {}]
      - ["We also print at Canal House and Northgate.", "The latter. And I'd love a new picture", {site: "Northgate", new_photo: "yes"}]
      - ["What time?", "Any time suits", {collect_time: "dontcare"}]
      - ["It'll be waiting.", "Does my old one work until then?", {}]
    - - ["", "cant find my badge anywhere, ill come to Tower B at 9am", {what_happened: "lost", site: "Tower B", collect_time: "9am"}]
      - ["We don't open until 9:30.", "forget the time then ill let you know", {collect_time: CLEAR}]
      - ["Is that Chris Yoon?", "Christine Yoon, chris is someone else", {badge_name: "Christine Yoon"}]
      - ["Any special access?", "the garage, i drive in", {car_park: "yes"}]
      - ["Added.", "thx", {}]
- name: balance_transfer
  description: move credit card debt to a new card
  slots:
    - {name: from_issuer, description: "lender being paid off"}
    - {name: sum, description: "amount to move", type: number}
    - {name: promo_months, description: "length of the interest-free period", type: integer}
    - {name: autopay, description: "automatic repayment", choices: ["minimum", "fixed amount", "full balance"]}
    - {name: due_day, description: "day of the month to pay", type: date}
    - {name: protection, description: "add payment insurance", type: boolean}
  dialogues:
    - - ["", "I owe £4,600 on my Barclaycard at 24.9% and want to move £3,000 of it", {from_issuer: "Barclaycard", sum: "£3,000"}]
      - ["You can have 12 months with no fee, 21 months with a 2% fee, or 28 months with a 3.4% fee.", "The one without a fee", {promo_months: "12"}]
      - ["Shall I set autopay to the minimum?", "No, I'd never clear it. I'll pay the same set sum each month", {autopay: "fixed amount"}]
      - ["On the 1st?", "I'm paid on the 25th so the 26th", {due_day: "the 26th"}]
      - ["Payment protection?", "No thank you", {protection: "no"}]
      - ["Ready to go.", "Might as well move the whole lot", {sum: "£4,600"}]
    - - ["Which card are you paying off?", "capital one", {from_issuer: "capital one"}]
      - ["How much?", "2200", {sum: "2200"}]
      - ["We offer 15 or 18 months.", "longer one. due date doesnt matter", {promo_months: "18", due_day: "dontcare"}]
      - ["For $9 a month we'll cover your payments if you lose your job.", "does it cover contractors", {}]
      - ["It doesn't.", "pointless for me then", {protection: "no"}]
      - ["Anything else?", "do my discover card instead, same amount", {from_issuer: "discover"}]
    - - ["You're approved to transfer up to $5,000. Use all of it?", "I don't need that much. $1,750 from Citi.", {sum: "$1,750", from_issuer: "Citi"}]
      - ["And automatic payments?", "Just the least I'm allowed to pay.", {autopay: "minimum"}]
      - ["Would you like the insurance?", "Yes, I'd feel safer.", {protection: "yes"}]
      - ["I'll need your checking details for the autopay.", "I'm changing banks, so undo the autopay choice for now.", {autopay: CLEAR}]
      - ["Done.", "Thanks for your help.", {}]
- name: roadside_breakdown
  description: call out breakdown assistance under an insurance policy
  slots:
    - {name: plate, description: "number plate"}
    - {name: stuck_at, description: "where the vehicle is"}
    - {name: tow_to, description: "where to take it if it can't be fixed"}
    - {name: symptom, description: "what is wrong"}
    - {name: adults, description: "grown-ups in the vehicle", type: integer}
    - {name: children, description: "youngsters in the vehicle", type: integer}
    - {name: safe, description: "stopped away from traffic", type: boolean}
    - {name: hire_car, description: "wants a replacement vehicle", type: boolean}
    - {name: tel, description: "mobile", type: phone}
  dialogues:
    - - ["Are you somewhere safe?", "Yes, in the car park at Tebay Services. There's steam from the bonnet", {safe: "yes", stuck_at: "Tebay Services", symptom: "steam from the bonnet"}]
      - ["How many of you are there?", "3 kids and 2 adults", {children: "3", adults: "2"}]
      - ["If we can't fix it, shall we take you home to Preston?", "No, we need to carry on to Glasgow", {tow_to: "Glasgow"}]
      - ["Registration and mobile?", "PN67 WXD, 07700 900633", {plate: "PN67 WXD", tel: "07700 900633"}]
      - ["Your cover includes a hire car.", "We can borrow my mum's up there, so no need", {hire_car: "no"}]
      - ["He'll be 50 minutes.", "Right, we'll get some lunch", {}]
    - - ["", "flat tyre on the A38, im still in the lane with lorries going past", {symptom: "flat tyre", stuck_at: "A38", safe: "no"}]
      - ["Get out on the left and stand behind the barrier. Who's with you?", "just me", {adults: "just me"}]
      - ["If it needs towing, there's Kwik Fit 2 miles away or Halfords 6 miles away.", "nearest", {tow_to: "Kwik Fit"}]
      - ["Is it the Fiesta, WR15 HJK?", "no im in my wifes car, BD70 LMA", {plate: "BD70 LMA"}]
      - ["Thanks.", "police have moved me to a layby so im out of the way now", {safe: "yes"}]
    - - ["What's the problem?", "Dead battery. I need towing to Mike's Auto from 220 Pine Street.", {symptom: "Dead battery", tow_to: "Mike's Auto", stuck_at: "220 Pine Street"}]
      - ["They're closed on Sundays.", "Oh. Drop that, I'll think of somewhere.", {tow_to: CLEAR}]
      - ["Would you need a rental?", "Yes, I have to get to work tomorrow.", {hire_car: "yes"}]
      - ["Best number?", "503-555-0164. And any garage that's open is fine.", {tel: "503-555-0164", tow_to: "dontcare"}]
      - ["A truck is on the way.", "Do I need to pay the driver?", {}]
- name: esim_transfer
  description: move a line to an eSIM on a new handset
  slots:
    - {name: handset, description: "phone the eSIM goes on"}
    - {name: qr_to, description: "where the activation code is sent", type: email}
    - {name: now, description: "switch off the old SIM immediately", type: boolean}
  dialogues:
    - - ["", "I've gone from an iPhone 11 to a Pixel 9 and need an eSIM", {handset: "Pixel 9"}]
      - ["Where should I send the QR code?", "t.nakamura@mail.example", {qr_to: "t.nakamura@mail.example"}]
      - ["Shall I cut off the old SIM straight away?", "Not while I'm talking to you on it", {now: "no"}]
      - ["I'll wait until you scan the code.", "It's the Pixel 9a, if that matters", {handset: "Pixel 9a"}]
      - ["Thanks, it's sent.", "Got it", {}]
    - - ["I can see a Galaxy S24 and an iPad on your account. Which is it for?", "the phone", {handset: "Galaxy S24"}]
      - ["Send the code to jo@work.example?", "cant open work mail at home", {}]
      - ["Another address?", "joanne.p@home.example, and kill the old one right away, it was stolen", {qr_to: "joanne.p@home.example", now: "yes"}]
      - ["Done.", "thank u", {}]
    - - ["", "esim please, send to marco@posta.example", {qr_to: "marco@posta.example"}]
      - ["", "it is for iPhone 15", {handset: "iPhone 15"}]
      - ["", "old sim must keep working until tonight", {now: "no"}]
      - ["", "that mailbox is full, cancel it", {qr_to: CLEAR}]
      - ["", "ok use m.rossi@uni.example", {qr_to: "m.rossi@uni.example"}]
- name: solar_export_signup
  description: get paid for electricity sent to the grid
  slots:
    - {name: mpan, description: "supply number"}
    - {name: panel_kw, description: "size of the array", type: number}
    - {name: battery_kwh, description: "storage capacity", type: number}
    - {name: installer, description: "firm that fitted it"}
    - {name: commissioned, description: "date it was switched on", type: date}
    - {name: rate_type, description: "tariff", choices: ["flat", "variable", "peak only"]}
    - {name: owns_panels, description: "customer owns the system", type: boolean}
    - {name: paid_as, description: "how earnings arrive", choices: ["bill credit", "bank transfer"]}
  dialogues:
    - - ["", "We've got a 9.5 kWh battery and 4.2 kW of panels, 12 of them, live since 6 April", {battery_kwh: "9.5", panel_kw: "4.2", commissioned: "6 April"}]
      - ["Who installed them, and do you own them?", "SunRight Ltd. Bought outright", {installer: "SunRight Ltd", owns_panels: "yes"}]
      - ["Our variable tariff follows wholesale prices every half hour and some customers with batteries earn a good deal more on it. Shall I put you on that?", "I can't be doing with that. Same price all day please", {rate_type: "flat"}]
      - ["Bill credit or bank transfer?", "The former", {paid_as: "bill credit"}]
      - ["And the supply number?", "1900 0412 77310", {mpan: "1900 0412 77310"}]
      - ["Thank you.", "The certificate says 4.6 for the panels, sorry", {panel_kw: "4.6"}]
    - - ["Do you own the panels?", "theyre leased, came with the house", {owns_panels: "no"}]
      - ["Do you know their size?", "3 kw i think", {panel_kw: "3"}]
      - ["Were they fitted by Brightside?", "no idea", {}]
      - ["Which tariff would you like?", "any, just pay it into my bank", {rate_type: "dontcare", paid_as: "bank transfer"}]
      - ["The size has to match the paperwork exactly.", "leave size blank then till i find it", {panel_kw: CLEAR}]
    - - ["We offer flat, variable and peak only.", "I'll take the third, since I have a 13.5 kWh battery.", {rate_type: "peak only", battery_kwh: "13.5"}]
      - ["When was it commissioned?", "Fitted on 2 August, commissioned on 9 August, by Eco Volt.", {commissioned: "9 August", installer: "Eco Volt"}]
      - ["We'd normally credit your bill.", "I'd prefer not. Send me the money.", {paid_as: "bank transfer"}]
      - ["Certainly.", "How often do you pay out?", {}]
      - ["Every quarter.", "That's fine.", {}]
- name: grocery_missing_items
  description: get money back for a problem with a grocery delivery
  slots:
    - {name: item, description: "product affected"}
    - {name: ordered_qty, description: "how many were ordered", type: integer}
    - {name: received_qty, description: "how many came", type: integer}
    - {name: delivered, description: "delivery day", type: date}
    - {name: fix, description: "resolution", choices: ["card refund", "store credit", "redeliver"]}
    - {name: allow_subs, description: "accept substitutes in future", type: boolean}
  dialogues:
    - - ["", "Only got 2 of the 6 oat milks I ordered today", {received_qty: "2", ordered_qty: "6", item: "oat milks", delivered: "today"}]
      - ["Sorry about that. I can add £7.20 in store credit.", "I don't want credit", {}]
      - ["I can refund your card or redeliver.", "First one", {fix: "card refund"}]
      - ["Would you like substitutes next time we run short?", "No, last time I got custard", {allow_subs: "no"}]
      - ["Understood.", "Just found one more in with the frozen stuff, so 3 came", {received_qty: "3"}]
      - ["Thanks for telling us.", "No problem", {}]
    - - ["What was missing?", "the eggs and bread were fine but no nappies", {item: "nappies"}]
      - ["How many packs did you order?", "two. i need them so can you bring them out", {ordered_qty: "two", fix: "redeliver"}]
      - ["Was it Monday's order?", "no it came on wednesday", {delivered: "wednesday"}]
      - ["The next van is in 3 days.", "too late, just put it on my account for next shop", {fix: "store credit"}]
      - ["Done.", "and in future any brand is better than nothing", {allow_subs: "yes"}]
    - - ["", "I paid for 12 yoghurts on 8 March and there were 8 in the bag.", {ordered_qty: "12", item: "yoghurts", delivered: "8 March", received_qty: "8"}]
      - ["How would you like it resolved?", "However is simplest.", {fix: "dontcare"}]
      - ["Our picker recorded all 12.", "Maybe the children got to them. Scratch my count until I've asked.", {received_qty: CLEAR}]
      - ["Sure.", "They admit to two, so 10 arrived.", {received_qty: "10"}]
- name: benefits_enrollment
  description: choose workplace benefits for the year
  services:
    - name: health
      description: medical plan
      slots:
        - {name: plan, description: "plan name"}
        - {name: tier, description: "who is covered", choices: ["self", "self and spouse", "family"]}
        - {name: dental, description: "add teeth cover", type: boolean}
        - {name: vision, description: "add eye cover", type: boolean}
        - {name: smoker, description: "uses tobacco", type: boolean}
    - name: retirement
      description: workplace savings
      slots:
        - {name: pct, description: "percent of pay contributed", type: number}
        - {name: fund, description: "investment choice"}
        - {name: auto_raise, description: "increase the rate every year", type: boolean}
  dialogues:
    - - ["", "I need to cover me, my husband and the twins", {health.tier: "family"}]
      - ["Core HMO is $210 a month, Choice PPO is $345 and lets you see any doctor, and Saver HDHP is $140.", "The one where we can see any doctor", {health.plan: "Choice PPO"}]
      - ["Dental and vision?", "Dental yes. None of us wears glasses so skip the other", {health.dental: "yes", health.vision: "no"}]
      - ["Do you use tobacco?", "Quit 12 years ago", {health.smoker: "no"}]
      - ["You save 4% for retirement at present.", "Take it from 4 to 7", {retirement.pct: "7"}]
      - ["Raise it automatically each year?", "I'll decide each year myself", {retirement.auto_raise: "no"}]
    - - ["What would you like to set up?", "401k, 6 percent, any fund", {retirement.pct: "6", retirement.fund: "dontcare"}]
      - ["Most people your age pick 10%.", "cant afford that", {}]
      - ["And medical?", "just myself on the Saver plan, with vision, no dental", {health.tier: "self", health.plan: "Saver", health.vision: "yes", health.dental: "no"}]
      - ["Dental is only $8.", "oh ok add it", {health.dental: "yes"}]
      - ["Added.", "whens the deadline to change stuff", {}]
    - - ["Would you like to stay on Gold Select?", "Yes please.", {health.plan: "Gold Select"}]
      - ["For retirement there's Target 2050, Global Equity or Stable Value.", "The second, and bump me up a point every January.", {retirement.fund: "Global Equity", retirement.auto_raise: "yes"}]
      - ["Any tobacco use?", "A few cigarettes a day, I'm afraid.", {health.smoker: "yes"}]
      - ["That adds $50 a month to the plan.", "Then unselect the plan while I compare it with my wife's.", {health.plan: CLEAR}]
      - ["You have until November 15.", "Understood.", {}]
- name: building_permit
  description: apply for permission for home construction work
  slots:
    - {name: site_addr, description: "where the work is"}
    - {name: work, description: "what is being built"}
    - {name: length_ft, description: "long side", type: number}
    - {name: width_ft, description: "short side", type: number}
    - {name: cost, description: "value of the job", type: number}
    - {name: diy, description: "owner does the work personally", type: boolean}
    - {name: electrical, description: "includes wiring", type: boolean}
    - {name: begin, description: "planned start", type: date}
  dialogues:
    - - ["Permit center.", "I want to build a deck at 718 Maple Drive, 12 feet wide by 20 long", {work: "deck", site_addr: "718 Maple Drive", width_ft: "12", length_ft: "20"}]
      - ["Will you do it yourself?", "I've hired a contractor", {diy: "no"}]
      - ["What's the cost?", "One guy quoted $14,000 but we went with the $9,500 bid", {cost: "$9,500"}]
      - ["Any lights or outlets?", "Just lumber", {electrical: "no"}]
      - ["Start date?", "May 12. And we're going 14 wide now", {begin: "May 12", width_ft: "14"}]
      - ["The fee is $180.", "Can I pay online?", {}]
    - - ["", "do i need a permit for a garden shed? im putting one up myself", {work: "garden shed", diy: "yes"}]
      - ["If it's over 120 square feet. How big?", "16 long, 10 wide, with power run to it", {length_ft: "16", width_ft: "10", electrical: "yes"}]
      - ["Is it at your mailing address, 55 Oak Court?", "no at my rental, 9 Delmar Street", {site_addr: "9 Delmar Street"}]
      - ["Wiring needs a second inspection at $95.", "forget the power then", {electrical: "no"}]
      - ["When will you start?", "no set date, whenever its approved", {begin: "dontcare"}]
    - - ["Is this for a garage?", "No, a carport.", {work: "carport"}]
      - ["We'd estimate the value at $6,000. Is that fair?", "That's about right.", {cost: "$6,000"}]
      - ["You could start on August 1 or August 15.", "The first.", {begin: "August 1"}]
      - ["You'll need a survey before then.", "I didn't know that. Take the start date out.", {begin: CLEAR}]
      - ["Okay.", "I'll call a surveyor today.", {}]
- name: new_patient_form
  description: join a medical practice's list
  slots:
    - {name: fullName, description: "patient"}
    - {name: birthDate, description: "born", type: date}
    - {name: ownPhone, description: "patient's number", type: phone}
    - {name: kinName, description: "emergency contact"}
    - {name: kinPhone, description: "emergency contact's number", type: phone}
    - {name: prevPractice, description: "former surgery"}
    - {name: interpreter, description: "needs language help at appointments", type: boolean}
    - {name: gpGender, description: "preferred doctor", choices: ["female", "male"]}
    - {name: smsOk, description: "may be sent text reminders", type: boolean}
  dialogues:
    - - ["", "I would like to register. My name is Nguyễn Thị Lan, born 5 May 1968", {fullName: "Nguyễn Thị Lan", birthDate: "5 May 1968"}]
      - ["Will you need an interpreter?", "Yes, medical words are difficult for me. And a lady doctor please", {interpreter: "yes", gpGender: "female"}]
      - ["Who should we call in an emergency?", "My son Minh on 07700 900742. My own is 07700 900129", {kinName: "Minh", kinPhone: "07700 900742", ownPhone: "07700 900129"}]
      - ["May we text you reminders?", "I don't read texts, please don't", {smsOk: "no"}]
      - ["Thank you.", "My son has new number, 07700 900747", {kinPhone: "07700 900747"}]
      - ["Updated.", "Thank you", {}]
    - - ["Your name, please?", "Owen Tudor", {fullName: "Owen Tudor"}]
      - ["Was your last practice Riverside Surgery?", "that was when i was a kid. most recent is Cathays Health Centre", {prevPractice: "Cathays Health Centre"}]
      - ["Male or female GP?", "not bothered", {gpGender: "dontcare"}]
      - ["Emergency contact?", "Beth Lloyd 07700 900385", {kinName: "Beth Lloyd", kinPhone: "07700 900385"}]
      - ["And your relationship?", "ex girlfriend. actually thats weird, remove her and her number", {kinName: CLEAR, kinPhone: CLEAR}]
      - ["Done.", "ill ask my dad", {}]
    - - ["", "I'm Grace Mbeki, filling this in for my uncle Samuel Mbeki, and I'm his emergency contact.", {kinName: "Grace Mbeki", fullName: "Samuel Mbeki"}]
      - ["Does he need an interpreter?", "He taught English for 30 years.", {interpreter: "no"}]
      - ["Is 07700 900960 his number?", "No, that's mine.", {kinPhone: "07700 900960"}]
      - ["And his date of birth?", "21/09/1950. He's fine with texts.", {birthDate: "21/09/1950", smsOk: "yes"}]
      - ["We have a female GP taking patients.", "He'd be more comfortable with a man.", {gpGender: "male"}]
- name: tuition_refund
  description: get course fees back after dropping a class
  slots:
    - {name: course_code, description: "class dropped"}
    - {name: last_attended, description: "final day in class", type: date}
    - {name: keep_as_credit, description: "leave the money on account for next term", type: boolean}
  dialogues:
    - - ["", "I dropped BIO 210 and kept CHEM 101. Do I get money back?", {course_code: "BIO 210"}]
      - ["When did you last attend?", "September 12", {last_attended: "September 12"}]
      - ["You're due $640. We can hold it toward spring.", "I need it in my bank", {keep_as_credit: "no"}]
      - ["Okay.", "I did go to one lab on September 16, come to think of it", {last_attended: "September 16"}]
      - ["It's still $640.", "Phew", {}]
    - - ["You're enrolled in ECON 1, STAT 20, HIST 7 and ART 8. Which did you drop?", "third one", {course_code: "HIST 7"}]
      - ["The instructor has you last present on Feb 6. Agreed?", "no thats wrong", {}]
      - ["What date do you have?", "jan 30. roll the money over to next semester", {last_attended: "jan 30", keep_as_credit: "yes"}]
      - ["You'll need to show proof of the date.", "ugh take it off for now, ill check my notes", {last_attended: CLEAR}]
    - - ["Which course?", "LAW2041", {course_code: "LAW2041"}]
      - ["Refund or credit?", "Either would be fine.", {keep_as_credit: "dontcare"}]
      - ["When was your last class?", "I emailed the tutor on 20 March, but the last one I went to was 11 March.", {last_attended: "11 March"}]
      - ["Thank you.", "I've decided not to come back next term, so pay it out please.", {keep_as_credit: "no"}]
      - ["Allow 10 days.", "Will do.", {}]
- name: packaging_reorder
  description: reorder shipping cartons for a business
  slots:
    - {name: sku, description: "product code"}
    - {name: qty, description: "cartons", type: integer}
    - {name: wall, description: "board strength", choices: ["single", "double", "triple"]}
    - {name: printed, description: "carry the customer's branding", type: boolean}
    - {name: ship_to, description: "site receiving the goods"}
    - {name: bill_to, description: "office receiving the invoice"}
    - {name: repeat, description: "make it a standing order", type: boolean}
  dialogues:
    - - ["", "2000 of BX-1210 please. Invoice London, deliver to Corby", {qty: "2000", sku: "BX-1210", bill_to: "London", ship_to: "Corby"}]
      - ["Single wall as usual?", "They've been getting crushed. One step stronger", {wall: "double"}]
      - ["With your logo?", "Blank this time", {printed: "no"}]
      - ["If you set it up to repeat every month, I can take 6% off this order and every one after it.", "Our volumes jump around too much for that", {repeat: "no"}]
      - ["Fine. That's 2000 to Corby.", "Send them to Kettering, Corby's full", {ship_to: "Kettering"}]
      - ["Changed.", "Thanks Dave", {}]
    - - ["MB-20 is discontinued. MB-22 is slightly larger and MB-18 slightly smaller.", "go bigger", {sku: "MB-22"}]
      - ["How many?", "we used 900 last quarter, lets say 1200, branded", {qty: "1200", printed: "yes"}]
      - ["The minimum for printing is 1500.", "fine go with that", {qty: "1500"}]
      - ["Board strength?", "no preference", {wall: "dontcare"}]
      - ["One-off?", "no send the same every month", {repeat: "yes"}]
    - - ["", "500 of your strongest boxes to Dayton", {qty: "500", wall: "triple", ship_to: "Dayton"}]
      - ["", "bill the Columbus office", {bill_to: "Columbus"}]
      - ["", "code is HD-36 I believe", {sku: "HD-36"}]
      - ["", "no, I'm unsure of that code, take it off", {sku: CLEAR}]
      - ["", "one time order only", {repeat: "no"}]
