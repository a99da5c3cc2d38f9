# A management game with no map. Its rules and its main page are the mod `bees`.
id: apiary
title: Apiary
tickRate: 1
autosave: 60
score: bees.facts.coins
plugins:
  theme: { look: light }
  page:
  speed:
  history:
  hint:
  notice:
  unlock:
  achievement: { facts: bees.facts }
  score: { name: bees.facts.name, prefix: $ }
  away:
    summary: [{ label: Coins, value: bees.facts.coins, prefix: $ }]
