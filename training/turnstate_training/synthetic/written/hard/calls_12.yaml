# Model-written and model-labelled.
- name: decorator_estimate
  description: get a painter and decorator in
  slots:
    - {name: space, description: "room or area to be decorated"}
    - {name: colour}
    - {name: finish, choices: ["matt", "satin", "gloss"]}
    - {name: ceiling, description: "paint the ceiling as well", type: boolean}
    - {name: paint_from, description: "who buys the paint", choices: ["customer", "decorator"]}
    - {name: start_on, type: date}
    - {name: limit, description: "most they will spend", type: number}
  dialogues:
    - - ["Hollis Decorating.", "Our youngest has finally left, at 29, and I want the attic done. It is black at the moment.", {space: "attic"}]
      - ["What colour do you fancy?", "He did the ceiling black too, so that'll need doing.", {ceiling: "yes"}]
      - ["Right. And the new colour?", "Duck egg. With no shine to it at all.", {colour: "Duck egg", finish: "matt"}]
      - ["I could start on 4 March and bring the paint.", "You bring it, yes. But I need longer to get his rubbish out. 18 March.", {paint_from: "decorator", start_on: "18 March"}]
      - ["It'll take four coats over black.", "Four! I've a good mind to send him the bill.", {}]
      - ["Any budget?", "I'd said 400 to myself, but with four coats, £600.", {limit: "£600"}]
      - ["That's doable.", "My sister says duck egg's dated. Let's have primrose.", {colour: "primrose"}]
    - - ["", "stairwell, walls only. already bought 10 litres of white", {space: "stairwell", ceiling: "no", colour: "white", paint_from: "customer"}]
      - ["What finish is it?", "tin says mid sheen, so between flat and shiny", {finish: "satin"}]
      - ["When?", "no date in mind, fit me in whenever. max 350", {start_on: "dontcare", limit: "350"}]
      - ["I'd need a tower for that, which is 120 by itself.", "cant you just use a ladder, my uncle Pete did", {}]
      - ["Not safely.", "fine ignore my max, just send me a price", {limit: CLEAR}]
    - - ["What needs painting?", "The shopfront. It must be shining like a new car, in red.", {space: "shopfront", finish: "gloss", colour: "red"}]
      - ["When do you open?", "Opening is 1 June. You can begin 20 May, when the electrician has gone.", {start_on: "20 May"}]
      - ["Shall I supply the paint?", "You or me, however is simpler, I don't mind.", {paint_from: "dontcare"}]
      - ["It's a conservation area, they may not allow red.", "The barber at number 8 has red.", {}]
      - ["He's been told to change it.", "Oh. Then no colour yet, I'll ask the council.", {colour: CLEAR}]
- name: car_insurance_add_driver
  description: add a driver to a motor policy
  slots:
    - {name: policy, description: "policy number"}
    - {name: new_driver, description: "name of the person added"}
    - {name: relation, description: "to the policyholder", choices: ["partner", "child", "parent", "friend"]}
    - {name: licence_yrs, description: "years the licence has been held", type: integer}
    - {name: points, description: "has penalty points", type: boolean}
    - {name: occupation, description: "new driver's job"}
    - {name: cover_from, type: date}
    - {name: cover_to, type: date}
  dialogues:
    - - ["Policy changes.", "My son's home from Canada for Christmas and wants the car, Lord help it. Euan McBride.", {relation: "child", new_driver: "Euan McBride"}]
      - ["Which dates?", "He lands on 19 December but he'll be jet-lagged, so 20 December until 3 January.", {cover_from: "20 December", cover_to: "3 January"}]
      - ["How long has he had a licence?", "He's 26 and passed at 18, so eight years. Clean as a whistle.", {licence_yrs: "eight", points: "no"}]
      - ["Occupation?", "He trained as a teacher, but he's a barista.", {occupation: "barista"}]
      - ["That's £64. Policy number?", "Will it affect my no-claims? I've 17 years.", {}]
      - ["Only if he claims.", "MV2209814. His sister's just told me he got three points for speeding last visit. First I've heard.", {policy: "MV2209814", points: "yes"}]
    - - ["", "adding my wife Hana Novak from today, policy 88-30152", {relation: "partner", new_driver: "Hana Novak", cover_from: "today", policy: "88-30152"}]
      - ["Until when?", "lets say 30 june", {cover_to: "30 june"}]
      - ["Her job?", "shes been licensed 11 years, never had a ticket", {licence_yrs: "11", points: "no"}]
      - ["Great. And her job?", "im a chef, shes the one with the real job. pharmacist", {occupation: "pharmacist"}]
      - ["It's cheaper to add her permanently.", "oh then take the end date off", {cover_to: CLEAR}]
      - ["Your premium drops by $12.", "it goes DOWN? dont tell her that", {}]
    - - ["Who would you like to add?", "We are driving to Cornwall and will share the wheel. No relation, we were at college together.", {relation: "friend"}]
      - ["Name?", "We call him Bunty. On the licence, Harpreet Gill.", {new_driver: "Harpreet Gill"}]
      - ["From Friday to Monday?", "From Friday, but we return Wednesday.", {cover_from: "Friday", cover_to: "Wednesday"}]
      - ["Any points?", "I myself have 3, you know about those. For him I'll have to ask.", {}]
      - ["Please do.", "He says none, 20 years driving, and he's an architect.", {points: "no", licence_yrs: "20", occupation: "architect"}]
- name: museum_group_visit
  slots:
    - {name: org, description: "name of the school or group"}
    - {name: visit_date, type: date}
    - {name: arrive_at, type: time}
    - {name: visitors, type: integer}
    - {name: workshop, description: "session topic"}
    - {name: guided, description: "wants a guide", type: boolean}
    - {name: lunch, choices: ["packed lunch room", "cafe", "not staying"]}
  dialogues:
    - - ["Learning team.", "Hello, Mr Ferris from Ashgrove Juniors. We did Romans with you last year, but this term it's Vikings.", {org: "Ashgrove Juniors", workshop: "Vikings"}]
      - ["How many?", "They'll all have their own sandwiches, so we'll need somewhere to sit and eat them.", {lunch: "packed lunch room"}]
      - ["That's fine. Numbers?", "58 children and 7 adults, 65 altogether.", {visitors: "65"}]
      - ["I have 6 February at 9:30.", "The date's ideal. The coach can't leave until after the school run, so 10:15.", {visit_date: "6 February", arrive_at: "10:15"}]
      - ["A guide for the galleries?", "Is that extra? We've £4 a head and not a penny more.", {}]
      - ["It's included.", "Then yes, with knobs on.", {guided: "yes"}]
    - - ["", "Sunday Sketchers, 12 of us, we just want to wander on our own", {org: "Sunday Sketchers", visitors: "12", guided: "no"}]
      - ["On a Sunday, I assume?", "ha no the name's historical. tuesday, 2pm", {visit_date: "tuesday", arrive_at: "2pm"}]
      - ["Lunch?", "we'll eat before we come", {lunch: "not staying"}]
      - ["There's a printmaking session that day.", "ooh yes add that", {workshop: "printmaking"}]
      - ["It's £18 each.", "ah. thought it was free. take it off", {workshop: CLEAR}]
      - ["Done.", "is charcoal allowed or pencils only", {}]
    - - ["Which group is it?", "We are 30 pensioners from Utrecht, our ship is in port only on 22 May.", {visitors: "30", visit_date: "22 May"}]
      - ["What time?", "We fit to you, any time. We'd like to buy soup and coffee at your place.", {arrive_at: "dontcare", lunch: "cafe"}]
      - ["And the group's name?", "The travel firm is Zeereis, but we are the Domstad Seniors.", {org: "Domstad Seniors"}]
      - ["Would you like a guide?", "Last year in Bergen the guide spoke two hours and Mr de Wit fell asleep standing.", {}]
      - ["Ours takes 40 minutes.", "That we survive. Yes. And four prefer to go shopping, so 26.", {guided: "yes", visitors: "26"}]
- name: pool_maintenance
  slots:
    - {name: issue, description: "what is wrong with the pool"}
    - {name: pool_kind, choices: ["in-ground", "above ground", "hot tub"]}
    - {name: sanitiser, choices: ["chlorine", "salt"]}
    - {name: litres, description: "volume", type: integer}
    - {name: suburb}
    - {name: tech_day, description: "day of the visit", type: date}
    - {name: dog_in_yard, type: boolean}
  dialogues:
    - - ["Blue Water Pools.", "We got back from 3 weeks in Broome and it's full of algae, there's ducks on it.", {issue: "algae"}]
      - ["What sort of pool?", "Concrete, dug into the lawn. We tip bags of salt in, not the other stuff.", {pool_kind: "in-ground", sanitiser: "salt"}]
      - ["Size?", "We're in Kenmore, if you come out this far.", {suburb: "Kenmore"}]
      - ["We do. Know the volume?", "The builder said 45000.", {litres: "45000"}]
      - ["Thursday?", "Thursday's good. Watch out for Rusty in the yard, he's a kelpie, he'll only lick you.", {tech_day: "Thursday", dog_in_yard: "yes"}]
      - ["Our tech's nervous of dogs.", "No dramas, I'll take him to work with me.", {dog_in_yard: "no"}]
    - - ["", "jacuzzi on the deck has a noisy pump", {pool_kind: "hot tub", issue: "noisy pump"}]
      - ["How many litres?", "1500?", {litres: "1500"}]
      - ["That's large for a four-seater.", "i totally guessed, delete that", {litres: CLEAR}]
      - ["When can we come?", "any day. Glendale. no pets unless you count a goldfish", {tech_day: "dontcare", suburb: "Glendale", dog_in_yard: "no"}]
      - ["It's $90 to diagnose.", "if i switched to salt would that help the pump", {}]
    - - ["What's the trouble?", "It's the round kind that stands on the grass with a ladder. Every day 5 cm less water.", {pool_kind: "above ground"}]
      - ["Sounds like a torn liner.", "Yes, write that, I can see the tear now.", {issue: "torn liner"}]
      - ["Chlorine or salt?", "The first, in tablets.", {sanitiser: "chlorine"}]
      - ["We're in Eastwood on Monday and Ryde on Tuesday.", "I live in Ryde, so that day.", {suburb: "Ryde", tech_day: "Tuesday"}]
      - ["See you then.", "The children have a party Saturday, 12 of them, so I hope you are fast.", {}]
- name: student_finance_line
  description: update a student loan application
  slots:
    - {name: crn, description: "customer reference number"}
    - {name: university}
    - {name: degree, description: "course of study"}
    - {name: study_year, type: integer}
    - {name: living, description: "term-time home", choices: ["with parents", "halls", "private rental"]}
    - {name: full_time, type: boolean}
    - {name: loan_amt, description: "amount requested", type: number}
  dialogues:
    - - ["Student finance.", "I didn't get the grades for Durham, so I'm going to Hull now, and I need to change everything.", {university: "Hull"}]
      - ["Reference number?", "It's not law any more either, it's criminology.", {degree: "criminology"}]
      - ["I'll need the reference first.", "Sorry, it's been a day. 5520 1187.", {crn: "5520 1187"}]
      - ["Still full time, in halls?", "Full time, yes. But it's 20 minutes from Mum and Dad's so I'm keeping my old bedroom.", {full_time: "yes", living: "with parents"}]
      - ["Then the most you can have is £8,400.", "My friend Ellie's getting 10,200.", {}]
      - ["She'll be living away.", "Oh, right. I'll have the most, then.", {loan_amt: "£8,400"}]
    - - ["", "shouldve been going into year 3 but im resitting so its 2 again. nursing", {study_year: "2", degree: "nursing"}]
      - ["Same university?", "yep Salford. sharing a house off a landlord with 4 others", {university: "Salford", living: "private rental"}]
      - ["How much do you want?", "6000", {loan_amt: "6000"}]
      - ["Full time?", "only 2 modules so they class it as part time", {full_time: "no"}]
      - ["That changes what you can get.", "ah. blank the amount til i know", {loan_amt: CLEAR}]
      - ["We'll write within 10 days.", "rents due on the 1st so pls hurry", {}]
    - - ["How can I help?", "I am 43 and I start year 1 of midwifery. Am I too old for a loan?", {study_year: "1", degree: "midwifery"}]
      - ["Not at all. Where?", "I had offers from Bangor and Swansea, and I took the second.", {university: "Swansea"}]
      - ["Where will you live?", "In the university's own rooms on campus, with the teenagers. Pray for me.", {living: "halls"}]
      - ["Is your reference 7741 0062?", "Almost, it ends differently. 7741 0026.", {crn: "7741 0026"}]
      - ["Thanks.", "If later I change to part time, must I pay something back?", {}]
- name: pawnbroker_enquiry
  slots:
    - {name: article, description: "The item offered."}
    - {name: deal, description: "Whether it is sold outright or borrowed against.", choices: ["sell", "loan"]}
    - {name: wanted, description: "The sum the customer hopes for.", type: number}
    - {name: months, description: "The length of the loan.", type: integer}
    - {name: hasReceipt, description: "Whether there is proof of purchase.", type: boolean}
    - {name: comingIn, description: "The day they will bring it.", type: date}
  dialogues:
    - - ["Goldsmith and Sons.", "I've a saxophone I need to raise some money on, but I want it back, it's how I earn.", {article: "saxophone", deal: "loan"}]
      - ["How much?", "It's insured for 3,000. The van repair's £750, so that.", {wanted: "£750"}]
      - ["Six months is usual.", "I've weddings all June, I'll clear it in two.", {months: "two"}]
      - ["Proof of purchase?", "I bought it off a man in a pub in 1999, so what do you think.", {hasReceipt: "no"}]
      - ["Bring it tomorrow.", "I've a gig tomorrow. Thursday. Hang on, how will I do the weddings? Make it the clarinet.", {comingIn: "Thursday", article: "clarinet"}]
    - - ["", "want rid of an engagement ring permanently. have the reciept, he left that too", {article: "engagement ring", deal: "sell", hasReceipt: "yes"}]
      - ["What are you hoping for?", "he paid 1800. id take 900", {wanted: "900"}]
      - ["We'd probably offer 400.", "wow", {}]
      - ["We'd have to see it.", "ok forget my number, just value it. can come any day", {wanted: CLEAR, comingIn: "dontcare"}]
      - ["We're open till 5:30.", "do you take games consoles too? just wondering, he left a lot", {}]
    - - ["What have you got?", "What is the interest, first? Another shop said 9 percent monthly.", {}]
      - ["Ours is 6.", "Then I'll pledge my gold bangles with you, for 4 months.", {article: "gold bangles", deal: "loan", months: "4"}]
      - ["How much do you need?", "They are 48 grams. I need 1500. The bill from the jeweller I have kept.", {wanted: "1500", hasReceipt: "yes"}]
      - ["Can you come on Saturday?", "Saturday I can.", {comingIn: "Saturday"}]
      - ["That's 360 in interest altogether.", "So much. I never wear them anyway. Buy them from me outright, and strike the months.", {deal: "sell", months: CLEAR}]
- name: home_alarm_monitoring
  description: tell the alarm company about time away
  slots:
    - {name: site_id, description: "installation number"}
    - {name: away_from, type: date}
    - {name: away_until, type: date}
    - {name: keyholder, description: "who to call if it goes off"}
    - {name: keyholder_ph, type: phone}
    - {name: response, description: "what to do first", choices: ["call keyholder", "send guard", "call police"]}
    - {name: expected_visitor, description: "someone allowed in"}
  dialogues:
    - - ["Sentinel monitoring.", "We're finally doing the cruise, 21 nights, we leave on 5 January and get home 26 January.", {away_from: "5 January", away_until: "26 January"}]
      - ["Is your keyholder still Mr Abbot?", "He's coming with us! Use my niece, Carla.", {keyholder: "Carla"}]
      - ["Her number?", "The gardener will be in and out, so don't arrest him.", {expected_visitor: "gardener"}]
      - ["Noted. Carla's number?", "07700 900927. But she's only five foot, so have one of your own men go round first.", {keyholder_ph: "07700 900927", response: "send guard"}]
      - ["That's £45 a visit.", "It went off twice last year for a moth.", {}]
      - ["It did.", "Then just ring her first, she can look from the car.", {response: "call keyholder"}]
    - - ["", "site 30982, shop closed from aug 1. if it trips get the cops straight away", {site_id: "30982", away_from: "aug 1", response: "call police"}]
      - ["Until?", "aug 15", {away_until: "aug 15"}]
      - ["Keyholder?", "Luis or Dana, either one, dont care", {keyholder: "dontcare"}]
      - ["Anyone expected?", "the plumber. we got hit on the 4th of july last year so im jumpy", {expected_visitor: "plumber"}]
      - ["Understood.", "plumber cancelled, take him off. nobody should be in there", {expected_visitor: CLEAR}]
    - - ["Installation number?", "Is it the one on the panel or the one on the bill?", {}]
      - ["On the panel.", "AL-6617. We go to my mother in Izmir on Friday.", {site_id: "AL-6617", away_from: "Friday"}]
      - ["I have Selin on 07700 900053.", "Selin is right, but she has a new number, 07700 900481.", {keyholder: "Selin", keyholder_ph: "07700 900481"}]
      - ["Back when?", "The flight is 9 September but lands after midnight, so 10 September.", {away_until: "10 September"}]
      - ["Have a good trip.", "Thank you. It's 38 degrees there, I will not.", {}]
- name: wine_merchant_party
  description: order drinks for a party
  slots:
    - {name: drink, description: "what to supply"}
    - {name: bottles, type: integer}
    - {name: per_bottle, description: "top price a bottle", type: number}
    - {name: sweetness, choices: ["dry", "medium", "sweet"]}
    - {name: glasses, description: "borrow glasses", type: boolean}
    - {name: chilled, description: "deliver it cold", type: boolean}
    - {name: drop_date, type: date}
  dialogues:
    - - ["Corkscrew Wines.", "It's my daughter's christening do, 40 people, and I can't run to champagne. Cava.", {drink: "Cava"}]
      - ["I'd say 14 bottles at £12.", "£12's all right, but you've not met my in-laws. 20.", {per_bottle: "£12", bottles: "20"}]
      - ["Dry?", "My fridge is full of trifle, so it'll have to come ready cold.", {chilled: "yes"}]
      - ["No problem. Dry or sweeter?", "Not a trace of sugar.", {sweetness: "dry"}]
      - ["Need glasses?", "I own six and two are mugs. Yes. It's on Sunday, bring it that morning.", {glasses: "yes", drop_date: "Sunday"}]
      - ["Breakages are £1.50.", "I'll keep Uncle Frank away from them.", {}]
    - - ["", "24 riesling, the really sugary dessert kind", {bottles: "24", drink: "riesling", sweetness: "sweet"}]
      - ["Price range?", "company's paying so dont care", {per_bottle: "dontcare"}]
      - ["Glasses?", "venue has them, and a cold room so warm is fine", {glasses: "no", chilled: "no"}]
      - ["We have a lovely one at $140.", "ok i do care. 35 tops", {per_bottle: "35"}]
      - ["Delivery on Oct 9?", "let me check with Yolanda", {}]
      - ["Sure.", "she says oct 8", {drop_date: "oct 8"}]
    - - ["What can I get you?", "What did I have from you at New Year? Everyone liked it.", {}]
      - ["That was the Vouvray, 6 bottles.", "The same wine, but a dozen, 12.", {drink: "Vouvray", bottles: ["12", "dozen"]}]
      - ["It comes in three styles.", "Neither one extreme nor the other.", {sweetness: "medium"}]
      - ["When?", "The 17th. It's only my book club, we get through more wine than books.", {drop_date: "The 17th"}]
      - ["Lovely.", "Actually Marjorie hasn't confirmed whose turn it is. Hold the date open, would you?", {drop_date: CLEAR}]
