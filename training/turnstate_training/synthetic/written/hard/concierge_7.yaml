# Model-written and model-labelled.
- name: glenmorrow_isle_welcome_hut
  services:
    - name: beds
      description: "accommodation on the island"
      slots:
        - {name: name, description: "what the place is called"}
        - {name: type, description: "sort of accommodation", choices: ["bunkhouse", "guest house", "hotel", "cottage"]}
        - {name: coast, description: "which coast to stay on", choices: ["north", "south", "east", "west"]}
        - {name: wifi, description: "internet access wanted", type: boolean}
        - {name: day, description: "check-in day", type: date}
        - {name: party, description: "people staying", type: integer}
    - name: distillery
      description: "distillery visits"
      slots:
        - {name: name, description: "which distillery"}
        - {name: coast, description: "which coast the distillery is on", choices: ["north", "south", "east", "west"]}
        - {name: style, description: "style of whisky", choices: ["peated", "unpeated"]}
        - {name: day, description: "day of the visit", type: date}
        - {name: party, description: "people visiting", type: integer}
    - name: postbus
      description: "the island's bookable minibus"
      slots:
        - {name: origin, description: "boarding point"}
        - {name: destination, description: "set-down point"}
        - {name: day, description: "day of travel", type: date}
        - {name: arrive, description: "time they must be there", type: time}
        - {name: party, description: "seats", type: integer}
  dialogues:
    - - ["You'll be off the noon boat?", "Aye. The three of us want to tour somewhere that makes the really smoky stuff.", {distillery.party: ["three", "3"], distillery.style: "peated"}]
      - ["Four of our 6 are peated. Three are in the south and Ardvoulin's away up north.", "Which is the oldest?", {}]
      - ["Caolbeg, on the south coast, 1817. The tour's £20 with three drams.", "That'll do us. Thursday, if they have room.", {distillery.name: "Caolbeg", distillery.day: "Thursday"}]
      - ["They have, at 11. Booking CB-52.", "Grand. None of us'll be fit to drive, so the bus from Port Ellan to there, in by 10:45, all three.", {postbus.origin: "Port Ellan", postbus.destination: "Caolbeg", postbus.arrive: "10:45", postbus.party: ["three", "3"], postbus.day: "Thursday"}]
      - ["Morag leaves at 9:55 and gets in at 10:30, after she's done the letters.", "What does she take for it?", {}]
      - ["£2.60 each, cash.", "Fine. And we've nae beds for tonight. Just a bunkhouse, on the east side.", {beds.day: "tonight", beds.type: "bunkhouse", beds.coast: "east"}]
      - ["The bunkhouse is full of geologists. There's 2 guest houses in the east with space. How many of you?", "Still three. A guest house, then.", {beds.party: ["three", "3"], beds.type: "guest house"}]
      - ["Tigh na Mara is £42 a head, and Seal View's £55.", "The first.", {beds.name: "Tigh na Mara"}]
      - ["It's the yellow door, number 8 Shore Street.", "Cheers, pal.", {}]
    - - ["", "Hello. I'm finishing a novel and want a cottage from 5 September, expressly without internet.", {beds.type: "cottage", beds.day: "5 September", beds.wifi: "no"}]
      - ["That's a rare request! Only 3 of our 28 cottages have none. Which side of the island?", "Wherever they are. It's for one.", {beds.coast: "dontcare", beds.party: ["one", "1"]}]
      - ["The Bothy at Sanna is £380 a week and has no neighbour for 2 miles.", "Is there electricity, at least?", {}]
      - ["There is, and a peat stove.", "Perfect, I'll have it.", {beds.name: ["Bothy at Sanna", "The Bothy at Sanna"]}]
      - ["Reserved as GM-3104. The key's under the creel.", "Now, how do I get from the ferry slip to Sanna road end on the day I arrive?", {postbus.origin: "ferry slip", postbus.destination: "Sanna road end", postbus.day: "5 September"}]
      - ["The postbus meets the 12:05 and the 16:40 boats. Do you need to be there by a certain time?", "By 18:00, so I'm not walking the track in the dusk. Just 1 seat.", {postbus.arrive: "18:00", postbus.party: "1"}]
      - ["The later run is there at 17:35. You'll pass Lagavore distillery, if you want a tour.", "I'd never write another word. No, thank you.", {}]
      - ["Very wise.", "Could you make the cottage for two, though? My partner may come for part of it and I'd rather it were on the booking.", {beds.party: ["two", "2"]}]
    - - ["Afternoon.", "Hej, we have heard of Ardvoulin and wish to visit. Is it open?", {distillery.name: "Ardvoulin"}]
      - ["It's shut for 5 weeks while they replace a still.", "What a pity. Remove that one. Something else on the west coast, then, and mild, my wife does not like the smoke.", {distillery.name: "CLEAR", distillery.coast: "west", distillery.style: "unpeated"}]
      - ["There's one, Kilbrannoch. It's tiny, 90,000 litres a year, and they grow their own barley.", "Yes, good. Saturday, 2 persons.", {distillery.name: "Kilbrannoch", distillery.day: "Saturday", distillery.party: "2"}]
      - ["You're down for the 2 o'clock.", "And a hotel on the same coast, the same night, same persons. I must be online for work.", {beds.type: "hotel", beds.coast: "west", beds.day: "Saturday", beds.party: "2", beds.wifi: "yes"}]
      - ["The Machair Hotel has fibre, at £175. The Atlantic Arms has a signal in the bar if the wind's right.", "Ha. And how much is the Arms?", {}]
      - ["£110.", "No, I take the fibre.", {beds.name: "Machair Hotel"}]
      - ["Room 12, ref MH889. Will you need the postbus?", "We have our Volvo with us.", {}]
      - ["Mind the sheep, then.", "We will. Tack!", {}]
- name: novaterra_hq_workplace_desk
  services:
    - name: meetingRoom
      description: "book a meeting room"
      slots:
        - {name: roomName, description: "room"}
        - {name: building, description: "building for the meeting", choices: ["Atlas", "Borealis", "Cygnus"]}
        - {name: date, description: "meeting date", type: date}
        - {name: start, description: "meeting start", type: time}
        - {name: attendees, description: "people in the room", type: integer}
        - {name: vc, description: "video conferencing required", type: boolean}
    - name: visitorPass
      description: "register a guest"
      slots:
        - {name: guestName, description: "visitor's full name"}
        - {name: guestEmail, description: "where the QR code is sent", type: email}
        - {name: building, description: "lobby the guest reports to", choices: ["Atlas", "Borealis", "Cygnus"]}
        - {name: date, description: "visit date", type: date}
    - name: teamDinner
      description: "restaurants on the company account"
      slots:
        - {name: restaurant, description: "restaurant"}
        - {name: cuisine, description: "food type"}
        - {name: spend, description: "price level", choices: ["modest", "standard", "executive"]}
        - {name: date, description: "dinner date", type: date}
        - {name: attendees, description: "people at dinner", type: integer}
    - name: corpHotel
      description: "hotels at the corporate rate"
      slots:
        - {name: hotel, description: "hotel"}
        - {name: spend, description: "price level", choices: ["modest", "standard", "executive"]}
        - {name: date, description: "check-in date", type: date}
        - {name: gym, description: "has a fitness centre", type: boolean}
  dialogues:
    - - ["Workplace desk, Tomasz here.", "Hi Tomasz, I need a room for 14 in Borealis on the 6th, and Singapore's dialling in so it needs the cameras.", {meetingRoom.attendees: "14", meetingRoom.building: "Borealis", meetingRoom.date: "the 6th", meetingRoom.vc: "yes"}]
      - ["Borealis has 23 rooms but the biggest with video seats 12. Atlas has two larger ones.", "Atlas is fine. From 8:30.", {meetingRoom.building: "Atlas", meetingRoom.start: "8:30"}]
      - ["Kepler on floor 3 seats 16, and Hubble on floor 9 seats 30.", "Is Kepler the one with the pillar in the middle?", {}]
      - ["That's the one.", "Then the other, please.", {meetingRoom.roomName: "Hubble"}]
      - ["Done, booking 88213.", "Thanks. One of them's external, Yevgenia Markowitz. She'll need a badge for that day at the same building.", {visitorPass.guestName: "Yevgenia Markowitz", visitorPass.date: "the 6th", visitorPass.building: "Atlas"}]
      - ["Where do I send her code? It'll come from passes@novaterra.example.", "y.markowitz@brightloom.example", {visitorPass.guestEmail: "y.markowitz@brightloom.example"}]
      - ["Sent. It's valid from 7:00 to 19:00.", "Does she need photo ID too?", {}]
      - ["Yes, any kind.", "I'll warn her. Cheers.", {}]
    - - ["", "our VP lands monday, need a top-end hotel for him, he runs on a treadmill every morning so that's a must. plus team dinner tuesday for 11", {corpHotel.date: "monday", corpHotel.spend: "executive", corpHotel.gym: "yes", teamDinner.date: "tuesday", teamDinner.attendees: "11"}]
      - ["Two hotels fit, the Lindenhof at €260 and Park Meridian at €295. For dinner I have 30 places on account.", "which hotel is walkable", {}]
      - ["The Lindenhof is 700 metres from here.", "book it. dinner should be georgian, and normal budget, finance is watching", {corpHotel.hotel: "Lindenhof", teamDinner.cuisine: "georgian", teamDinner.spend: "standard"}]
      - ["Hotel confirmed, LH-5502. Our only Georgian place, Supra, is in the modest band, about €25 each.", "even cheaper, great. go with it", {teamDinner.spend: "modest", teamDinner.restaurant: "Supra"}]
      - ["They're closed on Tuesdays, I see now.", "argh. wednesday", {teamDinner.date: "wednesday"}]
      - ["Wednesday works. They're at Mühlenweg 19.", "two people are out on wednesday so 9", {teamDinner.attendees: "9"}]
      - ["Updated. Does the VP need a pass?", "no he's staff, his badge works everywhere", {}]
      - ["Then you're all set.", "🙏 thanks", {}]
    - - ["Hello, what do you need?", "Is Galileo free on 22 October? I'd like it for an interview at 14:00.", {meetingRoom.roomName: "Galileo", meetingRoom.date: "22 October", meetingRoom.start: "14:00"}]
      - ["It's held by Legal until 14:30, then free. It's a six-seater in Cygnus.", "We'll begin at 15:00, then. Four of us, all in person, so no video.", {meetingRoom.start: "15:00", meetingRoom.attendees: ["Four", "4"], meetingRoom.vc: "no"}]
      - ["Reserved. And the candidate?", "Kwabena Ansah. Register him for that date. He can come to any lobby, I'll fetch him.", {visitorPass.guestName: "Kwabena Ansah", visitorPass.date: "22 October", visitorPass.building: "dontcare"}]
      - ["I have a Kwame Ansah on file from March, at kansah@postbox.example. Same person?", "No, someone else. Mine is kwabena.a@mailfern.example.", {visitorPass.guestEmail: "kwabena.a@mailfern.example"}]
      - ["Pass V-7730 issued.", "He's travelling a long way, so put him up from 21 October. Lowest band, that's the policy for candidates.", {corpHotel.date: "21 October", corpHotel.spend: "modest"}]
      - ["There are 4. Should it have a gym?", "That's immaterial.", {corpHotel.gym: "dontcare"}]
      - ["Then I'd say Hotel Amsel, €78, on the number 4 tram.", "Have people complained about it?", {}]
      - ["Not once in 60 stays.", "Go ahead with it.", {corpHotel.hotel: "Hotel Amsel"}]
- name: kanoa_canyon_park_ranger_station
  services:
    - name: campground
      description: "developed campgrounds in the park"
      slots:
        - {name: campground_name, description: "The campground to reserve."}
        - {name: district, description: "The park district to camp in.", choices: ["north rim", "south rim", "canyon floor"]}
        - {name: hookups, description: "Whether the site has RV hookups.", type: boolean}
        - {name: arrival, description: "The first night.", type: date}
        - {name: group_size, description: "The number of campers.", type: integer}
    - name: trail_permit
      description: "day-hike permits"
      slots:
        - {name: trail_name, description: "The trail to be hiked."}
        - {name: district, description: "The park district to hike in.", choices: ["north rim", "south rim", "canyon floor"]}
        - {name: difficulty, description: "How hard the trail is.", choices: ["easy", "moderate", "difficult"]}
        - {name: hike_date, description: "The day of the hike.", type: date}
        - {name: group_size, description: "The number of hikers.", type: integer}
    - name: ranger_talk
      description: "free ranger programs"
      slots:
        - {name: topic, description: "The subject of the program."}
        - {name: talk_date, description: "The day of the program.", type: date}
        - {name: talk_time, description: "When it starts.", type: time}
        - {name: for_kids, description: "Whether it should be aimed at children.", type: boolean}
  dialogues:
    - - ["Howdy, folks.", "Hi, we've got a motorhome that needs water and power, and we'd like to be down at the bottom of the canyon.", {campground.hookups: "yes", campground.district: "canyon floor"}]
      - ["The road down has a 22-foot limit and there are no hookups below. The two rims have 140 sites with them.", "Well, south rim, I guess. Tonight, for 5.", {campground.district: "south rim", campground.arrival: "Tonight", campground.group_size: "5"}]
      - ["Pinyon Flat has 9 open at $38, and Mule Deer has 2 at $44.", "Which has more shade?", {}]
      - ["Mule Deer, by a long shot.", "Worth the six bucks. We'll take it.", {campground.campground_name: "Mule Deer"}]
      - ["Loop C, site 61. Quiet hours start at 10.", "Got it. Now is there a program on fossils that's geared to a second grader?", {ranger_talk.topic: "fossils", ranger_talk.for_kids: "yes"}]
      - ["There's a junior one Wednesday at 10 and Friday at 3. The grown-up geology talk is daily at 4.", "We leave Thursday, so the first.", {ranger_talk.talk_date: "Wednesday", ranger_talk.talk_time: "10"}]
      - ["They meet at the flagpole and last 45 minutes.", "Does she get a badge?", {}]
      - ["She sure does.", "You just made her whole trip.", {}]
    - - ["", "want a permit for Devils Ladder on the 30th, party of 2", {trail_permit.trail_name: "Devils Ladder", trail_permit.hike_date: "the 30th", trail_permit.group_size: "2"}]
      - ["That's 13 miles and 4,200 feet, and we issue only 40 a day. The 30th is gone; the 2nd has 6 left.", "can't stay that long. drop that trail, what else is properly hard that day", {trail_permit.trail_name: "CLEAR", trail_permit.difficulty: "difficult"}]
      - ["Three others. Any district?", "don't care which", {trail_permit.district: "dontcare"}]
      - ["Then try Condor Spur, off the north rim: 10 miles, with some cables.", "any water on the way?", {}]
      - ["None. Carry 4 liters each.", "ok we'll do that one", {trail_permit.trail_name: "Condor Spur"}]
      - ["Permit 0617. Be on the trail by 6.", "then we should camp on that rim on the 29th. same two, just a tent so no hookups", {campground.district: "north rim", campground.arrival: "the 29th", campground.group_size: ["two", "2"], campground.hookups: "no"}]
      - ["Aspen Hollow is half a mile from the trailhead, $18.", "sold", {campground.campground_name: "Aspen Hollow"}]
      - ["Site 14. It'll drop to 35 degrees overnight.", "we've had worse", {}]
    - - ["Morning. What can I do for you?", "We're seven pensioners from Yorkshire. We'd like a flat stroll on Sunday, and a talk about bats that same day if there is one.", {trail_permit.group_size: ["seven", "7"], trail_permit.difficulty: "easy", trail_permit.hike_date: "Sunday", ranger_talk.topic: "bats", ranger_talk.talk_date: "Sunday"}]
      - ["We have 8 easy trails. Bats are only on Saturday; Sunday's subjects are wildfire and ancient pueblos.", "We'll come Saturday for the bats, then. The walk stays put.", {ranger_talk.talk_date: "Saturday"}]
      - ["There's a family session at 6:30 and an adult one at 8:15.", "Spare us the little ones. The later.", {ranger_talk.for_kids: "no", ranger_talk.talk_time: "8:15"}]
      - ["And for the walk, up on a rim or down by the river?", "Down by the river, on the canyon floor.", {trail_permit.district: "canyon floor"}]
      - ["Cottonwood Loop is 1.5 miles and Heron Boardwalk is 0.8.", "Are there benches?", {}]
      - ["Every 200 yards on the boardwalk. None on the loop.", "Say no more, the one with benches.", {trail_permit.trail_name: "Heron Boardwalk"}]
      - ["Permit 2245, no charge. The shuttle down runs every 30 minutes.", "Doreen says she'll stop in the gift shop, so it's six walking.", {trail_permit.group_size: ["six", "6"]}]
      - ["Fixed.", "Champion. Ta-ra.", {}]
- name: bellhaven_senior_village_lifestyle_desk
  services:
    - name: outing
      slots:
        - {name: place, description: "where the minibus trip goes"}
        - {name: kind, description: "type of trip", choices: ["shopping", "scenic", "theatre", "museum"]}
        - {name: day, description: "day of the trip", type: date}
        - {name: seats, description: "seats on the minibus", type: integer}
        - {name: lift, description: "needs the wheelchair lift", type: boolean}
    - name: salon
      slots:
        - {name: service, description: "what is being done"}
        - {name: stylist, description: "who does it"}
        - {name: day, description: "day of the appointment", type: date}
        - {name: time, description: "time of the appointment", type: time}
    - name: family_lunch
      slots:
        - {name: room, description: "dining room"}
        - {name: day, description: "day of the lunch", type: date}
        - {name: time, description: "time of the lunch", type: time}
        - {name: seats, description: "places at table", type: integer}
        - {name: high_chair, description: "a high chair is needed", type: boolean}
  dialogues:
    - - ["Good morning, Mrs Abernethy.", "Good morning, dear. My grandson's bringing the family on Sunday, so that's lunch for six, and the baby will need something to sit in.", {family_lunch.day: "Sunday", family_lunch.seats: ["six", "6"], family_lunch.high_chair: "yes"}]
      - ["How lovely. The Conservatory has sittings at 12 and 1:30, and the Oak Room at 12:30. Guests are £14.", "Which is doing the roast?", {}]
      - ["Both are. It's lamb this week.", "The Conservatory, then, at the later sitting. They're always late.", {family_lunch.room: "Conservatory", family_lunch.time: "1:30"}]
      - ["That's in the book, table 3.", "Good. And I must have a shampoo and set before they see me. Saturday, with Lorraine.", {salon.service: "shampoo and set", salon.day: "Saturday", salon.stylist: "Lorraine"}]
      - ["Lorraine's off on Saturday. She's in on Friday, or Precious could do Saturday at 10.", "Nobody else gets it right. Friday.", {salon.day: "Friday"}]
      - ["She has 9:15, 11:45 and 3:30.", "As late as possible, so it keeps.", {salon.time: "3:30"}]
      - ["That's £19 on your account.", "It was seventeen last year.", {}]
      - ["It went up in January, I'm afraid.", "Everything does. Thank you, dear.", {}]
    - - ["", "Have you any trips with a bit of a view coming up? I'm in the chair now, so I'd need hoisting aboard.", {outing.kind: "scenic", outing.lift: "yes"}]
      - ["Two this month: Gull Point on 8 May and Harbury Bluebell Woods on 20 May.", "How long's the drive to the first?", {}]
      - ["Fifty minutes, with a stop for ices.", "Put me down for that one, and Stanley. 2 seats.", {outing.place: "Gull Point", outing.day: "8 May", outing.seats: "2"}]
      - ["Oh, I'm sorry, both wheelchair spaces are taken that day. The other trip has one free.", "Bluebells it is, then.", {outing.place: "Harbury Bluebell Woods", outing.day: "20 May"}]
      - ["It leaves the front porch at 10:15 and costs £6.", "Right, that's settled. I could do with a beard trim and all. Don't mind who, don't mind what day.", {salon.service: "beard trim", salon.stylist: "dontcare", salon.day: "dontcare"}]
      - ["Mornings or afternoons?", "2 o'clock, after my nap.", {salon.time: "2 o'clock"}]
      - ["I'll pop a card under the door of flat 31.", "It's 13. You always do that.", {}]
      - ["So I do!", "And Stanley's just told me he gets hay fever. Only the one seat.", {outing.seats: ["one", "1"]}]
    - - ["Lifestyle desk, Bernadette speaking.", "Hi, I'm calling for my dad in unit 40. I saw something in the newsletter about the Regent Playhouse trip and he'd like to go.", {outing.place: "Regent Playhouse"}]
      - ["Yes, it's a matinee of a farce, on 17 June or 24 June. We've 5 seats left on each.", "The second date. 1 seat, and he manages steps fine.", {outing.day: "24 June", outing.seats: "1", outing.lift: "no"}]
      - ["He's on the list. They're back by 5:30.", "Great. Then for his birthday, 2 July, can we do lunch for 12 and get him a haircut that morning?", {family_lunch.day: "2 July", family_lunch.seats: "12", salon.service: "haircut", salon.day: "2 July"}]
      - ["Of course. For 12 you'd need the Oak Room or the Library Annexe.", "Either's good with us.", {family_lunch.room: "dontcare"}]
      - ["Times for each? The salon opens at 9 and the kitchen serves until 2.", "Hair at 10:30, lunch at 1.", {salon.time: "10:30", family_lunch.time: "1"}]
      - ["Any tiny ones needing a high chair?", "The youngest is fifteen, so no.", {family_lunch.high_chair: "no"}]
      - ["Gareth is the barber that day. Is he all right?", "Yes, Dad likes him.", {salon.stylist: "Gareth"}]
      - ["Chef can do a cake for £25.", "My sister's baking one, but thanks.", {}]
