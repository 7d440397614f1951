# Model-written and model-labelled.
- name: energy_bill_query
  description: contest an estimated utility bill
  slots:
    - {name: customer_ref, description: "account"}
    - {name: fuel, description: "supply concerned", choices: ["gas", "electricity", "both"]}
    - {name: billed_read, description: "meter figure printed on the bill", type: integer}
    - {name: actual_read, description: "what the meter shows", type: integer}
    - {name: read_on, description: "day the customer looked", type: date}
    - {name: photo, description: "can send a picture", type: boolean}
  dialogues:
    - - ["", "Your gas bill says 8840 but the dial says 8312.", {fuel: "gas", billed_read: "8840", actual_read: "8312"}]
      - ["When did you read it?", "this morning", {read_on: "this morning"}]
      - ["Could you send a photo?", "My phone hasn't got a camera.", {photo: "no"}]
      - ["No matter. Account?", "A-19F4C2", {customer_ref: "A-19F4C2"}]
      - ["That takes £61 off.", "I should hope so too.", {}]
    - - ["Which supply?", "the power. $700 for a one bed unit is mental", {fuel: "electricity"}]
      - ["The bill shows 45120. Is that what you see on it?", "yep", {billed_read: "45120"}]
      - ["And the meter?", "43077 as of sunday, took a snap", {actual_read: "43077", read_on: "sunday", photo: "yes"}]
      - ["Thanks.", "zooming in its 43017", {actual_read: "43017"}]
      - ["Account number?", "300918842", {customer_ref: "300918842"}]
    - - ["", "account 5520-81, the two bills are wrong, gas and light", {customer_ref: "5520-81", fuel: "both"}]
      - ["", "I read 1904 on 2 December", {actual_read: "1904", read_on: "2 December"}]
      - ["", "ah no, ignore this reading, it was meter of my neighbour", {actual_read: CLEAR}]
      - ["", "on paper you wrote 6650", {billed_read: "6650"}]
      - ["", "I can make photo for you", {photo: "yes"}]
- name: picture_framing
  description: have artwork framed
  slots:
    - {name: piece, description: "thing being framed"}
    - {name: moulding, description: "frame material or finish"}
    - {name: glazing, description: "front panel", choices: ["plain glass", "non-reflective", "UV protective", "acrylic"]}
    - {name: mount, description: "card border around the picture", type: boolean}
    - {name: bringIn, description: "day it is left with us", type: date}
    - {name: collect, description: "day it goes home", type: date}
  dialogues:
    - - ["", "I've a watercolour that mustn't fade, it hangs in full sun", {piece: "watercolour", glazing: "UV protective"}]
      - ["Limed oak, black ash or gilt?", "the wooden dark one", {moulding: "black ash"}]
      - ["With a mount?", "yes, give it a bit of breathing space", {mount: "yes"}]
      - ["When can you bring it?", "Tuesday, and I'd want it back by 18 June", {bringIn: "Tuesday", collect: "18 June"}]
      - ["That's £85.", "Less than I feared!", {}]
    - - ["What have you got?", "signed jersey for my kid's room so nothing that can shatter", {piece: "signed jersey", glazing: "acrylic"}]
      - ["Frame?", "you pick", {moulding: "dontcare"}]
      - ["Drop it off Friday, collect March 3?", "sounds good", {bringIn: "Friday", collect: "March 3"}]
      - ["Mat border?", "nah, edge to edge", {mount: "no"}]
      - ["OK.", "can't do Friday, I'll come by Saturday with it", {bringIn: "Saturday"}]
    - - ["", "My degree certificate, in brushed aluminium.", {piece: "degree certificate", moulding: "brushed aluminium"}]
      - ["Glass?", "It sits behind me on video calls and I can't have glare.", {glazing: "non-reflective"}]
      - ["When will you bring it?", "tomorrow", {bringIn: "tomorrow"}]
      - ["Would you like a mount?", "What does that add?", {}]
      - ["Twelve pounds.", "Go ahead. But unpick the frame choice, I'd like to see samples.", {mount: "yes", moulding: CLEAR}]
- name: standing_order
  description: set up a repeating bank payment
  slots:
    - {name: payee, description: "who is paid"}
    - {name: sortCode, description: "six-digit bank code"}
    - {name: accNo, description: "their account number"}
    - {name: sum, description: "each payment", type: number}
    - {name: every, description: "interval", choices: ["week", "fortnight", "month", "quarter", "year"]}
    - {name: first, description: "first payment", type: date}
    - {name: last, description: "final payment", type: date}
    - {name: ref, description: "text on their statement"}
  dialogues:
    - - ["", "£725 monthly to Harlow Lettings starting 1 May", {sum: "£725", every: "month", payee: "Harlow Lettings", first: "1 May"}]
      - ["Their bank details?", "41882036, 20-45-77", {accNo: "41882036", sortCode: "20-45-77"}]
      - ["Reference?", "FLAT 3B", {ref: "FLAT 3B"}]
      - ["End date?", "1 October", {last: "1 October"}]
      - ["Confirm?", "remove the end date, we'll probably renew", {last: CLEAR}]
    - - ["Who's it to?", "my cleaner Bożena Król, she comes every other week", {payee: "Bożena Król", every: "fortnight"}]
      - ["How much?", "was 40, gone up to 46", {sum: "46"}]
      - ["Sort code?", "09-01-28", {sortCode: "09-01-28"}]
      - ["Account and reference?", "77310954, put anything", {accNo: "77310954", ref: "dontcare"}]
      - ["Begin this Friday or next Friday?", "sooner one", {first: "this Friday"}]
    - - ["", "I should like to pay Thornbury Choir four times a year.", {payee: "Thornbury Choir", every: "quarter"}]
      - ["Over what period?", "Ending 15 December, beginning 15 March.", {last: "15 December", first: "15 March"}]
      - ["Amount?", "£30, marked SUBS PATEL.", {sum: "£30", ref: "SUBS PATEL"}]
      - ["£30 quarterly from 15 March.", "Quite so.", {}]
      - ["Their account?", "I shall ask the treasurer. Meanwhile, it's £35, I beg your pardon.", {sum: "£35"}]
- name: term_life_quote
  description: price life assurance
  slots:
    - {name: dob, description: "birth date", type: date}
    - {name: payout, description: "lump sum on death", type: number}
    - {name: years, description: "how long cover lasts", type: integer}
    - {name: nicotine, description: "smokes or vapes", type: boolean}
    - {name: occupation, description: "job"}
    - {name: lives, description: "who is insured", choices: ["single", "joint"]}
    - {name: ci, description: "critical illness rider", type: boolean}
  dialogues:
    - - ["", "Looking for $500,000 over 20 years for me and my wife together.", {payout: "$500,000", years: "20", lives: "joint"}]
      - ["Your birth date and job?", "04/17/1986, electrician", {dob: "04/17/1986", occupation: "electrician"}]
      - ["Tobacco?", "Never touched it.", {nicotine: "no"}]
      - ["Critical illness is $19 more.", "I get that through the union, skip it.", {ci: "no"}]
      - ["$54 a month.", "Stretch it to 25.", {years: "25"}]
    - - ["Who's the cover for?", "only myself", {lives: "single"}]
      - ["Do you smoke?", "couple of rollies a day", {nicotine: "yes"}]
      - ["Job?", "was a chef for 9 years, now a driving instructor", {occupation: "driving instructor"}]
      - ["People often choose £150,000 for 18 years.", "the length's right but make it £200,000", {years: "18", payout: "£200,000"}]
      - ["Born?", "2 Feb 1991", {dob: "2 Feb 1991"}]
    - - ["", "I am software tester, born 30 June 1994, non-smoker", {occupation: "software tester", dob: "30 June 1994", nicotine: "no"}]
      - ["Sum assured?", "1 crore", {payout: "1 crore"}]
      - ["Term?", "No fixed idea, any is fine.", {years: "dontcare"}]
      - ["Riders?", "It should pay also if I get cancer or stroke.", {ci: "yes"}]
      - ["Noted.", "Does vape count? Because that I do daily.", {nicotine: "yes"}]
- name: tv_package
  description: change a pay television bundle
  slots:
    - {name: add_channel, description: "channel to gain"}
    - {name: drop_channel, description: "channel to lose"}
    - {name: boxes, description: "set-top units", type: integer}
    - {name: picture, description: "resolution", choices: ["SD", "HD", "4K"]}
    - {name: dvr, description: "able to record", type: boolean}
    - {name: ceiling, description: "highest monthly bill acceptable", type: number}
  dialogues:
    - - ["", "swap Disney Junior for Eurosport, the kids have outgrown it", {drop_channel: "Disney Junior", add_channel: "Eurosport"}]
      - ["Picture quality?", "sharpest you do", {picture: "4K"}]
      - ["How many boxes?", "we've 3 tellies but only need 2", {boxes: "2"}]
      - ["Recording?", "yes, I'm never in for the cycling", {dvr: "yes"}]
      - ["It comes to £71.", "my limit's £65, go down one step on the picture", {ceiling: "£65", picture: "HD"}]
    - - ["What can I do for you?", "Get me HBO.", {add_channel: "HBO"}]
      - ["You never watch Starz. Remove it?", "Yeah, lose it.", {drop_channel: "Starz"}]
      - ["DVR?", "We only watch live. One box.", {dvr: "no", boxes: "One"}]
      - ["HD or 4K?", "With my eyes it makes no difference.", {picture: "dontcare"}]
      - ["Done.", "Hold on, my wife's yelling. Don't remove anything.", {drop_channel: CLEAR}]
    - - ["", "is Sun TV available", {}]
      - ["It is, at 19 a month.", "add it", {add_channel: "Sun TV"}]
      - ["Anything to remove?", "not Star Sports, keep that. Zee Cafe can go", {drop_channel: "Zee Cafe"}]
      - ["Budget?", "450", {ceiling: "450"}]
      - ["HD would exceed that.", "ordinary definition then", {picture: "SD"}]
- name: printer_ticket
  description: log a fault with an office printer
  slots:
    - {name: asset, description: "sticker ID"}
    - {name: floor, description: "storey", type: integer}
    - {name: fault, description: "what is wrong", choices: ["paper jam", "out of toner", "offline", "streaks"]}
    - {name: affected, description: "people who rely on it", type: integer}
    - {name: contact, description: "who the technician asks for"}
    - {name: after, description: "earliest time to attend", type: time}
  dialogues:
    - - ["", "PRN-0442 on floor 3 has chewed up a sheet and I can't pull it out", {asset: "PRN-0442", floor: "3", fault: "paper jam"}]
      - ["How many use it?", "about 20", {affected: "20"}]
      - ["Shall we ask for you?", "I'm off out, ask for Niamh", {contact: "Niamh"}]
      - ["Any time?", "not before 11, there's a board meeting at 9", {after: "11"}]
      - ["Logged.", "brill", {}]
    - - ["What's it doing?", "Black lines down every page.", {fault: "streaks"}]
      - ["Floor?", "6", {floor: "6"}]
      - ["There are two there: MX-61 by the lifts and MX-62 in the kitchen.", "Kitchen one.", {asset: "MX-62"}]
      - ["Can Pete come at 2pm?", "Sure, and he should find Yusuf Demir.", {after: "2pm", contact: "Yusuf Demir"}]
      - ["Great.", "Yusuf's out sick apparently. Leave the contact empty.", {contact: CLEAR}]
    - - ["", "none of the 12 of us on level 2 can see the printer on the network", {affected: "12", floor: "2", fault: "offline"}]
      - ["", "come whenever you like", {after: "dontcare"}]
      - ["", "tag says HQ7731", {asset: "HQ7731"}]
      - ["", "ok it's back on the network but now says the cartridge is empty", {fault: "out of toner"}]
      - ["", "im Marisol btw, come to my desk", {contact: "Marisol"}]
- name: domain_registration
  description: buy a web address
  slots:
    - {name: fqdn, description: "the address wanted"}
    - {name: period, description: "years paid up front", type: integer}
    - {name: registrant, description: "legal owner"}
    - {name: privacy, description: "hide owner details from public lookup", type: boolean}
    - {name: admin_email, description: "technical notices", type: email}
    - {name: billing_email, description: "invoices", type: email}
  dialogues:
    - - ["", "register mossandfern.example for 3 years to Moss & Fern Ltd", {fqdn: "mossandfern.example", period: "3", registrant: "Moss & Fern Ltd"}]
      - ["Emails?", "bills to accounts@mf.example, tech stuff to ollie@mf.example", {billing_email: "accounts@mf.example", admin_email: "ollie@mf.example"}]
      - ["WHOIS privacy?", "I don't want my home address out there", {privacy: "yes"}]
      - ["Five years gets 10% off.", "I'll stick with what I said", {}]
      - ["OK.", "ollie's leaving, use it@mf.example", {admin_email: "it@mf.example"}]
    - - ["That one's taken. We have getlumo.example or lumo-app.example.", "The one without a hyphen.", {fqdn: "getlumo.example"}]
      - ["Years?", "1", {period: "1"}]
      - ["Owner?", "Me, Chloé Bernard, not the company.", {registrant: "Chloé Bernard"}]
      - ["Admin and billing emails?", "cb@lumo.example for both.", {admin_email: "cb@lumo.example", billing_email: "cb@lumo.example"}]
      - ["Privacy is $4.", "Let it be public.", {privacy: "no"}]
    - - ["", "want kiwibikes.example", {fqdn: "kiwibikes.example"}]
      - ["For how long?", "doesnt matter", {period: "dontcare"}]
      - ["Invoice address?", "tama@post.example", {billing_email: "tama@post.example"}]
      - ["Registrant?", "Tama Ngata. mask my details pls", {registrant: "Tama Ngata", privacy: "yes"}]
      - ["Ready to pay?", "nah scrap that domain, gonna think of a better one", {fqdn: CLEAR}]
- name: cafe_wholesale_beans
  description: trade order of coffee
  slots:
    - {name: business, description: "trading name"}
    - {name: blend, description: "which coffee"}
    - {name: kg, description: "regular weight", type: number}
    - {name: decaf_kg, description: "weight of caffeine-free", type: number}
    - {name: grind, description: "preparation", choices: ["whole bean", "espresso", "filter"]}
    - {name: deliver, description: "drop day", type: date}
    - {name: terms, description: "payment", choices: ["card now", "30-day invoice", "cash on delivery"]}
  dialogues:
    - - ["", "Morning, Little Owl Cafe here, 18 kilos of Night Shift and 2.5 of decaf", {business: "Little Owl Cafe", kg: "18", blend: "Night Shift", decaf_kg: "2.5"}]
      - ["Ground?", "we do our own", {grind: "whole bean"}]
      - ["The van's near you Tuesday and Friday.", "earlier the better", {deliver: "Tuesday"}]
      - ["Payment?", "bill us and we'll settle next month", {terms: "30-day invoice"}]
      - ["Right you are.", "just found a bag of decaf, cross that off", {decaf_kg: CLEAR}]
    - - ["Who's ordering?", "Hotel Miramar", {business: "Hotel Miramar"}]
      - ["Your usual Santos Gold?", "Guests found it bitter. We try Huila Reserve.", {blend: "Huila Reserve"}]
      - ["Weight and grind?", "30 kilo, for the big drip machines.", {kg: "30", grind: "filter"}]
      - ["Decaf?", "4", {decaf_kg: "4"}]
      - ["Delivery?", "Any day. We pay the driver in notes.", {deliver: "dontcare", terms: "cash on delivery"}]
    - - ["", "festival this weekend, 5000 people, I'm going to need 40 kg by Thursday", {kg: "40", deliver: "Thursday"}]
      - ["Which blend?", "whatever you've got most of", {blend: "dontcare"}]
      - ["Espresso grind?", "yep, and take it off my Visa right away", {grind: "espresso", terms: "card now"}]
      - ["Name?", "Bean Machine", {business: "Bean Machine"}]
      - ["Thanks.", "forecast says rain. 28", {kg: "28"}]
- name: collision_report
  description: first notice of a road accident
  slots:
    - {name: own_plate, description: "policyholder's registration"}
    - {name: tp_plate, description: "other vehicle's registration"}
    - {name: where, description: "scene"}
    - {name: loss_date, description: "day", type: date}
    - {name: loss_time, description: "time", type: time}
    - {name: injuries, description: "anyone hurt", type: boolean}
    - {name: drivable, description: "car can still be used", type: boolean}
    - {name: blame, description: "who caused it", choices: ["me", "other driver", "unclear"]}
  dialogues:
    - - ["", "A van ran into the back of me while I was stopped on Kirkstall Road today at 8.40", {blame: "other driver", where: "Kirkstall Road", loss_date: "today", loss_time: "8.40"}]
      - ["Is everyone all right?", "Yes, not a scratch.", {injuries: "no"}]
      - ["Registrations?", "His is YD19 KLM, mine's PE68 RTX", {tp_plate: "YD19 KLM", own_plate: "PE68 RTX"}]
      - ["Can you drive it?", "It's on a tow truck.", {drivable: "no"}]
      - ["Anything to add?", "My neck's started to really hurt, so put that down.", {injuries: "yes"}]
    - - ["What happened?", "i backed into a parked car at the Costco lot, totally my bad", {where: "Costco lot", blame: "me"}]
      - ["When?", "friday 6pm", {loss_date: "friday", loss_time: "6pm"}]
      - ["Is this the Civic, 8ABC219?", "yeah. drove it home fine", {own_plate: "8ABC219", drivable: "yes"}]
      - ["Other plate?", "7XLT440", {tp_plate: "7XLT440"}]
      - ["That comes back as a motorcycle.", "huh then i wrote it wrong, delete it", {tp_plate: CLEAR}]
    - - ["Any injuries?", "None, thank God.", {injuries: "no"}]
      - ["When and where?", "I'd left work at 5 and stopped for milk, so it was 5:35 on 14 May, at Hoddle Street.", {loss_time: "5:35", loss_date: "14 May", where: "Hoddle Street"}]
      - ["Who was at fault?", "Honestly couldn't say, we both merged at once.", {blame: "unclear"}]
      - ["Your rego?", "1QZ4RT", {own_plate: "1QZ4RT"}]
      - ["Your excess is $800.", "Will I get that back?", {}]
- name: loyalty_points_missing
  description: claim reward points that were not credited
  slots:
    - {name: memberNo, description: "card number"}
    - {name: store, description: "where they shopped"}
    - {name: shopDate, description: "day of purchase", type: date}
    - {name: spent, description: "till total", type: number}
    - {name: ptsOwed, description: "points expected", type: integer}
    - {name: creditAs, description: "form of the make-good", choices: ["points", "voucher", "charity donation"]}
  dialogues:
    - - ["", "spent £142.60 at Swindon on Saturday and never got my 700 points", {spent: "£142.60", store: "Swindon", shopDate: "Saturday", ptsOwed: "700"}]
      - ["Card number?", "6340 0418 22", {memberNo: "6340 0418 22"}]
      - ["It was a bonus day, so it's really 1400. Claim that?", "ooh yes", {ptsOwed: "1400"}]
      - ["How would you like it?", "give it to the food bank", {creditAs: "charity donation"}]
      - ["That's kind.", "well it's nearly Christmas", {}]
    - - ["Member number?", "R5590127", {memberNo: "R5590127"}]
      - ["I see visits on July 2 and July 9.", "The more recent one, in Tacoma.", {shopDate: "July 9", store: "Tacoma"}]
      - ["Total?", "$58 before the coupon, I paid $51.", {spent: "$51"}]
      - ["Points or voucher?", "Either's good.", {creditAs: "dontcare"}]
      - ["Submitting.", "Wait, it was the Olympia store.", {store: "Olympia"}]
    - - ["", "my balance is 3200 and it's short by 250", {ptsOwed: "250"}]
      - ["", "that was from the 5th, Parramatta", {shopDate: "the 5th", store: "Parramatta"}]
      - ["", "id like a coupon i can print", {creditAs: "voucher"}]
      - ["", "not sure about that date now, take it off", {shopDate: CLEAR}]
      - ["", "card's 90017745", {memberNo: "90017745"}]
- name: bespoke_sofa
  description: order a sofa and arrange its delivery
  services:
    - name: sofa
      description: the piece to be built
      slots:
        - {name: seats, description: "how many it sits", type: integer}
        - {name: cover, description: "upholstery", choices: ["leather", "velvet", "linen", "wool"]}
        - {name: tone, description: "colour"}
        - {name: bed, description: "folds out for sleeping", type: boolean}
    - name: delivery
      description: getting it to the customer
      slots:
        - {name: postcode, description: "destination"}
        - {name: day, description: "arrival", type: date}
        - {name: lift, description: "building has an elevator", type: boolean}
  dialogues:
    - - ["", "a 3 seater in bottle green velvet that guests can sleep on", {sofa.seats: "3", sofa.tone: "bottle green", sofa.cover: "velvet", sofa.bed: "yes"}]
      - ["Postcode?", "EH6 4QT, fourth floor, stairs only I'm afraid", {delivery.postcode: "EH6 4QT", delivery.lift: "no"}]
      - ["That size may not get round a stairwell.", "then 2", {sofa.seats: "2"}]
      - ["Earliest is 21 August.", "we'll take it", {delivery.day: "21 August"}]
      - ["Thanks!", "can't wait", {}]
    - - ["Fabric?", "Real hide, in tan.", {sofa.cover: "leather", sofa.tone: "tan"}]
      - ["Sleeper?", "No, I don't want to encourage visitors.", {sofa.bed: "no"}]
      - ["Size?", "There's five of us but four seats is all that fits.", {sofa.seats: "four"}]
      - ["ZIP, and is there an elevator?", "60614 and there is.", {delivery.postcode: "60614", delivery.lift: "yes"}]
      - ["Delivery day?", "The doorman's always there, so any.", {delivery.day: "dontcare"}]
    - - ["", "need it delivered 2 Nov to BS7 8AA", {delivery.day: "2 Nov", delivery.postcode: "BS7 8AA"}]
      - ["Which cover?", "anything velvet would be shredded by the cat", {}]
      - ["Linen or wool, then.", "the former, oatmeal", {sofa.cover: "linen", sofa.tone: "oatmeal"}]
      - ["Pale shades do mark.", "true. slate instead", {sofa.tone: "slate"}]
      - ["OK.", "builders are overrunning so unbook the day", {delivery.day: CLEAR}]
