# Model-written and model-labelled.
- name: software_licence_request
  description: ask IT to install licensed software
  slots:
    - {name: app, description: "program wanted"}
    - {name: edition, description: "tier", choices: ["basic", "professional", "enterprise"]}
    - {name: seats, description: "people who will use it", type: integer}
    - {name: hostname, description: "computer to install on"}
    - {name: justification, description: "business need"}
    - {name: approved, description: "budget holder has agreed", type: boolean}
    - {name: admin_rights, description: "needs local administrator access", type: boolean}
  dialogues:
    - - ["What software do you need?", "Adobe Illustrator, for packaging artwork", {app: "Adobe Illustrator", justification: "packaging artwork"}]
      - ["Before we buy anything, Inkscape is free, is already in the company portal and opens most of the same files. Could you use that instead?", "I tried it and the printers rejected my files, so no", {}]
      - ["Has your budget holder agreed?", "I haven't asked her yet", {approved: "no"}]
      - ["How many users?", "There are 9 in the team but only 2 need it", {seats: "2"}]
      - ["Which computer?", "MKT-WS-017. She's just messaged to say go ahead", {hostname: "MKT-WS-017", approved: "yes"}]
      - ["I'll push it tonight.", "Thanks", {}]
    - - ["", "need a diagram tool", {}]
      - ["We support Visio, Lucidchart and Miro.", "first", {app: "Visio"}]
      - ["Basic or professional?", "either is fine", {edition: "dontcare"}]
      - ["Do you need admin rights?", "nope", {admin_rights: "no"}]
      - ["Just one seat?", "five", {seats: "five"}]
      - ["OK.", "the others are on macs so lets do Lucidchart instead", {app: "Lucidchart"}]
    - - ["", "Please install Docker Desktop on ENG-LT-204, the top tier. It won't run unless I'm an admin.", {app: "Docker Desktop", hostname: "ENG-LT-204", edition: "enterprise", admin_rights: "yes"}]
      - ["That machine is marked for disposal.", "Ah, I get a new one on Monday. Clear the machine name.", {hostname: CLEAR}]
      - ["What is it for?", "It's for integration testing.", {justification: "integration testing"}]
      - ["That tier is $24 a month, professional is $9.", "The $9 one has everything I need.", {edition: "professional"}]
- name: scam_payment_report
  description: report money sent to a fraudster
  slots:
    - {name: amount_lost, description: "money that left the account", type: number}
    - {name: paid_on, description: "date of the payment", type: date}
    - {name: posed_as, description: "who the scammer claimed to be"}
    - {name: channel, description: "how they made contact", choices: ["phone call", "text", "email", "social media"]}
    - {name: shared_code, description: "customer gave away a security code", type: boolean}
    - {name: police_told, description: "reported to the police", type: boolean}
    - {name: freeze, description: "lock the account now", type: boolean}
    - {name: safe_phone, description: "trusted number for the customer", type: phone}
  dialogues:
    - - ["Fraud team. What has happened?", "A man rang me yesterday saying he was from HMRC and that I owed £2,900. I panicked and sent him £950 there and then, which was all I had.", {channel: "phone call", posed_as: "HMRC", amount_lost: "£950", paid_on: "yesterday"}]
      - ["Did you read out any codes?", "He asked but I refused", {shared_code: "no"}]
      - ["I can freeze the account while we investigate.", "Please don't, my rent goes out tomorrow", {freeze: "no"}]
      - ["Have you told the police?", "You're the first people I've called", {police_told: "no"}]
      - ["Which number is safe to reach you on?", "He called from 020 7946 0999. Mine is 07700 900571", {safe_phone: "07700 900571"}]
      - ["Thank you.", "Will I get it back?", {}]
    - - ["", "i think ive been scammed on instagram", {channel: "social media"}]
      - ["I see payments of £60 on 2 May and £340 on 4 May. Which was it?", "the bigger one", {amount_lost: "£340", paid_on: "4 May"}]
      - ["Who did they say they were?", "a ticket reseller. i gave them the 6 digit thing you texted", {posed_as: "ticket reseller", shared_code: "yes"}]
      - ["Then I'd advise locking the account.", "yes do it", {freeze: "yes"}]
      - ["Shall we ring you on 07700 900208?", "no they might have cloned that", {}]
    - - ["Did they contact you by email?", "No, by SMS, pretending to be Australia Post.", {channel: "text", posed_as: "Australia Post"}]
      - ["How much was taken?", "$480. I've filed a police report. Ring me on 0491 570 006.", {amount_lost: "$480", police_told: "yes", safe_phone: "0491 570 006"}]
      - ["When was that?", "Tuesday, no, Wednesday.", {paid_on: "Wednesday"}]
      - ["Is that the phone that got the message?", "It is. Better not use it, then. Take it off.", {safe_phone: CLEAR}]
      - ["Removed.", "Looking again, the total is $530.", {amount_lost: "$530"}]
- name: beneficiary_change
  description: change who receives a life policy payout
  slots:
    - {name: policy, description: "policy number"}
    - {name: primary, description: "first in line"}
    - {name: contingent, description: "receives it if the first cannot"}
    - {name: primary_dob, description: "birth date of the first in line", type: date}
    - {name: irrevocable, description: "cannot be changed without their consent", type: boolean}
    - {name: sign_method, description: "how the form is signed", choices: ["e-signature", "mail", "branch"]}
  dialogues:
    - - ["", "I got divorced and need to take Mark Ellery off. It should go to my sister Joy Abara now", {primary: "Joy Abara"}]
      - ["Her date of birth?", "June 14, 1982", {primary_dob: "June 14, 1982"}]
      - ["Anyone as a backup?", "My nephew, Caleb Abara", {contingent: "Caleb Abara"}]
      - ["Should this be irrevocable?", "I want to be free to change it again", {irrevocable: "no"}]
      - ["I can mail you the form.", "That takes forever. Can't I sign online?", {sign_method: "e-signature"}]
      - ["You can. Policy number?", "LF-9920417", {policy: "LF-9920417"}]
    - - ["Who would you like to name?", "Backup is Luis Ortega, main one is Carmen Ortega", {contingent: "Luis Ortega", primary: "Carmen Ortega"}]
      - ["You hold T-10442 from 2009 and T-38810 from 2021. Which policy?", "the older one", {policy: "T-10442"}]
      - ["Is Luis over 18?", "he's 11", {}]
      - ["Then you'd need to appoint a trustee.", "ok leave the backup empty for now", {contingent: CLEAR}]
      - ["You can sign electronically, by mail or at a branch.", "last one, I pass it every day", {sign_method: "branch"}]
    - - ["Keep Ann Devlin as the primary?", "No. Move Ann Devlin to second place and put Rory Devlin first.", {contingent: "Ann Devlin", primary: "Rory Devlin"}]
      - ["His birth date?", "2 Feb 1999", {primary_dob: "2 Feb 1999"}]
      - ["Do you want it locked so it needs his consent to alter?", "Is that usual?", {}]
      - ["Mostly when a court orders it.", "There is a court order, so yes. I don't mind how I sign.", {irrevocable: "yes", sign_method: "dontcare"}]
      - ["I'll prepare it.", "He was born 2 Feb 1998, I beg your pardon.", {primary_dob: "2 Feb 1998"}]
- name: street_leak_report
  description: tell the water company about a leak
  slots:
    - {name: where, description: "location of the leak"}
    - {name: flow, description: "how bad it is", choices: ["damp patch", "trickle", "gushing"]}
    - {name: flooding_homes, description: "water is entering property", type: boolean}
  dialogues:
    - - ["", "Water is shooting six feet in the air on Cromwell Avenue", {flow: "gushing", where: "Cromwell Avenue"}]
      - ["Is it getting into any houses?", "It's all going down the drain so far", {flooding_homes: "no"}]
      - ["A crew is 40 minutes away.", "OK", {}]
      - ["Anything else?", "It's just started going under the door at number 9", {flooding_homes: "yes"}]
      - ["I've escalated it.", "Thanks", {}]
    - - ["Is this the leak on Bridge Road?", "no a different one", {}]
      - ["Where is it?", "Tanner Row", {where: "Tanner Row"}]
      - ["Would you call it a damp patch, a trickle or gushing?", "the first, nothings actually moving", {flow: "damp patch"}]
      - ["Any property affected?", "none", {flooding_homes: "no"}]
      - ["Thank you.", "the sign says Tanner Lane actually", {where: "Tanner Lane"}]
    - - ["", "I walk the dog past Holly Park every morning about 7 and for 3 weeks now there has been a thin little stream coming out of the pavement there.", {where: "Holly Park", flow: "trickle"}]
      - ["Is it reaching any buildings?", "I didn't look.", {}]
      - ["The park has four entrances. Which one?", "Now I think of it I may have the wrong park. Scrap that and I'll check tomorrow.", {where: CLEAR}]
      - ["Of course.", "My wife says it's Victoria Gardens, and nowhere near any houses.", {where: "Victoria Gardens", flooding_homes: "no"}]
- name: click_and_collect_change
  description: alter an in-store pickup order
  slots:
    - {name: orderRef, description: "confirmation number"}
    - {name: branch, description: "shop to collect from"}
    - {name: pickupDay, description: "collection day", type: date}
    - {name: pickupTime, description: "collection time", type: time}
    - {name: collector, description: "who will come for it"}
    - {name: curbside, description: "brought out to the car", type: boolean}
    - {name: bags, description: "pack in carrier bags", type: boolean}
  dialogues:
    - - ["", "I can't get to the Reading store, can I pick up somewhere else? Order CC-771204", {orderRef: "CC-771204"}]
      - ["Newbury has it today, Slough has it tomorrow and has free parking, and Oxford can get it by the weekend.", "The one with the parking, tomorrow", {branch: "Slough", pickupDay: "tomorrow"}]
      - ["Shall we bring it out to your car?", "I'll come inside, I need a few other bits", {curbside: "no"}]
      - ["Bags are 30p.", "Got my own", {bags: "no"}]
      - ["What time?", "About 5:30pm", {pickupTime: "5:30pm"}]
      - ["See you then.", "Sorry, 6:30pm", {pickupTime: "6:30pm"}]
    - - ["How can I help?", "my son Devon is picking up my order instead of me, saturday 10am", {collector: "Devon", pickupDay: "saturday", pickupTime: "10am"}]
      - ["He'll need photo ID.", "he doesnt have any. never mind him, ill work out who later", {collector: CLEAR}]
      - ["10am is full, but 8am is open.", "nobodys up at 8", {}]
      - ["Noon or 3pm?", "noon. and load it in the trunk for us", {pickupTime: "noon", curbside: "yes"}]
      - ["Sure.", "my neighbor Pat Kowalski will get it", {collector: "Pat Kowalski"}]
    - - ["", "order 5530918", {orderRef: "5530918"}]
      - ["", "any branch is fine as long as I can have it Friday", {branch: "dontcare", pickupDay: "Friday"}]
      - ["", "please bag it", {bags: "yes"}]
      - ["", "what time do you close?", {}]
      - ["", "Friday's fallen through, Sunday instead", {pickupDay: "Sunday"}]
- name: shift_swap
  description: trade a rota shift with a colleague
  slots:
    - {name: give_up, description: "day being given away", type: date}
    - {name: take_on, description: "day worked in return", type: date}
    - {name: with_whom, description: "other employee"}
    - {name: shift, description: "shift being given away", choices: ["early", "late", "night"]}
    - {name: agreed, description: "colleague has said yes", type: boolean}
    - {name: note, description: "reason for the supervisor"}
  dialogues:
    - - ["", "I'll work Sunday for Femi if he does my Thursday night", {take_on: "Sunday", with_whom: "Femi", give_up: "Thursday", shift: "night"}]
      - ["Has he agreed?", "He's not answered yet", {agreed: "no"}]
      - ["What reason shall I give?", "Put family wedding", {note: "family wedding"}]
      - ["Sunday would give you seven days in a row, which the system blocks. You could take his Monday or his Tuesday instead.", "The latter", {take_on: "Tuesday"}]
      - ["OK.", "He's just sent a thumbs up", {agreed: "yes"}]
      - ["Sent for approval.", "Nice one", {}]
    - - ["Which shift do you want covered?", "the 6am start on 12 may", {shift: "early", give_up: "12 may"}]
      - ["Karen is free that day.", "not karen, i already owe her 2", {}]
      - ["There's also Abdul, Mei and Josh.", "mei", {with_whom: "mei"}]
      - ["Which day will you take in return?", "any she likes", {take_on: "dontcare"}]
      - ["Reason?", "court date", {note: "court date"}]
      - ["Your supervisor will see that.", "oh delete it then", {note: CLEAR}]
    - - ["", "Swap with Oksana please, we have discussed and she is happy.", {with_whom: "Oksana", agreed: "yes"}]
      - ["Which dates?", "I give 3 April, I take 8 April.", {give_up: "3 April", take_on: "8 April"}]
      - ["You aren't rostered on 3 April.", "Sorry, it is opposite.", {give_up: "8 April", take_on: "3 April"}]
      - ["That's your late shift, correct?", "Correct.", {shift: "late"}]
      - ["Approved.", "Thank you very much.", {}]
- name: jury_deferral
  description: postpone jury service
  slots:
    - {name: juror_no, description: "number on the summons"}
    - {name: summoned_for, description: "original start", type: date}
    - {name: prefer_date, description: "new start", type: date}
    - {name: excuse, description: "why they cannot attend"}
    - {name: court, description: "courthouse"}
    - {name: deferred_before, description: "has postponed once already", type: boolean}
    - {name: step_free, description: "needs level access", type: boolean}
  dialogues:
    - - ["Jury office.", "I've been called for 10 June but I have a booked holiday. Juror number 641500982", {summoned_for: "10 June", excuse: "booked holiday", juror_no: "641500982"}]
      - ["Have you deferred before?", "Never been summoned in my life", {deferred_before: "no"}]
      - ["I can move you to 15 July, 2 September, 14 October or 11 November.", "The second date", {prefer_date: "2 September"}]
      - ["Do you need step-free access?", "Stairs are no problem", {step_free: "no"}]
      - ["I'll send a new summons.", "Wait, that's the first week of term. The last one you said, please", {prefer_date: "11 November"}]
      - ["Changed.", "Thank you", {}]
    - - ["", "can i do jan 13 rather than nov 4, i have final exams", {prefer_date: "jan 13", summoned_for: "nov 4", excuse: "final exams"}]
      - ["Is this your first postponement?", "no i pushed it back in spring too", {deferred_before: "yes"}]
      - ["January is only available at the Eastside Annex.", "thats 2 hours from me, i cant do that", {}]
      - ["Downtown has Feb 3.", "ok Downtown on Feb 3", {court: "Downtown", prefer_date: "Feb 3"}]
      - ["Juror number?", "J-208841", {juror_no: "J-208841"}]
    - - ["Why do you need to postpone?", "I'm having back surgery, and I'll be in a wheelchair for a good while after.", {excuse: "back surgery", step_free: "yes"}]
      - ["Would 6 March be all right?", "I expect so, yes.", {prefer_date: "6 March"}]
      - ["Do you have a preferred court?", "No preference at all.", {court: "dontcare"}]
      - ["You can only move it once, so do be sure.", "In that case don't hold that date. I'll ask the surgeon first.", {prefer_date: CLEAR}]
      - ["Please call back within 7 days.", "I will.", {}]
- name: medical_bill_query
  description: question a clinic's bill
  slots:
    - {name: statement_no, description: "bill identifier"}
    - {name: dos, description: "date of service", type: date}
    - {name: disputed, description: "charge being questioned", type: number}
    - {name: line_item, description: "service the charge is for"}
    - {name: issue, description: "what is wrong", choices: ["duplicate", "not received", "insurance not applied", "already paid"]}
    - {name: insurer, description: "health plan"}
    - {name: itemized, description: "send a detailed breakdown", type: boolean}
  dialogues:
    - - ["", "My bill is $1,140 and there's a $385 charge for a chest x-ray I never had", {disputed: "$385", line_item: "chest x-ray", issue: "not received"}]
      - ["What was the date of the visit?", "The bill's dated Oct 30, the visit was Oct 2", {dos: "Oct 2"}]
      - ["Are you still with Aetna?", "Switched to Cigna in January", {insurer: "Cigna"}]
      - ["Would you like an itemized statement?", "I'm looking at one already", {itemized: "no"}]
      - ["What's the statement number?", "ST-4409127", {statement_no: "ST-4409127"}]
      - ["I've put it on hold for 30 days.", "OK, thanks", {}]
    - - ["I see an office visit for $160, lab work for $92 and a flu shot for $40. Which one is the problem?", "the second", {line_item: "lab work", disputed: "$92"}]
      - ["Were you charged twice?", "no its only on there once, but i paid it at the front desk", {issue: "already paid"}]
      - ["When was that?", "8/14", {dos: "8/14"}]
      - ["I can send a full breakdown.", "yes pls", {itemized: "yes"}]
      - ["On its way.", "found my receipt, it was the flu shot i paid for, $40", {line_item: "flu shot", disputed: "$40"}]
    - - ["Billing, how may I help?", "You billed me the full price and never sent it to Blue Shield.", {issue: "insurance not applied", insurer: "Blue Shield"}]
      - ["Do you have the statement number?", "7720415", {statement_no: "7720415"}]
      - ["That isn't one of ours.", "Oh, that's from the pharmacy. Ignore it.", {statement_no: CLEAR}]
      - ["Was it the visit on May 9?", "No, that one was handled fine.", {}]
      - ["The other is June 20, for $275.", "That's the one, the whole amount.", {dos: "June 20", disputed: "$275"}]
- name: exam_remark
  description: ask for an exam paper to be marked again
  slots:
    - {name: candidate_no, description: "candidate number"}
    - {name: subject, description: "exam"}
    - {name: mark_given, description: "score awarded", type: integer}
    - {name: mark_needed, description: "score required for the next grade", type: integer}
    - {name: service, description: "kind of review", choices: ["clerical check", "full remark", "priority remark"]}
    - {name: script_copy, description: "wants the marked paper back", type: boolean}
    - {name: uni_place, description: "a university offer depends on it", type: boolean}
  dialogues:
    - - ["", "I needed 168 for an A in Chemistry and got 166", {mark_needed: "168", subject: "Chemistry", mark_given: "166"}]
      - ["Does a university place depend on it?", "Yes, Bristol are holding it until the 31st", {uni_place: "yes"}]
      - ["A clerical check takes 10 days, a full remark 20 days and a priority remark 5 days.", "Fastest one", {service: "priority remark"}]
      - ["Would you like a copy of your script?", "I never want to see it again", {script_copy: "no"}]
      - ["Candidate number?", "4172", {candidate_no: "4172"}]
      - ["Remember that marks can go down.", "I know", {}]
    - - ["Which subject?", "history. i got 7s in english and maths so it makes no sense", {subject: "history"}]
      - ["Shall I request a full remark at £48?", "too expensive", {}]
      - ["A clerical check is £9.", "do that, and send me my paper", {service: "clerical check", script_copy: "yes"}]
      - ["What was your mark?", "71", {mark_given: "71"}]
      - ["Our sheet says 77.", "oh yeah 77, misread it", {mark_given: "77"}]
    - - ["", "I'm candidate 0938. I already have my university place, I just think French was marked harshly.", {candidate_no: "0938", uni_place: "no", subject: "French"}]
      - ["Which service would you like?", "I'd like an examiner to go through it all again, at normal speed.", {service: "full remark"}]
      - ["Your teacher can look at the script first for free, if you want a copy.", "Good idea, yes. Cancel the remark until she's seen it.", {script_copy: "yes", service: CLEAR}]
      - ["The deadline is 26 September.", "Noted, thanks.", {}]
- name: status_page_alerts
  description: subscribe to outage notifications
  slots:
    - {name: alert_email, description: "inbox for alerts", type: email}
    - {name: min_severity, description: "least serious incident to hear about", choices: ["minor", "major", "critical"]}
    - {name: maintenance, description: "include planned work", type: boolean}
  dialogues:
    - - ["", "Add oncall@fernway.example to your outage emails", {alert_email: "oncall@fernway.example"}]
      - ["Which incidents?", "Only the very worst", {min_severity: "critical"}]
      - ["Scheduled maintenance too?", "No, that'd wake people up for nothing", {maintenance: "no"}]
      - ["Subscribed.", "My lead wants major ones as well", {min_severity: "major"}]
      - ["Updated.", "Cheers", {}]
    - - ["Shall I use your login, dev@quill.example?", "yep", {alert_email: "dev@quill.example"}]
      - ["The default is major and above.", "no i want every little blip, planned stuff too", {min_severity: "minor", maintenance: "yes"}]
      - ["That's about 25 emails a month.", "hm not to my own inbox then, remove it", {alert_email: CLEAR}]
      - ["Where instead?", "noise@quill.example", {alert_email: "noise@quill.example"}]
    - - ["", "We weren't told about the 3 hour outage on Tuesday and I heard about it from a customer, which was embarrassing. How do I get notified?", {}]
      - ["I can subscribe you. What level?", "Any level, I really don't mind.", {min_severity: "dontcare"}]
      - ["Include maintenance windows?", "Unplanned only.", {maintenance: "no"}]
      - ["Address?", "It's c.dubois@arcline.example, not the info@arcline.example one you have.", {alert_email: "c.dubois@arcline.example"}]
- name: container_booking
  description: book ocean freight
  slots:
    - {name: pol, description: "port of loading"}
    - {name: pod, description: "port of discharge"}
    - {name: box, description: "container type", choices: ["20ft", "40ft", "reefer", "open top"]}
    - {name: units, description: "number of containers", type: integer}
    - {name: commodity, description: "cargo"}
    - {name: vessel, description: "ship"}
    - {name: etd, description: "sailing date", type: date}
    - {name: insure, description: "buy cargo cover", type: boolean}
    - {name: clearance, description: "we handle customs entry", type: boolean}
    - {name: consignee, description: "receiving company"}
  dialogues:
    - - ["", "Need 3 refrigerated boxes of table grapes into Rotterdam ex Nhava Sheva", {units: "3", box: "reefer", commodity: "table grapes", pod: "Rotterdam", pol: "Nhava Sheva"}]
      - ["The Nordic Star sails on 4 Feb via Colombo and takes 31 days. The Kestrel Bay sails on 8 Feb direct and takes 22.", "Direct one please", {vessel: "Kestrel Bay", etd: "8 Feb"}]
      - ["Insurance and customs clearance?", "We have our own policy, but please do the clearance", {insure: "no", clearance: "yes"}]
      - ["Consignee?", "Van Dijk Fruit BV", {consignee: "Van Dijk Fruit BV"}]
      - ["Booking now.", "Buyer has increased, kindly make it 4", {units: "4"}]
      - ["Done.", "Please share the confirmation", {}]
    - - ["Where from and to?", "Ningbo to Felixstowe", {pol: "Ningbo", pod: "Felixstowe"}]
      - ["Felixstowe is congested. Would you consider Southampton?", "no our warehouse is in ipswich", {}]
      - ["20ft or 40ft?", "the smaller, just one, its garden furniture", {box: "20ft", units: "one", commodity: "garden furniture"}]
      - ["Any preferred vessel?", "any", {vessel: "dontcare"}]
      - ["We can clear customs for £65.", "our broker does that", {clearance: "no"}]
      - ["Understood.", "supplier now says Shanghai not Ningbo", {pol: "Shanghai"}]
    - - ["", "We have a lathe too tall for a normal container, it has to be craned in from above. Leaving Genoa on 19 May.", {commodity: "lathe", box: "open top", pol: "Genoa", etd: "19 May"}]
      - ["Destination?", "Santos, for Metalfor Ltda. It must be insured.", {pod: "Santos", consignee: "Metalfor Ltda", insure: "yes"}]
      - ["Cargo must be at the port by 15 May.", "We cannot promise that. Please remove the sailing date.", {etd: CLEAR}]
      - ["There is another on 2 June.", "I will ask the factory.", {}]
