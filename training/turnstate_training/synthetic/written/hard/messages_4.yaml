# Model-written and model-labelled.
- name: roadside_breakdown
  description: get help for a broken-down vehicle
  slots:
    - {name: member_no, description: "membership number"}
    - {name: vehicle, description: "make or model"}
    - {name: road, description: "road the vehicle is on"}
    - {name: trouble, description: "what went wrong", choices: ["flat tyre", "dead battery", "out of fuel", "overheating"]}
    - {name: occupants, description: "people with the vehicle", type: integer}
    - {name: safe_spot, description: "stopped clear of traffic", type: boolean}
    - {name: tow_to, description: "where to take it if it can't be fixed"}
  dialogues:
    - - ["Breakdown line.", "there's steam pouring out of my Octavia and the needle's in the red we're tucked well off the A470 in a lay-by five of us and we've a wedding at 2 membership's 6618204", {vehicle: "Octavia", trouble: "overheating", road: "A470", safe_spot: "yes", occupants: ["five", "5"], member_no: "6618204"}]
      - ["Where should we tow it if need be?", "Pugh's Garage and there's only two of us waiting now the rest got a lift", {tow_to: "Pugh's Garage", occupants: ["two", "2"]}]
    - - ["", "Ran over a nail and the front left is down to the rim. I'm stuck in a live lane on Route 9 in a Camry, trucks going by at 70. Member M-20577.", {trouble: "flat tyre", safe_spot: "no", road: "Route 9", vehicle: "Camry", member_no: "M-20577"}]
      - ["Please get off the road if you can.", "Okay, I rolled it into a parking lot. There's 3 of us.", {safe_spot: "yes", occupants: "3"}]
      - ["Help is 25 minutes away.", "25, got it.", {}]
    - - ["", "left the lights on overnight and now the Hilux just clicks. its parked safe on Jacaranda Drive. if you cant start it take it to Dunne Auto, they did the clutch last year", {trouble: "dead battery", vehicle: "Hilux", safe_spot: "yes", road: "Jacaranda Drive", tow_to: "Dunne Auto"}]
      - ["Dunne Auto is closed today.", "ah scratch them then, i'll work out where later", {tow_to: "CLEAR"}]
    - - ["What's happened?", "The gauge was showing quarter but the tank is totally dry. We are 4 persons in a white Swift on NH48, some 20 km before the toll. My membership is IN55093.", {trouble: "out of fuel", occupants: "4", vehicle: "Swift", road: "NH48", member_no: "IN55093"}]
      - ["Are you away from traffic?", "Yes, on the mud beside a tea stall.", {safe_spot: "yes"}]
      - ["We'll bring five litres.", "Will that take us up to Vapi?", {}]
- name: school_absence_note
  slots:
    - {name: pupil, description: "child's name"}
    - {name: form, description: "class"}
    - {name: reason, description: "why they are away", choices: ["unwell", "appointment", "religious observance", "family event"]}
    - {name: days_off, description: "school days missed", type: integer}
    - {name: send_work, description: "teacher should send work home", type: boolean}
    - {name: parent, description: "who is reporting"}
  dialogues:
    - - ["Please leave your message for the attendance office.", "Hello, it's Carys Bevan, mum of Iolo in 4T. He's got a temperature of 39 so I'm keeping him off for two days. Don't bother with homework, he's not up to it.", {parent: "Carys Bevan", pupil: "Iolo", form: "4T", reason: "unwell", days_off: ["two", "2"], send_work: "no"}]
      - ["How is he doing?", "Bored, so do send some sums after all. The doctor says three days.", {send_work: "yes", days_off: ["three", "3"]}]
    - - ["", "Assalamu alaikum, Zainab Qureshi of 8C will miss 1 day as we are celebrating Eid. Please share the worksheets so she doesn't fall behind. Regards, Imran Qureshi", {pupil: "Zainab Qureshi", form: "8C", days_off: "1", reason: "religious observance", send_work: "yes", parent: "Imran Qureshi"}]
      - ["Thank you. Any siblings here?", "Her brother Bilal left 11A last summer, so no.", {}]
    - - ["School office.", "Mateo's out for 4 days, we're driving 600 miles to his aunt's wedding. He's in Room 12. If there's a packet he can do in the car we'll take it.", {pupil: "Mateo", days_off: "4", reason: "family event", form: "Room 12", send_work: "yes"}]
      - ["And you are?", "His dad, Ruben Salcido. Leave the number of days open, we may come back early.", {parent: "Ruben Salcido", days_off: "CLEAR"}]
    - - ["", "hiya Poppy Lark (2B) is seeing the eye specialist at 11.15 and its miles away so she'll be off one day. this is her stepdad Gav", {pupil: "Poppy Lark", form: "2B", reason: "appointment", days_off: ["one", "1"], parent: "Gav"}]
      - ["We have her in 2D.", "yeah 2D youre right", {form: "2D"}]
      - ["Updated.", "if she was back by 2 could she still do choir", {}]
- name: interior_painting_estimate
  description: Get an estimate from a decorator.
  slots:
    - {name: rooms, description: "How many rooms are to be painted.", type: integer}
    - {name: colour, description: "The wall colour."}
    - {name: sheen, description: "The paint finish.", choices: ["matt", "satin", "gloss"]}
    - {name: ceilings, description: "Whether ceilings are included.", type: boolean}
    - {name: own_paint, description: "Whether the customer supplies the paint.", type: boolean}
    - {name: finish_by, description: "The deadline.", type: date}
    - {name: budget, description: "The most the customer will pay.", type: number}
  dialogues:
    - - ["", "We'd like three rooms done in sage green, completely flat with no shine, walls only. It has to be finished by 10 October as the baby's due on the 24th. We can spend £1,400.", {rooms: ["three", "3"], colour: "sage green", sheen: "matt", ceilings: "no", finish_by: "10 October", budget: "£1,400"}]
      - ["Ceilings would add only £150.", "Go on, include them, and call the limit £1,550.", {ceilings: "yes", budget: "£1,550"}]
    - - ["Brushline Painters.", "I've got a rental, 5 rooms, ceilings too, tenant smoked for 8 years. I already bought the paint, it's antique white in satin. Need it wrapped up by Aug 30.", {rooms: "5", ceilings: "yes", own_paint: "yes", colour: "antique white", sheen: "satin", finish_by: "Aug 30"}]
      - ["Do you have a budget?", "The last guy quoted $3,000. What would you say?", {}]
      - ["Around $2,400.", "Then cap it at $2,500.", {budget: "$2,500"}]
    - - ["", "just 1 room, want it navy and really shiny like lacquer, saw it in a hotel in Lisbon. you get the paint. no deadline at all, whenever suits", {rooms: "1", colour: "navy", sheen: "gloss", own_paint: "no", finish_by: "dontcare"}]
      - ["Navy will need four coats.", "hmm my partner hates it anyway. colour's back to undecided", {colour: "CLEAR"}]
    - - ["What's the job?", "Our flat on 7th floor needs 4 rooms painted in ivory before 1 November, including the ceiling in each. Material will be from your side. Maximum 45000 all inclusive.", {rooms: "4", colour: "ivory", finish_by: "1 November", ceilings: "yes", own_paint: "no", budget: "45000"}]
      - ["Which finish?", "Any is fine. Add the study also, so 5.", {sheen: "dontcare", rooms: "5"}]
      - ["Noted.", "Lift is working, no need to worry.", {}]
- name: handset_insurance
  description: claim on mobile phone cover
  slots:
    - {name: model, description: "phone model"}
    - {name: incident, choices: ["theft", "liquid damage", "cracked screen", "loss"]}
    - {name: when, description: "incident date", type: date}
    - {name: police_told, description: "reported to the police", type: boolean}
    - {name: bar_sim, description: "block the SIM", type: boolean}
    - {name: alt_phone, description: "another number to reach the claimant", type: phone}
  dialogues:
    - - ["", "A lad on a moped snatched my Pixel 8 out of my hand on Thursday outside the number 12 stop. I've been to the police station. Cut the SIM off, and reach me on 07700 900655.", {incident: "theft", model: "Pixel 8", when: "Thursday", police_told: "yes", bar_sim: "yes", alt_phone: "07700 900655"}]
      - ["The SIM is barred.", "Could I get a Pixel 9 as the replacement if I paid the difference?", {}]
    - - ["Claims.", "my toddler dropped my Galaxy S22 in the bath yesterday, 2 bags of rice later it's still dead. keep the sim active, I've put it in an old phone", {model: "Galaxy S22", incident: "liquid damage", when: "yesterday", bar_sim: "no"}]
      - ["Is there another number for you?", "work is 555-0172. wait it's the S23, the S22 was my last one", {alt_phone: "555-0172", model: "S23"}]
    - - ["", "I have misplaced my iPhone 14 somewhere while hiking on 7 June, nobody took it. I did not inform police. Please suspend the line. My wife's number is 0491 570 737 for contact.", {incident: "loss", model: "iPhone 14", when: "7 June", police_told: "no", bar_sim: "yes", alt_phone: "0491 570 737"}]
      - ["We do need a police report for this.", "I made it online just now. And remove my wife's number, she doesn't want the calls.", {police_told: "yes", alt_phone: "CLEAR"}]
    - - ["What happened to it?", "Slid off the car roof on Sunday and the glass on the front is a spiderweb. It's a Nord 3, I've had it 14 months. Still takes calls, so don't block anything.", {when: "Sunday", incident: "cracked screen", model: "Nord 3", bar_sim: "no"}]
      - ["The excess is £60.", "I thought it was £40.", {}]
      - ["It rose in April. Sunday, you said?", "Saturday night, strictly. Put Saturday.", {when: "Saturday"}]
- name: pallet_collection
  description: book a freight pickup
  slots:
    - {name: plts, description: "pallet count", type: integer}
    - {name: kg, description: "total weight in kilos", type: number}
    - {name: from_town, description: "collection town"}
    - {name: to_town, description: "delivery town"}
    - {name: ready, description: "time the load is ready", type: time}
    - {name: tail_lift, description: "vehicle needs a tail lift", type: boolean}
    - {name: svc, description: "service level", choices: ["same day", "next day", "economy"]}
  dialogues:
    - - ["", "Morning, 6 pallets, 2100 kilos all told, going from Telford to Carlisle, wrapped and ready at 1pm. Must land tomorrow. Last week's driver turned up at 5 and we'd gone home.", {plts: "6", kg: "2100", from_town: "Telford", to_town: "Carlisle", ready: "1pm", svc: "next day"}]
      - ["Tail lift?", "Forklifts at both ends, so no. Sales have added one, so it's 7 and 2450.", {tail_lift: "no", plts: "7", kg: "2450"}]
    - - ["Traffic office.", "need two skids taken to Geelong out of Bendigo, slowest cheapest option you've got. there's no dock or forklift so the truck has to lower them itself. our PO is 5518", {plts: ["two", "2"], to_town: "Geelong", from_town: "Bendigo", svc: "economy", tail_lift: "yes"}]
      - ["Weight?", "what's the limit, 750 each?", {}]
      - ["That's right.", "we're well under, 880 for the pair", {kg: "880"}]
    - - ["", "Urgent: a production line stands still in Venlo and needs 1 pallet from our Duisburg plant still today. It weighs 315.5 kg and can be loaded from 10:20. Every hour costs them 9000 euro.", {to_town: "Venlo", plts: "1", from_town: "Duisburg", svc: "same day", kg: "315.5", ready: "10:20"}]
      - ["A van is on its way.", "Quality control holds the parts. Cancel the loading time, I will give a new one.", {ready: "CLEAR"}]
    - - ["What are we moving?", "Twelve pallets of bottled water, pickup in Reno any time after 7am, headed for Fresno. No liftgate needed. The buyer's head office is in Oakland but nothing goes there.", {plts: ["Twelve", "12"], from_town: "Reno", ready: "7am", to_town: "Fresno", tail_lift: "no"}]
      - ["Overnight is $980, economy $640.", "Overnight. They've redirected it to Modesto, by the way.", {svc: "next day", to_town: "Modesto"}]
      - ["Booked to Modesto.", "Perfect, Modesto it is.", {}]
- name: resident_parking_permit
  slots:
    - {name: applicant, description: "name on the permit"}
    - {name: plate, description: "vehicle registration"}
    - {name: zone, description: "parking zone"}
    - {name: term, description: "length of permit", choices: ["3 months", "6 months", "12 months"]}
    - {name: electric, description: "fully electric vehicle", type: boolean}
    - {name: visitor_books, description: "books of visitor tickets", type: integer}
  dialogues:
    - - ["", "Your website has crashed on me 3 times. I'm Philippa Gaunt, I want a full year in zone K for LD70 WPE, which is a diesel, plus two books of visitor tickets.", {applicant: "Philippa Gaunt", term: "12 months", zone: "K", plate: "LD70 WPE", electric: "no", visitor_books: ["two", "2"]}]
      - ["That comes to £264.", "Good grief. Half a year, and take the visitor tickets off the order.", {term: "6 months", visitor_books: "CLEAR"}]
    - - ["Permits.", "only here for a quarter on a work contract, need to park in C2. car's a battery-only Leaf, plate YN21 KKA. name is Tomasz Wrona, living at number 77", {term: "3 months", zone: "C2", electric: "yes", plate: "YN21 KKA", applicant: "Tomasz Wrona"}]
      - ["Electric cars pay half.", "nice. does C2 let me park in C3 too?", {}]
    - - ["", "I'm writing for my father, Abel Marchetti, who needs an annual permit for the Harbor zone. His plate is 5TRW210. His carers come daily, so add 8 visitor books. Thanks, Gina", {applicant: "Abel Marchetti", term: "12 months", zone: "Harbor", plate: "5TRW210", visitor_books: "8"}]
      - ["The maximum is 5 books.", "We'll take the maximum.", {visitor_books: "5"}]
      - ["Is the car electric?", "Ha, it's a 1994 gas guzzler.", {electric: "no"}]
    - - ["How can I help?", "Hello, Sunita Pillai speaking. Half-yearly permit please for zone 4, registration BF18 OMS, it runs on petrol. Earlier we were in zone 9 but that one has expired.", {applicant: "Sunita Pillai", term: "6 months", zone: "4", plate: "BF18 OMS", electric: "no"}]
      - ["Anything else?", "Actually we get the new EV on Friday, so issue it for that: BG74 RZU.", {electric: "yes", plate: "BG74 RZU"}]
      - ["Done.", "I'll come back about visitor books if we ever need them.", {}]
- name: workplace_incident
  description: log a health and safety incident
  slots:
    - {name: injured, description: "person hurt"}
    - {name: body_part, description: "part of the body"}
    - {name: area, description: "where on site"}
    - {name: at, description: "time it happened", type: time}
    - {name: treatment, description: "care given", choices: ["none", "first aid", "hospital"]}
    - {name: witness, description: "who saw it"}
    - {name: ppe, description: "protective gear was worn", type: boolean}
  dialogues:
    - - ["", "At 10:40 Declan Moy sliced his thumb in the packing hall opening a 25 kg sack. He had no gloves or any other kit on. We cleaned it and put a plaster on here.", {at: "10:40", injured: "Declan Moy", body_part: "thumb", area: "packing hall", ppe: "no", treatment: "first aid"}]
      - ["Any witnesses?", "Shona saw it. It wouldn't stop bleeding so she's now taken him to A&E.", {witness: "Shona", treatment: "hospital"}]
    - - ["Safety desk.", "a box fell off rack 9 onto Luz Ortega's shoulder in the cold store, Benny watched it happen. she was in full safety gear and didn't need any treatment at all", {injured: "Luz Ortega", body_part: "shoulder", area: "cold store", witness: "Benny", ppe: "yes", treatment: "none"}]
      - ["What time?", "3:05pm. and take Benny off, turns out he only heard it", {at: "3:05pm", witness: "CLEAR"}]
    - - ["", "Reporting that our fitter Gurpreet slipped in the boiler room at 6.30 am and twisted his ankle. Ambulance has taken him to the emergency ward. Our last accident was 412 days back.", {injured: "Gurpreet", area: "boiler room", at: "6.30 am", body_part: "ankle", treatment: "hospital"}]
      - ["Was he wearing safety boots?", "That I must find out from the supervisor, Mr. Dsouza.", {}]
      - ["Please do.", "He confirms boots and helmet both were on.", {ppe: "yes"}]
    - - ["Go ahead.", "It's Wendy from the canteen, about young Arlo. He scalded his wrist in the kitchen around noon with Fatima standing right there. We ran it under the tap and dressed it.", {injured: "Arlo", body_part: "wrist", area: "kitchen", at: "noon", witness: "Fatima", treatment: "first aid"}]
      - ["Thanks, Wendy.", "Would I need a different form if he went to hospital later?", {}]
- name: magazine_subscription_care
  description: change a magazine subscription
  slots:
    - {name: subNo, description: "subscriber number"}
    - {name: title, description: "publication"}
    - {name: action, choices: ["cancel", "pause", "renew"]}
    - {name: effective, description: "when the change starts", type: date}
    - {name: format, choices: ["print", "digital", "both"]}
    - {name: marketing, description: "agrees to promotional mail", type: boolean}
  dialogues:
    - - ["", "You've put Coast and Field up to £7 an issue and I've had enough. End it from 1 April, subscriber 5501932, and I don't want a single leaflet from you afterwards.", {title: "Coast and Field", action: "cancel", effective: "1 April", subNo: "5501932", marketing: "no"}]
      - ["You could renew online-only for £2 an issue.", "Hm. All right, I'll carry on with that.", {action: "renew", format: "digital"}]
    - - ["Subscriber services.", "We're abroad for 10 weeks, so could you put Modern Woodshop on hold starting January 6? The label says WS-77120. You can keep sending the special offers, I like those.", {title: "Modern Woodshop", action: "pause", effective: "January 6", subNo: "WS-77120", marketing: "yes"}]
      - ["Paused.", "My brother gets Trout Quarterly. Is that yours too?", {}]
    - - ["", "want another year of Pixel Monthly pls, this time the paper copy and the app together, starting 1 dec. no promo emails. loved issue 200 btw", {action: "renew", title: "Pixel Monthly", format: "both", effective: "1 dec", marketing: "no"}]
      - ["Subscriber number?", "880413. actually paper only, i never open the app", {subNo: "880413", format: "print"}]
    - - ["Hello.", "My aunt receives The Quilt Review, number 23-9087, but she is moving to a care home on 12 May. Please stop it permanently from 30 April.", {title: "The Quilt Review", subNo: "23-9087", action: "cancel", effective: "30 April"}]
      - ["We can deliver to care homes.", "Can you? I would have to ask her.", {}]
      - ["Of course.", "She still wants it stopped, but she hasn't decided when, so remove the date.", {effective: "CLEAR"}]
