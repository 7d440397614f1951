# Model-written and model-labelled.
- name: city_hotel
  description: "reserve a hotel room"
  slots:
    - {name: city, description: "where the hotel is"}
    - {name: check_in, description: "arrival day", type: date}
    - {name: num_nights, description: "nights booked", type: integer}
    - {name: room_type, choices: ["single", "twin", "double", "suite"]}
    - {name: breakfast, description: "breakfast included", type: boolean}
    - {name: guest_name, description: "who is staying"}
  dialogues:
    - - ["", "I'm in Lyon on Monday and Geneva on Tuesday, both sorted, the client's putting me up, but then there's a gap where I need a bed in Turin on Wednesday before I fly home to Cork on Thursday.", {city: "Turin", check_in: "Wednesday"}]
      - ["One night?", "Yes, a single.", {num_nights: ["One", "1"], room_type: "single"}]
      - ["Breakfast is €22.", "I had it at your Milan place in March and it was marvellous, about nine kinds of cake, but my taxi's at 5:15 and you don't start serving till 7, so there's no point.", {breakfast: "no"}]
    - - ["Whose name should the room be in?", "This is Paulette Greer calling from Dr. Whitlock's office, and I'll be paying with his card, but the person staying is our visiting speaker, Amara Nwosu. We had Professor Lindgren with you last fall and he was very happy.", {guest_name: "Amara Nwosu"}]
      - ["Arriving?", "November 6, two nights.", {check_in: "November 6", num_nights: ["two", "2"]}]
    - - ["", "room in Seville please", {city: "Seville"}]
      - ["What kind?", "it was going to be a double but me and Josh split up 3 weeks ago, long story, and now my sister's coming instead and she kicks, so two separate beds. we'll have the breakfast, i deserve it", {room_type: "twin", breakfast: "yes"}]
      - ["Of course.", "is there a pool?", {}]
    - - ["Reservations.", "We had a suite at your Edinburgh hotel for five nights over Hogmanay, room 412, and the concierge, Dougal, found my wife's earring in a snowdrift. I never thanked him properly. Is there an address I could write to?", {}]
      - ["I can pass a message on.", "Please do.", {}]
    - - ["How long is the stay?", "The trade fair is four days, my colleague Bastian stays the whole week because he has a girlfriend there, but I only need to be at the stand for the opening, so 2 nights, in Hannover, from 17 April.", {num_nights: "2", city: "Hannover", check_in: "17 April"}]
      - ["Name?", "Jorun Eide", {guest_name: "Jorun Eide"}]
      - ["Room type?", "Whatever is left.", {room_type: "dontcare"}]
- name: veg_box
  slots:
    - {name: boxSize, description: "size of box", choices: ["mini", "standard", "family"]}
    - {name: deliveryDay, description: "weekday of the drop", type: date}
    - {name: exclude, description: "vegetable to leave out"}
    - {name: eggs, description: "number of eggs added", type: integer}
    - {name: safePlace, description: "where to leave the box"}
  dialogues:
    - - ["", "When all four children were at home we'd get through the family box by Sunday, and next door have the standard and say it's about right for two, but I'm on my own now so the mini is plenty.", {boxSize: "mini"}]
      - ["Anything you'd like left out?", "Celeriac.", {exclude: "Celeriac"}]
      - ["Where shall we leave it?", "The milkman uses the porch and it gets full sun from about 10, and the Amazon man throws things behind the bins where the fox goes, so the coal shed, please. It isn't locked.", {safePlace: "coal shed"}]
    - - ["Anything you don't want?", "I used to hate sprouts but I've come round, and Femi moans about kale but it's good for him. The only thing that actually goes in the compost every time is fennel, so none of that. And add 6 eggs.", {exclude: "fennel", eggs: "6"}]
      - ["We deliver Tuesday or Friday.", "Friday", {deliveryDay: "Friday"}]
    - - ["", "family box, 12 eggs", {boxSize: "family", eggs: "12"}]
      - ["Done.", "oh hang on, my partner's just come in and apparently the 3 hens we got off Marnie in April have finally started laying, two this morning. so cancel the eggs. only took them 5 months", {eggs: CLEAR}]
      - ["Eggs removed.", "cheers", {}]
    - - ["Furrow Farm.", "My daughter in Totnes gets one of your boxes on Thursdays and last week there was a purple knobbly thing in it, about 4 inches across, and neither she nor her lodger Bram could work out what it was.", {}]
      - ["Kohlrabi, most likely.", "Never heard of it!", {}]
    - - ["Which day suits?", "Wednesday, and a standard. I'm in the office Monday and Tuesday, and we tried another firm that came on Saturdays at 6am and set the dog off, which is why we left after 3 weeks.", {deliveryDay: "Wednesday", boxSize: "standard"}]
      - ["If you're out?", "In the greenhouse.", {safePlace: "greenhouse"}]
- name: massage_booking
  description: "book a massage"
  slots:
    - {name: treatment, description: "style of massage"}
    - {name: mins, description: "length in minutes", type: integer}
    - {name: therapist}
    - {name: day, type: date}
    - {name: time, type: time}
  dialogues:
    - - ["", "I had the hot stone in Bali and fell asleep, and my physio keeps saying sports massage but the last one made me cry. I ran 26 miles on Sunday and I just want something gentle, so Swedish, for 60 minutes.", {treatment: "Swedish", mins: "60"}]
      - ["When?", "Tomorrow at 5:30", {day: "Tomorrow", time: "5:30"}]
    - - ["Do you have a therapist in mind?", "My husband sees Anton, and it was Lucy who answered when I rang before, but the one who fixed my neck in January was a tall woman, Marta, no, Magda. Magda, that's it. Her, please.", {therapist: "Magda"}]
      - ["She's in on Thursday.", "Thursday's good.", {day: "Thursday"}]
      - ["Noon?", "Noon is when the man's coming about the boiler, or between 8 and 1 as they put it, and I've got to be at the school gate for 3:20, so could you do 1:45? Put me down for that.", {time: "1:45"}]
    - - ["", "deep tissue, 45 min", {treatment: "deep tissue", mins: "45"}]
      - ["With anyone in particular?", "nope", {therapist: "dontcare"}]
      - ["Anything else?", "yknow what, i just sat through an 11 hour flight from Seoul in a middle seat and my buddy Ray says 45 barely covers one shoulder, he always gets the 120. let's meet halfway and do 90", {mins: "90"}]
    - - ["Stillwater Therapies.", "My sister-in-law had reflexology with somebody called Dawn last Friday at 4 and was told her liver was sad, and she's been worrying ever since. They can't really tell that from your feet, can they?", {}]
      - ["No, it isn't a diagnosis.", "I'll tell her, thanks.", {}]
    - - ["How can I help?", "Shiatsu with Kenji on 9 February at 10am, please. I know that's ages away, but I tried on the 2nd of this month for a slot the same week and you'd only got 7pm with a trainee, so I've learned.", {treatment: "Shiatsu", therapist: "Kenji", day: "9 February", time: "10am"}]
      - ["For how long?", "What lengths are there?", {}]
      - ["30, 50 or 80 minutes.", "The longest.", {mins: "80"}]
- name: bookshop_order
  slots:
    - {name: title, description: "Title of the book to order."}
    - {name: copies, description: "How many copies are wanted.", type: integer}
    - {name: format, description: "The binding or medium.", choices: ["hardback", "paperback", "large print", "audio CD"]}
    - {name: branch, description: "The shop where it will be collected."}
    - {name: customer, description: "Name of the person ordering."}
  dialogues:
    - - ["", "Our reading group did The Lamplighter's Debt last month and only two of the nine finished it. Hilary wanted Cold Harvest next, but it's 700 pages, so we've settled on A Field of Clocks and I need six copies.", {title: "A Field of Clocks", copies: ["six", "6"]}]
      - ["Paperback?", "Yes please.", {format: "paperback"}]
      - ["Which branch?", "I'm ringing Stroud because it's the number on my bookmark, and I used to go to Cirencester when Mr Pym ran it, but I work in Cheltenham now so that's the easiest to get to.", {branch: "Cheltenham"}]
    - - ["Which format?", "Dad's 88 and he's always bought hardbacks, shelves of them, and we tried him on the CDs but he kept losing disc 4. His eyes are the trouble, so the one with the big type.", {format: "large print"}]
      - ["And the title?", "Convoy North", {title: "Convoy North"}]
    - - ["", "1 copy of Moth Season", {copies: "1", title: "Moth Season"}]
      - ["Your name?", "it's by Delphine Okoro if that helps, and it's a present for my friend Saoirse who met her at a signing in Galway, oh you meant MY name, sorry. Niall Brophy", {customer: "Niall Brophy"}]
      - ["Thanks, Niall.", "how long will it take", {}]
    - - ["Quill and Quire Books.", "I'm trying to remember a book I read in about 1995, it had a green cover and a girl called Tansy who lived on a barge near Ely with three uncles. It wasn't River Children, I've checked. Does it ring any bells?", {}]
      - ["Could it be Slack Water?", "That's it! Order me a hardback.", {title: "Slack Water", format: "hardback"}]
    - - ["How many copies?", "I have 31 students and the school says it'll pay for 20, and I found 4 in a closet, so I was going to say 27, but they always lose some. Order 30. This is Joanne Tibbets, picking up in Bangor.", {copies: "30", customer: "Joanne Tibbets", branch: "Bangor"}]
      - ["Any particular format?", "Whichever you can get.", {format: "dontcare"}]
      - ["We'll call you.", "Great.", {}]
- name: river_dinner_cruise
  description: "tickets for an evening cruise"
  slots:
    - {name: cruise_date, description: "evening of the cruise", type: date}
    - {name: party, description: "number of people", type: integer}
    - {name: pier, description: "where the guests board"}
    - {name: menu, description: "set menu", choices: ["meat", "fish", "vegan"]}
    - {name: window_table, type: boolean}
  dialogues:
    - - ["", "I'm proposing, don't tell anyone. We met on 14 June four years ago at a bus stop in Peckham, but she's on nights that week, so it'll be 21 June, for two, and it absolutely must be by the window.", {cruise_date: "21 June", party: ["two", "2"], window_table: "yes"}]
      - ["Which menu?", "Fish for us both.", {menu: "fish"}]
    - - ["Where will you board?", "We're staying near Customs Quay and that would be the obvious one, but we've tickets for the cathedral tower at 5 and won't get back across town, so we'll join at Abbey Steps. My son got on at Mill Wharf and missed the soup.", {pier: "Abbey Steps"}]
      - ["How many?", "Four", {party: ["Four", "4"]}]
      - ["Window tables are £10 more.", "Don't bother, then.", {window_table: "no"}]
    - - ["", "is it the same boat that does the 11am sightseeing? we went on that in april with 30 kids from my sons class and it was called the Lady Maud and smelt quite strongly of diesel", {}]
      - ["No, dinner is on the Aurora.", "good. 6 people on saturday", {party: "6", cruise_date: "saturday"}]
      - ["Menu?", "left to myself id have the steak, and Dan's a fish man, but it's Leela's birthday and she's been plant based for 2 years so we're all going along with her for the night", {menu: "vegan"}]
    - - ["Good evening.", "Ten of us from Union Pier, December 12.", {party: ["Ten", "10"], pier: "Union Pier", cruise_date: "December 12"}]
      - ["December 12 is sold out. We have the 11th or the 18th.", "Shoot. By the 18th half the office is in Florida, and Carla's kid has a recital on the 10th, I think, or the 9th, so that doesn't clash. Okay, we'll take the 11th.", {cruise_date: "the 11th"}]
      - ["Booked.", "Is there a dress code?", {}]
    - - ["How many in your party?", "On the invitation list were 25 persons, from Ghent are coming eight, from Lille five, my uncle Wim says maybe but he always says maybe. You can write 13, and all take the meat.", {party: "13", menu: "meat"}]
      - ["Which pier?", "It makes no difference.", {pier: "dontcare"}]
- name: parcel_collection
  slots:
    - {name: coll_addr, description: "collect from"}
    - {name: dest_country, description: "country it is going to"}
    - {name: wt_kg, description: "parcel weight, kg", type: number}
    - {name: coll_date, description: "collection day", type: date}
    - {name: decl_value, description: "value of contents", type: number}
  dialogues:
    - - ["", "My son was in Vietnam till August and the last box took 7 weeks to find him, by which time he'd gone on to Laos. He's settled in Japan now, thank heavens, so that's where this one's going. It weighs 4.2 kilos.", {dest_country: "Japan", wt_kg: "4.2"}]
      - ["What's it worth?", "About £35.", {decl_value: "£35"}]
      - ["Collection day?", "Monday", {coll_date: "Monday"}]
    - - ["What's the value of the contents?", "I paid $900 for the camera new in 2017 and had it listed at $450 for a month with no bites, and in the end a guy in Norway bought it for $380, so use that figure. It's going to him.", {decl_value: "$380", dest_country: "Norway"}]
      - ["Weight?", "1.6 kg", {wt_kg: "1.6"}]
    - - ["", "collection tomorrow pls", {coll_date: "tomorrow"}]
      - ["From where?", "i live at 3 Prospect Mews but nobody's in after 7:30 and the neighbour at 5 has stopped speaking to us, so i'll lug it to the shop. that's 118 Gaol Street, we're open till 6", {coll_addr: "118 Gaol Street"}]
      - ["How heavy?", "the bathroom scales said 71 with me holding it and 62 without, so 9 kilos. the one i sent in june was 15 and your driver gave me such a look", {wt_kg: "9"}]
    - - ["Swiftbox, hello.", "My cousin sent a 20 kilo barrel to Jamaica with some other company on 1 November, and customs in Kingston charged her mother 8000 dollars to release it. Who decides those charges, is it you people or the government?", {}]
      - ["Customs does.", "I thought as much.", {}]
    - - ["How can I help?", "Box to Poland from 41 Eastfield Drive on Friday", {dest_country: "Poland", coll_addr: "41 Eastfield Drive", coll_date: "Friday"}]
      - ["And the weight?", "I still must add the shoes for my nephew Kuba, size 38, they arrive Wednesday, so the weight I don't know yet. It is always like this, last Christmas I repacked three times. I will tell you later.", {}]
- name: kids_party_magician
  description: "book a children's entertainer"
  slots:
    - {name: child_name, description: "whose birthday it is"}
    - {name: age_turning, description: "age the child will be", type: integer}
    - {name: party_date, type: date}
    - {name: show_time, description: "when the act starts", type: time}
    - {name: venue, description: "where the party is held"}
  dialogues:
    - - ["", "You did Freddie's party at the scout hut in September and pulled a rabbit out of his dad's coat, and my two have talked of nothing else. Otis is 9 and claims he's too old, but Nancy's turning 6 and wants you.", {child_name: "Nancy", age_turning: "6"}]
      - ["When is it?", "2 March", {party_date: "2 March"}]
      - ["And where?", "We did it at home last year and I'm still finding jelly. The leisure centre wanted £180 and St Luke's is having its roof done, so we've ended up at Denholm Village Hall.", {venue: "Denholm Village Hall"}]
    - - ["What time should the show start?", "Guests come at 1, we've got the room until 4, and I was going to have you right at 1:30, but if they haven't eaten they'll riot. Pizza's at 2, so you go on at 2:40.", {show_time: "2:40"}]
      - ["The birthday child's name?", "Mateo", {child_name: "Mateo"}]
    - - ["", "party for Ishaan, he'll be 8", {child_name: "Ishaan", age_turning: "8"}]
      - ["Which date?", "as per certificate his birthday is 4 January and by the Hindu calendar it falls on 29 December, but his friends are all travelling then so we are celebrating on 11 January, at Palm Grove Clubhouse", {party_date: "11 January", venue: "Palm Grove Clubhouse"}]
      - ["Wonderful.", "do you bring balloons also?", {}]
    - - ["Marvo the Magnificent!", "We had a clown called Mr Pickles for my nephew Alfie's 5th, at a pub in Dorking, and eleven of the twenty children had to be carried out screaming. You don't wear the face paint, do you?", {}]
      - ["Never.", "That's all I needed to know for now.", {}]
    - - ["How can I help?", "Sunday at 11, at Rosewood Park", {party_date: "Sunday", show_time: "11", venue: "Rosewood Park"}]
      - ["It may rain on Sunday.", "Ugh, I saw, 80 percent. My mom offered her basement in Evanston and Dev's calling the Y, but nothing's settled, so take the park off and I'll let you know where by Thursday. It's for Harper, by the way.", {venue: CLEAR, child_name: "Harper"}]
      - ["How old will Harper be?", "Four!", {age_turning: ["Four", "4"]}]
- name: paint_order
  slots:
    - {name: shade, description: "name of the paint colour"}
    - {name: litres, description: "amount of paint", type: number}
    - {name: finish, choices: ["matt", "eggshell", "gloss"]}
    - {name: store, description: "shop to collect from"}
  dialogues:
    - - ["", "We've got seven tester patches on the wall. Pigeon Loft went green in the evening, Bone China looked like a hospital, and my mother-in-law liked Dusky Plum, which ruled it out. So it's Morning Fog, 5 litres.", {shade: "Morning Fog", litres: "5"}]
      - ["Which finish?", "Matt.", {finish: "matt"}]
    - - ["How much do you need?", "The room's 4 metres by 3 and the tin says 12 square metres a litre, and Ron the decorator told me to get 10 but he's always got loads left over for his own house. I'll take 7.5 litres.", {litres: "7.5"}]
      - ["Shade?", "Harbour Blue", {shade: "Harbour Blue"}]
      - ["Good choice.", "Will it need two coats?", {}]
    - - ["", "2.5 litres of Clotted Cream in gloss", {litres: "2.5", shade: "Clotted Cream", finish: "gloss"}]
      - ["Collecting from?", "Yeovil's closest but the car park's a nightmare, and i'm at my nan's in Taunton on saturday anyway so there. oh and she reckons gloss goes yellow in 2 years, so swap it to eggshell", {store: "Taunton", finish: "eggshell"}]
    - - ["Paint desk.", "The people we bought the house from left half a tin of something called Burnt Toffee, dated 2011, and about 3 litres of white gloss that's gone solid. Can I bring those to you or does it have to be the tip?", {}]
      - ["We take them at Frome.", "Right, thanks.", {}]
    - - ["Which finish would you like?", "My brother Stefan says eggshell for a hallway, the internet says matt, and the woman in your Derby shop talked for 15 minutes about sheen levels. It's a rented flat and I leave in June. I really don't care.", {finish: "dontcare"}]
      - ["And the colour?", "Plain Chalk, from Belper.", {shade: "Plain Chalk", store: "Belper"}]
