# Model-written and model-labelled.
- name: baggage_damage_claim
  description: airline claim for a damaged bag
  slots:
    - {name: tag, description: "bag tag number"}
    - {name: damage, description: "what is broken"}
    - {name: bag_value, description: "purchase price of the bag", type: number}
    - {name: reported_at_airport, description: "told staff before leaving the terminal", type: boolean}
    - {name: fix, description: "preferred settlement", choices: ["repair", "replacement", "cash"]}
  dialogues:
    - - ["", "Who do I talk to about a snapped handle on my suitcase?", {damage: "snapped handle"}]
      - ["That's us. Did you report it at the airport?", "It was 2am and the desk was shut, so we went home.", {reported_at_airport: "no"}]
      - ["What did the case cost?", "I paid £45 just to check it in! The case was £130.", {bag_value: "£130"}]
      - ["We can repair it, replace it or pay out.", "I'm fond of it, so have it mended.", {fix: "repair"}]
      - ["Tag number?", "BA447120", {tag: "BA447120"}]
    - - ["What's the tag number?", "flight was UA88, tag is 0016553201", {tag: "0016553201"}]
      - ["What's the damage?", "missing wheel. i filled out a form at the carousel desk", {damage: "missing wheel", reported_at_airport: "yes"}]
      - ["We could send you a new bag.", "what brand would it be", {}]
      - ["Our own brand.", "nah just pay me", {fix: "cash"}]
      - ["What was it worth?", "$210", {bag_value: "$210"}]
    - - ["", "We flew with 3 bags. Two are perfect, one has a torn zip.", {damage: "torn zip"}]
      - ["Sorry. Would a new one of the same size do?", "That would be great.", {fix: "replacement"}]
      - ["Do you have the tag?", "My husband has it, he's back at 6.", {}]
      - ["You can add it later.", "Oh wait, it's still on the strap. LH902277.", {tag: "LH902277"}]
- name: overdraft_request
  description: arrange an overdraft
  slots:
    - {name: limit, description: "size of overdraft requested", type: number}
    - {name: purpose, description: "what it is needed for"}
    - {name: temporary, description: "only needed for a short while", type: boolean}
    - {name: low_alert, description: "warn when the balance is low", type: boolean}
  dialogues:
    - - ["", "Could I get an overdraft for car repairs? The garage wants £480 and I've got £200.", {purpose: "car repairs"}]
      - ["How much would you like?", "£300", {limit: "£300"}]
      - ["Is it short-term?", "Just until payday", {temporary: "yes"}]
      - ["Would you like low balance alerts?", "I check the app daily, don't bother", {low_alert: "no"}]
    - - ["I can offer £250, £500 or £1,000.", "biggest", {limit: "£1,000"}]
      - ["Is this temporary?", "id like it there for good", {temporary: "no"}]
      - ["What's it for?", "emergencies", {purpose: "emergencies"}]
      - ["Interest is 39.9%.", "yikes. go with the middle one instead", {limit: "£500"}]
      - ["Done.", "and buzz me when im nearly out", {low_alert: "yes"}]
    - - ["", "I was charged 25 for going over on the 3rd", {}]
      - ["An arranged overdraft of 400 would avoid that.", "Would it affect my mortgage application?", {}]
      - ["It might.", "Then I'd better speak to my broker first.", {}]
      - ["Of course.", "He's just texted, says a small one is fine. 150 please.", {limit: "150"}]
- name: parental_leave_notice
  description: tell HR about leave for a new child
  slots:
    - {name: kind, description: "type of leave", choices: ["maternity", "paternity", "adoption"]}
    - {name: due, description: "date the child is expected", type: date}
    - {name: leave_start, description: "first day off", type: date}
    - {name: length_wks, description: "weeks away", type: integer}
    - {name: manager_told, description: "line manager already knows", type: boolean}
  dialogues:
    - - ["", "I'm 20 weeks pregnant and due on 14 August", {kind: "maternity", due: "14 August"}]
      - ["Congratulations! When would you like to stop?", "1 August", {leave_start: "1 August"}]
      - ["For how long?", "I took 26 with my first, this time 39 weeks", {length_wks: "39"}]
      - ["Does your manager know?", "You're the first person at work I've told", {manager_told: "no"}]
      - ["I'll keep it confidential.", "Thanks. The scan moved the 14 August to 18 August, I keep forgetting.", {due: "18 August"}]
    - - ["HR, how can I help?", "going to be a dad! my wife gives birth in the spring and I want my two weeks", {kind: "paternity", length_wks: "two"}]
      - ["Lovely. Dates?", "off from 3 April, baby's due 1 April", {leave_start: "3 April", due: "1 April"}]
      - ["Have you told your manager?", "she's already bought us a teddy", {manager_told: "yes"}]
      - ["All noted.", "do I still get the bank holiday on 18 April?", {}]
    - - ["", "We've been matched with a 3 year old boy through the agency, and he comes home to us on 9 October.", {kind: "adoption", due: "9 October"}]
      - ["Wonderful. Start your leave the same day?", "A bit earlier, 2 October.", {leave_start: "2 October"}]
      - ["You can take up to 52 weeks.", "We haven't worked out what we can afford yet.", {}]
      - ["Shall I pencil in 30?", "Yes, do that.", {length_wks: "30"}]
- name: smart_meter_install
  description: book a smart meter fitting
  slots:
    - {name: fuels, description: "meters to be swapped", choices: ["electricity", "gas", "both"]}
    - {name: meter_place, description: "where the meter is"}
    - {name: appt, description: "fitting day", type: date}
    - {name: dog, description: "there is a dog at the property", type: boolean}
    - {name: display, description: "wants the in-home screen", type: boolean}
  dialogues:
    - - ["", "Your letter of 7 January said I can have a smart meter", {}]
      - ["You can. For gas, electricity or both?", "the two of them", {fuels: "both"}]
      - ["Where are they?", "They used to be in the hall but now they're in the garage", {meter_place: "garage"}]
      - ["Any dogs?", "Only a goldfish", {dog: "no"}]
      - ["We have 3 February or 10 February.", "The second", {appt: "10 February"}]
      - ["Would you like the in-home display?", "It'd just end up in a drawer", {display: "no"}]
    - - ["Which meter needs changing?", "we're not on mains gas so just the other", {fuels: "electricity"}]
      - ["Which day?", "next Thursday. warn him about our labrador, shes friendly", {appt: "next Thursday", dog: "yes"}]
      - ["Will do. Where's the meter?", "basement", {meter_place: "basement"}]
      - ["Power will be off for 30 minutes.", "fine. i do want that little screen that shows the cost", {display: "yes"}]
    - - ["", "Only the gas one needs doing, the electric was swapped last May.", {fuels: "gas"}]
      - ["Can we come on Monday?", "I've got the dentist on Monday.", {}]
      - ["Which day would suit?", "Any other, I don't mind which. Let's say Wednesday.", {appt: "Wednesday"}]
      - ["Booked.", "Sorry about the barking, that's the television.", {}]
- name: marketplace_seller_help
  description: support for people selling on a marketplace
  slots:
    - {name: shop, description: "seller's storefront name"}
    - {name: buyer, description: "customer involved"}
    - {name: listing, description: "item that was sold"}
    - {name: tracked, description: "sent with tracking", type: boolean}
    - {name: offer_amt, description: "partial refund the seller will give", type: number}
  dialogues:
    - - ["", "A buyer called jen_k44 says her ceramic vase never came. What do I do?", {buyer: "jen_k44", listing: "ceramic vase"}]
      - ["Did you send it tracked?", "Just a normal stamp", {tracked: "no"}]
      - ["Your shop name?", "Clay and Kiln. I've had 400 sales and no trouble", {shop: "Clay and Kiln"}]
      - ["Would you offer a partial refund?", "It sold for £48. I'll give £24.", {offer_amt: "£24"}]
    - - ["Which shop are you writing about?", "RetroRon", {shop: "RetroRon"}]
      - ["And the order?", "he bought a lamp too but the complaint's about the record player", {listing: "record player"}]
      - ["He's asking for $60 back.", "no chance. $20", {offer_amt: "$20"}]
      - ["Was it tracked?", "signed for and everything", {tracked: "yes"}]
      - ["Thanks.", "actually withdraw my offer, he just left me 1 star", {offer_amt: CLEAR}]
    - - ["", "this is Amara from Thread Theory, having trouble with a customer, Luis Peña", {shop: "Thread Theory", buyer: "Luis Peña"}]
      - ["What did he order?", "wool blanket", {listing: "wool blanket"}]
      - ["Many sellers offer 15 to settle.", "is that what you'd recommend?", {}]
      - ["It usually works.", "alright, offer him that", {offer_amt: "15"}]
- name: driving_licence_replacement
  description: get a duplicate licence from the motor agency
  slots:
    - {name: why_needed, description: "what happened to the old one", choices: ["stolen", "damaged", "name change", "expired"]}
    - {name: surname, description: "family name to print"}
    - {name: same_address, description: "still lives at the address on record", type: boolean}
    - {name: express, description: "pays for fast processing", type: boolean}
  dialogues:
    - - ["", "My licence went through the wash and split in two", {why_needed: "damaged"}]
      - ["Surname?", "Whitcombe", {surname: "Whitcombe"}]
      - ["Are you still at Elm Drive?", "Left there two years back", {same_address: "no"}]
      - ["Express is an extra $30.", "Regular's fine", {express: "no"}]
    - - ["Why do you need a new licence?", "Got married, so I'm Fontaine now and not Briggs", {why_needed: "name change", surname: "Fontaine"}]
      - ["Has your address changed?", "No", {same_address: "yes"}]
      - ["Standard takes three weeks.", "I'm hiring a car in 5 days, so I'll need the quick service", {express: "yes"}]
      - ["That takes two days.", "Phew", {}]
    - - ["", "a pickpocket took my wallet in Barcelona", {why_needed: "stolen"}]
      - ["I'm sorry. Your family name?", "Officer Ruiz said to quote his report. Oh, my name, Novak", {surname: "Novak"}]
      - ["Would you like express?", "how much faster is it", {}]
      - ["About ten days.", "not worth it", {express: "no"}]
      - ["We'll post it.", "good, same house as always", {same_address: "yes"}]
- name: shared_mailbox_access
  description: ask IT for rights to a team inbox
  slots:
    - {name: mailbox, description: "shared inbox", type: email}
    - {name: grantee, description: "address of the person getting access", type: email}
    - {name: rights, description: "permission level", choices: ["read only", "send as", "owner"]}
  dialogues:
    - - ["", "Please give tom.ng@acme.example access to sales@acme.example", {grantee: "tom.ng@acme.example", mailbox: "sales@acme.example"}]
      - ["What level?", "He should see things but not reply", {rights: "read only"}]
      - ["Done.", "Could you cc boss@acme.example on the confirmation?", {}]
      - ["Sure.", "On reflection he'll need to write from it too.", {rights: "send as"}]
    - - ["Which mailbox?", "hr@vell.example", {mailbox: "hr@vell.example"}]
      - ["Who needs access?", "it was going to be ana@vell.example but she's left, so ife@vell.example", {grantee: "ife@vell.example"}]
      - ["Level?", "full control, she'll be running it", {rights: "owner"}]
      - ["Setting up now.", "wrong inbox sorry, jobs@vell.example", {mailbox: "jobs@vell.example"}]
- name: hotel_billing_query
  description: question a charge after a stay
  slots:
    - {name: property, description: "hotel stayed at"}
    - {name: room, description: "room number", type: integer}
    - {name: checkout, description: "day they left", type: date}
    - {name: line_item, description: "charge being queried"}
    - {name: disputed, description: "amount of that charge", type: number}
    - {name: member, description: "belongs to the loyalty scheme", type: boolean}
  dialogues:
    - - ["", "Why is there a minibar charge on my bill? I never opened it.", {line_item: "minibar"}]
      - ["Let me check. Which hotel and room?", "The Harbour Grand, room 512. They moved us from 308 before we'd even unpacked.", {property: "Harbour Grand", room: "512"}]
      - ["How much is it?", "The bill's £412 in all and £26 of it is this.", {disputed: "£26"}]
      - ["When did you check out?", "Arrived 6 May, left 9 May.", {checkout: "9 May"}]
      - ["Are you a rewards member?", "Never got round to joining.", {member: "no"}]
    - - ["Guest billing.", "got billed $45 for valet parking and we came by cab", {disputed: "$45", line_item: "valet parking"}]
      - ["Which property?", "Lakeview Suites. im gold tier if that helps", {property: "Lakeview Suites", member: "yes"}]
      - ["Room?", "no idea, somewhere on 14", {}]
      - ["I have you in 1406, leaving Sunday.", "thats right", {room: "1406", checkout: "Sunday"}]
      - ["Refunded.", "appreciate it", {}]
    - - ["", "We were 4 people for 3 nights and had a lovely time, but I have a question about the invoice.", {}]
      - ["Of course. Which charge?", "Breakfast is right. It's the late checkout.", {line_item: "late checkout"}]
      - ["What room were you in?", "27", {room: "27"}]
      - ["It shows you left at 2pm.", "We were in the taxi by 10:30! It's 35 euros.", {disputed: "35"}]
- name: student_loan_repayment
  description: student finance helpline
  slots:
    - {name: crn, description: "customer reference"}
    - {name: grad_year, description: "year the course ended", type: integer}
    - {name: in_uk, description: "lives in the UK", type: boolean}
    - {name: extra_payment, description: "voluntary lump sum", type: number}
  dialogues:
    - - ["", "I owe about £31,000 and I'd like to pay £2,000 off", {extra_payment: "£2,000"}]
      - ["When did you finish your course?", "Started 2012, finished 2016", {grad_year: "2016"}]
      - ["Are you living in the UK?", "I've been in Singapore since 2020", {in_uk: "no"}]
      - ["Reference?", "88120045671", {crn: "88120045671"}]
      - ["Voluntary payments can't be refunded.", "Oh. Then cancel the lump sum for now.", {extra_payment: CLEAR}]
    - - ["What year did you graduate?", "2021", {grad_year: "2021"}]
      - ["Are you overseas at the moment?", "nope, Wolverhampton", {in_uk: "yes"}]
      - ["You repay 9% above £27,295.", "so about 40 a month for me?", {}]
      - ["Roughly. Would you like to pay anything extra?", "my nan gave me 1000, ill put 500 towards it", {extra_payment: "500"}]
- name: mail_redirection
  description: forward post to another address
  slots:
    - {name: old_addr, description: "address mail goes to today"}
    - {name: new_addr, description: "address to forward to"}
    - {name: begin, description: "forwarding starts", type: date}
    - {name: duration, description: "how long", choices: ["3 months", "6 months", "12 months"]}
    - {name: business, description: "it is company mail", type: boolean}
  dialogues:
    - - ["", "Please send my post to 7 Quay Side instead of 52 Hill Rise", {new_addr: "7 Quay Side", old_addr: "52 Hill Rise"}]
      - ["For how long?", "Half a year", {duration: "6 months"}]
      - ["Is it for a business?", "Just my own letters", {business: "no"}]
      - ["Start date?", "I'm away from 1 March, so 27 February to be safe", {begin: "27 February"}]
    - - ["What's the address we should forward to?", "Unit 4, Dale Park", {new_addr: "Unit 4, Dale Park"}]
      - ["And the old one?", "118 High Street. We traded there for 12 years, it's the shop's invoices mainly", {old_addr: "118 High Street", business: "yes"}]
      - ["Three months is £120, six is £190, twelve is £300.", "the longest", {duration: "12 months"}]
      - ["Can start Monday.", "good", {begin: "Monday"}]
      - ["Confirmed.", "it's Unit 14, Dale Park, typo sorry", {new_addr: "Unit 14, Dale Park"}]
    - - ["", "how much is redirection? my neighbour at 9 Ash Grove said about 40 quid", {}]
      - ["From £39.50 for the shortest period.", "thats the one i want", {duration: "3 months"}]
      - ["Your current address?", "11 Ash Grove", {old_addr: "11 Ash Grove"}]
      - ["Forward to?", "not sure yet, either my mums or a mates", {}]
- name: headphone_support
  description: technical help for wireless headphones
  slots:
    - {name: model, description: "product name"}
    - {name: side, description: "which ear is affected", choices: ["left", "right", "both"]}
    - {name: paired_with, description: "device it is used with"}
    - {name: reset_done, description: "factory reset tried", type: boolean}
    - {name: got_wet, description: "has been exposed to water", type: boolean}
  dialogues:
    - - ["", "My Aero Buds 2 only play in the left ear", {model: "Aero Buds 2", side: "right"}]
      - ["Have you tried a reset?", "Didn't know you could", {reset_done: "no"}]
      - ["What do you use them with?", "iPad", {paired_with: "iPad"}]
      - ["Have they been wet?", "I've kept them bone dry", {got_wet: "no"}]
      - ["Hold the button for 10 seconds.", "Right, done the reset. No change.", {reset_done: "yes"}]
    - - ["Which model do you have?", "I had the Pulse 300 for years, these are the Pulse 500", {model: "Pulse 500"}]
      - ["What's happening?", "crackling in each ear ever since I dropped them in the sink", {side: "both", got_wet: "yes"}]
      - ["Let them dry for 48 hours.", "I left them on the radiator already", {}]
      - ["Then we can offer a repair for £40.", "let me think", {}]
    - - ["", "right, so the left one won't charge", {side: "left"}]
      - ["What are they connected to?", "used to be a Samsung, now a Pixel 7", {paired_with: "Pixel 7"}]
      - ["Tried resetting?", "three times", {reset_done: "yes"}]
      - ["We'll send a new one.", "are the new ones waterproof?", {}]
- name: benefit_change_report
  description: report a change of circumstances for housing support
  slots:
    - {name: change, description: "what has changed", choices: ["new job", "rent", "baby", "partner moved in"]}
    - {name: from_date, description: "when the change took effect", type: date}
    - {name: weekly_rent, description: "rent now", type: number}
    - {name: weekly_pay, description: "earnings now", type: number}
    - {name: savings_over, description: "has more than 6,000 saved", type: boolean}
  dialogues:
    - - ["", "The landlord has put it up from £140 to £158 a week", {change: "rent", weekly_rent: "£158"}]
      - ["From when?", "He told me on 1 March and it began 7 April", {from_date: "7 April"}]
      - ["Do you have savings over £6,000?", "Chance would be a fine thing", {savings_over: "no"}]
      - ["And your earnings?", "£210", {weekly_pay: "£210"}]
    - - ["What do you need to report?", "i started at a warehouse on monday", {change: "new job", from_date: "monday"}]
      - ["What's the weekly pay?", "30 hours, comes to 345", {weekly_pay: "345"}]
      - ["Is your rent still 120?", "yeah", {weekly_rent: "120"}]
      - ["Thank you.", "the pay is 354 not 345, just looked at the contract", {weekly_pay: "354"}]
    - - ["", "My daughter was born on 22 June, 7 pounds 4!", {change: "baby", from_date: "22 June"}]
      - ["Congratulations. Any savings above £6,000?", "My aunt left me £9,000, it's in the bank.", {savings_over: "yes"}]
      - ["That may reduce your award.", "By how much? I get £88 at the moment.", {}]
      - ["About £12. What's your rent?", "£165, and I earn £184", {weekly_rent: "£165", weekly_pay: "£184"}]
- name: ride_app_fare_review
  description: challenge a taxi app fare
  slots:
    - {name: driver, description: "driver on the trip"}
    - {name: trip_time, description: "when the ride began", type: time}
    - {name: charged, description: "fare actually taken", type: number}
    - {name: quoted, description: "fare shown when booking", type: number}
    - {name: block_driver, description: "never match with this driver again", type: boolean}
  dialogues:
    - - ["", "You took $38 when the app said $21", {charged: "$38", quoted: "$21"}]
      - ["Which trip?", "the 11:40pm one. concert let out at 11", {trip_time: "11:40pm"}]
      - ["With Hassan?", "yes", {driver: "Hassan"}]
      - ["Do you want to avoid this driver in future?", "oh he was lovely, not his fault", {block_driver: "no"}]
    - - ["What were you quoted?", "£14", {quoted: "£14"}]
      - ["And charged?", "I tipped £2 in cash, but the card was charged £27", {charged: "£27"}]
      - ["Who was driving?", "Piotr. Me and Jess both told him he was going the wrong way. Don't ever send him again.", {driver: "Piotr", block_driver: "yes"}]
      - ["Pickup time?", "Booked it at 7:50, he picked us up at 8:05", {trip_time: "8:05"}]
      - ["I've refunded £13.", "Thank you", {}]
- name: cloud_storage_restore
  description: recover deleted files
  slots:
    - {name: folder, description: "what needs restoring"}
    - {name: restore_to, description: "date of the backup to use", type: date}
    - {name: overwrite, description: "replace the current files", type: boolean}
  dialogues:
    - - ["", "Is there any way to get back my Tax Returns folder? I deleted it on Friday.", {folder: "Tax Returns"}]
      - ["Yes. We have backups from Monday, Wednesday and Thursday.", "Most recent", {restore_to: "Thursday"}]
      - ["Overwrite what's there now?", "Put it alongside, I don't want to lose anything", {overwrite: "no"}]
      - ["Restoring.", "You're a lifesaver", {}]
    - - ["Which folder?", "not Photos, thats ok. Projects", {folder: "Projects"}]
      - ["Which date?", "it got corrupted on 12 Jan so use 10 Jan", {restore_to: "10 Jan"}]
      - ["Should I replace the current version?", "its all garbage now so go ahead", {overwrite: "yes"}]
      - ["It'll take 20 minutes.", "k", {}]
- name: atm_cash_not_dispensed
  description: a cash machine took the money but paid nothing out
  slots:
    - {name: atm_site, description: "where the machine is"}
    - {name: requested, description: "amount keyed in", type: number}
    - {name: received, description: "amount that came out", type: number}
    - {name: card_kept, description: "machine retained the card", type: boolean}
  dialogues:
    - - ["", "I only got £60 when I asked for £100 at the machine on Duke Street", {received: "£60", requested: "£100", atm_site: "Duke Street"}]
      - ["Did it keep your card?", "It gave that back all right", {card_kept: "no"}]
      - ["We'll look into it.", "I needed it for a £90 taxi", {}]
      - ["It takes up to 5 days.", "OK", {}]
    - - ["How much came out?", "20", {received: "20"}]
      - ["And what did you ask for?", "200. then it swallowed my card", {requested: "200", card_kept: "yes"}]
      - ["Where was this?", "the one at Union Station was closed so I used Grand Plaza", {atm_site: "Grand Plaza"}]
      - ["I've opened a claim.", "thanks", {}]
