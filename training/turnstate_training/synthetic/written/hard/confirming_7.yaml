# Model-written and model-labelled.
- name: flat_viewing
  description: arrange to see a rental property
  slots:
    - {name: listing, description: "street or building of the property"}
    - {name: view_date, description: "day of the viewing", type: date}
    - {name: view_time, description: "time of the viewing", type: time}
    - {name: max_rent, description: "highest monthly rent the applicant will pay", type: number}
    - {name: tour, description: "kind of viewing", choices: ["in person", "video call"]}
    - {name: alerts, description: "email similar listings", type: boolean}
  dialogues:
    - - ["", "Looking for something up to £1,300.", {max_rent: "£1,300"}]
      - ["Cobden Terrace is £1,150 and free from 1 June.", "Is it furnished?", {}]
      - ["Yes. Would you like to see it in person on Saturday at 10:15?", "I would.", {listing: "Cobden Terrace", tour: "in person", view_date: "Saturday", view_time: "10:15"}]
    - - ["Sable House is a top floor at $2,100, and Wren Street is a garden unit at $2,350.", "We have a dog, so let's see the one with the yard.", {listing: "Wren Street"}]
      - ["Video call tomorrow at 6?", "Same time but we'd rather come over.", {view_date: "tomorrow", view_time: "6", tour: "in person"}]
    - - ["", "can i see Juniper Wharf on 9 oct", {listing: "Juniper Wharf", view_date: "9 oct"}]
      - ["Juniper Wharf, 19 October, at 13:00.", "9th not 19th. 13:00 works", {view_time: "13:00"}]
      - ["Sorry. Shall I email similar flats too?", "pls dont, inbox is full", {alerts: "no"}]
    - - ["", "My ceiling is 900 euros.", {max_rent: "900"}]
      - ["There's nothing under 1,050 at present.", "Then erase my figure, I must recalculate.", {max_rent: "CLEAR"}]
    - - ["What day and time are you free?", "I'm between jobs, so it really doesn't matter for either.", {view_date: "dontcare", view_time: "dontcare"}]
      - ["I'll book Foxglove Court by video and switch alerts on.", "Cheers. Who's the landlord?", {listing: "Foxglove Court", tour: "video call", alerts: "yes"}]
    - - ["How about viewing Gasworks Lane?", "Not that end of town. Show me Chantry Rise.", {listing: "Chantry Rise"}]
      - ["The tenant leaves on 30 April. Could you do Monday?", "Not sure, my rota comes out tonight.", {}]
    - - ["Shall I cap the search at ₹45,000?", "Little higher, ₹52,000.", {max_rent: "₹52,000"}]
      - ["Our office in Lotus Arcade opens at 9:30.", "Noted, thank you.", {}]
- name: replacement_card
  description: order a new bank card
  slots:
    - {name: card_last4, description: "last four digits of the old card"}
    - {name: reason, choices: ["lost", "stolen", "damaged"]}
    - {name: name_on_card, description: "name to be printed"}
    - {name: send_to, description: "delivery address or branch"}
    - {name: courier, description: "pay for fast delivery", type: boolean}
    - {name: new_pin, description: "issue a fresh PIN", type: boolean}
  dialogues:
    - - ["", "My card snapped in half.", {reason: "damaged"}]
      - ["The one ending 4471? I'll send another to 5 Ropery Street by ordinary post, same PIN.", "Yes, all of that's right.", {card_last4: "4471", send_to: "5 Ropery Street", courier: "no", new_pin: "no"}]
    - - ["You have a debit card ending 0938 and a credit card ending 6205.", "The credit one. Someone pickpocketed me.", {card_last4: "6205", reason: "stolen"}]
      - ["By courier, with a new PIN?", "Yes. How soon will it come?", {courier: "yes", new_pin: "yes"}]
      - ["By Thursday, from our centre at Hatfield Point.", "Okay.", {}]
    - - ["I'll print it as Katherine Moyo and post it to 71 Albion Road.", "Address is good. I go by Kate Moyo now.", {send_to: "71 Albion Road", name_on_card: "Kate Moyo"}]
      - ["A courier is £8, if you want it.", "Would I have to be in to sign?", {}]
    - - ["", "cant find my card anywhere, ends 1157", {reason: "lost", card_last4: "1157"}]
      - ["Reporting 1157 as stolen.", "no ones nicked it, just mislaid", {}]
    - - ["", "Send it to Seaview Hostel, name Arjun Pillai.", {send_to: "Seaview Hostel", name_on_card: "Arjun Pillai"}]
      - ["It takes up to ten days.", "I may have moved on by then. Please cancel that address; I will supply one later.", {send_to: "CLEAR"}]
    - - ["Do you want a courier, or a new PIN?", "I'm indifferent to both, do what's normal.", {courier: "dontcare", new_pin: "dontcare"}]
      - ["Collect it at the Corn Exchange branch?", "That's miles away, no.", {}]
    - - ["Shall I replace the card ending 8830?", "Wait, let me look in my other coat.", {}]
      - ["Of course.", "Not there. It's lost, so yes, replace it.", {card_last4: "8830", reason: "lost"}]
- name: museum_guided_tour
  slots:
    - {name: tour_title, description: "which tour"}
    - {name: lang, description: "language of the guide"}
    - {name: party, description: "visitors", type: integer}
    - {name: day, type: date}
    - {name: begins, type: time}
    - {name: stools, description: "borrow folding stools", type: boolean}
  dialogues:
    - - ["", "Two for Lost Empires.", {party: "Two", tour_title: "Lost Empires"}]
      - ["In English, today at 14:30?", "Yes, but in Spanish if you have it.", {lang: "Spanish", day: "today", begins: "14:30"}]
    - - ["Highlights lasts an hour, Behind the Glass two hours, and Grand Circuit three.", "Our legs will only manage the shortest.", {tour_title: "Highlights"}]
      - ["Shall I put out folding stools?", "How thoughtful, please do.", {stools: "yes"}]
      - ["You'll see a Roman mosaic and some Greek coins.", "Wonderful.", {}]
    - - ["", "have you tour in Polish", {}]
      - ["On Wednesday at 11:00. Shall I book that?", "yes book, we are 4. photos is allowed?", {lang: "Polish", day: "Wednesday", begins: "11:00", party: "4"}]
    - - ["", "Fourteen of us on 3 May.", {party: "Fourteen", day: "3 May"}]
      - ["Forty visitors on 3 May, for Ink and Paper.", "Right tour, but heavens, only fourteen.", {tour_title: "Ink and Paper"}]
    - - ["", "Night at the Vaults, Friday, in French", {tour_title: "Night at the Vaults", day: "Friday", lang: "French"}]
      - ["Booked in French.", "Our guest from Lyon may not come, so put a blank for language for now.", {lang: "CLEAR"}]
    - - ["Which tour, at what time?", "We're sheltering from the rain, any tour any time.", {tour_title: "dontcare", begins: "dontcare"}]
      - ["I count 5 of you, and no stools?", "Yep and yep.", {party: "5", stools: "no"}]
    - - ["Mummies Unwrapped has places on Sunday at 10:20.", "Is it scary for little ones?", {}]
      - ["A bit.", "We'll have a think.", {}]
- name: carpet_cleaning
  description: book a carpet clean at home
  slots:
    - {name: rooms, description: "How many rooms are cleaned", type: integer}
    - {name: process, description: "Cleaning method", choices: ["steam", "shampoo", "powder"]}
    - {name: stain_guard, description: "Apply protector afterwards", type: boolean}
    - {name: date, description: "Day of the job", type: date}
    - {name: arrival, description: "When the team arrives", type: time}
    - {name: promo, description: "Discount code"}
  dialogues:
    - - ["", "Three bedrooms need doing.", {rooms: "Three"}]
      - ["Steam with stain guard, 12 September at 8:30. Sound good?", "Sounds good. How long till we can walk on it?", {process: "steam", stain_guard: "yes", date: "12 September", arrival: "8:30"}]
      - ["By about 2 pm.", "Okay then.", {}]
    - - ["Shampoo dries overnight, steam in five hours, and powder needs no water.", "It's sisal, it can't get wet at all.", {process: "powder"}]
      - ["Shall I apply the code FRESH20?", "Obviously!", {promo: "FRESH20"}]
    - - ["Last time we did 4 rooms by shampoo, without protector. Repeat?", "yeah but 5, we've done the loft", {rooms: "5", process: "shampoo", stain_guard: "no"}]
      - ["Tuesday?", "cant", {}]
    - - ["", "Code is NEST15, come on Friday.", {promo: "NEST15", date: "Friday"}]
      - ["NEXT50, Friday at 1:00.", "One o'clock's fine. The code's N-E-S-T, one five.", {arrival: ["1:00", "One o'clock"]}]
      - ["That one has expired.", "Then get rid of it.", {promo: "CLEAR"}]
    - - ["Method and arrival time?", "The place is empty, you have keys, no preference on those.", {process: "dontcare", arrival: "dontcare"}]
      - ["Stain guard is $25 a room.", "Is it safe for cats?", {}]
    - - ["We have 4 July or 11 July.", "Not the holiday, so the other.", {date: "11 July"}]
      - ["Our minimum charge covers 2 rooms.", "I haven't counted yet.", {}]
    - - ["", "7 rooms, with protector, 9 am", {rooms: "7", stain_guard: "yes", arrival: "9 am"}]
      - ["May I put you down for Monday?", "You may. But I'm withdrawing the 9 am until I know about the school run.", {date: "Monday", arrival: "CLEAR"}]
- name: job_interview_slot
  description: schedule a candidate's interview
  slots:
    - {name: role, description: "vacancy applied for"}
    - {name: iv_date, description: "interview day", type: date}
    - {name: iv_time, description: "interview time", type: time}
    - {name: medium, choices: ["phone", "video", "on site"]}
    - {name: travel_claim, description: "candidate will claim travel costs", type: boolean}
    - {name: invite_email, type: email}
  dialogues:
    - - ["We'd like to interview you for Payroll Officer on 14 February at 11:30, by video.", "Wonderful, I accept.", {role: "Payroll Officer", iv_date: "14 February", iv_time: "11:30", medium: "video"}]
      - ["The post starts on 1 April. Questions go to talent@brightmoor.example.", "Thank you very much.", {}]
    - - ["You applied for Data Analyst and Store Planner. Which is this about?", "The first.", {role: "Data Analyst"}]
      - ["On site, Tuesday at 9?", "Tuesday on site is fine, but my train gets in late. 10:30?", {medium: "on site", iv_date: "Tuesday", iv_time: "10:30"}]
      - ["Will you claim the fare?", "Is there a cap?", {}]
    - - ["", "Send the invite to obi.n@fastpost.example", {invite_email: "obi.n@fastpost.example"}]
      - ["obi.m@fastpost.example, for a phone interview.", "n for november. phone's good", {medium: "phone"}]
    - - ["Could you do Thursday at 3?", "I'd need to invent a dentist's appointment. Let me see.", {}]
      - ["Or 5:45 the same day.", "That's after work, so yes.", {iv_date: "Thursday", iv_time: "5:45"}]
    - - ["", "Line Chef interview, 20 May, use marco@oldjob.example", {role: "Line Chef", iv_date: "20 May", invite_email: "marco@oldjob.example"}]
      - ["Sending it now.", "Stop! My boss reads that inbox. Delete the address.", {invite_email: "CLEAR"}]
    - - ["Which format and time suit you?", "I am fully flexible regarding both.", {medium: "dontcare", iv_time: "dontcare"}]
      - ["Then 6 November, and no travel claim as you're local?", "Quite right. Should I prepare slides?", {iv_date: "6 November", travel_claim: "no"}]
    - - ["Would you interview for Night Porter instead?", "No, I only want the Receptionist job.", {role: "Receptionist"}]
      - ["The panel is on site every Wednesday.", "I see. How many are on it?", {}]
- name: paint_mixing_counter
  slots:
    - {name: shade, description: "colour name"}
    - {name: sheen, choices: ["matt", "eggshell", "satin", "gloss"]}
    - {name: litres, description: "size of each tin", type: number}
    - {name: tins, type: integer}
    - {name: primer, description: "add undercoat", type: boolean}
  dialogues:
    - - ["", "Harbour Mist for a small bedroom.", {shade: "Harbour Mist"}]
      - ["You'll want 2 tins of 2.5 litres, in matt, plus primer.", "If you say so, ring it up.", {tins: "2", litres: "2.5", sheen: "matt", primer: "yes"}]
    - - ["Clotted Cream is a warm white and Frost Line is a cool one.", "Warm, the room faces north.", {shade: "Clotted Cream"}]
      - ["5 litres in satin?", "Size is right, but eggshell.", {litres: "5", sheen: "eggshell"}]
      - ["A litre covers 12 square metres.", "Should be enough.", {}]
    - - ["", "three tins of Brick Dust", {tins: "three", shade: "Brick Dust"}]
      - ["Three of Black Dust, gloss.", "BRICK dust mate. gloss yeah", {sheen: "gloss"}]
    - - ["How about Peacock?", "Is that more blue or more green?", {}]
      - ["Green.", "Not for me, then.", {}]
      - ["Inkwell is a true blue.", "That's the one. Can I return it if it's wrong?", {shade: "Inkwell"}]
    - - ["", "10 litre tin, Wet Sand, no undercoat", {litres: "10", shade: "Wet Sand", primer: "no"}]
      - ["Once it's mixed we can't take it back.", "Then hold on, I'm un-choosing the colour until I've tried a tester.", {shade: "CLEAR"}]
    - - ["Shade and sheen?", "It's the inside of a cupboard. Who cares.", {shade: "dontcare", sheen: "dontcare"}]
      - ["Tins come in 0.75, 1 or 3 litres.", "Tiniest.", {litres: "0.75"}]
    - - ["Shall I do 6 tins with primer?", "Lemme call my contractor.", {}]
      - ["Sure.", "He says four, and the walls are already primed.", {tins: "four", primer: "no"}]
- name: travel_vaccine_clinic
  description: book a travel jab
  slots:
    - {name: vaccine, description: "disease vaccinated against"}
    - {name: pharmacy, description: "where it is given"}
    - {name: jab_date, description: "appointment date", type: date}
    - {name: people, description: "how many are vaccinated", type: integer}
    - {name: certificate, description: "needs written proof", type: boolean}
  dialogues:
    - - ["", "I need the yellow fever jab.", {vaccine: "yellow fever"}]
      - ["For 1 person at Halden Chemist on 5 June, with a certificate?", "Precisely. Will my arm be sore?", {people: "1", pharmacy: "Halden Chemist", jab_date: "5 June", certificate: "yes"}]
    - - ["Your record shows tetanus is current, but typhoid has lapsed.", "Book whichever one has run out.", {vaccine: "typhoid"}]
      - ["Wellspring on Monday?", "Wellspring, yes. Friday's better.", {pharmacy: "Wellspring", jab_date: "Friday"}]
    - - ["", "Is rabies one injection?", {}]
      - ["It's 3, and Cross Keys Pharmacy charges £70 each.", "Blimey. I'll think about whether I need it.", {}]
    - - ["", "hepatitis A for four people", {vaccine: "hepatitis A", people: "four"}]
      - ["Hepatitis B for four, no certificate.", "A not B. dont need the paper, no", {certificate: "no"}]
    - - ["", "Two of us at Medica Plus on 18 March", {people: "Two", pharmacy: "Medica Plus", jab_date: "18 March"}]
      - ["That branch has steps at the door.", "My husband's in a wheelchair, so that place is out. Leave it unfilled while I look at the map.", {pharmacy: "CLEAR"}]
    - - ["Where and when?", "Any pharmacy, any day, we fly in a year.", {pharmacy: "dontcare", jab_date: "dontcare"}]
      - ["Shall I put down cholera?", "Is that the one you drink?", {}]
    - - ["Beacon Health has tomorrow, and Lark Lane has 27 July.", "The second, I'm away this week.", {pharmacy: "Lark Lane", jab_date: "27 July"}]
      - ["For all 5 family members?", "No, only three are going.", {people: "three"}]
- name: streaming_plan_change
  slots:
    - {name: newPlan, description: "subscription level", choices: ["with ads", "standard", "ultra"]}
    - {name: screens, description: "simultaneous streams", type: integer}
    - {name: addOnChannel, description: "extra channel"}
    - {name: effective, description: "when the change applies", type: date}
    - {name: payYearly, type: boolean}
  dialogues:
    - - ["", "we keep kicking each other off", {}]
      - ["Ultra with 4 screens would fix that, effective today.", "do it", {newPlan: "ultra", screens: "4", effective: "today"}]
      - ["Paying yearly saves two months. Switch?", "nah month to month", {payYearly: "no"}]
    - - ["You can add Kickoff for sport, Toonbox for kids or Noir for old films.", "Cartoons, for the grandchildren.", {addOnChannel: "Toonbox"}]
      - ["Starting 1 December, billed yearly?", "Yearly is fine, but start on 20 December when they arrive.", {payYearly: "yes", effective: "20 December"}]
    - - ["Would you like to drop to the plan with ads?", "How many adverts are we talking?", {}]
      - ["About 4 an hour.", "Hmm. Undecided.", {}]
    - - ["", "Standard, two screens.", {newPlan: "standard", screens: "two"}]
      - ["Ultra, two screens, from Sunday.", "Nice try. Standard. Sunday's okay.", {effective: "Sunday"}]
    - - ["", "add DocuWorld from 8 Aug", {addOnChannel: "DocuWorld", effective: "8 Aug"}]
      - ["Its big shark series moved to Planet One.", "thats all i wanted it for, untick it", {addOnChannel: "CLEAR"}]
    - - ["How many screens, and from when?", "I live alone and I'm in no hurry, so any number, any date.", {screens: "dontcare", effective: "dontcare"}]
      - ["Standard with Stagedoor added?", "Yes, lovely. Does it have subtitles?", {newPlan: "standard", addOnChannel: "Stagedoor"}]
    - - ["There's with ads, standard and ultra.", "No commercials, and I don't need the top one.", {newPlan: "standard"}]
      - ["Your last bill was on 3 April.", "Sounds right.", {}]
