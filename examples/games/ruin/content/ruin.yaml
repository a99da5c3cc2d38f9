picture:
  field:
    strokes:
      - { color: [green, light-green], mix: 0.1, pattern: noise }
      - { rect: [0, 0, 160, 70], gradient: [light-blue, light-cyan, white] }
      - { ellipse: [120, 150, 24, 9], rough: 2, color: [blue, cyan], pattern: waves, mark: water }
      - { rect: [20, 100, 8, 4], color: dark-gray, outline: black, mark: plate }
      - { stamp: pillar, at: [60, 120, 100, 110] }
  pillar: # drawn round 0, 0
    strokes:
      - { rect: [-3, -50, 7, 51], gradient: [white, dark-gray], toward: right, depth: 0 }
      - { rect: [-6, -3, 13, 4], mark: wall }
  crypt:
    strokes:
      - { color: [dark-gray, black], pattern: tiles }
      - { rect: [70, 90, 20, 10], color: yellow, mark: hoard }

room:
  field:
    horizon: 72
    spawns: { path: { x: 80, y: 150 } }
    zones:
      plate: { name: the plate, do: [flag.set: { name: open }] }
    exits:
      east: { to: crypt, when: 'flag.get("open")', otherwise: A wind holds you back. }
    things:
      hermit: { sprite: walker, name: the hermit, x: 40, y: 130, solid: [7, 3] }
  crypt:
    exits: { west: { to: field } }
    zones:
      hoard: { do: [game.end: { outcome: won }] }
