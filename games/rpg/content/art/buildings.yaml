# Buildings and boats.
sprite:
  inn: { frames: { idle: { image: assets/buildings.png, region: [0, 0, 122, 90] } } }
  store: { frames: { idle: { image: assets/buildings.png, region: [122, 0, 90, 76] } } }
  smithy: { frames: { idle: { image: assets/buildings.png, region: [212, 0, 90, 76] } } }
  cottage: { frames: { idle: { image: assets/buildings.png, region: [302, 0, 74, 70] } } }
  net-loft: { frames: { idle: { image: assets/buildings.png, region: [0, 90, 74, 68] } } }
  red-house: { frames: { idle: { image: assets/buildings.png, region: [74, 90, 74, 70] } } }
  hut: { frames: { idle: { image: assets/buildings.png, region: [148, 90, 74, 71] } } }
  lighthouse:
    frames:
      idle: { image: assets/buildings.png, region: [222, 90, 56, 132] }
      a: { image: assets/buildings.png, region: [278, 90, 56, 132] }
      b: { image: assets/buildings.png, region: [0, 222, 56, 132] }
    animations:
      lit: { frames: [a, b], seconds: 1.2 }
  ferry:
    frames:
      a: { image: assets/buildings.png, region: [56, 222, 48, 26], corner: [0, -8] }
      b: { image: assets/buildings.png, region: [104, 222, 48, 26], corner: [0, -8] }
    animations:
      idle: { frames: [a, b], seconds: 2 }
  fishing-boat:
    frames:
      a: { image: assets/buildings.png, region: [152, 222, 48, 56] }
      b: { image: assets/buildings.png, region: [200, 222, 48, 56] }
    animations:
      idle: { frames: [a, b], seconds: 2.2 }
  mine-mouth:
    frames:
      idle: { image: assets/buildings.png, region: [248, 222, 48, 40] }
      open: { image: assets/buildings.png, region: [296, 222, 48, 40] }
  wreck: { frames: { idle: { image: assets/buildings.png, region: [0, 354, 64, 44] } } }
