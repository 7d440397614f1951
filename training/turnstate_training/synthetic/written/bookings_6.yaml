# Model-written and model-labelled.
- name: business_hotel
  description: city hotel reservation
  slots:
    - {name: city, description: "where the hotel is"}
    - {name: checkIn, description: "arrival", type: date}
    - {name: checkOut, description: "departure", type: date}
    - {name: guestName, description: "person staying"}
    - {name: bookerName, description: "person arranging it"}
    - {name: rateCap, description: "highest nightly rate allowed", type: number}
    - {name: refundable, description: "wants free cancellation", type: boolean}
    - {name: floorPref, description: "floor", choices: ["low", "high"]}
  dialogues:
    - - ["", "This is Dana Whitfield in the Boston office, I need a room in Chicago for Marcus Oyelaran", {bookerName: "Dana Whitfield", city: "Chicago", guestName: "Marcus Oyelaran"}]
      - ["Dates?", "His meeting is March 5. In March 4, out March 6", {checkIn: "March 4", checkOut: "March 6"}]
      - ["Any rate limit?", "Policy used to be $200, it's now $240", {rateCap: "$240"}]
      - ["Prepaid or cancellable?", "His plans change hourly, so we need to be able to back out", {refundable: "yes"}]
      - ["Booked.", "Case in point, he's staying through March 7", {checkOut: "March 7"}]
      - ["Extended.", "And now Priya Nair is going in his place", {guestName: "Priya Nair"}]
    - - ["Which city?", "flying from Munich to Lyon", {city: "Lyon"}]
      - ["When do you check out?", "Thursday", {checkOut: "Thursday"}]
      - ["And in?", "Monday. I am scared of lifts so close to the ground please", {checkIn: "Monday", floorPref: "low"}]
      - ["The non-refundable rate is 20% less.", "take that, the trip is certain", {refundable: "no"}]
      - ["Guest name?", "Jonas Muller", {guestName: "Jonas Muller"}]
      - ["Thank you.", "correct is Jonas Müller. and Tuesday not Monday", {guestName: "Jonas Müller", checkIn: "Tuesday"}]
    - - ["", "Leeds tonight, under 110", {city: "Leeds", checkIn: "tonight", rateCap: "110"}]
      - ["The Queens is 104, on the 6th floor.", "Is there a gym?", {}]
      - ["Yes. Do you have a floor preference?", "Not fussed", {floorPref: "dontcare"}]
      - ["Leaving tomorrow?", "Day after, Friday", {checkOut: "Friday"}]
      - ["OK.", "Just read a review about street noise, put me near the top", {floorPref: "high"}]
- name: trampoline_park
  description: jump sessions
  slots:
    - {name: jumpers, description: "people bouncing", type: integer}
    - {name: minutes, description: "session length", type: integer}
    - {name: session, description: "start time", type: time}
    - {name: socks, description: "needs to buy grip socks", type: boolean}
    - {name: waiver_done, description: "safety form already signed", type: boolean}
  dialogues:
    - - ["", "3 kids aged 6, 9 and 12 for the 2pm", {jumpers: "3", session: "2pm"}]
      - ["60 or 90 minutes?", "shorter one", {minutes: "60"}]
      - ["Grip socks?", "still got them from last time", {socks: "no"}]
      - ["Have you signed the waiver?", "did it online this morning", {waiver_done: "yes"}]
      - ["Great.", "can only find one pair so we will need socks. and go 90", {socks: "yes", minutes: "90"}]
    - - ["How many jumping?", "2, I'll be in the cafe", {jumpers: "2"}]
      - ["Waiver signed?", "what waiver? haven't seen one", {waiver_done: "no"}]
      - ["I'll text it. 10 or 11?", "we're 45 minutes away so 11", {session: "11"}]
      - ["OK.", "oh go on I'll jump too, 3", {jumpers: "3"}]
      - ["Brave!", "is there a weight limit", {}]
    - - ["", "120 minutes for one at 5:30", {minutes: "120", jumpers: "one", session: "5:30"}]
      - ["We close at 7.", "start at 5 then", {session: "5"}]
      - ["Socks are £2.50.", "yeah add a pair", {socks: "yes"}]
      - ["Done.", "thx", {}]
- name: safari_lodge
  description: game lodge stay
  slots:
    - {name: park, description: "reserve to visit"}
    - {name: arrival, description: "first day", type: date}
    - {name: nights, description: "nights at the lodge", type: integer}
    - {name: guests, description: "travellers", type: integer}
    - {name: transfer, description: "how you get there", choices: ["light aircraft", "road shuttle", "self-drive"]}
    - {name: must_see, description: "animal you most hope for"}
  dialogues:
    - - ["", "Where's best for leopard? That's the one we're desperate to see", {must_see: "leopard"}]
      - ["Sabi Sand or South Luangwa.", "The first, since we'll be in Cape Town anyway", {park: "Sabi Sand"}]
      - ["Dates?", "We land 2 August, have 5 nights in the city, then to you 7 August for 3", {arrival: "7 August", nights: "3"}]
      - ["How will you travel up?", "We're hiring a car", {transfer: "self-drive"}]
      - ["It's six hours from Johannesburg.", "Six! We'll fly in then", {transfer: "light aircraft"}]
      - ["How many of you?", "2, and make it 4 nights", {guests: "2", nights: "4"}]
    - - ["Which reserve?", "Maasai Mara, for 6 people", {park: "Maasai Mara", guests: "6"}]
      - ["How long?", "5", {nights: "5"}]
      - ["Would you like the bush flight?", "my wife won't go in small planes. your minibus please", {transfer: "road shuttle"}]
      - ["Arrival?", "friends went on 10 July last year and saw the crossing, 3 cheetahs and a rhino in a single morning, but we can't get away until 24 July so it'll have to be then", {arrival: "24 July"}]
      - ["Noted.", "we're 7 not 6, forgot myself", {guests: "7"}]
    - - ["", "Etosha from 1 October", {park: "Etosha", arrival: "1 October"}]
      - ["Anything you especially want to see?", "Happy with whatever turns up", {must_see: "dontcare"}]
      - ["Most guests stay three nights.", "We'll have to talk that over", {}]
      - ["Of course.", "My son says it has to be elephants, so note that", {must_see: "elephants"}]
      - ["Noted.", "Remove the date, school hasn't confirmed the holidays", {arrival: CLEAR}]
- name: waxing_studio
  description: hair removal appointment
  slots:
    - {name: area, description: "body area"}
    - {name: date, description: "day", type: date}
    - {name: time, description: "time", type: time}
    - {name: retinol, description: "currently uses retinoid creams", type: boolean}
  dialogues:
    - - ["", "can u fit me in for eyebrows today? going away on friday", {area: "eyebrows", date: "today"}]
      - ["Yes, 4:15. Do you use retinol?", "4:15 is great, and I stopped it last year", {time: "4:15", retinol: "no"}]
      - ["Perfect.", "how much is upper lip", {}]
      - ["£7.", "ok maybe next time", {}]
    - - ["What are we waxing?", "Half leg", {area: "Half leg"}]
      - ["When?", "Last one was 2 May so about 30 May", {date: "30 May"}]
      - ["Time?", "Noon. Actually do full leg", {time: "Noon", area: "full leg"}]
      - ["Any retinoids?", "Tretinoin every night", {retinol: "yes"}]
      - ["Thanks.", "Can noon be 1pm", {time: "1pm"}]
    - - ["", "chest wax sat morning, 10 if poss", {area: "chest", date: "sat", time: "10"}]
      - ["Sat is full. Sun at 10?", "yeah fine", {date: "Sun"}]
      - ["Booked.", "my mate Jay had his back done at 3 yesterday and he's still red, is that normal", {}]
      - ["For a day or so, yes.", "ok see you then", {}]
- name: scooter_rental_bali
  description: rent a petrol motorbike on holiday
  slots:
    - {name: engine_cc, description: "engine size", type: integer}
    - {name: rental_days, description: "how long", type: integer}
    - {name: helmets, description: "helmets needed", type: integer}
    - {name: deliver_to, description: "where we bring it"}
    - {name: collect_from, description: "where we take it back"}
    - {name: intl_permit, description: "holds an international permit", type: boolean}
  dialogues:
    - - ["", "hi, 125 for 9 days with 2 helmets", {engine_cc: "125", rental_days: "9", helmets: "2"}]
      - ["Where are you staying?", "I'll finish in Uluwatu so get it from there, but bring it to Canggu", {collect_from: "Uluwatu", deliver_to: "Canggu"}]
      - ["International permit?", "only my German one", {intl_permit: "no"}]
      - ["OK.", "with two on it maybe 155 is better, change that", {engine_cc: "155"}]
      - ["Changed.", "is it 90000 a day?", {}]
    - - ["How many helmets?", "1", {helmets: "1"}]
      - ["We have 110, 150 or 250.", "I ride a 650 at home. biggest please", {engine_cc: "250"}]
      - ["You need a permit for that.", "got it from the AA last week", {intl_permit: "yes"}]
      - ["Where should we collect it at the end?", "Sanur", {collect_from: "Sanur"}]
      - ["And deliver to Sanur too?", "no, Ubud. 5 days", {deliver_to: "Ubud", rental_days: "5"}]
      - ["Done.", "I'll be ending in Amed now rather than Sanur", {collect_from: "Amed"}]
    - - ["", "Need a bike at Kuta for 3 days", {deliver_to: "Kuta", rental_days: "3"}]
      - ["Engine size?", "Whatever you've got", {engine_cc: "dontcare"}]
      - ["Two helmets?", "Just one", {helmets: "one"}]
      - ["OK.", "Extend to 6, my flight moved to the 19th", {rental_days: "6"}]
- name: opera_box_office
  description: opera seats
  slots:
    - {name: work, description: "which opera"}
    - {name: perf, description: "performance date", type: date}
    - {name: level, description: "part of the house", choices: ["stalls", "dress circle", "gallery", "box"]}
    - {name: min_price, description: "nothing cheaper than", type: number}
    - {name: max_price, description: "nothing dearer than", type: number}
    - {name: programme, description: "pre-order a programme", type: boolean}
  dialogues:
    - - ["", "Have you anything for Tosca on 19 January?", {work: "Tosca", perf: "19 January"}]
      - ["What price range?", "Up to £140. The £20 seats are behind pillars, so at least £60", {max_price: "£140", min_price: "£60"}]
      - ["Where in the house?", "Ground level, near the orchestra", {level: "stalls"}]
      - ["A programme?", "I know the plot by heart, thank you", {programme: "no"}]
      - ["Stalls start at £155 that night.", "Very well, raise my limit to £160", {max_price: "£160"}]
    - - ["This season we have Carmen, Aida, Norma and Falstaff.", "the third", {work: "Norma"}]
      - ["6 or 9 February?", "9 February", {perf: "9 February"}]
      - ["Budget?", "student here, 25 tops, right up in the gods is fine", {max_price: "25", level: "gallery"}]
      - ["I have one at 22.", "is it 3 hours long? last train is 23:05", {}]
      - ["It ends at 22:20.", "ok good. sorry I mixed them up, it's Aida my teacher said to see", {work: "Aida"}]
    - - ["", "A private compartment for our party on 31 December, with programmes", {level: "box", perf: "31 December", programme: "yes"}]
      - ["That is Die Fledermaus.", "Perfect, that's the one we want", {work: "Die Fledermaus"}]
      - ["Any upper limit?", "Money is no object", {max_price: "dontcare"}]
      - ["Boxes go up to 2400.", "Ah. Let us say 1500 at the most", {max_price: "1500"}]
      - ["Understood.", "We had the dress circle in 2016 and it was awfully cramped", {}]
- name: cooking_class_thai
  description: half-day cookery class
  slots:
    - {name: dish, description: "what you want to learn"}
    - {name: cooks, description: "participants", type: integer}
    - {name: class_day, description: "date", type: date}
    - {name: heat, description: "spice level", choices: ["mild", "medium", "hot"]}
    - {name: allergy, description: "food to avoid"}
    - {name: market_tour, description: "joins the market visit beforehand", type: boolean}
  dialogues:
    - - ["", "Do you teach green curry? Two of us on Wednesday", {dish: "green curry", cooks: "Two", class_day: "Wednesday"}]
      - ["Yes! How spicy?", "Make us cry", {heat: "hot"}]
      - ["Allergies?", "I love prawns but my partner can't have peanuts", {allergy: "peanuts"}]
      - ["The market tour starts at 7am.", "We'll sleep in", {market_tour: "no"}]
      - ["Sure.", "She says I don't speak for her, take the spice down a notch", {heat: "medium"}]
    - - ["Which day?", "we go to Pai on the 12th so the 11th", {class_day: "the 11th"}]
      - ["That day is pad thai or tom yum.", "the soup", {dish: "tom yum"}]
      - ["How many?", "4, with the market bit please", {cooks: "4", market_tour: "yes"}]
      - ["Spice?", "barely any, there's a 7 year old", {heat: "mild"}]
      - ["OK.", "grandpa's joining so 5, and he's allergic to shellfish", {cooks: "5", allergy: "shellfish"}]
    - - ["", "I had amazing khao soi on Monday at a street stall near the north gate, 50 baht, the lady's been there 30 years", {}]
      - ["Would you like to learn it?", "Yes! Friday, just me", {dish: "khao soi", class_day: "Friday", cooks: "just me"}]
      - ["Market visit?", "Is it a lot of walking?", {}]
      - ["About a kilometre.", "Count me in. Oh, Saturday rather than Friday", {market_tour: "yes", class_day: "Saturday"}]
- name: patient_transport
  description: non-emergency ride to hospital
  slots:
    - {name: home_addr, description: "collect from"}
    - {name: hospital, description: "take to"}
    - {name: appt_time, description: "when you're due at the clinic", type: time}
    - {name: collect_time, description: "when the vehicle comes", type: time}
    - {name: mobility, description: "how you travel", choices: ["walking", "wheelchair", "stretcher"]}
    - {name: escort, description: "someone rides with you", type: boolean}
  dialogues:
    - - ["", "I'm due at Royal Infirmary at 10:40 and need fetching from 6 Larch Court", {hospital: "Royal Infirmary", appt_time: "10:40", home_addr: "6 Larch Court"}]
      - ["We'd collect you at 8:30.", "My carer doesn't come until 8:45. Could it be 9:30?", {collect_time: "9:30"}]
      - ["Yes. How is your mobility?", "Slow but I get about on my stick", {mobility: "walking"}]
      - ["Anyone with you?", "My son's meeting me at the other end", {escort: "no"}]
      - ["Fine.", "I've just put my glasses on and the letter says 11:40", {appt_time: "11:40"}]
    - - ["Which hospital?", "She was in St James's but the follow-up is at Chapel Allerton", {hospital: "Chapel Allerton"}]
      - ["Can she sit up?", "No, she has to stay lying flat. I'll travel with her", {mobility: "stretcher", escort: "yes"}]
      - ["Address?", "Beechwood Care Home", {home_addr: "Beechwood Care Home"}]
      - ["Times?", "Come at 1 for a 2:15 appointment", {collect_time: "1", appt_time: "2:15"}]
      - ["Booked.", "They serve lunch at 12:30, so 1:15 would be kinder", {collect_time: "1:15"}]
    - - ["What time is your appointment?", "3pm", {appt_time: "3pm"}]
      - ["Where?", "County General. i use a powerchair", {hospital: "County General", mobility: "wheelchair"}]
      - ["Still at 14 Dock Road?", "moved in june, it's 2 Quay View", {home_addr: "2 Quay View"}]
      - ["Thanks.", "last time the driver was 40 minutes late and i wasn't seen til 5", {}]
      - ["I'm sorry. Shall we say 1:30pm?", "yes do", {collect_time: "1:30pm"}]
- name: festival_passes
  description: music festival tickets
  slots:
    - {name: pass_type, description: "which days", choices: ["Fri", "Sat", "Sun", "weekend"]}
    - {name: passes, description: "how many", type: integer}
    - {name: camping, description: "staying on site", type: boolean}
    - {name: promo, description: "discount code"}
  dialogues:
    - - ["", "4 for all three days", {passes: "4", pass_type: "weekend"}]
      - ["Camping?", "we've booked an airbnb", {camping: "no"}]
      - ["Promo code?", "EARLY10 didn't work so try LOCAL15", {promo: "LOCAL15"}]
      - ["That worked.", "airbnb just cancelled on us!! we're in tents", {camping: "yes"}]
    - - ["Which day?", "the headliner I want closes the Saturday so that", {pass_type: "Sat"}]
      - ["How many?", "there were 6 of us last year, now 2", {passes: "2"}]
      - ["That's £170.", "is the campsite far from stage 3?", {}]
      - ["Ten minutes' walk.", "hm ok. wait they've moved her to Sunday, swap it", {pass_type: "Sun"}]
    - - ["", "one friday ticket, code NHS20", {passes: "one", pass_type: "Fri", promo: "NHS20"}]
      - ["You'll need to show a staff card for that code.", "oh it's my mum's, take it off", {promo: CLEAR}]
      - ["Staying overnight?", "getting the last bus home", {camping: "no"}]
      - ["OK.", "make it two", {passes: "two"}]
- name: honeymoon_desk
  description: villa and excursion
  services:
    - name: villa
      description: accommodation
      slots:
        - {name: place, description: "island or town"}
        - {name: start, description: "check-in", type: date}
        - {name: budget, description: "most per night", type: number}
    - name: excursion
      description: a day trip
      slots:
        - {name: place, description: "where the trip goes"}
        - {name: date, description: "day of the trip", type: date}
        - {name: budget, description: "most for the trip", type: number}
  dialogues:
    - - ["", "We marry on 6 June and want a villa in Positano from 8 June", {villa.place: "Positano", villa.start: "8 June"}]
      - ["Nightly budget?", "€400", {villa.budget: "€400"}]
      - ["Any day trips?", "Capri on 11 June, for no more than €250", {excursion.place: "Capri", excursion.date: "11 June", excursion.budget: "€250"}]
      - ["Private boats start at €320.", "Go up to €350 for that", {excursion.budget: "€350"}]
      - ["OK.", "And we'd rather sleep in Ravello", {villa.place: "Ravello"}]
    - - ["How can I help?", "day trip to Delos on Tuesday", {excursion.place: "Delos", excursion.date: "Tuesday"}]
      - ["Do you have somewhere to stay?", "not yet. Naxos from Sunday, max 180", {villa.place: "Naxos", villa.start: "Sunday", villa.budget: "180"}]
      - ["And a limit for the trip?", "no limit on that", {excursion.budget: "dontcare"}]
      - ["Great.", "we arrive Monday now, so push the outing to Wednesday", {villa.start: "Monday", excursion.date: "Wednesday"}]
      - ["Both changed.", "my cousin paid 90 in Paros but that was ages ago", {}]
- name: hearing_test
  description: audiology appointment
  slots:
    - {name: concern, description: "what you've noticed"}
    - {name: has_aids, description: "already wears hearing aids", type: boolean}
    - {name: appt, description: "date", type: date}
    - {name: contact_by, description: "how to confirm", choices: ["call", "text", "letter"]}
  dialogues:
    - - ["", "Who do I see about tinnitus?", {concern: "tinnitus"}]
      - ["Our audiologist. Do you wear aids?", "My wife does, I don't", {has_aids: "no"}]
      - ["Is 7 November convenient?", "That's fine", {appt: "7 November"}]
      - ["How shall we confirm?", "I can't hear on the phone, pop something in the post", {contact_by: "letter"}]
      - ["Will do.", "With the post as it is, send an SMS instead", {contact_by: "text"}]
    - - ["What's the concern?", "muffled speech, even with my two aids in", {concern: "muffled speech", has_aids: "yes"}]
      - ["When would you like to come?", "they were fitted 9 March. could I come 16 September", {appt: "16 September"}]
      - ["Yes.", "give me a ring the day before", {contact_by: "call"}]
      - ["We will.", "I've written down 16 September", {}]
      - ["That's right.", "oh no that's my cataract day. 23 September", {appt: "23 September"}]
- name: sports_bar_booth
  description: reserve a booth for a game
  slots:
    - {name: game, description: "what you want to watch"}
    - {name: heads, description: "group size", type: integer}
    - {name: arrive, description: "when you'll show up", type: time}
  dialogues:
    - - ["", "Are you showing the Super Bowl? Want a booth", {game: "Super Bowl"}]
      - ["We are. When will you get here?", "Kickoff's 6:30 so 5:30", {arrive: "5:30"}]
      - ["How many?", "Seven, all over 21", {heads: "Seven"}]
      - ["Booked.", "Nine now, and we'll come at 5", {heads: "Nine", arrive: "5"}]
    - - ["How many in your group?", "4", {heads: "4"}]
      - ["We've got the cricket or the Grand Prix on the big screen.", "the racing", {game: "Grand Prix"}]
      - ["Arriving at 1?", "probably 1:45", {arrive: "1:45"}]
      - ["OK.", "still doing 20 wings for 12 bucks?", {}]
      - ["Yes.", "nice. outvoted btw, it's the cricket", {game: "cricket"}]
- name: pony_trek
  description: guided horse ride
  slots:
    - {name: riders, description: "number riding", type: integer}
    - {name: heaviest_kg, description: "weight of heaviest rider", type: integer}
    - {name: ride_day, description: "date", type: date}
    - {name: pace, description: "fastest gait", choices: ["walk", "trot", "canter"]}
  dialogues:
    - - ["", "3 riders on Sunday, all total novices so the slowest please", {riders: "3", ride_day: "Sunday", pace: "walk"}]
      - ["Heaviest rider? Our limit is 100 kg.", "I'm 62, my husband's 88", {heaviest_kg: "88"}]
      - ["Fine.", "He's just weighed himself, 91", {heaviest_kg: "91"}]
      - ["Still fine.", "Do you go past Loch Ard?", {}]
    - - ["Which day?", "I rode with you on 2 April, want to come again 7 May", {ride_day: "7 May"}]
      - ["Same trotting ride?", "faster this time", {pace: "canter"}]
      - ["How many?", "2", {riders: "2"}]
      - ["Booked.", "sorry 8 May, and 4 of us", {ride_day: "8 May", riders: "4"}]
    - - ["", "one rider, 70 kg", {riders: "one", heaviest_kg: "70"}]
      - ["Tuesday?", "Tuesday's out", {}]
      - ["Thursday?", "yes", {ride_day: "Thursday"}]
      - ["Great.", "is the grey called Bramble still there", {}]
