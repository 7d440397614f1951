# Model-written and model-labelled.
- name: dog_resort
  description: day care and swimming for dogs
  services:
    - name: daycare
      description: supervised play while the owner works
      slots:
        - {name: date, description: "day attending", type: date}
        - {name: arrive, description: "drop-off", type: time}
        - {name: dog, description: "dog's name"}
        - {name: lunch, description: "we feed a midday meal", type: boolean}
    - name: swim
      description: session in the dog pool
      slots:
        - {name: date, description: "day of the swim", type: date}
        - {name: time, description: "start", type: time}
        - {name: life_jacket, description: "needs a float vest", type: boolean}
  dialogues:
    - - ["", "Daycare for Ziggy on Monday from 7:45, and a swim on Saturday at 10", {daycare.dog: "Ziggy", daycare.date: "Monday", daycare.arrive: "7:45", swim.date: "Saturday", swim.time: "10"}]
      - ["Does he need a vest in the pool?", "He sinks like a brick", {swim.life_jacket: "yes"}]
      - ["And lunch on Monday?", "He only eats morning and night", {daycare.lunch: "no"}]
      - ["All booked.", "My daughter's got a gymnastics thing on Saturday from 9 till 12 that I'd completely forgotten, and then it's her friend Mia's party at 1, so could the swim be at 4 instead, same day", {swim.time: "4"}]
      - ["Yes.", "And daycare Tuesday not Monday", {daycare.date: "Tuesday"}]
    - - ["The pool is free on Thursday at 2pm or Friday at 5:30pm.", "the after work one. she swims like an otter so no jacket", {swim.date: "Friday", swim.time: "5:30pm", swim.life_jacket: "no"}]
      - ["Would you like daycare that day too?", "yes same day, 8am, shes called Nell", {daycare.date: "Friday", daycare.arrive: "8am", daycare.dog: "Nell"}]
      - ["Lunch is £3.", "ok", {daycare.lunch: "yes"}]
      - ["Lovely.", "take the drop off time out, depends on my train", {daycare.arrive: CLEAR}]
      - ["Done.", "thanks", {}]
    - - ["", "Is the pool heated?", {}]
      - ["To 28 degrees.", "Then a swim on 3 Feb, any time.", {swim.date: "3 Feb", swim.time: "dontcare"}]
      - ["Can I tempt you with daycare?", "No, I'm home all day.", {}]
      - ["Of course.", "Make the swim 10 Feb, he's having stitches out.", {swim.date: "10 Feb"}]
- name: village_shop_counter
  description: newspapers and parcels at the village shop
  services:
    - name: papers
      description: newspaper delivery
      slots:
        - {name: title, description: "which paper"}
        - {name: days, description: "when it comes", choices: ["weekdays", "weekends", "every day"]}
        - {name: address, description: "house"}
        - {name: from, description: "first delivery", type: date}
    - name: groceries
      description: weekly box of basics
      slots:
        - {name: spend, description: "value of the box", type: number}
        - {name: day, description: "delivery day", type: date}
        - {name: swaps, description: "substitutions allowed", type: boolean}
  dialogues:
    - - ["", "The Guardian, Saturdays and Sundays only, to Pear Tree Cottage from 1 June", {papers.title: "Guardian", papers.days: "weekends", papers.address: "Pear Tree Cottage", papers.from: "1 June"}]
      - ["We also do grocery boxes at £15, £25 or £40.", "The smallest, on Friday", {groceries.spend: "£15", groceries.day: "Friday"}]
      - ["May we substitute if we're out of something?", "I'd rather go without", {groceries.swaps: "no"}]
      - ["Right.", "I'm retiring at the end of May after 31 years, and it's dawned on me that I shall have time for the crossword on a Tuesday like anybody else, so let's have the paper all seven days.", {papers.days: "every day"}]
      - ["Congratulations.", "And I'll be eating lunch at home, so the next box size up", {groceries.spend: "£25"}]
    - - ["How can I help?", "box for mum, £30, thursday, swap whatever you like", {groceries.spend: "£30", groceries.day: "thursday", groceries.swaps: "yes"}]
      - ["Does she still want the Express?", "no she's gone off it", {}]
      - ["Another paper?", "Mirror, mon to fri, 4 Church Row", {papers.title: "Mirror", papers.days: "weekdays", papers.address: "4 Church Row"}]
      - ["Starting tomorrow?", "yes", {papers.from: "tomorrow"}]
      - ["Done.", "shes got the day centre thursdays so take the box day off, ill ask her", {groceries.day: CLEAR}]
    - - ["", "We've just moved into Mill House and would like the Times.", {papers.address: "Mill House", papers.title: "Times"}]
      - ["From when?", "Whenever you can start.", {papers.from: "dontcare"}]
      - ["Every day?", "Yes please.", {papers.days: "every day"}]
      - ["Thank you.", "The sign says Old Mill House, so use that. And my wife would prefer the Telegraph.", {papers.address: "Old Mill House", papers.title: "Telegraph"}]
- name: game_cafe
  description: board game cafe with tables and rentals
  services:
    - name: table
      description: play in the cafe
      slots:
        - {name: players, description: "people", type: integer}
        - {name: day, description: "date", type: date}
        - {name: start, description: "arrival", type: time}
        - {name: teacher, description: "staff explain the rules", type: boolean}
    - name: rental
      description: take a game home
      slots:
        - {name: game, description: "title"}
        - {name: nights, description: "length of the loan", type: integer}
        - {name: damage_cover, description: "waiver for lost pieces", type: boolean}
  dialogues:
    - - ["", "table for 5 on friday at 7, and we'd like to take Wingspan home for 3 nights", {table.players: "5", table.day: "friday", table.start: "7", rental.game: "Wingspan", rental.nights: "3"}]
      - ["Would you like someone to teach, and the £2 cover on the rental?", "we know what we're doing, but yes to the cover, we have a cat", {table.teacher: "no", rental.damage_cover: "yes"}]
      - ["Done.", "so Raj is bringing his new girlfriend and Emma's dropped out but then her 2 flatmates said they'd come anyway, which is a bit weird, and I think that leaves us at 7 people", {table.players: "7"}]
      - ["We'll use the big table.", "with newbies we'd better have the teacher. and rental for 4", {table.teacher: "yes", rental.nights: "4"}]
      - ["Updated.", "cheers", {}]
    - - ["For two players I'd rent Patchwork, which takes half an hour, or Twilight Struggle, which takes all evening.", "The quick one, for seven nights.", {rental.game: "Patchwork", rental.nights: "seven"}]
      - ["Cover?", "We'll be careful.", {rental.damage_cover: "no"}]
      - ["Anything else?", "A table on Sunday for two.", {table.day: "Sunday", table.players: "two"}]
      - ["11am, 2pm or 5pm?", "First.", {table.start: "11am"}]
      - ["Booked.", "Unpick the game, we'll choose one after trying a few.", {rental.game: CLEAR}]
    - - ["", "do you have Catan", {}]
      - ["To play here, yes. The rental copy is out.", "we'll come in then, four of us, today, any time", {table.players: "four", table.day: "today", table.start: "dontcare"}]
      - ["Come whenever.", "make it tomorrow", {table.day: "tomorrow"}]
      - ["OK.", "and we need 6:30 now", {table.start: "6:30"}]
- name: city_farm
  description: sponsor an animal or buy manure
  services:
    - name: sponsor
      description: pay towards an animal's keep
      slots:
        - {name: animal, description: "name of the animal"}
        - {name: monthly, description: "amount each month", type: number}
        - {name: certificate_name, description: "name printed on the certificate"}
    - name: manure
      description: sacks for the garden
      slots:
        - {name: sacks, description: "how many", type: integer}
        - {name: rotted, description: "must be well aged", type: boolean}
        - {name: pickup, description: "collection day", type: date}
  dialogues:
    - - ["You can sponsor Doris the pig, Clive the donkey or Mabel the goat.", "The donkey, £5 a month, for Theo", {sponsor.animal: "Clive", sponsor.monthly: "£5", sponsor.certificate_name: "Theo"}]
      - ["Thank you! Anything else?", "10 sacks of muck on Sunday, the old crumbly stuff", {manure.sacks: "10", manure.pickup: "Sunday", manure.rotted: "yes"}]
      - ["We'll bag it up.", "I've just been out to look at the car and with the 2 child seats and the pushchair there's no way, and my wife says if it leaks like in 2021 I'm sleeping in the shed. Make it 4.", {manure.sacks: "4"}]
      - ["Four sacks.", "Theo's now saying he likes the pig best", {sponsor.animal: "Doris"}]
      - ["Doris will be pleased.", "Put Theo Barnes on the certificate", {sponsor.certificate_name: "Theo Barnes"}]
    - - ["", "need 20 bags, fresh is fine, its for a hotbed", {manure.sacks: "20", manure.rotted: "no"}]
      - ["Wednesday?", "cant", {}]
      - ["Saturday?", "ok", {manure.pickup: "Saturday"}]
      - ["Would you sponsor an animal for £3 a month?", "go on, whichever animal needs it", {sponsor.monthly: "£3", sponsor.animal: "dontcare"}]
      - ["That's kind.", "vans off the road, remove the pickup day", {manure.pickup: CLEAR}]
    - - ["", "Class 2B would like to sponsor Shaun with £12 a month.", {sponsor.certificate_name: "Class 2B", sponsor.animal: "Shaun", sponsor.monthly: "£12"}]
      - ["Wonderful.", "Can the children visit him?", {}]
      - ["Any weekday.", "The cake sale did well, so £15.", {sponsor.monthly: "£15"}]
      - ["Thank you.", "They move up in September, so print Class 3B.", {sponsor.certificate_name: "Class 3B"}]
- name: jeweller_bench
  description: alterations and restringing at a jeweller
  services:
    - name: resize
      description: make a ring bigger or smaller
      slots:
        - {name: current_size, description: "size it is now"}
        - {name: new_size, description: "size it should be"}
        - {name: metal, description: "what it's made of", choices: ["gold", "silver", "platinum"]}
        - {name: ready, description: "wanted by", type: date}
    - name: pearls
      description: rethread a necklace
      slots:
        - {name: strands, description: "rows", type: integer}
        - {name: knotted, description: "knot between each bead", type: boolean}
        - {name: ready, description: "wanted by", type: date}
  dialogues:
    - - ["", "I need a platinum ring taken to 7 from 5.5 by May 2", {resize.metal: "platinum", resize.new_size: "7", resize.current_size: "5.5", resize.ready: "May 2"}]
      - ["Certainly. Anything else?", "My grandmother's pearls broke at a dinner in March and went all over the floor of the restaurant, 3 waiters helped and we found all 94 of them. It's two rows and I want them tied individually so that never happens again.", {pearls.strands: "two", pearls.knotted: "yes"}]
      - ["Same date for those?", "No, those can wait till June 10", {pearls.ready: "June 10"}]
      - ["Very good.", "My fingers were swollen when I measured. 6.5", {resize.new_size: "6.5"}]
      - ["Noted.", "And I need the ring sooner, April 25", {resize.ready: "April 25"}]
    - - ["What can we do for you?", "one row of pearls restrung", {pearls.strands: "one"}]
      - ["Knotted is £45, plain £25.", "cheaper", {pearls.knotted: "no"}]
      - ["Ready Friday?", "lovely", {pearls.ready: "Friday"}]
      - ["Anything else?", "sterling ring, its a P and needs to be M, no hurry any date", {resize.metal: "silver", resize.current_size: "P", resize.new_size: "M", resize.ready: "dontcare"}]
      - ["Fine.", "scrap the M, measure me when i come in", {resize.new_size: CLEAR}]
    - - ["", "Can you resize titanium?", {}]
      - ["I'm afraid not.", "Then just the 18 carat yellow one, up to 10.", {resize.metal: "gold", resize.new_size: "10"}]
      - ["It could be ready on the 14th or the 21st.", "The sooner.", {resize.ready: "the 14th"}]
      - ["That carries a rush fee.", "Oh, then the other date.", {resize.ready: "the 21st"}]
- name: guitar_workshop
  description: set-ups and amplifier loans
  services:
    - name: setup
      description: adjust a guitar to play well
      slots:
        - {name: instrument, description: "make or model"}
        - {name: action, description: "string height", choices: ["low", "medium", "high"]}
        - {name: tuning, description: "pitch it's kept at"}
        - {name: day_in, description: "drop-off date", type: date}
    - name: amp_hire
      description: borrow an amplifier
      slots:
        - {name: watts, description: "power", type: integer}
        - {name: day_out, description: "hire date", type: date}
        - {name: deliver, description: "bring it to the gig", type: boolean}
  dialogues:
    - - ["", "Telecaster, strings as close to the frets as they'll go, drop D, bringing it Tuesday", {setup.instrument: "Telecaster", setup.action: "low", setup.tuning: "drop D", setup.day_in: "Tuesday"}]
      - ["No problem. Need anything else?", "an amp for Saturday", {amp_hire.day_out: "Saturday"}]
      - ["We have 15, 40 and 100 watts.", "it's the back room of the Crown, holds maybe 60 and the landlord has a meter that cuts the power at 95 decibels, we tripped it twice last time, so the smallest you've got", {amp_hire.watts: "15"}]
      - ["Delivery is £20.", "I'll carry it", {amp_hire.deliver: "no"}]
      - ["OK.", "singer can't hit the notes so set it up in E flat instead", {setup.tuning: "E flat"}]
      - ["Will do.", "drummer says I'll never be heard. middle amp", {amp_hire.watts: "40"}]
    - - ["What's the guitar?", "A Dobro, for slide, so strings well up. Open G.", {setup.instrument: "Dobro", setup.action: "high", setup.tuning: "Open G"}]
      - ["Could you bring it on the 3rd?", "I'm away until the 6th, so the 7th.", {setup.day_in: "the 7th"}]
      - ["Fine. Do you need an amp?", "No, I play unplugged.", {}]
      - ["Right.", "Take the tuning off the ticket, I'm still experimenting.", {setup.tuning: CLEAR}]
    - - ["", "50 watt amp, 12 july, dropped at the venue pls", {amp_hire.watts: "50", amp_hire.day_out: "12 july", amp_hire.deliver: "yes"}]
      - ["Booked.", "also my Les Paul buzzes, can drop it any day", {setup.instrument: "Les Paul", setup.day_in: "dontcare"}]
      - ["Medium action should cure it.", "do that", {setup.action: "medium"}]
      - ["OK.", "gig moved to 19 july and we have a van now so no delivery", {amp_hire.day_out: "19 july", amp_hire.deliver: "no"}]
- name: barber_and_shave
  description: appointments at a neighbourhood barber
  services:
    - name: cut
      description: haircut
      slots:
        - {name: sides_grade, description: "clipper number on the sides", type: number}
        - {name: top_grade, description: "clipper number on top", type: number}
        - {name: barber, description: "who cuts"}
        - {name: time, description: "appointment", type: time}
    - name: beard
      description: facial hair
      slots:
        - {name: job, description: "what's done", choices: ["trim", "wet shave", "dye"]}
        - {name: hot_towel, description: "steamed towel first", type: boolean}
  dialogues:
    - - ["", "4 on top 2 on the sides with Mehmet at 5:30, and take the beard right off with a razor", {cut.top_grade: "4", cut.sides_grade: "2", cut.barber: "Mehmet", cut.time: "5:30", beard.job: "wet shave"}]
      - ["Hot towel?", "course", {beard.hot_towel: "yes"}]
      - ["Mehmet's off. There's Andre at the same time.", "hes fine", {cut.barber: "Andre"}]
      - ["Booked.", "showed my girlfriend a photo of me clean shaven from 2017 and she laughed for about 5 minutes and said I look 12, so we're keeping the beard, just tidy it up a bit", {beard.job: "trim"}]
      - ["Ha, OK.", "and 1.5 on the sides", {cut.sides_grade: "1.5"}]
    - - ["We have 9:00, 12:15 and 4:40.", "Lunchtime one, any barber.", {cut.time: "12:15", cut.barber: "dontcare"}]
      - ["What grade?", "3 all over.", {cut.sides_grade: "3", cut.top_grade: "3"}]
      - ["Anything for the beard?", "Cover the grey. No towel, it makes me claustrophobic.", {beard.job: "dye", beard.hot_towel: "no"}]
      - ["Done.", "Cancel the beard colouring, I've lost my nerve.", {beard.job: CLEAR}]
      - ["No problem.", "And the last slot rather than lunchtime.", {cut.time: "4:40"}]
    - - ["", "is Sal in today", {}]
      - ["Yes, free at 3.", "book me", {cut.barber: "Sal", cut.time: "3"}]
      - ["Usual 1 on the sides?", "no its winter, 2", {cut.sides_grade: "2"}]
      - ["OK.", "running late can it be 3:30", {cut.time: "3:30"}]
- name: model_railway_shop
  description: locomotive chipping and baseboards
  services:
    - name: chip
      description: fit a digital decoder to a locomotive
      slots:
        - {name: loco, description: "engine"}
        - {name: gauge, description: "scale", choices: ["N", "OO", "HO", "O"]}
        - {name: sound, description: "with a speaker", type: boolean}
        - {name: address, description: "number it answers to", type: integer}
    - name: board
      description: build a layout table
      slots:
        - {name: length_ft, description: "long side", type: number}
        - {name: depth_ft, description: "front to back", type: number}
        - {name: legs, description: "freestanding", type: boolean}
  dialogues:
    - - ["", "Please chip my OO Flying Scotsman, with all the chuffs and whistles, address 4472", {chip.gauge: "OO", chip.loco: "Flying Scotsman", chip.sound: "yes", chip.address: "4472"}]
      - ["Certainly. Anything else?", "A board, 2 deep and 8 long. It'll rest on a shelf.", {board.depth_ft: "2", board.length_ft: "8", board.legs: "no"}]
      - ["Very good.", "I've been negotiating with Margaret and she's conceded the whole of the box room now that our youngest has gone, at 34 if you please, so I can go to 11 long and it'll need to stand by itself.", {board.length_ft: "11", board.legs: "yes"}]
      - ["Splendid.", "My controller only takes two digits, so 72.", {chip.address: "72"}]
      - ["72 it is.", "Thank you.", {}]
    - - ["Which engine?", "Big Boy, HO", {chip.loco: "Big Boy", chip.gauge: "HO"}]
      - ["A silent decoder is $35 and sound is $120.", "the cheap one", {chip.sound: "no"}]
      - ["Leave it on address 3?", "sure", {chip.address: "3"}]
      - ["OK.", "i already have one on that. clear it and ill check whats free", {chip.address: CLEAR}]
      - ["Cleared.", "use 14. and what the heck, give it sound", {chip.address: "14", chip.sound: "yes"}]
    - - ["", "What's the smallest board for a full circle?", {}]
      - ["About 3 long by 2.5 deep in the tiny scale.", "I'll order exactly that.", {board.length_ft: "3", board.depth_ft: "2.5"}]
      - ["Legs?", "I don't mind either way.", {board.legs: "dontcare"}]
      - ["Fine.", "Add a foot to the length, so 4.", {board.length_ft: "4"}]
- name: errand_runner
  description: odd jobs for busy or housebound people
  services:
    - name: shopping
      description: fetch something from a shop
      slots:
        - {name: store, description: "where to buy"}
        - {name: item, description: "what to buy"}
        - {name: max_cost, description: "spending limit", type: number}
        - {name: by, description: "deliver before", type: time}
    - name: wait_in
      description: stay at the house for a tradesperson or delivery
      slots:
        - {name: expecting, description: "who or what is coming"}
        - {name: from, description: "start of the wait", type: time}
        - {name: to, description: "end of the wait", type: time}
  dialogues:
    - - ["", "Need someone at mine till 1pm from 8am for the gas engineer", {wait_in.to: "1pm", wait_in.from: "8am", wait_in.expecting: "gas engineer"}]
      - ["We can do that. Anything else?", "pick up a kettle from Argos, £30 max, by 6pm", {shopping.item: "kettle", shopping.store: "Argos", shopping.max_cost: "£30", shopping.by: "6pm"}]
      - ["Done.", "they've texted to say I'm job 7 of 9, and last time that meant he rolled up at teatime and was gone in 10 minutes, so the start can stay but you'd better stop until 5pm", {wait_in.to: "5pm"}]
      - ["Extended.", "any shop is fine for the kettle btw", {shopping.store: "dontcare"}]
      - ["OK.", "and no price cap, just get a decent one", {shopping.max_cost: CLEAR}]
    - - ["What do you need?", "Birthday candles, before 3.", {shopping.item: "Birthday candles", shopping.by: "3"}]
      - ["Walgreens is closest but Target has more choice.", "The closest.", {shopping.store: "Walgreens"}]
      - ["Limit of $20?", "For candles? $8.", {shopping.max_cost: "$8"}]
      - ["Okay.", "Found some in the drawer. Get paper plates instead, by 2:30.", {shopping.item: "paper plates", shopping.by: "2:30"}]
    - - ["", "how much to wait in for a delivery", {}]
      - ["£14 an hour.", "ok its a fridge, between 12 and 4", {wait_in.expecting: "fridge", wait_in.from: "12", wait_in.to: "4"}]
      - ["Booked.", "i can be home till 2 so start then", {wait_in.from: "2"}]
      - ["Changed.", "theyve lost the slot entirely, wipe both times", {wait_in.from: CLEAR, wait_in.to: CLEAR}]
- name: parrot_rescue_surrender
  description: hand over a bird that needs a new home
  slots:
    - {name: bird, description: "species"}
    - {name: years, description: "age", type: integer}
    - {name: cage_included, description: "cage comes with it", type: boolean}
  dialogues:
    - - ["", "I need to rehome an African grey, she's 22, and you can have her cage", {bird: "African grey", years: "22", cage_included: "yes"}]
      - ["We have room.", "Will I be able to visit?", {}]
      - ["Any weekend.", "Thank you. Her ring says she's 24", {years: "24"}]
      - ["Noted.", "The cage won't go through the door so she'll come without", {cage_included: "no"}]
    - - ["What kind of bird?", "My late uncle kept 30 canaries and a macaw at one point, but by the time he passed in August at 88 there was only a cockatiel left, and I'm in a flat with 2 cats so I can't have him.", {bird: "cockatiel"}]
      - ["Age?", "nine", {years: "nine"}]
      - ["Is there a cage?", "It was rusty and we threw it out", {cage_included: "no"}]
      - ["That's fine.", "Honestly I made the age up, please delete it", {years: CLEAR}]
    - - ["Is it a budgie?", "no bigger, a conure", {bird: "conure"}]
      - ["How old?", "3", {years: "3"}]
      - ["Cage?", "yep and all his toys", {cage_included: "yes"}]
      - ["Thanks.", "pet shop receipt says hes a quaker parrot, sorry", {bird: "quaker parrot"}]
- name: declutter_coach
  description: a professional organiser helps sort a room
  slots:
    - {name: space, description: "area to tackle"}
    - {name: session_hrs, description: "hours booked", type: integer}
    - {name: visit, description: "day", type: date}
    - {name: mode, description: "how the help is given", choices: ["in person", "video"]}
    - {name: hands_off, description: "things that must not be touched"}
    - {name: buy_boxes, description: "organiser brings containers to buy", type: boolean}
    - {name: before_after, description: "pictures may be used in advertising", type: boolean}
  dialogues:
    - - ["", "Could you come to the house on 8 January for 4 hours to do the pantry? Bring tubs and baskets.", {mode: "in person", visit: "8 January", session_hrs: "4", space: "pantry", buy_boxes: "yes"}]
      - ["May I post before and after photos?", "I'd die of shame.", {before_after: "no"}]
      - ["Is anything off limits?", "You can be as brutal as you like with the 14 jars of cumin and the bread maker we used once in 2020, and the kids' stuff is fair game, but please leave the wine alone.", {hands_off: "wine"}]
      - ["Understood.", "The garage is worse, really. Let's do that, and 6 hours.", {space: "garage", session_hrs: "6"}]
      - ["Happy to.", "There's no wine in there so remove that note.", {hands_off: CLEAR}]
    - - ["Sessions are 2, 3 or 5 hours.", "shortest, over zoom, its my wardrobe", {session_hrs: "2", mode: "video", space: "wardrobe"}]
      - ["Monday?", "no good", {}]
      - ["Sunday?", "yes", {visit: "Sunday"}]
      - ["There's ten percent off if I can share photos.", "share away", {before_after: "yes"}]
      - ["Thanks.", "ill cheat if youre not there. come round instead", {mode: "in person"}]
    - - ["", "Home office, any day, don't touch the tax files", {space: "Home office", visit: "dontcare", hands_off: "tax files"}]
      - ["Shall I bring storage?", "I own forty empty boxes, that's half the problem", {buy_boxes: "no"}]
      - ["I'd allow 5 hours.", "I can only face three", {session_hrs: "three"}]
      - ["That's a good start.", "Let's pin it to Thursday or I'll put it off", {visit: "Thursday"}]
- name: pony_party_visit
  description: ponies brought to a fete or garden
  slots:
    - {name: ponies, description: "animals", type: integer}
    - {name: riders, description: "children riding", type: integer}
    - {name: ground, description: "surface", choices: ["grass", "gravel", "sand"]}
    - {name: from_t, description: "rides begin", type: time}
    - {name: to_t, description: "rides end", type: time}
    - {name: horn, description: "ponies wear unicorn horns", type: boolean}
    - {name: village, description: "location"}
  dialogues:
    - - ["", "2 ponies for 18 children on our lawn in Hartley, 2pm to 3:30pm", {ponies: "2", riders: "18", ground: "grass", village: "Hartley", from_t: "2pm", to_t: "3:30pm"}]
      - ["Unicorn horns?", "It's a cowboy theme so no", {horn: "no"}]
      - ["Yee-ha.", "He's invited the whole of his football team without telling me, that's another 9, and a couple of them have little sisters who are bound to want a go, so we'd better plan for 30 riders.", {riders: "30"}]
      - ["You'll need a third pony or another hour.", "The extra pony, so 3", {ponies: "3"}]
      - ["Fine.", "Start at 1:30pm, same finish", {from_t: "1:30pm"}]
    - - ["Where is it?", "on the beach at Seaton, one pony, full unicorn", {ground: "sand", village: "Seaton", ponies: "one", horn: "yes"}]
      - ["We could start at 10 or at 4.", "the morning, until 11", {from_t: "10", to_t: "11"}]
      - ["Have you checked the tide?", "oh no. its in then. clear both times", {from_t: CLEAR, to_t: CLEAR}]
      - ["Cleared.", "we'll use the stony car park behind the cafe, its all loose chippings. 4 till 5", {ground: "gravel", from_t: "4", to_t: "5"}]
