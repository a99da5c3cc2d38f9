id: gems
title: Gem Rush
version: 0.1.0
description: Two miners race for nine gems. Whoever has more at the end wins.
background: "#141a1c"
view: { width: 11, height: 12 }
actors: [red, blue]
score: collect.standing.points

kits: [pixel-font]

plugins:
  party: { finish: true }
  player:
    entity: red-miner
    entities: { blue: blue-miner }
    start: { map: cave, x: 0, y: 0 }
    reach: false
  chamber:
    plan: cave
  collect: { race: 9 }
  trigger:
  sight:
  env:
  theme:
    look: night
    colors: { accent: "#6df0c2", muted: "#a3bfbc", surface: "#1b2a2df2", raised: "#2d4448", sunken: "#101719", rim: "#4f7a7a" }
    tagline: Nine gems, two miners
    art: [red-miner, gem, blue-miner]
    score: Gems
    endings:
      - { when: collect.standing.lead > 0, title: You win!, art: [gem, gem, gem] }
      - { when: collect.standing.lead < 0, title: You lose., art: [boulder] }
      - { title: A draw., art: [red-miner, blue-miner] }
