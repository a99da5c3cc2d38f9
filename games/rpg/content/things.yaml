entity:
  notice-board:
    name: the notice board
    look: { sprite: notice-board }
    footprint: { width: 2, height: 1 }
    solid:
    board:
      notices:
        - The Keeper is at the pier until noon, then at the lighthouse. Do not bring sympathy.
        - { text: "Sgt Oake inspects Bramblewood daily from twelve to three, for official reasons.", when: quest.done("oil") > 0 }
        - { text: "LOST: one mum, with boat. If found, tell Midge.", when: not flag.get("lamp-lit") }
  plot: { name: the garden bed, plot: {} }
  press: { name: the oil press, look: { sprite: press }, solid: {}, refiner: { recipes: [lamp-oil] } }
  bed: { name: the bed, look: { sprite: bed }, solid: {} }
  logbook: { name: the keeper's log, look: { sprite: logbook }, solid: {}, dialogue: keepers-log }
  great-lamp: { name: the great lamp, look: { sprite: great-lamp }, solid: {} }
  brazier: { name: the brazier, look: { sprite: brazier }, solid: {}, lasting: {} }
  nest: { name: the nest, look: { sprite: nest }, footprint: { width: 2, height: 1 }, solid: {}, lasting: {}, light: { radius: 6 } }
  web:
    name: the web
    look: { sprite: web }
    lasting:
    solid:
    talk: { verb: Try, lines: ["It turns the blade, but it is damp. Three good fires would dry it to nothing."] }
  glass-gate:
    name: the glass gate
    look: { sprite: glass-gate }
    solid:
    lasting:
    talk: { verb: Try, lines: ["Four panes of coloured glass, and no handle. It hums a little."] }
  red-chime: { name: the red chime, look: { sprite: red-chime }, solid: {}, light: { radius: 3, color: "#ec7a5c" } }
  gold-chime: { name: the gold chime, look: { sprite: gold-chime }, solid: {}, light: { radius: 3, color: "#fde58a" } }
  green-chime: { name: the green chime, look: { sprite: green-chime }, solid: {}, light: { radius: 3, color: "#9ccb66" } }
  blue-chime: { name: the blue chime, look: { sprite: blue-chime }, solid: {}, light: { radius: 3, color: "#4aa3c7" } }
  first-verse: { name: the first verse, look: { sprite: logbook }, solid: {}, dialogue: first-verse }
  second-verse: { name: the second verse, look: { sprite: logbook }, solid: {}, dialogue: second-verse }

  harbour-spot:
    name: the ripples
    look: &ripples { sprite: ripples, layer: 1 }
    fishing: &sea { rod: fishing-rod, table: bare-hook, baits: [{ item: worm, table: sea-worm }] }
  reef-spot: { name: the reef, look: *ripples, fishing: *sea }
  pond-spot:
    name: the pond
    look: *ripples
    fishing: &still { rod: fishing-rod, table: bare-hook, baits: [{ item: worm, table: still-worm }], window: 18 }
  cave-spot: { name: the black pool, look: *ripples, fishing: *still }

  worm-patch:
    name: the worm patch
    look: { sprite: worm-patch }
    lasting:
    loot: { verb: Dig, items: [{ item: worm, count: 3 }], refill: 1200 }
  bramble:
    name: the bramble
    look: { sprite: bramble }
    solid:
    lasting:
    loot: { verb: Pick, items: [{ item: berries, count: 2 }], refill: 2400 }
  glowcaps:
    name: the glowcaps
    look: { sprite: glowcaps }
    lasting:
    light: { radius: 2, color: "#8ad4dc" }
    loot: { verb: Pick, items: [{ item: glowcap }], refill: 2400 }
  ore-vein:
    name: the ore
    look: { sprite: ore-vein }
    solid:
    lasting:
    loot: { verb: Dig, items: [{ item: iron-ore, count: 2 }], refill: 1200 }
  sand-drift:
    name: the star sand
    look: { sprite: sand-drift }
    lasting:
    loot: { verb: Scoop up, items: [{ item: star-sand, count: 2 }], refill: 1200 }
  clam:
    name: the clam
    look: { sprite: clam }
    lasting:
    loot: { items: [{ item: pearl }], refill: 9600 }
  town-chest:
    <<: &chest { name: the chest, look: { sprite: chest }, solid: {}, lasting: {} }
    loot: { items: [{ item: crown, count: 20 }, { item: berry-bun }] }
  wood-chest:
    <<: *chest
    loot: { items: [{ item: glimmer, count: 3 }, { item: tonic }] }
  wreck-chest:
    <<: *chest
    loot: { items: [{ item: toy-boat }, { item: pearl, count: 2 }] }
  mine-chest:
    <<: *chest
    loot: { items: [{ item: tonic, count: 2 }, { item: crown, count: 40 }] }
  pay-chest:
    <<: *chest
    loot: { items: [{ item: crown, count: 60 }, { item: chowder }] }
  deep-chest:
    <<: *chest
    loot: { items: [{ item: glass-sabre }] }

  harbour-sign:
    <<: &sign { name: the sign, look: { sprite: signpost }, solid: {} }
    talk: { verb: Read, lines: ["GULLWICK. Garden west, smithy east, inn and wood north. Please do not encourage the gulls."] }
  gate-sign:
    <<: *sign
    talk: { verb: Read, lines: [BRAMBLEWOOD. Persons eaten beyond this point must report it.] }
  crossroads-sign:
    <<: *sign
    talk: { verb: Read, lines: ["North-west: Quill. North: moths. North-east: ore, glassworks. Back a bit and east: hogs."] }
  isle-sign:
    <<: *sign
    talk: { verb: Read, lines: ["STARSAND ISLE. The white drifts are the sand. The red rocks are not rocks."] }
  chime-sign:
    <<: *sign
    talk: { verb: Read, lines: ["TO OPEN THE GATE, RING THE SONG! VERSES ARE NORTH-WEST AND NORTH-EAST! (Hesper's mother, plainly.)"] }
  mine-sign:
    <<: *sign
    talk: { verb: Read, lines: [Will the last to leave please keep the three braziers lit. (Underneath:) Sorry.] }
