# Model-written and model-labelled.
- name: power_cut_report
  description: report an electricity outage
  slots:
    - {name: street, description: "street affected"}
    - {name: off_since, description: "time the supply failed", type: time}
    - {name: extent, description: "how widespread", choices: ["part of the home", "whole home", "neighbours too"]}
    - {name: line_down, description: "a fallen cable is visible", type: boolean}
    - {name: medical_kit, description: "someone relies on powered medical equipment", type: boolean}
    - {name: sms, description: "number for text updates", type: phone}
  dialogues:
    - - ["", "All of Larch Grove has been dark since 7:20, every house, and there's a wire lying across the road. My husband's on an oxygen machine with 3 hours of battery. Text 07700 900238.", {street: "Larch Grove", extent: "neighbours too", off_since: "7:20", line_down: "yes", medical_kit: "yes", sms: "07700 900238"}]
      - ["Keep well away. A crew is due by 9.", "By 9, thank goodness.", {}]
    - - ["Outage line.", "upstairs has power but the kitchen and den went out at 4pm. we're on Quail Run. no cables on the ground that i can see. got $300 of meat in the freezer", {extent: "part of the home", off_since: "4pm", street: "Quail Run", line_down: "no"}]
      - ["Have you checked the breakers?", "just did and now the entire house is off, next door's still lit. text me at 555-0190", {extent: "whole home", sms: "555-0190"}]
    - - ["", "Current has gone from 11.45 in our full house on Temple Street, only ours. No one here uses any medical device, but my son has board exam tomorrow. Send updates to 90040 11873.", {off_since: "11.45", extent: "whole home", street: "Temple Street", medical_kit: "no", sms: "90040 11873"}]
      - ["You'll get a text every 15 minutes.", "So many? Then remove my number.", {sms: "CLEAR"}]
    - - ["What's happening?", "Heard a bang at about 2am and the whole block on Myrtle Crescent dropped out. I use a home dialysis unit so I'm on your priority list. Probably a possum again.", {off_since: "2am", extent: "neighbours too", street: "Myrtle Crescent", medical_kit: "yes"}]
      - ["Any wires down?", "Too dark to tell. Should I go out and look?", {}]
      - ["Only from a window.", "Had a squiz with the torch, they're all still up.", {line_down: "no"}]
- name: flatpack_assembly
  slots:
    - {name: piece, description: "furniture to build"}
    - {name: count, description: "how many of them", type: integer}
    - {name: store, description: "retailer it came from"}
    - {name: wall_fix, description: "anchor it to the wall", type: boolean}
    - {name: haul_boxes, description: "take the packaging away", type: boolean}
    - {name: when, type: date}
  dialogues:
    - - ["", "I've spent 5 hours crying over 2 wardrobes from Hemlund and I give up. Please come Sunday, screw them to the wall because of the toddler, and take all this cardboard with you.", {count: "2", piece: "wardrobes", store: "Hemlund", when: "Sunday", wall_fix: "yes", haul_boxes: "yes"}]
      - ["Sundays cost £20 extra.", "Monday, then.", {when: "Monday"}]
    - - ["Handy Hands.", "office needs 14 desks from Workform put together on April 7. freestanding, landlord won't allow drilling. chairs came prebuilt. leave the boxes, we have a recycler", {count: "14", piece: "desks", store: "Workform", when: "April 7", wall_fix: "no", haul_boxes: "no"}]
      - ["That's a full day for two people.", "would it be half a day if we only did 7?", {}]
      - ["Yes.", "nah keep it, in fact 2 more came so 16", {count: "16"}]
    - - ["", "Hello, one bookcase from Casa Nido must be assembled and secured on the wall, it is 2 metres tall. It arrives the 9th, so please come the 10th.", {count: ["one", "1"], piece: "bookcase", store: "Casa Nido", wall_fix: "yes", when: "the 10th"}]
      - ["Booked for the 10th.", "Shop says now delivery is delayed without date. Cancel the day, keep the rest.", {when: "CLEAR"}]
    - - ["What needs building?", "Three bunk beds for our holiday let, bought at Dozy Dock. Come whenever, the place is empty till December. And I'd be grateful if the wrapping disappeared too.", {count: ["Three", "3"], piece: "bunk beds", store: "Dozy Dock", when: "dontcare", haul_boxes: "yes"}]
      - ["We recommend anchoring bunks.", "Do whatever's safest, so yes.", {wall_fix: "yes"}]
      - ["Will do.", "The key's with Maureen at the pub.", {}]
- name: pension_change_request
  description: change workplace pension settings
  slots:
    - {name: planNo, description: "plan number"}
    - {name: contribPct, description: "employee contribution, percent of pay", type: number}
    - {name: risk, description: "investment approach", choices: ["cautious", "balanced", "adventurous"]}
    - {name: retireAge, description: "target retirement age", type: integer}
    - {name: beneficiary, description: "who inherits"}
    - {name: ethicalOnly, description: "restrict to ethical funds", type: boolean}
  dialogues:
    - - ["", "I've just turned 52 and want to stop at 63. Raise my contribution to 9 percent, move me into the safest option, and name Rosalind Teale as beneficiary. Plan WP-118204.", {retireAge: "63", contribPct: "9", risk: "cautious", beneficiary: "Rosalind Teale", planNo: "WP-118204"}]
      - ["Cautious funds may not reach your goal.", "The middle one, then, and I'll work until 64.", {risk: "balanced", retireAge: "64"}]
    - - ["Pensions.", "im 26 so go max risk, but only the green and socially responsible funds pls. put in 6.5 percent, my employer does 4 on top. plan is 7720316", {risk: "adventurous", ethicalOnly: "yes", contribPct: "6.5", planNo: "7720316"}]
      - ["Done.", "what would 10 percent do to my take home", {}]
    - - ["", "After my divorce please replace Gerald Moss with my son Theo Moss as the person who inherits, on plan 40-5561. Also I'll be retiring at 67 and paying 12 percent until then.", {beneficiary: "Theo Moss", planNo: "40-5561", retireAge: "67", contribPct: "12"}]
      - ["A minor needs a trustee.", "He's only 15. Leave the beneficiary blank until I've seen a lawyer.", {beneficiary: "CLEAR"}]
    - - ["What would you like to change?", "For account PF90881, keep risk moderate, neither high nor low, with no restriction to ethical funds. Nominee should be my wife, Lakshmi Iyer. I joined in 2009.", {planNo: "PF90881", risk: "balanced", ethicalOnly: "no", beneficiary: "Lakshmi Iyer"}]
      - ["Most members pay 5 percent.", "I see. And what is the upper limit?", {}]
      - ["15 percent.", "I will go for the upper limit.", {contribPct: "15"}]
- name: hotel_stay_complaint
  description: complain after a hotel stay
  slots:
    - {name: conf, description: "confirmation code"}
    - {name: room_no, description: "room"}
    - {name: checkout, description: "departure date", type: date}
    - {name: topic, choices: ["cleanliness", "noise", "billing", "staff"]}
    - {name: told_desk, description: "raised during the stay", type: boolean}
    - {name: wants, description: "redress sought", choices: ["refund", "free night", "apology"]}
  dialogues:
    - - ["", "We left on 14 June after 3 nights in 412, where there was hair in the bath and crumbs in the bed. I told reception twice. I'd like my money returned. Booking HX72KD.", {checkout: "14 June", room_no: "412", topic: "cleanliness", told_desk: "yes", wants: "refund", conf: "HX72KD"}]
      - ["Could I offer a complimentary night instead?", "You couldn't pay me to come back.", {}]
    - - ["Guest relations.", "you charged me $86 for a minibar I never opened, room 1907, checked out Sunday. only saw it at the airport so I never said anything at the hotel. reverse it", {topic: "billing", room_no: "1907", checkout: "Sunday", told_desk: "no", wants: "refund"}]
      - ["Your confirmation code?", "5583021. and the room was 1709, I keep flipping it", {conf: "5583021", room_no: "1709"}]
    - - ["", "Your night porter was very rude to my mother, who is 74. I do not want money, only that someone says sorry. Reservation was QP-3391, until 2 May.", {topic: "staff", wants: "apology", conf: "QP-3391", checkout: "2 May"}]
      - ["I'm so sorry. Did you tell anyone then?", "No, we were too embarrassed.", {told_desk: "no"}]
      - ["I'll speak to him.", "The breakfast lady was wonderful, tell her also.", {}]
    - - ["How was your stay?", "Didn't sleep a wink, the lift clanked all night next to room 8 or thereabouts. Rang the front desk at 1am, no joy. A stay on the house would square it.", {topic: "noise", room_no: "8", told_desk: "yes", wants: "free night"}]
      - ["Room 8 isn't near the lift.", "Forget the number then, I've got it wrong. I left yesterday if that helps.", {room_no: "CLEAR", checkout: "yesterday"}]
- name: temp_staff_request
  description: an employer asks an agency for temporary workers
  slots:
    - {name: job, description: "role to fill"}
    - {name: workers, description: "how many people", type: integer}
    - {name: from_date, type: date}
    - {name: weeks, description: "assignment length in weeks", type: integer}
    - {name: rate, description: "hourly pay", type: number}
    - {name: hours, choices: ["full-time", "part-time"]}
    - {name: vetting, description: "criminal record check required", type: boolean}
  dialogues:
    - - ["", "We're drowning here. I need 8 pickers from 24 November for 5 weeks, forty hours a week each, at £12.60. No background checks needed. The last lot you sent lasted 2 days.", {workers: "8", job: "pickers", from_date: "24 November", weeks: "5", hours: "full-time", rate: "£12.60", vetting: "no"}]
      - ["Others pay £13.20 in peak season.", "Match it. But then I can only afford 7.", {rate: "£13.20", workers: "7"}]
    - - ["Staffing desk.", "Looking for one receptionist, mornings only, starting Monday. We're a pediatric office with 4 doctors so they must have a clean background check. We pay $21.", {workers: ["one", "1"], job: "receptionist", hours: "part-time", from_date: "Monday", vetting: "yes", rate: "$21"}]
      - ["For how long?", "Twelve weeks.", {weeks: ["Twelve", "12"]}]
      - ["I'll send résumés.", "If we love them, what's the fee to go full-time permanent?", {}]
    - - ["", "need 3 welders for 10 weeks at the shipyard, 48 an hour, kicking off 5 Aug. full time or part time i dont mind, ill take what i can get", {workers: "3", job: "welders", weeks: "10", rate: "48", from_date: "5 Aug", hours: "dontcare"}]
      - ["We have three available.", "hold up, boss hasnt signed off the pay. take the rate off the ad", {rate: "CLEAR"}]
    - - ["What do you need?", "Our bank requires six typists on full-time basis for 4 weeks to digitise some 20000 files. Police verification is compulsory for each.", {workers: ["six", "6"], job: "typists", hours: "full-time", weeks: "4", vetting: "yes"}]
      - ["Vetting means the earliest start is 17 February.", "That is acceptable. Extend to 6 weeks also.", {from_date: "17 February", weeks: "6"}]
      - ["Noted.", "Thank you for the prompt help.", {}]
- name: blocked_drain_job
  slots:
    - {name: blocked, description: "What is blocked.", choices: ["toilet", "sink", "shower", "outside drain"]}
    - {name: overflowing, description: "Is it spilling over?", type: boolean}
    - {name: chemicals, description: "Has drain cleaner been used?", type: boolean}
    - {name: addr, description: "Where the job is."}
    - {name: eta, description: "Agreed time.", type: time}
    - {name: camera, description: "Add a CCTV survey?", type: boolean}
  dialogues:
    - - ["", "The manhole on the patio at 33 Coburg Place is bubbling up all over the lawn. I've poured 2 bottles of caustic down it. Come at 8am, and put your camera down while you're there.", {blocked: "outside drain", addr: "33 Coburg Place", overflowing: "yes", chemicals: "yes", eta: "8am", camera: "yes"}]
      - ["The camera is £140 extra.", "Just unblock it, then, without.", {camera: "no"}]
    - - ["Drain crew.", "our only loo wont flush away, its high but not over the rim. only tried a plunger, no products. 6 Hazel Bank. my 3 year old may know something about it", {blocked: "toilet", overflowing: "no", chemicals: "no", addr: "6 Hazel Bank"}]
      - ["We can be there at 1:45.", "perfect. oh no he flushed again, its all over the floor", {eta: "1:45", overflowing: "yes"}]
    - - ["", "Water stays in the kitchen basin where we wash dishes, but it does not spill. Address 910 Lorne Avenue. I am home at 5:30 from work, please come then.", {blocked: "sink", overflowing: "no", addr: "910 Lorne Avenue", eta: "5:30"}]
      - ["Have you used drain cleaner?", "No. Should I try it?", {chemicals: "no"}]
      - ["Please don't.", "Okay, I touch nothing.", {}]
    - - ["What's blocked?", "I'm ankle deep every time I wash my hair in the stall. Already dumped a jug of the gel unclogger in. I'm at 72 Tamarack Street, could you do noon?", {blocked: "shower", chemicals: "yes", addr: "72 Tamarack Street", eta: "noon"}]
      - ["Noon works.", "Shoot, I have a meeting. Drop the time and I'll text you one.", {eta: "CLEAR"}]
      - ["Sure.", "Do you ever work past 6?", {}]
- name: mail_hold
  description: ask the post office to hold mail during an absence
  slots:
    - {name: surname, description: "household surname"}
    - {name: hold_from, type: date}
    - {name: hold_until, type: date}
    - {name: parcels, description: "hold parcels as well", type: boolean}
    - {name: afterwards, description: "what happens to the held mail", choices: ["deliver", "pick up"]}
    - {name: zip, description: "postal code"}
  dialogues:
    - - ["", "This is the Vandermolen household, zip 49423. Hold everything, packages included, from July 2 until July 21, then have the carrier bring it all. Our cruise leaves July 4.", {surname: "Vandermolen", zip: "49423", parcels: "yes", hold_from: "July 2", hold_until: "July 21", afterwards: "deliver"}]
      - ["It's set.", "We're adding a stop in Maine, so go through July 25.", {hold_until: "July 25"}]
    - - ["Post office.", "going in for an op, keep my letters from monday, ill come to the counter for them when im out. parcels can carry on coming, next door takes them. surname Okoro", {hold_from: "monday", afterwards: "pick up", parcels: "no", surname: "Okoro"}]
      - ["Until when?", "they said anywhere from 5 to 10 days so i cant tell you yet", {}]
      - ["Shall I put 30 May?", "yeah go on. and bring it to the house actually, ill be on crutches", {hold_until: "30 May", afterwards: "deliver"}]
    - - ["", "Family Lindqvist, postcode 2602, travels from 18 December to 29 January. Please keep the post safe, last year 2 bank cards were stolen from our box.", {surname: "Lindqvist", zip: "2602", hold_from: "18 December", hold_until: "29 January"}]
      - ["Deliver or collect afterwards?", "Both are okay. Our return flight got cancelled, so please erase the end date.", {afterwards: "dontcare", hold_until: "CLEAR"}]
    - - ["How can I help?", "Name's Castellano, 07030. Start holding tomorrow, boxes too, and I'll stop by for it. My brother-in-law was supposed to grab it but he's useless.", {surname: "Castellano", zip: "07030", hold_from: "tomorrow", parcels: "yes", afterwards: "pick up"}]
      - ["Bring photo ID when you come.", "Would an expired passport do?", {}]
- name: bug_report_intake
  description: report a problem with an app
  slots:
    - {name: platform, choices: ["iOS", "Android", "web", "desktop"]}
    - {name: version, description: "app version"}
    - {name: feature, description: "screen or feature affected"}
    - {name: frequency, choices: ["always", "sometimes", "once"]}
    - {name: data_lost, description: "user lost data", type: boolean}
    - {name: reply_to, description: "contact email", type: email}
  dialogues:
    - - ["", "Since 5.2.1 the calendar crashes on my iPhone every single time I open it, and it's wiped a month of entries. 5.1 was fine. Write to me at bea.k@inkwell.example.", {version: "5.2.1", feature: "calendar", platform: "iOS", frequency: "always", data_lost: "yes", reply_to: "bea.k@inkwell.example"}]
      - ["Try pulling down to sync.", "Oh, the entries are all back. It still crashes.", {data_lost: "no"}]
    - - ["Support here.", "search hangs maybe one time in four when i use your site in firefox. nothing's gone missing, its just annoying. i have about 9000 notes", {feature: "search", frequency: "sometimes", platform: "web", data_lost: "no"}]
      - ["Where can we reach you?", "ollie@grebe.example", {reply_to: "ollie@grebe.example"}]
      - ["Thanks.", "is the desktop one any faster?", {}]
    - - ["", "On my Samsung phone, version 8.0.4, the checkout froze. It happened just one time, on Tuesday, but I was frightened to pay twice. Answer to m.duarte@correio.example please.", {platform: "Android", version: "8.0.4", feature: "checkout", frequency: "once", reply_to: "m.duarte@correio.example"}]
      - ["You were charged only once.", "Good. But now it froze two more times, in maybe ten tries. And no need to keep my email.", {frequency: "sometimes", reply_to: "CLEAR"}]
    - - ["Describe the issue.", "The installed Windows program, build 3117, fails on export without exception, and it corrupted 40 pages of my thesis beyond recovery. I submit in 6 days.", {platform: "desktop", version: "3117", feature: "export", frequency: "always", data_lost: "yes"}]
      - ["Could you update to 3120?", "Done. I'm on that now and it's the same.", {version: "3120"}]
- name: meeting_room_av
  services:
    - name: room
      description: reserve an internal meeting room
      slots:
        - {name: day, type: date}
        - {name: start, type: time}
        - {name: attendees, type: integer}
        - {name: layout, choices: ["boardroom", "theatre", "classroom"]}
    - name: visitor
      description: register a guest with reception
      slots:
        - {name: guest, description: "visitor's name"}
        - {name: arrival, description: "time the guest arrives", type: time}
        - {name: parking, description: "guest needs a parking space", type: boolean}
  dialogues:
    - - ["", "I need a room Thursday at 10 for 9 people round one big table. Also please tell reception that Yusuf Demirel is arriving at 9:40 and will need somewhere to leave his car.", {room.day: "Thursday", room.start: "10", room.attendees: "9", room.layout: "boardroom", visitor.guest: "Yusuf Demirel", visitor.arrival: "9:40", visitor.parking: "yes"}]
      - ["All booked.", "He's coming by train now, so no space, and he'll get here at 9:55.", {visitor.parking: "no", visitor.arrival: "9:55"}]
    - - ["Facilities.", "all hands on 3 Oct at 4pm, 85 of us, rows of chairs facing the stage and no tables. last one in June had a dead mic so pls check", {room.day: "3 Oct", room.start: "4pm", room.attendees: "85", room.layout: "theatre"}]
      - ["Any outside guests?", "maybe an investor, not confirmed, dont register anyone", {}]
      - ["OK.", "confirmed now, Carla Jin, getting in at 3:30", {visitor.guest: "Carla Jin", visitor.arrival: "3:30"}]
    - - ["", "Our trainer Annika Roos arrives at 8:15 by taxi, so no parking. Her course needs a room tomorrow from 9:00, for sixteen, with desks in rows like at school.", {visitor.guest: "Annika Roos", visitor.arrival: "8:15", visitor.parking: "no", room.day: "tomorrow", room.start: "9:00", room.attendees: ["sixteen", "16"], room.layout: "classroom"}]
      - ["Done.", "Several people are sick. Remove the headcount until I have counted again.", {room.attendees: "CLEAR"}]
    - - ["What do you need?", "Interview on Friday at 1:30, four of us, any layout. The candidate is Moses Adjei. He applied for the role in our Perth office, not that it matters.", {room.day: "Friday", room.start: "1:30", room.attendees: ["four", "4"], room.layout: "dontcare", visitor.guest: "Moses Adjei"}]
      - ["Will he need parking?", "Haven't a clue, I'll email him.", {}]
