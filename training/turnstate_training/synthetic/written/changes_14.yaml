# Model-written and model-labelled.
- name: flight_name_fix
  description: amend an airline booking
  slots:
    - {name: name_on_ticket, description: "name as wrongly printed"}
    - {name: correct_name, description: "name as in the passport"}
    - {name: bags_out, description: "hold bags on the way there", type: integer}
    - {name: bags_back, description: "hold bags on the way home", type: integer}
    - {name: seat_pref, description: "where to sit", choices: ["window", "middle", "aisle"]}
    - {name: pnr, description: "booking code"}
  dialogues:
    - - ["", "My ticket says Jon Meyer but I'm John Meier.", {name_on_ticket: "Jon Meyer", correct_name: "John Meier"}]
      - ["Booking code?", "K7TQ2B", {pnr: "K7TQ2B"}]
      - ["Any bags to add?", "2 coming home, 1 going.", {bags_back: "2", bags_out: "1"}]
      - ["Window or aisle?", "I get up a lot.", {seat_pref: "aisle"}]
      - ["Done.", "The passport has my full name, Johannes Meier. Use that.", {correct_name: "Johannes Meier"}]
      - ["Reissued.", "Is there a fee?", {}]
    - - ["What should the name be?", "Siobhán Kelly", {correct_name: "Siobhán Kelly"}]
      - ["I have a Shivon Kelly on ZP40LM. Is that the booking?", "lol yes that's it", {name_on_ticket: "Shivon Kelly", pnr: "ZP40LM"}]
      - ["Add one bag each way?", "only on the return", {bags_back: "one"}]
      - ["Seat?", "don't care", {seat_pref: "dontcare"}]
      - ["The bag is €45.", "what?? take it off", {bags_back: CLEAR}]
      - ["Removed.", "and I'd like to see out actually, so window", {seat_pref: "window"}]
    - - ["Reservations.", "I'd like to add luggage to HH29XA.", {pnr: "HH29XA"}]
      - ["How many outbound?", "3", {bags_out: "3"}]
      - ["And the same returning?", "No, they are gifts. Only 1.", {bags_back: "1"}]
      - ["Anything else?", "It should be Nguyen Thi Lan, not Lan Thi.", {correct_name: "Nguyen Thi Lan", name_on_ticket: "Lan Thi"}]
      - ["Corrected.", "My mother gave me more things. 4 to go there.", {bags_out: "4"}]
      - ["Added.", "Thank you very much.", {}]
- name: coffee_subscription
  description: regular coffee by post
  slots:
    - {name: bags, description: "bags per shipment", type: integer}
    - {name: every_weeks, description: "weeks between shipments", type: integer}
    - {name: origin, description: "main coffee"}
    - {name: decaf_origin, description: "caffeine-free coffee"}
    - {name: grind, description: "how it is ground", choices: ["whole bean", "espresso", "filter", "cafetiere"]}
    - {name: next_ship, description: "next dispatch", type: date}
  dialogues:
    - - ["", "Every 3 weeks, 2 bags.", {every_weeks: "3", bags: "2"}]
      - ["Kenya is fruity, Brazil is chocolatey, Sumatra is earthy.", "Chocolatey sounds good.", {origin: "Brazil"}]
      - ["Our decaf is from Peru. Add it?", "Yes, for evenings.", {decaf_origin: "Peru"}]
      - ["Grind?", "I've a grinder.", {grind: "whole bean"}]
      - ["First box on Monday?", "We're away. 14 October.", {next_ship: "14 October"}]
      - ["Set.", "We'll drink it faster than that. Every 2.", {every_weeks: "2"}]
    - - ["How many weeks apart?", "4", {every_weeks: "4"}]
      - ["And bags?", "3. Colombia for the decaf, Ethiopia for the normal", {bags: "3", decaf_origin: "Colombia", origin: "Ethiopia"}]
      - ["Ground for espresso?", "no I use a french press", {grind: "cafetiere"}]
      - ["OK.", "baby's arrived so no need for the caffeine free any more", {decaf_origin: CLEAR}]
      - ["Congratulations!", "thanks. so just 2 bags", {bags: "2"}]
      - ["Updated.", "cheers", {}]
    - - ["Hi.", "Can I skip a delivery?", {}]
      - ["Yes. I can push it to 5 June or 19 June.", "The further one.", {next_ship: "19 June"}]
      - ["Would you like to try Guatemala, ground for filter?", "Filter's right. Any origin, I like variety.", {grind: "filter", origin: "dontcare"}]
      - ["If it's piling up, try 1 bag every 6 weeks.", "Yes, that's more like it.", {bags: "1", every_weeks: "6"}]
      - ["Done.", "I did love the Rwanda, though. Stick to that.", {origin: "Rwanda"}]
      - ["Will do.", "Great.", {}]
- name: house_viewing
  description: arrange to see a property
  slots:
    - {name: first_house, description: "property seen first"}
    - {name: second_house, description: "property seen afterwards"}
    - {name: first_at, description: "time of the first viewing", type: time}
    - {name: second_at, description: "time of the second viewing", type: time}
    - {name: day, description: "date", type: date}
    - {name: chain, description: "buyer has a home to sell", type: boolean}
  dialogues:
    - - ["", "We'd like to see Mill Cottage, and before that Yew Lodge.", {second_house: "Mill Cottage", first_house: "Yew Lodge"}]
      - ["Saturday at 10 and 11?", "Saturday, yes, and 10. Could the next be 11:30?", {day: "Saturday", first_at: "10", second_at: "11:30"}]
      - ["Yes. Anything to sell?", "We're renting.", {chain: "no"}]
      - ["The cottage owner is out after eleven.", "Swap the order, then, same times.", {first_house: "Mill Cottage", second_house: "Yew Lodge"}]
      - ["Swapped.", "Is there parking at either?", {}]
      - ["At both.", "Great.", {}]
    - - ["Which would you like to start with?", "16 Ash Road", {first_house: "16 Ash Road"}]
      - ["Nearby there's 3 Quarry Lane, with a garden, or 40 Bank Street, with a garage.", "garden one", {second_house: "3 Quarry Lane"}]
      - ["When?", "tomorrow, 5pm then 5:45", {day: "tomorrow", first_at: "5pm", second_at: "5:45"}]
      - ["Booked.", "just seen that one backs onto the bypass. cancel the second viewing, house and time", {second_house: CLEAR, second_at: CLEAR}]
      - ["OK.", "so I can come later, 5:30", {first_at: "5:30"}]
      - ["Do you have a place to sell?", "yes it's under offer", {chain: "yes"}]
    - - ["Sales office.", "Is The Old Forge still available? I'd like to view it.", {first_house: "The Old Forge"}]
      - ["It is. Thursday at 2?", "I'm working.", {}]
      - ["What day suits?", "Sunday, at any time.", {day: "Sunday", first_at: "dontcare"}]
      - ["Shall I add Brook Barn afterwards?", "What's the asking price?", {}]
      - ["£525,000.", "Yes, add it, at 3.", {second_house: "Brook Barn", second_at: "3"}]
      - ["Done.", "Make that 3:30.", {second_at: "3:30"}]
- name: printer_supplies
  description: reorder toner and paper
  slots:
    - {name: blk, description: "black cartridges", type: integer}
    - {name: clr, description: "colour cartridges", type: integer}
    - {name: po, description: "purchase order number"}
    - {name: acct, description: "customer account code"}
    - {name: speed, description: "shipping", choices: ["economy", "next day", "same day"]}
    - {name: genuine, description: "manufacturer's own brand", type: boolean}
  dialogues:
    - - ["", "2 colour and 6 black on account BRX-19.", {clr: "2", blk: "6", acct: "BRX-19"}]
      - ["PO number?", "450087", {po: "450087"}]
      - ["Compatibles are half the price.", "They leaked last time. Originals.", {genuine: "yes"}]
      - ["Economy is free, next day £6, same day £20.", "The free one.", {speed: "economy"}]
      - ["Placed.", "We've just run out, so I need it tomorrow.", {speed: "next day"}]
      - ["Upgraded.", "And that PO is closed. Use 450112.", {po: "450112"}]
    - - ["Account code?", "SCH204", {acct: "SCH204"}]
      - ["Your usual is 4 black and 4 colour, compatible.", "usual please", {blk: "4", clr: "4", genuine: "no"}]
      - ["Same PO as last term, P-6610?", "no, I'll have to raise a new one", {}]
      - ["Shipping?", "don't mind", {speed: "dontcare"}]
      - ["OK.", "head's banned colour printing so remove those. 8 of the other", {clr: CLEAR, blk: "8"}]
      - ["Changed.", "new PO is P-6742", {po: "P-6742"}]
    - - ["Supplies.", "Do you recycle empties?", {}]
      - ["Yes, free. How many colour today?", "three", {clr: "three"}]
      - ["References?", "Order number 7781 and our account is LAW07.", {po: "7781", acct: "LAW07"}]
      - ["A five pack of black is on sale.", "Go on, add it.", {blk: "five"}]
      - ["Branded or compatible?", "Whichever's in stock. I need it within hours.", {genuine: "dontcare", speed: "same day"}]
      - ["On its way.", "The account's LAW01, I can't read my own writing.", {acct: "LAW01"}]
- name: canal_boat
  description: hire a narrowboat
  slots:
    - {name: startBase, description: "boatyard you set off from"}
    - {name: turnAt, description: "furthest point of the route"}
    - {name: crew, description: "people aboard", type: integer}
    - {name: days, description: "days afloat", type: integer}
    - {name: skipper, description: "person in charge"}
    - {name: tuition, description: "handling lesson before leaving", type: boolean}
  dialogues:
    - - ["", "6 days for 4 people, going as far as Llangollen.", {days: "6", crew: "4", turnAt: "Llangollen"}]
      - ["You could start at Chirk, Whitchurch or Wrenbury.", "The second.", {startBase: "Whitchurch"}]
      - ["A lesson first?", "I've done it for years, no thanks.", {tuition: "no"}]
      - ["Who's skipper?", "Alun Price", {skipper: "Alun Price"}]
      - ["A 7 day hire is the same price.", "We'll have that then.", {days: "7"}]
      - ["Done.", "My daughter Nia Price wants to be in charge, so put her, and she'll want the lesson.", {skipper: "Nia Price", tuition: "yes"}]
    - - ["How many aboard?", "8", {crew: "8"}]
      - ["Our weekend route is Bradford to Bath and back in 3 days.", "perfect", {startBase: "Bradford", turnAt: "Bath", days: "3"}]
      - ["Skipper?", "Josh", {skipper: "Josh"}]
      - ["He must stay sober.", "ha. take his name off, we'll draw straws", {skipper: CLEAR}]
      - ["OK.", "and it's 7 of us", {crew: "7"}]
      - ["Noted.", "can we bring a bbq", {}]
    - - ["Boat hire.", "We'd like to reach Oxford, from whichever yard.", {turnAt: "Oxford", startBase: "dontcare"}]
      - ["That's about ten days.", "We've only got five.", {days: "five"}]
      - ["Then I'd turn at Banbury.", "All right, that'll do.", {turnAt: "Banbury"}]
      - ["How many of you?", "two", {crew: "two"}]
      - ["Tuition?", "Yes, we're complete beginners.", {tuition: "yes"}]
      - ["Good.", "We're coming by train, so it had better be Heyford we start from.", {startBase: "Heyford"}]
- name: debt_plan
  description: agree a repayment plan
  slots:
    - {name: today_amt, description: "paid straight away", type: number}
    - {name: instalment, description: "each later payment", type: number}
    - {name: first_due, description: "first instalment date", type: date}
    - {name: review_on, description: "day we call to review", type: date}
    - {name: freq, description: "how often", choices: ["weekly", "fortnightly", "monthly"]}
  dialogues:
    - - ["", "I can do £20 a week, and £50 now.", {instalment: "£20", freq: "weekly", today_amt: "£50"}]
      - ["Starting 7 Feb, with a review on 7 May?", "Yes, that's OK.", {first_due: "7 Feb", review_on: "7 May"}]
      - ["Could you manage £25?", "I really couldn't.", {}]
      - ["That's fine.", "I've checked my balance and I can only do £30 today.", {today_amt: "£30"}]
      - ["No problem.", "And begin on 14 Feb, when my benefit's in.", {first_due: "14 Feb"}]
      - ["Done.", "Will the letters stop?", {}]
    - - ["What could you pay today?", "$100", {today_amt: "$100"}]
      - ["Then $60 fortnightly or $130 monthly.", "the first, it lines up with my pay", {instalment: "$60", freq: "fortnightly"}]
      - ["First payment?", "next Thursday", {first_due: "next Thursday"}]
      - ["When shall we check in?", "whenever", {review_on: "dontcare"}]
      - ["OK.", "car's just died. can we drop the upfront bit", {today_amt: CLEAR}]
      - ["Yes.", "really appreciate it", {}]
    - - ["Accounts.", "I got a letter saying I owe 840.", {}]
      - ["That's right. We could take 140 now and 70 each month.", "Monthly at that rate is fine. I don't know about today.", {instalment: "70", freq: "monthly"}]
      - ["Dates?", "Ring me on 1 September. Payments from 1 June.", {review_on: "1 September", first_due: "1 June"}]
      - ["Thank you.", "I've found a bit, I can pay 90 right now.", {today_amt: "90"}]
      - ["Received.", "I'm abroad for that phone call. 15 September instead.", {review_on: "15 September"}]
      - ["Changed.", "Bye.", {}]
- name: garage_and_hire
  description: car service with a hire car
  services:
    - name: workshop
      description: servicing
      slots:
        - {name: date, description: "day of the work", type: date}
        - {name: branch, description: "garage"}
        - {name: level, description: "service type", choices: ["oil change", "interim", "full"]}
        - {name: driver, description: "who brings the car"}
    - name: hire
      description: temporary car
      slots:
        - {name: return_date, description: "day it comes back", type: date}
        - {name: branch, description: "where it is returned"}
        - {name: driver, description: "who is insured on it"}
  dialogues:
    - - ["", "Full service at Redhill on Tuesday, please.", {workshop.level: "full", workshop.branch: "Redhill", workshop.date: "Tuesday"}]
      - ["Who's dropping it off?", "Colin, but Maria will drive the hire car.", {workshop.driver: "Colin", hire.driver: "Maria"}]
      - ["Back here the same day?", "She'd like it until Thursday, and to leave it at Gatwick.", {hire.return_date: "Thursday", hire.branch: "Gatwick"}]
      - ["That's fine.", "Could the service be Wednesday instead?", {workshop.date: "Wednesday"}]
      - ["Yes.", "And she'll bring ours in herself, Colin's busy.", {workshop.driver: "Maria"}]
      - ["Noted.", "Thanks.", {}]
    - - ["Oil change, interim or full?", "the middle one", {workshop.level: "interim"}]
      - ["Northside has 9 July.", "ok book it", {workshop.branch: "Northside", workshop.date: "9 July"}]
      - ["Need a car meanwhile?", "yes till 11 July, in my name, Dara Singh", {hire.return_date: "11 July", hire.driver: "Dara Singh"}]
      - ["Return it where?", "any branch", {hire.branch: "dontcare"}]
      - ["Done.", "not sure when I'll be finished with the loaner, leave that open", {hire.return_date: CLEAR}]
      - ["OK.", "and just do the oil this time", {workshop.level: "oil change"}]
    - - ["Service desk.", "My dashboard says it's due.", {}]
      - ["Leith can do Monday, Dalkeith can do Friday.", "The sooner one, Monday.", {workshop.branch: "Leith", workshop.date: "Monday"}]
      - ["Who'd drive the courtesy car?", "My son Ewan.", {hire.driver: "Ewan"}]
      - ["He must be over 25.", "He's not. Take him off.", {hire.driver: CLEAR}]
      - ["Shall I put you, Isobel Muir?", "Yes, and I'll hand it back at Portobello.", {hire.driver: "Isobel Muir", hire.branch: "Portobello"}]
      - ["Very good.", "How long will it take?", {}]
- name: pottery_class
  description: book a pottery session
  slots:
    - {name: wheel_places, description: "places on the wheel", type: integer}
    - {name: painting_places, description: "places painting ready-made pots", type: integer}
    - {name: session, description: "day of the class", type: date}
    - {name: collect_pots, description: "day fired pieces are picked up", type: date}
    - {name: glaze, description: "colour"}
  dialogues:
    - - ["", "Two painting and three throwing on 12 October.", {painting_places: "Two", wheel_places: "three", session: "12 October"}]
      - ["Pots would be ready 26 October. Collect then?", "We're away. 2 November.", {collect_pots: "2 November"}]
      - ["Glazes are celadon, honey and cobalt.", "The blue.", {glaze: "cobalt"}]
      - ["Lovely.", "Mum's lost her nerve and wants to paint, so it's two on the wheel and three painting.", {wheel_places: "two", painting_places: "three"}]
      - ["Changed.", "Are aprons provided?", {}]
    - - ["How many for the wheel?", "1", {wheel_places: "1"}]
      - ["There's a space on Sunday.", "I'll grab it", {session: "Sunday"}]
      - ["Anyone painting?", "my kid, so 1", {painting_places: "1"}]
      - ["Glaze?", "don't mind", {glaze: "dontcare"}]
      - ["OK.", "he's got a party, scrap his place", {painting_places: CLEAR}]
      - ["Done.", "oh and can I have white after all", {glaze: "white"}]
    - - ["Clay Studio.", "I need finished mugs in hand on 20 December, as presents.", {collect_pots: "20 December"}]
      - ["Then come on 30 November or 4 December.", "The first, to be safe.", {session: "30 November"}]
      - ["Four wheels, in our speckled glaze?", "Four's right. Can I see that glaze first?", {wheel_places: "Four"}]
      - ["Here's a photo.", "Oh, yes, that one.", {glaze: "speckled"}]
      - ["Booked.", "I'll fetch them on 18 December, in fact.", {collect_pots: "18 December"}]
      - ["Fine.", "Thank you.", {}]
- name: tv_package
  description: change television add-ons
  slots:
    - {name: add_pack, description: "channel bundle to start"}
    - {name: remove_pack, description: "channel bundle to stop"}
    - {name: boxes, description: "set-top boxes", type: integer}
    - {name: contract_months, description: "minimum term", type: integer}
    - {name: uhd, description: "4K picture", type: boolean}
  dialogues:
    - - ["", "Get rid of Sports and give me Cinema.", {remove_pack: "Sports", add_pack: "Cinema"}]
      - ["If you sign for 18 months I'll include 4K.", "Deal.", {contract_months: "18", uhd: "yes"}]
      - ["How many boxes?", "2", {boxes: "2"}]
      - ["Done.", "My husband's just walked in. We're not cancelling anything.", {remove_pack: CLEAR}]
      - ["Understood.", "And he wants one in the garage, so 3.", {boxes: "3"}]
      - ["Added.", "What's the total?", {}]
    - - ["What would you like to stop?", "Kids", {remove_pack: "Kids"}]
      - ["Could I tempt you with Documentaries, Asian Mix or Music?", "second one for my mum", {add_pack: "Asian Mix"}]
      - ["On a 24 month term?", "12 max", {contract_months: "12"}]
      - ["4K?", "telly's too old for it", {uhd: "no"}]
      - ["OK.", "she says she watches it all on her phone. don't add it", {add_pack: CLEAR}]
      - ["Removed.", "ok thanks", {}]
    - - ["Retentions.", "My bill's too high.", {}]
      - ["You could drop Premium Movies and go down to 1 box.", "I'll lose the movies, but I need the boxes I've got.", {remove_pack: "Premium Movies"}]
      - ["How many is that?", "four", {boxes: "four"}]
      - ["Any preference on contract length?", "None, I'm not going anywhere.", {contract_months: "dontcare"}]
      - ["Golf is free for three months.", "And after that?", {}]
      - ["$15 a month.", "No. And it's Showbiz I should cancel, not the movies.", {remove_pack: "Showbiz"}]
- name: market_veg_box
  description: set likes for a vegetable box
  slots:
    - {name: more_of, description: "vegetable to get extra of"}
    - {name: never_send, description: "vegetable to leave out"}
    - {name: box, description: "size", choices: ["S", "M", "L"]}
    - {name: away_from, description: "holiday pause begins", type: date}
    - {name: away_to, description: "holiday pause ends", type: date}
  dialogues:
    - - ["", "No more swede, I beg you. Extra leeks instead.", {never_send: "swede", more_of: "leeks"}]
      - ["Still the medium box?", "Go up one, please.", {box: "L"}]
      - ["Any holidays?", "Back on 28 August, gone from 14 August.", {away_to: "28 August", away_from: "14 August"}]
      - ["Leeks finish soon. Courgettes or chard for your extra?", "The first.", {more_of: "Courgettes"}]
      - ["Noted.", "We're leaving on 12 August now.", {away_from: "12 August"}]
    - - ["Anything you dislike?", "beetroot", {never_send: "beetroot"}]
      - ["And more of?", "anything really", {more_of: "dontcare"}]
      - ["Small feeds two, medium four, large six.", "there's two of us", {box: "S"}]
      - ["OK.", "found a good recipe so you can lift the ban", {never_send: CLEAR}]
      - ["Lifted.", "in fact send extra of it", {more_of: "beetroot"}]
    - - ["Farm office.", "I need to pause from Monday.", {away_from: "Monday"}]
      - ["Until 3 March?", "Longer, 17 March.", {away_to: "17 March"}]
      - ["Shall I stop the kale? You've left it twice.", "Yes, please do.", {never_send: "kale"}]
      - ["Done.", "The trip's off. Cancel the whole pause.", {away_from: CLEAR, away_to: CLEAR}]
      - ["Cancelled.", "Sorry for the bother.", {}]
