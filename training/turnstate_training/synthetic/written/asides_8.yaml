# Model-written and model-labelled.
- name: money_transfer
  description: send money abroad
  slots:
    - {name: send_amount, description: "how much to send", type: number}
    - {name: payee, description: "person receiving"}
    - {name: to_country, description: "where it is going"}
    - {name: payout, description: "how they get it", choices: ["bank deposit", "cash pickup", "mobile wallet"]}
    - {name: send_on, description: "day to send", type: date}
  dialogues:
    - - ["", "I sent 300 last month and it arrived in 5 minutes, very good.", {}]
      - ["Glad to hear it. How much today?", "450", {send_amount: "450"}]
      - ["To whom?", "It is really for my mother, Comfort, but she does not like to go into town and she does not trust the machines, so my brother handles everything for her. Please put his name, Kwabena Asante.", {payee: "Kwabena Asante"}]
      - ["Country?", "Ghana. He is back from Togo now.", {to_country: "Ghana"}]
      - ["How will he receive it?", "On his phone, MoMo.", {payout: "mobile wallet"}]
      - ["When shall we send it?", "Friday. School fees are due Monday.", {send_on: "Friday"}]
      - ["Scheduled.", "The fee is still 2.99?", {}]
    - - ["How can I help?", "$200 to Marisol Vega in Peru today", {send_amount: "$200", payee: "Marisol Vega", to_country: "Peru", send_on: "today"}]
      - ["Payout method?", "she'll go to the counter and get the bills", {payout: "cash pickup"}]
      - ["OK.", "what's the rate, 3.7?", {}]
      - ["3.72.", "my uncle Beto gets better sending to Chile", {}]
      - ["Rates vary by country.", "you know what, she just texted that the roof guy wants more than he quoted, big surprise, he said 2 days and it's been 9, so send $275 and I'll eat noodles this week", {send_amount: "$275"}]
      - ["Updated.", "thanks", {}]
    - - ["", "Is there a daily limit? My bank stops me at 5000.", {}]
      - ["Ours is much higher.", "Good. I need to send 7200 to Poland.", {send_amount: "7200", to_country: "Poland"}]
      - ["Recipient?", "The builder, Piotr Zając. The architect Ewa is already paid.", {payee: "Piotr Zając"}]
      - ["Method and date?", "Straight into his account, on 15 March. His invoice is dated 1 March and says 21 days, but he has been so patient with my mother changing her mind about the tiles that I would like to be early.", {payout: "bank deposit", send_on: "15 March"}]
      - ["Scheduled.", "I have lived in Ireland 18 years and still I am building a house there.", {}]
      - ["Good luck with it.", "Thank you.", {}]
      - ["Anything else?", "No, that is all.", {}]
- name: afternoon_tea
  description: book afternoon tea at a hotel
  slots:
    - {name: tea_date, description: "day", type: date}
    - {name: seating, description: "time", type: time}
    - {name: party, description: "how many", type: integer}
    - {name: fizz, description: "add champagne", type: boolean}
    - {name: allergy, description: "food to keep out"}
  dialogues:
    - - ["", "My aunt will be 85 on 2 October and I'd like to treat her.", {}]
      - ["Which day?", "4 October", {tea_date: "4 October"}]
      - ["We seat at 1, 3 and 5.", "She has a nap at 2, so the last one.", {seating: "5"}]
      - ["How many?", "three", {party: "three"}]
      - ["Any allergies?", "She'll tell you she can't have cucumber, but that's only because she doesn't like it, and she's perfectly all right with eggs whatever she says. The one that really matters is walnuts, she carries a pen for that.", {allergy: "walnuts"}]
      - ["Champagne?", "She'd never forgive me otherwise.", {fizz: "yes"}]
      - ["Booked.", "She had her wedding reception there in 1963.", {}]
    - - ["The Palm Court, hello.", "table for 6 on saturday at 2:30", {party: "6", tea_date: "saturday", seating: "2:30"}]
      - ["Champagne?", "its a baby shower and 2 of us are driving so we'll leave it", {fizz: "no"}]
      - ["Allergies?", "will check with the group, someone's obsessed with strawberries i know that", {}]
      - ["Do let us know.", "one has a sesame allergy", {allergy: "sesame"}]
      - ["Noted.", "is the room champagne coloured like in the photos? for the balloons", {}]
      - ["More of a cream.", "ok. and Jess has just said she cant do before 3 because her little boy has a swimming gala that morning that apparently goes on for 5 hours, so can we have 3:30", {seating: "3:30"}]
      - ["Moved.", "thank youuu", {}]
    - - ["", "We're visiting from Ohio for 10 days and everyone says we have to do this.", {}]
      - ["When would you like to come?", "Tuesday at 4, for two. We've got the Tower in the morning and a show at 7:30, and my husband wants to know if it's enough food to count as dinner because he's been burned before by tiny sandwiches.", {tea_date: "Tuesday", seating: "4", party: "two"}]
      - ["We refill them. Champagne?", "Is that the 15 pound add-on?", {}]
      - ["Yes.", "Sure, why not.", {fizz: "yes"}]
      - ["Lovely.", "We walked 9 miles yesterday, we've earned it.", {}]
      - ["See you then.", "Thanks!", {}]
- name: school_uniform
  description: order school uniform
  slots:
    - {name: school, description: "school the uniform is for"}
    - {name: garment, description: "item wanted"}
    - {name: chest, description: "chest size in inches", type: integer}
    - {name: how_many, description: "quantity", type: integer}
    - {name: name_tapes, description: "sew in name labels", type: boolean}
  dialogues:
    - - ["", "My son's leaving St Anne's and starting at Highfield Academy.", {school: "Highfield Academy"}]
      - ["What does he need?", "A blazer. I got the trousers from the supermarket.", {garment: "blazer"}]
      - ["Chest size?", "He's 11 and measured 28 at Easter, but he's been eating like a wolf all summer and I'm not buying another one at Christmas, so send a 32 and he can grow into it.", {chest: "32"}]
      - ["How many?", "One, at 45 quid!", {how_many: "One"}]
      - ["Name labels?", "Yes, he lost 3 jumpers last year.", {name_tapes: "yes"}]
      - ["Ordered.", "Will it be here before 4 September?", {}]
      - ["Yes.", "Great.", {}]
    - - ["Uniform shop.", "3 polo shirts size 26 for Oakwood", {how_many: "3", garment: "polo shirts", chest: "26", school: "Oakwood"}]
      - ["Labels?", "ive got a marker pen", {name_tapes: "no"}]
      - ["OK.", "shes going into year 2, is it still the yellow", {}]
      - ["It is.", "her cousin at Brookside gets navy, so much more practical", {}]
      - ["True!", "thinking about it she came home with paint or gravy down her 4 days out of every week last term and im not doing a wash every night, so make it 5", {how_many: "5"}]
      - ["Done.", "thanks", {}]
    - - ["", "Do you still stock ties, or is that through the school now?", {}]
      - ["Through the school.", "Fine. From you I need a rugby shirt for King Edward's.", {garment: "rugby shirt", school: "King Edward's"}]
      - ["Size?", "36. He plays number 8.", {chest: "36"}]
      - ["Quantity?", "two", {how_many: "two"}]
      - ["Labels?", "We did have a bag of 100 woven ones that my mother ordered when he was born, but they've all gone, mostly into socks that then vanished, so yes, please sew some in.", {name_tapes: "yes"}]
      - ["Ordered.", "His brother's old one was a 40 and came to his knees.", {}]
- name: river_cruise_dinner
  description: book a dinner cruise
  slots:
    - {name: cruise_date, description: "evening of the cruise", type: date}
    - {name: diners, description: "places", type: integer}
    - {name: pier, description: "boarding point"}
  dialogues:
    - - ["", "Our hotel's in Paddington and the concierge suggested you.", {}]
      - ["Which evening?", "Thursday", {cruise_date: "Thursday"}]
      - ["How many?", "4. Does the boat really hold 300?", {diners: "4"}]
      - ["It does. Where will you board?", "We'll have spent the day out at Greenwich looking at clocks, which is my father's idea of heaven, and then we're stopping off at Borough for a drink, so the handiest for us would be Tower Pier.", {pier: "Tower Pier"}]
      - ["Booked.", "We fly home Saturday, so it's our last big night.", {}]
      - ["Enjoy it.", "Thank you.", {}]
    - - ["How can I help?", "two for 14 February from Embankment", {diners: "two", cruise_date: "14 February", pier: "Embankment"}]
      - ["That's £180.", "worth it, we met 5 years ago on a boat", {}]
      - ["Lovely.", "does it go past Battersea? her flat's there", {}]
      - ["It turns just before.", "oh no. she's just told me she's on nights that whole week until the 16th, she's a midwife and they did the rota in December and I didn't look. can we do 18 February", {cruise_date: "18 February"}]
      - ["Yes.", "thanks. is it 3 courses", {}]
      - ["Four.", "even better", {}]
    - - ["", "Last year we were 22 and it was chaos.", {}]
      - ["And this year?", "Only twelve.", {diners: "twelve"}]
      - ["Date?", "Year end is 31 March and nobody will be fit for human company until the accounts are signed, which the auditors swear will be done by 8 April, so to leave a margin let's say 17 April.", {cruise_date: "17 April"}]
      - ["Pier?", "Any of them, people are coming from Romford to Richmond.", {pier: "dontcare"}]
      - ["Fine.", "Can I pay on Monday?", {}]
      - ["Yes.", "Good.", {}]
- name: heating_oil
  description: order domestic heating oil
  slots:
    - {name: litres, description: "amount to deliver", type: integer}
    - {name: speed, description: "delivery service", choices: ["standard", "express", "emergency"]}
    - {name: farm_address, description: "property"}
    - {name: narrow_lane, description: "needs the small tanker", type: boolean}
    - {name: pay_by, description: "payment", choices: ["card", "direct debit", "cheque"]}
  dialogues:
    - - ["", "It's not an emergency, but the gauge is down to 2 bars.", {}]
      - ["How many litres?", "The tank holds 1200. Send 900.", {litres: "900"}]
      - ["Standard takes a week, express two days.", "A week's fine.", {speed: "standard"}]
      - ["Address?", "Rowan Cottage", {farm_address: "Rowan Cottage"}]
      - ["Is access tight?", "Your big lorry tried it in 2020 and took out 15 feet of Mr Lloyd's hedge, and had to be pulled out backwards by a tractor, and it's still talked about in the pub. Send the little one.", {narrow_lane: "yes"}]
      - ["Payment?", "By card. I've not written a cheque in years.", {pay_by: "card"}]
      - ["Thank you.", "Is it 68p a litre today?", {}]
    - - ["Fuel desk.", "run dry, no heat, need it today whatever it costs. 500 litres", {speed: "emergency", litres: "500"}]
      - ["Where?", "Glebe Farm, sat nav will try to take you to Glebe House, ignore it", {farm_address: "Glebe Farm"}]
      - ["Can a full-size tanker get in?", "we get 44 tonne grain lorries up here, no bother", {narrow_lane: "no"}]
      - ["Payment?", "i got your christmas card by the way", {}]
      - ["Good! How will you pay?", "direct debit", {pay_by: "direct debit"}]
      - ["On its way.", "its 6 degrees in the kitchen", {}]
      - ["We'll hurry.", "thanks", {}]
    - - ["", "I should like 700 litres brought to The Old Forge by your express service, please, and you had better use the small tanker on account of the bridge, and I shall give the driver a cheque as I always do.", {litres: "700", farm_address: "The Old Forge", speed: "express", narrow_lane: "yes", pay_by: "cheque"}]
      - ["Certainly.", "We burned 2400 last winter, which I thought excessive.", {}]
      - ["It was a cold one.", "My neighbour at Mill House has gone over to a heat pump.", {}]
      - ["Anything else?", "I see from your leaflet that the price drops by 3 pence if one orders more, and since it doesn't go off and I don't suppose it will get any cheaper, you may make it 1000.", {litres: "1000"}]
      - ["Changed.", "Your standard of service is always excellent.", {}]
      - ["Thank you.", "Good day.", {}]
- name: flat_viewing
  description: arrange to view a rental flat
  slots:
    - {name: property, description: "street of the flat to view"}
    - {name: view_day, description: "viewing date", type: date}
    - {name: view_time, description: "viewing time", type: time}
    - {name: move_in, description: "when they want the tenancy to start", type: date}
    - {name: applicant, description: "viewer's name"}
    - {name: smoker, description: "smokes", type: boolean}
  dialogues:
    - - ["", "I'm on Dale Street at the moment and I'd like to see the one on Hope Place.", {property: "Hope Place"}]
      - ["When can you view?", "Thursday at 5:45", {view_day: "Thursday", view_time: "5:45"}]
      - ["When would you move in?", "My landlord gave me notice on 10 January because he's selling, and I have to be out by 10 March, but I'd like a bit of overlap so I'm not doing it all in one day, so 1 March.", {move_in: "1 March"}]
      - ["Name?", "Tess Okoro. I spoke to Marcus in your office.", {applicant: "Tess Okoro"}]
      - ["Do you smoke?", "Quit 6 years ago.", {smoker: "no"}]
      - ["Booked.", "It was listed on Monday, has there been much interest?", {}]
      - ["A fair bit.", "OK, thanks.", {}]
    - - ["Lettings.", "is Victoria Road gone?", {}]
      - ["Yes, but we have Albion Yard and Kiln Lane.", "the second one", {property: "Kiln Lane"}]
      - ["Day and time?", "saturday. I'm seeing another at 10 so 11:30", {view_day: "saturday", view_time: "11:30"}]
      - ["Name?", "Luca Ferri, my girlfriend Anna may tag along", {applicant: "Luca Ferri"}]
      - ["Move-in date?", "flexible", {move_in: "dontcare"}]
      - ["Great.", "has it got smoke alarms? my last place had none for 2 years", {}]
      - ["Yes.", "good", {}]
    - - ["", "Hello, I am Hiroshi Mori. My company transfers me from Osaka and I start at the office on 15 September, my colleague Mr Evans lives on Park Crescent and says the area is good, so I wish to view the flat on Linden Gardens.", {applicant: "Hiroshi Mori", property: "Linden Gardens"}]
      - ["When?", "I land 2 September. Viewing 3 September, please.", {view_day: "3 September"}]
      - ["9:30?", "Yes. With jet lag I am awake from 4 anyway.", {view_time: "9:30"}]
      - ["Tenancy start?", "8 September", {move_in: "8 September"}]
      - ["Do you smoke?", "About 5 a day, I am sorry.", {smoker: "yes"}]
      - ["That's fine outdoors.", "Thank you.", {}]
- name: coffee_beans_sub
  description: set up a coffee subscription
  slots:
    - {name: roast, description: "roast level", choices: ["light", "medium", "dark"]}
    - {name: grind, description: "how it is ground", choices: ["whole bean", "espresso", "filter", "cafetiere"]}
    - {name: bags_per_box, description: "bags in each delivery", type: integer}
    - {name: first_box, description: "first delivery", type: date}
    - {name: decaf, description: "caffeine free", type: boolean}
  dialogues:
    - - ["", "I get up in the dark and drink 4 cups before nine.", {}]
      - ["You've come to the right place. Roast?", "light", {roast: "light"}]
      - ["Grind?", "I used to have a cafetiere until I knocked it in the sink, and then I had a pod thing which I'm ashamed of, but I got a proper grinder for my birthday so don't grind them at all.", {grind: "whole bean"}]
      - ["Bags per box?", "3. They're 250 grams, right?", {bags_per_box: "3"}]
      - ["Yes. Decaf?", "What would be the point?", {decaf: "no"}]
      - ["First delivery?", "Next Tuesday, I'll run out Wednesday.", {first_box: "Next Tuesday"}]
      - ["Set up.", "Lovely.", {}]
    - - ["Hi there!", "doctor says no more caffeine, so I need some without", {decaf: "yes"}]
      - ["Roast?", "as black and smoky as it comes", {roast: "dark"}]
      - ["Grind?", "French press", {grind: "cafetiere"}]
      - ["How many bags?", "one. there's 2 of us but she drinks tea", {bags_per_box: "one"}]
      - ["Start?", "is there a way to filter out the marketing emails, I got 6 last week", {}]
      - ["I've turned them off. Start date?", "June 10", {first_box: "June 10"}]
    - - ["", "It's for an office of 16, we've been on instant since 2019.", {}]
      - ["What would you like?", "Six bags, medium roast, ground for espresso. The machine was a leaving present from our old director and cost about 900 pounds, and so far it's been used as a shelf, so we thought we'd better make an effort.", {bags_per_box: "Six", roast: "medium", grind: "espresso"}]
      - ["First box?", "We're shut until 5 January, so 6 January.", {first_box: "6 January"}]
      - ["Done.", "Do you do a decaf, in case anyone asks?", {}]
      - ["We do.", "I'll bear it in mind. Eight bags, actually.", {bags_per_box: "Eight"}]
      - ["Changed.", "Is the box light enough for 1 person to carry upstairs?", {}]
      - ["Easily.", "Thanks.", {}]
- name: physio_session
  description: book physiotherapy
  slots:
    - {name: body_part, description: "what hurts"}
    - {name: pain_score, description: "pain now, out of ten", type: integer}
    - {name: apptDay, description: "day of the session", type: date}
    - {name: insurer, description: "company paying"}
    - {name: referred, description: "sent by a doctor", type: boolean}
  dialogues:
    - - ["", "You sorted my knee 2 years ago. Now it's my shoulder.", {body_part: "shoulder"}]
      - ["Pain out of ten?", "It was an 8 on Sunday, but it's 5 now.", {pain_score: "5"}]
      - ["Did a doctor refer you?", "Couldn't get an appointment, so I've come direct.", {referred: "no"}]
      - ["Insurer?", "We were with Aviva for ages through my old job, and then there was a gap where I had nothing and just hoped for the best, but since April I've been with Bupa and they've said they'll cover 6 sessions.", {insurer: "Bupa"}]
      - ["Which day?", "Friday", {apptDay: "Friday"}]
      - ["Booked.", "I did it painting a ceiling on the 9th.", {}]
      - ["Rest it.", "I will.", {}]
    - - ["Physio clinic.", "my GP sent me about my ankle", {referred: "yes", body_part: "ankle"}]
      - ["Pain score?", "6, did it playing 5 a side", {pain_score: "6"}]
      - ["When?", "tomorrow. got a wedding saturday and need to dance", {apptDay: "tomorrow"}]
      - ["Insurer?", "my car's with Admiral, does that count", {}]
      - ["Health insurance only.", "oh Vitality then", {insurer: "Vitality"}]
      - ["Thanks.", "off the top of my head the excess is 100", {}]
    - - ["", "I sit at a desk 10 hours a day, and my wife thinks it's my hip and my trainer thinks it's my hamstring, but I'm the one who lives here and I can tell you it's my lower back, about a 7 today.", {body_part: "lower back", pain_score: "7"}]
      - ["Insurer?", "Cigna", {insurer: "Cigna"}]
      - ["Were you referred?", "My neighbor's a doctor, but no, nobody sent me.", {referred: "no"}]
      - ["How about Monday?", "I'm driving 400 miles Monday.", {}]
      - ["Wednesday?", "Works for me.", {apptDay: "Wednesday"}]
      - ["Booked.", "Are sessions 45 minutes?", {}]
      - ["Yes.", "Great, thanks.", {}]
- name: night_out
  description: plan an evening
  services:
    - name: comedy
      description: tickets for a comedy club
      slots:
        - {name: act, description: "comedian to see"}
        - {name: tickets, description: "how many", type: integer}
        - {name: date, description: "night of the gig", type: date}
    - name: ride
      description: a cab home
      slots:
        - {name: drop_off, description: "where to"}
        - {name: time, description: "pick-up time", type: time}
        - {name: riders, description: "people in the cab", type: integer}
  dialogues:
    - - ["", "My mate Josh saw Nina Kapoor and cried laughing. 6 tickets for her please.", {comedy.act: "Nina Kapoor", comedy.tickets: "6"}]
      - ["Which night?", "Friday", {comedy.date: "Friday"}]
      - ["Done. A cab home?", "Yes, but only for 3, because the others live in Salford and they'll get the tram, or more likely miss the tram and walk, which is what happened in June. We're going to Chorlton.", {ride.riders: "3", ride.drop_off: "Chorlton"}]
      - ["What time?", "Show ends 10:30, so 11.", {ride.time: "11"}]
      - ["Booked.", "Not row 1 please, I got picked on once.", {}]
      - ["Noted.", "One more ticket, so 7. Cab's the same.", {comedy.tickets: "7"}]
      - ["Done.", "Cheers", {}]
    - - ["How can I help?", "cab to Fishtown at 11:45 for two", {ride.drop_off: "Fishtown", ride.time: "11:45", ride.riders: "two"}]
      - ["Booked.", "last one cost me 28 bucks from Center City", {}]
      - ["Anything else?", "who's on this month, is Ray Dunn back", {}]
      - ["Ray Dunn on the 12th, Lola Pierce on the 19th.", "I've seen him 3 times and it's the same bit about airports every time, I could do it for him at this point, so let's try Lola Pierce on the 19th, four tickets", {comedy.act: "Lola Pierce", comedy.date: "the 19th", comedy.tickets: "four"}]
      - ["Got them.", "is it 21 and over?", {}]
      - ["Yes.", "no problem", {}]
- name: oven_cleaning
  description: book an oven clean
  slots:
    - {name: oven, description: "oven type", choices: ["single", "double", "range"]}
    - {name: clean_day, description: "date", type: date}
    - {name: clean_time, description: "arrival", type: time}
    - {name: hob, description: "do the hob as well", type: boolean}
  dialogues:
    - - ["", "I haven't been able to see through the door since about 2020, and on Sunday I had to open it 6 times to find out how a chicken was getting on, so I think it's time.", {}]
      - ["What type of oven?", "It's a double. I wanted a range when we did the kitchen, but it would have meant losing the broom cupboard, and my husband, who has never touched a broom, felt strongly about that.", {oven: "double"}]
      - ["Which day?", "We've got 11 coming for Easter, so I'd like it done on 15 April, and then I shall feed everybody sandwiches until 20 April so that it's still clean when my mother sees it.", {clean_day: "15 April"}]
      - ["Time?", "9:30 would be good. I'm back from the school by 9 and I've a call at 12 that I can take upstairs, as long as he doesn't mind a cat watching him very closely.", {clean_time: "9:30"}]
      - ["The hob too?", "No, leave that, it's only 2 months old. The last one cracked when somebody, who is 17 and knows who he is, dropped a jar of pickled onions on it from the top cupboard.", {hob: "no"}]
    - - ["Sparkle Ovens.", "just a single, on monday, and yes do the hob too. our inspection is on wednesday and the agent took 150 off the last tenants for one crumb, i know because they left us a note", {oven: "single", clean_day: "monday", hob: "yes"}]
      - ["Time?", "there's 4 of us here and nobody is up before 10, so say 11:15, and if no one answers try the window on the left, that's Callum, he has a lecture at 1 so he'll be stirring", {clean_time: "11:15"}]
      - ["Booked.", "is it double the price if it's really bad? somebody did a pizza with the plastic still on back in november and we've sort of been cooking round it for the last 5 months", {}]
      - ["Same price.", "youre a hero. we did try one of those 4 quid sprays on saturday and all that happened was we had to stand in the garden for an hour with our eyes running", {}]
