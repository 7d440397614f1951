# Model-written and model-labelled.
- name: caravan_awning_repair
  description: mend tents and awnings
  slots:
    - {name: item, description: "what needs mending", choices: ["awning", "tent", "gazebo"]}
    - {name: damage, description: "the fault", choices: ["tear", "broken zip", "bent pole", "leaking seams"]}
    - {name: brand, description: "maker"}
    - {name: reproof, description: "waterproof it afterwards", type: boolean}
    - {name: need_by, description: "latest return date", type: date}
    - {name: quote_first, description: "ring with a price before starting", type: boolean}
  dialogues:
    - - ["What's happened to it?", "A swan walked into our awning at Bala and panicked, and now there's a rip you could post a suitcase through. It's a Norvane, about six years old.", {item: "awning", damage: "tear", brand: "Norvane"}]
      - ["When do you need it?", "We sail for France on 20 July, so by 17 July. Don't bother ringing with a price, just do it, a new one's £1,100.", {need_by: "17 July", quote_first: "no"}]
      - ["Will do.", "The swan was fine, before you ask. It ate half a quiche on the way out and the people in the next pitch filmed everything.", {}]
    - - ["", "our tent door wont do up, the slider came off in my hand at 2am at a festival. tell me the cost before you touch it as im skint", {item: "tent", damage: "broken zip", quote_first: "yes"}]
      - ["Shall we reproof it too?", "no ta i sprayed it myself in april, killed a patch of mums lawn. no deadline, whenever, im never camping again til at least june", {reproof: "no", need_by: "dontcare"}]
    - - ["Which make is it?", "The bag says Hartwell but that's off something else, the gazebo itself is a Marlin. I sell fudge under it, and the rain drips in along the stitching.", {brand: "Marlin", item: "gazebo", damage: "leaking seams"}]
      - ["I'd recommend reproofing.", "Do that, I lost £70 of rum and raisin last Saturday. I've a market on Sunday so I must have it back by Friday.", {reproof: "yes", need_by: "Friday"}]
    - - ["Canvas Care.", "Do you do poles as well as fabric? The shop where we bought it in 2016 is a vape place now and they weren't very helpful.", {}]
      - ["We do.", "Good, because one of ours is shaped like a banana since my husband reversed over it. It's off the Scouts' big tent, so please phone with an estimate first.", {damage: "bent pole", item: "tent", quote_first: "yes"}]
    - - ["We could have it ready for 3 May.", "That'll do, we don't open the van up till the bank holiday. Give it a waterproofing while it's there, I noticed the dog getting damp.", {need_by: "3 May", reproof: "yes"}]
      - ["Reproofing is £85.", "Is it now? The dog's got a coat, leave that off. It's a Tourlite, we got it second hand from a couple who were divorcing.", {reproof: "no", brand: "Tourlite"}]
      - ["Fine.", "They argued about who got the money the whole time we were loading it, and we never did get the bag of pegs.", {}]
- name: orthotics_clinic
  description: custom insole assessment
  slots:
    - {name: pain_area, description: "Where it hurts.", choices: ["heel", "arch", "toes", "ankle"]}
    - {name: shoe_size, description: "The patient's shoe size.", type: number}
    - {name: footwear, description: "The shoes the insoles will go in."}
    - {name: diabetic, description: "Whether the patient has diabetes.", type: boolean}
    - {name: pairs, description: "How many pairs are ordered.", type: integer}
    - {name: appt_date, description: "The day of the assessment.", type: date}
  dialogues:
    - - ["Where is the pain?", "Right at the back underneath, like standing on a drawing pin first thing. I've been a postie 21 years, so they'd go in my work boots.", {pain_area: "heel", footwear: "work boots"}]
      - ["What size?", "I was a 9 when I married but they've spread, so 10.5. I'd take 2 pairs, one's always drying on the radiator.", {shoe_size: "10.5", pairs: "2"}]
    - - ["", "My mother's ankle keeps aching and rolling over, and with her being diabetic we don't like to leave anything. She was told to come by Dr Rahim.", {pain_area: "ankle", diabetic: "yes"}]
      - ["We have 12 February.", "She'll take it, that's not a dialysis day for Dad so I'll have the car. She's a size 4, tiny, she buys from the children's section.", {appt_date: "12 February", shoe_size: "4"}]
      - ["See you then.", "Thanks. She'll tell you she's perfectly fine and that she walked five miles to school, so please just ignore that part.", {}]
    - - ["Do you have diabetes?", "nope, had bloods done in march, all clear. im just a dumb runner who went from 10k to a marathon and now my arches are on fire", {diabetic: "no", pain_area: "arch"}]
      - ["Which shoes are they for?", "i wear loafers at the office but its the trail shoes that need them. one pair for now, the drugstore ones were 45 bucks and did nothing", {footwear: "trail shoes", pairs: ["one", "1"]}]
    - - ["Stride Clinic.", "Would insoles even fit in a court shoe? My friend Val got some and has had to go about in things like Cornish pasties ever since.", {}]
      - ["We make slim ones.", "Then I'll have them for my dance shoes, as my bunion and the two little piggies beside it are agony by the interval. Could I come Tuesday?", {footwear: "dance shoes", pain_area: "toes", appt_date: "Tuesday"}]
      - ["Tuesday's full. Thursday?", "Thursday's my hair, but I dare say Maxine can shift me, so yes. I'm a 6, or a five and a half if I'm being vain.", {appt_date: "Thursday", shoe_size: "6"}]
    - - ["When can you come?", "Every day is the same for me, the restaurant is closed for painting. I stand fourteen hours normally, in kitchen clogs, so they are for those.", {appt_date: "dontcare", footwear: "kitchen clogs"}]
      - ["All right.", "Is it the machine where you walk on a mat and see colours? My brother did it in Izmir and has the picture on his fridge.", {}]
- name: model_railway_show_stand
  description: book space at a model railway exhibition
  slots:
    - {name: layout, description: "name of the layout"}
    - {name: gauge, choices: ["N", "OO", "O", "garden scale"]}
    - {name: frontage_ft, description: "length of space needed, feet", type: number}
    - {name: operators, description: "passes needed", type: integer}
    - {name: barrier, description: "crowd barrier wanted", type: boolean}
    - {name: overnight, description: "needs accommodation", type: boolean}
  dialogues:
    - - ["What's the layout called?", "Pendle Junction, it's my home station as it was in 1957, took me eleven years and most of a marriage. It needs 18 feet.", {layout: "Pendle Junction", frontage_ft: "18"}]
      - ["How many operators?", "Three of us, now that Cyril's eyes have gone. We'll want a rail in front, a toddler made off with a signal box at Wigan.", {operators: ["Three", "3"], barrier: "yes"}]
      - ["Noted.", "We got it back eventually, his mother posted it with a very nice note, but there are still tooth marks in the roof.", {}]
    - - ["", "hi i model in N because i live in a studio flat, whole thing fits in an ironing board bag. im coming from Aberdeen so ill need a bed", {gauge: "N", overnight: "yes"}]
      - ["How much space?", "4.5 ft is all. no barrier thanks, i like kids getting right up close, thats how i got hooked when i was 6", {frontage_ft: "4.5", barrier: "no"}]
    - - ["Will you need accommodation?", "No, my daughter lives ten minutes from your hall and has been warned. We're bringing Saltmarsh Quay this time, you had Brindle Road from us in 2023.", {overnight: "no", layout: "Saltmarsh Quay"}]
      - ["What gauge?", "Double O, same as ever, I'm too old to change. Put 4 passes aside, it takes two to run and two to go for tea.", {gauge: "OO", operators: "4"}]
      - ["Four passes.", "Sorry, 5, my grandson has decided it's no longer embarrassing. He's 15 and does all the wiring, I just say encouraging things.", {operators: "5"}]
    - - ["Exhibition manager.", "Is it the same sports hall as last year? Only the floor sloped and a chap with a 30 foot layout had wagons rolling off by themselves.", {}]
      - ["It's a new hall.", "Then count me in. Mine's the big outdoor sort that normally runs round my rockery, and I'll need 24 feet. Barrier or not, I don't mind.", {gauge: "garden scale", frontage_ft: "24", barrier: "dontcare"}]
    - - ["How long is it?", "At the moment 12 feet, with the brewery and the canal. It is named Klein Holland, because I am homesick since 2004.", {frontage_ft: "12", layout: "Klein Holland"}]
      - ["Twelve feet, then.", "Wait, remove that, I am building a windmill extension and do not know yet how long it becomes. We do need a hotel, please.", {frontage_ft: "CLEAR", overnight: "yes"}]
- name: wheelie_bin_wash
  slots:
    - {name: bins, description: "no. of bins", type: integer}
    - {name: freq, description: "how often", choices: ["one-off", "fortnightly", "every four weeks"]}
    - {name: addr}
    - {name: collection_day, description: "day the council empties them"}
    - {name: scent, description: "deodoriser", choices: ["lemon", "pine", "unscented"]}
    - {name: direct_debit, type: boolean}
  dialogues:
    - - ["How many bins?", "Just one, but my son put prawn shells in it on Boxing Day and I can smell it from the bus stop. A single visit should do it.", {bins: ["one", "1"], freq: "one-off"}]
      - ["Address?", "It's 27 Alder Grove, you'll know it by the flies. Use the citrus spray afterwards, the foresty one reminds me of school toilets.", {addr: "27 Alder Grove", scent: "lemon"}]
      - ["Will do.", "You might want a mask. He's 26 with a degree in biology, so you'd think he would have seen it coming.", {}]
    - - ["", "saw you doing number 9 across the road and now mine look shameful. ive got 3, can you do them every other week like hers", {bins: "3", freq: "fortnightly"}]
      - ["When are they emptied?", "used to be monday but the council changed it to thursday to keep us on our toes. take it out my bank automatically, im never in", {collection_day: "thursday", direct_debit: "yes"}]
    - - ["Would you like to pay by direct debit?", "No thank you, I had a bad experience with a gym in 2012. And no perfume of any kind, please, it sets off my husband's migraines.", {direct_debit: "no", scent: "unscented"}]
      - ["How often?", "About once a month is plenty, we hardly make any rubbish, I wash the yoghurt pots. The dustmen come on Tuesday, frightfully early.", {freq: "every four weeks", collection_day: "Tuesday"}]
    - - ["Bin Bright.", "Where does the dirty water go? The last lot just tipped it down the gutter and Mr Abbas at the end wrote to our MP.", {}]
      - ["We take it away.", "He'll be thrilled. It's for our block of flats, Cedar Court, there's 12 bins and a fox. Whatever smell you like, it can only improve things.", {addr: "Cedar Court", bins: "12", scent: "dontcare"}]
      - ["Twelve at Cedar Court.", "Make that 10, two are cardboard only and they're clean enough. I'm only the residents' chair because I missed the meeting where they voted.", {bins: "10"}]
    - - ["Lemon or pine?", "The Christmas tree one, my kids like it. We have two babies in nappies, twins, born in April, so come each two weeks, I beg you.", {scent: "pine", freq: "fortnightly"}]
      - ["Of course.", "Thank you. Is it cheaper if my neighbour also joins? She pays 6 pounds to another man but he comes only when he feels like it.", {}]
- name: puppet_show_booking
  description: book a travelling puppeteer
  slots:
    - {name: show, description: "title of the play"}
    - {name: audience, description: "children watching", type: integer}
    - {name: startTime, description: "curtain up", type: time}
    - {name: venueType, description: "kind of place", choices: ["school", "library", "private home", "park"]}
    - {name: workshop, description: "puppet-making session afterwards", type: boolean}
    - {name: signed, description: "sign language interpreter wanted", type: boolean}
  dialogues:
    - - ["Which show?", "We had The Gingerbread Man last spring and one child's still not over the ending, so The Enormous Turnip. It's in our school hall, for 58 infants.", {show: "The Enormous Turnip", venueType: "school", audience: "58"}]
      - ["What time?", "Dinners are cleared by 1 and the floor's dry by half past, so 1:45. We've a deaf pupil now, so please bring your signer.", {startTime: "1:45", signed: "yes"}]
      - ["We will.", "She'll be so pleased. Is the crocodile in this one? Our caretaker asks every year, and he's a man of sixty-three.", {}]
    - - ["", "my daughter's turning 5 and the magician cancelled, he's got gout. its in our living room with 11 kids and im desperate", {venueType: "private home", audience: "11"}]
      - ["Which play would you like?", "literally any of them. and yes to the bit where they make their own puppets after, anything that uses up another half hour", {show: "dontcare", workshop: "yes"}]
    - - ["Would you like the workshop?", "No, we're still finding glitter in the large print section from 2022. Just the performance, here at the branch library, at 10:30 after rhyme time.", {workshop: "no", venueType: "library", startTime: "10:30"}]
      - ["How many children?", "The fire limit is 60 but that includes grown-ups, so 35. We'd like Stone Soup, it ties in with our food bank drive.", {audience: "35", show: "Stone Soup"}]
    - - ["Strings Attached.", "Do you ever perform outside? I remember seeing puppets on the sands at Weymouth when I was seven and dropping my ice cream in terror.", {}]
      - ["Often.", "Oh good, then it'll be on the public gardens by the boating lake, at 3pm. No interpreter needed, I've asked round all the families.", {venueType: "park", startTime: "3pm", signed: "no"}]
    - - ["Dragon's Tea Party is our most popular.", "Then we take this one, my son sleeps with four dragons already. There will be 20 children, his whole football team and some small sisters.", {show: "Dragon's Tea Party", audience: "20"}]
      - ["Twenty, lovely.", "Now it is 16, one family with four has chickenpox, the mother just wrote me. Start at 11, before they have eaten the sugar.", {audience: "16", startTime: "11"}]
      - ["Sixteen at 11.", "Yes, correct. Last year we did a trampoline place for 300 euros and finished in the hospital, so I am looking forward to everybody sitting.", {}]
- name: lightning_rod_inspection
  slots:
    - {name: structure, description: "what is protected", choices: ["church", "barn", "factory chimney", "house"]}
    - {name: height_m, description: "height in metres", type: number}
    - {name: struck, description: "has been hit recently", type: boolean}
    - {name: insurer, description: "insurance company asking for the certificate"}
    - {name: cert_due, description: "certificate deadline", type: date}
    - {name: contact_email, type: email}
  dialogues:
    - - ["", "I'm churchwarden at St Ebba's and our spire took a direct hit on Tuesday, in the middle of choir practice. The altos haven't been so loud in years.", {structure: "church", struck: "yes"}]
      - ["How tall is it?", "The guidebook says 50 metres but it was written by an optimist, it's 43. Parish Mutual want a certificate before they'll pay for the clock.", {height_m: "43", insurer: "Parish Mutual"}]
      - ["We can provide one.", "Bless you. It stopped at seven minutes past eight and people keep knocking on my door to tell me, as though I hadn't noticed.", {}]
    - - ["Has it been struck?", "Never, touch wood, it's only the paperwork. It's where we keep the hay and the combine, and I've got to have the certificate in by 31 March.", {struck: "no", structure: "barn", cert_due: "31 March"}]
      - ["Where shall we email it?", "Send it to my daughter at bryony@longacrefarm.net, I don't do the computer. She's been running the office since she came back from college.", {contact_email: "bryony@longacrefarm.net"}]
    - - ["Who is your insurer?", "was Castellan til they doubled the premium, now its Northway. its the big brick stack at our dye works, not smoked since 1984 but we cant knock it down", {insurer: "Northway", structure: "factory chimney"}]
      - ["Height?", "61 metres, and theres peregrines on it so mind your head. theyve given us til 15 Sept for the paperwork", {height_m: "61", cert_due: "15 Sept"}]
      - ["We can't climb while they're nesting.", "ah of course. scrap that date then, ill ring the broker and get a new one, shes a birdwatcher so she should understand", {cert_due: "CLEAR"}]
    - - ["Earthline Testing.", "Is it true lightning never strikes twice? My neighbour's television blew up in August and he's going round acting as if he's immune now.", {}]
      - ["It's not true.", "I'll enjoy telling him. Ours has never been hit, but I'd like it checked, it's our own home and the highest on the hill, 11 metres.", {struck: "no", structure: "house", height_m: "11"}]
    - - ["When is the certificate due?", "There's no date, any time suits, I'm just a worrier. Write to me on o.maclure@glenmail.com, as the phone signal up here depends on the wind.", {cert_due: "dontcare", contact_email: "o.maclure@glenmail.com"}]
      - ["Thank you.", "Not at all. My grandfather lost three cows under one oak in 1951 and the family has been rather jumpy about thunder ever since.", {}]
