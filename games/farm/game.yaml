id: farm
title: Millbrook Farm
version: 0.1.0
description: Grow eight crops through four seasons, and earn enough to mend the village mill.
background: "#1d2b22"
view: { width: 22, height: 13 }
score: shop.earned

kits: [pixel-font]

plugins:
  party: { guests: 3 }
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
  quest: { announce: false }
  sight:
  env:
  music: { default: valley }
  theme:
    look: wood
    tagline: Four seasons, eight crops and one mill to mend
    art: [hen, farmer, mill-restored, cow, scarecrow]
    progress: '"Day " + time.now.day + " of " + time.now.season + ", year " + time.now.year'
    score: Gold earned
    credits: [Millbrook Farm, Made with Tickwright, Thank you for playing]
    endings:
      - title: The sails turn again
        text: There will be flour in the village this winter. The farm is yours to keep.
        art: [miller, mill-restored, farmer]
