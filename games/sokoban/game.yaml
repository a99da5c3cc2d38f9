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

kits: [pixel-font]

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
  theme:
    look: night
    colors: { accent: "#ffc35e", surface: "#252036f2", raised: "#3c3556", sunken: "#17151f", rim: "#6b5f93" }
    tagline: Every crate in its place by morning
    art: [keeper, crate, goal]
    progress: '"Level " + level.current.number + " of " + level.current.of'
    score: ""
    credits: [Night Shift, Made with Tickwright]
    endings:
      - { when: level.current.of == 1, title: Solved!, art: [keeper, crate] }
      - title: Every level is solved!
        text: The sun is up, and the warehouse has never been so tidy.
        art: [crate, keeper, crate]
