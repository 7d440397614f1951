# Model-written and model-labelled.
- name: passport_renewal
  description: replace a passport
  slots:
    - {name: holder, description: "name to be printed"}
    - {name: old_no, description: "number of the previous passport"}
    - {name: born_in, description: "town of birth"}
    - {name: cause, description: "why a new one is needed", choices: ["expired", "lost", "stolen", "damaged", "name change"]}
    - {name: travel_on, description: "next trip abroad", type: date}
    - {name: fast_track, description: "pay for the one-week service", type: boolean}
  dialogues:
    - - ["", "The dog's chewed my passport and I fly on 18 May", {cause: "damaged", travel_on: "18 May"}]
      - ["Standard takes three weeks; fast track is £178.", "I can't risk it, I'll pay", {fast_track: "yes"}]
      - ["Name and birthplace?", "Rhys Pritchard, I live in Bristol but was born in Bangor", {holder: "Rhys Pritchard", born_in: "Bangor"}]
      - ["Can you read the number?", "533401872", {old_no: "533401872"}]
      - ["Thanks.", "Last digit's a 3, there's a tooth mark. 533401873", {old_no: "533401873"}]
    - - ["Why are you applying?", "I got married. I was Amina Yusuf and now I'm Amina Clarke", {cause: "name change", holder: "Amina Clarke"}]
      - ["Any travel booked?", "Honeymoon, 2 October", {travel_on: "2 October"}]
      - ["Fast track?", "Ordinary speed is fine", {fast_track: "no"}]
      - ["We have Mombasa as your place of birth.", "That's it", {born_in: "Mombasa"}]
      - ["Anything else?", "The trip's been called off, so remove that", {travel_on: CLEAR}]
    - - ["Passport line.", "cant find it anywhere", {cause: "lost"}]
      - ["Do you know the number?", "no sorry", {}]
      - ["Name?", "José Almeida, born Luton", {holder: "José Almeida", born_in: "Luton"}]
      - ["Where did you last have it?", "ok just seen the cctv, a guy took it out my bag", {cause: "stolen"}]
      - ["Quick service or standard?", "either, not bothered", {fast_track: "dontcare"}]
- name: register_birth
  description: register a newborn
  slots:
    - {name: given, description: "baby's first names"}
    - {name: family, description: "baby's surname"}
    - {name: bornOn, description: "date of birth", type: date}
    - {name: mother, description: "mother's full name"}
    - {name: father, description: "father's full name"}
    - {name: sex, description: "as recorded", choices: ["female", "male"]}
    - {name: certs, description: "certificates to buy", type: integer}
  dialogues:
    - - ["", "Our little girl was due 1 April but came on 9 April", {sex: "female", bornOn: "9 April"}]
      - ["Her name?", "Surname Adeyemi, first names Grace Temi", {family: "Adeyemi", given: "Grace Temi"}]
      - ["Parents?", "I'm the dad, Femi Adeyemi, and mum is Laura Finch", {father: "Femi Adeyemi", mother: "Laura Finch"}]
      - ["Certificates are £12.50 each.", "A couple, please", {certs: "A couple"}]
      - ["Ready to print?", "Wait, we're double-barrelling: Finch-Adeyemi", {family: "Finch-Adeyemi"}]
    - - ["Baby's first name?", "Idris. hes 3 weeks old", {given: "Idris", sex: "male"}]
      - ["The hospital notified us of 22 January.", "yes thats the day", {bornOn: "22 January"}]
      - ["Parents' names?", "me, Carys Bowen, and his dad Lee Stott", {mother: "Carys Bowen", father: "Lee Stott"}]
      - ["If you're unmarried he has to attend.", "he wont. leave him off", {father: CLEAR}]
      - ["Baby's surname?", "same as mine, and 1 certificate", {family: "Bowen", certs: "1"}]
    - - ["Good morning.", "We have a son, born last Sunday. How many days we have to register?", {sex: "male", bornOn: "last Sunday"}]
      - ["Forty-two. Have you chosen a name?", "We are still arguing between Luca and Matteo", {}]
      - ["Take your time.", "Okay, she wins, the second. Family name Bianchi", {given: "Matteo", family: "Bianchi"}]
      - ["Most people take two certificates.", "We need four, for the consulate", {certs: "four"}]
      - ["Mother?", "Giulia Ferraro", {mother: "Giulia Ferraro"}]
- name: voter_details_update
  description: update the electoral roll
  slots:
    - {name: prev_addr, description: "address being removed"}
    - {name: new_addr, description: "where they live now"}
    - {name: nationality, description: "citizenship"}
    - {name: vote_by, description: "method of voting", choices: ["polling station", "post", "proxy"]}
    - {name: proxy_name, description: "who votes on their behalf"}
    - {name: open_reg, description: "appear on the register that's sold to businesses", type: boolean}
  dialogues:
    - - ["", "I'm at 3 Quay Street now, used to be 77 Elm Grove", {new_addr: "3 Quay Street", prev_addr: "77 Elm Grove"}]
      - ["Nationality?", "Irish", {nationality: "Irish"}]
      - ["How will you vote?", "Mail me the ballot", {vote_by: "post"}]
      - ["Open register?", "I get enough junk as it is", {open_reg: "no"}]
      - ["Updated.", "It's 3A Quay Street, strictly", {new_addr: "3A Quay Street"}]
    - - ["How can I help?", "I'll be on an oil rig, so Moira Bain is going to vote for me", {vote_by: "proxy", proxy_name: "Moira Bain"}]
      - ["Is 12 Skene Terrace your current home?", "That's the old one. I'm at 5 Union Glen", {prev_addr: "12 Skene Terrace", new_addr: "5 Union Glen"}]
      - ["Open register?", "Makes no difference to me", {open_reg: "dontcare"}]
      - ["Okay.", "My rotation's moved. I'll go along and vote myself, so take Moira off", {vote_by: "polling station", proxy_name: CLEAR}]
      - ["Done.", "What time do they open?", {}]
    - - ["", "can commonwealth citizens vote here", {}]
      - ["", "great im Jamaican, my wife is French", {nationality: "Jamaican"}]
      - ["", "Flat 9, 140 Brixton Hill, SW2 1RS is where i live", {new_addr: "Flat 9, 140 Brixton Hill, SW2 1RS"}]
      - ["", "id like to go in person", {vote_by: "polling station"}]
      - ["", "and do list me on the public one", {open_reg: "yes"}]
- name: jobseeker_claim
  description: apply for unemployment support
  slots:
    - {name: last_employer, description: "most recent workplace"}
    - {name: ended, description: "when the job finished", type: date}
    - {name: how_ended, description: "circumstances", choices: ["laid off", "quit", "fired", "contract ended"]}
    - {name: savings, description: "money put by", type: number}
    - {name: rent, description: "monthly housing cost", type: number}
    - {name: partner, description: "lives with a partner", type: boolean}
    - {name: advance, description: "wants an upfront loan", type: boolean}
  dialogues:
    - - ["", "Wilko shut our branch and made us all redundant on 8 October", {last_employer: "Wilko", how_ended: "laid off", ended: "8 October"}]
      - ["Savings and rent?", "Rent's £675, and I've £300 to my name", {rent: "£675", savings: "£300"}]
      - ["Who lives with you?", "Only the cat", {partner: "no"}]
      - ["First payment takes five weeks. Need an advance?", "I can't last that long without one", {advance: "yes"}]
      - ["Okay.", "Landlord's put it up to £710", {rent: "£710"}]
    - - ["Why did you leave?", "handed in my notice, couldn't take it anymore", {how_ended: "quit"}]
      - ["Employer and date?", "last friday, Apex Logistics", {ended: "last friday", last_employer: "Apex Logistics"}]
      - ["Housing cost?", "my girlfriend and i rent a place together for 1400", {partner: "yes", rent: "1400"}]
      - ["Savings?", "2000 ish", {savings: "2000"}]
      - ["That must include hers.", "oh then clear it, ill have to ask her", {savings: CLEAR}]
    - - ["Our records show you were at Greenacre Farms.", "Yes. It was six month season and the time ran out", {last_employer: "Greenacre Farms", how_ended: "contract ended"}]
      - ["On what date?", "30 September", {ended: "30 September"}]
      - ["Do you want an advance?", "Must I pay it back?", {}]
      - ["Yes, over 24 months.", "Then I don't want", {advance: "no"}]
      - ["Do you live with a partner?", "No, with my brother. My part is 350", {partner: "no", rent: "350"}]
- name: visitor_visa
  description: short-stay visa application
  slots:
    - {name: citizen_of, description: "country that issued the passport"}
    - {name: resides_in, description: "country lived in"}
    - {name: purpose, description: "reason for the trip", choices: ["tourism", "business", "family visit", "medical", "transit"]}
    - {name: entry, description: "arrival", type: date}
    - {name: nights, description: "length of stay in nights", type: integer}
    - {name: multi, description: "needs to enter more than once", type: boolean}
    - {name: refused_before, description: "has ever had a visa denied", type: boolean}
  dialogues:
    - - ["", "I live in Dubai, UAE but my passport is from Pakistan", {resides_in: "UAE", citizen_of: "Pakistan"}]
      - ["Why are you travelling?", "To see my daughter and her new baby, 21 nights from 6 December", {purpose: "family visit", nights: "21", entry: "6 December"}]
      - ["Any previous refusals?", "Canada turned me down in 2016", {refused_before: "yes"}]
      - ["Single or multiple entry?", "The former", {multi: "no"}]
      - ["Noted.", "She insists on 28", {nights: "28"}]
    - - ["Purpose?", "Supplier meetings. I'll be in and out all year.", {purpose: "business", multi: "yes"}]
      - ["Citizenship and residence?", "Brazil for both.", {citizen_of: "Brazil", resides_in: "Brazil"}]
      - ["First arrival?", "March 11, four nights.", {entry: "March 11", nights: "four"}]
      - ["Ever been denied?", "Never.", {refused_before: "no"}]
      - ["Processing takes six weeks.", "That date won't hold, then. Remove it.", {entry: CLEAR}]
    - - ["Hello.", "only changing planes, 1 night at the airport hotel", {purpose: "transit", nights: "1"}]
      - ["Passport?", "Nigeria, flying on to Mexico", {citizen_of: "Nigeria"}]
      - ["A transit visa is 35 and a tourist one 90.", "could i see the city on the transit one?", {}]
      - ["No.", "then change it, i want to go sightseeing for 3 nights", {purpose: "tourism", nights: "3"}]
      - ["Arrival?", "17 july", {entry: "17 july"}]
- name: foi_request
  description: ask a public body for records
  slots:
    - {name: authority, description: "organisation holding the records"}
    - {name: topic, description: "what the information concerns"}
    - {name: yr_from, description: "earliest year covered", type: integer}
    - {name: yr_to, description: "latest year covered", type: integer}
    - {name: fmt, description: "how to supply it", choices: ["spreadsheet", "PDF", "printout"]}
    - {name: reply_to, description: "requester's email", type: email}
  dialogues:
    - - ["", "I want Kent Police's figures on bike thefts between 2018 and 2023", {authority: "Kent Police", topic: "bike thefts", yr_from: "2018", yr_to: "2023"}]
      - ["Format?", "Something I can open in Excel", {fmt: "spreadsheet"}]
      - ["Email?", "newsdesk@medwaypost.example", {reply_to: "newsdesk@medwaypost.example"}]
      - ["That range may exceed the cost limit.", "Start at 2020 then", {yr_from: "2020"}]
      - ["They have 20 working days.", "I'll hold them to it", {}]
    - - ["What are you looking for?", "Records of sewage discharges.", {topic: "sewage discharges"}]
      - ["That could be Ofwat or the Environment Agency.", "The second, I should think.", {authority: "Environment Agency"}]
      - ["Period?", "Up to 2022, going back as far as 2010.", {yr_to: "2022", yr_from: "2010"}]
      - ["Shall we email a PDF?", "I have no computer. On paper, please.", {fmt: "printout"}]
      - ["Certainly.", "Do drop the end year; I'd like it left open.", {yr_to: CLEAR}]
    - - ["Which body?", "Transport for London, about lift outages, any format", {authority: "Transport for London", topic: "lift outages", fmt: "dontcare"}]
      - ["Years?", "just 2024", {yr_from: "2024", yr_to: "2024"}]
      - ["Use sam@access.example from your account?", "no thats dead", {}]
      - ["Which one then?", "s.kaur@stepfree.example", {reply_to: "s.kaur@stepfree.example"}]
      - ["Ready to send.", "change it to escalator faults, someone already asked about lifts", {topic: "escalator faults"}]
- name: food_bank_referral
  description: request an emergency food parcel
  slots:
    - {name: adults, description: "grown-ups in the household", type: integer}
    - {name: children, description: "under-16s", type: integer}
    - {name: dietary, description: "restriction", choices: ["halal", "vegetarian", "gluten-free", "none"]}
    - {name: can_cook, description: "has a working hob or oven", type: boolean}
    - {name: centre, description: "collection point"}
    - {name: day, description: "when they'll collect", type: date}
    - {name: extras, description: "non-food item needed"}
  dialogues:
    - - ["", "theres 3 kids and 1 adult, we've only got a kettle", {children: "3", adults: "1", can_cook: "no"}]
      - ["Anything you don't eat?", "we eat everything", {dietary: "none"}]
      - ["St Mark's is open Tuesday and Hope Hall on Friday.", "the sooner one, tuesday", {centre: "St Mark's", day: "Tuesday"}]
      - ["Any household items?", "nappies would be a godsend", {extras: "nappies"}]
      - ["We'll add them.", "thank u so much", {}]
    - - ["How many of you?", "Two adults, four children, ages 2 to 11", {adults: "Two", children: "four"}]
      - ["Diet?", "We are Muslim, meat must be slaughtered properly", {dietary: "halal"}]
      - ["Can you cook?", "Yes, full kitchen", {can_cook: "yes"}]
      - ["Where and when?", "Whichever place, but tomorrow", {centre: "dontcare", day: "tomorrow"}]
      - ["Okay.", "My mother is staying also, so three adults", {adults: "three"}]
    - - ["Hello, how can we help?", "I'm referring a gentleman, one adult, coeliac. He needs razors too.", {adults: "one", dietary: "gluten-free", extras: "razors"}]
      - ["Could he get to Eastgate Hub on Monday?", "Yes to the Hub, but it would have to be Wednesday.", {centre: "Eastgate Hub", day: "Wednesday"}]
      - ["Cooking facilities?", "His gas and electric have been cut off.", {can_cook: "no"}]
      - ["We're short on toiletries.", "Don't worry about those, I'll find some.", {extras: CLEAR}]
      - ["Wednesday at Eastgate Hub, then.", "That's it.", {}]
- name: charity_donation
  description: give money to a charity
  slots:
    - {name: gift, description: "amount", type: number}
    - {name: freq, description: "how often", choices: ["one-off", "monthly", "yearly"]}
    - {name: fund, description: "appeal it goes to"}
    - {name: donor, description: "who is giving"}
    - {name: inMemoryOf, description: "person being remembered"}
    - {name: giftAid, description: "charity may reclaim tax", type: boolean}
    - {name: keepInTouch, description: "agrees to newsletters", type: boolean}
  dialogues:
    - - ["", "I'd like to give £50 in memory of Harold Webb, just the once. I'm Jean Webb.", {gift: "£50", inMemoryOf: "Harold Webb", freq: "one-off", donor: "Jean Webb"}]
      - ["For Night Nurses or the Garden Fund?", "He loved his roses, so that one", {fund: "Garden Fund"}]
      - ["Can we add Gift Aid?", "I don't pay tax, so you can't", {giftAid: "no"}]
      - ["May we write to you?", "I'd like that", {keepInTouch: "yes"}]
      - ["Thank you.", "He'd have been 80. Make it £80.", {gift: "£80"}]
    - - ["Supporters give £5, £12 or £25 a month.", "the middle amount, each month", {gift: "£12", freq: "monthly"}]
      - ["Which appeal?", "no preference", {fund: "dontcare"}]
      - ["Gift Aid and updates?", "claim the tax but no emails", {giftAid: "yes", keepInTouch: "no"}]
      - ["Name?", "Ravi Menon", {donor: "Ravi Menon"}]
      - ["Wonderful.", "how much goes on admin btw", {}]
    - - ["", "Our office raised 640 from 22 cakes for the Flood Appeal", {gift: "640", fund: "Flood Appeal"}]
      - ["", "Put it down as from Marlow Accountants", {donor: "Marlow Accountants"}]
      - ["", "We'll give the same every Christmas, so set it to repeat", {freq: "yearly"}]
      - ["", "Dedicate it to our late colleague Sue Tran", {inMemoryOf: "Sue Tran"}]
      - ["", "Her family would rather we didn't name her, sorry", {inMemoryOf: CLEAR}]
- name: volunteer_application
  description: offer time to a local charity
  slots:
    - {name: task, description: "role", choices: ["driving", "shop", "befriending", "gardening", "office"]}
    - {name: hrs_wk, description: "hours a week", type: integer}
    - {name: best_day, description: "day they're free", type: date}
    - {name: branch, description: "location"}
    - {name: dbs, description: "holds a current background check", type: boolean}
    - {name: referee, description: "who can vouch for them"}
  dialogues:
    - - ["How would you like to help?", "I've a car and could run people to appointments, 4 hours on a Thursday", {task: "driving", hrs_wk: "4", best_day: "Thursday"}]
      - ["We need people in Otley and Ilkley.", "First is closer", {branch: "Otley"}]
      - ["DBS?", "Mine lapsed when I retired", {dbs: "no"}]
      - ["A referee?", "Rev. Alan Moss", {referee: "Rev. Alan Moss"}]
      - ["Super.", "I forgot bowls. Not Thursday, Friday.", {best_day: "Friday"}]
    - - ["", "hi im 17 n need 2 hrs a week for my award, anything but gardening", {hrs_wk: "2"}]
      - ["How about working the till and sorting clothes?", "yh sounds good", {task: "shop"}]
      - ["Where and when?", "saturday, any branch", {best_day: "saturday", branch: "dontcare"}]
      - ["Referee?", "my dad, Kev Doyle", {referee: "Kev Doyle"}]
      - ["It can't be family.", "oh ok take him off", {referee: CLEAR}]
    - - ["Welcome!", "After my gran died I realised how many older people go a whole week without talking to anyone, and I'd really like to visit someone in Harrow for a cuppa and a chat", {task: "befriending", branch: "Harrow"}]
      - ["Could you give six hours?", "Three is realistic", {hrs_wk: "Three"}]
      - ["Have you been vetted?", "Enhanced check this year, I'm a teacher", {dbs: "yes"}]
      - ["Which day?", "My head, Mrs Kapoor, will give a reference", {referee: "Mrs Kapoor"}]
      - ["Thanks. And the day?", "Sunday", {best_day: "Sunday"}]
- name: community_grant
  description: apply for small project funding
  slots:
    - {name: org, description: "applicant group"}
    - {name: ask, description: "funding requested", type: number}
    - {name: total_cost, description: "whole project budget", type: number}
    - {name: theme, description: "priority area", choices: ["youth", "environment", "arts", "older people", "sport"]}
    - {name: reach, description: "people who will benefit", type: integer}
    - {name: registered, description: "is a registered charity", type: boolean}
    - {name: kickoff, description: "project start", type: date}
  dialogues:
    - - ["", "Friends of Beck Wood need £4,000 towards a £6,500 tree planting and river clean-up", {org: "Friends of Beck Wood", ask: "£4,000", total_cost: "£6,500", theme: "environment"}]
      - ["Are you a charity?", "Just an informal bunch of neighbours", {registered: "no"}]
      - ["Unregistered groups can have up to £3,000.", "We'll ask for that, then", {ask: "£3,000"}]
      - ["Reach and start?", "250 residents, 1 November", {reach: "250", kickoff: "1 November"}]
      - ["Thanks.", "When do we hear back?", {}]
    - - ["Describe the project.", "Murals and pottery workshops, run by Studio Umoja", {theme: "arts", org: "Studio Umoja"}]
      - ["Figures?", "It costs 9000 all in and we want 5000 from you", {total_cost: "9000", ask: "5000"}]
      - ["How many will benefit?", "8 tutors working with 120 participants", {reach: "120"}]
      - ["Charity status?", "Our charity number is 1187402", {registered: "yes"}]
      - ["Good.", "A kiln quote just came in. Total's 9800", {total_cost: "9800"}]
    - - ["Which group?", "Silver Linings, we do lunches for pensioners", {org: "Silver Linings", theme: "older people"}]
      - ["Projects can begin 1 April or 1 July.", "the summer date", {kickoff: "1 July"}]
      - ["Amount?", "$1,500, which is the entire cost", {ask: "$1,500", total_cost: "$1,500"}]
      - ["How many diners?", "forty", {reach: "forty"}]
      - ["You'll need evidence for that.", "then leave it blank til i count the sign in sheets", {reach: CLEAR}]
- name: foster_carer_enquiry
  description: first enquiry about fostering a child
  slots:
    - {name: age_min, description: "youngest child they'd take", type: integer}
    - {name: age_max, description: "oldest child they'd take", type: integer}
    - {name: spare_rooms, description: "free bedrooms", type: integer}
    - {name: placement, description: "kind of fostering", choices: ["emergency", "short breaks", "long-term"]}
    - {name: siblings, description: "would take brothers and sisters together", type: boolean}
    - {name: callback, description: "when to ring them", type: time}
    - {name: tel, description: "contact", type: phone}
  dialogues:
    - - ["", "We're both 52 with 2 empty bedrooms and could take ages 5 to 12", {spare_rooms: "2", age_min: "5", age_max: "12"}]
      - ["For how long?", "Right through until they're grown", {placement: "long-term"}]
      - ["Sibling groups?", "We'd hate to see them split up, so of course", {siblings: "yes"}]
      - ["When can we call?", "6:30pm on 01632 960114", {callback: "6:30pm", tel: "01632 960114"}]
      - ["Lovely.", "My husband says go up to 14", {age_max: "14"}]
    - - ["What interests you?", "the odd weekend to give other carers a rest", {placement: "short breaks"}]
      - ["Ages?", "no younger than 8, no upper limit", {age_min: "8", age_max: "dontcare"}]
      - ["Rooms?", "one, so only one kid at a time", {spare_rooms: "one", siblings: "no"}]
      - ["Can we ring at 10am?", "im at work then", {}]
      - ["1pm?", "yeah lunch is fine", {callback: "1pm"}]
    - - ["Fostering team.", "Can single people apply?", {}]
      - ["Absolutely.", "Then I'd do the middle-of-the-night, no-notice placements, nobody over 3", {placement: "emergency", age_max: "3"}]
      - ["Your number?", "0491 570 156", {tel: "0491 570 156"}]
      - ["We could call at 9, 12 or 4.", "The last", {callback: "4"}]
      - ["Booked.", "Cancel the time, sorry, I've got a meeting. I'll let you know", {callback: CLEAR}]
