# Model-written and model-labelled.
- name: travel_medical_claim
  description: claim medical costs from a trip abroad
  slots:
    - {name: policy, description: "policy number"}
    - {name: patient, description: "who was treated"}
    - {name: condition, description: "illness or injury treated"}
    - {name: treated_in, description: "country of treatment"}
    - {name: bill, description: "medical cost claimed", type: number}
    - {name: admitted, description: "stayed in hospital overnight", type: boolean}
    - {name: already_paid, description: "customer has settled the bill", type: boolean}
  dialogues:
    - - ["", "Can I claim for an ear infection my son Noah had in Turkey?", {condition: "ear infection", patient: "Noah", treated_in: "Turkey"}]
      - ["Yes. Was he admitted?", "We were in and out in an hour.", {admitted: "no"}]
      - ["What was the cost?", "The holiday was £3,000 and then this on top! £165.", {bill: "£165"}]
      - ["Have you paid it?", "They wouldn't let us leave until I had.", {already_paid: "yes"}]
      - ["Policy number?", "TRV-0098123", {policy: "TRV-0098123"}]
    - - ["Who was treated?", "My name is Ruth Kaplan, and I'm calling for my husband, Eli Kaplan.", {patient: "Eli Kaplan"}]
      - ["What happened?", "They thought it was a heart attack but it was kidney stones. He was there three nights.", {condition: "kidney stones", admitted: "yes"}]
      - ["Where was this?", "The cruise left from Italy but he was taken off in Greece.", {treated_in: "Greece"}]
      - ["Has the hospital been paid?", "The invoice is sitting on my desk, all €4,300 of it. We haven't sent a cent.", {already_paid: "no", bill: "€4,300"}]
      - ["We'll deal with them directly.", "What a relief.", {}]
    - - ["", "policy 77120-A. got food poisoning", {policy: "77120-A", condition: "food poisoning"}]
      - ["Which country?", "Vietnam", {treated_in: "Vietnam"}]
      - ["And the amount?", "whats the excess, 100?", {}]
      - ["Yes, $100.", "ok, the clinic was $340", {bill: "$340"}]
      - ["I'll email the form.", "thanks, would it be different if i'd been kept in overnight?", {}]
- name: standing_order_setup
  description: set up a regular payment to someone
  slots:
    - {name: payee, description: "who gets the money"}
    - {name: amt, description: "each payment", type: number}
    - {name: starts, description: "first payment", type: date}
    - {name: ends, description: "last payment", type: date}
    - {name: every, description: "frequency", choices: ["week", "month", "quarter", "year"]}
    - {name: ref, description: "text shown on the payee's statement"}
  dialogues:
    - - ["", "I need to pay my landlord Yusuf Demir £875 monthly", {payee: "Yusuf Demir", amt: "£875", every: "month"}]
      - ["When is the first payment?", "I got the keys on 20 August and paid the first month in cash, so 20 September", {starts: "20 September"}]
      - ["Reference?", "FLAT2B", {ref: "FLAT2B"}]
      - ["Is there an end date?", "Let me look at the lease and tell you later.", {}]
      - ["Fine.", "Here it is. Last one 20 July. And it's £885, not £875.", {ends: "20 July", amt: "£885"}]
    - - ["Who would you like to pay?", "Oakfield Tennis Club, four times a year", {payee: "Oakfield Tennis Club", every: "quarter"}]
      - ["How much?", "It's gone up from 55 to 62", {amt: "62"}]
      - ["When should payments stop?", "1 October", {ends: "1 October"}]
      - ["And start?", "1 January", {starts: "1 January"}]
      - ["Any reference?", "Put whatever you like, they won't look.", {ref: "dontcare"}]
    - - ["", "pocket money for my grandson Alfie, he's 10. £5 every Saturday", {payee: "Alfie", amt: "£5", every: "week"}]
      - ["Shall I start it on 6 April?", "that's his birthday, lovely", {starts: "6 April"}]
      - ["Reference?", "Love Nan", {ref: "Love Nan"}]
      - ["All set.", "his sister Evie gets £8 but I give her cash", {}]
- name: printer_ticket
  description: office printer trouble
  slots:
    - {name: device, description: "asset tag of the faulty printer"}
    - {name: problem, description: "fault in the user's words"}
    - {name: level, description: "floor it is on", type: integer}
    - {name: impact, description: "who is affected", choices: ["one person", "a team", "whole site"]}
  dialogues:
    - - ["", "can somebody look at a paper jam on floor 4?", {problem: "paper jam", level: "4"}]
      - ["What's the asset tag?", "screen says error 13.2, sticker says PRN-0412", {device: "PRN-0412"}]
      - ["Who's affected?", "all of us in marketing", {impact: "a team"}]
      - ["Someone will be up shortly.", "thanks, ive got 200 flyers to do", {}]
    - - ["What's the issue?", "Everything comes out with black streaks.", {problem: "black streaks"}]
      - ["Which floor?", "I sit on 2 but the printer's on 1.", {level: "1"}]
      - ["Is anyone else affected?", "It's the only one in the building, so everybody.", {impact: "whole site"}]
      - ["Is it HP-7731?", "That's it.", {device: "HP-7731"}]
    - - ["", "I tried PR22 and that's fine, it's PR19 that gives me blank pages", {device: "PR19", problem: "blank pages"}]
      - ["Does it do that for others?", "Only me, weirdly", {impact: "one person"}]
      - ["I'll reinstall your driver.", "Third time in 6 months!", {}]
      - ["Sorry. Which floor is it on?", "7", {level: "7"}]
- name: voter_registration
  description: join the electoral roll
  slots:
    - {name: fullName, description: "elector"}
    - {name: dob, description: "date of birth", type: date}
    - {name: address, description: "where they live now"}
    - {name: postal_vote, description: "wants to vote by post", type: boolean}
    - {name: open_register, description: "details may be sold to businesses", type: boolean}
  dialogues:
    - - ["", "Am I in time to register for the election on 2 May?", {}]
      - ["You are. Name and date of birth?", "Siobhán Kearney, 17 March 1994", {fullName: "Siobhán Kearney", dob: "17 March 1994"}]
      - ["Address?", "I was at 8 Cromer Road, now 41 Larch Way", {address: "41 Larch Way"}]
      - ["Would you like a postal vote?", "I enjoy going to the polling station.", {postal_vote: "no"}]
      - ["And the open register, which companies can buy?", "Keep me off that.", {open_register: "no"}]
    - - ["What's your full name?", "Kwabena Asante. Councillor Price told me to ring.", {fullName: "Kwabena Asante"}]
      - ["Date of birth?", "I became a citizen on 9 June 2022, and I was born 30 November 1981.", {dob: "30 November 1981"}]
      - ["Thank you.", "I work offshore, so please mail me my ballot.", {postal_vote: "yes"}]
      - ["Do you want to be on the open register?", "What is that exactly?", {}]
      - ["A version anyone can purchase.", "Fine, include me.", {open_register: "yes"}]
    - - ["", "just turned 18, want to sign up. 3 Weavers Court, Paisley", {address: "3 Weavers Court, Paisley"}]
      - ["Your name?", "Callum Reid", {fullName: "Callum Reid"}]
      - ["Born?", "04/02/2007", {dob: "04/02/2007"}]
      - ["You'll get a letter in the post.", "cool. my gran votes by post, does she need to redo hers?", {}]
- name: tv_package_change
  description: alter a pay-TV bundle
  slots:
    - {name: sports, description: "sports channels included", type: boolean}
    - {name: movies, description: "film channels included", type: boolean}
    - {name: kids_pack, description: "children's channels included", type: boolean}
    - {name: boxes, description: "set-top boxes wanted", type: integer}
    - {name: max_monthly, description: "most they will pay a month", type: number}
  dialogues:
    - - ["", "My bill's gone up to £94 and I won't go above £60", {max_monthly: "£60"}]
      - ["Let's see. Do you want to keep sports?", "Can't live without the football", {sports: "yes"}]
      - ["Movies?", "We've got Netflix for that", {movies: "no"}]
      - ["And the children's channels?", "They've grown out of them", {kids_pack: "no"}]
      - ["How many boxes?", "We have 3 tellies but 2 is enough", {boxes: "2"}]
      - ["That's £57.", "That's more like it", {}]
    - - ["What would you like to change?", "add the cartoons and the films, lose the sport", {kids_pack: "yes", movies: "yes", sports: "no"}]
      - ["That comes to $71.", "hm, how much of that is films", {}]
      - ["$14.", "ditch those then", {movies: "no"}]
      - ["Done.", "thanks, been with you 8 years", {}]
    - - ["", "Sorry if it's loud, the kids are watching a movie. I want to review my package.", {}]
      - ["No problem. I can offer sports at half price.", "Nobody here would watch it.", {sports: "no"}]
      - ["Do you have a budget?", "Not really, cost isn't a concern.", {max_monthly: "dontcare"}]
      - ["Number of boxes?", "four", {boxes: "four"}]
      - ["With four you'd be at £110.", "Oof. Perhaps I do have a limit. £90.", {max_monthly: "£90"}]
- name: jury_deferral
  description: postpone jury service
  slots:
    - {name: juror_no, description: "number on the summons"}
    - {name: excuse, description: "grounds", choices: ["holiday", "surgery", "exams", "work", "caring"]}
    - {name: free_from, description: "first date they could serve instead", type: date}
    - {name: first_request, description: "has not deferred before", type: boolean}
  dialogues:
    - - ["", "I've been summoned for 13 May but I'm having my hip replaced that week", {excuse: "surgery"}]
      - ["When could you serve instead?", "From 2 September", {free_from: "2 September"}]
      - ["Is this your first request to defer?", "I put it off once last year.", {first_request: "no"}]
      - ["Juror number?", "641 200 887", {juror_no: "641 200 887"}]
    - - ["Why do you need to defer?", "my finals are on", {excuse: "exams"}]
      - ["When would you be free?", "they finish 6 June, then im away, so 1 July", {free_from: "1 July"}]
      - ["Have you deferred before?", "nope never", {first_request: "yes"}]
      - ["We could do 24 June.", "still away then", {}]
      - ["Understood, we'll use your date.", "thanks. number is J55302 btw", {juror_no: "J55302"}]
    - - ["", "Work are fine with it, the trouble is I look after my dad full time.", {excuse: "caring"}]
      - ["Could you do 10 November?", "My sister could step in by then, so yes.", {free_from: "10 November"}]
      - ["Your juror number?", "Is it the one at the top, next to Court 3?", {}]
      - ["Top right, nine digits.", "300918274", {juror_no: "300918274"}]
- name: courier_collection
  description: have a parcel picked up and sent
  slots:
    - {name: collect_town, description: "picked up from"}
    - {name: deliver_town, description: "sent to"}
    - {name: contents, description: "what is inside"}
    - {name: kg, description: "weight", type: number}
    - {name: speed, description: "service level", choices: ["same day", "next day", "economy"]}
    - {name: insured, description: "extra cover bought", type: boolean}
    - {name: ready_at, description: "when it can be collected", type: time}
  dialogues:
    - - ["", "How much to send a guitar to Glasgow from Hull?", {contents: "guitar", deliver_town: "Glasgow", collect_town: "Hull"}]
      - ["What does it weigh?", "It's 110 cm long and about 6 kilos", {kg: "6"}]
      - ["Same day is £140, next day £24, economy £11.", "Cheapest, there's no hurry", {speed: "economy"}]
      - ["Add cover for £5?", "It's only a cheap one, I'll risk it", {insured: "no"}]
      - ["When will it be ready?", "I leave for work at 1, so have them come at 10am", {ready_at: "10am"}]
    - - ["Where are we collecting?", "Our head office is in Leeds but the pickup's in Bradford", {collect_town: "Bradford"}]
      - ["Going to?", "Sheffield. It has to be there this afternoon.", {deliver_town: "Sheffield", speed: "same day"}]
      - ["What's in it?", "contracts, 0.5 kg", {contents: "contracts", kg: "0.5"}]
      - ["A rider can be there at 11:15.", "They won't be signed by then. 12:30.", {ready_at: "12:30"}]
      - ["Booked.", "Sorry, it's going to Rotherham, not Sheffield.", {deliver_town: "Rotherham"}]
    - - ["", "last time you lot lost a box of books on the way to Norwich and it took 5 weeks to get my money back so im a bit nervous about this one", {}]
      - ["I'm sorry. What are you sending now?", "a tea set, and i want it fully covered", {contents: "tea set", insured: "yes"}]
      - ["Destination?", "Bath", {deliver_town: "Bath"}]
      - ["Which service?", "should get there tomorrow", {speed: "next day"}]
      - ["Collection time?", "any time is fine", {ready_at: "dontcare"}]
- name: pension_contribution
  description: change workplace pension payments
  slots:
    - {name: pct, description: "share of salary to pay in", type: number}
    - {name: retire_age, description: "age they plan to stop work", type: integer}
    - {name: risk, description: "fund style", choices: ["cautious", "balanced", "adventurous"]}
    - {name: beneficiary, description: "who inherits the pot"}
  dialogues:
    - - ["", "I'm 44 and only paying in 3 percent. I'd like to go up to 8.", {pct: "8"}]
      - ["When do you hope to retire?", "My dad went at 55, lucky man. 65 for me.", {retire_age: "65"}]
      - ["Which fund?", "I can't bear the thought of losing money", {risk: "cautious"}]
      - ["Your nominee is listed as Mark Ellery.", "We're divorced. Change it to Tilly Ellery.", {beneficiary: "Tilly Ellery"}]
    - - ["The company matches up to 6%. How much would you like to put in?", "the full match", {pct: "6"}]
      - ["And your fund?", "im 24, go as high risk as you have", {risk: "adventurous"}]
      - ["Retirement age?", "is state pension 68 for me?", {}]
      - ["Currently, yes.", "put 60 and let me dream", {retire_age: "60"}]
      - ["Saved.", "Jamal reckons i should do 10 but ill stay where i am", {}]
    - - ["", "Please nominate my wife, Lakshmi Iyer.", {beneficiary: "Lakshmi Iyer"}]
      - ["Done. Would you like to review the fund?", "Something in the middle, neither too safe nor too risky.", {risk: "balanced"}]
      - ["Anything else?", "Retirement at 62 and contribution 7.5 percent.", {retire_age: "62", pct: "7.5"}]
      - ["Updated.", "I have completed 15 years here this month, time flies.", {}]
- name: toll_account
  description: add a vehicle to a road toll tag account
  slots:
    - {name: plate, description: "vehicle being added"}
    - {name: class, description: "vehicle type", choices: ["motorcycle", "car", "van", "truck"]}
    - {name: autoTopUp, description: "refill the balance automatically", type: boolean}
  dialogues:
    - - ["", "Sold the old one, ABC123, and need to add 1XK4PD", {plate: "1XK4PD"}]
      - ["What type of vehicle?", "A Corolla hatch", {class: "car"}]
      - ["Auto top-up?", "I'd sooner do it by hand", {autoTopUp: "no"}]
      - ["It's added.", "Good on ya", {}]
    - - ["What are you adding?", "my Harley", {class: "motorcycle"}]
      - ["Plate?", "7R221", {plate: "7R221"}]
      - ["Your balance is $3.", "just charge my card whenever it gets low", {autoTopUp: "yes"}]
      - ["Will do.", "got stuck behind a truck at the booth for 20 min yesterday, never again", {}]
    - - ["", "I need a tag for an 18-wheeler", {class: "truck"}]
      - ["What's the plate?", "TX 88213", {plate: "TX 88213"}]
      - ["Would you like automatic top-ups?", "I gotta ask the boss", {}]
      - ["Sure.", "He says no way", {autoTopUp: "no"}]
- name: boiler_cover_callout
  description: send an engineer under a home care plan
  slots:
    - {name: trouble, description: "what has gone wrong"}
    - {name: make, description: "boiler brand"}
    - {name: visit_date, description: "engineer's visit", type: date}
    - {name: vulnerable, description: "an elderly, ill or very young person lives there", type: boolean}
    - {name: parking, description: "engineer can park outside", type: boolean}
  dialogues:
    - - ["", "We've had no hot water since Saturday", {trouble: "no hot water"}]
      - ["What make is the boiler?", "The old one was a Baxi, this is a Vaillant", {make: "Vaillant"}]
      - ["Anyone vulnerable at home?", "Just two healthy thirty-somethings", {vulnerable: "no"}]
      - ["I have Wednesday or Friday.", "Whichever's sooner", {visit_date: "Wednesday"}]
      - ["Can they park outside?", "It's double yellows all the way along", {parking: "no"}]
    - - ["How can I help?", "Is a banging noise something to worry about? It's a Worcester.", {trouble: "banging noise", make: "Worcester"}]
      - ["We should check it. When are you free?", "It was serviced on 8 January, you know.", {}]
      - ["I see that. When could we visit?", "Tomorrow, please. My mother's 91 and lives with us.", {visit_date: "Tomorrow", vulnerable: "yes"}]
      - ["Booked.", "He can use the driveway.", {parking: "yes"}]
    - - ["", "boiler has low pressure again", {trouble: "low pressure"}]
      - ["Can we come on Monday?", "not monday", {}]
      - ["Tuesday?", "ok", {visit_date: "Tuesday"}]
      - ["Brand?", "Ideal, i think thats what it says", {make: "Ideal"}]
      - ["Thanks.", "is it the same guy as last time? he parked on my roses", {}]
- name: telecom_bundle_support
  description: install broadband and deliver a handset
  services:
    - name: install
      description: fibre installation visit
      slots:
        - {name: date, description: "day of the visit", type: date}
        - {name: time, description: "arrival", type: time}
        - {name: address, description: "home being connected"}
    - name: handset
      description: new phone delivery
      slots:
        - {name: model, description: "phone ordered"}
        - {name: date, description: "day it is delivered", type: date}
        - {name: address, description: "where it is sent"}
  dialogues:
    - - ["", "I'd like fibre put in at 6 Heron Walk on 11 June", {install.address: "6 Heron Walk", install.date: "11 June"}]
      - ["8am or 1pm?", "The former", {install.time: "8am"}]
      - ["You're also due a phone upgrade.", "Ooh, the iPhone 15 then. Send it to my work, 90 Canal Street.", {handset.model: "iPhone 15", handset.address: "90 Canal Street"}]
      - ["Which day?", "4 June", {handset.date: "4 June"}]
      - ["All booked.", "Can the engineer come 12 June instead?", {install.date: "12 June"}]
    - - ["How can I help?", "want a Nokia G42 delivered friday", {handset.model: "Nokia G42", handset.date: "friday"}]
      - ["To which address?", "22 Sandy Lane", {handset.address: "22 Sandy Lane"}]
      - ["Anything else?", "broadband at the same place, tuesday at 2pm", {install.address: "22 Sandy Lane", install.date: "tuesday", install.time: "2pm"}]
      - ["Done.", "my current provider cuts me off on thursday so thats good timing", {}]
      - ["Great.", "hold the delivery day for the phone, might be away. ill let you know", {handset.date: CLEAR}]
- name: complaint_escalation
  description: take a complaint to a manager
  slots:
    - {name: case_ref, description: "existing complaint number"}
    - {name: agent, description: "staff member complained about"}
    - {name: remedy, description: "what would put it right", choices: ["apology", "compensation", "contract release"]}
    - {name: reply_by, description: "how to respond", choices: ["phone", "letter", "email"]}
  dialogues:
    - - ["", "Priya was helpful, but Darren hung up on me twice and I want to complain.", {agent: "Darren"}]
      - ["I'm sorry. What would put it right?", "I'd just like someone to say sorry properly.", {remedy: "apology"}]
      - ["How should the manager reply?", "I'm done with phones. On paper, to my house.", {reply_by: "letter"}]
      - ["Do you have a case number?", "I was never given one.", {}]
    - - ["Complaints team.", "case CMP-30917, three emails and no answer", {case_ref: "CMP-30917"}]
      - ["Would a goodwill payment help?", "keep your money, i want out with no exit fee", {remedy: "contract release"}]
      - ["I'll pass that on. How shall we contact you?", "give me a ring", {reply_by: "phone"}]
      - ["Within 48 hours.", "thats what Sue said last time", {}]
- name: cheque_stop
  description: cancel a cheque that has been written
  slots:
    - {name: chq_no, description: "serial number of the cheque to stop"}
    - {name: made_out_to, description: "payee"}
    - {name: value, description: "sum written on it", type: number}
    - {name: dated, description: "date written on it", type: date}
    - {name: new_book, description: "send another chequebook", type: boolean}
  dialogues:
    - - ["", "I posted a cheque to Hartley Roofing and it never arrived.", {made_out_to: "Hartley Roofing"}]
      - ["What's the cheque number?", "The stub before says 000213, so it's 000214.", {chq_no: "000214"}]
      - ["Amount and date?", "£640, dated 2 April, though I didn't post it until 5 April.", {value: "£640", dated: "2 April"}]
      - ["There's a £10 fee.", "If I must.", {}]
      - ["Do you need a new book?", "I've plenty left.", {new_book: "no"}]
    - - ["Which check do you want stopped?", "number 1187 for $2,050", {chq_no: "1187", value: "$2,050"}]
      - ["Payable to?", "I gave it to Marco but it's written to Sunrise Property", {made_out_to: "Sunrise Property"}]
      - ["Date?", "August 1", {dated: "August 1"}]
      - ["Stopped.", "That was my last one, can you mail me more?", {new_book: "yes"}]
      - ["Yes, in 7 days.", "great", {}]
    - - ["", "Kindly stop cheque no. 554021", {chq_no: "554021"}]
      - ["Is that the one for 18,000?", "No, that has cleared already. This is for 12,500.", {value: "12,500"}]
      - ["In whose favour?", "Deepa Nair", {made_out_to: "Deepa Nair"}]
      - ["Thank you.", "One correction, the number is 554022.", {chq_no: "554022"}]
      - ["Noted.", "Is the branch open till 4 on Saturday?", {}]
