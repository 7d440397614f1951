# Model-written and model-labelled.
- name: mole_catcher
  description: call out a mole catcher
  slots:
    - {name: ground, description: "kind of land affected", choices: ["lawn", "paddock", "sports pitch"]}
    - {name: hills, description: "molehills counted", type: integer}
    - {name: village, description: "where the land is"}
    - {name: dogs, description: "dogs have access to the land", type: boolean}
    - {name: first_visit, description: "day traps are set", type: date}
    - {name: pay_by, description: "payment method", choices: ["cash", "card", "bank transfer"]}
  dialogues:
    - - ["", "I came back from ten days in Madeira to find 17 molehills on the grass behind the house, and my spaniel is out there digging up the rest.", {hills: "17", ground: "lawn", dogs: "yes"}]
      - ["Whereabouts are you?", "Little Marden, we moved from Reading when Hugh retired. Could you manage Wednesday? I've got the open gardens committee coming on Saturday and I'm mortified.", {village: "Little Marden", first_visit: "Wednesday"}]
      - ["Wednesday is fine.", "Bless you. I did try those buzzing solar spikes, £24 for four, and I swear the little brutes came up closer to listen.", {}]
    - - ["What sort of ground is it?", "its where we graze the ponies, and Biscuit is 26 and nearly went over in one of the runs. ill have notes ready for you in an envelope", {ground: "paddock", pay_by: "cash"}]
      - ["How many hills?", "was 5 last week, counted 31 this morning so theyve invited friends. no dogs here since we lost old Tess so put traps wherever", {hills: "31", dogs: "no"}]
    - - ["Hello, Velvet Control.", "I'm groundsman at the cricket club in Upper Sallow and the outfield looks like the Somme. We've a cup match against Denby in three weeks.", {village: "Upper Sallow", ground: "sports pitch"}]
      - ["I could start on 8 April.", "That'll do nicely, it's my day off from the sorting office. Our treasurer Clive will send it straight to your account, he doesn't trust plastic.", {first_visit: "8 April", pay_by: "bank transfer"}]
      - ["Very good.", "Do you charge per mole or per visit, just so I can warn him? The last fellow claimed twelve and never showed us a single one.", {}]
    - - ["When shall I come?", "Any day at all, dear, I haven't been further than the postbox since my hip in November. There are six heaps, I can see them from my chair.", {first_visit: "dontcare", hills: ["six", "6"]}]
      - ["Any dogs?", "Only a tortoise, Winston, and he's asleep until March, so no. I'll pay with my Visa if you have one of those little machines.", {dogs: "no", pay_by: "card"}]
    - - ["How can I help?", "My neighbour Stan reckons you can get rid of moles with mothballs and a radio down the hole, is there anything in that or is he winding me up?", {}]
      - ["He's winding you up.", "Typical. You'd better come on Friday then, we're in Coldwell, the bungalow with the Labrador who has the run of the place and eats everything.", {first_visit: "Friday", village: "Coldwell", dogs: "yes"}]
      - ["Friday, then.", "Oh blow, Friday's the funeral, my old maths teacher, 97 she was. Cross that day out and I'll ring back when I've found my diary.", {first_visit: "CLEAR"}]
- name: denture_lab
  description: repairs to false teeth
  slots:
    - {name: plate, description: "which denture", choices: ["upper", "lower"]}
    - {name: fault, description: "what is wrong", choices: ["snapped", "tooth missing", "loose fit"]}
    - {name: has_spare, description: "customer has a second set", type: boolean}
    - {name: drop_off, description: "time it will be brought in", type: time}
    - {name: surname, description: "customer's family name"}
    - {name: same_day, description: "wants the express repair", type: boolean}
  dialogues:
    - - ["What has happened?", "I sneezed over the sink and my top set shot out and broke clean in two. Eleven years I've had them, and never a bit of bother.", {plate: "upper", fault: "snapped"}]
      - ["Do you have a spare?", "No, that's the trouble, and I'm reading at our Jean's christening tomorrow, so I need them back today whatever it costs. I can be there by 9:30.", {has_spare: "no", same_day: "yes", drop_off: "9:30"}]
      - ["We'll be ready.", "You're a lifesaver. My friend glued hers with something from the pound shop in 2020 and she's not been able to taste anything since.", {}]
    - - ["", "Mum's lost two stone since her operation and now her bottom teeth rattle about when she talks. She's Mrs Okonedo, I think you made them originally.", {plate: "lower", fault: "loose fit", surname: "Okonedo"}]
      - ["Do you need the express service?", "No, take your time, she's got her old pair to be going on with. She kept them in a Quality Street tin, would you believe.", {same_day: "no", has_spare: "yes"}]
    - - ["When can you bring it in?", "my shift ends at noon so say 12:45. one of the front ones popped off in a toffee apple at my grandsons fair, never found it", {drop_off: "12:45", fault: "tooth missing"}]
      - ["Upper or lower?", "up top, right where everybody can see, i look like a pirate. last name is Vandermolen, my dentist Dr Pruitt said to mention him", {plate: "upper", surname: "Vandermolen"}]
      - ["Thanks. Express is $40 extra.", "hmm is that on top of the regular price or instead? the place at the mall quoted 150 all in but they couldnt see me til the 19th", {}]
      - ["On top, $110 in all.", "ok thats still cheaper, do the express. and push me to 1:30, i forgot i gotta get the dog from the groomer first", {same_day: "yes", drop_off: "1:30"}]
    - - ["Your surname, please?", "It's Brandreth now, I was Coles when I last came but I remarried at 74, to everyone's horror. I do have a reserve set, so no panic.", {surname: "Brandreth", has_spare: "yes"}]
      - ["We're quiet at 2pm.", "Two is when I have my aqua aerobics, and Sonia gets terribly cross if we miss it, so I'm afraid that one won't do.", {}]
      - ["Or 4pm?", "Yes, I shall be dry by then. It's the bottom one, it slides about so badly that I had to give up on a steak on Sunday.", {drop_off: "4pm", plate: "lower", fault: "loose fit"}]
    - - ["Lab, good morning.", "Good morning, my wife stepped on my denture in the night, it is now two pieces. She says it is my fault for leaving it on the carpet.", {fault: "snapped"}]
      - ["What time can you come?", "Whenever you say, my shop is just opposite and my nephew Farid can mind the till. The ordinary service is enough, I will eat soup some days.", {drop_off: "dontcare", same_day: "no"}]
- name: brass_band_booking
  description: hire the town brass band
  slots:
    - {name: Occasion, description: "what the band is playing for"}
    - {name: GigDate, description: "date of the performance", type: date}
    - {name: Ensemble, description: "size of group", choices: ["solo cornet", "quintet", "full band"]}
    - {name: Marching, description: "players walk while playing", type: boolean}
    - {name: Minutes, description: "playing time in minutes", type: integer}
    - {name: Request, description: "a piece that must be played"}
  dialogues:
    - - ["What's the occasion?", "It's our village carnival, first one since 2018, and we'd like the whole lot of you, leading the floats from the church down to the green.", {Occasion: "village carnival", Ensemble: "full band", Marching: "yes"}]
      - ["Which date?", "We wanted June but the tractor rally pinched it, so 12 July. About 45 minutes should do, it's only a mile unless the Brownies dawdle.", {GigDate: "12 July", Minutes: "45"}]
    - - ["", "My grandad died last Sunday, he was 93 and played with you in the sixties. We'd like just one player at the funeral to do Deep Harmony.", {Ensemble: "solo cornet", Occasion: "funeral", Request: "Deep Harmony"}]
      - ["I'm so sorry. When is it?", "Thank you. It's on the 21st, once my uncle's flown in from Perth. They'd just stand still by the chapel door, no procession or anything.", {GigDate: "the 21st", Marching: "no"}]
      - ["We'd be honoured.", "He'd have liked that. He always said the band came third at Blackpool in 1966 only because the adjudicator had a cold, you know.", {}]
    - - ["How long should we play?", "the mayor talks for at least 20 mins so we need 30 from you after to wake everyone up. its a shop opening, five players is all that'll fit", {Minutes: "30", Occasion: "shop opening", Ensemble: "quintet"}]
      - ["Any particular piece?", "nah play whatever you like, my business partner Roz wanted abba but she's not paying so she doesnt get a vote on this", {Request: "dontcare"}]
    - - ["Band secretary here.", "Hello, I heard you in the park last bank holiday and cried into my ice cream. Roughly what would the full band cost, compared with a smaller group?", {}]
      - ["£600, or £250 for the quintet.", "Gosh, the cheaper one then, we've already spent £900 on a cake. It's a wedding, and I'd love Moon River as we come out.", {Ensemble: "quintet", Occasion: "wedding", Request: "Moon River"}]
      - ["Moon River, lovely.", "Ah, Tobias has just reminded me that was his song with his ex. Let's have True Colours instead! And it's 3 October, I never said.", {Request: "True Colours", GigDate: "3 October"}]
    - - ["We have you down for nothing yet. Would 60 minutes suit?", "That's about right, any longer and the residents nod off, our eldest is 102. The players can stay sat down in the lounge throughout.", {Minutes: "60", Marching: "no"}]
      - ["And the date?", "Put 18 December, as the schoolchildren are coming on the 16th with their recorders and we'll need a day to recover. It's our Christmas tea.", {GigDate: "18 December", Occasion: "Christmas tea"}]
      - ["18 December, 60 minutes.", "That's it exactly. Matron will do mince pies, she made 200 last year and we were still finding them behind the cushions in February.", {}]
- name: septic_pump_out
  slots:
    - {name: addr, description: "service address"}
    - {name: tank_gal, description: "tank capacity, gallons", type: integer}
    - {name: lid_exposed, description: "lid is already uncovered", type: boolean}
    - {name: urgency, choices: ["emergency", "routine"]}
    - {name: last_pumped, description: "year of the previous pump-out"}
    - {name: window, description: "arrival window", choices: ["morning", "afternoon"]}
  dialogues:
    - - ["", "We've got 14 people here for Thanksgiving and it's coming up through the downstairs shower, so I need somebody right now. We're at 206 Larkspur Road.", {urgency: "emergency", addr: "206 Larkspur Road"}]
      - ["What size is the tank?", "The realtor told us 1500 but the county drawing says 1000, and I trust the county. My son-in-law's already dug the lid out, in his good pants.", {tank_gal: "1000", lid_exposed: "yes"}]
      - ["A truck is on its way.", "Oh thank heavens. Tell the driver there's pie, we have five of them and for some reason nobody's got much of an appetite.", {}]
    - - ["When was it last pumped?", "We built in 2009 and had it done once, in 2017, the summer Katie got married. Nothing's wrong, I just figure it's about due.", {last_pumped: "2017", urgency: "routine"}]
      - ["Morning or afternoon?", "I have cardiac rehab every morning so come after lunch. You'll need a shovel, the cover's under a foot of dirt and my wife's petunias.", {window: "afternoon", lid_exposed: "no"}]
    - - ["What's the address?", "billing goes to my place on Elm but the tank is at the rental, 71 Heron Spur. tenants say its a 750 gallon, no idea how they know", {addr: "71 Heron Spur", tank_gal: "750"}]
      - ["Is it backing up?", "no nothing like that, just regular maintenance before i list it in the spring. early is best, before 11, the guy works from home and has calls later", {urgency: "routine", window: "morning"}]
      - ["Morning it is.", "cool. if it turned out to be a 1250 would the price jump a lot? my buddy got stung for an extra 200 that way", {}]
    - - ["Is the lid accessible?", "Sure is, we put one of those green risers on after the mower hit it, you can see it from the road. Last pump-out was 2022, by Gantry's.", {lid_exposed: "yes", last_pumped: "2022"}]
      - ["Any preferred window?", "Makes no difference, I'm home with the twins all day, they're three and they'll think your truck is the best thing that ever happened.", {window: "dontcare"}]
      - ["All right.", "Hold on, I just found the receipt on the fridge and it was 2020, not 2022. Time flies. The address on it's right, 9 Cutbank Lane.", {last_pumped: "2020", addr: "9 Cutbank Lane"}]
    - - ["Clearflow, go ahead.", "Yeah, I saw on the internet you can flush a pound of yeast every month and never pump at all, and my wife told me to ask a professional.", {}]
      - ["That doesn't work, sadly.", "She'll love that. Well, the yard's a swamp and the toilets quit last night, so it can't wait. It's a 1200 gallon concrete job my dad poured.", {urgency: "emergency", tank_gal: "1200"}]
- name: allotment_waiting_list
  description: apply to the council for an allotment
  slots:
    - {name: site, description: "Preferred allotment site."}
    - {name: plot_size, description: "Size of plot wanted.", choices: ["quarter", "half", "full"]}
    - {name: keep_hens, description: "The applicant intends to keep chickens.", type: boolean}
    - {name: raised_beds, description: "The applicant needs accessible raised beds.", type: boolean}
    - {name: email, description: "Contact email.", type: email}
    - {name: concession, description: "Ground for a reduced rent.", choices: ["pensioner", "student", "none"]}
  dialogues:
    - - ["Which site would you like?", "My brother's on Gasworks Lane and I couldn't bear his advice, so Tenter Field, please. I've just started drawing my state pension, if that gets me anything off.", {site: "Tenter Field", concession: "pensioner"}]
      - ["What size?", "The biggest you do, I've got forty years of office work to get out of my system. I fancy a few bantams on it as well, for the eggs.", {plot_size: "full", keep_hens: "yes"}]
    - - ["", "hiya, im in second year at uni and my windowsill has 23 chilli plants on it and my flatmates have had enough. smallest plot you've got please", {concession: "student", plot_size: "quarter"}]
      - ["Can I have an email?", "the uni one fills up with rubbish about parking so use tamsin.grows@mailnest.org. dont mind which site btw, ive got a bike", {email: "tamsin.grows@mailnest.org", site: "dontcare"}]
      - ["You're number 38 on the list.", "38!! ok. my gran waited six years for hers in Leeds and then got one full of carpet so i suppose it could be worse", {}]
    - - ["Do you need raised beds?", "I do, I've used a wheelchair since a motorbike accident in 2015. I hear Priory Bottom has proper paths, so that's the one I'm after.", {raised_beds: "yes", site: "Priory Bottom"}]
      - ["Will you keep hens?", "Not a chance, a fox got all eight of my mum's and I'm still not over it. No discount for me either, I'm 41 and working full time.", {keep_hens: "no", concession: "none"}]
    - - ["Allotments office.", "I walked past the Mill Race site on Sunday and half the plots are just brambles, so I can't understand why people say there's a queue.", {}]
      - ["They're being relet. Would you like to apply there?", "Well yes, go on, put me down for there. A half would be plenty, it's only me and Raymond and he won't eat anything green.", {site: "Mill Race", plot_size: "half"}]
      - ["Any access needs?", "None, ordinary ground is fine, I do yoga twice a week and can still touch my toes. Write to pat.ennis@lowmail.net, Raymond never checks his.", {raised_beds: "no", email: "pat.ennis@lowmail.net"}]
    - - ["How can I help?", "In my country we always had a garden with twenty chickens, and I want my children to know this, so I like a half plot with some hens.", {plot_size: "half", keep_hens: "yes"}]
      - ["Hens must be visited twice a day.", "Ah, this I cannot, I drive the ambulance in twelve hour shifts. So no hens, only vegetables. You can write me at dorin.m@postvale.com when is news.", {keep_hens: "no", email: "dorin.m@postvale.com"}]
      - ["We will.", "Thank you very much. My neighbour says the rent was 55 pounds in last year, I hope it does not grow faster than the tomatoes.", {}]
- name: doll_hospital
  description: restore an old doll or teddy
  slots:
    - {name: toy_kind, choices: ["teddy bear", "china doll", "rag doll"]}
    - {name: toy_name, description: "what the toy is called"}
    - {name: needed_by, description: "deadline", type: date}
    - {name: wash, description: "clean it as well", type: boolean}
    - {name: return_via, description: "how it goes home", choices: ["post", "collection"]}
    - {name: spend_limit, type: number}
  dialogues:
    - - ["Who is the patient?", "He's called Mr Buttons, a bear I was given in 1958, and the puppy's had his arm off. Please don't bath him, he smells of my mother's house.", {toy_name: "Mr Buttons", toy_kind: "teddy bear", wash: "no"}]
      - ["Is there a deadline?", "My granddaughter is due in May and I'd like him by 20 April in case she's early. I'll fetch him myself, I wouldn't trust the mail.", {needed_by: "20 April", return_via: "collection"}]
    - - ["", "Found my great aunt's porcelain doll in the shed with a cracked face, an antiques bloke offered $60 but I'd rather fix her. I could go to $250.", {toy_kind: "china doll", spend_limit: "$250"}]
      - ["Shall we clean her too?", "Oh please, there's been a possum living on her. And you'll have to mail her back, we're seven hours out past Dubbo.", {wash: "yes", return_via: "post"}]
      - ["No trouble.", "Beauty. Aunt Edna had a second one called Violet, but goodness knows where that went, probably to the church fete with everything else.", {}]
    - - ["When do you need it back?", "honestly by friday or nobody in this house will ever sleep again, my daughter Isla is 4. its a floppy cloth dolly with wool hair", {needed_by: "friday", toy_kind: "rag doll"}]
      - ["Does the doll have a name?", "Sausage. dont ask. she was 8 quid from a market but id happily pay up to 50 at this point, i tried a replacement and got rumbled", {toy_name: "Sausage", spend_limit: "50"}]
    - - ["Good afternoon.", "I saw a programme where they restored a bear from the war and the whole family wept. Do you do that sort of thing, or only dolls?", {}]
      - ["Bears too.", "Good, because my husband's old ted, Rufus, has lost both eyes and most of his stuffing. I want it as a surprise by 9 November, when he turns 70.", {toy_kind: "teddy bear", toy_name: "Rufus", needed_by: "9 November"}]
      - ["Shall we post him back?", "Heavens no, Martin opens every parcel that comes, even next door's. I'll call in for him, and you may as well give him a shampoo.", {return_via: "collection", wash: "yes"}]
    - - ["Do you have a limit in mind?", "Let's say £120, which is what I won on the premium bonds last month. There's no date to work to, any time is fine, she's waited since the Coronation.", {spend_limit: "£120", needed_by: "dontcare"}]
      - ["A new wig alone is £90.", "Is it really? Then forget the limit for the moment, I'll talk to my sister Olive about going halves. The doll's name is Araminta, for your ticket.", {spend_limit: "CLEAR", toy_name: "Araminta"}]
      - ["Araminta, got it.", "That's right, after a girl in a storybook. Olive wanted to call her Susan and we didn't speak for the whole of one summer.", {}]
