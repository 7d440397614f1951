# Model-written and model-labelled.
- name: delayed_baggage_expenses
  description: claim the cost of essentials after a suitcase arrives late
  slots:
    - {name: file_ref, description: "baggage report reference"}
    - {name: airport, description: "arrival airport"}
    - {name: days_without, description: "days without the bag", type: integer}
    - {name: spent, description: "spent on essentials", type: number}
    - {name: receipts, description: "has receipts", type: boolean}
    - {name: trip, description: "purpose of the trip", choices: ["business", "leisure"]}
  dialogues:
    - - ["", "I landed in Oslo to pitch to a client and my suitcase followed 3 days later. I spent €412 on a suit and toiletries and kept every slip. Report OSL22871.", {airport: "Oslo", trip: "business", days_without: "3", spent: "€412", receipts: "yes", file_ref: "OSL22871"}]
      - ["Thank you.", "I missed one for shoes, so €497 in all.", {spent: "€497"}]
    - - ["Baggage services.", "our honeymoon in Cancun and no bag for five days!! blew $260 at the hotel shop, didn't keep any receipts. we'd paid $70 to check the thing", {trip: "leisure", airport: "Cancun", days_without: ["five", "5"], spent: "$260", receipts: "no"}]
      - ["The hotel may reprint them.", "would a card statement do instead?", {}]
      - ["I'm afraid not.", "ok the hotel emailed them, have them all now. ref is CUN-5093", {receipts: "yes", file_ref: "CUN-5093"}]
    - - ["", "Reference MAA70146. I reached Chennai for a family holiday and got my luggage only after 2 days. Purchases came to 8300, bills are with me.", {file_ref: "MAA70146", airport: "Chennai", trip: "leisure", days_without: "2", spent: "8300", receipts: "yes"}]
      - ["Gifts can't be included.", "Some were gifts. Strike off the amount, I will recalculate.", {spent: "CLEAR"}]
    - - ["How can I help?", "Flew to Darwin for work through Adelaide, and my bag had a nice 4 day rest somewhere. Had to shell out 185 for boots and shirts.", {airport: "Darwin", trip: "business", days_without: "4", spent: "185"}]
      - ["Our limit is 100 a day.", "So I'm well under, good.", {}]
- name: electrician_job_request
  slots:
    - {name: task, description: "the work", choices: ["add sockets", "fit lights", "replace fuse box", "safety inspection"]}
    - {name: points, description: "how many sockets or fittings", type: integer}
    - {name: room, description: "room concerned"}
    - {name: parts_supplied, description: "customer has the parts", type: boolean}
    - {name: certificate, description: "needs a certificate", type: boolean}
    - {name: date, type: date}
    - {name: name, description: "customer"}
  dialogues:
    - - ["", "Hello, Fenella Rudd. I've bought 3 pendant lamps and they're here in their boxes, ready to hang in the dining room. Could you come on 11 December? We have 14 coming for Christmas.", {name: "Fenella Rudd", parts_supplied: "yes", points: "3", task: "fit lights", room: "dining room", date: "11 December"}]
      - ["Yes, that's free.", "One arrived chipped, so only 2 to go up.", {points: "2"}]
    - - ["Leave a message.", "hey it's Cal Ostrander I need four more outlets in the basement I'm running everything off 1 power strip you bring the materials and I'll need the sign-off paperwork for my insurance", {name: "Cal Ostrander", points: ["four", "4"], task: "add sockets", room: "basement", parts_supplied: "no", certificate: "yes"}]
      - ["When suits?", "any day's good and go with six while you're at it", {date: "dontcare", points: ["six", "6"]}]
      - ["Six it is.", "is my panel gonna handle that", {}]
    - - ["", "Buyer of my house asks that all wiring is checked and that I get official certificate. Please come Tuesday, the sale is on the 30th. My name is Goran Ilic.", {task: "safety inspection", certificate: "yes", date: "Tuesday", name: "Goran Ilic"}]
      - ["Tuesday it is.", "The buyer wants to attend and did not say when he can. Remove Tuesday for the moment.", {date: "CLEAR"}]
    - - ["Sparks and Co.", "our consumer unit in the hallway is from 1974 with actual fuse wire, want it swapped for a modern one. i havent bought anything. friday ok? its Shaz", {room: "hallway", task: "replace fuse box", parts_supplied: "no", date: "friday", name: "Shaz"}]
      - ["The power will be off for 5 hours.", "good to know, ill charge everything thursday", {}]
- name: toll_account_query
  description: sort out a road toll notice
  slots:
    - {name: notice, description: "notice number"}
    - {name: plate}
    - {name: crossing, description: "bridge, tunnel or road"}
    - {name: trips, description: "unpaid trips", type: integer}
    - {name: stance, description: "what the customer says", choices: ["will pay", "sold the vehicle", "tag failed", "plate cloned"]}
    - {name: autopay, description: "set up automatic payment", type: boolean}
  dialogues:
    - - ["", "Notice T-904471 bills me for 11 trips on the Narrows Bridge, but my transponder was right there on the windshield and just didn't beep. Plate's 6HJK302. I've had the account since 2015.", {notice: "T-904471", trips: "11", crossing: "Narrows Bridge", stance: "tag failed", plate: "6HJK302"}]
      - ["Its battery is dead. Want automatic payment by plate?", "Yes, set that up. And a second page shows it's 13 trips.", {autopay: "yes", trips: "13"}]
    - - ["Tolls.", "that van hasnt been mine since march, a bloke gave me 2 grand for it. reg was BN14 OAP. youre chasing me for 4 crossings of the Severnside Tunnel", {stance: "sold the vehicle", plate: "BN14 OAP", trips: "4", crossing: "Severnside Tunnel"}]
      - ["The notice number?", "is that the bit top right", {}]
      - ["Yes.", "66120983", {notice: "66120983"}]
    - - ["", "I did not know the Western Link has toll, I am new here. I drove it two times and I am happy to settle. Please take it by itself from my card in future. Plate YQR58D.", {crossing: "Western Link", trips: ["two", "2"], stance: "will pay", autopay: "yes", plate: "YQR58D"}]
      - ["Automatic payment needs a $40 deposit.", "Then no, I will pay each time myself.", {autopay: "no"}]
    - - ["How can I help?", "Your photo shows a red hatchback and mine's a silver estate, so somebody has copied my number, GF66 LNE. I've never been near the Humber Span. The letter says N20558.", {stance: "plate cloned", plate: "GF66 LNE", crossing: "Humber Span", notice: "N20558"}]
      - ["That's our form code, not the notice.", "Disregard it then. I've left the letter at work.", {notice: "CLEAR"}]
      - ["Ring back with it.", "I will, after 5.", {}]
- name: purchase_requisition
  description: Ask procurement to buy something.
  slots:
    - {name: item_desc, description: "What is being bought."}
    - {name: qty, description: "Units required.", type: integer}
    - {name: unit_cost, description: "Price of one unit.", type: number}
    - {name: supplier, description: "Who to buy from."}
    - {name: need_by, description: "Required delivery date.", type: date}
    - {name: budgeted, description: "Whether it was in this year's budget.", type: boolean}
    - {name: urgency, description: "Handling.", choices: ["standard", "rush"]}
  dialogues:
    - - ["", "Please order 12 pipettes from Labrador Scientific at £148 each, needed by 3 March. It's all in the budget and normal processing is fine. Our old ones are from 2012.", {qty: "12", item_desc: "pipettes", supplier: "Labrador Scientific", unit_cost: "£148", need_by: "3 March", budgeted: "yes", urgency: "standard"}]
      - ["Corvid Labs has them for £131.", "Go with them at that price.", {supplier: "Corvid Labs", unit_cost: "£131"}]
    - - ["Procurement.", "forklift hit the racking so we need 6 uprights ASAP, expedite it. nobody planned for this spend obviously. any vendor that has stock", {qty: "6", item_desc: "uprights", urgency: "rush", budgeted: "no", supplier: "dontcare"}]
      - ["Price?", "last time they were 210, no clue now", {}]
      - ["I have a quote at 235.", "take it, and get 8", {unit_cost: "235", qty: "8"}]
    - - ["", "Kindly procure fifty headsets at 1850 per piece from Omkar Infotech by 20 June, for the new batch of 45 joinees. Provision is already there in annual budget.", {qty: ["fifty", "50"], item_desc: "headsets", unit_cost: "1850", supplier: "Omkar Infotech", need_by: "20 June", budgeted: "yes"}]
      - ["That supplier's approval has lapsed.", "Then remove them, I will suggest another by evening.", {supplier: "CLEAR"}]
    - - ["What do you need?", "Two whiteboards for the design studio, $320 apiece at Slate Office Supply. No hurry, regular queue. Dana said to mention she approved it Tuesday.", {qty: ["Two", "2"], item_desc: "whiteboards", unit_cost: "$320", supplier: "Slate Office Supply", urgency: "standard"}]
      - ["That's $640 in total.", "Right, $640.", {}]
- name: streaming_account_recovery
  slots:
    - {name: login, description: "email on the account", type: email}
    - {name: problem, choices: ["hacked", "charged after cancelling", "playback error"]}
    - {name: device, description: "device used to watch"}
    - {name: noticed, description: "when it was first seen", type: date}
    - {name: sign_out_all, description: "sign out every device", type: boolean}
    - {name: refund_amt, description: "refund requested", type: number}
  dialogues:
    - - ["", "Some stranger has got into gwen.p@mailfold.example and made 3 profiles in Turkish. I saw it on Saturday. Boot everybody off, and give me back the £6 they added by upgrading.", {problem: "hacked", login: "gwen.p@mailfold.example", noticed: "Saturday", sign_out_all: "yes", refund_amt: "£6"}]
      - ["They upgraded two months ago.", "Then I want £12.", {refund_amt: "£12"}]
    - - ["Support.", "every show freezes at the logo on my Roku since last night. please don't log me out of everything, it took an hour to set up grandma's tablet. account is dmv77@quickpost.example", {problem: "playback error", device: "Roku", noticed: "last night", sign_out_all: "no", login: "dmv77@quickpost.example"}]
      - ["Does it play elsewhere?", "yeah my phone's fine", {}]
      - ["A full sign-out usually fixes it.", "ugh okay do it", {sign_out_all: "yes"}]
    - - ["", "I ended the subscription in May and still you took money, which I discovered on 2 July. Return 25.98 please. I signed with lars.e@nordpost.example.", {problem: "charged after cancelling", noticed: "2 July", refund_amt: "25.98", login: "lars.e@nordpost.example"}]
      - ["That account shows no charges.", "Then it is some other address of mine. Forget this one, I'll search my mail.", {login: "CLEAR"}]
    - - ["What's wrong?", "Footy final's on and the picture keeps dying with code 5003 on the Chromecast. Started today. I want my $15 for the month back, I've got 9 mates here.", {problem: "playback error", device: "Chromecast", noticed: "today", refund_amt: "$15"}]
      - ["Sorry. It's a known outage.", "Any chance it's fixed by half time?", {}]
- name: lawn_care_signup
  description: arrange garden maintenance
  slots:
    - {name: addr, description: "property address"}
    - {name: sqft, description: "lawn area in square feet", type: integer}
    - {name: freq, choices: ["weekly", "every two weeks", "monthly"]}
    - {name: weekday, description: "preferred day"}
    - {name: organic, description: "organic products only", type: boolean}
    - {name: bag_clippings, description: "remove the clippings", type: boolean}
  dialogues:
    - - ["", "We're at 1180 Foxglove Drive with about 6000 square feet. Every other Thursday would be ideal. Nothing synthetic on it since we keep 5 hens, and haul the cuttings away.", {addr: "1180 Foxglove Drive", sqft: "6000", freq: "every two weeks", weekday: "Thursday", organic: "yes", bag_clippings: "yes"}]
      - ["We're in your area on Fridays.", "Friday is fine. And leave the cuttings, the hens might like them.", {weekday: "Friday", bag_clippings: "no"}]
    - - ["Green Acre.", "HOA fined me $75 so I need a mow once a week, any day. 44 Bristlecone Way. use whatever chemicals work, doesn't have to be organic", {freq: "weekly", weekday: "dontcare", addr: "44 Bristlecone Way", organic: "no"}]
      - ["How big is it?", "the lot's 9000 but that includes the house, so I don't know", {}]
      - ["The aerial map shows 5200 of grass.", "go with that", {sqft: "5200"}]
    - - ["", "Since my hip I can't push the mower at 3 Glebe Cottages. Once a month will do, on a Monday, and please take the grass with you. It's perhaps 800 square feet.", {addr: "3 Glebe Cottages", freq: "monthly", weekday: "Monday", bag_clippings: "yes", sqft: "800"}]
      - ["We price by area.", "Then don't go by my guess, rub it out and measure when you come.", {sqft: "CLEAR"}]
    - - ["How can we help?", "Our church at 27 Mission Street has 15000 square feet to be cut each Saturday, every week, so it is nice for Sunday service at 10.", {addr: "27 Mission Street", sqft: "15000", weekday: "Saturday", freq: "weekly"}]
      - ["Organic treatment is an option.", "I must ask the committee about it.", {}]
- name: deposit_dispute
  description: dispute deductions from a tenancy deposit
  slots:
    - {name: depositId, description: "deposit certificate ID"}
    - {name: landlord, description: "landlord or agent"}
    - {name: withheld, description: "amount kept back", type: number}
    - {name: deductedFor, choices: ["cleaning", "damage", "unpaid rent", "gardening"]}
    - {name: tenancyEnd, type: date}
    - {name: hasPhotos, description: "tenant has check-out photos", type: boolean}
    - {name: mediation, description: "willing to try mediation", type: boolean}
  dialogues:
    - - ["", "Crown Lettings are keeping £380 of my £1,200, claiming the flat was dirty when I left on 31 August. I photographed every inch. I'm open to talking it through with a mediator.", {landlord: "Crown Lettings", withheld: "£380", deductedFor: "cleaning", tenancyEnd: "31 August", hasPhotos: "yes", mediation: "yes"}]
      - ["Your deposit ID?", "DS-5521907. They've just sent a vile email, so no mediation.", {depositId: "DS-5521907", mediation: "no"}]
    - - ["Disputes.", "my landlord Vic Santangelo kept $900 for a hole in the drywall that was there when I moved in 3 years ago. lease ended June 30. never took pics, dumb I know", {landlord: "Vic Santangelo", withheld: "$900", deductedFor: "damage", tenancyEnd: "June 30", hasPhotos: "no"}]
      - ["Would you consider mediation?", "how long does it take compared to a ruling?", {}]
      - ["Two weeks rather than ten.", "sign me up", {mediation: "yes"}]
    - - ["", "Bond number B771432. The agent, Harcourt Lane, has docked 450 because the lawn and hedges were overgrown, in a drought! We've got pictures from the day we left.", {depositId: "B771432", landlord: "Harcourt Lane", withheld: "450", deductedFor: "gardening", hasPhotos: "yes"}]
      - ["They've revised their claim.", "Have they? Blank the amount till I've read it.", {withheld: "CLEAR"}]
    - - ["What is the dispute?", "Mrs Ferreira says I did not pay the last month and holds 675, but I have paid. Contract finished 15 January. I will not sit with mediator, I want decision.", {landlord: "Mrs Ferreira", deductedFor: "unpaid rent", withheld: "675", tenancyEnd: "15 January", mediation: "no"}]
      - ["Please send a bank statement.", "I send the one from December, it shows the 675.", {}]
- name: courier_same_day
  description: book a same-day courier
  slots:
    - {name: pickup, description: "collect from"}
    - {name: dropoff, description: "deliver to"}
    - {name: deadline, description: "must arrive by", type: time}
    - {name: vehicle, choices: ["bicycle", "motorbike", "van"]}
    - {name: recipient, description: "who receives it"}
    - {name: signature, description: "signature needed", type: boolean}
  dialogues:
    - - ["", "Contracts need to get from 8 Gresham Yard to Tolliver Chambers by 3:30, into the hands of Ms Abara, who must sign. A pedal bike is fine. Court sits at 4.", {pickup: "8 Gresham Yard", dropoff: "Tolliver Chambers", deadline: "3:30", recipient: "Ms Abara", signature: "yes", vehicle: "bicycle"}]
      - ["A cyclist would be cutting it fine.", "Send the motorcycle.", {vehicle: "motorbike"}]
    - - ["Dispatch.", "got 14 boxes at Pier Studios going to Hotel Marlowe, way too much for two wheels so send your van. by 6pm. just leave them at the dock, nobody needs to sign", {pickup: "Pier Studios", dropoff: "Hotel Marlowe", vehicle: "van", deadline: "6pm", signature: "no"}]
      - ["Any contact there?", "Renzo. and they want it by 5pm now", {recipient: "Renzo", deadline: "5pm"}]
      - ["On its way.", "is it the same driver as tuesday? he was great", {}]
    - - ["", "My son forgot his passport at 52 Lake View Road and is waiting at Terminal 2. His name is Rohan. It must reach by 7.15, flight is at 9. Any vehicle.", {pickup: "52 Lake View Road", dropoff: "Terminal 2", recipient: "Rohan", deadline: "7.15", vehicle: "dontcare"}]
      - ["A rider is coming.", "He says it is Terminal 3. Please take his signature also.", {dropoff: "Terminal 3", signature: "yes"}]
    - - ["Where from and to?", "To Brightside Dental from Apex Crown Lab, one small packet for Dr Yoon, before noon. The patient's already been rescheduled twice.", {dropoff: "Brightside Dental", pickup: "Apex Crown Lab", recipient: "Dr Yoon", deadline: "noon"}]
      - ["We'll ask for Dr Yoon.", "She's gone home ill. Take her name off, I'll find out who's covering.", {recipient: "CLEAR"}]
      - ["Still by noon?", "Still noon.", {}]
- name: mobile_line_care
  services:
    - name: roaming
      description: add a travel pass
      slots:
        - {name: country, description: "destination"}
        - {name: start, description: "first day of the pass", type: date}
        - {name: days, description: "length of the pass", type: integer}
    - name: bill_query
      description: question a charge
      slots:
        - {name: month, description: "bill month"}
        - {name: amount, description: "charge questioned", type: number}
        - {name: kind, choices: ["premium texts", "extra data", "late fee"]}
        - {name: escalate, description: "open a formal complaint", type: boolean}
  dialogues:
    - - ["", "Two things. My March bill has £18 for going over my gigabytes, which I never did. And I need a pass for Morocco, 10 days from 4 May. No need for a formal complaint.", {bill_query.month: "March", bill_query.amount: "£18", bill_query.kind: "extra data", roaming.country: "Morocco", roaming.days: "10", roaming.start: "4 May", bill_query.escalate: "no"}]
      - ["The pass is added, but the charge stands.", "In that case I do want it made formal.", {bill_query.escalate: "yes"}]
    - - ["Customer care.", "why is there a $7 penalty for paying late on my August statement when I'm on autopay? been with you 9 years. file an official complaint", {bill_query.amount: "$7", bill_query.kind: "late fee", bill_query.month: "August", bill_query.escalate: "yes"}]
      - ["I've waived it.", "ok no complaint then. also going to Peru, need a pass starting Friday", {bill_query.escalate: "no", roaming.country: "Peru", roaming.start: "Friday"}]
      - ["For how many days?", "what's cheaper, 7 or 14?", {}]
    - - ["", "I fly to Japan with a 3 hour stop in Doha, and need roaming there in Japan from 12 October for fourteen days. Last year's bill was a catastrophe.", {roaming.country: "Japan", roaming.start: "12 October", roaming.days: ["fourteen", "14"]}]
      - ["Added.", "The airline is changing my flights. Remove the start day for now.", {roaming.start: "CLEAR"}]
    - - ["How can I help?", "my kid's been sending those paid quiz sms things and theres 43.50 of them on the june bill. she's 11, she had no idea they cost anything", {bill_query.kind: "premium texts", bill_query.amount: "43.50", bill_query.month: "june"}]
      - ["I can see 48.00 of them.", "yeah ok query the whole 48.00", {bill_query.amount: "48.00"}]
      - ["I've blocked them too.", "thank you so much", {}]
