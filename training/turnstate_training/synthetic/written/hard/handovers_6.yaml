# Model-written and model-labelled.
- name: superapp_india
  services:
    - name: upi
      description: pay a contact
      slots:
        - {name: payee, description: "person paid"}
        - {name: rupees, description: "amount", type: number}
        - {name: remark, description: "note on the payment"}
    - name: train
      slots:
        - {name: src, description: "boarding city"}
        - {name: dst, description: "arrival city"}
        - {name: doj, description: "date of journey", type: date}
        - {name: berths, type: integer}
        - {name: cls, description: "coach class", choices: ["sleeper", "3AC", "2AC"]}
    - name: movie
      slots:
        - {name: city, description: "where to watch"}
        - {name: title}
        - {name: date, type: date}
        - {name: seats, type: integer}
  dialogues:
    - - ["", "Nagpur to Bhopal on 9 Dec, 3 berths.", {train.src: "Nagpur", train.dst: "Bhopal", train.doj: "9 Dec", train.berths: "3"}]
      - ["Sleeper is available.", "Book it. Also pay Vinod 1450.", {train.cls: "sleeper", upi.payee: "Vinod", upi.rupees: "1450"}]
      - ["Any remark?", "Write Diwali sweets. And add one berth, total 4.", {upi.remark: "Diwali sweets", train.berths: "4"}]
    - - ["", "whats playing in kochi on sunday", {movie.city: "kochi", movie.date: "sunday"}]
      - ["Kadal Kaattu is showing.", "2 seats for it. need a train to get there from thrissur same day", {movie.title: "Kadal Kaattu", movie.seats: "2", train.dst: "kochi", train.src: "thrissur", train.doj: "sunday"}]
      - ["Two berths?", "only 1, she stays there", {train.berths: "1"}]
    - - ["Namaste.", "Train to Lucknow on Friday.", {train.dst: "Lucknow", train.doj: "Friday"}]
      - ["Only 2AC is open.", "Too costly, leave that. Show movies in Kanpur for tonight.", {movie.city: "Kanpur", movie.date: "tonight"}]
      - ["Rangbaaz Returns is running.", "My cousin saw it on Monday, he said average.", {}]
    - - ["", "Send money to Shalini.", {upi.payee: "Shalini"}]
      - ["She has requested 620. Pay that?", "Yes yes. And get 5 tickets of Chandni Express.", {upi.rupees: "620", movie.seats: "5", movie.title: "Chandni Express"}]
      - ["They cost 1250 in all.", "Is there any cashback on that?", {}]
    - - ["", "6 seats in Surat for 26 Jan, any picture", {movie.seats: "6", movie.city: "Surat", movie.date: "26 Jan", movie.title: "dontcare"}]
      - ["Noted.", "same gang is going to Udaipur by 3AC next month, date not fixed", {train.berths: "6", train.dst: "Udaipur", train.cls: "3AC"}]
- name: laundry_and_cleaning_gadgets
  services:
    - name: washer
      slots:
        - {name: programme, choices: ["cotton", "wool", "quick"]}
        - {name: tempC, description: "water temperature", type: integer}
        - {name: finishBy, type: time}
    - name: vacuum
      description: robot cleaner
      slots:
        - {name: room, description: "where to clean"}
        - {name: startAt, type: time}
        - {name: mop, description: "wet clean too", type: boolean}
    - name: aircon
      slots:
        - {name: room, description: "which unit"}
        - {name: tempC, description: "air temperature", type: integer}
        - {name: mode, choices: ["cool", "heat", "dry"]}
  dialogues:
    - - ["", "Put a wool wash on.", {washer.programme: "wool"}]
      - ["At 30?", "Yes, and cool the study to 23.", {washer.tempC: "30", aircon.mode: "cool", aircon.room: "study", aircon.tempC: "23"}]
      - ["Both running.", "Have the robot do that room at 2pm.", {vacuum.room: "study", vacuum.startAt: "2pm"}]
    - - ["", "vacuum the hallway", {vacuum.room: "hallway"}]
      - ["Mop as well?", "no theres a rug. warm up the nursery", {vacuum.mop: "no", aircon.mode: "heat", aircon.room: "nursery"}]
      - ["It's 16 in there now.", "16! poor kid", {}]
      - ["I suggest 20.", "yes and wash her things at that same temp", {aircon.tempC: "20", washer.tempC: "20"}]
    - - ["Home.", "Fastest cycle, done by 7:30.", {washer.programme: "quick", washer.finishBy: "7:30"}]
      - ["Started.", "And hoover the dining room at 9.", {vacuum.room: "dining room", vacuum.startAt: "9"}]
      - ["Scheduled.", "The washing can finish whenever, actually.", {washer.finishBy: "dontcare"}]
    - - ["", "Bedroom is very humid, dehumidify please.", {aircon.room: "Bedroom", aircon.mode: "dry"}]
      - ["Set it to 24 too?", "Do not touch the temperature. Start cotton at 60.", {washer.programme: "cotton", washer.tempC: "60"}]
      - ["That takes three hours.", "With 40 it would be shorter?", {}]
    - - ["", "wet clean the kitchen floor", {vacuum.mop: "yes", vacuum.room: "kitchen"}]
      - ["Shall I run dry mode in there after?", "don't bother, the window's open", {}]
- name: insurer_assistant
  services:
    - name: claim
      slots:
        - {name: incident_date, description: "When the damage happened.", type: date}
        - {name: incident_town, description: "Where it happened."}
        - {name: damage, description: "The part that was damaged."}
    - name: courtesy_car
      slots:
        - {name: pickup_town, description: "Where the loan car is collected."}
        - {name: pickup_date, description: "When it is collected.", type: date}
        - {name: gearbox, choices: ["manual", "automatic"]}
    - name: travel_quote
      slots:
        - {name: destination, description: "Where the trip goes."}
        - {name: depart_date, description: "When the trip starts.", type: date}
        - {name: travellers, description: "How many are insured.", type: integer}
  dialogues:
    - - ["", "Someone hit my rear bumper in Swindon.", {claim.damage: "rear bumper", claim.incident_town: "Swindon"}]
      - ["The police report says 3 November. Correct?", "Correct. I'll need a loan car in Reading from 6 November.", {claim.incident_date: "3 November", courtesy_car.pickup_town: "Reading", courtesy_car.pickup_date: "6 November"}]
      - ["Manual or automatic?", "I drive both.", {courtesy_car.gearbox: "dontcare"}]
    - - ["", "quote for 2 going to Bali", {travel_quote.travellers: "2", travel_quote.destination: "Bali"}]
      - ["Leaving when?", "18 July. also gotta claim for my windscreen, cracked it tuesday", {travel_quote.depart_date: "18 July", claim.damage: "windscreen", claim.incident_date: "tuesday"}]
      - ["Where did it happen?", "no clue, noticed it when i got home", {}]
    - - ["Claims line.", "My hood was dented yesterday in Dayton.", {claim.damage: "hood", claim.incident_date: "yesterday", claim.incident_town: "Dayton"}]
      - ["You can have a loaner from Monday.", "I'll take it, in that same town. No stick shift.", {courtesy_car.pickup_date: "Monday", courtesy_car.pickup_town: "Dayton", courtesy_car.gearbox: "automatic"}]
      - ["Reserved.", "Wait, the accident was technically over the line in Kettering.", {claim.incident_town: "Kettering"}]
    - - ["", "I collect the replacement car in Bergen.", {courtesy_car.pickup_town: "Bergen"}]
      - ["We have only a manual.", "I cannot drive this. Another question: price of insurance for Canada, leaving 1 June.", {travel_quote.destination: "Canada", travel_quote.depart_date: "1 June"}]
      - ["How many travellers?", "Does a baby of 8 months count?", {}]
    - - ["", "Cover for five of us from Saturday.", {travel_quote.travellers: ["five", "5"], travel_quote.depart_date: "Saturday"}]
      - ["Back to Crete, like last year?", "Yes. Oh, and I must hold off collecting my courtesy car until the 30th.", {travel_quote.destination: "Crete", courtesy_car.pickup_date: "the 30th"}]
      - ["Both saved.", "You've been very helpful.", {}]
- name: photo_and_chat
  services:
    - name: gallery
      description: find photos
      slots:
        - {name: person, description: "who is in them"}
        - {name: place, description: "where they were taken"}
        - {name: year, type: integer}
    - name: share
      description: send a message
      slots:
        - {name: to, description: "recipient"}
        - {name: caption, description: "text sent"}
        - {name: channel, choices: ["text", "email", "group chat"]}
    - name: slideshow
      slots:
        - {name: screen, choices: ["TV", "tablet", "frame"]}
        - {name: seconds, description: "time per picture", type: integer}
        - {name: soundtrack, description: "backing music"}
  dialogues:
    - - ["", "Pictures of Nonna in Bari.", {gallery.person: "Nonna", gallery.place: "Bari"}]
      - ["Most are from 2016. Just those?", "Those, yes, and email them to Enzo.", {gallery.year: "2016", share.channel: "email", share.to: "Enzo"}]
      - ["Any message?", "Say look what I found", {share.caption: "look what I found"}]
    - - ["", "show me pics of Kiri", {gallery.person: "Kiri"}]
      - ["I found 212.", "text her happy 30th", {share.to: "Kiri", share.channel: "text", share.caption: "happy 30th"}]
      - ["Sent.", "now narrow them to Raglan and run them on the telly", {gallery.place: "Raglan", slideshow.screen: "TV"}]
    - - ["", "Slideshow on the frame, 8 seconds each.", {slideshow.screen: "frame", slideshow.seconds: "8"}]
      - ["With soft piano behind it?", "Sure. Dig up my shots from 2021.", {slideshow.soundtrack: "soft piano", gallery.year: "2021"}]
      - ["Many are from Utah.", "Ha, that's the trip Wes got lost on.", {}]
    - - ["Yes?", "Message Imogen.", {share.to: "Imogen"}]
      - ["In the group chat?", "Heavens no. First find the photos of Rufus from 2009.", {gallery.person: "Rufus", gallery.year: "2009"}]
      - ["Nothing in 2009.", "Try all years, then.", {gallery.year: "dontcare"}]
    - - ["", "photos from Seoul", {gallery.place: "Seoul"}]
      - ["Here. Send them to Minji?", "she has them already, she took half", {}]
      - ["Play them on the tablet?", "ok, with lofi", {slideshow.screen: "tablet", slideshow.soundtrack: "lofi"}]
- name: beauty_mall
  services:
    - name: hair
      slots:
        - {name: stylist}
        - {name: treatment, description: "what is done"}
        - {name: date, type: date}
        - {name: time, type: time}
    - name: nails
      slots:
        - {name: technician}
        - {name: shade, description: "polish colour"}
        - {name: date, type: date}
        - {name: time, type: time}
  dialogues:
    - - ["", "Highlights with Jolene on Friday.", {hair.treatment: "Highlights", hair.stylist: "Jolene", hair.date: "Friday"}]
      - ["She's free at 1.", "Perfect, and nails that day at 3:30.", {hair.time: "1", nails.date: "Friday", nails.time: "3:30"}]
      - ["Which colour?", "Does coral go with blonde, do you think?", {}]
    - - ["", "nails w Mai, burgundy", {nails.technician: "Mai", nails.shade: "burgundy"}]
      - ["She has Tuesday at 10:15.", "tuesday yes but not that early. and a trim on wednesday", {nails.date: "Tuesday", hair.treatment: "trim", hair.date: "wednesday"}]
      - ["Mai also has 4:45.", "yes that", {nails.time: "4:45"}]
    - - ["Salon desk.", "A blow-dry on 6 June at 9.", {hair.treatment: "blow-dry", hair.date: "6 June", hair.time: "9"}]
      - ["With Anton?", "I'd rather not. Could Precious do my nails on 5 June?", {nails.technician: "Precious", nails.date: "5 June"}]
      - ["She's away on 5 June.", "Then the same day as my hair.", {nails.date: "6 June"}]
      - ["Done.", "Wonderful, the wedding's at 2.", {}]
    - - ["", "I want manicure at noon, any person.", {nails.time: "noon", nails.technician: "dontcare"}]
      - ["Sabrina can do it, and she does braids too.", "Oh, then for hair I want braids with her.", {hair.treatment: "braids", hair.stylist: "Sabrina"}]
    - - ["", "perm on the 20th", {hair.treatment: "perm", hair.date: "the 20th"}]
      - ["Would you like your nails done the same day?", "no ta, i do my own", {}]
      - ["No problem.", "actually take the date off, my shifts might change", {hair.date: CLEAR}]
- name: it_desk
  services:
    - name: ticket
      description: report a fault
      slots:
        - {name: app, description: "software that is failing"}
        - {name: since, description: "when it began", type: date}
        - {name: prio, choices: ["low", "normal", "high"]}
    - name: access
      description: grant a licence
      slots:
        - {name: app, description: "software to grant"}
        - {name: user, description: "who gets it"}
        - {name: expires, type: date}
    - name: remote_cmd
      description: control a managed machine
      slots:
        - {name: asset, description: "machine tag"}
        - {name: action, choices: ["restart", "lock", "update"]}
        - {name: run_at, type: time}
  dialogues:
    - - ["", "Ledgerly has been crashing since Monday.", {ticket.app: "Ledgerly", ticket.since: "Monday"}]
      - ["Mark it high priority?", "Please. And give Oksana Sketchpad until Friday.", {ticket.prio: "high", access.user: "Oksana", access.app: "Sketchpad", access.expires: "Friday"}]
      - ["Granted.", "Thinking back, the crashes began Sunday.", {ticket.since: "Sunday"}]
    - - ["", "reboot LT-2291", {remote_cmd.action: "restart", remote_cmd.asset: "LT-2291"}]
      - ["At 18:00, after hours?", "fine. log a fault on Chatwire too, not important", {remote_cmd.run_at: "18:00", ticket.app: "Chatwire", ticket.prio: "low"}]
      - ["Logged.", "will the reboot close my Docufold tabs", {}]
    - - ["Service desk.", "Our new starter Femi needs Planboard.", {access.user: "Femi", access.app: "Planboard"}]
      - ["Expire it on 31 December?", "No, I'll confirm his end date. That same tool won't load for me, so raise a ticket.", {ticket.app: "Planboard"}]
      - ["Since when?", "This is the first I've tried it in weeks, so couldn't say.", {}]
    - - ["", "VPN client is broken from yesterday.", {ticket.app: "VPN client", ticket.since: "yesterday"}]
      - ["Updating your machine, WS-0457, may help.", "Do it at 13:15, and set ticket as normal.", {remote_cmd.action: "update", remote_cmd.asset: "WS-0457", remote_cmd.run_at: "13:15", ticket.prio: "normal"}]
    - - ["", "Lock TB-118, Greta left it on a train.", {remote_cmd.action: "lock", remote_cmd.asset: "TB-118"}]
      - ["Locked.", "She'll need Mailhouse access on a spare.", {access.user: "Greta", access.app: "Mailhouse"}]
      - ["Granted.", "Third tablet this year, honestly.", {}]
- name: ferry_port_kiosk
  services:
    - name: sailing
      slots:
        - {name: island, description: "where the boat goes"}
        - {name: sail_date, type: date}
        - {name: sail_time, type: time}
        - {name: foot_passengers, type: integer}
    - name: campsite
      slots:
        - {name: site, description: "name of the campsite"}
        - {name: arrive, type: date}
        - {name: campers, type: integer}
        - {name: hookup, description: "electric pitch", type: boolean}
    - name: tides
      description: tide table lookup
      slots:
        - {name: beach}
        - {name: date, type: date}
        - {name: which, choices: ["high", "low"]}
  dialogues:
    - - ["", "Three on foot to Tiree on 2 July.", {sailing.foot_passengers: ["Three", "3"], sailing.island: "Tiree", sailing.sail_date: "2 July"}]
      - ["The boat leaves at 07:15.", "Grand. A pitch for us all from that night, no power needed.", {sailing.sail_time: "07:15", campsite.campers: ["Three", "3"], campsite.arrive: "2 July", campsite.hookup: "no"}]
      - ["Machair Field has room.", "Book it. When's low water at Balevullin on 4 July?", {campsite.site: "Machair Field", tides.which: "low", tides.beach: "Balevullin", tides.date: "4 July"}]
    - - ["", "high tide at Shell Bay saturday", {tides.which: "high", tides.beach: "Shell Bay", tides.date: "saturday"}]
      - ["At 15:52.", "thanks. ferry to Herm on friday at 10", {sailing.island: "Herm", sailing.sail_date: "friday", sailing.sail_time: "10"}]
      - ["How many?", "waiting to hear from 2 mates", {}]
    - - ["", "We are 7 for Dune Hollow camping.", {campsite.campers: "7", campsite.site: "Dune Hollow"}]
      - ["With electricity?", "Yes. On the boat only 5, two come with own plane.", {campsite.hookup: "yes", sailing.foot_passengers: "5"}]
      - ["Noted.", "The flying ones cancelled just now. Camping also 5.", {campsite.campers: "5"}]
    - - ["Where to?", "Bruny, Thursday.", {sailing.island: "Bruny", sailing.sail_date: "Thursday"}]
      - ["There's a 5:40pm.", "Nah, it'll be dark. What are the tides at Cloudy Bay that day?", {tides.beach: "Cloudy Bay", tides.date: "Thursday"}]
      - ["Low at 9, high at 3.", "Righto, handy to know.", {}]
    - - ["", "Do you sail to Eigg in winter?", {}]
      - ["Twice a week.", "Maybe another year. For now, Pinewood Acre from Monday.", {campsite.site: "Pinewood Acre", campsite.arrive: "Monday"}]
- name: charity_supporter_line
  services:
    - name: donate
      slots:
        - {name: appeal, description: "cause supported"}
        - {name: gift, description: "amount given", type: number}
        - {name: monthly, type: boolean}
    - name: volunteer
      slots:
        - {name: role, description: "job taken on"}
        - {name: town}
        - {name: shift_day, type: date}
    - name: gala
      description: fundraising dinner tickets
      slots:
        - {name: town, description: "which dinner"}
        - {name: tickets, type: integer}
        - {name: email, description: "where tickets go", type: email}
  dialogues:
    - - ["", "£15 to the Winter Shelter appeal.", {donate.gift: "£15", donate.appeal: "Winter Shelter"}]
      - ["Would you make that monthly?", "Go on, then. And 2 tickets for the dinner in Derby.", {donate.monthly: "yes", gala.tickets: "2", gala.town: "Derby"}]
      - ["They're £45 each.", "In that case trim the donation to £10.", {donate.gift: "£10"}]
    - - ["", "can i help out in Tacoma on saturday", {volunteer.town: "Tacoma", volunteer.shift_day: "saturday"}]
      - ["We need a driver.", "i can do that. also 4 gala seats, the Seattle one", {volunteer.role: "driver", gala.tickets: "4", gala.town: "Seattle"}]
      - ["Your email?", "dc.reyes@mailpond.example", {gala.email: "dc.reyes@mailpond.example"}]
    - - ["Thanks for calling.", "I'd like to support Clean Wells.", {donate.appeal: "Clean Wells"}]
      - ["Many people give 50.", "Money's tight, I'd have to see. I could work as a steward on 12 October, though.", {volunteer.role: "steward", volunteer.shift_day: "12 October"}]
      - ["That's kind.", "I did it in Exeter years ago.", {}]
    - - ["", "A table of 10 at the Cardiff gala.", {gala.tickets: "10", gala.town: "Cardiff"}]
      - ["Reserved. Care to add a single gift of 100?", "Yes, add that. I'll volunteer in the same city too, doing anything.", {donate.gift: "100", donate.monthly: "no", volunteer.town: "Cardiff", volunteer.role: "dontcare"}]
      - ["Thank you.", "Is the 100 tax deductible?", {}]
    - - ["", "sign me up as a sorter", {volunteer.role: "sorter"}]
      - ["Done. Tickets for the Perth dinner?", "not my scene", {}]
