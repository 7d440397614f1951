# Model-written and model-labelled.
- name: roadside_recovery
  description: get a broken-down car towed
  slots:
    - {name: stranded_at, description: "where the car is"}
    - {name: tow_to, description: "where it should be taken"}
    - {name: member, description: "policy holder"}
    - {name: driver, description: "person with the car"}
    - {name: trouble, description: "what has gone wrong"}
    - {name: courtesy_car, description: "loan vehicle wanted", type: boolean}
  dialogues:
    - - ["", "I need towing to Baxter Autos, I'm stuck at Keele Services with a snapped cambelt.", {tow_to: "Baxter Autos", stranded_at: "Keele Services", trouble: "snapped cambelt"}]
      - ["Whose policy is it?", "My wife's, Nora Quinn. I'm Declan Quinn.", {member: "Nora Quinn", driver: "Declan Quinn"}]
      - ["That garage is shut. Hill Motors is 4 miles away and Stoke Ford is 11.", "The nearer.", {tow_to: "Hill Motors"}]
      - ["A loan car?", "She's coming to get me, so no.", {courtesy_car: "no"}]
      - ["Forty minutes.", "She can't get away. I will need one.", {courtesy_car: "yes"}]
      - ["Arranged.", "Thanks.", {}]
    - - ["Where do you want it taken?", "40 Cedar Drive", {tow_to: "40 Cedar Drive"}]
      - ["Your phone puts you at Exit 12. Right?", "no I rolled on a bit, Exit 14", {stranded_at: "Exit 14"}]
      - ["What happened?", "flat tire", {trouble: "flat tire"}]
      - ["We can likely fix that on the spot.", "oh good then cancel the destination", {tow_to: CLEAR}]
      - ["Is the member Joanne Pruitt?", "yes that's my mom. I'm Kayla", {member: "Joanne Pruitt", driver: "Kayla"}]
      - ["Stay behind the barrier.", "ok", {}]
    - - ["Breakdown line.", "My employee Farid has a dead battery at Lidl Moston.", {driver: "Farid", trouble: "dead battery", stranded_at: "Lidl Moston"}]
      - ["If it needs a garage, which?", "Any.", {tow_to: "dontcare"}]
      - ["Shall I reserve a loan van?", "Does it cost extra?", {}]
      - ["It's included.", "Then yes.", {courtesy_car: "yes"}]
      - ["Sending someone.", "He's just rung, it's Aldi Moston. And it's Yusuf in the van today.", {stranded_at: "Aldi Moston", driver: "Yusuf"}]
      - ["Updated.", "Cheers.", {}]
- name: thali_tiffin
  description: subscribe to home-cooked meals
  slots:
    - {name: lunch_addr, description: "where the midday meal goes"}
    - {name: dinner_addr, description: "where the evening meal goes"}
    - {name: rotis, description: "flatbreads per meal", type: integer}
    - {name: boxes, description: "tiffins per delivery", type: integer}
    - {name: spice, description: "heat", choices: ["mild", "medium", "hot"]}
    - {name: start, description: "first day", type: date}
  dialogues:
    - - ["", "Dinner at Shanti Apartments and lunch at Infinity Tower, from Monday.", {dinner_addr: "Shanti Apartments", lunch_addr: "Infinity Tower", start: "Monday"}]
      - ["Standard is 1 box with 4 rotis.", "One box is fine but 6 rotis please.", {boxes: "1", rotis: "6"}]
      - ["Spice?", "As fiery as you can.", {spice: "hot"}]
      - ["Done.", "Our team is shifting to Cyber Park, so send the afternoon one there.", {lunch_addr: "Cyber Park"}]
      - ["Changed.", "Do you deliver on holidays also?", {}]
      - ["Yes, all days.", "Very good.", {}]
    - - ["How many rotis?", "3", {rotis: "3"}]
      - ["And how many boxes?", "2, for my parents. very little chilli", {boxes: "2", spice: "mild"}]
      - ["Both meals to 18 Nehru Marg?", "yes both", {lunch_addr: "18 Nehru Marg", dinner_addr: "18 Nehru Marg"}]
      - ["We can begin tomorrow or on 1 July.", "second option", {start: "1 July"}]
      - ["Noted.", "mummy says she will cook at night herself, so remove that address", {dinner_addr: CLEAR}]
      - ["Removed.", "and 3 is too many for them, make 2", {rotis: "2"}]
    - - ["Namaste.", "Is there a trial?", {}]
      - ["Yes, one box, medium spice, today.", "Send it.", {boxes: "one", spice: "medium", start: "today"}]
      - ["Where for dinner?", "Hostel Block C", {dinner_addr: "Hostel Block C"}]
      - ["Rotis?", "However many come.", {rotis: "dontcare"}]
      - ["OK.", "There is a party in the mess tonight, so do it Thursday instead.", {start: "Thursday"}]
      - ["Shall I add lunch at your college?", "Not now.", {}]
- name: carpet_fitting
  description: order carpet
  slots:
    - {name: len, description: "room length", type: number}
    - {name: wid, description: "room width", type: number}
    - {name: measure_day, description: "surveyor's visit", type: date}
    - {name: fit_day, description: "installation", type: date}
    - {name: shade, description: "colour"}
    - {name: underlay, description: "new underlay", type: boolean}
    - {name: uplift, description: "we remove the old carpet", type: boolean}
  dialogues:
    - - ["", "The lounge is 3.6 wide and 5.2 long.", {wid: "3.6", len: "5.2"}]
      - ["In stock we have oatmeal, pewter and mink.", "The first.", {shade: "oatmeal"}]
      - ["We'd measure on 3 Feb and fit on 17 Feb.", "Both fine.", {measure_day: "3 Feb", fit_day: "17 Feb"}]
      - ["New underlay, and shall we take up the old carpet?", "We'll rip it out ourselves, but yes to underlay.", {uplift: "no", underlay: "yes"}]
      - ["Good.", "The plasterer's overrunning, so lay it on 24 Feb.", {fit_day: "24 Feb"}]
      - ["Moved.", "With the dog, maybe the grey one's wiser. Pewter.", {shade: "pewter"}]
    - - ["When would you like it laid?", "Friday", {fit_day: "Friday"}]
      - ["Then we'd need to measure Monday.", "can't, Tuesday?", {measure_day: "Tuesday"}]
      - ["OK. Rough width?", "4", {wid: "4"}]
      - ["Length?", "4.5. any colour, it's a rental", {len: "4.5", shade: "dontcare"}]
      - ["Underlay?", "reuse what's there", {underlay: "no"}]
      - ["Fine.", "tenants aren't leaving when they said. keep the survey but unbook the fitting", {fit_day: CLEAR}]
    - - ["Flooring, hello.", "Do you do finance?", {}]
      - ["Over £500, yes. We've a blue remnant that would do a room 3 long by 2.5 wide.", "I love the blue, but my room's a different size.", {shade: "blue"}]
      - ["What size is it?", "2.8 long, 2.2 wide.", {len: "2.8", wid: "2.2"}]
      - ["Shall we dispose of the old one?", "Please, I can't lift it.", {uplift: "yes"}]
      - ["Right.", "I forgot the alcove. 2.4 across.", {wid: "2.4"}]
      - ["It'll still fit.", "Oh good.", {}]
- name: soft_play_party
  description: book a child's birthday party
  slots:
    - {name: birthday_child, description: "whose party"}
    - {name: organiser, description: "adult booking"}
    - {name: turning, description: "age being reached", type: integer}
    - {name: kids, description: "children invited", type: integer}
    - {name: theme, description: "decorations"}
    - {name: slot, description: "start", type: time}
    - {name: party_bags, description: "we supply take-home bags", type: boolean}
  dialogues:
    - - ["", "It's for 12 children, Arlo's turning 5.", {kids: "12", birthday_child: "Arlo", turning: "5"}]
      - ["Pirates, jungle or space?", "He'd love the last one.", {theme: "space"}]
      - ["10am or 2pm?", "Morning.", {slot: "10am"}]
      - ["Party bags?", "I've already made them.", {party_bags: "no"}]
      - ["Your name?", "Gemma Ford. And it's 14 with the twins.", {organiser: "Gemma Ford", kids: "14"}]
      - ["Booked.", "Do parents pay entry?", {}]
    - - ["How old will she be?", "7", {turning: "7"}]
      - ["And how many guests?", "9", {kids: "9"}]
      - ["Our unicorn party at 3:30 includes bags.", "she'll be thrilled, yes", {theme: "unicorn", slot: "3:30", party_bags: "yes"}]
      - ["Names?", "I'm Sofia, she's Valentina", {organiser: "Sofia", birthday_child: "Valentina"}]
      - ["Lovely.", "I'm told that's for babies. no theme for now please", {theme: CLEAR}]
      - ["No problem.", "and put Vale on the banner as her name, that's what she goes by", {birthday_child: "Vale"}]
    - - ["Jumping Beans!", "Hi, Kwame Boateng, calling about my nephew's party.", {organiser: "Kwame Boateng"}]
      - ["I have 11:00 left.", "That's his nap.", {}]
      - ["When's better?", "4:00. Any theme, he's only going to be 2.", {slot: "4:00", theme: "dontcare", turning: "2"}]
      - ["The minimum is 8 children. Shall I put that?", "Yes, put that.", {kids: "8"}]
      - ["Done.", "His mum says he'll be 3. Bad uncle.", {turning: "3"}]
      - ["Fixed.", "Don't tell him.", {}]
- name: parcel_redelivery
  description: change a parcel delivery
  slots:
    - {name: tracking, description: "parcel number"}
    - {name: order_ref, description: "retailer's reference"}
    - {name: missed_on, description: "day we tried", type: date}
    - {name: retry_on, description: "day to try again", type: date}
    - {name: safe_place, description: "where to leave it"}
    - {name: neighbour, description: "who may take it in"}
  dialogues:
    - - ["", "Can you come back Thursday? I missed you on Monday.", {retry_on: "Thursday", missed_on: "Monday"}]
      - ["Tracking number?", "JD0146 is the tracking, the shop's order is 55-1920.", {tracking: "JD0146", order_ref: "55-1920"}]
      - ["If you're out: porch, shed or garage?", "The second.", {safe_place: "shed"}]
      - ["And a neighbour?", "Mrs Lowe", {neighbour: "Mrs Lowe"}]
      - ["Saved.", "It's a laptop, so don't leave it outside at all.", {safe_place: CLEAR}]
      - ["Understood.", "Thanks.", {}]
    - - ["What's the tracking code?", "AZ-77310", {tracking: "AZ-77310"}]
      - ["That looks like a retailer's order number.", "oh it is. tracking is 1Z884X", {order_ref: "AZ-77310", tracking: "1Z884X"}]
      - ["We called on 6 Dec. Try again on 9 Dec?", "yep that's when the card came, and yes to the 9th", {missed_on: "6 Dec", retry_on: "9 Dec"}]
      - ["Can a neighbour take it?", "any of them", {neighbour: "dontcare"}]
      - ["OK.", "actually only Pete, the rest are useless", {neighbour: "Pete"}]
      - ["Noted.", "what time roughly", {}]
    - - ["Hello.", "Your driver says he came yesterday but I was in all day.", {missed_on: "yesterday"}]
      - ["I'm sorry. Shall we try tomorrow?", "I'm not waiting in again so soon.", {}]
      - ["Friday or Saturday?", "The weekend one.", {retry_on: "Saturday"}]
      - ["Leave it in the recycling bin if you're out?", "Certainly not. The greenhouse.", {safe_place: "greenhouse"}]
      - ["Very well.", "I may be away, so cancel the day and I'll rebook.", {retry_on: CLEAR}]
      - ["We'll hold it for 18 days.", "Fine.", {}]
- name: city_break
  description: rail trip with a walking tour
  services:
    - name: rail
      description: train tickets
      slots:
        - {name: from, description: "departure station"}
        - {name: to, description: "arrival station"}
        - {name: day, description: "travel date", type: date}
        - {name: departs, description: "train time", type: time}
        - {name: party, description: "travellers", type: integer}
    - name: walk
      description: guided walk
      slots:
        - {name: day, description: "date of the walk", type: date}
        - {name: starts, description: "meeting time", type: time}
        - {name: party, description: "walkers", type: integer}
  dialogues:
    - - ["", "Two to York from Peterborough on Saturday.", {rail.party: "Two", rail.to: "York", rail.from: "Peterborough", rail.day: "Saturday"}]
      - ["There's an 8:47, a 9:18 and a 10:02.", "The 9 something.", {rail.departs: "9:18"}]
      - ["A ghost walk that night at 8pm?", "That time, but on Sunday.", {walk.starts: "8pm", walk.day: "Sunday"}]
      - ["For two?", "Four, we're meeting friends there.", {walk.party: "Four"}]
      - ["Booked.", "Let's go up on Friday instead.", {rail.day: "Friday"}]
      - ["Changed.", "The walk's not affected, is it?", {}]
    - - ["What time for the walk?", "2pm on 6 May, 3 people", {walk.starts: "2pm", walk.day: "6 May", walk.party: "3"}]
      - ["Do you need trains too?", "yes same day same people, into Bath", {rail.day: "6 May", rail.party: "3", rail.to: "Bath"}]
      - ["From Paddington?", "Reading", {rail.from: "Reading"}]
      - ["Which train?", "any", {rail.departs: "dontcare"}]
      - ["OK.", "dad's knee is bad so only 2 on foot. he's still coming on the train", {walk.party: "2"}]
      - ["Noted.", "and do the 11am tour instead", {walk.starts: "11am"}]
    - - ["Hello.", "I'm at Durham and want to get to Edinburgh.", {rail.from: "Durham", rail.to: "Edinburgh"}]
      - ["The 7:55 tomorrow is cheapest.", "I'll take it. One ticket.", {rail.departs: "7:55", rail.day: "tomorrow", rail.party: "One"}]
      - ["There's an Old Town walk on Wednesday at 10:30.", "Is it hilly?", {}]
      - ["Somewhat.", "I'll manage, book it.", {walk.day: "Wednesday", walk.starts: "10:30"}]
      - ["Done.", "I'll never be up in time for that train. Leave the departure open.", {rail.departs: CLEAR}]
      - ["All right.", "Thank you.", {}]
- name: pension_contribution
  description: change workplace pension settings
  slots:
    - {name: pct_now, description: "percent paid at present", type: number}
    - {name: pct_new, description: "percent to pay in future", type: number}
    - {name: age_now, description: "member's age", type: integer}
    - {name: retire_age, description: "age they plan to stop work", type: integer}
    - {name: risk, description: "fund style", choices: ["cautious", "balanced", "adventurous"]}
    - {name: beneficiary, description: "who inherits"}
  dialogues:
    - - ["", "I'd like to go to 8 percent, I'm on 5.", {pct_new: "8", pct_now: "5"}]
      - ["When do you hope to retire?", "At 62. I'm 41.", {retire_age: "62", age_now: "41"}]
      - ["Cautious, balanced or adventurous?", "The middle road.", {risk: "balanced"}]
      - ["Your employer matches up to 9.", "Then I'd be daft not to. Use that.", {pct_new: "9"}]
      - ["Is Helen Carr still your beneficiary?", "We divorced. My son, Jack Carr.", {beneficiary: "Jack Carr"}]
      - ["Updated.", "When does it take effect?", {}]
    - - ["How old are you?", "29", {age_now: "29"}]
      - ["We assume retirement at 68, in the adventurous fund.", "fund's fine, but I want out by 60", {risk: "adventurous", retire_age: "60"}]
      - ["You'd need to pay about 14 percent.", "yeah that's not happening", {}]
      - ["What could you do?", "6", {pct_new: "6"}]
      - ["OK.", "so realistically 65 then, change that", {retire_age: "65"}]
      - ["Changed.", "hold the increase actually, take it off till after my review", {pct_new: CLEAR}]
    - - ["Pensions team.", "I need to cut back from 10 to 4 for a while.", {pct_now: "10", pct_new: "4"}]
      - ["Any change of fund?", "I've no view, whichever.", {risk: "dontcare"}]
      - ["Who should inherit?", "Amara Eze", {beneficiary: "Amara Eze"}]
      - ["Thanks. Our system shows you paying 12.", "Does it? Yes, that's right, I raised it last year.", {pct_now: "12"}]
      - ["Anything else?", "Remove her name for now, I want to talk to a solicitor.", {beneficiary: CLEAR}]
      - ["Removed.", "That's all.", {}]
- name: table_linen
  description: order table linen for a function
  slots:
    - {name: cloth_colour, description: "tablecloths"}
    - {name: napkin_colour, description: "napkins"}
    - {name: rounds, description: "round cloths", type: integer}
    - {name: oblongs, description: "rectangular cloths", type: integer}
    - {name: function_date, description: "day needed", type: date}
  dialogues:
    - - ["", "Burgundy napkins on ivory cloths for 18 October.", {napkin_colour: "Burgundy", cloth_colour: "ivory", function_date: "18 October"}]
      - ["What shape are the tables?", "One long top table and nine round.", {oblongs: "One", rounds: "nine"}]
      - ["Most add a second long one for the cake.", "Good idea, two then.", {oblongs: "two"}]
      - ["Ivory's all out that weekend. White or champagne?", "The second.", {cloth_colour: "champagne"}]
      - ["Done.", "Do we wash them?", {}]
    - - ["How many rectangular?", "6", {oblongs: "6"}]
      - ["And round?", "4", {rounds: "4"}]
      - ["Black cloths with gold napkins is popular.", "black yes. napkins any colour", {cloth_colour: "black", napkin_colour: "dontcare"}]
      - ["Date?", "Dec 31", {function_date: "Dec 31"}]
      - ["Booked.", "the hall has no circular tables it turns out, delete those and make the others 10", {rounds: CLEAR, oblongs: "10"}]
      - ["Done.", "thx", {}]
    - - ["Linen hire.", "Can you send colour samples?", {}]
      - ["Yes. Last year you had 15 rounds in navy.", "Same again, please.", {rounds: "15", cloth_colour: "navy"}]
      - ["And silver napkins again?", "They looked grey. Coral.", {napkin_colour: "Coral"}]
      - ["For 7 March?", "It's moved to 14 March this year.", {function_date: "14 March"}]
      - ["Noted.", "The chairman hates coral. Leave that undecided.", {napkin_colour: CLEAR}]
- name: wifi_setup
  description: rename a home network
  slots:
    - {name: main_ssid, description: "name of the household network"}
    - {name: guest_ssid, description: "name of the visitors' network"}
    - {name: pause_from, description: "children's internet goes off", type: time}
    - {name: pause_until, description: "children's internet comes back", type: time}
    - {name: filter, description: "block adult sites", type: boolean}
  dialogues:
    - - ["", "Call the guest one Porchlight and ours HuangHome.", {guest_ssid: "Porchlight", main_ssid: "HuangHome"}]
      - ["A bedtime pause from 9pm to 7am?", "Yes, that's ideal.", {pause_from: "9pm", pause_until: "7am"}]
      - ["Content filter?", "Yes.", {filter: "yes"}]
      - ["Applied.", "The eldest has homework. 10pm.", {pause_from: "10pm"}]
      - ["Changed.", "And we don't really need the visitors' one, delete it.", {guest_ssid: CLEAR}]
      - ["Deleted.", "Do I have to reconnect everything?", {}]
    - - ["When should it come back on?", "6:30", {pause_until: "6:30"}]
      - ["And go off?", "8:30", {pause_from: "8:30"}]
      - ["Keep the main name as SKY4F21?", "no change it to Batcave", {main_ssid: "Batcave"}]
      - ["And for guests?", "anything, doesn't matter", {guest_ssid: "dontcare"}]
      - ["Filter on?", "it keeps blocking my work stuff, leave it off", {filter: "no"}]
      - ["Done.", "all one word lowercase pls, batcave2", {main_ssid: "batcave2"}]
    - - ["Tech support.", "I run a B&B and want a separate network for guests.", {}]
      - ["I could call it Seaview-Guest or Seaview-Free.", "The former.", {guest_ssid: "Seaview-Guest"}]
      - ["And rename your own to Seaview-Private?", "Go ahead.", {main_ssid: "Seaview-Private"}]
      - ["Any pause for children?", "Cut my grandson off at 11pm.", {pause_from: "11pm"}]
      - ["Until 6am?", "He's on holiday, so 9am.", {pause_until: "9am"}]
      - ["Set.", "His mother says no curfew. Remove both times.", {pause_from: CLEAR, pause_until: CLEAR}]
- name: yoga_class_move
  description: switch a booked fitness class
  slots:
    - {name: cancel_class, description: "class given up"}
    - {name: book_class, description: "class taken instead"}
    - {name: instructor, description: "teacher of the new class"}
    - {name: at, description: "time of the new class", type: time}
    - {name: mat, description: "borrow a mat", type: boolean}
  dialogues:
    - - ["", "Put me in pilates and take me out of spin.", {book_class: "pilates", cancel_class: "spin"}]
      - ["Jo teaches at 7am and Mateo at 6pm.", "The evening one.", {instructor: "Mateo", at: "6pm"}]
      - ["Need a mat?", "Got my own.", {mat: "no"}]
      - ["Done.", "Actually I'll do both, so don't cancel anything.", {cancel_class: CLEAR}]
      - ["You're in both.", "Wish me luck.", {}]
    - - ["Which class are you dropping?", "boxfit", {cancel_class: "boxfit"}]
      - ["There's yin with Asha at 12:15.", "yes please", {book_class: "yin", instructor: "Asha", at: "12:15"}]
      - ["Booked.", "meeting just landed on that. got it at 1:15? any teacher", {at: "1:15", instructor: "dontcare"}]
      - ["Yes, moved.", "and I've left my mat at home so I'll need one", {mat: "yes"}]
      - ["No problem.", "ta", {}]
    - - ["Hi!", "I can't face circuits today, cancel it.", {cancel_class: "circuits"}]
      - ["How about barre at 5:30?", "What is that exactly?", {}]
      - ["Ballet-based toning.", "Not for me.", {}]
      - ["Or tai chi at 4, stretch at 7?", "The first.", {book_class: "tai chi", at: "4"}]
      - ["Booked.", "Sorry, I won't be back in time. The other.", {book_class: "stretch", at: "7"}]
