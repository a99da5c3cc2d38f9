id: doorkey
title: Door and Key
version: 0.1.0
description: Find the key, unlock the door and reach the stairs. The rules are MiniGrid DoorKey's.
background: "#12141f"
view: { width: 10, height: 10 }
score: 'game.outcome == "won" ? 1 : 0'

solve:
  state: { components: [avatar, position, door, carried], plugins: [trigger.spent] }
  skip: [player.goto]

kits: [pixel-font]

plugins:
  player:
    entity: robot
    start: { map: vault, x: 0, y: 0 }
    steer: true
    cursor: cursor
  chamber: { plan: vault, exit: goal }
  carry: { onto: bare }
  door:
  trigger:
  sight:
  env:
  theme:
    look: night
    corners: 0
    tagline: One key, one door, one way out
    art: [robot, key, door]
    score: ""
    endings:
      - { outcome: won, title: You are out!, art: [door, robot] }
