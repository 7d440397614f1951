# Model-written and model-labelled.
- name: boiler_breakdown
  description: call out a heating engineer
  slots:
    - {name: make, description: "boiler manufacturer"}
    - {name: lost, description: "what has stopped working", choices: ["heating", "hot water", "both"]}
    - {name: pressure, description: "gauge reading in bar", type: number}
    - {name: vulnerable, description: "an elderly, ill or very young person lives there", type: boolean}
    - {name: tenure, choices: ["owner", "tenant", "landlord"]}
    - {name: visit, description: "day for the engineer", type: date}
  dialogues:
    - - ["", "Radiators are stone cold and so is the shower. It's a Thermona, the dial's on 0.4, and we've got a six week old baby. We rent the place. Please can somebody come today?", {lost: "both", make: "Thermona", pressure: "0.4", vulnerable: "yes", tenure: "tenant", visit: "today"}]
      - ["Try opening the filling loop.", "It's gone up to 1.3 and the taps are running hot, but the radiators still aren't.", {pressure: "1.3", lost: "heating"}]
    - - ["Heating desk.", "I let out a house to 4 students, all fit and healthy, and they say the taps run cold though the rooms are warm. It's an Ardent. Thursday would suit them.", {tenure: "landlord", vulnerable: "no", lost: "hot water", make: "Ardent", visit: "Thursday"}]
      - ["What does the gauge show?", "What ought it to show, about 1.5?", {}]
      - ["Yes, roughly.", "They've sent a photo. 2.8.", {pressure: "2.8"}]
    - - ["", "no warmth in any room since the weekend but water is hot ok. its my own house, i live with my mother who is 91. boiler says Calorex on front. come any day", {lost: "heating", tenure: "owner", vulnerable: "yes", make: "Calorex", visit: "dontcare"}]
      - ["Calorex only make thermostats.", "ah then i read wrong box. delete it, i cannot reach the real one", {make: "CLEAR"}]
    - - ["What's wrong?", "Bought this flat in March, live here alone, and already the Vireo has packed in entirely, no heat, no hot taps. Pressure looks normal at 1.2. I'm off work on the 19th.", {tenure: "owner", make: "Vireo", lost: "both", pressure: "1.2"}]
      - ["Shall I book the 19th?", "Yes please.", {visit: "the 19th"}]
      - ["The call-out is £85.", "Cheaper than I feared.", {}]
- name: dental_expense_claim
  description: claim dental costs from a health plan
  slots:
    - {name: member_id, description: "plan ID"}
    - {name: patient, description: "who was treated", choices: ["self", "spouse", "child"]}
    - {name: procedure, description: "treatment received"}
    - {name: practice, description: "dental practice"}
    - {name: dos, description: "date of service", type: date}
    - {name: paid, description: "amount paid", type: number}
    - {name: preauth, description: "approved in advance", type: boolean}
  dialogues:
    - - ["", "My wife had a root canal at Elmhurst Dental on February 9 and we paid $1,120. It was an emergency so we didn't clear it with you first. Our ID is DP300718.", {patient: "spouse", procedure: "root canal", practice: "Elmhurst Dental", dos: "February 9", paid: "$1,120", preauth: "no", member_id: "DP300718"}]
      - ["Thank you.", "She might need a crown in April. Would that be covered?", {}]
    - - ["Claims.", "had an extraction myself on 3 oct, cost me 210 plus 6 for parking which i know you wont pay. you okayed it beforehand over the phone", {patient: "self", procedure: "extraction", dos: "3 oct", paid: "210", preauth: "yes"}]
      - ["Practice and plan ID?", "Smile Loft, and 44-90211. receipt says 4 oct actually", {practice: "Smile Loft", member_id: "44-90211", dos: "4 oct"}]
    - - ["", "I wish to claim for my daughter, aged 13, who got braces from Kohli Orthodontics. First payment of 18000 is done. Your approval letter was received prior. Member ID HLX6652.", {patient: "child", procedure: "braces", practice: "Kohli Orthodontics", paid: "18000", preauth: "yes", member_id: "HLX6652"}]
      - ["When were they fitted?", "On 21 July. Also the clinic returned some discount, so net paid is 16500.", {dos: "21 July", paid: "16500"}]
      - ["Updated to 16500.", "Correct.", {}]
    - - ["What's the claim for?", "A filling I had last Wednesday at Harbourside Teeth, about $190 I reckon. Been with your fund 22 years and this is the first thing I've ever claimed.", {procedure: "filling", patient: "self", dos: "last Wednesday", practice: "Harbourside Teeth", paid: "$190"}]
      - ["I need the exact amount.", "Then wipe that and I'll find the docket tonight.", {paid: "CLEAR"}]
- name: print_shop_order
  slots:
    - {name: product, description: "what to print"}
    - {name: qty, description: "copies", type: integer}
    - {name: size, choices: ["A3", "A4", "A5", "A6"]}
    - {name: duplex, description: "printed on both sides", type: boolean}
    - {name: ink, choices: ["colour", "black and white"]}
    - {name: needed, description: "deadline", type: date}
    - {name: proof_to, description: "address for the proof", type: email}
  dialogues:
    - - ["", "Could we have 750 flyers, A5, front and back, in full colour, by Wednesday? They're for our 25th anniversary sale. Send the proof to dee@hollowayhardware.example.", {qty: "750", product: "flyers", size: "A5", duplex: "yes", ink: "colour", needed: "Wednesday", proof_to: "dee@hollowayhardware.example"}]
      - ["1000 costs only £6 more.", "Might as well. The back is blank now, though, so one side.", {qty: "1000", duplex: "no"}]
    - - ["Copy Corner.", "need 40 posters for a gig on the 28th, A3, greyscale is fine, just the one side obviously. i'd have to have them by tomorrow", {qty: "40", product: "posters", size: "A3", ink: "black and white", duplex: "no", needed: "tomorrow"}]
      - ["No problem.", "how much more would colour be", {}]
      - ["Twice the price.", "yeah no", {}]
    - - ["", "The menus you did last time were trimmed crooked. Please redo 120 of them in A4, monochrome, text on each face of the sheet, and this time I want to see it first at luc@chezodile.example.", {product: "menus", qty: "120", size: "A4", ink: "black and white", duplex: "yes", proof_to: "luc@chezodile.example"}]
      - ["When do you need them?", "By 5 May. Send the proof to odile@chezodile.example instead, I'm away.", {needed: "5 May", proof_to: "odile@chezodile.example"}]
    - - ["What can we print?", "Hello, I like to order two hundred invitations in A6 with colours, to be ready on 16 August. The party is in September for 180 guests.", {qty: ["two hundred", "200"], product: "invitations", size: "A6", ink: "colour", needed: "16 August"}]
      - ["Your artwork is square, not A6.", "Oh. Then please remove the size until I speak with the designer.", {size: "CLEAR"}]
- name: annual_leave_request
  description: book time off
  slots:
    - {name: first_day, description: "first day away", type: date}
    - {name: last_day, description: "last day away", type: date}
    - {name: leave_type, choices: ["vacation", "unpaid", "parental", "study"]}
    - {name: approver, description: "who signs it off"}
    - {name: delegate, description: "who handles work meanwhile"}
    - {name: auto_reply, description: "set an out-of-office message", type: boolean}
  dialogues:
    - - ["", "I'd like 8 July through 19 July out of my holiday allowance, of which I have 14 days left. Send it to Marguerite for sign-off. Colm will mind my accounts, and please switch on my out-of-office.", {first_day: "8 July", last_day: "19 July", leave_type: "vacation", approver: "Marguerite", delegate: "Colm", auto_reply: "yes"}]
      - ["Colm is away then too.", "Blast. Take him off and I'll ask around.", {delegate: "CLEAR"}]
    - - ["HR assistant here.", "our twins arrive soon so I'm taking my new-dad leave from March 3 to April 25, Sunil approves, Becca's taking over the roadmap. no auto responder, it just attracts spam", {leave_type: "parental", first_day: "March 3", last_day: "April 25", approver: "Sunil", delegate: "Becca", auto_reply: "no"}]
      - ["You're entitled to another week.", "then run it to May 2", {last_day: "May 2"}]
      - ["Done.", "what if they show up early, like Feb 20?", {}]
    - - ["", "Since my balance is zero, I request leave without salary from 11 Nov till 15 Nov for my cousin's marriage on 13 Nov. Approving authority is Mr. Venkatesh.", {leave_type: "unpaid", first_day: "11 Nov", last_day: "15 Nov", approver: ["Mr. Venkatesh", "Venkatesh"]}]
      - ["Who will cover?", "Farida. And I'll start from 12 Nov only, train is in the night.", {delegate: "Farida", first_day: "12 Nov"}]
    - - ["What do you need?", "Time off to revise for my accountancy exams, Monday to Thursday. It's the 3rd attempt, don't ask. Anyone in management can approve it, and yes, put the away message on.", {leave_type: "study", first_day: "Monday", last_day: "Thursday", approver: "dontcare", auto_reply: "yes"}]
      - ["Submitted, Monday to Thursday.", "Lovely, see you Friday.", {}]
- name: noise_complaint
  description: complain to the city about noise
  slots:
    - {name: source_addr, description: "address the noise comes from"}
    - {name: noise, description: "type of noise", choices: ["music", "animal", "construction", "alarm"]}
    - {name: starts, description: "time it usually begins", type: time}
    - {name: stops, description: "time it usually ends", type: time}
    - {name: spoke_to_them, description: "complainant has raised it directly", type: boolean}
    - {name: anon, description: "keep the complainant anonymous", type: boolean}
  dialogues:
    - - ["", "The people at 66 Garnet Street have the bass thumping from 11pm until 4am and I get up at 6. I've knocked and asked nicely. Please keep my name out of it.", {source_addr: "66 Garnet Street", noise: "music", starts: "11pm", stops: "4am", spoke_to_them: "yes", anon: "yes"}]
      - ["We can't go to court on an anonymous report.", "Use my name then, I'm past caring.", {anon: "no"}]
    - - ["Environmental health.", "two beagles howling from 8:15 when the owner leaves till 5:30 when she's back. I'm at 12 Pruitt Lane, they're at 14 Pruitt Lane. haven't said anything to her, I hate confrontation", {noise: "animal", starts: "8:15", stops: "5:30", source_addr: "14 Pruitt Lane", spoke_to_them: "no"}]
      - ["We'll write to her.", "will the letter say who complained?", {}]
      - ["Only if you agree.", "please don't tell her", {anon: "yes"}]
    - - ["", "Drilling and jackhammers at 300 Kiln Road begin every day at 5:45, when permit says 7. I talked with foreman and he laughed. You can tell them it is me.", {noise: "construction", source_addr: "300 Kiln Road", starts: "5:45", spoke_to_them: "yes", anon: "no"}]
      - ["When does it end?", "Around 9pm. And the site gate has number 302 Kiln Road, sorry.", {stops: "9pm", source_addr: "302 Kiln Road"}]
    - - ["Tell me about the noise.", "The burglar siren on the empty shop at 5 Market Row goes off at midnight and wails until 2am. There's nobody there, so I've not spoken to anyone. It's been 9 nights.", {noise: "alarm", source_addr: "5 Market Row", starts: "midnight", stops: "2am", spoke_to_them: "no"}]
      - ["Always until 2am?", "Truthfully I drop off and don't know when it stops. Leave that part empty.", {stops: "CLEAR"}]
      - ["I will.", "Thank you, dear.", {}]
- name: saas_billing_support
  description: change a software subscription
  slots:
    - {name: workspace, description: "account or workspace name"}
    - {name: plan, description: "tier wanted", choices: ["Starter", "Team", "Enterprise"]}
    - {name: seats, description: "licences wanted", type: integer}
    - {name: cycle, choices: ["monthly", "annual"]}
    - {name: autoRenew, type: boolean}
    - {name: poNumber, description: "purchase order to quote"}
  dialogues:
    - - ["", "We're paying for 50 licences on brightfern and half sit unused. Cut us to 24, on the Team tier, billed once a year, and do not let it roll over automatically again.", {workspace: "brightfern", seats: "24", plan: "Team", cycle: "annual", autoRenew: "no"}]
      - ["Done. Any PO?", "PO-6641. Two people start next week so 26.", {poNumber: "PO-6641", seats: "26"}]
    - - ["Billing.", "hey our workspace is moth-studio, there's 3 of us so 3 seats, want your most basic plan, paying month by month. we trialled Enterprise and it was way too much", {workspace: "moth-studio", seats: "3", plan: "Starter", cycle: "monthly"}]
      - ["Annual saves 15%.", "maybe next year if we're still around", {}]
    - - ["", "Please upgrade Okabe Logistics to your top tier with 400 users under purchase order 4500-2218, renewing by itself each term. Our security audit is on 9 March.", {workspace: "Okabe Logistics", plan: "Enterprise", seats: "400", poNumber: "4500-2218", autoRenew: "yes"}]
      - ["That PO doesn't cover the total.", "Remove it; procurement will raise another. Invoice us yearly.", {poNumber: "CLEAR", cycle: "annual"}]
    - - ["How can I help?", "Got stung $480 on renewal with no warning, so switch that auto thing off. Account's called reefdive. Keep eight logins going, and I couldn't care less whether it's monthly or yearly.", {autoRenew: "no", workspace: "reefdive", seats: ["eight", "8"], cycle: "dontcare"}]
      - ["Which tier?", "Does Starter have the shared calendar?", {}]
      - ["No, Team does.", "That one.", {plan: "Team"}]
- name: fence_installation
  description: quote for a new fence
  slots:
    - {name: length_m, description: "run length in metres", type: number}
    - {name: height_m, description: "height in metres", type: number}
    - {name: material, choices: ["timber", "steel", "vinyl", "wire mesh"]}
    - {name: gates, description: "number of gates", type: integer}
    - {name: remove_old, description: "take away the existing fence", type: boolean}
    - {name: suburb}
  dialogues:
    - - ["", "Storm flattened ours on the 2nd. We're in Eltham and need 32 metres of wooden palings, 1.8 high, with one gate. You'd have to cart the wreckage away too.", {suburb: "Eltham", length_m: "32", material: "timber", height_m: "1.8", gates: ["one", "1"], remove_old: "yes"}]
      - ["I'll price that up.", "Neighbour's paying half and he's talked me into steel.", {material: "steel"}]
    - - ["Fencing.", "got a greyhound that clears 1.5 easily so it has to be 2.1 tall. chain link, 58 metres, 2 gates. ill pull the old one down and get rid of it myself", {height_m: "2.1", material: "wire mesh", length_m: "58", gates: "2", remove_old: "no"}]
      - ["Where are you?", "Papakura. remeasured, its 61.5", {suburb: "Papakura", length_m: "61.5"}]
      - ["Thanks.", "would a third gate add much?", {}]
    - - ["", "We want the white plastic kind that never needs painting, 14 metres across the front, 0.9 in height. Nothing is there now so nothing to remove. House is in Glenmore, built 1987.", {material: "vinyl", length_m: "14", height_m: "0.9", remove_old: "no", suburb: "Glenmore"}]
      - ["Glenmore has height rules for front fences.", "Then take the height out until I've asked the council.", {height_m: "CLEAR"}]
    - - ["What do you need?", "Our nursery school in Rathgar requires 45 metres enclosed with three gates before inspection. Any material will do so long as it's safe. We have 60 children.", {suburb: "Rathgar", length_m: "45", gates: ["three", "3"], material: "dontcare"}]
      - ["Most schools choose 2 metres high.", "We'll follow suit.", {height_m: "2"}]
      - ["Good.", "The place in Terenure recommended you, by the way.", {}]
- name: transcript_request
  description: order academic records from a university
  slots:
    - {name: student, description: "name while enrolled"}
    - {name: grad_year, description: "year of graduation", type: integer}
    - {name: subject, description: "course studied"}
    - {name: copies, type: integer}
    - {name: delivery, choices: ["PDF", "post", "collect"]}
    - {name: sealed, description: "sealed envelope required", type: boolean}
  dialogues:
    - - ["", "I graduated in 2011 in Pharmacology as Helen Stroud, though I'm Helen Achterberg now. I need two copies mailed to me, and the licensing board insists the envelopes are sealed.", {grad_year: "2011", subject: "Pharmacology", student: "Helen Stroud", copies: ["two", "2"], delivery: "post", sealed: "yes"}]
      - ["Post takes ten days.", "Too slow. I'll come to the office for them.", {delivery: "collect"}]
    - - ["Registry.", "jamal whitfield, civil engineering, started 2016 finished 2020. just 1 copy as a file i can upload, employer wants it by friday", {student: "jamal whitfield", subject: "civil engineering", grad_year: "2020", copies: "1", delivery: "PDF"}]
      - ["Our records show 2021.", "oh yeah ceremony got delayed, 2021", {grad_year: "2021"}]
      - ["It's on its way.", "is a paper one extra if they ask later", {}]
    - - ["", "Respected Registrar, I am Nandini Ghosh, Economics, passed out in 2018. Kindly dispatch 5 sets by mail, as I am applying to 4 universities abroad. Sealing is not required.", {student: "Nandini Ghosh", subject: "Economics", grad_year: "2018", copies: "5", delivery: "post", sealed: "no"}]
      - ["Foreign universities usually want them sealed.", "Then please seal. And make it 6.", {sealed: "yes", copies: "6"}]
    - - ["How can I help?", "Name's Walt Dombrowski, I got my Geology degree in 1979, I think, back when tuition was $600. I'll swing by and pick up three of them.", {student: "Walt Dombrowski", subject: "Geology", grad_year: "1979", delivery: "collect", copies: ["three", "3"]}]
      - ["Nobody by that name in 1979.", "Drop the year and search by name, my memory's shot.", {grad_year: "CLEAR"}]
      - ["Searching now.", "Take your time.", {}]
- name: office_lunch_catering
  slots:
    - {name: firm, description: "company ordering"}
    - {name: heads, description: "people eating", type: integer}
    - {name: vegans, description: "how many are vegan", type: integer}
    - {name: spread, description: "style of food", choices: ["sandwiches", "hot buffet", "salad bowls"]}
    - {name: drop_time, description: "delivery time", type: time}
    - {name: cutlery, description: "include plates and cutlery", type: boolean}
  dialogues:
    - - ["", "Hi, it's Larkin Webb Architects. Lunch for 28 please, 5 of them vegan, something warm in trays that people serve themselves, here by 12:15. We've our own plates and forks. The meeting ends at 3.", {firm: "Larkin Webb Architects", heads: "28", vegans: "5", spread: "hot buffet", drop_time: "12:15", cutlery: "no"}]
      - ["Got it.", "Two have dropped out, so 26, still 5 vegan.", {heads: "26"}]
    - - ["Catering line.", "last time you were 40 min late so I'm saying 11:30. subs and wraps for 15 at Nimbus Freight, and bring plates and utensils, we have nothing", {drop_time: "11:30", spread: "sandwiches", heads: "15", firm: "Nimbus Freight", cutlery: "yes"}]
      - ["Any vegans?", "does pescatarian count", {}]
      - ["No.", "then 0", {vegans: "0"}]
    - - ["", "For Aalto Biotech we need salads, individually packed, for twelve persons, of whom three eat no animal products. Bring them at 1pm to the 4th floor.", {firm: "Aalto Biotech", spread: "salad bowls", heads: ["twelve", "12"], vegans: ["three", "3"], drop_time: "1pm"}]
      - ["1pm confirmed.", "The agenda is changing again. Take away the time, and add forks and plates please.", {drop_time: "CLEAR", cutlery: "yes"}]
    - - ["What would you like?", "Feed 60 of us at noon, whatever style's easiest for your kitchen. Nine are vegan. It's for Brenda's retirement after 31 years at Coldwell Mutual, which is who you bill.", {heads: "60", drop_time: "noon", spread: "dontcare", vegans: ["Nine", "9"], firm: "Coldwell Mutual"}]
      - ["Lovely. See you at noon.", "Noon, and not a word to Brenda.", {}]
