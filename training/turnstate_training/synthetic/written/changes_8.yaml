# Model-written and model-labelled.
- name: nursery_place
  description: apply for a daycare place
  slots:
    - {name: child_name, description: "the child"}
    - {name: parent_name, description: "the applicant"}
    - {name: drop_off, description: "morning arrival", type: time}
    - {name: pick_up, description: "going home", type: time}
    - {name: age_months, description: "how old the child is, in months", type: integer}
    - {name: days_a_week, description: "days attended", type: integer}
    - {name: meals, description: "lunch provided by us", type: boolean}
  dialogues:
    - - ["", "I'm Hannah Osei and I'm after 3 days for Ezra, who's 14 months.", {parent_name: "Hannah Osei", days_a_week: "3", child_name: "Ezra", age_months: "14"}]
      - ["A standard day is 8 to 6.", "8 is good but I'd collect at 4:30.", {drop_off: "8", pick_up: "4:30"}]
      - ["Our lunches are £4.", "I'll send his food in.", {meals: "no"}]
      - ["OK.", "Work wants me in more, so it'll be 4 days.", {days_a_week: "4"}]
      - ["We have space.", "And I'd need to bring him at 7:30.", {drop_off: "7:30"}]
      - ["That's fine.", "Can we come and look round?", {}]
    - - ["What time would you collect?", "3pm", {pick_up: "3pm"}]
      - ["Doors open at 7am, 8am or 9am.", "last", {drop_off: "9am"}]
      - ["Your child's name and age?", "Aarav, 22 months", {child_name: "Aarav", age_months: "22"}]
      - ["Five days with lunch is our best value.", "yes we will take that", {days_a_week: "Five", meals: "yes"}]
      - ["And your name?", "Sneha Kulkarni. sorry he is 23 months now", {parent_name: "Sneha Kulkarni", age_months: "23"}]
      - ["Thank you.", "collection time please keep blank, depends on my new shift", {pick_up: CLEAR}]
    - - ["Little Acorns.", "Is there a waiting list?", {}]
      - ["A short one. Who's it for?", "Robin. I'm her dad, Alex.", {child_name: "Robin", parent_name: "Alex"}]
      - ["How many days?", "two", {days_a_week: "two"}]
      - ["Would 1pm be all right for collection?", "I'd need to ask her grandmother, she'd be doing it.", {}]
      - ["And mornings?", "Any time at all, we live opposite. She's Robyn with a y, by the way.", {drop_off: "dontcare", child_name: "Robyn"}]
      - ["Corrected.", "Grandma says the time you gave is fine.", {pick_up: "1pm"}]
- name: freight_pallets
  description: book pallet haulage
  slots:
    - {name: orig, description: "loading town"}
    - {name: dest, description: "unloading town"}
    - {name: full_plts, description: "full-height pallets", type: integer}
    - {name: half_plts, description: "half-height pallets", type: integer}
    - {name: load_dt, description: "loading day", type: date}
    - {name: unload_dt, description: "unloading day", type: date}
    - {name: tail_lift, description: "truck needs a lift", type: boolean}
  dialogues:
    - - ["", "2 halves and 5 fulls into Swindon ex Derby.", {half_plts: "2", full_plts: "5", dest: "Swindon", orig: "Derby"}]
      - ["Load Tuesday, tip Wednesday?", "Yep.", {load_dt: "Tuesday", unload_dt: "Wednesday"}]
      - ["Tail lift?", "Forklift both ends.", {tail_lift: "no"}]
      - ["Booked.", "Customer's stocktaking, deliver Thursday.", {unload_dt: "Thursday"}]
      - ["Changed.", "We've restacked, so it's 6 fulls and scrap the halves.", {full_plts: "6", half_plts: CLEAR}]
      - ["£340.", "Send the paperwork over.", {}]
    - - ["When does it have to be there?", "Aug 12", {unload_dt: "Aug 12"}]
      - ["We can load Aug 7, Aug 8 or Aug 9.", "as late as possible", {load_dt: "Aug 9"}]
      - ["From your Tulsa plant?", "no, Wichita. going to Tulsa", {orig: "Wichita", dest: "Tulsa"}]
      - ["How many half pallets?", "3", {half_plts: "3"}]
      - ["Is there a dock?", "nope, you'll need a liftgate", {tail_lift: "yes"}]
      - ["Noted.", "3 was wrong, it's 4", {half_plts: "4"}]
    - - ["Transport office.", "What's your rate to Cork?", {dest: "Cork"}]
      - ["Depends on the start point.", "Sligo, one full pallet.", {orig: "Sligo", full_plts: "one"}]
      - ["€95 if we load today.", "It won't be wrapped in time.", {}]
      - ["When, so?", "Load it Friday. Deliver any day.", {load_dt: "Friday", unload_dt: "dontcare"}]
      - ["Grand.", "It's coming out of the Ballina store, not Sligo.", {orig: "Ballina"}]
      - ["Same price.", "Thanks a million.", {}]
- name: dentist_reschedule
  description: move a dental appointment
  slots:
    - {name: old_date, description: "day currently booked", type: date}
    - {name: old_time, description: "time currently booked", type: time}
    - {name: new_date, description: "day to move to", type: date}
    - {name: new_time, description: "time to move to", type: time}
    - {name: dentist, description: "who to see"}
    - {name: text_reminder, description: "send an SMS the day before", type: boolean}
  dialogues:
    - - ["", "Could I come on 19 March rather than 12 March?", {new_date: "19 March", old_date: "12 March"}]
      - ["What time was it?", "9:10", {old_time: "9:10"}]
      - ["That day there's 8:50, 11:20 or 4:40.", "The afternoon one.", {new_time: "4:40"}]
      - ["That's with Dr Amin. OK?", "No problem.", {dentist: "Dr Amin"}]
      - ["A reminder?", "It's in my diary, thanks.", {text_reminder: "no"}]
      - ["See you then.", "Hang on, I've got the school run. I'll take the mid-morning one.", {new_time: "11:20"}]
    - - ["I have you down for Monday at 2pm. Is that the one to move?", "yes", {old_date: "Monday", old_time: "2pm"}]
      - ["How about Wednesday at 10am?", "wednesday ok but not mornings", {new_date: "Wednesday"}]
      - ["3:30?", "yep", {new_time: "3:30"}]
      - ["Any particular dentist?", "no", {dentist: "dontcare"}]
      - ["Done.", "ugh just got a meeting invite. thursday same time?", {new_date: "thursday"}]
      - ["Yes, that's free.", "text me the day before pls", {text_reminder: "yes"}]
    - - ["Good morning, surgery.", "I can't make my 3:15 tomorrow.", {old_time: "3:15", old_date: "tomorrow"}]
      - ["Dr Keane has 7 June at noon.", "I'm abroad that week.", {}]
      - ["Or 21 June at 9:30, also with her.", "Yes, put me in.", {new_date: "21 June", new_time: "9:30", dentist: "Dr Keane"}]
      - ["I can't see a 3:15 to cancel.", "It might be 3:45. Yes, it is, I've got the card here.", {old_time: "3:45"}]
      - ["Found it.", "Keep the new day but don't fix a time yet, I need to see the buses.", {new_time: CLEAR}]
      - ["Ring us when you know.", "I will.", {}]
- name: burger_kiosk
  description: order a meal
  slots:
    - {name: burger, description: "sandwich"}
    - {name: fries_size, description: "portion of chips", choices: ["small", "regular", "large"]}
    - {name: drink_size, description: "cup", choices: ["small", "regular", "large"]}
    - {name: drink, description: "beverage"}
    - {name: add_on, description: "extra topping"}
    - {name: leave_off, description: "ingredient to omit"}
    - {name: eat_in, description: "dining here", type: boolean}
  dialogues:
    - - ["", "Cheeseburger, no pickles, add bacon.", {burger: "Cheeseburger", leave_off: "pickles", add_on: "bacon"}]
      - ["Fries and a drink?", "Small lemonade, large fries.", {drink_size: "small", drink: "lemonade", fries_size: "large"}]
      - ["Make the drink large too for 30 cents?", "Nah.", {}]
      - ["For here?", "To go.", {eat_in: "no"}]
      - ["That's $11.40.", "Lose the bacon, I've only got a ten.", {add_on: CLEAR}]
      - ["$9.90.", "Here you go.", {}]
    - - ["What size fries?", "regular", {fries_size: "regular"}]
      - ["We have cola, iced tea or root beer.", "second one, biggest cup", {drink: "iced tea", drink_size: "large"}]
      - ["Today's special is the chicken stack with jalapeños.", "I'll have the stack but add avocado rather than those", {burger: "chicken stack", add_on: "avocado"}]
      - ["Anything to leave out?", "onion", {leave_off: "onion"}]
      - ["OK.", "actually mayo not onion, onion's fine. and small on the chips", {leave_off: "mayo", fries_size: "small"}]
      - ["Eating in?", "yes", {eat_in: "yes"}]
    - - ["Hi, what can I get you?", "Is the bean burger vegan?", {}]
      - ["It is without the cheese.", "Then that, without that.", {burger: "bean burger", leave_off: "cheese"}]
      - ["Regular fries and a regular cola?", "Sure.", {fries_size: "regular", drink_size: "regular", drink: "cola"}]
      - ["Oh, the cola's just run out.", "Any drink's fine.", {drink: "dontcare"}]
      - ["Anything else?", "No fries after all, please.", {fries_size: CLEAR}]
      - ["Order 58.", "Thanks.", {}]
- name: mortgage_enquiry
  description: get an agreement in principle
  slots:
    - {name: price, description: "cost of the property", type: number}
    - {name: down, description: "cash put in", type: number}
    - {name: term_yrs, description: "years to repay", type: integer}
    - {name: fix_yrs, description: "years the rate is locked", type: integer}
    - {name: applicant1, description: "lead borrower"}
    - {name: applicant2, description: "joint borrower"}
    - {name: first_home, description: "has never owned before", type: boolean}
  dialogues:
    - - ["", "We've saved £40,000 towards a £310,000 house.", {down: "£40,000", price: "£310,000"}]
      - ["Who's applying?", "Me, Rachel Stone, with Dan Adeyemi.", {applicant1: "Rachel Stone", applicant2: "Dan Adeyemi"}]
      - ["Have you owned before?", "Never.", {first_home: "yes"}]
      - ["You can fix for 2, 5 or 10 years.", "The middle one, over 30 years.", {fix_yrs: "5", term_yrs: "30"}]
      - ["That's £1,420 a month.", "What would 35 look like?", {}]
      - ["£1,310.", "Let's do that. And they've accepted £302,000.", {term_yrs: "35", price: "£302,000"}]
    - - ["Over how many years?", "20", {term_yrs: "20"}]
      - ["With a 3 year fix?", "I don't mind how long it's fixed", {fix_yrs: "dontcare"}]
      - ["Deposit?", "120k from selling my flat", {down: "120k", first_home: "no"}]
      - ["Names?", "Olu Bankole as main, Tina Bankole second", {applicant1: "Olu Bankole", applicant2: "Tina Bankole"}]
      - ["Her credit file may slow things.", "then do it in my name only", {applicant2: CLEAR}]
      - ["OK.", "after fees it's really 112k", {down: "112k"}]
    - - ["Home loans, hello.", "Hi, I'm Wei Zhang. The unit is $640,000.", {applicant1: "Wei Zhang", price: "$640,000"}]
      - ["Shall I model a $128,000 deposit over 25 years?", "The years are fine. I only have $90,000.", {term_yrs: "25", down: "$90,000"}]
      - ["And lock the rate for how long?", "1", {fix_yrs: "1"}]
      - ["Anyone buying with you?", "Maybe my sister, she hasn't decided.", {}]
      - ["No worries.", "That place just sold, so clear the price. I'll keep looking.", {price: CLEAR}]
      - ["Cleared.", "And make the lock 2 years.", {fix_yrs: "2"}]
- name: photo_shoot
  description: book a family portrait session
  slots:
    - {name: location, description: "where to shoot"}
    - {name: wet_location, description: "where to go in bad weather"}
    - {name: shoot_day, description: "session date", type: date}
    - {name: album_due, description: "pictures wanted by", type: date}
    - {name: package, description: "level", choices: ["mini", "classic", "deluxe"]}
  dialogues:
    - - ["", "If it rains we'll use the Orangery, but we'd like Kew Green.", {wet_location: "Orangery", location: "Kew Green"}]
      - ["When?", "I need the pictures by 1 December, so shoot on 9 November.", {album_due: "1 December", shoot_day: "9 November"}]
      - ["Mini is 20 minutes, classic an hour, deluxe half a day.", "An hour's plenty.", {package: "classic"}]
      - ["I'm booked that day. 10 November?", "That works too.", {shoot_day: "10 November"}]
      - ["Great.", "The indoor place wants a fee, so scrap it.", {wet_location: CLEAR}]
      - ["All right.", "What should we wear?", {}]
    - - ["I like Baker Beach, Lands End or Crissy Field.", "the first", {location: "Baker Beach"}]
      - ["And Studio 4 if it's foggy?", "sure", {wet_location: "Studio 4"}]
      - ["When do you need the photos?", "no rush, whenever", {album_due: "dontcare"}]
      - ["I have Sunday for a deluxe.", "Sunday yes. deluxe is more than we need, the mini please", {shoot_day: "Sunday", package: "mini"}]
      - ["Booked.", "grandpa can't do sand. the last spot you mentioned instead", {location: "Crissy Field"}]
      - ["Good idea.", "oh and I do need them by June 14, it's his birthday", {album_due: "June 14"}]
    - - ["Hello!", "Do you photograph dogs too?", {}]
      - ["Happily. Where?", "Anywhere you like, on 3 August.", {location: "dontcare", shoot_day: "3 August"}]
      - ["Pictures by 31 August?", "Could it be 17 August?", {album_due: "17 August"}]
      - ["That speed only comes with deluxe.", "I'll have to think about that.", {}]
      - ["Take your time.", "Oh, go on, the top package.", {package: "deluxe"}]
      - ["Wonderful.", "Move the session up to 2 August.", {shoot_day: "2 August"}]
- name: grocery_substitution
  description: edit a supermarket delivery
  slots:
    - {name: unavailable_item, description: "product that is out of stock"}
    - {name: substitute, description: "product to send instead"}
    - {name: slot_from, description: "delivery window opens", type: time}
    - {name: slot_to, description: "delivery window closes", type: time}
    - {name: bags, description: "packed in carriers", type: boolean}
  dialogues:
    - - ["", "Send soy milk if you've no oat milk.", {substitute: "soy milk", unavailable_item: "oat milk"}]
      - ["Windows are 8am to 10am, 1pm to 3pm, or 7pm to 9pm.", "The evening one.", {slot_from: "7pm", slot_to: "9pm"}]
      - ["Bags for 40p?", "I've got crates.", {bags: "no"}]
      - ["Done.", "Almond milk rather than soy, please.", {substitute: "Almond milk"}]
      - ["Changed.", "I'm up late, so it can run to 10pm.", {slot_to: "10pm"}]
      - ["Thanks.", "That's everything.", {}]
    - - ["We're out of raspberries. Would you like blackberries instead?", "yes that's fine", {unavailable_item: "raspberries", substitute: "blackberries"}]
      - ["What's the latest we can come?", "2", {slot_to: "2"}]
      - ["And from 9?", "I'm at the gym. 11", {slot_from: "11"}]
      - ["OK.", "how much are the blackberries?", {}]
      - ["£4.50.", "yikes, don't send any replacement", {substitute: CLEAR}]
      - ["Removed.", "bag it up please, I'm on the third floor", {bags: "yes"}]
    - - ["Hello.", "The app says the sourdough isn't available.", {unavailable_item: "sourdough"}]
      - ["We have rye, ciabatta or a baguette.", "Not rye. Either of... no, the last one.", {substitute: "baguette"}]
      - ["Delivery between 4 and 6?", "Perfect.", {slot_from: "4", slot_to: "6"}]
      - ["Bags?", "Not fussed.", {bags: "dontcare"}]
      - ["All set.", "I won't be home till 5, so no earlier than that.", {slot_from: "5"}]
- name: spa_day
  description: book treatments and afternoon tea
  services:
    - name: massage
      description: treatment room
      slots:
        - {name: at, description: "start", type: time}
        - {name: people, description: "guests treated", type: integer}
        - {name: pressure, description: "how hard", choices: ["light", "medium", "firm"]}
    - name: tea
      description: afternoon tea in the lounge
      slots:
        - {name: at, description: "sitting", type: time}
        - {name: people, description: "guests seated", type: integer}
        - {name: prosecco, description: "add a glass of fizz", type: boolean}
  dialogues:
    - - ["", "Tea for five at 3:30, and massages for three of us beforehand.", {tea.people: "five", tea.at: "3:30", massage.people: "three"}]
      - ["Therapists are free at 11, 12:30 and 2.", "The last.", {massage.at: "2"}]
      - ["What pressure?", "Very gentle.", {massage.pressure: "light"}]
      - ["Prosecco with the tea?", "We're all driving.", {tea.prosecco: "no"}]
      - ["Lovely.", "Push the 3:30 to 4 so we can get changed.", {tea.at: "4"}]
      - ["Done.", "And Mum wants a rub too now, so four.", {massage.people: "four"}]
    - - ["What time for the massage?", "10am", {massage.at: "10am"}]
      - ["For how many?", "2, really deep pressure", {massage.people: "2", massage.pressure: "firm"}]
      - ["Add tea for 2 at 1pm with prosecco?", "ooh yes", {tea.people: "2", tea.at: "1pm", tea.prosecco: "yes"}]
      - ["Booked.", "our daughter's joining just for the food, so 3 there", {tea.people: "3"}]
      - ["Certainly.", "she doesn't know when she'll arrive so unbook the time for that", {tea.at: CLEAR}]
      - ["OK.", "do you provide robes", {}]
    - - ["Spa reception.", "One massage, please, any time of day.", {massage.people: "One", massage.at: "dontcare"}]
      - ["Firm?", "Not that hard. In between.", {massage.pressure: "medium"}]
      - ["There's a tea sitting at 2:45.", "What does it include?", {}]
      - ["Sandwiches, scones and cakes.", "Book me in then, for one.", {tea.at: "2:45", tea.people: "one"}]
      - ["Done.", "Better fix the massage after all. Noon.", {massage.at: "Noon"}]
- name: trade_in_phone
  description: upgrade a handset
  slots:
    - {name: oldModel, description: "phone being handed in"}
    - {name: newModel, description: "phone being bought"}
    - {name: upfront, description: "paid today", type: number}
    - {name: perMonth, description: "monthly cap", type: number}
    - {name: cracked, description: "old phone's screen is damaged", type: boolean}
  dialogues:
    - - ["", "I want a Pixel 9 and I've a Galaxy S20 to give you.", {newModel: "Pixel 9", oldModel: "Galaxy S20"}]
      - ["How's the screen?", "Not a scratch.", {cracked: "no"}]
      - ["You could pay £99 now and £32 a month.", "OK, go with that.", {upfront: "£99", perMonth: "£32"}]
      - ["Great.", "Checked the settings and it's a Galaxy S21.", {oldModel: "Galaxy S21"}]
      - ["That's worth a little more.", "Then bring the monthly down to £28.", {perMonth: "£28"}]
      - ["Done.", "Do I wipe it first?", {}]
    - - ["What can you manage each month?", "$40", {perMonth: "$40"}]
      - ["And $200 today?", "can't, $50 max", {upfront: "$50"}]
      - ["That gets you an iPhone 14, a Moto Edge or a Galaxy A55.", "the apple", {newModel: "iPhone 14"}]
      - ["Trading anything?", "iPhone XR, screen's smashed", {oldModel: "iPhone XR", cracked: "yes"}]
      - ["I can give you $15.", "lol I'll keep it then", {oldModel: CLEAR}]
      - ["Fair enough.", "what colors are there", {}]
    - - ["Hi there.", "my Nokia G22 is dying, want to trade it, don't care what for", {oldModel: "Nokia G22", newModel: "dontcare"}]
      - ["Budget?", "15 monthly, 0 upfront", {perMonth: "15", upfront: "0"}]
      - ["The Redmi 13 fits that.", "is the camera any good?", {}]
      - ["Decent in daylight.", "fine I'll have it", {newModel: "Redmi 13"}]
      - ["Paying 30 today would shorten the contract.", "ok do that", {upfront: "30"}]
- name: museum_group
  description: book a guided group visit
  slots:
    - {name: oldest, description: "age of the oldest child", type: integer}
    - {name: youngest, description: "age of the youngest child", type: integer}
    - {name: arrive_at, description: "group gets here", type: time}
    - {name: tour_at, description: "guide starts", type: time}
    - {name: theme, description: "tour topic"}
  dialogues:
    - - ["", "Our scouts are from 10 up to 14.", {youngest: "10", oldest: "14"}]
      - ["We do Romans, Vikings or Victorians.", "The second.", {theme: "Vikings"}]
      - ["The guide's free at 11:30.", "Good. We'll get there at 10:45.", {tour_at: "11:30", arrive_at: "10:45"}]
      - ["Noted.", "A leader's bringing her 7 year old, so that's the lower end now.", {youngest: "7"}]
      - ["That's fine.", "Is there a place for packed lunches?", {}]
    - - ["How old is the eldest?", "9", {oldest: "9"}]
      - ["Dinosaurs at 2pm suits that age.", "topic's perfect, but they flag after lunch. 10am?", {theme: "Dinosaurs", tour_at: "10am"}]
      - ["Yes. Arrive 9:30?", "ok", {arrive_at: "9:30"}]
      - ["And the youngest?", "5", {youngest: "5"}]
      - ["Thanks.", "they want to vote on the subject so leave that blank", {theme: CLEAR}]
    - - ["", "tour at 3, we arrive 1:30", {tour_at: "3", arrive_at: "1:30"}]
      - ["", "any theme", {theme: "dontcare"}]
      - ["", "nobody over 16, nobody under 12", {oldest: "16", youngest: "12"}]
      - ["", "train's changed, we get in at 2:10. tour can stay", {arrive_at: "2:10"}]
