a mister waters two tiles out and hurries the plant:
  settings: { misters: { chance: 1 }, rain: { chance: 0 } }
  steps:
    - item.give: { item: "misters:mister" }
    - crop.till:
    - crop.plant: { crop: turnip }
    - item.use: { item: "misters:mister", x: 6, y: 7 }
    - time.sleep:
    - expect: crop.list[0].wet and crop.list[0].daysLeft == 2
