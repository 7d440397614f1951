# Model-written and model-labelled.
- name: babysitter_finder
  description: find an evening babysitter
  slots:
    - {name: evening, description: "night you need cover", type: date}
    - {name: arrive, description: "sitter gets to the house", type: time}
    - {name: home_by, description: "parents return", type: time}
    - {name: n_kids, description: "children to look after", type: integer}
    - {name: max_rate, description: "top hourly pay", type: number}
    - {name: sitter, description: "chosen carer"}
    - {name: pets, description: "animals in the house", type: boolean}
  dialogues:
    - - ["", "need someone sat 7 til 12, 2 kids", {evening: "sat", arrive: "7", home_by: "12", n_kids: "2"}]
      - ["Any pets?", "just a v lazy cat", {pets: "yes"}]
      - ["Chloe is a student and Maureen is a retired nurse. Both are free.", "the nurse", {sitter: "Maureen"}]
      - ["Booked.", "table moved, can she come 6.30", {arrive: "6.30"}]
      - ["Yes.", "legend ty", {}]
    - - ["Sitters, how can I help?", "hi so i've got three they're four six and nine and it's for next friday", {n_kids: "three", evening: "next friday"}]
      - ["What's the most you'd pay an hour?", "um we paid twelve last time but i'd go to fifteen", {max_rate: "fifteen"}]
      - ["You had Dana before. Shall I ask her?", "mm rather not she was on her phone all night", {}]
      - ["Anyone else in mind?", "no anybody else is fine i'm not picky", {sitter: "dontcare"}]
      - ["Do you have animals?", "no we don't", {pets: "no"}]
    - - ["", "Hello, I work in night on 16 May and I search person for my one daughter", {evening: "16 May", n_kids: "one"}]
      - ["", "I come back 23:30. She must be here 17:00", {home_by: "23:30", arrive: "17:00"}]
      - ["", "Maximum I can give 11 per hour", {max_rate: "11"}]
      - ["", "My boss change again the plan. Please take away the date", {evening: CLEAR}]
    - - ["", "Dear Agency, we were delighted with Precious last month and should be glad to have her again on 28 June, if she is willing.", {sitter: "Precious", evening: "28 June"}]
      - ["She would love to. Shall we say 6pm until 11pm, as before?", "Those hours would be ideal. I should mention that our old labrador has since died, so there are no animals for her to worry about.", {arrive: "6pm", home_by: "11pm", pets: "no"}]
      - ["We are sorry to hear it.", "Thank you, that is kind of you to say.", {}]
- name: phone_screen_fix
  description: mobile phone repair stall
  slots:
    - {name: handset, description: "make and model"}
    - {name: damage, description: "what's broken"}
    - {name: part, description: "grade of replacement part", choices: ["original", "aftermarket"]}
    - {name: backedUp, description: "data is saved elsewhere", type: boolean}
    - {name: slot, description: "time to bring it in", type: time}
  dialogues:
    - - ["", "smashed screen on pixel 7 how much", {damage: "smashed screen", handset: "pixel 7"}]
      - ["It's £140 with an original part or £85 aftermarket.", "cheap one obv", {part: "aftermarket"}]
      - ["Is it backed up?", "lol never", {backedUp: "no"}]
      - ["Come at 1?", "in a lecture. 3.30?", {slot: "3.30"}]
      - ["See you then.", "oh its a pixel 7a if that matters", {handset: "pixel 7a"}]
    - - ["What's the problem?", "My telephone is fall in the soup, now it has dead speaker", {damage: "dead speaker"}]
      - ["Is it an iPhone 12?", "No, that is of my wife. Mine is Galaxy S21", {handset: "Galaxy S21"}]
      - ["Which parts would you like?", "Only the real from Samsung, not copy", {part: "original"}]
      - ["Have you saved your photos?", "All is in the cloud", {backedUp: "yes"}]
    - - ["", "hi yeah it's the uh the charging port on my moto g", {damage: "charging port", handset: "moto g"}]
      - ["", "i don't mind what sort of part as long as it works", {part: "dontcare"}]
      - ["", "i get off at five so i could be there five twenty", {slot: "five twenty"}]
      - ["", "actually no don't hold that time i might have to stay late", {slot: CLEAR}]
    - - ["", "Dear Sir, my grandson passed his iPhone 11 on to me, and it now has a swollen battery. I am told that this ought not to be left.", {handset: "iPhone 11", damage: "swollen battery"}]
      - ["Quite right. Could you bring it at 9.30am? We would fit an aftermarket battery unless you object.", "The time is perfectly convenient, but I would rather pay the extra for one made by Apple.", {slot: "9.30am", part: "original"}]
      - ["Has it been backed up?", "I am not at all sure what that means, and will ask him.", {}]
      - ["Thank you.", "He assures me that he copied everything on to his computer on Sunday.", {backedUp: "yes"}]
- name: prison_visit
  description: book a visit to someone in custody
  slots:
    - {name: prisoner, description: "person being visited"}
    - {name: prison_no, description: "their number"}
    - {name: visitor, description: "lead visitor"}
    - {name: adults, description: "visitors over 18", type: integer}
    - {name: minors, description: "visitors under 18", type: integer}
    - {name: day, description: "date of visit", type: date}
    - {name: session, description: "which sitting", choices: ["morning", "afternoon"]}
  dialogues:
    - - ["Visits line.", "hiya it's tracy bell i want to book to see darren bell", {visitor: "tracy bell", prisoner: "darren bell"}]
      - ["His number?", "A4418DK", {prison_no: "A4418DK"}]
      - ["Who's coming?", "so two kids and one adult that's me", {minors: "two", adults: "one"}]
      - ["I have Sunday morning.", "sunday's good but the coach doesn't get in till one so it'd have to be the later session", {day: "Sunday", session: "afternoon"}]
      - ["That's booked.", "oh hang on the baby counts doesn't she so three kids", {minors: "three"}]
    - - ["", "Dear Sir or Madam, I should like to visit my nephew, Callum Rees, who I understand was transferred to you on 2 March. I could come on 18 March, before lunch if possible. Yours faithfully, Glenys Rees", {prisoner: "Callum Rees", day: "18 March", session: "morning", visitor: "Glenys Rees"}]
      - ["Please supply his prison number.", "I am afraid I do not have it to hand, but I shall ask his mother this evening.", {}]
      - ["Thank you.", "She tells me that it is A9052EF, and that she would like to come as well, so we shall be two adults.", {prison_no: "A9052EF", adults: "two"}]
      - ["The 18th is now full. We can offer 20 March or 25 March.", "I should prefer not to keep him waiting, so the sooner one, please.", {day: "20 March"}]
    - - ["", "I want see my brother Ilir Hoxha", {prisoner: "Ilir Hoxha"}]
      - ["Which day?", "Every day is possible for me", {day: "dontcare"}]
      - ["Are you bringing any children?", "Yes 1, my son, he has 8 years", {minors: "1"}]
      - ["He will need ID.", "Hmm he has no passport now. Remove him from the booking", {minors: CLEAR}]
    - - ["", "visit for Lee Marsh A7731CC on the 9th", {prisoner: "Lee Marsh", prison_no: "A7731CC", day: "the 9th"}]
      - ["", "am or pm dont mind", {session: "dontcare"}]
      - ["", "3 adults, im Kelly Marsh", {adults: "3", visitor: "Kelly Marsh"}]
      - ["", "can we bring him trainers", {}]
- name: water_cooler_refill
  description: reorder bottles for an office water cooler
  slots:
    - {name: bottles, description: "full bottles to send", type: integer}
    - {name: empties, description: "used bottles to pick up", type: integer}
  dialogues:
    - - ["", "8 bottles pls, 6 to go back", {bottles: "8", empties: "6"}]
      - ["If you take 12 you get one free.", "nowhere to put them", {}]
      - ["No problem.", "found another empty so 7", {empties: "7"}]
    - - ["How many this week?", "um we've got five empty ones sat here", {empties: "five"}]
      - ["So five full ones to replace them?", "yeah go for it", {bottles: "five"}]
      - ["Great.", "it's meant to be thirty degrees though isn't it better send nine", {bottles: "nine"}]
      - ["Nine it is.", "thanks love", {}]
    - - ["", "Dear Supplier, our office on floor 3 now has 22 staff, and I should therefore like to increase this delivery to 14 bottles.", {bottles: "14"}]
      - ["", "I omitted to say that there are 10 waiting by the lift for your driver to take away.", {empties: "10"}]
      - ["", "It appears that the caretaker has already returned those, so please cancel the collection. My apologies.", {empties: CLEAR}]
- name: eyebrow_threading
  description: beauty kiosk appointment
  slots:
    - {name: area, description: "part of the face", choices: ["brows", "upper lip", "full face"]}
    - {name: tint, description: "add colour", type: boolean}
    - {name: therapist, description: "staff member"}
    - {name: d, description: "day", type: date}
    - {name: t, description: "time", type: time}
  dialogues:
    - - ["", "brows tmrw w Meena?", {area: "brows", d: "tmrw", therapist: "Meena"}]
      - ["She has 11:00, 2:15 or 5:40.", "last", {t: "5:40"}]
      - ["Tint as well?", "not after last time haha", {tint: "no"}]
      - ["OK!", "actually do everything, chin cheeks the lot", {area: "full face"}]
    - - ["Hello, Brow Bar.", "hi um just the the moustache bit please", {area: "upper lip"}]
      - ["Farah could see you at noon today.", "farah's great but i can't do today or noon for that matter", {therapist: "Farah"}]
      - ["When suits?", "thursday about four", {d: "thursday", t: "four"}]
      - ["She's off on Thursday, I'm afraid.", "oh well whoever's in then", {therapist: "dontcare"}]
    - - ["", "I have wedding of my cousin on Saturday so I need come Friday", {d: "Friday"}]
      - ["What would you like done?", "Eyebrows, and make them more dark with the colour", {area: "brows", tint: "yes"}]
      - ["Is 10:30 all right?", "It takes how long?", {}]
      - ["About 25 minutes.", "Ok so this hour is good", {t: "10:30"}]
    - - ["", "Good morning. I should like to have my brows shaped on 14 November, ideally at about 1pm, as I have only an hour for lunch.", {area: "brows", d: "14 November", t: "1pm"}]
      - ["Certainly. Sana has been with us for ten years, and Lily has just qualified. Whom would you like?", "With no disrespect to anyone, I would feel safer with the more experienced of the two.", {therapist: "Sana"}]
      - ["A tint is half price this month.", "It is tempting, but I am allergic to hair dye and had better not.", {tint: "no"}]
      - ["Very wise.", "A meeting has just been put in my diary, so please release that time. I will suggest another shortly.", {t: CLEAR}]
- name: fishing_licence
  description: buy a rod licence
  slots:
    - {name: holder, description: "angler's full name"}
    - {name: dob, description: "date of birth", type: date}
    - {name: starts, description: "first valid day", type: date}
    - {name: term, description: "how long it lasts", choices: ["one day", "eight days", "annual"]}
    - {name: rods, description: "rods in use at once", type: integer}
    - {name: salmon, description: "covers salmon and sea trout", type: boolean}
    - {name: paper_copy, description: "card sent by post", type: boolean}
  dialogues:
    - - ["", "Dear Sirs, I wish to take out a licence for the full twelve months from 1 April. I was born on 23 October 1951 and my name is Alastair Munro.", {term: "annual", starts: "1 April", dob: "23 October 1951", holder: "Alastair Munro"}]
      - ["Thank you. Will you be fishing for salmon, and would you like a card in the post?", "Alas, my salmon days are behind me. I should very much like the card, however, as I do not own a mobile telephone.", {salmon: "no", paper_copy: "yes"}]
      - ["How many rods?", "Although I own some fifteen, I never have more than two in the water.", {rods: "two"}]
      - ["That is all we need.", "I am much obliged to you.", {}]
    - - ["", "licence just for sunday", {starts: "sunday", term: "one day"}]
      - ["", "Jay Whitlock 04/02/1998", {holder: "Jay Whitlock", dob: "04/02/1998"}]
      - ["", "3 rods, only after carp", {rods: "3", salmon: "no"}]
      - ["", "dont post anything just text it", {paper_copy: "no"}]
    - - ["Licence line.", "Hello, I am in holiday here and I want catch the salmon", {salmon: "yes"}]
      - ["We do one day, eight days or annual.", "The one in middle", {term: "eight days"}]
      - ["Starting today?", "No, from 12 July", {starts: "12 July"}]
      - ["And your name?", "Jürgen Maas", {holder: "Jürgen Maas"}]
      - ["Thank you.", "Excuse me, I made mistake with the month. It is 12 June", {starts: "12 June"}]
    - - ["Who's the licence for?", "it's not for me i'm pete it's for my lad connor doyle", {holder: "connor doyle"}]
      - ["His date of birth?", "sixth of may two thousand and six", {dob: "sixth of may two thousand and six"}]
      - ["An annual one works out best value.", "nah he'll be bored by teatime just do the single day", {term: "one day"}]
      - ["Card in the post or just a text?", "oh either's fine", {paper_copy: "dontcare"}]
- name: car_share_unlock
  description: reserve a car club vehicle
  slots:
    - {name: bay, description: "street where the car is parked"}
    - {name: start, description: "booking begins", type: time}
    - {name: end, description: "booking ends", type: time}
    - {name: body, description: "vehicle class", choices: ["hatchback", "estate", "van"]}
    - {name: waiver, description: "reduce the insurance excess", type: boolean}
    - {name: member, description: "membership number"}
  dialogues:
    - - ["Car club, how can I help?", "yeah i need a van from like two till six", {body: "van", start: "two", end: "six"}]
      - ["There's one on Grove Road, five minutes' walk, and one on Bell Lane, twenty minutes away.", "the nearer one please", {bay: "Grove Road"}]
      - ["For nine pounds you can bring the excess down to zero.", "uh no i'll risk it", {waiver: "no"}]
      - ["Member number?", "it's 88214", {member: "88214"}]
      - ["All set.", "you know what ikea's going to be rammed push the end to seven", {end: "seven"}]
    - - ["", "car from 9am, any type", {start: "9am", body: "dontcare"}]
      - ["", "Sandy Row bay not Hope St, that one was filthy", {bay: "Sandy Row"}]
      - ["", "back by 1pm. add the excess thing", {end: "1pm", waiver: "yes"}]
      - ["", "hmm remove the waiver my card covers it", {waiver: "no"}]
    - - ["", "Good morning, my number of member is M-30917, I need small car", {member: "M-30917", body: "hatchback"}]
      - ["One is free on Linden Avenue from 11:00.", "Perfect, I take", {bay: "Linden Avenue", start: "11:00"}]
      - ["Until when?", "I don't know still, depends of the doctor", {}]
      - ["I need a time to hold it.", "Then write 16:00", {end: "16:00"}]
    - - ["", "Hello, I hope you can help. I must return a dresser to my sister by 3pm, so would like an estate from noon until 5.30pm. My membership number is 40562.", {body: "estate", start: "noon", end: "5.30pm", member: "40562"}]
      - ["There is one on Priory Street.", "I would rather avoid that bay, as I find it impossible to reverse into.", {}]
      - ["There are also cars on Vine Place, Dock Road and Ash Grove.", "The last of those is just round the corner, thank you.", {bay: "Ash Grove"}]
      - ["Would you like the excess waiver?", "Given what I have just told you about my reversing, I think I had better.", {waiver: "yes"}]
- name: funeral_catering
  description: food for a gathering after a funeral
  slots:
    - {name: service_date, description: "day of the gathering", type: date}
    - {name: serve_at, description: "when food is laid out", type: time}
    - {name: mourners, description: "expected guests", type: integer}
    - {name: spread, description: "style of food", choices: ["sandwiches", "hot buffet", "tea and cake"]}
    - {name: hall, description: "place"}
    - {name: staff, description: "our people stay to serve", type: boolean}
    - {name: per_head, description: "budget for each guest", type: number}
  dialogues:
    - - ["", "Dear Ms Achebe, my father died on 3 October, aged 88, and the funeral is to be on 17 October. The service is at 11am and we expect to be at the Legion Club ready to eat by 12.30pm.", {service_date: "17 October", hall: "Legion Club", serve_at: "12.30pm"}]
      - ["I am so sorry. Many families choose sandwiches. About how many do you expect?", "Thank you. As people are travelling a long way I feel they ought to have something warm and substantial. I would estimate sixty.", {spread: "hot buffet", mourners: "sixty"}]
      - ["Would you like two of our staff to stay?", "The grandchildren have asked to hand things round themselves, and I should like to let them.", {staff: "no"}]
      - ["Of course.", "Since the notice appeared we have been overwhelmed with replies, and I think we had better say eighty.", {mourners: "eighty"}]
    - - ["How can we help?", "um it's for my aunt it's only small about twenty of us just a cuppa and a slice of something", {mourners: "twenty", spread: "tea and cake"}]
      - ["Do you have a budget in mind?", "eight pounds each would that would that be enough", {per_head: "eight"}]
      - ["Plenty. Where will it be?", "well not at the house", {}]
      - ["The Methodist Hall is often free.", "oh she'd have liked that yes", {hall: "Methodist Hall"}]
      - ["I'll ring them.", "sorry could you not put the numbers down yet i need to ring round", {mourners: CLEAR}]
    - - ["", "sandwiches for 35 on weds, 2pm", {spread: "sandwiches", mourners: "35", service_date: "weds", serve_at: "2pm"}]
      - ["Our ranges are £7, £10 or £14 a head.", "mid", {per_head: "£10"}]
      - ["Do you need servers?", "yes pls we wont be up to it", {staff: "yes"}]
    - - ["Good morning.", "Our grandmother is passed. We need food for 45 people on Monday", {mourners: "45", service_date: "Monday"}]
      - ["I'm sorry. Where, and at what time?", "In Polish Centre. Mass is 10:00, food 12:00", {hall: "Polish Centre", serve_at: "12:00"}]
      - ["What kind of food?", "You decide please, for us any is good", {spread: "dontcare"}]
      - ["Do you need waiting staff?", "No, the ladies from church will do", {staff: "no"}]
    - - ["", "Dear Sir, we shall need sandwiches for about 25 at the Friends Meeting House on 2 April, following my cousin's burial.", {spread: "sandwiches", mourners: "25", hall: "Friends Meeting House", service_date: "2 April"}]
      - ["", "I forgot to say that we can afford £9 a head, and would be glad of someone to stay and pour the tea.", {per_head: "£9", staff: "yes"}]
      - ["", "The undertaker has had to move everything from 2 April to 4 April. I do hope that is still possible.", {service_date: "4 April"}]
- name: pub_quiz_entry
  description: enter a pub quiz team
  slots:
    - {name: team, description: "team name"}
    - {name: players, description: "people in the team", type: integer}
    - {name: captain, description: "team leader"}
  dialogues:
    - - ["", "sign us up, Quizteama Aguilera, 6 of us", {team: "Quizteama Aguilera", players: "6"}]
      - ["Are you the captain, Sam?", "god no its Niall", {captain: "Niall"}]
      - ["Got it.", "-1, Jo's ill, so 5", {players: "5"}]
      - ["OK.", "is there a music round", {}]
    - - ["What's the team called?", "er we were the know it owls last year but we're going with les quizerables", {team: "les quizerables"}]
      - ["Captain?", "doesn't matter pick any of us", {captain: "dontcare"}]
      - ["How many?", "four", {players: "four"}]
      - ["Thanks.", "oh they hate the name cross it out we'll think of another", {team: CLEAR}]
    - - ["", "Hello we are students from Erasmus, seven persons", {players: "seven"}]
      - ["", "Chief is Margaux and the group is name Lost in Translation", {captain: "Margaux", team: "Lost in Translation"}]
      - ["", "Margaux has exam so now chief is Tiago", {captain: "Tiago"}]
- name: mail_redirect
  description: forward post to another address
  slots:
    - {name: old_addr, description: "where post goes now"}
    - {name: new_addr, description: "where it should be sent"}
    - {name: from_date, description: "forwarding begins", type: date}
    - {name: months, description: "how long for", type: integer}
    - {name: whole_household, description: "covers everyone at the address", type: boolean}
  dialogues:
    - - ["", "Dear Customer Services, from 1 February I should like my letters sent to 4 The Maltings, Ely, rather than to 67 Carlyle Road, Cambridge, where I have lived since 1994.", {from_date: "1 February", new_addr: "4 The Maltings, Ely", old_addr: "67 Carlyle Road, Cambridge"}]
      - ["Is this for everyone at the property?", "My lodger is staying on and will want his own post, so it applies to me alone.", {whole_household: "no"}]
      - ["We offer 3, 6 or 12 months.", "I think the longest would be prudent, as some friends write only at Christmas.", {months: "12"}]
      - ["That is arranged.", "Forgive me, I mistyped the new address, which is 14 The Maltings, Ely.", {new_addr: "14 The Maltings, Ely"}]
    - - ["What's the current address?", "uh the new one's nine fern bank", {new_addr: "nine fern bank"}]
      - ["Thanks, and the one you're leaving?", "flat two kings court", {old_addr: "flat two kings court"}]
      - ["Just you?", "no all five of us", {whole_household: "yes"}]
      - ["Six months is the most popular.", "that's more than we need three's plenty starting monday", {months: "three", from_date: "monday"}]
    - - ["", "fwd my post from 2 Quay St to 90 Elm Rd", {old_addr: "2 Quay St", new_addr: "90 Elm Rd"}]
      - ["Starting when?", "14th aug", {from_date: "14th aug"}]
      - ["For how long?", "dunno yet", {}]
      - ["No problem.", "keys delayed so bin that start date", {from_date: CLEAR}]
    - - ["How can I help?", "I go back in my country and my letters must go to my friend, 18 Napier Road", {new_addr: "18 Napier Road"}]
      - ["Where do you live at present?", "5 Tudor Court, with wife and son, their letters also", {old_addr: "5 Tudor Court", whole_household: "yes"}]
      - ["Shall we say 6 months from 1 September?", "Yes is correct", {months: "6", from_date: "1 September"}]
      - ["That's £54.", "Oh. Make only 3", {months: "3"}]
    - - ["", "hello um it's just my post nobody else's going to six weaver street", {whole_household: "no", new_addr: "six weaver street"}]
      - ["", "at the moment it goes to the old bakery", {old_addr: "old bakery"}]
      - ["", "my contract's nine months but do twelve", {months: "twelve"}]
      - ["", "start it whenever you like", {from_date: "dontcare"}]
- name: petrol_station_app
  description: forecourt services
  services:
    - name: fuel
      description: pay at the pump
      slots:
        - {name: number, description: "pump you are at", type: integer}
        - {name: grade, description: "fuel", choices: ["unleaded", "super", "diesel"]}
        - {name: amount, description: "money's worth to dispense", type: number}
    - name: wash
      description: automatic car wash
      slots:
        - {name: grade, description: "programme", choices: ["bronze", "silver", "gold"]}
        - {name: wax, description: "wax finish", type: boolean}
    - name: coffee
      description: drinks to take away
      slots:
        - {name: drink, description: "what to make"}
        - {name: number, description: "cups", type: integer}
  dialogues:
    - - ["", "uh forty quid of diesel on pump six", {fuel.amount: "forty", fuel.grade: "diesel", fuel.number: "six"}]
      - ["Would you like a wash? Bronze, silver or gold.", "yeah the the top one", {wash.grade: "gold"}]
      - ["With wax?", "nah", {wash.wax: "no"}]
      - ["Anything to drink?", "two lattes", {coffee.number: "two", coffee.drink: "lattes"}]
      - ["Coming up.", "sorry i'm on seven not six", {fuel.number: "seven"}]
    - - ["", "pump 3 unleaded £25", {fuel.number: "3", fuel.grade: "unleaded", fuel.amount: "£25"}]
      - ["", "+ 1 flat white", {coffee.number: "1", coffee.drink: "flat white"}]
      - ["", "cheapest wash too w wax", {wash.grade: "bronze", wash.wax: "yes"}]
      - ["", "swap the coffee for a mocha", {coffee.drink: "mocha"}]
    - - ["Which pump are you at?", "Number 2. Is rental car, I don't know what it drinks", {fuel.number: "2"}]
      - ["Could it be diesel?", "Wait, I look on the cap", {}]
      - ["Of course.", "It says unleaded. Put 30", {fuel.grade: "unleaded", fuel.amount: "30"}]
      - ["A silver wash is half price today.", "Thank you but is not my car, no need", {}]
    - - ["Morning, what'll it be?", "just a silver wash today and um three hot chocolates for the kids", {wash.grade: "silver", coffee.number: "three", coffee.drink: "hot chocolates"}]
      - ["Wax is two pounds extra.", "yeah why not", {wash.wax: "yes"}]
      - ["Any fuel?", "no i filled up tuesday", {}]
      - ["Okay.", "one's fallen asleep so only two", {coffee.number: "two"}]
