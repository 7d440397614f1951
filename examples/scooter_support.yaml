# The dialogues in scooter_support.jsonl are model-written and model-labelled.
name: scooter_support
description: customer support for rented e-scooters
services:
  - name: ride_problem
    description: report a problem with a scooter
    slots:
      - {name: scooter_id, description: code printed on the scooter, pattern: '^[Ss][Cc]-?[0-9]{4}$', required: true}
      - name: issue
        description: what is wrong with the scooter
        choices: [brakes, battery, flat tyre, lock]
        synonyms:
          flat tyre: [puncture, flat tire]
          battery: [out of charge]
        required: true
      - name: station
        description: docking station where the scooter is now
        values: [Central Station, Harbour Front, Market Square, University Library, Riverside Park, Museum Quarter]
        synonyms:
          University Library: [uni library]
      - {name: injured, description: whether anyone was hurt, type: boolean}
  - name: refund
    description: ask for money back for a ride
    slots:
      - {name: ride_date, description: day of the ride that was charged, type: date, prefer: past, required: true}
      - {name: amount, description: amount of money to refund, type: number, min: 0.01, max: 200, required: true}
      - {name: method, description: where the money should go, choices: [card, ride credit], synonyms: {ride credit: [wallet, app balance]}}
      - {name: phone, description: phone number on the account, type: phone, required: true}
