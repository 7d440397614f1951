# Model-written and model-labelled.
- name: baggage_damage
  description: claim for a suitcase damaged on a flight
  slots:
    - {name: flight_no, description: "flight on which it was damaged"}
    - {name: flown_on, description: "date of that flight", type: date}
    - {name: damage, description: "what is broken"}
    - {name: claim_value, description: "amount claimed", type: number}
    - {name: receipt, description: "has proof of purchase", type: boolean}
  dialogues:
    - - ["", "I've flown with you 40 times and this is a first.", {}]
      - ["What happened?", "My case came off the belt with a snapped handle.", {damage: "snapped handle"}]
      - ["Which flight?", "It was fine going out on LH921, I remember wheeling it all round Frankfurt quite happily, and it was fine in the hotel, so it can only have been the way back, which was LH922 on 14 May.", {flight_no: "LH922", flown_on: "14 May"}]
      - ["How much are you claiming?", "The case was £220 new, but the repair is £65, so that.", {claim_value: "£65"}]
      - ["Do you have a receipt?", "Long gone, it was 3 years ago.", {receipt: "no"}]
      - ["Submitted.", "I fly again on 2 June.", {}]
      - ["We'll be quick.", "Thank you.", {}]
    - - ["Baggage services.", "missing wheel, UA1180, yesterday", {damage: "missing wheel", flight_no: "UA1180", flown_on: "yesterday"}]
      - ["Amount?", "whats the cap, 3800?", {}]
      - ["Yes.", "lol I only want $140", {claim_value: "$140"}]
      - ["Receipt?", "it's in my email, yes", {receipt: "yes"}]
      - ["Thanks.", "had to drag it from carousel 6 to lot C", {}]
      - ["I'm sorry.", "I was in 32B too so not my day", {}]
    - - ["", "The lady at the desk in Doha, Mariam, gave me a form on the 8th.", {}]
      - ["What is the damage?", "There is a cracked shell, right across the front. I had 23 kilos in it, exactly the limit, mostly gifts for my sister's wedding, and by some miracle nothing inside was harmed, but the bag is finished.", {damage: "cracked shell"}]
      - ["Flight and date?", "QR571 on the 7th", {flight_no: "QR571", flown_on: "the 7th"}]
      - ["Amount?", "9500. My ticket itself was 48000.", {claim_value: "9500"}]
      - ["Receipt?", "I will search at home.", {}]
      - ["All right.", "Found it.", {receipt: "yes"}]
      - ["Claim filed.", "Thank you.", {}]
- name: pub_sunday_roast
  description: book Sunday lunch at a pub
  slots:
    - {name: heads, description: "how many eating", type: integer}
    - {name: lunch_time, description: "when", type: time}
    - {name: spot, description: "where", choices: ["garden", "by the fire", "conservatory"]}
    - {name: dog, description: "bringing a dog", type: boolean}
    - {name: under_name, description: "booking name"}
  dialogues:
    - - ["", "We're doing the 8 mile walk from the church and finishing at yours.", {}]
      - ["Lovely. How many?", "6", {heads: "6"}]
      - ["What time?", "We set off at 9:30, and the book says 3 hours, but the book hasn't met my father, who stops to read every gravestone and information board in the county, so let's say 1:45.", {lunch_time: "1:45"}]
      - ["Where would you like to sit?", "Near the log burner, we'll be frozen.", {spot: "by the fire"}]
      - ["Any dogs?", "One muddy spaniel.", {dog: "yes"}]
      - ["Name?", "Pemberton. The dog's Monty.", {under_name: "Pemberton"}]
      - ["See you Sunday.", "Is the beef still £19?", {}]
    - - ["The Red Lion.", "hi is that Sue? table for four at 12:30", {heads: "four", lunch_time: "12:30"}]
      - ["It is. Name?", "Kowalski", {under_name: "Kowalski"}]
      - ["Seating?", "been digging the garden all week and sick of the sight of it, conservatory please", {spot: "conservatory"}]
      - ["Dog?", "she's staying home, she's 15 now", {dog: "no"}]
      - ["Booked.", "is the rugby on at 3?", {}]
      - ["In the bar.", "we might stay on then", {}]
    - - ["", "Do you stop serving at 4?", {}]
      - ["Half past.", "Good, 3pm for ten people, outside on the lawn if it's dry. It's a sort of reunion, we all shared a house in Durham in 1994, and I'm afraid we get louder as the afternoon goes on.", {lunch_time: "3pm", heads: "ten", spot: "garden"}]
      - ["Name?", "Gill organised it last time but I'm Nick, use mine.", {under_name: "Nick"}]
      - ["Thanks, Nick.", "We came in the Dog and Duck days, before you took over.", {}]
      - ["It's changed a bit.", "Make it nine, one's got Covid.", {heads: "nine"}]
      - ["Done.", "Is there room for 5 cars?", {}]
      - ["Plenty.", "Great.", {}]
- name: tax_return_help
  description: book a tax preparer
  slots:
    - {name: tax_year, description: "year to be filed", type: integer}
    - {name: filing, description: "filing status", choices: ["single", "joint", "head of household"]}
    - {name: self_employed, description: "has own business income", type: boolean}
    - {name: meeting, description: "appointment date", type: date}
    - {name: preparer, description: "requested adviser"}
  dialogues:
    - - ["", "I've put this off every single day since January 31.", {}]
      - ["Which year?", "I did 2022 myself and it took 3 weekends and I cried, and 2023 my brother-in-law did, and we're not speaking, so it's 2024 that I'm bringing to a professional.", {tax_year: "2024"}]
      - ["Status?", "My husband and I file together.", {filing: "joint"}]
      - ["Any self-employment?", "No, 2 regular paychecks.", {self_employed: "no"}]
      - ["When can you come in?", "April 3, well ahead of April 15.", {meeting: "April 3"}]
      - ["Any adviser in mind?", "My friend Tom likes Gloria, so her.", {preparer: "Gloria"}]
      - ["Booked.", "Thanks!", {}]
    - - ["Tax office, hello.", "need 2023 done, I freelance", {tax_year: "2023", self_employed: "yes"}]
      - ["Filing status?", "single, divorce was final in 2021", {filing: "single"}]
      - ["Date?", "the IRS letter gives me until June 30", {}]
      - ["How about June 12?", "sure", {meeting: "June 12"}]
      - ["Adviser?", "anybody who's seen a shoebox of 400 receipts before", {preparer: "dontcare"}]
      - ["They all have.", "I made about 61000 if that affects the fee", {}]
    - - ["", "I saw Mr. Dunleavy for 20 years, but I hear he's retired.", {}]
      - ["He has. Would you like Ms. Cho or Mr. Abbott?", "The former.", {preparer: "Ms. Cho"}]
      - ["And the details?", "It's for 2024, I'll be filing as head of household again, I do have a small sewing business on the side so there's that to include, and I could come in on Thursday if she has anything.", {tax_year: "2024", filing: "head of household", self_employed: "yes", meeting: "Thursday"}]
      - ["Thursday's fine.", "My oldest turned 18 in October, does that change things?", {}]
      - ["She'll go over it.", "I got 1900 back last time.", {}]
      - ["We'll do our best.", "Oh, Thursday's my joint injection. Friday?", {meeting: "Friday"}]
      - ["Friday it is.", "Thank you.", {}]
- name: paint_order
  description: order mixed paint
  slots:
    - {name: shade_name, description: "colour to mix"}
    - {name: sheen, description: "finish", choices: ["matt", "eggshell", "gloss"]}
    - {name: tins, description: "number of tins", type: integer}
    - {name: collect_by, description: "pick-up time", type: time}
  dialogues:
    - - ["", "I've got 11 tester patches on my wall and I've finally chosen.", {}]
      - ["Which one won?", "Dove Wing looked lovely in the morning and like wet cement by teatime, and Old Linen was exactly the colour the wall already is, which I didn't notice for 2 days, so it's Sea Mist.", {shade_name: "Sea Mist"}]
      - ["Finish?", "No shine at all.", {sheen: "matt"}]
      - ["How many tins?", "3. It needs 2 coats.", {tins: "3"}]
      - ["Collection?", "4pm", {collect_by: "4pm"}]
      - ["It'll be ready.", "They're 5 litres, aren't they?", {}]
      - ["Yes.", "Perfect.", {}]
    - - ["Trade counter.", "its Matt from Hill Decorators. 6 tins of Chalk White", {tins: "6", shade_name: "Chalk White"}]
      - ["Finish?", "eggshell", {sheen: "eggshell"}]
      - ["When?", "7:15, im on site at 8", {collect_by: "7:15"}]
      - ["OK.", "that Slate Blue went down well btw", {}]
      - ["Good to hear.", "client's just wandered in with a coffee and said could we do the landing while we're here, as if it's 5 minutes, it's got 4 doors and a banister, so make it 8 tins", {tins: "8"}]
      - ["Done.", "cheers", {}]
    - - ["", "My front door has been green since 1988.", {}]
      - ["Time for a change?", "Yes, one tin of Pillar Box, high shine.", {tins: "one", shade_name: "Pillar Box", sheen: "gloss"}]
      - ["When will you collect?", "Do you shut at 1 on Saturdays?", {}]
      - ["At four.", "I have the chiropodist at 10 and then I generally have a scone with my friend Audrey, who can make one last an hour, so I should think I'll be with you at 12:30.", {collect_by: "12:30"}]
      - ["Very good.", "Number 14 have done theirs yellow, you know.", {}]
      - ["Bold!", "That's one word for it.", {}]
- name: go_karting
  description: book a karting race
  slots:
    - {name: drivers, description: "people racing", type: integer}
    - {name: min_age, description: "age of the youngest driver", type: integer}
    - {name: race_day, description: "date", type: date}
    - {name: package, description: "race format", choices: ["sprint", "grand prix", "endurance"]}
    - {name: been_before, description: "has raced at this track", type: boolean}
  dialogues:
    - - ["", "Do your karts really do 45 mph?", {}]
      - ["They do. How many drivers?", "10", {drivers: "10"}]
      - ["Youngest?", "The groom's 33 and most of us are about the same, and his dad's 66 and will probably win, but we've been told we have to bring the bride's little brother, who's 17.", {min_age: "17"}]
      - ["Date?", "19 July. Wedding's 2 August, time for bruises to fade.", {race_day: "19 July"}]
      - ["Sprint is 15 minutes, grand prix 40, endurance 90.", "The longest.", {package: "endurance"}]
      - ["Raced here before?", "Only at a place in Spain.", {been_before: "no"}]
      - ["Booked.", "Brilliant.", {}]
    - - ["Apex Karting.", "sprint for 3 on sunday", {package: "sprint", drivers: "3", race_day: "sunday"}]
      - ["Been before?", "loads, my best lap's 31.4", {been_before: "yes"}]
      - ["Youngest?", "12. he's 150cm so he reaches the pedals", {min_age: "12"}]
      - ["Done.", "will we be finished for the grand prix on telly at 2", {}]
      - ["If you come early.", "can I have kart 7, it's the quick one", {}]
      - ["They're all the same!", "sure they are", {}]
    - - ["", "I'm organising our work do, there are 45 in the department.", {}]
      - ["How many will race?", "I sent round a poll and 20 said yes, then I mentioned the waiver and the helmets that other people have worn, and it's settled at sixteen, and we'd like the grand prix.", {drivers: "sixteen", package: "grand prix"}]
      - ["When?", "Next Thursday", {race_day: "Next Thursday"}]
      - ["Youngest driver?", "The apprentice, 19. He's had his licence 3 weeks.", {min_age: "19"}]
      - ["Booked.", "We did bowling last December and it got very competitive.", {}]
      - ["We have marshals.", "You'll need them.", {}]
- name: glasses_order_status
  description: check on a glasses order
  slots:
    - {name: job_no, description: "order ticket number"}
    - {name: cust_surname, description: "customer's last name"}
    - {name: notify, description: "how to be told it is ready", choices: ["text", "call", "email"]}
  dialogues:
    - - ["", "I was told 10 days and it's been 16.", {}]
      - ["Sorry. Ticket number?", "The slip has 2.25 and 1.75 on it, which I think is my eyes, and 189.00, which I wish I could forget, and then up in the corner in very small writing, of all things, 44702.", {job_no: "44702"}]
      - ["Surname?", "Marchetti. I was served by a Mr Doyle.", {cust_surname: "Marchetti"}]
      - ["They're due tomorrow. How shall we tell you?", "Ring me. I can't read a text without them.", {notify: "call"}]
      - ["Will do.", "My old pair's held together with tape.", {}]
      - ["Not long now.", "Thank you.", {}]
    - - ["How can I help?", "got an email saying delayed, order G-8812, Nguyen", {job_no: "G-8812", cust_surname: "Nguyen"}]
      - ["The lenses are being recut. How should we contact you?", "sms", {notify: "text"}]
      - ["OK.", "my sister's was G-8809 and she's had hers a week", {}]
      - ["Yours are a stronger prescription.", "yeah minus 8, I know", {}]
      - ["Anything else?", "actually I'm overseas from the 3rd and my phone won't be on, last time I came home to 60 messages and a bill for 200, so send it to my inbox instead", {notify: "email"}]
      - ["Changed.", "thanks", {}]
    - - ["", "This is Mrs Hill, calling about my neighbour's glasses. His name is Mr Osei.", {cust_surname: "Osei"}]
      - ["Do you have the ticket?", "He's looking. He's 92, give him a moment.", {}]
      - ["Of course.", "51936", {job_no: "51936"}]
      - ["They'll be in on Friday. How shall we let him know?", "Whichever's easiest.", {notify: "dontcare"}]
      - ["All right.", "He's at number 6 and I'm at 8, I'll walk him down.", {}]
      - ["That's kind.", "Not at all. Goodbye.", {}]
- name: gravel_delivery
  description: order building aggregates
  slots:
    - {name: material, description: "product"}
    - {name: tonnes, description: "weight ordered", type: number}
    - {name: load_type, description: "how it comes", choices: ["loose", "bulk bag"]}
    - {name: site_postcode, description: "delivery postcode"}
    - {name: drop_date, description: "delivery day", type: date}
  dialogues:
    - - ["", "My drive's 60 square metres and mostly weeds.", {}]
      - ["What would you like?", "pea gravel", {material: "pea gravel"}]
      - ["How much?", "Your calculator said 4.2, and a man on the internet said 7, and my father-in-law walked up and down it with his hands behind his back and said 5, and he's never wrong, so 5 tonnes.", {tonnes: "5"}]
      - ["Loose or bagged?", "Just tip it.", {load_type: "loose"}]
      - ["Postcode and day?", "GL7 5NP on Friday. My helpers come Saturday.", {site_postcode: "GL7 5NP", drop_date: "Friday"}]
      - ["Booked.", "The gate's 9 feet wide, OK?", {}]
      - ["Fine.", "Thanks.", {}]
    - - ["Yard.", "2 tonne sharp sand bagged for tomorrow", {tonnes: "2", material: "sharp sand", load_type: "bulk bag", drop_date: "tomorrow"}]
      - ["Usual address?", "no we finished at OX4 2JL. new job is OX29 8HB", {site_postcode: "OX29 8HB"}]
      - ["Got it.", "still got half a bag of ballast off you from monday", {}]
      - ["Want it collected?", "nah. watch the loose manhole cover at the entrance", {}]
      - ["I'll tell him.", "and go 3 tonne, the patio's grown", {tonnes: "3"}]
      - ["Done.", "whats that, 165?", {}]
    - - ["", "Is the slate really £140 a tonne?", {}]
      - ["It is.", "Then I'll have topsoil and plant something instead.", {material: "topsoil"}]
      - ["How much, and when?", "1.5 tonnes on 22 April. I've built 4 raised beds out of old sleepers, which took me from February until last Sunday, and at present they look like a row of open graves and the neighbours have started asking.", {tonnes: "1.5", drop_date: "22 April"}]
      - ["Loose or in bags?", "In the big sacks, please.", {load_type: "bulk bag"}]
      - ["Postcode?", "TN22 3RW", {site_postcode: "TN22 3RW"}]
      - ["Booked.", "We're the 2nd house after the pond.", {}]
      - ["Noted.", "Thank you.", {}]
- name: interpreter_booking
  description: book an interpreter for an appointment
  slots:
    - {name: language, description: "language needed besides English"}
    - {name: job_date, description: "date of the assignment", type: date}
    - {name: job_start, description: "when the interpreter starts", type: time}
    - {name: duration_hrs, description: "hours booked", type: number}
    - {name: mode, description: "how they attend", choices: ["in person", "telephone", "video"]}
  dialogues:
    - - ["", "You sent us an excellent Polish interpreter on Monday.", {}]
      - ["Glad to hear it. What do you need now?", "The notes say Arabic, but I rang the family and that's wrong, somebody just assumed, and the daughter was quite cross about it as it's happened 3 times now. The patient speaks Tigrinya.", {language: "Tigrinya"}]
      - ["When?", "11 March at 10:30. Clinic opens at 9.", {job_date: "11 March", job_start: "10:30"}]
      - ["For how long?", "1.5 hours", {duration_hrs: "1.5"}]
      - ["How should they attend?", "In the room, please. The telephone was hopeless.", {mode: "in person"}]
      - ["Booked.", "It's ward 7, tell them.", {}]
      - ["I will.", "Thanks.", {}]
    - - ["Bookings.", "Mandarin, tomorrow, over Teams with cameras on", {language: "Mandarin", job_date: "tomorrow", mode: "video"}]
      - ["Start time?", "8am our time, which is 4pm for them", {job_start: "8am"}]
      - ["Duration?", "2 hours, there are 35 slides", {duration_hrs: "2"}]
      - ["Confirmed.", "we may need Korean next quarter, do you cover it", {}]
      - ["We do.", "good to know", {}]
      - ["Anything else?", "legal have just seen the agenda and added themselves, all 4 of them, and they've never got through anything without stopping at every comma, so make it 3 hours", {duration_hrs: "3"}]
      - ["Extended.", "thanks", {}]
    - - ["", "I'm a teacher, my GCSE French won't stretch to this.", {}]
      - ["Which language?", "Romanian", {language: "Romanian"}]
      - ["When?", "Parents' evening runs from 4 to 7 on Wednesday, and I have 28 families to get through, but I only need help with the one, and they're coming at 5:20, so start then. A phone call will do.", {job_date: "Wednesday", job_start: "5:20", mode: "telephone"}]
      - ["How long?", "What's your minimum, 30 minutes?", {}]
      - ["One hour.", "1 hour then.", {duration_hrs: "1"}]
      - ["Booked.", "Thank you, the boy's only been here since September.", {}]
- name: water_bill_plan
  description: set up a payment plan for a water bill
  slots:
    - {name: instalment, description: "amount to pay each time", type: number}
    - {name: cadence, description: "how often", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: first_payment, description: "date of first payment", type: date}
    - {name: ref, description: "customer number"}
    - {name: on_benefits, description: "receives state support", type: boolean}
  dialogues:
    - - ["", "I owe £386 and I can't pay it all at once.", {}]
      - ["We can spread it. Customer number?", "8801 4472", {ref: "8801 4472"}]
      - ["What can you afford?", "My hours got cut from 37 to 24 in the autumn, and the rent's £650 before I've even put the kettle on, so I've been through everything with a pencil and I can manage £30 a month.", {instalment: "£30", cadence: "monthly"}]
      - ["First payment?", "I'm paid on the 25th, so the 26th.", {first_payment: "the 26th"}]
      - ["Do you get any benefits?", "I applied and was turned down.", {on_benefits: "no"}]
      - ["It's set up.", "So I can ignore the letter dated 3 February?", {}]
      - ["Yes.", "That's a relief.", {}]
    - - ["Billing.", "want to pay 15 every two weeks starting friday", {instalment: "15", cadence: "fortnightly", first_payment: "friday"}]
      - ["Customer number?", "meter says 19M044 is that it", {}]
      - ["It's on the bill.", "W5520318", {ref: "W5520318"}]
      - ["Any benefits?", "universal credit since june", {on_benefits: "yes"}]
      - ["You may get a discount.", "my neighbour got 40 percent off", {}]
      - ["I'll check.", "thanks", {}]
    - - ["", "Your monthly newsletter said I could ask for a plan.", {}]
      - ["You can. What suits you?", "I would like to pay £8 every week, beginning on 7 April, and my customer number is 30917766, and I do receive Pension Credit if that makes any difference to the way you work it out.", {instalment: "£8", cadence: "weekly", first_payment: "7 April", ref: "30917766", on_benefits: "yes"}]
      - ["Thank you.", "The gas people take £22.", {}]
      - ["Is £8 comfortable?", "I've just remembered that the television finishes being paid for next week, after 2 years, and that was £2 a time, so I could stretch to £10 and be done with you sooner.", {instalment: "£10"}]
      - ["Changed.", "I only have 1 bath a week, you know.", {}]
      - ["A meter might save you money.", "I'll think about it.", {}]
- name: garage_door
  description: get a garage door fixed
  slots:
    - {name: fault, description: "what is broken"}
    - {name: door_age, description: "age of the door in years", type: integer}
    - {name: come_on, description: "visit day", type: date}
    - {name: come_at, description: "visit time", type: time}
  dialogues:
    - - ["", "We have a snapped spring. It went at 2 in the morning with a bang like a gunshot, and my husband searched the whole house with a 9 iron before we thought to look in the garage.", {fault: "snapped spring"}]
      - ["How old is the door?", "The house is 40 years old but the door is 12, the previous owners put it in, and we've been here 7 and never done a thing to it, which I guess is the problem.", {door_age: "12"}]
      - ["Which day?", "Both cars are trapped inside, so tomorrow, please. I've been getting rides from a coworker since Monday and she listens to the same podcast about murders the whole 35 minutes each way.", {come_on: "tomorrow"}]
      - ["Time?", "The kids get the bus at 7:20, so 8 would be perfect, and then with any luck I can make my 10:30 meeting under my own steam for the first time all week.", {come_at: "8"}]
      - ["Booked.", "My neighbor Walt says he could do it himself for 50 bucks, but Walt has 9 fingers and won't say what happened to the other one, so I thought I'd stick with you.", {}]
    - - ["Door service.", "You put in a new motor for my sister in Stroud on the 4th and she's been opening and shutting it for fun ever since, so she's passed on your card, rather smugly.", {}]
      - ["What's wrong with yours?", "It has a frayed cable, the door itself is eighteen years old, and I would like somebody to come on 23 May at 2:30 if that can be managed, as I shall be at home then.", {fault: "frayed cable", door_age: "eighteen", come_on: "23 May", come_at: "2:30"}]
      - ["That's fine.", "There's no car in there, I should say, just 30 years of things we might need, and I'll try to clear a path by the weekend but he may have to climb over a canoe.", {}]
      - ["Noted.", "Could he come at 4 instead? I'd forgotten I have a lunch at 12:30 with an old colleague, and she has had a new hip and a divorce since I last saw her, so it won't be quick.", {come_at: "4"}]
