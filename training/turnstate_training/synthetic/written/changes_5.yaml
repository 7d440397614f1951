# Model-written and model-labelled.
- name: sleeper_train
  description: book an overnight train
  slots:
    - {name: board, description: "station where the trip begins"}
    - {name: alight, description: "station where it ends"}
    - {name: outbound, description: "night of the outward trip", type: date}
    - {name: inbound, description: "night of the trip home", type: date}
    - {name: n_adult, description: "full fares", type: integer}
    - {name: n_child, description: "child fares", type: integer}
    - {name: berth, description: "accommodation", choices: ["seat", "couchette", "private compartment"]}
    - {name: breakfast, description: "morning tray", type: boolean}
  dialogues:
    - - ["", "I need to get to Venice. I'll be starting in Munich.", {alight: "Venice", board: "Munich"}]
      - ["Which night?", "11 April, and home on 16 April.", {outbound: "11 April", inbound: "16 April"}]
      - ["A seat is €39, a couchette €69, a private compartment €149.", "The €69 option.", {berth: "couchette"}]
      - ["Who's travelling?", "One child, two adults.", {n_child: "One", n_adult: "two"}]
      - ["Breakfast?", "We'll get something when we arrive. Could we get on at Salzburg instead?", {breakfast: "no", board: "Salzburg"}]
      - ["Yes. The return is sold out, though; I have 17 April.", "That'll have to do.", {inbound: "17 April"}]
      - ["Reserved.", "Thank you for your help.", {}]
    - - ["Where are you getting off?", "Jaipur", {alight: "Jaipur"}]
      - ["Boarding at Mumbai Central?", "Borivali is nearer for us", {board: "Borivali"}]
      - ["How many children?", "2, and 4 adults", {n_child: "2", n_adult: "4"}]
      - ["There is a private compartment on 3 Dec.", "date is ok. compartment I have to ask my father", {outbound: "3 Dec"}]
      - ["Certainly.", "he says book it. also my nephew is 13 so he counts as adult, 5 and 1", {berth: "private compartment", n_adult: "5", n_child: "1"}]
      - ["Return date?", "any date is fine for that", {inbound: "dontcare"}]
      - ["Noted.", "is bedding provided?", {}]
    - - ["Good evening.", "Back on Sunday, out on Thursday, Euston to Aberdeen.", {inbound: "Sunday", outbound: "Thursday", board: "Euston", alight: "Aberdeen"}]
      - ["How many of you?", "1 adult.", {n_adult: "1"}]
      - ["Would you like a bed?", "I'll sit up, it's cheaper.", {berth: "seat"}]
      - ["Very good.", "My friend's offered to drive me home, so no return.", {inbound: CLEAR}]
      - ["Removed.", "And she'll meet me at Dundee, so I needn't go all the way.", {alight: "Dundee"}]
      - ["A breakfast tray is £8.", "Why not.", {breakfast: "yes"}]
    - - ["", "do the night trains have wifi", {}]
      - ["They do. From Stockholm we go to Umeå, Kiruna and Narvik.", "from there to the last one", {board: "Stockholm", alight: "Narvik"}]
      - ["Leaving tonight?", "god no", {}]
      - ["When, then?", "2 February. any sort of berth", {outbound: "2 February", berth: "dontcare"}]
      - ["OK.", "sorry typo, 12 February", {outbound: "12 February"}]
      - ["And passengers?", "3 adults", {n_adult: "3"}]
- name: job_alert
  description: set up a vacancy alert
  slots:
    - {name: present_role, description: "job held now"}
    - {name: target_role, description: "job sought"}
    - {name: pay_now, description: "current salary", type: number}
    - {name: pay_floor, description: "least acceptable salary", type: number}
    - {name: hrs_min, description: "fewest weekly hours", type: integer}
    - {name: hrs_max, description: "most weekly hours", type: integer}
    - {name: setting, description: "where the work is done", choices: ["office", "hybrid", "remote"]}
  dialogues:
    - - ["", "I'm a teaching assistant looking to become a librarian.", {present_role: "teaching assistant", target_role: "librarian"}]
      - ["What about pay?", "I'd need £26k. I'm on £19k.", {pay_floor: "£26k", pay_now: "£19k"}]
      - ["Hours?", "30 at the very most, and at least 20.", {hrs_max: "30", hrs_min: "20"}]
      - ["Office, hybrid or remote?", "Any of those.", {setting: "dontcare"}]
      - ["There's little at that salary. Would you consider £24k?", "I suppose so.", {pay_floor: "£24k"}]
      - ["That gives five results.", "Take away the cap on hours and see.", {hrs_max: CLEAR}]
      - ["Twelve now.", "Much better.", {}]
    - - ["What's the lowest offer you'd take?", "$95,000", {pay_floor: "$95,000"}]
      - ["Your résumé says data analyst. Is that your current title?", "It is.", {present_role: "data analyst"}]
      - ["I could look for data engineer, product analyst or analytics manager roles.", "The first.", {target_role: "data engineer"}]
      - ["Hybrid?", "I never want to see an office again.", {setting: "remote"}]
      - ["And your current pay?", "$82,000", {pay_now: "$82,000"}]
      - ["Saved.", "Actually I'd rather not have what I earn on file. Delete it.", {pay_now: CLEAR}]
      - ["Deleted.", "And raise my minimum to $100,000.", {pay_floor: "$100,000"}]
    - - ["Hi! What work are you after?", "barista", {target_role: "barista"}]
      - ["Shall I set 16 to 40 hours?", "16 is ok but my visa only allows 24", {hrs_min: "16", hrs_max: "24"}]
      - ["Any minimum pay?", "not important", {pay_floor: "dontcare"}]
      - ["What do you do now?", "cleaner", {present_role: "cleaner"}]
      - ["Alert created.", "I checked visa again, it's 20 not 24", {hrs_max: "20"}]
      - ["Fixed.", "how often you send emails?", {}]
    - - ["", "want site manager jobs, nothing under 60000", {target_role: "site manager", pay_floor: "60000"}]
      - ["", "currently a foreman on 52000", {present_role: "foreman", pay_now: "52000"}]
      - ["", "54000 with the rise, forgot about that", {pay_now: "54000"}]
      - ["", "maybe project manager would be better? nah keep it", {}]
      - ["", "35 hours minimum", {hrs_min: "35"}]
- name: boarding_cattery
  description: board cats during a holiday
  slots:
    - {name: arrives, description: "day the cat comes in", type: date}
    - {name: goes_home, description: "day the cat is collected", type: date}
    - {name: owner_phone, description: "client's mobile", type: phone}
    - {name: emergency_phone, description: "someone local to ring", type: phone}
    - {name: cat, description: "animal's name"}
    - {name: heated, description: "pen with a heat pad", type: boolean}
  dialogues:
    - - ["", "Could you take Biscuit from 22 December to 2 January?", {cat: "Biscuit", arrives: "22 December", goes_home: "2 January"}]
      - ["We're shut for collections that day. 3 January?", "That's fine.", {goes_home: "3 January"}]
      - ["Heated pen?", "Yes, she feels the cold.", {heated: "yes"}]
      - ["I need two phone numbers.", "My neighbour's on 01632 960441 and I'm on 07700 900518.", {emergency_phone: "01632 960441", owner_phone: "07700 900518"}]
      - ["Thank you.", "The neighbour's away too, it turns out. Use my sister, 01632 960872.", {emergency_phone: "01632 960872"}]
      - ["Updated.", "Should I bring her blanket?", {}]
    - - ["When will you collect?", "the 15th", {goes_home: "the 15th"}]
      - ["Drop-off could be the 7th or the 8th.", "later one", {arrives: "the 8th"}]
      - ["Is it Milo again?", "no, milo's passed away sadly. this is Juno", {cat: "Juno"}]
      - ["I'm sorry. Who can we call if we can't reach you?", "555-0142", {emergency_phone: "555-0142"}]
      - ["Thanks.", "oh that's MY number. I don't have a local contact yet", {owner_phone: "555-0142", emergency_phone: CLEAR}]
      - ["No problem. A heat pad?", "it's july, she won't need it", {heated: "no"}]
    - - ["Whiskers Lodge.", "Hello, what do you charge per night?", {}]
      - ["£14. I have a heated pen free from Friday.", "Lovely, I'll take it.", {heated: "yes", arrives: "Friday"}]
      - ["Until?", "Tuesday. His name's Sultan.", {goes_home: "Tuesday", cat: "Sultan"}]
      - ["Your mobile?", "07700 900663", {owner_phone: "07700 900663"}]
      - ["All booked.", "Can I bring him Thursday and fetch him Wednesday instead? The flights were cheaper.", {arrives: "Thursday", goes_home: "Wednesday"}]
      - ["Certainly.", "You're a star.", {}]
    - - ["", "need a place for my cat Pixel starting 4 Oct", {cat: "Pixel", arrives: "4 Oct"}]
      - ["Shall I book a week, to 11 Oct?", "not sure how long I'll be gone yet", {}]
      - ["Heated or standard?", "either", {heated: "dontcare"}]
      - ["Emergency contact?", "my dad, 021 555 0199", {emergency_phone: "021 555 0199"}]
      - ["Got it.", "ok go with the end date you suggested", {goes_home: "11 Oct"}]
- name: business_cards
  description: order printed stationery
  slots:
    - {name: cardQty, description: "number of business cards", type: integer}
    - {name: flyerQty, description: "number of leaflets", type: integer}
    - {name: inkColour, description: "lettering"}
    - {name: paperColour, description: "stock"}
    - {name: proofEmail, description: "who approves artwork", type: email}
    - {name: invoiceEmail, description: "who gets the bill", type: email}
    - {name: coating, description: "surface", choices: ["matt", "gloss", "uncoated"]}
  dialogues:
    - - ["", "1000 leaflets and 250 cards please.", {flyerQty: "1000", cardQty: "250"}]
      - ["Colours?", "Gold lettering on black.", {inkColour: "Gold", paperColour: "black"}]
      - ["Matt or gloss?", "Shiny.", {coating: "gloss"}]
      - ["Where do we send things?", "Bill to accounts@verde.example, proofs to nia@verde.example.", {invoiceEmail: "accounts@verde.example", proofEmail: "nia@verde.example"}]
      - ["500 cards is only £6 more.", "Oh, do that then.", {cardQty: "500"}]
      - ["Done.", "Nia's on leave. Send the artwork to raj@verde.example.", {proofEmail: "raj@verde.example"}]
      - ["Will do.", "When will they be ready?", {}]
    - - ["Paper comes in white, ivory, kraft or pale blue.", "third", {paperColour: "kraft"}]
      - ["That looks best uncoated with brown ink.", "uncoated yes, but dark green ink", {coating: "uncoated", inkColour: "dark green"}]
      - ["How many flyers?", "300", {flyerQty: "300"}]
      - ["And cards?", "100", {cardQty: "100"}]
      - ["That's $112.", "over budget. drop the flyers", {flyerQty: CLEAR}]
      - ["Now $34. Email for the invoice?", "hello@oatandash.example", {invoiceEmail: "hello@oatandash.example"}]
      - ["Proof to the same one?", "yep", {proofEmail: "hello@oatandash.example"}]
    - - ["Print shop, hello.", "I'd like to reorder.", {}]
      - ["Last time was 200 cards, navy on white, matt. The same?", "Exactly the same.", {cardQty: "200", inkColour: "navy", paperColour: "white", coating: "matt"}]
      - ["Any leaflets? They're on offer at 500 for £29.", "How long is the offer on?", {}]
      - ["Until the end of the month.", "I'll think about it. Could we reverse the colours this time?", {inkColour: "white", paperColour: "navy"}]
      - ["Yes, though that stock may only come in gloss.", "I'm easy about the finish.", {coating: "dontcare"}]
      - ["Good.", "Proof to d.okoro@law.example, please.", {proofEmail: "d.okoro@law.example"}]
    - - ["", "5000 flyers red text", {flyerQty: "5000", inkColour: "red"}]
      - ["", "paper colour no matter", {paperColour: "dontcare"}]
      - ["", "not 5000, 3000", {flyerQty: "3000"}]
      - ["", "actually it does matter, yellow paper", {paperColour: "yellow"}]
      - ["", "invoice to kebab.king@mail.example", {invoiceEmail: "kebab.king@mail.example"}]
- name: meter_reading
  description: submit utility readings
  slots:
    - {name: gas, description: "gas meter figure", type: integer}
    - {name: elec, description: "electricity meter figure", type: integer}
    - {name: read_on, description: "day the meters were read", type: date}
    - {name: debit_on, description: "day the next payment is taken", type: date}
    - {name: paperless, description: "bills by email only", type: boolean}
  dialogues:
    - - ["", "Electric is 48213 and gas is 7731.", {elec: "48213", gas: "7731"}]
      - ["Did you take those today?", "No, yesterday.", {read_on: "yesterday"}]
      - ["The gas looks high.", "Let me look again. 7131, that's a one.", {gas: "7131"}]
      - ["Better. We can collect on the 1st, the 15th or the 28th.", "End of the month, after payday.", {debit_on: "the 28th"}]
      - ["Go paperless?", "I like having it through the door.", {paperless: "no"}]
      - ["All saved.", "Thanks.", {}]
    - - ["What does the gas meter show?", "20944", {gas: "20944"}]
      - ["And the other?", "3318", {elec: "3318"}]
      - ["Those are very different from last time. Might they be switched?", "ah yes they are, sorry", {gas: "3318", elec: "20944"}]
      - ["When were they read?", "30 Sept. and can you take the money on 10 Oct", {read_on: "30 Sept", debit_on: "10 Oct"}]
      - ["Yes.", "make that 12 Oct", {debit_on: "12 Oct"}]
      - ["Changed.", "stop posting me bills too, email's fine", {paperless: "yes"}]
    - - ["Hello.", "Your estimate is miles out.", {}]
      - ["We estimated 5600 for electricity.", "It's actually 5212.", {elec: "5212"}]
      - ["And we have 1890 for gas. Shall I use that?", "No, I'll go and read it.", {}]
      - ["I'll wait.", "1804, as of today.", {gas: "1804", read_on: "today"}]
      - ["Which day for payment?", "Makes no difference.", {debit_on: "dontcare"}]
      - ["Thank you.", "I think I read next door's electric meter, they're side by side. Bin that figure.", {elec: CLEAR}]
- name: tennis_court
  description: reserve a court
  slots:
    - {name: booker, description: "member making the booking"}
    - {name: partner, description: "the other player"}
    - {name: start, description: "on court", type: time}
    - {name: end, description: "off court", type: time}
    - {name: surface, description: "court type", choices: ["clay", "hard", "grass"]}
    - {name: lights, description: "floodlights on", type: boolean}
  dialogues:
    - - ["", "I'm playing Henrik tonight, this is Paolo. 7 to 9 if possible.", {partner: "Henrik", booker: "Paolo", start: "7", end: "9"}]
      - ["Clay or hard?", "First.", {surface: "clay"}]
      - ["Lights?", "We'll need them.", {lights: "yes"}]
      - ["The clay court has a lesson at 8:30. Could you finish then?", "Yes, all right.", {end: "8:30"}]
      - ["Thanks.", "Henrik's dropped out, I'm playing Sunil.", {partner: "Sunil"}]
      - ["Noted.", "Can I buy balls at the desk?", {}]
    - - ["Who are you playing with?", "Claire Wu", {partner: "Claire Wu"}]
      - ["And you are?", "Beth Oduya", {booker: "Beth Oduya"}]
      - ["There's a grass court from 10am to 11am.", "ooh yes please", {surface: "grass", start: "10am", end: "11am"}]
      - ["Booked.", "she spells it Clare Wu, no i", {partner: "Clare Wu"}]
      - ["Fixed.", "could we go on till noon", {end: "noon"}]
      - ["Only if you switch courts.", "any surface is fine by us", {surface: "dontcare"}]
    - - ["When do you want to finish?", "6pm", {end: "6pm"}]
      - ["You could start at 4pm, 4:30 or 5pm.", "half four", {start: "4:30"}]
      - ["Floodlights are $6.", "should still be light, skip them", {lights: "no"}]
      - ["Names?", "I'm Cody, with Marcus", {booker: "Cody", partner: "Marcus"}]
      - ["OK.", "marcus bailed. take him off, I'll find someone", {partner: CLEAR}]
      - ["Done.", "and it's clouding over so yes to the lights", {lights: "yes"}]
- name: sofa_order
  description: order upholstered furniture
  slots:
    - {name: sofa_fabric, description: "covering for the sofa"}
    - {name: chair_fabric, description: "covering for the armchairs"}
    - {name: seats, description: "how many the sofa seats", type: integer}
    - {name: chairs, description: "armchairs ordered", type: integer}
    - {name: delivery, description: "day it arrives", type: date}
    - {name: stain_guard, description: "protective treatment", type: boolean}
  dialogues:
    - - ["", "A 3 seater in linen and 2 armchairs in leather.", {seats: "3", sofa_fabric: "linen", chairs: "2", chair_fabric: "leather"}]
      - ["Stain protection is £120.", "I'll take my chances.", {stain_guard: "no"}]
      - ["Delivery on 6 March?", "The floor's being laid that week.", {}]
      - ["Then 13 March or 20 March.", "The first of those.", {delivery: "13 March"}]
      - ["Good.", "I've measured and only 1 chair will fit.", {chairs: "1"}]
      - ["Amended.", "And swap the linen for cord.", {sofa_fabric: "cord"}]
      - ["Cord does mark easily.", "Fine, add the protection.", {stain_guard: "yes"}]
    - - ["What covering for the armchair?", "velvet", {chair_fabric: "velvet"}]
      - ["The sofa to match?", "yes same", {sofa_fabric: "velvet"}]
      - ["It comes as a 2, 3 or 4 seater.", "largest", {seats: "4"}]
      - ["When would you like it?", "I'm always in, so whenever", {delivery: "dontcare"}]
      - ["Great.", "second thoughts on the chair material, unset it and send me swatches", {chair_fabric: CLEAR}]
      - ["They'll go out today.", "are they free?", {}]
    - - ["Welcome to the showroom.", "We're just looking at sofas.", {}]
      - ["This one's in stock: a two seater in bouclé, and I could deliver Saturday.", "Sold.", {seats: "two", sofa_fabric: "bouclé", delivery: "Saturday"}]
      - ["A pair of tweed armchairs to go with it?", "Tweed's nice, but only one.", {chair_fabric: "tweed", chairs: "one"}]
      - ["Of course.", "We're at a wedding Saturday, aren't we. Monday instead.", {delivery: "Monday"}]
      - ["Monday it is.", "Do you take the old one away?", {}]
- name: voicemail_divert
  description: set call forwarding
  slots:
    - {name: line, description: "number whose calls are diverted", type: phone}
    - {name: forward_to, description: "number that rings instead", type: phone}
  dialogues:
    - - ["", "Send calls to 07700 900233 when people ring 020 7946 0110.", {forward_to: "07700 900233", line: "020 7946 0110"}]
      - ["Diverted calls cost 8p a minute.", "That's OK.", {}]
      - ["Anything else?", "Use my colleague's mobile, 07700 900790, as I'm in meetings.", {forward_to: "07700 900790"}]
      - ["Changed.", "She's said no. Take her number off.", {forward_to: CLEAR}]
    - - ["You have two lines, 555-0101 for the shop and 555-0102 for the fax. Which should forward?", "the shop", {line: "555-0101"}]
      - ["To your cell on file, 555-0177?", "that's dead. 555-0139", {forward_to: "555-0139"}]
      - ["It's active.", "how do I turn it off later", {}]
      - ["Dial star 73.", "got it", {}]
- name: book_hold
  description: reserve a library book
  slots:
    - {name: title, description: "book wanted"}
    - {name: second_title, description: "book to send if the first has a queue"}
    - {name: pickup_branch, description: "where it is collected"}
    - {name: return_branch, description: "where it will be handed in"}
    - {name: large_print, description: "big type edition", type: boolean}
  dialogues:
    - - ["", "Could you put Middlemarch aside for me at Hillhead?", {title: "Middlemarch", pickup_branch: "Hillhead"}]
      - ["There are four ahead of you. Silas Marner or Adam Bede could go down as an alternative.", "The first, I've read the other.", {second_title: "Silas Marner"}]
      - ["Returning it to the same branch?", "No, Partick.", {return_branch: "Partick"}]
      - ["Large print?", "Ordinary is fine.", {large_print: "no"}]
      - ["Reserved.", "I'd rather wait for the one I want, so cross off the alternative.", {second_title: CLEAR}]
      - ["Done.", "How will I hear?", {}]
    - - ["Where will you collect?", "any branch", {pickup_branch: "dontcare"}]
      - ["Which book?", "Beloved, or else Sula", {title: "Beloved", second_title: "Sula"}]
      - ["There's a large print copy of it at Oak Park now.", "great, I'll get that one there", {large_print: "yes", pickup_branch: "Oak Park"}]
      - ["It's on the shelf for you.", "make the backup Jazz in case someone grabs it", {second_title: "Jazz"}]
      - ["OK.", "thanks a lot", {}]
