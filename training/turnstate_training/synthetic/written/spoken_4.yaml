# Model-written and model-labelled.
- name: sick_line
  description: report that you cannot come to your shift
  slots:
    - {name: employee, description: "who is off"}
    - {name: line_manager, description: "their supervisor"}
    - {name: reason, description: "illness or injury"}
    - {name: off_from, description: "first day absent", type: date}
    - {name: back_on, description: "expected return", type: date}
    - {name: seen_doctor, description: "has had medical advice", type: boolean}
  dialogues:
    - - ["", "hi um this is a message for carol it's dev patel i won't be in today", {line_manager: "carol", employee: "dev patel", off_from: "today"}]
      - ["", "i thought it was a cold but the gp says it's tonsillitis", {reason: "tonsillitis", seen_doctor: "yes"}]
      - ["", "should be back uh thursday i'd have thought", {back_on: "thursday"}]
      - ["", "oh and the keys to the van are in the top drawer okay bye", {}]
    - - ["Absence line. What's wrong?", "I have back pain, cannot lift the boxes", {reason: "back pain"}]
      - ["Have you seen a doctor?", "Not yet, they have no appointment", {seen_doctor: "no"}]
      - ["Is your manager Steve?", "Before yes, now is Agata", {line_manager: "Agata"}]
      - ["Will you be back tomorrow?", "I don't think so. More sure is Monday", {back_on: "Monday"}]
      - ["And your name?", "Florin Popa", {employee: "Florin Popa"}]
    - - ["", "migraine, off since tues, back fri hopefully", {reason: "migraine", off_from: "tues", back_on: "fri"}]
      - ["Sorry to hear that. Who is this?", "Shanice", {employee: "Shanice"}]
      - ["Thanks, I'll tell the team.", "getting worse tbh, take the return day off", {back_on: CLEAR}]
      - ["OK. Please get it checked.", "just been to the walk in, theyve given me tablets", {seen_doctor: "yes"}]
    - - ["", "Dear HR, I am sorry to report that I slipped on the ice on 6 January and have a broken wrist. I shall be absent from 8 January. Kind regards, Philippa Crane", {reason: "broken wrist", off_from: "8 January", employee: "Philippa Crane"}]
      - ["We are sorry. Shall we expect you on 15 January or 22 January?", "The consultant was quite firm when I saw him that it should be the latter.", {back_on: "22 January", seen_doctor: "yes"}]
      - ["Get well soon.", "Thank you. Typing with one hand is proving most educational.", {}]
- name: samosa_party_tray
  description: order snacks from a sweet shop
  slots:
    - {name: veg_pcs, description: "vegetable samosas", type: integer}
    - {name: meat_pcs, description: "lamb samosas", type: integer}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: fried, description: "supplied cooked rather than frozen", type: boolean}
    - {name: ready_at, description: "pickup time", type: time}
    - {name: sweet, description: "dessert to go with them"}
  dialogues:
    - - ["", "Namaste, I am wanting 40 lamb and 60 veg for a function", {meat_pcs: "40", veg_pcs: "60"}]
      - ["How spicy?", "Many small children are there, so keep it very less", {heat: "mild"}]
      - ["We have fresh jalebi, barfi and gulab jamun today.", "Put the first one", {sweet: "jalebi"}]
      - ["When will you collect?", "Function is at 7 so I will come by 5.30", {ready_at: "5.30"}]
      - ["Very good.", "One thing, make the veg 75", {veg_pcs: "75"}]
    - - ["", "24 veg, frozen, ill fry at home", {veg_pcs: "24", fried: "no"}]
      - ["", "as spicy as u do", {heat: "hot"}]
      - ["", "n a box of ladoo", {sweet: "ladoo"}]
      - ["", "forget the ladoo mums making some", {sweet: CLEAR}]
    - - ["Sweet Centre, hello.", "hiya can i get um thirty of the meat ones ready to eat", {meat_pcs: "thirty", fried: "yes"}]
      - ["Shall I add 30 veg as well?", "no they never get eaten", {}]
      - ["Medium spice all right?", "yeah that's fine", {heat: "medium"}]
      - ["What time?", "whenever they're done really i'm only next door", {ready_at: "dontcare"}]
    - - ["", "Dear Mr Sethi, our book group meets at 8pm and I should like to offer them eighteen of your vegetable samosas, which I would fetch at 6.45pm.", {veg_pcs: "eighteen", ready_at: "6.45pm"}]
      - ["With pleasure. May I tempt you with some rasmalai?", "You may indeed, it sounds delicious. Please have the samosas cooked, as I am hopeless with hot oil.", {sweet: "rasmalai", fried: "yes"}]
      - ["Certainly.", "Could you tell me whether there are nuts in any of it?", {}]
- name: power_cut_report
  description: report a loss of electricity
  slots:
    - {name: postcode, description: "where the supply is off"}
    - {name: since, description: "when it went off", type: time}
    - {name: extent, description: "who is affected", choices: ["just my home", "whole street"]}
    - {name: medical, description: "someone relies on powered medical equipment", type: boolean}
    - {name: sms, description: "number for text updates", type: phone}
  dialogues:
    - - ["", "power off in NE6 5LP since 9.10", {postcode: "NE6 5LP", since: "9.10"}]
      - ["Are your neighbours off too?", "pitch black all the way down the road", {extent: "whole street"}]
      - ["Does anyone need power for medical equipment?", "no all fine just bored", {medical: "no"}]
      - ["Shall we text updates to 07700 900114?", "thats nearly flat use 07700 900682", {sms: "07700 900682"}]
    - - ["Emergency line.", "hello yes everything's gone off and my husband's on an oxygen machine", {medical: "yes"}]
      - ["We'll treat that as urgent. When did it happen?", "i woke up at six but the cooker clock stopped at four twenty so then", {since: "four twenty"}]
      - ["Is it the whole street?", "no next door's got their lights on they all have", {extent: "just my home"}]
      - ["Postcode?", "TA4 2RB", {postcode: "TA4 2RB"}]
      - ["An engineer is on the way.", "oh thank you thank you", {}]
    - - ["", "Hello, is no light in my flat from 19:00", {since: "19:00"}]
      - ["", "The code is E15 3HQ, my phone 07700 900347", {postcode: "E15 3HQ", sms: "07700 900347"}]
      - ["", "I don't know about the neighbours, I go to ask", {}]
      - ["", "Nobody has, all houses in the road", {extent: "whole street"}]
    - - ["", "Dear Sir or Madam, I am writing from my daughter's house in BA2 6AA to report that my own, at BS39 4HP, has been without power since 2pm.", {postcode: "BS39 4HP", since: "2pm"}]
      - ["Thank you. May we have a number for updates?", "Certainly, it is 07700 900926. I use no medical apparatus, so please see to others first.", {sms: "07700 900926", medical: "no"}]
      - ["Noted.", "I have now had eleven messages in an hour and should be grateful if you would remove my number.", {sms: CLEAR}]
    - - ["What's your postcode?", "LL55 4UR", {postcode: "LL55 4UR"}]
      - ["We have a fault there that began at 3:15.", "yeah that's when mine went", {since: "3:15"}]
      - ["Is anyone vulnerable?", "well my mum's on dialysis at home so she needs the machine running", {medical: "yes"}]
      - ["We'll send a generator.", "brilliant how long roughly", {}]
- name: horse_riding_hack
  description: book a ride at a stables
  slots:
    - {name: rideDate, description: "day", type: date}
    - {name: riderCount, description: "people riding", type: integer}
    - {name: route, description: "trail taken"}
    - {name: pace, description: "fastest gait", choices: ["walk", "trot", "canter"]}
    - {name: hatLoan, description: "need to borrow helmets", type: boolean}
    - {name: heaviestKg, description: "weight of the heaviest rider", type: integer}
  dialogues:
    - - ["Stables, hello.", "hi um three of us for sunday we've never been on a horse so nice and slow please", {riderCount: "three", rideDate: "sunday", pace: "walk"}]
      - ["The Beach Loop is two hours and the Orchard Path is one.", "probably the shorter one", {route: "Orchard Path"}]
      - ["What does the heaviest of you weigh?", "i'm seventy and my husband's uh ninety two", {heaviestKg: "ninety two"}]
      - ["Do you have your own hats?", "no we don't", {hatLoan: "yes"}]
    - - ["", "2 for a hack 6th june, want a good canter", {riderCount: "2", rideDate: "6th june", pace: "canter"}]
      - ["", "got our own hats", {hatLoan: "no"}]
      - ["", "any route", {route: "dontcare"}]
      - ["", "soz 7th june, got the days mixed", {rideDate: "7th june"}]
    - - ["", "Dear Mrs Garrod, I rode with you in 2018 and still think of the Ridge Trail. I should love to do it again on 20 September, on my own this time, so just one.", {route: "Ridge Trail", rideDate: "20 September", riderCount: "one"}]
      - ["How nice to hear from you. Shall I put you with the cantering group?", "I think not, with my new knee. A gentle trot is as much as I dare.", {pace: "trot"}]
      - ["Of course. The ridge is very muddy at present.", "In that case let us leave the route undecided, and take it off the booking for now.", {route: CLEAR}]
      - ["Very sensible.", "I am looking forward to it enormously.", {}]
    - - ["When would you like to ride?", "Not in weekend, is too much people", {}]
      - ["We have space on Tuesday, Wednesday and Friday.", "The day in the middle. We are four", {rideDate: "Wednesday", riderCount: "four"}]
      - ["Will you need helmets?", "Yes for everybody. The most big of us is 88 kilo", {hatLoan: "yes", heaviestKg: "88"}]
    - - ["Hi! What can we book for you?", "5 riders sat, Forest Ride", {riderCount: "5", rideDate: "sat", route: "Forest Ride"}]
      - ["That one usually includes a canter across the top field. Is everyone happy with that?", "nope 2 are terrified, walking only", {pace: "walk"}]
      - ["Heaviest rider?", "85", {heaviestKg: "85"}]
      - ["Thanks.", "he says 95 actually lol", {heaviestKg: "95"}]
- name: classified_offer
  description: make an offer on a second-hand item
  slots:
    - {name: listing, description: "thing for sale"}
    - {name: offer, description: "price the buyer agrees to pay", type: number}
    - {name: meet_day, description: "handover day", type: date}
    - {name: meet_place, description: "handover spot"}
    - {name: payment, description: "how the buyer pays", choices: ["cash", "transfer", "PayPal"]}
  dialogues:
    - - ["", "is the air fryer still available, ill give u 25", {listing: "air fryer", offer: "25"}]
      - ["The seller wants 40.", "its 45 new lol no", {}]
      - ["They'd take 30.", "deal", {offer: "30"}]
      - ["Where and when?", "Aldi car park tmrw, ill bring notes", {meet_place: "Aldi car park", meet_day: "tmrw", payment: "cash"}]
      - ["Agreed.", "can we do weds instead", {meet_day: "weds"}]
    - - ["", "Dear Seller, I was interested to see your oak bookcase advertised at £120, and wonder whether you would consider £95.", {listing: "oak bookcase", offer: "£95"}]
      - ["That is acceptable. Would you pay by PayPal?", "I am afraid I have never used it. I could send the money directly from my bank.", {payment: "transfer"}]
      - ["That's fine. Saturday or Sunday?", "Either would suit me equally well, so please choose as you like.", {meet_day: "dontcare"}]
      - ["Thank you.", "Having now measured the alcove I must, with regret, withdraw my offer until I have spoken to a carpenter.", {offer: CLEAR}]
    - - ["Which item are you asking about?", "The baby stroller, not the chair", {listing: "baby stroller"}]
      - ["It's listed at 60.", "Ok I pay this, is fair", {offer: "60"}]
      - ["The seller can meet at the library or the petrol station.", "First place is better for me", {meet_place: "library"}]
      - ["How will you pay?", "How she prefers, I can all", {payment: "dontcare"}]
    - - ["", "hi yeah ringing about the um the drum kit", {listing: "drum kit"}]
      - ["", "i know you've put two hundred but i've only got one fifty", {offer: "one fifty"}]
      - ["", "i could meet you friday at the scout hut and do paypal", {meet_day: "friday", meet_place: "scout hut", payment: "PayPal"}]
    - - ["Hello, what are you interested in?", "Good evening. I am writing about the rowing machine, which I could come for on 12 May.", {listing: "rowing machine", meet_day: "12 May"}]
      - ["It is £150 as it stands, or £170 with the mat.", "I have no use for the mat, so I will gladly pay the lower figure.", {offer: "£150"}]
      - ["The seller asks for a transfer in advance.", "I hope you will not be offended, but I would only be comfortable paying cash when I see it.", {payment: "cash"}]
- name: gym_freeze
  description: pause a gym membership
  slots:
    - {name: pause_from, description: "first day frozen", type: date}
    - {name: resume_on, description: "day billing restarts", type: date}
    - {name: why, description: "grounds", choices: ["injury", "travel", "pregnancy", "money"]}
  dialogues:
    - - ["", "can i freeze from 1 feb, did my knee in", {pause_from: "1 feb", why: "injury"}]
      - ["Of course. Restart on 1 March?", "wont be healed by then", {}]
      - ["1 April or 1 May, then?", "later one to be safe", {resume_on: "1 May"}]
    - - ["Membership team.", "hi so i'd be back on the twentieth of june and i'm leaving the third of april", {resume_on: "twentieth of june", pause_from: "third of april"}]
      - ["May I ask the reason?", "work's sending me to singapore", {why: "travel"}]
      - ["Lucky you!", "ha yeah it's all meetings though", {}]
      - ["That's set up.", "actually they might extend it so take the end date off", {resume_on: CLEAR}]
    - - ["", "Hello, I wait a baby and doctor says no more sport", {why: "pregnancy"}]
      - ["", "Baby comes 9 October. Please stop from 15 July", {pause_from: "15 July"}]
      - ["", "I start again 2 January", {resume_on: "2 January"}]
    - - ["", "Dear Manager, I have been a member for 9 years, but was made redundant on 28 February and simply cannot meet the fees at present. Could my membership be suspended from 10 March?", {why: "money", pause_from: "10 March"}]
      - ["We are sorry. When would you like it to restart?", "I have no preference; please put whatever date your rules require.", {resume_on: "dontcare"}]
      - ["Done.", "I see that I have paid up to the 31st, so it would make more sense to begin on 1 April.", {pause_from: "1 April"}]
- name: community_iftar
  description: sponsor or attend a community meal
  slots:
    - {name: meal_date, description: "evening attending", type: date}
    - {name: men, description: "male guests", type: integer}
    - {name: women, description: "female guests", type: integer}
    - {name: dish, description: "food you will bring"}
    - {name: helping, description: "will stay to clear up", type: boolean}
    - {name: family, description: "family name"}
  dialogues:
    - - ["", "salaam, 3 women 2 men for fri, Rahman family", {women: "3", men: "2", meal_date: "fri", family: "Rahman"}]
      - ["Wonderful. Could you bring rice?", "did rice last wk, will do pakoras", {dish: "pakoras"}]
      - ["Can you stay to help clear?", "sorry kids have school", {helping: "no"}]
      - ["No problem.", "oops other way round, 2 women 3 men", {women: "2", men: "3"}]
    - - ["Which evening would you like to come?", "We are new in the city. 18 March is possible?", {meal_date: "18 March"}]
      - ["Yes. How many men?", "one", {men: "one"}]
      - ["And women?", "My wife and her mother, two. They will cook bolani", {women: "two", dish: "bolani"}]
      - ["Thank you. We always need hands afterwards.", "Of course, I wash all the plates", {helping: "yes"}]
    - - ["", "hello it's mrs siddiqui um put us down under siddiqui for the twenty seventh", {family: "siddiqui", meal_date: "the twenty seventh"}]
      - ["", "i was going to do biryani but everybody does so i'll do haleem", {dish: "haleem"}]
      - ["", "it's five ladies", {women: "five"}]
      - ["", "oh the cooker's playing up so cross my dish off", {dish: CLEAR}]
    - - ["", "Dear Imam, thank you for inviting the neighbours. My brother and I, two gentlemen, would be honoured to attend on whichever evening is least crowded; we are free for all of them.", {men: "two", meal_date: "dontcare"}]
      - ["You are most welcome. Guests sometimes bring dates or a fruit salad.", "We shall bring the latter with pleasure. Our surname is Fairbrother.", {dish: "fruit salad", family: "Fairbrother"}]
      - ["Thank you.", "Is there anything we should know about what to wear?", {}]
- name: lift_breakdown
  description: report a faulty lift in a building
  slots:
    - {name: building, description: "name of the block"}
    - {name: car_id, description: "which lift"}
    - {name: floor, description: "level where it stopped", type: integer}
    - {name: trapped, description: "people are stuck inside", type: boolean}
    - {name: reporter, description: "caller"}
  dialogues:
    - - ["Lift line, which building?", "it's uh marlowe house and we're in it we can't get out", {building: "marlowe house", trapped: "yes"}]
      - ["Which floor does the display show?", "we pressed nine but it says four", {floor: "four"}]
      - ["There's a plate above the buttons with a code.", "hang on yeah L2207", {car_id: "L2207"}]
      - ["Help is about twenty minutes away.", "oh wait the doors have opened we're all out now", {trapped: "no"}]
    - - ["", "lift B dead again at Skyline Tower", {car_id: "lift B", building: "Skyline Tower"}]
      - ["Is anyone inside?", "nah its empty", {trapped: "no"}]
      - ["Where has it stopped?", "12. im on 17 w shopping fml", {floor: "12"}]
      - ["Your name?", "Tariq", {reporter: "Tariq"}]
    - - ["", "Dear Sirs, this is the third time since 4 May that I have had to write about the goods lift at Cedar Court. Nobody is inside, I am glad to say. Yours, Irene Baptiste", {car_id: "goods lift", building: "Cedar Court", trapped: "no", reporter: "Irene Baptiste"}]
      - ["We apologise. Our monitor shows it at floor 2. Is that so?", "It is not; I have been to look, and it is at floor 5.", {floor: "5"}]
      - ["Thank you for checking.", "I would prefer the landlord not to know who complained, so please remove my name from the report.", {reporter: CLEAR}]
    - - ["", "Elevator not working, I am cleaner, my name Blessing", {reporter: "Blessing"}]
      - ["", "One man is knocking from inside, floor 3", {trapped: "yes", floor: "3"}]
      - ["", "Building is Regent Plaza. No no sorry, today I am in Albany Plaza", {building: "Albany Plaza"}]
- name: english_test_booking
  description: book an English proficiency test
  slots:
    - {name: module, description: "version of the test", choices: ["academic", "general"]}
    - {name: city, description: "test location"}
    - {name: written_day, description: "date of the written papers", type: date}
    - {name: speaking_day, description: "date of the oral", type: date}
    - {name: on_computer, description: "typed rather than handwritten", type: boolean}
    - {name: passport_no, description: "ID document number"}
    - {name: target, description: "score needed", type: number}
  dialogues:
    - - ["", "I need test for enter to master degree, university asks 6.5, last time I got 6", {module: "academic", target: "6.5"}]
      - ["We have centres in Ankara, Izmir and Bursa.", "Second one is my city", {city: "Izmir"}]
      - ["Which dates?", "Speaking in 14 May and writing in 11 May", {speaking_day: "14 May", written_day: "11 May"}]
      - ["Would you like to take it on a computer?", "I am slow with keyboard, I prefer pen", {on_computer: "no"}]
      - ["Passport number?", "U20448173", {passport_no: "U20448173"}]
    - - ["", "Respected Sir, I am a nurse of 7 years' standing and wish to appear for the general test at Kochi. Kindly advise the available dates.", {module: "general", city: "Kochi"}]
      - ["Written papers are on 2 August and 23 August.", "As I require more time for preparation, the later date would be highly appreciated.", {written_day: "23 August"}]
      - ["The oral could be on 22 August.", "I regret that I am on duty that day. I request you to kindly allot 25 August instead.", {speaking_day: "25 August"}]
      - ["That is done.", "Thank you very much for your kind cooperation.", {}]
    - - ["Where would you like to sit it?", "anywhere w a space tbh", {city: "dontcare"}]
      - ["There's a computer sitting on 9 Jan.", "ill take it", {on_computer: "yes", written_day: "9 Jan"}]
      - ["What score do you need?", "7", {target: "7"}]
      - ["Noted.", "just checked its 7.5 now ugh", {target: "7.5"}]
- name: seaside_kiosk
  description: beach concessions
  services:
    - name: loungers
      description: rent sunbeds
      slots:
        - {name: count, description: "sunbeds", type: integer}
        - {name: row, description: "position on the sand", choices: ["front", "middle", "back"]}
        - {name: parasol, description: "umbrella included", type: boolean}
        - {name: until, description: "when you give them up", type: time}
    - name: lunch
      description: food brought to the beach
      slots:
        - {name: dish, description: "what to eat"}
        - {name: count, description: "portions", type: integer}
        - {name: at, description: "when to bring it", type: time}
  dialogues:
    - - ["", "Hello, two beds please, most near to the water", {loungers.count: "two", loungers.row: "front"}]
      - ["With a parasol?", "Yes, I am burning very fast", {loungers.parasol: "yes"}]
      - ["Any lunch?", "One calamari at 13:00. We stay till 17:00", {lunch.count: "One", lunch.dish: "calamari", lunch.at: "13:00", loungers.until: "17:00"}]
      - ["Very good.", "My friend is also hungry, so two", {lunch.count: "two"}]
    - - ["", "4 sunbeds any row no brolly", {loungers.count: "4", loungers.row: "dontcare", loungers.parasol: "no"}]
      - ["", "3 club sandwiches for 12.30", {lunch.count: "3", lunch.dish: "club sandwiches", lunch.at: "12.30"}]
      - ["", "make the food 1.15 were going for a swim", {lunch.at: "1.15"}]
      - ["", "wifi password?", {}]
    - - ["Morning!", "morning um three loungers till about four", {loungers.count: "three", loungers.until: "four"}]
      - ["The front row is 20 euros, the middle 15 and the back 10.", "we'll go cheapest", {loungers.row: "back"}]
      - ["Today's special is sardines.", "ugh no not for me i'll have a greek salad", {lunch.dish: "greek salad"}]
      - ["Okay.", "actually scratch the salad we might walk into town", {lunch.dish: CLEAR}]
- name: shop_sign_order
  description: order a sign for a shop front
  slots:
    - {name: wording, description: "text on the sign"}
    - {name: material, description: "what it's made from", choices: ["wood", "metal", "plastic"]}
    - {name: w, description: "width in centimetres", type: integer}
    - {name: h, description: "height in centimetres", type: integer}
    - {name: lit, description: "illuminated", type: boolean}
    - {name: due, description: "day it must be up", type: date}
  dialogues:
    - - ["", "I open barber shop and need sign, must be written Kardeş Cuts", {wording: "Kardeş Cuts"}]
      - ["What size?", "High 60, wide 300", {h: "60", w: "300"}]
      - ["Lighting is £180 more.", "I close before the dark, so without", {lit: "no"}]
      - ["We could fit it on Friday.", "Friday is already opening! I need Wednesday", {due: "Wednesday"}]
      - ["We can manage that.", "I measure again, the wide is only 280", {w: "280"}]
    - - ["Signworks.", "hi um we want something in oak that says the potting shed", {material: "wood", wording: "the potting shed"}]
      - ["Our standard board is 120 wide by 40 high.", "uh huh that'll do", {w: "120", h: "40"}]
      - ["When's it needed?", "we get the keys on the ninth and open on the seventeenth so the sixteenth", {due: "the sixteenth"}]
      - ["Right.", "oh my partner's not sure about the name now so take the words off for the minute", {wording: CLEAR}]
    - - ["", "Dear Madam, our present sign, painted in 1989, blew down last week. I should like a new one reading Hartley and Daughters, and it would be pleasant if it could be seen after dark.", {wording: "Hartley and Daughters", lit: "yes"}]
      - ["We work in wood, metal and plastic.", "After our recent experience I think the second would be wisest. There is no deadline, and any date will do.", {material: "metal", due: "dontcare"}]
      - ["Would a width of 200 be about right?", "I really could not say. I will borrow a ladder and write again.", {}]
    - - ["", "need cheap acrylic sign, VAPE KING", {material: "plastic", wording: "VAPE KING"}]
      - ["", "w leds", {lit: "yes"}]
      - ["", "up by sat", {due: "sat"}]
      - ["", "council says no lights ffs", {lit: "no"}]
