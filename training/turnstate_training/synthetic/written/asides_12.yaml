# Model-written and model-labelled.
- name: sushi_platter
  description: preorder a sushi platter
  slots:
    - {name: pieces, description: "size of the platter in pieces", type: integer}
    - {name: pickupDay, description: "day", type: date}
    - {name: pickupHour, description: "time", type: time}
    - {name: rawFish, description: "may include raw fish", type: boolean}
    - {name: orderName, description: "name for the order"}
  dialogues:
    - - ["", "I'm having 9 people over and I can't cook.", {}]
      - ["How many pieces?", "72", {pieces: "72"}]
      - ["Raw fish okay?", "Normally I'd say pile it on, but my friend Alicia is 5 months pregnant and her husband thinks anything uncooked is a dare, so to keep things simple let's have everything cooked or vegetable.", {rawFish: "no"}]
      - ["When?", "Saturday at 5:30. They arrive at 7.", {pickupDay: "Saturday", pickupHour: "5:30"}]
      - ["Name?", "Devon", {orderName: "Devon"}]
      - ["That's $95.", "Will it keep for 2 hours?", {}]
      - ["In the fridge, yes.", "Awesome.", {}]
    - - ["Sakura, hello.", "Chef Hiro told me to order ahead. 40 pieces for tomorrow.", {pieces: "40", pickupDay: "tomorrow"}]
      - ["Time?", "You open at 11:30, right?", {}]
      - ["We do.", "12:15", {pickupHour: "12:15"}]
      - ["Raw fish?", "The more sashimi the better.", {rawFish: "yes"}]
      - ["Name?", "It's for Mr Goldberg's birthday, but put Yasmin.", {orderName: "Yasmin"}]
      - ["Got it.", "He's 60, not that he admits it.", {}]
    - - ["", "Could I please order a platter of 100 pieces, raw fish absolutely fine, to be picked up on 31 December at around 4pm, and the name is Lindgren, and I will pay when I come in if that suits you.", {pieces: "100", rawFish: "yes", pickupDay: "31 December", pickupHour: "4pm", orderName: "Lindgren"}]
      - ["Certainly.", "We had 150 last year and ate it until 2 January.", {}]
      - ["A good start to the year.", "Do you close at 6 that day?", {}]
      - ["At five.", "Then I'd better say 3pm. I have to get the fireworks and collect my father from the 1:50 train, and if either of those goes wrong I don't want to be standing outside your locked door.", {pickupHour: "3pm"}]
      - ["Changed.", "Thank you.", {}]
      - ["Anything else?", "No, that's it.", {}]
- name: electrician_visit
  description: book an electrician
  slots:
    - {name: work, description: "job to be done"}
    - {name: property_type, description: "kind of building", choices: ["house", "flat", "shop", "office"]}
    - {name: suburb, description: "area"}
    - {name: day_wanted, description: "visit day", type: date}
    - {name: ph, description: "phone", type: phone}
  dialogues:
    - - ["", "A bloke at the office gave me your name. I need a ceiling fan put in.", {work: "ceiling fan"}]
      - ["What sort of property?", "A unit on the 6th floor of a block.", {property_type: "flat"}]
      - ["Suburb?", "People call it Bondi when they're trying to sell it, and the post sometimes says Waverley, but if you put either of those in your GPS you'll end up 10 minutes away. It's Bronte.", {suburb: "Bronte"}]
      - ["Day?", "Tuesday, before Wednesday's heatwave.", {day_wanted: "Tuesday"}]
      - ["Phone?", "0491 570 110", {ph: "0491 570 110"}]
      - ["Booked.", "Ceilings are 2.7, if that matters.", {}]
      - ["Good to know.", "Cheers.", {}]
    - - ["Sparks & Co.", "I sell shoes on the high street in Didcot and need new spotlights in there", {property_type: "shop", suburb: "Didcot", work: "new spotlights"}]
      - ["Which day?", "we're closed mondays so monday", {day_wanted: "monday"}]
      - ["Number?", "07700 900674. the 01235 496200 on our sign just goes to a fax", {ph: "07700 900674"}]
      - ["Thanks.", "you did the fuse box at my house in 2022", {}]
      - ["I remember.", "there's 18 of them, about half flicker", {}]
      - ["We'll sort it.", "great", {}]
    - - ["", "My car battery was flat this morning so it's been quite a day.", {}]
      - ["Sorry! What do you need?", "I thought it was the washing machine, and had a man out on Friday who charged me 70 pounds to say it wasn't, and then I blamed the extension lead, but it turns out to be a dead socket.", {work: "dead socket"}]
      - ["Property?", "A 3 bed semi.", {property_type: "house"}]
      - ["Area?", "Headingley", {suburb: "Headingley"}]
      - ["We could do 5 May.", "I'm in Hull on 5 May.", {}]
      - ["7 May?", "Yes, fine.", {day_wanted: "7 May"}]
      - ["Booked.", "Thanks.", {}]
- name: team_tshirts
  description: order custom printed T-shirts
  slots:
    - {name: shirts, description: "total shirts", type: integer}
    - {name: shirt_colour, description: "fabric colour"}
    - {name: slogan, description: "words to print"}
    - {name: fit, description: "size", choices: ["S", "M", "L", "XL"]}
    - {name: due, description: "needed by", type: date}
  dialogues:
    - - ["", "We're doing a 10k for charity and want matching tops.", {}]
      - ["How many?", "14", {shirts: "14"}]
      - ["Colour?", "The charity's logo is purple, but last year 500 other people had the same idea and my mum cheered for a total stranger for most of the home straight, so we're going orange.", {shirt_colour: "orange"}]
      - ["Wording?", "Slow But Sure", {slogan: "Slow But Sure"}]
      - ["Size?", "All large, it's only a small group.", {fit: "L"}]
      - ["Needed by?", "Race is 12 October, so 8 October.", {due: "8 October"}]
      - ["That's £126.", "We've raised £900 so far!", {}]
    - - ["Tee Shack.", "30 navy shirts saying Camp Wren, all small", {shirts: "30", shirt_colour: "navy", slogan: "Camp Wren", fit: "S"}]
      - ["By when?", "when did you deliver last year, June 1?", {}]
      - ["May 28.", "this year June 5 is fine", {due: "June 5"}]
      - ["OK.", "the kids are 7 to 9, the green ones you did held up great", {}]
      - ["Glad to hear it.", "go to 36 actually. we have 4 on the waitlist who always get in, and every summer at least one shirt ends up in the lake or on the campfire, don't ask me how", {shirts: "36"}]
      - ["Updated.", "thanks", {}]
    - - ["", "Is there a minimum, like 20?", {}]
      - ["No minimum.", "Then just one, extra large.", {shirts: "one", fit: "XL"}]
      - ["What should it say?", "My sister wanted World's Best Grandad but he's got that on 3 mugs already, and what he actually says, every time anybody touches the thermostat, is Put A Jumper On, so print that.", {slogan: "Put A Jumper On"}]
      - ["Colour?", "Any. He wears brown whatever we buy him.", {shirt_colour: "dontcare"}]
      - ["By when?", "Friday", {due: "Friday"}]
      - ["No problem.", "He's 80 on Sunday.", {}]
      - ["Happy birthday to him.", "Thanks!", {}]
- name: parking_fine_appeal
  description: appeal a parking ticket
  slots:
    - {name: pcn, description: "penalty notice number"}
    - {name: plate, description: "vehicle registration"}
    - {name: issued, description: "date on the ticket", type: date}
    - {name: grounds, description: "reason for the appeal", choices: ["had paid", "signs unclear", "broke down", "not my car"]}
    - {name: photos, description: "has photo evidence", type: boolean}
  dialogues:
    - - ["", "You want £70 off me and you're not getting it.", {}]
      - ["What's the notice number?", "WK40918827. The warden's number was 212.", {pcn: "WK40918827"}]
      - ["Date of issue?", "The letter came on 19 May but the ticket's from 8 May.", {issued: "8 May"}]
      - ["On what grounds?", "I put 3 pounds in the machine at 10:05 like a good citizen and stuck the slip on the dash, and when I shut the door it must have blown onto the floor, where I found it afterwards.", {grounds: "had paid"}]
      - ["Any photos?", "I took four.", {photos: "yes"}]
      - ["Registration?", "KN17 UTA", {plate: "KN17 UTA"}]
      - ["Submitted.", "Do I hear within 28 days?", {}]
    - - ["Appeals.", "ticket 5520196 on tuesday, engine died and I was waiting for the tow truck", {pcn: "5520196", issued: "tuesday", grounds: "broke down"}]
      - ["Plate?", "7ABC219. the tow truck was 4TRK880 if you want to check", {plate: "7ABC219"}]
      - ["Photos?", "phone was dead too", {photos: "no"}]
      - ["Understood.", "got it back thursday, $640 for an alternator", {}]
      - ["The invoice will help.", "ok I'll upload it", {}]
      - ["Thanks.", "does the fine double after 21 days while I wait", {}]
      - ["No, it's on hold.", "good", {}]
    - - ["", "I have had a notice about a vehicle with the registration BF12 XYO, which I sold to a dealer on 2 February, and I am 84 and have not been to Luton in my life, so there has plainly been some mistake.", {plate: "BF12 XYO", grounds: "not my car"}]
      - ["When was the ticket issued?", "17 March", {issued: "17 March"}]
      - ["Notice number?", "There's a telephone number, 01632 960500, and a code 01.", {}]
      - ["It begins LU.", "Ah, LU7730021.", {pcn: "LU7730021"}]
      - ["Thank you.", "My present car is RE70 MMB and has never had a ticket.", {}]
      - ["We'll cancel it.", "I should think so.", {}]
- name: yoga_dropin
  description: book a yoga class
  slots:
    - {name: class_type, description: "style", choices: ["vinyasa", "yin", "hot", "restorative"]}
    - {name: class_time, description: "start time", type: time}
    - {name: mat, description: "borrow a mat", type: boolean}
  dialogues:
    - - ["", "I haven't touched my toes since 2015.", {}]
      - ["No problem. Which class?", "My colleague took me to a hot one once and I had to be helped outside after 20 minutes and given a banana, so I'd like the opposite of that, please. Let's try yin.", {class_type: "yin"}]
      - ["It's at 12:15 or 7:30.", "The evening one, I work till 6.", {class_time: "7:30"}]
      - ["Need a mat?", "Yes please.", {mat: "yes"}]
      - ["Booked.", "Is it 60 minutes?", {}]
      - ["Seventy-five.", "Gosh. OK.", {}]
    - - ["Hi!", "6:45 vinyasa pls", {class_time: "6:45", class_type: "vinyasa"}]
      - ["Mat?", "bringing mine, it cost 90 bucks so I'm using it", {mat: "no"}]
      - ["You're in.", "will I be showered by 8:15", {}]
      - ["Should be.", "is Yin still on the front desk? she's so nice", {}]
      - ["She is.", "ugh my 7:00 call with Singapore just got put back on the calendar, they cancel and uncancel it every single week and I fall for it each time, switch me to the 9:30", {class_time: "9:30"}]
      - ["Switched.", "ty", {}]
    - - ["", "Is the studio hot in summer? It's 31 outside.", {}]
      - ["It's air-conditioned.", "Then restorative, please.", {class_type: "restorative"}]
      - ["Time?", "I drop the children at 8:45 and then I'm at my mother's until about 11 doing her tablets and being told I look tired, and I have to be back at the gate for 3, so the 1:00 class.", {class_time: "1:00"}]
      - ["A mat?", "Do you charge, is it 2 pounds?", {}]
      - ["They're free.", "Then I'll borrow one.", {mat: "yes"}]
      - ["See you then.", "Thank you.", {}]
- name: pool_maintenance
  description: book swimming pool servicing
  slots:
    - {name: issue, description: "what needs attention"}
    - {name: gallons, description: "pool volume", type: integer}
    - {name: water, description: "sanitising system", choices: ["chlorine", "saltwater"]}
    - {name: svc_date, description: "visit date", type: date}
    - {name: dog_in_yard, description: "a dog has the run of the yard", type: boolean}
  dialogues:
    - - ["", "We were gone 3 weeks and came home to green water.", {issue: "green water"}]
      - ["How big is the pool?", "It's 30 feet long, about 18000 gallons.", {gallons: "18000"}]
      - ["Which system?", "It was chlorine when we bought the place, and my daughter's hair went a color I can't describe, so in 2021 we paid a small fortune to convert it and it's been saltwater ever since.", {water: "saltwater"}]
      - ["When?", "Thursday. We have a party Saturday.", {svc_date: "Thursday"}]
      - ["Any dog in the yard?", "Just a tortoise.", {dog_in_yard: "no"}]
      - ["Booked.", "Can it be blue in 48 hours?", {}]
      - ["Usually.", "Thank goodness.", {}]
    - - ["Crystal Pools.", "noisy pump. you replaced the filter April 3 and that's fine", {issue: "noisy pump"}]
      - ["Volume?", "12000", {gallons: "12000"}]
      - ["System?", "regular tablets in a floater", {water: "chlorine"}]
      - ["Date?", "May 20", {svc_date: "May 20"}]
      - ["Dog?", "Bruno's out there all day, 90 pounds but friendly", {dog_in_yard: "yes"}]
      - ["Noted.", "neighbor complained at 2am so sooner is better if you get a cancellation", {}]
    - - ["", "My last pool guy moved to Tampa.", {}]
      - ["How can we help?", "I've been adding 200 gallons a day with the hose and blaming the sun, until my water bill came in at 340 dollars and my son-in-law got in with goggles and found a torn liner.", {issue: "torn liner"}]
      - ["Total volume?", "I think 22000.", {gallons: "22000"}]
      - ["Is Monday okay?", "Monday I have dialysis.", {}]
      - ["Tuesday?", "Tuesday's good.", {svc_date: "Tuesday"}]
      - ["See you then.", "It's 15 years old, so I guess I can't complain.", {}]
      - ["That's a good run.", "Thanks, hon.", {}]
- name: family_portrait
  description: book a family photo shoot
  slots:
    - {name: sitters, description: "people in the picture", type: integer}
    - {name: setting, description: "where it is shot", choices: ["studio", "park", "beach", "home"]}
    - {name: shoot_date, description: "date", type: date}
    - {name: shoot_time, description: "time", type: time}
    - {name: booker, description: "who is booking"}
  dialogues:
    - - ["", "The only picture of all of us is from 2012.", {}]
      - ["Time for a new one. How many?", "7", {sitters: "7"}]
      - ["Where?", "Not at home, I'd have to tidy, and we did a studio once and came out looking like a firm of solicitors, so I thought somewhere with sand and waves, where the children can run about.", {setting: "beach"}]
      - ["When?", "My brother's over from 3 August. Let's do 6 August.", {shoot_date: "6 August"}]
      - ["Time?", "Sunset's at 8:40, so 7:30.", {shoot_time: "7:30"}]
      - ["Your name?", "Fiona Garvey", {booker: "Fiona Garvey"}]
      - ["Booked.", "How many pictures do we get, 25?", {}]
    - - ["Lumen Photo.", "This is Andre Baptiste, you shot my cousin Renee's family.", {booker: "Andre Baptiste"}]
      - ["Lovely. How many of you?", "Four, and the baby's 6 weeks old. That's counting her.", {sitters: "Four"}]
      - ["Where?", "Come to us. You can park in the driveway.", {setting: "home"}]
      - ["When?", "Sunday at 10, she feeds at 9", {shoot_date: "Sunday", shoot_time: "10"}]
      - ["Perfect.", "Is it $250?", {}]
      - ["Yes.", "Great.", {}]
    - - ["", "I'm Wen Zhao and I would like to book the studio for five people on 18 January, at 2pm if you have it free, as we want a formal picture of everyone together to send to the relatives.", {booker: "Wen Zhao", setting: "studio", sitters: "five", shoot_date: "18 January", shoot_time: "2pm"}]
      - ["That's free.", "New Year is 29 January, will prints be ready?", {}]
      - ["Yes.", "We need to send to 12 households.", {}]
      - ["No problem.", "Are you the one opposite the park?", {}]
      - ["That's us.", "My grandmother, who is 91 and said she would never be photographed again, has heard that my aunt will be in the middle and has changed her mind, so we are six.", {sitters: "six"}]
      - ["Updated.", "Thank you.", {}]
- name: veg_box
  description: start a vegetable box delivery
  slots:
    - {name: box, description: "box size", choices: ["small", "medium", "large"]}
    - {name: leave_out, description: "vegetable never to include"}
    - {name: start_week, description: "first delivery", type: date}
    - {name: eggs, description: "add eggs", type: boolean}
    - {name: safe_spot, description: "where to leave it"}
  dialogues:
    - - ["", "I've made a large number of resolutions and one is vegetables.", {}]
      - ["Which size?", "It's only me, so the little one.", {box: "small"}]
      - ["Anything to leave out?", "I love leeks and I'll eat carrots till I turn orange, and I've even come round to kale, but I was made to sit in front of a plate of beetroot for 2 hours at school, so never that.", {leave_out: "beetroot"}]
      - ["Eggs?", "Next door has 8 hens, I'm drowning in them.", {eggs: "no"}]
      - ["Start?", "9 January", {start_week: "9 January"}]
      - ["Where shall we leave it?", "In the shed. Things get pinched from the doorstep.", {safe_spot: "shed"}]
      - ["All set.", "Lovely.", {}]
    - - ["Green Acre.", "biggest box, with eggs, from next week", {box: "large", eggs: "yes", start_week: "next week"}]
      - ["Anything you dislike?", "will there be asparagus soon?", {}]
      - ["In April.", "yay. no fennel please", {leave_out: "fennel"}]
      - ["Safe place?", "side gate", {safe_spot: "side gate"}]
      - ["Done.", "we're 6 with the au pair, and the last company's medium lasted till tuesday", {}]
      - ["This should do.", "does the van come before 7", {}]
    - - ["", "I met your farmer at the market on Saturday.", {}]
      - ["Would you like a box?", "Yes, a medium, starting 2 May. We're in Brittany until 28 April and I don't want it sitting out, because the last time we went away a fox got into the garage and ate 3 kilos of potatoes.", {box: "medium", start_week: "2 May"}]
      - ["Where should it go?", "Anywhere you like.", {safe_spot: "dontcare"}]
      - ["Eggs?", "How many come in it, 6?", {}]
      - ["Yes.", "Go on then.", {eggs: "yes"}]
      - ["Set up.", "Your tomatoes were the best I've had.", {}]
      - ["Thank you!", "Bye.", {}]
- name: visa_appointment
  description: book a visa application appointment
  slots:
    - {name: visa_kind, description: "purpose of travel", choices: ["tourist", "student", "work", "transit"]}
    - {name: nationality, description: "applicant's citizenship"}
    - {name: centre, description: "application centre city"}
    - {name: appt, description: "appointment date", type: date}
    - {name: applicants, description: "people applying", type: integer}
  dialogues:
    - - ["", "Your website did not work for 2 days.", {}]
      - ["Apologies. Which visa?", "I am admitted to a master's degree.", {visa_kind: "student"}]
      - ["Nationality?", "I was born in Dubai and did my schooling there, and my mother is Kenyan, which always confuses the forms, but the only passport I hold is Nigerian and it is valid for 7 more years.", {nationality: "Nigerian"}]
      - ["Which centre?", "Abuja. Lagos had nothing.", {centre: "Abuja"}]
      - ["Date?", "Classes begin 22 September, so 14 July.", {appt: "14 July"}]
      - ["How many applicants?", "One", {applicants: "One"}]
      - ["Booked.", "Do I bring 2 photos?", {}]
    - - ["Visa centre.", "holiday visas for 4, we're Filipino", {visa_kind: "tourist", applicants: "4", nationality: "Filipino"}]
      - ["Centre?", "Cebu, we're visiting my sister in Rome", {centre: "Cebu"}]
      - ["Date?", "I can only get off work on March 3", {appt: "March 3"}]
      - ["Booked.", "trip is 18 days, is that ok", {}]
      - ["Yes.", "oh my husband says he doesn't need one, he still has a valid one from his ship, it runs until 2027 and he only thought to mention it now, so just 3 of us", {applicants: "3"}]
      - ["Changed.", "salamat", {}]
    - - ["", "My employer's lawyer, Ms Brandt, told me to book here. I have a contract with a German firm beginning 1 October, I am Brazilian, and I would like to attend in Recife together with my wife, so two applicants.", {visa_kind: "work", nationality: "Brazilian", centre: "Recife", applicants: "two"}]
      - ["I have 5 August or 19 August.", "The sooner one.", {appt: "5 August"}]
      - ["Booked.", "The fee is 75 each?", {}]
      - ["Correct.", "My colleague in Curitiba waited 6 weeks.", {}]
      - ["It varies.", "I had a tourist visa for Canada once, do I mention it?", {}]
      - ["Yes, on the form.", "Thank you.", {}]
- name: vineyard_stay
  description: book a room at a vineyard guesthouse
  slots:
    - {name: arriving, description: "check-in date", type: date}
    - {name: nights, description: "nights", type: integer}
    - {name: guests, description: "people", type: integer}
    - {name: dinner, description: "dining in", type: boolean}
  dialogues:
    - - ["", "We opened a bottle of your 2018 on Saturday that we'd been given by my boss, and by the second glass my husband had looked you up and worked out it's only 3 hours' drive.", {}]
      - ["When would you like to come?", "19 September. I gather you start picking around 25 September and we'd only be in the way, or worse, be handed a bucket, and I've had a bad back since 1 June.", {arriving: "19 September"}]
      - ["How long?", "I'd happily stay 7, but my mother will only have the children for 3 nights, so that's what it is, and even then she's made it clear that it counts as my birthday present.", {nights: "3"}]
      - ["How many guests?", "Two. We did mention it to another couple, and then remembered the 10 days in Crete when they wanted to split every bill to the cent, and we've quietly not mentioned it again.", {guests: "Two"}]
      - ["Dinner with us?", "Yes please. I see there's a place in the village with 1 star, but it's 4 miles off down a lane, and neither of us is volunteering to be the one who drives back.", {dinner: "yes"}]
    - - ["Guesthouse.", "We are four people and we would like to arrive on Thursday and stay for two nights, but we will not need dinner because we have already made plans to eat elsewhere on both evenings.", {guests: "four", arriving: "Thursday", nights: "two", dinner: "no"}]
      - ["Very good.", "We're cycling, about 70 kilometres a day, we left Dijon on Monday, and I should warn you that by the time we reach you we may not look or smell like your usual guests.", {}]
      - ["You're welcome anyway.", "We'll be three, in fact. Pieter's knee gave out on a hill this morning, he's 62 and would insist on racing a boy of 15, and he's taking the train home to Ghent.", {guests: "three"}]
      - ["Sorry to hear it.", "Is the last tasting at 5? We won't hurry for it, but it would help me to get the others up the final climb if I could tell them there was something at the top.", {}]
