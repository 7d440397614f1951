# Model-written and model-labelled.
- name: rail_delay_refund
  description: compensation for a late train
  slots:
    - {name: due, description: "timetabled arrival", type: time}
    - {name: actual, description: "when it really got in", type: time}
    - {name: fare_paid, description: "ticket price", type: number}
    - {name: missed_connection, description: "the delay cost them an onward train", type: boolean}
    - {name: payout, description: "how to be refunded", choices: ["voucher", "bank", "charity"]}
  dialogues:
    - [["I'm sorry about the delay. Did it make you miss a connection?", "I watched it pull out without me", {missed_connection: "yes"}]]
    - [["I'm sorry about the delay. Did it make you miss a connection?", "I ran and just got on it", {missed_connection: "no"}]]
    - [["I'm sorry about the delay. Did it make you miss a connection?", "Would I get more if it had?", {}]]
    - [["", "give it to me as credit for a future trip", {payout: "voucher"}]]
    - [["", "pay it straight into my current account", {payout: "bank"}]]
    - [["", "give it to a good cause", {payout: "charity"}]]
    - [["", "and on a bank holiday of all days", {}]]
    - [["", "should have been in at 14:05, rolled in at 15:20", {due: "14:05", actual: "15:20"}]]
    - [["", "rolled in at 14:05 when the timetable said 13:10", {due: "13:10", actual: "14:05"}]]
    - [["", "we finally reached the platform at 14:05", {actual: "14:05"}]]
    - [["What did the ticket cost?", "I wasted £12 on a sandwich and tea, and the ticket was £58", {fare_paid: "£58"}]]
    - [["What did the ticket cost?", "the ticket was £12, and then I had to spend £58 on a taxi", {fare_paid: "£12"}]]
    - [["What did the ticket cost?", "I'll dig it out. The taxi was £58, I know that", {}]]
    - [["", "due 9:02, arrived 9:50, voucher please", {due: "9:02", actual: "9:50", payout: "voucher"}], ["That's 48 minutes late.", "my mistake, we got in at 10:05", {actual: "10:05"}]]
    - [["", "due 9:02, arrived 9:50, voucher please", {due: "9:02", actual: "9:50", payout: "voucher"}], ["That's 48 minutes late.", "my mistake, it was scheduled for 8:45", {due: "8:45"}]]
- name: nursery_place
  description: apply for daycare
  slots:
    - {name: dropOffBy, description: "adult who brings the child in"}
    - {name: pickUpBy, description: "adult who takes the child home"}
    - {name: startDate, description: "first day", type: date}
    - {name: naps, description: "child sleeps in the daytime", type: boolean}
    - {name: session, description: "hours attended", choices: ["mornings", "afternoons", "full day"]}
  dialogues:
    - [["", "she can't get through the day without an hour's sleep", {naps: "yes"}]]
    - [["", "she goes right through the day without any sleep", {naps: "no"}]]
    - [["", "I could do with a nap myself", {}]]
    - [["Which session?", "from opening until lunch", {session: "mornings"}]]
    - [["Which session?", "from lunch until closing", {session: "afternoons"}]]
    - [["Which session?", "from opening until closing", {session: "full day"}]]
    - [["Which session?", "I've had a full day of meetings, can I answer tomorrow?", {}]]
    - [["Who does the nursery run?", "Kofi brings her and Lena fetches her", {dropOffBy: "Kofi", pickUpBy: "Lena"}]]
    - [["Who does the nursery run?", "Kofi fetches her and Lena brings her", {dropOffBy: "Lena", pickUpBy: "Kofi"}]]
    - [["Who does the nursery run?", "Kofi will do home time", {pickUpBy: "Kofi"}]]
    - [["", "I go back to work on 9 Sept, so we'd like her to begin 2 Sept", {startDate: "2 Sept"}]]
    - [["", "we'd like her to begin 9 Sept, as we're only back from Ghana 2 Sept", {startDate: "9 Sept"}]]
    - [["", "we came to your open day on 2 Sept and loved it", {}]]
    - [["", "mornings from 6 January, Abuela collects", {session: "mornings", startDate: "6 January", pickUpBy: "Abuela"}], ["", "the start date's flexible now, any time will do", {startDate: "dontcare"}]]
    - [["", "mornings from 6 January, Abuela collects", {session: "mornings", startDate: "6 January", pickUpBy: "Abuela"}], ["", "don't list Abuela yet, I haven't asked her", {pickUpBy: CLEAR}]]
- name: auction_listing
  description: list an item for sale
  slots:
    - {name: opening_bid, description: "price bidding starts at", type: number}
    - {name: buy_now, description: "instant purchase price", type: number}
    - {name: item, description: "what is for sale"}
    - {name: will_ship, description: "seller posts it", type: boolean}
    - {name: state, description: "condition", choices: ["new", "used", "for parts"]}
  dialogues:
    - [["Will you ship it?", "no problem, anywhere in the country", {will_ship: "yes"}]]
    - [["Will you ship it?", "the buyer has to come and get it", {will_ship: "no"}]]
    - [["Will you ship it?", "no idea what postage would cost, I'll find out", {}]]
    - [["", "it's still sealed in the cellophane", {state: "new"}]]
    - [["", "I've had three good years out of it and it works fine", {state: "used"}]]
    - [["", "it's dead, only good for stripping down", {state: "for parts"}]]
    - [["", "I'm new to selling on here", {}]]
    - [["", "start it at $20, or $90 to take it outright", {opening_bid: "$20", buy_now: "$90"}]]
    - [["", "$20 takes it outright, bids from $5", {opening_bid: "$5", buy_now: "$20"}]]
    - [["", "anyone who pays $20 can have it right away", {buy_now: "$20"}]]
    - [["What are you selling?", "I'm keeping the amp and selling the guitar", {item: "guitar"}]]
    - [["What are you selling?", "I'm selling the amp and keeping the guitar", {item: "amp"}]]
    - [["What are you selling?", "still deciding, though the guitar is staying", {}]]
    - [["What's the listing?", "a drill, bids from $10, buy now $45", {item: "drill", opening_bid: "$10", buy_now: "$45"}], ["Publish?", "get rid of the instant price", {buy_now: CLEAR}]]
    - [["What's the listing?", "a drill, bids from $10, buy now $45", {item: "drill", opening_bid: "$10", buy_now: "$45"}], ["Publish?", "go ahead, $45 seems fair", {}]]
- name: bowling
  description: reserve bowling lanes
  slots:
    - {name: lanes, description: "lanes needed", type: integer}
    - {name: games, description: "games to play", type: integer}
    - {name: start_time, description: "when", type: time}
    - {name: bumpers, description: "gutter rails up", type: boolean}
    - {name: food, description: "meal deal", choices: ["burgers", "pizza", "nachos"]}
  dialogues:
    - [["", "the little ones will cry if it keeps going in the gutter so put the sides up", {bumpers: "yes"}]]
    - [["", "we're league players, keep the sides down", {bumpers: "no"}]]
    - [["", "are the bumpers automatic these days", {}]]
    - [["Which meal deal?", "the patties in buns", {food: "burgers"}]]
    - [["Which meal deal?", "the margherita", {food: "pizza"}]]
    - [["Which meal deal?", "the tortilla chips with cheese", {food: "nachos"}]]
    - [["Which meal deal?", "we had pizza last night so let me ask around", {}]]
    - [["", "2 lanes, 3 games", {lanes: "2", games: "3"}]]
    - [["", "2 games on 3 lanes", {lanes: "3", games: "2"}]]
    - [["", "we'll play 2 rounds", {games: "2"}]]
    - [["I have 4pm or 6:30pm free.", "4pm is too early, 6:30pm", {start_time: "6:30pm"}]]
    - [["I have 4pm or 6:30pm free.", "4pm, 6:30pm is too late", {start_time: "4pm"}]]
    - [["I have 4pm or 6:30pm free.", "is it noisy at 4pm?", {}]]
    - [["Hi there!", "one lane, two games, bumpers up", {lanes: "one", games: "two", bumpers: "yes"}], ["Done.", "my son says rails are for babies, take them down", {bumpers: "no"}]]
    - [["Hi there!", "one lane, two games, bumpers up", {lanes: "one", games: "two", bumpers: "yes"}], ["Done.", "my son wants to play more, make it three games", {games: "three"}]]
- name: visa_enquiry
  description: check entry requirements
  slots:
    - {name: passport_country, description: "country of citizenship"}
    - {name: dest_country, description: "country to enter"}
    - {name: stay_weeks, description: "length of stay", type: integer}
    - {name: prior_refusal, description: "ever been denied a visa", type: boolean}
    - {name: purpose, description: "reason for going", choices: ["tourism", "work", "study", "transit"]}
  dialogues:
    - [["Have you ever been refused a visa?", "one time they did not approve me", {prior_refusal: "yes"}]]
    - [["Have you ever been refused a visa?", "every time they approved me", {prior_refusal: "no"}]]
    - [["Have you ever been refused a visa?", "please, what means refused?", {}]]
    - [["", "I want only see the famous places", {purpose: "tourism"}]]
    - [["", "a company there has hired me", {purpose: "work"}]]
    - [["", "university there has accepted me", {purpose: "study"}]]
    - [["", "I only change the plane there", {purpose: "transit"}]]
    - [["", "the upload button does not work", {}]]
    - [["", "I am citizen of Brazil and travel to Canada", {passport_country: "Brazil", dest_country: "Canada"}]]
    - [["", "I travel to Brazil with passport from Canada", {passport_country: "Canada", dest_country: "Brazil"}]]
    - [["", "my passport is from Brazil", {passport_country: "Brazil"}]]
    - [["How long will you stay?", "I am waiting 6 weeks for your answer, and I stay only 2", {stay_weeks: "2"}]]
    - [["How long will you stay?", "I stay 6 weeks, my friend only 2", {stay_weeks: "6"}]]
    - [["How long will you stay?", "is it true processing takes 6 weeks?", {}]]
    - [["How may I help?", "from Chile, visa for Japan, 3 weeks", {passport_country: "Chile", dest_country: "Japan", stay_weeks: "3"}], ["So you are a citizen of Chile going to Japan.", "no no, it is opposite", {passport_country: "Japan", dest_country: "Chile"}]]
    - [["How may I help?", "from Chile, visa for Japan, 3 weeks", {passport_country: "Chile", dest_country: "Japan", stay_weeks: "3"}], ["So you are a citizen of Chile going to Japan.", "yes yes, to Japan", {}]]
- name: sofa_order
  description: configure a sofa
  slots:
    - {name: body_colour, description: "main upholstery colour"}
    - {name: cushion_colour, description: "scatter cushion colour"}
    - {name: seats, description: "how many it sits", type: integer}
    - {name: sofa_bed, description: "folds out for sleeping", type: boolean}
    - {name: cover, description: "material", choices: ["leather", "velvet", "linen"]}
  dialogues:
    - [["", "we've no spare room, so guests need to be able to sleep on it", {sofa_bed: "yes"}]]
    - [["", "we've a spare room, so it needn't fold out", {sofa_bed: "no"}]]
    - [["", "I slept on a sofa bed once in Lisbon", {}]]
    - [["Which covering?", "real hide", {cover: "leather"}]]
    - [["Which covering?", "the plush one with the soft pile", {cover: "velvet"}]]
    - [["Which covering?", "the woven flax", {cover: "linen"}]]
    - [["Which covering?", "velvet wouldn't survive our cat", {}]]
    - [["Colours?", "mustard with navy cushions", {body_colour: "mustard", cushion_colour: "navy"}]]
    - [["Colours?", "mustard cushions on navy", {body_colour: "navy", cushion_colour: "mustard"}]]
    - [["Colours?", "mustard for the little pillows", {cushion_colour: "mustard"}]]
    - [["", "we've outgrown our 2 seater and want a 4", {seats: "4"}]]
    - [["", "we want a 2 seater, the 4 we have swamps the room", {seats: "2"}]]
    - [["", "our old 2 seater has collapsed", {}]]
    - [["", "a pink 3 seater in linen", {body_colour: "pink", seats: "3", cover: "linen"}], ["Linen takes 14 weeks.", "then I don't mind what it's covered in", {cover: "dontcare"}]]
    - [["", "a pink 3 seater in linen", {body_colour: "pink", seats: "3", cover: "linen"}], ["Linen takes 14 weeks.", "then I'll have velvet", {cover: "velvet"}]]
- name: card_dispute
  description: query a card payment
  slots:
    - {name: charged, description: "amount taken", type: number}
    - {name: expected, description: "amount that should have been taken", type: number}
    - {name: merchant, description: "business that took it"}
    - {name: has_card, description: "card is still in the customer's possession", type: boolean}
    - {name: channel, description: "where the payment was made", choices: ["in store", "online", "phone"]}
  dialogues:
    - [["Do you still have the card?", "it's never left my wallet", {has_card: "yes"}]]
    - [["Do you still have the card?", "it went with my wallet when I was pickpocketed", {has_card: "no"}]]
    - [["Do you still have the card?", "Good question, give me a second to look.", {}]]
    - [["", "I paid at their till", {channel: "in store"}]]
    - [["", "I paid on their website", {channel: "online"}]]
    - [["", "I rang them and read out my card number", {channel: "phone"}]]
    - [["", "I couldn't find your dispute form online", {}]]
    - [["", "they took £84 instead of £48", {charged: "£84", expected: "£48"}]]
    - [["", "it should have been £84 and they took £148", {charged: "£148", expected: "£84"}]]
    - [["", "the agreed price was £84", {expected: "£84"}]]
    - [["Which payment is it?", "the Tesco one is fine, it's Argos that's wrong", {merchant: "Argos"}]]
    - [["Which payment is it?", "it's Tesco that's wrong, the Argos one is fine", {merchant: "Tesco"}]]
    - [["Which payment is it?", "scrolling... Tesco, no, that one's fine", {}]]
    - [["Tell me what happened.", "Boots charged £30, I still have my card", {merchant: "Boots", charged: "£30", has_card: "yes"}], ["Please read me the last four digits.", "oh no. it's not in my purse. it's gone", {has_card: "no"}]]
    - [["Tell me what happened.", "Boots charged £30, I still have my card", {merchant: "Boots", charged: "£30", has_card: "yes"}], ["Please read me the last four digits.", "before that, it was £36 they charged", {charged: "£36"}]]
- name: volunteer_rota
  description: sign up at a food bank
  slots:
    - {name: can_do, description: "day available", type: date}
    - {name: cannot_do, description: "day unavailable", type: date}
    - {name: hours, description: "hours offered per week", type: integer}
    - {name: heavy_lifting, description: "able to lift crates", type: boolean}
    - {name: role, description: "task", choices: ["driver", "cook", "admin"]}
  dialogues:
    - [["Can you manage heavy crates?", "nothing's too heavy, I'm a scaffolder", {heavy_lifting: "yes"}]]
    - [["Can you manage heavy crates?", "I've got a slipped disc", {heavy_lifting: "no"}]]
    - [["Can you manage heavy crates?", "how heavy are we talking?", {}]]
    - [["", "put me behind the wheel of the van", {role: "driver"}]]
    - [["", "put me at the stove", {role: "cook"}]]
    - [["", "put me on the paperwork", {role: "admin"}]]
    - [["", "my bus driver told me about you", {}]]
    - [["When are you free?", "Mondays yes, Fridays never", {can_do: "Mondays", cannot_do: "Fridays"}]]
    - [["When are you free?", "Mondays are out but Fridays are good", {can_do: "Fridays", cannot_do: "Mondays"}]]
    - [["When are you free?", "I'm tied up on Mondays", {cannot_do: "Mondays"}]]
    - [["", "I work 20 hours and could give you 6", {hours: "6"}]]
    - [["", "I could give you 20 hours, my job's only 6", {hours: "20"}]]
    - [["", "my job's just been cut to 20 hours", {}]]
    - [["", "admin, Wednesday, 4 hours", {role: "admin", can_do: "Wednesday", hours: "4"}], ["", "honestly use me wherever you're short", {role: "dontcare"}]]
    - [["", "admin, Wednesday, 4 hours", {role: "admin", can_do: "Wednesday", hours: "4"}], ["", "honestly don't hold me to the hours, rub that out", {hours: CLEAR}]]
- name: solar_quote
  description: estimate for rooftop panels
  slots:
    - {name: summer_bill, description: "monthly power bill in summer", type: number}
    - {name: winter_bill, description: "monthly power bill in winter", type: number}
    - {name: panels, description: "panels wanted", type: integer}
    - {name: battery, description: "add home storage", type: boolean}
    - {name: roof, description: "roof covering", choices: ["tile", "metal", "slate"]}
  dialogues:
    - [["", "I want to store the daytime power and use it at night", {battery: "yes"}]]
    - [["", "I'll sell the spare back to the grid, no need to store it", {battery: "no"}]]
    - [["", "how long do those batteries last anyway", {}]]
    - [["What's the roof made of?", "terracotta", {roof: "tile"}]]
    - [["What's the roof made of?", "corrugated iron", {roof: "metal"}]]
    - [["What's the roof made of?", "thin grey Welsh stone", {roof: "slate"}]]
    - [["What's the roof made of?", "would tile be a problem? I'd have to check", {}]]
    - [["What are your bills like?", "$310 in the hot months, $180 in the cold", {summer_bill: "$310", winter_bill: "$180"}]]
    - [["What are your bills like?", "$310 in the cold months, $180 in the hot", {summer_bill: "$180", winter_bill: "$310"}]]
    - [["What are your bills like?", "only been here one winter, it was $310", {winter_bill: "$310"}]]
    - [["", "next door has 10 panels and I want 16", {panels: "16"}]]
    - [["", "I want 10 panels, next door's 16 look awful", {panels: "10"}]]
    - [["", "next door has 10 panels and won't stop bragging", {}]]
    - [["", "12 panels on a metal roof, no battery", {panels: "12", roof: "metal", battery: "no"}], ["There's a storage rebate this year.", "in that case chuck one in", {battery: "yes"}]]
    - [["", "12 panels on a metal roof, no battery", {panels: "12", roof: "metal", battery: "no"}], ["There's a storage rebate this year.", "even so, panels only", {}]]
- name: museum_group
  description: school visit to a museum
  slots:
    - {name: pupils, description: "children attending", type: integer}
    - {name: staff, description: "accompanying adults", type: integer}
    - {name: school, description: "name of the school"}
    - {name: guide, description: "led tour wanted", type: boolean}
    - {name: topic, description: "gallery", choices: ["Egypt", "dinosaurs", "space"]}
  dialogues:
    - [["We offer an hour with one of our guides for £60 per class. Shall I add that?", "I wouldn't know where to begin without one", {guide: "yes"}]]
    - [["We offer an hour with one of our guides for £60 per class. Shall I add that?", "I know the place well enough to take them round", {guide: "no"}]]
    - [["We offer an hour with one of our guides for £60 per class. Shall I add that?", "Does that £60 include VAT?", {}]]
    - [["", "They're learning about pharaohs and mummies.", {topic: "Egypt"}]]
    - [["", "They're learning about T. rex and triceratops.", {topic: "dinosaurs"}]]
    - [["", "They're learning about the planets.", {topic: "space"}]]
    - [["", "Is there space to leave their coats?", {}]]
    - [["", "28 children with 4 teachers", {pupils: "28", staff: "4"}]]
    - [["", "4 teachers bringing 28 children", {pupils: "28", staff: "4"}]]
    - [["", "there will be 12 parent helpers and teachers in all", {staff: "12"}]]
    - [["Which school?", "I used to book for Oakfield, but now it's St Bede's", {school: "St Bede's"}]]
    - [["Which school?", "Oakfield. You may have me under St Bede's, my old job", {school: "Oakfield"}]]
    - [["Which school?", "Not Oakfield any more, I'll send the new details", {}]]
    - [["Numbers, please.", "6 pupils, 30 adults, for dinosaurs", {pupils: "6", staff: "30", topic: "dinosaurs"}], ["That's a lot of adults.", "Ha, transposed, sorry", {pupils: "30", staff: "6"}]]
    - [["Numbers, please.", "6 pupils, 30 adults, for dinosaurs", {pupils: "6", staff: "30", topic: "dinosaurs"}], ["That's a lot of adults.", "Ha, stray zero, it's 3", {staff: "3"}]]
- name: tailor
  description: made-to-measure trousers
  slots:
    - {name: waist, description: "inches round the middle", type: number}
    - {name: inseam, description: "inside leg in inches", type: number}
    - {name: cloth, description: "fabric"}
    - {name: rush, description: "express service", type: boolean}
    - {name: cut, description: "fit", choices: ["slim", "regular", "wide"]}
  dialogues:
    - [["", "I can't wait the usual month, I'll pay to jump the queue", {rush: "yes"}]]
    - [["", "I can wait the usual month, take your time", {rush: "no"}]]
    - [["", "I got caught in the rush hour coming here", {}]]
    - [["What fit?", "close to the leg", {cut: "slim"}]]
    - [["What fit?", "your ordinary standard shape", {cut: "regular"}]]
    - [["What fit?", "big and baggy", {cut: "wide"}]]
    - [["What fit?", "I'm a regular customer, isn't it on file?", {}]]
    - [["Measurements?", "34 waist, 31 leg", {waist: "34", inseam: "31"}]]
    - [["Measurements?", "34 leg, 31 waist", {waist: "31", inseam: "34"}]]
    - [["Measurements?", "34 from crotch to ankle", {inseam: "34"}]]
    - [["", "tweed makes me itch so corduroy", {cloth: "corduroy"}]]
    - [["", "tweed, I've enough corduroy already", {cloth: "tweed"}]]
    - [["", "that tweed in your window is fading", {}]]
    - [["", "flannel, slim, 36 waist", {cloth: "flannel", cut: "slim", waist: "36"}], ["", "on reflection I've no strong view on fabric, you choose", {cloth: "dontcare"}]]
    - [["", "flannel, slim, 36 waist", {cloth: "flannel", cut: "slim", waist: "36"}], ["", "on reflection flannel really is the right call", {}]]
- name: alarm_clock
  description: set a sleep schedule
  slots:
    - {name: bedtime, description: "lights out", type: time}
    - {name: wake, description: "alarm rings", type: time}
    - {name: snooze_min, description: "snooze length", type: integer}
    - {name: weekends, description: "also on Saturday and Sunday", type: boolean}
    - {name: sound, description: "tone", choices: ["birdsong", "bells", "radio"]}
  dialogues:
    - [["Weekends too?", "no lie-ins for me, all seven days", {weekends: "yes"}]]
    - [["Weekends too?", "work days only", {weekends: "no"}]]
    - [["Weekends too?", "can weekends have their own time", {}]]
    - [["", "wake me with the tweeting and chirping", {sound: "birdsong"}]]
    - [["", "wake me with the church chimes", {sound: "bells"}]]
    - [["", "wake me with an fm station", {sound: "radio"}]]
    - [["", "i don't need all the bells and whistles", {}]]
    - [["", "asleep by eleven up at six", {bedtime: "eleven", wake: "six"}]]
    - [["", "up at eleven and asleep by three", {bedtime: "three", wake: "eleven"}]]
    - [["", "i turn in at eleven", {bedtime: "eleven"}]]
    - [["How long a snooze?", "nine minutes is silly give me five", {snooze_min: "five"}]]
    - [["How long a snooze?", "give me nine five is nothing", {snooze_min: "nine"}]]
    - [["How long a snooze?", "why is it always nine on clocks", {}]]
    - [["Yes?", "bed 10:30 alarm 6:45 with bells", {bedtime: "10:30", wake: "6:45", sound: "bells"}], ["Set.", "delete the bedtime", {bedtime: CLEAR}]]
    - [["Yes?", "bed 10:30 alarm 6:45 with bells", {bedtime: "10:30", wake: "6:45", sound: "bells"}], ["Set.", "let me sleep till 7:15", {wake: "7:15"}]]
