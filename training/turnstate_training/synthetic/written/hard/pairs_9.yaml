# Model-written and model-labelled.
- name: sightseeing_day_desk
  services:
    - name: attraction
      description: places to visit
      slots:
        - {name: name, description: "name of the attraction"}
        - {name: area, description: "part of town", choices: ["north", "centre", "south"]}
    - name: lunch
      description: places to eat
      slots:
        - {name: name, description: "name of the eatery"}
        - {name: area, description: "part of town", choices: ["north", "centre", "south"]}
        - {name: time, type: time}
    - name: cab
      slots:
        - {name: from, description: "pick-up"}
        - {name: to, description: "drop-off"}
        - {name: leave, description: "pick-up time", type: time}
  dialogues:
    - - ["", "We'd like to eat in the south and do our sightseeing in the north.", {lunch.area: "south", attraction.area: "north"}]
      - ["To see, there's the Clock Museum (free) or Fort Amory (£14). To eat, Saffron Yard.", "The free one, and yes to Saffron Yard.", {attraction.name: "Clock Museum", lunch.name: "Saffron Yard"}]
      - ["Anything else?", "A cab to take us on to lunch after the museum, at 12:15.", {cab.from: "Clock Museum", cab.to: "Saffron Yard", cab.leave: "12:15"}]
    - - ["", "I'm visiting Glasshouse Gardens and eating at Pickle & Rye.", {attraction.name: "Glasshouse Gardens", lunch.name: "Pickle & Rye"}]
      - ["Do you need transport?", "Yes between the two. Food comes first.", {cab.from: "Pickle & Rye", cab.to: "Glasshouse Gardens"}]
      - ["The gardens shut at 1.", "Then I'll ride it the other direction.", {cab.from: "Glasshouse Gardens", cab.to: "Pickle & Rye"}]
    - - ["Which area for the sights?", "centre", {attraction.area: "centre"}]
      - ["And lunch?", "keep it in that neighbourhood", {lunch.area: "centre"}]
      - ["There are nine places.", "is the north any cheaper generally", {}]
    - - ["Olive Tree has 12:00, Dumpling Den 13:15, and Smokehouse 14:30.", "Not the first or the last.", {lunch.name: "Dumpling Den", lunch.time: "13:15"}]
      - ["Reserved.", "Have a taxi fetch us from there at 14:45.", {cab.from: "Dumpling Den", cab.leave: "14:45"}]
      - ["Going where?", "We haven't made up our minds.", {}]
    - - ["", "Taxi at 11:10 and a table at 11:50.", {cab.leave: "11:10", lunch.time: "11:50"}]
      - ["Noted.", "Car at 11:25 instead. The table's fine.", {cab.leave: "11:25"}]
    - - ["Bell Tower has 300 steps, the Maze is outdoors, and the Print Gallery is indoors on one level.", "It's raining and my hip's bad, so I think you know which.", {attraction.name: "Print Gallery"}]
      - ["A good choice.", "I climbed the Bell Tower in 1975, you know.", {}]
    - - ["Where should the cab collect you?", "It's taking me to Harbour Steps.", {cab.to: "Harbour Steps"}]
      - ["And from?", "Is Regent Square or Corn Exchange easier for the driver?", {}]
      - ["Corn Exchange is closed to cars.", "The other, then.", {cab.from: "Regent Square"}]
- name: gym_class_pair
  slots:
    - {name: warmup_class, description: "class taken first"}
    - {name: second_class, description: "class taken straight after"}
    - {name: start_kg, description: "current body weight", type: number}
    - {name: goal_kg, description: "target body weight", type: number}
    - {name: trainer}
    - {name: towel, description: "towel hire", type: boolean}
    - {name: locker, description: "locker hire", type: boolean}
  dialogues:
    - - ["", "want to get to 78, im 91 atm", {goal_kg: "78", start_kg: "91"}]
      - ["Which classes?", "yoga to wind down after spin", {second_class: "yoga", warmup_class: "spin"}]
      - ["Booked.", "was 102 at christmas so im getting there", {}]
    - - ["Brody is a drill sergeant; Anouk is gentle and Kip is chatty.", "I need shouting at.", {trainer: "Brody"}]
      - ["Towel or locker?", "I bring my own towel but need somewhere for my bag.", {towel: "no", locker: "yes"}]
    - - ["Current and target weight?", "64 and 58", {start_kg: "64", goal_kg: "58"}]
      - ["So you'd like to lose six.", "Gain, actually! I gave the target first.", {start_kg: "58", goal_kg: "64"}]
      - ["Understood.", "Is six in a year realistic?", {}]
    - - ["", "Boxfit then Pilates.", {warmup_class: "Boxfit", second_class: "Pilates"}]
      - ["You can do them in either order.", "Oh, then reverse it.", {warmup_class: "Pilates", second_class: "Boxfit"}]
      - ["Reversed.", "Two in a row is mad, cancel the later one.", {second_class: "CLEAR"}]
    - - ["Your weight now?", "70.5, and I just want to stay at that.", {start_kg: "70.5", goal_kg: "70.5"}]
      - ["Towel and locker are £1 each.", "Yes to the pair.", {towel: "yes", locker: "yes"}]
    - - ["To start, there's Step in the studio, Aquafit in the pool or Circuits in the yard.", "The wet one.", {warmup_class: "Aquafit"}]
      - ["And afterwards?", "The outdoor one, to dry off.", {second_class: "Circuits"}]
      - ["Done.", "How hard is Step compared to those?", {}]
    - - ["Trainers: Zeke mornings, Lottie lunchtimes, Imran evenings.", "After work's my only chance, so him.", {trainer: "Imran"}]
      - ["Goal weight?", "I'd rather not set one yet.", {}]
- name: council_bin_swap
  slots:
    - {name: size_now, description: "bin the household has", choices: ["small", "standard", "large"]}
    - {name: size_wanted, description: "bin the household wants", choices: ["small", "standard", "large"]}
    - {name: take_away_day, description: "day the old bin is removed", type: date}
    - {name: drop_off_day, description: "day the new bin arrives", type: date}
    - {name: adults, type: integer}
    - {name: under_fives, type: integer}
  dialogues:
    - - ["", "We need a large, this small one's overflowing.", {size_wanted: "large", size_now: "small"}]
      - ["Who lives there?", "Three in nappies, God help us, and two grown-ups.", {under_fives: "Three", adults: "two"}]
      - ["You qualify.", "Next door got one with only four in the house.", {}]
    - - ["What size do you have?", "Standard. It's cracked, I only want a like-for-like.", {size_now: "standard", size_wanted: "standard"}]
      - ["When?", "Bring the new one Tuesday and fetch the old Thursday.", {drop_off_day: "Tuesday", take_away_day: "Thursday"}]
      - ["We could do both in one trip.", "Do it all on the earlier day, then.", {take_away_day: "Tuesday"}]
    - - ["Small is free, standard £25 and large £48.", "The one I don't pay for.", {size_wanted: "small"}]
      - ["And your present one?", "biggest you do", {size_now: "large"}]
    - - ["Current size and new size?", "large, standard", {size_now: "large", size_wanted: "standard"}]
      - ["Downsizing?", "no upsizing, put them the other way", {size_now: "standard", size_wanted: "large"}]
      - ["Changed.", "how many litres is that", {}]
    - - ["We deliver on 8 Jan, 15 Jan or 22 Jan.", "We're away for the first two.", {drop_off_day: "22 Jan"}]
      - ["Removal the same day?", "Aye.", {take_away_day: "22 Jan"}]
    - - ["", "Household is 5 adults, 1 toddler.", {adults: "5", under_fives: "1"}]
      - ["Thanks.", "A lodger's leaving so call it 4.", {adults: "4"}]
      - ["OK.", "There may be a 2nd baby next year but that's another story.", {}]
    - - ["When shall we take the old bin?", "Any day, it's just sat there. The new one I need by way of Friday's round.", {take_away_day: "dontcare", drop_off_day: "Friday"}]
      - ["What size?", "Would a standard fit through a 60 cm gate?", {}]
- name: remit_abroad
  description: send money overseas
  slots:
    - {name: payer, description: "name of the sender"}
    - {name: payee, description: "name of the receiver"}
    - {name: payer_phone, type: phone}
    - {name: payee_phone, type: phone}
    - {name: send_country}
    - {name: receive_country}
    - {name: method, description: "how the money is paid out", choices: ["cash pickup", "bank deposit", "mobile wallet"]}
  dialogues:
    - - ["", "My mother Luzviminda Reyes in Philippines will receive. I am Jomar Reyes, working in Qatar.", {payee: "Luzviminda Reyes", receive_country: "Philippines", payer: "Jomar Reyes", send_country: "Qatar"}]
      - ["Cash pickup is ready in minutes, a bank deposit in three days, and a mobile wallet tomorrow.", "It is emergency, the fastest.", {method: "cash pickup"}]
      - ["OK.", "Can my sister Joy go with her?", {}]
    - - ["Phone numbers?", "His is 555-0187, mine's 555-0124.", {payee_phone: "555-0187", payer_phone: "555-0124"}]
      - ["I've texted you a code.", "Nothing came. Oh, mine's 555-0142.", {payer_phone: "555-0142"}]
      - ["Sent again.", "Got it, 8831.", {}]
    - - ["Which countries?", "Kenya to Canada", {send_country: "Kenya", receive_country: "Canada"}]
      - ["You appear to be in Toronto.", "Yes so it should be the reverse, sorry", {send_country: "Canada", receive_country: "Kenya"}]
      - ["Fees: cash pickup $8, mobile wallet $1, bank deposit $4.", "smallest fee", {method: "mobile wallet"}]
    - - ["Who's receiving?", "Me! It's my own account back home. Tiberiu Pop.", {payee: "Tiberiu Pop", payer: "Tiberiu Pop", method: "bank deposit"}]
      - ["Your phone?", "07700 900736, put it for both", {payer_phone: "07700 900736", payee_phone: "07700 900736"}]
    - - ["Saved payees: Ama Boateng in Ghana, Rui Matos in Portugal, Thuy Dang in Vietnam.", "The one in Asia.", {payee: "Thuy Dang", receive_country: "Vietnam"}]
      - ["OK.", "Did Rui's last one arrive, by the way?", {}]
    - - ["Your name?", "First take the beneficiary, Farhan Siddiqui.", {payee: "Farhan Siddiqui"}]
      - ["And you?", "Nadia Siddiqui. He's moving house, so make it out to Sana Mir instead.", {payer: "Nadia Siddiqui", payee: "Sana Mir"}]
    - - ["", "Is it dearer sending from Spain to Peru than from Italy?", {}]
      - ["The same.", "Thanks, I'll tell my cousin.", {}]
- name: camp_pitch_finder
  slots:
    - {name: site, description: "campground"}
    - {name: nightly_rate, description: "agreed price per night", type: number}
    - {name: tents, type: integer}
    - {name: cars, type: integer}
    - {name: campers, type: integer}
    - {name: power, description: "electric hook-up", type: boolean}
    - {name: water, description: "tap at the pitch", type: boolean}
  dialogues:
    - - ["", "Nine of us, in three cars, with four tents.", {campers: "Nine", cars: "three", tents: "four"}]
      - ["Dingo Flat at $22 allows fires. Koala Bend at $30 and Reef View at $41 don't.", "Gotta have a campfire.", {site: "Dingo Flat", nightly_rate: "$22"}]
      - ["Booked.", "Reef View's a rip-off at $41 anyway.", {}]
    - - ["Power and water?", "Need a plug for the fridge, we'll cart our own water.", {power: "yes", water: "no"}]
      - ["It's a 400 m walk to the tap.", "Stuff that, give us a tap as well.", {water: "yes"}]
    - - ["How many campers?", "5, a tent apiece, all in 1 van", {campers: "5", tents: "5", cars: "1"}]
      - ["A pitch takes four tents.", "two will share so 4", {tents: "4"}]
      - ["Fine.", "still 5 people tho", {}]
    - - ["Larch Field is £18 and on a slope; Low Meadow is £24 and flat.", "Level ground, I'm too old to roll downhill.", {site: "Low Meadow", nightly_rate: "£24"}]
      - ["It floods in heavy rain.", "Ah. We'll risk the slope after all.", {site: "Larch Field", nightly_rate: "£18"}]
    - - ["", "2 tents 1 car", {tents: "2", cars: "1"}]
      - ["Two tents, one car.", "Whoops, it's the cars there's a pair of, and a lone tent.", {cars: "2", tents: "1"}]
      - ["Hook-up or tap?", "Off grid. Neither.", {power: "no", water: "no"}]
    - - ["Bear Creek, $35, is family only. Hawk Mesa, $28, is party friendly. Sage Hollow, $31, is adults only and silent after nine.", "Peace and no kids, please.", {site: "Sage Hollow", nightly_rate: "$31"}]
      - ["How many vehicles?", "Does a motorcycle count as one?", {}]
    - - ["Do you want electricity?", "Either way's fine for that. Water, definitely.", {power: "dontcare", water: "yes"}]
      - ["Noted.", "We had pitch 14 last year and the tap leaked.", {}]
- name: laptop_refresh_request
  slots:
    - {name: old_asset, description: "tag of the machine handed in"}
    - {name: new_model, description: "machine requested"}
    - {name: ticket_no, description: "help desk ticket"}
    - {name: ram_gb, description: "memory", type: integer}
    - {name: disk_gb, description: "storage", type: integer}
    - {name: os_now, description: "system used today", choices: ["Windows", "macOS", "Linux"]}
    - {name: os_next, description: "system on the new machine", choices: ["Windows", "macOS", "Linux"]}
  dialogues:
    - - ["", "Following up on ticket 40871, about laptop LT-2231.", {ticket_no: "40871", old_asset: "LT-2231"}]
      - ["Operating system?", "I want Linux. I've suffered Windows long enough.", {os_next: "Linux", os_now: "Windows"}]
      - ["OK.", "My teammate's ticket 40790 was done in a day, just saying.", {}]
    - - ["The Slate 13 has 16 GB memory and 256 GB disk. The Forge 16 has 64 and 2000.", "I edit video, so the beefy one, as specced.", {new_model: "Forge 16", ram_gb: "64", disk_gb: "2000"}]
      - ["That disk needs director approval.", "Drop it to 1000 then.", {disk_gb: "1000"}]
    - - ["Memory and storage?", "512 and 32", {ram_gb: "512", disk_gb: "32"}]
      - ["512 GB of memory?", "if only. swapped, obviously", {ram_gb: "32", disk_gb: "512"}]
      - ["Fixed.", "the 8 i have now can barely run chat", {}]
    - - ["What do you run now?", "A Mac, and I'm not changing.", {os_now: "macOS", os_next: "macOS"}]
      - ["Aero is 1.1 kg, Studio 2.1 kg and Pro 1.6 kg.", "I travel weekly, so least weight.", {new_model: "Aero"}]
    - - ["You hold three assets: MN-104, a monitor; LT-0877, a laptop; PH-332, a phone.", "Just the computer's going back.", {old_asset: "LT-0877"}]
      - ["Ticket number?", "I have two, 5512 which got closed and 5598 which is open. Use the live one.", {ticket_no: "5598"}]
      - ["Thanks.", "Do I keep MN-104 on my desk?", {}]
    - - ["", "Going from Linux to Windows.", {os_now: "Linux", os_next: "Windows"}]
      - ["Our inventory says you're on Windows already.", "Sorry, brain fade. Other direction.", {os_now: "Windows", os_next: "Linux"}]
    - - ["How much storage?", "Don't care, it's all in the cloud. But 24 of RAM.", {disk_gb: "dontcare", ram_gb: "24"}]
      - ["Vector and Quill are back-ordered; Bolt is on the shelf.", "How long is the back-order?", {}]
      - ["Two months.", "The one you actually have, then.", {new_model: "Bolt"}]
- name: river_cruise_hop
  slots:
    - {name: embark, description: "pier where you get on"}
    - {name: disembark, description: "pier where you get off"}
    - {name: earliest, description: "leave no sooner than", type: time}
    - {name: latest, description: "arrive no later than", type: time}
    - {name: bikes, type: integer}
    - {name: riders, description: "passengers", type: integer}
  dialogues:
    - - ["", "so um we'd be getting off at Mill Quay and we'd hop on at Swan Stairs", {disembark: "Mill Quay", embark: "Swan Stairs"}]
      - ["When?", "gotta be there by half two and we can't go before noon", {latest: "half two", earliest: "noon"}]
      - ["There's a 12:40.", "right and how long does that take", {}]
    - - ["How many?", "Six people, only two with bicycles.", {riders: "Six", bikes: "two"}]
      - ["OK.", "Now everyone's cycling, so one each.", {bikes: "Six"}]
    - - ["Board at Abbey Wharf, Tollgate or Lock Seven. Abbey Wharf has a café while you wait.", "Coffee wins.", {embark: "Abbey Wharf"}]
      - ["And where to?", "Just round and back to where we began.", {disembark: "Abbey Wharf"}]
      - ["A round trip.", "Does it pause at Lock Seven for photos?", {}]
    - - ["Earliest departure?", "16:00", {earliest: "16:00"}]
      - ["Leaving from 16:00.", "No, I misunderstand. This is time I must already be arrived. For leaving any time is good.", {latest: "16:00", earliest: "dontcare"}]
    - - ["", "Kingfisher Pier to Old Mint", {embark: "Kingfisher Pier", disembark: "Old Mint"}]
      - ["That's upstream and takes twice as long.", "We'll walk there and sail it back instead.", {embark: "Old Mint", disembark: "Kingfisher Pier"}]
      - ["Sensible.", "Is the towpath from Kingfisher Pier paved?", {}]
    - - ["For the zoo, Reed Bank is a 20-minute walk, Iron Bridge 3 minutes, and Ferry Lane 12.", "Drop us at the closest.", {disembark: "Iron Bridge"}]
      - ["Timing?", "Between 9:20 leaving and 10:50 arriving.", {earliest: "9:20", latest: "10:50"}]
      - ["OK.", "We overslept. 9:55 at the soonest.", {earliest: "9:55"}]
    - - ["", "Do you carry bikes before 9:30?", {}]
      - ["Yes, up to four.", "Great, 3 of them, with 4 passengers.", {bikes: "3", riders: "4"}]
- name: magazine_gift_switch
  slots:
    - {name: stop_title, description: "magazine to cancel"}
    - {name: start_title, description: "magazine to begin"}
    - {name: print, description: "paper edition", type: boolean}
    - {name: digital, description: "app edition", type: boolean}
    - {name: months, description: "length of subscription", type: integer}
    - {name: price, description: "price agreed", type: number}
  dialogues:
    - - ["", "I'd prefer Wild Coast to the Home Cook I'm getting now, so change me over.", {start_title: "Wild Coast", stop_title: "Home Cook"}]
      - ["Print or digital?", "Paper only. I loathe screens.", {print: "yes", digital: "no"}]
      - ["Done.", "Will one more Home Cook turn up?", {}]
    - - ["It's 6 months for £24, 12 for £42 or 24 for £70.", "Shortest commitment.", {months: "6", price: "£24"}]
      - ["The year works out cheaper per issue.", "Oh all right, the year.", {months: "12", price: "£42"}]
    - - ["You get Motor Monthly, Knit Now and Chess World.", "Cancel the wool one, that was my late wife's.", {stop_title: "Knit Now"}]
      - ["I'm sorry. Would you like another in its place?", "Not for now. I still enjoy Chess World.", {}]
    - - ["Which editions?", "app yes, print no", {digital: "yes", print: "no"}]
      - ["The app needs a tablet.", "dont have one. do the opposite", {digital: "no", print: "yes"}]
    - - ["For children we have Acorn (ages 3 to 6), Zoom (7 to 11) and Vibe (12 up).", "She's fourteen.", {start_title: "Vibe"}]
      - ["Format?", "Both, she can choose.", {print: "yes", digital: "yes"}]
      - ["Lovely.", "Her brother might like Zoom in a year or two.", {}]
    - - ["", "stop Skyward start Trail Notes", {stop_title: "Skyward", start_title: "Trail Notes"}]
      - ["You don't get Skyward, but you do get Trail Notes.", "yeah flip that", {stop_title: "Trail Notes", start_title: "Skyward"}]
      - ["3 months at $9, or 18 months at $40?", "longer one", {months: "18", price: "$40"}]
    - - ["What would you like to start?", "Is Ledger Weekly more serious than Money Chat?", {}]
      - ["Much more.", "The lighter read for me.", {start_title: "Money Chat"}]
