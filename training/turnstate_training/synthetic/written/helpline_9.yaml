# Model-written and model-labelled.
- name: car_finance_settlement
  description: end a vehicle finance agreement
  slots:
    - {name: agreement, description: "agreement number"}
    - {name: option, description: "how they want to finish", choices: ["keep the car", "hand it back", "trade in"]}
    - {name: mileage, description: "current odometer reading", type: integer}
    - {name: settle_on, description: "date to settle", type: date}
    - {name: full_history, description: "every service was done on time", type: boolean}
  dialogues:
    - - ["", "I've made 34 of my 36 payments and I'd like to pay the balloon and own it outright", {option: "keep the car"}]
      - ["What's the mileage?", "The allowance was 30,000 and it's on 27,410", {mileage: "27,410"}]
      - ["When would you like to settle?", "15 November", {settle_on: "15 November"}]
      - ["The figure is £9,120.", "About what I expected", {}]
      - ["Agreement number for the letter?", "PCP-7781204", {agreement: "PCP-7781204"}]
    - - ["What would you like to do with the car?", "come and take it away, im done with driving", {option: "hand it back"}]
      - ["Has it been fully serviced?", "skipped one during lockdown", {full_history: "no"}]
      - ["Mileage?", "hang on ill go out and look. it had 12 on it when i got it lol", {}]
      - ["No hurry.", "44180", {mileage: "44180"}]
      - ["We can close it on Friday.", "friday's good", {settle_on: "Friday"}]
    - - ["", "Agreement 550918. I want to put this one towards a newer model.", {agreement: "550918", option: "trade in"}]
      - ["Service history?", "Every stamp's in the book.", {full_history: "yes"}]
      - ["Settlement date?", "The dealer said maybe 1 March but nothing's fixed, so don't put anything yet.", {}]
- name: wifi_guest_access
  description: arrange visitor wireless at the office
  slots:
    - {name: visitor, description: "guest's name"}
    - {name: sponsor, description: "employee hosting them"}
    - {name: devices, description: "gadgets to connect", type: integer}
    - {name: visit_on, description: "day of the visit", type: date}
  dialogues:
    - - ["", "Lena Fischer is coming to see me on Thursday and needs wifi. I'm Marcus Bell.", {visitor: "Lena Fischer", visit_on: "Thursday", sponsor: "Marcus Bell"}]
      - ["How many devices?", "We're in meeting room 5. Just 2.", {devices: "2"}]
      - ["Done.", "She's flying in from Munich on Wednesday night.", {}]
      - ["The code will be at reception.", "Put Anita Roy as host, I might be out.", {sponsor: "Anita Roy"}]
    - - ["Who is hosting?", "Yuki Mori", {sponsor: "Yuki Mori"}]
      - ["And the guest?", "the auditor. last year it was Paul Simms, this year Grace Obi", {visitor: "Grace Obi"}]
      - ["Date?", "7 Feb, three devices", {visit_on: "7 Feb", devices: "three"}]
      - ["Set up.", "ty", {}]
    - - ["", "is the guest password still Summer24?", {}]
      - ["No, each visitor gets their own now. Who's coming?", "Dr Amin, today", {visitor: "Dr Amin", visit_on: "today"}]
      - ["One device?", "yes", {devices: "One"}]
      - ["Ready.", "he's just cancelled, clear the date and I'll tell you when he rebooks", {visit_on: CLEAR}]
- name: health_insurance_preauth
  description: get approval for private treatment
  slots:
    - {name: procedure, description: "treatment needing approval"}
    - {name: consultant, description: "specialist who will do it"}
    - {name: hospital, description: "where it will be done"}
    - {name: planned, description: "date of the procedure", type: date}
    - {name: gp_referral, description: "has a referral letter", type: boolean}
    - {name: new_condition, description: "symptoms began after joining", type: boolean}
  dialogues:
    - - ["", "Would you cover an MRI scan at Spire Bushey?", {procedure: "MRI scan", hospital: "Spire Bushey"}]
      - ["Do you have a referral?", "Can't get a GP appointment for love nor money", {gp_referral: "no"}]
      - ["Did the symptoms start after you joined?", "I've had this back since I was a teenager, long before the policy", {new_condition: "no"}]
      - ["I'll need to refer it to our clinicians.", "How long will that take? I'm away from 8 July.", {}]
    - - ["What's the treatment?", "knee arthroscopy", {procedure: "knee arthroscopy"}]
      - ["Who's the consultant?", "My GP Dr Lowe wrote me a letter for Mr Banerjee", {consultant: "Mr Banerjee", gp_referral: "yes"}]
      - ["Date?", "Saw him on 2 May, op is 23 May", {planned: "23 May"}]
      - ["He works at the Nuffield and at Parkside.", "It's the second", {hospital: "Parkside"}]
      - ["Approved.", "Wonderful", {}]
    - - ["", "I've been a member ten years and this only started last month. I need cataract surgery.", {new_condition: "yes", procedure: "cataract surgery"}]
      - ["Do you have a surgeon in mind?", "Anyone you recommend is fine.", {consultant: "dontcare"}]
      - ["St Luke's has 4 September.", "St Luke's is good, but I can't do that date.", {hospital: "St Luke's"}]
      - ["18 September?", "Yes.", {planned: "18 September"}]
- name: prepaid_topup
  description: add credit to a pay-as-you-go phone
  slots:
    - {name: msisdn, description: "phone being topped up", type: phone}
    - {name: credit, description: "amount to add", type: number}
    - {name: saved_card, description: "pay with the card on file", type: boolean}
  dialogues:
    - - ["", "only 40p left, put £10 on", {credit: "£10"}]
      - ["On this number?", "no my son's, 07700 900782", {msisdn: "07700 900782"}]
      - ["Use your saved card?", "that one's expired, I'll give you another", {saved_card: "no"}]
      - ["Go ahead on the keypad.", "done", {}]
    - - ["How much would you like to recharge?", "Last time I did 199. This time 349.", {credit: "349"}]
      - ["Number?", "98450 12345", {msisdn: "98450 12345"}]
      - ["Payment?", "Same card as always", {saved_card: "yes"}]
      - ["Successful.", "Validity is 28 days, no?", {}]
    - - ["You can add $15, $25 or $40.", "the smallest", {credit: "$15"}]
      - ["With $25 you'd get a bonus 5GB.", "don't need it", {}]
      - ["Card ending 4417?", "yep", {saved_card: "yes"}]
- name: tree_complaint
  description: ask the council to deal with a street tree
  slots:
    - {name: tree_location, description: "street it stands in"}
    - {name: concern, description: "the problem", choices: ["blocking light", "roots", "fallen branch", "disease"]}
    - {name: obstructing, description: "road or path is blocked", type: boolean}
    - {name: reply_email, description: "where to send the outcome", type: email}
  dialogues:
    - - ["", "A huge limb came down in the storm on Poplar Crescent", {concern: "fallen branch", tree_location: "Poplar Crescent"}]
      - ["Is it blocking anything?", "It's on the verge, everyone can get past", {obstructing: "no"}]
      - ["Email for updates?", "h.quill@mail.example", {reply_email: "h.quill@mail.example"}]
      - ["Thank you.", "That tree must be 100 years old, such a shame", {}]
    - - ["What's the concern?", "my front room is pitch dark by 2pm because of it", {concern: "blocking light"}]
      - ["Where is it?", "Nelson Street", {tree_location: "Nelson Street"}]
      - ["We'll inspect.", "I already wrote to trees@borough.example and got nothing. reply to jo@flint.example", {reply_email: "jo@flint.example"}]
      - ["Will do.", "they pruned all of Hardy Road and missed us", {}]
    - - ["", "It's pushing up the paving slabs from underneath, wheelchairs can't get by at all", {concern: "roots", obstructing: "yes"}]
      - ["Which street?", "Avon Road", {tree_location: "Avon Road"}]
      - ["Avon Road, noted.", "Avon Rise, I beg your pardon", {tree_location: "Avon Rise"}]
- name: audiobook_subscription
  description: manage a listening plan
  slots:
    - {name: plan, description: "membership", choices: ["solo", "duo", "family"]}
    - {name: credits, description: "extra book credits to buy", type: integer}
    - {name: annual, description: "pay yearly", type: boolean}
    - {name: promo, description: "discount code to apply"}
  dialogues:
    - - ["", "I want to add my girlfriend so it's the two of us", {plan: "duo"}]
      - ["Pay yearly and save 20%?", "Month by month suits me better", {annual: "no"}]
      - ["Any promo code?", "WELCOME10 didn't work, try LISTEN25", {promo: "LISTEN25"}]
      - ["That's applied.", "Nice", {}]
    - - ["How can I help?", "I've listened to 52 books this year and ran out of credits, can I buy 3", {credits: "3"}]
      - ["Sure. You're on the family plan at the moment.", "The kids never use it. Drop it to just me.", {plan: "solo"}]
      - ["Done.", "And bill me once for the whole twelve months.", {annual: "yes"}]
      - ["That plan comes with bonus credits.", "Oh then scrap the extra ones.", {credits: CLEAR}]
    - - ["", "my whole family keeps recommending this one book, how do credits work", {}]
      - ["One credit buys any title.", "gimme two", {credits: "two"}]
      - ["Would you like to upgrade your plan?", "not today", {}]
- name: retirement_notice_hr
  description: hand in notice to HR
  slots:
    - {name: last_working_day, description: "final day at work", type: date}
    - {name: leaving_for, description: "reason", choices: ["new job", "retirement", "study", "relocation"]}
    - {name: exit_interview, description: "will do an exit interview", type: boolean}
    - {name: personal_email, description: "address for final documents", type: email}
    - {name: leave_left, description: "unused holiday days", type: number}
  dialogues:
    - - ["", "After 27 years I'm putting my feet up for good", {leaving_for: "retirement"}]
      - ["Congratulations. Last day?", "I turn 65 on 2 March, so 28 March", {last_working_day: "28 March"}]
      - ["Would you do an exit interview?", "I think I've said all I need to", {exit_interview: "no"}]
      - ["Holiday remaining?", "6.5 out of my 30", {leave_left: "6.5"}]
    - - ["Why are you leaving?", "got an offer from a competitor", {leaving_for: "new job"}]
      - ["Your notice takes you to 14 June. Is that your last day?", "I start there on 10 June, so I've agreed 7 June with my boss", {last_working_day: "7 June"}]
      - ["Where should we send your P45?", "not dk@corp.example obviously. dara.k@home.example", {personal_email: "dara.k@home.example"}]
      - ["Thanks.", "and I'd love a sit-down to give feedback, I have thoughts", {exit_interview: "yes"}]
    - - ["", "I've been accepted for a PhD and will finish here on August 29", {leaving_for: "study", last_working_day: "August 29"}]
      - ["Well done. I show 9 days of leave unused.", "I took two last week, so 7", {leave_left: "7"}]
      - ["Exit interview?", "Is it anonymous?", {}]
      - ["Yes.", "Sure then", {exit_interview: "yes"}]
- name: card_terminal_support
  description: help for shops with a payment terminal
  slots:
    - {name: mid, description: "merchant ID"}
    - {name: error_msg, description: "what the screen shows"}
    - {name: link, description: "how it connects", choices: ["wifi", "cable", "mobile data"]}
    - {name: can_trade, description: "still able to take card payments", type: boolean}
    - {name: swap_by, description: "latest time a new unit can arrive", type: time}
  dialogues:
    - - ["", "Our machine says HOST TIMEOUT and I've got 15 people queuing", {error_msg: "HOST TIMEOUT"}]
      - ["Can you take cards at all?", "We're cash only right now", {can_trade: "no"}]
      - ["How does it connect?", "There's a lead going into the router", {link: "cable"}]
      - ["We'll send a new one. What's the latest it can arrive?", "We close at 6 but I need it by 4:30", {swap_by: "4:30"}]
    - - ["Merchant ID?", "terminal number's 02, merchant is 8841907", {mid: "8841907"}]
      - ["What's on the screen?", "Alert Irruption", {error_msg: "Alert Irruption"}]
      - ["That needs replacing. Can you still trade?", "yeah the second till's working", {can_trade: "yes"}]
      - ["Connection type?", "its got its own SIM", {link: "mobile data"}]
    - - ["", "morning, we opened at 7 and the reader has been showing Error 51", {error_msg: "Error 51"}]
      - ["Is it on wifi?", "it is", {link: "wifi"}]
      - ["Could a replacement come by 5pm?", "too late, we shut after lunch. 1pm at the latest", {swap_by: "1pm"}]
- name: child_benefit_claim
  description: start a claim for a child allowance
  slots:
    - {name: child, description: "child's name"}
    - {name: claimant, description: "adult claiming"}
    - {name: child_dob, description: "child's birthday", type: date}
    - {name: first_child, description: "no earlier children claimed for", type: boolean}
    - {name: lives_with, description: "child lives with the claimant", type: boolean}
  dialogues:
    - - ["", "I'd like to claim for baby Aria Costa, born 11 January", {child: "Aria Costa", child_dob: "11 January"}]
      - ["And your name?", "Her dad's Nuno but I'm the one claiming, Beth Costa", {claimant: "Beth Costa"}]
      - ["Is she your first?", "I already get it for her big brother", {first_child: "no"}]
      - ["Does she live with you?", "Of course", {lives_with: "yes"}]
    - - ["Who is claiming?", "Abdi Warsame", {claimant: "Abdi Warsame"}]
      - ["Child's name and date of birth?", "Ilyas. He was due 1 May but came 19 April", {child: "Ilyas", child_dob: "19 April"}]
      - ["Does he live with you?", "He stays at his mother's, I pay towards him", {lives_with: "no"}]
      - ["Have you claimed for a child before?", "Never", {first_child: "yes"}]
    - - ["", "the midwife Karen said to ring you, we registered the birth on 6 June", {}]
      - ["What's the baby's name?", "Maeve", {child: "Maeve"}]
      - ["Born?", "27 May", {child_dob: "27 May"}]
      - ["Thank you.", "its spelt Medb by the way, the Irish way", {child: "Medb"}]
- name: coffee_machine_support
  description: maker's helpline for espresso machines
  slots:
    - {name: machine_model, description: "which machine"}
    - {name: issue, description: "problem described"}
    - {name: descaled, description: "descaled recently", type: boolean}
    - {name: usage, description: "setting", choices: ["home", "office", "café"]}
    - {name: cups_per_day, description: "daily drinks made", type: integer}
  dialogues:
    - - ["", "Any idea why my Barista Pro is leaking?", {machine_model: "Barista Pro", issue: "leaking"}]
      - ["Has it been descaled lately?", "I keep meaning to", {descaled: "no"}]
      - ["How many cups a day?", "Had it 3 years, about 4 a day", {cups_per_day: "4"}]
      - ["Where's it used?", "On our kitchen counter, just me and my wife", {usage: "home"}]
    - - ["What's it doing?", "no steam", {issue: "no steam"}]
      - ["How heavily is it used?", "we sell around 150 a day to customers", {cups_per_day: "150", usage: "café"}]
      - ["Descaled?", "ran the tablets through on Sunday", {descaled: "yes"}]
      - ["Which model?", "Linea Mini", {machine_model: "Linea Mini"}]
    - - ["", "I'm ringing from home but it's about the one in our staff room at work", {usage: "office"}]
      - ["What's wrong?", "Grinder jammed. 22 very grumpy accountants.", {issue: "Grinder jammed"}]
      - ["Is it the E8?", "I'd have to look on Monday.", {}]
- name: concert_ticket_refund
  description: ticket agency aftersales
  slots:
    - {name: act, description: "performer on the tickets"}
    - {name: n_refund, description: "tickets to give back", type: integer}
    - {name: protection, description: "bought refund protection", type: boolean}
    - {name: resale_min, description: "lowest resale price accepted", type: number}
  dialogues:
    - - ["", "I bought 6 for Hozier but 2 friends dropped out, so I need to return those", {act: "Hozier", n_refund: "2"}]
      - ["Did you buy refund protection?", "I unticked it like an idiot", {protection: "no"}]
      - ["You can resell. Lowest price you'd take?", "They were £68 each, nothing under £50", {resale_min: "£50"}]
      - ["Listed.", "Thanks", {}]
    - - ["Which show?", "keeping Coldplay, its the Mitski ones", {act: "Mitski"}]
      - ["How many?", "all 3, row 12", {n_refund: "3"}]
      - ["Any protection on the booking?", "paid the extra $9 for it yeah", {protection: "yes"}]
      - ["Then you'll get a full refund.", "oh wait my sister wants one, so 2", {n_refund: "2"}]
    - - ["", "Can I sell my Elbow ticket through you?", {act: "Elbow"}]
      - ["Yes. Shall I set a minimum of £40?", "I'll take anything, I just don't want it wasted", {resale_min: "dontcare"}]
      - ["Okay.", "On second thoughts, at least £25", {resale_min: "£25"}]
- name: heating_oil_account
  description: customer line for a fuel supplier
  slots:
    - {name: litres, description: "amount to deliver", type: integer}
    - {name: tank_level, description: "what is left", choices: ["empty", "quarter", "half"]}
    - {name: deliver_by, description: "latest delivery day", type: date}
    - {name: gate_locked, description: "access gate is locked", type: boolean}
    - {name: additive, description: "premium additive", type: boolean}
  dialogues:
    - - ["", "We've run bone dry. It's a 1200 litre tank, send 900.", {tank_level: "empty", litres: "900"}]
      - ["When do you need it?", "By tomorrow", {deliver_by: "tomorrow"}]
      - ["Is the gate locked?", "It's always wide open", {gate_locked: "no"}]
      - ["Additive for £18?", "Plain's fine", {additive: "no"}]
    - - ["How much is in the tank?", "gauge says 50 percent", {tank_level: "half"}]
      - ["Our minimum is 500 litres.", "that'll do", {litres: "500"}]
      - ["By when?", "last lot came 9 October. before 20 December please", {deliver_by: "20 December"}]
      - ["Booked.", "there's a padlock on the gate, code 1966", {gate_locked: "yes"}]
    - - ["", "What's the price today? I paid 68p in the summer.", {}]
      - ["72p a litre.", "700 then, with the stuff that stops it sludging", {litres: "700", additive: "yes"}]
      - ["Any deadline?", "Whenever you're passing", {deliver_by: "dontcare"}]
- name: account_statement_copy
  description: order old bank statements
  slots:
    - {name: range_start, description: "earliest date covered", type: date}
    - {name: range_end, description: "latest date covered", type: date}
    - {name: certified, description: "stamped by the bank", type: boolean}
  dialogues:
    - - ["", "I need statements up to 31 March, going back to 1 January", {range_end: "31 March", range_start: "1 January"}]
      - ["Do they need stamping?", "It's only for my own records", {certified: "no"}]
      - ["They'll be posted Monday.", "Good, my accountant's coming on 20 April", {}]
    - - ["What's the end date?", "30 June", {range_end: "30 June"}]
      - ["Start?", "I opened it 5 May 2015 but only need from 1 April", {range_start: "1 April"}]
      - ["Okay.", "the embassy wants an official stamp on every page", {certified: "yes"}]
      - ["No problem.", "and they want six months, so change 1 April to 1 January", {range_start: "1 January"}]
- name: postal_damage_claim
  description: compensation for an item broken in the mail
  slots:
    - {name: role, description: "claimant's side", choices: ["sender", "recipient"]}
    - {name: goods, description: "what broke"}
    - {name: worth, description: "value of the goods", type: number}
    - {name: postage, description: "what was paid to send it", type: number}
    - {name: kept_packaging, description: "wrapping is available to inspect", type: boolean}
  dialogues:
    - - ["", "The mirror I ordered turned up in pieces", {role: "recipient", goods: "mirror"}]
      - ["What was it worth?", "£8 for postage and £55 for the thing itself", {postage: "£8", worth: "£55"}]
      - ["Have you kept the packaging?", "It was full of glass so I threw it out", {kept_packaging: "no"}]
      - ["We'll review it.", "7 years bad luck as well", {}]
    - - ["Did you send it or receive it?", "I mailed it to my niece", {role: "sender"}]
      - ["What was inside?", "A book and a teapot. Only the teapot broke.", {goods: "teapot"}]
      - ["How much was the postage?", "$14.60", {postage: "$14.60"}]
      - ["And the value?", "$40. She's still got the box and the bubble wrap.", {worth: "$40", kept_packaging: "yes"}]
      - ["Thank you.", "You're welcome", {}]
- name: school_meals_account
  description: help with a pupil's lunch account
  slots:
    - {name: pupil, description: "child whose account it is"}
    - {name: year_group, description: "school year", type: integer}
    - {name: top_up, description: "money to add", type: number}
    - {name: daily_cap, description: "most the child may spend in a day", type: number}
    - {name: reminders, description: "message the parent when funds run low", type: boolean}
  dialogues:
    - - ["", "It's Mrs Doyle. Finn spent £11 on cookies in a single day last week, which I only found out from his friend Oscar's mum, and I'd really like it not to happen again.", {pupil: "Finn"}]
      - ["We can set a limit. What year is he in?", "He's 12, so year 8", {year_group: "8"}]
      - ["What limit?", "£4, and add £30 while you're there", {daily_cap: "£4", top_up: "£30"}]
      - ["Low balance reminders?", "I get enough messages from that school", {reminders: "no"}]
      - ["A main meal with a drink is £4.20.", "Oh, then £4.50", {daily_cap: "£4.50"}]
    - - ["Which pupil?", "Amelie is fine for now, it's Louis that's run out", {pupil: "Louis"}]
      - ["How much would you like to add?", "20", {top_up: "20"}]
      - ["Would you like a daily limit?", "what do other parents set, 5?", {}]
      - ["Usually about that.", "I'll talk to him first", {}]
      - ["Okay.", "do warn me next time before it hits zero", {reminders: "yes"}]
    - - ["", "please put 50 for Aarav Shah in year 10", {top_up: "50", pupil: "Aarav Shah", year_group: "10"}]
      - ["He's 3.60 overdrawn.", "then 55", {top_up: "55"}]
      - ["Done.", "is the canteen open on 14 July?", {}]
      - ["Yes.", "ok thank you", {}]
      - ["Anything else?", "sorry, he has gone up to year 11 now", {year_group: "11"}]
