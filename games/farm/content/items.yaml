item:
  gold: { name: gold, currency: true }
  hoe: { name: Hoe }
  watering-can: { name: Watering can }
  wide-can:
    name: Wide watering can
    description: Waters nine tiles at once.
    sprite: watering-can
    price: 400
    verb: Water all around
    use:
      - crop.irrigate: { map: =event.map, x: =event.x, y: =event.y, radius: 1 }
      - sound.play: { id: splash }

  egg: { name: Egg, price: 15, tags: [produce] }
  milk: { name: Milk, price: 45, tags: [produce] }
  turnip: { name: Turnip, price: 25, tags: [produce] }
  strawberry: { name: Strawberry, price: 28, tags: [produce] }
  tomato: { name: Tomato, price: 22, tags: [produce] }
  melon: { name: Melon, price: 170, tags: [produce] }
  corn: { name: Corn, price: 36, tags: [produce] }
  pumpkin: { name: Pumpkin, price: 240, tags: [produce] }
  kale: { name: Kale, price: 65, tags: [produce] }
  frostberry: { name: Frostberry, price: 60, tags: [produce] }

  turnip-seeds:
    name: Turnip seeds
    description: Ripe in 3 days. Sells for 25.
    price: 10
  strawberry-seeds:
    name: Strawberry seeds
    description: Ripe in 4 days, then daily. Sells for 28.
    price: 30
  tomato-seeds:
    name: Tomato seeds
    description: Ripe in 3 days, then daily. Sells for 22.
    price: 25
  melon-seeds:
    name: Melon seeds
    description: Ripe in 5 days. Sells for 170.
    price: 50
  corn-seeds:
    name: Corn seeds
    description: Ripe in 4 days, then every 2. Sells for 36.
    price: 40
  pumpkin-seeds:
    name: Pumpkin seeds
    description: Ripe in 5 days. Sells for 240.
    price: 70
  kale-seeds:
    name: Kale seeds
    description: Ripe in 3 days. Sells for 65.
    price: 25
  frostberry-seeds:
    name: Frostberry seeds
    description: Ripe in 4 days, then daily. Sells for 60.
    price: 60

shop:
  store:
    name: Millbrook Store
    currency: gold
    buys: [produce]
    sells:
      - { item: turnip-seeds, when: crop.inSeason("turnip") }
      - { item: strawberry-seeds, when: crop.inSeason("strawberry") }
      - { item: tomato-seeds, when: crop.inSeason("tomato") }
      - { item: melon-seeds, when: crop.inSeason("melon") }
      - { item: corn-seeds, when: crop.inSeason("corn") }
      - { item: pumpkin-seeds, when: crop.inSeason("pumpkin") }
      - { item: kale-seeds, when: crop.inSeason("kale") }
      - { item: frostberry-seeds, when: crop.inSeason("frostberry") }
      - { item: wide-can, when: item.count("wide-can") == 0 }
