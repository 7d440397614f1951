# Model-written and model-labelled.
- name: public_liability_claim
  description: a tradesperson reports damage they caused
  slots:
    - {name: insured_name, description: "policyholder"}
    - {name: third_party, description: "person whose property was harmed"}
    - {name: damaged, description: "what was damaged"}
    - {name: happened, description: "date of the incident", type: date}
    - {name: demand, description: "sum being asked for", type: number}
    - {name: admitted_fault, description: "told the other party it was their fault", type: boolean}
    - {name: anyone_hurt, description: "there were injuries", type: boolean}
  dialogues:
    - - ["", "Mrs Ellwood wants £2,400 off me for a marble worktop. This is Gaz Turner.", {third_party: "Mrs Ellwood", demand: "£2,400", damaged: "marble worktop", insured_name: "Gaz Turner"}]
      - ["When did it happen?", "Job started 2 June, I dropped the drill on 5 June", {happened: "5 June"}]
      - ["Was anyone hurt?", "Only my pride", {anyone_hurt: "no"}]
      - ["Did you admit liability?", "Kept my mouth shut like the policy says", {admitted_fault: "no"}]
      - ["Good. Your excess is £250.", "The whole job was only worth £600", {}]
      - ["We'll contact her.", "She's just texted, now it's £2,900", {demand: "£2,900"}]
    - - ["Who's the policyholder?", "Lucía Ferrer. My apprentice Tim was the one on the ladder.", {insured_name: "Lucía Ferrer"}]
      - ["What was damaged?", "a conservatory roof, yesterday", {damaged: "conservatory roof", happened: "yesterday"}]
      - ["Any injuries?", "the owner cut his arm on the glass", {anyone_hurt: "yes"}]
      - ["His name?", "Bernard Hsu. I told him it was all our fault, I felt awful", {third_party: "Bernard Hsu", admitted_fault: "yes"}]
      - ["Has he named a figure?", "not yet", {}]
    - - ["", "I've been insured with you 15 years without a claim and I'm covered up to 2 million, so I'm hoping this won't put my premium through the roof when it renews on 1 April.", {}]
      - ["Tell me what happened.", "Spilled paint on a customer's carpet", {damaged: "carpet"}]
      - ["When?", "Monday", {happened: "Monday"}]
- name: new_starter_it_setup
  description: accounts for a joining employee
  slots:
    - {name: starter, description: "new employee"}
    - {name: copy_from, description: "colleague whose permissions to mirror"}
    - {name: dept, description: "team they join"}
    - {name: day_one, description: "start date", type: date}
    - {name: permanent, description: "on a permanent contract", type: boolean}
    - {name: work_mobile, description: "issue a company phone", type: boolean}
  dialogues:
    - - ["", "Please set up the same access as Helen Roy for Kofi Boateng", {copy_from: "Helen Roy", starter: "Kofi Boateng"}]
      - ["Department?", "I'm in HR but he's joining Procurement", {dept: "Procurement"}]
      - ["Start date?", "He signed on 4 August, starts 1 September", {day_one: "1 September"}]
      - ["Is he permanent?", "Six month contract", {permanent: "no"}]
      - ["Company phone?", "He'll use his own", {work_mobile: "no"}]
      - ["I'll get it ready.", "Mirror Dev Patel instead, Helen has too much", {copy_from: "Dev Patel"}]
    - - ["Who's joining?", "Sofia Rossi, Legal, next Monday", {starter: "Sofia Rossi", dept: "Legal", day_one: "next Monday"}]
      - ["Whose access should I copy?", "anyone on that team, doesn't matter", {copy_from: "dontcare"}]
      - ["Anything else?", "she'll be on call so she needs a handset", {work_mobile: "yes"}]
      - ["Okay.", "it's Sophia Rossi with a ph, sorry", {starter: "Sophia Rossi"}]
      - ["Corrected.", "thanks", {}]
    - - ["", "Mike left on Friday and we've hired his replacement, staff not contractor this time", {permanent: "yes"}]
      - ["Name?", "Jun Sato", {starter: "Jun Sato"}]
      - ["Will he start on 6 January with the other new joiners?", "Depends on his notice period, I'll confirm", {}]
      - ["Does he need a phone?", "What do we give them these days?", {}]
- name: cruise_line_guest_relations
  description: post-booking help for cruise guests
  slots:
    - {name: ship, description: "vessel they are booked on"}
    - {name: dining, description: "dinner sitting", choices: ["early", "late", "anytime"]}
    - {name: table_for, description: "seats at the table", type: integer}
    - {name: drinks_pkg, description: "buy the drinks package", type: boolean}
    - {name: sailed_before, description: "returning guest", type: boolean}
    - {name: allergy, description: "food to avoid"}
  dialogues:
    - - ["", "We did the Aurora in 2022 with you and now we're booked on the Ventura", {ship: "Ventura", sailed_before: "yes"}]
      - ["Welcome back. Dinner is at 6 or 8:30, or you can come when you like.", "8:30 for us", {dining: "late"}]
      - ["Table size?", "Last time we were on a 10 and couldn't hear. 4 please.", {table_for: "4"}]
      - ["Drinks package?", "We're teetotal", {drinks_pkg: "no"}]
      - ["Any allergies?", "I just dislike olives, but my wife's properly allergic to shellfish", {allergy: "shellfish"}]
    - - ["Have you sailed with us before?", "never set foot on a ship", {sailed_before: "no"}]
      - ["Which ship?", "Ocean Star, cabin 8214", {ship: "Ocean Star"}]
      - ["The drinks package is $59 a day.", "how much is a beer on its own", {}]
      - ["$9.", "yeah I'd better get it", {drinks_pkg: "yes"}]
      - ["Dining?", "first sitting, the kids are in bed by 8. five of us", {dining: "early", table_for: "five"}]
    - - ["", "Sorry for the late reply. Can the kitchen cope with a sesame allergy?", {allergy: "sesame"}]
      - ["Certainly. Which sitting?", "The flexible one where you just turn up", {dining: "anytime"}]
      - ["Noted.", "Do we dock in Bergen at 7?", {}]
- name: fibre_cabinet_damage
  description: report damaged network equipment
  slots:
    - {name: asset, description: "what is damaged", choices: ["pole", "cabinet", "overhead cable", "manhole cover"]}
    - {name: place, description: "road it is on"}
    - {name: dangerous, description: "poses a risk to people", type: boolean}
  dialogues:
    - - ["", "The doors are hanging off your green box on Sutton Lane", {asset: "cabinet", place: "Sutton Lane"}]
      - ["Is it a danger to anyone?", "Not really, it's behind a railing", {dangerous: "no"}]
      - ["We'll send someone.", "My own line in Bell Road is fine by the way", {}]
    - - ["What's damaged?", "a lorry's pulled the wire down and its hanging at neck height over the cycle path", {asset: "overhead cable", dangerous: "yes"}]
      - ["Where?", "Marsh Road", {place: "Marsh Road"}]
      - ["Is the pole all right?", "looks ok", {}]
      - ["We'll be there within 2 hours.", "good", {}]
    - - ["", "The iron lid in the pavement with your logo has cracked right through", {asset: "manhole cover"}]
      - ["Is that on High Street?", "Just off it, Smithy Row", {place: "Smithy Row"}]
      - ["Thanks.", "A child could fall straight in", {dangerous: "yes"}]
- name: skincare_subscription
  description: manage a refill subscription
  slots:
    - {name: product, description: "item on repeat order"}
    - {name: every_weeks, description: "gap between shipments", type: integer}
    - {name: skin, description: "skin type", choices: ["dry", "oily", "combination", "sensitive"]}
    - {name: samples, description: "include free testers", type: boolean}
    - {name: next_ship, description: "next dispatch", type: date}
  dialogues:
    - - ["", "Could my night cream come every 8 weeks rather than 4? I've got 3 unopened.", {product: "night cream", every_weeks: "8"}]
      - ["Sure. When should the next one ship?", "10 January", {next_ship: "10 January"}]
      - ["Free samples?", "They just clutter the bathroom", {samples: "no"}]
      - ["Updated.", "Thanks, hope it stays dry out there for your drivers", {}]
    - - ["What's your skin type?", "shiny by lunchtime, all over", {skin: "oily"}]
      - ["I'd suggest the clay cleanser or the gel toner.", "tried the toner, hated it. the other one", {product: "clay cleanser"}]
      - ["Every 6 weeks?", "ok", {every_weeks: "6"}]
      - ["Anything else?", "throw in some minis to try!", {samples: "yes"}]
      - ["It ships Monday unless you'd like another day.", "im away, do thursday", {next_ship: "thursday"}]
    - - ["", "Everything makes me sting and go red, and the serum is the only thing that doesn't, so just send that", {skin: "sensitive", product: "serum"}]
      - ["How often?", "It's 30 ml, how long does that last?", {}]
      - ["About five weeks.", "Go with that", {every_weeks: "five"}]
- name: fuel_card_admin
  description: fleet fuel card support
  slots:
    - {name: driver_name, description: "name on the card"}
    - {name: vehicle_reg, description: "vehicle tied to the card"}
    - {name: daily_limit, description: "spend cap per day", type: number}
    - {name: weekly_limit, description: "spend cap per week", type: number}
    - {name: shop_goods, description: "may buy things other than fuel", type: boolean}
    - {name: weekends, description: "works on Saturday and Sunday", type: boolean}
  dialogues:
    - - ["", "Steve from the yard here. New card for Andrius Kazlauskas please.", {driver_name: "Andrius Kazlauskas"}]
      - ["Limits?", "£400 a week, no more than £120 on any one day", {weekly_limit: "£400", daily_limit: "£120"}]
      - ["Can he buy shop goods?", "Diesel and nothing else", {shop_goods: "no"}]
      - ["Weekend use?", "Monday to Friday only", {weekends: "no"}]
      - ["Vehicle?", "He was going in FN68 KLA but he'll have FN70 TTU", {vehicle_reg: "FN70 TTU"}]
      - ["Ordered.", "Bump the 120 to 150, that van's thirsty", {daily_limit: "150"}]
    - - ["What weekly limit would you like?", "600", {weekly_limit: "600"}]
      - ["And daily?", "we run 14 trucks and the others are on 200, but give this one 250", {daily_limit: "250"}]
      - ["Driver?", "Carla Mendes. she works all seven days so don't restrict that", {driver_name: "Carla Mendes", weekends: "yes"}]
      - ["Fuel only?", "let her get oil and coffee too", {shop_goods: "yes"}]
      - ["Done.", "remove the cap for the week, finance want to set that themselves", {weekly_limit: CLEAR}]
- name: exam_board_results_line
  description: ask for a paper to be looked at again
  slots:
    - {name: candidate_no, description: "candidate number"}
    - {name: subject, description: "paper to review"}
    - {name: mark, description: "score received", type: integer}
    - {name: uni_place, description: "a university place depends on it", type: boolean}
    - {name: script_copy, description: "wants a copy of the marked paper", type: boolean}
  dialogues:
    - - ["", "happy with maths and physics but can you remark my chemistry", {subject: "chemistry"}]
      - ["What mark did you get?", "boundary was 182 and i got 179", {mark: "179"}]
      - ["Does a university place depend on it?", "they let me in anyway", {uni_place: "no"}]
      - ["Would you like a copy of the script?", "never want to see it again", {script_copy: "no"}]
      - ["Candidate number?", "centre 41220, candidate 7093", {candidate_no: "7093"}]
    - - ["Results line.", "Bristol are holding my daughter's offer until the 3rd, pending her History", {uni_place: "yes", subject: "History"}]
      - ["We'll prioritise it. Her mark?", "She got 90 in the mock. On the day, 61.", {mark: "61"}]
      - ["The grade could go down as well as up.", "We understand.", {}]
      - ["Anything else?", "Her teacher would like to read through the paper, so send that.", {script_copy: "yes"}]
      - ["And her number?", "2218", {candidate_no: "2218"}]
- name: window_installer_guarantee
  description: aftercare for double glazing
  slots:
    - {name: defect, description: "the problem"}
    - {name: windows, description: "how many are affected", type: integer}
    - {name: fitted_year, description: "year of installation", type: integer}
    - {name: original_buyer, description: "caller placed the original order", type: boolean}
    - {name: upstairs, description: "any of them are above ground floor", type: boolean}
    - {name: survey_time, description: "time of the inspection", type: time}
  dialogues:
    - - ["", "Is condensation between the panes covered? It's in 3 of our 11 windows.", {defect: "condensation", windows: "3"}]
      - ["It is. When were they fitted?", "We bought the house in 2021, and the last owners had them done in 2018", {fitted_year: "2018", original_buyer: "no"}]
      - ["Are any upstairs?", "It's a bungalow", {upstairs: "no"}]
      - ["Our surveyor could come at 9:00 or 14:00.", "The afternoon one", {survey_time: "14:00"}]
      - ["Booked.", "It's worst at about 7 in the morning, so he may not see much", {}]
    - - ["What's wrong?", "stiff hinge on one window in the loft", {defect: "stiff hinge", windows: "one", upstairs: "yes"}]
      - ["Did you order them yourself?", "I did, 2020", {original_buyer: "yes", fitted_year: "2020"}]
      - ["Can we come at 8am?", "bit early", {}]
      - ["What would suit?", "10:30", {survey_time: "10:30"}]
      - ["Fine.", "just found the invoice, it was 2019", {fitted_year: "2019"}]
- name: crypto_exchange_verification
  description: identity checks on a trading account
  slots:
    - {name: id_doc, description: "identity document", choices: ["passport", "driving licence", "national ID"]}
    - {name: residence, description: "country they live in"}
    - {name: funds_source, description: "where the money comes from", choices: ["salary", "inheritance", "property sale", "savings"]}
    - {name: pep, description: "holds public office", type: boolean}
  dialogues:
    - - ["", "my withdrawal's been stuck 6 days, it says verify", {}]
      - ["Which ID can you send?", "passport's expired so the card I use for driving", {id_doc: "driving licence"}]
      - ["Where do you live?", "born in Chile, live in Spain", {residence: "Spain"}]
      - ["Source of funds?", "my grandad left it to me", {funds_source: "inheritance"}]
      - ["Do you hold public office?", "lol im a barista", {pep: "no"}]
    - - ["Where did the deposit come from?", "We sold our apartment", {funds_source: "property sale"}]
      - ["Any political role?", "I am the mayor of my town", {pep: "yes"}]
      - ["Country of residence?", "Austria", {residence: "Austria"}]
      - ["Passport, licence or national ID?", "The last one", {id_doc: "national ID"}]
      - ["Review takes two days.", "Good, I travel to Italy on Friday", {}]
    - - ["", "It's just what my employer pays me each month, nothing exotic", {funds_source: "salary"}]
      - ["Thanks. Can you upload a passport?", "Is it stored securely?", {}]
      - ["It's encrypted.", "Okay, I'll use that", {id_doc: "passport"}]
- name: milk_round_account
  description: doorstep dairy delivery customer care
  slots:
    - {name: milk, description: "kind of milk", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: pints, description: "bottles each delivery", type: integer}
    - {name: leave_at, description: "where to put them"}
  dialogues:
    - - ["", "You left 4 on Monday and I only ever need 2", {pints: "2"}]
      - ["Sorry. Which kind?", "Full fat", {milk: "whole"}]
      - ["Where shall we leave it?", "The birds get it on the step, so use the cool box", {leave_at: "cool box"}]
      - ["Will do.", "He comes at 4am and I never hear him, marvellous", {}]
    - - ["What would you like to change?", "gone dairy free, whats the option", {}]
      - ["We do oat.", "that then, 3", {milk: "oat", pints: "3"}]
      - ["Still by the side gate?", "yes", {leave_at: "side gate"}]
      - ["Changed.", "the whole family's trying it so maybe 5. yes 5", {pints: "5"}]
- name: grievance_intake
  description: HR line for raising a workplace concern
  slots:
    - {name: concern, description: "nature of the complaint", choices: ["bullying", "pay", "safety", "workload"]}
    - {name: about_whom, description: "person complained about"}
    - {name: formal, description: "wants the formal procedure", type: boolean}
    - {name: companion, description: "who will come to the meeting with them"}
    - {name: meeting, description: "meeting day", type: date}
  dialogues:
    - - ["", "Neil keeps mocking me in front of everyone. Sara told me I should ring you.", {concern: "bullying", about_whom: "Neil"}]
      - ["I'm sorry. Do you want to make it formal?", "I'd prefer a quiet word first", {formal: "no"}]
      - ["When could you meet me?", "The worst was last Thursday. I could do Tuesday.", {meeting: "Tuesday"}]
      - ["Would you like to bring someone?", "Sara", {companion: "Sara"}]
      - ["That's fine.", "You know what, I do want it on the record, official.", {formal: "yes"}]
    - - ["What's the concern?", "the guards have been taken off the cutting machines", {concern: "safety"}]
      - ["Who is responsible?", "Doug ordered it. I'll bring my union rep Fatima", {about_whom: "Doug", companion: "Fatima"}]
      - ["Can you meet on 8 May?", "she's on leave then", {}]
      - ["12 May?", "that works", {meeting: "12 May"}]
    - - ["", "I'm doing three people's jobs and I'm here till 9 every night", {concern: "workload"}]
      - ["Would you like to raise a formal grievance?", "What would that involve?", {}]
      - ["A written statement and a hearing.", "Let me talk it over at home", {}]
- name: airport_parking_overcharge
  description: query a car park exit charge
  slots:
    - {name: entered, description: "time the car went in", type: time}
    - {name: exited, description: "time it left", type: time}
    - {name: taken, description: "amount charged at the barrier", type: number}
    - {name: prebooked, description: "had reserved in advance", type: boolean}
    - {name: terminal, description: "terminal number", type: integer}
  dialogues:
    - - ["", "I was out by 3:40, only went in at 3:15, and you took £56", {exited: "3:40", entered: "3:15", taken: "£56"}]
      - ["Had you booked?", "Just turned up to meet the 2:55 from Dubai", {prebooked: "no"}]
      - ["Which terminal?", "Level 4 of terminal 3", {terminal: "3"}]
      - ["It should have been £7.50.", "That's what the sign said", {}]
    - - ["What time did you leave?", "11pm, our flight was 2 hours late", {exited: "11pm"}]
      - ["Did you have a reservation?", "paid $80 online weeks ago, then the gate charged another $35", {prebooked: "yes", taken: "$35"}]
      - ["And when did you arrive?", "6am", {entered: "6am"}]
      - ["I'll refund it, as the flight was delayed.", "thank you", {}]
- name: insurance_two_policies
  description: renew home and car cover in one call
  services:
    - name: home
      description: buildings and contents policy
      slots:
        - {name: start, description: "renewal begins", type: date}
        - {name: excess, description: "voluntary excess", type: number}
        - {name: legal, description: "legal expenses add-on", type: boolean}
    - name: motor
      description: car policy
      slots:
        - {name: start, description: "renewal begins", type: date}
        - {name: excess, description: "voluntary excess", type: number}
        - {name: legal, description: "legal expenses add-on", type: boolean}
  dialogues:
    - - ["", "Let's do the house first. From 1 July with a £250 excess.", {home.start: "1 July", home.excess: "£250"}]
      - ["Legal cover on the home policy?", "My union gives me that", {home.legal: "no"}]
      - ["Now the car.", "15 July, £400", {motor.start: "15 July", motor.excess: "£400"}]
      - ["Legal cover for the car?", "That one I will have", {motor.legal: "yes"}]
      - ["The total is £912.", "Last year was £780! Put the house excess up to £500.", {home.excess: "£500"}]
    - - ["Which policy?", "the Fiesta, renew from 3 March", {motor.start: "3 March"}]
      - ["Excess of 100, 300 or 500?", "lowest", {motor.excess: "100"}]
      - ["Anything else?", "do the flat too, same excess, from 20 March", {home.excess: "100", home.start: "20 March"}]
      - ["Legal cover on either?", "neither", {home.legal: "no", motor.legal: "no"}]
      - ["Renewed.", "great", {}]
- name: food_hygiene_report
  description: report a food hygiene concern to the council
  slots:
    - {name: premises, description: "business being reported"}
    - {name: dish, description: "what was eaten"}
    - {name: ate_on, description: "day of the meal", type: date}
    - {name: people_ill, description: "how many fell sick", type: integer}
    - {name: saw_doctor, description: "medical help was sought", type: boolean}
    - {name: leftovers, description: "some of the food has been kept", type: boolean}
  dialogues:
    - - ["", "Who do I tell about a dodgy prawn curry from the Jade Garden?", {dish: "prawn curry", premises: "Jade Garden"}]
      - ["That's us. When did you eat it?", "We were ill on Sunday, we ate it Saturday", {ate_on: "Saturday"}]
      - ["How many were ill?", "8 of us at the table and 3 went down with it", {people_ill: "3"}]
      - ["Did anyone see a doctor?", "We just rode it out", {saw_doctor: "no"}]
      - ["Any leftovers?", "Plates were licked clean, unfortunately", {leftovers: "no"}]
      - ["An officer will visit them.", "We normally go to the Red Lantern and never had a problem in 10 years, but it was shut for the owner's holiday until the 22nd so we thought we'd try somewhere new.", {}]
    - - ["Which business?", "Sal's Deli", {premises: "Sal's Deli"}]
      - ["What did you have?", "my wife had soup and was fine. i had the chicken wrap, half is still in the fridge", {dish: "chicken wrap", leftovers: "yes"}]
      - ["So one person ill?", "yes, and I ended up at urgent care", {people_ill: "one", saw_doctor: "yes"}]
      - ["When was the meal?", "June 4", {ate_on: "June 4"}]
      - ["Thank you.", "no wait, June 3. the 4th is when I got sick", {ate_on: "June 3"}]
      - ["Corrected.", "will they know it was me?", {}]
- name: power_of_attorney_registration
  description: register someone to run another person's bank account
  slots:
    - {name: donor, description: "account owner"}
    - {name: attorney, description: "person who will act for them"}
    - {name: has_capacity, description: "owner can still make their own decisions", type: boolean}
    - {name: own_card, description: "the helper wants a debit card", type: boolean}
    - {name: access_code, description: "code for viewing the document online"}
    - {name: statements_to, description: "who gets statements", choices: ["owner", "attorney", "both"]}
  dialogues:
    - - ["", "I'm Paul Greaves and I need to start managing things for my aunt, Winifred Lane", {attorney: "Paul Greaves", donor: "Winifred Lane"}]
      - ["Can she still make decisions?", "She no longer knows what day it is, sadly", {has_capacity: "no"}]
      - ["Do you have an access code?", "Her account's 40218877, and the code is V9K2-7HHA", {access_code: "V9K2-7HHA"}]
      - ["Who should get statements?", "Only me, they'd upset her", {statements_to: "attorney"}]
      - ["Would you like a card?", "I'll do it all by transfer, so no need", {own_card: "no"}]
      - ["That's registered.", "Thank you. My cousin Ruth had a dreadful time with another bank.", {}]
    - - ["Who will be acting?", "My daughter, Anjali Bose", {attorney: "Anjali Bose"}]
      - ["And you're the account holder?", "Yes, Subhash Bose. My mind is perfectly sharp, it is only my legs.", {donor: "Subhash Bose", has_capacity: "yes"}]
      - ["Statements?", "One copy to each of us", {statements_to: "both"}]
      - ["Does she want a card?", "Is there a charge for it?", {}]
      - ["None.", "Then give her one, she does my shopping", {own_card: "yes"}]
      - ["It'll arrive in 5 days.", "Very good", {}]
