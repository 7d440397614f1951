# Model-written and model-labelled.
- name: card_charge_dispute
  description: dispute a card transaction
  slots:
    - {name: last4, description: "last four digits of the card"}
    - {name: merchant, description: "business that took the payment"}
    - {name: txn_amt, description: "amount disputed", type: number}
    - {name: txn_date, description: "date of the charge", type: date}
    - {name: reason, choices: ["not recognised", "duplicate", "goods not received", "cancelled subscription"]}
    - {name: contacted_merchant, description: "has already approached the business", type: boolean}
    - {name: freeze, description: "block the card", type: boolean}
  dialogues:
    - - ["", "There's a $219.99 charge from Voltique on May 2 and I have never heard of these people. I was in the hospital until May 4. Card ends 6618. Lock it right now.", {txn_amt: "$219.99", merchant: "Voltique", txn_date: "May 2", reason: "not recognised", last4: "6618", freeze: "yes"}]
      - ["It's locked. Have you spoken to them?", "I wouldn't even know how to reach them.", {contacted_merchant: "no"}]
      - ["Understood.", "The $14 at Corner Bagel is mine, don't touch that one.", {}]
    - - ["Disputes.", "Saffron Grill put the same £63.20 through twice on Saturday, for a table of 4. I phoned them and got nowhere. Please leave my card working, I'm travelling.", {merchant: "Saffron Grill", txn_amt: "£63.20", reason: "duplicate", txn_date: "Saturday", contacted_merchant: "yes", freeze: "no"}]
      - ["Which card?", "The debit one, 0457. No, sorry, I paid on the credit card, 9932.", {last4: "9932"}]
    - - ["", "i quit FlexNation in january and they billed me again on 1 march, 39.00, from the card ending 2280. ive emailed them 3 times with no reply", {merchant: "FlexNation", reason: "cancelled subscription", txn_date: "1 march", txn_amt: "39.00", last4: "2280", contacted_merchant: "yes"}]
      - ["Shall I block the card?", "would that stop my rent going out too?", {}]
      - ["No, only card payments.", "do it then", {freeze: "yes"}]
    - - ["Tell me what happened.", "I paid 7499 to Urban Loom on 14 Sept for one carpet, promised in 5 days, and till now nothing has come. I have not yet written to them.", {txn_amt: "7499", merchant: "Urban Loom", txn_date: "14 Sept", reason: "goods not received", contacted_merchant: "no"}]
      - ["I see no charge on that date.", "Then strike the date, I will check my statement. Card is ending with 1306.", {txn_date: "CLEAR", last4: "1306"}]
- name: sick_line
  description: report an absence from work
  slots:
    - {name: employee, description: "who is absent"}
    - {name: team, description: "department"}
    - {name: cause, description: "kind of absence", choices: ["own illness", "caring for dependant", "bereavement", "transport"]}
    - {name: back_on, description: "expected return", type: date}
    - {name: cover, description: "colleague covering"}
    - {name: reachable, description: "can be contacted while away", type: boolean}
  dialogues:
    - - ["Absence line, speak after the beep.", "hi it's Marek Sobol from Dispatch I've been throwing up since about 3 this morning so I won't be in should be back Thursday Lina's taking my runs and I'm switching my phone off", {employee: "Marek Sobol", team: "Dispatch", cause: "own illness", back_on: "Thursday", cover: "Lina", reachable: "no"}]
      - ["Lina is on holiday this week.", "oh right then it'll be Owen he did offer", {cover: "Owen"}]
    - - ["", "Good morning, Tessa Whitcombe in Legal. My son has chickenpox and nursery won't have him, so I'm at home with him and will return on 9 June. Do ring if anything comes up.", {employee: "Tessa Whitcombe", team: "Legal", cause: "caring for dependant", back_on: "9 June", reachable: "yes"}]
      - ["Is anyone covering?", "I've asked Raj but he hasn't answered, so don't put anyone yet.", {}]
      - ["All right.", "He's just said yes. And it'll be 10 June, to be safe.", {cover: "Raj", back_on: "10 June"}]
    - - ["", "My grandmother passed away on Sunday and I am flying to Manila for the funeral. Back at my desk the 22nd. Perpetua has my tickets. This is Noel Abad, Customer Care.", {cause: "bereavement", back_on: "the 22nd", cover: "Perpetua", employee: "Noel Abad", team: "Customer Care"}]
      - ["We're so sorry, Noel.", "Thank you. Better to leave the return open, my mother may need me longer.", {back_on: "CLEAR"}]
    - - ["HR.", "every train is cancelled and a cab is 90 quid so im stuck. in tomorrow as normal. its Effie from finance, im on slack all day if needed", {cause: "transport", back_on: "tomorrow", employee: "Effie", team: "finance", reachable: "yes"}]
      - ["Thanks, logged.", "does it come out of my holiday like it did for Josh in marketing?", {}]
- name: washerRepairVisit
  description: Book a repair for a kitchen or laundry appliance.
  slots:
    - {name: applianceType, choices: ["washing machine", "tumble dryer", "fridge", "oven", "dishwasher"]}
    - {name: brand, description: "Manufacturer."}
    - {name: errorCode, description: "Code on the display."}
    - {name: ageYears, description: "Age of the appliance in years.", type: integer}
    - {name: underWarranty, description: "Still covered by a guarantee.", type: boolean}
    - {name: visitDate, description: "Day of the repair.", type: date}
    - {name: postcode, description: "Postal code of the home."}
  dialogues:
    - - ["", "Our Halvorsen has stopped mid spin with a load of towels locked inside and it's flashing E21. It's 6 years old so the guarantee's long gone. Could you do Wednesday? We have three kids.", {applianceType: "washing machine", brand: "Halvorsen", errorCode: "E21", ageYears: "6", underWarranty: "no", visitDate: "Wednesday"}]
      - ["Postcode?", "NG7 4QT. And with my glasses on it says E27.", {postcode: "NG7 4QT", errorCode: "E27"}]
    - - ["Service center.", "My Polarix refrigerator is warm and I just threw out $200 of groceries. It's only 2 years old and I bought the five-year plan, so it's covered. Zip is 60614.", {brand: "Polarix", applianceType: "fridge", ageYears: "2", underWarranty: "yes", postcode: "60614"}]
      - ["We could come Monday.", "Monday? Is there really nothing sooner?", {}]
      - ["There's a cancellation tomorrow.", "Grab it.", {visitDate: "tomorrow"}]
    - - ["", "hello, the thing for baking does not get hot, it is from Brunetti and shows F05. i have guests on saturday so please come friday. my area is D08 K2P4", {applianceType: "oven", brand: "Brunetti", errorCode: "F05", visitDate: "friday", postcode: "D08 K2P4"}]
      - ["How old is it?", "landlord says 9 years, no warranty anymore", {ageYears: "9", underWarranty: "no"}]
      - ["Thank you.", "sorry, F05 was from internet video, mine shows nothing. delete this", {errorCode: "CLEAR"}]
    - - ["What's the trouble?", "Plates come out dirtier than they went in. It's a Kestrel, four years old, sitting right next to a dryer that's done fifteen without a hiccup. Any day suits, I'm retired.", {applianceType: "dishwasher", brand: "Kestrel", ageYears: ["four", "4"], visitDate: "dontcare"}]
      - ["Is it under warranty?", "I'd have to dig out the paperwork.", {}]
      - ["Take your time.", "Here we are, runs until next spring. Postcode's 3058.", {underWarranty: "yes", postcode: "3058"}]
- name: pothole_report
  description: tell the council about a road defect
  slots:
    - {name: road, description: "street where the defect is"}
    - {name: landmark, description: "nearest landmark"}
    - {name: position, description: "part of the highway", choices: ["carriageway", "pavement", "cycle lane"]}
    - {name: depth_cm, description: "depth in centimetres", type: number}
    - {name: injury, description: "someone was hurt", type: boolean}
    - {name: updates, description: "wants progress updates", type: boolean}
  dialogues:
    - - ["", "I pay £190 a month in council tax and there's a crater 12 cm deep in the middle of the traffic on Tanyard Lane, outside Bell's Bakery. Nobody's hurt yet. Keep me informed.", {depth_cm: "12", position: "carriageway", road: "Tanyard Lane", landmark: "Bell's Bakery", injury: "no", updates: "yes"}]
      - ["Logged.", "You did Church Road in a week when the mayor moved there.", {}]
    - - ["Highways.", "My mother tripped in a hole on the footpath along Eastgate, just by the library, and she's broken her wrist. She's 79. I measured it at 5 cm deep and 40 across.", {position: "pavement", road: "Eastgate", landmark: "library", injury: "yes", depth_cm: "5"}]
      - ["I'm sorry. Shall we let you know when it's mended?", "Please do. It's nearer the post office, thinking about it.", {updates: "yes", landmark: "post office"}]
    - - ["", "massive hole in the bike path on Wharf Rd next to the gasworks, maybe 8cm deep. buckled my front wheel but im fine. dont need emails about it just fill it", {position: "cycle lane", road: "Wharf Rd", landmark: "gasworks", depth_cm: "8", injury: "no", updates: "no"}]
      - ["Did you measure it?", "nah total guess, leave the depth blank", {depth_cm: "CLEAR"}]
    - - ["Where is the defect?", "It is on Selwyn Avenue where the cars drive, opposite to St Brigid's School. The number 27 bus hits it every time and our windows shake. I would like to hear what happens.", {road: "Selwyn Avenue", position: "carriageway", landmark: "St Brigid's School", updates: "yes"}]
      - ["We act fastest on holes over 4 cm.", "And if it is only 3, you do nothing?", {}]
      - ["We'd still inspect it.", "I went out with a ruler now. 6.5.", {depth_cm: "6.5"}]
- name: laptop_ticket
  description: IT help desk hardware ticket
  slots:
    - {name: asset_tag, description: "sticker number on the device"}
    - {name: fault, description: "faulty part", choices: ["screen", "battery", "keyboard", "wifi"]}
    - {name: site, description: "office"}
    - {name: loaner, description: "needs a temporary machine", type: boolean}
    - {name: backed_up, description: "files are backed up", type: boolean}
    - {name: ext, description: "desk extension"}
  dialogues:
    - - ["", "LT-20931 dies after 10 minutes off the charger. I'm in the Denver office, extension 4417. Everything's synced to the cloud, but I'll need a spare while you have it.", {asset_tag: "LT-20931", fault: "battery", site: "Denver", ext: "4417", backed_up: "yes", loaner: "yes"}]
      - ["The spares are rather old.", "Forget it, I'll use my tablet.", {loaner: "no"}]
    - - ["Help desk.", "so i knocked a latte over it and now half the letters dont type. tag says A5580. none of my stuff is saved anywhere else!! im at Riverside, 3rd floor", {fault: "keyboard", asset_tag: "A5580", backed_up: "no", site: "Riverside"}]
      - ["Can you copy your files off now?", "done, all on the shared drive. call me on 212", {backed_up: "yes", ext: "212"}]
      - ["Will do.", "can i keep my stickers if you swap it", {}]
    - - ["", "Hi team, display is flickering with green lines since the 14.2 update. Asset PN-0076, Pune campus. No standby machine is required as I have a desktop also. Kindly revert on extn 8853.", {fault: "screen", asset_tag: "PN-0076", site: "Pune", loaner: "no", ext: "8853"}]
      - ["That tag belongs to a desktop.", "My mistake. Laptop is PN-0761. Also drop the extension, I am changing seats.", {asset_tag: "PN-0761", ext: "CLEAR"}]
    - - ["What's going on?", "It won't see any wireless network, here in Bristol or at home, while my phone connects fine. I present to 60 people tomorrow so lend me something. Asset is 33018.", {fault: "wifi", site: "Bristol", loaner: "yes", asset_tag: "33018"}]
      - ["We'll bring one to you in Bristol.", "Great, Bristol, by the big window.", {}]
- name: meter_reading_line
  slots:
    - {name: account, description: "customer account"}
    - {name: fuel, description: "which meter", choices: ["gas", "electricity", "water"]}
    - {name: reading, description: "figure on the meter", type: integer}
    - {name: read_on, description: "when it was read", type: date}
    - {name: paperless, description: "bills by email only", type: boolean}
    - {name: monthly_dd, description: "new monthly payment", type: number}
  dialogues:
    - - ["", "You estimated 48900, which is nonsense. I read the power meter myself on 30 April and it says 47215. Account 9003381. Put my monthly payment down to £70 and stop posting me things.", {fuel: "electricity", read_on: "30 April", reading: "47215", account: "9003381", monthly_dd: "£70", paperless: "yes"}]
      - ["The lowest I can set is £78.", "If I must.", {monthly_dd: "£78"}]
    - - ["Leave your reading.", "this is account G-55102 the gas is showing 6634 as of this morning I'm at flat 9 and please keep sending the bills in the post I haven't got a computer", {account: "G-55102", fuel: "gas", reading: "6634", read_on: "this morning", paperless: "no"}]
      - ["That's 6634?", "6634 yes", {}]
    - - ["", "Water reading for 71-4408: 1297, taken July 7 just before we filled the pool. I'd like to go to $55 a month so there's no shock in the fall.", {fuel: "water", account: "71-4408", reading: "1297", read_on: "July 7", monthly_dd: "$55"}]
      - ["That's lower than your last reading.", "I swapped two digits, it's 1927. And withdraw the payment change until I see the bill.", {reading: "1927", monthly_dd: "CLEAR"}]
    - - ["Hello.", "hi, leccy is at 20876, checked it sunday. online bills only from now on pls, the dog ate the last 2. not sure of my account number", {fuel: "electricity", reading: "20876", read_on: "sunday", paperless: "yes"}]
      - ["It's at the top of the app.", "is it the one starting 12 or the long one?", {}]
      - ["The one starting 12.", "1266740", {account: "1266740"}]
- name: windscreen_claim
  description: arrange vehicle glass repair
  slots:
    - {name: reg, description: "number plate"}
    - {name: glass, description: "which glass", choices: ["front", "rear", "side", "sunroof"]}
    - {name: drivable, description: "safe to drive", type: boolean}
    - {name: insurer, description: "insurance company"}
    - {name: fit_at, description: "where the work is done", choices: ["home", "workplace", "branch"]}
    - {name: day, type: date}
  dialogues:
    - - ["", "A lorry on the M6 threw up a stone and cracked the windscreen of KV19 TXD. It still drives fine. I'm with Marlin Mutual. Could you come to my office on Tuesday?", {glass: "front", reg: "KV19 TXD", drivable: "yes", insurer: "Marlin Mutual", fit_at: "workplace", day: "Tuesday"}]
      - ["We need a parking bay for two hours.", "There isn't one. Do it on my drive, same day.", {fit_at: "home"}]
    - - ["Glass claims.", "Somebody smashed my passenger window for a $5 phone cable. Glass all over the seats, no way I can drive it. Plate 8RDK442, insured by Tri-Peak. It's at my house.", {glass: "side", drivable: "no", reg: "8RDK442", insurer: "Tri-Peak"}]
      - ["Shall we fix it there on Thursday?", "Yes to both.", {fit_at: "home", day: "Thursday"}]
      - ["Booked.", "If it rained Thursday, would you push to Friday?", {}]
    - - ["", "hail took out the glass panel in the roof of my ute, rego 1QP7ZA. taped it up and its ok to drive so i'll bring it to you, 12 Nov if poss", {glass: "sunroof", reg: "1QP7ZA", drivable: "yes", fit_at: "branch", day: "12 Nov"}]
      - ["Who insures it?", "was Southern Cover, switched to Gumleaf last month", {insurer: "Gumleaf"}]
    - - ["How can I help?", "I reversed into a ladder and the back window is gone. Car is WO68 HHB, insurance from Castellan Direct, excess 115 I think. I like to have it done on Monday, place does not matter.", {glass: "rear", reg: "WO68 HHB", insurer: "Castellan Direct", day: "Monday", fit_at: "dontcare"}]
      - ["The part may not arrive by Monday.", "Then no date for now. Call when you have it.", {day: "CLEAR"}]
      - ["We will.", "Thank you, you are more kind than my wife about this.", {}]
- name: expense_submission
  description: file a work expense
  slots:
    - {name: category, description: "type of spend", choices: ["travel", "meals", "lodging", "equipment"]}
    - {name: total, description: "sum claimed", type: number}
    - {name: vendor, description: "who was paid"}
    - {name: spent_on, description: "date of purchase", type: date}
    - {name: cost_ctr, description: "cost centre"}
    - {name: receipt, description: "receipt is available", type: boolean}
    - {name: billable, description: "recharged to a client", type: boolean}
  dialogues:
    - - ["", "Need to claim €286 for 2 nights at Pension Aurelia, paid on 8 February. I've got the receipt, and the client is picking this one up so pass it on to them.", {total: "€286", category: "lodging", vendor: "Pension Aurelia", spent_on: "8 February", receipt: "yes", billable: "yes"}]
      - ["Cost centre?", "CC-310. Take off the minibar and it's €274.", {cost_ctr: "CC-310", total: "€274"}]
    - - ["Expenses.", "took a Zippo Cabs ride from the airport friday, 47.80, driver's printer was broken so I have no proof. code it to 5502. flight landed at 11pm, hence no bus", {vendor: "Zippo Cabs", category: "travel", spent_on: "friday", total: "47.80", receipt: "no", cost_ctr: "5502"}]
      - ["Claims over 50 need a receipt.", "lucky it wasn't 50 then", {}]
    - - ["", "I bought a headset and webcam from Deskworks for $132.15 on 10/3, for my own use, nothing to charge to any customer. Invoice attached. My colleague spent $300 on hers.", {category: "equipment", vendor: "Deskworks", total: "$132.15", spent_on: "10/3", billable: "no", receipt: "yes"}]
      - ["Shall I use OPS-12 as last time?", "No, I've changed teams. It's ENG-40 now.", {cost_ctr: "ENG-40"}]
    - - ["What are you claiming?", "Team lunch for 9 people at Anjali's Kitchen yesterday, bill came to 5620, and I have kept the same safely. Please book under SALES-N, it is purely an internal cost.", {category: "meals", vendor: "Anjali's Kitchen", spent_on: "yesterday", total: "5620", receipt: "yes", cost_ctr: "SALES-N", billable: "no"}]
      - ["SALES-N has been closed.", "Oh. Keep that field empty, I will ask my manager.", {cost_ctr: "CLEAR"}]
      - ["Saved as a draft.", "Will I get the money before the 30th?", {}]
