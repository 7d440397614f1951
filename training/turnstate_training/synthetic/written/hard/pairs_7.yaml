# Model-written and model-labelled.
- name: city_break_agent
  services:
    - name: train
      description: rail tickets
      slots:
        - {name: departure, description: "town the train leaves from"}
        - {name: destination, description: "town the train goes to"}
        - {name: day, description: "day of travel", type: date}
        - {name: leaveAt, description: "train leaves at or after", type: time}
        - {name: arriveBy, description: "train arrives by", type: time}
    - name: hotel
      description: somewhere to sleep
      slots:
        - {name: name, description: "name of the hotel"}
        - {name: day, description: "day of arrival", type: date}
        - {name: nights, description: "length of stay", type: integer}
        - {name: people, description: "guests", type: integer}
        - {name: parking, description: "needs parking", type: boolean}
        - {name: wifi, description: "needs internet", type: boolean}
  dialogues:
    - - ["", "I'm after a train that gets into Durham by 16:15 on Friday. I'll be coming from Lincoln.", {train.destination: "Durham", train.arriveBy: "16:15", train.day: "Friday", train.departure: "Lincoln"}]
      - ["There are six.", "A room that same night too, 3 people and 2 nights.", {hotel.day: "Friday", hotel.people: "3", hotel.nights: "2"}]
      - ["Prebends Lodge is a guesthouse; Hotel Wear and the Palatine are big hotels.", "The guesthouse.", {hotel.name: "Prebends Lodge"}]
    - - ["How many nights, and for how many?", "4 of us, 5 nights", {hotel.people: "4", hotel.nights: "5"}]
      - ["Four guests, five nights.", "no hold on. five of us and four nights", {hotel.people: "five", hotel.nights: "four"}]
      - ["Changed.", "is breakfast extra for all five", {}]
    - - ["", "A hotel with internet. I've no car so I don't need parking.", {hotel.wifi: "yes", hotel.parking: "no"}]
      - ["The Bittern has 2 stars, Saltings has 4, and Quay Rooms has 3.", "The one with the most stars.", {hotel.name: "Saltings"}]
      - ["Saltings has 12 rooms and 2 bars.", "Sounds nice.", {}]
    - - ["When would you like to arrive?", "I'd like to depart after 08:30, actually.", {train.leaveAt: "08:30"}]
      - ["Where from and to?", "Into Bath, out of Exeter.", {train.destination: "Bath", train.departure: "Exeter"}]
      - ["One leaves at 08:52 and arrives at 10:20.", "How much is that one?", {}]
    - - ["", "Chester to Bangor on Monday", {train.departure: "Chester", train.destination: "Bangor", train.day: "Monday"}]
      - ["I've found several.", "Actually my brother's driving me there. I only need the way home, on Wednesday.", {train.departure: "Bangor", train.destination: "Chester", train.day: "Wednesday"}]
    - - ["Length of stay?", "2 nights, and that's the number of guests as well.", {hotel.nights: "2", hotel.people: "2"}]
      - ["Parking or wifi?", "Parking's essential; don't care about the other.", {hotel.parking: "yes", hotel.wifi: "dontcare"}]
      - ["Amber House is full on Saturday but free Sunday. Dove Inn is full all weekend.", "We'll take the one that has space, on the day it does.", {hotel.name: "Amber House", hotel.day: "Sunday"}]
    - - ["", "Leave after 13:00, arrive by 17:45.", {train.leaveAt: "13:00", train.arriveBy: "17:45"}]
      - ["Nothing fits.", "I can stretch the arrival to 19:00.", {train.arriveBy: "19:00"}]
      - ["There's a 14:10 arriving 18:30.", "Does it have a buffet?", {}]
- name: ward_visit_pass
  description: arrange to visit someone in hospital
  slots:
    - {name: visitor, description: "person coming in"}
    - {name: inpatient, description: "person being visited"}
    - {name: arrive, description: "start of the visit", type: time}
    - {name: depart, description: "end of the visit", type: time}
    - {name: ward}
    - {name: bed_no, description: "bed number", type: integer}
    - {name: floor_no, description: "floor", type: integer}
  dialogues:
    - - ["", "Edith Marsh is expecting me. Name's Rupert Vane.", {inpatient: "Edith Marsh", visitor: "Rupert Vane"}]
      - ["Where is she?", "Bed 12 on floor 3.", {bed_no: "12", floor_no: "3"}]
      - ["Thank you.", "She was in bed 4 when she first came in.", {}]
    - - ["Visiting is 10:30 to 11:30, 14:00 to 16:00, or 18:30 to 20:00.", "After lunch but before dinner.", {arrive: "14:00", depart: "16:00"}]
      - ["Fine.", "I'll have to slip off at 15:15.", {depart: "15:15"}]
    - - ["Your name and the patient's?", "Luis Ortega, Marta Ortega", {visitor: "Luis Ortega", inpatient: "Marta Ortega"}]
      - ["We have a Luis Ortega admitted, but no Marta.", "Yes, he is my father, I am Marta. I wrote in wrong order.", {visitor: "Marta Ortega", inpatient: "Luis Ortega"}]
      - ["No problem.", "Can my brother Pablo maybe come another day?", {}]
    - - ["We have two patients of that name, on Linnet, floor 2, which is maternity, and on Osprey, floor 6, orthopaedics.", "She's just had a baby!", {ward: "Linnet", floor_no: "2"}]
      - ["When will you come?", "til 7pm, getting there 5:30pm", {depart: "7pm", arrive: "5:30pm"}]
    - - ["", "floor 9 bed 1", {floor_no: "9", bed_no: "1"}]
      - ["The building has only five floors.", "must be the other way round on this note", {floor_no: "1", bed_no: "9"}]
      - ["That's Teal ward or Wren ward. Teal is for children.", "he's 82 so not that", {ward: "Wren"}]
    - - ["When will you arrive?", "I can't say, the buses are hopeless. I'll leave at 4 whatever happens.", {depart: "4"}]
      - ["Lunch is 12 to 1, so please avoid that.", "Of course.", {}]
    - - ["", "Pass for Shona Keir to see Angus Keir.", {visitor: "Shona Keir", inpatient: "Angus Keir"}]
      - ["Printed.", "Shona's got a cold. Morven Keir will go in her stead.", {visitor: "Morven Keir"}]
      - ["Reprinted.", "Will Angus be told?", {}]
- name: broadband_bundle_pick
  slots:
    - {name: plan, description: "package name"}
    - {name: down_mbps, description: "download speed", type: integer}
    - {name: up_mbps, description: "upload speed", type: integer}
    - {name: install_on, description: "day the new line goes live", type: date}
    - {name: cease_on, description: "day the old line is cut off", type: date}
    - {name: landline, type: boolean}
    - {name: tv, type: boolean}
  dialogues:
    - - ["Swift gives 500 down and 70 up for £39. Steady gives 150 down and 30 up for £27.", "The faster one, at those speeds.", {plan: "Swift", down_mbps: "500", up_mbps: "70"}]
      - ["Phone or TV?", "Telly yes, home phone no.", {tv: "yes", landline: "no"}]
      - ["Added.", "Can I drop to Steady mid-contract?", {}]
    - - ["", "I need 100 upload and 300 download.", {up_mbps: "100", down_mbps: "300"}]
      - ["We also do symmetric lines.", "Oh nice, bring the upload level with the download then.", {up_mbps: "300"}]
    - - ["Dates?", "Kill the old line on 31 July, connect me on 28 July.", {cease_on: "31 July", install_on: "28 July"}]
      - ["You'd pay for both for three days.", "Then end the old one the day the new one starts.", {cease_on: "28 July"}]
      - ["Done.", "No gap on 28 July, I hope.", {}]
    - - ["Anchor is a 24-month contract, Breeze is monthly, and Harbour is 12 months.", "im renting so no lock in", {plan: "Breeze"}]
      - ["Extras?", "neither phone nor tv", {landline: "no", tv: "no"}]
      - ["OK.", "mum says she wants the phone actually", {landline: "yes"}]
    - - ["Engineers are free on Tuesday, Thursday and Saturday.", "Weekend.", {install_on: "Saturday"}]
      - ["And when should the old service stop?", "My current lot said Monday or maybe Wednesday, I need to check.", {}]
    - - ["", "20 down 80 up", {down_mbps: "20", up_mbps: "80"}]
      - ["Unusual. Are you sure?", "nope got my ups and downs confused", {down_mbps: "80", up_mbps: "20"}]
      - ["Basic, Family and Gamer all meet that. Only Gamer has a static IP.", "need the static", {plan: "Gamer"}]
    - - ["What download speed?", "Any, I only do email. It's the install I care about, 5 October.", {down_mbps: "dontcare", install_on: "5 October"}]
      - ["TV is £10 and a landline £4.", "What channels would I get?", {}]
      - ["Forty basic ones.", "I'll have the cheaper add-on and pass on the dearer.", {landline: "yes", tv: "no"}]
- name: visa_stopover_form
  description: apply for a transit visa
  slots:
    - {name: given_name}
    - {name: family_name}
    - {name: nationality_country, description: "country that issued the passport"}
    - {name: residence_country, description: "country where the applicant lives"}
    - {name: issued, description: "passport issue date", type: date}
    - {name: expires, description: "passport expiry date", type: date}
    - {name: centre, description: "application centre"}
  dialogues:
    - - ["", "Surname Nakamura, forename Emi.", {family_name: "Nakamura", given_name: "Emi"}]
      - ["Passport and residence?", "I live in Chile, but my passport is from Japan.", {residence_country: "Chile", nationality_country: "Japan"}]
      - ["Thank you.", "Before that I was in Peru, does it matter?", {}]
    - - ["First and last name?", "Zhou Lan", {given_name: "Zhou", family_name: "Lan"}]
      - ["Thank you, Ms Lan.", "Ah, in China we say family name first. Please exchange.", {given_name: "Lan", family_name: "Zhou"}]
    - - ["Passport dates?", "Good until 8 May 2033, got it 9 May 2023.", {expires: "8 May 2033", issued: "9 May 2023"}]
      - ["The scan shows a different expiry.", "You're right, 8 May 2028.", {expires: "8 May 2028"}]
      - ["Updated.", "The old one ran out in 2022, I don't need to send that?", {}]
    - - ["Which country issued your passport?", "Ghana, where I also live.", {nationality_country: "Ghana", residence_country: "Ghana"}]
      - ["Accra takes walk-ins, Kumasi and Tamale need appointments.", "The walk-in one.", {centre: "Accra"}]
    - - ["", "I hold passports from Ireland and Brazil. Which is better to use?", {}]
      - ["The Brazil one needs a fee; the Ireland one doesn't.", "The free one, then. I'm resident in the other.", {nationality_country: "Ireland", residence_country: "Brazil"}]
    - - ["When was it issued?", "That part is smudged. It runs out 02/2031.", {expires: "02/2031"}]
      - ["Waiting times: Lyon six weeks, Marseille one week, Paris four weeks.", "Shortest wait", {centre: "Marseille"}]
      - ["Booked.", "I'll be in Paris in June anyway but that's too late.", {}]
    - - ["Name?", "Bond style: Morgan, Ellis Morgan.", {family_name: "Morgan", given_name: "Ellis"}]
      - ["Ellis Morgan.", "The passport has my married name, mind, which is Pritchard.", {family_name: "Pritchard"}]
      - ["Cardiff is £30 extra, Bristol £15 extra, and London has no extra charge.", "I'll avoid the extra.", {centre: "London"}]
- name: tennis_doubles_entry
  slots:
    - {name: player1, description: "person entering"}
    - {name: player2, description: "their partner"}
    - {name: rating1, description: "rating of the person entering", type: number}
    - {name: rating2, description: "partner's rating", type: number}
    - {name: event, description: "tournament"}
    - {name: event_date, type: date}
  dialogues:
    - - ["", "Sign me up with Dara Quinn. I'm Lou Benedetti.", {player2: "Dara Quinn", player1: "Lou Benedetti"}]
      - ["Ratings?", "She's a 4.5, I'm only a 3.5.", {rating2: "4.5", rating1: "3.5"}]
      - ["Combined 8.0.", "Is 8.0 under the cap?", {}]
    - - ["Spring Shield is on grass on 18 April. City Cup is on clay on 2 May. Dome Open is indoors on 16 May.", "Grass, any day of the week.", {event: "Spring Shield", event_date: "18 April"}]
      - ["Your rating?", "3.0, as is my partner's", {rating1: "3.0", rating2: "3.0"}]
    - - ["Yours and your partner's ratings?", "5.0 and 4.0", {rating1: "5.0", rating2: "4.0"}]
      - ["Our records have you as the lower of the pair.", "Flattering myself. Switch them.", {rating1: "4.0", rating2: "5.0"}]
      - ["Done.", "I was 5.0 once, in about 2009.", {}]
    - - ["Looking for a partner: Sunil Rao, right-handed, 3.5; Greer Walsh, left-handed, 4.0; Abe Fisk, right-handed, 2.5.", "A lefty would be handy.", {player2: "Greer Walsh", rating2: "4.0"}]
      - ["And you are?", "Mina Torabi", {player1: "Mina Torabi"}]
    - - ["", "entering the Autumn Plate, me (Jonty) and Caspar", {event: "Autumn Plate", player1: "Jonty", player2: "Caspar"}]
      - ["Entered.", "caspar's done his ankle, take him off til i find someone", {player2: "CLEAR"}]
      - ["Removed.", "might ask Wilf, dunno", {}]
    - - ["The Masters on Saturday is for over-50s; the Challenger on Sunday is open age.", "We're in our thirties, so the one we qualify for.", {event: "Challenger", event_date: "Sunday"}]
      - ["Partner's rating?", "No clue. Mine's 2.5.", {rating1: "2.5"}]
      - ["I need theirs too.", "I'll text her.", {}]
    - - ["Entry is $60 for the Lakeside Classic, $45 for the Oak Bowl, and $20 for the Friday Social.", "cheapest", {event: "Friday Social"}]
- name: community_meal_run
  description: order delivered meals for a relative
  slots:
    - {name: hot_meals, description: "hot dinners per week", type: integer}
    - {name: frozen_meals, description: "frozen dinners per week", type: integer}
    - {name: deliver_addr, description: "where meals go"}
    - {name: bill_addr, description: "where invoices go"}
    - {name: low_salt, type: boolean}
    - {name: soft_diet, description: "food is pureed", type: boolean}
    - {name: round_day, description: "delivery day", type: date}
  dialogues:
    - - ["", "Send the bills to me at 40 Vicar Lane. Mum's at 2 Almond Court.", {bill_addr: "40 Vicar Lane", deliver_addr: "2 Almond Court"}]
      - ["How many meals?", "A couple for the freezer, so 2, and 5 hot.", {frozen_meals: "2", hot_meals: "5"}]
      - ["Seven a week.", "She had 3 hot with the old firm and it wasn't enough.", {}]
    - - ["Delivery address?", "17 Banksia Cres", {deliver_addr: "17 Banksia Cres"}]
      - ["Billing?", "no different", {bill_addr: "17 Banksia Cres"}]
      - ["Low salt or pureed?", "he chews fine but the doc's told him off about sodium", {soft_diet: "no", low_salt: "yes"}]
    - - ["Weekly numbers?", "six hot and one frozen", {hot_meals: "six", frozen_meals: "one"}]
      - ["Hot ones cost twice as much.", "Goodness. Turn those around then.", {hot_meals: "one", frozen_meals: "six"}]
    - - ["Monday's driver can carry things indoors. Wednesday's and Friday's leave them at the door.", "Dad can't lift, so the helpful one.", {round_day: "Monday"}]
      - ["Diet?", "Yes to both the salt thing and the mashing.", {low_salt: "yes", soft_diet: "yes"}]
      - ["Noted.", "His new dentures came, so normal texture after all.", {soft_diet: "no"}]
    - - ["I've two addresses: Flat 6 Orchard House, sheltered housing, and 91 Mill Road, a private house.", "Food to the sheltered place, paperwork to the other.", {deliver_addr: "Flat 6 Orchard House", bill_addr: "91 Mill Road"}]
      - ["Done.", "Is there a warden at Orchard House to sign, do you know?", {}]
    - - ["The Light plan is 3 hot and 2 frozen, the Regular 4 and 3, the Full 7 and 7.", "The regular one.", {hot_meals: "4", frozen_meals: "3"}]
      - ["OK.", "Her freezer's packed up, cancel that part.", {frozen_meals: "CLEAR"}]
    - - ["", "Do you come on Tuesdays or Thursdays?", {}]
      - ["Tuesday at breakfast time, or Thursday around noon.", "She sleeps late, so the second.", {round_day: "Thursday"}]
      - ["And the address?", "Let me find the postcode first.", {}]
- name: radio_ad_campaign
  slots:
    - {name: station}
    - {name: go_live, description: "first day on air", type: date}
    - {name: off_air, description: "last day on air", type: date}
    - {name: age_lo, description: "youngest listener targeted", type: integer}
    - {name: age_hi, description: "oldest listener targeted", type: integer}
    - {name: am_spots, description: "plays each morning", type: integer}
    - {name: pm_spots, description: "plays each evening", type: integer}
  dialogues:
    - - ["", "Our sale ends 24 December so stop then; start 1 December.", {off_air: "24 December", go_live: "1 December"}]
      - ["Audience?", "Nobody past 45, nobody under 21.", {age_hi: "45", age_lo: "21"}]
      - ["OK.", "Our average customer is 33, if that helps.", {}]
    - - ["Pulse FM reaches 16 to 29, Drive Radio 30 to 54, and Mellow Gold 55 to 80.", "We sell stairlifts, so that station and its age band.", {station: "Mellow Gold", age_lo: "55", age_hi: "80"}]
      - ["Plays per day?", "8 over breakfast and 2 at night", {am_spots: "8", pm_spots: "2"}]
    - - ["Morning plays?", "three", {am_spots: "three"}]
      - ["Evening?", "match it", {pm_spots: "three"}]
      - ["Six a day.", "evenings are cheaper aren't they? go five there", {pm_spots: "five"}]
    - - ["", "10 in the evening slot, 4 in the morning", {pm_spots: "10", am_spots: "4"}]
      - ["Mornings get double the listeners.", "Then weight it the opposite way.", {pm_spots: "4", am_spots: "10"}]
      - ["Reweighted.", "What would 12 cost, just roughly?", {}]
    - - ["Coast 97 has space from March 3, Valley Talk from March 17, Metro Hits from April 7.", "Whoever can start us first, on that day.", {station: "Coast 97", go_live: "March 3"}]
      - ["End date?", "Run until the last date you mentioned.", {off_air: "April 7"}]
    - - ["Age range?", "18 upwards, no top limit matters to us", {age_lo: "18", age_hi: "dontcare"}]
      - ["Dates?", "One day blitz, Black Friday", {go_live: "Black Friday", off_air: "Black Friday"}]
    - - ["Rock Nine is $40 a play, Campus Air $9 and News One $65.", "What's the reach on Campus Air?", {}]
      - ["About 5,000.", "Small but cheap. We'll take it.", {station: "Campus Air"}]
      - ["Great.", "Maybe News One next year.", {}]
- name: exam_resit_office
  slots:
    - {name: drop_module, description: "course being dropped"}
    - {name: add_module, description: "course being taken instead"}
    - {name: written_date, description: "day of the written paper", type: date}
    - {name: oral_date, description: "day of the oral", type: date}
    - {name: student_no, description: "university student number"}
    - {name: candidate_no, description: "anonymous exam number"}
  dialogues:
    - - ["", "I'd like to take Optics in place of Fluid Dynamics.", {add_module: "Optics", drop_module: "Fluid Dynamics"}]
      - ["Your numbers?", "Candidate Z0419, student 20447715.", {candidate_no: "Z0419", student_no: "20447715"}]
      - ["Thanks.", "Will Fluid Dynamics still show on my transcript?", {}]
    - - ["", "swap Ethics for Logic, as in i'm quitting Ethics", {drop_module: "Ethics", add_module: "Logic"}]
      - ["Logic is full. Aesthetics is coursework only; Metaphysics has an exam.", "no exam one", {add_module: "Aesthetics"}]
    - - ["When do you want each part?", "Speaking on 9 June, the paper on 4 June.", {oral_date: "9 June", written_date: "4 June"}]
      - ["Booked.", "I'm coming from abroad, so can the paper be moved to the day of the speaking test?", {written_date: "9 June"}]
      - ["Yes, done.", "Great, 4 June was awkward anyway.", {}]
    - - ["Orals are on Monday online, Tuesday on campus or Wednesday on campus.", "From home, please.", {oral_date: "Monday"}]
      - ["And the written paper, Thursday or Friday?", "The later. More revision.", {written_date: "Friday"}]
    - - ["Student number?", "K7752", {student_no: "K7752"}]
      - ["That looks like a candidate number.", "Oh, move it there then. Student is 19930268.", {candidate_no: "K7752", student_no: "19930268"}]
      - ["Found you.", "Does K7752 change each year?", {}]
    - - ["You're enrolled in Tax Law (mark 68), Torts (61) and Land Law (34).", "I'm dropping the one I'm failing.", {drop_module: "Land Law"}]
      - ["Replace it with?", "Anything with a space, I really don't mind.", {add_module: "dontcare"}]
    - - ["", "Written 12 Aug, oral 14 Aug.", {written_date: "12 Aug", oral_date: "14 Aug"}]
      - ["Orals must come first.", "OK so interchange the two.", {written_date: "14 Aug", oral_date: "12 Aug"}]
      - ["Interchanged.", "Thanks a lot.", {}]
