# Model-written and model-labelled.
- name: museum_object_loan
  description: ask to borrow an object for an exhibition
  slots:
    - {name: lender, description: "institution that owns it"}
    - {name: borrower, description: "institution that shows it"}
    - {name: object, description: "title of the piece"}
    - {name: exhibition, description: "title of the show"}
    - {name: courier, description: "person travelling with it"}
    - {name: accession_no}
    - {name: insured_value, type: number}
    - {name: lux, description: "light level in the gallery", type: integer}
    - {name: opens, type: date}
    - {name: closes, type: date}
  dialogues:
    - - ["", "Harlow Gallery would like Girl with Quinces from Fenwick Institute for our show Slow Fruit.", {borrower: "Harlow Gallery", object: "Girl with Quinces", lender: "Fenwick Institute", exhibition: "Slow Fruit"}]
      - ["Run and conditions?", "4 October to 12 January, 150 lux, covered for £380,000", {opens: "4 October", closes: "12 January", lux: "150", insured_value: "£380,000"}]
      - ["Number and courier?", "Ines Carvalho, 1962.114", {courier: "Ines Carvalho", accession_no: "1962.114"}]
      - ["Logged.", "I believe it went to Ghent in 2018 without incident.", {}]
      - ["It did.", "We've extended to 2 February, and 150 can come down to 100.", {closes: "2 February", lux: "100"}]
    - - ["Registrar.", "TX.88.5, Whaler's Quilt, 42000, 50 lux", {accession_no: "TX.88.5", object: "Whaler's Quilt", insured_value: "42000", lux: "50"}]
      - ["Between whom?", "going to Prairie Folk Center, owned by Nantuck Historical", {borrower: "Prairie Folk Center", lender: "Nantuck Historical"}]
      - ["The show?", "Stitched at Sea, opening June 6. Dev Malhotra flies with it", {exhibition: "Stitched at Sea", opens: "June 6", courier: "Dev Malhotra"}]
      - ["Saved.", "new appraisal says 55000. Dev's out, no replacement yet", {insured_value: "55000", courier: CLEAR}]
    - - ["", "Do loans under 5000 in value need a courier?", {}]
      - ["No.", "Ours is 12000 sadly. Bronze Hare, lent by Museo Varela, escorted by Pilar Osuna.", {insured_value: "12000", object: "Bronze Hare", lender: "Museo Varela", courier: "Pilar Osuna"}]
      - ["Where to?", "Kunsthaus Lind, for Field and Burrow, closing 30 May after opening 1 March", {borrower: "Kunsthaus Lind", exhibition: "Field and Burrow", closes: "30 May", opens: "1 March"}]
      - ["Entered.", "The director renamed the show Wild Neighbours.", {exhibition: "Wild Neighbours"}]
- name: goat_grazing_quote
  description: hire a herd to clear brush
  slots:
    - {name: client}
    - {name: site_name}
    - {name: town}
    - {name: acres, type: number}
    - {name: goats, type: integer}
    - {name: days, description: "length of the stay", type: integer}
    - {name: slope_deg, description: "steepness", type: number}
    - {name: cap, description: "most the client will pay", type: number}
    - {name: start, type: date}
  dialogues:
    - - ["", "4 acres of blackberry at Quail Ridge in Novato, thinking 60 goats for 8 days", {acres: "4", site_name: "Quail Ridge", town: "Novato", goats: "60", days: "8"}]
      - ["Slope, start and budget?", "$3,800, April 14, around 25 degrees", {cap: "$3,800", start: "April 14", slope_deg: "25"}]
      - ["Name?", "Joanne Teller. Would 100 goats do it in 5?", {client: "Joanne Teller"}]
      - ["Yes, same price.", "And they're okay with coyotes? We had 2 last week.", {}]
      - ["A dog stays with them.", "Then go with the 100 and the 5.", {goats: "100", days: "5"}]
    - - ["Herd office.", "Baz Kouris, Katoomba, 1.5 acres, 35 degree bank", {client: "Baz Kouris", town: "Katoomba", acres: "1.5", slope_deg: "35"}]
      - ["How many, how long?", "you pick how many. 14 days from Monday, max 2000", {goats: "dontcare", days: "14", start: "Monday", cap: "2000"}]
      - ["Noted.", "1.5 was just the back bit, it's 2.5 all up", {acres: "2.5"}]
      - ["Still under 2000.", "2000's the number, good", {}]
    - - ["", "I'm writing about Old Quarry Meadow, near Bakewell. My name is Frances Oddy.", {site_name: "Old Quarry Meadow", town: "Bakewell", client: "Frances Oddy"}]
      - ["Acres, goats and days, please.", "Six, twelve and thirty.", {acres: ["Six", "6"], goats: ["twelve", "12"], days: ["thirty", "30"]}]
      - ["We could start on 2 June.", "The orchids are out on 2 June, so no.", {}]
      - ["Then when?", "1 August, and fifteen where I said twelve.", {start: "1 August", goats: ["fifteen", "15"]}]
- name: proxy_vote_shareholder
  slots:
    - {name: holder, description: "shareholder"}
    - {name: proxy, description: "person voting for them"}
    - {name: issuer, description: "company holding the meeting"}
    - {name: broker, description: "firm where the shares are kept"}
    - {name: shares, type: integer}
    - {name: control_no, description: "code on the voting card"}
    - {name: meeting_date, type: date}
    - {name: holder_email, type: email}
    - {name: proxy_email, type: email}
  dialogues:
    - - ["", "I, Leonard Asquith, appoint Maya Brill to vote my 1,400 shares in Corvid Energy.", {holder: "Leonard Asquith", proxy: "Maya Brill", shares: "1,400", issuer: "Corvid Energy"}]
      - ["Emails?", "Hers is mb@brill.example, mine len@asq.example.", {proxy_email: "mb@brill.example", holder_email: "len@asq.example"}]
      - ["Meeting, broker and code?", "7741-0926, 23 May, Stannard Securities", {control_no: "7741-0926", meeting_date: "23 May", broker: "Stannard Securities"}]
      - ["Lodged.", "Should I do a separate one for my 300 in Alba Rail?", {}]
      - ["Yes, later.", "Very well. Use her work address instead: maya@brillco.example.", {proxy_email: "maya@brillco.example"}]
    - - ["Registry.", "Deccan Polymers AGM on 27 September, I am holding 850 through Nivesh Direct", {issuer: "Deccan Polymers", meeting_date: "27 September", shares: "850", broker: "Nivesh Direct"}]
      - ["Names?", "Rohit Bhandari will attend on behalf of myself, Sarla Bhandari", {proxy: "Rohit Bhandari", holder: "Sarla Bhandari"}]
      - ["Control number?", "Is it the one starting IN30 or the short one?", {}]
      - ["The short one.", "449018. Also after bonus issue 850 has become 1700.", {control_no: "449018", shares: "1700"}]
    - - ["", "tk@inbox.example, Tomas Kral, 75 shares, Helix Foods", {holder_email: "tk@inbox.example", holder: "Tomas Kral", shares: "75", issuer: "Helix Foods"}]
      - ["Who will vote?", "Wendy Cho, wcho@inbox.example, card says C55802", {proxy: "Wendy Cho", proxy_email: "wcho@inbox.example", control_no: "C55802"}]
      - ["Recorded.", "Wendy can't go. Sam Idowu, and delete her email, I don't have his", {proxy: "Sam Idowu", proxy_email: CLEAR}]
      - ["Sam Idowu will vote 75 shares.", "all 75, right", {}]
- name: pipe_band_contest
  description: enter a band in a piping championship
  slots:
    - {name: bandName}
    - {name: pipeMajor, description: "leader of the pipers"}
    - {name: leadDrummer}
    - {name: homeTown}
    - {name: grade, description: "competition level", type: integer}
    - {name: pipers, type: integer}
    - {name: snares, description: "side drummers", type: integer}
    - {name: tenors, description: "tenor drummers", type: integer}
    - {name: secretaryPhone, type: phone}
  dialogues:
    - - ["", "Strathallan Caledonia, grade 3, 14 pipes 5 snares 4 tenors", {bandName: "Strathallan Caledonia", grade: "3", pipers: "14", snares: "5", tenors: "4"}]
      - ["Leaders?", "Eilidh Munro has the drum corps and Dougal Sim the pipes. We're out of Crieff.", {leadDrummer: "Eilidh Munro", pipeMajor: "Dougal Sim", homeTown: "Crieff"}]
      - ["Phone?", "01632 960119. That 5 is a 6 now.", {secretaryPhone: "01632 960119", snares: "6"}]
      - ["Entered.", "Are Lomond Schools in grade 2 this year?", {}]
    - - ["Entries.", "PM is Heather Nakamura, we're Cascade Thistle from Tacoma", {pipeMajor: "Heather Nakamura", bandName: "Cascade Thistle", homeTown: "Tacoma"}]
      - ["Numbers?", "three on tenor, three on snare, eleven piping, and we play in four", {tenors: ["three", "3"], snares: ["three", "3"], pipers: ["eleven", "11"], grade: ["four", "4"]}]
      - ["Got that.", "one of those threes is off. tenors are two", {tenors: ["two", "2"]}]
      - ["Two is allowed.", "phew, we had five once", {}]
      - ["Lead drummer and phone?", "253-555-0177, Luis Arce", {secretaryPhone: "253-555-0177", leadDrummer: "Luis Arce"}]
    - - ["", "Invercargill, Southern Cross Highlanders, Angus Tuhoro leading the drummers", {homeTown: "Invercargill", bandName: "Southern Cross Highlanders", leadDrummer: "Angus Tuhoro"}]
      - ["Grade, pipers and pipe major?", "2, 19, Isla Frew", {grade: "2", pipers: "19", pipeMajor: "Isla Frew"}]
      - ["Thanks.", "if we turned up with 17 would we be penalised", {}]
      - ["No.", "sweet. we've been promoted so 1 not 2, and Isla goes by Isla Frew-Dunn now", {grade: "1", pipeMajor: "Isla Frew-Dunn"}]
- name: grain_drying_contract
  slots:
    - {name: grower, description: "farming business"}
    - {name: haulage_firm, description: "who carts the grain"}
    - {name: crop}
    - {name: tonnes, type: number}
    - {name: moisture_in, description: "percent on arrival", type: number}
    - {name: moisture_out, description: "percent wanted", type: number}
    - {name: delivery, description: "day it comes in", type: date}
    - {name: collection, description: "day it goes out", type: date}
    - {name: assurance_id, description: "farm assurance number"}
  dialogues:
    - - ["", "180 tonnes of barley at 19.5, need it down to 14", {tonnes: "180", crop: "barley", moisture_in: "19.5", moisture_out: "14"}]
      - ["Who and when?", "Cawood Bros will cart it in Thursday for Elm Tree Farms, out again on 3 September", {haulage_firm: "Cawood Bros", delivery: "Thursday", grower: "Elm Tree Farms", collection: "3 September"}]
      - ["Assurance number?", "RT40266. Maltster's just rung, wants 12 not 14.", {assurance_id: "RT40266", moisture_out: "12"}]
      - ["That adds £4 a tonne.", "It was 3 when we did the wheat.", {}]
    - - ["Dryer.", "Lindgren Acres, canola, 64 t, in Oct 5, out Oct 9", {grower: "Lindgren Acres", crop: "canola", tonnes: "64", delivery: "Oct 5", collection: "Oct 9"}]
      - ["Moisture?", "target 8, testing 13 right now", {moisture_out: "8", moisture_in: "13"}]
      - ["We can send Redline Trucking.", "what do they charge for 40 km?", {}]
      - ["$9 a tonne.", "book them. it rained overnight so 13's more like 15, and I'll be a day late, Oct 6", {haulage_firm: "Redline Trucking", moisture_in: "15", delivery: "Oct 6"}]
    - - ["", "We are Agro Vesely, number CZ-7719, with maize.", {grower: "Agro Vesely", assurance_id: "CZ-7719", crop: "maize"}]
      - ["Quantity and moisture?", "From 28 percent to 15 percent, it is 420 tonnes. Transport does Kamion Plus.", {moisture_in: "28", moisture_out: "15", tonnes: "420", haulage_firm: "Kamion Plus"}]
      - ["Dates?", "We bring 10 November. Taking away, it is same to us.", {delivery: "10 November", collection: "dontcare"}]
      - ["Booked.", "Please 390, the 420 was too optimistic.", {tonnes: "390"}]
- name: service_dog_application
  description: Apply to be matched with an assistance dog.
  slots:
    - {name: applicant_name, description: "Who needs the dog."}
    - {name: doctor, description: "Clinician supporting the application."}
    - {name: existing_pet, description: "Name of an animal already in the home."}
    - {name: employer, description: "Where the applicant works."}
    - {name: applicant_age, type: integer}
    - {name: floor, description: "Floor the home is on.", type: integer}
    - {name: household, description: "People living in the home.", type: integer}
    - {name: home_visit, description: "Day of the assessment.", type: date}
    - {name: zip, description: "Postal code."}
  dialogues:
    - - ["", "I'm Corinne Baptiste, 29, I work at Halden Library and Dr. Weiss suggested I apply.", {applicant_name: "Corinne Baptiste", applicant_age: "29", employer: "Halden Library", doctor: "Dr. Weiss"}]
      - ["Tell me about home.", "Floor 6, 2 of us, plus a cat named Walter. 60647.", {floor: "6", household: "2", existing_pet: "Walter", zip: "60647"}]
      - ["When can we visit?", "March 12. My brother's moving in so 2 will be 3.", {home_visit: "March 12", household: "3"}]
      - ["Thank you.", "Is the wait really 18 months? My friend got Juno in 10.", {}]
    - - ["Applications.", "for my son Idris Kamara, 12. consultant is Dr Anand. rabbit called Biscuit", {applicant_name: "Idris Kamara", applicant_age: "12", doctor: "Dr Anand", existing_pet: "Biscuit"}]
      - ["Floor, household size, postcode?", "1, 5, LS8 3TF", {floor: "1", household: "5", zip: "LS8 3TF"}]
      - ["Is Wednesday good for a visit?", "he has physio with Jo on Wednesday", {}]
      - ["Friday?", "friday works. btw Dr Anand retired, its Dr Whitcombe", {home_visit: ["Friday", "friday"], doctor: "Dr Whitcombe"}]
    - - ["", "Ray Delgado, 54, Port Authority Transit, 15212", {applicant_name: "Ray Delgado", applicant_age: "54", employer: "Port Authority Transit", zip: "15212"}]
      - ["Who's at home?", "Four people and Sarge, our old beagle. Come by any day.", {household: ["Four", "4"], existing_pet: "Sarge", home_visit: "dontcare"}]
      - ["How old is Sarge?", "Going on 13.", {}]
      - ["Older dogs can find it hard.", "He's going to live with my daughter, so take him off. And I switch jobs next week, to Keystone Gas.", {existing_pet: CLEAR, employer: "Keystone Gas"}]
- name: neon_sign_permit
  slots:
    - {name: business, description: "shop displaying the sign"}
    - {name: wording, description: "what the sign says"}
    - {name: fabricator, description: "firm making it"}
    - {name: landlord}
    - {name: width_in, type: number}
    - {name: clearance_ft, description: "height above the sidewalk", type: number}
    - {name: on_time, description: "lit from", type: time}
    - {name: off_time, description: "lit until", type: time}
    - {name: parcel_id}
  dialogues:
    - - ["", "It'll read Hot Pie, for Sal's Corner, made by Brightbend Studio.", {wording: "Hot Pie", business: "Sal's Corner", fabricator: "Brightbend Studio"}]
      - ["Dimensions and hours?", "48 wide, 10 up, 5pm till 1am", {width_in: "48", clearance_ft: "10", on_time: "5pm", off_time: "1am"}]
      - ["Parcel and landlord?", "Moretti Holdings, 14-220-071", {landlord: "Moretti Holdings", parcel_id: "14-220-071"}]
      - ["Signs there go dark by midnight.", "Lucky Lanes stays lit until 2, how do they manage?", {}]
      - ["Different zone.", "Fine, midnight.", {off_time: "midnight"}]
    - - ["Permits.", "Ink & Ivy, lot R-5530, we rent from Helen Pruitt", {business: "Ink & Ivy", parcel_id: "R-5530", landlord: "Helen Pruitt"}]
      - ["The sign?", "says Read More, 36 inches, hung 9 feet high, off at 10pm on at 7am", {wording: "Read More", width_in: "36", clearance_ft: "9", off_time: "10pm", on_time: "7am"}]
      - ["Maker?", "Argon Alley. they say 36 won't fit the letters, 42", {fabricator: "Argon Alley", width_in: "42"}]
      - ["The fee is $75.", "can I pay that on the 15th?", {}]
    - - ["", "Vacancy, 60 in, 14 ft, Starlite Motor Inn", {wording: "Vacancy", width_in: "60", clearance_ft: "14", business: "Starlite Motor Inn"}]
      - ["Hours and maker?", "Tubeworks is bending it. 6:30 pm to 5:30 am", {fabricator: "Tubeworks", on_time: "6:30 pm", off_time: "5:30 am"}]
      - ["Noted.", "switch on earlier, 4:45 pm, and 14 should've been 16", {on_time: "4:45 pm", clearance_ft: "16"}]
      - ["Anything else?", "Tubeworks went bust. Glowcraft is taking over the job", {fabricator: "Glowcraft"}]
- name: ashes_at_sea
  description: arrange a scattering from a boat
  slots:
    - {name: deceased}
    - {name: next_of_kin}
    - {name: crematorium}
    - {name: harbour, description: "where the boat leaves from"}
    - {name: died_on, type: date}
    - {name: sail_on, type: date}
    - {name: adults, type: integer}
    - {name: children, type: integer}
    - {name: cert_no, description: "cremation certificate"}
  dialogues:
    - - ["", "My husband Arthur Penrose died on 8 February and wanted to go out from Newlyn. I'm Sheila Penrose.", {deceased: "Arthur Penrose", died_on: "8 February", harbour: "Newlyn", next_of_kin: "Sheila Penrose"}]
      - ["I'm sorry. When, and who's coming?", "On 16 June, seven grown-ups and two little ones.", {sail_on: "16 June", adults: ["seven", "7"], children: ["two", "2"]}]
      - ["Do you have the certificate?", "Treswithian Downs, 30914.", {crematorium: "Treswithian Downs", cert_no: "30914"}]
      - ["Thank you.", "He fished out of Padstow for 40 years, you know.", {}]
      - ["A long life at sea.", "Yes. Not seven, eight. His brother's coming after all.", {adults: ["eight", "8"]}]
    - - ["How can we help?", "Keoni Akana, next of kin. For my mother, Leilani Akana. Certificate H-22871", {next_of_kin: "Keoni Akana", deceased: "Leilani Akana", cert_no: "H-22871"}]
      - ["Dates and harbour?", "Haleiwa on May 20. She passed April 2.", {harbour: "Haleiwa", sail_on: "May 20", died_on: "April 2"}]
      - ["How many?", "4 kids, 9 adults", {children: "4", adults: "9"}]
      - ["Reserved.", "List my sister Malia Reyes as kin in my place, and move the trip to May 27.", {next_of_kin: "Malia Reyes", sail_on: "May 27"}]
    - - ["", "can the boat take 12? just asking for now", {}]
      - ["It can.", "ok. its for Harjit Sandhu, cremated at Woodvale, 5 adults, any harbour", {deceased: "Harjit Sandhu", crematorium: "Woodvale", adults: "5", harbour: "dontcare"}]
      - ["Shoreham has Sunday free.", "we'll take that. im his son Manny Sandhu", {harbour: "Shoreham", sail_on: "Sunday", next_of_kin: "Manny Sandhu"}]
      - ["Booked.", "i said Woodvale but the paper says Downs Chapel, no. 7718", {crematorium: "Downs Chapel", cert_no: "7718"}]
