# Model-written and model-labelled.
- name: rental_search
  description: register what a tenant is looking for
  slots:
    - {name: district, description: "neighbourhood wanted"}
    - {name: beds, description: "bedrooms", type: integer}
    - {name: baths, description: "bathrooms", type: integer}
    - {name: rent_min, description: "bottom of the price range", type: number}
    - {name: rent_max, description: "top of the price range", type: number}
    - {name: furnished, description: "comes with furniture", type: boolean}
    - {name: outdoor, description: "outside space", choices: ["balcony", "garden", "roof terrace"]}
    - {name: avail_from, description: "tenancy start", type: date}
  dialogues:
    - - ["", "Looking for 2 bed 1 bath in Leith, £900 to £1,250", {beds: "2", baths: "1", district: "Leith", rent_min: "£900", rent_max: "£1,250"}]
      - ["Furnished?", "I don't own so much as a chair, so it'll need to be", {furnished: "yes"}]
      - ["Outside space?", "A bit of lawn for the dog", {outdoor: "garden"}]
      - ["From when?", "My lease ends 31 July, so from 25 July to have some overlap", {avail_from: "25 July"}]
      - ["Not much matches.", "Go up to £1,400 and I'll consider any area", {rent_max: "£1,400", district: "dontcare"}]
      - ["That gives eleven.", "Brilliant", {}]
    - - ["Where would you like to live?", "i work in midtown but wanna live in astoria", {district: "astoria"}]
      - ["Size?", "two bathrooms is a must, three bedrooms", {baths: "two", beds: "three"}]
      - ["Budget?", "no more than $4200", {rent_max: "$4200"}]
      - ["Balcony, garden or roof terrace?", "ooh the last one. and empty pls we have our own stuff", {outdoor: "roof terrace", furnished: "no"}]
      - ["Nothing found.", "ok drop the outdoor thing", {outdoor: CLEAR}]
    - - ["", "Need a flat in Indiranagar from 1st June", {district: "Indiranagar", avail_from: "1st June"}]
      - ["", "Maximum 45000, and don't show anything below 30000", {rent_max: "45000", rent_min: "30000"}]
      - ["", "2 BHK. Furnished or unfurnished both are okay", {beds: "2", furnished: "dontcare"}]
      - ["", "Is Whitefield any cheaper, out of curiosity?", {}]
      - ["", "Parents will be staying with us so make it 3", {beds: "3"}]
- name: tenant_repair_ticket
  description: log a maintenance request with the managing agent
  slots:
    - {name: unit, description: "apartment identifier"}
    - {name: defect, description: "what's broken"}
    - {name: priority, description: "how pressing", choices: ["routine", "urgent", "emergency"]}
    - {name: pte, description: "staff may enter while the tenant is out", type: boolean}
    - {name: pref_day, description: "best day", type: date}
    - {name: tenant, description: "who is reporting"}
  dialogues:
    - - ["", "This is DeShawn Price in 14C, I've got a dripping faucet. No rush at all.", {tenant: "DeShawn Price", unit: "14C", defect: "dripping faucet", priority: "routine"}]
      - ["May we use the master key?", "I'd rather be home for it.", {pte: "no"}]
      - ["Which day?", "Thursday", {pref_day: "Thursday"}]
      - ["Thursday's full. Next Monday?", "Okay. I'll be at work then so just let yourselves in.", {pref_day: "Next Monday", pte: "yes"}]
      - ["Ticket 5521 is open.", "Thanks a lot.", {}]
    - - ["What's wrong?", "sparking socket!! theres smoke, someone needs to come this second", {defect: "sparking socket", priority: "emergency"}]
      - ["Turn off the power. Which flat?", "3B", {unit: "3B"}]
      - ["Name?", "Zoë Marsh", {tenant: "Zoë Marsh"}]
      - ["Can we enter if you've gone outside?", "yes yes whatever you need", {pte: "yes"}]
      - ["On our way to 3B.", "3D sorry hands are shaking", {unit: "3D"}]
    - - ["Unit number?", "I used to be in 208, now 611.", {unit: "611"}]
      - ["The problem?", "A jammed window. It isn't an emergency but I'd call it urgent.", {defect: "jammed window", priority: "urgent"}]
      - ["We have 4 May, 5 May or 8 May.", "Middle date.", {pref_day: "5 May"}]
      - ["Is this Mr Ito?", "He's my flatmate. I'm Pavel Novák.", {tenant: "Pavel Novák"}]
      - ["Thank you.", "Unbook that day please, my rota has changed.", {pref_day: CLEAR}]
- name: home_valuation
  description: estate agent's market appraisal
  slots:
    - {name: propAddress, description: "home being valued"}
    - {name: propType, description: "building form", choices: ["detached", "semi", "terraced", "flat"]}
    - {name: purpose, description: "why they want a figure", choices: ["selling", "letting", "probate", "remortgage"]}
    - {name: hopedPrice, description: "what the owner thinks it is worth", type: number}
    - {name: apptDate, description: "visit day", type: date}
    - {name: apptTime, description: "visit time", type: time}
    - {name: valuer, description: "agent who attends"}
  dialogues:
    - - ["", "My father has died and the solicitor needs a figure for the estate. The house is 6 Orchard Rise.", {purpose: "probate", propAddress: "6 Orchard Rise"}]
      - ["I'm sorry. What kind of house?", "It's joined to next door on one side only.", {propType: "semi"}]
      - ["Gemma can come Tuesday at 10am, or Rashid on Friday at 3pm.", "Rashid's slot, please.", {valuer: "Rashid", apptDate: "Friday", apptTime: "3pm"}]
      - ["Any idea of value?", "He paid £41,000 in 1986. I'd guess £320,000.", {hopedPrice: "£320,000"}]
      - ["Thank you.", "Could it be 4pm?", {apptTime: "4pm"}]
    - - ["Selling or letting?", "gonna put tenants in while im abroad", {purpose: "letting"}]
      - ["Address?", "Apt 12, Regent Wharf, LS10 1PJ", {propAddress: "Apt 12, Regent Wharf, LS10 1PJ", propType: "flat"}]
      - ["Any preferred valuer?", "nah anyone", {valuer: "dontcare"}]
      - ["Tomorrow at 9?", "cant sorry", {}]
      - ["When, then?", "sat 11:15", {apptDate: "sat", apptTime: "11:15"}]
    - - ["", "We're putting our detached house on the market and hoping for £575,000.", {propType: "detached", purpose: "selling", hopedPrice: "£575,000"}]
      - ["", "Our friend Carol recommended Imogen Blythe, so send her.", {valuer: "Imogen Blythe"}]
      - ["", "It's The Old Forge, Church Lane. 14 October would suit.", {propAddress: "The Old Forge, Church Lane", apptDate: "14 October"}]
      - ["", "Take our figure off the notes, I don't want to sway her.", {hopedPrice: CLEAR}]
      - ["", "What commission do you charge?", {}]
- name: tenant_referencing
  description: collect details for a rental application
  slots:
    - {name: applicant_name, description: "person who will rent"}
    - {name: guarantor_name, description: "person backing the rent"}
    - {name: emp_status, description: "work situation", choices: ["employed", "self-employed", "student", "retired"]}
    - {name: income, description: "yearly earnings", type: number}
    - {name: smoker, description: "uses tobacco", type: boolean}
    - {name: applicant_email, description: "tenant's address for forms", type: email}
    - {name: guarantor_email, description: "backer's address for forms", type: email}
  dialogues:
    - - ["", "My mum Anita Desai will guarantee it. I'm Rohan Desai, second year at uni.", {guarantor_name: "Anita Desai", applicant_name: "Rohan Desai", emp_status: "student"}]
      - ["Emails for both?", "hers is anita.d@mail.example, mine's rd402@uni.example", {guarantor_email: "anita.d@mail.example", applicant_email: "rd402@uni.example"}]
      - ["Do you smoke?", "never have", {smoker: "no"}]
      - ["Income?", "about £6,500 from bar work", {income: "£6,500"}]
      - ["Thanks.", "use adesai@clinic.example for her, she checks it more", {guarantor_email: "adesai@clinic.example"}]
    - - ["Your name?", "Marguerite Lefèvre", {applicant_name: "Marguerite Lefèvre"}]
      - ["Occupation and income?", "Freelance translator. 52,000 now, up from 44,000.", {emp_status: "self-employed", income: "52,000"}]
      - ["A guarantor?", "Put down Paul Girard.", {guarantor_name: "Paul Girard"}]
      - ["On that income you don't need one.", "Then take him off.", {guarantor_name: CLEAR}]
      - ["Smoker?", "Five or so a day, I confess.", {smoker: "yes"}]
    - - ["Are you working?", "Not since I drew my pension in 2015.", {emp_status: "retired"}]
      - ["Annual income?", "Do savings count?", {}]
      - ["Just the pension.", "£23,800. I gave up the pipe years ago, before you ask.", {income: "£23,800", smoker: "no"}]
      - ["Name and email?", "Walter Binns, wbinns@oldboys.example", {applicant_name: "Walter Binns", applicant_email: "wbinns@oldboys.example"}]
      - ["Walter Binns, retired, £23,800.", "Quite right.", {}]
- name: deposit_return
  description: get a tenancy deposit back
  slots:
    - {name: scheme_ref, description: "protection certificate number"}
    - {name: paid, description: "original deposit", type: number}
    - {name: withheld, description: "sum the landlord wants to keep", type: number}
    - {name: reason, description: "grounds for the deduction", choices: ["cleaning", "damage", "arrears", "gardening"]}
    - {name: disputes, description: "tenant contests it", type: boolean}
    - {name: keys_back, description: "day the keys were handed in", type: date}
  dialogues:
    - - ["", "He's keeping £350 of my £1,100 because he says the oven was greasy.", {withheld: "£350", paid: "£1,100", reason: "cleaning"}]
      - ["Do you accept that?", "Absolutely not, it was spotless.", {disputes: "yes"}]
      - ["Reference?", "DP-6093312", {scheme_ref: "DP-6093312"}]
      - ["When did you return the keys?", "Tenancy ran to 30 June but I gave them back 27 June.", {keys_back: "27 June"}]
      - ["Logged.", "He's just emailed and dropped it to £200.", {withheld: "£200"}]
    - - ["How much was the bond?", "$2400", {paid: "$2400"}]
      - ["Any deductions?", "$600 for the week of rent i missed, fair enough tbh", {withheld: "$600", reason: "arrears", disputes: "no"}]
      - ["Bond number?", "RB55018 i think", {scheme_ref: "RB55018"}]
      - ["That belongs to an older tenancy.", "oh scrub it then ill dig out the right one", {scheme_ref: CLEAR}]
      - ["Keys returned?", "last friday", {keys_back: "last friday"}]
    - - ["How can I help?", "Landlady says we made hole in the door and wants 180", {reason: "damage", withheld: "180"}]
      - ["Will you challenge it?", "If I challenge, how long it takes?", {}]
      - ["About six weeks.", "Too long. I let her have it.", {disputes: "no"}]
      - ["Deposit and key date?", "950, and 2 March", {paid: "950", keys_back: "2 March"}]
      - ["Thank you.", "Wait, I found photo, the hole was there before! I want to fight it.", {disputes: "yes"}]
- name: landlord_compliance
  description: safety checks for a let property
  services:
    - name: gas_check
      description: annual gas safety record
      slots:
        - {name: date, description: "gas engineer's day", type: date}
        - {name: appliances, description: "gas appliances to test", type: integer}
        - {name: add_service, description: "service the boiler in the same visit", type: boolean}
    - name: epc
      description: energy performance assessment
      slots:
        - {name: date, description: "assessor's day", type: date}
        - {name: built, description: "year of construction", type: integer}
        - {name: access, description: "how the assessor gets in", choices: ["tenant", "key safe", "agent"]}
        - {name: send_to, description: "recipient of the certificate", type: email}
  dialogues:
    - - ["", "EPC on 6 Feb and the gas cert on 9 Feb please.", {epc.date: "6 Feb", gas_check.date: "9 Feb"}]
      - ["How many gas appliances?", "Boiler and hob, so 2. Give the boiler its service while there.", {gas_check.appliances: "2", gas_check.add_service: "yes"}]
      - ["How does the assessor get in?", "The couple who live there will open up.", {epc.access: "tenant"}]
      - ["Year built?", "1932, extended 2004.", {epc.built: "1932"}]
      - ["Booked.", "Switch the two dates over, would you?", {epc.date: "9 Feb", gas_check.date: "6 Feb"}]
    - - ["What do you need?", "energy rating for a 1998 flat, send it to lets@brickly.example", {epc.built: "1998", epc.send_to: "lets@brickly.example"}]
      - ["Access?", "little coded box by the door", {epc.access: "key safe"}]
      - ["Would Wednesday do?", "sure", {epc.date: "Wednesday"}]
      - ["Gas check as well?", "yeah same day, one appliance", {gas_check.date: "Wednesday", gas_check.appliances: "one"}]
      - ["Add a boiler service for £45?", "it was done in sept so no", {gas_check.add_service: "no"}]
    - - ["", "Gas record runs out on 20 May, so book it for 15 May.", {gas_check.date: "15 May"}]
      - ["", "Three appliances.", {gas_check.appliances: "Three"}]
      - ["", "The EPC can be any day, collect keys from the letting office.", {epc.date: "dontcare", epc.access: "agent"}]
      - ["", "Do I need an electrical report as well?", {}]
      - ["", "Pull the gas date, the tenants are on holiday.", {gas_check.date: CLEAR}]
- name: mot_test
  description: book the annual roadworthiness test
  slots:
    - {name: vrm, description: "number plate"}
    - {name: class, description: "vehicle category", choices: ["car", "motorcycle", "van", "motorhome"]}
    - {name: test_date, description: "day of the test", type: date}
    - {name: slot, description: "start time", type: time}
    - {name: waiting, description: "customer stays on site", type: boolean}
    - {name: repair_limit, description: "fix without asking up to this amount", type: number}
  dialogues:
    - - ["", "Need my Transit tested, YK68 PZT, on Monday", {class: "van", vrm: "YK68 PZT", test_date: "Monday"}]
      - ["8:15, 11:45 or 15:30?", "First thing. I'll sit in reception with a coffee.", {slot: "8:15", waiting: "yes"}]
      - ["If it needs small jobs?", "Anything under £100 just crack on", {repair_limit: "£100"}]
      - ["Test is £54.85.", "Same as ever", {}]
      - ["See you Monday.", "Thinking about it I'll drop it and walk to site", {waiting: "no"}]
    - - ["Registration?", "lb19 xwe", {vrm: "lb19 xwe"}]
      - ["What is it?", "ducati monster, two wheels", {class: "motorcycle"}]
      - ["22 April at 2pm?", "spot on", {test_date: "22 April", slot: "2pm"}]
      - ["Shall I pre-approve £150 of repairs?", "make it £60", {repair_limit: "£60"}]
      - ["Okay.", "actually remove that limit altogether ill decide on the day", {repair_limit: CLEAR}]
    - - ["Hello, test centre.", "It's for our camper, the one we sleep in. We're off to France on 3 August so I'd like 24 July.", {class: "motorhome", test_date: "24 July"}]
      - ["Time?", "Whenever the ramp is free.", {slot: "dontcare"}]
      - ["Plate?", "WA15 HDN", {vrm: "WA15 HDN"}]
      - ["WA15 HDM?", "N for November. WA15 HDN.", {}]
      - ["Will you wait?", "We'll go into town and come back.", {waiting: "no"}]
- name: tyre_fitting
  description: buy and fit tyres
  slots:
    - {name: size, description: "sidewall marking"}
    - {name: n, description: "quantity", type: integer}
    - {name: maker, description: "tyre brand"}
    - {name: season, description: "tread type", choices: ["summer", "winter", "all-season"]}
    - {name: alignment, description: "adjust the tracking", type: boolean}
    - {name: fit_at, description: "where the work is done", choices: ["branch", "home", "workplace"]}
    - {name: when, description: "day", type: date}
  dialogues:
    - - ["", "Four 225/45 R17 for snow and ice, please.", {n: "Four", size: "225/45 R17", season: "winter"}]
      - ["Nokian at $168 or Kumho at $112?", "The less expensive.", {maker: "Kumho"}]
      - ["Alignment?", "It does pull left, so you'd better.", {alignment: "yes"}]
      - ["Where and when?", "I'll drive over to you on Saturday.", {fit_at: "branch", when: "Saturday"}]
      - ["Great.", "You know what, I'll splurge on the other brand.", {maker: "Nokian"}]
    - - ["How many?", "1, got a nail in it", {n: "1"}]
      - ["Size and brand?", "195/65R15, any old brand", {size: "195/65R15", maker: "dontcare"}]
      - ["We can come to you.", "office car park would be ace, today?", {fit_at: "workplace", when: "today"}]
      - ["Yes. It's best to change them in pairs.", "go on 2 then", {n: "2"}]
      - ["Tracking too?", "dont push it lol", {alignment: "no"}]
    - - ["What's on it now?", "Pirelli, but I want Michelin this time, a set I can leave on all year.", {maker: "Michelin", season: "all-season"}]
      - ["Our records say 235/55 R19. Use that?", "Yes.", {size: "235/55 R19"}]
      - ["Fitting?", "On my own driveway, 10 November.", {fit_at: "home", when: "10 November"}]
      - ["Noted.", "I forgot we changed the wheels. Clear the size and I'll look.", {size: CLEAR}]
      - ["No problem.", "Do you take the old ones away?", {}]
- name: roadside_rescue
  description: breakdown assistance
  slots:
    - {name: member_id, description: "membership number"}
    - {name: stranded_at, description: "where the vehicle is"}
    - {name: tow_to, description: "where to take it"}
    - {name: trouble, description: "cause", choices: ["flat battery", "puncture", "out of fuel", "overheating", "locked out"]}
    - {name: adults, description: "grown-ups aboard", type: integer}
    - {name: children, description: "under-16s aboard", type: integer}
    - {name: safe, description: "clear of traffic", type: boolean}
  dialogues:
    - - ["", "Steam is pouring out of the bonnet, we're at Tebay services", {trouble: "overheating", stranded_at: "Tebay services"}]
      - ["Are you somewhere safe?", "Yes in the car park. Three kids and 2 adults.", {safe: "yes", children: "Three", adults: "2"}]
      - ["Membership?", "6356 0112 88", {member_id: "6356 0112 88"}]
      - ["If we can't fix it?", "We were heading to Glasgow but take us back to Preston", {tow_to: "Preston"}]
      - ["About 50 minutes.", "Ok thanks", {}]
    - - ["Where are you?", "stuck in the live lane on Route 9, trucks flying past", {stranded_at: "Route 9", safe: "no"}]
      - ["Call 911 and get behind the barrier. What happened?", "needle hit empty and it died", {trouble: "out of fuel"}]
      - ["How many adults?", "just me", {adults: "just me"}]
      - ["Help is coming.", "cop pushed me into a parking lot so im out of the road now", {safe: "yes"}]
      - ["Good. Member number?", "K204477", {member_id: "K204477"}]
    - - ["Rescue line.", "can you get my car to Murphy's Autos from Elm Street it won't start I left the lights on all night", {tow_to: "Murphy's Autos", stranded_at: "Elm Street", trouble: "flat battery"}]
      - ["A jump start may do it.", "oh well forget the garage for now then", {tow_to: CLEAR}]
      - ["Who's with you?", "one adult that's me and one child", {adults: "one", children: "one"}]
      - ["Membership number?", "it's on a card somewhere I've been with you 19 years", {}]
      - ["I'll wait.", "here MB 90 313", {member_id: "MB 90 313"}]
- name: body_shop
  description: dent and paint repair estimate
  slots:
    - {name: car, description: "make and model"}
    - {name: panel, description: "damaged part"}
    - {name: paint, description: "body colour"}
    - {name: payer, description: "who foots the bill", choices: ["customer", "own insurer", "third party"]}
    - {name: loaner, description: "needs a courtesy vehicle", type: boolean}
    - {name: in_date, description: "car comes in", type: date}
    - {name: out_date, description: "car is needed back", type: date}
  dialogues:
    - - ["", "A white van backed into the tailgate of my red Mazda 3. His firm is paying.", {panel: "tailgate", paint: "red", car: "Mazda 3", payer: "third party"}]
      - ["When can you leave it?", "I need it back by 18 March, and could drop it on 11 March.", {out_date: "18 March", in_date: "11 March"}]
      - ["Courtesy car?", "I can't get to work without one.", {loaner: "yes"}]
      - ["We've none free until 13 March.", "I'll bring it then instead.", {in_date: "13 March"}]
      - ["Good.", "Will the colour match?", {}]
    - - ["What's damaged?", "front bumper, kissed a bollard", {panel: "front bumper"}]
      - ["Vehicle?", "skoda fabia in moon white", {car: "skoda fabia", paint: "moon white"}]
      - ["Insurance job?", "not losing my no claims over it, out of my pocket", {payer: "customer"}]
      - ["Need a loan car?", "got a bike, im fine", {loaner: "no"}]
      - ["It'll be around £1,400.", "HOW much. ok put it through my policy", {payer: "own insurer"}]
    - - ["", "Hail dents on the hood of a Subaru Outback.", {panel: "hood", car: "Subaru Outback"}]
      - ["", "I can bring it Monday and pick it up Friday.", {in_date: "Monday", out_date: "Friday"}]
      - ["", "My own coverage is handling it, deductible is $500.", {payer: "own insurer"}]
      - ["", "Really it makes no difference when I get it back.", {out_date: "dontcare"}]
      - ["", "They call the color Autumn Green.", {paint: "Autumn Green"}]
- name: sell_my_car
  description: get an offer for a used vehicle
  slots:
    - {name: mk_model, description: "what the car is"}
    - {name: yr, description: "model year", type: integer}
    - {name: odo, description: "distance on the clock", type: integer}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: owners, description: "keepers so far", type: integer}
    - {name: finance_owing, description: "a loan is outstanding on it", type: boolean}
    - {name: price, description: "sum the seller will take", type: number}
  dialogues:
    - - ["", "2016 Honda Civic, 88,000 miles, stick shift", {yr: "2016", mk_model: "Honda Civic", odo: "88,000", gearbox: "manual"}]
      - ["Anything owed?", "Made the last payment in January", {finance_owing: "no"}]
      - ["We can offer $9,200.", "No way.", {}]
      - ["What would you take?", "$10,500", {price: "$10,500"}]
      - ["Our best is $9,900.", "Deal.", {price: "$9,900"}]
    - - ["Which car?", "toyota yaris, no clutch pedal, 2 owners including me", {mk_model: "toyota yaris", gearbox: "automatic", owners: "2"}]
      - ["Year and mileage?", "31500 and 2020", {odo: "31500", yr: "2020"}]
      - ["Finance?", "still got 14 payments to go", {finance_owing: "yes"}]
      - ["Price in mind?", "11000", {price: "11000"}]
      - ["Okay.", "take that price out, want to hear yours first", {price: CLEAR}]
    - - ["Tell me about it.", "It is Maruti Swift, I am selling as I have purchased a Creta.", {mk_model: "Maruti Swift"}]
      - ["Year?", "2014, sorry, 2013 model.", {yr: "2013"}]
      - ["Number of owners?", "Running is 72000 km.", {odo: "72000"}]
      - ["And owners?", "Three in total, and no loan is there.", {owners: "Three", finance_owing: "no"}]
      - ["So 2013, 72000 km.", "Yes, exactly.", {}]
