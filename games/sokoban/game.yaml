id: sokoban
title: Night Shift
version: 0.1.0
description: Push every crate onto a marked tile. You cannot pull.
background: "#17151f"
view: { width: 14, height: 12 }
score: push.progress.placed

solve:
  state:
    components: [avatar, pushable, position.x, position.y]
    ignore: [look, push, trigger]
  guide: push.outlook.distance
  hopeless: push.outlook.stuck

plugins:
  player:
    entity: keeper
    start: { map: warehouse, x: 0, y: 0 }
    reach: false
    pace: 2
  level:
    map: warehouse
    order: [first-crate, corner, two-bays, pillar, crossing, last-load]
    outside: void
    balance: { crates: "$*", goals: ".*+" }
    legend:
      "#": { tile: wall }
      " ": { tile: floor }
      "-": { tile: floor }
      "_": { tile: floor }
      ".": { tile: goal }
      "$": { tile: floor, entity: crate }
      "*": { tile: goal, entity: crate }
      "@": { tile: floor, player: true }
      "+": { tile: goal, player: true }
  push:
  trigger:
  sight:
  env:
