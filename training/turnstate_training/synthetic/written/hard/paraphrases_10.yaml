# Model-written and model-labelled.
- name: cooperage_barrels
  description: buy a wooden cask
  slots:
    - {name: use, description: "what the cask is for", choices: ["whisky", "wine", "beer", "rain collection", "planter", "pickling"]}
    - {name: char, description: "how much the inside is burned", choices: ["none", "light toast", "heavy char"]}
    - {name: capacity, description: "size band", choices: ["under 20 litres", "20 to 100 litres", "over 100 litres"]}
    - {name: casks, type: integer}
    - {name: tap, description: "fit a tap", type: boolean}
  dialogues:
    - - ["", "We distil single malt and need eighteen casks, burnt black as alligator skin inside.", {use: "whisky", casks: ["eighteen", "18"], char: "heavy char"}]
      - ["What size?", "Two hundred and fifty litres each.", {capacity: "over 100 litres"}]
    - - ["Cooperage.", "want one under the drainpipe to catch what comes off the gutters", {casks: ["one", "1"], use: "rain collection"}]
      - ["With a tap?", "how else would i fill my watering can", {tap: "yes"}]
      - ["True.", "will it smell of wine if its an old one?", {}]
    - - ["", "It's for ageing our chardonnay. Only a gentle golden kiss of the flame.", {use: "wine", char: "light toast"}]
      - ["Shall I fit a spigot?", "We siphon from the top, so don't drill it.", {tap: "no"}]
    - - ["", "I make sauerkraut and gherkins in brine. A small ten-litre one is enough.", {use: "pickling", capacity: "under 20 litres"}]
      - ["Toasted?", "Keep fire away from it, raw wood only.", {char: "none"}]
      - ["That's £85.", "Less than I feared.", {}]
    - - ["", "Do you supply the big whisky houses?", {}]
      - ["Several.", "Impressive. I only want four to fill with compost and geraniums.", {casks: ["four", "4"], use: "planter"}]
      - ["Size?", "Any you have lying around.", {capacity: "dontcare"}]
    - - ["What will go in it?", "Stout and pale ale, about forty litres a batch, so that size.", {use: "beer", capacity: "20 to 100 litres"}]
      - ["Most brewers take six.", "Most brewers have a bigger shed than me.", {}]
    - - ["", "Bourbon-style spirit, with a little faucet on the front to pour from.", {use: "whisky", tap: "yes"}]
      - ["Light toast?", "Scorch it as hard as you can.", {char: "heavy char"}]
- name: physio_self_referral
  description: refer yourself for physiotherapy
  slots:
    - {name: bodyArea, description: "The part that hurts.", choices: ["neck", "shoulder", "lower back", "wrist", "knee", "ankle"]}
    - {name: onset, description: "How it started.", choices: ["sport", "fall", "lifting", "desk work", "road accident"]}
    - {name: severity, description: "How bad the pain is.", choices: ["mild", "moderate", "severe"]}
    - {name: offWork, description: "Unable to work because of it.", type: boolean}
    - {name: weeksSince, description: "Weeks since it began.", type: integer}
  dialogues:
    - - ["", "I heaved a washing machine up off the floor and something went in my lumbar spine.", {onset: "lifting", bodyArea: "lower back"}]
      - ["How bad is it?", "Agony, I could scream.", {severity: "severe"}]
      - ["Are you working?", "Signed off since it happened.", {offWork: "yes"}]
    - - ["Where's the pain?", "the joint where my foot meets my leg, rolled it playing netball three weeks ago", {bodyArea: "ankle", onset: "sport", weeksSince: ["three", "3"]}]
      - ["Is the knee affected?", "knee's fine", {}]
    - - ["", "Another car shunted mine at the lights and now I have whiplash and can't turn my head.", {onset: "road accident", bodyArea: "neck"}]
      - ["Has it kept you from your job?", "I haven't missed a shift.", {offWork: "no"}]
    - - ["", "From typing all day, I am having pain just where the watch strap sits.", {onset: "desk work", bodyArea: "wrist"}]
      - ["How strong?", "Only a slight niggle.", {severity: "mild"}]
      - ["We'll see you soon.", "Can it become severe if I ignore it?", {}]
    - - ["", "You treated my shoulder in 2019 and it's been grand since.", {}]
      - ["And now?", "I tripped on the stairs and landed on my patella.", {onset: "fall", bodyArea: "knee"}]
      - ["When?", "Five weeks back.", {weeksSince: ["Five", "5"]}]
    - - ["What's the trouble?", "The joint at the top of my arm, the rotator cuff I think. Not trivial, not terrible, five out of ten.", {bodyArea: "shoulder", severity: "moderate"}]
      - ["How did it start?", "Serving at tennis.", {onset: "sport"}]
    - - ["", "I slipped on a wet floor and went down hard. I've had to stay home from the shop ever since.", {onset: "fall", offWork: "yes"}]
      - ["The wait is six weeks.", "Six weeks, dear me.", {}]
- name: weather_spotter_network
  description: volunteers phone in severe weather
  slots:
    - {name: phenom, description: "what was observed", choices: ["tornado", "hail", "fog", "lightning", "dust storm", "freezing rain"]}
    - {name: damage_to, description: "what was damaged", choices: ["trees", "roofs", "vehicles", "power lines", "nothing"]}
    - {name: ongoing, description: "still happening", type: boolean}
    - {name: firsthand, description: "caller saw it personally", type: boolean}
    - {name: county}
    - {name: mins, description: "duration in minutes", type: integer}
  dialogues:
    - - ["", "I'm looking at a spinning funnel on the ground right this second, in Harper County.", {phenom: "tornado", firsthand: "yes", ongoing: "yes", county: "Harper"}]
      - ["Any damage?", "It's peeling the shingles off houses.", {damage_to: "roofs"}]
    - - ["Spotter line.", "balls of ice big as eggs came down for twelve minutes, all over now", {phenom: "hail", mins: ["twelve", "12"], ongoing: "no"}]
      - ["What did it hit?", "dented every pickup on the street", {damage_to: "vehicles"}]
      - ["Thanks.", "beats the tornado we had in '08", {}]
    - - ["", "My cousin told me there's a brown wall of blowing dirt out his way. I wasn't there.", {phenom: "dust storm", firsthand: "no"}]
      - ["Which county?", "Cimarron.", {county: "Cimarron"}]
    - - ["", "It falls as liquid and glazes everything on contact. The electric wires have snapped under the weight.", {phenom: "freezing rain", damage_to: "power lines"}]
      - ["Has it stopped?", "Coming down as hard as ever.", {ongoing: "yes"}]
      - ["Stay indoors.", "I'm not going anywhere.", {}]
    - - ["", "Do you want reports of small hail, or only big?", {}]
      - ["Any size. Have you had some?", "None. It's a pea-souper here, a grey murk so thick I can't see my own gate.", {phenom: "fog", firsthand: "yes", ongoing: "yes"}]
      - ["Damage?", "Everything's intact.", {damage_to: "nothing"}]
    - - ["What did you observe?", "With my own eyes, a bolt from the sky split two old oaks.", {firsthand: "yes", phenom: "lightning", damage_to: "trees"}]
      - ["How long did the storm last?", "Forty minutes, then it cleared.", {mins: ["Forty", "40"], ongoing: "no"}]
    - - ["", "A twister, according to the mailman. I didn't see it.", {phenom: "tornado", firsthand: "no"}]
      - ["Were any roofs lost?", "He didn't say.", {}]
- name: leather_goods_repair
  description: repair of bags and saddlery
  slots:
    - {name: article, choices: ["saddle", "handbag", "belt", "wallet", "suitcase", "dog collar"]}
    - {name: defect, choices: ["stitching", "buckle", "scratches", "mould", "ink stain"]}
    - {name: dye, description: "colour to finish in", choices: ["black", "tan", "red", "green"]}
    - {name: quote_first, description: "wants a price before work starts", type: boolean}
    - {name: pieces, type: integer}
  dialogues:
    - - ["", "The seat I ride my mare on has grown white fur in the damp tack room.", {article: "saddle", defect: "mould"}]
      - ["Shall I just go ahead?", "Tell me the damage before you touch it.", {quote_first: "yes"}]
    - - ["What have you got?", "the thing that holds my trousers up, the metal fastener's snapped", {article: "belt", defect: "buckle"}]
      - ["I can re-dye it too.", "ooh make it the colour of a fire engine", {dye: "red"}]
    - - ["", "A biro burst all over the little folder I keep my cards and banknotes in.", {defect: "ink stain", article: "wallet"}]
      - ["I'd need to dye over it.", "Jet, then, dark as night. Crack on, whatever it costs.", {dye: "black", quote_first: "no"}]
      - ["Will do.", "It was tan when I bought it.", {}]
    - - ["", "Three pieces of wheeled luggage, scuffed and scored by the airline.", {pieces: ["Three", "3"], article: "suitcase", defect: "scratches"}]
      - ["Are the buckles all right?", "They seem to be.", {}]
    - - ["", "Do you do saddles, by any chance? I see one in the window.", {}]
      - ["We do.", "How interesting. I've only brought the band my labrador wears round his neck. The thread's unravelling.", {article: "dog collar", defect: "stitching"}]
    - - ["Hello.", "The seams have come undone on two of my Gucci clutches.", {defect: "stitching", pieces: ["two", "2"], article: "handbag"}]
      - ["What colour should they end up?", "Emerald, like grass.", {dye: "green"}]
      - ["Very smart.", "My mother will loathe them.", {}]
    - - ["", "It's covered in mildew. I'd like an estimate up front.", {defect: "mould", quote_first: "yes"}]
      - ["Any colour in mind?", "No view on that, any shade.", {dye: "dontcare"}]
      - ["I'll ring you.", "After six is best.", {}]
- name: volunteer_bureau
  description: match a volunteer to a charity
  slots:
    - {name: cause, description: "field the volunteer cares about", choices: ["animals", "elderly", "environment", "literacy", "homelessness", "refugees"]}
    - {name: task, description: "kind of work", choices: ["driving", "cooking", "admin", "fundraising", "manual labour"]}
    - {name: hrs_pw, description: "hours a week", type: integer}
    - {name: weekends, description: "free at weekends", type: boolean}
    - {name: vetted, description: "holds a current background check", type: boolean}
  dialogues:
    - - ["", "I'd like to ferry lonely pensioners to their appointments in my car.", {cause: "elderly", task: "driving"}]
      - ["How much time do you have?", "Six hours a week, but Saturdays and Sundays belong to my kids.", {hrs_pw: ["Six", "6"], weekends: "no"}]
    - - ["What matters to you?", "rough sleepers. i could make big pots of stew", {cause: "homelessness", task: "cooking"}]
      - ["Do you have a background check?", "my dbs came through last month", {vetted: "yes"}]
      - ["Excellent.", "my flatmate does admin for you lot already", {}]
    - - ["", "Rivers, woodland, the climate. Give me a spade and let me dig.", {cause: "environment", task: "manual labour"}]
      - ["The work parties are on Sundays.", "My whole weekend's wide open.", {weekends: "yes"}]
    - - ["", "Is fundraising mostly knocking on doors?", {}]
      - ["Often.", "Not for me, then. Filing and spreadsheets, for people who have fled war and sought asylum here.", {task: "admin", cause: "refugees"}]
      - ["Have you been vetted?", "I've never applied for that.", {vetted: "no"}]
    - - ["Volunteer bureau.", "Stray cats and dogs are my passion. I'm good at getting people to donate money.", {cause: "animals", task: "fundraising"}]
      - ["Most give four hours.", "Is that the minimum?", {}]
      - ["No.", "Then two to begin with.", {hrs_pw: ["two", "2"]}]
    - - ["", "I want to support the charities that teach people to read and write, in any role.", {cause: "literacy", task: "dontcare"}]
      - ["They'll be delighted.", "I was a librarian for thirty years.", {}]
    - - ["", "Ten hours, behind the wheel of a van.", {hrs_pw: ["Ten", "10"], task: "driving"}]
      - ["Is your police check current?", "It expired in the spring.", {vetted: "no"}]
      - ["We can renew it.", "How long does that take?", {}]
- name: fireworks_display_firm
  description: plan a professional display
  slots:
    - {name: launch_site, description: "where it is fired from", choices: ["field", "barge", "rooftop", "beach"]}
    - {name: loudness, description: "noise level", choices: ["quiet", "standard", "extra loud"]}
    - {name: palette, description: "main colour", choices: ["gold", "blue", "red", "multicolour"]}
    - {name: minutes, description: "length of the show", type: integer}
    - {name: to_music, description: "synchronised to a soundtrack", type: boolean}
    - {name: night, type: date}
  dialogues:
    - - ["", "We'd fire from the meadow, and there are horses nearby, so no bangs.", {launch_site: "field", loudness: "quiet"}]
      - ["How long?", "Eight minutes, bursting in time with our first-dance song.", {minutes: ["Eight", "8"], to_music: "yes"}]
    - - ["Hello.", "want it off a flat boat moored mid river, every colour of the rainbow", {launch_site: "barge", palette: "multicolour"}]
      - ["Noise?", "rattle the windows three towns over", {loudness: "extra loud"}]
      - ["Understood.", "last years lot were so quiet people missed it", {}]
    - - ["", "On 31 December, from the very top of our office tower.", {night: "31 December", launch_site: "rooftop"}]
      - ["With a soundtrack?", "We have no speakers, so fireworks alone.", {to_music: "no"}]
    - - ["", "Is blue harder to make than red?", {}]
      - ["Much harder.", "We'll spare you. Crimson and scarlet throughout, set off from the sand at low tide.", {palette: "red", launch_site: "beach"}]
    - - ["Which colour?", "It's a sapphire anniversary, so match the stone.", {palette: "blue"}]
      - ["And the volume?", "The ordinary amount, same as any display.", {loudness: "standard"}]
      - ["Fifteen minutes is £3,000.", "I'd need to ask my brothers about that.", {}]
    - - ["", "Five minutes of shimmering twenty-four carat, like a wedding ring.", {minutes: ["Five", "5"], palette: "gold"}]
      - ["How loud?", "We're not bothered either way.", {loudness: "dontcare"}]
      - ["Noted.", "Do you clear up afterwards?", {}]
    - - ["", "Choreograph it to Handel, and keep it hushed for the care home next door.", {to_music: "yes", loudness: "quiet"}]
      - ["Is Saturday the night?", "That's the one.", {night: "Saturday"}]
- name: coin_dealer_valuation
  description: have coins or medals valued
  slots:
    - {name: itemKind, description: "What is to be valued.", choices: ["coins", "banknotes", "medals", "stamps"]}
    - {name: provenance, description: "How the owner came by it.", choices: ["inherited", "dug up", "purchased", "gift"]}
    - {name: purpose, description: "Why a valuation is wanted.", choices: ["insurance", "sale", "curiosity"]}
    - {name: itemCount, type: integer}
    - {name: cleaned, description: "The owner has cleaned it.", type: boolean}
  dialogues:
    - - ["", "Grandpa left me his war decorations in his will, five of them on ribbons.", {provenance: "inherited", itemKind: "medals", itemCount: ["five", "5"]}]
      - ["Why the valuation?", "I need a figure for my contents policy.", {purpose: "insurance"}]
    - - ["Valuations.", "my metal detector beeped and there were thirty roman denarii a foot down in the soil", {provenance: "dug up", itemCount: ["thirty", "30"], itemKind: "coins"}]
      - ["Have you cleaned them?", "gave them a good scrub with brasso", {cleaned: "yes"}]
      - ["Oh dear.", "was that bad", {}]
    - - ["", "I paid a lot for some old paper money at a fair, and now I'd like to turn it into cash.", {provenance: "purchased", itemKind: "banknotes", purpose: "sale"}]
      - ["We charge ten percent.", "Ten is what I expected.", {}]
    - - ["", "A friend gave me a Penny Black and other postage for my birthday.", {provenance: "gift", itemKind: "stamps"}]
      - ["Are you selling?", "Never. I'm just nosy about what they're worth.", {purpose: "curiosity"}]
    - - ["", "Do you value stamps too, or only coins?", {}]
      - ["Everything.", "I'll tell my uncle. Mine are twelve gold sovereigns, grime and all, exactly as I got them.", {itemCount: ["twelve", "12"], itemKind: "coins", cleaned: "no"}]
      - ["Where did they come from?", "They passed to me when my aunt died.", {provenance: "inherited"}]
    - - ["What do you have?", "One Olympic bronze. I want to auction it.", {itemCount: ["One", "1"], itemKind: "medals", purpose: "sale"}]
      - ["Has it been polished?", "Nobody has so much as wiped it.", {cleaned: "no"}]
      - ["Good.", "I read that you should never do it.", {}]
    - - ["", "The plough turned them up out of the ground.", {provenance: "dug up"}]
      - ["How many?", "I'll have to tip the bucket out and see.", {}]
- name: allotment_committee
  description: raise a matter with the allotment society
  slots:
    - {name: matter, choices: ["theft", "overgrown plot", "bonfire", "water supply", "boundary dispute", "giving up plot"]}
    - {name: structure, description: "structure involved", choices: ["shed", "greenhouse", "compost bin", "hen house", "fence"]}
    - {name: plot, description: "caller's plot number", type: integer}
    - {name: rent_paid, description: "rent is up to date", type: boolean}
    - {name: attend_meeting, description: "will come to the next meeting", type: boolean}
  dialogues:
    - - ["", "Somebody's nicked my strimmer out of the wooden hut where I keep my tools.", {matter: "theft", structure: "shed"}]
      - ["Which plot is yours?", "Seventeen.", {plot: ["Seventeen", "17"]}]
      - ["We meet on Tuesday.", "I'll be in the front row.", {attend_meeting: "yes"}]
    - - ["Secretary speaking.", "next doors patch is shoulder high in brambles and nettles", {matter: "overgrown plot"}]
      - ["Is that plot nine?", "theirs is nine, mine's ten", {plot: ["ten", "10"]}]
    - - ["", "My knees have had enough, so I'm handing back my patch. I'm paid up to the end of the year.", {matter: "giving up plot", rent_paid: "yes"}]
      - ["Are you leaving anything on it?", "The glass building I grow tomatoes in.", {structure: "greenhouse"}]
      - ["We'll miss you.", "Twenty-two years, it's been.", {}]
    - - ["", "He has moved the wooden panels between us two feet onto my side and says the strip is his.", {structure: "fence", matter: "boundary dispute"}]
      - ["Can you come to the meeting?", "I'll be in Portugal.", {attend_meeting: "no"}]
    - - ["", "Are bonfires allowed in November?", {}]
      - ["After dusk. Is there a problem?", "Not with that. The standpipe has run dry and I can't fill my cans.", {matter: "water supply"}]
      - ["Is your rent paid?", "I'm two months behind, I confess.", {rent_paid: "no"}]
    - - ["What's the matter?", "A man is burning a great heap of rubbish and the smoke's pouring into my chickens' coop.", {matter: "bonfire", structure: "hen house"}]
      - ["I'll have a word.", "Thanks, they've stopped laying.", {}]
    - - ["", "Plot three here. The tub I rot my peelings in has been pinched.", {plot: ["three", "3"], structure: "compost bin", matter: "theft"}]
      - ["That's the fourth this month.", "Four! We need a better lock on the gate.", {}]
