# Trees and buildings, cut from the PNG sheets in assets/.
sprite:
  tree:
    frames:
      idle: { image: assets/trees.png, region: [0, 0, 32, 40] }

  tree-autumn:
    frames:
      idle: { image: assets/trees.png, region: [32, 0, 32, 40] }

  tree-winter:
    frames:
      idle: { image: assets/trees.png, region: [64, 0, 32, 40] }

  pine:
    frames:
      idle: { image: assets/trees.png, region: [96, 0, 32, 40] }

  pine-winter:
    frames:
      idle: { image: assets/trees.png, region: [128, 0, 32, 40] }

  farmhouse:
    frames:
      idle: { image: assets/buildings.png, region: [0, 0, 80, 80] }

  store:
    frames:
      idle: { image: assets/buildings.png, region: [80, 0, 80, 80] }

  barn:
    frames:
      idle: { image: assets/buildings.png, region: [160, 0, 64, 72] }

  mill:
    frames:
      idle: { image: assets/buildings.png, region: [0, 80, 48, 88] }

  mill-restored:
    frames:
      turn-0: { image: assets/buildings.png, region: [48, 80, 48, 88] }
      turn-1: { image: assets/buildings.png, region: [96, 80, 48, 88] }
      turn-2: { image: assets/buildings.png, region: [144, 80, 48, 88] }
      turn-3: { image: assets/buildings.png, region: [192, 80, 48, 88] }
      turn-4: { image: assets/buildings.png, region: [240, 80, 48, 88] }
      turn-5: { image: assets/buildings.png, region: [288, 80, 48, 88] }
    animations:
      idle: { frames: [turn-0, turn-1, turn-2, turn-3, turn-4, turn-5], seconds: 1.2 }
