# Model-written and model-labelled.
- name: campervan_hire
  description: rent a campervan
  slots:
    - {name: collect_depot, description: "where the van is picked up"}
    - {name: return_depot, description: "where it is handed back"}
    - {name: first_day, description: "start of the hire", type: date}
    - {name: last_day, description: "end of the hire", type: date}
    - {name: adults, description: "grown-ups travelling", type: integer}
    - {name: children, description: "under 16s travelling", type: integer}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: bedding, description: "linen pack added", type: boolean}
  dialogues:
    - - ["", "We'd like to leave a van in Inverness, having picked it up in Glasgow.", {return_depot: "Inverness", collect_depot: "Glasgow"}]
      - ["When would you bring it back?", "19 August", {last_day: "19 August"}]
      - ["I have one going out on 10 August, an automatic. Would that do?", "That suits us.", {first_day: "10 August", gearbox: "automatic"}]
      - ["How many of you?", "3 kids and 2 adults", {children: "3", adults: "2"}]
      - ["Would you like the linen pack for £30?", "We've got sleeping bags. Oh, and make it Edinburgh instead of Glasgow.", {bedding: "no", collect_depot: "Edinburgh"}]
      - ["Done.", "Take the end date off for now, my husband's leave isn't approved.", {last_day: CLEAR}]
    - - ["Hi, how can I help?", "need a camper from 4 March", {first_day: "4 March"}]
      - ["We have vans in Perth, Broome and Darwin that day.", "the last one", {collect_depot: "Darwin"}]
      - ["Would you return it in Cairns on 18 March?", "cairns is right but 21 March", {return_depot: "Cairns", last_day: "21 March"}]
      - ["Any children?", "1", {children: "1"}]
      - ["And adults?", "3. don't mind what gearbox btw", {adults: "3", gearbox: "dontcare"}]
      - ["Great, that's $1,940.", "hang on my partner can't drive stick so it has to be auto after all", {gearbox: "automatic"}]
      - ["No problem, same price.", "sweet thanks", {}]
    - - ["", "Is there a mileage limit on your vans?", {}]
      - ["None at all. There's a manual free at Bristol from 2 June if you're interested.", "Let me talk to the others first.", {}]
      - ["Of course.", "Right, they want to start from Exeter on 5 June and finish on 12 June.", {collect_depot: "Exeter", first_day: "5 June", last_day: "12 June"}]
      - ["Returning it to Truro?", "No, Plymouth.", {return_depot: "Plymouth"}]
      - ["Noted.", "Sorry, where I said 5 June it should be 6 June.", {first_day: "6 June"}]
      - ["Shall I add sheets and duvets?", "Yes please, for four adults.", {bedding: "yes", adults: "four"}]
    - - ["", "two adults, back by the 28th, leaving on the 22nd", {adults: "two", last_day: "the 28th", first_day: "the 22nd"}]
      - ["", "we can start from any of your depots", {collect_depot: "dontcare"}]
      - ["", "it has to end in Lisbon though, we fly from there", {return_depot: "Lisbon"}]
      - ["", "could we stretch to the 30th... no, forget it, I'm working. leave as is", {}]
      - ["", "my sister's coming now so three", {adults: "three"}]
      - ["", "add the linen too", {bedding: "yes"}]
- name: flat_search
  description: find a flat to rent
  slots:
    - {name: minRent, description: "lowest monthly price to show", type: number}
    - {name: maxRent, description: "monthly ceiling", type: number}
    - {name: beds, description: "bedrooms", type: integer}
    - {name: baths, description: "bathrooms", type: integer}
    - {name: area, description: "first choice of neighbourhood"}
    - {name: fallbackArea, description: "second choice of neighbourhood"}
    - {name: furnished, description: "comes with furniture", type: boolean}
  dialogues:
    - - ["What are you looking for?", "A 2 bed in Didsbury.", {beds: "2", area: "Didsbury"}]
      - ["What's your budget?", "No more than £1400, and don't bother with anything under £900.", {maxRent: "£1400", minRent: "£900"}]
      - ["If nothing comes up I could also try Chorlton, Sale or Stretford.", "Try the middle one.", {fallbackArea: "Sale"}]
      - ["How many bathrooms?", "Not fussed.", {baths: "dontcare"}]
      - ["I have four matches.", "Only four? Push the £1400 up to £1550.", {maxRent: "£1550"}]
      - ["That makes nine.", "And get rid of the lower limit.", {minRent: CLEAR}]
      - ["Now fourteen.", "Lovely, send them over.", {}]
    - - ["", "Bushwick would do at a pinch but what I really want is Greenpoint", {fallbackArea: "Bushwick", area: "Greenpoint"}]
      - ["Shall I cap the rent at $3200?", "more like $2800", {maxRent: "$2800"}]
      - ["How about 1 bedroom, furnished?", "1 bedroom yes. I have all my own furniture so it needs to be empty", {beds: "1", furnished: "no"}]
      - ["Got it.", "actually flip the two neighborhoods", {area: "Bushwick", fallbackArea: "Greenpoint"}]
      - ["Flipped.", "do listings include the broker fee?", {}]
    - - ["Hello!", "We need two bathrooms and three bedrooms, we are family with teenager.", {baths: "two", beds: "three"}]
      - ["Is there a minimum rent you want to set?", "25000", {minRent: "25000"}]
      - ["Indiranagar is popular with families. Shall I search there?", "How far is it from the airport?", {}]
      - ["About an hour. Hebbal is much closer.", "Then take the closer one.", {area: "Hebbal"}]
      - ["And the most you'd pay?", "60000. Also bedrooms should be four, my mother will stay with us.", {maxRent: "60000", beds: "four"}]
      - ["Any second area?", "With or without furniture, both is fine. Second area I tell later.", {furnished: "dontcare"}]
    - - ["", "looking for somewhere furnished, €1100 tops", {furnished: "yes", maxRent: "€1100"}]
      - ["Which part of town?", "Rathmines, failing that Phibsborough", {area: "Rathmines", fallbackArea: "Phibsborough"}]
      - ["There's little at that price. Would you go up to €1300?", "no chance", {}]
      - ["Understood.", "drop the backup area, it's too far from work", {fallbackArea: CLEAR}]
      - ["Would you consider Ranelagh as the alternative instead?", "yeah go on", {fallbackArea: "Ranelagh"}]
      - ["Bedrooms?", "just one", {beds: "one"}]
- name: flower_delivery
  description: send a bouquet
  slots:
    - {name: sender, description: "person paying"}
    - {name: recipient, description: "person getting the flowers"}
    - {name: sender_tel, description: "buyer's number", type: phone}
    - {name: recipient_tel, description: "number the driver rings at the door", type: phone}
    - {name: stems, description: "kind of flower"}
    - {name: deliver_on, description: "delivery day", type: date}
    - {name: size, description: "bouquet size", choices: ["petite", "classic", "grand"]}
  dialogues:
    - - ["", "I'd like to send some tulips to Maureen Platt.", {stems: "tulips", recipient: "Maureen Platt"}]
      - ["Petite is £25, classic £38 and grand £60.", "The £38 one.", {size: "classic"}]
      - ["What's the best number for you?", "07700 900412", {sender_tel: "07700 900412"}]
      - ["And your name?", "Owen Rees. She's Pratt by the way, Maureen Pratt, I mistyped.", {sender: "Owen Rees", recipient: "Maureen Pratt"}]
      - ["Tulips are out until next week. I could do freesias on Thursday.", "Yes, do that.", {stems: "freesias", deliver_on: "Thursday"}]
      - ["All set.", "Thanks very much.", {}]
    - - ["Who are they for?", "They're from Anjali Nair, that's me, for Thomas Kurian.", {sender: "Anjali Nair", recipient: "Thomas Kurian"}]
      - ["Do you have contact numbers?", "His is 98450 11223 and mine is 99001 44556.", {recipient_tel: "98450 11223", sender_tel: "99001 44556"}]
      - ["We've lovely lilies, gerberas or orchids today.", "Not lilies, he has a cat. The second one.", {stems: "gerberas"}]
      - ["Which day?", "Saturday. Please remove his number, a call will spoil the surprise.", {deliver_on: "Saturday", recipient_tel: CLEAR}]
      - ["Removed. Would you like to go for the grand?", "What is the price difference?", {}]
      - ["It's 700 rupees more than the classic.", "Just give the smallest you have.", {size: "petite"}]
    - - ["", "need flowers delivered tomorrow, any kind, biggest you do", {deliver_on: "tomorrow", stems: "dontcare", size: "grand"}]
      - ["Can I get a number for the person receiving them?", "415-555-0168", {recipient_tel: "415-555-0168"}]
      - ["And their name?", "Joy Okafor", {recipient: "Joy Okafor"}]
      - ["Thanks.", "oops that number ends wrong, 415-555-0186", {recipient_tel: "415-555-0186"}]
      - ["Fixed. Anything else?", "you know what I do care, she loves peonies so use those", {stems: "peonies"}]
      - ["Peonies tomorrow for Joy Okafor.", "perfect", {}]
    - - ["Good morning, Bloom Room.", "Morning, this is Hélène Marchand. Do you deliver on Sundays?", {sender: "Hélène Marchand"}]
      - ["We don't. I could send a classic bunch of roses on Monday.", "Monday's fine and so are roses, but I haven't decided on the size.", {deliver_on: "Monday", stems: "roses"}]
      - ["Who should receive them?", "My aunt, Odile Faure.", {recipient: "Odile Faure"}]
      - ["Is 06 39 98 12 40 still your number?", "No, it's 06 39 98 77 05 now.", {sender_tel: "06 39 98 77 05"}]
      - ["Updated.", "She might be in hospital on Monday, so leave the day blank until I've found out.", {deliver_on: CLEAR}]
- name: bank_transfer
  description: move money between accounts
  slots:
    - {name: from_acct, description: "account debited", choices: ["current", "savings", "joint", "business"]}
    - {name: to_acct, description: "account credited", choices: ["current", "savings", "joint", "business"]}
    - {name: amt, description: "sum to move", type: number}
    - {name: first_payment, description: "when it starts", type: date}
    - {name: final_payment, description: "when it stops", type: date}
    - {name: ref, description: "label shown on the statement"}
  dialogues:
    - - ["", "Put £200 into savings out of my current account every month.", {amt: "£200", to_acct: "savings", from_acct: "current"}]
      - ["Starting on 1 April?", "I'm not paid until later, so 15 April.", {first_payment: "15 April"}]
      - ["When should it end?", "15 December", {final_payment: "15 December"}]
      - ["Any reference?", "Holiday fund. And £250 rather than £200.", {ref: "Holiday fund", amt: "£250"}]
      - ["Ready to confirm?", "Actually remove the stop date, I'll cancel it myself.", {final_payment: CLEAR}]
      - ["Removed.", "Confirm.", {}]
    - - ["Which account should receive the money?", "joint", {to_acct: "joint"}]
      - ["And pay it from business, $500 like last time?", "yep same again", {from_acct: "business", amt: "$500"}]
      - ["It can go today or Friday.", "the later", {first_payment: "Friday"}]
      - ["So business to joint on Friday.", "wait no other way round", {from_acct: "joint", to_acct: "business"}]
      - ["Reversed. What should the statement say?", "whatever, doesn't matter", {ref: "dontcare"}]
    - - ["How can I help?", "I want to set up a regular transfer.", {}]
      - ["Certainly. Between which dates?", "Until 30 June, beginning 30 January.", {final_payment: "30 June", first_payment: "30 January"}]
      - ["Shall I take it from savings?", "Please don't touch that. Use the one I share with my wife.", {from_acct: "joint"}]
      - ["How much, and to where?", "75 to the current account.", {amt: "75", to_acct: "current"}]
      - ["All noted.", "Have it run on to 30 September instead.", {final_payment: "30 September"}]
      - ["Done.", "So it still begins 30 January, yes?", {}]
    - - ["", "move 1,200 from savings", {amt: "1,200", from_acct: "savings"}]
      - ["", "into my company account, call it VAT top-up", {to_acct: "business", ref: "VAT top-up"}]
      - ["", "not savings, take it from current", {from_acct: "current"}]
      - ["", "scrap the amount, I need to check the bill again", {amt: CLEAR}]
      - ["", "ok it's 1,340, send it today", {amt: "1,340", first_payment: "today"}]
- name: meeting_catering
  description: order sandwiches for an office
  slots:
    - {name: meat_lunches, description: "portions with meat", type: integer}
    - {name: veggie_lunches, description: "meat-free portions", type: integer}
    - {name: arrive, description: "time the food gets there", type: time}
    - {name: clear_away, description: "time trays are fetched", type: time}
    - {name: day, description: "date of the meeting", type: date}
    - {name: coffee, description: "flasks of hot drinks wanted", type: boolean}
  dialogues:
    - - ["", "Lunch for Wednesday please, 6 vegetarian and 14 with meat.", {day: "Wednesday", veggie_lunches: "6", meat_lunches: "14"}]
      - ["Our van can be with you at 11:15, 11:45 or 12:30.", "Earliest please.", {arrive: "11:15"}]
      - ["We'd fetch the trays at 2pm, OK?", "We'll still be in there. 4pm?", {clear_away: "4pm"}]
      - ["That's fine. Coffee?", "There's a machine in the room, thanks.", {coffee: "no"}]
      - ["Anything else?", "The 6 has just become 8.", {veggie_lunches: "8"}]
      - ["Updated.", "And I'm told the machine is broken, so yes to the flasks.", {coffee: "yes"}]
    - - ["How many meat-free?", "ten", {veggie_lunches: "ten"}]
      - ["And with meat?", "five", {meat_lunches: "five"}]
      - ["I can offer 3 October, arriving at noon.", "Great, book that.", {day: "3 October", arrive: "noon"}]
      - ["Ten vegetarian, five meat.", "I've given you those back to front, sorry.", {veggie_lunches: "five", meat_lunches: "ten"}]
      - ["No trouble. When shall we collect?", "Whenever you're passing.", {clear_away: "dontcare"}]
      - ["Thank you.", "Can we pay on invoice?", {}]
    - - ["", "hi, pick up the empties at 3 and bring the food at 12:15, this is for friday", {clear_away: "3", arrive: "12:15", day: "friday"}]
      - ["Last month you had 20 meat and 9 veggie. Same again?", "keep the veggie number but only 16 of the meat", {veggie_lunches: "9", meat_lunches: "16"}]
      - ["Tea and coffee is £2 a head.", "I'll ask my manager", {}]
      - ["Sure.", "she says yes. also the agenda's being redone so wipe the delivery time for now", {coffee: "yes", arrive: CLEAR}]
      - ["Wiped.", "ok it's 1pm for the food", {arrive: "1pm"}]
    - - ["Deli Direct, hello.", "We've a board meeting on 22 May and need feeding.", {day: "22 May"}]
      - ["How many would you like?", "Twelve people in all but I don't know who eats what yet.", {}]
      - ["Delivery at 10:30?", "Too early, it would be stale.", {}]
      - ["12:00 or 12:45, then?", "The former. And it's 23 May, I was looking at the wrong row.", {arrive: "12:00", day: "23 May"}]
      - ["Right you are.", "I've got the list now: four veggies, eight meat eaters.", {veggie_lunches: "four", meat_lunches: "eight"}]
- name: broadband_engineer
  description: report a line fault and book a visit
  slots:
    - {name: fault, description: "what is wrong"}
    - {name: visit_date, description: "preferred day for the engineer", type: date}
    - {name: reserve_date, description: "day to use if the first falls through", type: date}
    - {name: not_before, description: "earliest arrival", type: time}
    - {name: not_after, description: "latest arrival", type: time}
    - {name: holder, description: "name on the account"}
    - {name: at_home, description: "who will open the door"}
  dialogues:
    - - ["", "Can someone come and look at a crackling line?", {fault: "crackling line"}]
      - ["Whose name is the account in?", "Peter Lindqvist, but my son Axel will be the one letting you in.", {holder: "Peter Lindqvist", at_home: "Axel"}]
      - ["I have Tuesday, Wednesday or Friday.", "The last one ideally, with the first as a fallback.", {visit_date: "Friday", reserve_date: "Tuesday"}]
      - ["Any limits on the time?", "No later than 3pm.", {not_after: "3pm"}]
      - ["And the earliest?", "10am. It'll be Freja at home, not Axel.", {not_before: "10am", at_home: "Freja"}]
      - ["Booked.", "Thank you.", {}]
    - - ["What seems to be the trouble?", "no internet since the storm", {fault: "no internet"}]
      - ["An engineer could come on 8 Nov between 8am and 1pm.", "yes please asap", {visit_date: "8 Nov", not_before: "8am", not_after: "1pm"}]
      - ["Shall I hold 11 Nov as a backup?", "away then. 12 Nov", {reserve_date: "12 Nov"}]
      - ["Held.", "just remembered the school run, 9:30 not 8am", {not_before: "9:30"}]
      - ["Changed. Account holder?", "Keisha Bramble", {holder: "Keisha Bramble"}]
      - ["Thanks, Keisha.", "cancel that spare day actually, cant do it", {reserve_date: CLEAR}]
    - - ["", "My neighbour Mr Dhillon will let the engineer in. The bill is in my name, Agnes Moor.", {at_home: "Mr Dhillon", holder: "Agnes Moor"}]
      - ["What's the problem with the service?", "Slow speeds, every evening.", {fault: "Slow speeds"}]
      - ["Could we come Monday, from 7:30?", "Monday is all right, but I'd have to ask him about such an early hour.", {visit_date: "Monday"}]
      - ["Of course.", "He says you can come as early as you like, so long as it's by 11.", {not_before: "dontcare", not_after: "11"}]
      - ["Good.", "Oh dear, now he can't do it at all. Take him off and I'll find somebody.", {at_home: CLEAR}]
    - - ["Which day is best for a visit?", "Any day, I work from home.", {visit_date: "dontcare"}]
      - ["What should I put as the fault?", "Damaged cable. The gardener went through it.", {fault: "Damaged cable"}]
      - ["There may be an £85 charge.", "Fair enough.", {}]
      - ["Is 6pm OK as the latest arrival?", "Make it 5pm.", {not_after: "5pm"}]
      - ["Will do.", "I said any day, but it had better be Thursday. Saturday if that fails.", {visit_date: "Thursday", reserve_date: "Saturday"}]
- name: seat_swap
  description: change a seat on a booked coach
  slots:
    - {name: old_seat, description: "seat held now"}
    - {name: new_seat, description: "seat wanted"}
    - {name: booking, description: "ticket reference"}
  dialogues:
    - - ["", "Can I have 4A instead of 17C?", {new_seat: "4A", old_seat: "17C"}]
      - ["What's your reference?", "NX-55120", {booking: "NX-55120"}]
      - ["4A is gone. 5B is on the aisle and 9D is by the window.", "Window.", {new_seat: "9D"}]
      - ["I show you in 17B at present, not 17C.", "You're right, my mistake.", {old_seat: "17B"}]
      - ["All changed.", "Cheers.", {}]
    - - ["Where are you sitting at the moment?", "22", {old_seat: "22"}]
      - ["I can move you to 23.", "thats still next to the toilet lol", {}]
      - ["Where would you like?", "literally anywhere", {new_seat: "dontcare"}]
      - ["Reference?", "QP81K, no sorry QP18K", {booking: "QP18K"}]
      - ["Thanks. Seat 2 has just come free.", "ooh yes that one", {new_seat: "2"}]
    - - ["", "Booking 7730419, I would like to change seat.", {booking: "7730419"}]
      - ["Which seat would you like?", "11A", {new_seat: "11A"}]
      - ["And which do you have?", "30D", {old_seat: "30D"}]
      - ["11A has less legroom.", "Hm. Then forget that seat, I will look on the map again.", {new_seat: CLEAR}]
      - ["Take your time.", "Is there a fee for changing?", {}]
      - ["It's free.", "OK, 12A please.", {new_seat: "12A"}]
- name: fence_quote
  description: get a price for new fencing
  slots:
    - {name: run_m, description: "length in metres", type: number}
    - {name: height_m, description: "height in metres", type: number}
    - {name: panel_colour, description: "stain for the panels"}
    - {name: post_colour, description: "stain for the uprights"}
    - {name: gate, description: "include a gate", type: boolean}
  dialogues:
    - - ["", "I need a fence 1.8 high and about 22 long.", {height_m: "1.8", run_m: "22"}]
      - ["Most people have cedar panels with black posts.", "I like the black posts. Panels in sage, though.", {post_colour: "black", panel_colour: "sage"}]
      - ["A gate?", "No, and I've measured again: 24.", {gate: "no", run_m: "24"}]
      - ["That comes to £2,150.", "Would 1.5 be much cheaper?", {}]
      - ["About £90 less.", "Not worth it, keep it as it was.", {}]
    - - ["How tall?", "1.2", {height_m: "1.2"}]
      - ["Panels come in oak, slate, walnut or white.", "third one", {panel_colour: "walnut"}]
      - ["How long is the run?", "9 metres, with a gate. posts can be any colour", {run_m: "9", gate: "yes", post_colour: "dontcare"}]
      - ["Noted.", "council might have a rule about how tall, so leave that out till I've rung them", {height_m: CLEAR}]
      - ["OK.", "and slate rather than walnut", {panel_colour: "slate"}]
    - - ["Hello, how can we help?", "Do you cover the Otley area?", {}]
      - ["We do. What did you have in mind?", "Grey posts, cream panels, 15 metres of it.", {post_colour: "Grey", panel_colour: "cream", run_m: "15"}]
      - ["I'd suggest 2 metres high with a gate.", "Sounds right.", {height_m: "2", gate: "yes"}]
      - ["I'll write it up.", "Change the grey to charcoal, and we can do without the gate.", {post_colour: "charcoal", gate: "no"}]
