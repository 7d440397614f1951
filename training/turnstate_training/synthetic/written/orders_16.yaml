# Model-written and model-labelled.
- name: remote_support_jobs
  description: call centre vacancies
  slots:
    - {name: native, description: "first language"}
    - {name: other_lang, description: "additional language"}
    - {name: shift_start, description: "earliest log-on", type: time}
    - {name: shift_end, description: "latest log-off", type: time}
    - {name: sales_ok, description: "willing to sell", type: boolean}
    - {name: channel, description: "how they talk to customers", choices: ["phone", "chat", "email"]}
  dialogues:
    - - ["", "I speak good English but my mother tongue is Tagalog. I can work until 10pm, from 1pm, live typing only", {other_lang: "English", native: "Tagalog", shift_end: "10pm", shift_start: "1pm", channel: "chat"}]
      - ["Are you open to sales?", "I hate pushing things on people", {sales_ok: "no"}]
      - ["One role runs to midnight.", "Too late, 11pm is my limit", {shift_end: "11pm"}]
      - ["Nothing on chat then.", "Any channel is okay", {channel: dontcare}]
      - ["Five roles.", "Salamat", {}]
    - - ["Any second language?", "Dutch", {other_lang: "Dutch"}]
      - ["And your first?", "French. I love commission and I'm best on calls", {native: "French", sales_ok: "yes", channel: "phone"}]
      - ["Hours?", "I drop my son at 8:30 so from 9:15, finish any time", {shift_start: "9:15", shift_end: dontcare}]
      - ["They test both languages.", "Oh, take the second one off, it's rusty", {other_lang: CLEAR}]
      - ["Done.", "Merci", {}]
    - - ["When must you log off?", "4pm", {shift_end: "4pm"}]
      - ["There's a 7am start.", "that suits me", {shift_start: "7am"}]
      - ["It involves upselling.", "how much of the day?", {}]
      - ["About a tenth.", "I can do that", {sales_ok: "yes"}]
- name: bookcase_joinery
  description: alcove shelving
  slots:
    - {name: shelves, description: "number of shelves", type: integer}
    - {name: alcoves, description: "recesses to fill", type: integer}
    - {name: depth_cm, description: "front to back", type: number}
    - {name: cupboard, description: "doors at the bottom", type: boolean}
    - {name: finish, description: "surface", choices: ["bare", "primed", "painted"]}
    - {name: quote_email, description: "where to send the price", type: email}
  dialogues:
    - - ["", "5 shelves in each of 2 alcoves, 28 deep, with cupboards under, undercoat only as I'll do the top coat", {shelves: "5", alcoves: "2", depth_cm: "28", cupboard: "yes", finish: "primed"}]
      - ["Email?", "I'm writing from my work one but use nell@hearth.example", {quote_email: "nell@hearth.example"}]
      - ["Thanks.", "Records need 33, so that depth", {depth_cm: "33"}]
      - ["Noted.", "We have about 600 of them", {}]
      - ["I'll build it strong.", "And you paint it after all, I'll never get round to it", {finish: "painted"}]
    - - ["How many alcoves?", "one", {alcoves: "one"}]
      - ["Shelves?", "as many as look right, open to the floor, raw wood", {shelves: dontcare, cupboard: "no", finish: "bare"}]
      - ["Is t.ruiz@oldco.example still right?", "no, tomas@ruiz.example", {quote_email: "tomas@ruiz.example"}]
      - ["25 deep OK?", "yes", {depth_cm: "25"}]
      - ["Great.", "don't email it actually, remove that, I'll pop by", {quote_email: CLEAR}]
- name: bagel_order
  description: bagel shop bulk order
  slots:
    - {name: dozen, description: "dozens", type: integer}
    - {name: kind, description: "bagel variety"}
    - {name: spread, description: "schmear"}
    - {name: cut, description: "sliced in half", type: boolean}
    - {name: day, description: "pickup day", type: date}
    - {name: hour, description: "pickup time", type: time}
  dialogues:
    - - ["", "3 dozen sesame, sliced, with scallion cream cheese, Sunday at 9", {dozen: "3", kind: "sesame", cut: "yes", spread: "scallion cream cheese", day: "Sunday", hour: "9"}]
      - ["There's a line at 9.", "Then 8", {hour: "8"}]
      - ["OK.", "Forget the spread, my aunt's bringing some", {spread: CLEAR}]
      - ["$54.", "Great", {}]
    - - ["What kind?", "I like onion but it's for the office so plain. Two dozen, leave them whole", {kind: "plain", dozen: "Two", cut: "no"}]
      - ["Tomorrow at 7:30?", "Time's good, but Friday", {hour: "7:30", day: "Friday"}]
      - ["Spread?", "Any", {spread: dontcare}]
      - ["You got it.", "Do you validate parking?", {}]
      - ["No, sorry.", "OK. Make it four dozen", {dozen: "four"}]
- name: cctv_kit_quote
  description: security cameras
  slots:
    - {name: indoor_cams, description: "cameras inside", type: integer}
    - {name: outdoor_cams, description: "cameras outside", type: integer}
    - {name: keep_days, description: "days of footage kept", type: integer}
    - {name: storage, description: "where footage is held", choices: ["recorder", "cloud", "SD card"]}
    - {name: audio, description: "records sound", type: boolean}
    - {name: site_type, description: "kind of premises"}
  dialogues:
    - - ["", "For a petrol station, 6 outside 3 inside, 30 days kept online, picture only", {site_type: "petrol station", outdoor_cams: "6", indoor_cams: "3", keep_days: "30", storage: "cloud", audio: "no"}]
      - ["That's £65 a month.", "No subscriptions. A hard drive box in the office", {storage: "recorder"}]
      - ["OK.", "We've had 4 drive-offs since Christmas, one of them 90 litres, and the police said the old pictures were useless, so put 8 on the forecourt", {outdoor_cams: "8"}]
      - ["Understood.", "Thanks", {}]
    - - ["How many indoors?", "two", {indoor_cams: "two"}]
      - ["And out?", "one. It's a bungalow. I'd like to hear what's said", {outdoor_cams: "one", site_type: "bungalow", audio: "yes"}]
      - ["Storage?", "Whatever's simplest, I don't mind. 14 days", {storage: dontcare, keep_days: "14"}]
      - ["Fine.", "Mum won't have them in the house, remove those", {indoor_cams: CLEAR}]
      - ["Just the one then.", "Yes", {}]
- name: horse_listings
  description: horses for sale
  slots:
    - {name: breed, description: "type"}
    - {name: age_lo, description: "youngest", type: integer}
    - {name: age_hi, description: "oldest", type: integer}
    - {name: hands, description: "height", type: number}
    - {name: sex, description: "sex", choices: ["mare", "gelding", "stallion"]}
    - {name: novice_safe, description: "must suit a beginner", type: boolean}
  dialogues:
    - - ["", "A Connemara for my 13 year old who's only just started riding, 14.2, not over 15 and not under 8", {breed: "Connemara", novice_safe: "yes", hands: "14.2", age_hi: "15", age_lo: "8"}]
      - ["Mare or gelding?", "A girl, she insists", {sex: "mare"}]
      - ["There's a sweet 17 year old.", "OK raise it to 18", {age_hi: "18"}]
      - ["She's a Welsh cross.", "Breeding doesn't matter", {breed: dontcare}]
      - ["I'll send a video.", "Super", {}]
    - - ["Youngest you'd consider?", "4", {age_lo: "4"}]
      - ["Does it need to be quiet?", "No, I've evented for 20 years. Thoroughbred gelding, 16.3", {novice_safe: "no", breed: "Thoroughbred", sex: "gelding", hands: "16.3"}]
      - ["There's a stallion.", "My yard won't take them", {}]
      - ["Nothing else that tall.", "Remove the height, and nothing past 9 years", {hands: CLEAR, age_hi: "9"}]
      - ["Six.", "Thanks", {}]
- name: beauty_salon_stock
  description: hair colour for salons
  slots:
    - {name: shade_code, description: "colour number"}
    - {name: tubes, description: "quantity", type: integer}
    - {name: developer, description: "peroxide strength", choices: ["10 vol", "20 vol", "30 vol"]}
    - {name: salon, description: "account name"}
    - {name: next_day, description: "overnight shipping", type: boolean}
  dialogues:
    - - ["", "Hiya it's Fringe Benefits, 12 tubes of 6N and twenty volume, need it tomorrow", {salon: "Fringe Benefits", tubes: "12", shade_code: "6N", developer: "20 vol", next_day: "yes"}]
      - ["Overnight is £9.", "Client's moved to Friday so normal post", {next_day: "no"}]
      - ["OK.", "7N not 6N, sorry", {shade_code: "7N"}]
      - ["Changed.", "Ta love", {}]
    - - ["Which shade?", "5RB, six", {shade_code: "5RB", tubes: "six"}]
      - ["Developer?", "the weakest", {developer: "10 vol"}]
      - ["Account?", "I'm Gemma, it's under Studio Nine", {salon: "Studio Nine"}]
      - ["Thanks.", "found a litre of peroxide so take that off", {developer: CLEAR}]
      - ["Next day?", "either's fine", {next_day: dontcare}]
- name: flag_maker
  description: sewn or printed flags
  slots:
    - {name: design, description: "what is on it"}
    - {name: fly_ft, description: "length", type: number}
    - {name: hoist_ft, description: "height", type: number}
    - {name: made, description: "construction", choices: ["printed", "sewn"]}
    - {name: pole, description: "supply a pole", type: boolean}
  dialogues:
    - - ["", "Can you make a Welsh dragon, 3 high and 6 long, stitched from separate pieces? I have a flagstaff", {design: "Welsh dragon", hoist_ft: "3", fly_ft: "6", made: "sewn", pole: "no"}]
      - ["That's £140, or £30 printed.", "I'll stay with the proper one", {}]
      - ["The usual length is 5.", "Use that then", {fly_ft: "5"}]
      - ["Two weeks.", "Fine", {}]
    - - ["How high?", "2", {hoist_ft: "2"}]
      - ["Design?", "our family crest, 4 long, cheapest method, printed I suppose, and something to fly it from", {design: "family crest", fly_ft: "4", made: "printed", pole: "yes"}]
      - ["Please send the artwork.", "my uncle says we're not entitled to it. scrap the design", {design: CLEAR}]
      - ["Oh dear.", "do a skull and crossbones", {design: "skull and crossbones"}]
- name: tablet_fleet
  description: tablets for an organisation
  slots:
    - {name: devices, description: "how many", type: integer}
    - {name: gb, description: "storage each", type: integer}
    - {name: sim, description: "mobile data", type: boolean}
    - {name: cases, description: "rugged cases", type: boolean}
    - {name: acquire, description: "how they pay", choices: ["buy", "lease"]}
    - {name: rollout, description: "go-live", type: date}
  dialogues:
    - - ["", "We want to own them outright: 128 GB, 45 units, wifi only, tough cases, live on 1 September", {acquire: "buy", gb: "128", devices: "45", sim: "no", cases: "yes", rollout: "1 September"}]
      - ["Will they leave the building?", "Hm, engineers take them on site, so yes they'll need SIMs", {sim: "yes"}]
      - ["That's £24,300.", "Over budget. Drop to 64 and rent them monthly", {gb: "64", acquire: "lease"}]
      - ["£690 a month.", "I'll put that to the board on the 12th", {}]
    - - ["How many?", "We have 300 students sharing, so sixty", {devices: "sixty"}]
      - ["Storage?", "Any size. We have covers from the old ones", {gb: dontcare, cases: "no"}]
      - ["Could deliver for 6 January.", "That's ideal", {rollout: "6 January"}]
      - ["Buy or lease?", "What do most schools do?", {}]
      - ["Lease.", "Same for us. But take the date off until funding lands", {acquire: "lease", rollout: CLEAR}]
- name: pie_shop_by_post
  description: mail-order pies
  slots:
    - {name: pie, description: "filling"}
    - {name: count, description: "how many", type: integer}
    - {name: gravy, description: "add gravy", type: boolean}
  dialogues:
    - - ["", "8 steak and ale with gravy please", {count: "8", pie: "steak and ale", gravy: "yes"}]
      - ["Twelve ship free.", "Freezer's full, I'll stay at that", {}]
      - ["OK.", "I'll make my own gravy actually", {gravy: "no"}]
      - ["£38.", "Oh go on, twelve", {count: "twelve"}]
    - - ["We've chicken and leek or cheese and onion.", "the veggie one, four", {pie: "cheese and onion", count: "four"}]
      - ["Gravy?", "is it meat based", {}]
      - ["Yes.", "then no", {gravy: "no"}]
      - ["OK.", "blank the number til I know who's coming", {count: CLEAR}]
- name: loft_insulation
  description: insulation rolls
  slots:
    - {name: existing_mm, description: "depth already there", type: integer}
    - {name: add_mm, description: "depth to buy", type: integer}
    - {name: area, description: "square metres", type: number}
    - {name: fibre, description: "material", choices: ["glass wool", "sheep wool", "recycled plastic"]}
    - {name: diy, description: "customer lays it", type: boolean}
  dialogues:
    - - ["", "I want to add 200 on top of the 100 we have, 52 square metres, laying it myself", {add_mm: "200", existing_mm: "100", area: "52", diy: "yes"}]
      - ["Which material?", "The one made from old bottles of pop, the plastic", {fibre: "recycled plastic"}]
      - ["£640.", "Been up with a ruler and there's only 70 there", {existing_mm: "70"}]
      - ["200 is still enough.", "Good. It's horrible up there, send someone to do it", {diy: "no"}]
      - ["I'll add labour.", "Thanks", {}]
    - - ["How much is there now?", "50", {existing_mm: "50"}]
      - ["I'd add 220.", "ok. natural fleece please, 30 m2", {add_mm: "220", fibre: "sheep wool", area: "30"}]
      - ["That's three times the price of glass.", "any material then", {fibre: dontcare}]
      - ["Right.", "and scrub the area, I included the garage by mistake", {area: CLEAR}]
- name: secondhand_marketplace
  description: local classified ads
  slots:
    - {name: query, description: "item wanted"}
    - {name: km, description: "distance", type: integer}
    - {name: from_price, description: "lowest price", type: number}
    - {name: to_price, description: "highest price", type: number}
    - {name: posted, description: "age of the advert", choices: ["today", "this week", "this month"]}
    - {name: delivers, description: "seller must deliver", type: boolean}
  dialogues:
    - - ["", "anyone selling a chest freezer within 15 km for 100 or less? I've no car so they'd have to bring it", {query: "chest freezer", km: "15", to_price: "100", delivers: "yes"}]
      - ["", "hide the broken ones under 20", {from_price: "20"}]
      - ["", "only ads from the last seven days", {posted: "this week"}]
      - ["", "borrowed a van so I can fetch it, go out to 40", {delivers: "no", km: "40"}]
      - ["", "is seller 2 verified", {}]
      - ["", "remove the max price", {to_price: CLEAR}]
    - - ["What are you looking for?", "Sold my desk on here for 60 yesterday, now I need a rowing machine", {query: "rowing machine"}]
      - ["Price range?", "Top 350, bottom 150", {to_price: "350", from_price: "150"}]
      - ["Distance?", "I'll drive anywhere", {km: dontcare}]
      - ["Ninety ads.", "Just ones put up since this morning", {posted: "today"}]
      - ["Three.", "Lower the 150 to 80", {from_price: "80"}]
- name: tailor_shop_suit
  description: menswear made to measure
  services:
    - name: suit
      description: two-piece suit
      slots:
        - {name: colour, description: "cloth colour"}
        - {name: budget, description: "limit", type: number}
        - {name: ready, description: "needed by", type: date}
        - {name: wearer, description: "who it is for"}
    - name: overcoat
      description: winter coat
      slots:
        - {name: colour, description: "cloth colour"}
        - {name: budget, description: "limit", type: number}
        - {name: ready, description: "needed by", type: date}
        - {name: wearer, description: "who it is for"}
  dialogues:
    - - ["", "A navy suit for Idris by 5 June, up to £800", {suit.colour: "navy", suit.wearer: "Idris", suit.ready: "5 June", suit.budget: "£800"}]
      - ["Anything further?", "A camel coat for Malik, £600, by 1 November", {overcoat.colour: "camel", overcoat.wearer: "Malik", overcoat.budget: "£600", overcoat.ready: "1 November"}]
      - ["Very good.", "Idris would prefer charcoal", {suit.colour: "charcoal"}]
      - ["Coats begin at £750.", "Then £750", {overcoat.budget: "£750"}]
      - ["Thank you.", "The June wedding is postponed, so remove that date", {suit.ready: CLEAR}]
    - - ["", "black overcoat, 900, no deadline any time", {overcoat.colour: "black", overcoat.budget: "900", overcoat.ready: dontcare}]
      - ["For whom?", "Anton. and a grey suit for him by March 3, same budget", {overcoat.wearer: "Anton", suit.wearer: "Anton", suit.colour: "grey", suit.ready: "March 3", suit.budget: "900"}]
      - ["Noted.", "how many fittings?", {}]
      - ["Two.", "ok. coat can be any colour really", {overcoat.colour: dontcare}]
- name: mulch_delivery
  description: mulch delivery
  slots:
    - {name: yards, description: "cubic yards", type: number}
    - {name: color, description: "dye", choices: ["natural", "black", "red", "brown"]}
    - {name: dump_spot, description: "where to unload"}
    - {name: spread, description: "crew spreads it", type: boolean}
    - {name: date, description: "delivery", type: date}
  dialogues:
    - - ["", "6 yards undyed on the driveway Saturday, we'll spread it", {yards: "6", color: "natural", dump_spot: "driveway", date: "Saturday", spread: "no"}]
      - ["Saturday's booked. Friday or Monday?", "The first", {date: "Friday"}]
      - ["OK.", "Put it on the side lawn instead, I need to get the car out", {dump_spot: "side lawn"}]
      - ["Will do.", "Thanks", {}]
    - - ["How much?", "Got 10 last spring and had a pile left until July, so 7", {yards: "7"}]
      - ["Color?", "Darkest you have, and have the guys lay it", {color: "black", spread: "yes"}]
      - ["May 2?", "Works", {date: "May 2"}]
      - ["Where do we dump?", "Anywhere", {dump_spot: dontcare}]
      - ["OK.", "HOA has to approve the shade, so clear it for now", {color: CLEAR}]
- name: first_aid_restock
  description: workplace first aid kits
  slots:
    - {name: kits, description: "how many", type: integer}
    - {name: covers, description: "people each kit serves", type: integer}
    - {name: risk, description: "workplace type", choices: ["office", "kitchen", "construction", "vehicle"]}
    - {name: bracket, description: "wall mount", type: boolean}
    - {name: po, description: "order reference"}
  dialogues:
    - - ["", "3 of the 20 person kits for our building sites, with brackets, ref CN-5521", {kits: "3", covers: "20", risk: "construction", bracket: "yes", po: "CN-5521"}]
      - ["How many workers per site?", "Up to 35, so the 50 I suppose", {covers: "50"}]
      - ["Yes. £186.", "Ref's wrong, it's CN-5512", {po: "CN-5512"}]
      - ["Corrected.", "Cheers", {}]
    - - ["What are they for?", "one for each of our delivery vans, nine of them, loose in the glovebox so no mounts", {risk: "vehicle", kits: "nine", bracket: "no"}]
      - ["Size?", "doesn't matter", {covers: dontcare}]
      - ["Use reference FL-20 again?", "yes", {po: "FL-20"}]
      - ["Done.", "accounts say that's spent, take it off", {po: CLEAR}]
      - ["I'll hold the order.", "ok back soon", {}]
- name: ceramic_dinner_set
  description: handmade tableware
  slots:
    - {name: plates, description: "dinner plates", type: integer}
    - {name: bowls, description: "bowls", type: integer}
    - {name: mugs, description: "mugs", type: integer}
    - {name: glaze, description: "colour"}
    - {name: seconds_ok, description: "small flaws acceptable", type: boolean}
  dialogues:
    - - ["", "4 mugs, 8 plates and 6 bowls in celadon, perfect ones only as it's a gift", {mugs: "4", plates: "8", bowls: "6", glaze: "celadon", seconds_ok: "no"}]
      - ["That's £410.", "Bring the bowls up to match the plates", {bowls: "8"}]
      - ["£450.", "And leave out the cups", {mugs: CLEAR}]
      - ["£370.", "Lovely", {}]
    - - ["How many bowls?", "ten", {bowls: "ten"}]
      - ["Plates?", "twenty. it's for a cafe with 30 seats, wonky is fine, any glaze", {plates: "twenty", seconds_ok: "yes", glaze: dontcare}]
      - ["Mugs too?", "let me count what's left", {}]
      - ["Sure.", "twelve please, and all in oatmeal actually", {mugs: "twelve", glaze: "oatmeal"}]
- name: staff_lockers
  description: steel lockers for staff rooms
  slots:
    - {name: columns, description: "units", type: integer}
    - {name: doors_each, description: "compartments per unit", type: integer}
    - {name: locking, description: "lock", choices: ["key", "padlock", "code"]}
    - {name: door_colour, description: "colour"}
  dialogues:
    - - ["", "4 door lockers, 10 units, blue, staff bring their own padlocks", {doors_each: "4", columns: "10", door_colour: "blue", locking: "padlock"}]
      - ["Coats won't fit in those.", "2 doors then, and 20 units", {doors_each: "2", columns: "20"}]
      - ["£1,980.", "Is that delivered?", {}]
      - ["Yes.", "Good", {}]
    - - ["How many doors per unit?", "six", {doors_each: "six"}]
      - ["Units and locks?", "three, with a dial you set a number on, any colour", {columns: "three", locking: "code", door_colour: dontcare}]
      - ["Those locks add £12 a door.", "ordinary keys then", {locking: "key"}]
      - ["OK.", "remove how many units, I need to measure the corridor", {columns: CLEAR}]
- name: espresso_machine_sales
  description: coffee machine for a business
  slots:
    - {name: cups_day, description: "drinks served daily", type: integer}
    - {name: groups, description: "brew heads", type: integer}
    - {name: machine, description: "kind", choices: ["traditional", "bean-to-cup", "capsule"]}
    - {name: plumbed, description: "connected to mains water", type: boolean}
    - {name: training, description: "staff lesson included", type: boolean}
    - {name: install_on, description: "installation day", type: date}
    - {name: opening_on, description: "day the venue opens", type: date}
  dialogues:
    - - ["", "We open on 1 May so install on 24 April. A proper barista machine, 2 group, about 250 cups a day", {opening_on: "1 May", install_on: "24 April", machine: "traditional", groups: "2", cups_day: "250"}]
      - ["Mains water and training?", "It'll be piped in, and we're all ex-baristas so no lesson", {plumbed: "yes", training: "no"}]
      - ["At that volume I'd go for 3 groups.", "The counter's too short", {}]
      - ["Fair enough.", "Opening has slipped to 8 May, keep the fitting as it is", {opening_on: "8 May"}]
      - ["Noted.", "We've hired two students, so we will take the lesson", {training: "yes"}]
      - ["Added.", "The electrics won't be done, so remove the fitting day after all", {install_on: CLEAR}]
      - ["I'll wait to hear.", "Thanks", {}]
    - - ["When should we install?", "Monday", {install_on: "Monday"}]
      - ["What sort of machine?", "It's a car showroom with 12 staff and maybe 20 visitors, and nobody has time to fiddle, so one of those little pod things. 40 drinks a day, filled from a jug", {machine: "capsule", cups_day: "40", plumbed: "no"}]
      - ["Bean-to-cup is cheaper per drink.", "By how much?", {}]
      - ["About 20p.", "OK switch to that, and make it 60 a day, they'll drink more", {machine: "bean-to-cup", cups_day: "60"}]
      - ["Monday's full. Wednesday?", "Any day is fine really", {install_on: dontcare}]
      - ["Training?", "We'll read the manual", {training: "no"}]
      - ["All booked.", "Great", {}]
    - - ["", "one group traditional machine for a kiosk", {groups: "one", machine: "traditional"}]
      - ["When do you open?", "June 6", {opening_on: "June 6"}]
      - ["We could install June 2 or June 5.", "earlier is safer", {install_on: "June 2"}]
      - ["Daily volume?", "no idea yet", {}]
      - ["Kiosks average 120.", "put that down", {cups_day: "120"}]
      - ["OK.", "permit's delayed, wipe the launch date but still fit it", {opening_on: CLEAR}]
      - ["Will do.", "and two groups, just in case", {groups: "two"}]
      - ["Updated.", "thank you", {}]
