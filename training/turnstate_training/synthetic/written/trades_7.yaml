# Model-written and model-labelled.
- name: pawnbroker
  description: borrow against a valuable or sell it
  slots:
    - {name: item, description: "thing being brought in"}
    - {name: intent, description: "loan or outright sale", choices: ["pawn", "sell"]}
    - {name: amount, description: "cash wanted", type: number}
    - {name: months, description: "loan term", type: integer}
    - {name: has_receipt, description: "proof of purchase available", type: boolean}
    - {name: branch, description: "which shop"}
    - {name: id_doc, description: "identification", choices: ["passport", "driving licence", "bus pass"]}
  dialogues:
    - - ["", "need £300 on a gold chain for 3 months, i do want it back", {amount: "£300", item: "gold chain", months: "3", intent: "pawn"}]
      - ["Do you have the receipt?", "it was my nans so no", {has_receipt: "no"}]
      - ["We have shops in Croydon, Sutton and Mitcham.", "second is nearest. ill bring my passport", {branch: "Sutton", id_doc: "passport"}]
      - ["See you soon.", "so the garage just rang and its not only the clutch, theyre now saying 520 all in, i get paid on the 28th and ive got about 70 put by, so can we make the loan £450", {amount: "£450"}]
      - ["Depending on the weight, yes.", "and 6 months to be safe", {months: "6"}]
      - ["Fine.", "cant find the passport, itll be my licence", {id_doc: "driving licence"}]
    - - ["What have you got?", "A saxophone. I'm done with it for good, and I still have the invoice.", {item: "saxophone", intent: "sell", has_receipt: "yes"}]
      - ["We'd offer around $250.", "That's insulting.", {}]
      - ["What were you hoping for?", "$600", {amount: "$600"}]
      - ["Bring it to any branch and we'll look.", "I'll go to Elm Street.", {branch: "Elm Street"}]
      - ["Great.", "Take my price off, I'll hear your offer in person. And I think I'd rather borrow on it than lose it.", {amount: CLEAR, intent: "pawn"}]
    - - ["", "do you take laptops", {}]
      - ["Only if under three years old.", "mines older. ill pawn my camera instead", {item: "camera", intent: "pawn"}]
      - ["We could lend 120 over 4 months.", "deal", {amount: "120", months: "4"}]
      - ["Which branch?", "any", {branch: "dontcare"}]
      - ["Bring ID.", "ok will do", {}]
- name: record_shop_wantlist
  description: ask a second-hand record shop to look out for an album
  slots:
    - {name: artist, description: "performer"}
    - {name: album, description: "title"}
    - {name: min_condition, description: "worst state accepted", choices: ["mint", "very good", "playable"]}
    - {name: original_only, description: "must be a first pressing", type: boolean}
    - {name: top_price, description: "most they'd pay", type: number}
    - {name: notify, description: "address for alerts", type: email}
  dialogues:
    - - ["", "Looking for Hejira by Joni Mitchell, up to £35, a reissue is fine", {album: "Hejira", artist: "Joni Mitchell", top_price: "£35", original_only: "no"}]
      - ["Condition?", "As long as it doesn't skip I'm happy, scuffs and all", {min_condition: "playable"}]
      - ["Email?", "rosa.quinn@post.example", {notify: "rosa.quinn@post.example"}]
      - ["You're on the list.", "Would you believe it, I went to a car boot on Sunday and there it was for £4, between a Des O'Connor and a box of 78s. So change my request to Blue, same singer.", {album: "Blue"}]
      - ["That one goes for more.", "£50 then", {top_price: "£50"}]
    - - ["Who are you after?", "Fela Kuti, any album, first pressings only", {artist: "Fela Kuti", album: "dontcare", original_only: "yes"}]
      - ["We grade mint, very good or playable.", "top grade", {min_condition: "mint"}]
      - ["Shall I cap it at $100?", "sure", {top_price: "$100"}]
      - ["Honestly you'll wait years at that price and grade.", "ok one grade down, and remove the cap", {min_condition: "very good", top_price: CLEAR}]
      - ["Better.", "tunde@beats.example for alerts", {notify: "tunde@beats.example"}]
    - - ["", "My husband had all the Beatles and most of the Stones and I let the lot go for 20 pounds in 1991, which he has never let me forget, but the one he really pines for is Rumours, by Fleetwood Mac.", {album: "Rumours", artist: "Fleetwood Mac"}]
      - ["We have a new reissue in now for £28.", "No, it has to be the original.", {original_only: "yes"}]
      - ["Shall I write to thebakers@home.example?", "Yes please.", {notify: "thebakers@home.example"}]
      - ["Any price limit?", "I'll have a think.", {}]
      - ["All right.", "Oh, he reads that inbox! Use sue.baker@work.example.", {notify: "sue.baker@work.example"}]
- name: comic_pull_list
  description: have new issues put aside
  slots:
    - {name: series, description: "title to reserve"}
    - {name: from_issue, description: "first number wanted", type: integer}
    - {name: copiesEach, description: "copies of every issue", type: integer}
    - {name: variants, description: "also wants alternative covers", type: boolean}
    - {name: bagBoard, description: "put in protective sleeves", type: boolean}
    - {name: boxName, description: "name on the folder"}
  dialogues:
    - - ["", "add Saga from 67 to the box for Marcus Oyelaran, 2 copies, regular covers only", {series: "Saga", from_issue: "67", boxName: "Marcus Oyelaran", copiesEach: "2", variants: "no"}]
      - ["Bag and board for 25 cents?", "yeah always", {bagBoard: "yes"}]
      - ["Done.", "found 67 and 68 under my bed lol. start at 69", {from_issue: "69"}]
      - ["OK.", "and my brothers dropping it so 1 copy", {copiesEach: "1"}]
      - ["One copy from 69.", "perfect", {}]
    - - ["What would you like to follow?", "My daughter is 10 and has read every Dog Man about 6 times. She tried Batman and found it too gloomy, but she borrowed a Ms. Marvel from her cousin and hasn't stopped talking about it, so that.", {series: "Ms. Marvel"}]
      - ["We can start from 1, from 5 where the new story begins, or from the current issue, 8.", "Where the new story begins", {from_issue: "5"}]
      - ["Variants? Sleeves?", "Neither, she'll read them in the bath", {variants: "no", bagBoard: "no"}]
      - ["Name for the folder?", "Tess", {boxName: "Tess"}]
      - ["There's already a Tess.", "Tess Moreau then. And she wants it from the very first issue you mentioned", {boxName: "Tess Moreau", from_issue: "1"}]
    - - ["", "is Daredevil any good right now", {}]
      - ["Best it's been in years.", "ok sign me up, every cover they print", {series: "Daredevil", variants: "yes"}]
      - ["That's about six covers a month.", "oh god no just the main one", {variants: "no"}]
      - ["From which issue?", "12", {from_issue: "12"}]
      - ["Got it.", "clear that number, need to check what i own", {from_issue: CLEAR}]
- name: consignment_boutique
  description: sell clothes through a resale shop
  slots:
    - {name: garment, description: "what's being sold"}
    - {name: brand, description: "maker"}
    - {name: size, description: "size on the label"}
    - {name: ask, description: "starting price", type: number}
    - {name: floor, description: "lowest price the seller will take", type: number}
    - {name: flaws, description: "has marks or damage", type: boolean}
    - {name: payout, description: "how the seller is paid", choices: ["cash", "store credit"]}
    - {name: if_unsold, description: "what happens after 60 days", choices: ["return", "donate"]}
  dialogues:
    - - ["", "Burberry trench coat, size 12. I won't go below £250 but start it at £400", {brand: "Burberry", garment: "trench coat", size: "12", floor: "£250", ask: "£400"}]
      - ["Any damage?", "Immaculate, worn twice", {flaws: "no"}]
      - ["You get 40 percent in cash or 55 percent as credit to spend with us.", "The bigger percentage", {payout: "store credit"}]
      - ["And if it doesn't sell?", "I'll want it back", {if_unsold: "return"}]
      - ["Lovely.", "I've just had it under the light and there's a pen mark on the cuff. Better start at £340", {flaws: "yes", ask: "£340"}]
      - ["Thanks for saying.", "And I'll take the money rather than credit", {payout: "cash"}]
    - - ["What are you bringing?", "I cleared out 3 closets after the divorce and most of it went to Goodwill, there was a Gucci belt but my niece grabbed it, so the only thing worth your time is a pair of cowboy boots, Lucchese.", {garment: "cowboy boots", brand: "Lucchese"}]
      - ["We'd list those at $180.", "Sounds good. They're 8.5", {ask: "$180", size: "8.5"}]
      - ["Can we mark down to $90?", "No. $130 minimum", {floor: "$130"}]
      - ["If unsold?", "Give them to charity", {if_unsold: "donate"}]
      - ["Okay.", "If they'd be given away anyhow a minimum is silly, remove it", {floor: CLEAR}]
    - - ["", "silk dress, Reiss, medium, small tear in the lining", {garment: "silk dress", brand: "Reiss", size: "medium", flaws: "yes"}]
      - ["What price?", "you decide i dont mind", {ask: "dontcare"}]
      - ["Cash or credit?", "how long does credit last", {}]
      - ["A year.", "cash then. oh and its Whistles not Reiss", {payout: "cash", brand: "Whistles"}]
- name: key_cutting
  description: copies of keys
  slots:
    - {name: key_for, description: "what the key opens"}
    - {name: n, description: "copies", type: integer}
    - {name: have_original, description: "customer has a key to copy from", type: boolean}
  dialogues:
    - - ["", "3 copies for my front door, got the key here", {n: "3", key_for: "front door", have_original: "yes"}]
      - ["It's four for the price of three.", "oh go on then", {n: "four"}]
      - ["Five minutes.", "can i pay by card", {}]
      - ["Yes.", "hang on ive handed you the back door one. thats the one that needs copying anyway", {key_for: "back door"}]
    - - ["What's it for?", "We moved offices in January and out of 9 desks and 2 safes the only thing that's gone missing is the key to the filing cabinet, the only one there was, and of course all the contracts are in it.", {key_for: "filing cabinet", have_original: "no"}]
      - ["I can cut from the lock number. How many?", "Two", {n: "Two"}]
      - ["They'll be £14.", "It's just turned up in a mug! I'll bring it along.", {have_original: "yes"}]
      - ["That's cheaper.", "Then five, so this never happens again", {n: "five"}]
    - - ["How many?", "a dozen", {n: "a dozen"}]
      - ["Is it for the clubhouse again?", "no, the gate padlock", {key_for: "gate padlock"}]
      - ["Do you have one with you?", "Pat's lost the last one", {have_original: "no"}]
      - ["Then bring the lock in.", "ok. forget the number for now, committee hasnt agreed who gets one", {n: CLEAR}]
- name: fabric_by_the_metre
  description: order cut lengths of cloth
  slots:
    - {name: cloth, description: "type of material"}
    - {name: colour, description: "shade or print"}
    - {name: metres, description: "length of main fabric", type: number}
    - {name: lining_m, description: "length of lining", type: number}
    - {name: thread, description: "add a matching reel", type: boolean}
    - {name: shipping, description: "delivery", choices: ["standard", "next day", "click and collect"]}
  dialogues:
    - - ["", "1.5 of lining and 2.8 of rust corduroy please, with thread to match", {lining_m: "1.5", metres: "2.8", colour: "rust", cloth: "corduroy", thread: "yes"}]
      - ["Delivery?", "I pass the shop on my way home so I'll pop in", {shipping: "click and collect"}]
      - ["Rust is out of stock. We have mustard, plum or olive.", "the middle one", {colour: "plum"}]
      - ["Cutting it now.", "Wait! The pattern says 2.8 for size 14 but that's for 150 wide and without a nap, and I got caught out like this in October with the velvet, so cut me 3.4 to be on the safe side.", {metres: "3.4"}]
      - ["Just in time.", "And drop the lining, I've some left over", {lining_m: CLEAR}]
      - ["Done.", "thanks so much", {}]
    - - ["What are you looking for?", "something for summer trousers", {}]
      - ["Linen is £16 a metre and creases, while chambray is £11 and doesn't.", "i hate ironing so the one that doesnt", {cloth: "chambray"}]
      - ["How much, and what colour?", "2, any colour", {metres: "2", colour: "dontcare"}]
      - ["Thread?", "got drawers full. need it tomorrow tho", {thread: "no", shipping: "next day"}]
      - ["That's £7.95 extra.", "hmm normal post then. and i would like pale blue actually", {shipping: "standard", colour: "pale blue"}]
    - - ["", "For curtains, 14 metres of ticking in navy stripe.", {metres: "14", cloth: "ticking", colour: "navy stripe"}]
      - ["You'd want about 13 of lining.", "Yes, add that.", {lining_m: "13"}]
      - ["Next day delivery?", "There's no hurry, the ordinary service.", {shipping: "standard"}]
      - ["Anything else?", "I forgot the landing window. 17 and 16 for the lining.", {metres: "17", lining_m: "16"}]
      - ["Updated.", "One reel of cotton to match, too.", {thread: "yes"}]
- name: fountain_pen_shop
  description: buy a pen with the nib ground to suit
  slots:
    - {name: model, description: "pen"}
    - {name: nib, description: "line width", choices: ["extra fine", "fine", "medium", "broad", "stub"]}
    - {name: barrel, description: "body colour"}
    - {name: ink_colour, description: "bottle to go with it"}
    - {name: gift_box, description: "presentation case", type: boolean}
    - {name: voucher, description: "gift certificate code"}
  dialogues:
    - - ["", "A Lamy Studio in black with turquoise ink, the thinnest nib there is", {model: "Lamy Studio", barrel: "black", ink_colour: "turquoise", nib: "extra fine"}]
      - ["Is it a gift? We have a case for £6.", "It's for me, don't bother", {gift_box: "no"}]
      - ["Any voucher?", "GV-77120", {voucher: "GV-77120"}]
      - ["Applied.", "I've been reading that the very thin ones scratch, go one step up", {nib: "fine"}]
      - ["Sensible.", "And I'll save the voucher for Christmas, take it off", {voucher: CLEAR}]
    - - ["The Kaweco Sport is tiny and £25, the Pilot Custom is full size at £160, and the Pelikan M400 is £290.", "The mid-priced one, boxed nicely", {model: "Pilot Custom", gift_box: "yes"}]
      - ["Who is it for?", "My godson Felix, who's just qualified after 6 years of medicine. His father wrote with a green Parker all his life and used brown ink, which I always thought affected, so I'd like a burgundy pen and plain blue ink.", {barrel: "burgundy", ink_colour: "blue"}]
      - ["A broad nib is good for signatures.", "Too thick for hospital forms, I'd think.", {}]
      - ["Medium?", "Yes.", {nib: "medium"}]
      - ["I'll wrap it.", "He says records have to be in black, so change the ink.", {ink_colour: "black"}]
    - - ["", "want a TWSBI Eco w the flat calligraphy nib", {model: "TWSBI Eco", nib: "stub"}]
      - ["Colour?", "whatevers in stock", {barrel: "dontcare"}]
      - ["We have a lovely oxblood ink.", "ooh yes", {ink_colour: "oxblood"}]
      - ["That's $54 altogether.", "over budget, lose the ink", {ink_colour: CLEAR}]
      - ["$36.", "better. code INK5 too", {voucher: "INK5"}]
- name: rug_dealer
  description: find a handmade rug and try it at home
  slots:
    - {name: room, description: "where it will lie"}
    - {name: len_ft, description: "long side in feet", type: number}
    - {name: wid_ft, description: "short side in feet", type: number}
    - {name: origin, description: "country or region of weaving"}
    - {name: pile, description: "construction", choices: ["flatweave", "low pile", "shaggy"]}
    - {name: limit, description: "spending cap", type: number}
    - {name: underlay, description: "non-slip pad", type: boolean}
    - {name: trial_day, description: "day we bring rugs round", type: date}
  dialogues:
    - - ["", "For the dining room, 8 wide and 11 long, Turkish, no more than $2,200", {room: "dining room", wid_ft: "8", len_ft: "11", origin: "Turkish", limit: "$2,200"}]
      - ["What sort of pile?", "None at all, like a kilim, so the chairs slide", {pile: "flatweave"}]
      - ["You'll want a pad.", "It's going over carpet so we won't", {underlay: "no"}]
      - ["I can bring a few on Friday or Sunday.", "The latter", {trial_day: "Sunday"}]
      - ["Wonderful.", "With the leaf in, the table is 9 feet, and we had 14 people last Thanksgiving with the end chairs falling off the old rug all night, so make the length 13 and leave the width alone.", {len_ft: "13"}]
      - ["That will cost more.", "Up to $2,800", {limit: "$2,800"}]
    - - ["Which room?", "bedroom. something deep and fluffy to sink my feet in", {room: "bedroom", pile: "shaggy"}]
      - ["Moroccan would be ideal.", "ok yes", {origin: "Moroccan"}]
      - ["Size?", "6 by 4, and a pad as the floors slippy", {len_ft: "6", wid_ft: "4", underlay: "yes"}]
      - ["Shall I come on Monday?", "no im at work", {}]
      - ["Saturday?", "fine. and tbh i dont care where its from", {trial_day: "Saturday", origin: "dontcare"}]
    - - ["", "We bought a Persian in Dubai in 2004 for about 900 pounds and the moths have had it, which broke my heart. This time I'd like an Afghan, and it's for the hallway rather than the lounge.", {origin: "Afghan", room: "hallway"}]
      - ["Measurements?", "12 long, 2.5 wide.", {len_ft: "12", wid_ft: "2.5"}]
      - ["Budget?", "£700. Come on the 22nd if you can.", {limit: "£700", trial_day: "the 22nd"}]
      - ["I can.", "Disregard the budget, I'd like to see the good ones too.", {limit: CLEAR}]
      - ["With pleasure.", "And the decorator's overrunning, so the 29th.", {trial_day: "the 29th"}]
- name: hat_shop
  description: fitted hats
  slots:
    - {name: hat_style, description: "shape"}
    - {name: head_cm, description: "head size", type: number}
    - {name: stuff, description: "material", choices: ["felt", "straw", "tweed"]}
  dialogues:
    - - ["", "A fedora in felt, I'm a 58", {hat_style: "fedora", stuff: "felt", head_cm: "58"}]
      - ["When will you wear it?", "Mostly in July, come to think of it, so the woven summer sort would be better", {stuff: "straw"}]
      - ["Those run small. I'd suggest 59.", "If you say so, yes", {head_cm: "59"}]
      - ["It'll be ready Friday.", "Excellent", {}]
    - - ["We've a trilby, a flat cap, a bowler and a baker boy in the window.", "second one you said, in the checked wool", {hat_style: "flat cap", stuff: "tweed"}]
      - ["Size?", "its for my grandad whos 83 on the 11th, i measured my own head and got 55 but his is massive, so nan put a tape round him while he was asleep and it came to 61.5", {head_cm: "61.5"}]
      - ["We can do that.", "nan says hes got three of those already, go for the last one on your list", {hat_style: "baker boy"}]
      - ["Right.", "she also thinks she had the tape twisted so scrub the size", {head_cm: CLEAR}]
    - - ["Would you like to try a beret?", "Not really me.", {}]
      - ["What is?", "A cloche. Any material.", {hat_style: "cloche", stuff: "dontcare"}]
      - ["Size?", "54", {head_cm: "54"}]
      - ["I have two.", "If one's felt I'll have that.", {stuff: "felt"}]
- name: refill_shop
  description: order household liquids in returnable containers
  slots:
    - {name: product, description: "what's being refilled"}
    - {name: vol_l, description: "litres", type: number}
    - {name: fragrance, description: "smell", choices: ["unscented", "citrus", "lavender", "mint"]}
    - {name: own_bottle, description: "customer brings a container", type: boolean}
    - {name: ready_at, description: "pickup time", type: time}
    - {name: cust, description: "name"}
  dialogues:
    - - ["", "2 litres of washing up liquid, the lemony one, got my own bottle, name's Bea", {vol_l: "2", product: "washing up liquid", fragrance: "citrus", own_bottle: "yes", cust: "Bea"}]
      - ["It can be ready at 12:30 or 5.", "lunchtime", {ready_at: "12:30"}]
      - ["See you then.", "left the bottle on the kitchen table, I'll need one of yours", {own_bottle: "no"}]
      - ["Ours are 1 or 5 litres.", "big one", {vol_l: "5"}]
      - ["OK.", "meeting's been put in so the later time please", {ready_at: "5"}]
    - - ["What can I get you?", "I got the lavender conditioner from you in May and loved it but my 6 year old came up in a rash, and the doctor says no perfume of any kind for 3 months. So shampoo with nothing in it, please.", {product: "shampoo", fragrance: "unscented"}]
      - ["A litre?", "Just 0.5 to try", {vol_l: "0.5"}]
      - ["Name and time?", "Orla Finn, 4pm", {cust: "Orla Finn", ready_at: "4pm"}]
      - ["Thanks.", "My partner Jack will collect so put it under him, and take the time off as I don't know when he finishes", {cust: "Jack", ready_at: CLEAR}]
    - - ["", "do u have floor cleaner", {}]
      - ["Yes, £2.40 a litre.", "3 of that then, any smell", {product: "floor cleaner", vol_l: "3", fragrance: "dontcare"}]
      - ["Bringing a container?", "old milk jug", {own_bottle: "yes"}]
      - ["That works.", "jug only holds 2.2 so that", {vol_l: "2.2"}]
- name: antiques_valuation_day
  description: bring an object to be valued
  slots:
    - {name: object, description: "the piece"}
    - {name: maker, description: "factory or artist"}
    - {name: acquired, description: "how the owner got it", choices: ["inherited", "bought", "gift", "found"]}
    - {name: restored, description: "has been repaired", type: boolean}
    - {name: slot_time, description: "appointment", type: time}
    - {name: purpose, description: "why they want a figure", choices: ["insurance", "sale", "curiosity"]}
    - {name: written_report, description: "wants it on paper", type: boolean}
  dialogues:
    - - ["", "I have a Moorcroft vase my aunt left me in her will, never mended, and I'm thinking of auctioning it.", {maker: "Moorcroft", object: "vase", acquired: "inherited", restored: "no", purpose: "sale"}]
      - ["I have 10:20, 11:40, 2:00 or 3:20.", "The second.", {slot_time: "11:40"}]
      - ["A written report is £25.", "Just telling me is enough.", {written_report: "no"}]
      - ["Very well.", "My daughter has begged me to keep it, so it's for the household policy instead, and they'll need that in writing.", {purpose: "insurance", written_report: "yes"}]
      - ["Of course.", "And the last appointment would suit better.", {slot_time: "3:20"}]
    - - ["What will you bring?", "we were taking up the floor in the back bedroom, house is 1901, and under the boards with a load of newspapers from 1938 and a dead mouse there was this tin robot. just nosy about what it's worth really", {object: "tin robot", acquired: "found", purpose: "curiosity"}]
      - ["Any maker's mark?", "says Lilliput", {maker: "Lilliput"}]
      - ["Has it been restored?", "my dad glued an arm back on", {restored: "yes"}]
      - ["When can you come?", "whenever", {slot_time: "dontcare"}]
      - ["We'll fit you in.", "thats the toys name not the maker apparently, delete it", {maker: CLEAR}]
    - - ["", "Do you look at paintings?", {}]
      - ["We do. Could it be a Lowry, as in your email?", "No, that was wishful thinking. It's a seascape signed Ethel Crane.", {object: "seascape", maker: "Ethel Crane"}]
      - ["How did you come by it?", "Paid £12 at a jumble sale.", {acquired: "bought"}]
      - ["9:30?", "Too early for the bus. 1pm?", {slot_time: "1pm"}]
      - ["That's free.", "Thank you.", {}]
- name: kite_shop
  description: choose and reserve a kite
  slots:
    - {name: lines, description: "number of control lines", type: integer}
    - {name: span_m, description: "wingspan in metres", type: number}
    - {name: flyer, description: "skill level", choices: ["beginner", "intermediate", "expert"]}
    - {name: design, description: "pattern on the sail"}
    - {name: tail, description: "add a streamer", type: boolean}
    - {name: hold_until, description: "last day it's kept aside", type: date}
  dialogues:
    - - ["", "never flown one before, want 2 lines, 1.4 across, rainbow, keep it till sunday", {flyer: "beginner", lines: "2", span_m: "1.4", design: "rainbow", hold_until: "sunday"}]
      - ["A tail is £8.", "no thanks", {tail: "no"}]
      - ["It does slow the kite down, which helps when learning.", "oh in that case add it", {tail: "yes"}]
      - ["Added.", "cant get in till tuesday now", {hold_until: "tuesday"}]
    - - ["How much have you flown?", "I competed for 9 years and came 3rd at the nationals in 2012 with a team of 6, so I know my way around. I've sold all my dual line stuff and I'm after a 4 line now.", {flyer: "expert", lines: "4"}]
      - ["We have a 1.9 for strong wind and a 2.4 for light.", "It barely blows here, so the light wind one.", {span_m: "2.4"}]
      - ["In flame or chequer?", "Flame.", {design: "Flame"}]
      - ["Reserved.", "Leave the pattern undecided, I'll pick when I see them.", {design: CLEAR}]
