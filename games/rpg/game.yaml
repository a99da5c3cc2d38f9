id: rpg
title: Gullwick Light
version: 0.1.0
description: The lighthouse is dark and the fleet is out. Find oil, a lens and a stolen flame.
background: "#221a2e"
view: { width: 24, height: 14 }
score: growth.now.experience
kits: [pixel-font]

plugins:
  party: { guests: 3 }
  player:
    entity: wren
    range: 1.75
    start: { map: town, x: 21, y: 29 }
  time:
    seasons: [autumn]
    daysPerSeason: 90
    ticksPerDay: 9600
    sleep: false
    light:
      - { hour: 6, color: "#fff4ec" }
      - { hour: 8, color: "#ffffff" }
      - { hour: 17, color: "#ffffff" }
      - { hour: 19, color: "#f8c0a0" }
      - { hour: 20.5, color: "#7c78b8" }
      - { hour: 24, color: "#585c9c" }
  item:
    slots: 32
    hotbar: false
    start:
      - { item: wick-knife }
      - { item: oilskin }
      - { item: crown, count: 15 }
  growth:
    levels: [30, 90, 190, 340, 560, 850, 1200]
    perLevel: { health: 4, damage: 1 }
  combat:
    respawn: { map: inn, x: 15, y: 4 }
  motion:
  area:
  transport:
  zone:
  schedule:
  light:
  behavior:
  dialogue:
  quest:
  shop:
  loot:
  craft:
  crop:
  fishing:
  trigger:
  theme:
    look: night
    colors: { accent: "#f5b942" }
    backdrop: title-picture
    tagline: Six boats, one fog, and your first day at work
    score: Experience
    progress: '"Level " + growth.now.level'
    endings:
      - outcome: won
        when: flag.get("shared")
        title: Two lights
        art: [odda, wren, midge, isa, moth-queen]
        text: >-
          The beam swings out over the reef, and six boats follow it home. Midge is first down the
          pier. Under the hill, a small lantern burns on in the dark, and in spring four young moths
          come to circle the tower. Odda enters them in the log as staff.
      - outcome: won
        title: The boats come home
        art: [odda, wren, midge, isa]
        text: >-
          The beam swings out over the reef, and six boats follow it home. Midge is first down the
          pier. It is the brightest light on the coast, and no moth ever comes to it. Some nights,
          trimming the wick, you wonder whether there had been enough for two.
