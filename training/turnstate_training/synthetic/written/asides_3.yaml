# Model-written and model-labelled.
- name: bowling_lane
  description: reserve ten-pin lanes
  slots:
    - {name: players, description: "people bowling", type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: playDate, description: "which day", type: date}
    - {name: startTime, description: "first ball", type: time}
    - {name: bumpers, description: "side rails up", type: boolean}
  dialogues:
    - - ["", "I scored 212 at your place once and I've been chasing it ever since", {}]
      - ["Let's get you a lane. How many playing?", "5", {players: "5"}]
      - ["How many games?", "2. we did 4 last time and I couldn't lift my arm", {games: "2"}]
      - ["When?", "Sunday at 3pm. The pub quiz is at 7 and we've come last three weeks running, so the idea is we get a bit of team spirit going beforehand, although knowing this lot it'll only start an argument.", {playDate: "Sunday", startTime: "3pm"}]
      - ["Bumpers?", "we have our pride", {bumpers: "no"}]
      - ["You're booked.", "is lane 12 still the wonky one", {}]
      - ["It's been fixed.", "nice, see you then", {}]
    - - ["Strike Zone, hello!", "My twins are turning 7 and want to bowl.", {}]
      - ["Fun! How many bowlers?", "We invited the entire class, which is 26, because that's the school rule, but what with chickenpox going around and a rival party at the trampoline place we're down to nine, and that includes my two.", {players: "nine"}]
      - ["Which day?", "March 15", {playDate: "March 15"}]
      - ["Time?", "11:00, with pizza somewhere else at 12:30", {startTime: "11:00"}]
      - ["One game or two?", "One, and put the rails up please", {games: "One", bumpers: "yes"}]
      - ["Will do.", "Do your shoes go down to a size 11 kids?", {}]
      - ["They do.", "Great, that's it.", {}]
    - - ["", "is it still half price on tuesdays", {}]
      - ["Yes, before 6.", "ok this tuesday 4:30 for three of us", {playDate: "this tuesday", startTime: "4:30", players: "three"}]
      - ["Games?", "how long is a game, 30 mins?", {}]
      - ["Roughly.", "2 games then, my bus is at 6:10", {games: "2"}]
      - ["Anything else?", "my cousin just messaged, hes over from Cork for 10 days and has nothing to do and my mam says i have to bring him along to things, so thats four of us now sorry", {players: "four"}]
      - ["No bother.", "thanks", {}]
- name: parcel_redelivery
  description: rearrange a missed parcel
  slots:
    - {name: tracking, description: "parcel reference"}
    - {name: new_day, description: "when to try again", type: date}
    - {name: if_out, description: "what to do if nobody is home", choices: ["neighbour", "porch", "locker", "return to depot"]}
    - {name: mobile, description: "number for text updates", type: phone}
  dialogues:
    - - ["", "Your card says you called on Monday at 11:02 but I was in all day.", {}]
      - ["Sorry about that. Tracking number?", "JD0044718. There's also a route number, R17, if that helps.", {tracking: "JD0044718"}]
      - ["When shall we try again?", "Thursday", {new_day: "Thursday"}]
      - ["And if you're out?", "Well, the last one was left in the porch and it rained sideways for 2 days and I ended up with a box of papier-mâché, so this time give it to the lady next door, she never goes anywhere.", {if_out: "neighbour"}]
      - ["A mobile for updates?", "07700 900265", {mobile: "07700 900265"}]
      - ["Thanks.", "It's a present for Saturday, so fingers crossed.", {}]
      - ["It'll be there.", "I hope so.", {}]
    - - ["How can I help?", "missed a package, the store's order number is 114-2290", {}]
      - ["I need our own reference, starting 1Z.", "1Z84F2207", {tracking: "1Z84F2207"}]
      - ["New delivery day?", "it was due June 3. make it June 7", {new_day: "June 7"}]
      - ["If nobody's home?", "how far is the nearest locker", {}]
      - ["Two blocks away.", "that works, put it there", {if_out: "locker"}]
      - ["Number for texts?", "You've been texting 415-555-0134, which is my ex-wife, and she's been forwarding every one of them to me with her own commentary, so for the sake of everybody involved please use 415-555-0188 from now on.", {mobile: "415-555-0188"}]
      - ["Updated.", "thanks. the driver called from 415-555-0102 by the way, nice guy", {}]
    - - ["", "Hello, the parcel is CP552019AU and I'd like it brought again next Wednesday, and if I've popped out just leave it under cover by the front door, and you can send any messages about it to 0491 570 156.", {tracking: "CP552019AU", new_day: "next Wednesday", if_out: "porch", mobile: "0491 570 156"}]
      - ["All noted.", "It left Perth on the 2nd, it's seen more of the country than I have.", {}]
      - ["It has been a while.", "My neighbour got hers in 3 days.", {}]
      - ["Anything else?", "Scrap the mobile actually, there's no signal out here.", {mobile: CLEAR}]
      - ["Removed.", "Is the depot open Saturdays, out of interest?", {}]
      - ["Until noon.", "Righto, ta.", {}]
- name: campsite_pitch
  description: book a camping pitch
  slots:
    - {name: arrive, description: "first night", type: date}
    - {name: depart, description: "leaving day", type: date}
    - {name: unit, description: "what you sleep in", choices: ["tent", "caravan", "campervan"]}
    - {name: campers, description: "headcount", type: integer}
    - {name: dogs, description: "dogs coming", type: integer}
    - {name: hookup, description: "electric supply", type: boolean}
  dialogues:
    - - ["", "Schools break up on 21 July, so I'm getting in early.", {}]
      - ["Wise. Which dates?", "Leaving 30 July, arriving 25 July.", {depart: "30 July", arrive: "25 July"}]
      - ["What are you bringing?", "We had a caravan for 11 years and towed it all over France, but it got damp in the walls and we sold it to a man who keeps chickens in it, so we're back in a tent like a pair of students.", {unit: "tent"}]
      - ["How many people?", "Four. The kids are 9 and 12.", {campers: "Four"}]
      - ["Electric?", "Yes please.", {hookup: "yes"}]
      - ["Any dogs?", "One. We've 2 cats as well but they stay home.", {dogs: "One"}]
      - ["That's £160.", "Is pitch 33 the one by the stream?", {}]
    - - ["Hill Farm Camping.", "campervan, friday to sunday", {unit: "campervan", arrive: "friday", depart: "sunday"}]
      - ["Hook-up?", "got 200 watts of solar so we're sorted", {hookup: "no"}]
      - ["How many of you?", "2. our mates might turn up in a tent but they'll book themselves", {campers: "2"}]
      - ["Lovely.", "van's 6 metres, will it get through the gate", {}]
      - ["Easily.", "we were going to head home after lunch but ive just seen the forecast and its 24 degrees all weekend and im owed a day from when i covered on wednesday, so lets leave monday instead", {depart: "monday"}]
      - ["Extended.", "cheers", {}]
    - - ["", "Is there a limit on dogs? The place we tried in Devon only allowed 1.", {}]
      - ["Up to three here.", "Good, we have two.", {dogs: "two"}]
      - ["When do you arrive?", "Our ferry from Holland docks on 8 June and we will first visit my wife's aunt, who is 94 and will not let us go in under three days, so we come to you on 12 June, three adults with a caravan.", {arrive: "12 June", campers: "three", unit: "caravan"}]
      - ["And leaving?", "The ferry back is 20 June. I must still calculate.", {}]
      - ["No rush. Electric?", "Is it 10 or 16 amp?", {}]
      - ["Sixteen.", "Yes, we take it. And we leave 17 June.", {hookup: "yes", depart: "17 June"}]
      - ["Booked.", "Thank you very much.", {}]
- name: laptop_helpdesk
  description: log a ticket with company IT
  slots:
    - {name: requester, description: "employee who has the problem"}
    - {name: asset_tag, description: "label on the machine"}
    - {name: app, description: "software that is failing"}
    - {name: priority, description: "urgency", choices: ["low", "normal", "high"]}
    - {name: floor, description: "where the employee sits", type: integer}
  dialogues:
    - - ["", "Outlook won't open. Teams is fine.", {app: "Outlook"}]
      - ["Who am I speaking to?", "Farah Siddiqui, I work for Colin Webb", {requester: "Farah Siddiqui"}]
      - ["Asset tag?", "It's showing error 0x8004, is that what you mean?", {}]
      - ["No, the sticker underneath.", "LT-30418", {asset_tag: "LT-30418"}]
      - ["Which floor?", "The directory still has me on 2, but they moved the whole of finance when the ceiling came down, all 40 of us, and we've been camping on 6 ever since, next to the broken coffee machine.", {floor: "6"}]
      - ["How urgent?", "I can't do anything and payroll goes out at 3. Top urgency.", {priority: "high"}]
      - ["Someone's on the way.", "Thanks. If it's Liam, he still has my charger.", {}]
    - - ["IT desk.", "logging this for Greg Tanaka, I'm his assistant Molly", {requester: "Greg Tanaka"}]
      - ["What's not working?", "He had trouble with Zoom last month and you fixed that, and Chrome was slow for a bit but it sorted itself out, and now it's Excel, which shuts itself down whenever he tries to paste anything in.", {app: "Excel"}]
      - ["Priority?", "no rush at all, he's away for 2 weeks", {priority: "low"}]
      - ["Floor?", "11, room 4", {floor: "11"}]
      - ["Asset tag?", "his old one was PC-1180, I'll have to look for the new one", {}]
      - ["OK.", "found it, PC-2264", {asset_tag: "PC-2264"}]
    - - ["", "The fan on this thing is really high pitched, is that normal?", {}]
      - ["Usually harmless. Anything else wrong?", "Yes, Photoshop freezes on launch.", {app: "Photoshop"}]
      - ["Name and floor?", "Inès Moreau, 3. I've only been here 5 weeks.", {requester: "Inès Moreau", floor: "3"}]
      - ["Priority?", "Just the ordinary queue.", {priority: "normal"}]
      - ["Tag?", "MB-0972 is what it says on the lid. I did raise ticket 58821 about this already, but it got closed by somebody called Pete with the single word done, and I can assure you it was not done.", {asset_tag: "MB-0972"}]
      - ["I've reopened it.", "Thanks. I'll use Figma until then.", {}]
- name: firewood_order
  description: order logs
  slots:
    - {name: bags, description: "bulk bags wanted", type: integer}
    - {name: wood, description: "species", choices: ["ash", "oak", "birch"]}
  dialogues:
    - - ["", "We got through 5 bags last winter, it was that cold.", {}]
      - ["How many this time?", "3 to start with", {bags: "3"}]
      - ["Which wood?", "Does oak spit much?", {}]
      - ["Hardly at all.", "My father always swore by ash, he had a rhyme about it that went on for about 8 verses, but he's not the one getting up in the night to feed the stove, so I'll try the oak.", {wood: "oak"}]
      - ["£95 a bag.", "It was £80 two years back.", {}]
      - ["I know, sorry.", "Never mind. Go ahead.", {}]
    - - ["Logs Direct.", "two bags of birch please, we're the house with the big oak out front", {bags: "two", wood: "birch"}]
      - ["Got it.", "are the logs under 25cm? small stove", {}]
      - ["Yes, all of them.", "great", {}]
      - ["Anything else?", "go up to four bags actually. the chap at number 9 has just leaned over the fence and asked if he can go halves, and he did lend me his ladder for 6 months so I can hardly refuse", {bags: "four"}]
      - ["Four it is.", "he says his last lot was ash and it came wet", {}]
      - ["Ours is kiln dried.", "I'll tell him, thanks", {}]
    - - ["", "need logs for a pizza oven, we do about 60 pizzas a night", {}]
      - ["Which wood?", "whatever you've got", {wood: "dontcare"}]
      - ["How many bags?", "the yard fits 10 but send 6", {bags: "6"}]
      - ["Will do.", "your driver did it in 15 minutes last time, very impressive", {}]
      - ["I'll pass that on.", "oh chef says it has to be ash", {wood: "ash"}]
      - ["Noted.", "thats everything", {}]
- name: travel_insurance_quote
  description: get cover for a trip
  slots:
    - {name: country, description: "where the trip is to"}
    - {name: cover_start, description: "first day insured", type: date}
    - {name: days, description: "trip length in days", type: integer}
    - {name: oldest_age, description: "age of the eldest traveller", type: integer}
    - {name: tier, description: "level of policy", choices: ["basic", "plus", "premium"]}
    - {name: medical, description: "has existing health conditions", type: boolean}
  dialogues:
    - - ["", "After what happened to my brother in Turkey I'm never travelling uninsured again.", {}]
      - ["Where are you going?", "Vietnam, changing planes in Qatar", {country: "Vietnam"}]
      - ["From when, and how long?", "We booked it on 3 January in one of those sales, after about 2 bottles of wine, and then forgot all about it, and now suddenly we're off on 19 October for 16 days and I haven't done a thing.", {cover_start: "19 October", days: "16"}]
      - ["Age of the eldest?", "I'm 52 and he's 58.", {oldest_age: "58"}]
      - ["Any medical conditions?", "Both fit as fiddles.", {medical: "no"}]
      - ["Basic is £41, plus is £63, premium is £90.", "The middle one.", {tier: "plus"}]
      - ["Good choice.", "My bank wanted £140 for their premium thing.", {}]
    - - ["Where are you headed?", "Mexico for 10 days", {country: "Mexico", days: "10"}]
      - ["Starting?", "does it matter that my passport expires August 30", {}]
      - ["Not for the policy.", "ok, February 6", {cover_start: "February 6"}]
      - ["Oldest traveler's age?", "34. my mom's 67 but she backed out", {oldest_age: "34"}]
      - ["Any conditions?", "I have asthma, since I was 5", {medical: "yes"}]
      - ["Which plan?", "Just a basic question first, is the deductible $100 or $250?", {}]
      - ["$100 on every plan.", "give me the top one", {tier: "premium"}]
    - - ["", "Sir my parents are visiting me in Canada from 1 May for 90 days, father is the elder one at 71, and he is having diabetes which is well controlled with tablets, so please suggest accordingly what can be done.", {country: "Canada", cover_start: "1 May", days: "90", oldest_age: "71", medical: "yes"}]
      - ["Certainly. Which level?", "When they went to Singapore they had basic, and it covered nothing.", {}]
      - ["Plus includes hospital stays.", "Okay, that one.", {tier: "plus"}]
      - ["Anything to change?", "The visa is permitting 180 days, but mother says she cannot leave her garden so long and my sister in Chennai is expecting in July, so they have now decided on 60 days only.", {days: "60"}]
      - ["Updated.", "I myself am here 7 years now.", {}]
      - ["I'll send the quote.", "Thank you so much.", {}]
- name: window_cleaning
  description: book a window cleaner
  slots:
    - {name: street_address, description: "property to clean"}
    - {name: windows, description: "count of windows", type: integer}
    - {name: how_often, description: "frequency", choices: ["one-off", "monthly", "quarterly"]}
    - {name: first_clean, description: "date to begin", type: date}
    - {name: gutters, description: "clear the gutters too", type: boolean}
  dialogues:
    - - ["", "I saw your van outside 6 Elm Close and took a photo of the number.", {}]
      - ["Glad you did. Your address?", "31 Hazel Grove", {street_address: "31 Hazel Grove"}]
      - ["How many windows?", "It's a 3 bed with 11 windows.", {windows: "11"}]
      - ["How often?", "Our old man came monthly, whether we wanted him or not, and had a knack of appearing just as I'd got out of the shower, so now he's retired I think every three months would be plenty.", {how_often: "quarterly"}]
      - ["Gutters too?", "They were only done in September, so no.", {gutters: "no"}]
      - ["Start date?", "The builders finish on the 10th. Come on the 12th.", {first_clean: "the 12th"}]
      - ["Booked.", "Lovely, thanks.", {}]
    - - ["Clearview, hello.", "just the once please, we're selling and the photographer comes friday", {how_often: "one-off"}]
      - ["When shall we come?", "wednesday", {first_clean: "wednesday"}]
      - ["Address?", "2 Station Terrace. we're moving to 45 Moor Lane but thats not till spring", {street_address: "2 Station Terrace"}]
      - ["Windows?", "hang on, counting. the estate agent said 20 minutes would do it", {}]
      - ["Take your time.", "eight", {windows: "eight"}]
      - ["Gutters are £30 more.", "yes do those, theres a 2 foot weed growing out of one", {gutters: "yes"}]
    - - ["", "I manage a little gallery at 70 Canal Street, we've been open 4 years and get something like 300 people through on a good weekend, and every one of them seems to lean on the glass, so we need you once a month.", {street_address: "70 Canal Street", how_often: "monthly"}]
      - ["How many windows?", "Six big ones, each about 3 metres high.", {windows: "Six"}]
      - ["When should we start?", "Our next show opens 14 November. Let me ask the owner.", {}]
      - ["Sure.", "She says 11 November.", {first_clean: "11 November"}]
      - ["Great.", "Do you do the café at 72 as well? Theirs always sparkle.", {}]
      - ["We do.", "Thought so. We'd pay your invoice within 30 days.", {}]
- name: eye_test
  description: book a sight test at an optician
  slots:
    - {name: branch, description: "which shop"}
    - {name: testDate, description: "day of the test", type: date}
    - {name: testTime, description: "time of the test", type: time}
    - {name: dob, description: "date of birth", type: date}
    - {name: contacts, description: "wears contact lenses", type: boolean}
  dialogues:
    - - ["", "Your reminder is dated 4 April and says I'm due.", {}]
      - ["Which branch?", "Kingston. I used to go to Putney when I worked there.", {branch: "Kingston"}]
      - ["Date of birth?", "17 February 1966", {dob: "17 February 1966"}]
      - ["When would you like to come?", "I've been holding the paper further and further away since about Christmas, and on Sunday I waved at a postbox thinking it was my sister-in-law, so it had better be soon. Tuesday at 9:20 if you have it.", {testDate: "Tuesday", testTime: "9:20"}]
      - ["Do you wear contacts?", "Gave them up in 2010.", {contacts: "no"}]
      - ["You're booked.", "Will I make a 10:30 meeting afterwards?", {}]
      - ["Yes.", "Excellent.", {}]
    - - ["How can I help?", "eye test in Leith on 9 Sept pls", {branch: "Leith", testDate: "9 Sept"}]
      - ["Time?", "lectures end at 1 so 2pm", {testTime: "2pm"}]
      - ["Date of birth?", "3/6/2004. my twin came on 28 Aug so dont mix us up", {dob: "3/6/2004"}]
      - ["Contacts?", "yeah dailies", {contacts: "yes"}]
      - ["All done.", "is the Stirling shop closing? my mum heard it was", {}]
      - ["No, just a refit.", "ok ill tell her", {}]
    - - ["", "My wife wears contacts and gets them from you, and she's sent me in for a test.", {}]
      - ["Which store?", "Brookfield is where she goes, but that's 40 minutes for me with the bridge down to one lane, and I drive right past your Oak Park store twice a day, so Oak Park makes a lot more sense.", {branch: "Oak Park"}]
      - ["We have Monday at 5:10.", "Monday's my late shift, I'm on until 8.", {}]
      - ["Saturday at 11?", "That's good.", {testDate: "Saturday", testTime: "11"}]
      - ["Birth date?", "July 22, 1979. Hers is May 5 if you're looking at the family file.", {dob: "July 22, 1979"}]
      - ["Thanks.", "Is the 2 for 1 on frames running through December?", {}]
- name: office_sandwich_platter
  description: order lunch platters for a workplace
  slots:
    - {name: headcount, description: "people to feed", type: integer}
    - {name: veggie_count, description: "how many are vegetarian", type: integer}
    - {name: company, description: "firm placing the order"}
    - {name: drop_at, description: "delivery time", type: time}
    - {name: invoice_email, description: "where the bill goes", type: email}
  dialogues:
    - - ["", "Lunch for 18 please, we've got the auditors from Grant Mercer in.", {headcount: "18"}]
      - ["And your company?", "Holloway Print", {company: "Holloway Print"}]
      - ["Any vegetarians?", "5. There were 6 but Neil's lapsed.", {veggie_count: "5"}]
      - ["Delivery time?", "The meeting kicks off at 10 and is meant to break at 1, but our chairman has never once stuck to an agenda and sometimes stops early when he's hungry, so have it here for 12:15.", {drop_at: "12:15"}]
      - ["Invoice address?", "accounts@holloway.example, not my own jen@holloway.example", {invoice_email: "accounts@holloway.example"}]
      - ["Thank you.", "Do you still do those brownies, 12 to a box?", {}]
      - ["We do.", "Maybe next time.", {}]
    - - ["Deli Direct, hi.", "We used to use Pret but I want to try someone local.", {}]
      - ["Happy to help. How many?", "We're 85 staff, but this is only for twelve.", {headcount: "twelve"}]
      - ["Vegetarians?", "Three of them, and it's for Norland Legal, at noon, please. We're in the same building as Apex Dental and deliveries always end up with them, and they have been known to eat the evidence.", {veggie_count: "Three", company: "Norland Legal", drop_at: "noon"}]
      - ["Where do I send the bill?", "Should I send our PO to orders@delidirect.example?", {}]
      - ["Yes. And your billing email?", "ap@norland.example", {invoice_email: "ap@norland.example"}]
      - ["Got it.", "Make it fourteen, 2 partners just invited themselves.", {headcount: "fourteen"}]
      - ["No problem.", "Reception is unstaffed from 12:30, so don't be late!", {}]
    - - ["", "Your flyer says order by 10 for same day, have I missed it?", {}]
      - ["Not yet. How many people?", "twenty, two of them vegetarian", {headcount: "twenty", veggie_count: "two"}]
      - ["Company?", "We were Finch & Rowe until the merger in April and the sign outside still says so, which confuses every driver who comes here, but the name that has to go on the order is Meridian Surveyors.", {company: "Meridian Surveyors"}]
      - ["Time?", "1pm. Training restarts at 1:45.", {drop_at: "1pm"}]
      - ["Thanks.", "Thank you!", {}]
- name: opera_seats
  description: book opera tickets
  slots:
    - {name: work, description: "opera to see"}
    - {name: night, description: "performance date", type: date}
    - {name: tix, description: "tickets", type: integer}
    - {name: top_price, description: "most per ticket", type: number}
  dialogues:
    - - ["", "Tosca, please. I sat through Parsifal in 2018 to impress somebody, all 5 hours of it, and it didn't even work, so now I only go to the ones where people fall off things.", {work: "Tosca"}]
      - ["Which night?", "I see it opens on 3 May, but I never go to first nights, so 10 May, by which time they should all know the words, and I'm away from 14 May in any case.", {night: "10 May"}]
      - ["How many?", "Two. My neighbour Sylvia asked if she could join us, but she hums, and she unwraps about 15 sweets an act, very slowly, in the belief that it's quieter that way.", {tix: "Two"}]
      - ["Price limit?", "I hear some of them go for £240 now, which is more than my first car, and I wouldn't want to go above £75, although I did once stand at the back for £8 and enjoy it.", {top_price: "£75"}]
      - ["I have two in row M.", "Is the interval still 25 minutes? Last time I queued for 20 of them for a glass of wine and then had to drink it like medicine while a bell rang at me.", {}]
    - - ["Box office.", "We saw Carmen with you 2 seasons ago, there were 6 of us, and my mother still sings it in the car, so I thought I'd find out what you have on this winter.", {}]
      - ["Aida and Rigoletto.", "The second, for four people. We saw the other one in Verona with real horses and about 300 people on stage, and I don't think it would be fair on you to compare.", {work: "Rigoletto", tix: "four"}]
      - ["Date?", "January 18 would be best, and up to $90 a seat. Her birthday's actually January 16, but she has her card game that night and she's been winning, so she won't hear of missing it.", {night: "January 18", top_price: "$90"}]
      - ["Done.", "Will it be over by 10:30, do you think? The garage on 9th Street locks up at 11, and we once had to leave the car there overnight and take a cab all the way home.", {}]
