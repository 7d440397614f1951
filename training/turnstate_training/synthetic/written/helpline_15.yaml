# Model-written and model-labelled.
- name: passenger_assistance_line
  description: arrange help at railway stations
  slots:
    - {name: passenger, description: "person needing help"}
    - {name: board_at, description: "station the journey starts"}
    - {name: alight_at, description: "station the journey ends"}
    - {name: train_time, description: "departure", type: time}
    - {name: help, description: "kind of support", choices: ["ramp", "guiding", "luggage"]}
    - {name: alone, description: "travelling unaccompanied", type: boolean}
    - {name: seat_res, description: "reserve a seat", type: boolean}
  dialogues:
    - - ["", "I'm Carol, ringing for my father Stanley Booth. He's coming to Durham from Newark.", {passenger: "Stanley Booth", alight_at: "Durham", board_at: "Newark"}]
      - ["What help does he need?", "He can't see, so someone to walk him to the right carriage", {help: "guiding"}]
      - ["Which train?", "His taxi's at 9:30 for the 10:12", {train_time: "10:12"}]
      - ["Is he on his own?", "His friend Reg is going with him", {alone: "no"}]
      - ["Shall I reserve a seat?", "It came with his ticket, no need", {seat_res: "no"}]
      - ["All booked.", "He's 88 and did this trip every week for 30 years when he worked in York, so he'll tell your staff he knows the way, but please don't let him.", {}]
    - - ["Where are you travelling to?", "Penzance", {alight_at: "Penzance"}]
      - ["From?", "I live in Dawlish but I'll get on at Exeter", {board_at: "Exeter"}]
      - ["There's an 11:05, a 13:05 and a 15:05.", "first", {train_time: "11:05"}]
      - ["What do you need?", "a way to get my powerchair up onto the train. it's just me", {help: "ramp", alone: "yes"}]
      - ["Name?", "Imogen Tait", {passenger: "Imogen Tait"}]
      - ["Done.", "could I go on the next one instead, the 13:05", {train_time: "13:05"}]
    - - ["", "I've had a shoulder op and can't lift my two cases", {help: "luggage"}]
      - ["We can help. Anything else?", "Save me a place to sit, it's always packed", {seat_res: "yes"}]
      - ["Which station are you leaving from?", "Is Crewe staffed after 8?", {}]
      - ["Yes.", "Crewe then", {board_at: "Crewe"}]
- name: phishing_report_desk
  description: tell IT security about a suspicious email
  slots:
    - {name: sender, description: "address the message came from", type: email}
    - {name: clicked, description: "followed the link", type: boolean}
    - {name: opened_file, description: "opened the attachment", type: boolean}
    - {name: received_at, description: "when it arrived", type: time}
  dialogues:
    - - ["", "Got a weird one at 8:47 from ceo@c0rp.example. The real one's ceo@corp.example, right?", {received_at: "8:47", sender: "ceo@c0rp.example"}]
      - ["Right. Did you click the link?", "I only hovered over it", {clicked: "no"}]
      - ["And the attachment?", "Left it well alone", {opened_file: "no"}]
      - ["Well spotted.", "It said to reply by 12 or be fired, lol", {}]
    - - ["Security desk.", "I think I've been stupid. I opened a PDF in a fake invoice email", {opened_file: "yes"}]
      - ["Who sent it?", "it came to me at ann@corp.example from accounts@invoicez.example", {sender: "accounts@invoicez.example"}]
      - ["When did it arrive?", "I read it at 2 but it came in at 11:20", {received_at: "11:20"}]
      - ["Did you follow any link?", "it took me to a login page, so yes", {clicked: "yes"}]
      - ["I'm resetting your password.", "sorry about this", {}]
    - - ["", "what should I do if I ever click a dodgy link?", {}]
      - ["Ring us at once. Has something come in?", "yes from prize@lucky.example, didn't touch the link or the file", {sender: "prize@lucky.example", clicked: "no", opened_file: "no"}]
      - ["Please delete it.", "done", {}]
- name: deposit_protection_dispute
  description: tenancy deposit scheme helpline
  slots:
    - {name: party, description: "who is calling", choices: ["tenant", "landlord", "agent"]}
    - {name: deposit, description: "total held", type: number}
    - {name: deduction, description: "amount being withheld", type: number}
    - {name: withheld_for, description: "what the deduction is for"}
    - {name: inventory, description: "a check-in inventory exists", type: boolean}
    - {name: mediation, description: "willing to try mediation", type: boolean}
  dialogues:
    - - ["", "My landlord's keeping £450 of my £1,200 for repainting", {party: "tenant", deduction: "£450", deposit: "£1,200", withheld_for: "repainting"}]
      - ["Was there an inventory?", "He just handed me the keys, nothing on paper", {inventory: "no"}]
      - ["Would you try mediation?", "I've wasted enough breath on him", {mediation: "no"}]
      - ["Then it goes to adjudication.", "I lived there 4 years and paid £900 every month on the dot", {}]
    - - ["Are you the tenant?", "I own the flat and let it out", {party: "landlord"}]
      - ["How much are you claiming?", "300", {deduction: "300"}]
      - ["For what?", "I'll overlook the garden, it's the burnt worktop", {withheld_for: "burnt worktop"}]
      - ["Do you have an inventory?", "22 pages with photos", {inventory: "yes"}]
      - ["We hold 950, is that right?", "Yes", {deposit: "950"}]
      - ["Would you consider mediation?", "If it's quicker, I'm game", {mediation: "yes"}]
    - - ["", "Calling from Hartwell Lettings, we manage the property on the owner's behalf", {party: "agent"}]
      - ["What's in dispute?", "Rent arrears of £610", {withheld_for: "Rent arrears", deduction: "£610"}]
      - ["Thank you.", "They paid a bit this morning, so £410 now", {deduction: "£410"}]
- name: fitness_tracker_replacement
  description: swap a faulty wearable
  slots:
    - {name: band_size, description: "strap size", choices: ["S", "M", "L"]}
    - {name: band_colour, description: "strap colour"}
    - {name: failure, description: "what stopped working"}
    - {name: upgrade, description: "pay extra for the newer model", type: boolean}
  dialogues:
    - - ["", "I do 12000 steps a day and now the heart rate sensor has died", {failure: "heart rate sensor"}]
      - ["We'll replace it, or for $60 you can have the new model.", "Like for like is fine", {upgrade: "no"}]
      - ["Strap size?", "I've got tiny wrists, the littlest one", {band_size: "S"}]
      - ["Colour?", "Mine's black but I'd love lilac", {band_colour: "lilac"}]
    - - ["What's failed?", "touchscreen", {failure: "touchscreen"}]
      - ["Would you like to upgrade?", "does the new one have gps", {}]
      - ["It does.", "sold. large strap", {upgrade: "yes", band_size: "L"}]
      - ["Navy, sand or red?", "any", {band_colour: "dontcare"}]
      - ["I'll send what's in stock.", "actually not red. make it navy", {band_colour: "navy"}]
- name: small_business_tax_line
  description: register for sales tax
  slots:
    - {name: trading_name, description: "what the business is called"}
    - {name: structure, description: "legal form", choices: ["sole trader", "partnership", "limited company"]}
    - {name: turnover, description: "sales over the past year", type: number}
    - {name: staff, description: "employees", type: integer}
    - {name: exports, description: "sells abroad", type: boolean}
    - {name: has_accountant, description: "an accountant files for them", type: boolean}
  dialogues:
    - - ["", "I know the threshold's £90,000 and we've just hit £94,000", {turnover: "£94,000"}]
      - ["What's the business called?", "Used to be Two Sisters, now it's Hearth Candles", {trading_name: "Hearth Candles"}]
      - ["And its structure?", "My sister and I own it jointly, we never incorporated", {structure: "partnership"}]
      - ["Do you sell overseas?", "UK only", {exports: "no"}]
      - ["Do you use an accountant?", "I do the books myself", {has_accountant: "no"}]
      - ["Employees?", "3", {staff: "3"}]
    - - ["How is the business set up?", "Registered at Companies House, I'm the director", {structure: "limited company"}]
      - ["Turnover?", "Profit was 31,000 on sales of 140,000", {turnover: "140,000"}]
      - ["Staff?", "We've traded 6 years and have 8 now", {staff: "8"}]
      - ["Anything else I should know?", "About half our orders go to the States", {exports: "yes"}]
      - ["Your first return is due 7 May.", "I'll tell my accountant, she files everything", {has_accountant: "yes"}]
    - - ["", "it's only me, self employed, trading as Kit's Plumbing", {structure: "sole trader", trading_name: "Kit's Plumbing"}]
      - ["Turnover?", "need to add it up, ill ring back", {}]
      - ["No problem.", "would I be better off with an accountant do you think", {}]
- name: marketplace_return_pickup
  description: marketplace return pickup
  slots:
    - {name: return_item, description: "product going back"}
    - {name: why_return, description: "reason", choices: ["defective", "changed mind", "arrived late", "not as described"]}
    - {name: opened, description: "box has been opened", type: boolean}
    - {name: handover, description: "how it gets back", choices: ["home pickup", "drop-off point"]}
    - {name: handover_day, description: "day of handover", type: date}
  dialogues:
    - - ["", "How do I return a baby monitor? The listing said it had a camera and it's audio only.", {return_item: "baby monitor", why_return: "not as described"}]
      - ["Has it been opened?", "Well, that's how I found out", {opened: "yes"}]
      - ["Pickup or drop-off?", "I can't get out with a newborn, come here", {handover: "home pickup"}]
      - ["Which day?", "It came on Monday. Collect it Thursday.", {handover_day: "Thursday"}]
    - - ["What are you returning?", "the tent. keeping the sleeping bags", {return_item: "tent"}]
      - ["Why?", "it turned up 2 days after we left for the trip", {why_return: "arrived late"}]
      - ["Opened?", "tape's still on", {opened: "no"}]
      - ["We can collect tomorrow for £4.", "ill take it to the corner shop myself on saturday", {handover: "drop-off point", handover_day: "saturday"}]
      - ["Here's your code.", "ta", {}]
    - - ["", "Nothing wrong with the juicer, I've just decided I don't need it", {return_item: "juicer", why_return: "changed mind"}]
      - ["That's fine. When can you hand it over?", "Do I have until 31 January?", {}]
      - ["Yes.", "Then 12 January", {handover_day: "12 January"}]
- name: warm_home_grant
  description: apply for help with heating costs
  slots:
    - {name: oldest_age, description: "age of the oldest resident", type: integer}
    - {name: youngest_age, description: "age of the youngest resident", type: integer}
    - {name: heating, description: "main heat source", choices: ["gas", "electric", "oil", "solid fuel"]}
    - {name: insulated, description: "loft is insulated", type: boolean}
    - {name: had_grant, description: "received this grant before", type: boolean}
    - {name: hh_income, description: "household income per year", type: number}
  dialogues:
    - - ["", "The house is 120 years old and freezing, can we get the £150?", {}]
      - ["Maybe. How old are the people living there?", "The baby's 1 and my mother-in-law's 79", {youngest_age: "1", oldest_age: "79"}]
      - ["How do you heat it?", "Coal and logs", {heating: "solid fuel"}]
      - ["Is the loft insulated?", "Bare boards and daylight", {insulated: "no"}]
      - ["Had the grant before?", "We applied last year but were turned down", {had_grant: "no"}]
      - ["Income?", "£23,000", {hh_income: "£23,000"}]
    - - ["How old is the youngest person at home?", "I've a grandson of 6 who visits, but living here it's my wife, 68", {youngest_age: "68"}]
      - ["And the oldest?", "72", {oldest_age: "72"}]
      - ["Heating?", "Plug-in radiators. It was gas until they condemned the boiler.", {heating: "electric"}]
      - ["Thank you.", "You gave it to us last winter and it was a godsend", {had_grant: "yes"}]
      - ["Is your income still 17,500?", "It's crept up to 18,200", {hh_income: "18,200"}]
- name: ad_account_support
  description: help for businesses running online ads
  slots:
    - {name: campaign, description: "campaign concerned"}
    - {name: daily_budget, description: "spend per day wanted", type: number}
    - {name: run_until, description: "end date", type: date}
    - {name: paused, description: "campaign should be paused", type: boolean}
    - {name: audience_min_age, description: "youngest age targeted", type: integer}
    - {name: audience_max_age, description: "oldest age targeted", type: integer}
  dialogues:
    - - ["", "Spring Sale burned through $500 overnight. Stop it right now.", {campaign: "Spring Sale", paused: "yes"}]
      - ["Stopped. What should the daily budget be?", "I meant to type $50", {daily_budget: "$50"}]
      - ["And the audience?", "Nobody over 45 or under 25", {audience_max_age: "45", audience_min_age: "25"}]
      - ["Updated.", "OK, start it up again", {paused: "no"}]
      - ["It's running.", "We only got 3 sales from all that", {}]
    - - ["Which campaign?", "Brand Video's doing fine, it's Free Trial", {campaign: "Free Trial"}]
      - ["I'd recommend £40 a day until 30 November.", "date's right, but half that. £20", {run_until: "30 November", daily_budget: "£20"}]
      - ["Upper age limit?", "60", {audience_max_age: "60"}]
      - ["Lower?", "18", {audience_min_age: "18"}]
      - ["Saved.", "change 18 to 21, it's a wine brand", {audience_min_age: "21"}]
- name: stairlift_service_line
  description: repairs for home mobility equipment
  slots:
    - {name: symptom, description: "what it is doing"}
    - {name: trapped, description: "someone is stuck on it", type: boolean}
    - {name: contract, description: "has a live service contract", type: boolean}
    - {name: keysafe, description: "code for the key box"}
    - {name: eta_ok, description: "agreed engineer arrival", type: time}
  dialogues:
    - - ["", "Why is Mum's stairlift beeping? It started about 7.", {symptom: "beeping"}]
      - ["Is she stuck on it?", "She's in her armchair with a cup of tea", {trapped: "no"}]
      - ["Does she have a service contract?", "It ran out in the spring", {contract: "no"}]
      - ["It's £95 then. We can come at 3pm.", "Her carer's there at 1pm, can you do then?", {eta_ok: "1pm"}]
      - ["Yes. Any key safe?", "She's at number 52, code is 1947", {keysafe: "1947"}]
    - - ["Service line.", "It's stopped halfway and my husband's still sitting on it", {symptom: "stopped halfway", trapped: "yes"}]
      - ["We can be there by 10:40.", "Please, yes", {eta_ok: "10:40"}]
      - ["Are you on our care plan?", "We pay every month", {contract: "yes"}]
      - ["Keep him seated.", "Our son's just come and helped him off, he's safe", {trapped: "no"}]
      - ["Good. We'll still come.", "Thank you", {}]
- name: photo_print_complaint
  description: online print shop quality issues
  slots:
    - {name: print_product, description: "what was ordered"}
    - {name: flaw, description: "what went wrong", choices: ["colours", "cropping", "creased", "typo"]}
    - {name: reprint, description: "wants it made again", type: boolean}
    - {name: need_by, description: "must arrive by", type: date}
  dialogues:
    - - ["", "Everyone's heads are cut off on my calendar", {print_product: "calendar", flaw: "cropping"}]
      - ["Sorry! Shall we redo it?", "Please", {reprint: "yes"}]
      - ["When do you need it?", "I ordered on 1 December and need it by 20 December", {need_by: "20 December"}]
      - ["No problem.", "The mugs were perfect, I must say", {}]
    - - ["Which product?", "canvas", {print_product: "canvas"}]
      - ["What's wrong?", "we all look green", {flaw: "colours"}]
      - ["We can reprint by Friday.", "the party's been and gone, just refund it", {reprint: "no"}]
      - ["Refunded.", "thanks", {}]
    - - ["", "the postman folded my poster in half", {print_product: "poster", flaw: "creased"}]
      - ["Would you like a new one?", "would it come in a tube this time?", {}]
      - ["Yes.", "then yes, no deadline", {reprint: "yes", need_by: "dontcare"}]
- name: income_protection_claim
  description: claim while unable to work
  slots:
    - {name: diagnosis, description: "why they cannot work"}
    - {name: last_worked, description: "last day at work", type: date}
    - {name: monthly_pay, description: "usual monthly earnings", type: number}
    - {name: employer_paying, description: "still getting sick pay", type: boolean}
    - {name: doctor, description: "treating clinician"}
    - {name: records_consent, description: "allows us to see medical records", type: boolean}
  dialogues:
    - - ["", "Does my policy pay out for a slipped disc?", {diagnosis: "slipped disc"}]
      - ["It can. When did you last work?", "Hurt it on 3 March, struggled on until 14 March", {last_worked: "14 March"}]
      - ["Is your employer still paying you?", "That dried up after a month", {employer_paying: "no"}]
      - ["Usual monthly pay?", "My mortgage is 1,100 and I earn 2,850", {monthly_pay: "2,850"}]
      - ["May we request your records?", "I've nothing to hide, go ahead", {records_consent: "yes"}]
      - ["Who's your doctor?", "Dr Okonjo", {doctor: "Dr Okonjo"}]
    - - ["What's the diagnosis?", "They said stress at first but it's long covid", {diagnosis: "long covid"}]
      - ["Who's treating you?", "Dr Webb retired, so Dr Lindgren", {doctor: "Dr Lindgren"}]
      - ["Can we contact her for records?", "Not until I've read them myself", {records_consent: "no"}]
      - ["Any sick pay?", "Full salary for now", {employer_paying: "yes"}]
      - ["Benefit starts after 13 weeks.", "I see", {}]
- name: interpreter_request
  description: request an interpreter for a benefits office appointment
  slots:
    - {name: language, description: "language to interpret"}
    - {name: medium, description: "how they attend", choices: ["in person", "phone", "video"]}
    - {name: gender_pref, description: "interpreter's gender", choices: ["female", "male"]}
  dialogues:
    - - ["", "My English is OK but my mother needs Tigrinya", {language: "Tigrinya"}]
      - ["Would she prefer a man or a woman?", "She is only comfortable with a lady", {gender_pref: "female"}]
      - ["By phone?", "Her hearing is bad, better someone in the room", {medium: "in person"}]
      - ["Arranged.", "Thank you. Last time they sent Amharic.", {}]
    - - ["Which language?", "he knows some Russian but Ukrainian is best", {language: "Ukrainian"}]
      - ["Any gender preference?", "no difference", {gender_pref: "dontcare"}]
      - ["How should they join?", "on Zoom with camera", {medium: "video"}]
      - ["Done.", "I will phone him and tell", {}]
- name: vending_refund_line
  description: money lost in a snack machine
  slots:
    - {name: machine_no, description: "number on the machine"}
    - {name: snack, description: "what they tried to buy"}
    - {name: lost, description: "money taken", type: number}
    - {name: paid_with, description: "payment", choices: ["coins", "card", "phone"]}
  dialogues:
    - - ["", "pressed 42 for a KitKat and it's just dangling there", {snack: "KitKat"}]
      - ["How much did it take?", "£1.30", {lost: "£1.30"}]
      - ["How did you pay?", "Apple Pay on my mobile", {paid_with: "phone"}]
      - ["Machine number?", "V-2071, it's on platform 2", {machine_no: "V-2071"}]
    - - ["Which machine?", "8813", {machine_no: "8813"}]
      - ["What happened?", "fed it quarters for a Sprite, $2.25 gone", {paid_with: "coins", snack: "Sprite", lost: "$2.25"}]
      - ["I'll refund that.", "tried twice actually so $4.50", {lost: "$4.50"}]
      - ["Okay.", "the Coke one next to it works fine", {}]
- name: hr_and_it_leaver
  description: return equipment and book a final HR meeting
  services:
    - name: kit_return
      description: hand back company equipment
      slots:
        - {name: day, description: "hand-back day", type: date}
        - {name: site, description: "office it is brought to"}
        - {name: items, description: "number of items", type: integer}
    - name: hr_meeting
      description: closing meeting with HR
      slots:
        - {name: day, description: "meeting day", type: date}
        - {name: site, description: "where it is held"}
        - {name: with, description: "HR adviser"}
  dialogues:
    - - ["", "I'll drop 3 bits of kit at Holborn on Thursday", {kit_return.items: "3", kit_return.site: "Holborn", kit_return.day: "Thursday"}]
      - ["Thanks. Your HR meeting could be with Joanne on Wednesday in Stratford.", "Suits me", {hr_meeting.with: "Joanne", hr_meeting.day: "Wednesday", hr_meeting.site: "Stratford"}]
      - ["Anything else?", "My leaving drinks are Friday in Soho if you fancy it", {}]
      - ["Kind of you!", "Oh, I may as well bring the kit to Stratford, still Thursday though", {kit_return.site: "Stratford"}]
    - - ["When can you meet HR?", "2 May, with Ashok if he's free", {hr_meeting.day: "2 May", hr_meeting.with: "Ashok"}]
      - ["He is. And the equipment?", "9 May, I need the laptop till the end", {kit_return.day: "9 May"}]
      - ["We have you down for 4 items.", "the monitor went back in 2023, so 3", {kit_return.items: "3"}]
      - ["Corrected.", "and move Ashok to 6 May", {hr_meeting.day: "6 May"}]
- name: pram_warranty_line
  description: aftercare for pushchairs
  slots:
    - {name: broken_part, description: "component that failed"}
    - {name: pram_model, description: "which pushchair"}
    - {name: purchased, description: "date bought", type: date}
    - {name: second_hand, description: "was bought used", type: boolean}
    - {name: loan_pram, description: "needs one on loan", type: boolean}
    - {name: collect_day, description: "day we pick it up", type: date}
  dialogues:
    - - ["", "Can you replace the brake on a Metro Lite?", {broken_part: "brake", pram_model: "Metro Lite"}]
      - ["Yes. When did you buy it?", "She was born on 2 April and we got it on 10 February", {purchased: "10 February"}]
      - ["Was it new?", "Straight from the shop", {second_hand: "no"}]
      - ["Need a loan one?", "We'll use the sling for a week", {loan_pram: "no"}]
      - ["Collect Tuesday?", "Tuesday's baby group. Wednesday?", {collect_day: "Wednesday"}]
      - ["Wednesday it is.", "Thanks", {}]
    - - ["What's broken?", "hood's fine, wheels are fine, its the handle", {broken_part: "handle"}]
      - ["Which model?", "Duo Max, got it off a friend whose twins outgrew it", {pram_model: "Duo Max", second_hand: "yes"}]
      - ["It's £60 to mend and takes ten days.", "ten days with 2 toddlers?? ill need something to push them in", {loan_pram: "yes"}]
      - ["We can collect on 6 May, 8 May or 9 May.", "earliest", {collect_day: "6 May"}]
      - ["Booked.", "can he come after 9:15, school run", {}]
      - ["I'll ask.", "actually 8 May is easier", {collect_day: "8 May"}]
    - - ["", "My sister has the Trail 3 and swears by it, she has pushed it up every hill in Wales since last Easter, so I was surprised to be having trouble with the one we chose, which is a different model.", {}]
      - ["Which one do you have?", "City Fold", {pram_model: "City Fold"}]
      - ["And the trouble?", "The harness buckle", {broken_part: "harness buckle"}]
      - ["Would you like a loan pushchair?", "Let me see if my mum still has hers", {}]
      - ["Of course.", "She has, so we're covered", {loan_pram: "no"}]
      - ["I'll send a label.", "Great", {}]
