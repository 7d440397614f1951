# Model-written and model-labelled.
- name: bath_reenamelling
  description: resurface an old bath
  slots:
    - {name: tub_material, description: "what the bath is made of", choices: ["cast iron", "steel", "acrylic"]}
    - {name: finish_colour, description: "new colour"}
    - {name: outside_too, description: "paint the outside as well", type: boolean}
    - {name: anti_slip, description: "add a non-slip base", type: boolean}
    - {name: postcode, description: "postcode of the property"}
    - {name: work_date, description: "day of the job", type: date}
  dialogues:
    - - ["What colour would you like?", "It's been avocado since 1976 and I've finally cracked, so white. Put something grippy on the bottom, I went over in January and took the curtain with me.", {finish_colour: "white", anti_slip: "yes"}]
      - ["What is it made of?", "It's only the plasticky sort, it creaks when Norman gets in. We're at LS28 7QD, the end house with the caravan that never goes anywhere.", {tub_material: "acrylic", postcode: "LS28 7QD"}]
    - - ["", "We rescued a cast iron roll-top from a field, paid the farmer £40, and it took four men to lift. It needs doing inside and out.", {tub_material: "cast iron", outside_too: "yes"}]
      - ["When would suit?", "The tiler finishes on the 6th, he says, so let's have the 13th. I'd like ivory, bright white would make the rest of the house look filthy.", {work_date: "the 13th", finish_colour: "ivory"}]
      - ["Booked.", "How soon after can we use it? We've been washing at the leisure centre for five weeks and the receptionist has started greeting us by name.", {}]
    - - ["Postcode, please?", "i live in Bristol but its my rental flat, BA2 3NW. tenant dyed her hair in it for 3 years. inside only, the rest is boxed in", {postcode: "BA2 3NW", outside_too: "no"}]
      - ["Non-slip base for £35?", "nah skip it, new tenants are 24 and made of rubber. any day works as its empty til the end of the month", {anti_slip: "no", work_date: "dontcare"}]
    - - ["Gleam Again, hello.", "Hello, how do I tell if mine's steel or iron? My son-in-law went at it with a fridge magnet and then announced that proved nothing.", {}]
      - ["Knock it. Steel rings, iron thuds.", "Hold on. Oh, it rings like a bell, so steel, and now the dog thinks there's someone at the door. Could you come Thursday?", {tub_material: "steel", work_date: "Thursday"}]
    - - ["Which colour?", "I saw in a hotel in Porto a bath in pale pink and I think about it every day, so this. The exterior also, please, it stands free.", {finish_colour: "pale pink", outside_too: "yes"}]
      - ["Pink is a special order, three weeks.", "Oh, my parents visit before that. Then cream, it is more sensible anyway, and with the anti-slip because my father is 80.", {finish_colour: "cream", anti_slip: "yes"}]
      - ["Cream is in stock.", "Good. Maybe in ten years I do the pink, when the children have left and nobody can tell me it looks like a ham.", {}]
- name: falconry_pest_patrol
  description: hawk flights to scare off nuisance birds
  slots:
    - {name: pestBird, description: "bird causing the trouble", choices: ["pigeons", "gulls", "starlings", "geese"]}
    - {name: siteName, description: "name of the premises"}
    - {name: visitsPerWeek, description: "flights each week", type: integer}
    - {name: roofAccess, description: "handler can get on the roof", type: boolean}
    - {name: flyTime, description: "time of the flight", type: time}
    - {name: publicPresent, description: "members of the public will be around", type: boolean}
  dialogues:
    - - ["What's the problem?", "Seagulls, they had a whole battered cod off a pensioner on Sunday and it made the paper. I manage the Pavilion Cafe, it's heaving with customers all day.", {pestBird: "gulls", siteName: "Pavilion Cafe", publicPresent: "yes"}]
      - ["How often should we fly?", "We spent £300 on a plastic owl and they sit on it, so let's do 3 a week. Come at 11:45, just before the lunch rush.", {visitsPerWeek: "3", flyTime: "11:45"}]
    - - ["", "I'm superintendent at Fox Hollow Golf Club and we've got about 200 Canada geese who think they're members. One chased a judge off the ninth green.", {siteName: "Fox Hollow Golf Club", pestBird: "geese"}]
      - ["What time of day?", "First tee is at 7, so come at 5:30 when the gates are locked and there's not a soul around. Twice a week should get the message across.", {flyTime: "5:30", publicPresent: "no", visitsPerWeek: ["Twice", "2"]}]
      - ["We'll be there.", "Great. We tried a border collie in 2022 but he just made friends with them, and now he lives with the pro.", {}]
    - - ["Can we get onto the roof?", "yes theres a hatch and a fixed ladder, all signed off in may. its pigeons, been nesting over the loading bay since before i started here", {roofAccess: "yes", pestBird: "pigeons"}]
      - ["Which site?", "head office is in Slough but this is Kestrel Way Depot, funny enough. time doesnt matter, we run 24 hrs", {siteName: "Kestrel Way Depot", flyTime: "dontcare"}]
    - - ["Talon Services.", "The hawk doesn't actually kill them, does it? Our congregation is rather soft-hearted, we had tears over a mousetrap in the vestry last Lent.", {}]
      - ["It only frightens them.", "That's a relief. It's starlings, thousands, at All Hallows. Nobody may go up on the roof, I'm afraid, not since the lead was stolen.", {pestBird: "starlings", siteName: "All Hallows", roofAccess: "no"}]
      - ["I'd suggest four visits a week.", "Our funds won't run to four, we've the organ to think of. Let us try one, at 4pm, which is when they all come home to roost.", {visitsPerWeek: ["one", "1"], flyTime: "4pm"}]
    - - ["How many visits a week?", "The board approved 5, after the chairman's new car got plastered. It's a locked compound, staff only, so no worries about passers-by.", {visitsPerWeek: "5", publicPresent: "no"}]
      - ["Five it is.", "Finance have just seen the email and want to review it, surprise surprise, so leave the number blank. You can use the roof, there's a staircase.", {visitsPerWeek: "CLEAR", roofAccess: "yes"}]
      - ["Let us know.", "Will do. Their last review took seven months and that was about biscuits, so don't keep the bird waiting by the phone.", {}]
- name: name_change_office
  description: deed poll application
  slots:
    - {name: current_name, description: "The name the applicant has now."}
    - {name: new_name, description: "The name the applicant wants."}
    - {name: under_16, description: "Whether the applicant is a child.", type: boolean}
    - {name: copies, description: "Number of certified copies.", type: integer}
    - {name: speed, description: "Processing speed.", choices: ["standard", "next day"]}
  dialogues:
    - - ["What name would you like?", "The divorce came through on 9 May and I'm 52 and want my own name back, so Judith Arkwell. I've been Judith Snape for far too long.", {new_name: "Judith Arkwell", current_name: "Judith Snape", under_16: "no"}]
      - ["How many copies?", "My friend Bea got two and ran out, what with the bank and the pension, so five. No rush, the ordinary service, I've waited nineteen years.", {copies: ["five", "5"], speed: "standard"}]
    - - ["", "It's for my stepson, he's 11 and asked for it himself at Christmas, we were all in bits. He wants to be Ollie Marchetti, same as the rest of us.", {under_16: "yes", new_name: "Ollie Marchetti"}]
      - ["What is his name now?", "Ollie Dunn on everything official. Can you get it to us by tomorrow? It's his birthday and we'd like to wrap it up with his football boots.", {current_name: "Ollie Dunn", speed: "next day"}]
      - ["We can.", "Thank you so much. His nan's already had a mug printed, so it would have been awkward if you'd said it took six weeks.", {}]
    - - ["Your current name?", "Przemyslaw Wrobel, and in fourteen years here nobody has spelled it right, not even my own bank. I take 3 copies please, one for the frame.", {current_name: "Przemyslaw Wrobel", copies: "3"}]
      - ["And the new name?", "The lads at work call me Shem, but my wife prefers something classic, so it will be Peter Wrobel. My mother does not know yet.", {new_name: "Peter Wrobel"}]
    - - ["Deed poll office.", "hypothetically if someone lost a bet and had to be called Captain Lasagne for a year, could they change it back after? asking for a mate", {}]
      - ["Yes, for another fee.", "he says he'll just pay the forfeit instead. i do need one for real tho, im 33 and dropping my middle name, so just Nadia Quill", {under_16: "no", new_name: "Nadia Quill"}]
      - ["Standard or next day?", "whichever, not bothered, my passport doesnt run out til 2029. one copy is plenty, i only have about two accounts", {speed: "dontcare", copies: ["one", "1"]}]
    - - ["Next day is £20 more.", "I'll pay it, I've a job starting Monday and I want the right name on the badge. It's to be Ellis Thorne, with an E on the end.", {speed: "next day", new_name: "Ellis Thorne"}]
      - ["Ellis Thorne.", "Seeing it written down, I want my grandad in there too, he was a trawlerman for forty years. Make it Ellis Jack Thorne, and 4 copies.", {new_name: "Ellis Jack Thorne", copies: "4"}]
- name: tandem_skydive_club
  slots:
    - {name: jump_date, type: date}
    - {name: weight_kg, description: "jumper's weight", type: number}
    - {name: altitude, description: "exit height", choices: ["10,000 ft", "15,000 ft"]}
    - {name: filmed, description: "camera flyer wanted", type: boolean}
    - {name: charity, description: "cause being sponsored"}
    - {name: first_jump, description: "has never jumped before", type: boolean}
  dialogues:
    - - ["When would you like to jump?", "I turn 80 on 3 June and I'd like to go on 6 June, before my children find out. I've never so much as been up a stepladder.", {jump_date: "6 June", first_jump: "yes"}]
      - ["Your weight?", "I was 61 kilos at the surgery last week, down from 64. It's in aid of Willow Hospice, who were so good with my Bernard.", {weight_kg: "61", charity: "Willow Hospice"}]
      - ["Wonderful.", "May I keep my teeth in? My friend Peggy says they fly out, but she's only going by something she saw on the internet.", {}]
    - - ["", "did one in New Zealand in 2017 and been chasing it ever since, so take me as high as you go. no video, ive got one and i look like a bulldog", {first_jump: "no", altitude: "15,000 ft", filmed: "no"}]
      - ["What date?", "any, im on gardening leave for 3 months and bored stiff. im 88kg if you need that, was 82 before the gardening leave", {jump_date: "dontcare", weight_kg: "88"}]
    - - ["Which height?", "The lower one is quite enough, I'm only doing this because I opened my mouth at the office party. Do film it, or accounts will never pay up.", {altitude: "10,000 ft", filmed: "yes"}]
      - ["Is it for a cause?", "Last year the firm did lifeboats but this time it's Paws Rescue, we've raised £1,240 so far. Sunday, please, so I can get it over with.", {charity: "Paws Rescue", jump_date: "Sunday"}]
    - - ["Dropzone, hello.", "G'day, what's your weight limit? Mob up the coast said 100 kilos and then looked me up and down, which I thought was a bit rich.", {}]
      - ["110 kg.", "Ripper, I'm 104. Never done it before, my daughter Tash bought it for Father's Day and I'm trying not to read anything into that.", {weight_kg: "104", first_jump: "yes"}]
      - ["There's a space on 18 October.", "Lock it in, footy's over by then. And get the camera bloke along, she's going to want to play it at every Christmas till I die.", {jump_date: "18 October", filmed: "yes"}]
    - - ["Would you like it filmed?", "How much extra is that? My cousin paid 130 for his and it was mostly the instructor's thumb and some very loud guitar music.", {}]
      - ["£95.", "I'll rely on my memory, thanks, and put the money towards the extra five thousand feet instead, the top height. It's for Brightwater Trust.", {filmed: "no", altitude: "15,000 ft", charity: "Brightwater Trust"}]
- name: milk_round_signup
  description: start doorstep milk deliveries
  slots:
    - {name: milk, description: "kind of milk", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: pints, description: "pints per delivery", type: integer}
    - {name: start, description: "first delivery", type: date}
    - {name: leave_where, description: "safe spot for the bottles"}
    - {name: eggs, description: "add eggs", type: boolean}
    - {name: billing, description: "how often billed", choices: ["weekly", "monthly"]}
  dialogues:
    - - ["How many pints?", "I've three teenage boys who drink it standing at the fridge, so 6. Full fat, the one with the cream on top like we had at my gran's.", {pints: "6", milk: "whole"}]
      - ["Where shall we leave it?", "Not on the step, the blue tits have worked it out, so in the coal bunker. Send one bill a month, I'm paid on the 28th.", {leave_where: "coal bunker", billing: "monthly"}]
    - - ["", "saw your float go past at 4am while i was up with the baby and it felt like a sign. can we start monday, the oat one, she reacts to dairy", {start: "monday", milk: "oat"}]
      - ["Would you like eggs too?", "ooh yes, its the only thing i can cook one handed. 2 pints is enough, my husband takes his coffee black like a psychopath", {eggs: "yes", pints: "2"}]
      - ["All set.", "thank you!! if you ever see a woman at the window in a dressing gown looking haunted thats just me, do wave", {}]
    - - ["Which milk?", "The doctor's put me on the one with no fat at all, like white water, cholesterol of 7.2 apparently. No eggs either, for the same sad reason.", {milk: "skimmed", eggs: "no"}]
      - ["When shall we start?", "I'm at my sister's in Whitby until the 10th, so the 12th. Pop it in the side porch, it's never locked, there's only wellingtons to steal.", {start: "the 12th", leave_where: "side porch"}]
    - - ["Dairy, good morning.", "Good morning, is it still £1.10 a pint? The supermarket's 85p but I'm so tired of all the plastic, my recycling bin's a disgrace.", {}]
      - ["It is.", "Then I'll have one, semi-skimmed, it's just me and the cat. I'd like to settle up every seven days, I don't like things mounting up.", {pints: ["one", "1"], milk: "semi-skimmed", billing: "weekly"}]
    - - ["Weekly or monthly billing?", "Whatever is easier for you, it is all the same to me. We need 4 pints, my mother makes her own yoghurt, from 1 February please.", {billing: "dontcare", pints: "4", start: "1 February"}]
      - ["Four from 1 February.", "She is shouting from the kitchen that four is nothing, so 7. Leave them by the green gate, as our dog Sultan has feelings about visitors.", {pints: "7", leave_where: "green gate"}]
      - ["Seven, by the green gate.", "Perfect. He is only a small dog, nine years old, but he once kept a man from the electricity company in our shed for an hour.", {}]
- name: weathervane_forge
  description: order a weathervane from a blacksmith
  slots:
    - {name: figure, description: "silhouette on top"}
    - {name: metal, choices: ["copper", "wrought iron", "stainless steel"]}
    - {name: mount, description: "where it is fixed", choices: ["roof ridge", "wall", "post"]}
    - {name: gilded, description: "gold leaf finish", type: boolean}
    - {name: span_in, description: "arrow length, inches", type: integer}
    - {name: wanted_by, type: date}
  dialogues:
    - - ["What figure would you like?", "Everyone round here has a cockerel, but we lost our Mabel last winter at 15 and I'd like a dachshund. In the metal that goes green with age.", {figure: "dachshund", metal: "copper"}]
      - ["Where will it go?", "Right along the very top of the garage roof, where she can keep an eye on the postman. No gold, she was never a showy dog.", {mount: "roof ridge", gilded: "no"}]
    - - ["", "Dad's retiring after 44 years on the railways and we've all chipped in for a steam engine weathervane. His do is on 25 July so we need it by 20 July.", {figure: "steam engine", wanted_by: "20 July"}]
      - ["What size?", "My brother wanted 36 inches but it's a bungalow, so 24. It'll be on a pole in the garden, so he can oil it without a ladder.", {span_in: "24", mount: "post"}]
      - ["Very sensible.", "Mum insisted. He fell off the shed in 2020 putting up a bird box and still maintains that the shed moved.", {}]
    - - ["Which metal?", "we're 50 yards from the sea and the last one rusted solid pointing at Norway, so stainless. bracket it off the gable wall, the slates are too fragile", {metal: "stainless steel", mount: "wall"}]
      - ["And the figure?", "a mermaid, and go on lets have the gold leaf, i had a good year on the crabs. whenever its ready is fine, no date", {figure: "mermaid", gilded: "yes", wanted_by: "dontcare"}]
    - - ["The Forge.", "I picked up your leaflet at the ploughing match, the one with the running hare on the front. Does gilding wear off, or would it see me out?", {}]
      - ["It lasts about thirty years.", "That'll more than see me out, so yes to that. I'll have the hare, just like the picture, in good old-fashioned wrought iron.", {gilded: "yes", figure: "hare", metal: "wrought iron"}]
    - - ["How long an arrow?", "The barn's forty feet high so it needs to be big, say 48 inches. We want a flying pig, because that's when my wife said we'd finish the place.", {span_in: "48", figure: "flying pig"}]
      - ["Ha. A 48 inch flying pig.", "She's just told me the joke will be old by Christmas, so strike the pig and we'll argue it out. We do need it by October 1.", {figure: "CLEAR", wanted_by: "October 1"}]
