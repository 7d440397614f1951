# Model-written and model-labelled.
- name: rental_car_damage_dispute
  description: challenge a charge after returning a hire car
  slots:
    - {name: rental_no, description: "rental agreement"}
    - {name: picked_up_at, description: "branch the car was collected from"}
    - {name: returned_at, description: "branch it was given back to"}
    - {name: charge, description: "sum in dispute", type: number}
    - {name: charged_for, description: "what the charge is for"}
    - {name: waiver, description: "bought the damage waiver", type: boolean}
    - {name: staff_inspected, description: "an employee checked the car at return", type: boolean}
  dialogues:
    - - ["", "Why have I been billed €380 for a scuffed bumper? The whole week's hire was only €210.", {charge: "€380", charged_for: "scuffed bumper"}]
      - ["Let me look. Where did you hire?", "Dropped it at Faro, got it in Lisbon", {returned_at: "Faro", picked_up_at: "Lisbon"}]
      - ["Did you take our waiver?", "The man pushed it hard but I turned it down", {waiver: "no"}]
      - ["Was it inspected when you returned it?", "There was nobody there, I put the keys in a box", {staff_inspected: "no"}]
      - ["Agreement number?", "RA-7720146", {rental_no: "RA-7720146"}]
      - ["We'll reply within ten days.", "We only drove to Évora and the beach, about 400 km all told, and it sat in the hotel garage the rest of the time, so I really don't see how it could be us.", {}]
    - - ["Where did you return the vehicle?", "Oakland", {returned_at: "Oakland"}]
      - ["And the charge?", "$150 cleaning fee", {charge: "$150", charged_for: "cleaning fee"}]
      - ["Did someone check the car with you?", "a guy walked around it and said all good", {staff_inspected: "yes"}]
      - ["Where did the rental start?", "I live in Fresno but picked up in San Jose", {picked_up_at: "San Jose"}]
      - ["Thank you.", "it's $175 actually with the admin fee", {charge: "$175"}]
      - ["Noted.", "would the waiver even apply to something like this?", {}]
    - - ["", "agreement 99014, I paid for full cover and you've still charged me", {rental_no: "99014", waiver: "yes"}]
      - ["What was it for?", "flat tyre", {charged_for: "flat tyre"}]
      - ["I see 95 on the invoice. Is that the one?", "yes", {charge: "95"}]
      - ["That shouldn't have been charged.", "I've rented from you 12 times, I expected better", {}]
- name: hr_bank_details_change
  description: change where wages are paid
  slots:
    - {name: bank, description: "new bank"}
    - {name: sort_code, description: "new sort code"}
    - {name: acct_no, description: "new account number"}
    - {name: own_name, description: "account is in the employee's name", type: boolean}
    - {name: from_payday, description: "first payday to use it", type: date}
  dialogues:
    - - ["", "I've left NatWest and gone to Monzo, can you update my pay?", {bank: "Monzo"}]
      - ["Sort code and account number?", "account 31926819, sort 04-00-04", {acct_no: "31926819", sort_code: "04-00-04"}]
      - ["Is it in your name?", "All mine", {own_name: "yes"}]
      - ["We've missed the cut-off for 28 May. Is 28 June all right?", "It'll have to be", {from_payday: "28 June"}]
      - ["Updated.", "I'll keep the old one open till 1 July just in case", {}]
    - - ["What's the new account number?", "my payroll number is 004471 and the account is 70872490", {acct_no: "70872490"}]
      - ["Sort code?", "20-45-77", {sort_code: "20-45-77"}]
      - ["Whose account is it?", "my boyfriend's", {own_name: "no"}]
      - ["We can only pay an account that you hold.", "oh. delete that number and the sort code then, I'll open my own", {acct_no: CLEAR, sort_code: CLEAR}]
      - ["Removed.", "is Lloyds any good?", {}]
    - - ["", "new bank details from next Friday please, it's Starling", {from_payday: "next Friday", bank: "Starling"}]
      - ["Go ahead with the numbers.", "60-83-71 and 55012298", {sort_code: "60-83-71", acct_no: "55012298"}]
      - ["55012298?", "that's it", {}]
      - ["Thanks.", "cheers", {}]
- name: smart_thermostat_help
  description: support for a connected heating control
  slots:
    - {name: day_temp, description: "daytime target", type: number}
    - {name: night_temp, description: "overnight target", type: number}
    - {name: heat_on, description: "heating comes on", type: time}
    - {name: geofence, description: "use phone location to switch off when away", type: boolean}
  dialogues:
    - - ["", "I can't work this app. It's 14 in here and 3 outside and my son who set it all up has gone back to university until the 20th, so could you just do it from your end?", {}]
      - ["Of course. What temperatures would you like?", "16 at night and 21 in the day", {night_temp: "16", day_temp: "21"}]
      - ["When should it come on?", "I get up at 7, so 6:30", {heat_on: "6:30"}]
      - ["Shall it follow your phone's location?", "I don't want to be tracked", {geofence: "no"}]
      - ["All set.", "Is 16 a bit low? Say 17.", {night_temp: "17"}]
    - - ["What should it be overnight?", "62", {night_temp: "62"}]
      - ["And during the day? We suggest 68.", "my wife would freeze. 71", {day_temp: "71"}]
      - ["Start time?", "5:45am", {heat_on: "5:45am"}]
      - ["Anything else?", "have it shut off when it sees we've left the house", {geofence: "yes"}]
      - ["Enabled.", "our last bill was 240 so here's hoping", {}]
    - - ["", "it keeps firing up at 4am by itself", {}]
      - ["That's the pre-heat feature. When do you want it on?", "7am", {heat_on: "7am"}]
      - ["Daytime at 19.5?", "fine", {day_temp: "19.5"}]
      - ["Saved.", "thanks", {}]
- name: unemployment_weekly_claim
  description: certify for weekly jobless benefit
  slots:
    - {name: week_ending, description: "week being claimed", type: date}
    - {name: worked, description: "did any paid work that week", type: boolean}
    - {name: earnings, description: "gross pay for that week", type: number}
    - {name: applications, description: "jobs applied for that week", type: integer}
    - {name: available, description: "was able to work every day", type: boolean}
    - {name: refused_offer, description: "turned down a job", type: boolean}
  dialogues:
    - - ["", "Filing for the week ending March 8. I did March 1 already.", {week_ending: "March 8"}]
      - ["Did you work?", "I wish", {worked: "no"}]
      - ["How many applications?", "Must be 60 since January. That week, 5.", {applications: "5"}]
      - ["Were you available every day?", "I was in the hospital Tuesday and Wednesday", {available: "no"}]
      - ["Did you refuse any offers?", "Haven't had any to refuse", {refused_offer: "no"}]
      - ["Submitted.", "Will the $362 come Thursday like usual?", {}]
    - - ["Did you do any work last week?", "covered one shift at my cousin's diner", {worked: "yes"}]
      - ["Gross earnings?", "6 hours, $84", {earnings: "$84"}]
      - ["Any job offers?", "one for nights 90 miles away, I told them no", {refused_offer: "yes"}]
      - ["Applications?", "three", {applications: "three"}]
      - ["Week ending July 12?", "correct", {week_ending: "July 12"}]
      - ["Thank you.", "oh I forgot tips, make that $110", {earnings: "$110"}]
    - - ["", "I have an interview on Monday, does that change anything?", {}]
      - ["No. Were you able to work all last week?", "Ready and willing", {available: "yes"}]
      - ["How many jobs did you apply for?", "Is the minimum still 3?", {}]
      - ["Yes.", "I did 4.", {applications: "4"}]
- name: customs_hold
  description: customs hold on an international parcel
  slots:
    - {name: awb, description: "waybill number"}
    - {name: declared_goods, description: "what the parcel holds"}
    - {name: declared_value, description: "value of the goods", type: number}
    - {name: shipped_from, description: "country of dispatch"}
    - {name: is_gift, description: "sent as a present", type: boolean}
    - {name: pay_duty, description: "will pay the import charge", type: boolean}
  dialogues:
    - - ["", "Why are my trainers stuck in customs? They've been in Coventry for 9 days.", {declared_goods: "trainers"}]
      - ["We need some details. Where were they sent from?", "It's a German brand but shipped from Japan", {shipped_from: "Japan"}]
      - ["Value?", "£160, plus £25 shipping", {declared_value: "£160"}]
      - ["Are they a gift?", "Bought them myself", {is_gift: "no"}]
      - ["There's £49 duty.", "That's daylight robbery. Send them back.", {pay_duty: "no"}]
      - ["You may not get your shipping refunded.", "Ugh. Fine, I'll pay it.", {pay_duty: "yes"}]
    - - ["Waybill?", "7741 0923 55", {awb: "7741 0923 55"}]
      - ["Contents?", "my mother has sent me sarees for my birthday, from India", {declared_goods: "sarees", is_gift: "yes", shipped_from: "India"}]
      - ["Value?", "there are 4 pieces, total about 120", {declared_value: "120"}]
      - ["Duty is 18.", "can it be paid on delivery or only online?", {}]
      - ["Either.", "ok I will pay now", {pay_duty: "yes"}]
    - - ["", "got a text about parcel CP330912, is it real", {awb: "CP330912"}]
      - ["It is. What's inside?", "either the lenses or the tripod, I ordered both, let me check", {}]
      - ["Sure.", "tripod", {declared_goods: "tripod"}]
      - ["From China?", "yep", {shipped_from: "China"}]
- name: landline_nuisance_calls
  description: block unwanted callers
  slots:
    - {name: block_no, description: "number to bar", type: phone}
    - {name: allow_no, description: "number that must always get through", type: phone}
    - {name: bar_withheld, description: "reject hidden numbers", type: boolean}
    - {name: ex_directory, description: "remove from the phone book", type: boolean}
  dialogues:
    - - ["", "My daughter's on 01632 960222, don't block her whatever you do. The pest is 01632 960871.", {allow_no: "01632 960222", block_no: "01632 960871"}]
      - ["Shall we reject withheld numbers too?", "The surgery always rings withheld, so better not", {bar_withheld: "no"}]
      - ["Would you like to go ex-directory?", "What good would that do?", {}]
      - ["Fewer firms would find you.", "Take me out of it then", {ex_directory: "yes"}]
      - ["Done.", "They rang 11 times on Sunday, you know.", {}]
    - - ["Which number is bothering you?", "I'm calling from 555-0101. It's 555-0199.", {block_no: "555-0199"}]
      - ["Blocked.", "and anyone who hides their ID", {bar_withheld: "yes"}]
      - ["Remove your listing?", "I run a business, people need to find me", {ex_directory: "no"}]
      - ["Understood.", "thanks", {}]
- name: gadget_trade_in
  description: trade an old device for credit
  slots:
    - {name: old_device, description: "what is being traded"}
    - {name: storage, description: "capacity in GB", type: integer}
    - {name: condition, description: "state it is in", choices: ["like new", "worn", "broken"]}
    - {name: unlocked, description: "works on any network", type: boolean}
    - {name: charger, description: "charger included", type: boolean}
  dialogues:
    - - ["", "I've just bought an iPhone 16, what would you give me for my iPhone 12?", {old_device: "iPhone 12"}]
      - ["What storage?", "The new one's 256, the old is 64", {storage: "64"}]
      - ["Condition?", "A few scuffs on the corners, works fine", {condition: "worn"}]
      - ["Is it unlocked?", "It's tied to O2", {unlocked: "no"}]
      - ["Charger?", "I'm hanging on to that", {charger: "no"}]
      - ["£120.", "I paid 700 for it!", {}]
    - - ["What are you trading in?", "Galaxy Tab S7, 128, not a mark on it", {old_device: "Galaxy Tab S7", storage: "128", condition: "like new"}]
      - ["Any accessories?", "plug and cable, both in the box", {charger: "yes"}]
      - ["We can offer $140.", "my buddy got 200 for a broken one at the mall", {}]
      - ["That's our best price.", "ill think about it", {}]
    - - ["", "do you take a Pixel 6 that won't switch on", {old_device: "Pixel 6", condition: "broken"}]
      - ["We do. Is it locked to a network?", "nope bought it sim free", {unlocked: "yes"}]
      - ["Is it the 128 or the 256?", "the smaller", {storage: "128"}]
      - ["£15.", "better than the bin", {}]
- name: court_fine_payment
  description: pay a fine by phone
  slots:
    - {name: fine_ref, description: "account number on the notice"}
    - {name: paying_now, description: "today's payment", type: number}
    - {name: own_fine, description: "caller is the person fined", type: boolean}
    - {name: receipt_via, description: "how to get the receipt", choices: ["text", "email", "post"]}
  dialogues:
    - - ["", "The fine's £220 and I can do £60 today", {paying_now: "£60"}]
      - ["Is it your own fine?", "It's my grandson's, silly boy", {own_fine: "no"}]
      - ["Reference?", "24019873K", {fine_ref: "24019873K"}]
      - ["How would you like the receipt?", "In an envelope, I don't do computers", {receipt_via: "post"}]
      - ["The rest is due by 3 June.", "He can pay that bit himself", {}]
    - - ["Fines office.", "paying off my speeding fine, ref 88-1207", {own_fine: "yes", fine_ref: "88-1207"}]
      - ["The balance is $145. Pay it all?", "yeah all of it", {paying_now: "$145"}]
      - ["Email receipt?", "sms is better", {receipt_via: "text"}]
      - ["Paid.", "was only doing 68 in a 60", {}]
- name: meeting_room_av_ticket
  description: IT help with meeting room equipment
  slots:
    - {name: room_name, description: "meeting room affected"}
    - {name: equipment, description: "what is not working"}
    - {name: fix_by, description: "must work by", type: time}
    - {name: tech_stays, description: "technician should remain for the meeting", type: boolean}
  dialogues:
    - - ["", "Has anyone reported the projector in Everest? It's dead.", {equipment: "projector", room_name: "Everest"}]
      - ["Not yet. When do you need it?", "Board arrives at 2, so by 1:30", {fix_by: "1:30"}]
      - ["Should a technician stay?", "It's confidential, so no outsiders", {tech_stays: "no"}]
      - ["Someone's on the way.", "Snowdon's free if all else fails, but I'd rather not move 14 people", {}]
    - - ["Which room?", "I'm sat in Maple now but the problem's in Cedar", {room_name: "Cedar"}]
      - ["What's wrong?", "screen and speakers are fine, the microphone isn't", {equipment: "microphone"}]
      - ["We could have it done by 4pm.", "I need it for 11am", {fix_by: "11am"}]
      - ["We'll make it work.", "and have them sit in, in case it goes again", {tech_stays: "yes"}]
    - - ["", "webcam in 3B is blurry, noticed at our 9:00", {equipment: "webcam", room_name: "3B"}]
      - ["Is there a deadline?", "none, whenever suits", {fix_by: "dontcare"}]
      - ["Logged.", "oops it's 3D", {room_name: "3D"}]
- name: pharmacy_delivery_line
  description: online pharmacy customer service
  slots:
    - {name: medicine, description: "item to reorder"}
    - {name: days_left, description: "days of supply remaining", type: integer}
    - {name: exempt, description: "gets prescriptions free", type: boolean}
    - {name: letterbox, description: "may be posted through the door", type: boolean}
    - {name: surgery, description: "doctor's practice"}
  dialogues:
    - - ["", "Has my levothyroxine been sent? I take 2 a day and have 4 days left.", {medicine: "levothyroxine", days_left: "4"}]
      - ["Not yet. Which surgery are you with?", "I changed from Abbey Road to Lime Tree Practice", {surgery: "Lime Tree Practice"}]
      - ["Do you pay for prescriptions?", "No, I've got a certificate", {exempt: "yes"}]
      - ["Can it go through the letterbox?", "The dog would eat it", {letterbox: "no"}]
      - ["It'll be there in 2 days.", "Just in time", {}]
    - - ["What do you need?", "got loads of the cream still, just the inhaler", {medicine: "inhaler"}]
      - ["How long will your current one last?", "10 days maybe", {days_left: "10"}]
      - ["Are you exempt from charges?", "was when I was a student, not now", {exempt: "no"}]
      - ["That's £9.90.", "ok. just pop it through the door", {letterbox: "yes"}]
    - - ["", "I'm 59, is it true it's free from 60?", {}]
      - ["It is. Anything to order today?", "Ramipril, from Castle Medical", {medicine: "Ramipril", surgery: "Castle Medical"}]
      - ["Days left?", "seven", {days_left: "seven"}]
      - ["Requested.", "Thank you", {}]
- name: investment_withdrawal
  description: take money out of a fund account
  slots:
    - {name: withdraw, description: "amount to take out", type: number}
    - {name: fund, description: "holding to sell"}
    - {name: close_account, description: "shut the account afterwards", type: boolean}
    - {name: advised, description: "has taken financial advice", type: boolean}
    - {name: needed_on, description: "money must arrive by", type: date}
  dialogues:
    - - ["", "It's worth about £42,000 now, I put in £30,000 back in 2017, and with the kitchen being done in May and my daughter's wedding after that I'd like to take out £12,000.", {withdraw: "£12,000"}]
      - ["From which fund?", "Leave Global Equity alone. Sell the UK Income.", {fund: "UK Income"}]
      - ["Have you had advice?", "Only from my brother-in-law down the pub", {advised: "no"}]
      - ["When do you need it?", "25 April", {needed_on: "25 April"}]
      - ["Will you keep the account open?", "Yes", {close_account: "no"}]
    - - ["How can I help?", "I'm done with this account, shut it down. My planner and I went over it.", {close_account: "yes", advised: "yes"}]
      - ["The balance is $8,415, all in Growth Index. Sell all of that?", "Yes, the lot.", {withdraw: "$8,415", fund: "Growth Index"}]
      - ["It takes three days.", "It was $9,000 in June, wasn't it?", {}]
      - ["It was.", "Oh well.", {}]
    - - ["", "if I took out 5000 would there be a fee?", {}]
      - ["No fee.", "ok I'll take 4000, by Friday", {withdraw: "4000", needed_on: "Friday"}]
      - ["Which holding?", "doesn't matter which", {fund: "dontcare"}]
      - ["Placed.", "great", {}]
- name: ev_charger_helpline
  description: trouble at a public charging point
  slots:
    - {name: charger_id, description: "code on the unit"}
    - {name: connector, description: "plug used", choices: ["CCS", "Type 2", "CHAdeMO"]}
    - {name: battery_pct, description: "charge the car has now", type: integer}
    - {name: cable_stuck, description: "cable will not release", type: boolean}
    - {name: has_app, description: "uses our app", type: boolean}
  dialogues:
    - - ["", "I need to get to 80 and it's stopped at 23 percent", {battery_pct: "23"}]
      - ["What's the ID on the unit?", "Bay 4, the sticker says GB-10442", {charger_id: "GB-10442"}]
      - ["Is the cable stuck?", "It came out fine", {cable_stuck: "no"}]
      - ["Are you using the app?", "I just tapped my bank card, never downloaded it", {has_app: "no"}]
      - ["I'm rebooting it.", "OK, I've 140 miles to go tonight", {}]
    - - ["Charging support.", "i cant get the plug out of my car!!", {cable_stuck: "yes"}]
      - ["Which connector?", "the CCS was busy so i used type 2", {connector: "Type 2"}]
      - ["Unit code?", "your app says E771", {charger_id: "E771", has_app: "yes"}]
      - ["Try now.", "its out, thank god", {cable_stuck: "no"}]
- name: furniture_finance_and_delivery
  description: a shop's credit plan and delivery desk
  services:
    - name: credit
      description: pay-monthly plan
      slots:
        - {name: holder, description: "person on the credit agreement"}
        - {name: date, description: "first instalment", type: date}
        - {name: deposit, description: "paid up front", type: number}
    - name: delivery
      description: bring the goods
      slots:
        - {name: contact, description: "person who receives it"}
        - {name: date, description: "delivery day", type: date}
        - {name: call_ahead, description: "driver rings first", type: boolean}
  dialogues:
    - - ["", "The table's £1,400. I'll put £200 down, in the name of Rosa Marín.", {credit.deposit: "£200", credit.holder: "Rosa Marín"}]
      - ["First payment on 1 March?", "Fine", {credit.date: "1 March"}]
      - ["And delivery?", "12 February. My dad Jaime will let them in.", {delivery.date: "12 February", delivery.contact: "Jaime"}]
      - ["Should the driver ring ahead?", "He never answers the phone, don't bother", {delivery.call_ahead: "no"}]
      - ["All arranged.", "Could the payments start on 5 March, after payday?", {credit.date: "5 March"}]
    - - ["When would you like it delivered?", "Tuesday, and phone me when you're close", {delivery.date: "Tuesday", delivery.call_ahead: "yes"}]
      - ["Who should they ask for?", "Nell", {delivery.contact: "Nell"}]
      - ["Is the credit plan in your name too?", "No, my partner Sam Okafor", {credit.holder: "Sam Okafor"}]
      - ["Deposit?", "300, with instalments from 10 October", {credit.deposit: "300", credit.date: "10 October"}]
      - ["Thanks.", "Wednesday's better for the van actually", {delivery.date: "Wednesday"}]
- name: direct_debit_cancel
  description: stop a recurring bank payment
  slots:
    - {name: company, description: "who collects the payment to be stopped"}
    - {name: stop_after, description: "last payment to let through", type: date}
    - {name: told_company, description: "has informed the company", type: boolean}
  dialogues:
    - - ["", "Leave Netflix and the council alone, but cancel PureGym", {company: "PureGym"}]
      - ["Should any more payments go?", "I owe them a month, so let 1 June go through and that's it", {stop_after: "1 June"}]
      - ["Have you told them?", "That's my next job", {told_company: "no"}]
      - ["Best to, or they may chase you.", "I've been 3 times since January, what a waste", {}]
    - - ["Which payment?", "the 14.99 one", {}]
      - ["That's Homeserve. Cancel it?", "yes. ive already written to them", {company: "Homeserve", told_company: "yes"}]
      - ["Done.", "thanks", {}]
      - ["Anything else?", "what time do you close, 8?", {}]
