# Model-written and model-labelled.
- name: dim_sum_table
  slots:
    - {name: ppl, description: "party size", type: integer}
    - {name: dt, description: "date", type: date}
    - {name: tm, description: "time", type: time}
    - {name: highchairs, type: integer}
    - {name: ph, description: "callback number", type: phone}
  dialogues:
    - - ["", "Eleven of us, Sunday, 11:30. My grandmother turns 92 on Tuesday and has been coming since you were on Pell Street with six tables, and she'll tell you the har gow was better in 1975, please just agree.", {ppl: ["Eleven", "11"], dt: "Sunday", tm: "11:30"}]
      - ["Any highchairs?", "There are four little ones, but Mason's 5 and Ivy thinks she is, and the newborn stays in the car seat, which leaves one highchair for Theo. Last time we asked for three and piled coats on them.", {highchairs: ["one", "1"]}]
      - ["A phone number?", "718-555-0163", {ph: "718-555-0163"}]
    - - ["What time?", "my uncle says come at 10 to beat the line and my cousins don't wake up till 1, and i'm the one booking, so 12:15 and everybody can be a little bit unhappy", {tm: "12:15"}]
      - ["How many?", "7", {ppl: "7"}]
      - ["Okay.", "do you still do the carts", {}]
    - - ["", "Table for 4 on 10 February", {ppl: "4", dt: "10 February"}]
      - ["That's New Year, with a lion dance at 1.", "Oh, we saw that in Vancouver in 2019, about thirty drummers, and the lion ate a lettuce off a pole and spat it on my husband. He's told the story at every dinner since, with actions.", {}]
      - ["What time would you like?", "12:45, to see it.", {tm: "12:45"}]
    - - ["Can I take a number?", "Yes, it's 07700 900, no, sorry, that's the start of my old one, I had it 15 years. 01632 960845. If a small child answers, that's Wren, and she'll say I'm in the toilet whether I am or not.", {ph: "01632 960845"}]
      - ["And which day?", "Next Saturday", {dt: "Next Saturday"}]
    - - ["Golden Pearl.", "Do you take big groups?", {}]
      - ["Up to 20.", "That's all right then, we're sixteen. The badminton club had 25 at the Christmas meal at the Lotus, but there's been a falling out over shuttlecocks and nine have gone off to form their own.", {ppl: ["sixteen", "16"]}]
- name: ebike_purchase
  description: "order an electric bike"
  slots:
    - {name: model}
    - {name: frame_size, choices: ["S", "M", "L", "XL"]}
    - {name: colour}
    - {name: pay_months, description: "months to spread the cost over", type: integer}
    - {name: handover_date, type: date}
  dialogues:
    - - ["", "I test rode the Metro and the Hauler on Sunday, and my wife rode the Breeze into a hedge. It's the Hauler I'm buying, since I've two children and a cello to get up a 12 percent hill.", {model: "Hauler"}]
      - ["Frame size?", "Large.", {frame_size: "L"}]
      - ["Spread the cost?", "Over 18 months. I know 36 makes it look like nothing, but I was still paying for a sofa two years after the dog destroyed it, and I couldn't manage it in 6 with nursery fees.", {pay_months: "18"}]
    - - ["Which colour?", "my last two were black and both got nicked, one outside Aldi in under 4 minutes. the police guy said nobody steals the yellow ones. so yellow, god help me, in a medium", {colour: "yellow", frame_size: "M"}]
      - ["Which model?", "Sprint 2", {model: "Sprint 2"}]
      - ["Good choice.", "does it come with a lock", {}]
    - - ["", "The Breeze in mint, please.", {model: "Breeze", colour: "mint"}]
      - ["When would you like to collect?", "I hand back the company car on 30 April and start at the new place on 6 May, and I'd like a few goes round the park first where nobody knows me. 24 April, if it's built by then.", {handover_date: "24 April"}]
    - - ["Volt Cycles.", "An old boy of about 80 went past me on Box Hill on Saturday on one of your red Tourers, not even pedalling hard, eating a pasty. I've been training for six months. How fast do those things go?", {}]
      - ["15.5 miles an hour.", "It felt like more.", {}]
    - - ["How many months?", "12", {pay_months: "12"}]
      - ["That needs a credit check.", "Ah, we are applying for the mortgage on the 15th and the broker, Mr Feld, said to not even buy a toaster on credit. Forget the instalments. I'll pick it up on Friday and pay all then.", {pay_months: CLEAR, handover_date: "Friday"}]
- name: whale_watching
  slots:
    - {name: harbour, description: "Harbour the boat leaves from."}
    - {name: sailing_date, description: "Date of the trip.", type: date}
    - {name: sailing_time, description: "Departure time.", type: time}
    - {name: seats, description: "Number of seats.", type: integer}
    - {name: boat_type, description: "Kind of boat.", choices: ["catamaran", "speedboat", "schooner"]}
  dialogues:
    - - ["", "We're driving the ring road, Vik on the 3rd, Höfn on the 4th, and we'd like to go out from Husavik on the 7th. My brother went from Reykjavik in 2022 and saw one fin, which may have been a bag.", {harbour: "Husavik", sailing_date: "the 7th"}]
      - ["Which boat?", "The schooner, for two.", {boat_type: "schooner", seats: ["two", "2"]}]
    - - ["What time?", "They say dawn's best, and the 6:30 had three humpbacks yesterday according to the bloke at the servo, but I'm travelling with teenagers. The 1:30, out of Hervey Bay. We've got to be in Noosa by 8 for tea.", {sailing_time: "1:30", harbour: "Hervey Bay"}]
      - ["How many?", "Five", {seats: ["Five", "5"]}]
      - ["Booked.", "What if we don't see any?", {}]
    - - ["", "3 seats tomorrow", {seats: "3", sailing_date: "tomorrow"}]
      - ["Which kind of boat?", "my boyfriend wants the speedboat but his mum's coming and she's had 2 discs fused, and i was sick on a sailing ship in a museum once, in dry dock. the big stable one with two hulls pls", {boat_type: "catamaran"}]
    - - ["Ocean Spirit Tours.", "We adopted a whale through you in 2012 for our daughter's 8th birthday, named Pepper, with a notch in her tail. Our daughter's now studying marine biology in Halifax. Has anybody seen Pepper this season?", {}]
      - ["Last week, with a calf.", "Oh, I'll call her right now.", {}]
    - - ["How many seats?", "Six, at 9am", {seats: ["Six", "6"], sailing_time: "9am"}]
      - ["The 9am has only four left.", "We can't split up, we tried that at the castle in Lisbon and lost Grandad for two hours. Your leaflet shows 11:45 and 3pm, and the baby sleeps at 3. Move us all to 11:45.", {sailing_time: "11:45"}]
      - ["Done.", "Marvellous.", {}]
- name: party_supplies
  description: "order party supplies"
  slots:
    - {name: theme, description: "party theme"}
    - {name: place_settings, description: "plates and cups for how many", type: integer}
    - {name: banner_text}
    - {name: arrive_by, type: date}
    - {name: pinata, type: boolean}
  dialogues:
    - - ["", "It was unicorns until Tuesday, then it was space for about a day, and I've made her sign a piece of paper this time: the theme is sharks. Settings for 14. She's turning 7, and has invited the postman.", {theme: "sharks", place_settings: "14"}]
      - ["A piñata?", "At her cousin Leo's, a boy named Bruno missed it and got the television, and then there were 20 children fighting over about nine sweets. We'll do without, and play pass the parcel.", {pinata: "no"}]
      - ["Wise.", "I thought so.", {}]
    - - ["What should the banner say?", "Welcome Home Dani. She's been on a submarine for 7 months. Her brother wanted Did You Bring Presents and Dad suggested About Time, but they're not the ones paying. It has to be here by 3 May.", {banner_text: "Welcome Home Dani", arrive_by: "3 May"}]
      - ["Any theme?", "No, whatever you like.", {theme: "dontcare"}]
    - - ["", "pirate stuff for 10 plus a pinata", {theme: "pirate", place_settings: "10", pinata: "yes"}]
      - ["Needed by?", "party's sunday but your last parcel said friday and came the following wednesday, by which time he was 6 and over dinosaurs. so i'm telling you thursday", {arrive_by: "thursday"}]
    - - ["Party Pantry.", "I've got 48 gold plates and a banner saying Happy 50th Keith left over from last June, never opened, because Keith found out and went to Portugal. Is it too late to send them back?", {}]
      - ["I'm afraid so.", "I'll wait for another Keith.", {}]
    - - ["How many settings?", "Twenty-five", {place_settings: ["Twenty-five", "25"]}]
      - ["Theme?", "Disco. It's for the care home, where the average age is 87, and we'd been doing wartime singalongs until Mrs Pocock pointed out she was 35 in 1973 and would rather have ABBA.", {theme: "Disco"}]
- name: lock_change
  description: "have a lock changed"
  slots:
    - {name: door, description: "which door needs the new lock"}
    - {name: keys, description: "keys to cut", type: integer}
    - {name: call_day, type: date}
    - {name: call_time, type: time}
    - {name: addr}
  dialogues:
    - - ["", "The front door's fine and the garage hasn't locked since 2015 and there's nothing in it. It's the back door that wants changing, as the people we bought from seem to have given keys to half of Kettering.", {door: "back door"}]
      - ["How many keys?", "Me, Paul, the two boys, and one for his mother, although, no, she'd use it. Four keys. We had seven at the old house and could account for two by the end.", {keys: ["Four", "4"]}]
      - ["When?", "Monday at 10", {call_day: "Monday", call_time: "10"}]
    - - ["What's the address?", "i'm calling from my friend's at 2 Bell Yard because obviously i can't get in, and my licence still says Norwich, but the flat is 15 Coopers Row. key snapped off about 6 this morning. come today please", {addr: "15 Coopers Row", call_day: "today"}]
      - ["We can be there at 2:20.", "yes great", {call_time: "2:20"}]
      - ["See you then.", "do you take card", {}]
    - - ["", "New lock on the patio door, 3 keys.", {door: "patio door", keys: "3"}]
      - ["Which day?", "We go away on 17 August and the insurance man, a Mr Crowe, says we're not covered unless it's done before. I'm at the hospital on 14 August, so come on 15 August, any hour you like.", {call_day: "15 August", call_time: "dontcare"}]
    - - ["Lockwise.", "I've got a tin of about sixty keys from my father's house in Minehead, and one's got a label saying Important, 1981. None of them fit anything. Can you tell what a key's for by looking at it?", {}]
      - ["Sometimes. Bring it in.", "I might do that.", {}]
    - - ["What time suits?", "4:30", {call_time: "4:30"}]
      - ["And where?", "It's a rental I own, 208 Juniper Street. The tenant, Mr. Okada, moved out on the 1st and mailed the keys to my old place on Fifth Avenue, where they've vanished. Side door only, the front has a keypad.", {addr: "208 Juniper Street", door: "Side door"}]
- name: open_air_cinema
  slots:
    - {name: film}
    - {name: screening, description: "date of the screening", type: date}
    - {name: tickets, type: integer}
    - {name: seating, choices: ["blanket", "deckchair", "beanbag"]}
    - {name: snack, description: "food pre-ordered"}
  dialogues:
    - - ["", "We sat through Jaws in a thunderstorm last July, which added something, and I see you've got Grease on the 9th, but my wife has chosen Casablanca, on the 16th. She's seen it 30 times and says the lines first.", {film: "Casablanca", screening: "the 16th"}]
      - ["How many?", "Two, in deckchairs.", {tickets: ["Two", "2"], seating: "deckchair"}]
      - ["Any food?", "Nachos, please. The people in front of us last year had a whole lobster and a candelabra, and the popcorn I bought blew away in the first ten minutes, so I want something with weight to it.", {snack: "Nachos"}]
    - - ["What seating?", "i got stuck in a beanbag at the march one and two strangers had to pull me out, and deckchairs are 6 quid more, so just a spot on the grass with a blanket. 4 tickets", {seating: "blanket", tickets: "4"}]
      - ["Which film?", "Paddington", {film: "Paddington"}]
    - - ["", "Mamma Mia on Friday", {film: "Mamma Mia", screening: "Friday"}]
      - ["How many tickets?", "There's twelve in the choir WhatsApp and nine thumbs up, but Val does a thumbs up to everything including a death. Eight tickets. If she really meant it she can get her own on the gate at 7.", {tickets: ["Eight", "8"]}]
      - ["Eight it is.", "Are we allowed to sing?", {}]
    - - ["Starlight Screens.", "I live on Priory Road, behind the park, and I've now heard Top Gun three Saturdays running without seeing a frame of it, finishing at 11:15. I'm not angry. I'd just like to know if Goose is all right.", {}]
      - ["I have bad news.", "I feared as much.", {}]
    - - ["Any food?", "Churros", {snack: "Churros"}]
      - ["Those contain egg.", "Oh, then no good, Mina swells up like a football, we spent 5 hours in A and E in Leicester over a quiche. Take the food off and we'll bring our own. It's 3 tickets, by the way.", {snack: CLEAR, tickets: "3"}]
- name: takeaway_coffee_run
  description: "order drinks ahead"
  slots:
    - {name: drink}
    - {name: milk, choices: ["whole", "skim", "oat", "soy", "none"]}
    - {name: cup, description: "cup size", choices: ["small", "regular", "large"]}
    - {name: shots, description: "espresso shots", type: integer}
    - {name: name_on_cup}
  dialogues:
    - - ["", "So I was a cappuccino person for years and then my trainer Jace got me on cold brew, which made my eyelid twitch, and today I just want a flat white with oat. I've had like 4 hours of sleep.", {drink: "flat white", milk: "oat"}]
      - ["Name?", "It's Siobhan, but last week I got Shivon, and on Monday somebody wrote Chevron, and I don't have the strength today. Just put Sam on it, I'll know it's me.", {name_on_cup: "Sam"}]
    - - ["How many shots?", "3. i know it comes with 2, and my doctor said 1, and the guy before me apparently ordered 6, is he ok? large cup please, i've got a budget meeting from 9 till 12", {shots: "3", cup: "large"}]
      - ["Which drink?", "latte", {drink: "latte"}]
      - ["Coming up.", "bless you", {}]
    - - ["", "Small mocha, please.", {cup: "small", drink: "mocha"}]
      - ["Milk?", "My daughter has us on soy at home and my wife buys the skimmed, which is just white water, and neither of them is here. Full fat, and if a woman called Janice comes in, you never saw me.", {milk: "whole"}]
    - - ["Morning!", "I had a thing here last October, sort of orange and spicy, that a barista called Teague made up, with two shots and maybe almond milk, and I've thought about it ever since. Does he still work here?", {}]
      - ["He moved to Portland.", "Of course he did.", {}]
      - ["Can I get you something else?", "A regular americano, black.", {cup: "regular", drink: "americano", milk: "none"}]
    - - ["Name for the cup?", "Marguerite", {name_on_cup: "Marguerite"}]
      - ["And the drink?", "It is for my boss, she wrote it down, a macchiato, no, that's crossed out, that was yesterday, a cortado. I am the intern since 3 days and I have already brought her one chai by mistake.", {drink: "cortado"}]
- name: marquee_hire
  description: "hire a marquee for a garden event"
  slots:
    - {name: guests_seated, type: integer}
    - {name: put_up, description: "day it is erected", type: date}
    - {name: take_down, description: "day it is dismantled", type: date}
    - {name: site, description: "where it goes"}
    - {name: dance_floor, type: boolean}
  dialogues:
    - - ["", "The party's on Saturday 12 July, so I'd want it up on 10 July to give me time with the bunting, and down on 14 July. We're seating 85. My parents had 300 at theirs in 1974, but people were thinner.", {put_up: "10 July", take_down: "14 July", guests_seated: "85"}]
      - ["Where?", "Glebe Meadow", {site: "Glebe Meadow"}]
      - ["Dance floor?", "We've booked a string quartet and the youngest guest is 61, and at the last do Uncle Hector did the twist and needed an ambulance from Banbury. I think it's kinder not to have one.", {dance_floor: "no"}]
    - - ["Where will it go?", "we measured our garden and it'd fit if we took out the shed and the apple tree, and the cricket club wanted 600 quid, so it's going at Hilltop Farm, my father in law's. he doesn't know yet", {site: "Hilltop Farm"}]
      - ["How many seated?", "120, with a dance floor", {guests_seated: "120", dance_floor: "yes"}]
    - - ["", "Up on Thursday, down on Monday.", {put_up: "Thursday", take_down: "Monday"}]
      - ["That works.", "Sorry, my aunties have just informed me there is also a mehndi and a lunch for the 40 people from Leicester, which nobody told me about, so we need it standing a day longer. Take it down Tuesday.", {take_down: "Tuesday"}]
      - ["No problem.", "There may be more functions.", {}]
    - - ["Canvas and Pole.", "We had one of yours at the school fete on 8 June, when it blew a gale, and it was the only thing left standing. About 200 of us sheltered in it with a donkey. The head asked me to say thank you.", {}]
      - ["That's good to hear.", "The donkey's fine too.", {}]
    - - ["How many will be seated?", "We sent 150 invitations figuring a third would say no, since it's in Vermont in mud season, and it turns out people love us. 138. My fiancé keeps saying 130 but he isn't counting the band.", {guests_seated: "138"}]
      - ["And the set-up day?", "April 17", {put_up: "April 17"}]
- name: fish_and_chip_order
  slots:
    - {name: fish}
    - {name: lots, description: "number of portions", type: integer}
    - {name: extra, description: "side order"}
    - {name: ready_for, type: time}
    - {name: salt_vinegar, description: "salt and vinegar on", type: boolean}
  dialogues:
    - - ["", "We've just driven 6 hours from Essex and the cottage has no gas, so it's five lots of haddock. I'd have said cod, but the man who gave us the keys, Arthur, said nobody has cod up here.", {lots: ["five", "5"], fish: "haddock"}]
      - ["Any sides?", "Mushy peas.", {extra: "Mushy peas"}]
      - ["Salt and vinegar?", "Two of us love it, one only wants salt and my eldest says vinegar is disgusting, and we had a scene about it in Filey in 2022. Leave it all off and we'll do our own.", {salt_vinegar: "no"}]
    - - ["When for?", "6:50. mum has her tablets at 6:30 and has to wait 20 mins, and her programme starts at 7 and she won't eat during it, so it's a narrow window. one plaice", {ready_for: "6:50", lots: ["one", "1"], fish: "plaice"}]
      - ["Salt and vinegar?", "loads", {salt_vinegar: "yes"}]
    - - ["", "2 cod for 5:30", {lots: "2", fish: "cod", ready_for: "5:30"}]
      - ["Anything on the side?", "I always used to get a pickled egg, and my late wife had the gravy, being from Wigan, but my grandson's with me tonight and he's asked for curry sauce, so we'll have that. He's 10.", {extra: "curry sauce"}]
      - ["Right you are.", "Is it cash only still?", {}]
    - - ["Harbour Fryer.", "A gull took a whole large haddock off my husband outside yours at about 1 o'clock on Sunday, and two people filmed it, and it's now had 40,000 views. Your sign's in the background, if you want to use it.", {}]
      - ["We've seen it!", "He's mortified.", {}]
    - - ["How many portions?", "Twelve, for the lifeboat crew", {lots: ["Twelve", "12"]}]
      - ["Which fish?", "They've been out since 3 towing in some fool from Hartlepool who went to sea with a road atlas, and they'd eat the paper. Any fish you've got. They should be ashore by 8, so have it ready at 8:15.", {fish: "dontcare", ready_for: "8:15"}]
