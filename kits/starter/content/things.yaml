tile:
  floor:
  grass:
  wall: { solid: true }
  water: { solid: true }
  bush: { solid: true, under: grass }

entity:
  hero:
    look: { sprite: hero, glide: 0.14, layer: 3 }
    solid:
  key:
    name: the key
    look: { sprite: key }
    solid:
    portable:
  door:
    name: the door
    look: { sprite: door }
    door: { state: locked, key: key }
  stairs:
    look: { sprite: stairs, layer: 1 }
    transport: { sound: steps }
  treasure:
    look: { sprite: treasure }
    prize:

trigger:
  last-treasure:
    on: { event: prizeCollect }
    when: event.left == 0
    do:
      - message.show: { text: The treasure is yours! }
      - sound.play: { id: fanfare }
      - game.end: { outcome: won }
  treasure-sound:
    on: { event: prizeCollect }
    when: event.left > 0
    do:
      - sound.play: { id: chime }
  take-sound:
    on: { event: carryTake }
    do:
      - sound.play: { id: chime }
  door-sound:
    on: { event: doorToggle }
    do:
      - sound.play: { id: creak }
