# Model-written and model-labelled.
- name: house_valuation
  description: have a home valued for sale
  slots:
    - {name: paid, description: "price it was bought for", type: number}
    - {name: hoping_for, description: "price wanted now", type: number}
    - {name: viewing, description: "day the agent visits", type: date}
    - {name: garden, description: "has outdoor space", type: boolean}
    - {name: occupancy, description: "who is in it", choices: ["owner", "tenant", "vacant"]}
  dialogues:
    - [["", "there's a lawn and two apple trees at the back", {garden: "yes"}]]
    - [["", "there's not so much as a window box outside", {garden: "no"}]]
    - [["", "I met your colleague at the garden centre", {}]]
    - [["Who lives there at present?", "we do ourselves", {occupancy: "owner"}]]
    - [["Who lives there at present?", "a couple who rent it from us", {occupancy: "tenant"}]]
    - [["Who lives there at present?", "it's stood empty since spring", {occupancy: "vacant"}]]
    - [["Who lives there at present?", "Before I answer, could I speak to the owner of the agency?", {}]]
    - [["", "it cost us £180k and we'd like £240k", {paid: "£180k", hoping_for: "£240k"}]]
    - [["", "we'd take £180k even though it cost us £240k", {paid: "£240k", hoping_for: "£180k"}]]
    - [["", "we gave £180k for it", {paid: "£180k"}]]
    - [["Our valuer is in your area on Tuesday and again on Thursday, and the visit takes about half an hour. Which is better?", "Tuesday's hopeless, so Thursday", {viewing: "Thursday"}]]
    - [["Our valuer is in your area on Tuesday and again on Thursday, and the visit takes about half an hour. Which is better?", "Tuesday, as Thursday's hopeless", {viewing: "Tuesday"}]]
    - [["Our valuer is in your area on Tuesday and again on Thursday, and the visit takes about half an hour. Which is better?", "Tuesday's hopeless and so is Thursday", {}]]
    - [["", "it's vacant, we want £300k, come Friday", {occupancy: "vacant", hoping_for: "£300k", viewing: "Friday"}], ["", "pretend I never gave a figure, I want your honest view", {hoping_for: CLEAR}]]
    - [["", "it's vacant, we want £300k, come Friday", {occupancy: "vacant", hoping_for: "£300k", viewing: "Friday"}], ["", "I do think £300k is realistic", {}]]
- name: vaccination
  description: book a jab
  slots:
    - {name: dose1, description: "date of the first dose", type: date}
    - {name: dose2, description: "date of the second dose", type: date}
    - {name: clinic, description: "site"}
    - {name: needle_fear, description: "anxious about injections", type: boolean}
    - {name: vaccine, description: "protects against", choices: ["flu", "rabies", "tetanus"]}
  dialogues:
    - [["Are you nervous of needles?", "I can't even look at one", {needle_fear: "yes"}]]
    - [["Are you nervous of needles?", "they've never bothered me", {needle_fear: "no"}]]
    - [["Are you nervous of needles?", "how big is it going to be?", {}]]
    - [["", "the yearly winter one for influenza", {vaccine: "flu"}]]
    - [["", "the one in case a stray dog or bat bites me abroad", {vaccine: "rabies"}]]
    - [["", "the one for when you step on a rusty nail", {vaccine: "tetanus"}]]
    - [["", "is your receptionist over her flu?", {}]]
    - [["Which dates?", "first on 2 Feb, second on 2 March", {dose1: "2 Feb", dose2: "2 March"}]]
    - [["Which dates?", "the follow-up on 2 Feb, the initial one on 5 Jan", {dose1: "5 Jan", dose2: "2 Feb"}]]
    - [["Which dates?", "the follow-up on 2 Feb", {dose2: "2 Feb"}]]
    - [["", "Northside has no parking so I'll use Riverside", {clinic: "Riverside"}]]
    - [["", "I'll use Northside, Riverside has no parking", {clinic: "Northside"}]]
    - [["", "my sister's a nurse at Northside", {}]]
    - [["", "tetanus at Parkway, first dose Monday", {vaccine: "tetanus", clinic: "Parkway", dose1: "Monday"}], ["Parkway is full on Monday.", "I can get to any of your sites", {clinic: "dontcare"}]]
    - [["", "tetanus at Parkway, first dose Monday", {vaccine: "tetanus", clinic: "Parkway", dose1: "Monday"}], ["Parkway is full on Monday.", "I can get there Wednesday", {dose1: "Wednesday"}]]
- name: marquee_hire
  description: hire a party marquee
  slots:
    - {name: tables, description: "tables required", type: integer}
    - {name: benches, description: "benches required", type: integer}
    - {name: event_day, description: "date of the party", type: date}
    - {name: heaters, description: "include heating", type: boolean}
    - {name: ground, description: "what it stands on", choices: ["grass", "paving", "sand"]}
  dialogues:
    - [["", "it'll be freezing and I don't want guests shivering in there", {heaters: "yes"}]]
    - [["", "it'll be sweltering, the last thing we need is more warmth", {heaters: "no"}]]
    - [["", "do your heaters run on gas?", {}]]
    - [["What will it stand on?", "the lawn", {ground: "grass"}]]
    - [["What will it stand on?", "the patio slabs", {ground: "paving"}]]
    - [["What will it stand on?", "the beach", {ground: "sand"}]]
    - [["What will it stand on?", "we're not allowed on the grass, so I'm looking for a spot", {}]]
    - [["Furniture?", "8 tables, 16 benches", {tables: "8", benches: "16"}]]
    - [["Furniture?", "8 benches, 16 tables", {tables: "16", benches: "8"}]]
    - [["Furniture?", "8 trestles to eat off", {tables: "8"}]]
    - [["", "our real anniversary is 3 May but the do is 10 May", {event_day: "10 May"}]]
    - [["", "the do is 3 May, though our real anniversary is 10 May", {event_day: "3 May"}]]
    - [["", "your brochure arrived on 3 May", {}]]
    - [["", "21 June, 6 tables, no heating", {event_day: "21 June", tables: "6", heaters: "no"}], ["Evenings can turn cold.", "true, better safe than sorry, add some", {heaters: "yes"}]]
    - [["", "21 June, 6 tables, no heating", {event_day: "21 June", tables: "6", heaters: "no"}], ["Evenings can turn cold.", "true, but they can bring cardigans", {}]]
- name: phone_message
  description: leave a phone message
  slots:
    - {name: caller, description: "who rang"}
    - {name: for_whom, description: "who the message is for"}
    - {name: ring_back, description: "number to return the call on", type: phone}
    - {name: urgent, description: "needs prompt attention", type: boolean}
    - {name: regarding, description: "subject", choices: ["invoice", "complaint", "job application"]}
  dialogues:
    - [["Is it urgent?", "it really can't wait", {urgent: "yes"}]]
    - [["Is it urgent?", "it can easily wait", {urgent: "no"}]]
    - [["Is it urgent?", "when's she due back?", {}]]
    - [["", "it's about the bill you sent us", {regarding: "invoice"}]]
    - [["", "it's about how rudely I was treated", {regarding: "complaint"}]]
    - [["", "it's about the CV I sent in", {regarding: "job application"}]]
    - [["", "don't worry, it's not a complaint", {}]]
    - [["", "tell Imran that Colette rang", {for_whom: "Imran", caller: "Colette"}]]
    - [["", "it's Imran ringing for Colette", {for_whom: "Colette", caller: "Imran"}]]
    - [["", "I was after Imran", {for_whom: "Imran"}]]
    - [["Best number?", "I'm calling from 020 7946 0011 but use 07700 900321", {ring_back: "07700 900321"}]]
    - [["Best number?", "use 020 7946 0011, as 07700 900321 is cut off", {ring_back: "020 7946 0011"}]]
    - [["Best number?", "not 07700 900321, that's cut off, I'll email one", {}]]
    - [["Can I take a message?", "Björn for Hana, about an invoice", {caller: "Björn", for_whom: "Hana", regarding: "invoice"}], ["Hana has left the firm.", "anyone there will do", {for_whom: "dontcare"}]]
    - [["Can I take a message?", "Björn for Hana, about an invoice", {caller: "Björn", for_whom: "Hana", regarding: "invoice"}], ["Hana has left the firm.", "give it to Theo", {for_whom: "Theo"}]]
- name: running_shoes
  description: find running shoes
  slots:
    - {name: price_lo, description: "cheapest to show", type: number}
    - {name: price_hi, description: "dearest to show", type: number}
    - {name: size, description: "shoe size", type: number}
    - {name: waterproof, description: "keeps water out", type: boolean}
    - {name: terrain, description: "where they run", choices: ["road", "trail", "track"]}
  dialogues:
    - [["", "I never want wet socks again", {waterproof: "yes"}]]
    - [["", "no Gore-Tex, it makes my feet boil", {waterproof: "no"}]]
    - [["", "do you sell waterproof jackets too?", {}]]
    - [["Where do you run?", "city pavements", {terrain: "road"}]]
    - [["Where do you run?", "muddy paths up in the hills", {terrain: "trail"}]]
    - [["Where do you run?", "laps of the stadium", {terrain: "track"}]]
    - [["Where do you run?", "quick one first, can I track my order?", {}]]
    - [["Budget?", "over $60 but under $120", {price_lo: "$60", price_hi: "$120"}]]
    - [["Budget?", "under $60 but over $35", {price_lo: "$35", price_hi: "$60"}]]
    - [["Budget?", "$60 and upwards", {price_lo: "$60"}]]
    - [["", "I run 10 miles a week and take a 7.5", {size: "7.5"}]]
    - [["", "I take a 10 and run 7.5 miles a week", {size: "10"}]]
    - [["", "I run 10 miles a week", {}]]
    - [["", "trail, size 9, $80 to $150", {terrain: "trail", size: "9", price_lo: "$80", price_hi: "$150"}], ["", "remove the minimum", {price_lo: CLEAR}]]
    - [["", "trail, size 9, $80 to $150", {terrain: "trail", size: "9", price_lo: "$80", price_hi: "$150"}], ["", "lower the ceiling to $110", {price_hi: "$110"}]]
- name: fishing_trip
  description: book a sea fishing trip
  slots:
    - {name: anglers, description: "people fishing", type: integer}
    - {name: spectators, description: "people only watching", type: integer}
    - {name: target, description: "fish they hope to catch"}
    - {name: own_tackle, description: "bringing their own rods", type: boolean}
    - {name: trip, description: "length", choices: ["half day", "full day", "overnight"]}
  dialogues:
    - [["Got your own tackle?", "a garage full", {own_tackle: "yes"}]]
    - [["Got your own tackle?", "not a hook between us", {own_tackle: "no"}]]
    - [["Got your own tackle?", "what weight of rod would suit?", {}]]
    - [["", "just the morning, back by lunch", {trip: "half day"}]]
    - [["", "dawn till teatime", {trip: "full day"}]]
    - [["", "out at dusk and home for breakfast", {trip: "overnight"}]]
    - [["", "has the wind dropped overnight?", {}]]
    - [["", "five fishing, two along for the ride", {anglers: "five", spectators: "two"}]]
    - [["", "five along for the ride, two fishing", {anglers: "two", spectators: "five"}]]
    - [["", "two will only be taking photos", {spectators: "two"}]]
    - [["What are you after?", "sick of mackerel, we want bass", {target: "bass"}]]
    - [["What are you after?", "mackerel, we never have luck with bass", {target: "mackerel"}]]
    - [["What are you after?", "is the bass season even open?", {}]]
    - [["Skipper here.", "4 rods, full day, after cod", {anglers: "4", trip: "full day", target: "cod"}], ["Cod are scarce.", "we'll be happy with whatever bites", {target: "dontcare"}]]
    - [["Skipper here.", "4 rods, full day, after cod", {anglers: "4", trip: "full day", target: "cod"}], ["Cod are scarce.", "we'll take our chances on cod", {}]]
- name: mail_redirect
  description: forward post to another address
  slots:
    - {name: old_addr, description: "address the post goes to now"}
    - {name: fwd_addr, description: "address to send it on to"}
    - {name: n_months, description: "how long", type: integer}
    - {name: parcels, description: "forward packages as well as letters", type: boolean}
    - {name: covers, description: "whose mail", choices: ["just me", "household", "business"]}
  dialogues:
    - [["", "not only letters, send on the boxes too", {parcels: "yes"}]]
    - [["", "only letters, not the boxes", {parcels: "no"}]]
    - [["", "your driver left a parcel in my hedge once", {}]]
    - [["Whose mail is it?", "mine and nobody else's", {covers: "just me"}]]
    - [["Whose mail is it?", "everyone in the family", {covers: "household"}]]
    - [["Whose mail is it?", "my limited company's", {covers: "business"}]]
    - [["Whose mail is it?", "is that any of your business?", {}]]
    - [["Addresses?", "from 2 Vine Court to 77 High Road", {old_addr: "2 Vine Court", fwd_addr: "77 High Road"}]]
    - [["Addresses?", "send to 2 Vine Court whatever comes for 77 High Road", {old_addr: "77 High Road", fwd_addr: "2 Vine Court"}]]
    - [["Addresses?", "it should end up at 2 Vine Court", {fwd_addr: "2 Vine Court"}]]
    - [["", "I'm abroad for 9 months but only need 6 of forwarding", {n_months: "6"}]]
    - [["", "forward for 9 months, the builders say 6 but I know builders", {n_months: "9"}]]
    - [["", "I've been meaning to do this for 6 months", {}]]
    - [["", "1 Bay View to 5 Moor End for 3 months", {old_addr: "1 Bay View", fwd_addr: "5 Moor End", n_months: "3"}], ["Please check the summary.", "the two addresses need to change places", {old_addr: "5 Moor End", fwd_addr: "1 Bay View"}]]
    - [["", "1 Bay View to 5 Moor End for 3 months", {old_addr: "1 Bay View", fwd_addr: "5 Moor End", n_months: "3"}], ["Please check the summary.", "Moor End has fallen through, take it off", {fwd_addr: CLEAR}]]
- name: manicure
  description: nail appointment
  slots:
    - {name: fingers, description: "polish shade for hands"}
    - {name: toes, description: "polish shade for feet"}
    - {name: slot, description: "appointment time", type: time}
    - {name: removal, description: "old gel needs taking off", type: boolean}
    - {name: shape, description: "nail shape", choices: ["round", "square", "pointed"]}
  dialogues:
    - [["Anything to soak off first?", "last month's set is still clinging on", {removal: "yes"}]]
    - [["Anything to soak off first?", "they're completely bare", {removal: "no"}]]
    - [["Anything to soak off first?", "does soaking damage them?", {}]]
    - [["", "file them in a soft curve", {shape: "round"}]]
    - [["", "file them straight across with corners", {shape: "square"}]]
    - [["", "file them sharp like claws", {shape: "pointed"}]]
    - [["", "are you the salon round the back of the square?", {}]]
    - [["", "coral on my hands, black on my feet", {fingers: "coral", toes: "black"}]]
    - [["", "coral for the pedi, black for the mani", {fingers: "black", toes: "coral"}]]
    - [["", "coral for the pedi", {toes: "coral"}]]
    - [["How's 2:15?", "can't do 2:15, 5:45 pls", {slot: "5:45"}]]
    - [["How's 2:15?", "2:15 is perf, my train's not till 5:45", {slot: "2:15"}]]
    - [["How's 2:15?", "can't do 2:15 sorry", {}]]
    - [["What are we doing?", "red fingers, gold toes, nothing to remove", {fingers: "red", toes: "gold", removal: "no"}], ["Lovely.", "oh wait there's old gel on my toes still", {removal: "yes"}]]
    - [["What are we doing?", "red fingers, gold toes, nothing to remove", {fingers: "red", toes: "gold", removal: "no"}], ["Lovely.", "oh wait gold up top and red below", {fingers: "gold", toes: "red"}]]
- name: radio_advert
  description: place a radio advert
  slots:
    - {name: weekday_spots, description: "plays Monday to Friday", type: integer}
    - {name: weekend_spots, description: "plays on Saturday and Sunday", type: integer}
    - {name: advertiser, description: "brand being promoted"}
    - {name: jingle, description: "compose a tune for it", type: boolean}
    - {name: voice, description: "who reads it", choices: ["male", "female", "child"]}
  dialogues:
    - [["", "write us something people will be humming all day", {jingle: "yes"}]]
    - [["", "spoken word only, no singing", {jingle: "no"}]]
    - [["", "who wrote that awful carpet jingle?", {}]]
    - [["Who should voice it?", "a deep-voiced gentleman", {voice: "male"}]]
    - [["Who should voice it?", "a warm-sounding woman", {voice: "female"}]]
    - [["Who should voice it?", "a cheeky seven-year-old", {voice: "child"}]]
    - [["Who should voice it?", "our customers are mostly female, if that helps you advise", {}]]
    - [["How many plays?", "30 in the week and 12 at the weekend", {weekday_spots: "30", weekend_spots: "12"}]]
    - [["How many plays?", "30 over Saturday and Sunday, 12 across the other days", {weekday_spots: "12", weekend_spots: "30"}]]
    - [["How many plays?", "12 over Saturday and Sunday", {weekend_spots: "12"}]]
    - [["", "our rival Zippo Cabs is always on, and we're Star Taxis", {advertiser: "Star Taxis"}]]
    - [["", "we're Zippo Cabs, and our rival Star Taxis is always on", {advertiser: "Zippo Cabs"}]]
    - [["", "how much did Zippo Cabs pay for theirs?", {}]]
    - [["", "Bella Bakes, female voice, 20 weekday plays", {advertiser: "Bella Bakes", voice: "female", weekday_spots: "20"}], ["", "on reflection I'm indifferent about the voice", {voice: "dontcare"}]]
    - [["", "Bella Bakes, female voice, 20 weekday plays", {advertiser: "Bella Bakes", voice: "female", weekday_spots: "20"}], ["", "on reflection 25 would be better", {weekday_spots: "25"}]]
- name: tiffin_service
  description: daily home-cooked meal boxes
  slots:
    - {name: lunch_at, description: "midday box arrives", type: time}
    - {name: dinner_at, description: "evening box arrives", type: time}
    - {name: rotis, description: "chapatis per box", type: integer}
    - {name: onion_ok, description: "eats onion and garlic", type: boolean}
    - {name: spice, description: "heat", choices: ["mild", "medium", "hot"]}
  dialogues:
    - [["Is onion and garlic okay?", "no restrictions at all", {onion_ok: "yes"}]]
    - [["Is onion and garlic okay?", "we are strict Jains", {onion_ok: "no"}]]
    - [["Is onion and garlic okay?", "I will confirm with my mother-in-law and revert", {}]]
    - [["", "hardly any chilli please, I have acidity", {spice: "mild"}]]
    - [["", "normal chilli, neither less nor more", {spice: "medium"}]]
    - [["", "full chilli, Andhra style", {spice: "hot"}]]
    - [["", "so hot in Chennai today, no?", {}]]
    - [["Timings?", "lunch by 1:00, dinner by 8:00", {lunch_at: "1:00", dinner_at: "8:00"}]]
    - [["Timings?", "night one at 8:00 and afternoon one at 1:00", {lunch_at: "1:00", dinner_at: "8:00"}]]
    - [["Timings?", "only night one, at 8:00", {dinner_at: "8:00"}]]
    - [["", "previous vendor gave 3 rotis, I need 5", {rotis: "5"}]]
    - [["", "I need 3 rotis, previous vendor gave 5 and they were wasted", {rotis: "3"}]]
    - [["", "I have tried 3 vendors already", {}]]
    - [["Please tell your requirement.", "4 rotis, lunch 12:30, dinner 7:30", {rotis: "4", lunch_at: "12:30", dinner_at: "7:30"}], ["Noted.", "actually office is giving lunch, cancel that one", {lunch_at: CLEAR}]]
    - [["Please tell your requirement.", "4 rotis, lunch 12:30, dinner 7:30", {rotis: "4", lunch_at: "12:30", dinner_at: "7:30"}], ["Noted.", "actually I reach home late, make it 9:15", {dinner_at: "9:15"}]]
- name: cctv_install
  description: fit security cameras
  slots:
    - {name: cams_in, description: "indoor cameras", type: integer}
    - {name: cams_out, description: "outdoor cameras", type: integer}
    - {name: keep_days, description: "days footage is kept", type: integer}
    - {name: night_vision, description: "sees in the dark", type: boolean}
    - {name: storage, description: "where footage is saved", choices: ["cloud", "recorder", "memory card"]}
  dialogues:
    - [["", "it's useless unless it works in pitch black", {night_vision: "yes"}]]
    - [["", "the yard's lit round the clock so skip the infrared", {night_vision: "no"}]]
    - [["", "how far does infrared normally reach?", {}]]
    - [["Where should footage be saved?", "online on your servers", {storage: "cloud"}]]
    - [["Where should footage be saved?", "on a hard drive box in the office", {storage: "recorder"}]]
    - [["Where should footage be saved?", "on a microSD in each camera", {storage: "memory card"}]]
    - [["Where should footage be saved?", "I don't trust the cloud, what else is there?", {}]]
    - [["How many cameras?", "2 inside, 5 outside", {cams_in: "2", cams_out: "5"}]]
    - [["How many cameras?", "2 over the car park, 5 within the building", {cams_in: "5", cams_out: "2"}]]
    - [["How many cameras?", "2 over the car park", {cams_out: "2"}]]
    - [["", "we were burgled 10 days ago, and I want footage kept for 60", {keep_days: "60"}]]
    - [["", "keep footage for 10 days, the insurer gave me 60 to get it fitted", {keep_days: "10"}]]
    - [["", "we were burgled 10 days ago", {}]]
    - [["", "1 indoor, 3 outdoor, saved to the cloud", {cams_in: "1", cams_out: "3", storage: "cloud"}], ["One in, three out.", "no, switch the numbers", {cams_in: "3", cams_out: "1"}]]
    - [["", "1 indoor, 3 outdoor, saved to the cloud", {cams_in: "1", cams_out: "3", storage: "cloud"}], ["One in, three out.", "no changes, 3 outside is right", {}]]
- name: summer_camp
  description: enrol in a children's day camp
  slots:
    - {name: camper, description: "child attending"}
    - {name: buddy, description: "friend to be grouped with"}
    - {name: week_of, description: "week starting", type: date}
    - {name: photo_consent, description: "may appear in pictures", type: boolean}
    - {name: track, description: "activity stream", choices: ["art", "coding", "drama"]}
  dialogues:
    - [["We sometimes post pictures of the children on our website and in newsletters. Is that all right?", "no objection at all", {photo_consent: "yes"}]]
    - [["We sometimes post pictures of the children on our website and in newsletters. Is that all right?", "we keep her face off the internet", {photo_consent: "no"}]]
    - [["We sometimes post pictures of the children on our website and in newsletters. Is that all right?", "are their names shown?", {}]]
    - [["", "she wants to do painting and clay", {track: "art"}]]
    - [["", "she wants to learn Python", {track: "coding"}]]
    - [["", "she wants to be on the stage", {track: "drama"}]]
    - [["", "getting her out the door is always a drama", {}]]
    - [["", "I'm signing up Nia, who wants to be with Josie", {camper: "Nia", buddy: "Josie"}]]
    - [["", "Nia is the friend, it's Josie I'm signing up", {camper: "Josie", buddy: "Nia"}]]
    - [["", "please group her with Nia", {buddy: "Nia"}]]
    - [["Which week?", "we're away July 7, so July 14", {week_of: "July 14"}]]
    - [["Which week?", "July 7, we're away July 14", {week_of: "July 7"}]]
    - [["Which week?", "is July 7 usually busy?", {}]]
    - [["Who are you enrolling?", "Mateo for coding, with his pal Ben, photos fine", {camper: "Mateo", track: "coding", buddy: "Ben", photo_consent: "yes"}], ["Wonderful.", "his dad's just vetoed the pictures", {photo_consent: "no"}]]
    - [["Who are you enrolling?", "Mateo for coding, with his pal Ben, photos fine", {camper: "Mateo", track: "coding", buddy: "Ben", photo_consent: "yes"}], ["Wonderful.", "he's just fallen out with Ben, drop that request", {buddy: CLEAR}]]
