# Model-written and model-labelled.
- name: campervan_hire
  description: rent a campervan
  slots:
    - {name: van, description: "vehicle model"}
    - {name: depot_out, description: "collection depot"}
    - {name: depot_in, description: "return depot"}
    - {name: bedding, description: "linen pack", type: boolean}
  dialogues:
    - - [&a1 "The Wombat is a two-berth, the Kookaburra has a shower, and the Outback is four-wheel drive.", "the off-roader", {van: "Outback"}]
    - - [*a1, "missus says it has to be the one with a shower", {van: "Kookaburra"}]
    - - [*a1, "little two-berth, from Hobart", {van: "Wombat", depot_out: "Hobart"}]
    - - [*a1, "can you stand up in the Wombat?", {}]
    - - [&a2 "We've a cheap relocation from Cairns to Brisbane. Keen?", "heaps keen", {depot_out: "Cairns", depot_in: "Brisbane"}]
    - - [*a2, "we're headed the wrong way for that", {}]
    - - [*a2, "start there, but we'd finish in Townsville", {depot_out: "Cairns", depot_in: "Townsville"}]
    - - [*a2, "same drop-off, picking up in Mackay", {depot_out: "Mackay", depot_in: "Brisbane"}]
    - - [*a2, "how many days would we get for it", {}]
    - - [&a3 "Bedding pack for $45?", "got our sleeping bags", {bedding: "no"}]
    - - [*a3, "we're flying in with nothing so yeah", {bedding: "yes"}]
    - - [*a3, "pillows in that?", {}]
    - - [&a4 "Where are you picking up and dropping off?", "ending in Perth, starting in Broome", {depot_out: "Broome", depot_in: "Perth"}]
    - - [*a4, "Adelaide for both", {depot_out: "Adelaide", depot_in: "Adelaide"}]
    - - [*a4, "get it in Darwin, can leave it anywhere", {depot_out: "Darwin", depot_in: "dontcare"}]
    - - [*a4, "haven't mapped the trip yet", {}]
- name: mortgage_enquiry
  description: enquire about a home loan
  slots:
    - {name: lender, description: "bank chosen"}
    - {name: term_yrs, description: "years to repay", type: integer}
    - {name: deposit, description: "money put down", type: number}
    - {name: ftb, description: "has never owned a home", type: boolean}
  dialogues:
    - - [&b1 "Halifax offers 4.6% with no fee, Nationwide 4.2% with a £999 fee, and Santander 4.9% with cashback.", "lowest rate", {lender: "Nationwide"}]
    - - [*b1, "the fee-free one, over 30 years", {lender: "Halifax", term_yrs: "30"}]
    - - [*b1, "We'll take the cashback deal.", {lender: "Santander"}]
    - - [*b1, "Can the Nationwide fee be added to the loan?", {}]
    - - [*b1, "I'm going to wait and see if rates fall.", {}]
    - - [&b2 "I've pencilled in 25 years with £40,000 down.", "Those figures are right.", {term_yrs: "25", deposit: "£40,000"}]
    - - [*b2, "deposit's correct, stretch it to 35", {term_yrs: "35", deposit: "£40,000"}]
    - - [*b2, "Term is fine. We've £52,000 now.", {term_yrs: "25", deposit: "£52,000"}]
    - - [*b2, "rub that out, neither's realistic", {}]
    - - [&b3 "Are you a first-time buyer?", "rented all my life", {ftb: "yes"}]
    - - [*b3, "this will be our third house", {ftb: "no"}]
    - - [*b3, "How is that defined exactly?", {}]
    - - [&b4 "Any lender you'd prefer?", "not HSBC, they turned us down", {}]
    - - [*b4, "no loyalty to any of them", {lender: "dontcare"}]
    - - [*b4, "we're leaving Lloyds and want NatWest", {lender: "NatWest"}]
    - - [*b4, "who do most people go with?", {}]
- name: barber
  description: book at a barbershop
  slots:
    - {name: barber, description: "who cuts"}
    - {name: grade, description: "clipper guard on the sides", type: number}
    - {name: chair_time, description: "booking time", type: time}
    - {name: beard, description: "beard trim as well", type: boolean}
  dialogues:
    - - [&c1 "Musa can take you at 12:20, or Danny at 5:40.", "after work one", {barber: "Danny", chair_time: "5:40"}]
    - - [*c1, "sooner one bro", {barber: "Musa", chair_time: "12:20"}]
    - - [*c1, "cant do either today", {}]
    - - [*c1, "is Danny the new lad?", {}]
    - - [&c2 "Number 2 on the sides?", "yh as always", {grade: "2"}]
    - - [*c2, "shorter, do a 0.5", {grade: "0.5"}]
    - - [*c2, "my mrs said never that short again", {}]
    - - [*c2, "yeah and tidy the beard", {grade: "2", beard: "yes"}]
    - - [&c3 "Beard as well?", "what beard lol", {beard: "no"}]
    - - [*c3, "yh its out of control", {beard: "yes"}]
    - - [*c3, "dont touch it im growing it", {beard: "no"}]
    - - [*c3, "how much for both", {}]
    - - [&c4 "Want Enzo?", "top man, yes", {barber: "Enzo"}]
    - - [*c4, "he talks too much", {}]
    - - [*c4, "nah Kyle, at 3pm", {barber: "Kyle", chair_time: "3pm"}]
    - - [*c4, "any of the boys is calm", {barber: "dontcare"}]
- name: summer_camp
  description: sign a child up for day camp
  slots:
    - {name: program, description: "camp theme"}
    - {name: week_start, description: "first day", type: date}
    - {name: camper_age, description: "child's age", type: integer}
    - {name: aftercare, description: "stays late in the afternoon", type: boolean}
    - {name: bus, description: "rides the camp bus", type: boolean}
  dialogues:
    - - [&d1 "Wild Things is outdoors, Bot Lab is robotics, and Spotlight is musical theater.", "she never stops singing, so that one", {program: "Spotlight"}]
    - - [*d1, "robots! he's 10", {program: "Bot Lab", camper_age: "10"}]
    - - [*d1, "the one that gets him outside", {program: "Wild Things"}]
    - - [*d1, "Does Bot Lab need a laptop?", {}]
    - - [&d2 "Will you need aftercare or the bus?", "just the bus", {aftercare: "no", bus: "yes"}]
    - - [*d2, "aftercare only, I'll drive her", {aftercare: "yes", bus: "no"}]
    - - [*d2, "we need the two of them", {aftercare: "yes", bus: "yes"}]
    - - [*d2, "won't need either one", {aftercare: "no", bus: "no"}]
    - - [*d2, "where does the bus stop?", {}]
    - - [&d3 "Sessions begin June 16, June 30, July 14 and July 28.", "the first July session", {week_start: "July 14"}]
    - - [*d3, "very last one", {week_start: "July 28"}]
    - - [*d3, "session two", {week_start: "June 30"}]
    - - [*d3, "he's at his dad's June 16, I know that much", {}]
    - - [&d4 "One spot just opened in Junior Chefs for August 4.", "We'll take it, thank you so much!", {program: "Junior Chefs", week_start: "August 4"}]
    - - [*d4, "that camp, but the August 11 week", {program: "Junior Chefs", week_start: "August 11"}]
    - - [*d4, "we already paid for something else", {}]
- name: blinds_fitting
  description: order window blinds
  slots:
    - {name: blindStyle, description: "kind of blind", choices: ["roller", "roman", "venetian", "vertical"]}
    - {name: forRoom, description: "room they go in"}
    - {name: numWindows, description: "windows to cover", type: integer}
    - {name: motorised, description: "electric operation", type: boolean}
  dialogues:
    - - [&e1 "Roller is the simplest, roman has soft folds, and venetian has tilting slats.", "the slatted sort", {blindStyle: "venetian"}]
    - - [*e1, "foldy ones, for the lounge", {blindStyle: "roman", forRoom: "lounge"}]
    - - [*e1, "keep it simple", {blindStyle: "roller"}]
    - - [*e1, "venetian ones are a pain to dust", {}]
    - - [*e1, "I'd go vertical over any of those", {blindStyle: "vertical"}]
    - - [&e2 "That's 3 windows in the bedroom, isn't it?", "it is, well remembered", {numWindows: "3", forRoom: "bedroom"}]
    - - [*e2, "that room, but there's only 2", {numWindows: "2", forRoom: "bedroom"}]
    - - [*e2, "right number, wrong room, it's the study", {numWindows: "3", forRoom: "study"}]
    - - [*e2, "that was last year's order", {}]
    - - [&e3 "Would you like them motorised?", "I can manage a cord", {motorised: "no"}]
    - - [*e3, "they're too high to reach, so yes", {motorised: "yes"}]
    - - [*e3, "do they need wiring in?", {}]
    - - [*e3, "quote me first and then I'll say", {}]
    - - [&e4 "Which room, and how many windows?", "conservatory, eleven", {forRoom: "conservatory", numWindows: "eleven"}]
    - - [*e4, "kitchen's done, now the bathroom, one window", {forRoom: "bathroom", numWindows: "one"}]
    - - [*e4, "the attic, I'll need to go and count", {forRoom: "attic"}]
- name: catering_shift
  description: pick up a shift with a staffing agency
  slots:
    - {name: workplace, description: "where the shift is"}
    - {name: shift_date, description: "day worked", type: date}
    - {name: duty, description: "job on the day", choices: ["bar", "waiting", "kitchen porter"]}
    - {name: own_transport, description: "can get there alone", type: boolean}
  dialogues:
    - - [&f1 "The Grand pays £13 an hour, Elmhurst Racecourse pays £15, and Café Nord pays £12 but is near you.", "best paid one", {workplace: "Elmhurst Racecourse"}]
    - - [*f1, "the local one", {workplace: "Café Nord"}]
    - - [*f1, "the £13 job, behind the bar", {workplace: "The Grand", duty: "bar"}]
    - - [*f1, "do you keep tips at The Grand", {}]
    - - [*f1, "send me wherever, I need the hours", {workplace: "dontcare"}]
    - - [&f2 "Can you do a kitchen porter shift on Sunday?", "yes I'm available", {duty: "kitchen porter", shift_date: "Sunday"}]
    - - [*f2, "I have an exam Monday morning sorry", {}]
    - - [*f2, "that day yes but only serving tables", {duty: "waiting", shift_date: "Sunday"}]
    - - [*f2, "I'll do that job Saturday instead", {duty: "kitchen porter", shift_date: "Saturday"}]
    - - [*f2, "can I tell you in an hour", {}]
    - - [&f3 "Have you got your own transport?", "I'd need a lift", {own_transport: "no"}]
    - - [*f3, "got my moped", {own_transport: "yes"}]
    - - [*f3, "car's in the garage, might be back by then, might not", {}]
    - - [&f4 "The Boathouse asked for you again. Want to go back?", "love that place, yes", {workplace: "The Boathouse"}]
    - - [*f4, "not after how the chef spoke to me", {}]
    - - [*f4, "put me at Linden Hotel instead", {workplace: "Linden Hotel"}]
- name: fishmonger
  description: order fresh fish
  slots:
    - {name: fish, description: "species"}
    - {name: kilos, description: "weight", type: number}
    - {name: prep, description: "how it is cut", choices: ["whole", "filleted", "steaks"]}
    - {name: skin_on, description: "leave the skin", type: boolean}
  dialogues:
    - - [&g1 "No cod today, but the hake is lovely.", "that'll do instead", {fish: "hake"}]
    - - [*g1, "it had to be cod really", {}]
    - - [*g1, "I'll have haddock then", {fish: "haddock"}]
    - - [*g1, "is hake very bony?", {}]
    - - [*g1, "go on, 1.5 kilos of it", {fish: "hake", kilos: "1.5"}]
    - - [&g2 "The bass is farmed, the mackerel was landed this morning, and the tuna's frozen.", "freshest one", {fish: "mackerel"}]
    - - [*g2, "the frozen, cut into steaks", {fish: "tuna", prep: "steaks"}]
    - - [*g2, "farmed is fine, I'll have that", {fish: "bass"}]
    - - [*g2, "mackerel stinks the flat out", {}]
    - - [&g3 "Filleted, with the skin on?", "just like that", {prep: "filleted", skin_on: "yes"}]
    - - [*g3, "fillet it but take the skin off", {prep: "filleted", skin_on: "no"}]
    - - [*g3, "skin stays, and leave it in one piece", {prep: "whole", skin_on: "yes"}]
    - - [*g3, "let me see what the recipe says", {}]
    - - [&g4 "For six people you'd want 2 kilos.", "weigh me that out", {kilos: "2"}]
    - - [*g4, "they're small eaters, 1.2", {kilos: "1.2"}]
    - - [*g4, "that's more than I've cash for", {}]
- name: climbing_wall
  description: book an indoor climbing session
  slots:
    - {name: activity, description: "kind of climbing", choices: ["bouldering", "top rope", "lead"]}
    - {name: entry_time, description: "session start", type: time}
    - {name: climbers, description: "people", type: integer}
    - {name: been_before, description: "has climbed here previously", type: boolean}
  dialogues:
    - - [&h1 "Have you been before, and how many of you?", "first time, three", {been_before: "no", climbers: "three"}]
    - - [*h1, "we're regulars, 2", {been_before: "yes", climbers: "2"}]
    - - [*h1, "never. numbers tbc", {been_before: "no"}]
    - - [*h1, "is there a group discount?", {}]
    - - [&h2 "Bouldering needs no harness, top rope comes with an instructor, and lead is for experts.", "the instructor one", {activity: "top rope"}]
    - - [*h2, "no-harness one", {activity: "bouldering"}]
    - - [*h2, "we're experienced, the last", {activity: "lead"}]
    - - [*h2, "we're nowhere near ready for lead", {}]
    - - [&h3 "I can fit you in for bouldering at 18:00.", "sweet, see you there", {activity: "bouldering", entry_time: "18:00"}]
    - - [*h3, "that but 19:30", {activity: "bouldering", entry_time: "19:30"}]
    - - [*h3, "time works, we want top rope though", {activity: "top rope", entry_time: "18:00"}]
    - - [*h3, "it's always rammed then", {}]
    - - [*h3, "waiting on my mate to text back", {}]
    - - [&h4 "10:00 is busy, 14:00 is quiet.", "the quieter", {entry_time: "14:00"}]
    - - [*h4, "I like a crowd, morning please", {entry_time: "10:00"}]
    - - [*h4, "busy or quiet doesn't bother us", {entry_time: "dontcare"}]
- name: pet_adoption
  description: adopt a cat from a shelter
  slots:
    - {name: cat, description: "animal to meet"}
    - {name: meet_on, description: "visit day", type: date}
    - {name: has_garden, description: "home has outdoor space", type: boolean}
    - {name: applicant, description: "name of the adopter"}
  dialogues:
    - - [&i1 "Pickle is a kitten, Duchess is twelve, and Mango is a three-year-old ginger.", "the old girl, nobody ever picks them", {cat: "Duchess"}]
    - - [*i1, "the baby!", {cat: "Pickle"}]
    - - [*i1, "orange one, could I come Friday", {cat: "Mango", meet_on: "Friday"}]
    - - [*i1, "Is Mango okay with dogs?", {}]
    - - [*i1, "I'd love any of them", {cat: "dontcare"}]
    - - [&i2 "Would you like to meet Smudge on Saturday?", "More than anything.", {cat: "Smudge", meet_on: "Saturday"}]
    - - [*i2, "him yes, but on Sunday", {cat: "Smudge", meet_on: "Sunday"}]
    - - [*i2, "That day, but it's Olive we fell for", {cat: "Olive", meet_on: "Saturday"}]
    - - [*i2, "our landlord's just said no pets", {}]
    - - [&i3 "Do you have a garden?", "we're on the ninth floor", {has_garden: "no"}]
    - - [*i3, "half an acre", {has_garden: "yes"}]
    - - [*i3, "Is one required?", {}]
    - - [&i4 "Am I speaking to Zofia Nowak?", "Speaking.", {applicant: "Zofia Nowak"}]
    - - [*i4, "wrong number I think", {}]
    - - [*i4, "That's my sister. I'm the one adopting, Ewa Nowak.", {applicant: "Ewa Nowak"}]
- name: office_supplies
  description: reorder printer supplies
  slots:
    - {name: printer, description: "machine the toner is for"}
    - {name: cartridges, description: "toner count", type: integer}
    - {name: reams, description: "packs of paper", type: integer}
    - {name: cost_centre, description: "budget to charge"}
  dialogues:
    - - [&j1 "Your last order was 4 cartridges and 20 reams. Repeat it?", "Repeat as is.", {cartridges: "4", reams: "20"}]
    - - [*j1, "same toner, 35 on the paper", {cartridges: "4", reams: "35"}]
    - - [*j1, "paper the same, toner down to 1", {cartridges: "1", reams: "20"}]
    - - [*j1, "We've barely touched that lot.", {}]
    - - [*j1, "I'll check the cupboard and confirm.", {}]
    - - [&j2 "Is it for the LaserJet in reception or the Kyocera upstairs?", "upstairs", {printer: "Kyocera"}]
    - - [*j2, "the one at the front desk", {printer: "LaserJet"}]
    - - [*j2, "neither, the new Brother", {printer: "Brother"}]
    - - [*j2, "do they take different toner?", {}]
    - - [&j3 "Charge it to Marketing?", "Yes, that budget.", {cost_centre: "Marketing"}]
    - - [*j3, "they've overspent already", {}]
    - - [*j3, "This one goes to Facilities.", {cost_centre: "Facilities"}]
    - - [*j3, "yes, 6 cartridges", {cost_centre: "Marketing", cartridges: "6"}]
    - - [&j4 "Paper comes in boxes of 5, 10 or 50 reams.", "biggest box", {reams: "50"}]
    - - [*j4, "smallest, we're nearly paperless", {reams: "5"}]
    - - [*j4, "we've nowhere to put 50", {}]
- name: dance_class
  description: join a dance class
  slots:
    - {name: dance, description: "style learned"}
    - {name: evening, description: "class night", type: date}
    - {name: has_partner, description: "comes with someone", type: boolean}
  dialogues:
    - - [&k1 "We teach tango, swing, waltz and bachata.", "the Argentine one", {dance: "tango"}]
    - - [*k1, "I'll try the fourth", {dance: "bachata"}]
    - - [*k1, "third, with my fiancé", {dance: "waltz", has_partner: "yes"}]
    - - [*k1, "is swing hard on the knees?", {}]
    - - [*k1, "I'm open to all of them", {dance: "dontcare"}]
    - - [&k2 "Beginners' foxtrot is on Wednesday. Shall I add you?", "add me!", {dance: "foxtrot", evening: "Wednesday"}]
    - - [*k2, "choir night, unfortunately", {}]
    - - [*k2, "that evening but the jive class", {dance: "jive", evening: "Wednesday"}]
    - - [*k2, "that dance, in the Monday group", {dance: "foxtrot", evening: "Monday"}]
    - - [&k3 "Are you bringing a partner?", "flying solo", {has_partner: "no"}]
    - - [*k3, "dragging my brother along", {has_partner: "yes"}]
    - - [*k3, "still working on persuading him", {}]
    - - [&k4 "Tuesday or Thursday?", "later in the week", {evening: "Thursday"}]
    - - [*k4, "the first one you said, on my own", {evening: "Tuesday", has_partner: "no"}]
    - - [*k4, "I work late on both", {}]
    - - [*k4, "which has fewer people?", {}]
- name: fence_install
  description: get a new fence put up
  slots:
    - {name: fence_type, description: "style of fence"}
    - {name: height_ft, description: "how tall", type: number}
    - {name: length_ft, description: "how long", type: number}
    - {name: gate, description: "includes a gate", type: boolean}
  dialogues:
    - - [&l1 "Chain link is the cheapest, cedar gives the most privacy, and vinyl never needs painting.", "the no-maintenance kind", {fence_type: "vinyl"}]
    - - [*l1, "I don't want to see my neighbor, so the private one", {fence_type: "cedar"}]
    - - [*l1, "bargain option, 4 feet tall", {fence_type: "Chain link", height_ft: "4"}]
    - - [*l1, "the HOA bans chain link", {}]
    - - [*l1, "how long does cedar hold up", {}]
    - - [&l2 "I figure 120 feet of it, 6 feet high.", "you figure right", {length_ft: "120", height_ft: "6"}]
    - - [*l2, "length's good, go 8 high", {length_ft: "120", height_ft: "8"}]
    - - [*l2, "that height, but only 85 feet", {length_ft: "85", height_ft: "6"}]
    - - [*l2, "wait till the surveyor's been out", {}]
    - - [&l3 "Do you want a gate in it?", "gotta get the mower through somehow", {gate: "yes"}]
    - - [*l3, "solid all the way", {gate: "no"}]
    - - [*l3, "what do gates run?", {}]
    - - [&l4 "Replacing it with picket, like the old one?", "yep match it", {fence_type: "picket"}]
    - - [*l4, "the dog squeezed right through that", {}]
    - - [*l4, "going with wrought iron this time", {fence_type: "wrought iron"}]
    - - [*l4, "same style, minus the gate", {fence_type: "picket", gate: "no"}]
