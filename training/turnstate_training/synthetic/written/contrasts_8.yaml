# Model-written and model-labelled.
- name: home_insurance
  description: quote for buildings and contents
  slots:
    - {name: built, description: "year of construction", type: integer}
    - {name: bought, description: "year the customer purchased it", type: integer}
    - {name: contents_value, description: "worth of belongings", type: number}
    - {name: alarm, description: "burglar alarm fitted", type: boolean}
    - {name: dwelling, description: "property type", choices: ["flat", "terraced", "detached"]}
  dialogues:
    - [["", "a siren goes off if anyone forces a window", {alarm: "yes"}]]
    - [["", "our only security is an elderly spaniel", {alarm: "no"}]]
    - [["", "your renewal price caused some alarm in this house", {}]]
    - [["What type of home is it?", "we're on the sixth floor of a block", {dwelling: "flat"}]]
    - [["What type of home is it?", "it's in a row, joined on both sides", {dwelling: "terraced"}]]
    - [["What type of home is it?", "it stands on its own with no shared walls", {dwelling: "detached"}]]
    - [["What type of home is it?", "does it matter, or is it a flat rate?", {}]]
    - [["", "it went up in 1985 and became ours in 2009", {built: "1985", bought: "2009"}]]
    - [["", "it became ours in 1985 but dates from 1930", {built: "1930", bought: "1985"}]]
    - [["", "we purchased it in 1985", {bought: "1985"}]]
    - [["What are your contents worth?", "the car's £15,000 but that's insured elsewhere, so £32,000", {contents_value: "£32,000"}]]
    - [["What are your contents worth?", "£15,000, nowhere near the £32,000 you guessed last year", {contents_value: "£15,000"}]]
    - [["What are your contents worth?", "would the premium jump if I went over £15,000?", {}]]
    - [["", "detached, built 1972, with an alarm", {dwelling: "detached", built: "1972", alarm: "yes"}], ["Is the alarm serviced?", "come to think of it we had it ripped out", {alarm: "no"}]]
    - [["", "detached, built 1972, with an alarm", {dwelling: "detached", built: "1972", alarm: "yes"}], ["Is the alarm serviced?", "I'll check. And the deeds say 1968, sorry", {built: "1968"}]]
- name: concert_tickets
  description: buy tickets to a gig
  slots:
    - {name: standing, description: "floor tickets", type: integer}
    - {name: seated, description: "tickets with a seat", type: integer}
    - {name: town, description: "which tour stop"}
    - {name: refund_cover, description: "add cancellation protection", type: boolean}
    - {name: fulfilment, description: "how tickets arrive", choices: ["mobile", "post", "box office"]}
  dialogues:
    - [["For £4 a ticket you get your money back if you can't attend. Add it?", "can't hurt, my shifts are all over the place", {refund_cover: "yes"}]]
    - [["For £4 a ticket you get your money back if you can't attend. Add it?", "i'd crawl there if i had to, not paying that", {refund_cover: "no"}]]
    - [["For £4 a ticket you get your money back if you can't attend. Add it?", "does it cover train strikes", {}]]
    - [["", "i'll just show a qr code on my phone", {fulfilment: "mobile"}]]
    - [["", "mail me paper ones", {fulfilment: "post"}]]
    - [["", "i'll get them at the venue window on the night", {fulfilment: "box office"}]]
    - [["", "saw the band's post about the tour", {}]]
    - [["How many tickets?", "3 in the pit and 2 sitting down", {standing: "3", seated: "2"}]]
    - [["How many tickets?", "3 sitting down and 2 in the pit", {standing: "2", seated: "3"}]]
    - [["How many tickets?", "3 with seats", {seated: "3"}]]
    - [["", "Glasgow sold out so Newcastle", {town: "Newcastle"}]]
    - [["", "Glasgow pls, Newcastle clashes with my exam", {town: "Glasgow"}]]
    - [["", "did u know the drummer's from Glasgow", {}]]
    - [["", "Cardiff, 4 standing, 1 seated", {town: "Cardiff", standing: "4", seated: "1"}], ["", "dad's not coming so bin the seated one", {seated: CLEAR}]]
    - [["", "Cardiff, 4 standing, 1 seated", {town: "Cardiff", standing: "4", seated: "1"}], ["", "tbh we'd go to any city", {town: "dontcare"}]]
- name: plumber
  description: book a plumbing repair
  slots:
    - {name: tenant, description: "person living there"}
    - {name: landlord, description: "person who owns it"}
    - {name: arrive, description: "visit time", type: time}
    - {name: water_off, description: "supply has been shut off", type: boolean}
    - {name: fixture, description: "faulty item", choices: ["toilet", "shower", "sink"]}
  dialogues:
    - [["Is the water turned off?", "nothing's coming out since I closed the stopcock", {water_off: "yes"}]]
    - [["Is the water turned off?", "the stopcock won't budge", {water_off: "no"}]]
    - [["Is the water turned off?", "my flatmate's there, not me, I'll text and ask", {}]]
    - [["", "the loo won't flush", {fixture: "toilet"}]]
    - [["", "the thing we stand under to wash only dribbles", {fixture: "shower"}]]
    - [["", "the washbasin won't drain", {fixture: "sink"}]]
    - [["", "I can't sink any more money into this house", {}]]
    - [["", "Mr Osei rents it from Mrs Lind", {tenant: "Mr Osei", landlord: "Mrs Lind"}]]
    - [["", "Mr Osei lets it to Mrs Lind", {tenant: "Mrs Lind", landlord: "Mr Osei"}]]
    - [["", "the place belongs to Mr Osei", {landlord: "Mr Osei"}]]
    - [["I could do 11am.", "not 11am, I'm out. 2pm", {arrive: "2pm"}]]
    - [["I could do 11am.", "11am is good, I'm out from 2pm", {arrive: "11am"}]]
    - [["I could do 11am.", "not 11am, I'm out", {}]]
    - [["What's the job?", "blocked sink, tenant Ali Kaya, owner Pat Moss", {fixture: "sink", tenant: "Ali Kaya", landlord: "Pat Moss"}], ["I'll invoice Pat Moss.", "sorry, I gave the names the wrong way round", {tenant: "Pat Moss", landlord: "Ali Kaya"}]]
    - [["What's the job?", "blocked sink, tenant Ali Kaya, owner Pat Moss", {fixture: "sink", tenant: "Ali Kaya", landlord: "Pat Moss"}], ["I'll invoice Pat Moss.", "that's right, Pat Moss pays", {}]]
- name: cookery_class
  description: book a cooking lesson
  slots:
    - {name: original_date, description: "class being given up", type: date}
    - {name: new_date, description: "class being moved to", type: date}
    - {name: voucher, description: "gift code"}
    - {name: vegetarian, description: "does not eat meat", type: boolean}
    - {name: course, description: "theme", choices: ["bread", "pasta", "curry"]}
  dialogues:
    - [["", "I haven't touched meat or fish in ten years", {vegetarian: "yes"}]]
    - [["", "I eat everything, the rarer the steak the better", {vegetarian: "no"}]]
    - [["", "is the chef a vegetarian?", {}]]
    - [["Which class?", "the sourdough and baguettes one", {course: "bread"}]]
    - [["Which class?", "the tagliatelle and ravioli one", {course: "pasta"}]]
    - [["Which class?", "the korma and vindaloo one", {course: "curry"}]]
    - [["Which class?", "I've done bread already, what else is good?", {}]]
    - [["", "move me from 4 Nov to 18 Nov", {original_date: "4 Nov", new_date: "18 Nov"}]]
    - [["", "can I have 4 Nov rather than my 18 Nov booking", {original_date: "18 Nov", new_date: "4 Nov"}]]
    - [["", "I can't make my class on 18 Nov", {original_date: "18 Nov"}]]
    - [["Do you have a code?", "CHEF10 expired so use YUM25", {voucher: "YUM25"}]]
    - [["Do you have a code?", "use CHEF10, I'm saving YUM25", {voucher: "CHEF10"}]]
    - [["Do you have a code?", "I had CHEF10 but I spent it", {}]]
    - [["Hello!", "pasta class, move it to Sunday, code GIFT7", {course: "pasta", new_date: "Sunday", voucher: "GIFT7"}], ["That code is worth £5.", "oh, don't bother applying it then", {voucher: CLEAR}]]
    - [["Hello!", "pasta class, move it to Sunday, code GIFT7", {course: "pasta", new_date: "Sunday", voucher: "GIFT7"}], ["That code is worth £5.", "oh, try GIFT70 then", {voucher: "GIFT70"}]]
- name: freight_quote
  description: ship pallets
  slots:
    - {name: pol, description: "port of loading"}
    - {name: pod, description: "port of discharge"}
    - {name: pallets, description: "pallet count", type: integer}
    - {name: hazmat, description: "dangerous goods", type: boolean}
    - {name: temp, description: "temperature control", choices: ["ambient", "chilled", "frozen"]}
  dialogues:
    - [["Any dangerous goods?", "It's drums of sulphuric acid.", {hazmat: "yes"}]]
    - [["Any dangerous goods?", "It's cotton towels.", {hazmat: "no"}]]
    - [["Any dangerous goods?", "Please send me your list of what qualifies.", {}]]
    - [["", "Room temperature is fine.", {temp: "ambient"}]]
    - [["", "It must stay as cold as a fridge.", {temp: "chilled"}]]
    - [["", "It must stay at minus eighteen.", {temp: "frozen"}]]
    - [["", "My screen was frozen, apologies.", {}]]
    - [["", "Ex Mombasa, bound for Antwerp.", {pol: "Mombasa", pod: "Antwerp"}]]
    - [["", "Unloading at Mombasa, sailing out of Antwerp.", {pol: "Antwerp", pod: "Mombasa"}]]
    - [["", "It comes off the ship at Antwerp.", {pod: "Antwerp"}]]
    - [["How many pallets?", "480 cartons on 10 pallets.", {pallets: "10"}]]
    - [["How many pallets?", "48 pallets, 10 cartons on each.", {pallets: "48"}]]
    - [["How many pallets?", "It's 480 cartons, not yet stacked.", {}]]
    - [["", "8 pallets, Busan to Hamburg.", {pallets: "8", pol: "Busan", pod: "Hamburg"}], ["Hamburg is congested.", "Any arrival port is acceptable.", {pod: "dontcare"}]]
    - [["", "8 pallets, Busan to Hamburg.", {pallets: "8", pol: "Busan", pod: "Hamburg"}], ["Hamburg is congested.", "Route it into Rotterdam.", {pod: "Rotterdam"}]]
- name: yoga_studio
  description: join a yoga class
  slots:
    - {name: weekday_time, description: "class time Monday to Friday", type: time}
    - {name: weekend_time, description: "class time at the weekend", type: time}
    - {name: teacher, description: "instructor wanted"}
    - {name: own_mat, description: "brings their own mat", type: boolean}
    - {name: style, description: "kind of class", choices: ["hot", "prenatal", "restorative"]}
  dialogues:
    - [["", "no need to lend me a mat, I never go anywhere without mine", {own_mat: "yes"}]]
    - [["", "you'll need to lend me a mat", {own_mat: "no"}]]
    - [["", "which mat would you recommend as a present?", {}]]
    - [["What kind of class?", "the one in the heated room where you drip sweat", {style: "hot"}]]
    - [["What kind of class?", "the one for mums-to-be", {style: "prenatal"}]]
    - [["What kind of class?", "the slow one lying on bolsters", {style: "restorative"}]]
    - [["What kind of class?", "first, are the showers hot?", {}]]
    - [["When would you come?", "7am on work days and 10am on Saturdays", {weekday_time: "7am", weekend_time: "10am"}]]
    - [["When would you come?", "7am on Saturdays and 10am on work days", {weekday_time: "10am", weekend_time: "7am"}]]
    - [["When would you come?", "10am during the week", {weekday_time: "10am"}]]
    - [["", "my friend raves about Tara but I'd like Jun", {teacher: "Jun"}]]
    - [["", "I'd like Tara, whatever my friend says about Jun", {teacher: "Tara"}]]
    - [["", "say hi to Tara on reception for me", {}]]
    - [["", "restorative with Mei, I'll bring a mat", {style: "restorative", teacher: "Mei", own_mat: "yes"}], ["See you there.", "ah, the puppy's shredded it, I'll need one of yours", {own_mat: "no"}]]
    - [["", "restorative with Mei, I'll bring a mat", {style: "restorative", teacher: "Mei", own_mat: "yes"}], ["See you there.", "ah, can't wait to meet Mei", {}]]
- name: tax_return
  description: hand a tax return to an accountant
  slots:
    - {name: income, description: "money earned", type: number}
    - {name: outgoings, description: "business costs", type: number}
    - {name: tax_year, description: "year being filed", type: integer}
    - {name: rental_income, description: "lets out property", type: boolean}
    - {name: marital, description: "marital status", choices: ["single", "married", "widowed", "divorced"]}
  dialogues:
    - [["Do you let out any property?", "there are tenants in my old condo", {rental_income: "yes"}]]
    - [["Do you let out any property?", "I only own the house I live in, and it's just us here", {rental_income: "no"}]]
    - [["Do you let out any property?", "what form would that go on?", {}]]
    - [["", "I've never tied the knot", {marital: "single"}]]
    - [["", "my wife and I file together", {marital: "married"}]]
    - [["", "my wife died two years ago", {marital: "widowed"}]]
    - [["", "my ex-wife and I finalized the split in court", {marital: "divorced"}]]
    - [["", "I kept every single receipt", {}]]
    - [["", "I brought in $52,000 and spent $9,400", {income: "$52,000", outgoings: "$9,400"}]]
    - [["", "I spent $52,000 and only brought in $9,400", {income: "$9,400", outgoings: "$52,000"}]]
    - [["", "running the business cost me $9,400", {outgoings: "$9,400"}]]
    - [["Which year?", "2022 is done, this is 2023", {tax_year: "2023"}]]
    - [["Which year?", "this is 2022, I'll tackle 2023 later", {tax_year: "2022"}]]
    - [["Which year?", "let me look. I know 2022 is done", {}]]
    - [["Go ahead.", "2024, earned 7k, costs 61k", {tax_year: "2024", income: "7k", outgoings: "61k"}], ["That's a large loss.", "whoops, each figure belongs in the other box", {income: "61k", outgoings: "7k"}]]
    - [["Go ahead.", "2024, earned 7k, costs 61k", {tax_year: "2024", income: "7k", outgoings: "61k"}], ["That's a large loss.", "whoops, erase the costs until I add them up again", {outgoings: CLEAR}]]
- name: car_wash
  description: mobile car valeting
  slots:
    - {name: cars, description: "cars to clean", type: integer}
    - {name: vans, description: "vans to clean", type: integer}
    - {name: when, description: "day", type: date}
    - {name: outside_tap, description: "water available on site", type: boolean}
    - {name: scope, description: "what to clean", choices: ["interior", "exterior", "both"]}
  dialogues:
    - [["", "you're welcome to use our hose", {outside_tap: "yes"}]]
    - [["", "there's nowhere to fill a bucket, bring your own water", {outside_tap: "no"}]]
    - [["", "how much water do you get through?", {}]]
    - [["Inside, outside or both?", "just the seats and carpets", {scope: "interior"}]]
    - [["Inside, outside or both?", "just the paintwork and wheels", {scope: "exterior"}]]
    - [["Inside, outside or both?", "seats, paintwork, the works", {scope: "both"}]]
    - [["Inside, outside or both?", "what would both come to?", {}]]
    - [["How many vehicles?", "five cars and two vans", {cars: "five", vans: "two"}]]
    - [["How many vehicles?", "five vans and two cars", {cars: "two", vans: "five"}]]
    - [["How many vehicles?", "five Transit vans", {vans: "five"}]]
    - [["", "it's going to rain Wednesday so come Thursday", {when: "Thursday"}]]
    - [["", "come Wednesday, I'm selling it Thursday", {when: "Wednesday"}]]
    - [["", "a seagull got it on Wednesday", {}]]
    - [["", "2 cars, exterior, this Saturday", {cars: "2", scope: "exterior", when: "this Saturday"}], ["", "they're parked here all week so the day's immaterial", {when: "dontcare"}]]
    - [["", "2 cars, exterior, this Saturday", {cars: "2", scope: "exterior", when: "this Saturday"}], ["", "they're filthy inside too so do that as well", {scope: "both"}]]
- name: football_referee
  description: request a match official
  slots:
    - {name: home_team, description: "hosts"}
    - {name: away_team, description: "visitors"}
    - {name: kickoff, description: "start of the match", type: time}
    - {name: floodlit, description: "pitch has lights", type: boolean}
    - {name: competition, description: "type of fixture", choices: ["league", "cup", "friendly"]}
  dialogues:
    - [["Is the pitch floodlit?", "dark's no problem, we've four big pylons of lamps", {floodlit: "yes"}]]
    - [["Is the pitch floodlit?", "we have to stop when the sun goes down", {floodlit: "no"}]]
    - [["Is the pitch floodlit?", "I'll ask the groundsman", {}]]
    - [["", "it's for three points in the division table", {competition: "league"}]]
    - [["", "it's a knockout quarter-final", {competition: "cup"}]]
    - [["", "it's a pre-season kickabout with nothing at stake", {competition: "friendly"}]]
    - [["", "the last ref you sent was very friendly", {}]]
    - [["Who's playing?", "Rovers are hosting Albion", {home_team: "Rovers", away_team: "Albion"}]]
    - [["Who's playing?", "Rovers are travelling to Albion", {home_team: "Albion", away_team: "Rovers"}]]
    - [["Who's playing?", "the visitors are Rovers", {away_team: "Rovers"}]]
    - [["", "gates open 1pm, we start playing 2:30", {kickoff: "2:30"}]]
    - [["", "we start playing 1pm, bar opens 2:30", {kickoff: "1pm"}]]
    - [["", "the changing rooms get unlocked at 1pm", {}]]
    - [["", "Athletic at home to Wanderers, 3pm", {home_team: "Athletic", away_team: "Wanderers", kickoff: "3pm"}], ["Referee assigned.", "pitch is waterlogged so the fixture's been reversed", {home_team: "Wanderers", away_team: "Athletic"}]]
    - [["", "Athletic at home to Wanderers, 3pm", {home_team: "Athletic", away_team: "Wanderers", kickoff: "3pm"}], ["Referee assigned.", "Wanderers have withdrawn, opponents to be confirmed", {away_team: CLEAR}]]
- name: ring_order
  description: commission a ring
  slots:
    - {name: centre_stone, description: "main gem"}
    - {name: side_stone, description: "smaller gems"}
    - {name: spend, description: "budget", type: number}
    - {name: surprise, description: "the wearer does not know", type: boolean}
    - {name: metal, description: "band", choices: ["gold", "silver", "platinum"]}
  dialogues:
    - [["", "she has no idea I'm doing this", {surprise: "yes"}]]
    - [["", "she's sitting next to me picking it out", {surprise: "no"}]]
    - [["", "it was a surprise to find you open so late", {}]]
    - [["Which metal?", "the yellow one, 18 carat", {metal: "gold"}]]
    - [["Which metal?", "sterling", {metal: "silver"}]]
    - [["Which metal?", "Pt950", {metal: "platinum"}]]
    - [["Which metal?", "she never wears gold, that's all I know", {}]]
    - [["", "a sapphire flanked by diamond chips", {centre_stone: "sapphire", side_stone: "diamond"}]]
    - [["", "little sapphire chips around a diamond", {centre_stone: "diamond", side_stone: "sapphire"}]]
    - [["", "sapphire for the accents", {side_stone: "sapphire"}]]
    - [["And your budget?", "another shop wanted $4000, I've got $2500", {spend: "$2500"}]]
    - [["And your budget?", "I've got $4000, and the $2500 ones elsewhere looked cheap", {spend: "$4000"}]]
    - [["And your budget?", "another shop wanted $4000, is that normal?", {}]]
    - [["What did you have in mind?", "a ruby on platinum for $3000", {centre_stone: "ruby", metal: "platinum", spend: "$3000"}], ["Platinum may push it over.", "the band can be whatever metal works", {metal: "dontcare"}]]
    - [["What did you have in mind?", "a ruby on platinum for $3000", {centre_stone: "ruby", metal: "platinum", spend: "$3000"}], ["Platinum may push it over.", "I can go to $3600", {spend: "$3600"}]]
- name: hospital_transport
  description: lift to an outpatient appointment
  slots:
    - {name: patient_phone, description: "number for the patient", type: phone}
    - {name: carer_phone, description: "number for their carer", type: phone}
    - {name: hospital, description: "where the appointment is"}
    - {name: escort, description: "someone travels with the patient", type: boolean}
    - {name: mobility, description: "how the patient gets about", choices: ["walking", "wheelchair", "stretcher"]}
  dialogues:
    - [["Will anyone travel with you?", "my daughter won't hear of me going alone", {escort: "yes"}]]
    - [["Will anyone travel with you?", "my daughter can't get away, so it's me on my own", {escort: "no"}]]
    - [["Will anyone travel with you?", "is one allowed to bring somebody?", {}]]
    - [["", "Dad manages on his own two feet", {mobility: "walking"}]]
    - [["", "Dad has to be pushed in his chair", {mobility: "wheelchair"}]]
    - [["", "Dad has to be carried lying flat", {mobility: "stretcher"}]]
    - [["", "sorry for typos, I'm walking to work", {}]]
    - [["", "Dad's on 0161 496 0101 and his carer's on 0161 496 0755", {patient_phone: "0161 496 0101", carer_phone: "0161 496 0755"}]]
    - [["", "his carer's on 0161 496 0101 and Dad himself is 0161 496 0755", {patient_phone: "0161 496 0755", carer_phone: "0161 496 0101"}]]
    - [["", "the lady who looks after him is on 0161 496 0101", {carer_phone: "0161 496 0101"}]]
    - [["Which hospital?", "the scan was at Fairfield but this is at St Luke's", {hospital: "St Luke's"}]]
    - [["Which hospital?", "this is at Fairfield, the scan was at St Luke's", {hospital: "Fairfield"}]]
    - [["Which hospital?", "I'll find the letter, they've moved it from Fairfield", {}]]
    - [["Patient transport, hello.", "Whiston, wheelchair, travelling alone", {hospital: "Whiston", mobility: "wheelchair", escort: "no"}], ["That's booked.", "my son's just offered to come along, add him", {escort: "yes"}]]
    - [["Patient transport, hello.", "Whiston, wheelchair, travelling alone", {hospital: "Whiston", mobility: "wheelchair", escort: "no"}], ["That's booked.", "my son will be glad, he can't come along", {}]]
- name: saas_plan
  description: change a software subscription
  slots:
    - {name: editors, description: "seats that can make changes", type: integer}
    - {name: viewers, description: "read-only seats", type: integer}
    - {name: workspace, description: "workspace affected"}
    - {name: sso, description: "single sign-on", type: boolean}
    - {name: tier, description: "plan", choices: ["free", "pro", "enterprise"]}
  dialogues:
    - [["", "everyone has to log in through our Okta", {sso: "yes"}]]
    - [["", "ordinary separate passwords are all we want", {sso: "no"}]]
    - [["", "where are your SSO docs?", {}]]
    - [["Free, Pro or Enterprise?", "the one that costs nothing", {tier: "free"}]]
    - [["Free, Pro or Enterprise?", "the middle one", {tier: "pro"}]]
    - [["Free, Pro or Enterprise?", "the top one, for big corporations", {tier: "enterprise"}]]
    - [["Free, Pro or Enterprise?", "are you free for a call to discuss?", {}]]
    - [["How many seats?", "15 who edit and 40 who only read", {editors: "15", viewers: "40"}]]
    - [["How many seats?", "15 who only read and 40 who edit", {editors: "40", viewers: "15"}]]
    - [["How many seats?", "15 people just need to look", {viewers: "15"}]]
    - [["", "don't touch acme-prod, this is for acme-labs", {workspace: "acme-labs"}]]
    - [["", "this is for acme-prod, we deleted acme-labs", {workspace: "acme-prod"}]]
    - [["", "we deleted acme-labs last month btw", {}]]
    - [["", "pro with 5 editors and 12 viewers", {tier: "pro", editors: "5", viewers: "12"}], ["", "bump the 5 to 8", {editors: "8"}]]
    - [["", "pro with 5 editors and 12 viewers", {tier: "pro", editors: "5", viewers: "12"}], ["", "leave the viewer count unset for now", {viewers: CLEAR}]]
