# Model-written and model-labelled.
- name: thatch_repair
  description: arrange a visit from a thatcher
  slots:
    - {name: cottage, description: "name of the property"}
    - {name: material, description: "what the roof is thatched with", choices: ["water reed", "wheat straw", "heather"]}
    - {name: job, description: "work wanted", choices: ["patch", "new ridge", "full rethatch"]}
    - {name: listed, description: "the building is listed", type: boolean}
    - {name: visit_day, description: "day of the inspection", type: date}
    - {name: budget, description: "most the owner will spend", type: number}
  dialogues:
    - - ["Orrell Thatching, how can I help?", "The jackdaws have been at our roof since Easter and there's a hole like a dinner plate, so I only want that bit filled in. We're at Pippin Cottage.", {job: "patch", cottage: "Pippin Cottage"}]
      - ["When could we look at it?", "My husband has his cataract done on Monday, poor thing, so come on Thursday. Do tread carefully, the place is Grade II and the council watch us like hawks.", {visit_day: "Thursday", listed: "yes"}]
      - ["Thursday it is.", "Lovely. The man who did next door charged them £9,000 and left his flask up the chimney, so I'm glad to have found somebody else.", {}]
    - - ["", "We bought Tanner's Rest in 2019 knowing the roof was tired, and now the whole lot needs stripping and doing again. It's reed, from the Norfolk marshes apparently.", {cottage: "Tanner's Rest", job: "full rethatch", material: "water reed"}]
      - ["Do you have a figure in mind?", "Aunt Philippa left us £40,000 but the kitchen swallowed a good part, so £28,000 is the ceiling. Come and look any day you like, we're retired.", {budget: "£28,000", visit_day: "dontcare"}]
    - - ["What is the roof made of?", "straw according to the survey, all 64 pages of it. the slopes are fine its just the strip along the very top that wants replacing", {material: "wheat straw", job: "new ridge"}]
      - ["Is the house listed?", "youd think so being from 1780 but no they missed us somehow. could someone pop over 6 March, im off work for the boiler anyway", {listed: "no", visit_day: "6 March"}]
      - ["6 March is free.", "hang on my wife says the boiler man moved so make it 9 March. look for Wren End on the gate, satnav dumps everyone at Glebe Farm", {visit_day: "9 March", cottage: "Wren End"}]
    - - ["Good morning.", "I was wondering, purely out of curiosity, whether heather lasts as long as reed, because my cousin Morag swears hers has been up for thirty years.", {}]
      - ["It can. What do you have?", "Heather, same as hers, our grandfather laid both. I could stretch to £1,500 to have the one leaky corner mended before the gales come.", {material: "heather", budget: "£1,500", job: "patch"}]
      - ["That may be tight.", "Och, then scrub that figure and I'll give you another once I've seen the bank. The house is Tigh Beag, just past where the school used to be.", {budget: "CLEAR", cottage: "Tigh Beag"}]
    - - ["We could inspect on 14 June.", "That's the day after our ruby wedding so we may be a bit fragile, but yes, do. I should mention we're on the heritage list, since 1987.", {visit_day: "14 June", listed: "yes"}]
      - ["And the property name?", "It was The Old Forge when we came but the post kept going astray, so now it's Bellows House. I can't go over £6,200, whatever you find.", {cottage: "Bellows House", budget: "£6,200"}]
- name: earwax_clinic
  description: book ear wax removal
  slots:
    - {name: patientName, description: "Who the appointment is for."}
    - {name: whichEar, description: "The side that is blocked.", choices: ["left", "right", "both"]}
    - {name: usedDrops, description: "Whether softening drops have been used.", type: boolean}
    - {name: hearingAid, description: "Whether the patient wears a hearing aid.", type: boolean}
    - {name: apptTime, description: "Time of the appointment.", type: time}
    - {name: setting, description: "Where the patient is seen.", choices: ["clinic", "home visit"]}
  dialogues:
    - - ["Who is the appointment for?", "It's for my father, Aurelio Benn, he's 88 and has the television up so loud the neighbours follow the plot. He can't leave the flat, so you'd come to him.", {patientName: "Aurelio Benn", setting: "home visit"}]
      - ["Which ear is it?", "One's as bad as the other, honestly. My sister Carla has been putting olive oil drops in every night since the 3rd, for all the good it's done.", {whichEar: "both", usedDrops: "yes"}]
      - ["What time suits?", "His carer comes at 8 and he naps from 1, so 11:15 would be ideal. I'll make sure he takes his hearing aids out first.", {apptTime: "11:15", hearingAid: "yes"}]
    - - ["", "went surfing two weeks ago with my mate Dougie and my left ear's been like a wet sock ever since, haven't put anything in it at all", {whichEar: "left", usedDrops: "no"}]
      - ["When would you like to be seen?", "I knock off at 3 and your place is on my way home so I'll swing by at 3:40, the chemist wanted 120 bucks can you believe", {apptTime: "3:40", setting: "clinic"}]
    - - ["Do you wear a hearing aid?", "No no, I am only 34, hearing was always perfect until the flight from Lagos. It is the right side only, the other one is very fine.", {hearingAid: "no", whichEar: "right"}]
      - ["Your name, please?", "My colleague Mrs Tull recommended you, she came in October. I am Ifeoma Dike, and any hour is okay for me because I am on leave.", {patientName: "Ifeoma Dike", apptTime: "dontcare"}]
      - ["Thank you.", "Just one question, if it had been both ears would the price be double? My uncle paid 95 pounds somewhere and he is still complaining about it.", {}]
    - - ["I have 9:20 or 4:50.", "I'm useless in the mornings, ask anyone who worked with me at the brewery, so the later one. Put it under Wilf Garrity, that's me.", {apptTime: "4:50", patientName: "Wilf Garrity"}]
      - ["Have you used drops?", "Five days running, lying on the settee like a beached seal. I'll come in to you, by the way, the 42 bus stops right outside your door.", {usedDrops: "yes", setting: "clinic"}]
      - ["See you at 4:50.", "Ten to five, I've written it on the calendar under our Maureen's birthday, so there's no chance of me forgetting it this time round.", {}]
    - - ["How can I help?", "um so my son Teo he's sixteen he keeps saying what at dinner and the school nurse had a look and said the right ear's full of wax", {patientName: "Teo", whichEar: "right"}]
      - ["Right ear, noted.", "oh wait sorry I'm reading her note now and it says left, I was facing him wasn't I, and we've not started any drops, the shop was shut", {whichEar: "left", usedDrops: "no"}]
- name: hog_roast_hire
  slots:
    - {name: event_dt, description: "date of event", type: date}
    - {name: heads, description: "number eating", type: integer}
    - {name: venue, description: "where"}
    - {name: svc, description: "service level", choices: ["machine only", "with chef"]}
    - {name: veg_opt, description: "meat-free option needed", type: boolean}
    - {name: mains_pwr, description: "electricity on site", type: boolean}
  dialogues:
    - - ["", "Our tug of war team turns 50 this year and we've got 85 coming to celebrate. None of us can cook, so please send somebody to do it all.", {heads: "85", svc: "with chef"}]
      - ["Where is it being held?", "We had it at the Legion in 2022 and got told off for singing, so it's Cobb's Meadow now. Just a field, not a socket for half a mile.", {venue: "Cobb's Meadow", mains_pwr: "no"}]
      - ["And the date?", "It's 23 August, the week after the county show. Our anchor man has given up meat, of all people, so do something for him too.", {event_dt: "23 August", veg_opt: "yes"}]
    - - ["What date do you need?", "My daughter graduates May 10 and the party's May 17. I ran a barbecue joint for twelve years, so just drop off the rig and I'll handle it.", {event_dt: "May 17", svc: "machine only"}]
      - ["How many guests?", "We mailed 100 invitations but her cousins in Tulsa bailed, so figure 70, and every last one is a carnivore, no need for veggie anything.", {heads: "70", veg_opt: "no"}]
      - ["Got it.", "Out of interest, what would a chef have run me? My neighbor Hal paid $400 for one and the guy mostly stood around checking his phone.", {}]
    - - ["Is there power at the venue?", "yep loads, they rewired after the flood in january. its Ashby Scout Hut, the one behind the garden centre where my nan used to work", {mains_pwr: "yes", venue: "Ashby Scout Hut"}]
      - ["Numbers?", "forty ish, call it forty, its my brothers 30th and he thinks were going bowling lol. its on 2 Nov so dont ring the house", {heads: ["forty", "40"], event_dt: "2 Nov"}]
      - ["Booked for 2 Nov.", "argh mum just texted, the hut's double booked with a judo grading so take that off till we find somewhere. and shes added people, 48 now", {venue: "CLEAR", heads: "48"}]
    - - ["Would you like our chef to attend?", "After what Gerald did to the turkey last Christmas, I think we had better. It's for the bell ringers' supper at Saint Osyth's Hall.", {svc: "with chef", venue: "Saint Osyth's Hall"}]
      - ["Any vegetarians?", "The vicar and both her girls, so yes please. We were 26 last year but we've had a recruitment drive and shall be 33.", {veg_opt: "yes", heads: "33"}]
    - - ["Hello, Crackling Brothers.", "Saw your van at a wedding back in April and I've been dreaming about that apple sauce ever since, honestly it was better than the speeches.", {}]
      - ["Thank you! Planning something?", "Works do for 120, the boss is retiring after 41 years. It's in our own warehouse yard so you can plug straight into the wall.", {heads: "120", mains_pwr: "yes", venue: "warehouse yard"}]
      - ["We have 5 or 12 September free.", "He's on a cruise until the 8th, lucky beggar, so it has to be 12 September. Staffed or not, I'm easy, whichever suits you lot.", {event_dt: "12 September", svc: "dontcare"}]
- name: pigeon_club_entry
  description: enter birds in a racing pigeon club race
  slots:
    - {name: loft, description: "registered loft name"}
    - {name: birds, description: "how many birds are entered", type: integer}
    - {name: race_point, description: "town the birds are released from"}
    - {name: age_class, description: "age group of the birds", choices: ["young birds", "yearlings", "old birds"]}
    - {name: timing, description: "how arrivals are recorded", choices: ["manual clock", "electronic"]}
    - {name: vaccinated, description: "birds have had their jabs", type: boolean}
  dialogues:
    - - ["How many are you sending?", "I've 60 in the shed but a hawk's been round and they're jumpy, so just 14. All hatched this spring, it'll be their first proper race.", {birds: "14", age_class: "young birds"}]
      - ["Which race?", "Thurso was a disaster for me in 2021, so I'll stick to Berwick. They all had the needle in June, I've the certificate somewhere in the van.", {race_point: "Berwick", vaccinated: "yes"}]
    - - ["", "Evening, it's Skyline Lofts, Derek's lad, I took over when his knees went. I'm still using his old wind-up clock with the rubber rings.", {loft: "Skyline Lofts", timing: "manual clock"}]
      - ["What would you like to enter?", "Nine for Falaise, please. Dad got second from there once and he's never let the family forget it, the photo's still up in the toilet.", {birds: ["Nine", "9"], race_point: "Falaise"}]
      - ["Nine, noted.", "Does the lorry still leave at 6? Only last season it sat outside the club for two hours while Big Alan looked for his keys.", {}]
      - ["It does.", "Grand. Actually the blue hen's dropped a feather so make it eight. They're all veterans, three and four years old, they know the way.", {birds: ["eight", "8"], age_class: "old birds"}]
    - - ["Are the birds vaccinated?", "Not yet, I am sorry, the bottle is coming by post since ten days. In Poland I had 200 pigeons, here I want to enter only 6.", {vaccinated: "no", birds: "6"}]
      - ["They'll need it before basketing. Loft name?", "My wife Halina chose it, it is White Eagle Loft. She also bought me for birthday the chip pad which scans them when they land.", {loft: "White Eagle Loft", timing: "electronic"}]
    - - ["Club secretary speaking.", "Is it right that the Carlisle race is going up to 80p a bird? Norman told me in the chip shop but he gets everything back to front.", {}]
      - ["It's still 60p.", "Thought so. Put me down for Carlisle then, with my yearlings, they've been flying like rockets ever since I changed their corn in February.", {race_point: "Carlisle", age_class: "yearlings"}]
      - ["How many?", "Twenty, if I can catch them, I'm 79 and they know it. It goes under Pask and Daughter, though she's been in Canada since the pandemic.", {birds: ["Twenty", "20"], loft: "Pask and Daughter"}]
    - - ["Manual or electronic timing?", "went over to the scanner last yr, cost me 450 quid but no more sprinting up the garden in slippers. jabs are all done btw", {timing: "electronic", vaccinated: "yes"}]
      - ["Which race point?", "honestly dont mind where from, they just need the exercise after three weekends of fog. ill bring 11 down once ive dropped our Kayleigh at dance", {race_point: "dontcare", birds: "11"}]
- name: well_drilling_quote
  description: get a quote for a water well
  slots:
    - {name: county}
    - {name: water_use, choices: ["household", "irrigation", "livestock"]}
    - {name: acres, type: number}
    - {name: has_permit, type: boolean}
    - {name: include_pump, type: boolean}
    - {name: callback_number, type: phone}
  dialogues:
    - - ["", "Our pond dried up in July and I'm sick of hauling water to 45 head of cattle, so I need a well. We're out in Harlan County.", {water_use: "livestock", county: "Harlan County"}]
      - ["How big is the property?", "Granddad had 300 acres but it got split among the kids, and mine's 62. I've got a good pump in the barn already, so leave that off.", {acres: "62", include_pump: "no"}]
      - ["Best number for you?", "Try 555-0172, that's the kitchen, and if Loretta answers you'll be on a while. The permit came through Tuesday, so we're ready to roll.", {callback_number: "555-0172", has_permit: "yes"}]
    - - ["Do you have a permit?", "I didn't even know you needed one, we only moved from Chicago eight months ago. We just want something for showers and dishes and drinking.", {has_permit: "no", water_use: "household"}]
      - ["We can apply for you. Which county?", "The mail says Dunmore but that's just the post office, the county is Tioga. It's a little lot, 1.5 acres, mostly poison ivy so far.", {county: "Tioga", acres: "1.5"}]
      - ["Thanks.", "My brother-in-law says they went down 400 feet at his place and hit nothing but dust. Does that happen a lot or is he just unlucky?", {}]
    - - ["What is the water for?", "Sir, we have planted 900 pistachio trees and the canal supply is hopeless, so it is for keeping them watered. Kindly quote with the pump also.", {water_use: "irrigation", include_pump: "yes"}]
      - ["Can I take a phone number?", "My son Harjit normally handles calls but he has exams, so ring me on 559-555-0148. The land is 18 acres, purchased two years back.", {callback_number: "559-555-0148", acres: "18"}]
    - - ["Shall I include a pump?", "might as well, the old one dates from 1974 and sounds like a cement mixer. text me the number at 555 0133 cause I drive a school bus all day", {include_pump: "yes", callback_number: "555 0133"}]
      - ["Will do.", "oh shoot that's the phone I dropped in the lake, use 555 0190. and we're in Pike County, right by where the drive-in burned down", {callback_number: "555 0190", county: "Pike County"}]
      - ["Updated.", "thanks hon, my sister got hers drilled for $7,800 a few years ago so I'm bracing myself, everything's gone up, even the eggs", {}]
    - - ["How many acres?", "Seven, according to the deed, though it feels like seventy when I'm mowing. The well's so our horses and goats have something to drink.", {acres: ["Seven", "7"], water_use: "livestock"}]
      - ["Anything else?", "Take the acreage off for now, my husband Boyd says we sold a strip to the highway and he'll check. We do have the drilling permit in hand.", {acres: "CLEAR", has_permit: "yes"}]
