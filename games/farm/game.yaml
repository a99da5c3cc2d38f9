id: farm
title: Millbrook Farm
version: 0.1.0
description: Grow eight crops through four seasons, and earn enough to mend the village mill.
background: "#1d2b22"
view: { width: 22, height: 13 }
score: shop.earned

plugins:
  player:
    entity: farmer
    start: { map: valley, x: 6, y: 8 }
    cursor: cursor
  time:
    seasons: [spring, summer, autumn, winter]
    daysPerSeason: 7
  item:
    start:
      - { item: hoe }
      - { item: turnip-seeds, count: 8 }
      - { item: watering-can }
      - { item: gold, count: 60 }
  crop: { hoe: hoe, can: watering-can }
  shop:
  behavior:
  trigger:
  goal:
  sight:
  env:
  music: { default: valley }
