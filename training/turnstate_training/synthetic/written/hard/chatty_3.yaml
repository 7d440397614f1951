# Model-written and model-labelled.
- name: alpaca_shearing
  description: book a mobile shearer
  slots:
    - {name: head_count, description: "animals to be shorn", type: integer}
    - {name: farm, description: "name of the holding"}
    - {name: shear_date, description: "day of shearing", type: date}
    - {name: trim_toes, description: "clip toenails too", type: boolean}
    - {name: fleece, description: "what happens to the fleece", choices: ["owner keeps", "shearer buys", "discard"]}
    - {name: under_cover, description: "a roofed space is available", type: boolean}
  dialogues:
    - - ["How many alpacas?", "We started with two as lawnmowers in 2016 and somehow there's now thirteen. Do their feet while you've got them down, I can't get near Kevin.", {head_count: ["thirteen", "13"], trim_toes: "yes"}]
      - ["What about the fleece?", "Mum's taken up spinning at 81 so she'll want every scrap. You can work in the hay shed if it rains, we've just had it reroofed.", {fleece: "owner keeps", under_cover: "yes"}]
      - ["Good.", "Last year's bloke charged $35 a head and turned up three days late with his arm in a sling, so you won't have much to beat.", {}]
    - - ["", "hello its Bramblegate Farm, our usual lady has emigrated and the poor things are panting already. any chance of 28 May, thats half term so ill have helpers", {farm: "Bramblegate Farm", shear_date: "28 May"}]
      - ["Yes. Do you have a barn?", "fraid not, storm took it in february, so it's open field. and just bin the wool, i've still got 3 years worth in the loft feeding moths", {under_cover: "no", fleece: "discard"}]
    - - ["Shall I trim toenails as well?", "No need, my niece is training as a farrier and did them on the 2nd for practice. There's 7 to shear, the llama stays as he is.", {trim_toes: "no", head_count: "7"}]
      - ["I'm in your area on 4 June.", "That suits, it's the day after market. If you'll give me something for the fibre you can have it, two of them won ribbons for fineness.", {shear_date: "4 June", fleece: "shearer buys"}]
      - ["Seven on 4 June.", "Better say 6, come to think of it. Duchess is due to give birth that week and I don't want her tipped over and upset.", {head_count: "6"}]
    - - ["Shearing line.", "Quick question, do they really need doing every year? The woman who sold us ours in October said every other, but she also said they were all girls.", {}]
      - ["Every year.", "Figures. Okay, we have four, at Juniper Flat Ranch, and any date works since I write cookbooks and never leave the kitchen.", {head_count: ["four", "4"], farm: "Juniper Flat Ranch", shear_date: "dontcare"}]
    - - ["What's the farm called?", "The sign says Hobb's Piggery because we never changed it, but it's properly High Intake. We've a big dry stable you're welcome to use.", {farm: "High Intake", under_cover: "yes"}]
      - ["Toenails are £3 each extra.", "Is that per animal or per toe? I only ask because my chiropodist's just gone up to £42 and I've learned to check these things.", {}]
      - ["Per animal.", "Oh, then certainly do them. Come on Tuesday if you can, because Wednesday I've got the man about the septic tank and I can't face both.", {trim_toes: "yes", shear_date: "Tuesday"}]
- name: notary_office
  description: appointment with a notary
  slots:
    - {name: docType, description: "Kind of document to be notarised."}
    - {name: destCountry, description: "Country where the document will be used."}
    - {name: numSigners, description: "How many people are signing.", type: integer}
    - {name: apostille, description: "Whether an apostille is wanted.", type: boolean}
    - {name: idShown, description: "Identification the client will bring.", choices: ["passport", "driving licence", "national ID card"]}
    - {name: slot, description: "Appointment time.", type: time}
  dialogues:
    - - ["What do you need notarised?", "My late father left a flat in Portugal and my cousin Nuno is selling it for us, so it's a power of attorney for the lawyers there.", {docType: "power of attorney", destCountry: "Portugal"}]
      - ["How many are signing?", "There are five of us children but only three inherited, it's a long story, and those three will sign. They've insisted on that Hague stamp as well.", {numSigners: ["three", "3"], apostille: "yes"}]
    - - ["", "I am taking my son, he is 9, to Brazil without his father, and the airline told me to get a consent letter stamped. Is 10:30 possible? I would like that.", {destCountry: "Brazil", docType: "consent letter", slot: "10:30"}]
      - ["Yes. What ID will you bring?", "My passport is at the consulate since two weeks, so I bring the licence, the one for the car. The photo is terrible but it is me.", {idShown: "driving licence"}]
      - ["That's fine.", "Oh good. My friend Celia paid 180 in London for one page and was inside for four minutes, I hope you are kinder than that.", {}]
    - - ["Do you need an apostille?", "the school in Vietnam says no, just your seal, though the one I worked at in Spain wanted everything. its my degree certificate, from 2011", {apostille: "no", destCountry: "Vietnam", docType: "degree certificate"}]
      - ["We have 9am or 2:15pm.", "im on nights at the warehouse till i fly so the afternoon one pls. ill have my passport on me, brand new, cost a fortune", {slot: "2:15pm", idShown: "passport"}]
      - ["Booked.", "ugh just reread the email and ive got it backwards, they DO want the apostille. this is why i teach PE and not english", {apostille: "yes"}]
    - - ["Good morning, Harcastle Notaries.", "Good morning. My neighbour had something witnessed by you for Canada in the spring and said you had a lovely fish tank. Are you still above the bakery?", {}]
      - ["We are. What can we do for you?", "It's an affidavit about a boundary hedge, of all things, and 2 of us must sign. Any time will do, we've nothing on but the crossword.", {docType: "affidavit", numSigners: "2", slot: "dontcare"}]
    - - ["What time would you like?", "Kindly give 5pm, as I have client calls until 4. It is a sale deed for our ancestral house in India, lying vacant since 2014.", {slot: "5pm", docType: "sale deed", destCountry: "India"}]
      - ["And your ID?", "I have a government identity card, that I will carry. Please remove the time for now, my manager has just now put one more meeting, I will revert.", {idShown: "national ID card", slot: "CLEAR"}]
      - ["No problem.", "Thank you. If my brother Sandeep also had to sign, would he need to come in person? He is in Dubai and always claiming to be busy.", {}]
- name: lawn_bowls_membership
  slots:
    - {name: member_name}
    - {name: tier, description: "membership type", choices: ["playing", "social", "junior"]}
    - {name: own_bowls, description: "has their own set", type: boolean}
    - {name: locker, description: "wants a locker", type: boolean}
    - {name: proposer, description: "existing member who vouches for them"}
    - {name: induction, description: "day of the welcome session", type: date}
  dialogues:
    - - ["", "My doctor says I need to get out more and Ken Aldous, who's been with you since 1998, said he'd vouch for me. I only want the bar and quiz nights.", {proposer: "Ken Aldous", tier: "social"}]
      - ["Your name?", "Beverley Stroud, like the town, though I've never been there. I shan't need a locker, I've only ever got my handbag and a cardigan.", {member_name: "Beverley Stroud", locker: "no"}]
    - - ["Which membership?", "It's for my grandson Arlo Finch, he's 12, so the kids' one. He saw it on the Commonwealth Games and he's been rolling oranges down the hall.", {tier: "junior", member_name: "Arlo Finch"}]
      - ["Does he have bowls?", "Just the oranges, love, he'll have to borrow. He's at his dad's on Saturday so we'd come to the welcome thing on Sunday.", {own_bowls: "no", induction: "Sunday"}]
      - ["See you Sunday.", "Righto. Does he need whites straight off? Only he's grown two inches since Christmas and I'm not paying eighty dollars for a fortnight's wear.", {}]
    - - ["Do you have your own bowls?", "I inherited a lovely set from my uncle Percy, size 4, and I'm not lugging them on the bus, so I'll want somewhere to lock them up.", {own_bowls: "yes", locker: "yes"}]
      - ["Who is proposing you?", "It was going to be Dot Haines but she's fallen out with the committee, so Imran Vohra. I want to be on the green competing, league and all.", {proposer: "Imran Vohra", tier: "playing"}]
    - - ["Hello, Eastcliff Bowls.", "hi, we were at Northgate club for 15 yrs until they sold the green for flats. whats the difference in price between social and playing these days", {}]
      - ["£30 and £140.", "thats less than we paid there, ill take the 140 one. name's Gwil Probert, my wife Nerys might join later once her shoulder's better", {tier: "playing", member_name: "Gwil Probert"}]
      - ["Inductions are on 5 or 19 April.", "we're in the caravan at Tenby for the first one so the second. bringing my own woods, had them since i was 30", {induction: "19 April", own_bowls: "yes"}]
    - - ["Would you like a locker?", "Go on then, I'm forever leaving things, I lost three umbrellas last winter. Book me in for Monday's induction too, before I lose my nerve.", {locker: "yes", induction: "Monday"}]
      - ["Lockers are £25 a year.", "Twenty-five! I could buy five umbrellas for that, so no, leave it. Sheila Mott is putting me forward, we were at school together.", {locker: "no", proposer: "Sheila Mott"}]
      - ["Sheila's our captain.", "Is she? She never said, though she was just the same with netball in 1971, bossing us all about. I'll see you Monday anyway.", {}]
- name: stained_glass_commission
  description: order a stained glass panel
  slots:
    - {name: position, description: "where the panel goes", choices: ["door", "window", "skylight"]}
    - {name: motif, description: "subject of the design"}
    - {name: width_cm, description: "width in centimetres", type: number}
    - {name: height_cm, description: "height in centimetres", type: number}
    - {name: fitting, description: "studio installs it", type: boolean}
    - {name: main_colour, description: "dominant colour"}
  dialogues:
    - - ["What did you have in mind?", "We had one on the river by our first house and I've never forgotten it, so a kingfisher, for the front door where the postman keeps peering in.", {motif: "kingfisher", position: "door"}]
      - ["What size?", "Colin measured it three times and got three answers, but we've settled on 42 wide by 90 high. You'd better put it in yourselves, as you can tell.", {width_cm: "42", height_cm: "90", fitting: "yes"}]
      - ["Gladly.", "He did the shelves in 2003 and everything still rolls to the left, so I'm not letting him anywhere near six hundred pounds' worth of glass.", {}]
    - - ["", "theres this hole in our landing ceiling that lets the daylight in thru ugly frosted plastic, been there since the 80s. id love glass in it, mostly amber", {position: "skylight", main_colour: "amber"}]
      - ["Any design?", "totally up to you, im an accountant i have no ideas. my partner Jo is a glazier tho so we'll install it ourselves", {motif: "dontcare", fitting: "no"}]
    - - ["Which colour should dominate?", "The bathroom's all beige, which wasn't my doing, so cobalt blue to cheer it up. It's for the window over the tub, the neighbors built a deck.", {main_colour: "cobalt blue", position: "window"}]
      - ["How wide is it?", "I had to get my granddaughter to convert it, she's in sixth grade, and she says 61 centimeters. I was thinking of a lighthouse.", {width_cm: "61", motif: "lighthouse"}]
      - ["A lighthouse in cobalt.", "You know what, Frank was in the Coast Guard 22 years and says he's seen enough of those. Do sea turtles instead, same color.", {motif: "sea turtles"}]
    - - ["Studio, hello.", "I was in your shop during the arts trail and there was a panel with poppies, about 50 across, marked £340. Has that been sold?", {}]
      - ["Yes, but I can make another.", "Then poppies it is, my mother's name was Poppy. Mine needs to be taller though, 115 top to bottom, and I'd want your people to install it.", {motif: "poppies", height_cm: "115", fitting: "yes"}]
    - - ["Do you have the measurements?", "Height is 73.5, the width I must check again because the cat was sitting there. I would like very much green, like the forest at my parents' home.", {height_cm: "73.5", main_colour: "green"}]
      - ["Would you like it fitted?", "How much is this costing normally? My colleague paid 90 for a simple mirror and the man stayed only a quarter of an hour.", {}]
      - ["£70.", "That is fair, yes, please fit it. But delete the colour for the moment, my husband saw my message and now he has opinions.", {fitting: "yes", main_colour: "CLEAR"}]
- name: sleep_study_clinic
  description: arrange an overnight sleep test
  slots:
    - {name: test_loc, description: "where the test is done", choices: ["sleep lab", "at home"]}
    - {name: night, description: "night of the test", type: date}
    - {name: ref_dr, description: "referring doctor"}
    - {name: complaint, description: "main problem", choices: ["snoring", "insomnia", "sleepwalking", "restless legs"]}
    - {name: shift_worker, description: "works nights or rotating shifts", type: boolean}
    - {name: usual_bedtime, description: "when the patient normally goes to bed", type: time}
  dialogues:
    - - ["Who referred you?", "Dr. Amsel did, after my wife played him a recording. She says I sound like a chainsaw all night, and she's been in the guest room since June.", {ref_dr: "Dr. Amsel", complaint: "snoring"}]
      - ["Lab or home test?", "I can't sleep in hotels, never mind with somebody watching, so send me the kit. I'm normally in bed by 10:30, right after the weather.", {test_loc: "at home", usual_bedtime: "10:30"}]
    - - ["", "so last month i woke up in the garden in my pants holding the kettle, third time this year. i'd rather come in and stay over with you, feels safer", {complaint: "sleepwalking", test_loc: "sleep lab"}]
      - ["Which night?", "i do a week of days then a week of nights at the bottling plant, so it has to be 16 Feb when im off", {night: "16 Feb", shift_worker: "yes"}]
      - ["16 Feb is available.", "ace. do you lock the doors? only my brother did the same thing when he was 19 and got as far as the ring road", {}]
    - - ["Do you work shifts?", "No, strictly nine to five at the building society. I go up at 11pm and then lie there wide awake till dawn, I've counted every sheep in Wales.", {shift_worker: "no", usual_bedtime: "11pm", complaint: "insomnia"}]
      - ["We have a lab bed on Thursday.", "I'll take it, I may as well be awake at your place as mine. It was Dr Penhale who wrote to you, my own doctor's on maternity leave.", {night: "Thursday", test_loc: "sleep lab", ref_dr: "Dr Penhale"}]
    - - ["Sleep centre.", "My sister had one of your tests in 2021 and said there were 22 wires glued to her head. Is that true, and does the glue come out?", {}]
      - ["It washes out. What's the trouble?", "My calves twitch and crawl all evening and I can't keep them still, the cat won't sit on me. Any night will do, I'm a widow with no engagements.", {complaint: "restless legs", night: "dontcare"}]
      - ["Your usual bedtime?", "It was midnight when Arthur was alive but now it's 9:45. I'd prefer to do the test in my own bed, if it's all the same.", {usual_bedtime: "9:45", test_loc: "at home"}]
    - - ["Which night would suit?", "Put me for March 3, the kids are with their mom that week. Dr. Oyelaran sent the paperwork over in January, it might be under a pile somewhere.", {night: "March 3", ref_dr: "Dr. Oyelaran"}]
      - ["Found it.", "Great. Oh, hang on, they just posted the firehouse roster, we rotate days and nights, and I'm on duty the 3rd. Can we go with March 5?", {night: "March 5", shift_worker: "yes"}]
      - ["March 5 is booked.", "Appreciate it. The guys at the station have a pool going on how many times an hour I stop breathing, and the captain's got 40.", {}]
- name: cider_pressing
  description: have your own fruit pressed and bottled
  slots:
    - {name: fruit, choices: ["apples", "pears", "quince"]}
    - {name: kilos, description: "weight of fruit", type: number}
    - {name: pasteurise, description: "heat-treat the juice so it keeps", type: boolean}
    - {name: pack, description: "container", choices: ["glass bottles", "bag in box", "own containers"]}
    - {name: label_text, description: "wording on the label"}
    - {name: bring_on, description: "day the fruit arrives", type: date}
  dialogues:
    - - ["", "Our old Bramley has gone berserk, we got 20 kilos last year and this time it's 140. The neighbours have started hiding when they see me coming.", {fruit: "apples", kilos: "140"}]
      - ["How would you like it packed?", "I've saved a dozen demijohns from my winemaking phase so just fill those. Leave it raw, please, I'm going to ferment it in the garage.", {pack: "own containers", pasteurise: "no"}]
    - - ["When can you bring the fruit?", "Saturday, once I've borrowed Nigel's trailer. They're Conference pears, from the school orchard, and Year 4 picked them so expect a few bite marks.", {bring_on: "Saturday", fruit: "pears"}]
      - ["Anything on the label?", "The children voted and I'm afraid it's Pear Force One. We're selling it at the Christmas fair, so it must be treated to last till then.", {label_text: "Pear Force One", pasteurise: "yes"}]
      - ["Great name.", "The runner-up was Juicy McJuiceface, so we got off lightly. We made £212 on jam last time and the head wants to beat it.", {}]
    - - ["Press house.", "do you take quince? i rang a place near Hereford and they said it jams their mill, and they wanted £2.20 a bottle anyway", {}]
      - ["We do.", "brilliant, ive got 35 kg of them stinking out the spare room. id like proper glass so i can give it as presents", {fruit: "quince", kilos: "35", pack: "glass bottles"}]
      - ["When will you come?", "whenever you're least busy, im between jobs. oh and i reweighed without the crates, which was dim of me, its 29", {bring_on: "dontcare", kilos: "29"}]
    - - ["Bottles or boxes?", "The ones with the little tap, like cheap wine, since I dropped a whole crate on the patio in 2023. Print Grandpa Lou's Best on them.", {pack: "bag in box", label_text: "Grandpa Lou's Best"}]
      - ["We could take you on 7 October.", "That's perfect, the day before my knee injection. Actually hold off on the wording, Lou's gone all modest and wants to think of something else.", {bring_on: "7 October", label_text: "CLEAR"}]
    - - ["Shall we pasteurise it?", "How long does it last if you don't? My daughter-in-law says heat kills the goodness, but then she says that about most things I cook.", {}]
      - ["About four days.", "Then do heat it, two of us can't drink 80 kilos' worth in four days. They're Cox's mostly, with a few Russets from by the gate.", {pasteurise: "yes", kilos: "80", fruit: "apples"}]
