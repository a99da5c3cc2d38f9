# The actions, the numbers in a cell (kind, colour, state) and the reward are MiniGrid's.
env:
  default:
    description: Use the key to open the door, then get to the goal.
    actions:
      - { name: left, do: [player.turn: { side: left }] }
      - { name: right, do: [player.turn: { side: right }] }
      - { name: forward, do: [player.forward: {}] }
      - { name: pickup, do: [carry.take: {}] }
      - { name: drop, do: [carry.drop: {}] }
      - { name: toggle, do: [door.toggle: {}] }
      - { name: done }
    observe: [image, direction]
    observations:
      image:
        type: egocentric
        width: 7
        height: 7
        ahead: true
        axes: xy
        outside: wall
        opaque: [wall, door.closed, door.locked]
        holding: carry.held
        tiles: { floor: [1, 0, 0], wall: [2, 5, 0], goal: [8, 1, 0] }
        things:
          door.open: [4, 4, 0]
          door.closed: [4, 4, 1]
          door.locked: [4, 4, 2]
          key: [5, 4, 0]
          self: [1, 0, 0]
          self.key: [5, 4, 0]
      direction: { type: choice, value: sight.things.facing, among: [right, down, left, up] }
      grid:
        type: grid
        axes: xy
        holding: player.where.facing
        tiles: { floor: [1, 0, 0], wall: [2, 5, 0], goal: [8, 1, 0] }
        things:
          door.open: [4, 4, 0]
          door.closed: [4, 4, 1]
          door.locked: [4, 4, 2]
          key: [5, 4, 0]
          self.right: [10, 0, 0]
          self.down: [10, 0, 1]
          self.left: [10, 0, 2]
          self.up: [10, 0, 3]
      vector:
        type: vector
        values:
          - { value: player.where.x / map.size("vault").width, max: 1 }
          - { value: player.where.y / map.size("vault").height, max: 1 }
          - { value: player.where.ahead.x - player.where.x, min: -1, max: 1 }
          - { value: player.where.ahead.y - player.where.y, min: -1, max: 1 }
          - { value: carry.held != null, max: 1 }
      pixels: { type: pixels, width: 80, height: 80 }
      text: { type: text }
    reward: 'game.outcome == "won" ? 1 - 0.9 * (event.step / event.limit) : 0'
    limit: 10 * map.size("vault").width * map.size("vault").height
    sets:
      train: { seeds: { from: 0, count: 1000000 } }
      test: { seeds: { from: 1000000, count: 1000 } }
