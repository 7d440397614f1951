# Model-written and model-labelled.
- name: flight_delay_compensation
  description: claim for a late or cancelled flight
  slots:
    - {name: flightNo, description: "the affected flight"}
    - {name: origin, description: "airport it left from"}
    - {name: dest, description: "airport it was going to"}
    - {name: hoursLate, description: "delay on arrival, in hours", type: number}
    - {name: pax, description: "passengers on the claim", type: integer}
    - {name: payout, description: "form of compensation", choices: ["bank transfer", "voucher", "air miles"]}
    - {name: rebooked, description: "airline put them on another flight", type: boolean}
  dialogues:
    - - ["", "We got into Malaga 5 hours late from Bristol and I want to claim", {dest: "Malaga", hoursLate: "5", origin: "Bristol"}]
      - ["How many of you?", "There were 180 people stuck on that plane! But I'm claiming for 4.", {pax: "4"}]
      - ["Flight number?", "The one home, ZB412, was fine. It's ZB411.", {flightNo: "ZB411"}]
      - ["Were you moved to another flight?", "We stayed on the same one the whole time.", {rebooked: "no"}]
      - ["We can offer a voucher worth 20% more than cash.", "I'd rather see it in my account, thanks.", {payout: "bank transfer"}]
      - ["That takes 14 days.", "OK.", {}]
    - - ["Which flight was affected?", "QF618, I was in seat 23A", {flightNo: "QF618"}]
      - ["Where was it headed?", "Brisbane", {dest: "Brisbane"}]
      - ["How late did you arrive?", "They shifted me onto the evening one, so 7 hours all up", {rebooked: "yes", hoursLate: "7"}]
      - ["How would you like to be compensated?", "stick it on my frequent flyer balance", {payout: "air miles"}]
      - ["Done.", "Ta. Off to Perth with 3 mates next month so that'll help", {}]
    - - ["", "hello, my colleague got 400 euro for his delay to Vienna, I can also get?", {}]
      - ["Possibly. What was your route?", "from Porto to Zurich", {origin: "Porto", dest: "Zurich"}]
      - ["And the delay?", "we leave 4 hours late but arrive 3.5 hours late", {hoursLate: "3.5"}]
      - ["How many passengers?", "2, me and my son, he has 9 years", {pax: "2"}]
      - ["Transfer, voucher or miles?", "for me is all the same", {payout: "dontcare"}]
      - ["So Porto to Zurich, two passengers.", "sorry, the late one was the way back. Zurich to Porto", {origin: "Zurich", dest: "Porto"}]
- name: sim_only_plan
  description: choose a mobile plan without a handset
  slots:
    - {name: data_gb, description: "monthly data allowance wanted", type: integer}
    - {name: term, description: "contract length", choices: ["rolling", "12 months", "24 months"]}
    - {name: keep_number, description: "bring the existing number across", type: boolean}
    - {name: sim_kind, description: "format", choices: ["plastic", "eSIM"]}
    - {name: leaving, description: "network they are with now"}
    - {name: roaming, description: "add the Europe pass", type: boolean}
  dialogues:
    - - ["", "I'm on Vodafone paying 28 a month and want something cheaper", {leaving: "Vodafone"}]
      - ["We have 10GB for £8, 40GB for £12 and 100GB for £18.", "the middle one", {data_gb: "40"}]
      - ["How long a contract?", "I don't want to be tied in at all", {term: "rolling"}]
      - ["Europe pass for £3?", "I never go abroad", {roaming: "no"}]
      - ["Keeping your number?", "Had it 15 years, I'm not giving it up now", {keep_number: "yes"}]
      - ["Great.", "does 5G work in Hexham?", {}]
    - - ["How much data do you need?", "i get 5 now and always run out. 20 should do", {data_gb: "20"}]
      - ["Plastic SIM or eSIM?", "the download kind", {sim_kind: "eSIM"}]
      - ["Would you like to transfer your number?", "id love a fresh one tbh, too many spam calls", {keep_number: "no"}]
      - ["Two years is our cheapest rate.", "too long, a year max. do a year", {term: "12 months"}]
      - ["Who are you with currently?", "my mums on EE but im with giffgaff", {leaving: "giffgaff"}]
    - - ["", "Do you do a two year deal? That's what I'm after.", {term: "24 months"}]
      - ["We do. Shall I add the Europe pass?", "Which countries does it include?", {}]
      - ["All of the EU plus Norway.", "Then I'll need it, I'm in Oslo every month.", {roaming: "yes"}]
      - ["And the SIM?", "Post me a card I can slot in. My phone's 8 years old.", {sim_kind: "plastic"}]
      - ["How much data?", "60", {data_gb: "60"}]
      - ["That comes to £17.", "Hmm. Drop the Europe thing, work can pay for that.", {roaming: "no"}]
- name: expense_claim
  description: staff expenses helpdesk
  slots:
    - {name: category, description: "type of spend", choices: ["travel", "meals", "lodging", "equipment", "training"]}
    - {name: total, description: "amount claimed", type: number}
    - {name: spent_on, description: "date of the spend", type: date}
    - {name: cost_centre, description: "budget code to charge"}
    - {name: has_receipt, description: "can upload a receipt", type: boolean}
    - {name: billable, description: "recharged to a client", type: boolean}
  dialogues:
    - - ["", "need to claim back a taxi, $46.20 on April 9", {category: "travel", total: "$46.20", spent_on: "April 9"}]
      - ["Do you have a receipt?", "driver's printer was out of paper", {has_receipt: "no"}]
      - ["That's okay under $50. Is it billable?", "it was an internal offsite so we eat the cost", {billable: "no"}]
      - ["Cost centre?", "CC-210", {cost_centre: "CC-210"}]
      - ["Submitted.", "will it land before April 30?", {}]
    - - ["What are you claiming for?", "Two nights at the Ibis.", {category: "lodging"}]
      - ["How much?", "I know the cap is £300. It came to £238.", {total: "£238"}]
      - ["Which budget?", "I'll have to ask Noor, it's either 5100 or 5200.", {}]
      - ["No problem. Receipt?", "Got the PDF right here.", {has_receipt: "yes"}]
      - ["Thanks.", "Noor says 5200, and the client is paying for it.", {cost_centre: "5200", billable: "yes"}]
    - - ["", "My last claim for €90 was paid on Tuesday, thank you. I have a new one.", {}]
      - ["What's it for?", "A keyboard and a headset, €135", {category: "equipment", total: "€135"}]
      - ["When did you buy them?", "last Thursday", {spent_on: "last Thursday"}]
      - ["Should I use your default code, OPS-4?", "Yes please", {cost_centre: "OPS-4"}]
      - ["Ready to submit.", "Wait, it's €142 with the shipping.", {total: "€142"}]
    - - ["Expenses desk.", "lunch with a supplier yesterday", {category: "meals", spent_on: "yesterday"}]
      - ["Amount?", "there were 3 of us, 71.40", {total: "71.40"}]
      - ["Anything else?", "what happens if people lose receipts, out of interest", {}]
      - ["They sign a declaration.", "good to know. mines in my wallet", {has_receipt: "yes"}]
- name: water_leak_report
  description: tell the water company about a leak
  slots:
    - {name: location, description: "street where the leak is"}
    - {name: flow, description: "how much water", choices: ["damp patch", "trickle", "gushing"]}
    - {name: supply_ok, description: "caller's taps are still running", type: boolean}
    - {name: updates, description: "wants progress messages", type: boolean}
    - {name: reporter, description: "caller's name"}
  dialogues:
    - - ["", "There's water shooting six feet in the air on Harcourt Avenue", {flow: "gushing", location: "Harcourt Avenue"}]
      - ["Is your own supply affected?", "Yes, nothing's coming out of the taps.", {supply_ok: "no"}]
      - ["Your name?", "Mrs Adeyemi. My neighbour Colin may have rung already.", {reporter: "Mrs Adeyemi"}]
      - ["Would you like updates?", "Please, keep me posted.", {updates: "yes"}]
      - ["A crew is on the way.", "Tell them to come via Park Lane, the other end's shut.", {}]
    - - ["Where is the leak?", "I was walking from Queen Street to the station and saw it halfway down Fenn Row", {location: "Fenn Row"}]
      - ["How bad is it?", "Just a thin little stream running into the gutter", {flow: "trickle"}]
      - ["Shall we let you know when it's fixed?", "I'll see for myself, I go past every day", {updates: "no"}]
      - ["Can I take a name?", "Wen Jie", {reporter: "Wen Jie"}]
    - - ["", "hi its Rob Tanaka, spoke to Sheila last week about my bill but this is something else", {reporter: "Rob Tanaka"}]
      - ["Go ahead.", "the pavement on Kiln Close never dries out. nothing flowing, just wet", {location: "Kiln Close", flow: "damp patch"}]
      - ["Any trouble with your taps?", "nope all normal", {supply_ok: "yes"}]
      - ["Thanks for reporting it.", "no probs, the one on Bridge St last year ended up flooding the chippy", {}]
- name: magazine_address_change
  description: update where a magazine is posted
  slots:
    - {name: title, description: "publication"}
    - {name: new_postcode, description: "postcode to deliver to from now on"}
    - {name: effective, description: "when the change applies", type: date}
  dialogues:
    - - ["", "Could you send my Woodturning Monthly to a different address?", {title: "Woodturning Monthly"}]
      - ["Certainly. New postcode?", "It's been going to LS6 2AB. It should be YO24 1DP.", {new_postcode: "YO24 1DP"}]
      - ["From when?", "When does the next issue come out, is it 5 May?", {}]
      - ["Yes, 5 May.", "From 1 May then.", {effective: "1 May"}]
      - ["Updated.", "Thank you very much.", {}]
    - - ["Which title is this about?", "I cancelled Gardeners' Week ages ago, so it's only Rail Review", {title: "Rail Review"}]
      - ["And the new postcode?", "CF10 3NP, starting next Monday", {new_postcode: "CF10 3NP", effective: "next Monday"}]
      - ["CF10 3NP.", "3MP, M for mother. CF10 3MP", {new_postcode: "CF10 3MP"}]
      - ["Corrected.", "and leave the start blank for now, I'm not sure any more", {effective: CLEAR}]
- name: laptop_request
  description: order a work computer from IT
  slots:
    - {name: for_whom, description: "employee who will use it"}
    - {name: os, description: "operating system", choices: ["Windows", "macOS", "Linux"]}
    - {name: screen_in, description: "display size in inches", type: integer}
    - {name: dock, description: "include a docking station", type: boolean}
    - {name: needed_by, description: "deadline for delivery", type: date}
    - {name: office, description: "site to ship it to"}
    - {name: replacement, description: "replaces an existing machine", type: boolean}
  dialogues:
    - - ["", "Hi, this is Paula. I need a laptop for our new hire Idris Bello, he's never had company kit.", {for_whom: "Idris Bello", replacement: "no"}]
      - ["When do you need it?", "He starts on 15 September so by 10 September.", {needed_by: "10 September"}]
      - ["Which system?", "He's asked for a ThinkPad with Ubuntu.", {os: "Linux"}]
      - ["Docking station?", "There's already one on his desk.", {dock: "no"}]
      - ["Where should we ship it?", "I'm in Dublin but he'll be in Cork.", {office: "Cork"}]
      - ["Ordered.", "Thanks. We've got 4 more joining in spring so you'll hear from me again.", {}]
    - - ["What do you need?", "mine's 6 years old and dying, can I swap it for a MacBook", {replacement: "yes", os: "macOS"}]
      - ["We stock 13, 14 and 16 inch.", "smallest, I travel a lot", {screen_in: "13"}]
      - ["Your name?", "Hana Svobodová", {for_whom: "Hana Svobodová"}]
      - ["Is there a deadline?", "no rush, whenever", {needed_by: "dontcare"}]
      - ["Okay.", "how many monitors can those docks drive?", {}]
      - ["Two.", "add one then. and actually I do need it by Friday, just got told about a trip", {dock: "yes", needed_by: "Friday"}]
    - - ["", "Everyone else on my team has Windows, is that compulsory?", {}]
      - ["No, you can choose.", "I'll go with the Microsoft one anyway", {os: "Windows"}]
      - ["I have a 15 inch ready in the Austin office.", "15 is fine but I'm in Denver", {screen_in: "15", office: "Denver"}]
      - ["We'll ship it. Need a dock?", "I can live without", {dock: "no"}]
      - ["All done.", "great, my ticket from March 3 about the 27 inch monitor can be closed too", {}]
- name: gym_membership_freeze
  description: pause a gym membership
  slots:
    - {name: member_id, description: "membership number"}
    - {name: pause_from, description: "freeze begins", type: date}
    - {name: weeks, description: "length of the freeze in weeks", type: integer}
    - {name: cause, description: "why", choices: ["injury", "travel", "pregnancy", "money"]}
    - {name: doctors_note, description: "can supply medical evidence", type: boolean}
  dialogues:
    - - ["", "Broke my ankle 2 weeks ago, need to freeze for 8 weeks", {cause: "injury", weeks: "8"}]
      - ["Sorry to hear that. Do you have a doctor's note?", "The hospital gave me a letter", {doctors_note: "yes"}]
      - ["When should the freeze start?", "tomorrow", {pause_from: "tomorrow"}]
      - ["Membership number?", "My locker's 114, but you mean the one on the fob? 7730219", {member_id: "7730219"}]
      - ["Frozen.", "cheers", {}]
    - - ["Why would you like to pause?", "I'm 34 weeks along and can barely tie my shoes", {cause: "pregnancy"}]
      - ["Congratulations! For how long?", "My friend did 12 and said it wasn't enough. Let me think.", {}]
      - ["The maximum is 26 weeks.", "I'll take that.", {weeks: "26"}]
      - ["Starting when?", "Baby's due 9 March. Start it 1 February.", {pause_from: "1 February"}]
      - ["It's free with a medical note, otherwise £5 a month.", "I can't face chasing the surgery, I'll just pay.", {doctors_note: "no"}]
    - - ["", "member G-4482, going backpacking round Peru", {member_id: "G-4482", cause: "travel"}]
      - ["Shall I start the freeze on June 3?", "yep", {pause_from: "June 3"}]
      - ["How many weeks?", "six", {weeks: "six"}]
      - ["Done.", "hmm maybe seven... nah six is right", {}]
- name: energy_payment_plan
  description: arrange to pay off an overdue energy bill
  slots:
    - {name: upfront, description: "one-off payment made now", type: number}
    - {name: instalment, description: "regular repayment", type: number}
    - {name: freq, description: "how often they pay", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: first_payment, description: "date regular payments begin", type: date}
    - {name: on_benefits, description: "currently receives state support", type: boolean}
    - {name: advice_referral, description: "wants referring to a debt charity", type: boolean}
  dialogues:
    - - ["", "I got a letter dated 4 November saying I owe £612 and I just can't pay that in one go. I only bring home £1,300 and the rent is £700, so I'm a bit frightened to be honest.", {}]
      - ["We can spread it out. What could you manage?", "£30 every two weeks, and I could do £50 right now", {instalment: "£30", freq: "fortnightly", upfront: "£50"}]
      - ["Do you receive any benefits?", "They stopped when I went back to work.", {on_benefits: "no"}]
      - ["Would you like a referral to a free debt charity?", "I'm already seeing someone, thanks.", {advice_referral: "no"}]
      - ["When can you start?", "28 November", {first_payment: "28 November"}]
      - ["All arranged.", "Could the £50 be £40? I forgot about the school trip.", {upfront: "£40"}]
    - - ["How much can you pay today?", "100", {upfront: "100"}]
      - ["Then I'd suggest £65 monthly.", "monthly's fine but 65 is too steep. 45", {freq: "monthly", instalment: "45"}]
      - ["Agreed. Are you on any benefits?", "universal credit", {on_benefits: "yes"}]
      - ["First payment date?", "it comes in on the 12th so say the 13th", {first_payment: "the 13th"}]
      - ["Set.", "and you wont cut me off?", {}]
    - - ["", "can i pay a bit every friday instead of all at once", {freq: "weekly"}]
      - ["Yes. Would £20 work?", "how long would that take to clear", {}]
      - ["About 19 weeks.", "ok thats doable", {instalment: "£20"}]
      - ["We can also put you in touch with a debt adviser.", "that would really help actually", {advice_referral: "yes"}]
      - ["I'll refer you.", "thanks, my sister's on benefits and they sorted her right out", {}]
- name: bank_branch_services
  description: branch appointment and foreign cash
  services:
    - name: appointment
      description: see an adviser
      slots:
        - {name: branch, description: "where the meeting is"}
        - {name: day, description: "day of the meeting", type: date}
        - {name: at, description: "start time", type: time}
        - {name: topic, description: "subject", choices: ["mortgage", "pension", "business", "bereavement"]}
    - name: cash
      description: order travel money
      slots:
        - {name: currency, description: "money wanted"}
        - {name: qty, description: "amount of it", type: number}
        - {name: branch, description: "where it is collected"}
        - {name: day, description: "collection day", type: date}
  dialogues:
    - - ["", "I'd like to see someone in Guildford about borrowing to buy a flat", {appointment.branch: "Guildford", appointment.topic: "mortgage"}]
      - ["There's Tuesday at 11:00.", "That suits me.", {appointment.day: "Tuesday", appointment.at: "11:00"}]
      - ["Anything else?", "Yes, 600 euros to pick up in Woking on Friday. We fly Sunday.", {cash.qty: "600", cash.currency: "euros", cash.branch: "Woking", cash.day: "Friday"}]
      - ["That's about £520.", "Fine.", {}]
      - ["Is that everything?", "Could I see the adviser on Wednesday instead?", {appointment.day: "Wednesday"}]
    - - ["How can I help?", "Do you stock yen? I need some.", {cash.currency: "yen"}]
      - ["We can order it. How much?", "Last trip I took 50000 and ran out, so 90000", {cash.qty: "90000"}]
      - ["Where will you collect?", "Leith, on 8 April", {cash.branch: "Leith", cash.day: "8 April"}]
      - ["Ordered.", "I also need a chat about my retirement savings. Same branch, 22 April.", {appointment.topic: "pension", appointment.branch: "Leith", appointment.day: "22 April"}]
      - ["We have 9:30 or 2:15.", "the later", {appointment.at: "2:15"}]
    - - ["", "My father died on 3 January and I need to come in about his accounts", {appointment.topic: "bereavement"}]
      - ["I'm very sorry. Which branch?", "He banked in Truro but Exeter is nearer for me.", {appointment.branch: "Exeter"}]
      - ["Would Thursday do?", "That's the funeral.", {}]
      - ["Of course. Monday at 10am?", "Monday yes, but make it 3pm.", {appointment.day: "Monday", appointment.at: "3pm"}]
- name: missing_grocery_item
  description: report a problem with a supermarket delivery
  slots:
    - {name: product, description: "item with the problem"}
    - {name: issue, description: "what was wrong", choices: ["missing", "damaged", "expired", "wrong item"]}
    - {name: units, description: "how many were affected", type: integer}
    - {name: resend, description: "wants it delivered again", type: boolean}
  dialogues:
    - - ["", "where's my oat milk? it's on the receipt but not in the bags", {product: "oat milk", issue: "missing"}]
      - ["Sorry! How many cartons?", "3", {units: "3"}]
      - ["Shall we send them out again?", "already been to the corner shop", {resend: "no"}]
      - ["I'll refund £5.40.", "ta", {}]
    - - ["What went wrong?", "The bread and cheese were fine but the eggs were smashed.", {product: "eggs", issue: "damaged"}]
      - ["How many?", "Out of 12, 7 were broken.", {units: "7"}]
      - ["Would you like replacements?", "Could they get here before 5?", {}]
      - ["Yes, by 3.", "Then please do, I'm baking.", {resend: "yes"}]
    - - ["", "order came at 7 this morning, 41 items, driver was great", {}]
      - ["Glad to hear it. Any problems?", "two of the yoghurts went out of date last week", {units: "two", product: "yoghurts", issue: "expired"}]
      - ["Apologies. Replace them?", "just knock it off the bill", {resend: "no"}]
      - ["Refunded for two.", "hang on, found another. three", {units: "three"}]
- name: tax_code_query
  description: ask the tax office to check a code
  slots:
    - {name: ni_number, description: "National Insurance number"}
    - {name: employer, description: "who they work for now"}
    - {name: salary, description: "current yearly pay", type: number}
    - {name: second_job, description: "has other employment too", type: boolean}
    - {name: company_car, description: "employer provides a vehicle", type: boolean}
  dialogues:
    - - ["", "I left Tesco in May and joined Harlow Glass, and now I'm being taxed £300 more", {employer: "Harlow Glass"}]
      - ["What's your National Insurance number?", "QQ 12 34 56 C", {ni_number: "QQ 12 34 56 C"}]
      - ["And your pay?", "I was on £21,000, now it's £27,500", {salary: "£27,500"}]
      - ["Do you have any other job?", "This one's quite enough", {second_job: "no"}]
      - ["Thank you.", "Sorry about the noise, I'm sat in the car", {}]
    - - ["Tax helpline.", "My code has changed to 1100L and I don't know why.", {}]
      - ["Our records show a company car.", "I handed that back in April.", {company_car: "no"}]
      - ["Any other work?", "I do Saturday nights behind a bar.", {second_job: "yes"}]
      - ["Who is your main employer, and what do they pay?", "Northway Logistics, 34,000", {employer: "Northway Logistics", salary: "34,000"}]
      - ["I'll issue a new code.", "My wife's on 41,000 and pays less than me, it's mad.", {}]
    - - ["", "NI is QQ987654A, checking my tax code", {ni_number: "QQ987654A"}]
      - ["Any benefits from your employer?", "they give me a Skoda to drive, personal use too", {company_car: "yes"}]
      - ["Is your salary still £39,000?", "it is", {salary: "£39,000"}]
      - ["Then the code is right.", "would it change if I took on a second job?", {}]
- name: gift_card_help
  description: a gift card will not work
  slots:
    - {name: card_code, description: "code printed on the back"}
    - {name: face_value, description: "amount it was loaded with", type: number}
    - {name: used_before, description: "some of it has been spent", type: boolean}
  dialogues:
    - - ["", "Tried to buy a £65 coat with my £100 gift card and it was declined", {face_value: "£100"}]
      - ["Have you used it before?", "This was my first go.", {used_before: "no"}]
      - ["What's the code?", "GC-88A-4410", {card_code: "GC-88A-4410"}]
      - ["It was never activated. I'll fix that.", "Thanks, it was for my 50th.", {}]
    - - ["What's the card code?", "theres a 4 digit pin, 2291, and then the code is ZX7L90PQ", {card_code: "ZX7L90PQ"}]
      - ["How much was on it originally?", "75", {face_value: "75"}]
      - ["I see a balance of 12.", "oh right, i did get some trainers with it in march", {used_before: "yes"}]
      - ["That explains it.", "ok ill put the other 20 on my debit card", {}]
      - ["Anything else?", "no thats all", {}]
