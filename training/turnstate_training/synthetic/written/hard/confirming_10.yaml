# Model-written and model-labelled.
- name: river_cruise_cabin
  description: book a river cruise
  slots:
    - {name: itinerary, description: "name of the voyage"}
    - {name: embark, description: "day of boarding", type: date}
    - {name: deck, choices: ["lower", "middle", "upper"]}
    - {name: occupants, description: "people in the cabin", type: integer}
    - {name: drinks_pkg, description: "drinks package", type: boolean}
  dialogues:
    - - ["", "We've set our hearts on Danube Gems.", {itinerary: "Danube Gems"}]
      - ["I have a middle deck cabin for 2 on 12 May, drinks included.", "Do reserve it. Is there a gala night?", {deck: "middle", occupants: "2", embark: "12 May", drinks_pkg: "yes"}]
      - ["Yes, on 17 May.", "I shall pack a frock.", {}]
    - - ["Douro Vines is in Portugal, Rhine Castles in Germany, Seine Light in France.", "We've been to France and Germany, so the new country.", {itinerary: "Douro Vines"}]
      - ["Lower deck, 3 October?", "That date, but right at the top.", {embark: "3 October", deck: "upper"}]
    - - ["Tulip Trail sails on 9 April.", "Is the deposit refundable?", {}]
      - ["I'm afraid not.", "Then I'd best not.", {}]
    - - ["", "Travelling solo, so 1, on 16 June.", {occupants: "1", embark: "16 June"}]
      - ["2 guests on 16 June, without drinks.", "Only me. And right, I'm teetotal.", {drinks_pkg: "no"}]
    - - ["", "Mekong Dawn, lower deck", {itinerary: "Mekong Dawn", deck: "lower"}]
      - ["Those cabins are next to the engine.", "hmm undo the deck, i'll study the plan", {deck: "CLEAR"}]
    - - ["Which voyage and date?", "We're open to anything, any time of year.", {itinerary: "dontcare", embark: "dontcare"}]
      - ["A cabin for 3, as before?", "As before, yes.", {occupants: "3"}]
    - - ["Shall I add the drinks package?", "Let me work out how much we actually drink.", {}]
      - ["It pays off at 4 glasses a day.", "Ha, easily. Add it.", {drinks_pkg: "yes"}]
- name: pest_control_visit
  slots:
    - {name: pest, description: "creature to be dealt with"}
    - {name: callout_date, type: date}
    - {name: visits, description: "treatments in the course", type: integer}
    - {name: approach, choices: ["humane traps", "bait", "heat"]}
    - {name: plain_van, description: "arrive in an unmarked vehicle", type: boolean}
  dialogues:
    - - ["", "We've got bedbugs.", {pest: "bedbugs"}]
      - ["I recommend heat, 2 visits, the first on Monday, in an unmarked van.", "Yes, whatever it takes.", {approach: "heat", visits: "2", callout_date: "Monday", plain_van: "yes"}]
    - - ["", "something's scratching in the loft", {}]
      - ["Daytime noise means squirrels, and night-time means rats.", "only ever daytime so put it down as that", {pest: "squirrels"}]
      - ["3 visits using bait?", "3 is ok but i dont want them killed", {visits: "3", approach: "humane traps"}]
    - - ["We'd use bait.", "Is that safe with a toddler around?", {}]
      - ["It's in locked boxes.", "I'll discuss it with my wife.", {}]
    - - ["", "Moths, in the wardrobe.", {pest: "Moths"}]
      - ["Mice, on 6 July.", "The 6th suits, but it's moths.", {callout_date: "6 July"}]
    - - ["", "Termites. Come Friday.", {pest: "Termites", callout_date: "Friday"}]
      - ["Flying ants look very similar.", "Fair point, I don't really know what they are. Remove what I said about the type.", {pest: "CLEAR"}]
    - - ["Any preferred method, and do you mind a branded van?", "No preference on the method, and either van is fine.", {approach: "dontcare", plain_van: "dontcare"}]
      - ["Today or 14 August?", "The sooner.", {callout_date: "Today"}]
    - - ["It's been a bad year for wasps. We did 9 nests on Tuesday.", "Ours are cockroaches, unfortunately.", {pest: "cockroaches"}]
      - ["A course of 4?", "Okay. Is it guaranteed?", {visits: "4"}]
- name: pension_contribution
  description: change workplace pension settings
  slots:
    - {name: pct, description: "percentage of salary paid in", type: number}
    - {name: fund, description: "investment fund"}
    - {name: retire_age, description: "target retirement age", type: integer}
    - {name: from_payroll, description: "pay date the change starts", type: date}
    - {name: auto_raise, description: "increase the rate every year", type: boolean}
  dialogues:
    - - ["", "Just enrol me in the normal thing.", {}]
      - ["That's 5 percent into Balanced Growth, retiring at 67, with no yearly increase.", "Fine, though I'm aiming for 62.", {pct: "5", fund: "Balanced Growth", retire_age: "62", auto_raise: "no"}]
    - - ["Cash Haven is low risk, World Index medium and Frontier high.", "I'm young, riskiest please.", {fund: "Frontier"}]
      - ["It returned 11 percent last year.", "Nice, though I know that's no promise.", {}]
      - ["Start from 28 February?", "Yes. Will it show on my payslip?", {from_payroll: "28 February"}]
    - - ["Go up to 8 percent to get the full match?", "what would that do to my take home", {}]
      - ["About 70 less a month.", "cant afford it. do 6.5", {pct: "6.5"}]
    - - ["", "Seven percent, retiring at sixty.", {pct: "Seven", retire_age: "sixty"}]
      - ["Eleven percent, retiring at sixty, rising each year.", "Seven to begin with. The yearly rise is good.", {auto_raise: "yes"}]
    - - ["", "Move me to Green Future from 25 March.", {fund: "Green Future", from_payroll: "25 March"}]
      - ["Its fee is the highest we offer.", "I revoke that fund choice, pending advice.", {fund: "CLEAR"}]
    - - ["Which fund, and from which payday?", "It's all Greek to me, any fund, any payday.", {fund: "dontcare", from_payroll: "dontcare"}]
      - ["Target age 65?", "I haven't thought that far ahead, ask me later.", {}]
    - - ["You can pay 3, 4 or 10 percent.", "The minimum.", {pct: "3"}]
      - ["You can draw it from 57.", "Ages away.", {}]
- name: escape_room_booking
  slots:
    - {name: roomName, description: "game played"}
    - {name: teamSize, type: integer}
    - {name: gameDate, type: date}
    - {name: gameTime, type: time}
    - {name: liveActor, description: "an actor joins the game", type: boolean}
  dialogues:
    - - ["", "Five of us on Saturday.", {teamSize: "Five", gameDate: "Saturday"}]
      - ["Bank Job is free at 16:00, with a live actor.", "Brilliant, we'll have that. How hard is it?", {roomName: "Bank Job", gameTime: "16:00", liveActor: "yes"}]
    - - ["The Crypt is horror, Moonbase is sci-fi and Toy Shop is for children.", "We're adults but cowards, so not the first or the last.", {roomName: "Moonbase"}]
      - ["4 players at 6:30, no actor?", "Six players. Everything else is right.", {teamSize: "Six", gameTime: "6:30", liveActor: "no"}]
    - - ["How about Submarine?", "is it cramped", {}]
      - ["Very. The record is 38 minutes, by a team of 3.", "yeah not for me", {}]
    - - ["", "Alchemist on 21 November", {roomName: "Alchemist", gameDate: "21 November"}]
      - ["Alchemist on 21 September at noon.", "Noon's good, but November.", {gameTime: ["noon", "Noon"]}]
    - - ["", "Jailbreak, 8 pm, seven people", {roomName: "Jailbreak", gameTime: "8 pm", teamSize: "seven"}]
      - ["Ready to pay?", "Turns out two of them have played that one. Ditch the room, we'll pick again.", {roomName: "CLEAR"}]
    - - ["Which game and time?", "Any game, any slot, on Sunday.", {roomName: "dontcare", gameTime: "dontcare", gameDate: "Sunday"}]
      - ["With an actor?", "Do they jump out at you?", {}]
    - - ["There's a cancellation tonight at 9.", "Ooh, tempting. Texting the babysitter.", {}]
      - ["Any luck?", "She can do it! Grab it.", {gameDate: "tonight", gameTime: "9"}]
- name: library_hold
  description: reserve a library book
  slots:
    - {name: book, description: "Title reserved"}
    - {name: edition_type, description: "Format", choices: ["hardback", "large print", "audiobook"]}
    - {name: pickup_branch, description: "Library where it is collected"}
    - {name: expires, description: "Date after which it is no longer wanted", type: date}
    - {name: sms, description: "Send a text when it arrives", type: boolean}
  dialogues:
    - - ["", "Please reserve The Salt Orchard.", {book: "The Salt Orchard"}]
      - ["Hardback, to Elm Park, with a text when it's in?", "Yes, but my eyes need the big type.", {edition_type: "large print", pickup_branch: "Elm Park", sms: "yes"}]
    - - ["She wrote Low Tide first, then Winter Post, then Ash Wednesday Club.", "I'll begin at the beginning.", {book: "Low Tide"}]
      - ["There's a copy at Central, due back on 5 March.", "How long would I wait?", {}]
    - - ["You might enjoy Glass Harvest.", "is it the sad one with the horse", {}]
      - ["No horse.", "ok reserve it, to listen to", {book: "Glass Harvest", edition_type: "audiobook"}]
    - - ["", "Collect from Northfield, no use after 1 July.", {pickup_branch: "Northfield", expires: "1 July"}]
      - ["Southfield, until 1 July, no texts.", "North, not South. No texts is right.", {sms: "no"}]
    - - ["", "Iron Lullaby, to Dockyard branch", {book: "Iron Lullaby", pickup_branch: "Dockyard"}]
      - ["That branch closes for repairs next week.", "Then unpin it and I'll check the bus routes to the others.", {pickup_branch: "CLEAR"}]
    - - ["Format and branch?", "I'll take it in any form from anywhere.", {edition_type: "dontcare", pickup_branch: "dontcare"}]
      - ["Shall the hold lapse on 30 September?", "That's reasonable. How many are ahead of me?", {expires: "30 September"}]
    - - ["Shall I reserve Nine Bridges for your book club?", "We vote on Thursday, so hang fire.", {}]
      - ["Hilltop has twelve copies.", "I'll tell them.", {}]
- name: window_cleaning_round
  slots:
    - {name: house, description: "address"}
    - {name: interval_wks, description: "weeks between cleans", type: integer}
    - {name: first_clean, type: date}
    - {name: gutters, description: "clear the gutters too", type: boolean}
    - {name: pay_by, choices: ["cash", "card", "standing order"]}
  dialogues:
    - - ["", "Can you add 19 Sorrel Drive to your round?", {house: "19 Sorrel Drive"}]
      - ["Every 4 weeks from 10 April, by standing order, no gutters?", "That'll do nicely.", {interval_wks: "4", first_clean: "10 April", pay_by: "standing order", gutters: "no"}]
    - - ["I come every 2, 6 or 12 weeks.", "Least often.", {interval_wks: "12"}]
      - ["Starting Tuesday, gutters included?", "Gutters yes, but start Friday.", {gutters: "yes", first_clean: "Friday"}]
      - ["I already do 44 Beck Lane, near you.", "Yes, they recommended you.", {}]
    - - ["Is cash all right?", "do u give a receipt", {}]
      - ["Always.", "cash is fine then", {pay_by: "cash"}]
    - - ["Address?", "2 Weir Cottages", {house: "2 Weir Cottages"}]
      - ["22 Weir Cottages, paying by card.", "Just the one 2. Card, yes.", {pay_by: "card"}]
    - - ["", "Every eight weeks, from 3 June.", {interval_wks: "eight", first_clean: "3 June"}]
      - ["See you then.", "Oh, we'll have scaffolding up for who knows how long. Score that date out.", {first_clean: "CLEAR"}]
    - - ["Start date and payment method?", "Up to you on both, I'm easy.", {first_clean: "dontcare", pay_by: "dontcare"}]
      - ["Gutters as well?", "I'll go out and look at them first.", {}]
    - - ["Is it still 7 Kiln View, every 5 weeks?", "Still every 5, but we're at 30 Poppy Fields now.", {interval_wks: "5", house: "30 Poppy Fields"}]
      - ["I'm on holiday until 18 August.", "Enjoy it!", {}]
- name: trade_show_shipping_crate
  description: order custom packing crates
  slots:
    - {name: crates, description: "quantity", type: integer}
    - {name: material, choices: ["plywood", "plastic", "aluminium"]}
    - {name: load_kg, description: "weight each must carry", type: number}
    - {name: foam, description: "foam lining", type: boolean}
    - {name: po_number, description: "purchase order"}
  dialogues:
    - - ["", "I need to ship a 90 kg machine.", {load_kg: "90"}]
      - ["1 plywood crate with foam lining would do it.", "Write that up. What's the lead time?", {crates: "1", material: "plywood", foam: "yes"}]
      - ["6 days. The empty crate weighs 22 kg.", "Acceptable.", {}]
    - - ["Plywood is single use, plastic lasts a few trips, and aluminium lasts for years.", "The most durable.", {material: "aluminium"}]
      - ["4 of them, unlined, on PO-7712?", "That order's closed, use PO-7790. Otherwise correct.", {crates: "4", foam: "no", po_number: "PO-7790"}]
    - - ["Shall I quote for 10 in plastic?", "do they stack", {}]
      - ["Up to 5 high.", "will check w the warehouse", {}]
    - - ["", "Six crates, 150 kilos each.", {crates: "Six", load_kg: "150"}]
      - ["Six crates for 115 kilos, lined.", "One five zero. Lined is correct.", {foam: "yes"}]
    - - ["", "Two crates against PO 30455", {crates: "Two", po_number: ["30455", "PO 30455"]}]
      - ["That number was rejected.", "Kindly omit it, accounts will issue a fresh one.", {po_number: "CLEAR"}]
    - - ["Material and lining?", "It's only brochures, so neither matters.", {material: "dontcare", foam: "dontcare"}]
      - ["We rate them for 50, 200 or 500 kg.", "The middle rating.", {load_kg: "200"}]
    - - ["Repeat the 25 plywood crates?", "No. Eight, in plastic.", {crates: "Eight", material: "plastic"}]
      - ["Eight plastic crates.", "Yes, thanks.", {}]
- name: dental_hygienist
  slots:
    - {name: hygienist}
    - {name: when_day, type: date}
    - {name: when_time, type: time}
    - {name: clean_type, description: "level of clean", choices: ["routine", "deep", "air polish"]}
    - {name: numbing_gel, type: boolean}
  dialogues:
    - - ["You're due a routine clean. Maeve Conlon has 9:50 on 23 January.", "Go on then, book it.", {clean_type: "routine", hygienist: "Maeve Conlon", when_time: "9:50", when_day: "23 January"}]
      - ["Your last was on 11 July, with Tobias.", "Was it that long ago?", {}]
    - - ["A deep clean treats gums, and an air polish lifts stains.", "It's the coffee marks I want gone.", {clean_type: "air polish"}]
      - ["Wednesday at 2, no gel?", "Time and day are fine, but I'm a wimp, I want the gel.", {when_day: "Wednesday", when_time: "2", numbing_gel: "yes"}]
    - - ["I can book you with Sana Iqbal.", "is she gentle", {}]
      - ["Very.", "her then. can i eat after", {hygienist: "Sana Iqbal"}]
    - - ["", "Deep clean at ten past four.", {clean_type: "deep", when_time: "ten past four"}]
      - ["A routine clean at ten past four on Thursday.", "Thursday, yes, but the dentist said deep.", {when_day: "Thursday"}]
    - - ["", "Lars Ekman, 8 am, 5 Feb", {hygienist: "Lars Ekman", when_time: "8 am", when_day: "5 Feb"}]
      - ["That's available.", "what was I thinking, I'm never up then. no time for now, I'll text one", {when_time: "CLEAR"}]
    - - ["Who would you like, and which day?", "No favourites, and every day's the same to me.", {hygienist: "dontcare", when_day: "dontcare"}]
      - ["11:15 or 3:35?", "Before lunch.", {when_time: "11:15"}]
    - - ["Could you come Monday at 5:30?", "I'm driving, can't check right now.", {}]
      - ["Ring us before Friday, then.", "Will do.", {}]
