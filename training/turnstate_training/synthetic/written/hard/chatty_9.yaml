# Model-written and model-labelled.
- name: stump_grinding
  description: have tree stumps ground out
  slots:
    - {name: stumps, description: "how many stumps", type: integer}
    - {name: tree, description: "kind of tree"}
    - {name: access, description: "way in to the garden", choices: ["side gate", "through the house", "open driveway"]}
    - {name: keep_chips, description: "leave the chippings with the customer", type: boolean}
    - {name: near_pipes, description: "pipes or cables run close by", type: boolean}
    - {name: when, description: "day of the work", type: date}
  dialogues:
    - - ["How many stumps?", "We had a row of nine leylandii down after a long war with next door, and I've dug out two myself, so seven left. Never again.", {stumps: ["seven", "7"], tree: "leylandii"}]
      - ["How do we get in?", "We're mid-terrace so it's down the hall and out via the kitchen, I'll put sheets down. Take all the mess away with you, please.", {access: "through the house", keep_chips: "no"}]
      - ["We will.", "Marvellous. He's already complaining he can see our washing now, after eleven years of complaining he couldn't see the sun.", {}]
    - - ["", "got one big gum stump out front that ive hit with the mower every fortnight since 2019. you can back the ute right up the drive to it, nothing in the way", {stumps: ["one", "1"], tree: "gum", access: "open driveway"}]
      - ["Any services nearby?", "yeah the water main's about a foot off, found that out the hard way with a mattock. leave the mulch, the missus wants it for her roses", {near_pipes: "yes", keep_chips: "yes"}]
    - - ["Which day suits?", "The patio people start on 19 May so it has to be before, let's say 15 May. It's an old pear, and the gas and drains are nowhere near.", {when: "15 May", tree: "pear", near_pipes: "no"}]
      - ["15 May is booked.", "Thank you. I was quite sad to lose it, it gave us about three pears a year and every one was like biting a doorknob.", {}]
    - - ["Ground Down, hello.", "My uncle says if I drill holes and pour in Epsom salts it'll rot by itself in a year. Has that ever worked for anyone?", {}]
      - ["It takes far longer.", "Thought so. There's 3 of them, willow, and they keep sprouting like something from a horror film. Come any day, somebody's always home.", {stumps: "3", tree: "willow", when: "dontcare"}]
      - ["What's the access like?", "There's a gate down the side, 80 centimetres, we got a hot tub through it once. Oh, and it's 4, I forgot the one behind the trampoline.", {access: "side gate", stumps: "4"}]
    - - ["Shall we leave the chippings?", "Yes do, my allotment neighbour pays £6 a bag for that sort of thing. Could it be Friday? I've the dentist on Thursday and I'll be no company.", {keep_chips: "yes", when: "Friday"}]
      - ["If it had honey fungus they shouldn't be spread.", "Oh dear, that's exactly what killed it, so cart them off after all. It was a laburnum, we planted it when our Frances was born.", {keep_chips: "no", tree: "laburnum"}]
- name: ballroom_taxi_dancer
  description: book a professional partner for a social dance
  slots:
    - {name: dance, description: "Main dance the client wants to do."}
    - {name: client_role, description: "The part the client dances.", choices: ["leader", "follower"]}
    - {name: ballroom, description: "Where the dance is held."}
    - {name: from_time, description: "When the partner should arrive.", type: time}
    - {name: level, description: "The client's standard.", choices: ["novice", "improver", "advanced"]}
    - {name: black_tie, description: "Whether evening dress is required.", type: boolean}
  dialogues:
    - - ["Where is the dance?", "At the Winter Gardens, and there are forty widows to six men, so I've sat out since Easter. All I want is a decent foxtrot.", {ballroom: "Winter Gardens", dance: "foxtrot"}]
      - ["What's your standard?", "I competed at the top level until 1979, dear, so he'll need to keep up. He leads, naturally, and he must wear a dinner jacket.", {level: "advanced", client_role: "follower", black_tie: "yes"}]
      - ["I have just the man.", "I do hope he's tall. The last one I danced with came up to my brooch and talked about his caravan for the entire waltz.", {}]
    - - ["", "ive had exactly two tango lessons and im a total beginner, too scared to ask anyone at the social. i need someone patient who'll let me lead", {dance: "tango", level: "novice", client_role: "leader"}]
      - ["What time?", "class ends at 8 and the social starts 8:30, so 8:30. its jeans and t shirts, nothing dressy, its above a carpet warehouse", {from_time: "8:30", black_tie: "no"}]
    - - ["Which dance do you prefer?", "Anything at all, I'm not fussy, I just want to get out of the chair. My Harold had two left feet for 48 years, God rest him.", {dance: "dontcare"}]
      - ["When should your partner arrive?", "Tea's served at 3 but the band starts at 2:15, so then. It's the Corn Exchange, they've moved it from the Baths Hall because of the floor.", {from_time: "2:15", ballroom: "Corn Exchange"}]
    - - ["Partners Please.", "Hi, a lady on my cruise in February told me about you. Is it weird to hire somebody? My daughter thinks it sounds like something else entirely.", {}]
      - ["It's very common.", "Okay, good. I love the cha cha and I'd say I'm in the middle, past the basics but no star. It's at the Elks Lodge.", {dance: "cha cha", level: "improver", ballroom: "Elks Lodge"}]
      - ["Shall we say 7pm?", "That works, it gives me time to feed the parrot. Actually make the dance rumba, my knee's been talking to me since I did the gutters.", {from_time: "7pm", dance: "rumba"}]
    - - ["Is it formal?", "Very, tailcoats and long gowns, it is the Austrian society's ball and my boss will attend. I dance the lady's steps, and mostly I need the Viennese waltz.", {black_tie: "yes", client_role: "follower", dance: "Viennese waltz"}]
      - ["Understood.", "If I wanted him to stay past midnight, would it be much more? Last year the speeches alone went until half past ten.", {}]
- name: mobility_scooter_rental
  slots:
    - {name: scooter, description: "model class", choices: ["folding", "pavement", "road-going"]}
    - {name: days, description: "length of hire in days", type: integer}
    - {name: hotel, description: "where to deliver"}
    - {name: rain_cover, type: boolean}
    - {name: rider, description: "who will ride it"}
    - {name: damage_waiver, description: "optional damage cover", type: boolean}
  dialogues:
    - - ["Which kind?", "One that collapses into the boot, we've only a Fiesta and there's the dog as well. It's for my mam, Edith Rowe, who says she doesn't need it.", {scooter: "folding", rider: "Edith Rowe"}]
      - ["For how many days?", "We're down for a week but she'll sulk for the first two, so 5. Definitely add the damage cover, she failed her driving test eight times.", {days: "5", damage_waiver: "yes"}]
      - ["Added.", "Ta. She took out a whole display of tinned peaches with just a trolley last month, so you might want to warn the pier.", {}]
    - - ["", "Broke my ankle three weeks before the holiday, tripping over the suitcase if you please. Can you drop a scooter at the Seacrest Hotel for ten days?", {hotel: "Seacrest Hotel", days: ["ten", "10"]}]
      - ["Yes. Which type?", "The big fast one with indicators that's allowed in traffic, I want to get out to the lighthouse. And a hood on it, I've seen the forecast.", {scooter: "road-going", rain_cover: "yes"}]
    - - ["Would you like the damage waiver?", "no ta, our travel insurance covers it, i read all 38 pages. rider is my husband Lionel, hes just had a new hip", {damage_waiver: "no", rider: "Lionel"}]
      - ["Where are you staying?", "we always go to the Belvedere but its full of a bowls tournament so Marine Court this year. no canopy, he says it looks like a pram", {hotel: "Marine Court", rain_cover: "no"}]
    - - ["Promenade Mobility.", "How far do they go on one charge? My brother hired one in Benidorm and had to be pushed home two miles by a hen party.", {}]
      - ["About 15 miles.", "That's ample. I'll have the ordinary one for footpaths, for 3 days. I'm 83 and perfectly sound, it's only that your seafront is so long.", {scooter: "pavement", days: "3"}]
    - - ["Where shall we deliver?", "Sandpiper Lodge, we're there for my niece's wedding. Whichever model you've got is fine, Dad's not particular so long as it has a basket.", {hotel: "Sandpiper Lodge", scooter: "dontcare"}]
      - ["Sandpiper Lodge.", "Hang on, they've just emailed that the lift's broken and they're moving us, don't know where yet, so take that off. It's for 4 days regardless.", {hotel: "CLEAR", days: "4"}]
      - ["Ring when you know.", "I will. It's been one thing after another, the groom's had shingles and the cake woman's moved to Portugal with the deposit.", {}]
- name: rubber_stamp_maker
  description: order a custom stamp
  slots:
    - {name: wording, description: "text on the stamp"}
    - {name: mechanism, choices: ["self-inking", "wooden handle", "embosser"]}
    - {name: outline, description: "shape", choices: ["round", "rectangular", "oval"]}
    - {name: ink_col, description: "ink colour"}
    - {name: how_many, type: integer}
    - {name: proof, description: "see a proof first", type: boolean}
  dialogues:
    - - ["What should it say?", "I've lent out about sixty books since 2015 and had nine back, so Stolen From Miriam. The kind that presses a raised mark into the page, no ink.", {wording: "Stolen From Miriam", mechanism: "embosser"}]
      - ["What shape?", "A circle, like a proper library's. Do show me before you make it, I once had 500 business cards printed with my name as Marian.", {outline: "round", proof: "yes"}]
    - - ["", "i teach year 2 and ive written Super Effort by hand so many times my wrist clicks. need that on a stamp, in green, we're not allowed red anymore", {wording: "Super Effort", ink_col: "green"}]
      - ["How many?", "2, cos one will end up in somebodys pocket. the clicky sort with the pad built in, an open ink pad in my classroom would be carnage", {how_many: "2", mechanism: "self-inking"}]
      - ["Good choice.", "learned the hard way, we had a purple one in 2021 and the class hamster was never quite the same colour again", {}]
    - - ["Do you want a proof?", "No need, please go straight ahead, the auditors come on the 14th and our old one now prints only half. It should read Goods Received.", {proof: "no", wording: "Goods Received"}]
      - ["Quantity?", "We have three godowns and one office, so 4 in total. Normal rectangle shape only, the previous manager ordered oval and head office objected.", {how_many: "4", outline: "rectangular"}]
    - - ["Stamp shop.", "Would the ink be safe on eggshells? I've got 30 hens and an honesty box, and somebody's been passing my eggs off as theirs at the market.", {}]
      - ["We have food-safe ink.", "Then I'll have Laid At Lark Rise, on an old-fashioned one with a wood grip. Any colour, the hens won't mind and nor do I.", {wording: "Laid At Lark Rise", mechanism: "wooden handle", ink_col: "dontcare"}]
    - - ["Black ink is standard.", "Black's fine, it's going on brown coffee cups. Printed ones were 14 cents apiece so we're doing it ourselves, and we want an oval.", {ink_col: "Black", outline: "oval"}]
      - ["And the wording?", "We were going to be Daily Grind but there's five in this city already, so it's Second Wind Coffee. Make 3, one for each barista.", {wording: "Second Wind Coffee", how_many: "3"}]
      - ["Three, oval, black.", "You got it. We open in six weeks and so far we have a sink, a lease and now a stamp, so things are really coming together.", {}]
- name: pond_cleaning
  description: garden pond clean-out
  slots:
    - {name: trouble, description: "what is wrong", choices: ["green water", "leak", "overgrown", "pump failure"]}
    - {name: has_fish, description: "fish live in it", type: boolean}
    - {name: length_m, description: "pond length in metres", type: number}
    - {name: lining, description: "what holds the water", choices: ["rubber liner", "concrete", "moulded plastic"]}
    - {name: suburb, description: "area of town"}
    - {name: arrive, description: "arrival time", type: time}
  dialogues:
    - - ["What's wrong with the pond?", "It's like pea soup, I know there are eight goldfish in there but I haven't seen one since June. My grandson won two of them at a fair.", {trouble: "green water", has_fish: "yes"}]
      - ["How long is it?", "Roy dug it for our silver wedding and got carried away, so 4.5 metres. He poured the cement himself, his footprint's still in the bottom.", {length_m: "4.5", lining: "concrete"}]
      - ["We'll look after it.", "I know you will. I tried barley straw, £9 a bundle, and all that happened was a duck came and sat on it.", {}]
    - - ["", "level drops six inches every night and im topping it up with the hose like an idiot. think the heron put his beak through the rubber sheet", {trouble: "leak", lining: "rubber liner"}]
      - ["Any fish?", "not any more, see previous remark about the heron. we're in Moseley, just behind where the old dairy was", {has_fish: "no", suburb: "Moseley"}]
    - - ["Where are you?", "We've just bought in Glen Iris and didn't know there was a pond until the dog fell in. It's completely choked with reeds and lilies.", {suburb: "Glen Iris", trouble: "overgrown"}]
      - ["We could be there at 8am.", "Bit early, sorry, it's chaos here until the kids leave. Make it 9:15. It's roughly 3 metres end to end, going by the dog.", {arrive: "9:15", length_m: "3"}]
    - - ["Still Waters.", "Is it the wrong time of year to disturb frogs? I had a lecture from my niece, who's 12 and going to be a zoologist.", {}]
      - ["Autumn is fine.", "Good. The motor for the waterfall went bang on Sunday and hasn't run since. Come at whatever hour you like, I'm up from five.", {trouble: "pump failure", arrive: "dontcare"}]
      - ["What sort of pond is it?", "One of those rigid black kidney-shaped shells from the garden centre, £60 in 1999. There's a single elderly koi in it called Gordon.", {lining: "moulded plastic", has_fish: "yes"}]
    - - ["Would 2pm suit?", "Yes, that is good, my piano pupil leaves at half past one. I am in Didsbury, the house with too many gnomes, they came with it.", {arrive: "2pm", suburb: "Didsbury"}]
      - ["See you at 2pm.", "Until then. Should I make you some lunch? The window cleaner always refuses but I think he is only being English.", {}]
- name: will_writing_office
  slots:
    - {name: will_type, choices: ["single", "mirror wills", "codicil"]}
    - {name: executor, description: "person who will carry out the will"}
    - {name: owns_home, description: "client owns property", type: boolean}
    - {name: minor_kids, description: "number of children under 18", type: integer}
    - {name: meeting, description: "day of the appointment", type: date}
    - {name: store_it, description: "firm keeps the original", type: boolean}
  dialogues:
    - - ["What kind of will?", "We had a bumpy flight back from Crete and promised ourselves we'd do it, so a matching pair for me and my wife. We've 2 little ones, four and six.", {will_type: "mirror wills", minor_kids: "2"}]
      - ["Who would be executor?", "Not my brother, he once lost a canoe. Her cousin Annika Rao, she's an actuary. We own the house, or the bank lets us think so.", {executor: "Annika Rao", owns_home: "yes"}]
    - - ["", "I made my will in 2008 and only want a small amendment added, as my nephew has been rude about my driving. Might I come on Wednesday?", {will_type: "codicil", meeting: "Wednesday"}]
      - ["Certainly. Shall we store it?", "You'd better, he has a key to my bureau. I keep my important papers in the piano stool but I suspect he's worked that out.", {store_it: "yes"}]
      - ["Very well.", "He was to have had the Rover, you know. It's only done 31,000 miles and hardly any of them were on the pavement.", {}]
    - - ["Do you own property?", "lol no, renting forever, its basically a guitar and a pension. just a will for me on my own, my mate died at 38 without one and it was a mess", {owns_home: "no", will_type: "single"}]
      - ["Any children under 18?", "one, Poppy, shes 13. my son's 22 so he doesnt count i guess. ill take the document home myself, not paying yearly for a drawer", {minor_kids: ["one", "1"], store_it: "no"}]
    - - ["Fenwick and Dale.", "I saw a kit in the post office for £19.99 and my neighbour says it's just as legal. Is there any real reason to come to you instead?", {}]
      - ["Errors are common with kits. We have 9 October free.", "Go on, book that, it's after my cataract so I'll be able to read it. I want my daughter Helen to handle everything when I go.", {meeting: "9 October", executor: "Helen"}]
      - ["Helen, noted.", "Come to think of it I haven't asked her, and she's talking of moving to New Zealand. Leave that box empty until I've rung her on Sunday.", {executor: "CLEAR"}]
    - - ["Which day would suit?", "Any day is convenient, I sold the pharmacy in January and now I only walk the dog. The flat above it is still mine, I live there.", {meeting: "dontcare", owns_home: "yes"}]
      - ["Have you chosen an executor?", "My old partner Mr Haddad offered but he is older than me, which defeats the purpose. So my godson, Karim Nassar, who is 35 and jogs.", {executor: "Karim Nassar"}]
