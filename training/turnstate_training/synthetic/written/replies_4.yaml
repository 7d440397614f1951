# Model-written and model-labelled.
- name: ferry_crossing
  description: book a ferry
  slots:
    - {name: sailing, description: "time the boat leaves", type: time}
    - {name: arrival_port, description: "where they land"}
    - {name: with_vehicle, description: "taking a car aboard", type: boolean}
    - {name: berth, description: "where they sleep", choices: ["reclining seat", "inside cabin", "sea view cabin"]}
  dialogues:
    - - [&a1 "Sailings are at 06:00, 12:45, 17:30 and 23:00.", "the night boat", {sailing: "23:00"}]
    - - [*a1, "second to last", {sailing: "17:30"}]
    - - [*a1, "Second sailing, on foot.", {sailing: "12:45", with_vehicle: "no"}]
    - - [*a1, "crack of dawn one", {sailing: "06:00"}]
    - - [*a1, "When would check-in close for the 12:45?", {}]
    - - [&a2 "Are you heading for Caen?", "We are, yes.", {arrival_port: "Caen"}]
    - - [*a2, "Cherbourg, it's nearer the gîte", {arrival_port: "Cherbourg"}]
    - - [*a2, "Not this year.", {}]
    - - [*a2, "Any French port will do.", {arrival_port: "dontcare"}]
    - - [&a3 "There's an inside cabin available for £58.", "that'll do us", {berth: "inside cabin"}]
    - - [*a3, "I get claustrophobic in those", {}]
    - - [*a3, "I'll pay more for one with a porthole", {berth: "sea view cabin"}]
    - - [*a3, "Has the inside cabin got its own loo?", {}]
    - - [&a4 "Are you bringing a vehicle?", "only our rucksacks", {with_vehicle: "no"}]
    - - [*a4, "the Volvo's coming", {with_vehicle: "yes"}]
    - - [*a4, "we're still arguing about that", {}]
- name: boiler_service
  description: annual boiler check
  slots:
    - {name: boiler_make, description: "brand on the casing"}
    - {name: fuel, description: "what it burns", choices: ["gas", "oil", "LPG"]}
    - {name: appt, description: "day of the service", type: date}
    - {name: landlord_cert, description: "needs a safety certificate for tenants", type: boolean}
  dialogues:
    - - [&b1 "Our records show a Vaillant running on gas. Still correct?", "Nothing's changed.", {boiler_make: "Vaillant", fuel: "gas"}]
    - - [*b1, "same fuel but it's a Baxi now", {boiler_make: "Baxi", fuel: "gas"}]
    - - [*b1, "Make is right. We're on LPG out here.", {boiler_make: "Vaillant", fuel: "LPG"}]
    - - [*b1, "couldn't tell you, we only just bought the place", {}]
    - - [&b2 "Would you prefer 2 October or 18 September?", "whichever is sooner", {appt: "18 September"}]
    - - [*b2, "The later date, there's no rush.", {appt: "2 October"}]
    - - [*b2, "I'm in hospital for both of those", {}]
    - - [*b2, "the first you mentioned, with a landlord certificate", {appt: "2 October", landlord_cert: "yes"}]
    - - [&b3 "Do you need a landlord's certificate?", "I live here myself", {landlord_cert: "no"}]
    - - [*b3, "the letting agent is chasing me for one", {landlord_cert: "yes"}]
    - - [*b3, "Is that a legal requirement?", {}]
    - - [&b4 "What make is the boiler?", "Worcester, oil fired", {boiler_make: "Worcester", fuel: "oil"}]
    - - [*b4, "I know it isn't a Potterton", {}]
    - - [*b4, "The manual says Ideal but that's from the old one, it's a Viessmann", {boiler_make: "Viessmann"}]
    - - [*b4, "give me a sec to find a torch", {}]
- name: pharmacy_refill
  description: refill a prescription
  slots:
    - {name: medication, description: "drug to refill"}
    - {name: supply_days, description: "days of supply", type: integer}
    - {name: store, description: "pickup pharmacy"}
    - {name: generic_ok, description: "accepts the unbranded version", type: boolean}
  dialogues:
    - - [&c1 "I see lisinopril for blood pressure, metformin for diabetes and albuterol, your inhaler. Which needs refilling?", "the inhaler", {medication: "albuterol"}]
    - - [*c1, "My blood pressure pills.", {medication: "lisinopril"}]
    - - [*c1, "second one, 60 days' worth", {medication: "metformin", supply_days: "60"}]
    - - [*c1, "I've still got plenty of metformin", {}]
    - - [&c2 "I can have a 90 day supply ready at Elm Plaza.", "That'd be great, thanks.", {supply_days: "90", store: "Elm Plaza"}]
    - - [*c2, "there is fine, but insurance only pays for 30", {supply_days: "30", store: "Elm Plaza"}]
    - - [*c2, "Amount's good. Send it to Lakeview instead.", {supply_days: "90", store: "Lakeview"}]
    - - [*c2, "Hold off until I've seen my doctor.", {}]
    - - [&c3 "Is the generic all right?", "same stuff, go ahead", {generic_ok: "yes"}]
    - - [*c3, "It upset my stomach, brand name only.", {generic_ok: "no"}]
    - - [*c3, "What's the copay difference?", {}]
    - - [&c4 "Route 9 has a drive-through and Union Avenue is open all night.", "I'll use the drive-through", {store: "Route 9"}]
    - - [*c4, "the 24 hour one", {store: "Union Avenue"}]
    - - [*c4, "either store is fine", {store: "dontcare"}]
    - - [*c4, "Both are too far without a car.", {}]
- name: job_interview
  description: schedule a candidate's interview
  slots:
    - {name: role, description: "position applied for"}
    - {name: ivDate, description: "interview day", type: date}
    - {name: ivTime, description: "interview start", type: time}
    - {name: format, description: "how it is conducted", choices: ["on site", "phone", "video call"]}
    - {name: needsVisa, description: "requires sponsorship", type: boolean}
  dialogues:
    - - [&d1 "The panel would like to meet you on 6 February at 9:30.", "I should be delighted to attend.", {ivDate: "6 February", ivTime: "9:30"}]
    - - [*d1, "Regrettably I have a prior commitment.", {}]
    - - [*d1, "The date is convenient; please make it 14:00.", {ivDate: "6 February", ivTime: "14:00"}]
    - - [*d1, "I would need 8 February, at that same hour.", {ivDate: "8 February", ivTime: "9:30"}]
    - - [*d1, "May I confirm by the end of the day?", {}]
    - - [&d2 "You applied for the data analyst post, is that right?", "Indeed I did.", {role: "data analyst"}]
    - - [*d2, "It was product manager, in fact.", {role: "product manager"}]
    - - [*d2, "I withdrew from that one.", {}]
    - - [&d3 "We can do it by phone, by video call or on site.", "The last, I'd like to see the office.", {format: "on site"}]
    - - [*d3, "First is simplest for me.", {format: "phone"}]
    - - [*d3, "Whatever the panel prefers.", {format: "dontcare"}]
    - - [*d3, "Would travel be reimbursed if I came on site?", {}]
    - - [&d4 "Will you need visa sponsorship?", "I'm a citizen.", {needsVisa: "no"}]
    - - [*d4, "I will, my student permit ends soon", {needsVisa: "yes"}]
    - - [*d4, "My solicitor is looking into that.", {}]
    - - [*d4, "I won't. Could we do it over Zoom?", {needsVisa: "no", format: "video call"}]
- name: museum_tour
  description: join a guided museum tour
  slots:
    - {name: tour, description: "which tour"}
    - {name: lang, description: "language of the guide"}
    - {name: visitors, description: "size of the group", type: integer}
    - {name: guidebook, description: "buys the printed guide", type: boolean}
  dialogues:
    - - [&e1 "Highlights takes 45 minutes, Ancient Egypt takes 70, and Behind the Scenes takes two hours.", "we take the shortest", {tour: "Highlights"}]
    - - [*e1, "The most long one please, we are 3", {tour: "Behind the Scenes", visitors: "3"}]
    - - [*e1, "the one with mummies!", {tour: "Ancient Egypt"}]
    - - [*e1, "Is Behind the Scenes okay for children?", {}]
    - - [&e2 "Is a tour in English okay?", "Yes, we understand good.", {lang: "English"}]
    - - [*e2, "My parents they don't speak it", {}]
    - - [*e2, "better Italian for us", {lang: "Italian"}]
    - - [*e2, "is ok, for five persons", {lang: "English", visitors: "five"}]
    - - [&e3 "Would you like the guidebook for €8?", "my suitcase is already too heavy", {guidebook: "no"}]
    - - [*e3, "Yes, for souvenir.", {guidebook: "yes"}]
    - - [*e3, "maybe I decide after the tour", {}]
    - - [&e4 "How many are you, and which language?", "German, 12", {lang: "German", visitors: "12"}]
    - - [*e4, "two, and language is equal for us", {visitors: "two", lang: "dontcare"}]
    - - [*e4, "we are 7, only please not French", {visitors: "7"}]
    - - [*e4, "not 9 like I wrote, 11. Spanish.", {visitors: "11", lang: "Spanish"}]
- name: sofa_order
  description: order a sofa
  slots:
    - {name: range, description: "sofa design"}
    - {name: fabric, description: "covering", choices: ["velvet", "leather", "linen", "cord"]}
    - {name: shade, description: "colour"}
    - {name: stain_guard, description: "protective treatment", type: boolean}
  dialogues:
    - - [&f1 "How about velvet in bottle green?", "Gorgeous, yes.", {fabric: "velvet", shade: "bottle green"}]
    - - [*f1, "that colour but in cord", {fabric: "cord", shade: "bottle green"}]
    - - [*f1, "yes to the material, mustard for the colour", {fabric: "velvet", shade: "mustard"}]
    - - [*f1, "my husband would hate it", {}]
    - - [*f1, "Could you post me a swatch before I say?", {}]
    - - [&f2 "The Henley folds out into a bed, the Marlow is a corner unit, and the Eton is a compact two-seater.", "the sofa bed, for guests", {range: "Henley"}]
    - - [*f2, "small one, it's a tiny room", {range: "Eton"}]
    - - [*f2, "L-shaped one in leather", {range: "Marlow", fabric: "leather"}]
    - - [*f2, "the Marlow would never go up our stairs", {}]
    - - [&f3 "Stain protection is £79. Shall I include it?", "with red wine in the house, you'd better", {stain_guard: "yes"}]
    - - [*f3, "we'll just use a throw", {stain_guard: "no"}]
    - - [*f3, "How many years does it last?", {}]
    - - [&f4 "Which colour are you after?", "navy", {shade: "navy"}]
    - - [*f4, "anything other than grey", {}]
    - - [*f4, "we thought cream at first but have settled on rust", {shade: "rust"}]
    - - [*f4, "colour's unimportant, it's for the playroom", {shade: "dontcare"}]
- name: currency_exchange
  description: order foreign cash
  slots:
    - {name: ccy, description: "currency wanted"}
    - {name: amount, description: "sum to change", type: number}
    - {name: collection, description: "how the cash is received", choices: ["branch", "airport desk", "post"]}
    - {name: small_notes, description: "wants low denominations", type: boolean}
  dialogues:
    - - [&g1 "Will it be euros?", "it will", {ccy: "euros"}]
    - - [*g1, "they don't use those in Prague", {}]
    - - [*g1, "Swiss francs, not euros", {ccy: "Swiss francs"}]
    - - [*g1, "Yes, £350 worth", {ccy: "euros", amount: "£350"}]
    - - [&g2 "You'd get a better rate by changing £500.", "fine, round it up to that", {amount: "£500"}]
    - - [*g2, "I don't like carrying that much", {}]
    - - [*g2, "£220 is all I want", {amount: "£220"}]
    - - [*g2, "how much better at £500?", {}]
    - - [&g3 "You can get it from a branch today, by post tomorrow, or at the airport desk when you fly.", "same-day one", {collection: "branch"}]
    - - [*g3, "I'll grab it on the way to the plane", {collection: "airport desk"}]
    - - [*g3, "middle option is easiest", {collection: "post"}]
    - - [*g3, "I wouldn't trust the post with cash", {}]
    - - [&g4 "Would you like it in small notes?", "handy for tips, yes", {small_notes: "yes"}]
    - - [*g4, "big ones, less bulk", {small_notes: "no"}]
    - - [*g4, "however it comes", {small_notes: "dontcare"}]
- name: office_lunch
  description: order lunch for a team
  slots:
    - {name: caterer, description: "who supplies the food"}
    - {name: headcount, description: "total eating", type: integer}
    - {name: veggie_count, description: "how many are vegetarian", type: integer}
    - {name: arrive_by, description: "food delivery time", type: time}
    - {name: cutlery, description: "send disposable forks and plates", type: boolean}
  dialogues:
    - - [&h1 "Saffron Box does curries at $14 a head, Taco Norte is $11, and Umi does sushi at $22.", "Mexican one", {caterer: "Taco Norte"}]
    - - [*h1, "boss is paying, get the priciest", {caterer: "Umi"}]
    - - [*h1, "curry place, for 18", {caterer: "Saffron Box", headcount: "18"}]
    - - [*h1, "We had Umi last Friday so skip them", {}]
    - - [*h1, "I'll run a poll and come back", {}]
    - - [&h2 "Same as last time, 25 people with 6 vegetarian?", "identical, thanks", {headcount: "25", veggie_count: "6"}]
    - - [*h2, "total's the same, veggies are up to 9", {headcount: "25", veggie_count: "9"}]
    - - [*h2, "31 now, vegetarians unchanged", {headcount: "31", veggie_count: "6"}]
    - - [*h2, "No, it's a totally different team.", {}]
    - - [&h3 "Is a noon drop-off okay?", "right on time for us", {arrive_by: "noon"}]
    - - [*h3, "we'll still be in the all-hands", {}]
    - - [*h3, "12:45 would be better", {arrive_by: "12:45"}]
    - - [*h3, "okay, and include forks", {arrive_by: "noon", cutlery: "yes"}]
    - - [&h4 "Need plates and cutlery?", "the kitchen here is fully stocked", {cutlery: "no"}]
    - - [*h4, "unless we're eating with our hands, yes", {cutlery: "yes"}]
    - - [*h4, "are they compostable?", {}]
- name: pest_control
  description: get rid of pests at home
  slots:
    - {name: pest, description: "creature causing trouble"}
    - {name: room, description: "where they were seen"}
    - {name: method, description: "treatment", choices: ["traps", "poison", "heat"]}
    - {name: kids_at_home, description: "children live there", type: boolean}
  dialogues:
    - - [&i1 "Scratching at night usually means mice. Is that what you have?", "yeah I saw one run past", {pest: "mice"}]
    - - [*i1, "way too loud to be mice", {}]
    - - [*i1, "it's squirrels, up in the attic", {pest: "squirrels", room: "attic"}]
    - - [*i1, "how could I tell mice from rats?", {}]
    - - [&i2 "We could use poison, which is fastest, or traps, which take about a week.", "quickest way please", {method: "poison"}]
    - - [*i2, "slower one, I have a toddler here", {method: "traps", kids_at_home: "yes"}]
    - - [*i2, "don't care how, just get them out", {method: "dontcare"}]
    - - [*i2, "Could the poison hurt birds?", {}]
    - - [&i3 "What have you seen, and where?", "cockroaches under the sink in the kitchen", {pest: "cockroaches", room: "kitchen"}]
    - - [*i3, "something in the basement, no idea what", {room: "basement"}]
    - - [*i3, "thought they were ants but they're termites", {pest: "termites"}]
    - - [&i4 "Are there children in the house?", "all grown and gone", {kids_at_home: "no"}]
    - - [*i4, "twins, age 4", {kids_at_home: "yes"}]
    - - [*i4, "I live alone", {kids_at_home: "no"}]
    - - [*i4, "what do you need to know that for", {}]
- name: wedding_photographer
  description: hire a wedding photographer
  slots:
    - {name: photographer, description: "who shoots the day"}
    - {name: hours, description: "length of coverage", type: integer}
    - {name: album, description: "printed album", type: boolean}
    - {name: venue, description: "where the wedding is"}
  dialogues:
    - - [&j1 "Amélie Roux shoots on film, Kofi Mensah does candid documentary work, and Sue Tanaka is known for formal portraits.", "Candid is very us, so him.", {photographer: "Kofi Mensah"}]
    - - [*j1, "we'd love the film shooter", {photographer: "Amélie Roux"}]
    - - [*j1, "The last lady, for 10 hours.", {photographer: "Sue Tanaka", hours: "10"}]
    - - [*j1, "Can we see Kofi Mensah's portfolio?", {}]
    - - [&j2 "Most couples book 8 hours, which runs from getting ready through to the first dance. Shall I quote on that?", "That covers everything we want.", {hours: "8"}]
    - - [*j2, "ours is a much smaller do than that", {}]
    - - [*j2, "ceremony only, so 3", {hours: "3"}]
    - - [*j2, "We need to fix the running order before deciding.", {}]
    - - [&j3 "Would you like a printed album?", "digital files are all we need", {album: "no"}]
    - - [*j3, "Nan would never forgive us otherwise", {album: "yes"}]
    - - [*j3, "how many pages is it", {}]
    - - [&j4 "Your enquiry mentions Holloway Barn. Is that the venue?", "It is, deposit's paid", {venue: "Holloway Barn"}]
    - - [*j4, "that fell through unfortunately", {}]
    - - [*j4, "They double-booked us so it's Fenwick Hall now", {venue: "Fenwick Hall"}]
    - - [*j4, "Yes, there. We won't want an album.", {venue: "Holloway Barn", album: "no"}]
- name: library_hold
  description: reserve a library book
  slots:
    - {name: title, description: "book wanted"}
    - {name: edition, description: "form of the book", choices: ["hardback", "large print", "audiobook", "ebook"]}
    - {name: pickup_branch, description: "library to collect from"}
  dialogues:
    - - [&k1 "Do you mean Wolf Hall?", "That's it! It was on the tip of my tongue.", {title: "Wolf Hall"}]
    - - [*k1, "no, I've read that one", {}]
    - - [*k1, "the sequel, Bring Up the Bodies", {title: "Bring Up the Bodies"}]
    - - [*k1, "Yes, to listen to in the car", {title: "Wolf Hall", edition: "audiobook"}]
    - - [&k2 "The hardback has a six-week wait, the ebook two weeks, and the large print is on the shelf now.", "whichever I can have straight away", {edition: "large print"}]
    - - [*k2, "I'll wait the fortnight", {edition: "ebook"}]
    - - [*k2, "first one, I'm in no hurry", {edition: "hardback"}]
    - - [*k2, "can't get on with an ebook at all", {}]
    - - [&k3 "Shall I send it to Central?", "That's handy for work, do.", {pickup_branch: "Central"}]
    - - [*k3, "The bus doesn't go there any more.", {}]
    - - [*k3, "Hillside is closer", {pickup_branch: "Hillside"}]
    - - [*k3, "is Central open on Sundays", {}]
    - - [&k4 "By that author we hold Emma, Persuasion and Mansfield Park.", "I'll borrow the second", {title: "Persuasion"}]
    - - [*k4, "the third, sent to Westbury", {title: "Mansfield Park", pickup_branch: "Westbury"}]
    - - [*k4, "We did Emma at school and I loathed it.", {}]
    - - [*k4, "any of hers will make me happy", {title: "dontcare"}]
- name: intercity_bus
  description: book a long-distance bus
  slots:
    - {name: boarding_pt, description: "where the passenger gets on"}
    - {name: bus_type, description: "class of bus", choices: ["seater", "semi-sleeper", "sleeper"]}
    - {name: doj, description: "date of journey", type: date}
    - {name: ac, description: "air-conditioned", type: boolean}
  dialogues:
    - - [&l1 "The bus picks up at Majestic, then Silk Board, then Electronic City.", "I will board at the starting point", {boarding_pt: "Majestic"}]
    - - [*l1, "last pickup is near my office, that one", {boarding_pt: "Electronic City"}]
    - - [*l1, "2nd stop pls", {boarding_pt: "Silk Board"}]
    - - [*l1, "what time it reaches Silk Board?", {}]
    - - [&l2 "A sleeper is available on 11 Nov.", "ok book it fast", {bus_type: "sleeper", doj: "11 Nov"}]
    - - [*l2, "date is okay but seater is enough", {bus_type: "seater", doj: "11 Nov"}]
    - - [*l2, "same bus type, prepone to 9 Nov", {bus_type: "sleeper", doj: "9 Nov"}]
    - - [*l2, "festival will be finished by then, no use", {}]
    - - [*l2, "leave is not yet sanctioned, will tell you", {}]
    - - [&l3 "Do you want an AC bus?", "in this heat, obviously", {ac: "yes"}]
    - - [*l3, "I catch cold in those", {ac: "no"}]
    - - [*l3, "AC, non AC, anything is fine", {ac: "dontcare"}]
    - - [&l4 "Date of travel and boarding point?", "day after tomorrow from Hebbal", {doj: "day after tomorrow", boarding_pt: "Hebbal"}]
    - - [*l4, "3 Dec, and any point except Yeshwanthpur", {doj: "3 Dec"}]
    - - [*l4, "Madiwala. Date not fixed.", {boarding_pt: "Madiwala"}]
