# Model-written and model-labelled.
- name: singing_telegram
  description: send singers to surprise someone
  slots:
    - {name: target, description: "person being sung to"}
    - {name: sender, description: "who it's from"}
    - {name: song, description: "tune"}
    - {name: act, description: "performers", choices: ["soloist", "duo", "barbershop quartet"]}
    - {name: where, description: "place to turn up"}
    - {name: gig_date, description: "day", type: date}
    - {name: gig_time, description: "moment of the surprise", type: time}
    - {name: filmed, description: "record a video", type: boolean}
  dialogues:
    - - ["", "From Greg to Lucia, Moon River, Feb 14 at 12:30, at Hartwell Dental", {sender: "Greg", target: "Lucia", song: "Moon River", gig_date: "Feb 14", gig_time: "12:30", where: "Hartwell Dental"}]
      - ["One singer is $70, two are $120, and the quartet is $220.", "Go big, all four", {act: "barbershop quartet"}]
      - ["Shall we film it?", "She'd kill me", {filmed: "no"}]
      - ["Booked.", "I checked with her coworker Dawn, and they've got patients back to back until 1 and then Dr. Shah takes everybody out for lunch, so the only time she's sure to be at the desk is 3:15.", {gig_time: "3:15"}]
      - ["Moved.", "And switch the song to At Last", {song: "At Last"}]
      - ["Lovely.", "Leave my name out of it, let her guess", {sender: CLEAR}]
    - - ["Who's the lucky person?", "our boss Mr Tanaka, its from Accounts", {target: "Mr Tanaka", sender: "Accounts"}]
      - ["How about My Way?", "too funeral", {}]
      - ["Or Nine to Five?", "ha yes. just the one singer and def video it", {song: "Nine to Five", act: "soloist", filmed: "yes"}]
      - ["When and where?", "friday 4pm, staff canteen", {gig_date: "friday", gig_time: "4pm", where: "staff canteen"}]
      - ["Done.", "more people chipped in so a pair of singers, and its from Everyone now", {act: "duo", sender: "Everyone"}]
    - - ["", "Would you go to a care home?", {}]
      - ["Often.", "Then it's for Nana Rose at Elmhurst House, any song you like.", {target: "Nana Rose", where: "Elmhurst House", song: "dontcare"}]
      - ["We have the 6th at 11am or the 7th at 2pm.", "The first.", {gig_date: "the 6th", gig_time: "11am"}]
      - ["Thank you.", "Mum says she'd love Danny Boy, so that please.", {song: "Danny Boy"}]
      - ["Of course.", "The home says mornings are bad. Can we have the other slot?", {gig_date: "the 7th", gig_time: "2pm"}]
- name: goat_grazing
  description: rent goats to clear overgrown land
  slots:
    - {name: acres, description: "size of the plot", type: number}
    - {name: weed, description: "main plant to get rid of"}
    - {name: herd, description: "animals sent", type: integer}
    - {name: fenced, description: "land is already enclosed", type: boolean}
    - {name: water_on_site, description: "there's a tap or trough", type: boolean}
    - {name: terrain, description: "lie of the land", choices: ["flat", "sloping", "steep"]}
    - {name: drop_date, description: "goats arrive", type: date}
  dialogues:
    - - ["", "I've got 1.5 acres of blackberry, practically a cliff, no fence, but there's a spigot", {acres: "1.5", weed: "blackberry", terrain: "steep", fenced: "no", water_on_site: "yes"}]
      - ["I could send 15 for two weeks or 30 for one.", "The quicker way", {herd: "30"}]
      - ["When?", "The fire marshal gave us until June 15 and he's coming back on the 20th to check, we got fined $400 last year, so to leave some slack I'd like them dropped off May 28.", {drop_date: "May 28"}]
      - ["That works.", "Neighbor wants his side done too so it's 2.25", {acres: "2.25"}]
      - ["Fine.", "Just tried the spigot and it's dead. You'll have to haul water", {water_on_site: "no"}]
    - - ["What's growing there?", "some nettles and a few docks but its 90 percent ivy. level as a pancake, walled all round", {weed: "ivy", terrain: "flat", fenced: "yes"}]
      - ["I'd suggest 8 goats.", "its tiny, four is plenty", {herd: "four"}]
      - ["Next Monday?", "great", {drop_date: "Next Monday"}]
      - ["Is there water?", "ill have to look", {}]
      - ["Let me know.", "theres a tap. but theres also a yew which i hear is poisonous so cancel the date till its cut down", {water_on_site: "yes", drop_date: CLEAR}]
    - - ["", "Will they eat kudzu? That's our problem, 6 acres of it.", {weed: "kudzu", acres: "6"}]
      - ["They love it. How many goats?", "However many you think.", {herd: "dontcare"}]
      - ["Is it steep?", "Not steep, just a gentle hill.", {terrain: "sloping"}]
      - ["Fenced?", "All the way around.", {fenced: "yes"}]
      - ["Good.", "Walked it this morning and a tree's taken out the back fence, so put no for that. It's 5 acres by the survey.", {fenced: "no", acres: "5"}]
- name: taxidermy_commission
  description: have a specimen mounted
  slots:
    - {name: specimen, description: "animal"}
    - {name: pose, description: "position", choices: ["standing", "flying", "sleeping", "head only"]}
    - {name: mount_base, description: "what it sits on"}
    - {name: glass_case, description: "displayed under glass", type: boolean}
    - {name: frozen, description: "is in a freezer now", type: boolean}
    - {name: found_on, description: "date it died or was found", type: date}
    - {name: deposit, description: "paid up front", type: number}
  dialogues:
    - - ["", "Found a barn owl by the road on 3 January, it's in the deep freeze, I'd like wings spread", {specimen: "barn owl", found_on: "3 January", frozen: "yes", pose: "flying"}]
      - ["On a branch, a fence post or a stone?", "Second", {mount_base: "fence post"}]
      - ["A case is £180.", "I'll dust it myself", {glass_case: "no"}]
      - ["The deposit is £100.", "I'll pay £150 now if that's all right", {deposit: "£150"}]
      - ["Thank you.", "I've measured the alcove and it's only 50 cm, and with 2 cats in the house my wife says it won't last a week, so have it upright with wings folded and put it in the case after all.", {pose: "standing", glass_case: "yes"}]
      - ["Wise.", "Diary says it was 5 January, for your paperwork", {found_on: "5 January"}]
    - - ["What have you got?", "a fox, from yesterday. its just in the shed", {specimen: "fox", found_on: "yesterday", frozen: "no"}]
      - ["Freeze it today. Would you like a head mount?", "no thats grim. curled up like its napping", {pose: "sleeping"}]
      - ["On moss?", "yes nice", {mount_base: "moss"}]
      - ["All right.", "its in the chest freezer now", {frozen: "yes"}]
      - ["Good.", "forget the moss, ill think about the base", {mount_base: CLEAR}]
    - - ["", "How long does a mount take?", {}]
      - ["About eight months.", "OK. My boy got 2 ducks and a goose on his first trip out with his grandpa Earl and we ate those, but the pheasant he shot on Nov 11 is too pretty to pluck so we want it done.", {specimen: "pheasant", found_on: "Nov 11"}]
      - ["Pose and base?", "Your call on both", {pose: "dontcare", mount_base: "dontcare"}]
      - ["I ask $125 down.", "That's fine", {deposit: "$125"}]
      - ["Thanks.", "He wants it on driftwood, turns out", {mount_base: "driftwood"}]
- name: ice_sculpture
  description: carved ice centrepiece
  slots:
    - {name: subject, description: "what is carved"}
    - {name: tall_cm, description: "height", type: integer}
    - {name: luge, description: "drinks can be poured through it", type: boolean}
    - {name: lightColour, description: "colour of the uplighter"}
    - {name: venueName, description: "where it's displayed"}
    - {name: setUpAt, description: "installation time", type: time}
    - {name: removeAt, description: "time it's taken away", type: time}
  dialogues:
    - - ["", "A swan, 90 high, at the Grand Pavilion. Take it away at midnight, set up at 6pm.", {subject: "swan", tall_cm: "90", venueName: "Grand Pavilion", removeAt: "midnight", setUpAt: "6pm"}]
      - ["Would you like a vodka channel through it?", "It's a dry event.", {luge: "no"}]
      - ["Lighting in blue, amber or white?", "The last.", {lightColour: "white"}]
      - ["Very elegant.", "The hotel tells me there's another function in there until 5:30 with 200 guests and they need at least an hour to turn the room round, so your people can't start before 7pm. Make it then.", {setUpAt: "7pm"}]
      - ["No problem.", "And the chairman would prefer an eagle.", {subject: "eagle"}]
      - ["An eagle.", "Remove the collection time, the party may run on.", {removeAt: CLEAR}]
    - - ["What shall we carve?", "a giant skull that you can do shots from, lit green", {subject: "skull", luge: "yes", lightColour: "green"}]
      - ["50 cm is £220 and 100 cm is £480.", "cheaper one", {tall_cm: "50"}]
      - ["Where and when?", "Rusty's Bar, 8pm", {venueName: "Rusty's Bar", setUpAt: "8pm"}]
      - ["Collection?", "whenever, itll be a puddle", {removeAt: "dontcare"}]
      - ["Fine.", "red light not green. and sod it get the big one", {lightColour: "red", tall_cm: "100"}]
    - - ["", "How long does one last outside?", {}]
      - ["About four hours in shade. Our dolphin holds up best.", "I'm not keen on dolphins.", {}]
      - ["What did you have in mind?", "A lotus, at Jasmine Lawns, in place by 11am.", {subject: "lotus", venueName: "Jasmine Lawns", setUpAt: "11am"}]
      - ["Pink light?", "Yes, nice.", {lightColour: "Pink"}]
      - ["Noted.", "It's daytime, nobody will see a light. Cancel that.", {lightColour: CLEAR}]
- name: santa_home_visit
  description: Father Christmas calls at the house
  slots:
    - {name: kid, description: "child's name"}
    - {name: elf_name, description: "what the family's toy elf is called"}
    - {name: wish, description: "present the child is hoping for"}
    - {name: praise, description: "achievement to mention"}
    - {name: eve, description: "day of the visit", type: date}
    - {name: knock_at, description: "time", type: time}
    - {name: hand_gift, description: "Santa gives a parcel left outside by the parents", type: boolean}
  dialogues:
    - - ["", "Our elf is Jingles and our daughter is Poppy. She wants roller skates. 22 December at 6pm?", {elf_name: "Jingles", kid: "Poppy", wish: "roller skates", eve: "22 December", knock_at: "6pm"}]
      - ["Anything Santa should praise her for?", "She's had a tough year with changing schools in April and her best friend Ava moving to Wales. She got 10 out of 10 in spellings once, but the thing she's proudest of is her swimming badge.", {praise: "swimming badge"}]
      - ["Will you leave a gift for him to hand over?", "We'll keep presents for the day itself", {hand_gift: "no"}]
      - ["Lovely.", "Skates are sold out everywhere so don't mention any present", {wish: CLEAR}]
      - ["Understood.", "And 5:15 would be better, she's shattered by six", {knock_at: "5:15"}]
    - - ["Santa has the 19th, the 21st and the 23rd left.", "closest to christmas", {eve: "the 23rd"}]
      - ["At 8:30pm?", "hes in bed by then", {}]
      - ["4:45pm?", "yes. hes Arlo, wants a train set, ill leave a parcel by the bins", {knock_at: "4:45pm", kid: "Arlo", wish: "train set", hand_gift: "yes"}]
      - ["Ho ho.", "does he have a real beard", {}]
      - ["He does.", "brill. new letter to santa says robot dog so go with that", {wish: "robot dog"}]
      - ["Noted.", "we're at my mums that night, do the earliest date", {eve: "the 19th"}]
    - - ["", "Visit for Noah, any evening, any time", {kid: "Noah", eve: "dontcare", knock_at: "dontcare"}]
      - ["Does he have an elf?", "Yes, Buddy. Please praise him for sharing", {elf_name: "Buddy", praise: "sharing"}]
      - ["Will do.", "He has renamed the elf Captain Sprout", {elf_name: "Captain Sprout"}]
      - ["Splendid.", "It does need to be Sunday, sorry, so Grandpa can see", {eve: "Sunday"}]
- name: speech_ghostwriter
  description: have a toast written for you
  slots:
    - {name: speaker_role, description: "who the customer is at the occasion"}
    - {name: about, description: "person the speech honours"}
    - {name: minutes, description: "running time", type: integer}
    - {name: tone, description: "mood", choices: ["funny", "heartfelt", "formal"]}
    - {name: taboo, description: "subject to stay off"}
    - {name: draft_due, description: "first version needed", type: date}
    - {name: coaching, description: "add a rehearsal session", type: boolean}
  dialogues:
    - - ["", "I'm best man for Ollie, need 6 minutes, lots of laughs, draft by 1 August", {speaker_role: "best man", about: "Ollie", minutes: "6", tone: "funny", draft_due: "1 August"}]
      - ["Anything off limits?", "The thing with the canoe in 2016 is fair game and so is his hair, and his mum Linda can take a joke, but the bride has told me 3 times that if I mention Amsterdam I'm walking home.", {taboo: "Amsterdam"}]
      - ["A rehearsal over video is £60.", "I do sales pitches all day, I'll be fine", {coaching: "no"}]
      - ["Great.", "They've cut me to 4", {minutes: "4"}]
      - ["Tighter is better.", "Tried reading something out and went to pieces. Book me that rehearsal", {coaching: "yes"}]
    - - ["Who is the speech about?", "Dr Helen Marsh, on her retirement. I am her deputy.", {about: "Dr Helen Marsh", speaker_role: "deputy"}]
      - ["Funny, heartfelt or formal?", "The third. Please avoid the merger.", {tone: "formal", taboo: "merger"}]
      - ["I'd suggest 10 minutes, with a draft on Thursday.", "The length is right but I need it Tuesday.", {minutes: "10", draft_due: "Tuesday"}]
      - ["I can do that.", "On reflection I'd like it warm and moving rather than stiff.", {tone: "heartfelt"}]
      - ["Gladly.", "She says she's happy for it all to be mentioned, so lift the restriction.", {taboo: CLEAR}]
    - - ["", "whats the going rate for 5 mins", {}]
      - ["$150 for five, $220 for eight.", "the shorter. im maid of honor, its for Jess", {minutes: "five", speaker_role: "maid of honor", about: "Jess"}]
      - ["When do you need it?", "no deadline really any time. make everyone cry", {draft_due: "dontcare", tone: "heartfelt"}]
      - ["I'll bring tissues.", "she goes by Jessica in front of family so use that", {about: "Jessica"}]
- name: tarot_reading
  description: book a card reading
  slots:
    - {name: topic, description: "area of life", choices: ["love", "career", "money", "family"]}
    - {name: born, description: "date of birth", type: date}
    - {name: reading_on, description: "day of the session", type: date}
  dialogues:
    - - ["", "Can I come Saturday? I was born 4 March 1991 and it's about whether to quit my job", {reading_on: "Saturday", born: "4 March 1991", topic: "career"}]
      - ["Saturday's full. Sunday?", "OK", {reading_on: "Sunday"}]
      - ["See you then.", "Boyfriend just proposed so forget work, I want to ask about him", {topic: "love"}]
      - ["Congratulations!", "And I'd prefer you didn't store my birthday", {born: CLEAR}]
    - - ["What's on your mind?", "I'm happily married 22 years and work is fine, touch wood, but my brother and I haven't spoken since Dad's funeral on 9 June and my mother's caught in the middle, and I want to know if we'll ever mend it.", {topic: "family"}]
      - ["Your date of birth?", "17 October 1970", {born: "17 October 1970"}]
      - ["I'm free on the 2nd, the 5th or the 8th.", "The middle one", {reading_on: "the 5th"}]
      - ["Booked.", "I've knocked a year off out of habit. 17 October 1969.", {born: "17 October 1969"}]
    - - ["Shall we look at love?", "god no", {}]
      - ["Then what?", "my debts", {topic: "money"}]
      - ["Which day?", "any. dob 12/12/2000", {reading_on: "dontcare", born: "12/12/2000"}]
      - ["I'll be in touch.", "make it tomorrow if u can actually", {reading_on: "tomorrow"}]
- name: line_standing
  description: pay someone to wait in a queue for you
  slots:
    - {name: queue_at, description: "shop or office"}
    - {name: waiting_for, description: "what the queue is for"}
    - {name: q_date, description: "day", type: date}
    - {name: join_time, description: "stander gets in line", type: time}
    - {name: swap_time, description: "customer takes over", type: time}
    - {name: spots, description: "places to hold", type: integer}
    - {name: buy_for_me, description: "stander makes the purchase too", type: boolean}
    - {name: cell, description: "customer's number", type: phone}
  dialogues:
    - - ["", "I'll show up at 9:45, need someone there from 4am Friday at Kith for sneakers", {swap_time: "9:45", join_time: "4am", q_date: "Friday", queue_at: "Kith", waiting_for: "sneakers"}]
      - ["We can buy them for you for $20 more.", "I need to try them on so no", {buy_for_me: "no"}]
      - ["Number?", "212-555-0148", {cell: "212-555-0148"}]
      - ["You're set.", "people on reddit are saying there's only 80 pairs and last drop the line was 150 deep by 3 with guys in tents since the night before, so have your person start at 1am", {join_time: "1am"}]
      - ["Will do.", "and hold 2 places, my cousin's coming", {spots: "2"}]
      - ["That's two standers.", "yep fine", {}]
    - - ["Where's the line?", "Lyric Theatre, for rush tickets, tomorrow. Just get them for me, I can't leave work", {queue_at: "Lyric Theatre", waiting_for: "rush tickets", q_date: "tomorrow", buy_for_me: "yes"}]
      - ["Starting at 5am is nearly certain, 7am is about even odds, and 9am is a long shot.", "The nearly certain one", {join_time: "5am"}]
      - ["How many spots?", "one", {spots: "one"}]
      - ["Done.", "The lead's off sick tomorrow. Do Thursday", {q_date: "Thursday"}]
      - ["Changed.", "I have Thursday off so I'll pay at the window myself, be there 9:50", {buy_for_me: "no", swap_time: "9:50"}]
    - - ["", "Is it legal to do this at the consulate?", {}]
      - ["Yes, outside the gate.", "Good. Italian Consulate, 6 May, I arrive 8:30", {queue_at: "Italian Consulate", q_date: "6 May", swap_time: "8:30"}]
      - ["When should we start?", "You know better, any hour", {join_time: "dontcare"}]
      - ["Fine.", "Remove my arrival time, I must check the trains", {swap_time: CLEAR}]
- name: lawn_flamingo_prank
  description: fill someone's front yard with ornaments overnight
  slots:
    - {name: critter, description: "ornament", choices: ["flamingos", "cows", "penguins", "dinosaurs"]}
    - {name: count, description: "how many are planted", type: integer}
    - {name: sign_says, description: "message on the board"}
    - {name: yard, description: "address"}
    - {name: morning_of, description: "day they wake up to it", type: date}
    - {name: dog_outside, description: "a dog sleeps in the yard", type: boolean}
  dialogues:
    - - ["", "40 of the pink birds at 1120 Maple Dr on Sept 9, sign should say Lordy Lordy", {count: "40", critter: "flamingos", yard: "1120 Maple Dr", morning_of: "Sept 9", sign_says: "Lordy Lordy"}]
      - ["Any dogs out at night?", "Their beagle sleeps on the bed with them", {dog_outside: "no"}]
      - ["Perfect.", "So I talked to his wife Tammy, and they're at the lake the 8th through the 10th and wouldn't see a thing, and she says the HOA fines $50 a day, so do it Sept 12 when they're back.", {morning_of: "Sept 12"}]
      - ["Moved.", "He grew up on a dairy farm, let's do those instead of birds", {critter: "cows"}]
      - ["We only have 30 of those.", "That'll do", {count: "30"}]
    - - ["We have penguins, dinosaurs and flamingos free this week.", "middle one lol, hes turning 60", {critter: "dinosaurs"}]
      - ["Sixty of them?", "tiny lawn, 20", {count: "20"}]
      - ["Sign?", "Happy Birthday Fossil", {sign_says: "Happy Birthday Fossil"}]
      - ["Address and day?", "8 Cobb Lane, saturday. warning the german shepherd lives in a kennel out front", {yard: "8 Cobb Lane", morning_of: "saturday", dog_outside: "yes"}]
      - ["We'll bring treats.", "mom says the sign is mean. no wording for now", {sign_says: CLEAR}]
      - ["Okay.", "just put We Love You Dad", {sign_says: "We Love You Dad"}]
    - - ["", "any animal, 25 of them, for monday", {critter: "dontcare", count: "25", morning_of: "monday"}]
      - ["", "house is 63 Fern Ct", {yard: "63 Fern Ct"}]
      - ["", "do you pick them up after", {}]
      - ["", "omg wrong house thats her neighbor. 65 Fern Ct", {yard: "65 Fern Ct"}]
- name: hawk_gull_deterrent
  description: a falconer scares nuisance birds from a site
  slots:
    - {name: nuisance, description: "bird causing trouble", choices: ["gulls", "pigeons", "starlings", "geese"]}
    - {name: site, description: "kind of premises"}
    - {name: flights_pw, description: "visits a week", type: integer}
    - {name: contract_wks, description: "weeks the programme runs", type: integer}
    - {name: nesting, description: "birds already have nests", type: boolean}
    - {name: roof_access, description: "there's a safe way onto the roof", type: boolean}
    - {name: fly_time, description: "time of each visit", type: time}
  dialogues:
    - - ["", "We're a seafront hotel plagued by seagulls. 12 weeks, 3 visits a week, at 7am before breakfast.", {site: "seafront hotel", nuisance: "gulls", contract_wks: "12", flights_pw: "3", fly_time: "7am"}]
      - ["Are they nesting, and can we get on the roof?", "Nothing built yet, and there's a proper staircase up.", {nesting: "no", roof_access: "yes"}]
      - ["I'd advise 5 visits a week to begin.", "We can't afford that. Leave it as it is.", {}]
      - ["Understood.", "We could run it longer though, 16.", {contract_wks: "16"}]
      - ["Good.", "Maintenance have just found two nests behind the chimney.", {nesting: "yes"}]
    - - ["What's the problem?", "We had starlings in 2022 but they moved on by themselves, and the odd pigeon doesn't bother anyone. It's the 70 or so Canada geese fouling the greens that the members are up in arms about. We're a golf course.", {nuisance: "geese", site: "golf course"}]
      - ["I can fly at 6am, 1pm or 8pm.", "Earliest, before play.", {fly_time: "6am"}]
      - ["How often and how long?", "Two a week for six weeks.", {flights_pw: "Two", contract_wks: "six"}]
      - ["I'll send a quote.", "Leave the number of weeks out, we'll see how it goes.", {contract_wks: CLEAR}]
      - ["Fine.", "And the greenkeeper prefers the evening one.", {fly_time: "8pm"}]
    - - ["", "does the hawk kill them", {}]
      - ["No, it only frightens them.", "ok good. pigeons in a warehouse, come any time", {nuisance: "pigeons", site: "warehouse", fly_time: "dontcare"}]
      - ["Roof access?", "its fragile sheeting, nobody's allowed up", {roof_access: "no"}]
      - ["Say 2 visits a week?", "yep", {flights_pw: "2"}]
      - ["Thanks.", "boss says 1", {flights_pw: "1"}]
- name: message_in_the_sky
  description: banner towed behind a light aircraft
  slots:
    - {name: banner, description: "words flown"}
    - {name: over, description: "place to circle"}
    - {name: passes, description: "times it flies past", type: integer}
  dialogues:
    - - ["", "MARRY ME SOPHIE over Bondi Beach, 3 passes", {banner: "MARRY ME SOPHIE", over: "Bondi Beach", passes: "3"}]
      - ["Five passes is only $100 more.", "She'll have seen it by three", {}]
      - ["True.", "Her mum's just told me she was dumped at Bondi in 2018 by a bloke called Trent and has hated it ever since, which explains a lot about the last 4 summers, so can we do Coogee", {over: "Coogee"}]
      - ["Of course.", "She never looks up from her book actually. Give me the five", {passes: "Five"}]
    - - ["What should it say?", "EAT AT SAL'S", {banner: "EAT AT SAL'S"}]
      - ["We fly the boardwalk, the stadium and the fairground.", "The last one", {over: "fairground"}]
      - ["How many passes?", "Whatever's standard, I don't care", {passes: "dontcare"}]
      - ["Okay.", "Hold the wording, my nephew's doing a slogan", {banner: CLEAR}]
      - ["Holding.", "He came up with SAL KNOWS PIZZA. Use it", {banner: "SAL KNOWS PIZZA"}]
    - - ["", "can you fly over a prison", {}]
      - ["No, that's restricted.", "ok Hyde Farm then, 2 passes", {over: "Hyde Farm", passes: "2"}]
      - ["Message?", "WELCOME HOME DAN", {banner: "WELCOME HOME DAN"}]
      - ["Got it.", "4 passes", {passes: "4"}]
- name: pet_ashes_keepsake
  description: glass keepsake made with a pet's ashes
  slots:
    - {name: piece, description: "form it takes", choices: ["pendant", "paperweight", "suncatcher"]}
    - {name: pet, description: "name of the animal"}
    - {name: swirl, description: "glass colour"}
    - {name: pieces, description: "how many", type: integer}
    - {name: return_rest, description: "send unused ashes back", type: boolean}
    - {name: kit_to, description: "address for the collection kit"}
  dialogues:
    - - ["", "Two necklaces in amber for Rufus, please. Send the kit to 14 Tan Lane, Exeter.", {pieces: "Two", piece: "pendant", swirl: "amber", pet: "Rufus", kit_to: "14 Tan Lane, Exeter"}]
      - ["Shall we return what we don't use?", "Every grain, please.", {return_rest: "yes"}]
      - ["Of course.", "My son wants one too, so three.", {pieces: "three"}]
      - ["Certainly.", "And green rather than amber, like his collar.", {swirl: "green"}]
    - - ["I'm sorry for your loss. What was her name?", "We had her 17 years, she came from a farm with her brother Pepper who's still with us and keeps looking for her. The kids called her Madam or Fluffbum but her real name was Saffron.", {pet: "Saffron"}]
      - ["We make a paperweight, a pendant or a suncatcher.", "The one for the window, she always sat there.", {piece: "suncatcher"}]
      - ["In gold?", "Yes.", {swirl: "gold"}]
      - ["And any remainder?", "You can scatter it, we've kept most.", {return_rest: "no"}]
      - ["We will.", "Don't fix the colour yet, I should let the children choose.", {swirl: CLEAR}]
