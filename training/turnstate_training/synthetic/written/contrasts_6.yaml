# Model-written and model-labelled.
- name: gp_triage
  description: request a doctor's appointment
  slots:
    - {name: systolic, description: "top blood pressure number", type: integer}
    - {name: diastolic, description: "bottom blood pressure number", type: integer}
    - {name: complaint, description: "symptom to be seen about"}
    - {name: smoker, description: "uses tobacco", type: boolean}
    - {name: consult, description: "type of appointment", choices: ["surgery", "telephone", "home visit"]}
  dialogues:
    - [["Do you smoke?", "about ten a day, I'm afraid", {smoker: "yes"}]]
    - [["Do you smoke?", "gave up when my son was born", {smoker: "no"}]]
    - [["Do you smoke?", "why is that relevant?", {}]]
    - [["", "I'll come down to the practice", {consult: "surgery"}]]
    - [["", "the doctor can just ring me", {consult: "telephone"}]]
    - [["", "I'm bedbound, the doctor will have to come to me", {consult: "home visit"}]]
    - [["", "I had surgery as a child, it's in my notes", {}]]
    - [["", "it read 148 over 92", {systolic: "148", diastolic: "92"}]]
    - [["", "the lower figure was 92 and the upper 148", {systolic: "148", diastolic: "92"}]]
    - [["", "the upper figure was only 92", {systolic: "92"}]]
    - [["What's the trouble?", "the cough has gone, it's the earache now", {complaint: "earache"}]]
    - [["What's the trouble?", "it's the cough now, the earache has gone", {complaint: "cough"}]]
    - [["What's the trouble?", "well it isn't the cough this time", {}]]
    - [["", "I've got dizziness, and a telephone appointment please", {complaint: "dizziness", consult: "telephone"}], ["The next call is in nine days.", "I'll take whichever type you have", {consult: "dontcare"}]]
    - [["", "I've got dizziness, and a telephone appointment please", {complaint: "dizziness", consult: "telephone"}], ["The next call is in nine days.", "I'll come in to you instead", {consult: "surgery"}]]
- name: airport_parking
  description: leave a car at the airport
  slots:
    - {name: out_terminal, description: "terminal flown from", type: integer}
    - {name: in_terminal, description: "terminal landed at", type: integer}
    - {name: car, description: "model being parked"}
    - {name: ev_charge, description: "charge the battery while away", type: boolean}
    - {name: product, description: "parking service", choices: ["valet", "park and ride", "multi-storey"]}
  dialogues:
    - [["", "the battery will be nearly flat so please plug it in", {ev_charge: "yes"}]]
    - [["", "it's a diesel, nothing to plug in", {ev_charge: "no"}]]
    - [["", "is there a charge for cancelling?", {}]]
    - [["Which service?", "I hand someone my keys at the kerb", {product: "valet"}]]
    - [["Which service?", "the far field with the shuttle bus", {product: "park and ride"}]]
    - [["Which service?", "the big concrete building with the ramps", {product: "multi-storey"}]]
    - [["Which service?", "not valet, nobody drives my car", {}]]
    - [["Terminals?", "out of 2, back into 5", {out_terminal: "2", in_terminal: "5"}]]
    - [["Terminals?", "we land at 2 but leave from 5", {out_terminal: "5", in_terminal: "2"}]]
    - [["Terminals?", "we land at terminal 2", {in_terminal: "2"}]]
    - [["", "the Golf is in the garage so I'm bringing the Corsa", {car: "Corsa"}]]
    - [["", "I'm bringing the Golf, the Corsa is in the garage", {car: "Golf"}]]
    - [["", "last time you scratched my friend's Golf", {}]]
    - [["", "a Leaf, valet, with charging", {car: "Leaf", product: "valet", ev_charge: "yes"}], ["Charging is £35.", "ouch, I'll top up at home", {ev_charge: "no"}]]
    - [["", "a Leaf, valet, with charging", {car: "Leaf", product: "valet", ev_charge: "yes"}], ["Charging is £35.", "ouch, but I do need it", {}]]
- name: office_catering
  description: lunch platters for a workplace
  slots:
    - {name: meat_meals, description: "non-vegetarian portions", type: integer}
    - {name: veg_meals, description: "vegetarian portions", type: integer}
    - {name: company, description: "business to invoice"}
    - {name: cutlery, description: "send forks and plates", type: boolean}
    - {name: meal, description: "which sitting", choices: ["breakfast", "lunch", "dinner"]}
  dialogues:
    - [["Need plates and cutlery?", "otherwise we'd be eating with our hands", {cutlery: "yes"}]]
    - [["Need plates and cutlery?", "the staff kitchen is well stocked", {cutlery: "no"}]]
    - [["Need plates and cutlery?", "is it the compostable kind?", {}]]
    - [["", "it's for first thing, as people arrive", {meal: "breakfast"}]]
    - [["", "it's for the midday break", {meal: "lunch"}]]
    - [["", "it's the evening meal for the late team", {meal: "dinner"}]]
    - [["", "sorry for the slow reply, I was at lunch", {}]]
    - [["", "14 veg and 9 non-veg", {veg_meals: "14", meat_meals: "9"}]]
    - [["", "14 non-veg and 9 veg", {veg_meals: "9", meat_meals: "14"}]]
    - [["", "14 of them don't eat meat", {veg_meals: "14"}]]
    - [["Who do we invoice?", "we're hosting Altair but bill Kestrel Ltd", {company: "Kestrel Ltd"}]]
    - [["Who do we invoice?", "bill Altair, Kestrel Ltd are only the guests", {company: "Altair"}]]
    - [["Who do we invoice?", "definitely not Altair, I'll confirm who", {}]]
    - [["What would you like?", "lunch, 20 meat, 6 veggie", {meal: "lunch", meat_meals: "20", veg_meals: "6"}], ["20 meat, 6 vegetarian.", "I read my columns wrong, exchange those", {meat_meals: "6", veg_meals: "20"}]]
    - [["What would you like?", "lunch, 20 meat, 6 veggie", {meal: "lunch", meat_meals: "20", veg_meals: "6"}], ["20 meat, 6 vegetarian.", "blank the veggie count for now, I'm recounting", {veg_meals: CLEAR}]]
- name: phone_trade_in
  description: upgrade a handset
  slots:
    - {name: have_model, description: "phone being handed in"}
    - {name: want_model, description: "phone being bought"}
    - {name: storage, description: "gigabytes on the new phone", type: integer}
    - {name: boxed, description: "still has the original packaging", type: boolean}
    - {name: condition, description: "state of the old phone", choices: ["mint", "scratched", "broken"]}
  dialogues:
    - [["", "I kept all the packaging it came in", {boxed: "yes"}]]
    - [["", "the box went in the recycling on day one", {boxed: "no"}]]
    - [["", "do you pay more with the box?", {}]]
    - [["What shape is it in?", "not a mark on it", {condition: "mint"}]]
    - [["What shape is it in?", "a few scuffs from my keys", {condition: "scratched"}]]
    - [["What shape is it in?", "shattered and won't switch on", {condition: "broken"}]]
    - [["What shape is it in?", "what counts as mint for you guys?", {}]]
    - [["", "swapping my Pixel 7 for an iPhone 15", {have_model: "Pixel 7", want_model: "iPhone 15"}]]
    - [["", "I want a Pixel 7 in exchange for my iPhone 15", {have_model: "iPhone 15", want_model: "Pixel 7"}]]
    - [["", "I've got my eye on a Pixel 7", {want_model: "Pixel 7"}]]
    - [["How much storage?", "I filled 128 so 256", {storage: "256"}]]
    - [["How much storage?", "128, I never used half my 256", {storage: "128"}]]
    - [["How much storage?", "is 128 enough for most people?", {}]]
    - [["", "buying a Galaxy S24 with 512", {want_model: "Galaxy S24", storage: "512"}], ["That size is on back order.", "capacity isn't a big deal, any is ok", {storage: "dontcare"}]]
    - [["", "buying a Galaxy S24 with 512", {want_model: "Galaxy S24", storage: "512"}], ["That size is on back order.", "I'll hold out for the 512", {}]]
- name: swim_lessons
  description: enrol a child in swimming
  slots:
    - {name: child_first, description: "given name"}
    - {name: child_last, description: "family name"}
    - {name: age, description: "swimmer's age", type: integer}
    - {name: one_to_one, description: "private lessons", type: boolean}
    - {name: ability, description: "current level", choices: ["beginner", "improver", "advanced"]}
  dialogues:
    - [["Would you like private lessons?", "he does best with the teacher all to himself", {one_to_one: "yes"}]]
    - [["Would you like private lessons?", "he'd prefer being in a group", {one_to_one: "no"}]]
    - [["Would you like private lessons?", "what's the price difference?", {}]]
    - [["", "she has never been in a pool", {ability: "beginner"}]]
    - [["", "she can do a width but her strokes need work", {ability: "improver"}]]
    - [["", "she races butterfly for the county", {ability: "advanced"}]]
    - [["", "do you need advanced notice if we miss a week?", {}]]
    - [["Child's name?", "first name Morgan, surname Ellis", {child_first: "Morgan", child_last: "Ellis"}]]
    - [["Child's name?", "surname Morgan, first name Ellis", {child_first: "Ellis", child_last: "Morgan"}]]
    - [["Child's name?", "the surname's Morgan", {child_last: "Morgan"}]]
    - [["", "her brother is 9, but the lessons are for her and she's 5", {age: "5"}]]
    - [["", "the swimmer is 9, her brother who's 5 will only watch", {age: "9"}]]
    - [["", "her brother is 9, can he watch from the side?", {}]]
    - [["", "Idris, 6, group class", {child_first: "Idris", age: "6", one_to_one: "no"}], ["The groups have twelve in them.", "that's too many, give him his own teacher", {one_to_one: "yes"}]]
    - [["", "Idris, 6, group class", {child_first: "Idris", age: "6", one_to_one: "no"}], ["The groups have twelve in them.", "fine. oh, he's 7, he just had his birthday", {age: "7"}]]
- name: expense_claim
  description: claim back work costs
  slots:
    - {name: spent_on, description: "date of the purchase", type: date}
    - {name: repay_by, description: "date the money is needed back", type: date}
    - {name: total, description: "amount claimed", type: number}
    - {name: receipt, description: "proof of purchase available", type: boolean}
    - {name: category, description: "cost type", choices: ["transport", "meals", "lodging"]}
  dialogues:
    - [["", "I've got the till slip right here", {receipt: "yes"}]]
    - [["", "the till slip went through the wash and it's gone", {receipt: "no"}]]
    - [["", "What's the policy on receipts?", {}]]
    - [["What was it for?", "an Uber to the client", {category: "transport"}]]
    - [["What was it for?", "a steak with the client", {category: "meals"}]]
    - [["What was it for?", "a night at the Marriott", {category: "lodging"}]]
    - [["What was it for?", "This is my first time lodging a claim, where do I find the list?", {}]]
    - [["", "paid it on 3/11 and need it back by 3/28", {spent_on: "3/11", repay_by: "3/28"}]]
    - [["", "need it back by 3/11, I paid it on 2/20", {spent_on: "2/20", repay_by: "3/11"}]]
    - [["", "I need reimbursing by 3/11", {repay_by: "3/11"}]]
    - [["Amount?", "the cap is $80 and I'm claiming $64", {total: "$64"}]]
    - [["Amount?", "I'm claiming $80, the cap is $120", {total: "$80"}]]
    - [["Amount?", "is the cap still $80?", {}]]
    - [["", "$42 on meals yesterday", {total: "$42", category: "meals", spent_on: "yesterday"}], ["", "strike the date, I need to check my statement", {spent_on: CLEAR}]]
    - [["", "$42 on meals yesterday", {total: "$42", category: "meals", spent_on: "yesterday"}], ["", "with the tip it was $49", {total: "$49"}]]
- name: wine_merchant
  description: put together a mixed case
  slots:
    - {name: reds, description: "bottles of red", type: integer}
    - {name: whites, description: "bottles of white", type: integer}
    - {name: region, description: "where the wine comes from"}
    - {name: gift_wrap, description: "wrap as a present", type: boolean}
    - {name: sweetness, description: "taste", choices: ["dry", "off-dry", "sweet"]}
  dialogues:
    - [["Shall we gift wrap it?", "ribbon, bow, the lot", {gift_wrap: "yes"}]]
    - [["Shall we gift wrap it?", "I'm only going to drink it myself", {gift_wrap: "no"}]]
    - [["Shall we gift wrap it?", "what does the paper look like?", {}]]
    - [["", "I like no sugar in them whatsoever", {sweetness: "dry"}]]
    - [["", "I like just the faintest hint of sugar", {sweetness: "off-dry"}]]
    - [["", "I like them syrupy, like pudding", {sweetness: "sweet"}]]
    - [["", "that's sweet of you to remember me", {}]]
    - [["How shall we split the case?", "eight red, four white", {reds: "eight", whites: "four"}]]
    - [["How shall we split the case?", "eight white, four red", {reds: "four", whites: "eight"}]]
    - [["How shall we split the case?", "four white for a start", {whites: "four"}]]
    - [["", "just back from Tuscany but I want Rioja", {region: "Rioja"}]]
    - [["", "wines from Tuscany this time, I've overdone Rioja", {region: "Tuscany"}]]
    - [["", "just back from Tuscany, it rained all week", {}]]
    - [["Good afternoon.", "5 red and 7 white from Alsace", {reds: "5", whites: "7", region: "Alsace"}], ["We have few reds from there.", "they can come from anywhere, the lot of them", {region: "dontcare"}]]
    - [["Good afternoon.", "5 red and 7 white from Alsace", {reds: "5", whites: "7", region: "Alsace"}], ["We have few reds from there.", "only 2 of those, in that case", {reds: "2"}]]
- name: roadside_rescue
  description: breakdown assistance
  slots:
    - {name: stuck_at, description: "where the car is now"}
    - {name: tow_to, description: "where to take it"}
    - {name: member_no, description: "membership number"}
    - {name: alone, description: "driver has no passengers", type: boolean}
    - {name: fault, description: "what went wrong", choices: ["battery", "puncture", "out of fuel"]}
  dialogues:
    - [["", "there's nobody with me", {alone: "yes"}]]
    - [["", "I've got my mother and the twins in the back", {alone: "no"}]]
    - [["", "do you prioritise people who are alone?", {}]]
    - [["What's happened?", "left the lights on and now it only clicks", {fault: "battery"}]]
    - [["What's happened?", "ran over a nail", {fault: "puncture"}]]
    - [["What's happened?", "the needle hit empty and it spluttered to a stop", {fault: "out of fuel"}]]
    - [["What's happened?", "be quick, my phone battery is low", {}]]
    - [["", "I'm in Thirsk and need taking to Ripon", {stuck_at: "Thirsk", tow_to: "Ripon"}]]
    - [["", "I need taking to Thirsk, I'm in Ripon", {stuck_at: "Ripon", tow_to: "Thirsk"}]]
    - [["", "it conked out in Ripon", {stuck_at: "Ripon"}]]
    - [["Membership number?", "the expired card says 88213, the current one 90457", {member_no: "90457"}]]
    - [["Membership number?", "88213, ignore 90457, that's my mileage", {member_no: "88213"}]]
    - [["Membership number?", "all I can see is 88213 and that's the mileage", {}]]
    - [["", "puncture at Tebay, tow me to Kendal", {fault: "puncture", stuck_at: "Tebay", tow_to: "Kendal"}], ["A truck is coming.", "forget Kendal, that garage is shut, I'll find another", {tow_to: CLEAR}]]
    - [["", "puncture at Tebay, tow me to Kendal", {fault: "puncture", stuck_at: "Tebay", tow_to: "Kendal"}], ["A truck is coming.", "thanks, I'll be here at Tebay", {}]]
- name: picture_framing
  description: frame an artwork
  slots:
    - {name: frame_shade, description: "colour of the moulding"}
    - {name: mount_shade, description: "colour of the card border"}
    - {name: ready_by, description: "deadline", type: date}
    - {name: uv_glass, description: "glass that stops fading", type: boolean}
    - {name: artwork, description: "what is being framed", choices: ["photo", "painting", "certificate"]}
  dialogues:
    - [["UV glass is £20 more. Want it?", "it'll hang in full sun, so I'd better", {uv_glass: "yes"}]]
    - [["UV glass is £20 more. Want it?", "it's going in a windowless corridor, I'll save the money", {uv_glass: "no"}]]
    - [["UV glass is £20 more. Want it?", "does it look any different?", {}]]
    - [["", "it's a snap I took of my grandad", {artwork: "photo"}]]
    - [["", "it's an oil on canvas", {artwork: "painting"}]]
    - [["", "it's my nursing diploma", {artwork: "certificate"}]]
    - [["", "we're painting the hall at the moment, so it's chaos here", {}]]
    - [["", "silver frame with a charcoal mount", {frame_shade: "silver", mount_shade: "charcoal"}]]
    - [["", "silver mount inside a charcoal frame", {frame_shade: "charcoal", mount_shade: "silver"}]]
    - [["", "the card border should be charcoal", {mount_shade: "charcoal"}]]
    - [["When do you need it?", "her birthday's the 20th so by the 17th", {ready_by: "the 17th"}]]
    - [["When do you need it?", "by the 20th, her birthday's the 23rd", {ready_by: "the 20th"}]]
    - [["When do you need it?", "are you open on the 20th?", {}]]
    - [["", "a photo, black frame, cream mount", {artwork: "photo", frame_shade: "black", mount_shade: "cream"}], ["", "let's do those colours the opposite way", {frame_shade: "cream", mount_shade: "black"}]]
    - [["", "a photo, black frame, cream mount", {artwork: "photo", frame_shade: "black", mount_shade: "cream"}], ["", "let's do walnut where I said black", {frame_shade: "walnut"}]]
- name: cloud_server
  description: provision a virtual machine
  slots:
    - {name: ram_gb, description: "memory", type: integer}
    - {name: disk_gb, description: "storage", type: integer}
    - {name: dc, description: "data centre location"}
    - {name: backups, description: "nightly snapshots", type: boolean}
    - {name: os, description: "operating system", choices: ["Linux", "Windows", "BSD"]}
  dialogues:
    - [["", "we can't afford to lose this data, take a copy every night", {backups: "yes"}]]
    - [["", "it's a throwaway box, nothing on it needs saving", {backups: "no"}]]
    - [["", "how long are snapshots retained?", {}]]
    - [["Which OS?", "Ubuntu", {os: "Linux"}]]
    - [["Which OS?", "the Microsoft one", {os: "Windows"}]]
    - [["Which OS?", "the Berkeley Unix one", {os: "BSD"}]]
    - [["Which OS?", "first, when are your maintenance windows?", {}]]
    - [["Specs?", "32 of memory and 64 of disk", {ram_gb: "32", disk_gb: "64"}]]
    - [["Specs?", "32 gig SSD, 64 gig RAM", {ram_gb: "64", disk_gb: "32"}]]
    - [["Specs?", "a 64 gig drive", {disk_gb: "64"}]]
    - [["", "our team's in Dublin but host it in Frankfurt", {dc: "Frankfurt"}]]
    - [["", "host it in Dublin, although our team's in Frankfurt", {dc: "Dublin"}]]
    - [["", "I'm on a train to Dublin so I may drop out", {}]]
    - [["", "Linux in Tokyo, 16 RAM, no backups", {os: "Linux", dc: "Tokyo", ram_gb: "16", backups: "no"}], ["Ready to launch.", "my lead says turn the snapshots on", {backups: "yes"}]]
    - [["", "Linux in Tokyo, 16 RAM, no backups", {os: "Linux", dc: "Tokyo", ram_gb: "16", backups: "no"}], ["Ready to launch.", "my lead says the region is irrelevant, put it wherever", {dc: "dontcare"}]]
- name: dog_walking
  description: arrange a dog walker
  slots:
    - {name: dog_name, description: "the dog"}
    - {name: owner_name, description: "the human"}
    - {name: walk_at, description: "time of the walk", type: time}
    - {name: off_lead, description: "may run free", type: boolean}
    - {name: dog_size, description: "build", choices: ["small", "medium", "large"]}
  dialogues:
    - [["Can he go off the lead?", "he always comes back when called", {off_lead: "yes"}]]
    - [["Can he go off the lead?", "you'd never see him again", {off_lead: "no"}]]
    - [["Can he go off the lead?", "is the park fenced?", {}]]
    - [["", "she's a chihuahua", {dog_size: "small"}]]
    - [["", "she's a knee-high collie, neither big nor little", {dog_size: "medium"}]]
    - [["", "she's a Great Dane", {dog_size: "large"}]]
    - [["", "we only have a small garden", {}]]
    - [["", "I'm Poppy and the dog's Max", {owner_name: "Poppy", dog_name: "Max"}]]
    - [["", "Poppy's the one with four legs, I'm Max", {owner_name: "Max", dog_name: "Poppy"}]]
    - [["", "he answers to Max", {dog_name: "Max"}]]
    - [["What time?", "I leave at 8am so walk him at noon", {walk_at: "noon"}]]
    - [["What time?", "walk him at 8am, I'm home by noon", {walk_at: "8am"}]]
    - [["What time?", "let me think, he has his breakfast at 8am", {}]]
    - [["Tell me about your dog.", "Bruno, large, walk at 1pm", {dog_name: "Bruno", dog_size: "large", walk_at: "1pm"}], ["Our walker has lunch then.", "he can't tell the time, so whenever", {walk_at: "dontcare"}]]
    - [["Tell me about your dog.", "Bruno, large, walk at 1pm", {dog_name: "Bruno", dog_size: "large", walk_at: "1pm"}], ["Our walker has lunch then.", "withdraw that time, I'll come back with another", {walk_at: CLEAR}]]
- name: council_pothole
  description: report a street defect
  slots:
    - {name: on_road, description: "street the defect is on"}
    - {name: near_road, description: "nearest side street"}
    - {name: noticed, description: "first seen", type: date}
    - {name: updates, description: "keep the reporter informed", type: boolean}
    - {name: defect, description: "problem", choices: ["pothole", "street light", "blocked drain"]}
  dialogues:
    - [["", "let me know how it progresses", {updates: "yes"}]]
    - [["", "just fix it, I don't need to hear back", {updates: "no"}]]
    - [["", "your app updates itself every five minutes", {}]]
    - [["What are you reporting?", "a crater in the tarmac", {defect: "pothole"}]]
    - [["What are you reporting?", "the lamp post has gone dark", {defect: "street light"}]]
    - [["What are you reporting?", "rainwater won't go down the grate", {defect: "blocked drain"}]]
    - [["What are you reporting?", "not a pothole for once", {}]]
    - [["Where is it?", "on Ash Grove by the turn for Kiln Way", {on_road: "Ash Grove", near_road: "Kiln Way"}]]
    - [["Where is it?", "by the turn for Ash Grove, on Kiln Way", {on_road: "Kiln Way", near_road: "Ash Grove"}]]
    - [["Where is it?", "the closest turning is Ash Grove, not sure what this road's called", {near_road: "Ash Grove"}]]
    - [["", "first saw it 2 October and rang you 9 October", {noticed: "2 October"}]]
    - [["", "got home from abroad 2 October and first saw it 9 October", {noticed: "9 October"}]]
    - [["", "is the council meeting still on 9 October?", {}]]
    - [["", "pothole on Bow Lane near Fore Street", {defect: "pothole", on_road: "Bow Lane", near_road: "Fore Street"}], ["Logged.", "I've got those two streets the wrong way about", {on_road: "Fore Street", near_road: "Bow Lane"}]]
    - [["", "pothole on Bow Lane near Fore Street", {defect: "pothole", on_road: "Bow Lane", near_road: "Fore Street"}], ["Logged.", "Bow Lane, remember, they can't miss it", {}]]
