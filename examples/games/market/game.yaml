# Bags, two currencies, a shop, loot, crafting, a plot and a pond, all within reach of the start.
id: market
title: Market
kits: [starter]
plugins:
  player: { start: { map: square, x: 3, y: 2 } }
  time: { seasons: [summer] }
  item:
    slots: 6
    stack: 10
    hotbar: false
    start: [{ item: gold, count: 50 }, { item: seed, count: 2 }, { item: worm, count: 2 }]
  crop:
  shop:
  loot:
  craft:
  fishing:
