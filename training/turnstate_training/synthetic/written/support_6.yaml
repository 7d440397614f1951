# Model-written and model-labelled.
- name: product_recall
  description: respond to a safety recall
  slots:
    - {name: recalled, description: "affected product"}
    - {name: batch, description: "lot code"}
    - {name: owned, description: "how many they have", type: integer}
    - {name: in_use, description: "still being used", type: boolean}
    - {name: outcome, description: "what they would like", choices: ["repair kit", "replacement", "refund"]}
    - {name: post_to, description: "mailing address"}
  dialogues:
    - - ["", "Saw on the news about the high chair. We've got two, twins you see.", {recalled: "high chair", owned: "two"}]
      - ["Batch code?", "L2309B", {batch: "L2309B"}]
      - ["Are they in use?", "Went straight in the shed.", {in_use: "no"}]
      - ["We can send a bracket to fit yourself, or new chairs.", "Brand new ones please.", {outcome: "replacement"}]
      - ["Address?", "8 Larch Close, Hexham NE46 2PP", {post_to: "8 Larch Close, Hexham NE46 2PP"}]
      - ["Five to seven days.", "Thank you.", {}]
    - - ["The heater or the toaster?", "first one, its running right now", {recalled: "heater", in_use: "yes"}]
      - ["Please unplug it.", "ok its off and staying off", {in_use: "no"}]
      - ["Lot?", "model is H200, lot says 44-118", {batch: "44-118"}]
      - ["What would you like?", "my 60 bucks back", {outcome: "refund"}]
      - ["Where do we mail the check?", "PO Box 311, Taos NM", {post_to: "PO Box 311, Taos NM"}]
    - - ["", "our school has 30 of the desk lamp in your notice", {owned: "30", recalled: "desk lamp"}]
      - ["", "send the parts and the caretaker will fit them", {outcome: "repair kit"}]
      - ["", "they're stamped Q7 underneath", {batch: "Q7"}]
      - ["", "found more in a cupboard, 34 in all", {owned: "34"}]
      - ["", "disregard that code, it's only the plastic type", {batch: CLEAR}]
- name: custom_pc_build
  description: configure a desktop computer
  slots:
    - {name: use, description: "main purpose", choices: ["gaming", "video editing", "office", "3D modelling"]}
    - {name: cpu, description: "processor"}
    - {name: gpu, description: "graphics card"}
    - {name: ramGb, description: "memory", type: integer}
    - {name: ssdTb, description: "storage in terabytes", type: number}
    - {name: rgb, description: "decorative lighting", type: boolean}
    - {name: budget, description: "top price", type: number}
  dialogues:
    - - ["", "need a rig for fortnite n valorant, got $1400", {use: "gaming", budget: "$1400"}]
      - ["I'd pair a Ryzen 5 7600 with an RTX 4060.", "cpu is fine but gimme the RTX 4070", {cpu: "Ryzen 5 7600", gpu: "RTX 4070"}]
      - ["Memory and storage?", "32 and 2", {ramGb: "32", ssdTb: "2"}]
      - ["Lights?", "make it look like a disco", {rgb: "yes"}]
      - ["That's $1530.", "ugh ok 1 tb and kill the lights", {ssdTb: "1", rgb: "no"}]
      - ["$1395.", "lets gooo", {}]
    - - ["What's it for?", "I cut wedding films in Premiere.", {use: "video editing"}]
      - ["Processor?", "My old i5 takes all night. A Core i9, with 64 gigs.", {cpu: "Core i9", ramGb: "64"}]
      - ["Graphics?", "No preference.", {gpu: "dontcare"}]
      - ["Budget?", "£2,500", {budget: "£2,500"}]
      - ["That limits storage.", "Remove the limit, it's a business expense. 8 terabytes.", {budget: CLEAR, ssdTb: "8"}]
    - - ["", "Only spreadsheets and email. A plain box, nothing that glows.", {use: "office", rgb: "no"}]
      - ["8, 16 or 32 GB?", "Is 8 enough?", {}]
      - ["Barely.", "The next one up, then.", {ramGb: "16"}]
      - ["A 0.5 TB drive?", "Ample.", {ssdTb: "0.5"}]
      - ["Processor?", "Whichever you like, under 600 in total.", {cpu: "dontcare", budget: "600"}]
- name: travel_money
  description: order foreign banknotes
  slots:
    - {name: buy_ccy, description: "currency wanted"}
    - {name: sell_ccy, description: "currency paid in"}
    - {name: qty, description: "amount of foreign cash", type: number}
    - {name: notes, description: "denominations", choices: ["small", "large", "mixed"]}
    - {name: counter, description: "collection point"}
    - {name: ready, description: "collection day", type: date}
    - {name: buyback, description: "guarantee on leftover cash", type: boolean}
  dialogues:
    - - ["", "I'd like 80,000 yen, paying in sterling", {qty: "80,000", buy_ccy: "yen", sell_ccy: "sterling"}]
      - ["Denominations?", "a bit of everything", {notes: "mixed"}]
      - ["Collect where and when?", "Gatwick North, 11 April", {counter: "Gatwick North", ready: "11 April"}]
      - ["Buyback is £4.99.", "I'll spend every last one, no need", {buyback: "no"}]
      - ["The rate's 191.", "oh that's good, do 100,000", {qty: "100,000"}]
    - - ["Which currencies?", "from dollars into pesos", {sell_ccy: "dollars", buy_ccy: "pesos"}]
      - ["How much?", "5000, low bills for tipping", {qty: "5000", notes: "small"}]
      - ["Main Street has it tomorrow, Eastgate on Friday.", "whichever's sooner", {counter: "Main Street", ready: "tomorrow"}]
      - ["Buyback?", "sure why not", {buyback: "yes"}]
      - ["Bring ID.", "will a license do?", {}]
      - ["Yes.", "cool. actually unset the day, my car's in the shop", {ready: CLEAR}]
    - - ["", "I need euros for Prague", {buy_ccy: "euros"}]
      - ["They use koruna there.", "ah! then that one", {buy_ccy: "koruna"}]
      - ["Amount?", "we are 3 people for 4 nights, so 12000", {qty: "12000"}]
      - ["Notes?", "not important", {notes: "dontcare"}]
      - ["Pickup?", "Wednesday at Central Station", {ready: "Wednesday", counter: "Central Station"}]
- name: trade_liability_quote
  description: liability cover for a tradesperson
  slots:
    - {name: trade, description: "line of work"}
    - {name: structure, description: "legal form", choices: ["sole trader", "partnership", "limited company"]}
    - {name: staff, description: "employees", type: integer}
    - {name: subbies, description: "subcontractors", type: integer}
    - {name: indemnity, description: "cover limit", type: number}
    - {name: heights, description: "works high off the ground", type: boolean}
    - {name: prior_claims, description: "has claimed in the past five years", type: boolean}
  dialogues:
    - - ["", "I'm a roofer, Ltd, 3 on the books and 2 subcontractors", {trade: "roofer", structure: "limited company", staff: "3", subbies: "2"}]
      - ["So you work at height?", "bit hard not to", {heights: "yes"}]
      - ["£1m, £2m or £5m?", "council jobs need the top one", {indemnity: "£5m"}]
      - ["Claims?", "clean sheet", {prior_claims: "no"}]
      - ["£1,140 a year.", "apprentice starts next week, so employees is 4", {staff: "4"}]
      - ["£1,260.", "daylight robbery", {}]
    - - ["Your trade?", "Floor tiler. Never leave the ground.", {trade: "Floor tiler", heights: "no"}]
      - ["Business type?", "My sister and I own it fifty-fifty, not incorporated.", {structure: "partnership"}]
      - ["Any claims?", "Cracked a client's bath last year and the insurer paid.", {prior_claims: "yes"}]
      - ["Limit?", "$10 million", {indemnity: "$10 million"}]
      - ["That's rather high for tiling.", "Leave it blank and I'll read our contract.", {indemnity: CLEAR}]
    - - ["", "gardener, self employed on my own account", {trade: "gardener", structure: "sole trader"}]
      - ["Employees?", "0", {staff: "0"}]
      - ["Subcontractors?", "one, in summer", {subbies: "one"}]
      - ["Height work?", "might do trees one day, dunno", {}]
      - ["Limit?", "any, just need the certificate", {indemnity: "dontcare"}]
- name: nuisance_calls
  description: stop unwanted phone calls
  slots:
    - {name: my_line, description: "customer's number", type: phone}
    - {name: offender, description: "number calling them", type: phone}
    - {name: nature, description: "type of call", choices: ["sales", "silent", "abusive", "recorded message"]}
    - {name: per_day, description: "calls daily", type: integer}
    - {name: bar_withheld, description: "reject anonymous callers", type: boolean}
    - {name: quiet_from, description: "do-not-disturb starts", type: time}
    - {name: quiet_to, description: "do-not-disturb ends", type: time}
  dialogues:
    - - ["", "01632 960111 rings me six times a day and nobody's there", {offender: "01632 960111", per_day: "six", nature: "silent"}]
      - ["Your number?", "01632 960845", {my_line: "01632 960845"}]
      - ["Bar withheld numbers too?", "Better not, the surgery comes up as withheld.", {bar_withheld: "no"}]
      - ["Quiet hours?", "Nothing before 8am or after 9pm.", {quiet_to: "8am", quiet_from: "9pm"}]
      - ["Set.", "My son rings from Perth at all hours, though. Take both times off.", {quiet_from: CLEAR, quiet_to: CLEAR}]
    - - ["What kind of calls?", "a robot voice going on about my car warranty", {nature: "recorded message"}]
      - ["Which numbers?", "I'm 206-555-0163 and they're 800-555-0199", {my_line: "206-555-0163", offender: "800-555-0199"}]
      - ["Our logs show 11 a day.", "sounds about right", {per_day: "11"}]
      - ["Block hidden callers?", "block em all", {bar_withheld: "yes"}]
      - ["Silence from 10pm to 7am?", "yes but end at 6am", {quiet_from: "10pm", quiet_to: "6am"}]
      - ["Done.", "peace at last", {}]
    - - ["", "people keep calling to push personal loans, 4 times daily", {nature: "sales", per_day: "4"}]
      - ["", "they are calling from 080 5550 1234", {offender: "080 5550 1234"}]
      - ["", "since I refused he has started swearing and threatening, record it as that", {nature: "abusive"}]
      - ["", "private numbers you may block or not, as you wish", {bar_withheld: "dontcare"}]
      - ["", "mine is 97400 22815", {my_line: "97400 22815"}]
- name: shared_folder_access
  description: ask IT for permissions
  slots:
    - {name: grantee, description: "who needs access"}
    - {name: copy_from, description: "colleague whose rights are mirrored"}
    - {name: resource, description: "folder or system"}
    - {name: lvl, description: "permission", choices: ["read", "write", "admin"]}
    - {name: expires, description: "when access lapses", type: date}
    - {name: external, description: "person is outside the company", type: boolean}
  dialogues:
    - - ["", "Give Noor Haddad whatever Greg Simms has on Legal Contracts.", {grantee: "Noor Haddad", copy_from: "Greg Simms", resource: "Legal Contracts"}]
      - ["Greg can edit. Same for Noor?", "Hm, no, she should only be able to look.", {lvl: "read"}]
      - ["Is she staff?", "She's from the auditors.", {external: "yes"}]
      - ["Until?", "31 January", {expires: "31 January"}]
      - ["Greg also has HR rights.", "Then don't base it on anyone.", {copy_from: CLEAR}]
      - ["OK.", "Appreciated.", {}]
    - - ["What do you need?", "cant save changes in Campaign Assets, need to", {resource: "Campaign Assets", lvl: "write"}]
      - ["Name?", "Tess O'Rourke, permanent employee", {grantee: "Tess O'Rourke", external: "no"}]
      - ["Anyone with the right setup?", "Malik", {copy_from: "Malik"}]
      - ["Malik Jones or Malik Aziz?", "2nd", {copy_from: "Malik Aziz"}]
      - ["Expiry?", "dont mind", {expires: "dontcare"}]
    - - ["", "While Ingrid is on leave, Paulo has to have full control of Confluence, including adding users.", {grantee: "Paulo", lvl: "admin", resource: "Confluence"}]
      - ["Mirror Ingrid's rights?", "Yes, do.", {copy_from: "Ingrid"}]
      - ["For how long?", "She leaves 4 May and returns 1 November, so until she's back.", {expires: "1 November"}]
      - ["That needs director approval.", "How long does that take?", {}]
      - ["Two days.", "Fine. Change of plan, Renata is covering instead of Paulo.", {grantee: "Renata"}]
- name: magazine_subscription
  description: subscribe to a periodical
  slots:
    - {name: title, description: "publication"}
    - {name: edition, description: "medium", choices: ["print", "digital", "bundle"]}
    - {name: issues, description: "number of copies in the term", type: integer}
    - {name: gift, description: "for someone else", type: boolean}
    - {name: reader, description: "name on the label"}
    - {name: freebie, description: "welcome present"}
    - {name: rollover, description: "renews by itself", type: boolean}
  dialogues:
    - - ["", "12 issues of Practical Angler for my dad, on actual paper", {issues: "12", title: "Practical Angler", gift: "yes", edition: "print"}]
      - ["His name?", "Ron Tibbs", {reader: "Ron Tibbs"}]
      - ["He gets a flask, a head torch or a tote bag.", "the thing for his tea", {freebie: "flask"}]
      - ["Auto renew?", "let's see if he reads it first, so no", {rollover: "no"}]
      - ["OK.", "he'd want Ronald Tibbs on the label", {reader: "Ronald Tibbs"}]
    - - ["Which title?", "Orbit Weekly, just on my tablet", {title: "Orbit Weekly", edition: "digital"}]
      - ["Is it a gift?", "all mine", {gift: "no"}]
      - ["26 or 52 issues?", "the full year, and keep it going after", {issues: "52", rollover: "yes"}]
      - ["For $5 more you get the paper copy as well, plus a star map.", "sold, I'll take both of those", {edition: "bundle", freebie: "star map"}]
      - ["The map costs $8 to ship.", "pfft, drop the map", {freebie: CLEAR}]
      - ["Removed.", "thanks", {}]
    - - ["", "I used to take Country Kitchen but it's all adverts now, so I'd like to try Loaf.", {title: "Loaf"}]
      - ["There's a trial of 3 issues.", "That'll do nicely.", {issues: "3"}]
      - ["Print or digital?", "I really don't mind.", {edition: "dontcare"}]
      - ["Name?", "Mrs Hyacinth Obi, and it's for myself.", {reader: "Mrs Hyacinth Obi", gift: "no"}]
      - ["Pick a welcome gift?", "Surprise me, anything.", {freebie: "dontcare"}]
- name: machined_parts_rfq
  description: request a quote for manufactured components
  slots:
    - {name: dwg, description: "drawing number"}
    - {name: matl, description: "material"}
    - {name: pcs, description: "production quantity", type: integer}
    - {name: samples, description: "first-off pieces for approval", type: integer}
    - {name: coating, description: "surface treatment", choices: ["none", "anodised", "zinc plated", "powder coated"]}
    - {name: certs, description: "mill certificates required", type: boolean}
    - {name: quote_by, description: "deadline for the price", type: date}
    - {name: parts_by, description: "deadline for goods", type: date}
  dialogues:
    - - ["", "Please quote 2000 off BRK-114 in 6061 aluminium, with 5 samples first.", {pcs: "2000", dwg: "BRK-114", matl: "6061 aluminium", samples: "5"}]
      - ["Finish?", "Leave them bare.", {coating: "none"}]
      - ["Timing?", "Goods by 30 June; your price by Friday.", {parts_by: "30 June", quote_by: "Friday"}]
      - ["Certificates?", "It's aerospace, we need full traceability.", {certs: "yes"}]
      - ["Bare parts will scuff.", "Anodise them, then.", {coating: "anodised"}]
      - ["Will do.", "Kind regards, Martin", {}]
    - - ["Drawing?", "SH-0907", {dwg: "SH-0907"}]
      - ["It calls for brass.", "Old revision. Use mild steel, with zinc on it.", {matl: "mild steel", coating: "zinc plated"}]
      - ["Price breaks are 250, 500 and 1000.", "Smallest, plus ten to test.", {pcs: "250", samples: "ten"}]
      - ["Samples add 2 weeks.", "Skip those then. Need everything by Aug 14.", {samples: CLEAR, parts_by: "Aug 14"}]
      - ["Certs?", "Not needed.", {certs: "no"}]
    - - ["", "Dear sir, we require 750 pieces, offer needed by tomorrow", {pcs: "750", quote_by: "tomorrow"}]
      - ["Material?", "316 stainless", {matl: "316 stainless"}]
      - ["Treatment?", "Any is acceptable.", {coating: "dontcare"}]
      - ["Drawing number?", "Our enquiry is E-55, the drawing is FL-2280.", {dwg: "FL-2280"}]
      - ["We can't price before Monday.", "Okay, we accept this.", {quote_by: "Monday"}]
- name: complaint_callback
  description: escalate an unresolved case to a manager
  slots:
    - {name: case_id, description: "existing reference"}
    - {name: prev_contacts, description: "times they have been in touch", type: integer}
    - {name: cb_number, description: "number to ring", type: phone}
    - {name: cb_day, description: "day for the call", type: date}
    - {name: earliest, description: "not before", type: time}
    - {name: latest, description: "not after", type: time}
    - {name: lang, description: "language for the call"}
    - {name: goodwill, description: "compensation sought", type: number}
  dialogues:
    - - ["", "I have rung 7 times about CS-88120, spent 3 hours on hold listening to the same four bars of Vivaldi, and been cut off twice. I want a manager to phone me tomorrow.", {prev_contacts: "7", case_id: "CS-88120", cb_day: "tomorrow"}]
      - ["What time?", "Between 10 and 1.", {earliest: "10", latest: "1"}]
      - ["I can offer £15 for the trouble.", "That's insulting.", {}]
      - ["What would be fair?", "£75", {goodwill: "£75"}]
      - ["Number?", "07700 900237", {cb_number: "07700 900237"}]
      - ["Booked.", "You know what, I don't want your money. Just fix it.", {goodwill: CLEAR}]
    - - ["How can I help?", "my mother need call from supervisor in Spanish, case 410992", {lang: "Spanish", case_id: "410992"}]
      - ["Thursday or Friday?", "the first. she finish work 3pm so after that", {cb_day: "Thursday", earliest: "3pm"}]
      - ["On this number?", "no, hers, 915-555-0126", {cb_number: "915-555-0126"}]
      - ["Latest time?", "any, she sleep late", {latest: "dontcare"}]
      - ["Has she contacted us before?", "three times", {prev_contacts: "three"}]
    - - ["", "ticket T-6071 is going nowhere, call me monday before 4:30", {case_id: "T-6071", cb_day: "monday", latest: "4:30"}]
      - ["English or Hindi?", "either is fine", {lang: "dontcare"}]
      - ["Is 98110 40506 right?", "yes", {cb_number: "98110 40506"}]
      - ["I'll request a credit of 500.", "ok good", {goodwill: "500"}]
      - ["Anything else?", "monday is holiday, do tuesday", {cb_day: "tuesday"}]
- name: card_terminal_signup
  description: start taking card payments
  slots:
    - {name: dba, description: "name on receipts"}
    - {name: terminal, description: "type of reader", choices: ["countertop", "portable", "phone app"]}
    - {name: readers, description: "devices", type: integer}
    - {name: avg_sale, description: "typical transaction", type: number}
    - {name: monthly_vol, description: "card takings per month", type: number}
    - {name: tips, description: "prompt for gratuity", type: boolean}
    - {name: amex, description: "accept American Express", type: boolean}
  dialogues:
    - - ["", "I run Fade Factory, a barber's. About £9,000 a month, £18 a cut.", {dba: "Fade Factory", monthly_vol: "£9,000", avg_sale: "£18"}]
      - ["Which reader?", "One that stays plugged in by the till.", {terminal: "countertop", readers: "One"}]
      - ["Tips and Amex?", "Yes and no.", {tips: "yes", amex: "no"}]
      - ["Amex is the same 1.6% now.", "Oh, switch it on then.", {amex: "yes"}]
      - ["Ships today.", "Nice one.", {}]
    - - ["Tell me about your setup.", "servers need to carry them out to the tables, so 5", {terminal: "portable", readers: "5"}]
      - ["Name on receipts?", "legally we're JKL Holdings but it should say Casa Azul", {dba: "Casa Azul"}]
      - ["Average check?", "$62", {avg_sale: "$62"}]
      - ["Monthly?", "$80,000", {monthly_vol: "$80,000"}]
      - ["We'll need statements for that.", "it was a guess, pull it for now. add one for the bar so 6", {monthly_vol: CLEAR, readers: "6"}]
      - ["Tip screen?", "staff would riot without it", {tips: "yes"}]
    - - ["", "i sell candles at markets, dont want a gadget just tap on my mobile", {terminal: "phone app"}]
      - ["", "stall's called Wick & Wattle", {dba: "Wick & Wattle"}]
      - ["", "people spend about 25 each, 1500 in a month", {avg_sale: "25", monthly_vol: "1500"}]
      - ["", "please dont ask them for a tip, so awkward", {tips: "no"}]
      - ["", "amex i could take or leave", {amex: "dontcare"}]
- name: accounting_software_trial
  description: try a bookkeeping package and get a walkthrough
  services:
    - name: trial
      description: the free account
      slots:
        - {name: company, description: "organisation"}
        - {name: email, description: "owner's login", type: email}
        - {name: migrating_from, description: "tool used today"}
        - {name: payroll, description: "wages module", type: boolean}
    - name: demo
      description: session with a specialist
      slots:
        - {name: day, description: "when", type: date}
        - {name: at, description: "start", type: time}
        - {name: mode, description: "how it is held", choices: ["video", "phone", "on site"]}
        - {name: email, description: "where the invitation goes", type: email}
  dialogues:
    - - ["", "Sign up Tidewater Joinery, we're on Sage at the moment.", {trial.company: "Tidewater Joinery", trial.migrating_from: "Sage"}]
      - ["Emails?", "Login is kit@tidewater.example but invite books@tidewater.example to the demo.", {trial.email: "kit@tidewater.example", demo.email: "books@tidewater.example"}]
      - ["Payroll?", "We've eight lads to pay so yes.", {trial.payroll: "yes"}]
      - ["Tuesday 9:00 or Wednesday 15:30?", "Not the morning one. Over Zoom.", {demo.day: "Wednesday", demo.at: "15:30", demo.mode: "video"}]
      - ["Booked.", "Could it be 16:00 instead?", {demo.at: "16:00"}]
      - ["Of course.", "Grand.", {}]
    - - ["What do you use now?", "tried QuickBooks once, hated it, so its all in Excel", {trial.migrating_from: "Excel"}]
      - ["Need payroll?", "no employees", {trial.payroll: "no"}]
      - ["Email?", "bo@inkwell.example", {trial.email: "bo@inkwell.example"}]
      - ["Demo invite to the same?", "yeah. just ring me for it, thursday, any time", {demo.email: "bo@inkwell.example", demo.mode: "phone", demo.day: "thursday", demo.at: "dontcare"}]
      - ["Great.", "ah got jury duty, cancel that day", {demo.day: CLEAR}]
    - - ["", "Could someone come to our office on 19 February at 11am?", {demo.mode: "on site", demo.day: "19 February", demo.at: "11am"}]
      - ["Which company?", "Mbeki & Daughters", {trial.company: "Mbeki & Daughters"}]
      - ["Visits cost R900; video is free.", "We'll take the free option.", {demo.mode: "video"}]
      - ["Coming from Xero?", "No, Pastel.", {trial.migrating_from: "Pastel"}]
      - ["Payroll?", "I must ask our accountant first.", {}]
