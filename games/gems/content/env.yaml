env:
  default:
    description: Each gem is a point for whoever takes it, and a point off the other.
    actions:
      - { name: up, do: [player.move: { direction: up }] }
      - { name: down, do: [player.move: { direction: down }] }
      - { name: left, do: [player.move: { direction: left }] }
      - { name: right, do: [player.move: { direction: right }] }
      - { name: wait }
    observe: grid
    observations:
      # Channels: rock, gem, rival, self.
      grid:
        type: grid
        tiles: { floor: [0, 0, 0, 0], wall: [1, 0, 0, 0], boulder: [1, 0, 0, 0] }
        things:
          gem: [0, 1, 0, 0]
          red-miner: [0, 0, 1, 0]
          blue-miner: [0, 0, 1, 0]
          self: [0, 0, 0, 1]
      # Channels: rock, gem, rival.
      nearby:
        type: egocentric
        width: 7
        height: 7
        outside: wall
        opaque: [wall, boulder]
        tiles: { floor: [0, 0, 0], wall: [1, 0, 0], boulder: [1, 0, 0] }
        things: { gem: [0, 1, 0], red-miner: [0, 0, 1], blue-miner: [0, 0, 1] }
      pixels: { type: pixels, width: 88, height: 88 }
      text: { type: text }
    score: collect.standing.lead
    success: collect.standing.lead > 0
    limit: 200
    sets:
      train: { seeds: { from: 0, count: 1000000 } }
      test: { seeds: { from: 1000000, count: 1000 } }
