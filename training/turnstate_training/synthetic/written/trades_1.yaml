# Model-written and model-labelled.
- name: dog_grooming
  description: book a dog in at the grooming parlour
  slots:
    - {name: dog_name, description: "what the animal is called"}
    - {name: owner, description: "customer's own name"}
    - {name: breed, description: "kind of dog"}
    - {name: treatment, description: "work wanted", choices: ["bath only", "full clip", "hand strip", "nails only"]}
    - {name: appt_day, description: "day of the visit", type: date}
    - {name: drop_time, description: "when the dog is brought in", type: time}
    - {name: pickup_time, description: "when the dog goes home", type: time}
    - {name: nervous, description: "dog is anxious about being handled", type: boolean}
    - {name: teeth, description: "add dental cleaning", type: boolean}
  dialogues:
    - - ["", "Hi, this is Maureen Platt, I'd like Biscuit clipped all over on Thursday please. He's a cockapoo", {owner: "Maureen Platt", dog_name: "Biscuit", treatment: "full clip", appt_day: "Thursday", breed: "cockapoo"}]
      - ["We can take him at 8:30, 11:00 or 1:45.", "the last one", {drop_time: "1:45"}]
      - ["How is he with dryers and clippers?", "Our old spaniel Monty used to shake from the minute we parked, we had 12 years of that and it took two of us to get him through the door, but this one is so relaxed he falls asleep on the table.", {nervous: "no"}]
      - ["Lovely. For £12 we can clean his teeth while he's here.", "Not this time thanks", {teeth: "no"}]
      - ["When will you collect him?", "4:30. Oh and it has to be Friday, I've just seen I'm working Thursday", {pickup_time: "4:30", appt_day: "Friday"}]
    - - ["Muddy Paws, how can I help?", "my husky rolled in something, just needs a wash. id fetch her at 3pm and bring her at 10am", {breed: "husky", treatment: "bath only", pickup_time: "3pm", drop_time: "10am"}]
      - ["We have room on Monday.", "cant do monday", {}]
      - ["Wednesday?", "yep", {appt_day: "Wednesday"}]
      - ["And her name?", "Koda. shes terrified of strangers touching her btw", {dog_name: "Koda", nervous: "yes"}]
      - ["We'll go gently.", "scrap the collection time, i need to see when my shift ends", {pickup_time: CLEAR}]
      - ["No problem.", "ta", {}]
    - - ["", "How much is hand stripping?", {}]
      - ["Hand stripping starts from £65, a full clip is £48, and if it's only the nails we do those for £10 while you wait.", "I'll go with the cheapest", {treatment: "nails only"}]
      - ["Which day?", "Any day, I'm retired.", {appt_day: "dontcare"}]
      - ["Who is the booking for?", "My neighbour Sandra recommended you, she brings her two poodles in every six weeks and says the girl with the red hair is marvellous. Anyway the dog is Winston and I am Gordon Achebe, though the postman gets us mixed up.", {dog_name: "Winston", owner: "Gordon Achebe"}]
      - ["Thank you, Mr Achebe.", "On reflection let's have the hand strip after all, and do his teeth too.", {treatment: "hand strip", teeth: "yes"}]
- name: cattery_stay
  description: board cats while the owner is away
  slots:
    - {name: checkIn, description: "first day of boarding", type: date}
    - {name: checkOut, description: "day they go home", type: date}
    - {name: numCats, description: "how many animals", type: integer}
    - {name: pen, description: "accommodation", choices: ["standard", "garden view", "family suite"]}
    - {name: ownFood, description: "owner supplies the food", type: boolean}
    - {name: onMeds, description: "staff must give medication", type: boolean}
    - {name: emergencyTel, description: "number to ring while away", type: phone}
  dialogues:
    - - ["When would you like to board?", "Until 19 August, from 5 August, two cats, neither takes any tablets", {checkOut: "19 August", checkIn: "5 August", numCats: "two", onMeds: "no"}]
      - ["The standard pen is £16 a night, the garden view at £19 has an outdoor run, and the family suite at £24 has heated shelves.", "the one with the run please", {pen: "garden view"}]
      - ["Will you bring their food?", "They'll eat whatever you serve", {ownFood: "no"}]
      - ["And an emergency number?", "We'll be on a boat off Croatia for 9 of the days with no signal at all, and my mother never picks up after 6, so the best person is my brother on 07700 900418, he only lives 3 miles from you.", {emergencyTel: "07700 900418"}]
      - ["All saved.", "Flight's been moved, we'll collect on 20 August", {checkOut: "20 August"}]
    - - ["", "need a spot for 3 cats from dec 22", {numCats: "3", checkIn: "dec 22"}]
      - ["For three I'd suggest the family suite.", "too pricey, standard is fine", {pen: "standard"}]
      - ["Until when?", "jan 2. one gets insulin twice a day and ill pack their own kibble", {checkOut: "jan 2", onMeds: "yes", ownFood: "yes"}]
      - ["We can manage that.", "actually my roommate is keeping one so its 2", {numCats: "2"}]
      - ["Updated.", "and leave the end date open, i havent bought a return ticket", {checkOut: CLEAR}]
    - - ["Hello, Whiskers Lodge.", "Are you open over Easter?", {}]
      - ["We are, with arrivals on 2 April or 4 April.", "The earlier date, for one cat.", {checkIn: "2 April", numCats: "one"}]
      - ["Any preference of pen?", "Whichever is free. Ring 0161 496 0733 if there's trouble.", {pen: "dontcare", emergencyTel: "0161 496 0733"}]
      - ["Is she on any medicine?", "She was on antibiotics for 10 days back in January after a fight with the ginger tom from number 42, cost us nearly £200 in the end, but that is all finished and she has nothing now.", {onMeds: "no"}]
      - ["Good to hear.", "Please delete that phone number, it's the house and nobody will be in.", {emergencyTel: CLEAR}]
- name: dog_walker
  description: arrange regular dog walks
  slots:
    - {name: addr, description: "where the dog is picked up"}
    - {name: walks_pw, description: "outings each week", type: integer}
    - {name: mins, description: "length of each outing in minutes", type: integer}
    - {name: style, description: "alone or with other dogs", choices: ["solo", "group"]}
    - {name: off_lead, description: "may run loose", type: boolean}
    - {name: start, description: "first walk", type: date}
    - {name: lockbox, description: "code for the key safe"}
  dialogues:
    - - ["", "Looking for 45 minute walks, 3 times a week, starting next Monday, from 18 Alder Close", {mins: "45", walks_pw: "3", start: "next Monday", addr: "18 Alder Close"}]
      - ["Would he like to join our group walk?", "God no, he fights with every dog he meets. He'd have to go by himself", {style: "solo"}]
      - ["Can we let him off?", "You'd never see him again", {off_lead: "no"}]
      - ["How do we get in?", "key safe, 7731", {lockbox: "7731"}]
      - ["Thanks, that's everything.", "make it 4 a week, and the code's 7713, typed it wrong", {walks_pw: "4", lockbox: "7713"}]
    - - ["How often do you need us?", "So I used to be home all week but the office wants us in Tuesdays and Thursdays now, and it's a 50 minute train each way, which leaves her alone 10 hours, so two walks a week would cover it.", {walks_pw: "two"}]
      - ["We do 30, 60 or 90 minutes.", "middle option", {mins: "60"}]
      - ["I could start on March 3.", "Let me check with my husband first.", {}]
      - ["Of course.", "He says March 10. She loves being in a pack and her recall is perfect so let her run", {start: "March 10", style: "group", off_lead: "yes"}]
      - ["Great.", "An hour might be too much at her age. Go with 30.", {mins: "30"}]
    - - ["", "pickup is flat 2, 90 Dyke Road", {addr: "flat 2, 90 Dyke Road"}]
      - ["", "solo or group i really dont mind", {style: "dontcare"}]
      - ["", "start tomorrow, 5 walks a week, keep him on the lead", {start: "tomorrow", walks_pw: "5", off_lead: "no"}]
      - ["", "do you walk in the rain", {}]
      - ["", "hold off on the start date, hes just gone lame", {start: CLEAR}]
      - ["", "and he'll be at my mums, 7 Kings Parade, not the flat", {addr: "7 Kings Parade"}]
- name: small_pet_adoption
  description: apply to adopt from a small animal shelter
  slots:
    - {name: species, description: "animal wanted", choices: ["rabbit", "guinea pig", "rat", "ferret"]}
    - {name: applicant, description: "person applying"}
    - {name: animal_name, description: "the particular animal they have chosen"}
    - {name: housing, description: "where it will live", choices: ["indoors", "outdoors"]}
    - {name: has_children, description: "kids live in the home", type: boolean}
    - {name: meet_date, description: "day to come and meet it", type: date}
    - {name: mail, description: "contact", type: email}
  dialogues:
    - - ["", "We'd love to give a bunny a home", {species: "rabbit"}]
      - ["We have Clover, who is shy, Pudding, who is litter trained, and Bramble, a very lively youngster who needs lots of space.", "The litter trained one, since she'd be in our living room", {animal_name: "Pudding", housing: "indoors"}]
      - ["Any children at home?", "We raised three, but Ellie's in Glasgow now, Tom got married in June and the youngest left for the navy at 19, so it's only the two of us rattling about in a four bedroom house these days.", {has_children: "no"}]
      - ["Your name, email and a day to visit?", "Hilary Voss, hvoss@post.example, Saturday", {applicant: "Hilary Voss", mail: "hvoss@post.example", meet_date: "Saturday"}]
      - ["See you then.", "My husband has fallen for Clover's photo. Can we switch to her?", {animal_name: "Clover"}]
    - - ["Have you considered a ferret?", "not ferrets no", {}]
      - ["What did you have in mind?", "a rat, for me and my 9 year old who lives with me. im Deshawn Pryor", {species: "rat", has_children: "yes", applicant: "Deshawn Pryor"}]
      - ["You could meet ours on the 12th or the 15th.", "the latter", {meet_date: "the 15th"}]
      - ["Booked.", "she's now saying guinea pig, sorry. any of them is fine we dont need a particular one", {species: "guinea pig", animal_name: "dontcare"}]
      - ["That's fine.", "cancel the visit day for now, car's in the shop", {meet_date: CLEAR}]
    - - ["", "Is Rocket still available?", {}]
      - ["Yes, he is. Would you like to apply for him?", "Yes please. Name is Inés Barroso", {animal_name: "Rocket", applicant: "Inés Barroso"}]
      - ["Where would he live?", "We have a big hutch in the garden. Write me at ines.b@correo.example", {housing: "outdoors", mail: "ines.b@correo.example"}]
      - ["Can you come on Sunday?", "Sunday is not possible, Tuesday I can", {meet_date: "Tuesday"}]
      - ["Tuesday it is.", "I was speaking with my neighbour Paulo and he says that foxes came 3 times last winter and took his chickens, so I am worried now and we decided he will stay inside the house with us.", {housing: "indoors"}]
- name: horse_livery
  description: keep a horse at a livery yard
  slots:
    - {name: horse, description: "stable name"}
    - {name: height_hh, description: "size in hands", type: number}
    - {name: age, description: "years old", type: integer}
    - {name: package, description: "who does the daily work", choices: ["DIY", "part", "full", "grass"]}
    - {name: bedding, description: "stable floor", choices: ["straw", "shavings", "pellets"]}
    - {name: arrival, description: "day the horse comes", type: date}
    - {name: max_weekly, description: "most the owner will pay a week", type: number}
    - {name: trailer_space, description: "needs parking for a trailer", type: boolean}
  dialogues:
    - - ["Tell me about your horse.", "Juno, she's 11, stands 15.2, and I'd want you to do absolutely everything for her", {horse: "Juno", age: "11", height_hh: "15.2", package: "full"}]
      - ["We bed on straw as standard.", "Straw makes her cough. Shavings please.", {bedding: "shavings"}]
      - ["Do you have a budget?", "At Hollins Farm I was paying £140 and then they put it up twice in 8 months without so much as fixing the arena lights. I could stretch to £175 for somewhere decent but not the £220 my friend pays.", {max_weekly: "£175"}]
      - ["When would she arrive?", "1 October. I don't own a trailer so no parking needed", {arrival: "1 October", trailer_space: "no"}]
      - ["Noted.", "Just looked at her papers and she's 12", {age: "12"}]
    - - ["", "got a space for a 13.1 pony? id do all the mucking out and feeding myself", {height_hh: "13.1", package: "DIY"}]
      - ["Yes, from 6 June, 13 June, 20 June or 27 June.", "third one", {arrival: "20 June"}]
      - ["Bedding?", "not fussed. max £50 a week tho and i need somewhere to leave my horsebox trailer", {bedding: "dontcare", max_weekly: "£50", trailer_space: "yes"}]
      - ["DIY with parking comes to £58.", "ok forget the price limit", {max_weekly: CLEAR}]
      - ["What's the pony called?", "Smudge. and tbh he can just live out in the field all year, grass livery instead", {horse: "Smudge", package: "grass"}]
    - - ["", "What does part livery include?", {}]
      - ["We cover weekdays and you do the weekends. Shall I put you down for that?", "Yes, that suits.", {package: "part"}]
      - ["Name and age?", "He raced as Northern Promise until he was 7 and won twice at Wetherby, if you can believe it to look at him now, but at home he has only ever been Norman and he's sixteen these days.", {horse: "Norman", age: "sixteen"}]
      - ["Trailer parking is £5 extra. Want it?", "I'll keep mine at home.", {trailer_space: "no"}]
      - ["Anything else?", "Wood pellets for his bed, 16.3 hands, arriving Sunday week.", {bedding: "pellets", height_hh: "16.3", arrival: "Sunday week"}]
      - ["Got it.", "Take the arrival off, the transporter has let me down.", {arrival: CLEAR}]
- name: pet_id_tag
  description: order a collar tag
  slots:
    - {name: front_text, description: "word shown on the face"}
    - {name: back_number, description: "number on the reverse", type: phone}
    - {name: shape, description: "outline", choices: ["round", "bone", "heart", "fish"]}
  dialogues:
    - - ["", "a tag saying Pickle with 555-0142 on the back", {front_text: "Pickle", back_number: "555-0142"}]
      - ["The bone is our best seller.", "she's a cat so no", {}]
      - ["Then perhaps fish or heart?", "the first", {shape: "fish"}]
      - ["Ready to order?", "wait use 555-0177, the other one's my work line", {back_number: "555-0177"}]
    - - ["Which shape?", "Just a plain circle.", {shape: "round"}]
      - ["What should it say?", "He came from the shelter as Tyson, which never suited him, and the kids called him Nugget for about 2 weeks, but the only thing he's ever answered to is Alfie so we'd better go with that.", {front_text: "Alfie"}]
      - ["And the reverse?", "0412 555 208", {back_number: "0412 555 208"}]
      - ["Here's the preview.", "Looks good, but my daughter wants the heart.", {shape: "heart"}]
      - ["Changed.", "I've read you shouldn't show the name in case of thieves. Remove it.", {front_text: CLEAR}]
    - - ["", "do the bone ones rust", {}]
      - ["No, they're all stainless steel.", "any shape then, whatever ships first. put MABEL on it", {shape: "dontcare", front_text: "MABEL"}]
      - ["Shall I use 07700 900265 from your account?", "no thats an old one", {}]
      - ["Which number, then?", "07700 900871", {back_number: "07700 900871"}]
- name: puppy_school
  description: join a dog training course
  slots:
    - {name: pupAgeWeeks, description: "how old the dog is, in weeks", type: integer}
    - {name: mainIssue, description: "behaviour to work on"}
    - {name: venue, description: "where the class is held"}
    - {name: classTime, description: "start of the lesson", type: time}
    - {name: handlers, description: "people coming with the dog", type: integer}
    - {name: vaccinated, description: "has had all its jabs", type: boolean}
    - {name: clickerKit, description: "buy the starter kit", type: boolean}
  dialogues:
    - - ["", "Our lab is 14 weeks, fully jabbed, and the big problem is biting. Two of us would come.", {pupAgeWeeks: "14", vaccinated: "yes", mainIssue: "biting", handlers: "Two"}]
      - ["There's a class at Oakfield Barn, which is indoors, and another on Ridley Common, which is in the open air but has free parking.", "Indoors is better", {venue: "Oakfield Barn"}]
      - ["6pm or 7:15pm?", "later", {classTime: "7:15pm"}]
      - ["The clicker kit is £9.", "We've already got one", {clickerKit: "no"}]
      - ["You're booked.", "My son wants to come as well so three of us", {handlers: "three"}]
      - ["That's fine.", "And honestly the biting has calmed down, put jumping up instead", {mainIssue: "jumping up"}]
    - - ["What would you like help with?", "well she sleeps through till 6 and she's been clean in the house since about week 2 of having her, my sister's beagle took months, so really the only thing is barking which the man downstairs has complained about 4 times", {mainIssue: "barking"}]
      - ["How old is she, and are her vaccinations complete?", "11 weeks, still got the second one to go", {pupAgeWeeks: "11", vaccinated: "no"}]
      - ["I could offer 10am at Scout Hut Lane in a fortnight.", "perfect", {classTime: "10am", venue: "Scout Hut Lane"}]
      - ["How many of you?", "just me, and ill take the kit", {handlers: "just me", clickerKit: "yes"}]
      - ["Done.", "unbook the time pls, new rota comes out friday. same place is fine", {classTime: CLEAR}]
    - - ["", "Is there anything at Marsh Road?", {}]
      - ["Not at present. The nearest is Kenton Hall at 9am.", "Neither of those works for me.", {}]
      - ["What would?", "Anywhere really, as long as it starts at 5:30pm. He is 20 weeks.", {venue: "dontcare", classTime: "5:30pm", pupAgeWeeks: "20"}]
      - ["And the main difficulty?", "Pulling on the lead. Sorry, he's 22 weeks, I lost count.", {mainIssue: "Pulling on the lead", pupAgeWeeks: "22"}]
      - ["Would you like a kit?", "What's in it?", {}]
- name: pet_portrait
  description: commission a painting of an animal
  slots:
    - {name: medium, description: "materials used", choices: ["pencil", "watercolour", "oil"]}
    - {name: subjects, description: "animals in the picture", type: integer}
    - {name: width_cm, description: "across", type: number}
    - {name: height_cm, description: "top to bottom", type: number}
    - {name: backdrop, description: "scene behind them"}
    - {name: needed_by, description: "deadline", type: date}
    - {name: framed, description: "supplied in a frame", type: boolean}
    - {name: recipient, description: "who it is a present for"}
  dialogues:
    - - ["", "I'd like an oil of two greyhounds, 40 high by 60 wide, by 14 November", {medium: "oil", subjects: "two", height_cm: "40", width_cm: "60", needed_by: "14 November"}]
      - ["What would you like behind them?", "The photo was taken in our kitchen, which is a tip, and my wife suggested the beach at Whitby since we go every August, but I think a bluebell wood would look much better over the fireplace.", {backdrop: "bluebell wood"}]
      - ["I can frame it for £85.", "I'll get that done locally.", {framed: "no"}]
      - ["Anything else?", "Measured the wall again. Width should be 50.", {width_cm: "50"}]
      - ["Oils need six weeks to dry, so the date is tight.", "Drop the deadline then, I'd rather it wasn't rushed.", {needed_by: CLEAR}]
    - - ["Pencil is £70, watercolour £120 and oil £260.", "second one. its for Auntie Bev, just the one cat", {medium: "watercolour", recipient: "Auntie Bev", subjects: "one"}]
      - ["Background?", "you choose", {backdrop: "dontcare"}]
      - ["I'd suggest 30 wide and 24 tall.", "sounds right. ready to hang with a frame pls", {width_cm: "30", height_cm: "24", framed: "yes"}]
      - ["That comes to £165.", "oof. do the cheapest kind instead of watercolour", {medium: "pencil"}]
    - - ["", "Can you paint from an old photograph?", {}]
      - ["Certainly. Who is in it?", "My father Ramesh had 5 dogs over the years but the picture is of the 3 he had in Pune in 1988, sitting by his scooter, and the painting is a gift for my mother Lalitha who still talks about them.", {subjects: "3", recipient: "Lalitha"}]
      - ["Would you like a plain cream background?", "No no, kindly do a mango tree. Required by 2 February.", {backdrop: "mango tree", needed_by: "2 February"}]
      - ["Which medium?", "Not oil. I will confirm later.", {}]
      - ["Very well.", "Her birthday function is preponed, so 25 January. And leave the background undecided, my sister has other ideas.", {needed_by: "25 January", backdrop: CLEAR}]
- name: raw_pet_food_box
  description: subscription for frozen dog food
  slots:
    - {name: dog_kg, description: "body weight", type: number}
    - {name: box_kg, description: "amount of food in each delivery", type: number}
    - {name: protein, description: "main meat", choices: ["beef", "chicken", "lamb", "fish", "venison"]}
    - {name: freq, description: "how often it ships", choices: ["weekly", "fortnightly", "monthly"]}
    - {name: allergy, description: "ingredient to keep out"}
    - {name: postcode, description: "delivery area"}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "want a 10 kg box of lamb every two weeks for a 28 kg boxer", {box_kg: "10", protein: "lamb", freq: "fortnightly", dog_kg: "28"}]
      - ["Any allergies?", "we thought it was chicken for ages, then beef, spent about £300 on different foods and 8 weeks on an elimination diet with him scratching all night, and in the end it turned out to be egg", {allergy: "egg"}]
      - ["Postcode and any code?", "NR3 4QP, RAW20", {postcode: "NR3 4QP", promo: "RAW20"}]
      - ["That code has expired, I'm afraid.", "take it off then", {promo: CLEAR}]
      - ["Done.", "freezer wont hold that much. 5 instead and send it every week", {box_kg: "5", freq: "weekly"}]
    - - ["How heavy is your dog?", "6.5", {dog_kg: "6.5"}]
      - ["Small dogs tend to do well on our chicken recipe.", "She won't touch it. She goes mad for salmon and sardines, so that sort.", {protein: "fish"}]
      - ["Boxes come in 4, 8 or 12 kilos.", "Smallest, once a month, to EH10 5BR", {box_kg: "4", freq: "monthly", postcode: "EH10 5BR"}]
      - ["Anything else?", "I've just put her on the scales and it's 7.1", {dog_kg: "7.1"}]
      - ["Thanks, the box will still do.", "Great, thank you", {}]
    - - ["", "no wheat please, any meat is ok", {allergy: "wheat", protein: "dontcare"}]
      - ["", "a lady at the park with 2 rottweilers gave me a leaflet, she gets 20 kilos a time and swears by it, hers said FRIEND10 but the one on your van this morning was WOOF25 so use that", {promo: "WOOF25"}]
      - ["", "deliver to CF24 1AA", {postcode: "CF24 1AA"}]
      - ["", "the test came back clear so you can remove the allergy note", {allergy: CLEAR}]
      - ["", "and i do want a particular meat now, the deer one", {protein: "venison"}]
- name: backyard_hens
  description: reserve laying hens from a smallholder
  slots:
    - {name: birds, description: "number of hens", type: integer}
    - {name: variety, description: "breed wanted"}
    - {name: egg_colour, description: "shell", choices: ["brown", "white", "blue"]}
    - {name: collect_on, description: "pickup day", type: date}
    - {name: first_timer, description: "has never kept poultry", type: boolean}
    - {name: wing_clip, description: "trim flight feathers before they leave", type: boolean}
    - {name: feed_bags, description: "sacks of pellets to take", type: integer}
  dialogues:
    - - ["", "Could I reserve four Light Sussex and 2 sacks of pellets for Saturday?", {birds: "four", variety: "Light Sussex", feed_bags: "2", collect_on: "Saturday"}]
      - ["Are you new to hens?", "I've had them for twenty years.", {first_timer: "no"}]
      - ["Shall we clip their wings?", "Leave them be, the run has a roof.", {wing_clip: "no"}]
      - ["Right you are.", "I was talking to Derek next door and he's got 9 already but lost his best layer on Monday, so he's asked if I'd bring a couple back for him too, which takes my order to six altogether.", {birds: "six"}]
      - ["No problem.", "And strike the feed off, he has plenty.", {feed_bags: CLEAR}]
    - - ["What are you after?", "never had chickens before! the kids want blue eggs", {first_timer: "yes", egg_colour: "blue"}]
      - ["For blue we have the Cream Legbar, which is a bit flighty, or the Araucana, which is calmer with children.", "calm one obviously. 3 of them", {variety: "Araucana", birds: "3"}]
      - ["They're ready on 8 April.", "we're away then", {}]
      - ["How about 15 April?", "yes good, and clip them pls our fence is low", {collect_on: "15 April", wing_clip: "yes"}]
      - ["Will do.", "coop delivery is delayed so make it 22 April, and 1 bag of food", {collect_on: "22 April", feed_bags: "1"}]
    - - ["", "I need a dozen hens, breed doesn't matter, brown eggs", {birds: "a dozen", variety: "dontcare", egg_colour: "brown"}]
      - ["Most people take 3 bags of feed with that many.", "How much per bag?", {}]
      - ["$18.", "Okay, I'll take that many.", {feed_bags: "3"}]
      - ["When can you come?", "The farmers market is Sunday and I've got jury duty starting the 9th, which could go 2 weeks from what they tell me, so I had better come out tomorrow while I still have my brother's truck.", {collect_on: "tomorrow"}]
      - ["See you then.", "Come to think of it, egg color makes no difference to me either.", {egg_colour: "dontcare"}]
- name: reptile_sitting
  description: home visits for exotic pets
  slots:
    - {name: creature, description: "kind of animal"}
    - {name: visits, description: "total calls needed", type: integer}
    - {name: live_food, description: "sitter must handle live insects", type: boolean}
  dialogues:
    - - ["", "I need 5 visits for a bearded dragon, he eats live crickets", {visits: "5", creature: "bearded dragon", live_food: "yes"}]
      - ["That would be £60.", "Fine. Are you insured?", {}]
      - ["Yes, fully.", "We're staying longer, so 7", {visits: "7"}]
      - ["Updated.", "I'll leave him dried food and salad so you won't have to deal with the crickets after all", {live_food: "no"}]
    - - ["What animal is it?", "The dog's going to my parents and the 2 budgies are off to a friend in Stockport for the 12 days, but funnily enough nobody has volunteered for the corn snake, so that's the one I need you for.", {creature: "corn snake"}]
      - ["I'd recommend 4 visits.", "That seems a lot. Two will do.", {visits: "Two"}]
      - ["Any live insects?", "Only frozen mice.", {live_food: "no"}]
      - ["Thanks.", "Wipe the number of visits, our dates may change.", {visits: CLEAR}]
    - - ["", "do you do tortoises or just lizards", {}]
      - ["Both. What do you have?", "leopard gecko", {creature: "leopard gecko"}]
      - ["Packages are 3, 6 or 10 visits.", "biggest", {visits: "10"}]
      - ["Anything else?", "my son says its a crested gecko, not leopard", {creature: "crested gecko"}]
- name: farrier_visit
  description: have a horse's feet done
  slots:
    - {name: work, description: "job", choices: ["trim", "front shoes", "full set"]}
    - {name: horses, description: "animals to see", type: integer}
    - {name: yard, description: "where they're kept"}
    - {name: day, description: "visit date", type: date}
    - {name: kicks, description: "is dangerous to handle", type: boolean}
    - {name: studs, description: "holes for grip studs", type: boolean}
  dialogues:
    - - ["", "2 horses at Brook Farm, shod all round with stud holes, Friday if you can", {horses: "2", yard: "Brook Farm", work: "full set", studs: "yes", day: "Friday"}]
      - ["Are they good to do?", "Both stand like rocks", {kicks: "no"}]
      - ["See you Friday.", "Sorry, we've been pulled off the waiting list for a show on Friday, it's 80 miles away and we leave at 5, and Thursday I'm plaiting, so could you possibly come on Wednesday instead?", {day: "Wednesday"}]
      - ["I can.", "And Jo wants hers done, so 3", {horses: "3"}]
      - ["Fine.", "Going's good so we won't need the stud holes", {studs: "no"}]
    - - ["A trim is £35, fronts are £65 and a full set is £95.", "cheapest, one pony", {work: "trim", horses: "one"}]
      - ["Is he at Long Meadow still?", "no moved to Ash Tree Stables", {yard: "Ash Tree Stables"}]
      - ["Any trouble with him?", "he put the last farrier in a&e", {kicks: "yes"}]
      - ["Thanks for the warning. How about the 12th?", "ok", {day: "the 12th"}]
      - ["Booked.", "take the date off till ive got some sedative sorted", {day: CLEAR}]
