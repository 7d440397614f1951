# Model-written and model-labelled.
- name: flight_delay_compensation
  description: claim for a disrupted flight
  slots:
    - {name: flight_no, description: "flight number"}
    - {name: flown, description: "scheduled date", type: date}
    - {name: disruption, choices: ["delayed", "cancelled", "denied boarding"]}
    - {name: hours_late, description: "hours late on arrival", type: number}
    - {name: pax, description: "passengers claiming", type: integer}
    - {name: payout, description: "form of compensation", choices: ["bank transfer", "voucher", "air miles"]}
  dialogues:
    - - ["", "NV482 on 17 July sat on the tarmac and got us in 5 hours behind schedule. There were four of us, in row 23. I want real money in my account, not one of your coupons.", {flight_no: "NV482", flown: "17 July", disruption: "delayed", hours_late: "5", pax: ["four", "4"], payout: "bank transfer"}]
      - ["Infants without a seat are not eligible.", "Then it's three.", {pax: ["three", "3"]}]
      - ["Thank you.", "My neighbour got 400 each for less.", {}]
    - - ["Customer relations.", "They oversold AK19 last Tuesday and turned me away at gate 6 with a valid ticket. I'm claiming for 1 person. I fly a lot so points are fine.", {flight_no: "AK19", flown: "last Tuesday", disruption: "denied boarding", pax: "1", payout: "air miles"}]
      - ["How late did you arrive?", "About 7.5 hours after I should have.", {hours_late: "7.5"}]
    - - ["", "our flight TQ7730 of 2 january never took off, you scrapped it by sms at 4am. we are 2 adults and reached Porto 26 hours later than planned", {flight_no: "TQ7730", flown: "2 january", disruption: "cancelled", pax: "2", hours_late: "26"}]
      - ["A voucher is worth 20% more than cash.", "how long is voucher valid?", {}]
      - ["Two years.", "ok we take it", {payout: "voucher"}]
    - - ["Go ahead.", "School trip, 31 passengers, March 12, and we landed 4 hours late because of a crew problem. I believe it was BR206. Pay us however you like.", {pax: "31", flown: "March 12", hours_late: "4", disruption: "delayed", flight_no: "BR206", payout: "dontcare"}]
      - ["BR206 was on time that day.", "That must have been the way out. Erase it and I'll look for the boarding passes.", {flight_no: "CLEAR"}]
- name: tenant_repairs
  description: report a repair to a housing association
  slots:
    - {name: unit, description: "flat or unit number"}
    - {name: building, description: "name of the block"}
    - {name: trade, description: "trade needed", choices: ["plumber", "electrician", "carpenter", "glazier"]}
    - {name: enter_if_out, description: "staff may let themselves in", type: boolean}
    - {name: pets, description: "animals in the home", type: boolean}
    - {name: after, description: "earliest time to call", type: time}
  dialogues:
    - - ["", "It's 14B at Linden Court, the toilet's been running non-stop for 3 days. Use the master key if I'm out but watch for the cat, and not before 10am please.", {unit: "14B", building: "Linden Court", trade: "plumber", enter_if_out: "yes", pets: "yes", after: "10am"}]
      - ["Noted.", "On second thoughts I'd rather nobody came in without me there.", {enter_if_out: "no"}]
    - - ["Repairs line.", "none of the sockets work in apt 603, Meridian Tower. i work nights so nothing earlier than 2pm. no animals here. my neighbor in 605 says hers are fine", {trade: "electrician", unit: "603", building: "Meridian Tower", after: "2pm", pets: "no"}]
      - ["May we enter if you don't answer?", "sure, i sleep thru anything. make it 3pm tho", {enter_if_out: "yes", after: "3pm"}]
      - ["Done.", "is there a charge if it's just the breaker?", {}]
    - - ["", "Some boys kicked a ball through the pane in my front room at about 5 o'clock. Flat 2, Gorse House. You must knock and wait for me, as the dog is nervous.", {trade: "glazier", unit: "2", building: "Gorse House", enter_if_out: "no", pets: "yes"}]
      - ["How early can we come?", "As early or late as you please.", {after: "dontcare"}]
    - - ["What needs fixing?", "The wooden door of wardrobe fell from hinges and two floorboards are loose. I live in Carraway Building number 38, since 2021. Worker can come from 8:30, also when I am absent.", {trade: "carpenter", building: "Carraway Building", unit: "38", after: "8:30", enter_if_out: "yes"}]
      - ["Do you have pets?", "Is it allowed? I was thinking about a rabbit.", {}]
      - ["Small ones are. Any at present?", "None.", {pets: "no"}]
- name: jury_deferral
  description: ask to change a jury summons
  slots:
    - {name: jurorNo, description: "number on the summons"}
    - {name: summonedFor, description: "original start date", type: date}
    - {name: ground, description: "reason for the request", choices: ["holiday", "medical", "exams", "work"]}
    - {name: freeFrom, description: "first date able to serve", type: date}
    - {name: evidence, description: "can supply written proof", type: boolean}
    - {name: deferredBefore, description: "has postponed previously", type: boolean}
  dialogues:
    - - ["", "Juror 448210, called for 3 November. I'm having a hip replaced on 28 October and my surgeon will write to confirm it. I've never asked to postpone before, and could serve from 2 February.", {jurorNo: "448210", summonedFor: "3 November", ground: "medical", evidence: "yes", deferredBefore: "no", freeFrom: "2 February"}]
      - ["Would that allow enough recovery?", "Perhaps you're right. Say 16 March.", {freeFrom: "16 March"}]
    - - ["Jury office.", "you want me on May 11 but that's finals week, I've got 4 papers. I can send the timetable. free any time starting June 1. number's J-90336", {summonedFor: "May 11", ground: "exams", evidence: "yes", freeFrom: "June 1", jurorNo: "J-90336"}]
      - ["Is this your first deferral?", "I pushed it once last year", {deferredBefore: "yes"}]
      - ["A second needs a judge's approval.", "would a doctor's note have been easier lol", {}]
    - - ["", "We'll be caravanning round Tasmania on 20 January when I'm meant to start. Nothing's booked so I've no paperwork to show you. First time I've asked. We're home for good from 9 February.", {ground: "holiday", summonedFor: "20 January", evidence: "no", deferredBefore: "no", freeFrom: "9 February"}]
      - ["Your juror number?", "77051. Cross out the February date for now, the wife's talking about staying on.", {jurorNo: "77051", freeFrom: "CLEAR"}]
    - - ["How can I help?", "I run a farm with 200 ewes by myself and 6 April is the middle of lambing, so I can't leave the business. The summons is numbered 310-664. You already moved me once.", {summonedFor: "6 April", ground: "work", jurorNo: "310-664", deferredBefore: "yes"}]
      - ["Could you do 18 May?", "No, that's shearing.", {}]
      - ["From 5 October, then?", "That's quiet enough, yes.", {freeFrom: "5 October"}]
- name: pest_callout
  slots:
    - {name: pest, description: "creature causing the trouble"}
    - {name: where, description: "part of the building affected"}
    - {name: premises, description: "kind of property", choices: ["home", "restaurant", "office", "warehouse"]}
    - {name: unmarked_van, description: "wants a discreet vehicle", type: boolean}
    - {name: date, description: "treatment day", type: date}
    - {name: tel, description: "contact number", type: phone}
  dialogues:
    - - ["", "I run a 40 seat bistro and we've seen cockroaches in the pantry. I need you Monday, when we're shut, and for heaven's sake no logo on the van. 020 7946 0581.", {premises: "restaurant", pest: "cockroaches", where: "pantry", date: "Monday", unmarked_van: "yes", tel: "020 7946 0581"}]
      - ["Monday it is.", "Do you also do mice, should it ever come to that?", {}]
    - - ["Leave a message.", "hi there's wasps in the attic of our bungalow my husband got stung twice on Saturday could you come tomorrow the number's 555-0148 and your regular truck is fine", {pest: "wasps", where: "attic", premises: "home", date: "tomorrow", tel: "555-0148", unmarked_van: "no"}]
      - ["Calling back about your wasps.", "so the neighbor looked and he says they're hornets and they're in the chimney", {pest: "hornets", where: "chimney"}]
    - - ["", "Pigeons are nesting above the loading bay of our distribution depot and have spoiled 12 pallets already. Please schedule for 23 June and confirm with me on 0161 496 0277.", {pest: "Pigeons", where: "loading bay", premises: "warehouse", date: "23 June", tel: "0161 496 0277"}]
      - ["We'd need the bay empty all day.", "That can't happen on that date. Unbook it and I'll talk to the shift manager.", {date: "CLEAR"}]
    - - ["Pest control.", "termites in the server room at our accounting firm, building was sprayed for ants in 2022 but thats it. come whichever day, just keep the vehicle plain so clients dont notice", {pest: "termites", where: "server room", premises: "office", date: "dontcare", unmarked_van: "yes"}]
      - ["Phone number?", "0491 570 313", {tel: "0491 570 313"}]
      - ["We'll ring to confirm.", "ta, ask for Bec", {}]
- name: online_return
  description: return a mail-order purchase
  slots:
    - {name: order_id, description: "order number"}
    - {name: item, description: "product going back"}
    - {name: why, description: "return reason", choices: ["too small", "too large", "faulty", "wrong item", "changed mind"]}
    - {name: outcome, description: "what the customer wants", choices: ["refund", "exchange", "store credit"]}
    - {name: tags_on, description: "labels still attached", type: boolean}
    - {name: method, description: "how it is sent back", choices: ["drop-off", "courier pickup"]}
  dialogues:
    - - ["", "Order 771204: the raincoat swamps me, sleeves past my fingertips, though the scarf is lovely. Labels are all still on. I'd like to swap it, and can someone fetch it from my house?", {order_id: "771204", item: "raincoat", why: "too large", tags_on: "yes", outcome: "exchange", method: "courier pickup"}]
      - ["Pickup costs £4.", "Oh, I'll take it to the shop on the corner then.", {method: "drop-off"}]
    - - ["Returns.", "the zip on these leggings from W-55810 split the first time i wore them. obviously i cut the tags off. $68 for that?? i want my money back", {item: "leggings", order_id: "W-55810", why: "faulty", tags_on: "no", outcome: "refund"}]
      - ["I can offer store credit with a $10 bonus.", "nope. i said money", {}]
    - - ["", "I am unable to get my feet inside the loafers, although I always take 9. Order reference is OD40093. Just keep the amount on my account for next purchase. Kindly send someone to collect.", {item: "loafers", why: "too small", order_id: "OD40093", outcome: "store credit", method: "courier pickup"}]
      - ["Are the tags attached?", "Yes, untouched. If 10 is in stock I will take that instead of credit, and I can see it is, so please do.", {tags_on: "yes", outcome: "exchange"}]
    - - ["What's going back?", "A cardigan, nothing wrong with it, I've simply gone off the colour. It came on the 9th, order 20-6675 I think. I'll hand it in at the post office myself.", {item: "cardigan", why: "changed mind", order_id: "20-6675", method: "drop-off"}]
      - ["That order was for socks.", "Silly me, ignore that number. Back on my card, please, when it's sorted.", {order_id: "CLEAR", outcome: "refund"}]
      - ["Of course.", "I'm keeping the socks, mind.", {}]
- name: new_starter_setup
  description: request equipment and access for a new hire
  slots:
    - {name: starter, description: "new employee's name"}
    - {name: role, description: "job title"}
    - {name: start, description: "first day", type: date}
    - {name: os, description: "computer platform", choices: ["Windows", "macOS", "Linux"]}
    - {name: monitors, description: "external screens", type: integer}
    - {name: vpn, description: "remote access", type: boolean}
    - {name: mobile, description: "company phone", type: boolean}
  dialogues:
    - - ["", "Sorry for the short notice. Anouk Feld joins on 4 May as a product designer, replacing Tom Reeve. She'll want a MacBook and two screens, and needs to log in from home.", {starter: "Anouk Feld", start: "4 May", role: "product designer", os: "macOS", monitors: ["two", "2"], vpn: "yes"}]
      - ["A phone as well?", "No need. Her notice got extended, so she now starts 18 May.", {mobile: "no", start: "18 May"}]
    - - ["IT onboarding.", "new site reliability engineer monday, name's Kwabena Osei, he asked for ubuntu and 3 displays. he'll be on call so give him a handset. desk 41 is free", {role: "site reliability engineer", start: "monday", starter: "Kwabena Osei", os: "Linux", monitors: "3", mobile: "yes"}]
      - ["Three needs director approval.", "how long does that take?", {}]
      - ["About a week.", "2 then. and vpn obviously", {monitors: "2", vpn: "yes"}]
    - - ["", "Please prepare for Ms. Hye-jin Baek, receptionist, from September 1. Ordinary Microsoft PC with 1 monitor. She works only on site, so neither remote access nor mobile is necessary.", {starter: ["Hye-jin Baek", "Ms. Hye-jin Baek"], role: "receptionist", start: "September 1", os: "Windows", monitors: "1", vpn: "no", mobile: "no"}]
      - ["All ordered.", "Good. Our director Mr. Lund will check it on August 28.", {}]
    - - ["Who is joining?", "Caleb Truong, beat 80 other applicants, coming in as account executive on the 15th. Any kind of laptop is fine. He's on the road all week, so he has to have a work cell.", {starter: "Caleb Truong", role: "account executive", start: "the 15th", os: "dontcare", mobile: "yes"}]
      - ["Confirmed for the 15th.", "His background check just stalled. Pull the start date until I hear more.", {start: "CLEAR"}]
- name: missed_bin
  description: report a missed refuse collection
  slots:
    - {name: address}
    - {name: waste, choices: ["general", "recycling", "garden", "food"]}
    - {name: due, description: "day it should have been emptied", type: date}
    - {name: whole_street, description: "neighbours were missed too", type: boolean}
    - {name: out_on_time, description: "bin was out before the crew came", type: boolean}
    - {name: extra_sacks, description: "spare sacks requested", type: integer}
  dialogues:
    - - ["", "Your lorry sailed past 52 Ferndown Rise on Tuesday and left all my cans and cardboard. It was out from the night before. Everyone else's got emptied. I'll need 4 sacks to tide me over.", {address: "52 Ferndown Rise", due: "Tuesday", waste: "recycling", out_on_time: "yes", whole_street: "no", extra_sacks: "4"}]
      - ["We'll return on Friday.", "Friday. I'll believe it when I see it.", {}]
    - - ["Waste services.", "nobody on our road had their grass cuttings and hedge clippings taken yesterday, we pay 55 a year for this. im at 8 Moat Close", {whole_street: "yes", waste: "garden", due: "yesterday", address: "8 Moat Close"}]
      - ["Was it out by 7am?", "well before. can you drop 2 bags round too", {out_on_time: "yes", extra_sacks: "2"}]
      - ["Garden sacks are £3 each.", "forget the bags then", {extra_sacks: "CLEAR"}]
    - - ["", "I confess I overslept on 14 August and wheeled it out after the truck had gone. It's the ordinary household rubbish, at 119 Kurrajong Street, and it's 34 degrees here.", {due: "14 August", out_on_time: "no", waste: "general", address: "119 Kurrajong Street"}]
      - ["We can't come back, but can send sacks.", "Six would do it.", {extra_sacks: ["Six", "6"]}]
    - - ["How can I help?", "The little caddy for peelings and leftovers was not emptied Monday at 3 Weir Cottages, and all the other houses the same. We put it outside in good time, at 6.", {waste: "food", due: "Monday", address: "3 Weir Cottages", whole_street: "yes", out_on_time: "yes"}]
      - ["Was the recycling taken?", "Yes, with recycling there was no problem.", {}]
- name: overdue_invoice_reply
  description: a customer answers a payment reminder
  slots:
    - {name: inv, description: "invoice number"}
    - {name: company, description: "the customer's business"}
    - {name: status, description: "customer's position", choices: ["already paid", "will pay", "disputed"]}
    - {name: sum, description: "amount paid or promised", type: number}
    - {name: pay_date, description: "date of that payment", type: date}
    - {name: copy_to, description: "where to send a copy of the invoice", type: email}
  dialogues:
    - - ["", "This is the second threatening letter you've sent Pellow Joinery. We settled INV-3308 on 27 May, £1,944 by transfer. We've traded with you for 16 years and I expect better.", {company: "Pellow Joinery", status: "already paid", inv: "INV-3308", pay_date: "27 May", sum: "£1,944"}]
      - ["I'm sorry. Do you want a copy of it?", "Yes, to office@pellow.example. The bank shows it leaving on 28 May, to be exact.", {copy_to: "office@pellow.example", pay_date: "28 May"}]
    - - ["Credit control.", "Hey, Juniper Dental here. Number 88217 got stuck in spam, our bad. We'll get $760 to you on Friday. Can you resend it to ap@juniperdental.example? Our bookkeeper's out till Wednesday.", {company: "Juniper Dental", inv: "88217", status: "will pay", sum: "$760", pay_date: "Friday", copy_to: "ap@juniperdental.example"}]
      - ["Sent.", "Would there be a late fee if it slipped to Monday?", {}]
    - - ["", "Regarding bill F/2291, we at Steinmetz Optik do not accept it. You charge for 50 units and only 30 were delivered. Please send the document again to kreditor@steinmetz.example.", {inv: "F/2291", company: "Steinmetz Optik", status: "disputed", copy_to: "kreditor@steinmetz.example"}]
      - ["The other 20 were signed for on 3 June.", "You are right, they were in the cellar. We will transfer €2,100 on 15 June.", {status: "will pay", sum: "€2,100", pay_date: "15 June"}]
    - - ["Accounts.", "its Mo from Kwikwrap about 10457, not ignoring you just had a slow month, i can do 500 on the 25th once my own customer coughs up the 3k he owes", {company: "Kwikwrap", inv: "10457", status: "will pay", sum: "500", pay_date: "the 25th"}]
      - ["Can you guarantee that date?", "honestly no so dont write a date down. i can stretch to 650 though", {pay_date: "CLEAR", sum: "650"}]
      - ["I'll note 650.", "cheers for being decent about it", {}]
