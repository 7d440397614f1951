# Model-written and model-labelled.
- name: out_of_office_setup
  description: have IT set an automatic reply for an absent colleague
  slots:
    - {name: mailbox, description: "account that is away", type: email}
    - {name: forward_to, description: "account that gets the mail", type: email}
    - {name: until, description: "when the reply switches off", type: date}
    - {name: message, description: "text of the reply"}
    - {name: outside_too, description: "reply to external senders", type: boolean}
  dialogues:
    - - ["", "Please send everything to nina@firm.example that comes in for oscar@firm.example, he's off sick", {forward_to: "nina@firm.example", mailbox: "oscar@firm.example"}]
      - ["What should the reply say?", "Just say Oscar is away, please contact Nina", {message: "Oscar is away, please contact Nina"}]
      - ["Should clients get it too?", "Internal only", {outside_too: "no"}]
      - ["I'll end it on Friday.", "He'll be out longer than that", {}]
      - ["Until when?", "22 April", {until: "22 April"}]
      - ["Done.", "Nina's swamped, forward to team@firm.example instead", {forward_to: "team@firm.example"}]
    - - ["Whose mailbox?", "mine, b.ngata@uni.example, i forgot before i left", {mailbox: "b.ngata@uni.example"}]
      - ["Our standard replies are 'On annual leave' and 'Out of the office'.", "the first", {message: "On annual leave"}]
      - ["Forward to office@uni.example?", "no dont forward it to them", {}]
      - ["End date?", "10 feb, and everyone should get the reply, outside people too", {until: "10 feb", outside_too: "yes"}]
      - ["It's on.", "ta, back to the beach", {}]
    - - ["", "auto reply for jobs@plant.example until Monday", {mailbox: "jobs@plant.example", until: "Monday"}]
      - ["", "wording: Applications are now closed", {message: "Applications are now closed"}]
      - ["", "forward to hr@plant.example", {forward_to: "hr@plant.example"}]
      - ["", "HR say they don't want them, so no forwarding", {forward_to: CLEAR}]
      - ["", "and run it to 1 July", {until: "1 July"}]
- name: car_finance_settlement
  description: get a figure to pay off a vehicle loan early
  slots:
    - {name: agreement, description: "finance agreement number"}
    - {name: settle_on, description: "day the loan would be cleared", type: date}
    - {name: next_step, description: "plan for the car", choices: ["keep", "sell privately", "part exchange", "hand back"]}
    - {name: odometer, description: "current mileage", type: integer}
    - {name: dealer, description: "garage allowed to see the figure"}
    - {name: in_writing, description: "send a written copy", type: boolean}
  dialogues:
    - - ["", "I'm trading the car in against a new one and need a settlement figure", {next_step: "part exchange"}]
      - ["Your agreement number and mileage?", "It's done 41200. Agreement is HP-9920715", {odometer: "41200", agreement: "HP-9920715"}]
      - ["Shall I share it with Lookers, who sold you the car?", "Not them, I'm buying from Arnold Clark this time", {dealer: "Arnold Clark"}]
      - ["It's £7,915 if paid by 14 May, or £7,660 on 14 June after one more instalment.", "I collect the new car in May, so the first", {settle_on: "14 May"}]
      - ["Would you like it in writing?", "I've jotted it down, that'll do", {in_writing: "no"}]
      - ["Anything else?", "The salesman's saying he needs a letter, so yes please send one", {in_writing: "yes"}]
    - - ["Are you selling the car?", "no i love it, just want the loan gone", {next_step: "keep"}]
      - ["Which date should I calculate to?", "any date, i only want a rough idea", {settle_on: "dontcare"}]
      - ["Agreement number?", "4471 0092", {agreement: "4471 0092"}]
      - ["It's about $11,300.", "wow more than i thought", {}]
      - ["You could also return the vehicle.", "not doing that. but a guy at work offered me 14k so ill sell to him", {next_step: "sell privately"}]
    - - ["", "I can't afford the payments and want you to take the car. The limit was 30000 miles and it's on 27450.", {next_step: "hand back", odometer: "27450"}]
      - ["We could close the agreement on 30 September.", "Yes, that's fine.", {settle_on: "30 September"}]
      - ["Before you decide, we can offer a three month payment break.", "I didn't know that. Take the date off while I think.", {settle_on: CLEAR}]
      - ["Shall I email the figures?", "Please do.", {in_writing: "yes"}]
      - ["Sent.", "Thank you for being kind about it.", {}]
- name: insurance_certificate_request
  description: get proof of business insurance for a client
  slots:
    - {name: insured, description: "business that holds the policy"}
    - {name: cert_holder, description: "party asking for proof"}
    - {name: limit, description: "cover amount to show", type: number}
    - {name: addl_insured, description: "name the other party on the policy", type: boolean}
    - {name: job_site, description: "where the work takes place"}
    - {name: deliver_to, description: "email for the certificate", type: email}
    - {name: by_when, description: "deadline", type: date}
  dialogues:
    - - ["", "Granite Property Group needs a COI from us. We're Lopez Painting", {cert_holder: "Granite Property Group", insured: "Lopez Painting"}]
      - ["Do they want to be an additional insured?", "No, just proof", {addl_insured: "no"}]
      - ["I can show $1,000,000 per claim or the $2,000,000 aggregate.", "The higher one", {limit: "$2,000,000"}]
      - ["Where does it go, and by when?", "vendors@granitepg.example by Wednesday, we start Thursday", {deliver_to: "vendors@granitepg.example", by_when: "Wednesday"}]
      - ["Got it.", "Reading the contract again, they do need to be named on the policy", {addl_insured: "yes"}]
      - ["That's $35.", "Okay", {}]
    - - ["Is it for Harbor Mall again?", "no new client, City of Fresno. the job is at Roeding Park", {cert_holder: "City of Fresno", job_site: "Roeding Park"}]
      - ["When do you need it?", "no rush at all", {by_when: "dontcare"}]
      - ["Send it to the address on file, mo@brightspark.example?", "yes ill forward it", {deliver_to: "mo@brightspark.example"}]
      - ["Okay.", "leave the location off so i can reuse it for their other sites", {job_site: CLEAR}]
      - ["Sure.", "thanks a bunch", {}]
    - - ["You have two companies with us, Kerr Roofing and Kerr Solar. Which is it for?", "The latter.", {insured: "Kerr Solar"}]
      - ["Who's asking?", "Bellway Homes. They want to see £5m.", {cert_holder: "Bellway Homes", limit: "£5m"}]
      - ["You only hold £2m. I can raise it for £180.", "I'm not paying that. Show the £2m and I'll argue with them.", {limit: "£2m"}]
      - ["Is next week soon enough?", "No, I need it today.", {by_when: "today"}]
      - ["I'll do it now.", "Good man.", {}]
- name: mobile_coverage_complaint
  description: report poor mobile signal
  slots:
    - {name: area, description: "place with bad reception"}
    - {name: affects, description: "what fails", choices: ["calls", "data", "texts", "everything"]}
    - {name: indoors_only, description: "fine outside", type: boolean}
    - {name: began, description: "when it started", type: date}
    - {name: device, description: "handset"}
    - {name: booster, description: "send a signal box", type: boolean}
    - {name: goodwill, description: "compensation agreed", type: number}
  dialogues:
    - - ["", "Since Friday I can't load anything in Hebden Bridge. Ringing people works fine", {began: "Friday", area: "Hebden Bridge", affects: "data"}]
      - ["Is it only indoors?", "It's just as bad in the street", {indoors_only: "no"}]
      - ["A mast is being repaired. I can offer £5 off your bill.", "£5 is an insult", {}]
      - ["I can go to £15.", "All right, I'll take that", {goodwill: "£15"}]
      - ["Would you like a signal box?", "Not if the mast's being fixed", {booster: "no"}]
      - ["It should be done by the 20th.", "I hope so", {}]
    - - ["What's going wrong?", "people ring me and it cuts out, but only in the house. garden is ok", {affects: "calls", indoors_only: "yes"}]
      - ["Which phone, and where are you?", "moto g54, Ballarat", {device: "moto g54", area: "Ballarat"}]
      - ["I can post a booster for free.", "yes please", {booster: "yes"}]
      - ["It needs home broadband.", "oh we dont have that, dont send it", {booster: "no"}]
      - ["When did it begin?", "3 june", {began: "3 june"}]
    - - ["", "No calls, no texts, no internet. I commute from Woking and it's fine there, the dead spot is Clapham Junction.", {affects: "everything", area: "Clapham Junction"}]
      - ["Are you on the iPhone 13 we supplied?", "No, I bought a Galaxy A55 since.", {device: "Galaxy A55"}]
      - ["When did it start?", "Around 1 March.", {began: "1 March"}]
      - ["Our logs show normal use there in March.", "I could be wrong about the date. Leave it blank.", {began: CLEAR}]
      - ["Did you have an amount of compensation in mind?", "Any amount, it's the principle.", {goodwill: "dontcare"}]
- name: back_in_stock_alert
  description: be told when a sold out product returns
  slots:
    - {name: wanted_item, description: "product to watch"}
    - {name: notify_phone, description: "number for the text", type: phone}
  dialogues:
    - - ["", "Can you let me know when the walnut desk is back?", {wanted_item: "walnut desk"}]
      - ["The oak desk is in stock now. Would that do?", "No, it wouldn't match", {}]
      - ["What number should I text?", "07700 900864", {notify_phone: "07700 900864"}]
      - ["We expect 40 in about 3 weeks.", "Use my work phone actually, 07700 900219", {notify_phone: "07700 900219"}]
      - ["Changed.", "Thanks", {}]
    - - ["You viewed the Trail 2 boots, the Summit jacket and the Ridge tent. Which should I watch?", "the second thing", {wanted_item: "Summit jacket"}]
      - ["Text 202-555-0148?", "yep", {notify_phone: "202-555-0148"}]
      - ["You'll also get our weekly deals.", "ugh no, remove my number", {notify_phone: CLEAR}]
      - ["Removed.", "and switch it to the first one, i found a jacket elsewhere", {wanted_item: "Trail 2 boots"}]
    - - ["Which product?", "My sister has the stand mixer and swears by it but what I'm after is the bread maker.", {wanted_item: "bread maker"}]
      - ["We have two numbers for you. Which shall I use?", "Either, they both reach me.", {notify_phone: "dontcare"}]
      - ["It's going up to £149 when it returns.", "At that price forget the bread maker.", {wanted_item: CLEAR}]
      - ["Anything else to watch?", "Not today.", {}]
- name: interview_scheduling
  description: arrange a job interview with a recruiter
  slots:
    - {name: role, description: "job applied for"}
    - {name: iv_date, description: "interview day", type: date}
    - {name: iv_time, description: "interview time", type: time}
    - {name: mode, description: "format", choices: ["on site", "video", "phone"]}
    - {name: salary_now, description: "present pay", type: number}
    - {name: salary_ask, description: "pay expected", type: number}
    - {name: sponsorship, description: "needs a work visa", type: boolean}
    - {name: adjustment, description: "accessibility request"}
    - {name: ref_consent, description: "current employer may be contacted", type: boolean}
  dialogues:
    - - ["Thanks for applying. Is this about the Data Analyst post or the Finance Analyst post?", "The first one", {role: "Data Analyst"}]
      - ["Could you do Monday at 10am?", "I can't get out of work on Monday", {}]
      - ["Wednesday at 9am or Thursday at 4pm?", "The second, on Zoom if possible", {iv_date: "Thursday", iv_time: "4pm", mode: "video"}]
      - ["What are your salary expectations?", "I'm looking for £48,000, I'm on £41,000", {salary_ask: "£48,000", salary_now: "£41,000"}]
      - ["Do you need sponsorship, and may we approach your employer?", "I'm a citizen. And they don't know I'm looking, so please don't", {sponsorship: "no", ref_consent: "no"}]
      - ["Understood.", "Who will be on the panel?", {}]
    - - ["", "hi got your email about the warehouse supervisor job, happy to come in person", {role: "warehouse supervisor", mode: "on site"}]
      - ["Is 14 May OK?", "yes, any time", {iv_date: "14 May", iv_time: "dontcare"}]
      - ["Do you need any adjustments?", "im dyslexic so extra time if theres a test", {adjustment: "extra time"}]
      - ["There's no written test.", "oh then you can take that off", {adjustment: CLEAR}]
      - ["Can we call your current manager?", "sure he knows", {ref_consent: "yes"}]
    - - ["What pay are you looking for?", "$95,000, and I would need an H-1B transfer.", {salary_ask: "$95,000", sponsorship: "yes"}]
      - ["The band tops out at $90,000. Would you accept that?", "Yes, I could do that.", {salary_ask: "$90,000"}]
      - ["We can meet on site, by video or by phone.", "The last is easiest. Friday at 1pm?", {mode: "phone", iv_date: "Friday", iv_time: "1pm"}]
      - ["The manager is at lunch until 2.", "Then 2:30.", {iv_time: "2:30"}]
      - ["Confirmed.", "Looking forward to it.", {}]
- name: noise_complaint
  description: report a noise nuisance to the local authority
  slots:
    - {name: source_addr, description: "where the noise comes from"}
    - {name: my_addr, description: "where the complainant lives"}
    - {name: sound, description: "kind of noise"}
    - {name: starts, description: "usually begins", type: time}
    - {name: stops, description: "usually ends", type: time}
    - {name: how_often, description: "frequency", choices: ["once", "weekly", "daily"]}
    - {name: spoke_to_them, description: "has raised it with the neighbour", type: boolean}
    - {name: anonymous, description: "withhold the complainant's name", type: boolean}
  dialogues:
    - - ["", "I'm at 16 Vale Road and there's loud music from 18 Vale Road every single night", {my_addr: "16 Vale Road", sound: "loud music", source_addr: "18 Vale Road", how_often: "daily"}]
      - ["At what times?", "It goes on till 3am, from about 11pm", {stops: "3am", starts: "11pm"}]
      - ["Have you talked to them?", "I'm too scared to knock", {spoke_to_them: "no"}]
      - ["We'll write to them. Can we mention your name?", "Please keep me out of it", {anonymous: "yes"}]
      - ["Of course. Keep a diary for 14 days.", "I will", {}]
    - - ["Is it a barking dog?", "no its drilling, every sunday from 7am", {sound: "drilling", how_often: "weekly", starts: "7am"}]
      - ["Where from?", "Flat 6", {source_addr: "Flat 6"}]
      - ["Have you raised it with them?", "twice. they know its me so you can use my name", {spoke_to_them: "yes", anonymous: "no"}]
      - ["Your address?", "Flat 4. sorry the noise is Flat 8 not 6", {my_addr: "Flat 4", source_addr: "Flat 8"}]
      - ["When does it stop?", "2pm ish", {stops: "2pm"}]
    - - ["There are three licensed premises on that street: The Crown, Club Nova and Bar Sol.", "It's the middle one.", {source_addr: "Club Nova"}]
      - ["What did you hear?", "An alarm. It was just the one night, but I'm 78 and was up until 5 with it.", {sound: "alarm", how_often: "once"}]
      - ["They were closed for a refit then.", "Perhaps it wasn't them. I don't want to accuse anyone, so take the name out.", {source_addr: CLEAR}]
      - ["Would you like to stay anonymous?", "I don't mind one way or the other.", {anonymous: "dontcare"}]
      - ["We'll look into it.", "Thank you.", {}]
- name: hearing_aid_supplies
  description: order batteries and parts from the audiology office
  slots:
    - {name: battery_size, description: "battery number"}
    - {name: packs, description: "how many packets", type: integer}
    - {name: ear, description: "side", choices: ["left", "right", "both"]}
    - {name: tubing, description: "send new tubes as well", type: boolean}
    - {name: by_post, description: "mail it instead of collecting", type: boolean}
    - {name: patient_ref, description: "number in the record book"}
  dialogues:
    - - ["", "I need some more batteries please", {}]
      - ["Size 13 has an orange tab, 312 a brown tab and 675 a blue tab.", "Mine are brown", {battery_size: "312"}]
      - ["How many packs, and for which ear?", "Four packs. I wear one in each", {packs: "Four", ear: "both"}]
      - ["Do you need tubing?", "It was changed a fortnight ago, so I'm all right", {tubing: "no"}]
      - ["Shall we post them?", "I'm in on Tuesday anyway, I'll get them from the desk", {by_post: "no"}]
      - ["They'll be waiting.", "Could you make it six?", {packs: "six"}]
    - - ["Reference, please.", "AUD-33017", {patient_ref: "AUD-33017"}]
      - ["Is it for the left aid?", "the other one", {ear: "right"}]
      - ["What do you need?", "new tubes and 2 packs of size 13, sent to the house", {tubing: "yes", packs: "2", battery_size: "13", by_post: "yes"}]
      - ["Your record shows a rechargeable aid.", "oh thats right dad got a new one. scrap the size and the packs", {battery_size: CLEAR, packs: CLEAR}]
      - ["Just tubes, then.", "yes thanks", {}]
    - - ["We can send up to 8 packs. Would you like 8?", "They'd go flat before I used them.", {}]
      - ["How many, then?", "Three, size 675.", {packs: "Three", battery_size: "675"}]
      - ["Post or collect?", "Whichever is less trouble for you.", {by_post: "dontcare"}]
      - ["Any tubes?", "None needed.", {tubing: "no"}]
      - ["Right you are.", "Are you open over Easter?", {}]
- name: library_interloan
  description: borrow a book from another university's library
  slots:
    - {name: title, description: "book wanted"}
    - {name: author, description: "writer"}
    - {name: any_edition, description: "other editions are acceptable", type: boolean}
    - {name: first_page, description: "scan starts at", type: integer}
    - {name: last_page, description: "scan ends at", type: integer}
    - {name: desk, description: "branch for pickup"}
    - {name: useless_after, description: "not needed beyond", type: date}
  dialogues:
    - - ["", "Could you get Seeing Like a State by James Scott? My tutor Dr Ellis recommended it", {title: "Seeing Like a State", author: "James Scott"}]
      - ["Will any edition do?", "It has to be the 1998 one", {any_edition: "no"}]
      - ["Pick up from Main Library, Law Library or Science Hub?", "Second", {desk: "Law Library"}]
      - ["Is there a cutoff?", "My essay's due 12 March so it's no use after 5 March", {useless_after: "5 March"}]
      - ["It should take a week.", "I've been given an extension, so 19 March", {useless_after: "19 March"}]
      - ["Updated.", "Thanks", {}]
    - - ["Do you want the whole book?", "just a scan, pages 112 to 140 of Soil Mechanics", {first_page: "112", last_page: "140", title: "Soil Mechanics"}]
      - ["Is that the one by Craig?", "no not craig", {}]
      - ["There's one by Lambe and one by Powrie.", "the latter", {author: "Powrie"}]
      - ["We can only copy 25 pages.", "ok start at 116 then", {first_page: "116"}]
      - ["Any deadline?", "none, whenever", {useless_after: "dontcare"}]
    - - ["", "I'm after Baldwin, the author. Giovanni's Room, any old copy.", {author: "Baldwin", title: "Giovanni's Room", any_edition: "yes"}]
      - ["Shall I send it to City Campus?", "That's fine.", {desk: "City Campus"}]
      - ["That desk closes for the summer on Friday.", "Then unset that, I'll see where I'm living first.", {desk: CLEAR}]
      - ["OK.", "Is there a charge?", {}]
- name: fuel_card_admin
  description: manage a company fuel card account
  services:
    - name: new_card
      description: issue a card
      slots:
        - {name: driver, description: "name on the new card"}
        - {name: vehicle_reg, description: "vehicle it is tied to"}
        - {name: weekly_limit, description: "spending cap", type: number}
        - {name: shop_goods, description: "may buy things other than fuel", type: boolean}
    - name: cancel_card
      description: stop a card
      slots:
        - {name: driver, description: "name on the card being stopped"}
        - {name: stop_date, description: "when it stops working", type: date}
        - {name: returned, description: "card has been handed in", type: boolean}
  dialogues:
    - - ["", "I need a card for Stacey Holt, she's replacing Ian Frost, so cancel his", {new_card.driver: "Stacey Holt", cancel_card.driver: "Ian Frost"}]
      - ["When should his stop, and has he handed it in?", "Today. He's walked off with it", {cancel_card.stop_date: "Today", cancel_card.returned: "no"}]
      - ["Same £400 limit for Stacey?", "No, she's only doing local runs. £250", {new_card.weekly_limit: "£250"}]
      - ["Can she use it in the shop?", "Diesel only", {new_card.shop_goods: "no"}]
      - ["Which vehicle?", "MX21 TFA", {new_card.vehicle_reg: "MX21 TFA"}]
      - ["Ordered.", "Ian's just dropped his card at reception after all", {cancel_card.returned: "yes"}]
    - - ["Who's the card for?", "Baljit Singh, any vehicle", {new_card.driver: "Baljit Singh", new_card.vehicle_reg: "dontcare"}]
      - ["Limits are $300, $600 or $1,200 a week.", "hes long haul so top one", {new_card.weekly_limit: "$1,200"}]
      - ["Fuel only?", "no let him get food and oil too", {new_card.shop_goods: "yes"}]
      - ["Do you want to cancel Ed Marsh's card? It hasn't been used for 90 days.", "no hes on medical leave, leave it", {}]
      - ["Understood.", "thats all thanks", {}]
    - - ["", "Stop Wendy Chu's card on 30 June.", {cancel_card.driver: "Wendy Chu", cancel_card.stop_date: "30 June"}]
      - ["Has she returned it?", "She's still using it until then.", {cancel_card.returned: "no"}]
      - ["Scheduled.", "Her contract may get extended, so pull that date for now.", {cancel_card.stop_date: CLEAR}]
      - ["Done. Anything else?", "A new card for Kofi Boateng, van KP70 ZRE, £300 a week.", {new_card.driver: "Kofi Boateng", new_card.vehicle_reg: "KP70 ZRE", new_card.weekly_limit: "£300"}]
      - ["It will arrive in 5 days.", "Great.", {}]
- name: personal_data_deletion
  description: ask an online service to erase an account
  slots:
    - {name: login_email, description: "account to erase", type: email}
    - {name: want_copy, description: "download the data first", type: boolean}
    - {name: leaving_reason, description: "why the customer is going"}
  dialogues:
    - - ["", "Delete my account please", {}]
      - ["Which email is it under?", "I'm writing from sam@new.example but the account is sam.k@old.example", {login_email: "sam.k@old.example"}]
      - ["Would you like a copy of your data first?", "There's nothing in there I want", {want_copy: "no"}]
      - ["May I ask why?", "Because of too many emails", {leaving_reason: "too many emails"}]
      - ["I could just switch the emails off.", "No, get rid of the whole thing", {}]
    - - ["Is it the account pia@studio.example?", "yes, and send me my files before you wipe it", {login_email: "pia@studio.example", want_copy: "yes"}]
      - ["Is it the price, missing features or privacy concerns?", "the last one", {leaving_reason: "privacy concerns"}]
      - ["The export takes 7 days, and deletion waits for it.", "too slow, skip the export", {want_copy: "no"}]
      - ["Understood.", "and dont store my reason either", {leaving_reason: CLEAR}]
    - - ["", "I have a duplicate account. Keep h.ali@mail.example and erase hali77@mail.example.", {leaving_reason: "duplicate account", login_email: "hali77@mail.example"}]
      - ["The one you're erasing has 212 saved projects and the other has none.", "Oh no, I've got them the wrong way round. Erase the other one.", {login_email: "h.ali@mail.example"}]
      - ["Do you want a download?", "Doesn't matter either way.", {want_copy: "dontcare"}]
      - ["It will be gone within 30 days.", "Thanks for catching that.", {}]
    - - ["", "please erase everything you hold on v.petrova@inbox.example", {login_email: "v.petrova@inbox.example"}]
      - ["", "I joined in 2018 and have not logged in for 3 years", {}]
      - ["", "I would like to keep my photos, so export them to me first", {want_copy: "yes"}]
      - ["", "for the reason you can write no longer needed", {leaving_reason: "no longer needed"}]
