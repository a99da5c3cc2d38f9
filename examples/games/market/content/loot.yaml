loot:
  trinkets:
    entries: [{ item: nail, count: [2, 5], weight: 3 }, { item: ore }]
  # All of `always`, and two draws from `entries`, of which the last is a blank.
  hoard:
    always: [{ item: gold, count: [10, 20] }, { item: ore, count: 4 }]
    rolls: 2
    entries: [{ table: trinkets, weight: 3 }, { weight: 1 }]

entity:
  chest:
    name: the chest
    look: { sprite: treasure }
    solid:
    loot: { table: hoard, refill: 1200 }
