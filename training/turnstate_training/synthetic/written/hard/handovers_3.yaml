# Model-written and model-labelled.
- name: hotel_room_tablet
  services:
    - name: dining
      description: room service
      slots:
        - {name: item, description: "food ordered"}
        - {name: qty, description: "portions", type: integer}
        - {name: deliver_at, description: "when it is brought up", type: time}
    - name: housekeeping
      slots:
        - {name: item, description: "supply wanted"}
        - {name: qty, description: "how many", type: integer}
        - {name: clean_at, description: "when the room is made up", type: time}
    - name: wakeup
      description: morning call
      slots:
        - {name: call_at, type: time}
        - {name: day, type: date}
        - {name: second_call, description: "ring again if unanswered", type: boolean}
  dialogues:
    - - ["", "Two club sandwiches, please.", {dining.qty: ["Two", "2"], dining.item: "club sandwiches"}]
      - ["They can be up at 9:20.", "Great, and we're short of towels, send four.", {dining.deliver_at: "9:20", housekeeping.item: "towels", housekeeping.qty: ["four", "4"]}]
      - ["On their way.", "Is the pool open past 10?", {}]
    - - ["", "ring me at 5:50 on wednesday", {wakeup.call_at: "5:50", wakeup.day: "wednesday"}]
      - ["A second call if you miss it?", "god yes. and porridge at 6:15", {wakeup.second_call: "yes", dining.item: "porridge", dining.deliver_at: "6:15"}]
      - ["One bowl?", "yep one. make the call 5:40", {dining.qty: ["one", "1"], wakeup.call_at: "5:40"}]
    - - ["Housekeeping.", "We need 3 pillows.", {housekeeping.qty: "3", housekeeping.item: "pillows"}]
      - ["Shall we make up the room at 11am?", "No, the baby sleeps then. Could the kitchen send the same number of lemonades?", {dining.qty: "3", dining.item: "lemonades"}]
      - ["Of course.", "The ones we had at 2 were delicious.", {}]
    - - ["", "Please to clean room at 13:00.", {housekeeping.clean_at: "13:00"}]
      - ["Noted.", "And at this same hour I want a wake call, on Sunday. I have jet lag.", {wakeup.call_at: "13:00", wakeup.day: "Sunday"}]
      - ["The cleaner would arrive as you wake.", "Ah true. Cleaning at 15:00.", {housekeeping.clean_at: "15:00"}]
      - ["Changed.", "So call 13:00, cleaning 15:00. Good.", {}]
    - - ["", "What's good on the late menu?", {}]
      - ["The mushroom risotto.", "I'll have that, and someone bring a toothbrush.", {dining.item: "mushroom risotto", housekeeping.item: "toothbrush"}]
      - ["Any wake-up call? Many guests pick 7.", "Not on my vacation!", {}]
- name: mobile_carrier_selfcare
  services:
    - name: topup
      description: add credit to a prepaid line
      slots:
        - {name: msisdn, description: "number credited", type: phone}
        - {name: value, description: "credit added", type: number}
        - {name: pay_with, choices: ["card", "voucher", "wallet"]}
    - name: roaming
      description: travel pass
      slots:
        - {name: country, description: "where it is used"}
        - {name: starts, description: "activation day", type: date}
        - {name: gb, description: "data included", type: integer}
    - name: callback
      description: have an agent ring
      slots:
        - {name: msisdn, description: "number to ring", type: phone}
        - {name: day, description: "day of the call", type: date}
        - {name: about, description: "reason"}
  dialogues:
    - - ["", "put 20 on 07700 900412", {topup.value: "20", topup.msisdn: "07700 900412"}]
      - ["Using your saved card?", "yeah, and i need 10 gigs for Morocco", {topup.pay_with: "card", roaming.gb: "10", roaming.country: "Morocco"}]
      - ["From when?", "does it work in Spain too? we change planes there", {}]
    - - ["", "Roaming for Nepal from 8 February.", {roaming.country: "Nepal", roaming.starts: "8 February"}]
      - ["The 5 GB pass is popular.", "That is too less. Have someone call me on 2 February regarding bigger packs.", {callback.day: "2 February", callback.about: "bigger packs"}]
      - ["On which number?", "98450 22716", {callback.msisdn: "98450 22716"}]
    - - ["Hi there.", "Call me on 555-0148 about a double charge.", {callback.msisdn: "555-0148", callback.about: "double charge"}]
      - ["Thursday is the earliest.", "That works. Meanwhile load $15 onto that line.", {callback.day: "Thursday", topup.value: "$15", topup.msisdn: "555-0148"}]
      - ["How are you paying?", "Last time I used a voucher and it failed. What else do you take?", {}]
    - - ["", "Top up my son's mobile, 0491 570 313, with a voucher.", {topup.msisdn: "0491 570 313", topup.pay_with: "voucher"}]
      - ["That voucher is worth 30. Apply it all?", "Yep. And give me a bell on mine, 0491 570 860, about upgrades.", {topup.value: "30", callback.msisdn: "0491 570 860", callback.about: "upgrades"}]
      - ["Will do.", "No worries.", {}]
    - - ["", "3 GB for Iceland", {roaming.gb: "3", roaming.country: "Iceland"}]
      - ["Starting Saturday?", "Yes. Top me up by 8 as well.", {roaming.starts: "Saturday", topup.value: "8"}]
      - ["Done.", "Thinking about it, maps eat data. 6 for the pass.", {roaming.gb: "6"}]
- name: family_organiser
  services:
    - name: shopping_list
      slots:
        - {name: product, description: "thing to buy"}
        - {name: count, description: "units", type: integer}
        - {name: shop, description: "store it is listed under"}
    - name: chores
      slots:
        - {name: job, description: "what needs doing"}
        - {name: who, description: "family member assigned"}
        - {name: due, description: "deadline", type: date}
    - name: allowance
      description: send pocket money
      slots:
        - {name: child, description: "who is paid"}
        - {name: sum, description: "amount", type: number}
        - {name: pay_on, description: "day it is paid", type: date}
        - {name: weekly, description: "repeats every week", type: boolean}
  dialogues:
    - - ["", "Put Isla down for hoovering.", {chores.who: "Isla", chores.job: "hoovering"}]
      - ["By Friday?", "Yes, and pay her £4 that day, as a one-off.", {chores.due: "Friday", allowance.child: "Isla", allowance.sum: "£4", allowance.pay_on: "Friday", allowance.weekly: "no"}]
      - ["Scheduled.", "She'll say Finn got £5, just watch.", {}]
    - - ["", "add 6 lemons", {shopping_list.count: "6", shopping_list.product: "lemons"}]
      - ["Under Greenway Market?", "sure. send Mateo 10 bucks every week", {shopping_list.shop: "Greenway Market", allowance.child: "Mateo", allowance.sum: "10", allowance.weekly: "yes"}]
      - ["Set up.", "lemons should be 9", {shopping_list.count: "9"}]
    - - ["", "Pocket money to Aarav on Sunday.", {allowance.child: "Aarav", allowance.pay_on: "Sunday"}]
      - ["The usual 200?", "No, I have to discuss with his mother. Assign dusting to Diya for Saturday.", {chores.job: "dusting", chores.who: "Diya", chores.due: "Saturday"}]
      - ["Assigned.", "Did Aarav finish his last Tuesday?", {}]
    - - ["What's next?", "Someone has to do the mowing by the 9th.", {chores.job: "mowing", chores.due: "the 9th"}]
      - ["It's Callum's turn.", "Callum it is. Stick bin bags on the list, any shop.", {chores.who: "Callum", shopping_list.product: "bin bags", shopping_list.shop: "dontcare"}]
      - ["Added.", "Oh, he's at camp. Take his name off for now.", {chores.who: CLEAR}]
    - - ["", "we need oat milk from Pantry Lane", {shopping_list.product: "oat milk", shopping_list.shop: "Pantry Lane"}]
      - ["Added. Should I make it a chore for Wren?", "nah ill get it myself", {}]
      - ["Okay.", "she can have 7 for her allowance tho", {allowance.child: "Wren", allowance.sum: "7"}]
- name: home_security_panel
  services:
    - name: lock
      slots:
        - {name: door, description: "which entrance", choices: ["front", "back", "garage"]}
        - {name: action, choices: ["lock", "unlock"]}
        - {name: atTime, description: "when to do it", type: time}
    - name: camera
      description: play back footage
      slots:
        - {name: view, description: "which camera", choices: ["front", "back", "garage"]}
        - {name: clipDate, description: "day of the footage", type: date}
        - {name: clipTime, description: "moment to start from", type: time}
    - name: guestCode
      description: issue a temporary entry code
      slots:
        - {name: guest, description: "who it is for"}
        - {name: validOn, description: "day it works", type: date}
        - {name: textTo, description: "number it is sent to", type: phone}
  dialogues:
    - - ["", "Lock the back door.", {lock.door: "back", lock.action: "lock"}]
      - ["At 10pm as usual?", "Yes. Show me the garage camera from 3am.", {lock.atTime: "10pm", camera.view: "garage", camera.clipTime: "3am"}]
      - ["Here it is.", "Only a fox. It was round the front last week.", {}]
    - - ["", "front cam, tuesday", {camera.view: "front", camera.clipDate: "tuesday"}]
      - ["There was motion at 14:12. Jump there?", "yes and lock that door", {camera.clipTime: "14:12", lock.door: "front", lock.action: "lock"}]
      - ["Locked.", "wrong day, i meant monday's footage", {camera.clipDate: "monday"}]
    - - ["", "Make a code for Rosalind for 12 June.", {guestCode.guest: "Rosalind", guestCode.validOn: "12 June"}]
      - ["Text it to 555-0177?", "That's her old number, don't. Let me see the back yard on 5 June.", {camera.view: "back", camera.clipDate: "5 June"}]
      - ["Playing.", "Found her new one: 555-0193.", {guestCode.textTo: "555-0193"}]
    - - ["Panel ready.", "open up the garage at 8:30", {lock.door: "garage", lock.action: "unlock", lock.atTime: "8:30"}]
      - ["Scheduled. I could give Bartek a code too.", "yeah do that for tomorrow", {guestCode.guest: "Bartek", guestCode.validOn: "tomorrow"}]
      - ["Created.", "would it work on the front as well", {}]
    - - ["", "Can a code last more than one day?", {}]
      - ["One day each.", "Then Thursday, for Mr Oduya.", {guestCode.validOn: "Thursday", guestCode.guest: "Mr Oduya"}]
      - ["Done.", "Bring up yesterday's recording, whichever camera.", {camera.clipDate: "yesterday", camera.view: "dontcare"}]
- name: campus_helper
  services:
    - name: study_room
      slots:
        - {name: bldg, description: "building"}
        - {name: dt, description: "day booked", type: date}
        - {name: tm, description: "start", type: time}
        - {name: grp, description: "group size", type: integer}
    - name: tutor
      slots:
        - {name: subj, description: "subject taught"}
        - {name: name, description: "tutor picked"}
        - {name: dt, description: "lesson day", type: date}
        - {name: online, type: boolean}
    - name: catalogue
      description: search the library
      slots:
        - {name: subj, description: "topic of the book"}
        - {name: title, description: "book chosen"}
        - {name: fmt, choices: ["print", "ebook"]}
  dialogues:
    - - ["", "need a statistics tutor for thurs", {tutor.subj: "statistics", tutor.dt: "thurs"}]
      - ["Noor Haddad is free.", "book her. also any books on linear algebra", {tutor.name: "Noor Haddad", catalogue.subj: "linear algebra"}]
      - ["Vectors Made Plain is in.", "is that the 3rd edition", {}]
    - - ["", "A room for five in Maxwell Hall on Monday.", {study_room.grp: ["five", "5"], study_room.bldg: "Maxwell Hall", study_room.dt: "Monday"}]
      - ["It's open at 4pm.", "We'll take it. I'd like a chemistry tutor the same day, over video.", {study_room.tm: "4pm", tutor.subj: "chemistry", tutor.dt: "Monday", tutor.online: "yes"}]
      - ["Chemistry tutors only work Wednesday.", "Then Wednesday for the lesson. The room stays.", {tutor.dt: "Wednesday"}]
    - - ["Library search.", "Something on Roman law, in paper.", {catalogue.subj: "Roman law", catalogue.fmt: "print"}]
      - ["We hold The Twelve Tables Revisited.", "Too advanced for me. Better I get a tutor for this subject.", {tutor.subj: "Roman law"}]
      - ["Evan Pryce or Lili Toth?", "What do they cost?", {}]
    - - ["", "ebook on microbiology", {catalogue.fmt: "ebook", catalogue.subj: "microbiology"}]
      - ["Small Worlds, also shelved in Darrow Library.", "that one yeah, and get me a room in that building at 11", {catalogue.title: "Small Worlds", study_room.bldg: "Darrow Library", study_room.tm: "11"}]
      - ["For how many?", "3. might as well have the hard copy if im there", {study_room.grp: "3", catalogue.fmt: "print"}]
    - - ["", "Face-to-face Spanish lesson on 7 March.", {tutor.online: "no", tutor.subj: "Spanish", tutor.dt: "7 March"}]
      - ["Need a room for that day?", "Not that day, but I do on 10 March for my project group of 8.", {study_room.dt: "10 March", study_room.grp: "8"}]
      - ["10 March, eight people.", "Correct.", {}]
- name: gift_concierge
  services:
    - name: flowers
      slots:
        - {name: bloom, description: "Which flowers are in the bouquet."}
        - {name: recipient, description: "Who receives them."}
        - {name: delivery_day, description: "When they arrive.", type: date}
        - {name: budget, description: "Most to spend.", type: number}
    - name: e_voucher
      slots:
        - {name: recipient, description: "Who receives the voucher."}
        - {name: value, description: "What it is worth.", type: number}
        - {name: email, description: "Where it is sent.", type: email}
        - {name: send_day, description: "When it is sent.", type: date}
  dialogues:
    - - ["", "Flowers for Auntie Maud, up to £35.", {flowers.recipient: "Auntie Maud", flowers.budget: "£35"}]
      - ["The freesias are lovely.", "Those, please. And a £20 voucher for Theo.", {flowers.bloom: "freesias", e_voucher.value: "£20", e_voucher.recipient: "Theo"}]
      - ["When should Theo's go?", "He turns 16 soon; let me check the date.", {}]
    - - ["", "$50 gift card to jin@postbay.example", {e_voucher.value: "$50", e_voucher.email: "jin@postbay.example"}]
      - ["Send it March 3?", "yes, plus tulips arriving that day, same price limit", {e_voucher.send_day: "March 3", flowers.bloom: "tulips", flowers.delivery_day: "March 3", flowers.budget: "$50"}]
      - ["Who are the tulips for?", "Jin. both are", {flowers.recipient: "Jin", e_voucher.recipient: "Jin"}]
    - - ["", "Peonies for Saturday.", {flowers.bloom: "Peonies", flowers.delivery_day: "Saturday"}]
      - ["They're out of season. Dahlias?", "She hates those. I'll think. Do a voucher for Carmel to go out Friday.", {e_voucher.recipient: "Carmel", e_voucher.send_day: "Friday"}]
      - ["How much?", "60. And go with lilies for the bunch.", {e_voucher.value: "60", flowers.bloom: "lilies"}]
    - - ["Hello!", "Do vouchers expire after 12 months?", {}]
      - ["After two years.", "Good, one for Sunita, 1500.", {e_voucher.recipient: "Sunita", e_voucher.value: "1500"}]
      - ["Flowers for her too?", "Not for her, for Kamala. Cost is no issue.", {flowers.recipient: "Kamala", flowers.budget: "dontcare"}]
    - - ["", "orchids to Mr Bellamy on the 2nd", {flowers.bloom: "orchids", flowers.recipient: "Mr Bellamy", flowers.delivery_day: "the 2nd"}]
      - ["Add a 25 voucher?", "no the orchids are plenty", {}]
- name: commuter_companion
  services:
    - name: departures
      description: live train times
      slots:
        - {name: station, description: "boarding station"}
        - {name: towards, description: "where the train goes"}
        - {name: after, description: "earliest time", type: time}
    - name: parking
      description: pay for a space
      slots:
        - {name: site, description: "location of the car park"}
        - {name: plate, description: "registration"}
        - {name: hours, description: "time paid for", type: integer}
    - name: coffee
      description: order ahead
      slots:
        - {name: drink, description: "what to make"}
        - {name: kiosk, description: "station to collect at"}
        - {name: ready_at, type: time}
        - {name: cups, type: integer}
  dialogues:
    - - ["", "Trains from Elmstead to Kingsgate after 7:15?", {departures.station: "Elmstead", departures.towards: "Kingsgate", departures.after: "7:15"}]
      - ["They run every ten minutes.", "Then park me where I get on, for 9 hours.", {parking.site: "Elmstead", parking.hours: "9"}]
      - ["Plate LT21 XRB?", "That's it. And a latte waiting at the other end.", {parking.plate: "LT21 XRB", coffee.drink: "latte", coffee.kiosk: "Kingsgate"}]
    - - ["", "2 flat whites at Redfern", {coffee.cups: "2", coffee.drink: "flat whites", coffee.kiosk: "Redfern"}]
      - ["Ready for 8:05?", "sweet. whats leaving there after 8:10", {coffee.ready_at: "8:05", departures.station: "Redfern", departures.after: "8:10"}]
      - ["An 8:14 and an 8:29.", "is the 8:14 usually packed", {}]
    - - ["", "Parking at Millbrook.", {parking.site: "Millbrook"}]
      - ["All day is 12 hours.", "I don't need that long. Get me 1 mocha first.", {coffee.cups: "1", coffee.drink: "mocha"}]
      - ["Ordered.", "Okay, 4 on the parking.", {parking.hours: "4"}]
    - - ["Good morning.", "next train to Ashvale", {departures.towards: "Ashvale"}]
      - ["From Brook Street?", "no not today. also pay 3 hours for my wife's car, KN68 DFA, shes at Holm Cross", {parking.hours: "3", parking.plate: "KN68 DFA", parking.site: "Holm Cross"}]
      - ["Paid. And where are you boarding?", "Wexcombe", {departures.station: "Wexcombe"}]
      - ["One leaves in six minutes.", "ill run", {}]
    - - ["", "One chai for 17:30.", {coffee.cups: ["One", "1"], coffee.drink: "chai", coffee.ready_at: "17:30"}]
      - ["Do you need train times as well?", "No need, I know there is the 17:42 to Thane.", {}]
