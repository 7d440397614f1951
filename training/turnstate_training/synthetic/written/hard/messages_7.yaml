# Model-written and model-labelled.
- name: landlord_services_desk
  services:
    - name: gas_check
      description: annual gas safety inspection
      slots:
        - {name: address, description: "property inspected"}
        - {name: date, description: "inspection day", type: date}
        - {name: appliances, description: "gas appliances to test", type: integer}
    - name: turnover_clean
      description: cleaning between tenancies
      slots:
        - {name: date, description: "cleaning day", type: date}
        - {name: bedrooms, type: integer}
        - {name: oven, description: "include the oven", type: boolean}
        - {name: keys, description: "how cleaners get in", choices: ["agent", "key safe", "tenant"]}
  dialogues:
    - - ["", "Gas certificate for 15 Sable Road on Monday please, 2 appliances. Then cleaners on Wednesday, 3 bedrooms, oven included. The new people move in Saturday.", {gas_check.address: "15 Sable Road", gas_check.date: "Monday", gas_check.appliances: "2", turnover_clean.date: "Wednesday", turnover_clean.bedrooms: "3", turnover_clean.oven: "yes"}]
      - ["How will the cleaners get in?", "There's a coded lockbox by the door. Push them to Thursday.", {turnover_clean.keys: "key safe", turnover_clean.date: "Thursday"}]
    - - ["Landlord desk.", "students left my 5 bed in a state. need it scrubbed on 2 july, skip the oven as im replacing it, letting office has the keys. gas was done in may so thats fine", {turnover_clean.bedrooms: "5", turnover_clean.date: "2 july", turnover_clean.oven: "no", turnover_clean.keys: "agent"}]
      - ["Booked.", "will the new cooker need its own gas check?", {}]
      - ["It should have one.", "ok book that for 6 july at 80 Albion Terrace", {gas_check.date: "6 july", gas_check.address: "80 Albion Terrace"}]
    - - ["", "Please do both the gas inspection and the cleaning on 28 October. Inspection address is 4 Tern Quay, with three appliances. The occupier, Mrs Lowe, will open the door for the cleaners.", {gas_check.date: "28 October", turnover_clean.date: "28 October", gas_check.address: "4 Tern Quay", gas_check.appliances: ["three", "3"], turnover_clean.keys: "tenant"}]
      - ["The engineer is full that day.", "Leave his date blank for now. The cleaning stays.", {gas_check.date: "CLEAR"}]
    - - ["How can I help?", "My certificate ran out 10 days ago and I'm panicking. Get an engineer to 61 Hythe Lane tomorrow, there's just 1 thing to test, the boiler. No cleaning needed.", {gas_check.address: "61 Hythe Lane", gas_check.date: "tomorrow", gas_check.appliances: "1"}]
      - ["Is the hob gas?", "Oh, it is. So 2.", {gas_check.appliances: "2"}]
      - ["All set for tomorrow.", "What a relief.", {}]
- name: bank_bereavement_notice
  description: tell a bank that a customer has died
  slots:
    - {name: deceased, description: "name of the customer who died"}
    - {name: dod, description: "date of death", type: date}
    - {name: notifier, description: "name of the person informing the bank"}
    - {name: relation, description: "notifier's relationship to them", choices: ["spouse", "child", "sibling", "solicitor"]}
    - {name: will, description: "a will exists", type: boolean}
    - {name: stop_debits, description: "halt regular payments", type: boolean}
  dialogues:
    - - ["", "My name is Alan Prewitt. My mother, Joyce Prewitt, died on 3 January, aged 88. She left a will. Please keep her direct debits going, as the house still needs heating.", {notifier: "Alan Prewitt", relation: "child", deceased: "Joyce Prewitt", dod: "3 January", will: "yes", stop_debits: "no"}]
      - ["I'm sorry for your loss.", "Thank you. The funeral's on the 17th.", {}]
    - - ["Bereavement team.", "I lost my husband Hector Ruelas on August 20. We were married 41 years. He never made a will. There's things still coming out of his account and I need them stopped.", {relation: "spouse", deceased: "Hector Ruelas", dod: "August 20", will: "no", stop_debits: "yes"}]
      - ["May I have your name?", "Marisol Ruelas. Oh, my son's just found a will in the desk.", {notifier: "Marisol Ruelas", will: "yes"}]
    - - ["", "We act as legal representatives for the estate of Edmund Thackray, who died testate on 14/09. Kindly cancel all standing orders. Our reference is ET/552. Yours faithfully, Priya Lakhani", {relation: "solicitor", deceased: "Edmund Thackray", will: "yes", dod: "14/09", stop_debits: "yes", notifier: "Priya Lakhani"}]
      - ["The certificate reads 13/09.", "The certificate is right; please amend.", {dod: "13/09"}]
    - - ["How can I help?", "my brother Sione Fifita passed last thursday, im his sister Mele. i dont think there's a will, no, there isnt one. he had 2 accounts with you", {relation: "sibling", deceased: "Sione Fifita", dod: "last thursday", notifier: "Mele", will: "no"}]
      - ["Should we stop his payments?", "what happens to the car loan if you do?", {}]
      - ["It is put on hold.", "ok stop them. and leave the will question open, mum thinks he might have done one", {stop_debits: "yes", will: "CLEAR"}]
- name: copier_service_call
  slots:
    - {name: serial, description: "machine serial"}
    - {name: org, description: "customer organisation"}
    - {name: fault, choices: ["paper jam", "streaks", "will not power on", "scanner"]}
    - {name: page_count, description: "meter count", type: integer}
    - {name: toner, description: "bring toner", type: boolean}
    - {name: closes, description: "time the site closes", type: time}
  dialogues:
    - - ["", "St Aidan's Primary here. Machine CX70318 chews up every sheet from tray 2 and we've reports to print. The counter says 214660. Bring toner too. We lock up at 4:30.", {org: "St Aidan's Primary", serial: "CX70318", fault: "paper jam", page_count: "214660", toner: "yes", closes: "4:30"}]
      - ["An engineer will call today.", "We found 3 cartridges in the cupboard, so no toner. Open till 6 tonight for parents' evening.", {toner: "no", closes: "6"}]
    - - ["Service.", "the copier at Brandt Legal is totally dead, no lights, tried 2 outlets. serial is 9Q-4471. can't give you the meter obviously. office shuts at 5pm", {org: "Brandt Legal", fault: "will not power on", serial: "9Q-4471", closes: "5pm"}]
      - ["Your last count was 88000.", "sounds old, don't use that", {}]
    - - ["", "All copies are coming with black lines down the page on unit MF2209 at Sagar Textiles. Meter is at 56012. Toner stock is sufficient, do not bring. This is the 4th complaint.", {fault: "streaks", serial: "MF2209", org: "Sagar Textiles", page_count: "56012", toner: "no"}]
      - ["Until what time are you open?", "7 pm. Meter figure was from the other machine, please discard it.", {closes: "7 pm", page_count: "CLEAR"}]
    - - ["What's the fault?", "It prints fine but won't read documents to email any more. We're Fernhill Surgery, sticker says R55-020, and we're nearly out of black so pop a cartridge in the van.", {fault: "scanner", org: "Fernhill Surgery", serial: "R55-020", toner: "yes"}]
      - ["R55-020, yes?", "That's it.", {}]
- name: travel_medical_claim
  description: claim for treatment abroad
  slots:
    - {name: cert, description: "policy certificate number"}
    - {name: country, description: "where it happened"}
    - {name: condition, description: "illness or injury"}
    - {name: nights, description: "nights in hospital", type: integer}
    - {name: bill, description: "medical costs", type: number}
    - {name: pre_existing, description: "had the condition before travelling", type: boolean}
    - {name: pay_to, description: "who should be paid", choices: ["policyholder", "hospital"]}
  dialogues:
    - - ["", "I got appendicitis in Vietnam, completely out of the blue, on day 9 of the trip. I spent 4 nights on a ward and put $3,870 on my credit card, so reimburse me.", {condition: "appendicitis", country: "Vietnam", pre_existing: "no", nights: "4", bill: "$3,870", pay_to: "policyholder"}]
      - ["Certificate number?", "TC-660142. With the pharmacy it totals $3,955.", {cert: "TC-660142", bill: "$3,955"}]
    - - ["Emergency assistance.", "we're in Greece and my asthma, which I've had for years and declared, flared up. kept in two nights. the clinic wants €1,600 and I need you to settle with them directly", {country: "Greece", condition: "asthma", pre_existing: "yes", nights: ["two", "2"], bill: "€1,600", pay_to: "hospital"}]
      - ["We'll contact them.", "if they keep me a third night is that covered too?", {}]
    - - ["", "Policy 8812-A. During holiday in Austria I got a broken wrist on icy stairs, never had problems there before. Bill is 940, paid by me, please send it to my account.", {cert: "8812-A", country: "Austria", condition: "broken wrist", pre_existing: "no", bill: "940", pay_to: "policyholder"}]
      - ["The invoice is from a clinic in Germany.", "True, we fell in Germany, our hotel was just over the border.", {country: "Germany"}]
    - - ["How can we help?", "Copped food poisoning in Indonesia, 1 night on a drip, roughly 700 all up I'd guess. Certificate's AU40277. Missed a 200 buck boat tour as well but never mind that.", {condition: "food poisoning", country: "Indonesia", nights: "1", bill: "700", cert: "AU40277"}]
      - ["We can't use an estimate.", "Righto, bin it till the invoice turns up.", {bill: "CLEAR"}]
      - ["Email it when it does.", "Will do.", {}]
- name: roof_repair_enquiry
  description: ask a roofer to visit
  slots:
    - {name: who, description: "customer's name"}
    - {name: covering, description: "roof type", choices: ["slate", "tile", "flat felt", "metal"]}
    - {name: leaking, description: "water is coming in", type: boolean}
    - {name: floors, description: "height of the building in floors", type: integer}
    - {name: via_insurance, description: "an insurer is paying", type: boolean}
    - {name: mob, description: "mobile", type: phone}
  dialogues:
    - - ["Can't get to the phone, I'm up a ladder.", "Hiya, Niamh Costigan, 07700 900482. About a dozen slates came off in the gale and it's dripping into the landing. Three storey terrace. I'll be paying myself, the excess is daft.", {who: "Niamh Costigan", mob: "07700 900482", covering: "slate", leaking: "yes", floors: ["Three", "3"], via_insurance: "no"}]
      - ["With scaffold it could be £2,000.", "Oh. In that case I'm claiming.", {via_insurance: "yes"}]
    - - ["", "Hail dented our corrugated steel roof on the 8th. Dry inside so far. It's a 1 story ranch and the carrier has agreed to cover it. This is Boyd Tillery.", {covering: "metal", leaking: "no", floors: "1", via_insurance: "yes", who: "Boyd Tillery"}]
      - ["Best number?", "555-0133. And scratch dry, there's water coming through in the den now.", {mob: "555-0133", leaking: "yes"}]
    - - ["Roofing.", "the level bitumen roof on our extension has blisters but no water getting in yet. its 18 years old. im Farouk, text me on 07700 900917", {covering: "flat felt", leaking: "no", who: "Farouk", mob: "07700 900917"}]
      - ["I can look next week.", "would tiles last longer if we rebuilt it?", {}]
    - - ["", "Good afternoon, Ingrid Saar writing. Our house has 2 floors and red clay tiles, of which 7 are cracked, and rain enters the attic. Insurance will pay for it.", {who: "Ingrid Saar", floors: "2", covering: "tile", leaking: "yes", via_insurance: "yes"}]
      - ["Have they approved the claim?", "Not yet in fact. Please leave that question unanswered until they decide.", {via_insurance: "CLEAR"}]
      - ["No problem.", "They promised an answer within 10 days.", {}]
- name: shift_swap
  description: swap a rostered shift with a colleague
  slots:
    - {name: give_day, description: "shift date being given away", type: date}
    - {name: give_shift, description: "shift being given away", choices: ["early", "late", "night"]}
    - {name: take_day, description: "date worked in return", type: date}
    - {name: partner, description: "colleague swapping"}
    - {name: agreed, description: "the colleague has said yes", type: boolean}
    - {name: ward, description: "ward or unit"}
  dialogues:
    - - ["", "I can't do my overnight on Saturday on Maple Ward, it's my nan's 90th. Blessing has said she'll do it and I'll work her Tuesday in return.", {give_shift: "night", give_day: "Saturday", ward: "Maple Ward", partner: "Blessing", agreed: "yes", take_day: "Tuesday"}]
      - ["You're already on that Tuesday.", "So I am. She says Wednesday's fine.", {take_day: "Wednesday"}]
    - - ["Rostering.", "want to hand my 14 May dawn shift in ICU to Corey and pick up his 21 May. havent asked him yet tho, he's off till friday", {give_day: "14 May", give_shift: "early", ward: "ICU", partner: "Corey", take_day: "21 May", agreed: "no"}]
      - ["I need his agreement.", "he just replied, he's in", {agreed: "yes"}]
      - ["Approved.", "do i still get the penalty rate for the 21st?", {}]
    - - ["", "Sister, I wish to exchange my late duty of 9th December in Paediatrics. Jincy has consented. In return I can do whichever date she likes, I have 12 days pending anyway.", {give_shift: "late", give_day: "9th December", ward: "Paediatrics", partner: "Jincy", agreed: "yes", take_day: "dontcare"}]
      - ["Jincy would exceed her hours.", "Then Rosamma will do it, she also has agreed.", {partner: "Rosamma"}]
    - - ["What's the swap?", "Giving up the graveyard shift this Thursday in Oncology so I can see my kid's play at 7. Trading with Anton, and I'd take Sunday off his hands.", {give_shift: "night", give_day: ["this Thursday", "Thursday"], ward: "Oncology", partner: "Anton", take_day: "Sunday"}]
      - ["Anton isn't chemo certified.", "Ugh. Remove him and the Sunday, I'll find someone else.", {partner: "CLEAR", take_day: "CLEAR"}]
      - ["Dana might be free.", "Maybe, I'd have to ask.", {}]
- name: builders_merchant_order
  slots:
    - {name: trade_acct, description: "trade account"}
    - {name: goods, description: "material ordered"}
    - {name: qty, description: "quantity", type: integer}
    - {name: site, description: "delivery address"}
    - {name: drop, description: "delivery day", type: date}
    - {name: crane, description: "crane offload needed", type: boolean}
    - {name: settle, description: "payment", choices: ["on account", "card now", "cash on delivery"]}
  dialogues:
    - - ["Trade counter, leave a message.", "Alright it's Baz account T4410 I need 60 sheets of plasterboard at 22 Cinder Lane on Thursday stick it on the tab no crane we've got 4 lads to carry", {trade_acct: "T4410", qty: "60", goods: "plasterboard", site: "22 Cinder Lane", drop: "Thursday", settle: "on account", crane: "no"}]
      - ["Confirming 60 for Thursday.", "Make it 72 and two of the lads have quit so send the crane", {qty: "72", crane: "yes"}]
    - - ["", "Please deliver 900 concrete blocks to 5 Heron Bank on 17 March. They must be lifted over a 2 metre wall by your hoist. I'll hand the driver notes when he arrives.", {qty: "900", goods: "concrete blocks", site: "5 Heron Bank", drop: "17 March", crane: "yes", settle: "cash on delivery"}]
      - ["Drivers can't take over £500.", "Then I'll give you my Mastercard right away.", {settle: "card now"}]
    - - ["Orders.", "you sent 25 joists yesterday n they were all warped. need 25 joists again tomorrow to Lot 6 Ridgeway, acct BLD-207, and dont dump them in the mud", {qty: "25", goods: "joists", drop: "tomorrow", site: "Lot 6 Ridgeway", trade_acct: "BLD-207"}]
      - ["Sorry about that.", "what would steel ones run me, out of interest", {}]
    - - ["", "Hello, from account 30088 I order forty bags of cement for Monday, to 101 Foundry Street. Put it to our monthly statement. The sand we have already.", {trade_acct: "30088", qty: ["forty", "40"], goods: "cement", drop: "Monday", site: "101 Foundry Street", settle: "on account"}]
      - ["Heavy rain is due Monday.", "Then hold it without a date, I call when it is dry.", {drop: "CLEAR"}]
      - ["We'll hold the forty.", "Yes, forty, thanks.", {}]
- name: parking_fine_appeal
  description: challenge a parking ticket
  slots:
    - {name: pcn, description: "penalty notice number"}
    - {name: issued, description: "date on the ticket", type: date}
    - {name: location, description: "where the car was parked"}
    - {name: grounds, choices: ["paid already", "unclear signs", "broken machine", "medical emergency"]}
    - {name: was_driver, description: "the appellant was driving", type: boolean}
    - {name: hearing, description: "wants a hearing in person", type: boolean}
  dialogues:
    - - ["", "I am not paying £70 for WK5530187. I parked on Minster Street myself on 2 August and the meter was dead, blank screen. I'll happily come and say so to someone's face.", {pcn: "WK5530187", was_driver: "yes", location: "Minster Street", issued: "2 August", grounds: "broken machine", hearing: "yes"}]
      - ["Hearings are on weekdays in Leeds.", "I can't lose a day's pay. Do it on paper.", {hearing: "no"}]
    - - ["Appeals.", "my daughter had the car, not me. she bought 2 hours on the app at Pier Lot on June 14 and still got citation 77-40912", {was_driver: "no", grounds: "paid already", location: "Pier Lot", issued: "June 14", pcn: "77-40912"}]
      - ["Can she send the receipt?", "yes. it shows June 15, and so does the ticket, my mistake", {issued: "June 15"}]
      - ["Thanks.", "does the fine go to $90 while we wait?", {}]
    - - ["", "I was driving and my wife went into labour, so I left the car on Infirmary Road on Sunday and ran inside. Baby is 3.4 kg, all well. No hearing necessary, just read this.", {was_driver: "yes", grounds: "medical emergency", location: "Infirmary Road", issued: "Sunday", hearing: "no"}]
      - ["Congratulations. The notice number?", "LS0098231", {pcn: "LS0098231"}]
    - - ["Why are you appealing?", "The notice board at Lagoon Parade was completely hidden behind a tree, so how was I to know? Ticket's dated 5 Feb, number P6614 or something like it.", {grounds: "unclear signs", location: "Lagoon Parade", issued: "5 Feb", pcn: "P6614"}]
      - ["Our numbers have eight digits.", "That's not it then, wipe it. The thing's in the glovebox.", {pcn: "CLEAR"}]
      - ["I'll wait.", "Back in a tick.", {}]
- name: interpreter_booking
  description: book an interpreter for a meeting
  slots:
    - {name: lang, description: "language"}
    - {name: mode, choices: ["in person", "phone", "video"]}
    - {name: date, type: date}
    - {name: start, description: "start time", type: time}
    - {name: dur_min, description: "length in minutes", type: integer}
    - {name: gender, description: "interpreter's gender", choices: ["female", "male"]}
  dialogues:
    - - ["", "We need Tigrinya on 6 May at 10:30 for 90 minutes, physically in the room, and the client has asked for a woman. She's been in the country 8 months.", {lang: "Tigrinya", date: "6 May", start: "10:30", dur_min: "90", mode: "in person", gender: "female"}]
      - ["Our only woman is remote that day.", "Then have her join on camera.", {mode: "video"}]
    - - ["Language services.", "quick 20 min voice call, Portuguese, today at 3, man or woman doesn't matter. the guy also has a bit of Spanish but not enough", {dur_min: "20", mode: "phone", lang: "Portuguese", date: "today", start: "3", gender: "dontcare"}]
      - ["The minimum is 30 minutes.", "fine, 30", {dur_min: "30"}]
    - - ["", "Your interpreter never showed last Monday. Let's try again: Pashto, over Zoom with cameras on, Thursday at 2:15pm, and it should be a man as before.", {lang: "Pashto", mode: "video", date: "Thursday", start: "2:15pm", gender: "male"}]
      - ["I apologise. How long?", "Sixty minutes. The family say Dari is better, actually.", {dur_min: ["Sixty", "60"], lang: "Dari"}]
      - ["Booked.", "And we won't be billed for Monday, I trust.", {}]
    - - ["How can I help?", "For a disciplinary meeting on 19 November we require someone to come to our factory and translate Slovak, from 9am, about 120 minutes. There will be 5 attendees.", {date: "19 November", mode: "in person", lang: "Slovak", start: "9am", dur_min: "120"}]
      - ["Confirmed.", "The union rep can't do the morning. Keep the day but clear the time.", {start: "CLEAR"}]
