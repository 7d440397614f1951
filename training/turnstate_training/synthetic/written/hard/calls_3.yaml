# Model-written and model-labelled.
- name: guesthouse_rooms
  description: reserve a room at a bed and breakfast
  slots:
    - {name: arrive, description: "check-in day", type: date}
    - {name: nights, description: "length of stay", type: integer}
    - {name: room, description: "bed layout", choices: ["single", "double", "twin", "family"]}
    - {name: outlook, description: "what the window faces", choices: ["sea", "garden"]}
    - {name: breakfast, description: "takes breakfast", type: boolean}
    - {name: guest, description: "name on the booking"}
    - {name: extra, description: "special request"}
  dialogues:
    - - ["Gull Cottage.", "We stayed in 2019, room 4, you won't remember. My sister and I, and we won't share a bed, she kicks.", {room: "twin"}]
      - ["When were you thinking?", "From 16 May. And we must be able to see the waves.", {arrive: "16 May", outlook: "sea"}]
      - ["I can do four nights with breakfast.", "We'd never miss your kippers, but only three nights.", {breakfast: "yes", nights: "three"}]
      - ["Name?", "Is Bruno still with you? The big spaniel?", {}]
      - ["He is! And the name?", "Enid Marchbanks. Could we have foam pillows? Feathers set her off.", {guest: "Enid Marchbanks", extra: "foam pillows"}]
      - ["Certainly.", "She's saying we might as well have the four after all.", {nights: "four"}]
    - - ["", "just me, 1 night, tuesday, smallest room you have. leaving at 5am so no food", {nights: "1", arrive: "tuesday", room: "single", breakfast: "no"}]
      - ["Sea or garden side?", "itll be dark both ends so who cares", {outlook: "dontcare"}]
      - ["Any requests?", "need an ironing board", {extra: "ironing board"}]
      - ["It's £68. Name?", "company is Veltra Ltd but book it as Sam Idowu", {guest: "Sam Idowu"}]
      - ["Booked.", "meeting just moved to 11 so ill eat after all. and forget the board, its on zoom", {breakfast: "yes", extra: CLEAR}]
    - - ["How can I help?", "We are two adults and two children, all in one room please. Name is Lindqvist.", {room: "family", guest: "Lindqvist"}]
      - ["Arriving?", "Our ferry leaves 8 July and we reach you 9 July.", {arrive: "9 July"}]
      - ["The sea side is £30 more than the garden.", "Then the cheaper. We are on the beach all day anyway.", {outlook: "garden"}]
      - ["How long for?", "Is it true the seventh night is free?", {}]
      - ["Only in winter.", "A pity. 5 nights, and a travel cot for the small one.", {nights: "5", extra: "travel cot"}]
      - ["Breakfast is from 7:30 if you want it.", "I will ask my wife and tell you later.", {}]
- name: tyre_fitting
  slots:
    - {name: reg, description: "number plate"}
    - {name: qty, description: "tyres to replace", type: integer}
    - {name: brand, description: "tyre maker"}
    - {name: season, choices: ["summer", "winter", "all season"]}
    - {name: alignment, description: "add wheel alignment", type: boolean}
    - {name: fit_day, type: date}
    - {name: fit_time, type: time}
  dialogues:
    - - ["Treadwell Tyres.", "It's just failed its test on two bald ones. 84,000 miles, mind, it's done well.", {qty: "two"}]
      - ["What's the reg?", "Nothing fancy, any make'll do. It's YK17 OPL.", {brand: "dontcare", reg: "YK17 OPL"}]
      - ["Does it need aligning?", "It does drag to the left, so you'd better.", {alignment: "yes"}]
      - ["Tomorrow at 8?", "Tomorrow, aye, but I've the school run. 9:30.", {fit_day: "Tomorrow", fit_time: "9:30"}]
      - ["See you then.", "Is it the same unit, behind the Esso? Number 12?", {}]
      - ["That's us.", "Just read the sheet again, it's three that failed.", {qty: "three"}]
    - - ["", "moving to the mountains, need something for snow and ice, full set of 4", {season: "winter", qty: "4"}]
      - ["We have Nordvik at $160 or Halden at $115.", "whats the difference really", {}]
      - ["Nordvik lasts longer.", "ill pay the extra then", {brand: "Nordvik"}]
      - ["You'd swap them back in April.", "oh i dont want to be swapping. give me the kind that stay on all year", {season: "all season"}]
      - ["Alignment too?", "dealer did it 2 weeks ago. can i come saturday, whenever you have a gap", {alignment: "no", fit_day: "saturday", fit_time: "dontcare"}]
    - - ["Plate number, please?", "Can you do it at 12:15 today? It's my lunch break.", {fit_time: "12:15", fit_day: "today"}]
      - ["We can. The plate?", "CXR 482. One tyre, it's got a screw in it.", {reg: "CXR 482", qty: "One"}]
      - ["Same as the others?", "The others are Kumari but they're noisy. Put a Roadline on.", {brand: "Roadline"}]
      - ["Rightio.", "My mate Davo reckons you should always do two. Is that a con?", {}]
      - ["One's fine if the rest are good.", "Sweet. Oh, I gave you the wife's rego. Mine's BTW 905.", {reg: "BTW 905"}]
- name: council_street_report
  description: report a problem in the street to the council
  slots:
    - {name: issue, description: "Kind of problem.", choices: ["pothole", "street light", "dumped rubbish", "blocked drain"]}
    - {name: street, description: "Street where the problem is."}
    - {name: landmark, description: "Nearest landmark."}
    - {name: first_seen, description: "When the caller first noticed it.", type: date}
    - {name: dangerous, description: "Whether it puts anyone at risk.", type: boolean}
    - {name: reporter, description: "Name of the caller."}
    - {name: email, description: "Address for updates.", type: email}
  dialogues:
    - - ["Highways, good morning.", "I pay £190 a month in council tax and there's a crater in Fenwick Road you could lose a child in.", {issue: "pothole", street: "Fenwick Road"}]
      - ["Whereabouts?", "A cyclist came off in it, somebody's going to be killed. By the Methodist chapel.", {dangerous: "yes", landmark: "Methodist chapel"}]
      - ["When did you first see it?", "I wrote to Councillor Hume, not that he replied.", {}]
      - ["I'm sorry. And when did it appear?", "I noticed it on 4 January. Gordon Speke, S-P-E-K-E.", {first_seen: "4 January", reporter: "Gordon Speke"}]
      - ["Logged.", "Strictly speaking that stretch is Fenwick Lane. It changes at the bend.", {street: "Fenwick Lane"}]
    - - ["", "someones left a fridge and 9 bin bags on Cutler Street next to the bus shelter", {issue: "dumped rubbish", street: "Cutler Street", landmark: "bus shelter"}]
      - ["Is it a hazard?", "just ugly. been there since monday", {dangerous: "no", first_seen: "monday"}]
      - ["Your name?", "Tasha Boyle, tb88@example.org", {reporter: "Tasha Boyle", email: "tb88@example.org"}]
      - ["Did you see who did it?", "pretty sure it was Kev from number 6", {}]
      - ["We may contact him.", "in that case take my name off it please. emails ok", {reporter: CLEAR}]
    - - ["What would you like to report?", "When it rains the water does not go down the grating, it makes a lake.", {issue: "blocked drain"}]
      - ["Is this in Holly Avenue, where you live?", "No, where I work, Dock Parade.", {street: "Dock Parade"}]
      - ["Near the post office or the bank?", "Between, but nearer the second.", {landmark: "bank"}]
      - ["Would you like updates?", "Yes, to amadou@example.net. How many days it takes?", {email: "amadou@example.net"}]
      - ["About ten.", "In my old street the lamp was broken for one year, so ten is good.", {}]
- name: takeaway_curry
  description: phone order for a curry house
  slots:
    - {name: main, description: "main dish"}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: side, description: "side dish"}
    - {name: mode, choices: ["delivery", "collection"]}
    - {name: ready_at, description: "time wanted", type: time}
    - {name: address}
    - {name: kitchen_note, description: "instruction for the cook"}
  dialogues:
    - - ["Saffron House.", "Evening. I always have the korma but tonight I fancy lamb dhansak, and blow my head off.", {main: "lamb dhansak", heat: "hot"}]
      - ["Rice or naan?", "Can you bring it round? I've had a couple of beers. 44 Sefton Terrace.", {mode: "delivery", address: "44 Sefton Terrace"}]
      - ["Sure. Any side?", "Garlic naan. And tell the chef no coriander.", {side: "Garlic naan", kitchen_note: "no coriander"}]
      - ["It'll be with you at 7:45.", "The match finishes at 8, so 8:10 would be better.", {ready_at: "8:10"}]
      - ["Fine.", "I'm losing my nerve. Bring it down to the middle setting.", {heat: "medium"}]
    - - ["", "chana masala n pilau rice, ill swing by for it at 6", {main: "chana masala", side: "pilau rice", mode: "collection", ready_at: "6"}]
      - ["How spicy?", "however the chef makes it", {heat: "dontcare"}]
      - ["Spend £20 and you get free bhajis.", "whats it at now, 13?", {}]
      - ["£13.40.", "nah. actually drop the rice ive got some in", {side: CLEAR}]
      - ["OK.", "its chucking it down. can you send it to 2 Vine Mews instead, same time", {mode: "delivery", address: "2 Vine Mews"}]
    - - ["What would you like?", "Is the fish moilee made with coconut? My cousin Anju said to ask.", {}]
      - ["It is.", "Good, that one. It's for my father so hardly any chilli, and less salt.", {main: "fish moilee", heat: "mild", kitchen_note: "less salt"}]
      - ["With appam, for collection?", "Appam yes, but I can't leave him, someone must bring it.", {side: ["appam", "Appam"], mode: "delivery"}]
      - ["Is it still 90 Cromer Road?", "The same. As early or late as you like.", {address: "90 Cromer Road", ready_at: "dontcare"}]
      - ["About 35 minutes.", "Last week the boy went to 19 by mistake, poor fellow.", {}]
- name: home_claim_fnol
  description: first report of a home insurance claim
  slots:
    - {name: policyNo, description: "policy reference"}
    - {name: peril, description: "cause of loss", choices: ["water leak", "theft", "fire", "storm"]}
    - {name: lossDate, description: "when it happened", type: date}
    - {name: item, description: "main thing damaged or lost"}
    - {name: estValue, description: "estimated cost", type: number}
    - {name: habitable, description: "the home can still be lived in", type: boolean}
    - {name: assessorDay, description: "day the assessor visits", type: date}
  dialogues:
    - - ["Claims. Can I take your policy number?", "A pipe's gone under the bath and it's all come through onto the dining table, it was my mother's.", {peril: "water leak", item: "dining table"}]
      - ["When was this?", "We found it Monday when we got home, but the neighbour heard it go on Saturday.", {lossDate: "Saturday"}]
      - ["Can you stay in the house?", "Oh yes, it's only the one room. Here's that number, HP-662041.", {habitable: "yes", policyNo: "HP-662041"}]
      - ["Any idea of the value?", "She paid 200 for it in the sixties. The restorer says £1,400.", {estValue: "£1,400"}]
      - ["An assessor could come Wednesday.", "Does he need me there? I might be at work.", {}]
      - ["Someone has to be in.", "Thursday, then.", {assessorDay: "Thursday"}]
    - - ["", "somebody broke in last night and walked off with my camera, about $2300", {peril: "theft", lossDate: "last night", item: "camera", estValue: "$2300"}]
      - ["Do you have the policy number?", "i have the police one, 24-11873. not yours though", {}]
      - ["Is it R5590213?", "yep that looks right", {policyNo: "R5590213"}]
      - ["When can our assessor call?", "any day. and scratch that price, it was a guess, ill dig out the receipt", {assessorDay: "dontcare", estValue: CLEAR}]
      - ["Sure.", "found it. $1975", {estValue: "$1975"}]
    - - ["What's happened?", "Those winds on 21 Feb took the roof clean off. We're at my brother's, you can't live in it.", {peril: "storm", lossDate: "21 Feb", item: "roof", habitable: "no"}]
      - ["Is everyone safe?", "All five of us, and the chooks. Next door had a fire from the power line, so we're lucky.", {}]
      - ["We can assess on Friday or Monday.", "The sooner one, please.", {assessorDay: "Friday"}]
      - ["Do you have a quote?", "One for $18,000, and our excess is 750 I think.", {estValue: "$18,000"}]
      - ["Thank you.", "Come to think of it, it was past midnight, so put 22 Feb.", {lossDate: "22 Feb"}]
- name: hair_salon_desk
  slots:
    - {name: service, description: "treatment booked"}
    - {name: stylist}
    - {name: day, type: date}
    - {name: time, type: time}
    - {name: hair_length, choices: ["short", "shoulder", "long"]}
    - {name: first_visit, description: "new to the salon", type: boolean}
    - {name: client, description: "client's name"}
  dialogues:
    - - ["Fringe Benefits, hello.", "Hi, I've never been to you, but my friend Gabi goes to Renzo and I want him too.", {first_visit: "yes", stylist: "Renzo"}]
      - ["What are you having done?", "Well it's down to my waist at the moment. Balayage.", {hair_length: "long", service: "Balayage"}]
      - ["He has Thursday at 10.", "Ten is good, Thursday isn't. Friday?", {time: ["10", "Ten"], day: "Friday"}]
      - ["Yes, that's free. It takes three hours.", "So I'd be out by 1. Okay, I'll bring a book.", {}]
      - ["Name?", "Simone Achterberg. And you know what, I'll start smaller, just a gloss.", {client: "Simone Achterberg", service: "gloss"}]
    - - ["", "its Dev, i was in 3 weeks ago. skin fade saturday pls", {client: "Dev", first_visit: "no", service: "skin fade", day: "saturday"}]
      - ["With Mo again?", "whoevers free tbh", {stylist: "dontcare"}]
      - ["9, 12:30 or 4?", "not getting up for 9 and ive got footy at 4", {time: "12:30"}]
      - ["Add a beard trim for £8?", "no beard mate", {}]
      - ["See you then.", "wait is Yusuf back? if so i want him", {stylist: "Yusuf"}]
    - - ["How can I help?", "It's Pam, ringing for my mum, Doreen Platt. She'd like a perm.", {client: "Doreen Platt", service: "perm"}]
      - ["How long is her hair?", "It barely covers her ears. She's been coming to you since it was Maureen's.", {hair_length: "short", first_visit: "no"}]
      - ["Kirsty could do 5 April at 2:15.", "Lovely, we'll take that.", {stylist: "Kirsty", day: "5 April", time: "2:15"}]
      - ["That's in the book.", "It's for my niece's wedding on the 12th, she wants it to have settled.", {}]
      - ["Very sensible.", "Oh, she has the nurse that afternoon. Keep the day, but lose the time till I've rung them.", {time: CLEAR}]
- name: parcel_redelivery
  description: rearrange a missed parcel
  slots:
    - {name: tracking, description: "tracking code"}
    - {name: option, description: "what to do with it", choices: ["redeliver", "hold at depot", "return to sender"]}
    - {name: day, description: "new day", type: date}
    - {name: safe_place, description: "where to leave it if nobody answers"}
    - {name: gate_code, description: "entry code"}
    - {name: sms_alert, description: "wants a text beforehand", type: boolean}
  dialogues:
    - - ["Swiftpost.", "Your card says you called at 11:52 and I was in! I want it brought again.", {option: "redeliver"}]
      - ["What's the tracking code?", "Friday, please, and if I don't hear the bell use the blue bin.", {day: "Friday", safe_place: "blue bin"}]
      - ["And the code on the card?", "Driver 14, route 6, is it that? No. ZX4410982.", {tracking: "ZX4410982"}]
      - ["Would you like a text first?", "I've only the landline.", {sms_alert: "no"}]
      - ["That's arranged.", "Oh, how silly, Friday's bin day. The porch instead.", {safe_place: "porch"}]
    - - ["", "QP771203 - i cancelled this order ages ago, send it back where it came from", {tracking: "QP771203", option: "return to sender"}]
      - ["It's from Loomcraft. Is that right?", "oh. no i was thinking of the Zapp one. i do want that. keep it at your place and ill fetch it", {option: "hold at depot"}]
      - ["When will you come?", "how late are you open, 6?", {}]
      - ["Until 8.", "wednesday then. message my phone when its on the shelf", {day: "wednesday", sms_alert: "yes"}]
      - ["We hold it for 10 days.", "cool so worst case the 28th", {}]
    - - ["How can I help?", "The driver couldn't get into our complex. He needs to punch in 4471 and try again.", {gate_code: "4471", option: "redeliver"}]
      - ["Tomorrow, left with reception?", "Tomorrow works. We don't have a reception, there's a mail room.", {day: "Tomorrow", safe_place: "mail room"}]
      - ["Text alert?", "Send one or don't, it's all the same to me.", {sms_alert: "dontcare"}]
      - ["Tracking number?", "LM305566. And they changed the gate last week, it's 9026 now, sorry.", {tracking: "LM305566", gate_code: "9026"}]
      - ["It's valued at $600, just so you know.", "Then don't have him leave it anywhere. Take that off.", {safe_place: CLEAR}]
- name: home_tutor_agency
  description: find a private tutor
  slots:
    - {name: subject, description: "what is to be taught"}
    - {name: stage, description: "the learner's level", choices: ["primary", "secondary", "university"]}
    - {name: format, choices: ["online", "at home", "at the centre"]}
    - {name: weekday, description: "lesson day", type: date}
    - {name: start, description: "lesson time", type: time}
    - {name: max_rate, description: "most per hour", type: number}
    - {name: student, description: "learner's first name"}
  dialogues:
    - - ["Brightpath Tutors.", "Our Ishaan is 15 and got 38 percent in chemistry. His maths is fine.", {student: "Ishaan", stage: "secondary", subject: "chemistry"}]
      - ["Which day suits?", "Someone should come to the house, on a screen he will just play games.", {format: "at home"}]
      - ["Ms Carver has Mondays at 5.", "Mondays okay, but cricket ends at 5, so 6:15.", {weekday: "Mondays", start: "6:15"}]
      - ["What's your budget?", "My sister pays 50, which is madness. £35 at most.", {max_rate: "£35"}]
      - ["We'll see who fits.", "If it goes well we may send Diya also, for physics, next year.", {}]
    - - ["", "second year of my degree and drowning in econometrics", {stage: "university", subject: "econometrics"}]
      - ["Online or in person?", "either. i can stretch to 25 an hour", {format: "dontcare", max_rate: "25"}]
      - ["Specialists start at 40.", "ouch. ok forget the cap, ill talk to my dad", {max_rate: CLEAR}]
      - ["Name and day?", "Wren. not tuesday", {student: "Wren"}]
      - ["Sunday at 3?", "yeah that works. ill be back at my parents so video call", {weekday: "Sunday", start: "3", format: "online"}]
    - - ["Who is the tutoring for?", "My granddaughter Posy, she's seven. Her teacher, Mr Ames, says it's spelling.", {student: "Posy", stage: "primary", subject: "spelling"}]
      - ["Would you like us to visit?", "The flat's tiny. I'll bring her to you.", {format: "at the centre"}]
      - ["Wednesday or Saturday?", "Is there parking on a Saturday?", {}]
      - ["It's usually full.", "Midweek, then, at 4.", {weekday: "Wednesday", start: "4"}]
      - ["Lovely.", "I've found his note and I had it wrong, it's handwriting she needs.", {subject: "handwriting"}]
