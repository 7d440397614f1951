# Model-written and model-labelled.
- name: night_out_planner
  services:
    - name: comedy
      description: "comedy club tickets"
      slots:
        - {name: act, description: "comedian"}
        - {name: night, description: "night of the show", type: date}
        - {name: tickets, type: integer}
    - name: ride
      description: "a car there or back"
      slots:
        - {name: pickup, description: "where the car collects"}
        - {name: dropoff, description: "where the car goes"}
        - {name: time, description: "when the car comes", type: time}
        - {name: riders, type: integer}
  dialogues:
    - - ["", "We saw Benny Achebe in March and he picked on my husband for twenty minutes, never again. This time it's Roz Tunnicliffe, on Friday, four tickets, as the Mortons are coming and they can't do Saturdays.", {comedy.act: "Roz Tunnicliffe", comedy.night: "Friday", comedy.tickets: ["four", "4"]}]
      - ["Need a car?", "Yes, from 11 Vicarage Lane.", {ride.pickup: "11 Vicarage Lane"}]
      - ["For all four?", "No, only two in the car. The Mortons are going straight from work in Salford and eating at 6, which is too early for us. Have it come at 7:10, the show being at 8.", {ride.riders: ["two", "2"], ride.time: "7:10"}]
    - - ["Where's the car going?", "Heaton Moor. i'd normally go back to mine in Levenshulme but i've lent it to my cousin and her 3 kids till sunday, and the other offer was Gav's sofa in Stretford, which has a smell", {ride.dropoff: "Heaton Moor"}]
      - ["What time?", "11:30", {ride.time: "11:30"}]
    - - ["", "3 for Milo Strand", {comedy.tickets: "3", comedy.act: "Milo Strand"}]
      - ["He's on the 6th and the 7th.", "My flatmate went on the first night of his last run and said he was reading off his hand. The 7th, then. It's the day after my exam as well, 3 hours of tax law, I'll need it.", {comedy.night: "The 7th"}]
      - ["A car too?", "We'll walk, thanks.", {}]
    - - ["Hello.", "Last time your driver collected five of us from the Red Lion at midnight and did ten minutes on his divorce all the way to Didsbury, and he was funnier than the headliner. You should put him on.", {}]
      - ["That'll be Len. Anything tonight?", "Two tickets for tonight, yes.", {comedy.tickets: ["Two", "2"], comedy.night: "tonight"}]
    - - ["How can I help?", "Car from Piccadilly at 6:20 for 6", {ride.pickup: "Piccadilly", ride.time: "6:20", ride.riders: "6"}]
      - ["Booked.", "Sorry, the train's just stopped outside Macclesfield and the guard's saying 25 minutes, cows apparently. Push the car back to 6:50. And we'll need 7 tickets for the show, since Jas is meeting us at the door.", {ride.time: "6:50", comedy.tickets: "7"}]
- name: picture_framing
  slots:
    - {name: moulding, description: "frame material or style"}
    - {name: width_cm, description: "width of the artwork", type: number}
    - {name: height_cm, description: "height of the artwork", type: number}
    - {name: glass, choices: ["plain", "non-reflective", "UV protective"]}
    - {name: ready_by, description: "when it is needed", type: date}
  dialogues:
    - - ["", "It's a map of Orkney my father drew in 1963, 42 wide by 59 high. The frame it's in now is about 50 by 70 and riddled with worm, and it's to go on a wall that's only 90 across.", {width_cm: "42", height_cm: "59"}]
      - ["Which moulding?", "Limed oak.", {moulding: "Limed oak"}]
      - ["And the glass?", "The wedding photo you did has plain, and that's fine in the hall, but this will face south and I've watched a watercolour of Aunt Ina's fade to nothing in 5 summers. Give me the kind that blocks the sun.", {glass: "UV protective"}]
    - - ["When do you need it?", "By 10 December. Her birthday's not until the 19th, but it has to get to Halifax by mail, and the one I sent my other niece in Regina took eight days and arrived in two pieces.", {ready_by: "10 December"}]
      - ["What frame?", "Black aluminium", {moulding: "Black aluminium"}]
    - - ["", "poster, 61 cm wide", {width_cm: "61"}]
      - ["And the height?", "the website said 91 but i had to trim a bit where the cat got it, so its 88 now. it's from a gig in Lisbon in 2017, only 200 printed. ordinary glass is fine", {height_cm: "88", glass: "plain"}]
      - ["Got it.", "roughly how much?", {}]
    - - ["Corner and Mitre.", "My neighbour had a rugby shirt done by you in a walnut box thing, signed by all fifteen, about a metre tall, and had it back by the Friday. It's the first thing you see in his house. His wife hates it.", {}]
      - ["I remember it.", "Just thought you'd like to know.", {}]
    - - ["Which moulding?", "I came in set on gilt, and your colleague Petra nearly sold me the maple, but on the bus home I decided on ebony and I'm sticking with it. There's no deadline, it's been in a tube since 2008.", {moulding: "ebony", ready_by: "dontcare"}]
      - ["Glass?", "Non-reflective, please.", {glass: "non-reflective"}]
- name: swim_lessons
  description: "enrol in swimming lessons"
  slots:
    - {name: swimmer, description: "The learner's name."}
    - {name: age, description: "The learner's age.", type: integer}
    - {name: pool, description: "Which pool the lessons are at."}
    - {name: weekday, description: "The day of the weekly lesson.", type: date}
    - {name: private, description: "One-to-one rather than in a group.", type: boolean}
  dialogues:
    - - ["", "Anouk's already with you, she's 9 and in the green hats on Mondays. I'm ringing about her brother Remy, who's 5 and has finally agreed to get his face wet. The baby can wait a year or two.", {swimmer: "Remy", age: "5"}]
      - ["Which pool?", "Victoria Baths", {pool: "Victoria Baths"}]
      - ["Which day?", "You'd think Monday, to do them together, but I can't be in two changing rooms at once. Thursday is the one. Tuesday's Beavers and on Wednesday they're at their dad's.", {weekday: "Thursday"}]
    - - ["Group or one-to-one?", "On my own, definitely. I'm 63 and I was pushed in at Margate when I was 7, and I tried a class of twelve in 2005 and got out after ten minutes. I don't want an audience.", {private: "yes", age: "63"}]
      - ["Your name?", "Lorraine Tuckett", {swimmer: "Lorraine Tuckett"}]
      - ["Well done for calling.", "Thank you, it took a while.", {}]
    - - ["", "saturday lessons for my son", {weekday: "saturday"}]
      - ["At which pool?", "Eastside is 5 mins from us but it's freezing and his friend Zayn got a verruca at Park Road, so we'd like Lakeview even though it's two buses. group class is fine, he likes other kids", {pool: "Lakeview", private: "no"}]
    - - ["Swim school.", "Does Miss Carmody still teach? She had all three of mine at the old Corporation Street pool on Friday nights, with a long pole, and my eldest is 34 now and swam the Channel in a relay last July.", {}]
      - ["She retired last year.", "Give her my best.", {}]
    - - ["How old is the learner?", "She is 7, no, what I am saying, she had birthday on Sunday, she is 8. Her name is Daria. In Romania she had four lessons with a teacher called Ionut but she forgot everything.", {age: "8", swimmer: "Daria"}]
      - ["Which day is best?", "All days are okay.", {weekday: "dontcare"}]
- name: bagel_office_order
  slots:
    - {name: dozens, description: "dozens of bagels", type: integer}
    - {name: spread, description: "cream cheese flavor"}
    - {name: drop_time, description: "delivery time", type: time}
    - {name: company, description: "business receiving the order"}
    - {name: sliced, type: boolean}
  dialogues:
    - - ["", "I'm a temp from Brightstaff, but the order's for Kessler Dunne, on the 14th floor, right above that dentist. We need three dozen. The person before me ordered one for forty lawyers, and that's why there's a temp.", {company: "Kessler Dunne", dozens: ["three", "3"]}]
      - ["What time?", "8:15 sharp", {drop_time: "8:15"}]
      - ["Sliced?", "Please. A partner named Whitcomb put a knife through his hand on March 3 and needed six stitches, and there's been a memo about it, and now we're only allowed plastic cutlery on this floor.", {sliced: "yes"}]
    - - ["Which cream cheese?", "Scallion. I like the lox one myself and Priya keeps asking for strawberry, but we did a survey, 22 responses, more than we got for the one about health insurance, and the people have spoken.", {spread: "Scallion"}]
      - ["How many dozen?", "2", {dozens: "2"}]
    - - ["", "4 dozen for 9am", {dozens: "4", drop_time: "9am"}]
      - ["You got it.", "wait the all-hands got bumped to 10:30 because the CEO's flight from Denver is late, and if they show up at 9 engineering will eat them all. bring them at 10 instead, and leave them whole so they don't dry out", {drop_time: "10", sliced: "no"}]
      - ["10 o'clock.", "ty", {}]
    - - ["Schmear Campaign.", "I was at a meeting at Alder Capital last Wednesday and they had like five dozen of yours with a jalapeño spread, and I ate three and remember nothing about the meeting. Do you boil them or steam them?", {}]
      - ["Boiled, always.", "I knew it.", {}]
    - - ["Company name?", "We were Tri-County Title until January, and the sign outside still says Morrow and Sons, but you should put Keystone Closings, since that's what the front desk answers to. Two dozen, with honey walnut.", {company: "Keystone Closings", dozens: ["Two", "2"], spread: "honey walnut"}]
      - ["When?", "Any time's fine.", {drop_time: "dontcare"}]
- name: narrowboat_holiday
  description: "hire a canal boat"
  slots:
    - {name: boat, description: "name of the boat"}
    - {name: base, description: "boatyard you start from"}
    - {name: start, description: "first day", type: date}
    - {name: days, description: "length of hire in days", type: integer}
    - {name: crew, description: "people aboard", type: integer}
  dialogues:
    - - ["", "We did the Llangollen from Whitchurch in 2018, with 21 locks and one near divorce, and we're ready to try again. This time from Braunston, for seven days, although Neil thinks four would be safer for the marriage.", {base: "Braunston", days: ["seven", "7"]}]
      - ["How many aboard?", "Just us two.", {crew: ["two", "2"]}]
      - ["Starting when?", "6 May", {start: "6 May"}]
    - - ["Which boat?", "Our friends the Laskeys had Bittern and said the bed was like a shelf. We'd like Dabchick, for five people. I did look at Great Crested but it's 70 feet long and I can barely park a Corsa.", {boat: "Dabchick", crew: ["five", "5"]}]
      - ["From which base?", "Where's she kept?", {}]
      - ["At Stone.", "Stone's fine.", {base: "Stone"}]
    - - ["", "3 day hire from 12 july", {days: "3", start: "12 july"}]
      - ["How many of you?", "ten said yes in the pub, then i asked for 90 quid each and suddenly everyone's got a christening. we're 6. if Big Rob changes his mind he can follow along the towpath on his bike", {crew: "6"}]
      - ["Any boat in mind?", "anything that floats", {boat: "dontcare"}]
    - - ["Towpath Holidays.", "I live by the lock at Foxton, and one of yours, Moorhen I think, came through on Sunday about 4 with eight lads dressed as admirals. They were very polite, actually, but they've left a windlass on my wall.", {}]
      - ["We'll collect it, thank you.", "It's by the gate.", {}]
    - - ["When would you like to start?", "We arrive from Adelaide on 1 September and will need a few days in London to stop feeling upside down. 5 September on the boat, for ten days, and then it's my cousin in Hereford from 16 September.", {start: "5 September", days: ["ten", "10"]}]
      - ["Teal is free then.", "My wife's just said that her mother had a budgie called Teal that lived to 14 and bit the vicar. She's taking it as some sort of sign, though she hasn't said which way. Can we sleep on it?", {}]
- name: laptop_purchase
  slots:
    - {name: brand}
    - {name: screen_in, description: "screen size, inches", type: number}
    - {name: ram_gb, description: "memory, GB", type: integer}
    - {name: budget, description: "max price", type: number}
    - {name: ext_warranty, description: "extended warranty", type: boolean}
  dialogues:
    - - ["", "Work gave me a Dell with 8 gigs that takes eleven minutes to start, and my son's MacBook cost more than my first car. For myself I want a Lenovo with 32 gigs, because I keep about 90 tabs open.", {brand: "Lenovo", ram_gb: "32"}]
      - ["Screen size?", "14 inch", {screen_in: "14"}]
      - ["Budget?", "I got £1,100 back from the taxman, but £300 of that's gone on the car already, and I've promised myself not to go over £750. The one I was eyeing in November was £899.", {budget: "£750"}]
    - - ["What screen size?", "i lugged a 17 round campus for three years and now one shoulder's lower than the other. 13.3 please. i've got a 27 inch monitor at home for when i actually need to see things", {screen_in: "13.3"}]
      - ["Any brand?", "don't care", {brand: "dontcare"}]
    - - ["", "Asus under $600", {brand: "Asus", budget: "$600"}]
      - ["Add the extended warranty?", "I paid $129 for one on a Toshiba in 2014 and never used it, and I've said no ever since, but this is for a 12-year-old who's been through two phones since June. Go ahead and add it.", {ext_warranty: "yes"}]
      - ["Added.", "Does it cover juice?", {}]
    - - ["Can I help you choose?", "My nephew in Hyderabad is telling 16 GB is minimum nowadays, and my colleague says his Acer with 4 is running fine since 2015, and the advertisement shows 64. What does this number actually do, can you explain?", {}]
      - ["It lets more run at once. 16 suits most people.", "Okay, I will go with 16.", {ram_gb: "16"}]
    - - ["Warranty?", "No thanks.", {ext_warranty: "no"}]
      - ["And which make?", "HP, or, hmm, it was an HP printer that ruined my life in 2020, wasn't it. Samsung, to match the phone. My sister has had three Acers and swears by them, but why has she needed three?", {brand: "Samsung"}]
- name: house_clean_booking
  description: "book a domestic cleaner"
  slots:
    - {name: clean_type, choices: ["regular", "deep clean", "oven only", "after builders"]}
    - {name: bedrooms, type: integer}
    - {name: date, type: date}
    - {name: arrival_time, type: time}
    - {name: key_holder, description: "who lets the cleaner in"}
  dialogues:
    - - ["", "The builders said six weeks and took nineteen, and they finally left on Tuesday, and there's plaster dust inside the cornflakes. I need that sorted on Monday. It was a three bed and it's now four.", {clean_type: "after builders", date: "Monday", bedrooms: ["four", "4"]}]
      - ["What time?", "8:30", {arrival_time: "8:30"}]
      - ["Who'll let us in?", "I'll be in Reading and my husband Tariq leaves at 7. Mrs Olsen across the road has the key. Don't try Barry next door, he had it until the business with the hedge.", {key_holder: "Mrs Olsen"}]
    - - ["What kind of clean?", "Just the oven. I do the rest myself every Saturday and I had a deep clean off you in April, but I roasted two ducks for nine people and now it smokes if you look at it.", {clean_type: "oven only"}]
      - ["Which day?", "The 18th", {date: "The 18th"}]
      - ["That's booked.", "Will it smell afterwards?", {}]
    - - ["", "deep clean, 2 bed flat", {clean_type: "deep clean", bedrooms: "2"}]
      - ["When?", "my mother lands on 9 june at 6am and she runs her finger along things. so 8 june, at 2pm, any sooner and my flatmate Oskar will have cooked in it. he'll be the one letting you in", {date: "8 june", arrival_time: "2pm", key_holder: "Oskar"}]
    - - ["Spick and Span.", "You send a lady called Benedita to my friend in Clifton on Wednesdays, a five bedroom place, and she folds the end of the loo roll into a point. Is that something they're all trained to do?", {}]
      - ["That's her own touch.", "How sweet.", {}]
    - - ["What time should we come?", "10, on Friday", {arrival_time: "10", date: "Friday"}]
      - ["Friday at 10.", "Oh, shoot, I have a deposition on Zoom from 9 to noon that day and I can't have a vacuum going. Same day, but 1:30. The last one ran 5 hours, but this witness isn't a talker.", {arrival_time: "1:30"}]
- name: museum_timed_entry
  slots:
    - {name: exhibition, description: "show to visit"}
    - {name: entryDate, type: date}
    - {name: entryTime, type: time}
    - {name: visitors, type: integer}
    - {name: audioLang, description: "language of the audio guide"}
  dialogues:
    - - ["", "I caught Silk Roads twice before it closed, and I'm saving Deep Ocean for when my grandson visits in August. What I'd like now is Bronze and Bone, at 10:20, before the school parties get going at 11.", {exhibition: "Bronze and Bone", entryTime: "10:20"}]
      - ["Which day?", "This Thursday, one ticket.", {entryDate: "This Thursday", visitors: ["one", "1"]}]
    - - ["Audio guide language?", "I speak English fine and my wife is French, but the guide is for her father, who only has Arabic. We are three in total. In the Prado they gave him German by mistake and he listened politely for two hours.", {audioLang: "Arabic", visitors: ["three", "3"]}]
      - ["Which exhibition?", "Painted Cities", {exhibition: "Painted Cities"}]
    - - ["", "4 for Ice Age on sunday", {visitors: "4", exhibition: "Ice Age", entryDate: "sunday"}]
      - ["I have 11:00, 1:40 and 3:20.", "the toddler naps 12 till 2 and is a demon after 3, and we learned that at the transport museum in front of about 200 people. first one please", {entryTime: "11:00"}]
      - ["Booked.", "is there a lift", {}]
    - - ["Museum bookings.", "When I was 10 our class came on the train from Swansea, thirty-two of us, and there was a stuffed giraffe at the top of the stairs that Gethin Rees was sick behind. Is the giraffe still there?", {}]
      - ["He's in the east wing now.", "I'm glad he survived.", {}]
    - - ["Which date?", "March 15, whatever time you have. We've got a matinee on March 14 and the Statue of Liberty on March 16 at 9, and my daughter has made a spreadsheet, but that day is blank apart from you.", {entryDate: "March 15", entryTime: "dontcare"}]
      - ["How many?", "5", {visitors: "5"}]
- name: garden_shed_order
  description: "order a shed"
  slots:
    - {name: shed_model}
    - {name: length_ft, description: "length in feet", type: integer}
    - {name: roof, choices: ["apex", "pent"]}
    - {name: assembly, description: "we put it up for you", type: boolean}
    - {name: delivery_date, type: date}
    - {name: phone_no, type: phone}
  dialogues:
    - - ["", "The old one was 6 foot and went over the fence in the storm on 21 January, mostly in one piece. I'm after the Tamar, 10 foot long. Next door's got a 12 foot Severn with a bar in it, but I only want it for the mower.", {shed_model: "Tamar", length_ft: "10"}]
      - ["Apex or pent?", "Apex.", {roof: "apex"}]
      - ["Shall we assemble it?", "My son-in-law Craig has offered, and he did put up a wardrobe for us in 2019, which we still can't open. I'd like your people to do it, and if he asks, it was included.", {assembly: "yes"}]
    - - ["When would you like it?", "The slab's being poured on 2 April and needs a week, and we're in Tenby from 14 April to 21 April. Deliver on 11 April. I'll build it myself, I was a joiner for 30 years.", {delivery_date: "11 April", assembly: "no"}]
      - ["A phone number?", "07700 900734", {phone_no: "07700 900734"}]
      - ["Thanks.", "Is the felt included?", {}]
    - - ["", "the Wharfe, pent roof", {shed_model: "Wharfe", roof: "pent"}]
      - ["What length?", "8. i wanted 14 but the allotment committee has a rule, and a man called Maurice who comes round with a tape measure, and he made plot 23 saw a foot off theirs", {length_ft: "8"}]
    - - ["Best number for the driver?", "I'm ringing from my daughter's, so don't use the one that's come up, ending 4471. Mine is 01632 960257. It used to be the chip shop's, so if I sound short with him that's why.", {phone_no: "01632 960257"}]
      - ["And which shed?", "I've not decided.", {}]
    - - ["Timberline.", "Eden, for Friday", {shed_model: "Eden", delivery_date: "Friday"}]
      - ["Friday's fine.", "Champion. My dad spent every Sunday from 1970 on in a 7 foot shed with a wireless and a paraffin stove, and we never found out what he did in there. I'm starting to understand, mind.", {}]
