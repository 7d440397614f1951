# Model-written and model-labelled.
- name: rental_car_overcharge
  description: query a charge after returning a hire car
  slots:
    - {name: ra_no, description: "rental agreement"}
    - {name: return_loc, description: "where the car was returned"}
    - {name: returned_on, type: date}
    - {name: charge_for, choices: ["fuel", "damage", "late return", "cleaning"]}
    - {name: charge_amt, description: "amount contested", type: number}
    - {name: has_proof, description: "customer has evidence", type: boolean}
  dialogues:
    - - ["", "I dropped the car at Faro on 18 May with a brimming tank and you've taken €94 for refuelling. I have the petrol receipt, timed 06:12. Agreement RA-770318.", {return_loc: "Faro", returned_on: "18 May", charge_for: "fuel", charge_amt: "€94", has_proof: "yes", ra_no: "RA-770318"}]
      - ["There's also a €20 admin fee on it.", "Then I'm contesting €114.", {charge_amt: "€114"}]
    - - ["Customer relations.", "$450 for a scratch I didn't make?! turned it in at Tampa last Friday, picked up in Miami. no I didn't take pictures, your guy said it looked fine", {charge_amt: "$450", charge_for: "damage", return_loc: "Tampa", returned_on: "last Friday", has_proof: "no"}]
      - ["Agreement number?", "5561092. hang on, my wife filmed a walkaround, so I do have something", {ra_no: "5561092", has_proof: "yes"}]
      - ["Please upload it.", "is 200 MB too big?", {}]
    - - ["", "You bill one extra day, 62 francs, but I gave back the car punctually on 3 April in Basel. The key box has no clock so I can't prove it.", {charge_for: "late return", charge_amt: "62", returned_on: "3 April", return_loc: "Basel", has_proof: "no"}]
      - ["Is your agreement CH-20115?", "No, that was my January rental.", {}]
      - ["CH-28840, then.", "Exactly.", {ra_no: "CH-28840"}]
    - - ["What's the charge?", "Two hundred odd for a bit of sand in the footwell, valeting you call it. Contract's Q90417, took it back to Cairns on the 6th.", {charge_for: "cleaning", charge_amt: ["Two hundred", "200"], ra_no: "Q90417", return_loc: "Cairns", returned_on: "the 6th"}]
      - ["I need the precise figure.", "Haven't got the statement on me, so scrub it for now.", {charge_amt: "CLEAR"}]
- name: pool_maintenance
  slots:
    - {name: pool_kind, choices: ["chlorine", "saltwater"]}
    - {name: problem, choices: ["green water", "leak", "pump failure", "heater"]}
    - {name: gallons, description: "pool volume", type: integer}
    - {name: visit, description: "service day", type: date}
    - {name: dog, description: "a dog is in the yard", type: boolean}
    - {name: street_addr}
  dialogues:
    - - ["", "We got back from 3 weeks away and the pool looks like pea soup. It's a salt system, 18000 gallons, at 640 Palo Verde Court. Thursday please, and the Lab in the yard is friendly.", {problem: "green water", pool_kind: "saltwater", gallons: "18000", street_addr: "640 Palo Verde Court", visit: "Thursday", dog: "yes"}]
      - ["Our tech can't work with a dog loose.", "He'll go to my mom's, so no dog. Make it Friday.", {dog: "no", visit: "Friday"}]
    - - ["Pool care.", "level drops 2 inches a day and the lawn's soggy. ordinary chlorine pool at 9 Coolibah Rd, no pets. come whenever you can", {problem: "leak", pool_kind: "chlorine", street_addr: "9 Coolibah Rd", dog: "no", visit: "dontcare"}]
      - ["Keep the pump running meanwhile.", "even overnight? it's a noisy thing", {}]
    - - ["", "The motor that circulates the water only hums and does not turn. Pool has I think 12000 gallons, with chlorine tablets. Please come 7 July, we have a party on the 9th.", {problem: "pump failure", gallons: "12000", pool_kind: "chlorine", visit: "7 July"}]
      - ["Pump size depends on the volume.", "Then forget my guess, your man can measure. Address is 15 Via Serena.", {gallons: "CLEAR", street_addr: "15 Via Serena"}]
    - - ["What's the issue?", "Water won't get above 68 though the thermostat's at 84. It's the 25000 gallon saltwater pool at 2 Crestline Way. Monday would be best.", {problem: "heater", gallons: "25000", pool_kind: "saltwater", street_addr: "2 Crestline Way", visit: "Monday"}]
      - ["Any dogs?", "Only a tortoise.", {dog: "no"}]
      - ["See you Monday.", "Monday, great.", {}]
- name: import_customs_details
  description: give a customs broker the details of an import
  slots:
    - {name: awb, description: "air waybill"}
    - {name: goods, description: "what is being imported"}
    - {name: origin, description: "country of manufacture"}
    - {name: decl_value, description: "declared value", type: number}
    - {name: use, choices: ["resale", "personal", "sample", "repair"]}
    - {name: batteries, description: "contains lithium batteries", type: boolean}
  dialogues:
    - - ["", "Waybill 618-44079 has been held 6 days. It's desk fans, made in Vietnam though shipped through Singapore, worth $8,400, to sell in our stores. They're mains only, no batteries.", {awb: "618-44079", goods: "desk fans", origin: "Vietnam", decl_value: "$8,400", use: "resale", batteries: "no"}]
      - ["The invoice reads $8,940.", "Go by the invoice.", {decl_value: "$8,940"}]
    - - ["Customs desk.", "its just a camera i bought for myself, made in Japan, paid 720. has the lithium pack inside. why is there a 35 handling fee", {goods: "camera", use: "personal", origin: "Japan", decl_value: "720", batteries: "yes"}]
      - ["That's the carrier's fee. Your waybill?", "JP5508213. box says made in Thailand actually", {awb: "JP5508213", origin: "Thailand"}]
      - ["Updated.", "does that make the duty higher", {}]
    - - ["", "Consignment 098-77312 contains fabric swatches manufactured in India, sent free so the buyer can evaluate quality. Nominal value is 40. The bulk order of 5000 metres will follow later.", {awb: "098-77312", goods: "fabric swatches", origin: "India", use: "sample", decl_value: "40"}]
      - ["Customs rejected that nominal value.", "Please withdraw it; our accounts team will give the actual cost.", {decl_value: "CLEAR"}]
    - - ["What's in the shipment?", "A microscope, built in Germany, which a customer sends us to be fixed and then it goes back. Value €15,000. It has no lithium cells of any sort.", {goods: "microscope", origin: "Germany", use: "repair", decl_value: "€15,000", batteries: "no"}]
      - ["It can stay up to six months duty free.", "We need only 3 weeks.", {}]
- name: childcare_booking_change
  description: change a child's nursery sessions
  slots:
    - {name: child}
    - {name: days_per_week, type: integer}
    - {name: session, choices: ["mornings", "afternoons", "full days"]}
    - {name: from, description: "date the change starts", type: date}
    - {name: lunch, description: "nursery provides lunch", type: boolean}
    - {name: collector, description: "extra person allowed to collect"}
  dialogues:
    - - ["", "I'm going back to work, so from 6 January Wilfred needs 4 days instead of 2, open till close, with your hot lunch. Please add my sister Jo Mercer to the pickup list.", {from: "6 January", child: "Wilfred", days_per_week: "4", session: "full days", lunch: "yes", collector: "Jo Mercer"}]
      - ["We only have three days free.", "We'll take the three, and I'll send a packed lunch to save a bit.", {days_per_week: ["three", "3"], lunch: "no"}]
    - - ["Little Acorns.", "hi it's Amara's dad, she naps badly there so just before noon from now on, 5 days a week starting Monday. she'll eat at home. she turns 3 in June btw", {child: "Amara", session: "mornings", days_per_week: "5", from: "Monday", lunch: "no"}]
      - ["I'll update the register.", "does the fee drop by half or less than that?", {}]
    - - ["", "For Luka we want two days, only after lunchtime, beginning 1 March. Our au pair Chiara Bassi will fetch him. His sister Mila is at school now.", {child: "Luka", days_per_week: ["two", "2"], session: "afternoons", from: "1 March", collector: "Chiara Bassi"}]
      - ["We'll need her photo.", "She has just told us she goes home to Italy. Remove her.", {collector: "CLEAR"}]
      - ["Removed.", "What a week.", {}]
    - - ["How can I help?", "Can Harriet go up to 3 whole days from 14 October, meals included? My shifts changed. Her pop, Ron Gatt, will be grabbing her around 5.", {child: "Harriet", days_per_week: "3", session: "full days", from: "14 October", lunch: "yes", collector: "Ron Gatt"}]
      - ["We can start on 21 October.", "I'll make that work.", {from: "21 October"}]
- name: web_hosting_ticket
  slots:
    - {name: domain, description: "site affected"}
    - {name: issue, choices: ["site down", "certificate expired", "email bouncing", "slow"]}
    - {name: began, description: "time it started", type: time}
    - {name: recent_change, description: "customer changed something beforehand", type: boolean}
    - {name: restore_from, description: "date of the backup to restore", type: date}
    - {name: sev, description: "severity", choices: ["P1", "P2", "P3"]}
  dialogues:
    - - ["", "loomandlark.example has shown a blank 500 page since 09:15, right after I updated a plugin. Treat it as your highest severity, it's our sale day. Roll back to the 11 November backup.", {domain: "loomandlark.example", issue: "site down", began: "09:15", recent_change: "yes", sev: "P1", restore_from: "11 November"}]
      - ["You'd lose the orders placed since.", "Then don't restore anything. Just fix it.", {restore_from: "CLEAR"}]
    - - ["Hosting support.", "browsers say the ssl on fenwickchoir.example ran out at midnight. we havent touched a thing. lowest priority is fine, we get like 12 visitors a week", {domain: "fenwickchoir.example", issue: "certificate expired", began: "midnight", recent_change: "no", sev: "P3"}]
      - ["It'll renew within the hour.", "will this happen again in 90 days", {}]
    - - ["", "All messages to addresses at kestrelcargo.example come back undeliverable from 2pm onward. We altered nothing on our side. Please log it as P2. We have 35 mailboxes.", {domain: "kestrelcargo.example", issue: "email bouncing", began: "2pm", recent_change: "no", sev: "P2"}]
      - ["Your MX record was edited at 1:50.", "Ah, that was our intern, so yes we did. And raise it to the top level, customers are calling.", {recent_change: "yes", sev: "P1"}]
    - - ["What's wrong?", "Pages on outbackopals.example load, but take 20 seconds, ever since I uploaded a new theme around 7pm. Put it back to how it was on Sunday.", {domain: "outbackopals.example", issue: "slow", recent_change: "yes", began: "7pm", restore_from: "Sunday"}]
      - ["The nearest backup is Saturday.", "That'll do.", {restore_from: "Saturday"}]
      - ["Restoring now.", "Ripper, thanks.", {}]
- name: mobility_scooter_repair
  description: repair of a wheelchair or scooter
  slots:
    - {name: user, description: "owner's name"}
    - {name: equipment, choices: ["scooter", "powered wheelchair", "manual wheelchair"]}
    - {name: part, description: "faulty part"}
    - {name: housebound, description: "user can't go out without it", type: boolean}
    - {name: loan, description: "wants a loan unit", type: boolean}
    - {name: collect_on, type: date}
  dialogues:
    - - ["", "It's Doris Platt. The battery on my scooter gave out by the chemist, after only 18 months. I'm stuck indoors without it, so I'd like to borrow one. Could you collect on Wednesday?", {user: "Doris Platt", part: "battery", equipment: "scooter", housebound: "yes", loan: "yes", collect_on: "Wednesday"}]
      - ["We could come tomorrow.", "Even better.", {collect_on: "tomorrow"}]
    - - ["Repairs.", "joystick's dead on my son's electric chair, he's Andre Coles. he has a backup so he can still get to school and we don't need a loaner", {part: "joystick", equipment: "powered wheelchair", user: "Andre Coles", housebound: "no", loan: "no"}]
      - ["Parts take three weeks.", "that long? then yes to a loaner. pick it up Friday", {loan: "yes", collect_on: "Friday"}]
      - ["Friday it is.", "we're home after 3:30", {}]
    - - ["", "The left brake of my hand-pushed wheelchair does not hold on slopes. I am Yannis Petrou. Take it on 9 May, and please leave me another one for these days.", {part: "left brake", equipment: "manual wheelchair", user: "Yannis Petrou", collect_on: "9 May", loan: "yes"}]
      - ["Confirmed.", "Hospital just gave me appointment that day. Cancel the date, I will phone.", {collect_on: "CLEAR"}]
    - - ["How can I help?", "Ringing for my neighbour Bert Ames, I'm Sandra. His scooter's front axle snapped on a kerb and he can't leave the house now. Any day's fine for pickup.", {user: "Bert Ames", equipment: "scooter", part: "front axle", housebound: "yes", collect_on: "dontcare"}]
      - ["Would he like a loan one?", "I'll have to ask him, he's proud.", {}]
- name: fleet_driver_line
  services:
    - name: defect
      description: report a fault on a company vehicle
      slots:
        - {name: vehicle, description: "fleet number"}
        - {name: component, description: "what is faulty"}
        - {name: roadworthy, description: "safe to keep driving", type: boolean}
    - name: fuel_card
      description: replace a fuel card
      slots:
        - {name: card_end, description: "last digits of the card"}
        - {name: reason, choices: ["lost", "expired", "PIN locked"]}
        - {name: depot, description: "where to send the new card"}
  dialogues:
    - - ["", "Van V218's wiper motor has died and in this rain I can't drive it. Also I got the code wrong 3 times on the fuel card ending 4471, so send another to Warrington.", {defect.vehicle: "V218", defect.component: "wiper motor", defect.roadworthy: "no", fuel_card.reason: "PIN locked", fuel_card.card_end: "4471", fuel_card.depot: "Warrington"}]
      - ["Both logged.", "I'm working out of Preston next week, so send it there.", {fuel_card.depot: "Preston"}]
    - - ["Fleet desk.", "left my gas card on a pump somewhere near Tulsa and it's gone, ends in 0093. mail the new one to Wichita. truck's running fine by the way", {fuel_card.reason: "lost", fuel_card.card_end: "0093", fuel_card.depot: "Wichita"}]
      - ["It's cancelled.", "well mostly fine, the radio's busted on T-77, still totally drivable", {defect.component: "radio", defect.vehicle: "T-77", defect.roadworthy: "yes"}]
      - ["Noted.", "600 miles of silence, man", {}]
    - - ["", "On lorry 3052 the nearside mirror is cracked but I see enough to continue safely. My card with 8826 was valid only until last month, I need new one.", {defect.vehicle: "3052", defect.component: "nearside mirror", defect.roadworthy: "yes", fuel_card.card_end: "8826", fuel_card.reason: "expired"}]
      - ["Which depot for the card?", "Any of them. And now the glass fell out, I have stopped, it's not safe.", {fuel_card.depot: "dontcare", defect.roadworthy: "no"}]
    - - ["Go ahead, driver.", "Clutch is slipping badly on U14, wouldn't trust it on the highway so I've parked up. I've still got 9 drops to do before 4.", {defect.component: "Clutch", defect.vehicle: "U14", defect.roadworthy: "no"}]
      - ["U14 is in the workshop already.", "Must be in a different one then. Take that number off while I go look at the door.", {defect.vehicle: "CLEAR"}]
      - ["OK.", "Two secs.", {}]
- name: charity_giving_admin
  description: change a regular donation
  slots:
    - {name: donor}
    - {name: gift, description: "new amount", type: number}
    - {name: interval, choices: ["monthly", "quarterly", "yearly"]}
    - {name: appeal, description: "fund the gift goes to"}
    - {name: gift_aid, description: "charity may reclaim tax", type: boolean}
    - {name: calls_ok, description: "may be phoned", type: boolean}
  dialogues:
    - - ["", "I'm Muriel Ashby. Now I've retired please reduce my £25 to £10 each month, for the Winter Shelter. I no longer pay tax so stop claiming it back, and do stop ringing at teatime, or at all.", {donor: "Muriel Ashby", gift: "£10", interval: "monthly", appeal: "Winter Shelter", gift_aid: "no", calls_ok: "no"}]
      - ["All changed, thank you.", "Oh, I can manage £12.", {gift: "£12"}]
    - - ["Supporter care.", "got a raise so bump me to 150 every three months, and put it toward Clean Wells. name's Theo Lindo. happy to get a call now and then", {gift: "150", interval: "quarterly", appeal: "Clean Wells", donor: "Theo Lindo", calls_ok: "yes"}]
      - ["That's generous.", "how many wells does 600 a year buy?", {}]
    - - ["", "In memory of my wife Anneliese I wish to give 500 once every year to the Hospice Garden. I am taxpayer, so you may reclaim. My name is Rudolf Stein.", {gift: "500", interval: "yearly", appeal: "Hospice Garden", gift_aid: "yes", donor: "Rudolf Stein"}]
      - ["The garden is now fully funded.", "Then take that off, and I will think about which fund.", {appeal: "CLEAR"}]
      - ["Of course.", "She would be happy it is finished.", {}]
    - - ["How can I help?", "Your doorknocker signed me up for 40 and I only agreed to 20 a month. Fix that, use it wherever it's needed, and no phone calls. Bianca Russo.", {gift: "20", interval: "monthly", appeal: "dontcare", calls_ok: "no", donor: "Bianca Russo"}]
      - ["I'm sorry. May we reclaim tax on it?", "If it costs me nothing, go ahead.", {gift_aid: "yes"}]
- name: exam_access_arrangements
  description: request adjustments for an exam
  slots:
    - {name: cand_no, description: "candidate number"}
    - {name: paper, description: "exam subject"}
    - {name: exam_date, type: date}
    - {name: extra_pct, description: "extra time, percent", type: integer}
    - {name: aid, choices: ["scribe", "laptop", "reader", "enlarged paper"]}
    - {name: own_room, description: "separate room", type: boolean}
  dialogues:
    - - ["", "I broke my writing hand on 2 May and have Contract Law on 19 May. I need someone to write my answers down, a room to myself, and 25 percent more time. Candidate 60418.", {paper: "Contract Law", exam_date: "19 May", aid: "scribe", own_room: "yes", extra_pct: "25", cand_no: "60418"}]
      - ["Could you type one-handed?", "I tried and it's quicker than dictating, so give me a computer instead.", {aid: "laptop"}]
    - - ["Exams office.", "im C-2291, got Statistics on thursday, just need the questions printed bigger, 18 point. main hall with everyone else is fine", {cand_no: "C-2291", paper: "Statistics", exam_date: "thursday", aid: "enlarged paper", own_room: "no"}]
      - ["You also qualify for 15 percent extra time.", "oh nice, ill take it", {extra_pct: "15"}]
      - ["Added.", "so a 2 hour paper ends when?", {}]
    - - ["", "My son, roll number 118305, has dyslexia and requires a person to read out the questions in Physics on 7 March. Kindly allow 33 percent additional time also.", {cand_no: "118305", aid: "reader", paper: "Physics", exam_date: "7 March", extra_pct: "33"}]
      - ["Extra time needs a recent assessment.", "Ours is from 2019. Withdraw the time request for now, but give him a separate room.", {extra_pct: "CLEAR", own_room: "yes"}]
    - - ["What do you need?", "I get panic attacks in big halls, so may I sit Microbiology alone on June 11? My number is 77-0452. Last year I left after 10 minutes.", {paper: "Microbiology", own_room: "yes", exam_date: "June 11", cand_no: "77-0452"}]
      - ["Yes. Anything else?", "My friend gets a laptop, but I don't know if it would help me.", {}]
