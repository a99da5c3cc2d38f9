# A yard, a bank with a drawbridge, and a cellar with the lever for it.
room:
  yard:
    horizon: 84
    spawns:
      gate: { x: 30, y: 140, facing: right } # where the game starts
    exits:
      east: { to: bank }
      down: { to: cellar, mark: door }
    things:
      guard: { sprite: walker, name: the guard, x: 110, y: 150, solid: [7, 3] }
  bank:
    horizon: 60
    exits:
      west: { to: yard }
    zones:
      bridge: { open: 'flag.get("lever")', otherwise: The bridge is up. }
      home: { area: [140, 100, 20, 30], do: [game.end: { outcome: won }] }
    overlays: [{ picture: bridge, when: 'flag.get("lever")' }]
  cellar:
    exits:
      up: { to: yard, area: [70, 160, 20, 8] }
    zones:
      lever: { name: the lever, area: [20, 100, 10, 10], do: [flag.set: { name: lever }] }

picture:
  yard:
    strokes:
      - { rect: [0, 0, 160, 70], gradient: [light-blue, light-cyan, white] }
      - { polygon: [0, 70, 0, 50, 30, 38, 70, 56, 120, 34, 159, 52, 159, 70], smooth: true, color: [cyan, light-blue] }
      - { rect: [0, 70, 160, 98], color: [green, light-green], mix: 0.12, pattern: noise }
      - { rect: [90, 30, 56, 62], color: [light-gray, dark-gray], pattern: bricks, outline: black, mark: wall }
      - { rect: [112, 62, 12, 30], color: [brown, black], pattern: boards, mark: floor }
      - { rect: [112, 84, 12, 5], mark: door }
      - { brush: [118, 94, 100, 120, 60, 140, 0, 146], smooth: true, size: 16, rough: 2, color: [brown, yellow], mix: 0.25 }
      - { stamp: tree, at: [20, 100, 60, 120] }
  tree:
    strokes:
      - { rect: [-2, -30, 5, 31], color: brown, outline: black, depth: 0 }
      - { ellipse: [0, -42, 14, 18], rough: 2, color: green, outline: black, depth: 0 }
      - { ellipse: [-3, -46, 9, 11], spray: 0.4, color: light-green, over: green }
      - { ellipse: [0, -1, 5, 2], mark: wall }
  bank:
    strokes:
      - { color: green }
      - { rect: [0, 0, 160, 60], color: light-cyan }
      - { rect: [70, 60, 30, 108], color: [blue, light-blue], pattern: waves, mark: water }
      - { rect: [70, 110, 30, 12], mark: bridge }
  bridge:
    strokes:
      - { rect: [68, 110, 34, 12], color: [brown, black], pattern: boards }
  cellar:
    strokes:
      - { color: [dark-gray, black], pattern: tiles }
      - { rect: [0, 0, 160, 80], color: [red, black], pattern: bricks, mark: wall }
