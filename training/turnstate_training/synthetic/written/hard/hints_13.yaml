# Model-written and model-labelled.
- name: night_out_planner
  services:
    - name: table
      description: restaurant reservation
      slots:
        - {name: party, description: "number of diners", type: integer}
        - {name: food, description: "cuisine"}
        - {name: price, description: "price level", choices: ["cheap", "mid-priced", "expensive"]}
        - {name: outdoor_seating, description: "sit outside", type: boolean}
        - {name: veg_options, description: "must have vegetarian dishes", type: boolean}
    - name: cab
      description: taxi to the restaurant
      slots:
        - {name: pickup_time, type: time}
        - {name: one_way, description: "no ride home", type: boolean}
        - {name: accessible, description: "takes a wheelchair", type: boolean}
        - {name: pay, choices: ["cash", "card"]}
  dialogues:
    - - ["", "I'd like a table for five somewhere that won't break the bank. Two of us don't eat meat, so there has to be something for them.", {table.party: "five", table.price: "cheap", table.veg_options: "yes"}]
      - ["Any cuisine?", "Ethiopian, and out on the patio since it's so mild.", {table.food: "Ethiopian", table.outdoor_seating: "yes"}]
      - ["Addis Corner can take you.", "Do they accept cards?", {}]
    - - ["When should the cab come?", "At 7:10, and we'll want taking home afterwards too.", {cab.pickup_time: "7:10", cab.one_way: "no"}]
      - ["Any access needs?", "My brother stays in his wheelchair, so it needs a ramp.", {cab.accessible: "yes"}]
    - - ["", "japanese, the fanciest place in town, im proposing", {table.food: "japanese", table.price: "expensive"}]
      - ["Would you like a cab?", "at 8, only to get there, we'll stroll home", {cab.pickup_time: "8", cab.one_way: "yes"}]
      - ["Booked.", "the ring wasnt cheap either lol", {}]
    - - ["How many diners?", "Three, in the dining room rather than the garden, at fair to middling prices.", {table.party: "Three", table.outdoor_seating: "no", table.price: "mid-priced"}]
      - ["Do you need vegetarian dishes?", "We're all carnivores.", {table.veg_options: "no"}]
    - - ["", "Send a taxi at 6:45, an ordinary car with no ramp, and I'll use contactless.", {cab.pickup_time: "6:45", cab.accessible: "no", cab.pay: "card"}]
      - ["Their reader's broken tonight.", "Then I'll stop at the ATM and pay with that.", {cab.pay: "cash"}]
    - - ["", "We'll wait outside the flat, so make the taxi 9pm.", {cab.pickup_time: "9pm"}]
      - ["Done.", "Are taxis expensive after midnight?", {}]
- name: blood_test_lab
  description: book a diagnostic test
  slots:
    - {name: test, description: "Name of the test."}
    - {name: collection, description: "Where the sample is taken.", choices: ["at lab", "at home"]}
    - {name: fasting, description: "The patient will have fasted.", type: boolean}
    - {name: self_referred, description: "No doctor ordered the test.", type: boolean}
    - {name: report, description: "How results are given.", choices: ["email", "WhatsApp", "printed"]}
    - {name: speed, description: "How fast results are needed.", choices: ["regular", "express"]}
  dialogues:
    - - ["", "I need a lipid profile, and kindly send your technician to my residence.", {test: "lipid profile", collection: "at home"}]
      - ["Will you be fasting?", "I will take nothing but water from the previous night.", {fasting: "yes"}]
      - ["Good.", "How fast does the technician finish?", {}]
    - - ["Which test?", "Thyroid panel. My endocrinologist has written it on a slip.", {test: "Thyroid panel", self_referred: "no"}]
      - ["How do you want the report?", "A hard copy that I can keep in my file.", {report: "printed"}]
    - - ["", "vitamin D, just curious, no doc involved, ill come to your centre", {test: "vitamin D", self_referred: "yes", collection: "at lab"}]
      - ["Express results?", "the usual two days is ok", {speed: "regular"}]
    - - ["What is the test?", "CBC, and the surgeon needs the results within three hours.", {test: "CBC", speed: "express"}]
      - ["Have you fasted?", "I have just finished a big breakfast.", {fasting: "no"}]
      - ["That's fine for this one. Report?", "To my Rediffmail ID.", {report: "email"}]
    - - ["Shall we email the report?", "I never open mails. Just whatsapp it.", {report: "WhatsApp"}]
      - ["Certainly.", "Do I have to fast for these things usually?", {}]
    - - ["", "I get regular headaches and want ferritin checked.", {test: "ferritin"}]
      - ["Lab or home?", "I am bedridden.", {collection: "at home"}]
- name: football_tickets
  slots:
    - {name: fixture, description: "opponent"}
    - {name: seats, type: integer}
    - {name: end, description: "which supporters", choices: ["home", "away"]}
    - {name: band, description: "price category", choices: ["junior", "adult", "concession"]}
    - {name: covered, description: "under the roof", type: boolean}
    - {name: no_hospitality, description: "match ticket only", type: boolean}
  dialogues:
    - - ["", "Two seats, please. We follow the visiting side and are coming down on the supporters' coach.", {seats: "Two", end: "away"}]
      - ["Under cover?", "I'm not getting drenched again.", {covered: "yes"}]
    - - ["Which match?", "Brackley Rovers, with the three-course meal and the lounge.", {fixture: "Brackley Rovers", no_hospitality: "no"}]
      - ["Which end?", "In with our own lot, I've supported this club all my life.", {end: "home"}]
      - ["Good man.", "I'm away next month so it's my last chance.", {}]
    - - ["", "1 ticket for my lad, he's 11, nothing fancy just the seat", {seats: "1", band: "junior", no_hospitality: "yes"}]
      - ["Covered?", "open terrace, he likes it out in the weather", {covered: "no"}]
    - - ["How many?", "3. We've all got our bus passes and pensions.", {seats: "3", band: "concession"}]
      - ["Noted.", "Will it finish in time for the last train home?", {}]
    - - ["Price band?", "I'm 28 with no discounts, worse luck.", {band: "adult"}]
      - ["And the game?", "Penmoor Town. I'll get a pie, so skip the corporate package.", {fixture: "Penmoor Town", no_hospitality: "yes"}]
    - - ["", "Is the Aldwick game being covered on TV?", {}]
      - ["No.", "Then I'd better come to it.", {fixture: "Aldwick"}]
- name: decorator_quote
  description: get a quote for painting
  slots:
    - {name: rooms_or_walls, description: "what is to be painted"}
    - {name: job, choices: ["interior", "exterior"]}
    - {name: labour_only, description: "customer buys the paint", type: boolean}
    - {name: vacant, description: "the property is empty", type: boolean}
    - {name: timescale, choices: ["as soon as possible", "within months", "just researching"]}
    - {name: sheen, choices: ["matt", "satin", "gloss"]}
  dialogues:
    - - ["", "The hallway needs doing, and I've already got the tins in the shed for you to use.", {rooms_or_walls: "hallway", job: "interior", labour_only: "yes"}]
      - ["When?", "Could you start tomorrow? Today, even?", {timescale: "as soon as possible"}]
    - - ["What are we painting?", "The garden fence.", {rooms_or_walls: "garden fence", job: "exterior"}]
      - ["Labour only?", "Put the materials in your price as well.", {labour_only: "no"}]
      - ["Will do.", "Is Matt still working for you?", {}]
    - - ["Is anyone living there?", "The tenants moved out last week and took everything.", {vacant: "yes"}]
      - ["Timescale?", "no plans yet, only getting a feel for prices", {timescale: "just researching"}]
    - - ["Which finish?", "Dead flat and chalky, with no shine at all.", {sheen: "matt"}]
      - ["On what?", "The nursery. We'll be living here throughout, and any time in the next three months or so works.", {rooms_or_walls: "nursery", job: "interior", vacant: "no", timescale: "within months"}]
    - - ["", "I want the outside railings so shiny I can see my face in them.", {rooms_or_walls: ["railings", "outside railings"], job: "exterior", sheen: "gloss"}]
      - ["Gloss costs a bit more.", "Tone it down to the soft in-between sheen, then.", {sheen: "satin"}]
    - - ["", "Is it cheaper when a house is empty?", {}]
      - ["A little.", "Shame, ours is full of us.", {vacant: "no"}]
      - ["No problem.", "My daughter's studying interior design, so expect opinions.", {}]
- name: saas_demo_lead
  description: request a software demo
  slots:
    - {name: company, description: "organisation name"}
    - {name: companySize, choices: ["solo", "small business", "enterprise"]}
    - {name: hosting, choices: ["cloud", "on-premises"]}
    - {name: isDecisionMaker, description: "can approve the purchase", type: boolean}
    - {name: nonProfit, type: boolean}
    - {name: existingUser, description: "already uses the product", type: boolean}
  dialogues:
    - - ["", "I'm with Halvard Group, about forty thousand staff worldwide.", {company: "Halvard Group", companySize: "enterprise"}]
      - ["Hosting?", "It has to run in our own server room.", {hosting: "on-premises"}]
      - ["Understood.", "One small question, is the demo recorded?", {}]
    - - ["Company?", "Quill & Fern. It's a one-woman show, so the buck stops with me.", {company: "Quill & Fern", companySize: "solo", isDecisionMaker: "yes"}]
      - ["Do you use us already?", "I've been on your free tier for a year.", {existingUser: "yes"}]
    - - ["", "Riverlight Trust, a registered charity with a team of twelve", {company: "Riverlight Trust", nonProfit: "yes", companySize: "small business"}]
      - ["Can you approve the purchase?", "id have to run it past the board", {isDecisionMaker: "no"}]
    - - ["Are you a non-profit?", "Our shareholders would hope not.", {nonProfit: "no"}]
      - ["Company name?", "Dacre Metals. We've never tried your product, and we'd want you to host it.", {company: "Dacre Metals", existingUser: "no", hosting: "cloud"}]
    - - ["", "Calling from Cloudberry Foods.", {company: "Cloudberry Foods"}]
      - ["How can I help?", "Do charities get a discount? My wife runs one.", {}]
    - - ["Who's it for?", "Tamsin Labs. I'm only the intern gathering options for my boss to pick from.", {company: "Tamsin Labs", isDecisionMaker: "no"}]
      - ["No problem.", "What's included in the enterprise tier?", {}]
- name: bakery_preorder
  slots:
    - {name: loaf, description: "type of bread"}
    - {name: count, type: integer}
    - {name: unsliced, type: boolean}
    - {name: size, choices: ["small", "large"]}
    - {name: standing_order, description: "repeats every week", type: boolean}
    - {name: ready, description: "pickup time of day", choices: ["opening", "midday", "closing"]}
  dialogues:
    - - ["", "Two sourdough, and run them through the machine so they're ready for sandwiches.", {count: "Two", loaf: "sourdough", unsliced: "no"}]
      - ["When will you come?", "The moment you unlock the door.", {ready: "opening"}]
    - - ["Which bread?", "Rye, the wee one, same again each Saturday.", {loaf: "Rye", size: "small", standing_order: "yes"}]
      - ["Sliced?", "I've a perfectly good bread knife.", {unsliced: "yes"}]
      - ["Right.", "Is it true you're opening a second shop?", {}]
    - - ["How many?", "6 of the big family size, only for this weekend", {count: "6", size: "large", standing_order: "no"}]
      - ["Pickup?", "just before you shut", {ready: "closing"}]
    - - ["", "A granary, left whole. I'll fetch it in my lunch hour.", {loaf: "granary", unsliced: "yes", ready: "midday"}]
      - ["Fine.", "By and large it's the best in town.", {}]
    - - ["Make it a standing order?", "Saves me ringing every week, why not.", {standing_order: "yes"}]
      - ["It starts Friday.", "What time's closing on Fridays?", {}]
- name: car_service_booking
  slots:
    - {name: mileage, description: "odometer reading", type: integer}
    - {name: level, description: "depth of the service", choices: ["oil change", "interim", "full"]}
    - {name: fuel, choices: ["petrol", "diesel", "hybrid", "electric"]}
    - {name: transport, description: "what the customer does meanwhile", choices: ["wait", "loan car", "lift home"]}
    - {name: no_extra_work, description: "do nothing beyond the booking", type: boolean}
    - {name: warning_light, description: "a dashboard light is on", type: boolean}
  dialogues:
    - - ["", "It's done 62000 and I want everything gone over, the most thorough one you offer.", {mileage: "62000", level: "full"}]
      - ["Will you wait?", "Could one of the lads run me back to my house?", {transport: "lift home"}]
    - - ["Mileage?", "18,400. There's a little orange engine symbol glowing on the dash.", {mileage: "18,400", warning_light: "yes"}]
      - ["Fuel?", "It's got both an engine and a battery motor.", {fuel: "hybrid"}]
      - ["Thanks.", "The electric windows squeak a bit too.", {}]
    - - ["", "just drain and refill the 5W-30, and dont fix anything else you find", {level: "oil change", no_extra_work: "yes"}]
      - ["Transport?", "ill sit in your lobby", {transport: "wait"}]
    - - ["Which service?", "The halfway one between the big annual ones.", {level: "interim"}]
      - ["Mileage?", "40210. It takes unleaded, the dash is clear, and I'll need something to drive for the day.", {mileage: "40210", fuel: "petrol", warning_light: "no", transport: "loan car"}]
    - - ["What does it run on?", "I plug it in at night, there's no tank at all.", {fuel: "electric"}]
      - ["And if we find other faults?", "Go ahead and put them right.", {no_extra_work: "no"}]
    - - ["", "I can't wait to get this sorted. It's on 99000.", {mileage: "99000"}]
      - ["Fuel?", "Derv, from the black pump.", {fuel: "diesel"}]
      - ["OK.", "Should I bring it with a full tank?", {}]
- name: escape_room
  slots:
    - {name: team, description: "players", type: integer}
    - {name: difficulty, choices: ["easy", "medium", "hard"]}
    - {name: scary, description: "horror theme", type: boolean}
    - {name: played_before, description: "has done an escape room", type: boolean}
    - {name: occasion, choices: ["birthday", "team building", "date"]}
    - {name: no_hints, description: "game master gives no clues", type: boolean}
  dialogues:
    - - ["", "Eight of us from the office, to help everyone bond.", {team: "Eight", occasion: "team building"}]
      - ["Difficulty?", "The one almost everybody gets out of.", {difficulty: "easy"}]
    - - ["How many?", "4. We've beaten dozens of these, so give us your most fiendish.", {team: "4", played_before: "yes", difficulty: "hard"}]
      - ["Hints?", "Don't say a word, however stuck we are.", {no_hints: "yes"}]
      - ["Brave.", "Is it hard to park near you?", {}]
    - - ["", "2, a romantic evening, and nothing that jumps out, she hates that", {team: "2", occasion: "date", scary: "no"}]
      - ["Played before?", "neither of us has a clue what to expect", {played_before: "no"}]
    - - ["What's the occasion?", "Rafi's turning thirty and wants to be frightened witless.", {occasion: "birthday", scary: "yes"}]
      - ["Players?", "Six, on a middling one, with a nudge when we need it.", {team: "Six", difficulty: "medium", no_hints: "no"}]
    - - ["", "I'm afraid I don't know the date yet. There'll be 5.", {team: "5"}]
      - ["No problem.", "How scary is the asylum one?", {}]
- name: scam_report
  description: report a suspicious message to a fraud team
  slots:
    - {name: received_on, description: "day it arrived", type: date}
    - {name: via, description: "how the approach was made", choices: ["phone call", "text", "email", "doorstep"]}
    - {name: lost_money, type: boolean}
    - {name: anonymous, description: "reporter withholds their name", type: boolean}
    - {name: victim, choices: ["myself", "someone else"]}
  dialogues:
    - - ["", "A man rang me on Tuesday claiming to be from the tax office.", {via: "phone call", received_on: "Tuesday", victim: "myself"}]
      - ["Did you lose money?", "I hung up before he got a penny.", {lost_money: "no"}]
      - ["Well done.", "Should I email you the number he used?", {}]
    - - ["When did it happen?", "3 March. They knocked at my gran's and she paid them £800.", {received_on: "3 March", via: "doorstep", victim: "someone else", lost_money: "yes"}]
      - ["May I take your name?", "Leave me out of it, they know where we live.", {anonymous: "yes"}]
    - - ["", "got a dodgy SMS about a parcel yesterday", {via: "text", received_on: "yesterday", victim: "myself"}]
      - ["Is the report anonymous?", "you can put my name on it", {anonymous: "no"}]
    - - ["How did they get in touch?", "It landed in my colleague's inbox with a fake invoice attached.", {via: "email", victim: "someone else"}]
      - ["Was anything paid?", "The account was emptied.", {lost_money: "yes"}]
    - - ["", "Can people report things without giving a name?", {}]
- name: city_bike_share
  slots:
    - {name: dock, description: "starting station"}
    - {name: bike, choices: ["classic", "electric"]}
    - {name: plan, choices: ["single ride", "day pass", "monthly"]}
    - {name: round_trip, description: "comes back to the same dock", type: boolean}
    - {name: new_user, type: boolean}
  dialogues:
    - - ["", "From Foundry Square, one with a motor to help on the hills.", {dock: "Foundry Square", bike: "electric"}]
      - ["Which plan?", "I'll be hopping on and off until tonight.", {plan: "day pass"}]
    - - ["Which dock?", "Pier 4, and I'll end up right where I began.", {dock: "Pier 4", round_trip: "yes"}]
      - ["Are you new?", "I've clocked 300 rides with you.", {new_user: "no"}]
      - ["Welcome back.", "Classic, the app forgot me again.", {}]
    - - ["", "just downloaded this, first go. one quick trip from Elm Gate, leaving it across town", {new_user: "yes", plan: "single ride", dock: "Elm Gate", round_trip: "no"}]
      - ["Bike?", "pedal power only", {bike: "classic"}]
    - - ["Plan?", "I'll commute on it daily, so the thirty-day one.", {plan: "monthly"}]
      - ["Done.", "How far do the e-bikes go on a charge?", {}]
- name: ice_cream_parlour
  slots:
    - {name: flavour}
    - {name: scoops, choices: ["single", "double", "triple"]}
    - {name: served_in, choices: ["cone", "cup"]}
    - {name: plain, description: "no toppings", type: boolean}
    - {name: dairy_free, type: boolean}
  dialogues:
    - - ["", "Pistachio, stacked three high.", {flavour: "Pistachio", scoops: "triple"}]
      - ["Cone or cup?", "The one I can eat.", {served_in: "cone"}]
    - - ["Flavour?", "Mango, in a tub with a spoon, covered in sprinkles.", {flavour: "Mango", served_in: "cup", plain: "no"}]
      - ["Dairy-free?", "Milk and I don't get on, so it had better be.", {dairy_free: "yes"}]
      - ["Here you go.", "Could I have a cup of water too?", {}]
    - - ["", "a couple scoops of vanilla, nothing on top, the real cream kind", {scoops: "double", flavour: "vanilla", plain: "yes", dairy_free: "no"}]
      - ["Sure.", "every single flavour looks so good", {}]
    - - ["How many scoops?", "One's plenty.", {scoops: "single"}]
      - ["Plain?", "Drown it in hot fudge.", {plain: "no"}]
