# Model-written and model-labelled.
- name: card_grading
  description: submit trading cards for grading
  slots:
    - {name: game, description: "game or sport the cards are from"}
    - {name: card_count, description: "cards in the submission", type: integer}
    - {name: declared, description: "total insured value", type: number}
    - {name: tier, description: "turnaround", choices: ["economy", "regular", "express"]}
    - {name: min_grade, description: "lowest score worth putting in a case", type: number}
    - {name: autographed, description: "any card is signed", type: boolean}
    - {name: member_id, description: "collector club number"}
  dialogues:
    - - ["", "sending 15 Pokemon cards worth $1,200 total, none signed, fastest you can do", {card_count: "15", game: "Pokemon", declared: "$1,200", autographed: "no", tier: "express"}]
      - ["Do you want to set a minimum grade?", "8", {min_grade: "8"}]
      - ["Express is $75 a card, regular is $40 and economy is $19, with waits of one week, one month and three months.", "yikes ok the one month one", {tier: "regular"}]
      - ["Changed. Member number?", "CC-50917. and im pulling two so 13", {member_id: "CC-50917", card_count: "13"}]
      - ["Got it.", "get rid of the minimum i set earlier", {min_grade: CLEAR}]
    - - ["What are you submitting?", "My uncle left me 6 shoeboxes, mostly football from the 1980s which the guy at the store said is basically kindling, but he picked out four baseball cards that he thought were worth doing, so just those.", {card_count: "four", game: "baseball"}]
      - ["Any signatures?", "One has the player's name on it in pen, in his own hand", {autographed: "yes"}]
      - ["Shall I declare them at $500?", "That's low. Put $2,000.", {declared: "$2,000"}]
      - ["And speed?", "Slowest is fine", {tier: "economy"}]
      - ["All set.", "Had them appraised, raise the value to $3,400", {declared: "$3,400"}]
    - - ["", "what happens if a card gets a 6", {}]
      - ["We case it unless you set a minimum.", "ok min 8.5 then. 30 cards, Yu-Gi-Oh, member K2208", {min_grade: "8.5", card_count: "30", game: "Yu-Gi-Oh", member_id: "K2208"}]
      - ["Express?", "not express", {}]
      - ["Regular or economy?", "whichever honestly", {tier: "dontcare"}]
      - ["OK.", "thats my brothers membership, shouldnt use it, remove pls. and min 9", {member_id: CLEAR, min_grade: "9"}]
- name: miniature_painting
  description: have tabletop figures painted
  slots:
    - {name: faction, description: "army the models belong to"}
    - {name: infantry, description: "foot models", type: integer}
    - {name: vehicles, description: "tanks and large models", type: integer}
    - {name: level, description: "finish quality", choices: ["basic", "tabletop plus", "display"]}
    - {name: mainColour, description: "armour"}
    - {name: trimColour, description: "edges and details"}
    - {name: needsAssembly, description: "painter must build them", type: boolean}
    - {name: backBy, description: "return date", type: date}
  dialogues:
    - - ["", "3 tanks and 40 troops, Iron Legion, silver trim on dark red", {vehicles: "3", infantry: "40", faction: "Iron Legion", trimColour: "silver", mainColour: "dark red"}]
      - ["Are they built?", "still on the sprues", {needsAssembly: "yes"}]
      - ["Basic is £5 a model, tabletop plus £11, display £30.", "the middle", {level: "tabletop plus"}]
      - ["Deadline?", "theres a tournament in Nottingham on 20 March with like 128 players and I want a couple of practice games first, plus im away the week of the 6th, so back with me by 1 March", {backBy: "1 March"}]
      - ["Doable.", "make the trim brass and drop to 2 tanks", {trimColour: "brass", vehicles: "2"}]
    - - ["What do you have?", "Twelve wood elves, already glued together. They're for a glass cabinet so your very best work.", {infantry: "Twelve", faction: "wood elves", needsAssembly: "no", level: "display"}]
      - ["Moss green would be the classic look.", "Everyone does green. I want autumn orange.", {mainColour: "autumn orange"}]
      - ["With gold or bone for the details?", "The latter", {trimColour: "bone"}]
      - ["I could return them by 30 June.", "Fine by me", {backBy: "30 June"}]
      - ["Great.", "Scrub the main colour for now, I'll send some reference pictures", {mainColour: CLEAR}]
    - - ["", "do you paint historical stuff", {}]
      - ["Yes, any period.", "cool, 96 Romans, quick and cheap, no rush at all whenever", {infantry: "96", faction: "Romans", level: "basic", backBy: "dontcare"}]
      - ["I can assemble them for £1 each.", "ill build them myself", {needsAssembly: "no"}]
      - ["OK.", "started building and its hell. you do it. also only 72, a box is missing", {needsAssembly: "yes", infantry: "72"}]
- name: detecting_permit
  description: day permit to use a metal detector on estate land
  slots:
    - {name: field, description: "plot to search"}
    - {name: dig_date, description: "day", type: date}
    - {name: searchers, description: "people with machines", type: integer}
    - {name: machine, description: "detector model"}
    - {name: insured, description: "holds liability cover", type: boolean}
    - {name: car_reg, description: "number plate"}
  dialogues:
    - - ["Long Acre is stubble, Church Piece has just been ploughed, and Bottom Meadow is under grass with a few sheep on it.", "The ploughed one. Two of us, on Sunday", {field: "Church Piece", searchers: "Two", dig_date: "Sunday"}]
      - ["Are you insured?", "Ours lapsed in May and we haven't renewed", {insured: "no"}]
      - ["You'll need it by the day. What do you use?", "I started on a Garrett 250 my wife got me for my 50th, found nothing but ring pulls for 3 years, then borrowed a mate's Deus, and now I've got an Equinox 800 which is what I'll bring.", {machine: "Equinox 800"}]
      - ["Car?", "YD68 KLM. Just renewed the cover online by the way", {car_reg: "YD68 KLM", insured: "yes"}]
      - ["Good.", "We'll be in Len's van so it's FP19 XRT", {car_reg: "FP19 XRT"}]
    - - ["", "permit for 14 sept, just me, any field, covered through my club", {dig_date: "14 sept", searchers: "just me", field: "dontcare", insured: "yes"}]
      - ["There's a shoot that day. Could you do 21 Sept?", "no im working", {}]
      - ["Or 28 Sept?", "that one's ok", {dig_date: "28 Sept"}]
      - ["Booked.", "bringing my lad and his mate so 3", {searchers: "3"}]
    - - ["", "Has anything been found on Mill Bank?", {}]
      - ["A few Roman coins last spring.", "We'll have that one, five of us, Saturday.", {field: "Mill Bank", searchers: "five", dig_date: "Saturday"}]
      - ["Registration?", "KN21 ABF", {car_reg: "KN21 ABF"}]
      - ["Thank you.", "I've just seen the forecast and it's 40 mm of rain with gales until Tuesday, and Brian's 79 with a new hip, so take the date off altogether and I'll come back to you when it's settled.", {dig_date: CLEAR}]
      - ["Very wise.", "Thanks for understanding.", {}]
- name: community_choir
  description: join a local choir
  slots:
    - {name: singer, description: "new member"}
    - {name: voice, description: "section", choices: ["soprano", "alto", "tenor", "bass"]}
    - {name: reads_music, description: "can follow a score", type: boolean}
    - {name: taster_night, description: "first rehearsal they'll attend", type: date}
    - {name: referred_by, description: "member who introduced them"}
    - {name: lift_needed, description: "wants a car share", type: boolean}
    - {name: e_addr, description: "for the practice tracks", type: email}
  dialogues:
    - - ["", "Bronwen Rees said I should get in touch. I'm Kofi Mensah and I sing the very lowest part.", {referred_by: "Bronwen Rees", singer: "Kofi Mensah", voice: "bass"}]
      - ["Welcome! Do you read music?", "I do it all by ear", {reads_music: "no"}]
      - ["Come along on 9 January, 16 January or 23 January.", "Second of those. I'll drive myself", {taster_night: "16 January", lift_needed: "no"}]
      - ["And an email?", "kofi.m@inbox.example", {e_addr: "kofi.m@inbox.example"}]
      - ["See you there.", "Car's failed its MOT so I will need a lift, and let's say the last of the three dates", {lift_needed: "yes", taster_night: "23 January"}]
    - - ["Which part do you sing?", "At school I was a soprano, we did the Messiah in 1979 with Mr Openshaw conducting, but forty years of teaching has brought my voice down a good deal and I'm definitely an alto now.", {voice: "alto"}]
      - ["And your name?", "Patricia Doyle. I sight-read quite well.", {singer: "Patricia Doyle", reads_music: "yes"}]
      - ["Could you come this Wednesday?", "Yes, I could.", {taster_night: "this Wednesday"}]
      - ["Lovely.", "Put me down as Trish Doyle, nobody calls me Patricia.", {singer: "Trish Doyle"}]
      - ["Will do.", "I've a cold coming, so cancel that evening. I'll let you know when.", {taster_night: CLEAR}]
    - - ["", "hi im Yuki, email yuki_s@mail.example, the dots mean nothing to me lol", {singer: "Yuki", e_addr: "yuki_s@mail.example", reads_music: "no"}]
      - ["We're short of tenors. Would that be you?", "definitely not", {}]
      - ["Where would you like to sit?", "right at the top, highest", {voice: "soprano"}]
      - ["Did Martin send you?", "no it was Asha", {referred_by: "Asha"}]
      - ["I'll thank her.", "use yuki.sato@work.example instead of the first one", {e_addr: "yuki.sato@work.example"}]
- name: qsl_cards
  description: print contact cards for radio amateurs
  slots:
    - {name: callsign, description: "station identifier"}
    - {name: run, description: "cards to print", type: integer}
    - {name: glossy, description: "shiny front", type: boolean}
  dialogues:
    - - ["", "500 cards for G4XQT, matt", {run: "500", callsign: "G4XQT", glossy: "no"}]
      - ["1000 is only £12 more.", "I'd never get through them", {}]
      - ["As you like.", "It's a photo of the mast at sunset so shiny would be better after all", {glossy: "yes"}]
      - ["Agreed.", "And cut it to 250", {run: "250"}]
    - - ["Your callsign?", "I was KD9ABW for 6 years, and you did my last batch under that, but I passed my Extra in April and the vanity call came through on Monday, so these need to say W9ZRK.", {callsign: "W9ZRK"}]
      - ["Congratulations. 100, 300 or 600?", "The largest", {run: "600"}]
      - ["Gloss?", "Makes no difference to me", {glossy: "dontcare"}]
      - ["Sending to print.", "Hold on, blank the quantity. The club may go in with me.", {run: CLEAR}]
    - - ["", "can you write on the glossy ones with a biro", {}]
      - ["Not easily.", "then not glossy. 200 pls", {glossy: "no", run: "200"}]
      - ["Call?", "VK3PLM", {callsign: "VK3PLM"}]
      - ["200 matt cards for VK3PLM.", "typo sorry VK3PLN", {callsign: "VK3PLN"}]
- name: film_lab
  description: develop camera film
  slots:
    - {name: rolls, description: "films sent", type: integer}
    - {name: stock, description: "brand and name of the film"}
    - {name: format, description: "film size", choices: ["35mm", "120", "disposable"]}
    - {name: push_stops, description: "extra development in stops", type: integer}
    - {name: scan_res, description: "digital file quality", choices: ["small", "medium", "large"]}
    - {name: prints, description: "paper copies wanted", type: boolean}
    - {name: keep_negs, description: "negatives are returned", type: boolean}
    - {name: link_email, description: "where the download goes", type: email}
  dialogues:
    - - ["", "4 rolls of Tri-X, 35mm, pushed 2, biggest scans you do", {rolls: "4", stock: "Tri-X", format: "35mm", push_stops: "2", scan_res: "large"}]
      - ["Prints?", "files only, but I want the negatives back", {prints: "no", keep_negs: "yes"}]
      - ["Email?", "theo@grain.example", {link_email: "theo@grain.example"}]
      - ["Thanks.", "checked my notes and it's just 1 stop", {push_stops: "1"}]
      - ["Changed.", "found another in my coat, 5", {rolls: "5"}]
    - - ["What have you got for us?", "We put those throwaway cameras on the tables at our wedding on 12 August, bought 15 of them, but a few went home in people's handbags and one ended up in the fountain, so I've got eleven.", {format: "disposable", rolls: "eleven"}]
      - ["Small scans are free, medium are £3 and large £7.", "The free ones, and proper photos for the album", {scan_res: "small", prints: "yes"}]
      - ["Shall we post the negatives back?", "You can bin those", {keep_negs: "no"}]
      - ["OK.", "My mum says I'll regret that, send them back after all", {keep_negs: "yes"}]
      - ["She's right.", "How long does it take?", {}]
    - - ["", "one roll 120 Portra 400", {rolls: "one", format: "120", stock: "Portra 400"}]
      - ["If it was dim we could push it 1 stop.", "ok do that", {push_stops: "1"}]
      - ["Send the link to lena@old.example?", "that's dead, use lena.k@foto.example. mid size scans", {link_email: "lena.k@foto.example", scan_res: "medium"}]
      - ["Done.", "wait, I looked at the wrapper, it's Ektar. and delete the push", {stock: "Ektar", push_stops: CLEAR}]
- name: pigeon_race_entry
  description: enter birds in a club race
  slots:
    - {name: loft, description: "name of the fancier's loft"}
    - {name: race_point, description: "town where the birds are released"}
    - {name: cocks, description: "male birds", type: integer}
    - {name: hens, description: "female birds", type: integer}
    - {name: pool_stake, description: "money put in the sweep", type: number}
    - {name: clock, description: "timing method", choices: ["electronic", "manual"]}
    - {name: basketing, description: "when the birds are brought to the club", type: time}
  dialogues:
    - - ["", "Barker and Son, for Carentan, 8 hens and 12 cocks, £10 in the pool", {loft: "Barker and Son", race_point: "Carentan", hens: "8", cocks: "12", pool_stake: "£10"}]
      - ["Timing?", "Still on my dad's old wind-up clock", {clock: "manual"}]
      - ["Marking is at 6pm or 7:30pm.", "Early one", {basketing: "6pm"}]
      - ["Right.", "I had them out for a 30 mile toss on Wednesday and a hawk got among them near Thirsk. All home by 4 but two of the hens are knocked about, so that's 6 of them going, cocks the same.", {hens: "6"}]
      - ["Sorry to hear it.", "And take me out of the pool", {pool_stake: CLEAR}]
    - - ["Are you sending to Falaise?", "Too far for mine. Portland.", {race_point: "Portland"}]
      - ["How many?", "five cocks, three hens", {cocks: "five", hens: "three"}]
      - ["Loft and clock?", "Skyview Lofts, chip rings and a pad", {loft: "Skyview Lofts", clock: "electronic"}]
      - ["Five cocks and three hens from Skyview Lofts.", "I said that back to front, it's the other way round", {cocks: "three", hens: "five"}]
      - ["Fixed. Most are putting £5 in the sweep.", "Same for me", {pool_stake: "£5"}]
    - - ["", "whats the wind doing for saturday", {}]
      - ["Light south-westerly. The races are Yeovil at 140 miles and Exeter at 185.", "the longer one, 10 hens", {race_point: "Exeter", hens: "10"}]
      - ["When can you bring them?", "any time you like", {basketing: "dontcare"}]
      - ["Thanks.", "boss has kept me on so it'll have to be 8pm. and ill go to the shorter race", {basketing: "8pm", race_point: "Yeovil"}]
- name: chess_ladder
  description: arrange a challenge game at the chess club
  slots:
    - {name: challenger, description: "player making the challenge"}
    - {name: opponent, description: "player being challenged"}
    - {name: elo, description: "challenger's rating", type: integer}
    - {name: pace, description: "time control", choices: ["blitz", "rapid", "classical"]}
    - {name: side, description: "challenger's pieces", choices: ["white", "black"]}
    - {name: night, description: "date of the game", type: date}
    - {name: rated, description: "result counts for national ratings", type: boolean}
  dialogues:
    - - ["", "I'd like to play Dmitri Volkov on Tuesday. This is Hana Sato, 1640.", {opponent: "Dmitri Volkov", night: "Tuesday", challenger: "Hana Sato", elo: "1640"}]
      - ["Time control and colour?", "A long slow game, and I want to move first", {pace: "classical", side: "white"}]
      - ["Should it be rated?", "Keep it friendly", {rated: "no"}]
      - ["Dmitri is away. You could play Owen, who's just above you, or Farida, who's top of the ladder.", "May as well aim for the top", {opponent: "Farida"}]
      - ["Brave.", "New list came out, I'm 1672 now", {elo: "1672"}]
    - - ["What's your rating?", "online im about 1900 but thats bullet at 2am so it doesnt count, i peaked at 1580 over the board when i was 16, and after a long break the official one is 1435", {elo: "1435"}]
      - ["Who are you, and who would you like to play?", "Callum. anyone", {challenger: "Callum", opponent: "dontcare"}]
      - ["Blitz, rapid or classical?", "the first, and make it count for ratings", {pace: "blitz", rated: "yes"}]
      - ["There's a board free on the 8th.", "ok", {night: "the 8th"}]
      - ["Booked.", "rapid actually, and i cant do that date after all, ill get back to you", {pace: "rapid", night: CLEAR}]
    - - ["", "Mr Iyer challenges Mrs Bloom.", {challenger: "Mr Iyer", opponent: "Mrs Bloom"}]
      - ["Would he take white?", "He prefers the other colour.", {side: "black"}]
      - ["Thursday is open.", "Is the hall heated on Thursday?", {}]
      - ["No, only on Monday.", "Then Monday. Unrated, rapid.", {night: "Monday", rated: "no", pace: "rapid"}]
      - ["Done.", "Sorry, the person he is challenging is Mr Bloom, her husband.", {opponent: "Mr Bloom"}]
- name: hand_dyed_yarn
  description: yarn dyed to order
  slots:
    - {name: colourway, description: "shade name"}
    - {name: skeins, description: "hanks", type: integer}
    - {name: thickness, description: "yarn weight", choices: ["lace", "sock", "DK", "chunky"]}
    - {name: base, description: "fibre"}
    - {name: wound, description: "wind into balls before posting", type: boolean}
    - {name: project, description: "what's being knitted"}
    - {name: country, description: "shipping destination"}
  dialogues:
    - - ["", "6 skeins of Storm Petrel on merino DK for a cardigan", {skeins: "6", colourway: "Storm Petrel", base: "merino", thickness: "DK", project: "cardigan"}]
      - ["Shall I wind them?", "No I enjoy doing that", {wound: "no"}]
      - ["Where are they going?", "I ordered from you when we lived in Ireland, and my card's still registered in France from the 2 years after that, but we've been in Norway since October so that's where it needs to go.", {country: "Norway"}]
      - ["For a cardigan I'd get 7 to be safe.", "Yes you're right", {skeins: "7"}]
      - ["Added.", "Could it be alpaca instead of the merino", {base: "alpaca"}]
    - - ["New this month: Foxglove, a pink; Peat, a dark brown; and Sea Glass, a pale green.", "ooh the green. thinnest you have, its for a shawl", {colourway: "Sea Glass", thickness: "lace", project: "shawl"}]
      - ["On silk?", "bit slippery for me", {}]
      - ["Mohair, then?", "perfect, 2, and ready to knit from please i dont own a winder", {base: "Mohair", skeins: "2", wound: "yes"}]
      - ["Lovely.", "the bride wants pink now so that one", {colourway: "Foxglove"}]
    - - ["", "Really thick stuff for a blanket, any fibre, to Canada", {thickness: "chunky", project: "blanket", base: "dontcare", country: "Canada"}]
      - ["Colour and quantity?", "Ember, ten", {colourway: "Ember", skeins: "ten"}]
      - ["That's £210 with postage.", "Oh. Take the quantity off while I redo my sums.", {skeins: CLEAR}]
      - ["Of course.", "I've got 3 other things on the needles anyway, including a sweater for Dave that I promised him in 2022, so let's be realistic and say it's a cushion cover and I'll take four.", {project: "cushion cover", skeins: "four"}]
- name: arrow_fletcher
  description: made-up arrows for archers
  slots:
    - {name: shaft, description: "arrow material", choices: ["wood", "aluminium", "carbon"]}
    - {name: draw_lb, description: "bow poundage", type: integer}
    - {name: arrow_len, description: "cut length in inches", type: number}
    - {name: how_many, description: "arrows in the set", type: integer}
    - {name: vane_col, description: "feather colour"}
    - {name: nock_col, description: "colour of the string clip"}
    - {name: crest, description: "paint the owner's rings on", type: boolean}
  dialogues:
    - - ["", "12 carbons cut to 28.5 for a 38 pound recurve, green nocks, white vanes", {how_many: "12", shaft: "carbon", arrow_len: "28.5", draw_lb: "38", nock_col: "green", vane_col: "white"}]
      - ["Cresting is £2 an arrow.", "Don't bother", {crest: "no"}]
      - ["Green can be hard to find in grass. Orange instead?", "Good point, yes", {nock_col: "Orange"}]
      - ["Anything else?", "New limbs arrive next week so build them for 42", {draw_lb: "42"}]
    - - ["What's your bow?", "It's a yew longbow made by a chap in Hereford in 2009, it was marked 60 when new but it's softened over the years, and on the club scale last Sunday it pulled 52. Traditional cedar shafts, naturally.", {draw_lb: "52", shaft: "wood"}]
      - ["Sets of 6, 12 or 24?", "First", {how_many: "6"}]
      - ["Length and feathers?", "30, barred brown, and do paint my bands on", {arrow_len: "30", vane_col: "barred brown", crest: "yes"}]
      - ["Nocks?", "Couldn't care less", {nock_col: "dontcare"}]
      - ["Very good.", "Don't go by that length. I'll come in and be measured.", {arrow_len: CLEAR}]
    - - ["", "my daughter just finished her beginners course, what should she get", {}]
      - ["Aluminium is cheap and straightens if bent. Carbon is lighter but costs twice as much.", "the cheap ones, eight", {shaft: "aluminium", how_many: "eight"}]
      - ["I have lots of yellow vanes.", "she says no, purple, with pink nocks", {vane_col: "purple", nock_col: "pink"}]
      - ["Poundage?", "20", {draw_lb: "20"}]
      - ["Thanks.", "now she wants the feathers pink as well", {vane_col: "pink"}]
- name: jigsaw_swap
  description: borrow a puzzle from the swap shelf
  slots:
    - {name: min_pieces, description: "smallest puzzle wanted", type: integer}
    - {name: max_pieces, description: "largest puzzle wanted", type: integer}
    - {name: picture, description: "subject on the box"}
  dialogues:
    - - ["", "Nothing over 1000 and nothing under 500. Steam trains if you have them.", {max_pieces: "1000", min_pieces: "500", picture: "Steam trains"}]
      - ["The trains are all out. I have cottages.", "I've done enough cottages for a lifetime.", {}]
      - ["Then old maps or lighthouses?", "The former.", {picture: "old maps"}]
      - ["The maps run rather large.", "I can go up to 1500.", {max_pieces: "1500"}]
    - - ["How big a puzzle?", "It's for my dad who's 91. He did a 2000 piece one of Venice in lockdown but his eyes aren't what they were and he only has a tray to work on now, so 300 at the very most.", {max_pieces: "300"}]
      - ["And a minimum?", "100. He likes birds", {min_pieces: "100", picture: "birds"}]
      - ["I have two that fit.", "Are all the pieces there?", {}]
      - ["Yes, we count them.", "Remove the lower limit so I can see a few more", {min_pieces: CLEAR}]
    - - ["", "at least 3000 pieces dont care what its of", {min_pieces: "3000", picture: "dontcare"}]
      - ["", "max 5000 or it wont fit the table", {max_pieces: "5000"}]
      - ["", "ok 2000 minimum if thats easier", {min_pieces: "2000"}]
      - ["", "actually i do fancy dragons", {picture: "dragons"}]
      - ["", "ill use the floor, forget the upper limit i gave", {max_pieces: CLEAR}]
- name: stamp_approvals
  description: postage stamps sent to collectors to look through
  slots:
    - {name: territory, description: "country collected"}
    - {name: year_from, description: "earliest issue", type: integer}
    - {name: year_to, description: "latest issue", type: integer}
    - {name: state, description: "postmarked or not", choices: ["mint", "used"]}
    - {name: per_stamp_max, description: "price limit for one stamp", type: number}
    - {name: faults_ok, description: "accepts damaged copies", type: boolean}
    - {name: thematic, description: "picture subject collected"}
  dialogues:
    - - ["", "Ceylon please, up to 1952 and no earlier than 1903, postmarked, £20 a stamp at most", {territory: "Ceylon", year_to: "1952", year_from: "1903", state: "used", per_stamp_max: "£20"}]
      - ["Would you take thins or short perforations at a discount?", "Sound copies only.", {faults_ok: "no"}]
      - ["Very good.", "I was at the fair in York on the 18th and bought a whole album from a dealer called Prentice for £90, which has filled nearly all my Edward VII gaps, so you can begin at 1912.", {year_from: "1912"}]
      - ["I'll adjust it.", "And raise my limit to £35.", {per_stamp_max: "£35"}]
      - ["Done.", "Remove the end year, I may as well carry on past independence.", {year_to: CLEAR}]
      - ["Certainly.", "Much obliged.", {}]
    - - ["What do you collect?", "owls, from any country", {thematic: "owls", territory: "dontcare"}]
      - ["Mint or used?", "the former", {state: "mint"}]
      - ["Shall I keep to $5 each?", "lower, $2. a crease doesnt bother me", {per_stamp_max: "$2", faults_ok: "yes"}]
      - ["All right.", "my son wants sharks now instead of owls", {thematic: "sharks"}]
      - ["I have plenty.", "and cancelled ones, theyre cheaper", {state: "used"}]
    - - ["", "Have you any Iceland?", {}]
      - ["Very little. I'm strong in Norway, Finland and Denmark.", "The second, from 1917.", {territory: "Finland", year_from: "1917"}]
      - ["Up to 1960?", "No, I stop at 1945.", {year_to: "1945"}]
      - ["Mint?", "Either.", {state: "dontcare"}]
      - ["I'll post a book.", "Send the last country you named instead, same years.", {territory: "Denmark"}]
      - ["Will do.", "Thank you.", {}]
