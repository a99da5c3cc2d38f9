# Ground of a higher rank casts its fringe over lower ground, so maps need no edge or corner tiles.
tile:
  sea: { solid: true }
  shallows: { solid: true, edge: { sprites: shallows-edge, rank: 1 } }
  sand: { edge: { sprites: sand-edge, rank: 2 } }
  path: { edge: { sprites: path-edge, rank: 3 } }
  cobble: { edge: { sprites: cobble-edge, rank: 4 } }
  pier: { edge: { sprites: pier-edge, rank: 4 } }
  grass: { edge: &turf { sprites: grass-edge, rank: 5 } }
  flowers: { edge: *turf }
  moss: { edge: { sprites: moss-edge, rank: 6 } }
  thicket: { solid: true, edge: { sprites: thicket-edge, rank: 7 } }
  cliff: { solid: true }

  oak: { under: grass, solid: true }
  blossom: { under: grass, solid: true }
  palm: { under: grass, solid: true }
  bush: { under: grass, solid: true }
  boulder: { under: grass, solid: true }
  fence: { under: grass, solid: true }
  fence-side: { under: grass, solid: true }
  pine: { under: thicket, solid: true }
  old-oak: { under: moss, solid: true, sprite: oak }
  wood-bush: { under: moss, solid: true, sprite: bush }
  wood-boulder: { under: moss, solid: true, sprite: boulder }
  stump: { under: moss, solid: true }
  beach-boulder: { under: sand, solid: true, sprite: boulder }
  reeds: { under: sand }
  lily: { under: shallows, solid: true }

  pool: { solid: true }
  cave: { edge: &floor { sprites: cave-edge, rank: 1 } }
  flags: { edge: *floor }
  silk: { edge: { sprites: silk-edge, rank: 2 } }
  rock-face: { solid: true, edge: *floor }
  rock: { solid: true, edge: { sprites: rock-edge, rank: 3 } }
  stalagmite: { under: cave, solid: true }
  cocoon: { under: cave, solid: true }

  boards:
  rug: { edge: { sprites: rug-edge, rank: 1 } }
  beam: { solid: true, sprite: rock, edge: { sprites: beam-edge, rank: 2 } }
  plaster: { solid: true }
  window: { solid: true }
  wainscot: { solid: true }
  counter: { under: boards, solid: true }
  shelf: { under: boards, solid: true }
