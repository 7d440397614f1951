# Model-written and model-labelled.
- name: expense_claim
  description: claim back a work expense
  slots:
    - {name: merchant, description: "who was paid"}
    - {name: total, description: "sum claimed", type: number}
    - {name: spent_on, description: "date of purchase", type: date}
    - {name: category, description: "kind of cost", choices: ["meals", "travel", "lodging", "equipment", "training"]}
    - {name: receipt, description: "proof of purchase is available", type: boolean}
    - {name: billable, description: "recharge to a client", type: boolean}
    - {name: project_code, description: "job it is booked to"}
    - {name: headcount, description: "people covered", type: integer}
  dialogues:
    - - ["", "Dinner for 4 at Osteria Nove on March 6, came to $212.40", {category: "meals", headcount: "4", merchant: "Osteria Nove", spent_on: "March 6", total: "$212.40"}]
      - ["Do you have the receipt?", "It went through the wash", {receipt: "no"}]
      - ["Should it go on PRJ-118 like your last claim?", "No, that project's closed", {}]
      - ["Your open codes are PRJ-140, PRJ-152 and INT-001.", "The last one. It was a team thing, no client to bill", {project_code: "INT-001", billable: "no"}]
      - ["Ready to submit.", "With the tip it was $245", {total: "$245"}]
      - ["Updated.", "Send it", {}]
    - - ["What was the expense?", "two nights at the Ibis", {category: "lodging", merchant: "Ibis"}]
      - ["How much?", "189 euros, i have the pdf invoice", {total: "189", receipt: "yes"}]
      - ["When did you pay?", "booked on the 2nd but paid on the 11th", {spent_on: "the 11th"}]
      - ["Is the client paying?", "yes its in their contract. code ZR-77", {billable: "yes", project_code: "ZR-77"}]
      - ["ZR-77 isn't recognised.", "blank it, ill ask my PM", {project_code: CLEAR}]
      - ["OK.", "how long till i get paid back", {}]
    - - ["I can see card payments to Uber for £23 and to Currys for £89. Which are you claiming?", "The more expensive one.", {merchant: "Currys", total: "£89"}]
      - ["What was it?", "A headset and a webcam.", {category: "equipment"}]
      - ["Was it bought yesterday?", "No, last Tuesday.", {spent_on: "last Tuesday"}]
      - ["Receipt?", "I never got one, sorry.", {receipt: "no"}]
      - ["Which project should carry it?", "Put it on any of them. Oh, and the receipt's just turned up in my spam.", {project_code: "dontcare", receipt: "yes"}]
- name: smart_meter_install
  description: book a smart meter fitting
  slots:
    - {name: fuel, description: "which meters are replaced", choices: ["gas", "electricity", "both"]}
    - {name: visitDate, description: "day of the visit", type: date}
    - {name: arrival, description: "engineer's arrival", type: time}
    - {name: meterSpot, description: "where the meter is"}
    - {name: parking, description: "a van can park outside", type: boolean}
    - {name: dog, description: "dog at the property", type: boolean}
    - {name: display, description: "wants the in-home screen", type: boolean}
    - {name: doorWord, description: "password the engineer says at the door"}
  dialogues:
    - - ["Would you like gas and electricity done together?", "We're not on gas", {fuel: "electricity"}]
      - ["I have 5 February at 8am, 7 February at 1pm, or 12 February at 10am.", "The afternoon one", {visitDate: "7 February", arrival: "1pm"}]
      - ["Where's the meter, and can the engineer park?", "In the cellar. It's double yellows all along our road", {meterSpot: "cellar", parking: "no"}]
      - ["Any dogs?", "Only a goldfish", {dog: "no"}]
      - ["You get a free display showing what you spend.", "Oh yes, I'd like that", {display: "yes"}]
      - ["You're booked.", "Could we push it to 2pm? Same day", {arrival: "2pm"}]
    - - ["", "want smart meters for gas and leccy, theyre in the garage, he can use the driveway", {fuel: "both", meterSpot: "garage", parking: "yes"}]
      - ["How's next Wednesday?", "cant, at work", {}]
      - ["Saturday at 9?", "saturday yes, 9 no. 11?", {visitDate: "Saturday", arrival: "11"}]
      - ["11 is free. Do you want the display unit?", "itd just sit in a drawer", {display: "no"}]
      - ["Anything the engineer should know?", "our spaniel barks but shes friendly", {dog: "yes"}]
      - ["Noted.", "ta", {}]
    - - ["", "I'm 84 and nervous of callers. Could your man say the word bluebell when he arrives?", {doorWord: "bluebell"}]
      - ["Of course. Which day is best?", "I'm always in, so any day and any time.", {visitDate: "dontcare", arrival: "dontcare"}]
      - ["Which meter are we changing?", "Only the gas. It's in the pantry.", {fuel: "gas", meterSpot: "pantry"}]
      - ["Thank you.", "My son will be here, so we needn't bother with the password.", {doorWord: CLEAR}]
      - ["That's fine.", "How long will I be without heating?", {}]
- name: damaged_furniture_return
  description: report flat-pack furniture that arrived damaged
  slots:
    - {name: order_no, description: "order reference"}
    - {name: product, description: "item bought"}
    - {name: fault, description: "what is wrong"}
    - {name: remedy, description: "what the customer wants", choices: ["refund", "replacement", "spare part", "discount"]}
    - {name: assembled, description: "already put together", type: boolean}
    - {name: boxed, description: "packaging kept", type: boolean}
    - {name: collect_day, description: "when we pick it up", type: date}
  dialogues:
    - - ["", "The wardrobe you delivered Monday has a split door", {product: "wardrobe", fault: "split door"}]
      - ["I'm sorry about that. If you're willing to keep it as it is, I can take 20% off the price straight away.", "I don't want a discount on something broken", {}]
      - ["What would you prefer?", "Just send a new door. I've built the rest already", {remedy: "spare part", assembled: "yes"}]
      - ["Order number?", "FN-2290614", {order_no: "FN-2290614"}]
      - ["Doors are out of stock for 11 weeks.", "Then I want my money back", {remedy: "refund"}]
      - ["We can collect on the 9th. Do you have the boxes?", "9th is OK. They went out with the recycling", {collect_day: "the 9th", boxed: "no"}]
    - - ["Your order has a desk, a bookcase and a lamp. Which is damaged?", "middle one", {product: "bookcase"}]
      - ["What's the matter with it?", "water stains, saw them as soon as i opened it so its all still in pieces in the carton", {fault: "water stains", assembled: "no", boxed: "yes"}]
      - ["Refund or replacement?", "latter", {remedy: "replacement"}]
      - ["Can we collect the old one Tuesday?", "tuesdays out, thursday is better", {collect_day: "thursday"}]
      - ["Booked.", "actually dont fix a day yet, my shifts might change", {collect_day: CLEAR}]
    - - ["", "Order 8841027, coffee table, scratched top. I haven't started building it.", {order_no: "8841027", product: "coffee table", fault: "scratched top", assembled: "no"}]
      - ["How would you like us to put it right?", "I'm open to anything.", {remedy: "dontcare"}]
      - ["I can't find that order.", "It's 8841072, I swapped two digits.", {order_no: "8841072"}]
      - ["Found it. I could give you £30 back if you keep it.", "Deal, I'll put a plant on the scratch.", {remedy: "discount"}]
      - ["It'll reach your card in 3 days.", "Thanks very much.", {}]
- name: mailing_list_setup
  description: create an internal email distribution list
  slots:
    - {name: list_addr, description: "address of the new list", type: email}
    - {name: owner, description: "person who manages membership"}
    - {name: deputy, description: "backup manager"}
    - {name: external, description: "outsiders may send to it", type: boolean}
    - {name: moderated, description: "posts need approval", type: boolean}
  dialogues:
    - - ["", "Can you set up buyers@corp.example? Suppliers need to be able to write to it", {list_addr: "buyers@corp.example", external: "yes"}]
      - ["Who will manage it?", "Gwen as backup, Hassan as the main person", {deputy: "Gwen", owner: "Hassan"}]
      - ["Should messages be held for approval?", "Let them straight through", {moderated: "no"}]
      - ["That address is taken. I could use buyers-uk@corp.example or purchasing@corp.example.", "The second reads better", {list_addr: "purchasing@corp.example"}]
      - ["Creating it now.", "Swap Gwen and Hassan round, would you", {owner: "Gwen", deputy: "Hassan"}]
      - ["Swapped.", "Thank you", {}]
    - - ["What should the list be called?", "social@corp.example, staff only", {list_addr: "social@corp.example", external: "no"}]
      - ["Shall I make Pete Lowry the owner, since he raised the ticket?", "god no he never reads email", {}]
      - ["Who then?", "Nkechi Obi", {owner: "Nkechi Obi"}]
      - ["And a deputy?", "anyone from the team", {deputy: "dontcare"}]
      - ["Anything else?", "its 400 people so she should ok each post first", {moderated: "yes"}]
    - - ["", "New list please, owner Björn Ek, deputy Aditi Shah", {owner: "Björn Ek", deputy: "Aditi Shah"}]
      - ["", "call it release-notes@corp.example", {list_addr: "release-notes@corp.example"}]
      - ["", "no moderation and no mail from outside", {moderated: "no", external: "no"}]
      - ["", "Aditi doesn't want to be on it, take her off", {deputy: CLEAR}]
      - ["", "how soon will it be live?", {}]
- name: fixed_deposit
  description: open a fixed term deposit
  slots:
    - {name: principal, description: "sum to lock away", type: number}
    - {name: tenure, description: "length of the term"}
    - {name: payout, description: "when interest is paid", choices: ["monthly", "quarterly", "at maturity"]}
    - {name: auto_renew, description: "roll over at the end", type: boolean}
    - {name: nominee, description: "who inherits it"}
    - {name: senior, description: "customer is 60 or over", type: boolean}
    - {name: debit_acct, description: "account the money comes from"}
  dialogues:
    - - ["", "I want to make one FD of ₹2,00,000", {principal: "₹2,00,000"}]
      - ["Our rates are 6.6% for 1 year, 7.25% for 18 months and 7% for 3 years.", "Whichever is giving highest rate", {tenure: "18 months"}]
      - ["Are you a senior citizen?", "I am 47 only", {senior: "no"}]
      - ["How would you like the interest?", "All together at the end. Do not renew it", {payout: "at maturity", auto_renew: "no"}]
      - ["Shall I keep Suresh Menon as the nominee?", "No, for this one put my daughter Kavya Menon", {nominee: "Kavya Menon"}]
      - ["Very good.", "Also increase the amount to ₹2,50,000", {principal: "₹2,50,000"}]
    - - ["How much would you like to deposit?", "I sold the boat for $31,000 and I'd like to put $25,000 of it away. I turned 70 last month.", {principal: "$25,000", senior: "yes"}]
      - ["Five years pays the most.", "At my age I'm not tying it up that long.", {}]
      - ["How long, then?", "Two years, with the interest every three months.", {tenure: "Two years", payout: "quarterly"}]
      - ["From the account ending 2290 or the one ending 8815?", "The first you said.", {debit_acct: "2290"}]
      - ["Should it roll over?", "I don't mind either way.", {auto_renew: "dontcare"}]
    - - ["", "6 months deposit, 10000, keep it rolling after", {tenure: "6 months", principal: "10000", auto_renew: "yes"}]
      - ["Would you like monthly interest?", "is the rate lower that way", {}]
      - ["Very slightly.", "thats fine do it. nominee Farah Ali", {payout: "monthly", nominee: "Farah Ali"}]
      - ["I'll need her date of birth and ID number.", "dont have those, remove her for now", {nominee: CLEAR}]
      - ["Which account do we debit?", "004411872", {debit_acct: "004411872"}]
      - ["Opened.", "thanks", {}]
- name: surgery_preauthorisation
  description: get an insurer's approval before a procedure
  slots:
    - {name: member_id, description: "number on the insurance card"}
    - {name: procedure, description: "planned treatment"}
    - {name: surgeon, description: "doctor who will operate"}
    - {name: referrer, description: "doctor who referred the patient"}
    - {name: facility, description: "hospital"}
    - {name: op_date, description: "planned date", type: date}
    - {name: overnight, description: "stays in at least one night", type: boolean}
    - {name: estimate, description: "quoted cost", type: number}
    - {name: accident, description: "results from an accident", type: boolean}
  dialogues:
    - - ["", "I need approval for a knee arthroscopy. Dr. Patel sent me to Dr. Novak, who's doing it", {procedure: "knee arthroscopy", referrer: "Dr. Patel", surgeon: "Dr. Novak"}]
      - ["Dr. Novak operates at Mercy General, which is in network, and Lakeside Surgical, which isn't.", "The in-network one, obviously", {facility: "Mercy General"}]
      - ["Is there a date, and will you be staying over?", "April 22, home the same afternoon", {op_date: "April 22", overnight: "no"}]
      - ["Was this caused by an accident?", "Just 30 years of wear and tear", {accident: "no"}]
      - ["Member ID?", "XJP902214476", {member_id: "XJP902214476"}]
      - ["Thank you.", "Their office texted, it's been bumped from April 22 to May 6", {op_date: "May 6"}]
    - - ["What's the procedure?", "shoulder repair, i fell off a ladder in august", {procedure: "shoulder repair", accident: "yes"}]
      - ["Do you have a quote?", "£6,200 all in, includes 2 nights on the ward", {estimate: "£6,200", overnight: "yes"}]
      - ["We could book you with Mr Hale at the Spire.", "id rather not, ive already seen someone else", {}]
      - ["Who's that?", "Ms Adeyemi", {surgeon: "Ms Adeyemi"}]
      - ["At which hospital?", "she works at a few, dont mind which", {facility: "dontcare"}]
      - ["Fine.", "take that price out, it was for a different op", {estimate: CLEAR}]
    - - ["Can I take your membership number?", "M-3318-220", {member_id: "M-3318-220"}]
      - ["Is this the cataract surgery you called about before?", "Yes, that's it.", {procedure: "cataract surgery"}]
      - ["And Dr Wong is the surgeon?", "No, Dr Wong only referred me.", {referrer: "Dr Wong"}]
      - ["Who is operating?", "Professor Keane, at Northside Eye Clinic on 3 September.", {surgeon: "Professor Keane", facility: "Northside Eye Clinic", op_date: "3 September"}]
      - ["We'll reply in 2 working days.", "Will I have to pay the $250 excess?", {}]
- name: birth_certificate_copy
  description: order a replacement birth certificate
  slots:
    - {name: subject, description: "name on the certificate"}
    - {name: born, description: "date of birth", type: date}
    - {name: birthplace, description: "town of birth"}
    - {name: mother, description: "mother's name"}
    - {name: father, description: "father's name"}
    - {name: qty, description: "copies", type: integer}
    - {name: priority, description: "pay for the fast service", type: boolean}
  dialogues:
    - - ["", "I've lost my birth certificate and need it for a new job. Daniel Okafor, 18 August 1990", {subject: "Daniel Okafor", born: "18 August 1990"}]
      - ["Where were you born?", "I grew up in Luton but was born in Watford", {birthplace: "Watford"}]
      - ["Your parents' names?", "Dad is Emeka Okafor, mum is Joan Pell", {father: "Emeka Okafor", mother: "Joan Pell"}]
      - ["Standard is £12.50 and takes four days. Priority is £38.50 and goes out tomorrow.", "The cheaper one is fine", {priority: "no"}]
      - ["Just one copy?", "Two, so I've a spare", {qty: "Two"}]
      - ["Thanks.", "Mum's is spelt Joanne Pell on official things", {mother: "Joanne Pell"}]
    - - ["Whose certificate is it?", "my little girls, Isla Brennan. im her mum Katie Brennan", {subject: "Isla Brennan", mother: "Katie Brennan"}]
      - ["Date and place of birth?", "3/11/2021 in Chester, and i need it as fast as you can do it", {born: "3/11/2021", birthplace: "Chester", priority: "yes"}]
      - ["Father's name?", "Rob Tate", {father: "Rob Tate"}]
      - ["Is he named on the entry?", "oh no he isnt, leave him off", {father: CLEAR}]
      - ["How many copies?", "1", {qty: "1"}]
    - - ["I have two entries for Maria Costa, one registered in Bristol and one in Bath.", "Mine is the first.", {subject: "Maria Costa", birthplace: "Bristol"}]
      - ["People often order three at once.", "I can't see why I'd need three.", {}]
      - ["How many, then?", "One.", {qty: "One"}]
      - ["Would you like priority?", "Yes, go on.", {priority: "yes"}]
      - ["That's £38.50.", "Goodness. No, the ordinary service then.", {priority: "no"}]
- name: parents_evening
  description: book a slot with a teacher
  slots:
    - {name: teacher, description: "who to see"}
    - {name: slot, description: "appointment time", type: time}
    - {name: online, description: "by video rather than at school", type: boolean}
  dialogues:
    - - ["", "I'd like to see Mr Okoro on parents' evening", {teacher: "Mr Okoro"}]
      - ["He has 4:10, 5:30, 6:20 and 7:00 left.", "The third", {slot: "6:20"}]
      - ["Would you like it by video?", "I'll come in", {online: "no"}]
      - ["You're booked.", "I don't finish work till 6, so maybe the last slot is safer. Yes, give me that", {slot: "7:00"}]
      - ["Moved.", "Is there parking?", {}]
    - - ["Ms Byrne teaches maths and Mrs Gill teaches English. Who would you like to see?", "the english teacher", {teacher: "Mrs Gill"}]
      - ["She's free at 3:50.", "im on the school run then", {}]
      - ["What about 5:15?", "perfect. over teams pls", {slot: "5:15", online: "yes"}]
      - ["Done.", "sorry its maths hes struggling in, can i have the other teacher", {teacher: "Ms Byrne"}]
      - ["She has 5:15 free too.", "brilliant", {}]
    - - ["", "Any of Lucía's teachers will do, at 6pm, face to face.", {teacher: "dontcare", slot: "6pm", online: "no"}]
      - ["I can give you Dr Shah then.", "Dr Shah is good.", {teacher: "Dr Shah"}]
      - ["Booked.", "Please release the time, I must check with my husband first.", {slot: CLEAR}]
      - ["Released.", "He says 6:45pm, and it will have to be a video call.", {slot: "6:45pm", online: "yes"}]
- name: warehouse_dock_booking
  description: reserve an unloading slot at a distribution centre
  slots:
    - {name: carrier, description: "haulier"}
    - {name: asn, description: "advance shipping notice"}
    - {name: day, description: "arrival day", type: date}
    - {name: time_in, description: "on the bay", type: time}
    - {name: time_out, description: "off the bay", type: time}
    - {name: temp, description: "load temperature", choices: ["ambient", "chilled", "frozen"]}
    - {name: driver_unloads, description: "driver does the unloading", type: boolean}
    - {name: driver_tel, description: "cab phone", type: phone}
  dialogues:
    - - ["Goods in.", "Redline Haulage here, got a load of ice cream for you Thursday", {carrier: "Redline Haulage", temp: "frozen", day: "Thursday"}]
      - ["What times?", "He has to be away by 08:30 so get him on at 07:00", {time_out: "08:30", time_in: "07:00"}]
      - ["Will he tip it himself?", "Your lads will have to", {driver_unloads: "no"}]
      - ["ASN and his number?", "ASN7741902, 07700 900455", {asn: "ASN7741902", driver_tel: "07700 900455"}]
      - ["07:00 has just gone. I've got 06:15 or 07:45.", "Earlier one", {time_in: "06:15"}]
      - ["Bay 12.", "Cheers", {}]
    - - ["", "need a slot on 14 aug, dry goods no refrigeration", {day: "14 aug", temp: "ambient"}]
      - ["I can do 22:00 to 23:00.", "we dont run nights", {}]
      - ["13:00 to 14:00?", "thatll do", {time_in: "13:00", time_out: "14:00"}]
      - ["Is it coming with DHL again?", "no we dropped them, its Maritime now", {carrier: "Maritime"}]
      - ["OK.", "its 26 pallets so give us till 14:45", {time_out: "14:45"}]
    - - ["What's the notice number?", "90017733", {asn: "90017733"}]
      - ["When do you want to come?", "Tomorrow, any arrival time. It's yoghurt at 4 degrees, and our driver will unload.", {day: "Tomorrow", time_in: "dontcare", temp: "chilled", driver_unloads: "yes"}]
      - ["Driver's number?", "0491 570 156", {driver_tel: "0491 570 156"}]
      - ["Thanks.", "That bloke's called in sick, so scrub his number.", {driver_tel: CLEAR}]
      - ["Send the new one when you have it.", "No worries.", {}]
- name: data_export_request
  description: export account data from a CRM
  slots:
    - {name: dataset, description: "records to export", choices: ["contacts", "deals", "emails", "audit log"]}
    - {name: fileType, description: "output", choices: ["CSV", "JSON", "Excel"]}
    - {name: since, description: "oldest record included", type: date}
    - {name: attachments, description: "bundle uploaded files", type: boolean}
    - {name: notify, description: "who gets the download link", type: email}
    - {name: maxRows, description: "row limit per file", type: integer}
  dialogues:
    - - ["", "I need a record of who logged in and changed what since 1 January", {dataset: "audit log", since: "1 January"}]
      - ["The default format is JSON.", "Our compliance team can't read that. Give me an xlsx", {fileType: "Excel"}]
      - ["There are 310,000 rows. Split into files of 50000 or 100000?", "Bigger chunks", {maxRows: "100000"}]
      - ["Who should get the link?", "grc@norland.example", {notify: "grc@norland.example"}]
      - ["Starting now.", "Go back to 1 October, they want the previous quarter too", {since: "1 October"}]
      - ["Restarted.", "Appreciated", {}]
    - - ["What would you like to export?", "our whole address book, comma separated", {dataset: "contacts", fileType: "CSV"}]
      - ["Include attachments? That adds about 18 GB.", "yikes no", {attachments: "no"}]
      - ["Send the link to admin@kiteworks.example?", "who reads that inbox", {}]
      - ["It's registered to Sam Lee.", "sam left. ola@kiteworks.example", {notify: "ola@kiteworks.example"}]
      - ["Any limit on file size?", "no preference", {maxRows: "dontcare"}]
    - - ["", "export deals from 2023-06-01 with all the uploaded contracts", {dataset: "deals", since: "2023-06-01", attachments: "yes"}]
      - ["", "any format", {fileType: "dontcare"}]
      - ["", "5000 rows per file, our importer choked on 20000 last time", {maxRows: "5000"}]
      - ["", "drop the date filter", {since: CLEAR}]
      - ["", "and skip the uploads after all", {attachments: "no"}]
- name: lab_consumables_order
  description: order gloves for a laboratory
  slots:
    - {name: material, description: "glove type", choices: ["nitrile", "latex", "vinyl"]}
    - {name: small_boxes, description: "boxes in size S", type: integer}
    - {name: large_boxes, description: "boxes in size L", type: integer}
    - {name: sterile, description: "must be sterile", type: boolean}
    - {name: subs_ok, description: "another brand may be substituted", type: boolean}
    - {name: grant, description: "funding code"}
    - {name: room, description: "delivery point"}
  dialogues:
    - - ["", "10 boxes of large and 25 of small, nitrile", {large_boxes: "10", small_boxes: "25", material: "nitrile"}]
      - ["Sterile?", "It's only bench work, ordinary ones are fine", {sterile: "no"}]
      - ["If your brand is out, may we send an equivalent?", "Please don't, the last lot tore", {subs_ok: "no"}]
      - ["Deliver to Stores?", "Things go missing there. Lab 3.14", {room: "Lab 3.14"}]
      - ["Funding code?", "R01-88412, and make the large 12", {grant: "R01-88412", large_boxes: "12"}]
      - ["Ordered.", "Thanks", {}]
    - - ["Latex is on special at $6 a box.", "two of our students are allergic so not latex", {}]
      - ["Vinyl is $5 and nitrile is $9.", "cheaper of those", {material: "vinyl"}]
      - ["How many?", "eight small eight large, any brand is ok", {small_boxes: "eight", large_boxes: "eight", subs_ok: "yes"}]
      - ["Got it.", "just found a carton of smalls under the sink, cancel those", {small_boxes: CLEAR}]
      - ["Where to?", "B102", {room: "B102"}]
    - - ["Which grant should I charge, WT-2041 or MRC-7730?", "The former, please.", {grant: "WT-2041"}]
      - ["And what do you need?", "Six boxes of small, for aseptic work, so they must be sterile.", {small_boxes: "Six", sterile: "yes"}]
      - ["Which material?", "We have no preference.", {material: "dontcare"}]
      - ["Shall I add 4 of the large to reach free shipping?", "All right, add them.", {large_boxes: "4"}]
      - ["Placed.", "I'm told that grant ended on 30 June. Use the other.", {grant: "MRC-7730"}]
