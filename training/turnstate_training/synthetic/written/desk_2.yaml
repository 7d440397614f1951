# Model-written and model-labelled.
- name: windscreen_claim
  description: claim for damaged vehicle glass
  slots:
    - {name: policyNo, description: "motor policy reference"}
    - {name: pane, description: "which glass", choices: ["front", "rear", "side", "sunroof"]}
    - {name: damage, description: "what the damage looks like"}
    - {name: happenedOn, description: "date of the damage", type: date}
    - {name: fitOn, description: "date of the repair", type: date}
    - {name: drivable, description: "car is safe to use", type: boolean}
    - {name: fitter, description: "glass company"}
    - {name: newWipers, description: "add replacement blades", type: boolean}
  dialogues:
    - - ["", "A stone flew up on the M6 yesterday and there's a long crack right in front of the steering wheel", {happenedOn: "yesterday", damage: "long crack", pane: "front"}]
      - ["Can you still drive it safely?", "I wouldn't risk it", {drivable: "no"}]
      - ["ClearView can come to your home, or GlassPoint can do it at their workshop in town.", "The ones who come to me", {fitter: "ClearView"}]
      - ["They have Friday free. They can also fit new wipers for £24.", "Friday's good, skip the wipers", {fitOn: "Friday", newWipers: "no"}]
      - ["And your policy number?", "MP/7730/118", {policyNo: "MP/7730/118"}]
      - ["Your excess is £95.", "Thought so", {}]
    - - ["Which window is it?", "the back one, its shattered", {pane: "rear", damage: "shattered"}]
      - ["When did it happen, and when would you like it fixed?", "fix it tomorrow if poss, happened saturday", {fitOn: "tomorrow", happenedOn: "saturday"}]
      - ["We usually use Autoshield.", "had a bad time with them, no thanks", {}]
      - ["There's also Nationwide Glass, ProScreen or Mr Chip.", "second one", {fitter: "ProScreen"}]
      - ["Booked.", "sorry it was sunday it happened", {happenedOn: "sunday"}]
    - - ["", "Policy 88104562. Just a small chip, car drives fine.", {policyNo: "88104562", damage: "small chip", drivable: "yes"}]
      - ["Do you have a preferred repairer?", "Whoever you like.", {fitter: "dontcare"}]
      - ["How about 12 November?", "Fine. Put some new blades on too, mine squeak.", {fitOn: "12 November", newWipers: "yes"}]
      - ["Done.", "Just remembered I'm in Perth that week. Cancel the date and I'll call back.", {fitOn: CLEAR}]
      - ["No problem.", "Does this affect my no-claims?", {}]
- name: payslip_query
  description: raise a problem with pay
  slots:
    - {name: payroll_no, description: "number on the payslip"}
    - {name: period, description: "month concerned"}
    - {name: topic, description: "what is wrong", choices: ["overtime", "tax", "bonus", "pension", "sick pay"]}
    - {name: expected_amt, description: "what should have been paid", type: number}
    - {name: received_amt, description: "what was actually paid", type: number}
    - {name: mgr_aware, description: "line manager has been told", type: boolean}
    - {name: urgent_payment, description: "pay the difference before the next run", type: boolean}
  dialogues:
    - - ["Payroll, what's the issue?", "I got $1,820 in March and it should've been $2,140. My extra weekend hours are missing", {received_amt: "$1,820", period: "March", expected_amt: "$2,140", topic: "overtime"}]
      - ["Have you raised it with your manager?", "I came to you first", {mgr_aware: "no"}]
      - ["We can send the difference this week as a separate payment, or you can wait and have it added to April's pay.", "It can wait", {urgent_payment: "no"}]
      - ["Payroll number?", "P00931", {payroll_no: "P00931"}]
      - ["Thanks.", "Redid the math, I was owed $2,180", {expected_amt: "$2,180"}]
    - - ["", "something's off with my payslip", {}]
      - ["Is it about tax?", "no the tax looks ok", {}]
      - ["What's wrong, then?", "i was off with flu for 6 days and got nothing for them", {topic: "sick pay"}]
      - ["Was that January or February?", "the earlier one. my supervisor knows, she told me to message you", {period: "January", mgr_aware: "yes"}]
      - ["Do you need the money before next payday?", "rent is due so yes really", {urgent_payment: "yes"}]
      - ["I'll mark it.", "ty", {}]
    - - ["How can I help?", "I was promised a bonus of £3,000 and only £1,500 has arrived.", {topic: "bonus", expected_amt: "£3,000", received_amt: "£1,500"}]
      - ["Is your payroll number 40417?", "No, that was my number as a temp. It is 51288.", {payroll_no: "51288"}]
      - ["Do you have the £3,000 in writing?", "Only verbally. Best remove that figure until I find out for sure.", {expected_amt: CLEAR}]
      - ["Which month's slip is it?", "December", {period: "December"}]
- name: power_cut_report
  description: report a loss of electricity
  slots:
    - {name: postcode, description: "where the supply is off"}
    - {name: since, description: "when it went off", type: time}
    - {name: neighbours_off, description: "nearby homes are affected too", type: boolean}
    - {name: fuse_checked, description: "trip switches have been looked at", type: boolean}
    - {name: medical_need, description: "someone relies on powered medical equipment", type: boolean}
    - {name: updates_to, description: "phone for progress texts", type: phone}
  dialogues:
    - - ["", "No power at LS17 6QD since 6.40pm, the whole street is dark", {postcode: "LS17 6QD", since: "6.40pm", neighbours_off: "yes"}]
      - ["Does anyone there depend on medical equipment?", "We're all fit and well", {medical_need: "no"}]
      - ["We expect it back by 11pm. Can I text updates to the number you're on, 07700 900502?", "This one's on 4% battery. Text my wife on 07700 900987", {updates_to: "07700 900987"}]
      - ["Will do.", "Will the freezer be OK until 11?", {}]
      - ["Yes, if you keep it shut.", "Right, thanks", {}]
    - - ["Are your neighbours off as well?", "their lights are on", {neighbours_off: "no"}]
      - ["Have you looked at your trip switches?", "i dont even know where they are", {fuse_checked: "no"}]
      - ["They're usually near the meter.", "found them, all up. mum uses an oxygen machine so please hurry", {fuse_checked: "yes", medical_need: "yes"}]
      - ["I'm making this a priority. Postcode?", "NP4 8RT", {postcode: "NP4 8RT"}]
      - ["When did it go?", "it flickered at 2 then went for good at 3:15", {since: "3:15"}]
    - - ["Is this about the known fault in TN23 1AA?", "No, I'm a few miles from there, TN25 4BH.", {postcode: "TN25 4BH"}]
      - ["What time did you lose supply?", "About 7am. I've been through the fuse box.", {since: "7am", fuse_checked: "yes"}]
      - ["Is anyone else off?", "Can't tell, the nearest house is half a mile away.", {}]
      - ["A number for updates?", "07700 900146. The oven clock stopped at 5:52, so put that as the time.", {updates_to: "07700 900146", since: "5:52"}]
      - ["Updated.", "Actually take my number off, there's no signal here anyway.", {updates_to: CLEAR}]
- name: jeans_size_exchange
  description: swap clothing for another size
  slots:
    - {name: order_id, description: "order"}
    - {name: size_sent, description: "size the customer has now"}
    - {name: size_wanted, description: "replacement size"}
    - {name: colour, description: "shade of the replacement"}
    - {name: tags_on, description: "labels still attached", type: boolean}
    - {name: return_via, description: "how the item comes back", choices: ["store", "locker", "courier pickup"]}
    - {name: has_printer, description: "can print a label", type: boolean}
  dialogues:
    - - ["", "I need a 32 instead of the 34 you sent, order #700418", {size_wanted: "32", size_sent: "34", order_id: "#700418"}]
      - ["We have that size in indigo, stonewash, black and ecru.", "Third one", {colour: "black"}]
      - ["Are the tags still on?", "I cut them off before I tried them, sorry", {tags_on: "no"}]
      - ["That's OK. A courier can collect for £3.", "I'm not paying to return something. I'll take them into a branch", {return_via: "store"}]
      - ["Great.", "Make the new pair a 31, they do stretch", {size_wanted: "31"}]
    - - ["What size did you receive?", "medium, way too tight", {size_sent: "medium"}]
      - ["Shall I send a large?", "does it run small?", {}]
      - ["A little, yes.", "then XL. any colour", {size_wanted: "XL", colour: "dontcare"}]
      - ["You can use a locker, a store or a courier pickup.", "first option, no printer tho", {return_via: "locker", has_printer: "no"}]
      - ["You'll get a QR code. Order number?", "W-55902", {order_id: "W-55902"}]
    - - ["", "Bought these for my son's 16th, unworn with all the labels. Can someone come and get them?", {tags_on: "yes", return_via: "courier pickup"}]
      - ["Certainly. Can you print a label, and what size does he need?", "Yes I can, and 28L", {has_printer: "yes", size_wanted: "28L"}]
      - ["That's only in grey at the moment. Is grey all right?", "I suppose so", {colour: "grey"}]
      - ["Anything else?", "He's pulling a face. Leave the colour undecided for now", {colour: CLEAR}]
      - ["Navy is back in stock next week.", "I'll ask him about navy", {}]
- name: mfa_reset
  description: reset two-step sign-in
  slots:
    - {name: username, description: "login name"}
    - {name: new_method, description: "second factor to use from now on", choices: ["authenticator app", "text message", "hardware key"]}
    - {name: has_old_device, description: "still holds the previous phone", type: boolean}
  dialogues:
    - - ["", "dropped my phone in a lake and now i cant get my codes", {has_old_device: "no"}]
      - ["What's your username?", "jkowalczyk", {username: "jkowalczyk"}]
      - ["I can set you up with text messages.", "no signal in my office so that wont work", {}]
      - ["Then it's an authenticator app or a hardware key.", "the usb thingy", {new_method: "hardware key"}]
      - ["You can collect one from room 114.", "ok ta", {}]
    - - ["Do you still have the old handset?", "Yes, it's in my drawer. I'm m.osei", {has_old_device: "yes", username: "m.osei"}]
      - ["Which method do you want on the new one?", "Whichever is easiest for you", {new_method: "dontcare"}]
      - ["I can't find m.osei.", "Try m.osei2, there's two of us", {username: "m.osei2"}]
      - ["Found you.", "On second thought I do want it by SMS", {new_method: "text message"}]
    - - ["Is this for the account tbrandt?", "That's right.", {username: "tbrandt"}]
      - ["Would you like a hardware key?", "I'd lose it in a week. I already have Google Authenticator, let's use that.", {new_method: "authenticator app"}]
      - ["Can you approve one last prompt on your previous phone?", "I traded it in on Saturday.", {has_old_device: "no"}]
      - ["Then we'll verify you by video.", "Sure, give me 5 minutes.", {}]
- name: pothole_report
  description: tell the council about road damage
  slots:
    - {name: road, description: "street with the defect"}
    - {name: landmark, description: "something close by to find it"}
    - {name: width_cm, description: "size across", type: number}
    - {name: depth_cm, description: "how deep", type: number}
    - {name: position, description: "part of the highway", choices: ["carriageway", "pavement", "cycle lane"]}
    - {name: injury, description: "somebody has been hurt", type: boolean}
    - {name: contact_email, description: "for updates", type: email}
  dialogues:
    - - ["", "There's a big hole in Ashgrove Road outside the library", {road: "Ashgrove Road", landmark: "library"}]
      - ["Roughly what size?", "10 cm deep and maybe 60 across", {depth_cm: "10", width_cm: "60"}]
      - ["Is it on the pavement?", "No, right where the cars go. The 42 bus hits it every time", {position: "carriageway"}]
      - ["Has anyone been hurt?", "Only tyres so far", {injury: "no"}]
      - ["An email for updates?", "hwatts@mailbox.example", {contact_email: "hwatts@mailbox.example"}]
    - - ["Where is the problem?", "I live on Kent Street but the hole is on Albion Way, on the footpath. My neighbour, who is 81, tripped in it on Tuesday and broke her wrist.", {road: "Albion Way", position: "pavement", injury: "yes"}]
      - ["We have a report near the post office. Is that the one?", "No, nowhere near there.", {}]
      - ["What is it close to?", "St Anne's Church", {landmark: "St Anne's Church"}]
      - ["Do you know the depth?", "I'd guess 4 cm.", {depth_cm: "4"}]
      - ["We need a measured figure if possible.", "Then strike my guess and I'll go back with a ruler.", {depth_cm: CLEAR}]
    - - ["", "pothole in the bike lane on station rd", {position: "cycle lane", road: "station rd"}]
      - ["Is it by the petrol station, the footbridge or the school?", "last one", {landmark: "school"}]
      - ["Width and depth?", "35 wide 5 deep", {width_cm: "35", depth_cm: "5"}]
      - ["Thanks.", "more like 45 wide actually", {width_cm: "45"}]
      - ["We inspect within 10 days.", "thats a long time", {}]
- name: transcript_order
  description: order an official academic transcript
  slots:
    - {name: studentId, description: "university ID"}
    - {name: nameAtStudy, description: "name used while enrolled"}
    - {name: gradYear, description: "year of finishing", type: integer}
    - {name: copies, description: "how many", type: integer}
    - {name: format, description: "form of the document", choices: ["paper", "digital"]}
    - {name: recipient, description: "institution that receives it"}
    - {name: rush, description: "expedited handling", type: boolean}
  dialogues:
    - - ["Registrar's office.", "I started in 2011, graduated in 2015, and need two transcripts sent to Emory University", {gradYear: "2015", copies: "two", recipient: "Emory University"}]
      - ["Your name?", "I'm Leah Fontaine now but back then I was Leah Grubb", {nameAtStudy: "Leah Grubb"}]
      - ["Rush handling is $25 and gets it out today.", "The deadline's months away", {rush: "no"}]
      - ["Paper or digital?", "They insist on a sealed envelope", {format: "paper"}]
      - ["All right.", "Better make it three", {copies: "three"}]
    - - ["", "need my transcript as pdf asap, id 19004471", {format: "digital", rush: "yes", studentId: "19004471"}]
      - ["Is it going to Deloitte, like your last order?", "no not this time", {}]
      - ["Who should get it?", "TU Delft", {recipient: "TU Delft"}]
      - ["The rush fee is $25. Standard takes 2 days.", "oh 2 days is fine, dont rush it", {rush: "no"}]
      - ["Standard it is.", "thx", {}]
    - - ["Did you finish in 2008 or 2009?", "The later year.", {gradYear: "2009"}]
      - ["And the record is under Chinedu Eze?", "Correct.", {nameAtStudy: "Chinedu Eze"}]
      - ["Which format?", "They accept both so I don't mind. One copy, to the Bar Council.", {format: "dontcare", copies: "One", recipient: "Bar Council"}]
      - ["Do you remember your student number?", "Not after all these years.", {}]
      - ["That's fine.", "Please remove the recipient, I need to check which office handles it.", {recipient: CLEAR}]
- name: api_quota_increase
  description: ask for a higher API rate limit
  slots:
    - {name: project_id, description: "project the limit applies to"}
    - {name: current_rpm, description: "present requests per minute", type: integer}
    - {name: target_rpm, description: "requests per minute wanted", type: integer}
    - {name: env, description: "environment", choices: ["production", "staging", "sandbox"]}
    - {name: use_case, description: "why more is needed"}
    - {name: permanent, description: "keep the new limit indefinitely", type: boolean}
    - {name: needed_by, description: "deadline", type: date}
  dialogues:
    - - ["", "We need 5000 rpm on acme-checkout, up from 1200. Getting lots of 429s", {target_rpm: "5000", project_id: "acme-checkout", current_rpm: "1200"}]
      - ["Which environment, and what's driving the traffic?", "The live one. It's a holiday sale", {env: "production", use_case: "holiday sale"}]
      - ["Should the higher limit stay afterwards?", "Just for that week", {permanent: "no"}]
      - ["I can approve 3000 right away without a review.", "3000 won't cut it, we'll wait for the review", {}]
      - ["When do you need an answer?", "By Nov 20", {needed_by: "Nov 20"}]
    - - ["You have the projects maps-dev, maps-etl and maps-web. Which one?", "the middle one", {project_id: "maps-etl"}]
      - ["The next tiers are 600 and 2400 a minute.", "higher one pls, and for good", {target_rpm: "2400", permanent: "yes"}]
      - ["Is it for production?", "not prod, staging", {env: "staging"}]
      - ["Reason and deadline?", "load testing, no particular deadline", {use_case: "load testing", needed_by: "dontcare"}]
      - ["The 2400 tier adds $90 a month.", "oof. the lower one then", {target_rpm: "600"}]
    - - ["How can I help?", "Our sandbox is capped at 60 and we have a data migration on Monday.", {env: "sandbox", current_rpm: "60", use_case: "data migration", needed_by: "Monday"}]
      - ["Would 300 be enough?", "Should be, yes.", {target_rpm: "300"}]
      - ["I'll file it.", "Is the limit per key or per project?", {}]
      - ["Per project.", "Got it. The migration's been postponed, so you can drop the deadline.", {needed_by: CLEAR}]
      - ["What's the project ID?", "prj_8f2k1", {project_id: "prj_8f2k1"}]
- name: stop_cheque
  description: stop a cheque from being paid
  slots:
    - {name: chq_no, description: "serial number"}
    - {name: payee, description: "who it was made out to"}
    - {name: amt, description: "sum on the cheque", type: number}
    - {name: dated, description: "date written on it", type: date}
    - {name: cause, description: "why it is being stopped", choices: ["lost", "stolen", "written in error", "dispute"]}
    - {name: new_book, description: "send a fresh cheque book", type: boolean}
  dialogues:
    - - ["", "Please stop cheque 000412 for £360 to Harlow Roofing. It never turned up in the post.", {chq_no: "000412", amt: "£360", payee: "Harlow Roofing", cause: "lost"}]
      - ["What date did you put on it?", "I posted it on 6 May but it's dated 4 May.", {dated: "4 May"}]
      - ["There is a £10 fee. Do you need a new book as well?", "I've plenty left.", {new_book: "no"}]
      - ["So that's 000412 for £360.", "Looking at the stub, it's £380.", {amt: "£380"}]
      - ["Amended and stopped.", "Much obliged.", {}]
    - - ["Why do you want to stop it?", "somebody snatched my bag with the cheque inside", {cause: "stolen"}]
      - ["Numbers 771203 and 771204 haven't cleared yet. Which is it?", "second", {chq_no: "771204"}]
      - ["Payee and amount?", "Rs 15,000 to Meena Traders. also send new cheque book", {amt: "15,000", payee: "Meena Traders", new_book: "yes"}]
      - ["Was it dated today?", "no, and i dont remember the date", {}]
      - ["We can manage without.", "sorry payee is Meena Textiles", {payee: "Meena Textiles"}]
    - - ["", "I made a cheque out to the wrong person by mistake", {cause: "written in error"}]
      - ["Who is named on it?", "It should have been Paul Reyes but I wrote Paula Reid", {payee: "Paula Reid"}]
      - ["Would it be number 1088?", "Sounds right, yes", {chq_no: "1088"}]
      - ["Our records show 1088 cleared last month.", "Then it's not that one, take the number off", {chq_no: CLEAR}]
      - ["Do you know the amount?", "$75 even", {amt: "$75"}]
- name: hospital_outpatients
  description: outpatient admin line
  services:
    - name: rebook
      description: move a clinic appointment
      slots:
        - {name: hospital_no, description: "patient number on the letter"}
        - {name: clinic, description: "department"}
        - {name: old_date, description: "appointment being given up", type: date}
        - {name: new_date, description: "replacement appointment", type: date}
        - {name: new_time, description: "time of the replacement", type: time}
    - name: transport
      description: patient transport to the hospital
      slots:
        - {name: pickup_addr, description: "where to collect the patient"}
        - {name: wheelchair, description: "travels in a wheelchair", type: boolean}
        - {name: escort, description: "someone comes along", type: boolean}
  dialogues:
    - - ["", "I can't make my cardiology appointment on 3 July", {rebook.clinic: "cardiology", rebook.old_date: "3 July"}]
      - ["I can offer 10 July at 8:30.", "That's far too early in the day for me", {}]
      - ["There's 17 July at 11:20 or 24 July at 14:00.", "I'll take the first", {rebook.new_date: "17 July", rebook.new_time: "11:20"}]
      - ["Do you need transport?", "Yes, from 8 Larch Close. I walk with a stick, no chair, and my daughter will be with me", {transport.pickup_addr: "8 Larch Close", transport.wheelchair: "no", transport.escort: "yes"}]
      - ["And your hospital number?", "H2209415", {rebook.hospital_no: "H2209415"}]
      - ["All arranged.", "Oh, she's working that day. I'll be on my own", {transport.escort: "no"}]
    - - ["Outpatients, good morning.", "can i have 22 feb instead of 15 feb", {rebook.new_date: "22 feb", rebook.old_date: "15 feb"}]
      - ["Is that for dermatology?", "no thats in march, this ones audiology", {rebook.clinic: "audiology"}]
      - ["What time would suit?", "im free all day", {rebook.new_time: "dontcare"}]
      - ["We'll send a letter.", "is parking still £3", {}]
    - - ["", "Booking a ride for my dad, he can't get out of his wheelchair", {transport.wheelchair: "yes"}]
      - ["Shall we collect him from 40 Dene Road?", "He isn't there any more, he's at Fairhaven Care Home", {transport.pickup_addr: "Fairhaven Care Home"}]
      - ["Will anyone travel with him?", "We'll meet him at your end", {transport.escort: "no"}]
      - ["Do you have his patient number?", "RX 448 120", {rebook.hospital_no: "RX 448 120"}]
      - ["Thank you.", "He may be discharged home before then, so wipe the pickup address for the moment", {transport.pickup_addr: CLEAR}]
- name: restaurant_linen_order
  description: trade order for napkins and tablecloths
  slots:
    - {name: trade_acct, description: "customer account code"}
    - {name: napkin_qty, description: "napkins to buy", type: integer}
    - {name: cloth_qty, description: "tablecloths to buy", type: integer}
    - {name: shade, description: "colour"}
    - {name: fabric, description: "material", choices: ["cotton", "linen", "polyester"]}
    - {name: logo, description: "embroider the house logo", type: boolean}
    - {name: deliver_on, description: "arrival date", type: date}
  dialogues:
    - - ["Trade desk.", "Account BIS204. 40 tablecloths and 300 napkins in ivory please", {trade_acct: "BIS204", cloth_qty: "40", napkin_qty: "300", shade: "ivory"}]
      - ["Per napkin, linen is £3.10, polyester £0.90 and cotton £1.60.", "Go for the mid-priced one", {fabric: "cotton"}]
      - ["We can stitch your logo on for 50p each.", "Plain is fine", {logo: "no"}]
      - ["There's a price break at 500 napkins. Want to go up?", "We've nowhere to put 500", {}]
      - ["Delivery on the 18th?", "Yes. And knock the cloths down to 35", {deliver_on: "the 18th", cloth_qty: "35"}]
    - - ["", "we have 22 tables and open in 3 weeks, i need 150 napkins with our crest on", {napkin_qty: "150", logo: "yes"}]
      - ["Burgundy is on offer this month.", "burgundy would clash with the walls. sage", {shade: "sage"}]
      - ["Any fabric preference?", "not fussed", {fabric: "dontcare"}]
      - ["Tablecloths too?", "yeah 30", {cloth_qty: "30"}]
      - ["Added.", "partner says we're going with bare tables, take those off", {cloth_qty: CLEAR}]
    - - ["Last time you had 200 napkins in white. Same again?", "Same again please.", {napkin_qty: "200", shade: "white"}]
      - ["In polyester?", "No, guests complained. The real flax stuff this time.", {fabric: "linen"}]
      - ["Our van is in your area on 2 May, 9 May and 16 May.", "The latest of those.", {deliver_on: "16 May"}]
      - ["Account code?", "HTL-0077", {trade_acct: "HTL-0077"}]
      - ["Thanks, that's placed.", "Lovely, have a good weekend.", {}]
    - - ["", "Order for account CAF881", {trade_acct: "CAF881"}]
      - ["", "80 napkins and 12 cloths, no embroidery", {napkin_qty: "80", cloth_qty: "12", logo: "no"}]
      - ["", "We had navy last year but want charcoal now", {shade: "charcoal"}]
      - ["", "Do they shrink at 60 degrees?", {}]
      - ["", "We're shut Monday so deliver Tuesday", {deliver_on: "Tuesday"}]
      - ["", "Change the 80 to 120", {napkin_qty: "120"}]
      - ["", "That's everything", {}]
