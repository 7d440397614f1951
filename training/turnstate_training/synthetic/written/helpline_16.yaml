# Model-written and model-labelled.
- name: package_holiday_complaint
  description: complain to a tour operator after a trip
  slots:
    - {name: booking, description: "booking number"}
    - {name: resort, description: "where they stayed"}
    - {name: gripe, description: "main problem"}
    - {name: nights_affected, description: "nights spoiled", type: integer}
    - {name: told_rep, description: "raised it with the rep while there", type: boolean}
    - {name: seeking, description: "compensation asked for", type: number}
    - {name: moved_room, description: "was given another room", type: boolean}
  dialogues:
    - - ["", "We've been to Majorca with you 5 times with no trouble, but Kavos was ruined by building work", {resort: "Kavos", gripe: "building work"}]
      - ["I'm sorry. For how many nights?", "9 of the 14", {nights_affected: "9"}]
      - ["Did you tell the rep?", "We never saw one all fortnight", {told_rep: "no"}]
      - ["Were you moved?", "The hotel was full so we were stuck with it", {moved_room: "no"}]
      - ["I can offer £150.", "On a £3,200 holiday? I want £800.", {seeking: "£800"}]
      - ["I'll refer it. Booking number?", "JT-6604219", {booking: "JT-6604219"}]
    - - ["What went wrong?", "food was great, pool was great, but bed bugs", {gripe: "bed bugs"}]
      - ["Where?", "flew into Cancun, stayed in Tulum", {resort: "Tulum"}]
      - ["Did you report it?", "showed your rep the bites, and she got us a new suite after 2 nights of it", {told_rep: "yes", moved_room: "yes", nights_affected: "2"}]
      - ["What are you looking for?", "what's typical?", {}]
      - ["About $300.", "I'll ask for that", {seeking: "$300"}]
    - - ["", "Ref 881204. I wrote on 12 August and again on 2 September, and a lady called Maxine promised me an answer in 28 days, and here we are in October and I've not heard a word.", {booking: "881204"}]
      - ["Apologies. What was the issue?", "Broken air conditioning", {gripe: "Broken air conditioning"}]
      - ["For how long?", "It was 38 degrees. All seven nights.", {nights_affected: "seven"}]
- name: mobile_signal_complaint
  description: report poor coverage
  slots:
    - {name: area, description: "where signal is poor"}
    - {name: affects, description: "what fails", choices: ["calls", "texts", "data"]}
    - {name: indoors_only, description: "only happens inside", type: boolean}
    - {name: booster, description: "wants a signal booster sent", type: boolean}
  dialogues:
    - - ["", "Full bars in Bristol, nothing loads in Clevedon", {area: "Clevedon", affects: "data"}]
      - ["Is it only indoors?", "It's the same out on the seafront", {indoors_only: "no"}]
      - ["Would you like a booster?", "Wouldn't help outside, so leave it", {booster: "no"}]
      - ["A mast is being repaired until the 14th.", "That explains it", {}]
    - - ["What's going wrong?", "texts go through but people can't hear me when I ring them", {affects: "calls"}]
      - ["Where?", "Alnwick. step into the garden and it's perfect", {area: "Alnwick", indoors_only: "yes"}]
      - ["A booster would fix that.", "is it free?", {}]
      - ["Yes.", "send it over", {booster: "yes"}]
    - - ["", "SMS from my bank never arrive", {affects: "texts"}]
      - ["Which area are you in?", "Katoomba", {area: "Katoomba"}]
      - ["I'll refresh your SIM.", "thanks, I'm indoors at work till 5 so I'll test it after", {}]
- name: card_pin_and_limits
  description: change controls on a debit card
  slots:
    - {name: atm_limit, description: "daily cash cap", type: number}
    - {name: tap_limit, description: "contactless cap", type: number}
    - {name: gambling_block, description: "refuse betting payments", type: boolean}
    - {name: abroad, description: "card works overseas", type: boolean}
    - {name: pin_reminder, description: "post the PIN", type: boolean}
  dialogues:
    - - ["", "Set contactless to £40 and cash to £200 please", {tap_limit: "£40", atm_limit: "£200"}]
      - ["Done. Should it work abroad?", "I haven't even got a passport, switch that off", {abroad: "no"}]
      - ["Need a PIN reminder?", "I know it by heart", {pin_reminder: "no"}]
      - ["Anything else?", "The £200 had better be £300", {atm_limit: "£300"}]
      - ["Changed.", "Thank you", {}]
    - - ["How can I help?", "I lost 600 on the horses last month and I need you to stop me", {gambling_block: "yes"}]
      - ["That's on. Would you like a lower cash limit too?", "yeah 50", {atm_limit: "50"}]
      - ["And contactless? It's 100 now.", "ill think about that one", {}]
      - ["Okay.", "also ive forgotten my number for the machine, can you post it", {pin_reminder: "yes"}]
    - - ["", "My card was declined for 18 euros in Paris, please let it work here", {abroad: "yes"}]
      - ["Enabled. Would you like the gambling block as well?", "I play the lottery, so leave that off", {gambling_block: "no"}]
      - ["Okay.", "Merci!", {}]
- name: school_admissions_line
  description: council line for school place applications
  slots:
    - {name: first_choice, description: "preferred school"}
    - {name: second_choice, description: "fallback school"}
    - {name: child_age, description: "age of the child applying", type: integer}
    - {name: sibling, description: "a brother or sister attends the preferred school", type: boolean}
    - {name: transport, description: "needs the school bus", type: boolean}
  dialogues:
    - - ["", "We'd settle for Hillcrest but we really want St Anne's", {second_choice: "Hillcrest", first_choice: "St Anne's"}]
      - ["How old is your child?", "My eldest is 15, this is for the 4 year old", {child_age: "4"}]
      - ["Any siblings at St Anne's?", "He went there but left years ago", {sibling: "no"}]
      - ["Will you need transport?", "It's a five minute walk", {transport: "no"}]
      - ["Offers go out on 16 April.", "Fingers crossed", {}]
    - - ["What's your second preference?", "Oakwood", {second_choice: "Oakwood"}]
      - ["And your first?", "Priory Academy, her twin brothers are in year 9 there", {first_choice: "Priory Academy", sibling: "yes"}]
      - ["Her age?", "11", {child_age: "11"}]
      - ["Thanks.", "we don't drive and it's 6 miles so she'll need the bus", {transport: "yes"}]
      - ["Noted.", "replace Oakwood with Kingsmead", {second_choice: "Kingsmead"}]
    - - ["", "Is Bankside any good? My neighbour's boy is there.", {}]
      - ["It's rated good. Shall I list it first?", "Not until we've visited", {}]
      - ["Of course.", "Put Fernhill top for now", {first_choice: "Fernhill"}]
- name: smart_tv_setup_help
  description: manufacturer support for televisions
  slots:
    - {name: inches, description: "screen size", type: integer}
    - {name: app_name, description: "app that misbehaves"}
    - {name: network, description: "how the TV is connected", choices: ["wired", "wireless"]}
    - {name: updated, description: "software is current", type: boolean}
    - {name: wall_mounted, description: "hangs on the wall", type: boolean}
  dialogues:
    - - ["", "YouTube works but why does iPlayer freeze after 10 minutes?", {app_name: "iPlayer"}]
      - ["Is the software up to date?", "I keep pressing remind me later", {updated: "no"}]
      - ["How is it connected?", "Ethernet", {network: "wired"}]
      - ["Please run the update.", "Done, it says I'm on the latest now", {updated: "yes"}]
      - ["Try it again.", "Seems OK", {}]
    - - ["What size is the set?", "we had a 42, this one's 65", {inches: "65"}]
      - ["Is it wall mounted?", "sits on a cabinet", {wall_mounted: "no"}]
      - ["Which app is the problem?", "Hulu", {app_name: "Hulu"}]
      - ["Can you plug in a network cable?", "router's 40 feet away, it has to stay on wifi", {network: "wireless"}]
      - ["Then we'll send a technician.", "okay", {}]
- name: workplace_parking_desk
  description: staff car park allocation
  slots:
    - {name: plate_no, description: "vehicle to register"}
    - {name: days_per_week, description: "days they drive in", type: integer}
    - {name: charging_bay, description: "needs to plug in", type: boolean}
    - {name: car_share, description: "brings a colleague", type: boolean}
    - {name: lot, description: "which car park", choices: ["north", "south", "basement"]}
  dialogues:
    - - ["", "I work 5 days but only drive on 3, can I get a space?", {days_per_week: "3"}]
      - ["Do you need a charging bay?", "It's a twenty year old diesel", {charging_bay: "no"}]
      - ["Do you car share?", "Just me and the radio", {car_share: "no"}]
      - ["North is £20, south £15 and the basement £35.", "The cheapest", {lot: "south"}]
      - ["Plate?", "WV05 HJD", {plate_no: "WV05 HJD"}]
    - - ["Which car park would you like?", "the underground one, I hate scraping ice", {lot: "basement"}]
      - ["Anything else?", "I pick up Tanya from accounts every day, and I'll need a socket", {car_share: "yes", charging_bay: "yes"}]
      - ["How many days?", "four", {days_per_week: "four"}]
      - ["You'll have bay 27.", "great, I'm coming from the north so that ramp's handy", {}]
- name: shipping_freight_claim
  description: business claim for a short or damaged pallet
  slots:
    - {name: consignment, description: "consignment note"}
    - {name: shipper, description: "company that sent it"}
    - {name: consignee, description: "company that received it"}
    - {name: cartons_short, description: "boxes missing", type: integer}
    - {name: cartons_damaged, description: "boxes harmed", type: integer}
    - {name: signed_clean, description: "delivery was signed for with no remarks", type: boolean}
  dialogues:
    - - ["", "Of 48 cartons, 5 were crushed and 2 never came", {cartons_damaged: "5", cartons_short: "2"}]
      - ["Who are the parties?", "We're Norland Foods, it came to us from Apex Packaging", {consignee: "Norland Foods", shipper: "Apex Packaging"}]
      - ["Was it signed for clean?", "Our lad wrote damaged right across it", {signed_clean: "no"}]
      - ["Consignment number?", "Our PO is 7712, your note is CN550381", {consignment: "CN550381"}]
      - ["Thanks.", "Just opened another, the 5 is now 6", {cartons_damaged: "6"}]
    - - ["How many cartons are missing?", "3", {cartons_short: "3"}]
      - ["Who shipped it?", "we did, Ito Ceramics, to Casa Bella", {shipper: "Ito Ceramics", consignee: "Casa Bella"}]
      - ["Did they note it on delivery?", "they signed without counting, no comments", {signed_clean: "yes"}]
      - ["That makes it harder.", "we ship 200 pallets a year with you", {}]
      - ["I'll see what I can do.", "please do", {}]
- name: dating_app_billing
  description: premium membership support
  slots:
    - {name: bought_via, description: "where the subscription was bought", choices: ["App Store", "Google Play", "website"]}
    - {name: renewed_on, description: "date it renewed", type: date}
    - {name: delete_profile, description: "remove the profile too", type: boolean}
  dialogues:
    - - ["", "I met someone on 14 Feb and forgot to cancel, and you charged me on 2 March", {renewed_on: "2 March"}]
      - ["Congratulations! Where did you subscribe?", "through Apple on my iPhone", {bought_via: "App Store"}]
      - ["Delete your profile too?", "yes get rid, she's a keeper", {delete_profile: "yes"}]
      - ["Done.", "thanks!", {}]
    - - ["Where did you buy it?", "in the browser on my laptop", {bought_via: "website"}]
      - ["I see a renewal yesterday. That one?", "yeah", {renewed_on: "yesterday"}]
      - ["Refunded. Shall I remove your profile?", "ill stay on the free version", {delete_profile: "no"}]
      - ["Okay.", "29.99 is mad by the way", {}]
- name: blue_badge_application
  description: apply for a disabled parking badge
  slots:
    - {name: applicant, description: "who the badge is for"}
    - {name: condition, description: "health condition"}
    - {name: walk_m, description: "metres they can walk", type: integer}
    - {name: aid, description: "mobility aid used", choices: ["none", "stick", "frame", "wheelchair"]}
    - {name: drives, description: "applicant drives", type: boolean}
    - {name: held_before, description: "has had a badge", type: boolean}
  dialogues:
    - - ["", "Would my wife qualify with Parkinson's? She's Nora Quigley, I'm Sean.", {condition: "Parkinson's", applicant: "Nora Quigley"}]
      - ["How far can she walk?", "The shop's 300 metres and she manages about 40", {walk_m: "40"}]
      - ["Any aids?", "A Zimmer", {aid: "frame"}]
      - ["Does she drive?", "She gave up her licence, I take her everywhere", {drives: "no"}]
      - ["Has she had a badge before?", "This would be her first", {held_before: "no"}]
    - - ["What's the condition?", "arthritis. my old badge runs out on 9 June", {condition: "arthritis", held_before: "yes"}]
      - ["Do you use any aids?", "a cane", {aid: "stick"}]
      - ["Our notes say you can walk 80 metres.", "that was 3 years ago. 25 now", {walk_m: "25"}]
      - ["Your name?", "Harjit Gill. I still drive myself", {applicant: "Harjit Gill", drives: "yes"}]
      - ["It's £10.", "that's fine", {}]
    - - ["", "I have COPD. I walk unaided but get breathless.", {condition: "COPD", aid: "none"}]
      - ["How far can you go?", "I've never measured, I'll pace it out tomorrow", {}]
      - ["Ring us when you have.", "Will do", {}]
- name: online_course_refund
  description: learner support for a course site
  slots:
    - {name: course_title, description: "course concerned"}
    - {name: pct_done, description: "percent completed", type: integer}
    - {name: resolution, description: "what they want", choices: ["refund", "swap course", "more time"]}
    - {name: got_certificate, description: "has downloaded the certificate", type: boolean}
  dialogues:
    - - ["", "Can I get an extension on Intro to SQL? I've had a mad 3 months.", {course_title: "Intro to SQL", resolution: "more time"}]
      - ["How far along are you?", "Lesson 12, it says 45 percent", {pct_done: "45"}]
      - ["I've added 60 days.", "Brilliant", {}]
    - - ["Which course?", "loved Excel Basics, but Advanced Macros is way over my head", {course_title: "Advanced Macros"}]
      - ["Would you like to swap it for another?", "nothing else I fancy, I'd like my money back", {resolution: "refund"}]
      - ["Have you downloaded the certificate?", "I only got 10 percent in, so hardly", {got_certificate: "no", pct_done: "10"}]
      - ["Refund sent.", "thanks", {}]
    - - ["", "I got it at 80 percent off, does that affect anything?", {}]
      - ["No. What would you like to do?", "Trade it for a different one", {resolution: "swap course"}]
      - ["Is this Watercolour One?", "That's it", {course_title: "Watercolour One"}]
- name: district_heating_new_account
  description: open a utility account as a new occupier
  slots:
    - {name: account_holder, description: "person responsible for bills"}
    - {name: supply_address, description: "property supplied"}
    - {name: responsible_from, description: "date they took over", type: date}
    - {name: opening_read, description: "meter figure on that date", type: integer}
    - {name: renting, description: "is a tenant", type: boolean}
    - {name: large_print, description: "bills in large type", type: boolean}
    - {name: e_mail, description: "contact email", type: email}
  dialogues:
    - - ["", "There's a bill here for a Mr Pike, but I live here now. I'm Noor Rahman, 18 Wharf House.", {account_holder: "Noor Rahman", supply_address: "18 Wharf House"}]
      - ["From when?", "He left on 20 April, I took over 1 May", {responsible_from: "1 May"}]
      - ["Meter reading on that day?", "Today it's 5310, back then 5188", {opening_read: "5188"}]
      - ["Are you renting?", "I bought it", {renting: "no"}]
      - ["Do you need large print?", "My eyes are fine, thanks", {large_print: "no"}]
      - ["Email?", "noor.r@mail.example", {e_mail: "noor.r@mail.example"}]
    - - ["Whose name should the account be in?", "my landlord Mr Voss says it has to be mine, Elke Brandt", {account_holder: "Elke Brandt", renting: "yes"}]
      - ["Address?", "Flat 9, Foundry Court", {supply_address: "Flat 9, Foundry Court"}]
      - ["The agent gave us 7 July and a reading of 902.", "date is right but my photo shows 920", {responsible_from: "7 July", opening_read: "920"}]
      - ["I'll use yours.", "also I'm partially sighted so bigger letters on the bills please", {large_print: "yes"}]
      - ["Of course.", "thank you", {}]
- name: sports_season_ticket_office
  description: supporter services at a football club
  slots:
    - {name: supporter_no, description: "membership number"}
    - {name: stand, description: "where they want to sit"}
    - {name: seats, description: "season tickets to renew", type: integer}
    - {name: cup_scheme, description: "automatically buy cup matches", type: boolean}
    - {name: spread_cost, description: "pay in instalments", type: boolean}
  dialogues:
    - - ["", "Been coming 31 years. We had 4 but my lad's off to uni, so renew 3.", {seats: "3"}]
      - ["Same place, East Stand?", "Sun's in our eyes there. West Stand.", {stand: "West Stand"}]
      - ["Join the cup scheme?", "I'll pick and choose", {cup_scheme: "no"}]
      - ["Pay in instalments?", "Get it over with in one hit", {spread_cost: "no"}]
      - ["Number?", "Seat's K114, member number's 208841", {supporter_no: "208841"}]
    - - ["Ticket office.", "one season ticket, can i pay monthly? id like to", {seats: "one", spread_cost: "yes"}]
      - ["Yes. The Kop is standing only, the Riverside has seats under cover.", "the one with a roof", {stand: "Riverside"}]
      - ["Cup scheme?", "dont want to miss a single game so yeah", {cup_scheme: "yes"}]
      - ["That's £46 a month.", "first match is 9 August right?", {}]
- name: ombudsman_intake
  description: independent complaints service
  slots:
    - {name: business, description: "firm complained about"}
    - {name: sector, description: "industry", choices: ["energy", "telecoms", "banking", "insurance"]}
    - {name: first_complained, description: "when they first complained to the firm", type: date}
    - {name: final_response, description: "has received the firm's last word", type: boolean}
    - {name: out_of_pocket, description: "money lost", type: number}
  dialogues:
    - - ["", "Citizens Advice sent me. It's about my broadband provider, Zipline.", {business: "Zipline", sector: "telecoms"}]
      - ["When did you first complain?", "The fault began 2 January and I complained on 15 January", {first_complained: "15 January"}]
      - ["Have they sent a final response?", "Not a peep", {final_response: "no"}]
      - ["Any financial loss?", "They offered £20 but I'm down £186", {out_of_pocket: "£186"}]
      - ["We'll open a case.", "At last", {}]
    - - ["Which company?", "Harbour Mutual. they refused my burglary claim", {business: "Harbour Mutual", sector: "insurance"}]
      - ["Do you have their final decision?", "a deadlock letter came on 8 October", {final_response: "yes"}]
      - ["And you first complained on?", "30 July", {first_complained: "30 July"}]
      - ["How much is at stake?", "5,600", {out_of_pocket: "5,600"}]
      - ["It may take 90 days.", "I haven't the energy to argue, that's fine", {}]
- name: coffee_app_stamps
  description: coffee chain app support
  slots:
    - {name: branch_visited, description: "shop where it happened"}
    - {name: drink, description: "what they ordered"}
    - {name: stamps_missing, description: "stamps not credited", type: integer}
    - {name: scanned, description: "showed the app at the till", type: boolean}
  dialogues:
    - - ["", "Did my flat white not count? I'm stuck on 7 stamps.", {drink: "flat white"}]
      - ["Did you scan the app?", "my phone had died", {scanned: "no"}]
      - ["Which shop?", "usually Camden but that day Angel", {branch_visited: "Angel"}]
      - ["So one stamp?", "yep", {stamps_missing: "one"}]
    - - ["How many stamps are missing?", "bought 5, got 3, so 2", {stamps_missing: "2"}]
      - ["Did you scan?", "heard it beep", {scanned: "yes"}]
      - ["Where?", "Fremantle", {branch_visited: "Fremantle"}]
      - ["Added.", "legend", {}]
- name: timesheet_correction
  description: fix a clocking error with the HR desk
  slots:
    - {name: shift_date, description: "day to correct", type: date}
    - {name: clock_in, description: "true start time", type: time}
    - {name: clock_out, description: "true finish time", type: time}
    - {name: took_break, description: "had the unpaid meal break", type: boolean}
    - {name: supervisor, description: "who can confirm the hours"}
  dialogues:
    - - ["", "the system has me leaving at 2pm on Tuesday but I was there till 6pm", {shift_date: "Tuesday", clock_out: "6pm"}]
      - ["When did you start?", "bus got in at 7:40, on the floor at 8", {clock_in: "8"}]
      - ["Did you take your break?", "worked straight through", {took_break: "no"}]
      - ["Who can confirm?", "normally Bev but she was off, so Idris", {supervisor: "Idris"}]
      - ["I'll send it to him.", "will it be in Friday's pay?", {}]
      - ["Yes.", "great", {}]
    - - ["What time did you finish?", "23:15", {clock_out: "23:15"}]
      - ["And start?", "rota said 15:00 but they called me in for 13:30", {clock_in: "13:30"}]
      - ["Which day?", "9 Oct. I had my half hour as usual", {shift_date: "9 Oct", took_break: "yes"}]
      - ["Was Marlon supervising?", "he was", {supervisor: "Marlon"}]
      - ["Submitted.", "sorry, 23:45 not 23:15", {clock_out: "23:45"}]
- name: debt_collection_contact
  description: set contact preferences with a collections team
  slots:
    - {name: file_no, description: "reference on our letter"}
    - {name: contact_how, description: "how we may get in touch", choices: ["phone", "letter", "email", "text"]}
    - {name: disputes_debt, description: "says the money is not owed", type: boolean}
    - {name: settlement, description: "lump sum they offer", type: number}
    - {name: call_at_work, description: "may be contacted at their workplace", type: boolean}
  dialogues:
    - - ["", "You've rung me 6 times this week about £740 and I'm sick of it", {}]
      - ["How would you like us to contact you?", "Through the post and no other way", {contact_how: "letter"}]
      - ["Do you dispute the debt?", "I know I owe it", {disputes_debt: "no"}]
      - ["We'd accept £520 in full settlement.", "I haven't got that. £400.", {settlement: "£400"}]
      - ["I'll put it to the client. Reference?", "DC-119045", {file_no: "DC-119045"}]
      - ["Thank you.", "And never phone my office again", {call_at_work: "no"}]
    - - ["Collections, how can I help?", "ref 77-3021. I paid this off in 2022, I don't owe a thing", {file_no: "77-3021", disputes_debt: "yes"}]
      - ["Would you settle for $200?", "absolutely not", {}]
      - ["We'll investigate. How shall we reply?", "to my gmail", {contact_how: "email"}]
      - ["Within 30 days.", "the last guy said 14", {}]
      - ["I'll mark it urgent.", "ok thanks", {}]
