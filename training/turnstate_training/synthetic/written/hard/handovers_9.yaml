# Model-written and model-labelled.
- name: local_professionals
  services:
    - name: dentist
      slots:
        - {name: city, description: "where the practice is"}
        - {name: dentist_name}
        - {name: appt_date, type: date}
        - {name: appt_time, type: time}
    - name: counsellor
      slots:
        - {name: city, description: "where the office is"}
        - {name: counsellor_name}
        - {name: focus, choices: ["couples", "grief", "anxiety"]}
        - {name: appt_date, type: date}
    - name: phone_alarm
      slots:
        - {name: ring_at, type: time}
        - {name: ring_date, type: date}
        - {name: title, description: "label on the alarm"}
  dialogues:
    - - ["", "I need a dentist in Salem on the 6th.", {dentist.city: "Salem", dentist.appt_date: "the 6th"}]
      - ["Dr Yoon has 8:15.", "Book it, and an alarm that morning for 6:50 called Teeth.", {dentist.dentist_name: "Dr Yoon", dentist.appt_time: "8:15", phone_alarm.ring_at: "6:50", phone_alarm.ring_date: "the 6th", phone_alarm.title: "Teeth"}]
      - ["Both set.", "Does she have a Portland office too?", {}]
    - - ["", "someone to talk to since my dad died, in Frome", {counsellor.focus: "grief", counsellor.city: "Frome"}]
      - ["Marian Oakes is nearby.", "she sounds right. i should see a dentist as well, in Bath near work", {counsellor.counsellor_name: "Marian Oakes", dentist.city: "Bath"}]
      - ["Which days?", "Marian on monday, teeth on friday", {counsellor.appt_date: "monday", dentist.appt_date: "friday"}]
    - - ["How can I help?", "Check-up with Dr Rao.", {dentist.dentist_name: "Dr Rao"}]
      - ["He can do 12 August at 11.", "I am out of station then. Set an alarm for 4:30 tomorrow.", {phone_alarm.ring_at: "4:30", phone_alarm.ring_date: "tomorrow"}]
      - ["Set. He also has 20 August at 3.", "That one is okay.", {dentist.appt_date: "20 August", dentist.appt_time: "3"}]
    - - ["", "My husband and I want counselling together on Saturday.", {counsellor.focus: "couples", counsellor.appt_date: "Saturday"}]
      - ["Paul Ferreira works in Newark.", "Newark's fine but we know Paul socially. Any dentists in that town?", {counsellor.city: "Newark", dentist.city: "Newark"}]
      - ["Dr Abbas is taking patients.", "What are his reviews like?", {}]
    - - ["", "alarm 7:05 named Bins", {phone_alarm.ring_at: "7:05", phone_alarm.title: "Bins"}]
      - ["Set. Your dental check is overdue; Wednesday is open.", "i know i know. not this week", {}]
- name: card_services
  services:
    - name: freeze
      description: block or unblock a card
      slots:
        - {name: card, choices: ["debit", "credit", "prepaid"]}
        - {name: blocked, description: "whether it is frozen", type: boolean}
        - {name: until, type: date}
    - name: dispute
      slots:
        - {name: merchant}
        - {name: amt, description: "charge contested", type: number}
        - {name: txn_date, type: date}
        - {name: card, choices: ["debit", "credit", "prepaid"]}
    - name: cardless_cash
      slots:
        - {name: amt, description: "cash withdrawn", type: number}
        - {name: atm, description: "machine location"}
        - {name: code_to, description: "number the code is texted to", type: phone}
  dialogues:
    - - ["", "I didn't spend $89 at Gadget Barn.", {dispute.amt: "$89", dispute.merchant: "Gadget Barn"}]
      - ["That was on your credit card, on June 2?", "That's the one. Freeze that card.", {dispute.card: "credit", dispute.txn_date: "June 2", freeze.card: "credit", freeze.blocked: "yes"}]
      - ["Frozen.", "Now I need $200 in cash.", {cardless_cash.amt: "$200"}]
    - - ["", "block my debit card", {freeze.card: "debit", freeze.blocked: "yes"}]
      - ["Until Monday?", "yeah. and dispute a charge on the prepaid from thursday", {freeze.until: "Monday", dispute.card: "prepaid", dispute.txn_date: "thursday"}]
      - ["I see 14.99 and 32.00.", "which one was the cinema", {}]
    - - ["Card services.", "A code for 60 pounds, please.", {cardless_cash.amt: "60"}]
      - ["For the Market Square machine?", "That one's out of order. Oh, and Bloom Cafe charged me 18 twice, so contest one.", {dispute.merchant: "Bloom Cafe", dispute.amt: "18"}]
      - ["Opened. Another machine?", "Station Parade, and I'd better take 80.", {cardless_cash.atm: "Station Parade", cardless_cash.amt: "80"}]
    - - ["", "I found my prepaid card, please activate again.", {freeze.card: "prepaid", freeze.blocked: "no"}]
      - ["Done. There's a 45 charge from Metro Fuel. Dispute it?", "No no, that was me.", {}]
      - ["Anything else?", "Send cash code to 0612 447 903.", {cardless_cash.code_to: "0612 447 903"}]
    - - ["", "Contest 3200 from StyleKart.", {dispute.amt: "3200", dispute.merchant: "StyleKart"}]
      - ["Raised. Shall I freeze a card?", "If I freeze the debit one, will my EMI bounce?", {}]
- name: museum_guide_app
  services:
    - name: entry
      slots:
        - {name: exhibition}
        - {name: day, type: date}
        - {name: slot, description: "entry time", type: time}
        - {name: adults, type: integer}
    - name: audio_tour
      description: play commentary
      slots:
        - {name: artwork, description: "piece described"}
        - {name: language}
        - {name: version, choices: ["short", "full", "kids"]}
    - name: print_shop
      slots:
        - {name: artwork, description: "piece reproduced"}
        - {name: copies, type: integer}
        - {name: framed, type: boolean}
        - {name: ready_on, type: date}
  dialogues:
    - - ["", "Tell me about Woman with Quinces.", {audio_tour.artwork: "Woman with Quinces"}]
      - ["The full commentary?", "Yes, and I'd love a framed print of it.", {audio_tour.version: "full", print_shop.artwork: "Woman with Quinces", print_shop.framed: "yes"}]
      - ["It can be ready Friday.", "Good. Two for Silk and Steel on the day I collect.", {print_shop.ready_on: "Friday", entry.adults: ["Two", "2"], entry.exhibition: "Silk and Steel", entry.day: "Friday"}]
    - - ["", "3 adults for Dutch Skies", {entry.adults: "3", entry.exhibition: "Dutch Skies"}]
      - ["Next entry is 11:45.", "we'll take it. and 6 prints of Red Barge, no frames", {entry.slot: "11:45", print_shop.copies: "6", print_shop.artwork: "Red Barge", print_shop.framed: "no"}]
      - ["Ordered.", "how much extra would frames have been", {}]
    - - ["Welcome.", "One copy of The Orchard Gate.", {print_shop.copies: ["One", "1"], print_shop.artwork: "The Orchard Gate"}]
      - ["Would you like to hear about it?", "Not that one. Play Storm at Ebb, in Italian.", {audio_tour.artwork: "Storm at Ebb", audio_tour.language: "Italian"}]
      - ["Playing.", "Oh, it's magnificent. Make my print this one instead.", {print_shop.artwork: "Storm at Ebb"}]
    - - ["", "Audio for children, in German.", {audio_tour.version: "kids", audio_tour.language: "German"}]
      - ["Begin with Bronze Hare?", "Ja. Also tickets for Sunday, time is not important.", {audio_tour.artwork: "Bronze Hare", entry.day: "Sunday", entry.slot: "dontcare"}]
      - ["For which exhibition?", "Is the Egyptian one still running?", {}]
    - - ["", "Paper Cities on 4 October", {entry.exhibition: "Paper Cities", entry.day: "4 October"}]
      - ["Shall I have a print waiting that day?", "No wall space left, sadly.", {}]
- name: baby_monitor_suite
  services:
    - name: soother
      description: play a sound in the nursery
      slots:
        - {name: sound}
        - {name: minutes, description: "how long it plays", type: integer}
        - {name: level, description: "volume", type: integer}
    - name: night_light
      slots:
        - {name: hue}
        - {name: minutes, description: "how long it stays on", type: integer}
        - {name: level, description: "brightness", type: integer}
    - name: sitter
      slots:
        - {name: name, description: "babysitter"}
        - {name: date, type: date}
        - {name: from, type: time}
        - {name: children, type: integer}
  dialogues:
    - - ["", "rainfall for 30 mins", {soother.sound: "rainfall", soother.minutes: "30"}]
      - ["At volume 4?", "yes and the light on orange for just as long", {soother.level: "4", night_light.hue: "orange", night_light.minutes: "30"}]
      - ["How bright?", "2. sound down to 3", {night_light.level: "2", soother.level: "3"}]
    - - ["", "Is Chiara free Saturday? Book her if so.", {sitter.name: "Chiara", sitter.date: "Saturday"}]
      - ["She is, from 6:30.", "Great, from then. Now play ocean waves for 20.", {sitter.from: "6:30", soother.sound: "ocean waves", soother.minutes: "20"}]
      - ["Playing.", "He's been up since 5, poor lamb.", {}]
    - - ["Nursery.", "Lamp at level 1.", {night_light.level: "1"}]
      - ["In blue?", "Blue keeps them awake. I need a sitter for 3 kids on 9 Nov.", {sitter.children: "3", sitter.date: "9 Nov"}]
      - ["Any preference?", "Anyone you've checked. Try pink for the lamp.", {sitter.name: "dontcare", night_light.hue: "pink"}]
    - - ["", "Light for 15 minutes only.", {night_light.minutes: "15"}]
      - ["Add the heartbeat sound?", "Yes, but it should go for 60.", {soother.sound: "heartbeat", soother.minutes: "60"}]
      - ["Light 15, sound 60.", "Exactly so.", {}]
    - - ["", "white noise", {soother.sound: "white noise"}]
      - ["On. Want Maeve again this Friday?", "we're staying in for once", {}]
- name: wedding_guest_helper
  services:
    - name: rsvp
      slots:
        - {name: attending, type: boolean}
        - {name: partySize, description: "People in your party.", type: integer}
        - {name: meal, choices: ["beef", "fish", "vegan"]}
    - name: honeymoonFund
      slots:
        - {name: amount, description: "Money given.", type: number}
        - {name: message, description: "Words for the couple."}
        - {name: anonymous, type: boolean}
    - name: roomBlock
      slots:
        - {name: hotel}
        - {name: sleepers, description: "People staying over.", type: integer}
        - {name: arrival, type: date}
        - {name: nights, type: integer}
  dialogues:
    - - ["", "We'll be there, all 4 of us.", {rsvp.attending: "yes", rsvp.partySize: "4"}]
      - ["Most are having the beef.", "Beef's good. Rooms for the lot of us from 12 Sept.", {rsvp.meal: "beef", roomBlock.sleepers: "4", roomBlock.arrival: "12 Sept"}]
      - ["The Plough has space.", "Book there. Our son will drive home after, so 3 staying.", {roomBlock.hotel: "Plough", roomBlock.sleepers: "3"}]
    - - ["", "so sorry, cant make it", {rsvp.attending: "no"}]
      - ["Would you like to give 50 to the fund?", "make it 75, write have the best time", {honeymoonFund.amount: "75", honeymoonFund.message: "have the best time"}]
      - ["Thank you.", "wish i could be there on the 12th", {}]
    - - ["Hello!", "Two nights at Linden Manor.", {roomBlock.nights: ["Two", "2"], roomBlock.hotel: "Linden Manor"}]
      - ["Arriving Friday?", "Yes. And mark 5 as coming; we eat no animal products.", {roomBlock.arrival: "Friday", rsvp.partySize: "5", rsvp.attending: "yes", rsvp.meal: "vegan"}]
      - ["Are all five staying?", "I'll have to ask my nieces.", {}]
    - - ["", "I give 120 for the couple.", {honeymoonFund.amount: "120"}]
      - ["Anonymously?", "No, with my name. Also I need a bed for 1 person, whichever hotel.", {honeymoonFund.anonymous: "no", roomBlock.sleepers: "1", roomBlock.hotel: "dontcare"}]
      - ["Rooms are 140.", "Oh. Then the gift is 100.", {honeymoonFund.amount: "100"}]
    - - ["", "Is the fish salmon?", {}]
      - ["Sea bass.", "Lovely, I'll come and I'll have that. Put £40 in the pot without my name.", {rsvp.attending: "yes", rsvp.meal: "fish", honeymoonFund.amount: "£40", honeymoonFund.anonymous: "yes"}]
- name: city_mobility
  services:
    - name: scooter
      description: unlock an e-scooter
      slots:
        - {name: dock, description: "where it is picked up"}
        - {name: vehicles, type: integer}
        - {name: pass, choices: ["single", "day", "monthly"]}
    - name: tram_route
      slots:
        - {name: start}
        - {name: end}
        - {name: leave_at, type: time}
        - {name: step_free, type: boolean}
    - name: places
      description: find somewhere to eat
      slots:
        - {name: food, description: "kind of food"}
        - {name: near, description: "area to search"}
        - {name: pick, description: "place chosen"}
  dialogues:
    - - ["", "Ramen near Dockside.", {places.food: "Ramen", places.near: "Dockside"}]
      - ["Kumo Bar is open.", "That one. How do I get there by tram from Union Park?", {places.pick: "Kumo Bar", tram_route.end: "Kumo Bar", tram_route.start: "Union Park"}]
      - ["Line 4, changing at Guildhall.", "Guildhall's the one with the clock, right?", {}]
    - - ["", "tram from Northgate to Arena", {tram_route.start: "Northgate", tram_route.end: "Arena"}]
      - ["The next is at 19:52.", "too slow, unlock 2 scooters where im starting from", {scooter.vehicles: "2", scooter.dock: "Northgate"}]
      - ["Single rides?", "yeah and find tacos near where were headed", {scooter.pass: "single", places.food: "tacos", places.near: "Arena"}]
    - - ["Where to?", "Botanic Gardens, with no stairs on the way.", {tram_route.end: "Botanic Gardens", tram_route.step_free: "yes"}]
      - ["Leaving at 10:20?", "Please. And dim sum round Chapel Quarter for later.", {tram_route.leave_at: "10:20", places.food: "dim sum", places.near: "Chapel Quarter"}]
      - ["Jade Basket is there.", "Do they take bookings after 2?", {}]
    - - ["", "One scooter at Piazza Nuova.", {scooter.vehicles: ["One", "1"], scooter.dock: "Piazza Nuova"}]
      - ["A day pass is best value.", "Okay that. Some gelato close to this square?", {scooter.pass: "day", places.food: "gelato", places.near: "Piazza Nuova"}]
      - ["Try Dolce Neve.", "Perfect. My friend joins, so 2 scooters.", {places.pick: "Dolce Neve", scooter.vehicles: "2"}]
    - - ["", "anything to eat near Mill Lock, not fussy what", {places.near: "Mill Lock", places.food: "dontcare"}]
      - ["There are nine places. Need a tram there?", "im already standing in it", {}]
- name: streamer_studio_bot
  services:
    - name: go_live
      slots:
        - {name: title, description: "stream name"}
        - {name: category}
        - {name: when, type: time}
    - name: backing_track
      slots:
        - {name: style, description: "music genre"}
        - {name: track}
        - {name: vol, type: integer}
    - name: tip
      description: send money to another creator
      slots:
        - {name: creator}
        - {name: coins, type: integer}
        - {name: shoutout, description: "announce it on screen", type: boolean}
  dialogues:
    - - ["", "schedule Sunday Sketching under art", {go_live.title: "Sunday Sketching", go_live.category: "art"}]
      - ["At 8pm?", "yep with ambient behind it at 25", {go_live.when: "8pm", backing_track.style: "ambient", backing_track.vol: "25"}]
      - ["Set.", "last time i had it at 60 and chat hated it", {}]
    - - ["", "Put on some synthwave.", {backing_track.style: "synthwave"}]
      - ["Neon Mile, by the creator LunaLoop?", "Yes! And tip her 300.", {backing_track.track: "Neon Mile", tip.creator: "LunaLoop", tip.coins: "300"}]
      - ["Announce it?", "Keep it quiet. Music to 40.", {tip.shoutout: "no", backing_track.vol: "40"}]
    - - ["Studio ready.", "50 coins to BrickDad", {tip.coins: "50", tip.creator: "BrickDad"}]
      - ["With a shoutout?", "sure. im going live at 7 in the cooking section", {tip.shoutout: "yes", go_live.when: "7", go_live.category: "cooking"}]
      - ["Reuse the title Pasta Panic?", "nah ill think of a new one", {}]
    - - ["", "A chess stream, please.", {go_live.category: "chess"}]
      - ["Call it Blitz and Blunders?", "Ha, yes. Music can be any style.", {go_live.title: "Blitz and Blunders", backing_track.style: "dontcare"}]
      - ["Done.", "On second thoughts file it under education.", {go_live.category: "education"}]
    - - ["", "play Paper Planes at Dusk", {backing_track.track: "Paper Planes at Dusk"}]
      - ["Playing. Go live now?", "not till ive eaten", {}]
- name: pharmacy_chain_voice
  services:
    - name: stock_check
      slots:
        - {name: product}
        - {name: store, description: "branch to check"}
        - {name: pack, description: "pack size", type: integer}
    - name: jab
      description: book a vaccination
      slots:
        - {name: vaccine, choices: ["flu", "shingles", "typhoid"]}
        - {name: store, description: "branch visited"}
        - {name: date, type: date}
        - {name: people, type: integer}
    - name: eye_test
      slots:
        - {name: store, description: "branch visited"}
        - {name: date, type: date}
        - {name: people, type: integer}
  dialogues:
    - - ["", "flu shots for two at Maple Plaza", {jab.vaccine: "flu", jab.people: ["two", "2"], jab.store: "Maple Plaza"}]
      - ["Is Tuesday all right?", "tuesday's good and do they have loratadine there the 30 count", {jab.date: "Tuesday", stock_check.store: "Maple Plaza", stock_check.product: "loratadine", stock_check.pack: "30"}]
      - ["Only packs of 10.", "huh they had the big one in march", {}]
    - - ["", "An eye test at Broadmead for one.", {eye_test.store: "Broadmead", eye_test.people: ["one", "1"]}]
      - ["We have 17 February.", "Splendid. My shingles jab as well, same visit, just me.", {eye_test.date: "17 February", jab.vaccine: "shingles", jab.store: "Broadmead", jab.date: "17 February", jab.people: ["one", "1"]}]
      - ["Only Clifton gives that one.", "Then Clifton for the jab.", {jab.store: "Clifton"}]
    - - ["Hello.", "Is saline spray available at Lake Road?", {stock_check.product: "saline spray", stock_check.store: "Lake Road"}]
      - ["No. Shall I check Fort branch?", "Don't bother. Book typhoid for 4 at Airport Mall.", {jab.vaccine: "typhoid", jab.people: "4", jab.store: "Airport Mall"}]
      - ["Which date?", "We fly on 2 May, how early should it be?", {}]
    - - ["", "eye tests for 3 on saturday", {eye_test.people: "3", eye_test.date: "saturday"}]
      - ["Westfield has room. Flu jabs too?", "Westfield yes, jabs no, had them at work", {eye_test.store: "Westfield"}]
    - - ["", "I need vaccine on Monday.", {jab.date: "Monday"}]
      - ["Which one?", "I must look in my papers. Meanwhile, have you melatonin, in any branch?", {stock_check.product: "melatonin", stock_check.store: "dontcare"}]
      - ["Several have it.", "Very good, thanks.", {}]
