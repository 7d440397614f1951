# Model-written and model-labelled.
- name: furniture_checkout
  description: order flat-pack furniture
  slots:
    - {name: product, description: "item bought"}
    - {name: receive, description: "how the goods are received", choices: ["click and collect", "home delivery"]}
    - {name: self_assembly, description: "the customer builds it", type: boolean}
    - {name: remove_old, description: "take the old piece away", type: boolean}
    - {name: payment, description: "way of paying", choices: ["in full", "instalments", "gift card"]}
    - {name: decline_warranty, description: "turns down the extended warranty", type: boolean}
  dialogues:
    - - ["", "The Norrby wardrobe. I'm hopeless with an Allen key, so your people had better build it.", {product: "Norrby wardrobe", self_assembly: "no"}]
      - ["Payment?", "A bit each month.", {payment: "instalments"}]
    - - ["Which item?", "Tavla desk, I've borrowed a van to come and get it", {product: "Tavla desk", receive: "click and collect"}]
      - ["Extended warranty?", "I'll take my chances", {decline_warranty: "yes"}]
      - ["OK.", "are the instructions easy to follow?", {}]
    - - ["", "Kelda sofa, brought to my place, and please cart off the one it's replacing.", {product: "Kelda sofa", receive: "home delivery", remove_old: "yes"}]
      - ["How will you pay?", "With the voucher I got for Christmas.", {payment: "gift card"}]
    - - ["What would you like?", "Orsa bookcase. I love putting these together.", {product: "Orsa bookcase", self_assembly: "yes"}]
      - ["Shall we remove the old one?", "That's going in the garage.", {remove_old: "no"}]
    - - ["Are you declining the warranty?", "With my kids? I want all the protection going.", {decline_warranty: "no"}]
      - ["And payment?", "Everything up front.", {payment: "in full"}]
    - - ["", "It's a gift for my niece, the Lumi cot.", {product: "Lumi cot"}]
      - ["Lovely.", "Is it from the new collection?", {}]
    - - ["Item?", "Brenn dining table, plus the five-year cover", {product: "Brenn dining table", decline_warranty: "no"}]
      - ["Will you collect?", "on a scooter? it'll have to come to me", {receive: "home delivery"}]
    - - ["Assembly is £60.", "For that I'll dig out my screwdriver.", {self_assembly: "yes"}]
      - ["Fine.", "I do need the broken one hauled away, and don't try selling me a warranty.", {remove_old: "yes", decline_warranty: "yes"}]
      - ["Noted.", "My hands are full this month as it is.", {}]
- name: guided_hike
  description: join a guided walk
  slots:
    - {name: hikeDate, type: date}
    - {name: walkers, description: "number in the party", type: integer}
    - {name: grade, description: "difficulty", choices: ["easy", "moderate", "strenuous"]}
    - {name: length, description: "duration", choices: ["half day", "full day", "overnight"]}
    - {name: packedLunch, description: "lunch supplied by us", type: boolean}
    - {name: ownTransport, description: "makes own way to the trailhead", type: boolean}
  dialogues:
    - - ["", "Four of us, and nothing more than a gentle stroll.", {walkers: "Four", grade: "easy"}]
      - ["How long?", "Set off at nine, finished by one.", {length: "half day"}]
    - - ["Date?", "23 Aug. We want our legs screaming by the summit.", {hikeDate: "23 Aug", grade: "strenuous"}]
      - ["Lunch?", "We'll make our own sandwiches.", {packedLunch: "no"}]
      - ["Great.", "Is it easy to find the meeting point?", {}]
    - - ["How many?", "2, we've no car so we'll need your minibus", {walkers: "2", ownTransport: "no"}]
      - ["Duration?", "dawn till dusk", {length: "full day"}]
    - - ["", "Saturday, the one where you sleep in a mountain hut.", {hikeDate: "Saturday", length: "overnight"}]
      - ["Level?", "A bit of a challenge, nothing brutal.", {grade: "moderate"}]
    - - ["Party size?", "Seven. We'll drive up and meet you there, but do feed us at midday.", {walkers: "Seven", ownTransport: "yes", packedLunch: "yes"}]
      - ["Will do.", "It took half a day to get everyone to agree.", {}]
    - - ["", "We're staying overnight in the village and would like a walk on the 5th.", {hikeDate: "the 5th"}]
      - ["Do you have transport?", "We've hired a jeep.", {ownTransport: "yes"}]
    - - ["Shall we pack you a lunch?", "One less thing to think about, lovely.", {packedLunch: "yes"}]
      - ["Which grade?", "The toughest.", {grade: "strenuous"}]
      - ["That's 1,400 metres of climbing.", "Good grief. Give me the flattest.", {grade: "easy"}]
    - - ["", "How fit do you have to be for the hard one?", {}]
- name: optician_order
  slots:
    - {name: frame, description: "frame model"}
    - {name: use, description: "what the glasses are for", choices: ["distance", "reading", "varifocal"]}
    - {name: tinted, description: "sun tint", type: boolean}
    - {name: rx_expired, description: "prescription is out of date", type: boolean}
    - {name: notify, description: "how to say they are ready", choices: ["phone", "sms", "post"]}
    - {name: wearer, description: "who will wear them", choices: ["child", "adult"]}
  dialogues:
    - - ["", "The Ashby frames. I can't make out road signs.", {frame: "Ashby", use: "distance"}]
      - ["Is your prescription out of date?", "I was tested last Tuesday.", {rx_expired: "no"}]
    - - ["Which frame?", "Corvo, darkened for the beach", {frame: "Corvo", tinted: "yes"}]
      - ["What are they for?", "novels and menus, close-up stuff", {use: "reading"}]
      - ["OK.", "I live some distance away, can I park?", {}]
    - - ["", "Pipit frames for my six-year-old, with clear lenses.", {frame: "Pipit", wearer: "child", tinted: "no"}]
      - ["How shall we let you know?", "Buzz me a text.", {notify: "sms"}]
    - - ["Frame?", "Marlowe. I want near and far in the one pair.", {frame: "Marlowe", use: "varifocal"}]
      - ["When was your last test?", "Nine years ago, so that's long run out.", {rx_expired: "yes"}]
    - - ["Who are they for?", "My husband, he's sixty.", {wearer: "adult"}]
      - ["And when they're ready?", "Ring the landline.", {notify: "phone"}]
    - - ["", "I was reading about the Sable frame and I'll take it.", {frame: "Sable"}]
      - ["Tinted?", "They're for indoors, so keep them clear.", {tinted: "no"}]
    - - ["Shall we text?", "I've no telephone of any kind. Send a card to the house.", {notify: "post"}]
      - ["Of course.", "How long does a prescription stay valid?", {}]
    - - ["", "Juno frames, my script's still valid till next year", {frame: "Juno", rx_expired: "no"}]
      - ["Good.", "make them sunnies", {tinted: "yes"}]
      - ["Done.", "my kid sat on the last pair", {}]
- name: concert_seats
  description: buy tickets for a gig
  slots:
    - {name: act, description: "performer"}
    - {name: n, description: "how many tickets", type: integer}
    - {name: area, description: "standing or seated", choices: ["standing", "seated"]}
    - {name: tier, description: "price tier", choices: ["value", "standard", "VIP"]}
    - {name: under_18s, description: "minors are in the party", type: boolean}
    - {name: waive_protection, description: "goes without refund protection", type: boolean}
  dialogues:
    - - ["", "The Paper Herons, and I want to be in the mosh pit.", {act: "The Paper Herons", area: "standing"}]
      - ["How many?", "3, we're all in our thirties.", {n: "3", under_18s: "no"}]
    - - ["Who are you seeing?", "Lila Montrose, with the backstage passes and champagne.", {act: "Lila Montrose", tier: "VIP"}]
      - ["Standing or seated?", "My knees won't last two hours upright.", {area: "seated"}]
      - ["OK.", "I saw her when I was sixteen.", {}]
    - - ["Number of tickets?", "two, me and my 14 year old, whatever costs least", {n: "two", under_18s: "yes", tier: "value"}]
      - ["Refund protection is $6.", "nothing's gonna stop us going, skip it", {waive_protection: "yes"}]
    - - ["", "Five for Okra Sunday, insured in case we can't make it.", {n: "Five", act: "Okra Sunday", waive_protection: "no"}]
      - ["Tier?", "The regular ones.", {tier: "standard"}]
    - - ["", "I've been standing in this queue an hour. Velvet Tram, please.", {act: "Velvet Tram"}]
      - ["Sorry about that.", "Is the VIP good value?", {}]
    - - ["Anyone under 18?", "The youngest is 22.", {under_18s: "no"}]
      - ["How many?", "Six, with chairs.", {n: "Six", area: "seated"}]
    - - ["Are you waiving protection?", "With my luck I'll get flu, so keep it on.", {waive_protection: "no"}]
      - ["Which act?", "DJ Farrago, on the dance floor.", {act: "DJ Farrago", area: "standing"}]
    - - ["", "Can twelve-year-olds get in?", {}]
      - ["With an adult.", "Then my twelve-year-old's coming. 2 tickets.", {under_18s: "yes", n: "2"}]
      - ["Booked.", "She'll feel like a VIP.", {}]
- name: lawn_care
  description: arrange grass cutting
  slots:
    - {name: street, description: "Address of the garden."}
    - {name: plot, description: "Size of the lawn.", choices: ["small", "average", "large"]}
    - {name: visits, description: "How often the crew comes.", choices: ["single visit", "recurring"]}
    - {name: leave_clippings, description: "Cut grass stays on the property.", type: boolean}
    - {name: chemical_free, description: "No weedkiller is used.", type: boolean}
    - {name: settle_by, description: "How the bill is paid.", choices: ["cash", "direct debit", "invoice"]}
  dialogues:
    - - ["", "77 Juniper Drive. The lawn's the size of a postage stamp.", {street: "77 Juniper Drive", plot: "small"}]
      - ["How often?", "Keep coming all season.", {visits: "recurring"}]
    - - ["Address?", "Holm Farm, about three acres of grass.", {street: "Holm Farm", plot: "large"}]
      - ["Shall we take the clippings?", "I want them for my compost.", {leave_clippings: "yes"}]
      - ["Fine.", "What's the average price for that?", {}]
    - - ["", "one cut before the open house and we're done, 9 Sorrel St", {visits: "single visit", street: "9 Sorrel St"}]
      - ["Payment?", "I'll leave two twenties under the mat", {settle_by: "cash"}]
    - - ["Where?", "14 Brook End. The tortoise grazes there, so no sprays.", {street: "14 Brook End", chemical_free: "yes"}]
      - ["And to pay?", "Pull it from my bank automatically.", {settle_by: "direct debit"}]
    - - ["Chemical-free?", "Nuke those dandelions with whatever you've got.", {chemical_free: "no"}]
      - ["Address?", "502 Ridgeway. Bag it all and haul it off, then send me a bill.", {street: "502 Ridgeway", leave_clippings: "no", settle_by: "invoice"}]
    - - ["", "I've a recurring problem with moss at 3 Dene View.", {street: "3 Dene View"}]
      - ["How big is the lawn?", "Typical for a semi, nothing unusual either way.", {plot: "average"}]
      - ["I see.", "Is weedkiller safe for hedgehogs?", {}]
    - - ["Leave the clippings?", "I've nowhere to put them.", {leave_clippings: "no"}]
      - ["Is this a regular job?", "Only while my mower's at the menders, so the one time.", {visits: "single visit"}]
    - - ["", "Your leaflet was a bit small to read.", {}]
- name: library_hold
  description: reserve a library title
  slots:
    - {name: title}
    - {name: format, choices: ["print", "large print", "ebook", "audiobook"]}
    - {name: has_card, type: boolean}
    - {name: pickup, choices: ["branch", "home service"]}
    - {name: alerts_off, description: "no due-date reminders", type: boolean}
  dialogues:
    - - ["", "The Salt Orchard, to listen to while I drive.", {title: "The Salt Orchard", format: "audiobook"}]
      - ["Do you have a card?", "It's right here in my wallet.", {has_card: "yes"}]
    - - ["Which title?", "Winter at Carrow. My eyes are poor so I need the big letters.", {title: "Winter at Carrow", format: "large print"}]
      - ["Will you come in for it?", "I don't get out any more, the volunteer brings them.", {pickup: "home service"}]
      - ["Of course.", "My grandson keeps telling me to get a Kindle.", {}]
    - - ["", "Nine Lamps, on my e-reader. i haven't joined the library yet tho", {title: "Nine Lamps", format: "ebook", has_card: "no"}]
      - ["Want reminders?", "id forget my own head, so definitely", {alerts_off: "no"}]
    - - ["Format?", "An ordinary book with pages I can turn.", {format: "print"}]
      - ["Title?", "A Map of Small Rivers. I'll get it from the desk.", {title: "A Map of Small Rivers", pickup: "branch"}]
    - - ["What can I reserve?", "Glass Harvest, and stop nagging me about due dates.", {title: "Glass Harvest", alerts_off: "yes"}]
      - ["Done.", "Is it still in print, do you know?", {}]
    - - ["", "I heard about Tin Cathedral on the radio and want to reserve it.", {title: "Tin Cathedral"}]
      - ["Which format?", "Whichever comes free first.", {format: "dontcare"}]
    - - ["Shall I turn alerts off?", "They've saved me a fortune in fines, leave them.", {alerts_off: "no"}]
      - ["Card number?", "Never been issued one.", {has_card: "no"}]
    - - ["", "Do you deliver to housebound people?", {}]
      - ["We do.", "I'll tell my neighbour. I'm fine to walk in for mine.", {pickup: "branch"}]
- name: office_catering
  description: order food for a meeting
  slots:
    - {name: headcount, type: integer}
    - {name: on_date, description: "day of the meeting", type: date}
    - {name: menu, description: "dietary menu", choices: ["standard", "vegetarian", "vegan", "halal", "kosher"]}
    - {name: served, description: "food temperature", choices: ["hot", "cold"]}
    - {name: staffed, description: "servers stay to help", type: boolean}
    - {name: food_only, description: "no drinks", type: boolean}
  dialogues:
    - - ["", "18 people, entirely plant-based.", {headcount: "18", menu: "vegan"}]
      - ["Hot or cold?", "Salads and wraps from the fridge.", {served: "cold"}]
    - - ["When?", "12 March. Our guests are observant Muslims and the whole menu must suit.", {on_date: "12 March", menu: "halal"}]
      - ["Do you need staff?", "Drop it and go, we'll help ourselves.", {staffed: "no"}]
      - ["Fine.", "The boardroom gets very hot, be warned.", {}]
    - - ["Headcount?", "Forty, with waiters to pass things round and plenty of coffee and juice.", {headcount: "Forty", staffed: "yes", food_only: "no"}]
      - ["Menu?", "Your usual, nobody has special needs.", {menu: "standard"}]
    - - ["", "thursday, steaming trays of curry or similar, we've our own drinks machine so skip those", {on_date: "thursday", served: "hot", food_only: "yes"}]
      - ["Any diet?", "meat-free and fish-free, cheese and eggs ok", {menu: "vegetarian"}]
    - - ["Which menu?", "It must follow Jewish dietary law, under a rabbi's supervision.", {menu: "kosher"}]
      - ["For how many?", "25", {headcount: "25"}]
    - - ["", "It's for 9 of our staff.", {headcount: "9"}]
      - ["OK.", "Is your vegan range popular?", {}]
    - - ["Food only?", "They'll be thirsty too.", {food_only: "no"}]
      - ["Day?", "The 30th, something warm.", {on_date: "The 30th", served: "hot"}]
    - - ["Servers are £90.", "I'm not having the directors dish up their own. Add them.", {staffed: "yes"}]
      - ["Added.", "Your standard was very high last time.", {}]
- name: phone_repair
  description: get a phone mended
  slots:
    - {name: model, description: "handset"}
    - {name: problem, description: "fault", choices: ["screen", "battery", "water damage", "charging port"]}
    - {name: out_of_warranty, description: "the warranty has ended", type: boolean}
    - {name: route, description: "how it gets to us", choices: ["walk-in", "mail-in"]}
    - {name: parts, description: "parts to use", choices: ["original", "third-party"]}
    - {name: backed_up, description: "data is saved elsewhere", type: boolean}
  dialogues:
    - - ["", "My Pixel 7 went for a swim in the bath.", {model: "Pixel 7", problem: "water damage"}]
      - ["Is it backed up?", "All my photos exist only on that phone.", {backed_up: "no"}]
    - - ["Which model?", "Galaxy S21, goes from full to flat in an hour", {model: "Galaxy S21", problem: "battery"}]
      - ["Warranty?", "ran out ages ago", {out_of_warranty: "yes"}]
      - ["Parts?", "knock-offs are fine if they're cheaper", {parts: "third-party"}]
    - - ["", "iPhone 15, the front glass is a spiderweb. I'll post it to you.", {model: "iPhone 15", problem: "screen", route: "mail-in"}]
      - ["OK.", "The original box is long gone, does that matter?", {}]
    - - ["What's the fault?", "The cable just falls out of the socket at the bottom.", {problem: "charging port"}]
      - ["Model?", "Nord 3. It's still under guarantee.", {model: "Nord 3", out_of_warranty: "no"}]
    - - ["Handset?", "Xperia 10, and only use the manufacturer's own components.", {model: "Xperia 10", parts: "original"}]
      - ["How will you get it here?", "I work round the corner, I'll pop by.", {route: "walk-in"}]
      - ["See you soon.", "What will you be charging me?", {}]
    - - ["", "Moto G84. Wipe it if you must, it's all in the cloud.", {model: "Moto G84", backed_up: "yes"}]
      - ["Thanks.", "Does opening it void a warranty?", {}]
    - - ["Is it out of warranty?", "There's eight months left to run.", {out_of_warranty: "no"}]
      - ["Can you come in?", "I'm 300 miles off, it'll have to be a padded envelope.", {route: "mail-in"}]
    - - ["", "Sorry I missed you, I screen my calls.", {}]
- name: family_photoshoot
  description: book a portrait photographer
  slots:
    - {name: shoot_date, description: "day", type: date}
    - {name: backdrop, description: "where", choices: ["studio", "outdoors", "client's home"]}
    - {name: style, description: "look of the pictures", choices: ["posed", "candid"]}
    - {name: digital_only, description: "files with no prints", type: boolean}
    - {name: retouch, description: "pictures are airbrushed", type: boolean}
    - {name: light, description: "time of day", choices: ["morning", "midday", "evening"]}
  dialogues:
    - - ["", "April 20, in the bluebell woods.", {shoot_date: "April 20", backdrop: "outdoors"}]
      - ["What time of day?", "As the sun's going down.", {light: "evening"}]
    - - ["Date?", "The 7th. Catch us when we're not looking, nothing staged.", {shoot_date: "The 7th", style: "candid"}]
      - ["Digital only?", "Gran wants one for the mantelpiece.", {digital_only: "no"}]
      - ["Lovely.", "To be candid, I hate having my picture taken.", {}]
    - - ["Where?", "In our own living room.", {backdrop: "client's home"}]
      - ["When?", "Sunday, straight after breakfast, and do smooth out my wrinkles.", {shoot_date: "Sunday", light: "morning", retouch: "yes"}]
    - - ["", "nov 2, a download link is all we need", {shoot_date: "nov 2", digital_only: "yes"}]
      - ["Retouching?", "warts and all please", {retouch: "no"}]
    - - ["Which style?", "Everyone lined up, looking at the lens, saying cheese.", {style: "posed"}]
      - ["Day?", "Friday around twelve, at your place with the lights and white paper roll.", {shoot_date: "Friday", light: "midday", backdrop: "studio"}]
    - - ["", "Morning! We get home from holiday on the 3rd so let's shoot on the 10th.", {shoot_date: "the 10th"}]
      - ["Fine.", "How much are prints, if we decide we want any?", {}]
    - - ["Day?", "16 Jan, with a bound album, and leave our faces as nature made them.", {shoot_date: "16 Jan", digital_only: "no", retouch: "no"}]
      - ["Noted.", "How long have you had the studio?", {}]
    - - ["Any retouching?", "If you could lose my black eye I'd be grateful.", {retouch: "yes"}]
