name: escape_room
description: book an escape room
slots:
  - name: room
    description: which escape room to play
    choices: [Pharaoh's Tomb, Bank Heist, Haunted Manor, Space Station]
    synonyms:
      Pharaoh's Tomb: [Egyptian, pyramid, mummy]
      Bank Heist: [vault, robbery]
      Haunted Manor: [ghost, horror, scary]
      Space Station: [sci-fi, spaceship, astronaut]
    required: true
  - {name: players, description: number of people playing, type: integer, min: 2, max: 8, required: true}
  - {name: day, description: day of the game, type: date, required: true}
  - {name: time, description: time the game starts, type: time, min: "10:00", max: "21:30", required: true}
  - {name: name, description: name of the person booking, required: true}
  - {name: email, description: email address for the confirmation, type: email}
  - {name: birthday_package, description: whether to add the birthday package with cake and a party room, type: boolean}
