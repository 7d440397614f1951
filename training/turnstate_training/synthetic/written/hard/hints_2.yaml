# Model-written and model-labelled.
- name: parcel_counter
  description: send a parcel
  slots:
    - {name: dest, description: "town the parcel goes to"}
    - {name: kg, description: "weight in kilograms", type: number}
    - {name: speed, description: "service level", choices: ["economy", "standard", "express"]}
    - {name: fragile, description: "contents break easily", type: boolean}
    - {name: no_signature, description: "may be left without a signature", type: boolean}
    - {name: handover, description: "how we receive the parcel", choices: ["drop-off", "courier collection"]}
  dialogues:
    - - ["", "A box of crystal wine glasses going to Dundee.", {fragile: "yes", dest: "Dundee"}]
      - ["Weight?", "2.4 kg, and it has to get there as fast as humanly possible.", {kg: "2.4", speed: "express"}]
    - - ["Where's it going?", "Toowoomba. Slowest and cheapest, it can take a month for all I care", {dest: "Toowoomba", speed: "economy"}]
      - ["Anything breakable?", "It's all socks", {fragile: "no"}]
      - ["Signature on delivery?", "They can chuck it on the porch", {no_signature: "yes"}]
    - - ["How heavy?", "11 kilos, so please send a van round for it.", {kg: "11", handover: "courier collection"}]
      - ["Certainly.", "And it's only to be handed over once someone has signed.", {no_signature: "no"}]
    - - ["", "I will bring it to your counter myself, it is for Nashik.", {handover: "drop-off", dest: "Nashik"}]
      - ["Which service?", "The ordinary one, in between the two.", {speed: "standard"}]
    - - ["", "My last one turned up smashed, you know.", {}]
      - ["I'm sorry. What's in this one?", "Pillows, 1.5 kg. You could kick it there.", {fragile: "no", kg: "1.5"}]
    - - ["Destination?", "Boise, and just leave it at the door if they're out", {dest: "Boise", no_signature: "yes"}]
      - ["OK.", "How much extra would overnight be?", {}]
      - ["$14.", "Worth it, do that", {speed: "express"}]
    - - ["Will you drop it off?", "I'm stuck in the shop all day, can't get to you. Come and fetch it.", {handover: "courier collection"}]
      - ["Weight?", "0.8. It's a porcelain doll, so go gently.", {kg: "0.8", fragile: "yes"}]
    - - ["Can we waive the signature?", "I want proof it reached her hand.", {no_signature: "no"}]
      - ["How will we get it?", "I pass your depot on the way to work, I'll pop it in.", {handover: "drop-off"}]
    - - ["", "Sorry, I'm in a rush, are you still open?", {}]
- name: wedding_guest_reply
  description: record a guest's reply to an invitation
  slots:
    - {name: guestName, description: "Name of the guest."}
    - {name: attending, description: "Whether the guest will come.", type: boolean}
    - {name: diet, description: "The guest's diet.", choices: ["no restrictions", "vegetarian", "vegan", "pescatarian", "gluten-free"]}
    - {name: plusOne, description: "Whether the guest brings a companion.", type: boolean}
    - {name: alcoholFree, description: "Serve this guest soft drinks only.", type: boolean}
  dialogues:
    - - ["", "Ingrid Solheim here. Wouldn't miss it for the world!", {guestName: "Ingrid Solheim", attending: "yes"}]
      - ["Any dietary needs?", "Fish is fine, but no other meat.", {diet: "pescatarian"}]
      - ["Anything else?", "My boyfriend will be on my arm.", {plusOne: "yes"}]
    - - ["Your name?", "Dev Raghunathan. Sadly I'll be in Canada that whole month and must miss it.", {guestName: "Dev Raghunathan", attending: "no"}]
      - ["What a pity.", "Have a glass of champagne for me.", {}]
    - - ["Name on the invitation?", "Bea Tolliver, and nothing that came from an animal on my plate, not even honey", {guestName: "Bea Tolliver", diet: "vegan"}]
      - ["Bringing anyone?", "Flying solo", {plusOne: "no"}]
    - - ["", "count me in. i'm coeliac btw", {attending: "yes", diet: "gluten-free"}]
      - ["Wine with dinner?", "six years sober, so lemonade", {alcoholFree: "yes"}]
    - - ["What do you eat?", "Anything that stays still long enough.", {diet: "no restrictions"}]
      - ["And your name?", "Angus Kerrigan. Keep my glass topped up with the red.", {guestName: "Angus Kerrigan", alcoholFree: "no"}]
    - - ["Who is replying?", "Meenal Joshi. I take no meat or fish, but paneer and curd are fine.", {guestName: "Meenal Joshi", diet: "vegetarian"}]
      - ["Noted.", "Is the bride still vegan these days?", {}]
    - - ["", "This is Lucian Varga, I have to check my shifts before I can say.", {guestName: "Lucian Varga"}]
      - ["No hurry.", "Just looked, I'm off. Save me a seat, only the one.", {attending: "yes", plusOne: "no"}]
      - ["Lovely.", "Argh, wrong month. I'm working and can't swap, so give it away.", {attending: "no"}]
    - - ["Soft drinks only?", "Goodness, I'll want a proper gin.", {alcoholFree: "no"}]
      - ["Name?", "Hattie Crane, and set a place for my wife too.", {guestName: "Hattie Crane", plusOne: "yes"}]
    - - ["", "Yusuf Demirel. I'm teetotal, so juice for the toast.", {guestName: "Yusuf Demirel", alcoholFree: "yes"}]
      - ["Thank you.", "Are people generally bringing partners?", {}]
- name: tennis_court_hire
  description: reserve a court
  slots:
    - {name: day, type: date}
    - {name: start_time, description: "when play starts", type: time}
    - {name: setting, description: "where the court is", choices: ["indoor", "outdoor"]}
    - {name: game, description: "format of play", choices: ["singles", "doubles"]}
    - {name: non_member, description: "the player does not belong to the club", type: boolean}
    - {name: racket_hire, description: "rackets needed", type: boolean}
  dialogues:
    - - ["", "Wednesday, with a roof over us please.", {day: "Wednesday", setting: "indoor"}]
      - ["Time?", "6pm. It's two against two.", {start_time: "6pm", game: "doubles"}]
      - ["Are you a member?", "Been paying my subs since 2009.", {non_member: "no"}]
    - - ["What time?", "10:30, and we want the sun on our backs", {start_time: "10:30", setting: "outdoor"}]
      - ["Do you need rackets?", "We've got all our own gear", {racket_hire: "no"}]
    - - ["", "i never joined the club, just visiting, want to play sunday", {non_member: "yes", day: "sunday"}]
      - ["Singles or doubles?", "only me vs my brother", {game: "singles"}]
    - - ["Which day?", "May 2. We'll be turning up empty-handed, so have something for us to hit with.", {day: "May 2", racket_hire: "yes"}]
      - ["Sure.", "What happens on the open-air courts if it rains?", {}]
      - ["No refund, I'm afraid.", "Then put us in the hall.", {setting: "indoor"}]
    - - ["", "8am, and charge it to my membership.", {start_time: "8am", non_member: "no"}]
      - ["Indoor or outdoor?", "A court's a court.", {setting: "dontcare"}]
    - - ["Hello, Larkfield Tennis.", "I watched the doubles final last night and got the itch. Tomorrow?", {day: "Tomorrow"}]
      - ["Have you a membership card?", "I cancelled all that two years back.", {non_member: "yes"}]
    - - ["When?", "Noon, all four of us on court at once.", {start_time: "Noon", game: "doubles"}]
      - ["Rackets?", "Mine's got a broken string, so I'll borrow.", {racket_hire: "yes"}]
    - - ["", "How much is it to join, roughly?", {}]
      - ["£300 a year.", "Right. Anyway, one-on-one at 4:15, in the fresh air.", {game: "singles", start_time: "4:15", setting: "outdoor"}]
    - - ["Anything more?", "Is the racket shop inside or round the back?", {}]
- name: charity_giving
  description: make a donation
  slots:
    - {name: amt, description: "sum given", type: number}
    - {name: schedule, description: "how often the gift is made", choices: ["once", "monthly", "yearly"]}
    - {name: method, description: "way of paying", choices: ["card", "bank transfer", "cheque"]}
    - {name: anonymous, description: "keep the donor's name off the list", type: boolean}
    - {name: cause, description: "fund", choices: ["children", "animals", "environment", "elderly"]}
    - {name: do_not_contact, description: "donor wants no follow-up", type: boolean}
  dialogues:
    - - ["", "£25 for the stray dogs and cats.", {amt: "£25", cause: "animals"}]
      - ["How often?", "Take it on the first of January, February, March and so on.", {schedule: "monthly"}]
      - ["May we list your name?", "I'd sooner nobody knew.", {anonymous: "yes"}]
    - - ["How much?", "$500, and I'll wire it from my account.", {amt: "$500", method: "bank transfer"}]
      - ["Which fund?", "Planting trees and cleaning up rivers.", {cause: "environment"}]
    - - ["", "I'd like to give £100 every Christmas.", {amt: "£100", schedule: "yearly"}]
      - ["And how will you pay?", "I'll write one out and post it. Who do I make it payable to?", {method: "cheque"}]
      - ["The Halden Trust.", "My children think I'm terribly old-fashioned.", {}]
    - - ["Amount?", "40, just this one time, and please don't ring or write afterwards", {amt: "40", schedule: "once", do_not_contact: "yes"}]
      - ["Payment?", "got my amex right here", {method: "card"}]
    - - ["", "Put 2000 towards the orphans, and print my name nice and big.", {amt: "2000", cause: "children", anonymous: "no"}]
      - ["Shall I mark you as no contact?", "Oh, I'd love to hear how they get on.", {do_not_contact: "no"}]
    - - ["Where should it go?", "To lonely pensioners.", {cause: "elderly"}]
      - ["Thank you. How much?", "€15. I only get paid once a month or it'd be more.", {amt: "€15"}]
    - - ["", "Do most people give anonymously?", {}]
      - ["About a third.", "Then I'll be a mystery benefactor too. £60.", {anonymous: "yes", amt: "£60"}]
    - - ["What would you like to give?", "75 dollars, and do send me your updates.", {amt: "75", do_not_contact: "no"}]
      - ["Is the gift anonymous?", "I'm happy to be credited.", {anonymous: "no"}]
    - - ["Can we keep in touch?", "I'd like to be left in peace.", {do_not_contact: "yes"}]
      - ["Understood.", "Thanks for the birthday card last year, mind.", {}]
- name: used_car_search
  description: look for a car at a dealership
  slots:
    - {name: make, description: "manufacturer"}
    - {name: max_price, description: "most the buyer will spend", type: number}
    - {name: gearbox, choices: ["manual", "automatic"]}
    - {name: condition, description: "new or used", choices: ["new", "used"]}
    - {name: funding, description: "how it is paid for", choices: ["outright", "finance"]}
    - {name: trade_in, description: "has a car to part-exchange", type: boolean}
  dialogues:
    - - ["", "A Mazda, and I never learned to work a clutch.", {make: "Mazda", gearbox: "automatic"}]
      - ["Budget?", "$18,000, spread over monthly payments.", {max_price: "$18,000", funding: "finance"}]
    - - ["Which make?", "Skoda. Second-hand, let someone else take the depreciation.", {make: "Skoda", condition: "used"}]
      - ["Anything to part-exchange?", "This'll be the first car I've owned.", {trade_in: "no"}]
      - ["Exciting.", "Yes, it's all new to me.", {}]
    - - ["What's your limit?", "£31,000, and I'll pay the whole lot on the day.", {max_price: "£31,000", funding: "outright"}]
      - ["New or used?", "Straight from the factory, zero on the clock.", {condition: "new"}]
    - - ["", "want a subaru, stick shift, and you can take my old truck against it", {make: "subaru", gearbox: "manual", trade_in: "yes"}]
      - ["OK.", "truck's an automatic if that changes what it's worth", {}]
    - - ["", "I have a new job so I am looking for Hyundai.", {make: "Hyundai"}]
      - ["How will you pay?", "By EMI, over five years.", {funding: "finance"}]
      - ["Gearbox?", "I can drive either.", {gearbox: "dontcare"}]
    - - ["Top price?", "9500. I'm keeping my current car for my daughter, so there's nothing to swap.", {max_price: "9500", trade_in: "no"}]
      - ["Transmission?", "I like changing gear myself.", {gearbox: "manual"}]
    - - ["", "What interest rate do you charge?", {}]
      - ["11.9%.", "No loans for me, then, it'll come out of savings. Show me a pre-loved Kia.", {funding: "outright", condition: "used", make: "Kia"}]
    - - ["Any brand in mind?", "Lexus, and I want to be its first owner.", {make: "Lexus", condition: "new"}]
      - ["A trade-in?", "I was hoping you'd knock something off for my Corolla.", {trade_in: "yes"}]
    - - ["Hello.", "Does the owner's manual come with them?", {}]
- name: plumber_callout
  slots:
    - {name: addr, description: "street address"}
    - {name: urgency, description: "how soon", choices: ["emergency", "this week", "flexible"]}
    - {name: premises, description: "type of property", choices: ["residential", "commercial"]}
    - {name: window, description: "time of day for the visit", choices: ["morning", "afternoon", "evening"]}
    - {name: unoccupied, description: "nobody will be there during the visit", type: boolean}
    - {name: repeat_cust, description: "has used us before", type: boolean}
  dialogues:
    - - ["", "Water's pouring through the ceiling at 8 Tansy Close, get someone here now!", {addr: "8 Tansy Close", urgency: "emergency"}]
      - ["Will someone be in?", "I'm not going anywhere, I'm holding the bucket!", {unoccupied: "no"}]
    - - ["Address?", "212 Canal Street, it's a hair salon.", {addr: "212 Canal Street", premises: "commercial"}]
      - ["When in the day?", "Before we open at nine.", {window: "morning"}]
      - ["Have you used us before?", "Your Gary put the basins in.", {repeat_cust: "yes"}]
    - - ["", "drippy tap at 5 Ibis Ct, no hurry at all, this month or next", {addr: "5 Ibis Ct", urgency: "flexible"}]
      - ["Anything about access?", "we'll all be out, key's with the concierge", {unoccupied: "yes"}]
    - - ["Where's the job?", "40 Pellam Road, our family home. We've never called you before.", {addr: "40 Pellam Road", premises: "residential", repeat_cust: "no"}]
      - ["What time of day?", "After dinner, sevenish or later.", {window: "evening"}]
    - - ["How urgent is it?", "Not a crisis, but it needs doing before the week's out.", {urgency: "this week"}]
      - ["OK.", "Come between lunch and the school pickup.", {window: "afternoon"}]
    - - ["", "Good morning. I noticed a damp patch at 17 Orchard Way.", {addr: "17 Orchard Way"}]
      - ["I see.", "Do you charge more for emergencies?", {}]
    - - ["Is it a home or a business?", "It's the flat I live in.", {premises: "residential"}]
      - ["Will it be empty?", "My mum will let you in and stay with you.", {unoccupied: "no"}]
    - - ["", "Me again, you did our drains in June. 63 Kiln Lane.", {repeat_cust: "yes", addr: "63 Kiln Lane"}]
      - ["Hello again.", "The place will be deserted, we're abroad, so use the lockbox.", {unoccupied: "yes"}]
    - - ["Are you an existing customer?", "Only found you online five minutes ago.", {repeat_cust: "no"}]
      - ["Welcome.", "Your reviews say business is booming.", {}]
- name: coffee_cart
  description: order a hot or cold drink
  slots:
    - {name: drink, description: "what to make"}
    - {name: cup, description: "cup size", choices: ["S", "M", "L"]}
    - {name: decaf, description: "without caffeine", type: boolean}
    - {name: unsweetened, description: "no sugar or syrup", type: boolean}
    - {name: to_go, description: "taking it away", type: boolean}
    - {name: temp, description: "serving temperature", choices: ["hot", "iced"]}
  dialogues:
    - - ["", "Latte, in the biggest bucket you've got.", {drink: "Latte", cup: "L"}]
      - ["Decaf?", "God, I need every drop of caffeine.", {decaf: "no"}]
    - - ["What'll it be?", "A flat white, and I'll drink it on the bus.", {drink: "flat white", to_go: "yes"}]
      - ["Sugar?", "Sweet enough already, ta.", {unsweetened: "yes"}]
      - ["Coming up.", "Freezing out there, isn't it.", {}]
    - - ["", "americano on the rocks, two sugars", {drink: "americano", temp: "iced", unsweetened: "no"}]
      - ["Size?", "middle one", {cup: "M"}]
    - - ["Yes, madam?", "A cappuccino without the caffeine, or I shan't sleep.", {drink: "cappuccino", decaf: "yes"}]
      - ["To go?", "I'll sit by the window with my book.", {to_go: "no"}]
    - - ["Which drink?", "Mocha, steaming, to warm my hands", {drink: "Mocha", temp: "hot"}]
      - ["How big?", "Tiniest you do", {cup: "S"}]
    - - ["", "How much sugar's in the caramel syrup?", {}]
      - ["About 20 grams.", "Yikes. Macchiato with nothing sweet in it.", {drink: "Macchiato", unsweetened: "yes"}]
    - - ["Next!", "Long black, having it here", {drink: "Long black", to_go: "no"}]
      - ["Sure.", "Oh, there's my taxi, stick a lid on it and I'll run", {to_go: "yes"}]
    - - ["", "My doctor wants me on decaf but ignore him, full strength. A cortado.", {decaf: "no", drink: "cortado"}]
      - ["Unsweetened?", "Give it a good squirt of vanilla syrup.", {unsweetened: "no"}]
    - - ["Hot or iced?", "Cold as you can, loads of cubes.", {temp: "iced"}]
      - ["Here you go.", "That's a big queue you've got.", {}]
- name: job_alert
  description: set up job alerts
  slots:
    - {name: role, description: "job title sought"}
    - {name: hours, description: "working hours", choices: ["full-time", "part-time"]}
    - {name: workplace, description: "where the work is done", choices: ["on-site", "hybrid", "remote"]}
    - {name: seniority, description: "career stage", choices: ["entry", "mid", "senior"]}
    - {name: digest, description: "how often alerts are sent", choices: ["instant", "daily", "weekly"]}
    - {name: exclude_agencies, description: "hide adverts from recruiters", type: boolean}
  dialogues:
    - - ["", "Bookkeeper jobs, twenty hours a week at most.", {role: "Bookkeeper", hours: "part-time"}]
      - ["How often should we write?", "One roundup every Sunday.", {digest: "weekly"}]
    - - ["What role?", "data analyst, I graduated last month and this'd be my first job", {role: "data analyst", seniority: "entry"}]
      - ["Where do you want to work?", "couple of days in, rest at home", {workplace: "hybrid"}]
      - ["Saved.", "my last internship was fully remote and so lonely", {}]
    - - ["", "UX designer, and I never want to commute again.", {role: "UX designer", workplace: "remote"}]
      - ["Anything else?", "Only ads straight from employers, no middlemen.", {exclude_agencies: "yes"}]
    - - ["Job title?", "Site engineer. Tell me the very second one is posted.", {role: "Site engineer", digest: "instant"}]
      - ["Level?", "Twenty-five years in, top of the ladder.", {seniority: "senior"}]
    - - ["", "I am wanting pharmacist post, complete forty hours.", {role: "pharmacist", hours: "full-time"}]
      - ["Hide agency adverts?", "Recruiters are also welcome.", {exclude_agencies: "no"}]
    - - ["Which position?", "Paralegal, in the office all five days, I like having colleagues around, full hours.", {role: "Paralegal", workplace: "on-site", hours: "full-time"}]
      - ["Seniority?", "No longer a junior, not yet at the top.", {seniority: "mid"}]
    - - ["How often?", "Each morning with my coffee.", {digest: "daily"}]
      - ["Done.", "That'll be too much, come to think of it. Mondays only.", {digest: "weekly"}]
    - - ["", "An agency told me about this site.", {}]
      - ["Welcome. What work?", "Copywriter, and leave the headhunters' listings in.", {role: "Copywriter", exclude_agencies: "no"}]
    - - ["", "Do part-time roles get posted much?", {}]
