# Model-written and model-labelled.
- name: contact_preferences
  description: update how a retailer contacts a customer
  slots:
    - {name: member_id, description: "membership number"}
    - {name: channel, description: "preferred channel", choices: ["phone", "email", "sms", "post"]}
    - {name: best_time, description: "when to get in touch", choices: ["morning", "afternoon", "evening"]}
    - {name: unsubscribed, description: "receives no newsletter", type: boolean}
    - {name: surveys, description: "willing to answer surveys", type: boolean}
  dialogues:
    - - ["", "My number is 660214. I'd much rather speak to someone than read things, so call me.", {member_id: "660214", channel: "phone"}]
      - ["When is best?", "Any time after I get in from work at half six.", {best_time: "evening"}]
      - ["Updated.", "I had a letter from you this morning, as it happens.", {}]
    - - ["Membership number?", "R-5521, and please take me off the newsletter list.", {member_id: "R-5521", unsubscribed: "yes"}]
      - ["And surveys?", "I'm always glad to give my opinion.", {surveys: "yes"}]
    - - ["", "id 90347, snail mail only, and stop asking me to rate things", {member_id: "90347", channel: "post", surveys: "no"}]
      - ["Unsubscribe from the newsletter too?", "nah i like the recipes", {unsubscribed: "no"}]
    - - ["How should we contact you?", "A quick message to my mobile, before midday.", {channel: "sms", best_time: "morning"}]
      - ["Your ID?", "It's in an email somewhere, one second.", {}]
      - ["Take your time.", "Found it, 118092.", {member_id: "118092"}]
    - - ["ID, please.", "KL7730. Write to my Outlook address, and I miss getting your newsletter so start it again.", {member_id: "KL7730", channel: "email", unsubscribed: "no"}]
      - ["Best time?", "Post lunch, till five.", {best_time: "afternoon"}]
    - - ["May we send surveys?", "Life's too short.", {surveys: "no"}]
      - ["Understood.", "Can you see my phone number on the account?", {}]
- name: appliance_repair
  slots:
    - {name: make, description: "brand"}
    - {name: appliance, choices: ["washing machine", "fridge", "oven", "dishwasher"]}
    - {name: dead, description: "does not power on at all", type: boolean}
    - {name: priority, choices: ["standard", "next day"]}
    - {name: fitted, description: "installation", choices: ["built-in", "freestanding"]}
    - {name: call_ahead, description: "engineer rings before arriving", type: boolean}
  dialogues:
    - - ["", "My Beko has stopped keeping the milk cold, though the light still comes on.", {make: "Beko", appliance: "fridge", dead: "no"}]
      - ["How soon?", "Tomorrow, or all the food will spoil.", {priority: "next day"}]
    - - ["What brand?", "Bosch. The plates come out dirtier than they went in.", {make: "Bosch", appliance: "dishwasher"}]
      - ["Is it built in?", "It's hidden behind a cupboard door, screwed to the units.", {fitted: "built-in"}]
      - ["Thanks.", "Do you do ovens as well, for another time?", {}]
    - - ["", "Whirlpool, my clothes are stuck in the drum, no lights no sound nothing", {make: "Whirlpool", appliance: "washing machine", dead: "yes"}]
      - ["Should the engineer ring first?", "give me 20 mins warning so I can get home", {call_ahead: "yes"}]
    - - ["Which appliance?", "The thing I roast and bake in. It stands on its own and pulls out easily.", {appliance: "oven", fitted: "freestanding"}]
      - ["Make?", "Smeg. Your ordinary waiting time is fine, and he can just knock, no need to phone.", {make: "Smeg", priority: "standard", call_ahead: "no"}]
    - - ["", "I'm dead tired of this Hotpoint.", {make: "Hotpoint"}]
      - ["Is it completely dead?", "It switches on and hums.", {dead: "no"}]
      - ["OK.", "Last time it broke again the next day.", {}]
- name: personal_loan
  description: apply for a loan
  slots:
    - {name: borrow, description: "Amount requested.", type: number}
    - {name: purpose, description: "What the money is for.", choices: ["car", "home improvement", "debt consolidation", "wedding", "education"]}
    - {name: unsecured, description: "No collateral is offered.", type: boolean}
    - {name: credit, description: "Credit history.", choices: ["poor", "fair", "excellent"]}
    - {name: cosigner, description: "Someone else guarantees the loan.", type: boolean}
  dialogues:
    - - ["", "I need $9,000 to put in a new kitchen.", {borrow: "$9,000", purpose: "home improvement"}]
      - ["How is your credit?", "Flawless, never missed a payment in my life.", {credit: "excellent"}]
      - ["That gets you 6.1%.", "That sounds fair.", {}]
    - - ["How much?", "£14,000, to roll all my cards into one payment.", {borrow: "£14,000", purpose: "debt consolidation"}]
      - ["Unsecured?", "I can put the house up against it.", {unsecured: "no"}]
    - - ["", "6500 for tuition, my mom will sign with me cause my score is trashed", {borrow: "6500", purpose: "education", cosigner: "yes", credit: "poor"}]
      - ["Any collateral?", "i own literally nothing", {unsecured: "yes"}]
    - - ["What's it for?", "We're tying the knot in June.", {purpose: "wedding"}]
      - ["Amount?", "20,000, on my signature alone, with no guarantor and no asset pledged.", {borrow: "20,000", cosigner: "no", unsecured: "yes"}]
    - - ["Credit history?", "So-so. A couple of late bills but nothing awful.", {credit: "fair"}]
      - ["And the sum?", "€7,200, for a second-hand hatchback.", {borrow: "€7,200", purpose: "car"}]
    - - ["", "Would a co-signer lower the rate?", {}]
      - ["It can.", "Excellent, I'll ask around.", {}]
- name: window_cleaning
  slots:
    - {name: house, description: "address"}
    - {name: storeys, choices: ["one", "two", "three or more"]}
    - {name: sides, description: "which faces of the glass", choices: ["outside only", "inside and out"]}
    - {name: interval, choices: ["one-off", "monthly", "quarterly"]}
    - {name: gate_locked, type: boolean}
  dialogues:
    - - ["", "It's a bungalow, 5 Teal Close.", {storeys: "one", house: "5 Teal Close"}]
      - ["How often?", "Four times a year.", {interval: "quarterly"}]
    - - ["Address?", "31 Park Crescent, and do both sides of the glass.", {house: "31 Park Crescent", sides: "inside and out"}]
      - ["Can we get round the back?", "There's a padlock on the gate, you'll need the code.", {gate_locked: "yes"}]
      - ["Thanks.", "One of the panes is cracked, so go gently.", {}]
    - - ["", "five floor townhouse at 2 Albion Sq, just the once before we sell", {storeys: "three or more", house: "2 Albion Sq", interval: "one-off"}]
      - ["Inside too?", "no need to come in the house", {sides: "outside only"}]
    - - ["How tall is it?", "Just an upstairs and a downstairs.", {storeys: "two"}]
      - ["Where?", "19 Moss Bank, every four or five weeks. The side gate just pushes open.", {house: "19 Moss Bank", interval: "monthly", gate_locked: "no"}]
    - - ["", "I saw your van outside number 40.", {}]
      - ["That's us.", "What do most people go for, monthly?", {}]
- name: theme_park_tickets
  slots:
    - {name: date, description: "first day", type: date}
    - {name: people, type: integer}
    - {name: validity, choices: ["one day", "two day", "annual pass"]}
    - {name: fastTrack, description: "skip the ride queues", type: boolean}
    - {name: thrill, description: "kind of rides wanted", choices: ["gentle", "extreme"]}
    - {name: noParking, description: "leave parking off the order", type: boolean}
  dialogues:
    - - ["", "Four of us, and I refuse to spend the day standing in lines.", {people: "Four", fastTrack: "yes"}]
      - ["Which rides do you like?", "The ones that turn you upside down at 80mph.", {thrill: "extreme"}]
    - - ["Which date?", "July 11, and we'll be back the following morning for more, so cover both.", {date: "July 11", validity: "two day"}]
      - ["Leave parking off?", "We're driving, so we'll need a spot.", {noParking: "no"}]
      - ["Added.", "It's our annual treat.", {}]
    - - ["", "3 people, want to come as often as we like all year, we take the bus so no car park", {people: "3", validity: "annual pass", noParking: "yes"}]
      - ["Fast track?", "we'll queue like everyone else", {fastTrack: "no"}]
    - - ["How many?", "Two. Teacups and carousels are our limit.", {people: "Two", thrill: "gentle"}]
      - ["For how long?", "In at opening, home by bedtime, and that's us done.", {validity: "one day"}]
    - - ["", "One day I'll brave the big coaster. We're coming on the 3rd.", {date: "the 3rd"}]
      - ["Great.", "How bad are the queues in August?", {}]
      - ["Up to two hours. Fast track avoids that.", "Sold.", {fastTrack: "yes"}]
- name: restaurant_feedback
  description: record feedback about a meal
  slots:
    - {name: branch, description: "which restaurant"}
    - {name: rating, description: "overall verdict", choices: ["poor", "average", "excellent"]}
    - {name: about, description: "main subject", choices: ["food", "service", "cleanliness", "price"]}
    - {name: would_return, type: boolean}
    - {name: no_reply, description: "wants no response", type: boolean}
  dialogues:
    - - ["", "The Quayside branch was a disgrace. The toilets were filthy and the tables sticky.", {branch: "Quayside", rating: "poor", about: "cleanliness"}]
      - ["Would you come again?", "Wild horses couldn't drag me.", {would_return: "no"}]
    - - ["Which branch?", "Millgate. Best night out we've had in years, and we've already booked our next.", {branch: "Millgate", rating: "excellent", would_return: "yes"}]
      - ["What stood out?", "Our waiter couldn't do enough for us.", {about: "service"}]
      - ["I'll tell him.", "The poor man was run off his feet.", {}]
    - - ["How was it overall?", "meh, neither good nor bad", {rating: "average"}]
      - ["Where?", "Airport Road. mainly it's what you charge. dont bother getting back to me", {branch: "Airport Road", about: "price", no_reply: "yes"}]
    - - ["", "I want to comment on the lamb at Old Town, and I expect the manager to write back.", {about: "food", branch: "Old Town", no_reply: "no"}]
      - ["Of course.", "How long do replies take on average?", {}]
    - - ["Shall we mark it as no reply needed?", "I'd like to hear what you do about it.", {no_reply: "no"}]
      - ["Would you visit again?", "Everyone deserves a second chance, so I'll be back.", {would_return: "yes"}]
    - - ["", "Is this customer service?", {}]
- name: travel_money
  description: order foreign currency
  slots:
    - {name: currency}
    - {name: amount, type: number}
    - {name: form, choices: ["cash", "prepaid card"]}
    - {name: notes, description: "denominations", choices: ["small", "large", "mixed"]}
    - {name: get, choices: ["pick up", "home delivery"]}
    - {name: buyback, description: "guarantee to buy back leftovers", type: boolean}
  dialogues:
    - - ["", "600 euros in banknotes, fives and tens for tipping.", {amount: "600", currency: "euros", form: "cash", notes: "small"}]
      - ["How would you like to get it?", "I'll come to the kiosk.", {get: "pick up"}]
    - - ["Which currency?", "Yen, loaded onto plastic.", {currency: "Yen", form: "prepaid card"}]
      - ["Add buyback?", "I always spend every last bit.", {buyback: "no"}]
      - ["Fine.", "I've mixed feelings about the exchange rate.", {}]
    - - ["How much?", "2000, sent to my door, and I want to be able to sell you what's left at the same rate", {amount: "2000", get: "home delivery", buyback: "yes"}]
      - ["Denominations?", "hundreds, so it's a thin bundle", {notes: "large"}]
    - - ["What notes?", "A bit of everything.", {notes: "mixed"}]
      - ["Currency?", "Baht. I can't get into town, so pop it in the post.", {currency: "Baht", get: "home delivery"}]
    - - ["", "Is 900 too large an amount to carry?", {}]
      - ["Not at all.", "900 it is, in paper money.", {amount: "900", form: "cash"}]
      - ["Ordered.", "I hope I pick up some of the language.", {}]
- name: cat_adoption
  description: match an adopter with a rescue cat
  slots:
    - {name: adopter, description: "applicant's name"}
    - {name: cat_age, choices: ["kitten", "adult", "senior"]}
    - {name: lifestyle, choices: ["indoor only", "outdoor access"]}
    - {name: temperament, choices: ["calm", "playful"]}
    - {name: first_pet, description: "has never owned a pet", type: boolean}
    - {name: child_free, description: "no children in the home", type: boolean}
  dialogues:
    - - ["", "I'm Greta Lindqvist and I'd like to give an old-timer somewhere to see out their days.", {adopter: "Greta Lindqvist", cat_age: "senior"}]
      - ["Is this your first pet?", "I've had cats for fifty years.", {first_pet: "no"}]
    - - ["Name?", "Marcus Bell. We've three boys under ten, so one that loves to chase and pounce.", {adopter: "Marcus Bell", child_free: "no", temperament: "playful"}]
      - ["Could it go out?", "There's a flap to the garden.", {lifestyle: "outdoor access"}]
      - ["Lovely.", "The boys won't calm down about it.", {}]
    - - ["", "noor here, never had an animal, want a tiny baby one", {adopter: "noor", first_pet: "yes", cat_age: "kitten"}]
      - ["Will it go outside?", "im on the 20th floor so never", {lifestyle: "indoor only"}]
    - - ["What age?", "Fully grown but not elderly, a placid lap cat.", {cat_age: "adult", temperament: "calm"}]
      - ["Any children?", "It's just me and my books.", {child_free: "yes"}]
    - - ["", "Those kittens on your page are adorable. I'm Dina Roux.", {adopter: "Dina Roux"}]
      - ["What age would you like?", "Any, whoever needs a home most.", {cat_age: "dontcare"}]
      - ["That's kind.", "Do you ever refuse people with toddlers?", {}]
- name: meeting_scheduler
  description: put a meeting in the calendar
  slots:
    - {name: with_whom, description: "other attendee"}
    - {name: start, type: time}
    - {name: kind, choices: ["in person", "video call", "phone call"]}
    - {name: repeats, choices: ["never", "daily", "weekly", "monthly"]}
    - {name: private, description: "details hidden from colleagues", type: boolean}
    - {name: mute_reminder, description: "no alert beforehand", type: boolean}
  dialogues:
    - - ["", "Set up a catch-up with Priyanka every Monday.", {with_whom: "Priyanka", repeats: "weekly"}]
      - ["What time?", "9:15, with a Meet link.", {start: "9:15", kind: "video call"}]
    - - ["Who with?", "Dr Ansah, and I don't want the team seeing what it is.", {with_whom: "Dr Ansah", private: "yes"}]
      - ["Does it repeat?", "It's a one-time thing.", {repeats: "never"}]
      - ["Saved.", "Is the monthly report due that day too?", {}]
    - - ["", "3pm with Hal across a table at the cafe, nudge me ten mins before", {start: "3pm", with_whom: "Hal", kind: "in person", mute_reminder: "no"}]
      - ["Private?", "anyone can see it", {private: "no"}]
    - - ["Time?", "8:45 each and every morning. I'll dial his mobile, and I don't need the pop-up.", {start: "8:45", repeats: "daily", kind: "phone call", mute_reminder: "yes"}]
      - ["Done.", "What else have I got on?", {}]
    - - ["How often?", "The last Friday of January, February and so on through the year.", {repeats: "monthly"}]
      - ["Mute the reminder?", "I'd never show up without it.", {mute_reminder: "no"}]
    - - ["", "Book Oksana, she's the person in charge of the video project.", {with_whom: "Oksana"}]
      - ["When?", "Let me check with her.", {}]
- name: butcher_order
  slots:
    - {name: cut, description: "meat ordered"}
    - {name: weight_kg, type: number}
    - {name: boneless, type: boolean}
    - {name: state, choices: ["fresh", "frozen"]}
    - {name: slice, description: "thickness", choices: ["thin", "thick", "left whole"]}
    - {name: unseasoned, description: "no marinade or rub", type: boolean}
  dialogues:
    - - ["", "Leg of lamb, with the bone left in for flavour.", {cut: "Leg of lamb", boneless: "no"}]
      - ["Sliced?", "Keep it in one piece.", {slice: "left whole"}]
    - - ["What would you like?", "Sirloin, cut like doorsteps, with your pepper rub on.", {cut: "Sirloin", slice: "thick", unseasoned: "no"}]
      - ["How much?", "1.2 kilos, and not anything that's been in the freezer.", {weight_kg: "1.2", state: "fresh"}]
      - ["Right you are.", "The whole street's coming to the barbecue.", {}]
    - - ["", "2 kg chicken thighs, filleted, plain as I'll do my own masala", {weight_kg: "2", cut: "chicken thighs", boneless: "yes", unseasoned: "yes"}]
      - ["Fresh?", "rock solid is better, it's a long drive", {state: "frozen"}]
    - - ["How shall I cut it?", "So you could read a newspaper through it.", {slice: "thin"}]
      - ["Which meat?", "Pork belly. My hands are frozen, sorry, let me find my list.", {cut: "Pork belly"}]
    - - ["", "Have you any bones for the dog?", {}]
      - ["Plenty.", "I'll remember that for next time.", {}]
- name: barber_queue
  slots:
    - {name: customer}
    - {name: cut_length, description: "how much comes off", choices: ["light trim", "short", "shaved"]}
    - {name: beard, description: "beard trim too", type: boolean}
    - {name: wash, description: "hair wash", type: boolean}
    - {name: rate, choices: ["kids", "standard", "pensioner"]}
  dialogues:
    - - ["", "It's Leon. Take it all off, right to the skin.", {customer: "Leon", cut_length: "shaved"}]
      - ["Beard?", "It's getting wild, so tidy that as well.", {beard: "yes"}]
    - - ["Name?", "Alfie, he's six. Barely anything off, just the ends.", {customer: "Alfie", rate: "kids", cut_length: "light trim"}]
      - ["Wash?", "He had a bath an hour ago.", {wash: "no"}]
      - ["Take a seat.", "Is it a short wait?", {}]
    - - ["", "Norman, eighty years young. Hands off the whiskers, but I'd like a shampoo.", {customer: "Norman", rate: "pensioner", beard: "no", wash: "yes"}]
      - ["How much off?", "Cropped close, about an inch left.", {cut_length: "short"}]
    - - ["Any discount?", "I'm thirty and working, so I doubt it. Normal price.", {rate: "standard"}]
      - ["OK.", "You shaved my brother's head for charity once.", {}]
