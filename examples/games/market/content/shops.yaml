shop:
  forge:
    name: The Forge
    currency: gold
    sells:
      - { item: ore }
      - { item: nail, lot: 3 }
      - { item: ingot, stock: 4 }
      - { item: sword, stock: 1, restocks: false }
      - { item: worm, currency: silver }
    buys: [metal, food]
    pays: 1/2
    # Each sale raises the next price by a tenth, and each purchase lowers it.
    market: { step: 1/10 }
    exchanges: [{ from: gold, to: silver }, { from: silver, to: gold }]
    fee: 0.02
