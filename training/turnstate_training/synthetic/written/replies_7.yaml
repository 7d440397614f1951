# Model-written and model-labelled.
- name: money_transfer
  description: move money between accounts
  slots:
    - {name: from_acct, description: "account debited"}
    - {name: to_acct, description: "account credited"}
    - {name: sum, description: "amount moved", type: number}
    - {name: instant, description: "pay the fee for immediate arrival", type: boolean}
  dialogues:
    - - [&a1 "Move it from checking to savings?", "Yes, that direction.", {from_acct: "checking", to_acct: "savings"}]
    - - [*a1, "backwards, I need it going the other way", {from_acct: "savings", to_acct: "checking"}]
    - - [*a1, "out of that one, yes, but into brokerage", {from_acct: "checking", to_acct: "brokerage"}]
    - - [*a1, "Stop, don't move anything.", {}]
    - - [&a2 "You can pay the minimum of $35, the statement balance of $612, or the full $890.", "pay it all off", {sum: "$890"}]
    - - [*a2, "statement balance", {sum: "$612"}]
    - - [*a2, "just the minimum this month", {sum: "$35"}]
    - - [*a2, "What interest would I owe if I paid $35?", {}]
    - - [*a2, "none of those, do $300", {sum: "$300"}]
    - - [&a3 "For a $3 fee it can arrive instantly. Want that?", "it can wait a couple days", {instant: "no"}]
    - - [*a3, "rent's due tonight, so yes", {instant: "yes"}]
    - - [*a3, "how slow is it otherwise", {}]
    - - [&a4 "Last month you sent $250. Same again?", "same as before", {sum: "$250"}]
    - - [*a4, "can't swing that this time", {}]
    - - [*a4, "bump it to $275", {sum: "$275"}]
    - - [*a4, "yes, and take it from Rainy Day", {sum: "$250", from_acct: "Rainy Day"}]
- name: guitar_lessons
  description: sign up for guitar tuition
  slots:
    - {name: genre, description: "music they want to play"}
    - {name: teacher, description: "instructor"}
    - {name: lesson_len, description: "minutes per lesson", type: integer}
    - {name: owns_guitar, description: "has an instrument", type: boolean}
  dialogues:
    - - [&b1 "Rafa comes to your home, Dee teaches at our shop, and Anders teaches over webcam.", "the one who comes to me", {teacher: "Rafa"}]
    - - [*b1, "webcam guy, I want to learn metal", {teacher: "Anders", genre: "metal"}]
    - - [*b1, "I'll come into the shop for mine", {teacher: "Dee"}]
    - - [*b1, "how long has Dee been teaching", {}]
    - - [&b2 "Let me guess, you want to play rock?", "is it that obvious? yes", {genre: "rock"}]
    - - [*b2, "can't stand the stuff", {}]
    - - [*b2, "flamenco, believe it or not", {genre: "flamenco"}]
    - - [*b2, "any style, I just want to play something", {genre: "dontcare"}]
    - - [&b3 "I'd start you on 45 minutes with Joanne.", "cool, set it up", {lesson_len: "45", teacher: "Joanne"}]
    - - [*b3, "with her, but 30 is all my fingers can take", {lesson_len: "30", teacher: "Joanne"}]
    - - [*b3, "length's good, my friend said ask for Theo so him", {lesson_len: "45", teacher: "Theo"}]
    - - [*b3, "I'm not ready to sign up just yet", {}]
    - - [&b4 "Have you got a guitar?", "inherited my uncle's", {owns_guitar: "yes"}]
    - - [*b4, "still saving up for one", {owns_guitar: "no"}]
    - - [*b4, "sold it years ago. blues is my thing btw", {owns_guitar: "no", genre: "blues"}]
    - - [*b4, "which brand would you recommend?", {}]
- name: sandwich_counter
  description: build a sandwich
  slots:
    - {name: bread, description: "loaf"}
    - {name: filling, description: "main ingredient"}
    - {name: toasted, description: "served hot", type: boolean}
    - {name: side, description: "comes with", choices: ["chips", "soup", "fruit", "coleslaw"]}
  dialogues:
    - - [&c1 "White, rye, multigrain or ciabatta?", "the Italian one", {bread: "ciabatta"}]
    - - [*c1, "third one, toasted", {bread: "multigrain", toasted: "yes"}]
    - - [*c1, "first", {bread: "White"}]
    - - [*c1, "does the rye have seeds", {}]
    - - [*c1, "whatever's closest to your hand", {bread: "dontcare"}]
    - - [&c2 "Today's special is pastrami on sourdough.", "one of those please", {filling: "pastrami", bread: "sourdough"}]
    - - [*c2, "same bread, turkey instead", {filling: "turkey", bread: "sourdough"}]
    - - [*c2, "I'll have that but on a bagel", {filling: "pastrami", bread: "bagel"}]
    - - [*c2, "I had that yesterday, what else you got", {}]
    - - [&c3 "Toasted? And which side?", "cold, with fruit", {toasted: "no", side: "fruit"}]
    - - [*c3, "warm it up yeah, soup", {toasted: "yes", side: "soup"}]
    - - [*c3, "don't toast it, and anything but coleslaw", {toasted: "no"}]
    - - [&c4 "Chips on the side okay?", "chips are great", {side: "chips"}]
    - - [*c4, "trying to cut back on salt", {}]
    - - [*c4, "sub the slaw", {side: "coleslaw"}]
    - - [*c4, "what flavors?", {}]
- name: electrician
  description: book an electrician
  slots:
    - {name: job, description: "work to be done"}
    - {name: callout_date, description: "visit day", type: date}
    - {name: propertyType, description: "kind of building", choices: ["flat", "house", "shop"]}
    - {name: power_off, description: "supply is currently out", type: boolean}
  dialogues:
    - - [&d1 "Is this about the fuse box you emailed us about?", "That's the job, yes.", {job: "fuse box"}]
    - - [*d1, "got that sorted elsewhere", {}]
    - - [*d1, "no, this is for an EV charger", {job: "EV charger"}]
    - - [*d1, "yes and now the whole place has gone dark", {job: "fuse box", power_off: "yes"}]
    - - [&d2 "I can come today at the emergency rate, or Thursday at the normal rate.", "I'll pay the emergency price", {callout_date: "today"}]
    - - [*d2, "normal rate, it's not urgent", {callout_date: "Thursday"}]
    - - [*d2, "how much more is today?", {}]
    - - [*d2, "Need the landlord's OK before I pick.", {}]
    - - [*d2, "both are out, make it next Tuesday", {callout_date: "next Tuesday"}]
    - - [&d3 "Is it a house?", "three-bed semi, yes", {propertyType: "house"}]
    - - [*d3, "fourth-floor apartment", {propertyType: "flat"}]
    - - [*d3, "No, it's my newsagent's.", {propertyType: "shop"}]
    - - [*d3, "not a house, no", {}]
    - - [&d4 "Have you lost power?", "lights are all working", {power_off: "no"}]
    - - [*d4, "sat here by candlelight", {power_off: "yes"}]
    - - [*d4, "I'm not home so can't tell", {}]
- name: zoo_visit
  description: buy zoo tickets
  slots:
    - {name: visitDate, description: "day out", type: date}
    - {name: encounter, description: "animal to meet up close"}
    - {name: kids_n, description: "child tickets", type: integer}
    - {name: stroller, description: "rent a stroller", type: boolean}
  dialogues:
    - - [&e1 "You can feed the giraffes for $12, meet the penguins for $30, or visit the sloths for $55.", "the birds!", {encounter: "penguins"}]
    - - [*e1, "twelve dollar one, 3 kids", {encounter: "giraffes", kids_n: "3"}]
    - - [*e1, "it's her birthday, go with the expensive one", {encounter: "sloths"}]
    - - [*e1, "can you touch the sloths?", {}]
    - - [*e1, "my son's terrified of giraffes so not them", {}]
    - - [&e2 "Tuesday is our quietest day. Shall I book that?", "quiet is what we want, yes", {visitDate: "Tuesday"}]
    - - [*e2, "they're in school", {}]
    - - [*e2, "we'll brave the crowds on Sunday", {visitDate: "Sunday"}]
    - - [*e2, "I want to see the forecast first", {}]
    - - [&e3 "How many children, and will you want a stroller?", "two, we've got our own", {kids_n: "two", stroller: "no"}]
    - - [*e3, "1 and yes please", {kids_n: "1", stroller: "yes"}]
    - - [*e3, "four, the youngest is 9 so no", {kids_n: "four", stroller: "no"}]
    - - [*e3, "are babies free?", {}]
    - - [&e4 "There's one spot left with the meerkats on July 19.", "it's ours!", {encounter: "meerkats", visitDate: "July 19"}]
    - - [*e4, "that date, but the otters", {encounter: "otters", visitDate: "July 19"}]
    - - [*e4, "one spot would start a war between my two", {}]
- name: home_cleaning
  description: book a house cleaner
  slots:
    - {name: cleaner, description: "person sent"}
    - {name: hrs, description: "hours per visit", type: number}
    - {name: entry, description: "how the cleaner gets in", choices: ["someone home", "key safe", "concierge"]}
    - {name: oven, description: "oven clean added", type: boolean}
  dialogues:
    - - [&f1 "Marta is rated 4.9 and charges £19; Joy is rated 4.6 and charges £15.", "higher rated one", {cleaner: "Marta"}]
    - - [*f1, "The less costly lady, for 2.5 hours.", {cleaner: "Joy", hrs: "2.5"}]
    - - [*f1, "Does Joy bring her own hoover?", {}]
    - - [*f1, "happy with either of them", {cleaner: "dontcare"}]
    - - [&f2 "For a place that size we recommend 4 hours, which leaves time for both bathrooms and a proper go at the kitchen.", "I'll go by your recommendation", {hrs: "4"}]
    - - [*f2, "it's really not that dirty", {}]
    - - [*f2, "you haven't seen it. 6", {hrs: "6"}]
    - - [*f2, "OK, and throw in the oven.", {hrs: "4", oven: "yes"}]
    - - [&f3 "Will there be someone home?", "I work from the spare room, so yes", {entry: "someone home"}]
    - - [*f3, "no, the front desk will let her up", {entry: "concierge"}]
    - - [*f3, "no, but there's a lockbox by the door", {entry: "key safe"}]
    - - [*f3, "No, and I've not worked out what to do about that.", {}]
    - - [&f4 "Add an oven clean for £25?", "it's never been used", {oven: "no"}]
    - - [*f4, "oh god yes", {oven: "yes"}]
    - - [*f4, "not this visit", {oven: "no"}]
    - - [*f4, "does that include the racks", {}]
- name: solicitor_consult
  description: first meeting with a law firm
  slots:
    - {name: matter, description: "area of law", choices: ["divorce", "will", "conveyancing", "employment"]}
    - {name: fee_earner, description: "lawyer seen"}
    - {name: consult_dt, description: "meeting date", type: date}
    - {name: client_email, description: "for the confirmation", type: email}
  dialogues:
    - - [&g1 "Is this an employment matter?", "It is. I was dismissed last week.", {matter: "employment"}]
    - - [*g1, "Nothing to do with work.", {}]
    - - [*g1, "No, we're buying a bungalow.", {matter: "conveyancing"}]
    - - [*g1, "no, my marriage has ended", {matter: "divorce"}]
    - - [&g2 "You could see Mrs Achterberg, a partner, at £320 an hour, or Mr Osei, an associate, at £190.", "I want the more senior person.", {fee_earner: "Mrs Achterberg"}]
    - - [*g2, "The junior will be quite adequate.", {fee_earner: "Mr Osei"}]
    - - [*g2, "Has Mr Osei handled many of these?", {}]
    - - [*g2, "Those rates are beyond me.", {}]
    - - [&g3 "Ms Farrell has an opening on 16 May.", "Kindly reserve it.", {fee_earner: "Ms Farrell", consult_dt: "16 May"}]
    - - [*g3, "I'll see her, but on 23 May.", {fee_earner: "Ms Farrell", consult_dt: "23 May"}]
    - - [*g3, "Keep the date; I'd like Mr Quinn, who knows the family.", {fee_earner: "Mr Quinn", consult_dt: "16 May"}]
    - - [*g3, "She acts for the other side, so that's impossible.", {}]
    - - [&g4 "May we write to p.hale@works.example?", "You may.", {client_email: "p.hale@works.example"}]
    - - [*g4, "My manager can read that inbox.", {}]
    - - [*g4, "Not the office one; use philippa.hale@home.example", {client_email: "philippa.hale@home.example"}]
- name: yoga_studio
  description: reserve a yoga class
  slots:
    - {name: class_name, description: "style of class"}
    - {name: class_time, description: "start", type: time}
    - {name: mat_hire, description: "borrows a mat", type: boolean}
    - {name: pass, description: "way of paying", choices: ["drop-in", "ten-pack", "unlimited"]}
  dialogues:
    - - [&h1 "Tomorrow there's Vinyasa at 6:30am, Hatha at 12:15pm and Yin at 7:30pm.", "the before-work one", {class_name: "Vinyasa", class_time: "6:30am"}]
    - - [*h1, "last class of the day for me", {class_name: "Yin", class_time: "7:30pm"}]
    - - [*h1, "midday one, and I need a mat", {class_name: "Hatha", class_time: "12:15pm", mat_hire: "yes"}]
    - - [*h1, "what even is Yin", {}]
    - - [*h1, "ah I'm away tomorrow", {}]
    - - [&h2 "The ten-pack works out cheaper. Want one?", "makes sense, I'll buy it", {pass: "ten-pack"}]
    - - [*h2, "I'm only in town this week", {}]
    - - [*h2, "just paying for the single class", {pass: "drop-in"}]
    - - [*h2, "I come daily so unlimited instead", {pass: "unlimited"}]
    - - [&h3 "Need a mat?", "got mine with me", {mat_hire: "no"}]
    - - [*h3, "left mine on the train so yep", {mat_hire: "yes"}]
    - - [*h3, "are they cleaned between classes?", {}]
    - - [&h4 "Fancy trying Bikram?", "ok I'm feeling brave", {class_name: "Bikram"}]
    - - [*h4, "I faint in the heat", {}]
    - - [*h4, "I'll stick to Ashtanga", {class_name: "Ashtanga"}]
    - - [*h4, "ask me after I've had a coffee", {}]
- name: used_car_search
  description: look for a second-hand car
  slots:
    - {name: shortlisted, description: "car to test drive"}
    - {name: min_price, description: "bottom of the budget", type: number}
    - {name: max_price, description: "top of the budget", type: number}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: trade_in, description: "has a car to part-exchange", type: boolean}
  dialogues:
    - - [&i1 "There's a 2017 Golf with 70,000 miles, a 2021 Corsa with 41,000, and a 2019 Yaris with 18,000.", "I'll drive the newest", {shortlisted: "Corsa"}]
    - - [*i1, "lowest mileage one", {shortlisted: "Yaris"}]
    - - [*i1, "the oldest, and I've a car to swap", {shortlisted: "Golf", trade_in: "yes"}]
    - - [*i1, "how many owners has the Golf had", {}]
    - - [*i1, "wouldn't be seen dead in a Corsa", {}]
    - - [&i2 "Shall I search between £6,000 and £9,000?", "that's my range", {min_price: "£6,000", max_price: "£9,000"}]
    - - [*i2, "same floor, cap it at £7,500", {min_price: "£6,000", max_price: "£7,500"}]
    - - [*i2, "top end's right but start from £4,000", {min_price: "£4,000", max_price: "£9,000"}]
    - - [*i2, "I need to hear from the bank first", {}]
    - - [&i3 "Manual or automatic?", "I never learned to use a clutch", {gearbox: "automatic"}]
    - - [*i3, "the former", {gearbox: "manual"}]
    - - [*i3, "I can drive both so no matter", {gearbox: "dontcare"}]
    - - [*i3, "which is cheaper to insure?", {}]
    - - [&i4 "Anything to part-exchange?", "this'll be my first car", {trade_in: "no"}]
    - - [*i4, "a tired old Fiesta", {trade_in: "yes"}]
    - - [*i4, "selling mine privately", {trade_in: "no"}]
- name: courier_pickup
  description: send a package by courier
  slots:
    - {name: sender, description: "who it is from"}
    - {name: recipient, description: "who it goes to"}
    - {name: svc, description: "delivery speed", choices: ["same day", "overnight", "ground"]}
    - {name: signature, description: "must be signed for", type: boolean}
  dialogues:
    - - [&j1 "This is going from Wei Chen to Dana Brooks?", "Affirmative.", {sender: "Wei Chen", recipient: "Dana Brooks"}]
    - - [*j1, "you've switched the names", {sender: "Dana Brooks", recipient: "Wei Chen"}]
    - - [*j1, "sender's right, it's for Omar Haddad though", {sender: "Wei Chen", recipient: "Omar Haddad"}]
    - - [*j1, "I don't know either of those people", {}]
    - - [&j2 "Ground is $9, overnight is $27 and same day is $54.", "snail speed is fine", {svc: "ground"}]
    - - [*j2, "the 27 dollar service", {svc: "overnight"}]
    - - [*j2, "quickest, signature required", {svc: "same day", signature: "yes"}]
    - - [*j2, "what's the cutoff for overnight", {}]
    - - [*j2, "ground would get there too late", {}]
    - - [&j3 "Should we require a signature?", "just leave it at the door", {signature: "no"}]
    - - [*j3, "it's a contract, so definitely", {signature: "yes"}]
    - - [*j3, "up to you, I've no view", {signature: "dontcare"}]
    - - [&j4 "Who's it for, and who's it from?", "Lucía Ferrer, from Tom Abbott", {recipient: "Lucía Ferrer", sender: "Tom Abbott"}]
    - - [*j4, "I'm Neha Rao and it's for Grant Ellis", {sender: "Neha Rao", recipient: "Grant Ellis"}]
    - - [*j4, "not for Bill anymore, address it to Sandra Kim", {recipient: "Sandra Kim"}]
    - - [*j4, "one moment, finding the paperwork", {}]
- name: vineyard_tasting
  description: book a wine tasting
  slots:
    - {name: flight, description: "set of wines"}
    - {name: tasters, description: "people", type: integer}
    - {name: at_time, description: "session", type: time}
    - {name: cheese_board, description: "adds cheese", type: boolean}
  dialogues:
    - - [&k1 "The Coastal is all whites, the Heritage is big reds, and the Celebration is sparkling.", "bubbles for us", {flight: "Celebration"}]
    - - [*k1, "we're red drinkers, so that", {flight: "Heritage"}]
    - - [*k1, "the whites, for six", {flight: "Coastal", tasters: "six"}]
    - - [*k1, "Is there a shiraz in the Heritage?", {}]
    - - [&k2 "I can seat 8 at 2:30pm.", "beauty, that's us", {tasters: "8", at_time: "2:30pm"}]
    - - [*k2, "time's good but we've grown to 10", {tasters: "10", at_time: "2:30pm"}]
    - - [*k2, "right headcount, need 11:30am", {tasters: "8", at_time: "11:30am"}]
    - - [*k2, "our bus leaves at two", {}]
    - - [&k3 "A cheese board to go with it?", "we'll have just had lunch", {cheese_board: "no"}]
    - - [*k3, "is that even a question? yes", {cheese_board: "yes"}]
    - - [*k3, "we're all vegan", {cheese_board: "no"}]
    - - [*k3, "we'll see how peckish we are", {}]
    - - [&k4 "Sessions start at 11, 1 and 4.", "final session", {at_time: "4"}]
    - - [*k4, "the one in between", {at_time: "1"}]
    - - [*k4, "11's a bit early for drinking", {}]
    - - [*k4, "slot us in whenever", {at_time: "dontcare"}]
- name: babysitter
  description: book an evening babysitter
  slots:
    - {name: sitter, description: "who looks after the children"}
    - {name: from_t, description: "sitter arrives", type: time}
    - {name: until_t, description: "parents return", type: time}
    - {name: cook_dinner, description: "sitter makes the children's meal", type: boolean}
  dialogues:
    - - [&l1 "Aoife is a trainee nurse, Bianca speaks Portuguese, and Chloe has her own car.", "the one who drives", {sitter: "Chloe"}]
    - - [*l1, "I'd feel best with the nurse", {sitter: "Aoife"}]
    - - [*l1, "the bilingual one, from 6:45", {sitter: "Bianca", from_t: "6:45"}]
    - - [*l1, "How old is Chloe?", {}]
    - - [*l1, "the kids didn't take to Bianca last time", {}]
    - - [&l2 "Shall I put 7pm to 11pm?", "that covers us", {from_t: "7pm", until_t: "11pm"}]
    - - [*l2, "start's right, we won't be back till 1am", {from_t: "7pm", until_t: "1am"}]
    - - [*l2, "finish is fine, need her at 5:30pm", {from_t: "5:30pm", until_t: "11pm"}]
    - - [*l2, "oh no, it's a daytime thing", {}]
    - - [&l3 "Should she make their dinner?", "they'll already be fed", {cook_dinner: "no"}]
    - - [*l3, "if she could do some pasta that'd be a lifesaver", {cook_dinner: "yes"}]
    - - [*l3, "is that charged on top?", {}]
    - - [&l4 "Would you like Hattie again?", "they adore her, yes", {sitter: "Hattie"}]
    - - [*l4, "she was on her phone all night", {}]
    - - [*l4, "we'd like Simran this time", {sitter: "Simran"}]
    - - [*l4, "her or anybody else, we're desperate", {sitter: "dontcare"}]
