season:
  spring: { name: Spring }
  summer: { name: Summer }
  autumn: { name: Autumn }
  winter: { name: Winter }

crop:
  turnip:
    name: Turnip
    seed: turnip-seeds
    yields: turnip
    seasons: [spring]
    stages: [1, 1, 1]
    sprite: crop-turnip
  strawberry:
    name: Strawberry
    seed: strawberry-seeds
    yields: strawberry
    seasons: [spring]
    stages: [1, 1, 2]
    regrow: 1
    sprite: crop-strawberry
  tomato:
    name: Tomato
    seed: tomato-seeds
    yields: tomato
    seasons: [summer]
    stages: [1, 1, 1]
    regrow: 1
    sprite: crop-tomato
  melon:
    name: Melon
    seed: melon-seeds
    yields: melon
    seasons: [summer]
    stages: [1, 2, 2]
    sprite: crop-melon
  corn:
    name: Corn
    seed: corn-seeds
    yields: corn
    seasons: [summer, autumn]
    stages: [1, 1, 2]
    regrow: 2
    sprite: crop-corn
  pumpkin:
    name: Pumpkin
    seed: pumpkin-seeds
    yields: pumpkin
    seasons: [autumn]
    stages: [1, 2, 2]
    sprite: crop-pumpkin
  kale:
    name: Kale
    seed: kale-seeds
    yields: kale
    seasons: [autumn, winter]
    stages: [1, 1, 1]
    sprite: crop-kale
  frostberry:
    name: Frostberry
    seed: frostberry-seeds
    yields: frostberry
    seasons: [winter]
    stages: [1, 1, 2]
    regrow: 1
    sprite: crop-frostberry
