# Model-written and model-labelled.
- name: travel_insurance
  description: quote for trip cover
  slots:
    - {name: lives_in, description: "country of residence"}
    - {name: going_to, description: "country visited"}
    - {name: cover_start, description: "day of departure", type: date}
    - {name: cover_end, description: "day of return", type: date}
    - {name: own_age, description: "policyholder's age", type: integer}
    - {name: partner_age, description: "companion's age", type: integer}
    - {name: gadgets, description: "phones and laptops covered", type: boolean}
  dialogues:
    - - ["", "We're off to Vietnam for our 30th anniversary. We booked back in January and I completely forgot insurance. We live in Ireland and fly on 8 November.", {going_to: "Vietnam", lives_in: "Ireland", cover_start: "8 November"}]
      - ["Home when?", "29 November", {cover_end: "29 November"}]
      - ["Ages?", "He's 61 and I'm 58.", {partner_age: "61", own_age: "58"}]
      - ["Gadget cover?", "They're on the house policy already.", {gadgets: "no"}]
      - ["€142.", "We land the next morning, so make it 30 November.", {cover_end: "30 November"}]
      - ["No change in price.", "And he'll be 62 by then, put that.", {partner_age: "62"}]
    - - ["How old is your companion?", "24", {partner_age: "24"}]
      - ["And you?", "26", {own_age: "26"}]
      - ["Your last quote was Australia to Indonesia. Same trip?", "still live there yeah, but it's Fiji now", {lives_in: "Australia", going_to: "Fiji"}]
      - ["Dates?", "back 20 Jan, leave 10 Jan", {cover_end: "20 Jan", cover_start: "10 Jan"}]
      - ["Quote sent.", "so we broke up. take her off", {partner_age: CLEAR}]
      - ["Sorry to hear it.", "add cover for my camera and phone", {gadgets: "yes"}]
    - - ["Hello.", "Does it cover cancelled flights?", {}]
      - ["Yes. Where are you going?", "To Peru from Canada, where I live.", {going_to: "Peru", lives_in: "Canada"}]
      - ["Shall I run it from today to March 1?", "From today, yes. I haven't got a return ticket yet.", {cover_start: "today"}]
      - ["Age?", "33", {own_age: "33"}]
      - ["Electronics are $18 extra.", "With or without, I don't care.", {gadgets: "dontcare"}]
      - ["I do need an end date.", "Use the one you said, then.", {cover_end: "March 1"}]
- name: sushi_platter
  description: order a party platter
  slots:
    - {name: nigiri, description: "pieces of nigiri", type: integer}
    - {name: maki, description: "pieces of roll", type: integer}
    - {name: must_have, description: "fish to include"}
    - {name: must_not, description: "ingredient to exclude"}
    - {name: ready, description: "collection time", type: time}
    - {name: chopsticks, description: "include utensils", type: boolean}
  dialogues:
    - - ["", "24 maki and 12 nigiri, no prawn, plenty of salmon.", {maki: "24", nigiri: "12", must_not: "prawn", must_have: "salmon"}]
      - ["Ready at 6:45?", "Could it be 6:15?", {ready: "6:15"}]
      - ["Yes. Chopsticks?", "We have a drawer full.", {chopsticks: "no"}]
      - ["OK.", "Up the 12 to 18.", {nigiri: "18"}]
      - ["Done.", "The guest with the allergy's cancelled, so no restriction now.", {must_not: CLEAR}]
      - ["Noted.", "See you later.", {}]
    - - ["Today's best are tuna, eel and yellowtail.", "definitely include the last one", {must_have: "yellowtail"}]
      - ["How many roll pieces?", "40", {maki: "40"}]
      - ["And 20 nigiri?", "sure", {nigiri: "20"}]
      - ["Anything to avoid?", "sesame", {must_not: "sesame"}]
      - ["That's $138.", "hm. cut the rolls to 32 and use tuna instead", {maki: "32", must_have: "tuna"}]
      - ["$112. When?", "whenever it's ready, I'm next door", {ready: "dontcare"}]
    - - ["Irasshaimase.", "Do you do anything for about six people?", {}]
      - ["The Sakura set is 16 nigiri and 30 maki.", "That sounds right, one of those.", {nigiri: "16", maki: "30"}]
      - ["Noon or 1pm?", "The later.", {ready: "1pm"}]
      - ["Any favourite fish?", "No, any. But leave out wasabi.", {must_have: "dontcare", must_not: "wasabi"}]
      - ["Certainly.", "It's a picnic so we'll need chopsticks. And I'll come at the earlier time after all.", {chopsticks: "yes", ready: "Noon"}]
      - ["Of course.", "Thanks!", {}]
- name: locksmith
  description: change locks and cut keys
  slots:
    - {name: locks, description: "locks replaced", type: integer}
    - {name: keys, description: "keys supplied", type: integer}
    - {name: after, description: "customer is home from", type: time}
    - {name: before, description: "customer leaves at", type: time}
    - {name: finish, description: "metal", choices: ["brass", "chrome", "black"]}
    - {name: address, description: "where"}
  dialogues:
    - - ["", "I've just moved in to 9 Tanner Street and want 2 locks changed, with 6 keys.", {address: "9 Tanner Street", locks: "2", keys: "6"}]
      - ["When are you in?", "I go out at 4, and I'm there from 11.", {before: "4", after: "11"}]
      - ["Brass, chrome or black?", "The silvery one.", {finish: "chrome"}]
      - ["Right.", "There's the garage as well, so 3.", {locks: "3"}]
      - ["If they're keyed alike you'd only need 4 keys.", "Yes, do that.", {keys: "4"}]
      - ["See you tomorrow.", "Do you take cards?", {}]
    - - ["How many keys?", "five", {keys: "five"}]
      - ["For one lock, in brass?", "one lock yes, colour doesn't matter", {locks: "one", finish: "dontcare"}]
      - ["What time do you get home?", "5:30", {after: "5:30"}]
      - ["Address?", "212 Grove Ave", {address: "212 Grove Ave"}]
      - ["Booked.", "stuck at work, it'll be 6:45", {after: "6:45"}]
      - ["No problem.", "thanks for being flexible", {}]
    - - ["Locks 24.", "How much is a call-out?", {}]
      - ["£60. Is it 7 Weaver Close, like last time?", "No, my shop, 33 Market Place.", {address: "33 Market Place"}]
      - ["Are you there from 8 to 6?", "Yes, those are my hours.", {after: "8", before: "6"}]
      - ["Black is £45 a lock, chrome £30.", "The pricier one matches the door. Two of them.", {finish: "black", locks: "Two"}]
      - ["Fine.", "I'll stay as long as it takes, so remove the leaving time.", {before: CLEAR}]
      - ["Spare keys are £5.", "I'll count the staff and tell you.", {}]
- name: saas_seats
  description: change a software subscription
  slots:
    - {name: editors, description: "seats that can edit", type: integer}
    - {name: viewers, description: "read-only seats", type: integer}
    - {name: admin_mail, description: "workspace owner", type: email}
    - {name: billing_mail, description: "invoices go to", type: email}
    - {name: cycle, description: "how often billed", choices: ["monthly", "quarterly", "annual"]}
    - {name: sso, description: "single sign-on add-on", type: boolean}
  dialogues:
    - - ["", "We need 40 read-only and 8 who can edit.", {viewers: "40", editors: "8"}]
      - ["Annual billing with SSO is our best price.", "Annual's fine. We don't need SSO.", {cycle: "annual", sso: "no"}]
      - ["Contacts?", "Invoices to ap@nordlys.example, owner is kari@nordlys.example.", {billing_mail: "ap@nordlys.example", admin_mail: "kari@nordlys.example"}]
      - ["Quote sent.", "Security say single sign-on is mandatory. Add it.", {sso: "yes"}]
      - ["That needs at least 10 editors.", "OK, go to that.", {editors: "10"}]
      - ["Updated.", "Can we pay by transfer?", {}]
    - - ["Who should own the workspace?", "dev@tinyshop.example", {admin_mail: "dev@tinyshop.example"}]
      - ["Bill the same address?", "no, mo@tinyshop.example", {billing_mail: "mo@tinyshop.example"}]
      - ["How many viewers?", "3, and 2 editors", {viewers: "3", editors: "2"}]
      - ["Monthly, quarterly or annual?", "shortest commitment", {cycle: "monthly"}]
      - ["Viewers can also use a free public link.", "oh then remove those seats", {viewers: CLEAR}]
      - ["Done.", "make mo the owner too", {admin_mail: "mo@tinyshop.example"}]
    - - ["Billing help.", "Why did our price go up?", {}]
      - ["You went from 12 editors to 19 in May.", "That was interns. Put it back to what it was.", {editors: "12"}]
      - ["Would you like to move to quarterly?", "I'll ask finance.", {}]
      - ["Sure.", "They say any cycle is fine, but send bills to pay@kestrel.example.", {cycle: "dontcare", billing_mail: "pay@kestrel.example"}]
      - ["Saved.", "It's payables@kestrel.example, sorry.", {billing_mail: "payables@kestrel.example"}]
      - ["Corrected.", "Great.", {}]
- name: patio_materials
  description: order materials for a new patio
  slots:
    - {name: sand_bags, description: "bags of sand", type: integer}
    - {name: cement_bags, description: "bags of cement", type: integer}
    - {name: slab, description: "paving wanted"}
    - {name: edging, description: "border material"}
    - {name: del_date, description: "delivery", type: date}
    - {name: crane, description: "lorry with a grab needed", type: boolean}
  dialogues:
    - - ["", "6 cement, 30 sand, and sandstone for the slabs.", {cement_bags: "6", sand_bags: "30", slab: "sandstone"}]
      - ["Edging in brick, granite or timber?", "Second.", {edging: "granite"}]
      - ["Wednesday on the crane lorry?", "Spot on.", {del_date: "Wednesday", crane: "yes"}]
      - ["Booked.", "Client's changed her mind, porcelain instead of sandstone.", {slab: "porcelain"}]
      - ["You'll want more cement for that, say 9.", "Go on.", {cement_bags: "9"}]
      - ["Done.", "Stick it on my account.", {}]
    - - ["How much sand?", "12", {sand_bags: "12"}]
      - ["And cement?", "3", {cement_bags: "3"}]
      - ["Slate with cobble edging is on offer.", "slate yes, not sure I want a border", {slab: "Slate"}]
      - ["Delivery?", "any day. no crane, there's wires overhead", {del_date: "dontcare", crane: "no"}]
      - ["OK.", "found some cement in the shed so knock that off", {cement_bags: CLEAR}]
      - ["Removed.", "and I will have that edging you mentioned", {edging: "cobble"}]
    - - ["Builders' yard.", "Limestone paving with a brick border, please.", {slab: "Limestone", edging: "brick"}]
      - ["I can do 14 April.", "Too late, the lads start before then.", {}]
      - ["7 April at a push.", "That'll do.", {del_date: "7 April"}]
      - ["Sand?", "Twenty. No, twenty-five.", {sand_bags: "twenty-five"}]
      - ["Right.", "Do the border in the same stone as the paving.", {edging: "Limestone"}]
      - ["Will do.", "What's that come to?", {}]
- name: job_interview_slot
  description: schedule candidate interviews
  slots:
    - {name: candidate, description: "applicant"}
    - {name: interviewer, description: "who conducts it"}
    - {name: screen_day, description: "first-round call", type: date}
    - {name: final_day, description: "final round", type: date}
    - {name: format, description: "how the final round is held", choices: ["onsite", "video"]}
    - {name: expenses, description: "travel is reimbursed", type: boolean}
  dialogues:
    - - ["", "Please have Monique interview Raúl Ortega.", {interviewer: "Monique", candidate: "Raúl Ortega"}]
      - ["She can screen on 4 March and do the final on 11 March.", "Book both.", {screen_day: "4 March", final_day: "11 March"}]
      - ["Onsite or video?", "Bring him in, and we'll pay his train.", {format: "onsite", expenses: "yes"}]
      - ["Invites sent.", "He can't do the first one. 5 March.", {screen_day: "5 March"}]
      - ["Monique's out then. Stefan's free.", "Use him.", {interviewer: "Stefan"}]
      - ["Done.", "Thanks.", {}]
    - - ["When should the final round be?", "Friday", {final_day: "Friday"}]
      - ["For Aisha Noor or Ben Tate?", "the former", {candidate: "Aisha Noor"}]
      - ["Who'll run it?", "anyone on the panel", {interviewer: "dontcare"}]
      - ["In the office?", "she's in Dubai so remote", {format: "video"}]
      - ["And the first call?", "Tuesday", {screen_day: "Tuesday"}]
      - ["Set.", "let's see how that goes before committing, unbook the last round", {final_day: CLEAR}]
    - - ["Recruiting desk.", "This is Hugh Lam, I'm the applicant. I was told to arrange a call with Petra.", {candidate: "Hugh Lam", interviewer: "Petra"}]
      - ["She has 2 June, 3 June or 6 June.", "The last, please.", {screen_day: "6 June"}]
      - ["I can pencil the final for 13 June.", "I have an exam. Could it be 16 June?", {final_day: "16 June"}]
      - ["Yes. Will you claim travel?", "No need, I can walk there.", {expenses: "no"}]
      - ["Great.", "It's Huw Lam, the Welsh way. Autocorrect.", {candidate: "Huw Lam"}]
      - ["Fixed.", "Should I prepare anything?", {}]
- name: shuttle_bus
  description: book a park-and-stadium shuttle
  slots:
    - {name: get_on, description: "boarding stop"}
    - {name: get_off, description: "stop for the ride home"}
    - {name: going, description: "seats before the match", type: integer}
    - {name: returning, description: "seats after the match", type: integer}
    - {name: bus_time, description: "outward departure", type: time}
  dialogues:
    - - ["", "5 going and 3 coming back.", {going: "5", returning: "3"}]
      - ["We pick up at Town Hall, Rugby Club and Asda.", "Get on at the first, and drop us at the last.", {get_on: "Town Hall", get_off: "Asda"}]
      - ["12:30 or 1:30?", "Earlier, we want a pint.", {bus_time: "12:30"}]
      - ["Booked.", "One more wants a ride home, so 4.", {returning: "4"}]
      - ["Added.", "Will it wait if there's extra time?", {}]
    - - ["How many for the return?", "2", {returning: "2"}]
      - ["And the same out?", "yes", {going: "2"}]
      - ["The 5:15 from North Lot has room.", "great we'll be on it", {bus_time: "5:15", get_on: "North Lot"}]
      - ["Drop-off?", "wherever, we'll get a cab from there", {get_off: "dontcare"}]
      - ["OK.", "actually we'll cab the whole way home. cancel those seats", {returning: CLEAR}]
      - ["Cancelled.", "and South Lot is closer for us to board", {get_on: "South Lot"}]
    - - ["Shuttle bookings.", "Is the bus wheelchair accessible?", {}]
      - ["Yes. Where will you board?", "Library Square, but let us off at Green Lane afterwards.", {get_on: "Library Square", get_off: "Green Lane"}]
      - ["The 11:00?", "That's awfully early.", {}]
      - ["There's also 12:10.", "Better. Three each way.", {bus_time: "12:10", going: "Three", returning: "Three"}]
      - ["Done.", "My son's meeting us at the ground, so only two on the way there.", {going: "two"}]
      - ["Changed.", "Many thanks.", {}]
- name: kitchen_doors
  description: replace kitchen cupboard fronts
  slots:
    - {name: wall_units, description: "colour of the upper cupboards"}
    - {name: base_units, description: "colour of the lower cupboards"}
    - {name: doors, description: "door fronts", type: integer}
    - {name: drawers, description: "drawer fronts", type: integer}
    - {name: handles, description: "pulls", choices: ["knob", "bar", "handleless"]}
    - {name: fitted, description: "we install", type: boolean}
  dialogues:
    - - ["", "Navy below and white above.", {base_units: "Navy", wall_units: "white"}]
      - ["How many fronts?", "5 drawers, 14 doors.", {drawers: "5", doors: "14"}]
      - ["Knob, bar or handleless?", "Nothing sticking out.", {handles: "handleless"}]
      - ["Fitting's £400.", "My brother's a joiner, he'll do it.", {fitted: "no"}]
      - ["Fine.", "One of those drawers is a dummy I'm removing, so 4.", {drawers: "4"}]
      - ["Noted.", "And cashmere rather than white.", {wall_units: "cashmere"}]
    - - ["What colour for the top ones?", "sage", {wall_units: "sage"}]
      - ["The same underneath?", "no, oak", {base_units: "oak"}]
      - ["From your photo I count 9 doors and 3 drawers.", "that's right", {doors: "9", drawers: "3"}]
      - ["Handles?", "any", {handles: "dontcare"}]
      - ["OK.", "not sure about the green now. blank it and send a sample", {wall_units: CLEAR}]
      - ["Will do.", "and I'd need you to put them on", {fitted: "yes"}]
    - - ["Showroom.", "How long do they take to make?", {}]
      - ["Four weeks. Graphite all over with bar handles is in stock, though.", "I'll take that, I'm in a hurry.", {wall_units: "Graphite", base_units: "Graphite", handles: "bar"}]
      - ["How many doors?", "eleven", {doors: "eleven"}]
      - ["Thanks.", "It'll be dark, won't it. Do the uppers in cream.", {wall_units: "cream"}]
      - ["Knobs would look nice with that.", "No, I'll keep what I chose.", {}]
      - ["Right.", "Twelve doors, I missed the boiler cupboard.", {doors: "Twelve"}]
- name: vaccination_booking
  description: book a two-dose course
  slots:
    - {name: dose1, description: "first injection", type: date}
    - {name: dose2, description: "second injection", type: date}
    - {name: site1, description: "clinic for the first"}
    - {name: site2, description: "clinic for the second"}
    - {name: arm, description: "side", choices: ["left", "right"]}
  dialogues:
    - - ["", "First jab on 3 May at Brook Clinic, please.", {dose1: "3 May", site1: "Brook Clinic"}]
      - ["The second could be 31 May at the same place.", "That date, but I'll be at uni, so Campus Health.", {dose2: "31 May", site2: "Campus Health"}]
      - ["Which arm?", "I write with my right, so the other.", {arm: "left"}]
      - ["Booked.", "I've an exam the day after the booster. Move it to 7 June.", {dose2: "7 June"}]
      - ["Moved.", "Any side effects?", {}]
    - - ["When would you like the second shot?", "Oct 20", {dose2: "Oct 20"}]
      - ["Then the first should be Sept 15 or Sept 22.", "the earlier one", {dose1: "Sept 15"}]
      - ["Both at Midtown?", "yes", {site1: "Midtown", site2: "Midtown"}]
      - ["Arm?", "either", {arm: "dontcare"}]
      - ["All set.", "I might have moved by October, so leave the location for that one open", {site2: CLEAR}]
      - ["Okay.", "and do the first at Lakeside, it's by my work", {site1: "Lakeside"}]
    - - ["Hello.", "Is the shingles vaccine free at my age?", {}]
      - ["It is. I've Tuesday at Ferry Road.", "I can't get to Ferry Road, but the day's fine.", {dose1: "Tuesday"}]
      - ["High Street or Parkside?", "Parkside for this one, High Street for the next.", {site1: "Parkside", site2: "High Street"}]
      - ["And when for the next?", "You choose, I'm always free.", {dose2: "dontcare"}]
      - ["Very good.", "Tuesday's my bridge club, silly me. Wednesday.", {dose1: "Wednesday"}]
      - ["Changed.", "Thank you.", {}]
- name: auction_bid
  description: leave an absentee bid
  slots:
    - {name: lot, description: "lot wanted", type: integer}
    - {name: either_lot, description: "lot to try if the first is lost", type: integer}
    - {name: opening, description: "first bid", type: number}
    - {name: ceiling, description: "highest bid", type: number}
    - {name: shipping, description: "we pack and post it", type: boolean}
  dialogues:
    - - ["", "Lot 212 please. Go up to £400, starting at £150.", {lot: "212", ceiling: "£400", opening: "£150"}]
      - ["213 and 219 are similar clocks, if you miss it.", "The second, the other's damaged.", {either_lot: "219"}]
      - ["Shipping?", "I'll collect.", {shipping: "no"}]
      - ["Entered.", "Make the limit £460, I'd hate to lose it.", {ceiling: "£460"}]
      - ["Done.", "What's the buyer's premium?", {}]
    - - ["What's your maximum?", "900", {ceiling: "900"}]
      - ["Open at the low estimate, 500?", "start lower, 350", {opening: "350"}]
      - ["Which lot?", "47, or 52 if that goes", {lot: "47", either_lot: "52"}]
      - ["Noted.", "just saw the condition report on the reserve pick, scrap that one", {either_lot: CLEAR}]
      - ["Scrapped.", "I'm in Scotland so it'd need posting", {shipping: "yes"}]
      - ["We can do that.", "great", {}]
    - - ["Saleroom.", "I'd like to bid on the blue vase.", {}]
      - ["There's a Chinese one, 88, and a Dutch one, 104.", "The Dutch.", {lot: "104"}]
      - ["Where shall we start?", "Wherever the auctioneer likes, but stop at $250.", {opening: "dontcare", ceiling: "$250"}]
      - ["Shall I try the other if you're outbid?", "Yes, why not.", {either_lot: "88"}]
      - ["Right.", "Withdraw my limit for now, I need to speak to my husband.", {ceiling: CLEAR}]
      - ["Call before ten.", "I shall.", {}]
