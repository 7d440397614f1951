# Model-written and model-labelled.
- name: store_staff_complaint
  description: complain about service in a branch
  slots:
    - {name: branch, description: "which shop"}
    - {name: visit_date, description: "day it happened", type: date}
    - {name: approx_time, description: "roughly when", type: time}
    - {name: employee, description: "person complained about"}
    - {name: complainant, description: "customer's own name"}
    - {name: issue, description: "nature of grievance", choices: ["rudeness", "long wait", "bad advice", "accessibility"]}
    - {name: wants_reply, description: "expects to hear back", type: boolean}
  dialogues:
    - - ["", "This is Maureen Platt. A young man called Kyle rolled his eyes and called me a nuisance in your Stockport shop.", {complainant: "Maureen Platt", employee: "Kyle", issue: "rudeness", branch: "Stockport"}]
      - ["I'm so sorry. When?", "Monday, about 2.15", {visit_date: "Monday", approx_time: "2.15"}]
      - ["Would you like a response?", "I should jolly well think so.", {wants_reply: "yes"}]
      - ["The manager, Dev, will write.", "Dev has always been charming.", {}]
      - ["Anything else?", "Leave the lad's name off it. I don't want him sacked.", {employee: CLEAR}]
    - - ["What happened?", "couldnt get my wheelchair in, ramp was blocked", {issue: "accessibility"}]
      - ["Was that Midtown or Riverside?", "first one, yesterday", {branch: "Midtown", visit_date: "yesterday"}]
      - ["Time?", "noon", {approx_time: "noon"}]
      - ["Your name?", "Jo Kealoha. dont need a call just fix it", {complainant: "Jo Kealoha", wants_reply: "no"}]
      - ["Understood.", "oh it was 1pm actually, I'd had lunch", {approx_time: "1pm"}]
    - - ["", "I stood 50 minutes in the queue on 6 April.", {issue: "long wait", visit_date: "6 April"}]
      - ["", "Normally I go to Bandra but this was Andheri West.", {branch: "Andheri West"}]
      - ["", "Actually forget the queue, the real matter is that Sunita told me the wrong charger to buy.", {issue: "bad advice", employee: "Sunita"}]
      - ["", "Myself Imran Qureshi.", {complainant: "Imran Qureshi"}]
      - ["", "Please revert at the earliest.", {wants_reply: "yes"}]
- name: made_to_measure_blinds
  description: order a window blind cut to size
  slots:
    - {name: w, description: "width in cm", type: number}
    - {name: drop, description: "height in cm", type: number}
    - {name: style, description: "type of blind", choices: ["roller", "venetian", "roman", "vertical"]}
    - {name: shade, description: "colour"}
    - {name: blackout, description: "blocks all light", type: boolean}
    - {name: ctrl, description: "side of the chain", choices: ["left", "right"]}
    - {name: qty, description: "how many", type: integer}
  dialogues:
    - - ["", "two roller blinds, 120 across by 160 down", {qty: "two", style: "roller", w: "120", drop: "160"}]
      - ["Blackout lining?", "I work nights, I need it pitch dark", {blackout: "yes"}]
      - ["Colour?", "the walls are cream so maybe charcoal, yes charcoal", {shade: "charcoal"}]
      - ["Chain side?", "either", {ctrl: "dontcare"}]
      - ["All set.", "just remeasured, it's 118.5 wide", {w: "118.5"}]
    - - ["What style?", "The kind with horizontal slats that tilt.", {style: "venetian"}]
      - ["Width and height?", "90 and 140.", {w: "90", drop: "140"}]
      - ["So taller than wide?", "No! I've got those backwards.", {w: "140", drop: "90"}]
      - ["The chain goes on the right by default.", "There's a cupboard there, put it on the other side.", {ctrl: "left"}]
      - ["Oak, walnut or chalk?", "Walnut, just one.", {shade: "Walnut", qty: "one"}]
    - - ["", "do roman blinds work in a bathroom?", {}]
      - ["They get damp. I'd suggest vertical.", "ok do that, in duck egg blue", {style: "vertical", shade: "duck egg blue"}]
      - ["Blackout?", "no I want daylight through it. height is 105", {blackout: "no", drop: "105"}]
      - ["Quantity?", "3", {qty: "3"}]
      - ["And the width?", "need to find my tape. wipe the colour too, wife's not keen", {shade: CLEAR}]
- name: overseas_wire
  description: send money abroad
  slots:
    - {name: beneficiary, description: "who gets the money"}
    - {name: dest_country, description: "where their bank is"}
    - {name: amt, description: "sum to send", type: number}
    - {name: iban, description: "their account identifier"}
    - {name: speed, description: "service level", choices: ["standard", "express"]}
    - {name: fees_by, description: "who bears the charges", choices: ["sender", "recipient", "shared"]}
    - {name: send_on, description: "day it leaves", type: date}
  dialogues:
    - - ["", "I want to send €900 to Inês Carvalho in Portugal", {amt: "€900", beneficiary: "Inês Carvalho", dest_country: "Portugal"}]
      - ["Her IBAN?", "PT50 0002 0123 1234 5678 9015 4", {iban: "PT50 0002 0123 1234 5678 9015 4"}]
      - ["Standard takes four days; express takes hours and costs €15.", "She needs it tonight so the fast one. I'll cover the charges.", {speed: "express", fees_by: "sender"}]
      - ["Sending today, then?", "Yes", {send_on: "today"}]
      - ["Your balance will be €2,140.", "That's fine.", {}]
    - - ["Who are you paying?", "Hartmann GmbH, next Tuesday", {beneficiary: "Hartmann GmbH", send_on: "next Tuesday"}]
      - ["In Germany?", "You'd think, but they bank in Austria.", {dest_country: "Austria"}]
      - ["Amount?", "Invoice 2291 is for 14,750.", {amt: "14,750"}]
      - ["Charges?", "We go halves.", {fees_by: "shared"}]
      - ["Express?", "Not worth it, the normal way. And hold the date, the goods haven't shipped.", {speed: "standard", send_on: CLEAR}]
    - - ["", "money for my mother in Kenya", {dest_country: "Kenya"}]
      - ["Her full name?", "Grace Wanjiru", {beneficiary: "Grace Wanjiru"}]
      - ["Last time you sent $300.", "same again", {amt: "$300"}]
      - ["Speed?", "not fussed, take the fee off her end", {speed: "dontcare", fees_by: "recipient"}]
      - ["She'd get $288.", "hmm make it $320", {amt: "$320"}]
- name: travel_policy
  description: insure a trip
  slots:
    - {name: going_to, description: "destination"}
    - {name: out, description: "first day covered", type: date}
    - {name: back, description: "last day covered", type: date}
    - {name: n_adults, description: "grown-ups", type: integer}
    - {name: n_minors, description: "under-18s", type: integer}
    - {name: winter_sports, description: "snow activities included", type: boolean}
    - {name: conditions, description: "any existing illness to declare", type: boolean}
  dialogues:
    - - ["", "Skiing in Andorra, 14 Feb to 21 Feb, 2 adults 3 kids", {going_to: "Andorra", winter_sports: "yes", out: "14 Feb", back: "21 Feb", n_adults: "2", n_minors: "3"}]
      - ["Any medical conditions?", "My youngest has asthma.", {conditions: "yes"}]
      - ["That's £96.", "Does it cover lost lift passes?", {}]
      - ["Up to £250.", "Good. Grandad's coming now, so 4, sorry, 3 adults.", {n_adults: "3"}]
      - ["Updated.", "And we're home a day later, 22 Feb.", {back: "22 Feb"}]
    - - ["Where to?", "bali, just me", {going_to: "bali", n_adults: "just me"}]
      - ["Dates?", "home on 30 sept, flying out 8 sept", {back: "30 sept", out: "8 sept"}]
      - ["Winter sports?", "in bali?? haha no", {winter_sports: "no"}]
      - ["Health issues?", "fit as a fiddle", {conditions: "no"}]
      - ["$112 total.", "take the return off actually, might stay on", {back: CLEAR}]
    - - ["", "We had planned on Peru for our 40th anniversary but the altitude scared us off, and our neighbours could not stop talking about Japan, so that is what we've booked.", {going_to: "Japan"}]
      - ["How many travellers?", "Two of us, plus one grandson aged 12.", {n_adults: "Two", n_minors: "one"}]
      - ["Leaving when?", "October 5", {out: "October 5"}]
      - ["Two weeks would take you to October 19.", "That's exactly right.", {back: "October 19"}]
      - ["Anything medical?", "Let me ask Harold and get back to you.", {}]
- name: roaming_pass
  description: use a mobile abroad
  slots:
    - {name: msisdn, description: "line to enable", type: phone}
    - {name: country, description: "place being visited"}
    - {name: days, description: "length of the pass", type: integer}
    - {name: bundle, description: "what it includes", choices: ["data only", "calls only", "calls and data"]}
    - {name: cap, description: "most extra spend allowed", type: number}
    - {name: autoRenew, description: "buys again when it runs out", type: boolean}
  dialogues:
    - - ["", "off to Turkey for 10 days, only need maps and whatsapp, no ringing", {country: "Turkey", days: "10", bundle: "data only"}]
      - ["For the number ending 221?", "no my other one 07700 900876", {msisdn: "07700 900876"}]
      - ["Spend cap of £20, £45 or £100?", "lowest", {cap: "£20"}]
      - ["Renew automatically?", "let it just stop", {autoRenew: "no"}]
      - ["Done.", "ta", {}]
    - - ["Which line?", "+91 98200 55012", {msisdn: "+91 98200 55012"}]
      - ["Destination?", "Transit is through Dubai but the stay is in Canada.", {country: "Canada"}]
      - ["I recommend 30 days with calls and data.", "Please go ahead.", {days: "30", bundle: "calls and data"}]
      - ["Any limit?", "Keep 2000, and let it top itself up.", {cap: "2000", autoRenew: "yes"}]
      - ["Activated.", "Remove the limit, company is paying.", {cap: CLEAR}]
    - - ["", "my dad's flip phone needs to work in Mexico, he just talks, no internet", {country: "Mexico", bundle: "calls only"}]
      - ["For how long?", "his number's (602) 555-0119", {msisdn: "(602) 555-0119"}]
      - ["Thanks, and how many days?", "five", {days: "five"}]
      - ["Seven costs the same.", "may as well", {days: "Seven"}]
      - ["Auto renew?", "doesn't matter", {autoRenew: "dontcare"}]
- name: new_starter_kit
  description: request IT equipment for a new hire
  slots:
    - {name: starter, description: "person joining"}
    - {name: reportsTo, description: "their manager"}
    - {name: firstDay, description: "joining date", type: date}
    - {name: os, description: "laptop platform", choices: ["Windows", "macOS", "Linux"]}
    - {name: screens, description: "external monitors", type: integer}
    - {name: remote, description: "works from home", type: boolean}
    - {name: dept, description: "team"}
  dialogues:
    - - ["", "Søren Bakke joins Marketing on 7 July under Lucy Adeyemi.", {starter: "Søren Bakke", dept: "Marketing", firstDay: "7 July", reportsTo: "Lucy Adeyemi"}]
      - ["Which laptop?", "A MacBook like the rest of them.", {os: "macOS"}]
      - ["Monitors?", "2", {screens: "2"}]
      - ["Office based?", "Yes, at a desk here five days a week.", {remote: "no"}]
      - ["Ordered.", "His visa's delayed, so blank the date for now.", {firstDay: CLEAR}]
    - - ["Who's it for?", "im Tariq, the manager, new hire is Wen Zhao", {reportsTo: "Tariq", starter: "Wen Zhao"}]
      - ["Windows is the default.", "she wants ubuntu", {os: "Linux"}]
      - ["Team and start date?", "platform engineering, next monday", {dept: "platform engineering", firstDay: "next monday"}]
      - ["Desk location?", "her spare room in Cork, she wont be coming in", {remote: "yes"}]
      - ["We ship one monitor normally.", "thats plenty", {screens: "one"}]
    - - ["", "Need a computer for a temp in Payroll, any operating system.", {dept: "Payroll", os: "dontcare"}]
      - ["Name?", "Alicia Gomes", {starter: "Alicia Gomes"}]
      - ["Alicia Gomez, got it. Manager?", "Gomes with an s, as I said. Bill Tran.", {reportsTo: "Bill Tran"}]
      - ["Start?", "She signed on the 2nd and starts the 16th.", {firstDay: "the 16th"}]
      - ["Anything else?", "Their macros need Microsoft's OS after all. And three displays.", {os: "Windows", screens: "three"}]
- name: streaming_cancellation
  description: end or pause a video subscription
  slots:
    - {name: login_email, description: "address on the account", type: email}
    - {name: action, description: "what to do with the membership", choices: ["cancel", "pause", "downgrade"]}
    - {name: motive, description: "why", choices: ["price", "content", "technical problems", "not using it"]}
    - {name: from_date, description: "takes effect", type: date}
    - {name: keep_history, description: "retain watch list and profiles", type: boolean}
    - {name: marketing_ok, description: "may send offers", type: boolean}
  dialogues:
    - - ["", "I want out, I can't afford £18 a month", {action: "cancel", motive: "price"}]
      - ["Account email?", "rhi.evans@mail.example", {login_email: "rhi.evans@mail.example"}]
      - ["Our plan with adverts is £5. Move down to that instead?", "oh, alright then", {action: "downgrade"}]
      - ["From now or 28 May?", "the later", {from_date: "28 May"}]
      - ["Your profiles stay, OK? And may we send offers?", "yes to the first, no to the second", {keep_history: "yes", marketing_ok: "no"}]
    - - ["How can I help?", "Put it on ice for a bit from June 1, I haven't opened the app in months.", {action: "pause", from_date: "June 1", motive: "not using it"}]
      - ["Is it gus@oldjob.example?", "That's dead. It's gus.p@home.example.", {login_email: "gus.p@home.example"}]
      - ["Thanks.", "If I cancelled, would I lose my list?", {}]
      - ["After ten months.", "Well, hang on to it for me.", {keep_history: "yes"}]
      - ["Emails about new shows?", "Don't care either way.", {marketing_ok: "dontcare"}]
    - - ["", "buffers every 2 mins. close my account", {motive: "technical problems", action: "cancel"}]
      - ["How about a pause instead?", "no", {}]
      - ["Which email?", "zed99@inbox.example, do it today", {login_email: "zed99@inbox.example", from_date: "today"}]
      - ["Save your profiles?", "delete everything and never write to me", {keep_history: "no", marketing_ok: "no"}]
      - ["OK.", "wait the final's on saturday. make it sunday", {from_date: "sunday"}]
- name: branded_workwear
  description: bulk order of logo clothing
  slots:
    - {name: garment, description: "item of clothing"}
    - {name: mediums, description: "count in size M", type: integer}
    - {name: larges, description: "count in size L", type: integer}
    - {name: fabricColour, description: "colour of the cloth"}
    - {name: logoColour, description: "colour of the artwork"}
    - {name: method, description: "how the logo is applied", choices: ["embroidered", "printed"]}
    - {name: proof, description: "see a sample first", type: boolean}
  dialogues:
    - - ["", "polo shirts, navy with a white logo, 15 medium and 25 large", {garment: "polo shirts", fabricColour: "navy", logoColour: "white", mediums: "15", larges: "25"}]
      - ["How should we apply it?", "stitched, it lasts longer", {method: "embroidered"}]
      - ["A sample adds a week.", "no time, go straight to the full run", {proof: "no"}]
      - ["Total £520.", "make the larges 30", {larges: "30"}]
      - ["£585.", "lovely", {}]
    - - ["What are you after?", "Aprons with our name in gold on burgundy.", {garment: "Aprons", logoColour: "gold", fabricColour: "burgundy"}]
      - ["Embroidery is $7 each, print $3.", "Cheapest.", {method: "printed"}]
      - ["Sizes?", "Eight of each, M and L.", {mediums: "Eight", larges: "Eight"}]
      - ["OK.", "Flip the colours, would you? And I want to hold one before you do the lot.", {logoColour: "burgundy", fabricColour: "gold", proof: "yes"}]
      - ["Sure.", "Drop the mediums from the order.", {mediums: CLEAR}]
    - - ["", "we got 40 blokes on site and need hi-vis vests", {garment: "hi-vis vests"}]
      - ["Orange or yellow?", "whatever's on the shelf", {fabricColour: "dontcare"}]
      - ["How many large?", "32", {larges: "32"}]
      - ["And medium?", "12, bit of spare", {mediums: "12"}]
      - ["I'd go for a black logo, printed.", "beauty, do that", {logoColour: "black", method: "printed"}]
- name: mortgage_in_principle
  description: early indication of a home loan
  slots:
    - {name: price, description: "cost of the property", type: number}
    - {name: deposit, description: "money put down", type: number}
    - {name: income, description: "yearly earnings", type: number}
    - {name: term_yrs, description: "repayment period", type: integer}
    - {name: rate_kind, description: "interest arrangement", choices: ["fixed", "variable"]}
    - {name: ftb, description: "has never owned a home", type: boolean}
    - {name: work, description: "employment status", choices: ["employed", "self-employed", "retired"]}
  dialogues:
    - - ["", "We've saved £32,000 towards a £265,000 flat, our very first place.", {deposit: "£32,000", price: "£265,000", ftb: "yes"}]
      - ["Work and income?", "I'm a staff nurse at the Royal on £41,000.", {work: "employed", income: "£41,000"}]
      - ["25, 30 or 35 years?", "The longest.", {term_yrs: "35"}]
      - ["Rate type?", "I want to know the payment won't move.", {rate_kind: "fixed"}]
      - ["Running it now.", "Oh, Dad's chipping in, so it's £40,000 down.", {deposit: "£40,000"}]
    - - ["Is this your first purchase?", "Third, actually.", {ftb: "no"}]
      - ["Occupation?", "I freelance. Last year was 88k, this year 95k, use this year.", {work: "self-employed", income: "95k"}]
      - ["Price?", "510k", {price: "510k"}]
      - ["Fixed over 30 years is 6.4%.", "I'd rather float, and over 15.", {rate_kind: "variable", term_yrs: "15"}]
      - ["Got it.", "Ugh, we just got outbid. Delete the price.", {price: CLEAR}]
    - - ["", "I live on my pension these days, 28,500 a year.", {work: "retired", income: "28,500"}]
      - ["", "The bungalow is 190,000 and I can pay 140,000 up front.", {price: "190,000", deposit: "140,000"}]
      - ["", "Is 68 too old for this sort of thing?", {}]
      - ["", "Say ten years.", {term_yrs: "ten"}]
      - ["", "Fixed or not is all the same to me.", {rate_kind: "dontcare"}]
- name: appliance_warranty
  description: get a household machine repaired under guarantee
  slots:
    - {name: appliance, description: "the broken machine"}
    - {name: sn, description: "serial"}
    - {name: err, description: "code on the display"}
    - {name: bought, description: "purchase date", type: date}
    - {name: repair_on, description: "technician's visit", type: date}
    - {name: receipt, description: "has proof of purchase", type: boolean}
    - {name: window, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
  dialogues:
    - - ["", "dishwasher's flashing E24, only had it since 3 March", {appliance: "dishwasher", err: "E24", bought: "3 March"}]
      - ["Serial number?", "FD9912-00481", {sn: "FD9912-00481"}]
      - ["Do you have the receipt?", "it's in my emails", {receipt: "yes"}]
      - ["When suits?", "Friday, before lunch", {repair_on: "Friday", window: "morning"}]
      - ["Friday morning's full. The afternoon is free.", "fine", {window: "afternoon"}]
    - - ["Which product?", "The fridge is fine now, it's the tumble dryer.", {appliance: "tumble dryer"}]
      - ["Any code, and the serial?", "Serial 77K20391, code F08.", {sn: "77K20391", err: "F08"}]
      - ["Proof of purchase?", "Long since binned.", {receipt: "no"}]
      - ["We can do the 11th.", "Can't, I'm in hospital that day.", {}]
      - ["The 13th?", "Yes, after 6pm.", {repair_on: "The 13th", window: "evening"}]
    - - ["", "Please send technician on 9 Aug for microwave purchased 22 Jan.", {repair_on: "9 Aug", appliance: "microwave", bought: "22 Jan"}]
      - ["Time of day?", "Someone is home all day, anytime.", {window: "dontcare"}]
      - ["Error shown?", "H97", {err: "H97"}]
      - ["H97 is the inverter.", "Sorry it is H98. Bill is with me.", {err: "H98", receipt: "yes"}]
      - ["Thank you.", "Cancel that date, we have a function. I will call again.", {repair_on: CLEAR}]
- name: cloud_server_order
  description: rent a virtual machine and its backups
  services:
    - name: vm
      description: the virtual machine
      slots:
        - {name: cores, description: "processors", type: integer}
        - {name: ram, description: "memory in GB", type: integer}
        - {name: region, description: "data centre it runs in"}
        - {name: label, description: "name shown in the console"}
    - name: backup
      description: scheduled copies
      slots:
        - {name: region, description: "where copies are kept"}
        - {name: freq, description: "how often", choices: ["hourly", "daily", "weekly"]}
        - {name: run_at, description: "start of the job", type: time}
  dialogues:
    - - ["", "8 cores 32 GB in Frankfurt, backups to Dublin", {vm.cores: "8", vm.ram: "32", vm.region: "Frankfurt", backup.region: "Dublin"}]
      - ["Backup schedule?", "every night at 02:00", {backup.freq: "daily", backup.run_at: "02:00"}]
      - ["Name?", "billing-db", {vm.label: "billing-db"}]
      - ["€140 a month.", "what would 64 GB be?", {}]
      - ["€210.", "no, leave the memory. cut the CPUs to 4", {vm.cores: "4"}]
    - - ["Sydney, Singapore or Tokyo for the server?", "First for the server, last for the copies.", {vm.region: "Sydney", backup.region: "Tokyo"}]
      - ["Our small size is 2 cores and 4 GB.", "That'll do.", {vm.cores: "2", vm.ram: "4"}]
      - ["How often to back up?", "Just Sundays.", {backup.freq: "weekly"}]
      - ["At what time?", "Whenever. Call the box wombat.", {backup.run_at: "dontcare", vm.label: "wombat"}]
      - ["Ready?", "Legal says nothing offshore. Unset the backup location while I ask.", {backup.region: CLEAR}]
    - - ["", "need a replacement for ci-old, name it ci-runner", {vm.label: "ci-runner"}]
      - ["Memory?", "16", {vm.ram: "16"}]
      - ["Cores?", "same number", {vm.cores: "16"}]
      - ["Region?", "anywhere's fine", {vm.region: "dontcare"}]
      - ["Backups?", "every 60 minutes, kept in Ohio", {backup.freq: "hourly", backup.region: "Ohio"}]
