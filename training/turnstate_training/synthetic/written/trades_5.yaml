# Model-written and model-labelled.
- name: evening_babysitter
  description: book a sitter
  slots:
    - {name: sit_date, description: "which evening", type: date}
    - {name: from_time, description: "sitter arrives", type: time}
    - {name: until, description: "parents get home", type: time}
    - {name: n_children, description: "kids to look after", type: integer}
    - {name: youngest_age, description: "age of the littlest, in years", type: integer}
    - {name: sitter, description: "carer requested"}
    - {name: pets_home, description: "animals in the house", type: boolean}
    - {name: cook, description: "sitter makes the evening meal", type: boolean}
    - {name: bedtime, description: "lights out", type: time}
  dialogues:
    - - ["", "Need someone Saturday, we'll be back at 11:30 and leave at 6:30. 3 kids, the smallest is 2", {sit_date: "Saturday", until: "11:30", from_time: "6:30", n_children: "3", youngest_age: "2"}]
      - ["Available that night are Megan, a student, Ruth, a retired nurse, and Aisha, who has her own car and can stay late.", "The nurse please", {sitter: "Ruth"}]
      - ["Will she need to cook, and do you have pets?", "They'll have eaten. There's a very old labrador.", {cook: "no", pets_home: "yes"}]
      - ["Bedtime?", "They will tell her it's 10 and that Grandma always lets them watch 2 films, and on school nights it's really 7, but as it's the weekend she can let them stay up till 8:15.", {bedtime: "8:15"}]
      - ["Noted.", "Eldest has a sleepover so only two, and we'll be home by midnight rather than 11:30", {n_children: "two", until: "midnight"}]
    - - ["Would you like Chloe again?", "rather not, she was on her phone all night", {}]
      - ["Sorry about that. Who would you prefer?", "anybody else is fine. march 14 from 5pm, one child, she'll need dinner made", {sitter: "dontcare", sit_date: "march 14", from_time: "5pm", n_children: "one", cook: "yes"}]
      - ["Until when?", "10pm", {until: "10pm"}]
      - ["Any animals?", "not since the hamster died", {pets_home: "no"}]
      - ["OK, booked.", "can you leave the finish time open? no idea how long the show runs", {until: CLEAR}]
    - - ["", "Is Daniela free on the 20th? I'd like to book her if so.", {sitter: "Daniela", sit_date: "the 20th"}]
      - ["She is, from 7pm.", "That's fine.", {from_time: "7pm"}]
      - ["How old are the children?", "Oscar was 9 last week and thinks he doesn't need a sitter at all, Lily's 7 and no trouble, and then there's Ben who is 4 and will get out of bed at least a dozen times.", {youngest_age: "4"}]
      - ["She's used to that.", "Our dinner's been moved to the 27th, same time.", {sit_date: "the 27th"}]
      - ["Daniela is busy then, but Tom is free.", "Tom will be fine.", {sitter: "Tom"}]
- name: meals_on_wheels
  description: hot lunches delivered to older people
  slots:
    - {name: client, description: "person who eats the meals"}
    - {name: caller, description: "person arranging it"}
    - {name: days_per_week, description: "deliveries a week", type: integer}
    - {name: texture, description: "how food must be served", choices: ["regular", "soft", "pureed"]}
    - {name: diet, description: "special diet"}
    - {name: dessert, description: "include a pudding", type: boolean}
    - {name: can_answer_door, description: "client is able to let the driver in", type: boolean}
    - {name: begin, description: "first meal", type: date}
  dialogues:
    - - ["", "I'm Susan Tate, ringing for my father Albert Tate. Five days a week, diabetic, from Monday.", {caller: "Susan Tate", client: "Albert Tate", days_per_week: "Five", diet: "diabetic", begin: "Monday"}]
      - ["Would he like a pudding?", "He'd like one but he mustn't, so no.", {dessert: "no"}]
      - ["Can he get to the door?", "He was managing with 2 sticks until his fall on 3 November, then he was in the Royal for a fortnight, and now he can't get out of the chair without my brother Keith lifting him.", {can_answer_door: "no"}]
      - ["We'll arrange a key. Any trouble chewing?", "None, he eats normally.", {texture: "regular"}]
      - ["Thank you.", "Keith says he'll do Fridays, so four days.", {days_per_week: "four"}]
    - - ["Who are the meals for?", "Mrs Gulati, my neighbour. Everything has to be blended completely smooth", {client: "Mrs Gulati", texture: "pureed"}]
      - ["We offer 3, 5 or 7 days.", "the most", {days_per_week: "7"}]
      - ["We can begin on 2 May.", "She is not home from hospital by then. 6 May please, vegetarian, with the sweet", {begin: "6 May", diet: "vegetarian", dessert: "yes"}]
      - ["And your name?", "Joanna Pike", {caller: "Joanna Pike"}]
      - ["All arranged.", "The ward just rang, they're keeping her in. Remove the start date for now", {begin: CLEAR}]
    - - ["", "How much are the meals?", {}]
      - ["They're $6 each including dessert, and the volunteer stays for a few minutes to check that all is well before moving on.", "Put down Walter Hines, twice a week, so 2, and I'll take the dessert.", {client: "Walter Hines", days_per_week: "2", dessert: "yes"}]
      - ["Any special diet?", "The doctor had me on low fat for years, and my late wife Edna tried gluten free on me in 2015 for no reason I could discover, but all they ask of me now is low sodium.", {diet: "low sodium"}]
      - ["When shall we start?", "Whenever you can.", {begin: "dontcare"}]
      - ["Very good.", "Make it 3 days. And I get to the door just fine.", {days_per_week: "3", can_answer_door: "yes"}]
- name: befriending_calls
  description: a regular friendly phone call from a volunteer
  slots:
    - {name: ring_on, description: "number to call", type: phone}
    - {name: call_at, description: "time of day", type: time}
    - {name: interest, description: "favourite thing to talk about"}
  dialogues:
    - - ["What do you enjoy chatting about?", "Not politics, I had 45 years of that from my husband, and I don't follow the football now Stanley's gone. I used to keep a lovely garden but it's all paved. What I do still love is old films.", {interest: "old films"}]
      - ["We could ring at 10am, 2pm or 6pm.", "The afternoon one, dear.", {call_at: "2pm"}]
      - ["On which number?", "01632 960447", {ring_on: "01632 960447"}]
      - ["Lovely.", "Oh, I have my nap then. The morning one is better.", {call_at: "10am"}]
    - - ["", "Please call my uncle on 555-0163 at 4pm, he likes cricket", {ring_on: "555-0163", call_at: "4pm", interest: "cricket"}]
      - ["We have a volunteer who's keen on fishing.", "He has no interest in that", {}]
      - ["I'll keep looking.", "He says the time doesn't matter, he's always in", {call_at: "dontcare"}]
      - ["That helps.", "Take that number off, he's getting a new phone", {ring_on: CLEAR}]
    - - ["Shall we say 11 o'clock?", "No, the nurse comes then.", {}]
      - ["What about 3:30?", "That would be nice.", {call_at: "3:30"}]
      - ["Any favourite subjects?", "I'll talk about anything. I'm on 0113 496 0820.", {interest: "dontcare", ring_on: "0113 496 0820"}]
      - ["Thank you.", "Well, if you have someone who knows opera, I'd choose that.", {interest: "opera"}]
- name: birth_doula
  description: enquire about doula support
  slots:
    - {name: dueDate, description: "when the baby is expected", type: date}
    - {name: introDate, description: "day of the get-to-know-you chat", type: date}
    - {name: setting, description: "planned place of birth", choices: ["home", "birth centre", "hospital"]}
    - {name: firstBaby, description: "has not given birth before", type: boolean}
    - {name: partnerName, description: "who else will be there"}
    - {name: postnatalVisits, description: "visits after the birth", type: integer}
    - {name: poolHire, description: "borrow a birth pool", type: boolean}
    - {name: lang, description: "language the doula should speak"}
  dialogues:
    - - ["", "I'm due 9 October with my third, planning to have it in our own bedroom, and I'd love the pool", {dueDate: "9 October", firstBaby: "no", setting: "home", poolHire: "yes"}]
      - ["Who'll be with you?", "My mum Carol was there for the first 2 but she'll be minding the boys this time, and my sister Jen faints at a paper cut, so it will just be my husband Marek.", {partnerName: "Marek"}]
      - ["Shall we meet on 4 July or 18 July?", "the sooner the better", {introDate: "4 July"}]
      - ["Booked.", "The scan moved my date to 2 October", {dueDate: "2 October"}]
      - ["Updated.", "And the consultant wants me on the labour ward, so I won't need the pool", {setting: "hospital", poolHire: "no"}]
    - - ["How can I help?", "Is my first pregnancy and I need somebody who speak Portuguese. Can we talk Friday? Baby comes 15 March", {firstBaby: "yes", lang: "Portuguese", introDate: "Friday", dueDate: "15 March"}]
      - ["Of course. Packages include 2, 4 or 8 visits afterwards.", "The one in middle", {postnatalVisits: "4"}]
      - ["Are you thinking of a home birth?", "I don't decide yet", {}]
      - ["No rush. Will anyone be with you?", "My friend Luana", {partnerName: "Luana"}]
      - ["Lovely.", "Sorry, Luana must travel, please take out her name. And I want 8 visits because I am alone", {partnerName: CLEAR, postnatalVisits: "8"}]
    - - ["", "do you attend the midwife led unit? thats where im booked", {setting: "birth centre"}]
      - ["Yes. Would you like to hire a pool?", "they have their own", {poolHire: "no"}]
      - ["When are you due?", "jan 20", {dueDate: "jan 20"}]
      - ["Could we chat tomorrow?", "tomorrows mad, monday?", {introDate: "monday"}]
      - ["Monday's good.", "great speak then", {}]
- name: stairlift_quote
  description: price for a stairlift
  slots:
    - {name: stair_shape, description: "layout of the staircase", choices: ["straight", "curved"]}
    - {name: steps, description: "number of treads", type: integer}
    - {name: stair_width, description: "clear width in cm", type: number}
    - {name: user_weight, description: "rider's weight in kg", type: number}
    - {name: deal, description: "how it's acquired", choices: ["new", "reconditioned", "rental"]}
    - {name: power_swivel, description: "seat turns by motor", type: boolean}
    - {name: survey_on, description: "surveyor's visit", type: date}
    - {name: town, description: "location of the house"}
  dialogues:
    - - ["", "13 steps, no bends, 76 wide, and Mum's about 58 kilos. She's in Kettering.", {steps: "13", stair_shape: "straight", stair_width: "76", user_weight: "58", town: "Kettering"}]
      - ["New is £2,400, reconditioned is £1,300, or you can rent for £15 a week with servicing included.", "It's only while her hip mends so the last", {deal: "rental"}]
      - ["Powered swivel?", "She can turn it herself", {power_swivel: "no"}]
      - ["Our surveyor could come on Wednesday.", "OK", {survey_on: "Wednesday"}]
      - ["Booked.", "I'm at the house now and there's a turn at the top I'd forgotten, and it's 15 steps", {stair_shape: "curved", steps: "15"}]
    - - ["Where is the property?", "I'm phoning from Aberdeen, which is the trouble, it's 400 miles and I only get down every 6 weeks. They were in Bolton most of their lives but they retired to Southport and that's where it's needed.", {town: "Southport"}]
      - ["Would you want a new lift?", "Second hand is perfectly good.", {deal: "reconditioned"}]
      - ["The user's weight?", "About 102. He has no strength in his arms so the seat must turn on its own.", {user_weight: "102", power_swivel: "yes"}]
      - ["We can survey on the 5th, the 7th or the 12th.", "The middle date.", {survey_on: "the 7th"}]
      - ["Thank you.", "Dad's refusing to have anyone round. Cancel the visit until I've talked to him.", {survey_on: CLEAR}]
    - - ["", "its a spiral staircase, 70cm across", {stair_shape: "curved", stair_width: "70"}]
      - ["How many steps?", "id have to count", {}]
      - ["Take your time.", "sixteen. come any day. want to buy brand new", {steps: "sixteen", survey_on: "dontcare", deal: "new"}]
      - ["Thanks.", "its 67 at the narrowest bit so go by that", {stair_width: "67"}]
- name: pendant_alarm
  description: set up a personal alarm for someone living alone
  slots:
    - {name: wearer, description: "who wears it"}
    - {name: first_contact, description: "person rung first"}
    - {name: second_contact, description: "person rung if the first doesn't answer"}
    - {name: contact_tel, description: "first responder's number", type: phone}
    - {name: worn_as, description: "style", choices: ["necklace", "wristband", "clip"]}
    - {name: fall_sensor, description: "detects falls automatically", type: boolean}
    - {name: landline, description: "home has a fixed phone line", type: boolean}
    - {name: billing, description: "payment period", choices: ["monthly", "yearly"]}
  dialogues:
    - - ["", "It's for Doris Hale. Ring Peter if Janet doesn't pick up. Janet's on 07700 900321.", {wearer: "Doris Hale", second_contact: "Peter", first_contact: "Janet", contact_tel: "07700 900321"}]
      - ["Most people have the necklace.", "She'd take it off. One like a watch.", {worn_as: "wristband"}]
      - ["Fall detection is £4 a month more.", "Worth it, yes. We'll pay the whole year up front.", {fall_sensor: "yes", billing: "yearly"}]
      - ["Does she have a landline?", "She had the same number for 52 years and could still recite it, but when they dug up the road for fibre in March my nephew Josh talked her into having it taken out, so it's only the mobile.", {landline: "no"}]
      - ["That's fine.", "Peter's moving abroad, so take him off", {second_contact: CLEAR}]
    - - ["Who is the alarm for?", "Myself, Ivor Prosser.", {wearer: "Ivor Prosser"}]
      - ["It comes as a clip, a wristband or a necklace.", "The first.", {worn_as: "clip"}]
      - ["Shall I add the fall sensor?", "It would go off every time I knelt in the garden. No.", {fall_sensor: "no"}]
      - ["Whom should we call?", "Glenys, and failing her, Huw.", {first_contact: "Glenys", second_contact: "Huw"}]
      - ["Thank you.", "Put them the other way about, Huw lives nearer.", {first_contact: "Huw", second_contact: "Glenys"}]
    - - ["", "is yearly cheaper", {}]
      - ["By about ten percent.", "still rather pay each month. any style, she has a house phone", {billing: "monthly", worn_as: "dontcare", landline: "yes"}]
      - ["Names and a number, please.", "call me, Tanya, 555-0119. its for Grandma Lou", {first_contact: "Tanya", contact_tel: "555-0119", wearer: "Grandma Lou"}]
      - ["Got it.", "she says she wants it round her neck. and my cell is 555-0191, i flipped the digits", {worn_as: "necklace", contact_tel: "555-0191"}]
- name: sling_library
  description: borrow a baby carrier
  slots:
    - {name: carrier, description: "kind of sling", choices: ["stretchy wrap", "ring sling", "buckle", "hiking frame"]}
    - {name: baby_months, description: "child's age in months", type: integer}
    - {name: baby_wt, description: "child's weight in pounds", type: number}
    - {name: loan_weeks, description: "length of the loan", type: integer}
    - {name: demo, description: "wants to be shown how to wear it", type: boolean}
    - {name: session, description: "drop-in where it's collected"}
  dialogues:
    - - ["", "She's 3 months and 12 pounds, I'd like to try a ring sling for 4 weeks", {baby_months: "3", baby_wt: "12", carrier: "ring sling", loan_weeks: "4"}]
      - ["Would you like a demonstration?", "Please, I haven't a clue", {demo: "yes"}]
      - ["We're at Eastside Library on Mondays, where there's a lift, and at Trinity Hall on Thursdays, which has free parking.", "The one with parking", {session: "Trinity Hall"}]
      - ["See you there.", "My physio says nothing on one shoulder, so the type with clips instead", {carrier: "buckle"}]
      - ["Good advice.", "Just had her weighed, 13.5", {baby_wt: "13.5"}]
    - - ["What do you need it for?", "We're going up to the Lakes on the 18th with 2 other families and want to do some proper hills, our eldest is 6 and can walk it but the little one is 20 months, so one of those big rucksack ones with the metal stand.", {baby_months: "20", carrier: "hiking frame"}]
      - ["The standard loan is 4 weeks.", "Only need it for 2", {loan_weeks: "2"}]
      - ["Shall we show you how it fits?", "Used one with our first, we're fine", {demo: "no"}]
      - ["Which drop-in?", "Whichever's next", {session: "dontcare"}]
      - ["OK.", "Might be staying on, so 3 weeks", {loan_weeks: "3"}]
    - - ["", "newborn, 7.5 lb, what do u suggest", {baby_wt: "7.5"}]
      - ["A stretchy wrap is lovely at that size.", "ok ill try that", {carrier: "stretchy wrap"}]
      - ["Collect from Northgate Clinic?", "too far, Park Cafe is nearer", {session: "Park Cafe"}]
      - ["That's fine.", "watched a video and all that fabric scares me. unselect it, ill choose on the day with someone showing me", {carrier: CLEAR, demo: "yes"}]
- name: house_sitter
  description: find someone to live in while the owners travel
  slots:
    - {name: away_from, description: "owners leave", type: date}
    - {name: away_to, description: "owners return", type: date}
    - {name: suburb, description: "where the house is"}
    - {name: main_duty, description: "most important chore"}
    - {name: daily_rate, description: "pay offered per day", type: number}
    - {name: who, description: "sort of sitter", choices: ["single", "couple", "family"]}
    - {name: car_use, description: "sitter may drive the owners' car", type: boolean}
    - {name: smokers_ok, description: "smokers may apply", type: boolean}
  dialogues:
    - - ["", "House in Fremantle, back 30 Nov, leaving 2 Nov, $40 a day, non-smokers only", {suburb: "Fremantle", away_to: "30 Nov", away_from: "2 Nov", daily_rate: "$40", smokers_ok: "no"}]
      - ["What's the main job?", "The pool more or less looks after itself and a bloke called Craig does the lawns every 2 weeks, so don't worry about those. Last time we lost $600 worth of ferns though, so it's really about watering.", {main_duty: "watering"}]
      - ["Would a family be all right?", "No kids. Just one person on their own.", {who: "single"}]
      - ["Can they use your car?", "They're welcome to the ute", {car_use: "yes"}]
      - ["Listed.", "Insurance won't cover other drivers so no car, put the pay up to $50 to make up for it", {car_use: "no", daily_rate: "$50"}]
    - - ["When are you away?", "June 8 to June 22", {away_from: "June 8", away_to: "June 22"}]
      - ["People near you usually offer $35, $55 or $80.", "Go with the lowest", {daily_rate: "$35"}]
      - ["Single, couple or family?", "Don't mind. We're in Oak Park and it's mainly feeding the cats", {who: "dontcare", suburb: "Oak Park", main_duty: "feeding the cats"}]
      - ["Posted.", "We're coming home June 25 now", {away_to: "June 25"}]
      - ["Changed.", "Could you take the pay off the ad? I'd rather discuss it", {daily_rate: CLEAR}]
    - - ["", "Are your sitters police checked?", {}]
      - ["All of them.", "Good. We'd like a husband and wife, from Boxing Day. Smoking doesn't rule anyone out.", {who: "couple", away_from: "Boxing Day", smokers_ok: "yes"}]
      - ["Is it the Richmond address?", "We sold that. It's Kew.", {suburb: "Kew"}]
      - ["And your return?", "Not booked yet.", {}]
      - ["Let me know.", "Back 12 January. And my wife says absolutely no smokers.", {away_to: "12 January", smokers_ok: "no"}]
- name: talking_newspaper
  description: local news read aloud for people with sight loss
  slots:
    - {name: edition, description: "area's paper"}
    - {name: delivered_as, description: "how they listen", choices: ["memory stick", "CD", "smart speaker"]}
    - {name: loan_player, description: "needs to borrow a machine", type: boolean}
  dialogues:
    - - ["Which paper would you like?", "I took the Telegraph for 30 years until my eyes went, and my sister reads me bits of the Mail on Sundays whether I like it or not, but what I really miss is the Craven Herald.", {edition: "Craven Herald"}]
      - ["We send it on a memory stick or a CD.", "The second. I've a player already.", {delivered_as: "CD", loan_player: "no"}]
      - ["It'll come each Friday.", "Is there a charge?", {}]
      - ["None at all.", "I've just tried my machine and it's dead, so I shall need one of yours.", {loan_player: "yes"}]
    - - ["", "Mum wants the Evening Post through her Alexa", {edition: "Evening Post", delivered_as: "smart speaker"}]
      - ["Would she like a loan player as a backup?", "No need", {loan_player: "no"}]
      - ["All right.", "Her wifi's hopeless actually. Do the USB thing and lend her something to play it on", {delivered_as: "memory stick", loan_player: "yes"}]
      - ["Of course.", "She's now unsure which paper, leave that blank", {edition: CLEAR}]
    - - ["We record the Valley Echo, the Coast Gazette and the Town Crier.", "Last one please.", {edition: "Town Crier"}]
      - ["On CD?", "I'd rather not have discs.", {}]
      - ["A memory stick, then?", "Yes, that.", {delivered_as: "memory stick"}]
      - ["Very good.", "I'm moving to the seaside next month so the coast one makes more sense.", {edition: "Coast Gazette"}]
- name: home_foot_care
  description: toenail and foot care at home
  slots:
    - {name: complaint, description: "what's wrong"}
    - {name: which_foot, description: "side affected", choices: ["left", "right", "both"]}
    - {name: diabetic, description: "has diabetes", type: boolean}
    - {name: blood_thinners, description: "takes anticoagulants", type: boolean}
    - {name: visit_dt, description: "day of the call", type: date}
    - {name: visit_tm, description: "time of the call", type: time}
    - {name: street, description: "address"}
    - {name: repeat_wks, description: "weeks between regular visits", type: integer}
  dialogues:
    - - ["", "I have a corn on my left foot. Could you come Tuesday at 11 to 9 Glebe Way?", {complaint: "corn", which_foot: "left", visit_dt: "Tuesday", visit_tm: "11", street: "9 Glebe Way"}]
      - ["Yes. Are you diabetic or on blood thinners?", "My sugars are normal but I take warfarin.", {diabetic: "no", blood_thinners: "yes"}]
      - ["Most clients rebook every 6 weeks.", "That's a bit often for my purse. Every 10.", {repeat_wks: "10"}]
      - ["That's fine.", "Silly me, it's the other foot, I was looking in the mirror.", {which_foot: "right"}]
      - ["Not to worry.", "And could it be 2:30?", {visit_tm: "2:30"}]
    - - ["What's the trouble?", "Dad had a verruca in 2020 which cleared up, and his knees are bad but that's not your department. He's 86 and hasn't been able to reach down since Mum died, so it's overgrown nails, all ten of them.", {complaint: "overgrown nails", which_foot: "both"}]
      - ["Any medical conditions?", "Type 2, on insulin. Nothing for his blood.", {diabetic: "yes", blood_thinners: "no"}]
      - ["I have Monday at 9:15 or Thursday at 3:45.", "He's no good in the mornings so the other", {visit_dt: "Thursday", visit_tm: "3:45"}]
      - ["Address?", "Flat 6, Rowan Court. Every 8 weeks after that.", {street: "Flat 6, Rowan Court", repeat_wks: "8"}]
      - ["Booked.", "Drop the repeat for now, let's see if he puts up with it", {repeat_wks: CLEAR}]
    - - ["", "cracked heels, any time friday", {complaint: "cracked heels", visit_tm: "dontcare", visit_dt: "friday"}]
      - ["Still at 40 Lark Hill?", "yep", {street: "40 Lark Hill"}]
      - ["It's £38.", "fine ill have cash", {}]
      - ["See you then.", "ill be at my daughters that day, 3 Weir Lane, come there", {street: "3 Weir Lane"}]
- name: school_run_childminder
  description: register with a childminder
  slots:
    - {name: childName, description: "the child"}
    - {name: school, description: "where they're picked up from"}
    - {name: afternoons, description: "days a week", type: integer}
    - {name: collectedAt, description: "when the parent comes", type: time}
    - {name: collector, description: "other adult allowed to take them home"}
    - {name: password, description: "safe word for handover"}
    - {name: photosOk, description: "may be photographed", type: boolean}
    - {name: tea, description: "evening meal", choices: ["hot meal", "snack only", "brings own"]}
  dialogues:
    - - ["", "Zara goes to Moorside Primary, I need 3 afternoons and I'd get her at 5:45", {childName: "Zara", school: "Moorside Primary", afternoons: "3", collectedAt: "5:45"}]
      - ["Would she have a hot meal?", "We eat together later, so just a bit of fruit or toast", {tea: "snack only"}]
      - ["Can anyone else collect?", "Her dad Imran works offshore 3 weeks out of 4 so there's no point listing him, and my friend Kelly has offered but doesn't drive. Put my mother, Nasreen Akhtar, she's only ten minutes away.", {collector: "Nasreen Akhtar"}]
      - ["A password, and are photos all right?", "pineapple. I don't want her picture taken", {password: "pineapple", photosOk: "no"}]
      - ["Understood.", "My hours changed, 4 afternoons and 6:15", {afternoons: "4", collectedAt: "6:15"}]
    - - ["I collect from Holy Cross and Birch Lane.", "he's at the second one. Finn", {school: "Birch Lane", childName: "Finn"}]
      - ["Meals?", "hes coeliac so ill send a box. Uncle Rob can fetch him, password rocket", {tea: "brings own", collector: "Uncle Rob", password: "rocket"}]
      - ["May I share photos in the parents' group?", "go ahead", {photosOk: "yes"}]
      - ["Thanks.", "finn's told the whole class the password. change to walrus", {password: "walrus"}]
      - ["Changed.", "and remove rob, we've fallen out", {collector: CLEAR}]
    - - ["", "Do you have any spaces in September?", {}]
      - ["I have room for two afternoons a week, with pickup by 6pm.", "I'll take the two afternoons, but I'd be there at 5pm.", {afternoons: "two", collectedAt: "5pm"}]
      - ["Child's name and meal?", "Élodie, and a proper cooked dinner please.", {childName: "Élodie", tea: "hot meal"}]
      - ["Photos?", "I need to ask her father.", {}]
      - ["Of course.", "He'd rather you didn't.", {photosOk: "no"}]
- name: wheelchair_loan
  description: short-term loan of a wheelchair
  slots:
    - {name: chair, description: "type", choices: ["self-propelled", "attendant-pushed", "child"]}
    - {name: seat_in, description: "seat width in inches", type: integer}
    - {name: leg_rest, description: "raised support", choices: ["left", "right", "none"]}
    - {name: loan_start, description: "pickup day", type: date}
    - {name: loan_end, description: "return day", type: date}
    - {name: cushion, description: "pressure pad", type: boolean}
    - {name: depot, description: "where it's collected"}
  dialogues:
    - - ["", "I want one I can wheel myself, 18 wide, left leg up, until 30 May starting 2 May", {chair: "self-propelled", seat_in: "18", leg_rest: "left", loan_end: "30 May", loan_start: "2 May"}]
      - ["A cushion is £4.", "I've my own", {cushion: "no"}]
      - ["Our depots are Reading, open weekdays, and Newbury, open Saturdays too.", "The one that does Saturdays", {depot: "Newbury"}]
      - ["Reserved.", "Saw the surgeon, Mr Okoro, this morning and he says it's 8 weeks non weight bearing, not 4, and then a boot, so I'll have to hang on to the chair until 27 June if that's allowed.", {loan_end: "27 June"}]
      - ["It is.", "And I'll take the cushion, if it's that long", {cushion: "yes"}]
      - ["Added.", "Thanks for your help", {}]
    - - ["Who is it for?", "my gran, we'd be pushing her. both feet down as normal", {chair: "attendant-pushed", leg_rest: "none"}]
      - ["Seats are 16, 18 or 20.", "narrowest shes tiny", {seat_in: "16"}]
      - ["From Friday?", "no thursday, back monday, any depot", {loan_start: "thursday", loan_end: "monday", depot: "dontcare"}]
      - ["Done.", "she might stay on so take the return day off", {loan_end: CLEAR}]
      - ["OK.", "with her big coat go one size up", {seat_in: "18"}]
    - - ["", "Do they fold to fit a small car?", {}]
      - ["Yes, all of them.", "Good. It's for my 7 year old, right leg in plaster sticking straight out, from today.", {chair: "child", leg_rest: "right", loan_start: "today"}]
      - ["Slough has one.", "That's too far.", {}]
      - ["Or Bracknell, but not until tomorrow.", "That'll have to do.", {depot: "Bracknell", loan_start: "tomorrow"}]
      - ["Reserved.", "Sorry, it's his left. I've had no sleep.", {leg_rest: "left"}]
