# Model-written and model-labelled.
- name: fitness_club
  services:
    - name: group_class
      slots:
        - {name: class_name, description: "which class"}
        - {name: club, description: "branch"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "start", type: time}
    - name: personal_training
      description: one-to-one coaching
      slots:
        - {name: coach, description: "trainer"}
        - {name: club, description: "branch"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: rate, description: "price level of trainer", choices: ["junior", "senior", "elite"]}
    - name: nutrition
      slots:
        - {name: coach, description: "dietitian"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: online, description: "by video", type: boolean}
  dialogues:
    - - ["", "Book me into spin on Monday at 6:15.", {group_class.class_name: "spin", group_class.day: "Monday", group_class.time: "6:15"}]
      - ["Which club?", "Clapham", {group_class.club: "Clapham"}]
      - ["You're in.", "And a session with Dmitri at the same gym.", {personal_training.coach: "Dmitri", personal_training.club: "Clapham"}]
      - ["Which day?", "Wednesday", {personal_training.day: "Wednesday"}]
      - ["He has 7 or 12.", "Lunchtime one. I'd like diet advice that day too.", {personal_training.time: "12", nutrition.day: "Wednesday"}]
      - ["Hannah's free at 1:15.", "Great, in person.", {nutrition.coach: "Hannah", nutrition.time: "1:15", nutrition.online: "no"}]
      - ["Booked.", "Swap the bike class for yoga, my legs won't take both.", {group_class.class_name: "yoga"}]
      - ["Swapped.", "Cheers.", {}]
    - - ["Hey!", "want a PT, cheapest level", {personal_training.rate: "junior"}]
      - ["Anyone in mind?", "nope anyone", {personal_training.coach: "dontcare"}]
      - ["When and where?", "friday 5pm, Uptown", {personal_training.day: "friday", personal_training.time: "5pm", personal_training.club: "Uptown"}]
      - ["Done.", "pilates too", {group_class.class_name: "pilates"}]
      - ["When and where?", "sunday, Harbor, same time as the pt", {group_class.day: "sunday", group_class.club: "Harbor", group_class.time: "5pm"}]
      - ["Booked.", "i've lost 12 pounds since january btw", {}]
      - ["Well done!", "thx. go up to a senior trainer actually", {personal_training.rate: "senior"}]
    - - ["", "Dietitian at 9 and boxing at 10, both tomorrow.", {nutrition.time: "9", group_class.class_name: "boxing", group_class.time: "10", nutrition.day: "tomorrow", group_class.day: "tomorrow"}]
      - ["Which club for boxing?", "Any.", {group_class.club: "dontcare"}]
      - ["Will you come in for the dietitian?", "I'll do it from my laptop at home.", {nutrition.online: "yes"}]
      - ["Leila or Marcus?", "The first.", {nutrition.coach: "Leila"}]
      - ["That leaves little time to travel.", "True. Put her at 8.", {nutrition.time: "8"}]
      - ["Done. A free PT taster on Saturday?", "Not this week.", {}]
      - ["No worries.", "Bye.", {}]
    - - ["Front desk.", "Is Kofi training anyone on the 9th? I'd like him", {personal_training.coach: "Kofi", personal_training.day: "the 9th"}]
      - ["He's at Bondi at 6:30.", "Book it", {personal_training.club: "Bondi", personal_training.time: "6:30"}]
      - ["Done.", "What's on there straight after?", {}]
      - ["Stretch at 7:30, at Bondi on the 9th.", "Yep add that", {group_class.class_name: "Stretch", group_class.time: "7:30", group_class.club: "Bondi", group_class.day: "the 9th"}]
      - ["Added.", "And a food consult on the 11th, whoever", {nutrition.day: "the 11th", nutrition.coach: "dontcare"}]
      - ["Time?", "4", {nutrition.time: "4"}]
      - ["Okay.", "Clear Kofi's time, I'll text him about it", {personal_training.time: "CLEAR"}]
- name: rail_station_services
  services:
    - name: assistance
      description: help boarding a train
      slots:
        - {name: passenger, description: "who needs help"}
        - {name: station, description: "where staff meet them"}
        - {name: date, description: "day", type: date}
        - {name: time, description: "meeting time", type: time}
        - {name: ramp, description: "ramp required", type: boolean}
    - name: sleeper
      slots:
        - {name: origin, description: "boarding at"}
        - {name: destination, description: "arriving at"}
        - {name: date, description: "night of travel", type: date}
        - {name: fare, description: "price level", choices: ["seat", "couchette", "private cabin"]}
        - {name: passenger, description: "name on the ticket"}
  dialogues:
    - - ["", "Night train from Euston to Aberdeen on 6 September for Iris Munro.", {sleeper.origin: "Euston", sleeper.destination: "Aberdeen", sleeper.date: "6 September", sleeper.passenger: "Iris Munro"}]
      - ["Which fare?", "A room to herself.", {sleeper.fare: "private cabin"}]
      - ["Booked.", "She'll need a hand when she gets off at the other end.", {assistance.passenger: "Iris Munro", assistance.station: "Aberdeen"}]
      - ["That'll be 7 September at 07:40. Correct?", "Correct.", {assistance.date: "7 September", assistance.time: "07:40"}]
      - ["A ramp?", "She can manage steps with an arm to hold.", {assistance.ramp: "no"}]
      - ["Noted.", "She's going to board at Crewe instead.", {sleeper.origin: "Crewe"}]
      - ["Changed.", "Thank you.", {}]
    - - ["Station services.", "need the ramp at Wien Hbf on friday", {assistance.ramp: "yes", assistance.station: "Wien Hbf", assistance.date: "friday"}]
      - ["Name and time?", "Jonas Weber, 19:00", {assistance.passenger: "Jonas Weber", assistance.time: "19:00"}]
      - ["Do you have a ticket?", "not yet. sleeper from there to Venice that night, for me", {sleeper.origin: "Wien Hbf", sleeper.destination: "Venice", sleeper.date: "friday", sleeper.passenger: "Jonas Weber"}]
      - ["Which fare?", "whatever's left", {sleeper.fare: "dontcare"}]
      - ["It leaves at 21:27.", "oh then meet me 20:50", {assistance.time: "20:50"}]
      - ["Friday is sold out, sorry. Saturday?", "ok, shift both", {sleeper.date: "Saturday", assistance.date: "Saturday"}]
      - ["Shifted.", "danke", {}]
    - - ["", "A sleeper for Paul Roche, and assistance for his mother Odile Roche.", {sleeper.passenger: "Paul Roche", assistance.passenger: "Odile Roche"}]
      - ["Where is Paul going?", "To Nice from Paris, cheapest possible.", {sleeper.destination: "Nice", sleeper.origin: "Paris", sleeper.fare: "seat"}]
      - ["Which night?", "2 July", {sleeper.date: "2 July"}]
      - ["And where shall we meet Odile?", "Lyon", {assistance.station: "Lyon"}]
      - ["When?", "3 July at 11:20", {assistance.date: "3 July", assistance.time: "11:20"}]
      - ["Done.", "He's 58 with a bad back, I can't make him sit up all night for the sake of 30 euros. Give him one of the shared bunks.", {sleeper.fare: "couchette"}]
      - ["Upgraded.", "Merci.", {}]
    - - ["Hello.", "I want the overnight to Chicago", {sleeper.destination: "Chicago"}]
      - ["From?", "Memphis. I'll need help at that station too", {sleeper.origin: "Memphis", assistance.station: "Memphis"}]
      - ["Which day?", "May 30 for both", {sleeper.date: "May 30", assistance.date: "May 30"}]
      - ["Name?", "Loretta Hayes, same on both", {sleeper.passenger: "Loretta Hayes", assistance.passenger: "Loretta Hayes"}]
      - ["Shall staff meet you at 9pm?", "Not sure yet, my nephew's driving me", {}]
      - ["Will you need a ramp?", "Yes, I use a scooter", {assistance.ramp: "yes"}]
      - ["Noted.", "I'm getting off at Champaign, not Chicago. And 10pm for the meeting", {sleeper.destination: "Champaign", assistance.time: "10pm"}]
- name: bookshop
  services:
    - name: special_order
      slots:
        - {name: title, description: "book to order in"}
        - {name: copies, description: "how many", type: integer}
        - {name: shop, description: "collect from"}
        - {name: name, description: "customer"}
    - name: author_evening
      description: tickets to readings
      slots:
        - {name: author, description: "who is reading"}
        - {name: date, description: "evening", type: date}
        - {name: tickets, description: "how many", type: integer}
        - {name: shop, description: "where"}
        - {name: name, description: "name on the door"}
    - name: gift_card
      description: send a voucher
      slots:
        - {name: value, description: "amount", type: number}
        - {name: name, description: "who receives it"}
        - {name: date, description: "day it is sent", type: date}
  dialogues:
    - - ["", "Could you order 8 copies of Small Island for my book group?", {special_order.copies: "8", special_order.title: "Small Island"}]
      - ["Name and shop?", "Judith Amis, Hexham.", {special_order.name: "Judith Amis", special_order.shop: "Hexham"}]
      - ["Ordered.", "Anything on at that shop soon?", {}]
      - ["Nell Farrow reads at Hexham on 9 October.", "Tickets for that, please, under the same name.", {author_evening.author: "Nell Farrow", author_evening.shop: "Hexham", author_evening.date: "9 October", author_evening.name: "Judith Amis"}]
      - ["How many?", "5", {author_evening.tickets: "5"}]
      - ["Reserved.", "One of them already owns the book, so 7.", {special_order.copies: "7"}]
      - ["Seven copies.", "Lovely.", {}]
    - - ["Hi!", "$40 gift card for Theo", {gift_card.value: "$40", gift_card.name: "Theo"}]
      - ["Send it when?", "march 3. also do you have Dune", {gift_card.date: "march 3", special_order.title: "Dune"}]
      - ["I can order it. How many?", "1", {special_order.copies: "1"}]
      - ["Name?", "Priya", {special_order.name: "Priya"}]
      - ["Which store?", "either", {special_order.shop: "dontcare"}]
      - ["Done.", "make his $50, i was cheap last year", {gift_card.value: "$50"}]
      - ["Updated.", "ty", {}]
    - - ["", "Two tickets for Idris Kane and two copies of Salt Roads.", {author_evening.tickets: "Two", author_evening.author: "Idris Kane", special_order.copies: "two", special_order.title: "Salt Roads"}]
      - ["He's at Fitzroy on Tuesday or Carlton on Thursday.", "The Thursday one. I'll pick the books up there too.", {author_evening.date: "Thursday", author_evening.shop: "Carlton", special_order.shop: "Carlton"}]
      - ["Name?", "Marguerite Low for everything.", {author_evening.name: "Marguerite Low", special_order.name: "Marguerite Low"}]
      - ["Thanks.", "Also a voucher for Ben Low, sent the day of the reading.", {gift_card.name: "Ben Low", gift_card.date: "Thursday"}]
      - ["How much?", "30", {gift_card.value: "30"}]
      - ["Done.", "I'll be late, so put the door list under Sue Tan.", {author_evening.name: "Sue Tan"}]
      - ["Changed.", "Thanks.", {}]
    - - ["Bookshop.", "I'd like to come to a reading on the 18th", {author_evening.date: "the 18th"}]
      - ["We have a poet, Ana Brisa, and a crime writer, Tom Gault.", "I like a good murder", {author_evening.author: "Tom Gault"}]
      - ["How many?", "three", {author_evening.tickets: "three"}]
      - ["Shall I order his new one, Cold Harbour?", "No thanks. His first one though, The Drowned Bell", {special_order.title: "The Drowned Bell"}]
      - ["How many?", "one", {special_order.copies: "one"}]
      - ["Anything else?", "I've got a £20 voucher from Christmas, can I pay with that?", {}]
      - ["You can.", "Good. Take off the number of tickets until I hear from my sister", {author_evening.tickets: "CLEAR"}]
- name: community_aid_line
  services:
    - name: food_parcel
      slots:
        - {name: household, description: "people to feed", type: integer}
        - {name: hub, description: "collection point"}
        - {name: day, description: "collection day", type: date}
        - {name: can_cook, description: "has a working cooker", type: boolean}
    - name: debt_advice
      description: free money advice
      slots:
        - {name: issue, description: "the debt"}
        - {name: hub, description: "where"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "time", type: time}
    - name: hot_meal
      slots:
        - {name: household, description: "people eating", type: integer}
        - {name: hub, description: "kitchen"}
        - {name: day, description: "day", type: date}
    - name: volunteer_lift
      description: a volunteer drives you
      slots:
        - {name: from, description: "collected at"}
        - {name: to, description: "taken to"}
        - {name: day, description: "day", type: date}
        - {name: time, description: "collection time", type: time}
  dialogues:
    - - ["", "I need a food parcel for four.", {food_parcel.household: "four"}]
      - ["You can collect from Trinity Hall on Tuesday.", "Okay, thank you.", {food_parcel.hub: "Trinity Hall", food_parcel.day: "Tuesday"}]
      - ["Can you cook at home?", "We've only got a kettle at the moment.", {food_parcel.can_cook: "no"}]
      - ["We'll pack it with that in mind.", "Can I see someone about rent arrears while I'm there?", {debt_advice.issue: "rent arrears", debt_advice.hub: "Trinity Hall", debt_advice.day: "Tuesday"}]
      - ["Yes. What time?", "11", {debt_advice.time: "11"}]
      - ["Booked.", "I've no bus fare. Could someone take me from 9 Slater Street to the hall that day?", {volunteer_lift.from: "9 Slater Street", volunteer_lift.to: "Trinity Hall", volunteer_lift.day: "Tuesday"}]
      - ["Of course. When?", "10:30", {volunteer_lift.time: "10:30"}]
      - ["Arranged.", "My eldest is back home so it's five to feed.", {food_parcel.household: "five"}]
    - - ["Help line.", "anywhere to get a hot dinner tonight, 2 of us", {hot_meal.day: "tonight", hot_meal.household: "2"}]
      - ["Hope Kitchen or the Sikh Centre.", "second one", {hot_meal.hub: "Sikh Centre"}]
      - ["They'll expect you.", "could do with some groceries too", {}]
      - ["For how many?", "3", {food_parcel.household: "3"}]
      - ["Which day?", "thursday, any pickup point", {food_parcel.day: "thursday", food_parcel.hub: "dontcare"}]
      - ["Have you a cooker?", "yeah", {food_parcel.can_cook: "yes"}]
      - ["Done.", "my lad's coming to eat as well now so 3 for that too", {hot_meal.household: "3"}]
    - - ["", "I've had three letters about a payday loan since April and my neighbour Jean, who came to you last year, said you were very kind. Could I come on Friday?", {debt_advice.issue: "payday loan", debt_advice.day: "Friday"}]
      - ["Yes. The Annexe has 2pm.", "The Annexe is fine but I collect the children then. 10am?", {debt_advice.hub: "The Annexe", debt_advice.time: "10am"}]
      - ["10am it is.", "Is there a lunch there that day? Only for me, so one.", {hot_meal.hub: "The Annexe", hot_meal.day: "Friday", hot_meal.household: "one"}]
      - ["There is. Would a parcel help too?", "We're all right for now, thank you.", {}]
      - ["Do you need a lift?", "Yes please, home afterwards, from there to Birch Flats.", {volunteer_lift.from: "The Annexe", volunteer_lift.to: "Birch Flats", volunteer_lift.day: "Friday"}]
      - ["What time?", "1pm", {volunteer_lift.time: "1pm"}]
      - ["Done.", "Could the advice be 11am, so there's less waiting?", {debt_advice.time: "11am"}]
    - - ["Hello.", "Parcel on Monday, advice on Wednesday please", {food_parcel.day: "Monday", debt_advice.day: "Wednesday"}]
      - ["Where?", "Both at Eastside Hub", {food_parcel.hub: "Eastside Hub", debt_advice.hub: "Eastside Hub"}]
      - ["What's the advice about?", "gas bill", {debt_advice.issue: "gas bill"}]
      - ["Time?", "Any time is ok", {debt_advice.time: "dontcare"}]
      - ["How many in your home?", "6", {food_parcel.household: "6"}]
      - ["Thank you.", "Better I come only once. Food on the same day as advice", {food_parcel.day: "Wednesday"}]
      - ["Changed.", "Thank you so much", {}]
- name: opera_house
  services:
    - name: performance
      description: seats for opera and ballet
      slots:
        - {name: production, description: "what is on"}
        - {name: date, description: "night", type: date}
        - {name: seats, description: "tickets", type: integer}
        - {name: price_band, description: "cost", choices: ["low", "mid", "top"]}
    - name: backstage_tour
      slots:
        - {name: date, description: "day", type: date}
        - {name: time, description: "start", type: time}
        - {name: seats, description: "places", type: integer}
    - name: supper
      slots:
        - {name: room, description: "restaurant"}
        - {name: date, description: "evening", type: date}
        - {name: time, description: "table time", type: time}
        - {name: seats, description: "diners", type: integer}
        - {name: price_band, description: "menu cost", choices: ["low", "mid", "top"]}
  dialogues:
    - - ["", "Two for Tosca on 21 November, best seats in the house.", {performance.seats: "Two", performance.production: "Tosca", performance.date: "21 November", performance.price_band: "top"}]
      - ["Reserved.", "And supper beforehand for the same two.", {supper.seats: "Two", supper.date: "21 November"}]
      - ["Which menu?", "The least expensive, after those tickets.", {supper.price_band: "low"}]
      - ["The Balcony Bar at 5:45?", "Very good.", {supper.room: "Balcony Bar", supper.time: "5:45"}]
      - ["Anything else?", "A look behind the scenes on 22 November.", {backstage_tour.date: "22 November"}]
      - ["How many, and when?", "Three at 10:30.", {backstage_tour.seats: "Three", backstage_tour.time: "10:30"}]
      - ["Booked.", "On reflection, mid-priced seats will do.", {performance.price_band: "mid"}]
    - - ["Box office.", "backstage tour saturday for 4", {backstage_tour.date: "saturday", backstage_tour.seats: "4"}]
      - ["11, 1 or 3?", "last one", {backstage_tour.time: "3"}]
      - ["Done.", "whats on that night", {}]
      - ["Swan Lake.", "yes!! same day same people", {performance.production: "Swan Lake", performance.date: "saturday", performance.seats: "4"}]
      - ["Price band?", "any, just get us in", {performance.price_band: "dontcare"}]
      - ["Supper in the Crush Room?", "we'll grab a sandwich", {}]
      - ["Okay.", "dad's skipping the tour, too many stairs. 3", {backstage_tour.seats: "3"}]
    - - ["", "A table for 8 and tickets for 6, on Friday.", {supper.seats: "8", performance.seats: "6", supper.date: "Friday", performance.date: "Friday"}]
      - ["Friday is Carmen.", "That's the one we want.", {performance.production: "Carmen"}]
      - ["Price level?", "Middling for both.", {performance.price_band: "mid", supper.price_band: "mid"}]
      - ["Which restaurant?", "I've no preference.", {supper.room: "dontcare"}]
      - ["At 5:30?", "We'd sooner eat afterwards, at 10:15.", {supper.time: "10:15"}]
      - ["Certainly.", "The other couple will see the opera too, so the same number as the table.", {performance.seats: "8"}]
      - ["Added.", "Splendid.", {}]
    - - ["Good afternoon.", "I'd like to see The Magic Flute.", {performance.production: "The Magic Flute"}]
      - ["It's on January 8 and January 15.", "The first date. Can I eat at the Terrace that night?", {performance.date: "January 8", supper.room: "Terrace", supper.date: "January 8"}]
      - ["Yes. How many dining?", "3", {supper.seats: "3"}]
      - ["Time?", "6", {supper.time: "6"}]
      - ["And how many tickets?", "Same as dinner, up in the cheap seats.", {performance.seats: "3", performance.price_band: "low"}]
      - ["Those are gone on January 8 but available on January 15.", "Then move the show and the meal to that.", {performance.date: "January 15", supper.date: "January 15"}]
      - ["Moved.", "And leave the dinner time open for now.", {supper.time: "CLEAR"}]
- name: computer_shop
  services:
    - name: fix
      slots:
        - {name: device, description: "what needs repairing"}
        - {name: fault, description: "symptom"}
        - {name: store, description: "where it is left"}
        - {name: date, description: "drop-off day", type: date}
    - name: trade_in
      description: sell us an old device
      slots:
        - {name: device, description: "what you are selling"}
        - {name: store, description: "where you bring it"}
        - {name: date, description: "day", type: date}
        - {name: boxed, description: "original packaging", type: boolean}
    - name: purchase
      description: reserve something new
      slots:
        - {name: device, description: "what you are buying"}
        - {name: store, description: "collection store"}
        - {name: date, description: "collection day", type: date}
        - {name: max_price, description: "most you'll spend", type: number}
  dialogues:
    - - ["", "My ThinkPad has a sticky keyboard", {fix.device: "ThinkPad", fix.fault: "sticky keyboard"}]
      - ["Can you bring it to Arndale on Monday?", "Yes", {fix.store: "Arndale", fix.date: "Monday"}]
      - ["See you then.", "I'll bring an iPad to sell on the same trip", {trade_in.device: "iPad", trade_in.store: "Arndale", trade_in.date: "Monday"}]
      - ["Still got the box?", "Recycled it years ago", {trade_in.boxed: "no"}]
      - ["That's fine.", "And I want a monitor, no more than £180", {purchase.device: "monitor", purchase.max_price: "£180"}]
      - ["Collect when?", "Friday", {purchase.date: "Friday"}]
      - ["From Arndale?", "Trafford. And the laptop's real problem is a dead battery, the keys are fine now", {purchase.store: "Trafford", fix.fault: "dead battery"}]
    - - ["Tech desk.", "selling my PS4, buying a Steam Deck", {trade_in.device: "PS4", purchase.device: "Steam Deck"}]
      - ["Is the PS4 boxed?", "yep kept everything", {trade_in.boxed: "yes"}]
      - ["Which store?", "Westgate for both", {trade_in.store: "Westgate", purchase.store: "Westgate"}]
      - ["When will you bring it?", "tomorrow", {trade_in.date: "tomorrow"}]
      - ["The Deck won't be in until Saturday.", "ok i'll collect then", {purchase.date: "Saturday"}]
      - ["Budget?", "paid 300 for the old one lol. up to 450", {purchase.max_price: "450"}]
      - ["Reserved.", "i'll hang on to the playstation till that day too", {trade_in.date: "Saturday"}]
    - - ["", "I need to buy a printer.", {purchase.device: "printer"}]
      - ["Any limit on price?", "No, any price.", {purchase.max_price: "dontcare"}]
      - ["Where will you collect it?", "Hold on, my wife's Chromebook needs fixing too.", {fix.device: "Chromebook"}]
      - ["What's wrong with it?", "Cracked hinge.", {fix.fault: "Cracked hinge"}]
      - ["Where and when can she drop it?", "Northpark, June 4.", {fix.store: "Northpark", fix.date: "June 4"}]
      - ["And the printer?", "Same store, June 6.", {purchase.store: "Northpark", purchase.date: "June 6"}]
      - ["A new hinge is $150.", "It's not worth that. What would you pay for it?", {}]
      - ["About $40.", "We'll trade it in, on the day I get the printer.", {trade_in.device: "Chromebook", trade_in.date: "June 6"}]
    - - ["Hi.", "Repair on the 3rd, trade-in on the 10th", {fix.date: "the 3rd", trade_in.date: "the 10th"}]
      - ["What are the devices?", "Selling a Kindle, fixing a MacBook", {trade_in.device: "Kindle", fix.device: "MacBook"}]
      - ["What's the fault?", "overheating", {fix.fault: "overheating"}]
      - ["Repairs are done at Central or Airport Mall.", "The former", {fix.store: "Central"}]
      - ["And for the Kindle?", "Wherever", {trade_in.store: "dontcare"}]
      - ["Can I interest you in a Kobo?", "Just bought one", {}]
      - ["Okay.", "Take the date off the repair, I need the laptop for a deadline", {fix.date: "CLEAR"}]
