# Model-written and model-labelled.
- name: dinner_and_a_bed
  services:
    - name: dining
      slots:
        - {name: place, description: "restaurant name"}
        - {name: budget, description: "price level of the meal", choices: ["cheap", "moderate", "expensive"]}
        - {name: party, description: "diners", type: integer}
        - {name: day, type: date}
    - name: lodging
      slots:
        - {name: place, description: "hotel name"}
        - {name: budget, description: "price level of the room", choices: ["cheap", "moderate", "expensive"]}
        - {name: party, description: "people staying", type: integer}
        - {name: nights, type: integer}
        - {name: stars, type: integer}
  dialogues:
    - - ["", "We'll sleep somewhere cheap and blow the money on a fancy dinner.", {lodging.budget: "cheap", dining.budget: "expensive"}]
      - ["How many?", "8 eating, but only 2 staying over.", {dining.party: "8", lodging.party: "2"}]
      - ["OK.", "The other 6 live locally.", {}]
    - - ["", "A 4 star place, 3 nights, 5 people.", {lodging.stars: "4", lodging.nights: "3", lodging.party: "5"}]
      - ["The Gresham has parking; Ivy Court and No. 9 do not.", "The one with parking.", {lodging.place: "The Gresham"}]
      - ["Booked.", "And a table for the same group on Saturday.", {dining.party: "5", dining.day: "Saturday"}]
    - - ["Price range for the meal?", "mid range", {dining.budget: "moderate"}]
      - ["And the hotel?", "along the same lines", {lodging.budget: "moderate"}]
      - ["Fine.", "hm, go budget on the room actually", {lodging.budget: "cheap"}]
    - - ["Brasa has a table Thursday, Okra Leaf on Friday, and Tern & Tide on Sunday. Okra Leaf is the vegetarian one.", "We don't eat meat, so there, on that day.", {dining.place: "Okra Leaf", dining.day: "Friday"}]
      - ["Reserved.", "Is Brasa the steak place everyone goes on about?", {}]
    - - ["Nights and stars?", "2 and 5", {lodging.nights: "2", lodging.stars: "5"}]
      - ["A luxury weekend.", "I wish. It's five nights at two stars.", {lodging.nights: "five", lodging.stars: "two"}]
    - - ["", "We're staying at the Anchorage Inn and would like to eat in-house, it goes by the same name.", {lodging.place: "Anchorage Inn", dining.place: "Anchorage Inn"}]
      - ["Its kitchen is closed. Pepper Mill is a mile off, Luca's half a mile, and Samphire next door.", "The nearest, then.", {dining.place: "Samphire"}]
      - ["Good.", "When does the inn's kitchen reopen?", {}]
- name: expense_mileage_claim
  slots:
    - {name: odo_start, description: "odometer before the trip", type: integer}
    - {name: odo_end, description: "odometer after the trip", type: integer}
    - {name: set_off_from}
    - {name: drove_to}
    - {name: tolls, description: "toll charges", type: number}
    - {name: parking, description: "parking charges", type: number}
    - {name: cost_code}
  dialogues:
    - - ["", "Clock read 48320 when I got there and 48177 when I left home.", {odo_end: "48320", odo_start: "48177"}]
      - ["Route?", "Visited Carmarthen, out of Newport.", {drove_to: "Carmarthen", set_off_from: "Newport"}]
      - ["143 miles.", "Sounds about right, 143.", {}]
    - - ["Any extras?", "$14 for the garage, $6.75 on the turnpike.", {parking: "$14", tolls: "$6.75"}]
      - ["The receipt for the garage says $16.", "Go with the receipt.", {parking: "$16"}]
    - - ["Codes: TR-10 for training, CL-22 for client visits, IN-05 for internal meetings.", "I was on a course.", {cost_code: "TR-10"}]
      - ["Odometer, start and end?", "9104, 8990", {odo_start: "9104", odo_end: "8990"}]
      - ["That goes backwards.", "Then so did I. Flip them.", {odo_start: "8990", odo_end: "9104"}]
    - - ["Tolls?", "5.50, and parking came to exactly that as well", {tolls: "5.50", parking: "5.50"}]
      - ["Thanks.", "can I claim the 60 fine too or is that cheeky", {}]
    - - ["Your calendar shows Nashik to Thane on Monday, Thane to Vapi on Tuesday, and Vapi to Nashik on Wednesday.", "This claim is for the last leg.", {set_off_from: "Vapi", drove_to: "Nashik"}]
      - ["Parking?", "120 rupees, and toll was 385.", {parking: "120", tolls: "385"}]
      - ["Tolls on the company tag can't be claimed.", "It was on the tag. Kindly delete.", {tolls: "CLEAR"}]
    - - ["Where did you start?", "I ended up in Sligo, that I know. Do I count from home or the office?", {drove_to: "Sligo"}]
      - ["Whichever is nearer.", "I'll measure and tell you.", {}]
- name: cruise_dining_cabins
  slots:
    - {name: board_port, description: "port where the cruise is joined"}
    - {name: leave_port, description: "port where the cruise is left"}
    - {name: our_cabin, choices: ["inside", "ocean view", "balcony"]}
    - {name: kids_cabin, choices: ["inside", "ocean view", "balcony"]}
    - {name: ship}
    - {name: sail_date, type: date}
  dialogues:
    - - ["", "Stick the kids in a windowless one; we want a balcony.", {kids_cabin: "inside", our_cabin: "balcony"}]
      - ["Aurora Belle on 9 July has a water park. Serene Star on 16 July is adults-focused.", "Slides, or we'll never hear the end of it.", {ship: "Aurora Belle", sail_date: "9 July"}]
      - ["Held.", "Serene Star when they've left home, maybe.", {}]
    - - ["Ports?", "Finish in Athens, having joined at Venice.", {leave_port: "Athens", board_port: "Venice"}]
      - ["It also sails in the opposite direction, for less.", "We'll take the opposite direction.", {leave_port: "Venice", board_port: "Athens"}]
    - - ["Your cabin?", "Ocean view.", {our_cabin: "ocean view"}]
      - ["And the children's?", "Identical, next door.", {kids_cabin: "ocean view"}]
      - ["Done.", "Are balconies safe for under-tens?", {}]
    - - ["", "round trip out of Galveston", {board_port: "Galveston", leave_port: "Galveston"}]
      - ["Gulf Queen on Jan 4 holds 5,000; Pelican on Jan 11 holds 2,400; Marisol on Jan 18 holds 600.", "smallest boat", {ship: "Marisol", sail_date: "Jan 18"}]
    - - ["Sailings: 2 March for five nights, 12 March for fourteen, 30 March for seven.", "The fortnight.", {sail_date: "12 March"}]
      - ["Where will you join?", "Is Lisbon or Cadiz easier from the airport?", {}]
      - ["Lisbon, by far.", "Get on at the easy one and off at the other.", {board_port: "Lisbon", leave_port: "Cadiz"}]
    - - ["Cabins?", "inside for us, balcony for the teens", {our_cabin: "inside", kids_cabin: "balcony"}]
      - ["Minors can't have a balcony alone.", "what a shame, we'll just have to swap with them", {our_cabin: "balcony", kids_cabin: "inside"}]
- name: helpdesk_merge_tickets
  slots:
    - {name: keep_ticket, description: "ticket that stays open"}
    - {name: dup_ticket, description: "ticket closed as a duplicate"}
    - {name: reporter, description: "who raised it"}
    - {name: assignee, description: "who will fix it"}
    - {name: impact, choices: ["low", "medium", "high"]}
    - {name: urgency, choices: ["low", "medium", "high"]}
  dialogues:
    - - ["", "Fold INC-509 into INC-488.", {dup_ticket: "INC-509", keep_ticket: "INC-488"}]
      - ["INC-509 has all the attachments.", "Then merge the other way.", {dup_ticket: "INC-488", keep_ticket: "INC-509"}]
      - ["Merged.", "Is INC-512 related or something else?", {}]
    - - ["Impact and urgency?", "Low urgency but high impact.", {urgency: "low", impact: "high"}]
      - ["Who's on it?", "Give it to Wanjiru; Stellan logged it.", {assignee: "Wanjiru", reporter: "Stellan"}]
      - ["Assigned.", "Nudge the urgency up one notch.", {urgency: "medium"}]
    - - ["7702 was opened in May and 7931 in July.", "Keep the older, close the newer.", {keep_ticket: "7702", dup_ticket: "7931"}]
      - ["Priority fields?", "medium across the board", {impact: "medium", urgency: "medium"}]
    - - ["Rafa has 14 open tickets, Junie 9 and Mal 2.", "Whoever's least busy.", {assignee: "Mal"}]
      - ["Reporter?", "He found it himself, as it happens.", {reporter: "Mal"}]
      - ["Saved.", "14, poor Rafa.", {}]
    - - ["", "SR-40 is a dupe", {dup_ticket: "SR-40"}]
      - ["Of SR-31 (printer), SR-35 (VPN) or SR-38 (email)?", "the printing one", {keep_ticket: "SR-31"}]
      - ["Impact?", "what counts as high here?", {}]
    - - ["", "Raised by Ines, assigned to Corey.", {reporter: "Ines", assignee: "Corey"}]
      - ["Corey is on leave.", "Unassign it for now.", {assignee: "CLEAR"}]
- name: charity_walk_sponsor
  slots:
    - {name: sponsor, description: "person giving"}
    - {name: walker, description: "person being sponsored"}
    - {name: per_mile, description: "pledge for each mile", type: number}
    - {name: cap, description: "most the sponsor will pay", type: number}
    - {name: show_name, description: "display the sponsor's name", type: boolean}
    - {name: show_amount, description: "display the sum", type: boolean}
  dialogues:
    - - ["", "Little Effie Strand is walking and I'm backing her. Hugh Maitland.", {walker: "Effie Strand", sponsor: "Hugh Maitland"}]
      - ["Pledge?", "No more than £40 in total, at £2.50 a mile.", {cap: "£40", per_mile: "£2.50"}]
      - ["Thank you.", "If she does all 20 I'll be amazed.", {}]
    - - ["What should the page show?", "Say who I am but not how much.", {show_name: "yes", show_amount: "no"}]
      - ["OK.", "Actually the reverse is more modest.", {show_name: "no", show_amount: "yes"}]
    - - ["Popular pledges: $1 a mile up to $15, $3 up to $45, or $10 up to $150.", "The most generous.", {per_mile: "$10", cap: "$150"}]
      - ["Wonderful.", "Lift the limit altogether, delete it.", {cap: "CLEAR"}]
      - ["Removed.", "It's only 15 miles anyway, right?", {}]
    - - ["Three walkers are called Patel: Asha Patel in Year 4, Dev Patel, a teacher, and Rina Patel in Year 6.", "The teacher.", {walker: "Dev Patel"}]
      - ["Show your name and amount?", "Hide both.", {show_name: "no", show_amount: "no"}]
    - - ["Sponsor and walker?", "Connie Blythe and Al Fuentes", {sponsor: "Connie Blythe", walker: "Al Fuentes"}]
      - ["Only Connie is registered to walk.", "Right, Al's paying. Fix that.", {sponsor: "Al Fuentes", walker: "Connie Blythe"}]
      - ["Fixed.", "Al might walk next year.", {}]
    - - ["Who's furthest from target? Noah Kemp has raised 5%, Lily Dace 60%, and Omar Said 110%.", "I'll back the one who needs it most.", {walker: "Noah Kemp"}]
- name: weather_compare_skill
  slots:
    - {name: here, description: "place the user is in"}
    - {name: there, description: "place to compare it with"}
    - {name: cold_alert, description: "warn below this temperature", type: number}
    - {name: heat_alert, description: "warn above this temperature", type: number}
    - {name: quiet_from, description: "no alerts after", type: time}
    - {name: quiet_until, description: "no alerts before", type: time}
  dialogues:
    - - ["", "how much warmer is Malaga than here in Bergen", {there: "Malaga", here: "Bergen"}]
      - ["Fourteen degrees.", "and what about compared to Tenerife", {there: "Tenerife"}]
      - ["Seventeen.", "ugh seventeen", {}]
    - - ["Alert levels?", "ping me over 95 or under 34", {heat_alert: "95", cold_alert: "34"}]
      - ["Set.", "the frost one should be 36 for the tomatoes", {cold_alert: "36"}]
    - - ["Quiet hours?", "don't wake me before 7:30 and stop at 10pm", {quiet_until: "7:30", quiet_from: "10pm"}]
      - ["OK.", "I'm on nights now so I sleep between those times instead. invert it", {quiet_from: "7:30", quiet_until: "10pm"}]
      - ["Inverted.", "will a storm warning still get through", {}]
    - - ["Do you mean Portland in Oregon, Portsmouth in Virginia or Port Arthur in Texas?", "the west coast one is where I am", {here: "Portland"}]
      - ["And compare with?", "the Texas one", {there: "Port Arthur"}]
    - - ["Defaults are 0 and 30 for people, 5 and 25 for pets, or 2 and 38 for crops.", "it's for the greenhouse vegetables", {cold_alert: "2", heat_alert: "38"}]
      - ["Applied.", "it hit 41 in there last August", {}]
    - - ["Where are you?", "I want to compare against Nairobi", {there: "Nairobi"}]
      - ["And your own location?", "can't you tell from my phone", {}]
- name: pupil_concert_programme
  description: enter a pupil for a music school concert
  slots:
    - {name: opener, description: "piece played first"}
    - {name: encore, description: "piece played last"}
    - {name: soloist}
    - {name: accompanist}
    - {name: rehearsal, description: "rehearsal time", type: time}
    - {name: on_stage, description: "performance time", type: time}
  dialogues:
    - - ["", "Mr Lasko will accompany Freya Odum.", {accompanist: "Mr Lasko", soloist: "Freya Odum"}]
      - ["Pieces?", "She finishes on Tarantella, after Morning Air.", {encore: "Tarantella", opener: "Morning Air"}]
      - ["Listed.", "She dropped Elegy, it was too hard.", {}]
    - - ["Rehearse at 2:10 and play at 6:30, or rehearse at 4:40 and play at 8:15.", "He's seven, so the one that gets him to bed sooner.", {rehearsal: "2:10", on_stage: "6:30"}]
      - ["Booked.", "He has school till 3, so take just the rehearsal from the other option.", {rehearsal: "4:40"}]
    - - ["First and last piece?", "Nocturne, Jig", {opener: "Nocturne", encore: "Jig"}]
      - ["OK.", "teacher says start lively and end calm so switch", {opener: "Jig", encore: "Nocturne"}]
      - ["Switched.", "is 6 minutes too long for the two", {}]
    - - ["Accompanists: Mrs Abara plays jazz, Ms Kovac baroque and Mr Deane pop.", "It's a Handel sonata, so the baroque specialist.", {accompanist: "Ms Kovac"}]
      - ["Rehearsal time?", "Any. But on stage at 7:20, when Grandma can come.", {rehearsal: "dontcare", on_stage: "7:20"}]
    - - ["", "Soloist Jin Park, accompanist Soo Park.", {soloist: "Jin Park", accompanist: "Soo Park"}]
      - ["Siblings?", "Yes, and they have just decided to trade roles.", {soloist: "Soo Park", accompanist: "Jin Park"}]
      - ["Updated.", "They may change their minds again.", {}]
- name: farm_grain_haulage
  slots:
    - {name: wheat_t, description: "tonnes of wheat", type: number}
    - {name: barley_t, description: "tonnes of barley", type: number}
    - {name: load_at, description: "where the truck loads"}
    - {name: tip_at, description: "where the truck unloads"}
    - {name: price_t, description: "price per tonne accepted", type: number}
    - {name: haul_day, type: date}
  dialogues:
    - - ["", "Got 28 of barley and 56 of wheat sitting at Yarran Downs.", {barley_t: "28", wheat_t: "56", load_at: "Yarran Downs"}]
      - ["Port Silo pays $342, Millbank $318 and Junction Bunker $305.", "Top dollar.", {tip_at: "Port Silo", price_t: "$342"}]
      - ["Booked.", "Got $390 last harvest, would you believe.", {}]
    - - ["Wheat tonnage?", "29, and a matching load of barley", {wheat_t: "29", barley_t: "29"}]
      - ["Monday is wet, Tuesday dry, and Wednesday wet.", "Track's a bog in rain, so the dry one.", {haul_day: "Tuesday"}]
    - - ["Route?", "Home Barn to Co-op Store", {load_at: "Home Barn", tip_at: "Co-op Store"}]
      - ["Selling?", "No, it's seed coming to us. I've given you it backwards.", {load_at: "Co-op Store", tip_at: "Home Barn"}]
      - ["Corrected.", "Will an artic get through our gate?", {}]
    - - ["", "40 wheat 15 barley", {wheat_t: "40", barley_t: "15"}]
      - ["Noted.", "Keeping the barley for the cattle after all, take it off.", {barley_t: "CLEAR"}]
    - - ["Crown Mill pays £190 in ninety days. Dale Feeds pays £182 in thirty. Wold Grain pays £176 on the day.", "I need the cash straight away.", {tip_at: "Wold Grain", price_t: "£176"}]
      - ["Which day?", "Depends if the combine's mended by Friday.", {}]
- name: museum_school_trip
  slots:
    - {name: pupils, type: integer}
    - {name: staff, type: integer}
    - {name: helpers, description: "parent volunteers", type: integer}
    - {name: am_workshop, description: "morning session"}
    - {name: pm_workshop, description: "afternoon session"}
    - {name: coach_in, description: "arrival time", type: time}
    - {name: coach_out, description: "leaving time", type: time}
  dialogues:
    - - ["", "4 teachers and 6 parents, bringing 58 children.", {staff: "4", helpers: "6", pupils: "58"}]
      - ["Workshops?", "Mummies after lunch, Fossil Lab before.", {pm_workshop: "Mummies", am_workshop: "Fossil Lab"}]
      - ["Booked.", "One mum's pulled out, so 5.", {helpers: "5"}]
    - - ["Times?", "We must be away by 14:10 and should reach you at 9:50.", {coach_out: "14:10", coach_in: "9:50"}]
      - ["Fine.", "We were stuck till 15:00 at the zoo last year and parents were furious.", {}]
    - - ["Morning options: Clay Pots is messy, Roman Coins is quiet, and Shield Wall is outdoors.", "They need to let off steam outside.", {am_workshop: "Shield Wall"}]
      - ["Afternoon?", "Then the calm one.", {pm_workshop: "Roman Coins"}]
      - ["Rain is due before noon.", "Better reverse the order.", {am_workshop: "Roman Coins", pm_workshop: "Shield Wall"}]
    - - ["How many staff?", "Three, plus the same number of volunteers.", {staff: "Three", helpers: "Three"}]
      - ["Pupils?", "Between 25 and 30, I'll confirm after the slips are in.", {}]
    - - ["Day plans: 9:15 to 12:00, 10:00 to 14:30, or 12:45 to 15:30.", "The only one that spans lunch.", {coach_in: "10:00", coach_out: "14:30"}]
      - ["Morning workshop?", "Whichever is free. For the afternoon they voted for Robots.", {am_workshop: "dontcare", pm_workshop: "Robots"}]
      - ["Noted.", "Volcanoes came a close second.", {}]
