# Model-written and model-labelled.
- name: hospital_transport
  description: book a volunteer driver to an appointment
  slots:
    - {name: fetch_from, description: "where the passenger is collected"}
    - {name: take_to, description: "where the appointment is"}
    - {name: pickup_time, description: "when the car calls", type: time}
    - {name: appt_time, description: "when they are due to be seen", type: time}
    - {name: passenger, description: "person travelling"}
    - {name: escort, description: "companion coming along"}
    - {name: wheelchair, description: "travels in a wheelchair", type: boolean}
  dialogues:
    - - ["", "My husband Ron is due at the Royal Infirmary at 10:40. I'm Jean and I'll be going with him.", {passenger: "Ron", take_to: "Royal Infirmary", appt_time: "10:40", escort: "Jean"}]
      - ["Where shall we call for you?", "6 Larch Grove", {fetch_from: "6 Larch Grove"}]
      - ["The driver could be there at 9:15 or 9:45.", "The earlier, he doesn't like to rush.", {pickup_time: "9:15"}]
      - ["Does he use a wheelchair?", "He manages with a stick.", {wheelchair: "no"}]
      - ["That's booked.", "I've just found the letter and it says 11:10.", {appt_time: "11:10"}]
      - ["Would you like the later car, then?", "Yes, that makes sense.", {pickup_time: "9:45"}]
      - ["Changed.", "You've been very kind.", {}]
    - - ["What time is the appointment?", "2pm", {appt_time: "2pm"}]
      - ["We'd collect at 12:30.", "She has lunch then. Could it be 1pm?", {pickup_time: "1pm"}]
      - ["Yes. From where to where?", "To Moorfields, from Ashdown Care Home.", {take_to: "Moorfields", fetch_from: "Ashdown Care Home"}]
      - ["Who's travelling?", "Our carer Blessing will accompany Mrs Goldberg.", {escort: "Blessing", passenger: "Mrs Goldberg"}]
      - ["Any mobility needs?", "She stays in her chair for the journey.", {wheelchair: "yes"}]
      - ["Thank you.", "Blessing's been moved to nights. Remove her and I'll let you know who's free.", {escort: CLEAR}]
      - ["All right.", "It'll be Anca.", {escort: "Anca"}]
    - - ["Community cars, hello.", "Is there a charge for this service?", {}]
      - ["Just a donation. Is it for yourself?", "Yes, Walter Ng.", {passenger: "Walter Ng"}]
      - ["Same as before, Flat 2 Quay House to the Eye Clinic?", "From the same place, but it's St Luke's this time.", {fetch_from: "Flat 2 Quay House", take_to: "St Luke's"}]
      - ["When shall we come?", "Whenever you think best. I'm seen at 3:20.", {pickup_time: "dontcare", appt_time: "3:20"}]
      - ["Fine.", "Oh, I'll be at my daughter's that day, 19 Holly Road. Come there.", {fetch_from: "19 Holly Road"}]
      - ["Will she come with you?", "I'll ask her.", {}]
    - - ["", "lift needed for Imran Butt, pick up 8am for a 9am scan", {passenger: "Imran Butt", pickup_time: "8am", appt_time: "9am"}]
      - ["", "at City General", {take_to: "City General"}]
      - ["", "traffic's bad that way, come 7:30 instead", {pickup_time: "7:30"}]
      - ["", "they may move the scan to another site so blank the hospital for now", {take_to: CLEAR}]
      - ["", "will confirm tomorrow", {}]
- name: wine_case
  description: put together a mixed case
  slots:
    - {name: reds, description: "bottles of red", type: integer}
    - {name: whites, description: "bottles of white", type: integer}
    - {name: price_lo, description: "cheapest bottle to include", type: number}
    - {name: price_hi, description: "dearest bottle to include", type: number}
    - {name: favour, description: "country to lean towards"}
    - {name: avoid, description: "country to leave out"}
    - {name: gift_box, description: "wooden presentation case", type: boolean}
  dialogues:
    - - ["", "Four white and eight red, please.", {whites: "Four", reds: "eight"}]
      - ["Price per bottle?", "Up to £18, but nothing below £10.", {price_hi: "£18", price_lo: "£10"}]
      - ["Any preferences?", "Nothing from Australia. Lots from Italy.", {avoid: "Australia", favour: "Italy"}]
      - ["A wooden box?", "It's only for us, cardboard will do.", {gift_box: "no"}]
      - ["Very good.", "Summer's coming, so make it six of each.", {whites: "six", reds: "six"}]
      - ["There's a superb Barolo at £24, if you'd raise your ceiling to that.", "Twist my arm.", {price_hi: "£24"}]
      - ["Excellent.", "When will it ship?", {}]
    - - ["How many whites?", "9", {whites: "9"}]
      - ["So 3 reds to fill the case?", "yes", {reds: "3"}]
      - ["We're strong on Portugal, Chile and Greece just now.", "go heavy on the last one", {favour: "Greece"}]
      - ["Anywhere to steer clear of?", "France, he's bored of it. it's a present so do the nice box", {avoid: "France", gift_box: "yes"}]
      - ["Minimum price?", "don't care how cheap. max 30", {price_lo: "dontcare", price_hi: "30"}]
      - ["Noted.", "his wife says he's back into french wine, so lift that ban", {avoid: CLEAR}]
    - - ["Hello.", "Can I choose what goes in a case?", {}]
      - ["Yes. Our house mix is 7 reds and 5 whites, from $12 to $20.", "The split is good. I'll get back to you on prices.", {reds: "7", whites: "5"}]
      - ["Shall I focus on Spain?", "I'd prefer Argentina.", {favour: "Argentina"}]
      - ["Sure.", "Okay, between $15 and $35.", {price_lo: "$15", price_hi: "$35"}]
      - ["That's about $290.", "Ouch. Bring the top down to $25.", {price_hi: "$25"}]
      - ["Now $230.", "And any country is fine, really. No need to favor one.", {favour: "dontcare"}]
- name: shift_swap
  description: ask to trade a work shift
  slots:
    - {name: give_up, description: "shift day being handed over", type: date}
    - {name: take_on, description: "shift day worked in return", type: date}
    - {name: requester, description: "employee asking"}
    - {name: colleague, description: "employee covering"}
    - {name: reason, description: "why"}
  dialogues:
    - - ["", "Hi it's Shona. Can I work Thursday instead of Monday? Dentist.", {requester: "Shona", take_on: "Thursday", give_up: "Monday", reason: "Dentist"}]
      - ["Liam, Fatima and Greg are on that day.", "The middle one owes me a favour, put her.", {colleague: "Fatima"}]
      - ["She'd prefer you took her Saturday.", "Ugh, fine.", {take_on: "Saturday"}]
      - ["Sent for approval.", "Does the manager see the reason?", {}]
      - ["Yes.", "Then take it off please.", {reason: CLEAR}]
      - ["Removed.", "Ta.", {}]
    - - ["Which shift can't you do?", "9 June", {give_up: "9 June"}]
      - ["Oscar could cover if you do his 14 June.", "deal", {colleague: "Oscar", take_on: "14 June"}]
      - ["Your name?", "Priyanka", {requester: "Priyanka"}]
      - ["Reason?", "graduation. and it's 10 June I need off, not the 9th", {reason: "graduation", give_up: "10 June"}]
      - ["Oscar can't do that day.", "ok anyone who can, I don't mind who", {colleague: "dontcare"}]
      - ["I'll ask around.", "thank you!!", {}]
    - - ["Rota desk.", "Wendell has agreed to cover for me. This is Tyrone.", {colleague: "Wendell", requester: "Tyrone"}]
      - ["Which days?", "He does my Friday and I do his Sunday.", {give_up: "Friday", take_on: "Sunday"}]
      - ["Sunday would put you over your hours. Tuesday instead?", "I'd have to check childcare.", {}]
      - ["Shall I leave Sunday on the form?", "No, take it off.", {take_on: CLEAR}]
      - ["OK.", "Childcare's sorted, I can do the day you said.", {take_on: "Tuesday"}]
      - ["And the reason?", "A funeral.", {reason: "funeral"}]
- name: ice_cream_counter
  description: order tubs for collection
  slots:
    - {name: flavour1, description: "first-choice flavour"}
    - {name: flavour2, description: "substitute if that runs out"}
    - {name: tubs, description: "tubs", type: integer}
    - {name: cones, description: "empty cones to take away", type: integer}
    - {name: tub_size, description: "volume", choices: ["500ml", "1L", "5L"]}
    - {name: collect, description: "pickup time", type: time}
  dialogues:
    - - ["", "Two tubs of pistachio, or hazelnut if there's none left.", {tubs: "Two", flavour1: "pistachio", flavour2: "hazelnut"}]
      - ["What size?", "A litre.", {tub_size: "1L"}]
      - ["Any cones?", "ten", {cones: "ten"}]
      - ["Ready at 3pm?", "I finish work at 5, so 5:30.", {collect: "5:30"}]
      - ["See you then.", "One of the guests has a nut allergy! Vanilla instead, and strawberry as the spare.", {flavour1: "Vanilla", flavour2: "strawberry"}]
      - ["Changed.", "Phew, thanks.", {}]
    - - ["Today there's mint, mango, coffee and rum raisin.", "second one, and the third as backup", {flavour1: "mango", flavour2: "coffee"}]
      - ["For a party I'd suggest one 5L tub and 30 cones.", "yes to the tub, we only need 20 cones", {tubs: "one", tub_size: "5L", cones: "20"}]
      - ["When will you come?", "11am", {collect: "11am"}]
      - ["OK.", "kids won't eat coffee what was I thinking. no backup", {flavour2: CLEAR}]
      - ["Fine.", "and 24 not 20", {cones: "24"}]
      - ["Done.", "will it last a half hour drive?", {}]
    - - ["Gelateria, buongiorno.", "Hello, I would like 3 of your smallest tubs.", {tubs: "3", tub_size: "500ml"}]
      - ["The lemon is very good today.", "Is it with milk?", {}]
      - ["No milk at all.", "Good, then this one.", {flavour1: "lemon"}]
      - ["And if it sells out?", "Whatever you have.", {flavour2: "dontcare"}]
      - ["A box of 12 cones?", "Yes, add it.", {cones: "12"}]
      - ["Anything else?", "No, remove the cones, we have bowls. And 4 tubs.", {cones: CLEAR, tubs: "4"}]
- name: car_insurance_change
  description: amend a motor policy
  slots:
    - {name: main_driver, description: "who drives most"}
    - {name: named_driver, description: "additional driver"}
    - {name: excess, description: "voluntary amount paid on a claim", type: number}
    - {name: annual_miles, description: "distance per year", type: integer}
    - {name: old_reg, description: "car coming off the policy"}
    - {name: new_reg, description: "car going on"}
    - {name: effective, description: "when the change applies", type: date}
    - {name: breakdown, description: "roadside cover", type: boolean}
  dialogues:
    - - ["", "I've bought MA21 TYU to replace BD14 KLP.", {new_reg: "MA21 TYU", old_reg: "BD14 KLP"}]
      - ["From when?", "Saturday", {effective: "Saturday"}]
      - ["Who'll drive it?", "Callum now and then, but mostly Fiona.", {named_driver: "Callum", main_driver: "Fiona"}]
      - ["Shall I keep 8000 miles and a £250 excess?", "Keep the excess. It'll be nearer 11000.", {excess: "£250", annual_miles: "11000"}]
      - ["Add breakdown?", "I get that through my bank.", {breakdown: "no"}]
      - ["The extra premium is £410, mostly because of Callum.", "Take him off, then.", {named_driver: CLEAR}]
      - ["Now £60.", "That's more like it. The dealer's just said Friday, by the way.", {effective: "Friday"}]
    - - ["The excess can be £100, £300 or £500.", "highest, to keep the price down", {excess: "£500"}]
      - ["Yearly mileage?", "6000", {annual_miles: "6000"}]
      - ["Who's being added as second driver?", "Amir Haddad", {named_driver: "Amir Haddad"}]
      - ["And Layla Haddad stays as the main one?", "correct", {main_driver: "Layla Haddad"}]
      - ["Who uses it for commuting?", "he does now tbh, every day. better switch us round", {main_driver: "Amir Haddad", named_driver: "Layla Haddad"}]
      - ["Switched.", "then the 6000 is wrong too, 9500", {annual_miles: "9500"}]
      - ["When should this start?", "any time you like", {effective: "dontcare"}]
    - - ["Policy changes.", "Is there an admin fee for swapping cars?", {}]
      - ["£15. What's the new registration?", "SK70 WWB", {new_reg: "SK70 WWB"}]
      - ["You have a Corsa, LT12 AAF, and a Golf, GN17 ZRE. Which is going?", "The Golf.", {old_reg: "GN17 ZRE"}]
      - ["I can start it today with roadside cover included.", "Yes, do.", {effective: "today", breakdown: "yes"}]
      - ["Just confirming SK70 WWB.", "It's a V in the middle, sorry, SK70 WVB.", {new_reg: "SK70 WVB"}]
      - ["Would you like to raise the excess to £400?", "I'll leave that for renewal.", {}]
- name: trip_flight_and_car
  description: plan a flight and a hire car
  services:
    - name: flight
      description: air ticket
      slots:
        - {name: origin, description: "city flown from"}
        - {name: dest, description: "city flown to"}
        - {name: date, description: "day of the flight", type: date}
        - {name: cabin, description: "class", choices: ["economy", "premium", "business"]}
    - name: car
      description: rental vehicle
      slots:
        - {name: pickup_city, description: "where the car is collected"}
        - {name: dropoff_city, description: "where the car is left"}
        - {name: from_date, description: "rental begins", type: date}
        - {name: to_date, description: "rental ends", type: date}
  dialogues:
    - - ["", "Flight to Denver from Boston on May 4.", {flight.dest: "Denver", flight.origin: "Boston", flight.date: "May 4"}]
      - ["Which cabin?", "Coach.", {flight.cabin: "economy"}]
      - ["Want a car in Denver the same day?", "In Denver, yes, but not until May 6.", {car.pickup_city: "Denver", car.from_date: "May 6"}]
      - ["Returning it when and where?", "Salt Lake City, May 12.", {car.dropoff_city: "Salt Lake City", car.to_date: "May 12"}]
      - ["All set.", "Fly me out of Providence instead.", {flight.origin: "Providence"}]
      - ["Changed.", "And I'll keep the car through May 14.", {car.to_date: "May 14"}]
      - ["Done.", "The flight's still May 4, right?", {}]
    - - ["How can I help?", "car hire in Malaga, 2 Sept to 9 Sept", {car.pickup_city: "Malaga", car.from_date: "2 Sept", car.to_date: "9 Sept"}]
      - ["You can leave it in Malaga, Seville or Granada.", "second", {car.dropoff_city: "Seville"}]
      - ["Need a flight? There's Leeds to Malaga on 1 Sept.", "yes book that too", {flight.origin: "Leeds", flight.dest: "Malaga", flight.date: "1 Sept"}]
      - ["Cabin?", "not fussy", {flight.cabin: "dontcare"}]
      - ["OK.", "not sure where we'll finish the road trip actually, leave that open", {car.dropoff_city: CLEAR}]
      - ["Sure.", "and fly a day earlier, 31 Aug", {flight.date: "31 Aug"}]
    - - ["Where are you flying to?", "Hobart", {flight.dest: "Hobart"}]
      - ["From Sydney in business?", "From Sydney, yeah. Business is a bit rich for me.", {flight.origin: "Sydney"}]
      - ["Premium, then?", "Go on.", {flight.cabin: "premium"}]
      - ["Date?", "Friday. I'll want a car too, dropping it in Launceston on Tuesday.", {flight.date: "Friday", car.dropoff_city: "Launceston", car.to_date: "Tuesday"}]
      - ["Collecting it where and when you land?", "That's the plan.", {car.pickup_city: "Hobart", car.from_date: "Friday"}]
      - ["Booked.", "Make the car Saturday, I'll be too tired to drive.", {car.from_date: "Saturday"}]
- name: gym_plan_switch
  description: change membership tier or club
  slots:
    - {name: plan_now, description: "tier held", choices: ["off-peak", "standard", "plus"]}
    - {name: plan_next, description: "tier moving to", choices: ["off-peak", "standard", "plus"]}
    - {name: club_now, description: "present home gym"}
    - {name: club_next, description: "new home gym"}
    - {name: from, description: "date of the switch", type: date}
    - {name: locker, description: "rents a permanent locker", type: boolean}
  dialogues:
    - - ["", "I'd like to go down to off-peak from plus.", {plan_next: "off-peak", plan_now: "plus"}]
      - ["That's weekdays before 4 only.", "Oh, I go in the evenings. Standard, then.", {plan_next: "standard"}]
      - ["Which club are you at?", "Riverside, but I want to move to Northgate.", {club_now: "Riverside", club_next: "Northgate"}]
      - ["Starting 1 August?", "Yes.", {from: "1 August"}]
      - ["A locker for £8 a month?", "I'll just carry my bag.", {locker: "no"}]
      - ["All done.", "Do I get a new card?", {}]
    - - ["Where would you like to transfer to?", "the one with a pool, which is that?", {}]
      - ["Camden has a climbing wall, Islington has a pool and Hackney is 24 hours.", "right, that one then", {club_next: "Islington"}]
      - ["I have you on standard at Brixton. Correct?", "yep", {plan_now: "standard", club_now: "Brixton"}]
      - ["Swimming needs plus.", "ok upgrade me, from next Monday", {plan_next: "plus", from: "next Monday"}]
      - ["Done.", "my flat move's been delayed so hold off on the date", {from: CLEAR}]
      - ["No problem.", "I will want a locker there tho", {locker: "yes"}]
    - - ["Membership team.", "Hi, I'm at Westfield on off-peak.", {club_now: "Westfield", plan_now: "off-peak"}]
      - ["Standard is $40 and plus is $65.", "Move me to the cheaper of those.", {plan_next: "standard"}]
      - ["From when?", "Doesn't matter when.", {from: "dontcare"}]
      - ["I can't find you at Westfield.", "Sorry, I signed up at Eastwood, I just visit the other one.", {club_now: "Eastwood"}]
      - ["Found you. Transfer to Westfield?", "Not today, I'll think it over.", {}]
      - ["OK.", "Let's say 1 March for the upgrade after all.", {from: "1 March"}]
- name: recipe_box
  description: adjust a weekly meal kit
  slots:
    - {name: meals, description: "recipes per box", type: integer}
    - {name: serves, description: "people per recipe", type: integer}
    - {name: remove_dish, description: "recipe taken out"}
    - {name: add_dish, description: "recipe put in"}
  dialogues:
    - - ["", "Can I have the katsu curry in place of the fish pie?", {add_dish: "katsu curry", remove_dish: "fish pie"}]
      - ["Sure. Still 3 recipes for 2?", "For 2 yes, but 4 recipes.", {serves: "2", meals: "4"}]
      - ["The katsu has sold out. There's laksa or bibimbap.", "The latter.", {add_dish: "bibimbap"}]
      - ["Swapped.", "My in-laws are staying, so it needs to feed 5.", {serves: "5"}]
      - ["Updated.", "When's the cutoff for changes?", {}]
    - - ["Which recipe don't you want?", "mushroom risotto", {remove_dish: "mushroom risotto"}]
      - ["How about lamb kofta instead?", "we don't eat lamb", {}]
      - ["Veggie chilli?", "yes that's good", {add_dish: "Veggie chilli"}]
      - ["Box size?", "four people, five dinners", {serves: "four", meals: "five"}]
      - ["OK.", "actually don't take anything out, my daughter likes the risotto", {remove_dish: CLEAR}]
    - - ["", "get rid of the tacos", {remove_dish: "tacos"}]
      - ["", "replace with anything, I'm not picky", {add_dish: "dontcare"}]
      - ["", "3 meals this week", {meals: "3"}]
      - ["", "sorry it's the burgers I didn't want, tacos can stay", {remove_dish: "burgers"}]
- name: campsite_pitch
  description: reserve a camping pitch
  slots:
    - {name: arr, description: "first night", type: date}
    - {name: dep, description: "morning of leaving", type: date}
    - {name: tents, description: "tents", type: integer}
    - {name: cars, description: "vehicles", type: integer}
    - {name: field, description: "part of the site", choices: ["orchard", "riverside", "hilltop"]}
    - {name: hookup, description: "mains electricity", type: boolean}
  dialogues:
    - - ["", "Two cars and three tents, arriving 26 July.", {cars: "Two", tents: "three", arr: "26 July"}]
      - ["It's a three night minimum, so leaving 29 July?", "That's what we wanted anyway.", {dep: "29 July"}]
      - ["The orchard is shady, riverside is near the showers and hilltop has the view.", "We'd like the view.", {field: "hilltop"}]
      - ["Electric?", "We've got a solar panel, no need.", {hookup: "no"}]
      - ["Each car is £5 a night.", "We'll squeeze into one then.", {cars: "one"}]
      - ["Booked.", "Can we stay on to 30 July?", {dep: "30 July"}]
      - ["Yes.", "Are campfires allowed?", {}]
    - - ["When do you leave?", "monday", {dep: "monday"}]
      - ["I have a riverside pitch with power from Friday.", "friday and power yes. not by the water, we've a toddler", {arr: "Friday", hookup: "yes"}]
      - ["Where would you like?", "the apple trees bit", {field: "orchard"}]
      - ["How many vehicles?", "1", {cars: "1"}]
      - ["And tents?", "2, no wait, just the big one. 1", {tents: "1"}]
      - ["Done.", "forecast's awful, we may leave early. take the leaving day off", {dep: CLEAR}]
      - ["OK, tell us when you know.", "will do", {}]
    - - ["Hello, Moor Farm.", "Do you take school groups?", {}]
      - ["We do. Dates?", "We go home on 14 June and get to you on 11 June.", {dep: "14 June", arr: "11 June"}]
      - ["Size of the group?", "12 tents and 2 minibuses. Put us in any field.", {tents: "12", cars: "2", field: "dontcare"}]
      - ["Could you come a day later? We're mowing.", "Afraid not, the coach is booked.", {}]
      - ["We'll manage.", "It's 14 tents, I forgot the staff.", {tents: "14"}]
      - ["Do you need a hook-up?", "Yes, for a medicine fridge.", {hookup: "yes"}]
      - ["Noted.", "Many thanks.", {}]
