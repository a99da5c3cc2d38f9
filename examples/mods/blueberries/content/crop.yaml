item:
  berry: { name: Blueberry, price: 24, tags: [produce] }
  seeds:
    name: Blueberry seeds
    description: Ripe in 5 days, then every 2. Lasts into summer.
    price: 45

crop:
  blueberry:
    name: Blueberry
    seed: seeds
    yields: berry
    count: 2
    seasons: [spring, summer]
    stages: [1, 2, 2]
    regrow: 2
    sprite: bush-stages

patch:
  - shop: store
    add:
      sells:
        - { item: seeds, when: 'crop.inSeason("blueberries:blueberry")' }
  - item: berry
    when: time.now.season == "winter"
    set: { price: 60 }
