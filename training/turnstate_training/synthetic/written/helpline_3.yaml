# Model-written and model-labelled.
- name: home_contents_claim
  description: claim for damaged belongings
  slots:
    - {name: damaged_item, description: "belonging being claimed for"}
    - {name: peril, description: "cause of the loss", choices: ["fire", "water", "burglary", "accident"]}
    - {name: replace_cost, description: "what a new one costs", type: number}
    - {name: item_age, description: "years since it was bought", type: integer}
    - {name: photos, description: "has pictures of the damage", type: boolean}
    - {name: claimed_before, description: "has made an earlier claim", type: boolean}
  dialogues:
    - - ["", "Am I covered for a sofa? The pipe upstairs burst and soaked it.", {damaged_item: "sofa", peril: "water"}]
      - ["You should be. How old is it?", "We've been in the house 11 years, the sofa's 4.", {item_age: "4"}]
      - ["What would it cost to replace?", "The plumber alone was £220! A new one is about £1,100.", {replace_cost: "£1,100"}]
      - ["Any photos?", "It didn't cross my mind, and it's gone to the tip now.", {photos: "no"}]
      - ["Have you claimed with us before?", "First time in my life.", {claimed_before: "no"}]
    - - ["What happened?", "my 3 year old threw a toy at the television", {damaged_item: "television", peril: "accident"}]
      - ["Oh dear. How old is the set?", "2 years", {item_age: "2"}]
      - ["Your excess is $250.", "ugh ok", {}]
      - ["What's the replacement cost?", "paid $900 but they go for $650 now", {replace_cost: "$650"}]
      - ["Thanks.", "i took a few snaps of the crack, where do i send them", {photos: "yes"}]
    - - ["", "Somebody forced the back door and took my camera. You handled a claim for me in 2021 as well.", {peril: "burglary", damaged_item: "camera", claimed_before: "yes"}]
      - ["I'm sorry. Its value?", "Let me check. They left the laptop, thank goodness, that's worth 2000.", {}]
      - ["Take your time.", "780 for the same model.", {replace_cost: "780"}]
      - ["And its age?", "Five years. No, six.", {item_age: "six"}]
      - ["We'll be in touch within 3 days.", "Thank you.", {}]
- name: vpn_access_request
  description: get remote access to the company network
  slots:
    - {name: staff_no, description: "employee ID"}
    - {name: own_device, description: "will connect from a personal computer", type: boolean}
    - {name: country, description: "where they will connect from"}
    - {name: until, description: "access expires", type: date}
    - {name: mfa_ready, description: "authenticator app already set up", type: boolean}
  dialogues:
    - - ["", "I need VPN while I'm working from Portugal. My manager in Germany has okayed it.", {country: "Portugal"}]
      - ["Will you use your own computer?", "I'm taking the work laptop.", {own_device: "no"}]
      - ["Until when?", "I fly out 2 June, and need it through 30 June.", {until: "30 June"}]
      - ["Is the authenticator set up?", "I use it every morning.", {mfa_ready: "yes"}]
      - ["Staff number?", "E20417", {staff_no: "E20417"}]
    - - ["Service desk, what do you need?", "vpn on my home pc please, id 55091", {own_device: "yes", staff_no: "55091"}]
      - ["Do you have the authenticator app?", "not installed it yet", {mfa_ready: "no"}]
      - ["I'll send instructions. Which country?", "Canada", {country: "Canada"}]
      - ["The default expiry is December 31.", "works for me", {until: "December 31"}]
      - ["Done.", "should i call extension 4400 if it breaks?", {}]
    - - ["", "Is VPN blocked in China? Just asking, a colleague was wondering.", {}]
      - ["It can be unreliable. Do you need access yourself?", "Yes, from India only, up to 15 January.", {country: "India", until: "15 January"}]
      - ["Employee ID?", "Earlier as contractor it was C-118, now it is 30442.", {staff_no: "30442"}]
      - ["Thanks.", "Please remove the expiry, my return is not yet fixed. I will confirm later.", {until: CLEAR}]
- name: credit_limit_change
  description: raise or lower a credit card limit
  slots:
    - {name: wanted_limit, description: "limit being asked for", type: number}
    - {name: income, description: "annual earnings", type: number}
    - {name: work, description: "employment status", choices: ["employed", "self-employed", "retired", "student", "unemployed"]}
    - {name: homeowner, description: "owns where they live", type: boolean}
    - {name: credit_check_ok, description: "consents to a credit search", type: boolean}
  dialogues:
    - - ["", "My limit's £2,000 and I'd like £3,500", {wanted_limit: "£3,500"}]
      - ["What's your employment status?", "I'm a plasterer, work for myself", {work: "self-employed"}]
      - ["Annual income?", "£38,000", {income: "£38,000"}]
      - ["Do you own your home?", "The landlord does!", {homeowner: "no"}]
      - ["May we run a credit search?", "Does it leave a mark?", {}]
      - ["It's a soft search, so no.", "Fire away.", {credit_check_ok: "yes"}]
    - - ["How can I help?", "I've got a $4,200 dental bill coming and wondered about my limit.", {}]
      - ["I could take you to $6,000 or $8,000.", "The lower one is plenty.", {wanted_limit: "$6,000"}]
      - ["Are you working?", "Hung up my boots in 2018. The pension is $44,000 a year.", {work: "retired", income: "$44,000"}]
      - ["Rent or own?", "Paid off the mortgage years ago.", {homeowner: "yes"}]
      - ["Thank you.", "That income should be $46,000, I forgot the increase.", {income: "$46,000"}]
    - - ["", "im in second year at uni, can i get my limit up to 900", {work: "student", wanted_limit: "900"}]
      - ["We'd need to run a credit check.", "rather you didnt, im applying for a flat this week", {credit_check_ok: "no"}]
      - ["Without one I can only offer 600.", "hmm ill have a think", {}]
      - ["No problem.", "actually yeah 600 will do", {wanted_limit: "600"}]
- name: council_tax_discount
  description: apply for a reduction in council tax
  slots:
    - {name: acct_ref, description: "reference on the bill"}
    - {name: adults, description: "people 18 or over living there now", type: integer}
    - {name: children, description: "under-18s living there", type: integer}
    - {name: changed_on, description: "when the household changed", type: date}
    - {name: paperless, description: "bills by email only", type: boolean}
  dialogues:
    - - ["", "My husband left on 10 September so I think I get 25% off", {changed_on: "10 September"}]
      - ["Who lives there now?", "2 kids and 1 adult, me", {children: "2", adults: "1"}]
      - ["Your account reference?", "60031877", {acct_ref: "60031877"}]
      - ["Would you like to go paperless?", "I like having it in the post.", {paperless: "no"}]
      - ["A new bill will follow.", "Will it come before 1 November?", {}]
    - - ["How many adults live at the property?", "It's a 4 bedroom house, we used to be 5, now 2.", {adults: "2"}]
      - ["Any children?", "One, she's 16.", {children: "One"}]
      - ["When did the others leave?", "I meant to ring on 3 July and forgot. They went on 20 June.", {changed_on: "20 June"}]
      - ["Thanks.", "And stop sending letters, email's fine.", {paperless: "yes"}]
    - - ["", "ref CT/4471/B, I want to ask about discount", {acct_ref: "CT/4471/B"}]
      - ["How many children are in the home?", "3", {children: "3"}]
      - ["And adults?", "my mother is visiting only for 2 weeks, does she count?", {}]
      - ["No, visitors don't.", "then just me", {adults: "just me"}]
      - ["Thank you.", "sorry, oldest boy had birthday, he is 18. so two adults and two children", {adults: "two", children: "two"}]
- name: phone_screen_repair_cover
  description: use handset insurance
  slots:
    - {name: handset, description: "make and model to be fixed"}
    - {name: fault, description: "what is wrong with it"}
    - {name: route, description: "how it gets to us", choices: ["post", "store", "courier pickup"]}
    - {name: loaner, description: "needs a temporary phone", type: boolean}
    - {name: backed_up, description: "data has been saved elsewhere", type: boolean}
  dialogues:
    - - ["", "does my cover include a cracked screen on a Pixel 8?", {fault: "cracked screen", handset: "Pixel 8"}]
      - ["It does. How do you want to get it to us?", "ill walk it into your shop in town", {route: "store"}]
      - ["Need a loan phone?", "got my old iPhone 11 in a drawer", {loaner: "no"}]
      - ["Is everything backed up?", "all in the cloud", {backed_up: "yes"}]
      - ["See you soon.", "cheers", {}]
    - - ["Which phone is it?", "There are two on the account. Not the Galaxy S23, the Galaxy A54.", {handset: "Galaxy A54"}]
      - ["And the problem?", "Swollen battery", {fault: "Swollen battery"}]
      - ["You can post it, visit a store, or we can collect.", "Please send someone to get it.", {route: "courier pickup"}]
      - ["Repairs may wipe the phone. Have you backed it up?", "I wouldn't know how.", {backed_up: "no"}]
      - ["I'll send a guide.", "I can't be without a phone, I'm a carer. Can you lend me one?", {loaner: "yes"}]
    - - ["", "I bought a Moto G84 in your store last year and it's got a loose charging port", {handset: "Moto G84", fault: "loose charging port"}]
      - ["Shall I book a courier for £8?", "Not at that price.", {}]
      - ["A prepaid envelope is free.", "That'll do.", {route: "post"}]
      - ["It takes five days.", "My daughter's had a dead speaker and was back in two.", {}]
- name: payslip_query
  description: payroll helpdesk
  slots:
    - {name: period, description: "month the payslip covers"}
    - {name: about, description: "what looks wrong", choices: ["overtime", "tax", "pension", "sick pay", "bonus"]}
    - {name: hours_missing, description: "unpaid hours", type: number}
    - {name: urgent_payment, description: "wants it paid before next payday", type: boolean}
  dialogues:
    - - ["", "The extra shifts I worked aren't on my March payslip", {about: "overtime", period: "March"}]
      - ["How many hours are missing?", "I'm contracted for 37.5 and did 14 on top", {hours_missing: "14"}]
      - ["Do you need it paid straight away?", "It can wait till next month", {urgent_payment: "no"}]
      - ["I'll add it to April's run.", "Lovely, thanks", {}]
    - - ["Payroll, hello.", "I was off with flu and got nothing for those days", {about: "sick pay"}]
      - ["Which payslip?", "September's was right. It's October.", {period: "October"}]
      - ["How many hours?", "3 days so 24", {hours_missing: "24"}]
      - ["We can correct it next payday.", "My rent's due Monday, I really need it this week", {urgent_payment: "yes"}]
      - ["I'll raise a same-day payment.", "Thank you so much", {}]
    - - ["", "Why did HMRC get so much more of my pay in June?", {about: "tax", period: "June"}]
      - ["Let me look. Did you get a bonus?", "I wish.", {}]
      - ["I don't see anything unusual in June.", "Oh, I'm looking at July, sorry.", {period: "July"}]
      - ["Found it, a code change.", "I've spent 2 hours on this, glad it's not just me.", {}]
- name: sofa_delivery_slot
  description: schedule delivery of furniture already bought
  slots:
    - {name: deliveryDate, description: "day it arrives", type: date}
    - {name: window, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
    - {name: floor, description: "storey it must be carried to", type: integer}
    - {name: lift, description: "building has a working lift", type: boolean}
    - {name: assemble, description: "crew puts it together", type: boolean}
    - {name: recipient, description: "who will be in to sign"}
  dialogues:
    - - ["", "I ordered on 2 February and got a text saying it's ready", {}]
      - ["It is. We can come on 19 March, 21 March or 26 March.", "The last of those, before lunch if possible", {deliveryDate: "26 March", window: "morning"}]
      - ["Which floor?", "Flat 17, floor 3", {floor: "3"}]
      - ["Is there a lift?", "There is but it's been broken since Christmas", {lift: "no"}]
      - ["Assembly is £35.", "I'm handy with an allen key", {assemble: "no"}]
      - ["Who'll sign?", "Me, Bea Lindqvist", {recipient: "Bea Lindqvist"}]
    - - ["When would you like delivery?", "Friday after dinner, like once it's dark", {deliveryDate: "Friday", window: "evening"}]
      - ["Will you be there, Mr. Ortiz?", "No, my roommate Caleb will. I'm at work with Dan.", {recipient: "Caleb"}]
      - ["Floor?", "9. There's a freight elevator", {floor: "9", lift: "yes"}]
      - ["Anything else?", "Can your guys build it too? I'd like that.", {assemble: "yes"}]
      - ["Sure.", "Oh and Caleb can't do Friday, go with Saturday", {deliveryDate: "Saturday"}]
    - - ["", "Good morning, I'm ringing about my 3 seater", {}]
      - ["Hello! Would Tuesday afternoon suit?", "Tuesday's hopeless and so are afternoons.", {}]
      - ["Thursday morning?", "Ideal.", {deliveryDate: "Thursday", window: "morning"}]
      - ["Do you want it assembled?", "How many pieces does it come in?", {}]
      - ["Four.", "I'd better leave it to your lads.", {assemble: "yes"}]
- name: software_licence_billing
  description: change seats on a business software plan
  slots:
    - {name: seats, description: "licences wanted", type: integer}
    - {name: tier, description: "plan", choices: ["Starter", "Team", "Enterprise"]}
    - {name: cycle, description: "billing period", choices: ["monthly", "annual"]}
    - {name: invoice_to, description: "where invoices are emailed", type: email}
    - {name: po, description: "purchase order number"}
  dialogues:
    - - ["", "We've grown to 60 staff but only 25 need licences", {seats: "25"}]
      - ["Starter is $6 a seat, Team is $12 and Enterprise is $30.", "Cheapest, please.", {tier: "Starter"}]
      - ["How would you like to be billed?", "One invoice a year", {cycle: "annual"}]
      - ["Should invoices go to you at lee@brightco.example?", "Not me, ap@brightco.example", {invoice_to: "ap@brightco.example"}]
      - ["Any PO?", "It's PO-7719. Last year's was PO-5102, don't reuse that.", {po: "PO-7719"}]
    - - ["What would you like to change?", "our team keeps hitting the storage cap", {}]
      - ["Only our top plan has unlimited storage.", "move us to that", {tier: "Enterprise"}]
      - ["Seats?", "down from 40 to 32", {seats: "32"}]
      - ["Annual billing saves 15%.", "cash flow wont allow it, keep it month to month", {cycle: "monthly"}]
      - ["Confirmed.", "one more starter joining so 33", {seats: "33"}]
    - - ["", "Please add PO 44810 to our account and send invoices to finance@kestrel.example.", {po: "44810", invoice_to: "finance@kestrel.example"}]
      - ["Done. Anything else?", "Invoice 3092 was for 18 months of back charges, is that settled?", {}]
      - ["Yes, paid in full.", "Good. Take that purchase order off again, it's been withdrawn.", {po: CLEAR}]
      - ["Removed.", "Thanks.", {}]
- name: power_cut_line
  description: report loss of electricity
  slots:
    - {name: postcode, description: "property without power"}
    - {name: off_since, description: "when it went", type: time}
    - {name: street_out, description: "neighbours have lost power too", type: boolean}
    - {name: medical, description: "someone relies on powered medical equipment", type: boolean}
  dialogues:
    - - ["", "It's 9:20 now and we've had no power since 7:45", {off_since: "7:45"}]
      - ["Are your neighbours off too?", "Their lights are all blazing.", {street_out: "no"}]
      - ["Postcode?", "NR12 8QA", {postcode: "NR12 8QA"}]
      - ["Does anyone depend on medical equipment?", "We're all fit and well.", {medical: "no"}]
      - ["An engineer should be there by 11:30.", "OK, I'll wait up.", {}]
    - - ["What's the postcode?", "im at work in M1 4BT but its my mums house, SK9 5EE", {postcode: "SK9 5EE"}]
      - ["When did it go off?", "she rang me at 2pm, said it went at noon", {off_since: "noon"}]
      - ["Thank you.", "shes on an oxygen machine so its urgent. whole road is out", {medical: "yes", street_out: "yes"}]
      - ["We'll prioritise her.", "thank you, i can get there for 4", {}]
    - - ["", "lights gone at 6.15am, EX4 6PL", {off_since: "6.15am", postcode: "EX4 6PL"}]
      - ["Is the rest of the street affected?", "can't tell, I'll go and knock", {}]
      - ["Okay.", "just us apparently", {street_out: "no"}]
      - ["Please check your trip switch.", "will do. is the freezer ok for 4 hours?", {}]
- name: rail_delay_repay
  description: money back for a late train
  slots:
    - {name: from_stn, description: "boarded at"}
    - {name: to_stn, description: "got off at"}
    - {name: sched_dep, description: "timetabled departure", type: time}
    - {name: mins, description: "minutes late", type: integer}
    - {name: ticket, description: "ticket held", choices: ["single", "return", "season"]}
    - {name: travel_day, description: "day of the journey", type: date}
  dialogues:
    - - ["", "The 08:12 from Reading to Paddington on Monday was 47 minutes late", {sched_dep: "08:12", from_stn: "Reading", to_stn: "Paddington", travel_day: "Monday", mins: "47"}]
      - ["What ticket did you hold?", "I've got an annual pass", {ticket: "season"}]
      - ["Thanks.", "I missed a 9:30 interview because of it.", {}]
      - ["I'm sorry. You're due £11.20.", "Better than nothing.", {}]
    - - ["Where were you travelling?", "to York. We sat outside Doncaster for ages", {to_stn: "York"}]
      - ["From?", "Peterborough", {from_stn: "Peterborough"}]
      - ["What time was it due to leave?", "it actually left at 17:20 but should have been 16:55", {sched_dep: "16:55"}]
      - ["How late were you in the end?", "70 mins", {mins: "70"}]
      - ["Ticket type?", "one way, got a lift back on Sunday", {ticket: "single"}]
    - - ["", "Claiming for yesterday. I had a there-and-back ticket, cost £32.", {travel_day: "yesterday", ticket: "return"}]
      - ["Which stations?", "I got off at Stirling, having got on at Perth.", {to_stn: "Stirling", from_stn: "Perth"}]
      - ["Our system shows a delay of 22 minutes.", "That's not right, it was 35.", {mins: "35"}]
      - ["Was it the 14:05 or the 14:40?", "The earlier.", {sched_dep: "14:05"}]
      - ["Claim submitted.", "The 18:10 home was on time, to be fair.", {}]
- name: staff_badge_replacement
  description: facilities desk, new building pass
  slots:
    - {name: holder, description: "name to print on the pass"}
    - {name: building, description: "site it must open"}
    - {name: new_photo, description: "wants a fresh picture taken", type: boolean}
  dialogues:
    - - ["", "Gary on reception sent me, my pass has snapped", {}]
      - ["What name should go on it?", "It says Chloe Marsh but I got married, so Chloe Anand", {holder: "Chloe Anand"}]
      - ["New photo?", "Keep the old one, I looked younger", {new_photo: "no"}]
      - ["Which building?", "Riverside House", {building: "Riverside House"}]
    - - ["How can I help?", "need a badge that works at Tower B, I don't go to Tower A any more", {building: "Tower B"}]
      - ["Name?", "Stephen Okoro", {holder: "Stephen Okoro"}]
      - ["Thanks.", "oops autocorrect. Steven Okoro", {holder: "Steven Okoro"}]
      - ["Fixed.", "and can we redo the picture, I've shaved the beard off", {new_photo: "yes"}]
- name: meal_kit_account
  description: adjust a weekly recipe box
  slots:
    - {name: people, description: "portions per recipe", type: integer}
    - {name: recipes, description: "meals per week", type: integer}
    - {name: diet, description: "menu", choices: ["vegan", "vegetarian", "pescatarian", "everything"]}
    - {name: box_day, description: "delivery day", choices: ["Mon", "Wed", "Fri", "Sat"]}
    - {name: avoid, description: "ingredient to leave out"}
  dialogues:
    - - ["", "Can we go to 5 dinners a week for 2 people? The twins are 19 now and have left home.", {recipes: "5", people: "2"}]
      - ["Sure. Any change to the menu?", "We've given up meat but still eat fish.", {diet: "pescatarian"}]
      - ["Delivery day?", "At the weekend please", {box_day: "Sat"}]
      - ["Anything to avoid?", "I love garlic, but no coriander.", {avoid: "coriander"}]
      - ["Updated.", "Make the 5 a 4, we eat out on Fridays.", {recipes: "4"}]
    - - ["How many are you cooking for?", "3", {people: "3"}]
      - ["And which menu?", "no animal products at all", {diet: "vegan"}]
      - ["Which day is best?", "last box came wednesday and sat in the sun all day", {}]
      - ["Sorry! Would another day be better?", "start of the week, im home then", {box_day: "Mon"}]
      - ["Monday it is.", "can you keep mushrooms out of it?", {avoid: "mushrooms"}]
      - ["Yes.", "eh forget that, i can just pick them out", {avoid: CLEAR}]
- name: price_match_request
  description: ask a shop to match a rival's price
  slots:
    - {name: product, description: "item in question"}
    - {name: rival, description: "competitor selling it for less"}
    - {name: their_price, description: "competitor's price", type: number}
    - {name: paid, description: "what the customer paid us", type: number}
  dialogues:
    - - ["", "Would you price match an air fryer? Amazon has it at £79 and I paid you £99.", {product: "air fryer", rival: "Amazon", their_price: "£79", paid: "£99"}]
      - ["Yes, within 14 days of purchase.", "It's only been 5.", {}]
      - ["Then I can refund £20.", "Hang on, they've dropped it again, £75.", {their_price: "£75"}]
      - ["£24 then.", "Brilliant.", {}]
    - - ["What did you buy?", "a cordless drill, for my dad's 70th", {product: "cordless drill"}]
      - ["What's the other store charging?", "129", {their_price: "129"}]
      - ["Which store?", "checked Target and Walmart but it was Menards that had it", {rival: "Menards"}]
      - ["And what did you pay us?", "list was 169 but with my coupon 154", {paid: "154"}]
      - ["I'll credit the difference.", "thx", {}]
