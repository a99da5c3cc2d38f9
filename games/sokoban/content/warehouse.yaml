tile:
  floor:
  goal: { tags: [goal] }
  wall: { solid: true }
  void: { solid: true }

sprite:
  void: { frames: { idle: { rows: ["."] } } }

map:
  warehouse: { legend: { ".": floor }, rows: ["."] }

entity:
  keeper:
    look: { sprite: keeper, glide: 0.12 }
    solid:
  crate:
    look: { sprite: crate, glide: 0.12 }
    solid:
    pushable:

trigger:
  push-sound:
    on: { event: push }
    do:
      - sound.play: { id: '=event.placed ? "placed" : "push"' }
  win-sound:
    on: { event: gameEnd }
    do:
      - sound.play: { id: fanfare }
