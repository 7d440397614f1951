# Model-written and model-labelled.
- name: wedding_insurance_claim
  description: claim when a supplier lets a couple down
  slots:
    - {name: supplier, description: "firm that failed"}
    - {name: service, description: "what they were hired to provide"}
    - {name: deposit_lost, description: "money paid and not returned", type: number}
    - {name: event_date, description: "day of the wedding", type: date}
    - {name: written_contract, description: "has a signed agreement", type: boolean}
    - {name: going_ahead, description: "the wedding will still take place", type: boolean}
  dialogues:
    - - ["", "Golden Fork have gone bust and they were doing our catering. We've got 110 people coming.", {supplier: "Golden Fork", service: "catering"}]
      - ["How much had you paid?", "The total was going to be £6,000, we'd paid £1,800", {deposit_lost: "£1,800"}]
      - ["When's the wedding?", "We found out on 3 May. It's 21 June.", {event_date: "21 June"}]
      - ["Is it still going ahead?", "Even if we have to serve crisps", {going_ahead: "yes"}]
      - ["Do you have a contract?", "It was all done over the phone", {written_contract: "no"}]
      - ["Bank statements will do.", "OK, I'll dig them out", {}]
    - - ["Which supplier?", "the band's fine. it's the venue, Larkfield Barn", {service: "venue", supplier: "Larkfield Barn"}]
      - ["Will you go ahead elsewhere?", "we've called the whole thing off", {going_ahead: "no"}]
      - ["I'm sorry. Amount lost?", "4500, and I have the paperwork we both signed", {deposit_lost: "4500", written_contract: "yes"}]
      - ["Original date?", "September 6", {event_date: "September 6"}]
      - ["Thank you.", "they gave back 500 actually, so 4000", {deposit_lost: "4000"}]
    - - ["", "Am I covered if the photographer has vanished?", {service: "photographer"}]
      - ["Yes. Their name?", "My friend Chloe recommended him. Silver Lens.", {supplier: "Silver Lens"}]
      - ["How much did you pay?", "My fiancé paid, I'll ask him tonight", {}]
- name: admin_rights_request
  description: temporary elevated access from IT
  slots:
    - {name: server, description: "system needing access"}
    - {name: hours, description: "how long access lasts", type: integer}
    - {name: env, description: "environment", choices: ["dev", "staging", "prod"]}
    - {name: approved_by, description: "who authorised it"}
    - {name: change_ticket, description: "linked change number"}
  dialogues:
    - - ["", "Need admin on db-07 for 4 hours. It's been slow for 2 days.", {server: "db-07", hours: "4"}]
      - ["Which environment?", "The live one customers use", {env: "prod"}]
      - ["Who approved?", "Asked Nikhil but he's off, so Astrid did", {approved_by: "Astrid"}]
      - ["Change ticket?", "The incident is INC-880, the change is CHG-2291", {change_ticket: "CHG-2291"}]
      - ["Granted.", "Thanks", {}]
    - - ["Which system?", "build-02", {server: "build-02"}]
      - ["I can give you 1, 8 or 24 hours.", "longest pls", {hours: "24"}]
      - ["Is it production?", "god no, just the sandbox developers play in", {env: "dev"}]
      - ["Approver?", "still waiting to hear from Wei", {}]
      - ["I'll hold it.", "Wei just signed off. and 8 is enough really", {approved_by: "Wei", hours: "8"}]
    - - ["", "last week I had access to web-11, today it's web-12 I need, on staging", {server: "web-12", env: "staging"}]
      - ["Same change, CHG-1900?", "that one's closed. CHG-1954", {change_ticket: "CHG-1954"}]
      - ["How long?", "I'm here till 6, say 3 hours", {hours: "3"}]
      - ["Done.", "ta", {}]
- name: sewer_blockage_line
  description: report blocked drains to the utility
  slots:
    - {name: addr, description: "affected property"}
    - {name: inside, description: "water is coming into the home", type: boolean}
    - {name: others_affected, description: "neighbours have it too", type: boolean}
    - {name: noticed, description: "when it was first seen", type: date}
    - {name: contact_no, description: "phone for the crew", type: phone}
  dialogues:
    - - ["", "The manhole at 23 Orchard Way is overflowing", {addr: "23 Orchard Way"}]
      - ["Is it coming indoors?", "It's only on the patio so far", {inside: "no"}]
      - ["Are neighbours affected?", "Number 25 has it as well", {others_affected: "yes"}]
      - ["When did you notice?", "We got back from holiday Friday and saw it Saturday", {noticed: "Saturday"}]
      - ["Phone number?", "07700 900266", {contact_no: "07700 900266"}]
      - ["A crew will come within 6 hours.", "I'm out between 3 and 4, but the gate's open", {}]
    - - ["Drainage line.", "its coming up through the shower and all over the floor", {inside: "yes"}]
      - ["Address?", "9 Dock Street", {addr: "9 Dock Street"}]
      - ["Anyone else affected?", "asked both sides and theyre fine", {others_affected: "no"}]
      - ["It may be a private drain.", "the plumber on 020 7946 0400 said its yours. ring me on 020 7946 0812", {contact_no: "020 7946 0812"}]
    - - ["", "You came out on 8 March for the same thing and charged nothing, and the chap said if it ever happened again within 12 months I should ring straight away, so that's what I'm doing.", {}]
      - ["When did it come back?", "yesterday", {noticed: "yesterday"}]
      - ["Is it still 4 Glebe Close?", "It is", {addr: "4 Glebe Close"}]
- name: bnpl_support
  description: buy-now-pay-later customer help
  slots:
    - {name: store, description: "where the purchase was made"}
    - {name: move_to, description: "new due date", type: date}
    - {name: returned, description: "goods were sent back", type: boolean}
    - {name: autopay, description: "collect payments automatically", type: boolean}
  dialogues:
    - - ["", "my ASOS payment is due the 12th, can it be the 19th", {store: "ASOS", move_to: "the 19th"}]
      - ["Yes. Have you returned any of it?", "keeping it all", {returned: "no"}]
      - ["Turn on autopay?", "id rather pay by hand", {autopay: "no"}]
      - ["Okay. It's £23.", "yep", {}]
    - - ["Which purchase?", "I've got three on the go. Not Nike or Zara, the Wayfair one.", {store: "Wayfair"}]
      - ["What's the issue?", "UPS took it back to them on Monday and you're still billing me", {returned: "yes"}]
      - ["I can delay the payment to April 30 while the refund comes through.", "Please do", {move_to: "April 30"}]
      - ["Done.", "And stop taking money without asking me", {autopay: "no"}]
      - ["Switched off.", "Thank you", {}]
    - - ["", "got a $7 late fee, i just forgot", {}]
      - ["I've waived it. Autopay would prevent that.", "ok switch it on", {autopay: "yes"}]
      - ["It's on.", "what if i return something later, does it stop?", {}]
      - ["Yes. Was this the Sephora order?", "ya", {store: "Sephora"}]
- name: satellite_dish_realign
  description: TV signal engineer visit
  slots:
    - {name: storeys, description: "height of the building in floors", type: integer}
    - {name: channels, description: "how much is affected", choices: ["one channel", "some channels", "all channels"]}
    - {name: eng_date, description: "visit date", type: date}
    - {name: adult_home, description: "someone over 18 will be in", type: boolean}
    - {name: care_plan, description: "take out the monthly protection plan", type: boolean}
  dialogues:
    - - ["", "Since the gale on Sunday we can't get a single thing", {channels: "all channels"}]
      - ["How tall is the building?", "2 floors, dish is about 7 metres up", {storeys: "2"}]
      - ["We can come Thursday.", "Good", {eng_date: "Thursday"}]
      - ["Will an adult be home?", "Only my 15 year old", {adult_home: "no"}]
      - ["We need someone over 18.", "Saturday then, I'm in myself", {eng_date: "Saturday", adult_home: "yes"}]
      - ["It's £65, or free with our £8 monthly plan.", "I'll pay the one-off", {care_plan: "no"}]
    - - ["Which channels are affected?", "only 401, the rest are perfect", {channels: "one channel"}]
      - ["Would you like the protection plan?", "how long would I be tied in", {}]
      - ["Twelve months.", "yeah alright", {care_plan: "yes"}]
      - ["When shall we come?", "the match is on 9 Nov so 7 Nov", {eng_date: "7 Nov"}]
    - - ["", "about half of them are pixelating", {channels: "some channels"}]
      - ["How many floors?", "I'm in flat 6, the block's 3 high", {storeys: "3"}]
      - ["Monday?", "I'll need to check with the caretaker", {}]
- name: tuition_reimbursement
  description: HR scheme that repays study costs
  slots:
    - {name: programme, description: "what they are studying"}
    - {name: provider, description: "institution"}
    - {name: fee, description: "cost being claimed", type: number}
    - {name: tenure, description: "years with the company", type: integer}
    - {name: full_time, description: "employed full time", type: boolean}
    - {name: completed, description: "course is finished", type: boolean}
  dialogues:
    - - ["", "Would the company pay toward an MBA at Rutgers?", {programme: "MBA", provider: "Rutgers"}]
      - ["Up to $5,250 a year. How long have you worked here?", "12 years in the industry, 3 here", {tenure: "3"}]
      - ["Full time?", "Forty hours and then some", {full_time: "yes"}]
      - ["Have you finished the course?", "It doesn't start till fall", {completed: "no"}]
      - ["What will you claim?", "The full amount you mentioned", {fee: "$5,250"}]
    - - ["What did you study?", "bookkeeping, got my certificate last week", {programme: "bookkeeping", completed: "yes"}]
      - ["Where?", "looked at Kaplan but went with City College", {provider: "City College"}]
      - ["Cost?", "890", {fee: "890"}]
      - ["Are you full time?", "mondays and tuesdays only", {full_time: "no"}]
      - ["Part-timers get half.", "better than nothing", {}]
    - - ["", "Gemma in sales got 2000 for her marketing diploma, and she's only been here 1 year, so I was wondering how the scheme works and whether there's still anything left in the pot.", {}]
      - ["There is. What would you study?", "data analytics", {programme: "data analytics"}]
      - ["Your length of service?", "seven years", {tenure: "seven"}]
- name: locker_pickup_problem
  description: parcel locker will not open
  slots:
    - {name: locker_site, description: "where the lockers are"}
    - {name: pickup_code, description: "collection code"}
    - {name: low_door, description: "needs a compartment within easy reach", type: boolean}
  dialogues:
    - - ["", "I'm at the lockers at Lidl Hove and door 18 won't open", {locker_site: "Lidl Hove"}]
      - ["What's your code?", "771 204", {pickup_code: "771 204"}]
      - ["We'll move it to another door. Do you need a low one?", "I'm six foot three", {low_door: "no"}]
      - ["It'll be ready by 5.", "Fine", {}]
    - - ["What code are you entering?", "first text said 5520, then a new one came, 9018. that's the one", {pickup_code: "9018"}]
      - ["Which location?", "Shell Kingsway", {locker_site: "Shell Kingsway"}]
      - ["It's open now.", "it's the top row and I'm in a wheelchair", {low_door: "yes"}]
      - ["Sorry, a driver will move it.", "thank you", {}]
- name: credit_report_correction
  description: dispute an entry on a credit file
  slots:
    - {name: lender, description: "company that made the entry"}
    - {name: error, description: "what is wrong", choices: ["not my account", "wrong balance", "wrongly marked late", "old address"]}
    - {name: true_balance, description: "what is really owed", type: number}
    - {name: fraud_alert, description: "put a warning on the file", type: boolean}
    - {name: lender_contacted, description: "has spoken to the lender", type: boolean}
  dialogues:
    - - ["", "Chase turned me down because you show I owe Synchrony $4,100 when it's $410", {lender: "Synchrony", error: "wrong balance", true_balance: "$410"}]
      - ["Have you contacted them?", "Spent an hour with them Monday", {lender_contacted: "yes"}]
      - ["Would you like a fraud alert?", "It's a typo, not a crook", {fraud_alert: "no"}]
      - ["We have 30 days to investigate.", "My score dropped 60 points over this", {}]
    - - ["What's the problem?", "there's a loan on there I never took out", {error: "not my account"}]
      - ["Which lender?", "QuickQuid, for 1500", {lender: "QuickQuid"}]
      - ["Have you told them?", "came straight to you", {lender_contacted: "no"}]
      - ["I recommend a fraud marker.", "yes, anything that helps", {fraud_alert: "yes"}]
    - - ["", "It says I missed March, but I paid on the day, every time", {error: "wrongly marked late"}]
      - ["Is that Santander or Barclaycard?", "The latter", {lender: "Barclaycard"}]
      - ["We'll raise it with them.", "Thanks, I'm applying to Nationwide in 6 weeks", {}]
- name: gas_cylinder_refill
  description: cooking gas agency booking line
  slots:
    - {name: consumer_no, description: "customer's gas book number"}
    - {name: cylinders, description: "refills wanted", type: integer}
    - {name: payment, description: "how they will pay", choices: ["cash", "UPI", "card"]}
    - {name: landmark, description: "nearby place to guide the driver"}
    - {name: hose_check, description: "wants the safety inspection", type: boolean}
  dialogues:
    - - ["", "Booked last on 2 August, now it is over. Please send 1 cylinder.", {cylinders: "1"}]
      - ["Consumer number?", "620144", {consumer_no: "620144"}]
      - ["How will you pay?", "Google Pay, I will scan the QR", {payment: "UPI"}]
      - ["Hose inspection is Rs 236.", "It was done recently only", {hose_check: "no"}]
      - ["Any landmark?", "Opposite Ganesh Temple", {landmark: "Ganesh Temple"}]
    - - ["How many refills?", "we are 9 in the family and there is a function, so two", {cylinders: "two"}]
      - ["That will be Rs 1,806.", "I will give notes to the delivery boy", {payment: "cash"}]
      - ["Landmark?", "last time he went to City Hospital, wrong side. We are behind Apollo Pharmacy", {landmark: "Apollo Pharmacy"}]
      - ["Noted.", "also ask him to check the pipe, it is looking cracked", {hose_check: "yes"}]
    - - ["", "consumer 88213, my subsidy of 300 has not come", {consumer_no: "88213"}]
      - ["It was sent yesterday. Do you need a refill?", "not now, next month maybe", {}]
      - ["Okay.", "thank you", {}]
- name: ebook_reader_support
  description: help with an e-reader purchase
  slots:
    - {name: missing_title, description: "book that has not appeared"}
    - {name: bought_with, description: "account used to buy it", type: email}
    - {name: online, description: "reader is connected to wifi", type: boolean}
    - {name: want_refund, description: "would rather have the money back", type: boolean}
  dialogues:
    - - ["", "Where has Piranesi gone? I paid for it this morning.", {missing_title: "Piranesi"}]
      - ["Is the reader on wifi?", "There's a little aeroplane at the top", {online: "no"}]
      - ["Turn off flight mode.", "OK, it's connected now", {online: "yes"}]
      - ["If it doesn't come I can refund you.", "I just want to read it, keep the money", {want_refund: "no"}]
      - ["Try syncing.", "There it is!", {}]
    - - ["Which book?", "Circe downloaded, but not The Overstory", {missing_title: "The Overstory"}]
      - ["Which account bought it?", "the reader's signed in as al@home.example but I bought it on al.work@firm.example", {bought_with: "al.work@firm.example"}]
      - ["Books can't move between accounts.", "then reverse the charge and I'll buy it again", {want_refund: "yes"}]
      - ["Done, £6.99.", "thanks", {}]
- name: hospital_billing_office
  description: patient billing questions
  slots:
    - {name: guarantor_no, description: "billing account"}
    - {name: service_date, description: "date of the visit billed", type: date}
    - {name: insurer, description: "current health plan"}
    - {name: itemized, description: "wants a line-by-line bill", type: boolean}
    - {name: assistance, description: "applying for financial aid", type: boolean}
    - {name: monthly_offer, description: "what they can pay a month", type: number}
  dialogues:
    - - ["", "I got a bill dated October 2 for an ER visit on August 19, and it's $2,870", {service_date: "August 19"}]
      - ["It was sent to Aetna and denied.", "That's my old plan. I'm with Cigna.", {insurer: "Cigna"}]
      - ["We'll rebill. Want an itemized copy?", "Yes, I want to see every aspirin", {itemized: "yes"}]
      - ["Would you like to apply for assistance?", "I make too much to qualify, skip it", {assistance: "no"}]
      - ["Account number?", "G-5510982", {guarantor_no: "G-5510982"}]
    - - ["Billing office.", "i can't pay 1900 at once. could do 75 a month", {monthly_offer: "75"}]
      - ["Our minimum is 100, unless you apply for hardship aid.", "send me that application", {assistance: "yes"}]
      - ["Do you need a detailed bill?", "the summary's enough", {itemized: "no"}]
      - ["Which visit?", "the one on 3/14, not the follow up on 4/2", {service_date: "3/14"}]
      - ["Okay.", "thanks for your help", {}]
- name: city_services_portal
  description: street light faults and graffiti
  services:
    - name: light
      description: report a street light
      slots:
        - {name: street, description: "where the lamp is"}
        - {name: column, description: "number on the post", type: integer}
        - {name: fault, description: "what it does", choices: ["out", "flickering", "on all day"]}
    - name: graffiti
      description: request graffiti removal
      slots:
        - {name: street, description: "where the graffiti is"}
        - {name: surface, description: "what it is painted on"}
        - {name: offensive, description: "contains hateful or rude content", type: boolean}
  dialogues:
    - - ["", "The lamp outside number 40 on Ferry Road never switches off, even at noon", {light.street: "Ferry Road", light.fault: "on all day"}]
      - ["Is there a number on the post?", "17", {light.column: "17"}]
      - ["Anything else?", "Someone's sprayed the bus shelter on Dean Street", {graffiti.surface: "bus shelter", graffiti.street: "Dean Street"}]
      - ["Is it offensive?", "Just a name and a smiley face", {graffiti.offensive: "no"}]
      - ["Logged.", "The lamp's on Ferry Lane, sorry, not Road", {light.street: "Ferry Lane"}]
    - - ["What would you like to report?", "racist slogans on the underpass wall, Canal Way", {graffiti.offensive: "yes", graffiti.surface: "underpass wall", graffiti.street: "Canal Way"}]
      - ["We'll remove it within 24 hours.", "the light on the same street is dead too", {light.street: "Canal Way", light.fault: "out"}]
      - ["Post number?", "I'll look when I walk past at 6", {}]
      - ["Thanks.", "found a photo, it's 3", {light.column: "3"}]
- name: tv_licence_line
  description: television licence enquiries
  slots:
    - {name: licence_no, description: "existing licence number"}
    - {name: watches_live, description: "watches broadcasts as they air", type: boolean}
    - {name: scheme, description: "payment plan", choices: ["weekly", "monthly", "quarterly", "yearly"]}
    - {name: holder_name, description: "who the licence is for"}
    - {name: begin_date, description: "when it should start", type: date}
  dialogues:
    - - ["", "I've had 4 letters addressed to a Mr Kemp, who hasn't lived here since before we arrived on 3 March, and the last one says an officer will visit on the 18th. What do I do?", {}]
      - ["Do you watch live television?", "Only DVDs", {watches_live: "no"}]
      - ["Then you don't need one. Your name?", "Alina Popescu", {holder_name: "Alina Popescu"}]
      - ["The letters will stop.", "Thank goodness", {}]
    - - ["How can I help?", "need a licence from 1 September, I watch the news every night as it goes out", {begin_date: "1 September", watches_live: "yes"}]
      - ["How would you like to pay?", "every three months", {scheme: "quarterly"}]
      - ["That costs £5 more a year.", "oh, then all in one go", {scheme: "yearly"}]
      - ["Name?", "my flatmate Ed's paying half but put it under Ravi Menon", {holder_name: "Ravi Menon"}]
      - ["All done.", "cheers", {}]
    - - ["", "Licence 3012447781, I'm struggling with the £44 lumps", {licence_no: "3012447781"}]
      - ["Would monthly be easier?", "Not really, I budget Friday to Friday", {scheme: "weekly"}]
      - ["We can start that on 11 April.", "Yes, good", {begin_date: "11 April"}]
      - ["It'll be about £6.", "That I can manage", {}]
- name: payroll_software_support
  description: vendor help desk for an accounts package
  slots:
    - {name: firm, description: "customer's company"}
    - {name: module, description: "part of the product", choices: ["invoicing", "payroll", "inventory", "bank feeds"]}
    - {name: version, description: "release they run now"}
    - {name: users_hit, description: "people unable to work", type: integer}
    - {name: screen_share, description: "allows remote control", type: boolean}
    - {name: has_backup, description: "has a recent backup", type: boolean}
  dialogues:
    - - ["", "Jenny at Bolt Joinery here. I can't run the wages and 45 people need paying on Friday.", {firm: "Bolt Joinery", module: "payroll"}]
      - ["Which version are you on?", "It was 12.4 until last night, now 13.0", {version: "13.0"}]
      - ["How many users are stuck?", "2", {users_hit: "2"}]
      - ["Do you have a backup?", "I clicked skip when it asked", {has_backup: "no"}]
      - ["May I connect to your screen?", "Be my guest", {screen_share: "yes"}]
      - ["That's fixed.", "You star", {}]
    - - ["What's not working?", "stock counts are all showing zero", {module: "inventory"}]
      - ["Can I take remote control?", "our IT policy forbids it", {screen_share: "no"}]
      - ["Understood. Version?", "8.2, and we took a copy of everything at 6 this morning", {version: "8.2", has_backup: "yes"}]
      - ["How many users are affected?", "we have 20 licences, 7 are locked up", {users_hit: "7"}]
      - ["Company?", "Delta Foods", {firm: "Delta Foods"}]
      - ["I'll email the steps.", "make it 9, two more just shouted", {users_hit: "9"}]
    - - ["", "Invoicing's fine but transactions from HSBC stopped importing on Monday", {module: "bank feeds"}]
      - ["Are you on 11.1?", "I honestly couldn't tell you", {}]
      - ["It's under Help, About.", "Yes, 11.1", {version: "11.1"}]
      - ["Please reconnect the bank.", "Will I lose the 300 I've already matched?", {}]
      - ["No.", "Good", {}]
      - ["Which company is it?", "Moss & Daughter", {firm: "Moss & Daughter"}]
