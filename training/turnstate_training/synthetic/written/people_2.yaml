# Model-written and model-labelled.
- name: pupil_absence
  description: tell the school a child is away
  slots:
    - {name: pupil, description: "child who is off"}
    - {name: form, description: "class or tutor group"}
    - {name: why, description: "category of absence", choices: ["illness", "appointment", "bereavement", "religious"]}
    - {name: first_day, description: "absence begins", type: date}
    - {name: return_day, description: "expected back in class", type: date}
    - {name: send_work, description: "wants lessons sent home", type: boolean}
  dialogues:
    - - ["", "Morning, Alfie Booth in 4B won't be in today, he's been throwing up since 2am", {pupil: "Alfie Booth", form: "4B", first_day: "today", why: "illness"}]
      - ["We ask for 48 hours clear, so back Thursday?", "Okay", {return_day: "Thursday"}]
      - ["Shall we send worksheets?", "He's not up to it", {send_work: "no"}]
      - ["Poor thing.", "His sister Ruby's fine, she's on her way", {}]
      - ["Thanks.", "Let's say Friday to be safe", {return_day: "Friday"}]
    - - ["Attendance office.", "We are celebrating Eid so my daughter will miss Monday and be back Wednesday", {why: "religious", first_day: "Monday", return_day: "Wednesday"}]
      - ["Her name?", "Maryam Siddiqui", {pupil: "Maryam Siddiqui"}]
      - ["Is she in 8K or 8R?", "The latter", {form: "8R"}]
      - ["Anything else?", "Kindly email whatever she misses so she can keep up", {send_work: "yes"}]
      - ["Will do.", "Many thanks", {}]
    - - ["", "flying out for her grandpas funeral, off from nov 3", {why: "bereavement", first_day: "nov 3"}]
      - ["", "its Zoë Lindqvist, Maple class", {pupil: "Zoë Lindqvist", form: "Maple"}]
      - ["", "back nov 10", {return_day: "nov 10"}]
      - ["", "homework or not, up to the teacher", {send_work: "dontcare"}]
      - ["", "ignore that return date, we havent got a flight home yet", {return_day: CLEAR}]
- name: transcript_request
  description: order official academic records
  slots:
    - {name: sid, description: "student number"}
    - {name: gradYear, description: "year the degree was finished", type: integer}
    - {name: copies, description: "how many", type: integer}
    - {name: recipient, description: "institution or firm receiving it"}
    - {name: medium, description: "form it is issued in", choices: ["paper", "electronic"]}
    - {name: rush, description: "expedited processing", type: boolean}
  dialogues:
    - - ["Registrar's office.", "I started in 2014, graduated 2018, and need a transcript sent to McGill", {gradYear: "2018", recipient: "McGill"}]
      - ["ID number?", "S4471902", {sid: "S4471902"}]
      - ["Paper or electronic?", "They want a sealed envelope. Two of them.", {medium: "paper", copies: "Two"}]
      - ["Standard is ten days; same-day is $20.", "My deadline's tomorrow so I'll pay the twenty", {rush: "yes"}]
      - ["Done.", "One's enough, actually", {copies: "One"}]
    - - ["", "pdf transcript pls, id 20931188, no hurry", {medium: "electronic", sid: "20931188", rush: "no"}]
      - ["Who is it for?", "Deloitte", {recipient: "Deloitte"}]
      - ["I have you finishing in 2022.", "yep thats right", {gradYear: "2022"}]
      - ["Sending to Deloitte.", "hold on, take them off, offer fell thru", {recipient: CLEAR}]
      - ["Sorry to hear it.", "eh it happens", {}]
    - - ["How many copies?", "3 copies, for the purpose of WES evaluation. Please send to WES directly.", {copies: "3", recipient: "WES"}]
      - ["Which format?", "Whichever is convenient for you", {medium: "dontcare"}]
      - ["Year and roll number?", "Passed out in 2009, number is EE05-117", {gradYear: "2009", sid: "EE05-117"}]
      - ["Do you want it expedited?", "What would be the charges?", {}]
      - ["Rs 800.", "Do it. Also the number is EE05-171, I mistyped", {rush: "yes", sid: "EE05-171"}]
- name: halls_application
  description: apply for a room in university residences
  slots:
    - {name: pref1, description: "first-choice hall"}
    - {name: pref2, description: "fallback hall"}
    - {name: rent_cap, description: "weekly limit", type: number}
    - {name: ensuite, description: "own bathroom", type: boolean}
    - {name: board, description: "meal arrangement", choices: ["catered", "self-catered"]}
    - {name: vibe, description: "kind of flat", choices: ["quiet", "social", "alcohol-free"]}
    - {name: arrival, description: "key collection day", type: date}
  dialogues:
    - - ["", "I'd love Cavendish, and failing that Rutland", {pref1: "Cavendish", pref2: "Rutland"}]
      - ["Budget?", "£190. I can't even boil an egg so I need meals provided", {rent_cap: "£190", board: "catered"}]
      - ["En suite?", "Happy to share, put me down for the shared ones", {ensuite: "no"}]
      - ["Rutland has just been refurbished.", "Ooh, swap my two round then", {pref1: "Rutland", pref2: "Cavendish"}]
      - ["When do you arrive?", "20 September", {arrival: "20 September"}]
    - - ["What matters most?", "I am doing PhD, I sleep early and need silence. Also private toilet and shower.", {vibe: "quiet", ensuite: "yes"}]
      - ["Wolfson is £210, Garden Court £175 and Tower House £240.", "The least expensive first, and Wolfson as reserve", {pref1: "Garden Court", pref2: "Wolfson"}]
      - ["Meals?", "I will cook myself", {board: "self-catered"}]
      - ["Arriving 15 September?", "No, my visa begins 22 September so I come 23 September", {arrival: "23 September"}]
      - ["Noted.", "Please remove the reserve choice", {pref2: CLEAR}]
    - - ["Any hall in mind?", "dont mind which is top, just want flatmates who like a party", {pref1: "dontcare", vibe: "social"}]
      - ["Maximum rent?", "150", {rent_cap: "150"}]
      - ["Catered?", "whats the food like", {}]
      - ["Decent, I'm told.", "not bothered either way then. can stretch to 165 btw", {board: "dontcare", rent_cap: "165"}]
      - ["Keys are out on Saturday or Sunday.", "first one", {arrival: "Saturday"}]
- name: coursework_extension
  description: ask for more time on an assignment
  slots:
    - {name: module, description: "course the work belongs to"}
    - {name: orig_due, description: "current deadline", type: date}
    - {name: new_due, description: "deadline being requested", type: date}
    - {name: grounds, description: "basis of the claim", choices: ["medical", "caring duties", "technical", "employment"]}
    - {name: evidence, description: "can supply proof", type: boolean}
    - {name: tutor, description: "lecturer marking it"}
  dialogues:
    - - ["", "Could my HIST204 essay move from 8 March to 15 March? I've had glandular fever.", {module: "HIST204", orig_due: "8 March", new_due: "15 March", grounds: "medical"}]
      - ["Any documentation?", "The GP wrote me a note", {evidence: "yes"}]
      - ["Who's marking?", "Dr Paget lectures but Dr Iyer marks", {tutor: "Dr Iyer"}]
      - ["You could have until 22 March with a note.", "I'll take that, thanks", {new_due: "22 March"}]
      - ["Submitted.", "Such a relief", {}]
    - - ["What's happened?", "laptop died n took my whole report with it", {grounds: "technical"}]
      - ["Which module, and when is it due?", "fluid mechanics, tomorrow", {module: "fluid mechanics", orig_due: "tomorrow"}]
      - ["Do you have a repair receipt?", "nope nothing", {evidence: "no"}]
      - ["I can offer Monday.", "not enough, need til Thursday", {new_due: "Thursday"}]
      - ["I'll ask.", "oh the shop just emailed a quote so i do have something", {evidence: "yes"}]
    - - ["Student office, hello.", "I've been looking after my mother since her stroke in January, on top of two kids and a forty minute commute, and I simply haven't been able to start the Contract Law paper", {grounds: "caring duties", module: "Contract Law"}]
      - ["What date would help?", "April 30, instead of April 16", {new_due: "April 30", orig_due: "April 16"}]
      - ["Is that with Professor Hale?", "Yes", {tutor: "Professor Hale"}]
      - ["Can you get a hospital letter?", "I'm not sure, I'll find out", {}]
      - ["All right.", "Strike the date I asked for until I've spoken to my sister", {new_due: CLEAR}]
- name: after_school_club
  description: wraparound childcare place
  slots:
    - {name: child, description: "name of the child"}
    - {name: yr, description: "school year, as a number", type: integer}
    - {name: days_pw, description: "afternoons each week", type: integer}
    - {name: pickup, description: "when they're fetched", type: time}
    - {name: collector, description: "adult authorised to fetch them"}
    - {name: allergy, description: "food to avoid"}
    - {name: photos_ok, description: "consent to pictures", type: boolean}
  dialogues:
    - - ["", "I need 3 afternoons for Noor, she's in year 2", {days_pw: "3", child: "Noor", yr: "2"}]
      - ["Pick-ups are at 4:30 or 6:00.", "The later. Her grandad Samir Haddad will come.", {pickup: "6:00", collector: "Samir Haddad"}]
      - ["Allergies?", "Sesame", {allergy: "Sesame"}]
      - ["May we use photos in the newsletter?", "I'd rather she stayed out of them", {photos_ok: "no"}]
      - ["Of course.", "My shifts have changed, can we do 4?", {days_pw: "4"}]
    - - ["Who's joining us?", "Oscar. Bianca the nanny gets him at 5:15", {child: "Oscar", collector: "Bianca", pickup: "5:15"}]
      - ["Which year?", "he's 9, so year 5", {yr: "5"}]
      - ["Any allergies?", "he hates peas but it's only peanuts he's allergic to", {allergy: "peanuts"}]
      - ["Photos?", "snap away", {photos_ok: "yes"}]
      - ["Great.", "Bianca's just handed in her notice so take her name off", {collector: CLEAR}]
    - - ["How many days?", "all five", {days_pw: "five"}]
      - ["That's £62 a week.", "do u take childcare vouchers", {}]
      - ["We do. Child's name and year?", "Kiri Walker yr 1", {child: "Kiri Walker", yr: "1"}]
      - ["Is 5pm collection okay?", "cant get there by then, 5.45", {pickup: "5.45"}]
      - ["Who'll collect?", "me, Hana Walker. oh and no kiwi fruit, she swells up", {collector: "Hana Walker", allergy: "kiwi fruit"}]
- name: private_tutor_match
  description: find a tutor
  slots:
    - {name: subj, description: "subject"}
    - {name: stage, description: "level of study", choices: ["primary", "secondary", "university", "adult learner"]}
    - {name: gradeNow, description: "mark being achieved at present"}
    - {name: gradeGoal, description: "mark aimed for"}
    - {name: hourly, description: "rate they can pay", type: number}
    - {name: online, description: "lessons are remote", type: boolean}
    - {name: firstLesson, description: "start", type: date}
  dialogues:
    - - ["", "My son needs a B in GCSE chemistry and is getting a D", {gradeGoal: "B", gradeNow: "D", subj: "chemistry", stage: "secondary"}]
      - ["Online or in person?", "Someone at the kitchen table with him", {online: "no"}]
      - ["Most charge £38.", "We can manage that", {hourly: "£38"}]
      - ["Start when?", "next Tuesday", {firstLesson: "next Tuesday"}]
      - ["Fine.", "He says he wants to go for an A", {gradeGoal: "A"}]
    - - ["What do you want to study?", "im fine at calculus, its linear algebra thats killing me. sophomore in college", {subj: "linear algebra", stage: "university"}]
      - ["Where's your grade?", "C minus", {gradeNow: "C minus"}]
      - ["Budget, and is video okay?", "$30 and yeah", {hourly: "$30", online: "yes"}]
      - ["Start Sunday?", "got a game then", {}]
      - ["Another day?", "literally any other day works, no preference", {firstLesson: "dontcare"}]
    - - ["Hello!", "I'm retired and fancy learning Italian", {stage: "adult learner", subj: "Italian"}]
      - ["Would you like to begin on 5 January or 12 January?", "The earlier, over Skype", {firstLesson: "5 January", online: "yes"}]
      - ["Your budget?", "25, or no, call it 30", {hourly: "30"}]
      - ["I'll look.", "My wife says we're going to Lisbon now, so Portuguese", {subj: "Portuguese"}]
      - ["Changed.", "And cancel that start date while we sort the trip out", {firstLesson: CLEAR}]
- name: exam_adjustments
  description: access arrangements for exams
  slots:
    - {name: condition, description: "disability or diagnosis"}
    - {name: extra_pct, description: "additional time as a percentage", type: integer}
    - {name: break_mins, description: "rest minutes per hour", type: integer}
    - {name: answer_mode, description: "how answers are recorded", choices: ["handwritten", "computer", "scribe"]}
    - {name: own_room, description: "sits apart from other candidates", type: boolean}
    - {name: paper_colour, description: "tint of the question paper"}
  dialogues:
    - - ["", "I have dyslexia and got 25% extra at school, I'd like the same", {condition: "dyslexia", extra_pct: "25"}]
      - ["Papers come in cream, blue or green.", "Middle one", {paper_colour: "blue"}]
      - ["Will you write by hand?", "Typing's far better for me", {answer_mode: "computer"}]
      - ["Separate room?", "Main hall is where I'd like to be", {own_room: "no"}]
      - ["Saved.", "I tried an overlay and cream's actually easier", {paper_colour: "cream"}]
    - - ["What do you need?", "10 minutes rest an hour and 50 percent more time, its for cerebral palsy", {break_mins: "10", extra_pct: "50", condition: "cerebral palsy"}]
      - ["How will you answer?", "i dictate and someone writes it down", {answer_mode: "scribe"}]
      - ["Then I'd suggest a room to yourself.", "makes sense", {own_room: "yes"}]
      - ["Paper colour?", "makes no odds", {paper_colour: "dontcare"}]
      - ["All set.", "bump the rests to 15", {break_mins: "15"}]
    - - ["Disability service.", "Would ADHD count? Asking for a flatmate.", {}]
      - ["It would.", "Good. Mine is epilepsy, and I need to be on my own.", {condition: "epilepsy", own_room: "yes"}]
      - ["We'd normally give 5 minutes' rest hourly and 20 percent extra.", "Yes to the rest, but I don't want the extra time added", {break_mins: "5"}]
      - ["Laptop?", "Screens set it off. Pen and paper.", {answer_mode: "handwritten"}]
      - ["Okay.", "On second thoughts remove the breaks as well", {break_mins: CLEAR}]
- name: study_abroad
  description: exchange semester application
  slots:
    - {name: host_city, description: "where they want to go"}
    - {name: major, description: "degree subject"}
    - {name: gpa, description: "grade average", type: number}
    - {name: term, description: "period away", choices: ["fall", "spring", "summer", "full year"]}
    - {name: passport, description: "holds a valid passport", type: boolean}
    - {name: aid, description: "applying for a scholarship", type: boolean}
    - {name: uni_email, description: "campus address", type: email}
  dialogues:
    - - ["", "Econ major, 3.6, hoping for Seoul for both semesters", {major: "Econ", gpa: "3.6", host_city: "Seoul", term: "full year"}]
      - ["Passport?", "Mine expired last month", {passport: "no"}]
      - ["Need funding?", "No way I can go without it", {aid: "yes"}]
      - ["Email?", "jmarsh4@state.example", {uni_email: "jmarsh4@state.example"}]
      - ["Thanks.", "Grades just posted, I'm at 3.52", {gpa: "3.52"}]
    - - ["We have places in Lyon, Uppsala and Kyoto.", "The Swedish one!", {host_city: "Uppsala"}]
      - ["When?", "September to December", {term: "fall"}]
      - ["The minimum GPA is 3.0.", "I have 3.8 in biology", {gpa: "3.8", major: "biology"}]
      - ["Passport and scholarship?", "Got one, don't need one, in that order", {passport: "yes", aid: "no"}]
      - ["Great.", "Is it really dark by 3pm there?", {}]
    - - ["", "i study architecture and honestly id go anywhere", {major: "architecture", host_city: "dontcare"}]
      - ["", "not summer though", {}]
      - ["", "lets do spring. r.quispe@campus.example", {term: "spring", uni_email: "r.quispe@campus.example"}]
      - ["", "my roommate loved prague so yeah put prague", {host_city: "prague"}]
      - ["", "unset the term pls, gotta ask my advisor", {term: CLEAR}]
- name: school_bus_pass
  description: home-to-school travel pass
  slots:
    - {name: stop, description: "boarding point"}
    - {name: school, description: "school attended"}
    - {name: route, description: "service number"}
    - {name: miles, description: "distance from home", type: number}
    - {name: legs, description: "which journeys", choices: ["mornings", "afternoons", "both ways"]}
    - {name: fsm, description: "gets free school meals", type: boolean}
  dialogues:
    - - ["", "She'll go from Church Green to Highfield Academy, there and back", {stop: "Church Green", school: "Highfield Academy", legs: "both ways"}]
      - ["How far is that?", "3.4 miles", {miles: "3.4"}]
      - ["The 612 leaves at 7:35 and the 618 at 8:05.", "Whichever's later, she's hopeless at getting up", {route: "618"}]
      - ["Free school meals?", "We don't qualify", {fsm: "no"}]
      - ["It's £420 a year.", "Ouch. I'll drive her in, just do the trip home", {legs: "afternoons"}]
    - - ["Which school?", "He's leaving St Anne's and starting at Kingsmead", {school: "Kingsmead"}]
      - ["Nearest stop is Ferry Lane. Okay?", "No pavement there. Use Mill Corner", {stop: "Mill Corner"}]
      - ["Route?", "Doesn't matter as long as it gets there", {route: "dontcare"}]
      - ["Is he on free meals, and what's the distance?", "He is, and about six", {fsm: "yes", miles: "six"}]
      - ["Then there's no charge.", "Brilliant", {}]
    - - ["Hi.", "need a pass for the X4, only going in, he has footy after", {route: "X4", legs: "mornings"}]
      - ["Boarding where?", "its for Bayside High", {school: "Bayside High"}]
      - ["And the stop?", "Wattle St", {stop: "Wattle St"}]
      - ["The X4 is being rerouted in May.", "ah wipe the bus number then till i know", {route: CLEAR}]
      - ["Distance?", "2 or hang on 2.5", {miles: "2.5"}]
- name: campus_research_desk
  description: thesis examination and printing
  services:
    - name: viva
      description: schedule the oral examination
      slots:
        - {name: date, description: "day of the defence", type: date}
        - {name: internal, description: "examiner from this university"}
        - {name: external, description: "examiner from elsewhere"}
        - {name: remote, description: "held by video link", type: boolean}
    - name: binding
      description: print and bind the thesis
      slots:
        - {name: n, description: "copies", type: integer}
        - {name: pages, description: "length", type: integer}
        - {name: cover, description: "style", choices: ["hardback", "softback", "spiral"]}
        - {name: date, description: "ready by", type: date}
  dialogues:
    - - ["", "Viva's on 6 December with Prof Achebe from Leeds and our own Dr Lund", {viva.date: "6 December", viva.external: "Prof Achebe", viva.internal: "Dr Lund"}]
      - ["On campus?", "Yes, everyone in one room", {viva.remote: "no"}]
      - ["Need copies bound?", "3, it's 284 pages, by 10 November", {binding.n: "3", binding.pages: "284", binding.date: "10 November"}]
      - ["Hardback is £32, softback £12, spiral £5.", "Cheapest", {binding.cover: "spiral"}]
      - ["Done.", "Achebe can't travel now, so it'll be on Teams", {viva.remote: "yes"}]
    - - ["How can I help?", "two copies in the proper stiff cover with gold lettering", {binding.n: "two", binding.cover: "hardback"}]
      - ["Ready Friday?", "perfect", {binding.date: "Friday"}]
      - ["Page count?", "310 with appendices", {binding.pages: "310"}]
      - ["Anything else?", "my mum wants one too so three", {binding.n: "three"}]
      - ["Sweet.", "she'll never read it lol", {}]
    - - ["Who are your examiners?", "Internal is Dr Wójcik, external Dr Reyes", {viva.internal: "Dr Wójcik", viva.external: "Dr Reyes"}]
      - ["Both are free 2 May or 16 May.", "I need the extra fortnight, so the second", {viva.date: "16 May"}]
      - ["Online or here?", "I have no preference", {viva.remote: "dontcare"}]
      - ["Have you published with either?", "With Reyes, yes. You had better remove him.", {viva.external: CLEAR}]
      - ["A replacement?", "Professor Tanaka has agreed", {viva.external: "Professor Tanaka"}]
- name: supply_teacher_request
  description: a school asks an agency for cover
  slots:
    - {name: cover_subject, description: "what needs teaching"}
    - {name: on, description: "day cover is needed", type: date}
    - {name: start, description: "report to reception at", type: time}
    - {name: finish, description: "free to leave at", type: time}
    - {name: teacher, description: "supply teacher requested"}
    - {name: plans_left, description: "lesson plans will be provided", type: boolean}
    - {name: class_size, description: "pupils", type: integer}
  dialogues:
    - - ["", "Mr Doyle's off sick, I need French covered tomorrow 8:15 till 3:20", {cover_subject: "French", on: "tomorrow", start: "8:15", finish: "3:20"}]
      - ["Amélie Roux is available.", "Wonderful, send her", {teacher: "Amélie Roux"}]
      - ["Is work set?", "She'll have to wing it I'm afraid", {plans_left: "no"}]
      - ["How many in the class?", "29, in room 12", {class_size: "29"}]
      - ["Confirmed.", "She can go at 12:30, we've got the afternoon sorted", {finish: "12:30"}]
    - - ["Which subject?", "PE, 32 kids, next Monday", {cover_subject: "PE", class_size: "32", on: "next Monday"}]
      - ["Would you like Gary Platt again?", "please not him", {}]
      - ["There's also Ife Bello or Tom Rudd.", "first of those", {teacher: "Ife Bello"}]
      - ["Hours?", "done by 2, starting at 9. its all written up in the folder", {finish: "2", start: "9", plans_left: "yes"}]
      - ["9 to 2, next Monday.", "yep", {}]
    - - ["Cover desk.", "Anybody at all who can take physics on 7 October", {teacher: "dontcare", cover_subject: "physics", on: "7 October"}]
      - ["Usual 8:30 start?", "Yes", {start: "8:30"}]
      - ["Group size?", "Eighteen", {class_size: "Eighteen"}]
      - ["Thanks.", "Sorry, it's maths. I was reading the wrong row.", {cover_subject: "maths"}]
      - ["No problem.", "Which means that headcount's wrong too, so scrub it", {class_size: CLEAR}]
