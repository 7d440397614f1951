# Model-written and model-labelled.
- name: sleeper_train_berth
  description: book a night train
  slots:
    - {name: board_at, description: "station of departure"}
    - {name: alight_at, description: "station of arrival"}
    - {name: night, description: "date of travel", type: date}
    - {name: berth, description: "accommodation", choices: ["seat", "couchette", "cabin"]}
    - {name: pax, description: "passengers", type: integer}
    - {name: breakfast, description: "breakfast served on board", type: boolean}
  dialogues:
    - - ["", "Vienna to Hamburg on 5 April.", {board_at: "Vienna", alight_at: "Hamburg", night: "5 April"}]
      - ["Please check: 1 passenger, couchette, breakfast included.", "That's all correct. When does it get in?", {pax: "1", berth: "couchette", breakfast: "yes"}]
      - ["At 8:47, after calling at Hanover.", "Great, cheers.", {}]
    - - ["A seat is €39, a couchette €79 and a cabin €169.", "I want to lie down but I'm not paying three figures.", {berth: "couchette"}]
      - ["For 2 people on Sunday?", "Two is right. Monday, though.", {pax: ["2", "Two"], night: "Monday"}]
    - - ["", "going to Trieste, five of us", {alight_at: "Trieste", pax: "five"}]
      - ["I can do a cabin from Munich on 20 July.", "does it have its own toilet", {}]
      - ["No, that's down the corridor.", "then no thanks", {}]
    - - ["Where from?", "Bern", {board_at: "Bern"}]
      - ["From Berlin, travelling tonight.", "Tonight, yes, but from Bern, in Switzerland.", {night: ["tonight", "Tonight"]}]
      - ["My mistake. Breakfast?", "With or without, I don't mind.", {breakfast: "dontcare"}]
    - - ["", "Cabin to Krakow with breakfast, 14 August", {berth: "cabin", alight_at: "Krakow", breakfast: "yes", night: "14 August"}]
      - ["There is engineering work until 16 August, so expect delays.", "In that case our date's up in the air. Delete it.", {night: "CLEAR"}]
    - - ["You can join at Lyon at 21:10, Valence at 22:20 or Avignon at 23:40.", "Wherever it leaves latest.", {board_at: "Avignon"}]
      - ["A seat, without breakfast?", "One moment, my daughter is calling.", {}]
      - ["Take your time.", "Sorry. Yes, as you said.", {berth: "seat", breakfast: "no"}]
    - - ["Shall I book Oslo to Bergen like last time?", "Other way round this time.", {board_at: "Bergen", alight_at: "Oslo"}]
      - ["Which night and what sort of berth?", "Totally flexible on both.", {night: "dontcare", berth: "dontcare"}]
- name: contents_insurance
  description: quote for home contents cover
  slots:
    - {name: sumInsured, description: "total value covered", type: number}
    - {name: excess, description: "amount the customer pays on each claim", type: number}
    - {name: coverLevel, description: "policy tier", choices: ["bronze", "silver", "gold"]}
    - {name: accidentalDamage, description: "accidental damage add-on", type: boolean}
    - {name: inception, description: "day cover starts", type: date}
    - {name: payPlan, description: "how the premium is paid", choices: ["monthly", "annually"]}
  dialogues:
    - - ["", "I've about £35,000 worth of stuff.", {sumInsured: "£35,000"}]
      - ["I'd suggest silver with a £250 excess and accidental damage, paid monthly.", "I'm happy with that, except I'll pay the year up front.", {coverLevel: "silver", excess: "£250", accidentalDamage: "yes", payPlan: "annually"}]
      - ["The premium is £143.20.", "Less than I feared.", {}]
    - - ["The excess can be $100, $500 or $1,000.", "Highest, I never claim.", {excess: "$1,000"}]
      - ["And cover from June 1, on bronze?", "Does bronze cover theft from a car?", {}]
      - ["No, only gold does.", "Gold, then. That date's good.", {coverLevel: "gold", inception: "June 1"}]
    - - ["", "whats the average person insure for", {}]
      - ["Around £52,000 for a three-bedroom house.", "huh more than i thought", {}]
      - ["Shall I quote on £40,000?", "yeah try that", {sumInsured: "£40,000"}]
    - - ["", "Sixty thousand of cover, starting Friday.", {sumInsured: "Sixty thousand", inception: "Friday"}]
      - ["Sixteen thousand from Friday, without accidental damage.", "Six-zero, not sixteen. You're right that I don't want the accidental bit.", {accidentalDamage: "no"}]
    - - ["", "Gold, 300 excess, monthly please", {coverLevel: "gold", excess: "300", payPlan: "monthly"}]
      - ["Paying monthly adds 9% interest.", "Oh. Put the payment question back to unanswered while I check my savings.", {payPlan: "CLEAR"}]
    - - ["Your renewal is bronze, €20,000, from 8 November. Go ahead?", "I'm shopping around first.", {}]
      - ["I can give you silver at the same price, same sum and date.", "Deal. Do I need to sign anything?", {coverLevel: "silver", sumInsured: "€20,000", inception: "8 November"}]
    - - ["What excess and which tier?", "Landlord just needs to see a policy, so anything at all for both.", {excess: "dontcare", coverLevel: "dontcare"}]
      - ["Shall I include accidental damage?", "Nah.", {accidentalDamage: "no"}]
- name: celebration_cake
  slots:
    - {name: flavour, description: "sponge flavour"}
    - {name: inches, description: "diameter", type: integer}
    - {name: icing, choices: ["buttercream", "fondant", "ganache"]}
    - {name: inscription, description: "words piped on top"}
    - {name: ready_on, type: date}
    - {name: candles, description: "candles in the box", type: boolean}
  dialogues:
    - - ["", "A lemon cake for Saturday.", {flavour: "lemon", ready_on: "Saturday"}]
      - ["How about 8 inches in buttercream, saying Many Happy Returns, with candles?", "Ooh yes, lovely.", {inches: "8", icing: "buttercream", inscription: "Many Happy Returns", candles: "yes"}]
    - - ["Today we have pistachio, red velvet and hazelnut praline.", "He's allergic to nuts, so whichever that leaves.", {flavour: "red velvet"}]
      - ["The 6 inch feeds eight and the 10 inch feeds twenty-five.", "We're twenty, so the bigger.", {inches: "10"}]
      - ["We also make a coconut one at Easter.", "I'll remember that.", {}]
    - - ["What should it say?", "Well Done Aoife", {inscription: "Well Done Aoife"}]
      - ["Well Done Eva, on fondant.", "Fondant's grand, but the name is spelt A-O-I-F-E.", {icing: "fondant"}]
    - - ["", "need a cake by 3rd may", {ready_on: "3rd may"}]
      - ["I'd do a 12 inch mocha with ganache.", "is that very rich?", {}]
      - ["It is, rather.", "keep size n icing but do vanilla", {inches: "12", icing: "ganache", flavour: "vanilla"}]
    - - ["", "Carrot cake, write Farewell Doug on it.", {flavour: "Carrot", inscription: "Farewell Doug"}]
      - ["Ready Thursday?", "Works for me. Scrap that wording though, he might be staying.", {ready_on: "Thursday", inscription: "CLEAR"}]
    - - ["Flavour and icing?", "They're six-year-olds, anything goes for either.", {flavour: "dontcare", icing: "dontcare"}]
      - ["I'll pop some candles in, shall I?", "We've a drawer full, don't bother.", {candles: "no"}]
    - - ["", "Are you open Monday?", {}]
      - ["No, Tuesday to Sunday. I could have a 7 inch banana cake for you on Wednesday.", "Let me run it past my wife.", {}]
- name: cloud_server
  description: provision a virtual machine
  slots:
    - {name: region, description: "data centre location"}
    - {name: vcpus, description: "processor cores", type: integer}
    - {name: ram_gb, description: "memory", type: integer}
    - {name: image, description: "operating system image"}
    - {name: backups, description: "nightly snapshots", type: boolean}
    - {name: billing, description: "pricing model", choices: ["on demand", "reserved", "spot"]}
  dialogues:
    - - ["", "spin up a box in Frankfurt", {region: "Frankfurt"}]
      - ["Defaults are 2 vCPUs, 4 GB, Debian and backups off. Proceed?", "lgtm but bump ram to 16", {vcpus: "2", ram_gb: "16", image: "Debian", backups: "no"}]
    - - ["From your office, Sydney is 12 ms, Singapore 96 ms and Tokyo 130 ms.", "Lowest latency.", {region: "Sydney"}]
      - ["Spot pricing would save 70%. Use it?", "Can those get killed mid-job?", {}]
      - ["Yes, with 2 minutes of warning.", "Hard pass. Pay as I go at the normal rate.", {billing: "on demand"}]
    - - ["", "8 cores, 32 gigs, Alpine", {vcpus: "8", ram_gb: "32", image: "Alpine"}]
      - ["32 cores and 8 GB on Alpine, reserved.", "You swapped the numbers. Reserved is right.", {billing: "reserved"}]
    - - ["", "What's the biggest you offer?", {}]
      - ["96 cores with 768 GB, only in Virginia.", "lol ok, just wondering", {}]
      - ["Something modest, say 4 cores and 12 GB with backups?", "ship it. how long to boot?", {vcpus: "4", ram_gb: "12", backups: "yes"}]
    - - ["", "Ubuntu in Mumbai with snapshots on", {image: "Ubuntu", region: "Mumbai", backups: "yes"}]
      - ["Ubuntu, Mumbai, backups on.", "Null out the region, legal hasn't signed off on where data can live.", {region: "CLEAR"}]
    - - ["Which region and image?", "Throwaway test, don't care about either.", {region: "dontcare", image: "dontcare"}]
      - ["1 vCPU on spot?", "y", {vcpus: "1", billing: "spot"}]
    - - ["Templates: A is Fedora with 6 cores, B is Rocky with 24 cores, C is FreeBSD with 3.", "B", {image: "Rocky", vcpus: "24"}]
      - ["Pair it with 64 GB?", "brb, checking what prod uses", {}]
- name: annual_leave_request
  description: ask HR for time off
  slots:
    - {name: first_day, description: "First day away.", type: date}
    - {name: days, description: "Working days taken.", type: number}
    - {name: leave_kind, description: "Category of leave.", choices: ["annual", "unpaid", "study", "carer"]}
    - {name: cover_person, description: "Colleague who covers the work."}
    - {name: ooo_reply, description: "Turn on the out-of-office reply.", type: boolean}
  dialogues:
    - - ["", "I'd like to be off from 7 July.", {first_day: "7 July"}]
      - ["I'll enter 5 days of annual leave with Femi Adeyemi covering and your auto-reply on.", "Yes please, submit that.", {days: "5", leave_kind: "annual", cover_person: "Femi Adeyemi", ooo_reply: "yes"}]
      - ["You have 13 days left, to be used by 31 December.", "More than I thought!", {}]
    - - ["Greta Holm, Vikram Shetty or Lou Pascal could cover.", "Greta's swamped and Lou's too new. So you know who.", {cover_person: "Vikram Shetty"}]
      - ["And it's 2 days from Monday?", "From Monday, yes, but 2.5.", {first_day: "Monday", days: "2.5"}]
    - - ["", "i have exams, need 3 days study leave", {days: "3", leave_kind: "study"}]
      - ["3 days of unpaid leave, from 18 May.", "date is correct but its study leave not unpaid!!", {first_day: "18 May"}]
    - - ["", "Ten days starting 2 September, Anika Roos covering.", {days: "Ten", first_day: "2 September", cover_person: "Anika Roos"}]
      - ["She's away herself until 9 September.", "Oh, then take her off it.", {cover_person: "CLEAR"}]
      - ["Put Dale Murchison instead?", "Does he have access to the ledger?", {}]
    - - ["", "I must look after my father on Wednesday.", {first_day: "Wednesday", leave_kind: "carer"}]
      - ["1 day, with no out-of-office?", "Correct. Is it paid?", {days: "1", ooo_reply: "no"}]
    - - ["You have leave to use up. Shall I book 4 days from 23 March?", "Not then, that's quarter end.", {}]
      - ["When would you like them?", "Any other time really, and anyone can cover. Four days is fine.", {first_day: "dontcare", cover_person: "dontcare", days: ["Four", "4"]}]
    - - ["", "Who approves unpaid leave?", {}]
      - ["Corinne Baptiste, for anything over 20 days. Shall I start a request?", "Not just yet, I'm still daydreaming.", {}]
- name: boiler_service
  description: arrange a heating engineer
  slots:
    - {name: job, description: "work needed", choices: ["annual service", "repair", "safety certificate"]}
    - {name: visit_day, description: "day of the call", type: date}
    - {name: window, description: "part of the day", choices: ["morning", "afternoon", "evening"]}
    - {name: addr, description: "property address"}
    - {name: engineer, description: "who attends"}
    - {name: flush, description: "add a radiator flush", type: boolean}
  dialogues:
    - - ["", "Boiler's due its yearly once-over.", {job: "annual service"}]
      - ["Kev Brannigan can be at 52 Larch Avenue on Tuesday morning. Book it?", "Aye, book it.", {engineer: "Kev Brannigan", addr: "52 Larch Avenue", visit_day: "Tuesday", window: "morning"}]
      - ["A radiator flush is £180 extra, if you ever want one.", "Is that the thing with the magnets?", {}]
    - - ["", "it's broken, no hot water at all", {job: "repair"}]
      - ["I have tomorrow evening, Friday morning or Saturday afternoon.", "soonest!!", {visit_day: "tomorrow", window: "evening"}]
      - ["Our office at 9 Foundry Street lends out heaters until then.", "we'll cope", {}]
    - - ["Is this for 14 Quay Parade or 208 Millbank Road?", "The rental, the Millbank one. It needs its safety certificate.", {addr: "208 Millbank Road", job: "safety certificate"}]
      - ["6 February in the afternoon, no flush?", "Okay, but before lunch rather than after.", {visit_day: "6 February", window: "morning", flush: "no"}]
    - - ["Address?", "Flat 3, 17 Heron Walk", {addr: "Flat 3, 17 Heron Walk"}]
      - ["Flat 3, 70 Heron Walk.", "Seventeen.", {}]
      - ["Sorry. I'll send Stuart Pell.", "Not him again. Send Yasmin Cole.", {engineer: "Yasmin Cole"}]
    - - ["", "Thursday afternoon with Marek if poss", {visit_day: "Thursday", window: "afternoon", engineer: "Marek"}]
      - ["All free. Confirm?", "ah my shifts just changed. wipe the day and the afternoon bit, keep him", {visit_day: "CLEAR", window: "CLEAR"}]
    - - ["Any preferred engineer or time of day?", "I'm retired, so whoever and whenever in the day.", {engineer: "dontcare", window: "dontcare"}]
      - ["Then 27 October, and shall we flush the radiators too?", "Yes to both. Will it make a mess?", {visit_day: "27 October", flush: "yes"}]
    - - ["It's been a year. May I book an annual service for 10 January?", "I'll have to look at the diary and ring back.", {}]
      - ["Of course. We're here every morning.", "Righto.", {}]
- name: opera_tickets
  description: buy seats for the opera
  slots:
    - {name: production, description: "work being performed"}
    - {name: perf_date, description: "performance date", type: date}
    - {name: seats, description: "number of seats", type: integer}
    - {name: level, description: "part of the house", choices: ["stalls", "dress circle", "gallery"]}
    - {name: programme, description: "pre-order a printed programme", type: boolean}
  dialogues:
    - - ["", "What's on this spring?", {}]
      - ["Tosca in Italian, Carmen in French and Peter Grimes in English.", "The one I'll understand without surtitles. I only speak English.", {production: "Peter Grimes"}]
      - ["2 seats in the dress circle on 19 April?", "Marvellous. How long does it run?", {seats: "2", level: "dress circle", perf_date: "19 April"}]
    - - ["", "Rigoletto, three tickets", {production: "Rigoletto", seats: "three"}]
      - ["Stalls on Friday, with a programme?", "Sure, only up in the gallery, we're students.", {level: "gallery", perf_date: "Friday", programme: "yes"}]
    - - ["I have 4 returns for Norma tonight.", "Are they together?", {}]
      - ["No, scattered.", "Then I'll leave them.", {}]
      - ["The box office reopens on Monday.", "Thanks anyhow.", {}]
    - - ["", "Aida on 2 November in the stalls.", {production: "Aida", perf_date: "2 November", level: "stalls"}]
      - ["Aida, 2 December, stalls, 1 seat.", "One seat, yes. November, not December.", {seats: ["1", "One"]}]
    - - ["", "six for Otello plus a programme", {seats: "six", production: "Otello", programme: "yes"}]
      - ["Groups of 8 get a discount.", "ooh. un-say the six then, I'll see who else wants in", {seats: "CLEAR"}]
    - - ["Which opera, and which night?", "It's my first time, I'm open to any show on any night.", {production: "dontcare", perf_date: "dontcare"}]
      - ["The gallery is good value. Shall I put you there?", "I get vertigo. Ground floor please.", {level: "stalls"}]
    - - ["Turandot plays 8 June, a matinee, and 11 June, in the evening.", "We'll come to the matinee.", {production: "Turandot", perf_date: "8 June"}]
      - ["And no programme, as before?", "As before.", {programme: "no"}]
- name: tyre_fitting
  slots:
    - {name: tyre_brand, description: "make of tyre"}
    - {name: n_tyres, description: "tyres to replace", type: integer}
    - {name: depot, description: "fitting centre"}
    - {name: slot_time, description: "appointment time", type: time}
    - {name: alignment, description: "wheel alignment too", type: boolean}
    - {name: season, choices: ["summer", "winter", "all-season"]}
  dialogues:
    - - ["", "Both fronts are bald, so two tyres.", {n_tyres: ["two", "2"]}]
      - ["I'd fit Gripmax all-season at our Eastgate centre and do the alignment.", "Do it.", {tyre_brand: "Gripmax", season: "all-season", depot: "Eastgate", alignment: "yes"}]
    - - ["Veloria is $89 and noisy, Tarmaq is $120 and the quietest, Nordvik is $140.", "Quiet matters most to me.", {tyre_brand: "Tarmaq"}]
      - ["All 4 at 10:30?", "Yep, but push it to 11:30.", {n_tyres: "4", slot_time: "11:30"}]
      - ["They're made at the Akron plant and carry a 5 year warranty.", "Cool.", {}]
    - - ["", "winter tyres at Brookside pls", {season: "winter", depot: "Brookside"}]
      - ["Shall I add alignment?", "do i actually need it", {}]
      - ["Only if the car pulls to one side.", "it doesnt, so skip", {alignment: "no"}]
    - - ["", "One tyre, 2 pm.", {n_tyres: "One", slot_time: "2 pm"}]
      - ["Two tyres at 1 pm, at Kiln Road.", "Right place, but the rest is muddled. One tyre, at 2.", {depot: "Kiln Road"}]
    - - ["", "Put me down for Roadhawk at Westfield Park, 9 am", {tyre_brand: "Roadhawk", depot: "Westfield Park", slot_time: "9 am"}]
      - ["That brand had a recall last year.", "Yeesh. Cross it out, I'll read some reviews.", {tyre_brand: "CLEAR"}]
      - ["Try Kestra instead?", "I said I'll read up first.", {}]
    - - ["Brand and centre?", "Any make, any branch, I'm selling the car anyway.", {tyre_brand: "dontcare", depot: "dontcare"}]
      - ["Summer tyres at 4:45?", "Good as gold. Is there a waiting room?", {season: "summer", slot_time: "4:45"}]
    - - ["I can fit you in at Dockside at 8:00 or Hillview at 15:00.", "Neither's any use to me.", {}]
      - ["Or Dockside at 17:30.", "Now you're talking.", {depot: "Dockside", slot_time: "17:30"}]
