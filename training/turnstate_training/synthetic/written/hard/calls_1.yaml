# Model-written and model-labelled.
- name: garage_door_callout
  description: send a fitter to a faulty garage door
  slots:
    - {name: fault, description: "what is wrong with the door"}
    - {name: door_style, description: "how the door opens", choices: ["roller", "up and over", "side hinged"]}
    - {name: motorised, description: "the door has an electric opener", type: boolean}
    - {name: address, description: "where the garage is"}
    - {name: visit_day, description: "day the fitter comes", type: date}
    - {name: visit_time, description: "arrival time", type: time}
    - {name: surname, description: "customer's last name"}
  dialogues:
    - - ["Pellow Doors, Martin speaking.", "Oh hello Martin, my neighbour Mrs Quill gave me your number. I've got a snapped cable and the car's stuck inside.", {fault: "snapped cable"}]
      - ["What kind of door is it?", "Well it's not electric, I heave it by hand. It's the one big panel that tips out and slides overhead.", {motorised: "no", door_style: "up and over"}]
      - ["I could get someone out Tuesday at 2.", "The day's fine but make it 4, I'm at the chiropodist till 3.", {visit_day: "Tuesday", visit_time: "4"}]
      - ["And the name?", "It's 27 Larkfield Drive, opposite the school.", {address: "27 Larkfield Drive"}]
      - ["Thank you, and your name?", "Oh sorry, Ainsworth. You did number 31 last spring, lovely job.", {surname: "Ainsworth"}]
      - ["All booked.", "Will he need the whole hour, do you think? I usually have tea at 5.", {}]
    - - ["", "hi, remote works but theres a grinding noise when the slats wind up into the drum", {motorised: "yes", fault: "grinding noise", door_style: "roller"}]
      - ["Where are you?", "114 Banksia Pde, names Tuckwell", {address: "114 Banksia Pde", surname: "Tuckwell"}]
      - ["Would Friday suit?", "nah friday im on a 12 hour shift", {}]
      - ["Monday or Wednesday, then?", "the earlier one. home all day so whatever hour he likes", {visit_day: "Monday", visit_time: "dontcare"}]
      - ["Great. The call-out is $95.", "righto. hang on i typed the house wrong, its 141 Banksia Pde", {address: "141 Banksia Pde"}]
    - - ["How can I help?", "I am calling for my father's garage at 6 Orme Close. I live at 40 Station Road but please don't go there.", {address: "6 Orme Close"}]
      - ["What's the trouble?", "Can it be on 11 March? I am visiting him that day.", {visit_day: "11 March"}]
      - ["It can. What should the fitter look at?", "There is a rotten frame. It is two wooden leaves, they swing out like a gate.", {fault: "rotten frame", door_style: "side hinged"}]
      - ["Is 8:30 too early?", "Not at all, he is awake from 5.", {visit_time: "8:30"}]
      - ["Does it have a motor?", "I really don't remember, I must ask him.", {}]
      - ["No problem. Name for the job?", "Put mine, Szabo. Ah, and my train that day is now cancelled, so remove the date until I know more. Keep the hour.", {surname: "Szabo", visit_day: CLEAR}]
- name: butcherOrder
  description: order meat from a butcher's shop
  slots:
    - {name: cut, description: "The meat the customer wants."}
    - {name: weightKg, description: "The weight in kilograms.", type: number}
    - {name: boneIn, description: "Whether the bone is left in.", type: boolean}
    - {name: pickupDay, description: "The day the order is collected.", type: date}
    - {name: branch, description: "The shop it is collected from.", choices: ["high street", "farm shop", "covered market"]}
    - {name: orderName, description: "The name written on the parcel."}
    - {name: mobile, description: "A number to text.", type: phone}
  dialogues:
    - - ["Morning, Haddow's.", "Morning. I've nine coming for lunch, heaven help me, and I thought a leg of lamb.", {cut: "leg of lamb"}]
      - ["For nine I'd say 3 kilos, boned and rolled.", "I'll trust you on the size, but leave the bone, it's where the flavour is.", {weightKg: "3", boneIn: "yes"}]
      - ["When do you want it?", "The lunch is Sunday so I'd come Saturday, to your stall in the market hall.", {pickupDay: "Saturday", branch: "covered market"}]
      - ["Name?", "Verity. My husband Colin may fetch it but he'll ask for it under mine.", {orderName: "Verity"}]
      - ["That'll be about £54.", "Goodness. It was £38 at Easter. Never mind.", {}]
      - ["Anything else?", "I've just remembered two of them are vegetarian. Knock it down to 2.5.", {weightKg: "2.5"}]
    - - ["", "need 4 kg brisket for the smoker, text me on 07700 900418 when its in", {weightKg: "4", cut: "brisket", mobile: "07700 900418"}]
      - ["Which shop?", "i drive past all three so whichever", {branch: "dontcare"}]
      - ["Brisket isn't in until the 19th. We have short rib today.", "tempting but ill wait. ill come that day", {pickupDay: "the 19th"}]
      - ["Who's it for?", "its for my brother dans 40th but the order is under Kofi", {orderName: "Kofi"}]
      - ["Got it.", "oh dont use that number, its work and im handing it back. ill just turn up", {mobile: CLEAR}]
    - - ["What can I get you?", "Do you keep goat, or only mutton?", {}]
      - ["We have goat shoulder and goat neck.", "The first one will do nicely. No bones please, my mother-in-law is 88.", {cut: "goat shoulder", boneIn: "no"}]
      - ["How much?", "Tomorrow I will collect, from the one out by the barns and fields.", {pickupDay: "Tomorrow", branch: "farm shop"}]
      - ["And what weight?", "Last time 2 was too much. Give 1.2 only.", {weightKg: "1.2"}]
      - ["Can I take a name and number?", "Mrs Raghavan. The number I will have to look up, it is a new phone.", {orderName: "Mrs Raghavan"}]
      - ["Take your time.", "Here, 07700 900265. And my son has taken the car, so I'll walk to your high street one instead.", {mobile: "07700 900265", branch: "high street"}]
- name: card_dispute_line
  description: dispute a card payment
  slots:
    - {name: merchant, description: "who took the payment"}
    - {name: amt, description: "sum disputed", type: number}
    - {name: txn_date, description: "when it was charged", type: date}
    - {name: grounds, choices: ["charged twice", "goods not received", "not recognised", "faulty goods"]}
    - {name: last4, description: "last four digits of the card"}
    - {name: freeze_card, description: "block the card", type: boolean}
    - {name: updates_by, description: "how to send news of the claim", choices: ["text", "email", "letter"]}
  dialogues:
    - - ["Disputes team.", "I've been on hold 25 minutes. There's $212.40 from Zentrix Digital on my statement and I've never heard of them in my life.", {amt: "$212.40", merchant: "Zentrix Digital", grounds: "not recognised"}]
      - ["I'm sorry. What date was that?", "Can you shut the card off first, before they take any more? It ends 7731.", {freeze_card: "yes", last4: "7731"}]
      - ["Done. And the date?", "I spotted it on June 9 but it posted June 4.", {txn_date: "June 4"}]
      - ["Could someone in your family have made it?", "My wife Carol only shops at Bergmann's and the kid's 3 years old.", {}]
      - ["Shall we write to you with the result?", "Nothing on paper, ping my cell.", {updates_by: "text"}]
      - ["Will do.", "Wait, I was reading off my debit card. The one they hit is 0954.", {last4: "0954"}]
    - - ["", "paid Oakhurst Sofas on 2 feb and six weeks on still no sofa", {merchant: "Oakhurst Sofas", txn_date: "2 feb", grounds: "goods not received"}]
      - ["How much was it?", "sofa was £900 but only the £300 deposit went on the card so thats what im claiming", {amt: "£300"}]
      - ["I can block the card as a precaution.", "god no i need it for petrol", {freeze_card: "no"}]
      - ["Which card is it?", "the blue one, its downstairs. how long do these take usually", {}]
      - ["Up to 45 days.", "ok got it, 6180. contact me any way you like", {last4: "6180", updates_by: "dontcare"}]
    - - ["How can I help today?", "I had one dinner at Casa Limón but I see two same payments.", {merchant: "Casa Limón", grounds: "charged twice"}]
      - ["I see two of €64 on 17 May. Are you disputing €128?", "The date is right, but only €64. One time I did eat!", {txn_date: "17 May", amt: "€64"}]
      - ["Do you want the card frozen?", "If I freeze, my rent on the 1st still goes?", {}]
      - ["Card payments would all stop.", "Then leave it working. Send the news to my inbox please, I travel much.", {freeze_card: "no", updates_by: "email"}]
      - ["Is it the card ending 2209?", "That one, yes. The waiter, Pablo, said the machine was not working, that's how it happened.", {last4: "2209"}]
- name: chimney_sweep_visit
  slots:
    - {name: appliance, description: "what the flue serves", choices: ["open fire", "wood stove", "range cooker"]}
    - {name: flues, description: "number of chimneys to sweep", type: integer}
    - {name: day, type: date}
    - {name: arrival, description: "time the sweep arrives", type: time}
    - {name: village, description: "place the house is in"}
    - {name: certificate, description: "needs a sweeping certificate", type: boolean}
    - {name: key_location, description: "where the key will be left"}
  dialogues:
    - - ["Sootby and Daughter.", "We've just bought a cottage in Nether Hale, built 1790, and the insurers are demanding written proof it's been swept.", {village: "Nether Hale", certificate: "yes"}]
      - ["How many chimneys?", "There are three pots but two are bricked up, so one. Just a grate and a basket, no glass door or anything.", {flues: "one", appliance: "open fire"}]
      - ["How about 6 October at 9?", "Nine's good, but could it be 7 October?", {arrival: ["9", "Nine"], day: "7 October"}]
      - ["Yes. Will you be in?", "No, but the key will be in the coal bunker. Ignore the dog next door.", {key_location: "coal bunker"}]
      - ["Lovely.", "My wife's shouting that the bedroom one isn't bricked up after all. Two, then.", {flues: "Two"}]
    - - ["", "how much for a sweep? last bloke charged 70", {}]
      - ["£60 a flue.", "go on then, 1 flue, its the log burner. thursday if poss", {flues: "1", appliance: "wood stove", day: "thursday"}]
      - ["What time?", "makes no odds im at work, key's in the greenhouse", {arrival: "dontcare", key_location: "greenhouse"}]
      - ["Whereabouts are you?", "Crickleigh, about 4 miles past Stow", {village: "Crickleigh"}]
      - ["Do you need a certificate?", "would only go in the bin. actually im not happy leaving a key out, scrap that, my mum will let you in", {certificate: "no", key_location: CLEAR}]
    - - ["Good afternoon.", "It's the big cast iron thing we do all our baking in, it's smoking dreadfully. We're in Upper Wend.", {appliance: "range cooker", village: "Upper Wend"}]
      - ["I'm out that way on Monday.", "Monday is when I do the bread for the church, so it'll be red hot.", {}]
      - ["Wednesday at 11:15 or 3:45?", "The afternoon one gives it longer to cool.", {day: "Wednesday", arrival: "3:45"}]
      - ["Just the one flue?", "Just the one. Old Mr Tarrant did it for 30 years and always left a little signed slip, I'd like that too.", {flues: "one", certificate: "yes"}]
      - ["Of course. Upper Wend, Wednesday.", "Did I say Upper? That's where we used to live. Lower Wend.", {village: "Lower Wend"}]
- name: school_absence_line
  description: report that a pupil will be off school
  slots:
    - {name: pupil, description: "child who is absent"}
    - {name: class_code, description: "the child's class"}
    - {name: reason, description: "why the child is away"}
    - {name: back_on, description: "expected day of return", type: date}
    - {name: caller_is, description: "caller's relation to the child", choices: ["parent", "grandparent", "childminder"]}
    - {name: send_work, description: "wants schoolwork sent home", type: boolean}
  dialogues:
    - - ["Fernbrook Primary, office.", "Hiya, it's Janine, I'm Alfie Roper's nan. He won't be in.", {pupil: "Alfie Roper", caller_is: "grandparent"}]
      - ["Which class?", "It's chickenpox, he's covered. His sister Maisie's fine, she's on her way.", {reason: "chickenpox"}]
      - ["Poor thing. And his class?", "He was 2B last year so, no, hang on, it's on his bag. 3K.", {class_code: "3K"}]
      - ["They usually need five days. Shall I put Monday?", "Put Tuesday to be safe.", {back_on: "Tuesday"}]
      - ["Would he like some worksheets?", "He wouldn't like it one bit but send them anyway.", {send_work: "yes"}]
    - - ["", "My daughter Inaya Qureshi of 5M will be away for a family wedding, returning 22 January.", {caller_is: "parent", pupil: "Inaya Qureshi", class_code: "5M", reason: "family wedding", back_on: "22 January"}]
      - ["Would you like work set?", "Will she be missing any tests? Mr Doyle mentioned one on the 18th.", {}]
      - ["Only spelling.", "With 400 guests in the house she will never open a book, so don't trouble him.", {send_work: "no"}]
      - ["Noted.", "One thing, the return flight is not yet confirmed. Kindly leave that date blank.", {back_on: CLEAR}]
      - ["I will. Does her brother stay in school?", "Yes, Zayd stays with his aunt. And on second thoughts give her something for the plane, it's nine hours.", {send_work: "yes"}]
    - - ["Who is absent today?", "theo marsh. i look after him before school, his mum pays me to do the drop off", {pupil: "theo marsh", caller_is: "childminder"}]
      - ["What's the matter?", "earache, been crying since 7. should be in tomorrow", {reason: "earache", back_on: "tomorrow"}]
      - ["Is he in Robins or Wrens?", "not robins, the other", {class_code: "Wrens"}]
      - ["Any work to send?", "up to the teacher, not fussed either way", {send_work: "dontcare"}]
      - ["Thanks for letting us know.", "update, gp says its tonsillitis not his ears, so friday now", {reason: "tonsillitis", back_on: "friday"}]
      - ["Updated.", "ta. ive got 3 others here so fingers crossed", {}]
- name: banner_printing
  description: order a printed banner
  slots:
    - {name: wording, description: "text printed on it"}
    - {name: length_ft, description: "length in feet", type: integer}
    - {name: material, choices: ["vinyl", "mesh", "fabric"]}
    - {name: bg_colour, description: "background colour"}
    - {name: eyelets, description: "holes for tying it up", type: boolean}
    - {name: needed_by, description: "deadline", type: date}
    - {name: proof_email, description: "where the proof goes", type: email}
  dialogues:
    - - ["Inkwell Signs.", "I need one saying Welcome Home Marcus, he's been away 14 months. We're going to rope it to the porch so it'll need the holes.", {wording: "Welcome Home Marcus", eyelets: "yes"}]
      - ["Most folks go 6 feet in vinyl.", "Vinyl sure, but the porch is wide, go 10.", {material: "vinyl", length_ft: "10"}]
      - ["Background color?", "He lands on the 20th so I need it by the 18th.", {needed_by: "the 18th"}]
      - ["No problem. And the color?", "His mother wants yellow but I'm paying, so navy.", {bg_colour: "navy"}]
      - ["Where do I send the proof?", "dwight.p@example.com. You know, nobody calls him Marcus. Make it Welcome Home Moose.", {proof_email: "dwight.p@example.com", wording: "Welcome Home Moose"}]
    - - ["", "banner for scaffolding, very windy site, so the stuff the air blows through. 20 ft", {material: "mesh", length_ft: "20"}]
      - ["What should it say?", "Brannock Roofing, on orange", {wording: "Brannock Roofing", bg_colour: "orange"}]
      - ["Eyelets are 50p each.", "is that every 2 feet or just corners", {}]
      - ["Every 2 feet.", "yeah put them in. no deadline, whenever its done", {eyelets: "yes", needed_by: "dontcare"}]
      - ["Email for the proof?", "yard@brannock.example. boss says hold off on the colour, we might be rebranding", {proof_email: "yard@brannock.example", bg_colour: CLEAR}]
    - - ["What are you after?", "Something in soft cloth for the choir to carry. It's held by hand, so no metal rings.", {material: "fabric", eyelets: "no"}]
      - ["How long?", "Well there are 32 of us, but only the front row holds it. Eight feet?", {length_ft: "Eight"}]
      - ["We have cream or burgundy in stock.", "Cream would show every mark. The other, with Tavy Valley Voices across it.", {bg_colour: "burgundy", wording: "Tavy Valley Voices"}]
      - ["It would be ready on 30 April.", "That's no use, I'm afraid. We must have it by 24 April.", {needed_by: "24 April"}]
      - ["We can manage that for £15 more.", "Hilary, our treasurer, will grumble, but she always does.", {}]
