id: gems
title: Gem Rush
version: 0.1.0
description: Two miners race for nine gems. Whoever has more at the end wins.
background: "#141a1c"
view: { width: 11, height: 11 }
actors: [red, blue]
score: collect.standing.points

plugins:
  player:
    entity: red-miner
    entities: { blue: blue-miner }
    start: { map: cave, x: 0, y: 0 }
    reach: false
  chamber:
    plan: cave
    ending: 'collect.standing.lead > 0 ? "You win!" : collect.standing.lead < 0 ? "You lose." : "A draw."'
  collect:
  trigger:
  sight:
  env:
