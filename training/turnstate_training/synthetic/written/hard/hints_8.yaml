# Model-written and model-labelled.
- name: rail_pass_desk
  description: buy a train ticket
  slots:
    - {name: to_stn, description: "destination station"}
    - {name: tkt, description: "ticket type", choices: ["single", "return", "season"]}
    - {name: cls, description: "travel class", choices: ["first", "second"]}
    - {name: peak, description: "travels in rush hour", type: boolean}
    - {name: no_changes, description: "direct trains only", type: boolean}
    - {name: bike, description: "takes a bicycle", type: boolean}
  dialogues:
    - - ["", "To Swindon. I'll be making the trip every working day this year, so one pass for the lot.", {to_stn: "Swindon", tkt: "season"}]
      - ["At peak times?", "Crammed in with all the other commuters, sadly.", {peak: "yes"}]
    - - ["Where to?", "Carlisle, out and home again, in the posh carriage.", {to_stn: "Carlisle", tkt: "return", cls: "first"}]
      - ["Direct only?", "With three suitcases I'm not swapping platforms.", {no_changes: "yes"}]
      - ["One moment.", "Take a second, no rush.", {}]
    - - ["", "truro pls, im cycling home so just the way there, and the bike's on the train with me", {to_stn: "truro", tkt: "single", bike: "yes"}]
      - ["Class?", "cheap seats", {cls: "second"}]
    - - ["Destination?", "Bangor, once the rush has died down.", {to_stn: "Bangor", peak: "no"}]
      - ["Do you need a direct train?", "I don't mind hopping off at Crewe.", {no_changes: "no"}]
    - - ["", "It's my first time going to Inverness.", {to_stn: "Inverness"}]
      - ["Taking a bicycle?", "It's staying locked at the station here.", {bike: "no"}]
      - ["Fine.", "Is it high season up there?", {}]
    - - ["Which station?", "Lincoln, one train the whole way, ordinary class.", {to_stn: "Lincoln", no_changes: "yes", cls: "second"}]
      - ["The upgrade's only £9 today.", "Oh, go on, spoil me.", {cls: "first"}]
    - - ["", "When does off-peak begin?", {}]
      - ["After 9:30.", "I'll wait till then. Derby, and a connection's fine.", {peak: "no", to_stn: "Derby", no_changes: "no"}]
    - - ["Anything else?", "Have you got change for the locker?", {}]
- name: home_insurance_quote
  description: quote for home cover
  slots:
    - {name: zip, description: "postal code"}
    - {name: dwelling, description: "type of home", choices: ["apartment", "house", "mobile home"]}
    - {name: coverFor, description: "what is insured", choices: ["building", "contents", "building and contents"]}
    - {name: claimFree, description: "no past claims", type: boolean}
    - {name: hasAlarm, description: "burglar alarm fitted", type: boolean}
    - {name: deductible, description: "size of the excess", choices: ["low", "high"]}
  dialogues:
    - - ["", "60614, a unit on the ninth floor. I only need my belongings covered.", {zip: "60614", dwelling: "apartment", coverFor: "contents"}]
      - ["Any past claims?", "Never had to make one.", {claimFree: "yes"}]
    - - ["Zip?", "78704. Insurance paid out for our burst pipe last year, if that matters.", {zip: "78704", claimFree: "no"}]
      - ["What should we cover?", "The structure and everything in it.", {coverFor: "building and contents"}]
      - ["OK.", "Will the premium be high?", {}]
    - - ["What kind of home?", "A double-wide in a trailer park.", {dwelling: "mobile home"}]
      - ["Alarm?", "Just a loud beagle.", {hasAlarm: "no"}]
    - - ["", "three-bed semi at ME14 2LP, just the bricks and roof", {dwelling: "house", zip: "ME14 2LP", coverFor: "building"}]
      - ["Excess?", "i'll shoulder a big chunk myself if it brings the premium down", {deductible: "high"}]
    - - ["Postal code?", "97211. We have door sensors and a siren that calls the security company.", {zip: "97211", hasAlarm: "yes"}]
      - ["Deductible?", "I want to pay next to nothing when something goes wrong.", {deductible: "low"}]
    - - ["", "My renewal price alarmed me, so I'm shopping around. 30307.", {zip: "30307"}]
      - ["Are you claim-free?", "There was the one for the stolen laptop.", {claimFree: "no"}]
    - - ["Code?", "4051. Spotless record, twenty years without claiming, and no security system.", {zip: "4051", claimFree: "yes", hasAlarm: "no"}]
      - ["Thanks.", "Would fitting one get me a discount?", {}]
    - - ["", "You can call my mobile if we get cut off.", {}]
      - ["Thanks. Type of home?", "A detached bungalow.", {dwelling: "house"}]
- name: dog_walking
  description: book a dog walker
  slots:
    - {name: dog_name}
    - {name: dog_size, choices: ["small", "medium", "large"]}
    - {name: life_stage, choices: ["puppy", "adult", "senior"]}
    - {name: walk, description: "alone or with other dogs", choices: ["solo", "group"]}
    - {name: off_lead, description: "may run loose", type: boolean}
    - {name: regular, description: "an ongoing arrangement", type: boolean}
  dialogues:
    - - ["", "Moose, a fully grown Great Dane, three years old.", {dog_name: "Moose", dog_size: "large", life_stage: "adult"}]
      - ["Solo or group?", "He adores running with a pack.", {walk: "group"}]
    - - ["Dog's name?", "Pip. She fits in my handbag.", {dog_name: "Pip", dog_size: "small"}]
      - ["Can she go off lead?", "You'd never see her again.", {off_lead: "no"}]
      - ["Understood.", "She's a big personality.", {}]
    - - ["", "Waffles is 14 weeks old and i need someone every weekday from now on", {dog_name: "Waffles", life_stage: "puppy", regular: "yes"}]
      - ["Lovely.", "do you do group discounts for neighbours", {}]
    - - ["Who are we walking?", "Bramble. He's fourteen and grey round the muzzle, and snaps at other dogs so keep him apart.", {dog_name: "Bramble", life_stage: "senior", walk: "solo"}]
      - ["Is this ongoing?", "Only the day of my operation.", {regular: "no"}]
    - - ["Size?", "About knee high, eighteen kilos, middling.", {dog_size: "medium"}]
      - ["Name?", "Juno. Her recall's perfect so let her run free.", {dog_name: "Juno", off_lead: "yes"}]
    - - ["", "I'm a senior myself and can't manage Rufus on the ice.", {dog_name: "Rufus"}]
      - ["We can help.", "Do your walkers bring their own lead?", {}]
    - - ["", "Just a one-time walk for Kiko, clipped on the whole way.", {regular: "no", dog_name: "Kiko", off_lead: "no"}]
      - ["With other dogs?", "Alone or in company, she's happy.", {walk: "dontcare"}]
    - - ["Will this be regular?", "Tuesdays, for the foreseeable.", {regular: "yes"}]
      - ["Great.", "He was such a handful as a puppy.", {}]
- name: savings_account_opening
  description: open a savings account
  slots:
    - {name: deposit, description: "Opening amount.", type: number}
    - {name: access, description: "How freely money can be taken out.", choices: ["instant access", "fixed term"]}
    - {name: holders, description: "Who owns the account.", choices: ["sole", "joint"]}
    - {name: existing_customer, description: "Already banks with us.", type: boolean}
    - {name: manage_by, description: "How the account is run.", choices: ["app", "branch", "telephone"]}
    - {name: non_resident, description: "Lives outside the country.", type: boolean}
  dialogues:
    - - ["", "£5,000, and I might need to dip into it at any moment.", {deposit: "£5,000", access: "instant access"}]
      - ["In your name only?", "Put my wife on it too.", {holders: "joint"}]
    - - ["Opening deposit?", "12000. My salary already goes into an account with you.", {deposit: "12000", existing_customer: "yes"}]
      - ["Access?", "Lock it away for three years where I can't touch it.", {access: "fixed term"}]
      - ["Done.", "Will I get an instant decision?", {}]
    - - ["How will you manage it?", "I like a real person behind a counter.", {manage_by: "branch"}]
      - ["Amount?", "£750, in nobody's name but mine.", {deposit: "£750", holders: "sole"}]
    - - ["", "im based overseas permanently, want to put in 20k and run it from my smartphone", {non_resident: "yes", deposit: "20k", manage_by: "app"}]
      - ["Do you bank with us?", "everything's with a rival atm", {existing_customer: "no"}]
    - - ["Are you a non-resident?", "Born here, never left.", {non_resident: "no"}]
      - ["And managing it?", "I'll ring your call centre when I need something.", {manage_by: "telephone"}]
    - - ["", "I'm back from a fortnight abroad with $300 left over to save.", {deposit: "$300"}]
      - ["Good idea.", "Where's your nearest branch, out of curiosity?", {}]
    - - ["Sum?", "8,500. I have no accounts with you yet, and I live in this country full time.", {deposit: "8,500", existing_customer: "no", non_resident: "no"}]
      - ["Thank you.", "Can a second holder be added later?", {}]
    - - ["Are you a customer already?", "You've had my mortgage for years.", {existing_customer: "yes"}]
      - ["The two-year bond pays most.", "I'll have that, I won't need the money.", {access: "fixed term"}]
- name: party_venue
  description: hire a space for a celebration
  slots:
    - {name: guests, type: integer}
    - {name: eventDate, type: date}
    - {name: space, description: "indoors or outdoors", choices: ["indoors", "outdoors"]}
    - {name: crowd, description: "age of the guests", choices: ["kids", "teens", "adults"]}
    - {name: dryEvent, description: "no alcohol is served", type: boolean}
    - {name: selfCatered, description: "host brings the food", type: boolean}
    - {name: dress, description: "dress code", choices: ["casual", "formal"]}
  dialogues:
    - - ["", "20 guests, all aged six, running about on the lawn.", {guests: "20", crowd: "kids", space: "outdoors"}]
      - ["Food?", "I'm making it all myself.", {selfCatered: "yes"}]
    - - ["Date?", "31 October, black tie and ballgowns.", {eventDate: "31 October", dress: "formal"}]
      - ["Is it a dry event?", "The prosecco will be flowing.", {dryEvent: "no"}]
      - ["Splendid.", "Let's hope it stays dry for the taxis.", {}]
    - - ["How many?", "60, all fifteen or sixteen, so nothing stronger than cola", {guests: "60", crowd: "teens", dryEvent: "yes"}]
      - ["Which space?", "the main hall", {space: "indoors"}]
    - - ["", "Sat 4th, jeans and T-shirts, and your kitchen can do the cooking", {eventDate: "Sat 4th", dress: "casual", selfCatered: "no"}]
      - ["Who's coming?", "Workmates in their forties", {crowd: "adults"}]
    - - ["Guests?", "About 100, with an open bar.", {guests: "100", dryEvent: "no"}]
      - ["OK.", "Do you need a formal letter to hold it?", {}]
    - - ["", "My kids are throwing it for me on 2 June.", {eventDate: "2 June"}]
      - ["Inside or out?", "Under the stars.", {space: "outdoors"}]
      - ["There are midges in June.", "Behind closed doors, then.", {space: "indoors"}]
    - - ["Will you cater yourselves?", "None of us can boil an egg.", {selfCatered: "no"}]
      - ["And alcohol?", "Our faith doesn't permit it.", {dryEvent: "yes"}]
    - - ["", "Just a casual enquiry, do you allow outside caterers?", {}]
- name: laptop_advice
  description: recommend a laptop
  slots:
    - {name: brand, description: "maker"}
    - {name: usage, description: "main use", choices: ["gaming", "office work", "creative", "browsing"]}
    - {name: price_band, description: "cost", choices: ["low", "mid", "high"]}
    - {name: screen, description: "screen size", choices: ["small", "large"]}
    - {name: refurb_ok, description: "will accept a refurbished unit", type: boolean}
    - {name: touch, description: "touchscreen", type: boolean}
  dialogues:
    - - ["", "An Asus for playing shooters at max settings.", {brand: "Asus", usage: "gaming"}]
      - ["Budget?", "Top of the range, I've been saving.", {price_band: "high"}]
    - - ["Any brand?", "Lenovo, dinky enough for a plane tray.", {brand: "Lenovo", screen: "small"}]
      - ["What for?", "Spreadsheets and reports.", {usage: "office work"}]
      - ["I'll look.", "Keep in touch if something comes in.", {}]
    - - ["", "acer, dirt cheap, dont care if someone had it before me", {brand: "acer", price_band: "low", refurb_ok: "yes"}]
      - ["Use?", "facebook and reading the news", {usage: "browsing"}]
    - - ["What will you do on it?", "Video editing and illustration, drawing straight on the display with my finger.", {usage: "creative", touch: "yes"}]
      - ["Size?", "All the screen space I can get.", {screen: "large"}]
    - - ["Make?", "Dell, factory sealed and never owned.", {brand: "Dell", refurb_ok: "no"}]
      - ["Touchscreen?", "I can't abide fingerprints.", {touch: "no"}]
      - ["Price?", "Middle of the road.", {price_band: "mid"}]
    - - ["", "I have high hopes for HP this time.", {brand: "HP"}]
      - ["Good choice.", "What's the guarantee on the refurbished ones?", {}]
      - ["Two years, same as new.", "Then I've no objection to one.", {refurb_ok: "yes"}]
    - - ["", "Samsung, and a plain display that I don't poke at.", {brand: "Samsung", touch: "no"}]
      - ["OK.", "My son uses his for games all night.", {}]
- name: fun_run_entry
  slots:
    - {name: runner, description: "entrant"}
    - {name: distance, choices: ["5K", "10K", "half marathon"]}
    - {name: pace_pen, description: "starting pen", choices: ["fast", "steady", "walking"]}
    - {name: unaffiliated, description: "belongs to no running club", type: boolean}
    - {name: tshirt, description: "wants the race shirt", type: boolean}
    - {name: bib, description: "how the race number is received", choices: ["by post", "on the day"]}
  dialogues:
    - - ["", "Maren Holt, for the 13.1 miles.", {runner: "Maren Holt", distance: "half marathon"}]
      - ["Which pen?", "Right at the front, I'm going for the win.", {pace_pen: "fast"}]
    - - ["Name?", "Sipho Dlamini, I run for Westbury Harriers.", {runner: "Sipho Dlamini", unaffiliated: "no"}]
      - ["T-shirt?", "My drawer won't shut for them.", {tshirt: "no"}]
      - ["Fair enough.", "Is it walking distance from the station?", {}]
    - - ["Distance?", "The shortest. I'll be strolling it with a pram.", {distance: "5K", pace_pen: "walking"}]
      - ["Your name?", "Cat Yelland, and mail my number out to me.", {runner: "Cat Yelland", bib: "by post"}]
    - - ["", "jonas weil, ten kilometres, not in any club, and i want the souvenir top", {runner: "jonas weil", distance: "10K", unaffiliated: "yes", tshirt: "yes"}]
      - ["Bib?", "ill grab it at the start", {bib: "on the day"}]
    - - ["Pace?", "A comfortable jog, middle of the pack.", {pace_pen: "steady"}]
      - ["Club?", "I only ever train by myself.", {unaffiliated: "yes"}]
    - - ["", "Places go fast, I hear. Put down Ngozi Eze.", {runner: "Ngozi Eze"}]
      - ["Done.", "What colour is the shirt this year?", {}]
      - ["Teal.", "Ooh, I need that in my life.", {tshirt: "yes"}]
    - - ["Are you unaffiliated?", "I'm captain of the Moorside Striders.", {unaffiliated: "no"}]
      - ["Thanks.", "Half of them are entering too.", {}]
- name: trip_planner
  services:
    - name: flight
      slots:
        - {name: dest, description: "city flown to"}
        - {name: trip, choices: ["one-way", "round-trip"]}
        - {name: carry_on_only, description: "no checked luggage", type: boolean}
        - {name: depart, description: "time of day", choices: ["morning", "afternoon", "red-eye"]}
    - name: hostel
      slots:
        - {name: nights, type: integer}
        - {name: room, choices: ["dorm", "private"]}
        - {name: ensuite, description: "own bathroom", type: boolean}
        - {name: refundable, description: "free cancellation", type: boolean}
  dialogues:
    - - ["", "Fly me to Tbilisi, no idea when I'm coming back so leave that off.", {flight.dest: "Tbilisi", flight.trip: "one-way"}]
      - ["Bags?", "Everything fits in the overhead bin.", {flight.carry_on_only: "yes"}]
    - - ["How many nights at the hostel?", "4, a bunk in with everyone else is fine", {hostel.nights: "4", hostel.room: "dorm"}]
      - ["Ensuite?", "i can walk down the hall to shower", {hostel.ensuite: "no"}]
      - ["OK.", "what time's checkout in the morning", {}]
    - - ["Destination?", "Lima, flying overnight, with my surfboard in the hold.", {flight.dest: "Lima", flight.depart: "red-eye", flight.carry_on_only: "no"}]
      - ["And a bed?", "Two nights, a room to myself with my own loo and shower.", {hostel.nights: "Two", hostel.room: "private", hostel.ensuite: "yes"}]
    - - ["", "Hostel for 7 nights. My visa might fall through, so I need my money back if I cancel.", {hostel.nights: "7", hostel.refundable: "yes"}]
      - ["Sure.", "Are the dorms mixed?", {}]
    - - ["When do you want to fly?", "Wheels up by 9am.", {flight.depart: "morning"}]
      - ["Where?", "Oaxaca, and home again a week later.", {flight.dest: "Oaxaca", flight.trip: "round-trip"}]
    - - ["Free cancellation is €3 a night more.", "I'm definitely going, keep the three euros off.", {hostel.refundable: "no"}]
      - ["And the flight time?", "Between lunch and teatime.", {flight.depart: "afternoon"}]
    - - ["", "One way or another I'm getting to Hanoi this year. Find me a flight.", {flight.dest: "Hanoi"}]
      - ["Carry-on only?", "I've never packed light in my life. Two big cases.", {flight.carry_on_only: "no"}]
      - ["Noted.", "OK, carry on.", {}]
- name: counselling_match
  description: match a client with a counsellor
  slots:
    - {name: topic, description: "what they want to talk about"}
    - {name: who, description: "who attends", choices: ["individual", "couple", "family"]}
    - {name: medium, description: "how sessions are held", choices: ["in person", "video", "phone", "text chat"]}
    - {name: prior_therapy, description: "has had counselling before", type: boolean}
    - {name: reduced_fee, description: "asks for the low-income rate", type: boolean}
  dialogues:
    - - ["", "It's about jealousy, and my fiancé and I would come together.", {topic: "jealousy", who: "couple"}]
      - ["How would you like to meet?", "In the same room as the counsellor.", {medium: "in person"}]
    - - ["What's on your mind?", "Burnout. I saw someone for a year at college.", {topic: "Burnout", prior_therapy: "yes"}]
      - ["Do you need the reduced fee?", "I can afford the whole thing, save it for others.", {reduced_fee: "no"}]
      - ["Thank you.", "Sorry, my phone's breaking up.", {}]
    - - ["", "panic attacks. id find typing easier than talking out loud", {topic: "panic attacks", medium: "text chat"}]
      - ["Have you had counselling?", "never opened up to anyone", {prior_therapy: "no"}]
    - - ["Who will attend?", "Both parents and all three children.", {who: "family"}]
      - ["And the subject?", "Grief. Money's very tight, so we'd need your sliding scale.", {topic: "Grief", reduced_fee: "yes"}]
    - - ["Topic?", "Loneliness, on my own obviously. Voice only, no camera, just call me.", {topic: "Loneliness", who: "individual", medium: "phone"}]
      - ["Of course.", "Is a couple of sessions ever enough?", {}]
    - - ["", "My family doctor suggested you for insomnia.", {topic: "insomnia"}]
      - ["Which format?", "Over webcam.", {medium: "video"}]
    - - ["", "Stress, and this is my first go at any kind of therapy.", {topic: "Stress", prior_therapy: "no"}]
      - ["Welcome.", "Who qualifies for the lower rate?", {}]
