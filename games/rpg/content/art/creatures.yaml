# Animals and enemies.
sprite:
  bog-slime:
    frames:
      a: { image: assets/creatures.png, region: [0, 0, 20, 20] }
      b: { image: assets/creatures.png, region: [20, 0, 20, 20] }
      windup: { image: assets/creatures.png, region: [40, 0, 20, 20] }
      attack: { image: assets/creatures.png, region: [60, 0, 20, 20] }
      hurt: { image: assets/creatures.png, region: [80, 0, 20, 20] }
    animations:
      idle: { frames: [a, b], seconds: 0.8 }
      walk: { frames: [a, b], seconds: 0.5 }
  thornhog:
    frames:
      a: { image: assets/creatures.png, region: [0, 20, 28, 20] }
      b: { image: assets/creatures.png, region: [28, 20, 28, 20] }
      windup: { image: assets/creatures.png, region: [56, 20, 28, 20] }
      attack: { image: assets/creatures.png, region: [84, 20, 28, 20] }
      hurt: { image: assets/creatures.png, region: [112, 20, 28, 20] }
      c: { mirror: a }
      d: { mirror: b }
      windup-left: { mirror: windup }
      attack-left: { mirror: attack }
      hurt-left: { mirror: hurt }
    animations:
      idle: { frames: [a, b], seconds: 0.5 }
      walk: { frames: [a, b], seconds: 0.3 }
      idle-left: { frames: [c, d], seconds: 0.5 }
      walk-left: { frames: [c, d], seconds: 0.3 }
  old-bristle:
    frames:
      a: { image: assets/creatures.png, region: [0, 40, 42, 30] }
      b: { image: assets/creatures.png, region: [42, 40, 42, 30] }
      windup: { image: assets/creatures.png, region: [84, 40, 42, 30] }
      attack: { image: assets/creatures.png, region: [126, 40, 42, 30] }
      hurt: { image: assets/creatures.png, region: [168, 40, 42, 30] }
      c: { mirror: a }
      d: { mirror: b }
      windup-left: { mirror: windup }
      attack-left: { mirror: attack }
      hurt-left: { mirror: hurt }
    animations:
      idle: { frames: [a, b], seconds: 0.5 }
      walk: { frames: [a, b], seconds: 0.3 }
      idle-left: { frames: [c, d], seconds: 0.5 }
      walk-left: { frames: [c, d], seconds: 0.3 }
  crab:
    frames:
      a: { image: assets/creatures.png, region: [0, 70, 24, 20] }
      b: { image: assets/creatures.png, region: [24, 70, 24, 20] }
      windup: { image: assets/creatures.png, region: [48, 70, 24, 20] }
      attack: { image: assets/creatures.png, region: [72, 70, 24, 20] }
      hurt: { image: assets/creatures.png, region: [96, 70, 24, 20] }
    animations:
      idle: { frames: [a, b], seconds: 0.6 }
      walk: { frames: [a, b], seconds: 0.35 }
  bat:
    frames:
      a: { image: assets/creatures.png, region: [0, 90, 26, 24] }
      b: { image: assets/creatures.png, region: [26, 90, 26, 24] }
      windup: { image: assets/creatures.png, region: [52, 90, 26, 24] }
      attack: { image: assets/creatures.png, region: [78, 90, 26, 24] }
      hurt: { image: assets/creatures.png, region: [104, 90, 26, 24] }
    animations:
      idle: { frames: [a, b], seconds: 0.4 }
      walk: { frames: [a, b], seconds: 0.25 }
  glass-beetle:
    frames:
      a: { image: assets/creatures.png, region: [0, 114, 24, 24] }
      b: { image: assets/creatures.png, region: [24, 114, 24, 24] }
      windup: { image: assets/creatures.png, region: [48, 114, 24, 24] }
      attack: { image: assets/creatures.png, region: [72, 114, 24, 24] }
      hurt: { image: assets/creatures.png, region: [96, 114, 24, 24] }
    animations:
      idle: { frames: [a, b], seconds: 0.6 }
      walk: { frames: [a, b], seconds: 0.4 }
  dust-moth:
    frames:
      a: { image: assets/creatures.png, region: [0, 138, 24, 24] }
      b: { image: assets/creatures.png, region: [24, 138, 24, 24] }
      windup: { image: assets/creatures.png, region: [48, 138, 24, 24] }
      attack: { image: assets/creatures.png, region: [72, 138, 24, 24] }
      hurt: { image: assets/creatures.png, region: [96, 138, 24, 24] }
    animations:
      idle: { frames: [a, b], seconds: 0.5 }
      walk: { frames: [a, b], seconds: 0.3 }
  moth-queen:
    frames:
      a: { image: assets/creatures.png, region: [0, 162, 60, 60] }
      b: { image: assets/creatures.png, region: [60, 162, 60, 60] }
      windup: { image: assets/creatures.png, region: [120, 162, 60, 60] }
      attack: { image: assets/creatures.png, region: [180, 162, 60, 60] }
      hurt: { image: assets/creatures.png, region: [0, 222, 60, 60] }
    animations:
      idle: { frames: [a, b], seconds: 0.8 }
      walk: { frames: [a, b], seconds: 0.5 }
  dust-mote:
    frames:
      a: { image: assets/creatures.png, region: [60, 222, 16, 16] }
      b: { image: assets/creatures.png, region: [76, 222, 16, 16] }
    animations:
      idle: { frames: [a, b], seconds: 0.25 }
  cat:
    frames:
      idle: { image: assets/creatures.png, region: [92, 222, 18, 16] }
      step: { image: assets/creatures.png, region: [110, 222, 18, 16] }
      idle-left: { mirror: idle }
      step-left: { mirror: step }
    animations:
      walk: { frames: [idle, step], seconds: 0.35 }
      walk-left: { frames: [idle-left, step-left], seconds: 0.35 }
  gull:
    frames:
      idle: { image: assets/creatures.png, region: [128, 222, 18, 16] }
      step: { image: assets/creatures.png, region: [146, 222, 18, 16] }
      idle-left: { mirror: idle }
      step-left: { mirror: step }
    animations:
      walk: { frames: [idle, step], seconds: 0.35 }
      walk-left: { frames: [idle-left, step-left], seconds: 0.35 }
  hen:
    frames:
      idle: { image: assets/creatures.png, region: [164, 222, 18, 16] }
      step: { image: assets/creatures.png, region: [182, 222, 18, 16] }
      idle-left: { mirror: idle }
      step-left: { mirror: step }
    animations:
      walk: { frames: [idle, step], seconds: 0.35 }
      walk-left: { frames: [idle-left, step-left], seconds: 0.35 }
