# Model-written and model-labelled.
- name: flight_delay_compensation
  description: claim money for a disrupted flight
  slots:
    - {name: flt, description: "flight number"}
    - {name: orig, description: "departure airport"}
    - {name: dest, description: "arrival airport"}
    - {name: sched_arr, description: "timetabled landing", type: time}
    - {name: actual_arr, description: "real landing", type: time}
    - {name: pax, description: "people claiming", type: integer}
    - {name: paid_as, description: "form of compensation", choices: ["bank transfer", "air miles", "travel voucher"]}
  dialogues:
    - - ["", "EZ812 into Malaga from Bristol landed at 23:50 instead of 18:20", {flt: "EZ812", dest: "Malaga", orig: "Bristol", actual_arr: "23:50", sched_arr: "18:20"}]
      - ["How many passengers?", "four", {pax: "four"}]
      - ["A voucher is worth 20% more.", "I'm never flying with you again. Money in my account.", {paid_as: "bank transfer"}]
      - ["Understood.", "my brother's claiming separately so three", {pax: "three"}]
      - ["Allow 28 days.", "28 days! Unbelievable.", {}]
    - - ["Route?", "Denver to Boston", {orig: "Denver", dest: "Boston"}]
      - ["That one was on time.", "Oh, I mean the return leg, the opposite direction.", {orig: "Boston", dest: "Denver"}]
      - ["UA339, due at 2:10pm?", "That's the one.", {flt: "UA339", sched_arr: "2:10pm"}]
      - ["When did you land?", "7:45pm, and it was just me", {actual_arr: "7:45pm", pax: "just me"}]
      - ["How should we pay?", "Add it to my frequent flyer balance.", {paid_as: "air miles"}]
    - - ["", "we were 2 persons stuck in Doha, seats 31A and 31B", {pax: "2", orig: "Doha"}]
      - ["Flying to?", "Kochi", {dest: "Kochi"}]
      - ["Flight?", "QR516 I think", {flt: "QR516"}]
      - ["No such flight that day.", "then remove, I will find boarding pass. we reached at 9am", {flt: CLEAR, actual_arr: "9am"}]
      - ["Preferred payment?", "any mode is okay", {paid_as: "dontcare"}]
- name: business_card_print
  description: print calling cards
  slots:
    - {name: name_line, description: "person named on the card"}
    - {name: title_line, description: "role printed beneath"}
    - {name: tel, description: "number printed", type: phone}
    - {name: run, description: "copies", type: integer}
    - {name: finish, description: "surface", choices: ["matte", "gloss", "uncoated"]}
    - {name: duplex, description: "printed on both sides", type: boolean}
    - {name: corners, description: "edge shape", choices: ["square", "rounded"]}
  dialogues:
    - - ["", "500 cards reading Dr Amara Nwosu, Clinical Psychologist", {run: "500", name_line: "Dr Amara Nwosu", title_line: "Clinical Psychologist"}]
      - ["Phone?", "020 7946 0533", {tel: "020 7946 0533"}]
      - ["Anything on the reverse?", "Leave it empty.", {duplex: "no"}]
      - ["Finish and corners?", "Raw paper with no coating, and softly curved.", {finish: "uncoated", corners: "rounded"}]
      - ["Proof attached.", "Take the number off; I'd rather people emailed.", {tel: CLEAR}]
    - - ["How many: 100, 250 or 1000?", "biggest, super shiny", {run: "1000", finish: "gloss"}]
      - ["Name?", "Rico Vega, and under it Realtor", {name_line: "Rico Vega", title_line: "Realtor"}]
      - ["One side or two?", "my face goes on the back", {duplex: "yes"}]
      - ["Corners?", "no opinion", {corners: "dontcare"}]
      - ["OK.", "change Realtor to Senior Broker, got promoted", {title_line: "Senior Broker"}]
    - - ["", "I'm Fay, ordering for my boss Henrik Dahl", {name_line: "Henrik Dahl"}]
      - ["His last lot were matte with square corners.", "same again", {finish: "matte", corners: "square"}]
      - ["Number to print?", "ring me on 555-0101 if there's a problem, but the card should say 555-0188", {tel: "555-0188"}]
      - ["Quantity?", "200", {run: "200"}]
      - ["Title?", "I'll check how he wants it", {}]
- name: lost_debit_card
  description: replace a bank card
  slots:
    - {name: holder, description: "name on the card"}
    - {name: fate, description: "what became of it", choices: ["lost", "stolen", "damaged", "kept by ATM"]}
    - {name: lastUsed, description: "most recent genuine use", type: date}
    - {name: sendTo, description: "where the new one goes", choices: ["home", "branch", "work"]}
    - {name: newPin, description: "issue a fresh code", type: boolean}
    - {name: emergencyCash, description: "money to tide them over", type: number}
  dialogues:
    - - ["", "someone's grabbed my bag with my card in it!!", {fate: "stolen"}]
      - ["It's blocked. Name, and when did you last use it?", "Keisha Brown, yesterday", {holder: "Keisha Brown", lastUsed: "yesterday"}]
      - ["Post it to your house?", "they've got my keys, I'll come in and fetch it from you", {sendTo: "branch"}]
      - ["We can release up to £300 today.", "£80 is enough", {emergencyCash: "£80"}]
      - ["New PIN?", "definitely", {newPin: "yes"}]
    - - ["What happened to the card?", "The hole in the wall swallowed it on Monday.", {fate: "kept by ATM"}]
      - ["Is that Mr Alun Pryce?", "Speaking.", {holder: "Alun Pryce"}]
      - ["Keep the same PIN?", "Yes, I'd never remember another.", {newPin: "no"}]
      - ["Where shall we send it?", "My flat. And could I have 50 for the weekend?", {sendTo: "home", emergencyCash: "50"}]
      - ["Certainly.", "Forget the cash, my daughter's lending me some.", {emergencyCash: CLEAR}]
    - - ["", "cant find my card anywhere, last tapped it on aug 3", {fate: "lost", lastUsed: "aug 3"}]
      - ["", "name is Min-jun Seo", {holder: "Min-jun Seo"}]
      - ["", "mail it to my office", {sendTo: "work"}]
      - ["", "lol found it in the dryer, melted in half", {fate: "damaged"}]
      - ["", "is there a fee", {}]
- name: renters_contents
  description: insure belongings in a rented home
  slots:
    - {name: addr, description: "insured address"}
    - {name: dwelling, description: "kind of home", choices: ["apartment", "house", "room in shared house"]}
    - {name: total_value, description: "worth of everything", type: number}
    - {name: excess, description: "part of a claim the customer pays", type: number}
    - {name: named_item, description: "valuable listed separately"}
    - {name: alarm, description: "burglar alarm fitted", type: boolean}
  dialogues:
    - - ["", "I rent a ninth floor flat at 12 Quay Street, Salford", {dwelling: "apartment", addr: "12 Quay Street, Salford"}]
      - ["Value and excess?", "£250 excess on £18,000 of stuff", {excess: "£250", total_value: "£18,000"}]
      - ["Any single item over £1,500?", "my cello", {named_item: "cello"}]
      - ["Alarm?", "only a smoke detector", {alarm: "no"}]
      - ["£14 a month.", "the orchestra insures the cello, I've just remembered. take it off", {named_item: CLEAR}]
    - - ["What sort of place?", "got one bedroom, 4 housemates, we share the kitchen", {dwelling: "room in shared house"}]
      - ["What's it all worth?", "5k", {total_value: "5k"}]
      - ["Deductible of $100, $500 or $1000?", "highest, i want it cheap", {excess: "$1000"}]
      - ["Address?", "also list my gaming pc", {named_item: "gaming pc"}]
      - ["Added. Address?", "77 Elm Ave, Athens GA", {addr: "77 Elm Ave, Athens GA"}]
    - - ["", "Three-bed semi, with a monitored security system.", {dwelling: "house", alarm: "yes"}]
      - ["Families usually need about $60,000.", "That sounds right.", {total_value: "$60,000"}]
      - ["Excess?", "I'm easy.", {excess: "dontcare"}]
      - ["Still at 4 Wattle Court?", "We left there in May. It's 19 Banksia Drive.", {addr: "19 Banksia Drive"}]
      - ["Any jewellery?", "Would a watch count?", {}]
- name: prepaid_topup
  description: add credit to a pay-as-you-go phone
  slots:
    - {name: target, description: "number receiving the credit", type: phone}
    - {name: receipt_to, description: "number that gets the confirmation text", type: phone}
    - {name: network, description: "carrier"}
    - {name: value, description: "credit amount", type: number}
    - {name: pay_via, description: "payment method", choices: ["card", "wallet", "scratch voucher"]}
    - {name: repeat, description: "do this each month", type: boolean}
  dialogues:
    - - ["", "put 299 on 98450 11223, its Airtel", {value: "299", target: "98450 11223", network: "Airtel"}]
      - ["Payment?", "from my paytm balance", {pay_via: "wallet"}]
      - ["Repeat monthly?", "one time only", {repeat: "no"}]
      - ["Confirmation to?", "99000 77441", {receipt_to: "99000 77441"}]
      - ["349 includes more data.", "ok that one", {value: "349"}]
    - - ["Which number?", "Text me on 07700 900100 but the credit's for Nan on 07700 900455.", {receipt_to: "07700 900100", target: "07700 900455"}]
      - ["Is she with Vodafone?", "She was. It's giffgaff now.", {network: "giffgaff"}]
      - ["£10, £15 or £20?", "Smallest, and keep it going so she never runs out.", {value: "£10", repeat: "yes"}]
      - ["Paying how?", "Mastercard", {pay_via: "card"}]
      - ["Done.", "No need to text me actually, remove my number.", {receipt_to: CLEAR}]
    - - ["", "i buy the paper in shop with silver part to rub, for 500", {pay_via: "scratch voucher", value: "500"}]
      - ["Network?", "MTN", {network: "MTN"}]
      - ["Number?", "0803 555 0147", {target: "0803 555 0147"}]
      - ["Send the receipt to the same one?", "yes same", {receipt_to: "0803 555 0147"}]
      - ["It will arrive in 5 minutes.", "thank you my friend", {}]
- name: file_restore
  description: recover data from company backups
  slots:
    - {name: filename, description: "what to bring back"}
    - {name: share, description: "where it lived"}
    - {name: as_of, description: "date of the version wanted", type: date}
    - {name: noticed, description: "date the loss was spotted", type: date}
    - {name: cause, description: "how it was lost", choices: ["deleted", "overwritten", "corrupted"]}
    - {name: in_place, description: "replace the current copy", type: boolean}
  dialogues:
    - - ["", "I saved a blank sheet on top of budget_v7.xlsx", {cause: "overwritten", filename: "budget_v7.xlsx"}]
      - ["Which drive?", "Finance Shared", {share: "Finance Shared"}]
      - ["Dates?", "saw it today, need it as it was on Monday", {noticed: "today", as_of: "Monday"}]
      - ["Replace what's there?", "yes, it's useless", {in_place: "yes"}]
      - ["About 20 minutes.", "lifesaver", {}]
    - - ["What's missing?", "Not missing exactly. thesis.docx opens as gibberish.", {filename: "thesis.docx", cause: "corrupted"}]
      - ["We hold 1 Feb, 8 Feb and 15 Feb.", "The newest.", {as_of: "15 Feb"}]
      - ["Overwrite?", "Put it alongside, please. It's in OneDrive.", {in_place: "no", share: "OneDrive"}]
      - ["That snapshot is damaged too.", "Try the one before.", {as_of: "8 Feb"}]
      - ["When did you first notice?", "last Wednesday", {noticed: "last Wednesday"}]
    - - ["", "intern binned logo_master.ai and emptied the trash", {filename: "logo_master.ai", cause: "deleted"}]
      - ["From which date?", "hasnt changed in 3 years so any", {as_of: "dontcare"}]
      - ["Location?", "/design/brand", {share: "/design/brand"}]
      - ["Nothing by that name there.", "hm scrub the path, I'll ask him", {share: CLEAR}]
      - ["OK.", "and he says it's logo_final.ai", {filename: "logo_final.ai"}]
- name: antivirus_renewal
  description: extend security software
  slots:
    - {name: licenceKey, description: "product code"}
    - {name: pcs, description: "computers protected", type: integer}
    - {name: phones, description: "mobiles protected", type: integer}
    - {name: length, description: "renewal period", choices: ["1 year", "2 years", "3 years"]}
    - {name: vpn, description: "private browsing add-on", type: boolean}
    - {name: coupon, description: "discount code"}
  dialogues:
    - - ["", "Renewing K7QX-22MD-90PL for two laptops and three mobiles", {licenceKey: "K7QX-22MD-90PL", pcs: "two", phones: "three"}]
      - ["For how long?", "24 months", {length: "2 years"}]
      - ["VPN?", "I'm on airport wifi constantly so I'd better", {vpn: "yes"}]
      - ["Any code?", "SAFE25", {coupon: "SAFE25"}]
      - ["That has expired.", "never mind, remove it", {coupon: CLEAR}]
    - - ["Your plan lapses in 6 days.", "Oh dear. Just the shortest renewal, for my one desktop.", {length: "1 year", pcs: "one"}]
      - ["Add our VPN?", "What is a VPN?", {}]
      - ["It hides your browsing.", "I only look at recipes, dear. No.", {vpn: "no"}]
      - ["I can apply LOYAL10.", "How kind, yes please.", {coupon: "LOYAL10"}]
      - ["Your key?", "BB41-7TTA", {licenceKey: "BB41-7TTA"}]
    - - ["", "14 workstations, max term", {pcs: "14", length: "3 years"}]
      - ["Phones?", "6", {phones: "6"}]
      - ["VPN is bundled free if you want it.", "indifferent", {vpn: "dontcare"}]
      - ["Total $612.", "correction: 16 and 9", {pcs: "16", phones: "9"}]
      - ["$740.", "ok. key ZN-5580-CORP", {licenceKey: "ZN-5580-CORP"}]
- name: supplier_onboarding
  description: add a vendor to the purchasing system
  slots:
    - {name: legal_name, description: "registered company"}
    - {name: tax_id, description: "VAT or equivalent"}
    - {name: supplies, description: "what they sell us"}
    - {name: rep, description: "their contact person"}
    - {name: sponsor, description: "our employee responsible"}
    - {name: net_days, description: "days to pay invoices", type: integer}
    - {name: ccy, description: "invoice currency", choices: ["GBP", "EUR", "USD", "INR"]}
    - {name: nda, description: "confidentiality agreement signed", type: boolean}
  dialogues:
    - - ["", "Please add Brandt Verpackung AG. They do cardboard cartons and bill in euros.", {legal_name: "Brandt Verpackung AG", supplies: "cardboard cartons", ccy: "EUR"}]
      - ["Contacts on each side?", "Ours is Tom Reilly, theirs Jürgen Haas.", {sponsor: "Tom Reilly", rep: "Jürgen Haas"}]
      - ["Our standard is 60 days.", "They won't go past 45, so that's what we agreed.", {net_days: "45"}]
      - ["NDA?", "Still with their lawyers.", {nda: "no"}]
      - ["Tax number?", "DE811204577", {tax_id: "DE811204577"}]
    - - ["Company?", "Shree Ganesh Castings, GST 27AAPFS0939F1ZV", {legal_name: "Shree Ganesh Castings", tax_id: "27AAPFS0939F1ZV"}]
      - ["Currency?", "rupees only", {ccy: "INR"}]
      - ["Who deals with them here?", "myself, Kavya Rao", {sponsor: "Kavya Rao"}]
      - ["Terms of 30 or 90 days?", "shorter one, they are small firm", {net_days: "30"}]
      - ["Product, and is the NDA done?", "valve bodies, inked last week", {supplies: "valve bodies", nda: "yes"}]
    - - ["", "new vendor for translation services, Polyglot Inc", {supplies: "translation services", legal_name: "Polyglot Inc"}]
      - ["", "talk to Dana over there", {rep: "Dana"}]
      - ["", "they'll take any currency", {ccy: "dontcare"}]
      - ["", "we dropped the old agency after 2 awful years fyi", {}]
      - ["", "dana just quit, blank that. terms are net 14", {rep: CLEAR, net_days: "14"}]
- name: dental_reimbursement
  description: claim back a dentist's bill from a health plan
  slots:
    - {name: member_id, description: "plan number"}
    - {name: patient, description: "who was treated", choices: ["self", "spouse", "child"]}
    - {name: procedure, description: "work done"}
    - {name: provider, description: "dentist or practice"}
    - {name: dos, description: "date of service", type: date}
    - {name: fee, description: "amount billed", type: number}
    - {name: already_paid, description: "the bill has been settled", type: boolean}
  dialogues:
    - - ["", "My husband had a root canal on March 4, $1,150.", {patient: "spouse", procedure: "root canal", dos: "March 4", fee: "$1,150"}]
      - ["Who did it?", "Dr. Lee referred him but Dr. Farouk did the work.", {provider: "Dr. Farouk"}]
      - ["Have you paid?", "Put it on the credit card that day.", {already_paid: "yes"}]
      - ["Member ID?", "XDP4410927", {member_id: "XDP4410927"}]
      - ["We cover 80%.", "Oh, that's a relief.", {}]
    - - ["Who's the claim for?", "my 8 year old, she had a filling", {patient: "child", procedure: "filling"}]
      - ["At Smile Corner as before?", "yep, on tuesday", {provider: "Smile Corner", dos: "tuesday"}]
      - ["Cost?", "95, still owe them", {fee: "95", already_paid: "no"}]
      - ["OK.", "invoice actually says fissure sealant, not a filling", {procedure: "fissure sealant"}]
      - ["Changed.", "and leave the amount out, they're reissuing it", {fee: CLEAR}]
    - - ["", "Number 70-22816. I had my own crown replaced.", {member_id: "70-22816", patient: "self"}]
      - ["Shall I record it as crown replacement?", "Yes.", {procedure: "crown replacement"}]
      - ["Date?", "Booked for 9 Sept, moved, finally done 23 Sept.", {dos: "23 Sept"}]
      - ["Practice and price?", "Harbour Dental, £640", {provider: "Harbour Dental", fee: "£640"}]
      - ["Outstanding?", "No, all square.", {already_paid: "yes"}]
- name: takeaway_order_problem
  description: something wrong with delivered food
  slots:
    - {name: restaurant, description: "where it came from"}
    - {name: ordered, description: "dish asked for"}
    - {name: received, description: "dish that came instead"}
    - {name: arrivedAt, description: "time at the door", type: time}
    - {name: fix, description: "resolution", choices: ["redeliver", "refund", "app credit"]}
    - {name: allergy, description: "an allergen was involved", type: boolean}
    - {name: stars, description: "rating for the order", type: integer}
  dialogues:
    - - ["", "got prawn bhuna from Spice Lane but I asked for chana masala", {received: "prawn bhuna", restaurant: "Spice Lane", ordered: "chana masala"}]
      - ["Any allergy concerns?", "shellfish puts me in hospital so YES", {allergy: "yes"}]
      - ["Please don't eat it. What would you like?", "bring the right thing, I'm starving", {fix: "redeliver"}]
      - ["That will be 70 minutes.", "forget that, money back", {fix: "refund"}]
      - ["Rate the order out of 5?", "1", {stars: "1"}]
    - - ["Is this about Tony's or Pho Real?", "the noodle place", {restaurant: "Pho Real"}]
      - ["You ordered beef pho?", "right, and they sent spring rolls", {ordered: "beef pho", received: "spring rolls"}]
      - ["When did it arrive?", "promised 7:15, showed up 8:05", {arrivedAt: "8:05"}]
      - ["I can add $18 to your balance.", "yeah ok", {fix: "app credit"}]
      - ["Allergies?", "none. 3 stars, driver was nice", {allergy: "no", stars: "3"}]
    - - ["", "Burger Shed stuffed up again, two stars", {restaurant: "Burger Shed", stars: "two"}]
      - ["What came?", "a fish burger, about 9pm", {received: "fish burger", arrivedAt: "9pm"}]
      - ["Instead of?", "halloumi wrap", {ordered: "halloumi wrap"}]
      - ["Refund, credit or resend?", "whatever's easiest for you", {fix: "dontcare"}]
      - ["Thanks for your patience.", "withdraw my rating, they're only a small shop", {stars: CLEAR}]
- name: branch_savings_visit
  description: open a savings account and book the identity check
  services:
    - name: account
      description: the new savings product
      slots:
        - {name: product, description: "kind of account", choices: ["easy access", "fixed term", "junior"]}
        - {name: opening, description: "first deposit", type: number}
        - {name: monthly, description: "regular contribution", type: number}
        - {name: paperless, description: "online statements only", type: boolean}
    - name: meeting
      description: appointment at a branch
      slots:
        - {name: branch, description: "location"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
  dialogues:
    - - ["", "I'd like to save for my baby, £500 now and £25 a month", {account.product: "junior", account.opening: "£500", account.monthly: "£25"}]
      - ["You'll need to come in. Where and when?", "Reading, Thursday, 10ish", {meeting.branch: "Reading", meeting.date: "Thursday", meeting.time: "10"}]
      - ["We have 9:20 or 11:40.", "later one", {meeting.time: "11:40"}]
      - ["Statements?", "post them, I keep a folder", {account.paperless: "no"}]
      - ["Booked.", "do I bring the birth certificate?", {}]
    - - ["Will you need the money soon?", "No, lock it away for the best rate. It's $20,000.", {account.product: "fixed term", account.opening: "$20,000"}]
      - ["Which branch?", "I drive, so any.", {meeting.branch: "dontcare"}]
      - ["June 6 at 3pm?", "Good.", {meeting.date: "June 6", meeting.time: "3pm"}]
      - ["Early withdrawal costs 90 days' interest.", "Hm. Then give me the one I can dip into.", {account.product: "easy access"}]
      - ["Go paperless?", "Sure.", {account.paperless: "yes"}]
    - - ["", "can i come to Croydon on sat to open a saver", {meeting.branch: "Croydon", meeting.date: "sat"}]
      - ["Opening deposit?", "100", {account.opening: "100"}]
      - ["Regular amount?", "60. no letters pls just the app", {account.monthly: "60", account.paperless: "yes"}]
      - ["Time?", "midday", {meeting.time: "midday"}]
      - ["All set.", "hours got cut so scrap the monthly bit", {account.monthly: CLEAR}]
