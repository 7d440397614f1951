# Model-written and model-labelled.
- name: bistro_finder
  description: suggest a place to eat
  slots:
    - {name: cuisine, description: "kind of food"}
    - {name: diners, description: "party size", type: integer}
    - {name: spend, description: "price bracket", choices: ["inexpensive", "moderate", "upscale"]}
    - {name: meal, description: "which meal", choices: ["breakfast", "lunch", "dinner"]}
    - {name: seating, description: "where to sit", choices: ["inside", "outside"]}
    - {name: adults_only, description: "venue admits no children", type: boolean}
  dialogues:
    - - ["", "Lebanese, and I'm skint till payday so keep that in mind.", {cuisine: "Lebanese", spend: "inexpensive"}]
      - ["For how many?", "Two, on a terrace if possible.", {diners: "Two", seating: "outside"}]
      - ["Try Zaytoun Yard.", "Isn't that next to the posh steakhouse?", {}]
    - - ["What kind of food?", "French. We're splashing out, white tablecloths, the works.", {cuisine: "French", spend: "upscale"}]
      - ["Which meal?", "Tonight, by candlelight.", {meal: "dinner"}]
    - - ["How many of you?", "5 counting the toddlers, so it has to welcome them", {diners: "5", adults_only: "no"}]
      - ["Inside or out?", "in the air conditioning, it's brutal today", {seating: "inside"}]
    - - ["", "South Indian, for the first meal of the day.", {cuisine: "South Indian", meal: "breakfast"}]
      - ["Price?", "Reasonable. Not rock bottom and not fancy.", {spend: "moderate"}]
    - - ["Party size?", "Eight, for a midday bite, somewhere kids aren't allowed.", {diners: "Eight", meal: "lunch", adults_only: "yes"}]
      - ["I'll look.", "Is there anything just outside town?", {}]
    - - ["", "I skipped breakfast and I'm dreaming of Korean.", {cuisine: "Korean"}]
      - ["Budget?", "Price doesn't come into it either way.", {spend: "dontcare"}]
    - - ["Adults only?", "We've paid a sitter, we don't want other people's children either.", {adults_only: "yes"}]
      - ["Cuisine?", "Peruvian, al fresco.", {cuisine: "Peruvian", seating: "outside"}]
      - ["Rain is forecast.", "Ugh, within four walls then.", {seating: "inside"}]
    - - ["", "That last place you suggested cost an arm and a leg.", {}]
      - ["Sorry. What would you like this time?", "Thai, and easy on the wallet.", {cuisine: "Thai", spend: "inexpensive"}]
      - ["Baan Lek fits.", "Do they do lunches too, for future reference?", {}]
- name: council_permit
  description: apply for a street parking permit
  slots:
    - {name: reg, description: "vehicle registration"}
    - {name: applicant, description: "who the permit is for", choices: ["resident", "business", "visitor"]}
    - {name: app_type, description: "kind of application", choices: ["new", "renewal", "replacement"]}
    - {name: term, description: "how long it lasts", choices: ["day", "month", "year"]}
    - {name: zero_emission, description: "the vehicle has no exhaust emissions", type: boolean}
  dialogues:
    - - ["", "My permit for KD19 WPL runs out next week and I want to carry it on.", {reg: "KD19 WPL", app_type: "renewal"}]
      - ["For how long?", "The full twelve months.", {term: "year"}]
      - ["Thank you.", "I nearly forgot, it's been one of those days.", {}]
    - - ["Registration?", "YT70 HRE. It runs purely on batteries.", {reg: "YT70 HRE", zero_emission: "yes"}]
      - ["Who is it for?", "Me, I live on the street.", {applicant: "resident"}]
    - - ["", "My aunt's popping over to see me and needs to park for 24 hours.", {applicant: "visitor", term: "day"}]
      - ["Is her car zero emission?", "It's a smoky old diesel.", {zero_emission: "no"}]
    - - ["What's the plate?", "BN15 OAS, somebody nicked the permit off the dash so I need another copy", {reg: "BN15 OAS", app_type: "replacement"}]
      - ["I can do that.", "visitors keep taking the spaces too, it's a joke", {}]
    - - ["", "It's for my bakery's van, LM22 CXF. We've never had a permit.", {applicant: "business", reg: "LM22 CXF", app_type: "new"}]
      - ["Duration?", "Thirty days to begin with.", {term: "month"}]
    - - ["Plate, please.", "RV74 JJU. It's a new car.", {reg: "RV74 JJU"}]
      - ["What does it run on?", "Unleaded.", {zero_emission: "no"}]
    - - ["", "Is there a discount for electrics?", {}]
      - ["Half price.", "Good, mine's a Tesla. An annual one, please.", {zero_emission: "yes", term: "year"}]
    - - ["Is this a renewal?", "First time applying.", {app_type: "new"}]
      - ["Registration?", "SG12 TTA, parked outside my own front door.", {reg: "SG12 TTA", applicant: "resident"}]
      - ["Done.", "How many business days until it arrives?", {}]
- name: print_shop_job
  description: order printing
  slots:
    - {name: copies, description: "How many copies to print.", type: integer}
    - {name: item, description: "What is being printed."}
    - {name: ink, description: "Ink used.", choices: ["colour", "black and white"]}
    - {name: single_sided, description: "Print on one side only.", type: boolean}
    - {name: finish, description: "Paper finish.", choices: ["matte", "gloss"]}
    - {name: rush, description: "Jump the queue for a fee.", type: boolean}
  dialogues:
    - - ["", "200 flyers, printed front and back.", {copies: "200", item: "flyers", single_sided: "no"}]
      - ["Finish?", "Nice and shiny.", {finish: "gloss"}]
    - - ["What are we printing?", "My thesis, greyscale throughout.", {item: "thesis", ink: "black and white"}]
      - ["Copies?", "3, and the deadline's in two hours so I'll pay to go first", {copies: "3", rush: "yes"}]
      - ["On it.", "my supervisor will just gloss over it anyway", {}]
    - - ["How many?", "Fifty. Leave the backs blank.", {copies: "Fifty", single_sided: "yes"}]
      - ["Is it a rush job?", "I don't need them until spring.", {rush: "no"}]
    - - ["", "menus pls, the reds and greens really have to pop", {item: "menus", ink: "colour"}]
      - ["Paper?", "something flat that doesn't reflect the lights", {finish: "matte"}]
    - - ["", "I'm on my lunch break, so quickly: 80 postcards.", {copies: "80", item: "postcards"}]
      - ["Sure.", "What would doing both sides add?", {}]
      - ["£4.", "Go on, then.", {single_sided: "no"}]
    - - ["Colour?", "Mono will do.", {ink: "black and white"}]
      - ["Quantity?", "120, in your own time, I'm not paying to skip the line.", {copies: "120", rush: "no"}]
    - - ["Yes?", "Posters, no sheen on them, needed like yesterday, whatever it costs.", {item: "Posters", finish: "matte", rush: "yes"}]
      - ["Single-sided?", "The back's going against a wall, so nothing there.", {single_sided: "yes"}]
    - - ["", "Are you the shop with the black and white awning?", {}]
      - ["That's us.", "Which side of the street is it on?", {}]
- name: gp_repeat_contact
  description: ask a surgery for an appointment
  slots:
    - {name: symptom, description: "main complaint"}
    - {name: patientAge, description: "age group", choices: ["infant", "child", "adult", "elderly"]}
    - {name: howSoon, description: "urgency", choices: ["same day", "routine"]}
    - {name: doctorGender, description: "preferred doctor", choices: ["female", "male"]}
    - {name: interpreter, description: "an interpreter is needed", type: boolean}
    - {name: unregistered, description: "not on the surgery's list", type: boolean}
  dialogues:
    - - ["", "My six-week-old has a rash.", {patientAge: "infant", symptom: "rash"}]
      - ["How soon?", "It can't wait until tomorrow.", {howSoon: "same day"}]
      - ["Are they registered?", "We put her on your books the week she was born.", {unregistered: "no"}]
    - - ["What's the problem?", "Back pain. I would be comfortable only with lady doctor.", {symptom: "Back pain", doctorGender: "female"}]
      - ["Do you need an interpreter?", "I am following you perfectly.", {interpreter: "no"}]
    - - ["", "It's for my father, he's 91. Dizziness. He speaks only Cantonese, so someone must translate.", {patientAge: "elderly", symptom: "Dizziness", interpreter: "yes"}]
      - ["We'll arrange it.", "The woman I spoke to last time was very kind.", {}]
    - - ["Symptoms?", "verruca, no hurry, whenever there's a gap", {symptom: "verruca", howSoon: "routine"}]
      - ["Who's the patient?", "my lad, he's in primary school", {patientAge: "child"}]
    - - ["", "I've not signed up with you or any practice. I have a cough.", {unregistered: "yes", symptom: "cough"}]
      - ["Any preference of doctor?", "I'd rather talk to a bloke.", {doctorGender: "male"}]
    - - ["How old is the patient?", "Thirty-four.", {patientAge: "adult"}]
      - ["And the trouble?", "Migraine. Please fit me in before you close tonight.", {symptom: "Migraine", howSoon: "same day"}]
      - ["I'll try.", "It's wrecking my whole routine.", {}]
    - - ["", "I picked up a sore throat on holiday in Portugal.", {symptom: "sore throat"}]
      - ["Are you registered here?", "I'm just passing through, my own surgery's in Hull.", {unregistered: "yes"}]
    - - ["Will language be a problem?", "My English very small. Need person for help, Somali.", {interpreter: "yes"}]
      - ["We'll book one.", "Thank you, you good man.", {}]
    - - ["", "Do you do same-day slots on Saturdays, in general?", {}]
- name: streaming_signup
  slots:
    - {name: email, description: "login address", type: email}
    - {name: ad_free, description: "no commercials", type: boolean}
    - {name: cycle, description: "billing period", choices: ["monthly", "annual"]}
    - {name: plan, description: "who uses it", choices: ["individual", "duo", "family"]}
    - {name: auto_renew, description: "renews by itself", type: boolean}
  dialogues:
    - - ["", "Sign up wren.h@example.com, I can't stand being interrupted by commercials.", {email: "wren.h@example.com", ad_free: "yes"}]
      - ["Which plan?", "It's only me watching.", {plan: "individual"}]
    - - ["Your email?", "okoro5@example.net, for me, the wife and three kids", {email: "okoro5@example.net", plan: "family"}]
      - ["Billing?", "one payment for the whole year", {cycle: "annual"}]
      - ["Auto-renew?", "let it lapse unless I say so", {auto_renew: "no"}]
    - - ["Go ad-free for $4 more?", "I make tea during the breaks, they don't bother me.", {ad_free: "no"}]
      - ["Email?", "jtarn@example.org. Keep it rolling so I never have to think about it.", {email: "jtarn@example.org", auto_renew: "yes"}]
    - - ["", "I saw your ad on the subway.", {}]
      - ["Glad to hear it. Who's watching?", "Just the two of us, and charge us twelve small payments a year.", {plan: "duo", cycle: "monthly"}]
    - - ["", "use mika.s@example.com, I'll sit through adverts to save money", {email: "mika.s@example.com", ad_free: "no"}]
      - ["OK.", "got many family films?", {}]
    - - ["Address for the account?", "pdlc@example.in, and do not charge me again automatically when it ends.", {email: "pdlc@example.in", auto_renew: "no"}]
      - ["Noted.", "Is yearly cheaper than monthly?", {}]
      - ["By two months' worth.", "Then the cheaper way.", {cycle: "annual"}]
    - - ["With ads or without?", "Uninterrupted, please.", {ad_free: "yes"}]
      - ["Should it renew by itself?", "I'd hate to be cut off mid-series, so let it.", {auto_renew: "yes"}]
    - - ["", "My girlfriend and I want a screen each. Login is bo.v@example.com.", {plan: "duo", email: "bo.v@example.com"}]
      - ["Great.", "We only watch about once a month, honestly.", {}]
- name: flat_rental_search
  description: find a flat to rent
  slots:
    - {name: area, description: "neighbourhood"}
    - {name: max_rent, description: "monthly ceiling", type: number}
    - {name: unfurnished, description: "comes without furniture", type: boolean}
    - {name: floor, description: "level in the building", choices: ["ground", "middle", "top"]}
    - {name: lease, description: "length of tenancy", choices: ["short term", "long term"]}
    - {name: bills_incl, description: "utilities are in the rent", type: boolean}
    - {name: pets_ok, description: "must allow pets", type: boolean}
  dialogues:
    - - ["", "Something in Leith. I own nothing but a suitcase, so it needs a bed and sofa in it.", {area: "Leith", unfurnished: "no"}]
      - ["How long for?", "Only six weeks.", {lease: "short term"}]
    - - ["Budget?", "£1,300, covering gas, water and electric too.", {max_rent: "£1,300", bills_incl: "yes"}]
      - ["Which floor?", "Street level, I can't do stairs or lifts.", {floor: "ground"}]
      - ["I'll search.", "That's the top of my budget, remember.", {}]
    - - ["Where?", "Fitzroy, and my two rabbits are coming with me", {area: "Fitzroy", pets_ok: "yes"}]
      - ["Furnished?", "Got a houseful of my own stuff", {unfurnished: "yes"}]
    - - ["", "Up to 2100, with nobody living above me.", {max_rent: "2100", floor: "top"}]
      - ["Lease length?", "I plan to stay put for years.", {lease: "long term"}]
    - - ["Do you want bills included?", "I'd rather pick my own suppliers and pay them direct.", {bills_incl: "no"}]
      - ["Pets?", "Allergic to the lot, so that's not needed.", {pets_ok: "no"}]
    - - ["", "I've been hunting for a long time around Indiranagar.", {area: "Indiranagar"}]
      - ["Floor?", "Not the bottom and not the highest.", {floor: "middle"}]
      - ["OK.", "Are the bills high in that area?", {}]
    - - ["Maximum rent?", "$1,750, completely bare, and I'm putting down roots so a multi-year lease.", {max_rent: "$1,750", unfurnished: "yes", lease: "long term"}]
      - ["Got it.", "My current landlord's dog barks all night.", {}]
    - - ["", "Kreuzberg, one all-in payment with heating and power.", {area: "Kreuzberg", bills_incl: "yes"}]
      - ["Those are rare.", "Then take that requirement off for now.", {bills_incl: "CLEAR"}]
- name: museum_admission
  description: buy museum tickets
  slots:
    - {name: visit_date, type: date}
    - {name: qty, description: "tickets", type: integer}
    - {name: rate, description: "ticket rate", choices: ["standard", "student", "senior", "child"]}
    - {name: self_guided, description: "visits without a guide", type: boolean}
    - {name: ticket_format, description: "how tickets are issued", choices: ["mobile", "print at home", "box office"]}
    - {name: wheelchair, description: "needs wheelchair access", type: boolean}
  dialogues:
    - - ["", "2 tickets, we're both undergrads with uni ID.", {qty: "2", rate: "student"}]
      - ["How do you want them?", "We'll flash our phones at the door.", {ticket_format: "mobile"}]
    - - ["Which day?", "Sunday. We'd like someone to show us round.", {visit_date: "Sunday", self_guided: "no"}]
      - ["Rate?", "We're all the wrong side of seventy.", {rate: "senior"}]
      - ["Any access needs?", "Dot can't get out of her chair, so ramps and lifts.", {wheelchair: "yes"}]
    - - ["How many?", "Four, and we'll wander at our own pace.", {qty: "Four", self_guided: "yes"}]
      - ["Delivery?", "Hold them at the front desk.", {ticket_format: "box office"}]
    - - ["", "one ticket for my seven year old for oct 12", {qty: "one", rate: "child", visit_date: "oct 12"}]
      - ["Format?", "send a pdf and ill run it off on my inkjet", {ticket_format: "print at home"}]
      - ["Sent.", "is there a guidebook in the shop", {}]
    - - ["", "I used to come as a student, decades ago. Tomorrow, please.", {visit_date: "Tomorrow"}]
      - ["Any concession?", "I don't qualify for a thing.", {rate: "standard"}]
    - - ["Do you need wheelchair access?", "We're all steady on our feet.", {wheelchair: "no"}]
      - ["Would you like a guide?", "I can't bear being herded.", {self_guided: "yes"}]
    - - ["Date?", "5 Feb. I use a powerchair, and I'd like the curator's tour.", {visit_date: "5 Feb", wheelchair: "yes", self_guided: "no"}]
      - ["Certainly.", "Does one get a mobile signal in the basement?", {}]
    - - ["", "What age counts as senior?", {}]
      - ["65.", "We're a decade short, so full price. 3 of them.", {rate: "standard", qty: "3"}]
- name: leave_request
  description: ask HR for time off
  slots:
    - {name: from_date, description: "first day off", type: date}
    - {name: n_days, description: "days off", type: integer}
    - {name: leave_type, description: "category", choices: ["vacation", "sick", "parental", "bereavement", "jury duty"]}
    - {name: unpaid, description: "taken without pay", type: boolean}
    - {name: reachable, description: "can be contacted while away", type: boolean}
    - {name: mgr_informed, description: "the manager already knows", type: boolean}
  dialogues:
    - - ["", "Off from 3 August to lie on a beach.", {from_date: "3 August", leave_type: "vacation"}]
      - ["How many days?", "10, and my phone's staying in a drawer.", {n_days: "10", reachable: "no"}]
    - - ["From when?", "Today, I've been throwing up all night.", {from_date: "Today", leave_type: "sick"}]
      - ["Does your manager know?", "I messaged her at seven and she replied.", {mgr_informed: "yes"}]
    - - ["", "My grandfather passed away and I need three days for the funeral.", {leave_type: "bereavement", n_days: "three"}]
      - ["I'm sorry. Will it be unpaid?", "I'll need my wages as normal.", {unpaid: "no"}]
      - ["Of course.", "He'd been sick for a long while.", {}]
    - - ["How long?", "20 days, our baby's due. Haven't broken it to my boss yet.", {n_days: "20", leave_type: "parental", mgr_informed: "no"}]
      - ["Can we reach you?", "Call whenever, I'll be awake.", {reachable: "yes"}]
    - - ["What kind of leave?", "The court's summoned me to sit on a trial.", {leave_type: "jury duty"}]
      - ["Starting?", "Nov 17. Dock my salary for it, the court reimburses me.", {from_date: "Nov 17", unpaid: "yes"}]
    - - ["", "I'm sick of this form. 2 days.", {n_days: "2"}]
      - ["Understood.", "Who approves it if my manager's on vacation?", {}]
    - - ["Start date?", "Monday. My supervisor's signed off on it, and I'll keep an eye on Slack.", {from_date: "Monday", mgr_informed: "yes", reachable: "yes"}]
      - ["You have no paid days left.", "Then I'll go without the money.", {unpaid: "yes"}]
    - - ["Have you told your manager?", "You're the first to hear.", {mgr_informed: "no"}]
      - ["All right.", "Is parental leave paid here, just for the future?", {}]
    - - ["", "How do I reach payroll?", {}]
- name: car_wash_booking
  slots:
    - {name: slot_time, type: time}
    - {name: vehicle_size, choices: ["small", "medium", "large"]}
    - {name: package, choices: ["basic", "deluxe"]}
    - {name: exterior_only, type: boolean}
    - {name: location, choices: ["at our site", "at customer's address"]}
    - {name: wax, type: boolean}
  dialogues:
    - - ["", "9:30 for a whopping great nine-seater.", {slot_time: "9:30", vehicle_size: "large"}]
      - ["Outside only?", "The seats are covered in crumbs, do those too.", {exterior_only: "no"}]
    - - ["What time?", "3pm, on my own driveway if you do that.", {slot_time: "3pm", location: "at customer's address"}]
      - ["We do. Which package?", "All the bells and whistles.", {package: "deluxe"}]
      - ["Great.", "It's been a large pothole-and-mud sort of month.", {}]
    - - ["", "no frills wash for a teeny two seater", {package: "basic", vehicle_size: "small"}]
      - ["Wax?", "it's going for scrap next year, why bother", {wax: "no"}]
    - - ["When?", "11am. I'll drive over to you, and leave the cabin alone.", {slot_time: "11am", location: "at our site", exterior_only: "yes"}]
      - ["Size?", "An average mid-size saloon.", {vehicle_size: "medium"}]
    - - ["", "Does waxing actually do anything?", {}]
      - ["It protects the paint.", "Put a coat on, then. 4:45.", {wax: "yes", slot_time: "4:45"}]
    - - ["Shall we come to you?", "My building doesn't allow it, so I'll bring it in.", {location: "at our site"}]
      - ["Interior too?", "Just the bodywork and wheels.", {exterior_only: "yes"}]
    - - ["Time?", "8:00, with a vacuum of the carpets as well.", {slot_time: "8:00", exterior_only: "no"}]
      - ["Package?", "What's in the deluxe?", {}]
      - ["Tyre shine and a fragrance.", "The entry-level one's plenty.", {package: "basic"}]
    - - ["", "Basically I need 1pm.", {slot_time: "1pm"}]
      - ["Booked.", "Is there somewhere inside to wait?", {}]
