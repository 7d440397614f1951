# Model-written and model-labelled.
- name: scam_report
  description: tell the bank about a suspected scam
  slots:
    - {name: approach, description: "how the scammer made contact", choices: ["call", "text", "email", "social media", "doorstep"]}
    - {name: posed_as, description: "who they claimed to be"}
    - {name: money_lost, description: "amount actually sent", type: number}
    - {name: gave_details, description: "shared a password or code", type: boolean}
    - {name: freeze, description: "wants the account frozen", type: boolean}
  dialogues:
    - - ["", "A man rang saying he was from Microsoft. He wanted £900 and I'm ashamed to say I sent £250.", {approach: "call", posed_as: "Microsoft", money_lost: "£250"}]
      - ["Please don't be. Did you give him any codes?", "He asked, but that's when I put the phone down.", {gave_details: "no"}]
      - ["Shall I freeze the account?", "Would my pension still go in?", {}]
      - ["Yes, it would.", "Then lock it, please.", {freeze: "yes"}]
    - - ["What happened?", "got a DM on instagram from someone pretending to be Ticketmaster", {approach: "social media", posed_as: "Ticketmaster"}]
      - ["Did you pay anything?", "120 for 2 tickets", {money_lost: "120"}]
      - ["We can freeze your account as a precaution.", "pls dont, i need it for the weekend", {freeze: "no"}]
      - ["Okay.", "i did type my password into their site tho", {gave_details: "yes"}]
    - - ["", "I'm calling because my neighbour Jean said I should. Someone knocked at the house yesterday.", {approach: "doorstep"}]
      - ["Who did they say they were?", "Thames Water", {posed_as: "Thames Water"}]
      - ["Did you hand over any money?", "I had £300 in the tin and gave him £80.", {money_lost: "£80"}]
      - ["We'll note it.", "Jean had one of those texts last month, they're everywhere.", {}]
- name: office_desk_phone
  description: set up call forwarding at work
  slots:
    - {name: ext, description: "extension being diverted", type: integer}
    - {name: divert_to, description: "extension that receives the calls", type: integer}
    - {name: voicemail, description: "keep voicemail on", type: boolean}
  dialogues:
    - - ["", "Can 2210 pick up everything for 2245 while I'm away?", {divert_to: "2210", ext: "2245"}]
      - ["Yes. Keep voicemail on?", "Nobody will check it, so turn it off", {voicemail: "no"}]
      - ["Done.", "I had 63 messages last time", {}]
      - ["Anything else?", "Use 2211 rather than 2210, she's changed desks", {divert_to: "2211"}]
    - - ["Where should calls go?", "408", {divert_to: "408"}]
      - ["And your extension?", "I'm in room 301, extension 377", {ext: "377"}]
      - ["Set.", "people can still leave a message right? I want that", {voicemail: "yes"}]
      - ["They can.", "perfect", {}]
- name: windscreen_claim
  description: glass repair under car insurance
  slots:
    - {name: glass, description: "which pane", choices: ["front", "rear", "side", "sunroof"]}
    - {name: vehicle, description: "make and model"}
    - {name: fit_at, description: "town where the fitter should come"}
    - {name: fit_day, description: "day of the repair", type: date}
    - {name: wipers, description: "add new wiper blades", type: boolean}
  dialogues:
    - - ["", "A stone hit the windscreen of my Honda Jazz outside Swindon on Monday", {glass: "front", vehicle: "Honda Jazz"}]
      - ["Where should the fitter come?", "Cirencester", {fit_at: "Cirencester"}]
      - ["Thursday?", "Yes that's fine", {fit_day: "Thursday"}]
      - ["New wipers for £25?", "I changed them last month", {wipers: "no"}]
    - - ["Which glass is it?", "driver's door, someone put a brick through", {glass: "side"}]
      - ["Vehicle?", "the policy has a Golf too but it's the Ford Transit", {vehicle: "Ford Transit"}]
      - ["We can do Friday in Leeds or Saturday in Wakefield.", "the Wakefield one", {fit_day: "Saturday", fit_at: "Wakefield"}]
      - ["Your excess is £100.", "thought it was 75 but ok", {}]
    - - ["", "the glass panel in the roof has cracked", {glass: "sunroof"}]
      - ["What do you drive?", "Kia Sportage", {vehicle: "Kia Sportage"}]
      - ["Can we come tomorrow?", "I'm away until the 8th. the 9th?", {fit_day: "the 9th"}]
      - ["That works.", "chuck some new blades on while you're there", {wipers: "yes"}]
- name: library_account_help
  description: renewals and fines by phone
  slots:
    - {name: book, description: "title to renew"}
    - {name: new_due, description: "renew until", type: date}
    - {name: pay_fine, description: "settle the fine now", type: boolean}
    - {name: return_branch, description: "where it will be brought back"}
  dialogues:
    - - ["", "I've finished Middlemarch but could I keep Wolf Hall a bit longer?", {book: "Wolf Hall"}]
      - ["I can extend to 12 May or 26 May.", "The later, it's 600 pages", {new_due: "26 May"}]
      - ["There's £1.20 owing. Pay now?", "I'll do it next time I'm in", {pay_fine: "no"}]
      - ["That's fine.", "Is the Didsbury branch still being refurbished?", {}]
    - - ["Which book?", "Dune", {book: "Dune"}]
      - ["Until when?", "it was due June 2, can I have till June 20", {new_due: "June 20"}]
      - ["Yes. You owe $3.", "put it on my card, lets clear it", {pay_fine: "yes"}]
      - ["Where will you return it?", "got it from Central but ill drop it at Eastside", {return_branch: "Eastside"}]
    - - ["", "My son has had The Gruffalo since 4 April, sorry", {book: "The Gruffalo"}]
      - ["Shall I renew it to 30 May?", "Yes please", {new_due: "30 May"}]
      - ["Which branch will you bring it to?", "Could be any, whichever we're passing", {return_branch: "dontcare"}]
      - ["No problem.", "He's 4 and knows it by heart", {}]
- name: life_policy_update
  description: amend a life insurance policy
  slots:
    - {name: sum_assured, description: "payout wanted", type: number}
    - {name: smoker, description: "uses tobacco at present", type: boolean}
    - {name: occupation, description: "current job"}
    - {name: term_yrs, description: "years the cover should run", type: integer}
    - {name: critical_illness, description: "add serious illness cover", type: boolean}
  dialogues:
    - - ["", "We've just borrowed £240,000 so I want my cover raised to £300,000", {sum_assured: "£300,000"}]
      - ["For how long?", "I'm 36, so 25 years", {term_yrs: "25"}]
      - ["Do you smoke?", "Gave up eight years ago", {smoker: "no"}]
      - ["Add critical illness?", "Work provides that already", {critical_illness: "no"}]
      - ["Your job?", "Was a roofer, now a surveyor", {occupation: "surveyor"}]
    - - ["What's your occupation?", "nurse. my husband's a firefighter", {occupation: "nurse"}]
      - ["Any tobacco?", "about five a day, I'm afraid", {smoker: "yes"}]
      - ["I'd suggest $500,000 over 20 years.", "the 20 years is right but I only need $350,000", {term_yrs: "20", sum_assured: "$350,000"}]
      - ["That's $41 a month.", "OK", {}]
    - - ["", "My dad smoked 40 a day and died at 58, which has got me thinking about my own policy.", {}]
      - ["Understandable. What would you like to change?", "I want it to pay out if I get cancer or have a stroke.", {critical_illness: "yes"}]
      - ["That adds £22 a month.", "Hmm, that's a lot. No, keep it in.", {}]
      - ["And the term?", "30", {term_yrs: "30"}]
- name: ecommerce_order_amend
  description: edit an order before dispatch
  slots:
    - {name: orderId, description: "order to change"}
    - {name: colour, description: "shade wanted"}
    - {name: qty, description: "units wanted", type: integer}
    - {name: shipping, description: "delivery speed", choices: ["standard", "express", "overnight"]}
    - {name: giftWrap, description: "wrap it", type: boolean}
  dialogues:
    - - ["", "I ordered the towels in grey but want navy. Order 5512-A.", {colour: "navy", orderId: "5512-A"}]
      - ["Changed. Still 4?", "Make it 6", {qty: "6"}]
      - ["Would you like gift wrap?", "They're only for me", {giftWrap: "no"}]
      - ["Shipping?", "The free slow one", {shipping: "standard"}]
    - - ["Order number?", "#90417", {orderId: "#90417"}]
      - ["What do you need?", "it has to be on her doorstep first thing tomorrow, she turns 30", {shipping: "overnight"}]
      - ["Done.", "can it come in pretty paper with a bow", {giftWrap: "yes"}]
      - ["Yes, in gold or silver paper.", "surprise her", {}]
    - - ["", "clicked twice and got 2, only want 1", {qty: "1"}]
      - ["No problem. The green is out of stock; would olive do?", "not olive, ugh", {}]
      - ["We also have rust, cream and black.", "second one", {colour: "cream"}]
      - ["Which order is it?", "BX2284", {orderId: "BX2284"}]
- name: visa_status_line
  description: check on an immigration application
  slots:
    - {name: app_ref, description: "application number"}
    - {name: visa, description: "category", choices: ["work", "study", "family", "visitor"]}
    - {name: submitted, description: "date applied", type: date}
    - {name: nationality, description: "country of the applicant's passport"}
    - {name: biometrics, description: "fingerprints have been given", type: boolean}
  dialogues:
    - - ["", "Hello, I apply on 3 June for my master degree and course begins 22 September, still no answer", {submitted: "3 June", visa: "study"}]
      - ["Which passport do you hold?", "I live in Dubai but passport is from Pakistan", {nationality: "Pakistan"}]
      - ["Have you given biometrics?", "Appointment is next week only", {biometrics: "no"}]
      - ["Processing starts after that.", "Oh, I understand. My friend got in 15 days.", {}]
    - - ["Your reference?", "GWF061234987", {app_ref: "GWF061234987"}]
      - ["What type of visa?", "To join my wife permanently", {visa: "family"}]
      - ["When did you apply?", "We married on 10 January and applied on 1 February. Did the fingerprints too.", {submitted: "1 February", biometrics: "yes"}]
      - ["It's still in progress.", "Okay, thank you", {}]
    - - ["", "I'm at work so I'll be quick, chasing my two-week holiday visa", {visa: "visitor"}]
      - ["Nationality?", "Brazil", {nationality: "Brazil"}]
      - ["Reference?", "V-20981", {app_ref: "V-20981"}]
      - ["Was it lodged on 8 August?", "yes", {submitted: "8 August"}]
- name: home_alarm_support
  description: monitored alarm customer care
  slots:
    - {name: keyholder1, description: "first person we ring"}
    - {name: keyholder2, description: "backup person"}
    - {name: test_time, description: "when to run the siren test", type: time}
    - {name: pets, description: "animals roam indoors", type: boolean}
  dialogues:
    - - ["", "If you can't get hold of Moira, try Angus", {keyholder1: "Moira", keyholder2: "Angus"}]
      - ["Updated. When can we test the siren?", "It went off at 3am last week! Do it at 11am.", {test_time: "11am"}]
      - ["Any pets?", "Our cat died in the spring and we've not had another", {pets: "no"}]
      - ["I'm sorry.", "Thank you. Swap those two round, actually, Angus lives closer.", {keyholder1: "Angus", keyholder2: "Moira"}]
    - - ["Who's your backup contact?", "Denise Wu", {keyholder2: "Denise Wu"}]
      - ["And the main one?", "me, Carl Wu", {keyholder1: "Carl Wu"}]
      - ["Can we test at 2pm?", "baby naps then. 4pm", {test_time: "4pm"}]
      - ["Fine.", "the rabbit hops about loose, will he set it off?", {pets: "yes"}]
    - - ["", "Your installer Ben said to ring with my contacts", {}]
      - ["Who should we call first?", "Ottilie, then Hugo", {keyholder1: "Ottilie", keyholder2: "Hugo"}]
      - ["Saved.", "Take Hugo off, he's just told me he's emigrating", {keyholder2: CLEAR}]
      - ["Removed.", "Thanks", {}]
- name: savings_account_opening
  description: open a savings product
  slots:
    - {name: product, description: "account type", choices: ["easy access", "1-year bond", "5-year bond"]}
    - {name: opening_deposit, description: "first payment in", type: number}
    - {name: joint, description: "held with another person", type: boolean}
    - {name: new_customer, description: "has no accounts with us yet", type: boolean}
  dialogues:
    - - ["", "I've had a current account with you since 1998 and want to start saving", {new_customer: "no"}]
      - ["Which type?", "One I can dip into whenever", {product: "easy access"}]
      - ["How much to open?", "I'm aiming for £5,000 eventually. £200 for now.", {opening_deposit: "£200"}]
      - ["Joint?", "My name only", {joint: "no"}]
    - - ["Easy access pays 3%, the one-year 4.1% and the five-year 4.6%.", "best rate please", {product: "5-year bond"}]
      - ["Do you bank with us already?", "no, I'm with Barclays", {new_customer: "yes"}]
      - ["Deposit?", "15,000, and my wife goes on it too", {opening_deposit: "15,000", joint: "yes"}]
      - ["No withdrawals are allowed until it matures.", "hmm. twelve months is long enough then", {product: "1-year bond"}]
    - - ["", "my partner saw your advert. whats the minimum, 500?", {}]
      - ["Yes, 500.", "ill start with 750", {opening_deposit: "750"}]
      - ["Would you like a bond?", "how is that different?", {}]
      - ["Your money's locked in for a higher rate.", "need to sleep on it", {}]
- name: bus_pass_application
  description: apply for free local travel
  slots:
    - {name: basis, description: "why they qualify", choices: ["age", "disability", "school"]}
    - {name: holder_age, description: "age of the pass holder", type: integer}
    - {name: companion, description: "needs someone to travel with them", type: boolean}
    - {name: renewal, description: "has had a pass before", type: boolean}
  dialogues:
    - - ["", "I've just reached 66 and I'm told pensioners go free", {holder_age: "66", basis: "age"}]
      - ["Have you had a pass before?", "This is my first", {renewal: "no"}]
      - ["Do you need a companion?", "I manage perfectly well alone", {companion: "no"}]
      - ["It'll come in ten days.", "Will it work on the 73?", {}]
    - - ["Who's it for?", "my brother, he's registered blind. he's 41, I'm 45", {basis: "disability", holder_age: "41"}]
      - ["Does he need a companion?", "he can't go out without one of us", {companion: "yes"}]
      - ["Is it a new application?", "his old one ran out", {renewal: "yes"}]
      - ["Thank you.", "no problem", {}]
    - - ["", "My daughter starts Year 7 and it's 4 miles to get to her lessons", {basis: "school"}]
      - ["How old is she?", "11", {holder_age: "11"}]
      - ["She'll qualify.", "Her friend has had one for years and loves it", {}]
- name: monitor_rma
  description: return faulty computer hardware to the maker
  slots:
    - {name: serial, description: "serial number"}
    - {name: symptom, description: "the defect"}
    - {name: has_box, description: "original packaging kept", type: boolean}
    - {name: advance_swap, description: "ship a replacement before the old one returns", type: boolean}
    - {name: pickup, description: "courier collection day", type: date}
  dialogues:
    - - ["", "Are dead pixels covered? I've counted 6.", {symptom: "dead pixels"}]
      - ["Yes. Serial number?", "Model is U2723, serial CN0H81X", {serial: "CN0H81X"}]
      - ["Do you have the box?", "Recycled it ages ago", {has_box: "no"}]
      - ["We can ship a new one first with a $300 hold on your card.", "I don't want a hold, I'll wait", {advance_swap: "no"}]
      - ["Pickup day?", "Tuesday", {pickup: "Tuesday"}]
    - - ["What's wrong with it?", "flickering. it's not the cable, tried 3", {symptom: "flickering"}]
      - ["We'll replace it.", "i work on it all day so send the new one first", {advance_swap: "yes"}]
      - ["Okay. Collect on 14 Oct?", "that's a holiday here", {}]
      - ["15 Oct?", "yep. packaging's up in the attic, ill dig it out", {pickup: "15 Oct", has_box: "yes"}]
    - - ["", "serial 7TQ44120, bought 2 March", {serial: "7TQ44120"}]
      - ["What's the fault?", "green line", {symptom: "green line"}]
      - ["Do you have the packaging?", "will have to check", {}]
- name: charity_donor_care
  description: change a regular donation
  slots:
    - {name: gift, description: "new regular amount", type: number}
    - {name: debit_day, description: "day of the month it is taken", type: date}
    - {name: gift_aid, description: "donor pays tax so we can reclaim it", type: boolean}
    - {name: newsletter, description: "wants our updates", type: boolean}
  dialogues:
    - - ["", "I've given £20 for years but need to drop to £8", {gift: "£8"}]
      - ["Of course. Are you still a taxpayer?", "Not since I retired", {gift_aid: "no"}]
      - ["Would you still like the newsletter?", "Oh, I'd miss it if it stopped", {newsletter: "yes"}]
      - ["Thank you for your support.", "My late husband started it in 1990.", {}]
    - - ["How can I help?", "move my payment from the 1st to the 28th", {debit_day: "the 28th"}]
      - ["Done. Could you stretch to £15 a month?", "afraid not", {}]
      - ["£12?", "ok, 12 I can do", {gift: "£12"}]
      - ["Thank you!", "but please no more magazines, total waste of money", {newsletter: "no"}]
    - - ["", "saw you raised 2 million, amazing. put mine up to 25", {gift: "25"}]
      - ["Thank you. Can we claim Gift Aid?", "i pay plenty of tax so go for it", {gift_aid: "yes"}]
      - ["Which day should we collect?", "makes no odds", {debit_day: "dontcare"}]
- name: shift_swap_desk
  description: workforce desk, exchange shifts
  slots:
    - {name: give_up, description: "day they no longer want to work", type: date}
    - {name: take_on, description: "day they will work instead", type: date}
    - {name: swap_with, description: "colleague exchanging"}
    - {name: agreed, description: "that colleague has said yes", type: boolean}
  dialogues:
    - - ["", "Can I work Sunday instead of Friday?", {take_on: "Sunday", give_up: "Friday"}]
      - ["Who with?", "Tried Mo and he can't, so Kirsty", {swap_with: "Kirsty"}]
      - ["Has she agreed?", "I haven't asked her yet", {agreed: "no"}]
      - ["Let me know when she does.", "She's just messaged a thumbs up", {agreed: "yes"}]
    - - ["Which shift would you take?", "9 Dec", {take_on: "9 Dec"}]
      - ["And which are you dropping?", "12 Dec, Jorge is happy to do it", {give_up: "12 Dec", swap_with: "Jorge", agreed: "yes"}]
      - ["That would put you over your hours on 9 Dec.", "then 10 Dec", {take_on: "10 Dec"}]
      - ["Approved.", "nice, is the staff party still 19 Dec?", {}]
- name: utility_and_waste_water
  description: gas safety check and billing call
  services:
    - name: safety_check
      description: yearly gas inspection
      slots:
        - {name: date, description: "inspection day", type: date}
        - {name: time, description: "inspection time", type: time}
        - {name: phone, description: "number for the inspector", type: phone}
    - name: billing_call
      description: call from the accounts team
      slots:
        - {name: date, description: "day of the call", type: date}
        - {name: time, description: "time of the call", type: time}
        - {name: phone, description: "number accounts should ring", type: phone}
  dialogues:
    - - ["", "My gas check is due, can you come Monday at 9am?", {safety_check.date: "Monday", safety_check.time: "9am"}]
      - ["Yes. Number for the inspector?", "0117 496 0555", {safety_check.phone: "0117 496 0555"}]
      - ["Anything else?", "I'd like accounts to ring me Wednesday at 5pm on 07700 900310", {billing_call.date: "Wednesday", billing_call.time: "5pm", billing_call.phone: "07700 900310"}]
      - ["Booked.", "Could the inspector make it 10am?", {safety_check.time: "10am"}]
    - - ["Accounts can call you tomorrow at 3pm.", "fine", {billing_call.date: "tomorrow", billing_call.time: "3pm"}]
      - ["Your safety check is also overdue.", "last one was 2 March I think", {}]
      - ["When can we come?", "20 May, any time", {safety_check.date: "20 May", safety_check.time: "dontcare"}]
      - ["Done.", "and have them phone at 4pm about the bill, not 3pm", {billing_call.time: "4pm"}]
- name: eyewear_remake
  description: online glasses shop aftercare
  slots:
    - {name: frame, description: "frame style name"}
    - {name: complaint, description: "what is wrong", choices: ["blurry", "loose fit", "scratched"]}
    - {name: new_rx, description: "has a newer prescription", type: boolean}
    - {name: coating, description: "add anti-glare", type: boolean}
  dialogues:
    - - ["", "My Harper frames keep sliding down my nose", {frame: "Harper", complaint: "loose fit"}]
      - ["We'll remake them. Has your prescription changed?", "Same as before", {new_rx: "no"}]
      - ["Anti-glare for $20?", "I'll skip it", {coating: "no"}]
      - ["They'll ship in a week.", "Thanks", {}]
    - - ["What's the trouble?", "can't read a thing through them, it's all fuzzy", {complaint: "blurry"}]
      - ["Which pair?", "the Finch is fine, it's the Alder", {frame: "Alder"}]
      - ["Any recent eye test?", "had one Tuesday and the numbers are different", {new_rx: "yes"}]
      - ["Please upload it.", "will do. what's anti-glare actually for?", {}]
      - ["It helps with night driving.", "oh I need that", {coating: "yes"}]
- name: router_return
  description: send back rented equipment after leaving
  slots:
    - {name: kit, description: "equipment being returned"}
    - {name: drop_date, description: "day it will be handed in", type: date}
    - {name: need_bag, description: "send prepaid packaging", type: boolean}
  dialogues:
    - - ["", "I left you on 1 September after 6 years and now I've had a letter threatening a £50 charge, which seems a bit much when nobody told me you wanted anything back in the first place.", {}]
      - ["Sorry about that. What do you still have?", "The TV box", {kit: "TV box"}]
      - ["Shall I send a returns bag?", "I've got a shoebox that'll do", {need_bag: "no"}]
      - ["When can you drop it off?", "Your deadline's 30 September. I'll go on 24 September.", {drop_date: "24 September"}]
    - - ["How can I help?", "where do i send the modem?", {kit: "modem"}]
      - ["Any post office. Do you need packaging?", "ive got nothing to put it in", {need_bag: "yes"}]
      - ["It'll reach you Tuesday.", "then ill post it wednesday", {drop_date: "wednesday"}]
      - ["Thank you.", "np", {}]
