# Model-written and model-labelled.
- name: intercity_coach
  description: buy a long-distance bus ticket
  slots:
    - {name: leaving_from, description: "City of departure"}
    - {name: going_to, description: "City of arrival"}
    - {name: travel_day, description: "Day of the journey", type: date}
    - {name: departs, description: "Departure time", type: time}
    - {name: riders, description: "Number of passengers", type: integer}
    - {name: extra_bag, description: "Whether additional luggage is paid for", type: boolean}
  dialogues:
    - - ["", "Tulsa to Wichita on the 9th.", {leaving_from: "Tulsa", going_to: "Wichita", travel_day: "the 9th"}]
      - ["There's a bus at 7:50 am for $31, with one change in Enid.", "Which station does it leave from?", {}]
      - ["Downtown. Shall I book 1 seat on it, with no extra luggage?", "Go for it.", {departs: "7:50 am", riders: "1", extra_bag: "no"}]
    - - ["The 13:00 stops everywhere and the 15:30 is direct.", "Direct one, please.", {departs: "15:30"}]
      - ["2 passengers, tomorrow?", "Tomorrow yes, but we are 3 now.", {travel_day: ["tomorrow", "Tomorrow"], riders: "3"}]
      - ["It arrives at 19:05 and carries on to Porto.", "We'll try not to sleep through our stop.", {}]
    - - ["", "to Mysuru from Kochi", {going_to: "Mysuru", leaving_from: "Kochi"}]
      - ["Kochi to Madurai on Friday.", "friday is correct but Mysuru, not Madurai", {travel_day: "Friday"}]
    - - ["", "Five to Dundee at 6 pm", {riders: "Five", going_to: "Dundee", departs: "6 pm"}]
      - ["Shall I add an extra bag?", "Aye, for the drum kit. And pretend I never said 6, the gig time's moved.", {extra_bag: "yes", departs: "CLEAR"}]
    - - ["Which day and what time?", "No preference for either, just get me to Albury.", {travel_day: "dontcare", departs: "dontcare", going_to: "Albury"}]
      - ["From Canberra?", "That's right. Is there wifi?", {leaving_from: "Canberra"}]
    - - ["I could get you on the 23:55 on 4 October.", "Overnight? No thank you.", {}]
      - ["Or 9:20 on 5 October.", "Hmm, give me a moment to think.", {}]
    - - ["We run to Ghent, Lille and Aachen.", "The German one.", {going_to: "Aachen"}]
      - ["Groups of 6 get a discount on Monday.", "Pity I have no friends.", {}]
- name: wedding_dj
  slots:
    - {name: dj, description: "performer booked"}
    - {name: event_date, type: date}
    - {name: set_hours, description: "hours of music", type: integer}
    - {name: kickoff, description: "when the music starts", type: time}
    - {name: lights, description: "lighting rig", type: boolean}
    - {name: first_dance, description: "song for the first dance"}
  dialogues:
    - - ["", "We're getting married on 17 June.", {event_date: "17 June"}]
      - ["Congratulations! Milo Sparks could play 5 hours from 7 pm, with lights.", "Book him! Does he take requests?", {dj: "Milo Sparks", set_hours: "5", kickoff: "7 pm", lights: "yes"}]
    - - ["Lady Vee plays soul, and Tekno Tom plays dance.", "Our parents will be there, so the soul one.", {dj: "Lady Vee"}]
      - ["4 hours from 8:30, no rig?", "Start at 8 and it's a yes.", {set_hours: "4", kickoff: "8", lights: "no"}]
    - - ["Popular first dances are Golden Hour, Only Ever You and Slow River.", "the last one, it was on when we met", {first_dance: "Slow River"}]
      - ["The venue's curfew is 11:30.", "ugh i know", {}]
    - - ["", "Our song is Paper Moons.", {first_dance: "Paper Moons"}]
      - ["Paper Moves, on 2 September.", "The date's right. Moons, like in the sky.", {event_date: "2 September"}]
      - ["Noted.", "My fiancée is shaking her head. Take the song off, we're still negotiating.", {first_dance: "CLEAR"}]
    - - ["Which DJ, and do you want lights?", "We honestly don't mind about either.", {dj: "dontcare", lights: "dontcare"}]
      - ["6 hours is typical. Shall I put that?", "Does that count setting up?", {}]
    - - ["Kenji Beats is free on 13 May.", "We haven't even got a venue, so I can't commit.", {}]
      - ["He played for 7 hours at Ashcombe Barn last week.", "Impressive stamina.", {}]
    - - ["Shall I give you Rory Decks?", "He did my first wedding. Absolutely not. Sasha Loop, please.", {dj: "Sasha Loop"}]
      - ["With the lighting rig, for 3 hours?", "Yes and yes.", {lights: "yes", set_hours: "3"}]
- name: phone_upgrade
  description: choose a new handset
  slots:
    - {name: handset, description: "phone model"}
    - {name: storageGB, description: "capacity", type: integer}
    - {name: colour}
    - {name: tradeIn, description: "hands in the old phone", type: boolean}
    - {name: fulfilment, description: "how it reaches the customer", choices: ["ship", "store pickup"]}
  dialogues:
    - - ["", "I want the Orbis Nine.", {handset: "Orbis Nine"}]
      - ["In graphite, 128 GB, shipped, with your old phone traded in?", "All good, except I'm keeping the old one for my son.", {colour: "graphite", storageGB: "128", fulfilment: "ship", tradeIn: "no"}]
    - - ["The Pebble Mini fits any pocket, and the Slate Max has the best battery.", "battery is everything", {handset: "Slate Max"}]
      - ["It comes in 256 or 512.", "bigger", {storageGB: "512"}]
      - ["The silver one in the window is only a dummy.", "lol ok", {}]
    - - ["I have a Lumo Fold in coral.", "Is it waterproof?", {}]
      - ["Splashproof only.", "That'll do, I'll have it. Can I keep my number?", {handset: "Lumo Fold", colour: "coral"}]
    - - ["", "Navy, 64 gig, I'll come and get it.", {colour: "Navy", storageGB: "64", fulfilment: "store pickup"}]
      - ["Navy, 64 GB, shipping to your home.", "No, I said I'd collect.", {}]
    - - ["", "Vela S in mint", {handset: "Vela S", colour: "mint"}]
      - ["The mint is more of a grey in real life.", "oh. deselect it then, ill look in person", {colour: "CLEAR"}]
    - - ["Colour and storage?", "It lives in a case and I've no photos, so whatever on both.", {colour: "dontcare", storageGB: "dontcare"}]
      - ["Trade in your old one for £90?", "Ooh, yes.", {tradeIn: "yes"}]
    - - ["You're eligible for the Nova Lite.", "I might wait for the autumn models.", {}]
      - ["I could ship it today.", "No, leave it.", {}]
- name: nursery_place
  description: request childcare sessions
  slots:
    - {name: child, description: "The child's name."}
    - {name: centre, description: "The nursery attended."}
    - {name: weekly_days, description: "Days each week.", type: integer}
    - {name: session, description: "Part of the day.", choices: ["mornings", "afternoons", "full days"]}
    - {name: start_on, description: "The first day.", type: date}
    - {name: hot_lunch, description: "Whether lunch is provided.", type: boolean}
  dialogues:
    - - ["", "A place for Juno Whitlock, please.", {child: "Juno Whitlock"}]
      - ["Acorn House can offer 3 full days from 4 September, with lunch.", "What a relief. We accept.", {centre: "Acorn House", weekly_days: "3", session: "full days", start_on: "4 September", hot_lunch: "yes"}]
    - - ["Tadpoles is by the hospital, and Little Larks is by the university.", "I'm a nurse, so the one next to work.", {centre: "Tadpoles"}]
      - ["2 afternoons a week?", "Two, yes, but mornings. He naps after lunch.", {weekly_days: ["2", "Two"], session: "mornings"}]
    - - ["Busy Bears has space from 8 April.", "is there a garden", {}]
      - ["A small one. It takes 30 children.", "id want to visit before saying yes", {}]
    - - ["Her name?", "Amara Diallo, four days.", {child: "Amara Diallo", weekly_days: "four"}]
      - ["Tamara Diallo, four days, packed lunch from home.", "No T, just Amara. Yes, I send her food.", {hot_lunch: "no"}]
    - - ["", "Willow Den from 10 January, five days", {centre: "Willow Den", start_on: "10 January", weekly_days: "five"}]
      - ["I'll send the forms.", "My return to work is being renegotiated, so the start date and the days should both come off.", {start_on: "CLEAR", weekly_days: "CLEAR"}]
    - - ["Which centre and which sessions?", "We're desperate. Anywhere, any sessions.", {centre: "dontcare", session: "dontcare"}]
      - ["Starting Monday?", "Yes! What do we bring?", {start_on: "Monday"}]
    - - ["Is it for Leo or for Mabel?", "Not Leo, he's at school now.", {child: "Mabel"}]
      - ["Shall I add hot lunches?", "Are they nut free?", {}]
- name: bowling_lane
  slots:
    - {name: alley, description: "venue"}
    - {name: bowlers, type: integer}
    - {name: games, description: "games each", type: integer}
    - {name: lane_time, type: time}
    - {name: bumpers, description: "gutter guards up", type: boolean}
  dialogues:
    - - ["", "lane for six at Strike Zone", {bowlers: "six", alley: "Strike Zone"}]
      - ["2 games at 7:45, bumpers down?", "yesss", {games: "2", lane_time: "7:45", bumpers: "no"}]
      - ["Happy hour runs from 5.", "even better", {}]
    - - ["Kingpin has a bar, and Tenpin Town has soft play.", "It's a fifth birthday, so soft play.", {alley: "Tenpin Town"}]
      - ["8 bowlers, 1 game, with bumpers?", "Ten bowlers, otherwise spot on.", {bowlers: "Ten", games: "1", bumpers: "yes"}]
    - - ["There's a lane at 9:30.", "Is that when the disco lights are on?", {}]
      - ["It is.", "They give me migraines. Put us at 4 instead.", {lane_time: "4"}]
    - - ["", "Three people, two games.", {bowlers: "Three", games: "two"}]
      - ["Two people, three games, at Lucky Lanes.", "Lucky Lanes, yes. Switch those numbers round.", {alley: "Lucky Lanes"}]
    - - ["", "Rollerama at 6:15 for 12", {alley: "Rollerama", lane_time: "6:15", bowlers: "12"}]
      - ["I'll need a deposit per head.", "Then don't quote me on the 12. Leave it open till I've collected money.", {bowlers: "CLEAR"}]
    - - ["Time? Bumpers?", "Not fussed, and not fussed.", {lane_time: "dontcare", bumpers: "dontcare"}]
      - ["3 games for the price of 2?", "Go on, three. Are shoes included?", {games: ["three", "3"]}]
    - - ["I can do 1:00, 3:20 or 8:10.", "Hold on, asking the others.", {}]
      - ["Okay.", "They vote for the evening.", {lane_time: "8:10"}]
- name: document_translation
  description: order a translation
  slots:
    - {name: src_lang, description: "language of the original"}
    - {name: tgt_lang, description: "language wanted"}
    - {name: pages, type: integer}
    - {name: due, description: "deadline", type: date}
    - {name: certified, description: "sworn stamp required", type: boolean}
    - {name: file_fmt, description: "format delivered", choices: ["PDF", "Word", "paper"]}
  dialogues:
    - - ["", "I've uploaded my diploma.", {}]
      - ["I see 3 pages in Romanian. Into English, certified?", "Exactly. Will a university accept it?", {pages: "3", src_lang: "Romanian", tgt_lang: "English", certified: "yes"}]
    - - ["", "Korean into German", {src_lang: "Korean", tgt_lang: "German"}]
      - ["Uncertified, as a PDF by 11 March?", "OK but I need to edit it, so Word.", {certified: "no", due: "11 March", file_fmt: "Word"}]
    - - ["Wednesday costs £140, or 20 May costs £85.", "Cheaper one.", {due: "20 May"}]
      - ["We cover Dutch and Danish too, up to 500 pages.", "I'll bear it in mind.", {}]
    - - ["", "From Slovene, nine pages.", {src_lang: "Slovene", pages: "nine"}]
      - ["Nine pages from Slovak into Italian.", "Italian yes, but Slovene. Is different language.", {tgt_lang: "Italian"}]
    - - ["", "40 pages into Arabic by Sunday", {pages: "40", tgt_lang: "Arabic", due: "Sunday"}]
      - ["Shall I start?", "The client's adding chapters, so the page count no longer applies. New one to follow.", {pages: "CLEAR"}]
    - - ["Deadline and format?", "They're old family letters. Whenever, and in whatever form.", {due: "dontcare", file_fmt: "dontcare"}]
      - ["They look like Yiddish. Shall I put that?", "Let me ask my aunt first.", {}]
    - - ["Shall I have it certified and post it on paper?", "Is that what embassies ask for?", {}]
      - ["Usually.", "Then yes to both.", {certified: "yes", file_fmt: "paper"}]
- name: football_away_tickets
  slots:
    - {name: opponent, description: "team being played"}
    - {name: tickets, type: integer}
    - {name: section, choices: ["terrace", "seated", "accessible"]}
    - {name: club_coach, description: "travel on the supporters' bus", type: boolean}
    - {name: member_id, description: "membership number"}
  dialogues:
    - - ["", "Member 60412, after the Dunmere Rovers game.", {member_id: "60412", opponent: "Dunmere Rovers"}]
      - ["2 on the terrace with coach travel, as usual?", "Same as ever, pal.", {tickets: "2", section: "terrace", club_coach: "yes"}]
    - - ["We're at Port Ellis in the league and Calder Town in the cup.", "The cup tie.", {opponent: "Calder Town"}]
      - ["4 seated, making your own way?", "We'll drive, aye, and seats, but only three.", {tickets: "three", section: "seated", club_coach: "no"}]
      - ["We've been given 1200 tickets, and Ashby United are next.", "Should be a good crowd.", {}]
    - - ["Only terrace is left.", "is it covered", {}]
      - ["No roof.", "in january? nah", {}]
    - - ["Membership number?", "A-9935", {member_id: "A-9935"}]
      - ["8-9935, for 1 ticket.", "One ticket, yes. It starts with the letter A.", {tickets: ["1", "One"]}]
    - - ["", "Five for Brayford, on card M2207", {tickets: "Five", opponent: "Brayford", member_id: "M2207"}]
      - ["That card belongs to someone else.", "Must be my dad's. Take it off and I'll find mine.", {member_id: "CLEAR"}]
    - - ["Which match and section?", "It's a present, any game and any part of the ground.", {opponent: "dontcare", section: "dontcare"}]
      - ["Add the coach?", "I'd have to find out if he drives.", {}]
    - - ["I have an accessible bay for Norbury Athletic.", "Yes please. Can my carer sit with me?", {section: "accessible", opponent: "Norbury Athletic"}]
      - ["Yes, so 2 tickets?", "That's it.", {tickets: "2"}]
- name: water_cooler_supply
  description: bottled water for a workplace
  slots:
    - {name: company, description: "customer business"}
    - {name: bottles, description: "bottles per delivery", type: integer}
    - {name: cycle, choices: ["weekly", "fortnightly", "monthly"]}
    - {name: next_drop, type: date}
    - {name: cups, description: "include paper cups", type: boolean}
  dialogues:
    - - ["", "This is Finch Legal, we're nearly dry.", {company: "Finch Legal"}]
      - ["I can bring 6 bottles tomorrow, with cups, then every two weeks.", "Perfect, thanks ever so.", {bottles: "6", next_drop: "tomorrow", cups: "yes", cycle: "fortnightly"}]
    - - ["Is that Mercer Dental or Mercer Motors?", "We fix cars.", {company: "Mercer Motors"}]
      - ["10 bottles monthly?", "Ten, but every week in this heat.", {bottles: ["10", "Ten"], cycle: "weekly"}]
    - - ["Shall I schedule 3 August?", "isnt that a holiday", {}]
      - ["It is, but we still deliver.", "nobody'll be in. do 4 August", {next_drop: "4 August"}]
    - - ["", "Fifteen bottles for Oxbow Studio.", {bottles: "Fifteen", company: "Oxbow Studio"}]
      - ["Fifty for Oxbow Studio, no cups.", "We'd drown! Fifteen. No cups, correct.", {cups: "no"}]
    - - ["", "8 bottles on Thursday", {bottles: "8", next_drop: "Thursday"}]
      - ["Confirmed for Thursday.", "Sorry, the lift's being repaired. Unschedule it until I know more.", {next_drop: "CLEAR"}]
    - - ["How often, and when should we start?", "Either of those can be whatever suits your route.", {cycle: "dontcare", next_drop: "dontcare"}]
      - ["Our van holds 80, and each bottle is 19 litres.", "Heavy work.", {}]
    - - ["Raise you to 12 bottles with cups?", "I need to count the empties first.", {}]
      - ["I'll wait.", "Yep, do that. Does the price change?", {bottles: "12", cups: "yes"}]
