# Model-written and model-labelled.
- name: deceased_account_notice
  description: tell a supplier that a customer has died
  slots:
    - {name: deceased, description: "account holder who died"}
    - {name: informant, description: "person getting in touch"}
    - {name: died_on, description: "date of death", type: date}
    - {name: executor, description: "caller is handling the estate", type: boolean}
    - {name: occupied, description: "someone still lives at the property", type: boolean}
    - {name: action, description: "what to do with the account", choices: ["close", "transfer", "hold"]}
  dialogues:
    - - ["", "My name's Judith Crane. My mother, Edna Crane, passed away on 4 February.", {informant: "Judith Crane", deceased: "Edna Crane", died_on: "4 February"}]
      - ["I'm very sorry. Are you the executor?", "That's my brother Philip", {executor: "no"}]
      - ["Is anyone living at the house?", "It's standing empty", {occupied: "no"}]
      - ["What would you like done with the account?", "Just pause everything until we know where we are", {action: "hold"}]
      - ["Of course.", "She was 93 and had been with you since 1961, she always said you were the only ones who picked up the phone. The funeral's on 20 February so I may be hard to reach.", {}]
    - - ["Whose account is it?", "My husband's, Tunde Bakare", {deceased: "Tunde Bakare"}]
      - ["When did he pass away?", "He went into the hospice on 2 May and died on 17 May", {died_on: "17 May"}]
      - ["I'm sorry. Would you like it closed?", "No, I'm still living here. Put it in my name.", {occupied: "yes", action: "transfer"}]
      - ["And your name?", "Abimbola Bakare", {informant: "Abimbola Bakare"}]
      - ["That's done.", "Thank you for being kind", {}]
    - - ["", "I'm the solicitor administering the estate of Walter Finch, and need the account ended", {executor: "yes", deceased: "Walter Finch", action: "close"}]
      - ["Date of death?", "Probate was granted 9 September. He died 30 June.", {died_on: "30 June"}]
      - ["Your name?", "Ms Harcourt", {informant: "Ms Harcourt"}]
      - ["There's a credit of £84.", "Please send it to our client account.", {}]
- name: out_of_plan_charges
  description: query out-of-plan phone charges
  slots:
    - {name: bill_month, description: "bill being queried"}
    - {name: extra, description: "unexpected part of the bill", type: number}
    - {name: cause, description: "what ran it up", choices: ["data", "international calls", "premium texts", "picture messages"]}
    - {name: add_bar, description: "block this kind of use in future", type: boolean}
  dialogues:
    - - ["", "I normally pay £18 and there's £41 on top for November", {extra: "£41", bill_month: "November"}]
      - ["Any idea what it might be?", "I did ring my aunt in Jamaica a few times", {cause: "international calls"}]
      - ["That's it. Shall I bar those?", "I need to be able to ring her, so leave it", {add_bar: "no"}]
      - ["Fair point. There's a £5 bundle.", "I'll look at it in December", {}]
    - - ["Which bill?", "April was normal, it's May", {bill_month: "May"}]
      - ["I can see extra charges.", "my kid streamed youtube the entire road trip, like 30 gigs", {cause: "data"}]
      - ["The overage is $90. Is that what you're querying?", "yes", {extra: "$90"}]
      - ["I can waive half.", "thanks. make sure it can never happen again", {add_bar: "yes"}]
      - ["Done.", "he's 9, he didn't know", {}]
    - - ["", "why am I charged 55p every time I send a photo?", {cause: "picture messages"}]
      - ["They aren't in your plan. Want them blocked?", "would normal texts still work", {}]
      - ["Yes.", "block them", {add_bar: "yes"}]
      - ["Which month shall I review?", "August", {bill_month: "August"}]
- name: building_permit_desk
  description: city permit enquiries
  slots:
    - {name: project, description: "what is being built"}
    - {name: site_addr, description: "where the work is"}
    - {name: est_cost, description: "cost of the work", type: number}
    - {name: diy, description: "owner does the work themselves", type: boolean}
    - {name: started, description: "work has already begun", type: boolean}
    - {name: inspect_on, description: "inspection date", type: date}
  dialogues:
    - - ["", "Do I need a permit for a deck? It's 12 by 16.", {project: "deck"}]
      - ["Yes. Address?", "408 Juniper Street", {site_addr: "408 Juniper Street"}]
      - ["Doing it yourself?", "I've hired a crew", {diy: "no"}]
      - ["Estimated cost?", "One guy wanted $14,000 but we signed for $9,500", {est_cost: "$9,500"}]
      - ["Has work begun?", "Haven't so much as dug a hole", {started: "no"}]
      - ["The fee is $180.", "Okay", {}]
    - - ["What's the project?", "we did the roof last year, now it's a garage conversion", {project: "garage conversion"}]
      - ["Have you started?", "uh, the walls are kind of already up. did them myself", {started: "yes", diy: "yes"}]
      - ["Then we need to inspect. May 6 or May 13?", "the sooner the better", {inspect_on: "May 6"}]
      - ["Address?", "mail goes to PO Box 19 but the house is 77 Alder Lane", {site_addr: "77 Alder Lane"}]
      - ["See you then.", "wait I'm out of town, take the other date", {inspect_on: "May 13"}]
    - - ["", "My neighbor at 15 Pine Court put up a carport and said it only took 2 weeks to get approved, and cost him around 4000, so I figured I'd call and see how this all works.", {}]
      - ["What are you planning?", "A fence", {project: "fence"}]
      - ["Cost?", "2200", {est_cost: "2200"}]
      - ["Will you use a contractor?", "Haven't decided", {}]
- name: music_app_student_plan
  description: get the student rate on a music service
  slots:
    - {name: school, description: "where they study now"}
    - {name: school_email, description: "academic address", type: email}
    - {name: had_discount, description: "has used the student rate before", type: boolean}
  dialogues:
    - - ["", "did my undergrad at Leeds, now at Durham, can i get student price", {school: "Durham"}]
      - ["Have you had it before?", "all 3 years yeah", {had_discount: "yes"}]
      - ["University email?", "login is bex@mail.example, uni one is rt55@dur.example", {school_email: "rt55@dur.example"}]
      - ["Verified.", "yay", {}]
    - - ["Where do you study?", "Monash", {school: "Monash"}]
      - ["Used the discount before?", "been paying full whack like a mug", {had_discount: "no"}]
      - ["Your student email?", "jli0042@monash.example", {school_email: "jli0042@monash.example"}]
      - ["That bounced.", "jli0024@monash.example sorry", {school_email: "jli0024@monash.example"}]
      - ["That worked.", "my brother's at RMIT, ill tell him too", {}]
- name: office_transfer_hr
  description: HR desk, transfer to another office
  slots:
    - {name: current_site, description: "office they work at now"}
    - {name: target_site, description: "office they want to join"}
    - {name: start, description: "first day there", type: date}
    - {name: needs_visa, description: "requires a work permit", type: boolean}
    - {name: pattern, description: "working arrangement", choices: ["on site", "hybrid", "remote"]}
  dialogues:
    - - ["", "I'd like a transfer to Amsterdam. I'm in Manchester at the moment.", {target_site: "Amsterdam", current_site: "Manchester"}]
      - ["Would you need a visa?", "I've got an Irish passport, so I'm all right there", {needs_visa: "no"}]
      - ["Working pattern?", "Two days in, three at home", {pattern: "hybrid"}]
      - ["Start date?", "My project wraps on 30 May, so 9 June", {start: "9 June"}]
      - ["I'll send it to both managers.", "Jasper did the same to Berlin and loves it", {}]
    - - ["Which office are you based in?", "Pune", {current_site: "Pune"}]
      - ["There are openings in Toronto, Austin and Sydney.", "The first, and I will require sponsorship", {target_site: "Toronto", needs_visa: "yes"}]
      - ["They'd like someone from 1 October.", "That is too early for me", {}]
      - ["15 November?", "That is fine. I prefer to come to office daily.", {start: "15 November", pattern: "on site"}]
      - ["Noted.", "Thanks a lot", {}]
    - - ["", "can i move to the Bristol team but work from home full time", {target_site: "Bristol", pattern: "remote"}]
      - ["Possibly. Where are you now?", "live in Frome, office is Bath", {current_site: "Bath"}]
      - ["When?", "im easy", {start: "dontcare"}]
- name: tyre_warranty_claim
  description: road hazard cover from a tyre retailer
  slots:
    - {name: position, description: "which wheel", choices: ["front left", "front right", "rear left", "rear right"]}
    - {name: miles_on_tyre, description: "distance since fitting", type: integer}
    - {name: centre, description: "branch to visit"}
    - {name: arrive, description: "appointment time", type: time}
    - {name: alignment, description: "add wheel alignment", type: boolean}
    - {name: waiting, description: "customer waits while it is done", type: boolean}
  dialogues:
    - - ["", "There's a bulge in the back tyre on the left. The car's done 61000 but the tyre only 3000.", {position: "rear left", miles_on_tyre: "3000"}]
      - ["That's covered. Which centre?", "They were fitted in Poole but I'm nearer Wimborne", {centre: "Wimborne"}]
      - ["10:15, 12:45 or 3:30?", "The middle one", {arrive: "12:45"}]
      - ["Alignment for £39?", "Had it done in March", {alignment: "no"}]
      - ["Will you wait?", "I'll drop it and go shopping", {waiting: "no"}]
    - - ["Which tire is it?", "right side, up front", {position: "front right"}]
      - ["Mileage on it?", "warranty says 50,000 and I got maybe 18,000", {miles_on_tyre: "18,000"}]
      - ["Can you come to Mesa at 8am?", "sure thing", {centre: "Mesa", arrive: "8am"}]
      - ["Anything else?", "it's been pulling, so straighten the wheels up too. I'll bring a book and sit", {alignment: "yes", waiting: "yes"}]
      - ["It takes about 90 minutes.", "as long as I'm at work by 10", {}]
    - - ["", "hit a kerb at about 5pm yesterday, am I covered", {}]
      - ["You are. Which wheel?", "front left", {position: "front left"}]
      - ["What time can you come?", "2pm", {arrive: "2pm"}]
      - ["Booked.", "what does alignment cost, just curious", {}]
- name: banking_app_lockout
  description: regain access to mobile banking
  slots:
    - {name: cust_no, description: "customer number"}
    - {name: forgot, description: "what they cannot remember", choices: ["passcode", "username", "memorable word"]}
    - {name: same_mobile, description: "mobile number on file is still theirs", type: boolean}
    - {name: biometric, description: "turn on face or fingerprint sign-in", type: boolean}
  dialogues:
    - - ["", "I've put the 6 digits in wrong 3 times, they've gone clean out of my head", {forgot: "passcode"}]
      - ["Customer number?", "1904772210", {cust_no: "1904772210"}]
      - ["Is your mobile still the one ending 228?", "I changed it in the summer", {same_mobile: "no"}]
      - ["We'll post a code. Want face sign-in after that?", "That gives me the creeps", {biometric: "no"}]
      - ["Okay.", "Will my direct debit on the 5th still go?", {}]
    - - ["What are you stuck on?", "I know my passcode, it's that secret word it wants letters from", {forgot: "memorable word"}]
      - ["Can I text the number we hold?", "yes it's in my hand", {same_mobile: "yes"}]
      - ["Read me your customer number, not the code.", "code's 5521... oh sorry, 7730016", {cust_no: "7730016"}]
      - ["You're reset.", "can I just use my thumb from now on?", {biometric: "yes"}]
- name: coach_missed_connection_claim
  description: coach company customer relations
  slots:
    - {name: ticket_no, description: "ticket number"}
    - {name: stranded_in, description: "where they were left waiting"}
    - {name: final_stop, description: "where they were trying to get to"}
    - {name: expense, description: "what they had to pay for"}
    - {name: outlay, description: "how much it cost", type: number}
    - {name: accept_voucher, description: "will take credit instead of money", type: boolean}
  dialogues:
    - - ["", "Will you pay for my taxi? Your coach to Aberystwyth dumped us in Shrewsbury.", {expense: "taxi", final_stop: "Aberystwyth", stranded_in: "Shrewsbury"}]
      - ["How much was it?", "My ticket was £19 and the cab was £130", {outlay: "£130"}]
      - ["Would you take £150 in travel credit?", "I'm never getting on one of your coaches again", {accept_voucher: "no"}]
      - ["Ticket number?", "EUKB4410", {ticket_no: "EUKB4410"}]
      - ["We'll refund it.", "Good.", {}]
    - - ["Where were you stuck?", "left from Boston, got stuck in Hartford", {stranded_in: "Hartford"}]
      - ["Heading to?", "Philadelphia", {final_stop: "Philadelphia"}]
      - ["Any costs?", "a motel, $89", {expense: "motel", outlay: "$89"}]
      - ["We could give you a voucher.", "I ride every month so sure", {accept_voucher: "yes"}]
      - ["I'll email it.", "there were like 30 of us, you'll be getting more calls", {}]
    - - ["", "ticket 7710-22, missed my connection on Friday", {ticket_no: "7710-22"}]
      - ["Did you have to pay for anything?", "a train ticket, need to find the receipt for how much", {expense: "train ticket"}]
      - ["No rush.", "42.80", {outlay: "42.80"}]
- name: laptop_theft_it_report
  description: security desk for stolen work devices
  slots:
    - {name: taken, description: "device stolen"}
    - {name: stolen_from, description: "where it was taken"}
    - {name: last_seen, description: "time it was last seen", type: time}
    - {name: was_locked, description: "screen was locked", type: boolean}
    - {name: client_data, description: "held customer information", type: boolean}
    - {name: crime_ref, description: "police reference"}
  dialogues:
    - - ["", "Someone's nicked my work tablet from Euston. I've still got the phone.", {taken: "work tablet", stolen_from: "Euston"}]
      - ["When did you last see it?", "My train was at 6:10 and I had it at 5:50", {last_seen: "5:50"}]
      - ["Was it locked?", "I was in the middle of an email, it was wide open", {was_locked: "no"}]
      - ["Any customer data on it?", "Only my own notes", {client_data: "no"}]
      - ["I'm wiping it now.", "Thanks. I'll ring 101 next.", {}]
    - - ["What was taken?", "laptop, out of my car", {taken: "laptop", stolen_from: "car"}]
      - ["Was it locked?", "fully shut down, needs my password", {was_locked: "yes"}]
      - ["Police reference?", "officer 4471 gave me CR/20913/25", {crime_ref: "CR/20913/25"}]
      - ["Thanks.", "there's a spreadsheet of 300 clients on it, I should say", {client_data: "yes"}]
      - ["When did you last see it?", "8pm. found the window smashed at 7am", {last_seen: "8pm"}]
- name: wine_club_membership
  description: member services for a wine subscription
  slots:
    - {name: style, description: "case contents", choices: ["red", "white", "sparkling", "mixed"]}
    - {name: bottles, description: "per case", type: integer}
    - {name: next_case, description: "next delivery", type: date}
    - {name: max_bottle_price, description: "ceiling per bottle", type: number}
    - {name: tasting_notes, description: "include printed cards", type: boolean}
  dialogues:
    - - ["", "We've still got 9 left from last time, so cut us down to 6 a case", {bottles: "6"}]
      - ["Same style?", "Only Malbec and Rioja, that sort of thing, from now on", {style: "red"}]
      - ["Next one is due 3 October.", "Push it to 31 October", {next_case: "31 October"}]
      - ["Tasting cards?", "Straight in the recycling, I'm afraid", {tasting_notes: "no"}]
      - ["Updated.", "That white you sent in June was lovely, mind.", {}]
    - - ["What can I do for you?", "need fizz for a party of 40 on 14 December", {style: "sparkling"}]
      - ["How many bottles?", "12", {bottles: "12"}]
      - ["Budget per bottle?", "no more than £15", {max_bottle_price: "£15"}]
      - ["Deliver 10 December?", "perfect", {next_case: "10 December"}]
      - ["There's a very good one at £18.", "oh go on, raise it to that", {max_bottle_price: "£18"}]
    - - ["", "A bit of everything in the next box please, and I love the little cards so keep those coming", {style: "mixed", tasting_notes: "yes"}]
      - ["Any price limit?", "Not fussed", {max_bottle_price: "dontcare"}]
      - ["Lovely.", "I've been a member 5 years, do I get anything?", {}]
- name: state_pension_claim
  description: start a government pension
  slots:
    - {name: start_from, description: "date payments should begin", type: date}
    - {name: marital, description: "marital status", choices: ["single", "married", "divorced", "widowed"]}
    - {name: years_abroad, description: "years spent living overseas", type: integer}
    - {name: still_working, description: "remains in paid work", type: boolean}
    - {name: invite_code, description: "code on the invitation letter"}
  dialogues:
    - - ["", "I had a letter on 2 January and I'd like my pension from 16 April", {start_from: "16 April"}]
      - ["Is there a code on it?", "PX 44 19 K", {invite_code: "PX 44 19 K"}]
      - ["Marital status?", "I lost my wife four years ago", {marital: "widowed"}]
      - ["Have you lived abroad?", "I've paid in for 41 years, apart from 3 in Canada", {years_abroad: "3"}]
      - ["Are you still working?", "I volunteer at the hospice shop but they don't pay me", {still_working: "no"}]
    - - ["Are you married?", "Was. The decree came through in 2004.", {marital: "divorced"}]
      - ["Still in work?", "Three mornings at the garden centre", {still_working: "yes"}]
      - ["You could start on 8 August or defer.", "What would I gain by waiting?", {}]
      - ["About 5.8% a year.", "I'll have it on that date, thanks, no waiting.", {start_from: "8 August"}]
      - ["Any time abroad?", "Ten years in Spain", {years_abroad: "Ten"}]
    - - ["", "My husband's sat here nagging me to claim", {marital: "married"}]
      - ["When from?", "He got his at 65. When's mine due?", {}]
      - ["From 21 November. Shall I use that?", "Yes please", {start_from: "21 November"}]
- name: toy_missing_pieces
  description: replacement pieces for a building set
  slots:
    - {name: set_no, description: "set number", type: integer}
    - {name: piece_no, description: "element number", type: integer}
    - {name: qty, description: "pieces needed", type: integer}
  dialogues:
    - - ["", "My 8 year old has got to page 112 and we're missing a bit", {}]
      - ["Which set?", "60316", {set_no: "60316"}]
      - ["And the element?", "4211398, we need 2", {piece_no: "4211398", qty: "2"}]
      - ["They'll take 10 days.", "He'll survive", {}]
    - - ["What's the element number?", "302301, from set 10281", {piece_no: "302301", set_no: "10281"}]
      - ["How many?", "bag 3 should have had 6 and had 5. so 1", {qty: "1"}]
      - ["Ordered.", "send 2 in case", {qty: "2"}]
      - ["Okay.", "thanks!", {}]
- name: business_energy_renewal
  description: small business energy renewal
  slots:
    - {name: company, description: "business name"}
    - {name: premises, description: "kind of premises"}
    - {name: annual_kwh, description: "yearly usage", type: integer}
    - {name: length, description: "contract", choices: ["1 year", "2 years", "3 years"]}
    - {name: green, description: "renewable supply", type: boolean}
    - {name: decision_maker, description: "caller can sign the contract", type: boolean}
  dialogues:
    - - ["", "It's Crumb & Co, we're a bakery, and our contract's nearly up", {company: "Crumb & Co", premises: "bakery"}]
      - ["Yearly usage?", "We spend about 9000 pounds, that's 34000 kWh", {annual_kwh: "34000"}]
      - ["One year is 27p a unit, two is 25p, three is 26p.", "Whichever's lowest per unit", {length: "2 years"}]
      - ["Green supply is a penny more.", "Margins are too tight for that", {green: "no"}]
      - ["Can you sign for the business?", "I own it", {decision_maker: "yes"}]
    - - ["Which business?", "Vale Motors. A broker from PowerCompare keeps ringing us", {company: "Vale Motors"}]
      - ["Are you authorised to agree a contract?", "I just answer the phones", {decision_maker: "no"}]
      - ["I can send a quote. What length?", "boss said 36 months, wind and solar only", {length: "3 years", green: "yes"}]
      - ["Usage?", "no idea sorry", {}]
      - ["Our records say 51000. Shall I use that?", "go with that", {annual_kwh: "51000"}]
- name: lawn_mower_warranty
  description: garden machinery helpline
  slots:
    - {name: tool, description: "machine that has failed"}
    - {name: power, description: "what it runs on", choices: ["petrol", "battery", "mains"]}
    - {name: months_owned, description: "months since purchase", type: integer}
    - {name: trade_use, description: "used commercially", type: boolean}
    - {name: first_owner, description: "bought it new", type: boolean}
    - {name: dealer, description: "service agent to take it to"}
  dialogues:
    - - ["", "Should a hedge trimmer give up after 14 months? My last one did 10 years.", {tool: "hedge trimmer", months_owned: "14"}]
      - ["It shouldn't. How is it powered?", "Plugs into the wall", {power: "mains"}]
      - ["Is it used for business?", "Only my own front hedge", {trade_use: "no"}]
      - ["Did you buy it new?", "Got it off a chap on eBay, used", {first_owner: "no"}]
      - ["It isn't covered, but Hale Tools in Ludlow or Green Machines in Leominster can mend it.", "The Ludlow one", {dealer: "Hale Tools"}]
      - ["They open at 8.", "Thanks", {}]
    - - ["Which machine?", "the blower's fine, it's the mower. fill it with fuel, pull the cord, nothing", {tool: "mower", power: "petrol"}]
      - ["How long have you had it?", "5 months, straight from your showroom", {months_owned: "5", first_owner: "yes"}]
      - ["Home use?", "I cut about 30 clients' lawns a week", {trade_use: "yes"}]
      - ["Can you take it to Bryant's?", "not after last time", {}]
      - ["Or Westside Power?", "they'll do", {dealer: "Westside Power"}]
    - - ["", "My cordless chainsaw won't hold a charge", {tool: "chainsaw", power: "battery"}]
      - ["How many months old is it?", "The guarantee's 24, isn't it?", {}]
      - ["Yes.", "Then I'm fine, it's 20", {months_owned: "20"}]
      - ["Any dealer you prefer?", "Wherever, I don't mind driving", {dealer: "dontcare"}]
      - ["I'll email a list.", "I've 2 trees to do before the 15th so the sooner the better", {}]
      - ["Sent.", "Got it", {}]
