# Model-written and model-labelled.
- name: narrowboat_blacking
  description: quote for hauling a canal boat out and painting the hull
  slots:
    - {name: boat, description: "name of the boat"}
    - {name: skipper, description: "customer"}
    - {name: builder, description: "firm that built the hull"}
    - {name: length_ft, type: number}
    - {name: coats, description: "layers of paint", type: integer}
    - {name: anodes, description: "anodes to replace", type: integer}
    - {name: out_date, description: "day it is lifted out", type: date}
    - {name: in_date, description: "day it is refloated", type: date}
    - {name: licence_no, description: "canal licence"}
  dialogues:
    - - ["", "57 footer, 3 coats, 4 anodes, she's called Dawdler", {length_ft: "57", coats: "3", anodes: "4", boat: "Dawdler"}]
      - ["Who built her, and who are you?", "I'm Ros Penhale and the shell is by Tolley Steelcraft. Licence 518842.", {skipper: "Ros Penhale", builder: "Tolley Steelcraft", licence_no: "518842"}]
      - ["Dates?", "back in the water by 19 May so out on 14 May", {in_date: "19 May", out_date: "14 May"}]
      - ["That's £880.", "My mate on Kingfisher paid 640, how come?", {}]
      - ["Less paint.", "turn the 3 into a 2 then", {coats: "2"}]
    - - ["Boatyard.", "This is Edmund Achterberg. I own Mary Ellen, a Garrick Marine boat of 62 feet.", {skipper: "Edmund Achterberg", boat: "Mary Ellen", builder: "Garrick Marine", length_ft: "62"}]
      - ["What work?", "Six new anodes, and however many coats you see fit.", {anodes: ["Six", "6"], coats: "dontcare"}]
      - ["We could lift Monday and refloat Friday.", "Let me think. Can one sleep aboard between Monday and Friday?", {}]
      - ["Yes.", "Then those days will do. The licence is 70291, and my 62 ought to have been 60.", {out_date: "Monday", in_date: "Friday", licence_no: "70291", length_ft: "60"}]
    - - ["", "Otter, Jas Dhillon, 45ft, out 2 Sept", {boat: "Otter", skipper: "Jas Dhillon", length_ft: "45", out_date: "2 Sept"}]
      - ["Anodes, coats and return day?", "2, 3, 6 Sept", {anodes: "2", coats: "3", in_date: "6 Sept"}]
      - ["So that's 3 coats on Otter.", "yup 3", {}]
      - ["Anything else?", "drop the anodes line til you've seen them. built by Wharfside btw", {anodes: CLEAR, builder: "Wharfside"}]
- name: au_pair_host_application
  slots:
    - {name: hostParent, description: "Adult making the application"}
    - {name: childName, description: "Child to be looked after"}
    - {name: referee, description: "Person vouching for the family"}
    - {name: city, description: "Where the family lives"}
    - {name: childAge, type: integer}
    - {name: weeklyHours, type: integer}
    - {name: pocketMoney, description: "Weekly allowance", type: number}
    - {name: startDate, type: date}
    - {name: endDate, type: date}
    - {name: refereeEmail, type: email}
  dialogues:
    - - ["", "We live in Utrecht and look for someone for Fenna, she has 5 years. I am Marijke de Wit.", {city: "Utrecht", childName: "Fenna", childAge: "5", hostParent: "Marijke de Wit"}]
      - ["Terms?", "From 1 September until 30 June, we give €85 for 25 hours.", {startDate: "1 September", endDate: "30 June", pocketMoney: "€85", weeklyHours: "25"}]
      - ["A referee?", "Her teacher, Joost Bakker, jbakker@deregenboog.example", {referee: "Joost Bakker", refereeEmail: "jbakker@deregenboog.example"}]
      - ["Thank you.", "Our last one, Camila, was 19 and from Bogota. Very sweet girl.", {}]
      - ["Any changes?", "Yes, 28 in place of 25.", {weeklyHours: "28"}]
    - - ["Tell me about your family.", "kid: Theo, 8. me: Renata Voss. Denver", {childName: "Theo", childAge: "8", hostParent: "Renata Voss", city: "Denver"}]
      - ["Hours, pay and start?", "$210, 40, Jan 10", {pocketMoney: "$210", weeklyHours: "40", startDate: "Jan 10"}]
      - ["And a referee?", "would my sister Paula count?", {}]
      - ["No relatives.", "ok Dr. Amin Haddad. we'd want the au pair thru Dec 20", {referee: "Dr. Amin Haddad", endDate: "Dec 20"}]
      - ["Saved.", "put my husband Grant Voss as the applicant instead of me", {hostParent: "Grant Voss"}]
    - - ["", "Siobhan Leahy will speak for us, she's at sleahy@post.example. The application's under Niall Furey, Galway.", {referee: "Siobhan Leahy", refereeEmail: "sleahy@post.example", hostParent: "Niall Furey", city: "Galway"}]
      - ["Who needs minding?", "Oisin, three, for twenty hours a week, starting whenever you have someone.", {childName: "Oisin", childAge: ["three", "3"], weeklyHours: ["twenty", "20"], startDate: "dontcare"}]
      - ["Most families pay 130.", "Is that 130 on top of meals?", {}]
      - ["It is.", "We'll go to 140. Siobhan's address is wrong there, it's siobhanl@post.example.", {pocketMoney: "140", refereeEmail: "siobhanl@post.example"}]
- name: thatch_insurance
  description: insure a thatched house
  slots:
    - {name: policyholder}
    - {name: house_name, description: "name of the property"}
    - {name: thatcher, description: "who last worked on the roof"}
    - {name: current_insurer}
    - {name: year_built, type: integer}
    - {name: year_rethatched, type: integer}
    - {name: chimneys, type: integer}
    - {name: rebuild_cost, type: number}
    - {name: excess, description: "part of a claim the customer pays", type: number}
    - {name: postcode}
  dialogues:
    - - ["", "Pippin Cottage, DT2 9HL, went up in 1720, new straw in 2016", {house_name: "Pippin Cottage", postcode: "DT2 9HL", year_built: "1720", year_rethatched: "2016"}]
      - ["Who did it, and who covers you now?", "We're with Wessex Mutual. Barnaby Cluett did the roof. I'm Iris Fontaine.", {current_insurer: "Wessex Mutual", thatcher: "Barnaby Cluett", policyholder: "Iris Fontaine"}]
      - ["Sums and chimneys?", "£500 excess on £620,000, 2 stacks", {excess: "£500", rebuild_cost: "£620,000", chimneys: "2"}]
      - ["The premium is £1,940.", "What would it be if the excess were £1,000?", {}]
      - ["£1,760.", "Do that. And I've found the invoice: 2014, not 2016.", {excess: "£1,000", year_rethatched: "2014"}]
    - - ["Quotes.", "Moving from Oakshield. Name's Des Whitlock, house is The Old Forge.", {current_insurer: "Oakshield", policyholder: "Des Whitlock", house_name: "The Old Forge"}]
      - ["Its history?", "Reed & Rowe redid it 2021. Dates from 1655. One chimney.", {thatcher: "Reed & Rowe", year_rethatched: "2021", year_built: "1655", chimneys: ["One", "1"]}]
      - ["Rebuild cost?", "We paid 540k in 2009 but that's not the same thing is it", {}]
      - ["No, see your survey.", "says 385000. IP13 6SA. also says the place is older than I told you, 1610", {rebuild_cost: "385000", postcode: "IP13 6SA", year_built: "1610"}]
    - - ["", "anita rao, ox17 1pj, 3 chimneys, rebuild 710000", {policyholder: "anita rao", postcode: "ox17 1pj", chimneys: "3", rebuild_cost: "710000"}]
      - ["Built when, and last thatched when?", "1790 and 2008, by joe tapp", {year_built: "1790", year_rethatched: "2008", thatcher: "joe tapp"}]
      - ["Excess?", "not bothered. forget joe tapp, im not sure it was him", {excess: "dontcare", thatcher: CLEAR}]
      - ["Removed.", "ok ill ask next door at rose cottage who they used", {}]
- name: sled_dog_race_entry
  slots:
    - {name: musher, description: "driver of the team"}
    - {name: handler, description: "helper at checkpoints"}
    - {name: lead_dog}
    - {name: kennel}
    - {name: sponsor, description: "business backing the team"}
    - {name: dogs, description: "team size", type: integer}
    - {name: miles, description: "race distance", type: integer}
    - {name: bib, description: "start number wanted", type: integer}
    - {name: emergency_tel, type: phone}
  dialogues:
    - - ["", "Signing up for the 150 mile with 10 dogs, Tundra in lead. I'm Kirsten Aho.", {miles: "150", dogs: "10", lead_dog: "Tundra", musher: "Kirsten Aho"}]
      - ["Kennel, sponsor, handler?", "Sisu Huskies, Northland Feed, Ray Beaulieu", {kennel: "Sisu Huskies", sponsor: "Northland Feed", handler: "Ray Beaulieu"}]
      - ["Bib and emergency phone?", "218-555-0146, 17", {emergency_tel: "218-555-0146", bib: "17"}]
      - ["You're in.", "Tundra's lame so Pike goes up front, which leaves me with 9.", {lead_dog: "Pike", dogs: "9"}]
      - ["Updated.", "What's the minimum to finish with, 6?", {}]
    - - ["Race office.", "Max is the dog and Bruno Lachance is the driver, people get confused. Team of 6.", {lead_dog: "Max", musher: "Bruno Lachance", dogs: "6"}]
      - ["Which race?", "60 miles. any bib. I'll be handling, Odile Roy, 418-555-0190 if something goes wrong", {miles: "60", bib: "dontcare", handler: "Odile Roy", emergency_tel: "418-555-0190"}]
      - ["Sponsor?", "Pneus Gagnon might, they tell us next week, so write nothing yet", {}]
      - ["All right.", "kennel is Boreal Paws. and he wants 90 now rather than 60", {kennel: "Boreal Paws", miles: "90"}]
    - - ["", "bib 8, 12 dogs, 300 mi, Tess Ivanoff driving", {bib: "8", dogs: "12", miles: "300", musher: "Tess Ivanoff"}]
      - ["Who else is involved?", "Yukon Fuel pays the bills, Moses Frank handles, Willow leads", {sponsor: "Yukon Fuel", handler: "Moses Frank", lead_dog: "Willow"}]
      - ["8 is taken. 18 or 28?", "the higher one", {bib: "28"}]
      - ["Done.", "Moses can't get off work. Ana Chulik", {handler: "Ana Chulik"}]
- name: borehole_drilling
  description: Estimate for a private water well.
  slots:
    - {name: landowner, description: "Who owns the ground."}
    - {name: holding, description: "Name of the property."}
    - {name: nearest_town, description: "Closest town."}
    - {name: depth_m, description: "Target depth in metres.", type: number}
    - {name: litres_day, description: "Daily water demand.", type: number}
    - {name: septic_m, description: "Distance to the nearest septic tank.", type: number}
    - {name: max_spend, description: "Spending limit.", type: number}
    - {name: permit, description: "Drilling permit number."}
  dialogues:
    - - ["", "Need a bore sunk at Kurrajong Downs, out past Dubbo, about 80 deep.", {holding: "Kurrajong Downs", nearest_town: "Dubbo", depth_m: "80"}]
      - ["Demand and budget?", "$22,000 and 9000 a day. Septic's 120 away.", {max_spend: "$22,000", litres_day: "9000", septic_m: "120"}]
      - ["Owner and permit?", "80WA7214, Lachlan Birch", {permit: "80WA7214", landowner: "Lachlan Birch"}]
      - ["Thanks.", "Bloke next door hit water at 45, lucky sod.", {}]
      - ["It varies.", "Paced it out again and the 120 is more like 95.", {septic_m: "95"}]
    - - ["Drilling enquiries.", "Thandi Mokoena, Polokwane, 60 m, 2500 litres", {landowner: "Thandi Mokoena", nearest_town: "Polokwane", depth_m: "60", litres_day: "2500"}]
      - ["Any septic tank nearby?", "There's one 40 metres off. The plot is called Marula Rest. I can't go over 75000.", {septic_m: "40", holding: "Marula Rest", max_spend: "75000"}]
      - ["We suggest going to 100 metres.", "No, stay at 60.", {}]
      - ["Understood.", "The title is actually in my mother's name, Grace Mokoena, and we'll use nearer 4000 with the garden.", {landowner: "Grace Mokoena", litres_day: "4000"}]
    - - ["", "is 50 m from a septic tank the legal minimum?", {}]
      - ["Usually.", "good, ours is 70. High Intake Farm, Hexham, permit EA/3391", {septic_m: "70", holding: "High Intake Farm", nearest_town: "Hexham", permit: "EA/3391"}]
      - ["Depth and limit?", "whatever depth it takes, £14k, bill Norman Teasdale as it's his land", {depth_m: "dontcare", max_spend: "£14k", landowner: "Norman Teasdale"}]
      - ["Noted.", "EA/3931 sorry, fat fingers", {permit: "EA/3931"}]
- name: ship_naming_ceremony
  slots:
    - {name: hull_name, description: "name the ship receives"}
    - {name: godmother, description: "who breaks the bottle"}
    - {name: chaplain, description: "who gives the blessing"}
    - {name: yard, description: "shipbuilder"}
    - {name: line, description: "company that will own the ship"}
    - {name: guests, type: integer}
    - {name: press, description: "journalists attending", type: integer}
    - {name: rehearsal, type: date}
    - {name: ceremony, type: date}
  dialogues:
    - - ["", "Lady Imogen Strand will name the Isle of Rona on 17 April for Hebridean Freight.", {godmother: "Lady Imogen Strand", hull_name: "Isle of Rona", ceremony: "17 April", line: "Hebridean Freight"}]
      - ["Numbers?", "220 invited, plus 15 from the papers. Run-through on 16 April.", {guests: "220", press: "15", rehearsal: "16 April"}]
      - ["Builder and clergy?", "Father Keane, McAusland & Sons", {chaplain: "Father Keane", yard: "McAusland & Sons"}]
      - ["All noted.", "Her sister ship, Isle of Soay, drew 400 people, you know.", {}]
      - ["Indeed.", "Raise the 15 to 24 and bring the practice forward to 14 April.", {press: "24", rehearsal: "14 April"}]
    - - ["Events.", "built by Vestkyst Verft, owner Polar Link, name Sigrid", {yard: "Vestkyst Verft", line: "Polar Link", hull_name: "Sigrid"}]
      - ["Who officiates?", "bottle Ingeborg Moe, blessing Pastor Lunde", {godmother: "Ingeborg Moe", chaplain: "Pastor Lunde"}]
      - ["When, and how many?", "Saturday for real, Friday to practise. 6 press, 90 guests", {ceremony: "Saturday", rehearsal: "Friday", press: "6", guests: "90"}]
      - ["Booked.", "Ingeborg is ill, her daughter Tuva Moe steps in. The family wants no priest after all", {godmother: "Tuva Moe", chaplain: CLEAR}]
      - ["So Tuva Moe names Sigrid on Saturday.", "exactly", {}]
    - - ["", "Does the godmother have to be related to the owner?", {}]
      - ["No.", "Then it's Coach Dee Winslow, for our tug Bayou Belle, on March 3.", {godmother: "Coach Dee Winslow", hull_name: "Bayou Belle", ceremony: "March 3"}]
      - ["Which firms?", "We're Delta Towing and we bought her from Thibault Shipworks. Figure 75 guests.", {line: "Delta Towing", yard: "Thibault Shipworks", guests: "75"}]
      - ["Anything else?", "110, not 75. Rev. Otis Lamb is saying the prayer.", {guests: "110", chaplain: "Rev. Otis Lamb"}]
- name: tortoise_hibernation_boarding
  description: book a tortoise into a winter fridge
  slots:
    - {name: pet, description: "tortoise's name"}
    - {name: keeper, description: "owner's name"}
    - {name: backup, description: "second person to call"}
    - {name: age, type: integer}
    - {name: grams, description: "body weight", type: number}
    - {name: shell_mm, description: "shell length", type: number}
    - {name: last_fed, type: date}
    - {name: drop_off, type: date}
    - {name: wake_up, type: date}
    - {name: tel, type: phone}
  dialogues:
    - - ["", "Herbert, 34 years, 1850g, 205mm", {pet: "Herbert", age: "34", grams: "1850", shell_mm: "205"}]
      - ["Dates?", "He stopped eating on 20 October. I'll bring him 15 November, to be woken 1 March.", {last_fed: "20 October", drop_off: "15 November", wake_up: "1 March"}]
      - ["Contacts?", "Pam Yardley on 01632 960441, failing that Clive Yardley.", {keeper: "Pam Yardley", tel: "01632 960441", backup: "Clive Yardley"}]
      - ["Thank you.", "Clive says he caught him with a dandelion on 26 October, so that's his last meal.", {last_fed: "26 October"}]
      - ["Still fine.", "Good. He only lost 30 grams last winter.", {}]
    - - ["Hello.", "hiya im Zara Iqbal, got a 7 yr old hermanns called Noodle", {keeper: "Zara Iqbal", age: "7", pet: "Noodle"}]
      - ["Length, then weight?", "138, 610. can drop her sunday", {shell_mm: "138", grams: "610", drop_off: "sunday"}]
      - ["When should we wake her?", "up to you. if i dont pick up try Kemi", {wake_up: "dontcare", backup: "Kemi"}]
      - ["OK.", "that 610 was with the bowl lol. 540", {grams: "540"}]
    - - ["", "It's for Mr Darcy, who belongs to Owen Tranter. Drop-off 2 Dec, wake 10 Feb.", {pet: "Mr Darcy", keeper: "Owen Tranter", drop_off: "2 Dec", wake_up: "10 Feb"}]
      - ["How big is he?", "Do you take them under 200 grams? A friend has a baby one.", {}]
      - ["We don't.", "I'll tell her. Ours is 920, and twelve years old. 07700 900652.", {grams: "920", age: ["twelve", "12"], tel: "07700 900652"}]
      - ["Booked.", "Let him sleep on until 24 Feb, and the number ends differently: 07700 900625.", {wake_up: "24 Feb", tel: "07700 900625"}]
- name: weighbridge_account
  description: open a trade account at a public weighbridge
  slots:
    - {name: haulier, description: "firm opening the account"}
    - {name: drv, description: "driver"}
    - {name: reg, description: "number plate"}
    - {name: vat_no}
    - {name: axles, type: integer}
    - {name: tare_t, description: "empty weight in tonnes", type: number}
    - {name: gross_t, description: "maximum laden weight in tonnes", type: number}
    - {name: inv_email, description: "where invoices go", type: email}
  dialogues:
    - - ["", "Scully Aggregates, YX71 KPD, 4 axles, 12.6 empty 32 full", {haulier: "Scully Aggregates", reg: "YX71 KPD", axles: "4", tare_t: "12.6", gross_t: "32"}]
      - ["Driver and billing?", "pay@scully.example, GB447120985, Mick Doran", {inv_email: "pay@scully.example", vat_no: "GB447120985", drv: "Mick Doran"}]
      - ["Opened.", "is your plate good for 50 tonnes?", {}]
      - ["Yes.", "new body's heavier so 13.1 where I put 12.6", {tare_t: "13.1"}]
    - - ["Weighbridge.", "Ionut Barbu is driving for us, we are Carpat Trans. Truck is 44 tonnes loaded on six axles.", {drv: "Ionut Barbu", haulier: "Carpat Trans", gross_t: "44", axles: ["six", "6"]}]
      - ["Plate and tare?", "15, B 204 CPT", {tare_t: "15", reg: "B 204 CPT"}]
      - ["Thanks.", "Dispatcher sends other truck. B 377 CPT, five axles, maximum 40. Same driver, same tare.", {reg: "B 377 CPT", axles: ["five", "5"], gross_t: "40"}]
      - ["And your VAT number?", "I will ask Elena in the office tomorrow.", {}]
    - - ["", "invoices to hay@fallowfield.example please, Fallowfield Forage, VAT 903 5561 27", {inv_email: "hay@fallowfield.example", haulier: "Fallowfield Forage", vat_no: "903 5561 27"}]
      - ["Vehicle?", "Lorna Speight's in it mostly. 7.5 gross, 3.4 tare, PO19 ZZE", {drv: "Lorna Speight", gross_t: "7.5", tare_t: "3.4", reg: "PO19 ZZE"}]
      - ["Is that 7.5 the laden figure?", "that's right", {}]
      - ["Good.", "don't name a driver actually, it changes. 2 axles", {drv: CLEAR, axles: "2"}]
