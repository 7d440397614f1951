# Model-written and model-labelled.
- name: island_package
  services:
    - name: villa
      description: "holiday villa"
      slots:
        - {name: resort, description: "town the villa is in"}
        - {name: arrive, type: date}
        - {name: bedrooms, type: integer}
        - {name: pool, description: "private pool", type: boolean}
    - name: excursion
      description: "day trip"
      slots:
        - {name: trip, description: "which outing"}
        - {name: date, type: date}
        - {name: people, type: integer}
  dialogues:
    - - ["", "We've done Lindos twice and my sister keeps pushing Faliraki, God knows why at 54, but this year it's Pefkos, with three bedrooms. There's seven of us if you count the baby, who's going in a drawer.", {villa.resort: "Pefkos", villa.bedrooms: ["three", "3"]}]
      - ["Arriving?", "8 June", {villa.arrive: "8 June"}]
      - ["Any day trips?", "The Sunset Sail on 11 June, for four. The rest are staying behind, because Dad was sick on the Butterfly Valley coach in 2017 and now won't get on anything, and his birthday's 12 June so he wants to be fresh.", {excursion.trip: "Sunset Sail", excursion.date: "11 June", excursion.people: ["four", "4"]}]
    - - ["Would you like a private pool?", "With a 2 year old who runs at water like a lemming, no. We had one in Paphos and I spent ten days standing beside it with my arms out. The beach is fine. 2 bedrooms.", {villa.pool: "no", villa.bedrooms: "2"}]
      - ["Which resort?", "Kalami, please.", {villa.resort: "Kalami"}]
    - - ["", "Jeep Safari for 5", {excursion.trip: "Jeep Safari", excursion.people: "5"}]
      - ["Which day?", "monday's the wedding, tuesday nobody will be able to move, and friday we fly at 6am. wednesday. the bride's parents are doing the Monastery Tour on thursday but they've booked that themselves", {excursion.date: "wednesday"}]
      - ["Booked.", "is lunch included", {}]
    - - ["Sunward Holidays.", "Friends of ours had a five bedroom place of yours in Fiskardo from 1 September, with a pool and a tortoise, and we've had to sit through 300 photos. Does the tortoise come with the house or did it just turn up?", {}]
      - ["He lives there.", "How nice for him.", {}]
    - - ["Arrival date?", "20 July, with a pool", {villa.arrive: "20 July", villa.pool: "yes"}]
      - ["Flights are dear that day.", "I saw, 480 each, because it's the day the schools break up. On 23 July they drop to 290, so move us to then. My colleague Bron takes hers out on 15 July and just pays the fine.", {villa.arrive: "23 July"}]
- name: donut_preorder
  slots:
    - {name: variety, description: "kind of donut"}
    - {name: qty, type: integer}
    - {name: shop, description: "store location"}
    - {name: pickupAt, type: time}
    - {name: pickupName, description: "who collects"}
  dialogues:
    - - ["", "I lost a bet with the night shift, eleven nurses, and I owe them 24 maple bars. It was going to be 12 but I went double or nothing on whether Dr. Pell would remember anybody's name.", {qty: "24", variety: "maple bars"}]
      - ["Which store?", "Riverside, at 6:15", {shop: "Riverside", pickupAt: "6:15"}]
      - ["Who's picking up?", "Not me, I'm Gloria and I'm on the floor until 7. My husband Ray said he would but he'd eat four in the truck. It'll be my daughter, Simone, she's got more self-control.", {pickupName: "Simone"}]
    - - ["Which kind?", "apple fritters. the kids always want the ones with sprinkles and my wife likes a cruller but none of them are getting up at 5 to drive to a swim meet in Fresno, so driver picks", {variety: "apple fritters"}]
      - ["How many?", "6", {qty: "6"}]
      - ["Okay.", "they're still the big ones right", {}]
    - - ["", "18 glazed for 8am", {qty: "18", variety: "glazed", pickupAt: "8am"}]
      - ["Which store?", "I'd normally say Elm Street but they've had the road up since April, and the Airport one's always out of everything by 7. Let's do Northgate, it's on the way to church, sort of.", {shop: "Northgate"}]
    - - ["Holey Roller.", "Back when you were on Canal Street there was a lady named Opal who'd give you thirteen for a dozen if you came in before 6, and a blueberry cake one I still dream about. Whatever happened to her?", {}]
      - ["She owns the place now.", "Well, good for Opal.", {}]
    - - ["Name for pickup?", "Devraj, at 9", {pickupName: "Devraj", pickupAt: "9"}]
      - ["How many?", "The sprint review has fourteen on the invite, five are remote, two are off sugar and will therefore have two each. Let me say fifteen, no, boxes are of four, so sixteen. Any variety, mix them up.", {qty: ["sixteen", "16"], variety: "dontcare"}]
- name: blinds_measure_visit
  description: "book a home visit for blinds"
  slots:
    - {name: style, description: "type of blind", choices: ["roller", "roman", "venetian", "vertical"]}
    - {name: n_windows, type: integer}
    - {name: visit_on, type: date}
    - {name: street_address}
    - {name: blackout, description: "blocks all light", type: boolean}
  dialogues:
    - - ["", "The house came with vertical blinds like a dentist's, and my mum's got venetians and spends every Sunday dusting them with a sock. I want roman, for four windows. The other six can keep their curtains.", {style: "roman", n_windows: ["four", "4"]}]
      - ["Blackout?", "No need.", {blackout: "no"}]
      - ["When can we measure?", "I'm home on Tuesday. I would have said Monday, but that's the smart meter, third attempt, and from Wednesday I'm on a course in Telford learning to be resilient for three days.", {visit_on: "Tuesday"}]
    - - ["Do you want blackout lining?", "our son is 14 months and has been getting up with the sun at 4:40 since may. we've tried foil, bin bags and a thing with suckers that cost £35. i want it like a coal mine. 1 window", {blackout: "yes", n_windows: "1"}]
      - ["Which style?", "roller", {style: "roller"}]
    - - ["", "Could someone come on 6 March?", {visit_on: "6 March"}]
      - ["Yes. The address?", "It's 77 Canning Street. You came to us at 12 Albion Place about five years ago, a man called Roger with a laser, and those blinds are still up, as I notice whenever I walk past and look in.", {street_address: "77 Canning Street"}]
      - ["Thank you.", "Is the visit free?", {}]
    - - ["Shade and Co.", "The woman opposite at number 40 had your van outside on Thursday for two hours and now she's got these wooden things on all five front windows and I can't see what she's up to. Are they very expensive?", {}]
      - ["From £90 a window.", "Hm. I'll think.", {}]
    - - ["How many windows?", "Three, all venetian", {n_windows: ["Three", "3"], style: "venetian"}]
      - ["And when?", "I must ask my wife, she has the calendar. I know the 11th is her mother, and something is on the 14th with the school, and last time I agreed a date alone it was our anniversary.", {}]
- name: cricket_hospitality
  slots:
    - {name: fixture, description: "team being played"}
    - {name: match_day, type: date}
    - {name: suite, description: "hospitality room"}
    - {name: guests, type: integer}
    - {name: car_passes, type: integer}
  dialogues:
    - - ["", "We took clients to the India match last summer and it rained from 11 until 6 and they drank the profit on the entire contract. We'll try again against New Zealand, on 12 June, with ten guests.", {fixture: "New Zealand", match_day: "12 June", guests: ["ten", "10"]}]
      - ["Which suite?", "The Long Room.", {suite: "Long Room"}]
      - ["Car passes?", "Most are coming on the train from Euston, and we had five passes last year and used one. Two this time, for the chairman and for Mrs Abbott, who has a new hip.", {car_passes: ["Two", "2"]}]
    - - ["Which suite?", "My father always said Pavilion Terrace is the only place, and my cousin Vikram took Boundary Club for the IPL and got a ball in his biryani. We will take Captains Lounge, as it is having AC.", {suite: "Captains Lounge"}]
      - ["How many guests?", "Eight.", {guests: ["Eight", "8"]}]
      - ["Very good.", "Is Jain food available?", {}]
    - - ["", "box for the Pakistan game", {fixture: "Pakistan"}]
      - ["Which day?", "starts thursday doesn't it, and the way we're batting there won't be a sunday. friday. my mate Hamza had day four tickets last year and spent it in a garden centre. 6 of us", {match_day: "friday", guests: "6"}]
    - - ["Hospitality desk.", "I was in the Members Bar on 21 August 2005 against Australia, and a steward named Cyril let me stand on a chair for the last three overs. I've always wondered if he got into trouble for it.", {}]
      - ["He's head steward now.", "Splendid.", {}]
    - - ["How many car passes?", "3", {car_passes: "3"}]
      - ["Those are £40 each.", "Forty! The school over the road does it for 10 and you get a flapjack. Take the passes off the order. Put the guests down as fourteen, by the way, since two of the original sixteen have been poached by Deloitte.", {car_passes: CLEAR, guests: ["fourteen", "14"]}]
- name: christmas_tree_delivery
  description: "order a real tree"
  slots:
    - {name: species}
    - {name: height_ft, type: number}
    - {name: delivery_day, type: date}
    - {name: stand, description: "include a stand", type: boolean}
    - {name: takeaway_day, description: "day the old tree is fetched", type: date}
  dialogues:
    - - ["", "Our ceiling's 8 foot, and last year Martin came home with a 9 and we had the angel lying on her side. A 7 foot, please, a Nordmann. The spruce dropped so much we were finding needles at Easter.", {height_ft: "7", species: "Nordmann"}]
      - ["Delivery day?", "6 December", {delivery_day: "6 December"}]
      - ["And when shall we fetch it?", "Twelfth Night's 5 January, strictly, and my mother had hers down by teatime on Boxing Day, but we're away in Aviemore until 7 January. Come on 8 January and we'll risk the bad luck.", {takeaway_day: "8 January"}]
    - - ["Need a stand?", "we own three, apparently, because every year we can't find one and buy another, and this year i found them all behind the boiler on the 2nd. so for once no. a Fraser fir please", {stand: "no", species: "Fraser fir"}]
      - ["Height?", "6.5", {height_ft: "6.5"}]
    - - ["", "5 ft tree with a stand", {height_ft: "5", stand: "yes"}]
      - ["Which kind?", "In Germany we had always Blaufichte and it came on the 24th, never before, and my English wife wants it from November. About the date we are still fighting, but the kind is all the same to both of us.", {species: "dontcare"}]
      - ["Call when you've a date.", "If we are still married.", {}]
    - - ["Pinewood Farm.", "Was it you who did the 30 foot one in the market square? It went up on 25 November and it's been leaning a bit more towards Boots every day. There's a sweepstake in the Crown and I've got the 18th.", {}]
      - ["Not ours, thankfully.", "Shame, I wanted inside information.", {}]
    - - ["When would you like it?", "Saturday", {delivery_day: "Saturday"}]
      - ["Saturday's fine.", "Oh no it isn't, what am I thinking, that's the nativity at 10 and Alby's second shepherd, and then we're at Nana's till 6. Sunday instead. A little 4 foot one, it's going on a table away from the puppy.", {delivery_day: "Sunday", height_ft: "4"}]
- name: car_valet
  slots:
    - {name: vehicle, description: "Make and model of the car."}
    - {name: wash, description: "The level of cleaning.", choices: ["exterior", "interior", "full valet"]}
    - {name: where, description: "Where the car will be parked."}
    - {name: on_day, description: "The day of the clean.", type: date}
    - {name: at_time, description: "The time of the clean.", type: time}
  dialogues:
    - - ["", "The outside's fine, I put it through the garage on Sunday. It's the inside, since a pint of milk went over in the boot 9 days ago. It's a Skoda Octavia. We've been going everywhere in my wife's Mini.", {wash: "interior", vehicle: "Skoda Octavia"}]
      - ["When?", "Tomorrow, 8am", {on_day: "Tomorrow", at_time: "8am"}]
      - ["Where will it be?", "Normally at the station, but I can't bear to drive it that far, and it was on Hope Street till the neighbours said something. It's now in Tesco car park, the far corner, with the windows down.", {where: "Tesco car park"}]
    - - ["What's the car?", "you did my Golf a couple times but that got written off in jan by a bloke in a Range Rover. i've got a Kia Niro now. want the lot, in and out, i'm taking my boss to a conference", {vehicle: "Kia Niro", wash: "full valet"}]
      - ["Which day?", "wednesday", {on_day: "wednesday"}]
      - ["Fine.", "how long's it take", {}]
    - - ["", "Outside wash on Friday.", {wash: "exterior", on_day: "Friday"}]
      - ["What time?", "The buyer's coming at 4 from Swansea, and if you do it at 9 the gulls will have had seven hours. Make it 2:30. The last buyer turned up at noon, offered half and ate my biscuits.", {at_time: "2:30"}]
    - - ["Gleam Team.", "One of your lads, Florin, did my dad's old Rover on the 3rd and found £60 and Mum's wedding ring down the seat, missing since 2011, and handed over the lot. I wanted his boss to know.", {}]
      - ["That's kind, thank you.", "He deserves a raise.", {}]
    - - ["Where's it parked?", "9 Harbour View", {where: "9 Harbour View"}]
      - ["And the time?", "Any time at all, it hasn't moved since my licence went in for renewal on 1 August, eleven weeks now. It's the Honda Jazz, not the big Volvo next to it, which is Dr Amin's.", {at_time: "dontcare", vehicle: "Honda Jazz"}]
- name: hostel_bed
  description: "book a hostel"
  slots:
    - {name: town}
    - {name: first_night, type: date}
    - {name: nights, type: integer}
    - {name: dorm, choices: ["mixed", "female only", "male only"]}
    - {name: beds, type: integer}
  dialogues:
    - - ["", "im in Split right now, was meant to leave 5 days ago lol, and im skipping Dubrovnik cos everyone says its rammed. need 1 bed in Kotor from sunday, then probably Albania but who knows", {beds: "1", town: "Kotor", first_night: "sunday"}]
      - ["How many nights?", "3", {nights: "3"}]
      - ["Which dorm?", "did a 16 bed mixed in Zagreb and an australian called Lachlan climbed into my bunk at 4am thinking it was his, and apologised for two days. girls only from now on", {dorm: "female only"}]
    - - ["How many beds?", "We began the Camino as two, in Pamplona we collected a Korean and a dentist from Ohio, and one Italian left us in Burgos for love. Four beds, in Astorga, a mixed room is okay.", {beds: ["Four", "4"], town: "Astorga", dorm: "mixed"}]
      - ["For which night?", "Tomorrow, one night.", {first_night: "Tomorrow", nights: ["one", "1"]}]
    - - ["", "Bed in Wanaka, 14 Jan", {town: "Wanaka", first_night: "14 Jan"}]
      - ["For how long?", "My orchard job in Cromwell starts on 20 Jan, and the boss said I can move into the hut a day before, so five nights. I stayed twelve in Nelson and spent everything I'd made on kiwifruit.", {nights: ["five", "5"]}]
      - ["Done.", "Are there lockers?", {}]
    - - ["Hi, Wanderers.", "I stayed at your Porto place for two nights in May, dorm 6, and a Canadian named Elise lent me a book and left for Lagos before I woke up. I know you can't give me her details. Can you?", {}]
      - ["I can't, sorry.", "Had to ask.", {}]
    - - ["Which town?", "Ghent, 2 beds", {town: "Ghent", beds: "2"}]
      - ["Ghent is full. Bruges or Antwerp?", "We did Bruges on Tuesday and saw all of it by 11, twice. Antwerp, then, and any type of dorm. My brother can sleep through anything, he once missed a fire alarm in Cologne.", {town: "Antwerp", dorm: "dontcare"}]
- name: wall_calendar
  description: "order a personalised wall calendar"
  slots:
    - {name: start_month, description: "first month shown"}
    - {name: paper_size, choices: ["A3", "A4", "slim"]}
    - {name: copies, type: integer}
    - {name: caption, description: "text on the front"}
    - {name: send_to, description: "person it is posted to"}
  dialogues:
    - - ["", "I meant to do this in November for Christmas, then it was going to be for February, and here we are. Start it from April. Five copies. It's twelve pictures of our tortoise, who is asleep in nine of them.", {start_month: "April", copies: ["Five", "5"]}]
      - ["Size?", "A4", {paper_size: "A4"}]
      - ["Front caption?", "Last year's was Life in the Slow Lane, and the children want Shell Yeah, which I can't send to their great-grandmother. We'll have A Year With Gordon. He's 41, he's earned top billing.", {caption: "A Year With Gordon"}]
    - - ["Who is it going to?", "Post it to Nirmala Iyer, my aunt. It's really for my grandfather, but he signs for parcels and then hides them, and my cousin Arjun who lives there is never awake before 2.", {send_to: "Nirmala Iyer"}]
      - ["Which size?", "The biggest.", {paper_size: "A3"}]
    - - ["", "calendar starting September", {start_month: "September"}]
      - ["How many?", "it's a fundraiser for the lifeboat, we did 200 last time and sold 130, and the other 70 are propping up Dougie's bed. 150, the slim ones. the crew kept their clothes on this year", {copies: "150", paper_size: "slim"}]
      - ["Noted.", "any discount for charities?", {}]
    - - ["Hello.", "My daughter-in-law gave me one of your big A3 ones, and August has 32 days and my own birthday, 9 March, is down as Bin Day. Would that be your mistake, do you think, or hers?", {}]
      - ["Customers enter the events.", "I see. I see.", {}]
    - - ["Caption?", "Our Allotment", {caption: "Our Allotment"}]
      - ["Anything else?", "Yes, 2 copies, starting in January. I'd have had three, but since the marrow judging on 7 September we are no longer on those terms with Len Hibbert, and he can look up the date elsewhere.", {copies: "2", start_month: "January"}]
- name: cheese_counter_order
  slots:
    - {name: cheese}
    - {name: grams, description: "weight in grams", type: integer}
    - {name: collect, description: "collection day", type: date}
    - {name: vac_pack, description: "vacuum packed", type: boolean}
    - {name: cust_name, description: "customer"}
  dialogues:
    - - ["", "You let me try about six on Saturday and I came away with the Comté, but it's the other one I can't stop thinking about, the Ossau-Iraty. 400 grams. The 250 of Comté didn't survive the bus home.", {cheese: "Ossau-Iraty", grams: "400"}]
      - ["Collecting when?", "Thursday", {collect: "Thursday"}]
      - ["Name?", "It's Pemberton. You've a Mrs Pendleton who has the Stilton, and twice I've been handed her parcel, and once in 2021 I'm ashamed to say I kept it and ate it.", {cust_name: "Pemberton"}]
    - - ["Shall I vacuum pack it?", "Please do. It's going in my suitcase to my son in Singapore, 13 hours, and when I took him an Époisses in paper they moved the lady in 34B to another seat. This time it's Wensleydale.", {vac_pack: "yes", cheese: "Wensleydale"}]
      - ["How much?", "750 grams", {grams: "750"}]
      - ["Very good.", "Is it allowed through customs?", {}]
    - - ["", "raclette for saturday", {cheese: "raclette", collect: "saturday"}]
      - ["What weight?", "internet says 200 a head and there's 6 of us, but one is my brother Anselm who's training for something, so 1500 grams. don't bother sealing it, it'll be gone by 9", {grams: "1500", vac_pack: "no"}]
    - - ["Morning.", "We had a goat's cheese in a village near Sancerre in 1997, rolled in ash, from a woman with one tooth, for 12 francs, and nothing's come close since. I don't expect you to do anything about it.", {}]
      - ["Try our Valençay?", "All right, 200 grams.", {cheese: "Valençay", grams: "200"}]
    - - ["Name for the order?", "Oyelaran", {cust_name: "Oyelaran"}]
      - ["Which day?", "The party's on the 23rd and I was told Brie wants two days out of the fridge, though my sister says that's how people die. I'll collect on the 21st. And yes, it's Brie I'm ordering.", {collect: "the 21st", cheese: "Brie"}]
