# Model-written and model-labelled.
- name: holiday_cottage
  description: find a self-catering cottage
  slots:
    - {name: region, description: "area wanted"}
    - {name: not_region, description: "area to exclude"}
    - {name: sleeps, description: "people staying", type: integer}
    - {name: nights, description: "length of stay", type: integer}
    - {name: dogs, description: "dogs coming", type: integer}
    - {name: hot_tub, description: "must have a hot tub", type: boolean}
    - {name: open_fire, description: "must have a real fire", type: boolean}
  dialogues:
    - - ["", "We went to Devon last year and it rained for nine days straight, so rule that out. We were thinking Norfolk this time, 7 nights, and there are 5 of us.", {not_region: "Devon", region: "Norfolk", nights: "7", sleeps: "5"}]
      - ["Any dogs?", "2", {dogs: "2"}]
      - ["Do you need a hot tub or a fire?", "A fire, yes. The tub we can do without.", {open_fire: "yes", hot_tub: "no"}]
      - ["Nothing there takes two dogs. Suffolk has three places.", "Let's try there.", {region: "Suffolk"}]
      - ["They all have a 10 night minimum.", "We can manage that.", {nights: "10"}]
      - ["I'll send them over.", "Oh, and Gran's coming, so 6.", {sleeps: "6"}]
    - - ["How many nights?", "3", {nights: "3"}]
      - ["And guests?", "8", {sleeps: "8"}]
      - ["Snowdonia, the Peaks or the Cotswolds?", "the welsh one", {region: "Snowdonia"}]
      - ["Hot tub?", "essential. don't care about a fireplace", {hot_tub: "yes", open_fire: "dontcare"}]
      - ["Found two.", "people keep dropping out so take the headcount off till I know", {sleeps: CLEAR}]
      - ["OK.", "and it's 4 nights, we're adding the monday", {nights: "4"}]
    - - ["Hello!", "Is linen included in your cottages?", {}]
      - ["Always. Where would you like to go?", "Anywhere except Cornwall.", {region: "dontcare", not_region: "Cornwall"}]
      - ["Last time you booked for 2 people and 1 dog. The same?", "Same people, but we have 3 dogs now.", {sleeps: "2", dogs: "3"}]
      - ["Shall I search for 14 nights?", "I'll have to look at my leave.", {}]
      - ["Right.", "You can lift the exclusion, my wife says she'd go there again.", {not_region: CLEAR}]
      - ["Done.", "In fact she's now set on it. Cornwall, please.", {region: "Cornwall"}]
- name: taxi_app
  description: order a cab
  slots:
    - {name: src, description: "pickup"}
    - {name: dst, description: "final stop"}
    - {name: via, description: "stop on the way"}
    - {name: pax, description: "riders", type: integer}
    - {name: cases, description: "suitcases", type: integer}
    - {name: when, description: "pickup time", type: time}
    - {name: car, description: "vehicle", choices: ["saloon", "estate", "minibus"]}
  dialogues:
    - - ["", "cab to Terminal 2 from Park Inn, stopping at Rose Street", {dst: "Terminal 2", src: "Park Inn", via: "Rose Street"}]
      - ["How many bags?", "4, and 3 of us", {cases: "4", pax: "3"}]
      - ["I can send an estate at 6:20.", "good", {car: "estate", when: "6:20"}]
      - ["Booked.", "my friend's making her own way so no detour, and 2 people", {via: CLEAR, pax: "2"}]
      - ["Updated.", "it's Terminal 3 sorry", {dst: "Terminal 3"}]
      - ["Changed.", "how much roughly", {}]
    - - ["Where are you going?", "Elm Park Surgery", {dst: "Elm Park Surgery"}]
      - ["Collecting from home, 5 Canon Close?", "No, I'm at Tesco Extra.", {src: "Tesco Extra"}]
      - ["A car can be there at 2:05 or 2:35.", "The first, please.", {when: "2:05"}]
      - ["Any vehicle preference?", "None.", {car: "dontcare"}]
      - ["On its way.", "Could he call at my house first so I can drop the shopping?", {via: "5 Canon Close"}]
      - ["Certainly.", "Thank you so much.", {}]
    - - ["City Cabs.", "seven of us from The Crown to Hyde Road", {pax: "seven", src: "The Crown", dst: "Hyde Road"}]
      - ["That's a minibus. Next one's at 11:50.", "minibus yeah but we're not ready till 12:30", {car: "minibus", when: "12:30"}]
      - ["OK.", "we've moved pubs, get us from The Anchor", {src: "The Anchor"}]
      - ["Right.", "is it extra to stop for chips", {}]
      - ["£3.", "nah leave it", {}]
      - ["Fine.", "eight now, found dave", {pax: "eight"}]
- name: picture_framing
  description: order a custom frame
  slots:
    - {name: across, description: "picture width", type: number}
    - {name: tall, description: "picture height", type: number}
    - {name: frameColour, description: "moulding"}
    - {name: mountColour, description: "card border"}
    - {name: glazing, description: "front", choices: ["plain glass", "anti-reflective", "acrylic"]}
  dialogues:
    - - ["", "It's 50 high and 70 wide.", {tall: "50", across: "70"}]
      - ["I'd suggest a black frame with an off-white mount.", "The mount's right, but I'd like the frame in gold.", {mountColour: "off-white", frameColour: "gold"}]
      - ["And the front?", "It faces a window, so the no-glare one.", {glazing: "anti-reflective"}]
      - ["£145.", "The width is 72, now I look again.", {across: "72"}]
      - ["Same price.", "Is gold too much? No, I like it, leave it.", {}]
      - ["Ready in ten days.", "Lovely.", {}]
    - - ["Mounts come in cream, navy, sage or grey.", "second to last", {mountColour: "sage"}]
      - ["And the frame?", "white", {frameColour: "white"}]
      - ["Height?", "24", {tall: "24"}]
      - ["Width?", "18. it's for a kid's room so nothing that can shatter", {across: "18", glazing: "acrylic"}]
      - ["So it's portrait.", "no it's landscape, I mixed those up", {tall: "18", across: "24"}]
      - ["Fixed.", "and skip the border altogether", {mountColour: CLEAR}]
    - - ["Good afternoon.", "I'd like a certificate framed, any colour of frame.", {frameColour: "dontcare"}]
      - ["A4 is 21 wide by 29.7 high. Is that it?", "Yes, standard A4.", {across: "21", tall: "29.7"}]
      - ["A burgundy mount?", "A bit dated, I think.", {}]
      - ["Ivory?", "Better, yes.", {mountColour: "Ivory"}]
      - ["Plain glass is £6, acrylic £9, anti-reflective £22.", "The cheapest will do.", {glazing: "plain glass"}]
      - ["Very good.", "My others are all silver, so it should match those after all.", {frameColour: "silver"}]
- name: home_care_visits
  description: arrange a carer's calls
  slots:
    - {name: client, description: "person cared for"}
    - {name: next_of_kin, description: "family contact"}
    - {name: am_call, description: "getting-up visit", type: time}
    - {name: pm_call, description: "bedtime visit", type: time}
    - {name: client_phone, description: "house phone", type: phone}
    - {name: kin_phone, description: "relative's number", type: phone}
    - {name: meds, description: "carer gives medication", type: boolean}
  dialogues:
    - - ["", "I'm Susan Hale, and it's for my mother, Doris Webb.", {next_of_kin: "Susan Hale", client: "Doris Webb"}]
      - ["We could call at 7:30 and again at 8pm.", "The morning's fine. She'd hate bed that early, so 9:30pm.", {am_call: "7:30", pm_call: "9:30pm"}]
      - ["Help with tablets?", "She does those herself.", {meds: "no"}]
      - ["Phone numbers?", "Hers is 01632 960204, mine's 07700 900377.", {client_phone: "01632 960204", kin_phone: "07700 900377"}]
      - ["Thank you.", "Put my brother Neil Webb as the contact instead, on 07700 900812. He lives nearer.", {next_of_kin: "Neil Webb", kin_phone: "07700 900812"}]
      - ["Done.", "Will it be the same carer each day?", {}]
    - - ["What time for the bedtime visit?", "9", {pm_call: "9"}]
      - ["Mornings we have 6:45, 8:15 or 10.", "latest, he's not an early riser", {am_call: "10"}]
      - ["His name?", "Harbhajan Gill", {client: "Harbhajan Gill"}]
      - ["A number for you?", "07700 900456", {kin_phone: "07700 900456"}]
      - ["Thanks.", "we can put him to bed ourselves actually so cancel that call. but do his pills", {pm_call: CLEAR, meds: "yes"}]
      - ["Understood.", "thanks for your help", {}]
    - - ["Care office.", "It's for myself. Arthur Penn.", {client: "Arthur Penn"}]
      - ["When would you like us in the morning?", "I'm awake from five, so any time.", {am_call: "dontcare"}]
      - ["Is 555-0163 your home number?", "It is.", {client_phone: "555-0163"}]
      - ["Shall I list your son Keith as next of kin?", "We don't speak. My niece, Laura.", {next_of_kin: "Laura"}]
      - ["Her number?", "555-0120. No, wait, 555-0128.", {kin_phone: "555-0128"}]
      - ["Got it.", "They're disconnecting my landline, so you'd better strike that one.", {client_phone: CLEAR}]
- name: tshirt_merch
  description: order printed T-shirts
  slots:
    - {name: front_text, description: "wording on the chest"}
    - {name: back_text, description: "wording on the reverse"}
    - {name: shirt_col, description: "garment colour"}
    - {name: print_col, description: "ink colour"}
    - {name: qty, description: "shirts", type: integer}
    - {name: rush, description: "48 hour turnaround", type: boolean}
  dialogues:
    - - ["", "12 pink shirts with Team Bride on the front.", {qty: "12", shirt_col: "pink", front_text: "Team Bride"}]
      - ["On the back?", "Lisbon 2025", {back_text: "Lisbon 2025"}]
      - ["White, black or gold ink?", "The last one obviously.", {print_col: "gold"}]
      - ["Need them rushed?", "It's not for two months.", {rush: "no"}]
      - ["Proof coming.", "We've changed cities! Porto 2025.", {back_text: "Porto 2025"}]
      - ["Updated.", "And lilac rather than pink.", {shirt_col: "lilac"}]
    - - ["What goes on the back?", "CREW", {back_text: "CREW"}]
      - ["Yellow on black is easy to spot.", "yeah do yellow print, black shirts", {print_col: "yellow", shirt_col: "black"}]
      - ["The price drops at 50.", "we only need 35", {qty: "35"}]
      - ["Front?", "Harbour Fest", {front_text: "Harbour Fest"}]
      - ["Two sides is $4 more each.", "then leave the reverse blank", {back_text: CLEAR}]
      - ["OK.", "need them in two days btw", {rush: "yes"}]
    - - ["Hi!", "Is there a minimum order?", {}]
      - ["Ten. Shall I put that?", "Yes, ten's right.", {qty: "ten"}]
      - ["Wording?", "Run For Ali behind and Go Go Go in front.", {back_text: "Run For Ali", front_text: "Go Go Go"}]
      - ["Colours?", "Red writing. The shirts can be any colour.", {print_col: "Red", shirt_col: "dontcare"}]
      - ["Great.", "Flip the two slogans round, please.", {front_text: "Run For Ali", back_text: "Go Go Go"}]
      - ["Flipped.", "Perfect.", {}]
- name: damaged_delivery
  description: report a wrong or broken order
  slots:
    - {name: item_ordered, description: "what was bought"}
    - {name: item_received, description: "what turned up"}
    - {name: ordered_on, description: "purchase day", type: date}
    - {name: arrived_on, description: "delivery day", type: date}
    - {name: remedy, description: "what the customer wants", choices: ["refund", "replacement", "store credit"]}
    - {name: opened, description: "seal is broken", type: boolean}
  dialogues:
    - - ["", "You've sent me a toaster. I paid for a blender.", {item_received: "toaster", item_ordered: "blender"}]
      - ["Sorry! When was this?", "It came on 9 Jan, I ordered on 4 Jan.", {arrived_on: "9 Jan", ordered_on: "4 Jan"}]
      - ["Is it still sealed?", "Yes, untouched.", {opened: "no"}]
      - ["I can refund, replace or give credit.", "Just send the right thing.", {remedy: "replacement"}]
      - ["It's out of stock for a month.", "Money back, then.", {remedy: "refund"}]
      - ["Done.", "Who pays the return postage?", {}]
    - - ["When did it arrive?", "tuesday", {arrived_on: "tuesday"}]
      - ["I see a desk lamp ordered on 2 Oct. Is it that?", "yes", {item_ordered: "desk lamp", ordered_on: "2 Oct"}]
      - ["And what was in the box?", "a kettle. I did open it", {item_received: "kettle", opened: "yes"}]
      - ["Would you accept store credit?", "I'd rather not", {}]
      - ["A refund?", "yes. it was wednesday it came sorry, not tuesday", {remedy: "refund", arrived_on: "wednesday"}]
      - ["No problem.", "ok", {}]
    - - ["Customer care.", "My order of hiking boots is wrong.", {item_ordered: "hiking boots"}]
      - ["What did you get?", "Slippers.", {item_received: "Slippers"}]
      - ["When did you order?", "15 May, I believe.", {ordered_on: "15 May"}]
      - ["I see nothing on that day.", "Then ignore that date, I'll look for the receipt.", {ordered_on: CLEAR}]
      - ["How would you like it put right?", "Any of the options is fine.", {remedy: "dontcare"}]
      - ["Thanks.", "Found it: 12 May, delivered 15 May.", {ordered_on: "12 May", arrived_on: "15 May"}]
- name: cinema_and_parking
  description: an evening at the pictures
  services:
    - name: film
      description: cinema tickets
      slots:
        - {name: title, description: "what to see"}
        - {name: day, description: "screening date", type: date}
        - {name: start, description: "showtime", type: time}
        - {name: count, description: "tickets", type: integer}
    - name: parking
      description: car park next door
      slots:
        - {name: enter, description: "drive in", type: time}
        - {name: leave, description: "drive out", type: time}
        - {name: count, description: "spaces", type: integer}
  dialogues:
    - - ["", "Six for Dune on Friday.", {film.count: "Six", film.title: "Dune", film.day: "Friday"}]
      - ["It's on at 5:10, 7:40 and 9:55.", "The second showing.", {film.start: "7:40"}]
      - ["Parking?", "Two cars, from 7 till 11.", {parking.count: "Two", parking.enter: "7", parking.leave: "11"}]
      - ["Reserved.", "We'll eat first, so we'll drive in at 6.", {parking.enter: "6"}]
      - ["Changed.", "Someone else is driving too, so three.", {parking.count: "three"}]
      - ["And still six seats?", "Yes.", {}]
    - - ["When will you take the car out?", "5pm", {parking.leave: "5pm"}]
      - ["Paddington is showing today at 2:15.", "great, 4 tickets", {film.title: "Paddington", film.day: "today", film.start: "2:15", film.count: "4"}]
      - ["One space from 2pm?", "one space yes, from 1:30", {parking.count: "One", parking.enter: "1:30"}]
      - ["Done.", "make it 5 seats, she's bringing a friend", {film.count: "5"}]
      - ["Added.", "we might go shopping after so don't set a leaving time", {parking.leave: CLEAR}]
      - ["OK.", "is popcorn pre-orderable", {}]
    - - ["Hello.", "Two tickets Sunday, don't mind what's on.", {film.count: "Two", film.day: "Sunday", film.title: "dontcare"}]
      - ["There's a screening at 11am.", "We're at church then.", {}]
      - ["4pm?", "Good.", {film.start: "4pm"}]
      - ["Do you need to park?", "Yes, one car, arriving 3:30.", {parking.count: "one", parking.enter: "3:30"}]
      - ["Booked.", "Could we do Saturday instead, same times?", {film.day: "Saturday"}]
      - ["Yes.", "And my wife would like it to be Wicked after all.", {film.title: "Wicked"}]
- name: firewood_delivery
  description: order logs
  slots:
    - {name: log_bags, description: "bulk bags of logs", type: integer}
    - {name: kindling_nets, description: "nets of sticks", type: integer}
    - {name: wood, description: "species preferred"}
    - {name: wood_alt, description: "species accepted instead"}
    - {name: drop_day, description: "delivery", type: date}
    - {name: stack, description: "driver stacks it", type: boolean}
  dialogues:
    - - ["", "5 nets of kindling and 2 bags of ash please.", {kindling_nets: "5", log_bags: "2", wood: "ash"}]
      - ["If that's short, birch or oak?", "The latter.", {wood_alt: "oak"}]
      - ["Thursday, stacked for £15?", "Thursday's good. I'll stack it myself.", {drop_day: "Thursday", stack: "no"}]
      - ["Right.", "They say it'll be a cold one. 3 bags.", {log_bags: "3"}]
      - ["Done.", "That's a lot to shift, so do stack it.", {stack: "yes"}]
      - ["Will do.", "Is it kiln dried?", {}]
    - - ["How much kindling?", "ten", {kindling_nets: "ten"}]
      - ["And logs?", "one bag, any wood", {log_bags: "one", wood: "dontcare"}]
      - ["We're your way on 3 Nov and 17 Nov.", "sooner please, we're nearly out", {drop_day: "3 Nov"}]
      - ["OK.", "neighbour's given me a load of old pallets so forget the sticks", {kindling_nets: CLEAR}]
      - ["Fine.", "husband says it has to be beech, or hornbeam failing that", {wood: "beech", wood_alt: "hornbeam"}]
      - ["Noted.", "great", {}]
    - - ["Log yard.", "What's good for a pizza oven?", {}]
      - ["Birch. Most take 1 bag and 4 nets.", "I'll have exactly that.", {wood: "Birch", log_bags: "1", kindling_nets: "4"}]
      - ["Larch as a fallback?", "No, it spits. Alder.", {wood_alt: "Alder"}]
      - ["When?", "Tomorrow.", {drop_day: "Tomorrow"}]
      - ["Booked.", "Actually I don't want a substitute at all.", {wood_alt: CLEAR}]
      - ["Then it may be Monday before we have it.", "Monday's OK.", {drop_day: "Monday"}]
- name: hostel_beds
  description: book dormitory beds
  slots:
    - {name: men, description: "male guests", type: integer}
    - {name: women, description: "female guests", type: integer}
    - {name: in, description: "first night", type: date}
    - {name: out, description: "checkout", type: date}
    - {name: bunk, description: "bed level", choices: ["top", "bottom"]}
    - {name: towels, description: "towel hire", type: boolean}
  dialogues:
    - - ["", "3 girls and 2 guys, friday to sunday", {women: "3", men: "2", in: "friday", out: "sunday"}]
      - ["Top or bottom bunks?", "whatever's free", {bunk: "dontcare"}]
      - ["Towels are €2.", "brought our own", {towels: "no"}]
      - ["A third night is free if you stay to Monday.", "oh nice yes", {out: "Monday"}]
      - ["Extended.", "one of the guys isn't coming so 1", {men: "1"}]
      - ["OK.", "is there a curfew", {}]
    - - ["When do you check out?", "7 July", {out: "7 July"}]
      - ["Arriving 4 July?", "no, one day before, 3 July", {in: "3 July"}]
      - ["How many women?", "two", {women: "two"}]
      - ["Any men?", "four. we cannot climb ladder, we are not young", {men: "four", bunk: "bottom"}]
      - ["Noted.", "sorry, my English. Four women, two men", {women: "Four", men: "two"}]
      - ["Fixed. Towels?", "yes please", {towels: "yes"}]
    - - ["Hey!", "got a bed tonight for one woman?", {in: "tonight", women: "one"}]
      - ["Only a top bunk.", "that's fine", {bunk: "top"}]
      - ["Leaving tomorrow?", "put Thursday", {out: "Thursday"}]
      - ["Done.", "might stay longer actually, leave it open ended", {out: CLEAR}]
      - ["A lower bed has just come free if you want it.", "oh yes please", {bunk: "bottom"}]
      - ["It's yours.", "legend", {}]
- name: price_alert
  description: be told when a share moves
  slots:
    - {name: ticker, description: "stock watched"}
    - {name: above, description: "alert when it rises past", type: number}
    - {name: below, description: "alert when it falls under", type: number}
    - {name: channel, description: "how to be told", choices: ["push", "email", "SMS"]}
  dialogues:
    - - ["", "Tell me if NVDA drops under 110 or goes over 150.", {ticker: "NVDA", below: "110", above: "150"}]
      - ["How should we reach you?", "Text me.", {channel: "SMS"}]
      - ["Set.", "Tighten the floor to 118.", {below: "118"}]
      - ["Done.", "I don't need the upside one any more.", {above: CLEAR}]
      - ["Removed.", "Do alerts fire after hours?", {}]
    - - ["You hold BP, Tesco and Unilever. Which one?", "the supermarket", {ticker: "Tesco"}]
      - ["It's at 352. Alert on a fall to what?", "330", {below: "330"}]
      - ["And a rise to 370?", "I bought at 375 so make it 390", {above: "390"}]
      - ["Push, email or SMS?", "any", {channel: "dontcare"}]
      - ["Saved.", "ta", {}]
    - - ["", "alert on Infosys", {ticker: "Infosys"}]
      - ["Suggested band is 1400 to 1600, by email.", "ok use all that", {below: "1400", above: "1600", channel: "email"}]
      - ["Created.", "1600 is too near, 1750", {above: "1750"}]
      - ["Changed.", "and app notification rather than mail", {channel: "push"}]
