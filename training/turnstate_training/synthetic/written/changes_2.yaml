# Model-written and model-labelled.
- name: airport_parking
  description: reserve a space at the airport
  slots:
    - {name: inDate, description: "day the car is left", type: date}
    - {name: outDate, description: "day the car is fetched", type: date}
    - {name: inTime, description: "entry time", type: time}
    - {name: outTime, description: "exit time", type: time}
    - {name: lot, description: "car park", choices: ["long stay", "mid stay", "valet"]}
    - {name: plate, description: "registration"}
    - {name: wash, description: "car cleaned while away", type: boolean}
  dialogues:
    - - ["", "Parking from 3 July to 17 July please.", {inDate: "3 July", outDate: "17 July"}]
      - ["What time will you be back for the car?", "About 22:00", {outTime: "22:00"}]
      - ["And arriving?", "05:30. The flight's at 08:10.", {inTime: "05:30"}]
      - ["Valet is £210, mid stay £140 and long stay £95.", "Cheapest.", {lot: "long stay"}]
      - ["Registration?", "KP19 XRD, and we're now home a day later, 18 July.", {plate: "KP19 XRD", outDate: "18 July"}]
      - ["Would you like it washed?", "I'll pass.", {wash: "no"}]
      - ["Booked.", "Oh, we might take the other car. Leave the reg empty for the moment.", {plate: CLEAR}]
    - - ["When do you travel?", "getting the car back sunday 6pm, dropping it thursday 7am", {outDate: "sunday", outTime: "6pm", inDate: "thursday", inTime: "7am"}]
      - ["There's a deal on valet with a wash included.", "how much", {}]
      - ["$120 in total.", "ok deal", {lot: "valet", wash: "yes"}]
      - ["Great.", "airline moved things. 9am on the way out, and I'll fetch it at 8pm", {inTime: "9am", outTime: "8pm"}]
      - ["Both changed.", "ty", {}]
    - - ["Hello, parking desk.", "I'd like a space for my van, YD68 LMO.", {plate: "YD68 LMO"}]
      - ["Your flight booking suggests you'd come in on 9 Feb and leave on 16 Feb. Shall I use those?", "The first is right. I'm staying on until 20 Feb.", {inDate: "9 Feb", outDate: "20 Feb"}]
      - ["Entry at 11:00?", "Bit tight. 10:00.", {inTime: "10:00"}]
      - ["And exit time?", "I don't know yet. Any of the car parks will do, by the way.", {lot: "dontcare"}]
      - ["Fine.", "That plate should be YD68 LM0, with a zero.", {plate: "YD68 LM0"}]
      - ["Corrected.", "Is there a height barrier?", {}]
    - - ["", "mid stay, leaving the car on the 4th", {lot: "mid stay", inDate: "the 4th"}]
      - ["", "collecting on the 11th around midday", {outDate: "the 11th", outTime: "midday"}]
      - ["", "give it a clean while its there", {wash: "yes"}]
      - ["", "the 5th sorry not the 4th", {inDate: "the 5th"}]
      - ["", "and delete the time I gave for collecting, I was guessing", {outTime: CLEAR}]
- name: wedding_cake
  description: order a tiered cake
  slots:
    - {name: top_flavour, description: "sponge in the upper tier"}
    - {name: base_flavour, description: "sponge in the lower tier"}
    - {name: tasting_on, description: "sampling appointment", type: date}
    - {name: wedding_on, description: "the big day", type: date}
    - {name: portions, description: "slices needed", type: integer}
    - {name: finish, description: "outer coating", choices: ["fondant", "buttercream", "ganache"]}
  dialogues:
    - - ["", "We're getting married on 14 September and need a cake for 90.", {wedding_on: "14 September", portions: "90"}]
      - ["Congratulations! Any flavours in mind?", "Chocolate on the bottom, lemon on top.", {base_flavour: "Chocolate", top_flavour: "lemon"}]
      - ["You could come and try them on 2 June or 9 June.", "The earlier.", {tasting_on: "2 June"}]
      - ["And the finish?", "Buttercream. Could you switch the lemon for raspberry?", {finish: "buttercream", top_flavour: "raspberry"}]
      - ["Of course.", "My fiancé says he's working that Sunday, so we'll take the other date you offered.", {tasting_on: "9 June"}]
      - ["See you then.", "Can't wait!", {}]
    - - ["When would you like to come in and taste?", "next Saturday", {tasting_on: "next Saturday"}]
      - ["Our bestseller is a vanilla top over a red velvet base, in fondant.", "love the flavors, not sure about the coating yet", {top_flavour: "vanilla", base_flavour: "red velvet"}]
      - ["How many guests?", "about 140", {portions: "140"}]
      - ["And the wedding date?", "March 8", {wedding_on: "March 8"}]
      - ["Lovely.", "ugh the venue just double booked us. take our date off until it's sorted", {wedding_on: CLEAR}]
      - ["So sorry. Do you still want to come in?", "yes keep next Saturday", {}]
    - - ["", "Could we sample on 5 January? The wedding itself isn't until 27 April.", {tasting_on: "5 January", wedding_on: "27 April"}]
      - ["Certainly. For the lower tier I'd suggest fruit cake.", "Nobody eats it. Carrot, please.", {base_flavour: "Carrot"}]
      - ["And above it, coffee, pistachio or coconut?", "Surprise us, we like them all.", {top_flavour: "dontcare"}]
      - ["Shall I say 60 slices, covered in ganache?", "Yes to both.", {portions: "60", finish: "ganache"}]
      - ["Noted.", "On second thoughts, the little tier should be pistachio, and we need 75.", {top_flavour: "pistachio", portions: "75"}]
    - - ["Hi there!", "do you do two tier cakes", {}]
      - ["We do. What would you like on top?", "mango", {top_flavour: "mango"}]
      - ["And underneath?", "black forest", {base_flavour: "black forest"}]
      - ["Fondant holds up best in the heat.", "I really dislike fondant", {}]
      - ["Then buttercream or ganache?", "latter. and put the mango at the bottom and the black forest above", {finish: "ganache", base_flavour: "mango", top_flavour: "black forest"}]
- name: parcel_courier
  description: book a same-day courier
  slots:
    - {name: pu_addr, description: "collection address"}
    - {name: do_addr, description: "delivery address"}
    - {name: ready_at, description: "parcel available from", type: time}
    - {name: due_by, description: "deadline at the far end", type: time}
    - {name: kg, description: "weight", type: number}
    - {name: value, description: "declared worth", type: number}
    - {name: signature, description: "must be signed for", type: boolean}
  dialogues:
    - - ["", "I need something taken to 8 Mercer Row from 41 Albion Street.", {do_addr: "8 Mercer Row", pu_addr: "41 Albion Street"}]
      - ["When must it arrive?", "By 4pm. It'll be packed at 1.30.", {due_by: "4pm", ready_at: "1.30"}]
      - ["Weight and value?", "Worth £300, weighs 2.5", {value: "£300", kg: "2.5"}]
      - ["Signature on delivery?", "Definitely. It's 18 Mercer Row, I dropped a digit.", {signature: "yes", do_addr: "18 Mercer Row"}]
      - ["Rider booked.", "How do I track him?", {}]
    - - ["Collect from your saved address, 220 Pine Ave?", "No I'm at the office, 9 Harbor Plaza", {pu_addr: "9 Harbor Plaza"}]
      - ["Where's it going?", "77 Kent Blvd", {do_addr: "77 Kent Blvd"}]
      - ["We could collect at 10am and have it there by noon.", "Works for me", {ready_at: "10am", due_by: "noon"}]
      - ["How heavy?", "6 kilos", {kg: "6"}]
      - ["Thanks.", "Client says it can get there any time, no rush. They can just leave it on the porch, no signing", {due_by: "dontcare", signature: "no"}]
      - ["Understood.", "Weighed it properly, 7.2", {kg: "7.2"}]
    - - ["What is the parcel worth?", "80", {value: "80"}]
      - ["And the weight?", "12", {kg: "12"}]
      - ["I can guarantee 2pm for £30, 4pm for £19 or 6pm for £12.", "the nineteen quid one", {due_by: "4pm"}]
      - ["Addresses?", "from Unit 5 Dock Lane to 3 Priory Close", {pu_addr: "Unit 5 Dock Lane", do_addr: "3 Priory Close"}]
      - ["OK.", "hold on the customer's moved, scrub where it's going and I'll get the new one", {do_addr: CLEAR}]
      - ["Standing by.", "it's 60 Weir Road. and the 80 should be 180", {do_addr: "60 Weir Road", value: "180"}]
    - - ["", "Kindly pick up from 14 MG Road, parcel is ready at 11 am.", {pu_addr: "14 MG Road", ready_at: "11 am"}]
      - ["The soonest a rider is free is 12:30. Is that acceptable?", "Let me check with other companies once.", {}]
      - ["Sure.", "Okay, I will have it ready for that time only.", {ready_at: "12:30"}]
      - ["Shall I declare the default value of 1000?", "No, it is a phone, put 18000.", {value: "18000"}]
      - ["Destination?", "52 Lake View Colony", {do_addr: "52 Lake View Colony"}]
- name: physio_clinic
  description: book physiotherapy
  slots:
    - {name: patient, description: "who is being treated"}
    - {name: caller, description: "who is making the booking"}
    - {name: therapist, description: "practitioner asked for"}
    - {name: assessment_day, description: "first appointment", type: date}
    - {name: review_day, description: "follow-up appointment", type: date}
    - {name: complaint, description: "injury or symptom"}
    - {name: insured, description: "an insurer is paying", type: boolean}
  dialogues:
    - - ["", "It's Carol Dunne here, ringing for my dad, Frank Dunne. He has a frozen shoulder.", {caller: "Carol Dunne", patient: "Frank Dunne", complaint: "frozen shoulder"}]
      - ["Meera could see him on Tuesday.", "That'd be grand.", {therapist: "Meera", assessment_day: "Tuesday"}]
      - ["Shall I put the follow-up on 20 March?", "He's away. 27 March?", {review_day: "27 March"}]
      - ["That's free. Is he claiming on a policy?", "He'll be paying himself.", {insured: "no"}]
      - ["Thanks.", "He's Francis Dunne on your records, better use that.", {patient: "Francis Dunne"}]
    - - ["Who's the appointment for?", "Leo Baptiste", {patient: "Leo Baptiste"}]
      - ["We have Sam, who does backs, Irina, who does sports injuries, and Paul, who does hands.", "it's a torn hamstring from football so the sports one", {complaint: "torn hamstring", therapist: "Irina"}]
      - ["She has 6 May, with a review on 20 May.", "take the first but dont book the review yet", {assessment_day: "6 May"}]
      - ["And your name?", "Nadine", {caller: "Nadine"}]
      - ["Thanks, Nadine.", "could we do sooner, 2 May? doesn't have to be her, anyone's fine", {assessment_day: "2 May", therapist: "dontcare"}]
      - ["Yes, that's booked.", "brilliant, Bupa are covering it btw", {insured: "yes"}]
    - - ["", "I'd like a follow-up on 30 October and the initial one on 9 October.", {review_day: "30 October", assessment_day: "9 October"}]
      - ["What's it for?", "Knee pain", {complaint: "Knee pain"}]
      - ["Would you be happy with Gareth?", "What are his qualifications?", {}]
      - ["He's chartered, with twelve years in orthopaedics.", "Then yes.", {therapist: "Gareth"}]
      - ["Anything else?", "Cancel the second visit. I'll see how the first goes.", {review_day: CLEAR}]
    - - ["Good afternoon.", "Hello, the patient is Yusuf Demir, and I am Elif Demir.", {patient: "Yusuf Demir", caller: "Elif Demir"}]
      - ["Does he have health cover?", "Yes, through work.", {insured: "yes"}]
      - ["I have Monday, Wednesday, Thursday or Saturday for the assessment.", "Second one please.", {assessment_day: "Wednesday"}]
      - ["Who would he like to see?", "Joanna. And sorry, he tells me the cover finished in January.", {therapist: "Joanna", insured: "no"}]
      - ["It will be £55, then.", "OK. Please remove Joanna, I mixed her up with someone. I'll ask him who it was.", {therapist: CLEAR}]
- name: currency_order
  description: order travel money
  slots:
    - {name: pay_in, description: "currency handed over"}
    - {name: receive, description: "currency wanted"}
    - {name: amount, description: "how much", type: number}
    - {name: branch, description: "collection counter"}
    - {name: alt_branch, description: "counter to use if the first has no stock"}
  dialogues:
    - - ["", "I want yen for my pounds.", {receive: "yen", pay_in: "pounds"}]
      - ["How much?", "600", {amount: "600"}]
      - ["You can collect at Victoria, Holborn or Bank.", "Holborn, or Bank if they've run out.", {branch: "Holborn", alt_branch: "Bank"}]
      - ["Noted.", "Make the second choice Victoria, it's on my way home.", {alt_branch: "Victoria"}]
      - ["Done. Bring photo ID.", "Will do.", {}]
    - - ["What will you be paying with?", "euros", {pay_in: "euros"}]
      - ["Buying dollars, like last time?", "no, baht this time", {receive: "baht"}]
      - ["The rate improves at 1000. Shall I put that, at the Central Station desk?", "that desk is fine, but only 450", {branch: "Central Station", amount: "450"}]
      - ["A backup desk?", "any of them", {alt_branch: "dontcare"}]
      - ["All right.", "oh I'm paying in francs, not euros", {pay_in: "francs"}]
    - - ["Welcome to the bureau.", "Do you buy back leftover notes?", {}]
      - ["We do.", "Good, I've 2300 in pesos to turn into sterling.", {amount: "2300", pay_in: "pesos", receive: "sterling"}]
      - ["Our Leeds counter is open late and the York one has parking.", "The one that's open late.", {branch: "Leeds"}]
      - ["Booked.", "I've found more in a jacket. Forget the figure, I'll count it all tonight.", {amount: CLEAR}]
      - ["No problem.", "It's 3150.", {amount: "3150"}]
    - - ["", "rand please, collecting from Croydon", {receive: "rand", branch: "Croydon"}]
      - ["", "Bromley as plan B", {alt_branch: "Bromley"}]
      - ["", "250, well no, say 350", {amount: "350"}]
      - ["", "no plan B actually, take that out", {alt_branch: CLEAR}]
- name: swim_lessons
  description: enrol a child in swimming classes
  slots:
    - {name: age, description: "how old the swimmer is", type: integer}
    - {name: weeks, description: "length of the block", type: integer}
    - {name: first_pick, description: "preferred weekday", choices: ["Mon", "Tue", "Wed", "Thu", "Sat"]}
    - {name: second_pick, description: "reserve weekday", choices: ["Mon", "Tue", "Wed", "Thu", "Sat"]}
    - {name: child, description: "swimmer's name"}
    - {name: guardian, description: "responsible adult"}
  dialogues:
    - - ["", "Could I sign Isla up for 10 weeks? She's 6.", {child: "Isla", weeks: "10", age: "6"}]
      - ["Which day?", "Thursday at a push, but Saturday's better.", {second_pick: "Thu", first_pick: "Sat"}]
      - ["And your name?", "Morag Bell", {guardian: "Morag Bell"}]
      - ["There's a discount for 20 weeks.", "We'll stick with what I said.", {}]
      - ["OK.", "She's 7, what am I saying, it was her birthday last week.", {age: "7"}]
    - - ["How many weeks would you like?", "8", {weeks: "8"}]
      - ["We've space on Monday, Tuesday and Wednesday.", "last of those", {first_pick: "Wed"}]
      - ["Monday as a reserve?", "he has cubs. tuesday", {second_pick: "Tue"}]
      - ["Names, please?", "I'm Dev Shah and he's Rohan, 9", {guardian: "Dev Shah", child: "Rohan", age: "9"}]
      - ["Thanks.", "bump the 8 to 12 and lose the reserve day", {weeks: "12", second_pick: CLEAR}]
    - - ["Hi, swim school.", "How warm is the teaching pool?", {}]
      - ["31 degrees. How old is your child?", "four", {age: "four"}]
      - ["Beginners usually do six weeks on a Monday.", "Perfect, put us down.", {weeks: "six", first_pick: "Mon"}]
      - ["Child's name?", "Zoe. If that class is full, any other day is OK.", {child: "Zoe", second_pick: "dontcare"}]
      - ["And the adult?", "Marta Kowal. It's spelt Zoë, with the dots.", {guardian: "Marta Kowal", child: "Zoë"}]
    - - ["", "Tuesday classes for my grandson Kofi, please.", {first_pick: "Tue", child: "Kofi"}]
      - ["Blocks are 5, 10 or 15 weeks.", "The longest.", {weeks: "15"}]
      - ["Who will be responsible for him?", "Me, Grace Mensah.", {guardian: "Grace Mensah"}]
      - ["Thank you.", "Better put his mother, Abena Mensah, as she'll be bringing him. And Thursday suits her more.", {guardian: "Abena Mensah", first_pick: "Thu"}]
- name: account_email_change
  description: update login details
  slots:
    - {name: current_email, description: "address on file", type: email}
    - {name: new_email, description: "address to use from now on", type: email}
    - {name: newsletter, description: "receive marketing", type: boolean}
  dialogues:
    - - ["", "Please use tom.h@post.example from now on instead of tom@oldwork.example.", {new_email: "tom.h@post.example", current_email: "tom@oldwork.example"}]
      - ["Keep getting our offers?", "I never read them, so no.", {newsletter: "no"}]
      - ["OK.", "The new one has no dot, sorry: tomh@post.example", {new_email: "tomh@post.example"}]
      - ["I've sent a link.", "Got it, thanks.", {}]
    - - ["What would you like to change it to?", "bea@lumen.example", {new_email: "bea@lumen.example"}]
      - ["I found two logins, b.ortiz@mail.example and beaortiz@uni.example. Which is being replaced?", "the university one", {current_email: "beaortiz@uni.example"}]
      - ["Newsletter?", "don't care either way", {newsletter: "dontcare"}]
      - ["Ready to save.", "wait, that inbox isn't set up yet. take out the replacement for now", {new_email: CLEAR}]
      - ["Removed.", "use bea.o@fast.example", {new_email: "bea.o@fast.example"}]
    - - ["Hello.", "I need to change my email.", {}]
      - ["Is the one we hold ng.wei@site.example?", "No, that's my brother. Mine is ng.lin@site.example.", {current_email: "ng.lin@site.example"}]
      - ["And the new one?", "lin@ngfamily.example, and sign me up for the deals", {new_email: "lin@ngfamily.example", newsletter: "yes"}]
      - ["They go out daily.", "Daily? Then no.", {newsletter: "no"}]
- name: tyre_fitting
  description: book new tyres
  slots:
    - {name: front_brand, description: "make for the front axle"}
    - {name: rear_brand, description: "make for the back axle"}
    - {name: leave_at, description: "car dropped at the garage", type: time}
    - {name: need_by, description: "car wanted back", type: time}
    - {name: day, description: "fitting day", type: date}
    - {name: alignment, description: "wheel tracking check", type: boolean}
  dialogues:
    - - ["", "Michelin on the back and Kumho on the front, please.", {rear_brand: "Michelin", front_brand: "Kumho"}]
      - ["Could you bring it Friday at 8:30?", "Yes.", {day: "Friday", leave_at: "8:30"}]
      - ["We'd have it done by 5.", "I need it by 2.", {need_by: "2"}]
      - ["Can do. Tracking?", "Had it done last month.", {alignment: "no"}]
      - ["Right.", "Actually put Michelin all round.", {front_brand: "Michelin"}]
    - - ["For the fronts I have Pirelli at £130, Avon at £85 or Hankook at £98.", "dearest ones", {front_brand: "Pirelli"}]
      - ["And the rears?", "whatever's in stock", {rear_brand: "dontcare"}]
      - ["When?", "tomorrow, need it back for 3pm, can drop it 9am", {day: "tomorrow", need_by: "3pm", leave_at: "9am"}]
      - ["Shall we check the alignment?", "is it extra?", {}]
      - ["£35.", "ok do it. and I've got a lift now so ignore the deadline, take it off", {alignment: "yes", need_by: CLEAR}]
    - - ["Tyre bay, morning.", "Two Goodyear for the rear.", {rear_brand: "Goodyear"}]
      - ["I've got Monday at 11.", "The day's good, the time isn't.", {day: "Monday"}]
      - ["1:15 or 3:45?", "First one.", {leave_at: "1:15"}]
      - ["Booked.", "Sorry, it's the fronts that need the Goodyears. Nothing on the back.", {front_brand: "Goodyear", rear_brand: CLEAR}]
      - ["Changed.", "Is there somewhere to wait?", {}]
- name: football_kit
  description: order a team's strips
  slots:
    - {name: home_colour, description: "main shirt"}
    - {name: away_colour, description: "change shirt"}
    - {name: junior_qty, description: "kits in children's sizes", type: integer}
    - {name: senior_qty, description: "kits in adult sizes", type: integer}
    - {name: sponsor, description: "business printed on the chest"}
    - {name: socks, description: "socks included", type: boolean}
  dialogues:
    - - ["", "We play in yellow away and navy at home.", {away_colour: "yellow", home_colour: "navy"}]
      - ["How many adult kits?", "18", {senior_qty: "18"}]
      - ["And the same number for the juniors?", "More, 25.", {junior_qty: "25"}]
      - ["Any sponsor?", "Hartley Motors. Can the yellow be orange?", {sponsor: "Hartley Motors", away_colour: "orange"}]
      - ["It can. Socks are £4 a pair.", "The players buy their own.", {socks: "no"}]
      - ["Proof on its way.", "The garage has pulled out, so take their name off.", {sponsor: CLEAR}]
    - - ["What can I get you?", "14 kids kits in red", {junior_qty: "14", home_colour: "red"}]
      - ["For a change strip I have white, sky blue or black.", "middle one", {away_colour: "sky blue"}]
      - ["Most clubs add 2 adult kits for the coaches, and socks for everyone.", "yeah we'll do all that", {senior_qty: "2", socks: "yes"}]
      - ["Great.", "three coaches now, and 15 kids", {senior_qty: "three", junior_qty: "15"}]
      - ["Updated.", "whats the turnaround", {}]
    - - ["Hello, teamwear.", "I'm reordering for Ashby Rovers.", {}]
      - ["Last season was maroon at home, white away, with Patel Pharmacy on the front. Repeat?", "Keep the sponsor and the home shirt. The committee is still arguing about the other.", {sponsor: "Patel Pharmacy", home_colour: "maroon"}]
      - ["Quantities?", "No juniors this year, so 0, and 22 seniors.", {junior_qty: "0", senior_qty: "22"}]
      - ["Thanks.", "They've given up. Any colour you like for the change strip.", {away_colour: "dontcare"}]
      - ["Shall I go up to 24 for spares?", "No, 22 is enough.", {}]
      - ["Very good.", "Do include socks.", {socks: "yes"}]
