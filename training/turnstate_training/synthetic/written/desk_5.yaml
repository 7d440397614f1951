# Model-written and model-labelled.
- name: guest_wifi_pass
  description: issue temporary wifi access for a visitor
  slots:
    - {name: visitor, description: "person who needs access"}
    - {name: sponsor, description: "employee vouching for them"}
    - {name: valid_from, description: "first day", type: date}
    - {name: valid_to, description: "last day", type: date}
    - {name: devices, description: "how many gadgets", type: integer}
    - {name: printing, description: "may use office printers", type: boolean}
  dialogues:
    - - ["", "Hi it's Moira Kent from finance, I need wifi for our auditor Sanjay Bhatt", {sponsor: "Moira Kent", visitor: "Sanjay Bhatt"}]
      - ["For which days?", "Tuesday to Friday", {valid_from: "Tuesday", valid_to: "Friday"}]
      - ["Passes cover 1 device by default. Is that enough?", "No, he'll have 3", {devices: "3"}]
      - ["Will he need to print?", "He's completely paperless", {printing: "no"}]
      - ["I'll issue it.", "He's finishing a day early, Thursday", {valid_to: "Thursday"}]
      - ["Amended.", "Thanks so much", {}]
    - - ["Who's the guest?", "me, Élodie Marchand. im visiting Greg Sato", {visitor: "Élodie Marchand", sponsor: "Greg Sato"}]
      - ["Starting today?", "yes", {valid_from: "today"}]
      - ["I can run it until 8 May or until 31 May.", "the longer one", {valid_to: "31 May"}]
      - ["Greg is on leave, so he can't approve it.", "oh then remove him, i will find someone", {sponsor: CLEAR}]
      - ["OK.", "Wanda Price says she can. also i must print my slides", {sponsor: "Wanda Price", printing: "yes"}]
    - - ["", "contractor pass needed until 20 Dec, starts 2 Dec", {valid_to: "20 Dec", valid_from: "2 Dec"}]
      - ["Is it for Mick Dunn again?", "Not Mick this time", {}]
      - ["Who's coming?", "Artur Wilk, he's rewiring floor 6", {visitor: "Artur Wilk"}]
      - ["How many devices?", "Any number, whatever's standard", {devices: "dontcare"}]
      - ["I can add printer access.", "He won't need it", {printing: "no"}]
- name: mortgage_overpayment
  description: pay extra off a home loan
  slots:
    - {name: loanRef, description: "mortgage account"}
    - {name: lumpSum, description: "one-off amount", type: number}
    - {name: extraMonthly, description: "added to each regular payment", type: number}
    - {name: effect, description: "what the overpayment does", choices: ["shorten term", "lower payments"]}
    - {name: payOn, description: "date of the one-off", type: date}
    - {name: fundsSource, description: "where the money came from"}
    - {name: statement, description: "post a revised statement", type: boolean}
  dialogues:
    - - ["", "I'd like to pay an extra £150 a month, plus £8,000 as a one-off", {extraMonthly: "£150", lumpSum: "£8,000"}]
      - ["Where has the lump sum come from?", "An inheritance", {fundsSource: "inheritance"}]
      - ["Would you like it to reduce your monthly bill?", "No, I want to be mortgage free sooner", {effect: "shorten term"}]
      - ["Anything above £7,400 this year carries a 2% charge. Shall I keep it to £7,400?", "Yes, do that", {lumpSum: "£7,400"}]
      - ["Shall we post a new statement?", "Save the paper", {statement: "no"}]
      - ["When will you pay?", "On 28 February", {payOn: "28 February"}]
    - - ["Mortgage number, please.", "60-448120-3", {loanRef: "60-448120-3"}]
      - ["Your balance is £132,900. How can I help?", "got a work bonus, want to put 5k in tomorrow", {fundsSource: "work bonus", lumpSum: "5k", payOn: "tomorrow"}]
      - ["It can shorten the term or lower your payments.", "second, things are tight each month", {effect: "lower payments"}]
      - ["Would you also like to add £50 a month?", "lol no", {}]
      - ["Understood.", "can you mail me the new figures", {statement: "yes"}]
      - ["Certainly.", "make it friday not tomorrow", {payOn: "friday"}]
    - - ["", "What would happen if I overpaid by £200 a month?", {}]
      - ["You'd finish about 4 years early.", "Right, set that up, and yes take it off the term.", {extraMonthly: "£200", effect: "shorten term"}]
      - ["Any one-off payment?", "£1,000 from savings, on whichever day suits you.", {lumpSum: "£1,000", fundsSource: "savings", payOn: "dontcare"}]
      - ["I'll arrange both.", "My wife has reminded me about the roof. Cancel the monthly part and just do the one-off.", {extraMonthly: CLEAR}]
      - ["Just the £1,000, then.", "That's right.", {}]
- name: burglary_claim
  description: claim on home insurance after a break-in
  slots:
    - {name: crime_ref, description: "police reference"}
    - {name: date_of_loss, description: "day it happened", type: date}
    - {name: left_at, description: "when the home was left empty", type: time}
    - {name: found_at, description: "when the break-in was discovered", type: time}
    - {name: entry_point, description: "how they got in"}
    - {name: loss_value, description: "worth of what was taken", type: number}
    - {name: alarm_set, description: "alarm was on", type: boolean}
    - {name: locksmith, description: "send someone to secure the home", type: boolean}
    - {name: settle_by, description: "form of settlement", choices: ["cash", "vouchers", "replacement goods"]}
  dialogues:
    - - ["", "We were burgled on Saturday. Got home at 11pm, we'd been out since 6pm, and the patio door was forced", {date_of_loss: "Saturday", found_at: "11pm", left_at: "6pm", entry_point: "patio door"}]
      - ["I'm so sorry. Was the alarm on?", "We forgot to put it on", {alarm_set: "no"}]
      - ["I can have a locksmith with you in two hours.", "My brother-in-law has already sorted the lock", {locksmith: "no"}]
      - ["What's the rough value, and do you have a crime number?", "Around £3,500. It's CR/20418/24", {loss_value: "£3,500", crime_ref: "CR/20418/24"}]
      - ["We usually settle in vouchers.", "I'd much prefer the money in my account", {settle_by: "cash"}]
      - ["Noted.", "We've just seen the camera's gone too, so £4,100", {loss_value: "£4,100"}]
    - - ["How did they get in?", "police thought the garage at first but it was the kitchen window", {entry_point: "kitchen window"}]
      - ["Is the house secure now?", "no its hanging open please send someone", {locksmith: "yes"}]
      - ["They're on their way. When did you find it?", "7.30 this morning", {found_at: "7.30", date_of_loss: "this morning"}]
      - ["Do you have a police reference?", "they said theyd text it", {}]
      - ["We can pay cash, issue vouchers or replace the items.", "last one, i just want my stuff back", {settle_by: "replacement goods"}]
    - - ["", "Reporting a break-in on 14 June, police ref 4471902B. The siren did go off.", {date_of_loss: "14 June", crime_ref: "4471902B", alarm_set: "yes"}]
      - ["Shall I put the loss at your single item limit, $2,000?", "No, it's less. About $900.", {loss_value: "$900"}]
      - ["How would you like it settled?", "Whichever way, I'm not picky.", {settle_by: "dontcare"}]
      - ["Thank you.", "Hold off on the value, my roommate hasn't checked her room yet. Take it off for now.", {loss_value: CLEAR}]
      - ["Of course.", "Who will be handling this?", {}]
- name: landline_call_divert
  description: forward calls from one number to another
  slots:
    - {name: src, description: "number people dial", type: phone}
    - {name: dst, description: "number that should ring", type: phone}
    - {name: when, description: "which calls are forwarded", choices: ["always", "busy", "no answer"]}
  dialogues:
    - - ["", "Send calls to 07700 900832 whenever someone rings the shop on 0113 496 0221", {dst: "07700 900832", src: "0113 496 0221", when: "always"}]
      - ["That costs 12p a minute for every call.", "Hmm. Only if nobody picks up, then", {when: "no answer"}]
      - ["It will divert after 20 seconds.", "Fine", {}]
      - ["Anything else?", "Use my partner's mobile instead, 07700 900833", {dst: "07700 900833"}]
      - ["Done.", "Thanks", {}]
    - - ["You have two lines, 020 7946 0110 for voice and 020 7946 0111 for fax. Which should divert?", "voice", {src: "020 7946 0110"}]
      - ["To the mobile on your account, 07700 900276?", "no not that", {}]
      - ["Where to?", "020 7946 0584, just when im already on a call", {dst: "020 7946 0584", when: "busy"}]
      - ["That number isn't in service.", "huh. delete it and ill double check", {dst: CLEAR}]
      - ["Deleted.", "its 020 7946 0548", {dst: "020 7946 0548"}]
    - - ["", "forward 415-555-0101 to 415-555-0188", {src: "415-555-0101", dst: "415-555-0188"}]
      - ["", "oops, reverse that", {src: "415-555-0188", dst: "415-555-0101"}]
      - ["", "every single call", {when: "always"}]
      - ["", "will callers see the other number?", {}]
- name: parental_leave_notice
  description: notify HR of leave for a new child
  slots:
    - {name: leave_type, description: "scheme", choices: ["maternity", "paternity", "adoption", "shared"]}
    - {name: due_date, description: "when the child is expected", type: date}
    - {name: start_date, description: "first day away", type: date}
    - {name: weeks, description: "length in weeks", type: integer}
    - {name: kit_days, description: "wants occasional days at work during leave", type: boolean}
    - {name: tell_team, description: "HR may inform colleagues", type: boolean}
    - {name: home_email, description: "personal contact", type: email}
  dialogues:
    - - ["", "I'm 20 weeks pregnant and want to stop work on 3 March. Baby's due 21 March", {leave_type: "maternity", start_date: "3 March", due_date: "21 March"}]
      - ["Congratulations! People generally take 26, 39 or 52 weeks.", "The middle one", {weeks: "39"}]
      - ["Would you like some keeping-in-touch days?", "I want to switch off completely", {kit_days: "no"}]
      - ["May we let your team know?", "I'd like to tell them myself", {tell_team: "no"}]
      - ["An email for while you're off?", "bea.santos@home.example. Oh and the scan moved my due date to 18 March", {home_email: "bea.santos@home.example", due_date: "18 March"}]
      - ["Updated.", "Thank you!", {}]
    - - ["Which type of leave?", "im going to be a dad, just the standard 2 weeks", {leave_type: "paternity", weeks: "2"}]
      - ["When is the baby expected?", "oct 9", {due_date: "oct 9"}]
      - ["Start your leave that same day?", "no her mum is with us the first week. oct 16", {start_date: "oct 16"}]
      - ["Have you considered shared leave?", "we looked at it, doesnt work for us", {}]
      - ["Can we announce it?", "sure everyone knows anyway", {tell_team: "yes"}]
    - - ["", "We've been matched with a little boy through the agency and he comes to us on 5 August.", {leave_type: "adoption", due_date: "5 August"}]
      - ["Wonderful. You can start on 22 July or 29 July.", "The earlier, and I'll take 40 weeks.", {start_date: "22 July", weeks: "40"}]
      - ["Any keeping-in-touch days?", "Yes, I'd like to pop in now and then.", {kit_days: "yes"}]
      - ["And telling colleagues?", "Either way is fine.", {tell_team: "dontcare"}]
      - ["I'll confirm in writing.", "Leave the number of weeks out, we're still doing the sums.", {weeks: CLEAR}]
- name: council_tax_discount
  description: apply for a reduction in local property tax
  slots:
    - {name: account, description: "tax account number"}
    - {name: property, description: "address billed"}
    - {name: adults, description: "residents aged 18 or over", type: integer}
    - {name: minors, description: "residents under 18", type: integer}
    - {name: basis, description: "ground for the discount", choices: ["sole adult", "students", "disability", "empty property"]}
    - {name: applies_from, description: "when circumstances changed", type: date}
    - {name: ebilling, description: "bills by email", type: boolean}
  dialogues:
    - - ["", "My husband left on 12 January so it's only me and the kids now", {applies_from: "12 January", basis: "sole adult"}]
      - ["How many people live there?", "Three children and one adult", {minors: "Three", adults: "one"}]
      - ["The address and account number?", "27 Quarry Bank, account 50081147", {property: "27 Quarry Bank", account: "50081147"}]
      - ["Would you like to switch to email bills?", "I prefer having it on paper", {ebilling: "no"}]
      - ["You'll get 25% off.", "It was 19 January, sorry, I've just checked", {applies_from: "19 January"}]
      - ["Corrected.", "Will I get a refund?", {}]
    - - ["Why are you applying?", "theres 5 of us, all over 18 and all at uni full time", {adults: "5", basis: "students"}]
      - ["Is that at 18 Hyde Terrace?", "that was last years house. 44 Brudenell Road", {property: "44 Brudenell Road"}]
      - ["From 1 July, when the tenancy began, or 23 September, when term started?", "first one", {applies_from: "1 July"}]
      - ["Paperless?", "yeah go for it. and its 6 now, someone took the box room", {ebilling: "yes", adults: "6"}]
      - ["Each of you needs a certificate.", "ok will get them", {}]
    - - ["", "Nobody has lived at 2 Glebe Cottages since my aunt died.", {basis: "empty property", property: "2 Glebe Cottages"}]
      - ["I'm sorry. Do you have the account number?", "I think it's 33019245.", {account: "33019245"}]
      - ["That belongs to a different address.", "It must be my own. Please disregard it.", {account: CLEAR}]
      - ["Shall I backdate to 1 April?", "No, she was still there in April.", {}]
      - ["What date should I use?", "9 June. Post or email, it's all the same to me.", {applies_from: "9 June", ebilling: "dontcare"}]
- name: sick_note_request
  description: ask the practice for a fit note
  slots:
    - {name: condition, description: "health problem"}
    - {name: off_since, description: "first day off work", type: date}
    - {name: off_until, description: "note should run to", type: date}
    - {name: extension, description: "continues an earlier note", type: boolean}
    - {name: light_duties, description: "could do adjusted work", type: boolean}
    - {name: doctor, description: "clinician to sign"}
    - {name: job, description: "occupation"}
  dialogues:
    - - ["", "I need a sick note for sciatica, I've been off since 4 Nov", {condition: "sciatica", off_since: "4 Nov"}]
      - ["Have we given you one for this before?", "This is the first", {extension: "no"}]
      - ["What's your job, and could you do lighter work?", "Scaffolder. I can barely stand, so no", {job: "Scaffolder", light_duties: "no"}]
      - ["Would a note until 18 Nov do?", "Physio isn't until the 20th. Can it go to 25 Nov?", {off_until: "25 Nov"}]
      - ["Dr Amin can sign today or Dr Fraser on Friday.", "Whoever can do it today", {doctor: "Dr Amin"}]
      - ["We'll text it over.", "Great, thanks", {}]
    - - ["How can we help?", "my note runs out and i need another one", {extension: "yes"}]
      - ["Is it still for anxiety?", "yes", {condition: "anxiety"}]
      - ["Until when?", "30 april. i could manage a few hours from home though", {off_until: "30 april", light_duties: "yes"}]
      - ["I'll pass it to Dr Cole.", "please not dr cole", {}]
      - ["Who would you like?", "Dr Mensah knows my history", {doctor: "Dr Mensah"}]
    - - ["", "I work as a chef and I have a burned hand. Need note till Friday, started Monday.", {job: "chef", condition: "burned hand", off_until: "Friday", off_since: "Monday"}]
      - ["Any particular doctor?", "No, anybody.", {doctor: "dontcare"}]
      - ["Could you do other tasks?", "There is no one-hand job in a kitchen.", {light_duties: "no"}]
      - ["The doctor may want to see it first.", "Then remove the end date and let the doctor decide later.", {off_until: CLEAR}]
      - ["All right.", "And first day was Sunday, I forgot I had a shift.", {off_since: "Sunday"}]
- name: school_bus_pass
  description: apply for home to school transport
  slots:
    - {name: student, description: "child travelling"}
    - {name: school, description: "school attended"}
    - {name: am_stop, description: "boarding point in the morning"}
    - {name: pm_stop, description: "drop-off point after school"}
    - {name: miles, description: "distance from home", type: number}
    - {name: pay_plan, description: "billing", choices: ["annual", "termly", "monthly"]}
    - {name: sibling, description: "a brother or sister already has a pass", type: boolean}
  dialogues:
    - - ["", "Bus pass for Theo Marsh please, he starts at Kingsdown Academy in September", {student: "Theo Marsh", school: "Kingsdown Academy"}]
      - ["The route stops at Church Green, The Plough, Mill Corner and Elm Cross. Where will he get on?", "Second of those", {am_stop: "The Plough"}]
      - ["And back to the same stop?", "No, he goes to his gran's after, so Elm Cross", {pm_stop: "Elm Cross"}]
      - ["Does a sibling have a pass?", "He's an only child", {sibling: "no"}]
      - ["It's £690 for the year, or you can spread it.", "I'll pay it in one go", {pay_plan: "annual"}]
      - ["How far are you from school?", "2.7 miles", {miles: "2.7"}]
    - - ["Which stops do you need?", "home to Park Gates, morning from Tesco", {pm_stop: "Park Gates", am_stop: "Tesco"}]
      - ["Who is it for?", "Hana Yusuf. her brother Bilal already gets the bus", {student: "Hana Yusuf", sibling: "yes"}]
      - ["Is she at St Mark's with him?", "no she got into Highfield Girls", {school: "Highfield Girls"}]
      - ["Termly payments?", "cant do big chunks, every month pls", {pay_plan: "monthly"}]
      - ["Done.", "change the morning one to Library Square, its safer to cross", {am_stop: "Library Square"}]
    - - ["", "We're 4 miles from Oakmere High and I have 2 other kids to drop off elsewhere, so I need the bus for Jack.", {miles: "4", school: "Oakmere High", student: "Jack"}]
      - ["The nearest stop is Ferry Lane. Use it both ways?", "Yes, both ways.", {am_stop: "Ferry Lane", pm_stop: "Ferry Lane"}]
      - ["How would you like to pay?", "Any of them would be OK.", {pay_plan: "dontcare"}]
      - ["The bus leaves school at 3:20.", "He has practice till 5, so I'll fetch him. Take the afternoon stop off.", {pm_stop: CLEAR}]
      - ["Mornings only, then.", "That's it.", {}]
- name: mail_hold
  description: pause postal deliveries while away
  slots:
    - {name: holdStart, description: "stop delivering", type: date}
    - {name: holdEnd, description: "resume", type: date}
    - {name: pickUp, description: "customer collects the held mail in person", type: boolean}
  dialogues:
    - - ["", "Hold my mail from July 8 through July 22", {holdStart: "July 8", holdEnd: "July 22"}]
      - ["Will you pick it up at the post office afterward?", "Just have the carrier bring it all", {pickUp: "no"}]
      - ["Your confirmation is H-55190.", "Got it", {}]
      - ["Anything else?", "We're leaving two days sooner, July 6", {holdStart: "July 6"}]
      - ["Updated.", "Thank you", {}]
    - - ["The earliest we can start is tomorrow. Shall I use that?", "no need, im here all week", {}]
      - ["When, then?", "restart on the 27th, stop on the 13th", {holdEnd: "the 27th", holdStart: "the 13th"}]
      - ["We can deliver the bundle, or you can collect it.", "latter, my box is tiny", {pickUp: "yes"}]
      - ["OK.", "not sure when im back now so erase the restart date", {holdEnd: CLEAR}]
      - ["We can hold for up to 30 days.", "good to know", {}]
    - - ["When should the hold begin?", "Monday. I'm having a hip done and staying at my daughter's in Tucson for 3 weeks.", {holdStart: "Monday"}]
      - ["Resume on May 19 or May 26?", "Better say the later one.", {holdEnd: "May 26"}]
      - ["Will you come in for it?", "I won't be driving, so I can't.", {pickUp: "no"}]
      - ["We'll deliver it.", "Actually she says she'll take me to the counter, so I'll get it myself.", {pickUp: "yes"}]
- name: sso_onboarding
  description: enterprise login and user sync setup
  services:
    - name: sso
      description: single sign-on
      slots:
        - {name: idp, description: "identity provider"}
        - {name: domain, description: "company email domain"}
        - {name: enforce, description: "disable password logins", type: boolean}
        - {name: go_live, description: "switch-on date", type: date}
    - name: call
      description: setup call with an engineer
      slots:
        - {name: date, description: "day of the call", type: date}
        - {name: time, description: "start of the call", type: time}
        - {name: invite, description: "who gets the invitation", type: email}
        - {name: record, description: "record the session", type: boolean}
  dialogues:
    - - ["", "We want Okta login for halden.example, live by 1 Sept", {sso.idp: "Okta", sso.domain: "halden.example", sso.go_live: "1 Sept"}]
      - ["Should passwords be turned off?", "Keep them as a fallback", {sso.enforce: "no"}]
      - ["An engineer is free on 20 Aug at 10:00 or 22 Aug at 15:30.", "The second", {call.date: "22 Aug", call.time: "15:30"}]
      - ["Who do I invite, and may we record?", "it@halden.example. Our legal team doesn't allow recordings", {call.invite: "it@halden.example", call.record: "no"}]
      - ["Sent.", "Launch has slipped to 15 Sept, the call can stay", {sso.go_live: "15 Sept"}]
      - ["Noted.", "Great", {}]
    - - ["Are you using Google Workspace?", "we migrated off it, on Entra ID now", {sso.idp: "Entra ID"}]
      - ["Would a call on Monday at 9 help?", "monday is a holiday here", {}]
      - ["Wednesday at 9?", "wednesday ok but 2pm", {call.date: "Wednesday", call.time: "2pm"}]
      - ["Booked.", "pls record it for my colleague. and we want sso to be the only way in", {call.record: "yes", sso.enforce: "yes"}]
      - ["When do you want to go live?", "flexible on that", {sso.go_live: "dontcare"}]
    - - ["", "Can we talk on Thursday about switching on SSO on 3 June?", {call.date: "Thursday", sso.go_live: "3 June"}]
      - ["Certainly. What time?", "Any time that day.", {call.time: "dontcare"}]
      - ["I see the domains verra.example and verra-labs.example on your account.", "Only the labs one.", {sso.domain: "verra-labs.example"}]
      - ["Thanks.", "Security hasn't signed off, so withdraw the go-live date.", {sso.go_live: CLEAR}]
      - ["Done. Where shall I send the invite?", "n.ibarra@verra.example", {call.invite: "n.ibarra@verra.example"}]
- name: trade_credit_account
  description: apply to buy building supplies on account
  slots:
    - {name: company, description: "trading name"}
    - {name: co_number, description: "company registration"}
    - {name: years_trading, description: "age of the business", type: integer}
    - {name: credit_limit, description: "credit requested", type: number}
    - {name: turnover, description: "annual sales", type: number}
    - {name: terms, description: "payment period", choices: ["14 days", "30 days", "60 days"]}
    - {name: vat_reg, description: "registered for VAT", type: boolean}
    - {name: guarantee, description: "director gives a personal guarantee", type: boolean}
    - {name: ap_email, description: "where invoices go", type: email}
  dialogues:
    - - ["", "I'd like an account for Holt & Sons Joinery. Been going 11 years, turn over £480,000, after a £10,000 limit", {company: "Holt & Sons Joinery", years_trading: "11", turnover: "£480,000", credit_limit: "£10,000"}]
      - ["Terms are 14 days, 30 days or 60 days.", "Longest you do", {terms: "60 days"}]
      - ["For that we'd need a personal guarantee.", "I'm not putting my house on the line. One month will do", {guarantee: "no", terms: "30 days"}]
      - ["Are you VAT registered?", "Since day one", {vat_reg: "yes"}]
      - ["Company number and an email for invoices?", "08841276, office@holtjoinery.example", {co_number: "08841276", ap_email: "office@holtjoinery.example"}]
      - ["We'll reply in 48 hours.", "Good stuff", {}]
    - - ["Business name?", "was JM Plastering, now its Moran Interiors", {company: "Moran Interiors"}]
      - ["VAT registered?", "under the threshold so no", {vat_reg: "no"}]
      - ["New accounts usually start at £1,000.", "thats one delivery for me, no good", {}]
      - ["What would you need?", "£4,000, happy to sign for it personally", {credit_limit: "£4,000", guarantee: "yes"}]
      - ["And your turnover?", "£70k. make the limit £5,000 while youre at it", {turnover: "£70k", credit_limit: "£5,000"}]
    - - ["Is that Apex Build Ltd in Leeds or Apex Builders Ltd in York?", "We're the York firm.", {company: "Apex Builders Ltd"}]
      - ["How long have you been trading?", "I've been in the trade 25 years, the company for three.", {years_trading: "three"}]
      - ["Which terms would you like?", "We'll fit in with whatever you prefer. Invoices to sue@apexb.example.", {terms: "dontcare", ap_email: "sue@apexb.example"}]
      - ["Thank you.", "Sue retires on Friday, so strike that address. I'll send you a new one.", {ap_email: CLEAR}]
      - ["No problem.", "Can we order in the meantime?", {}]
