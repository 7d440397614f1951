# Model-written and model-labelled.
- name: airport_lounge_pass
  description: buy entry to an airport lounge
  slots:
    - {name: lounge, description: "name of the lounge"}
    - {name: visit_date, description: "day of the visit", type: date}
    - {name: entry_time, description: "when the guests go in", type: time}
    - {name: guests, description: "number of people admitted", type: integer}
    - {name: tier, description: "level of pass", choices: ["basic", "plus", "signature"]}
    - {name: shower, description: "reserve a shower room", type: boolean}
  dialogues:
    - - ["", "I'd like the Kestrel Lounge on 8 March.", {lounge: "Kestrel Lounge", visit_date: "8 March"}]
      - ["Shall I put that through as a basic pass for 1 guest, entering at 9:15?", "Yes, that's just right.", {tier: "basic", guests: "1", entry_time: "9:15"}]
      - ["Done. The bar opens at 11:00 and showers cost £12.", "Good to know, thank you.", {}]
    - - ["Where are you flying from?", "terminal 2, what lounges u got", {}]
      - ["There's Halo Club by security, The Apron with runway views, and Nimbus Room downstairs.", "the one where i can see the planes", {lounge: "The Apron"}]
      - ["I'll make it 2 guests on plus, with a shower reserved. OK?", "ok but lose the shower", {guests: "2", tier: "plus", shower: "no"}]
    - - ["", "Four of us, on Friday.", {guests: "Four", visit_date: "Friday"}]
      - ["I can offer signature passes at Meridian House from 16:30.", "Are those refundable if the flight is cancelled?", {}]
      - ["Fully refundable.", "Then we'll take them. Is there a dress code?", {tier: "signature", lounge: "Meridian House", entry_time: "16:30"}]
    - - ["", "Need entry at 7:40 pm on 13 June, 3 persons", {entry_time: "7:40 pm", visit_date: "13 June", guests: "3"}]
      - ["That's 3 guests on 30 June at 7:40 pm.", "Not thirtieth. One-three, thirteenth.", {}]
      - ["Apologies, 13 June. Which lounge and which level?", "Both I am leaving to you, anything is fine", {lounge: "dontcare", tier: "dontcare"}]
    - - ["Hello, lounge desk.", "Plus pass for tomorrow, with a shower please", {tier: "plus", visit_date: "tomorrow", shower: "yes"}]
      - ["Would 6 am at Solstice Suite do?", "Hang on, I'm looking for my boarding card.", {}]
      - ["Of course.", "Right, no, neither of those works. Halo Club at 10 am.", {lounge: "Halo Club", entry_time: "10 am"}]
    - - ["", "two people going in at noon", {guests: "two", entry_time: "noon"}]
      - ["Basic is £24, plus is £38 and signature is £60.", "not the cheapest and not the dearest", {tier: "plus"}]
      - ["Plus for two at noon.", "rub the time out for now, the airline's messing us about", {entry_time: "CLEAR"}]
    - - ["", "Is the Orchid Lounge open late?", {}]
      - ["Until 23:30. Shall I book you in there tonight at 21:00?", "No, I was only curious.", {}]
- name: firewood_delivery
  slots:
    - {name: woodType, choices: ["ash", "oak", "birch", "softwood"]}
    - {name: bagCount, description: "bulk bags ordered", type: integer}
    - {name: dropDay, description: "delivery day", type: date}
    - {name: dropAddress, description: "where the logs go"}
    - {name: stacking, description: "driver stacks the logs", type: boolean}
    - {name: addKindling, type: boolean}
  dialogues:
    - - ["", "Logs to 6 Fennel Row, please.", {dropAddress: "6 Fennel Row"}]
      - ["Last winter you had 2 bags of ash, stacked, with kindling. Same again?", "Same again. What's that come to these days?", {bagCount: "2", woodType: "ash", stacking: "yes", addKindling: "yes"}]
      - ["£236. Prices went up on 1 October.", "Doesn't everything.", {}]
    - - ["What can I get you?", "three bags of oak", {bagCount: "three", woodType: "oak"}]
      - ["We could come Tuesday and tip them on the drive, no stacking.", "tipping's fine but it'd have to be thursday", {stacking: "no", dropDay: "thursday"}]
    - - ["", "Which wood should I get for an open fire?", {}]
      - ["Birch lights quickly, oak burns longest, and softwood is cheapest.", "The long-burning one sounds best.", {woodType: "oak"}]
      - ["Our yard is at 40 Sawpit Lane, open Saturday if you want a look.", "No need, I trust you.", {}]
      - ["Shall I say 1 bag with kindling?", "Would that fit through a garden gate?", {}]
    - - ["", "birch for 91 Tansy Close on 4 November", {woodType: "birch", dropAddress: "91 Tansy Close", dropDay: "4 November"}]
      - ["Birch to 91 Pansy Close, 4 November, 1 bag. Right?", "one bag's right but it's Tansy with a T", {bagCount: "1"}]
    - - ["", "I want five bags on Monday, stacked.", {bagCount: "five", dropDay: "Monday", stacking: "yes"}]
      - ["I suggest softwood with a net of kindling.", "I'll have to ask my husband, he does the fire.", {}]
      - ["No hurry.", "And don't hold me to Monday, I'll ring you with a day.", {dropDay: "CLEAR"}]
    - - ["Which wood, and what day?", "Whatever burns, whenever you're passing.", {woodType: "dontcare", dropDay: "dontcare"}]
      - ["Shall we do 4 bags to get the discount?", "God no, the shed's tiny.", {}]
      - ["Just 1, then?", "That's more like it.", {bagCount: "1"}]
    - - ["", "after some ash mate, no kindling", {woodType: "ash", addKindling: "no"}]
      - ["I've got runs on 9 July, 12 July or 18 July.", "last of those", {dropDay: "18 July"}]
      - ["To the address on file, 27 Bogong Street?", "nah we sold that place. 3 Myrtle Crescent", {dropAddress: "3 Myrtle Crescent"}]
- name: term_deposit
  description: open a fixed-term savings deposit
  slots:
    - {name: amt, description: "Sum to be deposited.", type: number}
    - {name: term_months, description: "Length of the deposit in months.", type: integer}
    - {name: payout, description: "When the interest is paid.", choices: ["monthly", "quarterly", "at maturity"]}
    - {name: auto_renew, description: "Whether it rolls over at the end.", type: boolean}
    - {name: nominee, description: "Person named as beneficiary."}
    - {name: start, description: "Date the deposit begins.", type: date}
  dialogues:
    - - ["", "Kindly open a deposit of ₹80,000.", {amt: "₹80,000"}]
      - ["Please confirm: ₹80,000 for 12 months from today, interest at maturity, renewing automatically.", "Confirmed, please do the needful.", {term_months: "12", start: "today", payout: "at maturity", auto_renew: "yes"}]
    - - ["", "What are your rates?", {}]
      - ["6 months pays 3.9%, 18 months pays 4.4% and 36 months pays 4.1%.", "I'll go for the best rate.", {term_months: "18"}]
      - ["The minimum is $500 and deposits are insured up to $250,000.", "Okay, that's reassuring.", {}]
      - ["Shall I move $7,000 in, with quarterly interest?", "Quarterly's good. Only $4,500 though.", {payout: "quarterly", amt: "$4,500"}]
    - - ["Who should be the nominee?", "My sister, Ishani Borkar.", {nominee: "Ishani Borkar"}]
      - ["I propose 24 months with monthly interest.", "Is there a penalty for breaking it early?", {}]
      - ["One percent.", "Hmm. Let me sleep on it.", {}]
    - - ["", "£3,000 for nine months, and don't roll it over", {amt: "£3,000", term_months: "nine", auto_renew: "no"}]
      - ["So £3,000 for five months, no renewal.", "I did say nine. Actually go to twelve while you're fixing it", {term_months: "twelve"}]
      - ["Twelve months, starting 2 April?", "Yep. Will I get a letter?", {start: "2 April"}]
    - - ["", "I put Tomasz Wilk as nominee, and amount 9000", {nominee: "Tomasz Wilk", amt: "9000"}]
      - ["Noted. Shall I switch automatic renewal on?", "No. And please take his name away, I must speak with family first", {auto_renew: "no", nominee: "CLEAR"}]
    - - ["Interest can be paid monthly, quarterly or at maturity.", "I don't need it in dribs and drabs, so neither of the first two.", {payout: "at maturity"}]
      - ["And the start date?", "Makes no odds to me.", {start: "dontcare"}]
      - ["Your manager is Delia Frampton, in the branch from 5 May.", "I'll say hello if I see her.", {}]
    - - ["You have €15,200 maturing. Reinvest it all for 30 months?", "No, I don't think so.", {}]
      - ["How about €5,000 for 3 months, not renewing?", "That I can live with.", {amt: "€5,000", term_months: "3", auto_renew: "no"}]
- name: loaner_laptop
  description: borrow a laptop from the IT desk
  slots:
    - {name: model, description: "machine lent"}
    - {name: os, description: "operating system", choices: ["Windows", "macOS", "Linux"]}
    - {name: pickup_dt, description: "collection day", type: date}
    - {name: return_dt, description: "day it comes back", type: date}
    - {name: dock, description: "docking station included", type: boolean}
    - {name: approver, description: "manager who signs off"}
  dialogues:
    - - ["", "my laptop died, need a spare today", {pickup_dt: "today"}]
      - ["I can lend a Corvo 14 running Windows, with a dock, due back 21 January.", "lifesaver, yes", {model: "Corvo 14", os: "Windows", dock: "yes", return_dt: "21 January"}]
      - ["Ask for Benedikt Aho at the desk. We close at 5.", "omw", {}]
    - - ["We have the Talon Air at 1.1 kg and the Brickwell Pro at 2.4 kg.", "The lighter one, I'll be on trains all week.", {model: "Talon Air"}]
      - ["Collect Wednesday, return Friday?", "Collection's fine. I can't return it before 16 May, so put that.", {pickup_dt: "Wednesday", return_dt: "16 May"}]
    - - ["", "Linux machine please, Noor Haddadi will approve.", {os: "Linux", approver: "Noor Haddadi"}]
      - ["There's a Vantix 16 free.", "Is that the big one with the number pad?", {}]
      - ["That's it.", "Too bulky, pass.", {}]
      - ["A Vantix 13, then, without a dock?", "Sure. Does it have HDMI?", {model: "Vantix 13", dock: "no"}]
    - - ["Any preference on model or operating system?", "None on either, I only need a browser.", {model: "dontcare", os: "dontcare"}]
      - ["The directory lists your manager as Glenn Pardew. Send the approval to him?", "He left in August. It's Maribel Osei now.", {approver: "Maribel Osei"}]
    - - ["", "Need one from 3 Sept to 10 Sept with a dock", {pickup_dt: "3 Sept", return_dt: "10 Sept", dock: "yes"}]
      - ["Out on 3 Sept, back on 10 Sept, with a dock.", "Correct", {}]
      - ["Anything else?", "Blank the return date, the project may overrun and I don't know yet", {return_dt: "CLEAR"}]
    - - ["", "uh I need a Mac for a demo", {os: "macOS"}]
      - ["Would picking it up on Monday suit?", "uh gimme a sec the calendar's loading", {}]
      - ["Sure.", "okay yeah that day works", {pickup_dt: "Monday"}]
    - - ["", "Borrowing the Quill X2, back on Thursday.", {model: "Quill X2", return_dt: "Thursday"}]
      - ["Quill X2, collecting Thursday, with a dock?", "No, Thursday is when I bring it back. I'd collect Tuesday. Dock would be handy, yes.", {pickup_dt: "Tuesday", dock: "yes"}]
- name: dim_sum_table
  description: reserve a table for dim sum
  slots:
    - {name: branch, description: "which restaurant"}
    - {name: covers, description: "diners", type: integer}
    - {name: day, type: date}
    - {name: sitting, description: "time of the table", type: time}
    - {name: area, description: "where to sit", choices: ["main hall", "booth", "private room"]}
    - {name: contact_no, description: "the guest's phone", type: phone}
  dialogues:
    - - ["", "A table at Jade Steamer, please.", {branch: "Jade Steamer"}]
      - ["To confirm: Jade Steamer, 2 people, today at 12:30.", "The day and time are fine but there are seven of us.", {day: "today", sitting: "12:30", covers: "seven"}]
      - ["Booked. Their number is 020 7946 0312 if you run late.", "Got it, thanks.", {}]
    - - ["", "sunday, 10 ppl", {day: "sunday", covers: "10"}]
      - ["Lotus Wharf has a private room at 11:15, and Red Lantern has the main hall at 13:45.", "2nd option", {branch: "Red Lantern", area: "main hall", sitting: "13:45"}]
    - - ["Good morning.", "Can you fit in five at one o'clock?", {covers: "five", sitting: "one o'clock"}]
      - ["That's full, sorry. I have a booth at 2:20.", "Do the trolleys still come round by then?", {}]
      - ["Until 3:30.", "Fine, put us down for it.", {area: "booth", sitting: "2:20"}]
    - - ["What's your number?", "0412 660 918", {contact_no: "0412 660 918"}]
      - ["0412 660 980?", "no, ends nine one eight", {}]
      - ["Got it. Where would you like to sit, and when?", "easy on both counts, any table any time", {area: "dontcare", sitting: "dontcare"}]
    - - ["", "Private room for 14 on 6 February.", {area: "private room", covers: "14", day: "6 February"}]
      - ["The room has a minimum spend of £400 and seats up to 20.", "Ouch. Forget I mentioned the room, I'll see what the others want.", {area: "CLEAR"}]
      - ["Shall I hold 6 pm meanwhile?", "Not yet.", {}]
    - - ["We have Pearl Court in the mall, Bamboo Yard by the river and Little Har Gow at the station.", "Not the mall, and the station is too noisy.", {branch: "Bamboo Yard"}]
      - ["Saturday at 11 am for 3?", "Perfect. Is there parking?", {day: "Saturday", sitting: "11 am", covers: "3"}]
    - - ["Can we reach you on the number you're calling from, 555-0172?", "That's my office line, so no.", {}]
      - ["We also have 555-0139 for you.", "Use that.", {contact_no: "555-0139"}]
- name: window_blinds_order
  description: made-to-measure blinds
  slots:
    - {name: blind_style, description: "kind of blind", choices: ["roller", "roman", "venetian"]}
    - {name: fabric_colour, description: "shade name"}
    - {name: width_cm, description: "width in centimetres", type: number}
    - {name: qty, description: "how many blinds", type: integer}
    - {name: blackout, description: "has a light-blocking lining", type: boolean}
    - {name: fitting_day, description: "when the fitter comes", type: date}
  dialogues:
    - - ["", "A roller blind, 115 wide, just the one.", {blind_style: "roller", width_cm: "115", qty: ["one", "1"]}]
      - ["In Oatmeal, with blackout lining, fitted on 17 April?", "All good except the colour. I'd like Slate.", {fabric_colour: "Slate", blackout: "yes", fitting_day: "17 April"}]
    - - ["", "what greens do you do", {}]
      - ["Pistachio is pale, Fern is mid-toned and Bottle is very dark.", "palest pls", {fabric_colour: "Pistachio"}]
      - ["We make them up to 240 cm wide, and you save 10% on 3 or more.", "k noted", {}]
    - - ["", "Two romans for the nursery.", {qty: "Two", blind_style: "roman"}]
      - ["I'd recommend blackout lining, in Dusky Rose.", "Is that machine washable?", {}]
      - ["Sponge clean only.", "We'll manage. I'll go with your recommendation.", {blackout: "yes", fabric_colour: "Dusky Rose"}]
    - - ["What width?", "ninety two", {width_cm: ["ninety two", "92"]}]
      - ["That's 82 cm, venetian.", "venetian yes but you've got the width wrong, and let me check the tape, it's 93.5", {blind_style: "venetian", width_cm: "93.5"}]
    - - ["", "6 blinds in Ivory, 70 cm each", {qty: "6", fabric_colour: "Ivory", width_cm: "70"}]
      - ["Can the fitter come next Tuesday?", "No, I'm away. And disregard that width, I measured the wrong window.", {width_cm: "CLEAR"}]
      - ["Which day would suit?", "Once I'm home I really have no preference.", {fitting_day: "dontcare"}]
    - - ["Your saved basket has 4 venetian blinds in Walnut. Order those?", "How much is it altogether?", {}]
      - ["$312.", "Ehh, I'm on the fence.", {}]
      - ["I can take $30 off today.", "You've talked me into it.", {qty: "4", blind_style: "venetian", fabric_colour: "Walnut"}]
    - - ["", "Is for kitchen. Colour is not important, style also not important.", {fabric_colour: "dontcare", blind_style: "dontcare"}]
      - ["Then 1 blind, without blackout?", "Yes exactly. How long for making?", {qty: "1", blackout: "no"}]
