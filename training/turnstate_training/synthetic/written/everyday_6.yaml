# Model-written and model-labelled.
- name: dermatology
  description: see a skin specialist
  slots:
    - {name: reason, description: "skin concern"}
    - {name: provider, description: "clinician"}
    - {name: office, description: "clinic site"}
    - {name: apptDate, description: "scheduled day", type: date}
    - {name: apptTime, description: "scheduled time", type: time}
    - {name: memberId, description: "number on the insurance card"}
    - {name: seenBefore, description: "is a returning patient", type: boolean}
  dialogues:
    - - ["How can I help you today?", "I'd like someone to look at my eczema. This would be my first visit.", {reason: "eczema", seenBefore: "no"}]
      - ["Dr. Patel is booking into November, but our nurse practitioner Carol Weiss can see you next week.", "I'll go with whoever's sooner of the two.", {provider: "Carol Weiss"}]
      - ["She has September 9 at 8:40 in Brookline.", "That all works.", {apptDate: "September 9", apptTime: "8:40", office: "Brookline"}]
      - ["And your member ID?", "Group is 2200, member ID is XJH904417.", {memberId: "XJH904417"}]
      - ["Please arrive 15 minutes early.", "Will do.", {}]
    - - ["", "follow up with Dr. Lam for acne, i was there in march", {provider: "Dr. Lam", reason: "acne", seenBefore: "yes"}]
      - ["She's at the Quincy office on Friday.", "i cant get to quincy", {}]
      - ["She's in Cambridge on Monday.", "yes that one", {office: "Cambridge", apptDate: "Monday"}]
      - ["9:10, 11:50 or 3:20?", "latest", {apptTime: "3:20"}]
      - ["Is your ID still W5518820?", "no i switched plans, dont have the new card yet", {}]
      - ["Bring it when it comes.", "ok. and move me to the 11:50", {apptTime: "11:50"}]
    - - ["Dermatology, good morning.", "I need a mole check. Any doctor, any office.", {reason: "mole check", provider: "dontcare", office: "dontcare"}]
      - ["Have we seen you before?", "You've seen my wife, but never me.", {seenBefore: "no"}]
      - ["Would April 2 at 7:45 work?", "April 2 does, but make it after lunch, 2:00.", {apptDate: "April 2", apptTime: "2:00"}]
      - ["Member ID?", "A7730019", {memberId: "A7730019"}]
      - ["That ID comes up under Linda.", "That's my wife's card, sorry. Take it off.", {memberId: CLEAR}]
- name: meal_kit
  description: set up a recipe box subscription
  slots:
    - {name: people, description: "servings per recipe", type: integer}
    - {name: recipes, description: "meals per week", type: integer}
    - {name: menu, description: "recipe range", choices: ["classic", "veggie", "family", "low calorie"]}
    - {name: box_day, description: "delivery weekday", type: date}
    - {name: exclude, description: "ingredient never to send"}
    - {name: safe_place, description: "where to leave the box"}
    - {name: desserts, description: "weekly dessert add-on", type: boolean}
  dialogues:
    - - ["Let's build your box.", "4 meals a week for 2 people", {recipes: "4", people: "2"}]
      - ["Which menu?", "we're both on a diet, so the lightest dishes", {menu: "low calorie"}]
      - ["Add a dessert each week?", "that would defeat the point", {desserts: "no"}]
      - ["We deliver on Sunday, Tuesday or Thursday.", "Tuesday, leave it in the shed", {box_day: "Tuesday", safe_place: "shed"}]
      - ["Anything you don't eat?", "I love mushrooms but please no olives", {exclude: "olives"}]
      - ["That's £42 a week.", "go down to 3 meals", {recipes: "3"}]
    - - ["", "We don't eat meat. There are five of us.", {menu: "veggie", people: "five"}]
      - ["Our most popular plan is 5 recipes.", "No, two is enough to try it.", {recipes: "two"}]
      - ["Is Monday good for delivery?", "Any day suits, someone's always in.", {box_day: "dontcare"}]
      - ["Would you like puddings?", "The kids would never forgive me if I said no.", {desserts: "yes"}]
      - ["Done.", "Make it for four, the eldest is off to university.", {people: "four"}]
    - - ["How can I help?", "classic box on friday, never send coriander, put it behind the gate", {menu: "classic", box_day: "friday", exclude: "coriander", safe_place: "behind the gate"}]
      - ["Excluding coriander removes 11 recipes.", "oh never mind that then, ill pick it out", {exclude: CLEAR}]
      - ["The family menu is on offer this month.", "no ill stick with what i chose", {}]
      - ["How many recipes?", "5", {recipes: "5"}]
      - ["Thanks.", "use the porch actually, foxes get round the gate", {safe_place: "porch"}]
- name: pest_control
  description: book a pest treatment
  slots:
    - {name: pest, description: "creature to get rid of"}
    - {name: where_seen, description: "part of the property affected"}
    - {name: premises, description: "type of customer", choices: ["domestic", "commercial"]}
    - {name: treat_date, description: "day of treatment", type: date}
    - {name: treat_time, description: "time of treatment", type: time}
    - {name: children_present, description: "young children live or stay there", type: boolean}
    - {name: unmarked_van, description: "arrive in a plain vehicle", type: boolean}
  dialogues:
    - - ["What have you seen?", "We thought it was rats but it's squirrels, in the loft of our house", {pest: "squirrels", where_seen: "loft", premises: "domestic"}]
      - ["Are there small children at home?", "No, ours are in their thirties", {children_present: "no"}]
      - ["We can come on Tuesday or Friday.", "The earlier day, about 10", {treat_date: "Tuesday", treat_time: "10"}]
      - ["Would you like an unmarked van?", "No, your normal van is fine", {unmarked_van: "no"}]
      - ["It's £140 for three visits.", "Okay", {}]
    - - ["", "cockroaches in the storeroom of my restaurant. i dont want customers seeing your logo outside", {pest: "cockroaches", where_seen: "storeroom", premises: "commercial", unmarked_van: "yes"}]
      - ["We could be there at 1pm today.", "not during lunch service!!", {}]
      - ["Tomorrow at 7am?", "yes good", {treat_date: "Tomorrow", treat_time: "7am"}]
      - ["Do you also want a mouse inspection?", "no just the roaches", {}]
      - ["See you at 7am.", "6:30am if possible", {treat_time: "6:30am"}]
    - - ["Hello, how can we help?", "There are wasps all over the garage and I've got a toddler.", {pest: "wasps", where_seen: "garage", children_present: "yes"}]
      - ["Is it a business address?", "No, it's where we live.", {premises: "domestic"}]
      - ["When would suit?", "Thursday, whatever time.", {treat_date: "Thursday", treat_time: "dontcare"}]
      - ["Are they large and brown, or small and yellow?", "Large. My neighbour's just looked and says they're hornets, so put that.", {pest: "hornets"}]
      - ["Noted.", "Thursday's off, sorry. I'll ring back with another day.", {treat_date: CLEAR}]
      - ["That's fine.", "Bye for now.", {}]
- name: flight_extras
  description: add seats and bags to a flight booking
  slots:
    - {name: pnr, description: "six-character booking code"}
    - {name: last_name, description: "passenger's surname"}
    - {name: seat, description: "seat number"}
    - {name: checked_bags, description: "hold luggage pieces", type: integer}
    - {name: meal, description: "in-flight meal", choices: ["standard", "vegetarian", "gluten free", "child"]}
    - {name: priority, description: "boards first", type: boolean}
    - {name: lounge, description: "lounge pass", type: boolean}
  dialogues:
    - - ["Please give your booking code and surname.", "Fontaine, QK7L2P", {last_name: "Fontaine", pnr: "QK7L2P"}]
      - ["Seat 12A is a window, 14C is an aisle and 20D has extra legroom.", "I'm six foot four so the legroom one", {seat: "20D"}]
      - ["Any bags to check?", "1", {checked_bags: "1"}]
      - ["Would you like priority boarding or the lounge?", "Neither", {priority: "no", lounge: "no"}]
      - ["That's €74.", "Add a second bag, so 2 in total", {checked_bags: "2"}]
    - - ["", "I'm on flight BA283, reference HT55ZR. I'm coeliac and need a meal I can eat.", {pnr: "HT55ZR", meal: "gluten free"}]
      - ["Done. Seat 31B is free to choose.", "Not a middle seat, thanks.", {}]
      - ["28C is £19.", "I'll have that.", {seat: "28C"}]
      - ["Our lounge has showers, hot food and a quiet area, and passes are £38 when bought in advance. Would you like one?", "Yes, I've a long wait. No priority boarding though.", {lounge: "yes", priority: "no"}]
      - ["The total is £57.", "Hmm. Release the seat, I'll choose at check-in.", {seat: CLEAR}]
      - ["Released.", "Thank you.", {}]
    - - ["How can I help?", "three suitcases to add pls, name is Oyelaran", {checked_bags: "three", last_name: "Oyelaran"}]
      - ["Booking code?", "M4XD8N", {pnr: "M4XD8N"}]
      - ["Where would you like to sit?", "dont care, but i want to get on the plane first", {seat: "dontcare", priority: "yes"}]
      - ["Do you need a special meal?", "no the normal one", {meal: "standard"}]
      - ["Each bag can weigh 23 kg.", "oh then two is enough", {checked_bags: "two"}]
- name: golf_tee_time
  description: reserve a tee time
  slots:
    - {name: round_date, description: "day of the round", type: date}
    - {name: tee, description: "tee-off", type: time}
    - {name: golfers, description: "players in the group", type: integer}
    - {name: holes, description: "length of the round", choices: ["9", "18"]}
    - {name: cart, description: "rides in a golf cart", type: boolean}
    - {name: club_rental, description: "needs rental clubs", type: boolean}
  dialogues:
    - - ["Pro shop, how can I help?", "Four of us for a full round on Saturday", {golfers: "Four", holes: "18", round_date: "Saturday"}]
      - ["I've got 6:52, 7:40, 9:16 and 12:04.", "Give me the second", {tee: "7:40"}]
      - ["Carts?", "We'll walk", {cart: "no"}]
      - ["Anyone need clubs?", "Everybody's got their own", {club_rental: "no"}]
      - ["You're on the sheet.", "Dave just bailed, so three", {golfers: "three"}]
    - - ["", "just the front nine tomorrow, 2 players, we flew in without our clubs so need sets", {holes: "9", round_date: "tomorrow", golfers: "2", club_rental: "yes"}]
      - ["Twilight rate starts at 4:30. Want that?", "no we have dinner at 6. 1:00", {tee: "1:00"}]
      - ["Walking or riding?", "riding", {cart: "yes"}]
      - ["It's only $12 more to play 18.", "we don't have time", {}]
      - ["Okay, 1:00 tomorrow.", "yup", {}]
    - - ["Good morning.", "Is the course open on June 3?", {}]
      - ["There's a tournament that day. June 4 is open.", "June 4 then, any tee time.", {round_date: "June 4", tee: "dontcare"}]
      - ["How many players?", "My handicap's 14, if that matters. There'll be 3.", {golfers: "3"}]
      - ["Eighteen holes with a cart?", "Yes and yes.", {holes: "18", cart: "yes"}]
      - ["Carts are path-only that week.", "No point having one then.", {cart: "no"}]
      - ["Removed.", "Thanks.", {}]
- name: phone_repair
  description: book a phone repair in store
  slots:
    - {name: handset, description: "phone model"}
    - {name: issue, description: "what needs repairing", choices: ["screen", "battery", "charging port", "camera", "water damage"]}
    - {name: store, description: "shop to visit"}
    - {name: dropoff_at, description: "time they bring it in", type: time}
    - {name: backed_up, description: "data has been saved elsewhere", type: boolean}
    - {name: protector, description: "fit a screen protector", type: boolean}
  dialogues:
    - - ["What's happened?", "dropped my iPhone 13 and the glass is shattered", {handset: "iPhone 13", issue: "screen"}]
      - ["Westfield can do it in an hour. Camden takes a day.", "the faster one", {store: "Westfield"}]
      - ["Is it backed up?", "never done a backup in my life", {backed_up: "no"}]
      - ["Add a protector for £10?", "yeah lesson learned. ill come at 12:30", {protector: "yes", dropoff_at: "12:30"}]
      - ["See you then.", "its the iPhone 13 mini btw, sorry", {handset: "iPhone 13 mini"}]
    - - ["", "My Pixel 7 goes from full to flat in 3 hours.", {handset: "Pixel 7", issue: "battery"}]
      - ["Can you bring it to Stratford at 9?", "Stratford's fine, but not at 9.", {store: "Stratford"}]
      - ["2 or 5:15?", "The later.", {dropoff_at: "5:15"}]
      - ["Please back it up first.", "Already done, it's all in the cloud.", {backed_up: "yes"}]
      - ["Would you like a screen protector?", "It has one on already.", {protector: "no"}]
    - - ["Hi, FoneFix.", "phone fell in the bath", {issue: "water damage"}]
      - ["Is it the Galaxy S21 on your account?", "no thats my old one, this is a Galaxy A54", {handset: "Galaxy A54"}]
      - ["Which shop?", "whichever, i can be there at 3", {store: "dontcare", dropoff_at: "3"}]
      - ["Do you have a backup?", "how would i check?", {}]
      - ["Look in your Google account on another device.", "nothing there, so no", {backed_up: "no"}]
      - ["We'll do our best.", "cant make 3 now, cancel the time", {dropoff_at: CLEAR}]
- name: brow_and_lash
  description: quick beauty bar appointment
  slots:
    - {name: svc, description: "treatment name"}
    - {name: patch_test, description: "has had an allergy patch test with us", type: boolean}
  dialogues:
    - - ["What would you like done?", "lash lift please", {svc: "lash lift"}]
      - ["Have you had a patch test here?", "had one at another salon but not with you", {patch_test: "no"}]
      - ["You'd need one 48 hours before. Brow threading needs no test.", "ok do that instead", {svc: "Brow threading"}]
      - ["It's £12.", "fab", {}]
    - - ["", "I came in for my patch test on Monday and had no reaction.", {patch_test: "yes"}]
      - ["Great. We offer brow tint, brow lamination and lash extensions.", "How long does the lamination last?", {}]
      - ["About six weeks.", "Hmm. I'll just have the first one you listed.", {svc: "brow tint"}]
      - ["Could I tempt you with a lash tint instead? It's the same price.", "No, thank you.", {}]
      - ["No problem.", "Actually take the treatment off, I'll decide on the day.", {svc: CLEAR}]
    - - ["Hi there!", "not a wax this time, i want henna brows", {svc: "henna brows"}]
      - ["Patch test done?", "yep", {patch_test: "yes"}]
      - ["I can't see it on your record.", "oh that was my sister who had it, not me. so no", {patch_test: "no"}]
      - ["Pop in any time for one.", "will do x", {}]
- name: furniture_delivery
  description: schedule delivery of a furniture order
  slots:
    - {name: order_no, description: "order number"}
    - {name: del_date, description: "delivery day", type: date}
    - {name: window_from, description: "start of the delivery window", type: time}
    - {name: window_to, description: "end of the delivery window", type: time}
    - {name: room, description: "room to carry it to"}
    - {name: elevator, description: "building has a lift", type: boolean}
    - {name: assembly, description: "crew puts it together", type: boolean}
    - {name: day_phone, description: "number for the driver", type: phone}
  dialogues:
    - - ["What's your order number?", "It's 6604-218, the dining table and 6 chairs", {order_no: "6604-218"}]
      - ["On March 5 we have 8am to 11am, 11am to 2pm, or 2pm to 5pm.", "The last window that day", {del_date: "March 5", window_from: "2pm", window_to: "5pm"}]
      - ["Is there an elevator?", "Stairs only, sorry", {elevator: "no"}]
      - ["Assembly is $79.", "I'm handy, I'll do it. Put it in the kitchen", {assembly: "no", room: "kitchen"}]
      - ["Best number for the driver?", "503-555-0118", {day_phone: "503-555-0118"}]
      - ["You're scheduled.", "Looked at the instructions. Please do assemble it", {assembly: "yes"}]
    - - ["", "wardrobe order W90112, want it built in the spare bedroom", {order_no: "W90112", assembly: "yes", room: "spare bedroom"}]
      - ["We can deliver on Wednesday.", "wont be here", {}]
      - ["Saturday?", "yes. done by 1 please and dont come before 9", {del_date: "Saturday", window_to: "1", window_from: "9"}]
      - ["Which floor?", "5th but theres a big lift", {elevator: "yes"}]
      - ["Thanks.", "main bedroom not the spare, my mistake", {room: "main bedroom"}]
    - - ["How can I help?", "My sofa was due on 2 May and I'd like it on 16 May instead.", {del_date: "16 May"}]
      - ["From what time?", "As early as you like, but finished by 3pm.", {window_from: "dontcare", window_to: "3pm"}]
      - ["Shall the driver ring 01632 960455?", "No, that's the old landline. 07700 900233.", {day_phone: "07700 900233"}]
      - ["A 3pm cut-off costs £20.", "Oh, drop the cut-off then.", {window_to: CLEAR}]
      - ["Done.", "Thank you.", {}]
- name: guitar_lessons
  description: music lessons at a local school
  slots:
    - {name: instrument, description: "what they will learn"}
    - {name: learner, description: "student's name"}
    - {name: standard, description: "playing level", choices: ["beginner", "intermediate", "advanced"]}
    - {name: duration, description: "minutes per lesson", type: integer}
    - {name: weekday, description: "regular day", type: date}
    - {name: teacher, description: "instructor"}
    - {name: owns_instrument, description: "already has one to practise on", type: boolean}
  dialogues:
    - - ["What would you like to learn?", "It's for my daughter Freya. She's never played but wants to do guitar", {learner: "Freya", standard: "beginner", instrument: "guitar"}]
      - ["Does she have a guitar?", "Not yet, it's on her birthday list", {owns_instrument: "no"}]
      - ["Lessons are 30, 45 or 60 minutes.", "The shortest, she's only 8", {duration: "30"}]
      - ["Nico teaches classical and Sam teaches rock and pop.", "She's all about pop", {teacher: "Sam"}]
      - ["Sam has Mondays free.", "Mondays is Brownies. Thursday?", {weekday: "Thursday"}]
    - - ["", "i play drums at diploma level and want coaching, got my own kit", {instrument: "drums", standard: "advanced", owns_instrument: "yes"}]
      - ["I'd recommend 90 minutes with Femi.", "Femi yes, but 60 is plenty", {teacher: "Femi", duration: "60"}]
      - ["Which day?", "im flexible", {weekday: "dontcare"}]
      - ["And your name?", "Callum Reith", {learner: "Callum Reith"}]
      - ["Thanks, Callum.", "go on make it the 90", {duration: "90"}]
    - - ["Hello.", "I did violin at school but I want to try cello now.", {instrument: "cello"}]
      - ["Mrs Lindqvist has a space on Wednesday.", "Does she teach adults?", {}]
      - ["Yes, mostly adults.", "Then I'll take that space with her.", {teacher: "Mrs Lindqvist", weekday: "Wednesday"}]
      - ["Do you own a cello?", "I'd have to hire one.", {owns_instrument: "no"}]
      - ["We can arrange that.", "Please remove the day, my shifts are about to change.", {weekday: CLEAR}]
      - ["Of course.", "I'll be in touch.", {}]
- name: campsite_pitch
  description: book a camping pitch
  slots:
    - {name: unit, description: "what they sleep in", choices: ["tent", "caravan", "motorhome"]}
    - {name: arrive, description: "check-in day", type: date}
    - {name: depart, description: "check-out day", type: date}
    - {name: campers, description: "people on the pitch", type: integer}
    - {name: field, description: "part of the site"}
    - {name: electric, description: "power hook-up", type: boolean}
    - {name: firewood, description: "bag of logs on arrival", type: boolean}
  dialogues:
    - - ["", "Tent pitch for 4, 23 May to 26 May", {unit: "tent", campers: "4", arrive: "23 May", depart: "26 May"}]
      - ["Top Meadow is quiet, Riverside allows campfires and The Orchard is next to the showers.", "Near the showers please", {field: "The Orchard"}]
      - ["Electric?", "We're going off grid", {electric: "no"}]
      - ["That's £78.", "Hang on, the kids want a campfire. Move us to that field and add some logs", {field: "Riverside", firewood: "yes"}]
      - ["Done.", "Cheers", {}]
    - - ["What are you bringing?", "We tow a van, 21 foot, and we'll need to plug in", {unit: "caravan", electric: "yes"}]
      - ["Dates?", "Leaving you on Sunday, getting there Wednesday", {depart: "Sunday", arrive: "Wednesday"}]
      - ["Any preferred area?", "Nah, put us anywhere", {field: "dontcare"}]
      - ["Firewood is $15 a bag.", "We carry our own", {firewood: "no"}]
      - ["How many of you?", "2. And we'll be a day late, Thursday", {campers: "2", arrive: "Thursday"}]
    - - ["Hello, Hill Farm.", "do you have room on 1 August for a motorhome? book it if so", {arrive: "1 August", unit: "motorhome"}]
      - ["Yes. If you stay until 8 August the last night is free.", "cant stay that long", {}]
      - ["When will you leave?", "4 August", {depart: "4 August"}]
      - ["The only hardstanding is in Lower Paddock, with electric.", "ill take that, electric too", {field: "Lower Paddock", electric: "yes"}]
      - ["How many people?", "3, maybe", {campers: "3"}]
      - ["Noted.", "actually blank the headcount, my sons not sure hes coming", {campers: CLEAR}]
- name: tax_prep
  description: appointment with a tax preparer
  slots:
    - {name: filing_status, description: "how they file", choices: ["single", "married jointly", "married separately", "head of household"]}
    - {name: tax_year, description: "year of the return", type: integer}
    - {name: dependents, description: "number claimed", type: integer}
    - {name: self_employed, description: "has freelance or business income", type: boolean}
    - {name: preparer, description: "accountant"}
    - {name: consult_date, description: "meeting day", type: date}
    - {name: consult_time, description: "meeting time", type: time}
  dialogues:
    - - ["How can we help?", "My wife and I need our 2024 return done together. We have 2 kids to claim.", {filing_status: "married jointly", tax_year: "2024", dependents: "2"}]
      - ["Any self-employment income?", "No, we're both on salary.", {self_employed: "no"}]
      - ["Gloria is free February 20 and Hank is free February 27.", "The earlier one.", {preparer: "Gloria", consult_date: "February 20"}]
      - ["Is 9:00 all right?", "We both work until 5. Make it 5:30.", {consult_time: "5:30"}]
      - ["Booked.", "I forgot the baby, born in December. So 3.", {dependents: "3"}]
    - - ["", "i filed 2023 myself but never did 2022. i drive for uber as a contractor", {tax_year: "2022", self_employed: "yes"}]
      - ["What's your filing status?", "never married, 0 dependents", {filing_status: "single", dependents: "0"}]
      - ["Would you like our senior partner, Mr. Voss, at $250 an hour?", "too rich for me", {}]
      - ["Tanya charges $110.", "ok her. any day", {preparer: "Tanya", consult_date: "dontcare"}]
      - ["What time?", "noon", {consult_time: "noon"}]
    - - ["Good afternoon.", "I'd like to come in on April 7 at 10, well ahead of the April 15 deadline.", {consult_date: "April 7", consult_time: "10"}]
      - ["Will you and your husband file jointly?", "No, we each do our own return.", {filing_status: "married separately"}]
      - ["Do you run a business?", "He does. I don't.", {self_employed: "no"}]
      - ["Do you want the same preparer as last year?", "I have no preference.", {preparer: "dontcare"}]
      - ["Filing separately may cost you more.", "Then leave the status undecided until we've talked it over.", {filing_status: CLEAR}]
      - ["Certainly.", "See you then.", {}]
