page:
  yard: { label: Yard, description: Your hives and their honey., symbol: home, order: 1, key: KeyY }
  craft: { label: Craft, symbol: flask, order: 2, shows: unlocks, when: bees.facts.hives >= 2 }
  feats: { label: Achievements, symbol: trophy, order: 3, shows: achievements }
  best: { label: Scores, symbol: podium, order: 4, shows: scores }
  settings: { label: Settings, symbol: gear, order: 5, shows: settings }

history:
  coins: { value: bees.facts.coins, limit: 1000 }
  honey: { value: bees.facts.honey, limit: 500 }

hint:
  start: { page: yard, title: Welcome, text: A second hive opens the Craft page. }

achievement:
  rich:
    name: Liquid gold
    description: Hold $1,000.
    when: event.coins >= 1000
    progress: event.coins / 1000

unlock:
  smoker:
    { name: Smoker, tree: Craft, detail: $40, price: [{ bees.spend: { coins: 40 } }] }
  clover:
    name: Clover field
    description: Twice the honey.
    tree: Craft
    requires: [smoker]
    detail: $200
    price: [{ bees.spend: { coins: 200 } }]
  retire:
    name: Retire
    tree: Craft
    requires: [clover]
    price: []
    do: [{ game.end: { outcome: won } }]
