# Model-written and model-labelled.
- name: price_match
  description: ask a shop to meet a rival's price
  slots:
    - {name: product, description: "item in question"}
    - {name: rival, description: "competing retailer"}
    - {name: ours, description: "price here", type: number}
    - {name: theirs, description: "price elsewhere", type: number}
    - {name: purchased, description: "already bought from us", type: boolean}
    - {name: evidence, description: "proof offered", choices: ["link", "screenshot", "printed advert"]}
  dialogues:
    - - ["", "Argos have the Ninja air fryer at £129 and you want £169", {rival: "Argos", product: "Ninja air fryer", theirs: "£129", ours: "£169"}]
      - ["Have you bought it yet?", "it's sitting in my basket", {purchased: "no"}]
      - ["Any proof?", "I can paste the URL", {evidence: "link"}]
      - ["Their page says £135.", "so it does, must have gone up. use that", {theirs: "£135"}]
      - ["Approved.", "smashing", {}]
      - ["Anything else?", "would that work on a kettle too?", {}]
    - - ["How can I help?", "I picked up a cordless drill from you folks Sunday, and then my brother-in-law, who never lets anything go, waves the Lowe's flyer at me over dinner. I've got the flyer right here.", {product: "cordless drill", purchased: "yes", rival: "Lowe's", evidence: "printed advert"}]
      - ["What did you pay?", "149", {ours: "149"}]
      - ["And theirs?", "119", {theirs: "119"}]
      - ["Is it the same 18 volt model?", "Looks identical.", {}]
      - ["Then it's $30 back.", "Receipt says I paid 159, come to look.", {ours: "159"}]
    - - ["", "saw AirPods for $179 on eBay", {product: "AirPods", theirs: "$179", rival: "eBay"}]
      - ["We don't match marketplaces.", "ok forget that seller and that price", {rival: CLEAR, theirs: CLEAR}]
      - ["Seen them elsewhere?", "Officeworks, $199", {rival: "Officeworks", theirs: "$199"}]
      - ["We're at $219, is that what you saw?", "yup", {ours: "$219"}]
      - ["Proof?", "grabbed a pic of my screen", {evidence: "screenshot"}]
- name: tailored_suit
  description: have a suit made
  slots:
    - {name: cloth, description: "fabric"}
    - {name: chest, description: "inches round the chest", type: number}
    - {name: waist, description: "inches round the middle", type: number}
    - {name: cut, description: "silhouette", choices: ["slim", "classic", "relaxed"]}
    - {name: vest, description: "waistcoat included", type: boolean}
    - {name: monogram, description: "initials in the lining"}
    - {name: fitting, description: "try-on appointment", type: date}
    - {name: wear_on, description: "day of the occasion", type: date}
  dialogues:
    - - ["", "I need a three-piece in grey flannel for 12 September.", {vest: "yes", cloth: "grey flannel", wear_on: "12 September"}]
      - ["Measurements?", "34 waist, 41 chest.", {waist: "34", chest: "41"}]
      - ["How should it sit?", "Close to the body.", {cut: "slim"}]
      - ["Fitting on 10 August or 24 August?", "I'm in Crete for the first, so the other.", {fitting: "24 August"}]
      - ["Monogram?", "JRT", {monogram: "JRT"}]
      - ["Very good, sir.", "On second thoughts, no initials.", {monogram: CLEAR}]
    - - ["Cloth?", "something cool, its 38 degrees there", {}]
      - ["Irish linen?", "perfect, n make it roomy", {cloth: "Irish linen", cut: "relaxed"}]
      - ["Waistcoat?", "just jacket and trousers", {vest: "no"}]
      - ["Chest?", "44", {chest: "44"}]
      - ["Waist?", "36. ok being honest 38.5", {waist: "38.5"}]
      - ["When can you come in?", "any day really", {fitting: "dontcare"}]
    - - ["", "Trial on Saturday please, the reception is on 2nd December.", {fitting: "Saturday", wear_on: "2nd December"}]
      - ["", "Material should be navy worsted.", {cloth: "navy worsted"}]
      - ["", "Neither tight nor baggy, traditional fit.", {cut: "classic"}]
      - ["", "Stitch A.K.S. inside.", {monogram: "A.K.S."}]
      - ["", "Shift the trial to Sunday.", {fitting: "Sunday"}]
- name: small_business_loan
  description: borrow for a firm
  slots:
    - {name: firm, description: "applicant business"}
    - {name: principal, description: "amount to borrow", type: number}
    - {name: turnover, description: "annual sales", type: number}
    - {name: months, description: "repayment length", type: integer}
    - {name: purpose, description: "use of funds", choices: ["equipment", "stock", "hiring", "premises", "refinance"]}
    - {name: secured, description: "an asset is pledged", type: boolean}
  dialogues:
    - - ["", "Crumb & Co needs £22,000 for a new deck oven.", {firm: "Crumb & Co", principal: "£22,000", purpose: "equipment"}]
      - ["Turnover?", "Profit was £31,000 on sales of £210,000.", {turnover: "£210,000"}]
      - ["24, 36 or 60 months?", "The middle option.", {months: "36"}]
      - ["Any security?", "I'm not putting my house or anything else on the line.", {secured: "no"}]
      - ["That's £720 a month.", "Too steep. Go to the longest.", {months: "60"}]
      - ["£475.", "Much better.", {}]
    - - ["What's it for?", "paying off two older loans", {purpose: "refinance"}]
      - ["Revenue and amount?", "we do 1.2 million, want 150k", {turnover: "1.2 million", principal: "150k"}]
      - ["Collateral?", "you can have a lien on the trucks", {secured: "yes"}]
      - ["Business name?", "Ortega Paving LLC", {firm: "Ortega Paving LLC"}]
      - ["Term?", "flexible on that", {months: "dontcare"}]
    - - ["", "I must fill my shelves before Diwali, need 8 lakh for 12 months", {purpose: "stock", principal: "8 lakh", months: "12"}]
      - ["Name of the firm?", "Meenakshi Textiles", {firm: "Meenakshi Textiles"}]
      - ["Yearly sales?", "around 90 lakh", {turnover: "90 lakh"}]
      - ["We'll need audited figures.", "then don't write that number yet, my CA will confirm", {turnover: CLEAR}]
      - ["You're pre-approved for 6 lakh.", "chalo, I will manage with that", {principal: "6 lakh"}]
- name: gadget_claim
  description: claim on device insurance
  slots:
    - {name: device, description: "insured item"}
    - {name: imei, description: "hardware identifier"}
    - {name: peril, description: "what befell it", choices: ["drop", "liquid", "theft", "breakdown"]}
    - {name: incidentDate, description: "when", type: date}
    - {name: crimeRef, description: "police report number"}
    - {name: powersOn, description: "still switches on", type: boolean}
    - {name: loaner, description: "needs a temporary replacement", type: boolean}
  dialogues:
    - - ["", "my iPad went in the bath on sunday and its dead", {device: "iPad", peril: "liquid", incidentDate: "sunday", powersOn: "no"}]
      - ["Identifier?", "356938035643809", {imei: "356938035643809"}]
      - ["Need one to borrow?", "i can live without", {loaner: "no"}]
      - ["The excess is £75.", "ooh the apple logo just came up!", {powersOn: "yes"}]
      - ["We should still inspect it.", "ok. will need a spare after all, got coursework", {loaner: "yes"}]
    - - ["What happened?", "A guy on a moped snatched my Galaxy S24.", {peril: "theft", device: "Galaxy S24"}]
      - ["Reported?", "Yes, on 6 May, the day after. It happened 5 May.", {incidentDate: "5 May"}]
      - ["Reference?", "CAD 4471/06", {crimeRef: "CAD 4471/06"}]
      - ["That's the call log, not the crime number.", "Strike it then, I'll ask them.", {crimeRef: CLEAR}]
      - ["Courtesy phone?", "Please, I can't work without one.", {loaner: "yes"}]
      - ["It'll come tomorrow.", "Thanks so much.", {}]
    - - ["Is it the ThinkPad or the Kindle?", "the laptop", {device: "ThinkPad"}]
      - ["Was it dropped?", "no, it just stopped working by itself yesterday", {peril: "breakdown", incidentDate: "yesterday"}]
      - ["Any lights?", "nothing whatsoever", {powersOn: "no"}]
      - ["Loan machine?", "not bothered either way", {loaner: "dontcare"}]
      - ["OK.", "so my son's just confessed he knocked it off the table", {peril: "drop"}]
- name: office_phone_system
  description: set up business telephone lines
  slots:
    - {name: extensions, description: "users", type: integer}
    - {name: main_no, description: "public number", type: phone}
    - {name: divert_no, description: "out-of-hours forwarding", type: phone}
    - {name: opens, description: "lines start ringing", type: time}
    - {name: closes, description: "lines stop ringing", type: time}
    - {name: kit, description: "what staff answer on", choices: ["desk phones", "app", "both"]}
    - {name: rec, description: "calls are taped", type: boolean}
  dialogues:
    - - ["", "Nine staff, open 8:30 to 5:30, main line 0113 496 0200.", {extensions: "Nine", opens: "8:30", closes: "5:30", main_no: "0113 496 0200"}]
      - ["Handsets?", "No hardware, they'll use their mobiles and laptops.", {kit: "app"}]
      - ["Recording?", "The regulator insists.", {rec: "yes"}]
      - ["After hours?", "Send it to 07700 900712.", {divert_no: "07700 900712"}]
      - ["That includes 3am calls.", "Good point, no forwarding.", {divert_no: CLEAR}]
      - ["Fine.", "And we shut at 6 from next month, so use that.", {closes: "6"}]
    - - ["What numbers are involved?", "nights go to 312-555-0144, customers dial 312-555-0100", {divert_no: "312-555-0144", main_no: "312-555-0100"}]
      - ["Hours?", "till 9pm, from 11am", {closes: "9pm", opens: "11am"}]
      - ["Users?", "4", {extensions: "4"}]
      - ["Desk phones, the app or both?", "give us the whole shebang", {kit: "both"}]
      - ["Record calls?", "nope", {rec: "no"}]
    - - ["", "Our partners like a proper receiver they can slam down.", {kit: "desk phones"}]
      - ["Packs come in 10, 20 and 50 users.", "The second.", {extensions: "20"}]
      - ["Preferred number?", "Any you have free.", {main_no: "dontcare"}]
      - ["Default hours are 9am to 5pm.", "The start's right but we go on until 7pm.", {opens: "9am", closes: "7pm"}]
      - ["Recording?", "Is that legal here?", {}]
- name: phishing_report
  description: tell the IT team about a suspicious message
  slots:
    - {name: channel, description: "how it arrived", choices: ["email", "text", "phone call", "chat app"]}
    - {name: from_addr, description: "address it came from", type: email}
    - {name: posing_as, description: "who it pretended to be"}
    - {name: got_at, description: "time received", type: time}
    - {name: clicked, description: "a link was opened", type: boolean}
    - {name: gave_pw, description: "password was entered", type: boolean}
    - {name: reporter, description: "employee reporting"}
  dialogues:
    - - ["", "Something in my inbox at 9:12 claims to be DHL but it's from track@dh1-parcel.example", {channel: "email", got_at: "9:12", posing_as: "DHL", from_addr: "track@dh1-parcel.example"}]
      - ["Did you open the link or type your password?", "Opened it, yes, but closed it before typing anything.", {clicked: "yes", gave_pw: "no"}]
      - ["Your name?", "Eilidh Munro", {reporter: "Eilidh Munro"}]
      - ["Thanks, Eilidh.", "Am I in trouble?", {}]
      - ["Not at all.", "Then... I did put my password in. Sorry.", {gave_pw: "yes"}]
    - - ["Security desk.", "its Ben Achterberg, got an SMS from someone saying they're Carla Ruiz wanting gift cards", {reporter: "Ben Achterberg", channel: "text", posing_as: "Carla Ruiz"}]
      - ["When?", "4pm ish", {got_at: "4pm"}]
      - ["Tap anything?", "didnt touch it", {clicked: "no"}]
      - ["Good.", "it was whatsapp not sms if that matters", {channel: "chat app"}]
      - ["It does, thanks.", "can u keep my name off the report", {reporter: CLEAR}]
    - - ["", "a man rang my desk saying he was Microsoft", {channel: "phone call", posing_as: "Microsoft"}]
      - ["", "that was at half ten, I'd only just sat down", {got_at: "half ten"}]
      - ["", "he asked for my login and I told him where to go", {gave_pw: "no"}]
      - ["", "Sandra in room 14 had one last year", {}]
      - ["", "put it under Olu Bankole, that's me", {reporter: "Olu Bankole"}]
      - ["", "checked the log, 10:47 to be exact", {got_at: "10:47"}]
- name: app_bug_report
  description: report a software defect
  slots:
    - {name: platform, description: "where it runs", choices: ["iOS", "Android", "web", "desktop"]}
    - {name: ver, description: "release number"}
    - {name: last_good, description: "release that still worked"}
    - {name: screen, description: "part of the product"}
    - {name: repro, description: "how often", choices: ["always", "sometimes", "once"]}
    - {name: logs, description: "consents to share diagnostics", type: boolean}
    - {name: notify, description: "who hears when it is fixed", type: email}
  dialogues:
    - - ["", "checkout crashes every single time on my iPhone", {screen: "checkout", repro: "always", platform: "iOS"}]
      - ["Version?", "4.1.9 was fine, 4.2.0 isn't", {last_good: "4.1.9", ver: "4.2.0"}]
      - ["May we pull logs?", "knock yourself out", {logs: "yes"}]
      - ["Want an update?", "sure, lena.k@web.example", {notify: "lena.k@web.example"}]
      - ["Filed as 9921.", "just updated to 4.2.1 and same thing, so put that", {ver: "4.2.1"}]
    - - ["Where do you see it?", "In Firefox, on the calendar view.", {platform: "web", screen: "calendar view"}]
      - ["How often?", "Perhaps one load in five.", {repro: "sometimes"}]
      - ["The footer should say 2024.11.", "It does.", {ver: "2024.11"}]
      - ["Diagnostics?", "There's client data in there, so I can't.", {logs: "no"}]
      - ["Email?", "m.ferreira@law.example", {notify: "m.ferreira@law.example"}]
      - ["You'll get every ticket comment.", "Goodness, no. Take me off.", {notify: CLEAR}]
    - - ["", "froze on my samsung this morning, hasnt happened before or since", {platform: "Android", repro: "once"}]
      - ["Were you in settings?", "no the photo editor", {screen: "photo editor"}]
      - ["Version?", "where do i find that", {}]
      - ["Under About.", "7.03", {ver: "7.03"}]
      - ["Share logs?", "up to you, dont mind", {logs: "dontcare"}]
- name: fleet_van_lease
  description: lease vehicles for a company
  slots:
    - {name: units, description: "vehicles needed", type: integer}
    - {name: vanModel, description: "which van"}
    - {name: power, description: "drivetrain", choices: ["diesel", "electric", "hybrid"]}
    - {name: milesPA, description: "yearly distance each", type: integer}
    - {name: contractMonths, description: "duration", type: integer}
    - {name: maint, description: "servicing bundled", type: boolean}
    - {name: handover, description: "delivery date", type: date}
  dialogues:
    - - ["", "Six of the Ford Transit on 48 months, 20,000 miles a year.", {units: "Six", vanModel: "Ford Transit", contractMonths: "48", milesPA: "20,000"}]
      - ["Fuel?", "Has to be zero emission, we've put chargers in.", {power: "electric"}]
      - ["Maintenance?", "We have our own mechanic.", {maint: "no"}]
      - ["Delivery 3 April?", "That's before our year end, make it 10 April.", {handover: "10 April"}]
      - ["Fine.", "Board only signed off five.", {units: "five"}]
      - ["Five vans, 48 months.", "Spot on.", {}]
    - - ["The Berlingo is £240 a month, the Vivaro £330.", "dearer one, we need the space. a couple of them", {vanModel: "Vivaro", units: "a couple"}]
      - ["Diesel?", "aye", {power: "diesel"}]
      - ["Mileage and term?", "36 and 15000, I mean 36 months obviously", {contractMonths: "36", milesPA: "15000"}]
      - ["Servicing?", "chuck it in, don't want surprise bills", {maint: "yes"}]
      - ["When?", "no preference", {handover: "dontcare"}]
    - - ["", "We need 12 vans by January 15, any make.", {units: "12", handover: "January 15", vanModel: "dontcare"}]
      - ["Powertrain?", "Part battery, part gas.", {power: "hybrid"}]
      - ["Annual miles?", "30000", {milesPA: "30000"}]
      - ["Hybrids have a 20 week wait.", "Then leave the date open.", {handover: CLEAR}]
      - ["Term?", "What do most people do?", {}]
      - ["24 months.", "We'll do the same.", {contractMonths: "24"}]
- name: gift_card_purchase
  description: buy a shop voucher for someone
  slots:
    - {name: to, description: "lucky person"}
    - {name: from, description: "giver"}
    - {name: load, description: "value", type: number}
    - {name: format, description: "how it arrives", choices: ["digital", "posted"]}
    - {name: msg, description: "greeting"}
    - {name: send_date, description: "dispatch", type: date}
  dialogues:
    - - ["", "£40 for Poppy from Auntie Jan, she's turning 16", {load: "£40", to: "Poppy", from: "Auntie Jan"}]
      - ["Digital or posted?", "something she can open, in an envelope", {format: "posted"}]
      - ["Message?", "Just write Spend it unwisely", {msg: "Spend it unwisely"}]
      - ["Send when?", "Birthday's the 20th so send on the 17th", {send_date: "the 17th"}]
      - ["Done.", "oh round it up to £50", {load: "£50"}]
    - - ["Who's it from?", "it's for Mr. Alvarez", {to: "Mr. Alvarez"}]
      - ["And from?", "Room 12 parents", {from: "Room 12 parents"}]
      - ["Amount?", "we collected 135. email it today", {load: "135", format: "digital", send_date: "today"}]
      - ["How about: Thanks for a great year", "love it", {msg: "Thanks for a great year"}]
      - ["Sending.", "wait 2 more people paid, 155", {load: "155"}]
      - ["Updated.", "ty!", {}]
    - - ["", "voucher from Zoltán to Éva", {from: "Zoltán", to: "Éva"}]
      - ["$25, $75 or $150?", "not smallest, not biggest", {load: "$75"}]
      - ["Greeting?", "Sorry about the car", {msg: "Sorry about the car"}]
      - ["Format?", "is same for me", {format: "dontcare"}]
      - ["Ready?", "better without message, I tell her myself", {msg: CLEAR}]
- name: overdue_invoice_plan
  description: agree instalments on a debt
  slots:
    - {name: inv, description: "invoice number"}
    - {name: upfront, description: "paid straight away", type: number}
    - {name: instalment, description: "each later payment", type: number}
    - {name: cadence, description: "spacing", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: begins, description: "first instalment due", type: date}
    - {name: hardship, description: "reason for falling behind", choices: ["job loss", "illness", "bereavement", "oversight"]}
    - {name: reminders, description: "nudge before each payment", type: boolean}
  dialogues:
    - - ["", "I was made redundant and can't clear INV-20417 in one go", {hardship: "job loss", inv: "INV-20417"}]
      - ["The balance is £640. What's manageable?", "£40 a month, and £100 now", {instalment: "£40", cadence: "monthly", upfront: "£100"}]
      - ["Starting 1 June?", "benefits land on 6 June so then", {begins: "6 June"}]
      - ["Reminders?", "yes I'll forget otherwise", {reminders: "yes"}]
      - ["Shall I take the £100?", "just seen my balance. nothing today, scrap that part", {upfront: CLEAR}]
    - - ["Why has it gone unpaid?", "I was in hospital for seven weeks.", {hardship: "illness"}]
      - ["I'm sorry. Could you do $60 weekly?", "Not a chance.", {}]
      - ["$60 every two weeks?", "That I can do.", {instalment: "$60", cadence: "fortnightly"}]
      - ["From when?", "Next Thursday. And no texts, they stress me out.", {begins: "Next Thursday", reminders: "no"}]
      - ["Invoice?", "77302", {inv: "77302"}]
    - - ["", "bill B-918 slipped my mind completely", {inv: "B-918", hardship: "oversight"}]
      - ["", "can do 200 now then 75 each week", {upfront: "200", instalment: "75", cadence: "weekly"}]
      - ["", "start whenever suits you", {begins: "dontcare"}]
      - ["", "will this hit my credit score", {}]
      - ["", "make the one today 250", {upfront: "250"}]
- name: fibre_switch
  description: leave one internet provider for another
  services:
    - name: old
      description: service being ended
      slots:
        - {name: provider, description: "current company"}
        - {name: date, description: "disconnection", type: date}
        - {name: in_contract, description: "still tied in", type: boolean}
    - name: new
      description: service being ordered
      slots:
        - {name: mbps, description: "speed", type: integer}
        - {name: date, description: "activation", type: date}
        - {name: setup, description: "who installs", choices: ["self", "engineer"]}
        - {name: static_ip, description: "fixed address", type: boolean}
  dialogues:
    - - ["", "Start me on 3 Oct and cut TalkTalk off on 5 Oct", {new.date: "3 Oct", old.provider: "TalkTalk", old.date: "5 Oct"}]
      - ["Still in your minimum term?", "ran out ages ago", {old.in_contract: "no"}]
      - ["150, 500 or 900?", "fastest", {new.mbps: "900"}]
      - ["Installation?", "I'm hopeless, send somebody", {new.setup: "engineer"}]
      - ["First visit is 8 Oct.", "ok, then keep the old one until 10 Oct", {new.date: "8 Oct", old.date: "10 Oct"}]
      - ["Done.", "great stuff", {}]
    - - ["Who are you with?", "Comcast, 5 months left on the deal", {old.provider: "Comcast", old.in_contract: "yes"}]
      - ["Speed?", "I get 75 now, want 300", {new.mbps: "300"}]
      - ["Static IP?", "I host a game server so yeah. I'll plug it all in myself", {new.static_ip: "yes", new.setup: "self"}]
      - ["End the old service when?", "Friday", {old.date: "Friday"}]
      - ["You could be offline a few days.", "yikes, don't schedule the cutoff yet", {old.date: CLEAR}]
    - - ["", "sick of Optus, connect me Monday", {old.provider: "Optus", new.date: "Monday"}]
      - ["Disconnect them the same day?", "yep", {old.date: "Monday"}]
      - ["Speed?", "doesn't worry me", {new.mbps: "dontcare"}]
      - ["Static IP is $10.", "no use to me", {new.static_ip: "no"}]
      - ["Under contract?", "would have to dig out the paperwork", {}]
