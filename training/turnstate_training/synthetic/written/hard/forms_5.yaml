# Model-written and model-labelled.
- name: tower_crane_oversail
  description: licence to swing a crane over a neighbour's land
  slots:
    - {name: developer, description: "firm building the scheme"}
    - {name: crane_firm, description: "firm supplying the crane"}
    - {name: neighbour, description: "owner of the land underneath"}
    - {name: site_address}
    - {name: jib_m, description: "length of the arm", type: number}
    - {name: mast_m, description: "height of the tower", type: number}
    - {name: weekly_fee, type: number}
    - {name: erect_on, type: date}
    - {name: dismantle_on, type: date}
  dialogues:
    - - ["", "Larchmont Homes is putting up a crane at 18 Dock Parade and it'll pass over Mrs Adeyemi's garden.", {developer: "Larchmont Homes", site_address: "18 Dock Parade", neighbour: "Mrs Adeyemi"}]
      - ["Which crane?", "One from Skyreach Plant, standing 42 with a 55 jib.", {crane_firm: "Skyreach Plant", mast_m: "42", jib_m: "55"}]
      - ["Term and fee?", "£250, 6 January to 19 September", {weekly_fee: "£250", erect_on: "6 January", dismantle_on: "19 September"}]
      - ["I'll draft it.", "Her solicitor mentioned 400 but we haven't agreed to that.", {}]
      - ["Understood.", "One fix: 50 for 55.", {jib_m: "50"}]
    - - ["Licences.", "neighbour St Bede's School, developer Quoin Group, crane Hiway Lifting", {neighbour: "St Bede's School", developer: "Quoin Group", crane_firm: "Hiway Lifting"}]
      - ["Jib, mast, fee?", "60, 38, 525", {jib_m: "60", mast_m: "38", weekly_fee: "525"}]
      - ["Where and when?", "down by 1 Dec, up 3 March, 7 Vicarage Row", {dismantle_on: "1 Dec", erect_on: "3 March", site_address: "7 Vicarage Row"}]
      - ["Drafted.", "school wants it going up in the holidays. 7 April", {erect_on: "7 April"}]
    - - ["", "Is a licence needed if the jib only crosses by 2 metres?", {}]
      - ["Yes.", "Right. It's Feldman Storage we'd cross, from 90 Albion Way, for 180 a week.", {neighbour: "Feldman Storage", site_address: "90 Albion Way", weekly_fee: "180"}]
      - ["And you are?", "Tern Construction. Mast 30, gone by 14 Aug.", {developer: "Tern Construction", mast_m: "30", dismantle_on: "14 Aug"}]
      - ["Saved.", "We settled at 220 in the end, and leave the removal date open, I can't promise it.", {weekly_fee: "220", dismantle_on: CLEAR}]
- name: falconry_bird_registration
  slots:
    - {name: keeper}
    - {name: mentor, description: "licensed sponsor of the keeper"}
    - {name: breeder}
    - {name: bird, description: "the bird's name"}
    - {name: species}
    - {name: fly_weight, description: "grams", type: number}
    - {name: band, description: "leg band code"}
    - {name: chip, description: "microchip number"}
    - {name: hatched, type: date}
    - {name: acquired, type: date}
  dialogues:
    - - ["", "Registering Morgana, a Harris hawk, 940 grams, bought from Colm Devaney.", {bird: "Morgana", species: "Harris hawk", fly_weight: "940", breeder: "Colm Devaney"}]
      - ["Keeper and mentor?", "I'm apprenticed to Una Sharkey. Tadhg Moran is my own name.", {mentor: "Una Sharkey", keeper: "Tadhg Moran"}]
      - ["Dates and marks?", "Out of the egg 2 May, came home 30 August, band IBR7741W, chip 981000442", {hatched: "2 May", acquired: "30 August", band: "IBR7741W", chip: "981000442"}]
      - ["Thanks.", "Una flies her own at 1020, is mine a bit light?", {}]
      - ["Not necessarily.", "Grand. Scales said 955 this morning so use that.", {fly_weight: "955"}]
    - - ["Wildlife permits.", "kestrel, Pip, 112g, RW-0937", {species: "kestrel", bird: "Pip", fly_weight: "112", band: "RW-0937"}]
      - ["The people?", "keeper Addie Sloan / sponsor Gene Marquardt / bred by High Plains Raptors", {keeper: "Addie Sloan", mentor: "Gene Marquardt", breeder: "High Plains Raptors"}]
      - ["When did you get him?", "Sept 14, he hatched June 1", {acquired: "Sept 14", hatched: "June 1"}]
      - ["Filed.", "not Gene, his wife Lois Marquardt is the one sponsoring", {mentor: "Lois Marquardt"}]
    - - ["", "Rashid Al Nuaimi here, I received a saker on 9 October, her name is Shams.", {keeper: "Rashid Al Nuaimi", species: "saker", acquired: "9 October", bird: "Shams"}]
      - ["Chip, then band?", "784100229, AE55190", {chip: "784100229", band: "AE55190"}]
      - ["Was that Shams or Shamsa?", "Shams, as I wrote.", {}]
      - ["Thank you.", "The number ending 229 is wrong, it must be 784100292. Breeder is Dune Falcons.", {chip: "784100292", breeder: "Dune Falcons"}]
- name: cheese_award_entry
  slots:
    - {name: dairy, description: "business entering"}
    - {name: cheese_name}
    - {name: maker, description: "person who made it"}
    - {name: milk, choices: ["cow", "goat", "sheep", "buffalo"]}
    - {name: class_no, description: "judging class", type: integer}
    - {name: months_aged, type: integer}
    - {name: wheel_kg, type: number}
    - {name: wheels, description: "how many are sent", type: integer}
    - {name: contact_email, type: email}
  dialogues:
    - - ["", "Old Tom from Brackenrigg Dairy, made by Ailsa Roe out of ewes' milk", {cheese_name: "Old Tom", dairy: "Brackenrigg Dairy", maker: "Ailsa Roe", milk: "sheep"}]
      - ["Class and size?", "class 14, 2 wheels, 3.5 each, 9 months", {class_no: "14", wheels: "2", wheel_kg: "3.5", months_aged: "9"}]
      - ["Email?", "ailsa@brackenrigg.example. It'll be 10 rather than 9 by show day.", {contact_email: "ailsa@brackenrigg.example", months_aged: "10"}]
      - ["Entered.", "We got silver with Young Tom in class 6 once.", {}]
    - - ["Entries desk.", "Buongiorno, I am Gianluca Ferri, I make the Nuvola for Caseificio Sele, it is buffalo.", {maker: "Gianluca Ferri", cheese_name: "Nuvola", dairy: "Caseificio Sele", milk: "buffalo"}]
      - ["How much will you send?", "Four forms of 1.2 kilo, matured one month. The class you decide.", {wheels: ["Four", "4"], wheel_kg: "1.2", months_aged: ["one", "1"], class_no: "dontcare"}]
      - ["Judges need only three.", "And the fourth, it would come back to me?", {}]
      - ["No.", "So three.", {wheels: ["three", "3"]}]
    - - ["", "22, 18 months, 27kg, just 1. first number's the class", {class_no: "22", months_aged: "18", wheel_kg: "27", wheels: "1"}]
      - ["Which cheese?", "Barn Owl, Jersey cows, Tillery Creamery, hello@tillery.example", {cheese_name: "Barn Owl", milk: "cow", dairy: "Tillery Creamery", contact_email: "hello@tillery.example"}]
      - ["Maker?", "Nate Orozco. oops 23 not 22", {maker: "Nate Orozco", class_no: "23"}]
      - ["Changed.", "is Bridget Hale judging again", {}]
- name: wind_turbine_blade_escort
  description: notify an abnormal load and book escorts
  slots:
    - {name: carrier}
    - {name: consignee, description: "firm receiving the load"}
    - {name: origin}
    - {name: dest}
    - {name: len_m, type: number}
    - {name: wid_m, type: number}
    - {name: mass_t, type: number}
    - {name: escorts, description: "pilot cars", type: integer}
    - {name: move_date, type: date}
    - {name: reserve_date, description: "fallback day", type: date}
  dialogues:
    - - ["", "Hull to Lockerbie, 68 long, 4.2 wide, 51 tonnes", {origin: "Hull", dest: "Lockerbie", len_m: "68", wid_m: "4.2", mass_t: "51"}]
      - ["Firms?", "It's going to Annandale Wind on a Garside Heavy trailer, with 3 cars.", {consignee: "Annandale Wind", carrier: "Garside Heavy", escorts: "3"}]
      - ["When?", "12 Nov, or 14 Nov if it's blowing", {move_date: "12 Nov", reserve_date: "14 Nov"}]
      - ["Lodged.", "Are the roadworks at Penrith still down to 3.8?", {}]
      - ["They've finished.", "Good. Backup's now 17 Nov.", {reserve_date: "17 Nov"}]
    - - ["Oversize permits.", "Outback Haul here, delivering to Zephyr Power at Jamestown on Tuesday", {carrier: "Outback Haul", consignee: "Zephyr Power", dest: "Jamestown", move_date: "Tuesday"}]
      - ["From where, and how big?", "Port Adelaide. weight 47, length 74, width 4.5", {origin: "Port Adelaide", mass_t: "47", len_m: "74", wid_m: "4.5"}]
      - ["That needs 4 escorts. Shall I book them?", "yeah do, and pencil Thursday as a spare", {escorts: "4", reserve_date: "Thursday"}]
      - ["Done.", "the 47 didn't count the dolly. 53", {mass_t: "53"}]
    - - ["", "receiver Nordkraft, carrier Baltic Spezial, arriving Husum from Cuxhaven", {consignee: "Nordkraft", carrier: "Baltic Spezial", dest: "Husum", origin: "Cuxhaven"}]
      - ["Dates and cars?", "5 June main, 8 June reserve, 2", {move_date: "5 June", reserve_date: "8 June", escorts: "2"}]
      - ["A bridge is shut on 5 June.", "Then reserve date becomes main date, and we have no reserve.", {move_date: "8 June", reserve_date: CLEAR}]
      - ["So 8 June.", "Correct, 8 June.", {}]
- name: school_instrument_loan
  slots:
    - {name: pupil}
    - {name: guardian}
    - {name: tutor, description: "music teacher"}
    - {name: school}
    - {name: instrument}
    - {name: pupilAge, type: integer}
    - {name: yearGroup, type: integer}
    - {name: terms, description: "length of the loan in terms", type: integer}
    - {name: guardianMobile, type: phone}
  dialogues:
    - - ["", "Hello, my daughter Amara Osei is starting bassoon with Mr Kendrick at Priory Fields.", {pupil: "Amara Osei", instrument: "bassoon", tutor: "Mr Kendrick", school: "Priory Fields"}]
      - ["Age, year and length of loan?", "She's 11, in year 7, and 3 terms should do.", {pupilAge: "11", yearGroup: "7", terms: "3"}]
      - ["Your details?", "07700 900734, Abena Osei", {guardianMobile: "07700 900734", guardian: "Abena Osei"}]
      - ["Thanks.", "Her brother Kwame had a cornet from you in year 5.", {}]
      - ["I remember.", "Let's double that 3 to 6 so we needn't reapply.", {terms: "6"}]
    - - ["Music service.", "yr 4, age 8, cello, Finlay Roach", {yearGroup: "4", pupilAge: "8", instrument: "cello", pupil: "Finlay Roach"}]
      - ["School, teacher and guardian?", "im his nan Carol Roach. Miss Petrova, Beckside Primary", {guardian: "Carol Roach", tutor: "Miss Petrova", school: "Beckside Primary"}]
      - ["For how long?", "dont mind. hes 9 actually had his birthday", {terms: "dontcare", pupilAge: "9"}]
      - ["Still year 4?", "yes still 4", {}]
    - - ["", "Teacher here, Dan Levy, applying on behalf of Hoa Tran for an oboe, 2 terms.", {tutor: "Dan Levy", pupil: "Hoa Tran", instrument: "oboe", terms: "2"}]
      - ["Parent?", "Minh Tran on 07700 900281. She's a year 9 at Castle Academy.", {guardian: "Minh Tran", guardianMobile: "07700 900281", yearGroup: "9", school: "Castle Academy"}]
      - ["We also have a spare clarinet.", "No use to her, thanks.", {}]
      - ["Fine.", "Put mum rather than dad: Lan Tran, 07700 900946.", {guardian: "Lan Tran", guardianMobile: "07700 900946"}]
- name: oyster_lease_application
  description: Lease a patch of seabed for growing oysters.
  slots:
    - {name: lessee, description: "Person applying."}
    - {name: trading_as, description: "Business name."}
    - {name: hatchery, description: "Where the seed is bought."}
    - {name: waterbody, description: "Bay, creek or river."}
    - {name: acreage, description: "Area of the lease.", type: number}
    - {name: cages, description: "Number of cages.", type: integer}
    - {name: depth_ft, description: "Depth at low water.", type: number}
    - {name: term_years, description: "Length of the lease.", type: integer}
  dialogues:
    - - ["", "Looking at 2.5 acres in Harper Cove, 300 cages, 10 years.", {acreage: "2.5", waterbody: "Harper Cove", cages: "300", term_years: "10"}]
      - ["Who's applying?", "Salt Widow Oysters, which is me, Abby Thurlow. Seed's coming from Muscongus Aqua.", {trading_as: "Salt Widow Oysters", lessee: "Abby Thurlow", hatchery: "Muscongus Aqua"}]
      - ["Depth?", "4 at low, gets to 14 at high", {depth_ft: "4"}]
      - ["Thanks.", "Go 20 instead of 10, I don't want to do this twice.", {term_years: "20"}]
      - ["That needs a hearing.", "Figured. Eli Dyer had one for his 6 acres.", {}]
    - - ["Marine resources.", "Darnell Pruitt, Tump Island Shellfish, Onancock Creek", {lessee: "Darnell Pruitt", trading_as: "Tump Island Shellfish", waterbody: "Onancock Creek"}]
      - ["Acres, depth, cages?", "5, 3, 450", {acreage: "5", depth_ft: "3", cages: "450"}]
      - ["Hatchery and term?", "any hatchery that's got stock, 7 yrs", {hatchery: "dontcare", term_years: "7"}]
      - ["Entered.", "the 5 and the 3 go the other way around", {acreage: "3", depth_ft: "5"}]
    - - ["", "whats the most cages allowed on 1 acre", {}]
      - ["200.", "ok 1 acre and the max then, in Samish Bay, seed from Puget Spat", {acreage: "1", cages: "200", waterbody: "Samish Bay", hatchery: "Puget Spat"}]
      - ["Names?", "company Low Moon, person Sun-hee Park", {trading_as: "Low Moon", lessee: "Sun-hee Park"}]
      - ["Low Moon is already registered.", "ugh. Grey Moon", {trading_as: "Grey Moon"}]
- name: wedding_horse_baraat
  description: hire a decorated mare and drummers for a groom's procession
  slots:
    - {name: groom}
    - {name: bride}
    - {name: booked_by}
    - {name: start_point}
    - {name: venue, description: "where the procession ends"}
    - {name: groom_kg, type: number}
    - {name: drummers, type: integer}
    - {name: set_off, type: time}
    - {name: arrive_by, type: time}
    - {name: advance, description: "amount paid up front", type: number}
  dialogues:
    - - ["", "Namaste, Suresh Chawla speaking. My nephew Kunal is marrying Ritika at Gulmohar Lawns.", {booked_by: "Suresh Chawla", groom: "Kunal", bride: "Ritika", venue: "Gulmohar Lawns"}]
      - ["Route and timing?", "We must reach by 8:30, so leaving 7 from Hanuman Mandir.", {arrive_by: "8:30", set_off: "7", start_point: "Hanuman Mandir"}]
      - ["His weight, drummers, advance?", "82, 6, ₹5000", {groom_kg: "82", drummers: "6", advance: "₹5000"}]
      - ["Booked.", "Panditji has preponed. 8:30 is now 8.", {arrive_by: "8"}]
      - ["Noted.", "For Gaurav's wedding you had sent a very nice white one.", {}]
    - - ["Bookings.", "bride Simran Gill, groom Arjan Bains, 95kg, 2 dhol players", {bride: "Simran Gill", groom: "Arjan Bains", groom_kg: "95", drummers: "2"}]
      - ["From where to where?", "ends at Regency Suite, starts Park Inn, off at 10am", {venue: "Regency Suite", start_point: "Park Inn", set_off: "10am"}]
      - ["Who's booking?", "his sister, Navi. can put £150 down. and 2 won't be loud enough, 4", {booked_by: "Navi", advance: "£150", drummers: "4"}]
      - ["Great.", "would she carry our 5 year old cousin as well?", {}]
    - - ["", "I'm the groom and the one booking, Neel Parikh, about 70 kilos.", {groom: "Neel Parikh", booked_by: "Neel Parikh", groom_kg: "70"}]
      - ["Where and when?", "Lot C to Lakeview Pavilion, 3:15 start, there by 4:00", {start_point: "Lot C", venue: "Lakeview Pavilion", set_off: "3:15", arrive_by: "4:00"}]
      - ["Shall I add three drummers?", "Let me check with Hannah's parents about noise first.", {}]
      - ["Sure.", "Hotel says start from North Gate, and at 3:30.", {start_point: "North Gate", set_off: "3:30"}]
- name: pinball_machine_freight
  slots:
    - {name: title, description: "name of the game"}
    - {name: sender}
    - {name: recipient}
    - {name: from_zip}
    - {name: to_zip}
    - {name: pounds, type: number}
    - {name: declared, description: "value for insurance", type: number}
    - {name: pickup, type: date}
    - {name: liftgate, description: "truck needs a tail lift", type: boolean}
  dialogues:
    - - ["", "44107 to 85281, one Laser Baron, 310 lbs, worth 6200", {from_zip: "44107", to_zip: "85281", title: "Laser Baron", pounds: "310", declared: "6200"}]
      - ["Who's at each end?", "Rudy Esparza gets it from Marv Kessler. Neither has a dock so we'll need the lift.", {recipient: "Rudy Esparza", sender: "Marv Kessler", liftgate: "yes"}]
      - ["Pickup?", "Friday. 85281 should be 85282.", {pickup: "Friday", to_zip: "85282"}]
      - ["It's $540.", "540, huh. Less than I feared.", {}]
    - - ["Freight quotes.", "I'm Tasha Greer and I just won a Captain Nova at auction, paid $3,900 so insure it for that.", {recipient: "Tasha Greer", title: "Captain Nova", declared: "$3,900"}]
      - ["Addresses?", "I'm in 30307, and it's sitting with Boyd Auctions in 37203.", {to_zip: "30307", sender: "Boyd Auctions", from_zip: "37203"}]
      - ["Weight and day?", "285, and any day's fine", {pounds: "285", pickup: "dontcare"}]
      - ["Is that with the pallet?", "Oh, no. 330 with.", {pounds: "330"}]
    - - ["", "shipping Jungle Queen to Flip City Arcade, 97214, dock to dock so skip the liftgate", {title: "Jungle Queen", recipient: "Flip City Arcade", to_zip: "97214", liftgate: "no"}]
      - ["From?", "Owen Tsai, 94607, Nov 3", {sender: "Owen Tsai", from_zip: "94607", pickup: "Nov 3"}]
      - ["Declared value?", "whats the premium at 2000 vs 4000", {}]
      - ["$20 or $40.", "the bigger. and they picked my Moon Patrol instead", {declared: "4000", title: "Moon Patrol"}]
- name: allotment_hen_permit
  description: permission to keep hens on a council plot
  slots:
    - {name: tenant}
    - {name: holiday_cover, description: "who feeds them when the tenant is away"}
    - {name: site}
    - {name: plot_no, type: integer}
    - {name: hens, type: integer}
    - {name: run_sqm, description: "area of the run", type: number}
    - {name: tenant_tel, type: phone}
    - {name: cover_tel, type: phone}
  dialogues:
    - - ["", "Plot 23, Gasworks Lane, 5 hens in 12 square metres", {plot_no: "23", site: "Gasworks Lane", hens: "5", run_sqm: "12"}]
      - ["Contacts?", "I'm Bill Nuttall, 01632 960505. Aziz Rahman steps in when I'm away, 01632 960918.", {tenant: "Bill Nuttall", tenant_tel: "01632 960505", holiday_cover: "Aziz Rahman", cover_tel: "01632 960918"}]
      - ["Thank you.", "He's on plot 24 and keeps 8 himself.", {}]
      - ["Good.", "Use his mobile instead, 07700 900163.", {cover_tel: "07700 900163"}]
    - - ["Allotments.", "three bantams for Ewa Krol at Moor End, we have number 9", {hens: ["three", "3"], tenant: "Ewa Krol", site: "Moor End", plot_no: "9"}]
      - ["Run size and phone?", "07700 900870, 6", {tenant_tel: "07700 900870", run_sqm: "6"}]
      - ["The minimum is 8.", "ok we build 10. Sandra will feed in holidays", {run_sqm: "10", holiday_cover: "Sandra"}]
      - ["Her number?", "I ask her Saturday", {}]
    - - ["", "cover: Tony Vella 07700 900412. tenant: Josie Marr", {holiday_cover: "Tony Vella", cover_tel: "07700 900412", tenant: "Josie Marr"}]
      - ["Plot and birds?", "4 birds on 41, Beacon Hill", {hens: "4", plot_no: "41", site: "Beacon Hill"}]
      - ["Got it.", "that number I gave is my own, not Tony's. don't have his", {tenant_tel: "07700 900412", cover_tel: CLEAR}]
      - ["Moved.", "oh and 6 not 4, the rescue had extras", {hens: "6"}]
