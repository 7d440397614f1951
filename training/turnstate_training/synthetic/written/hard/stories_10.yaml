# Model-written and model-labelled.
- name: domestic_flight
  slots:
    - {name: from, description: "departure city"}
    - {name: to, description: "arrival city"}
    - {name: out_date, description: "outbound date", type: date}
    - {name: back_date, description: "return date", type: date}
    - {name: travellers, type: integer}
    - {name: airline, description: "preferred carrier"}
  dialogues:
    - - ["", "My niece's engagement is in Jaipur, but we will go first to Udaipur to collect my mother and drive from there, so ticket is needed Chennai to Udaipur. My brother's family is coming separately from Nagpur, four of them.", {from: "Chennai", to: "Udaipur"}]
      - ["Dates?", "Function is 16 February. We go on 13 February and come back 19 February, since school exams begin on 21 February and my son has not opened one book. Three passengers.", {out_date: "13 February", back_date: "19 February", travellers: ["Three", "3"]}]
      - ["Any airline?", "Whichever is cheap.", {airline: "dontcare"}]
    - - ["Which airline?", "Alaska, if they fly it. I've got 60,000 miles with Delta I can never use, and United left me on the floor in Houston for nine hours on Christmas Eve with a guy named Chuck and his trombone.", {airline: "Alaska"}]
      - ["Route?", "Spokane to San Diego", {from: "Spokane", to: "San Diego"}]
    - - ["", "Hobart, leaving Thursday", {to: "Hobart", out_date: "Thursday"}]
      - ["From?", "I live in Newcastle but there's nothing direct, and I did it via Melbourne once and my bag went to Darwin. I'll get the train down and fly out of Sydney. Coming home Monday, as I'm rostered on Tuesday.", {from: "Sydney", back_date: "Monday"}]
      - ["There's a 6:05.", "Anything later?", {}]
    - - ["Flights desk.", "My daughter's on the 4:40 from Belfast to Leeds today with the two little ones, and it's blowing a gale here, the bins have gone down the street. Do they still land in this sort of thing?", {}]
      - ["Usually, yes.", "I'll try not to fret.", {}]
    - - ["When do you return?", "October 12", {back_date: "October 12"}]
      - ["Noted.", "Actually, Mom's surgery got moved from the 3rd to the 9th and they're saying anywhere from two to six weeks of recovery, so I can't commit to coming back. Drop the return. I'm still headed to Omaha.", {back_date: CLEAR, to: "Omaha"}]
- name: nail_bar
  description: "book a nail appointment"
  slots:
    - {name: treatment, choices: ["manicure", "pedicure", "gel", "acrylics"]}
    - {name: shade, description: "polish colour"}
    - {name: tech, description: "nail technician"}
    - {name: day, type: date}
    - {name: time, type: time}
  dialogues:
    - - ["", "had acrylics for Ibiza and couldn't pick up a coin for 3 weeks, so gel this time, in coral. my sister's getting lilac for the same wedding and we've been told not to match", {treatment: "gel", shade: "coral"}]
      - ["When?", "thurs 5:15", {day: "thurs", time: "5:15"}]
    - - ["With anyone in particular?", "Linh, if she's back. I had Trang while she was away in Da Nang, and someone called Amber once on a Sunday, both fine, but Linh's halfway through telling me about her landlord and I need the ending.", {tech: "Linh"}]
      - ["She's back on Tuesday.", "Tuesday, then.", {day: "Tuesday"}]
      - ["Time?", "My lunch is technically 12 to 1 but my manager's at a thing in Croydon till 4, so let's say 2:15 and nobody will be any the wiser. Feet, not hands, this time.", {time: "2:15", treatment: "pedicure"}]
    - - ["", "Plain manicure tomorrow, please.", {treatment: "manicure", day: "tomorrow"}]
      - ["Colour?", "I've worn the same pale pink since 1992 and my granddaughter Elodie, who's 15 and has black ones, says it's time I lived a little. I shall have scarlet. Harold would have had a fit.", {shade: "scarlet"}]
      - ["Good for you.", "We'll see.", {}]
    - - ["Polished, hello.", "I was in on Saturday around 3, in the chair by the window, next to a lady getting green tips from Kim, and I think I left my reading glasses. They're tortoiseshell with one arm taped up.", {}]
      - ["They're here.", "Oh, thank goodness.", {}]
    - - ["What time?", "The ceremony's at 2, photos at 12:30, and hair is at 9 across town, so I can be with you for 10:45. Acrylics, and I don't mind who does them as long as she's quick.", {time: "10:45", treatment: "acrylics", tech: "dontcare"}]
      - ["Which day?", "3 August", {day: "3 August"}]
- name: heating_oil
  description: "order domestic heating oil"
  slots:
    - {name: litres, description: "quantity of oil", type: integer}
    - {name: account_ref, description: "customer account reference"}
    - {name: deliver_on, type: date}
    - {name: property, description: "house name"}
    - {name: small_tanker, description: "needs the narrow lorry", type: boolean}
  dialogues:
    - - ["", "The tank holds 1200 and the gauge says there's about 200 in it, though it's said that since October. I'll take 900 litres. Last January we ran dry at minus 6 and I'm not going through that again.", {litres: "900"}]
      - ["House name?", "Rook Hill Farm", {property: "Rook Hill Farm"}]
      - ["Will the big tanker get in?", "It did until the Pennocks built their wall. The bin lorry got wedged on 8 November and was there for five hours, with half the village out watching. You'd better send the little one.", {small_tanker: "yes"}]
    - - ["Account reference?", "I've got the last bill here. Invoice 77310, no that's not it, VAT number, no, ah, here we are, account HF2094. It was in my husband's name, Gwilym, until two years ago.", {account_ref: "HF2094"}]
      - ["How much?", "500 litres", {litres: "500"}]
      - ["That's £340.", "Dear me.", {}]
    - - ["", "oil for wednesday please", {deliver_on: "wednesday"}]
      - ["Which property?", "satnav takes everyone to The Old Forge, who had 700 litres of ours by accident in 2022 and were delighted. we're Forge Cottage, 300 yards further on. plenty of room for the big lorry", {property: "Forge Cottage", small_tanker: "no"}]
    - - ["Valley Fuels.", "My neighbour at Brackenfold says she paid 68p a litre on Monday and the syndicate in Hawes got 64p for ordering 10,000 between them. Do you think it'll drop any more before Easter, or is that the bottom?", {}]
      - ["Hard to say.", "I'll hold off a bit.", {}]
    - - ["When would you like it?", "The 12th, 1000 litres", {deliver_on: "The 12th", litres: "1000"}]
      - ["Booked.", "Hold on, Sheila's shouting that we're having the heat pump survey on the 20th and if that goes ahead we'll be stuck with a full tank. Just 600, then. Her brother's had one three years and sits in a coat.", {litres: "600"}]
- name: pet_food_order
  slots:
    - {name: animal, description: "Which animal the food is for.", choices: ["dog", "cat", "rabbit", "bird"]}
    - {name: food_brand, description: "Brand of food."}
    - {name: flavour, description: "Flavour of food."}
    - {name: bag_kg, description: "Bag size in kilograms.", type: number}
    - {name: repeat_order, description: "Whether it repeats automatically.", type: boolean}
  dialogues:
    - - ["", "The dog will eat anything including the post, and the rabbit's got hay till Christmas. It's the cat I'm ordering for. She's gone off chicken after 9 years and will now only consider salmon.", {animal: "cat", flavour: "salmon"}]
      - ["Which brand?", "Purrfield", {food_brand: "Purrfield"}]
      - ["Make it a repeat order?", "Not with her. I had 48 tins of the chicken on subscription when she made her decision, and they went to the shelter in Otley on the 2nd. One at a time from now on.", {repeat_order: "no"}]
    - - ["What size bag?", "He weighs 38 kilos and gets through the 2 kilo bags in five days, and I can't lift the 20. The 12 kilo, of Barkwell. He's a lurcher crossed with, we think, a horse.", {bag_kg: "12", food_brand: "Barkwell", animal: "dog"}]
      - ["Flavour?", "He won't care.", {flavour: "dontcare"}]
    - - ["", "parrot food, 1.5kg", {animal: "bird", bag_kg: "1.5"}]
      - ["Brand?", "the breeder had him on Tropimix and my aunt who had him after that gave him mostly toast, but i use Featherbest. he's 26 and still does her cough. send it automatically each month pls", {food_brand: "Featherbest", repeat_order: "yes"}]
      - ["All set.", "thanks!", {}]
    - - ["Hello, Bowl and Biscuit.", "I saw on the news on Tuesday that some lamb kibble was being recalled, the 6 kilo bags, and my sister in Perth has two spaniels on something in a blue packet. Do you know which make it was?", {}]
      - ["Houndsworth.", "I'll ring her now.", {}]
    - - ["Flavour?", "Duck", {flavour: "Duck"}]
      - ["Duck is out of stock. Turkey or venison?", "Turkey gave him wind so bad we had to leave a pub in Keswick, with four other tables following. Venison, please, and I'll hope he doesn't get ideas. My own tea tonight is beans.", {flavour: "Venison"}]
- name: village_hall_hire
  description: "hire a community room"
  slots:
    - {name: occasion, description: "what the room is for"}
    - {name: hire_date, type: date}
    - {name: from_time, description: "start of the hire", type: time}
    - {name: until_time, description: "end of the hire", type: time}
    - {name: attendees, type: integer}
    - {name: kitchen, description: "use of the kitchen", type: boolean}
  dialogues:
    - - ["", "You'll know me from the Tuesday yoga, but this is a private thing, a baby shower, on 27 April. She's not due until 10 June but her first came 5 weeks early in a lay-by, so we're taking no chances.", {occasion: "baby shower", hire_date: "27 April"}]
      - ["What hours?", "People are invited for 2:30 and I expect they'll drift off about 5, but I've got 100 balloons to blow up and then pop, so book it from 1 until 6.", {from_time: "1", until_time: "6"}]
      - ["Kitchen?", "Yes please.", {kitchen: "yes"}]
    - - ["How many will attend?", "We've 140 members on paper and 12 came to the last meeting, but there's a row brewing about the car park and I'm expecting 70. It's our annual general meeting. The fire limit's 120, isn't it?", {attendees: "70", occasion: "annual general meeting"}]
      - ["It is. Date?", "Monday week", {hire_date: "Monday week"}]
    - - ["", "quiz night, 7 till 11", {occasion: "quiz night", from_time: "7", until_time: "11"}]
      - ["Will you need the kitchen?", "we did chilli for 60 in november and i was washing up till 1am while Graham read out the scores. this time the chip van's coming at 8:30 so no, keep it locked", {kitchen: "no"}]
      - ["Right you are.", "is the projector working yet", {}]
    - - ["Hall bookings.", "Who was in on Saturday night? Only there was a ceilidh or something going until 12:30, must have been ninety people, and somebody's left a single bagpipe in my hedge. I'm not complaining, I'd have liked to be asked.", {}]
      - ["A private party.", "Hm. Well.", {}]
    - - ["Until what time?", "4pm", {until_time: "4pm"}]
      - ["And the numbers?", "Thirty-five, hang on, is it, there's 28 in the class, minus the two with chickenpox, plus cousins. Call it 32. At his sister's we had fifty and a man with a snake, and I've learned my lesson.", {attendees: "32"}]
- name: running_shoes
  slots:
    - {name: shoe, description: "model"}
    - {name: uk_size, description: "size", type: number}
    - {name: colourway}
    - {name: wide_fit, type: boolean}
    - {name: collect_at, description: "store for click and collect"}
  dialogues:
    - - ["", "I did 600 miles in the Cloudline and then they changed it, and the Strider my clubmate Fola recommended took off two toenails. I'm going back to the Tempo Flux, size 9.5. I'm a 9 in work shoes.", {shoe: "Tempo Flux", uk_size: "9.5"}]
      - ["Wide fit?", "No, normal.", {wide_fit: "no"}]
      - ["Colour?", "They'll all be brown after one lap of Wormwood Scrubs, and I had orange last time and white before that and ran exactly as slowly in each. Send whatever's on the top of the pile.", {colourway: "dontcare"}]
    - - ["What size?", "at home in Spain I am 39 and in America they sold me an 8, but the girl in your shop measured me on Saturday and in English size it's 6. also she said I need the wide", {uk_size: "6", wide_fit: "yes"}]
      - ["Collect from?", "Brighton", {collect_at: "Brighton"}]
    - - ["", "Fellrunner GTX in slate", {shoe: "Fellrunner GTX", colourway: "slate"}]
      - ["Which store?", "The race is in Keswick on the 14th and I work in Preston, but Lancaster is where I change trains with 25 minutes to kill, so there. Your Kendal lot lost my last order.", {collect_at: "Lancaster"}]
      - ["Sorry about that.", "Water under the bridge.", {}]
    - - ["Hi, need a hand?", "The woman who won our parkrun on Saturday, 17 minutes something, had on these huge pink things with a plate in them, Vapour Nines maybe, and she's 52. Do they really make that much difference or is she just good?", {}]
      - ["Mostly she's good.", "Thought so.", {}]
    - - ["Which model?", "Pacer Lite, size 4", {shoe: "Pacer Lite", uk_size: "4"}]
      - ["Size 4, right.", "Oh wait, he's just walked in and his toes are through the 4s I bought in August. He's 12, he eats six Weetabix. Better make it 5. In red, as his friend Idris has the blue.", {uk_size: "5", colourway: "red"}]
- name: brewery_tour
  description: "book a brewery visit"
  slots:
    - {name: tourDate, type: date}
    - {name: tourTime, type: time}
    - {name: groupSize, type: integer}
    - {name: nonDrinkers, description: "how many want soft drinks", type: integer}
    - {name: contactName}
  dialogues:
    - - ["", "There are twelve of us coming on 16 March. It's for Phil Garrity's retirement, but don't ring him, ring me, Sunil Mistry. We did the gin place on 2 February for Carol's and lost two people.", {groupSize: ["twelve", "12"], tourDate: "16 March", contactName: "Sunil Mistry"}]
      - ["Any non-drinkers?", "Three.", {nonDrinkers: ["Three", "3"]}]
    - - ["How many won't be drinking?", "Well, Jo was pregnant but she's had it now, and Martin did dry January and lasted until the 6th, so really it's just one, the minibus driver. There's 9 in the group counting him.", {nonDrinkers: ["one", "1"], groupSize: "9"}]
      - ["Tours are at 12, 2 and 4.", "The middle one.", {tourTime: "2"}]
      - ["Good.", "Are there many stairs?", {}]
    - - ["", "tour on saturday for 4", {tourDate: "saturday", groupSize: "4"}]
      - ["Time?", "11:30, we've got the game at 3 and my dad likes to be in his seat an hour early to watch them water the pitch. he went round your place in 1988 when it was still Hartley's", {tourTime: "11:30"}]
    - - ["Old Mill Brewery.", "Do you still make one called Bishop's Elbow? I had four pints of it in Hebden Bridge on 5 November 2003, proposed to a woman named Denise, and we've now been married 20 years. I'd like to know who to blame.", {}]
      - ["We do. Fancy a tour?", "Go on, two of us.", {groupSize: ["two", "2"]}]
    - - ["Contact name?", "Annelise Voigt", {contactName: "Annelise Voigt"}]
      - ["Which date?", "Our colleagues from Munich visit from Monday to Friday and they are sceptical about English beer. Tuesday they see the factory, Thursday is the dinner with Mr Bancroft. For you remains Wednesday, at 5pm.", {tourDate: "Wednesday", tourTime: "5pm"}]
      - ["We'll do our best.", "They will not be polite.", {}]
- name: invitation_printing
  slots:
    - {name: design, description: "card design"}
    - {name: print_run, description: "cards to print", type: integer}
    - {name: event_on, description: "date of the event, as printed", type: date}
    - {name: rsvp_by, description: "reply deadline, as printed", type: date}
    - {name: rsvp_email, description: "address guests reply to", type: email}
  dialogues:
    - - ["", "We have 130 guests but lots are couples, so 75 cards. The design is Wild Meadow. We'd ordered samples of Art Deco and Copperplate too, and his mother's had Copperplate on her fridge since March as a hint.", {print_run: "75", design: "Wild Meadow"}]
      - ["The dates?", "The wedding is 20 September and replies are due by 1 August. The caterer doesn't need numbers until 6 September, but I know my cousins, and we're posting them out on 15 May.", {event_on: "20 September", rsvp_by: "1 August"}]
      - ["Noted.", "Are envelopes included?", {}]
    - - ["Where should guests reply?", "To dadturns80@party.example, which I set up specially. If they use my usual, h.kemble@post.example, it'll pop up on the iPad he borrows for the crossword and that's four months of lying wasted.", {rsvp_email: "dadturns80@party.example"}]
      - ["How many cards?", "Forty", {print_run: ["Forty", "40"]}]
    - - ["", "50 of the Gold Star design", {print_run: "50", design: "Gold Star"}]
      - ["Event date?", "he turns 13 on January 8 and the rabbi offered January 11 or February 1, and we took February 1 because half the family's in Boca till the end of the month. his sister's was in June, so much easier", {event_on: "February 1"}]
    - - ["Paper Moon Press.", "I've been sent one of your cards, navy with a heron on it, for a do on 7 July, and it says reply by 1 June but not who to or who it's from. Somebody called Bunny? I know no Bunny.", {}]
      - ["Try the back of the envelope.", "Oh! It's Barbara.", {}]
    - - ["Reply deadline?", "30 October", {rsvp_by: "30 October"}]
      - ["I'll add that.", "On second thoughts, it's only drinks for 25 neighbours and a deadline looks bossy. The Farquhars put one on theirs at Easter and it was talked about. Leave that line off, and use the Holly Sprig card.", {rsvp_by: CLEAR, design: "Holly Sprig"}]
- name: surf_lesson
  description: "book a surfing lesson"
  slots:
    - {name: beach}
    - {name: lesson_day, type: date}
    - {name: students, type: integer}
    - {name: wetsuit, description: "needs to borrow a wetsuit", type: boolean}
    - {name: coach, description: "instructor requested"}
  dialogues:
    - - ["", "We're staying in Padstow and we had a look at Fistral yesterday, which was terrifying, all six foot and teenagers. Could we have the lesson at Harlyn? Three of us, while Grandpa minds the dog and the baby.", {beach: "Harlyn", students: ["Three", "3"]}]
      - ["Which day?", "Thursday", {lesson_day: "Thursday"}]
      - ["Need wetsuits?", "I bought us all our own from the supermarket in 2021, £25 each, and I was so pleased with myself, and they're hanging in the garage in Nuneaton 250 miles away. So yes, we do.", {wetsuit: "yes"}]
    - - ["Any instructor in mind?", "My daughter had Kai last summer and mostly just stared at him, and I had Bodhi, who called me dude for two hours. We'd like Merryn this time. She got my 70 year old neighbour standing up.", {coach: "Merryn"}]
      - ["How many?", "2", {students: "2"}]
    - - ["", "lesson at Manly tomorrow", {beach: "Manly", lesson_day: "tomorrow"}]
      - ["The swell's big tomorrow.", "yeah nah I'm not dying on day 2 of my holiday. I've got the Blue Mountains on Friday and a mate's thing in Bondi on Saturday, so shift it to Sunday. I've brought my own wettie", {lesson_day: "Sunday", wetsuit: "no"}]
      - ["Sunday looks gentle.", "sweet", {}]
    - - ["Surf school.", "I was walking at Croyde about 8 on Monday and saw one of your groups, ten or so in yellow vests, and there was a seal right in the middle of them and nobody had noticed. I've got a photo if you want it.", {}]
      - ["We'd love it.", "I'll send it over.", {}]
    - - ["Which beach?", "Wherever's best on the day.", {beach: "dontcare"}]
      - ["How many students?", "It's a bachelorette, eight girls, but the bride's mom and aunt are just going to watch with margaritas, and Kelsey tore her ACL in January. Five in the water, on June 14.", {students: ["Five", "5"], lesson_day: "June 14"}]
