entity:
  board:
    name: the notice board
    look: { sprite: board }
    solid:
    board: { notices: [Keep to the path.] }

quest:
  wolf:
    title: The wolf
    description: Something has been at the sheep.
    giver: warden
    # A phase with something to bring is handed in. Any other ends as soon as it is met.
    phases:
      - text: Find what has been at the sheep.
        objectives:
          - { reach: { map: glen, x: 14, y: 1, width: 15, height: 5 }, text: Go through the gap }
          - { defeat: wolf }
      - objectives: [{ bring: pelt }]
    do:
      - item.give: { item: sword }
      - growth.gain: { experience: 15 }
  pelts:
    title: Pelts wanted
    giver: board
    after: wolf
    repeatable: true
    objectives: [{ bring: pelt, count: 2 }]
    do: [{ item.give: { item: coin, count: 10 } }]
