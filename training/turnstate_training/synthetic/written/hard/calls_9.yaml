# Model-written and model-labelled.
- name: estate_agent_register
  description: register as a home buyer
  slots:
    - {name: area, description: "neighbourhood wanted"}
    - {name: max_price, type: number}
    - {name: min_beds, description: "fewest bedrooms", type: integer}
    - {name: style, choices: ["flat", "terrace", "detached", "bungalow"]}
    - {name: must_have, description: "one essential feature"}
    - {name: to_sell, description: "has a home to sell first", type: boolean}
    - {name: finance, choices: ["cash", "mortgage"]}
    - {name: viewing_day, type: date}
  dialogues:
    - - ["Marsh and Webb.", "We've been in our house in Kenton for 38 years and the stairs are beating us. We'd want our own little place all on one level, not a flat, once we've sold.", {style: "bungalow", to_sell: "yes"}]
      - ["Whereabouts?", "Ours should fetch 480, they tell us, and we'd spend up to £390,000. No borrowing at our age.", {max_price: "£390,000", finance: "cash"}]
      - ["And which area?", "Near our daughter, in Pinner.", {area: "Pinner"}]
      - ["Bedrooms?", "Two would do. And Harold must have a garage, he doesn't drive, he just sits in it.", {min_beds: "Two", must_have: "garage"}]
      - ["I could show you one on Friday.", "Is that the one with the blue door? We walked past it on Sunday.", {}]
      - ["That's it.", "Then yes, we'll come. Put three bedrooms for anything else, though, I'd forgotten the grandchildren.", {viewing_day: "Friday", min_beds: "three"}]
    - - ["", "first time buyer, renting atm, bank will lend so we can go to 265k", {to_sell: "no", finance: "mortgage", max_price: "265k"}]
      - ["What type?", "honestly anything with a roof. needs a garden tho", {style: "dontcare", must_have: "garden"}]
      - ["Area?", "wed love Clifton but lol. Bedminster", {area: "Bedminster"}]
      - ["There's one at 280.", "would they take an offer", {}]
      - ["Unlikely. Gardens add a lot there.", "ok scrap the garden, theres a park", {must_have: CLEAR}]
      - ["Can you view on Saturday?", "im on shift, sunday i can", {viewing_day: "sunday"}]
    - - ["What are you looking for?", "A house that touches no other house. I play drums. Minimum 4 bedrooms.", {style: "detached", min_beds: "4"}]
      - ["Where?", "The location is open, I work remote.", {area: "dontcare"}]
      - ["Last year you said 600,000, with a mortgage.", "Still with the mortgage, but I got promoted, so 675,000.", {finance: "mortgage", max_price: "675,000"}]
      - ["Anything to sell?", "I sold in June, it is all finished, I stay at my cousin Emre's.", {to_sell: "no"}]
      - ["I'll send a list.", "Please quickly, Emre doesn't like the drums either.", {}]
- name: phone_repair_kiosk
  slots:
    - {name: model, description: "handset model"}
    - {name: repair, choices: ["screen", "battery", "charging port", "camera"]}
    - {name: parts, description: "grade of part", choices: ["genuine", "aftermarket"]}
    - {name: backed_up, description: "data is saved elsewhere", type: boolean}
    - {name: drop_off, description: "time it is brought in", type: time}
    - {name: loaner, description: "wants a courtesy phone", type: boolean}
    - {name: alt_contact, description: "number to call while the phone is in", type: phone}
  dialogues:
    - - ["FoneFix.", "I dropped it on the patio and the front's like a spider's web, I'm getting splinters in my thumb.", {repair: "screen"}]
      - ["Which model?", "My grandson set it up. He's got the 15. Mine says Orion 12 on the back.", {model: "Orion 12"}]
      - ["It's £160 genuine or £85 for a copy.", "The cheap one, I'll only drop it again.", {parts: "aftermarket"}]
      - ["Is it backed up?", "I don't know what that means, I'm afraid. There's 3,000 photos on it.", {}]
      - ["We'll check. Come at 10, and we'll lend you one.", "10's fine. I don't need a lend, ring the house on 01632 960583.", {drop_off: "10", loaner: "no", alt_contact: "01632 960583"}]
      - ["See you then.", "Liam's just come in, he says it all goes to the cloud every night.", {backed_up: "yes"}]
    - - ["", "pixa 7 goes from 100 to dead in 2 hrs", {model: "pixa 7", repair: "battery"}]
      - ["When can you bring it?", "1:30. cant be without one, im on call, so ill need a spare", {drop_off: "1:30", loaner: "yes"}]
      - ["Genuine part?", "no strong feelings", {parts: "dontcare"}]
      - ["Copies lose the water resistance.", "oh then the real one", {parts: "genuine"}]
      - ["Backed up?", "not since like 2022", {backed_up: "no"}]
      - ["Please do that first.", "ill try. theres a tiny scratch by the camera btw, thats old, leave it", {}]
    - - ["What's wrong with it?", "The cable only works if I hold it at an angle, the hole is loose.", {repair: "charging port"}]
      - ["Model?", "You can call my wife when it is ready, 0491 570 156.", {alt_contact: "0491 570 156"}]
      - ["Thanks. What model is it?", "Zenta A54. No, that's hers. Zenta A34.", {model: "Zenta A34"}]
      - ["We're open 9 to 6.", "I'll come right when you open.", {drop_off: "9"}]
      - ["It takes about 40 minutes.", "So short? Then I'll wait in the shop, delete her number.", {alt_contact: CLEAR}]
- name: campsite_pitches
  description: book a camping pitch
  slots:
    - {name: unit, description: "what they sleep in", choices: ["tent", "caravan", "motorhome"]}
    - {name: arrival, type: date}
    - {name: nights, type: integer}
    - {name: campers, description: "people", type: integer}
    - {name: hookup, description: "electricity on the pitch", type: boolean}
    - {name: field, description: "part of the site"}
    - {name: eta, description: "arrival time", type: time}
  dialogues:
    - - ["Windy Ridge Camping.", "We tow a little two-berth, and we were hoping for 24 May for three nights.", {unit: "caravan", arrival: "24 May", nights: "three"}]
      - ["Electric?", "Maureen won't go anywhere without her hairdryer, so yes. It's just the two of us.", {hookup: "yes", campers: "two"}]
      - ["I've space in Top Field.", "Is that where the showers are? Last time it was a ten-minute hike in a dressing gown.", {}]
      - ["They're in Brook Meadow.", "Put us there, then.", {field: "Brook Meadow"}]
      - ["What time will you arrive?", "We'll set off at 9, stop for lunch at her sister's, so about 3:30.", {eta: "3:30"}]
      - ["See you then.", "If it's the bank holiday we may as well stay the Monday. Four nights.", {nights: "Four"}]
    - - ["", "6 of us under canvas friday, totally off grid no power needed", {campers: "6", unit: "tent", arrival: "friday", hookup: "no"}]
      - ["It's not a stag party, is it?", "haha no, Ed's 30 but we're very boring", {}]
      - ["How long?", "put us wherever on the site. 2 nights", {field: "dontcare", nights: "2"}]
      - ["Arriving when?", "11pm ish", {eta: "11pm"}]
      - ["The gate locks at 9.", "ah. we'll come saturday at 10am instead and just do 1 night", {arrival: "saturday", eta: "10am", nights: "1"}]
    - - ["How can I help?", "We drive a camper, 7 metres, the kind with the cab built in. Family of 5.", {unit: "motorhome", campers: "5"}]
      - ["I have Lakeside with electric from 2 August.", "Lakeside and the date are wunderbar. We have solar, so no plug.", {field: "Lakeside", arrival: "2 August", hookup: "no"}]
      - ["How many nights?", "10.", {nights: "10"}]
      - ["It does rain a lot here.", "In Hamburg it rains 130 days a year, we are not afraid.", {}]
      - ["I meant for the solar panels.", "Ah. That is a point. Give us the plug.", {hookup: "yes"}]
      - ["Ten nights is £340.", "We are not sure of the ferry home yet, so please leave the length open.", {nights: CLEAR}]
- name: gp_triage_desk
  description: ask for a doctor's appointment
  slots:
    - {name: patient}
    - {name: symptom, description: "main complaint"}
    - {name: days_unwell, type: integer}
    - {name: contact_type, choices: ["face to face", "phone call", "home visit"]}
    - {name: clinician_sex, description: "preferred sex of the doctor", choices: ["female", "male"]}
    - {name: appt_time, type: time}
    - {name: interpreter_lang, description: "language for an interpreter"}
  dialogues:
    - - ["Surgery, good morning.", "I was number 19 in the queue, I've done all the ironing. It's my husband, Leonard Frost, he won't ring himself.", {patient: "Leonard Frost"}]
      - ["What's the matter with him?", "He had a cold, that's gone, but now it's dizziness. Four days.", {symptom: "dizziness", days_unwell: "Four"}]
      - ["A doctor could phone at 11:40.", "11:40's all right, but on the phone he'll say he's fine. I'll bring him down.", {appt_time: "11:40", contact_type: "face to face"}]
      - ["Any preference of doctor?", "He'll only listen to another man, the old fool.", {clinician_sex: "male"}]
      - ["Dr Achebe, then.", "Oh, he did my ears. Lovely hands.", {}]
      - ["See you later.", "Wait, he's tried to stand and he can't. Someone will have to come out to us.", {contact_type: "home visit"}]
    - - ["", "rash on my arms for 10 days, just ring me, i cant get off work", {symptom: "rash", days_unwell: "10", contact_type: "phone call"}]
      - ["Name?", "Shona Reid, theres another Shona Reed at the practice, im not her", {patient: "Shona Reid"}]
      - ["Male or female doctor?", "not bothered", {clinician_sex: "dontcare"}]
      - ["12:10 or 3:50?", "lunch is 12 to 1 so the one in that", {appt_time: "12:10"}]
      - ["Please send a photo.", "sent 3. first one's dated a while back so its actually been 16 days", {days_unwell: "16"}]
    - - ["Who is the appointment for?", "My mother, Hodan Warsame. She has no English, only Somali, she will need someone to translate.", {patient: "Hodan Warsame", interpreter_lang: "Somali"}]
      - ["What's troubling her?", "It must be a lady doctor, please.", {clinician_sex: "female"}]
      - ["Of course. And the problem?", "Stomach pain. She takes 2 tablets for blood pressure but that's under control.", {symptom: "Stomach pain"}]
      - ["Can she come in at 2:20?", "Yes, we'll be there.", {appt_time: "2:20", contact_type: "face to face"}]
      - ["The interpreter may run late.", "Then cancel the interpreter, my sister Ayan can come and do it.", {interpreter_lang: CLEAR}]
      - ["All right.", "Is it the same door as for the flu jabs?", {}]
- name: office_lunch_catering
  slots:
    - {name: company, description: "firm ordering"}
    - {name: headcount, type: integer}
    - {name: menu, choices: ["sandwiches", "salad bowls", "hot buffet"]}
    - {name: veggie_count, description: "vegetarian portions", type: integer}
    - {name: deliver_day, type: date}
    - {name: deliver_time, type: time}
    - {name: po_number, description: "purchase order"}
    - {name: drop_point, description: "where in the building"}
  dialogues:
    - - ["Fork and Ladle.", "Hi, it's Trish at Calder Analytics. We've got the auditors in on Thursday and I'm told to feed them something warm.", {company: "Calder Analytics", deliver_day: "Thursday", menu: "hot buffet"}]
      - ["How many?", "Three of them and eleven of us, 14. Of those 4 don't eat meat.", {headcount: "14", veggie_count: "4"}]
      - ["Noon, to reception?", "Noon's fine, but bring it up to the boardroom or Sales will have it.", {deliver_time: ["Noon"], drop_point: "boardroom"}]
      - ["Do you have a PO?", "I've asked Finance. They're busy hiding things from the auditors. Joking!", {}]
      - ["Send it when you can.", "It's just come, PO-8812. With a note saying keep it cheap, so bread and fillings after all.", {po_number: "PO-8812", menu: "sandwiches"}]
    - - ["", "25 of the leafy bowl things for mar 12, 11:45", {headcount: "25", menu: "salad bowls", deliver_day: "mar 12", deliver_time: "11:45"}]
      - ["How many vegetarian?", "last time we got 10 and had 6 left over", {}]
      - ["So four?", "yeah", {veggie_count: "four"}]
      - ["Company?", "we were Brightly but we got acquired, its Nexa Group now. po 55107", {company: "Nexa Group", po_number: "55107"}]
      - ["Where do we leave it?", "anywhere, we'll find it. oh that po is closed, remove it, new one coming", {drop_point: "dontcare", po_number: CLEAR}]
    - - ["Which day is the order for?", "Kindly note, out of 40 persons, 32 are vegetarian.", {headcount: "40", veggie_count: "32"}]
      - ["Noted. The day?", "The training runs from 5 to 7 August, lunch is needed only on 6 August.", {deliver_day: "6 August"}]
      - ["Which menu?", "Whichever you recommend, we have no preference. Deliver to the canteen at 1.", {menu: "dontcare", drop_point: "canteen", deliver_time: "1"}]
      - ["The hot buffet needs 30 minutes to set up.", "That is no problem if you choose that.", {}]
      - ["Anything else?", "Mr Sethi's team of five is also joining, all non-veg. So total 45.", {headcount: "45"}]
- name: water_company_leak
  description: report a leak or supply problem
  slots:
    - {name: problem, choices: ["leak", "no water", "low pressure", "discoloured water"]}
    - {name: addr, description: "nearest address"}
    - {name: started, description: "time it began", type: time}
    - {name: neighbours_too, description: "other homes are affected", type: boolean}
    - {name: bottled, description: "wants bottled water delivered", type: boolean}
    - {name: callback, type: phone}
  dialogues:
    - - ["Valley Water.", "I've run a bath and it looks like tea. I'm not getting in that.", {problem: "discoloured water"}]
      - ["When did it start?", "It was clear when I made coffee at 7. It turned about 8:30.", {started: "8:30"}]
      - ["Are others affected?", "Pauline at 16 has ruined a whole load of whites. I'm 18 Weir View.", {neighbours_too: "yes", addr: "18 Weir View"}]
      - ["We can drop off some bottles.", "Save them for someone who needs them, I've a crate in the garage.", {bottled: "no"}]
      - ["It should clear by 2.", "They said that in 2018 and it was three days.", {}]
      - ["Run the cold tap for me?", "It's coughing. And now there's nothing coming out at all. You'd better send those bottles.", {problem: "no water", bottled: "yes"}]
    - - ["", "water bubbling up thru the pavement outside 55 Argyle St", {problem: "leak", addr: "55 Argyle St"}]
      - ["Is that your home?", "no im at 3 Bute Lane, just walking the dog", {}]
      - ["Any idea when it began?", "shopkeeper says 6am", {started: "6am"}]
      - ["Can the crew call you?", "ok 07700 900672", {callback: "07700 900672"}]
      - ["They may ring overnight.", "oh no thanks, delete it. also im reading the door wrong, 65 Argyle St", {callback: CLEAR, addr: "65 Argyle St"}]
    - - ["What's the address?", "The shower is only a little dribble, it takes ten minutes to fill a pot.", {problem: "low pressure"}]
      - ["Is it the same next door?", "I asked both sides, theirs is strong like normal.", {neighbours_too: "no"}]
      - ["Are you at 240 Juniper Way, on 555-0119?", "The address is right. That phone is old, now it's 555-0186.", {addr: "240 Juniper Way", callback: "555-0186"}]
      - ["Do you want bottled water?", "As you like, I can live with or without.", {bottled: "dontcare"}]
      - ["We'll be in touch.", "If it's a leak under my yard, who pays?", {}]
- name: party_dj_enquiry
  slots:
    - {name: venue}
    - {name: gig_date, type: date}
    - {name: start_time, type: time}
    - {name: end_time, type: time}
    - {name: genre, description: "style of music"}
    - {name: banned_song, description: "track not to be played"}
    - {name: lights, description: "bring a lighting rig", type: boolean}
    - {name: mic_talk, description: "how much the DJ speaks", choices: ["none", "announcements only", "full host"]}
  dialogues:
    - - ["DJ Benno.", "You did my niece's do at the Grange. Mine's at Holby Rugby Club, on 18 October, I'm turning 60 and not going quietly.", {venue: "Holby Rugby Club", gig_date: "18 October"}]
      - ["What music?", "Motown. And if you play Agadoo I'm not paying.", {genre: "Motown", banned_song: "Agadoo"}]
      - ["I usually do 7 till midnight.", "Start at 7, but the steward throws us out at 11:30.", {start_time: "7", end_time: "11:30"}]
      - ["Do you want me on the mic?", "Say when the buffet's open and when the taxis are here, that's all.", {mic_talk: "announcements only"}]
      - ["Lights are £40.", "Are they the flashing sort? My friend Val gets migraines.", {}]
      - ["I can keep them gentle.", "Then yes. And my husband's sulking, so Agadoo's allowed after all.", {lights: "yes", banned_song: CLEAR}]
    - - ["", "product launch, deep house, zero talking pls", {genre: "deep house", mic_talk: "none"}]
      - ["Where and when?", "nov 6 at The Foundry. doors 6, want you on from 6:30", {gig_date: "nov 6", venue: "The Foundry", start_time: "6:30"}]
      - ["Lighting?", "venue has its own", {lights: "no"}]
      - ["Until?", "whats your overtime rate after 10", {}]
      - ["$90 an hour.", "then stop at 10. ceo just said he wants funk instead, sigh", {end_time: "10", genre: "funk"}]
    - - ["Tell me about the party.", "It's a school disco, 90 children. We need you running games, chatting, keeping them going the whole time.", {mic_talk: "full host"}]
      - ["What do they like?", "I have no idea and no opinion, play anything. Bring every flashing light you own.", {genre: "dontcare", lights: "yes"}]
      - ["I'm free on 12 or 19 July.", "We break up on the 18th, so 12 July. In the sports hall, at 4.", {gig_date: "12 July", venue: "sports hall", start_time: "4"}]
      - ["Anything to avoid?", "Mrs Dacre in Year 1 has begged for no Baby Shark.", {banned_song: "Baby Shark"}]
      - ["Understood.", "Last year one was sick in the tombola, so you've been warned.", {}]
- name: pension_withdrawal_line
  description: take money out of a pension
  slots:
    - {name: planNumber, description: "The plan's reference."}
    - {name: amount, description: "How much to withdraw.", type: number}
    - {name: pattern, description: "How often it is paid.", choices: ["single payment", "monthly", "yearly"]}
    - {name: payDate, description: "When the first payment is made.", type: date}
    - {name: bank, description: "The bank that receives it."}
    - {name: tookAdvice, description: "Whether the customer has had financial advice.", type: boolean}
    - {name: purpose, description: "What the money is for."}
  dialogues:
    - - ["Retirement team.", "My statement says there's £94,000 in it and I'd like £12,000, just the once, for a new roof.", {amount: "£12,000", pattern: "single payment", purpose: "new roof"}]
      - ["Have you taken advice?", "Only from the roofer.", {tookAdvice: "no"}]
      - ["Plan number?", "He starts on 3 April, so I'd want it by 28 March.", {payDate: "28 March"}]
      - ["Noted. And the plan number?", "PP/440719. I took it out in 1991 from a man called Keith who came to the house.", {planNumber: "PP/440719"}]
      - ["Part of that will be taxed.", "How much would I need to take to end up with twelve?", {}]
      - ["About £14,100.", "Then that's what I'll have.", {amount: "£14,100"}]
    - - ["", "retired friday! want 850 coming in every month like a wage. sat down with an adviser already", {amount: "850", pattern: "monthly", tookAdvice: "yes"}]
      - ["To your Northern Mutual account from 1 June?", "1 June yes, but i closed that one. Tandem Bank now", {payDate: "1 June", bank: "Tandem Bank"}]
      - ["What's it for?", "living costs", {purpose: "living costs"}]
      - ["At that rate it lasts about 17 years.", "and at 700?", {}]
      - ["About 22.", "my nan made it to 99. go with the lower", {amount: "700"}]
    - - ["How can I help?", "Once in every twelve months I wish to draw 6000, for my grandson's school fees.", {pattern: "yearly", amount: "6000", purpose: "school fees"}]
      - ["On which date?", "The date is immaterial. Send it to Union Savings.", {payDate: "dontcare", bank: "Union Savings"}]
      - ["Has anyone pressured you into this?", "Certainly not. My son Prakash doesn't even know.", {}]
      - ["Your plan number?", "71-2285. Actually the fees are being revised next week, so keep the figure blank until I hear.", {planNumber: "71-2285", amount: CLEAR}]
      - ["Of course.", "It went up 8 percent last time. Daylight robbery.", {}]
