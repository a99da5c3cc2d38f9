warfare:
  standard:
    troops: 2500
    gold: 600
    capacity: 3000
    capacityByLand: 40
    levy: 0.014
    growth: 0.05
    income: 6
    incomeByLand: 0.35
    speed: 3
    wildCost: 3
    cost: 3
    attrition: 1.4
    bleed: 0.7

treaty:
  standard: { term: 180, patience: 20, disgrace: 45, weakness: 0.5, most: 3 }

structure:
  city:
    name: City
    description: Click your land. Each city lets you keep 15% more troops.
    order: 1
    sprite: city
    cost: 1000
    dearer: 1500
    capacity: 0.15
  port:
    name: Port
    description: Click your coast. Its ships trade with other realms' ports, for gold.
    order: 2
    sprite: port
    cost: 1000
    dearer: 1500
    shore: true
  post:
    name: Defence post
    description: Click near your border. The land around it is three times as hard to take.
    order: 3
    sprite: post
    cost: 600
    dearer: 600
    defence: { radius: 28, factor: 3 }
    fragile: true
  silo:
    name: Silo
    description: Click your land. It fires missiles.
    order: 4
    sprite: silo
    cost: 4000
    dearer: 4000
    seconds: 8

missile:
  rocket:
    name: Rocket
    description: Click a rival. It empties a circle of land, with its troops and buildings.
    order: 1
    sprite: rocket
    cost: 3500
    launcher: silo
    speed: 30
    radius: 20
    toll: 3
  sunburst:
    name: Sunburst
    description: Click a rival. It empties a very wide circle of land.
    order: 2
    sprite: sunburst
    cost: 14000
    launcher: silo
    reload: 30
    speed: 24
    radius: 52
    toll: 3

vessel:
  boat: { name: Boat, sprite: boat, speed: 16, most: 3 }
  trader:
    name: Trader
    sprite: trader
    speed: 12
    most: 8
    trade: { port: port, every: 30, gold: 90, goldByTile: 0.5 }
