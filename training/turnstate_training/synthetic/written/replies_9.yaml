# Model-written and model-labelled.
- name: meeting_scheduler
  description: put a meeting in the calendar
  slots:
    - {name: room, description: "meeting room"}
    - {name: startsAt, description: "start", type: time}
    - {name: chair, description: "person leading it"}
    - {name: recurs, description: "repeats weekly", type: boolean}
  dialogues:
    - - [&a1 "Everyone is free at 9:00, 11:30 and 16:00.", "get it done first thing", {startsAt: "9:00"}]
    - - [*a1, "the pre-lunch one", {startsAt: "11:30"}]
    - - [*a1, "end of day slot, and repeat it every week", {startsAt: "16:00", recurs: "yes"}]
    - - [*a1, "16:00 is midnight for the Tokyo team, so no", {}]
    - - [&a2 "Everest has a projector, Fuji has a whiteboard wall, and Snowdon is the soundproof one.", "I've got slides, so the one that can show them", {room: "Everest"}]
    - - [*a2, "it's confidential, take the soundproof", {room: "Snowdon"}]
    - - [*a2, "whiteboard room", {room: "Fuji"}]
    - - [*a2, "what floor is Fuji on", {}]
    - - [*a2, "any room with chairs", {room: "dontcare"}]
    - - [&a3 "Shall I list Ingrid as chair and start at 2pm?", "yes to all that", {chair: "Ingrid", startsAt: "2pm"}]
    - - [*a3, "time ok, Babajide is running it", {chair: "Babajide", startsAt: "2pm"}]
    - - [*a3, "she's chairing, but 2:30pm", {chair: "Ingrid", startsAt: "2:30pm"}]
    - - [*a3, "don't put anything in till I've spoken to her", {}]
    - - [&a4 "Make it weekly?", "once is more than enough", {recurs: "no"}]
    - - [*a4, "yeah it's our new standing sync", {recurs: "yes"}]
    - - [*a4, "we'll decide in the meeting", {}]
- name: plumber
  description: call a plumber
  slots:
    - {name: fixture, description: "thing that is faulty"}
    - {name: window_start, description: "arrival time", type: time}
    - {name: quote_cap, description: "most they authorize", type: number}
    - {name: water_off, description: "main valve has been shut", type: boolean}
  dialogues:
    - - [&b1 "Is it the water heater?", "sure is, puddle underneath it", {fixture: "water heater"}]
    - - [*b1, "checked that, it's dry", {}]
    - - [*b1, "nope, upstairs toilet", {fixture: "upstairs toilet"}]
    - - [*b1, "Yes, and I already shut the main.", {fixture: "water heater", water_off: "yes"}]
    - - [&b2 "Have you turned the water off?", "can't find the valve", {water_off: "no"}]
    - - [*b2, "first thing I did", {water_off: "yes"}]
    - - [*b2, "it's seized, won't budge", {water_off: "no"}]
    - - [*b2, "my husband might have, hold on", {}]
    - - [&b3 "Can we go ahead with repairs up to $400 without calling you first?", "That's fine, just fix it.", {quote_cap: "$400"}]
    - - [*b3, "make the limit $250", {quote_cap: "$250"}]
    - - [*b3, "I'm not comfortable with that figure", {}]
    - - [*b3, "no limit, whatever it takes", {quote_cap: "dontcare"}]
    - - [&b4 "Our trucks can get there at 7:30am or 1pm.", "before I leave for work", {window_start: "7:30am"}]
    - - [*b4, "after lunch", {window_start: "1pm"}]
    - - [*b4, "would the 1pm guy call ahead?", {}]
    - - [*b4, "second one, it's the garbage disposal", {window_start: "1pm", fixture: "garbage disposal"}]
- name: theme_park
  description: buy theme park entry
  slots:
    - {name: ticket, description: "kind of admission", choices: ["one day", "two day", "season pass"]}
    - {name: go_date, description: "first visit", type: date}
    - {name: fast_lane, description: "queue-skipping add-on", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - [&c1 "It's £42 for one day, £61 for two day entry, or £99 for a season pass.", "the all-year one", {ticket: "season pass"}]
    - - [*c1, "£61 ticket please", {ticket: "two day"}]
    - - [*c1, "cheapest, with code SPLASH15", {ticket: "one day", promo: "SPLASH15"}]
    - - [*c1, "any blackout dates on the season pass?", {}]
    - - [*c1, "we live too far away for a season pass", {}]
    - - [&c2 "Queues can top ninety minutes in the holidays. Add Fast Lane for £30 each?", "we don't mind queuing", {fast_lane: "no"}]
    - - [*c2, "life's too short, add it", {fast_lane: "yes"}]
    - - [*c2, "thirty quid EACH? forget it", {fast_lane: "no"}]
    - - [*c2, "which rides is it valid on", {}]
    - - [&c3 "Shall I apply the code AUTUMN10?", "oh nice, yes", {promo: "AUTUMN10"}]
    - - [*c3, "I've got a better one, STAFF25", {promo: "STAFF25"}]
    - - [*c3, "I'm saving that for another trip", {}]
    - - [&c4 "26 October has fireworks and 27 October has the costume parade.", "fireworks night", {go_date: "26 October"}]
    - - [*c4, "the parade day, no fast lane", {go_date: "27 October", fast_lane: "no"}]
    - - [*c4, "both sound too busy, we'll come 3 November", {go_date: "3 November"}]
    - - [*c4, "I'll let the kids vote", {}]
- name: counselling
  description: start seeing a counsellor
  slots:
    - {name: counsellor, description: "therapist chosen"}
    - {name: session_kind, description: "who attends", choices: ["individual", "couples", "group"]}
    - {name: reg_day, description: "regular day", type: date}
    - {name: voicemail_ok, description: "we may leave messages", type: boolean}
  dialogues:
    - - [&d1 "Ruth Adler works with grief, Sam Oyelaran with anxiety, and Mei Lin with workplace burnout.", "I lost my mum in March, so the first.", {counsellor: "Ruth Adler"}]
    - - [*d1, "the burnout person, I think that's me", {counsellor: "Mei Lin"}]
    - - [*d1, "the one who does anxiety", {counsellor: "Sam Oyelaran"}]
    - - [*d1, "I know Ruth Adler socially so it can't be her", {}]
    - - [*d1, "I'd like a few days to think it over.", {}]
    - - [&d2 "We have a group that meets on Monday. Would you like to join?", "I'd like that, yes.", {session_kind: "group", reg_day: "Monday"}]
    - - [*d2, "I couldn't talk in front of strangers.", {}]
    - - [*d2, "That day's good, but on my own please.", {session_kind: "individual", reg_day: "Monday"}]
    - - [*d2, "How many people are in the group?", {}]
    - - [&d3 "Is it all right to leave a voicemail?", "my family might hear it", {voicemail_ok: "no"}]
    - - [*d3, "Perfectly all right.", {voicemail_ok: "yes"}]
    - - [*d3, "What would the message say?", {}]
    - - [&d4 "Who'll be attending, and which day is best?", "my wife and I, on Friday", {session_kind: "couples", reg_day: "Friday"}]
    - - [*d4, "only me, and all days are the same to me", {session_kind: "individual", reg_day: "dontcare"}]
    - - [*d4, "Thursday. Still asking my partner whether he'll come.", {reg_day: "Thursday"}]
    - - [*d4, "by myself, never a Wednesday", {session_kind: "individual"}]
- name: picture_framing
  description: have a picture framed
  slots:
    - {name: moulding, description: "frame material"}
    - {name: width_cm, description: "picture width", type: number}
    - {name: height_cm, description: "picture height", type: number}
    - {name: uv_glass, description: "fade-resistant glazing", type: boolean}
  dialogues:
    - - [&e1 "So it's 40 wide by 60 high?", "to the millimetre", {width_cm: "40", height_cm: "60"}]
    - - [*e1, "it's landscape, so swap those", {width_cm: "60", height_cm: "40"}]
    - - [*e1, "width's right, height is 55", {width_cm: "40", height_cm: "55"}]
    - - [*e1, "that was a guess, don't write it down", {}]
    - - [&e2 "I'd frame it in walnut.", "Yes, that's handsome.", {moulding: "walnut"}]
    - - [*e2, "a bit gloomy for a nursery", {}]
    - - [*e2, "everything else on that wall is aluminium, so use that", {moulding: "aluminium"}]
    - - [*e2, "Agreed, with the UV glass.", {moulding: "walnut", uv_glass: "yes"}]
    - - [&e3 "Pine is £30, maple is £55 and gilt is £110.", "the fancy expensive one", {moulding: "gilt"}]
    - - [*e3, "it's only a poster, thirty pound one", {moulding: "Pine"}]
    - - [*e3, "split the difference, middle one", {moulding: "maple"}]
    - - [*e3, "Is the gilt real gold?", {}]
    - - [*e3, "I've no eye for this, any", {moulding: "dontcare"}]
    - - [&e4 "Would you like UV glass so it doesn't fade?", "it's going in a windowless hall, ordinary will do", {uv_glass: "no"}]
    - - [*e4, "it's irreplaceable, so I must", {uv_glass: "yes"}]
    - - [*e4, "does it have a tint?", {}]
- name: meal_kit
  description: set up a recipe box
  slots:
    - {name: recipe, description: "dish picked this week"}
    - {name: portions, description: "people per meal", type: integer}
    - {name: box_day, description: "delivery day", type: date}
    - {name: dessert, description: "add a pudding", type: boolean}
  dialogues:
    - - [&f1 "This week: miso salmon in 20 minutes, lamb tagine in 55, or mushroom risotto in 35.", "fastest to cook", {recipe: "miso salmon"}]
    - - [*f1, "the meat-free, fish-free one", {recipe: "mushroom risotto"}]
    - - [*f1, "slow one, I've got all Sunday to potter", {recipe: "lamb tagine"}]
    - - [*f1, "how many calories in the lamb tagine", {}]
    - - [*f1, "no risotto, can't face the stirring", {}]
    - - [&f2 "A box for 2, arriving Tuesday?", "yep as you say", {portions: "2", box_day: "Tuesday"}]
    - - [*f2, "kids are home so 4, day's fine", {portions: "4", box_day: "Tuesday"}]
    - - [*f2, "size is right, send it Saturday", {portions: "2", box_day: "Saturday"}]
    - - [*f2, "we're away so nothing this week", {}]
    - - [&f3 "Add a sticky toffee pudding for £4?", "don't tempt me. no.", {dessert: "no"}]
    - - [*f3, "I shouldn't, but yes", {dessert: "yes"}]
    - - [*f3, "does it contain nuts", {}]
    - - [&f4 "You rated the chicken katsu five stars. Have it again?", "could eat it every week, yes", {recipe: "chicken katsu"}]
    - - [*f4, "we've overdone it a bit lately", {}]
    - - [*f4, "give me the beef tacos for a change", {recipe: "beef tacos"}]
    - - [*f4, "yes, 3 portions", {recipe: "chicken katsu", portions: "3"}]
- name: solar_quote
  description: quote for rooftop solar
  slots:
    - {name: panels, description: "panel count", type: integer}
    - {name: roof_faces, description: "direction of the roof", choices: ["north", "south", "east", "west"]}
    - {name: battery, description: "wants storage too", type: boolean}
    - {name: finance, description: "how it is paid for", choices: ["cash", "loan", "lease"]}
  dialogues:
    - - [&g1 "We could fit 8, 14 or 22 panels.", "fill the roof, the max", {panels: "22"}]
    - - [*g1, "start small", {panels: "8"}]
    - - [*g1, "medium system, paid outright", {panels: "14", finance: "cash"}]
    - - [*g1, "would 14 cover the air con?", {}]
    - - [&g2 "Does the roof face south?", "due south", {roof_faces: "south"}]
    - - [*g2, "no, towards the sunset", {roof_faces: "west"}]
    - - [*g2, "I wish it did", {}]
    - - [*g2, "exact opposite I'm afraid", {roof_faces: "north"}]
    - - [&g3 "With our lease there's nothing to pay up front, and we look after all the maintenance for twenty years.", "That appeals, sign us up for it.", {finance: "lease"}]
    - - [*g3, "I've heard those make a house hard to sell", {}]
    - - [*g3, "I want to own them, so I'll borrow the money", {finance: "loan"}]
    - - [*g3, "Send me the lease terms and I'll read them over.", {}]
    - - [&g4 "Include a battery?", "we get lots of blackouts, so yes", {battery: "yes"}]
    - - [*g4, "panels only", {battery: "no"}]
    - - [*g4, "what's the payback time on one", {}]
    - - [*g4, "leave it out and quote for 12 panels", {battery: "no", panels: "12"}]
- name: comedy_club
  description: book a comedy night
  slots:
    - {name: act, description: "comedian to see"}
    - {name: night, description: "date of the show", type: date}
    - {name: party_of, description: "tickets", type: integer}
    - {name: front_row, description: "sit at the very front", type: boolean}
  dialogues:
    - - [&h1 "Tessa Boyd is on Thursday, Ravi Menon on Friday and Big Lou on Saturday.", "Friday's one", {act: "Ravi Menon", night: "Friday"}]
    - - [*h1, "the first act you named", {act: "Tessa Boyd", night: "Thursday"}]
    - - [*h1, "last one, 4 of us", {act: "Big Lou", night: "Saturday", party_of: "4"}]
    - - [*h1, "is Big Lou very rude?", {}]
    - - [*h1, "never heard of any of them, I'll leave it", {}]
    - - [&h2 "Fancy the front row?", "and get picked on? no chance", {front_row: "no"}]
    - - [*h2, "it's a stag do, put us right there", {front_row: "yes"}]
    - - [*h2, "front, back, not fussed", {front_row: "dontcare"}]
    - - [*h2, "I'd have to warn my date first, I'll ask", {}]
    - - [&h3 "I can do 6 tickets for 12 December.", "sorted, cheers", {party_of: "6", night: "12 December"}]
    - - [*h3, "that night, though we're down to 5", {party_of: "5", night: "12 December"}]
    - - [*h3, "same amount for 19 December", {party_of: "6", night: "19 December"}]
    - - [*h3, "that's the works Christmas party", {}]
    - - [&h4 "Were you after Nina Castellano?", "that's her, off the telly", {act: "Nina Castellano"}]
    - - [*h4, "no it was a bloke", {}]
    - - [*h4, "her support act actually, Jon Pike", {act: "Jon Pike"}]
- name: running_shoes
  description: buy running shoes
  slots:
    - {name: shoe, description: "model"}
    - {name: size_us, description: "shoe size", type: number}
    - {name: terrain, description: "where they run", choices: ["road", "trail", "track"]}
    - {name: insoles, description: "adds support inserts", type: boolean}
  dialogues:
    - - [&i1 "The Clifton is the most cushioned, the Pegasus is the all-rounder, and the Kayano has the most stability.", "softest one", {shoe: "Clifton"}]
    - - [*i1, "my ankles roll so the stable one", {shoe: "Kayano"}]
    - - [*i1, "the do-everything pair in a 10", {shoe: "Pegasus", size_us: "10"}]
    - - [*i1, "the Pegasus gave me blisters", {}]
    - - [&i2 "We're out of that, but I have the Ghost in a 9.5.", "those'll work", {shoe: "Ghost", size_us: "9.5"}]
    - - [*i2, "that shoe is fine but order me an 11", {shoe: "Ghost", size_us: "11"}]
    - - [*i2, "I'd never get my foot in", {}]
    - - [*i2, "does the Ghost run narrow?", {}]
    - - [&i3 "Mostly road running?", "sidewalks and streets, yeah", {terrain: "road"}]
    - - [*i3, "no, mud and mountains", {terrain: "trail"}]
    - - [*i3, "I do laps at the stadium", {terrain: "track"}]
    - - [*i3, "I stay off the road entirely", {}]
    - - [&i4 "Want some insoles with those?", "I have custom ones from my podiatrist", {insoles: "no"}]
    - - [*i4, "my arches say yes", {insoles: "yes"}]
    - - [*i4, "let me jog around the store and see", {}]
- name: resident_parking_permit
  description: apply for a street parking permit
  slots:
    - {name: zone, description: "parking zone"}
    - {name: months, description: "permit length", type: integer}
    - {name: vrm, description: "vehicle registration"}
    - {name: electric, description: "vehicle is zero-emission", type: boolean}
  dialogues:
    - - [&j1 "Permits last 3, 6 or 12 months.", "a full year", {months: "12"}]
    - - [*j1, "The shortest, as we're moving soon.", {months: "3"}]
    - - [*j1, "half a year, for KP19 XRD", {months: "6", vrm: "KP19 XRD"}]
    - - [*j1, "Could I get a refund on the 12 if I sold the car?", {}]
    - - [&j2 "Renewing for LM66 TFA in zone C2?", "Both unchanged.", {vrm: "LM66 TFA", zone: "C2"}]
    - - [*j2, "same zone, new car, it's BD23 OWL", {vrm: "BD23 OWL", zone: "C2"}]
    - - [*j2, "Same car but I live in F1 now", {vrm: "LM66 TFA", zone: "F1"}]
    - - [*j2, "Those are my ex-husband's details.", {}]
    - - [&j3 "Is the car fully electric?", "diesel, I'm ashamed to say", {electric: "no"}]
    - - [*j3, "It's a Tesla.", {electric: "yes"}]
    - - [*j3, "I haven't chosen the car yet", {}]
    - - [&j4 "Your corner qualifies for either Northfield, by the park, or Abbey, by the shops.", "park side", {zone: "Northfield"}]
    - - [*j4, "The second zone, please.", {zone: "Abbey"}]
    - - [*j4, "Is Abbey usually full?", {}]
    - - [*j4, "six of one to me, either", {zone: "dontcare"}]
- name: party_dj
  description: hire a DJ
  slots:
    - {name: dj, description: "who plays"}
    - {name: music, description: "style for the night"}
    - {name: finish_at, description: "music stops", type: time}
    - {name: smoke_machine, description: "fog effect", type: boolean}
  dialogues:
    - - [&k1 "DJ Halo is £450, Mister Vinyl is £300 and Kaz is £600.", "most affordable", {dj: "Mister Vinyl"}]
    - - [*k1, "the top-priced one must be best, book that", {dj: "Kaz"}]
    - - [*k1, "the £450 one, playing Motown", {dj: "DJ Halo", music: "Motown"}]
    - - [*k1, "why's Kaz so much more", {}]
    - - [&k2 "For a fiftieth I'd play disco until midnight.", "she'll be thrilled, do it", {music: "disco", finish_at: "midnight"}]
    - - [*k2, "music's spot on but the hall shuts at 11pm", {music: "disco", finish_at: "11pm"}]
    - - [*k2, "finish then, but it's got to be bhangra", {music: "bhangra", finish_at: "midnight"}]
    - - [*k2, "that's not her at all", {}]
    - - [&k3 "Smoke machine?", "it'd set off the alarms", {smoke_machine: "no"}]
    - - [*k3, "the more the better", {smoke_machine: "yes"}]
    - - [*k3, "I'll check with the venue", {}]
    - - [&k4 "What sort of music?", "literally anything except country", {}]
    - - [*k4, "literally anything", {music: "dontcare"}]
    - - [*k4, "no country, reggae", {music: "reggae"}]
    - - [*k4, "salsa, right through to 2am", {music: "salsa", finish_at: "2am"}]
- name: hearing_clinic
  description: hearing test and aids
  slots:
    - {name: ear, description: "affected side", choices: ["left", "right", "both"]}
    - {name: aid_model, description: "device chosen"}
    - {name: test_date, description: "appointment day", type: date}
    - {name: tinnitus, description: "hears ringing", type: boolean}
  dialogues:
    - - [&l1 "Is it your left ear?", "That's the bad one, yes.", {ear: "left"}]
    - - [*l1, "the other side", {ear: "right"}]
    - - [*l1, "They're each as bad as the other.", {ear: "both"}]
    - - [*l1, "I was hoping you'd tell me.", {}]
    - - [&l2 "The Whisper is nearly invisible, the Duo is rechargeable, and the Link connects to your television.", "The one nobody can see.", {aid_model: "Whisper"}]
    - - [*l2, "I'm no good with fiddly batteries, so the one you charge", {aid_model: "Duo"}]
    - - [*l2, "telly one, please", {aid_model: "Link"}]
    - - [*l2, "Can I wear the Duo in the bath?", {}]
    - - [*l2, "My daughter deals with these things; I'll ask her.", {}]
    - - [&l3 "Any ringing in your ears?", "Like a kettle, day and night.", {tinnitus: "yes"}]
    - - [*l3, "Nothing of that sort.", {tinnitus: "no"}]
    - - [*l3, "Pardon? Could you say that again?", {}]
    - - [&l4 "We could test you on 30 March.", "I've written it on the calendar.", {test_date: "30 March"}]
    - - [*l4, "That's my bridge afternoon.", {}]
    - - [*l4, "My son can only bring me on 2 April, so then.", {test_date: "2 April"}]
