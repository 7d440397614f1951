# Model-written and model-labelled.
- name: card_dispute
  description: dispute a payment on a bank card
  slots:
    - {name: merchant, description: "business that took the disputed payment"}
    - {name: amount, description: "size of the disputed charge", type: number}
    - {name: charge_date, description: "when it hit the account", type: date}
    - {name: ground, description: "why it is disputed", choices: ["duplicate", "goods not received", "unrecognised", "wrong amount"]}
    - {name: has_card, description: "customer still holds the physical card", type: boolean}
    - {name: contacted_seller, description: "already raised it with the business", type: boolean}
  dialogues:
    - - ["", "I've banked with you for 22 years and this has never happened. Why has Orlov Tyres taken the same payment twice?", {merchant: "Orlov Tyres", ground: "duplicate"}]
      - ["I'm sorry about that. How much was it?", "I had £900 in there before all this. The charge is £184.50", {amount: "£184.50"}]
      - ["And the date?", "one sec, my statement only goes up to 28 February, I need the app", {}]
      - ["Take your time.", "ok it's 3 March", {charge_date: "3 March"}]
      - ["Have you spoken to them about it?", "I thought I'd try you first", {contacted_seller: "no"}]
      - ["That's fine. We'll open a case.", "will I need a new card?", {}]
    - - ["Disputes team, how can I help?", "theres a $62 charge from Pixelhut and ive never heard of them", {amount: "$62", merchant: "Pixelhut", ground: "unrecognised"}]
      - ["Is the card still with you?", "looking right at it", {has_card: "yes"}]
      - ["When was the charge?", "june 9. i only noticed on june 14", {charge_date: "june 9"}]
      - ["Thanks. Anything else that looks odd?", "no the $11 at Walgreens was me", {}]
      - ["So that's $62 on June 9.", "oh its $68 sorry, misread it", {amount: "$68"}]
    - - ["What would you like to dispute?", "I paid for a lamp five weeks ago and nothing ever turned up. I've emailed the shop three times.", {ground: "goods not received", contacted_seller: "yes"}]
      - ["Which shop?", "Should have gone to John Lewis really. It's called Lumen & Oak.", {merchant: "Lumen & Oak"}]
      - ["I can see a payment of £79 on 12 August. Is that it?", "That's the one.", {amount: "£79", charge_date: "12 August"}]
      - ["Do you still have the card you paid with?", "It went missing on holiday, actually.", {has_card: "no"}]
      - ["We'll look into that too.", "Thanks. My brother got £200 back in a week when it happened to him, so fingers crossed.", {}]
- name: broadband_fault
  description: report a home internet problem
  slots:
    - {name: symptom, description: "what the connection is doing", choices: ["slow", "drops out", "no service"]}
    - {name: since, description: "day the trouble began", type: date}
    - {name: rebooted, description: "router has been restarted", type: boolean}
    - {name: visitDay, description: "engineer appointment day", type: date}
    - {name: visitTime, description: "engineer arrival", type: time}
    - {name: mobile, description: "number for the engineer to ring", type: phone}
  dialogues:
    - - ["", "internet keeps cutting off and coming back, been like it since Sunday", {symptom: "drops out", since: "Sunday"}]
      - ["Have you restarted the router?", "which box is the router, the white one?", {}]
      - ["Yes, the white one.", "haven't touched it", {rebooted: "no"}]
      - ["The line test shows a fault outside. I can send someone Wednesday at 8am.", "I do the school run at 8:30 so that won't work", {}]
      - ["How about Thursday at 1pm?", "perfect", {visitDay: "Thursday", visitTime: "1pm"}]
      - ["What number should they ring?", "07700 900412", {mobile: "07700 900412"}]
    - - ["What's happening with your broadband?", "Pages take a full minute to load. I've turned it off and on twice.", {symptom: "slow", rebooted: "yes"}]
      - ["When did it start?", "We had it installed on 4 January and it was great, then it went bad on 19 April.", {since: "19 April"}]
      - ["Which day suits for an engineer?", "Is this line open on Saturday? I need to ask my wife.", {}]
      - ["We're open every day.", "Oh she's just walked in. Monday please.", {visitDay: "Monday"}]
      - ["I have 9am, 12pm or 4pm.", "I finish work at 3, so the last one.", {visitTime: "4pm"}]
    - - ["", "Totally dead, can't get online at all. The text from 0800 555 0190 said to get in touch.", {symptom: "no service"}]
      - ["Sorry to hear it. I can book a visit.", "Friday if you can", {visitDay: "Friday"}]
      - ["Friday is open. When did it go down?", "yesterday", {since: "yesterday"}]
      - ["Any preferred time?", "I'm in all day so whenever", {visitTime: "dontcare"}]
      - ["Booked.", "Do I get to keep the router if he swaps it?", {}]
      - ["He'll take the old one away.", "Fine. He can get me on 07700 900871, the landline's off too.", {mobile: "07700 900871"}]
- name: meter_reading
  description: submit electricity and gas readings
  slots:
    - {name: elec, description: "electricity meter figure", type: integer}
    - {name: gas, description: "gas meter figure", type: integer}
    - {name: read_on, description: "day the meters were read", type: date}
  dialogues:
    - - ["", "Hi, I want to give my readings, it's flat 12", {}]
      - ["Go ahead.", "gas 4471, electric 20938", {gas: "4471", elec: "20938"}]
      - ["When did you take them?", "today", {read_on: "today"}]
      - ["Thanks. Your last gas figure was 4390.", "so 81 units, that's not too bad", {}]
      - ["Anything else?", "the 20938 should be 20983", {elec: "20983"}]
    - - ["What does the gas meter show?", "You estimated 1850 on the bill but it actually says 1712.", {gas: "1712"}]
      - ["And the electricity?", "It's behind the freezer, give me 2 minutes.", {}]
      - ["No rush.", "Right, 66305.", {elec: "66305"}]
      - ["Thank you.", "Will this be in time for the bill on 1 October?", {}]
      - ["Yes, it will.", "Actually take the gas one off, I think I read next door's meter.", {gas: CLEAR}]
- name: clothing_return
  description: send back or swap clothes bought online
  slots:
    - {name: order_no, description: "order being returned"}
    - {name: garment, description: "the thing going back"}
    - {name: outcome, description: "what the shopper wants", choices: ["refund", "exchange", "store credit"]}
    - {name: new_size, description: "size wanted in its place", choices: ["XS", "S", "M", "L", "XL"]}
    - {name: unworn, description: "item has never been worn", type: boolean}
    - {name: needs_label, description: "post a printed returns label", type: boolean}
  dialogues:
    - - ["", "Can I swap a denim jacket for a different size? The medium is too tight", {garment: "denim jacket", outcome: "exchange"}]
      - ["Of course. Which size would you like?", "large", {new_size: "L"}]
      - ["Order number?", "WB-55821", {order_no: "WB-55821"}]
      - ["Shall we post you a label?", "I've got a printer, no need", {needs_label: "no"}]
      - ["All set.", "thanks, the boots I got last winter are still going strong btw", {}]
    - - ["How can I help?", "I love the scarf but the cardigan has to go back. I'd like the money back on my card.", {garment: "cardigan", outcome: "refund"}]
      - ["Has it been worn?", "Only to one dinner.", {unworn: "no"}]
      - ["For worn items I could do store credit instead.", "How long would that be valid?", {}]
      - ["Twelve months.", "Oh go on then.", {outcome: "store credit"}]
      - ["Which order was it?", "I have two emails here. 880142 was the socks, so it's 880977.", {order_no: "880977"}]
    - - ["", "order K7731, pyjamas, still sealed in the bag", {order_no: "K7731", garment: "pyjamas", unworn: "yes"}]
      - ["Refund, exchange or store credit?", "whats the quickest normally", {}]
      - ["Exchanges go out the same day.", "do that, smallest size you make", {outcome: "exchange", new_size: "XS"}]
      - ["Done.", "it's only a small parcel, will it fit in a postbox?", {}]
      - ["It should. Do you need a label sent?", "yes pls", {needs_label: "yes"}]
- name: annual_leave_request
  description: HR desk, book time off
  slots:
    - {name: first_day, description: "leave starts", type: date}
    - {name: last_day, description: "final day away", type: date}
    - {name: approver, description: "manager who signs it off"}
    - {name: cover, description: "colleague handling the work meanwhile"}
    - {name: paid, description: "taken as paid leave", type: boolean}
  dialogues:
    - - ["", "Tomasz in accounts said I should ask you about booking holiday", {}]
      - ["That's right. Which dates?", "Until 18 July, starting 7 July. The wedding itself is on 12 July.", {last_day: "18 July", first_day: "7 July"}]
      - ["Who will cover?", "Ines", {cover: "Ines"}]
      - ["And who approves?", "It was Graham until the reshuffle, now it's Folake.", {approver: "Folake"}]
      - ["Submitted.", "When's payday that month, by the way?", {}]
      - ["The 25th.", "Great. Oh, Ines is off as well that week, put Dmitri.", {cover: "Dmitri"}]
    - - ["When would you like your leave to begin?", "From 2nd November, kindly. Diwali is on 4th November and I must travel to my native place.", {first_day: "2nd November"}]
      - ["And the last day?", "9th November", {last_day: "9th November"}]
      - ["Should it come out of your paid allowance?", "I have exhausted that, so please treat it as loss of pay.", {paid: "no"}]
      - ["Understood. Who is covering?", "I asked Meera but she has not replied yet. I will let you know.", {}]
      - ["And your manager?", "Sanjay Kulkarni. Also extend it to 11th November, no trains before that.", {approver: "Sanjay Kulkarni", last_day: "11th November"}]
- name: parcel_redelivery
  description: rearrange a missed delivery
  slots:
    - {name: tracking, description: "code on the missed-you card"}
    - {name: day, description: "new delivery day", type: date}
    - {name: if_out, description: "where to leave it if nobody answers", choices: ["porch", "neighbour", "shed", "take back to depot"]}
    - {name: sms, description: "text alerts wanted", type: boolean}
  dialogues:
    - - ["", "you came on Monday while I was at the dentist", {}]
      - ["Sorry we missed you. What's the code on the card?", "RD 4410 982", {tracking: "RD 4410 982"}]
      - ["When shall we try again?", "Thursday. It's a present for Saturday so no later", {day: "Thursday"}]
      - ["And if you're out?", "the lady next door is always in, give it to her", {if_out: "neighbour"}]
      - ["Would you like a text when the driver is close?", "my phone's broken so there's no point", {sms: "no"}]
    - - ["Redelivery, how can I help?", "Parcel JJ20773, can you bring it tomorrow", {tracking: "JJ20773", day: "tomorrow"}]
      - ["Yes. Can we leave it in the porch?", "Last one got pinched from there, so absolutely not.", {}]
      - ["Where would you prefer?", "Wooden hut at the bottom of the garden, in with the mower.", {if_out: "shed"}]
      - ["Noted.", "My neighbour says your driver is lovely, by the way.", {}]
      - ["That's good to hear!", "Ping my mobile when he's on his way, would you?", {sms: "yes"}]
    - - ["", "i got a text saying my parcel is being held", {}]
      - ["We can redeliver on Tuesday, Wednesday or Friday.", "first one", {day: "Tuesday"}]
      - ["What if nobody's home?", "dont leave it anywhere, keep it on the van and ill collect from you", {if_out: "take back to depot"}]
      - ["Okay. Tracking code?", "is it the one starting 0345? no thats your phone number. PX99120", {tracking: "PX99120"}]
      - ["Booked for Tuesday.", "ah scrap the day, rota's changing. ill get back to you", {day: CLEAR}]
- name: car_insurance_claim
  description: first report of a motor claim
  slots:
    - {name: incident, description: "what happened", choices: ["collision", "theft", "vandalism", "weather"]}
    - {name: inc_date, description: "day it happened", type: date}
    - {name: inc_time, description: "time it happened", type: time}
    - {name: where, description: "place of the incident"}
    - {name: driveable, description: "car can still be driven", type: boolean}
    - {name: police, description: "reported to the police", type: boolean}
    - {name: courtesy_car, description: "wants a loan vehicle", type: boolean}
  dialogues:
    - - ["", "A van went into the back of me on Station Road on Friday. I was on my way to Derby for a 10am meeting.", {incident: "collision", where: "Station Road", inc_date: "Friday"}]
      - ["I'm sorry. What time was this?", "I left home at 8:15 so it was about 8:40", {inc_time: "8:40"}]
      - ["Can the car be driven?", "It had to be towed.", {driveable: "no"}]
      - ["Would you like a courtesy car?", "I'll take the train, thanks.", {courtesy_car: "no"}]
      - ["Anything else to add?", "Should I have told the police? I never did.", {police: "no"}]
    - - ["Claims line. What's happened?", "Someone keyed both doors and sprayed paint on the hood", {incident: "vandalism"}]
      - ["Where was it parked?", "I live in Tacoma but it was at the Northgate Mall", {where: "Northgate Mall"}]
      - ["When?", "My policy renewed May 1, does that matter?", {}]
      - ["Not at all. When did the damage happen?", "May 6, around 9pm. An officer came and took a statement.", {inc_date: "May 6", inc_time: "9pm", police: "yes"}]
      - ["Is it driveable?", "Oh sure, I drove it to work today", {driveable: "yes"}]
    - - ["", "hail's smashed up the ute something shocking", {incident: "weather"}]
      - ["When was that?", "last Tuesday, out at Dubbo", {inc_date: "last Tuesday", where: "Dubbo"}]
      - ["Your policy includes a loan vehicle for up to 14 days while repairs are carried out. Would you like me to arrange it?", "would it have a tow bar?", {}]
      - ["It can do.", "beauty, I'll have it", {courtesy_car: "yes"}]
      - ["An assessor will ring you.", "No worries. Had a bloke reverse into me back in 2019 and you lot were great, rang at 7am the next morning and had it all sorted in a week.", {}]
- name: password_reset_desk
  description: IT desk account recovery
  slots:
    - {name: username, description: "login that needs resetting"}
    - {name: system, description: "which application"}
    - {name: send_code_by, description: "how the one-time code is delivered", choices: ["text", "email", "voice call"]}
  dialogues:
    - - ["", "Outlook's fine but I can't get into Workday", {system: "Workday"}]
      - ["What's your username?", "pnakamura", {username: "pnakamura"}]
      - ["How should I send the code?", "I got an email saying it expires in 3 days, is that related?", {}]
      - ["Probably. How would you like the code?", "ring me and read it out", {send_code_by: "voice call"}]
    - - ["IT desk.", "locked out again, user is r.oduya2", {username: "r.oduya2"}]
      - ["Out of which system?", "SAP", {system: "SAP"}]
      - ["Shall I text a code?", "no signal down here, drop it in my inbox", {send_code_by: "email"}]
      - ["Sent.", "cheers. Kev had the same with Salesforce last week", {}]
    - - ["", "Can you reset my Jira password? SMS is best for the code.", {system: "Jira", send_code_by: "text"}]
      - ["Is the login lbianchi?", "That's my cousin in legal. I'm lbianchi3.", {username: "lbianchi3"}]
      - ["Thanks, resetting now.", "Sorry, I meant Confluence, Jira's working.", {system: "Confluence"}]
      - ["No problem, done.", "Thank you", {}]
- name: streaming_cancellation
  description: cancel or change a video subscription
  slots:
    - {name: acct_email, description: "address the account is under", type: email}
    - {name: why, description: "reason for leaving", choices: ["price", "not using it", "technical problems", "content"]}
    - {name: end_on, description: "when access should stop", type: date}
    - {name: take_discount, description: "accepts the retention offer", type: boolean}
    - {name: keep_profile, description: "keep watch history stored", type: boolean}
  dialogues:
    - - ["", "I want to cancel. I wrote to help@flixo.example on 2 May and heard nothing.", {}]
      - ["Apologies. What email is the account under?", "dana.weiss@post.example", {acct_email: "dana.weiss@post.example"}]
      - ["May I ask why you're leaving?", "It buffers every five minutes and the app crashes.", {why: "technical problems"}]
      - ["I could give you 50% off for three months.", "I'll pass.", {take_discount: "no"}]
      - ["When should it end?", "31 May", {end_on: "31 May"}]
      - ["Shall we keep your watch history?", "Wipe the lot.", {keep_profile: "no"}]
    - - ["Why are you thinking of cancelling?", "just cant afford it any more", {why: "price"}]
      - ["How about £4 a month for six months?", "and after that it goes back to 11?", {}]
      - ["Yes, though you can leave whenever you like.", "ok deal", {take_discount: "yes"}]
      - ["Which email is it?", "i mostly use kb@work.example now but this was set up with kieran88@mail.example", {acct_email: "kieran88@mail.example"}]
      - ["Applied.", "nice, new season's out on the 20th isnt it", {}]
    - - ["", "Haven't opened the app since Christmas, so please end it on 15 June", {why: "not using it", end_on: "15 June"}]
      - ["Certainly. Anything else?", "Hang on to my list and history, I might be back one day.", {keep_profile: "yes"}]
      - ["Will do. Your next bill would have been 16 June.", "Good, that's what I thought.", {}]
      - ["Your email, please?", "oyelaran.t@inbox.example", {acct_email: "oyelaran.t@inbox.example"}]
- name: resident_parking_permit
  description: apply to the council for a street permit
  slots:
    - {name: reg, description: "number plate"}
    - {name: street, description: "road the applicant lives on"}
    - {name: fuel, description: "engine type", choices: ["petrol", "diesel", "hybrid", "electric"]}
    - {name: months, description: "length of permit in months", type: integer}
    - {name: first_permit, description: "has never held a permit with us", type: boolean}
  dialogues:
    - - ["", "I've lived on Albion Terrace for 9 months and I'm fed up of parking on Mill Lane and walking", {street: "Albion Terrace"}]
      - ["Have you held a permit with us before?", "Never had one", {first_permit: "yes"}]
      - ["Registration?", "KP21 XRT. Battery only, no engine at all", {reg: "KP21 XRT", fuel: "electric"}]
      - ["Permits run for 3, 6 or 12 months.", "longest", {months: "12"}]
      - ["That's £45.", "my mate pays 160 for his diesel!", {}]
    - - ["Permits office.", "I had one from you last year and need another, 6 months this time", {first_permit: "no", months: "6"}]
      - ["Same vehicle, LD15 OPA?", "Sold that. New one is YT70 BNE.", {reg: "YT70 BNE"}]
      - ["What does it run on?", "Just ordinary unleaded.", {fuel: "petrol"}]
      - ["And your road?", "Cavendish Street, number 3", {street: "Cavendish Street"}]
      - ["Six months is £70, twelve is £125.", "Hmm, 12 is tempting. No, leave it as it is.", {}]
- name: internal_transfer
  description: move money between a customer's own accounts
  slots:
    - {name: src, description: "account the money leaves", choices: ["current", "savings", "joint", "ISA"]}
    - {name: dst, description: "account the money goes into", choices: ["current", "savings", "joint", "ISA"]}
    - {name: sum, description: "how much to move", type: number}
    - {name: on_date, description: "day of the transfer", type: date}
    - {name: monthly, description: "repeat every month", type: boolean}
  dialogues:
    - - ["", "Put £250 into my current account out of savings please", {sum: "£250", dst: "current", src: "savings"}]
      - ["When should it go?", "Rent comes out on Friday, so Thursday.", {on_date: "Thursday"}]
      - ["Should it repeat monthly?", "Just this once.", {monthly: "no"}]
      - ["That will leave £1,140 in savings.", "Oh, more than I thought. Make it £400 then.", {sum: "£400"}]
      - ["Done.", "What's the rate on the ISA these days?", {}]
    - - ["What would you like to do?", "top up the account I share with my husband", {dst: "joint"}]
      - ["From which account?", "current", {src: "current"}]
      - ["How much?", "he put in 300 so I'll do 350", {sum: "350"}]
      - ["For which date?", "1 August, and the same every month after", {on_date: "1 August", monthly: "yes"}]
      - ["Set up.", "thanks", {}]
    - - ["", "I got a £2000 bonus on Monday and I'm wondering what to do with it", {}]
      - ["You could move some from your current account to your ISA.", "Yes let's do that", {src: "current", dst: "ISA"}]
      - ["How much?", "£1500, today", {sum: "£1500", on_date: "today"}]
      - ["Bear in mind ISA withdrawals take 30 days.", "Ah. Send it to savings instead.", {dst: "savings"}]
      - ["Confirming now.", "I get paid monthly, does that affect anything?", {}]
- name: washing_machine_warranty
  description: claim on a kitchen appliance guarantee
  slots:
    - {name: appliance, description: "product that has failed"}
    - {name: bought, description: "date of purchase", type: date}
    - {name: retailer, description: "shop it came from"}
    - {name: receipt, description: "has proof of purchase", type: boolean}
    - {name: extended, description: "holds an active extended warranty", type: boolean}
  dialogues:
    - - ["", "Is my dishwasher still under guarantee? It packed up on 6 October.", {appliance: "dishwasher"}]
      - ["When did you buy it?", "14 February, from Currys", {bought: "14 February", retailer: "Currys"}]
      - ["Do you have the receipt?", "That went in the bin with the box.", {receipt: "no"}]
      - ["Any extended cover?", "It lapsed.", {extended: "no"}]
      - ["We may be able to trace the sale.", "I hope so, my old fridge lasted 19 years.", {}]
    - - ["Which product is it?", "the oven. hob is ok", {appliance: "oven"}]
      - ["Where was it purchased?", "we looked in Lowe's but ended up getting it at Costco", {retailer: "Costco"}]
      - ["Have you got proof of purchase?", "let me go look", {}]
      - ["Sure.", "found it, dated July 8", {receipt: "yes", bought: "July 8"}]
      - ["Thanks.", "what does an extended warranty even cover", {}]
    - - ["", "I pay £6 a month for the five year care plan and now the freezer has died", {extended: "yes", appliance: "freezer"}]
      - ["Sorry about that. Purchase date?", "It was delivered 20 March but I bought it 11 March", {bought: "11 March"}]
      - ["From?", "Argos", {retailer: "Argos"}]
      - ["An engineer will be in touch.", "Good, I've lost about £80 of food", {}]
- name: support_callback
  description: ask for an agent to ring back
  slots:
    - {name: not_before, description: "earliest time to call", type: time}
    - {name: not_after, description: "latest time to call", type: time}
    - {name: number, description: "where to call", type: phone}
  dialogues:
    - - ["", "I've been on hold since 9:10, can someone just call me", {}]
      - ["Of course. When suits?", "no later than 4pm and no earlier than 1pm", {not_after: "4pm", not_before: "1pm"}]
      - ["Which number?", "0161 496 0233", {number: "0161 496 0233"}]
      - ["Booked.", "can you push the 4pm to 5pm, my meeting's cancelled", {not_after: "5pm"}]
    - - ["What's the latest we can ring you?", "8pm", {not_after: "8pm"}]
      - ["And the earliest?", "Doesn't matter, I'm always up.", {not_before: "dontcare"}]
      - ["Is 555-0143 still the best number?", "That's my old office. Use 555-0178.", {number: "555-0178"}]
      - ["Thanks.", "Last time they rang at 11pm, so please make sure they read the note.", {}]
