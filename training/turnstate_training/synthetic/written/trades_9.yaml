# Model-written and model-labelled.
- name: upholsterer
  description: have furniture re-covered
  slots:
    - {name: furniture, description: "the piece"}
    - {name: qty, description: "number of pieces", type: integer}
    - {name: new_fabric, description: "covering wanted"}
    - {name: own_material, description: "customer provides the cloth", type: boolean}
    - {name: padding, description: "seat feel", choices: ["soft", "medium", "firm"]}
    - {name: collect_date, description: "we take it away", type: date}
    - {name: back_date, description: "we bring it home", type: date}
  dialogues:
    - - ["", "Six dining chairs in grey wool. I need them back by 18 December, you can have them from 20 November.", {qty: "Six", furniture: "dining chairs", new_fabric: "grey wool", back_date: "18 December", collect_date: "20 November"}]
      - ["Do you have the fabric?", "No, I'd buy it through you.", {own_material: "no"}]
      - ["How would you like the seats?", "Good and hard, we sink through these.", {padding: "firm"}]
      - ["Very good.", "I'd forgotten the 2 carvers in the loft, they came from my mother-in-law's in 2010 and we only get them down when there's more than 7 for lunch, but they ought to match. So eight in total.", {qty: "eight"}]
      - ["That needs another week.", "Collect on 13 November, then.", {collect_date: "13 November"}]
      - ["Booked.", "And my husband's put his foot down about grey. Navy wool.", {new_fabric: "Navy wool"}]
    - - ["What's the piece?", "one wingback, its in a horrible pink dralon now and i want mustard velvet, already bought 7 metres", {qty: "one", furniture: "wingback", new_fabric: "mustard velvet", own_material: "yes"}]
      - ["Soft, medium or firm?", "first", {padding: "soft"}]
      - ["I can collect on Monday.", "not monday", {}]
      - ["Thursday?", "yes, and no rush on getting it back, any date", {collect_date: "Thursday", back_date: "dontcare"}]
      - ["Great.", "the velvets not fire rated apparently so youll have to supply it", {own_material: "no"}]
    - - ["", "Do you do boat cushions?", {}]
      - ["We don't, sorry, only household pieces.", "Then just the footstool, in leather.", {furniture: "footstool", new_fabric: "leather"}]
      - ["I could collect on the 4th and return it on the 15th.", "Both fine.", {collect_date: "the 4th", back_date: "the 15th"}]
      - ["Leather will be £190.", "Goodness. Take the covering off the order and I'll look at samples.", {new_fabric: CLEAR}]
      - ["I'll bring the books.", "Thank you.", {}]
- name: signwriter
  description: hand-painted lettering
  slots:
    - {name: painted_on, description: "what's being lettered", choices: ["shopfront", "van", "window", "A-board"]}
    - {name: text, description: "words"}
    - {name: letter_colour, description: "colour of the writing"}
    - {name: ground_colour, description: "background"}
    - {name: gold_leaf, description: "real gilding", type: boolean}
    - {name: length_m, description: "width of the sign in metres", type: number}
    - {name: opens, description: "must be finished by", type: date}
  dialogues:
    - - ["", "Fascia over my shop, 4.2 metres, dark green with cream letters, saying Hobb & Daughter", {painted_on: "shopfront", length_m: "4.2", ground_colour: "dark green", letter_colour: "cream", text: "Hobb & Daughter"}]
      - ["Gold leaf would add £400.", "Paint will do", {gold_leaf: "no"}]
      - ["When do you need it?", "We get the keys on 1 March and the fitters are in for 2 weeks, then the mayor's cutting the ribbon on 29 March, and I'd like the paint well dry by then so finish by 25 March.", {opens: "25 March"}]
      - ["No problem.", "Number two's been born! Hobb & Daughters", {text: "Hobb & Daughters"}]
      - ["Congratulations.", "And the conservation officer wants the background black", {ground_colour: "black"}]
    - - ["What am I painting?", "my transit. Kev the Sparky in red", {painted_on: "van", text: "Kev the Sparky", letter_colour: "red"}]
      - ["On a yellow panel?", "nah looks like a burger place", {}]
      - ["White or silver, then?", "second", {ground_colour: "silver"}]
      - ["Deadline?", "none, whenever", {opens: "dontcare"}]
      - ["OK.", "wipe the wording, missus says i need something more professional", {text: CLEAR}]
      - ["Let me know.", "Doyle Electrical. in blue", {text: "Doyle Electrical", letter_colour: "blue"}]
    - - ["", "We would like Notary Public on the glass, in genuine gold.", {text: "Notary Public", painted_on: "window", gold_leaf: "yes"}]
      - ["How wide?", "1.1", {length_m: "1.1"}]
      - ["I could finish by Friday.", "Excellent.", {opens: "Friday"}]
      - ["See you then.", "The landlord forbids anything on the panes. Do it on one of those folding pavement signs, 0.6 wide.", {painted_on: "A-board", length_m: "0.6"}]
      - ["Gold wears quickly outdoors at that height.", "Then omit it.", {gold_leaf: "no"}]
- name: firewood_delivery
  description: order logs
  slots:
    - {name: wood, description: "tree species"}
    - {name: loads, description: "cubic metres", type: number}
    - {name: log_cm, description: "length of each log", type: integer}
    - {name: dryness, description: "how it's dried", choices: ["kiln dried", "seasoned", "green"]}
    - {name: stack, description: "driver stacks it", type: boolean}
    - {name: kindling, description: "nets of sticks", type: integer}
    - {name: deliv, description: "delivery day", type: date}
    - {name: tip_spot, description: "where to unload"}
  dialogues:
    - - ["", "2 cubes of kiln dried ash, 25 cm, and 4 nets of kindling for Wednesday", {loads: "2", dryness: "kiln dried", wood: "ash", log_cm: "25", kindling: "4", deliv: "Wednesday"}]
      - ["Stacking is £15 a cube.", "That's what teenagers are for, we'll do it", {stack: "no"}]
      - ["Where shall we tip it?", "Last time your lad put it on the drive and we couldn't get the car out for 2 days, and the lawn's too soft after all this rain, so the best place is the side gate.", {tip_spot: "side gate"}]
      - ["Righto.", "Knock the kindling off, I've found some pallets", {kindling: CLEAR}]
      - ["Done.", "And 3 cubes, they say it'll be a hard winter", {loads: "3"}]
    - - ["We have birch at £110, oak at £135 and larch at £85.", "cheapest, 1 cube", {wood: "larch", loads: "1"}]
      - ["Kiln dried?", "no its for next year, fresh cut is fine", {dryness: "green"}]
      - ["Length?", "doesnt matter", {log_cm: "dontcare"}]
      - ["Saturday any good?", "yes, and can he stack it, bad back", {deliv: "Saturday", stack: "yes"}]
      - ["He will.", "just read larch spits. the first one you said instead", {wood: "birch"}]
    - - ["", "What size fits a small stove?", {}]
      - ["Usually 20.", "That size then, air dried, any wood.", {log_cm: "20", dryness: "seasoned", wood: "dontcare"}]
      - ["How much?", "Half a cube, 0.5, and two nets, into the carport on 9 October.", {loads: "0.5", kindling: "two", tip_spot: "carport", deliv: "9 October"}]
      - ["Booked.", "The stove isn't being fitted in time. Cancel the date and I'll ring.", {deliv: CLEAR}]
      - ["No problem.", "It's in! 16 October please.", {deliv: "16 October"}]
- name: racket_restring
  description: new strings for a racket
  slots:
    - {name: sport, description: "game", choices: ["tennis", "badminton", "squash"]}
    - {name: mains_lb, description: "tension of the long strings", type: number}
    - {name: crosses_lb, description: "tension of the short strings", type: number}
    - {name: string_name, description: "product"}
    - {name: frames, description: "rackets left with us", type: integer}
    - {name: new_grip, description: "replace the handle wrap", type: boolean}
    - {name: ready_by, description: "pickup time", type: time}
  dialogues:
    - - ["", "2 tennis rackets, RPM Blast, crosses 50 mains 53", {frames: "2", sport: "tennis", string_name: "RPM Blast", crosses_lb: "50", mains_lb: "53"}]
      - ["New grips?", "did them last week", {new_grip: "no"}]
      - ["Ready at 3pm or 6pm?", "earlier, match at 5", {ready_by: "3pm"}]
      - ["OK.", "my elbows been killing me since the club champs, I played 3 three-setters in 2 days and lost the final to a guy of 61, and coach Mike says come down a bit, so put the mains at 49", {mains_lb: "49"}]
      - ["And the crosses?", "47", {crosses_lb: "47"}]
    - - ["Which sport?", "the one with shuttlecocks. one racket", {sport: "badminton", frames: "one"}]
      - ["BG65 lasts longest, while Aerobite gives more spin but snaps sooner.", "the durable one", {string_name: "BG65"}]
      - ["I'd go 24 both ways.", "sounds good", {mains_lb: "24", crosses_lb: "24"}]
      - ["Grip?", "yes its falling apart", {new_grip: "yes"}]
      - ["Fine.", "bringing my sisters too so two", {frames: "two"}]
      - ["Same setup?", "yes same", {}]
    - - ["", "Squash racket, any string, by noon", {sport: "squash", string_name: "dontcare", ready_by: "noon"}]
      - ["Tension 28?", "That's too tight for me", {}]
      - ["What would you like?", "25 mains and crosses", {mains_lb: "25", crosses_lb: "25"}]
      - ["Got it.", "Game's cancelled so drop the deadline", {ready_by: CLEAR}]
- name: tape_digitising
  description: copy old home movies to digital
  slots:
    - {name: media, description: "what the recordings are on", choices: ["VHS", "MiniDV", "cine film", "audio cassette"]}
    - {name: tapes, description: "items to copy", type: integer}
    - {name: output, description: "what comes back", choices: ["USB", "DVD", "download"]}
    - {name: sets, description: "duplicate sets of the result", type: integer}
    - {name: mould, description: "visible mildew", type: boolean}
    - {name: title, description: "label for the collection"}
    - {name: wanted_for, description: "deadline", type: date}
  dialogues:
    - - ["", "I have 18 VHS tapes and would like 3 sets on memory sticks, labelled The Brennans, by 10 December.", {tapes: "18", media: "VHS", sets: "3", output: "USB", title: "The Brennans", wanted_for: "10 December"}]
      - ["Any white fuzz on the tape?", "They're all clean.", {mould: "no"}]
      - ["Good.", "I borrowed a player and went through them last night, and 4 turn out to be Inspector Morse off the telly and one is the 1994 World Cup, so there are only 13 worth doing.", {tapes: "13"}]
      - ["That happens a lot.", "And one more set for my aunt, so 4.", {sets: "4"}]
      - ["Certainly.", "None of them can work a computer. Discs, please.", {output: "DVD"}]
    - - ["What have you got?", "little reels from my grandads projector, seven of them, some furry spots on a couple", {media: "cine film", tapes: "seven", mould: "yes"}]
      - ["USB, DVD or download?", "last one", {output: "download"}]
      - ["They'd be done by 5 March.", "his party's before that. 20 feb?", {wanted_for: "20 feb"}]
      - ["We can rush it. Title?", "Jamaica Years", {title: "Jamaica Years"}]
      - ["Lovely.", "some are from birmingham so take the title off for now", {title: CLEAR}]
      - ["OK.", "call it Grandad's Films", {title: "Grandad's Films"}]
    - - ["", "Can you fix a snapped tape?", {}]
      - ["Usually, for £5.", "Good. It's one music tape of my mother singing, the Walkman kind.", {tapes: "one", media: "audio cassette"}]
      - ["How would you like it back?", "Any format, any time.", {output: "dontcare", wanted_for: "dontcare"}]
      - ["We'll take care of it.", "I've found a second one, so two.", {tapes: "two"}]
- name: blacksmith_gate
  description: wrought iron gate made to measure
  slots:
    - {name: gap_mm, description: "opening between the posts", type: integer}
    - {name: high_mm, description: "height", type: integer}
    - {name: leaves, description: "one gate or a pair", choices: ["single", "double"]}
    - {name: hinge_side, description: "seen from the street", choices: ["left", "right"]}
    - {name: ornament, description: "decorative detail"}
    - {name: galvanised, description: "zinc dipped against rust", type: boolean}
    - {name: house_name, description: "name worked into the iron"}
  dialogues:
    - - ["", "One gate, 1200 tall for a 950 gap, hung on the left, with oak leaves", {leaves: "single", high_mm: "1200", gap_mm: "950", hinge_side: "left", ornament: "oak leaves"}]
      - ["Galvanising adds £120.", "We're 200 yards from the sea so we'd better", {galvanised: "yes"}]
      - ["Would you like the house name in it?", "It was called Dunroamin when we bought it from the Hendersons in 2019, which we couldn't live with, and the post office still has it as number 3, but it's Gull Cottage now so yes put that.", {house_name: "Gull Cottage"}]
      - ["Lovely.", "I was standing in the garden when I said left. From the road it's the other side", {hinge_side: "right"}]
      - ["Glad you checked.", "And the gap's 935 at the bottom, use that", {gap_mm: "935"}]
    - - ["Single or double?", "its the driveway, two that meet in the middle, 3100 wide", {leaves: "double", gap_mm: "3100"}]
      - ["Standard heights are 900, 1500 and 1800.", "tallest, we have a lurcher", {high_mm: "1800"}]
      - ["Spear tops?", "no, looks like a prison", {}]
      - ["Scrolls?", "yeah. skip the zinc ill paint it myself", {ornament: "Scrolls", galvanised: "no"}]
      - ["That's £2,300.", "ouch. remove the decoration and come down to the middle height", {ornament: CLEAR, high_mm: "1500"}]
    - - ["", "How long is your waiting list?", {}]
      - ["Ten weeks.", "Fine. A single gate reading The Forge, hinges either side.", {leaves: "single", house_name: "The Forge", hinge_side: "dontcare"}]
      - ["Size?", "800 across, 1000 up.", {gap_mm: "800", high_mm: "1000"}]
      - ["Thank you.", "We may sell next year so leave the name out.", {house_name: CLEAR}]
- name: teddy_hospital
  description: mend a soft toy or doll
  slots:
    - {name: toy_name, description: "what the toy is called"}
    - {name: owner_name, description: "whose toy it is"}
    - {name: injury, description: "main damage"}
    - {name: toy_age, description: "years old", type: integer}
    - {name: wash, description: "give it a bath", type: boolean}
    - {name: restuff, description: "replace the filling", type: boolean}
    - {name: home_by, description: "return date", type: date}
  dialogues:
    - - ["", "Mr Buttons belongs to Isla and has a torn ear. He's 5. She needs him back by Sunday", {toy_name: "Mr Buttons", owner_name: "Isla", injury: "torn ear", toy_age: "5", home_by: "Sunday"}]
      - ["Would you like him washed and restuffed?", "Plump him up but don't wash him, she loves the smell", {restuff: "yes", wash: "no"}]
      - ["We understand.", "She's not sleeping at all without him, is Friday possible?", {home_by: "Friday"}]
      - ["Yes.", "He's just been dropped in a puddle. Wash him after all", {wash: "yes"}]
      - ["Poor chap.", "Thank you so much", {}]
    - - ["Tell me about the patient.", "He was given to my mother Audrey in 1951 and went to boarding school with her and then to Kenya for 12 years. He's mine now, I'm Celia, and he's called Edward. The trouble is a missing eye.", {owner_name: "Celia", toy_name: "Edward", injury: "missing eye"}]
      - ["Shall we replace his wood wool?", "No, keep him as original as possible. A gentle clean is fine.", {restuff: "no", wash: "yes"}]
      - ["He could be home on 2 April or, with the express service, 12 March.", "I don't need express, the other.", {home_by: "2 April"}]
      - ["Very good.", "I'm passing him to my granddaughter, so put the owner as Matilda.", {owner_name: "Matilda"}]
      - ["How lovely.", "And take the date off, we may be abroad.", {home_by: CLEAR}]
    - - ["", "dog got my bunny. split seam all down the back", {injury: "split seam"}]
      - ["Name and age?", "Flopsy, shes 26 same as me", {toy_name: "Flopsy", toy_age: "26"}]
      - ["New stuffing?", "how much is that", {}]
      - ["£12.", "yes do it. any date is fine", {restuff: "yes", home_by: "dontcare"}]
      - ["OK.", "looked closer and the worst bit is a chewed foot, put that as the main thing", {injury: "chewed foot"}]
- name: laser_cutting
  description: cut parts from a customer's drawing
  slots:
    - {name: sheet, description: "material", choices: ["plywood", "acrylic", "cork", "card"]}
    - {name: thick_mm, description: "thickness", type: number}
    - {name: parts, description: "pieces to cut", type: integer}
    - {name: file, description: "name of the drawing"}
    - {name: etch, description: "surface engraving too", type: boolean}
    - {name: po, description: "customer's order reference"}
  dialogues:
    - - ["", "120 off in 3 mm perspex from bracket_v4.dxf, cut only, ref PO-8812", {parts: "120", thick_mm: "3", sheet: "acrylic", file: "bracket_v4.dxf", etch: "no", po: "PO-8812"}]
      - ["That will be £96.", "fine", {}]
      - ["I'll queue it.", "stop, Anil found the holes are 0.2 undersize in that one, and v5 has the old logo on it which marketing will moan about, so the one to use is bracket_v6.dxf, same quantity and everything", {file: "bracket_v6.dxf"}]
      - ["That one has an engraving layer.", "yes we want that done", {etch: "yes"}]
      - ["OK.", "and go to 5 thick", {thick_mm: "5"}]
    - - ["What material?", "whats best for coasters", {}]
      - ["Cork is soft and grips the table, while plywood engraves more crisply.", "crisp one, with our logo burned in", {sheet: "plywood", etch: "yes"}]
      - ["It comes in 3, 4 or 6 mm.", "thickest. 50 of them, coaster.svg", {thick_mm: "6", parts: "50", file: "coaster.svg"}]
      - ["Reference?", "CAFE01", {po: "CAFE01"}]
      - ["Thanks.", "make it 80. and delete that ref, accounts will give me a real one", {parts: "80", po: CLEAR}]
    - - ["", "architecture model due tmrw, 34 pieces, mountboard or whatever cardboard u have", {parts: "34", sheet: "card"}]
      - ["Thickness?", "any", {thick_mm: "dontcare"}]
      - ["Is it site_final.dxf?", "no!! site_final2.dxf", {file: "site_final2.dxf"}]
      - ["Engraving takes an extra day.", "then none", {etch: "no"}]
      - ["Starting now.", "wait it has to be 1.5 or the slots wont fit", {thick_mm: "1.5"}]
- name: window_cleaning_round
  description: join a window cleaner's round
  slots:
    - {name: house_no, description: "address"}
    - {name: every_wks, description: "weeks between cleans", type: integer}
    - {name: insides, description: "clean the inside too", type: boolean}
  dialogues:
    - - ["", "27 Beech Grove, every 4 weeks, outside only", {house_no: "27 Beech Grove", every_wks: "4", insides: "no"}]
      - ["That's £16 a time.", "Do you text first?", {}]
      - ["The night before.", "Good. Stretch it to 8, they don't get that dirty", {every_wks: "8"}]
      - ["Fine.", "And if it's that seldom do both sides", {insides: "yes"}]
    - - ["Address?", "You do my friend Pauline at 14 Station Road, and I saw your van outside number 60 on Tuesday and meant to run out but I was in my dressing gown. I'm round the corner at 2 Signal Mews.", {house_no: "2 Signal Mews"}]
      - ["I come every 2, 6 or 12 weeks.", "Middle one.", {every_wks: "6"}]
      - ["Insides?", "I'd rather not have anyone in the house.", {insides: "no"}]
      - ["No problem.", "Don't put me on a schedule yet, scrub the six weeks.", {every_wks: CLEAR}]
    - - ["Is it for 9 Park View?", "no we moved, 31 Cole Street", {house_no: "31 Cole Street"}]
      - ["How often?", "whatever fits your round", {every_wks: "dontcare"}]
      - ["Insides are £10 more.", "go for it", {insides: "yes"}]
      - ["Great.", "actually money's tight, leave the insides", {insides: "no"}]
- name: holiday_light_install
  description: hang and take down festive lights
  slots:
    - {name: roofline_ft, description: "feet of gutter to light", type: integer}
    - {name: trees, description: "trees to wrap", type: integer}
    - {name: bulb, description: "light colour", choices: ["warm white", "cool white", "multicolor"]}
    - {name: up_on, description: "installation day", type: date}
    - {name: down_on, description: "removal day", type: date}
    - {name: timer, description: "switches on automatically", type: boolean}
    - {name: off_at, description: "lights go out each night", type: time}
  dialogues:
    - - ["", "Down on Jan 7, up on Nov 25. About 140 feet plus 3 trees, all the colors", {down_on: "Jan 7", up_on: "Nov 25", roofline_ft: "140", trees: "3", bulb: "multicolor"}]
      - ["Would you like a timer?", "Yes, off at 11pm", {timer: "yes", off_at: "11pm"}]
      - ["Got it.", "The Hendricks across the street have a 4 month old whose room faces us, and they asked very nicely, with cookies, if we could go dark a bit sooner than last year. So let's do 9:30pm.", {off_at: "9:30pm"}]
      - ["That's kind.", "And the maple came down in the storm so 2 trees", {trees: "2"}]
      - ["Updated.", "Leave the takedown unscheduled, we might be in Florida", {down_on: CLEAR}]
    - - ["When would you like them up?", "Before Diwali, so 18 October. The golden kind of white.", {up_on: "18 October", bulb: "warm white"}]
      - ["We can remove them on 15 November or leave them until 5 January.", "The later one, we'll get two festivals from it.", {down_on: "5 January"}]
      - ["A timer is $30.", "We can flip a switch.", {timer: "no"}]
      - ["Length?", "90", {roofline_ft: "90"}]
      - ["Thanks.", "Include the garage too, making 115.", {roofline_ft: "115"}]
    - - ["", "just one tree, the big spruce, color doesnt matter", {trees: "one", bulb: "dontcare"}]
      - ["How's December 1?", "too late", {}]
      - ["November 20?", "better, yes", {up_on: "November 20"}]
      - ["Booked.", "wife wants the icy bluish white, and on a timer", {bulb: "cool white", timer: "yes"}]
- name: chair_caning
  description: reweave a chair seat
  slots:
    - {name: weave, description: "seat material", choices: ["cane", "rush", "paper cord"]}
    - {name: seats, description: "chairs", type: integer}
    - {name: stain, description: "tint the new work to look aged", type: boolean}
  dialogues:
    - - ["", "Four chairs needing new rush, left natural", {seats: "Four", weave: "rush", stain: "no"}]
      - ["Rush is £130 each. Paper cord looks similar and is £85.", "The cheaper, then", {weave: "paper cord"}]
      - ["Good choice.", "Another's just gone through, five", {seats: "five"}]
      - ["Oh dear.", "And darken them after all, to match the sixth", {stain: "yes"}]
    - - ["How many chairs?", "I bought a set of 6 at auction for £40, thinking I'd learn to do it myself from a video, and after 3 weekends I have finished exactly one and it sags. So all 6 please, in the open honeycomb cane.", {seats: "6", weave: "cane"}]
      - ["Shall I stain it?", "What would you do?", {}]
      - ["I'd let it age by itself.", "Then leave it.", {stain: "no"}]
      - ["That's £540.", "Oh. Blank the number while I work out how many I can afford.", {seats: CLEAR}]
      - ["Of course.", "Two for now.", {seats: "Two"}]
- name: sandblasting_shop
  description: strip and powder coat metal items
  slots:
    - {name: job_item, description: "object"}
    - {name: count, description: "quantity", type: integer}
    - {name: coat_colour, description: "finish colour"}
    - {name: sheen, description: "shine", choices: ["matt", "satin", "gloss"]}
    - {name: primer, description: "anti-rust undercoat", type: boolean}
    - {name: dropoff, description: "day it's brought in", type: date}
  dialogues:
    - - ["", "3 radiators in anthracite, no shine at all, dropping off Tuesday", {count: "3", job_item: "radiators", coat_colour: "anthracite", sheen: "matt", dropoff: "Tuesday"}]
      - ["Zinc primer?", "They're indoors so skip it", {primer: "no"}]
      - ["Fine.", "Plumber can't take them off till Wednesday, so Thursday", {dropoff: "Thursday"}]
      - ["No bother.", "One's going in the bathroom so I will have the primer", {primer: "yes"}]
    - - ["What have you got?", "it was my grans, sat outside in Fife for 50 years and has had about 9 coats of green slapped on it, theres a table too but thats past saving. a garden bench, and id like it white", {job_item: "garden bench", coat_colour: "white"}]
      - ["Gloss, satin or matt?", "the in between one", {sheen: "satin"}]
      - ["Bring it Friday?", "aye", {dropoff: "Friday"}]
      - ["See you then.", "white will show the dirt wont it. take the colour off and ill look at your chart", {coat_colour: CLEAR}]
