# Model-written and model-labelled.
- name: serviced_apartment
  description: book a short stay in an apartment
  slots:
    - {name: property_name, description: "Name of the building"}
    - {name: check_in, description: "Date of arrival", type: date}
    - {name: length_of_stay, description: "Number of nights", type: integer}
    - {name: unit, description: "Size of apartment", choices: ["studio", "one bedroom", "penthouse"]}
    - {name: parking, description: "Whether a parking bay is reserved", type: boolean}
    - {name: rate, description: "Cancellation terms", choices: ["flexible", "non-refundable"]}
  dialogues:
    - - ["", "I'm in town from March 12.", {check_in: "March 12"}]
      - ["Calloway Lofts is a nice place, rated 4.6.", "Does it have a gym?", {}]
      - ["It does. Shall I book a studio there for 4 nights on the flexible rate?", "Please do.", {property_name: "Calloway Lofts", unit: "studio", length_of_stay: "4", rate: "flexible"}]
    - - ["", "The Maltings, 10 nights", {property_name: "The Maltings", length_of_stay: "10"}]
      - ["Confirming a one bedroom from today, with no parking.", "I will have a car actually. Rest is fine.", {unit: "one bedroom", check_in: "today", parking: "yes"}]
    - - ["Arden Quay is $140 with a pool, Birch House is $95 without.", "Kids will want to swim, so that settles it.", {property_name: "Arden Quay"}]
      - ["Non-refundable saves 15%. Take it?", "Too risky, I want to be able to cancel.", {rate: "flexible"}]
    - - ["", "penthouse from 6 Dec for three nights", {unit: "penthouse", check_in: "6 Dec", length_of_stay: "three"}]
      - ["Penthouse, 3 December, six nights.", "flip those numbers back pls", {}]
      - ["Done. The pool is shut until 9 December.", "meh. leave the arrival date empty for now then", {check_in: "CLEAR"}]
    - - ["Which building, and what size?", "I only need a bed, so any and any.", {property_name: "dontcare", unit: "dontcare"}]
      - ["2 nights from Sunday, non-refundable?", "Right. What time can I get the key?", {length_of_stay: "2", check_in: "Sunday", rate: "non-refundable"}]
    - - ["Vesper Court has a studio from 19 August.", "Is that on the ground floor?", {}]
      - ["Fifth, with no lift.", "Then it's no good for my mother.", {}]
    - - ["", "A bay for my van and a studio.", {parking: "yes", unit: "studio"}]
      - ["At Tanner Yard for 14 nights?", "My foreman's confirming the job length, two secs.", {}]
      - ["Okay.", "He says 21. That building's fine.", {length_of_stay: "21", property_name: "Tanner Yard"}]
- name: florist_bouquet
  slots:
    - {name: arrangement, description: "name of the bouquet"}
    - {name: size, choices: ["petite", "regular", "grand"]}
    - {name: deliver_on, type: date}
    - {name: to_name, description: "person receiving the flowers"}
    - {name: vase, description: "comes in a vase", type: boolean}
    - {name: max_spend, description: "most the buyer will pay", type: number}
  dialogues:
    - - ["", "Flowers for Rosalind Eke, no more than £50.", {to_name: "Rosalind Eke", max_spend: "£50"}]
      - ["Amber Glow in regular is £42 with a vase, and could arrive tomorrow.", "Send that, it sounds gorgeous.", {arrangement: "Amber Glow", size: "regular", vase: "yes", deliver_on: "tomorrow"}]
    - - ["Snowdrift is lilies, Carnival is gerberas and Moonlit is lilies and roses.", "She has a cat, so the one without lilies.", {arrangement: "Carnival"}]
      - ["That starts at $35, and delivery is $9.", "Uh-huh.", {}]
      - ["Grand size, for Friday?", "Friday yes, but the smallest.", {deliver_on: "Friday", size: "petite"}]
    - - ["", "something for 14 feb", {deliver_on: "14 feb"}]
      - ["I'd go for Velvet Dozen.", "are those the red ones?", {}]
      - ["Deep red.", "bit intense for a third date. no", {}]
    - - ["Who are they for?", "Marian Doyle.", {to_name: "Marian Doyle"}]
      - ["Mary Ann Doyle, no vase.", "No vase is right. It's Marian, all one word.", {vase: "no"}]
    - - ["", "Wild Hedge, keep it under 60", {arrangement: "Wild Hedge", max_spend: "60"}]
      - ["With that limit I can't do the largest.", "Take the limit off the order, I'll give you a new figure once my brother chips in.", {max_spend: "CLEAR"}]
    - - ["Which bouquet and size?", "I'm hopeless at this. I have no opinion on either.", {arrangement: "dontcare", size: "dontcare"}]
      - ["Going to Auntie Bea on 9 May, like last year?", "Yes! Do you still have her address?", {to_name: "Auntie Bea", deliver_on: "9 May"}]
    - - ["Shall I cap it at €80?", "Umm, I'm trying to remember what we agreed at the office.", {}]
      - ["Our florist Colette is in until Saturday if you want advice.", "Thanks, I may call her.", {}]
- name: share_dealing
  description: place an order to trade shares
  slots:
    - {name: stock, description: "company traded"}
    - {name: side, description: "direction", choices: ["buy", "sell"]}
    - {name: units, description: "number of shares", type: integer}
    - {name: limit_px, description: "limit price per share", type: number}
    - {name: acct, description: "account used", choices: ["pension", "general", "joint"]}
    - {name: good_till, description: "order expiry", type: date}
  dialogues:
    - - ["", "Buy some Norland Copper.", {side: "buy", stock: "Norland Copper"}]
      - ["It last traded at 18.40, up from 17.95.", "Hm, it's been climbing.", {}]
      - ["Shall I enter 200 shares, limit 18.50, in your pension?", "Enter it.", {units: "200", limit_px: "18.50", acct: "pension"}]
    - - ["You hold Aster Pharma, up 30%, and Quill Media, down 12%.", "Dump the loser.", {stock: "Quill Media", side: "sell"}]
      - ["All 640, good till Friday?", "Only 300 of them. Expiry's fine.", {units: "300", good_till: "Friday"}]
    - - ["", "sell 75 Helix Rail", {side: "sell", units: "75", stock: "Helix Rail"}]
      - ["Buying 75 Helix Rail in the joint account.", "SELLING. account's right", {acct: "joint"}]
    - - ["I'd set a limit of $52.10, expiring 30 April.", "What happens if it never gets there?", {}]
      - ["The order lapses at no cost.", "Okay, go with that. Will you text me?", {limit_px: "$52.10", good_till: "30 April"}]
    - - ["", "Buy 1200 Tamar Foods at a limit of 3.15", {side: "buy", units: "1200", stock: "Tamar Foods", limit_px: "3.15"}]
      - ["Their results come out on 7 May.", "I'd forgotten. Rescind that price, I'll name another after I've read the forecasts.", {limit_px: "CLEAR"}]
    - - ["Which account, and when should it expire?", "Doesn't matter which, doesn't matter when.", {acct: "dontcare", good_till: "dontcare"}]
      - ["Would you like to buy Solace Energy? It's our pick of the week.", "I don't take tips.", {}]
    - - ["Pension, general or joint?", "Not the one I share with my wife, and not retirement money.", {acct: "general"}]
      - ["50 shares as usual?", "Let me see how the market opens.", {}]
- name: bulky_waste_pickup
  description: council collection of large items
  slots:
    - {name: item, description: "what is being thrown out"}
    - {name: pickupDate, description: "collection day", type: date}
    - {name: leftAt, description: "where the crew finds it", choices: ["kerbside", "front garden", "back lane"]}
    - {name: postcode}
    - {name: needsCarrying, description: "crew carries it out of the home", type: boolean}
    - {name: mobile, description: "number for updates", type: phone}
  dialogues:
    - - ["", "I've an old wardrobe to get rid of.", {item: "wardrobe"}]
      - ["We can collect from the kerbside on 17 March, and text 07700 900461. All right?", "That's grand.", {leftAt: "kerbside", pickupDate: "17 March", mobile: "07700 900461"}]
      - ["Or there's the tip at LS9 0RJ, which also takes fridges.", "I've no car, love.", {}]
    - - ["", "sofa, NE6 2HT", {item: "sofa", postcode: "NE6 2HT"}]
      - ["Monday from the back lane, and you'll carry it out yourself?", "yeah i can shift it, lane's fine, but wednesday", {needsCarrying: "no", leftAt: "back lane", pickupDate: "wednesday"}]
    - - ["Postcode?", "SA3 4FN", {postcode: "SA3 4FN"}]
      - ["SA3 4SN?", "F for Freddie.", {}]
      - ["Thanks. The rounds are 8 April and 22 April.", "The earlier, it's blocking my hall.", {pickupDate: "8 April"}]
    - - ["", "A chest freezer. I'm eighty-six.", {item: "chest freezer"}]
      - ["Would you like the crew to carry it out for you?", "Is there a charge for that?", {}]
      - ["Not for pensioners.", "Then I'd be most grateful.", {needsCarrying: "yes"}]
    - - ["", "Treadmill, updates to 07700 900822", {item: "Treadmill", mobile: "07700 900822"}]
      - ["We may share that number with our contractor.", "In which case I'd like it struck from the record.", {mobile: "CLEAR"}]
    - - ["What day, and where will you leave it?", "Any day, and I'll put it anywhere you like.", {pickupDate: "dontcare", leftAt: "dontcare"}]
      - ["Is it the dishwasher you asked about before?", "No, that went. It's a bunk bed.", {item: "bunk bed"}]
    - - ["Shall I book 2 July?", "Someone off the internet might take it first, so let me wait and see.", {}]
      - ["Ring 0113 496 0750 before Friday if you want it.", "Ta.", {}]
- name: office_lunch_catering
  description: order food for a meeting
  slots:
    - {name: caterer, description: "supplier"}
    - {name: heads, description: "people to feed", type: integer}
    - {name: serve_at, description: "time food is served", type: time}
    - {name: room, description: "meeting room"}
    - {name: spread, description: "style of food", choices: ["sandwiches", "hot buffet", "salad bowls"]}
    - {name: coffee, description: "coffee service", type: boolean}
    - {name: cost_code, description: "budget charged"}
  dialogues:
    - - ["", "Lunch for 18 in the Atrium.", {heads: "18", room: "Atrium"}]
      - ["I'll order sandwiches from Crumb Brothers for 12:15, with coffee.", "Great, thanks. Do they label allergens?", {spread: "sandwiches", caterer: "Crumb Brothers", serve_at: "12:15", coffee: "yes"}]
    - - ["Charge it to MKT-204 for marketing or OPS-117 for operations?", "Ops is paying.", {cost_code: "OPS-117"}]
      - ["The invite shows 25 people at 1 pm. Use that?", "Time's right, but only 19 accepted.", {serve_at: "1 pm", heads: "19"}]
    - - ["", "need a hot buffet", {spread: "hot buffet"}]
      - ["Saffron Cart can do it.", "r they the ones who were late last time", {}]
      - ["Yes, they came at 2:10.", "nope then. use Ladle & Co", {caterer: "Ladle & Co"}]
    - - ["", "Thirty people, Room 4B.", {heads: "Thirty", room: "Room 4B"}]
      - ["Thirty in Room 4D, no coffee.", "B as in boy. No coffee's correct.", {coffee: "no"}]
      - ["That room holds 22.", "Oh dear. Take the room off the ticket while I find a bigger one.", {room: "CLEAR"}]
    - - ["Which supplier, and what style?", "The team will eat anything from anyone.", {caterer: "dontcare", spread: "dontcare"}]
      - ["Served at noon, charged to FIN-009?", "Affirmative.", {serve_at: "noon", cost_code: "FIN-009"}]
    - - ["Green Fork needs a day's notice, Pronto Deli needs two hours.", "It's for today, so only one of them can. Book them.", {caterer: "Pronto Deli"}]
      - ["Their minimum is 8 people and they stop at 3 pm.", "We'll clear that easily.", {}]
    - - ["Repeat last week's salad bowls for 12 in the Boardroom?", "I'm not sure the meeting's even happening.", {}]
      - ["Shall I wait?", "Oh, it's just been confirmed. Yes, repeat it.", {spread: "salad bowls", heads: "12", room: "Boardroom"}]
- name: half_marathon_entry
  description: enter a running race
  slots:
    - {name: race, description: "event entered"}
    - {name: runner, description: "entrant's name"}
    - {name: wave, description: "start group", choices: ["elite", "steady", "social"]}
    - {name: tee_size, description: "shirt size", choices: ["S", "M", "L", "XL"]}
    - {name: bag_drop, type: boolean}
    - {name: shuttle_time, description: "bus to the start line", type: time}
  dialogues:
    - - ["", "Enter Imogen Tran in the Estuary Half.", {runner: "Imogen Tran", race: "Estuary Half"}]
      - ["Steady wave, medium shirt, bag drop and the 7:10 shuttle?", "Yes to the lot.", {wave: "steady", tee_size: "M", bag_drop: "yes", shuttle_time: "7:10"}]
      - ["The gun goes at 9:00.", "Can't wait.", {}]
    - - ["Three Tors is hilly, Canal Dash is flat and Forest Loop is muddy.", "I want a personal best, so flat.", {race: "Canal Dash"}]
      - ["Elite wave with a large shirt?", "Large is right, but I'm hardly elite. Steady.", {tee_size: "L", wave: "steady"}]
    - - ["Shuttles leave at 6:20, 6:50 and 7:25.", "whichever gives me most sleep", {shuttle_time: "7:25"}]
      - ["Want the bag drop?", "is it near the finish", {}]
    - - ["Name?", "Callum Reid, small shirt", {runner: "Callum Reid", tee_size: "S"}]
      - ["Colin Reed, small, social wave.", "Callum Reid. Social's what I wanted, aye.", {wave: "social"}]
    - - ["", "Lighthouse Run, and the 6:45 bus", {race: "Lighthouse Run", shuttle_time: "6:45"}]
      - ["Both held for you.", "Give the bus seat back, I might get a lift.", {shuttle_time: "CLEAR"}]
    - - ["Wave and shirt size?", "Stick me in any group, and I never wear the shirt so any size.", {wave: "dontcare", tee_size: "dontcare"}]
      - ["No bag drop, then?", "None needed. Are headphones allowed?", {bag_drop: "no"}]
    - - ["You ran the Bridges Half last year. Enter again?", "Depends what my knee says this week.", {}]
      - ["Dara Quinlan won it from the elite wave.", "Yeah, I saw her for about four seconds.", {}]
- name: airport_transfer
  slots:
    - {name: pickup_point, description: "where the driver collects"}
    - {name: pickup_time, type: time}
    - {name: vehicle, choices: ["saloon", "estate", "minibus"]}
    - {name: cases, description: "suitcases", type: integer}
    - {name: child_seat, type: boolean}
    - {name: terminal, description: "airport terminal to drop at"}
  dialogues:
    - - ["", "From the Belvedere Hotel to Terminal 3.", {pickup_point: "Belvedere Hotel", terminal: "Terminal 3"}]
      - ["For your 10:05 flight I'd send a saloon at 6:40.", "Very good. How long is the drive?", {vehicle: "saloon", pickup_time: "6:40"}]
      - ["You'll be there by 7:30.", "Excellent.", {}]
    - - ["", "pickup 5 am at 33 Orchard Way", {pickup_time: "5 am", pickup_point: "33 Orchard Way"}]
      - ["An estate, 2 cases, no child seat?", "we've got a toddler so we do need the seat. rest ok", {vehicle: "estate", cases: "2", child_seat: "yes"}]
    - - ["North Terminal is domestic and South Terminal is international.", "I'm flying abroad.", {terminal: "South Terminal"}]
      - ["A minibus is available.", "Would skis fit in that?", {}]
    - - ["", "Quarter to four, with six bags.", {pickup_time: "Quarter to four", cases: "six"}]
      - ["Quarter past four, six bags, in a minibus.", "Minibus, yes. But it's to, not past.", {vehicle: "minibus"}]
    - - ["", "Collect me at Linden Station at 14:00", {pickup_point: "Linden Station", pickup_time: "14:00"}]
      - ["Our driver waits outside Cafe Roma.", "My train is cancelled just now. Please forget the place and the hour, I tell you later.", {pickup_point: "CLEAR", pickup_time: "CLEAR"}]
    - - ["What kind of car?", "Anything with wheels.", {vehicle: "dontcare"}]
      - ["From your home, 8 Pelham Mews?", "No, I'll be at work. Axiom Tower.", {pickup_point: "Axiom Tower"}]
    - - ["I could do 11:20 or 11:50.", "Both too late.", {}]
      - ["10:35, with room for 3 cases?", "Yes, 3 is what we have, book it.", {pickup_time: "10:35", cases: "3"}]
- name: podcast_ad_buy
  description: buy advertising on a podcast
  slots:
    - {name: show, description: "The podcast that carries the advert"}
    - {name: placement, description: "Position in the episode", choices: ["pre-roll", "mid-roll", "post-roll"]}
    - {name: episodes, description: "How many episodes", type: integer}
    - {name: launch, description: "When the campaign begins", type: date}
    - {name: host_read, description: "The presenter reads the script", type: boolean}
    - {name: budget, description: "Total spend", type: number}
  dialogues:
    - - ["", "We've got $6,000 to spend.", {budget: "$6,000"}]
      - ["That buys 8 episodes of Small Hours, mid-roll, read by the host.", "Let's lock that in.", {episodes: "8", show: "Small Hours", placement: "mid-roll", host_read: "yes"}]
    - - ["Back Four covers football, Proof covers baking and Cold Trail is true crime.", "We sell cake tins, so take the obvious one.", {show: "Proof"}]
      - ["Pre-roll from 3 October?", "Right slot, wrong date. 17 October.", {placement: "pre-roll", launch: "17 October"}]
      - ["It has 90,000 listeners and launched on 2 May.", "Impressive.", {}]
    - - ["I'd propose £2,500 on Desk Job.", "Is that the one with the two comedians?", {}]
      - ["That's the one.", "I'd need sign-off from my director.", {}]
    - - ["", "twelve episodes with our own recorded spot", {episodes: "twelve", host_read: "no"}]
      - ["Twelve host-read episodes, post-roll.", "end of the show is fine but we supply the audio, remember", {placement: "post-roll"}]
    - - ["", "Night Shift Radio, €4,000, from Monday", {show: "Night Shift Radio", budget: "€4,000", launch: "Monday"}]
      - ["Shall I send the contract?", "Finance froze us. Treat the budget as never given.", {budget: "CLEAR"}]
    - - ["Which show and position?", "We're agnostic on both.", {show: "dontcare", placement: "dontcare"}]
      - ["A trial of 3 episodes for $900?", "Sold. Do we get download stats?", {episodes: "3", budget: "$900"}]
    - - ["How about 20 episodes of Garden Wall?", "Wrong audience, and too many. Five of Code Review.", {episodes: "Five", show: "Code Review"}]
      - ["Would you like the presenter to read it?", "Does that cost more?", {}]
