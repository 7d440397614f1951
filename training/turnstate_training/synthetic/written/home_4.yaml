# Model-written and model-labelled.
- name: mini_digger_hire
  description: rent an excavator
  slots:
    - {name: tonnage, description: "machine weight class", choices: ["0.8 t", "1.5 t", "3 t", "8 t"]}
    - {name: on_hire, description: "first day", type: date}
    - {name: off_hire, description: "last day", type: date}
    - {name: operator, description: "we supply a driver", type: boolean}
    - {name: attachment, description: "extra tool on the arm"}
    - {name: site, description: "job location"}
    - {name: po, description: "purchase order"}
  dialogues:
    - - ["", "Three tonner with a breaker, Tuesday through Friday, to Plot 6, Kings Reach.", {tonnage: "3 t", attachment: "breaker", on_hire: "Tuesday", off_hire: "Friday", site: "Plot 6, Kings Reach"}]
      - ["With a driver?", "Our lad's got his ticket.", {operator: "no"}]
      - ["Order number?", "KR/2291", {po: "KR/2291"}]
      - ["Thanks.", "Keep it till Saturday actually.", {off_hire: "Saturday"}]
      - ["Extended.", "And lose the breaker, slab's already out.", {attachment: CLEAR}]
    - - ["What size?", "tiniest you have, its got to go through a side gate", {tonnage: "0.8 t"}]
      - ["Have you used one?", "never, send someone to work it please", {operator: "yes"}]
      - ["Dates?", "finishing 9 june starting 7 june", {off_hire: "9 june", on_hire: "7 june"}]
      - ["We do an auger or a grading bucket.", "which is for post holes", {}]
      - ["The first.", "that one then", {attachment: "auger"}]
    - - ["Hire desk.", "I'm digging a pond at Foxhole Farm from 2 October.", {site: "Foxhole Farm", on_hire: "2 October"}]
      - ["I'd recommend the 8 t.", "That would wreck the track.", {}]
      - ["The 1.5 t, then?", "Yes, better.", {tonnage: "1.5 t"}]
      - ["Collect on 6 October?", "Give me until 8 October. I'll drive it myself.", {off_hire: "8 October", operator: "no"}]
      - ["Fine.", "Deliver to Foxhole Barn rather than the farm.", {site: "Foxhole Barn"}]
- name: scaffold_erection
  description: put up scaffolding
  slots:
    - {name: lifts, description: "working levels", type: integer}
    - {name: weeks, description: "how long it stays up", type: integer}
    - {name: forWork, description: "job it is needed for"}
    - {name: onHighway, description: "stands on public pavement", type: boolean}
    - {name: cover, description: "sheeting", choices: ["none", "debris net", "shrink wrap"]}
    - {name: upBy, description: "erection date", type: date}
    - {name: siteContact, description: "who to ask for"}
  dialogues:
    - - ["", "need 3 lifts for 6 weeks for repointing", {lifts: "3", weeks: "6", forWork: "repointing"}]
      - ["Is it on the footpath?", "all inside our own garden", {onHighway: "no"}]
      - ["Sheeting?", "mesh to catch falling bits", {cover: "debris net"}]
      - ["Date and contact?", "5 May, ask for Declan", {upBy: "5 May", siteContact: "Declan"}]
      - ["Right.", "brickie says eight weeks is safer", {weeks: "eight"}]
    - - ["What's the job?", "A loft conversion. The front door opens straight onto the street so the poles will be on the pavement.", {forWork: "loft conversion", onHighway: "yes"}]
      - ["The licence takes time. 21 August is the earliest.", "We'll take it.", {upBy: "21 August"}]
      - ["How many weeks?", "12", {weeks: "12"}]
      - ["None, net or shrink wrap?", "The last.", {cover: "shrink wrap"}]
      - ["Who's on site?", "Not me, I'm in Dubai. Agnieszka Wójcik.", {siteContact: "Agnieszka Wójcik"}]
    - - ["", "two weeks, two levels, leave it bare no sheets", {weeks: "two", lifts: "two", cover: "none"}]
      - ["", "its for rendering, up by thursday", {forWork: "rendering", upBy: "thursday"}]
      - ["", "speak to Baz when you get there", {siteContact: "Baz"}]
      - ["", "what do you charge if it overruns", {}]
      - ["", "Baz has quit so take his name off", {siteContact: CLEAR}]
- name: generator_rental
  description: temporary power
  slots:
    - {name: kva, description: "output needed", type: number}
    - {name: fuel_kind, description: "runs on", choices: ["diesel", "petrol", "propane"]}
    - {name: silenced, description: "low-noise set", type: boolean}
    - {name: days, description: "rental length", type: integer}
    - {name: needed_on, description: "start", type: date}
    - {name: company, description: "business being invoiced"}
    - {name: tel, description: "contact line", type: phone}
  dialogues:
    - - ["", "Bluebird Films here. We need 60 kVA for 4 days and it can't be heard on the soundtrack.", {company: "Bluebird Films", kva: "60", days: "4", silenced: "yes"}]
      - ["That would be diesel. Okay?", "Fine.", {fuel_kind: "diesel"}]
      - ["From?", "17 September. Ring 020 7946 0218.", {needed_on: "17 September", tel: "020 7946 0218"}]
      - ["Booked.", "The gaffer's added lights, so 100 rather than 60.", {kva: "100"}]
      - ["Changed.", "You're a star.", {}]
    - - ["We have 3, 6.5 and 10 kVA portables.", "mid size one, today, power's been out 2 days", {kva: "6.5", needed_on: "today"}]
      - ["Fuel?", "whatever's on the shelf", {fuel_kind: "dontcare"}]
      - ["Quiet model?", "nearest neighbor is a mile off, loud is fine", {silenced: "no"}]
      - ["For how many days?", "5", {days: "5"}]
      - ["Phone?", "(406) 555-0171", {tel: "(406) 555-0171"}]
    - - ["Who's the account for?", "Taco Loco Ltd, we have food truck", {company: "Taco Loco Ltd"}]
      - ["Petrol okay?", "Market does not allow petrol.", {}]
      - ["Diesel or propane, then.", "The second, we already carry bottles. Three days from Friday.", {fuel_kind: "propane", days: "Three", needed_on: "Friday"}]
      - ["Output?", "8", {kva: "8"}]
      - ["Thanks.", "Market is postponed, please erase the start day, I call when I know.", {needed_on: CLEAR}]
- name: tool_library
  description: borrow from a community tool shed
  slots:
    - {name: item, description: "tool to borrow"}
    - {name: card_no, description: "member card"}
    - {name: branch, description: "collection point"}
    - {name: pickup, description: "time of collection", type: time}
    - {name: due, description: "return day", type: date}
    - {name: skill, description: "borrower's experience", choices: ["beginner", "intermediate", "expert"]}
    - {name: ppe, description: "borrow goggles and ear defenders too", type: boolean}
  dialogues:
    - - ["", "could I borrow a mitre saw? never touched a power tool in my life", {item: "mitre saw", skill: "beginner"}]
      - ["Sure. Safety kit with it?", "I like having eyes so yes", {ppe: "yes"}]
      - ["Easton or Bedminster?", "Easton, about 5:30", {branch: "Easton", pickup: "5:30"}]
      - ["Back by Sunday?", "can do", {due: "Sunday"}]
      - ["Card?", "TL0937", {card_no: "TL0937"}]
    - - ["What would you like?", "I've got a drill already, it's a belt sander I need. Card 4418.", {item: "belt sander", card_no: "4418"}]
      - ["Experience?", "Thirty years as a joiner, and I have my own goggles.", {skill: "expert", ppe: "no"}]
      - ["Which branch?", "Either.", {branch: "dontcare"}]
      - ["Times?", "Collect at 10am, return 6 March.", {pickup: "10am", due: "6 March"}]
      - ["Reserved.", "Make that an orbital sander, it's only veneer.", {item: "orbital sander"}]
    - - ["We have a pressure washer and a steam cleaner in.", "the former", {item: "pressure washer"}]
      - ["It's at Northcote. Can you collect there?", "yep 4pm", {branch: "Northcote", pickup: "4pm"}]
      - ["Return tomorrow?", "bit tight", {}]
      - ["When, then?", "wednesday", {due: "wednesday"}]
      - ["Done.", "unset the pickup time, dunno when i finish work", {pickup: CLEAR}]
- name: forklift_lease
  description: lease warehouse lift trucks
  slots:
    - {name: units, description: "trucks wanted", type: integer}
    - {name: cap_kg, description: "heaviest load", type: number}
    - {name: mast_m, description: "lift height", type: number}
    - {name: drive, description: "power source", choices: ["electric", "gas", "diesel"]}
    - {name: term_months, description: "contract length", type: integer}
    - {name: maint, description: "servicing bundled in", type: boolean}
    - {name: quote_email, description: "send the proposal here", type: email}
  dialogues:
    - - ["", "We require 3 trucks for 36 months, lifting 2500 kg to 4.8 metres.", {units: "3", term_months: "36", cap_kg: "2500", mast_m: "4.8"}]
      - ["Power?", "It is a food store, so battery only.", {drive: "electric"}]
      - ["Maintenance included?", "We have our own fitters.", {maint: "no"}]
      - ["Email?", "procurement@coldharbour.example", {quote_email: "procurement@coldharbour.example"}]
      - ["Rates fall at 48 months.", "Quote on that basis instead.", {term_months: "48"}]
    - - ["How many?", "one", {units: "one"}]
      - ["Max load?", "pallets are mostly 800 but the worst is 1400", {cap_kg: "1400"}]
      - ["Electric, gas or diesel?", "dont mind its outdoors", {drive: "dontcare"}]
      - ["Terms are 12, 24 or 60 months.", "shortest, and you lot fix it when it breaks", {term_months: "12", maint: "yes"}]
      - ["Understood.", "better have two", {units: "two"}]
    - - ["Lift height?", "Top beam is at 6, so say 6.5.", {mast_m: "6.5"}]
      - ["Fuel?", "LPG, same as the current fleet.", {drive: "gas"}]
      - ["Send it to mo@stackit.example as before?", "Mo has left. Use ines@stackit.example.", {quote_email: "ines@stackit.example"}]
      - ["Quantity?", "That depends on Thursday's board meeting.", {}]
      - ["No problem.", "Strike the height too, we may be changing the racking.", {mast_m: CLEAR}]
- name: trailer_hire
  description: rent a towable trailer
  slots:
    - {name: body, description: "trailer style", choices: ["box", "flatbed", "car transporter", "refrigerated"]}
    - {name: tow_vehicle, description: "what will pull it"}
    - {name: out_time, description: "taken from the yard", type: time}
    - {name: back_time, description: "returned to the yard", type: time}
    - {name: hire_day, description: "date", type: date}
    - {name: waiver, description: "buys damage cover", type: boolean}
    - {name: straps, description: "tie-downs wanted", type: integer}
  dialogues:
    - - ["", "Got to fetch a non-running Mini on Sunday, towing with my Hilux", {body: "car transporter", hire_day: "Sunday", tow_vehicle: "Hilux"}]
      - ["Hours?", "7am till 6pm", {out_time: "7am", back_time: "6pm"}]
      - ["We open at 8am on Sundays.", "That'll have to do", {out_time: "8am"}]
      - ["Straps? Damage waiver?", "4 straps, and I'll chance it without the waiver", {straps: "4", waiver: "no"}]
      - ["It's a $2,000 excess without.", "Strewth. Add it.", {waiver: "yes"}]
    - - ["Which trailer?", "one that keeps 200 bottles of prosecco cold", {body: "refrigerated"}]
      - ["Date?", "12 july, back by 11pm, out at 9am", {hire_day: "12 july", back_time: "11pm", out_time: "9am"}]
      - ["Tow car?", "volvo xc60", {tow_vehicle: "volvo xc60"}]
      - ["Good.", "do i need a special licence", {}]
      - ["No.", "dads lending his discovery so put that instead", {tow_vehicle: "discovery"}]
    - - ["", "An enclosed, lockable one for tomorrow, please.", {body: "box", hire_day: "tomorrow"}]
      - ["", "Six straps and the insurance.", {straps: "Six", waiver: "yes"}]
      - ["", "Any collection time suits me.", {out_time: "dontcare"}]
      - ["", "I found my own straps in the shed, so take those off.", {straps: CLEAR}]
      - ["", "You'll have it back at 4.30.", {back_time: "4.30"}]
- name: parcel_redelivery
  description: rearrange a missed parcel
  slots:
    - {name: tracking, description: "barcode on the card"}
    - {name: option, description: "what to do with it", choices: ["redeliver", "neighbour", "locker", "return to sender"]}
    - {name: new_date, description: "next attempt", type: date}
    - {name: safe_place, description: "where to leave it if out"}
    - {name: addressee, description: "name on the label"}
    - {name: text_alert, description: "message when the driver is near", type: boolean}
  dialogues:
    - - ["", "missed you again, JD0144820GB, can you try again friday", {tracking: "JD0144820GB", option: "redeliver", new_date: "friday"}]
      - ["If you're out?", "in the greenhouse, NOT the porch", {safe_place: "greenhouse"}]
      - ["Text when close?", "pls", {text_alert: "yes"}]
      - ["Name on it?", "Kemi Adeyemi", {addressee: "Kemi Adeyemi"}]
      - ["Thanks.", "forget the safe place, just remembered its a laptop", {safe_place: CLEAR}]
    - - ["Tracking number?", "1Z 884 E20 03", {tracking: "1Z 884 E20 03"}]
      - ["Shall we try again tomorrow?", "No one will be in. Give it to the lady next door.", {option: "neighbour"}]
      - ["Which day?", "She's always home, so any.", {new_date: "dontcare"}]
      - ["Is it addressed to you?", "I'm Greg, but it's for my son, Callum Reid.", {addressee: "Callum Reid"}]
      - ["All arranged.", "He now says he doesn't want it. Send it back to the shop.", {option: "return to sender"}]
    - - ["How can I help?", "the card says you came at 11:02 but I was sitting right here the entire morning and nobody rang any bell, this is the third time now", {}]
      - ["I apologise. Redeliver, neighbour or locker?", "third option", {option: "locker"}]
      - ["It can be there on 8 Dec.", "fine. no texts, I get enough", {new_date: "8 Dec", text_alert: "no"}]
      - ["Parcel number?", "H00771", {tracking: "H00771"}]
      - ["Not found.", "missed a digit, H007713", {tracking: "H007713"}]
- name: pallet_freight
  description: ship pallets by road
  slots:
    - {name: orig, description: "collection town"}
    - {name: dest, description: "delivery town"}
    - {name: plts, description: "pallet count", type: integer}
    - {name: gross_kg, description: "total weight", type: number}
    - {name: goods, description: "what's on them"}
    - {name: tail_lift, description: "vehicle must lower the load itself", type: boolean}
    - {name: ready, description: "collection day", type: date}
    - {name: deadline, description: "must arrive by", type: date}
  dialogues:
    - - ["", "5 pallets of floor tiles, Stoke to Aberdeen, 4200 kg all in.", {plts: "5", goods: "floor tiles", orig: "Stoke", dest: "Aberdeen", gross_kg: "4200"}]
      - ["Forklift at the far end?", "No, it's a private house, so you'll need the lift.", {tail_lift: "yes"}]
      - ["Dates?", "Has to be there Thursday; ready Monday.", {deadline: "Thursday", ready: "Monday"}]
      - ["£395 plus VAT.", "Make it 6 pallets and 5000.", {plts: "6", gross_kg: "5000"}]
      - ["£460.", "Reasonable enough.", {}]
    - - ["Lane?", "into reno out of tulsa", {dest: "reno", orig: "tulsa"}]
      - ["Commodity?", "canned beans, twelve pallets", {goods: "canned beans", plts: "twelve"}]
      - ["Liftgate?", "dock to dock, not needed", {tail_lift: "no"}]
      - ["Pickup Jan 9, delivery Jan 12?", "works", {ready: "Jan 9", deadline: "Jan 12"}]
      - ["Tulsa to Reno, confirmed.", "ugh i had it backwards, flip the cities", {orig: "reno", dest: "tulsa"}]
    - - ["From where?", "Our office is in Mumbai but the material will go from Vapi.", {orig: "Vapi"}]
      - ["To?", "Hosur. It is cotton yarn, 1800 kg.", {dest: "Hosur", goods: "cotton yarn", gross_kg: "1800"}]
      - ["Deadline?", "No deadline as such, any date is okay.", {deadline: "dontcare"}]
      - ["Collect tomorrow?", "Not tomorrow, 23rd March.", {ready: "23rd March"}]
      - ["Noted.", "Kindly remove the weight, we will reweigh after packing.", {gross_kg: CLEAR}]
- name: same_day_courier
  description: urgent point to point delivery
  slots:
    - {name: senderName, description: "hands the package over"}
    - {name: recipientName, description: "receives the package"}
    - {name: fromAddr, description: "pick up here"}
    - {name: toAddr, description: "drop here"}
    - {name: readyAt, description: "package is ready", type: time}
    - {name: dueBy, description: "latest arrival", type: time}
    - {name: mode, description: "vehicle", choices: ["bicycle", "motorbike", "van"]}
    - {name: pod, description: "signature needed", type: boolean}
  dialogues:
    - - ["", "Contracts for Helen Cho at 40 Bank Street, from 2 Gray's Inn Square.", {recipientName: "Helen Cho", toAddr: "40 Bank Street", fromAddr: "2 Gray's Inn Square"}]
      - ["Timings?", "Ready at 1:30, there by 3.", {readyAt: "1:30", dueBy: "3"}]
      - ["Bicycle is £14, motorbike £22.", "Pedal power will do. She must sign for it.", {mode: "bicycle", pod: "yes"}]
      - ["Who do we collect from?", "Me, Tobias Lund.", {senderName: "Tobias Lund"}]
      - ["Booked.", "Helen is off sick; it's Amir Saleh now.", {recipientName: "Amir Saleh"}]
    - - ["What are we carrying?", "a 6ft mirror so nothing on two wheels", {mode: "van"}]
      - ["Who to who?", "jo is giving it to marcus", {senderName: "jo", recipientName: "marcus"}]
      - ["Addresses?", "18 vine st to 77 hope rd", {fromAddr: "18 vine st", toAddr: "77 hope rd"}]
      - ["Collect at noon?", "yeah and no rush on arrival, whenever", {readyAt: "noon", dueBy: "dontcare"}]
      - ["Signature?", "nah", {pod: "no"}]
    - - ["", "I left my passport at Hotel Miramar and need it at Terminal 2", {fromAddr: "Hotel Miramar", toAddr: "Terminal 2"}]
      - ["", "flight is 18:50 so by 16:45 at the latest", {dueBy: "16:45"}]
      - ["", "send a motorcycle. Receptionist Inês has it", {mode: "motorbike", senderName: "Inês"}]
      - ["", "her shift ended, remove her name", {senderName: CLEAR}]
      - ["", "oh and it's Terminal 1!", {toAddr: "Terminal 1"}]
- name: ocean_container
  description: sea freight with customs brokerage
  services:
    - name: sea
      description: the ocean leg
      slots:
        - {name: pol, description: "port of loading"}
        - {name: pod, description: "port of discharge"}
        - {name: box, description: "container type", choices: ["20ft", "40ft", "reefer", "open top"]}
        - {name: etd, description: "sailing date", type: date}
        - {name: hazmat, description: "dangerous cargo", type: boolean}
    - name: customs
      description: import clearance
      slots:
        - {name: hs, description: "tariff classification code"}
        - {name: declared, description: "invoice value", type: number}
        - {name: importer, description: "company of record"}
  dialogues:
    - - ["", "One forty-footer Ningbo to Felixstowe, nothing dangerous.", {sea.box: "40ft", sea.pol: "Ningbo", sea.pod: "Felixstowe", sea.hazmat: "no"}]
      - ["Sailings on 4 April and 18 April.", "The earlier vessel.", {sea.etd: "4 April"}]
      - ["Customs details?", "Larkin Toys Ltd, code 9503.00, worth $61,400.", {customs.importer: "Larkin Toys Ltd", customs.hs: "9503.00", customs.declared: "$61,400"}]
      - ["Felixstowe is congested; Southampton is clear.", "Reroute it there.", {sea.pod: "Southampton"}]
      - ["Done.", "I should mention there are lithium cells, class 9.", {sea.hazmat: "yes"}]
    - - ["Cargo?", "Frozen prawns, must stay at minus 18, for Rotterdam from Chennai.", {sea.box: "reefer", sea.pod: "Rotterdam", sea.pol: "Chennai"}]
      - ["Value?", "Freight is separate, no? Goods only is €140,000.", {customs.declared: "€140,000"}]
      - ["I'd classify under 0306.17.", "Agreed.", {customs.hs: "0306.17"}]
      - ["Importer?", "Zeeland Vis BV", {customs.importer: "Zeeland Vis BV"}]
      - ["Thank you.", "Buyer is renegotiating, so withdraw the value for now.", {customs.declared: CLEAR}]
    - - ["Which container?", "machine has to be craned in from above", {sea.box: "open top"}]
      - ["Ports?", "loading houston. any discharge port is ok", {sea.pol: "houston", sea.pod: "dontcare"}]
      - ["There's a ship on May 2.", "wont be crated by then", {}]
      - ["May 16?", "book it", {sea.etd: "May 16"}]
      - ["HS code?", "8458.11, not 8459 like the old invoice says", {customs.hs: "8458.11"}]
- name: lost_shipment_claim
  description: claim compensation from a carrier
  slots:
    - {name: consignment, description: "waybill number"}
    - {name: what_happened, description: "type of loss", choices: ["never arrived", "damaged", "items missing", "late"]}
    - {name: contents, description: "the goods"}
    - {name: amount, description: "sum claimed", type: number}
    - {name: sent_on, description: "dispatch date", type: date}
    - {name: photos, description: "has pictures as evidence", type: boolean}
    - {name: role, description: "claimant's side", choices: ["sender", "recipient"]}
  dialogues:
    - - ["", "I posted a teapot on 3 November and the buyer got it in forty pieces.", {role: "sender", contents: "teapot", sent_on: "3 November", what_happened: "damaged"}]
      - ["Any pictures?", "She's sent me several.", {photos: "yes"}]
      - ["How much are you claiming?", "It sold for £85, postage was £7, so £92.", {amount: "£92"}]
      - ["Waybill?", "CN5530198", {consignment: "CN5530198"}]
      - ["We'll reply in 14 days.", "I'll hold you to that.", {}]
    - - ["What went wrong?", "box came to me half empty, 3 of the 6 gone", {what_happened: "items missing", role: "recipient"}]
      - ["What were they?", "hard drives, im out $270", {contents: "hard drives", amount: "$270"}]
      - ["Photos of the box?", "already recycled it, didnt think to take any", {photos: "no"}]
      - ["Number?", "7741 0092 6618", {consignment: "7741 0092 6618"}]
      - ["Filed.", "oh my wife did snap one!", {photos: "yes"}]
    - - ["Consignment number?", "AU88213. Still no sign of it after a month.", {consignment: "AU88213", what_happened: "never arrived"}]
      - ["Our system shows dispatch on 6 Jan. Right?", "That's right.", {sent_on: "6 Jan"}]
      - ["Contents and value?", "A wetsuit, 410 dollars.", {contents: "wetsuit", amount: "410"}]
      - ["Thanks.", "You won't believe this, it's just turned up. Change the claim to a delay.", {what_happened: "late"}]
      - ["Same amount?", "No, blank that until I work out what it cost me.", {amount: CLEAR}]
