# No shop pays as much as another charges, so there is no money in walking between them.
shop:
  provisions:
    name: Pim's Provisions
    currency: crown
    sells:
      - { item: leek }
      - { item: herring }
      - { item: worm }
      - { item: berry-bun, stock: 6 }
      - { item: tonic, stock: 3 }
      - { item: lamp-oil, price: 20, when: quest.done("oil") > 0 }
    buys: [goods]
    pays: 1/2
    market: { step: 1/20, lowest: 3/4, highest: 3/2 }
    exchanges:
      - { from: crown, to: pearl }
      - { from: pearl, to: crown }
      - { from: crown, to: glimmer }
      - { from: glimmer, to: crown }
    fee: 1/10
  garden:
    name: Tansy's seed tin
    currency: crown
    sells: [{ item: sunwort-seeds }, { item: leek-seeds }]
    buys: [greens]
    pays: 2/3
  net-loft:
    name: Marl's net loft
    currency: crown
    sells:
      - { item: worm }
      - { item: pearl-charm, currency: pearl }
    buys: [fish]
    pays: 2/3
  smithy:
    name: HESPER'S
    currency: crown
    sells: [{ item: iron-cutlass }, { item: hide-jerkin }, { item: shell-mail }]
    buys: [metal]
    pays: 1/2
  kettle:
    name: The Drowned Kettle
    currency: crown
    sells: [{ item: berry-bun }, { item: chowder, when: quest.done("oil") > 0 }]
  jars:
    name: Quill's jars
    currency: glimmer
    sells:
      - item: moon-polish
        when: flag.get("quill-sees") and quest.phase("lens") > 0 and item.count("moon-polish") + item.count("great-lens") == 0
      - { item: moth-charm, when: flag.get("quill-sees") }

recipe:
  lamp-oil: { takes: [{ item: sunwort, count: 2 }], makes: [{ item: lamp-oil }], ticks: 120 }
  iron: { takes: [{ item: iron-ore, count: 2 }], makes: [{ item: iron }], ticks: 160 }
  glass: { takes: [{ item: star-sand, count: 2 }], makes: [{ item: glass }], ticks: 160 }
  chowder: { takes: [{ item: herring }, { item: leek }], makes: [{ item: chowder }] }
  bream-chowder: { name: Two chowders, takes: [{ item: bream }, { item: leek }], makes: [{ item: chowder, count: 2 }] }
  berry-bun: { takes: [{ item: berries, count: 3 }], makes: [{ item: berry-bun }] }
  tonic: { takes: [{ item: glowcap }, { item: slime-jelly }], makes: [{ item: tonic }] }
  great-lens:
    when: quest.phase("lens") > 0 and item.count("great-lens") == 0
    takes: [{ item: iron, count: 2 }, { item: glass, count: 3 }, { item: moon-polish }]
    makes: [{ item: great-lens }]
  lantern:
    when: quest.phase("flame") > 0 and item.count("lantern") == 0 and not flag.get("shared")
    takes: [{ item: iron }, { item: glass }, { item: lamp-oil }]
    makes: [{ item: lantern }]
  hide-jerkin: { takes: [{ item: hide, count: 3 }], makes: [{ item: hide-jerkin }] }
  shell-mail: { takes: [{ item: crab-shell, count: 4 }, { item: iron }], makes: [{ item: shell-mail }] }
  glass-sabre: { takes: [{ item: beetle-glass, count: 3 }, { item: iron }], makes: [{ item: glass-sabre }] }

season:
  autumn: { name: Autumn }

crop:
  sunwort:
    { name: Sunwort, seed: sunwort-seeds, yields: sunwort, count: 2, seasons: [autumn], stages: [1, 1, 1], ticks: 400, sprite: sunwort-plant }
  leek:
    { name: Leek, seed: leek-seeds, yields: leek, count: 2, seasons: [autumn], stages: [1, 1, 1], ticks: 300, sprite: leek-plant }

loot:
  bare-hook: { entries: [{ item: herring, weight: 7 }, { item: old-boot, weight: 2 }, { item: bream }] }
  sea-worm: { entries: [{ item: bream, weight: 3 }, { item: herring, weight: 2 }] }
  still-worm: { entries: [{ item: bream, weight: 2 }, { item: moonfish }] }
  slime: { always: [{ item: crown, count: [1, 4] }], entries: [{ item: slime-jelly }, {}] }
  hog: { always: [{ item: hide }], entries: [{ item: berries }, {}] }
  moth: { always: [{ item: glimmer, count: [1, 2] }] }
  crab: { always: [{ item: crab-shell }], entries: [{ item: pearl }, { weight: 4 }] }
  bat: { always: [{ item: crown, count: [3, 8] }], entries: [{ item: berries }, {}] }
  beetle: { always: [{ item: beetle-glass }] }
