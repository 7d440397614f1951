# Model-written and model-labelled.
- name: village_hall
  description: hire a community hall
  slots:
    - {name: access_from, description: "doors unlocked", type: time}
    - {name: lock_up, description: "doors locked", type: time}
    - {name: hirer, description: "person signing the agreement"}
    - {name: keyholder, description: "person collecting the key"}
    - {name: purpose, description: "what it is for"}
    - {name: kitchen, description: "use of the kitchen", type: boolean}
    - {name: bar, description: "alcohol will be sold", type: boolean}
  dialogues:
    - - ["", "Is the hall free for a quiz night? We'd be out by 11 and in at 6.", {purpose: "quiz night", lock_up: "11", access_from: "6"}]
      - ["Yes. Kitchen? Selling drinks?", "We'll be selling wine, but we won't need the kitchen.", {bar: "yes", kitchen: "no"}]
      - ["Names?", "Trevor Nash will get the key, but put the booking under Pam Ellery.", {keyholder: "Trevor Nash", hirer: "Pam Ellery"}]
      - ["Brownies are in until 6:30. Start then?", "That's fine.", {access_from: "6:30"}]
      - ["A drinks licence is £21.", "Oh, we'll let people bring their own, then. No selling.", {bar: "no"}]
      - ["Right.", "Where's the light switch, by the way?", {}]
    - - ["When will you finish?", "4pm", {lock_up: "4pm"}]
      - ["You can have it from 9am, 11am or 1pm.", "earliest, lots to set up", {access_from: "9am"}]
      - ["What's the event?", "baby shower, and we'd use the oven", {purpose: "baby shower", kitchen: "yes"}]
      - ["Your name?", "Farah Malik, I'll get the key too", {hirer: "Farah Malik", keyholder: "Farah Malik"}]
      - ["It must be collected on Friday.", "I'm working. my sister Sana can", {keyholder: "Sana"}]
      - ["Fine.", "and give us till 5pm", {lock_up: "5pm"}]
    - - ["Hall bookings.", "What's the hourly rate?", {}]
      - ["£12. Is it the table tennis again, 7 to 9?", "That's right, same as ever.", {purpose: "table tennis", access_from: "7", lock_up: "9"}]
      - ["Key with Geoff Amis?", "Yes.", {keyholder: "Geoff Amis"}]
      - ["Kitchen?", "Makes no difference to us.", {kitchen: "dontcare"}]
      - ["Booked.", "Geoff's having his hip done, I forgot. Cross him off.", {keyholder: CLEAR}]
      - ["Who instead?", "I'll ask on Tuesday.", {}]
- name: remittance
  description: send money abroad
  slots:
    - {name: senderName, description: "who pays"}
    - {name: payeeName, description: "who collects"}
    - {name: fromCountry, description: "sent from"}
    - {name: toCountry, description: "sent to"}
    - {name: sum, description: "amount", type: number}
    - {name: payout, description: "how it is received", choices: ["cash", "bank", "mobile wallet"]}
  dialogues:
    - - ["", "I want to send 300 to Philippines, I am in Qatar.", {sum: "300", toCountry: "Philippines", fromCountry: "Qatar"}]
      - ["Names?", "Receiver is Luz Santos, sender is Maricel Santos.", {payeeName: "Luz Santos", senderName: "Maricel Santos"}]
      - ["Cash, bank or mobile wallet?", "The last one.", {payout: "mobile wallet"}]
      - ["There's no fee from 500.", "OK, I send that much.", {sum: "500"}]
      - ["Ready.", "Wait, her phone is broken. My brother Jun Santos will pick up the notes at the counter.", {payeeName: "Jun Santos", payout: "cash"}]
      - ["Changed.", "Salamat.", {}]
    - - ["Where's it going?", "Ghana", {toCountry: "Ghana"}]
      - ["To Esi Owusu again, by bank?", "to her yes, any method", {payeeName: "Esi Owusu", payout: "dontcare"}]
      - ["Sending from Germany?", "I've moved, Belgium", {fromCountry: "Belgium"}]
      - ["How much?", "€150", {sum: "€150"}]
      - ["The rate's poor today.", "hm, clear the amount and I'll look tomorrow", {sum: CLEAR}]
      - ["OK.", "does it usually improve midweek?", {}]
    - - ["Hello.", "This is Carlos Mejía, sending from Spain.", {senderName: "Carlos Mejía", fromCountry: "Spain"}]
      - ["You've two saved people, Rosa in Colombia and Iván in Ecuador.", "The second.", {payeeName: "Iván", toCountry: "Ecuador"}]
      - ["200 as usual?", "This month 260.", {sum: "260"}]
      - ["Into his account?", "Yes.", {payout: "bank"}]
      - ["Almost done.", "He is working in Chile now, I forgot to say.", {toCountry: "Chile"}]
      - ["Updated.", "How long it takes?", {}]
- name: glasses_order
  description: order two pairs of spectacles
  slots:
    - {name: main_frame, description: "frame for everyday glasses"}
    - {name: spare_frame, description: "frame for the second pair"}
    - {name: test_date, description: "eye test", type: date}
    - {name: pickup_date, description: "collection", type: date}
    - {name: tint, description: "second pair as sunglasses", type: boolean}
    - {name: lens, description: "lens type", choices: ["single vision", "bifocal", "varifocal"]}
  dialogues:
    - - ["", "I'll have the Oslo as my spare and the Harper for every day.", {spare_frame: "Oslo", main_frame: "Harper"}]
      - ["Tint the second pair?", "Yes, for driving.", {tint: "yes"}]
      - ["Bifocal or varifocal?", "The kind without a line.", {lens: "varifocal"}]
      - ["Test on 6 Jan and collect on 20 Jan?", "The test's fine. I can't collect until 25 Jan.", {test_date: "6 Jan", pickup_date: "25 Jan"}]
      - ["OK.", "My daughter says the Harper ages me. The Quinn instead.", {main_frame: "Quinn"}]
      - ["Swapped.", "Same price?", {}]
    - - ["When would you like the test?", "saturday", {test_date: "saturday"}]
      - ["You tried the Milo, the Arden and the Beck.", "first as main, third as backup", {main_frame: "Milo", spare_frame: "Beck"}]
      - ["Sunglass tint?", "keep them clear", {tint: "no"}]
      - ["Collection?", "any day", {pickup_date: "dontcare"}]
      - ["The second pair's £69.", "thought it was free. drop it", {spare_frame: CLEAR}]
      - ["Done.", "thanks", {}]
    - - ["Opticians.", "I sat on my glasses.", {}]
      - ["Oh dear. They were the Ronan, single vision. Same again?", "Exactly the same, please.", {main_frame: "Ronan", lens: "single vision"}]
      - ["You're due a test. Tomorrow?", "I can't see to drive there yet.", {}]
      - ["When could you?", "Collect them Thursday and have the test on 9 May.", {pickup_date: "Thursday", test_date: "9 May"}]
      - ["And a spare?", "Any frame at all.", {spare_frame: "dontcare"}]
      - ["Fine.", "Friday for picking up, my lift's changed.", {pickup_date: "Friday"}]
- name: summer_camp
  description: enrol in a holiday club
  slots:
    - {name: am_activity, description: "morning session"}
    - {name: pm_activity, description: "afternoon session"}
    - {name: first_day, description: "starts", type: date}
    - {name: last_day, description: "finishes", type: date}
    - {name: camper, description: "child"}
    - {name: buddy, description: "friend to be grouped with"}
    - {name: late_stay, description: "extended care until six", type: boolean}
  dialogues:
    - - ["", "Please put Maya in with her friend Orla, 29 July to 2 August.", {camper: "Maya", buddy: "Orla", first_day: "29 July", last_day: "2 August"}]
      - ["Activities?", "Drama after lunch, climbing before.", {pm_activity: "Drama", am_activity: "climbing"}]
      - ["Late stay?", "I'm done at three, so no.", {late_stay: "no"}]
      - ["Climbing's full. Archery or coding?", "The outdoor one.", {am_activity: "Archery"}]
      - ["Booked.", "The girls have fallen out. No pairing, please.", {buddy: CLEAR}]
      - ["Understood.", "It'll be back on by Friday, no doubt.", {}]
    - - ["What for the afternoons?", "swimming", {pm_activity: "swimming"}]
      - ["Soccer in the mornings, starting June 10?", "yes he'd love that", {am_activity: "Soccer", first_day: "June 10"}]
      - ["Through June 14, June 21 or June 28?", "two weeks so the middle", {last_day: "June 21"}]
      - ["His name?", "DeShawn, and put him with Mateo", {camper: "DeShawn", buddy: "Mateo"}]
      - ["Done.", "he's got an ear thing so art instead of the pool", {pm_activity: "art"}]
      - ["Changed.", "and I'll need him kept till 6", {late_stay: "yes"}]
    - - ["Holiday club.", "What ages do you take?", {}]
      - ["Five to twelve.", "Good. It's for Finn, from Monday. He'll do anything in the mornings.", {camper: "Finn", first_day: "Monday", am_activity: "dontcare"}]
      - ["Dance in the afternoon?", "He'd never forgive me.", {}]
      - ["Bushcraft?", "Yes.", {pm_activity: "Bushcraft"}]
      - ["Until Friday?", "Only Wednesday.", {last_day: "Wednesday"}]
      - ["OK.", "Grandad's cried off, so he'll need Thursday as his final day.", {last_day: "Thursday"}]
- name: curry_delivery
  description: order curry for delivery
  slots:
    - {name: main, description: "main dish"}
    - {name: side, description: "side dish"}
    - {name: naans, description: "breads", type: integer}
    - {name: rices, description: "portions of rice", type: integer}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: eta, description: "delivery time", type: time}
  dialogues:
    - - ["", "saag aloo on the side, lamb rogan josh, 1 rice 2 naan", {side: "saag aloo", main: "lamb rogan josh", rices: "1", naans: "2"}]
      - ["How hot?", "in the middle", {heat: "medium"}]
      - ["We can do 7:45.", "ok", {eta: "7:45"}]
      - ["Sorry, the lamb's finished. Chicken bhuna instead?", "yeah that's fine", {main: "Chicken bhuna"}]
      - ["Thanks.", "flatmate wants bread too so 3", {naans: "3"}]
      - ["Added.", "buzzer's broken so ring me", {}]
    - - ["How many rice?", "two", {rices: "two"}]
      - ["Tonight's mains are korma, dhansak and jalfrezi.", "The second, and make it gentle.", {main: "dhansak", heat: "mild"}]
      - ["Onion bhaji and one naan with that?", "Just the bhaji.", {side: "Onion bhaji"}]
      - ["When?", "8pm", {eta: "8pm"}]
      - ["That's £23.", "I'll cook my own rice, take that off.", {rices: CLEAR}]
      - ["£17.", "Then I will have the one naan.", {naans: "one"}]
    - - ["Taj Mahal.", "Is the paneer tikka gluten free?", {}]
      - ["It is.", "Great, that as my main, any side.", {main: "paneer tikka", side: "dontcare"}]
      - ["6:30 or 9?", "Nothing between?", {}]
      - ["I could squeeze 7:15.", "Please.", {eta: "7:15"}]
      - ["Hot?", "Yes, very.", {heat: "hot"}]
      - ["OK.", "Oh, make the side tarka dal, and tone it down to medium, my mum's eating too.", {side: "tarka dal", heat: "medium"}]
- name: pest_control
  description: book a pest treatment
  slots:
    - {name: pest, description: "what the problem is"}
    - {name: treat_on, description: "first treatment", type: date}
    - {name: recheck_on, description: "return visit", type: date}
    - {name: day_phone, description: "number in office hours", type: phone}
    - {name: eve_phone, description: "number after six", type: phone}
    - {name: pets, description: "animals live there", type: boolean}
  dialogues:
    - - ["", "Can you deal with mice? They're in the loft.", {pest: "mice"}]
      - ["We could treat on 4 Nov and check on 18 Nov.", "Yes, both fine.", {treat_on: "4 Nov", recheck_on: "18 Nov"}]
      - ["Any pets?", "Not since the cat died.", {pets: "no"}]
      - ["Numbers?", "Evenings 01632 960115, daytime 01632 960930.", {eve_phone: "01632 960115", day_phone: "01632 960930"}]
      - ["Thanks.", "I've just seen one and they're squirrels.", {pest: "squirrels"}]
      - ["Those need a quicker follow-up, 11 Nov.", "OK.", {recheck_on: "11 Nov"}]
    - - ["Best number during the day?", "555-0114", {day_phone: "555-0114"}]
      - ["And evenings?", "same", {eve_phone: "555-0114"}]
      - ["What are you seeing?", "roaches. we have a parrot btw", {pest: "roaches", pets: "yes"}]
      - ["Tuesday or Thursday?", "asap so the first", {treat_on: "Tuesday"}]
      - ["And the follow-up?", "any day works", {recheck_on: "dontcare"}]
      - ["Booked.", "don't call me at work actually, delete the daytime one", {day_phone: CLEAR}]
    - - ["Pest line.", "My neighbour had you in for rats last year and said you were good. Ours is only wasps, thankfully, but I'd like it done on Friday.", {pest: "wasps", treat_on: "Friday"}]
      - ["Shall I book a check on 30 August?", "Is that usually needed?", {}]
      - ["One time in five.", "Book it for 2 September, then.", {recheck_on: "2 September"}]
      - ["An evening number?", "07700 900271", {eve_phone: "07700 900271"}]
      - ["Thank you.", "It's 07700 900217, I always do that.", {eve_phone: "07700 900217"}]
      - ["Fixed.", "And cancel the second visit, I'll ring if they're back.", {recheck_on: CLEAR}]
- name: loyalty_points
  description: transfer reward points
  slots:
    - {name: from_card, description: "membership number giving points"}
    - {name: to_card, description: "membership number receiving them"}
    - {name: move_pts, description: "points to transfer", type: integer}
    - {name: keep_pts, description: "points that must stay behind", type: integer}
    - {name: close_old, description: "shut the giving account", type: boolean}
  dialogues:
    - - ["", "Move 5000 points onto GL-2290 from GL-8814.", {move_pts: "5000", to_card: "GL-2290", from_card: "GL-8814"}]
      - ["Any minimum to leave?", "1000", {keep_pts: "1000"}]
      - ["Then I can only move 4200.", "Do that.", {move_pts: "4200"}]
      - ["Close the old card?", "No, I still use it.", {close_old: "no"}]
      - ["Ready.", "Hold on, the receiving one is GL-2920.", {to_card: "GL-2920"}]
      - ["Corrected and sent.", "Thanks.", {}]
    - - ["Which card gets the points?", "77105", {to_card: "77105"}]
      - ["You also have 60231, opened in 2015, and 90448, opened this year. Take from which?", "the older one", {from_card: "60231"}]
      - ["Move all 12400 and close it?", "yes please", {move_pts: "12400", close_old: "yes"}]
      - ["You'd lose your silver status.", "oh. keep it open then, and leave 400 on it, move 12000", {close_old: "no", keep_pts: "400", move_pts: "12000"}]
      - ["Done.", "do points expire", {}]
    - - ["Rewards desk.", "I want to give my daughter some points.", {}]
      - ["From which number?", "Hers is A5521, mine is A1007.", {to_card: "A5521", from_card: "A1007"}]
      - ["Blocks are 500, 2000 or 10000.", "The middle size.", {move_pts: "2000"}]
      - ["How many must stay?", "Doesn't matter.", {keep_pts: "dontcare"}]
      - ["OK.", "Let me ask how many she needs first. Clear the quantity.", {move_pts: CLEAR}]
      - ["Cleared.", "She's 3500 short, so that.", {move_pts: "3500"}]
- name: tree_surgeon
  description: have trees pruned or felled
  slots:
    - {name: fell, description: "tree to be removed"}
    - {name: prune, description: "tree to be cut back"}
    - {name: height_now, description: "present height of the pruned tree", type: number}
    - {name: height_after, description: "height to cut it to", type: number}
    - {name: keep_logs, description: "leave the wood with the customer", type: boolean}
    - {name: job_day, description: "date", type: date}
  dialogues:
    - - ["", "The cherry needs a trim and the dead elm has to come down.", {prune: "cherry", fell: "elm"}]
      - ["How much off the cherry?", "Down to 4 metres. It's about 7.", {height_after: "4", height_now: "7"}]
      - ["That's harsh. 5 would be kinder.", "Go with that.", {height_after: "5"}]
      - ["Want the wood?", "Take it all away.", {keep_logs: "no"}]
      - ["We've 9 January free.", "Book it. And my neighbour has a stove, so leave the logs after all.", {job_day: "9 January", keep_logs: "yes"}]
      - ["Will do.", "Do I need permission?", {}]
    - - ["Which tree's coming out?", "the leylandii", {fell: "leylandii"}]
      - ["I noticed the apple and the willow are overgrown too.", "do the second, it's blocking the light", {prune: "willow"}]
      - ["I make it 30 feet. Take it to 20?", "yep sounds right on both", {height_now: "30", height_after: "20"}]
      - ["When?", "whenever you've a gap", {job_day: "dontcare"}]
      - ["OK.", "there's a nest in the one being felled so leave that off the job", {fell: CLEAR}]
      - ["Quite right.", "maybe in autumn", {}]
    - - ["Tree care.", "Are quotes free?", {}]
      - ["Yes. What's the job?", "Prune a birch and remove a holly.", {prune: "birch", fell: "holly"}]
      - ["Monday?", "The car's in the way Monday. Wednesday.", {job_day: "Wednesday"}]
      - ["How tall is the one we're pruning?", "12", {height_now: "12"}]
      - ["Noted.", "My wife says I've got it backwards: the birch goes and the holly's trimmed. That one's only 6.", {fell: "birch", prune: "holly", height_now: "6"}]
      - ["Good thing you checked.", "Quite.", {}]
- name: camera_hire
  description: hire camera equipment
  slots:
    - {name: body, description: "camera"}
    - {name: backup_body, description: "second camera"}
    - {name: batteries, description: "spare batteries", type: integer}
    - {name: cards, description: "memory cards", type: integer}
    - {name: out_on, description: "collection day", type: date}
    - {name: back_on, description: "return day", type: date}
    - {name: waiver, description: "damage cover", type: boolean}
  dialogues:
    - - ["", "An R5 with an R6 as second body, Friday to Monday.", {body: "R5", backup_body: "R6", out_on: "Friday", back_on: "Monday"}]
      - ["The kit has 4 batteries and 2 cards.", "Batteries are fine, I'll need 5 cards.", {batteries: "4", cards: "5"}]
      - ["Damage waiver?", "I've got my own insurance.", {waiver: "no"}]
      - ["Reserved.", "My second shooter's bringing her own, so no spare camera.", {backup_body: CLEAR}]
      - ["Removed.", "Can I pick up Thursday to test it?", {out_on: "Thursday"}]
      - ["Sure.", "Great.", {}]
    - - ["When will you bring it back?", "16 Sept", {back_on: "16 Sept"}]
      - ["The FX3 is £90 a day, the GH6 £45, the Komodo £160.", "cheapest", {body: "GH6"}]
      - ["From 12 Sept, with the waiver?", "yes and yes", {out_on: "12 Sept", waiver: "yes"}]
      - ["Cards?", "3, and 6 batteries", {cards: "3", batteries: "6"}]
      - ["OK.", "client's upped the budget, give me the mid priced one and keep the cheap one as b cam", {body: "FX3", backup_body: "GH6"}]
      - ["Done.", "what ID do I need", {}]
    - - ["Rentals.", "I need a camera for a safari, don't mind which.", {body: "dontcare"}]
      - ["Dates?", "Returning 25 July, collecting 8 July.", {back_on: "25 July", out_on: "8 July"}]
      - ["I'd take eight batteries.", "Surely three is enough. Put three.", {batteries: "three"}]
      - ["There's often no power in camp.", "Oh. Your number, then.", {batteries: "eight"}]
      - ["The waiver is $70.", "I'll check my travel policy.", {}]
      - ["OK.", "My friend says to insist on the Z8.", {body: "Z8"}]
- name: wake_up_call
  description: hotel morning requests
  slots:
    - {name: alarm, description: "wake-up call", type: time}
    - {name: tray, description: "breakfast brought up", type: time}
    - {name: room_now, description: "room the guest is in"}
    - {name: room_move, description: "room they are changing to"}
  dialogues:
    - - ["", "Breakfast at 7:30 and a call at 6:45, please. Room 412.", {tray: "7:30", alarm: "6:45", room_now: "412"}]
      - ["Certainly. Is the room all right?", "It's rather noisy.", {}]
      - ["I can offer 508, at the back, or 215, by the lift.", "The one at the back.", {room_move: "508"}]
      - ["A porter's on his way.", "Ring me at 7 instead, I need the sleep.", {alarm: "7"}]
      - ["Of course.", "Good night.", {}]
    - - ["What time shall we bring breakfast?", "9", {tray: "9"}]
      - ["A call at 8:30?", "sure", {alarm: "8:30"}]
      - ["Your room?", "31, but I'm switching to 36 tonight", {room_now: "31", room_move: "36"}]
      - ["Noted.", "I'll eat downstairs actually, cancel the tray", {tray: CLEAR}]
      - ["Cancelled.", "and they've fixed the shower so I'm not switching", {room_move: CLEAR}]
    - - ["Front desk.", "Could I change rooms? Any other one. I'm in 1104.", {room_move: "dontcare", room_now: "1104"}]
      - ["I'll see what's free. A wake-up call?", "5:15, I have a 7:40 flight.", {alarm: "5:15"}]
      - ["The kitchen starts at 5:30 if you'd like a tray then.", "Yes, do that.", {tray: "5:30"}]
      - ["Done.", "Flight's delayed. Call at 6:30, food at 6:50.", {alarm: "6:30", tray: "6:50"}]
