# Model-written and model-labelled.
- name: intercity_coach
  description: book a long-distance bus
  slots:
    - {name: frm, description: "departure town"}
    - {name: to, description: "arrival town"}
    - {name: one_way, description: "no return leg", type: boolean}
    - {name: fare, description: "ticket conditions", choices: ["non-refundable", "flexible"]}
    - {name: berth, description: "kind of place", choices: ["seat", "sleeper"]}
    - {name: ac, description: "air-conditioned coach", type: boolean}
  dialogues:
    - - ["", "Pune to Hubli, up and down both.", {frm: "Pune", to: "Hubli", one_way: "no"}]
      - ["Seat or sleeper?", "I must lie flat, my back is bad.", {berth: "sleeper"}]
      - ["AC?", "In this heat I will melt without it.", {ac: "yes"}]
    - - ["Where to?", "Albury. My plans might change so I need to be able to cancel.", {to: "Albury", fare: "flexible"}]
      - ["Coming back?", "A mate's driving me home.", {one_way: "yes"}]
      - ["Righto.", "Which way does it go, through Wagga?", {}]
    - - ["From?", "Salem, sitting upright is fine, open windows are enough for me", {frm: "Salem", berth: "seat", ac: "no"}]
      - ["Fare type?", "I am hundred percent going, give the cheaper no-cancellation one", {fare: "non-refundable"}]
    - - ["", "To Duluth for good, I'm starting a new life there.", {to: "Duluth", one_way: "yes"}]
      - ["Good luck.", "I'm a light sleeper, is the bus noisy?", {}]
    - - ["Leaving from?", "Mysuru, in a bunk, in the cooled bus.", {frm: "Mysuru", berth: "sleeper", ac: "yes"}]
      - ["One way?", "I have to be home again for office, so book that leg too.", {one_way: "no"}]
    - - ["", "My boss isn't very flexible about hours. Anyway, to Exeter.", {to: "Exeter"}]
      - ["The saver can't be changed or refunded.", "I can live with that.", {fare: "non-refundable"}]
    - - ["Air-conditioned?", "It gives me a cold every time.", {ac: "no"}]
      - ["Destination?", "Kota. A normal chair will do, it's only three hours.", {to: "Kota", berth: "seat"}]
    - - ["", "Can I return a ticket if I'm ill?", {}]
      - ["Only the dearer fare allows it.", "I'll pay for the peace of mind.", {fare: "flexible"}]
      - ["Done.", "Ta.", {}]
- name: veg_box
  description: subscribe to a produce box
  slots:
    - {name: first_drop, description: "first delivery", type: date}
    - {name: boxSize, description: "size of the box", choices: ["small", "medium", "large"]}
    - {name: every, description: "delivery interval", choices: ["week", "two weeks", "month"]}
    - {name: noFruit, description: "vegetables only", type: boolean}
    - {name: organic, type: boolean}
    - {name: ifOut, description: "what to do if nobody is home", choices: ["doorstep", "neighbour", "take back"]}
  dialogues:
    - - ["", "Start on 6 March with the biggest, I've got four teenagers.", {first_drop: "6 March", boxSize: "large"}]
      - ["Veg only?", "They'd riot without apples and bananas.", {noFruit: "no"}]
    - - ["How often?", "Skip one, get one, skip one, week by week.", {every: "two weeks"}]
      - ["First delivery?", "Next Friday. If I'm out, Mrs Oduya next door will have it.", {first_drop: "Next Friday", ifOut: "neighbour"}]
      - ["Noted.", "She grows her own organic tomatoes, you know.", {}]
    - - ["", "from the 11th, only stuff grown without pesticides, certified", {first_drop: "the 11th", organic: "yes"}]
      - ["Size?", "the dinkiest, i live alone", {boxSize: "small"}]
    - - ["When shall we begin?", "Wednesday, and then every Wednesday after.", {first_drop: "Wednesday", every: "week"}]
      - ["Anything to leave out?", "We have an orchard, so stick to vegetables.", {noFruit: "yes"}]
    - - ["Organic is £4 more.", "Conventional's good enough for us.", {organic: "no"}]
      - ["And if you're out?", "Things get stolen round here. Keep it on the van and return it to the depot.", {ifOut: "take back"}]
    - - ["", "What sort of fruit is in season?", {}]
      - ["Plums and pears.", "Ooh, put those in. The middle box.", {noFruit: "no", boxSize: "medium"}]
    - - ["Start date?", "1 Sept, roughly every thirty days, left on the front step.", {first_drop: "1 Sept", every: "month", ifOut: "doorstep"}]
      - ["Lovely.", "Are the boxes very large to store?", {}]
    - - ["", "My neighbour gets your box and I'm jealous.", {}]
      - ["Ordinary or organic?", "The chemical-free kind.", {organic: "yes"}]
- name: gym_join
  description: take out a gym membership
  slots:
    - {name: branch, description: "Which club."}
    - {name: access_hours, description: "When the member may come in.", choices: ["off-peak", "anytime"]}
    - {name: goal, description: "Main fitness aim.", choices: ["weight loss", "strength", "endurance", "flexibility"]}
    - {name: no_contract, description: "Rolling membership with no minimum term.", type: boolean}
    - {name: trainer, description: "Adds a personal trainer.", type: boolean}
    - {name: rejoining, description: "Was a member in the past.", type: boolean}
  dialogues:
    - - ["", "The Eastgate club. I want to shift two stone.", {branch: "Eastgate", goal: "weight loss"}]
      - ["Would you like a trainer?", "I need someone standing over me or I won't do it.", {trainer: "yes"}]
    - - ["Which branch?", "Harbourside, I let my old membership with you lapse in lockdown.", {branch: "Harbourside", rejoining: "yes"}]
      - ["When will you come?", "Only in the quiet midday hours, so the cheaper pass.", {access_hours: "off-peak"}]
      - ["Fine.", "I was at my peak back then, ha.", {}]
    - - ["", "tryna get my deadlift up. milltown gym", {goal: "strength", branch: "milltown"}]
      - ["Contract?", "wanna be able to quit whenever", {no_contract: "yes"}]
    - - ["What's your aim?", "Lasting a whole marathon.", {goal: "endurance"}]
      - ["Which club?", "Parkview, with round-the-clock entry because of my shifts.", {branch: "Parkview", access_hours: "anytime"}]
    - - ["Where?", "Northcote. Happy to commit for the year, and I write my own programs so no coach.", {branch: "Northcote", no_contract: "no", trainer: "no"}]
      - ["Been with us before?", "Total newcomer.", {rejoining: "no"}]
    - - ["", "I'd just like to be able to touch my toes.", {goal: "flexibility"}]
      - ["We can help.", "Do I need special trainers for the studio floor?", {}]
    - - ["No-contract is £8 more.", "Tie me in, then.", {no_contract: "no"}]
      - ["Branch?", "Oldfield. I used to belong to a different chain, never yours.", {branch: "Oldfield", rejoining: "no"}]
    - - ["", "Is there any flexibility on the joining fee?", {}]
      - ["It's waived for former members.", "That's me, I left in 2021.", {rejoining: "yes"}]
      - ["Then it's free.", "Call me anytime if you need the old card number.", {}]
- name: motor_claim
  description: report a car insurance claim
  slots:
    - {name: policy, description: "policy number"}
    - {name: incident, description: "what happened", choices: ["collision", "theft", "fire", "weather", "vandalism"]}
    - {name: undriveable, description: "the car cannot be driven", type: boolean}
    - {name: injuries, description: "anyone was hurt", type: boolean}
    - {name: police, description: "reported to the police", type: boolean}
    - {name: courtesy_car, description: "wants a loan car", type: boolean}
  dialogues:
    - - ["", "Policy MV88213. A van went into the back of me at the lights.", {policy: "MV88213", incident: "collision"}]
      - ["Was anyone hurt?", "Not a scratch on any of us.", {injuries: "no"}]
      - ["Can the car be driven?", "It had to be towed.", {undriveable: "yes"}]
    - - ["What happened?", "I came out this morning and it was gone, someone's had it. I've got a crime reference.", {incident: "theft", police: "yes"}]
      - ["Policy number?", "704-119. I'll need wheels in the meantime.", {policy: "704-119", courtesy_car: "yes"}]
    - - ["", "hailstones dented the whole roof, still runs fine tho", {incident: "weather", undriveable: "no"}]
      - ["Want a loan car during repairs?", "ill use my bike", {courtesy_car: "no"}]
    - - ["Your policy?", "AU5530. Somebody keyed both doors on purpose.", {policy: "AU5530", incident: "vandalism"}]
      - ["Have you told the police?", "Didn't see the point.", {police: "no"}]
      - ["All right.", "This is going to hurt my premium, isn't it?", {}]
    - - ["", "The engine went up in flames, and my husband burned his hand.", {incident: "fire", injuries: "yes"}]
      - ["I'm sorry. Policy number?", "Q20077", {policy: "Q20077"}]
    - - ["", "Awful weather today. I'm calling about policy HB6104.", {policy: "HB6104"}]
      - ["Go on.", "First, am I covered for theft at all?", {}]
    - - ["Is the car undriveable?", "I drove it to work just now.", {undriveable: "no"}]
      - ["And your policy?", "T-3391. An officer took our statements at the scene, and my passenger left in an ambulance.", {policy: "T-3391", police: "yes", injuries: "yes"}]
    - - ["Number, please.", "RL9082, and we have a second car so don't lend me one.", {policy: "RL9082", courtesy_car: "no"}]
      - ["Noted.", "Should I be ringing the police?", {}]
- name: cake_commission
  slots:
    - {name: servings, description: "people to feed", type: integer}
    - {name: due, description: "day it is needed", type: date}
    - {name: eggless, description: "made without egg", type: boolean}
    - {name: nut_free, description: "no nuts", type: boolean}
    - {name: decor, description: "amount of decoration", choices: ["plain", "elaborate"]}
    - {name: handoff, choices: ["pickup", "delivery"]}
  dialogues:
    - - ["", "A cake for 30. One guest carries an EpiPen for peanuts and almonds, so keep it safe for her.", {servings: "30", nut_free: "yes"}]
      - ["Decoration?", "Sugar flowers, gold leaf, go wild.", {decor: "elaborate"}]
    - - ["For when?", "19 Oct. We do not take egg in our house.", {due: "19 Oct", eggless: "yes"}]
      - ["Will you collect?", "Kindly have it reached to the hall.", {handoff: "delivery"}]
      - ["Certainly.", "Could you elaborate on the charges?", {}]
    - - ["How many servings?", "twelve, smothered in walnuts please", {servings: "twelve", nut_free: "no"}]
      - ["Eggless?", "your normal recipe with eggs is fine", {eggless: "no"}]
    - - ["", "For Sunday, smooth icing and nothing on top. I'll send my son to the shop for it.", {due: "Sunday", decor: "plain", handoff: "pickup"}]
      - ["Fine.", "He drives a pickup, will it slide about?", {}]
    - - ["", "The kids will go nuts for this. 16 slices.", {servings: "16"}]
      - ["Does it need to be nut-free?", "Nobody's allergic to anything.", {nut_free: "no"}]
    - - ["Day?", "Dec 3. Eggs bring my daughter out in hives so leave them out.", {due: "Dec 3", eggless: "yes"}]
      - ["And the look?", "Understated. Less is more.", {decor: "plain"}]
    - - ["Pickup or delivery?", "I'd only drop it. You bring it.", {handoff: "delivery"}]
      - ["That's £15.", "For a mile? I'll risk carrying it.", {handoff: "pickup"}]
    - - ["", "Do the eggless ones taste any different?", {}]
      - ["Hardly.", "Interesting. 45 people, and the school bans all nuts so it has to comply.", {servings: "45", nut_free: "yes"}]
      - ["Understood.", "Thanks, you're a good egg.", {}]
- name: resort_desk
  services:
    - name: room
      description: hotel room
      slots:
        - {name: checkin, description: "arrival", type: date}
        - {name: bed, description: "bed layout", choices: ["double", "twin"]}
        - {name: view, description: "outlook", choices: ["sea", "garden"]}
        - {name: non_smoking, description: "smoke-free room", type: boolean}
    - name: massage
      description: spa massage
      slots:
        - {name: time, description: "start", type: time}
        - {name: pressure, choices: ["light", "medium", "firm"]}
        - {name: couples, description: "two people side by side", type: boolean}
        - {name: payment, choices: ["charge to room", "pay now"]}
  dialogues:
    - - ["", "Arriving 8 May. It's me and a colleague, so a bed each.", {room.checkin: "8 May", room.bed: "twin"}]
      - ["Any view?", "I'd love to watch the waves.", {room.view: "sea"}]
    - - ["What time for the massage?", "4pm, and really dig in, I want to feel it tomorrow.", {massage.time: "4pm", massage.pressure: "firm"}]
      - ["How will you pay?", "Stick it on my hotel bill.", {massage.payment: "charge to room"}]
      - ["Certainly.", "Could you double check the time for me?", {}]
    - - ["", "massage at 11 for me and my husband together", {massage.time: "11", massage.couples: "yes"}]
      - ["Pressure?", "feather soft, we bruise", {massage.pressure: "light"}]
    - - ["Check-in date?", "The 27th. One big bed, and I have asthma so nowhere that's had cigarettes in it.", {room.checkin: "The 27th", room.bed: "double", room.non_smoking: "yes"}]
      - ["Noted.", "Is the sea warm at that time of year?", {}]
    - - ["A non-smoking room?", "I'd want to have my cigar in it.", {room.non_smoking: "no"}]
      - ["And the outlook?", "Over the flowerbeds and lawns. Book me a massage at 5:30 too, on my own.", {room.view: "garden", massage.time: "5:30", massage.couples: "no"}]
    - - ["", "My firm is sending me on Tuesday and I need a room.", {room.checkin: "Tuesday"}]
      - ["View?", "I'll be in meetings, it makes no odds.", {room.view: "dontcare"}]
    - - ["How hard do you like it?", "Somewhere between gentle and deep.", {massage.pressure: "medium"}]
      - ["Time?", "2:15. Here's my card, I'll settle straight away.", {massage.time: "2:15", massage.payment: "pay now"}]
    - - ["Is it a couples massage?", "She's off playing golf, it's only me.", {massage.couples: "no"}]
      - ["Very good.", "I may have a couple of questions later.", {}]
- name: broadband_fault
  description: report a broadband fault
  slots:
    - {name: acct, description: "account number"}
    - {name: fault, description: "nature of the problem", choices: ["no connection", "slow", "intermittent"]}
    - {name: link, description: "how the device connects", choices: ["wifi", "wired"]}
    - {name: rebooted, description: "router already restarted", type: boolean}
    - {name: update_via, description: "how to send updates", choices: ["call", "text", "email"]}
    - {name: vulnerable, description: "someone at home relies on the line for care", type: boolean}
  dialogues:
    - - ["", "Account 8841207. It keeps dropping out and coming back.", {acct: "8841207", fault: "intermittent"}]
      - ["Have you restarted the router?", "Off and on three times.", {rebooted: "yes"}]
    - - ["What's wrong?", "Pages load, but at a snail's pace.", {fault: "slow"}]
      - ["Account?", "330-592. I'm plugged straight in with an ethernet lead.", {acct: "330-592", link: "wired"}]
      - ["One moment.", "I've been on this call twenty minutes already.", {}]
    - - ["", "totally dead since last night, and mum's fall alarm runs off it", {fault: "no connection", vulnerable: "yes"}]
      - ["How shall we update you?", "phone me, i want to speak to a person", {update_via: "call"}]
    - - ["Account number?", "A77165. I haven't touched the router, I was scared to.", {acct: "A77165", rebooted: "no"}]
      - ["How are you connected?", "There's no cable, it's through the air.", {link: "wifi"}]
    - - ["Does anyone depend on it for care?", "We're two healthy twenty-somethings.", {vulnerable: "no"}]
      - ["Account?", "560018, and drop updates in my inbox.", {acct: "560018", update_via: "email"}]
    - - ["", "Sorry, I'm a bit slow with technology. My account is 912744.", {acct: "912744"}]
      - ["No problem.", "Would unplugging it for a minute help?", {}]
      - ["Please try.", "Right, done that, it's lit up again.", {rebooted: "yes"}]
    - - ["Updates by phone call?", "I'm deaf, so short written messages to my mobile number.", {update_via: "text"}]
      - ["Of course.", "The email you sent about prices was confusing, by the way.", {}]
    - - ["", "Is there an outage in my area?", {}]
      - ["None showing. What do you see?", "Can't get online at all, on the wireless.", {fault: "no connection", link: "wifi"}]
- name: kids_swim_school
  description: enrol in swimming lessons
  slots:
    - {name: swimmer, description: "first name"}
    - {name: stage, description: "ability", choices: ["non-swimmer", "improver", "squad"]}
    - {name: age_grp, description: "age group", choices: ["toddler", "school age", "adult"]}
    - {name: per_week, description: "lessons each week", choices: ["once", "twice"]}
    - {name: pool, choices: ["indoor", "outdoor"]}
    - {name: no_photos, description: "must not be photographed", type: boolean}
  dialogues:
    - - ["", "It's for Zuri, who is two and still in nappies.", {swimmer: "Zuri", age_grp: "toddler"}]
      - ["May we take photos?", "Keep her out of any pictures, please.", {no_photos: "yes"}]
    - - ["Name?", "Callum. He sinks like a stone, never learned.", {swimmer: "Callum", stage: "non-swimmer"}]
      - ["How often?", "Mondays and Thursdays.", {per_week: "twice"}]
      - ["Good.", "I nearly drowned once myself.", {}]
    - - ["", "Myself, Harpreet, 41 years. I can do a length but my technique needs work.", {swimmer: "Harpreet", age_grp: "adult", stage: "improver"}]
      - ["Which pool?", "The covered one.", {pool: "indoor"}]
    - - ["Who's swimming?", "Elodie, she races at county level and wants competition training.", {swimmer: "Elodie", stage: "squad"}]
      - ["Any objection to photos?", "Snap away, she loves it.", {no_photos: "no"}]
    - - ["How old?", "He's in Year 4.", {age_grp: "school age"}]
      - ["And his name?", "Idris. Saturdays only, in the open-air lido.", {swimmer: "Idris", per_week: "once", pool: "outdoor"}]
    - - ["", "Can adults watch from the side?", {}]
      - ["They can.", "Then sign Mateo up, and feel free to put him on your Instagram.", {swimmer: "Mateo", no_photos: "no"}]
    - - ["Once or twice a week?", "One's all we can fit in.", {per_week: "once"}]
      - ["Pool?", "Wherever there's a place.", {pool: "dontcare"}]
    - - ["", "Nell, please. She's a very outdoor sort of girl.", {swimmer: "Nell"}]
      - ["Lovely.", "Do you need a photo for her pass?", {}]
- name: tax_return_help
  description: book help with a tax return
  slots:
    - {name: tax_year, description: "year to be filed", type: integer}
    - {name: filing, description: "filing status", choices: ["single", "joint"]}
    - {name: client, description: "relationship with the firm", choices: ["new client", "existing client"]}
    - {name: meeting, description: "way of meeting", choices: ["office", "phone", "video"]}
    - {name: overdue, description: "the deadline has passed", type: boolean}
    - {name: homeowner, type: boolean}
  dialogues:
    - - ["", "2023, and it should have gone in months ago.", {tax_year: "2023", overdue: "yes"}]
      - ["Filing status?", "My husband and I do ours together.", {filing: "joint"}]
    - - ["Which year?", "2025. You folks have done mine for a decade.", {tax_year: "2025", client: "existing client"}]
      - ["How shall we meet?", "I'll bring the shoebox of receipts down to you.", {meeting: "office"}]
      - ["Great.", "I've a home office now, is that deductible?", {}]
    - - ["Do you own your home?", "We rent.", {homeowner: "no"}]
      - ["Year?", "2024, and can we do it on Teams with cameras on", {tax_year: "2024", meeting: "video"}]
    - - ["", "switching from my old accountant to you, need 2022 done, filing on my own", {client: "new client", tax_year: "2022", filing: "single"}]
      - ["Meeting?", "just call my cell", {meeting: "phone"}]
    - - ["Is it overdue?", "I've got five weeks in hand.", {overdue: "no"}]
      - ["And the year?", "2026. I bought the condo I live in, so there's mortgage interest.", {tax_year: "2026", homeowner: "yes"}]
    - - ["", "I haven't a single receipt for 2021 and that's the one I need to file.", {tax_year: "2021"}]
      - ["We'll manage.", "What's the penalty if a person files late?", {}]
    - - ["Have we worked together?", "This is the first time I've called.", {client: "new client"}]
      - ["Welcome.", "The deadline's not till April, I'm just being organised.", {overdue: "no"}]
    - - ["", "Are new clients charged more?", {}]
      - ["No. Are you a homeowner?", "The deeds are in my name.", {homeowner: "yes"}]
