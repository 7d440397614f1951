# Model-written and model-labelled.
- name: retirement_flat_search
  description: later-living homes for sale or rent
  slots:
    - {name: resident, description: "person who will live there"}
    - {name: enquirer, description: "person asking"}
    - {name: resident_age, description: "age of the person moving", type: integer}
    - {name: town, description: "where"}
    - {name: tenure, description: "buy or rent", choices: ["buy", "rent"]}
    - {name: warden, description: "staff on site needed", type: boolean}
    - {name: floor, description: "storey", choices: ["ground", "upper"]}
  dialogues:
    - - ["", "It's for my mother Edna Pryce, who's 84. I'm Gareth Pryce. She'd like to purchase in Ludlow", {resident: "Edna Pryce", resident_age: "84", enquirer: "Gareth Pryce", tenure: "buy", town: "Ludlow"}]
      - ["Any floor preference?", "Street level, and somebody on the premises in case she falls", {floor: "ground", warden: "yes"}]
      - ["There's one on the second floor with a lift.", "She won't get in lifts", {}]
      - ["Leominster has a ground floor flat.", "That would be fine, look there", {town: "Leominster"}]
      - ["I'll post a brochure.", "She's 85, sorry, I forgot her birthday", {resident_age: "85"}]
    - - ["Who will be living there?", "Wei Lun Goh", {resident: "Wei Lun Goh"}]
      - ["And you are?", "His niece, Clara Goh. I'm 40, he's 71, and very independent so no staff needed", {enquirer: "Clara Goh", resident_age: "71", warden: "no"}]
      - ["Buying or renting?", "He's open to both. Somewhere high up with a view, in Worthing", {tenure: dontcare, floor: "upper", town: "Worthing"}]
      - ["Three options.", "Could you take my name off the file? He'd be cross I asked", {enquirer: CLEAR}]
      - ["Of course.", "Thank you", {}]
    - - ["", "I am 68 and want to be a tenant somewhere in Hobart", {resident_age: "68", tenure: "rent", town: "Hobart"}]
      - ["Would you like an on-site manager?", "What do they do exactly?", {}]
      - ["They answer alarms and handle repairs.", "That would be reassuring, yes. Any storey", {warden: "yes", floor: dontcare}]
      - ["I'll search.", "I've been in this house 31 years so it's a big step", {}]
- name: keg_order
  description: brewery sales to pubs
  slots:
    - {name: beer, description: "which beer"}
    - {name: kegs, description: "number of containers", type: integer}
    - {name: vol, description: "container size", choices: ["20L", "30L", "50L"]}
    - {name: pub, description: "customer"}
    - {name: dray_day, description: "delivery day", type: date}
    - {name: pos, description: "send glasses and beer mats", type: boolean}
  dialogues:
    - - ["", "Red Lion here, 4 fifty litre kegs of Harvest Pale on Thursday", {pub: "Red Lion", kegs: "4", vol: "50L", beer: "Harvest Pale", dray_day: "Thursday"}]
      - ["Need glasses or mats?", "Still got boxes of them", {pos: "no"}]
      - ["Right.", "Bank holiday's coming, so 6, and a day sooner, Wednesday", {kegs: "6", dray_day: "Wednesday"}]
      - ["Booked.", "Ta", {}]
    - - ["This month we have Old Tor, a stout, and Skylark, a lager.", "The stout, two of the smallest", {beer: "Old Tor", kegs: "two", vol: "20L"}]
      - ["Which pub?", "I used to run the Crown but I'm at the Plough now", {pub: "Plough"}]
      - ["Tuesday all right?", "Any day, and chuck in some branded pint pots", {dray_day: dontcare, pos: "yes"}]
      - ["Will do.", "Go one size up on those", {vol: "30L"}]
    - - ["", "3 kegs Citra IPA for monday", {kegs: "3", beer: "Citra IPA", dray_day: "monday"}]
      - ["It's sold out. Amber instead?", "no that sat for 5 weeks last time", {}]
      - ["What would you like?", "take the beer off and I'll look at your list tonight", {beer: CLEAR}]
      - ["Size?", "whichever", {vol: dontcare}]
- name: photo_book
  description: print a photo album
  slots:
    - {name: pages, description: "page count", type: integer}
    - {name: books, description: "copies", type: integer}
    - {name: cover_title, description: "words on the front"}
    - {name: orient, description: "format", choices: ["portrait", "landscape", "square"]}
    - {name: hardcover, description: "rigid cover", type: boolean}
    - {name: ship, description: "postage", choices: ["economy", "tracked", "overnight"]}
  dialogues:
    - - ["", "3 copies, 48 pages, wider than tall, hardback, titled Our Japan", {books: "3", pages: "48", orient: "landscape", hardcover: "yes", cover_title: "Our Japan"}]
      - ["Economy is free, tracked £4, overnight £11.", "Free is fine", {ship: "economy"}]
      - ["OK.", "I've 300 photos so I'd better have 60 pages", {pages: "60"}]
      - ["Updated.", "No title on the front actually, I'll think of a better one", {cover_title: CLEAR}]
      - ["Removed.", "Thanks", {}]
    - - ["How many pages?", "24", {pages: "24"}]
      - ["Cover?", "Floppy one is fine. Call it Nana at 90, just the one, and I need it tomorrow", {hardcover: "no", cover_title: "Nana at 90", books: "one", ship: "overnight"}]
      - ["Shape?", "Don't mind", {orient: dontcare}]
      - ["A second copy is half price.", "Oh go on, two", {books: "two"}]
    - - ["", "square book 30 pages x 5", {orient: "square", pages: "30", books: "5"}]
      - ["", "is the hard cover much heavier", {}]
      - ["", "soft then. i want to be able to follow the parcel online but no rush", {hardcover: "no", ship: "tracked"}]
      - ["", "upright instead of square, 4 copies", {orient: "portrait", books: "4"}]
- name: tractor_classifieds
  description: used farm machinery search
  slots:
    - {name: marque, description: "maker"}
    - {name: hpMin, description: "least power", type: integer}
    - {name: hpMax, description: "most power", type: integer}
    - {name: hoursMax, description: "clock reading limit", type: integer}
    - {name: loader, description: "front loader fitted", type: boolean}
    - {name: funds, description: "price limit", type: number}
  dialogues:
    - - ["", "Massey Ferguson, 140 horse at the outside and 100 at the least, below 5000 hours, with a loader", {marque: "Massey Ferguson", hpMax: "140", hpMin: "100", hoursMax: "5000", loader: "yes"}]
      - ["Budget?", "£38,000", {funds: "£38,000"}]
      - ["There's one with 6200 hours.", "Too tired", {}]
      - ["And a 95 hp.", "Lower my minimum to 90 and I'll look", {hpMin: "90"}]
      - ["Sent.", "Hours don't bother me if it's been serviced, on reflection", {hoursMax: dontcare}]
    - - ["Maximum horsepower?", "50", {hpMax: "50"}]
      - ["Brand?", "We've 30 acres and an old Ford. I'd like a Kubota for $19,000 or less, no bucket on the front", {marque: "Kubota", funds: "$19,000", loader: "no"}]
      - ["None today.", "Remove the brand", {marque: CLEAR}]
      - ["Four.", "Nothing weaker than 35 though", {hpMin: "35"}]
    - - ["", "john deere 200hp plus", {marque: "john deere", hpMin: "200"}]
      - ["Shall I cap hours at 4000 and price at 90k?", "hours yes, price make it 75k", {hoursMax: "4000", funds: "75k"}]
      - ["Loader?", "with or without", {loader: dontcare}]
      - ["Three matches.", "can you deliver to orkney", {}]
- name: key_cutting_by_post
  description: duplicate keys from a code
  slots:
    - {name: key_code, description: "number stamped on the lock"}
    - {name: copies, description: "how many", type: integer}
  dialogues:
    - - ["", "Need 2 keys for a filing cabinet, lock says 92314", {copies: "2", key_code: "92314"}]
      - ["They're £3.50 each.", "Oh cheap, make it 4", {copies: "4"}]
      - ["92314, four keys.", "Got my glasses now, it's 92374", {key_code: "92374"}]
      - ["Corrected.", "Thanks", {}]
    - - ["What's the code?", "It's locker 118 and the barrel is stamped CC045", {key_code: "CC045"}]
      - ["Most people get three.", "one's enough", {copies: "one"}]
      - ["OK.", "wait that's my neighbour's locker, scrap the code", {key_code: CLEAR}]
      - ["Scrapped.", "I'll look tomorrow at 9", {}]
- name: safety_boots_b2b
  description: protective footwear for a workforce
  slots:
    - {name: pairs, description: "quantity", type: integer}
    - {name: smallest, description: "lowest size in the run", type: number}
    - {name: largest, description: "highest size in the run", type: number}
    - {name: toecap, description: "toe protection", choices: ["steel", "composite"]}
    - {name: waterproof, description: "keeps water out", type: boolean}
    - {name: depot, description: "which site gets them"}
    - {name: has_account, description: "already a trade customer", type: boolean}
  dialogues:
    - - ["", "36 pairs for Immingham, sizes from 13 down to 6, they stand in puddles all day", {pairs: "36", depot: "Immingham", largest: "13", smallest: "6", waterproof: "yes"}]
      - ["Steel toes?", "They go through metal detectors so the other kind", {toecap: "composite"}]
      - ["Do you have an account?", "First time with you", {has_account: "no"}]
      - ["I'll send a form.", "New starter is a 4, so begin there, and 37 pairs", {smallest: "4", pairs: "37"}]
      - ["Updated.", "Thanks", {}]
    - - ["What's the largest size?", "12", {largest: "12"}]
      - ["Smallest?", "7. Twenty pairs, steel, indoor use so no need for waterproofing. We've bought from you for years", {smallest: "7", pairs: "Twenty", toecap: "steel", waterproof: "no", has_account: "yes"}]
      - ["To Luton as usual?", "Not this time, Corby", {depot: "Corby"}]
      - ["OK.", "Corby might be closing, leave the destination empty until Friday", {depot: CLEAR}]
    - - ["", "quote for 8 pairs, either toe type", {pairs: "8", toecap: dontcare}]
      - ["Waterproof adds £7 a pair.", "I'll ask the foreman", {}]
      - ["Sure.", "he says yes. all between 8 and 11", {waterproof: "yes", smallest: "8", largest: "11"}]
      - ["£416.", "ok noted", {}]
- name: burrito_app
  description: order burritos ahead
  slots:
    - {name: protein, description: "filling", choices: ["chicken", "beef", "pork", "tofu"]}
    - {name: hold, description: "ingredient to leave out"}
    - {name: guac, description: "add guacamole", type: boolean}
    - {name: howMany, description: "burritos", type: integer}
    - {name: eta, description: "pickup time", type: time}
  dialogues:
    - - ["", "2 steak burritos no onions with guac for 12:40", {howMany: "2", protein: "beef", hold: "onions", guac: "yes", eta: "12:40"}]
      - ["Guac is $2.50 each.", "wow nvm on that", {guac: "no"}]
      - ["Removed.", "meeting's running over, 1:10", {eta: "1:10"}]
      - ["OK.", "onions are fine actually take that note off", {hold: CLEAR}]
    - - ["Which filling?", "I don't eat animals", {protein: "tofu"}]
      - ["How many?", "One, skip the cilantro, whenever it's ready", {howMany: "One", hold: "cilantro", eta: dontcare}]
      - ["Guacamole?", "Allergic to avocado", {guac: "no"}]
      - ["Order 57.", "Thanks", {}]
    - - ["Your usual, three chicken?", "three yes but carnitas today", {howMany: "three", protein: "pork"}]
      - ["Ready at 6:15 or 6:45.", "later one", {eta: "6:45"}]
      - ["Got it.", "is parking still free after 6", {}]
      - ["Yes.", "sweet. four actually, no beans", {howMany: "four", hold: "beans"}]
- name: translation_quote
  description: price a document translation
  slots:
    - {name: src, description: "language it is in now"}
    - {name: tgt, description: "language wanted"}
    - {name: doc, description: "kind of document"}
    - {name: words, description: "length in words", type: integer}
    - {name: sworn, description: "certified translation", type: boolean}
    - {name: back_by, description: "deadline", type: date}
  dialogues:
    - - ["", "I need an English version of a Polish birth certificate by Friday, officially stamped", {tgt: "English", src: "Polish", doc: "birth certificate", back_by: "Friday", sworn: "yes"}]
      - ["About how many words?", "It's 2 pages, about 250 words", {words: "250"}]
      - ["Monday would be £20 cheaper.", "My appointment's before that, so no", {}]
      - ["£65 then.", "Sorry, it's the marriage certificate they want", {doc: "marriage certificate"}]
    - - ["Into which language?", "German", {tgt: "German"}]
      - ["From?", "Korean. A user manual, 12,000 words, no certification", {src: "Korean", doc: "user manual", words: "12,000", sworn: "no"}]
      - ["We can deliver on 8 May.", "Acceptable", {back_by: "8 May"}]
      - ["Thank you.", "We launch first in France now, so French instead", {tgt: "French"}]
      - ["Changed.", "Engineers are still editing, so disregard the length", {words: CLEAR}]
    - - ["", "my spanish is not good enough, can you put my lease from italian to portuguese", {doc: "lease", src: "italian", tgt: "portuguese"}]
      - ["Does it need certifying?", "is only for me to understand", {sworn: "no"}]
      - ["Deadline?", "no hurry any date", {back_by: dontcare}]
      - ["Please upload it.", "ok one moment", {}]
- name: stroller_finder
  description: pick a pushchair
  slots:
    - {name: child_months, description: "baby's age in months", type: integer}
    - {name: max_kg, description: "heaviest acceptable frame", type: number}
    - {name: seats, description: "configuration", choices: ["single", "double"]}
    - {name: carSeat, description: "bundle a car seat", type: boolean}
    - {name: colourway, description: "fabric colour"}
    - {name: maxSpend, description: "budget", type: number}
  dialogues:
    - - ["", "Twins, 5 months old. It can't weigh over 12 kg and we have £600", {seats: "double", child_months: "5", max_kg: "12", maxSpend: "£600"}]
      - ["Car seat bundle?", "We don't have a car", {carSeat: "no"}]
      - ["The lightest is 13.5 kg.", "OK I can go to 14", {max_kg: "14"}]
      - ["Olive or sand?", "Sand will show every mark. The other", {colourway: "Olive"}]
      - ["Good thinking.", "Thanks", {}]
    - - ["How old is your baby?", "She weighs 9 kilos and is 11 months", {child_months: "11"}]
      - ["What do you need?", "One seat, any colour, under 7 kg as we're on the 4th floor", {seats: "single", colourway: dontcare, max_kg: "7"}]
      - ["Budget?", "250", {maxSpend: "250"}]
      - ["Just one model.", "Her grandparents are paying now, so remove the price", {maxSpend: CLEAR}]
    - - ["", "black pram with the car seat, 900 max", {colourway: "black", carSeat: "yes", maxSpend: "900"}]
      - ["Any weight limit?", "nope any weight", {max_kg: dontcare}]
      - ["Six options.", "sister's giving us her car seat so drop that, and 700", {carSeat: "no", maxSpend: "700"}]
      - ["Four options.", "which folds smallest?", {}]
- name: labels_on_roll
  description: product labels
  slots:
    - {name: product, description: "what the labels go on"}
    - {name: total, description: "number of labels", type: integer}
    - {name: designs, description: "different artworks", type: integer}
    - {name: stock, description: "material", choices: ["paper", "clear film", "foil"]}
    - {name: proof, description: "physical sample first", type: boolean}
  dialogues:
    - - ["", "6 designs, 3000 labels altogether, for jam jars, see-through", {designs: "6", total: "3000", product: "jam jars", stock: "clear film"}]
      - ["Want a sample posted first?", "No time, go straight to print", {proof: "no"}]
      - ["£210.", "We've dropped the gooseberry, so 5", {designs: "5"}]
      - ["Same total?", "Yes same", {}]
    - - ["How many different designs?", "two", {designs: "two"}]
      - ["Going on what?", "Candle tins. Shiny metallic, 500, and I want to hold one before you run them", {product: "Candle tins", stock: "foil", total: "500", proof: "yes"}]
      - ["1000 is only £15 more.", "Sold", {total: "1000"}]
      - ["Great.", "Unset the material until I've seen your swatch book", {stock: CLEAR}]
    - - ["", "do you print for hot sauce bottles", {product: "hot sauce bottles"}]
      - ["Yes. Paper, clear film or foil?", "no preference, 800 of them", {stock: dontcare, total: "800"}]
      - ["OK.", "my last printer charged 140, beat that", {}]
      - ["Paper would be 120.", "paper it is", {stock: "paper"}]
- name: guitar_shop_filter
  description: find a guitar
  slots:
    - {name: kind, description: "instrument type", choices: ["acoustic", "electric", "classical", "bass"]}
    - {name: lefty, description: "left-handed model", type: boolean}
    - {name: maker, description: "brand wanted"}
    - {name: avoid, description: "brand to exclude"}
    - {name: lo, description: "min price", type: number}
    - {name: hi, description: "max price", type: number}
  dialogues:
    - - ["", "Nylon strings, anything but Cordoba, ideally Yamaha, 500 at most and 200 at least", {kind: "classical", avoid: "Cordoba", maker: "Yamaha", hi: "500", lo: "200"}]
      - ["Left-handed?", "I'm right-handed", {lefty: "no"}]
      - ["Three in stock.", "Un-exclude that brand, my teacher says they're fine", {avoid: CLEAR}]
      - ["OK.", "I've played 2 years so I could justify 650", {hi: "650"}]
    - - ["Any brand you'd rule out?", "Gibson", {avoid: "Gibson"}]
      - ["What are you after?", "four string for the low end in a funk band, southpaw, up to $800", {kind: "bass", lefty: "yes", hi: "$800"}]
      - ["Fender or Ibanez?", "either, or anything else", {maker: dontcare}]
      - ["Five results.", "hide the junk below $300", {lo: "$300"}]
    - - ["", "electric, Gretsch, from £600", {kind: "electric", maker: "Gretsch", lo: "£600"}]
      - ["We have a lovely Epiphone too.", "not for me", {}]
      - ["Upper limit?", "none", {hi: dontcare}]
      - ["There's one at £3,400.", "ha, ok cap it at £1,500", {hi: "£1,500"}]
- name: water_cooler_refills
  description: bottled water for offices
  slots:
    - {name: bottles, description: "per delivery", type: integer}
    - {name: cups, description: "include paper cups", type: boolean}
    - {name: pause_from, description: "first day of a break in service", type: date}
    - {name: resume_on, description: "day service restarts", type: date}
  dialogues:
    - - ["", "Start us up again on 6 January, and stop from 20 December. Then 8 bottles a time", {resume_on: "6 January", pause_from: "20 December", bottles: "8"}]
      - ["Cups too?", "Everyone brings a flask now", {cups: "no"}]
      - ["Done.", "We're back a bit later, 8 January", {resume_on: "8 January"}]
      - ["Changed.", "Thanks", {}]
    - - ["When should deliveries restart?", "March 3", {resume_on: "March 3"}]
      - ["And stop?", "Builders arrive February 12, so February 10", {pause_from: "February 10"}]
      - ["OK.", "They always overrun. Delete the restart and I'll call", {resume_on: CLEAR}]
      - ["Deleted.", "For now send five with cups", {bottles: "five", cups: "yes"}]
    - - ["", "we've gone from 12 staff to 30, need 10 bottles", {bottles: "10"}]
      - ["I'd suggest 14.", "try 12", {bottles: "12"}]
      - ["Sure.", "is the cooler due a clean?", {}]
- name: bathroom_store
  description: bathroom fittings
  services:
    - name: tiles
      description: wall or floor tiles
      slots:
        - {name: area, description: "square metres", type: number}
        - {name: colour, description: "shade"}
        - {name: deliver, description: "we deliver", type: boolean}
    - name: vanity
      description: basin cabinet
      slots:
        - {name: width, description: "cm", type: number}
        - {name: colour, description: "shade"}
        - {name: deliver, description: "we deliver", type: boolean}
  dialogues:
    - - ["", "18 square metres of emerald tiles brought to the house", {tiles.area: "18", tiles.colour: "emerald", tiles.deliver: "yes"}]
      - ["Anything else?", "An 80 cm basin unit in white, I'll take that with me today", {vanity.width: "80", vanity.colour: "white", vanity.deliver: "no"}]
      - ["Allow 10% for cuts.", "20 then", {tiles.area: "20"}]
      - ["OK.", "The cabinet won't fit in my car, send it too", {vanity.deliver: "yes"}]
      - ["No problem.", "Great", {}]
    - - ["", "navy vanity 60 wide", {vanity.colour: "navy", vanity.width: "60"}]
      - ["Tiles as well?", "yes 7.5 m2 in blush, I'll collect the lot", {tiles.area: "7.5", tiles.colour: "blush", tiles.deliver: "no", vanity.deliver: "no"}]
      - ["Got it.", "second thoughts on navy, leave that one's colour undecided", {vanity.colour: CLEAR}]
      - ["It also comes in oak and grey.", "first one", {vanity.colour: "oak"}]
- name: cheese_hamper
  description: gift hamper
  slots:
    - {name: occasion, description: "why it is being sent"}
    - {name: budget, description: "spend", type: number}
    - {name: alcohol, description: "include a bottle", type: boolean}
    - {name: dest_city, description: "where it goes"}
    - {name: arrive, description: "day", type: date}
  dialogues:
    - - ["", "Could you send a retirement hamper to Belfast for about £60, arriving 30 April?", {occasion: "retirement", dest_city: "Belfast", budget: "£60", arrive: "30 April"}]
      - ["With port?", "He's been teetotal for 20 years", {alcohol: "no"}]
      - ["Chutney instead, then.", "The team has chipped in more, £85", {budget: "£85"}]
      - ["Lovely.", "The exact day isn't important", {arrive: dontcare}]
    - - ["What's the occasion?", "housewarming. they've left Perth for Adelaide so send it there, with a nice shiraz", {occasion: "housewarming", dest_city: "Adelaide", alcohol: "yes"}]
      - ["We have $70, $110 and $180 hampers.", "the dearest", {budget: "$180"}]
      - ["Arriving Friday?", "yep", {arrive: "Friday"}]
      - ["Done.", "settlement's delayed, pull the date", {arrive: CLEAR}]
- name: house_number_plaque
  description: slate door sign
  slots:
    - {name: number, description: "digits to carve", type: integer}
    - {name: house_name, description: "words to carve"}
    - {name: infill, description: "paint in the lettering", choices: ["white", "gold", "silver"]}
    - {name: drilled, description: "with screw holes", type: boolean}
  dialogues:
    - - ["", "Number 27 with Wren Cottage underneath, in gold, I'll be gluing it so no holes", {number: "27", house_name: "Wren Cottage", infill: "gold", drilled: "no"}]
      - ["Words are £2 a letter.", "Just the digits then, drop the name", {house_name: CLEAR}]
      - ["£24.", "And white would show up better, use that", {infill: "white"}]
      - ["Agreed.", "Thanks", {}]
    - - ["What number?", "I'm at 12 but it's a present for the people at 15", {number: "15"}]
      - ["Any name?", "The Larches, any colour paint, ready to screw on", {house_name: "The Larches", infill: dontcare, drilled: "yes"}]
      - ["Ready in 8 days.", "can it be quicker?", {}]
      - ["Afraid not.", "ok. it's just Larches by the way, I checked", {house_name: "Larches"}]
      - ["Amended.", "ta", {}]
