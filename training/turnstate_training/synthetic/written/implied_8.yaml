# Model-written and model-labelled.
- name: travel_insurance_quote
  description: quote for travel cover
  slots:
    - {name: policy_type, description: "one trip or many", choices: ["single trip", "annual"]}
    - {name: region, description: "where they travel", choices: ["Europe", "North America", "Asia", "Africa"]}
    - {name: who, description: "people covered", choices: ["individual", "couple", "family"]}
    - {name: medical, description: "has existing health conditions", type: boolean}
    - {name: gadget, description: "cover for electronics", type: boolean}
    - {name: depart, description: "cover starts", type: date}
  dialogues:
    - - ["", "My boyfriend and I are off to Vietnam on 3 November and only need cover for that holiday", {who: "couple", region: "Asia", depart: "3 November", policy_type: "single trip"}]
      - ["Any medical conditions?", "Both fit as fiddles", {medical: "no"}]
      - ["Gadget cover?", "I'm taking an expensive camera, so I'd want that protected", {gadget: "yes"}]
      - ["That's £64.", "Does it include cancellation?", {}]
      - ["It does.", "Good", {}]
    - - ["Single trip or annual?", "im back and forth to germany and italy all year", {policy_type: "annual", region: "Europe"}]
      - ["Who's covered?", "only myself. i take insulin for diabetes", {who: "individual", medical: "yes"}]
      - ["Gadget cover is £15.", "my home policy does that", {gadget: "no"}]
      - ["Start date?", "1st March", {depart: "1st March"}]
      - ["Thanks.", "family keep nagging me to sort this so thats a relief", {}]
    - - ["Where are you going?", "Florida, with the wife and our three kids", {region: "North America", who: "family"}]
      - ["When?", "August 12", {depart: "August 12"}]
      - ["Any conditions to declare?", "Does hay fever count?", {}]
      - ["No, it doesn't.", "Then nothing", {medical: "no"}]
      - ["OK.", "Change of plan, it's a safari in Kenya now", {region: "Africa"}]
- name: hair_studio
  description: hair appointment
  slots:
    - {name: hairLength, description: "current length", choices: ["short", "medium", "long"]}
    - {name: stylistLevel, description: "seniority of stylist", choices: ["junior", "senior", "director"]}
    - {name: blowDry, description: "finish with a blow-dry", type: boolean}
    - {name: patchTested, description: "allergy test done", type: boolean}
    - {name: quietAppt, description: "prefers no small talk", type: boolean}
    - {name: apptDay, description: "day", type: date}
  dialogues:
    - - ["", "Colour on Friday with your most experienced person. My hair's down to my waist.", {apptDay: "Friday", stylistLevel: "director", hairLength: "long"}]
      - ["Have you had a patch test?", "Came in for it on Monday, no reaction", {patchTested: "yes"}]
      - ["Blow-dry?", "I'm going out after, so make it bouncy", {blowDry: "yes"}]
      - ["Would you like a quiet appointment?", "I love a natter", {quietAppt: "no"}]
      - ["See you Friday.", "Great", {}]
    - - ["Which stylist level?", "the trainee is fine, its only a pixie cut", {stylistLevel: "junior", hairLength: "short"}]
      - ["Blow-dry?", "ill let it dry on the walk home", {blowDry: "no"}]
      - ["Day?", "tomorrow. id like to just sit and read without chatting", {apptDay: "tomorrow", quietAppt: "yes"}]
      - ["No problem.", "how long will it take", {}]
      - ["Forty minutes.", "ok", {}]
    - - ["How long is your hair?", "Just touches my shoulders", {hairLength: "medium"}]
      - ["Junior is £30, senior £48, director £70.", "Forty-eight sounds right", {stylistLevel: "senior"}]
      - ["Patch test done?", "Nobody told me I needed one", {patchTested: "no"}]
      - ["Pop in two days before. Which date?", "18 May", {apptDay: "18 May"}]
      - ["Booked.", "Sorry, I meant 19 May", {apptDay: "19 May"}]
- name: roadside_rescue
  description: breakdown assistance
  slots:
    - {name: trouble, description: "what went wrong", choices: ["flat tyre", "flat battery", "out of fuel", "accident"]}
    - {name: safe, description: "caller is in a safe place", type: boolean}
    - {name: member, description: "has breakdown cover with us", type: boolean}
    - {name: alone, description: "travelling by themselves", type: boolean}
    - {name: road, description: "where they are"}
    - {name: spare, description: "carries a spare wheel", type: boolean}
  dialogues:
    - - ["", "ran over a nail on the A38 and its down to the rim", {trouble: "flat tyre", road: "A38"}]
      - ["Are you somewhere safe?", "tucked into a layby well off the road", {safe: "yes"}]
      - ["Do you have a spare?", "only that can of foam", {spare: "no"}]
      - ["Are you alone?", "got both kids with me", {alone: "no"}]
      - ["Forty minutes.", "ok thanks", {}]
    - - ["What's happened?", "I left the lights on and now it only clicks. I renewed with you in May.", {trouble: "flat battery", member: "yes"}]
      - ["Where are you?", "Station Road", {road: "Station Road"}]
      - ["Anyone with you?", "Not a soul", {alone: "yes"}]
      - ["Are you safe?", "Doors locked, bright car park, I'm fine", {safe: "yes"}]
      - ["We're on our way.", "I had a flat tyre here last winter too, unlucky spot", {}]
    - - ["Rescue line.", "Tank's run dry and I'm stuck in a live lane with lorries swerving round me", {trouble: "out of fuel", safe: "no"}]
      - ["Get behind the barrier if you can. Which road?", "M62", {road: "M62"}]
      - ["Are you out of the car?", "We're up the bank now, well clear of the traffic", {safe: "yes", alone: "no"}]
      - ["Are you a member?", "I'll have to join now", {member: "no"}]
      - ["That's fine.", "Please be quick", {}]
- name: butcher_order
  description: order meat
  slots:
    - {name: cut, description: "what to order"}
    - {name: weight_kg, description: "kilos", type: number}
    - {name: boneless, description: "bone removed", type: boolean}
    - {name: state, description: "fresh or frozen", choices: ["fresh", "frozen"]}
    - {name: how, description: "getting the order", choices: ["counter", "doorstep"]}
    - {name: settle, description: "when they pay", choices: ["now", "on the day"]}
  dialogues:
    - - ["", "A leg of lamb, about 2 kilos, leave the bone in", {cut: "leg of lamb", weight_kg: "2", boneless: "no"}]
      - ["Fresh or frozen?", "Nothing that's been in a freezer", {state: "fresh"}]
      - ["Shall we bring it round?", "I'll queue up with everyone else", {how: "counter"}]
      - ["Paying now?", "When I come for it", {settle: "on the day"}]
      - ["Right you are.", "Thanks, Alan", {}]
    - - ["What can I get you?", "chicken thighs, filleted, 3 kg", {cut: "chicken thighs", boneless: "yes", weight_kg: "3"}]
      - ["Anything else?", "send your lad round to the house with them", {how: "doorstep"}]
      - ["Fresh?", "rock solid please, theyre going straight in the deep freeze", {state: "frozen"}]
      - ["That's £24.", "take it this minute while ive got my card out", {settle: "now"}]
      - ["Done.", "do you sell bones for stock", {}]
    - - ["Morning.", "How much pork shoulder for 10 people? I'll order some", {cut: "pork shoulder"}]
      - ["I'd say 3.5 kilos.", "Go with that", {weight_kg: "3.5"}]
      - ["Boned?", "I'm hopeless at carving round it, so take it out", {boneless: "yes"}]
      - ["Collect or deliver?", "Whichever's easier for you", {how: "dontcare"}]
      - ["OK.", "Make it 4 to be safe", {weight_kg: "4"}]
- name: flat_search
  description: find a flat to rent
  slots:
    - {name: area, description: "neighbourhood"}
    - {name: furnished, description: "comes with furniture", type: boolean}
    - {name: lease, description: "length of let", choices: ["short term", "long term"]}
    - {name: smoker, description: "tenant smokes", type: boolean}
    - {name: needs_lift, description: "building must have a lift", type: boolean}
    - {name: outside_space, description: "wanted outdoor area", choices: ["garden", "balcony", "none"]}
    - {name: rent_max, description: "highest monthly rent", type: number}
  dialogues:
    - - ["", "Looking in Didsbury for six weeks only, and I'm arriving with one suitcase so it needs beds and a sofa", {area: "Didsbury", lease: "short term", furnished: "yes"}]
      - ["Do you smoke?", "Gave up ten years ago", {smoker: "no"}]
      - ["Outside space?", "Don't need any", {outside_space: "none"}]
      - ["Budget?", "Up to £1,300", {rent_max: "£1,300"}]
      - ["I'll send some over.", "Thanks", {}]
    - - ["What are you after?", "somewhere to settle for years, with a lawn for the kids", {lease: "long term", outside_space: "garden"}]
      - ["Furnished?", "we've a houseful of our own stuff", {furnished: "no"}]
      - ["Need a lift?", "with twins in a double buggy, absolutely", {needs_lift: "yes"}]
      - ["Area and rent?", "we pay 950 in Hove now, could go to 1200 for Kemptown", {rent_max: "1200", area: "Kemptown"}]
      - ["Noted.", "great", {}]
    - - ["Hello.", "I get through a pack a day, so I'd like a little ledge with railings to step out on", {smoker: "yes", outside_space: "balcony"}]
      - ["Is a lift essential?", "Stairs keep me fit", {needs_lift: "no"}]
      - ["Where?", "Anywhere in town", {area: "dontcare"}]
      - ["Furnished?", "Are furnished ones much more?", {}]
      - ["About £100.", "Empty then, I'll buy second hand", {furnished: "no"}]
- name: vaccination_clinic
  description: book a flu jab
  slots:
    - {name: patient_name, description: "name"}
    - {name: first_time, description: "has never had this vaccine", type: boolean}
    - {name: egg_allergy, description: "allergic to eggs", type: boolean}
    - {name: pregnant, description: "is expecting", type: boolean}
    - {name: session, description: "clinic session", choices: ["morning", "lunchtime", "evening"]}
    - {name: age_band, description: "age group", choices: ["under 18", "18-64", "65+"]}
  dialogues:
    - - ["", "Ruth Adler, I'm 78 and have it every autumn", {patient_name: "Ruth Adler", age_band: "65+", first_time: "no"}]
      - ["Any egg allergy?", "I have one boiled every day", {egg_allergy: "no"}]
      - ["Which session?", "Around half past twelve", {session: "lunchtime"}]
      - ["Booked.", "My granddaughter's pregnant, I'll tell her to ring you too", {}]
      - ["Please do.", "Goodbye", {}]
    - - ["Name?", "Fatima Rahman. im 29 and due in january", {patient_name: "Fatima Rahman", age_band: "18-64", pregnant: "yes"}]
      - ["Had it before?", "never bothered until now", {first_time: "yes"}]
      - ["Allergic to egg?", "they bring me out in hives", {egg_allergy: "yes"}]
      - ["We'll use the egg-free one. When?", "on my way in to work, 8ish", {session: "morning"}]
      - ["Done.", "thank you", {}]
    - - ["Hello.", "It's for my son Callum, who's fourteen", {patient_name: "Callum", age_band: "under 18"}]
      - ["Is it his first?", "He had it at school last year", {first_time: "no"}]
      - ["Session?", "The last of the day", {session: "evening"}]
      - ["Any egg allergy?", "He hates them, but he's not allergic", {egg_allergy: "no"}]
      - ["All set.", "Great", {}]
- name: picture_framing
  description: have a picture framed
  slots:
    - {name: artwork, description: "what is being framed"}
    - {name: frame, description: "frame material", choices: ["wood", "metal", "plastic"]}
    - {name: orientation, description: "which way up", choices: ["portrait", "landscape", "square"]}
    - {name: mount, description: "card border", type: boolean}
    - {name: anti_glare, description: "non-reflective glass", type: boolean}
    - {name: turnaround, description: "speed", choices: ["standard", "rush"]}
  dialogues:
    - - ["", "Can you frame a watercolour in oak? It's wider than it is tall.", {artwork: "watercolour", frame: "wood", orientation: "landscape"}]
      - ["With a mount?", "A cream border would set it off", {mount: "yes"}]
      - ["Anti-glare glass?", "It's for a dark hallway, ordinary will do", {anti_glare: "no"}]
      - ["When do you need it?", "Take your usual time", {turnaround: "standard"}]
      - ["Two weeks then.", "Fine", {}]
    - - ["What are we framing?", "degree certificate, and i need it by tonight", {artwork: "degree certificate", turnaround: "rush"}]
      - ["Which frame?", "brushed aluminium", {frame: "metal"}]
      - ["Which way up?", "upright, tall way", {orientation: "portrait"}]
      - ["Mount?", "right to the edge, no border", {mount: "no"}]
      - ["Ready at 5.", "can you wrap it in plastic, its raining", {}]
    - - ["Hi.", "It's an album cover, same on all four sides", {artwork: "album cover", orientation: "square"}]
      - ["Frame?", "Cheap acrylic is fine", {frame: "plastic"}]
      - ["Anything else?", "It'll face a window and I don't want reflections", {anti_glare: "yes"}]
      - ["Would you like a mount?", "Could you show me both ways first?", {}]
      - ["Here you are.", "Better without", {mount: "no"}]
- name: airport_parking
  description: park at the airport
  slots:
    - {name: product, description: "type of parking", choices: ["park and ride", "short walk", "valet"]}
    - {name: covered, description: "under cover", type: boolean}
    - {name: charging, description: "EV charge while away", type: boolean}
    - {name: flexible, description: "free cancellation", type: boolean}
    - {name: in_date, description: "car arrives", type: date}
    - {name: out_date, description: "car leaves", type: date}
  dialogues:
    - - ["", "From 2 May to 9 May, and I want to hand my keys over at the terminal door", {in_date: "2 May", out_date: "9 May", product: "valet"}]
      - ["Under cover?", "It's a new car, keep it out of the weather", {covered: "yes"}]
      - ["Charging?", "It's a petrol", {charging: "no"}]
      - ["Free cancellation is £4.", "The trip's a bit uncertain, so add that", {flexible: "yes"}]
      - ["Booked.", "Thanks", {}]
    - - ["Which option?", "the far car park with the shuttle bus", {product: "park and ride"}]
      - ["Dates?", "home on the 20th, going on the 13th", {out_date: "the 20th", in_date: "the 13th"}]
      - ["Covered?", "bit of rain wont hurt it", {covered: "no"}]
      - ["Anything else?", "plug it in so the battery's full when we land", {charging: "yes"}]
      - ["Cancellation cover?", "flights are paid for, we're going regardless", {flexible: "no"}]
    - - ["Hello.", "Is valet safe? I've heard stories", {}]
      - ["Fully insured.", "Still, I'll park it myself, close enough to stroll to check-in", {product: "short walk"}]
      - ["From when?", "Monday", {in_date: "Monday"}]
      - ["Until?", "Friday", {out_date: "Friday"}]
      - ["OK.", "Coming back Saturday now", {out_date: "Saturday"}]
- name: solicitor_intake
  description: first contact with a law firm
  slots:
    - {name: matter, description: "area of law", choices: ["family", "property", "employment", "wills", "criminal"]}
    - {name: existing_client, description: "we have acted for them", type: boolean}
    - {name: court_date_set, description: "a hearing is scheduled", type: boolean}
    - {name: legal_cover, description: "has legal expenses insurance", type: boolean}
    - {name: contact_pref, description: "how to get back to them", choices: ["letter", "phone", "email"]}
    - {name: caller, description: "name"}
  dialogues:
    - - ["", "I was sacked last week without any warning. My name is Imran Qureshi.", {matter: "employment", caller: "Imran Qureshi"}]
      - ["Have we acted for you before?", "I've never needed a lawyer until now", {existing_client: "no"}]
      - ["Is a hearing set?", "It hasn't got that far", {court_date_set: "no"}]
      - ["Legal expenses insurance?", "It's bundled with my home policy", {legal_cover: "yes"}]
      - ["How shall we reach you?", "Call my mobile", {contact_pref: "phone"}]
    - - ["What is it regarding?", "Who gets what after I die. You handled my house purchase in 2015.", {matter: "wills", existing_client: "yes"}]
      - ["Your name?", "Mrs Edith Cole", {caller: "Edith Cole"}]
      - ["How should we contact you?", "On paper, by first class stamp.", {contact_pref: "letter"}]
      - ["Certainly.", "Is Mr Abbott still with the firm?", {}]
      - ["He is.", "Oh good.", {}]
    - - ["Hello.", "im getting divorced and we're in front of the judge next month", {matter: "family", court_date_set: "yes"}]
      - ["Do you have legal cover?", "paying for this myself", {legal_cover: "no"}]
      - ["Name?", "Joanne Tse", {caller: "Joanne Tse"}]
      - ["May we write to your home?", "he still opens the mail. use my work inbox", {contact_pref: "email"}]
      - ["Understood.", "thanks", {}]
- name: climbing_wall
  description: book an indoor climbing session
  slots:
    - {name: standard, description: "climbing experience", choices: ["first timer", "some experience", "expert"]}
    - {name: discipline, description: "kind of climbing", choices: ["bouldering", "roped"]}
    - {name: kit_hire, description: "rent shoes and harness", type: boolean}
    - {name: instructor, description: "wants coaching", type: boolean}
    - {name: waiver_signed, description: "has completed the waiver", type: boolean}
    - {name: climbers, description: "group size", type: integer}
  dialogues:
    - - ["", "2 of us, neither has ever climbed, we'll need someone to teach us", {climbers: "2", standard: "first timer", instructor: "yes"}]
      - ["Bouldering or ropes?", "The low walls with crash mats", {discipline: "bouldering"}]
      - ["Kit?", "We own nothing", {kit_hire: "yes"}]
      - ["Have you signed the waiver?", "What waiver?", {waiver_signed: "no"}]
      - ["I'll send it.", "OK", {}]
    - - ["Your level?", "competed nationally for years, got all my own gear", {standard: "expert", kit_hire: "no"}]
      - ["Which area?", "the tall wall, clipped in with a belayer", {discipline: "roped"}]
      - ["Instructor?", "we'll look after ourselves", {instructor: "no"}]
      - ["Waiver?", "filled it in online last night", {waiver_signed: "yes"}]
      - ["How many?", "three", {climbers: "three"}]
    - - ["Hi.", "I've been a handful of times, I know the basics", {standard: "some experience"}]
      - ["Want an instructor?", "What do they charge?", {}]
      - ["£30 an hour.", "Maybe another time", {instructor: "no"}]
      - ["Group size?", "just me", {climbers: "just me"}]
      - ["Bouldering or roped?", "Happy with either", {discipline: "dontcare"}]
- name: gift_card_shop
  description: buy a gift card
  slots:
    - {name: value, description: "amount loaded", type: number}
    - {name: card_form, description: "kind of card", choices: ["physical", "digital"]}
    - {name: wrap, description: "gift wrapping", type: boolean}
    - {name: send_direct, description: "goes straight to the recipient", type: boolean}
    - {name: receipt, description: "buyer wants a receipt", type: boolean}
    - {name: for_name, description: "recipient"}
  dialogues:
    - - ["", "£40 for Maureen, a real one she can put in her purse", {value: "£40", for_name: "Maureen", card_form: "physical"}]
      - ["Wrapped?", "With a ribbon if you have one", {wrap: "yes"}]
      - ["Shall we send it to her?", "Send it to me, I want to hand it over myself", {send_direct: "no"}]
      - ["Receipt?", "Save the paper", {receipt: "no"}]
      - ["All done.", "Thank you", {}]
    - - ["How much?", "$25, just a code by email, right to his inbox", {value: "$25", card_form: "digital", send_direct: "yes"}]
      - ["Who's it for?", "Andre", {for_name: "Andre"}]
      - ["Need a receipt?", "im claiming it on expenses so ill have to have one", {receipt: "yes"}]
      - ["Sent.", "do the physical ones expire as well or just these", {}]
      - ["Both last two years.", "cool", {}]
    - - ["Hello.", "A plastic card with 100 on it", {card_form: "physical", value: "100"}]
      - ["Gift wrap is £2.", "I've got paper at home", {wrap: "no"}]
      - ["Recipient?", "It's from Sunil, for Kavya", {for_name: "Kavya"}]
      - ["OK.", "Post it to her address, and make it 120", {send_direct: "yes", value: "120"}]
      - ["Done.", "Thanks", {}]
- name: milk_round
  description: doorstep milk
  slots:
    - {name: milk_type, description: "fat level", choices: ["whole", "semi-skimmed", "skimmed"]}
    - {name: container, description: "packaging", choices: ["glass", "plastic"]}
    - {name: pints, description: "pints per drop", type: integer}
  dialogues:
    - - ["", "2 pints of full fat, in the old-fashioned bottles you rinse and return", {pints: "2", milk_type: "whole", container: "glass"}]
      - ["Starting Monday.", "What time do you come by?", {}]
      - ["Before 7.", "Doctor's orders, better make it the fat free", {milk_type: "skimmed"}]
      - ["Changed.", "Thanks", {}]
    - - ["Which milk?", "the half fat one", {milk_type: "semi-skimmed"}]
      - ["Glass or plastic?", "something that wont smash when the cat knocks it", {container: "plastic"}]
      - ["How many pints?", "four", {pints: "four"}]
      - ["Done.", "the whole street seems to use you now", {}]
