# Model-written and model-labelled.
- name: cruise_cabin
  description: book an ocean cruise
  slots:
    - {name: itinerary, description: "region to sail"}
    - {name: embark_port, description: "port to board at"}
    - {name: sail_nights, description: "length in nights", type: integer}
    - {name: stateroom, description: "cabin grade", choices: ["inside", "ocean view", "balcony", "suite"]}
    - {name: budget_pp, description: "most per person", type: number}
    - {name: drinks_pkg, description: "add the drinks package", type: boolean}
  dialogues:
    - - ["", "This will be our 6th cruise with you.", {}]
      - ["Welcome back. Where to?", "We've done the Caribbean twice and the Med was too hot, my husband spent Naples lying down with a flannel on his face, so this year we'd like Norway, sailing from Southampton.", {itinerary: "Norway", embark_port: "Southampton"}]
      - ["How many nights?", "12. We found 7 too short.", {sail_nights: "12"}]
      - ["Cabin?", "One where we can sit outside on our own veranda.", {stateroom: "balcony"}]
      - ["Budget each?", "£2200", {budget_pp: "£2200"}]
      - ["Drinks package?", "We'd need 9 a day to break even. No.", {drinks_pkg: "no"}]
      - ["I'll send options.", "We liked deck 10 last time.", {}]
    - - ["Where would you like to sail?", "Alaska out of Seattle, we'll fly up from Dallas", {itinerary: "Alaska", embark_port: "Seattle"}]
      - ["Nights?", "7", {sail_nights: "7"}]
      - ["Cabin?", "what does a suite run, just for laughs", {}]
      - ["About $6000.", "ha. cheapest, no window", {stateroom: "inside"}]
      - ["Budget per person?", "flights are $400 so $1100 for the cruise", {budget_pp: "$1100"}]
      - ["Drinks?", "yes, it's our honeymoon", {drinks_pkg: "yes"}]
      - ["Congratulations!", "thanks, only 3 years late", {}]
    - - ["", "I can see the ships from my balcony in Sydney and I've never been on one.", {}]
      - ["Where would you like to go?", "I would like to go to Fiji for ten nights, boarding in Brisbane, in an ocean view cabin, and I can spend up to 2500 on it but I don't want the drinks package as I don't really drink.", {itinerary: "Fiji", sail_nights: "ten", embark_port: "Brisbane", stateroom: "ocean view", budget_pp: "2500", drinks_pkg: "no"}]
      - ["There's one in October.", "My sister went to Vanuatu and put on 4 kilos.", {}]
      - ["It happens!", "Does it carry 3000 people?", {}]
      - ["Two thousand.", "Take the budget off, I'd like to see everything first.", {budget_pp: CLEAR}]
      - ["Done.", "Thank you.", {}]
- name: bagel_breakfast
  description: preorder bagels
  slots:
    - {name: dozens, description: "dozens of bagels", type: integer}
    - {name: spread, description: "cream cheese flavor"}
    - {name: sliced, description: "cut in half", type: boolean}
    - {name: pickup_at, description: "pick-up time", type: time}
  dialogues:
    - - ["", "It's my turn to bring breakfast for 30 teachers.", {}]
      - ["How many dozen?", "3", {dozens: "3"}]
      - ["Spread?", "Somebody brought strawberry last month and it sat in the staff fridge until it grew a personality, and the lox one makes the whole lounge smell until 3, so let's go with scallion.", {spread: "scallion"}]
      - ["Sliced?", "Yes, we have 1 knife and it's plastic.", {sliced: "yes"}]
      - ["Pick-up?", "6:50. First bell's 7:35.", {pickup_at: "6:50"}]
      - ["Got it.", "Do teachers get 10 percent off?", {}]
      - ["They do.", "Sweet.", {}]
    - - ["Bagel Barn.", "two dozen at 9, leave them whole", {dozens: "two", pickup_at: "9", sliced: "no"}]
      - ["Spread?", "is the honey walnut new?", {}]
      - ["It is.", "maybe next time. plain", {spread: "plain"}]
      - ["OK.", "been coming since you were on 4th Street", {}]
      - ["Thank you!", "oh my wife says 9:30, she's got the car till 9:15", {pickup_at: "9:30"}]
      - ["No problem.", "thanks", {}]
    - - ["", "Do you open at 5 or 6?", {}]
      - ["Five.", "Great. We've got a crew of 11 pouring concrete at 7 and they work a whole lot better fed, I learned that the hard way, so I'll take one dozen at 6:15, with jalapeño.", {dozens: "one", pickup_at: "6:15", spread: "jalapeño"}]
      - ["Sliced?", "Doesn't matter.", {sliced: "dontcare"}]
      - ["Anything else?", "Who am I kidding, Hector eats 4. Two dozen.", {dozens: "Two"}]
      - ["That's $38.", "I'll bring two twenties.", {}]
      - ["See you.", "Yep.", {}]
- name: alarm_fault
  description: report a home security system fault
  slots:
    - {name: device, description: "part that is misbehaving"}
    - {name: fault_code, description: "code on the panel"}
    - {name: site_id, description: "customer site number"}
    - {name: sounding, description: "siren is going now", type: boolean}
    - {name: tech_day, description: "technician visit", type: date}
  dialogues:
    - - ["", "It woke the whole street at 3am.", {}]
      - ["Is it sounding now?", "It stopped after 20 minutes, thank God.", {sounding: "no"}]
      - ["Which device?", "I assumed it was the back door contact, because that's played up before, and I went round checking all 9 windows in my dressing gown, but the panel is blaming the hall sensor.", {device: "hall sensor"}]
      - ["Any code?", "F23", {fault_code: "F23"}]
      - ["Site number?", "S-40771. We're house number 12.", {site_id: "S-40771"}]
      - ["When can we come?", "Tomorrow. We go away Friday.", {tech_day: "Tomorrow"}]
      - ["Booked.", "I'll take the neighbours some wine.", {}]
    - - ["Support.", "ITS GOING OFF RIGHT NOW, keypad wont respond", {sounding: "yes", device: "keypad"}]
      - ["Site number?", "118204", {site_id: "118204"}]
      - ["What's on the display?", "the time, 18:42, and then E7", {fault_code: "E7"}]
      - ["I've reset it remotely.", "oh its stopped. thank you", {sounding: "no"}]
      - ["We should still visit.", "it was only serviced on 2 june", {}]
      - ["Which day suits?", "monday", {tech_day: "monday"}]
      - ["Booked.", "my ears are ringing, thats got to be 110 decibels", {}]
    - - ["", "The doorbell camera you fitted is excellent, first of all.", {}]
      - ["Thank you. And the problem?", "The smoke detector chirps, once every 45 seconds, I've timed it. I put in a new battery on Sunday and another on Monday, and the cat has moved into the garage. The panel says LB4.", {device: "smoke detector", fault_code: "LB4"}]
      - ["Site number?", "Is it the 0800 number on the bell box?", {}]
      - ["No, it's on your contract.", "77310", {site_id: "77310"}]
      - ["Wednesday or Thursday?", "I play bridge on Wednesday, so the other.", {tech_day: "Thursday"}]
      - ["Booked.", "Thank you.", {}]
- name: suit_hire
  description: hire a formal suit
  slots:
    - {name: style, description: "kind of suit", choices: ["dinner suit", "morning suit", "lounge suit"]}
    - {name: waist, description: "waist in inches", type: integer}
    - {name: leg, description: "inside leg in inches", type: integer}
    - {name: wear_date, description: "day it will be worn", type: date}
    - {name: shoes, description: "hire shoes too", type: boolean}
  dialogues:
    - - ["", "The invitation came on 2 May and says black tie.", {style: "dinner suit"}]
      - ["When is it?", "14 June", {wear_date: "14 June"}]
      - ["Waist?", "I do own one, from when I was 25 and a 32, and I tried it on last night and my wife had to leave the room, so I've been honest with a tape measure and it's 38.", {waist: "38"}]
      - ["Inside leg?", "31. I'm 5 foot 10.", {leg: "31"}]
      - ["Shoes?", "Those still fit, at least.", {shoes: "no"}]
      - ["Reserved.", "Is it £75 for the weekend?", {}]
      - ["Yes.", "Fine.", {}]
    - - ["Formal Hire.", "top hat and tails for 20 June", {style: "morning suit", wear_date: "20 June"}]
      - ["Measurements?", "leg 34, waist 33, collar 16 if you need it", {leg: "34", waist: "33"}]
      - ["Shoes?", "yes, size 11", {shoes: "yes"}]
      - ["Done.", "there's 5 other ushers but they'll come in separately", {}]
      - ["Fine.", "can I try it on one morning the week before", {}]
      - ["Of course.", "cheers", {}]
    - - ["", "My son is 18 and has never worn anything with buttons.", {}]
      - ["What does he need?", "Just an ordinary business-type suit for Friday. He's got an interview at a bank, he found out on Monday and told me last night at 11, in passing, while looking in the fridge.", {style: "lounge suit", wear_date: "Friday"}]
      - ["Waist and leg?", "His jeans say 30 waist and 32 leg.", {waist: "30", leg: "32"}]
      - ["Shoes?", "He has 7 pairs, all trainers. Yes.", {shoes: "yes"}]
      - ["Reserved.", "We'll be in after dinner to pay.", {}]
      - ["We close at 7.", "Oh, and he says 28 waist, the jeans are meant to be baggy.", {waist: "28"}]
      - ["Changed.", "Thanks.", {}]
- name: village_hall
  description: hire a community hall
  slots:
    - {name: purpose, description: "what it is hired for"}
    - {name: hall_date, description: "date", type: date}
    - {name: start_at, description: "hire begins", type: time}
    - {name: end_at, description: "hire ends", type: time}
    - {name: chairs, description: "chairs to set out", type: integer}
    - {name: kitchen, description: "use of the kitchen", type: boolean}
  dialogues:
    - - ["", "I come to your Pilates on Tuesdays, and I'd like the hall for a quiz night.", {purpose: "quiz night"}]
      - ["Which date?", "22 March", {hall_date: "22 March"}]
      - ["Times?", "The first question's at 7:30, but we need to set up, so from 6:30, and we'll be out by 11. Last year there was a dispute about the capital of Australia that went on till nearly midnight, but he's not invited.", {start_at: "6:30", end_at: "11"}]
      - ["Chairs?", "12 tables of 6, so 72.", {chairs: "72"}]
      - ["Kitchen?", "The chip van's coming, so no need.", {kitchen: "no"}]
      - ["Booked.", "We made £640 for the roof last time.", {}]
      - ["Well done.", "Thanks.", {}]
    - - ["Hall bookings.", "baby shower on saturday, until 5pm, from 2pm", {purpose: "baby shower", hall_date: "saturday", end_at: "5pm", start_at: "2pm"}]
      - ["Chairs?", "how many have you got, 100?", {}]
      - ["Ninety.", "we only need 25", {chairs: "25"}]
      - ["Kitchen?", "yes for teas", {kitchen: "yes"}]
      - ["Done.", "will the karate lot be gone? they finish at 1 i think", {}]
      - ["Yes.", "great. shes 36 weeks so lets hope she makes it", {}]
    - - ["", "Mrs Aldous gave me your number after the jumble sale.", {}]
      - ["What do you need the hall for?", "A book launch, on 9 October. It's a history of the village that I've been writing for 14 years, it runs to 420 pages, and my family have been told that attendance is not optional.", {purpose: "book launch", hall_date: "9 October"}]
      - ["Times?", "7pm to 9pm", {start_at: "7pm", end_at: "9pm"}]
      - ["Chairs?", "I've printed 200 copies, but let's be realistic. Thirty.", {chairs: "Thirty"}]
      - ["Booked.", "The hall itself is chapter 8. Built 1921.", {}]
      - ["I'll come!", "Then finish at 9:30pm, in case of questions.", {end_at: "9:30pm"}]
      - ["Changed.", "Most kind.", {}]
- name: contact_lens_reorder
  description: reorder contact lenses
  slots:
    - {name: brand, description: "lens brand"}
    - {name: boxes, description: "boxes to send", type: integer}
    - {name: shipping, description: "postage", choices: ["economy", "next day"]}
  dialogues:
    - - ["", "I've got 3 lenses left and two eyes.", {}]
      - ["Which brand?", "I was on Biofinity for ages, then they tried me on Dailies which felt like wearing crisps, and since my check-up in April I've been on Acuvue Oasys and I forget they're in.", {brand: "Acuvue Oasys"}]
      - ["How many boxes?", "4", {boxes: "4"}]
      - ["Shipping?", "As fast as possible.", {shipping: "next day"}]
      - ["Ordered.", "They're 30 to a box, right?", {}]
      - ["Yes.", "Great.", {}]
    - - ["LensPost.", "2 boxes of Clariti, both eyes are minus 3", {boxes: "2", brand: "Clariti"}]
      - ["Shipping?", "last order came the next day even on the slow option, so the slow option", {shipping: "economy"}]
      - ["OK.", "is it cheaper if you buy 8", {}]
      - ["Ten percent off.", "nah, prescription might change", {}]
      - ["Anything else?", "oh wait I'm in Peru for 7 weeks from March and I doubt they sell them halfway up a mountain, and I always drop a few down the sink, so send 5 boxes", {boxes: "5"}]
      - ["Done.", "gracias", {}]
    - - ["", "With the economy how it is I nearly went back to glasses.", {}]
      - ["We have offers on. What do you wear?", "Air Optix. My wife has Proclear, same account.", {brand: "Air Optix"}]
      - ["Boxes?", "Just one. I've been wearing them 22 years and I still try to make each pair last an extra week, which my optician, Dr. Weiss, has described to me in some detail as a bad idea.", {boxes: "one"}]
      - ["Shipping?", "No preference.", {shipping: "dontcare"}]
      - ["That's $41.", "It was $36 in the spring.", {}]
      - ["I know, sorry.", "Go ahead.", {}]
- name: car_wash_valet
  description: book a car valet
  slots:
    - {name: clean, description: "what gets cleaned", choices: ["outside only", "inside only", "full"]}
    - {name: car_size, description: "vehicle size", choices: ["hatchback", "estate", "4x4"]}
    - {name: day, description: "date", type: date}
    - {name: slot, description: "time", type: time}
    - {name: wax, description: "add a wax", type: boolean}
  dialogues:
    - - ["", "A full pint of milk went under the seat 2 weeks ago.", {}]
      - ["Oh no. Which clean?", "Just the interior, the rain can do the rest.", {clean: "inside only"}]
      - ["What's the car?", "A little three-door hatch. We live on the Manor estate, if you collect.", {car_size: "hatchback"}]
      - ["When?", "I'm giving my boss a lift to Swindon on Thursday and at present I have to drive with all 4 windows down, so it must be Wednesday, and I can get it to you for 8:15.", {day: "Wednesday", slot: "8:15"}]
      - ["Booked.", "Will it be done by 12?", {}]
      - ["Yes.", "Thank you.", {}]
    - - ["Shine On.", "inside and out on a Land Rover, saturday 10am", {clean: "full", car_size: "4x4", day: "saturday", slot: "10am"}]
      - ["Wax?", "yes, selling it, buyer's coming sunday", {wax: "yes"}]
      - ["Good idea.", "asking 14500, think I'll get it?", {}]
      - ["After we've done, yes.", "it's had 3 dogs in it", {}]
      - ["We've seen worse.", "make it 11am, park run's at 9", {slot: "11am"}]
      - ["Moved.", "ta", {}]
    - - ["", "I parked under a tree for 10 days at the airport.", {}]
      - ["Which clean?", "Only the bodywork. It's a Volvo estate, and it was dark blue when I left on the 3rd, though you'd have to take my word for it now. I think it was starlings, several hundred of them.", {clean: "outside only", car_size: "estate"}]
      - ["Wax for £10?", "I'll pass.", {wax: "no"}]
      - ["When?", "today", {day: "today"}]
      - ["2:00 or 4:30?", "I've a meeting at 1:30, so the later.", {slot: "4:30"}]
      - ["See you then.", "Are you behind the Esso?", {}]
      - ["That's us.", "Thanks.", {}]
- name: nursery_visit
  description: enquire about a childcare place
  slots:
    - {name: child_first_name, description: "child who needs the place"}
    - {name: age_months, description: "child's age now in months", type: integer}
    - {name: days_per_week, description: "days of care a week", type: integer}
    - {name: start_date, description: "when care should begin", type: date}
    - {name: tour_date, description: "day to look round", type: date}
  dialogues:
    - - ["", "My friend's boy Oscar is with you and loves it.", {}]
      - ["Lovely! Who is the place for?", "Maya, she's 9 months", {child_first_name: "Maya", age_months: "9"}]
      - ["How many days?", "I'm going back 4 days a week, but my mum's doing Mondays, and has already bought a cot and a small ball pit and told all her friends, so we only need 3 from you.", {days_per_week: "3"}]
      - ["Starting?", "Work begins 15 September, so 8 September to settle her.", {start_date: "8 September"}]
      - ["Would you like to look round?", "Yes, Thursday?", {tour_date: "Thursday"}]
      - ["Perfect.", "Is it 1 adult to 3 babies?", {}]
      - ["It is.", "Good, thanks.", {}]
    - - ["Little Acorns.", "need 5 days from 6 January", {days_per_week: "5", start_date: "6 January"}]
      - ["Child's name?", "Eli. his sister Ruby left you in July", {child_first_name: "Eli"}]
      - ["Age?", "14 months, walking for 2", {age_months: "14"}]
      - ["A tour?", "is the open day on 12 November?", {}]
      - ["Yes.", "we'll come to that", {tour_date: "12 November"}]
      - ["Great.", "is Miss Anita still there? Ruby talks about her", {}]
    - - ["", "We're on 4 waiting lists and I'm getting desperate.", {}]
      - ["We have spaces. Tell me more.", "Oh thank goodness. His name is Tomás, he is 20 months old, we'd want two days a week beginning on 1 April, and we could come and have a look around next Monday if that's convenient.", {child_first_name: "Tomás", age_months: "20", days_per_week: "two", start_date: "1 April", tour_date: "next Monday"}]
      - ["That's fine.", "One place told me 18 months' wait!", {}]
      - ["It's busy everywhere.", "His birthday's 9 June, does the fee drop then?", {}]
      - ["A little.", "My husband's just texted that his work is ending home working, they announced it at 9 this morning with a cake, as if that helped, so we'll need four days.", {days_per_week: "four"}]
      - ["We can do that.", "You're a lifesaver.", {}]
- name: fish_and_chips
  description: phone order at a chip shop
  slots:
    - {name: fish, description: "which fish", choices: ["cod", "haddock", "plaice"]}
    - {name: portions, description: "how many suppers", type: integer}
    - {name: vinegar, description: "salt and vinegar on", type: boolean}
    - {name: for_time, description: "ready at", type: time}
  dialogues:
    - - ["", "Is there a queue? It was 20 deep last Friday.", {}]
      - ["Not bad tonight. What'll it be?", "Haddock and chips, 4 times.", {fish: "haddock", portions: "4"}]
      - ["Salt and vinegar?", "Leave it off, it's a 15 minute drive and it all goes soggy, and my mother's been told to watch her salt, not that she takes any notice, she's got sachets in her handbag from 2003.", {vinegar: "no"}]
      - ["What time?", "6:20. Her programme's on at 7.", {for_time: "6:20"}]
      - ["Right you are.", "About £44, is it?", {}]
      - ["Spot on.", "Ta.", {}]
    - - ["Harbour Fry.", "got any plaice left?", {}]
      - ["Sold out.", "two cod then", {portions: "two", fish: "cod"}]
      - ["Salt and vinegar?", "drown them", {vinegar: "yes"}]
      - ["When?", "8, just leaving the 7 o'clock class early", {for_time: "8"}]
      - ["OK.", "three actually, flatmate's home", {portions: "three"}]
      - ["Got it.", "cheers", {}]
    - - ["", "We've been coming to you every holiday for 17 years.", {}]
      - ["Welcome back! What can I get you?", "Six plaice, for 12:45. We're in the caravan at the far end of the site, number 52, and my grandson's going to run down for it, he's 12 and very proud to be trusted with the money.", {portions: "Six", fish: "plaice", for_time: "12:45"}]
      - ["Salt and vinegar?", "Yes please.", {vinegar: "yes"}]
      - ["Lovely.", "We had cod in Whitby on Monday and it wasn't a patch on yours.", {}]
      - ["I should hope not.", "High tide's at 2, isn't it?", {}]
      - ["About then.", "Thanks, love.", {}]
- name: milk_round
  description: set up doorstep milk delivery
  slots:
    - {name: pints, description: "pints each delivery", type: integer}
    - {name: milk, description: "type", choices: ["whole", "semi-skimmed", "skimmed", "oat"]}
    - {name: doorstep, description: "address"}
    - {name: begin_on, description: "first delivery", type: date}
  dialogues:
    - - ["", "The whole street seems to have you now, I hear the bottles at 5 every morning, and on Tuesday I drove to the garage in my pyjamas at 7 for milk and thought, this is ridiculous.", {}]
      - ["How many pints?", "4 each time. There are only 3 of us, but one is 15 and has cereal the way other people have glasses of water, about 6 times a day and standing up.", {pints: "4"}]
      - ["Which kind?", "My doctor would like me on skimmed, but we'll have semi-skimmed, and my daughter's oat phase ended in March when she found out what it cost and that she'd be paying for it.", {milk: "semi-skimmed"}]
      - ["Address?", "27 Alder Road, with the blue gate. You already do 25 and 29, so he's been walking past us twice a week for years, and he'll only have to stop and bend down.", {doorstep: "27 Alder Road"}]
      - ["Starting?", "We're at my mother's until 2 June, so begin on 4 June, please, and not before, because the last time something sat on our step for 3 days the magpies had the tops off.", {begin_on: "4 June"}]
    - - ["Dairy.", "I would like two pints of full fat left at 3 Chapel Yard, beginning next Monday, and if he could put them on the shady side of the step I would be very much obliged.", {pints: "two", milk: "whole", doorstep: "3 Chapel Yard", begin_on: "next Monday"}]
      - ["Of course.", "My father had a round himself, in Oldham, from 1950 until he retired, with a horse for the first 8 years, and the horse knew all 200 houses better than he did.", {}]
      - ["How lovely.", "Better make it three pints. I've just remembered that my lodger starts on the 9th, he's a student of 19, and I'm told by his mother that he gets through a good deal of custard.", {pints: "three"}]
      - ["Changed.", "Is it about 95 pence a pint now? It was fourpence when I used to help on Saturdays, and I got a shilling for the morning and all the broken biscuits I could eat.", {}]
