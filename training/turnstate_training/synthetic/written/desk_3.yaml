# Model-written and model-labelled.
- name: laptop_refresh
  description: replace an ageing work laptop
  slots:
    - {name: asset_tag, description: "sticker on the old machine"}
    - {name: model, description: "replacement machine"}
    - {name: ram_gb, description: "memory", type: integer}
    - {name: layout, description: "keyboard", choices: ["UK", "US", "German", "French"]}
    - {name: dock, description: "include a docking station", type: boolean}
    - {name: migrate, description: "copy files from the old one", type: boolean}
    - {name: swap_day, description: "handover date", type: date}
    - {name: cost_centre, description: "budget to charge"}
  dialogues:
    - - ["", "My laptop is 5 years old and I'm told I'm due a new one. Tag is LT-30982", {asset_tag: "LT-30982"}]
      - ["There's the ThinkPad X1, which is the lightest, the Latitude 7440 with the best battery, or the ZBook with a big screen.", "I carry it everywhere so the light one", {model: "ThinkPad X1"}]
      - ["16 or 32 GB?", "The former is plenty", {ram_gb: "16"}]
      - ["Do you need a dock, and should we copy your files?", "Yes to the dock. Everything's in the cloud so don't bother copying", {dock: "yes", migrate: "no"}]
      - ["Handover on Monday?", "I work from home Mondays", {}]
      - ["Thursday?", "Thursday works", {swap_day: "Thursday"}]
    - - ["Which model would you like?", "whatever you have in stock, but 64 gig and an azerty keyboard", {model: "dontcare", ram_gb: "64", layout: "French"}]
      - ["Should I charge cost centre 4410?", "no i moved teams, 4725", {cost_centre: "4725"}]
      - ["I'll add a dock as well.", "please dont, i have two already", {dock: "no"}]
      - ["64 GB needs director approval.", "how long does that take", {}]
      - ["About three weeks.", "32 then", {ram_gb: "32"}]
      - ["When would you like it?", "6 oct", {swap_day: "6 oct"}]
    - - ["We have you down for a MacBook Air on 14 March. Is that OK?", "The date is OK but I need a MacBook Pro.", {swap_day: "14 March", model: "MacBook Pro"}]
      - ["UK keyboard?", "I learned to type in Chicago, so the American one.", {layout: "US"}]
      - ["Anything on the old machine you need?", "Years of project folders, please bring them all across.", {migrate: "yes"}]
      - ["Will do.", "I may be travelling in March after all, so unbook the handover.", {swap_day: CLEAR}]
      - ["Let us know when you can.", "I will.", {}]
- name: card_travel_notice
  description: tell the bank a card will be used abroad
  slots:
    - {name: country, description: "destination"}
    - {name: leaving, description: "outbound date", type: date}
    - {name: returning, description: "date home", type: date}
    - {name: last4, description: "final digits of the card"}
    - {name: atm_use, description: "will withdraw cash", type: boolean}
    - {name: phone_abroad, description: "contact number while away", type: phone}
  dialogues:
    - - ["", "I'm going to Vietnam. Back on 28 Jan, flying out 9 Jan", {country: "Vietnam", returning: "28 Jan", leaving: "9 Jan"}]
      - ["You have a debit card ending 4471 and a credit card ending 9026. Which are you taking?", "The credit card", {last4: "9026"}]
      - ["Will you use cash machines?", "Not with those fees", {atm_use: "no"}]
      - ["Can we reach you there?", "On my sister's phone, +84 90 555 0142", {phone_abroad: "+84 90 555 0142"}]
      - ["All set.", "The airline just moved my flight home to 29 Jan", {returning: "29 Jan"}]
      - ["Changed.", "Thanks a lot", {}]
    - - ["Where are you headed?", "last year my card got blocked in Spain and it was a nightmare so this time im telling you first, its Morocco", {country: "Morocco"}]
      - ["Dates?", "this saturday till the 30th", {leaving: "this saturday", returning: "the 30th"}]
      - ["Is it the card ending 1180?", "no that one expired. 5563", {last4: "5563"}]
      - ["Thanks.", "ill need to get dirhams out of the wall too", {atm_use: "yes"}]
      - ["That's allowed, up to £300 a day.", "might stay on longer so leave the end date open", {returning: CLEAR}]
    - - ["", "travel notice for card 7702", {last4: "7702"}]
      - ["", "Canada from June 2", {country: "Canada", leaving: "June 2"}]
      - ["", "home June 12, tap payments only no cash", {returning: "June 12", atm_use: "no"}]
      - ["", "sorry leaving June 3", {leaving: "June 3"}]
      - ["", "cell is 312-555-0177", {phone_abroad: "312-555-0177"}]
- name: add_named_driver
  description: put another driver on a car policy
  slots:
    - {name: holder, description: "policyholder"}
    - {name: driver, description: "person being added"}
    - {name: driverAge, description: "their age", type: integer}
    - {name: yearsLicensed, description: "how long they have held a licence", type: integer}
    - {name: relation, description: "link to the policyholder", choices: ["partner", "child", "parent", "friend", "employee"]}
    - {name: points, description: "has motoring convictions", type: boolean}
    - {name: coverFrom, description: "start", type: date}
    - {name: legalCover, description: "add legal expenses", type: boolean}
  dialogues:
    - - ["", "I'd like to add my son Kieran Doyle to my policy. I'm Maeve Doyle", {relation: "child", driver: "Kieran Doyle", holder: "Maeve Doyle"}]
      - ["How old is he and how long has he been driving?", "Passed 2 years ago, he's 21", {yearsLicensed: "2", driverAge: "21"}]
      - ["Any convictions?", "Clean as a whistle", {points: "no"}]
      - ["Shall I start it today?", "No, he isn't home until 19 December, so then", {coverFrom: "19 December"}]
      - ["Many customers also add legal expenses for £28 a year, which pays a solicitor if an accident wasn't your fault. Interested?", "I'll pass", {legalCover: "no"}]
      - ["That's an extra £214.", "Ouch. He'll be 22 by then, put that", {driverAge: "22"}]
    - - ["Who would you like to add?", "my wife", {relation: "partner"}]
      - ["Her name?", "Yuki Tanaka-Bell, shes 38, no points", {driver: "Yuki Tanaka-Bell", driverAge: "38", points: "no"}]
      - ["Would you like legal cover?", "what does it include", {}]
      - ["Up to £100,000 in fees.", "ok add it. oh and she says she got caught speeding last year", {legalCover: "yes", points: "yes"}]
      - ["Start now, or at renewal on 1 August?", "the latter", {coverFrom: "1 August"}]
      - ["Thanks.", "np", {}]
    - - ["Am I speaking to the policyholder, Mr Omar Siddiqui?", "Speaking. Omar Siddiqui.", {holder: "Omar Siddiqui"}]
      - ["Is the new driver family?", "No, an old mate from college. We're sharing the drive to Inverness, about 500 miles.", {relation: "friend"}]
      - ["Name and years with a licence?", "Tom Ashby, fifteen years. From Friday.", {driver: "Tom Ashby", yearsLicensed: "fifteen", coverFrom: "Friday"}]
      - ["Any points?", "I would have to ask him.", {}]
      - ["I can't start cover without knowing.", "Then take Friday off until I've spoken to him.", {coverFrom: CLEAR}]
- name: water_bill_instalments
  description: spread water arrears over time
  slots:
    - {name: cust_ref, description: "reference on the bill"}
    - {name: upfront, description: "paid today", type: number}
    - {name: instalment, description: "each regular payment", type: number}
    - {name: freq, description: "how often", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: first_due, description: "first regular payment", type: date}
    - {name: on_benefits, description: "receives state support", type: boolean}
  dialogues:
    - - ["", "I owe £412 and can't pay it all at once", {}]
      - ["Could you manage £70 a month?", "No chance", {}]
      - ["What could you afford?", "£15 every other week, and I can give you £40 now", {instalment: "£15", freq: "fortnightly", upfront: "£40"}]
      - ["Do you get any benefits? You may qualify for a lower tariff.", "I'm on Universal Credit", {on_benefits: "yes"}]
      - ["Shall the payments begin on 1 June or 15 June?", "The later date please", {first_due: "15 June"}]
      - ["And your reference?", "8830 1142 07. Can today's be £30 rather than £40?", {cust_ref: "8830 1142 07", upfront: "£30"}]
    - - ["We can do £25 monthly over a year or £50 monthly over six months.", "id rather clear it faster", {instalment: "£50", freq: "monthly"}]
      - ["Are you claiming any benefits?", "no just my wages", {on_benefits: "no"}]
      - ["Can you pay anything today?", "£20", {upfront: "£20"}]
      - ["Which day for the first instalment?", "doesnt make a difference to me", {first_due: "dontcare"}]
      - ["I'll take the £20 now.", "hang on ive not got my card, forget todays payment", {upfront: CLEAR}]
    - - ["Your reference, please.", "WT6609213", {cust_ref: "WT6609213"}]
      - ["How often would you like to pay?", "I am paid each Friday so once per week is best.", {freq: "weekly"}]
      - ["I'd suggest £12.", "What happens if I miss one?", {}]
      - ["We text you and try again 5 days later.", "Okay, £12 is good. Begin from next Friday.", {instalment: "£12", first_due: "next Friday"}]
      - ["So £12 weekly from next Friday.", "Yes, exactly.", {}]
- name: employment_letter
  description: get a letter confirming employment
  slots:
    - {name: addressee, description: "organisation the letter is for"}
    - {name: show_salary, description: "state pay in the letter", type: boolean}
    - {name: due, description: "when it is needed", type: date}
  dialogues:
    - - ["", "I need proof of employment for Halifax by Thursday", {addressee: "Halifax", due: "Thursday"}]
      - ["Should it include your salary?", "They have to see what I earn, yes", {show_salary: "yes"}]
      - ["It will be signed by Anita Rao.", "Fine by me", {}]
      - ["Anything else?", "My broker's switched lender from Halifax to Nationwide", {addressee: "Nationwide"}]
      - ["Updated. Still Thursday?", "Still Thursday", {}]
    - - ["Who is the letter for?", "the Italian consulate", {addressee: "Italian consulate"}]
      - ["We normally list job title, start date and pay.", "leave the pay out pls", {show_salary: "no"}]
      - ["Is 20 May soon enough?", "no my appointment is before that", {}]
      - ["I could do 12 May or 14 May.", "earlier", {due: "12 May"}]
      - ["Done.", "legend", {}]
    - - ["", "Could I have a reference letter for Foxley Lettings? Just my role and dates, nothing about money.", {addressee: "Foxley Lettings", show_salary: "no"}]
      - ["When do you need it?", "No deadline, whenever you get to it.", {due: "dontcare"}]
      - ["I'll draft it.", "That flat has gone, so don't address it to them.", {addressee: CLEAR}]
      - ["All right.", "And other agents are likely to want my income, so put it in after all.", {show_salary: "yes"}]
- name: voter_address_update
  description: update the electoral register after a change of address
  slots:
    - {name: elector, description: "full name"}
    - {name: prev_address, description: "where they were registered"}
    - {name: new_address, description: "where they live now"}
    - {name: ni_number, description: "national insurance number"}
    - {name: vote_how, description: "way of voting", choices: ["in person", "postal", "proxy"]}
    - {name: open_register, description: "details may be sold on the public list", type: boolean}
  dialogues:
    - - ["Electoral services.", "I'm now at 14 Birch Way, I used to be at 3 Canal Street", {new_address: "14 Birch Way", prev_address: "3 Canal Street"}]
      - ["Your full name and NI number?", "Zoë Lindqvist, QQ123456C", {elector: "Zoë Lindqvist", ni_number: "QQ123456C"}]
      - ["Would you like a postal vote?", "No, I like going down to the polling station", {vote_how: "in person"}]
      - ["Do you want to appear on the open register?", "Is that the one companies can buy?", {}]
      - ["Yes.", "Keep me off it", {open_register: "no"}]
      - ["Done.", "It's 14a Birch Way, I should have said", {new_address: "14a Birch Way"}]
    - - ["", "need to update my details, name is Callum Reith", {elector: "Callum Reith"}]
      - ["I have a Callum Reith at 90 Forth View and another at 6 Kirk Brae. Which were you?", "2nd one", {prev_address: "6 Kirk Brae"}]
      - ["And now?", "Flat 2, 51 Leith Walk. i work offshore so my brother will be voting for me", {new_address: "Flat 2, 51 Leith Walk", vote_how: "proxy"}]
      - ["Open register, in or out?", "couldnt care less", {open_register: "dontcare"}]
      - ["NI number?", "its on a payslip somewhere, ill look", {}]
    - - ["Is 22 Orchard Rise your new address?", "No, that is the one I have left.", {prev_address: "22 Orchard Rise"}]
      - ["Apologies. And the new one?", "Rose Cottage, Hinton Lane", {new_address: "Rose Cottage, Hinton Lane"}]
      - ["How would you like to vote?", "Send the ballot to the house, please. And I'm happy to be on the public list.", {vote_how: "postal", open_register: "yes"}]
      - ["You'll need to sign a separate form for that ballot.", "Oh. Withdraw that request then, I'll decide nearer the election.", {vote_how: CLEAR}]
      - ["As you wish.", "Thank you, you've been very kind.", {}]
- name: gp_records_request
  description: request a copy of medical records
  slots:
    - {name: nhs_no, description: "health service number"}
    - {name: rangeStart, description: "earliest records wanted", type: date}
    - {name: rangeEnd, description: "latest records wanted", type: date}
    - {name: scope, description: "which part", choices: ["everything", "test results", "vaccinations", "hospital letters"]}
    - {name: ownRecord, description: "requester is the patient", type: boolean}
    - {name: sendEmail, description: "address for the secure link", type: email}
  dialogues:
    - - ["", "Could I get a list of the jabs I've had?", {scope: "vaccinations", ownRecord: "yes"}]
      - ["For what period?", "Up to June 2024, going back to January 2010", {rangeEnd: "June 2024", rangeStart: "January 2010"}]
      - ["Shall we send it to fran88@oldmail.example?", "I can't get into that any more", {}]
      - ["Which address then?", "francesca.m@inbox.example", {sendEmail: "francesca.m@inbox.example"}]
      - ["And your NHS number?", "943 476 5919. Could you start from January 2005 instead?", {nhs_no: "943 476 5919", rangeStart: "January 2005"}]
      - ["Certainly. It can take 28 days.", "OK", {}]
    - - ["Are these your own records?", "they're my mother's, i have power of attorney", {ownRecord: "no"}]
      - ["Do you want test results, hospital letters or everything?", "the second", {scope: "hospital letters"}]
      - ["From when?", "she had a fall in 2019 but we only need from 1 March 2022", {rangeStart: "1 March 2022"}]
      - ["Until?", "today", {rangeEnd: "today"}]
      - ["Thanks.", "solicitor now says get the whole file", {scope: "everything"}]
    - - ["Records office, how can I help?", "I want my son's bloodwork sent to d.ferreira@post.example", {ownRecord: "no", scope: "test results", sendEmail: "d.ferreira@post.example"}]
      - ["How far back should we go?", "Any starting point is fine, he's only 4", {rangeStart: "dontcare"}]
      - ["Is that email private to you?", "Hmm, it's shared with my office. Don't use it", {sendEmail: CLEAR}]
      - ["Do you have another?", "dina.f@home.example", {sendEmail: "dina.f@home.example"}]
      - ["His NHS number?", "485 777 3456", {nhs_no: "485 777 3456"}]
- name: school_meals_account
  description: top up and set preferences for school lunches
  slots:
    - {name: child, description: "pupil"}
    - {name: year_group, description: "school year", type: integer}
    - {name: topup, description: "money to add now", type: number}
    - {name: daily_cap, description: "most they may spend in a day", type: number}
    - {name: diet, description: "menu", choices: ["standard", "vegetarian", "vegan", "halal"]}
    - {name: allergy, description: "food to avoid"}
    - {name: auto_topup, description: "refill automatically", type: boolean}
  dialogues:
    - - ["", "Can you limit Ellis to £4 a day and put £30 on his account", {child: "Ellis", daily_cap: "£4", topup: "£30"}]
      - ["Which year is he in?", "He's 12, so year 8", {year_group: "8"}]
      - ["Would you like it to refill itself when it drops below £5?", "I'd rather do it by hand", {auto_topup: "no"}]
      - ["Any dietary needs?", "He's stopped eating meat and fish, still has cheese and eggs. Allergic to sesame", {diet: "vegetarian", allergy: "sesame"}]
      - ["A main and a drink come to £4.35.", "Then raise it to £4.50", {daily_cap: "£4.50"}]
      - ["Done.", "Thanks", {}]
    - - ["You have Safiya and Idris on your account. Who is this for?", "the first one", {child: "Safiya"}]
      - ["Most parents add £20, £40 or £60.", "biggest, and make it automatic from now on", {topup: "£60", auto_topup: "yes"}]
      - ["She's on the standard menu. Keep that?", "no she should be on halal", {diet: "halal"}]
      - ["Do you want a daily limit?", "any amount is ok shes sensible", {daily_cap: "dontcare"}]
      - ["Ready to take payment.", "sorry i mixed them up, this is all for Idris", {child: "Idris"}]
    - - ["How can I help?", "Please note a kiwi allergy for Poppy Tran in Year 3.", {allergy: "kiwi", child: "Poppy Tran", year_group: "3"}]
      - ["Noted. Her balance is £2.10. Add £25?", "Not today, thanks.", {}]
      - ["Which menu is she on?", "Just the normal one.", {diet: "standard"}]
      - ["Thank you.", "The clinic's just rung and her test was negative, so you can take the allergy off.", {allergy: CLEAR}]
      - ["Good news.", "It is! And go ahead with that £25 after all.", {topup: "£25"}]
- name: customs_hold
  description: release a parcel held at customs
  slots:
    - {name: awb, description: "air waybill"}
    - {name: contents, description: "what is inside"}
    - {name: value, description: "declared worth", type: number}
    - {name: made_in, description: "country of manufacture"}
    - {name: shipped_from, description: "country it was sent from"}
    - {name: is_gift, description: "sent as a present", type: boolean}
    - {name: duty_payer, description: "who settles the charges", choices: ["sender", "receiver"]}
  dialogues:
    - - ["", "Shipment 176-44820193 has been stuck for 9 days", {awb: "176-44820193"}]
      - ["Customs need to know what it contains and its value.", "Camera lens, $640", {contents: "Camera lens", value: "$640"}]
      - ["Where was it made?", "It was posted from Singapore but made in Japan", {shipped_from: "Singapore", made_in: "Japan"}]
      - ["Is it a gift?", "I bought it for myself", {is_gift: "no"}]
      - ["There is $71 to pay. Will you cover it?", "No, the shop that shipped it promised to", {duty_payer: "sender"}]
      - ["I'll contact them.", "The invoice says $615, the rest was postage", {value: "$615"}]
    - - ["The label says 'samples'. Is that accurate?", "no its wool scarves, my aunt sent them for my birthday", {contents: "wool scarves", is_gift: "yes"}]
      - ["Where did she send them from?", "Peru", {shipped_from: "Peru"}]
      - ["Shall I declare them at £150?", "theyre not worth anything like that", {}]
      - ["What would you say?", "£45. and bill any fees to me, not her", {value: "£45", duty_payer: "receiver"}]
      - ["Thanks.", "when will they get here", {}]
    - - ["I see two held parcels, JD0041 from Turkey and JD0077 from China.", "It is about the Turkish one.", {awb: "JD0041", shipped_from: "Turkey"}]
      - ["What is in it?", "Valve fittings for our factory, commercial purchase. Origin is Germany.", {contents: "Valve fittings", is_gift: "no", made_in: "Germany"}]
      - ["Who should we invoice for duty?", "Either party, we only want it released.", {duty_payer: "dontcare"}]
      - ["Do you have an origin certificate?", "No, and now I am not certain of the origin. Please delete that answer.", {made_in: CLEAR}]
      - ["Please ask your supplier.", "I am writing to them now.", {}]
- name: workspace_ownership
  description: hand a SaaS workspace to a new owner
  slots:
    - {name: workspace, description: "workspace name"}
    - {name: from_owner, description: "present owner's login", type: email}
    - {name: to_owner, description: "incoming owner's login", type: email}
    - {name: old_role, description: "what the present owner becomes", choices: ["admin", "member", "removed"]}
    - {name: move_billing, description: "invoices go to the new owner too", type: boolean}
    - {name: effective, description: "when it takes effect", type: date}
  dialogues:
    - - ["", "Please make ines@brightco.example the owner in place of raj@brightco.example", {to_owner: "ines@brightco.example", from_owner: "raj@brightco.example"}]
      - ["Which workspace: Brightco Sales, Brightco Design or Brightco Archive?", "The first", {workspace: "Brightco Sales"}]
      - ["Should Raj stay as an admin?", "He's leaving the company so he shouldn't have any access", {old_role: "removed"}]
      - ["Move billing to Ines as well?", "Leave billing where it is", {move_billing: "no"}]
      - ["I can do it today.", "Not before his last day. Do it on 31 July", {effective: "31 July"}]
      - ["Scheduled.", "Great", {}]
    - - ["Who is taking over?", "me, tess@odeon.example", {to_owner: "tess@odeon.example"}]
      - ["And who has it now?", "founder@odeon.example. workspace is odeon-hq, send me the invoices too", {from_owner: "founder@odeon.example", workspace: "odeon-hq", move_billing: "yes"}]
      - ["What role should they keep?", "just a regular user", {old_role: "member"}]
      - ["When?", "any time is fine", {effective: "dontcare"}]
      - ["We'll email you both to confirm.", "use tess.w@odeon.example for me actually, and he wants admin", {to_owner: "tess.w@odeon.example", old_role: "admin"}]
    - - ["", "transfer Field Notes to li@moss.example tomorrow", {workspace: "Field Notes", to_owner: "li@moss.example", effective: "tomorrow"}]
      - ["", "will our 14 integrations keep working?", {}]
      - ["", "she shouldn't get the bills though", {move_billing: "no"}]
      - ["", "Li has turned it down so remove her, I'll find someone else", {to_owner: CLEAR}]
      - ["", "ok it's going to ben@moss.example, on Friday", {to_owner: "ben@moss.example", effective: "Friday"}]
- name: mobile_spend_cap
  description: limit extra charges on a phone line
  slots:
    - {name: line, description: "number the cap applies to", type: phone}
    - {name: cap, description: "monthly ceiling on extras", type: number}
    - {name: bar_premium, description: "block premium rate numbers", type: boolean}
  dialogues:
    - - ["", "My daughter ran up £140 last month. I want a £10 cap on her phone", {cap: "£10"}]
      - ["Which number is hers?", "I'm 07700 900310, she's 07700 900311", {line: "07700 900311"}]
      - ["Block premium numbers too?", "Definitely", {bar_premium: "yes"}]
      - ["That's set.", "Make it £5", {cap: "£5"}]
      - ["Changed to £5.", "Perfect", {}]
    - - ["Caps come in £0, £20, £50 and £100.", "second lowest", {cap: "£20"}]
      - ["I'd recommend barring premium rate calls.", "no i use them to pay for parking", {bar_premium: "no"}]
      - ["Is it for 07700 900728?", "ya", {line: "07700 900728"}]
      - ["The cap will also stop roaming once it's reached.", "ah im in turkey next week. scrap the cap", {cap: CLEAR}]
      - ["Removed.", "ill redo it when im back", {}]
    - - ["Would you like a £30 cap?", "Would I still be able to call 999 after hitting it?", {}]
      - ["Always.", "Even so, £30 is too tight. Say £60.", {cap: "£60"}]
      - ["And premium numbers?", "Leave them switched on.", {bar_premium: "no"}]
      - ["For which line?", "07700 900094", {line: "07700 900094"}]
      - ["Thank you.", "Come to think of it, I never ring those, so do block them.", {bar_premium: "yes"}]
