# Model-written and model-labelled.
- name: night_out_planner
  services:
    - name: restaurant
      description: reserve a table
      slots:
        - {name: name, description: "name of the restaurant"}
        - {name: time, description: "time of the table", type: time}
        - {name: people, type: integer}
    - name: taxi
      description: book a cab
      slots:
        - {name: departure, description: "pick-up place"}
        - {name: destination, description: "drop-off place"}
        - {name: leave_at, description: "time the cab sets off", type: time}
        - {name: arrive_by, description: "time the cab must arrive", type: time}
  dialogues:
    - - ["Casa Nieve has 18:45 and is Spanish; Lotus Pier has 20:15 and is Thai.", "Thai, for 5.", {restaurant.name: "Lotus Pier", restaurant.time: "20:15", restaurant.people: "5"}]
      - ["Reserved.", "And a cab from Hotel Marlin that gets us there in time for the table.", {taxi.departure: "Hotel Marlin", taxi.destination: "Lotus Pier", taxi.arrive_by: "20:15"}]
      - ["A grey saloon will come.", "Will 5 fit in that?", {}]
    - - ["", "Taxi to Albion Theatre, picking up at Greer Street, not before 17:30.", {taxi.destination: "Albion Theatre", taxi.departure: "Greer Street", taxi.leave_at: "17:30"}]
      - ["Leaving Greer Street at 17:30.", "I've muddled it. I'll be at the theatre and need to get to Greer Street.", {taxi.departure: "Albion Theatre", taxi.destination: "Greer Street"}]
    - - ["When should the car come?", "You work that out, I just have to be there at 7:10.", {taxi.arrive_by: "7:10"}]
      - ["Where to?", "From my office, Pinnacle House.", {taxi.departure: "Pinnacle House"}]
      - ["And going to?", "Osprey Arena", {taxi.destination: "Osprey Arena"}]
    - - ["", "table at Juniper Grill, 8pm, two of us", {restaurant.name: "Juniper Grill", restaurant.time: "8pm", restaurant.people: "two"}]
      - ["Done.", "and a ride from there to 14 Larch Close at 10:30pm", {taxi.departure: "Juniper Grill", taxi.destination: "14 Larch Close", taxi.leave_at: "10:30pm"}]
      - ["Both booked.", "bring dinner forward to 7:30pm, leave the car as is", {restaurant.time: "7:30pm"}]
    - - ["Three have space: Bao Yard (cheap), Maison Vey (expensive), Tiller (moderate).", "I'm a student, so the budget one.", {restaurant.name: "Bao Yard"}]
      - ["6:00 or 9:15?", "Is 9:15 the last sitting?", {}]
      - ["Yes.", "The one that isn't, then.", {restaurant.time: "6:00"}]
    - - ["I have a car leaving 21:00 and arriving 21:40, or leaving 21:25 and arriving 22:05.", "Book the later one, both those times are fine.", {taxi.leave_at: "21:25", taxi.arrive_by: "22:05"}]
      - ["Pick-up at the North Gate, the South Gate or the Box Office? Only the last is sheltered.", "It's pouring. Somewhere dry.", {taxi.departure: "Box Office"}]
    - - ["", "Cab leaving at 11:45 please", {taxi.leave_at: "11:45"}]
      - ["It would arrive at 12:20.", "Too late. Forget the leaving time and just get me there by 12:00.", {taxi.leave_at: "CLEAR", taxi.arrive_by: "12:00"}]
      - ["I'll send it at 11:20, then.", "How much will it be?", {}]
- name: varifocal_order
  description: order spectacle lenses
  slots:
    - {name: sph_right, description: "sphere power, right eye", type: number}
    - {name: sph_left, description: "sphere power, left eye", type: number}
    - {name: anti_glare, type: boolean}
    - {name: scratch_coat, type: boolean}
    - {name: blue_filter, type: boolean}
    - {name: frame, description: "frame style name"}
  dialogues:
    - - ["", "Left eye 2.25, right eye 1.75.", {sph_left: "2.25", sph_right: "1.75"}]
      - ["Coatings?", "Anti-glare and scratch, skip the blue light thing.", {anti_glare: "yes", scratch_coat: "yes", blue_filter: "no"}]
      - ["OK.", "Looking closer, the left says 2.75.", {sph_left: "2.75"}]
    - - ["Right eye?", "1.50", {sph_right: "1.50"}]
      - ["Left?", "No different.", {sph_left: "1.50"}]
      - ["Matching eyes.", "They were 1.25 two years ago.", {}]
    - - ["The Harlow weighs 14 g, the Dune 22 g and the Pascal 31 g.", "Lightest, my nose gets sore.", {frame: "Harlow"}]
      - ["Scratch coat is £10, anti-glare £25, blue filter £30.", "Only the cheapest, no to the rest.", {scratch_coat: "yes", anti_glare: "no", blue_filter: "no"}]
    - - ["Your prescription?", "right 3.00 left 0.50", {sph_right: "3.00", sph_left: "0.50"}]
      - ["Your old record had the left as the stronger lens.", "ur right i was reading it in the mirror of my brain. swap", {sph_right: "0.50", sph_left: "3.00"}]
    - - ["Odessa is round, Flint is square and Mimi is cat-eye.", "I'd like the angular, boxy one.", {frame: "Flint"}]
      - ["Blue filter?", "Does it do anything that anti-glare doesn't?", {}]
      - ["Not much.", "Then I'll have anti-glare and not that.", {anti_glare: "yes", blue_filter: "no"}]
    - - ["", "Give me all three coatings.", {anti_glare: "yes", scratch_coat: "yes", blue_filter: "yes"}]
      - ["The blue one adds a slight yellow tint.", "Ew. Lose it.", {blue_filter: "no"}]
      - ["Frames: Corbin in metal, or Sable in acetate?", "I'm allergic to nickel, so not the metal.", {frame: "Sable"}]
    - - ["What is the left lens?", "The paper is torn there. I can see only right, it is 4.25.", {sph_right: "4.25"}]
      - ["Shall I use 4.25 for both?", "No, better I ask my doctor.", {}]
- name: shift_swap_board
  slots:
    - {name: give_date, description: "day of the shift being given up", type: date}
    - {name: take_date, description: "day of the shift taken in return", type: date}
    - {name: give_shift, description: "shift being given up", choices: ["early", "late", "night"]}
    - {name: take_shift, description: "shift taken in return", choices: ["early", "late", "night"]}
    - {name: requester, description: "employee asking"}
    - {name: partner, description: "colleague they swap with"}
  dialogues:
    - - ["", "I'll work Precious's Sunday night if she does my Friday early.", {partner: "Precious", take_date: "Sunday", take_shift: "night", give_date: "Friday", give_shift: "early"}]
      - ["And you are?", "Declan Shaw", {requester: "Declan Shaw"}]
      - ["Sent.", "Mine on Friday is actually a late, sorry.", {give_shift: "late"}]
    - - ["Offers: Yolanda has an early on 6 May, Hamid a night on 8 May, Bea a late on 9 May.", "Nights pay more, I'll take that.", {partner: "Hamid", take_shift: "night", take_date: "8 May"}]
      - ["What do you give him?", "Like for like, on 15 May.", {give_shift: "night", give_date: "15 May"}]
      - ["Submitted.", "Tell Bea thanks anyway.", {}]
    - - ["Which day are you giving up?", "monday, and i stay on monday, just moving from late to early", {give_date: "monday", take_date: "monday", give_shift: "late", take_shift: "early"}]
      - ["With whom?", "whoever says yes", {partner: "dontcare"}]
    - - ["", "Drop the 11th, pick up the 18th.", {give_date: "the 11th", take_date: "the 18th"}]
      - ["You aren't rostered on the 11th, but you are on the 18th.", "Said it backwards, then.", {give_date: "the 18th", take_date: "the 11th"}]
    - - ["Who is swapping?", "With Ngozi Eze. This is Karl Jensen.", {partner: "Ngozi Eze", requester: "Karl Jensen"}]
      - ["You have Tuesday early and Saturday late. Which goes?", "I want my weekend back.", {give_date: "Saturday", give_shift: "late"}]
      - ["OK.", "The Tuesday early I'm fine with.", {}]
    - - ["Tomas can give you Wednesday and is forklift trained. Ivy can give you Thursday and isn't.", "My shift needs the forklift ticket, so go with who has it.", {partner: "Tomas", take_date: "Wednesday"}]
      - ["He's just withdrawn Wednesday.", "Blank that day then, we'll agree another.", {take_date: "CLEAR"}]
    - - ["", "Am I allowed to go from a night straight into an early?", {}]
      - ["No. You can take 2 Feb early, 3 Feb early or 4 Feb late.", "The one I don't have to get up for.", {take_date: "4 Feb", take_shift: "late"}]
- name: home_loan_enquiry
  description: first details for a mortgage quote
  slots:
    - {name: price, description: "purchase price of the home", type: number}
    - {name: deposit, description: "cash put down", type: number}
    - {name: income_1, description: "caller's yearly income", type: number}
    - {name: income_2, description: "partner's yearly income", type: number}
    - {name: term_yrs, description: "length of the whole loan", type: integer}
    - {name: fix_yrs, description: "length of the fixed rate", type: integer}
    - {name: lender}
  dialogues:
    - - ["", "We've saved £42,000 towards a place that's £315,000.", {deposit: "£42,000", price: "£315,000"}]
      - ["Incomes?", "He's on £29,500, I'm on £47,000.", {income_2: "£29,500", income_1: "£47,000"}]
      - ["Thanks.", "His goes up to £31,000 this month, use that.", {income_2: "£31,000"}]
    - - ["Term?", "Fixed for 5, spread over 30.", {fix_yrs: "5", term_yrs: "30"}]
      - ["Right.", "What would 25 do to the payments?", {}]
      - ["About £110 more a month.", "We can manage that. Change it.", {term_yrs: "25"}]
    - - ["Fenwick Mutual fixes for 2 years at 4.4%, Arden Bank for 3 at 4.6%, Solent Building Society for 10 at 4.9%.", "I want certainty for as long as I can get it.", {lender: "Solent Building Society", fix_yrs: "10"}]
      - ["What do you each earn?", "We're both teachers on the same scale, 38400 each.", {income_1: "38400", income_2: "38400"}]
    - - ["", "i make 91k my wife makes 64k", {income_1: "91k", income_2: "64k"}]
      - ["You 91k, your wife 64k.", "she's reading over my shoulder and says it's the reverse. she's right", {income_1: "64k", income_2: "91k"}]
    - - ["What's the purchase price?", "Not settled, but we can put down $70,000.", {deposit: "$70,000"}]
      - ["Any idea at all?", "They're asking $540,000 and we might try lower, don't write anything yet.", {}]
      - ["All right.", "Agent just called. $525,000 accepted!", {price: "$525,000"}]
    - - ["Oakline has no fee and fixes for 2. Crestway has a £999 fee and fixes for 4.", "No fee.", {lender: "Oakline", fix_yrs: "2"}]
      - ["Overall term: 15, 20 or 35 years?", "The middling one", {term_yrs: "20"}]
      - ["Noted.", "So after 2 I can shop around?", {}]
    - - ["Both incomes, please.", "Mine 52000, partner 18000.", {income_1: "52000", income_2: "18000"}]
      - ["Your partner would need a credit check.", "Leave their earnings out of it, then.", {income_2: "CLEAR"}]
- name: wedding_band_booking
  slots:
    - {name: ceremony_venue}
    - {name: reception_venue}
    - {name: ceremony_time, type: time}
    - {name: reception_time, type: time}
    - {name: first_song, description: "opening dance"}
    - {name: last_song, description: "closing number"}
    - {name: act, description: "group hired"}
  dialogues:
    - - ["", "The party's at Wrenfield Barn, after vows at St Osyth's.", {reception_venue: "Wrenfield Barn", ceremony_venue: "St Osyth's"}]
      - ["Times?", "1:30 at the church, 6:00 at the barn.", {ceremony_time: "1:30", reception_time: "6:00"}]
      - ["Lovely.", "The vicar's asked for 2:00 instead.", {ceremony_time: "2:00"}]
    - - ["Where's the ceremony?", "Everything's under one roof, at Calder Mill.", {ceremony_venue: "Calder Mill", reception_venue: "Calder Mill"}]
      - ["Velvet Hour are a trio, The Brass Foxes a nine-piece, and Juno & Lee a duo.", "Biggest sound you have.", {act: "The Brass Foxes"}]
      - ["Great.", "My cousin had Velvet Hour and they were fab too.", {}]
    - - ["Songs?", "Finish on Paper Lanterns, open with Slow Tide.", {last_song: "Paper Lanterns", first_song: "Slow Tide"}]
      - ["Slow Tide is quite a sad one to start with.", "True. Let them change ends.", {first_song: "Paper Lanterns", last_song: "Slow Tide"}]
    - - ["Marigold Strings play classical, Rattlebox play ceilidh.", "we want everyone up doing reels", {act: "Rattlebox"}]
      - ["When does the ceremony start?", "they're only needed for the evening do, that's 7:30pm", {reception_time: "7:30pm"}]
    - - ["", "Our first dance is Honey Moonlight.", {first_song: "Honey Moonlight"}]
      - ["And to close?", "Play it again, we'd love to end as we began.", {last_song: "Honey Moonlight"}]
      - ["Sweet.", "Can guests request things like Disco Comet in between?", {}]
    - - ["For the reception there's Gull Pavilion from 5pm by the sea, Ironworks from 7pm in town, or Yew Hall from 4pm in the woods.", "Seaside!", {reception_venue: "Gull Pavilion", reception_time: "5pm"}]
      - ["Ceremony there too?", "No, let's marry at the woodland one, at 11am.", {ceremony_venue: "Yew Hall", ceremony_time: "11am"}]
    - - ["For a last song couples like Carry Me Home, a ballad, or Ignite, which is fast.", "Go out with a bang, the upbeat one.", {last_song: "Ignite"}]
      - ["And the first?", "We honestly don't care, let the band choose.", {first_song: "dontcare"}]
      - ["Will do.", "Just so long as Ignite is last.", {}]
- name: interlibrary_request
  slots:
    - {name: title, description: "book wanted"}
    - {name: lend_branch, description: "library that holds the copy"}
    - {name: pickup_branch, description: "library where the reader collects"}
    - {name: not_before, description: "earliest day it is wanted", type: date}
    - {name: not_after, description: "day after which it is no use", type: date}
    - {name: card_no, description: "reader's card number"}
    - {name: shelfmark, description: "catalogue reference of the copy"}
  dialogues:
    - - ["", "Could you send The Salt Ledger over to Heathcote? Dunstan has it.", {title: "The Salt Ledger", pickup_branch: "Heathcote", lend_branch: "Dunstan"}]
      - ["When do you need it?", "It's useless after 19 April, and I'm away until 4 April.", {not_after: "19 April", not_before: "4 April"}]
      - ["Requested.", "Book group's moved, so I have until 26 April.", {not_after: "26 April"}]
    - - ["Central has a hardback, F-2291. Riverside has large print, LP-0874. Oakwood has a paperback, P-5530.", "My eyesight's poor, so the one I can read.", {lend_branch: "Riverside", shelfmark: "LP-0874"}]
      - ["Collect where?", "I'll go to where it is, save you the van.", {pickup_branch: "Riverside"}]
      - ["Fine.", "Central's a nightmare for buses anyway.", {}]
    - - ["Card number?", "The shelfmark's 942.08 HAR, and my card is 2100458", {shelfmark: "942.08 HAR", card_no: "2100458"}]
      - ["That card has expired.", "new one is 2177903", {card_no: "2177903"}]
    - - ["She wrote Winter Orchard in 1998, Glass Harvest in 2009 and The Ninth Well in 2021.", "Start me with her debut.", {title: "Winter Orchard"}]
      - ["From which branch?", "any that's got it, but deliver to Southmead", {lend_branch: "dontcare", pickup_branch: "Southmead"}]
    - - ["", "from Kingsway to Elmhurst please", {lend_branch: "Kingsway", pickup_branch: "Elmhurst"}]
      - ["Kingsway has no copy, though Elmhurst does.", "That's what I meant. Reverse it.", {lend_branch: "Elmhurst", pickup_branch: "Kingsway"}]
    - - ["Earliest date?", "No earliest, whenever. Latest is May 2.", {not_before: "dontcare", not_after: "May 2"}]
      - ["You can collect at Bayview, closing at 5, or Tolland, open till 9.", "I work till 6, so the late one.", {pickup_branch: "Tolland"}]
      - ["OK.", "If it comes May 3 do I get charged?", {}]
    - - ["There are two cards on the account: 88120, adult, and 88121, junior.", "Put it on my son's.", {card_no: "88121"}]
      - ["Which title?", "He's read Dragon Post, so the sequel, Dragon Parcel.", {title: "Dragon Parcel"}]
- name: server_autoscale_rule
  description: configure scaling for a cloud service
  slots:
    - {name: min_nodes, type: integer}
    - {name: max_nodes, type: integer}
    - {name: scale_up_pct, description: "CPU percentage that adds a node", type: integer}
    - {name: scale_down_pct, description: "CPU percentage that removes a node", type: integer}
    - {name: primary, description: "main region", choices: ["us-east", "eu-west", "ap-south"]}
    - {name: failover, description: "standby region", choices: ["us-east", "eu-west", "ap-south"]}
  dialogues:
    - - ["", "cap at 24 nodes, never fewer than 3", {max_nodes: "24", min_nodes: "3"}]
      - ["Thresholds?", "shrink under 30, grow over 75", {scale_down_pct: "30", scale_up_pct: "75"}]
      - ["Applied.", "it's flapping. grow at 85", {scale_up_pct: "85"}]
    - - ["Regions?", "Run in Europe with the US on standby.", {primary: "eu-west", failover: "us-east"}]
      - ["Done.", "Most traffic is American, come to think of it. Promote the standby and demote the main.", {primary: "us-east", failover: "eu-west"}]
    - - ["Latency from your office: us-east 190 ms, eu-west 120 ms, ap-south 18 ms.", "Lowest as primary, second lowest as backup.", {primary: "ap-south", failover: "eu-west"}]
      - ["Node counts?", "Pin it at 6, no scaling either way.", {min_nodes: "6", max_nodes: "6"}]
      - ["Pinned.", "We peaked at 9 last Diwali but that was a one-off.", {}]
    - - ["Templates: small is 1 to 4 nodes, medium 5 to 12, large 16 to 64.", "medium", {min_nodes: "5", max_nodes: "12"}]
      - ["OK.", "but borrow the ceiling from large", {max_nodes: "64"}]
    - - ["", "min 10 max 2", {min_nodes: "10", max_nodes: "2"}]
      - ["The minimum can't exceed the maximum.", "fat fingers. you know what I meant, flip", {min_nodes: "2", max_nodes: "10"}]
      - ["Flipped.", "CPU's sitting at 55 right now, is that healthy?", {}]
    - - ["Scale-up threshold?", "I'll come back to it. Scale down at 20.", {scale_down_pct: "20"}]
      - ["For scale-up, 60 is cautious and 90 is aggressive on cost.", "Cautious.", {scale_up_pct: "60"}]
    - - ["Failover region?", "ap-south, main is us-east", {failover: "ap-south", primary: "us-east"}]
      - ["A standby doubles the bill.", "Yikes, remove it.", {failover: "CLEAR"}]
      - ["Removed.", "Would eu-west have been any cheaper?", {}]
- name: cinema_double_bill
  slots:
    - {name: film_a, description: "film seen first"}
    - {name: film_b, description: "film seen second"}
    - {name: full_price, description: "standard tickets", type: integer}
    - {name: concessions, description: "student or senior tickets", type: integer}
    - {name: venue, description: "cinema"}
    - {name: start, description: "start of the first film", type: time}
  dialogues:
    - - ["", "We'll see Iron Meadow after Quiet Hours.", {film_b: "Iron Meadow", film_a: "Quiet Hours"}]
      - ["Tickets?", "Two students and one regular.", {concessions: "Two", full_price: "one"}]
      - ["Three seats.", "Can we watch them in the opposite order?", {film_a: "Iron Meadow", film_b: "Quiet Hours"}]
    - - ["The Rialto starts at 13:10 with recliners, the Orpheum at 15:45 with ordinary seats.", "Four hours sitting? Recliners.", {venue: "Rialto", start: "13:10"}]
      - ["How many?", "3 and 3, standard and concession", {full_price: "3", concessions: "3"}]
      - ["Six.", "one of us graduated so 4 and 2", {full_price: "4", concessions: "2"}]
    - - ["Tonight: Red Static (horror), Uncle Pelican (comedy), Far Shore (drama).", "The funny one to begin, the scary one to finish.", {film_a: "Uncle Pelican", film_b: "Red Static"}]
      - ["Good mix.", "Is Far Shore the one that won the prize?", {}]
      - ["Yes.", "Put it in place of the horror.", {film_b: "Far Shore"}]
    - - ["Which film first?", "Don't mind what's first so long as we end with Moth King.", {film_a: "dontcare", film_b: "Moth King"}]
      - ["11:00 at the Plaza, 14:30 at the Lumen or 19:20 at the Regal?", "evening one", {start: "19:20", venue: "Regal"}]
    - - ["", "Does a party of 8 with 5 seniors get a group rate?", {}]
      - ["Groups start at ten.", "Never mind. Those 5 at the reduced rate, plus 3 normal.", {concessions: "5", full_price: "3"}]
    - - ["Tin Soldier Blues runs 95 minutes, and Atlas of Rain runs 160.", "Get the long one out of the way, then the other.", {film_a: "Atlas of Rain", film_b: "Tin Soldier Blues"}]
      - ["You'd finish at midnight.", "Oof. Scratch the second movie.", {film_b: "CLEAR"}]
      - ["Just the one, then.", "Yep, just Atlas of Rain.", {}]
    - - ["Starlight is 9 km away and starts at 4:15, Bijou is 1 km and starts at 4:50, Metro is 5 km and starts at 5:30.", "We go by foot, so the closest.", {venue: "Bijou", start: "4:50"}]
