# Model-written and model-labelled.
- name: library_services
  description: reserve books and study space
  services:
    - name: hold
      description: place a reservation on a title
      slots:
        - {name: title, description: "the work wanted"}
        - {name: author, description: "who wrote it"}
        - {name: edition, description: "format", choices: ["print", "large print", "audiobook", "ebook"]}
        - {name: branch, description: "where to pick it up"}
    - name: carrel
      description: book a study booth
      slots:
        - {name: branch, description: "library where they'll study"}
        - {name: from, description: "session start", type: time}
        - {name: until, description: "session end", type: time}
        - {name: pc, description: "needs a library computer", type: boolean}
  dialogues:
    - - ["", "Could you reserve Wolf Hall by Hilary Mantel? I need the big lettering", {hold.title: "Wolf Hall", hold.author: "Hilary Mantel", hold.edition: "large print"}]
      - ["Collect from Central or Northfield?", "Northfield, but I'd like a booth at Central", {hold.branch: "Northfield", carrel.branch: "Central"}]
      - ["What hours?", "10 until 1, I'm bringing my own laptop", {carrel.from: "10", carrel.until: "1", carrel.pc: "no"}]
      - ["Booked.", "Silly to make two trips. Send the book to the same place", {hold.branch: "Central"}]
      - ["Done.", "Marvellous", {}]
    - - ["What are you after?", "just finished Beloved, want something else by Toni Morrison to listen to in the car", {hold.author: "Toni Morrison", hold.edition: "audiobook"}]
      - ["We have Sula, Jazz and Paradise.", "first one", {hold.title: "Sula"}]
      - ["Pickup?", "any branch", {hold.branch: "dontcare"}]
      - ["There are 14 people ahead of you.", "yikes, drop that title", {hold.title: CLEAR}]
      - ["Jazz is on the shelf.", "ok ill have it", {hold.title: "Jazz"}]
    - - ["Library help.", "I need desk with computer in Parkside until 6pm", {carrel.pc: "yes", carrel.branch: "Parkside", carrel.until: "6pm"}]
      - ["From 2pm?", "My class finishes late. 3:30pm", {carrel.from: "3:30pm"}]
      - ["Anything else?", "Also the book Life in the UK, for my Kindle", {hold.title: "Life in the UK", hold.edition: "ebook"}]
      - ["Our loans don't work on Kindle.", "Then normal paper one", {hold.edition: "print"}]
      - ["We close at 8pm, by the way.", "Oh good, I stay until closing", {carrel.until: "8pm"}]
- name: archive_lookup
  description: family history search at the record office
  slots:
    - {name: ancestor, description: "person being traced"}
    - {name: parish, description: "place to search"}
    - {name: earliest, description: "search from this year", type: integer}
    - {name: latest, description: "search up to this year", type: integer}
    - {name: record, description: "register to consult", choices: ["baptism", "marriage", "burial", "census", "military"]}
    - {name: certified, description: "wants a stamped official copy", type: boolean}
  dialogues:
    - - ["", "I'm trying to find when Eliza Thorne was christened in Ludlow, between 1820 and 1835", {ancestor: "Eliza Thorne", record: "baptism", parish: "Ludlow", earliest: "1820", latest: "1835"}]
      - ["Certified copy?", "A plain scan is plenty", {certified: "no"}]
      - ["Nothing in that range.", "Go back to 1810", {earliest: "1810"}]
      - ["There's a Thorne family in Bromfield.", "Ooh, search there instead", {parish: "Bromfield"}]
      - ["Will do.", "Twelve years I've been hunting her!", {}]
    - - ["Who are you researching?", "My mom Kathleen always talked about her grandfather, Seán Ó Briain, who sailed to Boston with nothing, and I'd love to find the record of his wedding", {ancestor: "Seán Ó Briain", record: "marriage"}]
      - ["Where?", "Dingle", {parish: "Dingle"}]
      - ["Years?", "No later than 1911, no earlier than 1902", {latest: "1911", earliest: "1902"}]
      - ["Is it for personal interest?", "It's for citizenship so it has to have the official seal", {certified: "yes"}]
      - ["Understood.", "My aunt says the town's wrong. Take it out", {parish: CLEAR}]
    - - ["Record office.", "after army service papers for Albert Noakes", {record: "military", ancestor: "Albert Noakes"}]
      - ["Shall I try 1914 to 1918?", "yes", {earliest: "1914", latest: "1918"}]
      - ["Parish?", "anywhere, doesnt matter", {parish: "dontcare"}]
      - ["Those were lost in a fire.", "try for his grave then, up to 1960", {record: "burial", latest: "1960"}]
      - ["That's £18 an hour.", "can i pay by card", {}]
- name: village_hall_hire
  description: rent a room in the community hall
  slots:
    - {name: activity, description: "what it's for"}
    - {name: space, description: "room"}
    - {name: hire_date, description: "day wanted", type: date}
    - {name: unlock, description: "doors opened", type: time}
    - {name: lockup, description: "out by", type: time}
    - {name: chairs, description: "seats to set out", type: integer}
    - {name: bar, description: "alcohol will be served", type: boolean}
  dialogues:
    - - ["", "We'd like to hold a quiz night on 15 November, 7pm to 11pm", {activity: "quiz night", hire_date: "15 November", unlock: "7pm", lockup: "11pm"}]
      - ["The Jubilee Room holds 30 and the Main Hall 120.", "The bigger, with 72 chairs", {space: "Main Hall", chairs: "72"}]
      - ["Drinks?", "There'll be wine and a keg", {bar: "yes"}]
      - ["Right you are.", "Let us in at 6pm to set up", {unlock: "6pm"}]
      - ["Fine.", "You're a star", {}]
    - - ["What's the occasion?", "baby massage, any room thats warm", {activity: "baby massage", space: "dontcare"}]
      - ["I've got Tuesday at 9:30.", "perfect, out by 11", {hire_date: "Tuesday", unlock: "9:30", lockup: "11"}]
      - ["Chairs?", "10", {chairs: "10"}]
      - ["Alcohol? I have to ask.", "ha, just tea", {bar: "no"}]
      - ["Thanks.", "forget the chairs, we'll be on mats", {chairs: CLEAR}]
    - - ["Hall bookings.", "Is the Annexe free for choir practice? We'd want that one.", {space: "Annexe", activity: "choir practice"}]
      - ["It's free on 4 March.", "That's no good for us.", {}]
      - ["Or 11 March.", "Yes. Finishing at 9, starting at 7.", {hire_date: "11 March", lockup: "9", unlock: "7"}]
      - ["Seats?", "Twenty-five, no, thirty with the new basses.", {chairs: "thirty"}]
      - ["That's £24.", "Very reasonable.", {}]
- name: allotment_waitlist
  description: apply for a community garden plot
  slots:
    - {name: site, description: "which gardens"}
    - {name: plotSize, description: "area", choices: ["full", "half", "raised bed"]}
    - {name: grower, description: "tenant"}
    - {name: coworker, description: "second person sharing the plot"}
    - {name: shed, description: "wants a plot with a shed", type: boolean}
    - {name: concession, description: "qualifies for the reduced rent", type: boolean}
  dialogues:
    - - ["Cow Lane has a four-year wait, Marsh Road about one.", "Shorter queue please", {site: "Marsh Road"}]
      - ["What size?", "I can't bend, so one of the waist-high planters", {plotSize: "raised bed"}]
      - ["Pensioners pay less.", "That's me, I'm 74", {concession: "yes"}]
      - ["Name?", "Olive Baptiste, and Desmond will dig with me", {grower: "Olive Baptiste", coworker: "Desmond"}]
      - ["Shed?", "Not fussed", {shed: "dontcare"}]
    - - ["", "biggest plot u do at Hilltop, needs somewhere to lock up tools", {plotSize: "full", site: "Hilltop", shed: "yes"}]
      - ["", "put it in Anya Petrova's name with Ben Cho as helper", {grower: "Anya Petrova", coworker: "Ben Cho"}]
      - ["", "neither of us gets the discount", {concession: "no"}]
      - ["", "ben's bailed, remove him", {coworker: CLEAR}]
      - ["", "so better make it half", {plotSize: "half"}]
    - - ["Allotments office.", "Are chickens allowed?", {}]
      - ["Only at Brook Meadow.", "Then that's the one. I'm Tendai Moyo.", {site: "Brook Meadow", grower: "Tendai Moyo"}]
      - ["Beginners usually take a half plot.", "Sensible, I'll do that.", {plotSize: "half"}]
      - ["A shed? Any concession?", "No shed, and yes, I'm a student.", {shed: "no", concession: "yes"}]
      - ["You're number 17.", "Actually I will want the shed, for the feed.", {shed: "yes"}]
- name: repair_cafe
  description: bring something to the volunteer fixers
  slots:
    - {name: item, description: "the broken thing"}
    - {name: make, description: "brand"}
    - {name: fault, description: "what's wrong with it"}
    - {name: age_yrs, description: "how old, in years", type: integer}
    - {name: bench, description: "which fixer's table", choices: ["electrical", "sewing", "woodwork", "bikes"]}
    - {name: arrive, description: "time slot", type: time}
  dialogues:
    - - ["", "My Dualit toaster won't heat, it's 15 years old", {make: "Dualit", item: "toaster", fault: "won't heat", age_yrs: "15"}]
      - ["That's one for the electrical table.", "Great, put me there", {bench: "electrical"}]
      - ["10:20, 11:00 or 12:40?", "The earliest", {arrive: "10:20"}]
      - ["See you then.", "Is there a charge?", {}]
      - ["Donations only.", "Lovely. Could I switch to the last slot?", {arrive: "12:40"}]
    - - ["What are you bringing?", "a jacket with a stuck zip, need whoever does needle and thread", {item: "jacket", fault: "stuck zip", bench: "sewing"}]
      - ["Brand?", "Berghaus", {make: "Berghaus"}]
      - ["When can you come?", "im free all day so any time", {arrive: "dontcare"}]
      - ["Age?", "four years", {age_yrs: "four"}]
      - ["Thanks.", "just looked, its Regatta", {make: "Regatta"}]
    - - ["Hello!", "I've a lamp and a rocking chair but I'll only bring the chair", {item: "rocking chair"}]
      - ["What's the trouble?", "Split armrest. Your carpenter should see it.", {fault: "Split armrest", bench: "woodwork"}]
      - ["He's free at 1pm.", "Good. It's about 60 years old.", {arrive: "1pm", age_yrs: "60"}]
      - ["Who made it?", "Haven't the foggiest.", {}]
      - ["No matter.", "My lift's fallen through, so release that slot.", {arrive: CLEAR}]
- name: voiceover_brief
  description: commission a voice recording
  slots:
    - {name: words, description: "script length", type: integer}
    - {name: accent, description: "how the voice should sound regionally"}
    - {name: tone, description: "delivery", choices: ["warm", "authoritative", "energetic", "deadpan"]}
    - {name: usage, description: "where it will run", choices: ["radio", "TV", "online", "internal"]}
    - {name: artist, description: "chosen performer"}
    - {name: due, description: "files needed", type: date}
    - {name: live_direct, description: "client listens in to the session", type: boolean}
  dialogues:
    - - ["", "30 second spot for FM stations, 75 words, Scottish, really upbeat and bouncy", {usage: "radio", words: "75", accent: "Scottish", tone: "energetic"}]
      - ["Isla Munro is £300; Ewan Tait is £220.", "Budget's tight so the cheaper", {artist: "Ewan Tait"}]
      - ["Deadline?", "Wednesday", {due: "Wednesday"}]
      - ["Want to dial in?", "We trust him, just send it", {live_direct: "no"}]
      - ["Great.", "Legal added a line, it's 88 now", {words: "88"}]
    - - ["What's the project?", "Training video only our staff will see, around 2,400 words", {usage: "internal", words: "2,400"}]
      - ["Accent?", "Doesn't matter so long as it's kind and cosy", {accent: "dontcare", tone: "warm"}]
      - ["How about Marcy Dunn?", "We had her last time and didn't love it", {}]
      - ["Theo Grant?", "Sure. I'd like to be on the line while he records", {artist: "Theo Grant", live_direct: "yes"}]
      - ["Delivery by August 9?", "Need it August 6", {due: "August 6"}]
    - - ["Studio here.", "youtube ad, totally flat and dry like hes bored, Aussie", {usage: "online", tone: "deadpan", accent: "Aussie"}]
      - ["Anyone in mind?", "Baz Keller, by friday", {artist: "Baz Keller", due: "friday"}]
      - ["Baz is away.", "bugger. scratch him", {artist: CLEAR}]
      - ["I'll find others.", "make it Kiwi actually", {accent: "Kiwi"}]
      - ["Word count?", "still writing it", {}]
- name: logo_design
  description: brief a designer on a logo
  slots:
    - {name: brand, description: "name that appears in the logo"}
    - {name: tagline, description: "slogan beneath it"}
    - {name: col1, description: "main colour"}
    - {name: col2, description: "accent colour"}
    - {name: look, description: "style", choices: ["minimal", "vintage", "playful", "luxury"]}
    - {name: concepts, description: "drafts to choose from", type: integer}
    - {name: src_files, description: "editable originals included", type: boolean}
  dialogues:
    - - ["", "It's for Crumb & Co, mostly navy with touches of gold, like a 1920s shop sign", {brand: "Crumb & Co", col1: "navy", col2: "gold", look: "vintage"}]
      - ["Slogan?", "Baked before dawn", {tagline: "Baked before dawn"}]
      - ["Packages have 2, 4 or 8 drafts.", "Middle package", {concepts: "4"}]
      - ["Need the vectors?", "My printer says I do", {src_files: "yes"}]
      - ["Great.", "Flip the two colours round", {col1: "gold", col2: "navy"}]
    - - ["Business name?", "Zippy Tots. fun, cartoony, bit silly", {brand: "Zippy Tots", look: "playful"}]
      - ["Colours?", "not pink, everyone does pink", {}]
      - ["Orange as the main one?", "love it, u pick the other", {col1: "Orange", col2: "dontcare"}]
      - ["Any tagline?", "Wiggle and giggle", {tagline: "Wiggle and giggle"}]
      - ["It'll be tiny on a badge.", "true, lose it", {tagline: CLEAR}]
    - - ["Tell me about the brand.", "Nørd Capital. Clean lines, no ornament, as little as possible.", {brand: "Nørd Capital", look: "minimal"}]
      - ["Palette?", "A hint of teal on a charcoal base.", {col2: "teal", col1: "charcoal"}]
      - ["Source files are €80 more.", "PNGs alone will suffice. Three drafts.", {src_files: "no", concepts: "Three"}]
      - ["Understood.", "The partners now want it opulent and high-end.", {look: "luxury"}]
      - ["Quite a change!", "Tell me about it.", {}]
- name: document_translation
  description: order a written translation
  slots:
    - {name: src, description: "language it's in"}
    - {name: tgt, description: "language wanted"}
    - {name: pp, description: "pages", type: integer}
    - {name: field, description: "subject matter", choices: ["legal", "medical", "technical", "marketing", "literary"]}
    - {name: sworn, description: "certified by the translator", type: boolean}
    - {name: needed_by, description: "deadline", type: date}
    - {name: send_to, description: "delivery inbox", type: email}
  dialogues:
    - - ["", "I need an English version of a 14 page Turkish tenancy contract", {tgt: "English", pp: "14", src: "Turkish", field: "legal"}]
      - ["Certified?", "The court won't accept it otherwise", {sworn: "yes"}]
      - ["We can deliver 20 June.", "That's in time", {needed_by: "20 June"}]
      - ["Email?", "e.demir@posta.example", {send_to: "e.demir@posta.example"}]
      - ["Thanks.", "There's an annex, so 17", {pp: "17"}]
    - - ["Which languages?", "German to Korean", {src: "German", tgt: "Korean"}]
      - ["German into Korean, got it.", "argh no, reverse that", {src: "Korean", tgt: "German"}]
      - ["What is it?", "service manual for a CNC lathe, model 450, 62 pages", {field: "technical", pp: "62"}]
      - ["Deadline and certification?", "any date is fine, no stamp needed", {needed_by: "dontcare", sworn: "no"}]
      - ["About €2,900.", "ok ill run it past my boss", {}]
    - - ["", "my mother's biopsy results, they are in Farsi", {field: "medical", src: "Farsi"}]
      - ["", "we live in Sweden but the specialist reads French so into that", {tgt: "French"}]
      - ["", "three pages, by Monday, to clinic@onco.example", {pp: "three", needed_by: "Monday", send_to: "clinic@onco.example"}]
      - ["", "no wait don't send to them, remove the address", {send_to: CLEAR}]
      - ["", "use shirin.k@mail.example", {send_to: "shirin.k@mail.example"}]
- name: newspaper_notice
  description: place a personal announcement in the paper
  slots:
    - {name: column, description: "section", choices: ["births", "engagements", "deaths", "anniversaries", "birthdays"]}
    - {name: honoree, description: "who the notice is about"}
    - {name: signed, description: "who it's from"}
    - {name: run_date, description: "issue it first appears in", type: date}
    - {name: inserts, description: "number of issues", type: integer}
    - {name: pic, description: "includes a photograph", type: boolean}
  dialogues:
    - - ["Classifieds.", "My father, Stanley Okafor, passed away on Sunday. I'd like it in Friday's paper.", {column: "deaths", honoree: "Stanley Okafor", run_date: "Friday"}]
      - ["I'm so sorry. A photograph?", "We have a lovely one of him fishing we'd like used.", {pic: "yes"}]
      - ["Who is it from?", "Ngozi and family", {signed: "Ngozi and family"}]
      - ["Just one issue?", "Two, please.", {inserts: "Two"}]
      - ["Of course.", "Hold the date until the funeral's confirmed. Take Friday off.", {run_date: CLEAR}]
    - - ["", "from Big Dave to Shaz, shes turning 40 on 3 May so run it 2 May", {signed: "Big Dave", honoree: "Shaz", column: "birthdays", run_date: "2 May"}]
      - ["A picture is £15.", "got a shocker from 1998, do it", {pic: "yes"}]
      - ["How many issues?", "1", {inserts: "1"}]
      - ["All booked.", "she'd actually kill me. words only", {pic: "no"}]
      - ["Wise.", "lol yeah", {}]
    - - ["What's the announcement?", "Our son has proposed and she said yes!", {column: "engagements"}]
      - ["Their names?", "Arjun and Beth", {honoree: "Arjun and Beth"}]
      - ["Next issues are 7 June and 14 June.", "Either one", {run_date: "dontcare"}]
      - ["We do 3 issues for the price of 2.", "We'll take that offer. Sign it Mum and Dad", {inserts: "3", signed: "Mum and Dad"}]
      - ["Photo?", "I'll ask if they have one they like", {}]
- name: podcast_editing
  description: post-production for an episode
  slots:
    - {name: show, description: "name of the podcast"}
    - {name: ep, description: "episode number", type: integer}
    - {name: rawMins, description: "minutes recorded", type: integer}
    - {name: finalMins, description: "target running time in minutes", type: integer}
    - {name: bleep, description: "censor swearing", type: boolean}
    - {name: transcript, description: "supply a written version", type: boolean}
    - {name: out, description: "file type", choices: ["MP3", "WAV", "MP4"]}
    - {name: release, description: "publication day", type: date}
  dialogues:
    - - ["", "Cold Case Coffee episode 41, get it down to 50 minutes from 95", {show: "Cold Case Coffee", ep: "41", finalMins: "50", rawMins: "95"}]
      - ["Bleeps and transcript?", "Leave the cursing in, but we do want the text", {bleep: "no", transcript: "yes"}]
      - ["Format?", "Uncompressed audio", {out: "WAV"}]
      - ["Release?", "Recorded Monday, goes out Thursday", {release: "Thursday"}]
      - ["Okay.", "New sponsor wants it family friendly, so censor it after all", {bleep: "yes"}]
    - - ["Is this for Two Dads Talking again?", "yep, number 8", {show: "Two Dads Talking", ep: "8"}]
      - ["The upload is 72 minutes, right?", "right. final length is up to you", {rawMins: "72", finalMins: "dontcare"}]
      - ["Audio only?", "no we filmed it, need the video file", {out: "MP4"}]
      - ["Transcript for $12?", "nah", {transcript: "no"}]
      - ["Cool.", "oops its 9, we did a bonus one", {ep: "9"}]
    - - ["Hi there.", "so um it's called soil stories and it's meant to drop on may fifth", {show: "soil stories", release: "may fifth"}]
      - ["How long should it be?", "thirty or no twenty five", {finalMins: "twenty five"}]
      - ["MP3 is standard.", "fine by me and we've got deaf listeners so we need it written out", {out: "MP3", transcript: "yes"}]
      - ["Any strong language?", "i honestly can't remember", {}]
      - ["I'll listen out.", "oh and the guest wants to approve it first so unset the date", {release: CLEAR}]
- name: headshot_session
  description: book professional portraits
  slots:
    - {name: sitters, description: "people being photographed", type: integer}
    - {name: retouched, description: "finished images wanted", type: integer}
    - {name: setting, description: "where it's shot", choices: ["studio", "outdoors", "client's office"]}
    - {name: backdrop, description: "background colour"}
    - {name: mua, description: "hair and make-up artist", type: boolean}
    - {name: shoot_day, description: "session date", type: date}
    - {name: call_time, description: "session start", type: time}
  dialogues:
    - - ["", "We need 24 finished shots of 12 staff, and you'd come to us", {retouched: "24", sitters: "12", setting: "client's office"}]
      - ["I could do 9 October at 10am.", "That's ideal", {shoot_day: "9 October", call_time: "10am"}]
      - ["White, grey or black background?", "The darkest", {backdrop: "black"}]
      - ["Make-up is £150.", "They can do their own", {mua: "no"}]
      - ["Booked.", "Two new joiners, so 14 people and 28 images", {sitters: "14", retouched: "28"}]
    - - ["What are the photos for?", "acting, just me, in your studio against sage green", {sitters: "just me", setting: "studio", backdrop: "sage green"}]
      - ["When?", "saturday, time doesnt matter", {shoot_day: "saturday", call_time: "dontcare"}]
      - ["How many edits?", "my agent said 3 but i want 5", {retouched: "5"}]
      - ["Natural light's lovely this month.", "ooh ok lets do the park, so no backdrop", {setting: "outdoors", backdrop: CLEAR}]
      - ["Stylist?", "god yes", {mua: "yes"}]
    - - ["Good afternoon.", "What do you charge for an author portrait?", {}]
      - ["$220 with four images.", "Four is just right. I'll come to your premises.", {retouched: "four", setting: "studio"}]
      - ["Tuesday at 8am?", "Tuesday, yes, but not before lunch. Say 2pm.", {shoot_day: "Tuesday", call_time: "2pm"}]
      - ["Background?", "I leave that entirely to you.", {backdrop: "dontcare"}]
      - ["Very good.", "My co-author will join me, so we shall be two.", {sitters: "two"}]
