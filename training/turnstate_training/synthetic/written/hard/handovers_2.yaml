# Model-written and model-labelled.
- name: kitchen_display
  services:
    - name: recipe
      description: look up something to cook
      slots:
        - {name: dish, description: "recipe chosen"}
        - {name: cuisine, description: "national style"}
        - {name: servings, description: "portions", type: integer}
    - name: oven
      description: control the connected oven
      slots:
        - {name: degrees, description: "heat setting", type: integer}
        - {name: minutes, description: "cooking time", type: integer}
        - {name: mode, description: "function", choices: ["fan", "grill", "steam"]}
    - name: takeaway
      description: order a delivery
      slots:
        - {name: outlet, description: "restaurant ordered from"}
        - {name: cuisine, description: "kind of food"}
        - {name: people, description: "how many are eating", type: integer}
        - {name: when, description: "delivery time", type: time}
  dialogues:
    - - ["", "Give me a Turkish recipe for four.", {recipe.cuisine: "Turkish", recipe.servings: ["four", "4"]}]
      - ["How about spinach borek?", "Yes, and heat the oven to 190 for it.", {recipe.dish: "spinach borek", oven.degrees: "190"}]
      - ["Shall I time 35 minutes?", "Do. And we're six now, so scale it up.", {oven.minutes: "35", recipe.servings: ["six", "6"]}]
    - - ["", "wanna cook something french for 2", {recipe.cuisine: "french", recipe.servings: "2"}]
      - ["Cassoulet takes four hours.", "lol no. order in thai for the same number", {takeaway.cuisine: "thai", takeaway.people: "2"}]
      - ["Lime Leaf can deliver at 7:50.", "whats their rating", {}]
      - ["4.7 stars.", "ok them, that time", {takeaway.outlet: "Lime Leaf", takeaway.when: "7:50"}]
    - - ["", "Order from Casa Nopal for 6:30.", {takeaway.outlet: "Casa Nopal", takeaway.when: "6:30"}]
      - ["For three, as usual?", "Right. And pull up a flan recipe that serves 10, it's for the office.", {takeaway.people: ["three", "3"], recipe.dish: "flan", recipe.servings: "10"}]
      - ["It bakes at 160 for 50 minutes.", "Good to know, I'm not making it till the weekend.", {}]
    - - ["Oven ready.", "grill on for 8 minutes", {oven.mode: "grill", oven.minutes: "8"}]
      - ["At 220?", "no 200 and find me a coleslaw recipe for 5", {oven.degrees: "200", recipe.dish: "coleslaw", recipe.servings: "5"}]
      - ["Here it is.", "still pale give it 12 in total", {oven.minutes: "12"}]
    - - ["", "I'd like Lebanese delivered.", {takeaway.cuisine: "Lebanese"}]
      - ["Cedar Lane is open.", "Fine. I'll make a pudding myself, so find one from the same cuisine.", {takeaway.outlet: "Cedar Lane", recipe.cuisine: "Lebanese"}]
      - ["Muhallebi?", "Never heard of it. Is it difficult?", {}]
- name: retail_bank_chat
  services:
    - name: balance
      description: check an account
      slots:
        - {name: acct, description: "account to look at", choices: ["checking", "savings", "joint"]}
        - {name: as_of, description: "date of the figure", type: date}
        - {name: incl_pending, description: "count pending items", type: boolean}
    - name: transfer
      description: move money to someone
      slots:
        - {name: from_acct, description: "account debited", choices: ["checking", "savings", "joint"]}
        - {name: beneficiary, description: "person credited"}
        - {name: amt, description: "how much", type: number}
        - {name: exec_date, description: "when it goes", type: date}
    - name: bill
      description: pay a company
      slots:
        - {name: biller, description: "company owed"}
        - {name: amt, description: "how much", type: number}
        - {name: pay_date, description: "when it is paid", type: date}
        - {name: from_acct, description: "account debited", choices: ["checking", "savings", "joint"]}
  dialogues:
    - - ["", "How much is in savings?", {balance.acct: "savings"}]
      - ["$3,410.", "Send $600 of that to Corinne.", {transfer.from_acct: "savings", transfer.amt: "$600", transfer.beneficiary: "Corinne"}]
      - ["Should it go today?", "Yep. Then show me checking.", {transfer.exec_date: "today", balance.acct: "checking"}]
    - - ["", "pay Northbeck Water from the joint one", {bill.biller: "Northbeck Water", bill.from_acct: "joint"}]
      - ["£58.20 is due. Pay that?", "yes and put £25 over to Alfie out of my savings", {bill.amt: "£58.20", transfer.amt: "£25", transfer.beneficiary: "Alfie", transfer.from_acct: "savings"}]
      - ["When?", "both on the 28th", {bill.pay_date: "the 28th", transfer.exec_date: "the 28th"}]
    - - ["Welcome back.", "Transfer 9000 to Harpreet on 5 July.", {transfer.amt: "9000", transfer.beneficiary: "Harpreet", transfer.exec_date: "5 July"}]
      - ["From checking?", "Wait, first tell me what the joint account had on 30 June.", {balance.acct: "joint", balance.as_of: "30 June"}]
      - ["It held 41,200.", "Good, debit that one for Harpreet.", {transfer.from_acct: "joint"}]
    - - ["", "Checking balance, with the pending stuff counted.", {balance.acct: "checking", balance.incl_pending: "yes"}]
      - ["$212. Your Voltaic Power bill of $140 is due soon. Pay it?", "Not yet. Would I be charged if it went out Monday?", {}]
      - ["No charge until Wednesday.", "Okay, pay the whole thing Tuesday.", {bill.biller: "Voltaic Power", bill.amt: "$140", bill.pay_date: "Tuesday"}]
    - - ["", "I must pay 75 to Fibrenet on Friday.", {bill.amt: "75", bill.biller: "Fibrenet", bill.pay_date: "Friday"}]
      - ["Scheduled.", "Also a transfer for my sister Ilka, the amount I do not know yet.", {transfer.beneficiary: "Ilka"}]
      - ["On Friday too?", "No, I will tell you the day later.", {}]
- name: office_assistant
  services:
    - name: calendar
      slots:
        - {name: eventTitle, description: "The name of the meeting."}
        - {name: eventDate, description: "The day it takes place.", type: date}
        - {name: startTime, description: "The time it begins.", type: time}
        - {name: invitee, description: "The colleague who is invited."}
    - name: mail
      slots:
        - {name: recipient, description: "The person the email goes to."}
        - {name: subjectLine, description: "The heading of the email."}
        - {name: sendTime, description: "The time it is scheduled to go out.", type: time}
    - name: printer
      slots:
        - {name: document, description: "The file to print."}
        - {name: copies, description: "How many copies.", type: integer}
        - {name: floor, description: "The floor of the printer.", type: integer}
        - {name: inColour, description: "Whether to print in colour.", type: boolean}
  dialogues:
    - - ["", "Set up Budget Review with Tamsin on Wednesday.", {calendar.eventTitle: "Budget Review", calendar.invitee: "Tamsin", calendar.eventDate: "Wednesday"}]
      - ["You're both free at 11:30.", "Take it, and start an email to her with the meeting's name as the subject.", {calendar.startTime: "11:30", mail.recipient: "Tamsin", mail.subjectLine: "Budget Review"}]
      - ["When should it go?", "8:45.", {mail.sendTime: "8:45"}]
    - - ["", "print the Q3 deck x9", {printer.document: "Q3 deck", printer.copies: "9"}]
      - ["The floor 4 printer is idle.", "use it. email Obi too, subject Slides ready", {printer.floor: "4", mail.recipient: "Obi", mail.subjectLine: "Slides ready"}]
      - ["Drafted.", "oh and greyscale for the deck", {printer.inColour: "no"}]
    - - ["", "Email Mr Vance at 5pm.", {mail.recipient: "Mr Vance", mail.sendTime: "5pm"}]
      - ["Shall I title it Contract Renewal?", "No, I'll word that myself. Put a meeting with Lucia in for 3pm tomorrow.", {calendar.invitee: "Lucia", calendar.startTime: "3pm", calendar.eventDate: "tomorrow"}]
      - ["Added.", "Is Mr Vance in the office tomorrow, by the way?", {}]
    - - ["Morning.", "Induction, 14 Sept, 10 o'clock, into the diary please", {calendar.eventTitle: "Induction", calendar.eventDate: "14 Sept", calendar.startTime: "10 o'clock"}]
      - ["Invite Keiko from HR?", "Good idea. And run off 20 of the welcome pack in colour", {calendar.invitee: "Keiko", printer.copies: "20", printer.document: "welcome pack", printer.inColour: "yes"}]
      - ["Which floor?", "Whichever. Push the induction to 16 Sept", {printer.floor: "dontcare", calendar.eventDate: "16 Sept"}]
    - - ["", "mail to Dmitri, subject Site visit, send at 14:00", {mail.recipient: "Dmitri", mail.subjectLine: "Site visit", mail.sendTime: "14:00"}]
      - ["Queued.", "make also meeting with him for monday", {calendar.invitee: "Dmitri", calendar.eventDate: "monday"}]
      - ["At 14:00?", "no, that was only for the mail", {}]
- name: trip_planner
  services:
    - name: sights
      description: find attractions
      slots:
        - {name: city, description: "where to look"}
        - {name: kind, description: "type of attraction", choices: ["museum", "park", "monument", "market"]}
        - {name: place, description: "attraction picked"}
        - {name: free_entry, description: "must cost nothing", type: boolean}
    - name: hire_car
      description: rent a car
      slots:
        - {name: city, description: "pick-up town"}
        - {name: from, description: "first day", type: date}
        - {name: until, description: "return day", type: date}
        - {name: size, choices: ["compact", "saloon", "SUV"]}
    - name: flight
      slots:
        - {name: origin, description: "leaving from"}
        - {name: destination, description: "going to"}
        - {name: out_date, description: "outbound day", type: date}
        - {name: back_date, description: "homebound day", type: date}
        - {name: airline, description: "carrier"}
  dialogues:
    - - ["", "Flights from Cork to Porto, 6 May back 13 May.", {flight.origin: "Cork", flight.destination: "Porto", flight.out_date: "6 May", flight.back_date: "13 May"}]
      - ["Aerolusa has a direct one.", "Grand, and a car when I land, for the whole trip.", {flight.airline: "Aerolusa", hire_car.city: "Porto", hire_car.from: "6 May", hire_car.until: "13 May"}]
      - ["What size?", "The smallest. Any parks to see over in Braga?", {hire_car.size: "compact", sights.kind: "park", sights.city: "Braga"}]
    - - ["", "museums in Santa Fe that don't charge", {sights.kind: "museum", sights.city: "Santa Fe", sights.free_entry: "yes"}]
      - ["The Adobe Print House is free.", "sounds great. i need an SUV out of Albuquerque", {sights.place: "Adobe Print House", hire_car.size: "SUV", hire_car.city: "Albuquerque"}]
      - ["For which dates?", "not sure yet, depends on my boss", {}]
    - - ["", "Car in Hobart from Monday to Thursday.", {hire_car.city: "Hobart", hire_car.from: "Monday", hire_car.until: "Thursday"}]
      - ["I've a saloon at $61 a day.", "Bit steep. Sort my flight down there first, from Perth on Sunday.", {flight.destination: "Hobart", flight.origin: "Perth", flight.out_date: "Sunday"}]
      - ["And coming home?", "The day the car goes back.", {flight.back_date: "Thursday"}]
    - - ["Where would you like to go?", "Pune to Jaipur, any airline.", {flight.origin: "Pune", flight.destination: "Jaipur", flight.airline: "dontcare"}]
      - ["There are seats on 22 November.", "Please block that. What monuments are there in that city?", {flight.out_date: "22 November", sights.kind: "monument", sights.city: "Jaipur"}]
      - ["The Stepwell Gate is popular.", "We saw it in 2019 itself. Any other?", {}]
      - ["The Amber Pavilion.", "That we will visit. And we'll be flying from Mumbai, sorry.", {sights.place: "Amber Pavilion", flight.origin: "Mumbai"}]
    - - ["", "Any good markets in Lyon?", {sights.kind: "market", sights.city: "Lyon"}]
      - ["Halle des Tisserands. Do you need flights to Lyon?", "I'll try that one. I live here, though. I do need to fly from here to Oslo.", {sights.place: "Halle des Tisserands", flight.origin: "Lyon", flight.destination: "Oslo"}]
- name: bedtime_routine
  services:
    - name: alarm
      slots:
        - {name: wake_time, type: time}
        - {name: day, type: date}
        - {name: label, description: "name shown on the alarm"}
        - {name: volume, description: "ring loudness", type: integer}
    - name: radio
      slots:
        - {name: station, description: "channel to tune to"}
        - {name: volume, description: "loudness", type: integer}
        - {name: off_at, description: "when it stops", type: time}
    - name: heating
      slots:
        - {name: target, description: "degrees wanted", type: number}
        - {name: on_at, description: "when the boiler starts", type: time}
        - {name: day, description: "day it applies", type: date}
  dialogues:
    - - ["", "Wake me at 6:20 tomorrow.", {alarm.wake_time: "6:20", alarm.day: "tomorrow"}]
      - ["Volume 7, like last time?", "Yes, and put Harbour FM on at volume 2.", {alarm.volume: "7", radio.station: "Harbour FM", radio.volume: "2"}]
      - ["When should it stop?", "Midnight. Have the heating come on right when I wake up.", {radio.off_at: "Midnight", heating.on_at: "6:20", heating.day: "tomorrow"}]
    - - ["", "heating to 20.5 on sunday", {heating.target: "20.5", heating.day: "sunday"}]
      - ["From 8am?", "yep. alarm for saturday 9:15 called parkrun", {heating.on_at: "8am", alarm.day: "saturday", alarm.wake_time: "9:15", alarm.label: "parkrun"}]
      - ["Set.", "hang on it starts at 9, wake me 7:45", {alarm.wake_time: "7:45"}]
    - - ["", "Play Classic Nightwave.", {radio.station: "Classic Nightwave"}]
      - ["Turn it off at 11pm?", "No, I'll do that by hand. I need an alarm for 5am.", {alarm.wake_time: "5am"}]
      - ["Done.", "Ugh, that's only six hours.", {}]
    - - ["Yes?", "radio up to 9", {radio.volume: "9"}]
      - ["It's at 9.", "make my alarm that loud too and the thermostat 18", {alarm.volume: "9", heating.target: "18"}]
      - ["All set.", "neighbours are banging take the radio down to 4", {radio.volume: "4"}]
    - - ["", "An alarm named Airport for Friday, please.", {alarm.label: "Airport", alarm.day: "Friday"}]
      - ["Your flight suggests 4:10.", "So be it. Could the house be 21 degrees that day, starting at 3:40?", {alarm.wake_time: "4:10", heating.target: "21", heating.day: "Friday", heating.on_at: "3:40"}]
      - ["Certainly.", "Would 19 save me much?", {}]
      - ["A few pence.", "Leave it. Remove the name from the alarm, though.", {alarm.label: CLEAR}]
- name: sports_fan_app
  services:
    - name: scores
      description: look up a result
      slots:
        - {name: team, description: "side to look up"}
        - {name: sport, description: "game played"}
        - {name: match_day, description: "when it was played", type: date}
    - name: seats
      description: buy match tickets
      slots:
        - {name: team, description: "side to watch"}
        - {name: match_day, description: "fixture date", type: date}
        - {name: n, description: "seats wanted", type: integer}
        - {name: stand, description: "part of the ground"}
    - name: tv_record
      description: record a broadcast
      slots:
        - {name: sport, description: "game to record"}
        - {name: channel, description: "broadcaster"}
        - {name: air_day, description: "day it is on", type: date}
  dialogues:
    - - ["", "How did Askham Rovers get on yesterday?", {scores.team: "Askham Rovers", scores.match_day: "yesterday"}]
      - ["They won 3-1.", "Get in! Two tickets to see them on Saturday.", {seats.team: "Askham Rovers", seats.n: ["Two", "2"], seats.match_day: "Saturday"}]
      - ["The Railway End has space.", "Perfect, and tape the snooker that day since I'll be out.", {seats.stand: "Railway End", tv_record.sport: "snooker", tv_record.air_day: "Saturday"}]
    - - ["", "record the cricket on thursday", {tv_record.sport: "cricket", tv_record.air_day: "thursday"}]
      - ["It's on Willow Two.", "yes that channel. and what was monday's hockey score", {tv_record.channel: "Willow Two", scores.sport: "hockey", scores.match_day: "monday"}]
      - ["Which team?", "Ranchi Falcons", {scores.team: "Ranchi Falcons"}]
    - - ["Ticket desk.", "Three for the Bayside Comets.", {seats.n: ["Three", "3"], seats.team: "Bayside Comets"}]
      - ["The next home game is April 8.", "Can't, I'm working. Did the Tulsa Drillmen win last night?", {scores.team: "Tulsa Drillmen", scores.match_day: "last night"}]
      - ["They lost by 4.", "Typical. That's 5 in a row.", {}]
    - - ["", "Netball results from Sunday?", {scores.sport: "Netball", scores.match_day: "Sunday"}]
      - ["The Swifts beat the Embers. The replay is on Arena Plus on Tuesday.", "Record that replay for me.", {tv_record.sport: "Netball", tv_record.channel: "Arena Plus", tv_record.air_day: "Tuesday"}]
    - - ["", "4 seats for Dynamo Kestrel, 19 October", {seats.n: "4", seats.team: "Dynamo Kestrel", seats.match_day: "19 October"}]
      - ["North Terrace is cheapest.", "ok there. record for me also the tennis, 21 October", {seats.stand: "North Terrace", tv_record.sport: "tennis", tv_record.air_day: "21 October"}]
      - ["Two channels carry it.", "is same for me. and one friend cancelled, so 3", {tv_record.channel: "dontcare", seats.n: "3"}]
