# Model-written and model-labelled.
- name: pool_table_recovering
  description: put new cloth on a billiard table
  slots:
    - {name: table_ft, description: "table length in feet", type: integer}
    - {name: cloth_colour, description: "colour of the new cloth"}
    - {name: premises, description: "where the table stands", choices: ["home", "pub", "club"]}
    - {name: new_cushions, description: "replace the cushion rubber too", type: boolean}
    - {name: upstairs, description: "table is above the ground floor", type: boolean}
    - {name: job_day, description: "day of the work", type: date}
  dialogues:
    - - ["", "I'm landlady at the Drovers and some genius put a pint of stout through our table on darts night. It's a 7 footer, been here longer than me.", {premises: "pub", table_ft: "7"}]
      - ["What colour would you like?", "It's green now but I fancy burgundy, it'll hide the next one. Come Monday when we're shut, the league's on Wednesday and they'll riot otherwise.", {cloth_colour: "burgundy", job_day: "Monday"}]
      - ["Monday's fine.", "Smashing. The brewery wanted to swap it for a quiz machine in 2019 and there was a petition, sixty names, half of them the same handwriting.", {}]
    - - ["Do the cushions need doing?", "Oh yes, the balls hit them and just sort of give up. It's in the attic room of our house, three flights, I apologise in advance.", {new_cushions: "yes", premises: "home", upstairs: "yes"}]
      - ["What size is it?", "The previous owners left it because they couldn't get it down. They said 9 feet but I make it 8. Any colour you've got spare is fine.", {table_ft: "8", cloth_colour: "dontcare"}]
    - - ["Where is the table?", "at the railwaymens social club, street level so no lifting. im the secretary for my sins, took over when Alf passed at 91", {premises: "club", upstairs: "no"}]
      - ["We could do 11 January.", "that works, the panto lot are out by then. just the cloth mind, rubbers were done 2 yrs ago and cost us 380", {job_day: "11 January", new_cushions: "no"}]
    - - ["Baize and Sons.", "My son says the professionals all play on blue now because of television, is that so? I stopped watching in about 1985 when it got noisy.", {}]
      - ["In pool, yes.", "Well, I shall stay with olive green, thank you. It's a full 12 foot table, my grandfather won it off a bishop, or so the story goes.", {cloth_colour: "olive green", table_ft: "12"}]
    - - ["Which colour?", "my kid wants purple and shes the only one who plays so purple. could you do the 17th, we're hosting her sweet sixteen at our house on the 20th", {cloth_colour: "purple", job_day: "the 17th", premises: "home"}]
      - ["Purple on the 17th.", "aaand she's changed her mind, its black now, to match her soul apparently. throw in new bumpers too since youll have it apart", {cloth_colour: "black", new_cushions: "yes"}]
      - ["Done.", "thanks. if she changes it again how late can i tell you? last year we went through four different cakes in one week", {}]
- name: travel_jab_clinic
  description: travel vaccination appointment
  slots:
    - {name: going_to, description: "The country being visited."}
    - {name: departs, description: "The date of travel.", type: date}
    - {name: weeks_away, description: "The length of the trip in weeks.", type: integer}
    - {name: trip_style, description: "The kind of trip.", choices: ["resort", "backpacking", "work", "visiting family"]}
    - {name: egg_allergy, description: "Whether the traveller is allergic to eggs.", type: boolean}
    - {name: needle_fear, description: "Whether the traveller is nervous of injections.", type: boolean}
  dialogues:
    - - ["Where are you travelling?", "Ghana, to stay with my mum's sisters, I haven't been since I was 7. I should warn you I fainted at my last injection, they terrify me.", {going_to: "Ghana", trip_style: "visiting family", needle_fear: "yes"}]
      - ["When do you leave?", "The wedding's on 30 March but we fly 22 March, as there's a week of cooking first. We're there 4 weeks altogether, if I survive the aunties.", {departs: "22 March", weeks_away: "4"}]
    - - ["", "just quit my job after 6 yrs in a call centre and im off round Bolivia with a rucksack, hostels and night buses the whole way", {going_to: "Bolivia", trip_style: "backpacking"}]
      - ["Any allergy to eggs?", "nope i live on omelettes. and needles dont bother me one bit, ive got 9 piercings, my nan says i look like a tackle box", {egg_allergy: "no", needle_fear: "no"}]
      - ["Good.", "if i popped over into Peru for a few days would i need anything different? a girl i met at the gym did and got horribly ill", {}]
    - - ["How long is the trip?", "The company said two weeks, then they saw the state of the turbine and now it is six. They send me to Angola, last year it was Norway.", {weeks_away: ["six", "6"], going_to: "Angola", trip_style: "work"}]
      - ["Departure date?", "It is 5 August, one day after my daughter's birthday, luckily. Please note I cannot have egg, my throat closes, it happened with a mayonnaise.", {departs: "5 August", egg_allergy: "yes"}]
      - ["Noted, thank you.", "Ah, an email arrives just now, the visa is delayed and nobody knows until when. Remove the date please, this is typical of our office.", {departs: "CLEAR"}]
    - - ["Travel clinic.", "Hello, my friend Yvonne had five jabs for Kenya and couldn't lift her arm for a week, and it's got me rather worried about the cost.", {}]
      - ["It depends on the trip. Where to?", "Only Mexico, one of those all-inclusive hotels with a wristband, and I don't intend to leave the sun lounger. It's for my sixtieth.", {going_to: "Mexico", trip_style: "resort"}]
      - ["For how long?", "Three weeks, we got the third free by booking in January. We go on 1 December and Dennis has already packed, the silly man.", {weeks_away: ["Three", "3"], departs: "1 December"}]
    - - ["Are you all right with needles?", "Not remotely, mate, I'm six foot four and I'll need my hand held. Off to Laos on 12 July, should've rung you a month ago.", {needle_fear: "yes", going_to: "Laos", departs: "12 July"}]
      - ["There's still time.", "Phew. My brother's the one with the egg allergy, does that matter at all? He's not coming, he's just minding my cat.", {}]
- name: horse_drawn_carriage
  slots:
    - {name: Carriage, choices: ["open landau", "glass coach", "wagonette"]}
    - {name: HorseColour, choices: ["white", "black", "bay"]}
    - {name: PickUp, description: "where the ride starts"}
    - {name: DropOff, description: "where the ride ends"}
    - {name: Passengers, type: integer}
    - {name: Plumes, description: "horses wear feathers", type: boolean}
  dialogues:
    - - ["Which carriage would you like?", "She's wanted the see-through Cinderella one since she was four and she's now 31, so that. With snowy horses, obviously, to go with the dress.", {Carriage: "glass coach", HorseColour: "white"}]
      - ["Where from?", "She's getting ready at her nan's, 6 Tithe Close, because we've only one bathroom, and then it's on to St Bride's. Barely a mile.", {PickUp: "6 Tithe Close", DropOff: "St Bride's"}]
      - ["Very good.", "I went to my own wedding in a Ford Cortina with one door that didn't open, and we've lasted 36 years, but there you go.", {}]
    - - ["", "We're taking eight residents out for a jaunt, the youngest is 84, so we need the big one with benches. No feathers, they set off Mr Lal's chest.", {Passengers: ["eight", "8"], Carriage: "wagonette", Plumes: "no"}]
      - ["Any preference on the horses?", "None whatever, so long as they're steady. Collect us from Larch House, we used to be called Sunnyside but it was rebranded last spring.", {HorseColour: "dontcare", PickUp: "Larch House"}]
    - - ["How many riding?", "its prom so 4, my daughter and her mates. theyre all goths so they want the darkest horses youve got, big feathers on their heads, the lot", {Passengers: "4", HorseColour: "black", Plumes: "yes"}]
      - ["Going to?", "it was meant to be at the school but the gym roof leaks so its Harrowby Manor now. the limo people wanted 450 for 20 mins!!", {DropOff: "Harrowby Manor"}]
      - ["Harrowby Manor for four.", "sorry its 3, theres been a falling out over a boy called Kyle. might be back on by friday but go with 3", {Passengers: "3"}]
    - - ["Stables, good morning.", "Good morning. I saw a pair of your bays trotting through town on Saturday and nearly drove into a bollard. What happens with the open one if it rains?", {}]
      - ["The hood goes up.", "Then we'll take the landau, and those same brown horses. It's for two, my wife and me, fifty years since we met at a bus stop.", {Carriage: "open landau", HorseColour: "bay", Passengers: ["two", "2"]}]
    - - ["Shall we start from the Grand Hotel?", "Yes, that's where the groom's side is staying, all 60 of them from Leicester. Finish at Ashoka Banqueting, and please do put the feathers, more is more.", {PickUp: "Grand Hotel", DropOff: "Ashoka Banqueting", Plumes: "yes"}]
      - ["Will do.", "Are the horses all right with drums? At my nephew's wedding in 2022 the mare sat down in the road and would not be persuaded.", {}]
- name: asbestos_survey
  description: book an asbestos inspection
  slots:
    - {name: bldg, description: "building type", choices: ["house", "garage", "shop", "school"]}
    - {name: yr_built, description: "year built", type: integer}
    - {name: reason, description: "why the survey is needed", choices: ["sale", "renovation", "demolition"]}
    - {name: occupied, description: "in use at present", type: boolean}
    - {name: keyholder, description: "who lets the surveyor in"}
    - {name: report_to, description: "email for the report", type: email}
  dialogues:
    - - ["", "We want to flatten the old garage to make room for Sue's pottery wheel, and the builder took one look at the roof and backed down the drive.", {bldg: "garage", reason: "demolition"}]
      - ["When was it built?", "The house is 1932 but that came later, 1967, there's a date scratched in the floor. We're both at work, so our neighbour Mrs Pym will let you in.", {yr_built: "1967", keyholder: "Mrs Pym"}]
      - ["Thank you.", "She'll offer you seed cake and I'd advise saying you've eaten. The meter reader accepted once and was there until four o'clock.", {}]
    - - ["Is anybody living there?", "Not since Dad went into care in August, it's standing empty. It's his three-bed semi, and the buyers' solicitor won't exchange without your report.", {occupied: "no", bldg: "house", reason: "sale"}]
      - ["Where shall we send it?", "To me at h.lockyer@fernpost.co.uk, not my brother, he's got 9,000 unread. The estate agent, Callum, has the keys and will meet you.", {report_to: "h.lockyer@fernpost.co.uk", keyholder: "Callum"}]
    - - ["What kind of building?", "its my barber shop, still trading so youll be stepping round customers. been there 12 yrs and finally doing the place up, new ceiling and all", {bldg: "shop", occupied: "yes", reason: "renovation"}]
      - ["Year built?", "landlord says 1958, he also says the damp is condensation so who knows, but put that. send results to cuts@yusufsfades.com", {yr_built: "1958", report_to: "cuts@yusufsfades.com"}]
    - - ["Surveys, hello.", "Is it true anything after 2000 is safe? I heard it on the radio while I was doing the ironing and only caught half of it.", {}]
      - ["Broadly, yes.", "No such luck for us then, ours went up in 1974. It's the village primary, I'm the bursar, and our caretaker Mr Odell would show you round.", {yr_built: "1974", bldg: "school", keyholder: "Mr Odell"}]
      - ["I'll ask for Mr Odell.", "Oh, silly me, he's having his hernia done. Take his name off and I'll find out who's covering, it may end up being the dinner lady.", {keyholder: "CLEAR"}]
    - - ["Why do you need the survey?", "We thought about selling but the prices dropped, so instead we knock the kitchen into the dining room. We are living in it meanwhile, with a baby.", {reason: "renovation", occupied: "yes"}]
      - ["Please don't drill until we've been.", "Don't worry, I have hidden the drill from my husband. Another company asked 420 and could only come in six weeks, so we are happy with you.", {}]
- name: community_toy_library
  description: reserve a toy to borrow
  slots:
    - {name: toy, description: "item to borrow"}
    - {name: child_age, description: "age of the child it is for, in years", type: integer}
    - {name: loan_len, description: "loan period", choices: ["weekend", "fortnight", "month"]}
    - {name: branch, description: "pick-up branch"}
    - {name: is_member, description: "already has a card", type: boolean}
  dialogues:
    - - ["What would you like to borrow?", "My grandson's coming for two weeks while his parents do the loft, and I've nothing but jigsaws of cathedrals. The wooden train set, please, for his whole stay.", {toy: "wooden train set", loan_len: "fortnight"}]
      - ["How old is he?", "He's 3, and his sister's 11 but she only wants the wifi password. I've never joined, so you'll have to tell me what to sign.", {child_age: "3", is_member: "no"}]
    - - ["", "hi we've had a card with you since lockdown, can i grab the balance bike? dont want to spend $140 on one if she hates it like the scooter", {is_member: "yes", toy: "balance bike"}]
      - ["Which branch?", "we usually go to Northcote but theyre digging up the car park so Thornbury. give us a full four weeks or so, shes slow to warm up", {branch: "Thornbury", loan_len: "month"}]
      - ["Reserved.", "ta. is the ball pit still around btw? not for now, i just have fond memories of finding those balls in my shoes for a year", {}]
    - - ["How long for?", "Just Saturday and Sunday, it's for a party. My son is turning five and has invited nineteen people without telling me, so I need the giant parachute.", {loan_len: "weekend", child_age: ["five", "5"], toy: "giant parachute"}]
      - ["That's out, but the bubble machine is free.", "Oh, he'd like that even better, he chased one at a street fair for an hour. I can fetch it from any branch, I drive for a living.", {toy: "bubble machine", branch: "dontcare"}]
    - - ["Toy library.", "Hello, the health visitor told me about you when she came on Monday. Do you wash things between children? Mine puts everything in the mouth.", {}]
      - ["Every time.", "Very good. Then I would like the shape sorter, she is 1 year old. Canal Street is the closest for us, next to my husband's bakery.", {toy: "shape sorter", child_age: "1", branch: "Canal Street"}]
    - - ["Are you a member?", "I am, card's a bit chewed but it scans. I'm after the microscope for my foster lad, he's 9 and has started keeping woodlice in my Tupperware.", {is_member: "yes", toy: "microscope", child_age: "9"}]
      - ["Great.", "Tell a lie, he's 10, it was his birthday last week and I made the cake myself. We'll collect from Eastfield after swimming.", {child_age: "10", branch: "Eastfield"}]
      - ["It'll be there.", "Champion. I had one at his age, 1979 it would have been, and looked at nothing but my own scabs for an entire summer.", {}]
- name: cave_tour_guide
  description: guided caving trip
  slots:
    - {name: cave, description: "which cave"}
    - {name: party, description: "size of the group", type: integer}
    - {name: grade, description: "difficulty", choices: ["walking only", "some crawling", "ropes"]}
    - {name: boots_needed, description: "hire boots", type: boolean}
    - {name: meet_at, description: "start time", type: time}
    - {name: photos, description: "guide takes pictures", type: boolean}
  dialogues:
    - - ["How adventurous do you want it?", "My father-in-law is 76 with two new knees, so upright the whole way, please. There'll be five of us if the teenager can be got out of bed.", {grade: "walking only", party: ["five", "5"]}]
      - ["What time?", "We've a two hour drive from Derby so 11:30. We've all got our own wellies, we were at a very wet christening last month.", {meet_at: "11:30", boots_needed: "no"}]
    - - ["", "stag do, 9 lads, we want to be dangling down shafts in harnesses. groom's called Fitz and he thinks we're going to a spa", {party: "9", grade: "ropes"}]
      - ["Which cave?", "my cousin did Goblin Pot in 2018 and still goes on about it so that one. defo get pics of his face, we need them for the speech", {cave: "Goblin Pot", photos: "yes"}]
      - ["No alcohol beforehand, please.", "yeah understood, the pub's not till 6. one of the lads is 18 stone, is there a limit or does he just breathe in", {}]
    - - ["Do you need boots?", "Yes please, we came from Singapore with only sandals, we did not believe the forecast. A bit of hands and knees is okay, but no climbing.", {boots_needed: "yes", grade: "some crawling"}]
      - ["Otter Hole or Lamb Swallet would suit.", "You choose, we know nothing about either, we only saw your leaflet at breakfast. No need for pictures, my husband already took 2,000 of sheep.", {cave: "dontcare", photos: "no"}]
    - - ["Underground Ventures.", "I went down a slate mine on a school trip in 1988 and was sick on the guide. Is it very cold in yours, and are there bats?", {}]
      - ["Ten degrees, and a few.", "I can bear that. Book Whistling Cavern for 2, my new gentleman friend is a geologist and I'm trying to seem keen.", {cave: "Whistling Cavern", party: "2"}]
      - ["We leave at 10am or 2pm.", "The earlier, so I've less time to dread it. I'll need your boots, the only flat shoes I own are slippers with pompoms on.", {meet_at: "10am", boots_needed: "yes"}]
    - - ["How many in the group?", "The troop has 24 on the books but only 16 sent the form back, so sixteen. We'd like to go in at 9:45, straight off the minibus.", {party: ["16", "sixteen"], meet_at: "9:45"}]
      - ["Sixteen at 9:45.", "Two more forms have just turned up in a lunchbox, so 18. And no photographs, please, one of the parents is a barrister.", {party: "18", photos: "no"}]
