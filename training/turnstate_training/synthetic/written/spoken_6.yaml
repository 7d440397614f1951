# Model-written and model-labelled.
- name: barber_queue
  description: book a chair at the barber's
  slots:
    - {name: cutStyle, description: "haircut wanted"}
    - {name: guard, description: "clipper number on the sides", type: integer}
    - {name: beard, description: "beard trim as well", type: boolean}
    - {name: barber, description: "who cuts"}
    - {name: time, description: "appointment", type: time}
  dialogues:
    - - ["", "yo skin fade at 4 w Mo", {cutStyle: "skin fade", time: "4", barber: "Mo"}]
      - ["Mo's full at 4. Danny's free then, or Mo has 5:30.", "ill wait for Mo", {time: "5:30"}]
      - ["Beard too?", "cant grow one bro", {beard: "no"}]
      - ["Haha, OK.", "make it a taper actually", {cutStyle: "taper"}]
    - - ["Barber's.", "hiya just a short back and sides um number three", {cutStyle: "short back and sides", guard: "three"}]
      - ["Anyone in particular?", "whoever's free", {barber: "dontcare"}]
      - ["I've got 11:20 or 2:40.", "the afternoon one", {time: "2:40"}]
      - ["Grand.", "and can he tidy up my chin while he's at it it's gone a bit wild", {beard: "yes"}]
    - - ["", "Hello, I want crew cut, machine number 2", {cutStyle: "crew cut", guard: "2"}]
      - ["", "The beard please not touch", {beard: "no"}]
      - ["", "I can come 18:15, after my work which finish 17:30", {time: "18:15"}]
      - ["", "My girlfriend says 2 is too short. Put 4", {guard: "4"}]
    - - ["", "Dear Mr Costa, as Andreas has retired after cutting my hair for 26 years, I should like to try Nikos, at 10am if he is free.", {barber: "Nikos", time: "10am"}]
      - ["He is. He does a very good French crop, if you fancy a change.", "I am sure he does, but I am too old for adventures. A light trim will do.", {cutStyle: "light trim"}]
      - ["Of course.", "I am afraid the gas man is now coming that morning, so please cancel the time and I shall ring for another.", {time: CLEAR}]
- name: crop_price_line
  description: farmer lists produce for sale at the market
  slots:
    - {name: crop, description: "produce offered"}
    - {name: sacks, description: "bags available", type: integer}
    - {name: asking, description: "price for each bag", type: number}
    - {name: market, description: "town where it will be sold"}
    - {name: dried, description: "crop has been dried", type: boolean}
    - {name: transport, description: "who moves it", choices: ["farmer", "buyer"]}
  dialogues:
    - - ["", "I am having 25 bags maize, well dried, asking 3200", {sacks: "25", crop: "maize", dried: "yes", asking: "3200"}]
      - ["Buyers are paying 3000 in Eldoret and 3400 in Nakuru.", "I go where they pay more", {market: "Nakuru"}]
      - ["Can you bring it there yourself?", "I have no lorry, they must come for it", {transport: "buyer"}]
      - ["Listed.", "Then raise my price to 3350", {asking: "3350"}]
    - - ["Which crop?", "um last season was beans this time it's groundnuts", {crop: "groundnuts"}]
      - ["How many bags?", "we harvested twenty but we keep six so fourteen", {sacks: "fourteen"}]
      - ["Are they dry?", "they came out of the ground only yesterday still wet", {dried: "no"}]
      - ["A trader offers 900 a bag.", "eh no that is robbery", {}]
      - ["What do you want for them?", "1300", {asking: "1300"}]
    - - ["", "40 sacks onion 4 sale", {sacks: "40", crop: "onion"}]
      - ["", "any market", {market: "dontcare"}]
      - ["", "i deliver myself. 650 each", {transport: "farmer", asking: "650"}]
      - ["", "remove price, prices going up", {asking: CLEAR}]
    - - ["", "Respected Sir, I beg to inform you that our cooperative of 48 members has 300 bags of paddy ready, which we wish to sell at Karnal.", {sacks: "300", crop: "paddy", market: "Karnal"}]
      - ["Thank you. Shall I list it at 2100?", "That rate is acceptable to the committee, and we thank you for it.", {asking: "2100"}]
      - ["It is listed.", "Kindly let us know how many days the payment generally takes.", {}]
    - - ["What are you selling?", "Coffee, 9 bags, three weeks in the sun, very dry", {crop: "Coffee", sacks: "9", dried: "yes"}]
      - ["Shall I list it for Mbale?", "Not Mbale, the road is washed away", {}]
      - ["Jinja, then?", "Yes there is ok, I carry it with my motorbike", {market: "Jinja", transport: "farmer"}]
- name: concert_box_office
  description: buy concert tickets
  slots:
    - {name: concert, description: "programme or work"}
    - {name: night, description: "performance date", type: date}
    - {name: full, description: "standard tickets", type: integer}
    - {name: conc, description: "student or pensioner tickets", type: integer}
    - {name: section, description: "seating area", choices: ["stalls", "circle", "gallery"]}
    - {name: programme_book, description: "printed programme", type: boolean}
  dialogues:
    - - ["", "Dear Box Office, I should like to hear the Verdi Requiem on 9 November. Please may I have two pensioner tickets, and one at the ordinary price for our daughter?", {concert: "Verdi Requiem", night: "9 November", conc: "two", full: "one"}]
      - ["We have good seats in the gallery.", "Thank you, but the stairs are beyond us. It must be the ground floor.", {section: "stalls"}]
      - ["Would you like a programme for £4?", "We still have the one from 1998, and I doubt the words have changed.", {programme_book: "no"}]
      - ["Quite so.", "Our son-in-law now wishes to come, so that makes two at the ordinary price.", {full: "two"}]
    - - ["Box office.", "hi um carmina burana please", {concert: "carmina burana"}]
      - ["It's on Thursday, Friday and Saturday.", "the uh the first night", {night: "Thursday"}]
      - ["How many?", "three students", {conc: "three"}]
      - ["Where would you like to sit?", "honestly wherever", {section: "dontcare"}]
    - - ["", "2 adult tix for Messiah, circle", {full: "2", concert: "Messiah", section: "circle"}]
      - ["", "20 dec. not the 19th thats works do", {night: "20 dec"}]
      - ["", "add a programme", {programme_book: "yes"}]
      - ["", "wait take date off need to check w Sal", {night: CLEAR}]
    - - ["Hello, how can I help?", "I like to listen Four Seasons, 4 ticket normal", {concert: "Four Seasons", full: "4"}]
      - ["There are seats on 6 April in the circle.", "Is good view from there?", {}]
      - ["Very good.", "So I take", {night: "6 April", section: "circle"}]
    - - ["Good afternoon, box office.", "hello it's for the um not the mozart the other one the planets", {concert: "the planets"}]
      - ["Stalls are £38, the circle is £46 and the gallery is £15.", "it's our anniversary so let's have the dearest", {section: "circle"}]
      - ["How many?", "one concession and one normal", {conc: "one", full: "one"}]
      - ["A programme?", "yes go on we'll keep it", {programme_book: "yes"}]
- name: shift_log
  description: clock hours worked
  slots:
    - {name: clock_in, description: "started work", type: time}
    - {name: clock_out, description: "stopped work", type: time}
    - {name: break_min, description: "minutes of break", type: integer}
  dialogues:
    - - ["", "Today I finish 14:30, I was start 6:00", {clock_out: "14:30", clock_in: "6:00"}]
      - ["Did you take the usual 30 minutes?", "No, only 15, was too much rooms", {break_min: "15"}]
      - ["Logged.", "Sorry, the bus was late, true start is 6:20", {clock_in: "6:20"}]
      - ["Corrected.", "When comes the salary?", {}]
    - - ["", "in 8 out 5 break 45", {clock_in: "8", clock_out: "5", break_min: "45"}]
      - ["", "got kept back, out 5.40", {clock_out: "5.40"}]
      - ["", "delete the break that was yesterdays", {break_min: CLEAR}]
    - - ["What time did you start?", "so i was meant to be on at ten but they rang me in for nine", {clock_in: "nine"}]
      - ["The door log has you leaving at 4:10.", "yeah sounds right", {clock_out: "4:10"}]
      - ["Break?", "twenty", {break_min: "twenty"}]
    - - ["", "Dear Payroll, I forgot to swipe on 3 June, for which I apologise. I arrived at 7.45am and did not get away until 6.15pm.", {clock_in: "7.45am", clock_out: "6.15pm"}]
      - ["Thank you. Breaks are recorded as 20, 40 or 60 minutes.", "I took the full hour that day, so the last of those.", {break_min: "60"}]
      - ["That is entered.", "Many thanks for sorting it out so quickly.", {}]
- name: marquee_hire
  description: hire a marquee
  slots:
    - {name: put_up, description: "day it is erected", type: date}
    - {name: take_down, description: "day it is dismantled", type: date}
    - {name: capacity, description: "people it must hold", type: integer}
    - {name: flooring, description: "floor", choices: ["none", "matting", "boards"]}
    - {name: heaters, description: "heating supplied", type: boolean}
    - {name: ground, description: "place it goes"}
  dialogues:
    - - ["", "Dear Sirs, our daughter marries on 21 June and we need a marquee for 120 at Holly Farm. It might come down on 23 June, having gone up on 19 June.", {capacity: "120", ground: "Holly Farm", take_down: "23 June", put_up: "19 June"}]
      - ["Congratulations. Most people find matting sufficient.", "There is to be a good deal of dancing, so I feel we need a proper wooden floor.", {flooring: "boards"}]
      - ["And heaters?", "In June I think we may safely do without.", {heaters: "no"}]
      - ["Very good.", "Having seen the long-range forecast, I must eat my words about the heaters. Please include them.", {heaters: "yes"}]
    - - ["Marquee hire.", "hi it's for the school fair on the um the playing field about sixty people at a time", {ground: "playing field", capacity: "sixty"}]
      - ["Any flooring?", "no just straight on the grass", {flooring: "none"}]
      - ["We could put it up on Friday and take it down on Monday.", "friday's fine but it has to be gone sunday because of pe", {put_up: "Friday", take_down: "sunday"}]
      - ["No problem.", "lovely i'll tell the head", {}]
    - - ["", "tent for 40, up on 2 nov", {capacity: "40", put_up: "2 nov"}]
      - ["", "take it down whenever suits u", {take_down: "dontcare"}]
      - ["", "itll be freezing so yes heating", {heaters: "yes"}]
      - ["", "more like 55 now", {capacity: "55"}]
    - - ["Where is it going?", "In the temple car park", {ground: "temple car park"}]
      - ["On tarmac we suggest matting or boards. Matting costs less.", "The less cost one", {flooring: "matting"}]
      - ["Thank you.", "Committee is not giving permission for that place. Remove it, I will inform new one", {ground: CLEAR}]
    - - ["Hi, what size do you need?", "big enough for 70", {capacity: "70"}]
      - ["We have a crew in your area on 12 July and could collect on 15 July.", "yep both good", {put_up: "12 July", take_down: "15 July"}]
      - ["Would you like heaters at £60 each?", "r they gas?", {}]
      - ["They run on diesel.", "ew no leave it", {heaters: "no"}]
- name: delivery_rider_support
  description: courier reports a problem during a food delivery
  slots:
    - {name: order_id, description: "order reference"}
    - {name: issue, description: "what went wrong", choices: ["restaurant closed", "customer unreachable", "food spilled", "wrong address"]}
    - {name: waited, description: "minutes spent waiting", type: integer}
    - {name: restaurant, description: "pickup business"}
    - {name: has_food, description: "rider is holding the order", type: boolean}
  dialogues:
    - - ["", "I am in door of customer 12 minutes, I ring ring nobody answer", {waited: "12", issue: "customer unreachable"}]
      - ["Which order?", "A7F2", {order_id: "A7F2"}]
      - ["Do you still have the food?", "Yes in my bag", {has_food: "yes"}]
      - ["Please wait a little longer.", "Now is 20 minutes boss", {waited: "20"}]
    - - ["", "Wok Star shutters down lights off", {restaurant: "Wok Star", issue: "restaurant closed"}]
      - ["", "so obv got nothing to deliver", {has_food: "no"}]
      - ["", "order 5519, rode 3 miles for this", {order_id: "5519"}]
      - ["", "do i still get paid", {}]
    - - ["Rider support.", "yeah so i hit a pothole and the curry's all over the inside of the box", {issue: "food spilled"}]
      - ["Are you hurt? I see two orders, K881 from Tandoori Nights and K902 from Spice Hut.", "i'm fine it's the second one", {order_id: "K902", restaurant: "Spice Hut"}]
      - ["Have you still got it?", "no i binned it it was dripping", {has_food: "no"}]
    - - ["", "Dear Support, I should like to record that on order B3306 the app sent me to a house where nobody had ordered, the customer living in quite another street. I lost 25 minutes waiting.", {order_id: "B3306", issue: "wrong address", waited: "25"}]
      - ["Sorry about that. Was this the Burger Barn order?", "No, that one went perfectly well. This was from Pasta Fresca.", {restaurant: "Pasta Fresca"}]
      - ["We cannot match the reference.", "I may have copied it wrongly. Please disregard it and I shall look again this evening.", {order_id: CLEAR}]
    - - ["What's happened?", "The pin is send me to a field, here is no house, the street written is not correct", {issue: "wrong address"}]
      - ["Is this order C118?", "No that I finish already. Is C140", {order_id: "C140"}]
      - ["Where did you collect it?", "From Pho Real, it is still with me", {restaurant: "Pho Real", has_food: "yes"}]
      - ["How long have you been waiting?", "8", {waited: "8"}]
- name: baptism_request
  description: arrange a christening
  slots:
    - {name: baby, description: "child's name"}
    - {name: godmother, description: "female sponsor"}
    - {name: godfather, description: "male sponsor"}
    - {name: sunday, description: "date of the service", type: date}
    - {name: in_main_service, description: "held during the public service", type: boolean}
    - {name: pews, description: "guests expected", type: integer}
  dialogues:
    - - ["", "Dear Father Brennan, our daughter Aoife was born on 2 February and we hope she might be baptised on 18 May. Declan Shaw and Maria Ruiz have agreed to be godfather and godmother.", {baby: "Aoife", sunday: "18 May", godfather: "Declan Shaw", godmother: "Maria Ruiz"}]
      - ["Wonderful. Shall we do it during the ten o'clock Mass?", "If it is not too much trouble, we would prefer something private afterwards.", {in_main_service: "no"}]
      - ["Of course. How many guests?", "We have invited 45, but I expect about 30.", {pews: "30"}]
      - ["Thank you.", "Sadly Maria cannot travel, and Niamh Kelly will stand in her place.", {godmother: "Niamh Kelly"}]
    - - ["Parish office.", "hello um we'd like to get our little boy done he's called theo after my dad theodore", {baby: "theo"}]
      - ["The vicar has 7 September, 21 September and 5 October.", "um the last one gives us more time", {sunday: "5 October"}]
      - ["It would be part of morning worship, with the whole congregation.", "oh that's nice yeah we'd like that", {in_main_service: "yes"}]
      - ["Godparents?", "we're still arguing about it", {}]
    - - ["", "christening for Isla pls, any sunday", {baby: "Isla", sunday: "dontcare"}]
      - ["", "godmum Becca goddad Josh", {godmother: "Becca", godfather: "Josh"}]
      - ["", "take Josh off. long story", {godfather: CLEAR}]
      - ["", "about 25 coming", {pews: "25"}]
    - - ["What is the child's name?", "Chukwuemeka, and his godfather is my brother Obinna", {baby: "Chukwuemeka", godfather: "Obinna"}]
      - ["Would 9 March suit you?", "No, my mother is not yet arrive from Lagos. 30 March please", {sunday: "30 March"}]
      - ["How many will come?", "We are big family, 80", {pews: "80"}]
- name: ice_delivery
  description: order bagged ice for a bar
  slots:
    - {name: bags, description: "how many bags", type: integer}
    - {name: ice, description: "form", choices: ["cubes", "crushed", "block"]}
    - {name: bar_name, description: "business ordering"}
    - {name: by, description: "latest delivery", type: time}
  dialogues:
    - - ["", "machines died need 20 bags by 6 at The Anchor", {bags: "20", by: "6", bar_name: "The Anchor"}]
      - ["Cubes?", "no its mojito nite so the smashed up stuff", {ice: "crushed"}]
      - ["The earliest we can do is 6:45.", "ugh fine", {by: "6:45"}]
      - ["On its way.", "make it 30", {bags: "30"}]
    - - ["Ice house.", "hiya it's lena from bar soho can we get the usual cubes", {bar_name: "bar soho", ice: "cubes"}]
      - ["Twelve bags like last week?", "no it's dead this week just eight", {bags: "eight"}]
      - ["By when?", "any time we're here all day", {by: "dontcare"}]
      - ["Will do.", "cheers my love", {}]
    - - ["", "Hello, I need one solid big piece for make sculpture", {ice: "block"}]
      - ["", "Is for Hotel Mirador, before 11:00", {bar_name: "Hotel Mirador", by: "11:00"}]
      - ["", "Chef is changing the plan, forget the hour, I tell you later", {by: CLEAR}]
    - - ["", "Good morning. We have a reception for 200 at the Guildhall Bar, and I should value your advice on how much ice to order.", {bar_name: "Guildhall Bar"}]
      - ["I'd suggest 25 bags of cubes.", "Then that is exactly what we shall have, thank you.", {bags: "25", ice: "cubes"}]
      - ["We could come at 2pm or 4pm.", "As our freezer is small, the later time would be preferable.", {by: "4pm"}]
- name: jury_deferral
  description: ask to move jury service
  slots:
    - {name: juror_no, description: "number on the summons"}
    - {name: summoned_for, description: "date originally given", type: date}
    - {name: can_serve, description: "date offered instead", type: date}
    - {name: grounds, description: "why", choices: ["holiday", "medical", "exams", "work", "caring"]}
    - {name: deferred_before, description: "has postponed previously", type: boolean}
  dialogues:
    - - ["", "Dear Jury Officer, I could gladly serve from 6 October, but not on 14 July as summoned, since I am to have a cataract removed that week. My number is 402918557.", {can_serve: "6 October", summoned_for: "14 July", grounds: "medical", juror_no: "402918557"}]
      - ["Have you asked for a deferral before?", "This is the first time I have ever been called, let alone asked to be excused.", {deferred_before: "no"}]
      - ["That week is full. Could you start on 20 October?", "Yes, I could manage that without difficulty.", {can_serve: "20 October"}]
      - ["Thank you.", "I am grateful for your understanding.", {}]
    - - ["Summoning bureau.", "hi yeah i've been called for the third of june and that's like right in the middle of my finals", {summoned_for: "third of june", grounds: "exams"}]
      - ["Your juror number?", "uh 771204", {juror_no: "771204"}]
      - ["When could you serve?", "literally any time after i don't mind", {can_serve: "dontcare"}]
      - ["Have you put it off before?", "yeah once last year", {deferred_before: "yes"}]
    - - ["", "cant do jury 11 aug, 2 wks in Tenerife booked", {summoned_for: "11 aug", grounds: "holiday"}]
      - ["", "could do 8 sept", {can_serve: "8 sept"}]
      - ["", "hang on scrap that date, need to ask my boss", {can_serve: CLEAR}]
      - ["", "ok 22 sept", {can_serve: "22 sept"}]
    - - ["Why can't you attend?", "I look after my father all day, he cannot stay alone", {grounds: "caring"}]
      - ["We could move you to 3 February or 17 March.", "My sister comes in spring for help, so the second", {can_serve: "17 March"}]
      - ["And your number?", "I search the letter, one moment", {}]
- name: makerspace_booking
  description: use a makerspace machine
  slots:
    - {name: machine, description: "equipment to reserve", choices: ["laser cutter", "3D printer", "lathe"]}
    - {name: stock, description: "material being worked"}
    - {name: thick_mm, description: "thickness", type: number}
    - {name: hrs, description: "hours needed", type: number}
    - {name: inducted, description: "has had the safety training", type: boolean}
    - {name: use_day, description: "day", type: date}
  dialogues:
    - - ["", "laser tues 2hrs, 3mm ply", {machine: "laser cutter", use_day: "tues", hrs: "2", thick_mm: "3", stock: "ply"}]
      - ["Have you done the induction?", "ye w Priya in jan", {inducted: "yes"}]
      - ["Booked.", "shop only had 4mm", {thick_mm: "4"}]
      - ["That's fine.", "ta", {}]
    - - ["Makerspace.", "hi um i want to turn a bowl on the the spinny one out of some walnut", {machine: "lathe", stock: "walnut"}]
      - ["Have you been trained on it?", "i've watched a lot of youtube but no", {inducted: "no"}]
      - ["A supervisor is in on Monday and on Saturday.", "the weekend one", {use_day: "Saturday"}]
      - ["Shall I give you 4 hours?", "oh i won't need that long two and a half", {hrs: "two and a half"}]
    - - ["", "I want use the 3D printer for piece of my fridge", {machine: "3D printer"}]
      - ["", "First I think PLA but friend say PETG is more strong so this one", {stock: "PETG"}]
      - ["", "Which day is same for me, I need 6 hours", {use_day: "dontcare", hrs: "6"}]
    - - ["", "Dear Workshop Manager, I completed your safety course on 5 March and should now like to cut some acrylic on the laser cutter on 19 March.", {inducted: "yes", stock: "acrylic", machine: "laser cutter", use_day: "19 March"}]
      - ["How thick is it?", "The label says 600 by 400, and it is 5 millimetres thick.", {thick_mm: "5"}]
      - ["Thank you.", "It seems the sheet will not reach me in time, so please take me out of the diary for that day.", {use_day: CLEAR}]
- name: highway_rest_stop
  description: truck stop services
  services:
    - name: parking
      description: overnight truck space
      slots:
        - {name: arrival, description: "when you pull in", type: time}
        - {name: nights, description: "nights staying", type: integer}
        - {name: hookup, description: "electric hook-up", type: boolean}
    - name: shower
      description: reserve a shower
      slots:
        - {name: arrival, description: "time of the shower", type: time}
        - {name: towel, description: "towel provided", type: boolean}
    - name: diner
      description: order a meal ahead
      slots:
        - {name: arrival, description: "time you'll eat", type: time}
        - {name: meal, description: "dish"}
  dialogues:
    - - ["Big Sky Truck Stop.", "yeah i'll be rolling in about seven need a spot for one night", {parking.arrival: "seven", parking.nights: "one"}]
      - ["Need power?", "nah i got my own generator", {parking.hookup: "no"}]
      - ["Anything else?", "supper at eight thirty and a shower before that at eight", {diner.arrival: "eight thirty", shower.arrival: "eight"}]
      - ["Tonight it's meatloaf, catfish or chili.", "gimme that second one", {diner.meal: "catfish"}]
      - ["You got it.", "and y'know what i'm outta hours make it two nights", {parking.nights: "two"}]
    - - ["", "shower 6.15 w towel", {shower.arrival: "6.15", shower.towel: "yes"}]
      - ["", "steak n eggs at 6.45", {diner.meal: "steak n eggs", diner.arrival: "6.45"}]
      - ["", "found my towel nvm", {shower.towel: "no"}]
      - ["", "push food to 7", {diner.arrival: "7"}]
    - - ["How can I help?", "I need park 3 nights, with electric for my fridge trailer", {parking.nights: "3", parking.hookup: "yes"}]
      - ["Sure. There's a shower free at 9pm.", "At this hour I sleep already. Is possible 5am?", {shower.arrival: "5am"}]
      - ["Yes. Towels are two dollars.", "Ok give me one", {shower.towel: "yes"}]
      - ["Want to order the pork chops?", "No, I cook in cabin", {}]
