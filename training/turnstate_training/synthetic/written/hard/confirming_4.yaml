# Model-written and model-labelled.
- name: meal_kit_plan
  description: set up a recipe box
  slots:
    - {name: menu, description: "recipe range", choices: ["classic", "vegetarian", "low carb"]}
    - {name: portions, description: "people each recipe serves", type: integer}
    - {name: meals_per_week, description: "recipes in each box", type: integer}
    - {name: first_box, description: "first delivery", type: date}
    - {name: safe_place, description: "where to leave the box"}
    - {name: dessert, description: "add a pudding", type: boolean}
  dialogues:
    - - ["", "We don't eat meat or fish. Can we start on Tuesday?", {menu: "vegetarian", first_box: "Tuesday"}]
      - ["Yes. The starter box is 3 meals for 2 people, with dessert. Shall I set that up?", "Sounds ideal.", {meals_per_week: "3", portions: "2", dessert: "yes"}]
    - - ["If you're out, we can use the porch, the bin store or the garage.", "First one, it's in the shade.", {safe_place: "porch"}]
      - ["And 5 meals from the classic range?", "Five's a lot. Four. The range is fine.", {meals_per_week: "Four", menu: "classic"}]
      - ["The ice packs last 18 hours.", "Plenty.", {}]
    - - ["", "box for six people", {portions: "six"}]
      - ["May I suggest low carb, beginning 9 January?", "is there any pasta in that at all", {}]
      - ["None.", "kids would riot, no", {}]
    - - ["", "Leave it in the greenhouse, no desserts.", {safe_place: "greenhouse", dessert: "no"}]
      - ["In the guest house, no dessert, starting Saturday.", "Greenhouse, where the tomatoes are. Saturday's fine.", {first_box: "Saturday"}]
      - ["Got it.", "Come to think of it the food would cook in there. Remove that instruction.", {safe_place: "CLEAR"}]
    - - ["Which range, and when should we start?", "We eat everything and we're always in, so no preference on either.", {menu: "dontcare", first_box: "dontcare"}]
      - ["4 portions?", "That's us. Can we pause for holidays?", {portions: "4"}]
    - - ["Welcome back. Restart with 2 meals a week on 12 May?", "Hmm, money's tight, I'm not sure.", {}]
      - ["Your first box would be free.", "Oh, in that case yes.", {meals_per_week: "2", first_box: "12 May"}]
    - - ["", "When is the cut-off for changes?", {}]
      - ["Thursday at midnight. Most customers pick 3 classic meals.", "I am not most customers. Low carb, seven meals.", {menu: "low carb", meals_per_week: "seven"}]
- name: overseas_transfer
  description: send money abroad
  slots:
    - {name: payee, description: "Who receives the money"}
    - {name: sendAmount, description: "How much is sent", type: number}
    - {name: targetCurrency, description: "Currency that arrives"}
    - {name: speed, description: "Delivery speed", choices: ["standard", "express", "instant"]}
    - {name: sendOn, description: "Date it leaves", type: date}
    - {name: senderPaysFees, description: "The sender covers all charges", type: boolean}
  dialogues:
    - - ["", "Send $650 to Lucinda Abad.", {sendAmount: "$650", payee: "Lucinda Abad"}]
      - ["In pesos, today, standard speed, with you covering the fees. OK?", "OK. What rate am I getting?", {targetCurrency: "pesos", sendOn: "today", speed: "standard", senderPaysFees: "yes"}]
      - ["56.2 to the dollar, and the fee is $4.", "Not bad.", {}]
    - - ["You have two saved payees, Kofi Mensah in Accra and Kofi Boateng in Leeds.", "The one in Ghana.", {payee: "Kofi Mensah"}]
      - ["£200 in cedis, like last month?", "Make it £320, otherwise the same.", {sendAmount: "£320", targetCurrency: "cedis"}]
    - - ["", "I need pay 1400 to Hanna Virtanen", {sendAmount: "1400", payee: "Hanna Virtanen"}]
      - ["That's 14,000 to Hanna Virtanen, in euros.", "No no, too many zero! 1400. Euros is good.", {targetCurrency: ["euros", "Euros"]}]
    - - ["Standard takes three days, express one day, instant a few seconds.", "It has to be there within the hour.", {speed: "instant"}]
      - ["Shall I take the fee out of what they receive?", "How big is it?", {}]
      - ["€11.", "Yes, let them absorb it.", {senderPaysFees: "no"}]
    - - ["", "900 in yen on the 28th", {sendAmount: "900", targetCurrency: "yen", sendOn: "the 28th"}]
      - ["Your daily limit is 5,000, so that's fine.", "actually void the amount, the invoice is being reissued", {sendAmount: "CLEAR"}]
    - - ["Is this for Oakhurst Villas again, on 1 August?", "No, it isn't.", {}]
      - ["Who, then, and how fast?", "Tariq Zaman. Speed and date are both immaterial.", {payee: "Tariq Zaman", speed: "dontcare", sendOn: "dontcare"}]
    - - ["", "To Mei Fong, in ringgit.", {payee: "Mei Fong", targetCurrency: "ringgit"}]
      - ["Express, on Monday?", "Wait ah, let me message her first.", {}]
- name: campsite_pitch
  description: reserve a camping pitch
  slots:
    - {name: site, description: "campsite"}
    - {name: arrive, description: "arrival day", type: date}
    - {name: nights, type: integer}
    - {name: ground, description: "pitch surface", choices: ["grass", "gravel", "decking"]}
    - {name: hookup, description: "electric supply", type: boolean}
    - {name: adults, type: integer}
  dialogues:
    - - ["", "Somewhere for 24 July, please.", {arrive: "24 July"}]
      - ["Gorse Hollow is in woodland, Tern Point is on the beach and High Fold is on the moor.", "Seaside for us!", {site: "Tern Point"}]
      - ["3 nights on grass for 2 adults, no electric?", "That's it exactly.", {nights: "3", ground: "grass", adults: "2", hookup: "no"}]
    - - ["", "Wombat Flat for a couple of nights, like 2", {site: "Wombat Flat", nights: "2"}]
      - ["I've a powered gravel pitch from Friday.", "ripper, take it, but we're rocking up Saturday", {hookup: "yes", ground: "gravel", arrive: "Saturday"}]
    - - ["Alder Mere has decking free for 7 nights.", "Is that the site with the lake?", {}]
      - ["Yes. It opens on 1 April and takes up to 6 adults a pitch.", "I'll show my partner the pictures tonight.", {}]
    - - ["", "Four adults, five nights.", {adults: "Four", nights: "five"}]
      - ["Five adults for four nights at Brock Wood?", "Brock Wood's right. The numbers are the wrong way about.", {site: "Brock Wood"}]
    - - ["", "Arriving 30 May with electric, on gravel", {arrive: "30 May", hookup: "yes", ground: "gravel"}]
      - ["Noted. Tent or van?", "That's undecided, so you'd better drop what I said about the surface until we know.", {ground: "CLEAR"}]
    - - ["Surface? Hook-up?", "dont mind and dont mind", {ground: "dontcare", hookup: "dontcare"}]
      - ["Then Pipit Meadow, tonight, 1 night?", "yes!! can we have a fire", {site: "Pipit Meadow", arrive: "tonight", nights: "1"}]
    - - ["Could I interest you in Raven Crag?", "We got flooded there. Never again.", {}]
      - ["Sunny Acre, or Fox Dell?", "The latter, for nine nights.", {site: "Fox Dell", nights: "nine"}]
- name: business_cards_print
  slots:
    - {name: qty, description: "cards printed", type: integer}
    - {name: finish, choices: ["matte", "gloss", "uncoated"]}
    - {name: gsm, description: "paper weight", type: integer}
    - {name: template, description: "design name"}
    - {name: round_corners, type: boolean}
    - {name: proof_to, description: "where the proof is emailed", type: email}
  dialogues:
    - - ["", "I like the Monogram design.", {template: "Monogram"}]
      - ["Our standard run is 250 cards, 350 gsm, matte, square corners.", "Standard run's fine, go ahead.", {qty: "250", gsm: "350", finish: "matte", round_corners: "no"}]
    - - ["Paper comes in 300, 400 or 600 gsm.", "thickest", {gsm: "600"}]
      - ["500 cards in gloss with rounded corners?", "all good bar the gloss. uncoated, i write on them", {qty: "500", finish: "uncoated", round_corners: "yes"}]
      - ["Send any artwork to studio@inkwell.example.", "sending now", {}]
    - - ["Where should the proof go?", "petra@vossjoinery.example", {proof_to: "petra@vossjoinery.example"}]
      - ["peter@vossjoinery.example?", "Petra, ending in r-a.", {}]
      - ["Fixed. How about the Timber design?", "Is that the brown one?", {}]
    - - ["", "1000 cards, Skyline design", {qty: "1000", template: "Skyline"}]
      - ["Skyline is also used by the agency next door to you.", "Ugh. Bin that choice, I'll browse again.", {template: "CLEAR"}]
      - ["Keep the 1000?", "Yes, keep that.", {}]
    - - ["What finish and weight?", "I wouldn't know one from another, anything is fine for both.", {finish: "dontcare", gsm: "dontcare"}]
      - ["Shall we say 100, proof to dmalik@lettings.example?", "Yes do. How soon will I see it?", {qty: "100", proof_to: "dmalik@lettings.example"}]
    - - ["Try Bauhaus, which is bold, Whisper, which is minimal, or Meadow, which is floral.", "No flowers and nothing loud.", {template: "Whisper"}]
      - ["2000 is the best price per card.", "I'd never get through them. 150.", {qty: "150"}]
    - - ["Reorder 750 gloss cards?", "Hold off, my job title might change.", {}]
      - ["The offer lasts until you've used 3 vouchers.", "Understood.", {}]
- name: eye_test
  description: book an appointment at the optician
  slots:
    - {name: store, description: "branch"}
    - {name: exam_type, description: "kind of appointment", choices: ["sight test", "contact lens check", "child test"]}
    - {name: on_date, description: "day", type: date}
    - {name: at_time, description: "time", type: time}
    - {name: retina_scan, description: "optional retinal scan", type: boolean}
    - {name: patient, description: "name of the person being seen"}
  dialogues:
    - - ["", "Sight test for Gwen Prosser.", {exam_type: "sight test", patient: "Gwen Prosser"}]
      - ["Market Square has 10:40 on 3 March, and I'd include the retinal scan.", "That suits me. Will I be able to drive after?", {store: "Market Square", at_time: "10:40", on_date: "3 March", retina_scan: "yes"}]
    - - ["Is it for you or for Theo Lacey, who's also on the account?", "For him. He's seven, so the kids' test.", {patient: "Theo Lacey", exam_type: "child test"}]
      - ["Wednesday at 11:00, or Thursday at 16:20?", "The after-school one.", {on_date: "Thursday", at_time: "16:20"}]
      - ["Dr Renwick will be on duty. We shut at 18:00.", "Thanks.", {}]
    - - ["", "contact lens check at Riverside", {exam_type: "contact lens check", store: "Riverside"}]
      - ["Saturday at 9:10, without the scan?", "yep except I'm not up that early, 12:30?", {on_date: "Saturday", at_time: "12:30", retina_scan: "no"}]
    - - ["Your name?", "Sunil Rao.", {patient: "Sunil Rao"}]
      - ["Neil Rowe, for tomorrow.", "Tomorrow is correct, madam, but the name is Sunil Rao.", {on_date: ["tomorrow", "Tomorrow"]}]
      - ["Would you like the scan for £15?", "Is it painful?", {}]
    - - ["", "Northgate, 2:15 on Friday", {store: "Northgate", at_time: "2:15", on_date: "Friday"}]
      - ["You're pencilled in.", "Erase the 2:15, would you? A meeting's just landed and I don't know when it ends.", {at_time: "CLEAR"}]
    - - ["Which branch and day?", "I drive and I'm on leave, so it's all one to me.", {store: "dontcare", on_date: "dontcare"}]
      - ["Would 8:30 suit?", "Not a chance.", {}]
    - - ["You're overdue. I can offer a sight test at Harbour Mall on 16 June.", "Let me find my glasses so I can read the calendar.", {}]
      - ["No rush.", "Yes, that's clear, put me in.", {exam_type: "sight test", store: "Harbour Mall", on_date: "16 June"}]
- name: charity_regular_gift
  description: set up a donation
  slots:
    - {name: appeal, description: "fund that receives the gift"}
    - {name: gift, description: "amount given", type: number}
    - {name: freq, description: "how often", choices: ["once", "monthly", "yearly"]}
    - {name: first_payment, description: "date of the first payment", type: date}
    - {name: anonymous, description: "hide the donor's name", type: boolean}
  dialogues:
    - - ["", "I want to support Clean Wells.", {appeal: "Clean Wells"}]
      - ["Thank you. Could you manage £10 monthly from 1 February?", "I could, yes.", {gift: "£10", freq: "monthly", first_payment: "1 February"}]
      - ["Just £45 repairs a pump, and we raised £90,000 last year.", "That's wonderful.", {}]
    - - ["Warm Nights helps rough sleepers, Page Turners teaches reading, Green Lungs plants trees.", "I was a librarian, so the literacy one.", {appeal: "Page Turners"}]
      - ["$50 yearly, with your name on our donor wall?", "Fine, but leave my name off.", {gift: "$50", freq: "yearly", anonymous: "yes"}]
    - - ["", "one off, fifteen quid", {freq: "once", gift: "fifteen"}]
      - ["Fifty pounds, one time, taken today.", "steady on, fifteen. today's ok", {first_payment: "today"}]
    - - ["Would you give €25 to Harvest Share?", "How much of that goes on admin?", {}]
      - ["About €2.", "I'll think it over.", {}]
      - ["Even €5 would help.", "Please don't push.", {}]
    - - ["", "£30 to Lifeboat Crew, starting 15 June", {gift: "£30", appeal: "Lifeboat Crew", first_payment: "15 June"}]
      - ["And may we thank you by name in the newsletter?", "You may. Oh, ignore the start date I gave, I need to see when my pension comes in.", {anonymous: "no", first_payment: "CLEAR"}]
    - - ["Which appeal?", "Any of them, I have no favourite.", {appeal: "dontcare"}]
      - ["People usually give 20, 40 or 100.", "Top one. Is it tax deductible?", {gift: "100"}]
    - - ["Shall I make it monthly, to Safe Harbour?", "No to both. Just this once, and to Night Nurses.", {freq: "once", appeal: "Night Nurses"}]
      - ["Our founder Edith Crane began that one on 4 May 1988.", "I didn't know that.", {}]
- name: broadband_install
  description: order home internet
  slots:
    - {name: plan_name, description: "package"}
    - {name: contract_mths, description: "minimum term in months", type: integer}
    - {name: install_dt, description: "installation date", type: date}
    - {name: mesh_units, description: "extra wifi boosters", type: integer}
    - {name: landline, description: "keep a home phone", type: boolean}
    - {name: bill_by, description: "how bills arrive", choices: ["email", "post", "app"]}
  dialogues:
    - - ["Trickle is 40 Mbps, Stream is 150 and Torrent Max is 900.", "Fastest you've got.", {plan_name: "Torrent Max"}]
      - ["On 24 months with 1 booster, no landline and bills by email?", "Yeah that all works.", {contract_mths: "24", mesh_units: "1", landline: "no", bill_by: "email"}]
    - - ["", "I'd like Home Lite, and I must keep my telephone.", {plan_name: "Home Lite", landline: "yes"}]
      - ["We can install on 13 October and send bills through the app.", "The date is fine. I'd like my bills on paper, please.", {install_dt: "13 October", bill_by: "post"}]
      - ["Prices rise each 1 April.", "They always do.", {}]
    - - ["", "moving in soon, what do u recommend", {}]
      - ["Fibre Flex on an 18 month term.", "can i leave early if i move again", {}]
      - ["For a fee.", "ill have that plan but only 12 months", {plan_name: "Fibre Flex", contract_mths: "12"}]
    - - ["", "Two boosters, install on Thursday.", {mesh_units: "Two", install_dt: "Thursday"}]
      - ["Two boosters, installing Tuesday.", "Thursday, I said.", {}]
      - ["Thursday it is.", "Hmm, the builders may not be done. Release that date and I'll rebook.", {install_dt: "CLEAR"}]
    - - ["Term length and billing method?", "Company's paying, whichever on both.", {contract_mths: "dontcare", bill_by: "dontcare"}]
      - ["For a house that size I'd add 3 boosters.", "Add them. Do they need wiring?", {mesh_units: "3"}]
    - - ["The engineer has 2 June, 9 June and 23 June.", "I'm abroad until the 20th, so it picks itself.", {install_dt: "23 June"}]
      - ["Shall I upgrade you to Giga Plus?", "No, don't.", {}]
    - - ["I can move you to Weekender for 6 months.", "I need to check what my housemates think.", {}]
      - ["It's only open to the first 200 homes.", "Still need to ask them.", {}]
- name: pottery_class
  description: enrol in a pottery course
  slots:
    - {name: course, description: "class title"}
    - {name: tutor}
    - {name: starts, description: "first lesson", type: date}
    - {name: places, description: "people enrolled", type: integer}
    - {name: ability, choices: ["beginner", "improver", "advanced"]}
    - {name: clay_pack, description: "buy materials in advance", type: boolean}
  dialogues:
    - - ["", "I've never touched clay in my life.", {ability: "beginner"}]
      - ["Then try First Pots with Ines Carvalho from 10 September. 1 place?", "Yes, sign me up! What should I wear?", {course: "First Pots", tutor: "Ines Carvalho", starts: "10 September", places: "1"}]
    - - ["Wheel Basics starts Monday, and Raku Fire starts Saturday.", "Weekend one please.", {course: "Raku Fire", starts: "Saturday"}]
      - ["2 places with a materials pack?", "Three places, otherwise yes.", {places: "Three", clay_pack: "yes"}]
    - - ["", "Is Glaze Lab any good?", {}]
      - ["It's popular. Otto Brandt teaches it, and the last one ended on 5 March.", "Ah, I've heard of him.", {}]
      - ["Shall I enrol you on it with him?", "Is it very technical?", {}]
    - - ["", "Teapot Making, improver level", {course: "Teapot Making", ability: "improver"}]
      - ["Teapot Making, advanced, from 4 Feb.", "You flatter me, it's improver. 4 Feb is good.", {starts: "4 Feb"}]
    - - ["", "5 places with Hana Sato", {places: "5", tutor: "Hana Sato"}]
      - ["Add the clay pack?", "no we have our own. and retract the 5, people keep dropping out", {clay_pack: "no", places: "CLEAR"}]
    - - ["Any tutor or start date in mind?", "Nope, open on both.", {tutor: "dontcare", starts: "dontcare"}]
      - ["How about Tile Painting?", "Bit dull. Big Jars is the one I want.", {course: "Big Jars"}]
    - - ["Our tutors are Moira Keane, Jude Afolabi and Len Witt.", "I've had the first two already, so I'll try the other.", {tutor: "Len Witt"}]
      - ["I'll mark you as advanced, shall I?", "I suppose I am by now, yes.", {ability: "advanced"}]
