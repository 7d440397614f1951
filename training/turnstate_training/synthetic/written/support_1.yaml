# Model-written and model-labelled.
- name: wrong_item_return
  description: send back something bought online
  slots:
    - {name: order_no, description: "reference on the confirmation email"}
    - {name: item, description: "product going back"}
    - {name: why, description: "reason for return", choices: ["too small", "too big", "damaged", "changed mind", "wrong item"]}
    - {name: remedy, description: "what the shopper wants", choices: ["refund", "exchange", "store credit"]}
    - {name: tags_on, description: "labels still attached", type: boolean}
    - {name: pickup_day, description: "when the courier calls", type: date}
  dialogues:
    - - ["", "the linen trousers I got won't even do up, I just want my money back", {item: "linen trousers", why: "too small", remedy: "refund"}]
      - ["Sorry about that. Order number?", "WB-770412", {order_no: "WB-770412"}]
      - ["Are the tags attached?", "I snipped them off, stupidly", {tags_on: "no"}]
      - ["Without tags we can only give store credit. Is that OK?", "suppose it'll have to be", {remedy: "store credit"}]
      - ["A courier can come Monday, Wednesday or Saturday.", "last one", {pickup_day: "Saturday"}]
    - - ["Returns desk, how can I help?", "Order 5591038 arrived on the 3rd and the table lamp was in about nine pieces.", {order_no: "5591038", item: "table lamp", why: "damaged"}]
      - ["Oh dear. Would you like a refund?", "No, please send me another in its place.", {remedy: "exchange"}]
      - ["We could collect tomorrow.", "I shall be away tomorrow. 12 March would suit.", {pickup_day: "12 March"}]
      - ["Done.", "Must I use the original box?", {}]
      - ["Any box is fine.", "Do remove that collection date, please. My trip may be extended.", {pickup_day: CLEAR}]
    - - ["What are you returning?", "hoodie. im literally drowning in it lol", {item: "hoodie", why: "too big"}]
      - ["Refund, exchange or credit?", "whichever idc", {remedy: "dontcare"}]
      - ["Order number, and is it still tagged?", "A88213 n yep", {order_no: "A88213", tags_on: "yes"}]
      - ["I can't find A88213.", "oops ends 31, A88231", {order_no: "A88231"}]
      - ["Got it. Courier on Friday?", "ya works", {pickup_day: "Friday"}]
- name: missing_parcel
  description: trace a delivery that never turned up
  slots:
    - {name: trackingId, description: "barcode number"}
    - {name: sender, description: "who posted it"}
    - {name: recipient, description: "who it is addressed to"}
    - {name: postedOn, description: "dispatch date", type: date}
    - {name: dueOn, description: "promised arrival", type: date}
    - {name: worth, description: "value of contents", type: number}
    - {name: askedNeighbours, description: "has checked next door", type: boolean}
  dialogues:
    - - ["", "My aunt Folasade Ojo sent me a box on 2 June and it should have been here by 6 June.", {sender: "Folasade Ojo", postedOn: "2 June", dueOn: "6 June"}]
      - ["What name is on the label?", "Tunde Ojo", {recipient: "Tunde Ojo"}]
      - ["Could a neighbour have it?", "I've knocked on every door in the street.", {askedNeighbours: "yes"}]
      - ["And the value?", "She paid £9 postage, and the fabric inside is about £120.", {worth: "£120"}]
      - ["Tracking number?", "I'll have to ring her for that.", {}]
    - - ["Tracking number please.", "JD0041177293", {trackingId: "JD0041177293"}]
      - ["Who are the two parties?", "to Mei Tanaka, from Oskar Lind", {recipient: "Mei Tanaka", sender: "Oskar Lind"}]
      - ["That isn't what I have here.", "ah sorry I flipped them", {recipient: "Oskar Lind", sender: "Mei Tanaka"}]
      - ["Our estimate was last Thursday. Is that the date you were given?", "that's it yes", {dueOn: "last Thursday"}]
      - ["Have you tried next door?", "not yet. it's $65 worth of tea btw", {askedNeighbours: "no", worth: "$65"}]
    - - ["", "parcel from Kestrel Books is not come, it must arrive yesterday", {sender: "Kestrel Books", dueOn: "yesterday"}]
      - ["", "number is RX449021GB and my name Dragana Ilić is on it", {trackingId: "RX449021GB", recipient: "Dragana Ilić"}]
      - ["", "cost was 48 euro, no wait, 84 euro", {worth: "84"}]
      - ["", "this is third time this year, I am very tired of it", {}]
      - ["", "they shipped it 17 October, and people next door say they have nothing", {postedOn: "17 October", askedNeighbours: "yes"}]
- name: engraved_ring
  description: commission a ring from a jeweller
  slots:
    - {name: metal, description: "band material", choices: ["yellow gold", "rose gold", "silver", "platinum"]}
    - {name: stone, description: "gem"}
    - {name: ring_size, description: "finger measurement"}
    - {name: inscription, description: "words cut inside the band"}
    - {name: max_spend, description: "upper price limit", type: number}
    - {name: needed_by, description: "deadline", type: date}
    - {name: gift_box, description: "presentation case", type: boolean}
  dialogues:
    - - ["Welcome to the workshop.", "I'm after a sapphire ring in that pinkish gold, no more than £1,800", {stone: "sapphire", metal: "rose gold", max_spend: "£1,800"}]
      - ["Size?", "her sister's an L but she's an N", {ring_size: "N"}]
      - ["Any engraving?", "put Always and after", {inscription: "Always and after"}]
      - ["When do you need it?", "We fly on 20 July so 15 July at the latest", {needed_by: "15 July"}]
      - ["Lovely.", "actually leave the inside blank, she can choose the words herself", {inscription: CLEAR}]
    - - ["Silver starts at $140, platinum at $900.", "The cheaper one, size 9.5.", {metal: "silver", ring_size: "9.5"}]
      - ["Stone?", "Is onyx hard to look after?", {}]
      - ["Not at all. Shall I use it?", "Sure.", {stone: "onyx"}]
      - ["Presentation box?", "It's for me, I'll wear it out of the store.", {gift_box: "no"}]
      - ["Any deadline?", "Whenever it's ready. Just stay under $300.", {needed_by: "dontcare", max_spend: "$300"}]
    - - ["", "Kindly make one ring with engraving Anika & Rohan, required by 4th February", {inscription: "Anika & Rohan", needed_by: "4th February"}]
      - ["Which metal?", "Not silver, that much I know.", {}]
      - ["Yellow gold with a ruby is popular.", "Gold is fine but with emerald instead.", {metal: "yellow gold", stone: "emerald"}]
      - ["Budget and size?", "60000 rupees, 14", {max_spend: "60000", ring_size: "14"}]
      - ["Noted.", "Make the budget 75000 and pack it in a nice case.", {max_spend: "75000", gift_box: "yes"}]
- name: card_dispute
  description: challenge a card payment
  slots:
    - {name: last4, description: "final digits of the card"}
    - {name: merchant, description: "business shown on the statement"}
    - {name: charged, description: "amount taken", type: number}
    - {name: expected, description: "amount that was agreed", type: number}
    - {name: txn_dt, description: "day of the payment", type: date}
    - {name: ground, description: "kind of problem", choices: ["unrecognised", "duplicate", "overcharged", "goods not received"]}
    - {name: freeze, description: "lock the card", type: boolean}
  dialogues:
    - - ["", "Luigi's Grill took $240 when the check was $24", {merchant: "Luigi's Grill", charged: "$240", expected: "$24", ground: "overcharged"}]
      - ["When was this?", "Saturday", {txn_dt: "Saturday"}]
      - ["Was it the card ending 4410 or 9082?", "the latter", {last4: "9082"}]
      - ["Want me to lock it?", "Please don't, I need it for groceries", {freeze: "no"}]
      - ["So $240 instead of $24, on Saturday.", "Correct", {}]
    - - ["How can I help?", "there's a payment to ZYNQ DIGITAL, never heard of them, block my card now", {merchant: "ZYNQ DIGITAL", ground: "unrecognised", freeze: "yes"}]
      - ["I see £79.99 on 8 Jan. That one?", "yes that", {charged: "£79.99", txn_dt: "8 Jan"}]
      - ["Last four digits?", "3306", {last4: "3306"}]
      - ["They also trade as a games shop.", "oh god it's my son's controller. I did order it, it just never came", {ground: "goods not received"}]
      - ["Keep the block?", "lift it", {freeze: "no"}]
    - - ["What went wrong?", "Same fuel purchase has come out twice, mate.", {ground: "duplicate"}]
      - ["How much?", "It was at Ampol Dubbo, hang on, loading the app", {merchant: "Ampol Dubbo"}]
      - ["Take your time.", "88.40, on the 19th, card ending 1275", {charged: "88.40", txn_dt: "the 19th", last4: "1275"}]
      - ["Thanks.", "Would freezing it stop my direct debits?", {}]
      - ["No, they carry on.", "Good to know. And I misread, it was the 18th.", {txn_dt: "the 18th"}]
- name: car_cover_quote
  description: price a motor policy
  slots:
    - {name: vehicle, description: "make and model"}
    - {name: driverAge, description: "age of the main driver", type: integer}
    - {name: ncb, description: "claim-free years", type: integer}
    - {name: level, description: "extent of protection", choices: ["third party", "fire and theft", "comprehensive"]}
    - {name: overnight, description: "where it is kept", choices: ["garage", "driveway", "street"]}
    - {name: startDate, description: "policy begins", type: date}
    - {name: businessUse, description: "driven for work", type: boolean}
  dialogues:
    - - ["", "I'm 43, 11 years without a claim, and I drive a Skoda Octavia", {driverAge: "43", ncb: "11", vehicle: "Skoda Octavia"}]
      - ["What level of cover?", "the works, everything", {level: "comprehensive"}]
      - ["Where is it at night?", "at the kerb, the garage is full of bikes", {overnight: "street"}]
      - ["Any work use?", "I visit clients in it most days", {businessUse: "yes"}]
      - ["Start date?", "old one ends 31 August so 1 September", {startDate: "1 September"}]
    - - ["Which car?", "corsa, just the legal minimum pls", {vehicle: "corsa", level: "third party"}]
      - ["Age?", "19", {driverAge: "19"}]
      - ["No-claims years?", "0 only just passed", {ncb: "0"}]
      - ["That's £2,100. Fire and theft is actually less, at £1,950.", "weird ok switch me", {level: "fire and theft"}]
      - ["Starting today?", "nah monday. its only for seeing mates n shopping", {startDate: "monday", businessUse: "no"}]
    - - ["Tell me about the vehicle.", "We traded in the Camry last month after 14 years, broke my husband's heart, and now it's a Subaru Outback which lives indoors behind the roller door like a princess.", {vehicle: "Subaru Outback", overnight: "garage"}]
      - ["Claim-free years and your age?", "Six and sixty-two.", {ncb: "Six", driverAge: "sixty-two"}]
      - ["When should it begin?", "April 10", {startDate: "April 10"}]
      - ["Cover level?", "I have no preference, quote whatever.", {level: "dontcare"}]
      - ["Anything else?", "Scratch the start date until I've talked to my current insurer.", {startDate: CLEAR}]
- name: broadband_fault
  description: report home internet trouble
  slots:
    - {name: acct, description: "customer number"}
    - {name: symptom, description: "what the line is doing", choices: ["no connection", "slow", "intermittent"]}
    - {name: since, description: "first day of trouble", type: date}
    - {name: rebooted, description: "router has been restarted", type: boolean}
    - {name: visit_day, description: "engineer appointment", type: date}
    - {name: visit_time, description: "arrival", type: time}
    - {name: mobile, description: "number the engineer rings", type: phone}
  dialogues:
    - - ["", "wifi's been cutting in and out since Sunday and yes I've turned it off and on", {symptom: "intermittent", since: "Sunday", rebooted: "yes"}]
      - ["Account number?", "60417733", {acct: "60417733"}]
      - ["I have Wednesday at 8am or Thursday at 1pm.", "the afternoon one", {visit_day: "Thursday", visit_time: "1pm"}]
      - ["Contact number?", "07700 900318", {mobile: "07700 900318"}]
      - ["Booked.", "and now it's died completely, brilliant", {symptom: "no connection"}]
    - - ["What's the trouble?", "I pay for 500 meg and pages take a full minute to load.", {symptom: "slow"}]
      - ["Have you restarted the router?", "I can't reach it, so no.", {rebooted: "no"}]
      - ["When did it begin?", "Around May 2. Could somebody come on May 9?", {since: "May 2", visit_day: "May 9"}]
      - ["What time?", "I'm retired, any hour will do.", {visit_time: "dontcare"}]
      - ["We'll phone ahead.", "Use 415-555-0172 then.", {mobile: "415-555-0172"}]
    - - ["", "uh account is BX-20981 and there's nothing at all just a red light", {acct: "BX-20981", symptom: "no connection"}]
      - ["Engineer tomorrow at 9:30?", "tomorrow yeah but more like 4:30", {visit_day: "tomorrow", visit_time: "4:30"}]
      - ["OK. Please power-cycle it meanwhile.", "right i've just done that no difference", {rebooted: "yes"}]
      - ["Thanks for trying.", "do i get compensation for this", {}]
      - ["After two days, yes.", "hm drop the time for now i need to see my rota", {visit_time: CLEAR}]
- name: locked_account_ticket
  description: staff member cannot sign in
  slots:
    - {name: uid, description: "login name"}
    - {name: system, description: "application they cannot get into"}
    - {name: priority, description: "how pressing", choices: ["low", "normal", "critical"]}
    - {name: has_mfa_device, description: "still holds the phone with the authenticator", type: boolean}
    - {name: approver, description: "line manager who vouches for them"}
    - {name: alt_mail, description: "where the reset link goes", type: email}
  dialogues:
    - - ["Service desk.", "Locked out of Workday and if I'm not in within the hour 300 people don't get paid.", {system: "Workday", priority: "critical"}]
      - ["Username?", "pnair2", {uid: "pnair2"}]
      - ["Do you have your authenticator?", "In my hand.", {has_mfa_device: "yes"}]
      - ["Your manager is listed as Colin Frey.", "Colin left. It's Agnès Morel now.", {approver: "Agnès Morel"}]
      - ["Where shall I send the link?", "priya.n@postbox.example", {alt_mail: "priya.n@postbox.example"}]
    - - ["", "dropped my phone in a lake so cant do the codes for Jira", {has_mfa_device: "no", system: "Jira"}]
      - ["", "no rush at all, im on leave till the 20th", {priority: "low"}]
      - ["", "user is d.okafor, boss is Hannah Weiss", {uid: "d.okafor", approver: "Hannah Weiss"}]
      - ["", "send it to dayo@okafor.example", {alt_mail: "dayo@okafor.example"}]
      - ["", "wait remove that address, that needs the phone too", {alt_mail: CLEAR}]
    - - ["Is it Outlook or the VPN?", "Neither, Salesforce.", {system: "Salesforce"}]
      - ["Standard priority all right?", "That's fine.", {priority: "normal"}]
      - ["Either Raj Menon or Beth Cole can approve.", "Whoever's free.", {approver: "dontcare"}]
      - ["Your login?", "It used to be ksmith but since the wedding it's kalvarez.", {uid: "kalvarez"}]
      - ["Ticket 48812 is open.", "48812, thanks a lot.", {}]
- name: saas_plan_change
  description: alter a team software subscription
  slots:
    - {name: workspace, description: "name of the team's account"}
    - {name: tier, description: "plan wanted", choices: ["Starter", "Team", "Enterprise"]}
    - {name: editors, description: "paid seats", type: integer}
    - {name: viewers, description: "read-only seats", type: integer}
    - {name: cycle, description: "billing rhythm", choices: ["monthly", "annual"]}
    - {name: effective, description: "when the change applies", type: date}
    - {name: sso, description: "single sign-on add-on", type: boolean}
  dialogues:
    - - ["", "We need 25 people able to edit and 60 who just look, on northwind-design.", {editors: "25", viewers: "60", workspace: "northwind-design"}]
      - ["Starter is $6, Team $14, Enterprise $30.", "Mid-range.", {tier: "Team"}]
      - ["Billing?", "Finance prefers one invoice a year.", {cycle: "annual"}]
      - ["Add SSO?", "Yes, everyone has to log in through Okta. Bump editors to 28 too.", {sso: "yes", editors: "28"}]
      - ["From January 1?", "Perfect.", {effective: "January 1"}]
    - - ["What would you like to change?", "move us to your most basic plan, money's tight", {tier: "Starter"}]
      - ["How many editors?", "we had 12, now its just me", {editors: "just me"}]
      - ["Annual saves 20%.", "cant commit that long, ill pay as each month comes", {cycle: "monthly"}]
      - ["Workspace name?", "Pixel Barn", {workspace: "Pixel Barn"}]
      - ["When?", "today. and ditch single sign on", {effective: "today", sso: "no"}]
    - - ["", "What would Enterprise cost if we had 200 seats?", {}]
      - ["About $5,400 a month.", "OK, take it, but with 150 editors.", {tier: "Enterprise", editors: "150"}]
      - ["And viewers?", "40", {viewers: "40"}]
      - ["150 editors, 40 viewers.", "Sorry, other way round.", {editors: "40", viewers: "150"}]
      - ["Monthly or annual?", "Makes no odds to us. Start 3 March.", {cycle: "dontcare", effective: "3 March"}]
- name: office_paper_po
  description: raise a purchase order for printer paper
  slots:
    - {name: supplier, description: "vendor"}
    - {name: boxes, description: "quantity", type: integer}
    - {name: sheet, description: "paper format", choices: ["A3", "A4", "Letter"]}
    - {name: recycled, description: "made from reclaimed fibre", type: boolean}
    - {name: cost_ctr, description: "budget code to charge"}
    - {name: ship_to, description: "delivery address"}
  dialogues:
    - - ["", "Twenty boxes of A4 from Lyreco please, on FIN-204.", {boxes: "Twenty", sheet: "A4", supplier: "Lyreco", cost_ctr: "FIN-204"}]
      - ["Recycled?", "Our green policy requires it.", {recycled: "yes"}]
      - ["Deliver where?", "Unit 4, Canal Wharf, Leeds LS11 5PS", {ship_to: "Unit 4, Canal Wharf, Leeds LS11 5PS"}]
      - ["At 24 boxes delivery is free.", "Go up to that then.", {boxes: "24"}]
      - ["Raised.", "Cheers, you're a star.", {}]
    - - ["Which vendor?", "anyone who has stock", {supplier: "dontcare"}]
      - ["Size?", "regular US 8.5 by 11, 6 cases", {sheet: "Letter", boxes: "6"}]
      - ["Recycled is on sale.", "pass, it jams our copier", {recycled: "no"}]
      - ["Budget code?", "7710", {cost_ctr: "7710"}]
      - ["Ship to 900 Pine Street as usual?", "yes. oh and pull that code, I think it closed last quarter", {ship_to: "900 Pine Street", cost_ctr: CLEAR}]
    - - ["", "drawing office needs the big sheets, double A4", {sheet: "A3"}]
      - ["Viking delivers in five days, Banner overnight.", "quicker one", {supplier: "Banner"}]
      - ["How many?", "charge it to ENG-55", {cost_ctr: "ENG-55"}]
      - ["And the quantity?", "three, no, four", {boxes: "four"}]
      - ["To reception?", "no, Building C loading bay", {ship_to: "Building C loading bay"}]
- name: burst_pipe_claim
  description: claim for water damage at home
  slots:
    - {name: policyRef, description: "number on the schedule"}
    - {name: happened, description: "date of the leak", type: date}
    - {name: sourceRoom, description: "where the water came from"}
    - {name: damagedRoom, description: "room worst affected"}
    - {name: habitable, description: "can still live there", type: boolean}
    - {name: estimate, description: "likely repair bill", type: number}
    - {name: settle, description: "how the claim is met", choices: ["cash", "our contractor"]}
  dialogues:
    - - ["", "A pipe went in the bathroom last night and the kitchen ceiling's come down.", {sourceRoom: "bathroom", happened: "last night", damagedRoom: "kitchen"}]
      - ["Can you stay in the house?", "No power, no water, we're at my mum's.", {habitable: "no"}]
      - ["Policy number?", "HH/3391/204", {policyRef: "HH/3391/204"}]
      - ["Any idea of the cost?", "Haven't a clue yet.", {}]
      - ["We can pay out or send our builders.", "Send your people.", {settle: "our contractor"}]
    - - ["Where's the damage?", "basement, it came from the laundry room", {damagedRoom: "basement", sourceRoom: "laundry room"}]
      - ["When?", "found it Nov 12 but it burst Nov 10", {happened: "Nov 10"}]
      - ["Your deductible is $500. Got an estimate?", "$6,200. just cut me a check", {estimate: "$6,200", settle: "cash"}]
      - ["Is the home livable?", "sure, upstairs is fine", {habitable: "yes"}]
      - ["Recorded.", "take that figure out, the guy wants to requote", {estimate: CLEAR}]
    - - ["Policy, please.", "It is 88-40172, and we are still sleeping here, no problem.", {policyRef: "88-40172", habitable: "yes"}]
      - ["What happened?", "Tank in attic leaked on Tuesday.", {sourceRoom: "attic", happened: "Tuesday"}]
      - ["Into the bedroom?", "Bedroom is dry. It is study that is ruined.", {damagedRoom: "study"}]
      - ["Cash or our contractor?", "Both are okay for me.", {settle: "dontcare"}]
      - ["Estimate?", "About 2500.", {estimate: "2500"}]
- name: phone_and_sim_shop
  description: buy a handset and an airtime plan
  services:
    - name: handset
      description: the phone itself
      slots:
        - {name: model, description: "which phone"}
        - {name: colour, description: "finish"}
        - {name: gb, description: "storage", type: integer}
        - {name: trade_in, description: "hands in an old device", type: boolean}
    - name: plan
      description: the airtime contract
      slots:
        - {name: gb, description: "monthly data allowance", type: integer}
        - {name: term, description: "commitment", choices: ["rolling", "12 months", "24 months"]}
        - {name: port_no, description: "existing number to keep", type: phone}
  dialogues:
    - - ["", "Pixel 9 with 256 gigs of storage and 30 gigs of data a month", {handset.model: "Pixel 9", handset.gb: "256", plan.gb: "30"}]
      - ["We have black, mint or pink.", "second", {handset.colour: "mint"}]
      - ["Contract length?", "two years", {plan.term: "24 months"}]
      - ["Trading anything in?", "my old one's going to my nephew", {handset.trade_in: "no"}]
      - ["Keeping your number?", "yeah 07700 900644", {plan.port_no: "07700 900644"}]
    - - ["Hi there!", "need a plan i can leave whenever", {plan.term: "rolling"}]
      - ["How much data?", "10", {plan.gb: "10"}]
      - ["The Galaxy A55 in navy is on offer.", "ooh ok ill have that", {handset.model: "Galaxy A55", handset.colour: "navy"}]
      - ["Storage?", "dont mind. can u knock something off for my iPhone 11, ill bring it in", {handset.gb: "dontcare", handset.trade_in: "yes"}]
      - ["£70 off.", "nice, put the data up to 50 then", {plan.gb: "50"}]
    - - ["", "I'd like to bring over 0491 570 156 on a one-year deal.", {plan.port_no: "0491 570 156", plan.term: "12 months"}]
      - ["And a phone?", "Nothing folding, that's for sure.", {}]
      - ["The iPhone 16, perhaps?", "The iPhone 15 will do, white, 128.", {handset.model: "iPhone 15", handset.colour: "white", handset.gb: "128"}]
      - ["Great.", "On reflection don't move the old number, I get too much spam on it.", {plan.port_no: CLEAR}]
      - ["White is out of stock.", "Then any colour.", {handset.colour: "dontcare"}]
