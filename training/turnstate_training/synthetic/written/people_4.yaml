# Model-written and model-labelled.
- name: candidate_screen
  description: recruiter's first call with an applicant
  slots:
    - {name: cur_co, description: "present employer"}
    - {name: yoe, description: "years of experience", type: integer}
    - {name: cur_pay, description: "what they earn now", type: number}
    - {name: exp_pay, description: "what they're asking for", type: number}
    - {name: notice, description: "time needed before joining"}
    - {name: sponsor, description: "requires visa sponsorship", type: boolean}
    - {name: relocate, description: "would move for the role", type: boolean}
  dialogues:
    - - ["Tell me about yourself.", "I am having 7 years total, earlier Wipro and presently with Infosys", {yoe: "7", cur_co: "Infosys"}]
      - ["Compensation?", "Expecting 24 lakhs, drawing 18", {exp_pay: "24", cur_pay: "18"}]
      - ["Notice period?", "90 days", {notice: "90 days"}]
      - ["The job is in Pune.", "I am ready to shift there", {relocate: "yes"}]
      - ["Can notice be shortened?", "With buyout it is 30 days, put that", {notice: "30 days"}]
    - - ["", "Quick facts: US citizen, at Stripe, not leaving Denver.", {sponsor: "no", cur_co: "Stripe", relocate: "no"}]
      - ["Current salary?", "I'd prefer not to say.", {}]
      - ["The role pays $165,000. Is that your number?", "No, I'm after $185,000.", {exp_pay: "$185,000"}]
      - ["Experience and notice?", "Eleven years; two weeks.", {yoe: "Eleven", notice: "two weeks"}]
      - ["Thanks.", "Take my figure off the file until I've seen the equity.", {exp_pay: CLEAR}]
    - - ["Do you have the right to work here?", "my student visa ends soon so company must apply for me", {sponsor: "yes"}]
      - ["Where do you work?", "Pret, i get £23,000", {cur_co: "Pret", cur_pay: "£23,000"}]
      - ["Desired pay?", "any salary is ok", {exp_pay: "dontcare"}]
      - ["Years in accounting?", "2, sorry 3 with internship", {yoe: "3"}]
      - ["Would you move to Hull?", "why not, sure", {relocate: "yes"}]
- name: post_a_vacancy
  description: put up a job advert
  slots:
    - {name: role, description: "job title"}
    - {name: town, description: "where it's based"}
    - {name: salMin, description: "bottom of the range", type: number}
    - {name: salMax, description: "top of the range", type: number}
    - {name: contract, description: "terms of engagement", choices: ["permanent", "fixed-term", "casual", "internship"]}
    - {name: closes, description: "application deadline", type: date}
    - {name: featured, description: "pay to boost the listing", type: boolean}
  dialogues:
    - - ["", "Need a pastry chef in Bath, £28k to £32k, it's nine months' maternity cover", {role: "pastry chef", town: "Bath", salMin: "£28k", salMax: "£32k", contract: "fixed-term"}]
      - ["Closing date?", "31 January", {closes: "31 January"}]
      - ["Top of search results for £49?", "Plain listing's fine", {featured: "no"}]
      - ["Similar ads pay up to £36k.", "Raise our ceiling to £34k", {salMax: "£34k"}]
      - ["Live now.", "Cheers", {}]
    - - ["What's the position?", "forklift driver, just as and when we're busy, no set hours", {role: "forklift driver", contract: "casual"}]
      - ["Location?", "head office is Sydney but the job's in Dubbo", {town: "Dubbo"}]
      - ["Pay?", "no more than $40 an hour, no less than $33", {salMax: "$40", salMin: "$33"}]
      - ["Run it until 10 May or 24 May?", "the longer one, and push it to the top", {closes: "24 May", featured: "yes"}]
      - ["Okay.", "boss says don't show an upper figure", {salMax: CLEAR}]
    - - ["Hello.", "We're recruiting a paralegal. Sorry, legal secretary.", {role: "legal secretary"}]
      - ["Is it temporary?", "No, it's ongoing with no end date.", {contract: "permanent"}]
      - ["Same office as last time, Cardiff?", "The same.", {town: "Cardiff"}]
      - ["Deadline?", "Any date you like. Pay starts at 25,000.", {closes: "dontcare", salMin: "25,000"}]
      - ["Feature it?", "How many more views would that get?", {}]
- name: interview_scheduling
  description: arrange a job interview
  slots:
    - {name: candidate, description: "person being interviewed"}
    - {name: interviewer, description: "person asking the questions"}
    - {name: d, description: "date", type: date}
    - {name: t, description: "start time", type: time}
    - {name: mins, description: "length in minutes", type: integer}
    - {name: mode, description: "how it takes place", choices: ["onsite", "video", "phone"]}
  dialogues:
    - - ["", "Get Sunita to interview Bram de Vries on Thursday for 45 minutes", {interviewer: "Sunita", candidate: "Bram de Vries", d: "Thursday", mins: "45"}]
      - ["She's free at 10:00, 13:00 and 16:30.", "Straight after lunch", {t: "13:00"}]
      - ["Format?", "He's coming to the office", {mode: "onsite"}]
      - ["Invite drafted.", "Give them 60", {mins: "60"}]
      - ["Sunita has a clash then.", "Use Olu instead", {interviewer: "Olu"}]
    - - ["We'd love to meet you. Does 8 April at 11am work?", "The day is good, but could we do 3pm?", {d: "8 April", t: "3pm"}]
      - ["Yes. Video or onsite?", "Google Meet, please", {mode: "video"}]
      - ["How should I spell your name?", "Chloé Baptiste", {candidate: "Chloé Baptiste"}]
      - ["Any preference between our two leads?", "None at all", {interviewer: "dontcare"}]
      - ["Great.", "Should I prepare anything?", {}]
    - - ["", "quick 20 min call w/ Jamal Price, just ring his cell", {mins: "20", candidate: "Jamal Price", mode: "phone"}]
      - ["", "tmrw 9:30", {d: "tmrw", t: "9:30"}]
      - ["", "Erin's running it", {interviewer: "Erin"}]
      - ["", "he cant do 9:30, drop the time til he gets back to me", {t: CLEAR}]
      - ["", "ok noon", {t: "noon"}]
- name: reference_check
  description: a former employer gives a reference
  slots:
    - {name: subject_name, description: "who the reference is about"}
    - {name: held_post, description: "job they did"}
    - {name: joined, description: "employment began", type: date}
    - {name: left, description: "employment ended", type: date}
    - {name: relation, description: "referee's relationship to them", choices: ["manager", "peer", "direct report", "client"]}
    - {name: rehire, description: "would employ again", type: boolean}
    - {name: score, description: "overall mark out of 5", type: integer}
  dialogues:
    - - ["Who are you responding about?", "Tariq Aziz. He reported to me as a stock controller.", {subject_name: "Tariq Aziz", relation: "manager", held_post: "stock controller"}]
      - ["Dates?", "He left in May 2023, having come to us in August 2019.", {left: "May 2023", joined: "August 2019"}]
      - ["Would you take him back?", "In a heartbeat.", {rehire: "yes"}]
      - ["Out of five?", "4", {score: "4"}]
      - ["Thank you.", "Oh, go on, 5.", {score: "5"}]
    - - ["Gemma Lowe says she was a team leader. Is that right?", "It's Gemma Lowe I'm ringing about, yes, but she was a cashier", {subject_name: "Gemma Lowe", held_post: "cashier"}]
      - ["Were you her boss?", "No we were on the tills together, same level", {relation: "peer"}]
      - ["She gives March 2021 as her start.", "That's correct", {joined: "March 2021"}]
      - ["Rating?", "two. wouldn't have her back", {score: "two", rehire: "no"}]
      - ["She may see this.", "In that case take the number off", {score: CLEAR}]
    - - ["", "Re Anders Holm: he was my boss until December 2022", {subject_name: "Anders Holm", relation: "direct report", left: "December 2022"}]
      - ["His title?", "Head of Design", {held_post: "Head of Design"}]
      - ["When did he start?", "Before my time, couldn't tell you", {}]
      - ["Score?", "Some of the 12 of us would say 3, but from me it's 5", {score: "5"}]
      - ["Anything to correct?", "He actually stayed to January 2023", {left: "January 2023"}]
- name: temp_agency_signup
  description: join an agency's books for temporary work
  slots:
    - {name: sector, description: "line of work", choices: ["warehouse", "hospitality", "admin", "cleaning", "construction"]}
    - {name: postcode, description: "where they live"}
    - {name: radius, description: "furthest commute in miles", type: integer}
    - {name: own_car, description: "has transport", type: boolean}
    - {name: nights_ok, description: "accepts overnight shifts", type: boolean}
    - {name: avail, description: "free to start", type: date}
    - {name: cell, description: "number for shift texts", type: phone}
  dialogues:
    - - ["", "after picking n packing work, can start monday, im in LE4 6PN", {sector: "warehouse", avail: "monday", postcode: "LE4 6PN"}]
      - ["Do you drive?", "bus only so 5 miles max", {own_car: "no", radius: "5"}]
      - ["Nights?", "love em", {nights_ok: "yes"}]
      - ["Mobile?", "07700900351", {cell: "07700900351"}]
      - ["There's a job 8 miles out.", "ok up it to 8", {radius: "8"}]
    - - ["What work do you want?", "I did 6 years of waiting tables and bar, more of that", {sector: "hospitality"}]
      - ["Any limits?", "Daytime only. I have my Corsa so distance doesn't matter", {nights_ok: "no", own_car: "yes", radius: "dontcare"}]
      - ["Start tomorrow?", "Not that soon", {}]
      - ["When, then?", "3 February", {avail: "3 February"}]
      - ["Good.", "Thinking about it my feet can't take it, put me down for filing and data entry", {sector: "admin"}]
    - - ["Postcode and phone, please.", "07700 900628, G42 8RB", {cell: "07700 900628", postcode: "G42 8RB"}]
      - ["Preferred sector?", "I do everything, no matter", {sector: "dontcare"}]
      - ["Available from?", "Today", {avail: "Today"}]
      - ["We'll text you.", "That phone is my cousin's, please delete it", {cell: CLEAR}]
      - ["Deleted.", "Mine is 07700 900904", {cell: "07700 900904"}]
- name: simple_will
  description: instructions for drafting a will
  slots:
    - {name: testator, description: "person making the will"}
    - {name: executor, description: "who administers the estate"}
    - {name: heir, description: "who inherits the bulk"}
    - {name: marital, description: "status", choices: ["single", "married", "divorced", "widowed"]}
    - {name: owns_home, description: "has property", type: boolean}
    - {name: charity_gift, description: "sum left to good causes", type: number}
    - {name: funeral, description: "wishes for the body", choices: ["burial", "cremation", "medical science"]}
  dialogues:
    - - ["", "I'm Dorothy Pike. I lost my husband in 2020 and want everything to go to Susan Pike.", {testator: "Dorothy Pike", marital: "widowed", heir: "Susan Pike"}]
      - ["Who will act as executor?", "My nephew, Ian Frost.", {executor: "Ian Frost"}]
      - ["Any property?", "The bungalow's mine outright.", {owns_home: "yes"}]
      - ["Gifts or funeral wishes?", "£2,000 to the lifeboats, and scatter my ashes at Whitby.", {charity_gift: "£2,000", funeral: "cremation"}]
      - ["Lovely.", "Make it £3,000.", {charity_gift: "£3,000"}]
    - - ["Full name?", "Mateo Ruiz, never married, renting", {testator: "Mateo Ruiz", marital: "single", owns_home: "no"}]
      - ["Executor and heir?", "Elena gets it all, Jorge does the paperwork", {heir: "Elena", executor: "Jorge"}]
      - ["Funeral?", "I'll be dead, I really don't care", {funeral: "dontcare"}]
      - ["Okay.", "Can the same person be both?", {}]
      - ["Yes.", "Then have Elena do the paperwork too", {executor: "Elena"}]
    - - ["Are you married?", "Was. Decree came through in June.", {marital: "divorced"}]
      - ["Our firm, Bell & Rao, can be your executor.", "Yes, let's do that.", {executor: "Bell & Rao"}]
      - ["Anything for charity?", "500. And the anatomy students can have what's left of me.", {charity_gift: "500", funeral: "medical science"}]
      - ["We charge 3% as executor.", "Steep. Take yourselves off.", {executor: CLEAR}]
      - ["As you wish. Main beneficiary?", "Wen Jie Tan", {heir: "Wen Jie Tan"}]
- name: small_claim
  description: start a court claim for money
  slots:
    - {name: claimant, description: "who is owed"}
    - {name: defendant, description: "who is being sued"}
    - {name: sum, description: "amount claimed", type: number}
    - {name: basis, description: "what the dispute is over", choices: ["unpaid invoice", "deposit", "faulty goods", "personal loan"]}
    - {name: due_since, description: "when payment fell due", type: date}
    - {name: lba_sent, description: "a formal warning letter has gone out", type: boolean}
    - {name: mediation, description: "open to settling with a mediator", type: boolean}
  dialogues:
    - - ["", "Crestline Lettings won't give back the £950 bond I put down on my flat", {defendant: "Crestline Lettings", sum: "£950", basis: "deposit"}]
      - ["When was it due?", "I moved out 1 July so by 11 July", {due_since: "11 July"}]
      - ["Have you sent a letter before action?", "Only texts", {lba_sent: "no"}]
      - ["Your name?", "Hattie Oyelaran", {claimant: "Hattie Oyelaran"}]
      - ["Would you try mediation?", "Anything to avoid a hearing", {mediation: "yes"}]
    - - ["Who are the parties?", "It's against Neil Sharp, on behalf of Dacosta Joinery", {defendant: "Neil Sharp", claimant: "Dacosta Joinery"}]
      - ["What happened?", "We fitted his kitchen, billed him 6,000, he paid 2,500 and then vanished off to Spain for three weeks, so we're claiming the remaining 3,500", {basis: "unpaid invoice", sum: "3,500"}]
      - ["Warning letter?", "Recorded delivery, last month", {lba_sent: "yes"}]
      - ["Mediation is free.", "I'm done talking to him", {mediation: "no"}]
      - ["Understood.", "Name his company instead, Sharp Homes Ltd", {defendant: "Sharp Homes Ltd"}]
    - - ["How can I help?", "lent my ex $1200 and she never paid it back", {basis: "personal loan", sum: "$1200"}]
      - ["Her name?", "Brandi Cole. was supposed to pay by aug 1", {defendant: "Brandi Cole", due_since: "aug 1"}]
      - ["The filing fee is $75.", "can i add that on?", {}]
      - ["It's added automatically. Is the date in writing?", "no and im not sure of it now, take it out", {due_since: CLEAR}]
      - ["Okay.", "she just venmoed 200 so its $1000", {sum: "$1000"}]
- name: tax_return_prep
  description: gather details for an income tax return
  slots:
    - {name: ty, description: "tax year", type: integer}
    - {name: filing, description: "filing status", choices: ["single", "joint", "married separate", "head of household"]}
    - {name: wages, description: "income from employment", type: number}
    - {name: side_income, description: "freelance or gig earnings", type: number}
    - {name: deps, description: "dependents claimed", type: integer}
    - {name: itemize, description: "list deductions individually", type: boolean}
    - {name: refund_via, description: "how a refund is paid", choices: ["direct deposit", "check", "apply to next year"]}
  dialogues:
    - - ["", "Doing 2024, my husband and I file together, 3 kids", {ty: "2024", filing: "joint", deps: "3"}]
      - ["Income?", "$8,400 from Etsy and $91,000 on our W-2s", {side_income: "$8,400", wages: "$91,000"}]
      - ["Itemize?", "We just take the standard", {itemize: "no"}]
      - ["Refund method?", "Straight into the bank", {refund_via: "direct deposit"}]
      - ["Are all the children under 24?", "Oh, the oldest is 26 and moved out. 2 then", {deps: "2"}]
    - - ["Which year?", "already did 2023, its 2022 i missed", {ty: "2022"}]
      - ["Status and dependents?", "not married, zero", {filing: "single", deps: "zero"}]
      - ["Your W-2 shows 43,250.", "looks right", {wages: "43,250"}]
      - ["Other income?", "like 3000 doordash", {side_income: "3000"}]
      - ["Added.", "wait i only started that the year after, remove it", {side_income: CLEAR}]
    - - ["Good afternoon.", "My wife and I each send our own return. My salary was 128,000.", {filing: "married separate", wages: "128,000"}]
      - ["Standard deduction?", "No, I want to list the mortgage interest and donations.", {itemize: "yes"}]
      - ["A refund can be deposited, mailed, or credited forward.", "The last.", {refund_via: "apply to next year"}]
      - ["Very well.", "Would filing jointly save anything?", {}]
      - ["About $2,100.", "Then switch us to that.", {filing: "joint"}]
- name: company_formation
  description: register a new business
  services:
    - name: incorporate
      description: set up the legal entity
      slots:
        - {name: biz_name, description: "proposed name"}
        - {name: director, description: "who runs it"}
        - {name: shares, description: "number issued", type: integer}
        - {name: office, description: "registered address"}
    - name: vat
      description: sales tax registration
      slots:
        - {name: turnover, description: "expected yearly sales", type: number}
        - {name: from_date, description: "registration takes effect", type: date}
        - {name: returns, description: "filing frequency", choices: ["monthly", "quarterly", "annual"]}
        - {name: exports, description: "sells abroad", type: boolean}
  dialogues:
    - - ["", "I want to form Blue Heron Ceramics with Yasmin Daher as director and 100 shares", {incorporate.biz_name: "Blue Heron Ceramics", incorporate.director: "Yasmin Daher", incorporate.shares: "100"}]
      - ["Address?", "Unit 4, Canal Works, Stoke ST1 5AB", {incorporate.office: "Unit 4, Canal Works, Stoke ST1 5AB"}]
      - ["Expected sales?", "£110,000, about a third to Japan", {vat.turnover: "£110,000", vat.exports: "yes"}]
      - ["How often will you file?", "Every three months", {vat.returns: "quarterly"}]
      - ["That name is taken.", "Try Grey Heron Ceramics", {incorporate.biz_name: "Grey Heron Ceramics"}]
    - - ["Both Fixit North and Fixit Bros are available.", "second one", {incorporate.biz_name: "Fixit Bros"}]
      - ["Use our address, 20 Wenlock Road, for £39 a year?", "yeah dont want my house on there", {incorporate.office: "20 Wenlock Road"}]
      - ["Shares?", "whatever, not fussed", {incorporate.shares: "dontcare"}]
      - ["VAT start?", "6 april. uk customers only", {vat.from_date: "6 april", vat.exports: "no"}]
      - ["Done.", "accountant says hold off on that date, unset it", {vat.from_date: CLEAR}]
    - - ["Hello.", "I need VAT from 1 October, we forecast 240,000, filing once a year", {vat.from_date: "1 October", vat.turnover: "240,000", vat.returns: "annual"}]
      - ["Who's the director?", "Piotr is only an investor. It's Agnieszka Nowak.", {incorporate.director: "Agnieszka Nowak"}]
      - ["We default to 1 share.", "We need 1000", {incorporate.shares: "1000"}]
      - ["Refunds come sooner if you file twelve times a year.", "Then do that", {vat.returns: "monthly"}]
      - ["Changed.", "Great, thanks for the tip", {}]
- name: notary_visit
  description: have documents notarised
  slots:
    - {name: doc, description: "kind of document"}
    - {name: for_country, description: "where it will be used"}
    - {name: signers, description: "people signing", type: integer}
    - {name: apostille, description: "also needs legalisation", type: boolean}
    - {name: id_type, description: "identification they'll bring", choices: ["passport", "driving licence", "national ID"]}
    - {name: appt, description: "time of the visit", type: time}
  dialogues:
    - - ["", "I have a power of attorney to be used in Spain, two of us signing", {doc: "power of attorney", for_country: "Spain", signers: "two"}]
      - ["Spain will want an apostille. Shall we arrange it?", "Please", {apostille: "yes"}]
      - ["I have 10am or 4pm.", "Morning's better", {appt: "10am"}]
      - ["ID?", "Our DVLA photocards", {id_type: "driving licence"}]
      - ["See you then.", "My brother must sign too, so three", {signers: "three"}]
    - - ["What's the document?", "degree certificate. i am from Egypt but it is for job in Qatar", {doc: "degree certificate", for_country: "Qatar"}]
      - ["Legalisation is £95 extra.", "employer does this part, only your stamp", {apostille: "no"}]
      - ["Is 12:15 okay?", "i am working then. 5:30 and i bring passport", {appt: "5:30", id_type: "passport"}]
      - ["Fine.", "is there parking?", {}]
      - ["Yes, behind the building.", "manager changed my shift, cancel the time please", {appt: CLEAR}]
    - - ["Notary's office.", "Can drop in whenever today. It's an affidavit, only me.", {appt: "dontcare", doc: "affidavit", signers: "only me"}]
      - ["Bring a passport.", "Haven't got one. I'll bring my national identity card.", {id_type: "national ID"}]
      - ["Which country is it for?", "Portugal", {for_country: "Portugal"}]
      - ["Apostille?", "I'll ask my lawyer", {}]
      - ["All right.", "She says it's needed, and it's really a statutory declaration", {apostille: "yes", doc: "statutory declaration"}]
- name: conveyancing_quote
  description: legal fees for a property transaction
  slots:
    - {name: deal, description: "transaction", choices: ["purchase", "sale", "remortgage"]}
    - {name: price, description: "value of the property", type: number}
    - {name: tenure, description: "how it's owned", choices: ["freehold", "leasehold"]}
    - {name: lender, description: "mortgage provider"}
    - {name: ftb, description: "first-time buyer", type: boolean}
    - {name: exchange, description: "target for swapping contracts", type: date}
    - {name: completion, description: "target for handing over keys", type: date}
  dialogues:
    - - ["", "It was listed at £300,000 and they've accepted our offer of £287,500! Never owned before", {deal: "purchase", price: "£287,500", ftb: "yes"}]
      - ["Freehold?", "It's a flat with 112 years left and ground rent", {tenure: "leasehold"}]
      - ["Lender?", "Nationwide", {lender: "Nationwide"}]
      - ["Timings?", "Keys on 28 March, contracts by 14 March", {completion: "28 March", exchange: "14 March"}]
      - ["Noted.", "Broker's moved us to Halifax", {lender: "Halifax"}]
    - - ["Buying or selling?", "Neither, staying put and switching my loan from Barclays to HSBC", {deal: "remortgage", lender: "HSBC"}]
      - ["Value?", "410k, I own the land and all", {price: "410k", tenure: "freehold"}]
      - ["Complete on 1 June?", "Spot on", {completion: "1 June"}]
      - ["Our fee is £595.", "Does that include VAT?", {}]
      - ["Yes.", "Valuer's just said 395k", {price: "395k"}]
    - - ["Hello.", "found a buyer for my late mums house, 199,950", {deal: "sale", price: "199,950"}]
      - ["When would you like to exchange?", "9 sept", {exchange: "9 sept"}]
      - ["And complete?", "its empty so whenever suits them", {completion: "dontcare"}]
      - ["Do you have probate?", "not yet so better scrap that exchange date", {exchange: CLEAR}]
      - ["Tenure?", "its not leasehold, its the other", {tenure: "freehold"}]
