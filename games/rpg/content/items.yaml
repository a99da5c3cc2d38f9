item:
  crown: { name: crowns, singular: crown, currency: true }
  pearl: { name: pearls, singular: pearl, currency: true, price: 25/2 }
  glimmer: { name: glimmer, currency: true, price: 15/2 }

  # What the story needs is bound, or else can be gathered again.
  fishing-rod: { name: Fishing rod, description: "Once landed a whale, allegedly.", bound: true }
  spectacles: { name: Quill's spectacles, description: Slightly chewed., bound: true }
  moon-polish: { name: Moon polish, description: Jar thirty-one., price: 45, bound: true }
  great-lens: { name: Great lens, description: Do not look at Hesper through it., bound: true }
  mine-key: { name: Glassworks key, description: Signed for in three places., bound: true }
  lantern: { name: Lantern, description: It lights the way by itself., bound: true }
  first-flame: { name: The First Flame, description: "Three hundred years old, and wriggling.", bound: true }
  toy-boat: { name: Toy boat, description: The Unsinkable Two. The biscuit has gone., bound: true }

  sunwort-seeds: { name: Sunwort seeds, description: Ripe in a minute., price: 2 }
  leek-seeds: { name: Leek seeds, description: Two leeks in 45 seconds., price: 2 }
  worm: { name: Worm, description: Bait for better fish., price: 1 }
  sunwort: { name: Sunwort, description: Warm to the touch., price: 3, tags: [goods, greens] }
  leek: { name: Leek, price: 4, tags: [goods, greens] }
  glowcap: { name: Glowcap, description: Quill brews tonic from these., price: 6, tags: [goods, curios] }
  herring: { name: Herring, price: 6, tags: [goods, fish] }
  bream: { name: Red bream, price: 16, tags: [goods, fish] }
  moonfish: { name: Moonfish, description: One of the little ones., price: 40, tags: [goods, fish] }
  old-boot: { name: Old boot, description: Somebody on the notice board wants this., price: 2, tags: [goods] }
  lamp-oil: { name: Lamp oil, price: 8, tags: [goods] }
  iron-ore: { name: Iron ore, price: 5, tags: [goods, metal] }
  iron: { name: Iron, price: 14, tags: [goods, metal] }
  star-sand: { name: Star sand, price: 4, tags: [goods, metal] }
  glass: { name: Glass, price: 12, tags: [goods, metal] }
  slime-jelly: { name: Slime jelly, price: 4, tags: [goods, curios] }
  hide: { name: Hog hide, price: 12, tags: [goods] }
  crab-shell: { name: Crab shell, price: 10, tags: [goods] }
  beetle-glass: { name: Beetle glass, description: Hesper can put an edge on three., price: 24, tags: [goods, curios] }

  berries:
    name: Brambleberries
    description: Heals 4.
    price: 2
    tags: [goods, greens]
    verb: Eat
    consumed: true
    use: [combat.heal: { amount: 4 }]
  berry-bun:
    name: Berry bun
    description: Heals 12.
    price: 8
    tags: [goods]
    verb: Eat
    consumed: true
    use: [combat.heal: { amount: 12 }]
  chowder:
    name: Chowder
    description: Heals 20.
    price: 16
    tags: [goods]
    verb: Eat
    consumed: true
    use: [combat.heal: { amount: 20 }]
  tonic:
    name: Tonic
    description: Heals 30.
    price: 22
    tags: [goods]
    verb: Drink
    consumed: true
    use: [combat.heal: { amount: 30 }]

  wick-knife: { name: Wick knife, description: Feared by wicks., price: 6, tags: [metal] }
  iron-cutlass: { name: Iron cutlass, price: 50, tags: [metal] }
  glass-sabre: { name: Glass sabre, description: It rings when it swings., price: 160, tags: [metal] }
  oilskin: { name: Oilskin, description: Proof against rain and little else., price: 6, tags: [metal] }
  hide-jerkin: { name: Hide jerkin, price: 45, tags: [metal] }
  shell-mail: { name: Shell mail, description: You will want to walk sideways., price: 100, tags: [metal] }
  pearl-charm: { name: Pearl charm, description: Takes the first blow for you., price: 50, tags: [curios] }
  moth-charm: { name: Moth charm, price: 90, tags: [curios] }
  lucky-button: { name: Lucky button, description: It knows who to be lucky at., bound: true }

equipment:
  wick-knife: { slot: weapon, stats: { damage: 1 } }
  iron-cutlass: { slot: weapon, level: 2, stats: { damage: 4 }, attack: { range: 1.7 } }
  glass-sabre: { slot: weapon, level: 5, stats: { damage: 8 }, attack: { range: 1.9 } }
  oilskin: { slot: armour, stats: { health: 2 } }
  hide-jerkin: { slot: armour, level: 2, stats: { armor: 1, health: 5 } }
  shell-mail: { slot: armour, level: 4, stats: { armor: 2, health: 10 } }
  pearl-charm: { slot: charm, stats: { shield: 8 } }
  moth-charm: { slot: charm, stats: { shield: 6, damage: 2 } }
  lucky-button: { slot: charm, stats: { shield: 4, regen: 1 } }
