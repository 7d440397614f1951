# Model-written and model-labelled.
- name: mortgage_appointment
  description: arrange a meeting with a mortgage adviser
  slots:
    - {name: borrow, description: "loan amount sought", type: number}
    - {name: deposit, description: "money put down", type: number}
    - {name: first_time_buyer, description: "has never owned a home", type: boolean}
    - {name: meet_how, description: "form of meeting", choices: ["branch", "phone", "video"]}
    - {name: meet_day, description: "meeting date", type: date}
  dialogues:
    - - ["", "We're paying £1400 a month in rent and we've had enough.", {}]
      - ["How much would you like to borrow?", "The house is on at £280,000 and we'd need £245,000.", {borrow: "£245,000"}]
      - ["Deposit?", "We'd saved £22,000 by Christmas, living on soup, and then my nan, who we all thought had nothing, turned out to have been keeping money in premium bonds and gave us some, so it's £35,000 now.", {deposit: "£35,000"}]
      - ["First-time buyers?", "Yes, both of us.", {first_time_buyer: "yes"}]
      - ["How would you like to meet?", "Face to face. I'm on video calls 8 hours a day.", {meet_how: "branch"}]
      - ["When?", "Wednesday. Offers close on Friday.", {meet_day: "Wednesday"}]
      - ["Booked.", "Thank you.", {}]
    - - ["Mortgages, hello.", "selling my condo and moving up, need about $410,000 with $90,000 down", {first_time_buyer: "no", borrow: "$410,000", deposit: "$90,000"}]
      - ["How shall we meet?", "just call me, your nearest branch is 40 miles off", {meet_how: "phone"}]
      - ["Which day?", "I close on the condo August 15", {}]
      - ["And for our call?", "July 29", {meet_day: "July 29"}]
      - ["Booked.", "are rates still around 6.5?", {}]
      - ["Thereabouts.", "I had 2.9 before, it hurts", {}]
    - - ["", "My salary is 52000, is that enough to talk to someone?", {}]
      - ["Of course. How much do you need?", "My brother borrowed 300000 and he doesn't sleep, he walks around the house at night turning off lights, and I don't want to live like that, so no more than 180000, with a deposit of 40000.", {borrow: "180000", deposit: "40000"}]
      - ["Have you owned before?", "Always rented, 13 years.", {first_time_buyer: "yes"}]
      - ["Meeting type?", "Zoom or similar.", {meet_how: "video"}]
      - ["Monday?", "Monday I have a viewing. Tuesday?", {meet_day: "Tuesday"}]
      - ["Tuesday's fine.", "Should I bring 3 payslips?", {}]
      - ["Yes please.", "OK.", {}]
- name: burger_drive_thru
  description: order a burger meal
  slots:
    - {name: burger, description: "sandwich"}
    - {name: count, description: "how many", type: integer}
    - {name: side, description: "side", choices: ["fries", "onion rings", "salad"]}
    - {name: soda, description: "drink"}
    - {name: pickles, description: "include pickles", type: boolean}
  dialogues:
    - - ["", "uh hi yeah hold on there's like 3 cars behind me", {}]
      - ["No rush.", "okay two bacon deluxe", {count: "two", burger: "bacon deluxe"}]
      - ["Side?", "so my doctor says salad and my wife says salad, and I did have a salad on Tuesday, I want that on the record, but I just worked a 12 hour shift so give me the onion rings", {side: "onion rings"}]
      - ["Drink?", "root beer. I've had 4 coffees already", {soda: "root beer"}]
      - ["Pickles?", "hold 'em", {pickles: "no"}]
      - ["That's $18.50.", "window 2?", {}]
    - - ["What can I get you?", "is the spicy chicken back yet", {}]
      - ["Next month.", "ok one cheeseburger with fries", {count: "one", burger: "cheeseburger", side: "fries"}]
      - ["Drink?", "lemonade, last time you gave me Sprite", {soda: "lemonade"}]
      - ["Sorry about that. Pickles?", "loads", {pickles: "yes"}]
      - ["Anything else?", "my kid said he wasn't hungry 5 minutes ago", {}]
      - ["And now?", "yeah make it two", {count: "two"}]
      - ["You got it.", "thanks", {}]
    - - ["", "I've got half a softball team in the van, we lost 15 to 3, and I promised them food win or lose, which I now regret, so I need six veggie stack, because they all went vegetarian together in April.", {count: "six", burger: "veggie stack"}]
      - ["Side?", "Are the fries cooked in the same oil as the chicken?", {}]
      - ["They are.", "Salad, then.", {side: "salad"}]
      - ["Drink?", "iced tea", {soda: "iced tea"}]
      - ["It'll be a few minutes.", "That's fine, I have to have them home by 8.", {}]
      - ["Pull into bay 4.", "Bay 4, got it.", {}]
- name: carpet_fitting
  description: get carpet measured and fitted
  slots:
    - {name: which_room, description: "room to be carpeted"}
    - {name: sq_m, description: "floor area in square metres", type: number}
    - {name: carpet_colour, description: "colour"}
    - {name: underlay, description: "new underlay as well", type: boolean}
    - {name: fitting_date, description: "day to fit", type: date}
  dialogues:
    - - ["", "You did our stairs last year and now the lounge looks shabby.", {which_room: "lounge"}]
      - ["What's the area?", "It's 4 by 5, so 20 square metres.", {sq_m: "20"}]
      - ["Colour?", "We've had cream for 9 years, which was chosen before we had children or a black labrador or any idea what life was like, and I can map every birthday on it, so this time charcoal.", {carpet_colour: "charcoal"}]
      - ["New underlay?", "Yes, the old stuff's dust.", {underlay: "yes"}]
      - ["Fitting date?", "The painter's in until 7 June. 10 June.", {fitting_date: "10 June"}]
      - ["Booked.", "Was it £22 a metre?", {}]
      - ["That's right.", "Fine.", {}]
    - - ["Floors Direct.", "nursery, 9.5 square metres, oatmeal", {which_room: "nursery", sq_m: "9.5", carpet_colour: "oatmeal"}]
      - ["Underlay?", "whats there is only 2 years old, reuse it", {underlay: "no"}]
      - ["When?", "baby's due 20 feb", {}]
      - ["So when shall we fit?", "25 jan", {fitting_date: "25 jan"}]
      - ["Done.", "walls are yellow, will that go", {}]
      - ["Nicely.", "my partner's just remeasured, he forgot the bit under the window, he also measured the kitchen once and we ended up with a fridge in the hall, anyway it's 11", {sq_m: "11"}]
      - ["Updated.", "ta", {}]
    - - ["", "The bath overflowed on Monday and came through the ceiling.", {}]
      - ["Oh no. Which room needs carpet?", "The bathroom itself is tiled so that's all right, and the hall dried out with a fan on it for 3 days, but the dining room is ruined, all 16 square metres, and the underlay will have to be replaced too.", {which_room: "dining room", sq_m: "16", underlay: "yes"}]
      - ["Colour?", "It was burgundy. I haven't decided.", {}]
      - ["Slate and moss are in stock.", "The latter.", {carpet_colour: "moss"}]
      - ["Date?", "The assessor comes Thursday, so next Friday.", {fitting_date: "next Friday"}]
      - ["Booked.", "Thank you.", {}]
- name: flu_jab
  description: book a flu vaccination
  slots:
    - {name: person, description: "who is having it"}
    - {name: age, description: "their age", type: integer}
    - {name: jab_day, description: "date", type: date}
    - {name: jab_time, description: "time", type: time}
    - {name: egg_allergy, description: "allergic to eggs", type: boolean}
  dialogues:
    - - ["", "I was in bed for 10 days with it last February, never again.", {}]
      - ["Let's book you in. Name and age?", "Dermot Quill, 54", {person: "Dermot Quill", age: "54"}]
      - ["Any egg allergy?", "I have 2 every morning.", {egg_allergy: "no"}]
      - ["When?", "My wife had hers on Monday and her arm was dead for a day and a half, and I've darts on Thursday, it's the semi-final, so I'll come on Friday when it doesn't matter. Say 11:20.", {jab_day: "Friday", jab_time: "11:20"}]
      - ["Booked.", "Is it free over 50 or over 65?", {}]
      - ["Over 65.", "Ah well.", {}]
    - - ["Pharmacy bookings.", "for my mum Shanti Rao, I'm Deepa", {person: "Shanti Rao"}]
      - ["Her age?", "born 1946, so 79", {age: "79"}]
      - ["Egg allergy?", "she's allergic to penicillin, let me check about eggs", {}]
      - ["Sure.", "yes, they give her hives", {egg_allergy: "yes"}]
      - ["Day and time?", "14 October at 3pm, she had her covid one on 30 September", {jab_day: "14 October", jab_time: "3pm"}]
      - ["Booked.", "thanks so much", {}]
      - ["Anything else?", "does it take more than 10 minutes? parking's awful", {}]
    - - ["", "My manager Paul says we all have to get one, there are 25 of us and last winter the whole warehouse went down in the same week, so here I am. Kieran Ashby, 22, and tomorrow would be good.", {person: "Kieran Ashby", age: "22", jab_day: "tomorrow"}]
      - ["We have 8:40 or 5:10.", "I start at 7, so the later.", {jab_time: "5:10"}]
      - ["Egg allergy?", "nope", {egg_allergy: "no"}]
      - ["Done.", "I fainted when I was 13, just so you know", {}]
      - ["We'll sit you down.", "can I go to the gym at 7 after", {}]
      - ["If you feel fine.", "cheers", {}]
- name: limo_hire
  description: hire a limousine
  slots:
    - {name: event, description: "the occasion"}
    - {name: hire_date, description: "date", type: date}
    - {name: collect_time, description: "pick-up", type: time}
    - {name: riders, description: "passengers", type: integer}
    - {name: car_colour, description: "colour of the car", choices: ["white", "black", "pink", "silver"]}
    - {name: venue, description: "where it drops you"}
  dialogues:
    - - ["", "It's for my daughter's prom, she's 16.", {event: "prom"}]
      - ["Date and time?", "27 June. Doors are at 7 so collect at 6:15.", {hire_date: "27 June", collect_time: "6:15"}]
      - ["How many?", "It was 10, then there was a falling out over a boy called Tyler that I'm not allowed to ask about, and it went down to 5, and now some of them have made up and it's 8.", {riders: "8"}]
      - ["Colour?", "Her dress is silver, so white.", {car_colour: "white"}]
      - ["Venue?", "Oakley Hall", {venue: "Oakley Hall"}]
      - ["That's £260.", "The dress was more.", {}]
      - ["They usually are.", "Thanks!", {}]
    - - ["Star Limos.", "bachelorette party, twelve of us, May 17", {event: "bachelorette party", riders: "twelve", hire_date: "May 17"}]
      - ["Color?", "pink obviously. the wedding's June 7 and that's all black tie so this is our one chance", {car_colour: "pink"}]
      - ["Where to?", "we're staying at the Omni, going to Club Indigo", {venue: "Club Indigo"}]
      - ["Pick-up time?", "is there a 3 hour minimum", {}]
      - ["Two hours.", "9pm", {collect_time: "9pm"}]
      - ["Booked.", "yay thank you", {}]
    - - ["", "I'm Mr Black, I believe my secretary rang on Tuesday.", {}]
      - ["She did. What's the occasion?", "An awards dinner at the Guildhall on 4 December, for four of us. We were shortlisted in 2021 as well and arrived by bus, and lost, and my partners have become superstitious about it.", {event: "awards dinner", venue: "Guildhall", hire_date: "4 December", riders: "four"}]
      - ["Colour?", "It's all the same to me.", {car_colour: "dontcare"}]
      - ["Time?", "6:30pm. Carriages are at 1am but we'll make our own way home.", {collect_time: "6:30pm"}]
      - ["Booked.", "There are 6 firms on the shortlist, so don't hold your breath.", {}]
      - ["Good luck.", "Thank you.", {}]
- name: printer_ink
  description: reorder printer cartridges
  slots:
    - {name: printer_model, description: "the printer they are for"}
    - {name: packs, description: "how many", type: integer}
    - {name: ink, description: "which ink", choices: ["black", "colour", "both"]}
  dialogues:
    - - ["", "It's run out on page 38 of 40, naturally.", {}]
      - ["Which printer?", "It's an Envy 6020. You might have a DeskJet 2700 down for me, but that one went out of the window, not literally, though it was close, after it ate my tax return last January.", {printer_model: "Envy 6020"}]
      - ["Which ink?", "black", {ink: "black"}]
      - ["How many?", "3, if they only do 120 pages each", {packs: "3"}]
      - ["Ordered.", "Do I get them by Thursday?", {}]
      - ["Yes.", "Thanks.", {}]
    - - ["InkStop.", "2 colour for a Pixma TS3350", {packs: "2", ink: "colour", printer_model: "Pixma TS3350"}]
      - ["Added.", "my kids both have school projects", {}]
      - ["Anything else?", "the old cartridge says 546 on it, is that what you're sending", {}]
      - ["That's the one.", "hang on, the other light's started blinking as well now, I swear it waits until I've got my card out, and my son has 25 pictures of volcanoes to print, so I need the black as well as the colour", {ink: "both"}]
      - ["Changed.", "that'll be about 60 quid won't it", {}]
      - ["£58.", "printer only cost 35", {}]
    - - ["", "Our printer is the big black one by reception.", {}]
      - ["Which model is it?", "The label says EcoTank 4850, serial X7GH20441.", {printer_model: "EcoTank 4850"}]
      - ["Which ink?", "Just the cyan, magenta and yellow set.", {ink: "colour"}]
      - ["How many?", "We print about 900 newsletters a month for the parish, and the vicar has discovered photographs, and last time I ordered 2 and they were gone before Lent was out, so five.", {packs: "five"}]
      - ["Ordered.", "Thank you so much.", {}]
      - ["You're welcome.", "Do you take the 14 empties in my drawer?", {}]
- name: whale_watching
  description: book a whale watching trip
  slots:
    - {name: sail_day, description: "date", type: date}
    - {name: departure, description: "boat time", type: time}
    - {name: adults_n, description: "adults", type: integer}
    - {name: children_n, description: "children", type: integer}
    - {name: hotel_pickup, description: "collect from hotel", type: boolean}
    - {name: contact, description: "mobile for weather updates", type: phone}
  dialogues:
    - - ["", "Someone at breakfast said they saw 7 humpbacks yesterday!", {}]
      - ["It's been a good week. When would you like to go?", "Thursday", {sail_day: "Thursday"}]
      - ["Boats leave at 8, 11:30 and 3.", "The first. We're all awake at 5 with jet lag.", {departure: "8"}]
      - ["How many?", "2 adults and 3 children. My mother's with us too, but she was sick on the Isle of Wight ferry in 1984 and hasn't set foot on a boat since, so she'll mind the bags.", {adults_n: "2", children_n: "3"}]
      - ["Hotel pick-up?", "We've a hire car.", {hotel_pickup: "no"}]
      - ["Mobile?", "+44 7700 900318", {contact: "+44 7700 900318"}]
      - ["Booked.", "Is it 3 hours out there?", {}]
    - - ["Blue Water Tours.", "one adult, tomorrow, 11:30", {adults_n: "one", sail_day: "tomorrow", departure: "11:30"}]
      - ["Pick-up?", "yes please, it's 6 km and I have no car", {hotel_pickup: "yes"}]
      - ["Mobile?", "the hotel is 555-0171 but better my own, 555-0126", {contact: "555-0126"}]
      - ["Thanks.", "is a 400mm lens enough?", {}]
      - ["Plenty.", "I went out twice in Iceland and saw nothing", {}]
      - ["Fingers crossed.", "thanks", {}]
    - - ["", "Our ship docks at 7 on 21 July and sails again at 6.", {}]
      - ["So that's your day?", "Yes.", {sail_day: "21 July"}]
      - ["Which boat?", "We want to see the totem park first, and my husband has to find a post office because he sends a card to our 4 grandchildren from every port, so the 1:00 boat, and it's just two adults.", {departure: "1:00", adults_n: "two"}]
      - ["Need a pick-up?", "How far are you from berth 3?", {}]
      - ["Two minutes on foot.", "We'll walk.", {hotel_pickup: "no"}]
      - ["Booked.", "There are 3000 on our ship, so expect a rush.", {}]
      - ["Thanks for the warning.", "See you then.", {}]
- name: address_change
  description: update the address held by a bank
  slots:
    - {name: new_street, description: "new house number and street"}
    - {name: new_town, description: "new town"}
    - {name: new_postcode, description: "new postcode"}
    - {name: from_date, description: "when it applies", type: date}
    - {name: paperless, description: "stop posting statements", type: boolean}
  dialogues:
    - - ["", "You're still writing to me at 3 Cobden Street.", {}]
      - ["What's the new address?", "58 Weaver Lane, Macclesfield", {new_street: "58 Weaver Lane", new_town: "Macclesfield"}]
      - ["Postcode?", "I keep wanting to say M20 4WX because I had it for 12 years and it's burned into my brain, I gave it to a pizza place last night and they went to the wrong county, but it's SK11 7QD.", {new_postcode: "SK11 7QD"}]
      - ["From when?", "today", {from_date: "today"}]
      - ["Go paperless?", "Yes, I've 4 boxes of the things.", {paperless: "yes"}]
      - ["Done.", "Is there a branch in Wilmslow?", {}]
      - ["There is.", "Good.", {}]
    - - ["How can I help?", "new address from 1 Sept, I get the keys on 29 Aug", {from_date: "1 Sept"}]
      - ["Street?", "12a Marine Parade", {new_street: "12a Marine Parade"}]
      - ["Town and postcode?", "Worthing BN11 3PN. I'll still work in Croydon", {new_town: "Worthing", new_postcode: "BN11 3PN"}]
      - ["Paperless?", "keep posting them, I need them for a visa", {paperless: "no"}]
      - ["All updated.", "my card expires in November, will the new one go there", {}]
      - ["Yes.", "great", {}]
    - - ["", "We were all set for Ludlow but the sale fell through on the 6th, and after a fortnight in my sister's spare room in Telford we've ended up somewhere we'd never even considered, which is Bridgnorth, and we love it.", {new_town: "Bridgnorth"}]
      - ["Street?", "7 Castle Walk", {new_street: "7 Castle Walk"}]
      - ["Postcode?", "WV16 4AB, I'm reading it off a letter for the previous owner, a Mr Tibbs.", {new_postcode: "WV16 4AB"}]
      - ["Effective from?", "Monday", {from_date: "Monday"}]
      - ["Done.", "Sorry, it's 9 Castle Walk. Number 7 is the people with the geese.", {new_street: "9 Castle Walk"}]
      - ["Corrected.", "They start at 5 every morning.", {}]
      - ["Oh dear.", "We'll get used to it. Bye.", {}]
- name: weekend_away
  description: book a stay and travel
  services:
    - name: inn
      description: a room at an inn
      slots:
        - {name: town, description: "where to stay"}
        - {name: arrival, description: "check-in day", type: date}
        - {name: nights, description: "nights", type: integer}
    - name: bus
      description: intercity bus tickets
      slots:
        - {name: from, description: "boarding town"}
        - {name: day, description: "day of the ride", type: date}
        - {name: leaves, description: "departure time", type: time}
        - {name: seats, description: "tickets", type: integer}
  dialogues:
    - - ["", "Everyone says Stowe but it's too pricey, so a room in Burlington please.", {inn.town: "Burlington"}]
      - ["When?", "October 10, 2 nights", {inn.arrival: "October 10", inn.nights: "2"}]
      - ["Booked.", "I hear the leaves peak around October 8.", {}]
      - ["About then. Need transport?", "Yes, a bus from Boston on October 10 for 3 people. We live in Quincy but we'll take the subway in, because the last time I drove up there it took 6 hours and we almost divorced.", {bus.from: "Boston", bus.day: "October 10", bus.seats: "3"}]
      - ["7:30 or 12:15?", "The earlier. Check-in's at 3, we'll kill time.", {bus.leaves: "7:30"}]
      - ["Done.", "Thanks so much.", {}]
    - - ["How can I help?", "bus from Glasgow on friday at 9:10, one seat", {bus.from: "Glasgow", bus.day: "friday", bus.leaves: "9:10", bus.seats: "one"}]
      - ["Booked.", "took 4 hours last time with the roadworks at Tarbet", {}]
      - ["They've finished. Anything else?", "a room in Oban. im on my pals couch the first night, but he has a new baby and 2 collies and i can only take so much, so from saturday for three nights", {inn.town: "Oban", inn.arrival: "saturday", inn.nights: "three"}]
      - ["Reserved.", "might pop over to Mull on sunday", {}]
      - ["Lovely.", "make it four nights, im not back at work till thursday", {inn.nights: "four"}]
      - ["Extended.", "magic", {}]
    - - ["", "We got engaged in Keswick 10 years ago, but this time we fancy Ambleside.", {inn.town: "Ambleside"}]
      - ["When, and for how long?", "Two nights from 6 June", {inn.nights: "Two", inn.arrival: "6 June"}]
      - ["Do you need a bus?", "Yes, from Lancaster, 2 seats. Our son is borrowing the car to go to Leeds for a festival, and judging by the state it came back in last August we won't want to sit in it afterwards anyway.", {bus.from: "Lancaster", bus.seats: "2"}]
      - ["On 6 June at 10:20?", "Yes. We can't get in the room till 2, but never mind.", {bus.day: "6 June", bus.leaves: "10:20"}]
      - ["Booked.", "Is it still the 555?", {}]
      - ["It is.", "Lovely, thank you.", {}]
- name: windscreen_chip
  description: book a windscreen repair
  slots:
    - {name: car, description: "vehicle"}
    - {name: chips, description: "number of chips", type: integer}
    - {name: where_parked, description: "town where the car will be"}
    - {name: repair_day, description: "day", type: date}
  dialogues:
    - - ["", "I was behind a gravel lorry for 12 miles on Monday with no way of getting past, and it sounded like being inside a popcorn machine, and I've only had the car since January.", {}]
      - ["What car is it?", "A Kia Sportage. You came out to my old Fiesta about 3 years ago, so that's probably what's on your screen, but my daughter has that now and it's beyond anyone's help.", {car: "Kia Sportage"}]
      - ["How many chips?", "I thought there were 5, but I've been over it with a cloth and there are 2, the rest were flies, and the bigger one's about the size of a 10 pence piece.", {chips: "2"}]
      - ["Where and when?", "It'll be in Warwick on Friday, in the staff car park. It happened near Evesham and I live in Rugby, but I'm at work from 8 till 6 so that's where it spends its life.", {where_parked: "Warwick", repair_day: "Friday"}]
      - ["Booked.", "Is it the 25 pound excess or the 115 one? The policy is 60 pages long and I've been through it twice and all I've learned is that I'm not covered for nuclear war.", {}]
    - - ["Glass Medic.", "one chip on a Mazda 3, right in front of my face. my dad says leave it, he's had a crack across his truck since 2009, but he also thinks seat belts are a fad", {chips: "one", car: "Mazda 3"}]
      - ["Where will it be?", "I'm driving back from Reno tonight, so it'll be in Sacramento, out front of my building, unless they're doing street cleaning in which case it'll be somewhere within about 4 blocks of it", {where_parked: "Sacramento"}]
      - ["Which day?", "March 12 please. it's supposed to freeze on March 14 and the internet says that's when they spread, and I really don't have 400 dollars lying around for a whole new windshield", {repair_day: "March 12"}]
      - ["Booked.", "how long before I can drive it, like 30 minutes? I have to get my roommate Tasha to the airport at some point that week and she hasn't told me when, which is typical", {}]
