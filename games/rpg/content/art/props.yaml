# Trees, furniture and everything else that stands still.
sprite:
  oak:
    frames:
      a: { image: assets/props.png, region: [0, 0, 36, 46] }
      b: { image: assets/props.png, region: [36, 0, 36, 46] }
      c: { image: assets/props.png, region: [72, 0, 36, 46] }
      d: { image: assets/props.png, region: [108, 0, 36, 46] }
    animations:
      idle: { frames: [{ frame: a, weight: 3 }, { frame: b, weight: 3 }, { frame: c, weight: 2 }, d], scatter: true }
  blossom: { frames: { idle: { image: assets/props.png, region: [144, 0, 36, 46] } } }
  pine:
    frames:
      a: { image: assets/props.png, region: [180, 0, 30, 48] }
      b: { image: assets/props.png, region: [210, 0, 30, 48] }
      c: { image: assets/props.png, region: [240, 0, 30, 48] }
    animations:
      idle: { frames: [a, b, c], scatter: true }
  bush:
    frames:
      a: { image: assets/props.png, region: [270, 0, 18, 18] }
      b: { image: assets/props.png, region: [0, 48, 18, 18] }
    animations:
      idle: { frames: [{ frame: a, weight: 3 }, b], scatter: true }
  bramble:
    frames:
      idle: { image: assets/props.png, region: [18, 48, 18, 18] }
      empty: { image: assets/props.png, region: [36, 48, 18, 18] }
  boulder:
    frames:
      a: { image: assets/props.png, region: [54, 48, 18, 17] }
      b: { image: assets/props.png, region: [72, 48, 18, 17] }
    animations:
      idle: { frames: [a, b], scatter: true }
  ore-vein:
    frames:
      idle: { image: assets/props.png, region: [90, 48, 18, 17] }
      empty: { image: assets/props.png, region: [108, 48, 18, 17] }
  sand-drift:
    frames:
      idle: { image: assets/props.png, region: [126, 48, 18, 16] }
      empty: { image: assets/props.png, region: [144, 48, 18, 16] }
  worm-patch:
    frames:
      idle: { image: assets/props.png, region: [162, 48, 16, 16] }
      empty: { image: assets/props.png, region: [178, 48, 16, 16] }
  glowcaps:
    frames:
      idle: { image: assets/props.png, region: [194, 48, 16, 16] }
      empty: { image: assets/props.png, region: [210, 48, 16, 16] }
  clam:
    frames:
      idle: { image: assets/props.png, region: [226, 48, 16, 16] }
      empty: { image: assets/props.png, region: [242, 48, 16, 16] }
  chest:
    frames:
      idle: { image: assets/props.png, region: [258, 48, 18, 18] }
      empty: { image: assets/props.png, region: [0, 66, 18, 18] }
  sack: { frames: { idle: { image: assets/props.png, region: [18, 66, 16, 16] } } }
  barrel: { frames: { idle: { image: assets/props.png, region: [34, 66, 16, 20] } } }
  crate: { frames: { idle: { image: assets/props.png, region: [50, 66, 16, 20] } } }
  stump: { frames: { idle: { image: assets/props.png, region: [66, 66, 16, 16] } } }
  fence: { frames: { idle: { image: assets/props.png, region: [82, 66, 16, 16] } } }
  fence-side: { frames: { idle: { image: assets/props.png, region: [98, 66, 16, 24] } } }
  reeds: { frames: { idle: { image: assets/props.png, region: [114, 66, 16, 22] } } }
  lamp-post:
    frames:
      a: { image: assets/props.png, region: [130, 66, 16, 36] }
      b: { image: assets/props.png, region: [146, 66, 16, 36] }
    animations:
      idle: { frames: [a, b], seconds: 1.4 }
  brazier:
    frames:
      idle: { image: assets/props.png, region: [162, 66, 16, 26] }
      a: { image: assets/props.png, region: [178, 66, 16, 26] }
      b: { image: assets/props.png, region: [194, 66, 16, 26] }
      c: { image: assets/props.png, region: [210, 66, 16, 26] }
    animations:
      lit: { frames: [a, b, c], seconds: 0.45 }
  campfire:
    frames:
      a: { image: assets/props.png, region: [226, 66, 16, 18] }
      b: { image: assets/props.png, region: [242, 66, 16, 18] }
      c: { image: assets/props.png, region: [258, 66, 16, 18] }
    animations:
      idle: { frames: [a, b, c], seconds: 0.45 }
  torch:
    frames:
      a: { image: assets/props.png, region: [0, 102, 16, 16] }
      b: { image: assets/props.png, region: [16, 102, 16, 16] }
      c: { image: assets/props.png, region: [32, 102, 16, 16] }
    animations:
      idle: { frames: [a, b, c], seconds: 0.5 }
  crystal: { frames: { idle: { image: assets/props.png, region: [48, 102, 16, 24] } } }
  stalagmite: { frames: { idle: { image: assets/props.png, region: [64, 102, 16, 24] } } }
  signpost: { frames: { idle: { image: assets/props.png, region: [80, 102, 16, 20] } } }
  notice-board: { frames: { idle: { image: assets/props.png, region: [96, 102, 34, 32] } } }
  well: { frames: { idle: { image: assets/props.png, region: [130, 102, 34, 40] } } }
  anvil: { frames: { idle: { image: assets/props.png, region: [164, 102, 18, 16] } } }
  press: { frames: { idle: { image: assets/props.png, region: [182, 102, 20, 28] } } }
  bench: { frames: { idle: { image: assets/props.png, region: [202, 102, 32, 18] } } }
  fish-rack: { frames: { idle: { image: assets/props.png, region: [234, 102, 32, 26] } } }
  scarecrow: { frames: { idle: { image: assets/props.png, region: [266, 102, 20, 28] } } }
  waystone: { frames: { idle: { image: assets/props.png, region: [0, 142, 18, 22] } } }
  soil:
    frames:
      dry: { image: assets/props.png, region: [18, 142, 16, 16] }
      wet: { image: assets/props.png, region: [34, 142, 16, 16] }
  sunwort-plant:
    frames:
      stage-0: { image: assets/props.png, region: [50, 142, 16, 24] }
      stage-1: { image: assets/props.png, region: [66, 142, 16, 24] }
      stage-2: { image: assets/props.png, region: [82, 142, 16, 24] }
      ripe: { image: assets/props.png, region: [98, 142, 16, 24] }
  leek-plant:
    frames:
      stage-0: { image: assets/props.png, region: [114, 142, 16, 24] }
      stage-1: { image: assets/props.png, region: [130, 142, 16, 24] }
      stage-2: { image: assets/props.png, region: [146, 142, 16, 24] }
      ripe: { image: assets/props.png, region: [162, 142, 16, 24] }
  ripples:
    frames:
      a: { image: assets/props.png, region: [178, 142, 20, 16] }
      b: { image: assets/props.png, region: [198, 142, 20, 16] }
      c: { image: assets/props.png, region: [218, 142, 20, 16] }
      d: { image: assets/props.png, region: [238, 142, 20, 16] }
    animations:
      idle: { frames: [a, b, c, d], seconds: 1.4 }
  lily: { frames: { idle: { image: assets/props.png, region: [258, 142, 16, 16] } } }
  table: { frames: { idle: { image: assets/props.png, region: [0, 166, 32, 24] } } }
  stool: { frames: { idle: { image: assets/props.png, region: [32, 166, 16, 16] } } }
  bed: { frames: { idle: { image: assets/props.png, region: [48, 166, 18, 34] } } }
  counter:
    frames:
      a: { image: assets/props.png, region: [66, 166, 16, 20] }
      b: { image: assets/props.png, region: [82, 166, 16, 20] }
    animations:
      idle: { frames: [{ frame: a, weight: 2 }, b], scatter: true }
  shelf:
    frames:
      a: { image: assets/props.png, region: [98, 166, 18, 32] }
      b: { image: assets/props.png, region: [116, 166, 18, 32] }
    animations:
      idle: { frames: [a, b], scatter: true }
  hearth:
    frames:
      a: { image: assets/props.png, region: [134, 166, 34, 40] }
      b: { image: assets/props.png, region: [168, 166, 34, 40] }
      c: { image: assets/props.png, region: [202, 166, 34, 40] }
    animations:
      idle: { frames: [a, b, c], seconds: 0.5 }
  great-lamp:
    frames:
      idle: { image: assets/props.png, region: [236, 166, 34, 52] }
      a: { image: assets/props.png, region: [0, 218, 34, 52] }
      b: { image: assets/props.png, region: [34, 218, 34, 52] }
      c: { image: assets/props.png, region: [68, 218, 34, 52] }
    animations:
      lit: { frames: [a, b, c], seconds: 0.6 }
  logbook: { frames: { idle: { image: assets/props.png, region: [102, 218, 16, 22] } } }
  red-chime: { frames: { idle: { image: assets/props.png, region: [118, 218, 20, 32] } } }
  gold-chime: { frames: { idle: { image: assets/props.png, region: [138, 218, 20, 32] } } }
  green-chime: { frames: { idle: { image: assets/props.png, region: [158, 218, 20, 32] } } }
  blue-chime: { frames: { idle: { image: assets/props.png, region: [178, 218, 20, 32] } } }
  glass-gate: { frames: { idle: { image: assets/props.png, region: [198, 218, 16, 28] } } }
  cold-furnace: { frames: { idle: { image: assets/props.png, region: [214, 218, 34, 44] } } }
  doormat: { frames: { idle: { image: assets/props.png, region: [248, 218, 16, 16] } } }
  stairs: { frames: { idle: { image: assets/props.png, region: [264, 218, 16, 16] } } }
  web: { frames: { idle: { image: assets/props.png, region: [0, 270, 16, 28] } } }
  cocoon: { frames: { idle: { image: assets/props.png, region: [16, 270, 16, 22] } } }
  nest:
    frames:
      warm: { image: assets/props.png, region: [32, 270, 34, 26] }
      cold: { image: assets/props.png, region: [66, 270, 34, 26] }
      a: { image: assets/props.png, region: [100, 270, 34, 26] }
      b: { image: assets/props.png, region: [134, 270, 34, 26] }
      c: { image: assets/props.png, region: [168, 270, 34, 26] }
    animations:
      idle: { frames: [a, b, c], seconds: 0.45 }
  mine-cart: { frames: { idle: { image: assets/props.png, region: [202, 270, 22, 20] } } }
  palm: { frames: { idle: { image: assets/props.png, region: [224, 270, 40, 48] } } }
