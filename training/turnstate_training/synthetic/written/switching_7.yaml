# Model-written and model-labelled.
- name: safari_lodge
  services:
    - name: game_drive
      slots:
        - {name: day, description: "day of the drive", type: date}
        - {name: departs, description: "leaves camp", type: time}
        - {name: guests, description: "seats in the vehicle", type: integer}
        - {name: guide, description: "ranger"}
    - name: bush_dinner
      description: a private meal outdoors
      slots:
        - {name: day, description: "evening", type: date}
        - {name: served, description: "time", type: time}
        - {name: guests, description: "diners", type: integer}
        - {name: site, description: "where the table is set"}
    - name: transfer
      description: road transfers
      slots:
        - {name: from_place, description: "start"}
        - {name: to_place, description: "end"}
        - {name: day, description: "travel day", type: date}
        - {name: guests, description: "passengers", type: integer}
  dialogues:
    - - ["", "We'd like a drive tomorrow at 5:30am, four of us.", {game_drive.day: "tomorrow", game_drive.departs: "5:30am", game_drive.guests: "four"}]
      - ["Sipho can take you.", "Wonderful, we've heard he's the best.", {game_drive.guide: "Sipho"}]
      - ["Anything else?", "Can we eat under the stars on Friday? Same party.", {bush_dinner.day: "Friday", bush_dinner.guests: "four"}]
      - ["At Baobab Point or Hippo Pool?", "The second.", {bush_dinner.site: "Hippo Pool"}]
      - ["What time?", "7pm", {bush_dinner.served: "7pm"}]
      - ["Done.", "And a lift there from Main Camp that evening, for all of us.", {transfer.to_place: "Hippo Pool", transfer.from_place: "Main Camp", transfer.day: "Friday", transfer.guests: "four"}]
      - ["Arranged.", "Our teenager refuses to get up at dawn, so three with Sipho.", {game_drive.guests: "three"}]
      - ["No problem.", "Thank you.", {}]
    - - ["Lodge reception.", "need collecting from Hoedspruit on 3 Nov", {transfer.from_place: "Hoedspruit", transfer.day: "3 Nov"}]
      - ["To River Camp?", "yes, 2 people", {transfer.to_place: "River Camp", transfer.guests: "2"}]
      - ["Booked.", "can we go look for lions that same day", {game_drive.day: "3 Nov"}]
      - ["There's a 16:00.", "good. both of us", {game_drive.departs: "16:00", game_drive.guests: "2"}]
      - ["Any ranger in particular?", "no preference", {game_drive.guide: "dontcare"}]
      - ["Okay.", "sorry we land at Skukuza not Hoedspruit", {transfer.from_place: "Skukuza"}]
      - ["That's a longer road. You may miss the drive.", "then do the drive 4 Nov", {game_drive.day: "4 Nov"}]
    - - ["", "A private dinner for two on our anniversary, the 19th.", {bush_dinner.guests: "two", bush_dinner.day: "the 19th"}]
      - ["Where would you like it?", "Anywhere at all. 7:30.", {bush_dinner.site: "dontcare", bush_dinner.served: "7:30"}]
      - ["Lovely.", "We also want to go out with Naledi.", {game_drive.guide: "Naledi"}]
      - ["On which day?", "the 18th", {game_drive.day: "the 18th"}]
      - ["How many?", "Six, with the family we met.", {game_drive.guests: "Six"}]
      - ["At 6:00?", "I'd better ask them first.", {}]
      - ["Of course.", "And serve our meal at 8 rather than 7:30.", {bush_dinner.served: "8"}]
    - - ["How can I help?", "Drive on Sunday, ride to the airstrip on Monday", {game_drive.day: "Sunday", transfer.day: "Monday", transfer.to_place: "airstrip"}]
      - ["How many for each?", "5 on the drive, but only 3 are leaving", {game_drive.guests: "5", transfer.guests: "3"}]
      - ["Where shall we collect you on Monday?", "Tent 7", {transfer.from_place: "Tent 7"}]
      - ["Sunday's drives are at 5:45 and 15:30.", "Afternoon", {game_drive.departs: "15:30"}]
      - ["Would you like a farewell dinner at Leopard Rock?", "Yes! That Sunday, for everyone on the drive", {bush_dinner.site: "Leopard Rock", bush_dinner.day: "Sunday", bush_dinner.guests: "5"}]
      - ["Time?", "19:30", {bush_dinner.served: "19:30"}]
      - ["Done.", "We saw 14 elephants this morning, by the way", {}]
- name: bakery_and_school
  services:
    - name: order
      description: pre-order baked goods
      slots:
        - {name: item, description: "what to bake"}
        - {name: howMany, description: "quantity", type: integer}
        - {name: day, description: "collection day", type: date}
        - {name: time, description: "collection time", type: time}
        - {name: name, description: "name on the box"}
    - name: baking_class
      slots:
        - {name: course, description: "what you learn to make"}
        - {name: howMany, description: "places", type: integer}
        - {name: day, description: "class day", type: date}
        - {name: name, description: "who attends"}
    - name: brunch
      slots:
        - {name: howMany, description: "people at the table", type: integer}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
        - {name: highchair, description: "baby seat needed", type: boolean}
  dialogues:
    - - ["", "Could I order 24 cinnamon buns for Saturday?", {order.howMany: "24", order.item: "cinnamon buns", order.day: "Saturday"}]
      - ["Name and time?", "Ingrid, 11:30", {order.name: "Ingrid", order.time: "11:30"}]
      - ["Got it.", "We might as well eat there first, same day.", {brunch.day: "Saturday"}]
      - ["How many?", "3", {brunch.howMany: "3"}]
      - ["10:15 is free.", "Yes please. We'll need a seat for the baby.", {brunch.time: "10:15", brunch.highchair: "yes"}]
      - ["Sure.", "Make the buns 30.", {order.howMany: "30"}]
      - ["Thirty buns.", "See you then.", {}]
    - - ["Bakery, hello.", "one place on the sourdough class", {baking_class.howMany: "one", baking_class.course: "sourdough"}]
      - ["It runs on 7 Feb and 21 Feb.", "the later date. its a present for Theo Marsh", {baking_class.day: "21 Feb", baking_class.name: "Theo Marsh"}]
      - ["He's in.", "and a carrot cake for his actual birthday, 15 Feb", {order.item: "carrot cake", order.day: "15 Feb"}]
      - ["How many?", "just 1 lol", {order.howMany: "1"}]
      - ["Under what name?", "Jess", {order.name: "Jess"}]
      - ["Pick-up time?", "whenever", {order.time: "dontcare"}]
      - ["Okay.", "i'll go with him actually so two places", {baking_class.howMany: "two"}]
    - - ["", "Table for six on Sunday at 9:30.", {brunch.howMany: "six", brunch.day: "Sunday", brunch.time: "9:30"}]
      - ["Need a highchair?", "All adults.", {brunch.highchair: "no"}]
      - ["Booked.", "Is there a class the same people could do afterward?", {baking_class.howMany: "six"}]
      - ["Sunday's is croissants.", "Sign us up, under Renee Dubois.", {baking_class.day: "Sunday", baking_class.course: "croissants", baking_class.name: "Renee Dubois"}]
      - ["Done. Anything to take home?", "Four baguettes, that day, same name.", {order.howMany: "Four", order.item: "baguettes", order.day: "Sunday", order.name: "Renee Dubois"}]
      - ["At what time?", "3pm", {order.time: "3pm"}]
      - ["Great.", "Can we sit down at 10 instead?", {brunch.time: "10"}]
      - ["Yes.", "Merci!", {}]
    - - ["Morning!", "Pick up bagels at 8 on Friday and brunch at 11 on Monday", {order.item: "bagels", order.time: "8", order.day: "Friday", brunch.time: "11", brunch.day: "Monday"}]
      - ["How many bagels?", "40, they're for the office", {order.howMany: "40"}]
      - ["And at the table?", "2", {brunch.howMany: "2"}]
      - ["We also have a pasta class this month.", "I did that in 2022, it was great", {}]
      - ["Glad to hear it. Name for the order?", "Noah Feld", {order.name: "Noah Feld"}]
      - ["Thanks.", "The office thing moved to Thursday, so the bagels too", {order.day: "Thursday"}]
      - ["Moved.", "And leave the brunch time open for now", {brunch.time: "CLEAR"}]
- name: super_app
  services:
    - name: bike_taxi
      slots:
        - {name: src, description: "pickup location"}
        - {name: dst, description: "drop location"}
        - {name: tm, description: "pickup time", type: time}
    - name: food
      description: meal delivery
      slots:
        - {name: dish, description: "what to eat"}
        - {name: outlet, description: "restaurant"}
        - {name: dst, description: "deliver to"}
        - {name: tm, description: "deliver at", type: time}
    - name: recharge
      slots:
        - {name: mobile, description: "number topped up", type: phone}
        - {name: amt, description: "top-up value", type: number}
        - {name: pay, description: "payment method", choices: ["wallet", "card", "UPI"]}
    - name: send_money
      description: pay a person
      slots:
        - {name: who, description: "receiver"}
        - {name: mobile, description: "receiver's number", type: phone}
        - {name: amt, description: "sum", type: number}
        - {name: pay, description: "payment method", choices: ["wallet", "card", "UPI"]}
  dialogues:
    - - ["", "bike from Cyber Hub to Sector 45 at 7pm", {bike_taxi.src: "Cyber Hub", bike_taxi.dst: "Sector 45", bike_taxi.tm: "7pm"}]
      - ["Rider assigned.", "also send chicken biryani to where i'm getting dropped", {food.dish: "chicken biryani", food.dst: "Sector 45"}]
      - ["From Nawab House?", "haan ok", {food.outlet: "Nawab House"}]
      - ["What time?", "8pm", {food.tm: "8pm"}]
      - ["Ordered.", "meeting is stretching, make the pickup 7:30pm", {bike_taxi.tm: "7:30pm"}]
      - ["Updated.", "and recharge 98110 22334 with 299", {recharge.mobile: "98110 22334", recharge.amt: "299"}]
      - ["Pay how?", "my visa", {recharge.pay: "card"}]
    - - ["Hi! What do you need?", "Send 2000 to Rohit", {send_money.amt: "2000", send_money.who: "Rohit"}]
      - ["His number?", "99887 10456", {send_money.mobile: "99887 10456"}]
      - ["Wallet, card or UPI?", "UPI. Top up that same number also", {send_money.pay: "UPI", recharge.mobile: "99887 10456"}]
      - ["How much?", "199", {recharge.amt: "199"}]
      - ["Also by UPI?", "No, use wallet for this", {recharge.pay: "wallet"}]
      - ["Please confirm both.", "He is saying hostel fee is 2500, so send that much", {send_money.amt: "2500"}]
      - ["Updated. Confirm?", "Confirm", {}]
    - - ["", "masala dosa to Lake View Apartments", {food.dish: "masala dosa", food.dst: "Lake View Apartments"}]
      - ["", "any restaurant is fine", {food.outlet: "dontcare"}]
      - ["", "deliver at 8:15", {food.tm: "8:15"}]
      - ["", "then book a ride from that address to Majestic", {bike_taxi.src: "Lake View Apartments", bike_taxi.dst: "Majestic"}]
      - ["", "pickup 9", {bike_taxi.tm: "9"}]
      - ["", "change the dosa to idli vada", {food.dish: "idli vada"}]
      - ["", "and drop me at Cubbon Park not Majestic", {bike_taxi.dst: "Cubbon Park"}]
    - - ["Hello.", "500 to Meena and 149 recharge, both from wallet", {send_money.amt: "500", send_money.who: "Meena", recharge.amt: "149", send_money.pay: "wallet", recharge.pay: "wallet"}]
      - ["Which number should I recharge?", "90030 45511", {recharge.mobile: "90030 45511"}]
      - ["And Meena's?", "94440 78120", {send_money.mobile: "94440 78120"}]
      - ["Your wallet has only 300.", "Then pay her by debit card", {send_money.pay: "card"}]
      - ["Done. Pizza Point has 50% off today.", "Already had lunch", {}]
      - ["Okay.", "I need a ride to Central Station at 4", {bike_taxi.dst: "Central Station", bike_taxi.tm: "4"}]
      - ["From?", "Anna Nagar. Remove the recharge amount, I want to see other packs", {bike_taxi.src: "Anna Nagar", recharge.amt: "CLEAR"}]
- name: funeral_home
  services:
    - name: ceremony
      description: the funeral service
      slots:
        - {name: place, description: "chapel or church"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: mourners, description: "expected attendance", type: integer}
    - name: wake
      slots:
        - {name: place, description: "where people gather afterwards"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: mourners, description: "number to cater for", type: integer}
    - name: limousine
      slots:
        - {name: from, description: "family collected at"}
        - {name: to, description: "family taken to"}
        - {name: time, description: "collection", type: time}
        - {name: seats, description: "passengers", type: integer}
  dialogues:
    - - ["", "We'd like Dad's service at St Luke's on 14 November.", {ceremony.place: "St Luke's", ceremony.date: "14 November"}]
      - ["The vicar can offer 11am.", "Yes, that's fine. About 70 people.", {ceremony.time: "11am", ceremony.mourners: "70"}]
      - ["And afterwards?", "The Bowls Club, same day. He was a member for 40 years.", {wake.place: "Bowls Club", wake.date: "14 November"}]
      - ["How many?", "50", {wake.mourners: "50"}]
      - ["From what time?", "12:30", {wake.time: "12:30"}]
      - ["I'll arrange it.", "We'll need a car from the church to the club, for six.", {limousine.from: "St Luke's", limousine.to: "Bowls Club", limousine.seats: "six"}]
      - ["At noon?", "Yes. It may be nearer 85 at the church, so put that.", {limousine.time: "noon", ceremony.mourners: "85"}]
    - - ["How may I help?", "I need a limousine for five from 12 Dover Street.", {limousine.seats: "five", limousine.from: "12 Dover Street"}]
      - ["To where?", "We haven't picked the chapel. What is there?", {}]
      - ["Oakwood Chapel is large and Rose Chapel is small.", "The small one for the service, and the car goes there.", {ceremony.place: "Rose Chapel", limousine.to: "Rose Chapel"}]
      - ["Which day?", "Friday", {ceremony.date: "Friday"}]
      - ["What time should it begin?", "2", {ceremony.time: "2"}]
      - ["And the car?", "1:20", {limousine.time: "1:20"}]
      - ["Thank you.", "My aunt will ride with us too, so six.", {limousine.seats: "six"}]
    - - ["", "The service is to be on Monday but the gathering on Saturday, when the family can travel.", {ceremony.date: "Monday", wake.date: "Saturday"}]
      - ["How many at each?", "Only 12 at the service, 60 at the gathering.", {ceremony.mourners: "12", wake.mourners: "60"}]
      - ["Where for the gathering?", "The Irish Centre, at 4.", {wake.place: "Irish Centre", wake.time: "4"}]
      - ["And the time on Monday?", "Any time you have.", {ceremony.time: "dontcare"}]
      - ["Would West Crematorium be suitable?", "It would.", {ceremony.place: "West Crematorium"}]
      - ["Will you want a car?", "We'll drive ourselves, thank you.", {}]
      - ["Of course.", "Could Saturday start at 3 instead?", {wake.time: "3"}]
    - - ["I'm sorry for your loss.", "Thank you. We want both the service and the reception at Grace Baptist.", {ceremony.place: "Grace Baptist", wake.place: "Grace Baptist"}]
      - ["On which date?", "January 9 for both.", {ceremony.date: "January 9", wake.date: "January 9"}]
      - ["And the times?", "Reception at 1, service at 11.", {wake.time: "1", ceremony.time: "11"}]
      - ["How many do you expect at the service?", "150", {ceremony.mourners: "150"}]
      - ["And to eat?", "The same.", {wake.mourners: "150"}]
      - ["The church hall only holds 100.", "Then have the meal at Legion Hall.", {wake.place: "Legion Hall"}]
      - ["I'll call them.", "Take off the number for the food until I've talked to my sisters.", {wake.mourners: "CLEAR"}]
- name: utility_company
  services:
    - name: meter_install
      slots:
        - {name: address, description: "where the smart meter goes"}
        - {name: date, description: "fitting day", type: date}
        - {name: window, description: "part of the day", choices: ["AM", "PM"]}
        - {name: contact, description: "who will be home"}
    - name: boiler_check
      description: annual heating service
      slots:
        - {name: address, description: "property"}
        - {name: date, description: "visit day", type: date}
        - {name: window, description: "part of the day", choices: ["AM", "PM"]}
        - {name: contact, description: "who lets us in"}
    - name: payment
      description: pay a bill
      slots:
        - {name: amount, description: "how much", type: number}
        - {name: date, description: "day it is taken", type: date}
        - {name: receipt, description: "wants a receipt", type: boolean}
  dialogues:
    - - ["", "I'd like a smart meter at 30 Kiln Road.", {meter_install.address: "30 Kiln Road"}]
      - ["We have the morning of 5 March.", "That works.", {meter_install.date: "5 March", meter_install.window: "AM"}]
      - ["Who'll be in?", "Me, Gail Porter. Can the boiler be done there the same day?", {meter_install.contact: "Gail Porter", boiler_check.address: "30 Kiln Road", boiler_check.date: "5 March"}]
      - ["Yes. Morning or afternoon?", "After lunch.", {boiler_check.window: "PM"}]
      - ["And who'll be in for that?", "Steve Porter", {boiler_check.contact: "Steve Porter"}]
      - ["Booked.", "I'll pay £90 off the bill too.", {payment.amount: "£90"}]
      - ["When?", "28 February", {payment.date: "28 February"}]
      - ["Receipt?", "Don't bother. Steve will be the one in for the meter as well.", {payment.receipt: "no", meter_install.contact: "Steve Porter"}]
    - - ["How can I help?", "bill says 212 but i can only pay 120", {payment.amount: "120"}]
      - ["That's okay. When?", "friday", {payment.date: "friday"}]
      - ["Scheduled.", "heating's due its yearly check as well", {}]
      - ["Which day?", "tuesday", {boiler_check.date: "tuesday"}]
      - ["AM or PM?", "either", {boiler_check.window: "dontcare"}]
      - ["Address?", "Flat 2, 8 Union Place", {boiler_check.address: "Flat 2, 8 Union Place"}]
      - ["Done.", "i don't get paid till monday, take the money then. and send me proof", {payment.date: "monday", payment.receipt: "yes"}]
    - - ["", "I'm a landlord. Boiler at 5 Park Mews, new meter at 19 Bell Street.", {boiler_check.address: "5 Park Mews", meter_install.address: "19 Bell Street"}]
      - ["Who are the tenants?", "Yara Said at Bell Street and Tim Cobb at the other.", {meter_install.contact: "Yara Said", boiler_check.contact: "Tim Cobb"}]
      - ["For the boiler I have the 11th or the 17th.", "The earlier.", {boiler_check.date: "the 11th"}]
      - ["And the meter?", "Same day.", {meter_install.date: "the 11th"}]
      - ["Morning or afternoon?", "Mornings for both.", {meter_install.window: "AM", boiler_check.window: "AM"}]
      - ["Booked.", "Tim works nights, so his had better be in the afternoon.", {boiler_check.window: "PM"}]
      - ["Changed.", "Good, thanks.", {}]
    - - ["Hello.", "Can someone fit the meter on Wednesday?", {meter_install.date: "Wednesday"}]
      - ["Yes. What's the address?", "One second, I want to pay 65 first", {payment.amount: "65"}]
      - ["On which date?", "Today", {payment.date: "Today"}]
      - ["Paid. And the address for the fitting?", "77 Harbour View", {meter_install.address: "77 Harbour View"}]
      - ["Shall I add a boiler check on Thursday?", "It was done in October, no need", {}]
      - ["Fine. Is the afternoon okay for the meter?", "No, before noon only", {meter_install.window: "AM"}]
      - ["There are no mornings on Wednesday.", "Then cancel that day, I'll call back with another", {meter_install.date: "CLEAR"}]
- name: family_fun_center
  services:
    - name: bowling
      description: reserve lanes
      slots:
        - {name: date, description: "day", type: date}
        - {name: time, description: "first frame", type: time}
        - {name: players, description: "bowlers", type: integer}
        - {name: bumpers, description: "side rails up", type: boolean}
    - name: laser_tag
      slots:
        - {name: date, description: "day", type: date}
        - {name: time, description: "game start", type: time}
        - {name: players, description: "people playing", type: integer}
    - name: mini_golf
      slots:
        - {name: course, description: "which course"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "tee time", type: time}
        - {name: players, description: "people putting", type: integer}
    - name: diner
      description: hold a booth
      slots:
        - {name: time, description: "when you eat", type: time}
        - {name: people, description: "seats", type: integer}
        - {name: name, description: "name for the booth"}
  dialogues:
    - - ["", "A lane for 6 on Saturday at 2", {bowling.players: "6", bowling.date: "Saturday", bowling.time: "2"}]
      - ["Bumpers?", "Yes, they're little", {bowling.bumpers: "yes"}]
      - ["You got it.", "Laser tag after, same kids same day", {laser_tag.players: "6", laser_tag.date: "Saturday"}]
      - ["3:30 is open.", "Great", {laser_tag.time: "3:30"}]
      - ["Anything else?", "Then burgers at 4:30", {diner.time: "4:30"}]
      - ["How many?", "9", {diner.people: "9"}]
      - ["Name?", "Gutierrez. One's scared of the dark so only 5 for the lasers", {diner.name: "Gutierrez", laser_tag.players: "5"}]
    - - ["Fun Center!", "crazy golf tonight, 2 people", {mini_golf.date: "tonight", mini_golf.players: "2"}]
      - ["Lost Temple or Space Race?", "dont mind", {mini_golf.course: "dontcare"}]
      - ["Time?", "7. bowling too", {mini_golf.time: "7"}]
      - ["Tonight as well? What time?", "yeah 8:30", {bowling.date: "tonight", bowling.time: "8:30"}]
      - ["How many?", "4, mates are coming later", {bowling.players: "4"}]
      - ["Want the rails up?", "we're 25 years old mate", {bowling.bumpers: "no"}]
      - ["Fair enough.", "make the putting 7:15", {mini_golf.time: "7:15"}]
    - - ["", "Team outing on June 14: laser tag for 16 and mini golf for 8.", {laser_tag.date: "June 14", mini_golf.date: "June 14", laser_tag.players: "16", mini_golf.players: "8"}]
      - ["What times?", "Both at 5.", {laser_tag.time: "5", mini_golf.time: "5"}]
      - ["Volcano Bay is free at 5.", "We'll take it.", {mini_golf.course: "Volcano Bay"}]
      - ["Eating with us?", "All 24, at 6:30.", {diner.people: "24", diner.time: "6:30"}]
      - ["Under what name?", "Brightline Dental", {diner.name: "Brightline Dental"}]
      - ["All booked.", "Two switched sides, so it's 10 for golf and 14 for tag.", {mini_golf.players: "10", laser_tag.players: "14"}]
      - ["Updated.", "Thanks a bunch.", {}]
    - - ["Hi there.", "Booth for three at 12, name Okoye", {diner.people: "three", diner.time: "12", diner.name: "Okoye"}]
      - ["Done.", "What can the three of us do afterwards?", {}]
      - ["Bowling at 1 or laser tag at 1:40, both today.", "We'll bowl, all three", {bowling.time: "1", bowling.date: "today", bowling.players: "three"}]
      - ["Bumpers?", "Makes no difference", {bowling.bumpers: "dontcare"}]
      - ["Okay.", "Actually book the other one too, just for two", {laser_tag.time: "1:40", laser_tag.date: "today", laser_tag.players: "two"}]
      - ["Booked.", "And we'll eat at 11:45", {diner.time: "11:45"}]
      - ["Sure.", "Is parking still free for 3 hours?", {}]
