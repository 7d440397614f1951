# Model-written and model-labelled.
- name: travel_esim
  description: buy a data eSIM for a trip
  slots:
    - {name: country, description: "where it will be used"}
    - {name: dataGb, description: "allowance in gigabytes", type: integer}
    - {name: validDays, description: "how many days it lasts", type: integer}
    - {name: activateOn, description: "first day of service", type: date}
    - {name: autoTopUp, description: "refill when data runs out", type: boolean}
    - {name: qrEmail, description: "address that receives the QR code", type: email}
  dialogues:
    - - ["", "esim for vietnam", {country: "vietnam"}]
      - ["Most people take 10 GB for 15 days with auto top-up on. Want that?", "ya sounds about right", {dataGb: "10", validDays: "15", autoTopUp: "yes"}]
      - ["If it fails, write to help@roamlet.example.", "will do", {}]
    - - ["", "I land in Chile on October 9.", {country: "Chile", activateOn: "October 9"}]
      - ["I have 3 GB for 7 days, 8 GB for 14 days, or 20 GB for 30 days.", "The two-week one.", {dataGb: "8", validDays: "14"}]
      - ["Send the code to r.okafor@mailbin.example?", "Please. Can I tether with it?", {qrEmail: "r.okafor@mailbin.example"}]
    - - ["Where are you going?", "Austria, 5 gigs", {country: "Austria", dataGb: "5"}]
      - ["5 GB for Australia, starting tomorrow.", "Tomorrow yes, but Austria! Mountains, no kangaroos.", {activateOn: "tomorrow"}]
    - - ["", "Something for Morocco, please.", {country: "Morocco"}]
      - ["How about 12 GB over 21 days?", "Does it include calls?", {}]
      - ["Data only.", "I'd better compare with my own network first.", {}]
    - - ["", "25 GB, start it 1 Dec, send to lin@postbox.example", {dataGb: "25", activateOn: "1 Dec", qrEmail: "lin@postbox.example"}]
      - ["I'll set 28 days and leave auto top-up off, all right?", "28 is fine, but I do want the top-up", {validDays: "28", autoTopUp: "yes"}]
      - ["Ready to pay?", "wait, pull that email, I'm locked out of it", {qrEmail: "CLEAR"}]
    - - ["How much data, and for how long?", "Honestly any size and any length, it's only a backup. For Kenya.", {dataGb: "dontcare", validDays: "dontcare", country: "Kenya"}]
      - ["It also works in Uganda and Tanzania, and unused codes expire on 31 July.", "Handy, I suppose.", {}]
    - - ["Shall I repeat your last order, 6 GB for Japan?", "No, different trip altogether: Peru, and 15 GB.", {country: "Peru", dataGb: "15"}]
      - ["Activate it on Saturday?", "nope", {}]
- name: physio_session
  description: book physiotherapy
  slots:
    - {name: therapist, description: "The physiotherapist the patient will see."}
    - {name: appt_date, description: "The day of the session.", type: date}
    - {name: appt_time, description: "The time the session starts.", type: time}
    - {name: minutes, description: "The length of the session.", type: integer}
    - {name: setting, description: "Where the session takes place.", choices: ["clinic", "home visit", "video"]}
    - {name: text_reminder, description: "Whether to send a reminder by text.", type: boolean}
  dialogues:
    - - ["", "I've done my knee in again. Who's free?", {}]
      - ["Orla Devaney can see you in the clinic on Thursday at 8:20.", "I'll grab that. Should I bring shorts?", {therapist: "Orla Devaney", setting: "clinic", appt_date: "Thursday", appt_time: "8:20"}]
      - ["Yes, and arrive 10 minutes early.", "No bother.", {}]
    - - ["Sami Rautio does backs, Priya Menon does sports injuries and Hugh Tolland does hands.", "It's my thumb, so the hand person.", {therapist: "Hugh Tolland"}]
      - ["A 45 minute session on 11 March, with a text reminder?", "Yes to all that, only 30 will be long enough.", {minutes: "30", appt_date: "11 March", text_reminder: "yes"}]
    - - ["", "Someone to come to the house on Monday please", {setting: "home visit", appt_date: "Monday"}]
      - ["No visits that day, but I could do video at 4 pm.", "I can't work those things, dear. No.", {}]
      - ["Or a visit on Wednesday at 10 am.", "That would be lovely.", {appt_date: "Wednesday", appt_time: "10 am"}]
    - - ["", "book me with Carys Bell at 5:15", {therapist: "Carys Bell", appt_time: "5:15"}]
      - ["Carys Bell at 5:50, for 60 minutes.", "quarter past, not ten to. the length's ok", {minutes: "60"}]
      - ["Fixed.", "hmm unpick the therapist actually, I want to ask my GP who's best", {therapist: "CLEAR"}]
    - - ["", "What time do you open?", {}]
      - ["7:30 on weekdays, and we're closed on Sunday.", "Okay. I need a video call, don't mind who with.", {setting: "video", therapist: "dontcare"}]
      - ["Would Friday at 12:10 work?", "Possibly. I'd have to clear it with my boss.", {}]
    - - ["I have 9:00, 1:30 or 6:45 on 22 August.", "I work till six, so there's only one I can make. Book it.", {appt_time: "6:45", appt_date: "22 August"}]
      - ["It would be with Anders Molin, if you're happy with that.", "Is he the tall one I saw last year?", {}]
    - - ["", "Tomorrow, 40 minutes.", {appt_date: "Tomorrow", minutes: "40"}]
      - ["I have you at the clinic, with no reminder text. Is that right?", "It is.", {setting: "clinic", text_reminder: "no"}]
      - ["What time?", "Sorry, something's just come up. Take the day off the form and I'll get back to you.", {appt_date: "CLEAR"}]
- name: pallet_freight
  description: send pallets by road
  slots:
    - {name: coll_town, description: "collection town"}
    - {name: del_town, description: "delivery town"}
    - {name: plts, description: "pallet count", type: integer}
    - {name: svc, description: "speed", choices: ["economy", "next day", "same day"]}
    - {name: tail_lift, description: "lorry needs a tail lift", type: boolean}
    - {name: coll_date, description: "collection date", type: date}
    - {name: carrier, description: "haulage firm"}
  dialogues:
    - - ["", "Got a load going Kettering to Perth.", {coll_town: "Kettering", del_town: "Perth"}]
      - ["I've drafted 1 pallet, economy, no tail lift, collected Friday.", "Spot on apart from it's 3 pallets.", {plts: "3", svc: "economy", tail_lift: "no", coll_date: "Friday"}]
    - - ["", "8 pallets to Truro, who's cheapest", {plts: "8", del_town: "Truro"}]
      - ["Harlan Haulage is £410, Redgate Express £365 and Moxon Freight £498.", "the 365 one then", {carrier: "Redgate Express"}]
      - ["They route through their hub in Lichfield.", "bit of a detour but ok", {}]
    - - ["From and to?", "Out of Dayton, into Toledo.", {coll_town: "Dayton", del_town: "Toledo"}]
      - ["Toledo to Dayton, next day service. Correct?", "Next day's right, but you have the towns backwards.", {svc: "next day"}]
      - ["Sorry. I'll assign Buckeye Lines.", "Are they insured for glass?", {}]
      - ["Up to $20,000.", "Good enough, use them.", {carrier: "Buckeye Lines"}]
    - - ["", "two pallets on 19th June, we've no forklift so send a tail lift", {plts: "two", coll_date: "19th June", tail_lift: "yes"}]
      - ["Do you want same day with Arrowline?", "Way over budget. Slowest service, and any firm you like.", {svc: "economy", carrier: "dontcare"}]
    - - ["", "Delivery is at Nashik, eleven pallets.", {del_town: "Nashik", plts: "eleven"}]
      - ["Collecting from your Surat warehouse on Tuesday?", "Yes sir. Will driver call before coming?", {coll_town: "Surat", coll_date: "Tuesday"}]
      - ["He will.", "The count is not final, kindly remove it for the time being.", {plts: "CLEAR"}]
    - - ["A lorry takes 26 pallets at most, and same day orders close at 10.", "Right, I'm only pricing things up at this stage.", {}]
      - ["I could pencil in 5 pallets for 2 May.", "Hold fire until the customer pays.", {}]
    - - ["Does speed or collection day matter to you?", "Neither does. It's empty crates for Ballarat.", {svc: "dontcare", coll_date: "dontcare", del_town: "Ballarat"}]
      - ["Dunnart Transport or Southern Axle?", "Anyone but Dunnart, so the other mob.", {carrier: "Southern Axle"}]
- name: magazine_subscription
  slots:
    - {name: title, description: "magazine"}
    - {name: format, choices: ["print", "digital", "bundle"]}
    - {name: issues, description: "number of issues paid for", type: integer}
    - {name: recipient, description: "who gets it"}
    - {name: gift_card, description: "send a greeting card", type: boolean}
    - {name: first_issue, description: "month it starts"}
  dialogues:
    - - ["", "I'd like to give Hedgerow Monthly to Winifred Achebe.", {title: "Hedgerow Monthly", recipient: "Winifred Achebe"}]
      - ["That would be 12 issues in print, starting in February, with a greeting card.", "Splendid. Will the price be shown on it?", {issues: "12", format: "print", first_issue: "February", gift_card: "yes"}]
      - ["Never.", "Good.", {}]
    - - ["For children we have Little Comet, about space, and Mudlark, about wildlife.", "she's mad about animals so that one", {title: "Mudlark"}]
      - ["6 issues, digital?", "6 yes, but on paper, she has no tablet", {issues: "6", format: "print"}]
    - - ["", "Tell me about Torque Weekly.", {}]
      - ["It's edited by Ray Lindqvist, and the March number is a rally special.", "Sounds good, sign me up for it, digital.", {title: "Torque Weekly", format: "digital"}]
      - ["Shall I make it 52 issues?", "Can I cancel partway?", {}]
    - - ["Who is it for?", "Jon Marsch, from September", {recipient: "Jon Marsch", first_issue: "September"}]
      - ["John Marsh, from September.", "I may have garbled that. His full name is Jonas Marsch, put that.", {recipient: "Jonas Marsch"}]
      - ["Add a card for £2?", "I'll write my own.", {gift_card: "no"}]
    - - ["", "The Loom, bundle, 24 issues", {title: "The Loom", format: "bundle", issues: "24"}]
      - ["That's £168.", "Yikes. I take back the 24, let me do some sums.", {issues: "CLEAR"}]
      - ["Would 10 be easier?", "Maybe, maybe not. Give me a minute.", {}]
    - - ["We can begin in May, June or July.", "The middle one.", {first_issue: "June"}]
      - ["And the format?", "All the same to me.", {format: "dontcare"}]
      - ["May I suggest Salt and Ladle?", "I hate cooking. Give me Chess Notes.", {title: "Chess Notes"}]
    - - ["Your Field Lens has run out. Renew it for 4 issues in print?", "go on then", {title: "Field Lens", issues: "4", format: "print"}]
      - ["Thanks. Digital readers get 2 bonus issues, by the way.", "lucky them", {}]
- name: resident_parking_permit
  description: apply for a council parking permit
  slots:
    - {name: plate, description: "vehicle registration"}
    - {name: zone, description: "parking zone name"}
    - {name: duration, description: "how long it runs", choices: ["3 months", "6 months", "12 months"]}
    - {name: valid_from, description: "start date", type: date}
    - {name: visitor_books, description: "books of visitor vouchers", type: integer}
    - {name: paper_copy, description: "post a paper permit", type: boolean}
  dialogues:
    - - ["", "Permit for KD19 RXO please.", {plate: "KD19 RXO"}]
      - ["Your street is in Abbeyfield. I'll issue it for that zone, 12 months from 1 March, no paper copy. Agreed?", "Agreed.", {zone: "Abbeyfield", duration: "12 months", valid_from: "1 March", paper_copy: "no"}]
    - - ["You're on a boundary, so you can have Castle North or Canalside.", "The former.", {zone: "Castle North"}]
      - ["It's £35 for 3 months, £60 for 6 months or £110 for 12 months.", "Shortest, I'm moving soon.", {duration: "3 months"}]
      - ["Wardens patrol from Monday to Saturday.", "Don't I know it.", {}]
    - - ["", "need half a year starting monday", {duration: "6 months", valid_from: "monday"}]
      - ["For the car we have on record, YT66 BLN, with 2 visitor books?", "books yes. car's changed tho, its MF23 UEA", {visitor_books: "2", plate: "MF23 UEA"}]
    - - ["Registration?", "B N seven one, P V D", {plate: "B N seven one, P V D"}]
      - ["I heard BN71 TVD.", "No. BN71 PVD, P for papa.", {plate: "BN71 PVD"}]
      - ["Thanks. Shall I add 1 visitor book?", "How many vouchers are in one?", {}]
    - - ["", "Three visitor books and a paper permit for Old Foundry zone.", {visitor_books: "Three", paper_copy: "yes", zone: "Old Foundry"}]
      - ["Shall it start today?", "No, that's too soon.", {}]
      - ["15 January, then?", "That'll do. And strike the visitor books off the application.", {valid_from: "15 January", visitor_books: "CLEAR"}]
    - - ["", "How much are the fines round here?", {}]
      - ["£70, halved within 14 days. I can set up 6 months in Priory Gate now.", "Let me talk to my flatmate before I commit.", {}]
    - - ["When should it start, and do you want it on paper?", "I'm not fussed about either of those.", {valid_from: "dontcare", paper_copy: "dontcare"}]
      - ["Then I'll put 12 months with 5 visitor books.", "Fine by me. Do they expire?", {duration: "12 months", visitor_books: "5"}]
- name: padel_court
  description: reserve a padel court
  slots:
    - {name: Club, description: "venue"}
    - {name: PlayDate, description: "day", type: date}
    - {name: StartTime, description: "start", type: time}
    - {name: CourtKind, description: "covered or not", choices: ["indoor", "outdoor"]}
    - {name: Rackets, description: "rackets to borrow", type: integer}
    - {name: SplitBill, description: "each player pays a share", type: boolean}
  dialogues:
    - - ["", "court at Vibora Park on wed", {Club: "Vibora Park", PlayDate: "wed"}]
      - ["There's indoor at 18:00 or outdoor at 19:30.", "the one with a roof", {CourtKind: "indoor", StartTime: "18:00"}]
      - ["I'll add 4 rackets and split the bill, yes?", "split yes, only 2 rackets tho", {SplitBill: "yes", Rackets: "2"}]
    - - ["", "We want play Saturday 10h.", {PlayDate: "Saturday", StartTime: "10h"}]
      - ["Glasshouse Padel has an outdoor court then.", "It is near the metro?", {}]
      - ["Two minutes away.", "Perfect, reserve.", {Club: "Glasshouse Padel", CourtKind: "outdoor"}]
    - - ["Your usual, Bandeja Club on Tuesday at 7 pm?", "Not this week.", {}]
      - ["Another day?", "Sunday at 3 pm, any club, inside or out doesn't matter.", {PlayDate: "Sunday", StartTime: "3 pm", Club: "dontcare", CourtKind: "dontcare"}]
    - - ["", "8 o'clock on 12 Oct, I'm paying for everyone", {StartTime: "8 o'clock", PlayDate: "12 Oct", SplitBill: "no"}]
      - ["8 o'clock on 12 Oct, bill split between players.", "No, not split, it's my treat.", {}]
      - ["Corrected. The lights go off at 22:30.", "We'll be long gone.", {}]
    - - ["", "Indoor at Smash Yard, 6:30", {CourtKind: "indoor", Club: "Smash Yard", StartTime: "6:30"}]
      - ["For this Friday?", "Waiting on the group chat, bear with me.", {}]
      - ["Sure.", "They say yes to the day, but now they're arguing about the time, so unset that.", {PlayDate: ["this Friday", "Friday"], StartTime: "CLEAR"}]
    - - ["Nearest are Net Nine at 1 km, Lob Street at 4 km and The Cage at 9 km.", "Closest one, obviously.", {Club: "Net Nine"}]
      - ["Tomorrow at 7:15 with 1 racket?", "Too easy. Do they sell balls?", {PlayDate: "Tomorrow", StartTime: "7:15", Rackets: "1"}]
    - - ["", "I'll need three rackets.", {Rackets: "three"}]
      - ["Okay. How about Corner Wall at noon?", "Neither appeals. Try Drop Shot Arena at 5.", {Club: "Drop Shot Arena", StartTime: "5"}]
