# Model-written and model-labelled.
- name: resident_parking_permit
  description: apply to park on a controlled street
  slots:
    - {name: zone, description: "controlled area code"}
    - {name: plate, description: "vehicle registration"}
    - {name: duration, description: "permit length", choices: ["3 months", "6 months", "12 months"]}
    - {name: zero_emission, description: "fully electric vehicle", type: boolean}
    - {name: valid_from, description: "start", type: date}
    - {name: visitor_books, description: "packs of guest vouchers", type: integer}
  dialogues:
    - - ["", "I'd like a year's permit for zone K2 from 1 May.", {duration: "12 months", zone: "K2", valid_from: "1 May"}]
      - ["Registration?", "EO21 VBN, it's a diesel.", {plate: "EO21 VBN", zero_emission: "no"}]
      - ["Visitor books hold 10 vouchers.", "Two books.", {visitor_books: "Two"}]
      - ["That's £288.", "Ouch. Just do half a year.", {duration: "6 months"}]
      - ["£162.", "Better.", {}]
    - - ["Your street is on the boundary of CA-H and CA-J.", "the second is nearer my door", {zone: "CA-J"}]
      - ["Car?", "old one was KP12 AAD, new one is LR73 TZO, battery only", {plate: "LR73 TZO", zero_emission: "yes"}]
      - ["Start today?", "yes for a quarter", {valid_from: "today", duration: "3 months"}]
      - ["Visitor books?", "1", {visitor_books: "1"}]
      - ["They expire in December.", "oh take it off then", {visitor_books: CLEAR}]
    - - ["", "permit for BD66 OMR please", {plate: "BD66 OMR"}]
      - ["", "would it be cheaper if it was electric", {}]
      - ["", "shame, mine runs on unleaded. zone W", {zero_emission: "no", zone: "W"}]
      - ["", "start it 14 Jan, no, 16 Jan", {valid_from: "16 Jan"}]
      - ["", "any length is fine", {duration: "dontcare"}]
- name: highway_defect
  description: tell the council about a street problem
  slots:
    - {name: category, description: "defect", choices: ["pothole", "street light", "blocked gully", "graffiti", "broken sign"]}
    - {name: road, description: "street it is on"}
    - {name: landmark, description: "nearest recognisable thing"}
    - {name: hazard, description: "immediate danger to people", type: boolean}
    - {name: noticed, description: "when spotted", type: date}
    - {name: updates_email, description: "for progress reports", type: email}
  dialogues:
    - - ["", "There's a crater in the tarmac on Station Road outside the Co-op, a cyclist is going to get killed.", {category: "pothole", road: "Station Road", landmark: "Co-op", hazard: "yes"}]
      - ["When did you see it?", "Last Tuesday.", {noticed: "Last Tuesday"}]
      - ["Want updates?", "r.baptiste@mail.example", {updates_email: "r.baptiste@mail.example"}]
      - ["Thanks.", "I've paid council tax for 31 years and never seen the roads this bad.", {}]
      - ["I understand.", "Strictly it's Station Approach, come to think of it.", {road: "Station Approach"}]
    - - ["What's the issue?", "pitch black on mill lane, the lamp's been out since sunday", {category: "street light", road: "mill lane", noticed: "sunday"}]
      - ["Any exposed wires or danger?", "no nothing like that", {hazard: "no"}]
      - ["Is it near the school or the chapel?", "latter", {landmark: "chapel"}]
      - ["Email?", "kaz88@inbox.example", {updates_email: "kaz88@inbox.example"}]
      - ["Logged.", "actually id rather be anonymous, delete my email", {updates_email: CLEAR}]
    - - ["Is this about the graffiti?", "No. The grate is full of leaves and rain cannot go down.", {category: "blocked gully"}]
      - ["Where?", "Near to post office, in Cavendish Street.", {landmark: "post office", road: "Cavendish Street"}]
      - ["Dangerous?", "Only wet shoes, not dangerous.", {hazard: "no"}]
      - ["Seen when?", "Yesterday", {noticed: "Yesterday"}]
      - ["Thank you.", "Now it has frozen and a lady has fallen, so yes it is danger.", {hazard: "yes"}]
- name: council_tax_account
  description: manage a local property tax bill
  slots:
    - {name: ref, description: "account reference"}
    - {name: occupants, description: "adults living there", type: integer}
    - {name: relief, description: "reduction claimed", choices: ["single person", "student", "disability", "empty property"]}
    - {name: effective, description: "date circumstances changed", type: date}
    - {name: instalments, description: "payments per year", type: integer}
    - {name: direct_debit, description: "collected automatically from the bank", type: boolean}
  dialogues:
    - - ["", "I've been living on my own since 12 August and I think I get money off.", {relief: "single person", effective: "12 August"}]
      - ["Reference, and adults at the address?", "60418823, and one.", {ref: "60418823", occupants: "one"}]
      - ["You can pay over 10 or 12.", "Spread it as thin as possible.", {instalments: "12"}]
      - ["Direct debit?", "I like to pay at the post office.", {direct_debit: "no"}]
      - ["Updated.", "Checked my diary and it was 19 August.", {effective: "19 August"}]
    - - ["How can I help?", "we got a bill for £1,840 but all 4 of us are at uni full time", {occupants: "4", relief: "student"}]
      - ["Since?", "15 sept", {effective: "15 sept"}]
      - ["Reference?", "where do i find it", {}]
      - ["Top right.", "CT/99120/B", {ref: "CT/99120/B"}]
      - ["Thanks.", "forgot priya in the attic, 5", {occupants: "5"}]
    - - ["Account number, please.", "3007 5512. Nobody lives in the house at present and I'd like the reduction for that.", {ref: "3007 5512", relief: "empty property"}]
      - ["Applying may trigger a premium after a year.", "Then withdraw the claim.", {relief: CLEAR}]
      - ["How many instalments?", "It's all one to me.", {instalments: "dontcare"}]
      - ["And the method?", "Just take it from my bank each time.", {direct_debit: "yes"}]
      - ["Set up.", "Much obliged.", {}]
- name: noise_complaint
  description: report a noise nuisance
  slots:
    - {name: source, description: "kind of noise", choices: ["music", "dog", "building work", "alarm"]}
    - {name: offender_addr, description: "where it comes from"}
    - {name: complainant_addr, description: "where the caller lives"}
    - {name: starts, description: "usually begins", type: time}
    - {name: stops, description: "usually ends", type: time}
    - {name: approached, description: "has already raised it with them", type: boolean}
  dialogues:
    - - ["", "I'm at 14 Cedar Way and 16 Cedar Way has the bass thumping from 11pm to 4am.", {complainant_addr: "14 Cedar Way", offender_addr: "16 Cedar Way", source: "music", starts: "11pm", stops: "4am"}]
      - ["Have you spoken to them?", "I knocked twice and got laughed at.", {approached: "yes"}]
      - ["We'll send a diary sheet.", "I get up at 6 for work, I'm on my knees.", {}]
      - ["Does it always end at 4am?", "More often 3am, put that.", {stops: "3am"}]
      - ["Done.", "Will they know it was me?", {}]
    - - ["What's the noise?", "nonstop barking", {source: "dog"}]
      - ["From where?", "flat 9, im underneath in flat 5", {offender_addr: "flat 9", complainant_addr: "flat 5"}]
      - ["Hours?", "till 6pm when she gets home. kicks off at 8am", {stops: "6pm", starts: "8am"}]
      - ["Raised it with her?", "too scared tbh", {approached: "no"}]
      - ["Understood.", "can u take my own address off the form", {complainant_addr: CLEAR}]
    - - ["", "Drilling and hammering at the Maltings site, beginning at 5:45.", {source: "building work", offender_addr: "Maltings site", starts: "5:45"}]
      - ["", "Their permit says 8, by the way.", {}]
      - ["", "I've written to the foreman already.", {approached: "yes"}]
      - ["", "It carries on until 21:30.", {stops: "21:30"}]
      - ["", "My address is 3 Cooper's Row.", {complainant_addr: "3 Cooper's Row"}]
- name: planning_preapp
  description: advice before a planning application
  slots:
    - {name: proposal, description: "what they want to build"}
    - {name: site_address, description: "the property"}
    - {name: depth_m, description: "projection from the house", type: number}
    - {name: height_m, description: "ridge height", type: number}
    - {name: listed, description: "heritage-protected building", type: boolean}
    - {name: format, description: "how advice is given", choices: ["letter", "video call", "site visit"]}
    - {name: architect, description: "agent acting for them"}
  dialogues:
    - - ["", "We're planning a rear extension at 82 Priory Road, 4 metres out and 3.4 high.", {proposal: "rear extension", site_address: "82 Priory Road", depth_m: "4", height_m: "3.4"}]
      - ["Is it listed?", "Hardly, it's a 1990s estate house.", {listed: "no"}]
      - ["How would you like the advice?", "Have an officer come and see it.", {format: "site visit"}]
      - ["That's £310, against £120 in writing.", "The cheaper option, then.", {format: "letter"}]
      - ["Any agent?", "Studio Okoro", {architect: "Studio Okoro"}]
    - - ["What's the project?", "an orangery. house is grade II", {proposal: "orangery", listed: "yes"}]
      - ["Dimensions?", "height 3.1 depth 5.5", {height_m: "3.1", depth_m: "5.5"}]
      - ["Who's drawing it?", "Miles Fenwick. zoom is easiest for us", {architect: "Miles Fenwick", format: "video call"}]
      - ["Address?", "Glebe House, Upton", {site_address: "Glebe House, Upton"}]
      - ["Thanks.", "weve parted ways with miles so remove him", {architect: CLEAR}]
    - - ["Planning desk.", "My neighbour built a dormer and now I am thinking about a garden office.", {proposal: "garden office"}]
      - ["How high?", "2.9", {height_m: "2.9"}]
      - ["At 2.5 you might not need permission.", "Then I'll lower it to that.", {height_m: "2.5"}]
      - ["Letter, video call or visit?", "No preference.", {format: "dontcare"}]
      - ["Is the house listed?", "I'd have to look at the deeds.", {}]
- name: street_party_closure
  description: close a road for a neighbourhood party
  slots:
    - {name: st_name, description: "road to be shut"}
    - {name: closure_date, description: "day", type: date}
    - {name: shut_from, description: "barriers go up", type: time}
    - {name: reopen, description: "barriers come down", type: time}
    - {name: bus_route, description: "buses use the road", type: boolean}
    - {name: cones, description: "traffic cones to borrow", type: integer}
    - {name: organiser, description: "responsible resident"}
  dialogues:
    - - ["", "We'd like to close Jubilee Terrace on 7 June, noon until 8pm.", {st_name: "Jubilee Terrace", closure_date: "7 June", shut_from: "noon", reopen: "8pm"}]
      - ["Do buses use it?", "It's a tiny cul-de-sac, none ever.", {bus_route: "no"}]
      - ["We usually lend 12 cones.", "That's plenty.", {cones: "12"}]
      - ["Organiser?", "Sunita Bhatt", {organiser: "Sunita Bhatt"}]
      - ["Approved in principle.", "Could we stretch to 9:30pm?", {reopen: "9:30pm"}]
    - - ["Which road?", "park crescent, the 43 goes down it", {st_name: "park crescent", bus_route: "yes"}]
      - ["Then Sundays only: 6 July or 13 July.", "later one", {closure_date: "13 July"}]
      - ["Hours?", "done by 6, start at 2", {reopen: "6", shut_from: "2"}]
      - ["Cones?", "20 pls, theres about 90 of us coming", {cones: "20"}]
      - ["There's a £50 deposit.", "cancel the cones, steve can get some from work", {cones: CLEAR}]
    - - ["Who is organising?", "I'm ringing on behalf of Father Tomasz, it's his name you want.", {organiser: "Father Tomasz"}]
      - ["Where and when?", "Abbey Walk, 15 August.", {st_name: "Abbey Walk", closure_date: "15 August"}]
      - ["Closing at 9am?", "Oh, that's much too early.", {}]
      - ["What time, then?", "1pm, and reopen whenever you see fit.", {shut_from: "1pm", reopen: "dontcare"}]
      - ["Noted.", "He's asked me to go down as organiser instead. Bridget Kane.", {organiser: "Bridget Kane"}]
- name: school_bus_pass
  description: apply for home to school transport
  slots:
    - {name: pupil, description: "child"}
    - {name: parent, description: "adult applying"}
    - {name: school, description: "where they study"}
    - {name: yr_group, description: "school year", type: integer}
    - {name: stop, description: "boarding point"}
    - {name: journeys, description: "trips needed", choices: ["mornings", "afternoons", "both"]}
    - {name: wheelchair, description: "needs a ramp vehicle", type: boolean}
  dialogues:
    - - ["", "I'm Fiona Laird and my son Euan Laird starts year 7 at Kelso High.", {parent: "Fiona Laird", pupil: "Euan Laird", yr_group: "7", school: "Kelso High"}]
      - ["Which trips?", "I can drop him off, he just needs bringing home.", {journeys: "afternoons"}]
      - ["Stops are War Memorial, Smithy Corner and The Green.", "The middle one's closest.", {stop: "Smithy Corner"}]
      - ["Any mobility needs?", "None.", {wheelchair: "no"}]
      - ["Submitted.", "My shifts have changed, so there and back please.", {journeys: "both"}]
    - - ["Child's name?", "Yusuf Demir. he is 9 years old, year 4", {pupil: "Yusuf Demir", yr_group: "4"}]
      - ["School?", "he left Oakfield, now is at Riverside Primary", {school: "Riverside Primary"}]
      - ["Can he manage steps?", "no he has electric chair, needs ramp", {wheelchair: "yes"}]
      - ["Your name?", "Elif Demir", {parent: "Elif Demir"}]
      - ["Which stop?", "any stop is ok for us", {stop: "dontcare"}]
    - - ["", "pass for Maisie Cole, only for getting to school", {pupil: "Maisie Cole", journeys: "mornings"}]
      - ["", "St Bede's, from Tanyard Lane", {school: "St Bede's", stop: "Tanyard Lane"}]
      - ["", "year 9, i mean 10 from september so 10", {yr_group: "10"}]
      - ["", "her brother Jack walks so he doesnt need one", {}]
      - ["", "clear the stop, she might be staying at her dads", {stop: CLEAR}]
- name: market_stall_licence
  description: apply for a pitch at the town market
  slots:
    - {name: tradingName, description: "name over the stall"}
    - {name: sells, description: "goods"}
    - {name: basis, description: "licence kind", choices: ["casual", "permanent"]}
    - {name: frontage, description: "pitch width in metres", type: number}
    - {name: hookup, description: "needs electricity", type: boolean}
    - {name: firstDay, description: "starts trading", type: date}
    - {name: policyNo, description: "public liability insurance number"}
  dialogues:
    - - ["", "We're Crumb Together, we sell sourdough and want a spot every week for good.", {tradingName: "Crumb Together", sells: "sourdough", basis: "permanent"}]
      - ["Pitches are 3, 4.5 or 6 metres.", "Narrowest.", {frontage: "3"}]
      - ["Power?", "We'll have a fridge to plug in.", {hookup: "yes"}]
      - ["Insurance and start?", "PL-7730214, from 5 April.", {policyNo: "PL-7730214", firstDay: "5 April"}]
      - ["Thank you.", "That policy has lapsed, I've just noticed. Remove it.", {policyNo: CLEAR}]
    - - ["What do you sell?", "vinyl records, just wanna try it the odd weekend", {sells: "vinyl records", basis: "casual"}]
      - ["This Saturday is free.", "too soon", {}]
      - ["18 October?", "yeah. 4 metres, no leccy", {firstDay: "18 October", frontage: "4", hookup: "no"}]
      - ["Stall name?", "Wax Lyrical", {tradingName: "Wax Lyrical"}]
      - ["Great.", "oh ill want the turntable running so i do need power", {hookup: "yes"}]
    - - ["Business name?", "Mama Abena Kitchen", {tradingName: "Mama Abena Kitchen"}]
      - ["Selling?", "Jollof rice. I cook on gas so no socket is needed.", {sells: "Jollof rice", hookup: "no"}]
      - ["Casual is £30 a day, permanent £22.", "The lower price one.", {basis: "permanent"}]
      - ["Width?", "Whatever you have. Policy is ZX 40019.", {frontage: "dontcare", policyNo: "ZX 40019"}]
      - ["We already have a rice stall.", "Then I will do meat pies.", {sells: "meat pies"}]
- name: register_office
  description: civil registration appointments and copies
  services:
    - name: birth
      description: register a new baby
      slots:
        - {name: born_on, description: "baby's date of birth", type: date}
        - {name: hospital, description: "place of birth"}
        - {name: appt, description: "day of the appointment", type: date}
        - {name: married, description: "parents are wed to each other", type: boolean}
    - name: copies
      description: order certificates from the archive
      slots:
        - {name: record, description: "register to search", choices: ["birth", "marriage", "death"]}
        - {name: subject, description: "person named on it"}
        - {name: year, description: "year of the entry", type: integer}
        - {name: how_many, description: "copies", type: integer}
  dialogues:
    - - ["", "Our daughter arrived on 3 March at Queen's Hospital, can we come in on 17 March?", {birth.born_on: "3 March", birth.hospital: "Queen's Hospital", birth.appt: "17 March"}]
      - ["Congratulations! Are you married?", "Yes, since 2019.", {birth.married: "yes"}]
      - ["Anything else?", "We've lost our wedding certificate. One copy, for that year.", {copies.record: "marriage", copies.how_many: "One", copies.year: "2019"}]
      - ["Under what name?", "Siobhán Achebe", {copies.subject: "Siobhán Achebe"}]
      - ["Ordered.", "Move our visit to 19 March, please.", {birth.appt: "19 March"}]
    - - ["Which record?", "For my great-uncle Alfred Noakes, who passed away in 1974. I want to see what he died of.", {copies.subject: "Alfred Noakes", copies.year: "1974", copies.record: "death"}]
      - ["How many?", "2", {copies.how_many: "2"}]
      - ["Nothing under 1974.", "Drop the year, I may have it wrong.", {copies.year: CLEAR}]
      - ["There's one in 1976.", "That'll be him.", {copies.year: "1976"}]
      - ["£12.50 each.", "A single copy will do. Just 1.", {copies.how_many: "1"}]
    - - ["When was baby born?", "due 10 may but came 28 april", {birth.born_on: "28 april"}]
      - ["Where?", "royal sussex", {birth.hospital: "royal sussex"}]
      - ["Are the parents married?", "only engaged", {birth.married: "no"}]
      - ["Then both must attend. Tuesday or Friday?", "ill ask him", {}]
      - ["Okay.", "he says either", {birth.appt: "dontcare"}]
- name: penalty_charge_appeal
  description: challenge a parking fine
  slots:
    - {name: pcn, description: "notice number"}
    - {name: issued, description: "date on the ticket", type: date}
    - {name: street_name, description: "where it was given"}
    - {name: grounds, description: "basis of the challenge", choices: ["had paid", "unclear signs", "broken down", "not my vehicle", "medical emergency"]}
    - {name: evidence, description: "can supply proof", type: boolean}
    - {name: reply_by, description: "channel for the decision", choices: ["post", "email"]}
  dialogues:
    - - ["", "Got ticket WM40177325 on Castle Hill even though I'd bought two hours on the app.", {pcn: "WM40177325", street_name: "Castle Hill", grounds: "had paid"}]
      - ["Can you prove it?", "I have the receipt right here.", {evidence: "yes"}]
      - ["Date?", "The letter came 20 May but the ticket is 6 May.", {issued: "6 May"}]
      - ["How shall we reply?", "On paper.", {reply_by: "post"}]
      - ["It's on hold.", "Does the £35 discount still apply if I lose?", {}]
    - - ["Why are you appealing?", "clutch went and i couldnt move it", {grounds: "broken down"}]
      - ["Any recovery paperwork?", "my mate towed me so nothing", {evidence: "no"}]
      - ["Where and when?", "quay street, last monday", {street_name: "quay street", issued: "last monday"}]
      - ["Notice number?", "BX2210946", {pcn: "BX2210946"}]
      - ["That one's been paid.", "oops thats an old ticket, take it off", {pcn: CLEAR}]
    - - ["", "I sold that car in January, so the fine dated 9 February is nothing to do with me.", {grounds: "not my vehicle", issued: "9 February"}]
      - ["", "The number is LN88300417.", {pcn: "LN88300417"}]
      - ["", "I can attach the bill of sale. Reply however you please.", {evidence: "yes", reply_by: "dontcare"}]
      - ["", "It says Union Road, where I have never been.", {street_name: "Union Road"}]
      - ["", "On second thoughts send it to my inbox, as I'm travelling.", {reply_by: "email"}]
- name: car_valeting
  description: have a vehicle cleaned
  slots:
    - {name: pkg, description: "level of clean", choices: ["exterior", "interior", "full detail"]}
    - {name: veh, description: "the car"}
    - {name: pet_hair, description: "animal fur to remove", type: boolean}
    - {name: scent, description: "air freshener"}
    - {name: d, description: "booking day", type: date}
    - {name: t, description: "booking time", type: time}
    - {name: voucher, description: "gift card code"}
  dialogues:
    - - ["", "Inside and out, the works, on my Audi Q5. Two labradors have been moulting in it.", {pkg: "full detail", veh: "Audi Q5", pet_hair: "yes"}]
      - ["Friday at 9am or Saturday at 1pm?", "The weekend one.", {d: "Saturday", t: "1pm"}]
      - ["Scents are cherry, new car and sandalwood.", "Anything's better than dog, you pick.", {scent: "dontcare"}]
      - ["Voucher?", "GIFT-8K2M", {voucher: "GIFT-8K2M"}]
      - ["It has £25 on it.", "Thought it was £50, oh well.", {}]
    - - ["What do you need?", "kid spilled a milkshake, just seats and carpets", {pkg: "interior"}]
      - ["Vehicle? Any pets?", "honda odyssey, no pets", {veh: "honda odyssey", pet_hair: "no"}]
      - ["Today at 4:15?", "yes!! and vanilla freshener", {d: "Today", t: "4:15", scent: "vanilla"}]
      - ["You got it.", "nix the vanilla, thats what the milkshake was", {scent: CLEAR}]
      - ["Ha, okay.", "running late, 4:45", {t: "4:45"}]
    - - ["Which package?", "Only the paintwork and wheels.", {pkg: "exterior"}]
      - ["Is it the Jaguar again?", "My wife's Fiat 500 this time.", {veh: "Fiat 500"}]
      - ["When?", "Her birthday is 9 June, so 8 June at 10.30.", {d: "8 June", t: "10.30"}]
      - ["A full detail is just £30 more.", "As it's a present, go ahead.", {pkg: "full detail"}]
      - ["Any fragrance?", "She's fond of lavender.", {scent: "lavender"}]
