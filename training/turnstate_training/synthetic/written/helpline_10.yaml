# Model-written and model-labelled.
- name: flood_claim_accommodation
  description: insurer finds somewhere to stay after damage
  slots:
    - {name: n_adults, description: "grown-ups to house", type: integer}
    - {name: n_kids, description: "children to house", type: integer}
    - {name: near, description: "area to stay in"}
    - {name: step_free, description: "needs access without stairs", type: boolean}
    - {name: stay_type, description: "kind of place", choices: ["hotel", "apartment", "with relatives"]}
    - {name: from_night, description: "first night", type: date}
  dialogues:
    - - ["", "The river came in on Saturday, we had 2 feet of water downstairs and the loss adjuster says it will be 4 months before it's dry. We can't stay here with the little ones.", {}]
      - ["I'm so sorry. How many of you?", "three children and two adults", {n_kids: "three", n_adults: "two"}]
      - ["What kind of place?", "Somewhere with our own kitchen and front door", {stay_type: "apartment"}]
      - ["Where?", "I work in Worcester but the school's in Bewdley, so there", {near: "Bewdley"}]
      - ["Do you need step-free?", "Stairs are no bother", {step_free: "no"}]
      - ["From when?", "tonight", {from_night: "tonight"}]
    - - ["We can book a hotel for you.", "No need, my daughter's putting me up.", {stay_type: "with relatives"}]
      - ["Just yourself?", "Me and my husband, so 2. We're both 78.", {n_adults: "2"}]
      - ["We pay £15 a night towards it. Starting when?", "Tuesday", {from_night: "Tuesday"}]
      - ["Noted.", "She's got 3 boys so it'll be lively.", {}]
    - - ["", "need a room at a Premier Inn or similar, I use a wheelchair", {stay_type: "hotel", step_free: "yes"}]
      - ["There's one in Kendal from Thursday.", "that'll be great", {near: "Kendal", from_night: "Thursday"}]
      - ["How many adults?", "1", {n_adults: "1"}]
- name: email_quota_ticket
  description: mailbox is full
  slots:
    - {name: new_quota_gb, description: "size requested", type: integer}
    - {name: archive, description: "move old mail to the archive", type: boolean}
    - {name: client, description: "mail program used"}
  dialogues:
    - - ["", "I'm at 49 of 50 GB, can I have 100", {new_quota_gb: "100"}]
      - ["Shall we also archive old mail?", "Please don't, I search it constantly", {archive: "no"}]
      - ["Which program do you use?", "Thunderbird", {client: "Thunderbird"}]
      - ["Restart it in 10 minutes.", "OK", {}]
    - - ["IT, hello.", "Apple Mail keeps saying I'm full. I've got 31,000 unread", {client: "Apple Mail"}]
      - ["I can raise you to 20 or 40 GB.", "bigger", {new_quota_gb: "40"}]
      - ["Done.", "and shove anything ancient into cold storage", {archive: "yes"}]
      - ["Will do.", "ta", {}]
    - - ["", "what's the archive, is it slower?", {}]
      - ["Slightly. Want it on?", "I'll check with my PA first", {}]
      - ["Okay. More space meanwhile?", "yes 75 please. my colleague has 200!", {new_quota_gb: "75"}]
- name: personal_loan_holiday
  description: pause loan repayments
  slots:
    - {name: loan_ref, description: "loan number"}
    - {name: months_off, description: "payments to skip", type: integer}
    - {name: hardship, description: "cause", choices: ["job loss", "illness", "separation", "unexpected bill"]}
    - {name: up_to_date, description: "no payments missed so far", type: boolean}
    - {name: restart, description: "date payments begin again", type: date}
  dialogues:
    - - ["", "I was made redundant after 11 years and need 3 months' breathing space", {hardship: "job loss", months_off: "3"}]
      - ["Have you missed any payments?", "Not one", {up_to_date: "yes"}]
      - ["Payments would restart on 5 October. Is that OK?", "Yes", {restart: "5 October"}]
      - ["Loan number?", "L-448120", {loan_ref: "L-448120"}]
    - - ["What's changed?", "me and my wife have split up", {hardship: "separation"}]
      - ["Is the account up to date?", "last months bounced", {up_to_date: "no"}]
      - ["How long do you need?", "ive got 18 payments left. skip 2", {months_off: "2"}]
      - ["Interest still builds up, about £46.", "understood", {}]
    - - ["", "Roof repair just cost me $3,800 out of nowhere. Loan 20931.", {hardship: "unexpected bill", loan_ref: "20931"}]
      - ["We allow up to six months.", "I won't need that many. One.", {months_off: "One"}]
      - ["Restart date?", "Next one's due May 15, so June 15.", {restart: "June 15"}]
      - ["Arranged.", "Thank you so much.", {}]
- name: noise_complaint
  description: environmental health reporting line
  slots:
    - {name: source, description: "what makes the noise"}
    - {name: noisy_address, description: "where it comes from"}
    - {name: starts_at, description: "time it begins", type: time}
    - {name: stops_at, description: "time it ends", type: time}
    - {name: spoke_to_them, description: "has approached the people responsible", type: boolean}
    - {name: anonymous, description: "keep the caller's identity hidden", type: boolean}
  dialogues:
    - - ["", "Can you do anything about loud music from 14 Beech Court? I'm at 16 Beech Court.", {source: "loud music", noisy_address: "14 Beech Court"}]
      - ["When does it happen?", "Goes on till 3am, from about 11pm. I'm up at 6 for work.", {stops_at: "3am", starts_at: "11pm"}]
      - ["Have you spoken to them?", "I wouldn't dare", {spoke_to_them: "no"}]
      - ["Can we mention your name?", "Please don't", {anonymous: "yes"}]
    - - ["What's the noise?", "drilling", {source: "drilling"}]
      - ["What time does it stop?", "9pm", {stops_at: "9pm"}]
      - ["And start?", "they're allowed from 8 but they begin at 6:30", {starts_at: "6:30"}]
      - ["Do you want to stay anonymous?", "tell them it's me, I've been round twice already", {anonymous: "no", spoke_to_them: "yes"}]
    - - ["", "It's not the traffic, I'm used to that, it's the barking", {source: "barking"}]
      - ["Which address?", "2 Mill Yard", {noisy_address: "2 Mill Yard"}]
      - ["We'll send you a diary to fill in for 14 days.", "All right.", {}]
- name: uniform_reorder
  description: staff stores, replacement workwear
  slots:
    - {name: garment, description: "piece of uniform"}
    - {name: size, description: "size", choices: ["S", "M", "L", "XL", "XXL"]}
    - {name: how_many, description: "quantity", type: integer}
    - {name: embroider, description: "stitch the wearer's name on", type: boolean}
    - {name: depot, description: "site to send to"}
  dialogues:
    - - ["", "Can I get 3 polo shirts in extra large?", {how_many: "3", garment: "polo shirts", size: "XL"}]
      - ["Name on them?", "I'd rather customers didn't know it", {embroider: "no"}]
      - ["Which depot?", "I transferred from Crewe to Stoke", {depot: "Stoke"}]
      - ["Ordered.", "Ta, I've been washing the same 2 all week", {}]
    - - ["What do you need?", "fleece. boots are still ok", {garment: "fleece"}]
      - ["Size?", "the small was a bit snug, go medium", {size: "M"}]
      - ["How many?", "1", {how_many: "1"}]
      - ["Okay.", "stitch Danni on it so nobody nicks it", {embroider: "yes"}]
    - - ["", "There's a large order coming from our team next month, but for now just two aprons", {how_many: "two", garment: "aprons"}]
      - ["What size?", "Biggest you have", {size: "XXL"}]
      - ["Send to Harlow?", "Yes", {depot: "Harlow"}]
      - ["On the way.", "Sorry, small, not the biggest. I was reading the wrong row.", {size: "S"}]
- name: solar_export_registration
  description: get paid for electricity sent to the grid
  slots:
    - {name: kw, description: "system size", type: number}
    - {name: installer, description: "firm that fitted it"}
    - {name: commissioned, description: "date switched on", type: date}
    - {name: battery, description: "has storage", type: boolean}
    - {name: certificate, description: "holds the installation certificate", type: boolean}
  dialogues:
    - - ["", "We've got 12 panels, 4.8 kW, and want to be paid for export", {kw: "4.8"}]
      - ["Who installed them?", "We had quotes from SunCo and Helios but went with Brightside", {installer: "Brightside"}]
      - ["Any battery?", "Couldn't stretch to one", {battery: "no"}]
      - ["Do you have the certificate?", "Still waiting on it", {certificate: "no"}]
    - - ["When was the system switched on?", "scaffold went up 3 April, live on 11 April", {commissioned: "11 April"}]
      - ["Size?", "6.2, plus a 13.5 Powerwall", {kw: "6.2", battery: "yes"}]
      - ["We pay 15p a unit.", "my last supplier paid 4!", {}]
      - ["I'll need the certificate.", "got it in the folder here", {certificate: "yes"}]
    - - ["", "Would I earn more if I bought a battery?", {}]
      - ["Possibly. What size is your system?", "3.6", {kw: "3.6"}]
      - ["Installer?", "Northern Solar, last June", {installer: "Northern Solar", commissioned: "last June"}]
- name: airline_name_correction
  description: fix a passenger's details on a booking
  slots:
    - {name: pnr, description: "booking reference"}
    - {name: correct_name, description: "name as it should read"}
    - {name: checked_in, description: "already checked in", type: boolean}
    - {name: booked_direct, description: "bought from the airline itself", type: boolean}
  dialogues:
    - - ["", "My ticket says Jon Smyth but my passport says John Smyth", {correct_name: "John Smyth"}]
      - ["Did you book with us directly?", "Through Expedia", {booked_direct: "no"}]
      - ["Have you checked in?", "It doesn't open until tomorrow", {checked_in: "no"}]
      - ["Reference?", "X7K2PL", {pnr: "X7K2PL"}]
    - - ["Booking reference?", "flight's EI154, ref is 2HQ9ZD", {pnr: "2HQ9ZD"}]
      - ["What should the name be?", "Zoë Achterberg. my husband Wim typed it wrong on your app", {correct_name: "Zoë Achterberg", booked_direct: "yes"}]
      - ["Changed.", "I'd already printed my boarding pass, is that a problem?", {checked_in: "yes"}]
      - ["Just print it again.", "ok", {}]
    - - ["", "surname and first name are in the wrong boxes on booking RM44TA", {pnr: "RM44TA"}]
      - ["So it should be Nguyen Thanh?", "no that's how it is now. Thanh Nguyen", {correct_name: "Thanh Nguyen"}]
      - ["Fixed, no charge.", "thanks, I read it could be 160 euro", {}]
- name: benefits_enrolment
  description: choose employee benefits for the year
  slots:
    - {name: medical_tier, description: "who the health plan covers", choices: ["employee", "employee + spouse", "family"]}
    - {name: dental, description: "dental plan", type: boolean}
    - {name: vision, description: "eye care plan", type: boolean}
    - {name: fsa, description: "yearly flexible spending amount", type: number}
    - {name: commuter, description: "transit benefit", type: boolean}
  dialogues:
    - - ["", "I need to cover me, my wife and our two boys", {medical_tier: "family"}]
      - ["Dental and vision?", "Teeth yes, but we've all got perfect eyesight", {dental: "yes", vision: "no"}]
      - ["Flexible spending?", "Put in 2000 last year and lost 600. Go with 1200.", {fsa: "1200"}]
      - ["Commuter benefit?", "I walk to work", {commuter: "no"}]
      - ["Submitted.", "Thanks", {}]
    - - ["Who should the medical plan cover?", "only me. my husband has his own", {medical_tier: "employee"}]
      - ["Dental?", "I'm on his for that", {dental: "no"}]
      - ["Anything else?", "the subway pass thing, and the one for contacts and glasses", {commuter: "yes", vision: "yes"}]
      - ["The FSA maximum is $3,300.", "wow who spends that", {}]
    - - ["", "Sorry I'm late, I was at the dentist. When does enrollment close, November 15?", {}]
      - ["Yes. Want to do it now?", "Sure. Just the two of us, me and my wife. $500 in the FSA.", {medical_tier: "employee + spouse", fsa: "$500"}]
      - ["Add vision for $6?", "I'll pass", {vision: "no"}]
      - ["Okay.", "Take the spending account amount out, I want to do the math first", {fsa: CLEAR}]
- name: vacuum_spares_helpline
  description: warranty parts for a vacuum cleaner
  slots:
    - {name: spare, description: "part required"}
    - {name: series, description: "model"}
    - {name: registered, description: "guarantee was registered", type: boolean}
    - {name: send_to, description: "delivery postcode"}
  dialogues:
    - - ["", "Do you have a battery for the V10? Mine lasts 3 minutes.", {spare: "battery", series: "V10"}]
      - ["Did you register the guarantee?", "I never fill those cards in", {registered: "no"}]
      - ["Then it's £65. Postcode?", "G12 8QQ", {send_to: "G12 8QQ"}]
      - ["It'll arrive Thursday.", "Lovely", {}]
    - - ["Which part?", "thought it was the filter but its the hose thats split", {spare: "hose"}]
      - ["Model?", "Rocket 360", {series: "Rocket 360"}]
      - ["Is it registered?", "did it online the day i got it", {registered: "yes"}]
      - ["Send to BS3 1QG?", "thats my old place, BS7 9LT now", {send_to: "BS7 9LT"}]
    - - ["", "I've owned 4 of your machines and this is the first to go wrong", {}]
      - ["Sorry to hear it. What do you need?", "A brush bar", {spare: "brush bar"}]
      - ["Is yours the upright Animal 2 or the cordless Micro?", "The upright", {series: "Animal 2"}]
- name: ferry_booking_amend
  description: change an existing crossing
  slots:
    - {name: new_date, description: "day they now want to sail", type: date}
    - {name: sailing, description: "departure time wanted", type: time}
    - {name: flexi, description: "holds a flexible fare", type: boolean}
    - {name: cabin, description: "add a cabin", type: boolean}
    - {name: travellers, description: "people sailing", type: integer}
  dialogues:
    - - ["", "We're booked for 5 August but need 7 August", {new_date: "7 August"}]
      - ["Sailings are 07:15, 13:30 and 22:00.", "It's a 5 hour drive to the port, so the last", {sailing: "22:00"}]
      - ["Would you like a cabin?", "We'll doze in the lounge", {cabin: "no"}]
      - ["Is yours a flexible fare?", "It was the cheapest no-changes one", {flexi: "no"}]
      - ["Then there's a £30 fee.", "Fair enough", {}]
    - - ["What would you like to change?", "we were 5, now we're 4", {travellers: "4"}]
      - ["Done. Anything else?", "my train gets in at 9:40 so put us on the 11:00", {sailing: "11:00"}]
      - ["Moved.", "and I get seasick, so somewhere private to lie down please", {cabin: "yes"}]
      - ["Added, £42.", "thanks", {}]
    - - ["", "I paid extra so I could change for free. Can I go Sunday?", {flexi: "yes", new_date: "Sunday"}]
      - ["There's space at 6am.", "God no", {}]
      - ["Or 2pm.", "Much better", {sailing: "2pm"}]
- name: data_request_desk
  description: privacy team handling personal data requests
  slots:
    - {name: request, description: "what they want done with their data", choices: ["copy", "delete", "correct"]}
    - {name: subject_email, description: "address on the account", type: email}
    - {name: current_customer, description: "still uses our service", type: boolean}
  dialogues:
    - - ["", "I want to see everything you hold on me", {request: "copy"}]
      - ["Are you a current customer?", "I left in 2022", {current_customer: "no"}]
      - ["Which email was on the account?", "p.varga@net.example", {subject_email: "p.varga@net.example"}]
      - ["You'll hear within 30 days.", "Good", {}]
    - - ["Privacy team.", "you keep mailing me from news@shoply.example. erase me completely", {request: "delete"}]
      - ["Your address?", "tam@quick.example", {subject_email: "tam@quick.example"}]
      - ["That will close any open account too.", "oh. I still order every week. just send me what you've got then", {current_customer: "yes", request: "copy"}]
    - - ["", "You have my birthday wrong on file, please fix it", {request: "correct"}]
      - ["Is the account under ros@field.example?", "Yes", {subject_email: "ros@field.example"}]
      - ["I'll send a form.", "Do you delete the old information afterwards?", {}]
- name: gas_smell_followup
  description: book reconnection after the gas was capped
  slots:
    - {name: job_no, description: "number on the warning label"}
    - {name: repaired, description: "the faulty appliance has been fixed", type: boolean}
    - {name: home_from, description: "someone is in from", type: time}
    - {name: home_until, description: "someone is in until", type: time}
    - {name: heaters, description: "needs temporary heaters", type: boolean}
  dialogues:
    - - ["", "Your man turned us off at 10 last night. The label says job G77410.", {job_no: "G77410"}]
      - ["Has the appliance been repaired?", "Plumber finished an hour ago", {repaired: "yes"}]
      - ["When are you in?", "Up to 5pm, any time after 12", {home_until: "5pm", home_from: "12"}]
      - ["Need heaters meanwhile?", "We've got the log burner", {heaters: "no"}]
    - - ["Has the fault been put right?", "landlord hasnt sent anyone", {repaired: "no"}]
      - ["We can't reconnect until then.", "its 6 degrees in here, can you lend us something to keep warm", {heaters: "yes"}]
      - ["Yes. Until what time are you in?", "8pm", {home_until: "8pm"}]
      - ["And from?", "3:30", {home_from: "3:30"}]
      - ["See you then.", "make the 8pm 7pm, got to go out", {home_until: "7pm"}]
- name: retailer_aftersales
  description: return one thing and arrange repair of another
  services:
    - name: return
      description: send a purchase back
      slots:
        - {name: item, description: "what is going back"}
        - {name: day, description: "drop-off day", type: date}
        - {name: shop, description: "store it is taken to"}
    - name: repair
      description: get a purchase mended
      slots:
        - {name: item, description: "what needs mending"}
        - {name: day, description: "workshop day", type: date}
        - {name: shop, description: "store doing the work"}
        - {name: quote_first, description: "wants a price before work starts", type: boolean}
  dialogues:
    - - ["", "I'd like to bring a toaster back to your Ealing store on Saturday", {return.item: "toaster", return.shop: "Ealing", return.day: "Saturday"}]
      - ["Certainly. Anything else?", "My laptop needs mending too", {repair.item: "laptop"}]
      - ["Our Brentford workshop can see it on Tuesday.", "OK", {repair.shop: "Brentford", repair.day: "Tuesday"}]
      - ["Do you want a quote first?", "Just get on with it, whatever it costs", {repair.quote_first: "no"}]
      - ["Booked.", "I'll do the toaster Sunday instead", {return.day: "Sunday"}]
    - - ["How can I help?", "can you fix a soundbar? tell me the cost before you touch it", {repair.item: "soundbar", repair.quote_first: "yes"}]
      - ["Yes. Where and when?", "Geelong, Friday", {repair.shop: "Geelong", repair.day: "Friday"}]
      - ["Done.", "ill return a blender same trip, same shop", {return.item: "blender", return.shop: "Geelong", return.day: "Friday"}]
      - ["No problem.", "bought it in Ballarat, thats ok yeah?", {}]
- name: two_factor_new_phone
  description: re-enrol sign-in codes on a new device
  slots:
    - {name: login, description: "user ID"}
    - {name: has_old_phone, description: "previous phone is still to hand", type: boolean}
    - {name: platform, description: "new phone's system", choices: ["iOS", "Android"]}
    - {name: backup_codes, description: "saved recovery codes", type: boolean}
  dialogues:
    - - ["", "Switched from an iPhone to a Samsung and my codes are gone", {platform: "Android"}]
      - ["Do you still have the old phone?", "Traded it in", {has_old_phone: "no"}]
      - ["Any backup codes?", "Was I supposed to keep those? Oops.", {backup_codes: "no"}]
      - ["User ID?", "gmorales", {login: "gmorales"}]
    - - ["What's your ID?", "ticket is INC0091, my ID's wt4402", {login: "wt4402"}]
      - ["What's the new phone?", "iPhone 16. old one's here on the desk", {platform: "iOS", has_old_phone: "yes"}]
      - ["Scan the code I've sent.", "it's showing 482 119, is that good?", {}]
      - ["That's working.", "cheers", {}]
    - - ["", "I printed the recovery sheet last year and have it here", {backup_codes: "yes"}]
      - ["Good. Android or iOS?", "The Apple one", {platform: "iOS"}]
      - ["Use the first code on the sheet.", "I'm in, thanks", {}]
- name: property_tax_installments
  description: county treasurer payment line
  slots:
    - {name: parcel, description: "parcel number"}
    - {name: n_payments, description: "instalments to split into", type: integer}
    - {name: primary_home, description: "owner lives at the property", type: boolean}
  dialogues:
    - - ["", "My bill's $5,240 and I'd like to split it in 4", {n_payments: "4"}]
      - ["Is it your primary residence?", "It's a rental, we have tenants in it", {primary_home: "no"}]
      - ["Parcel number?", "14-22-301-009", {parcel: "14-22-301-009"}]
    - - ["We offer 2, 6 or 10 payments.", "As many as I can get", {n_payments: "10"}]
      - ["Do you live there?", "Going on 33 years", {primary_home: "yes"}]
      - ["And the parcel?", "Lot 7 is my brother's. Mine is R55018.", {parcel: "R55018"}]
      - ["You're enrolled.", "Thank you, dear", {}]
- name: flower_delivery_complaint
  description: a bouquet order went wrong
  slots:
    - {name: sent_to, description: "who the flowers were for"}
    - {name: occasion, description: "why they were sent"}
    - {name: redeliver_on, description: "day for a fresh bouquet", type: date}
    - {name: same_card, description: "reuse the original message", type: boolean}
  dialogues:
    - - ["", "The roses I sent Margaret for her birthday on Tuesday were dead on arrival. Her sister Pat had to ring and tell me, because she'd never complain herself, and I paid £48 for them.", {sent_to: "Margaret", occasion: "birthday"}]
      - ["I'm so sorry. Can we send more tomorrow?", "She's out all day tomorrow", {}]
      - ["Saturday?", "Yes, do", {redeliver_on: "Saturday"}]
      - ["Same message?", "It would look odd now, I'll write a new one", {same_card: "no"}]
    - - ["Who were they for?", "they're from me, Tom, to Ayesha", {sent_to: "Ayesha"}]
      - ["Was it a special occasion?", "anniversary, 10 years", {occasion: "anniversary"}]
      - ["When shall we resend?", "friday, and leave the note exactly as it was", {redeliver_on: "friday", same_card: "yes"}]
      - ["Done.", "thanks", {}]
