# Model-written and model-labelled.
- name: mobile_knife_grinder
  description: doorstep sharpening round
  slots:
    - {name: blade_kind, description: "what is to be sharpened", choices: ["kitchen knives", "scissors", "garden tools", "chisels"]}
    - {name: pieces, description: "how many items", type: integer}
    - {name: street, description: "street the van stops in"}
    - {name: trade, description: "business customer", type: boolean}
    - {name: repeat, description: "how often to call", choices: ["once", "monthly", "quarterly"]}
    - {name: mobile, description: "number to ring on arrival", type: phone}
  dialogues:
    - - ["What needs sharpening?", "I run a dog grooming parlour and my snips are just folding the fur over, a poodle left yesterday looking like a hedge. There's 6 pairs.", {blade_kind: "scissors", trade: "yes", pieces: "6"}]
      - ["Where are you?", "We were on the High Street until the rent doubled, now it's Cooper's Walk. Pop by every three months, I'll never remember to ask.", {street: "Cooper's Walk", repeat: "quarterly"}]
    - - ["", "My late husband always did the shears and the hoe and the loppers, and they've not been touched in three years. It's only for my own little garden.", {blade_kind: "garden tools", trade: "no"}]
      - ["Can I take a number?", "My grandson got me a mobile, wait, it's on a sticker, 07700 900412. Just the one visit will do, at 86 I don't plan far ahead.", {mobile: "07700 900412", repeat: "once"}]
      - ["I'll ring when I'm outside.", "Let it ring a good while, won't you? There used to be a man on a bicycle who did this for sixpence when I was a girl.", {}]
    - - ["How many items?", "chef here, we got 22 knives in my restaurant and the new kid put them all thru the dishwasher. need you back every month from now on", {pieces: "22", blade_kind: "kitchen knives", trade: "yes", repeat: "monthly"}]
      - ["Which street?", "front door's on Regent Parade but you'll get a ticket, come to Sprat Alley round the back. make it 21, he's just snapped one opening a tin", {street: "Sprat Alley", pieces: "21"}]
    - - ["Keen Edge, hello.", "Hello, I bought one of those pull-through gadgets for £12 off the shopping channel and I think it's made matters worse. Are they any good?", {}]
      - ["Not very.", "As I feared. Well, I've nine woodworking chisels for you, purely a hobby, I make bird tables nobody wants. I'm in Orchard Rise.", {pieces: ["nine", "9"], blade_kind: "chisels", trade: "no", street: "Orchard Rise"}]
    - - ["Shall I put you on the monthly round?", "Yes, why not, my wife cuts twenty onions a day and she is always blaming the knife. Call 07700 900865, the doorbell is broken since Eid.", {repeat: "monthly", mobile: "07700 900865", blade_kind: "kitchen knives"}]
      - ["Will do.", "Thank you, brother. My neighbour at number 14 may also want, he saw your van last week, but I will let him speak for himself.", {}]
- name: speech_therapy_intake
  slots:
    - {name: client, description: "Name of the person to be seen."}
    - {name: age, description: "Their age in years.", type: integer}
    - {name: concern, description: "The main difficulty.", choices: ["stammer", "lisp", "hoarseness", "late talking"]}
    - {name: format, description: "How sessions are held.", choices: ["in person", "video"]}
    - {name: home_language, description: "The language used most at home."}
    - {name: seen_before, description: "Whether they have had speech therapy before.", type: boolean}
  dialogues:
    - - ["Who would we be seeing?", "Our youngest, Matteo, he's 2 and still hasn't said a word, just points like a little emperor. His sister was chatting away at 14 months.", {client: "Matteo", age: "2", concern: "late talking"}]
      - ["What do you speak at home?", "Nursery is all English but with us it's Italian. We'd bring him to you, he'd only try to eat the laptop otherwise.", {home_language: "Italian", format: "in person"}]
    - - ["", "I've taught Year 9 for 23 years and by Wednesday each week my voice is just a croak. I've never been to anyone about it, I just suck lozenges.", {concern: "hoarseness", seen_before: "no"}]
      - ["May I take your name?", "Mrs Adeyemi to the children, but put Folake Adeyemi. Online would be best, it's fifty minutes to your place and I've always got marking.", {client: "Folake Adeyemi", format: "video"}]
      - ["Thank you.", "Will I be told to stop shouting? Because a colleague of mine was put on two weeks' silence and her class actually improved.", {}]
    - - ["Have you had therapy before?", "yeah a few sessions when i was 8, didnt stick. im 27 now and best man in june and i still get stuck repeating the start of words", {seen_before: "yes", age: "27", concern: "stammer"}]
      - ["In person or video?", "either honestly, whatever gets me in soonest. names Rhodri, which is ironic as R is the one i cant get past, cheers mum", {format: "dontcare", client: "Rhodri"}]
    - - ["Clear Voices, how can I help?", "My mother-in-law keeps telling me kids grow out of these things by seven, and I just wanted to ask someone qualified whether she's right for once.", {}]
      - ["Some do. What have you noticed?", "Every S comes out as a TH, so she's Thophie instead of Sophie. She's six, and this would be her first time with any therapist.", {concern: "lisp", client: "Sophie", age: ["six", "6"], seen_before: "no"}]
    - - ["How old is your father?", "He is 71, sorry, 72, we had the cake in October. He was an auctioneer and now his voice is all rough and raspy by lunchtime.", {age: "72", concern: "hoarseness"}]
      - ["Would video sessions work?", "Yes, he's on video calls to Toronto half the day anyway. We speak Gujarati in the house, though his English is better than mine.", {format: "video", home_language: "Gujarati"}]
      - ["Good.", "One thing, is it around £70 a session? That's what my cousin paid in Harrow, and Papa will ask me before anything else.", {}]
- name: ice_sculpture_order
  description: order a carved ice centrepiece
  slots:
    - {name: shape, description: "what is carved"}
    - {name: deliver_on, description: "delivery date", type: date}
    - {name: deliver_at, description: "delivery time", type: time}
    - {name: luge, description: "has a channel for pouring drinks", type: boolean}
    - {name: placement, description: "where it stands", choices: ["indoors", "outdoors"]}
    - {name: max_price, description: "top of the budget", type: number}
  dialogues:
    - - ["What would you like carved?", "Everybody does swans, my sister had two at hers, so we want an octopus. And yes, we want to be able to pour vodka down it.", {shape: "octopus", luge: "yes"}]
      - ["When do you need it?", "The party's 13 September, doors at 7, so get it there for 5:30. It'll be on the terrace, under the stars if we're lucky.", {deliver_on: "13 September", deliver_at: "5:30", placement: "outdoors"}]
    - - ["", "Our dental practice is turning 25 and I've been given $600 tops to do something memorable, so I'm thinking, well, I've decided, a giant molar.", {max_price: "$600", shape: "giant molar"}]
      - ["Would you like a drinks luge in it?", "Ha, no, Dr. Whitcomb doesn't even approve of juice. It's going in the hotel ballroom, next to the shrimp, same spot as last year's balloon arch.", {luge: "no", placement: "indoors"}]
      - ["Understood.", "How long before it starts to drip? The speeches ran two and a half hours last time and I'd hate for it to look like decay.", {}]
    - - ["What's your budget?", "saw one online for 199 but it looked like a potato, so up to 450. its a motorbike for my dads 65th, need it 8 Feb", {max_price: "450", shape: "motorbike", deliver_on: "8 Feb"}]
      - ["What time?", "anytime, my aunt will be at the hall all day fussing with napkins. its going inside by the stage so he sees it when he walks in", {deliver_at: "dontcare", placement: "indoors"}]
    - - ["Frostworks.", "Hi, I was at a gala in November where there was a frozen Eiffel Tower taller than me. Was that you, and dare I ask what it cost?", {}]
      - ["It was, about £2,000.", "Crikey. We're a hockey club, we can do £350 at the very most. Just a penguin, then, that's our mascot, delivered on Saturday.", {max_price: "£350", shape: "penguin", deliver_on: "Saturday"}]
      - ["A penguin is £300.", "Lovely, that leaves enough for crisps. Our goalie wanted a polar bear but she's been outvoted eleven to one, as she usually is.", {}]
    - - ["We can deliver at 4pm.", "That's good, the caterers will have finished shouting by then. Please make a lotus, it was my grandmother's favourite, she passed away two years ago.", {deliver_at: "4pm", shape: "lotus"}]
      - ["A lotus at 4pm.", "Sorry, my planner Bianca says the room isn't ours until later and she'll confirm, so wipe the time. The date's firm though, 29 November.", {deliver_at: "CLEAR", deliver_on: "29 November"}]
- name: hedge_laying_course
  description: book a countryside skills course
  slots:
    - {name: craft, choices: ["hedge laying", "dry stone walling", "scything"]}
    - {name: course_date, type: date}
    - {name: places, type: integer}
    - {name: left_handed, description: "needs left-handed tools", type: boolean}
    - {name: lunch, description: "lunch provided", type: boolean}
    - {name: gift_for, description: "name on the gift certificate"}
  dialogues:
    - - ["Which course?", "A ewe's knocked down twelve yards of our boundary and I was quoted £95 a metre, so I'll learn to stack the stones myself. Just one place.", {craft: "dry stone walling", places: ["one", "1"]}]
      - ["We run it on 7 and 21 March.", "We'll be lambing by the later one, so 7 March. Don't bother feeding me, I'll bring a flask and a pork pie as I always do.", {course_date: "7 March", lunch: "no"}]
    - - ["", "It's a present for my partner Ansel, who's turning 40 and hates the noise of the strimmer. The one where you mow with the big Grim Reaper blade.", {gift_for: "Ansel", craft: "scything"}]
      - ["Any date in mind?", "Any, he's freelance. Oh, he's a lefty, if that matters, he's been cursing tin openers for as long as I've known him.", {course_date: "dontcare", left_handed: "yes"}]
      - ["It does, thank you.", "I thought it might. Last year I got him a cheese making day and we had something growing in the airing cupboard until August.", {}]
    - - ["How many places?", "3 of us from the wildlife group, was going to be 5 but two have bad backs. we want the hedge one and we'll all have your soup and sandwiches", {places: "3", craft: "hedge laying", lunch: "yes"}]
      - ["Anyone left-handed?", "nope all righties. 15 Nov please, after the birds have finished nesting and before Brenda goes to her daughter's in Spain", {left_handed: "no", course_date: "15 Nov"}]
    - - ["Rural Skills Centre.", "Is scything terribly hard on the shoulders? I'm 68 and reasonably spry, but my friend Hilary tried it and couldn't do up her own coat afterwards.", {}]
      - ["Hedge laying is gentler.", "I'll do that one, then. Two places, as I'm dragging Hilary along, and we'd like the meal included since neither of us cooks any more.", {craft: "hedge laying", places: ["Two", "2"], lunch: "yes"}]
      - ["Lunch is a lamb stew.", "Ah, we've both been vegetarian since 1983, so we'll manage without after all. Put us on the 10 January course, before the resolutions wear off.", {lunch: "no", course_date: "10 January"}]
    - - ["Whose name on the certificate?", "Everyone calls him Tiny but write Reginald Voss, he'll want it on the wall. It's the walling day, he's stared at them from the car for years.", {gift_for: "Reginald Voss", craft: "dry stone walling"}]
      - ["He'll enjoy it.", "I hope so, he's been under my feet since he left the gas board in April and he's started alphabetising the spice rack.", {}]
- name: portable_toilet_rental
  description: rent portable toilets
  slots:
    - {name: units, description: "number of cabins", type: integer}
    - {name: model, description: "grade of cabin", choices: ["basic", "luxury trailer"]}
    - {name: ada_unit, description: "wheelchair-accessible cabin needed", type: boolean}
    - {name: drop_date, description: "delivered on", type: date}
    - {name: pickup_date, description: "taken away on", type: date}
    - {name: site_addr, description: "where"}
  dialogues:
    - - ["How many do you need?", "We're gutting our only bathroom and I'm not walking to the gas station for three weeks, so one. Nothing fancy, the plain plastic box is fine.", {units: ["one", "1"], model: "basic"}]
      - ["When should we bring it?", "Demo starts June 3 so bring it June 2. The contractor swears he'll be done by the 20th, so let's be realistic and take it away July 10.", {drop_date: "June 2", pickup_date: "July 10"}]
    - - ["", "My daughter's marrying at our orchard and she's seen the posh kind on wheels with mirrors and music, so that's that. Grandpa uses a wheelchair, so cover him too.", {model: "luxury trailer", ada_unit: "yes"}]
      - ["What's the address?", "It's 480 Ciderhouse Road, though the GPS will try to send you through the Hendersons' pond. Deliver on Friday, the tent goes up Thursday.", {site_addr: "480 Ciderhouse Road", drop_date: "Friday"}]
      - ["Got it.", "Thanks. It's going to be nicer than the one in my house, isn't it? We haven't touched ours since 1998 and it's still peach.", {}]
    - - ["Where is the event?", "fun run at Bellamy Park, 400 runners. last yr we had 4 loos and the queue was longer than the course so give us 10", {site_addr: "Bellamy Park", units: "10"}]
      - ["When shall we collect?", "any day after is fine, no preference, the ranger's relaxed. we do need a disabled access one, we've got a few wheelchair racers this time", {pickup_date: "dontcare", ada_unit: "yes"}]
      - ["Ten comes to $950.", "oof, treasurer just made a noise. drop it to 8 and we'll tell people to go before they leave the house", {units: "8"}]
    - - ["Royal Flush Rentals.", "Yeah, what's the rule of thumb for a job site? I had 15 guys on the last one and the inspector gave me a look but never said why.", {}]
      - ["One per ten workers.", "That explains it. Send 2 of the standard ones to Lot 17 Quail Ridge, I've got the framers starting and they drink coffee like horses.", {units: "2", model: "basic", site_addr: "Lot 17 Quail Ridge"}]
    - - ["Do you need an accessible cabin?", "No, it is only for our grape pickers, all young students, fitter than me. They arrive on 9 September so the toilets must come 8 September.", {ada_unit: "no", drop_date: "8 September"}]
      - ["And collection?", "Say 30 September, if the rain is kind. In 2021 we were picking until the middle of October and my back has never forgiven me.", {pickup_date: "30 September"}]
      - ["8 to 30 September.", "Yes, exactly so. Your driver can have a bottle when he comes, but tell him not the rosé, it was not our best year.", {}]
- name: calligraphy_envelopes
  slots:
    - {name: qty, description: "envelopes to address", type: integer}
    - {name: hand, description: "lettering style", choices: ["copperplate", "italic", "gothic"]}
    - {name: ink, description: "ink colour"}
    - {name: own_stock, description: "customer supplies the envelopes", type: boolean}
    - {name: due, description: "finished by", type: date}
    - {name: wax_seal, type: boolean}
  dialogues:
    - - ["How many envelopes?", "We're inviting 130 people but lots are couples, so 74. I've already bought them, in a panic, and my own handwriting looks like a doctor's.", {qty: "74", own_stock: "yes"}]
      - ["Which style?", "Copperplate, like my great-grandmother's letters from 1912. The bridesmaids are in sage but I'd like the ink navy, so the postman has a chance.", {hand: "copperplate", ink: "navy"}]
    - - ["", "throwing a vampire murder mystery for my 30th and i need 12 invites in that spiky medieval blackletter writing, with a big blob of wax on the back", {qty: "12", hand: "gothic", wax_seal: "yes"}]
      - ["What colour ink?", "crimson obviously. party's on halloween so i need them by 10 October, my friends take three weeks to answer anything", {ink: "crimson", due: "10 October"}]
      - ["Can do.", "amazing. someone on etsy wanted 9 quid each and had a six month wait, for envelopes, i nearly became a real vampire", {}]
    - - ["Will you supply the envelopes?", "No, please provide them, our stationery cupboard has only brown ones with windows. It's for the chairman's dinner, and he's asked for italic, he did Classics.", {own_stock: "no", hand: "italic"}]
      - ["Would you like wax seals?", "We tried those in 2019 and they jammed the franking machine, so never again. There are 55 on the list, to be done by Wednesday.", {wax_seal: "no", qty: "55", due: "Wednesday"}]
    - - ["Hello, Quill and Nib.", "Hello, does gold ink show up on cream paper? My neighbour used it for her anniversary and half the street turned up on the wrong day.", {}]
      - ["Not well. Sepia reads better.", "Let's have that, then. I don't mind which style, you're the artist, it's only for thank-you cards after my operation, everyone was so kind.", {ink: "Sepia", hand: "dontcare"}]
    - - ["When do you need them?", "Engagement is on 4 April, so by 1 March please. Total 200 envelopes, and my mother says that is only the very close relatives.", {due: "1 March", qty: "200"}]
      - ["200 by 1 March.", "She has overheard and remembered the entire Pune side, so kindly remove the count until she finishes. Seals we definitely want, with the family initial.", {qty: "CLEAR", wax_seal: "yes"}]
