env:
  default:
    description: One level an episode.
    actions:
      - { name: up, do: [player.move: { direction: up }] }
      - { name: down, do: [player.move: { direction: down }] }
      - { name: left, do: [player.move: { direction: left }] }
      - { name: right, do: [player.move: { direction: right }] }
    observe: grid
    observations:
      # Channels: wall, goal, crate, keeper.
      grid:
        type: grid
        width: 10
        height: 10
        outside: wall
        tiles: { floor: [0, 0, 0, 0], goal: [0, 1, 0, 0], wall: [1, 0, 0, 0], void: [1, 0, 0, 0] }
        things: { crate: [0, null, 1, 0], self: [0, null, 0, 1] }
      # Channels: wall, goal, crate.
      nearby:
        type: egocentric
        width: 9
        height: 9
        outside: wall
        tiles: { floor: [0, 0, 0], goal: [0, 1, 0], wall: [1, 0, 0], void: [1, 0, 0] }
        things: { crate: [0, null, 1] }
      pixels: { type: pixels, width: 112, height: 96 }
      text: { type: text }
    score: push.progress.placed
    reward: 'event.gain - 0.1 + (game.outcome == "won" ? 10 : 0)'
    limit: 120
    set: all
    sets:
      all:
        options:
          - { firstLevel: first-crate }
          - { firstLevel: corner }
          - { firstLevel: two-bays }
          - { firstLevel: pillar }
          - { firstLevel: crossing }
          - { firstLevel: last-load }
      train:
        options:
          - { firstLevel: first-crate }
          - { firstLevel: corner }
          - { firstLevel: two-bays }
          - { firstLevel: crossing }
      test:
        options:
          - { firstLevel: pillar }
          - { firstLevel: last-load }
