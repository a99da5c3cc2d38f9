# At each hour he sets out, by the stairs if need be, and then wanders round that stop.
entity:
  keeper:
    name: the keeper
    look: { sprite: hero }
    body: { speed: 2.5 }
    solid:
    talk: { lines: [I work below from seven until noon.] }
    wander: { radius: 1 }
    schedule:
      stops:
        - { hour: 6, map: green, x: 5, y: 3 }
        - { hour: 7, map: cellar, x: 6, y: 2, facing: up }
        - { hour: 12, map: green, x: 13, y: 6 }
