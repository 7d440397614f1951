# Model-written and model-labelled.
- name: chair_caning
  description: reweave chair seats
  slots:
    - {name: chairs, description: "number of chairs", type: integer}
    - {name: weave, description: "seat material", choices: ["cane", "rush", "seagrass", "paper cord"]}
    - {name: stain, description: "darken the new seat to look aged", type: boolean}
    - {name: transport, description: "how the chairs reach the workshop", choices: ["customer brings", "we collect"]}
    - {name: customer, description: "name for the ticket"}
    - {name: back_by, description: "return deadline", type: date}
  dialogues:
    - - ["How many chairs?", "It's a set of six but only two have gone, one of them with the vicar in it. You'd have to fetch them, I gave up the car in March.", {chairs: ["two", "2"], transport: "we collect"}]
      - ["What are the seats made of?", "Rush, they were my grandmother's in Suffolk. Please tone the new ones down to match, I don't want them standing out like false teeth.", {weave: "rush", stain: "yes"}]
      - ["We'll match them.", "Thank you. He wasn't hurt, by the way, but he was wedged for some minutes and we haven't been asked to do the flowers since.", {}]
    - - ["", "scored 4 danish chairs at an estate sale for $80, theyre worth like ten times that, but a cat's shredded the paper cord. i can drive them over", {chairs: "4", weave: "paper cord", transport: "customer brings"}]
      - ["Name for the ticket?", "Marguerite Oakes, though my roommate Dev might be the one carrying them in. need them by Nov 20 or we're eating thanksgiving on the floor", {customer: "Marguerite Oakes", back_by: "Nov 20"}]
    - - ["Shall we stain it?", "No, leave it pale, it'll darken by itself in twenty years and I'm an optimist. It's one rocking chair, the cane sort with the little holes.", {stain: "no", chairs: ["one", "1"], weave: "cane"}]
      - ["Any deadline?", "None, any time, it's been in the loft since our Simon was weaned and he's now a magistrate. The name's Pellow, Mrs Hardy sent me.", {back_by: "dontcare", customer: "Pellow"}]
    - - ["Workshop.", "Is seagrass cheaper than rush? I've a tea room and my accountant has started sighing at me, we lost £4,000 when the road was shut.", {}]
      - ["About half the price.", "Seagrass it is, for 14 chairs. We reopen on Good Friday so I'd want them by 25 March, to give me time to fuss.", {weave: "seagrass", chairs: "14", back_by: "25 March"}]
      - ["Fourteen, right.", "I've just sat on another and it's made a noise, so 15. My nephew will run them over to you in his horsebox.", {chairs: "15", transport: "customer brings"}]
    - - ["We can collect for £20.", "Yes please, I tried once to take a chair on the tram and it was not a success. My name is Ilse Brandauer, second floor, no lift, sorry.", {transport: "we collect", customer: "Ilse Brandauer"}]
      - ["No problem.", "You are kind. I watched a video to do it myself, forty minutes long, and at the end I had only a sort of nest.", {}]
- name: allergy_patch_testing
  slots:
    - {name: rash_site, description: "part of the body affected"}
    - {name: suspect, description: "what the patient thinks causes it"}
    - {name: on_steroids, description: "currently taking steroid tablets", type: boolean}
    - {name: funding, description: "who pays", choices: ["self-pay", "insurer", "employer"]}
    - {name: apply_day, description: "day patches go on", type: date}
    - {name: pregnant, type: boolean}
  dialogues:
    - - ["Where is the rash?", "All over my hands, I've been a hairdresser 17 years and never had it till the salon changed brands. I'm sure it's the hair dye.", {rash_site: "hands", suspect: "hair dye"}]
      - ["How will you be paying?", "My boss Trish is covering it through the business, she feels terrible. Monday's our closed day so I'd like that, Saturdays are bedlam with weddings.", {funding: "employer", apply_day: "Monday"}]
      - ["Monday is fine.", "Brill. Is it right I can't shower for days? My sister had it done in a heatwave and her husband went to stay at his mum's.", {}]
    - - ["", "My eyelids have been puffed up like marshmallows since around Labor Day, and I'm five months pregnant so I'm scared to put anything on them.", {rash_site: "eyelids", pregnant: "yes"}]
      - ["Are you taking steroids?", "No, nothing but vitamins and about a jar of pickles a day. It'll go through my health plan, we already hit the $3,000 deductible in June.", {on_steroids: "no", funding: "insurer"}]
    - - ["What do you think is causing it?", "wife blames the cat but i reckon its nickel, it's right on my stomach where the belt buckle sits. had the cat 9 years no bother", {suspect: "nickel", rash_site: "stomach"}]
      - ["We could start on 8 May.", "yeah go on, thats after the darts final. should say im on prednisolone tablets for my chest, the steroid ones, have been since feb", {apply_day: "8 May", on_steroids: "yes"}]
      - ["Those can mask the results.", "ah right. better cancel that date then til ive seen the chest doctor, no sense coming all that way on two buses for nothing", {apply_day: "CLEAR"}]
    - - ["Dermatology.", "Good afternoon, I read in a magazine that one can suddenly become allergic to lanolin at any age. Is that true or were they selling something?", {}]
      - ["It's true. Do you have symptoms?", "An itchy neck, but I actually suspect my perfume, which I've worn since 1981. I'll pay out of my own pocket, I can't face the waiting list.", {rash_site: "neck", suspect: "perfume", funding: "self-pay"}]
    - - ["Any chance you're pregnant?", "No, definitely not, three boys is sufficient, thank you. Any day is okay for the patches, my mother-in-law is staying till Diwali and can mind them.", {pregnant: "no", apply_day: "dontcare"}]
      - ["Where is the reaction?", "On the feet only. First I thought it is the new sandals, but now I am quite sure it is henna, it began after my cousin's wedding.", {rash_site: "feet", suspect: "henna"}]
- name: fairground_organ_hire
  description: hire a vintage fairground attraction
  slots:
    - {name: attraction, description: "Which attraction is hired.", choices: ["carousel", "helter skelter", "coconut shy", "steam organ"]}
    - {name: hours, description: "How many hours it runs.", type: number}
    - {name: on_date, description: "The day of the event.", type: date}
    - {name: ground, description: "The surface it stands on.", choices: ["grass", "hard standing"]}
    - {name: generator, description: "Whether we bring a generator.", type: boolean}
    - {name: organiser, description: "The group running the event."}
  dialogues:
    - - ["What would you like to hire?", "The one with the painted horses going round, I was sick on one at Margate in 1969 and I've loved them ever since. It's for Thornby Rotary.", {attraction: "carousel", organiser: "Thornby Rotary"}]
      - ["What's the surface?", "We sank a fire engine on the rec last year so we've moved to the station car park, all tarmac. You'll need to bring your own power.", {ground: "hard standing", generator: "yes"}]
      - ["Understood.", "It took two tractors to get it out, and that raised more in the collecting buckets than the tombola did all afternoon.", {}]
    - - ["", "hi our school fete is 27 June and the kids voted for the tall twisty slide with the mats, 112 votes to 9. the 9 wanted a shark", {on_date: "27 June", attraction: "helter skelter"}]
      - ["For how long?", "gates open at noon and we'd want it going for 4 hours. itll be on the playing field, on the turf just past the long jump", {hours: "4", ground: "grass"}]
    - - ["Do you need a generator?", "No, the brewery is letting us run a cable from their yard. I'm calling for the Canal Society, our chairman usually does this but he's lost his voice.", {generator: "no", organiser: "Canal Society"}]
      - ["Which attraction?", "The big music machine with the pipes and the little conductor. We had it for six hours in 2018 and residents complained, so 2.5 this time.", {attraction: "steam organ", hours: "2.5"}]
    - - ["Gallopers Ltd.", "Just pricing things up for now, my fiance thinks a carousel would be about five hundred pounds and I think he's living in a dream world.", {}]
      - ["It's £1,800. Stalls are £150.", "I knew it. We'll have the stall where you knock coconuts off, then, for 16 August. His family are very competitive so it'll get used.", {attraction: "coconut shy", on_date: "16 August"}]
      - ["16 August is free.", "Oh no, I've done it again, that's the hen do. The wedding's 30 August, on my parents' lawn, which Dad's been rolling since Easter.", {on_date: "30 August", ground: "grass"}]
    - - ["The minimum is three hours.", "That's all we need, the little ones are in tears by then anyway. It's Sunbeam Playgroup, and we're celebrating forty years in the same hut.", {hours: ["three", "3"], organiser: "Sunbeam Playgroup"}]
      - ["Congratulations.", "Thank you! Some of our first children bring their own grandchildren now, which makes me feel about a hundred and ten.", {}]
- name: firewood_delivery
  slots:
    - {name: species, description: "type of wood"}
    - {name: cords, description: "amount in cords", type: number}
    - {name: dryness, choices: ["green", "seasoned", "kiln dried"]}
    - {name: log_len, description: "log length, inches", type: integer}
    - {name: stack, description: "driver stacks it", type: boolean}
    - {name: deliv_day, type: date}
  dialogues:
    - - ["How much do you need?", "We burned through five last winter but the kids have moved out, so 3 cords. Have your guy stack it, I had my shoulder done in August.", {cords: "3", stack: "yes"}]
      - ["Any particular wood?", "The last outfit sold me poplar and called it hardwood, so oak, please. Cut to 16 inches, the new stove's a lot smaller than the old one.", {species: "oak", log_len: "16"}]
    - - ["", "im buying for the winter after next so fresh cut and wet is fine if its cheaper. just dump it by the mailbox, stacking is my teenagers punishment", {dryness: "green", stack: "no"}]
      - ["When would you like it?", "saturday, hes grounded til the 30th so he'll be available. 2 cords oughta teach him not to borrow my truck", {deliv_day: "saturday", cords: "2"}]
      - ["Saturday it is.", "perfect. whats maple going for these days, just curious? my dad used to get it for 90 a cord and never shuts up about it", {}]
    - - ["Seasoned or kiln dried?", "It's for a pizza oven I built during lockdown, and the book says the oven-dried stuff, so the second one. I'd like cherry, it smells nicer.", {dryness: "kiln dried", species: "cherry"}]
      - ["How much?", "Only 0.5 of a cord, we've used the thing four times, which works out to $600 a pizza. Any day is fine, I work from home.", {cords: "0.5", deliv_day: "dontcare"}]
    - - ["Timberline Fuel.", "Hi, we just moved up from Florida and I've never lit a fire in my life. Is a cord a lot? Would it fit in a Honda?", {}]
      - ["It would not. Most start with one, seasoned.", "Okay, we'll do exactly that. Can you come Tuesday? They're saying snow by Thursday and my wife is already wearing two coats indoors.", {cords: ["one", "1"], dryness: "seasoned", deliv_day: "Tuesday"}]
    - - ["What length?", "It's a big old farmhouse fireplace from 1840, you could roast a hog in it, so 24 inch. Whatever kind of tree you've got is fine.", {log_len: "24", species: "dontcare"}]
      - ["Stacking is $30.", "At 77 I'm done being proud, so yes. And go down to 20 on the length, I just remembered I'm the one who has to lift them.", {stack: "yes", log_len: "20"}]
      - ["Twenty inch, stacked.", "That's it. Tell him to watch for the rooster, he's only about six pounds but he's put two UPS men back in their trucks.", {}]
- name: cine_film_transfer
  description: convert old home movies to digital
  slots:
    - {name: sourceFormat, description: "what the recordings are on", choices: ["cine reels", "VHS", "camcorder tapes"]}
    - {name: itemCount, description: "how many reels or tapes", type: integer}
    - {name: output, description: "what the customer gets back", choices: ["DVD", "USB stick", "download"]}
    - {name: mould, description: "originals show mould", type: boolean}
    - {name: returnOriginals, description: "send the originals back", type: boolean}
    - {name: title, description: "title for the opening screen"}
  dialogues:
    - - ["What have you got?", "Clearing Dad's garage we found 19 little spools of Super 8, from about 1972. I'm afraid there's white fur growing on some of them.", {itemCount: "19", sourceFormat: "cine reels", mould: "yes"}]
      - ["How would you like them back?", "Mum's 90 and can only work the disc player, so discs. Call it The Harker Years, my brother wanted something ruder but he's not paying.", {output: "DVD", title: "The Harker Years"}]
      - ["Lovely.", "I've no idea what's on them, mind. It could be my first steps or it could be three hours of his runner beans.", {}]
    - - ["", "got 7 of those big video cassettes of me doing irish dancing in the 90s and nothing to play them on. just email me a link, i dont own a dvd player", {itemCount: "7", sourceFormat: "VHS", output: "download"}]
      - ["Do you want the tapes back?", "god no, bin them, ive moved house 5 times with that box. theyre spotless btw, no mould, mam kept them in the hot press", {returnOriginals: "no", mould: "no"}]
    - - ["Shall we return the originals?", "Yes please, my late wife wrote the labels and I like to see her hand. They're the tiny cassettes from our Handycam, eleven in all.", {returnOriginals: "yes", sourceFormat: "camcorder tapes", itemCount: ["eleven", "11"]}]
      - ["Eleven tapes.", "I beg your pardon, twelve, there's one still inside the camera. Put them on one of those thumb drives, my grandson says it plugs into the television.", {itemCount: ["twelve", "12"], output: "USB stick"}]
    - - ["Reel Memories.", "The drugstore wanted $35 a tape and said they ship them off to Georgia somewhere, and that made me nervous. Do you do yours in the store?", {}]
      - ["All here, $18 each.", "Oh, good. I have 3, and I'd like it to say Nana's Kitchen at the start, it's her showing us how to make pierogi in 1994.", {itemCount: "3", title: "Nana's Kitchen"}]
      - ["DVD, USB or download?", "Doesn't matter to me, my niece will sort it out. Drop the title for now though, half the cousins called her Babcia and I don't want a war.", {output: "dontcare", title: "CLEAR"}]
    - - ["Any mould on them?", "Some spots, yes, they stayed thirty monsoons in a steel trunk in Kochi. It is my parents' wedding, two VHS cassettes, nearly six hours.", {mould: "yes", itemCount: ["two", "2"], sourceFormat: "VHS"}]
      - ["We can clean them.", "That is a big relief. I am told that four of the six hours are only people eating, but Amma wants to see who came.", {}]
- name: open_water_swim_club
  description: register for lake swims
  slots:
    - {name: loop, description: "course length", choices: ["200 m", "400 m", "1 km"]}
    - {name: wetsuit_hire, description: "needs to rent a wetsuit", type: boolean}
    - {name: session, description: "start time", type: time}
    - {name: ice_name, description: "emergency contact"}
    - {name: ice_phone, description: "emergency contact's number", type: phone}
    - {name: medical, description: "condition the lifeguards should know of"}
  dialogues:
    - - ["Which loop?", "The shortest, please, I've not swum outdoors since a dare in Filey in 1990. I'll need to rent a suit, and you should know I have asthma.", {loop: "200 m", wetsuit_hire: "yes", medical: "asthma"}]
      - ["Emergency contact?", "Not my husband, he never picks up. Put my sister Lorna, she's on 07700 900233 and she'd love the drama.", {ice_name: "Lorna", ice_phone: "07700 900233"}]
    - - ["", "training for a triathlon in sept, signed up after 3 pints, so i need the longest lap youve got. ill do the 6:30 before work", {loop: "1 km", session: "6:30"}]
      - ["Do you need a wetsuit?", "got my own, 260 quid and it takes me 20 mins to get into. im type 1 diabetic btw, i keep jelly babies in my tow float", {wetsuit_hire: "no", medical: "type 1 diabetic"}]
      - ["Thanks for telling us.", "no probs. whats the water at the mo? my mate said 14 degrees but he also said it was lovely so i dont trust him", {}]
    - - ["We have 7am and 9am.", "Nine, after the school run, I'm not getting up in the dark to be cold. The middle distance should do, I manage thirty lengths at the baths.", {session: "9am", loop: "400 m"}]
      - ["Who should we ring if needed?", "My partner Kwame. He thinks I'm mad, he grew up in Accra and won't get in anything colder than a bath.", {ice_name: "Kwame"}]
      - ["And his number?", "He's just changed it after leaving his phone on a train to Crewe, so it's 07700 900581. I'd better hire a suit too, thinking about it.", {ice_phone: "07700 900581", wetsuit_hire: "yes"}]
    - - ["Lakeside hut.", "Are there pike in that lake? My friend Moira, the one with the heart murmur, says something brushed her leg in July and she's not been back.", {}]
      - ["Only small ones.", "I'll risk it. Any session suits me now I'm retired, and no rubber suit, thank you, I go in just my costume and a bobble hat.", {session: "dontcare", wetsuit_hire: "no"}]
    - - ["Anything medical?", "I had a broken wrist as a child but that is nothing, what you should write is epilepsy, well controlled. In emergency call my flatmate Yuki.", {medical: "epilepsy", ice_name: "Yuki"}]
      - ["Thank you.", "Ah, but she is in Osaka all this month for her brother's wedding, so please change to Tomas, my colleague. He lives five minutes from you.", {ice_name: "Tomas"}]
