# Prices are exact fractions, all on one scale, so the currencies' prices give the exchange rate.
item:
  gold: { name: gold, currency: true }
  silver: { name: silver, currency: true, decimals: 2, price: 1/700 } # 7.00 silver to the gold
  nail: { name: Nail, price: 1/3, stack: 100, tags: [metal] }
  ore: { name: Ore, price: 4, tags: [metal] }
  ingot: { name: Ingot, price: 20, tags: [metal] }
  sword: { name: Sword, description: Heavier than it looks., price: 60, stack: 1, tags: [metal] }
  seal: { name: Guild seal, bound: true, tags: [metal] }
  seed: { name: Cress seed, price: 1 }
  cress: { name: Cress, price: 3, tags: [food] }
  worm: { name: Worm, price: 1 }
  perch: { name: Perch, price: 6, tags: [food] }
  pike: { name: Pike, price: 15, tags: [food] }
