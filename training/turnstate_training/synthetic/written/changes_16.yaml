# Model-written and model-labelled.
- name: carpool
  description: find a shared ride
  slots:
    - {name: leaving_from, description: "start town"}
    - {name: heading_to, description: "end town"}
    - {name: no_earlier, description: "earliest departure", type: time}
    - {name: no_later, description: "latest departure", type: time}
    - {name: seats, description: "places needed", type: integer}
    - {name: driver, description: "who to ride with"}
    - {name: smoking_ok, description: "accepts a smoker's car", type: boolean}
  dialogues:
    - - ["", "Lyon is where I need to be, I'm in Dijon.", {heading_to: "Lyon", leaving_from: "Dijon"}]
      - ["When can you leave?", "By 14:00 at the latest, and not before 10:00.", {no_later: "14:00", no_earlier: "10:00"}]
      - ["Camille has five stars and charges €18. Hugo is new and charges €11.", "The better rated.", {driver: "Camille"}]
      - ["She smokes. Is that OK?", "Ah, no, I have asthma. The other one.", {smoking_ok: "no", driver: "Hugo"}]
      - ["Seats?", "1", {seats: "1"}]
      - ["Requested.", "Can I message him?", {}]
    - - ["What's the latest you'd set off?", "6pm", {no_later: "6pm"}]
      - ["And earliest?", "any time", {no_earlier: "dontcare"}]
      - ["Your usual is Leeds to Newcastle.", "other way this time", {leaving_from: "Newcastle", heading_to: "Leeds"}]
      - ["Ravi has 2 seats.", "we'll take both", {driver: "Ravi", seats: "2"}]
      - ["He leaves at 7pm. Stretch your limit to that?", "yeah ok", {no_later: "7pm"}]
      - ["Booked.", "could he drop us in Wetherby instead", {heading_to: "Wetherby"}]
    - - ["Hi!", "three seats from Austin to Dallas", {seats: "three", leaving_from: "Austin", heading_to: "Dallas"}]
      - ["Brianna is going.", "book her", {driver: "Brianna"}]
      - ["Shall I set a window of 8am to noon?", "noon's right but we won't be up till 9:30", {no_later: "noon", no_earlier: "9:30"}]
      - ["OK.", "just read her reviews, take her off", {driver: CLEAR}]
      - ["The others all smoke.", "that's fine with us", {smoking_ok: "yes"}]
      - ["I'll send a list.", "cool", {}]
- name: appliance_swap
  description: deliver a new appliance and take the old one
  slots:
    - {name: buying, description: "appliance delivered"}
    - {name: taking_away, description: "appliance collected"}
    - {name: gap_w, description: "width of the space", type: number}
    - {name: gap_h, description: "height of the space", type: number}
    - {name: day, description: "delivery date", type: date}
    - {name: install, description: "we connect it", type: boolean}
  dialogues:
    - - ["", "Could you take an old freezer when you bring the dishwasher?", {taking_away: "freezer", buying: "dishwasher"}]
      - ["Yes. How big is the space?", "82 high, 60 wide.", {gap_h: "82", gap_w: "60"}]
      - ["Tuesday, with installation?", "Tuesday's good. I'll plumb it in myself.", {day: "Tuesday", install: "no"}]
      - ["Fine.", "I've sold the old one online, so nothing to collect.", {taking_away: CLEAR}]
      - ["Removed.", "I've looked under the sink and lost my nerve. Please connect it.", {install: "yes"}]
      - ["Added.", "Do they ring ahead?", {}]
    - - ["How tall is the gap?", "70", {gap_h: "70"}]
      - ["And wide?", "36, it's for a fridge", {gap_w: "36", buying: "fridge"}]
      - ["We deliver May 2, May 5 or May 9.", "the last one, after payday", {day: "May 9"}]
      - ["Hauling anything away?", "a dead dryer", {taking_away: "dryer"}]
      - ["OK.", "with the trim it's only 35.5", {gap_w: "35.5"}]
      - ["Still fits.", "phew", {}]
    - - ["Sales.", "What's your cheapest cooker? I need to buy one.", {buying: "cooker"}]
      - ["£229. Standard spaces are 50 wide and 90 high. Is yours?", "The height is. Mine's 55 across.", {gap_h: "90", gap_w: "55"}]
      - ["Delivery tomorrow?", "I'm not home tomorrow.", {}]
      - ["When, then?", "Any other day, I don't mind which.", {day: "dontcare"}]
      - ["Anything to go?", "A microwave. No, sorry, keep that, take the hob.", {taking_away: "hob"}]
      - ["Right.", "Let's pin it down to Saturday.", {day: "Saturday"}]
- name: wedding_rsvp
  description: reply to an invitation
  slots:
    - {name: guest, description: "invited person"}
    - {name: plus_one, description: "their companion"}
    - {name: guest_meal, description: "invited person's main course", choices: ["beef", "fish", "vegetarian"]}
    - {name: plus_one_meal, description: "companion's main course", choices: ["beef", "fish", "vegetarian"]}
    - {name: bus, description: "wants the coach from the church", type: boolean}
  dialogues:
    - - ["", "I'm bringing Tom Avery. This is Lucy Hart.", {plus_one: "Tom Avery", guest: "Lucy Hart"}]
      - ["Beef, fish or vegetarian?", "He'll have the steak and I'll have the salmon.", {plus_one_meal: "beef", guest_meal: "fish"}]
      - ["Coach?", "We'll drive.", {bus: "no"}]
      - ["Lovely.", "He's given up meat and fish, apparently. News to me.", {plus_one_meal: "vegetarian"}]
      - ["Changed.", "And we'd like a drink, so yes to the coach.", {bus: "yes"}]
      - ["You're on it.", "Is there a gift list?", {}]
    - - ["What would your companion like?", "fish", {plus_one_meal: "fish"}]
      - ["And you?", "same", {guest_meal: "fish"}]
      - ["I have you as Nikhil Rao with Anna Berg.", "I'm right but it's Hanna Berg", {guest: "Nikhil Rao", plus_one: "Hanna Berg"}]
      - ["Sorry!", "actually she's just been put on shift. remove her and her dinner", {plus_one: CLEAR, plus_one_meal: CLEAR}]
      - ["Done.", "and switch me to the first option, the beef", {guest_meal: "beef"}]
      - ["Done.", "see you there", {}]
    - - ["Hello!", "Uncle Ray here, I'll be there.", {guest: "Uncle Ray"}]
      - ["What will you eat?", "Whatever's going.", {guest_meal: "dontcare"}]
      - ["Will Doreen be coming?", "I haven't asked her yet.", {}]
      - ["Let us know.", "She says yes. Nothing with a face for her.", {plus_one: "Doreen", plus_one_meal: "vegetarian"}]
      - ["Seats on the coach?", "Yes please.", {bus: "yes"}]
      - ["Done.", "Come to think of it, put me down for the beef.", {guest_meal: "beef"}]
- name: ev_charger
  description: schedule an electric car's charging
  slots:
    - {name: floor_pct, description: "charge at once if below this", type: integer}
    - {name: target_pct, description: "stop charging at this", type: integer}
    - {name: cheap_start, description: "off-peak begins", type: time}
    - {name: ready_by, description: "car needed", type: time}
    - {name: preheat, description: "warm the cabin", type: boolean}
  dialogues:
    - - ["", "Charge to 80 and never let it sit under 20.", {target_pct: "80", floor_pct: "20"}]
      - ["Your cheap rate starts at 00:30. Use that, ready by 07:00?", "Use that start, but I leave at 06:15.", {cheap_start: "00:30", ready_by: "06:15"}]
      - ["Preheat?", "Yes, it's freezing.", {preheat: "yes"}]
      - ["Saved.", "Long drive tomorrow, so fill it to 100.", {target_pct: "100"}]
      - ["Changed.", "Is that bad for the battery?", {}]
      - ["Not now and then.", "Good.", {}]
    - - ["When do you need the car?", "8am", {ready_by: "8am"}]
      - ["Stop at 70, 85 or 95?", "middle", {target_pct: "85"}]
      - ["And a minimum?", "30", {floor_pct: "30"}]
      - ["That may charge at peak prices.", "oh then no minimum, remove it", {floor_pct: CLEAR}]
      - ["When's your off-peak?", "11pm. no need to warm it, it's in a garage", {cheap_start: "11pm", preheat: "no"}]
      - ["Set.", "make the 8am 7:30", {ready_by: "7:30"}]
    - - ["Charger support.", "My car didn't charge last night.", {}]
      - ["Your schedule was wiped. Defaults are a floor of 15 and a target of 90.", "Those are fine.", {floor_pct: "15", target_pct: "90"}]
      - ["Ready by?", "I'm retired, it doesn't matter.", {ready_by: "dontcare"}]
      - ["Does off-peak start at midnight?", "It did, but on my new tariff it's 2am.", {cheap_start: "2am"}]
      - ["Saved.", "15 makes me nervous. 25.", {floor_pct: "25"}]
      - ["Done.", "Thank you.", {}]
- name: magazine_advert
  description: place a classified advert
  slots:
    - {name: item, description: "what is for sale"}
    - {name: asking, description: "advertised price", type: number}
    - {name: lowest, description: "least the seller will take", type: number}
    - {name: first_issue, description: "first appears", type: date}
    - {name: last_issue, description: "last appears", type: date}
    - {name: photo, description: "printed with a picture", type: boolean}
  dialogues:
    - - ["", "I'm selling a rowing machine. I'd take £120 but list it at £160.", {item: "rowing machine", lowest: "£120", asking: "£160"}]
      - ["It can run from 7 March to 28 March.", "Good.", {first_issue: "7 March", last_issue: "28 March"}]
      - ["A photo's £5.", "Words will do.", {photo: "no"}]
      - ["Similar ones are advertised at £200.", "Really? Put that, then.", {asking: "£200"}]
      - ["Done.", "And I won't go below £150 now.", {lowest: "£150"}]
      - ["Noted.", "Thanks.", {}]
    - - ["What's the least you'd accept?", "900", {lowest: "900"}]
      - ["And the price to print?", "1200, it's a trailer", {asking: "1200", item: "trailer"}]
      - ["Next issues are June 3 and June 17.", "start with the first", {first_issue: "June 3"}]
      - ["Until?", "don't care", {last_issue: "dontcare"}]
      - ["OK.", "I don't want my bottom line on record, erase it", {lowest: CLEAR}]
      - ["Erased.", "I'll email a picture to go with it", {photo: "yes"}]
    - - ["Classifieds.", "How many words do I get?", {}]
      - ["Thirty. What's for sale?", "A wardrobe, $75.", {item: "wardrobe", asking: "$75"}]
      - ["Starting Friday, with a picture?", "With a picture, yes. I'm away then, so start 12 August.", {photo: "yes", first_issue: "12 August"}]
      - ["Ending?", "26 August", {last_issue: "26 August"}]
      - ["Booked.", "Call it an armoire, it sounds dearer, and ask $95.", {item: "armoire", asking: "$95"}]
      - ["Would you like it to run to 9 September for free?", "May as well.", {last_issue: "9 September"}]
- name: zoo_day
  description: plan a day at the wildlife park
  services:
    - name: entry
      description: admission
      slots:
        - {name: adults, description: "adult tickets", type: integer}
        - {name: children, description: "child tickets", type: integer}
        - {name: time, description: "gate time", type: time}
    - name: encounter
      description: meet an animal with a keeper
      slots:
        - {name: animal, description: "which animal"}
        - {name: places, description: "people taking part", type: integer}
        - {name: time, description: "session time", type: time}
  dialogues:
    - - ["", "3 children and 2 adults, arriving at 10.", {entry.children: "3", entry.adults: "2", entry.time: "10"}]
      - ["You can meet the lemurs at 11:30 or the giraffes at 2.", "The second.", {encounter.animal: "giraffes", encounter.time: "2"}]
      - ["For all five?", "Only the kids, so 3.", {encounter.places: "3"}]
      - ["One adult must go in too.", "4, then.", {encounter.places: "4"}]
      - ["Booked.", "We'll never make it by 10. Say 11.", {entry.time: "11"}]
      - ["Changed.", "Can we bring a picnic?", {}]
    - - ["How many for the keeper session?", "2, penguins please", {encounter.places: "2", encounter.animal: "penguins"}]
      - ["That's at 3:15. OK?", "yep", {encounter.time: "3:15"}]
      - ["You'll need admission too.", "1 adult 1 child, any entry time", {entry.adults: "1", entry.children: "1", entry.time: "dontcare"}]
      - ["Done.", "grandma's coming but just to walk round, so 2 adults", {entry.adults: "2"}]
      - ["Added.", "he's now obsessed with meerkats, can we switch", {encounter.animal: "meerkats"}]
      - ["Yes, same time.", "brill", {}]
    - - ["Ticket office.", "Four adults at opening time, please.", {entry.adults: "Four"}]
      - ["That's 9:30.", "Fine.", {entry.time: "9:30"}]
      - ["Fancy feeding the tigers at noon?", "How close do you get?", {}]
      - ["Just behind the mesh.", "Yes, for one of us.", {encounter.animal: "tigers", encounter.time: "noon", encounter.places: "one"}]
      - ["Booked.", "That clashes with lunch. Take the time off and we'll pick another at the gate.", {encounter.time: CLEAR}]
      - ["No problem.", "Cheers.", {}]
- name: house_cleaner
  description: book a regular cleaner
  slots:
    - {name: bedrooms, description: "bedrooms", type: integer}
    - {name: hours, description: "length of each visit", type: integer}
    - {name: focus, description: "room to concentrate on"}
    - {name: skip, description: "room to stay out of"}
    - {name: cleaner, description: "person requested"}
    - {name: products, description: "we bring supplies", type: boolean}
  dialogues:
    - - ["", "3 hours for a 4 bedroom house.", {hours: "3", bedrooms: "4"}]
      - ["Any instructions?", "Stay out of the study, and give the kitchen most of the time.", {skip: "study", focus: "kitchen"}]
      - ["Agata does Mondays and Joy does Fridays.", "Just before the weekend is best.", {cleaner: "Joy"}]
      - ["Shall she bring products?", "I've plenty here.", {products: "no"}]
      - ["For that size I'd advise 4 hours.", "Let's see how we go as we are.", {}]
      - ["Fine.", "I've tidied, so there's no room off limits now.", {skip: CLEAR}]
    - - ["How many hours?", "2", {hours: "2"}]
      - ["Bedrooms?", "1", {bedrooms: "1"}]
      - ["Rosa can come, with her own supplies.", "perfect", {cleaner: "Rosa", products: "yes"}]
      - ["Anywhere to concentrate on?", "bathroom", {focus: "bathroom"}]
      - ["OK.", "saw the oven just now. kitchen instead, and make it 3 hrs", {focus: "kitchen", hours: "3"}]
      - ["Updated.", "do I leave a key?", {}]
    - - ["Sparkle Homes.", "I'd like to restart my cleans.", {}]
      - ["You had Denise for five hours, leaving out the basement.", "Same hours and same rule, but anyone can come.", {hours: "five", skip: "basement", cleaner: "dontcare"}]
      - ["Still three bedrooms?", "We converted the attic, so four.", {bedrooms: "four"}]
      - ["Any priority?", "No, no room in particular.", {focus: "dontcare"}]
      - ["Great.", "It's the nursery she should avoid now, the baby naps. Basement's fine.", {skip: "nursery"}]
      - ["Noted.", "And if Denise is still there I would like her.", {cleaner: "Denise"}]
- name: music_exam
  description: enter a graded music exam
  slots:
    - {name: last_grade, description: "grade already passed", type: integer}
    - {name: entry_grade, description: "grade being taken", type: integer}
    - {name: instrument, description: "what is played"}
    - {name: preferred_date, description: "day wanted", type: date}
    - {name: avoid_date, description: "day that is impossible", type: date}
    - {name: accompanist, description: "needs one provided", type: boolean}
  dialogues:
    - - ["", "Grade 5 clarinet, please. She passed 3 last year.", {entry_grade: "5", instrument: "clarinet", last_grade: "3"}]
      - ["Any dates?", "Not 14 June, it's sports day. 21 June would be ideal.", {avoid_date: "14 June", preferred_date: "21 June"}]
      - ["An accompanist?", "Her teacher will play.", {accompanist: "no"}]
      - ["Entered.", "The teacher thinks skipping is too much. Make it 4.", {entry_grade: "4"}]
      - ["Changed.", "And sports day has moved to 17 June, so block that instead.", {avoid_date: "17 June"}]
      - ["Done.", "When do results come?", {}]
    - - ["What's the last grade you passed?", "7", {last_grade: "7"}]
      - ["So 8, on cello?", "8 yes but viola", {entry_grade: "8", instrument: "viola"}]
      - ["We examine on 2 Dec, 6 Dec and 11 Dec.", "as late as poss, and definitely not the first", {preferred_date: "11 Dec", avoid_date: "2 Dec"}]
      - ["Need someone to accompany you?", "yes please", {accompanist: "yes"}]
      - ["Booked.", "my clash got cancelled so no blocked day any more", {avoid_date: CLEAR}]
      - ["OK.", "thanks", {}]
    - - ["Exams office.", "Can adults enter for trumpet?", {instrument: "trumpet"}]
      - ["Of course. Which grade?", "two", {entry_grade: "two"}]
      - ["Would 9 March suit?", "That's the one day I can't do.", {avoid_date: "9 March"}]
      - ["Which would you like?", "No preference otherwise.", {preferred_date: "dontcare"}]
      - ["Very good.", "Strictly it's a cornet. And my wife would like it to be 16 March.", {instrument: "cornet", preferred_date: "16 March"}]
      - ["Amended.", "Splendid.", {}]
- name: fuel_oil
  description: order heating oil
  slots:
    - {name: litres, description: "amount ordered", type: integer}
    - {name: tank_litres, description: "what the tank holds", type: integer}
    - {name: deliver_to, description: "property with the tank"}
    - {name: invoice_to, description: "address for the bill"}
    - {name: urgency, description: "delivery speed", choices: ["standard", "express", "emergency"]}
    - {name: additive, description: "premium blend", type: boolean}
  dialogues:
    - - ["", "It's a 1200 litre tank and I'd like 700.", {tank_litres: "1200", litres: "700"}]
      - ["Address?", "Bill to 5 Castle Street, oil to Fell Cottage.", {invoice_to: "5 Castle Street", deliver_to: "Fell Cottage"}]
      - ["Standard is a week, express two days, emergency today.", "Two days is fine.", {urgency: "express"}]
      - ["It's 3p cheaper at 900.", "That should fit. Go on.", {litres: "900"}]
      - ["Premium blend?", "The ordinary stuff.", {additive: "no"}]
      - ["Booked.", "The boiler's just cut out, we're dry. Today please!", {urgency: "emergency"}]
    - - ["What does the tank hold?", "2500", {tank_litres: "2500"}]
      - ["Last time was 1500 of premium to Home Farm. Again?", "yes same again", {litres: "1500", additive: "yes", deliver_to: "Home Farm"}]
      - ["Speed?", "don't mind", {urgency: "dontcare"}]
      - ["Bill to the farm?", "no, our accountant at 22 Corn Exchange", {invoice_to: "22 Corn Exchange"}]
      - ["OK.", "gauge is stuck so take the quantity off till I've dipped it", {litres: CLEAR}]
      - ["Sure.", "dipped it, 1100 will do", {litres: "1100"}]
    - - ["Fuels.", "What's today's price?", {}]
      - ["68p. The minimum is 500.", "I'll have the minimum, to Rose Villa.", {litres: "500", deliver_to: "Rose Villa"}]
      - ["Is it a 1000 litre tank?", "Smaller, 650.", {tank_litres: "650"}]
      - ["Express for £25?", "No, I can wait the normal time.", {urgency: "standard"}]
      - ["Right.", "The house is on your system under its old name, Glebe End. Use that.", {deliver_to: "Glebe End"}]
      - ["Found it.", "The gate's unlocked.", {}]
- name: webinar_speaker
  description: schedule a webinar speaker
  slots:
    - {name: host, description: "who presents"}
    - {name: guest, description: "who is interviewed"}
    - {name: rehearsal, description: "practice run", type: time}
    - {name: live, description: "broadcast", type: time}
    - {name: captions, description: "live subtitles", type: boolean}
  dialogues:
    - - ["", "Dr Imani Cole is being interviewed by Pat Lyons.", {guest: "Dr Imani Cole", host: "Pat Lyons"}]
      - ["Times?", "On air at 3pm, run-through at 1pm.", {live: "3pm", rehearsal: "1pm"}]
      - ["Captions?", "Always.", {captions: "yes"}]
      - ["Set up.", "Pat's lost his voice. Sunita Roy will present.", {host: "Sunita Roy"}]
      - ["She's only free from 2:15 for the practice.", "Do it then.", {rehearsal: "2:15"}]
      - ["Moved.", "Send them the link, please.", {}]
    - - ["When do you go live?", "11", {live: "11"}]
      - ["Rehearse at 9:30 or 10:30?", "latter", {rehearsal: "10:30"}]
      - ["Who's hosting?", "anyone from marketing, don't mind. guest is Ole Madsen", {host: "dontcare", guest: "Ole Madsen"}]
      - ["OK.", "he's done loads of these, skip the practice", {rehearsal: CLEAR}]
      - ["Removed.", "and push the 11 to 11:30", {live: "11:30"}]
    - - ["Studio support.", "Is there a limit on viewers?", {}]
      - ["A thousand. Same as last month, Bea hosting at noon?", "Yes, same.", {host: "Bea", live: "noon"}]
      - ["And the guest?", "Chef Marlon", {guest: "Chef Marlon"}]
      - ["Subtitles are $30.", "We'll add them afterwards ourselves, so no.", {captions: "no"}]
      - ["Fine.", "His agent's gone quiet. Take him off the listing.", {guest: CLEAR}]
      - ["Done.", "I'll keep you posted.", {}]
