# Model-written and model-labelled.
- name: firewall_rule_request
  description: open a network path between two systems
  slots:
    - {name: src_host, description: "system that starts the connection"}
    - {name: dst_host, description: "system that accepts it"}
    - {name: port, description: "port to open", type: integer}
    - {name: proto, description: "protocol", choices: ["TCP", "UDP"]}
    - {name: expires, description: "when the rule is removed", type: date}
    - {name: logging, description: "record matching traffic", type: boolean}
    - {name: change_ref, description: "approved change ticket"}
    - {name: apply_at, description: "time the change is made", type: time}
  dialogues:
    - - ["", "db-prod-2 needs to accept connections from app-07 on TCP 5432", {dst_host: "db-prod-2", src_host: "app-07", proto: "TCP", port: "5432"}]
      - ["Do you have a change ticket?", "CHG0048812 was rejected, the approved one is CHG0048890", {change_ref: "CHG0048890"}]
      - ["Should we log the traffic?", "It'd flood the disk, leave that off", {logging: "no"}]
      - ["Tonight's windows are 20:00, 22:00 and 23:30.", "Middle one", {apply_at: "22:00"}]
      - ["Scheduled.", "We're going through the pooler, so it's 6432", {port: "6432"}]
      - ["Amended.", "Thanks", {}]
    - - ["Which systems?", "from kiosk-3 to syslog-a", {src_host: "kiosk-3", dst_host: "syslog-a"}]
      - ["TCP 514?", "514 yes but udp", {port: "514", proto: "UDP"}]
      - ["I'd set it to expire on 30 June.", "the pilot runs longer than that", {}]
      - ["What date, then?", "31 december, and apply it whenever", {expires: "31 december", apply_at: "dontcare"}]
      - ["OK.", "boss says its permanent now so remove the expiry", {expires: CLEAR}]
    - - ["", "open 443 from build-01 to repo-mirror", {port: "443", src_host: "build-01", dst_host: "repo-mirror"}]
      - ["", "we already have 22 and 80 open, leave those alone", {}]
      - ["", "keep a record of every hit for the auditors", {logging: "yes"}]
      - ["", "source should be build-02", {src_host: "build-02"}]
      - ["", "can you do it at 6pm", {apply_at: "6pm"}]
- name: atm_cash_not_dispensed
  description: claim for a cash machine error
  slots:
    - {name: asked_for, description: "amount keyed in", type: number}
    - {name: got, description: "amount that came out", type: number}
    - {name: atm_place, description: "where the machine is"}
    - {name: txn_date, description: "day of the withdrawal", type: date}
    - {name: txn_time, description: "time of the withdrawal", type: time}
    - {name: card_kept, description: "machine retained the card", type: boolean}
    - {name: slip, description: "customer has a printed receipt", type: boolean}
  dialogues:
    - - ["", "The machine gave me £60 when I asked for £100", {got: "£60", asked_for: "£100"}]
      - ["Where and when?", "At Euston Station, last night about 9:20pm", {atm_place: "Euston Station", txn_date: "last night", txn_time: "9:20pm"}]
      - ["Did it keep your card?", "It's in my wallet", {card_kept: "no"}]
      - ["Do you have a receipt?", "It was out of paper", {slip: "no"}]
      - ["We'll credit the £40 while we check.", "Oh hang on, two notes were stuck together. I got £70", {got: "£70"}]
      - ["Thanks for your honesty.", "No worries", {}]
    - - ["I see withdrawals at MG Road on 3 May and at Indiranagar on 5 May. Which one failed?", "The second one sir", {atm_place: "Indiranagar", txn_date: "5 May"}]
      - ["What amount did you enter?", "10000. Card also is stuck inside the machine", {asked_for: "10000", card_kept: "yes"}]
      - ["Did any cash come out?", "Only 2000. I am having the slip", {got: "2000", slip: "yes"}]
      - ["It will be reversed in 5 working days.", "My balance is only 1400, please do it fast", {}]
      - ["I'll mark it urgent.", "Thank you", {}]
    - - ["Was it one of our branch machines?", "no it was in the 7-Eleven", {atm_place: "7-Eleven"}]
      - ["What time?", "maybe 2pm", {txn_time: "2pm"}]
      - ["We need the exact time to check the camera.", "then dont put a time, i really dont remember", {txn_time: CLEAR}]
      - ["And you requested $300?", "no $200, the $300 was a different day", {asked_for: "$200"}]
      - ["Thanks.", "found the receipt in my coat! says 4:47pm", {slip: "yes", txn_time: "4:47pm"}]
- name: jewellery_cover_addon
  description: list a valuable item on a contents policy
  slots:
    - {name: article, description: "thing to be insured"}
    - {name: worth, description: "replacement value", type: number}
    - {name: excess, description: "deductible", type: number}
    - {name: away_cover, description: "covered outside the home", type: boolean}
    - {name: in_safe, description: "locked up when not worn", type: boolean}
    - {name: valued_on, description: "date of the valuation", type: date}
  dialogues:
    - - ["", "I'd like to add a sapphire ring. We paid £1,800 but it's been valued at £3,200", {article: "sapphire ring", worth: "£3,200"}]
      - ["When was it valued?", "On 4 January", {valued_on: "4 January"}]
      - ["Do you need cover away from home?", "I wear it everywhere", {away_cover: "yes"}]
      - ["Is it kept in a safe otherwise?", "It goes in a dish by the bed", {in_safe: "no"}]
      - ["The excess can be £100, £250 or £500.", "The lowest", {excess: "£100"}]
      - ["That's £58 a year, or £41 with the highest excess.", "I'll stick with what I chose", {}]
    - - ["What's the item?", "my grans pearl necklace, it never leaves the house and lives in the safe", {article: "pearl necklace", away_cover: "no", in_safe: "yes"}]
      - ["Shall I put it down at £1,000?", "no its worth a lot more than that", {}]
      - ["How much?", "maybe £4,000", {worth: "£4,000"}]
      - ["Above £2,500 we need a written valuation.", "ok take the figure off until ive had it looked at", {worth: CLEAR}]
      - ["And the excess?", "whatever is normal, i dont mind", {excess: "dontcare"}]
    - - ["How can I help?", "Gold bangles, $500 deductible, $6,400 value.", {article: "Gold bangles", excess: "$500", worth: "$6,400"}]
      - ["For another $3 a month they'd be protected anywhere in the world, including on vacation and at weddings. Shall I include that?", "No, leave that out.", {away_cover: "no"}]
      - ["When was the appraisal?", "March 30.", {valued_on: "March 30"}]
      - ["All added.", "My cousin's getting married in Jaipur, so I'd better have the worldwide thing after all.", {away_cover: "yes"}]
      - ["Included.", "And raise the deductible to $750.", {excess: "$750"}]
- name: router_return
  description: send back rented broadband equipment
  slots:
    - {name: serial, description: "number on the router label"}
    - {name: method, description: "how it goes back", choices: ["post", "shop drop-off", "home collection"]}
    - {name: need_box, description: "send out packaging", type: boolean}
  dialogues:
    - - ["", "I've had a letter saying you'll charge £50 if I don't return the hub", {}]
      - ["You can post it, drop it at a shop or have it collected.", "Have someone come round for it", {method: "home collection"}]
      - ["Do you need a box?", "I kept the original", {need_box: "no"}]
      - ["What's the serial number?", "SN48A20917", {serial: "SN48A20917"}]
      - ["The first collection is in three weeks.", "I'll take it into your store myself then", {method: "shop drop-off"}]
    - - ["Is the serial QX7710032?", "no thats the tv box", {}]
      - ["What's on the router?", "RT5509184", {serial: "RT5509184"}]
      - ["How would you like to return it?", "ill mail it but ive got nothing to put it in", {method: "post", need_box: "yes"}]
      - ["A bag is on its way.", "thanks. last digit is 9, so RT5509189", {serial: "RT5509189"}]
      - ["Corrected.", "do you want the cables", {}]
    - - ["", "Returning router 22-81940, any method is OK.", {serial: "22-81940", method: "dontcare"}]
      - ["That's not one of ours.", "I must have read the wrong gadget. Delete that.", {serial: CLEAR}]
      - ["Shall I send packaging?", "I've a garage full of boxes, thanks.", {need_box: "no"}]
      - ["Let me know the serial when you find it.", "Here it is: HB-300-7742.", {serial: "HB-300-7742"}]
- name: ev_tariff_switch
  description: move to an electric car energy plan
  slots:
    - {name: car, description: "vehicle"}
    - {name: charger, description: "make of home charge point"}
    - {name: tariff, description: "plan chosen"}
    - {name: cheap_from, description: "low rate starts", type: time}
    - {name: cheap_to, description: "low rate ends", type: time}
    - {name: smart_control, description: "supplier may schedule charging", type: boolean}
    - {name: annual_miles, description: "distance driven a year", type: integer}
    - {name: switch_on, description: "date the plan starts", type: date}
  dialogues:
    - - ["", "Just swapped my diesel Golf for a Kia Niro and had a Zappi put in", {car: "Kia Niro", charger: "Zappi"}]
      - ["We have Drive Fixed, which locks the price for a year, and Drive Flex, which has no exit fee.", "The one I can leave for free", {tariff: "Drive Flex"}]
      - ["Cheap hours can be 11pm to 4am or 1am to 6am.", "The later window", {cheap_from: "1am", cheap_to: "6am"}]
      - ["May we control when the car charges?", "I want to be in charge of that myself", {smart_control: "no"}]
      - ["Annual mileage?", "About 9000, and start it on 1 March", {annual_miles: "9000", switch_on: "1 March"}]
      - ["All set.", "Great, thanks", {}]
    - - ["What do you drive?", "tesla model 3, 60 miles a day so roughly 15000 a year", {car: "tesla model 3", annual_miles: "15000"}]
      - ["I'd suggest Night Owl.", "read bad reviews of that one, no", {}]
      - ["There's also Smart Miles, where we pick the charging times for you.", "yeah thats fine, you pick", {tariff: "Smart Miles", smart_control: "yes"}]
      - ["When should it start?", "no preference", {switch_on: "dontcare"}]
      - ["Which charger do you have?", "ohme", {charger: "ohme"}]
    - - ["", "I need the low rate to finish at 7am and begin at midnight, from next Monday.", {cheap_to: "7am", cheap_from: "midnight", switch_on: "next Monday"}]
      - ["The longest window is six hours.", "Start it at 1am, then.", {cheap_from: "1am"}]
      - ["And the car?", "An MG4.", {car: "MG4"}]
      - ["Thank you.", "The dealer has just delayed delivery, so cancel the start date for now.", {switch_on: CLEAR}]
      - ["Done.", "I'll be in touch.", {}]
- name: headphone_rma
  description: send faulty electronics back to the maker
  slots:
    - {name: modelName, description: "product"}
    - {name: faultDesc, description: "symptom"}
    - {name: boughtFrom, description: "retailer"}
    - {name: boughtOn, description: "purchase date", type: date}
    - {name: gotWet, description: "has been exposed to liquid", type: boolean}
    - {name: resetTried, description: "factory reset attempted", type: boolean}
    - {name: refurbOk, description: "accepts a reconditioned unit", type: boolean}
    - {name: returnAddr, description: "where the replacement goes"}
  dialogues:
    - - ["", "My Pulse 700 headphones have started crackling. Got them at Best Buy on Nov 24", {modelName: "Pulse 700", faultDesc: "crackling", boughtFrom: "Best Buy", boughtOn: "Nov 24"}]
      - ["Have you tried a reset, and have they been wet?", "Reset them three times. Never been near water", {resetTried: "yes", gotWet: "no"}]
      - ["I can ship a refurbished pair today.", "I don't want something that's been on someone else's head", {refurbOk: "no"}]
      - ["New ones take 2 weeks. Where should they go?", "1450 Alder Street, Eugene", {returnAddr: "1450 Alder Street, Eugene"}]
      - ["Thanks.", "Found the receipt and it was Target, same date", {boughtFrom: "Target"}]
      - ["Updated.", "Cool", {}]
    - - ["Are they the Buds Mini, Buds Plus or Buds Sport?", "the last ones", {modelName: "Buds Sport"}]
      - ["What's wrong?", "they wont charge since going through the washing machine", {faultDesc: "wont charge", gotWet: "yes"}]
      - ["Have you done a factory reset?", "didnt know you could", {resetTried: "no"}]
      - ["Hold both for 15 seconds.", "done it, still dead", {resetTried: "yes"}]
      - ["Would you take new or reconditioned?", "dont care as long as they work", {refurbOk: "dontcare"}]
    - - ["Should the replacement go to 3 Rue Verte, as on your account?", "Yes please.", {returnAddr: "3 Rue Verte"}]
      - ["Did you buy from our own shop?", "No, from Fnac. It was a birthday gift on 9 June, bought on 2 June.", {boughtFrom: "Fnac", boughtOn: "2 June"}]
      - ["What's the fault?", "A snapped headband. A reconditioned one is fine.", {faultDesc: "snapped headband", refurbOk: "yes"}]
      - ["It ships in about 10 days.", "I will be travelling by then. Remove that address and I'll give you another later.", {returnAddr: CLEAR}]
- name: resignation_notice
  description: give notice and arrange leaving formalities
  slots:
    - {name: final_day, description: "last working day", type: date}
    - {name: leaving_for, description: "main reason"}
    - {name: unused_leave, description: "holiday days outstanding", type: number}
    - {name: leave_handling, description: "what happens to those days", choices: ["take them", "pay out"]}
    - {name: exit_interview, description: "will attend a leaving interview", type: boolean}
    - {name: interviewer, description: "who holds it"}
    - {name: fwd_email, description: "address for final documents", type: email}
  dialogues:
    - - ["", "I handed my notice in on 1 May and my last day is 31 May", {final_day: "31 May"}]
      - ["May I record a reason?", "Put career change", {leaving_for: "career change"}]
      - ["Our system shows 6.5 days of holiday left. Is that right?", "That's right. I'd like the cash for them", {unused_leave: "6.5", leave_handling: "pay out"}]
      - ["Would you do an exit interview with your manager, Colin?", "Happy to do one, but not with Colin", {exit_interview: "yes"}]
      - ["Bev from HR, or Anil, the director?", "The HR person", {interviewer: "Bev"}]
      - ["Booked.", "We've agreed I can go a week early, 24 May", {final_day: "24 May"}]
    - - ["Your notice would end on Aug 30. Shall I enter that?", "no my manager approved Aug 16", {final_day: "Aug 16"}]
      - ["You have 3 vacation days.", "should be 5, two got cancelled. i want to use them before i go", {unused_leave: "5", leave_handling: "take them"}]
      - ["Exit interview?", "id rather just leave quietly", {exit_interview: "no"}]
      - ["Where do we send your tax forms?", "kdiaz91@mail.example", {fwd_email: "kdiaz91@mail.example"}]
      - ["Got it.", "when does my health insurance stop", {}]
    - - ["Why are you leaving?", "Honestly, because of burnout.", {leaving_for: "burnout"}]
      - ["That would be visible to your department head.", "Then I'd like it removed, please.", {leaving_for: CLEAR}]
      - ["Removed. Would you talk to someone before you go?", "Yes, and I don't mind who.", {exit_interview: "yes", interviewer: "dontcare"}]
      - ["Take your remaining holiday, or be paid for it?", "Whichever is easier for payroll.", {leave_handling: "dontcare"}]
      - ["And your last day?", "28 March.", {final_day: "28 March"}]
- name: visa_biometrics_appointment
  description: book fingerprints for a visa application
  slots:
    - {name: app_ref, description: "application reference"}
    - {name: centre, description: "city of the appointment"}
    - {name: appt_date, description: "day", type: date}
    - {name: appt_time, description: "time", type: time}
    - {name: adult_applicants, description: "applicants 18 and over", type: integer}
    - {name: child_applicants, description: "applicants under 18", type: integer}
    - {name: lounge, description: "pay for the premium lounge", type: boolean}
    - {name: courier_back, description: "documents returned by courier", type: boolean}
    - {name: visa_class, description: "purpose", choices: ["visitor", "work", "study", "family"]}
  dialogues:
    - - ["", "Reference GWF071229845. I have admission for a master's degree", {app_ref: "GWF071229845", visa_class: "study"}]
      - ["Lagos has a slot on 6 August and Abuja has one on 29 July.", "Whichever comes first", {centre: "Abuja", appt_date: "29 July"}]
      - ["Times are 8:15, 10:45 and 13:30.", "I'm flying in that morning, so the last", {appt_time: "13:30"}]
      - ["Our premium lounge offers a private waiting area, refreshments and a dedicated officer who will check your papers. Would you like to add it?", "I'll manage without", {lounge: "no"}]
      - ["Courier return?", "Yes, I can't fly back just to collect", {courier_back: "yes"}]
      - ["Confirmed.", "What should I bring?", {}]
    - - ["How many are applying?", "one child and three adults, we go for two weeks holiday", {child_applicants: "one", adult_applicants: "three", visa_class: "visitor"}]
      - ["The next opening is in Ankara.", "ankara is too far for us", {}]
      - ["Istanbul has 12 September.", "good, take it. any hour", {centre: "Istanbul", appt_date: "12 September", appt_time: "dontcare"}]
      - ["Courier return is 20 euros each.", "we will come and collect ourselves", {courier_back: "no"}]
      - ["Anything else?", "grandmother decided not to come, so two adults", {adult_applicants: "two"}]
    - - ["", "I've a job offer and need biometrics in Manila on Tuesday at 9am, with the lounge.", {visa_class: "work", centre: "Manila", appt_date: "Tuesday", appt_time: "9am", lounge: "yes"}]
      - ["The lounge is 4,500 pesos.", "That much? Never mind the lounge.", {lounge: "no"}]
      - ["You must bring your sponsor's certificate.", "It hasn't come yet. Please release the date and time.", {appt_date: CLEAR, appt_time: CLEAR}]
      - ["Released. Your reference, for next time?", "MNL-55-20931", {app_ref: "MNL-55-20931"}]
- name: after_school_care
  description: book a child into the school's late club
  slots:
    - {name: childName, description: "child attending"}
    - {name: startOn, description: "first session", type: date}
    - {name: daysPerWeek, description: "sessions each week", type: integer}
    - {name: pickupAt, description: "collection time", type: time}
    - {name: pickupBy, description: "adult who collects"}
    - {name: tea, description: "hot meal included", type: boolean}
    - {name: photos, description: "may be photographed", type: boolean}
  dialogues:
    - - ["", "I'm back at work 4 days a week so I need Freya in club for 3 of them, from 8 January", {childName: "Freya", daysPerWeek: "3", startOn: "8 January"}]
      - ["Pickup is at 4:30, 5:15 or 6.", "The middle one. Her grandad Ron will get her", {pickupAt: "5:15", pickupBy: "Ron"}]
      - ["Would she like a hot tea for £2?", "We eat together at home", {tea: "no"}]
      - ["Can she be in photos for the newsletter?", "I'd prefer she wasn't", {photos: "no"}]
      - ["All booked.", "Dad says he can't get there that early. Latest pickup please", {pickupAt: "6"}]
      - ["Changed.", "Thank you", {}]
    - - ["Who is it for?", "Mateo. his aunt Lupe picks up at 5:30", {childName: "Mateo", pickupBy: "Lupe", pickupAt: "5:30"}]
      - ["Five days is the best value.", "we only need two", {daysPerWeek: "two"}]
      - ["Meal and photos?", "yes feed him hes always starving, photos i dont mind either way", {tea: "yes", photos: "dontcare"}]
      - ["Start Monday?", "ok", {startOn: "Monday"}]
      - ["Great.", "lupe just got a new job so take her off, not sure who yet", {pickupBy: CLEAR}]
    - - ["Is this for Arjun?", "No, Arjun has cricket. It's for Diya.", {childName: "Diya"}]
      - ["There's a place from 3 June.", "Is there nothing sooner?", {}]
      - ["A cancellation has just come in for 20 May.", "We'll have that. Pictures are fine, by the way.", {startOn: "20 May", photos: "yes"}]
      - ["Who will collect?", "I will, Neha Kapoor.", {pickupBy: "Neha Kapoor"}]
      - ["Thank you.", "Do you take childcare vouchers?", {}]
- name: sales_demo_request
  description: ask for a demonstration of helpdesk software
  slots:
    - {name: org, description: "prospect's company"}
    - {name: work_email, description: "contact", type: email}
    - {name: agents, description: "people who would log in", type: integer}
    - {name: current_tool, description: "product used today"}
    - {name: budget_min, description: "low end of the budget", type: number}
    - {name: budget_max, description: "high end of the budget", type: number}
    - {name: demo_day, description: "date of the demo", type: date}
    - {name: decision_maker, description: "contact can sign the purchase", type: boolean}
    - {name: newsletter, description: "join the mailing list", type: boolean}
  dialogues:
    - - ["Hi! Want to see the product?", "Yes. I'm with Tidewater Freight, 300 staff, 18 on support. We're on Zendesk", {org: "Tidewater Freight", agents: "18", current_tool: "Zendesk"}]
      - ["What's your budget?", "No more than $20,000 a year, and we expect to spend at least $12,000", {budget_max: "$20,000", budget_min: "$12,000"}]
      - ["Will you be signing it off?", "That's my CFO's call", {decision_maker: "no"}]
      - ["I have Tuesday or Thursday.", "Former. Invite a.cho@tidewater.example", {demo_day: "Tuesday", work_email: "a.cho@tidewater.example"}]
      - ["Shall I add you to our newsletter?", "I get enough email", {newsletter: "no"}]
      - ["See you Tuesday.", "See you then", {}]
    - - ["", "demo pls, i own Petal & Post so i hold the purse strings", {org: "Petal & Post", decision_maker: "yes"}]
      - ["How many users?", "4, no 5 with the saturday girl", {agents: "5"}]
      - ["Can you do tomorrow?", "not tomorrow its valentines, we'll be slammed", {}]
      - ["When's better?", "any other day. we can go up to £100", {demo_day: "dontcare", budget_max: "£100"}]
      - ["Great.", "make the top end £150", {budget_max: "£150"}]
    - - ["What do you use at the moment?", "We trialled Intercom but we're actually running Freshdesk.", {current_tool: "Freshdesk"}]
      - ["Budget range?", "€5,000 to €8,000.", {budget_min: "€5,000", budget_max: "€8,000"}]
      - ["Thanks, I'll pass that to the rep.", "On reflection I'd rather not share a budget. Please delete both numbers.", {budget_min: CLEAR, budget_max: CLEAR}]
      - ["Deleted. Your email?", "lars@nordvik.example, and yes to any product news.", {work_email: "lars@nordvik.example", newsletter: "yes"}]
- name: short_delivery_credit
  description: claim a credit note from a wholesaler
  slots:
    - {name: dn, description: "delivery note number"}
    - {name: product, description: "line affected"}
    - {name: cases_missing, description: "cases that never arrived", type: integer}
    - {name: cases_damaged, description: "cases that arrived unusable", type: integer}
    - {name: noted_on_pod, description: "problem was written on the driver's sheet", type: boolean}
    - {name: outcome, description: "how to settle", choices: ["credit note", "resend"]}
  dialogues:
    - - ["", "Of the 20 cases of tonic water, 2 were smashed and 5 weren't on the van", {product: "tonic water", cases_damaged: "2", cases_missing: "5"}]
      - ["Did you mark it when you signed?", "The driver had gone before we counted", {noted_on_pod: "no"}]
      - ["Delivery note?", "DN-804417", {dn: "DN-804417"}]
      - ["I can raise a credit note.", "That's no use, I've a wedding on Saturday. I need the stock", {outcome: "resend"}]
      - ["It'll come Friday.", "One more's leaking, so 3 broken", {cases_damaged: "3"}]
      - ["Added.", "Cheers", {}]
    - - ["You had 66120 on Monday and 66198 on Wednesday. Which delivery?", "the more recent", {dn: "66198"}]
      - ["Was it the flour?", "flour was fine, its the olive oil. four short, i wrote it on his sheet", {product: "olive oil", cases_missing: "four", noted_on_pod: "yes"}]
      - ["Shall I resend them?", "no just knock it off the bill", {outcome: "credit note"}]
      - ["Will do.", "wait chef found them in the dry store so none missing, take that off. but one is crushed", {cases_missing: CLEAR, cases_damaged: "one"}]
    - - ["How can I help?", "Six cases of chopped tomatoes came in badly dented.", {cases_damaged: "Six", product: "chopped tomatoes"}]
      - ["Was it noted at the door?", "I'd have to ask the morning staff.", {}]
      - ["Credit or resend?", "Either suits.", {outcome: "dontcare"}]
      - ["I'll need the note number.", "It's 7741-C, and I can see they signed it as all OK.", {dn: "7741-C", noted_on_pod: "no"}]
      - ["Please send a photo.", "Will do shortly.", {}]
