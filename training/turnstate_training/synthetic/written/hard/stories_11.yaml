# Model-written and model-labelled.
- name: rail_day_return
  description: "buy a train ticket"
  slots:
    - {name: departure, description: "station the journey starts at"}
    - {name: destination, description: "station the journey ends at"}
    - {name: travel_day, type: date}
    - {name: leave_after, description: "earliest time to set off", type: time}
    - {name: arrive_by, description: "latest time to get there", type: time}
    - {name: passengers, type: integer}
  dialogues:
    - - ["", "I need to be in Shrewsbury by 13:00, starting from Aberystwyth. My sister's coming the other way from Wolverhampton and gets in at 12:20, and we're meeting halfway to argue about Mum's dresser on neutral ground.", {destination: "Shrewsbury", arrive_by: "13:00", departure: "Aberystwyth"}]
      - ["Which day?", "Saturday, one ticket.", {travel_day: "Saturday", passengers: ["one", "1"]}]
    - - ["When can you set off?", "I used to get the 06:50 every day for eleven years and I've sworn never again. Nothing before 09:45. The school run's done by 9, but then I like to sit in the car for a bit in silence.", {leave_after: "09:45"}]
      - ["From and to?", "Lewes to Chichester", {departure: "Lewes", destination: "Chichester"}]
      - ["There's a 10:08.", "Is that direct?", {}]
    - - ["", "train to Durham on friday", {destination: "Durham", travel_day: "friday"}]
      - ["How many?", "there's six of us going to the open day but Anya's dad is driving three from Harrogate and Tom's already up there at his brother's, so 2 on the train, from Thirsk", {passengers: "2", departure: "Thirsk"}]
      - ["Any time constraints?", "last open day, Lancaster, we got the 07:12 and were there two hours before anything opened, just sat in a bus shelter. Anya's got the timetable for this one and she's not answering, so i can't say yet", {}]
    - - ["Ticket office.", "The 17:34 to Hereford on Wednesday had two carriages for about three hundred people and I stood from Worcester to Ledbury with my face in a cello. I don't want a ticket, I just want to know who to write to.", {}]
      - ["Customer relations.", "Thank you.", {}]
    - - ["Where to?", "Bath, by 11:15", {destination: "Bath", arrive_by: "11:15"}]
      - ["Bath by 11:15.", "Oh, hang on, I've reread her message and the lunch is in Bradford-on-Avon, Bath is only where she's having her hair done at 10. Same time, but to Bradford-on-Avon. It's Sunday, and she's had this planned since June.", {destination: "Bradford-on-Avon", travel_day: "Sunday"}]
- name: curry_house_order
  slots:
    - {name: dish, description: "main course"}
    - {name: heat, choices: ["mild", "medium", "hot"]}
    - {name: portions, type: integer}
    - {name: bread, description: "bread on the side"}
    - {name: collect_time, type: time}
  dialogues:
    - - ["", "I've had the same chicken korma from you every Friday for 14 years and tonight I'm having a lamb dhansak. Don't make a fuss. My wife's at her sister's in Dudley until Sunday and I'm feeling reckless.", {dish: "lamb dhansak"}]
      - ["How hot?", "Mild, mind.", {heat: "mild"}]
      - ["Any bread?", "She always has a peshwari and gives me a corner, and the lad used to have two keema naans to himself before he went to Leeds. A garlic naan for me. I'll be round at 7:40.", {bread: "garlic naan", collect_time: "7:40"}]
    - - ["How spicy?", "last time i said hot to impress a girl and had to go and stand in your car park for 10 mins, your waiter Jamal brought me a yoghurt. medium. 2 portions of the prawn bhuna", {heat: "medium", portions: "2", dish: "prawn bhuna"}]
      - ["Collection time?", "8", {collect_time: "8"}]
    - - ["", "Three saag paneer please.", {portions: ["Three", "3"], dish: "saag paneer"}]
      - ["When will you collect?", "Kick-off's at 7:45 and half time would be about 8:30, but then I'd miss the start of the second half, as I did against Porto when they scored twice. Before the match, 7:10.", {collect_time: "7:10"}]
      - ["It'll be ready.", "Good man.", {}]
    - - ["Bengal Star.", "My mother-in-law is from Sylhet and she tasted your fish curry at a party on Sunday, out of about nine dishes, and said nothing for a full minute and then asked who made it. From her that's a Michelin star.", {}]
      - ["That's my uncle's. Would you like some?", "Go on, four portions.", {dish: "fish curry", portions: ["four", "4"]}]
    - - ["Bread?", "Chapati", {bread: "Chapati"}]
      - ["Anything else?", "Actually my son's just found a whole packet of 8 rotis in the freezer from when his Nani stayed in August, so cancel the bread. The main is chana masala, as fiery as you can do it.", {bread: CLEAR, dish: "chana masala", heat: "hot"}]
- name: family_portrait
  description: "book a photo shoot"
  slots:
    - {name: location, description: "where the photos are taken"}
    - {name: shoot_date, type: date}
    - {name: subjects, description: "people in the picture", type: integer}
    - {name: photographer}
    - {name: prints, description: "prints included", type: integer}
  dialogues:
    - - ["", "The last time we were all in one picture was 2009, and there were six of us. Now it's seventeen, with the babies. My brother's only over from Calgary between the 3rd and the 12th, and we've fixed on the 9th.", {subjects: ["seventeen", "17"], shoot_date: "the 9th"}]
      - ["Where?", "Bramley Woods", {location: "Bramley Woods"}]
      - ["How many prints?", "One each for the four households and one for Mum, and she'll want another for Aunt Vi in the home, so six prints. The school ones came in packs of 24 and we're still giving them away.", {prints: ["six", "6"]}]
    - - ["Where would you like the shoot?", "Everybody we know did theirs at Baker Beach in white shirts, and my wife suggested the Botanical Garden, but we got engaged at Stow Lake and that's where we're going. It's the 3 of us now.", {location: "Stow Lake", subjects: "3"}]
      - ["Any photographer?", "Whoever's available.", {photographer: "dontcare"}]
    - - ["", "shoot on 5 oct", {shoot_date: "5 oct"}]
      - ["With whom?", "Ines please. Rafael did our wedding and he's a genius but he made us lie in a field for 40 mins, and my friend Carmen says Ines got her twins smiling in under five with a rubber chicken", {photographer: "Ines"}]
      - ["She's free.", "does she bring the chicken", {}]
    - - ["Studio Lumen.", "There's a picture in your window of a family of five on Whitby pier, with a greyhound, and it's been there since about 2015. The man in it is my dentist. I've never dared mention it to him.", {}]
      - ["He knows, don't worry.", "That's a relief.", {}]
    - - ["How many prints?", "10", {prints: "10"}]
      - ["And the date?", "It was to be 14 April, but our youngest has just cut her own fringe down to about 1 centimetre, and the hairdresser says two months. Make it 16 June. Her brother did the same before my graduation.", {shoot_date: "16 June"}]
- name: turf_and_topsoil
  slots:
    - {name: material, choices: ["turf", "topsoil", "bark", "gravel"]}
    - {name: amount, description: "how many units (rolls or bags)", type: integer}
    - {name: deliv_date, description: "delivery date", type: date}
    - {name: drop_spot, description: "where to unload"}
    - {name: pcode, description: "postcode"}
  dialogues:
    - - ["", "I had 2 bags of topsoil off you in March and that's all raked out now, and the gravel can wait until next year. What I need is turf, 46 rolls. The calculator said 42 but I can't cut straight.", {material: "turf", amount: "46"}]
      - ["When?", "Friday, so I can lay it.", {deliv_date: "Friday"}]
      - ["Where shall we unload?", "Last time it went on the pavement and I had a letter from the council, and if it goes on the drive I can't get the car out for my shift at 2. Put it in the back lane.", {drop_spot: "back lane"}]
    - - ["Postcode?", "It's for the allotment, which is GL5 4EX. I live at GL6 0PA and that's on the card, but if three tonnes of anything turns up there my wife Jacqui will leave me.", {pcode: "GL5 4EX"}]
      - ["What are you having?", "Bark, 3 bags.", {material: "bark", amount: "3"}]
      - ["Right.", "Is it the chunky sort?", {}]
    - - ["", "1 bag of gravel", {amount: "1", material: "gravel"}]
      - ["Which day?", "the digger's booked for 6 may and my brother in law is helping on 10 may, allegedly, so 9 may. leave it by the side gate. the neighbours had theirs sat out for 5 weeks and every cat in town used it", {deliv_date: "9 may", drop_spot: "side gate"}]
    - - ["Greenacre Supplies.", "The bowling club had 400 rolls from you last September and old Mr Tranter's been out there at 6 every morning talking to it. I must say it's come up beautifully. Is it a special sort, or is it him?", {}]
      - ["A bit of both.", "I thought so.", {}]
    - - ["How many bags?", "Four of topsoil", {amount: ["Four", "4"], material: "topsoil"}]
      - ["Delivery day?", "Any day at all. I broke my ankle on the 2nd and I'm not going anywhere for six weeks. My grandson Joel's going to do the shovelling at £5 an hour, whenever it turns up.", {deliv_date: "dontcare"}]
- name: yoga_retreat
  description: "book a place on a retreat"
  slots:
    - {name: retreat, description: "Which retreat the guest is booking."}
    - {name: startDate, description: "The day it begins.", type: date}
    - {name: lodging, description: "Where the guest sleeps.", choices: ["dorm", "shared room", "private room", "yurt"]}
    - {name: roommate, description: "Person the guest wants to share with."}
    - {name: shuttle, description: "Wants the station shuttle.", type: boolean}
  dialogues:
    - - ["", "I did Deep Silence in 2022 and lasted until the second morning, when I said sorry to a door. My teacher Anand thinks Gentle Flow is more my level, so sign me up for that, the one starting May 9.", {retreat: "Gentle Flow", startDate: "May 9"}]
      - ["Lodging?", "A yurt, why not.", {lodging: "yurt"}]
      - ["Need the shuttle?", "I was going to take the 2:10 train and have you fetch me, but my neighbor Lois is visiting her son ten minutes from you and she's dropping me at the door, so I won't.", {shuttle: "no"}]
    - - ["Sharing with anyone?", "Four of us are coming from the studio. Bettany snores and Chlo gets up at 4:30 to journal, love them both, but put me with Farah Idrissi. A shared room, not the dorm.", {roommate: "Farah Idrissi", lodging: "shared room"}]
      - ["Which retreat?", "Autumn Reset", {retreat: "Autumn Reset"}]
    - - ["", "Sun and Breath, 3 July", {retreat: "Sun and Breath", startDate: "3 July"}]
      - ["Where would you like to sleep?", "i have three kids under 7 and haven't been alone in a room since 2017, including the bathroom. i don't care that the dorm is 200 less. my own room with a door. and yes to being picked up from the station", {lodging: "private room", shuttle: "yes"}]
      - ["Understood.", "is there phone signal", {}]
    - - ["Stillpoint, hello.", "My husband came back from your Mountain Mind week on 12 March and has given away the television and eleven shirts. He shared with someone called Rainer. I'd just like to know how long it usually takes to wear off.", {}]
      - ["About a month.", "I can manage a month.", {}]
    - - ["Who are you sharing with?", "Odette Blanc", {roommate: "Odette Blanc"}]
      - ["I don't have a booking for her.", "Ah, she has done it again. In Biarritz also she said yes and then went to Corsica with a man named Thierry. Remove her name, and I take the dorm, it is only 5 nights.", {roommate: CLEAR, lodging: "dorm"}]
- name: ring_engraving
  slots:
    - {name: metal, description: "what the ring is made of"}
    - {name: ring_size, description: "finger size"}
    - {name: inscription, description: "words engraved inside"}
    - {name: needed_by, type: date}
    - {name: spend_limit, type: number}
  dialogues:
    - - ["", "Her mother's ring is yellow gold and her sister's is platinum, and she's been rude about both, so I'm going for rose gold. I can spend up to £900. A bloke at work says three months' salary but he's been married four times.", {metal: "rose gold", spend_limit: "£900"}]
      - ["Size?", "M", {ring_size: "M"}]
      - ["Any inscription?", "I thought of Forever Yours but it sounds like a sympathy card, and the date we met, 9 June, she'd only dispute. Put Told You So. She'll know what it means, it goes back to a pub quiz.", {inscription: "Told You So"}]
    - - ["When do you need it?", "We sail on November 20 and I'm planning to ask on the third night, the 22nd, off Cozumel. I need it in hand by November 15, so I have a few days to panic.", {needed_by: "November 15"}]
      - ["Which metal?", "What's hardest wearing?", {}]
      - ["Titanium.", "That, then.", {metal: "Titanium"}]
    - - ["", "plain silver band", {metal: "silver"}]
      - ["Size?", "i was a 6 before the baby and a 9 during, and the one i'm replacing, which is somewhere in Lake Erie, was a 6.5. the jeweler at the mall measured me yesterday at 7 so go with that", {ring_size: "7"}]
    - - ["Good afternoon.", "I've inherited my grandmother's ring, 22 carat, and inside it says Always, Albert, 4 May 1938. The puzzle is that my grandfather's name was Stanley. I don't suppose engravers ever made that sort of mistake?", {}]
      - ["Not often, I'm afraid.", "No. Well, well.", {}]
    - - ["What's your limit?", "$1,500", {spend_limit: "$1,500"}]
      - ["And the inscription?", "Mi Vida, please, in white gold. It's for our 25th. The first ring cost $80 from a pawn shop in El Paso and had somebody else's initials, R.T., and she's worn it all this time without complaining.", {inscription: "Mi Vida", metal: "white gold"}]
      - ["That's lovely.", "She's earned it.", {}]
- name: broadband_signup
  description: "order home broadband"
  slots:
    - {name: speed_mbps, type: integer}
    - {name: install_addr, description: "where the line goes in"}
    - {name: install_date, type: date}
    - {name: old_provider, description: "company being left"}
    - {name: tv_bundle, description: "add the TV package", type: boolean}
  dialogues:
    - - ["", "We were with Zipline for years and they were fine, then we switched to Corvonet for a £50 voucher, and that's who we're leaving. They promised 70 and we get 9. I want your 500 package.", {old_provider: "Corvonet", speed_mbps: "500"}]
      - ["Address?", "23 Fuller's Croft", {install_addr: "23 Fuller's Croft"}]
      - ["Add TV?", "My father-in-law has it, 240 channels, and watches the one that shows old episodes of a vet programme. We've not turned ours on since the World Cup. Just the internet, thanks.", {tv_bundle: "no"}]
    - - ["When should the engineer come?", "the old contract ends 28 feb and i work from home so i can't have a gap, but i'm in Glasgow 20 feb to 23 feb. 25 feb would be perfect. last engineer was booked for 8 and came at 5", {install_date: "25 feb"}]
      - ["Speed?", "150", {speed_mbps: "150"}]
      - ["Great.", "is the router free", {}]
    - - ["", "New line with the TV package, please.", {tv_bundle: "yes"}]
      - ["At which address?", "Bills should come to me at 6 Dacre Gardens, but the line itself is for my mother at 31 Ropewalk Court. She's 86 and has been using the wifi of a Mr Singh downstairs, who's moving on the 30th.", {install_addr: "31 Ropewalk Court"}]
    - - ["Sales, how can I help?", "Your men have been digging up Alma Road since 3 January, and one of them, Kev, told me it'd be 900 meg by Easter. I've made him about forty cups of tea. Is there any news on when it'll be live?", {}]
      - ["It's live now.", "Oh! I'll have the 900, then.", {speed_mbps: "900"}]
    - - ["Who are you with now?", "Skybridge", {old_provider: "Skybridge"}]
      - ["And what speed?", "We are five students, two are gaming all night and one is uploading for her 300 followers. The landlord said 100 is enough but he has a fax. We take 1000, installation any day, somebody is always asleep here.", {speed_mbps: "1000", install_date: "dontcare"}]
- name: steam_railway
  slots:
    - {name: train, description: "named service"}
    - {name: ride_date, type: date}
    - {name: adult_tix, type: integer}
    - {name: child_tix, type: integer}
    - {name: class, choices: ["first", "standard", "observation car"]}
  dialogues:
    - - ["", "We did the Santa Special when the boys were 3 and 5 and one of them bit an elf. They're older now, and we'd like the Moorlander, two adults and two children. My parents may come along on a different day.", {train: "Moorlander", adult_tix: ["two", "2"], child_tix: ["two", "2"]}]
      - ["Date?", "29 July", {ride_date: "29 July"}]
      - ["Class?", "Standard's fine.", {class: "standard"}]
    - - ["Which class?", "Dad was a fireman on that line from 1959 until it shut and never once sat in a carriage, so it has to be first. I know the observation car has the views, but he's seen them. Three adults.", {class: "first", adult_tix: ["Three", "3"]}]
      - ["When?", "His 85th is on 2 September but you don't run on Mondays, and the Saturday's your diesel gala, which he'd take as an insult. That leaves 1 September. My sister's driving up from Truro the night before.", {ride_date: "1 September"}]
      - ["We'll look after him.", "He'll tell you what you're doing wrong.", {}]
    - - ["", "Twilight Flyer this saturday", {train: "Twilight Flyer", ride_date: "this saturday"}]
      - ["How many children?", "it's a cubs outing, 24 in the pack, 19 brought the form back and then one got grounded. 18 children. plus 4 adults, we're meant to have one per six so that's one spare for crying", {child_tix: "18", adult_tix: "4"}]
    - - ["Booking hall.", "Which engine was it that came through Oakworth about 11:40 on Sunday? Green, with a number ending 72, pulling seven coaches. My grandson waved and the driver blew the whistle and he's talked of nothing else.", {}]
      - ["That was Lady Anne.", "I'll tell him.", {}]
    - - ["How many adults?", "6", {adult_tix: "6"}]
      - ["Which train?", "The Pie and Pint Express, or is that the one my brother was asked to leave? No, that was the Gin Limited, in 2019, at Grosmont. The Pie and Pint Express, then, and we don't mind which class.", {train: "Pie and Pint Express", class: "dontcare"}]
- name: babysitter_booking
  description: "book an evening sitter"
  slots:
    - {name: sitter}
    - {name: evening, description: "date of the sit", type: date}
    - {name: start, type: time}
    - {name: finish, type: time}
    - {name: kids, description: "children to mind", type: integer}
  dialogues:
    - - ["", "The play starts at 7:30 and runs till about 10, and it's forty minutes each way, so we need someone from 6:30 to 11. It's on Thursday. My mother usually does it but she's discovered salsa.", {start: "6:30", finish: "11", evening: "Thursday"}]
      - ["How many children?", "Two.", {kids: ["Two", "2"]}]
      - ["Any sitter in mind?", "They adored Maddie, but she's gone to Durham, and Joy was lovely but let them stay up until 10 making slime. Could we have Precious? She had them asleep by 8 and did the washing up.", {sitter: "Precious"}]
    - - ["How many children?", "We have four, but Eli's at a sleepover and Hannah is 15 and would like it known that she doesn't need watching and will be at a friend's. So two, the twins. They're 4, and I apologize in advance.", {kids: ["two", "2"]}]
      - ["Which evening?", "March 22", {evening: "March 22"}]
    - - ["", "sitter for tonight from 7", {evening: "tonight", start: "7"}]
      - ["Until?", "id love to say 1am but realistically we'll be yawning by 9:30, last time we were home so early the sitter hadn't finished her tea. put 10:30 and we'll sit in the car if we have to", {finish: "10:30"}]
      - ["Noted.", "whats the hourly rate now", {}]
    - - ["Little Owls agency.", "Your sitter Tamar was with us on Saturday from 6 until midnight, and my son, who's 6, now knows all the capitals of South America and keeps testing us at breakfast. I wanted to leave her a good review.", {}]
      - ["I'll send the link.", "Please do.", {}]
    - - ["Hello.", "Can I book Rosalind for Friday at 8?", {sitter: "Rosalind", evening: "Friday", start: "8"}]
      - ["She's away. Kit or Dunya could come.", "I don't know either of them. My neighbour Fran had Kit on New Year's Eve for her three and said nothing was broken, but I've heard nothing bad of Dunya. Either will do, really, you decide.", {sitter: "dontcare"}]
