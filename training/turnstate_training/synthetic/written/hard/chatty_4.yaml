# Model-written and model-labelled.
- name: flagpole_installer
  description: supply and erect a flagpole
  slots:
    - {name: pole_ft, description: "height of the pole in feet", type: integer}
    - {name: pole_material, description: "what the pole is made of", choices: ["aluminum", "fiberglass", "wood"]}
    - {name: lit, description: "add night lighting", type: boolean}
    - {name: remove_old, description: "an existing pole must be taken away", type: boolean}
    - {name: town, description: "town of the site"}
    - {name: ready_by, description: "must be up by", type: date}
  dialogues:
    - - ["How tall a pole?", "The one the ice storm bent was 20 feet and I'd like to go up to 25. You'd have to haul the wreck off, it's lying across my hostas.", {pole_ft: "25", remove_old: "yes"}]
      - ["Is there a deadline?", "My grandson Cody's home from the Navy on June 8, so have it standing by June 6. And put a spotlight on it so it can fly after dark.", {ready_by: "June 6", lit: "yes"}]
      - ["We can do that.", "Wonderful. He's been gone 14 months and his mother's already bought enough brisket to feed the entire ship, so come hungry if you're running late.", {}]
    - - ["", "I run a little bait shop in Port Clement and the salt air eats anything metal, went through two signs since 2020, so I want the fiberglass kind.", {town: "Port Clement", pole_material: "fiberglass"}]
      - ["Would you like it lit?", "Nah, the turtles nest right out front and the county gets touchy about lights. There's nothing to pull out either, it's just bare sand and a bench.", {lit: "no", remove_old: "no"}]
    - - ["What material?", "The historical society would faint at anything but timber, the courthouse dates from 1871. The old photographs suggest 40 feet, so we'll match that.", {pole_material: "wood", pole_ft: "40"}]
      - ["Where is the site?", "I live over in Bascom but the courthouse is in Eldridge, on the square. No deadline, any time is fine, we've been debating this for nine years.", {town: "Eldridge", ready_by: "dontcare"}]
    - - ["Liberty Poles.", "hey my neighbor just put up a 30 footer and now he waves at me all smug, how high can a person legally go in a regular subdivision", {}]
      - ["Usually 35 feet.", "then thats what i want, the max. whatever its made of is fine by me as long as Dwayne can see it from his kitchen", {pole_ft: "35", pole_material: "dontcare"}]
      - ["35 feet it is.", "so my wife just read this over my shoulder and we're doing 18. she does want lights on it tho, she saw some at the bank", {pole_ft: "18", lit: "yes"}]
    - - ["I'd suggest aluminum for a school.", "Sounds sensible, we'll go with that, the PTA raised the money selling 600 tubs of cookie dough. We need it before the first bell on August 19.", {pole_material: "aluminum", ready_by: "August 19"}]
      - ["Noted.", "Does it come with the rope and clips? Our custodian Mr. Ruiz has been using a clothesline since 2017 and he deserves better.", {}]
- name: wig_fitting_salon
  slots:
    - {name: fibre, description: "hair type", choices: ["human hair", "synthetic"]}
    - {name: length, description: "style length", choices: ["short", "shoulder", "long"]}
    - {name: shade, description: "colour wanted"}
    - {name: private_room, description: "fitting away from the shop floor", type: boolean}
    - {name: voucher, description: "has a hospital voucher", type: boolean}
    - {name: fit_date, description: "appointment day", type: date}
  dialogues:
    - - ["When would you like to come in?", "My treatment starts on the 15th so I'd like to come on the 9th and get ahead of it. Somewhere behind a door, please, I might have a cry.", {fit_date: "the 9th", private_room: "yes"}]
      - ["Of course. What colour?", "I've been mousy for 56 years so blow it, auburn. The nurse gave me one of those hospital vouchers, it's in my bag with the parking ticket.", {shade: "auburn", voucher: "yes"}]
      - ["Lovely choice.", "My daughter Niamh thinks I should go platinum blonde and frighten the bridge club, but she's always had more nerve than I have.", {}]
    - - ["", "ive had alopecia since i was 15 and im fed up of the plastic ones melting when i open the oven, so real hair this time, right down my back", {fibre: "human hair", length: "long"}]
      - ["Do you want a private room?", "god no, im well past being shy, stick me in the window if you like. thursday's good, thats when my little boy's at nursery", {private_room: "no", fit_date: "thursday"}]
    - - ["What length were you thinking of?", "Mother has worn a little pixie crop since about 1965 and won't hear of anything else. It should be silver grey, she's earned it, she says.", {length: "short", shade: "silver grey"}]
      - ["Does she have a voucher?", "No, we're paying ourselves, the forms defeated us. Her friend's real one cost £1,400 and needs setting weekly, so the man-made wash-and-wear sort, please.", {voucher: "no", fibre: "synthetic"}]
    - - ["Crowning Glory, hello.", "Hello, my hairdresser Paolo gave me your card back in March. Can a person really tell synthetic from human hair across a dinner table?", {}]
      - ["Rarely.", "Then I don't mind which, show me anything. I want it just brushing my shoulders, in chestnut, like in my wedding photographs.", {fibre: "dontcare", length: "shoulder", shade: "chestnut"}]
      - ["Chestnut, shoulder length.", "Although I was 24 in those photographs, wasn't I. Leave the colour blank until I've had a think. Could you see me on 2 May?", {shade: "CLEAR", fit_date: "2 May"}]
    - - ["We have Tuesday free.", "Tuesday I cannot, my sister arrives from Manila with four suitcases and I am the taxi. Friday is better, and I have the voucher from the hospital.", {fit_date: "Friday", voucher: "yes"}]
      - ["Friday, then.", "Thank you. Can my sister sit with me? She has very strong opinions, she chose my sofa also and I have had it eleven years.", {}]
- name: goat_grazing_service
  description: rent a goat herd to clear brush
  slots:
    - {name: lotSize, description: "Area to clear, in acres.", type: number}
    - {name: targetPlant, description: "The main plant to get rid of."}
    - {name: fenced, description: "Whether the area already has a fence.", type: boolean}
    - {name: terrain, description: "The lie of the land.", choices: ["flat", "steep", "marshy"]}
    - {name: startDate, description: "When the herd arrives.", type: date}
    - {name: waterTap, description: "Whether there is a water supply on site.", type: boolean}
  dialogues:
    - - ["What needs clearing?", "Blackberry, acres of it, well, 2 acres. A landscaper quoted $11,000 and then backed out when he saw it's basically a cliff.", {targetPlant: "Blackberry", lotSize: "2", terrain: "steep"}]
      - ["Is it fenced?", "There was a fence in the nineties but there's nothing left of it now. We do have a spigot at the top they can drink from.", {fenced: "no", waterTap: "yes"}]
    - - ["", "Our church has a back lot that's been swallowed by kudzu, we found the old nativity donkey in there last week. Could the goats start April 22?", {targetPlant: "kudzu", startDate: "April 22"}]
      - ["Yes. What's the ground like?", "Level as a pool table, it was a softball diamond until Pastor Gaines retired. The chain link's still up all the way around, good and tight.", {terrain: "flat", fenced: "yes"}]
      - ["Perfect.", "The Sunday school is going to lose their minds. If we had 30 kids come and watch one morning, would that bother the animals any?", {}]
    - - ["How large is the area?", "whole property's 12 acres but i only need 3.5 done, the boggy end by the creek where my mower sank on labor day", {lotSize: "3.5", terrain: "marshy"}]
      - ["When should we come?", "literally whenever, its not going anywhere. its mostly poison oak so fair warning, my husband Rick swelled up like a parade balloon", {startDate: "dontcare", targetPlant: "poison oak"}]
    - - ["Hungry Herd.", "I read an article where your goats did the airport, and I wondered, do they eat ivy and roses alike or can they be reasoned with?", {}]
      - ["They eat both. We net off what you want kept.", "Then it's the ivy I want gone, the roses were my mother's. There's no running water out there, I'm afraid, the pipe froze in 2021.", {targetPlant: "ivy", waterTap: "no"}]
      - ["We'll bring a tank. Is May 6 all right?", "May 6 is lovely, my book club meets that day and they can watch instead of pretending they've read it. It's only 0.75 of an acre.", {startDate: "May 6", lotSize: "0.75"}]
    - - ["Is there water on site?", "Yeah there's a trough on the mains from when we had the horses. Bring them on Monday, the fire warden's been on at me since spring.", {waterTap: "yes", startDate: "Monday"}]
      - ["Monday, good.", "Ah, sorry, Monday the council's grading our road and your truck won't get through, so Wednesday. Paddock's fully enclosed, I restrung it myself last year.", {startDate: "Wednesday", fenced: "yes"}]
      - ["Wednesday.", "Good on you. My old man used to keep two goats and they ate a whole line of washing once, so I've got high hopes.", {}]
- name: metal_detecting_rally
  description: sign up for a club dig
  slots:
    - {name: dig_site, description: "which farm"}
    - {name: diggers, description: "people attending", type: integer}
    - {name: loan_detector, description: "needs to borrow a machine", type: boolean}
    - {name: experience, choices: ["beginner", "intermediate", "veteran"]}
    - {name: camping, description: "staying overnight on the field", type: boolean}
    - {name: car_reg, description: "number plate for the gate"}
  dialogues:
    - - ["", "I've never done this in my life but I've watched every episode of that series twice, and I'd like to try the Hollin Farm dig. I haven't any equipment.", {experience: "beginner", dig_site: "Hollin Farm", loan_detector: "yes"}]
      - ["How many of you?", "My wife said she'd rather have her teeth out, so only one. I'll drive home afterwards, my tent days ended at a festival in 1994.", {diggers: ["one", "1"], camping: "no"}]
    - - ["Have you detected before?", "Thirty-five years, pal, I've a Saxon brooch in the county museum with my name under it. I'll be bringing my own machine, naturally.", {experience: "veteran", loan_detector: "no"}]
      - ["Your registration?", "The Volvo's finally died at 240,000 miles so it's the van, KV18 RXO. I'll pitch up and sleep there Saturday night to get an early start.", {car_reg: "KV18 RXO", camping: "yes"}]
      - ["All noted.", "Is the burger man coming? At Stoke Farm last autumn there were 90 of us and nothing to eat but one woman's flapjack.", {}]
    - - ["We have Rook Hill and Nether Barn this month.", "did Rook Hill last yr and got 47 ring pulls and a spoon, so the other one. 3 of us, me my dad and his mate Terry", {dig_site: "Nether Barn", diggers: "3"}]
      - ["Three for Nether Barn.", "make it 2, Terrys just remembered its his anniversary. we're sort of middling, couple of seasons in, not experts but we know what the beeps mean", {diggers: "2", experience: "intermediate"}]
    - - ["Club line, hello.", "If my daughter found something gold, hypothetically, who'd own it? She's ten and has already spent it on a pony, in her head.", {}]
      - ["It's split with the landowner.", "She'll cope. Book four of us on whichever field has space, we're not fussy, and we'll need to borrow detectors as ours is a toy.", {diggers: ["four", "4"], dig_site: "dontcare", loan_detector: "yes"}]
    - - ["Will you be camping?", "Yes, we bought a tent in the sales for £89 and it's never been out of the bag. We'll be in a green Skoda, YD67 PLM.", {camping: "yes", car_reg: "YD67 PLM"}]
      - ["Thanks.", "Actually scratch the plate, the Skoda's in for its clutch that week and I've no idea what the garage will lend us. It's the Warren Lodge dig we want.", {car_reg: "CLEAR", dig_site: "Warren Lodge"}]
      - ["Tell us when you know.", "Will do. Last time they gave me a tiny pink thing with eyelashes on the headlamps, so you'll certainly see us coming.", {}]
- name: pawnbroker_loan
  description: borrow against a valuable
  slots:
    - {name: pledge, description: "item left as security"}
    - {name: amt, description: "sum to borrow", type: number}
    - {name: term_m, description: "loan length in months", type: integer}
    - {name: payout, description: "how money is paid out", choices: ["cash", "to bank account"]}
    - {name: receipt, description: "has proof of purchase", type: boolean}
    - {name: sms_remind, description: "text before the due date", type: boolean}
  dialogues:
    - - ["What would you like to pledge?", "The van's gearbox went on Tuesday and I can't work without it, so it's my saxophone. I paid £2,100 for it and I need £700.", {pledge: "saxophone", amt: "£700"}]
      - ["For how long?", "I've a big plastering job paying out soon, so 2 months should see me right. Do text me before it's due, I've a head like a sieve.", {term_m: "2", sms_remind: "yes"}]
      - ["We will.", "Cheers. Keep it somewhere dry, won't you? I've had it since I was 19 and it's been to Hamburg with me twice.", {}]
    - - ["", "I am having one gold bangle, 22 carat, given at my marriage, so there is no bill for it. My son's college fees are due suddenly.", {pledge: "gold bangle", receipt: "no"}]
      - ["How much do you need?", "Fees are 85,000 but I have arranged some, so 50,000 only. Please credit it directly to my savings, I don't like carrying notes in the bus.", {amt: "50,000", payout: "to bank account"}]
    - - ["Do you have the receipt?", "yep still in the box, my ex kept everything. its a diamond ring and i want the money in my hand today, bills not a transfer", {receipt: "yes", pledge: "diamond ring", payout: "cash"}]
      - ["We can lend $900.", "he told me it cost five grand, the liar, but fine i'll take that. and dont send texts, my mom reads my phone", {amt: "$900", sms_remind: "no"}]
    - - ["Good afternoon.", "I've never set foot in a pawnshop before, my father would spin. If one borrowed, say, £300 for six months, what would one pay back?", {}]
      - ["About £420.", "Goodness. Three months then, and I'll borrow just £200. I have a silver teapot that nobody's poured from since the Jubilee.", {term_m: ["Three", "3"], amt: "£200", pledge: "silver teapot"}]
      - ["Cash or to your account?", "Either, truly, whichever is less bother for you. It's only going straight to the man who's doing the gutters, and he takes anything.", {payout: "dontcare"}]
    - - ["How long do you need?", "Harvest pay lands in autumn so 5 months. It's a chainsaw, top of the range, but the docket went through the wash so I can't show you that.", {term_m: "5", pledge: "chainsaw", receipt: "no"}]
      - ["We don't take petrol tools, sorry.", "Bugger. Righto, I'll bring the camera instead, haven't touched it since our trip to Broome, and I do have the docket for that one.", {pledge: "camera", receipt: "yes"}]
- name: town_crier_booking
  slots:
    - {name: honouree, description: "person the proclamation is about"}
    - {name: cry_place, description: "where it is read out"}
    - {name: cry_time, description: "when it is read out", type: time}
    - {name: tone, description: "style of the wording", choices: ["formal", "comic", "romantic"]}
    - {name: scroll, description: "a keepsake copy is wanted", type: boolean}
    - {name: surprise, description: "kept secret from the honouree", type: boolean}
  dialogues:
    - - ["Who is the cry for?", "My boss, Glenys Hart, she's leaving after 28 years and mustn't suspect a thing. Her deputy Paul wanted to get her a foot spa, I ask you.", {honouree: "Glenys Hart", surprise: "yes"}]
      - ["Where and when?", "In the staff canteen at 1:15, once the pudding's out. Make it as daft as you can, she once locked an auditor in the stationery cupboard.", {cry_place: "staff canteen", cry_time: "1:15", tone: "comic"}]
    - - ["", "im proposing to my girlfriend Anouk and want it properly soppy, hearts and flowers. we met in 2021 when she reversed into my bike", {honouree: "Anouk", tone: "romantic"}]
      - ["Where shall I stand?", "our table's booked for 8 but do it before, 7:20 on Fuller's Bridge. and can we keep the parchment after, her mum will want to frame it", {cry_time: "7:20", cry_place: "Fuller's Bridge", scroll: "yes"}]
      - ["Certainly.", "how loud are you roughly? theres swans there and one of them went for my cousin at easter so id rather not set them off", {}]
    - - ["What tone would you like?", "Dignified, please, no jokes, as the Lord Lieutenant will be present. It's for Alderman Crewe's hundredth birthday, and he knows all about it, he's been rehearsing his reply.", {tone: "formal", honouree: "Alderman Crewe", surprise: "no"}]
      - ["Would noon suit?", "Noon would be splendid, he has his sherry at half past. We shan't need a copy to keep, his walls are quite full already.", {cry_time: "Noon", scroll: "no"}]
    - - ["Oyez, how can I help?", "We saw you open the cheese festival in May and my little boy's been ringing a bell round the house ever since. Do you do private things?", {}]
      - ["I do.", "Oh good, it's for him then, Jasper, he's turning six. We'll be at Victoria Bandstand all afternoon so come at any time you like.", {honouree: "Jasper", cry_place: "Victoria Bandstand", cry_time: "dontcare"}]
      - ["Victoria Bandstand, good.", "I've just seen the forecast and it's biblical, so we'll move to Tolley Hall, where his sister does ballet. Not a word to him beforehand!", {cry_place: "Tolley Hall", surprise: "yes"}]
    - - ["A scroll is £15 extra.", "That's less than the card I nearly bought, so yes. Come at 3pm, the ceremony's at one but my family can't do anything on time.", {scroll: "yes", cry_time: "3pm"}]
      - ["3pm, with a scroll.", "That's the one. My uncle Fergus offered to do it for nothing with a traffic cone, which is exactly why I'm ringing you.", {}]
