# Model-written and model-labelled.
- name: flight_search
  description: look for flights
  slots:
    - {name: dep, description: "departure airport or city"}
    - {name: arr, description: "arrival airport or city"}
    - {name: airline, description: "preferred carrier"}
    - {name: round_trip, description: "a flight back is needed", type: boolean}
    - {name: seat, description: "seat position", choices: ["window", "middle", "aisle"]}
  dialogues:
    - [["", "I'll need to fly home again afterwards", {round_trip: "yes"}]]
    - [["", "I'm emigrating, I won't be flying back", {round_trip: "no"}]]
    - [["", "are round trips usually cheaper?", {}]]
    - [["Seat preference?", "I like looking at the clouds", {seat: "window"}]]
    - [["Seat preference?", "between my two kids, one on each side", {seat: "middle"}]]
    - [["Seat preference?", "where I can get up without climbing over anyone", {seat: "aisle"}]]
    - [["Seat preference?", "one sec, I'm in the middle of something", {}]]
    - [["", "landing in Lima, taking off from Denver", {dep: "Denver", arr: "Lima"}]]
    - [["", "taking off from Lima, landing in Denver", {dep: "Lima", arr: "Denver"}]]
    - [["", "something out of Denver", {dep: "Denver"}]]
    - [["Any airline in mind?", "United lost my bag, so Delta", {airline: "Delta"}]]
    - [["Any airline in mind?", "United, since Delta lost my bag", {airline: "United"}]]
    - [["Any airline in mind?", "is United on strike this month?", {}]]
    - [["", "Oslo to Rome on SAS", {dep: "Oslo", arr: "Rome", airline: "SAS"}], ["They have nothing left.", "I don't care who I fly with then", {airline: "dontcare"}]]
    - [["", "Oslo to Rome on SAS", {dep: "Oslo", arr: "Rome", airline: "SAS"}], ["They have nothing left.", "try leaving from Bergen then", {dep: "Bergen"}]]
- name: repeat_prescription
  description: reorder medication
  slots:
    - {name: patient, description: "who takes the medicine"}
    - {name: collector, description: "who will pick it up"}
    - {name: drug, description: "medicine to reorder"}
    - {name: run_out, description: "none left at home", type: boolean}
    - {name: form, description: "formulation", choices: ["tablet", "liquid", "cream", "inhaler"]}
  dialogues:
    - [["Have you run out?", "took the very last one yesterday", {run_out: "yes"}]]
    - [["Have you run out?", "there's a week's worth in the box", {run_out: "no"}]]
    - [["Have you run out?", "let me go and look in the cabinet", {}]]
    - [["", "the pills you swallow with water", {form: "tablet"}]]
    - [["", "the syrup you take off a spoon", {form: "liquid"}]]
    - [["", "the stuff you rub into the skin", {form: "cream"}]]
    - [["", "the puffer you breathe from", {form: "inhaler"}]]
    - [["", "bear with me, I'm typing on my tablet", {}]]
    - [["", "Marek Novak will collect for Edith Shaw", {collector: "Marek Novak", patient: "Edith Shaw"}]]
    - [["", "it's Marek Novak's medicine and Edith Shaw will fetch it", {patient: "Marek Novak", collector: "Edith Shaw"}]]
    - [["", "Edith Shaw will fetch it", {collector: "Edith Shaw"}]]
    - [["Which medicine?", "I've plenty of ramipril, it's metformin I need", {drug: "metformin"}]]
    - [["Which medicine?", "it's ramipril I need, I've plenty of metformin", {drug: "ramipril"}]]
    - [["Which medicine?", "not the ramipril, the other one, I forget its name", {}]]
    - [["Go ahead.", "sertraline for Jo Penn, Kit Penn collecting", {drug: "sertraline", patient: "Jo Penn", collector: "Kit Penn"}], ["Ready tomorrow.", "Kit can't make it now, take him off", {collector: CLEAR}]]
    - [["Go ahead.", "sertraline for Jo Penn, Kit Penn collecting", {drug: "sertraline", patient: "Jo Penn", collector: "Kit Penn"}], ["Ready tomorrow.", "great, Kit Penn will be in then", {}]]
- name: wedding_photographer
  description: hire a photographer for a wedding
  slots:
    - {name: ceremony_venue, description: "where the vows are said"}
    - {name: reception_venue, description: "where the party is held"}
    - {name: budget, description: "spend on photography", type: number}
    - {name: album, description: "printed book wanted", type: boolean}
    - {name: style, description: "look of the pictures", choices: ["candid", "posed", "black and white"]}
  dialogues:
    - [["", "we want something bound that we can leaf through", {album: "yes"}]]
    - [["", "digital files only, we'd never open a book", {album: "no"}]]
    - [["", "my parents' album is hilarious, so much hair", {}]]
    - [["What style do you like?", "people caught unawares", {style: "candid"}]]
    - [["What style do you like?", "everyone lined up and looking at the lens", {style: "posed"}]]
    - [["What style do you like?", "monochrome all the way", {style: "black and white"}]]
    - [["What style do you like?", "before that, can I have your prices in black and white?", {}]]
    - [["Where is it all happening?", "vows at Holm Abbey, dancing at Fenn Hall", {ceremony_venue: "Holm Abbey", reception_venue: "Fenn Hall"}]]
    - [["Where is it all happening?", "dancing at Holm Abbey after vows at Fenn Hall", {ceremony_venue: "Fenn Hall", reception_venue: "Holm Abbey"}]]
    - [["Where is it all happening?", "so far only the party is booked, at Fenn Hall", {reception_venue: "Fenn Hall"}]]
    - [["", "the dress was £1800, which leaves £950 for you", {budget: "£950"}]]
    - [["", "we have £1800 for you, as the dress was only £950", {budget: "£1800"}]]
    - [["", "the dress alone was £1800, weddings are mad", {}]]
    - [["", "candid shots, £1200, with an album", {style: "candid", budget: "£1200", album: "yes"}], ["That's a little tight.", "lose the album then", {album: "no"}]]
    - [["", "candid shots, £1200, with an album", {style: "candid", budget: "£1200", album: "yes"}], ["That's a little tight.", "forget the limit, whatever it costs is fine", {budget: "dontcare"}]]
- name: it_ticket
  description: report a computer fault
  slots:
    - {name: reporter_email, description: "address of the person reporting", type: email}
    - {name: manager_email, description: "their line manager's address", type: email}
    - {name: app, description: "software that is failing"}
    - {name: rebooted, description: "has tried a restart", type: boolean}
    - {name: device, description: "hardware affected", choices: ["laptop", "phone", "desktop"]}
  dialogues:
    - [["Have you restarted it?", "three times already", {rebooted: "yes"}]]
    - [["Have you restarted it?", "didn't think of that", {rebooted: "no"}]]
    - [["Have you restarted it?", "does that ever actually help?", {}]]
    - [["", "it's happening on my MacBook", {device: "laptop"}]]
    - [["", "it's happening on my Galaxy handset", {device: "phone"}]]
    - [["", "it's happening on the tower under my desk", {device: "desktop"}]]
    - [["", "I tried to phone you but nobody answered", {}]]
    - [["", "I'm li@corp.example, my boss is raj@corp.example", {reporter_email: "li@corp.example", manager_email: "raj@corp.example"}]]
    - [["", "I report to li@corp.example and I'm raj@corp.example", {reporter_email: "raj@corp.example", manager_email: "li@corp.example"}]]
    - [["", "my supervisor is li@corp.example", {manager_email: "li@corp.example"}]]
    - [["Which program?", "Excel is fine, Outlook crashes", {app: "Outlook"}]]
    - [["Which program?", "Excel crashes, Outlook is fine", {app: "Excel"}]]
    - [["Which program?", "well Excel is fine, I'm still testing the rest", {}]]
    - [["", "Slack won't load on my laptop, not restarted yet", {app: "Slack", device: "laptop", rebooted: "no"}], ["Please try that.", "ok turned it off and on, same thing", {rebooted: "yes"}]]
    - [["", "Slack won't load on my laptop, not restarted yet", {app: "Slack", device: "laptop", rebooted: "no"}], ["Please try that.", "sorry I meant Teams, not Slack", {app: "Teams"}]]
- name: cinema
  description: cinema tickets
  slots:
    - {name: full_price, description: "adult tickets", type: integer}
    - {name: concessions, description: "student or pensioner tickets", type: integer}
    - {name: film, description: "title"}
    - {name: subs, description: "subtitled screening", type: boolean}
    - {name: rows, description: "where to sit", choices: ["front", "centre", "back"]}
  dialogues:
    - [["", "my friend is deaf so we need the words on screen", {subs: "yes"}]]
    - [["", "words on the screen distract me, a normal showing pls", {subs: "no"}]]
    - [["", "who writes the subtitles, out of interest?", {}]]
    - [["Where would you like to sit?", "as near the screen as poss", {rows: "front"}]]
    - [["Where would you like to sit?", "halfway up", {rows: "centre"}]]
    - [["Where would you like to sit?", "as far from the screen as poss", {rows: "back"}]]
    - [["Where would you like to sit?", "i'll get back to you on that", {}]]
    - [["Which tickets?", "1 adult and 4 students", {full_price: "1", concessions: "4"}]]
    - [["Which tickets?", "1 student and 4 adults", {full_price: "4", concessions: "1"}]]
    - [["Which tickets?", "4 pensioners", {concessions: "4"}]]
    - [["", "seen Dune already so Wicked", {film: "Wicked"}]]
    - [["", "Dune please, seen Wicked already", {film: "Dune"}]]
    - [["", "saw Dune at yours last week, great sound", {}]]
    - [["", "Jaws, 3 adults 2 students", {film: "Jaws", full_price: "3", concessions: "2"}], ["3 adults and 2 students.", "argh swap those numbers", {full_price: "2", concessions: "3"}]]
    - [["", "Jaws, 3 adults 2 students", {film: "Jaws", full_price: "3", concessions: "2"}], ["3 adults and 2 students.", "yes, 2 students, they'll bring ID", {}]]
- name: annual_leave
  description: request time off
  slots:
    - {name: first_day_off, description: "leave begins", type: date}
    - {name: back_on, description: "first day at work again", type: date}
    - {name: cover, description: "colleague standing in"}
    - {name: reachable, description: "can be contacted while away", type: boolean}
    - {name: leave_kind, description: "category", choices: ["holiday", "sick", "parental", "study"]}
  dialogues:
    - [["Can we contact you while you're off?", "I'll have my work phone on me throughout", {reachable: "yes"}]]
    - [["Can we contact you while you're off?", "there's no signal where I'm going", {reachable: "no"}]]
    - [["Can we contact you while you're off?", "Is that expected?", {}]]
    - [["", "I'm off to lie on a beach.", {leave_kind: "holiday"}]]
    - [["", "I'm off recovering from a knee operation.", {leave_kind: "sick"}]]
    - [["", "I'm off to look after our newborn.", {leave_kind: "parental"}]]
    - [["", "I'm off to revise for my accountancy exams.", {leave_kind: "study"}]]
    - [["", "I'm sick of this form timing out.", {}]]
    - [["", "Away from the 7th, in again on the 18th.", {first_day_off: "the 7th", back_on: "the 18th"}]]
    - [["", "In again on the 7th, away from the 28th.", {first_day_off: "the 28th", back_on: "the 7th"}]]
    - [["", "I'll be at my desk again on the 7th.", {back_on: "the 7th"}]]
    - [["Who will cover?", "Bea is away too, so Oskar.", {cover: "Oskar"}]]
    - [["Who will cover?", "Bea, as Oskar is away too.", {cover: "Bea"}]]
    - [["Who will cover?", "Bea said she can't.", {}]]
    - [["How can HR help?", "Holiday from 2 May, Tariq covering.", {leave_kind: "holiday", first_day_off: "2 May", cover: "Tariq"}], ["Shall I submit it?", "Not yet, Tariq has just backed out.", {cover: CLEAR}]]
    - [["How can HR help?", "Holiday from 2 May, Tariq covering.", {leave_kind: "holiday", first_day_off: "2 May", cover: "Tariq"}], ["Shall I submit it?", "Not yet, Wen is doing it instead of Tariq.", {cover: "Wen"}]]
- name: coffee_order
  description: order drinks ahead
  slots:
    - {name: shots, description: "espresso shots", type: integer}
    - {name: sugars, description: "spoons of sugar", type: integer}
    - {name: cupName, description: "name to call out"}
    - {name: decaf, description: "without caffeine", type: boolean}
    - {name: milk, description: "milk type", choices: ["dairy", "oat", "none"]}
  dialogues:
    - [["", "doctor says zero caffeine for me", {decaf: "yes"}]]
    - [["", "give me all the caffeine you've got", {decaf: "no"}]]
    - [["", "how do they even make decaf", {}]]
    - [["Milk?", "regular cow's", {milk: "dairy"}]]
    - [["Milk?", "the plant-based one", {milk: "oat"}]]
    - [["Milk?", "I take it black", {milk: "none"}]]
    - [["Milk?", "is there a surcharge on oat", {}]]
    - [["", "two shots, one sugar", {shots: "two", sugars: "one"}]]
    - [["", "two sugars, one shot", {shots: "one", sugars: "two"}]]
    - [["", "two sugars in it", {sugars: "two"}]]
    - [["Name for the cup?", "Cleo sent me, but put Dev", {cupName: "Dev"}]]
    - [["Name for the cup?", "put Cleo, Dev just paid for it", {cupName: "Cleo"}]]
    - [["Name for the cup?", "wait is Cleo working today?", {}]]
    - [["", "3 shots with oat for Sam", {shots: "3", milk: "oat", cupName: "Sam"}], ["We're low on oat.", "whichever milk you have is ok", {milk: "dontcare"}]]
    - [["", "3 shots with oat for Sam", {shots: "3", milk: "oat", cupName: "Sam"}], ["We're low on oat.", "skip the milk altogether", {milk: "none"}]]
- name: motor_claim
  description: report a car insurance claim
  slots:
    - {name: own_reg, description: "policyholder's number plate"}
    - {name: other_reg, description: "other vehicle's number plate"}
    - {name: incident_date, description: "when it happened", type: date}
    - {name: drivable, description: "car can still be driven", type: boolean}
    - {name: cause, description: "type of loss", choices: ["collision", "fire", "flood"]}
  dialogues:
    - [["Is the car drivable?", "I took it to work this morning", {drivable: "yes"}]]
    - [["Is the car drivable?", "it left on the back of a tow truck", {drivable: "no"}]]
    - [["Is the car drivable?", "I haven't seen it since, so couldn't say", {}]]
    - [["", "a van went into the back of me", {cause: "collision"}]]
    - [["", "the engine went up in flames", {cause: "fire"}]]
    - [["", "the river rose right over the seats", {cause: "flood"}]]
    - [["", "I'm ready for your questions, fire away", {}]]
    - [["", "mine is KP19 TRX and theirs is LD66 OMA", {own_reg: "KP19 TRX", other_reg: "LD66 OMA"}]]
    - [["", "theirs is KP19 TRX and mine is LD66 OMA", {own_reg: "LD66 OMA", other_reg: "KP19 TRX"}]]
    - [["", "the other driver's plate was KP19 TRX", {other_reg: "KP19 TRX"}]]
    - [["When did it happen?", "I renewed on 1 April and it happened 9 April", {incident_date: "9 April"}]]
    - [["When did it happen?", "it happened 1 April and I renewed on 9 April", {incident_date: "1 April"}]]
    - [["When did it happen?", "first, can you see I renewed on 1 April?", {}]]
    - [["", "collision on Sunday, car still runs", {cause: "collision", incident_date: "Sunday", drivable: "yes"}], ["Thank you.", "update: just tried it and it won't move", {drivable: "no"}]]
    - [["", "collision on Sunday, car still runs", {cause: "collision", incident_date: "Sunday", drivable: "yes"}], ["Thank you.", "update: my wife says it was Saturday", {incident_date: "Saturday"}]]
- name: library_hold
  description: reserve a library book
  slots:
    - {name: author, description: "who wrote it"}
    - {name: translator, description: "who translated it"}
    - {name: branch, description: "collection library"}
    - {name: member, description: "holds a library card", type: boolean}
    - {name: format, description: "edition", choices: ["print", "ebook", "audiobook"]}
  dialogues:
    - [["", "I've had my card with you since I was nine", {member: "yes"}]]
    - [["", "I've never got round to joining", {member: "no"}]]
    - [["", "How many loans does a member get?", {}]]
    - [["Which format?", "real paper pages", {format: "print"}]]
    - [["Which format?", "one for my Kobo", {format: "ebook"}]]
    - [["Which format?", "one I can listen to in the car", {format: "audiobook"}]]
    - [["Which format?", "before I forget, can I print a form at the library?", {}]]
    - [["", "written by Ana Ruiz, put into English by Paul Dean", {author: "Ana Ruiz", translator: "Paul Dean"}]]
    - [["", "Ana Ruiz's translation of the novel by Paul Dean", {author: "Paul Dean", translator: "Ana Ruiz"}]]
    - [["", "it must be the Paul Dean translation", {translator: "Paul Dean"}]]
    - [["Where will you collect?", "Eastgate is shut so Millbrook", {branch: "Millbrook"}]]
    - [["Where will you collect?", "Eastgate, while Millbrook is shut", {branch: "Eastgate"}]]
    - [["Where will you collect?", "is Eastgate still shut?", {}]]
    - [["", "Homer, translated by Emily Wilson, in print", {author: "Homer", translator: "Emily Wilson", format: "print"}], ["There's a six-week wait.", "anyone's translation would do", {translator: "dontcare"}]]
    - [["", "Homer, translated by Emily Wilson, in print", {author: "Homer", translator: "Emily Wilson", format: "print"}], ["There's a six-week wait.", "Emily Wilson is worth the wait", {}]]
- name: decorator
  description: get a room painted
  slots:
    - {name: wall_col, description: "paint for the walls"}
    - {name: trim_col, description: "paint for doors and skirting"}
    - {name: rooms, description: "how many rooms to paint", type: integer}
    - {name: furnished, description: "furniture is in the rooms", type: boolean}
    - {name: finish, description: "sheen", choices: ["matt", "satin", "gloss"]}
  dialogues:
    - [["Is there furniture in there?", "you'll be working round a sofa and a dresser", {furnished: "yes"}]]
    - [["Is there furniture in there?", "bare boards and a light bulb", {furnished: "no"}]]
    - [["Is there furniture in there?", "would that change the quote?", {}]]
    - [["", "I want it dead flat with no shine", {finish: "matt"}]]
    - [["", "I want just a soft sheen", {finish: "satin"}]]
    - [["", "I want it shiny as a mirror", {finish: "gloss"}]]
    - [["", "my neighbour Matt passed on your details", {}]]
    - [["Colours?", "sage walls, ivory woodwork", {wall_col: "sage", trim_col: "ivory"}]]
    - [["Colours?", "sage woodwork, ivory walls", {wall_col: "ivory", trim_col: "sage"}]]
    - [["Colours?", "sage on the skirting boards", {trim_col: "sage"}]]
    - [["", "the flat has five rooms and two need doing", {rooms: "two"}]]
    - [["", "five rooms need doing, two others were done last year", {rooms: "five"}]]
    - [["", "I've had five quotes already", {}]]
    - [["", "3 rooms, teal walls, white trim", {rooms: "3", wall_col: "teal", trim_col: "white"}], ["", "let's be bold and reverse the colours", {wall_col: "white", trim_col: "teal"}]]
    - [["", "3 rooms, teal walls, white trim", {rooms: "3", wall_col: "teal", trim_col: "white"}], ["", "I've gone off teal, leave the wall colour blank", {wall_col: CLEAR}]]
- name: tutoring
  description: find a private tutor
  slots:
    - {name: pupil, description: "learner's name"}
    - {name: guardian, description: "parent's name"}
    - {name: rate, description: "hourly fee they will pay", type: number}
    - {name: online, description: "lessons by video", type: boolean}
    - {name: subject, description: "what to teach", choices: ["maths", "chemistry", "history"]}
  dialogues:
    - [["Would online lessons work?", "Zoom suits us better anyway", {online: "yes"}]]
    - [["Would online lessons work?", "she needs someone sitting next to her", {online: "no"}]]
    - [["Would online lessons work?", "which app do the tutors use?", {}]]
    - [["", "he's stuck on algebra and fractions", {subject: "maths"}]]
    - [["", "he's stuck on moles and the periodic table", {subject: "chemistry"}]]
    - [["", "he's stuck on the Tudors", {subject: "history"}]]
    - [["", "he has a history of scaring tutors off", {}]]
    - [["", "I'm Asha, mum of Leo", {guardian: "Asha", pupil: "Leo"}]]
    - [["", "Asha is my daughter, I'm Leo", {guardian: "Leo", pupil: "Asha"}]]
    - [["", "my daughter is called Asha", {pupil: "Asha"}]]
    - [["What can you pay per hour?", "the last tutor took £45, we can do £30", {rate: "£30"}]]
    - [["What can you pay per hour?", "we can do £45, the last tutor took £30", {rate: "£45"}]]
    - [["What can you pay per hour?", "£45 would be too much, I know that", {}]]
    - [["", "maths for Zoë, in person, £35", {subject: "maths", pupil: "Zoë", online: "no", rate: "£35"}], ["Nobody lives nearby.", "fine, we'll do it over video", {online: "yes"}]]
    - [["", "maths for Zoë, in person, £35", {subject: "maths", pupil: "Zoë", online: "no", rate: "£35"}], ["Nobody lives nearby.", "we'll wait, it must be face to face", {}]]
- name: meter_reading
  description: submit energy readings
  slots:
    - {name: gas, description: "gas meter figure", type: integer}
    - {name: elec, description: "electricity meter figure", type: integer}
    - {name: read_on, description: "day the meters were read", type: date}
    - {name: paperless, description: "bills by email only", type: boolean}
    - {name: meter_spot, description: "where the meters are", choices: ["cellar", "garage", "outside"]}
  dialogues:
    - [["", "stop posting me bills, email is plenty", {paperless: "yes"}]]
    - [["", "I want my bills through the letterbox", {paperless: "no"}]]
    - [["", "what's this paperless thing on your leaflet?", {}]]
    - [["Where are the meters?", "down the steps under the house", {meter_spot: "cellar"}]]
    - [["Where are the meters?", "in where we keep the car", {meter_spot: "garage"}]]
    - [["Where are the meters?", "in a box on the exterior wall", {meter_spot: "outside"}]]
    - [["Where are the meters?", "not in the garage, I've looked", {}]]
    - [["Your readings, please.", "gas 4410, electric 20876", {gas: "4410", elec: "20876"}]]
    - [["Your readings, please.", "4410 on the electric, 20876 on the gas", {gas: "20876", elec: "4410"}]]
    - [["Your readings, please.", "4410 on the electric", {elec: "4410"}]]
    - [["", "your reminder came Monday and I read them Wednesday", {read_on: "Wednesday"}]]
    - [["", "I read them Monday, then your reminder came Wednesday", {read_on: "Monday"}]]
    - [["", "your reminder came Monday", {}]]
    - [["", "gas 702 elec 5153", {gas: "702", elec: "5153"}], ["That looks unusual.", "ah, I've read each off the other's meter", {gas: "5153", elec: "702"}]]
    - [["", "gas 702 elec 5153", {gas: "702", elec: "5153"}], ["That looks unusual.", "ah, 702 should be 7020", {gas: "7020"}]]
