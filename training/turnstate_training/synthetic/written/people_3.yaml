# Model-written and model-labelled.
- name: leave_request
  description: book time off work
  slots:
    - {name: off_from, description: "first day away", type: date}
    - {name: off_to, description: "last day away", type: date}
    - {name: kind, description: "type of leave", choices: ["vacation", "sick", "parental", "jury duty", "unpaid"]}
    - {name: approver, description: "manager who signs it off"}
    - {name: cover, description: "colleague handling their work"}
    - {name: ooo, description: "switch on the auto-reply", type: boolean}
  dialogues:
    - - ["", "Off to Crete! 5 July through 16 July please", {kind: "vacation", off_from: "5 July", off_to: "16 July"}]
      - ["Who approves and who covers?", "Marek's covering, and it goes to Denise for sign-off", {cover: "Marek", approver: "Denise"}]
      - ["Marek is away that fortnight.", "Ugh. Take him off then", {cover: CLEAR}]
      - ["Anjali is in.", "Anjali it is", {cover: "Anjali"}]
      - ["Out-of-office?", "Absolutely", {ooo: "yes"}]
      - ["You'd have 9 days left.", "Extend it to 19 July then", {off_to: "19 July"}]
    - - ["What sort of leave?", "got a summons from the courthouse, starts march 4", {kind: "jury duty", off_from: "march 4"}]
      - ["Ending?", "no clue yet", {}]
      - ["We usually pencil in to March 15.", "ok do that", {off_to: "March 15"}]
      - ["Is Paul Ng still your manager?", "no its Keisha Ward now", {approver: "Keisha Ward"}]
      - ["Anything else?", "dont turn on the auto reply, ill check mail evenings", {ooo: "no"}]
    - - ["", "How many days do I have left?", {}]
      - ["None, I'm afraid.", "Then dock my wages. I need to be away until Friday, starting Wednesday.", {kind: "unpaid", off_to: "Friday", off_from: "Wednesday"}]
      - ["Who should cover?", "Anyone on the team can.", {cover: "dontcare"}]
      - ["Send to Hiroshi or Beth?", "Beth.", {approver: "Beth"}]
      - ["Sent.", "Sorry, I meant the other one.", {approver: "Hiroshi"}]
- name: expense_claim
  description: get reimbursed for a work cost
  slots:
    - {name: amt, description: "total paid", type: number}
    - {name: vendor, description: "who was paid"}
    - {name: spentOn, description: "transaction date", type: date}
    - {name: cat, description: "ledger heading", choices: ["travel", "meals", "lodging", "software", "stationery"]}
    - {name: costCentre, description: "budget code to charge"}
    - {name: hasReceipt, description: "proof of purchase kept", type: boolean}
  dialogues:
    - - ["", "£64.20 at Dishoom yesterday, lunch with 2 clients", {amt: "£64.20", vendor: "Dishoom", spentOn: "yesterday", cat: "meals"}]
      - ["Receipt?", "It went through the wash", {hasReceipt: "no"}]
      - ["Charge to MKT-200 or SAL-310?", "The sales one", {costCentre: "SAL-310"}]
      - ["Okay.", "With the tip it was £70.60", {amt: "£70.60"}]
      - ["Updated.", "They've emailed me a duplicate bill, attaching now", {hasReceipt: "yes"}]
    - - ["What are you claiming?", "annual licence from JetBrains", {cat: "software", vendor: "JetBrains"}]
      - ["Amount?", "list price is 289 but I paid 173", {amt: "173"}]
      - ["Date and code?", "ENG7, 1 Feb", {costCentre: "ENG7", spentOn: "1 Feb"}]
      - ["ENG7 is closed.", "blank it, I'll ask finance", {costCentre: CLEAR}]
      - ["Do you have the invoice?", "y", {hasReceipt: "yes"}]
    - - ["", "so this is for the cab from the airport", {cat: "travel"}]
      - ["", "it was uh forty two dollars with lyft", {amt: "forty two", vendor: "lyft"}]
      - ["", "i flew out on the third and the whole trip was a mess they lost my bag and everything but the ride i'm claiming was on the sixth", {spentOn: "the sixth"}]
      - ["", "when does this get paid out", {}]
      - ["", "oh it was uber not lyft i've got the receipt right here", {vendor: "uber", hasReceipt: "yes"}]
- name: shift_swap
  description: trade a shift with a co-worker
  slots:
    - {name: give_day, description: "shift being given up", type: date}
    - {name: take_day, description: "shift worked in return", type: date}
    - {name: with_whom, description: "the other employee"}
    - {name: band, description: "which shift of the day is given up", choices: ["early", "late", "night"]}
    - {name: agreed, description: "the colleague has said yes", type: boolean}
    - {name: badge, description: "requester's staff number"}
  dialogues:
    - - ["", "can i do Tomasz's sunday and he does my friday", {with_whom: "Tomasz", take_day: "sunday", give_day: "friday"}]
      - ["Which shift are you on Friday?", "graveyard", {band: "night"}]
      - ["Has he agreed?", "yeah he's well up for it", {agreed: "yes"}]
      - ["Badge?", "88213", {badge: "88213"}]
      - ["Logged.", "ta", {}]
    - - ["Rota assistant here.", "Staff number W-0917. I need to lose my early on 12 April.", {badge: "W-0917", band: "early", give_day: "12 April"}]
      - ["Precious, Col and Yusuf are off that day.", "Try the third. I haven't asked him.", {with_whom: "Yusuf", agreed: "no"}]
      - ["He'd want you to work 14 April.", "Can't, it's my anniversary.", {}]
      - ["Or 18 April.", "That one's fine.", {take_day: "18 April"}]
      - ["I'll message him.", "No need, he's just texted a thumbs up.", {agreed: "yes"}]
    - - ["Which day do you want off?", "Saturday, the one that starts at dawn", {give_day: "Saturday", band: "early"}]
      - ["With whom?", "Lupe. I'll work whatever day she likes in exchange", {with_whom: "Lupe", take_day: "dontcare"}]
      - ["She'd go over 48 hours.", "Forget Lupe then", {with_whom: CLEAR}]
      - ["Anyone else?", "Maybe, let me ask around", {}]
      - ["Sure.", "Darnell said he'll do it", {with_whom: "Darnell", agreed: "yes"}]
- name: new_starter_setup
  description: prepare for someone's first day
  services:
    - name: hr
      description: personnel record
      slots:
        - {name: full_name, description: "the new hire"}
        - {name: title, description: "role"}
        - {name: start, description: "joining date", type: date}
        - {name: buddy, description: "colleague who shows them around"}
    - name: it
      description: equipment
      slots:
        - {name: os, description: "laptop platform", choices: ["Windows", "macOS", "Linux"]}
        - {name: screens, description: "external monitors", type: integer}
        - {name: mobile, description: "issue a company phone", type: boolean}
        - {name: deliver_by, description: "kit must arrive", type: date}
  dialogues:
    - - ["", "Inês Carvalho joins as data analyst on 3 June, and I'd like her kit here by 30 May", {hr.full_name: "Inês Carvalho", hr.title: "data analyst", hr.start: "3 June", it.deliver_by: "30 May"}]
      - ["What machine?", "MacBook and 2 displays", {it.os: "macOS", it.screens: "2"}]
      - ["A phone?", "She won't need one", {it.mobile: "no"}]
      - ["Rob hasn't been a buddy lately.", "Go with Rob", {hr.buddy: "Rob"}]
      - ["All set.", "Her notice got extended, she's starting 17 June", {hr.start: "17 June"}]
    - - ["Who's starting?", "Kwame Asante, replacing Julie. Mei Lin will show him the ropes", {hr.full_name: "Kwame Asante", hr.buddy: "Mei Lin"}]
      - ["Job title?", "site reliability engineer. he asked for Ubuntu", {hr.title: "site reliability engineer", it.os: "Linux"}]
      - ["On-call staff usually get a handset.", "yes give him one", {it.mobile: "yes"}]
      - ["Monitors?", "3", {it.screens: "3"}]
      - ["Policy is two at most.", "fine, two", {it.screens: "two"}]
    - - ["Onboarding desk.", "We have a receptionist beginning Monday.", {hr.title: "receptionist", hr.start: "Monday"}]
      - ["Name?", "Aoife Brennan. Any laptop will do.", {hr.full_name: "Aoife Brennan", it.os: "dontcare"}]
      - ["Delivery Thursday or Friday?", "The sooner the better.", {it.deliver_by: "Thursday"}]
      - ["Buddy?", "Stan.", {hr.buddy: "Stan"}]
      - ["Stan is on holiday.", "So he is. Leave that empty.", {hr.buddy: CLEAR}]
- name: payslip_query
  description: report a problem with pay
  slots:
    - {name: period, description: "pay month in question"}
    - {name: expected, description: "what should have been paid", type: number}
    - {name: received, description: "what reached the bank", type: number}
    - {name: issue, description: "cause", choices: ["overtime", "tax code", "bonus", "pension"]}
    - {name: hardship, description: "needs an emergency payment before next payday", type: boolean}
    - {name: emp_no, description: "payroll ID"}
  dialogues:
    - - ["", "I got £1,640 in October and it should be £1,910. All my extra weekend hours are missing.", {received: "£1,640", period: "October", expected: "£1,910", issue: "overtime"}]
      - ["Employee number?", "P55302", {emp_no: "P55302"}]
      - ["Can it wait for the November run?", "No, my rent's due", {hardship: "yes"}]
      - ["I'll raise a same-day payment.", "Thank you so much", {}]
      - ["Is £1,910 exact?", "£1,915 now I add it up again", {expected: "£1,915"}]
    - - ["Payroll.", "they've stuck me on BR instead of 1257L and HMRC's taking way too much", {issue: "tax code"}]
      - ["Which month?", "april was fine, may is wrong", {period: "may"}]
      - ["What did you expect, and what arrived?", "2300 and 2090", {expected: "2300", received: "2090"}]
      - ["Need an advance?", "nah next month's ok", {hardship: "no"}]
      - ["ID?", "dont have it on me", {}]
    - - ["How can I help?", "Sir, my ID is BLR-4410 and the performance award is not credited", {emp_no: "BLR-4410", issue: "bonus"}]
      - ["Is this the March salary?", "Correct", {period: "March"}]
      - ["Expected amount?", "Around 95000", {expected: "95000"}]
      - ["And received?", "72000 only", {received: "72000"}]
      - ["Thanks.", "Please delete my expected figure, I have not accounted for deductions", {expected: CLEAR}]
- name: workplace_accident
  description: log an incident in the accident book
  slots:
    - {name: injured, description: "who was hurt"}
    - {name: witness, description: "who saw it"}
    - {name: where, description: "location on site"}
    - {name: when_t, description: "time it happened", type: time}
    - {name: mechanism, description: "how it happened", choices: ["slip or trip", "lifting", "burn", "cut", "struck by object"]}
    - {name: hospital, description: "went to hospital", type: boolean}
  dialogues:
    - - ["", "Pavel went flying on a wet floor in the loading bay about 6:40, Jen saw the whole thing", {injured: "Pavel", mechanism: "slip or trip", where: "loading bay", when_t: "6:40", witness: "Jen"}]
      - ["Did he go to hospital?", "No, just an ice pack", {hospital: "no"}]
      - ["Thanks.", "Jen says she only heard it. It was Moses who saw", {witness: "Moses"}]
      - ["Amended.", "Do I need to sign anything?", {}]
      - ["Not yet.", "Update, his wife's taken him to A&E", {hospital: "yes"}]
    - - ["What happened?", "hot oil splashed up her arm", {mechanism: "burn"}]
      - ["Whose arm?", "Rosa Méndez", {injured: "Rosa Méndez"}]
      - ["Where and when?", "prep kitchen. we open at 11 and this was 10:20", {where: "prep kitchen", when_t: "10:20"}]
      - ["Witnesses?", "Andre i think", {witness: "Andre"}]
      - ["Andre wasn't clocked in.", "huh. remove him. ambulance took her to the ER btw", {witness: CLEAR, hospital: "yes"}]
    - - ["Safety line.", "Bloke did his back in picking up a cement bag", {mechanism: "lifting"}]
      - ["Was that in the north yard or the basement?", "Down below, second one", {where: "basement"}]
      - ["Names?", "Macca saw it, Lachlan's the one who's hurt", {witness: "Macca", injured: "Lachlan"}]
      - ["Time?", "Half two", {when_t: "Half two"}]
      - ["Any treatment?", "Wouldn't go to hospital, went home for a lie down", {hospital: "no"}]
- name: flexible_working
  description: request a change in working pattern
  slots:
    - {name: hrsNow, description: "present weekly hours", type: number}
    - {name: hrsWanted, description: "proposed weekly hours", type: number}
    - {name: dayStart, description: "clock-in", type: time}
    - {name: dayEnd, description: "clock-out", type: time}
    - {name: base, description: "where the work is done", choices: ["office", "hybrid", "remote"]}
    - {name: effective, description: "when the change applies", type: date}
    - {name: trial, description: "willing to do a trial period", type: boolean}
  dialogues:
    - - ["", "I'd like to drop to 28 hours from 37.5", {hrsWanted: "28", hrsNow: "37.5"}]
      - ["What would your day look like?", "Finish at 2:45 for the school run, in at 9:15", {dayEnd: "2:45", dayStart: "9:15"}]
      - ["Location?", "Two days in, the rest at home", {base: "hybrid"}]
      - ["Could we test it for three months from 1 September?", "That sounds fair", {trial: "yes", effective: "1 September"}]
      - ["Good.", "Let me make that 30 hours, for the pension", {hrsWanted: "30"}]
    - - ["What would you like to change?", "moving to Montana so I won't be coming in at all", {base: "remote"}]
      - ["From when?", "Jan 8", {effective: "Jan 8"}]
      - ["Would you accept a trial?", "I've bought a house, it has to be permanent", {trial: "no"}]
      - ["Start time?", "whatever the team needs, but done by 4pm", {dayStart: "dontcare", dayEnd: "4pm"}]
      - ["Noted.", "closing's delayed, pull the date for now", {effective: CLEAR}]
    - - ["You're on 20 hours, correct?", "Yes, and I want more, 32", {hrsNow: "20", hrsWanted: "32"}]
      - ["We could do 7am to 3pm.", "Too early for my train. 8am to 4pm?", {dayStart: "8am", dayEnd: "4pm"}]
      - ["Possible. From home?", "No, I like to be at my desk here every day", {base: "office"}]
      - ["When?", "If I started in May would my holiday change?", {}]
      - ["It would go up.", "Then 1 May", {effective: "1 May"}]
- name: benefits_enrolment
  description: choose staff benefits for the year
  slots:
    - {name: tier, description: "who the health plan covers", choices: ["employee only", "employee and spouse", "family"]}
    - {name: plan, description: "medical plan name"}
    - {name: dental, description: "add dental", type: boolean}
    - {name: vision, description: "add eye cover", type: boolean}
    - {name: k401_pct, description: "percent of salary to retirement", type: number}
    - {name: beneficiary, description: "who receives the life insurance"}
  dialogues:
    - - ["Who needs coverage?", "Me, my wife and the twins", {tier: "family"}]
      - ["Core Saver is $210 a month and Premier Choice is $390.", "We'd better have the pricier one", {plan: "Premier Choice"}]
      - ["Dental and vision?", "Teeth yes, eyes no", {dental: "yes", vision: "no"}]
      - ["The company matches up to 4 percent.", "Put in 7", {k401_pct: "7"}]
      - ["Beneficiary?", "Carla Jiménez", {beneficiary: "Carla Jiménez"}]
    - - ["", "just myself on the Bronze HMO, 3% to retirement", {tier: "employee only", plan: "Bronze HMO", k401_pct: "3"}]
      - ["", "i wear contacts so add whatever pays for those", {vision: "yes"}]
      - ["", "skip dental", {dental: "no"}]
      - ["", "life insurance goes to my sister Thuy Pham", {beneficiary: "Thuy Pham"}]
      - ["", "ow, toothache. ok add dental lol", {dental: "yes"}]
    - - ["Last year you named Greg Holt as beneficiary. Keep him?", "Goodness, no. We divorced.", {}]
      - ["Who instead?", "Nadia Holt. And I've remarried, so cover my husband too; no kids on the plan.", {beneficiary: "Nadia Holt", tier: "employee and spouse"}]
      - ["Extras?", "Both dental and vision, and 10 percent.", {dental: "yes", vision: "yes", k401_pct: "10"}]
      - ["Which plan?", "They all look the same to me, you pick.", {plan: "dontcare"}]
      - ["Ready to submit?", "Clear the percentage, I want to talk to my accountant.", {k401_pct: CLEAR}]
- name: resignation_notice
  description: record that an employee is leaving
  slots:
    - {name: last_day, description: "final working day", type: date}
    - {name: reason, description: "why they're going", choices: ["new job", "retirement", "study", "relocation", "health"]}
    - {name: next_employer, description: "where they're going to work"}
    - {name: exit_chat, description: "wants an exit interview", type: boolean}
    - {name: fwd_email, description: "personal address for final documents", type: email}
    - {name: unused_days, description: "holiday still owed", type: number}
  dialogues:
    - - ["", "After 31 years I'm hanging up my boots and drawing my pension. I finish 28 February.", {reason: "retirement", last_day: "28 February"}]
      - ["I show 6.5 days untaken.", "That tallies with mine", {unused_days: "6.5"}]
      - ["Exit interview?", "Oh, I've plenty to say. Book it.", {exit_chat: "yes"}]
      - ["Home email?", "len.and.pat@inbox.example", {fwd_email: "len.and.pat@inbox.example"}]
      - ["We'll miss you.", "No speeches, please", {}]
    - - ["Sorry you're leaving. May I ask why?", "Siemens made me an offer", {reason: "new job", next_employer: "Siemens"}]
      - ["Notice takes you to 19 August.", "I agreed 9 August with my boss", {last_day: "9 August"}]
      - ["Want to talk it over with HR before you go?", "Rather not", {exit_chat: "no"}]
      - ["Okay.", "Can you keep the company name off the record?", {next_employer: CLEAR}]
      - ["Removed. Leave owed?", "4", {unused_days: "4"}]
    - - ["Hi.", "quitting to do a masters, send my stuff to oyin@webmail.example", {reason: "study", fwd_email: "oyin@webmail.example"}]
      - ["Last day?", "course starts oct 1 so sept 20", {last_day: "sept 20"}]
      - ["Exit interview?", "dont mind either way", {exit_chat: "dontcare"}]
      - ["Anything else?", "typo, its oyin.a@webmail.example", {fwd_email: "oyin.a@webmail.example"}]
      - ["Fixed.", "and im owed 11 days", {unused_days: "11"}]
- name: grievance_report
  description: raise a concern with HR
  slots:
    - {name: about, description: "person complained of"}
    - {name: nature, description: "type of conduct", choices: ["bullying", "discrimination", "fraud", "safety"]}
    - {name: latest, description: "most recent occurrence", type: date}
    - {name: times, description: "number of occasions", type: integer}
    - {name: anon, description: "keep the reporter's identity hidden", type: boolean}
    - {name: companion, description: "who attends the meeting in support"}
  dialogues:
    - - ["This is confidential. What's happened?", "Craig Dunn keeps screaming at me and humiliating me in front of everyone", {about: "Craig Dunn", nature: "bullying"}]
      - ["How often, and when last?", "Five times now. Tuesday was the last", {times: "Five", latest: "Tuesday"}]
      - ["Can we use your name?", "Yes, I want him to know it's me", {anon: "no"}]
      - ["You may bring someone.", "My union rep, Bola Ade", {companion: "Bola Ade"}]
      - ["Noted.", "He did it again today, so six", {latest: "today", times: "six"}]
    - - ["", "Someone is paying fake invoices to their own company. Nobody can find out I told you.", {nature: "fraud", anon: "yes"}]
      - ["Who?", "Helen noticed it first but the one doing it is Victor Sand", {about: "Victor Sand"}]
      - ["How many payments?", "12", {times: "12"}]
      - ["Latest?", "Could I get sacked for this?", {}]
      - ["No, you're protected.", "Okay. 27 November.", {latest: "27 November"}]
    - - ["How can I help?", "i was refused promotion because of my religion, Mr Lacey said it openly on 4 june", {nature: "discrimination", about: "Mr Lacey", latest: "4 june"}]
      - ["Would you like Farah from the staff network with you?", "yes please", {companion: "Farah"}]
      - ["Do you wish to stay anonymous?", "for now yes", {anon: "yes"}]
      - ["Meeting invites will go to you both.", "actually i prefer not to involve her", {companion: CLEAR}]
      - ["Understood.", "and you can put my name. i am not ashamed", {anon: "no"}]
- name: uniform_order
  description: order staff workwear
  slots:
    - {name: tops, description: "number of shirts", type: integer}
    - {name: trousers, description: "pairs of trousers", type: integer}
    - {name: top_size, description: "shirt size", choices: ["S", "M", "L", "XL"]}
    - {name: boot_sz, description: "footwear size", type: number}
    - {name: stitched_name, description: "text embroidered on the chest"}
    - {name: depot, description: "branch it ships to"}
    - {name: hivis, description: "include a reflective vest", type: boolean}
  dialogues:
    - - ["", "4 polos in large, 2 trousers and size 10 boots to Swindon", {tops: "4", top_size: "L", trousers: "2", boot_sz: "10", depot: "Swindon"}]
      - ["Name on the shirts?", "I'm Robert but put Bob", {stitched_name: "Bob"}]
      - ["Hi-vis?", "Got three already", {hivis: "no"}]
      - ["The shirts come up small.", "Go one bigger then", {top_size: "XL"}]
      - ["Done.", "And 10.5 for the boots", {boot_sz: "10.5"}]
    - - ["Starter pack is 5 shirts and 3 trousers.", "that works", {tops: "5", trousers: "3"}]
      - ["Size?", "smallest u have", {top_size: "S"}]
      - ["Shoes?", "6. and im on nights by the road so i need the bright vest", {boot_sz: "6", hivis: "yes"}]
      - ["Embroidery?", "Shanice", {stitched_name: "Shanice"}]
      - ["That adds two weeks.", "oh leave the name off then", {stitched_name: CLEAR}]
    - - ["What do you need?", "three pants one shirt", {trousers: "three", tops: "one"}]
      - ["Three trousers and one shirt.", "sorry other way around", {tops: "three", trousers: "one"}]
      - ["Ship to Tacoma or Renton?", "i'm at both every week so either", {depot: "dontcare"}]
      - ["Size?", "medium", {top_size: "M"}]
      - ["Boots?", "what brand are they", {}]
