# Model-written and model-labelled.
- name: racing_pigeon_transfer
  description: register a change of owner for a racing pigeon
  slots:
    - {name: seller, description: "person giving up the bird"}
    - {name: buyer, description: "new owner"}
    - {name: bird_name, description: "what the pigeon is called"}
    - {name: ring_no, description: "code on the leg ring"}
    - {name: club, description: "club the new owner flies with"}
    - {name: price, description: "amount paid", type: number}
    - {name: hatch_year, description: "year the bird hatched", type: integer}
    - {name: sale_date, description: "day of the sale", type: date}
    - {name: loft_postcode, description: "postcode of the new loft"}
  dialogues:
    - - ["", "I've bought a cock bird called Blue Duke off Alf Tunnicliffe for £240 and need him put in my name, Derek Oyelaran.", {bird_name: "Blue Duke", seller: "Alf Tunnicliffe", price: "£240", buyer: "Derek Oyelaran"}]
      - ["Ring number, hatch year and your loft's postcode?", "WN7 4QB, 2022, GB22N40817", {loft_postcode: "WN7 4QB", hatch_year: "2022", ring_no: "GB22N40817"}]
      - ["When was the sale, and who do you fly with?", "Leigh Premier Homing. Money changed hands on 6 March.", {club: "Leigh Premier Homing", sale_date: "6 March"}]
      - ["Thank you.", "Alf says his sire went for £900 in 2019. Do you keep records that far back?", {}]
      - ["We do.", "Hang on, I said 240 and the receipt says £260.", {price: "£260"}]
    - - ["Transfers desk.", "from marek sobol to ina petrauskas, ring PL-0312-21-556", {seller: "marek sobol", buyer: "ina petrauskas", ring_no: "PL-0312-21-556"}]
      - ["Tell me about the bird and the sale.", "zosia, hatched 2021, 85 quid, 14 jan", {bird_name: "zosia", hatch_year: "2021", price: "85", sale_date: "14 jan"}]
      - ["Club and loft?", "pe21 8ry / fenland flyers", {loft_postcode: "pe21 8ry", club: "fenland flyers"}]
      - ["All entered.", "its not marek sobol its his dad, witold sobol", {seller: "witold sobol"}]
      - ["Changed.", "cheers, ina will be pleased", {}]
    - - ["", "Gwen Probert is taking Little Nancy from me. I'm Huw Maddox.", {buyer: "Gwen Probert", bird_name: "Little Nancy", seller: "Huw Maddox"}]
      - ["Is she a club member?", "Rhondda Valley HS, and her loft is at CF41 7PD. She paid 120 last Saturday.", {club: "Rhondda Valley HS", loft_postcode: "CF41 7PD", price: "120", sale_date: "last Saturday"}]
      - ["And the ring?", "WHU24C1190, a 2024 youngster.", {ring_no: "WHU24C1190", hatch_year: "2024"}]
      - ["Anything to change?", "I've the names of two hens muddled. This one is Dolly Grey. And leave the club blank, her membership has lapsed.", {bird_name: "Dolly Grey", club: CLEAR}]
- name: safe_installation_quote
  description: price the delivery and bolting down of a safe
  slots:
    - {name: company, description: "customer's business"}
    - {name: siteContact, description: "who meets the crew"}
    - {name: weightKg, description: "weight of the safe", type: number}
    - {name: floor, description: "storey it goes to", type: integer}
    - {name: doorWidthCm, description: "narrowest doorway", type: number}
    - {name: steps, description: "steps at the entrance", type: integer}
    - {name: budget, type: number}
    - {name: surveyDate, description: "day of the site check", type: date}
    - {name: installDate, description: "day it is fitted", type: date}
    - {name: mobile, type: phone}
  dialogues:
    - - ["What can I quote for?", "410 kilo safe, floor 3, Harkness Jewellers, 1500 tops", {weightKg: "410", floor: "3", company: "Harkness Jewellers", budget: "1500"}]
      - ["How is the access?", "5 steps up from the pavement then a door that's only 78 across", {steps: "5", doorWidthCm: "78"}]
      - ["Dates and a contact?", "Fit it 22 April, look round beforehand on 9 April. Ask for Miriam, 07700 900318.", {installDate: "22 April", surveyDate: "9 April", siteContact: "Miriam", mobile: "07700 900318"}]
      - ["Got it.", "not 3, 4", {floor: "4"}]
      - ["Updated.", "Would a 600 kg one need a crane?", {}]
    - - ["", "Good afternoon, Prakash Nambiar from Lotus Gold Finance this side. I will myself receive your team. Locker is 950 kg.", {siteContact: "Prakash Nambiar", company: "Lotus Gold Finance", weightKg: "950"}]
      - ["Where does it go?", "Level 2. Doorway 90 cm, outside there are 7 steps.", {floor: "2", doorWidthCm: "90", steps: "7"}]
      - ["When shall we come?", "Inspection Monday, installation Friday. Cost is no constraint. 98450 22716", {surveyDate: "Monday", installDate: "Friday", budget: "dontcare", mobile: "98450 22716"}]
      - ["Noted.", "Kindly shift the Monday one to Tuesday, and 90 should be read as 86.", {surveyDate: "Tuesday", doorWidthCm: "86"}]
    - - ["", "do you do pharmacies? the last lot wouldn't touch anything over 200 kg", {}]
      - ["We do. Details?", "Okoro Chemists. Bev. 0161 496 0773. 275kg", {company: "Okoro Chemists", siteContact: "Bev", mobile: "0161 496 0773", weightKg: "275"}]
      - ["Floor, entrance steps and door width, in that order?", "1, 2, 81", {floor: "1", steps: "2", doorWidthCm: "81"}]
      - ["I can survey on 3 June and fit on 10 June.", "both fine, keep it under £700", {surveyDate: "3 June", installDate: "10 June", budget: "£700"}]
      - ["Booked.", "Bev's on leave, it'll be Tariq. Same number", {siteContact: "Tariq"}]
- name: alpaca_stud_booking
  description: apply for a mating with a stud alpaca
  slots:
    - {name: owner, description: "The person who owns the female."}
    - {name: farm, description: "The farm the female lives on."}
    - {name: dam, description: "The name of the female."}
    - {name: sire, description: "The name of the chosen stud male."}
    - {name: dam_age, description: "Her age in years.", type: integer}
    - {name: previous_cria, description: "How many young she has had.", type: integer}
    - {name: arrives, description: "The day she is dropped off.", type: date}
    - {name: leaves, description: "The day she goes home.", type: date}
    - {name: email, type: email}
  dialogues:
    - - ["", "G'day, I'd like to put my girl Pavlova to Inca Thunder. She's 6 and has had 3 cria.", {dam: "Pavlova", sire: "Inca Thunder", dam_age: "6", previous_cria: "3"}]
      - ["Your details?", "Wombat Hollow, Narelle Stubbs, narelle@wombathollow.example", {farm: "Wombat Hollow", owner: "Narelle Stubbs", email: "narelle@wombathollow.example"}]
      - ["How long will she stay?", "I'd fetch her 28 October, having brought her over 7 October", {leaves: "28 October", arrives: "7 October"}]
      - ["Lovely.", "Is Silver Comet any relation to him? My neighbour Joy used that one.", {}]
      - ["His half brother.", "Swap Inca Thunder for him, then. Oh and she's just turned 7.", {sire: "Silver Comet", dam_age: "7"}]
    - - ["Stud office.", "maiden female so 0 births, 2 yrs, Juniper, any of your males will do", {previous_cria: "0", dam_age: "2", dam: "Juniper", sire: "dontcare"}]
      - ["Dates?", "may 4 to may 25. coming from Cold Creek Ranch", {arrives: "may 4", leaves: "may 25", farm: "Cold Creek Ranch"}]
      - ["Who owns her?", "my wife, Dana Kowalczyk, dkow@ranchmail.example. i'm Pete, i just drive the trailer", {owner: "Dana Kowalczyk", email: "dkow@ranchmail.example"}]
      - ["Thanks, Pete.", "scratch the 25th, june 1", {leaves: "june 1"}]
      - ["So she's with us from May 4.", "yep may 4", {}]
    - - ["", "Sire Montezuma, dam Hazel, owner Hazel's human Fergus Bain", {sire: "Montezuma", dam: "Hazel", owner: "Fergus Bain"}]
      - ["Her history?", "Four babies in her nine years, all born here at Craigend Croft.", {previous_cria: ["Four", "4"], dam_age: ["nine", "9"], farm: "Craigend Croft"}]
      - ["We have room from 12 July.", "That suits. Home on 2 August. fb@craigend.example", {arrives: "12 July", leaves: "2 August", email: "fb@craigend.example"}]
      - ["Anything else?", "Five rather than four. I forgot wee Angus.", {previous_cria: ["Five", "5"]}]
- name: church_bell_recasting
  slots:
    - {name: church, description: "building the bells hang in"}
    - {name: village, description: "where it stands"}
    - {name: tower_captain, description: "head ringer"}
    - {name: treasurer, description: "who handles payment"}
    - {name: bells_total, description: "bells in the tower", type: integer}
    - {name: bells_cracked, description: "bells to recast", type: integer}
    - {name: tower_height, description: "in feet", type: number}
    - {name: funds, description: "money raised so far", type: number}
    - {name: faculty_ref, description: "permission reference"}
  dialogues:
    - - ["", "Two of our eight bells are cracked at St Wendreda's in Much Harbury.", {bells_cracked: ["Two", "2"], bells_total: ["eight", "8"], church: "St Wendreda's", village: "Much Harbury"}]
      - ["Who should we deal with?", "Bills to Olive Pargeter, while Simon Achebe leads the ringers.", {treasurer: "Olive Pargeter", tower_captain: "Simon Achebe"}]
      - ["Height, funds and permission?", "FAC-7731, £18,400, 72 ft", {faculty_ref: "FAC-7731", funds: "£18,400", tower_height: "72"}]
      - ["Thank you.", "The oldest was cast in 1684 by a man named Tobias Norris, if that's of interest.", {}]
      - ["It is.", "Olive has just stepped down, I'm told. Rupert Finch has her job.", {treasurer: "Rupert Finch"}]
    - - ["Foundry, good morning.", "um so it's Holy Cross, Nettlecombe, and we've got 6 up there and 1 has gone", {church: "Holy Cross", village: "Nettlecombe", bells_total: "6", bells_cracked: "1"}]
      - ["How tall is the tower?", "55, and there's 9000 in the appeal pot, I look after that, Jean Mbeki", {tower_height: "55", funds: "9000", treasurer: "Jean Mbeki"}]
      - ["And the captain?", "Colin Wray, he's got the permit, it's 2026-BW-14", {tower_captain: "Colin Wray", faculty_ref: "2026-BW-14"}]
      - ["Right.", "sorry did I say 55 it's 65, and take that reference off, it was for the roof", {tower_height: "65", faculty_ref: CLEAR}]
    - - ["", "captain Anwen Lyle, treasurer Bob Skeet, All Hallows", {tower_captain: "Anwen Lyle", treasurer: "Bob Skeet", church: "All Hallows"}]
      - ["Where, and what's the job?", "Thorpe Audlin. recast 3, ring of 10. 31000 raised", {village: "Thorpe Audlin", bells_cracked: "3", bells_total: "10", funds: "31000"}]
      - ["Noted.", "i've got those two people the wrong way round", {tower_captain: "Bob Skeet", treasurer: "Anwen Lyle"}]
      - ["Swapped. Anything else?", "DAC/558 and 104 feet", {faculty_ref: "DAC/558", tower_height: "104"}]
      - ["We'll write within 14 days.", "14 days is ok", {}]
- name: giant_pumpkin_entry
  description: enter a weigh-off
  slots:
    - {name: grower, description: "entrant"}
    - {name: witness, description: "person who saw it cut from the vine"}
    - {name: nickname, description: "pumpkin's name"}
    - {name: town, description: "where it was grown"}
    - {name: est_lbs, description: "estimated weight", type: number}
    - {name: girth_in, description: "circumference in inches", type: number}
    - {name: pollinated, type: date}
    - {name: harvested, type: date}
    - {name: forklift, description: "needs help unloading", type: boolean}
  dialogues:
    - - ["", "Entering Big Loretta, about 1340 pounds, 182 around. Name's Wade Hostetler.", {nickname: "Big Loretta", est_lbs: "1340", girth_in: "182", grower: "Wade Hostetler"}]
      - ["Dates and witness?", "Cut her October 2 with Carla Nunez watching. Pollinated back on June 19.", {harvested: "October 2", witness: "Carla Nunez", pollinated: "June 19"}]
      - ["Where's the patch?", "Millersburg. And no way can I get her off the truck myself.", {town: "Millersburg", forklift: "yes"}]
      - ["We'll be ready.", "What won last year, was it Gus Tremblay's 1900?", {}]
      - ["It was.", "Just re-taped. 182 is now 186, so call it 1410.", {girth_in: "186", est_lbs: "1410"}]
    - - ["Your entry, please.", "Yuki Brandt, Petaluma, 720 lb, 148 in", {grower: "Yuki Brandt", town: "Petaluma", est_lbs: "720", girth_in: "148"}]
      - ["Pollination and harvest?", "7/1, 9/28. we call him Gordon", {pollinated: "7/1", harvested: "9/28", nickname: "Gordon"}]
      - ["Who saw the cutting?", "Elias Roth. bringing our own hoist btw so no help needed", {witness: "Elias Roth", forklift: "no"}]
      - ["Entered.", "the earlier date should be 7/3", {pollinated: "7/3"}]
    - - ["", "My son Mateo Quiroga grew it, I only sign as witness, Lucia Quiroga.", {grower: "Mateo Quiroga", witness: "Lucia Quiroga"}]
      - ["And the pumpkin?", "Is named Sancho, from Pueblo, we picked yesterday, maybe 300 pounds.", {nickname: "Sancho", town: "Pueblo", harvested: "yesterday", est_lbs: "300"}]
      - ["A witness can't be family.", "Ah. Then the neighbor, Tom Greeley, he was also there. Around is 109 inches.", {witness: "Tom Greeley", girth_in: "109"}]
      - ["When was it pollinated?", "I must ask Mateo, he writes in a notebook.", {}]
- name: ship_crew_change
  description: request port agency services for a seafarer swap
  slots:
    - {name: vessel}
    - {name: port, description: "where the swap happens"}
    - {name: on_signer, description: "seafarer joining"}
    - {name: off_signer, description: "seafarer leaving"}
    - {name: manning_agent, description: "firm that supplies the crew"}
    - {name: eta, description: "day the ship arrives", type: date}
    - {name: etd, description: "day the ship sails", type: date}
    - {name: imo, description: "seven-digit ship number"}
    - {name: po_ref, description: "purchase order"}
    - {name: ops_phone, type: phone}
  dialogues:
    - - ["", "Nordic Tern, 9417726, Antwerp, in 11 Feb out 13 Feb", {vessel: "Nordic Tern", imo: "9417726", port: "Antwerp", eta: "11 Feb", etd: "13 Feb"}]
      - ["Who is changing?", "Rogelio Dizon relieves Oleh Marchuk. Supplied by Bluecrest Manning.", {on_signer: "Rogelio Dizon", off_signer: "Oleh Marchuk", manning_agent: "Bluecrest Manning"}]
      - ["Order and phone?", "+47 55 90 12 44, PO-88213", {ops_phone: "+47 55 90 12 44", po_ref: "PO-88213"}]
      - ["Confirmed.", "Joiner failed his medical. Arnel Bacani instead.", {on_signer: "Arnel Bacani"}]
      - ["Amended.", "Does Marchuk need a transit visa for Frankfurt?", {}]
    - - ["Agency desk.", "We need to get Sunil D'Costa home from the Maria Elena when she calls at Durban, and put Kofi Annor aboard.", {off_signer: "Sunil D'Costa", vessel: "Maria Elena", port: "Durban", on_signer: "Kofi Annor"}]
      - ["Schedule?", "She sails Thursday, having berthed Tuesday. Bill against 45007719.", {etd: "Thursday", eta: "Tuesday", po_ref: "45007719"}]
      - ["IMO and crewing firm?", "Anchorline Crew, 9650038", {manning_agent: "Anchorline Crew", imo: "9650038"}]
      - ["Thanks.", "Congestion, I'm afraid. Richards Bay rather than Durban, and Thursday becomes Saturday.", {port: "Richards Bay", etd: "Saturday"}]
    - - ["", "off: Li Wenhao. on: Budi Santoso. ship: Pacific Grace", {off_signer: "Li Wenhao", on_signer: "Budi Santoso", vessel: "Pacific Grace"}]
      - ["Where and when?", "Busan, arriving 30 Aug. call +65 6011 4820, Meridian Seastaff is the crewing co", {port: "Busan", eta: "30 Aug", ops_phone: "+65 6011 4820", manning_agent: "Meridian Seastaff"}]
      - ["We have IMO 9302215 on file and sailing 1 Sept. Correct?", "number is right but she leaves 2 Sept", {imo: "9302215", etd: "2 Sept"}]
      - ["Done.", "Li extended his contract, nobody is getting off now", {off_signer: CLEAR}]
