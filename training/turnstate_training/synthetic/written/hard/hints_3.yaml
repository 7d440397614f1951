# Model-written and model-labelled.
- name: airport_shuttle
  description: book a ride to the airport
  slots:
    - {name: pickup_addr, description: "where to collect the passenger"}
    - {name: pickup_at, description: "collection time", type: time}
    - {name: round_trip, description: "includes the ride back", type: boolean}
    - {name: ride, description: "kind of ride", choices: ["shared", "private"]}
    - {name: child_seat, description: "a child seat is fitted", type: boolean}
    - {name: pay, description: "when payment is made", choices: ["prepay", "pay driver"]}
  dialogues:
    - - ["", "From 19 Alder Row, and fetch us again when we land on our way home.", {pickup_addr: "19 Alder Row", round_trip: "yes"}]
      - ["What time?", "5:40am. The baby will need something to be strapped into.", {pickup_at: "5:40am", child_seat: "yes"}]
      - ["Booked.", "We share the driveway with next door, so don't block it.", {}]
    - - ["Pickup time?", "7:15, and I don't want strangers in the van with me", {pickup_at: "7:15", ride: "private"}]
      - ["Need a ride back?", "My son's picking me up when I get in", {round_trip: "no"}]
    - - ["", "Hotel Marisol at 2pm. I'll settle up in the car.", {pickup_addr: "Hotel Marisol", pickup_at: "2pm", pay: "pay driver"}]
      - ["Private or shared?", "Happy to pile in with others if it saves money.", {ride: "shared"}]
    - - ["Where from?", "300 Birchmount Ave, all grown-ups so no booster needed", {pickup_addr: "300 Birchmount Ave", child_seat: "no"}]
      - ["How will you pay?", "take it now so it's out of the way", {pay: "prepay"}]
    - - ["", "Is it cheaper if you book both directions?", {}]
      - ["Ten percent.", "Doesn't help me, I'm emigrating. Outbound only, 9pm.", {round_trip: "no", pickup_at: "9pm"}]
    - - ["Address?", "6 Lantern Mews. I'm off to see my baby granddaughter in Perth.", {pickup_addr: "6 Lantern Mews"}]
      - ["How lovely. A child seat?", "Hardly, it's only me, and I'm seventy.", {child_seat: "no"}]
    - - ["One way?", "Both legs, please.", {round_trip: "yes"}]
      - ["And the time?", "11:20, with the whole vehicle to ourselves.", {pickup_at: "11:20", ride: "private"}]
      - ["Fine.", "Do the drivers expect a tip?", {}]
    - - ["Shall I charge you now?", "I'll give it to the chap on the day.", {pay: "pay driver"}]
      - ["Very well.", "I'll get back to you about the time.", {}]
- name: hair_salon
  description: book a hair appointment
  slots:
    - {name: treatment, description: "service wanted"}
    - {name: when, description: "day", type: date}
    - {name: hairLength, description: "current length of the hair", choices: ["short", "medium", "long"]}
    - {name: stylistTier, description: "rank of the stylist", choices: ["trainee", "regular", "master"]}
    - {name: firstVisit, description: "never been to this salon", type: boolean}
    - {name: skipBlowDry, description: "leave without a blow-dry", type: boolean}
  dialogues:
    - - ["", "Balayage please, and fair warning, it's down to my waist.", {treatment: "Balayage", hairLength: "long"}]
      - ["Which day?", "Friday, with the most experienced person you have.", {when: "Friday", stylistTier: "master"}]
    - - ["What are we doing?", "a trim, same as you gave me six weeks ago", {treatment: "trim", firstVisit: "no"}]
      - ["Blow-dry after?", "I'll walk out wet, off to the gym anyway", {skipBlowDry: "yes"}]
      - ["OK.", "how long will it take", {}]
    - - ["Day?", "The 21st. I've just moved here so you won't know me.", {when: "The 21st", firstVisit: "yes"}]
      - ["How long is your hair?", "It's a pixie crop.", {hairLength: "short"}]
    - - ["", "I'm happy to let a student practise on me. Highlights.", {stylistTier: "trainee", treatment: "Highlights"}]
      - ["Shall we skip the blow-dry?", "I've a party after, so I need it dried and bouncy.", {skipBlowDry: "no"}]
    - - ["", "It's been a long time since I had a perm. I'd like one.", {treatment: "perm"}]
      - ["What length are you?", "Around the shoulders, neither here nor there.", {hairLength: "medium"}]
      - ["Fine.", "Sorry about the short notice.", {}]
    - - ["Who would you like?", "One of your ordinary stylists, not a learner and not the top rate.", {stylistTier: "regular"}]
      - ["Day?", "Next Thursday, and don't bother drying it.", {when: "Next Thursday", skipBlowDry: "yes"}]
    - - ["Is this your first visit?", "I'm practically part of the furniture.", {firstVisit: "no"}]
      - ["So sorry!", "No harm done. Are you one of the trainees?", {}]
    - - ["", "keratin treatment tomorrow, never tried your salon before", {treatment: "keratin treatment", when: "tomorrow", firstVisit: "yes"}]
      - ["Welcome.", "my friend's hair is past her hips and she says you did wonders", {}]
- name: term_life_quote
  description: quote for life insurance
  slots:
    - {name: cover, description: "Sum assured.", type: number}
    - {name: years, description: "Length of the policy in years.", type: integer}
    - {name: non_smoker, description: "The applicant does not smoke.", type: boolean}
    - {name: marital, description: "Marital status.", choices: ["single", "married", "divorced", "widowed"]}
    - {name: work, description: "Employment status.", choices: ["employed", "self-employed", "retired", "student", "unemployed"]}
    - {name: has_children, description: "The applicant has children.", type: boolean}
  dialogues:
    - - ["", "£200,000, so my wife and our twins are looked after.", {cover: "£200,000", marital: "married", has_children: "yes"}]
      - ["Do you smoke?", "Never touched one.", {non_smoker: "yes"}]
      - ["Good.", "My father got through forty a day. Does that count against me?", {}]
    - - ["Over how many years?", "20. I should admit to a pack a day.", {years: "20", non_smoker: "no"}]
      - ["What do you do?", "I freelance, I'm my own boss.", {work: "self-employed"}]
    - - ["How much cover?", "$50,000. My husband passed last winter and I'm on my own now.", {cover: "$50,000", marital: "widowed"}]
      - ["I'm sorry. Are you working?", "I hung up my apron at 65 and draw a pension.", {work: "retired"}]
    - - ["", "30 years. never married, no kids, still at uni", {years: "30", marital: "single", has_children: "no", work: "student"}]
      - ["Thanks.", "would it go up if i started smoking", {}]
    - - ["Marital status?", "The decree came through in March, so I've an ex-wife now.", {marital: "divorced"}]
      - ["And the term?", "15 years. I'm on the payroll at the county, by the way.", {years: "15", work: "employed"}]
    - - ["Occupation?", "Between jobs at present.", {work: "unemployed"}]
      - ["Are you a non-smoker?", "I do light up after meals.", {non_smoker: "no"}]
    - - ["", "Can I pay it as a single premium?", {}]
      - ["You can. What sum?", "750000. My lungs have never seen tobacco.", {cover: "750000", non_smoker: "yes"}]
    - - ["Any children?", "Only the four-legged kind.", {has_children: "no"}]
      - ["Term?", "Ten years, until my daughter... oh, what am I saying, I do have a daughter, she's just grown up.", {years: "Ten", has_children: "yes"}]
    - - ["", "My brother retired early and says I should look into this.", {}]
- name: florist_order
  slots:
    - {name: recipient}
    - {name: needed_on, type: date}
    - {name: occasion, choices: ["birthday", "sympathy", "new baby", "anniversary", "get well"]}
    - {name: size, choices: ["petite", "classic", "grand"]}
    - {name: fulfilment, choices: ["collect", "deliver"]}
    - {name: vase_included, type: boolean}
  dialogues:
    - - ["", "Flowers for Noreen, she turns ninety.", {recipient: "Noreen", occasion: "birthday"}]
      - ["What size?", "So huge she can't see over it.", {size: "grand"}]
    - - ["Who are they for?", "Mr Adeyemi. His wife has just died.", {recipient: "Mr Adeyemi", occasion: "sympathy"}]
      - ["When?", "Monday, taken round to his house by your driver.", {needed_on: "Monday", fulfilment: "deliver"}]
      - ["Of course.", "It would have been her birthday next month, poor soul.", {}]
    - - ["", "for Paloma, she gave birth last night! she'll need something to stand them in too", {recipient: "Paloma", occasion: "new baby", vase_included: "yes"}]
      - ["Size?", "just a little posy, the bedside table's tiny", {size: "petite"}]
    - - ["Which day?", "June 8, it'll be 25 years since our wedding. I'll call in for them.", {needed_on: "June 8", occasion: "anniversary", fulfilment: "collect"}]
      - ["Add a vase?", "We've a shelf full.", {vase_included: "no"}]
    - - ["What's the occasion?", "He's laid up after an operation.", {occasion: "get well"}]
      - ["Name?", "Fergus. Your in-between size will do.", {recipient: "Fergus", size: "classic"}]
    - - ["", "Do lilies last well in a vase?", {}]
      - ["About ten days.", "Grand. I need some for Saturday.", {needed_on: "Saturday"}]
    - - ["Shall we deliver?", "I want to see her face, so I'll get them from the shop and take them myself.", {fulfilment: "collect"}]
      - ["For whom?", "Suki. Only wrapped in paper, no container.", {recipient: "Suki", vase_included: "no"}]
      - ["Right.", "She collects teapots, so she's no room for more clutter.", {}]
    - - ["", "How much does delivery add?", {}]
      - ["£6.", "That's less than my parking. Send them out.", {fulfilment: "deliver"}]
- name: mobile_plan_picker
  description: choose a phone plan
  slots:
    - {name: lines, description: "number of lines", type: integer}
    - {name: data_use, description: "how much data", choices: ["light", "moderate", "unlimited"]}
    - {name: billing, description: "billing model", choices: ["prepaid", "postpaid"]}
    - {name: sim_only, description: "no handset with the plan", type: boolean}
    - {name: keep_number, description: "port the existing number", type: boolean}
    - {name: roaming, description: "use abroad", type: boolean}
  dialogues:
    - - ["", "Two lines, and we both love the phones we've already got.", {lines: "Two", sim_only: "yes"}]
      - ["How much data?", "We stream all day, I never want to hit a cap.", {data_use: "unlimited"}]
    - - ["How many lines?", "1, i like to top up in advance as i go", {lines: "1", billing: "prepaid"}]
      - ["Keeping your number?", "my ex has it so I want a fresh one", {keep_number: "no"}]
      - ["Understood.", "is unlimited really unlimited tho", {}]
    - - ["", "I fly overseas every month and it must work there. Just one line.", {roaming: "yes", lines: "one"}]
      - ["SIM only?", "My screen's in pieces, I need a device with it.", {sim_only: "no"}]
    - - ["Data needs?", "I check the weather now and then and that's about it.", {data_use: "light"}]
      - ["Roaming?", "I don't even own a passport.", {roaming: "no"}]
    - - ["Number of connections?", "4. Send the bill at month end, after usage.", {lines: "4", billing: "postpaid"}]
      - ["Anything else?", "All our clients know these numbers, they cannot change.", {keep_number: "yes"}]
    - - ["", "My cousin in Spain recommended you.", {}]
      - ["Kind of him. What do you need?", "3 lines, middling data, and throw in new iPhones.", {lines: "3", data_use: "moderate", sim_only: "no"}]
    - - ["Do you want a handset?", "Just post me the little chip.", {sim_only: "yes"}]
      - ["Prepaid or postpaid?", "Either's fine by me.", {billing: "dontcare"}]
      - ["OK.", "Keep me posted on when it ships.", {}]
    - - ["", "Five lines, for use in this country only.", {lines: "Five", roaming: "no"}]
      - ["Will you port your numbers?", "How long would that take?", {}]
- name: yoga_class_signup
  description: join a yoga class
  slots:
    - {name: teacher, description: "instructor"}
    - {name: class_day, description: "day of the class", type: date}
    - {name: xp, description: "experience", choices: ["novice", "some experience", "expert"]}
    - {name: tod, description: "time of day", choices: ["early morning", "lunchtime", "evening"]}
    - {name: attend, description: "how to attend", choices: ["studio", "livestream"]}
    - {name: own_mat, description: "brings a mat", type: boolean}
  dialogues:
    - - ["", "Anouk's class, please. I couldn't tell you what a downward dog is.", {teacher: "Anouk", xp: "novice"}]
      - ["When?", "Tuesday, at the crack of dawn.", {class_day: "Tuesday", tod: "early morning"}]
      - ["Lovely.", "Is she an expert with bad backs?", {}]
    - - ["Which day?", "thurs, following along from my living room", {class_day: "thurs", attend: "livestream"}]
      - ["Time of day?", "in my midday break", {tod: "lunchtime"}]
    - - ["Any teacher in mind?", "Ravindra. I've taught it myself for fifteen years.", {teacher: "Ravindra", xp: "expert"}]
      - ["Do you have a mat?", "It goes everywhere with me.", {own_mat: "yes"}]
    - - ["", "Monday once I've finished work and had supper, and I'll be there in person.", {class_day: "Monday", tod: "evening", attend: "studio"}]
      - ["Great.", "I'll have to use one of your mats.", {own_mat: "no"}]
    - - ["How much have you done?", "A few months on and off, I know the main poses.", {xp: "some experience"}]
      - ["Studio or online?", "My wifi's hopeless, I'll come down.", {attend: "studio"}]
    - - ["", "Evening! Is Corinne teaching? I'd like her.", {teacher: "Corinne"}]
      - ["She is.", "I found you online, nice website.", {}]
    - - ["Day?", "10 Jan. I'll have my own mat rolled up under my arm.", {class_day: "10 Jan", own_mat: "yes"}]
      - ["Noted.", "Oh no, the puppy's shredded it. I'll need a loaner.", {own_mat: "no"}]
    - - ["", "Are the sunrise sessions busy?", {}]
      - ["Very.", "Then the one around noon, with Teo.", {tod: "lunchtime", teacher: "Teo"}]
      - ["Done.", "My wife's a total beginner and may try it some day.", {}]
- name: online_return
  description: send back a purchase
  slots:
    - {name: orderNo, description: "order reference"}
    - {name: reason, description: "why it is going back", choices: ["too small", "too large", "damaged", "wrong item", "changed mind"]}
    - {name: outcome, description: "what the customer wants", choices: ["refund", "exchange", "store credit"]}
    - {name: unopened, description: "still sealed", type: boolean}
    - {name: hasReceipt, description: "proof of purchase available", type: boolean}
  dialogues:
    - - ["", "Order 55120, I can't even get the zip done up, it's so tight.", {orderNo: "55120", reason: "too small"}]
      - ["What would you like?", "Send the next size instead.", {outcome: "exchange"}]
    - - ["Order number?", "KX-9034. It arrived with a crack right across it and I want my money back.", {orderNo: "KX-9034", reason: "damaged", outcome: "refund"}]
      - ["Do you have the receipt?", "It went out with the recycling.", {hasReceipt: "no"}]
      - ["Not to worry.", "Thanks, that's a big relief.", {}]
    - - ["Why are you returning it?", "I ordered a kettle and got a toaster.", {reason: "wrong item"}]
      - ["Is it unopened?", "I'd ripped the box apart before I noticed.", {unopened: "no"}]
    - - ["", "B7781, just dont fancy it anymore, still in the shrink wrap", {orderNo: "B7781", reason: "changed mind", unopened: "yes"}]
      - ["Refund?", "stick it on a voucher, ill spend it with you later", {outcome: "store credit"}]
    - - ["What's wrong with it?", "I'm swimming in it, the sleeves reach my knees.", {reason: "too large"}]
      - ["Reference?", "20448, reading it off the till slip here.", {orderNo: "20448", hasReceipt: "yes"}]
    - - ["", "Just a small question about order 61307.", {orderNo: "61307"}]
      - ["Go ahead.", "If I'd broken the seal, could I still send it back?", {}]
    - - ["Reference, please.", "ZZ410. I've used it twice, and I lost the proof of purchase.", {orderNo: "ZZ410", unopened: "no", hasReceipt: "no"}]
      - ["We can offer a gift card for the value.", "That'll do.", {outcome: "store credit"}]
    - - ["Have you opened it?", "The tape's never been touched.", {unopened: "yes"}]
      - ["We could swap it for you.", "Let me think about that.", {}]
    - - ["", "How long do refunds usually take?", {}]
- name: campsite_pitch
  description: reserve a camping pitch
  slots:
    - {name: arrive, description: "arrival date", type: date}
    - {name: campers, description: "head count", type: integer}
    - {name: unit, description: "what they sleep in", choices: ["tent", "caravan", "motorhome"]}
    - {name: hookup, description: "mains electricity", type: boolean}
    - {name: dog, description: "bringing a dog", type: boolean}
    - {name: zone, description: "part of the site", choices: ["quiet", "lively"]}
  dialogues:
    - - ["", "Three of us, under canvas.", {campers: "Three", unit: "tent"}]
      - ["Arriving?", "2 July. Our spaniel's coming too.", {arrive: "2 July", dog: "yes"}]
    - - ["When do you arrive?", "Good Friday, and we'll need to plug the fridge in.", {arrive: "Good Friday", hookup: "yes"}]
      - ["What's your unit?", "A four-berth we tow behind the car.", {unit: "caravan"}]
      - ["Fine.", "We started out in a tent thirty years ago.", {}]
    - - ["How many?", "6, put us where the bar and music are", {campers: "6", zone: "lively"}]
      - ["Electric?", "we're fully solar mate", {hookup: "no"}]
    - - ["", "We're driving the Winnebago in on Sept 4.", {unit: "motorhome", arrive: "Sept 4"}]
      - ["Any area?", "Where we'll hear nothing but birds.", {zone: "quiet"}]
      - ["Any dogs?", "Ours is staying at the kennels.", {dog: "no"}]
    - - ["", "Are other people's dogs kept on leads there?", {}]
      - ["Always.", "Good. Two people, well away from any noise.", {campers: "Two", zone: "quiet"}]
    - - ["Date?", "the 18th, no pets with us, and we don't need power", {arrive: "the 18th", dog: "no", hookup: "no"}]
      - ["OK.", "hang on, my CPAP machine needs a socket", {hookup: "yes"}]
    - - ["Party size?", "4. It's been a quiet year so we're treating ourselves.", {campers: "4"}]
      - ["Tent, caravan or motorhome?", "Poles, pegs and a groundsheet.", {unit: "tent"}]
    - - ["Bringing a dog?", "Couldn't leave old Biscuit behind.", {dog: "yes"}]
      - ["He's welcome.", "He's a lively thing, mind.", {}]
- name: bank_transfer_setup
  description: send money from a bank account
  slots:
    - {name: payee, description: "who receives it"}
    - {name: amount, type: number}
    - {name: from_acct, description: "source account", choices: ["checking", "savings"]}
    - {name: repeat, description: "recurring payment", type: boolean}
    - {name: intl, description: "goes to another country", type: boolean}
    - {name: confirm_by, description: "channel for the confirmation", choices: ["text", "email", "letter", "none"]}
  dialogues:
    - - ["", "Send Marguerite Oyelaran $900 on the first of every month.", {payee: "Marguerite Oyelaran", amount: "$900", repeat: "yes"}]
      - ["From which account?", "The everyday one my debit card is on.", {from_acct: "checking"}]
    - - ["How much?", "$2,400, out of my rainy-day account that earns interest.", {amount: "$2,400", from_acct: "savings"}]
      - ["Recurring?", "This once and that's it.", {repeat: "no"}]
      - ["How shall we confirm?", "Put something in the mailbox, on paper.", {confirm_by: "letter"}]
    - - ["Who is it for?", "Thuy Pham, her bank's overseas.", {payee: "Thuy Pham", intl: "yes"}]
      - ["OK.", "SMS me when it lands.", {confirm_by: "text"}]
    - - ["", "just checking you can pay Dunmore Roofing for me", {payee: "Dunmore Roofing"}]
      - ["Yes. Is it international?", "they're two streets away", {intl: "no"}]
    - - ["Amount?", "65, and spare me the confirmation, I trust you.", {amount: "65", confirm_by: "none"}]
      - ["All right.", "Sorry, could you repeat that?", {}]
    - - ["", "A domestic payment to Ilse Brandvold, single time only.", {intl: "no", payee: "Ilse Brandvold", repeat: "no"}]
      - ["Confirmation?", "To my Gmail, please.", {confirm_by: "email"}]
    - - ["", "I got a letter from you about fees on foreign payments.", {}]
      - ["Yes, they changed.", "Never mind. 120 to Calloway Gym, as a standing order.", {amount: "120", payee: "Calloway Gym", repeat: "yes"}]
      - ["Set up.", "That's quite a saving on my old gym.", {}]
    - - ["Is it staying in this country?", "It's crossing the Atlantic.", {intl: "yes"}]
