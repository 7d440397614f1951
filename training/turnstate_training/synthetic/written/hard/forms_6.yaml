# Model-written and model-labelled.
- name: soapbox_derby_entry
  slots:
    - {name: team}
    - {name: kart_name}
    - {name: driver}
    - {name: pusher, description: "who shoves it off the start"}
    - {name: charity, description: "cause the team supports"}
    - {name: driver_age, type: integer}
    - {name: kart_kg, type: number}
    - {name: wheels, type: integer}
    - {name: target, description: "fundraising goal", type: number}
  dialogues:
    - - ["", "We're the Gravity Grannies, racing a bathtub called Plughole in aid of Harbour Hospice.", {team: "Gravity Grannies", kart_name: "Plughole", charity: "Harbour Hospice"}]
      - ["Crew?", "Doreen Spratt, 71, steers and Maud Ellery pushes.", {driver: "Doreen Spratt", driver_age: "71", pusher: "Maud Ellery"}]
      - ["Specs and goal?", "4 wheels, 68, hoping for £1,000", {wheels: "4", kart_kg: "68", target: "£1,000"}]
      - ["Splendid.", "Maud is 76, in case there's a prize for that.", {}]
      - ["Sadly not.", "We've taken the taps off so 68 is 63.", {kart_kg: "63"}]
    - - ["Derby sign-up.", "driver Jayden Cole 16, 3 wheels, 45kg", {driver: "Jayden Cole", driver_age: "16", wheels: "3", kart_kg: "45"}]
      - ["Names?", "kart = Wasp, team = Shed Heads, pushing = Ollie Nash", {kart_name: "Wasp", team: "Shed Heads", pusher: "Ollie Nash"}]
      - ["Drivers must be 18.", "swap them 2 over then, ollie's 19", {driver: "Ollie Nash", pusher: "Jayden Cole", driver_age: "19"}]
      - ["Charity?", "any is fine, aim for 300", {charity: "dontcare", target: "300"}]
    - - ["", "Can a kart have 6 wheels?", {}]
      - ["Yes.", "Ours does. The Caterpillar, 80 kilos, entered by Ward Nine.", {wheels: "6", kart_name: ["Caterpillar", "The Caterpillar"], kart_kg: "80", team: "Ward Nine"}]
      - ["Go on.", "Little Lungs, 2500, Shona Beattie at the wheel", {charity: "Little Lungs", target: "2500", driver: "Shona Beattie"}]
      - ["Entered.", "We've passed 2500 already! Put 4000.", {target: "4000"}]
- name: pipe_organ_relocation
  description: quote for dismantling and rebuilding an organ
  slots:
    - {name: from_building}
    - {name: to_building}
    - {name: original_builder}
    - {name: organist, description: "contact for the job"}
    - {name: built, description: "year made", type: integer}
    - {name: manuals, description: "keyboards", type: integer}
    - {name: stops, type: integer}
    - {name: pipes, type: integer}
    - {name: budget, type: number}
    - {name: deadline, type: date}
  dialogues:
    - - ["", "We've been given the organ from Zion Chapel and want it in Radley Hall by 1 December.", {from_building: "Zion Chapel", to_building: "Radley Hall", deadline: "1 December"}]
      - ["Describe it.", "Conacher, 1894, 2 manuals, 17 stops, 980 pipes", {original_builder: "Conacher", built: "1894", manuals: "2", stops: "17", pipes: "980"}]
      - ["Contact and budget?", "£45,000. Speak to Cecily Marsh.", {budget: "£45,000", organist: "Cecily Marsh"}]
      - ["Thank you.", "The chapel itself dates from 1851, I gather.", {}]
      - ["Noted.", "Cecily makes it 19, not 17.", {stops: "19"}]
    - - ["Workshop.", "Marcus Yoon, organist. It's a 1927 Kilgen with three keyboards.", {organist: "Marcus Yoon", built: "1927", original_builder: "Kilgen", manuals: ["three", "3"]}]
      - ["Moving where?", "into Grace Lutheran, out of Rialto Theater. 2100 pipes, 120000 to spend", {to_building: "Grace Lutheran", from_building: "Rialto Theater", pipes: "2100", budget: "120000"}]
      - ["Deadline?", "no deadline at all. the plate says 1929, I misremembered", {deadline: "dontcare", built: "1929"}]
      - ["A console refit is 15000 extra.", "I'll mention 15000 to the board but no promises", {}]
    - - ["", "small one. 6 stops, 1 manual, 324 pipes, by Van Dam", {stops: "6", manuals: "1", pipes: "324", original_builder: "Van Dam"}]
      - ["From, to, and when?", "Oude Kerk, Villa Roos, before 20 May", {from_building: "Oude Kerk", to_building: "Villa Roos", deadline: "20 May"}]
      - ["Noted.", "The new home is changed, it will be Linden School. And the maker I am not sure, please remove.", {to_building: "Linden School", original_builder: CLEAR}]
      - ["Removed.", "Thank you, I look for the papers.", {}]
- name: polar_station_medical
  description: clearance form for a season in Antarctica
  slots:
    - {name: traveller}
    - {name: physician}
    - {name: dentist}
    - {name: base, description: "station they are posted to"}
    - {name: height_cm, type: number}
    - {name: weight_kg, type: number}
    - {name: pulse, description: "resting heart rate", type: integer}
    - {name: dob, type: date}
    - {name: exam_date, type: date}
    - {name: deploy_date, type: date}
  dialogues:
    - - ["", "Ingrid Solheim, born 14 March 1988, heading to Troll on 5 November", {traveller: "Ingrid Solheim", dob: "14 March 1988", base: "Troll", deploy_date: "5 November"}]
      - ["Measurements?", "pulse 58, 172, 66", {pulse: "58", height_cm: "172", weight_kg: "66"}]
      - ["Who examined you?", "Dr Berge on 20 August, and Dr Naess did my teeth", {physician: "Dr Berge", exam_date: "20 August", dentist: "Dr Naess"}]
      - ["Thanks.", "58 was from my watch. The doctor wrote 64.", {pulse: "64"}]
      - ["Updated.", "Is 64 fine?", {}]
    - - ["Medical unit.", "GP Dr Fairley, dentist Dr Quek, patient Hamish Orr", {physician: "Dr Fairley", dentist: "Dr Quek", traveller: "Hamish Orr"}]
      - ["Dates?", "seen 2/9, flying 18/12, DOB 30/6/1979", {exam_date: "2/9", deploy_date: "18/12", dob: "30/6/1979"}]
      - ["Base and build?", "Rothera. I'm 91 kilos and 185 tall. Was 84 when I wintered at Halley.", {base: "Rothera", weight_kg: "91", height_cm: "185"}]
      - ["Recorded.", "flight's slipped to 22/12", {deploy_date: "22/12"}]
    - - ["", "filling this in for our cook, Paloma Ruiz, 160 cm, 57 kg, 72 bpm", {traveller: "Paloma Ruiz", height_cm: "160", weight_kg: "57", pulse: "72"}]
      - ["Which station?", "Either Palmer or McMurdo, they haven't told us.", {}]
      - ["And her clinicians?", "Dr. Lowe for the physical, July 7. Dr. Stein for dental.", {physician: "Dr. Lowe", exam_date: "July 7", dentist: "Dr. Stein"}]
      - ["Thanks.", "Word just came: Palmer. And Dr. Stein cancelled, it's Dr. Abara.", {base: "Palmer", dentist: "Dr. Abara"}]
- name: hot_sauce_copacking
  description: have a recipe bottled by a contract packer
  slots:
    - {name: brand}
    - {name: product}
    - {name: founder}
    - {name: label_printer, description: "firm supplying labels"}
    - {name: bottles, type: integer}
    - {name: bottle_oz, type: number}
    - {name: ph, description: "acidity", type: number}
    - {name: unit_cost, description: "target price per bottle", type: number}
    - {name: run_date, type: date}
  dialogues:
    - - ["", "Need 2400 bottles of Mango Menace, 5 oz, for my company Two Crows.", {bottles: "2400", product: "Mango Menace", bottle_oz: "5", brand: "Two Crows"}]
      - ["pH and target cost?", "$1.85 and it tests at 3.4", {unit_cost: "$1.85", ph: "3.4"}]
      - ["Your name, labels and date?", "Inkwell Label, Feb 9, Desmond Achike", {label_printer: "Inkwell Label", run_date: "Feb 9", founder: "Desmond Achike"}]
      - ["Quoted.", "Does it get cheaper at 5000?", {}]
      - ["Slightly.", "Not worth it. The lab came back with 3.6 though.", {ph: "3.6"}]
    - - ["Packing enquiries.", "Yolanda Cruz, Abuela's Pantry, Salsa Negra", {founder: "Yolanda Cruz", brand: "Abuela's Pantry", product: "Salsa Negra"}]
      - ["Quantity, size, pH?", "900, 8, 3.9", {bottles: "900", bottle_oz: "8", ph: "3.9"}]
      - ["We use Tagline Print and can run on May 6.", "That printer's fine but I'm at a market May 6. May 13?", {label_printer: "Tagline Print", run_date: "May 13"}]
      - ["Yes.", "and let's go 12 rather than 8", {bottle_oz: "12"}]
    - - ["", "its called Green Goblin, ph 3.2, 1500 units at 2.10 each max", {product: "Green Goblin", ph: "3.2", bottles: "1500", unit_cost: "2.10"}]
      - ["Brand and timing?", "Scoville Bros, whenever the line's free", {brand: "Scoville Bros", run_date: "dontcare"}]
      - ["That sauce name may be trademarked.", "good point. Swamp Water then", {product: "Swamp Water"}]
      - ["Changed.", "my cousin Vic wanted Lawn Fire, glad we didn't", {}]
- name: lighthouse_volunteer_keeper
  slots:
    - {name: lead_applicant}
    - {name: companion, description: "second keeper"}
    - {name: first_choice, description: "preferred lighthouse"}
    - {name: second_choice, description: "fallback lighthouse"}
    - {name: lead_age, type: integer}
    - {name: companion_age, type: integer}
    - {name: weeks, type: integer}
    - {name: available_from, type: date}
    - {name: email, type: email}
  dialogues:
    - - ["", "I'm Nora Vandermeer, 63, applying with my husband Piet Vandermeer, 66.", {lead_applicant: "Nora Vandermeer", lead_age: "63", companion: "Piet Vandermeer", companion_age: "66"}]
      - ["Which lights?", "We'd settle for Gull Rock but our hearts are set on Sable Point.", {second_choice: "Gull Rock", first_choice: "Sable Point"}]
      - ["When?", "2 weeks, June 8 onward, norav@lakemail.example", {weeks: "2", available_from: "June 8", email: "norav@lakemail.example"}]
      - ["Thank you.", "He's reading over my shoulder and insists he's 65.", {companion_age: "65"}]
      - ["Corrected.", "Are there really 130 steps?", {}]
    - - ["Volunteer desk.", "Deal Island first, Cape Bruny second, 12 weeks", {first_choice: "Deal Island", second_choice: "Cape Bruny", weeks: "12"}]
      - ["Who's going?", "Mitch Harrop (me) and Suze Lim, 38 and 44 respectively", {lead_applicant: "Mitch Harrop", companion: "Suze Lim", lead_age: "38", companion_age: "44"}]
      - ["The island has no shop.", "how often's the supply boat, every 4 weeks?", {}]
      - ["Every three months.", "yikes. flip our choices. free from 1 March", {first_choice: "Cape Bruny", second_choice: "Deal Island", available_from: "1 March"}]
    - - ["", "cal.ross@isles.example, Cal Ross, 27, Rua Reidh or failing that anywhere", {email: "cal.ross@isles.example", lead_applicant: "Cal Ross", lead_age: "27", first_choice: "Rua Reidh", second_choice: "dontcare"}]
      - ["Anyone with you?", "Femi Ade, 30. we can do 3 weeks", {companion: "Femi Ade", companion_age: "30", weeks: "3"}]
      - ["Saved.", "Femi's pulled out so scrub his name and age. 3 can be 5 now", {companion: CLEAR, companion_age: CLEAR, weeks: "5"}]
      - ["We prefer pairs.", "I might ask my sister Morag, will let you know", {}]
- name: elevator_modernisation
  slots:
    - {name: bldg, description: "building name"}
    - {name: mgmt_co, description: "managing agent"}
    - {name: maint_co, description: "firm that services the lifts now"}
    - {name: cars, description: "number of lifts", type: integer}
    - {name: floors, type: integer}
    - {name: persons, description: "capacity of each lift", type: integer}
    - {name: install_yr, type: integer}
    - {name: capex, description: "budget", type: number}
    - {name: unit_id, description: "registration code"}
  dialogues:
    - - ["", "Marlowe Court, 2 lifts, 11 floors, 8 person, put in 1974", {bldg: "Marlowe Court", cars: "2", floors: "11", persons: "8", install_yr: "1974"}]
      - ["Which firms?", "Vertex Lifts keep them going and we at Ashdown Block Management pay the bills.", {maint_co: "Vertex Lifts", mgmt_co: "Ashdown Block Management"}]
      - ["Budget and code?", "L-30982, 260k", {unit_id: "L-30982", capex: "260k"}]
      - ["Thanks.", "Someone was stuck between 6 and 7 for 3 hours last month.", {}]
      - ["Oh dear.", "Counting the basement, 11 should be 12.", {floors: "12"}]
    - - ["Sales.", "We are managing Sea Breeze Towers, twenty floors with four lifts. Our firm is Kohli Estates.", {bldg: "Sea Breeze Towers", floors: ["twenty", "20"], cars: ["four", "4"], mgmt_co: "Kohli Estates"}]
      - ["Age and capacity?", "13 passengers, 1998, AMC is with Bharat Elevators", {persons: "13", install_yr: "1998", maint_co: "Bharat Elevators"}]
      - ["Budget?", "Society meeting on the 10th will decide that.", {}]
      - ["Fine.", "Sorry, one is a goods hoist, so three only. And 1996, not 1998.", {cars: ["three", "3"], install_yr: "1996"}]
    - - ["", "unit 1P4471 at Hotel Alcott, single car from 1961, $180,000 set aside", {unit_id: "1P4471", bldg: "Hotel Alcott", cars: ["single", "1"], install_yr: "1961", capex: "$180,000"}]
      - ["Floors, capacity, service firm?", "9, 6, Gotham Vertical", {floors: "9", persons: "6", maint_co: "Gotham Vertical"}]
      - ["That budget is tight.", "owner will stretch to $215,000. we dropped Gotham last week for Apex Hoist", {capex: "$215,000", maint_co: "Apex Hoist"}]
      - ["Quote to follow.", "before Thursday would be nice", {}]
- name: ferret_show_entry
  description: enter a ferret in a show
  slots:
    - {name: ferret}
    - {name: father, description: "the animal's sire"}
    - {name: mother, description: "the animal's dam"}
    - {name: exhibitor}
    - {name: ferretry, description: "breeding establishment"}
    - {name: sex, choices: ["hob", "jill"]}
    - {name: born, type: date}
    - {name: jabbed, description: "last distemper shot", type: date}
    - {name: member_no}
  dialogues:
    - - ["", "Bandit, by Rascal out of Clementine, a hob", {ferret: "Bandit", father: "Rascal", mother: "Clementine", sex: "hob"}]
      - ["Dates?", "Vaccinated 3 Feb, born 19 April 2024.", {jabbed: "3 Feb", born: "19 April 2024"}]
      - ["And you?", "M2207, Kerry Tindall. He came from Moorside Fuzzies.", {member_no: "M2207", exhibitor: "Kerry Tindall", ferretry: "Moorside Fuzzies"}]
      - ["Entered.", "Clementine's his gran, silly me. Mum is Satsuma.", {mother: "Satsuma"}]
    - - ["Show secretary.", "hi! Dale Whitmore showing my jill Pickles, bred at Dook Hollow", {exhibitor: "Dale Whitmore", sex: "jill", ferret: "Pickles", ferretry: "Dook Hollow"}]
      - ["Parents?", "mom Olive dad Gherkin. birthday's March 8", {mother: "Olive", father: "Gherkin", born: "March 8"}]
      - ["Last shot?", "can her brother Relish come along just to watch?", {}]
      - ["Yes. Her last shot?", "Aug 21. and March 8 was when I got her, she was born Jan 2", {jabbed: "Aug 21", born: "Jan 2"}]
    - - ["", "member 0418, Saoirse Quill, animal Mr Socks", {member_no: "0418", exhibitor: "Saoirse Quill", ferret: "Mr Socks"}]
      - ["Sex, sire, jab date?", "hob, Wellington, 12 June", {sex: "hob", father: "Wellington", jabbed: "12 June"}]
      - ["Sires need papers.", "haven't got any, strike Wellington", {father: CLEAR}]
      - ["Mr Socks is in.", "brill, see you on the 27th", {}]
- name: time_capsule_registry
  slots:
    - {name: organisation, description: "Group burying the capsule."}
    - {name: custodian, description: "Person who keeps the record."}
    - {name: location, description: "Spot where it is buried."}
    - {name: town, description: "Town it is in."}
    - {name: sealed, description: "Day it is closed.", type: date}
    - {name: reopen, description: "Day it is to be opened.", type: date}
    - {name: items, description: "Number of objects inside.", type: integer}
    - {name: depth_cm, description: "How deep it lies.", type: number}
  dialogues:
    - - ["", "Oakdene Juniors are burying 45 things in Jubilee Garden, 90 down.", {organisation: "Oakdene Juniors", items: "45", location: "Jubilee Garden", depth_cm: "90"}]
      - ["Dates?", "Not to be touched until 4 July 2077. It's sealed on 4 July 2027.", {reopen: "4 July 2077", sealed: "4 July 2027"}]
      - ["Town and custodian?", "Preston Hale, in Ludlow", {custodian: "Preston Hale", town: "Ludlow"}]
      - ["Registered.", "The children will be about 60!", {}]
      - ["They will.", "Late additions, 45 has become 52.", {items: "52"}]
    - - ["Registry.", "Abilene, Courthouse Lawn, Rotary Club, Wanda Sikes", {town: "Abilene", location: "Courthouse Lawn", organisation: "Rotary Club", custodian: "Wanda Sikes"}]
      - ["Items, depth, sealing day?", "120, 150, Veterans Day", {items: "120", depth_cm: "150", sealed: "Veterans Day"}]
      - ["And opening?", "What do most folks pick, 25 years or 50?", {}]
      - ["Fifty.", "Nov 11 2076 then. There's a gas line so we can only dig 100.", {reopen: "Nov 11 2076", depth_cm: "100"}]
    - - ["", "I am Aiko Senda, keeper of records for Minami Choir. We closed it on 1 April.", {custodian: "Aiko Senda", organisation: "Minami Choir", sealed: "1 April"}]
      - ["Where, and what's inside?", "Eighteen letters, at Sakura Hill in Matsue.", {items: ["Eighteen", "18"], location: "Sakura Hill", town: "Matsue"}]
      - ["The custodian should be someone young.", "Then please write Ren Okabe instead of me.", {custodian: "Ren Okabe"}]
      - ["Done.", "He is 22, so it should be safe.", {}]
- name: silo_cleaning_permit
  description: confined space permit to work
  slots:
    - {name: entrant, description: "worker going inside"}
    - {name: attendant, description: "worker standing by at the hatch"}
    - {name: supervisor, description: "who signs the permit"}
    - {name: contractor}
    - {name: siloNo, type: integer}
    - {name: oxygenPct, type: number}
    - {name: radioChannel, type: integer}
    - {name: timeIn, type: time}
    - {name: timeOut, type: time}
  dialogues:
    - - ["", "silo 4, channel 6, O2 20.9, in 0830 out 1100", {siloNo: "4", radioChannel: "6", oxygenPct: "20.9", timeIn: "0830", timeOut: "1100"}]
      - ["Personnel?", "Gaz Pollard's going in with Lee Chan on the hatch, both from Dustbusters. Anita Brandt signs.", {entrant: "Gaz Pollard", attendant: "Lee Chan", contractor: "Dustbusters", supervisor: "Anita Brandt"}]
      - ["Issued.", "too much chatter on 6, going to 8", {radioChannel: "8"}]
      - ["Changed.", "we'll want another for silo 5 next week, not now", {}]
    - - ["Permit desk.", "This is Hector Salas supervising for BinPro, we're doing number 12.", {supervisor: "Hector Salas", contractor: "BinPro", siloNo: "12"}]
      - ["Who enters, who watches?", "Tyrell, Mae", {entrant: "Tyrell", attendant: "Mae"}]
      - ["Gas reading and times?", "20.4, done by 3pm, starting 1pm", {oxygenPct: "20.4", timeOut: "3pm", timeIn: "1pm"}]
      - ["Tyrell's training has expired.", "Send Boone in. Mae stays put. We'll finish later, 4pm.", {entrant: "Boone", timeOut: "4pm"}]
    - - ["", "is 19.5 the cutoff for oxygen?", {}]
      - ["Yes.", "we're reading 20.7 in silo 2. Pavel inside, Irena outside, from 9:15", {oxygenPct: "20.7", siloNo: "2", entrant: "Pavel", attendant: "Irena", timeIn: "9:15"}]
      - ["Channel and firm?", "any channel, Clearbin Ltd", {radioChannel: "dontcare", contractor: "Clearbin Ltd"}]
      - ["Ready to sign.", "wait, not 2, 3. same reading there", {siloNo: "3"}]
