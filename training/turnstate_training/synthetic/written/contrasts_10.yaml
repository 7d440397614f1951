# Model-written and model-labelled.
- name: cruise
  description: choose a cruise
  slots:
    - {name: min_nights, description: "shortest acceptable", type: integer}
    - {name: max_nights, description: "longest acceptable", type: integer}
    - {name: embark, description: "port to board at"}
    - {name: drinks_pkg, description: "unlimited bar package", type: boolean}
    - {name: waters, description: "cruising region", choices: ["Caribbean", "Mediterranean", "Arctic"]}
  dialogues:
    - [["Most guests add our drinks package, which covers wine, beer and cocktails for $55 a day. Interested?", "we'd get through that by lunchtime, sign us up", {drinks_pkg: "yes"}]]
    - [["Most guests add our drinks package, which covers wine, beer and cocktails for $55 a day. Interested?", "we're both teetotal", {drinks_pkg: "no"}]]
    - [["Most guests add our drinks package, which covers wine, beer and cocktails for $55 a day. Interested?", "is that each or per cabin?", {}]]
    - [["", "we dream of Barbados and St Lucia", {waters: "Caribbean"}]]
    - [["", "we dream of Sicily and the Greek islands", {waters: "Mediterranean"}]]
    - [["", "we dream of icebergs and polar bears", {waters: "Arctic"}]]
    - [["", "the air conditioning on your last ship was arctic", {}]]
    - [["How long?", "7 nights minimum, 12 at the outside", {min_nights: "7", max_nights: "12"}]]
    - [["How long?", "7 nights at the outside, but no fewer than 4", {min_nights: "4", max_nights: "7"}]]
    - [["How long?", "anything under 7 nights isn't worth packing for", {min_nights: "7"}]]
    - [["", "our son lives in Tampa but we'd board in Miami", {embark: "Miami"}]]
    - [["", "we'd board in Tampa after seeing our son in Miami", {embark: "Tampa"}]]
    - [["", "our son in Tampa is paying, bless him", {}]]
    - [["", "Caribbean from Galveston, up to 10 nights", {waters: "Caribbean", embark: "Galveston", max_nights: "10"}], ["", "we're retired, there's really no upper limit", {max_nights: "dontcare"}]]
    - [["", "Caribbean from Galveston, up to 10 nights", {waters: "Caribbean", embark: "Galveston", max_nights: "10"}], ["", "we're retired, we could manage up to 16", {max_nights: "16"}]]
- name: school_absence
  description: report a pupil absent
  slots:
    - {name: last_in, description: "last day attended", type: date}
    - {name: expected_back, description: "day of return", type: date}
    - {name: child, description: "absent pupil"}
    - {name: send_work, description: "send lessons home", type: boolean}
    - {name: reason, description: "why absent", choices: ["illness", "appointment", "bereavement"]}
  dialogues:
    - [["", "I don't want him falling behind so email the worksheets", {send_work: "yes"}]]
    - [["", "he's not up to any worksheets so don't bother", {send_work: "no"}]]
    - [["", "I'm writing this from work", {}]]
    - [["Reason for absence?", "she's covered in chickenpox", {reason: "illness"}]]
    - [["Reason for absence?", "she's booked in at the orthodontist", {reason: "appointment"}]]
    - [["Reason for absence?", "her grandmother has died", {reason: "bereavement"}]]
    - [["Reason for absence?", "it's not illness, I'd rather explain by phone", {}]]
    - [["", "he was last in on Tuesday and will be back Friday", {last_in: "Tuesday", expected_back: "Friday"}]]
    - [["", "he'll be back Tuesday, he was last in on Friday", {last_in: "Friday", expected_back: "Tuesday"}]]
    - [["", "you'll see him again on Tuesday", {expected_back: "Tuesday"}]]
    - [["Which child?", "Amara's in as usual, it's Chidi who's off", {child: "Chidi"}]]
    - [["Which child?", "it's Amara who's off, Chidi's in as usual", {child: "Amara"}]]
    - [["Which child?", "oh, is that Amara on the desk? Hello!", {}]]
    - [["School office.", "Finn has an illness, back Thursday", {child: "Finn", reason: "illness", expected_back: "Thursday"}], ["Thanks for telling us.", "he's got worse, so forget Thursday, I can't say when", {expected_back: CLEAR}]]
    - [["School office.", "Finn has an illness, back Thursday", {child: "Finn", reason: "illness", expected_back: "Thursday"}], ["Thanks for telling us.", "he's got worse, so it'll be next Monday", {expected_back: "next Monday"}]]
- name: carpet_fitting
  description: new flooring
  slots:
    - {name: stairs_colour, description: "shade for the staircase"}
    - {name: lounge_colour, description: "shade for the living room"}
    - {name: per_m2, description: "budget per square metre", type: number}
    - {name: uplift, description: "fitters take up the old floor", type: boolean}
    - {name: fibre, description: "material", choices: ["wool", "synthetic", "sisal"]}
  dialogues:
    - [["Shall we take up the old carpet?", "my knees certainly aren't doing it", {uplift: "yes"}]]
    - [["Shall we take up the old carpet?", "it's already up and gone", {uplift: "no"}]]
    - [["Shall we take up the old carpet?", "what do you charge for that?", {}]]
    - [["", "I want the kind that comes off a sheep", {fibre: "wool"}]]
    - [["", "nylon or polypropylene, something man-made", {fibre: "synthetic"}]]
    - [["", "the rough woven plant stuff", {fibre: "sisal"}]]
    - [["", "the last shop tried to pull the wool over my eyes", {}]]
    - [["Which shades?", "beige on the stairs, plum in the front room", {stairs_colour: "beige", lounge_colour: "plum"}]]
    - [["Which shades?", "beige in the front room, plum on the stairs", {stairs_colour: "plum", lounge_colour: "beige"}]]
    - [["Which shades?", "plum up the steps", {stairs_colour: "plum"}]]
    - [["", "£45 a metre is beyond me, £22 is my level", {per_m2: "£22"}]]
    - [["", "£45 a metre is my level, the £22 stuff wore bald", {per_m2: "£45"}]]
    - [["", "your advert said doormats were £22", {}]]
    - [["", "wool, grey stairs, blue lounge", {fibre: "wool", stairs_colour: "grey", lounge_colour: "blue"}], ["Noted.", "my wife says I've got the colours the wrong way round", {stairs_colour: "blue", lounge_colour: "grey"}]]
    - [["", "wool, grey stairs, blue lounge", {fibre: "wool", stairs_colour: "grey", lounge_colour: "blue"}], ["Noted.", "my wife says she loves the blue", {}]]
- name: personal_loan
  description: apply to borrow
  slots:
    - {name: borrow, description: "sum requested", type: number}
    - {name: monthly_pay, description: "take-home pay each month", type: number}
    - {name: months, description: "repayment period", type: integer}
    - {name: joint, description: "applying with another person", type: boolean}
    - {name: use, description: "what it is for", choices: ["car", "home improvement", "debt consolidation"]}
  dialogues:
    - [["", "my partner's name will be on it as well", {joint: "yes"}]]
    - [["", "my partner's name stays off it, this is mine alone", {joint: "no"}]]
    - [["", "my partner saw your ad on the bus", {}]]
    - [["What's the loan for?", "a second-hand Honda", {use: "car"}]]
    - [["What's the loan for?", "a loft conversion", {use: "home improvement"}]]
    - [["What's the loan for?", "rolling all my credit cards into one payment", {use: "debt consolidation"}]]
    - [["What's the loan for?", "one moment, I'm just parking the car", {}]]
    - [["", "I need £3000 and I clear £2100 a month", {borrow: "£3000", monthly_pay: "£2100"}]]
    - [["", "I clear £3000 a month and I need £2100", {borrow: "£2100", monthly_pay: "£3000"}]]
    - [["", "my wages are £3000 after tax", {monthly_pay: "£3000"}]]
    - [["Over how many months?", "I've been in my job 18 months, and I'd repay over 36", {months: "36"}]]
    - [["Over how many months?", "I'd repay over 18, my contract runs for 36", {months: "18"}]]
    - [["Over how many months?", "what would the payments be if I said 36?", {}]]
    - [["How can I help?", "£5000 over 24 months, just in my name", {borrow: "£5000", months: "24", joint: "no"}], ["You might not qualify alone.", "then put my husband on it too", {joint: "yes"}]]
    - [["How can I help?", "£5000 over 24 months, just in my name", {borrow: "£5000", months: "24", joint: "no"}], ["You might not qualify alone.", "then try £3500", {borrow: "£3500"}]]
- name: horse_riding
  description: book a trail ride
  slots:
    - {name: horses, description: "full-size mounts", type: integer}
    - {name: ponies, description: "small mounts for children", type: integer}
    - {name: ride_date, description: "day", type: date}
    - {name: ridden_before, description: "has riding experience", type: boolean}
    - {name: pace, description: "fastest gait", choices: ["walk", "trot", "gallop"]}
  dialogues:
    - [["Have you ridden before?", "I practically grew up in the saddle", {ridden_before: "yes"}]]
    - [["Have you ridden before?", "I've patted one over a fence, that's it", {ridden_before: "no"}]]
    - [["Have you ridden before?", "is experience required?", {}]]
    - [["", "keep it to the slowest plod", {pace: "walk"}]]
    - [["", "up to that bouncy jog but no quicker", {pace: "trot"}]]
    - [["", "flat out along the sand please", {pace: "gallop"}]]
    - [["", "can we walk to you from the station?", {}]]
    - [["", "2 horses and 3 ponies", {horses: "2", ponies: "3"}]]
    - [["", "2 ponies plus 3 horses", {horses: "3", ponies: "2"}]]
    - [["", "2 little Shetlands for the kids", {ponies: "2"}]]
    - [["Which day?", "we get to the area on the 11th and would ride on the 13th", {ride_date: "the 13th"}]]
    - [["Which day?", "we'd ride on the 11th as we go home on the 13th", {ride_date: "the 11th"}]]
    - [["Which day?", "what's the forecast for the 11th?", {}]]
    - [["Hello, stables.", "two horses tomorrow, up to a trot", {horses: "two", ride_date: "tomorrow", pace: "trot"}], ["The group may go slower or faster.", "any speed suits us", {pace: "dontcare"}]]
    - [["Hello, stables.", "two horses tomorrow, up to a trot", {horses: "two", ride_date: "tomorrow", pace: "trot"}], ["The group may go slower or faster.", "a trot is what we want", {}]]
- name: email_campaign
  description: send a newsletter
  slots:
    - {name: from_addr, description: "sender shown", type: email}
    - {name: reply_to, description: "where answers go", type: email}
    - {name: send_at, description: "time to send", type: time}
    - {name: track_opens, description: "measure who reads it", type: boolean}
    - {name: audience, description: "recipients", choices: ["customers", "staff", "press"]}
  dialogues:
    - [["", "I'll want to see who actually opened it", {track_opens: "yes"}]]
    - [["", "no spy pixels, we respect people's privacy", {track_opens: "no"}]]
    - [["", "is open tracking even accurate nowadays?", {}]]
    - [["Who is it going to?", "everyone who's bought from us", {audience: "customers"}]]
    - [["Who is it going to?", "everyone on our payroll", {audience: "staff"}]]
    - [["Who is it going to?", "the journalists", {audience: "press"}]]
    - [["Who is it going to?", "which button do I press to see the lists?", {}]]
    - [["", "send as news@fern.example, replies to help@fern.example", {from_addr: "news@fern.example", reply_to: "help@fern.example"}]]
    - [["", "replies to news@fern.example, send as help@fern.example", {from_addr: "help@fern.example", reply_to: "news@fern.example"}]]
    - [["", "if anyone writes back it should reach news@fern.example", {reply_to: "news@fern.example"}]]
    - [["When should it go?", "the sale opens at 9am so send at 8am", {send_at: "8am"}]]
    - [["When should it go?", "send at 9am, nobody reads at 8am", {send_at: "9am"}]]
    - [["When should it go?", "last time 8am flopped", {}]]
    - [["", "to staff at 4pm, tracking on", {audience: "staff", send_at: "4pm", track_opens: "yes"}], ["Scheduled.", "HR says we mustn't monitor them", {track_opens: "no"}]]
    - [["", "to staff at 4pm, tracking on", {audience: "staff", send_at: "4pm", track_opens: "yes"}], ["Scheduled.", "HR hasn't signed it off, unset the time", {send_at: CLEAR}]]
- name: butcher
  description: order meat for a barbecue
  slots:
    - {name: sausages, description: "number of sausages", type: integer}
    - {name: steaks, description: "number of steaks", type: integer}
    - {name: surname, description: "name for the order"}
    - {name: marinated, description: "pre-seasoned", type: boolean}
    - {name: meat, description: "animal", choices: ["beef", "pork", "lamb"]}
  dialogues:
    - [["Want them marinated?", "saves me a job, ta", {marinated: "yes"}]]
    - [["Want them marinated?", "I've got my own secret rub, ta", {marinated: "no"}]]
    - [["Want them marinated?", "what goes in it?", {}]]
    - [["", "all from the cow, thanks", {meat: "beef"}]]
    - [["", "all from the pig, thanks", {meat: "pork"}]]
    - [["", "all from the young sheep, thanks", {meat: "lamb"}]]
    - [["", "I've got no beef with your prices", {}]]
    - [["What'll it be?", "20 snags and 6 steaks", {sausages: "20", steaks: "6"}]]
    - [["What'll it be?", "20 steaks and 6 snags", {sausages: "6", steaks: "20"}]]
    - [["What'll it be?", "20 bangers", {sausages: "20"}]]
    - [["", "I used to be Doyle, but put it under Tran", {surname: "Tran"}]]
    - [["", "put it under Doyle, it's for the Tran family's do", {surname: "Doyle"}]]
    - [["", "does old Mr Doyle still own the shop?", {}]]
    - [["", "12 sausages, 4 steaks, name's Pappas", {sausages: "12", steaks: "4", surname: "Pappas"}], ["That's $96.", "yikes, ditch the steaks", {steaks: CLEAR}]]
    - [["", "12 sausages, 4 steaks, name's Pappas", {sausages: "12", steaks: "4", surname: "Pappas"}], ["That's $96.", "yikes, only 2 steaks", {steaks: "2"}]]
- name: interview_slot
  description: schedule a job interview
  slots:
    - {name: candidate, description: "person applying"}
    - {name: interviewer, description: "person asking the questions"}
    - {name: room, description: "where it is held"}
    - {name: needs_sponsorship, description: "requires a work visa", type: boolean}
    - {name: contract, description: "type of post", choices: ["permanent", "temporary", "internship"]}
  dialogues:
    - [["", "she can't legally work here unless we get her a visa", {needs_sponsorship: "yes"}]]
    - [["", "she's a citizen, so there's no paperwork on that front", {needs_sponsorship: "no"}]]
    - [["", "remind me who handles visas in our team?", {}]]
    - [["What kind of post?", "open-ended, no finish date", {contract: "permanent"}]]
    - [["What kind of post?", "six months of maternity cover", {contract: "temporary"}]]
    - [["What kind of post?", "a student's summer work experience", {contract: "internship"}]]
    - [["What kind of post?", "can't see the file, I'm on a temporary login", {}]]
    - [["", "Sven Holm will interview Rita Bose", {interviewer: "Sven Holm", candidate: "Rita Bose"}]]
    - [["", "Sven Holm will be interviewed by Rita Bose", {interviewer: "Rita Bose", candidate: "Sven Holm"}]]
    - [["", "the applicant is Sven Holm", {candidate: "Sven Holm"}]]
    - [["Which room?", "Cedar is being painted, use Maple", {room: "Maple"}]]
    - [["Which room?", "use Cedar, Maple is being painted", {room: "Cedar"}]]
    - [["Which room?", "does Cedar have a screen?", {}]]
    - [["Details?", "Omar seeing applicant Lucía in Birch", {interviewer: "Omar", candidate: "Lucía", room: "Birch"}], ["Birch is taken.", "stick them in any room", {room: "dontcare"}]]
    - [["Details?", "Omar seeing applicant Lucía in Birch", {interviewer: "Omar", candidate: "Lucía", room: "Birch"}], ["Birch is taken.", "Rowan then, and Faye's replacing Omar", {room: "Rowan", interviewer: "Faye"}]]
- name: water_softener
  description: book a water test
  slots:
    - {name: day_phone, description: "number in working hours", type: phone}
    - {name: eve_phone, description: "number after work", type: phone}
    - {name: residents, description: "people in the home", type: integer}
    - {name: limescale, description: "sees scale build-up", type: boolean}
    - {name: source, description: "where the water comes from", choices: ["mains", "well", "rainwater"]}
  dialogues:
    - [["Do you get limescale?", "the kettle's like a chalk cave", {limescale: "yes"}]]
    - [["Do you get limescale?", "the kettle's as shiny as the day we got it", {limescale: "no"}]]
    - [["Do you get limescale?", "what does it look like?", {}]]
    - [["", "it's piped in by the city", {source: "mains"}]]
    - [["", "we pump it from a borehole", {source: "well"}]]
    - [["", "we collect it off the roof", {source: "rainwater"}]]
    - [["", "well, I hope you're keeping well", {}]]
    - [["How do we reach you?", "555-0133 nine to five, 555-0168 at night", {day_phone: "555-0133", eve_phone: "555-0168"}]]
    - [["How do we reach you?", "555-0133 at night, 555-0168 nine to five", {day_phone: "555-0168", eve_phone: "555-0133"}]]
    - [["How do we reach you?", "after dinner try 555-0133", {eve_phone: "555-0133"}]]
    - [["", "there were five of us but now it's three", {residents: "three"}]]
    - [["", "there are five of us sharing three taps", {residents: "five"}]]
    - [["", "we've been through five kettles", {}]]
    - [["", "4 people, on the mains, daytime number 555-0121", {residents: "4", source: "mains", day_phone: "555-0121"}], ["", "my boss hates personal calls, delete that number", {day_phone: CLEAR}]]
    - [["", "4 people, on the mains, daytime number 555-0121", {residents: "4", source: "mains", day_phone: "555-0121"}], ["", "in case you missed it, that's 555-0121", {}]]
- name: theme_park
  description: day tickets for a theme park
  slots:
    - {name: tallest_cm, description: "height of the tallest child", type: integer}
    - {name: shortest_cm, description: "height of the smallest child", type: integer}
    - {name: visit_on, description: "day of the visit", type: date}
    - {name: fast_pass, description: "skip the queues", type: boolean}
    - {name: arriving_by, description: "transport", choices: ["car", "train", "coach"]}
  dialogues:
    - [["", "we can't stand queueing and we'll pay not to", {fast_pass: "yes"}]]
    - [["", "we'll queue like everyone else", {fast_pass: "no"}]]
    - [["", "how bad do the queues get?", {}]]
    - [["How are you getting here?", "I'm driving us", {arriving_by: "car"}]]
    - [["How are you getting here?", "by rail", {arriving_by: "train"}]]
    - [["How are you getting here?", "National Express", {arriving_by: "coach"}]]
    - [["How are you getting here?", "not decided. is the ghost train running?", {}]]
    - [["How tall are the children?", "biggest is 142, littlest is 98", {tallest_cm: "142", shortest_cm: "98"}]]
    - [["How tall are the children?", "littlest is 142, biggest is 165", {tallest_cm: "165", shortest_cm: "142"}]]
    - [["How tall are the children?", "the littlest is 142, haven't measured the rest", {shortest_cm: "142"}]]
    - [["", "his birthday's 14 August but we're coming 16 August", {visit_on: "16 August"}]]
    - [["", "we're coming 14 August, ahead of his birthday on 16 August", {visit_on: "14 August"}]]
    - [["", "your email of 14 August mentioned an offer", {}]]
    - [["", "Sunday, by train, no fast pass", {visit_on: "Sunday", arriving_by: "train", fast_pass: "no"}], ["Waits reach two hours on Sundays.", "two hours! we'll have the passes", {fast_pass: "yes"}]]
    - [["", "Sunday, by train, no fast pass", {visit_on: "Sunday", arriving_by: "train", fast_pass: "no"}], ["Waits reach two hours on Sundays.", "two hours! we'll come Monday", {visit_on: "Monday"}]]
- name: noise_complaint
  description: report a noisy neighbour
  slots:
    - {name: my_flat, description: "complainant's flat"}
    - {name: their_flat, description: "flat making the noise"}
    - {name: starts_at, description: "when it begins", type: time}
    - {name: spoken_to, description: "has raised it with the neighbour", type: boolean}
    - {name: noise, description: "kind of noise", choices: ["music", "dog", "building work"]}
  dialogues:
    - [["Have you spoken to them?", "they laughed in my face", {spoken_to: "yes"}]]
    - [["Have you spoken to them?", "I'm too nervous to knock", {spoken_to: "no"}]]
    - [["Have you spoken to them?", "is that a requirement?", {}]]
    - [["", "it's thumping bass and techno", {noise: "music"}]]
    - [["", "it's endless barking", {noise: "dog"}]]
    - [["", "it's drilling and hammering", {noise: "building work"}]]
    - [["", "I'm dog tired because of it", {}]]
    - [["", "I'm in 4B and it's coming from 5B", {my_flat: "4B", their_flat: "5B"}]]
    - [["", "it's coming from 4B and I'm in 5B", {my_flat: "5B", their_flat: "4B"}]]
    - [["", "the culprits live in 4B", {their_flat: "4B"}]]
    - [["When does it start?", "I go to bed at 10pm and it kicks off at midnight", {starts_at: "midnight"}]]
    - [["When does it start?", "it kicks off at 10pm and I'm still awake at midnight", {starts_at: "10pm"}]]
    - [["When does it start?", "I'll keep a diary. Can I ring you after 10pm?", {}]]
    - [["What's the problem?", "music from 12A, I'm in 11A", {noise: "music", their_flat: "12A", my_flat: "11A"}], ["We'll write to 12A.", "no wait, that's me! I mixed them up", {their_flat: "11A", my_flat: "12A"}]]
    - [["What's the problem?", "music from 12A, I'm in 11A", {noise: "music", their_flat: "12A", my_flat: "11A"}], ["We'll write to 12A.", "no wait, take my flat number off the report", {my_flat: CLEAR}]]
- name: laptop_shop
  description: choose a laptop
  slots:
    - {name: liked_brand, description: "make preferred"}
    - {name: excluded_brand, description: "make ruled out"}
    - {name: inches, description: "screen size", type: number}
    - {name: touch, description: "touchscreen", type: boolean}
    - {name: usage, description: "main use", choices: ["gaming", "office", "design"]}
  dialogues:
    - [["", "I like tapping and swiping right on the display", {touch: "yes"}]]
    - [["", "I hate fingerprints, a normal display for me", {touch: "no"}]]
    - [["", "thanks for getting back in touch", {}]]
    - [["What will you use it for?", "Fortnite and Elden Ring", {usage: "gaming"}]]
    - [["What will you use it for?", "Word, email, spreadsheets", {usage: "office"}]]
    - [["What will you use it for?", "Photoshop and drawing logos", {usage: "design"}]]
    - [["What will you use it for?", "not gaming, whatever my son told you", {}]]
    - [["Any brand in mind?", "Lenovo ideally, never Acer", {liked_brand: "Lenovo", excluded_brand: "Acer"}]]
    - [["Any brand in mind?", "never Lenovo, Acer ideally", {liked_brand: "Acer", excluded_brand: "Lenovo"}]]
    - [["Any brand in mind?", "I'm done with Lenovo", {excluded_brand: "Lenovo"}]]
    - [["", "my 17 inch weighs a ton, I want a 13", {inches: "13"}]]
    - [["", "I want a 17 inch, I squint at my 13", {inches: "17"}]]
    - [["", "my 17 inch died last night", {}]]
    - [["", "a 14 inch Dell for office stuff", {inches: "14", liked_brand: "Dell", usage: "office"}], ["", "thinking about it the size makes no odds", {inches: "dontcare"}]]
    - [["", "a 14 inch Dell for office stuff", {inches: "14", liked_brand: "Dell", usage: "office"}], ["", "thinking about it the make makes no odds", {liked_brand: "dontcare"}]]
