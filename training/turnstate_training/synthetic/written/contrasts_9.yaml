# Model-written and model-labelled.
- name: cottage_rental
  description: rent a holiday cottage
  slots:
    - {name: doubles, description: "double beds needed", type: integer}
    - {name: singles, description: "single beds needed", type: integer}
    - {name: county, description: "area to stay in"}
    - {name: wifi, description: "must have internet", type: boolean}
    - {name: setting, description: "surroundings", choices: ["coast", "forest", "town"]}
  dialogues:
    - [["", "I can't be offline, I've video calls every day", {wifi: "yes"}]]
    - [["", "we don't want to be online, that's the whole point", {wifi: "no"}]]
    - [["", "my wifi at home keeps dropping so I may vanish", {}]]
    - [["What sort of location?", "a short walk from the beach", {setting: "coast"}]]
    - [["What sort of location?", "deep among the trees", {setting: "forest"}]]
    - [["What sort of location?", "with streets, shops and cafes outside the door", {setting: "town"}]]
    - [["What sort of location?", "my husband's out of town, I'll ask when he's back", {}]]
    - [["Sleeping arrangements?", "one double and three singles", {doubles: "one", singles: "three"}]]
    - [["Sleeping arrangements?", "one single and three doubles", {doubles: "three", singles: "one"}]]
    - [["Sleeping arrangements?", "three beds big enough for couples", {doubles: "three"}]]
    - [["", "We went to Devon every year when the children were small and it was lovely, but this time it's Norfolk we're after", {county: "Norfolk"}]]
    - [["", "It's Devon we're after this time, because we went to Norfolk every year when the children were small", {county: "Devon"}]]
    - [["", "We went to Devon every year when the children were small, so we know your company well", {}]]
    - [["", "Kent, on the coast, 2 doubles", {county: "Kent", setting: "coast", doubles: "2"}], ["Nothing left in Kent.", "we're open to any part of the country", {county: "dontcare"}]]
    - [["", "Kent, on the coast, 2 doubles", {county: "Kent", setting: "coast", doubles: "2"}], ["Nothing left in Kent.", "please look again, it has to be Kent", {}]]
- name: fridge_repair
  description: appliance engineer visit
  slots:
    - {name: model_no, description: "model code"}
    - {name: serial_no, description: "unit's serial"}
    - {name: purchased, description: "when it was bought", type: date}
    - {name: in_warranty, description: "guarantee still valid", type: boolean}
    - {name: appliance, description: "machine", choices: ["fridge", "oven", "dishwasher"]}
  dialogues:
    - [["Is it under warranty?", "the cover doesn't end until next year", {in_warranty: "yes"}]]
    - [["Is it under warranty?", "the cover ended last year", {in_warranty: "no"}]]
    - [["Is it under warranty?", "can you tell from your end?", {}]]
    - [["", "the milk's going warm in it", {appliance: "fridge"}]]
    - [["", "the roast came out of it raw", {appliance: "oven"}]]
    - [["", "the plates come out of it greasy", {appliance: "dishwasher"}]]
    - [["", "I found your number on a fridge magnet", {}]]
    - [["What's on the label?", "model RX440, serial 77B21", {model_no: "RX440", serial_no: "77B21"}]]
    - [["What's on the label?", "S/N RX440, model 77B21", {model_no: "77B21", serial_no: "RX440"}]]
    - [["What's on the label?", "S/N RX440, the rest has rubbed off", {serial_no: "RX440"}]]
    - [["", "it broke on 6 June and I only bought it 1 March", {purchased: "1 March"}]]
    - [["", "I bought it 6 June and it broke on 1 March", {purchased: "6 June"}]]
    - [["", "I first emailed you on 6 June", {}]]
    - [["", "oven, model HB53, out of warranty", {appliance: "oven", model_no: "HB53", in_warranty: "no"}], ["The call-out is £89.", "hold on, found an extended guarantee and it's still running", {in_warranty: "yes"}]]
    - [["", "oven, model HB53, out of warranty", {appliance: "oven", model_no: "HB53", in_warranty: "no"}], ["The call-out is £89.", "hold on, that code was off the microwave, disregard it", {model_no: CLEAR}]]
- name: wedding_band
  description: hire live music
  slots:
    - {name: firstSong, description: "opening number"}
    - {name: lastSong, description: "closing number"}
    - {name: musicians, description: "size of the band", type: integer}
    - {name: needsPA, description: "band supplies the sound system", type: boolean}
    - {name: dress, description: "what the band wears", choices: ["formal", "casual"]}
  dialogues:
    - [["Do we need to bring a PA?", "the barn hasn't so much as a speaker", {needsPA: "yes"}]]
    - [["Do we need to bring a PA?", "the hall has a full rig you can plug into", {needsPA: "no"}]]
    - [["Do we need to bring a PA?", "I'll put that to the venue", {}]]
    - [["", "we'd like you in tuxedos", {dress: "formal"}]]
    - [["", "jeans and trainers are what we'd like", {dress: "casual"}]]
    - [["", "could you send a formal quote?", {}]]
    - [["", "open with Valerie, close with Hey Jude", {firstSong: "Valerie", lastSong: "Hey Jude"}]]
    - [["", "end on Valerie and kick off with Hey Jude", {firstSong: "Hey Jude", lastSong: "Valerie"}]]
    - [["", "Valerie has to be the finale", {lastSong: "Valerie"}]]
    - [["We play as 3, 5 or 8.", "8 wouldn't fit on the stage, so 5", {musicians: "5"}]]
    - [["We play as 3, 5 or 8.", "8 please, 5 would sound thin", {musicians: "8"}]]
    - [["We play as 3, 5 or 8.", "8 wouldn't fit on the stage", {}]]
    - [["Any requests?", "start with At Last, finish with Angels, 4 players", {firstSong: "At Last", lastSong: "Angels", musicians: "4"}], ["Great picks.", "my fiancé wants them switched", {firstSong: "Angels", lastSong: "At Last"}]]
    - [["Any requests?", "start with At Last, finish with Angels, 4 players", {firstSong: "At Last", lastSong: "Angels", musicians: "4"}], ["Great picks.", "my fiancé says finish with whatever you like", {lastSong: "dontcare"}]]
- name: parking_permit
  description: resident parking permit
  slots:
    - {name: valid_from, description: "permit starts", type: date}
    - {name: valid_to, description: "permit ends", type: date}
    - {name: zone, description: "zone code"}
    - {name: blue_badge, description: "holds a disabled badge", type: boolean}
    - {name: fuel, description: "what powers the car", choices: ["petrol", "diesel", "electric", "hybrid"]}
  dialogues:
    - [["", "I've had a disabled badge since my stroke", {blue_badge: "yes"}]]
    - [["", "I applied for a disabled badge and was turned down", {blue_badge: "no"}]]
    - [["", "someone keeps blocking the disabled bay on our road", {}]]
    - [["Fuel type?", "it takes unleaded", {fuel: "petrol"}]]
    - [["Fuel type?", "it's a TDI, the black pump", {fuel: "diesel"}]]
    - [["Fuel type?", "it's a Tesla", {fuel: "electric"}]]
    - [["Fuel type?", "part battery, part engine", {fuel: "hybrid"}]]
    - [["Fuel type?", "is there a surcharge for diesel?", {}]]
    - [["Which dates?", "1 July through 30 September", {valid_from: "1 July", valid_to: "30 September"}]]
    - [["Which dates?", "expiring 1 July, effective 30 September", {valid_from: "30 September", valid_to: "1 July"}]]
    - [["Which dates?", "it needs to last until 1 July", {valid_to: "1 July"}]]
    - [["", "I got a ticket in B2 but I want the permit for C4", {zone: "C4"}]]
    - [["", "I want the permit for B2, although my office is in C4", {zone: "B2"}]]
    - [["", "the signs in B2 are very confusing", {}]]
    - [["", "zone F1 from 3 May to 3 August", {zone: "F1", valid_from: "3 May", valid_to: "3 August"}], ["", "extend that to 3 November", {valid_to: "3 November"}]]
    - [["", "zone F1 from 3 May to 3 August", {zone: "F1", valid_from: "3 May", valid_to: "3 August"}], ["", "have it begin on 10 May instead", {valid_from: "10 May"}]]
- name: sandwich_bar
  description: build a sandwich
  slots:
    - {name: main, description: "sandwich filling"}
    - {name: soup, description: "flavour of the side soup"}
    - {name: collect, description: "pick-up time", type: time}
    - {name: toasted, description: "heated in the press", type: boolean}
    - {name: bread, description: "bread", choices: ["white", "wholemeal", "gluten-free"]}
  dialogues:
    - [["Toasted?", "i like it all melty and crisp", {toasted: "yes"}]]
    - [["Toasted?", "cold is how i like it", {toasted: "no"}]]
    - [["Toasted?", "how long would that add", {}]]
    - [["", "plain soft sliced, none of that brown stuff", {bread: "white"}]]
    - [["", "the brown high fibre one", {bread: "wholemeal"}]]
    - [["", "i'm coeliac so whichever bread is safe", {bread: "gluten-free"}]]
    - [["", "i'll be the guy in the white van", {}]]
    - [["", "chicken sandwich and mushroom soup", {main: "chicken", soup: "mushroom"}]]
    - [["", "chicken soup and a mushroom sandwich", {main: "mushroom", soup: "chicken"}]]
    - [["", "a cup of the chicken soup", {soup: "chicken"}]]
    - [["When will you collect?", "meeting ends 12:30 so 12:50", {collect: "12:50"}]]
    - [["When will you collect?", "12:30, got a meeting at 12:50", {collect: "12:30"}]]
    - [["When will you collect?", "is it rammed at 12:30?", {}]]
    - [["What can I get you?", "tuna, toasted, with leek soup", {main: "tuna", toasted: "yes", soup: "leek"}], ["That's £9.20.", "hm drop the soup", {soup: CLEAR}]]
    - [["What can I get you?", "tuna, toasted, with leek soup", {main: "tuna", toasted: "yes", soup: "leek"}], ["That's £9.20.", "hm hot tuna's weird, don't heat it", {toasted: "no"}]]
- name: will_writing
  description: draft a simple will
  slots:
    - {name: executor, description: "who administers the estate"}
    - {name: beneficiary, description: "who inherits"}
    - {name: meeting, description: "appointment day", type: date}
    - {name: existing_will, description: "has made one before", type: boolean}
    - {name: funeral, description: "wishes for the body", choices: ["burial", "cremation", "medical research"]}
  dialogues:
    - [["", "The one I signed years ago is badly out of date.", {existing_will: "yes"}]]
    - [["", "I have never put any of this in writing.", {existing_will: "no"}]]
    - [["", "My brother's will caused no end of rows.", {}]]
    - [["Have you any funeral wishes?", "In the ground beside my parents.", {funeral: "burial"}]]
    - [["Have you any funeral wishes?", "Scatter my ashes off the pier.", {funeral: "cremation"}]]
    - [["Have you any funeral wishes?", "Let the student doctors learn from me.", {funeral: "medical research"}]]
    - [["Have you any funeral wishes?", "I went to a cremation last week and can't face the subject today.", {}]]
    - [["", "Clive will handle things and Maud gets everything.", {executor: "Clive", beneficiary: "Maud"}]]
    - [["", "Clive gets everything and Maud will handle things.", {executor: "Maud", beneficiary: "Clive"}]]
    - [["", "It all goes to Clive.", {beneficiary: "Clive"}]]
    - [["When can you come in?", "I have bridge on the 8th, so the 9th.", {meeting: "the 9th"}]]
    - [["When can you come in?", "On the 8th, since I have bridge on the 9th.", {meeting: "the 8th"}]]
    - [["When can you come in?", "Certainly not the 8th.", {}]]
    - [["Who is to be named?", "Iris as executor and Hugo to inherit.", {executor: "Iris", beneficiary: "Hugo"}], ["Has Iris agreed?", "She has refused, so remove her.", {executor: CLEAR}]]
    - [["Who is to be named?", "Iris as executor and Hugo to inherit.", {executor: "Iris", beneficiary: "Hugo"}], ["Has Iris agreed?", "Yes, Iris is happy to do it.", {}]]
- name: golf_tee_time
  description: book a round of golf
  slots:
    - {name: members, description: "club members playing", type: integer}
    - {name: guests, description: "visitors playing", type: integer}
    - {name: tee, description: "tee time", type: time}
    - {name: buggy, description: "hire a cart", type: boolean}
    - {name: round, description: "what they are playing", choices: ["nine holes", "eighteen holes", "range"]}
  dialogues:
    - [["Would you like a buggy?", "my hip won't get round without", {buggy: "yes"}]]
    - [["Would you like a buggy?", "the walk's the only exercise I get", {buggy: "no"}]]
    - [["Would you like a buggy?", "are they allowed out after all this rain?", {}]]
    - [["", "just half a round", {round: "nine holes"}]]
    - [["", "the full course", {round: "eighteen holes"}]]
    - [["", "just a bucket of balls in the practice bays", {round: "range"}]]
    - [["", "nice range of gloves in the pro shop", {}]]
    - [["", "one member and three visitors", {members: "one", guests: "three"}]]
    - [["", "one visitor and three members", {members: "three", guests: "one"}]]
    - [["", "three of the players don't belong to the club", {guests: "three"}]]
    - [["There's 7:48 or 9:16.", "7:48 is brutal, the other one", {tee: "9:16"}]]
    - [["There's 7:48 or 9:16.", "9:16 is too late, the other one", {tee: "7:48"}]]
    - [["There's 7:48 or 9:16.", "is it even light at 7:48?", {}]]
    - [["", "2 members at 10:04 with a buggy", {members: "2", tee: "10:04", buggy: "yes"}], ["", "sun's out, we'll go on foot", {buggy: "no"}]]
    - [["", "2 members at 10:04 with a buggy", {members: "2", tee: "10:04", buggy: "yes"}], ["", "we've got all day now, slot us in whenever", {tee: "dontcare"}]]
- name: video_export
  description: convert a video file
  slots:
    - {name: in_fmt, description: "format it is in now"}
    - {name: out_fmt, description: "format to produce"}
    - {name: fps, description: "output frame rate", type: integer}
    - {name: keep_audio, description: "retain the soundtrack", type: boolean}
    - {name: res, description: "resolution", choices: ["720p", "1080p", "4K"]}
  dialogues:
    - [["", "don't lose the sound", {keep_audio: "yes"}]]
    - [["", "lose the sound", {keep_audio: "no"}]]
    - [["", "what codec do you use for sound", {}]]
    - [["720p, 1080p or 4K?", "the lowest, it's for email", {res: "720p"}]]
    - [["720p, 1080p or 4K?", "full HD", {res: "1080p"}]]
    - [["720p, 1080p or 4K?", "ultra HD", {res: "4K"}]]
    - [["720p, 1080p or 4K?", "how big would 4K end up", {}]]
    - [["", "turn this mov into an mp4", {in_fmt: "mov", out_fmt: "mp4"}]]
    - [["", "make a mov out of this mp4", {in_fmt: "mp4", out_fmt: "mov"}]]
    - [["", "I need to end up with a mov", {out_fmt: "mov"}]]
    - [["Frame rate?", "it was shot at 60 but give me 24", {fps: "24"}]]
    - [["Frame rate?", "give me 60 although it was shot at 24", {fps: "60"}]]
    - [["Frame rate?", "what's that? the clip is 60 seconds long", {}]]
    - [["What's the job?", "avi to webm at 30 fps", {in_fmt: "avi", out_fmt: "webm", fps: "30"}], ["That file isn't an avi.", "duh, I said it backwards", {in_fmt: "webm", out_fmt: "avi"}]]
    - [["What's the job?", "avi to webm at 30 fps", {in_fmt: "avi", out_fmt: "webm", fps: "30"}], ["That file isn't an avi.", "duh, it's an mkv", {in_fmt: "mkv"}]]
- name: tree_surgery
  description: tree work quote
  slots:
    - {name: fell, description: "tree to cut down"}
    - {name: prune, description: "tree to trim"}
    - {name: height_ft, description: "height of the tallest tree", type: number}
    - {name: keep_logs, description: "customer keeps the wood", type: boolean}
    - {name: customer, description: "type of client", choices: ["household", "business", "council"]}
  dialogues:
    - [["Do you want the wood left?", "it'll see the stove through the winter", {keep_logs: "yes"}]]
    - [["Do you want the wood left?", "I've nowhere to put it", {keep_logs: "no"}]]
    - [["Do you want the wood left?", "how much of it would there be?", {}]]
    - [["", "it's the garden of our own family home", {customer: "household"}]]
    - [["", "it's the grounds of the hotel I run", {customer: "business"}]]
    - [["", "I'm writing from the borough parks department", {customer: "council"}]]
    - [["", "how long have you been in business?", {}]]
    - [["What needs doing?", "take the ash down and tidy up the oak", {fell: "ash", prune: "oak"}]]
    - [["What needs doing?", "tidy up the ash and take the oak down", {fell: "oak", prune: "ash"}]]
    - [["What needs doing?", "the oak needs a few branches off", {prune: "oak"}]]
    - [["", "it's 15 feet from the house and 40 feet tall", {height_ft: "40"}]]
    - [["", "it's 15 feet tall and 40 feet from the house", {height_ft: "15"}]]
    - [["", "it's 15 feet from the house", {}]]
    - [["", "fell the birch, prune the willow", {fell: "birch", prune: "willow"}], ["", "the birch has a nest in it, spare it", {fell: CLEAR}]]
    - [["", "fell the birch, prune the willow", {fell: "birch", prune: "willow"}], ["", "I'll be glad to see the back of that birch", {}]]
- name: student_housing
  description: apply for a room in halls
  slots:
    - {name: first_pref, description: "favourite hall"}
    - {name: second_pref, description: "reserve hall"}
    - {name: weekly_max, description: "most they can pay a week", type: number}
    - {name: ensuite, description: "private bathroom", type: boolean}
    - {name: level, description: "stage of study", choices: ["undergraduate", "masters", "doctoral"]}
  dialogues:
    - [["", "no way am I sharing a shower", {ensuite: "yes"}]]
    - [["", "give me the shared showers, I'd rather save money", {ensuite: "no"}]]
    - [["", "how often do the bathrooms get cleaned?", {}]]
    - [["What level are you studying at?", "I'm starting a BA straight from school", {level: "undergraduate"}]]
    - [["What level are you studying at?", "I'm starting an MSc", {level: "masters"}]]
    - [["What level are you studying at?", "I'm starting a PhD", {level: "doctoral"}]]
    - [["What level are you studying at?", "why, do masters students get priority?", {}]]
    - [["Which halls?", "Darwin, and Keynes if that's full", {first_pref: "Darwin", second_pref: "Keynes"}]]
    - [["Which halls?", "Darwin only if I can't get Keynes", {first_pref: "Keynes", second_pref: "Darwin"}]]
    - [["Which halls?", "my backup is Darwin, still choosing a favourite", {second_pref: "Darwin"}]]
    - [["", "my loan's £210 a week so rent can be £150 tops", {weekly_max: "£150"}]]
    - [["", "rent can be £210 tops, I need £150 left for everything else", {weekly_max: "£210"}]]
    - [["", "my cousin pays £210 in London", {}]]
    - [["", "Eliot first, Turing second, max £170", {first_pref: "Eliot", second_pref: "Turing", weekly_max: "£170"}], ["Application saved.", "I've seen the photos, reverse my order", {first_pref: "Turing", second_pref: "Eliot"}]]
    - [["", "Eliot first, Turing second, max £170", {first_pref: "Eliot", second_pref: "Turing", weekly_max: "£170"}], ["Application saved.", "I've won a scholarship, price is no object now", {weekly_max: "dontcare"}]]
- name: milk_round
  description: doorstep milk delivery
  slots:
    - {name: pause_from, description: "deliveries stop", type: date}
    - {name: resume_on, description: "deliveries restart", type: date}
    - {name: pints, description: "bottles per drop", type: integer}
    - {name: glass, description: "in returnable glass bottles", type: boolean}
    - {name: fat, description: "type of milk", choices: ["whole", "semi-skimmed", "skimmed"]}
  dialogues:
    - [["Glass bottles?", "I like rinsing them and putting them out, as Mum did", {glass: "yes"}]]
    - [["Glass bottles?", "I'd only smash them, cartons please", {glass: "no"}]]
    - [["Glass bottles?", "is there a deposit on them?", {}]]
    - [["", "the full cream for us", {fat: "whole"}]]
    - [["", "the half fat for us", {fat: "semi-skimmed"}]]
    - [["", "the fat free for us", {fat: "skimmed"}]]
    - [["", "I only skimmed the leaflet", {}]]
    - [["", "stop on Friday and start again Monday", {pause_from: "Friday", resume_on: "Monday"}]]
    - [["", "start again Friday, after stopping Monday", {pause_from: "Monday", resume_on: "Friday"}]]
    - [["", "we're home now, begin again Friday", {resume_on: "Friday"}]]
    - [["How many pints?", "we're at number 6, and 2 pints", {pints: "2"}]]
    - [["How many pints?", "6 pints, we're at number 2", {pints: "6"}]]
    - [["How many pints?", "what does number 6 get? they're a similar family", {}]]
    - [["Morning!", "3 pints of whole, pausing from 10 April", {pints: "3", fat: "whole", pause_from: "10 April"}], ["Going somewhere nice?", "just heard it's called off, so no pause", {pause_from: CLEAR}]]
    - [["Morning!", "3 pints of whole, pausing from 10 April", {pints: "3", fat: "whole", pause_from: "10 April"}], ["Going somewhere nice?", "Tenerife, we fly on 10 April", {}]]
- name: rideshare_offer
  description: offer seats in a car share
  slots:
    - {name: leaving, description: "start town"}
    - {name: via, description: "town passed through"}
    - {name: free_seats, description: "places on offer", type: integer}
    - {name: smoking_ok, description: "passengers may smoke", type: boolean}
    - {name: chat, description: "how talkative", choices: ["quiet", "some chat", "chatty"]}
  dialogues:
    - [["", "I don't mind people lighting up", {smoking_ok: "yes"}]]
    - [["", "anyone who lights up can walk", {smoking_ok: "no"}]]
    - [["", "the engine was smoking last week but it's fixed", {}]]
    - [["How talkative are you?", "I prefer to drive in silence", {chat: "quiet"}]]
    - [["How talkative are you?", "a few words now and then", {chat: "some chat"}]]
    - [["How talkative are you?", "I never shut up", {chat: "chatty"}]]
    - [["How talkative are you?", "skip that. will the roads be quiet?", {}]]
    - [["What's your route?", "from Lyon, passing Dijon", {leaving: "Lyon", via: "Dijon"}]]
    - [["What's your route?", "through Lyon, setting out from Dijon", {leaving: "Dijon", via: "Lyon"}]]
    - [["What's your route?", "I go through Lyon on the way", {via: "Lyon"}]]
    - [["", "it's a 7 seater but only 4 are going spare", {free_seats: "4"}]]
    - [["", "7 going spare, and I've done this trip 4 times", {free_seats: "7"}]]
    - [["", "I've done this trip 4 times", {}]]
    - [["", "from Nantes via Tours, 3 seats", {leaving: "Nantes", via: "Tours", free_seats: "3"}], ["Posted.", "my sister's taking one, so 2", {free_seats: "2"}]]
    - [["", "from Nantes via Tours, 3 seats", {leaving: "Nantes", via: "Tours", free_seats: "3"}], ["Posted.", "I'll go through Angers, not Tours", {via: "Angers"}]]
