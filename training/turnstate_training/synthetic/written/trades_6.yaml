# Model-written and model-labelled.
- name: snow_shovel_buddies
  description: volunteers clear snow for neighbours who can't
  slots:
    - {name: resident, description: "person needing help"}
    - {name: location, description: "street address"}
    - {name: area, description: "what to clear", choices: ["sidewalk", "driveway", "steps", "everything"]}
    - {name: trigger_in, description: "snow depth in inches at which we come", type: number}
    - {name: clear_by, description: "must be done before", type: time}
    - {name: salt, description: "spread de-icer", type: boolean}
    - {name: has_shovel, description: "there's a shovel at the house", type: boolean}
  dialogues:
    - - ["", "This is for Mrs. Kowalski at 418 Birch St, just the driveway, any time there's 3 inches", {resident: "Mrs. Kowalski", location: "418 Birch St", area: "driveway", trigger_in: "3"}]
      - ["Is there a time it needs to be done by?", "She's up at 5 every day no matter what, and the mail doesn't come till 1, but the van for her dialysis pulls in at 8:20 and needs room to turn, so please have it done by 8am.", {clear_by: "8am"}]
      - ["Should we put down salt?", "It burns her dog's paws, please don't", {salt: "no"}]
      - ["Does she have a shovel?", "One's on the porch", {has_shovel: "yes"}]
      - ["Thanks, she's on the list.", "On second thought do the whole lot, walk and steps too", {area: "everything"}]
      - ["Will do.", "and come at 2 inches", {trigger_in: "2"}]
    - - ["Who needs the help?", "Me, Harold Beck. 77 Quarry Road.", {resident: "Harold Beck", location: "77 Quarry Road"}]
      - ["We can do the sidewalk, the steps or the driveway.", "The first, the city fines me otherwise.", {area: "sidewalk"}]
      - ["Would noon be early enough?", "Sure.", {clear_by: "noon"}]
      - ["Salt? Shovel?", "Salt it good. They'll have to bring their own, mine snapped.", {salt: "yes", has_shovel: "no"}]
      - ["No problem.", "I don't want to pressure volunteers, so take that deadline out.", {clear_by: CLEAR}]
    - - ["", "is this free", {}]
      - ["Completely.", "great, broke my ankle. just the stairs to my door, 12B Lake Ave", {area: "steps", location: "12B Lake Ave"}]
      - ["We normally come out at 4 inches.", "thats too deep on crutches, could you do 1", {trigger_in: "1"}]
      - ["We can. By what time?", "doesnt matter i work from home", {clear_by: "dontcare"}]
      - ["Name?", "Priya Nair. its 12D sorry, 12D Lake Ave", {resident: "Priya Nair", location: "12D Lake Ave"}]
- name: toy_library
  description: reserve a toy to borrow
  slots:
    - {name: toy, description: "item wanted"}
    - {name: childAge, description: "years", type: integer}
    - {name: borrowFrom, description: "loan starts", type: date}
    - {name: returnBy, description: "loan ends", type: date}
    - {name: cardNo, description: "membership number"}
    - {name: noisyOk, description: "happy with toys that make sounds", type: boolean}
  dialogues:
    - - ["", "Card T882, could we have the wooden kitchen from 3 March to 24 March? She's 4", {cardNo: "T882", toy: "wooden kitchen", borrowFrom: "3 March", returnBy: "24 March", childAge: "4"}]
      - ["That's out on loan. We have a puppet theatre, a marble run or a farm set.", "The marble run would get swallowed by her brother. First one.", {toy: "puppet theatre"}]
      - ["Do you mind toys with sounds?", "My husband works nights so quiet ones only", {noisyOk: "no"}]
      - ["Noted.", "We'll bring it back 17 March, we're away the week after", {returnBy: "17 March"}]
      - ["Thanks.", "Thank you!", {}]
    - - ["What would you like?", "my grandson is coming over from Spain for 10 days, the last time I saw him he was 1 and happy with a saucepan, but hes three now and his mother says he never sits still so I thought a trampoline", {childAge: "three", toy: "trampoline"}]
      - ["You could have it from Friday.", "yes good", {borrowFrom: "Friday"}]
      - ["Shall I add a drum kit?", "heavens no", {}]
      - ["Your card number?", "T1045", {cardNo: "T1045"}]
      - ["Reserved.", "their flight is changed and I dont know to when, so take the start day off", {borrowFrom: CLEAR}]
      - ["Done.", "its the 19th now, and back by the 30th", {borrowFrom: "the 19th", returnBy: "the 30th"}]
    - - ["", "anything at all for a 7 year old, loud is fine", {toy: "dontcare", childAge: "7", noisyOk: "yes"}]
      - ["From when?", "today", {borrowFrom: "today"}]
      - ["Due back 5 May or 19 May?", "later one", {returnBy: "19 May"}]
      - ["OK.", "he's spotted the microscope on your shelf, we'll have that", {toy: "microscope"}]
      - ["Card?", "left it at home, ill text it", {}]
- name: shared_kitchen_hire
  description: rent the community kitchen by the hour
  slots:
    - {name: business, description: "trading name"}
    - {name: making, description: "what they'll cook"}
    - {name: day, description: "date of use", type: date}
    - {name: t_in, description: "start", type: time}
    - {name: t_out, description: "finish", type: time}
    - {name: cooks, description: "people working", type: integer}
    - {name: hygiene_cert, description: "holds a food safety certificate", type: boolean}
    - {name: cold_shelf, description: "needs overnight fridge space", type: boolean}
  dialogues:
    - - ["", "Mama Efe's here, making meat pies on Thursday, 6am till 1pm, three of us", {business: "Mama Efe's", making: "meat pies", day: "Thursday", t_in: "6am", t_out: "1pm", cooks: "three"}]
      - ["Do you have your hygiene certificate?", "Passed Level 2 last year", {hygiene_cert: "yes"}]
      - ["Fridge shelf overnight is £6.", "Everything goes out the same day", {cold_shelf: "no"}]
      - ["Booked.", "We've just had an order for 250 from a church in Peckham, they want them by 5, and with only 2 ovens there is no way we finish by lunchtime. Can we stay till 3:30pm?", {t_out: "3:30pm"}]
      - ["Yes, it's free.", "And my niece will help, so four", {cooks: "four"}]
      - ["Fine.", "We'll prep pastry the night before so I do need that shelf", {cold_shelf: "yes"}]
    - - ["What will you be making?", "fudge, just me", {making: "fudge", cooks: "just me"}]
      - ["We have Monday from 9, Wednesday from 2 or Saturday from 7.", "the weekend one", {day: "Saturday", t_in: "7"}]
      - ["Certificate?", "course is next month so not yet", {hygiene_cert: "no"}]
      - ["You'll need a supervisor then. Business name?", "Sweet Nothings", {business: "Sweet Nothings"}]
      - ["Thanks.", "someone already has that name apparently, remove it for now", {business: CLEAR}]
    - - ["", "I need to be out by 10pm, and in at 5pm. Day is flexible, any.", {t_out: "10pm", t_in: "5pm", day: "dontcare"}]
      - ["What's the product?", "I started out with kombucha in 2019 and did hot sauce for a couple of summers at the night market, but the thing that actually pays the rent, weirdly enough, is kimchi, so that's all this session is for.", {making: "kimchi"}]
      - ["Will you want fridge space?", "How big is a shelf?", {}]
      - ["About four crates.", "Yes then. Two staff.", {cold_shelf: "yes", cooks: "Two"}]
      - ["Great.", "Start at 6pm instead", {t_in: "6pm"}]
- name: bell_ringing_request
  description: ask the tower to ring for an occasion
  slots:
    - {name: occasion, description: "reason for the ringing"}
    - {name: honouree, description: "who it's for"}
    - {name: on_date, description: "day", type: date}
    - {name: at, description: "when the bells start", type: time}
    - {name: muffled, description: "soften the bells for mourning", type: boolean}
    - {name: donation, description: "gift to the bell fund", type: number}
  dialogues:
    - - ["", "Could you ring for a golden wedding on 21 June at 3pm? It's for Ted and Marjorie.", {occasion: "golden wedding", on_date: "21 June", at: "3pm", honouree: "Ted and Marjorie"}]
      - ["Gladly. Open, not muffled, I take it?", "As loud and joyful as you like.", {muffled: "no"}]
      - ["People usually give £50, £100 or £150.", "The middle amount.", {donation: "£100"}]
      - ["Very kind.", "They were married at 11 in the morning in 1975 and I had thought of matching that, but lunch is booked for 12:30 and will run on, so could we move the bells to 4pm?", {at: "4pm"}]
      - ["Of course.", "My cousins are adding to it, so £160.", {donation: "£160"}]
    - - ["What is the occasion?", "A memorial for Arthur Penn. He'd have wanted the leathers on, the quiet solemn sound.", {occasion: "memorial", honouree: "Arthur Penn", muffled: "yes"}]
      - ["We could ring on Sunday at 5.", "The family will have left by Sunday.", {}]
      - ["Saturday at 2, then?", "That would be just right.", {on_date: "Saturday", at: "2"}]
      - ["Would you care to make a donation?", "£40", {donation: "£40"}]
      - ["Thank you.", "His widow says he was a cheerful man and she wants them rung open.", {muffled: "no"}]
      - ["Understood.", "And please strike out my donation, she wants to arrange that herself.", {donation: CLEAR}]
    - - ["", "do you only do weddings", {}]
      - ["No, anything worth celebrating.", "its a 100th birthday, for Ivy, 2 feb, any time", {occasion: "100th birthday", honouree: "Ivy", on_date: "2 feb", at: "dontcare"}]
      - ["How about 7am?", "no thats far too early", {}]
      - ["We'll find something later.", "actually make it noon exactly", {at: "noon"}]
      - ["Noon.", "put her full name, Ivy Marchbanks", {honouree: "Ivy Marchbanks"}]
- name: baby_bank
  description: request donated baby equipment
  slots:
    - {name: main_item, description: "thing most needed"}
    - {name: nappy_size, description: "diaper size", type: integer}
    - {name: clothes_for, description: "clothing bundle", choices: ["boy", "girl", "neutral"]}
    - {name: parent, description: "family's name"}
    - {name: referrer, description: "worker making the request"}
    - {name: can_collect, description: "family can come to us", type: boolean}
    - {name: need_by, description: "date required", type: date}
  dialogues:
    - - ["", "Health visitor Jo Marsh here, referring Amina Warsame. She needs a cot by Friday and size 2 nappies.", {referrer: "Jo Marsh", parent: "Amina Warsame", main_item: "cot", need_by: "Friday", nappy_size: "2"}]
      - ["Can she collect?", "She's on the 9th floor with a broken lift and 3 under five, no car, and it's 2 buses to get to you, so realistically somebody is going to have to take it round to her.", {can_collect: "no"}]
      - ["We'll deliver. Clothes?", "Yes, for her little son.", {clothes_for: "boy"}]
      - ["Anything else?", "Just weighed him, go up to 3 on the nappies.", {nappy_size: "3"}]
      - ["Changed.", "Her church has found a cot. A double buggy would be the thing now.", {main_item: "double buggy"}]
      - ["We have one.", "And it's no longer urgent so remove the date.", {need_by: CLEAR}]
    - - ["What do you need most?", "a moses basket, we dont know what we're having so nothing pink or blue", {main_item: "moses basket", clothes_for: "neutral"}]
      - ["Can you get to our unit?", "my dad can drive me", {can_collect: "yes"}]
      - ["Your name and who referred you?", "midwife Carmel sent me, im Shannon Lee", {referrer: "Carmel", parent: "Shannon Lee"}]
      - ["It can be ready by 10 August.", "thats fine", {need_by: "10 August"}]
      - ["Lovely.", "had the scan, its a daughter! can i change the clothes", {clothes_for: "girl"}]
    - - ["", "Do you have car seats?", {}]
      - ["We can't supply those, but we have a high chair, a baby bath and a stair gate.", "The last one would help.", {main_item: "stair gate"}]
      - ["Clothes for a boy or a girl?", "Any, he doesn't care. Nappies 5.", {clothes_for: "dontcare", nappy_size: "5"}]
      - ["Will you collect?", "Yes I'll walk over.", {can_collect: "yes"}]
      - ["See you soon.", "Take off the nappies, we're starting potty training.", {nappy_size: CLEAR}]
- name: temple_puja
  description: book a priest for a ceremony
  slots:
    - {name: ritual, description: "ceremony"}
    - {name: in_name_of, description: "devotee it is performed for"}
    - {name: gotra, description: "family lineage"}
    - {name: place, description: "where it's held", choices: ["temple", "home", "online"]}
    - {name: puja_date, description: "day", type: date}
    - {name: muhurat, description: "starting time", type: time}
    - {name: samagri, description: "temple supplies the materials", type: boolean}
    - {name: prasad_count, description: "portions of blessed food", type: integer}
  dialogues:
    - - ["", "Namaste, we want Griha Pravesh at our new flat on 14 April, 6:40 am, in the name of Rohit Deshpande", {ritual: "Griha Pravesh", place: "home", puja_date: "14 April", muhurat: "6:40 am", in_name_of: "Rohit Deshpande"}]
      - ["Gotra?", "Kashyap", {gotra: "Kashyap"}]
      - ["Shall we bring the samagri for 1500 rupees?", "My mother is arranging all that", {samagri: "no"}]
      - ["Prasad for how many?", "We have called 60 people but it is a working day and so early, and my in-laws from Nagpur are only reaching on the 16th, so I think 35 will be sufficient, no point wasting.", {prasad_count: "35"}]
      - ["Very good.", "Our astrologer has revised the time to 7:10 am", {muhurat: "7:10 am"}]
      - ["Noted.", "Also mother is unwell, so kindly bring the items after all", {samagri: "yes"}]
    - - ["Which puja would you like?", "Satyanarayan, for Meena Iyer. We're in Denver so by video", {ritual: "Satyanarayan", in_name_of: "Meena Iyer", place: "online"}]
      - ["Good days are the 9th, the 16th and the 23rd.", "The last", {puja_date: "the 23rd"}]
      - ["Time?", "Whatever suits panditji", {muhurat: "dontcare"}]
      - ["Gotra?", "Bharadwaj", {gotra: "Bharadwaj"}]
      - ["Thank you.", "Please remove the gotra, I may have given my father's instead of my husband's", {gotra: CLEAR}]
    - - ["", "how much for vahan puja for new car", {}]
      - ["It's 501 at the temple gate, materials included. Shall I book that?", "yes book vahan puja there with your materials", {ritual: "vahan puja", place: "temple", samagri: "yes"}]
      - ["Tomorrow?", "car is not delivered till tuesday so wednesday", {puja_date: "wednesday"}]
      - ["9am is free.", "no, after office. 6pm, prasad for 4", {muhurat: "6pm", prasad_count: "4"}]
      - ["Booked.", "showroom delayed again, friday", {puja_date: "friday"}]
- name: time_bank
  description: swap an hour of help with a neighbour
  slots:
    - {name: offering, description: "skill the member can give"}
    - {name: seeking, description: "help the member wants"}
    - {name: hours, description: "hours of help wanted", type: number}
  dialogues:
    - - ["", "I need 3 hours of weeding and in return I can do ironing", {hours: "3", seeking: "weeding", offering: "ironing"}]
      - ["Would you consider offering dog walking? It's in demand.", "Not with my knees", {}]
      - ["Fair enough.", "I've looked at the garden again, it's more like 5", {hours: "5"}]
      - ["Updated.", "And I'd sooner offer baking, I hate ironing really", {offering: "baking"}]
      - ["Baking it is.", "Ta", {}]
    - - ["What can you offer?", "I was a quantity surveyor for 38 years, which is no earthly use to anybody, and I play the trombone badly, but my daughter Claire says I'm patient and I did get both grandchildren through their exams, so maths tutoring.", {offering: "maths tutoring"}]
      - ["Members currently offer haircuts, computer help and lifts.", "The second would be a godsend.", {seeking: "computer help"}]
      - ["Two hours?", "One should do it.", {hours: "One"}]
      - ["I'll match you.", "My neighbour has just fixed the thing, so cancel what I asked for and the hour with it. My offer stands.", {seeking: CLEAR, hours: CLEAR}]
    - - ["", "can give painting, want babysitting", {offering: "painting", seeking: "babysitting"}]
      - ["", "4 hrs", {hours: "4"}]
      - ["", "wait i wrote that backwards. im the babysitter, i need the painting done", {offering: "babysitting", seeking: "painting"}]
      - ["", "however many hours someone can spare is fine really", {hours: "dontcare"}]
- name: mural_project
  description: propose a wall for a neighbourhood mural
  slots:
    - {name: wall, description: "building or site"}
    - {name: theme, description: "subject of the artwork"}
    - {name: artist, description: "painter preferred"}
    - {name: budget_min, description: "money already certain", type: number}
    - {name: budget_max, description: "most that could be raised", type: number}
    - {name: owner_agreed, description: "wall's owner has given permission", type: boolean}
    - {name: surface, description: "what the wall is made of", choices: ["brick", "concrete", "timber", "metal"]}
  dialogues:
    - - ["", "We could get to £5,000 at a push and have £1,800 in the bank. It's the brick side of Patel's Pharmacy.", {budget_max: "£5,000", budget_min: "£1,800", surface: "brick", wall: "Patel's Pharmacy"}]
      - ["Has the owner agreed?", "He's signed a letter.", {owner_agreed: "yes"}]
      - ["What should it show?", "We had a meeting on the 4th with about 50 residents. Some wanted the 1966 cup side and one man wanted his own dog, but when we voted the clear winner was mill workers.", {theme: "mill workers"}]
      - ["Our artists are Zed, who does lettering, Imogen Clarke, who does portraits, and Bo, who does wildlife.", "The portrait one makes sense.", {artist: "Imogen Clarke"}]
      - ["I'll contact her.", "A grant has come through so the guaranteed sum is now £3,300.", {budget_min: "£3,300"}]
      - ["Good news.", "And scrap the upper figure, it was only a guess.", {budget_max: CLEAR}]
    - - ["Which wall?", "the railway underpass, its poured cement", {wall: "railway underpass", surface: "concrete"}]
      - ["Do you have permission?", "they havent said yes, so no", {owner_agreed: "no"}]
      - ["Would a river theme appeal?", "theres already two of those round here", {}]
      - ["What, then?", "butterflies, any artist, $2500 tops", {theme: "butterflies", artist: "dontcare", budget_max: "$2500"}]
      - ["Noted.", "rail company flat out refused. but the scout hall said yes, thats wooden", {wall: "scout hall", owner_agreed: "yes", surface: "timber"}]
    - - ["", "Can you paint on a steel roller shutter? Mine is at Luca's Bakery, I own it and I'm all for it.", {surface: "metal", wall: "Luca's Bakery", owner_agreed: "yes"}]
      - ["Yes. Nadia Ferro has done several.", "I've seen hers and they're not my taste.", {}]
      - ["Or Sol Whitman?", "Yes, him. Wheat fields.", {artist: "Sol Whitman", theme: "Wheat fields"}]
      - ["Budget?", "Between 600 and 900.", {budget_min: "600", budget_max: "900"}]
      - ["Thanks.", "Erase the subject, I'd like to hear his ideas first.", {theme: CLEAR}]
- name: sign_interpreter
  description: book a sign language interpreter for an appointment
  slots:
    - {name: sign_lang, description: "language used", choices: ["ASL", "BSL", "Auslan"]}
    - {name: appt_type, description: "what the appointment is"}
    - {name: when_day, description: "date", type: date}
    - {name: when_time, description: "start", type: time}
    - {name: duration_min, description: "minutes", type: integer}
    - {name: remote, description: "by video rather than in person", type: boolean}
    - {name: interp_gender, description: "interpreter preference", choices: ["woman", "man"]}
    - {name: sms, description: "text-only number", type: phone}
  dialogues:
    - - ["", "Need BSL for job interview, 12 May 10:15, 45 minutes, must be in the room with me", {sign_lang: "BSL", appt_type: "job interview", when_day: "12 May", when_time: "10:15", duration_min: "45", remote: "no"}]
      - ["Any preference for a man or woman?", "No preference", {interp_gender: "dontcare"}]
      - ["Number for texts?", "07700 900680", {sms: "07700 900680"}]
      - ["Booked.", "They added a test so 90 now", {duration_min: "90"}]
      - ["Extended.", "And moved to Zoom, 13 May", {remote: "yes", when_day: "13 May"}]
    - - ["What's the appointment?", "Last year at the school my 11 year old had to interpret her own report for me, which was not fair on her, and Mr Diaz talked for 20 minutes without looking up. So this time I want someone for parent conference. American sign.", {appt_type: "parent conference", sign_lang: "ASL"}]
      - ["When is it?", "Thursday 4:20", {when_day: "Thursday", when_time: "4:20"}]
      - ["Video is easier to get at short notice.", "No, school wifi is terrible", {remote: "no"}]
      - ["I can book 30, 60 or 120 minutes.", "Shortest", {duration_min: "30"}]
      - ["Done.", "Teacher is changing my time slot, delete the time until I know", {when_time: CLEAR}]
      - ["Deleted.", "Now 5:40", {when_time: "5:40"}]
    - - ["", "Auslan please, female only, it's an ultrasound", {sign_lang: "Auslan", interp_gender: "woman", appt_type: "ultrasound"}]
      - ["We have someone on Monday.", "Appointment is not Monday", {}]
      - ["Sorry, when is it?", "Wednesday 8:50. Text 0491 570 156", {when_day: "Wednesday", when_time: "8:50", sms: "0491 570 156"}]
      - ["In person or video?", "Either OK", {remote: "dontcare"}]
      - ["Confirmed.", "Use my partner's number instead 0491 570 313", {sms: "0491 570 313"}]
- name: woodwork_shed_membership
  description: join a communal workshop for retired people
  slots:
    - {name: member, description: "name"}
    - {name: morning, description: "session attended", choices: ["Monday", "Wednesday", "Friday"]}
    - {name: first_project, description: "what they want to make"}
    - {name: experienced, description: "has used power tools", type: boolean}
    - {name: locker, description: "rent a cupboard", type: boolean}
    - {name: kin, description: "emergency contact's name"}
    - {name: kin_phone, description: "their number", type: phone}
  dialogues:
    - - ["", "My wife Brenda says I'm under her feet, so put her as the contact on 01632 960208 and me as Ron Ashby.", {kin: "Brenda", kin_phone: "01632 960208", member: "Ron Ashby"}]
      - ["We meet Monday, Wednesday and Friday.", "Midweek.", {morning: "Wednesday"}]
      - ["Used machines before?", "Forty years in a bank. Never so much as a drill.", {experienced: "no"}]
      - ["Most begin with a bird box.", "That'll do nicely.", {first_project: "bird box"}]
      - ["A locker is £10 a year.", "I've nothing to put in one.", {locker: "no"}]
      - ["See you then.", "Brenda reminds me we have the grandchildren that day. End of the week instead.", {morning: "Friday"}]
    - - ["What would you like to make?", "I built 2 kitchens and a staircase when I was on the tools, and I've promised my son a dining table one of these years, but the first job is a rocking horse for little Maisie who's 3 in December.", {first_project: "rocking horse", experienced: "yes"}]
      - ["Name and day?", "Winston Grant, any of them, and I'll want a locker for my chisels", {member: "Winston Grant", morning: "dontcare", locker: "yes"}]
      - ["Emergency contact?", "Leon, 07700 900947", {kin: "Leon", kin_phone: "07700 900947"}]
      - ["Thanks.", "Leon never answers. Take him and his number off and I'll ask my sister.", {kin: CLEAR, kin_phone: CLEAR}]
      - ["Done.", "She's happy to. Yvonne, 07700 900082", {kin: "Yvonne", kin_phone: "07700 900082"}]
    - - ["", "Are women allowed?", {}]
      - ["Everybody's welcome.", "Good. Margit Olsen, Mondays, and I want to make a stool.", {member: "Margit Olsen", morning: "Monday", first_project: "stool"}]
      - ["Would you like a locker?", "I'll see how I get on and tell you later.", {}]
      - ["Of course.", "Make it a bookcase, I've stools enough.", {first_project: "bookcase"}]
- name: smoke_alarm_visit
  description: free alarms fitted by community volunteers
  slots:
    - {name: floors, description: "storeys in the home", type: integer}
    - {name: occupants, description: "people living there", type: integer}
    - {name: hard_of_hearing, description: "someone needs a vibrating alarm", type: boolean}
  dialogues:
    - - ["", "5 of us over 3 floors, everyone hears fine", {occupants: "5", floors: "3", hard_of_hearing: "no"}]
      - ["We'll bring three alarms.", "do they need wiring in", {}]
      - ["No, they have ten-year batteries.", "good. nan's moving in next week so 6, and shes very deaf", {occupants: "6", hard_of_hearing: "yes"}]
      - ["We'll bring a pillow pad.", "and its 4 if you count the basement, which you should, someone sleeps there", {floors: "4"}]
    - - ["How many people live there?", "There were 7 when we bought it in 1984, what with my mother-in-law and the lodger, and it got down to 3 when the girls married, but since I lost Frank it's just me.", {occupants: "just me"}]
      - ["And is it two storeys?", "No, only the one.", {floors: "one"}]
      - ["Would you hear an alarm at night?", "Not once my aids are out.", {hard_of_hearing: "yes"}]
      - ["We have something for that.", "That's a weight off my mind.", {}]
    - - ["Floors?", "2", {floors: "2"}]
      - ["Residents?", "8", {occupants: "8"}]
      - ["Anyone with hearing loss?", "nobody", {hard_of_hearing: "no"}]
      - ["Thanks.", "id rather you didnt keep how many live here, delete that", {occupants: CLEAR}]
- name: memorial_bench
  description: sponsor a park bench
  slots:
    - {name: park, description: "green space"}
    - {name: dedicated_to, description: "name on the plaque"}
    - {name: sponsor, description: "who is paying"}
    - {name: material, description: "what the seat is made of", choices: ["oak", "cast iron", "recycled plastic"]}
    - {name: term_years, description: "years of upkeep", type: integer}
    - {name: unveiling, description: "day of a small ceremony", type: date}
  dialogues:
    - - ["", "The Tuesday Walkers would like to pay for an oak bench for Jean Moffat in Roundhay Park.", {sponsor: "Tuesday Walkers", material: "oak", dedicated_to: "Jean Moffat", park: "Roundhay Park"}]
      - ["Upkeep can be for 5, 10 or 20 years.", "The longest.", {term_years: "20"}]
      - ["Would you like an unveiling?", "She led us for 17 years and her birthday was 8 February, but it's always perishing then and half of us are over 80, so we thought 3 May when the bluebells are out.", {unveiling: "3 May"}]
      - ["That comes to £2,600.", "More than we've raised. Bring it down to 10 years.", {term_years: "10"}]
      - ["£1,700, then.", "Good. Leave the ceremony date off until we've asked her son.", {unveiling: CLEAR}]
    - - ["There's space in Victoria Gardens, by the roses, or Mill Fields, beside the river.", "by the water, he loved fishing", {park: "Mill Fields"}]
      - ["Oak is traditional.", "it rots though. whichever one's made from old bottles", {material: "recycled plastic"}]
      - ["Names?", "im Dev Rao and its in memory of Suresh Rao", {sponsor: "Dev Rao", dedicated_to: "Suresh Rao"}]
      - ["Thank you.", "mum wants the metal one, and she'll be paying, Kamala Rao", {material: "cast iron", sponsor: "Kamala Rao"}]
