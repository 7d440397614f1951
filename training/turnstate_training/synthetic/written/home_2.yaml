# Model-written and model-labelled.
- name: tree_surgery
  description: work on garden trees
  slots:
    - {name: species, description: "kind of tree"}
    - {name: work, description: "operation", choices: ["fell", "prune", "stump grind"]}
    - {name: height_ft, description: "how tall it stands", type: number}
    - {name: protected, description: "covered by a preservation order", type: boolean}
    - {name: keep_logs, description: "wood is left with the customer", type: boolean}
    - {name: quote_visit, description: "day we come and look", type: date}
  dialogues:
    - - ["", "There's a dead ash about 40 feet tall that has to come down completely.", {species: "ash", height_ft: "40", work: "fell"}]
      - ["Is there a TPO on it?", "The council checked and there isn't.", {protected: "no"}]
      - ["Shall we take the timber?", "No, I'll burn it next winter.", {keep_logs: "yes"}]
      - ["Tom can look on Wednesday.", "Perfect.", {quote_visit: "Wednesday"}]
      - ["Anything more?", "My neighbour reckons it's nearer 55, so go with that.", {height_ft: "55"}]
    - - ["What needs doing?", "just a few branches off the jacaranda, its shading the lemon tree", {work: "prune", species: "jacaranda"}]
      - ["Height?", "no idea sorry", {}]
      - ["Want the offcuts?", "nah cart it all away", {keep_logs: "no"}]
      - ["We could quote on 2 May or 7 May.", "latter", {quote_visit: "7 May"}]
      - ["Righto.", "found the council letter, turns out its on the protected list", {protected: "yes"}]
    - - ["", "storm took our maple in 2019 and I'm sick of mowing around what's left, want it chewed out", {species: "maple", work: "stump grind"}]
      - ["", "sticks up maybe 2 feet", {height_ft: "2"}]
      - ["", "come look August 12", {quote_visit: "August 12"}]
      - ["", "leave the wood or haul it, all the same to me", {keep_logs: "dontcare"}]
      - ["", "cancel that date, we'll be at the lake", {quote_visit: CLEAR}]
- name: lawn_mowing_round
  description: regular grass cutting
  slots:
    - {name: freq, description: "how often", choices: ["weekly", "fortnightly", "monthly", "one-off"]}
    - {name: sqm, description: "lawn area", type: number}
    - {name: firstCut, description: "date of the opening visit", type: date}
    - {name: edging, description: "trim the borders", type: boolean}
    - {name: gateCode, description: "access code"}
    - {name: street, description: "address of the garden"}
  dialogues:
    - - ["", "can u do 31 Larch Avenue every other week starting 3 April", {street: "31 Larch Avenue", freq: "fortnightly", firstCut: "3 April"}]
      - ["Sure. How big?", "plot is 400 but the grass is about 150", {sqm: "150"}]
      - ["How do we get in?", "keypad, 7719", {gateCode: "7719"}]
      - ["Edges for £5 more?", "why not", {edging: "yes"}]
      - ["Great.", "sorry 7791 not 7719", {gateCode: "7791"}]
    - - ["How often would you like us?", "Only the once, before the house goes on sale.", {freq: "one-off"}]
      - ["Where, and what size?", "12 Rue Lane, Ely, and 80 square metres. No need to touch the borders.", {street: "12 Rue Lane, Ely", sqm: "80", edging: "no"}]
      - ["Would Friday do?", "The photographer comes Friday, so it must be Thursday.", {firstCut: "Thursday"}]
      - ["Thursday it is.", "And if it rains?", {}]
      - ["We still come. Any code?", "C2580X", {gateCode: "C2580X"}]
    - - ["Weekly is $35 a cut, monthly $60 a cut.", "i'll take the 35 dollar plan", {freq: "weekly"}]
      - ["Start date?", "whenever. gate is 0042", {firstCut: "dontcare", gateCode: "0042"}]
      - ["Address?", "9050 Pecan Trail", {street: "9050 Pecan Trail"}]
      - ["Got it.", "delete the code, we're taking that lock off", {gateCode: CLEAR}]
      - ["Done.", "and honestly every four weeks or so is plenty, it barely grows", {freq: "monthly"}]
- name: fence_build
  description: new garden fencing
  slots:
    - {name: style, description: "fence design", choices: ["picket", "closeboard", "chain link", "trellis"]}
    - {name: run_length, description: "total metres", type: number}
    - {name: tall, description: "height", type: number}
    - {name: gates, description: "number of gates", type: integer}
    - {name: stain, description: "colour of treatment"}
    - {name: concrete_posts, description: "posts are concrete rather than wood", type: boolean}
    - {name: client, description: "name for the estimate"}
  dialogues:
    - - ["", "22 metres of closeboard, 1.8 high, with one gate.", {run_length: "22", style: "closeboard", tall: "1.8", gates: "one"}]
      - ["Posts?", "Something that won't rot like the wooden ones did, so concrete.", {concrete_posts: "yes"}]
      - ["We stain in dark oak, cedar red or slate grey.", "The grey.", {stain: "slate grey"}]
      - ["Who's the estimate for?", "Farid Haddad", {client: "Farid Haddad"}]
      - ["Thanks.", "Add another gate so there's two.", {gates: "two"}]
    - - ["What look are you after?", "those little pointy slats like in american films, in white", {style: "picket", stain: "white"}]
      - ["Measurements?", "0.9 tall and 14 long", {tall: "0.9", run_length: "14"}]
      - ["Concrete posts?", "eww no", {concrete_posts: "no"}]
      - ["Name?", "my builder Dave told me to call, im Lucía Ferrer", {client: "Lucía Ferrer"}]
      - ["Thanks Lucía.", "leave the colour blank actually, still deciding", {stain: CLEAR}]
    - - ["How can we help?", "Need to keep two huskies in. Diamond wire mesh is what I want.", {style: "chain link"}]
      - ["I'd suggest 2.1 metres high for huskies.", "Go with that.", {tall: "2.1"}]
      - ["Gates?", "3", {gates: "3"}]
      - ["Length?", "Would 60 be a lot dearer than 45?", {}]
      - ["About a third more.", "45 then. Put it under Brandt.", {run_length: "45", client: "Brandt"}]
- name: allotment_waiting_list
  description: apply for a vegetable plot
  slots:
    - {name: site_first, description: "preferred site"}
    - {name: site_second, description: "fallback site"}
    - {name: plot_size, description: "size wanted", choices: ["quarter", "half", "full"]}
    - {name: raised_beds, description: "needs an accessible plot", type: boolean}
    - {name: applicant, description: "full name"}
    - {name: mail, description: "for the offer letter", type: email}
  dialogues:
    - - ["", "I'd like a plot at Mill Meadow, or failing that Gasworks Lane.", {site_first: "Mill Meadow", site_second: "Gasworks Lane"}]
      - ["Quarter, half or full?", "The smallest. I use a wheelchair so I can't garden at ground level.", {plot_size: "quarter", raised_beds: "yes"}]
      - ["Your details?", "Hilary Nwosu, h.nwosu@post.example", {applicant: "Hilary Nwosu", mail: "h.nwosu@post.example"}]
      - ["Mill Meadow has a six year wait.", "Goodness. Reverse my choices then.", {site_first: "Gasworks Lane", site_second: "Mill Meadow"}]
      - ["Done.", "Are hens allowed?", {}]
    - - ["We have Northfield, Canal Side and St Anne's.", "second one is top choice, backup can be anywhere", {site_first: "Canal Side", site_second: "dontcare"}]
      - ["Size?", "biggest going", {plot_size: "full"}]
      - ["Need raised beds?", "nope", {raised_beds: "no"}]
      - ["Name?", "tom okafor", {applicant: "tom okafor"}]
      - ["A full plot is 250 square metres.", "blimey. half", {plot_size: "half"}]
    - - ["Name please.", "I am Nguyễn Thị Lan, I apply for myself", {applicant: "Nguyễn Thị Lan"}]
      - ["Which sites?", "Reserve is Holly Bank, but most I want Pound Field", {site_second: "Holly Bank", site_first: "Pound Field"}]
      - ["Email?", "lan1971@viet.example", {mail: "lan1971@viet.example"}]
      - ["What size?", "My friend has half and she is always tired. I must think.", {}]
      - ["Of course.", "Also take away Holly Bank, no bus goes there", {site_second: CLEAR}]
- name: bulk_garden_supplies
  description: order loose landscaping materials
  slots:
    - {name: material, description: "product"}
    - {name: qty, description: "bulk bags", type: integer}
    - {name: drop_point, description: "where to put it down"}
    - {name: deliv_dt, description: "day it comes", type: date}
    - {name: narrow_access, description: "big lorry cannot get in", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "3 bags of topsoil for Saturday, on the driveway please", {qty: "3", material: "topsoil", deliv_dt: "Saturday", drop_point: "driveway"}]
      - ["Can a 26 tonne truck reach you?", "no chance, single track with a tight bend", {narrow_access: "yes"}]
      - ["Any voucher?", "SPRING15", {promo: "SPRING15"}]
      - ["That applies from 4 bags up.", "make it 4", {qty: "4"}]
      - ["Total is £276.", "lovely job", {}]
    - - ["For paths we sell pea gravel at £70 or slate chippings at £125.", "The dearer one looks nicer. A couple of bags.", {material: "slate chippings", qty: "couple"}]
      - ["Is access tight?", "Not at all, buses come down here.", {narrow_access: "no"}]
      - ["Where shall we leave them?", "Not on the lawn, whatever you do.", {}]
      - ["So where?", "By the carport, on 19 May.", {drop_point: "carport", deliv_dt: "19 May"}]
      - ["Okay.", "I meant 19 June.", {deliv_dt: "19 June"}]
    - - ["", "bark mulch x6, code DIG10", {material: "bark mulch", qty: "6", promo: "DIG10"}]
      - ["", "dump it wherever", {drop_point: "dontcare"}]
      - ["", "take the code off im saving it for a bigger order", {promo: CLEAR}]
      - ["", "im off work tues so then", {deliv_dt: "tues"}]
      - ["", "change the bark to mushroom compost, same amount", {material: "mushroom compost"}]
- name: pool_servicing
  description: swimming pool maintenance visit
  slots:
    - {name: sanitiser, description: "water system", choices: ["chlorine", "saltwater", "mineral"]}
    - {name: litres, description: "pool volume", type: number}
    - {name: symptom, description: "what is wrong"}
    - {name: heated, description: "pool has a heater", type: boolean}
    - {name: suburb, description: "locality"}
    - {name: svc_date, description: "service day", type: date}
    - {name: svc_time, description: "service hour", type: time}
  dialogues:
    - - ["", "G'day, got green water in a 45,000 litre salt pool out at Caringbah", {symptom: "green water", litres: "45,000", sanitiser: "saltwater", suburb: "Caringbah"}]
      - ["Heated?", "Only by the sun mate", {heated: "no"}]
      - ["Shane's free Tuesday at 7:30.", "Beauty, lock it in", {svc_date: "Tuesday", svc_time: "7:30"}]
      - ["Anything else?", "We've got 20 people coming Sunday at 1 for a barbie, reckon it'll be clear by then?", {}]
      - ["Should be.", "Better go Monday to be safe, same time", {svc_date: "Monday"}]
    - - ["What's the issue?", "A noisy pump. We keep the water at 29 with a gas unit, if that matters.", {symptom: "noisy pump", heated: "yes"}]
      - ["Where are you?", "Paradise Valley", {suburb: "Paradise Valley"}]
      - ["How about March 3 at 8am?", "That date's good but not the time.", {svc_date: "March 3"}]
      - ["11am or 2pm, then?", "First one.", {svc_time: "11am"}]
      - ["Which system?", "Regular chlorine tablets.", {sanitiser: "chlorine"}]
    - - ["Volume?", "30000", {litres: "30000"}]
      - ["Problem?", "cracked skimmer. come any day any time im retired", {symptom: "cracked skimmer", svc_date: "dontcare", svc_time: "dontcare"}]
      - ["Is it salt?", "used to be, its the magnesium mineral setup now", {sanitiser: "mineral"}]
      - ["Suburb?", "buderim", {suburb: "buderim"}]
      - ["Thanks.", "wipe the litres, that was a total guess", {litres: CLEAR}]
- name: meter_reading
  description: submit energy meter readings
  slots:
    - {name: acct, description: "customer account number"}
    - {name: day_reg, description: "electricity, daytime register", type: integer}
    - {name: night_reg, description: "electricity, off-peak register", type: integer}
    - {name: gas_reg, description: "gas dial figure", type: integer}
    - {name: read_on, description: "when the figures were taken", type: date}
    - {name: wants_smart, description: "interested in a smart meter", type: boolean}
  dialogues:
    - - ["", "Account A-77120945. Day 48211, night 19076.", {acct: "A-77120945", day_reg: "48211", night_reg: "19076"}]
      - ["And gas?", "6634", {gas_reg: "6634"}]
      - ["When did you read them?", "yesterday", {read_on: "yesterday"}]
      - ["The day figure is far above your last.", "I've mixed them up, day and night should be the other way round", {day_reg: "19076", night_reg: "48211"}]
      - ["Fancy a smart meter?", "Anything to stop me crawling under the stairs", {wants_smart: "yes"}]
    - - ["Account number?", "gas is 02918, took it on 30 Sept", {gas_reg: "02918", read_on: "30 Sept"}]
      - ["Thanks, and the account?", "850031177", {acct: "850031177"}]
      - ["Any electricity readings?", "bill estimated 33500 but it really says 32980 for daytime", {day_reg: "32980"}]
      - ["We can fit a smart meter free.", "not having one of those in the house", {wants_smart: "no"}]
      - ["Understood.", "bin the gas one, think i was looking at next doors", {gas_reg: CLEAR}]
    - - ["Go ahead.", "okay so the off peak one is 7745 and then um the normal one is 15302", {night_reg: "7745", day_reg: "15302"}]
      - ["Taken today?", "yeah", {read_on: "today"}]
      - ["Gas?", "there's a number 2014 stamped on the side but I think that's the year hold on", {}]
      - ["Look for the dials.", "got it 881 and my account's EN4402", {gas_reg: "881", acct: "EN4402"}]
      - ["Night 7745, day 15302, gas 881.", "night ends in a six sorry 7746", {night_reg: "7746"}]
- name: energy_tariff_switch
  description: change electricity plan
  slots:
    - {name: currentSupplier, description: "who bills them now"}
    - {name: plan, description: "tariff kind", choices: ["fixed", "variable", "time of use"]}
    - {name: monthlyAmt, description: "regular payment", type: number}
    - {name: payDay, description: "day the payment is collected", type: date}
    - {name: switchDate, description: "supply start", type: date}
    - {name: green, description: "renewable only", type: boolean}
    - {name: paperless, description: "bills online only", type: boolean}
  dialogues:
    - - ["", "I'm leaving EDF and want a price that can't go up.", {currentSupplier: "EDF", plan: "fixed"}]
      - ["We'd suggest £132 a month.", "Fine. Take it on the 28th, and start me on 1 February.", {monthlyAmt: "£132", payDay: "the 28th", switchDate: "1 February"}]
      - ["Online bills?", "I like them through the letterbox.", {paperless: "no"}]
      - ["Renewable only?", "I've no strong feelings.", {green: "dontcare"}]
      - ["All done.", "Round the payment up to £140, would you?", {monthlyAmt: "£140"}]
    - - ["What matters to you?", "cheap overnight rates for the car, and wind and solar only", {plan: "time of use", green: "yes"}]
      - ["Who are you with?", "was ovo til last year, now octopus", {currentSupplier: "octopus"}]
      - ["Shall I set £190 monthly?", "too much. 160", {monthlyAmt: "160"}]
      - ["Start date?", "next monday, and dont post me anything just use the app", {switchDate: "next monday", paperless: "yes"}]
      - ["You may owe an exit fee.", "hm hold off on the start date till i check", {switchDate: CLEAR}]
    - - ["Fixed, variable or time of use?", "What is the difference between first two?", {}]
      - ["Variable follows the market.", "Then I take that one.", {plan: "variable"}]
      - ["Payments on the 1st or the 15th?", "Salary comes on 10th so the later.", {payDay: "the 15th"}]
      - ["Green power is $4 extra.", "No need. Presently I am with Origin.", {green: "no", currentSupplier: "Origin"}]
      - ["Noted.", "My daughter is scolding me, please put the green option.", {green: "yes"}]
- name: water_supply_fault
  description: report a problem to the water company
  slots:
    - {name: issue, description: "nature of the fault", choices: ["no water", "low pressure", "discoloured", "street leak"]}
    - {name: loc, description: "road or address"}
    - {name: since, description: "time it began", type: time}
    - {name: neighbours_too, description: "others nearby are affected", type: boolean}
    - {name: bottled, description: "wants bottled water brought", type: boolean}
    - {name: sms, description: "mobile for updates", type: phone}
  dialogues:
    - - ["", "Taps have been bone dry since 6am, the whole street's the same.", {issue: "no water", since: "6am", neighbours_too: "yes"}]
      - ["Which street?", "Tennyson Road", {loc: "Tennyson Road"}]
      - ["Do you need bottles?", "Please, I've formula to make up. Text me on 07700 900518.", {bottled: "yes", sms: "07700 900518"}]
      - ["It should be back by 2pm.", "Hope so, I'm on shift at 4.", {}]
      - ["We'll update you.", "My sister's just turned up with a crate so cancel the bottles.", {bottled: "no"}]
    - - ["What's happening?", "its coming out the colour of tea at 5 kiln yard", {issue: "discoloured", loc: "5 kiln yard"}]
      - ["Neighbours as well?", "ill knock and ask", {}]
      - ["Thanks.", "theirs is fine, just us", {neighbours_too: "no"}]
      - ["When did it start?", "7ish, no more like 7:40", {since: "7:40"}]
      - ["Mobile?", "07700900122", {sms: "07700900122"}]
    - - ["", "Water is bubbling up through the pavement on Albion Street.", {issue: "street leak", loc: "Albion Street"}]
      - ["", "It started at 3.15pm, just as I went by.", {since: "3.15pm"}]
      - ["", "You can reach me at 0161 496 0870.", {sms: "0161 496 0870"}]
      - ["", "I beg your pardon, it is Albert Street.", {loc: "Albert Street"}]
      - ["", "And do remove my number; I don't need a stream of messages.", {sms: CLEAR}]
- name: heating_oil_order
  description: domestic fuel delivery
  slots:
    - {name: volume, description: "litres ordered", type: integer}
    - {name: tank_capacity, description: "litres the tank holds", type: integer}
    - {name: speed, description: "delivery urgency", choices: ["economy", "express", "emergency"]}
    - {name: additive, description: "premium treatment mixed in", type: boolean}
    - {name: tank_where, description: "position of the tank"}
    - {name: property_name, description: "house"}
  dialogues:
    - - ["", "700 litres for Rook Cottage please, it's a 1200 tank", {volume: "700", property_name: "Rook Cottage", tank_capacity: "1200"}]
      - ["Economy is 10 days, express 3, emergency same day.", "no hurry, slowest is fine", {speed: "economy"}]
      - ["Where's the tank?", "in the orchard", {tank_where: "orchard"}]
      - ["Additive for £19?", "never noticed it do anything, leave it", {additive: "no"}]
      - ["Okay.", "just checked the gauge and it's lower than I thought, 900 and the three day one", {volume: "900", speed: "express"}]
    - - ["Hello, Dales Fuels.", "We've run right out and need it today.", {speed: "emergency"}]
      - ["Minimum is 500 litres.", "That'll do.", {volume: "500"}]
      - ["Address?", "High Garth. Tank's in the stable yard, holds 2500.", {property_name: "High Garth", tank_where: "stable yard", tank_capacity: "2500"}]
      - ["Additive?", "Is it better for a Rayburn?", {}]
      - ["Much.", "Put it in then.", {additive: "yes"}]
    - - ["How much?", "tank takes 1000, send 650 with the premium stuff", {tank_capacity: "1000", volume: "650", additive: "yes"}]
      - ["How quickly?", "whichever, doesnt matter", {speed: "dontcare"}]
      - ["Is this for Ty Gwyn?", "no thats mums. Bryn Awel", {property_name: "Bryn Awel"}]
      - ["It's 74p a litre.", "ouch was 61 in july. take the amount off while i do some sums", {volume: CLEAR}]
      - ["Sure.", "550", {volume: "550"}]
- name: solar_and_battery
  description: home generation quotes
  services:
    - name: panels
      description: rooftop solar
      slots:
        - {name: count, description: "how many modules", type: integer}
        - {name: facing, description: "roof orientation", choices: ["north", "south", "east", "west"]}
        - {name: budget, description: "spend on the array", type: number}
        - {name: shaded, description: "roof is overshadowed", type: boolean}
    - name: battery
      description: home storage
      slots:
        - {name: kwh, description: "capacity", type: number}
        - {name: budget, description: "spend on storage", type: number}
        - {name: place, description: "where it is mounted"}
        - {name: backup, description: "keeps the house running in an outage", type: boolean}
  dialogues:
    - - ["", "I've got £6,000 for panels and £3,500 for a battery.", {panels.budget: "£6,000", battery.budget: "£3,500"}]
      - ["Which way does the roof face?", "Towards the sunset, with nothing blocking it.", {panels.facing: "west", panels.shaded: "no"}]
      - ["I'd propose 12 panels and 5.2 kWh.", "Sounds right.", {panels.count: "12", battery.kwh: "5.2"}]
      - ["Where would the battery go?", "In the cellar. It must keep the freezer on in power cuts.", {battery.place: "cellar", battery.backup: "yes"}]
      - ["That adds £700.", "Raise that budget to £4,200, then.", {battery.budget: "£4,200"}]
    - - ["Solar, storage or both?", "storage, 13.5 kwh, in the garage", {battery.kwh: "13.5", battery.place: "garage"}]
      - ["Budget?", "no limit really", {battery.budget: "dontcare"}]
      - ["Outage backup?", "grid never goes down here so no", {battery.backup: "no"}]
      - ["Any panels?", "my brother has 30 and loves them. ok quote me 18, south roof", {panels.count: "18", panels.facing: "south"}]
      - ["Will do.", "fyi a big pine blocks the sun half the day", {panels.shaded: "yes"}]
    - - ["How many panels?", "Ten", {panels.count: "Ten"}]
      - ["Orientation and spend?", "East, and up to $8000.", {panels.facing: "east", panels.budget: "$8000"}]
      - ["Batteries come in 5, 10 or 15 kWh.", "The largest.", {battery.kwh: "15"}]
      - ["Can it go in the attic?", "Not the attic, it's far too hot.", {}]
      - ["Somewhere else?", "The laundry. And forget the panel count until you've measured.", {battery.place: "laundry", panels.count: CLEAR}]
