tile:
  floor: { tags: [bare] }
  wall: { solid: true }
  goal:

map:
  vault: { legend: { ".": floor }, rows: ["."] }

entity:
  robot:
    look: { sprite: robot, glide: 0.14, layer: 3 }
    solid:
  key:
    name: a brass key
    look: { sprite: key }
    solid:
    portable:
  door:
    look: { sprite: door }
    door: { state: locked, key: key }

chamber:
  vault:
    map: vault
    size: 8
    minSize: 5
    floor: floor
    wall: wall
    steps:
      - { type: fill, tile: goal, x: event.size - 2, y: event.size - 2 }
      - { type: draw, name: split, from: 2, to: event.size - 3 }
      - { type: draw, name: gap, from: 1, to: event.size - 3 }
      - { type: fill, tile: wall, x: event.split, y: 0, height: event.size }
      - { type: fill, tile: floor, x: event.split, y: event.gap }
      - { type: scatter, entity: door, x: event.split, y: event.gap }
      - { type: scatter, actor: player, x: 0, y: 0, width: event.split, height: event.size }
      - { type: scatter, entity: key, x: 0, y: 0, width: event.split, height: event.size }
    legend:
      "#": { tile: wall }
      ".": {}
      "G": { tile: goal }
      "K": { entity: key }
      "D": { entity: door }
      "^": { actor: player, facing: up }
      "v": { actor: player, facing: down }
      "<": { actor: player, facing: left }
      ">": { actor: player, facing: right }

trigger:
  win-sound:
    on: { event: gameEnd }
    do:
      - sound.play: { id: fanfare }
  take-sound:
    on: { event: carryTake }
    do:
      - sound.play: { id: chime }
  door-sound:
    on: { event: doorToggle }
    do:
      - sound.play: { id: creak }
