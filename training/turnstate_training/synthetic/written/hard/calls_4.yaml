# Model-written and model-labelled.
- name: pest_control_visit
  description: book a pest controller
  slots:
    - {name: pest, description: "the creature to be dealt with"}
    - {name: where, description: "part of the building affected"}
    - {name: premises, choices: ["house", "flat", "business"]}
    - {name: pets, description: "animals are kept there", type: boolean}
    - {name: visit_on, type: date}
    - {name: visit_at, type: time}
    - {name: plain_van, description: "wants an unmarked vehicle", type: boolean}
  dialogues:
    - - ["Critter Gone.", "I run a café and I've seen mice. Please don't turn up with a giant rat painted on the side.", {premises: "business", pest: "mice", plain_van: "yes"}]
      - ["Where did you see them?", "We've had five stars from the inspector for 8 years, I could cry.", {}]
      - ["We'll sort it. Which room?", "The stockroom, never the kitchen, thank God.", {where: "stockroom"}]
      - ["Tomorrow at noon?", "Tomorrow, but not in the lunch rush. 6pm, once we've shut.", {visit_on: "Tomorrow", visit_at: "6pm"}]
      - ["Any animals on site?", "Only the ones I'm ringing about.", {pets: "no"}]
    - - ["", "theres hornets in the loft, we're a 3 bed semi", {pest: "hornets", where: "loft", premises: "house"}]
      - ["When suits?", "is the spray ok for a tortoise? we have one", {pets: "yes"}]
      - ["Keep him indoors for an hour. When suits?", "monday, first thing or last thing or whatever, im in all day", {visit_on: "monday", visit_at: "dontcare"}]
      - ["Can you send a photo?", "sent. next door had ants and said you were good", {}]
      - ["Those are wasps.", "oh ok put that then. and theyre actually in the garage, the loft ones were just strays", {pest: "wasps", where: "garage"}]
    - - ["What's the trouble?", "I am on the ninth floor, one bedroom, and there are cockroaches in the bathroom.", {premises: "flat", pest: "cockroaches", where: "bathroom"}]
      - ["Do you need a discreet van?", "Logo or no logo, for me it is equal.", {plain_van: "dontcare"}]
      - ["We have 10 June at 8 or 12 June at 3.", "I take the later one.", {visit_on: "12 June", visit_at: "3"}]
      - ["Any pets?", "My cat Miso died in March, so now none.", {pets: "no"}]
      - ["I'm sorry. It's £120.", "Oh. The landlord must agree first. Please remove the day and time for now.", {visit_on: CLEAR, visit_at: CLEAR}]
- name: theatre_box_office
  slots:
    - {name: show, description: "production"}
    - {name: perf_date, description: "performance day", type: date}
    - {name: seats, description: "how many tickets", type: integer}
    - {name: level, description: "part of the house", choices: ["stalls", "circle", "gallery", "box"]}
    - {name: step_free, description: "needs step-free access", type: boolean}
    - {name: interval_drink, description: "drink ordered for the interval"}
    - {name: tickets_by, choices: ["post", "e-ticket", "collect"]}
  dialogues:
    - - ["Box office.", "We adored The Glass Orchard, so we'd like to try Winter Harbour. Four of us.", {show: "Winter Harbour", seats: "Four"}]
      - ["Which night?", "My husband's in a wheelchair now, so no stairs, and down on the ground floor near the stage.", {step_free: "yes", level: "stalls"}]
      - ["Of course. And the night?", "It closes on the 30th, doesn't it? We'll say the 27th.", {perf_date: "the 27th"}]
      - ["Shall I email the tickets?", "I don't trust those. Pop them in an envelope with a stamp.", {tickets_by: "post"}]
      - ["Anything for the interval?", "Is the sherry still £4?", {}]
      - ["It's £5.50.", "Just tea, then. And the Hendersons have cried off, I've this second had a text, so two.", {interval_drink: "tea", seats: "two"}]
    - - ["", "1 for Mad Dogs tonight, right up in the gods is fine", {seats: "1", show: "Mad Dogs", perf_date: "tonight", level: "gallery"}]
      - ["It's 72 steps up. Is that OK?", "i run marathons", {step_free: "no"}]
      - ["Tonight's sold out up there. I have the circle tonight or the gallery on Sunday.", "cheap seat matters more than the day", {perf_date: "Sunday"}]
      - ["How do you want the ticket?", "on my phone. and a cider at half time", {tickets_by: "e-ticket", interval_drink: "cider"}]
      - ["That's £21.", "hm bin the drink", {interval_drink: CLEAR}]
    - - ["What would you like to see?", "It's my parents' 50th, so I want one of those private little balconies with its own door.", {level: "box"}]
      - ["For Carmen on 6 December?", "Carmen's the one, but they fly in that day. 8 December.", {show: "Carmen", perf_date: "8 December"}]
      - ["It seats six.", "Good to know. I'm still counting cousins.", {}]
      - ["Champagne in the interval?", "Absolutely. Put me down for five seats, and I'll pick them up at the window.", {interval_drink: "Champagne", seats: "five", tickets_by: "collect"}]
      - ["Wonderful.", "Dad saw it in Seville in 1974 and has never stopped talking about it.", {}]
- name: energy_meter_line
  description: give a meter reading and adjust payments
  slots:
    - {name: cust_ref, description: "customer reference"}
    - {name: fuel, choices: ["gas", "electricity"]}
    - {name: reading, description: "figure on the meter", type: integer}
    - {name: read_on, description: "day the meter was read", type: date}
    - {name: dd_amount, description: "new monthly payment", type: number}
    - {name: dd_day, description: "day of month it is taken", type: date}
    - {name: paperless, description: "online bills only", type: boolean}
  dialogues:
    - - ["Northlight Energy.", "You've estimated 51200 and it's nothing like. It says 48733, I looked this morning.", {reading: "48733", read_on: "this morning"}]
      - ["Which meter is that?", "The one that does the lights and sockets.", {fuel: "electricity"}]
      - ["We could lower you to £88, taken on the 1st.", "£88 is more like it, but my pension comes later. The 15th.", {dd_amount: "£88", dd_day: ["The 15th", "15th"]}]
      - ["Would you go paperless?", "I like something I can put in a folder.", {paperless: "no"}]
      - ["And your reference?", "C209915. Oh, and with my glasses on that's 48738.", {cust_ref: "C209915", reading: "48738"}]
    - - ["", "gas reading, ref 7731-AA", {fuel: "gas", cust_ref: "7731-AA"}]
      - ["What does it show?", "do i include the red numbers", {}]
      - ["No, just the black.", "6204 then, from a photo i took sunday", {reading: "6204", read_on: "sunday"}]
      - ["We suggest raising your payment to £140.", "not a chance", {}]
      - ["You'd build up a debt.", "115 and thats it, take it any day you want. and stop posting me stuff, i use the app", {dd_amount: "115", dd_day: "dontcare", paperless: "yes"}]
    - - ["Reference, please?", "We took the reading on 30 September itself, 11960.", {read_on: "30 September", reading: "11960"}]
      - ["Thanks. Is that electricity?", "No no, the other one, for the boiler.", {fuel: "gas"}]
      - ["That's lower than the last reading.", "Then my husband has read the neighbour's, flat 7 is right beside ours. Strike out that figure.", {reading: CLEAR}]
      - ["Can you check now?", "He has gone down. We have been with you 12 years, you know, since it was Valley Power.", {}]
      - ["Thank you for staying.", "He says 13402. So the date will be today.", {reading: "13402", read_on: "today"}]
- name: picture_framer
  description: have something framed
  slots:
    - {name: piece, description: "The thing to be framed."}
    - {name: width_cm, description: "Its width in centimetres.", type: number}
    - {name: height_cm, description: "Its height in centimetres.", type: number}
    - {name: moulding, description: "The frame's material or finish."}
    - {name: glazing, description: "The kind of glass.", choices: ["standard", "non-reflective", "acrylic"]}
    - {name: mount, description: "Whether it has a card border.", type: boolean}
    - {name: due, description: "When it must be ready.", type: date}
  dialogues:
    - - ["Corner Frames.", "I've a watercolour my aunt did in 1982. It's going opposite a window so I don't want any glare.", {piece: "watercolour", glazing: "non-reflective"}]
      - ["What size?", "30 tall and 42 across.", {height_cm: "30", width_cm: "42"}]
      - ["I'd suggest gilt, with a mount.", "The mount, certainly. Gilt's a bit much, limed oak I think.", {mount: "yes", moulding: "limed oak"}]
      - ["When do you need it?", "It's been in a drawer forty years, there's no date on it as far as I'm concerned, whenever.", {due: "dontcare"}]
      - ["About three weeks, then.", "I had the tape crooked. The width's 40.5.", {width_cm: "40.5"}]
    - - ["", "signed gig poster, for a kids room so nothing that can shatter", {piece: "gig poster", glazing: "acrylic"}]
      - ["Dimensions?", "need it by 9 oct, his bdays the 10th", {due: "9 oct"}]
      - ["Fine. And the size?", "says 61 wide 91 high on the tube", {width_cm: "61", height_cm: "91"}]
      - ["Any border?", "right up to the edge. black aluminium", {mount: "no", moulding: "black aluminium"}]
      - ["£74.", "would pine be cheaper", {}]
      - ["By £6.", "nah leave it", {}]
    - - ["What have you got?", "My wife's doctoral diploma. In walnut, to match her desk.", {piece: "doctoral diploma", moulding: "walnut"}]
      - ["Which glass?", "Just the ordinary kind. Her colleague Dr. Amari paid $300 for museum stuff and you can't tell.", {glazing: "standard"}]
      - ["Ready by Friday?", "Friday's good.", {due: "Friday"}]
      - ["Do you know the size?", "Not offhand, I'll bring it in around 4.", {}]
      - ["See you then.", "Uh-oh, she says she's getting a new desk. Hold off on the wood until we've seen it.", {moulding: CLEAR}]
- name: it_helpdesk_ticket
  slots:
    - {name: user, description: "person affected"}
    - {name: device, choices: ["laptop", "desktop", "phone", "printer"]}
    - {name: problem, description: "short description of the fault"}
    - {name: asset_tag}
    - {name: sev, description: "impact", choices: ["cannot work", "slowed down", "cosmetic"]}
    - {name: remote_ok, description: "allows remote access", type: boolean}
    - {name: callback_at, type: time}
  dialogues:
    - - ["Service desk, Ola here.", "Ola, it's Brenda, but it's about Neil Fairley's machine, the tower under his desk. He's got a blue screen.", {user: "Neil Fairley", device: "desktop", problem: "blue screen"}]
      - ["Can he do anything at all?", "He's sat there tidying his drawers.", {sev: "cannot work"}]
      - ["Asset tag?", "There's a sticker saying Windows 11, and another, IT-04482.", {asset_tag: "IT-04482"}]
      - ["I'll ring him at 11.", "He's in a meeting then. Half past, 11:30.", {callback_at: "11:30"}]
      - ["OK.", "My own laptop's a bit slow, but that's for another day.", {}]
    - - ["", "work mobile has a scratched case, works perfectly, just looks rubbish", {device: "phone", problem: "scratched case", sev: "cosmetic"}]
      - ["Who am I speaking to?", "Jun Takeda, tag M2210", {user: "Jun Takeda", asset_tag: "M2210"}]
      - ["May we connect to it remotely?", "for a scratch? no thanks", {remote_ok: "no"}]
      - ["Fair. When can we call?", "anytime", {callback_at: "dontcare"}]
      - ["Logged as ticket 9917.", "9917 got it. oh that tag was my old one, ignore it, this one has no sticker", {asset_tag: CLEAR}]
    - - ["What's wrong?", "The thing on floor 2 that does our copies has a paper jam every third page.", {device: "printer", problem: "paper jam"}]
      - ["Is work stopped?", "We manage, we walk to floor 5, but everything takes double.", {sev: "slowed down"}]
      - ["Can I log in to it from here?", "What would you see? There are payslips in the queue.", {}]
      - ["Only the error log.", "Then be my guest. Phone me after, at 2. I am Agnès Morel.", {remote_ok: "yes", callback_at: "2", user: "Agnès Morel"}]
      - ["Will do.", "Rather 3, I forgot Bertrand's leaving lunch.", {callback_at: "3"}]
- name: function_room_pub
  description: hire the upstairs room of a pub
  slots:
    - {name: event, description: "what the gathering is"}
    - {name: date, type: date}
    - {name: from_time, description: "start", type: time}
    - {name: until_time, description: "finish", type: time}
    - {name: heads, description: "guests expected", type: integer}
    - {name: food, choices: ["buffet", "sit-down meal", "none"]}
    - {name: bar_tab, description: "money put behind the bar", type: number}
    - {name: projector, type: boolean}
  dialogues:
    - - ["The Three Tuns.", "It's for my uncle's wake. The service is at 12 on 14 November, so we'd be with you at 1:30.", {event: "wake", date: "14 November", from_time: "1:30"}]
      - ["I'm sorry. How many?", "Just sandwiches and things people can help themselves to.", {food: "buffet"}]
      - ["And roughly how many?", "He was 86 and knew everybody. Say 60.", {heads: "60"}]
      - ["People usually run to 5, with £200 on the bar.", "5 is fine. He'd haunt me for £200, make it £500.", {until_time: "5", bar_tab: "£500"}]
      - ["Anything else?", "We've some old photos we'd like to throw up on the wall from a laptop.", {projector: "yes"}]
      - ["We have one.", "He drank in your snug every Friday, you know. Big Ron.", {}]
    - - ["", "chess club AGM, 15 of us, 7 til 9, we'll have eaten", {event: "chess club AGM", heads: "15", from_time: "7", until_time: "9", food: "none"}]
      - ["Which date?", "whatever night you've got spare", {date: "dontcare"}]
      - ["Need the projector?", "treasurer has one sheet of A4 so no", {projector: "no"}]
      - ["A tab?", "stick 50 on", {bar_tab: "50"}]
      - ["OK.", "treasurer has seen this message. remove the tab", {bar_tab: CLEAR}]
    - - ["What's the occasion?", "An engagement party. We tried the Crown but they only hold 20 and we're 34.", {event: "engagement party", heads: "34"}]
      - ["2 March is free.", "Hmm, what about the weekend after?", {}]
      - ["9 March is free too.", "That one. Three courses at the table, starting 7:30.", {date: "9 March", food: "sit-down meal", from_time: "7:30"}]
      - ["We're licensed until midnight.", "We'll go right up to that. It's £32 a head, is it?", {until_time: "midnight"}]
      - ["£38 now.", "Oof. Do the help-yourself version instead.", {food: "buffet"}]
- name: optician_booking
  slots:
    - {name: appt_kind, description: "type of appointment", choices: ["eye test", "contact lens fitting", "frame repair"]}
    - {name: branch, description: "town of the branch"}
    - {name: date, description: "appointment day", type: date}
    - {name: time, description: "appointment time", type: time}
    - {name: dob, description: "date of birth", type: date}
    - {name: concern, description: "symptom to mention to the optometrist"}
    - {name: drives, description: "patient is a driver", type: boolean}
  dialogues:
    - - ["Clearview Opticians.", "I'm holding the paper further and further away, I think I need them checked. And I get headaches.", {appt_kind: "eye test", concern: "headaches"}]
      - ["Which branch?", "I live in Otley but Ilkley's easier for parking the car.", {branch: "Ilkley", drives: "yes"}]
      - ["Date of birth?", "Could you do 18 June?", {date: "18 June"}]
      - ["Yes, at 10:20. And your birth date?", "10:20's grand. 3 March 1968.", {time: "10:20", dob: "3 March 1968"}]
      - ["Your last visit was in 2020.", "Was it really? That was with Mr Sandhu, in Otley.", {}]
    - - ["", "sat on my glasses and the arm came off", {appt_kind: "frame repair"}]
      - ["We could see you in Geelong today at 4.", "today at 4 yes but im in Torquay and ive never had a licence", {date: "today", time: "4", branch: "Torquay", drives: "no"}]
      - ["Torquay can do that. You're also due a test.", "not this time, broke til the 15th", {}]
      - ["Date of birth?", "9/12/99", {dob: "9/12/99"}]
      - ["Thanks.", "boss wants me to stay back, 5:15 instead", {time: "5:15"}]
    - - ["How can I help?", "I would like to stop with spectacles and try the ones you put on the eye.", {appt_kind: "contact lens fitting"}]
      - ["Any trouble with your eyes?", "Some dryness. My mother has glaucoma but I don't.", {concern: "dryness"}]
      - ["Leith or Portobello?", "I live exactly between, you can choose. Saturday please.", {branch: "dontcare", date: "Saturday"}]
      - ["Is 9 all right?", "Is there nothing later? I finish night shift at 7.", {}]
      - ["There's 2:40.", "Much better. And delete the dryness, it was only that week with the heating.", {time: "2:40", concern: CLEAR}]
- name: mail_order_returns
  description: send back a catalogue purchase
  slots:
    - {name: order_no, description: "order number"}
    - {name: item, description: "product going back"}
    - {name: why, description: "reason for the return, in the customer's words"}
    - {name: remedy, choices: ["refund", "exchange", "store credit"]}
    - {name: route, description: "how it gets back", choices: ["courier pickup", "post office", "in store"]}
    - {name: has_box, description: "still has the packaging", type: boolean}
  dialogues:
    - - ["Order number, please.", "The slippers are lovely, but the dressing gown is too short.", {item: "dressing gown", why: "too short"}]
      - ["Sorry about that. The number?", "It was on page 62. Oh, the order. W884120.", {order_no: "W884120"}]
      - ["I can refund it and send a courier.", "Do send the man, but I'd rather swap it for the long one.", {route: "courier pickup", remedy: "exchange"}]
      - ["Have you still got the packaging?", "It went out with the recycling on Tuesday.", {has_box: "no"}]
      - ["The long one's out of stock until May.", "It'll be too warm by then. Just put the money back on my card.", {remedy: "refund"}]
    - - ["", "blender from order 30917 wont turn on. all packed up again the way it came", {item: "blender", order_no: "30917", why: "wont turn on", has_box: "yes"}]
      - ["Refund or replacement?", "if i took a voucher would i get extra", {}]
      - ["Ten percent extra.", "do that", {remedy: "store credit"}]
      - ["How will you return it?", "whichever, theyre all equally annoying", {route: "dontcare"}]
      - ["I'll send the options.", "wrong order sorry, 30917 was the toaster. its 31552", {order_no: "31552"}]
    - - ["Returns, this is Kayla.", "Hi Kayla. The table lamp came in the wrong color. I'm by your mall all the time, I'll hand it over the counter.", {item: "table lamp", why: "wrong color", route: "in store"}]
      - ["Would you like another one?", "Yeah, trade it for the right one.", {remedy: "exchange"}]
      - ["The right one is on back order, six weeks.", "Huh. Then I don't know what I want yet, leave that part open.", {remedy: CLEAR}]
      - ["You have 30 days.", "So until the 19th. My sister returned a rug after 45, but okay.", {}]
      - ["Is it order A7260?", "That's it. The carton's in my trunk already.", {order_no: "A7260", has_box: "yes"}]
