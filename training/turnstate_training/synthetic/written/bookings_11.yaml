# Model-written and model-labelled.
- name: serviced_apartment
  description: monthly furnished flat
  slots:
    - {name: district, description: "neighbourhood to live in"}
    - {name: move_in, description: "start of stay", type: date}
    - {name: months, description: "length of stay", type: integer}
    - {name: layout, description: "flat size", choices: ["studio", "1BR", "2BR", "3BR"]}
    - {name: rent_lo, description: "bottom of monthly range", type: number}
    - {name: rent_hi, description: "top of monthly range", type: number}
    - {name: cleaning, description: "weekly housekeeping", type: boolean}
  dialogues:
    - - ["", "My office is in Canary Wharf but I'd like to live in Greenwich, for 6 months", {district: "Greenwich", months: "6"}]
      - ["From when?", "Contract starts 9 September, so 6 September", {move_in: "6 September"}]
      - ["Size?", "Two bedrooms", {layout: "2BR"}]
      - ["Budget?", "Ceiling 3200, floor 2400", {rent_hi: "3200", rent_lo: "2400"}]
      - ["Housekeeping?", "I'll do my own hoovering", {cleaning: "no"}]
      - ["Nothing matches, I'm afraid.", "Drop a bedroom then, and lower the floor to 2000", {layout: "1BR", rent_lo: "2000"}]
      - ["I have three.", "Great. It's 9 months now by the way, they extended before I've even started", {months: "9"}]
    - - ["What's your maximum?", "1500", {rent_hi: "1500"}]
      - ["Size?", "one room with the bed and kitchen together is enough", {layout: "studio"}]
      - ["Mitte or Wedding?", "my friend pays 900 in Neukölln but it's too loud there. the second one", {district: "Wedding"}]
      - ["Available 1 March for a minimum of 3 months.", "both fine", {move_in: "1 March", months: "3"}]
      - ["Weekly cleaning is 80.", "yes include", {cleaning: "yes"}]
      - ["That makes 1560.", "ok 1600 is my new limit", {rent_hi: "1600"}]
    - - ["", "Family of 5, three bedrooms, any area", {layout: "3BR", district: "dontcare"}]
      - ["Move-in date?", "We sold our house and complete on 14 June, the kids finish school 19 July, and we are with my parents in between, so it would be 20 July", {move_in: "20 July"}]
      - ["How many months?", "No idea yet, depends on the builder", {}]
      - ["OK.", "Has to be Didsbury actually, for the school", {district: "Didsbury"}]
- name: spray_tan
  description: tanning appointment
  slots:
    - {name: shade, description: "depth of colour", choices: ["light", "medium", "dark"]}
    - {name: tan_day, description: "day of the tan", type: date}
    - {name: mobile_visit, description: "therapist comes to you", type: boolean}
  dialogues:
    - - ["", "races are Saturday so can I get sprayed Thursday", {tan_day: "Thursday"}]
      - ["Shade?", "just a hint, I'm very pale", {shade: "light"}]
      - ["Shall we come to you?", "I'll pop in to the salon", {mobile_visit: "no"}]
      - ["OK.", "go one deeper actually", {shade: "medium"}]
    - - ["Which day?", "Friday, at my house", {tan_day: "Friday", mobile_visit: "yes"}]
      - ["Shade?", "medium did nothing last time. deepest you have", {shade: "dark"}]
      - ["Done.", "should I wear dark clothes after?", {}]
      - ["Yes, loose ones.", "ok. Wednesday not Friday sorry", {tan_day: "Wednesday"}]
    - - ["", "I had one on 2 June and it went streaky", {}]
      - ["So sorry. Can we redo it on 9 June?", "Yes please", {tan_day: "9 June"}]
      - ["Light again?", "Yes", {shade: "light"}]
      - ["Booked.", "How far do you travel for home visits?", {}]
- name: wheelchair_assistance_airport
  description: arrange help through the airport
  slots:
    - {name: traveller, description: "person needing help"}
    - {name: contact, description: "person to ring"}
    - {name: flight_no, description: "flight"}
    - {name: meet_time, description: "when staff meet you", type: time}
    - {name: stairs_ok, description: "can climb aircraft steps", type: boolean}
    - {name: own_chair, description: "brings own wheelchair", type: boolean}
  dialogues:
    - - ["", "Ring me, Farah Aziz, with any problems. The help is for Nasreen Aziz on PK758", {contact: "Farah Aziz", traveller: "Nasreen Aziz", flight_no: "PK758"}]
      - ["Can she manage steps?", "Not since her hip", {stairs_ok: "no"}]
      - ["Own chair?", "She'll need to borrow one", {own_chair: "no"}]
      - ["When shall we meet her?", "It leaves at 17:35, so 14:30", {meet_time: "14:30"}]
      - ["Arranged.", "I'm in surgery that day, put my brother Bilal Aziz as the one to call", {contact: "Bilal Aziz"}]
    - - ["Flight number?", "out on BA2762, but I only need help coming home on BA2763", {flight_no: "BA2763"}]
      - ["Name?", "Alan Reid", {traveller: "Alan Reid"}]
      - ["Steps?", "slowly, with a rail, yes. I've a folding chair I take everywhere", {stairs_ok: "yes", own_chair: "yes"}]
      - ["Meet at 9?", "9:30", {meet_time: "9:30"}]
      - ["Done.", "two Ls, Allan Reid", {traveller: "Allan Reid"}]
    - - ["", "Assistance for QF9 please, meet at noon", {flight_no: "QF9", meet_time: "noon"}]
      - ["Who for?", "Last time a lovely girl called Tess looked after me. I'm Joyce Ng", {traveller: "Joyce Ng"}]
      - ["Thank you.", "Is gate 20 a long way?", {}]
      - ["About 15 minutes.", "Then 11:30 would be wiser", {meet_time: "11:30"}]
- name: tasting_menu
  description: fine dining reservation
  slots:
    - {name: courses, description: "length of the menu", type: integer}
    - {name: guests, description: "diners", type: integer}
    - {name: date, description: "evening", type: date}
    - {name: seat, description: "where you sit", choices: ["chef's counter", "main room", "private room"]}
    - {name: dislikes, description: "ingredient to leave out"}
    - {name: pairing, description: "wine flight", type: boolean}
  dialogues:
    - - ["", "The 9 course for 2 on 22 March, please", {courses: "9", guests: "2", date: "22 March"}]
      - ["Where would you like to sit?", "Where we can watch them cook", {seat: "chef's counter"}]
      - ["Anything you don't eat?", "Adore oysters, can't bear coriander", {dislikes: "coriander"}]
      - ["Wine pairing?", "We'll just choose a bottle", {pairing: "no"}]
      - ["Very good.", "Nine may defeat us. Change to 6", {courses: "6"}]
    - - ["We offer 5, 7 or 12 courses.", "go big", {courses: "12"}]
      - ["For how many?", "8, behind a closed door, it's a business thing", {guests: "8", seat: "private room"}]
      - ["Date?", "deal closes 4 December so 5 December", {date: "5 December"}]
      - ["Pairing?", "of course", {pairing: "yes"}]
      - ["Noted.", "down to 7 people. and no offal", {guests: "7", dislikes: "offal"}]
      - ["Certainly.", "you got a second star in 2023 didn't you", {}]
    - - ["", "Table for one, any night you have", {guests: "one", date: "dontcare"}]
      - ["The counter is often free for solo diners.", "I'd feel watched. An ordinary table with everyone else please", {seat: "main room"}]
      - ["Dislikes?", "Mushrooms", {dislikes: "Mushrooms"}]
      - ["That rules out our signature dish.", "Oh, then strike that, I'll be brave", {dislikes: CLEAR}]
      - ["Wonderful.", "My trip has firmed up, it needs to be Tuesday", {date: "Tuesday"}]
- name: national_park_permit
  description: backcountry overnight permit
  slots:
    - {name: entry_trailhead, description: "where you start walking"}
    - {name: exit_trailhead, description: "where you come out"}
    - {name: entry_day, description: "first day", type: date}
    - {name: exit_day, description: "last day", type: date}
    - {name: hikers, description: "group size", type: integer}
    - {name: canister, description: "rents a bear canister", type: boolean}
  dialogues:
    - - ["", "Coming out at Happy Isles on July 14, going in at Cathedral Lakes July 10", {exit_trailhead: "Happy Isles", exit_day: "July 14", entry_trailhead: "Cathedral Lakes", entry_day: "July 10"}]
      - ["Group size?", "3, doing about 35 miles", {hikers: "3"}]
      - ["Canister rental?", "We each own one", {canister: "no"}]
      - ["The quota is full for that start, but Sunrise is open.", "We'll start there", {entry_trailhead: "Sunrise"}]
      - ["OK.", "That's shorter, so we'll finish July 13", {exit_day: "July 13"}]
    - - ["Exit trailhead?", "South Lake", {exit_trailhead: "South Lake"}]
      - ["Entry?", "North Lake, solo, so one", {entry_trailhead: "North Lake", hikers: "one"}]
      - ["Start date?", "I did it August 20 last year and got smoked out, so trying July 25", {entry_day: "July 25"}]
      - ["Out July 29?", "July 30", {exit_day: "July 30"}]
      - ["Canister?", "was going to hang my food, is that allowed", {}]
      - ["No.", "then I'll rent one. and reverse my direction", {canister: "yes", entry_trailhead: "South Lake", exit_trailhead: "North Lake"}]
    - - ["", "permit for 4 from Friday", {hikers: "4", entry_day: "Friday"}]
      - ["Trailhead?", "Lupine Meadows, in and out", {entry_trailhead: "Lupine Meadows", exit_trailhead: "Lupine Meadows"}]
      - ["Got it.", "still snow at 10000 feet?", {}]
      - ["Patches.", "ok. we're 5, and leaving Saturday instead", {hikers: "5", entry_day: "Saturday"}]
- name: life_drawing
  description: art class drop-in
  slots:
    - {name: medium, description: "what you'll draw with"}
    - {name: session_date, description: "which week", type: date}
    - {name: easel, description: "wants an easel", type: boolean}
    - {name: concession, description: "student or pensioner rate", type: boolean}
  dialogues:
    - - ["", "Can I use charcoal? I'd like to come 6 Feb", {medium: "charcoal", session_date: "6 Feb"}]
      - ["Yes. Easel?", "I work on my lap", {easel: "no"}]
      - ["Concession?", "Graduated last summer, sadly", {concession: "no"}]
      - ["That's £12.", "Oh I'm out on 6 Feb, make it 13 Feb", {session_date: "13 Feb"}]
    - - ["Which date?", "next Tuesday", {session_date: "next Tuesday"}]
      - ["What do you use?", "did oils for 30 years, now pastels", {medium: "pastels"}]
      - ["Easel?", "please, and I'm on the state pension", {easel: "yes", concession: "yes"}]
      - ["Lovely.", "are the poses 5 minutes or longer?", {}]
      - ["Mostly short.", "then I'll bring ink instead", {medium: "ink"}]
- name: moped_taxi_prebook
  description: book an auto-rickshaw in advance
  slots:
    - {name: pick, description: "pickup point"}
    - {name: drop, description: "drop point"}
    - {name: at, description: "pickup time", type: time}
    - {name: pay, description: "payment", choices: ["cash", "UPI", "wallet"]}
  dialogues:
    - - ["", "auto to Majestic from Indiranagar", {drop: "Majestic", pick: "Indiranagar"}]
      - ["", "train is at 6:20 so come 5:30", {at: "5:30"}]
      - ["", "will scan QR and pay by GPay", {pay: "UPI"}]
      - ["", "sorry train is from Yeshwanthpur not Majestic", {drop: "Yeshwanthpur"}]
      - ["", "that is farther so 5 only", {at: "5"}]
    - - ["Drop location?", "Andheri station", {drop: "Andheri station"}]
      - ["Pickup from your saved address in Juhu?", "no I am at Versova today", {pick: "Versova"}]
      - ["Time?", "9:15", {at: "9:15"}]
      - ["Pay from wallet?", "only 12 rupees in it. I will give notes", {pay: "cash"}]
      - ["Booked.", "yesterday driver came at 9:40, please tell him be on time", {}]
    - - ["", "Pick from City Mall at 8 pm", {pick: "City Mall", at: "8 pm"}]
      - ["Going to?", "Sector 21", {drop: "Sector 21"}]
      - ["Fare is about 140.", "ok. movie is running late, 8:30 pm", {at: "8:30 pm"}]
      - ["Changed.", "Sector 22 I meant", {drop: "Sector 22"}]
- name: baseball_tickets
  description: ballpark seats
  slots:
    - {name: game_date, description: "which game", type: date}
    - {name: seats, description: "how many", type: integer}
    - {name: zone, description: "section", choices: ["behind home plate", "baseline", "bleachers"]}
    - {name: per_seat_max, description: "price cap per ticket", type: number}
    - {name: shade, description: "must be out of the sun", type: boolean}
  dialogues:
    - - ["", "4 for July 4, no more than $50 apiece", {seats: "4", game_date: "July 4", per_seat_max: "$50"}]
      - ["Where?", "Way out in the outfield where the homers land", {zone: "bleachers"}]
      - ["Do you need shade?", "Nah, we like the sun", {shade: "no"}]
      - ["Row 12 at $38.", "Was $22 when I was a kid. Make it 5 seats", {seats: "5"}]
    - - ["Which game?", "they play Friday, Saturday and Sunday right? Sunday", {game_date: "Sunday"}]
      - ["Section?", "right in back of the catcher", {zone: "behind home plate"}]
      - ["Those start at $210.", "whoa. cap me at $90 and put me along first or third", {per_seat_max: "$90", zone: "baseline"}]
      - ["How many?", "2, covered, my dad's 84 and burns easy", {seats: "2", shade: "yes"}]
      - ["Got them.", "first pitch 1:10?", {}]
    - - ["", "I went May 3 and it got rained out in the 2nd", {}]
      - ["You can swap for May 17 or May 24.", "May 24", {game_date: "May 24"}]
      - ["Same three seats?", "Yes three, anywhere in the park", {seats: "three", zone: "dontcare"}]
      - ["Done.", "Thanks", {}]
- name: ski_chalet_transfer
  description: chalet week and the ride up the mountain
  services:
    - name: chalet
      description: catered accommodation
      slots:
        - {name: village, description: "resort"}
        - {name: people, description: "beds", type: integer}
        - {name: day, description: "arrival", type: date}
    - name: shuttle
      description: airport transfer
      slots:
        - {name: airport, description: "where you land"}
        - {name: people, description: "seats", type: integer}
        - {name: kind, description: "vehicle", choices: ["shared", "private"]}
  dialogues:
    - - ["", "10 beds in Morzine from 11 January", {chalet.people: "10", chalet.village: "Morzine", chalet.day: "11 January"}]
      - ["Transfers?", "6 are flying to Geneva and need one, the others drive", {shuttle.people: "6", shuttle.airport: "Geneva"}]
      - ["Shared or private?", "Just us in the van", {shuttle.kind: "private"}]
      - ["OK.", "One more is flying rather than driving, so 7", {shuttle.people: "7"}]
      - ["Updated.", "And an extra's coming by train, 11 in the house", {chalet.people: "11"}]
    - - ["Where do you land?", "Lyon, two seats, cheapest way is fine, don't mind other people", {shuttle.airport: "Lyon", shuttle.people: "two", shuttle.kind: "shared"}]
      - ["Need a chalet?", "yes Tignes, for four, Saturday", {chalet.village: "Tignes", chalet.people: "four", chalet.day: "Saturday"}]
      - ["Booked.", "flights changed to Grenoble", {shuttle.airport: "Grenoble"}]
      - ["Changed.", "we loved Méribel last year, is it far?", {}]
- name: dietitian_call
  description: nutrition consultation
  slots:
    - {name: focus, description: "what you want advice on"}
    - {name: call_day, description: "date", type: date}
    - {name: call_time, description: "time", type: time}
    - {name: diary, description: "has kept a food diary", type: boolean}
  dialogues:
    - - ["", "Is there someone who knows about IBS?", {focus: "IBS"}]
      - ["Yes. Have you kept a food diary?", "Keep meaning to", {diary: "no"}]
      - ["Wednesday at 12?", "I eat at 12 and it sets me off, so 10 on that day", {call_day: "Wednesday", call_time: "10"}]
      - ["Booked.", "I've had it 7 years, hope she can help", {}]
    - - ["What's it about?", "cholesterol, mine was 6.8 on 4 March", {focus: "cholesterol"}]
      - ["When?", "25 March, 4pm", {call_day: "25 March", call_time: "4pm"}]
      - ["Food diary?", "logged every bite for a month", {diary: "yes"}]
      - ["Excellent.", "could it be 26 March at 5pm instead", {call_day: "26 March", call_time: "5pm"}]
- name: rooftop_cabana
  description: pool day pass with a cabana
  slots:
    - {name: day, description: "date", type: date}
    - {name: party, description: "people", type: integer}
    - {name: room_guest, description: "is staying at the hotel", type: boolean}
    - {name: min_spend, description: "agreed food and drink spend", type: number}
  dialogues:
    - - ["", "Cabana for 6 on Sunday", {party: "6", day: "Sunday"}]
      - ["Are you staying with us?", "We live down the street", {room_guest: "no"}]
      - ["Poolside has a $600 minimum, back row $350.", "Back row", {min_spend: "$350"}]
      - ["Reserved.", "It'll be 95 out. Make it 8 people and we'll go poolside", {party: "8", min_spend: "$600"}]
    - - ["Hello!", "we're in room 1408, any cabanas tomorrow?", {room_guest: "yes", day: "tomorrow"}]
      - ["One left, with a $200 minimum.", "does that include tip?", {}]
      - ["No.", "fine we'll do it. two of us", {min_spend: "$200", party: "two"}]
      - ["Done.", "pool opens at 9?", {}]
      - ["Yes.", "oh we have a tour tomorrow, switch to Friday", {day: "Friday"}]
- name: tandem_skydive
  description: parachute jump with an instructor
  slots:
    - {name: altitude_ft, description: "jump height", type: integer}
    - {name: weight_kg, description: "jumper's weight", type: integer}
    - {name: jumper, description: "who jumps"}
    - {name: jump_date, description: "date", type: date}
    - {name: video, description: "filming package", type: boolean}
  dialogues:
    - - ["", "It's a gift from me, Sandra, for my husband Neil. He turns 50 on 8 June", {jumper: "Neil"}]
      - ["When should he jump?", "14 June", {jump_date: "14 June"}]
      - ["10000 or 15000 feet?", "The higher", {altitude_ft: "15000"}]
      - ["Weight?", "He's 183 tall and 86 kilos", {weight_kg: "86"}]
      - ["Video?", "Oh I have to see his face", {video: "yes"}]
      - ["All set.", "He says 86 but it's 90", {weight_kg: "90"}]
    - - ["Name and weight?", "Keiko Mori, 54", {jumper: "Keiko Mori", weight_kg: "54"}]
      - ["Video is $150.", "I will keep it in my memory only", {video: "no"}]
      - ["Saturday from 12000 feet?", "height is ok but Sunday please", {altitude_ft: "12000", jump_date: "Sunday"}]
      - ["Booked.", "freefall is 45 seconds?", {}]
      - ["Yes.", "my mother wants proof so I take the video after all", {video: "yes"}]
- name: cemetery_ghost_walk
  description: evening ghost tour
  slots:
    - {name: start, description: "tour time", type: time}
    - {name: heads, description: "tickets", type: integer}
    - {name: scare, description: "intensity", choices: ["family", "adults only"]}
  dialogues:
    - - ["", "4 tickets, we've a 9 year old so nothing too gory", {heads: "4", scare: "family"}]
      - ["That's at 6 or 7:30.", "Bedtime's 8 so the early one", {start: "6"}]
      - ["Booked.", "Does it go past number 35 Stonegate?", {}]
      - ["It does.", "Brilliant. 5 tickets, sorry", {heads: "5"}]
    - - ["Which tour?", "the 18+ one at 9:30", {scare: "adults only", start: "9:30"}]
      - ["How many?", "2", {heads: "2"}]
      - ["Done.", "is there a 10:30? dinner might drag", {}]
      - ["No, that's the last.", "ok we'll eat fast", {}]
- name: motel_roadside
  description: a room for the night
  slots:
    - {name: town, description: "which motel"}
    - {name: beds, description: "beds in the room", type: integer}
    - {name: nights, description: "nights", type: integer}
    - {name: pet, description: "animal staying in the room", type: boolean}
    - {name: eta, description: "arrival time", type: time}
  dialogues:
    - - ["", "We left Tulsa at 7 and figure we'll make Amarillo tonight. Got a room there?", {town: "Amarillo"}]
      - ["We do. One bed or two?", "Two", {beds: "Two"}]
      - ["Pets?", "Cat's home with the neighbor", {pet: "no"}]
      - ["Arriving when?", "Around 6", {eta: "6"}]
      - ["See you then.", "Making good time, we'll push on to Tucumcari and be in by 8", {town: "Tucumcari", eta: "8"}]
      - ["Moved.", "Still $69?", {}]
    - - ["How many nights?", "2", {nights: "2"}]
      - ["Beds?", "1, just me and the beagle", {beds: "1", pet: "yes"}]
      - ["Which location?", "Elko", {town: "Elko"}]
      - ["OK.", "job's running long, 4 instead of 2", {nights: "4"}]
      - ["Extended.", "is that off exit 301", {}]
    - - ["", "one night in Barstow, there by 11pm", {nights: "one", town: "Barstow", eta: "11pm"}]
      - ["Pets are $15 extra.", "why is it so much for a pet", {}]
      - ["Cleaning. Do you have one?", "no just nosy", {pet: "no"}]
      - ["Beds?", "don't matter", {beds: "dontcare"}]
      - ["Booked.", "traffic. midnight", {eta: "midnight"}]
