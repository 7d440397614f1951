# Model-written and model-labelled.
- name: crop_damage_notice
  description: report crop damage to a farm insurer
  slots:
    - {name: farm, description: "name of the holding"}
    - {name: crop}
    - {name: peril, description: "cause", choices: ["hail", "flood", "frost", "fire", "drought"]}
    - {name: acres, description: "area damaged", type: number}
    - {name: event_date, type: date}
    - {name: harvested, description: "harvest has begun", type: boolean}
    - {name: adjuster_day, description: "day for the assessor's visit", type: date}
  dialogues:
    - - ["", "This is Lazy K Ranch. Ice stones big as golf balls flattened 140 acres of soybeans on July 9, out of 900 we planted. Haven't cut any yet. Send your adjuster Monday.", {farm: "Lazy K Ranch", peril: "hail", acres: "140", crop: "soybeans", event_date: "July 9", harvested: "no", adjuster_day: "Monday"}]
      - ["Monday's arranged.", "Walked the north side and it's more like 175.", {acres: "175"}]
    - - ["Farm claims.", "river came over the bank on sunday and 22 acres of potatoes at Withy Farm are under water. we'd already started lifting. barley's on the hill so thats fine", {peril: "flood", event_date: "sunday", acres: "22", crop: "potatoes", farm: "Withy Farm", harvested: "yes"}]
      - ["Can the assessor come Wednesday?", "not unless he's got a boat", {}]
      - ["How about the 20th, then?", "should be dry by then, aye", {adjuster_day: "the 20th"}]
    - - ["", "In the night of 24 April it was minus 4 and the blossom of our apricots froze, on 8.5 acres at Quinta Serena. Your expert may come whichever day.", {event_date: "24 April", peril: "frost", crop: "apricots", acres: "8.5", farm: "Quinta Serena", adjuster_day: "dontcare"}]
      - ["Is that area measured?", "No, and more trees are browning. Cancel the number until we see.", {acres: "CLEAR"}]
    - - ["What's happened?", "A spark off the header set the wheat alight yesterday, midway through harvest. Lost 310 acres at Bindaree Downs before the brigade got it out with 3 trucks.", {peril: "fire", crop: "wheat", event_date: "yesterday", harvested: "yes", acres: "310", farm: "Bindaree Downs"}]
      - ["Was anyone hurt?", "All good. Neighbour lost 50 of canola but he's with another mob.", {}]
- name: security_badge_replacement
  slots:
    - {name: holder, description: "badge holder"}
    - {name: why, choices: ["lost", "stolen", "not working", "name change"]}
    - {name: building, description: "building to access"}
    - {name: after_hours, description: "needs out-of-hours access", type: boolean}
    - {name: new_photo, description: "wants a new picture", type: boolean}
    - {name: collect_at, description: "collection time", type: time}
  dialogues:
    - - ["", "Ewan Strachan here. My pass just gets a red light at every reader in Kelvin House, 3 days running. I work nights so keep my late access. Same picture's fine, I'll fetch it at 5.", {holder: "Ewan Strachan", why: "not working", building: "Kelvin House", after_hours: "yes", new_photo: "no", collect_at: "5"}]
      - ["We shut at 4:30.", "4:15, then.", {collect_at: "4:15"}]
    - - ["Security office.", "got married so my badge should say Tamsin Oduya now, not Tamsin Reed. please retake the photo, it's from 2014. I'm in North Annex, only ever 9 to 5", {why: "name change", holder: "Tamsin Oduya", new_photo: "yes", building: "North Annex", after_hours: "no"}]
      - ["Congratulations!", "thanks! is there a $10 fee like when you lose one?", {}]
    - - ["", "Somebody picked my pocket in the metro and the ID card went with the wallet. Myself Devendra Joshi, Tower B. I can collect the duplicate at 11am.", {why: "stolen", holder: "Devendra Joshi", building: "Tower B", collect_at: "11am"}]
      - ["Do you need weekend access?", "Yes, for month end. And a meeting has come up, so please cancel that 11am; I'll inform another time.", {after_hours: "yes", collect_at: "CLEAR"}]
    - - ["How can I help?", "I've put my swipe card down somewhere and can't find it, second time this year. It's Noor Halabi, Science Block. I can pop by whenever, and reuse the old headshot.", {why: "lost", holder: "Noor Halabi", building: "Science Block", collect_at: "dontcare", new_photo: "no"}]
      - ["The old image is no longer on file.", "Then I suppose you'll have to snap one.", {new_photo: "yes"}]
      - ["It takes two minutes.", "Let me brush my hair first.", {}]
- name: carpet_fitting
  description: order flooring supplied and fitted
  slots:
    - {name: flooring, choices: ["carpet", "laminate", "vinyl", "hardwood"]}
    - {name: area_m2, description: "square metres", type: number}
    - {name: shade, description: "colour"}
    - {name: uplift, description: "take up the old floor", type: boolean}
    - {name: move_furniture, description: "fitters shift the furniture", type: boolean}
    - {name: fit_date, type: date}
  dialogues:
    - - ["", "We'd like 26 square metres of soft wool pile in oatmeal, laid on 8 February. The ghastly orange stuff needs ripping out, and we're both over 80 so your chaps must move the bed.", {area_m2: "26", flooring: "carpet", shade: "oatmeal", fit_date: "8 February", uplift: "yes", move_furniture: "yes"}]
      - ["Oatmeal is out of stock, but we have pebble.", "That will do nicely. Our grandson says he'll clear the room, by the way.", {shade: "pebble", move_furniture: "no"}]
    - - ["Floors Direct.", "kitchen's 11.5 sqm, want vinyl in slate grey straight over the existing tiles, dont lift them. room will be empty. we looked at laminate but the dog skids", {area_m2: "11.5", flooring: "vinyl", shade: "slate grey", uplift: "no", move_furniture: "no"}]
      - ["We can fit on the 16th.", "book it", {fit_date: "the 16th"}]
      - ["Booked.", "how long before we can walk on it", {}]
    - - ["", "I want real solid oak planks, colour honey, for about 48 square metres, to be installed 3 June. Old floor I removed already myself, it took 2 weekends.", {flooring: "hardwood", shade: "honey", area_m2: "48", fit_date: "3 June", uplift: "no"}]
      - ["New screed must dry for six weeks.", "Ah, ours is fresh. So strike the date, and the area is 52 with corridor.", {fit_date: "CLEAR", area_m2: "52"}]
    - - ["What are you after?", "Cheap laminate for a rental, any colour, 35 square metres, on Friday, and tear out what's there. Last tenants had 3 cats so bring masks.", {flooring: "laminate", shade: "dontcare", area_m2: "35", fit_date: "Friday", uplift: "yes"}]
      - ["Vinyl copes better with pets.", "There won't be any more pets.", {}]
- name: scam_report
  description: report fraud to a consumer protection agency
  slots:
    - {name: channel, description: "how the scammer made contact", choices: ["phone call", "text message", "email", "doorstep"]}
    - {name: posed_as, description: "who they claimed to be"}
    - {name: lost, description: "money lost", type: number}
    - {name: date, description: "when it happened", type: date}
    - {name: their_number, description: "scammer's phone number", type: phone}
    - {name: bank_told, description: "victim's bank has been told", type: boolean}
  dialogues:
    - - ["", "A man rang on Tuesday from 0113 496 0812 saying he was Northgate Bank, and like a fool I moved £2,900. He kept me talking 50 minutes. My real bank knows.", {channel: "phone call", date: "Tuesday", their_number: "0113 496 0812", posed_as: "Northgate Bank", lost: "£2,900", bank_told: "yes"}]
      - ["You're not a fool. Was that the only payment?", "There was a small test one too, so £2,910.", {lost: "£2,910"}]
    - - ["Fraud line.", "got an sms yesterday pretending to be ParcelHop about a $2 redelivery fee, typed my card in, now $640 is gone. havent called my bank yet", {channel: "text message", date: "yesterday", posed_as: "ParcelHop", lost: "$640", bank_told: "no"}]
      - ["Please call them now.", "done, card's cancelled. the text came from 555-0107", {bank_told: "yes", their_number: "555-0107"}]
      - ["Thank you.", "any chance I see that $640 again?", {}]
    - - ["", "On 6 October two men knocked at my mother's house as if from Valley Water and she handed over 450 in cash. They asked 800 first. Their card shows 07700 900771.", {date: "6 October", channel: "doorstep", posed_as: "Valley Water", lost: "450", their_number: "07700 900771"}]
      - ["Was that number printed on the card?", "Oh, no, it's her hairdresser's, she wrote it on the back. Please delete it.", {their_number: "CLEAR"}]
    - - ["What happened?", "One mail came in my inbox on 17 Jan in the name of Income Tax Department, promising 32000 refund. I paid 4999 as processing fee. Bank is informed already.", {channel: "email", date: "17 Jan", posed_as: "Income Tax Department", lost: "4999", bank_told: "yes"}]
      - ["They may try again.", "If they phone me, should I record it?", {}]
- name: training_course_enrolment
  description: book staff on a workplace course
  slots:
    - {name: course, choices: ["first aid", "fire warden", "manual handling", "food hygiene"]}
    - {name: delegates, description: "number attending", type: integer}
    - {name: session, description: "course date", type: date}
    - {name: venue, choices: ["our premises", "training centre", "online"]}
    - {name: refresher, description: "they have done it before", type: boolean}
    - {name: invoice_to, type: email}
  dialogues:
    - - ["", "Seven of our staff need CPR and bandaging on 14 March. They've all done it before but it lapses on 31 March. Please come to us, and invoice finance@tarnmill.example.", {delegates: ["Seven", "7"], course: "first aid", session: "14 March", refresher: "yes", venue: "our premises", invoice_to: "finance@tarnmill.example"}]
      - ["On-site needs ten people.", "Then we'll travel to your centre.", {venue: "training centre"}]
    - - ["Course bookings.", "inspector gave us 2 stars so all 5 kitchen staff need the safe food handling thing, none have ever done it. over the internet is easiest, monday if poss", {delegates: "5", course: "food hygiene", refresher: "no", venue: "online", session: "monday"}]
      - ["Where shall I send the invoice?", "tony@wokstar.example. add me too so 6", {invoice_to: "tony@wokstar.example", delegates: "6"}]
      - ["Done.", "do we get the certificates same day", {}]
    - - ["", "After two back injuries we want to teach correct lifting to 18 warehouse workers, here in our own hall, on 2 September. For all it is the first time.", {course: "manual handling", delegates: "18", venue: "our premises", session: "2 September", refresher: "no"}]
      - ["Confirmed.", "Stocktaking falls on that day, I'm told. Withdraw the date and make it 20 people.", {session: "CLEAR", delegates: "20"}]
    - - ["Which course?", "The one for evacuation marshals and extinguishers. Three people, one per floor, any date you've got, at your centre. Our building holds about 240.", {course: "fire warden", delegates: ["Three", "3"], session: "dontcare", venue: "training centre"}]
      - ["Have they trained before?", "I'd need to check with their managers.", {}]
- name: garage_door_repair
  slots:
    - {name: symptom, choices: ["stuck open", "stuck closed", "noisy", "remote not working"]}
    - {name: motorised, description: "has an electric opener", type: boolean}
    - {name: width_ft, description: "door width in feet", type: integer}
    - {name: car_trapped, description: "a vehicle can't get out", type: boolean}
    - {name: town}
    - {name: phone, type: phone}
  dialogues:
    - - ["Leave a message.", "hi there was this huge bang at 5 this morning and now the door won't go up and my truck's shut in behind it it's a 16 foot electric we're in Maple Bluff 555-0126", {symptom: "stuck closed", car_trapped: "yes", width_ft: "16", motorised: "yes", town: "Maple Bluff", phone: "555-0126"}]
      - ["That sounds like a spring.", "yeah three neighbors heaved it up so the truck's out but now it won't come down", {car_trapped: "no", symptom: "stuck open"}]
    - - ["", "Our hand-operated door, 7 feet wide, screeches so badly it wakes the baby next door. It works otherwise and the car comes and goes. We're in Alnwick.", {motorised: "no", width_ft: "7", symptom: "noisy", car_trapped: "no", town: "Alnwick"}]
      - ["A service is £70.", "And what would fitting a motor cost, out of curiosity?", {}]
    - - ["Door doctor.", "clicker does nothing even with 2 new batteries, motor runs fine off the wall button though. in Mandurah, ring me on 0491 571 266", {symptom: "remote not working", motorised: "yes", town: "Mandurah", phone: "0491 571 266"}]
      - ["How wide is it?", "9 feet. use the missus's number instead, 0491 571 491", {width_ft: "9", phone: "0491 571 491"}]
      - ["Will do.", "she's home after 3", {}]
    - - ["", "The door of garage is jammed at the top since Friday and everybody can see my tools. It is manual, maybe 8 feet. Town is Kilcullen.", {symptom: "stuck open", motorised: "no", width_ft: "8", town: "Kilcullen"}]
      - ["Parts depend on the exact width.", "Then do not write 8, I have no tape. Call me on 087 555 0142.", {width_ft: "CLEAR", phone: "087 555 0142"}]
- name: birth_certificate_copy
  description: order a replacement certificate from a register office
  slots:
    - {name: subject, description: "name on the certificate"}
    - {name: born, description: "date of birth", type: date}
    - {name: birthplace, description: "town of birth"}
    - {name: form, choices: ["short", "full"]}
    - {name: express, description: "priority service", type: boolean}
    - {name: apostille, description: "legalise for use abroad", type: boolean}
  dialogues:
    - - ["", "I'm marrying in Italy on 20 June and need my certificate, the long one showing parents, legalised, as fast as you can. I'm Rhiannon Pask, born 4 April 1993 in Bangor.", {form: "full", apostille: "yes", express: "yes", subject: "Rhiannon Pask", born: "4 April 1993", birthplace: "Bangor"}]
      - ["Priority is £38; standard takes four days.", "Four days is fine, go standard.", {express: "no"}]
    - - ["Vital records.", "need my son's for little league, just the basic abbreviated version, no rush. Elias Brandvold, 09/12/2017, born in Duluth though we live in Fargo now", {form: "short", express: "no", subject: "Elias Brandvold", born: "09/12/2017", birthplace: "Duluth"}]
      - ["Ordered.", "would that same one work for a passport later?", {}]
      - ["No, you'd need the full one.", "switch it then", {form: "full"}]
    - - ["", "My father Kofi Ansah needs a copy for his pension, only for use inside this country so no apostille. He was born 30 November 1959, I believe in Salford.", {subject: "Kofi Ansah", apostille: "no", born: "30 November 1959", birthplace: "Salford"}]
      - ["Nothing is registered in Salford.", "Leave the town out and I'll ask my aunt.", {birthplace: "CLEAR"}]
    - - ["How can I help?", "Mice ate mine in the shed, would you believe. Darryl Keogh, 1 May 1971, Dubbo. Either version's fine, but put a rush on it, I start a job in 8 days.", {subject: "Darryl Keogh", born: "1 May 1971", birthplace: "Dubbo", form: "dontcare", express: "yes"}]
      - ["That's Darryl Keogh, Dubbo.", "Spot on.", {}]
- name: card_terminal_support
  description: help for merchants with a payment terminal
  slots:
    - {name: mid, description: "merchant ID"}
    - {name: shop, description: "trading name"}
    - {name: issue, choices: ["declining all cards", "printer", "no signal", "payout missing"]}
    - {name: terminals, description: "terminals affected", type: integer}
    - {name: can_trade, description: "can still take card payments", type: boolean}
    - {name: swap, description: "wants a replacement sent", type: boolean}
  dialogues:
    - - ["", "This is Crumb and Co, merchant 7704128. Both our machines, all 2, reject every card, and I have 15 people queueing and can only take cash. Send new ones.", {shop: "Crumb and Co", mid: "7704128", terminals: "2", issue: "declining all cards", can_trade: "no", swap: "yes"}]
      - ["Hold the green key for ten seconds.", "Oh, payments are going through now. Don't send anything.", {can_trade: "yes", swap: "no"}]
    - - ["Merchant support.", "receipts come out blank on 1 of our 4 terminals at Fade Lab. payments go through ok. tried 3 different rolls so just ship me another unit", {issue: "printer", terminals: "1", shop: "Fade Lab", can_trade: "yes", swap: "yes"}]
      - ["Merchant ID?", "M-30956, and a second one just started doing it so 2", {mid: "M-30956", terminals: "2"}]
      - ["They'll arrive tomorrow.", "do i mail the old ones back", {}]
    - - ["", "Sir, Friday's settlement of 61400 has not reached the bank account of Balaji Medicals. Machine is accepting cards normally, no replacement needed. MID is 55018822.", {issue: "payout missing", shop: "Balaji Medicals", can_trade: "yes", swap: "no", mid: "55018822"}]
      - ["That ID is for another shop.", "Sorry, that is my brother's. Remove it, I am checking the sticker.", {mid: "CLEAR"}]
    - - ["What's the matter?", "At Gull Rock Cafe our three readers all say searching for network since the storm, so no cards at all today. I've lost maybe 500 already.", {shop: "Gull Rock Cafe", terminals: ["three", "3"], issue: "no signal", can_trade: "no"}]
      - ["A mast is down nearby.", "So new readers wouldn't help, would they?", {}]
- name: event_ticket_refund
  slots:
    - {name: event, description: "show or match"}
    - {name: booking, description: "booking reference"}
    - {name: n, description: "tickets to give back", type: integer}
    - {name: cause, choices: ["event postponed", "illness", "bought twice"]}
    - {name: protection, description: "bought refund protection", type: boolean}
    - {name: resale_ok, description: "agrees to resale", type: boolean}
  dialogues:
    - - ["", "Your site froze and I ended up with two identical orders for Midnight Orchard. Take back the 4 seats on TK-881204, row F. I didn't buy the protection and I shouldn't need it.", {cause: "bought twice", event: "Midnight Orchard", n: "4", booking: "TK-881204", protection: "no"}]
      - ["Could we list them for resale?", "No. It was your fault, just refund them.", {resale_ok: "no"}]
    - - ["Box office.", "my wife's got shingles so we can't make Swan Lake on the 12th. 2 tickets, I did pay for the cancellation cover, and feel free to sell them on", {cause: "illness", event: "Swan Lake", n: "2", protection: "yes", resale_ok: "yes"}]
      - ["Your reference?", "B60417. my sister will come with me instead so only 1 to return", {booking: "B60417", n: "1"}]
      - ["Done.", "wish her luck sitting through three hours", {}]
    - - ["", "You moved the Harbour Derby from May to September, when I'm no longer in this country. I return all six tickets of order 40-77319, which cost 55 each.", {cause: "event postponed", event: "Harbour Derby", n: ["six", "6"], booking: "40-77319"}]
      - ["Would your friends like to keep theirs?", "Good question. Take off the quantity until I ask them.", {n: "CLEAR"}]
    - - ["How can I help?", "whole house is down with flu so Circus Lumo is off for us, three tix, ref ZQ5590. skipped the insurance add-on like an idiot", {cause: "illness", event: "Circus Lumo", n: ["three", "3"], booking: "ZQ5590", protection: "no"}]
      - ["Resale is your only option.", "what cut do you take", {}]
      - ["Ten percent.", "go for it", {resale_ok: "yes"}]
