tile:
  floor:
  wall: { solid: true }
  boulder: { solid: true, under: floor }

map:
  cave: { legend: { ".": floor }, rows: ["."] }

entity:
  red-miner:
    look: { sprite: red-miner, glide: 0.14 }
    solid:
  blue-miner:
    look: { sprite: blue-miner, glide: 0.14 }
    solid:
  gem:
    look: { sprite: gem, layer: 1 }
    prize:

chamber:
  cave:
    map: cave
    size: 9
    minSize: 7
    floor: floor
    wall: wall
    steps:
      # Three boulders away from the walls cannot shut anything in.
      - { type: scatter, tile: boulder, count: 3, x: 2, y: 2, width: event.size - 4, height: event.size - 4 }
      - { type: scatter, actor: red, x: 1, y: 1, height: event.size }
      - { type: scatter, actor: blue, x: event.size - 2, y: 1, height: event.size }
      - { type: scatter, entity: gem, count: 9, x: 2, y: 1, width: event.size - 4, height: event.size }
    legend:
      "#": { tile: wall }
      ".": {}
      "o": { tile: boulder }
      "*": { entity: gem }
      "R": { actor: red }
      "B": { actor: blue }

trigger:
  fresh-points:
    on: { event: chamberStart }
    do:
      - collect.clear: {}
  gem-sound:
    on: { event: prizeCollect }
    do:
      - sound.play: { id: chime }
  last-gem:
    on: { event: prizeCollect }
    when: event.left == 0
    do:
      - game.end: { outcome: won }
