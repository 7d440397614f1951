# Model-written and model-labelled.
- name: ferry_crossing
  description: book a ferry
  slots:
    - {name: out_sailing, description: "time of the outward boat", type: time}
    - {name: home_sailing, description: "time of the return boat", type: time}
    - {name: pax, description: "people travelling", type: integer}
    - {name: with_vehicle, description: "taking a car aboard", type: boolean}
    - {name: berth, description: "accommodation", choices: ["cabin", "recliner", "deck"]}
  dialogues:
    - [["Our car deck is filling fast. Are you bringing a vehicle?", "we're driving on to Spain afterwards, so we have to", {with_vehicle: "yes"}]]
    - [["Our car deck is filling fast. Are you bringing a vehicle?", "we'll be foot passengers", {with_vehicle: "no"}]]
    - [["Our car deck is filling fast. Are you bringing a vehicle?", "what's the height limit down there?", {}]]
    - [["", "we want our own room with bunks", {berth: "cabin"}]]
    - [["", "one of those seats that tip back will do", {berth: "recliner"}]]
    - [["", "we'll just sit outside by the rail", {berth: "deck"}]]
    - [["", "I've got cabin fever after this winter", {}]]
    - [["", "over on the 08:15, home on the 17:40", {out_sailing: "08:15", home_sailing: "17:40"}]]
    - [["", "home on the 08:15 after going over on the 17:40", {out_sailing: "17:40", home_sailing: "08:15"}]]
    - [["", "we'll come home on the 08:15", {home_sailing: "08:15"}]]
    - [["How many travelling?", "we're visiting six cousins, there's three of us", {pax: "three"}]]
    - [["How many travelling?", "six of us, visiting three cousins", {pax: "six"}]]
    - [["How many travelling?", "I've asked six people and none has answered", {}]]
    - [["", "4 of us on the 21:00 with a cabin", {pax: "4", out_sailing: "21:00", berth: "cabin"}], ["Shall I confirm?", "one's dropped out so 3", {pax: "3"}]]
    - [["", "4 of us on the 21:00 with a cabin", {pax: "4", out_sailing: "21:00", berth: "cabin"}], ["Shall I confirm?", "please, all 4 are definite", {}]]
- name: locksmith
  description: call out a locksmith
  slots:
    - {name: mobile, description: "cell number", type: phone}
    - {name: landline, description: "home number", type: phone}
    - {name: street, description: "address of the job"}
    - {name: locked_out, description: "cannot get inside", type: boolean}
    - {name: lock_on, description: "what the lock is fitted to", choices: ["house", "vehicle", "safe"]}
  dialogues:
    - [["", "I'm stood in the rain and my keys are on the other side", {locked_out: "yes"}]]
    - [["", "I can get in and out fine, it's just stiff", {locked_out: "no"}]]
    - [["", "do lockouts cost more at night?", {}]]
    - [["What's the lock on?", "the front door of our bungalow", {lock_on: "house"}]]
    - [["What's the lock on?", "my Transit", {lock_on: "vehicle"}]]
    - [["What's the lock on?", "the steel strongbox with the dial", {lock_on: "safe"}]]
    - [["What's the lock on?", "is it safe to discuss that on here?", {}]]
    - [["", "cell 555-0142, home 555-0177", {mobile: "555-0142", landline: "555-0177"}]]
    - [["", "555-0142 rings at home, 555-0177 is my cell", {mobile: "555-0177", landline: "555-0142"}]]
    - [["", "the phone in the hall is 555-0142", {landline: "555-0142"}]]
    - [["What's the address?", "I'm sheltering at 4 Elm Row but the job's at 19 Quay Street", {street: "19 Quay Street"}]]
    - [["What's the address?", "the job's at 4 Elm Row, I'm sheltering at 19 Quay Street", {street: "4 Elm Row"}]]
    - [["What's the address?", "are you the firm based at 4 Elm Row?", {}]]
    - [["Hello, how can we help?", "locked out at 8 Dover Road, cell 555-0190", {locked_out: "yes", street: "8 Dover Road", mobile: "555-0190"}], ["We're 40 minutes away.", "I've climbed in through a window now, but still come", {locked_out: "no"}]]
    - [["Hello, how can we help?", "locked out at 8 Dover Road, cell 555-0190", {locked_out: "yes", street: "8 Dover Road", mobile: "555-0190"}], ["We're 40 minutes away.", "cross that number out, the battery's dying", {mobile: CLEAR}]]
- name: team_shirts
  description: order printed sports shirts
  slots:
    - {name: shirtColor, description: "fabric color"}
    - {name: inkColor, description: "lettering color"}
    - {name: count, description: "shirts to make", type: integer}
    - {name: hasArtwork, description: "customer supplies the design", type: boolean}
    - {name: sleeve, description: "arm length", choices: ["sleeveless", "short", "long"]}
  dialogues:
    - [["Do you have artwork?", "the file's ready to upload", {hasArtwork: "yes"}]]
    - [["Do you have artwork?", "we were hoping you'd draw something", {hasArtwork: "no"}]]
    - [["Do you have artwork?", "what file types do you take?", {}]]
    - [["", "tank top style, bare shoulders", {sleeve: "sleeveless"}]]
    - [["", "arms ending above the elbow", {sleeve: "short"}]]
    - [["", "arms right down to the wrist", {sleeve: "long"}]]
    - [["", "how long does shipping take?", {}]]
    - [["", "yellow text on purple", {inkColor: "yellow", shirtColor: "purple"}]]
    - [["", "yellow shirts with purple text", {inkColor: "purple", shirtColor: "yellow"}]]
    - [["", "the writing should be purple", {inkColor: "purple"}]]
    - [["How many?", "it's the under 12 team, 18 shirts", {count: "18"}]]
    - [["How many?", "12 shirts for the under 18 team", {count: "12"}]]
    - [["How many?", "need to ask the under 12 coach", {}]]
    - [["", "15 in green with white print", {count: "15", shirtColor: "green", inkColor: "white"}], ["Here's a mock-up.", "invert the colors", {shirtColor: "white", inkColor: "green"}]]
    - [["", "15 in green with white print", {count: "15", shirtColor: "green", inkColor: "white"}], ["Here's a mock-up.", "the print can be any color, I don't mind", {inkColor: "dontcare"}]]
- name: travel_insurance
  description: quote for trip cover
  slots:
    - {name: residence, description: "country lived in"}
    - {name: visiting, description: "country travelled to"}
    - {name: trip_days, description: "length of the trip", type: integer}
    - {name: conditions, description: "has existing medical conditions", type: boolean}
    - {name: party, description: "who is covered", choices: ["individual", "couple", "family"]}
  dialogues:
    - [["", "I should say I'm diabetic", {conditions: "yes"}]]
    - [["", "I'm fit as a fiddle with nothing to declare", {conditions: "no"}]]
    - [["", "where can I read the terms and conditions?", {}]]
    - [["Who needs cover?", "only myself", {party: "individual"}]]
    - [["Who needs cover?", "my husband and me", {party: "couple"}]]
    - [["Who needs cover?", "my husband, me and the children", {party: "family"}]]
    - [["Who needs cover?", "I have a couple of questions first", {}]]
    - [["", "I live in Ireland and go to Kenya", {residence: "Ireland", visiting: "Kenya"}]]
    - [["", "I go to Ireland, my home is Kenya", {residence: "Kenya", visiting: "Ireland"}]]
    - [["", "my home is Kenya", {residence: "Kenya"}]]
    - [["How long is the trip?", "I leave in 9 days and stay 21", {trip_days: "21"}]]
    - [["How long is the trip?", "I stay 9 days, leaving in 21", {trip_days: "9"}]]
    - [["How long is the trip?", "I leave in 9 days, return not decided", {}]]
    - [["", "Peru for 14 days, no health issues", {visiting: "Peru", trip_days: "14", conditions: "no"}], ["That's €38.", "oh, I forgot my asthma", {conditions: "yes"}]]
    - [["", "Peru for 14 days, no health issues", {visiting: "Peru", trip_days: "14", conditions: "no"}], ["That's €38.", "not bad for 14 days", {}]]
- name: house_cleaner
  description: book a domestic clean
  slots:
    - {name: beds, description: "bedrooms", type: integer}
    - {name: baths, description: "bathrooms", type: integer}
    - {name: day, description: "when to clean", type: date}
    - {name: bring_supplies, description: "cleaner brings products", type: boolean}
    - {name: entry, description: "how the cleaner gets in", choices: ["someone home", "key box", "concierge"]}
  dialogues:
    - [["Should we bring supplies?", "I don't even own a mop", {bring_supplies: "yes"}]]
    - [["Should we bring supplies?", "there's everything you need under the sink", {bring_supplies: "no"}]]
    - [["Should we bring supplies?", "are yours eco-friendly?", {}]]
    - [["", "I'll be in to open the door", {entry: "someone home"}]]
    - [["", "there's a little coded safe on the porch wall", {entry: "key box"}]]
    - [["", "the man at the lobby desk will let you up", {entry: "concierge"}]]
    - [["", "our building doesn't have a concierge", {}]]
    - [["How big is the place?", "3 bed 2 bath", {beds: "3", baths: "2"}]]
    - [["How big is the place?", "3 bathrooms, 2 bedrooms", {beds: "2", baths: "3"}]]
    - [["How big is the place?", "it has 3 bathrooms", {baths: "3"}]]
    - [["", "in-laws land Saturday so clean Friday", {day: "Friday"}]]
    - [["", "clean Saturday, the in-laws leave Friday", {day: "Saturday"}]]
    - [["", "we had a party Saturday and it shows", {}]]
    - [["", "four bedrooms, next Tuesday, use the key box", {beds: "four", day: "next Tuesday", entry: "key box"}], ["", "actually whichever day suits your staff", {day: "dontcare"}]]
    - [["", "four bedrooms, next Tuesday, use the key box", {beds: "four", day: "next Tuesday", entry: "key box"}], ["", "actually ignore the key box, it's jammed, I'll think of something", {entry: CLEAR}]]
- name: share_order
  description: place a stock trade
  slots:
    - {name: limit_px, description: "limit price", type: number}
    - {name: stop_px, description: "stop-loss price", type: number}
    - {name: ticker, description: "stock to trade"}
    - {name: margin, description: "use borrowed funds", type: boolean}
    - {name: side, description: "direction", choices: ["buy", "sell"]}
  dialogues:
    - [["", "I'll borrow from the brokerage to fund this", {margin: "yes"}]]
    - [["", "only my own cash for this, no borrowing", {margin: "no"}]]
    - [["", "what's your margin rate these days?", {}]]
    - [["What would you like to do?", "add some shares to my holding", {side: "buy"}]]
    - [["What would you like to do?", "offload my holding", {side: "sell"}]]
    - [["What would you like to do?", "nothing yet, I don't buy all this hype", {}]]
    - [["Prices?", "limit 52, stop 47", {limit_px: "52", stop_px: "47"}]]
    - [["Prices?", "stop at 52 with a limit of 58", {limit_px: "58", stop_px: "52"}]]
    - [["Prices?", "cut my losses at 47", {stop_px: "47"}]]
    - [["", "leave AAPL alone, this order is for NVDA", {ticker: "NVDA"}]]
    - [["", "this order is for AAPL, leave NVDA alone", {ticker: "AAPL"}]]
    - [["", "AAPL had a wild day huh", {}]]
    - [["Order details?", "buy KO, limit 61, stop 55", {side: "buy", ticker: "KO", limit_px: "61", stop_px: "55"}], ["Submit?", "remove the stop first", {stop_px: CLEAR}]]
    - [["Order details?", "buy KO, limit 61, stop 55", {side: "buy", ticker: "KO", limit_px: "61", stop_px: "55"}], ["Submit?", "raise the stop to 57 first", {stop_px: "57"}]]
- name: massage
  description: book a massage
  slots:
    - {name: focus_area, description: "body part to concentrate on"}
    - {name: avoid_area, description: "body part not to touch"}
    - {name: duration, description: "minutes", type: integer}
    - {name: scented_oil, description: "use aromatherapy oil", type: boolean}
    - {name: pressure, description: "strength", choices: ["light", "medium", "firm"]}
  dialogues:
    - [["Would you like scented oil?", "I adore the smell of lavender", {scented_oil: "yes"}]]
    - [["Would you like scented oil?", "fragrance brings me out in a rash", {scented_oil: "no"}]]
    - [["Would you like scented oil?", "which scents are there?", {}]]
    - [["", "be very gentle, I bruise easily", {pressure: "light"}]]
    - [["", "not too soft and not too hard", {pressure: "medium"}]]
    - [["", "really dig in, use your elbows", {pressure: "firm"}]]
    - [["", "my firm gave me a voucher", {}]]
    - [["Any problem areas?", "work on my shoulders and stay off my knees", {focus_area: "shoulders", avoid_area: "knees"}]]
    - [["Any problem areas?", "stay off my shoulders and work on my knees", {focus_area: "knees", avoid_area: "shoulders"}]]
    - [["Any problem areas?", "please skip my feet", {avoid_area: "feet"}]]
    - [["", "I live 30 minutes away and want the 90", {duration: "90"}]]
    - [["", "I want the 30 minute one as I've a 90 minute drive after", {duration: "30"}]]
    - [["", "I live 30 minutes away", {}]]
    - [["", "60 minutes, firm, mostly neck", {duration: "60", pressure: "firm", focus_area: "neck"}], ["Noted.", "thinking about it, go really gently", {pressure: "light"}]]
    - [["", "60 minutes, firm, mostly neck", {duration: "60", pressure: "firm", focus_area: "neck"}], ["Noted.", "do tell them firm, last time they forgot", {}]]
- name: broadband_fault
  description: report slow or broken internet
  slots:
    - {name: down_mbps, description: "measured download speed", type: number}
    - {name: up_mbps, description: "measured upload speed", type: number}
    - {name: since, description: "when the trouble began", type: date}
    - {name: wired, description: "connected by cable", type: boolean}
    - {name: led, description: "router light", choices: ["green", "red", "off"]}
  dialogues:
    - [["", "my PC is plugged straight into the router", {wired: "yes"}]]
    - [["", "everything here's on wifi", {wired: "no"}]]
    - [["", "do you sell ethernet cables?", {}]]
    - [["What's the light showing?", "the colour of grass", {led: "green"}]]
    - [["What's the light showing?", "a sort of angry scarlet", {led: "red"}]]
    - [["What's the light showing?", "it isn't lit at all", {led: "off"}]]
    - [["What's the light showing?", "I'm off upstairs to look", {}]]
    - [["What does the speed test say?", "3.2 down, 9 up", {down_mbps: "3.2", up_mbps: "9"}]]
    - [["What does the speed test say?", "upload 3.2, download 9", {down_mbps: "9", up_mbps: "3.2"}]]
    - [["What does the speed test say?", "upload 3.2 and then it froze", {up_mbps: "3.2"}]]
    - [["", "it was installed 5 Jan and went wrong 20 Jan", {since: "20 Jan"}]]
    - [["", "it went wrong 5 Jan and my bill's due 20 Jan", {since: "5 Jan"}]]
    - [["", "my bill's due 20 Jan and I resent paying it", {}]]
    - [["", "getting 6 down on wifi since Sunday", {down_mbps: "6", wired: "no", since: "Sunday"}], ["Could you try a cable?", "ok I've plugged one in now", {wired: "yes"}]]
    - [["", "getting 6 down on wifi since Sunday", {down_mbps: "6", wired: "no", since: "Sunday"}], ["Could you try a cable?", "haven't got one, wifi is all I have", {}]]
- name: guided_walk
  description: book a hiking guide
  slots:
    - {name: trailhead, description: "start point"}
    - {name: endpoint, description: "finish point"}
    - {name: km, description: "distance wanted", type: number}
    - {name: packed_lunch, description: "we provide food", type: boolean}
    - {name: grade, description: "difficulty", choices: ["easy", "moderate", "strenuous"]}
  dialogues:
    - [["We can supply a packed lunch for £8.", "saves me making sandwiches", {packed_lunch: "yes"}]]
    - [["We can supply a packed lunch for £8.", "I'll make my own sandwiches", {packed_lunch: "no"}]]
    - [["We can supply a packed lunch for £8.", "what's in the sandwiches?", {}]]
    - [["", "a flat stroll is all we're up to", {grade: "easy"}]]
    - [["", "a few hills but nothing extreme", {grade: "moderate"}]]
    - [["", "steep enough to wreck our legs", {grade: "strenuous"}]]
    - [["", "your site was easy to find", {}]]
    - [["", "set off from Edale, end up in Hope", {trailhead: "Edale", endpoint: "Hope"}]]
    - [["", "end up in Edale having set off from Hope", {trailhead: "Hope", endpoint: "Edale"}]]
    - [["", "we'd like to wind up in Edale", {endpoint: "Edale"}]]
    - [["How far do you want to walk?", "22 km nearly killed us, so 12", {km: "12"}]]
    - [["How far do you want to walk?", "22 km, as 12 felt too short", {km: "22"}]]
    - [["How far do you want to walk?", "my brother did 22 km with you, the show-off", {}]]
    - [["Which route?", "Keld to Muker, easy", {trailhead: "Keld", endpoint: "Muker", grade: "easy"}], ["The pub's at the Muker end.", "let's walk it in reverse and eat first", {trailhead: "Muker", endpoint: "Keld"}]]
    - [["Which route?", "Keld to Muker, easy", {trailhead: "Keld", endpoint: "Muker", grade: "easy"}], ["The pub's at the Muker end.", "we aren't bothered where we finish, really", {endpoint: "dontcare"}]]
- name: magazine_subscription
  description: manage a subscription
  slots:
    - {name: old_email, description: "address currently on file", type: email}
    - {name: new_email, description: "address to use from now on", type: email}
    - {name: title, description: "which magazine"}
    - {name: auto_renew, description: "continues by itself", type: boolean}
    - {name: term, description: "billing period", choices: ["monthly", "quarterly", "annual"]}
  dialogues:
    - [["", "just keep it rolling so I never miss an issue", {auto_renew: "yes"}]]
    - [["", "let it lapse when the time is up", {auto_renew: "no"}]]
    - [["", "how much notice do you give before a renewal?", {}]]
    - [["How often shall we bill you?", "every three months", {term: "quarterly"}]]
    - [["How often shall we bill you?", "once a year", {term: "annual"}]]
    - [["How often shall we bill you?", "on the first of each month", {term: "monthly"}]]
    - [["How often shall we bill you?", "I'll decide after my annual budget review", {}]]
    - [["", "change bo@aol.example to bo@fast.example", {old_email: "bo@aol.example", new_email: "bo@fast.example"}]]
    - [["", "use bo@aol.example in place of bo@fast.example", {old_email: "bo@fast.example", new_email: "bo@aol.example"}]]
    - [["", "you've got me down as bo@aol.example", {old_email: "bo@aol.example"}]]
    - [["Which title is this about?", "my wife gets Gardenia, mine is Rail World and that's the one", {title: "Rail World"}]]
    - [["Which title is this about?", "Gardenia, nothing to do with my Rail World one", {title: "Gardenia"}]]
    - [["Which title is this about?", "not Gardenia, hang on, I'll find the wrapper", {}]]
    - [["", "Chess Now, annual, auto-renew on", {title: "Chess Now", term: "annual", auto_renew: "yes"}], ["All set.", "hmm, I'd rather renew by hand", {auto_renew: "no"}]]
    - [["", "Chess Now, annual, auto-renew on", {title: "Chess Now", term: "annual", auto_renew: "yes"}], ["All set.", "hmm, I'd rather pay month by month", {term: "monthly"}]]
- name: fence_quote
  description: price a new fence
  slots:
    - {name: length_m, description: "run in metres", type: number}
    - {name: height_m, description: "how tall in metres", type: number}
    - {name: survey_day, description: "day we come to measure", type: date}
    - {name: gate, description: "include a gate", type: boolean}
    - {name: material, description: "made of", choices: ["timber", "metal", "plastic"]}
  dialogues:
    - [["Do you want a gate in it?", "we need a way through to the lane", {gate: "yes"}]]
    - [["Do you want a gate in it?", "one unbroken run", {gate: "no"}]]
    - [["Do you want a gate in it?", "could one be added later?", {}]]
    - [["", "cedar boards would look nice", {material: "timber"}]]
    - [["", "wrought iron would look nice", {material: "metal"}]]
    - [["", "white PVC would look nice", {material: "plastic"}]]
    - [["", "the old timber one blew down", {}]]
    - [["Dimensions?", "14 long and 1.8 high", {length_m: "14", height_m: "1.8"}]]
    - [["Dimensions?", "1.8 tall, running for 14", {length_m: "14", height_m: "1.8"}]]
    - [["Dimensions?", "it's only a gap, 1.8 end to end", {length_m: "1.8"}]]
    - [["", "the storm was Tuesday, can you measure up Friday", {survey_day: "Friday"}]]
    - [["", "measure up Tuesday please, we go away Friday", {survey_day: "Tuesday"}]]
    - [["", "that storm on Tuesday was something else", {}]]
    - [["", "20 metres, 2 high, metal", {length_m: "20", height_m: "2", material: "metal"}], ["", "disregard the height until I've checked the planning rules", {height_m: CLEAR}]]
    - [["", "20 metres, 2 high, metal", {length_m: "20", height_m: "2", material: "metal"}], ["", "the planning rules say lower, so 1.5", {height_m: "1.5"}]]
- name: music_player
  description: control playback around the house
  slots:
    - {name: from_room, description: "speaker to stop playing on"}
    - {name: to_room, description: "speaker to play on"}
    - {name: vol, description: "volume level", type: integer}
    - {name: shuffle, description: "random order", type: boolean}
    - {name: genre, description: "kind of music", choices: ["classical", "jazz", "reggae"]}
  dialogues:
    - [["", "mix the tracks up", {shuffle: "yes"}]]
    - [["", "play the tracks in album order", {shuffle: "no"}]]
    - [["", "which button is shuffle", {}]]
    - [["What shall I play?", "some mozart or bach", {genre: "classical"}]]
    - [["What shall I play?", "some miles davis or coltrane", {genre: "jazz"}]]
    - [["What shall I play?", "some bob marley", {genre: "reggae"}]]
    - [["What shall I play?", "um not jazz", {}]]
    - [["", "move it from the den to the patio", {from_room: "den", to_room: "patio"}]]
    - [["", "send it to the den from the patio", {from_room: "patio", to_room: "den"}]]
    - [["", "put it on in the den", {to_room: "den"}]]
    - [["How loud?", "8 woke the baby so 3", {vol: "3"}]]
    - [["How loud?", "8 because i can't hear 3", {vol: "8"}]]
    - [["How loud?", "does it go up to 11", {}]]
    - [["Listening.", "jazz in the hall at volume 5", {genre: "jazz", to_room: "hall", vol: "5"}], ["Playing.", "eh any kind of music is fine actually", {genre: "dontcare"}]]
    - [["Listening.", "jazz in the hall at volume 5", {genre: "jazz", to_room: "hall", vol: "5"}], ["Playing.", "yeah 5 is just right", {}]]
