# Model-written and model-labelled.
- name: island_ferry
  description: book a crossing to the islands
  slots:
    - {name: port_out, description: "where you board"}
    - {name: port_in, description: "where you get off"}
    - {name: sail_date, description: "day of the outward crossing", type: date}
    - {name: sailing, description: "departure time", type: time}
    - {name: pax, description: "people travelling", type: integer}
    - {name: vehicle, description: "what you bring aboard", choices: ["none", "bicycle", "car", "motorhome"]}
    - {name: dog, description: "travelling with a dog", type: boolean}
  dialogues:
    - - ["", "We need to get over to Craignure from Oban on 3 June, four of us in the Volvo", {port_in: "Craignure", port_out: "Oban", sail_date: "3 June", pax: "four", vehicle: "car"}]
      - ["There's space on the 07:25, the 11:10 and the 15:55.", "Not the crack of dawn one. The last.", {sailing: "15:55"}]
      - ["Any animals?", "Just our elderly spaniel", {dog: "yes"}]
      - ["He goes free. The total is £58.", "Is there a cafe on board?", {}]
      - ["Yes, on deck 4.", "Good. Oh, my brother's coming too, so five.", {pax: "five"}]
    - - ["Where are you sailing from?", "ullapool", {port_out: "ullapool"}]
      - ["To Stornoway?", "aye", {port_in: "Stornoway"}]
      - ["How many, and is there a vehicle?", "2, we're just walking on", {pax: "2", vehicle: "none"}]
      - ["I could do Monday at 10:30.", "monday's no use, wednesday", {sail_date: "wednesday"}]
      - ["What time on Wednesday?", "whichever, we've all day", {sailing: "dontcare"}]
      - ["Shall I take payment?", "hold on, forecast is awful. scrub the date and ill ring back", {sail_date: CLEAR}]
    - - ["Ferry reservations, good morning.", "Good morning. From Brodick to Ardrossan please.", {port_out: "Brodick", port_in: "Ardrossan"}]
      - ["Leaving the island, then.", "Ah no, sorry, I say it wrong. Is the opposite direction.", {port_out: "Ardrossan", port_in: "Brodick"}]
      - ["No problem. When?", "We land in Glasgow on 11 August and want the boat on 13 August, at 9:45", {sail_date: "13 August", sailing: "9:45"}]
      - ["Bringing a vehicle?", "Yes the big camper, where we sleep. No pets.", {vehicle: "motorhome", dog: "no"}]
      - ["And passengers?", "3", {pax: "3"}]
- name: sleeper_train
  description: reserve a berth on an overnight train
  slots:
    - {name: boardingStn, description: "Station where the journey starts"}
    - {name: destStn, description: "Station where the journey ends"}
    - {name: doj, description: "Date of journey", type: date}
    - {name: berthPref, description: "Preferred bunk", choices: ["lower", "middle", "upper"]}
    - {name: ac, description: "Air-conditioned coach", type: boolean}
    - {name: paxName, description: "Lead passenger"}
    - {name: paxAge, description: "Lead passenger's age in years", type: integer}
  dialogues:
    - - ["How may I help?", "Kindly book Pune to Nagpur for my mother, Sunanda Kelkar, 68 years", {boardingStn: "Pune", destStn: "Nagpur", paxName: "Sunanda Kelkar", paxAge: "68"}]
      - ["Which date?", "Wedding is on 20th Feb so she must travel 17th Feb itself", {doj: "17th Feb"}]
      - ["Any berth preference?", "She cannot climb at all, knee problem is there", {berthPref: "lower"}]
      - ["AC is Rs 1240 and non-AC is Rs 465.", "Costlier one is okay", {ac: "yes"}]
      - ["Sunanda Kelkar, 68, Pune to Nagpur. Correct?", "All correct", {}]
    - - ["", "need to reach Madurai, starting tomorrow", {destStn: "Madurai", doj: "tomorrow"}]
      - ["Boarding at Chennai Egmore?", "no Tambaram is nearer for me", {boardingStn: "Tambaram"}]
      - ["Name and age?", "Irfan Basha 24", {paxName: "Irfan Basha", paxAge: "24"}]
      - ["Berth?", "any. fan coach is enough btw, dont want ac", {berthPref: "dontcare", ac: "no"}]
      - ["Waitlist is at 31.", "will it get confirmed?", {}]
      - ["Unlikely. Saturday has 12 berths free.", "ok shift to that", {doj: "Saturday"}]
    - - ["", "Top bunk, Howrah to Puri, Friday night.", {berthPref: "upper", boardingStn: "Howrah", destStn: "Puri", doj: "Friday"}]
      - ["", "Ticket is for Debjani Roy.", {paxName: "Debjani Roy"}]
      - ["", "She's 41, no wait, she had a birthday, 42.", {paxAge: "42"}]
      - ["", "Remove the bunk request until I've asked her.", {berthPref: CLEAR}]
      - ["", "And she'll get down at Bhubaneswar, not Puri.", {destStn: "Bhubaneswar"}]
- name: airport_parking
  description: leave a car at the airport
  slots:
    - {name: entry_date, description: "day the car arrives", type: date}
    - {name: entry_time, description: "time the car arrives", type: time}
    - {name: exit_date, description: "day the car is collected", type: date}
    - {name: product, description: "kind of parking", choices: ["park and ride", "multi-storey", "valet"]}
    - {name: reg, description: "number plate"}
    - {name: ev_charge, description: "charge the battery while away", type: boolean}
    - {name: inbound_flight, description: "flight home"}
  dialogues:
    - - ["", "back on 19 July, leaving 5 July, we'd get to you about 4.30am", {exit_date: "19 July", entry_date: "5 July", entry_time: "4.30am"}]
      - ["Park and ride is £79, multi-storey £130, valet £165.", "cheapest, obviously", {product: "park and ride"}]
      - ["Registration?", "YD68 KLP", {reg: "YD68 KLP"}]
      - ["Need charging?", "it's a diesel", {ev_charge: "no"}]
      - ["Flight number?", "out on LS811, home on LS812", {inbound_flight: "LS812"}]
    - - ["Which option would you like?", "I want to hand someone the keys at the terminal and walk off.", {product: "valet"}]
      - ["Certainly. Dates?", "Tuesday until Thursday. And please plug it in, it'll be nearly flat.", {entry_date: "Tuesday", exit_date: "Thursday", ev_charge: "yes"}]
      - ["Arrival time?", "My flight is at 9:15, so say 7:00.", {entry_time: "7:00"}]
      - ["Is it the car we have on file, LB22 XRT?", "That's the one.", {reg: "LB22 XRT"}]
      - ["All set.", "The meeting has been extended; I'll collect on Friday.", {exit_date: "Friday"}]
    - - ["Plate, please?", "uh it's 1QZ 4HB and the return flight's QF436", {reg: "1QZ 4HB", inbound_flight: "QF436"}]
      - ["When do you drop off?", "March 8 round 2pm", {entry_date: "March 8", entry_time: "2pm"}]
      - ["Can I tempt you with valet?", "nah not valet", {}]
      - ["That leaves the shuttle lot or the multi-storey.", "whatever's got room mate", {product: "dontcare"}]
      - ["Okay.", "actually we might take the wife's car so wipe that rego", {reg: CLEAR}]
- name: campervan_rental
  description: rent a camper for a road trip
  slots:
    - {name: pickupDepot, description: "branch where the trip begins"}
    - {name: returnDepot, description: "branch where the van is handed back"}
    - {name: start, description: "first day", type: date}
    - {name: days, description: "length of hire", type: integer}
    - {name: berths, description: "how many it must sleep", type: integer}
    - {name: gearbox, description: "transmission", choices: ["manual", "automatic"]}
    - {name: selfContained, description: "has its own toilet and shower", type: boolean}
  dialogues:
    - - ["G'day, where are you headed?", "Finishing in Cairns, starting in Brisbane, 16 days", {returnDepot: "Cairns", pickupDepot: "Brisbane", days: "16"}]
      - ["Ripper. How many beds?", "Two. Neither of us has ever used a clutch, by the way", {berths: "Two", gearbox: "automatic"}]
      - ["Want a bathroom on board?", "We'll use the ones at the campgrounds", {selfContained: "no"}]
      - ["First van free is on 2 October.", "That'll do", {start: "2 October"}]
      - ["That's $2,080.", "Oof. Cut it to 12", {days: "12"}]
    - - ["", "van for 5 people for 9 days from boxing day", {berths: "5", days: "9", start: "boxing day"}]
      - ["Collecting where?", "hobart, and back to the same place", {pickupDepot: "hobart", returnDepot: "hobart"}]
      - ["Manual or auto?", "can drive both", {gearbox: "dontcare"}]
      - ["Anything else?", "how much extra if we left it in launceston", {}]
      - ["$90.", "yeah do that. and we need a loo in it", {returnDepot: "launceston", selfContained: "yes"}]
    - - ["We have depots in Auckland, Picton and Queenstown.", "I collect at the third and return at the first.", {pickupDepot: "Queenstown", returnDepot: "Auckland"}]
      - ["Starting when?", "Last year we rented for 21 days and it was honestly too long, my husband had back pain by the end, so this time only 10, beginning from 4 January.", {days: "10", start: "4 January"}]
      - ["Transmission?", "Stick shift.", {gearbox: "manual"}]
      - ["A 4-berth?", "Too big. 2 is enough.", {berths: "2"}]
      - ["Ready to confirm?", "Please delete the start day, our flight is not fixed.", {start: CLEAR}]
- name: lost_luggage
  description: report a bag that did not arrive
  slots:
    - {name: tag_no, description: "code on the baggage receipt"}
    - {name: flight, description: "flight just taken"}
    - {name: colour, description: "colour of the bag"}
    - {name: bag_kind, description: "style", choices: ["hard case", "soft case", "backpack", "duffel"]}
    - {name: deliver_to, description: "where to send it once found"}
    - {name: mobile, description: "number for updates", type: phone}
    - {name: has_meds, description: "medicine is packed inside", type: boolean}
  dialogues:
    - - ["", "I've stood at belt 6 for an hour and my navy rucksack never came off TP1352", {colour: "navy", bag_kind: "backpack", flight: "TP1352"}]
      - ["I'm sorry. Do you have the receipt?", "TP804417", {tag_no: "TP804417"}]
      - ["Anything urgent in it?", "My insulin pens", {has_meds: "yes"}]
      - ["I'll mark it priority. Address and phone?", "07700 900318, and it's 22 Alder Grove, Reading RG1 5JN", {mobile: "07700 900318", deliver_to: "22 Alder Grove, Reading RG1 5JN"}]
      - ["Thank you.", "How long does this usually take?", {}]
    - - ["Describe the bag, please.", "Rigid plastic shell, silver, with a red ribbon on the handle", {bag_kind: "hard case", colour: "silver"}]
      - ["Which flight?", "I was supposed to be on UA210 but they rebooked me on UA588", {flight: "UA588"}]
      - ["Tag number?", "Send it to the Palmer House, I'm still hunting for the tag", {deliver_to: "Palmer House"}]
      - ["Take your time.", "Got it, UA339021. Only clothes in there, no pills or anything", {tag_no: "UA339021", has_meds: "no"}]
      - ["It should arrive Sunday.", "I'll have checked out by then. Take that address off.", {deliver_to: CLEAR}]
    - - ["", "green duffel missing, tag EK551902", {colour: "green", bag_kind: "duffel", tag_no: "EK551902"}]
      - ["I can't find that tag.", "typo sry EK551920", {tag_no: "EK551920"}]
      - ["Found it. You came in on EK17?", "yep", {flight: "EK17"}]
      - ["Can we text +971 50 555 0142?", "that sim doesnt work here", {}]
      - ["Another number?", "+44 7700 900771", {mobile: "+44 7700 900771"}]
- name: intercity_coach
  description: long-distance bus tickets
  slots:
    - {name: orig, description: "from"}
    - {name: dest, description: "to"}
    - {name: out_day, description: "travel day", type: date}
    - {name: leave_after, description: "earliest departure", type: time}
    - {name: arrive_by, description: "latest arrival", type: time}
    - {name: fare, description: "passenger category", choices: ["adult", "student", "senior", "military"]}
    - {name: hold_bags, description: "pieces stowed underneath", type: integer}
  dialogues:
    - - ["", "gotta be in Albany by 6pm sunday, can't leave Boston before 11am", {dest: "Albany", arrive_by: "6pm", out_day: "sunday", orig: "Boston", leave_after: "11am"}]
      - ["Any discounts apply?", "I'm a sophomore at BU", {fare: "student"}]
      - ["Bags for the hold?", "one, plus 2 little ones I'll keep on my lap", {hold_bags: "one"}]
      - ["Nothing gets in before 6:40pm.", "fine, arrival time doesn't really matter", {arrive_by: "dontcare"}]
      - ["That's $27.", "sweet thanks", {}]
    - - ["Where to?", "Tulsa, dear. My grandson lives there.", {dest: "Tulsa"}]
      - ["And from?", "Well I live in Derby but the neighbor will run me up to Wichita to catch it.", {orig: "Wichita"}]
      - ["Regular fare?", "I'm seventy-nine, I should hope I get the old folks' rate.", {fare: "senior"}]
      - ["Thursday and Saturday have seats.", "The former. Nothing before 9:30, please.", {out_day: "Thursday", leave_after: "9:30"}]
      - ["Suitcases?", "Two. No, three, there's the quilt.", {hold_bags: "three"}]
    - - ["", "Fayetteville to Atlanta, Nov 21", {orig: "Fayetteville", dest: "Atlanta", out_day: "Nov 21"}]
      - ["", "Active duty Army. 2 bags to check.", {fare: "military", hold_bags: "2"}]
      - ["", "Depart 1400 or later.", {leave_after: "1400"}]
      - ["", "Correction, destination is Macon.", {dest: "Macon"}]
      - ["", "Strike the departure limit, will advise.", {leave_after: CLEAR}]
- name: narrowboat_holiday
  description: a self-steered canal boat break
  slots:
    - {name: marina, description: "base you set off from"}
    - {name: begins, description: "handover day", type: date}
    - {name: grownUps, description: "crew aged 18 or more", type: integer}
    - {name: juniors, description: "crew under 18", type: integer}
    - {name: experience, description: "time at the tiller", choices: ["first time", "some", "expert"]}
    - {name: stove, description: "wants a wood burner", type: boolean}
    - {name: maxPrice, description: "most they will pay", type: number}
  dialogues:
    - - ["Who's aboard?", "Three kids and two adults, none of whom has ever set foot on a boat", {juniors: "Three", grownUps: "two", experience: "first time"}]
      - ["Trevor has the aqueduct; Whitchurch is quieter.", "The aqueduct one!", {marina: "Trevor"}]
      - ["When, and what budget?", "26 May, no more than £1,400", {begins: "26 May", maxPrice: "£1,400"}]
      - ["Would you like a stove?", "Not with toddlers about", {stove: "no"}]
      - ["Sensible.", "Granny wants in, so three adults", {grownUps: "three"}]
    - - ["", "I lived aboard for 12 years and taught helmsman courses. Anything out of Braunston?", {experience: "expert", marina: "Braunston"}]
      - ["Plenty. Crew?", "just me", {grownUps: "just me"}]
      - ["How about 7 November?", "Too soon. 21 November, and I'll want a real fire.", {begins: "21 November", stove: "yes"}]
      - ["Price limit?", "Money's no object", {maxPrice: "dontcare"}]
      - ["The Heron is 45 feet.", "Does she have a bow thruster?", {}]
    - - ["Have you steered before?", "once or twice on day boats", {experience: "some"}]
      - ["Party size?", "4 adults 1 child, budget 900", {grownUps: "4", juniors: "1", maxPrice: "900"}]
      - ["Which base?", "not fussed. good friday start", {marina: "dontcare", begins: "good friday"}]
      - ["Easter prices begin at 1150.", "hm forget the budget figure, need to talk to the others", {maxPrice: CLEAR}]
      - ["Of course.", "ok spoke to them, 1200 tops", {maxPrice: "1200"}]
- name: station_assistance
  description: arrange help for a rail passenger
  slots:
    - {name: traveller, description: "person who needs the help"}
    - {name: companion, description: "person going with them"}
    - {name: station, description: "where staff should meet them"}
    - {name: meet_at, description: "meeting time", type: time}
    - {name: on_day, description: "date", type: date}
    - {name: need, description: "help required", choices: ["ramp", "sighted guide", "luggage", "buggy ride"]}
    - {name: text_confirm, description: "send an SMS confirmation", type: boolean}
  dialogues:
    - - ["", "I'm Ffion Rees and I'll be accompanying my father, Emrys Rees. His wheelchair can't manage the step onto the train.", {companion: "Ffion Rees", traveller: "Emrys Rees", need: "ramp"}]
      - ["Where shall we meet you?", "Swansea, next Monday. We're going to Bath.", {station: "Swansea", on_day: "next Monday"}]
      - ["For the 10:22 I'd suggest meeting at 10:00.", "Perfect.", {meet_at: "10:00"}]
      - ["Would you like a text?", "Please.", {text_confirm: "yes"}]
      - ["Done.", "Sorry, it's my brother Huw going with him, not me.", {companion: "Huw"}]
    - - ["What help do you need?", "I'm blind and need an arm to the platform at Crewe", {need: "sighted guide", station: "Crewe"}]
      - ["Your name?", "Tomasz Wrona", {traveller: "Tomasz Wrona"}]
      - ["Day and time?", "quarter past two, the 9th", {meet_at: "quarter past two", on_day: "the 9th"}]
      - ["Anyone travelling with you?", "my friend Adaeze", {companion: "Adaeze"}]
      - ["I'll text the details.", "don't, I never listen to them. And take Adaeze off, she's just cancelled", {text_confirm: "no", companion: CLEAR}]
    - - ["", "can someone lift my cases at york tmrw? had shoulder surgery 3 weeks ago", {need: "luggage", station: "york", on_day: "tmrw"}]
      - ["Yes. Is 8am all right?", "way too early", {}]
      - ["When, then?", "1.20pm", {meet_at: "1.20pm"}]
      - ["Name?", "bev oakes, and ping my phone when its booked", {traveller: "bev oakes", text_confirm: "yes"}]
      - ["Bev Oakes, York, 1.20pm.", "thats it ta", {}]
- name: scenic_helicopter
  description: sightseeing flights
  slots:
    - {name: route, description: "what you fly over", choices: ["glacier", "coast", "city", "volcano"]}
    - {name: flt_date, description: "day of the flight", type: date}
    - {name: liftoff, description: "take-off slot", type: time}
    - {name: seats, description: "passengers", type: integer}
    - {name: max_kg, description: "weight of the heaviest passenger", type: number}
    - {name: doors_off, description: "fly with the cabin open", type: boolean}
    - {name: voucher, description: "gift code"}
  dialogues:
    - - ["", "We want to see the lava! Three of us, Thursday.", {route: "volcano", seats: "Three", flt_date: "Thursday"}]
      - ["I need your weights for balance.", "I'm 61, my sister's 58 and Dad is 94.5", {max_kg: "94.5"}]
      - ["Doors on or off?", "Keep them firmly shut please", {doors_off: "no"}]
      - ["8:15 or 16:40?", "The afternoon one", {liftoff: "16:40"}]
      - ["Any voucher?", "I'll have a look at home", {}]
    - - ["Hi there!", "got a gift card, SKY-77Q2, good for 2 seats and I'm using both", {voucher: "SKY-77Q2", seats: "2"}]
      - ["Which tour?", "skyscrapers, and I'm shooting photos so no glass in the way", {route: "city", doors_off: "yes"}]
      - ["I have April 6 at 5:30pm, lovely light.", "sold", {flt_date: "April 6", liftoff: "5:30pm"}]
      - ["That card only covers half of an open-door flight.", "then don't apply it, I'll save it", {voucher: CLEAR}]
      - ["Heaviest passenger in kilos?", "82", {max_kg: "82"}]
    - - ["Which route interests you?", "Is the coast one bumpy?", {}]
      - ["A little, in a sea breeze.", "Then we go to the ice.", {route: "glacier"}]
      - ["Date and time?", "12 February, the hour is not important", {flt_date: "12 February", liftoff: "dontcare"}]
      - ["How many?", "Four persons, biggest is 103 kilo", {seats: "Four", max_kg: "103"}]
      - ["Booked for the 12th.", "Excuse me, not 12 February, 12 March.", {flt_date: "12 March"}]
- name: carpool_listing
  description: offer spare seats on a drive
  slots:
    - {name: setOffFrom, description: "start of the drive"}
    - {name: goingTo, description: "end of the drive"}
    - {name: via, description: "a stop on the way"}
    - {name: departs, description: "when the driver leaves", type: time}
    - {name: spare, description: "seats on offer", type: integer}
    - {name: perSeat, description: "contribution asked of each rider", type: number}
    - {name: smoking, description: "riders may smoke", type: boolean}
    - {name: chat, description: "mood in the car", choices: ["quiet", "talkative"]}
  dialogues:
    - - ["", "Driving to Lyon from Genève through Annecy, 3 places at €14", {goingTo: "Lyon", setOffFrom: "Genève", via: "Annecy", spare: "3", perSeat: "€14"}]
      - ["Leaving at?", "17:30", {departs: "17:30"}]
      - ["House rules?", "No cigarettes. And I love a good natter", {smoking: "no", chat: "talkative"}]
      - ["Similar rides charge €11.", "OK match them", {perSeat: "€11"}]
      - ["Publish?", "Drop the stopover first, it adds too much time", {via: CLEAR}]
    - - ["Where does your ride start?", "galway, ending in cork", {setOffFrom: "galway", goingTo: "cork"}]
      - ["Seats?", "its a 7 seater but im only offering 4", {spare: "4"}]
      - ["Add Limerick as a stop?", "sure why not", {via: "Limerick"}]
      - ["Is smoking allowed?", "i smoke myself so fire away", {smoking: "yes"}]
      - ["Time and price?", "half six, 20 a head", {departs: "half six", perSeat: "20"}]
      - ["Posted.", "make it 3 seats, bringing the drum kit", {spare: "3"}]
    - - ["", "Post my commute: Tacoma to Bellevue, 6:10 am.", {setOffFrom: "Tacoma", goingTo: "Bellevue", departs: "6:10 am"}]
      - ["", "I'd like silence, I'm not a morning person.", {chat: "quiet"}]
      - ["", "Gas runs me $60 a week, so $5 each seems fair.", {perSeat: "$5"}]
      - ["", "Will riders see my last name?", {}]
      - ["", "Room for two, and push it to 6:25.", {spare: "two", departs: "6:25"}]
- name: cruise_cabin
  description: choose a cruise and a stateroom
  slots:
    - {name: region, description: "part of the world"}
    - {name: embark, description: "sailing date", type: date}
    - {name: nights, description: "duration", type: integer}
    - {name: grade, description: "stateroom category", choices: ["inside", "porthole", "balcony", "suite"]}
    - {name: sitting, description: "dinner service", choices: ["early", "late"]}
    - {name: drinks_pkg, description: "prepaid bar package", type: boolean}
    - {name: loyalty_id, description: "past guest number"}
  dialogues:
    - - ["Where would you like to sail?", "We did Alaska in 2019 and the Caribbean twice, and though my wife keeps hinting about Japan I think this time it has to be the Norwegian fjords, for seven nights.", {region: "Norwegian fjords", nights: "seven"}]
      - ["Departures are 10 May, 24 May and 7 June.", "The second.", {embark: "24 May"}]
      - ["Cabin?", "One where we can sit outside in private. Not a suite.", {grade: "balcony"}]
      - ["Drinks package?", "We're teetotal. And we like to have eaten by seven.", {drinks_pkg: "no", sitting: "early"}]
      - ["Have you your past guest number?", "PG-440918", {loyalty_id: "PG-440918"}]
    - - ["", "cheapest room, dont need a window, anywhere in the world, 5 nights", {grade: "inside", region: "dontcare", nights: "5"}]
      - ["There's one on Jan 14.", "works 4 me", {embark: "Jan 14"}]
      - ["The bar package is $65 a day.", "add it lol", {drinks_pkg: "yes"}]
      - ["Dinner early or late?", "latter", {sitting: "late"}]
      - ["Total $874.", "yikes, ill pay per drink instead", {drinks_pkg: "no"}]
    - - ["Welcome back.", "Thank you. Member 7731-AC, enquiring about a suite in the Adriatic.", {loyalty_id: "7731-AC", grade: "suite", region: "Adriatic"}]
      - ["We have 10 or 14 nights.", "The longer, from 2 September.", {nights: "14", embark: "2 September"}]
      - ["Which dinner sitting?", "Either suits.", {sitting: "dontcare"}]
      - ["That number is registered to a Mr Haddad.", "My former husband. Kindly remove it.", {loyalty_id: CLEAR}]
      - ["Removed.", "Much obliged.", {}]
