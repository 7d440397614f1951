# Model-written and model-labelled.
- name: repeat_prescription
  description: reorder regular medication
  slots:
    - {name: drug, description: "medicine being reordered"}
    - {name: mg, description: "strength in milligrams", type: number}
    - {name: dob, description: "when the patient was born", type: date}
    - {name: chemist, description: "pharmacy that dispenses it"}
    - {name: supply, description: "how long it should last", choices: ["one month", "two months", "three months"]}
    - {name: deliver, description: "bring it to the patient's home", type: boolean}
  dialogues:
    - - ["", "Nearly out of my ramipril, the 2.5 ones, I've only 4 left", {drug: "ramipril", mg: "2.5"}]
      - ["Date of birth, please?", "17 March 1951", {dob: "17 March 1951"}]
      - ["I can send it to Rowlands, Well Pharmacy or Day Lewis.", "The last one. I can't leave the house since my hip so they'll have to drop it round", {chemist: "Day Lewis", deliver: "yes"}]
      - ["Is a two month supply all right?", "That'll do nicely", {supply: "two months"}]
      - ["All done.", "Oh wait, Dr Amin put me up to 5, didn't he. Make it 5.", {mg: "5"}]
    - - ["Which medication?", "sertraline 100mg, dob 08/11/1996", {drug: "sertraline", mg: "100", dob: "08/11/1996"}]
      - ["Shall I use Boots again?", "no they never have it in stock", {}]
      - ["Where instead?", "superdrug on mill road. ill walk down n get it", {chemist: "superdrug on mill road", deliver: "no"}]
      - ["How much do you need?", "im travelling so 12 weeks worth", {supply: "three months"}]
      - ["That needs a doctor's sign-off.", "how long does that usually take", {}]
    - - ["Hello, prescriptions line.", "Good morning, I am ringing for my father, he is born 2 January 1944", {dob: "2 January 1944"}]
      - ["I see atorvastatin and metformin on his record.", "Second one only, for thirty days", {drug: "metformin", supply: "one month"}]
      - ["Which pharmacy?", "Any is okay for us", {chemist: "dontcare"}]
      - ["And the strength?", "I think 500. Yes, 500.", {mg: "500"}]
      - ["Would he like it delivered?", "Please remove the strength, I am looking at an old box. And yes for delivery", {mg: CLEAR, deliver: "yes"}]
- name: physio_self_referral
  description: refer yourself for physiotherapy
  slots:
    - {name: bodyPart, description: "where it hurts"}
    - {name: side, description: "affected side of the body", choices: ["left", "right", "both"]}
    - {name: painRest, description: "score out of ten when still", type: integer}
    - {name: painMoving, description: "score out of ten during activity", type: integer}
    - {name: onset, description: "when the trouble began", type: date}
    - {name: sleepAffected, description: "symptoms disturb the night", type: boolean}
    - {name: offWork, description: "currently unable to do their job", type: boolean}
  dialogues:
    - - ["What's troubling you?", "Did my left knee in at five-a-side last Thursday", {bodyPart: "knee", side: "left", onset: "last Thursday"}]
      - ["How bad, out of ten?", "8 going up stairs, 3 sat on the sofa", {painMoving: "8", painRest: "3"}]
      - ["Does it wake you? And are you signed off?", "Yes, constantly, and no, I'm still going in", {sleepAffected: "yes", offWork: "no"}]
      - ["So that's the left knee, since last Thursday.", "That's right", {}]
      - ["Anything to add?", "It was actually last Tuesday, we moved the match", {onset: "last Tuesday"}]
    - - ["", "um so it's my wrists the pair of them really", {bodyPart: "wrists", side: "both"}]
      - ["When did it start?", "well i've been a hairdresser twenty two years and never had a twinge and my sister had the operation in april but mine only came on in september when we got busy", {onset: "september"}]
      - ["Pain when you're resting?", "two", {painRest: "two"}]
      - ["And when using them?", "six no seven i've had to stop going to the salon", {painMoving: "seven", offWork: "yes"}]
      - ["How are your nights?", "oh i'm out like a light", {sleepAffected: "no"}]
    - - ["Tell me about the problem.", "Shoulder. Not the left, the other one.", {bodyPart: "Shoulder", side: "right"}]
      - ["Rate it at rest, then in motion.", "1 and 6", {painRest: "1", painMoving: "6"}]
      - ["Start date?", "I'd have to check my diary.", {}]
      - ["No problem.", "Found it: June 12. Keeps me up till 3 most nights.", {onset: "June 12", sleepAffected: "yes"}]
      - ["Thank you.", "Delete the resting score, it varies too much to say.", {painRest: CLEAR}]
- name: home_care_visits
  description: arrange carers to call on a relative
  slots:
    - {name: client, description: "person receiving care"}
    - {name: kin, description: "family member to contact"}
    - {name: am_call, description: "first visit of the day", type: time}
    - {name: pm_call, description: "last visit of the day", type: time}
    - {name: main_need, description: "what help is chiefly needed with", choices: ["washing", "meals", "medication", "companionship"]}
    - {name: carer_gender, description: "preferred carer", choices: ["female", "male"]}
    - {name: key_safe, description: "a coded key box is fitted", type: boolean}
  dialogues:
    - - ["", "I'm Fiona Drummond and I need someone for my mum, Isobel Kerr. She keeps forgetting her tablets.", {kin: "Fiona Drummond", client: "Isobel Kerr", main_need: "medication"}]
      - ["Our round could reach her at 7:45 and again at 20:30.", "Both of those are fine", {am_call: "7:45", pm_call: "20:30"}]
      - ["Any preference of carer?", "She'd never let a man in", {carer_gender: "female"}]
      - ["How do we get inside?", "There's a little combination box by the porch with the key in", {key_safe: "yes"}]
      - ["Lovely.", "Put my brother Callum Kerr as the contact instead, he's nearer", {kin: "Callum Kerr"}]
    - - ["Who is the care for?", "Harbans Gill, he is 88", {client: "Harbans Gill"}]
      - ["What does he struggle with?", "Cooking he manages, but he cannot get in the shower alone", {main_need: "washing"}]
      - ["What times?", "Bedtime one at 9 pm and morning one at 8 am. Gent or lady, no issue", {pm_call: "9 pm", am_call: "8 am", carer_gender: "dontcare"}]
      - ["Two calls come to £46 a day.", "That is too much. Drop the evening one", {pm_call: CLEAR}]
      - ["Is there a key safe?", "Not as yet", {key_safe: "no"}]
    - - ["How can we help?", "my uncle's just lonely tbh, wants someone to natter with", {main_need: "companionship"}]
      - ["Mornings we have 9:00, 10:15 or 11:30.", "latest one, he likes a lie in", {am_call: "11:30"}]
      - ["And 4pm for the second?", "nah thats his quiz show. 6pm", {pm_call: "6pm"}]
      - ["Names, please?", "hes Winston Clarke, im Tasha Reid", {client: "Winston Clarke", kin: "Tasha Reid"}]
      - ["Thanks, Tasha.", "do u have many male carers? just curious", {}]
- name: travel_vaccines
  description: travel clinic risk questionnaire
  slots:
    - {name: dest, description: "country being visited"}
    - {name: depart, description: "outbound", type: date}
    - {name: back, description: "date of coming home", type: date}
    - {name: lodging, description: "where they will sleep", choices: ["hotel", "hostel", "camping", "with family"]}
    - {name: egg_allergy, description: "reacts to egg", type: boolean}
    - {name: pax, description: "people needing jabs", type: integer}
  dialogues:
    - - ["", "Four of us are off to Ghana from 3 August to 24 August, staying at my grandma's", {pax: "Four", dest: "Ghana", depart: "3 August", back: "24 August", lodging: "with family"}]
      - ["Yellow fever is required. Any egg allergies?", "None", {egg_allergy: "no"}]
      - ["It's £75 a head.", "Does it last for life?", {}]
      - ["It does.", "Then my husband's covered from 2015, so three", {pax: "three"}]
      - ["Noted.", "And we fly home 26 August, not the 24th", {back: "26 August"}]
    - - ["Where are you headed?", "Peru, changing planes in Chile", {dest: "Peru"}]
      - ["Dates?", "back on Oct 30, leaving Oct 2", {back: "Oct 30", depart: "Oct 2"}]
      - ["Accommodation?", "tent the whole way mate", {lodging: "camping"}]
      - ["How many travellers?", "just me. heads up, omelettes give me hives", {pax: "just me", egg_allergy: "yes"}]
      - ["Thanks for flagging that.", "scrap the return date too, might stay on", {back: CLEAR}]
    - - ["", "what would i need if i went somewhere like india or nepal? nothing booked", {}]
      - ["", "ok we settled on vietnam, 2 people", {dest: "vietnam", pax: "2"}]
      - ["", "cheap dorms w bunk beds mostly", {lodging: "hostel"}]
      - ["", "flight out is 11 feb", {depart: "11 feb"}]
      - ["", "sorry 12 feb, its after midnight. we both eat eggs fine", {depart: "12 feb", egg_allergy: "no"}]
- name: patient_transport
  description: non-emergency ride to a hospital appointment
  slots:
    - {name: from_addr, description: "where the crew collects"}
    - {name: to_site, description: "hospital or clinic"}
    - {name: appt_day, description: "day of appointment", type: date}
    - {name: appt_time, description: "when the patient is due to be seen", type: time}
    - {name: mobility, description: "how the patient travels", choices: ["walking", "wheelchair", "stretcher"]}
    - {name: escort, description: "someone rides along", type: boolean}
    - {name: o2, description: "oxygen needed on board", type: boolean}
  dialogues:
    - - ["Patient transport, go ahead.", "I need getting to Royal Derby from 6 Larch Close on Monday for 10:40", {to_site: "Royal Derby", from_addr: "6 Larch Close", appt_day: "Monday", appt_time: "10:40"}]
      - ["How do you get about?", "On my own two feet, slowly", {mobility: "walking"}]
      - ["Anyone with you? Any oxygen?", "No to both", {escort: "no", o2: "no"}]
      - ["Please be ready by 8:40.", "That's early! Never mind.", {}]
      - ["Anything else?", "My neighbour's just said she'll come with me after all", {escort: "yes"}]
    - - ["", "Nurse calling from Ashgrove Lodge, collection's from here. Resident is bedbound and must lie flat.", {from_addr: "Ashgrove Lodge", mobility: "stretcher"}]
      - ["Is it St Luke's or the Infirmary?", "The former. She's on 2 litres via nasal cannula.", {to_site: "St Luke's", o2: "yes"}]
      - ["When?", "Letter is dated 4 May, appointment is 19 May at 14:15.", {appt_day: "19 May", appt_time: "14:15"}]
      - ["Will a carer travel?", "I'll have to look at the rota.", {}]
      - ["Fine.", "Take the time off, clinic's just emailed to say it's being rearranged that day.", {appt_time: CLEAR}]
    - - ["Do you use a wheelchair?", "yes electric", {mobility: "wheelchair"}]
      - ["Pick up from 41 Bute Street as before?", "yes same", {from_addr: "41 Bute Street"}]
      - ["Going where?", "its tomorrow", {appt_day: "tomorrow"}]
      - ["And which hospital?", "Morriston, 9am, going alone", {to_site: "Morriston", appt_time: "9am", escort: "no"}]
      - ["Morriston at 9am.", "oops Singleton. Morriston was last time", {to_site: "Singleton"}]
- name: optician
  description: eye tests and new glasses
  services:
    - name: exam
      description: book a sight test
      slots:
        - {name: day, description: "test date", type: date}
        - {name: at, description: "test start", type: time}
        - {name: retinal_scan, description: "add the 3D OCT scan", type: boolean}
    - name: glasses
      description: order spectacles
      slots:
        - {name: lens, description: "what the lenses are for", choices: ["reading", "distance", "varifocal"]}
        - {name: pairs, description: "quantity", type: integer}
        - {name: budget, description: "most they'll spend", type: number}
        - {name: collect_day, description: "when they pick the order up", type: date}
  dialogues:
    - - ["", "Can I get my eyes tested Wednesday and pick up new specs on Saturday?", {exam.day: "Wednesday", glasses.collect_day: "Saturday"}]
      - ["There's 9:20 or 3:50.", "The afternoon one", {exam.at: "3:50"}]
      - ["What are the glasses for?", "Can't make out road signs. Two pairs, £180 tops", {glasses.lens: "distance", glasses.pairs: "Two", glasses.budget: "£180"}]
      - ["Add the OCT scan for £10?", "I'll pass", {exam.retinal_scan: "no"}]
      - ["Okay.", "Hmm, Dad had glaucoma. Better have it.", {exam.retinal_scan: "yes"}]
    - - ["Welcome! What do you need?", "one pair that does near and far together", {glasses.pairs: "one", glasses.lens: "varifocal"}]
      - ["Budget?", "price isn't a concern", {glasses.budget: "dontcare"}]
      - ["You're due a test. Friday at 11:00?", "sure", {exam.day: "Friday", exam.at: "11:00"}]
      - ["The glasses could be ready on March 3.", "I'm out of town then, I'll come March 9", {glasses.collect_day: "March 9"}]
      - ["Great.", "make it 2, I always lose them", {glasses.pairs: "2"}]
    - - ["", "I must hold the newspaper very far away now. I want glasses for this, maximum 90 euro", {glasses.lens: "reading", glasses.budget: "90"}]
      - ["Could you come for a test on Tuesday?", "Tuesday is not possible", {}]
      - ["When suits?", "Thursday, whichever hour, with the scan please", {exam.day: "Thursday", exam.at: "dontcare", exam.retinal_scan: "yes"}]
      - ["Frames start at 69.", "Forget my limit for the moment, I will decide after I see them", {glasses.budget: CLEAR}]
      - ["Of course.", "You are very kind", {}]
- name: counselling_intake
  description: get matched with a therapist
  slots:
    - {name: concern, description: "What the person would like to talk about"}
    - {name: format, description: "How sessions are held", choices: ["in person", "video", "phone"]}
    - {name: therapist, description: "Chosen practitioner"}
    - {name: max_fee, description: "Ceiling per session", type: number}
    - {name: prior_tx, description: "Has had therapy before", type: boolean}
    - {name: contact, description: "Where to send the intake pack", type: email}
  dialogues:
    - - ["What brings you here?", "Mostly panic attacks. I've never done anything like this.", {concern: "panic attacks", prior_tx: "no"}]
      - ["Dana Whitlock charges $140 and Luis Ferrer charges $95.", "The cheaper one, please", {therapist: "Luis Ferrer"}]
      - ["How would you like to meet?", "Zoom's easiest", {format: "video"}]
      - ["Your email?", "k.osei@mail.example", {contact: "k.osei@mail.example"}]
      - ["Sent.", "You know what, home isn't private. I'll come to his office.", {format: "in person"}]
    - - ["", "looking for help with grief, can do £50 a go, voice calls only no cameras", {concern: "grief", max_fee: "£50", format: "phone"}]
      - ["Have you seen anyone previously?", "had 6 sessions of cbt at uni", {prior_tx: "yes"}]
      - ["Anyone in mind?", "whoevers free", {therapist: "dontcare"}]
      - ["The lowest rate is £55.", "ok £55 then", {max_fee: "£55"}]
      - ["Thank you.", "is it all confidential", {}]
    - - ["Hello.", "My friend Joanna recommended Miriam Adler, so I'd like to see her about burnout.", {therapist: "Miriam Adler", concern: "burnout"}]
      - ["In person or remote?", "Either suits. I'm at tvogel@kestrel.example.", {format: "dontcare", contact: "tvogel@kestrel.example"}]
      - ["Got it.", "That's my work address, on reflection. Please erase it.", {contact: CLEAR}]
      - ["Erased. Is this your first time in therapy?", "Yes, it is.", {prior_tx: "no"}]
      - ["Is there another address?", "Use theo.v77@post.example.", {contact: "theo.v77@post.example"}]
- name: maternity_booking
  description: first contact with the midwifery team
  slots:
    - {name: edd, description: "date baby is expected", type: date}
    - {name: wks, description: "weeks pregnant", type: integer}
    - {name: prevBirths, description: "babies already delivered", type: integer}
    - {name: birthPlace, description: "planned setting", choices: ["home", "birth centre", "labour ward"]}
    - {name: interpLang, description: "language for an interpreter"}
    - {name: smoker, description: "smokes at present", type: boolean}
    - {name: mob, description: "number to ring", type: phone}
  dialogues:
    - - ["", "Hi! I'm 34, 9 weeks along, and have two already", {wks: "9", prevBirths: "two"}]
      - ["Congratulations. Due date?", "App says 21 July", {edd: "21 July"}]
      - ["Where would you like to give birth?", "In a pool in my own living room ideally", {birthPlace: "home"}]
      - ["Do you smoke?", "Gave up years ago", {smoker: "no"}]
      - ["Best number?", "07700 900412", {mob: "07700 900412"}]
    - - ["How can I help?", "My wife is pregnant 11 weeks. She need translator, Tigrinya", {wks: "11", interpLang: "Tigrinya"}]
      - ["How many births has she had?", "zero, is the first", {prevBirths: "zero"}]
      - ["There's the birth centre or the labour ward.", "Where the doctors and epidural are", {birthPlace: "labour ward"}]
      - ["Does she smoke?", "I smoke, but she never. Call 07700 900876", {smoker: "no", mob: "07700 900876"}]
      - ["Thank you.", "She is telling me it is 13, not 11", {wks: "13"}]
    - - ["When are you due?", "feb 6th, and id like the midwife led unit", {edd: "feb 6th", birthPlace: "birth centre"}]
      - ["Do you smoke?", "about 5 a day still, trying", {smoker: "yes"}]
      - ["Need an interpreter?", "polish would help for the medical words", {interpLang: "polish"}]
      - ["It may delay the appointment by a week.", "oh cancel that then ill manage", {interpLang: CLEAR}]
      - ["Previous births?", "1", {prevBirths: "1"}]
- name: blood_pressure_log
  description: submit a home reading to the surgery
  slots:
    - {name: sys, description: "top number", type: integer}
    - {name: dia, description: "bottom number", type: integer}
    - {name: hr, description: "pulse, beats per minute", type: integer}
    - {name: taken_at, description: "clock time of the measurement", type: time}
    - {name: posture, description: "position while measuring", choices: ["sitting", "standing", "lying"]}
    - {name: meds_taken, description: "had today's tablets", type: boolean}
  dialogues:
    - - ["", "142 over 88 at 7:15 this morning", {sys: "142", dia: "88", taken_at: "7:15"}]
      - ["", "pulse 71, still flat on my back in bed", {hr: "71", posture: "lying"}]
      - ["", "yesterday was 150 so that's better I suppose", {}]
      - ["", "haven't had my pills yet", {meds_taken: "no"}]
      - ["", "misread it, the lower one is 83", {dia: "83"}]
    - - ["What was your systolic?", "The diastolic's 79, hang on for the other", {dia: "79"}]
      - ["Take your time.", "126", {sys: "126"}]
      - ["Heart rate?", "64. I was in my armchair, around 6pm.", {hr: "64", posture: "sitting", taken_at: "6pm"}]
      - ["Medication today?", "With breakfast, as always", {meds_taken: "yes"}]
      - ["Saved.", "Leave the pulse out, that was off my watch and I don't trust it", {hr: CLEAR}]
    - - ["Ready for your reading.", "heart rate 90, bp 118/76", {hr: "90", sys: "118", dia: "76"}]
      - ["Were you seated?", "no, on my feet like the nurse asked", {posture: "standing"}]
      - ["Shall I log it as 12:05?", "yep", {taken_at: "12:05"}]
      - ["118 over 76, pulse 90.", "correct. is that normal?", {}]
      - ["It's in range. Taken your tablets?", "ran out sunday", {meds_taken: "no"}]
- name: dental_urgent_line
  description: triage for urgent dental care
  slots:
    - {name: problem, description: "what is wrong"}
    - {name: swelling, description: "face or gum is swollen", type: boolean}
    - {name: painkiller, description: "pain relief already tried"}
    - {name: slot, description: "time to be seen", type: time}
    - {name: payer, description: "who pays", choices: ["NHS", "self-pay", "insurance"]}
    - {name: pt_name, description: "patient"}
  dialogues:
    - - ["Emergency dental.", "I've got a broken molar, cheek's up like a balloon and ibuprofen isn't touching it", {problem: "broken molar", swelling: "yes", painkiller: "ibuprofen"}]
      - ["We have 11:10, 13:30 or 16:45.", "Soonest", {slot: "11:10"}]
      - ["Name?", "Siobhán Tully", {pt_name: "Siobhán Tully"}]
      - ["How are you paying?", "I've a Bupa policy through work", {payer: "insurance"}]
      - ["See you shortly.", "No bus till noon, I'd better take the second one you said", {slot: "13:30"}]
    - - ["", "This is Mrs Okoro, calling for my son Emeka Okoro who has a chipped tooth", {pt_name: "Emeka Okoro", problem: "chipped tooth"}]
      - ["Any swelling? Has he had anything for it?", "No swelling, and Calpol at 8", {swelling: "no", painkiller: "Calpol"}]
      - ["Can you do 2:20?", "I'm afraid not", {}]
      - ["4:40?", "Yes, on the health service please", {slot: "4:40", payer: "NHS"}]
      - ["Booked.", "Looking again, his lip and gum have puffed up", {swelling: "yes"}]
    - - ["What's happened?", "lost filling. can come any time", {problem: "lost filling", slot: "dontcare"}]
      - ["NHS places are gone today; otherwise it's £85.", "fine ill put it on my card", {payer: "self-pay"}]
      - ["Taken anything?", "would aspirin help?", {}]
      - ["Paracetamol is safer. Have you had any?", "only codeine so far", {painkiller: "codeine"}]
      - ["And you are?", "dev malhotra", {pt_name: "dev malhotra"}]
- name: respite_stay
  description: short stay in a care home
  slots:
    - {name: resident, description: "who is staying"}
    - {name: age, description: "their age", type: integer}
    - {name: admit, description: "first night", type: date}
    - {name: discharge, description: "going-home day", type: date}
    - {name: diet, description: "food texture", choices: ["normal", "soft", "pureed"]}
    - {name: dementia, description: "diagnosed memory condition", type: boolean}
    - {name: room, description: "bedroom chosen"}
  dialogues:
    - - ["", "We're at a wedding on 14 June, so could Dad come in 12 June until 19 June?", {admit: "12 June", discharge: "19 June"}]
      - ["His name and age?", "Aurelio Conti, 91. He has Alzheimer's.", {resident: "Aurelio Conti", age: "91", dementia: "yes"}]
      - ["Bluebell faces the garden; Foxglove is by the nurses' station.", "Near the nurses, I think", {room: "Foxglove"}]
      - ["Any trouble eating?", "Everything has to go through the blender", {diet: "pureed"}]
      - ["Understood.", "Could we bring him 11 June instead?", {admit: "11 June"}]
    - - ["Who is the stay for?", "Myself. Edith Marsh, eighty-four and sharp as a tack, no memory trouble", {resident: "Edith Marsh", age: "eighty-four", dementia: "no"}]
      - ["We have a bed from Sunday.", "Sunday will do", {admit: "Sunday"}]
      - ["Until when?", "Until the 30th. I eat anything, steak included", {discharge: "the 30th", diet: "normal"}]
      - ["A preferred room?", "Put me wherever you like", {room: "dontcare"}]
      - ["Very good.", "Leave the end date blank, dear, it depends on the builders", {discharge: CLEAR}]
    - - ["Hello, Oakhaven.", "how much is a week for a 79 yr old, its for my nan", {age: "79"}]
      - ["£1,250. The Orchard Suite is free.", "sounds posh, ill ask mum", {}]
      - ["No rush.", "she says take it. out on 9 jan, in on 2 jan", {room: "Orchard Suite", discharge: "9 jan", admit: "2 jan"}]
      - ["Diet?", "nothing crunchy or chewy but doesnt need blending", {diet: "soft"}]
      - ["Her name?", "Pearl Nguyen. and shes 80 sorry", {resident: "Pearl Nguyen", age: "80"}]
