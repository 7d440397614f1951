# Model-written and model-labelled.
- name: elevator_fault_call
  description: report a lift fault to the maintenance firm
  slots:
    - {name: site, description: "building"}
    - {name: car_id, description: "which lift"}
    - {name: stopped_at, description: "floor where it stopped", type: integer}
    - {name: trapped, description: "people are inside", type: boolean}
    - {name: reporter, description: "caller's name"}
    - {name: overtime_ok, description: "authorises out-of-hours charges", type: boolean}
  dialogues:
    - - ["", "It's Yvonne, the concierge at Regent Point. Lift B has stopped at floor 9 with 2 residents in it. I know it's after 6, charge whatever the night rate is.", {reporter: "Yvonne", site: "Regent Point", car_id: ["B", "Lift B"], stopped_at: "9", trapped: "yes", overtime_ok: "yes"}]
      - ["An engineer is on the way.", "It's crept down to 8 and let them out, but it's dead again.", {stopped_at: "8", trapped: "no"}]
    - - ["Service line.", "car E3 at Mercer Plaza is parked on 14 with the doors open, empty. we've got 5 others running so don't come on overtime, regular hours is fine", {car_id: "E3", site: "Mercer Plaza", stopped_at: "14", trapped: "no", overtime_ok: "no"}]
      - ["Your name?", "Hank Sorrel", {reporter: "Hank Sorrel"}]
      - ["Thanks, Hank.", "E1 did the same thing back in March, if that's any clue", {}]
    - - ["", "Watchman Bhaskar speaking from Shanti Towers. Lift is stuck on 4 since ten minutes and one delivery boy is inside. Extra night charges are okay.", {reporter: "Bhaskar", site: "Shanti Towers", stopped_at: "4", trapped: "yes", overtime_ok: "yes"}]
      - ["Releases are free. Can you approve the repair charge?", "Actually no authority is with me. Leave that blank, secretary will tell.", {overtime_ok: "CLEAR"}]
    - - ["Where's the fault?", "Rowan Lodge care home, the one marked L2. It's sat at level 1, nobody aboard, and I've 11 residents who can't get down to tea. I'm Moira.", {site: "Rowan Lodge", car_id: "L2", stopped_at: "1", trapped: "no", reporter: "Moira"}]
      - ["Tonight would be chargeable.", "How much, roughly?", {}]
      - ["About £180.", "Yes, come tonight.", {overtime_ok: "yes"}]
- name: loan_hardship_request
  description: ask a lender for help with repayments
  slots:
    - {name: loanRef, description: "agreement number"}
    - {name: cause, choices: ["redundancy", "illness", "separation", "reduced hours"]}
    - {name: canPay, description: "monthly amount the borrower can afford", type: number}
    - {name: forMonths, description: "months of help needed", type: integer}
    - {name: inArrears, description: "has already missed payments", type: boolean}
    - {name: contactBy, choices: ["phone", "email", "post"]}
  dialogues:
    - - ["", "My firm closed and we were all laid off. I can't manage £310 but could do £120 for 6 months. I've not missed a payment yet. Agreement 8840215. Please write by email.", {cause: "redundancy", canPay: "£120", forMonths: "6", inArrears: "no", loanRef: "8840215", contactBy: "email"}]
      - ["Your budget suggests £95 is safer.", "I'd be glad of that.", {canPay: "£95"}]
    - - ["Support team.", "they cut me from 40 hrs to 24 and I'm already two payments behind. $150 a month is my max. call me, I don't open mail anymore", {cause: "reduced hours", inArrears: "yes", canPay: "$150", contactBy: "phone"}]
      - ["For how long?", "three months should do it. loan is AL-60392", {forMonths: ["three", "3"], loanRef: "AL-60392"}]
      - ["I'll submit it.", "is this gonna wreck my credit", {}]
    - - ["", "I am under chemotherapy and cannot work, so for 9 months I ask to pay only 60. Contract number is K77-104. Letters are best because I sleep a lot in daytime.", {cause: "illness", forMonths: "9", canPay: "60", loanRef: "K77-104", contactBy: "post"}]
      - ["We can leave it open-ended.", "Yes, better. Remove the number of months.", {forMonths: "CLEAR"}]
    - - ["What's changed?", "My partner and I split up in June so it's one income now. I'm up to date so far. Could pay 400 for the next twelve months. Contact me any way you like.", {cause: "separation", inArrears: "no", canPay: "400", forMonths: ["twelve", "12"], contactBy: "dontcare"}]
      - ["Last week's payment bounced.", "Oh no. So I am behind.", {inArrears: "yes"}]
      - ["We won't charge a fee.", "That's kind, thank you.", {}]
- name: chimney_sweep
  slots:
    - {name: flues, description: "chimneys to sweep", type: integer}
    - {name: fire_type, choices: ["open fire", "wood stove", "gas fire"]}
    - {name: last_swept, description: "year of the last sweep", type: integer}
    - {name: nest, description: "birds are nesting in it", type: boolean}
    - {name: fit_cowl, description: "fit a cap", type: boolean}
    - {name: day, type: date}
  dialogues:
    - - ["", "We've 2 chimneys, both plain hearths with grates, not touched since 2017. Jackdaws have built in one, twigs keep dropping. Could you come on 5 September and cap them while you're up there?", {flues: "2", fire_type: "open fire", last_swept: "2017", nest: "yes", day: "5 September", fit_cowl: "yes"}]
      - ["Caps are £85 each.", "We'll leave the caps. I found the old certificate too, it says 2019.", {fit_cowl: "no", last_swept: "2019"}]
    - - ["Sooty's.", "just the 1 log burner, you did it in 2024, no birds or anything. any day that suits you, we burn about 4 tonnes a winter", {flues: "1", fire_type: "wood stove", last_swept: "2024", nest: "no", day: "dontcare"}]
      - ["I'll be in touch.", "does the stove need to be cold for 24 hours first", {}]
    - - ["", "We bought a 1920s house with three flues, each with a gas insert. The seller claims they were cleaned in 2022. Saturday works, and we'd like rain caps installed.", {flues: ["three", "3"], fire_type: "gas fire", last_swept: "2022", day: "Saturday", fit_cowl: "yes"}]
      - ["Is there paperwork from 2022?", "None, and he lied about the roof, so take that year off.", {last_swept: "CLEAR"}]
      - ["Will do.", "Appreciate it.", {}]
    - - ["How can I help?", "From the pipe of my iron oven for firewood I hear chicks peeping, there is a nest. It is one chimney only. Can you come tomorrow?", {fire_type: "wood stove", nest: "yes", flues: ["one", "1"], day: "tomorrow"}]
      - ["We can't disturb them until 1 August.", "Then 1 August, and put a guard on top so they don't return.", {day: "1 August", fit_cowl: "yes"}]
- name: prior_auth_status
  description: a clinic asks a health insurer to approve a scan
  slots:
    - {name: pt_name, description: "patient"}
    - {name: pt_dob, description: "patient's birth date", type: date}
    - {name: study, description: "imaging requested", choices: ["MRI", "CT", "ultrasound", "PET"]}
    - {name: region, description: "body area"}
    - {name: ordering_md, description: "referring doctor"}
    - {name: contrast, description: "with contrast", type: boolean}
    - {name: stat, description: "urgent review", type: boolean}
  dialogues:
    - - ["", "This is Kim calling for Dr. Varga. We need approval for an MRI of the left knee, no dye, on Leonard Fitch, born 3/18/1964. Routine review is fine. I held for 42 minutes.", {ordering_md: "Dr. Varga", study: "MRI", region: "left knee", contrast: "no", pt_name: "Leonard Fitch", pt_dob: "3/18/1964", stat: "no"}]
      - ["The notes say right.", "You're correct, right knee.", {region: "right knee"}]
    - - ["Authorizations.", "need this expedited, cat scan of the abdomen with contrast for Odalys Marrero. ultrasound last week was inconclusive. Dr. Chaudhry is ordering", {stat: "yes", study: "CT", region: "abdomen", contrast: "yes", pt_name: "Odalys Marrero", ordering_md: "Dr. Chaudhry"}]
      - ["Date of birth?", "July 2, 1981. kidney labs just came back bad so do it without contrast", {pt_dob: "July 2, 1981", contrast: "no"}]
      - ["Submitted.", "when do we hear, 24 hours?", {}]
    - - ["", "Requesting pre-approval for sonography of the thyroid for Mrs. Usha Menon, date of birth 12-08-1970, advised by Dr. Sen. It is not an emergency. Her sum insured is 5 lakh.", {study: "ultrasound", region: "thyroid", pt_name: ["Usha Menon", "Mrs. Usha Menon"], pt_dob: "12-08-1970", ordering_md: "Dr. Sen", stat: "no"}]
      - ["Dr. Sen is outside our network.", "Then remove the doctor's name, we will get a fresh referral.", {ordering_md: "CLEAR"}]
    - - ["Go ahead.", "PET of the chest for Arthur Quayle, 9 January 1952, and please treat it as urgent as his surgery's pencilled in for the 27th.", {study: "PET", region: "chest", pt_name: "Arthur Quayle", pt_dob: "9 January 1952", stat: "yes"}]
      - ["We usually want a CT first.", "He had one in May, I'll fax the report.", {}]
- name: shop_sign_order
  description: order a sign for business premises
  slots:
    - {name: wording, description: "text on the sign"}
    - {name: width_cm, type: integer}
    - {name: material, choices: ["acrylic", "aluminium", "wood"]}
    - {name: lit, description: "illuminated", type: boolean}
    - {name: install, description: "we put it up", type: boolean}
    - {name: ready_by, type: date}
  dialogues:
    - - ["", "We open on 1 June so I need it by 27 May. It should read Thistle Books, 240 cm across, carved in oak, no lighting. I'd like your people to hang it.", {ready_by: "27 May", wording: "Thistle Books", width_cm: "240", material: "wood", lit: "no", install: "yes"}]
      - ["I'll send a mock-up.", "My partner wants Thistle Bookshop, so widen it to 280.", {wording: "Thistle Bookshop", width_cm: "280"}]
    - - ["Sign shop.", "want one that glows at night saying Noodle Hour, perspex, 150 cm. my cousin's an electrician so he'll mount it. the old one said Pizza Stop", {lit: "yes", wording: "Noodle Hour", material: "acrylic", width_cm: "150", install: "no"}]
      - ["When for?", "is two weeks realistic or am i dreaming", {}]
      - ["We could do 18 April.", "deal", {ready_by: "18 April"}]
    - - ["", "Please make a metal plate of 60 cm with the text Novak Physiotherapy, until Friday. I screw it on myself. It hangs next to door number 12.", {material: "aluminium", width_cm: "60", wording: "Novak Physiotherapy", ready_by: "Friday", install: "no"}]
      - ["Does the landlord limit the size?", "I didn't think of it. Delete the width until he answers.", {width_cm: "CLEAR"}]
    - - ["What do you need?", "Cyclone took ours. Same again: Reef Tyres, 400 cm, backlit, fitted by you lot. Any material that'll survive the next one, I don't mind which.", {wording: "Reef Tyres", width_cm: "400", lit: "yes", install: "yes", material: "dontcare"}]
      - ["About $3,200.", "Insurance is paying, so no dramas.", {}]
- name: graffiti_removal
  slots:
    - {name: location, description: "street or address"}
    - {name: surface, choices: ["brick", "glass", "metal", "wood"]}
    - {name: offensive, description: "content is abusive or obscene", type: boolean}
    - {name: is_owner, description: "reporter owns the property", type: boolean}
    - {name: first_seen, type: date}
    - {name: email, description: "for updates", type: email}
  dialogues:
    - - ["", "Someone's sprayed racist filth across the brickwork of my own house, 19 Dyer Street. I found it this morning and 200 children walk past to school. Updates to h.mistry@lumenmail.example.", {offensive: "yes", surface: "brick", is_owner: "yes", location: "19 Dyer Street", first_seen: "this morning", email: "h.mistry@lumenmail.example"}]
      - ["We'll be there within 24 hours.", "Please make it sooner if you can.", {}]
    - - ["City services.", "there's a tag on the steel shutter at 502 Fulton Ave, just initials, nothing rude. noticed it Saturday. I only rent the store, the owner's in Florida", {surface: "metal", location: "502 Fulton Ave", offensive: "no", first_seen: "Saturday", is_owner: "no"}]
      - ["Would you like updates?", "sure, deli502@mailnest.example. my clerk says it was there Thursday already, go with that", {email: "deli502@mailnest.example", first_seen: "Thursday"}]
    - - ["", "On the windows of bus shelter in Alma Road are obscene drawings since 3 March. It is not my property, I only wait there for the 58. Inform me at ren.t@postly.example.", {surface: "glass", location: "Alma Road", offensive: "yes", first_seen: "3 March", is_owner: "no", email: "ren.t@postly.example"}]
      - ["You'll also receive our newsletter.", "No no. Then take my address out completely.", {email: "CLEAR"}]
    - - ["What's been defaced?", "The timber fence at 8 Boronia Close, which we own. It's a big cartoon wombat, perfectly harmless, turned up on Monday. Quite good, really.", {surface: "wood", location: "8 Boronia Close", is_owner: "yes", offensive: "no", first_seen: "Monday"}]
      - ["Anything written with it?", "Ah, just spotted a very filthy word under its foot.", {offensive: "yes"}]
      - ["That moves it up the list.", "Shame about the wombat.", {}]
- name: interview_reschedule
  description: a candidate rearranges a job interview
  slots:
    - {name: candidate}
    - {name: position, description: "job applied for"}
    - {name: new_day, type: date}
    - {name: new_time, type: time}
    - {name: format, choices: ["on site", "video", "phone"]}
    - {name: step_free, description: "needs step-free access", type: boolean}
  dialogues:
    - - ["", "Dear team, I'm Saoirse Dunleavy, due to interview for archivist on Monday. Could we do Wednesday at 2pm instead? I'd still come to your office, and as I use a wheelchair I'll need level access.", {candidate: "Saoirse Dunleavy", position: "archivist", new_day: "Wednesday", new_time: "2pm", format: "on site", step_free: "yes"}]
      - ["The panel is free at 3:30.", "That suits me equally well.", {new_time: "3:30"}]
    - - ["Recruiting.", "hey it's Marcus Yeo, the data analyst candidate. tested positive for flu so can we go webcam rather than in person, Friday at 11? really sorry", {candidate: "Marcus Yeo", position: "data analyst", format: "video", new_day: "Friday", new_time: "11"}]
      - ["Of course. Feel better.", "thanks. is it still with the same 3 people?", {}]
    - - ["", "Myself Pooja Nair, shortlisted for quality engineer. Due to my notice period of 60 days I can't take leave, so kindly do a telephonic round on 16 July, any time.", {candidate: "Pooja Nair", position: "quality engineer", format: "phone", new_day: "16 July", new_time: "dontcare"}]
      - ["The manager would like to see you on camera.", "That is also fine. But 17 July is better then.", {format: "video", new_day: "17 July"}]
    - - ["How can I help?", "This is Bruno Tavares for the sous chef post. My flight was cancelled but I can be with you in person tomorrow at 9:30. Stairs are no problem, my leg has healed.", {candidate: "Bruno Tavares", position: "sous chef", format: "on site", new_day: "tomorrow", new_time: "9:30", step_free: "no"}]
      - ["See you then.", "The second flight is cancelled also. Erase day and hour, I call when I land.", {new_day: "CLEAR", new_time: "CLEAR"}]
      - ["Good luck.", "I need it.", {}]
- name: heating_oil_order
  slots:
    - {name: cust_no, description: "customer number"}
    - {name: litres, type: integer}
    - {name: tank_level, choices: ["empty", "quarter", "half"]}
    - {name: deliver_by, type: date}
    - {name: narrow_lane, description: "needs the small tanker", type: boolean}
    - {name: additive, description: "premium additive", type: boolean}
  dialogues:
    - - ["", "We've run bone dry and it's minus 3. Customer 20871, we need 900 litres by tomorrow. Send the little lorry, the big one took our gatepost off. Plain oil, no extras.", {tank_level: "empty", cust_no: "20871", litres: "900", deliver_by: "tomorrow", narrow_lane: "yes", additive: "no"}]
      - ["It's cheaper per litre from 1000.", "The tank holds 1200, so yes, 1000.", {litres: "1000"}]
    - - ["Fuel orders.", "gauge is on the halfway mark but prices look good so 500 litres please, whenever you're passing. with the premium stuff in. account H-4406", {tank_level: "half", litres: "500", deliver_by: "dontcare", additive: "yes", cust_no: "H-4406"}]
      - ["That's 68p a litre.", "it was 64 last week wasnt it", {}]
      - ["It was.", "drop the additive then to make up for it", {additive: "no"}]
    - - ["", "Hello, the tank shows one fourth. I like 750 litres before 20 December, when my family of 6 arrives. Our road is wide, the normal truck passes easily.", {tank_level: "quarter", litres: "750", deliver_by: "20 December", narrow_lane: "no"}]
      - ["Will 750 fit?", "I am not certain of tank size. Cancel the amount, I ask the owner.", {litres: "CLEAR"}]
    - - ["How much would you like?", "Six hundred litres by Friday, dear, for number 1593. You'll remember it's the tight track past the chapel, so only your baby tanker fits.", {litres: ["Six hundred", "600"], deliver_by: "Friday", cust_no: "1593", narrow_lane: "yes"}]
      - ["How low are you?", "I can't see the gauge without my stepladder.", {}]
- name: legal_intake
  description: first enquiry to a law firm
  slots:
    - {name: enquirer, description: "prospective client"}
    - {name: area, description: "area of law", choices: ["employment", "family", "property", "personal injury", "wills"]}
    - {name: opponent, description: "the other side"}
    - {name: court_date, description: "next hearing", type: date}
    - {name: has_lawyer, description: "already represented", type: boolean}
    - {name: funding, choices: ["private", "legal aid", "no win no fee"]}
  dialogues:
    - - ["", "I'm Gareth Nuttall. Dunmore Logistics sacked me after 13 years and the tribunal is on 22 October. I've no solicitor, and could only pay you out of any winnings.", {enquirer: "Gareth Nuttall", opponent: "Dunmore Logistics", area: "employment", court_date: "22 October", has_lawyer: "no", funding: "no win no fee"}]
      - ["Could you send the hearing notice?", "Sending now. It says 29 October, I misremembered.", {court_date: "29 October"}]
    - - ["Intake.", "Alicia Brandt, it's a custody fight with my ex, Neil Brandt. I have an attorney but he never calls back. I'll pay out of pocket. Our girls are 6 and 9.", {enquirer: "Alicia Brandt", area: "family", opponent: "Neil Brandt", has_lawyer: "yes", funding: "private"}]
      - ["We can't act while he does.", "Just fired him by email. Next hearing's May 5.", {has_lawyer: "no", court_date: "May 5"}]
      - ["Thank you.", "What's your retainer, around $3,000?", {}]
    - - ["", "My name is Teuta Krasniqi, I slipped on wet floor in Valumart and broke my hip, and I want to claim against them. I have no money so I need state funding.", {enquirer: "Teuta Krasniqi", area: "personal injury", opponent: "Valumart", funding: "legal aid"}]
      - ["Legal aid doesn't cover this.", "Then leave payment open, I speak with my son.", {funding: "CLEAR"}]
    - - ["How can we help?", "My neighbour, Colin Spry, has moved the boundary 2 feet onto my land. I'm Hilary Vane, I've consulted nobody else, and I shall be paying your fees myself.", {opponent: "Colin Spry", area: "property", enquirer: "Hilary Vane", has_lawyer: "no", funding: "private"}]
      - ["Has anything been filed?", "Not yet. If we issued in June, when would it be heard?", {}]
