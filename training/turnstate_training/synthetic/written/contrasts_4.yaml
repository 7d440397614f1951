# Model-written and model-labelled.
- name: cab
  description: order a minicab
  slots:
    - {name: leaveAt, description: "pick-up time", type: time}
    - {name: arriveBy, description: "must be there by", type: time}
    - {name: dropoff, description: "where to go"}
    - {name: wheelchair, description: "accessible vehicle required", type: boolean}
    - {name: car_class, description: "vehicle", choices: ["budget", "executive", "minibus"]}
  dialogues:
    - [["", "Mum stays in her powerchair so we need a ramp", {wheelchair: "yes"}]]
    - [["", "we can all get in unaided, no ramp needed", {wheelchair: "no"}]]
    - [["", "I used to sell wheelchairs, funnily enough", {}]]
    - [["What sort of car?", "whatever costs least", {car_class: "budget"}]]
    - [["What sort of car?", "a smart Mercedes to impress a client", {car_class: "executive"}]]
    - [["What sort of car?", "something that seats twelve", {car_class: "minibus"}]]
    - [["What sort of car?", "what make are the executive ones?", {}]]
    - [["", "fetch me at 7:10, I'm due there at 8:00", {leaveAt: "7:10", arriveBy: "8:00"}]]
    - [["", "I'm due there at 7:10 so fetch me at 6:30", {leaveAt: "6:30", arriveBy: "7:10"}]]
    - [["", "I'm due there at 7:10", {arriveBy: "7:10"}]]
    - [["Where to?", "normally it's Gatwick but today Luton", {dropoff: "Luton"}]]
    - [["Where to?", "Gatwick today, not my usual Luton", {dropoff: "Gatwick"}]]
    - [["Where to?", "is the traffic bad round Gatwick?", {}]]
    - [["", "to Euston, need to be there by 9:45", {dropoff: "Euston", arriveBy: "9:45"}], ["That may be tight.", "my ticket's flexible, so arrival time doesn't matter", {arriveBy: "dontcare"}]]
    - [["", "to Euston, need to be there by 9:45", {dropoff: "Euston", arriveBy: "9:45"}], ["That may be tight.", "there's a later train, so by 10:20 works", {arriveBy: "10:20"}]]
- name: mortgage
  description: mortgage enquiry
  slots:
    - {name: price, description: "cost of the property", type: number}
    - {name: deposit, description: "money put down", type: number}
    - {name: term_yrs, description: "years to repay over", type: integer}
    - {name: ftb, description: "first-time buyer", type: boolean}
    - {name: employment, description: "work status", choices: ["employed", "self-employed", "retired"]}
  dialogues:
    - [["Are you a first-time buyer?", "I've only ever rented", {ftb: "yes"}]]
    - [["Are you a first-time buyer?", "this will be our third house", {ftb: "no"}]]
    - [["Are you a first-time buyer?", "how exactly do you define that?", {}]]
    - [["", "I'm on the council's payroll", {employment: "employed"}]]
    - [["", "I freelance and do my own tax", {employment: "self-employed"}]]
    - [["", "I stopped working and draw a pension", {employment: "retired"}]]
    - [["", "my old broker retired, so here I am", {}]]
    - [["", "it's on at £260,000 and we've saved £40,000", {price: "£260,000", deposit: "£40,000"}]]
    - [["", "we're putting £40,000 towards a £260,000 place", {price: "£260,000", deposit: "£40,000"}]]
    - [["", "we can put down £260,000", {deposit: "£260,000"}]]
    - [["Over how long?", "I'm 35, so 25 years", {term_yrs: "25"}]]
    - [["Over how long?", "35 years, I'm only 25", {term_yrs: "35"}]]
    - [["Over how long?", "I'm 35, what's the longest allowed?", {}]]
    - [["", "£310k house, £50k down, 30 years", {price: "£310k", deposit: "£50k", term_yrs: "30"}], ["Let me run that.", "the seller's just come down to £295k", {price: "£295k"}]]
    - [["", "£310k house, £50k down, 30 years", {price: "£310k", deposit: "£50k", term_yrs: "30"}], ["Let me run that.", "take the deposit figure out, it isn't certain any more", {deposit: CLEAR}]]
- name: tennis_court
  description: book a court
  slots:
    - {name: booker, description: "member making the booking"}
    - {name: opponent, description: "who they are playing"}
    - {name: court_no, description: "court wanted", type: integer}
    - {name: racket_hire, description: "borrow rackets", type: boolean}
    - {name: surface, description: "playing surface", choices: ["grass", "clay", "hard"]}
  dialogues:
    - [["", "neither of us owns a racket so we'll need yours", {racket_hire: "yes"}]]
    - [["", "we're both bringing our own rackets", {racket_hire: "no"}]]
    - [["", "what brand are the club rackets?", {}]]
    - [["Which surface?", "lawn, like Wimbledon", {surface: "grass"}]]
    - [["Which surface?", "the red dirt", {surface: "clay"}]]
    - [["Which surface?", "the painted concrete", {surface: "hard"}]]
    - [["Which surface?", "hmm, hard to say", {}]]
    - [["Who's playing?", "this is Yusuf, I'm up against Greta", {booker: "Yusuf", opponent: "Greta"}]]
    - [["Who's playing?", "I'm up against Yusuf, this is Greta", {booker: "Greta", opponent: "Yusuf"}]]
    - [["Who's playing?", "I'm up against Yusuf", {opponent: "Yusuf"}]]
    - [["", "court 2 has a saggy net, give us 5", {court_no: "5"}]]
    - [["", "give us court 2, 5 has a saggy net", {court_no: "2"}]]
    - [["", "just so you know, court 2 has a saggy net", {}]]
    - [["", "Mina here, court 4 against Rolf", {booker: "Mina", court_no: "4", opponent: "Rolf"}], ["Booked.", "Rolf's pulled out and I haven't found anyone else", {opponent: CLEAR}]]
    - [["", "Mina here, court 4 against Rolf", {booker: "Mina", court_no: "4", opponent: "Rolf"}], ["Booked.", "I'll tell Rolf it's court 4", {}]]
- name: flyer_printing
  description: print leaflets
  slots:
    - {name: proof_by, description: "date the proof is needed", type: date}
    - {name: deliver_by, description: "date the finished job is needed", type: date}
    - {name: copies, description: "print run", type: integer}
    - {name: duplex, description: "printed on both sides", type: boolean}
    - {name: orientation, description: "page layout", choices: ["portrait", "landscape", "square"]}
  dialogues:
    - [["Double-sided?", "there's a map going on the reverse", {duplex: "yes"}]]
    - [["Double-sided?", "the back stays blank", {duplex: "no"}]]
    - [["Double-sided?", "would the ink show through?", {}]]
    - [["", "it's taller than it is wide", {orientation: "portrait"}]]
    - [["", "it's wider than it is tall", {orientation: "landscape"}]]
    - [["", "all four edges are the same length", {orientation: "square"}]]
    - [["", "they're to advertise my landscape gardening firm", {}]]
    - [["What are your deadlines?", "a draft by Tuesday and the boxes by Friday", {proof_by: "Tuesday", deliver_by: "Friday"}]]
    - [["What are your deadlines?", "the boxes by Tuesday, so a draft by Friday", {proof_by: "Friday", deliver_by: "Tuesday"}]]
    - [["What are your deadlines?", "I need a draft to check by Friday", {proof_by: "Friday"}]]
    - [["", "we ran out with 200, so print 600", {copies: "600"}]]
    - [["", "print 200, we binned most of the 600 last time", {copies: "200"}]]
    - [["", "our shop is at 200 Mill Lane", {}]]
    - [["", "1000 single-sided, portrait", {copies: "1000", duplex: "no", orientation: "portrait"}], ["Both sides is only £9 more.", "at that price, use both", {duplex: "yes"}]]
    - [["", "1000 single-sided, portrait", {copies: "1000", duplex: "no", orientation: "portrait"}], ["Both sides is only £9 more.", "one side is all I need", {}]]
- name: optician
  description: order spectacles
  slots:
    - {name: left_sph, description: "left eye prescription", type: number}
    - {name: right_sph, description: "right eye prescription", type: number}
    - {name: frame_colour, description: "colour of the frames"}
    - {name: tinted, description: "darkened lenses", type: boolean}
    - {name: purpose, description: "main use", choices: ["reading", "driving", "computer"]}
  dialogues:
    - [["", "I want them to double as sunglasses", {tinted: "yes"}]]
    - [["", "I want the lenses completely clear", {tinted: "no"}]]
    - [["", "my brother's are tinted and he looks like a spy", {}]]
    - [["What will you use them for?", "novels in bed", {purpose: "reading"}]]
    - [["What will you use them for?", "seeing the motorway signs", {purpose: "driving"}]]
    - [["What will you use them for?", "spreadsheets all day", {purpose: "computer"}]]
    - [["What will you use them for?", "sorry, this chat is driving me mad, it keeps freezing", {}]]
    - [["", "left 1.25, right 2.50", {left_sph: "1.25", right_sph: "2.50"}]]
    - [["", "1.25 in the right and 2.50 in the left", {left_sph: "2.50", right_sph: "1.25"}]]
    - [["", "I can only make out the right, 1.25", {right_sph: "1.25"}]]
    - [["And the frames?", "bored of black, let's have red", {frame_colour: "red"}]]
    - [["And the frames?", "let's have black, I'm bored of red", {frame_colour: "black"}]]
    - [["And the frames?", "my old ones were black", {}]]
    - [["Details, please.", "gold frames, L 0.75, R 1.50", {frame_colour: "gold", left_sph: "0.75", right_sph: "1.50"}], ["Is that all correct?", "I've muddled left and right", {left_sph: "1.50", right_sph: "0.75"}]]
    - [["Details, please.", "gold frames, L 0.75, R 1.50", {frame_colour: "gold", left_sph: "0.75", right_sph: "1.50"}], ["Is that all correct?", "it needn't be gold, any colour's fine", {frame_colour: "dontcare"}]]
- name: grocery_substitution
  description: change an online grocery order
  slots:
    - {name: item_out, description: "product to take off"}
    - {name: item_in, description: "product to put on"}
    - {name: slot_time, description: "delivery time", type: time}
    - {name: bags, description: "pack in carrier bags", type: boolean}
    - {name: if_out, description: "what to do if nobody answers", choices: ["doorstep", "neighbour", "return to store"]}
  dialogues:
    - [["Do you want it bagged?", "it's four flights up, I can't carry it loose", {bags: "yes"}]]
    - [["Do you want it bagged?", "I'm trying to cut out plastic", {bags: "no"}]]
    - [["Do you want it bagged?", "are they 10p each?", {}]]
    - [["", "if I'm out, leave it on the mat by the front door", {if_out: "doorstep"}]]
    - [["", "if I'm out, give it to the lady next door", {if_out: "neighbour"}]]
    - [["", "if I'm out, take it all back with you", {if_out: "return to store"}]]
    - [["", "my neighbour says your strawberries are good", {}]]
    - [["", "replace the rice with couscous", {item_out: "rice", item_in: "couscous"}]]
    - [["", "I'll have rice instead of couscous", {item_out: "couscous", item_in: "rice"}]]
    - [["", "I don't need the couscous", {item_out: "couscous"}]]
    - [["When shall we deliver?", "school run's at 3pm so come at 5pm", {slot_time: "5pm"}]]
    - [["When shall we deliver?", "come at 3pm, I go out at 5pm", {slot_time: "3pm"}]]
    - [["When shall we deliver?", "3pm is no good", {}]]
    - [["", "butter off, margarine on, deliver 10am", {item_out: "butter", item_in: "margarine", slot_time: "10am"}], ["", "don't add the margarine after all", {item_in: CLEAR}]]
    - [["", "butter off, margarine on, deliver 10am", {item_out: "butter", item_in: "margarine", slot_time: "10am"}], ["", "ghee rather than margarine actually", {item_in: "ghee"}]]
- name: charity_gift
  description: make a donation
  slots:
    - {name: donor, description: "person giving"}
    - {name: in_memory_of, description: "person being remembered"}
    - {name: gift, description: "amount", type: number}
    - {name: anonymous, description: "hide the donor's name", type: boolean}
    - {name: fund, description: "cause", choices: ["education", "clean water", "wildlife"]}
  dialogues:
    - [["", "I'd hate anyone to know it came from me", {anonymous: "yes"}]]
    - [["", "do put my name up on the supporters page", {anonymous: "no"}]]
    - [["", "I see someone anonymous gave a fortune yesterday", {}]]
    - [["Where should it go?", "textbooks and teachers", {fund: "education"}]]
    - [["Where should it go?", "digging wells", {fund: "clean water"}]]
    - [["Where should it go?", "protecting the elephants", {fund: "wildlife"}]]
    - [["Where should it go?", "reading your report has been an education, give me a minute", {}]]
    - [["", "From Hélène Roy, remembering Jack Birch", {donor: "Hélène Roy", in_memory_of: "Jack Birch"}]]
    - [["", "For the late Hélène Roy, from Jack Birch", {donor: "Jack Birch", in_memory_of: "Hélène Roy"}]]
    - [["", "It's for the late Jack Birch", {in_memory_of: "Jack Birch"}]]
    - [["How much would you like to give?", "my sister gave $100, I can manage $40", {gift: "$40"}]]
    - [["How much would you like to give?", "$100, to beat my sister's $40", {gift: "$100"}]]
    - [["How much would you like to give?", "what would $100 pay for?", {}]]
    - [["", "$75 to wildlife, anonymously", {gift: "$75", fund: "wildlife", anonymous: "yes"}], ["Thank you so much.", "you know what, go ahead and show my name", {anonymous: "no"}]]
    - [["", "$75 to wildlife, anonymously", {gift: "$75", fund: "wildlife", anonymous: "yes"}], ["Thank you so much.", "you know what, any of the causes is fine by me", {fund: "dontcare"}]]
- name: tyre_fitting
  description: replace car tyres
  slots:
    - {name: n_front, description: "front tyres to replace", type: integer}
    - {name: n_rear, description: "rear tyres to replace", type: integer}
    - {name: brand, description: "tyre make wanted"}
    - {name: waiting, description: "customer stays while the work is done", type: boolean}
    - {name: season, description: "tyre type", choices: ["summer", "winter", "all-season"]}
  dialogues:
    - [["Will you wait with the car?", "I'll bring a book and sit in reception", {waiting: "yes"}]]
    - [["Will you wait with the car?", "I'll leave the keys and walk to work", {waiting: "no"}]]
    - [["Will you wait with the car?", "depends, how long does it take?", {}]]
    - [["", "need ones made for snow and ice", {season: "winter"}]]
    - [["", "need ones made for hot dry roads", {season: "summer"}]]
    - [["", "need ones I can leave on the whole year", {season: "all-season"}]]
    - [["", "I only bought the car last summer", {}]]
    - [["Which ones need changing?", "two at the front, one at the back", {n_front: "two", n_rear: "one"}]]
    - [["Which ones need changing?", "two at the back, one at the front", {n_front: "one", n_rear: "two"}]]
    - [["Which ones need changing?", "two at the back", {n_rear: "two"}]]
    - [["", "it's on Pirelli now, fit Michelin", {brand: "Michelin"}]]
    - [["", "fit Pirelli, it's on Michelin now", {brand: "Pirelli"}]]
    - [["", "the Pirelli ones wore out in no time", {}]]
    - [["", "2 fronts, Dunlop, winter", {n_front: "2", brand: "Dunlop", season: "winter"}], ["Those are £140 each.", "I'm not tied to the brand, any will do", {brand: "dontcare"}]]
    - [["", "2 fronts, Dunlop, winter", {n_front: "2", brand: "Dunlop", season: "winter"}], ["Those are £140 each.", "steep, but Dunlop it is", {}]]
- name: meeting_scheduler
  description: put a meeting in the calendar
  slots:
    - {name: chair, description: "who runs the meeting"}
    - {name: minute_taker, description: "who takes notes"}
    - {name: mins, description: "length in minutes", type: integer}
    - {name: record, description: "capture a recording", type: boolean}
    - {name: medium, description: "how people attend", choices: ["in person", "video", "phone"]}
  dialogues:
    - [["", "people who miss it should be able to play it back", {record: "yes"}]]
    - [["", "it's confidential so nothing gets taped", {record: "no"}]]
    - [["", "where did last week's recording end up?", {}]]
    - [["How will you meet?", "all round one table", {medium: "in person"}]]
    - [["How will you meet?", "on Zoom, cameras on", {medium: "video"}]]
    - [["How will you meet?", "old-fashioned dial-in, voices only", {medium: "phone"}]]
    - [["How will you meet?", "hold on, my phone's ringing", {}]]
    - [["", "Ngozi leads and Piet takes notes", {chair: "Ngozi", minute_taker: "Piet"}]]
    - [["", "notes by Ngozi, led by Piet", {chair: "Piet", minute_taker: "Ngozi"}]]
    - [["", "Ngozi will write it up", {minute_taker: "Ngozi"}]]
    - [["How long?", "there are 20 slides, so 45 minutes", {mins: "45"}]]
    - [["How long?", "20 minutes, even with 45 slides", {mins: "20"}]]
    - [["How long?", "not sure, there are 20 slides", {}]]
    - [["New meeting. Details?", "30 min, Ravi chairing, Lou on notes", {mins: "30", chair: "Ravi", minute_taker: "Lou"}], ["Saved.", "have them trade jobs", {chair: "Lou", minute_taker: "Ravi"}]]
    - [["New meeting. Details?", "30 min, Ravi chairing, Lou on notes", {mins: "30", chair: "Ravi", minute_taker: "Lou"}], ["Saved.", "unassign Lou", {minute_taker: CLEAR}]]
- name: pest_control
  description: deal with an infestation
  slots:
    - {name: site_postcode, description: "postcode to be treated"}
    - {name: billing_postcode, description: "postcode for the invoice"}
    - {name: visit, description: "day of the visit", type: date}
    - {name: kids_home, description: "children live there", type: boolean}
    - {name: pest, description: "the culprit", choices: ["rodents", "wasps", "bedbugs", "moths"]}
  dialogues:
    - [["Any children in the house?", "a crawling nine-month-old", {kids_home: "yes"}]]
    - [["Any children in the house?", "ours grew up and left years ago", {kids_home: "no"}]]
    - [["Any children in the house?", "is the stuff dangerous to them?", {}]]
    - [["", "something with a long tail is chewing the cables", {pest: "rodents"}]]
    - [["", "there's a papery nest of stinging things in the eaves", {pest: "wasps"}]]
    - [["", "we wake up bitten and there are tiny bugs in the sheets", {pest: "bedbugs"}]]
    - [["", "little fluttery things are eating holes in my jumpers", {pest: "moths"}]]
    - [["", "you sorted my aunt's wasps and she recommends you", {}]]
    - [["", "treat LS6 2AB, invoice HG1 4RT", {site_postcode: "LS6 2AB", billing_postcode: "HG1 4RT"}]]
    - [["", "bill goes to LS6 2AB, the problem's at HG1 4RT", {site_postcode: "HG1 4RT", billing_postcode: "LS6 2AB"}]]
    - [["", "bill goes to LS6 2AB", {billing_postcode: "LS6 2AB"}]]
    - [["When shall we come?", "spotted them Monday, come Thursday", {visit: "Thursday"}]]
    - [["When shall we come?", "come Monday, I spotted them Thursday", {visit: "Monday"}]]
    - [["When shall we come?", "Monday's impossible", {}]]
    - [["", "moths at BS3 1QQ, come tomorrow", {pest: "moths", site_postcode: "BS3 1QQ", visit: "tomorrow"}], ["Morning or afternoon?", "oh, cancel tomorrow, I'll ring back with a day", {visit: CLEAR}]]
    - [["", "moths at BS3 1QQ, come tomorrow", {pest: "moths", site_postcode: "BS3 1QQ", visit: "tomorrow"}], ["Morning or afternoon?", "oh, first, the postcode's BS3 1QG", {site_postcode: "BS3 1QG"}]]
- name: recipe_finder
  description: suggest something to cook
  slots:
    - {name: use_up, description: "ingredient it must contain"}
    - {name: avoid, description: "ingredient it must not contain"}
    - {name: max_minutes, description: "time available to cook", type: integer}
    - {name: spicy, description: "wants chilli heat", type: boolean}
    - {name: cuisine, description: "style of food", choices: ["Italian", "Mexican", "Japanese"]}
  dialogues:
    - [["", "make my eyes water", {spicy: "yes"}]]
    - [["", "keep it mild, even pepper is too much for me", {spicy: "no"}]]
    - [["", "why do chillies taste hot anyway", {}]]
    - [["What are you in the mood for?", "risotto, gnocchi, that sort of thing", {cuisine: "Italian"}]]
    - [["What are you in the mood for?", "tacos, enchiladas, that sort of thing", {cuisine: "Mexican"}]]
    - [["What are you in the mood for?", "ramen, sushi, that sort of thing", {cuisine: "Japanese"}]]
    - [["What are you in the mood for?", "no idea, brain's fried after my Italian class", {}]]
    - [["", "something with spinach but without eggs", {use_up: "spinach", avoid: "eggs"}]]
    - [["", "something without spinach but with eggs", {use_up: "eggs", avoid: "spinach"}]]
    - [["", "I'm allergic to eggs", {avoid: "eggs"}]]
    - [["How long have you got?", "commute took 50 minutes so I've only 15 to cook", {max_minutes: "15"}]]
    - [["How long have you got?", "50 minutes to cook, the commute only took 15", {max_minutes: "50"}]]
    - [["How long have you got?", "let me think, the commute took 50 minutes today, ugh", {}]]
    - [["", "spicy tofu in under 20 minutes", {spicy: "yes", use_up: "tofu", max_minutes: "20"}], ["How about mapo tofu?", "wait, gran's eating too, so no heat", {spicy: "no"}]]
    - [["", "spicy tofu in under 20 minutes", {spicy: "yes", use_up: "tofu", max_minutes: "20"}], ["How about mapo tofu?", "wait, I'm free all night, it can take as long as it likes", {max_minutes: "dontcare"}]]
- name: used_car_search
  description: browse second-hand cars
  slots:
    - {name: year_from, description: "oldest model year", type: integer}
    - {name: year_to, description: "newest model year", type: integer}
    - {name: marque, description: "manufacturer"}
    - {name: trade_in, description: "has a car to part-exchange", type: boolean}
    - {name: body, description: "shape", choices: ["convertible", "pickup", "minivan"]}
  dialogues:
    - [["Anything to trade in?", "you can have my old hatchback", {trade_in: "yes"}]]
    - [["Anything to trade in?", "this'll be my first car", {trade_in: "no"}]]
    - [["Anything to trade in?", "how do you value those?", {}]]
    - [["", "I want a roof that folds down", {body: "convertible"}]]
    - [["", "I want an open bed for hauling lumber", {body: "pickup"}]]
    - [["", "I want sliding doors and seven seats", {body: "minivan"}]]
    - [["", "is same-day pickup possible at your lot?", {}]]
    - [["What years?", "no older than 2015, no newer than 2020", {year_from: "2015", year_to: "2020"}]]
    - [["What years?", "2020 at the newest, 2015 at the oldest", {year_from: "2015", year_to: "2020"}]]
    - [["What years?", "2015 or earlier", {year_to: "2015"}]]
    - [["", "Dad swears by Ford but I want a Mazda", {marque: "Mazda"}]]
    - [["", "I want a Ford even if Dad swears by Mazda", {marque: "Ford"}]]
    - [["", "Dad worked at Ford for years", {}]]
    - [["", "Toyota pickup, 2018 or newer", {marque: "Toyota", body: "pickup", year_from: "2018"}], ["", "go back as far as 2016", {year_from: "2016"}]]
    - [["", "Toyota pickup, 2018 or newer", {marque: "Toyota", body: "pickup", year_from: "2018"}], ["", "and it really has to be a Toyota", {}]]
