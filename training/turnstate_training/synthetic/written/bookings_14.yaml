# Model-written and model-labelled.
- name: hotel_late_changes
  description: front desk requests for a booked stay
  slots:
    - {name: room_no, description: "your room"}
    - {name: checkout_time, description: "when you'll vacate", type: time}
    - {name: wakeup, description: "alarm call", type: time}
    - {name: taxi_time, description: "cab at the door", type: time}
    - {name: hold_bags, description: "leave luggage with the porter", type: boolean}
  dialogues:
    - - ["", "Room 614. Taxi at 7:15 and a call at 6:30 please", {room_no: "614", taxi_time: "7:15", wakeup: "6:30"}]
      - ["Checking out then?", "No, I'll be back after my 8:00 meeting. Out at 1", {checkout_time: "1"}]
      - ["Shall we hold your bags afterwards?", "I'll take them with me", {hold_bags: "no"}]
      - ["Very good.", "6:30 doesn't give me long. 6:00", {wakeup: "6:00"}]
      - ["Changed.", "A colleague's driving me, cancel the car", {taxi_time: CLEAR}]
    - - ["Room number?", "we were in 208 but you moved us to 311", {room_no: "311"}]
      - ["What time would you like the cab?", "4", {taxi_time: "4"}]
      - ["Checkout is at 11.", "could we have till noon?", {checkout_time: "noon"}]
      - ["Yes.", "and can you mind the cases in between", {hold_bags: "yes"}]
      - ["Of course.", "flight's at 7:50, is 4 too early do you think", {}]
      - ["5 would be plenty.", "ok 5", {taxi_time: "5"}]
    - - ["", "wake me at 5:45", {wakeup: "5:45"}]
      - ["", "this is 1207", {room_no: "1207"}]
      - ["", "the people in 1209 have had the tv on since 10", {}]
      - ["", "I'll be out of the room by 6:30 and need a cab 6:40", {checkout_time: "6:30", taxi_time: "6:40"}]
      - ["", "make the call 5:30", {wakeup: "5:30"}]
- name: basketball_court_rec
  description: rec center gym rental
  slots:
    - {name: center, description: "which rec center"}
    - {name: date, description: "first choice date", type: date}
    - {name: fallback, description: "second choice date", type: date}
    - {name: resident, description: "lives in the city", type: boolean}
    - {name: court, description: "how much of the gym", choices: ["half", "full"]}
  dialogues:
    - - ["", "March 9 if March 2 is taken, at Eastside", {fallback: "March 9", date: "March 2", center: "Eastside"}]
      - ["City resident?", "I work here but live over the county line", {resident: "no"}]
      - ["Half or full?", "We're running five on five, both baskets", {court: "full"}]
      - ["OK.", "Backup should be March 16, the 9th is spring break", {fallback: "March 16"}]
      - ["Updated.", "Does Westgate have a scoreboard?", {}]
      - ["Yes.", "Move us there", {center: "Westgate"}]
    - - ["What's your second choice of date?", "Sunday", {fallback: "Sunday"}]
      - ["And first?", "Saturday. one hoop's enough", {date: "Saturday", court: "half"}]
      - ["Resident?", "born and raised, still on Maple Street", {resident: "yes"}]
      - ["Which center?", "any of them is fine", {center: "dontcare"}]
      - ["OK.", "we played January 6 and the heat was off, just saying", {}]
- name: prosthetic_fitting
  description: orthotics and insoles fitting
  slots:
    - {name: device, description: "what is being fitted"}
    - {name: fit_date, description: "appointment", type: date}
    - {name: clinician, description: "who you see"}
    - {name: transport, description: "needs a ride arranged", type: boolean}
  dialogues:
    - - ["", "Has my knee brace come in? I'd like to get it fitted", {device: "knee brace"}]
      - ["It has. Ms Ford has 12 June.", "She measured me on 1 May, so yes, her and that day", {clinician: "Ms Ford", fit_date: "12 June"}]
      - ["Transport?", "My neighbour runs me about", {transport: "no"}]
      - ["Good.", "He's on holiday it turns out, so I will need fetching", {transport: "yes"}]
      - ["Transport can only do 13 June.", "That's all right", {fit_date: "13 June"}]
    - - ["What's being fitted?", "insoles", {device: "insoles"}]
      - ["With Raj or Helen?", "Raj did the last pair and they rubbed, so not him", {clinician: "Helen"}]
      - ["Day?", "Friday", {fit_date: "Friday"}]
      - ["Booked.", "should I bring the size 9s or my work boots", {}]
      - ["Both.", "right, thanks", {}]
- name: beach_umbrella_lido
  description: sunbeds at a beach club
  slots:
    - {name: loungers, description: "sunbeds", type: integer}
    - {name: parasols, description: "umbrellas", type: integer}
    - {name: row, description: "distance from the sea", choices: ["front", "middle", "back"]}
    - {name: from_day, description: "first day", type: date}
    - {name: to_day, description: "last day", type: date}
  dialogues:
    - - ["", "2 umbrellas and 5 beds, toes in the water if possible", {parasols: "2", loungers: "5", row: "front"}]
      - ["Which days?", "Until 15 August, starting 10 August", {to_day: "15 August", from_day: "10 August"}]
      - ["That is €420.", "Mamma mia. The row furthest away then", {row: "back"}]
      - ["€240.", "Better. And 4 instead of 5, the baby doesn't need one", {loungers: "4"}]
      - ["OK.", "Are there fireworks on 15 August?", {}]
    - - ["How many umbrellas?", "1", {parasols: "1"}]
      - ["With two beds?", "three", {loungers: "three"}]
      - ["From when?", "tomorrow, and that's the last day too", {from_day: "tomorrow", to_day: "tomorrow"}]
      - ["Row?", "we had number 34 last year, but anywhere is fine", {row: "dontcare"}]
      - ["Done.", "weather's so good, keep it through Sunday", {to_day: "Sunday"}]
- name: private_chef_evening
  description: a chef cooks at your place
  slots:
    - {name: cuisine, description: "style of food"}
    - {name: diners, description: "people eating", type: integer}
    - {name: chef_arrives, description: "when the chef gets in", type: time}
    - {name: serve_at, description: "first course", type: time}
    - {name: per_head, description: "budget per person", type: number}
    - {name: waiter, description: "extra serving staff", type: boolean}
  dialogues:
    - - ["", "Does anyone on your books do Peruvian? It's for 8", {cuisine: "Peruvian", diners: "8"}]
      - ["Yes. Timings?", "Guests come at 7, we'd eat at 8, and the kitchen's free from 4 so come then", {serve_at: "8", chef_arrives: "4"}]
      - ["Budget per head?", "75", {per_head: "75"}]
      - ["A waiter?", "My teenagers are being pressed into service", {waiter: "no"}]
      - ["Noted.", "Eat at 7:30, same arrival", {serve_at: "7:30"}]
      - ["OK.", "And we're 10", {diners: "10"}]
    - - ["When should the chef arrive?", "5pm", {chef_arrives: "5pm"}]
      - ["Cuisine?", "she's Greek so not that, she'd only criticise. French", {cuisine: "French"}]
      - ["How many?", "just two, I'm proposing, ring was 3000 so keep it to 90 each", {diners: "two", per_head: "90"}]
      - ["Serve at 7pm?", "she's not home till 7pm. 8pm", {serve_at: "8pm"}]
      - ["Good luck!", "thanks. in that case chef can come at 6pm", {chef_arrives: "6pm"}]
    - - ["", "twenty guests, we'll need someone to serve as well", {diners: "twenty", waiter: "yes"}]
      - ["Cuisine?", "surprise us", {cuisine: "dontcare"}]
      - ["Menus start at £55.", "what do you get for £80?", {}]
      - ["Five courses.", "£80 it is", {per_head: "£80"}]
- name: northern_lights_bus
  description: aurora hunt by minibus
  slots:
    - {name: night, description: "date", type: date}
    - {name: seats, description: "people", type: integer}
    - {name: stop, description: "pickup point"}
    - {name: thermal_suit, description: "borrows warm overalls", type: boolean}
  dialogues:
    - - ["", "We're here 3 nights and want to go on Tuesday, 2 seats", {night: "Tuesday", seats: "2"}]
      - ["Pickup at Harpa, City Hall or the bus terminal?", "First one", {stop: "Harpa"}]
      - ["Thermal suits?", "We're from Winnipeg, we came prepared", {thermal_suit: "no"}]
      - ["Ha!", "Forecast says Kp 5 on Wednesday, switch us", {night: "Wednesday"}]
      - ["Done.", "Back by 1am?", {}]
    - - ["Which night?", "went on 8 Jan and saw nothing, so trying 10 Jan", {night: "10 Jan"}]
      - ["Retries are free. How many?", "were 4, now 3", {seats: "3"}]
      - ["Suits?", "froze last time so yes", {thermal_suit: "yes"}]
      - ["Same pickup, Hotel Borg?", "we moved to Kex Hostel", {stop: "Kex Hostel"}]
      - ["Got it.", "fingers crossed", {}]
- name: bike_share_tour_hire
  description: e-bike day hire
  slots:
    - {name: bikes, description: "number of bikes", type: integer}
    - {name: frame, description: "frame size", choices: ["S", "M", "L"]}
    - {name: start_hub, description: "collect from"}
    - {name: end_hub, description: "leave at"}
    - {name: helmet, description: "borrow helmet", type: boolean}
  dialogues:
    - - ["", "1 bike, finishing in Bakewell and starting at Buxton", {bikes: "1", end_hub: "Bakewell", start_hub: "Buxton"}]
      - ["Frame size?", "Small please, I'm 5 foot 1", {frame: "S"}]
      - ["Helmet?", "Brought mine", {helmet: "no"}]
      - ["OK.", "Will the battery do 40 miles?", {}]
      - ["Easily.", "Then I'll carry on to Matlock", {end_hub: "Matlock"}]
    - - ["Where will you leave them?", "Padstow", {end_hub: "Padstow"}]
      - ["And collect?", "Wadebridge. 4 large, with lids", {start_hub: "Wadebridge", bikes: "4", frame: "L", helmet: "yes"}]
      - ["I only have three large, but four medium.", "go with the mediums", {frame: "M"}]
      - ["Done.", "we rode from Bodmin 10 years ago, is that bit still muddy", {}]
      - ["It's been resurfaced.", "oh then start us there", {start_hub: "Bodmin"}]
- name: book_signing
  description: author evening at a bookshop
  slots:
    - {name: author, description: "whose event"}
    - {name: seats, description: "tickets", type: integer}
    - {name: copies, description: "books pre-ordered", type: integer}
    - {name: dedicate_to, description: "name to be written in the book"}
  dialogues:
    - - ["", "Any seats left for Orla Quinn? I've read all 7 of hers", {author: "Orla Quinn"}]
      - ["A few. How many?", "3 books but only 1 seat", {copies: "3", seats: "1"}]
      - ["Dedication?", "I'm Ruth, but make it out to Catherine", {dedicate_to: "Catherine"}]
      - ["Lovely.", "With a K, Katherine", {dedicate_to: "Katherine"}]
      - ["Fixed.", "She wants to come now, so 2", {seats: "2"}]
    - - ["We have Ade Cole on crime and Min Park on cookery.", "the food one", {author: "Min Park"}]
      - ["Copies?", "2", {copies: "2"}]
      - ["Seats?", "same", {seats: "2"}]
      - ["The book is £28.", "oof, just 1 then", {copies: "1"}]
      - ["OK.", "does it start at 6:30?", {}]
- name: graduation_weekend
  description: gown, photos and lunch on degree day
  services:
    - name: photos
      description: studio portrait
      slots:
        - {name: time, description: "sitting time", type: time}
        - {name: people, description: "in the shot", type: integer}
    - name: lunch
      description: table at the refectory
      slots:
        - {name: time, description: "table time", type: time}
        - {name: people, description: "at the table", type: integer}
        - {name: name, description: "booking name"}
  dialogues:
    - - ["", "Ceremony's at 11. Photos at 9:45 for 3 please", {photos.time: "9:45", photos.people: "3"}]
      - ["Lunch afterwards?", "Yes, 1:15 for 7, under Mensah", {lunch.time: "1:15", lunch.people: "7", lunch.name: "Mensah"}]
      - ["Booked.", "Gran wants to be in the picture, so 4", {photos.people: "4"}]
      - ["Sure.", "And eat at 1:45, these things overrun", {lunch.time: "1:45"}]
      - ["Changed.", "Are there really 400 graduating?", {}]
    - - ["Lunch is at 12 or 2.", "2, for five", {lunch.time: "2", lunch.people: "five"}]
      - ["Photos?", "just me, at 3:30", {photos.people: "just me", photos.time: "3:30"}]
      - ["Name for the table?", "Dubois", {lunch.name: "Dubois"}]
      - ["Done.", "I'll have gravy on my gown by then, do the portrait at 1:30", {photos.time: "1:30"}]
      - ["Wise.", "and six eating", {lunch.people: "six"}]
- name: urgent_care_checkin
  description: hold a place at a walk-in clinic
  slots:
    - {name: symptom, description: "what's wrong"}
    - {name: who, description: "patient's name"}
    - {name: age, description: "patient's age", type: integer}
    - {name: location, description: "clinic"}
    - {name: arrive_at, description: "when you'll get there", type: time}
    - {name: insured, description: "has coverage", type: boolean}
  dialogues:
    - - ["", "My son has a sore throat, fever of 101 for 2 days. He's 6", {symptom: "sore throat", age: "6"}]
      - ["His name?", "Mateo Cruz. I'm Elena", {who: "Mateo Cruz"}]
      - ["Northgate has a 50 minute wait, Riverside 15.", "Shorter wait", {location: "Riverside"}]
      - ["When can you be there?", "4:20", {arrive_at: "4:20"}]
      - ["Insurance?", "We're between plans", {insured: "no"}]
      - ["Self-pay is $120.", "Oh wait, he's still on his dad's. And more like 4:40", {insured: "yes", arrive_at: "4:40"}]
    - - ["What's going on?", "sprained wrist, fell at about 9 this morning", {symptom: "sprained wrist"}]
      - ["Which clinic?", "Midtown, I can be there 11:30", {location: "Midtown", arrive_at: "11:30"}]
      - ["Name and age?", "Dee Walker, 44", {who: "Dee Walker", age: "44"}]
      - ["Midtown has no X-ray today; Oak Park does.", "send me there", {location: "Oak Park"}]
      - ["Done.", "how do I know if it's broken", {}]
- name: river_rafting
  description: whitewater trip
  slots:
    - {name: grade, description: "how rough", choices: ["gentle float", "moderate", "extreme"]}
    - {name: rafters, description: "people", type: integer}
    - {name: youngest, description: "age of the youngest", type: integer}
    - {name: date, description: "day", type: date}
    - {name: photos, description: "buys the photo pack", type: boolean}
  dialogues:
    - - ["", "6 of us on June 21, we want the scariest thing you run", {rafters: "6", date: "June 21", grade: "extreme"}]
      - ["Youngest?", "12", {youngest: "12"}]
      - ["That one's 16 and up.", "OK the next one down", {grade: "moderate"}]
      - ["Photos?", "We've got a GoPro", {photos: "no"}]
      - ["Great.", "He'll be 13 by then if it matters, put that. And 7 people", {youngest: "13", rafters: "7"}]
    - - ["What sort of trip?", "no rapids, just drifting and looking at birds", {grade: "gentle float"}]
      - ["How many, and how young?", "ages run from 71 down to 5. four in all", {youngest: "5", rafters: "four"}]
      - ["Thursday?", "we're at the rodeo Thursday. Friday", {date: "Friday"}]
      - ["Photo pack is $40.", "sure why not", {photos: "yes"}]
      - ["Booked.", "is it 8 miles?", {}]
- name: meeting_the_bank
  description: branch appointment with an adviser
  slots:
    - {name: subject, description: "what you want to discuss"}
    - {name: branch, description: "where"}
    - {name: day, description: "date", type: date}
    - {name: time, description: "time", type: time}
    - {name: customer, description: "already banks with us", type: boolean}
  dialogues:
    - - ["", "Could I talk to someone about a remortgage? Our fix ends 31 October", {subject: "remortgage"}]
      - ["Are you a customer?", "Since I was 16", {customer: "yes"}]
      - ["Which branch?", "You closed Otley, so Ilkley", {branch: "Ilkley"}]
      - ["5 August at 10?", "Yes to the day, but after lunch, say 2", {day: "5 August", time: "2"}]
      - ["Booked.", "My wife can't do that. 7 August, same time", {day: "7 August"}]
    - - ["What's it about?", "business account. I'm with another bank at the moment", {subject: "business account", customer: "no"}]
      - ["When suits?", "shop opens at 10 so 9, Monday", {time: "9", day: "Monday"}]
      - ["Camden or Holborn?", "either", {branch: "dontcare"}]
      - ["OK.", "is the 18 months free offer still on", {}]
      - ["It is.", "good. Camden's on my way actually so there", {branch: "Camden"}]
- name: candle_workshop
  description: craft afternoon
  slots:
    - {name: scent, description: "fragrance to use"}
    - {name: makers, description: "places", type: integer}
    - {name: date, description: "day", type: date}
  dialogues:
    - - ["", "2 places on 7 Dec please", {makers: "2", date: "7 Dec"}]
      - ["Fig, cedar, vanilla or sea salt?", "Second", {scent: "cedar"}]
      - ["Lovely.", "Do we make 3 each?", {}]
      - ["Yes.", "Then I'll bring my mum, 3 places, and she hates woody smells so fig", {makers: "3", scent: "fig"}]
    - - ["Which date?", "Mother's Day is 30 March, so the day before, 29 March", {date: "29 March"}]
      - ["How many?", "four", {makers: "four"}]
      - ["Scent?", "I bought your lavender one and it's nice but I want to try rose", {scent: "rose"}]
      - ["Noted.", "leave the smell blank actually, we'll sniff on the day", {scent: CLEAR}]
- name: stadium_tour
  description: behind-the-scenes ground tour
  slots:
    - {name: tour_time, description: "start", type: time}
    - {name: adults, description: "adults", type: integer}
    - {name: kids, description: "children", type: integer}
    - {name: cert_name, description: "name for the souvenir certificate"}
  dialogues:
    - - ["", "1 child 2 adults at 10:20", {kids: "1", adults: "2", tour_time: "10:20"}]
      - ["Name for the certificate?", "He'd say Ronaldo but it's Harvey", {cert_name: "Harvey"}]
      - ["Ha.", "Can he sit at peg number 7?", {}]
      - ["He can.", "His mate's coming, so 2 kids, and push us to 11:40", {kids: "2", tour_time: "11:40"}]
    - - ["How many adults?", "3", {adults: "3"}]
      - ["Tours at 12, 1 and 2.", "our coach leaves at 3 so the earliest", {tour_time: "12"}]
      - ["Certificate?", "Bjørn", {cert_name: "Bjørn"}]
      - ["Done.", "he has supported them since 1977", {}]
      - ["Wonderful.", "full name please, Bjørn Haugen", {cert_name: "Bjørn Haugen"}]
- name: tool_hire_counter
  description: rent DIY equipment
  slots:
    - {name: tool, description: "what you want"}
    - {name: out_day, description: "hire starts", type: date}
    - {name: back_day, description: "hire ends", type: date}
    - {name: delivery, description: "we bring it to you", type: boolean}
  dialogues:
    - - ["", "Got a floor sander I could have till Monday, from Friday?", {tool: "floor sander", back_day: "Monday", out_day: "Friday"}]
      - ["Yes. Delivery?", "It'll go in my estate", {delivery: "no"}]
      - ["It's 45 kilos.", "Ah. Bring it round then", {delivery: "yes"}]
      - ["Will do.", "It's 3 rooms, give me till Tuesday", {back_day: "Tuesday"}]
    - - ["What do you need?", "I've a drill already, it's a cement mixer I'm after", {tool: "cement mixer"}]
      - ["When's it coming back?", "9 May", {back_day: "9 May"}]
      - ["Out on 8 May?", "7 May", {out_day: "7 May"}]
      - ["OK.", "sand's coming on 6 May so that's handy", {}]
      - ["Delivery?", "I'll collect", {delivery: "no"}]
- name: tram_airport_express
  description: airport express rail ticket
  slots:
    - {name: journey, description: "one way or both", choices: ["single", "return"]}
    - {name: travel_day, description: "first journey", type: date}
    - {name: people, description: "passengers", type: integer}
  dialogues:
    - - ["", "there and back for 2, going 4 May", {journey: "return", people: "2", travel_day: "4 May"}]
      - ["That's £74.", "does it take 15 minutes like the poster says", {}]
      - ["Yes.", "we're flying home to a different airport I just realised, so one way", {journey: "single"}]
      - ["£50, then.", "ok", {}]
    - - ["Which day?", "I booked my flight on Monday and it leaves in the small hours of Saturday, so I need to get out there on Friday and sit about for a bit", {travel_day: "Friday"}]
      - ["How many?", "One", {people: "One"}]
      - ["Return?", "I'm emigrating, so no", {journey: "single"}]
      - ["Good luck!", "Thanks. Make it two, Mum's flying out with me", {people: "two"}]
    - - ["", "3 returns", {people: "3", journey: "return"}]
      - ["For today?", "tomorrow", {travel_day: "tomorrow"}]
      - ["Done.", "is it platform 6?", {}]
      - ["6 or 7.", "and it's 4 of us sorry", {people: "4"}]
