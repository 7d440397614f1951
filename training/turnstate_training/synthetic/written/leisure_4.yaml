# Model-written and model-labelled.
- name: wedding_cake
  description: commission a wedding cake
  slots:
    - {name: big_day, description: "date of the wedding", type: date}
    - {name: tasting, description: "date of the sampling appointment", type: date}
    - {name: tiers, description: "layers stacked", type: integer}
    - {name: portions, description: "people to feed", type: integer}
    - {name: sponge, description: "flavour"}
    - {name: finish, description: "outer coating", choices: ["fondant", "buttercream", "naked"]}
    - {name: eggless, description: "made without eggs", type: boolean}
  dialogues:
    - - ["", "We marry on 6 September and could come and taste on 12 April", {big_day: "6 September", tasting: "12 April"}]
      - ["How big?", "110 slices over four tiers", {portions: "110", tiers: "four"}]
      - ["Flavour?", "He wants chocolate but he's been overruled, lemon and elderflower", {sponge: "lemon and elderflower"}]
      - ["And the outside?", "Rustic, no icing, so you see the layers", {finish: "naked"}]
      - ["Lovely.", "Cancel the tasting date, I'm working that weekend", {tasting: CLEAR}]
    - - ["Tell me about your cake.", "Pistachio rose, and our family is strict, no egg at all", {sponge: "Pistachio rose", eggless: "yes"}]
      - ["Guests?", "400 invited, but cake for 250", {portions: "250"}]
      - ["I'd suggest 5 tiers in fondant.", "Both sound right", {tiers: "5", finish: "fondant"}]
      - ["The date?", "Sangeet is 28 Nov, wedding 30 Nov", {big_day: "30 Nov"}]
      - ["Tasting this Saturday?", "I'll have to ask Mummy", {}]
    - - ["", "small one, 2 tier, may 17", {tiers: "2", big_day: "may 17"}]
      - ["Most people pick vanilla, carrot or red velvet.", "last one", {sponge: "red velvet"}]
      - ["Finish?", "baker's choice. eggs are fine btw", {finish: "dontcare", eggless: "no"}]
      - ["Two tiers feeds 40.", "we need 65 so go 3", {portions: "65", tiers: "3"}]
      - ["Come try it Tuesday?", "yes pls", {tasting: "Tuesday"}]
- name: party_dj
  description: hire a DJ
  slots:
    - {name: venue, description: "where the do is"}
    - {name: gigDate, description: "night", type: date}
    - {name: musicOn, description: "first track", type: time}
    - {name: musicOff, description: "last track", type: time}
    - {name: mustPlay, description: "song that has to be played"}
    - {name: banned, description: "song never to play"}
    - {name: lights, description: "lighting rig", type: boolean}
    - {name: patter, description: "how much the DJ talks", choices: ["silent", "announcements only", "full host"]}
  dialogues:
    - - ["", "My 50th, 18 January at Ashby Rugby Club, 8pm through to midnight", {gigDate: "18 January", venue: "Ashby Rugby Club", musicOn: "8pm", musicOff: "midnight"}]
      - ["Requests?", "No Macarena under any circumstances, and I need Dancing Queen", {banned: "Macarena", mustPlay: "Dancing Queen"}]
      - ["Mic work?", "Tell people when the buffet's open, that's all", {patter: "announcements only"}]
      - ["Lights are £60.", "Yes, the full disco", {lights: "yes"}]
      - ["Their licence ends at 11:30.", "Better stop then, I suppose", {musicOff: "11:30"}]
    - - ["What's the event?", "my sister's quince, we want him hyping the crowd and running games all night", {patter: "full host"}]
      - ["Where and when?", "Salón Azteca, June 7", {venue: "Salón Azteca", gigDate: "June 7"}]
      - ["A must-play?", "Tiempo de Vals", {mustPlay: "Tiempo de Vals"}]
      - ["Need lighting?", "the hall has its own", {lights: "no"}]
      - ["Okay.", "ugh they double booked us, erase the venue", {venue: CLEAR}]
    - - ["Our usual set is 7 to 11.", "That suits us.", {musicOn: "7", musicOff: "11"}]
      - ["Date?", "Don't let him speak at all, please. It's 13 December.", {patter: "silent", gigDate: "13 December"}]
      - ["Any songs to play or avoid?", "Play Last Christmas, avoid Wonderwall.", {mustPlay: "Last Christmas", banned: "Wonderwall"}]
      - ["Noted.", "I misread the boss's note, those two go the other way round.", {mustPlay: "Wonderwall", banned: "Last Christmas"}]
      - ["Switched.", "Does he bring his own table?", {}]
- name: bridal_flowers
  description: bouquets and buttonholes
  slots:
    - {name: main_bloom, description: "star flower"}
    - {name: palette, description: "colours"}
    - {name: shape, description: "form of the bride's bouquet", choices: ["round", "cascade", "loose"]}
    - {name: posies, description: "bridesmaids' bunches", type: integer}
    - {name: buttonholes, description: "lapel flowers", type: integer}
    - {name: spend, description: "budget", type: number}
    - {name: preserve, description: "press the bouquet afterwards", type: boolean}
  dialogues:
    - - ["", "Peonies in blush and ivory, trailing down like a waterfall", {main_bloom: "Peonies", palette: "blush and ivory", shape: "cascade"}]
      - ["For the wedding party?", "6 for the men's jackets, 3 for my bridesmaids", {buttonholes: "6", posies: "3"}]
      - ["Peonies are out of season; garden roses look similar.", "Fine, use those", {main_bloom: "garden roses"}]
      - ["Budget?", "The dress was £2,000 so only £450 is left", {spend: "£450"}]
      - ["Would you like it pressed?", "I'm throwing it!", {preserve: "no"}]
    - - ["Favourite flower?", "anything but lilies, I truly don't mind", {main_bloom: "dontcare"}]
      - ["Colours and style?", "burnt orange, kind of wild and just-picked", {palette: "burnt orange", shape: "loose"}]
      - ["Boutonnieres?", "four", {buttonholes: "four"}]
      - ["Anything else?", "I want to keep it in a frame forever", {preserve: "yes"}]
      - ["We can do that.", "guys aren't wearing jackets now so drop the boutonnieres", {buttonholes: CLEAR}]
    - - ["", "Budget is 600 dollars. Tulips please.", {spend: "600", main_bloom: "Tulips"}]
      - ["", "A neat tight ball, all white.", {shape: "round", palette: "white"}]
      - ["", "My mother carried carnations in 1988, funny how tastes change.", {}]
      - ["", "Two small bunches for my sisters.", {posies: "Two"}]
      - ["", "Let us say 750 to be safe.", {spend: "750"}]
- name: party_limo
  description: chauffeured car for a big night
  slots:
    - {name: collect_from, description: "first address"}
    - {name: take_to, description: "final address"}
    - {name: at, description: "car arrives", type: time}
    - {name: riders, description: "passengers", type: integer}
    - {name: motor, description: "vehicle", choices: ["stretch", "vintage", "party bus"]}
    - {name: minors, description: "anyone under 18 aboard", type: boolean}
    - {name: return_leg, description: "ride home included", type: boolean}
  dialogues:
    - - ["", "Prom run for eight 16-year-olds to Oakley Court from 5 Ferry Road", {riders: "eight", minors: "yes", take_to: "Oakley Court", collect_from: "5 Ferry Road"}]
      - ["Which vehicle?", "The really long one", {motor: "stretch"}]
      - ["Time?", "Doors are 7pm, so 6:15", {at: "6:15"}]
      - ["And home again?", "Parents are fetching them", {return_leg: "no"}]
      - ["Fine.", "They're getting ready at Isla's now, 31 Cedar Close", {collect_from: "31 Cedar Close"}]
    - - ["What's the occasion?", "bachelorette!! 19 girls, all in our thirties, need room to dance", {riders: "19", minors: "no", motor: "party bus"}]
      - ["Route?", "the Omni to Broadway and back after", {collect_from: "Omni", take_to: "Broadway", return_leg: "yes"}]
      - ["8:30 or 10?", "earlier", {at: "8:30"}]
      - ["Great.", "can we bring our own drinks", {}]
      - ["Cans only.", "k. we're 21 now, two more said yes", {riders: "21"}]
    - - ["Good day.", "I should like a 1930s Rolls to take two of us to St Brigid's Church.", {motor: "vintage", riders: "two", take_to: "St Brigid's Church"}]
      - ["From where?", "Glebe Farm, at one o'clock.", {collect_from: "Glebe Farm", at: "one o'clock"}]
      - ["Will you need bringing back?", "I am not yet certain.", {}]
      - ["Any children?", "None.", {minors: "no"}]
      - ["Thank you.", "The vicar may move the service, so strike out the time.", {at: CLEAR}]
- name: pottery_class
  description: learn ceramics
  slots:
    - {name: technique, description: "what is taught", choices: ["wheel", "hand building", "glazing"]}
    - {name: tutor, description: "teacher"}
    - {name: learner, description: "student"}
    - {name: firstClass, description: "start date", type: date}
    - {name: weeks, description: "course length", type: integer}
    - {name: gift, description: "bought as a present", type: boolean}
    - {name: email, description: "joining instructions go here", type: email}
  dialogues:
    - - ["", "It's a birthday surprise for my husband, Callum Doig. He wants to do the spinny thing", {gift: "yes", learner: "Callum Doig", technique: "wheel"}]
      - ["Mina teaches Mondays, Bartek Thursdays.", "The Thursday person", {tutor: "Bartek"}]
      - ["Six or ten weeks?", "Shorter, beginning 15 May", {weeks: "Six", firstClass: "15 May"}]
      - ["His email?", "No, he'd see it! Use ros@doig.example", {email: "ros@doig.example"}]
      - ["Mum's the word.", "Ha, thanks", {}]
    - - ["Who's the class for?", "myself, Haruka Ono. my friend had Esme as teacher so I want her too", {gift: "no", learner: "Haruka Ono", tutor: "Esme"}]
      - ["Which technique?", "coils and pinch pots, no machine", {technique: "hand building"}]
      - ["Her next course is 8 weeks from 3 Feb.", "sign me up", {weeks: "8", firstClass: "3 Feb"}]
      - ["Oh, it's just filled. Another tutor runs the same dates.", "any teacher is ok then", {tutor: "dontcare"}]
      - ["Email?", "haruka.o@inbox.example", {email: "haruka.o@inbox.example"}]
    - - ["", "I have twenty bare pots and want to learn to colour them and make them shiny", {technique: "glazing"}]
      - ["We start next Tuesday.", "I'm away. The 24th?", {firstClass: "The 24th"}]
      - ["Yes. How many weeks, and your name?", "four, Winston Achebe", {weeks: "four", learner: "Winston Achebe"}]
      - ["It's £120.", "Does that cover firing?", {}]
      - ["It does.", "Good. Unset the date though, my trip may run over", {firstClass: CLEAR}]
- name: music_tuition
  description: private instrument lessons
  slots:
    - {name: instr, description: "what they want to play"}
    - {name: age, description: "pupil's age", type: integer}
    - {name: len_min, description: "minutes per lesson", type: integer}
    - {name: weekday, description: "regular day", type: date}
    - {name: hour, description: "regular time", type: time}
    - {name: place, description: "where lessons happen", choices: ["studio", "home", "online"]}
    - {name: exams, description: "working towards grades", type: boolean}
  dialogues:
    - - ["", "My son is 9 and has given up violin for the trumpet", {age: "9", instr: "trumpet"}]
      - ["Where would lessons be?", "Could the teacher come to us? Wednesday at 4:30", {place: "home", weekday: "Wednesday", hour: "4:30"}]
      - ["Yes. 30 minutes is usual at that age.", "Go with that", {len_min: "30"}]
      - ["Grades?", "Purely for fun", {exams: "no"}]
      - ["Lovely.", "Football's Wednesday, what am I saying. Friday", {weekday: "Friday"}]
    - - ["Which instrument?", "bass guitar, im 52 is that too old", {instr: "bass guitar", age: "52"}]
      - ["Never! When are you free?", "retired so any day any time", {weekday: "dontcare", hour: "dontcare"}]
      - ["Studio or home?", "zoom", {place: "online"}]
      - ["45 minutes is $40, 60 is $50.", "the longer", {len_min: "60"}]
      - ["Great.", "rock on", {}]
    - - ["", "I must pass Grade 8 cello in spring for conservatory.", {exams: "yes", instr: "cello"}]
      - ["Can you come to our rooms?", "Yes, I travel to you. Ninety minutes each time.", {place: "studio", len_min: "Ninety"}]
      - ["Mr Lindqvist has Saturday at 10.", "Very good.", {weekday: "Saturday", hour: "10"}]
      - ["Your age?", "seventeen", {age: "seventeen"}]
      - ["Thanks.", "Keep the day but remove the hour, orchestra schedule is changing.", {hour: CLEAR}]
- name: hair_salon
  description: hair appointments
  slots:
    - {name: svc, description: "treatment wanted"}
    - {name: stylist, description: "who does it"}
    - {name: client, description: "who it is for"}
    - {name: appt_date, description: "day", type: date}
    - {name: appt_time, description: "time", type: time}
    - {name: length, description: "current hair length", choices: ["short", "shoulder", "long"]}
    - {name: patch_tested, description: "has had the dye allergy test", type: boolean}
  dialogues:
    - - ["", "hiya its Shauna, can Marco do me a balayage friday", {client: "Shauna", stylist: "Marco", svc: "balayage", appt_date: "friday"}]
      - ["How long is your hair now?", "nearly at my waist", {length: "long"}]
      - ["Had a skin test?", "yeah you dabbed behind my ear on monday", {patch_tested: "yes"}]
      - ["Marco has 9:00, or Jade has 2:30.", "cant do mornings, go with her", {stylist: "Jade", appt_time: "2:30"}]
      - ["Booked!", "ta babe x", {}]
    - - ["What are we doing for you?", "Knotless braids. It just brushes my collarbone at the moment", {svc: "Knotless braids", length: "shoulder"}]
      - ["With anyone in particular?", "Whoever's free", {stylist: "dontcare"}]
      - ["When?", "I fly to Accra on the 20th, and there's a work thing on the 17th I can't get out of, so it really has to be the 18th, at 10am.", {appt_date: "the 18th", appt_time: "10am"}]
      - ["Name?", "Abena Owusu", {client: "Abena Owusu"}]
      - ["See you then.", "Actually cornrows, they're quicker", {svc: "cornrows"}]
    - - ["", "Root tint for my mother, Mrs Pereira. She has a pixie cut.", {svc: "Root tint", client: "Mrs Pereira", length: "short"}]
      - ["Has she been patch tested?", "Never.", {patch_tested: "no"}]
      - ["Then Thursday is the soonest, at 11.", "All right.", {appt_date: "Thursday", appt_time: "11"}]
      - ["With Dominic?", "Not Dominic, he rushes. Leila.", {stylist: "Leila"}]
      - ["Leila is on holiday Thursday.", "Then clear the day and time; we'll wait for her.", {appt_date: CLEAR, appt_time: CLEAR}]
- name: nail_bar
  description: manicures and pedicures
  slots:
    - {name: area, description: "which nails", choices: ["hands", "feet", "both"]}
    - {name: system, description: "product", choices: ["polish", "gel", "acrylic", "dip"]}
    - {name: shade, description: "colour"}
    - {name: tipShape, description: "how they are filed"}
    - {name: soakOff, description: "old set needs removing", type: boolean}
    - {name: slot, description: "appointment time", type: time}
    - {name: cell, description: "reminder number", type: phone}
  dialogues:
    - - ["", "mani AND pedi pls, gel, cherry red", {area: "both", system: "gel", shade: "cherry red"}]
      - ["Anything on them now?", "3 week old acrylics hanging on for dear life", {soakOff: "yes"}]
      - ["Shape?", "almond", {tipShape: "almond"}]
      - ["1:00 or 3:45?", "second", {slot: "3:45"}]
      - ["Okay!", "wait forget the red, ill pick when im there", {shade: CLEAR}]
    - - ["How can I help?", "Just my toes, ordinary varnish. They're bare at present.", {area: "feet", system: "polish", soakOff: "no"}]
      - ["Coral is popular.", "Not on me. Pale grey.", {shade: "Pale grey"}]
      - ["Time and number?", "Half past twelve; 07700 900452.", {slot: "Half past twelve", cell: "07700 900452"}]
      - ["Fingers too, for £10 more?", "Oh, why not.", {area: "both"}]
      - ["Lovely.", "Should I bring flip-flops?", {}]
    - - ["", "the powder one, fingers only", {system: "dip", area: "hands"}]
      - ["", "coffin shape, any color", {tipShape: "coffin", shade: "dontcare"}]
      - ["", "off work at 5 so 5:30", {slot: "5:30"}]
      - ["", "i type all day, square is smarter", {tipShape: "square"}]
      - ["", "txt 404 555 0119", {cell: "404 555 0119"}]
- name: massage_booking
  description: day spa massages
  slots:
    - {name: style, description: "kind of massage"}
    - {name: focus, description: "body part needing attention"}
    - {name: avoid, description: "body part not to touch"}
    - {name: pressure, description: "strength", choices: ["light", "medium", "firm"]}
    - {name: therapist_gender, description: "who the guest is comfortable with", choices: ["female", "male"]}
    - {name: duration, description: "minutes", type: integer}
    - {name: on, description: "date", type: date}
    - {name: oils, description: "scented oil may be used", type: boolean}
  dialogues:
    - - ["", "Deep tissue, really dig in. Work on my calves but stay off the left knee", {style: "Deep tissue", pressure: "firm", focus: "calves", avoid: "left knee"}]
      - ["50 or 80 minutes?", "80, on Monday, I'm running 26 miles on Sunday", {duration: "80", on: "Monday"}]
      - ["Therapist preference?", "Makes no difference", {therapist_gender: "dontcare"}]
      - ["Aromatherapy oil?", "Perfume gives me migraines", {oils: "no"}]
      - ["Understood.", "Hamstrings more than calves, come to think of it", {focus: "Hamstrings"}]
    - - ["We offer Swedish, hot stone and Thai.", "The one with stones, from a lady please", {style: "hot stone", therapist_gender: "female"}]
      - ["Pressure?", "Very gentle, I bruise", {pressure: "light"}]
      - ["Anywhere to avoid?", "my scalp, just had my hair done", {avoid: "scalp"}]
      - ["I've an opening on 9 March for 60 minutes.", "I'll take it, with lavender oil", {on: "9 March", duration: "60", oils: "yes"}]
      - ["Lovely.", "The hair won't matter by then, so delete that note", {avoid: CLEAR}]
    - - ["", "neck is killing me, anything today?", {focus: "neck", on: "today"}]
      - ["A shiatsu, perhaps?", "what is that exactly", {}]
      - ["Finger pressure, fully clothed.", "ok yes. not too hard not too soft", {style: "shiatsu", pressure: "medium"}]
      - ["How long?", "thirty. prefer a bloke", {duration: "thirty", therapist_gender: "male"}]
      - ["He's free for 45 if you'd like.", "nah stick with what i said", {}]
- name: tattoo_consult
  description: plan a tattoo
  slots:
    - {name: motif, description: "what the design shows"}
    - {name: placement, description: "where on the body"}
    - {name: size_in, description: "inches across", type: number}
    - {name: ink, description: "colour scheme", choices: ["black and grey", "colour"]}
    - {name: artist, description: "tattooist"}
    - {name: cover_up, description: "goes over an existing piece", type: boolean}
    - {name: limit, description: "most they'll spend", type: number}
  dialogues:
    - - ["", "want a heron on my forearm to bury my ex's name, about 6 inches", {motif: "heron", placement: "forearm", cover_up: "yes", size_in: "6"}]
      - ["It'd need to be 8 to hide lettering.", "whatever it takes, do 8", {size_in: "8"}]
      - ["Colour?", "monochrome", {ink: "black and grey"}]
      - ["Yuki charges $180 an hour, Bones $120.", "the cheaper, and I cap out at $700", {artist: "Bones", limit: "$700"}]
      - ["Cool.", "how bad does it hurt there", {}]
    - - ["What's the idea?", "My very first one! A sunflower, bright yellow and green", {cover_up: "no", motif: "sunflower", ink: "colour"}]
      - ["Where?", "Ribs, no, ankle. 2.5 inches", {placement: "ankle", size_in: "2.5"}]
      - ["Any artist?", "I love Zoë's work", {artist: "Zoë"}]
      - ["Ankles fade quickly, just so you know.", "Hmm, leave placement blank while I think", {placement: CLEAR}]
      - ["Sure.", "Okay, shoulder blade", {placement: "shoulder blade"}]
    - - ["", "I have a compass on my chest already. Now I want a lighthouse on the calf, fresh skin.", {motif: "lighthouse", placement: "calf", cover_up: "no"}]
      - ["Colour or black and grey?", "Artist can decide, I like both.", {ink: "dontcare"}]
      - ["Rafa could do it.", "He did my brother's and I wasn't impressed.", {}]
      - ["Or Ingrid.", "Yes, her.", {artist: "Ingrid"}]
      - ["Size and budget?", "400 at most, seven inches.", {limit: "400", size_in: "seven"}]
- name: dance_lessons
  description: partner dance classes
  slots:
    - {name: dance, description: "style to learn"}
    - {name: role, description: "part danced", choices: ["lead", "follow", "switch"]}
    - {name: format, description: "class type", choices: ["group", "private"]}
    - {name: has_partner, description: "comes with someone", type: boolean}
    - {name: pack, description: "lessons bought", type: integer}
    - {name: kickoff, description: "first lesson", type: date}
    - {name: ready_by, description: "date they must be able to perform", type: date}
  dialogues:
    - - ["", "My fiancée and I need a waltz by 21 June, with nobody else watching", {has_partner: "yes", dance: "waltz", ready_by: "21 June", format: "private"}]
      - ["Who will lead?", "She will, I'm just going where I'm steered", {role: "follow"}]
      - ["Packs are 3, 5 or 10.", "We'll need the biggest", {pack: "10"}]
      - ["Start on 2 April?", "A week later, 9 April", {kickoff: "9 April"}]
      - ["Booked.", "She says foxtrot fits the song better", {dance: "foxtrot"}]
    - - ["Hi, what brings you in?", "new in town, on my own, want a big salsa class to meet people", {has_partner: "no", dance: "salsa", format: "group"}]
      - ["Lead or follow?", "id like to learn both sides", {role: "switch"}]
      - ["There's one tonight.", "im in! just 1 to try", {kickoff: "tonight", pack: "1"}]
      - ["Wear smooth soles.", "are converse ok", {}]
      - ["They'll do.", "actually gimme 6, ill commit", {pack: "6"}]
    - - ["", "Tango. I go to Buenos Aires on 1 November and must be ready; I can begin Monday.", {dance: "Tango", ready_by: "1 November", kickoff: "Monday"}]
      - ["Group or private?", "Either.", {format: "dontcare"}]
      - ["Role?", "I guide. My wife will attend with me.", {role: "lead", has_partner: "yes"}]
      - ["How many lessons?", "Twelve.", {pack: "Twelve"}]
      - ["That's tight for November.", "The trip is postponed anyway, forget the deadline.", {ready_by: CLEAR}]
