# Model-written and model-labelled.
- name: butcher_counter
  description: order a joint from the butcher
  slots:
    - {name: cut, description: "piece of meat"}
    - {name: weight_kg, description: "how heavy", type: number}
    - {name: diners, description: "people it has to feed", type: integer}
    - {name: bone_in, description: "bone left in", type: boolean}
    - {name: stuffing, description: "filling", choices: ["sage and onion", "apricot", "chestnut", "none"]}
    - {name: collect_day, description: "when they'll fetch it", type: date}
    - {name: surname, description: "name for the ticket"}
  dialogues:
    - - ["Morning, what can I get you?", "A leg of lamb, 2.5 kilos, boned and rolled, for Saturday. Name's Whitlock.", {cut: "leg of lamb", weight_kg: "2.5", bone_in: "no", collect_day: "Saturday", surname: "Whitlock"}]
      - ["Apricot stuffing goes well with that.", "Can't abide fruit with meat. Leave it plain.", {stuffing: "none"}]
      - ["How many are you feeding?", "Well it was going to be 10 but my sister's lot have gone down with something and the eldest has turned vegan since she went to Bristol in September, so by my reckoning there's seven who'll actually eat it.", {diners: "seven"}]
      - ["You'd get away with 2 kilos for that.", "Go on then, do that.", {weight_kg: "2"}]
      - ["Anything else?", "I'll come Friday instead, beat the queue.", {collect_day: "Friday"}]
    - - ["", "what do you recommend for 12 people, thats how many ive got coming", {diners: "12"}]
      - ["Rib of beef is the showpiece at £32 a kilo, pork shoulder is £9 and very forgiving, or there's a turkey crown at £15.", "cheapest please", {cut: "pork shoulder"}]
      - ["On the bone?", "yes for the flavour, with the sage one", {bone_in: "yes", stuffing: "sage and onion"}]
      - ["Name and day?", "Adeyemi, 23 december", {surname: "Adeyemi", collect_day: "23 december"}]
      - ["Lovely.", "just found out two guests dont eat pork. the turkey then, and chestnut", {cut: "turkey crown", stuffing: "chestnut"}]
    - - ["", "Do you have goat?", {}]
      - ["Not until next month. I have mutton neck.", "No, that is too fatty for us.", {}]
      - ["Anything else take your fancy?", "Give me oxtail, 3 kg, tomorrow", {cut: "oxtail", weight_kg: "3", collect_day: "tomorrow"}]
      - ["Name?", "Campbell", {surname: "Campbell"}]
      - ["Thanks.", "Don't fix the weight yet, I need to ask my mother how big her pot is", {weight_kg: CLEAR}]
- name: fishmonger_van
  description: pre-order from the weekly fish van
  slots:
    - {name: fish, description: "species"}
    - {name: portions, description: "pieces", type: integer}
    - {name: prep, description: "how it's cut", choices: ["whole", "filleted", "steaks"]}
    - {name: skinOn, description: "keep the skin", type: boolean}
    - {name: stop, description: "village where they meet the van"}
    - {name: backup_fish, description: "second choice if the first isn't landed"}
    - {name: mob, description: "for a text when the van is near", type: phone}
  dialogues:
    - - ["", "4 pieces of hake, or pollock if there's none, filleted and skinned, I'll be at Bramley", {portions: "4", fish: "hake", backup_fish: "pollock", prep: "filleted", skinOn: "no", stop: "Bramley"}]
      - ["A number for the driver?", "07700 900554", {mob: "07700 900554"}]
      - ["Thanks. We have lovely scallops this week as well.", "not at that price", {}]
      - ["Fair enough.", "Forget the pollock. If there's no hake I'll go without.", {backup_fish: CLEAR}]
      - ["Understood.", "and 6 not 4", {portions: "6"}]
    - - ["Today's landing is mackerel, sea bream, plaice and gurnard.", "Second one, two of them, head and tail and everything", {fish: "sea bream", portions: "two", prep: "whole"}]
      - ["Which stop?", "I normally catch you at Elstead on the way back from school but they're digging up the bridge for 3 weeks and the diversion goes all the way round by Milford, so this time I'll come to Tilford.", {stop: "Tilford"}]
      - ["And if the bream sells out?", "Anything you've got", {backup_fish: "dontcare"}]
      - ["Right.", "Actually I'd prefer the mackerel as my main order", {fish: "mackerel"}]
      - ["Changed.", "And could you take them off the bone for me after all, fillets with the skin left on", {prep: "filleted", skinOn: "yes"}]
    - - ["", "if no tuna then swordfish, but tuna is what i want. thick slices across", {backup_fish: "swordfish", fish: "tuna", prep: "steaks"}]
      - ["We stop in Hindon at 9 and Tisbury at 11.", "the later stop", {stop: "Tisbury"}]
      - ["How many?", "my neighbour had 8 off you for her barbecue on the 5th and said they were the best shes had since she lived in Madeira, but theres not so many of us so three will be plenty", {portions: "three"}]
      - ["Shall I text 07700 900112 as before?", "yes same", {mob: "07700 900112"}]
      - ["Great.", "take my number off actually the phones broken", {mob: CLEAR}]
- name: cheese_hamper
  description: send a cheese gift box
  slots:
    - {name: to_name, description: "person receiving it"}
    - {name: from_name, description: "sender shown on the card"}
    - {name: spend, description: "price of the box", type: number}
    - {name: strength, description: "flavour level", choices: ["mild", "medium", "strong"]}
    - {name: incl_blue, description: "put a blue cheese in", type: boolean}
    - {name: drink, description: "bottle to go with it", choices: ["port", "cider", "red wine", "no bottle"]}
    - {name: arrive_on, description: "delivery date", type: date}
    - {name: to_address, description: "where it goes"}
  dialogues:
    - - ["", "From Noor, to Mr Halloran, the £45 box, to arrive 18 June please", {from_name: "Noor", to_name: "Mr Halloran", spend: "£45", arrive_on: "18 June"}]
      - ["What does he like?", "The smellier the better, and he adores Stilton", {strength: "strong", incl_blue: "yes"}]
      - ["Shall I add a port?", "He doesn't drink at all", {drink: "no bottle"}]
      - ["Address?", "He taught me at Park Lane Primary for 2 years and I was going to send it to the school, but he retires on the 12th and won't be there, so it had better go to 5 Orchard Rise, Ludlow.", {to_address: "5 Orchard Rise, Ludlow"}]
      - ["Lovely.", "My brother's chipping in, so sign it Noor and Bilal and go up to £70", {from_name: "Noor and Bilal", spend: "£70"}]
    - - ["Boxes are £25, £40 and £65.", "middle", {spend: "£40"}]
      - ["Any likes or dislikes?", "nothing mouldy, shes a gentle creamy sort of person, cider would be nice", {incl_blue: "no", strength: "mild", drink: "cider"}]
      - ["Who is it for?", "Gwen", {to_name: "Gwen"}]
      - ["It can be there on Tuesday.", "shes away tues, thursday pls", {arrive_on: "thursday"}]
      - ["Thursday, then.", "swap the cider for the red", {drink: "red wine"}]
    - - ["", "Please send to Dr Ewa Kowal at 22 Canal Street, Chester. It's from Tomasz.", {to_name: "Dr Ewa Kowal", to_address: "22 Canal Street, Chester", from_name: "Tomasz"}]
      - ["Mild, medium or strong?", "I have no idea, anything is good.", {strength: "dontcare"}]
      - ["Blue cheese?", "I will ask her colleague.", {}]
      - ["No hurry.", "He says no blue. Also remove my name, I want it anonymous.", {incl_blue: "no", from_name: CLEAR}]
      - ["Done.", "The house number was wrong, it's 28 Canal Street, Chester", {to_address: "28 Canal Street, Chester"}]
- name: doorstep_milk
  description: change a milk round order
  slots:
    - {name: pints, description: "bottles per drop", type: integer}
    - {name: milk_type, description: "which milk", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: eggs, description: "eggs per drop", type: integer}
    - {name: pause_from, description: "first day without deliveries", type: date}
    - {name: resume_on, description: "day deliveries start again", type: date}
    - {name: leave_where, description: "spot to put it"}
    - {name: acct, description: "customer number"}
  dialogues:
    - - ["", "Account M4471. Start us again on 16 July, we're away from 2 July", {acct: "M4471", resume_on: "16 July", pause_from: "2 July"}]
      - ["Done. Same order when you're back?", "6 eggs and 3 pints, the full fat", {eggs: "6", pints: "3", milk_type: "whole"}]
      - ["On the front step?", "No, the magpies get at it there. In the side porch.", {leave_where: "side porch"}]
      - ["Will do.", "We're leaving a day earlier now, 1 July", {pause_from: "1 July"}]
      - ["Changed.", "Cross the eggs off, next door have got hens", {eggs: CLEAR}]
    - - ["How can I help?", "We've had 4 pints from you since 1998, back when Stan did the round and the boys were at home drinking it by the bucket, but I poured half of it away on Sunday so drop us to two.", {pints: "two"}]
      - ["Certainly. Would you like to try our oat milk?", "I would not.", {}]
      - ["Which kind, then?", "The one with no fat at all, doctor's orders.", {milk_type: "skimmed"}]
      - ["And your account number?", "B0938", {acct: "B0938"}]
      - ["Thank you.", "My wife says she won't drink that. Semi it is.", {milk_type: "semi-skimmed"}]
    - - ["", "stop deliveries from monday", {pause_from: "monday"}]
      - ["I can restart on the 9th, the 11th or the 13th.", "earliest", {resume_on: "the 9th"}]
      - ["Where shall we leave it when we restart?", "anywhere. no dairy from then on, the plant one, 1 bottle plus 12 eggs", {leave_where: "dontcare", milk_type: "oat", pints: "1", eggs: "12"}]
      - ["All noted.", "dont know when im back now so remove the restart date", {resume_on: CLEAR}]
      - ["Removed.", "thx", {}]
- name: blade_sharpening_round
  description: mobile sharpening of knives and garden tools
  slots:
    - {name: n_knives, description: "kitchen blades", type: integer}
    - {name: n_scissors, description: "pairs of scissors", type: integer}
    - {name: garden_tool, description: "outdoor tool to be done"}
    - {name: premises, description: "kind of customer", choices: ["home", "restaurant", "salon"]}
    - {name: call_day, description: "day the van comes", type: date}
    - {name: not_before, description: "earliest arrival", type: time}
    - {name: not_after, description: "latest arrival", type: time}
    - {name: chips, description: "any blade is nicked or broken", type: boolean}
  dialogues:
    - - ["", "I run a bistro, got 14 knives and 2 pairs of scissors. No later than 11am and no earlier than 8am.", {premises: "restaurant", n_knives: "14", n_scissors: "2", not_after: "11am", not_before: "8am"}]
      - ["Any damage?", "Just blunt", {chips: "no"}]
      - ["I'm in your area Tuesday and Thursday.", "First of those", {call_day: "Tuesday"}]
      - ["Booked.", "Sous chef wants his done too so 19, and one of his has the tip snapped off", {n_knives: "19", chips: "yes"}]
      - ["No problem.", "Nobody's in until 9am that day, sorry", {not_before: "9am"}]
    - - ["What needs doing?", "I went at the privet on Sunday for 3 hours and it looks chewed. The mower was serviced in April so that's all right, and the axe I never use, it's really just the hedge shears. This is at my house.", {garden_tool: "hedge shears", premises: "home"}]
      - ["My minimum is £20, so you could add some knives.", "Five, then", {n_knives: "Five"}]
      - ["Would Monday do?", "Monday's my hospital day.", {}]
      - ["Friday?", "Yes, but be here by 2pm", {call_day: "Friday", not_after: "2pm"}]
      - ["I will.", "My son's just taken the shears away to do himself, so take those off.", {garden_tool: CLEAR}]
    - - ["", "hairdresser here, 9 pairs at my shop, all in perfect nick just dull", {premises: "salon", n_scissors: "9", chips: "no"}]
      - ["Which day?", "any, from 10:30", {call_day: "dontcare", not_before: "10:30"}]
      - ["It's £18 a pair.", "hm just do 6", {n_scissors: "6"}]
      - ["Six it is.", "actually it needs to be wednesday, thats our quiet day", {call_day: "wednesday"}]
- name: homebrew_recipe_kit
  description: ingredients weighed out for home brewing
  slots:
    - {name: beer_style, description: "what they want to brew"}
    - {name: batch_l, description: "litres per batch", type: number}
    - {name: target_abv, description: "strength aimed for", type: number}
    - {name: hop, description: "hop variety"}
    - {name: crushed, description: "shop mills the grain", type: boolean}
    - {name: yeast_form, description: "yeast format", choices: ["dry", "liquid"]}
    - {name: fulfil, description: "how they get it", choices: ["collect", "post"]}
  dialogues:
    - - ["", "pale ale kit, 23 litres, around 5.2%, all Citra, ill swing by for it", {beer_style: "pale ale", batch_l: "23", target_abv: "5.2", hop: "Citra", fulfil: "collect"}]
      - ["Want it crushed?", "got my own mill", {crushed: "no"}]
      - ["Liquid yeast is £9, dry is £4.", "cheaper one", {yeast_form: "dry"}]
      - ["I'm short on Citra. Could you use Mosaic?", "yeah thats fine", {hop: "Mosaic"}]
      - ["Ready in an hour.", "car wont start, can you mail it", {fulfil: "post"}]
    - - ["What are you brewing?", "My first go was a lager that exploded in the airing cupboard, 11 bottles gone, and then a wheat beer that came out at 7 percent by accident and tasted of bananas. I'm told oatmeal stout is more forgiving so I'll try that.", {beer_style: "oatmeal stout"}]
      - ["Kits come in 5, 10 or 20 litres.", "The smallest, given my record", {batch_l: "5"}]
      - ["Hops?", "Whatever's traditional, I don't mind. Please grind the malt, and aim for 4.5", {hop: "dontcare", crushed: "yes", target_abv: "4.5"}]
      - ["Will do.", "Oh be brave, make it 10 litres", {batch_l: "10"}]
    - - ["", "Would Saaz work in a saison?", {}]
      - ["Very well, yes.", "Then that's my order, with the liquid culture", {hop: "Saaz", beer_style: "saison", yeast_form: "liquid"}]
      - ["Our house recipe is 6.8%.", "Way too strong. 5 is plenty.", {target_abv: "5"}]
      - ["Milled?", "Leave the grain whole, I won't brew for a month", {crushed: "no"}]
      - ["OK.", "Then the sachet yeast will keep better, switch to that. And delete the hop, I may have some in the freezer", {yeast_form: "dry", hop: CLEAR}]
- name: apple_pressing
  description: bring fruit to be pressed and bottled
  slots:
    - {name: fruit_kg, description: "weight being brought", type: number}
    - {name: apple_kind, description: "variety"}
    - {name: pasteurise, description: "heat treat so it keeps", type: boolean}
    - {name: pack, description: "what the juice goes in", choices: ["bottles", "bag in box", "own containers"]}
    - {name: bring_date, description: "fruit arrives", type: date}
    - {name: fetch_date, description: "juice is picked up", type: date}
    - {name: label_name, description: "name printed on the label"}
  dialogues:
    - - ["", "I've about 80 kilos of Bramley, could drop them 3 October and collect 7 October", {fruit_kg: "80", apple_kind: "Bramley", bring_date: "3 October", fetch_date: "7 October"}]
      - ["Shall we pasteurise?", "It's for cider so I need it raw. I'll bring my demijohns.", {pasteurise: "no", pack: "own containers"}]
      - ["Fine.", "The wind on Tuesday brought down another 2 barrow loads, and Mrs Finch at number 9 says I can have hers as she's 88 and can't pick them, so we're looking at more like 130 kilos.", {fruit_kg: "130"}]
      - ["We can cope with that.", "Collection will have to be 9 October", {fetch_date: "9 October"}]
    - - ["We can put it in bottles or bag in box.", "Former. Needs to last till next summer", {pack: "bottles", pasteurise: "yes"}]
      - ["Would you like a label?", "Yes, Hilltop Gold", {label_name: "Hilltop Gold"}]
      - ["What variety?", "Might be Cox, might not. I'll find out.", {}]
      - ["Can you bring them on Saturday?", "Saturday's no good, Sunday?", {bring_date: "Sunday"}]
      - ["Sunday's fine.", "They're Egremont Russet apparently, 45 kg. Change the label to Hilltop Russet", {apple_kind: "Egremont Russet", fruit_kg: "45", label_name: "Hilltop Russet"}]
      - ["Done.", "Lovely thanks", {}]
    - - ["", "school orchard here, bringing 200 kg on sept 25", {fruit_kg: "200", bring_date: "sept 25"}]
      - ["When would you collect?", "makes no odds to us", {fetch_date: "dontcare"}]
      - ["Label text?", "St Anne's Juice, glass bottles, heat treated", {label_name: "St Anne's Juice", pack: "bottles", pasteurise: "yes"}]
      - ["Bottles are £2.10 each, while the boxes work out at about half of that per litre and are easier for children to pour from.", "boxes then", {pack: "bag in box"}]
      - ["Sensible.", "the children are having a naming competition so wipe the label name", {label_name: CLEAR}]
- name: ice_delivery
  description: bagged ice brought to the door
  slots:
    - {name: bags, description: "quantity", type: integer}
    - {name: form, description: "kind of ice", choices: ["cubes", "crushed", "block"]}
    - {name: eta, description: "delivery time", type: time}
  dialogues:
    - - ["", "machine died, need 20 bags of cubes by 5pm", {bags: "20", form: "cubes", eta: "5pm"}]
      - ["The earliest I can do is 6:15.", "ugh ok", {eta: "6:15"}]
      - ["Anything else?", "do you take amex", {}]
      - ["We do.", "bar next door wants in, make it 35", {bags: "35"}]
    - - ["What kind of ice?", "It's for mojitos and snow cones so the fine smashed up kind", {form: "crushed"}]
      - ["How much?", "We've got 60 people coming at 7 and it's supposed to hit 98 degrees, last year we bought 4 and ran out before the food was even ready, so let's say nine this time.", {bags: "nine"}]
      - ["I have 1pm, 3pm or 4:30pm.", "Latest you've got", {eta: "4:30pm"}]
      - ["Booked.", "Scratch the time, I have to check who'll be home", {eta: CLEAR}]
      - ["Let me know.", "The 3pm", {eta: "3pm"}]
    - - ["Your usual 10 bags?", "not today", {}]
      - ["What do you need?", "two of the big solid slabs, any time", {bags: "two", form: "block", eta: "dontcare"}]
      - ["On the list.", "cheers", {}]
      - ["The driver's loading now.", "hang on, cubes instead, same number", {form: "cubes"}]
- name: spice_mill
  description: masala ground to the customer's recipe
  slots:
    - {name: blend, description: "which mix"}
    - {name: grams, description: "total weight", type: integer}
    - {name: heat, description: "chilli level", choices: ["low", "medium", "high"]}
    - {name: grind, description: "texture", choices: ["fine", "coarse"]}
    - {name: roasted, description: "toast the spices first", type: boolean}
    - {name: omit, description: "ingredient to leave out"}
    - {name: packets, description: "number of packs to split it into", type: integer}
    - {name: whatsapp, description: "number for updates", type: phone}
  dialogues:
    - - ["", "Need sambar powder, 1000 grams in 4 packets, very spicy, without hing", {blend: "sambar powder", grams: "1000", packets: "4", heat: "high", omit: "hing"}]
      - ["Roasted?", "Yes, and smooth like talcum", {roasted: "yes", grind: "fine"}]
      - ["Your WhatsApp number?", "98450 22113", {whatsapp: "98450 22113"}]
      - ["Ready by evening.", "Actually it is going to my daughter in Toronto, her flight is on the 19th with only 23 kg allowed, and her two kids have grown up there and cannot take any spice at all, so keep the chilli minimum.", {heat: "low"}]
      - ["Sure, madam.", "And hing is fine, no need to leave out anything", {omit: CLEAR}]
    - - ["Today we're grinding garam masala, rasam powder and goda masala.", "the last one, 250 g", {blend: "goda masala", grams: "250"}]
      - ["Shall I grind it fine?", "no I like some bite in it", {grind: "coarse"}]
      - ["And toast it first?", "I'll do that at home. heat doesn't matter", {roasted: "no", heat: "dontcare"}]
      - ["One packet?", "two", {packets: "two"}]
      - ["OK.", "then double it to 500 so each is a decent size", {grams: "500"}]
    - - ["", "Can you copy a berbere if I bring the recipe? That's what I want to order.", {blend: "berbere"}]
      - ["Certainly. Any changes to it?", "My aunt in Addis uses 14 spices and dries them on her roof for 3 days. Keep the fenugreek and the cardamom, those matter, but my husband gets a rash from cloves so they have to go.", {omit: "cloves"}]
      - ["Our minimum is 300 grams.", "That amount is fine, middling heat. Message me on 0207 946 0381", {grams: "300", heat: "medium", whatsapp: "0207 946 0381"}]
      - ["That looks like a landline.", "Sorry, 07700 900736", {whatsapp: "07700 900736"}]
      - ["Thanks.", "He tells me it's nutmeg he reacts to, not cloves.", {omit: "nutmeg"}]
- name: microbakery_share
  description: weekly bread from a home baker
  slots:
    - {name: loaf, description: "bread chosen"}
    - {name: perWeek, description: "loaves each week", type: integer}
    - {name: weeks, description: "length of the subscription", type: integer}
    - {name: sliced, description: "cut before bagging", type: boolean}
    - {name: pickupPoint, description: "where the bag is left"}
    - {name: pay, description: "payment method", choices: ["cash", "card", "bank transfer"]}
    - {name: firstBake, description: "first collection", type: date}
  dialogues:
    - - ["", "For 8 weeks, 2 loaves a week of the seeded rye, starting 7 Feb", {weeks: "8", perWeek: "2", loaf: "seeded rye", firstBake: "7 Feb"}]
      - ["You can collect from Mill Cafe, which shuts at 3, or from Harper's Deli, which stays open until 8 in the evening.", "I work till 6 so the one that's open late", {pickupPoint: "Harper's Deli"}]
      - ["Sliced?", "It goes stale quicker that way, so leave it", {sliced: "no"}]
      - ["How will you pay?", "Send me your sort code and I'll move it over", {pay: "bank transfer"}]
      - ["Sent.", "Can I do 12 rather than 8", {weeks: "12"}]
    - - ["Which loaf?", "I had the olive one at my friend Dana's on New Year's and must have eaten 5 slices, and the walnut looks amazing too, but my kids won't go near anything with bits in, so country white.", {loaf: "country white"}]
      - ["How many, and sliced or not?", "three, ready for sandwiches please", {perWeek: "three", sliced: "yes"}]
      - ["I could start you this Friday.", "We're camping, so no", {}]
      - ["Next Friday?", "Good. I'll pay with my Visa", {firstBake: "Next Friday", pay: "card"}]
      - ["Thanks!", "Three is too many isn't it. Two.", {perWeek: "Two"}]
    - - ["", "one loaf weekly, surprise me with the type", {perWeek: "one", loaf: "dontcare"}]
      - ["", "ill get it from the library and leave notes and coins in the tin", {pickupPoint: "library", pay: "cash"}]
      - ["", "6 weeks to begin with", {weeks: "6"}]
      - ["", "is the flour organic", {}]
      - ["", "just heard its closing for repairs so take that pickup place off", {pickupPoint: CLEAR}]
- name: preserves_stall_order
  description: reserve jars of jam and pickle
  slots:
    - {name: flavour, description: "what's in the jar"}
    - {name: jars, description: "how many", type: integer}
    - {name: returning_empties, description: "bringing old jars back", type: boolean}
  dialogues:
    - - ["", "Put by six jars of damson for me, I've a bag of empties for you too", {jars: "six", flavour: "damson", returning_empties: "yes"}]
      - ["I only have 4 left.", "I'll have those then", {jars: "4"}]
      - ["Would you like some marmalade to make up the number?", "No thank you", {}]
      - ["See you at the stall.", "Oh dear, my husband's put the old jars in the recycling, so none to bring", {returning_empties: "no"}]
    - - ["There's piccalilli, lime pickle or beetroot relish.", "middle one", {flavour: "lime pickle"}]
      - ["How many?", "i got 2 in march thinking theyd last till summer and my flatmate finished them in 9 days, he eats it on toast, so this time give me 5 and ill hide some", {jars: "5"}]
      - ["It's 30p off if you return jars.", "we use them as glasses so im keeping them", {returning_empties: "no"}]
      - ["Fair enough.", "switch to the first thing you listed, he hates that one", {flavour: "piccalilli"}]
    - - ["", "Ten jars for a raffle, whichever kind.", {jars: "Ten", flavour: "dontcare"}]
      - ["That'll be £35.", "Can you do a receipt?", {}]
      - ["Yes.", "Thanks. Better make them all strawberry, it's the safest.", {flavour: "strawberry"}]
      - ["Strawberry it is.", "Treasurer hasn't approved the amount, so leave the number blank for now.", {jars: CLEAR}]
- name: chocolatier_box
  description: pick-your-own box of chocolates
  slots:
    - {name: box_size, description: "chocolates in a box", type: integer}
    - {name: boxes, description: "number of boxes", type: integer}
    - {name: cocoa, description: "type of chocolate", choices: ["dark", "milk", "white", "mixed"]}
    - {name: fav_centre, description: "filling to include plenty of"}
    - {name: boozy, description: "alcohol fillings allowed", type: boolean}
    - {name: ribbon, description: "colour of the bow"}
  dialogues:
    - - ["", "3 boxes of 16, all dark, heavy on the salted caramel, no alcohol", {boxes: "3", box_size: "16", cocoa: "dark", fav_centre: "salted caramel", boozy: "no"}]
      - ["Ribbon in red, gold or green?", "Second", {ribbon: "gold"}]
      - ["Lovely.", "They're for the nurses on ward 9 who looked after Dad for 5 weeks, and it's just struck me that I've forgotten the night shift entirely, and the physio, Marco, so I'd better have 6 boxes.", {boxes: "6"}]
      - ["Of course.", "And a bit of every kind rather than just dark", {cocoa: "mixed"}]
      - ["Good idea.", "Thanks", {}]
    - - ["We do boxes of 9, 24 and 48.", "biggest, just one, im in trouble", {box_size: "48", boxes: "one"}]
      - ["Our rose creams are popular.", "she says they taste of soap", {}]
      - ["What does she like?", "praline, milk choc, and the champagne ones are fine", {fav_centre: "praline", cocoa: "milk", boozy: "yes"}]
      - ["Ribbon?", "any", {ribbon: "dontcare"}]
      - ["That's £62.", "not in that much trouble. middle size", {box_size: "24"}]
    - - ["", "White chocolate with raspberry, blue ribbon.", {cocoa: "white", fav_centre: "raspberry", ribbon: "blue"}]
      - ["How many boxes?", "Twelve.", {boxes: "Twelve"}]
      - ["Noted.", "We don't know if it's a boy yet, so take the ribbon colour off.", {ribbon: CLEAR}]
      - ["Done.", "And passion fruit instead of raspberry.", {fav_centre: "passion fruit"}]
