# Model-written and model-labelled.
- name: mail_redirect
  description: forward post to another address
  slots:
    - {name: prev_address, description: "where letters go now"}
    - {name: next_address, description: "where they should go"}
    - {name: begin_on, description: "forwarding starts", type: date}
    - {name: end_on, description: "forwarding stops", type: date}
    - {name: parcels, description: "include packages", type: boolean}
  dialogues:
    - - ["", "Please send my post on to 4 Kiln Yard. It's still going to 88 Station Road.", {next_address: "4 Kiln Yard", prev_address: "88 Station Road"}]
      - ["The soonest we can begin is 12 May.", "That'll be fine.", {begin_on: "12 May"}]
      - ["Until 12 August, 12 November or 12 February?", "The longest.", {end_on: "12 February"}]
      - ["Parcels too?", "Just letters.", {parcels: "no"}]
      - ["That's £71.", "Steep. Go back to the November one.", {end_on: "12 November"}]
      - ["£52.", "All right.", {}]
    - - ["What's the forwarding address?", "PO Box 611", {next_address: "PO Box 611"}]
      - ["From 1400 Alder St?", "that was two places ago. 32 Dune Way", {prev_address: "32 Dune Way"}]
      - ["Dates?", "thru Sept 1, starting June 1", {end_on: "Sept 1", begin_on: "June 1"}]
      - ["Packages?", "yes everything", {parcels: "yes"}]
      - ["Large ones won't fit a box.", "hm, remove the box then, I'll ask my mom if I can use hers", {next_address: CLEAR}]
      - ["Okay.", "she said yes, 7 Linden Ct", {next_address: "7 Linden Ct"}]
    - - ["Post office, hello.", "Can I redirect mail for someone who's in a care home?", {}]
      - ["Yes, with a power of attorney.", "Good. From 2 Abbey Walk to 15 Mill Rise.", {prev_address: "2 Abbey Walk", next_address: "15 Mill Rise"}]
      - ["Starting Monday and ending 30 June?", "Start Monday. I've no idea about the end yet.", {begin_on: "Monday"}]
      - ["And parcels?", "It doesn't matter, she never gets any.", {parcels: "dontcare"}]
      - ["From 2 Abbey Walk, then.", "It's 2A Abbey Walk, strictly.", {prev_address: "2A Abbey Walk"}]
      - ["Corrected.", "Thank you.", {}]
- name: wedding_band
  description: book live music
  slots:
    - {name: first_dance, description: "opening song"}
    - {name: last_song, description: "closing song"}
    - {name: setup, description: "band arrives", type: time}
    - {name: curfew, description: "music stops", type: time}
    - {name: lineup, description: "size of act", choices: ["duo", "quartet", "big band"]}
    - {name: dj, description: "recorded music between sets", type: boolean}
  dialogues:
    - - ["", "We'd like to end on Mr Brightside and open with At Last.", {last_song: "Mr Brightside", first_dance: "At Last"}]
      - ["Which line-up?", "The four piece.", {lineup: "quartet"}]
      - ["We'd load in at 5pm and play to midnight.", "Arrival's fine. The venue cuts the power at 11:30.", {setup: "5pm", curfew: "11:30"}]
      - ["DJ between sets?", "We've made a playlist, so no.", {dj: "no"}]
      - ["Great.", "My fiancée has vetoed the closer. Hey Jude instead.", {last_song: "Hey Jude"}]
      - ["Good choice.", "How much space do you need?", {}]
    - - ["When must the music finish?", "1am", {curfew: "1am"}]
      - ["Popular openers are Perfect, Lover and Harvest Moon.", "the third one!", {first_dance: "Harvest Moon"}]
      - ["And to finish?", "band's choice", {last_song: "dontcare"}]
      - ["The big band with DJ is $4,000.", "we'll take it", {lineup: "big band", dj: "yes"}]
      - ["Wonderful.", "my sister used that song at hers, I forgot. take it off while we think", {first_dance: CLEAR}]
      - ["Of course.", "get there at 4pm please", {setup: "4pm"}]
    - - ["Hello, bookings.", "Do you travel to Cornwall?", {}]
      - ["We do. May we set up at 2?", "The ceremony's on then.", {}]
      - ["What would suit?", "6, and stop by 10.", {setup: "6", curfew: "10"}]
      - ["Duo or quartet?", "The smaller. We're starting with Moon River.", {lineup: "duo", first_dance: "Moon River"}]
      - ["Noted.", "We've got a late licence now, so 11.", {curfew: "11"}]
      - ["Changed.", "And save that song for the very end. We haven't picked an opener.", {last_song: "Moon River", first_dance: CLEAR}]
- name: server_plan
  description: order a virtual server
  slots:
    - {name: vcpus, description: "processor cores", type: integer}
    - {name: ram_gb, description: "memory", type: integer}
    - {name: disk_gb, description: "storage", type: integer}
    - {name: primary_region, description: "data centre it runs in"}
    - {name: failover_region, description: "data centre for the standby"}
    - {name: os, description: "system image", choices: ["Ubuntu", "Debian", "Windows"]}
    - {name: snapshots, description: "nightly backups", type: boolean}
  dialogues:
    - - ["", "16 gigs of memory, 4 cores, 200 disk.", {ram_gb: "16", vcpus: "4", disk_gb: "200"}]
      - ["Region?", "Failover in Dublin, live in Frankfurt.", {failover_region: "Dublin", primary_region: "Frankfurt"}]
      - ["Ubuntu, Debian or Windows?", "Second.", {os: "Debian"}]
      - ["Nightly backups?", "We roll our own.", {snapshots: "no"}]
      - ["€64 a month.", "Double the RAM to 32.", {ram_gb: "32"}]
      - ["€96.", "Finance won't pay for a standby. Drop it.", {failover_region: CLEAR}]
    - - ["How much storage?", "80", {disk_gb: "80"}]
      - ["I'd pair that with 2 cores and 8 GB in Singapore.", "specs ok, but users are in India so Mumbai", {vcpus: "2", ram_gb: "8", primary_region: "Mumbai"}]
      - ["Singapore as the standby, then?", "yes", {failover_region: "Singapore"}]
      - ["OS?", "the microsoft one", {os: "Windows"}]
      - ["That needs more disk, 120 at least.", "fine, set that", {disk_gb: "120"}]
      - ["Done.", "can I resize later?", {}]
    - - ["Sales chat.", "need a tiny box for a blog, any region", {primary_region: "dontcare"}]
      - ["We have 1, 2 or 4 cores.", "fewest", {vcpus: "1"}]
      - ["Memory?", "2", {ram_gb: "2"}]
      - ["Shall I put Ubuntu with snapshots on?", "yep", {os: "Ubuntu", snapshots: "yes"}]
      - ["Snapshots add $3.", "oh, turn them off. and it has to be Toronto actually, legal reasons", {snapshots: "no", primary_region: "Toronto"}]
      - ["Provisioning.", "thx", {}]
- name: riding_lesson
  description: book a horse riding lesson
  slots:
    - {name: rider, description: "person in the saddle"}
    - {name: horse, description: "mount requested"}
    - {name: height_cm, description: "rider's height", type: number}
    - {name: weight_kg, description: "rider's weight", type: number}
    - {name: lesson_day, description: "date", type: date}
    - {name: own_hat, description: "brings a helmet", type: boolean}
  dialogues:
    - - ["", "Could Poppy ride Charlie on Saturday?", {rider: "Poppy", horse: "Charlie", lesson_day: "Saturday"}]
      - ["Height and weight?", "34 kilos, 140 tall.", {weight_kg: "34", height_cm: "140"}]
      - ["Charlie's lame. Pickle is steady and Storm is lively.", "The quiet one, please.", {horse: "Pickle"}]
      - ["Has she a hat?", "She'll need to borrow one.", {own_hat: "no"}]
      - ["Fine.", "Just measured her and she's 143.", {height_cm: "143"}]
      - ["Thanks.", "Can I stay and watch?", {}]
    - - ["What do you weigh?", "82", {weight_kg: "82"}]
      - ["And how tall?", "185. I'm Jonas", {height_cm: "185", rider: "Jonas"}]
      - ["Duke would suit you, on Thursday.", "good, let's do it", {horse: "Duke", lesson_day: "Thursday"}]
      - ["Booked.", "with boots it's more like 85", {weight_kg: "85"}]
      - ["No problem.", "I may have to travel for work, remove the day for now", {lesson_day: CLEAR}]
      - ["OK.", "I have my own helmet by the way", {own_hat: "yes"}]
    - - ["Stables.", "I'd like a lesson for my son Idris.", {rider: "Idris"}]
      - ["Any favourite pony?", "He loves them all.", {horse: "dontcare"}]
      - ["I've 5 April or 12 April.", "Neither, we're away for Easter.", {}]
      - ["19 April?", "Yes.", {lesson_day: "19 April"}]
      - ["See you then.", "He's changed his mind, so his sister Carys will take the lesson.", {rider: "Carys"}]
      - ["That's fine.", "And she does have a favourite, Toffee.", {horse: "Toffee"}]
- name: ad_campaign
  description: set up online advertising
  slots:
    - {name: daily_cap, description: "spend per day", type: number}
    - {name: total_cap, description: "spend overall", type: number}
    - {name: age_lo, description: "youngest viewer", type: integer}
    - {name: age_hi, description: "oldest viewer", type: integer}
    - {name: launch, description: "goes live", type: date}
    - {name: close, description: "comes down", type: date}
    - {name: goal, description: "what to optimise", choices: ["clicks", "sales", "followers"]}
  dialogues:
    - - ["", "$600 in total, no more than $25 a day.", {total_cap: "$600", daily_cap: "$25"}]
      - ["Who should see it?", "No one over 45 or under 21.", {age_hi: "45", age_lo: "21"}]
      - ["Run it from Nov 1 to Nov 30?", "End date's good, start Nov 6.", {close: "Nov 30", launch: "Nov 6"}]
      - ["Goal?", "I want people to actually buy.", {goal: "sales"}]
      - ["The audience is small.", "Take off the upper age.", {age_hi: CLEAR}]
      - ["Better.", "And raise the $25 to $30.", {daily_cap: "$30"}]
    - - ["When should it stop?", "Sunday", {close: "Sunday"}]
      - ["I recommend £10, £20 or £50 a day.", "lowest", {daily_cap: "£10"}]
      - ["Ages 18 to 34?", "yeah that's our crowd", {age_lo: "18", age_hi: "34"}]
      - ["Start?", "today", {launch: "today"}]
      - ["Submitting.", "wait the artwork isn't done, start tomorrow and run to Monday", {launch: "tomorrow", close: "Monday"}]
      - ["Changed.", "how long does review take", {}]
    - - ["Hi, ads help.", "I want to grow my page's following.", {goal: "followers"}]
      - ["Overall budget?", "5000", {total_cap: "5000"}]
      - ["Shall I pace it at 500 a day?", "Any pace is fine with me.", {daily_cap: "dontcare"}]
      - ["Minimum age?", "50, it's for retirees.", {age_lo: "50"}]
      - ["Thanks.", "55 rather. And my partner hasn't approved the budget, so erase it.", {age_lo: "55", total_cap: CLEAR}]
      - ["Would 3000 be easier to agree?", "I'll ask her.", {}]
- name: turkey_order
  description: order Christmas meat from the butcher
  slots:
    - {name: bird_kg, description: "weight of the turkey", type: number}
    - {name: ham_kg, description: "weight of the gammon", type: number}
    - {name: orderer, description: "name on the order"}
    - {name: collector, description: "who picks it up"}
    - {name: pickup, description: "collection day", type: date}
    - {name: boned, description: "turkey boned and rolled", type: boolean}
  dialogues:
    - - ["", "A 2 kilo gammon and a 6 kilo turkey, for Mrs Doyle.", {ham_kg: "2", bird_kg: "6", orderer: "Mrs Doyle"}]
      - ["Collect on 22 December, 23 December or 24 December?", "The last, my fridge is tiny.", {pickup: "24 December"}]
      - ["Boned?", "Leave it whole.", {boned: "no"}]
      - ["Will you be collecting?", "My grandson Sean will.", {collector: "Sean"}]
      - ["Grand.", "The cousins are coming, so go up to 8 on the bird.", {bird_kg: "8"}]
      - ["Done.", "Do you want a deposit?", {}]
    - - ["How big a ham?", "3.5", {ham_kg: "3.5"}]
      - ["For ten people I'd say a 5 kilo turkey, boned and rolled.", "go with that", {bird_kg: "5", boned: "yes"}]
      - ["Names?", "Tariq is fetching it, order's under Julia Best", {collector: "Tariq", orderer: "Julia Best"}]
      - ["Day?", "any day that week", {pickup: "dontcare"}]
      - ["Right.", "mum's bringing a ham it turns out so cross ours off", {ham_kg: CLEAR}]
      - ["Crossed off.", "and it'll be Yasmin collecting", {collector: "Yasmin"}]
    - - ["Morning.", "Are your turkeys free range?", {}]
      - ["All of them. I've a 4.2 and a 7.5 unclaimed.", "The small one.", {bird_kg: "4.2"}]
      - ["A 1.5 kilo gammon with it?", "Not this year.", {}]
      - ["Name?", "Pritchard. I'll come Monday.", {orderer: "Pritchard", pickup: "Monday"}]
      - ["See you then.", "Oh, go on, I will have that gammon.", {ham_kg: "1.5"}]
      - ["Good man.", "And Tuesday, not Monday.", {pickup: "Tuesday"}]
- name: visa_appointment
  description: book a consular appointment
  slots:
    - {name: nationality, description: "country that issued the passport"}
    - {name: visiting, description: "country to be visited"}
    - {name: interview, description: "day at the centre", type: date}
    - {name: travel, description: "day of the trip", type: date}
    - {name: centre, description: "city to attend in"}
    - {name: express, description: "fast-track processing", type: boolean}
  dialogues:
    - - ["", "I need a visa for Japan. My passport is from Nigeria.", {visiting: "Japan", nationality: "Nigeria"}]
      - ["When do you travel?", "20 October", {travel: "20 October"}]
      - ["There's an opening in Manchester on 2 September.", "I accept that one.", {centre: "Manchester", interview: "2 September"}]
      - ["Fast track?", "There's plenty of time, no.", {express: "no"}]
      - ["Confirmed.", "The trip has been brought forward to 15 September, so I'll need the quick service after all.", {travel: "15 September", express: "yes"}]
      - ["Added.", "What documents do I bring?", {}]
    - - ["Which passport do you hold?", "Brazil", {nationality: "Brazil"}]
      - ["Destination?", "Canada, flying 3 March, and I want to come in on 9 January", {visiting: "Canada", travel: "3 March", interview: "9 January"}]
      - ["That day there's space in Recife, Brasília and Porto Alegre.", "the capital", {centre: "Brasília"}]
      - ["Booked.", "I have two passports, better I use the one from Angola", {nationality: "Angola"}]
      - ["Changed.", "I didn't buy the ticket yet so please delete the flight date", {travel: CLEAR}]
      - ["Deleted.", "obrigado", {}]
    - - ["Visa centre.", "Going to Germany, need an appointment in any city.", {visiting: "Germany", centre: "dontcare"}]
      - ["Chennai has 14 May.", "The date is okay but Chennai is very far actually. Keep Pune only.", {interview: "14 May", centre: "Pune"}]
      - ["Pune has only 28 May.", "Then I will take that.", {interview: "28 May"}]
      - ["Would you like express?", "What is the fee?", {}]
      - ["4,000 rupees.", "Leave it. Also most nights are in Austria, so put that instead.", {express: "no", visiting: "Austria"}]
      - ["Done.", "Thank you, sir.", {}]
- name: ring_resize
  description: alter a ring at the jeweller
  slots:
    - {name: size_is, description: "size the ring is now"}
    - {name: size_to, description: "size it should become"}
    - {name: bring_in, description: "day it is left with us", type: date}
    - {name: ready_for, description: "day it is wanted back", type: date}
    - {name: polish, description: "clean and shine as well", type: boolean}
  dialogues:
    - - ["", "Can you take a ring down to 6 from 7.5?", {size_to: "6", size_is: "7.5"}]
      - ["Yes. Drop it Tuesday and have it Friday?", "That's great.", {bring_in: "Tuesday", ready_for: "Friday"}]
      - ["Polish too?", "Please.", {polish: "yes"}]
      - ["Fingers swell in summer, so 6.5 might be safer.", "Good point, do that.", {size_to: "6.5"}]
      - ["All right.", "I can come in Monday, actually.", {bring_in: "Monday"}]
      - ["Even better.", "See you.", {}]
    - - ["What size do you need?", "58", {size_to: "58"}]
      - ["And at present?", "54 I think. need it for 14 Feb", {size_is: "54", ready_for: "14 Feb"}]
      - ["You could bring it on 1 Feb or 5 Feb.", "first", {bring_in: "1 Feb"}]
      - ["Shall we polish it?", "no, she likes the worn look", {polish: "no"}]
      - ["OK.", "I'm only guessing what it is now, so don't write that down", {size_is: CLEAR}]
      - ["We'll measure it.", "thanks", {}]
    - - ["Hello.", "Can platinum be resized?", {}]
      - ["It can. Our records show it as a 52. Is that right?", "Yes, and it needs to be 55.", {size_is: "52", size_to: "55"}]
      - ["Could you leave it today?", "I'm not in town.", {}]
      - ["When, then?", "Saturday. Take as long as you like with it.", {bring_in: "Saturday", ready_for: "dontcare"}]
      - ["Fine.", "I tell a lie, I'd want it by 30 June for a christening.", {ready_for: "30 June"}]
- name: bowling_party
  description: reserve bowling lanes
  slots:
    - {name: lanes, description: "lanes", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: bowl_at, description: "play starts", type: time}
    - {name: food_at, description: "food is served", type: time}
    - {name: menu, description: "meal", choices: ["hot dogs", "pizza", "nachos"]}
    - {name: bumpers, description: "side rails up", type: boolean}
  dialogues:
    - - ["", "2 games on 3 lanes, starting at 4.", {games: "2", lanes: "3", bowl_at: "4"}]
      - ["Food at 5:30?", "They'll be starving. 5.", {food_at: "5"}]
      - ["Hot dogs, pizza or nachos?", "The first.", {menu: "hot dogs"}]
      - ["Rails?", "Yes, they're only little.", {bumpers: "yes"}]
      - ["Little ones often tire after 1 game.", "True, just do that.", {games: "1"}]
      - ["OK.", "Can we bring a cake?", {}]
    - - ["How many lanes?", "five", {lanes: "five"}]
      - ["I have 6pm, 7:15pm or 9pm.", "not the first or last", {bowl_at: "7:15pm"}]
      - ["Eating?", "yes before, at 6:30. any of the meals", {food_at: "6:30", menu: "dontcare"}]
      - ["Bumpers?", "we're grown men", {bumpers: "no"}]
      - ["Games?", "three, and only four lanes now", {games: "three", lanes: "four"}]
      - ["Booked.", "boss is taking us for a curry, so scratch the serving time", {food_at: CLEAR}]
    - - ["Strike Zone.", "what deals have you got", {}]
      - ["The family deal is 1 lane, 2 games and pizza.", "that'll do us", {lanes: "1", games: "2", menu: "pizza"}]
      - ["Times?", "eat at 1, bowl at noon", {food_at: "1", bowl_at: "noon"}]
      - ["Good.", "running late, make it 12:30 and 1:30", {bowl_at: "12:30", food_at: "1:30"}]
      - ["No problem.", "and nachos instead", {menu: "nachos"}]
      - ["Changed.", "ta", {}]
- name: charity_regular_gift
  description: change a monthly donation
  slots:
    - {name: monthly, description: "recurring amount", type: number}
    - {name: one_off, description: "single extra gift", type: number}
    - {name: donor, description: "who is giving"}
    - {name: in_memory_of, description: "person the gift honours"}
  dialogues:
    - - ["", "I'd like to give £100 now and £10 a month, in memory of Edith Cole.", {one_off: "£100", monthly: "£10", in_memory_of: "Edith Cole"}]
      - ["That's kind. Your name?", "Martin Cole.", {donor: "Martin Cole"}]
      - ["Could you stretch to £15 a month?", "Not at the moment.", {}]
      - ["Of course.", "Everyone knew her as Edie Cole, so put that.", {in_memory_of: "Edie Cole"}]
      - ["I will.", "And make today's gift £120.", {one_off: "£120"}]
    - - ["Supporters give $5, $12 or $30 a month.", "the middle amount", {monthly: "$12"}]
      - ["Anything extra today?", "$40", {one_off: "$40"}]
      - ["Is this in someone's name?", "for Coach Daniels, from Tyrell Moss", {in_memory_of: "Coach Daniels", donor: "Tyrell Moss"}]
      - ["Thank you.", "money's tight, cancel the recurring bit and keep the single one", {monthly: CLEAR}]
      - ["Understood.", "will I get a tax receipt", {}]
    - - ["", "Ingrid Holm here, I want to go up from 8 to 20 each month.", {donor: "Ingrid Holm", monthly: "20"}]
      - ["Would you add 50 for the winter appeal?", "Half that. 25.", {one_off: "25"}]
      - ["Thank you so much.", "On reflection, no extra this time.", {one_off: CLEAR}]
      - ["That's fine.", "When is the next payment?", {}]
