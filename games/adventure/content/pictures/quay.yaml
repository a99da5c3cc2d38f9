picture:
  headland:
    strokes:
      - { polygon: [92, 76, 100, 68, 106, 56, 118, 51, 134, 52, 148, 57, 160, 55, 160, 80, 92, 80], color: [0, 1], mix: 0.25 }
      - { polygon: [96, 76, 102, 67, 107, 57, 112, 55, 109, 68, 106, 76], color: [0, 5], mix: 0.3 }
      - { stamp: far-tower, at: [122, 52] }
      - { brush: [140, 68], color: e }
      - { brush: [148, 72], color: e }
      - { brush: [153, 66], color: e }
  quayside:
    strokes:
      - { rect: [0, 0, 160, 120], mark: wall }
      # Paving, in courses that widen toward the viewer
      - { rect: [0, 116, 160, 52], gradient: [7, 8, 8, 8] }
      - { line: [0, 116, 160, 116], color: e }
      - { line: [0, 120, 160, 120], color: 0 }
      - { line: [4, 117, 3, 119], repeat: [16, 10, 0], color: 0 }
      - { line: [0, 127, 160, 127], color: 0, spray: 0.85 }
      - { line: [9, 121, 8, 126], repeat: [13, 12, 0], color: 0 }
      - { line: [0, 137, 160, 137], color: 0, spray: 0.85 }
      - { line: [3, 128, 1, 136], repeat: [11, 15, 0], color: 0 }
      - { line: [0, 150, 160, 150], color: 0, spray: 0.85 }
      - { line: [12, 138, 9, 149], repeat: [9, 19, 0], color: 0 }
      - { line: [22, 151, 18, 168], repeat: [7, 24, 0], color: 0 }
      - { rect: [0, 128, 160, 40], spray: 0.03, color: 7, over: 8 }
      - { rect: [0, 120, 160, 48], spray: 0.12, seed: 3, color: 2, over: 0 }
      # Steps down to the mud
      - { line: [112, 113, 110, 106, 105, 100], size: 3, color: [6, 0], pattern: stripes }
      - { polygon: [104, 114, 119, 114, 124, 129, 99, 129], color: 0 }
      - { rect: [106, 114, 12, 2], color: [2, 8] }
      - { rect: [105, 117, 14, 2], color: 8 }
      - { rect: [104, 120, 16, 3], color: [8, 7] }
      - { rect: [102, 124, 20, 3], color: 7 }
      - { line: [99, 129, 124, 129], color: f }
      - { rect: [105, 116, 14, 5], mark: floor }
      # The Tide Office
      - { polygon: [0, 128, 42, 128, 54, 140, 0, 146], color: [8, 0], over: [8, 7] }
      - { polygon: [40, 66, 50, 72, 50, 118, 40, 128], color: [7, c], mix: 0.3, outline: 0 }
      - { rect: [-1, 64, 42, 65], color: [f, 7], pattern: [".", ".", ".", ".", "#"], outline: 0 }
      - { rect: [0, 65, 40, 7], color: [7, 8], mix: 0.25, over: [f, 7] }
      - { rect: [-1, 120, 42, 9], color: [8, 0], pattern: bricks, outline: 0 }
      - { rect: [6, 22, 7, 20], color: [7, 8], pattern: [".", ".", "#"], outline: 0 }
      - { polygon: [-2, 36, 34, 36, 44, 66, -2, 66], color: [4, 0], pattern: shingles, outline: 0 }
      - { polygon: [34, 36, 53, 72, 50, 73, 43, 66], color: c, outline: 0 }
      - { line: [0, 37, 33, 37], color: c }
      - { rect: [13, 75, 27, 11], color: 1, outline: 0 }
      - rows:
          - "eee.e.ee..eee.eee.fff"
          - ".e..e.e.e.e...e.....f"
          - ".e..e.e.e.ee..eee..f."
          - ".e..e.e.e.e.....e...."
          - ".e..e.ee..eee.eee..f."
        at: [16, 78]
      - { rect: [21, 90, 15, 39], color: 0 }
      - { rect: [23, 92, 11, 37], gradient: [6, 6, e] }
      - { polygon: [23, 92, 27, 95, 27, 125, 23, 128], color: 2, outline: 0 }
      - { stamp: lit-window, at: [9, 108] }
      - { polygon: [0, 116, 52, 116, 52, 120, 43, 130, 0, 130], mark: wall }
      - { rect: [25, 126, 8, 5], mark: floor }
      # A bollard, a lamp and cargo to walk behind
      - { rows: [".000.", "0ff70", "07780", ".000.", ".040.", ".0c0.", ".040.", ".040.", ".040.", "00000"], at: [65, 114], depth: base }
      - { ellipse: [140, 160, 14, 5], color: [8, e], mix: 0.2, over: 8 }
      - { ellipse: [140, 98, 7, 13], color: [6, e], mix: 0.4, over: 6 }
      - { rect: [139, 104, 2, 56], color: 0, depth: 160 }
      - { polygon: [138, 146, 141, 146, 143, 160, 136, 160], color: 0, depth: 160 }
      - { line: [140, 108, 140, 156], color: 3, spray: 0.6 }
      - { polygon: [136, 92, 143, 92, 142, 104, 137, 104], gradient: [f, e], outline: 0, depth: 160 }
      - { polygon: [135, 92, 139, 85, 140, 85, 144, 92], color: 0, depth: 160 }
      - { ellipse: [140, 160, 6, 3], mark: wall }
      - { stamp: crate, at: [10, 164, 28, 169, 14, 148], depth: 166 }
      - { stamp: barrel, at: [46, 167], depth: 166 }
      - { rect: [0, 158, 55, 10], mark: wall }
  quay:
    strokes:
      - { stamp: dusk }
      - { stamp: moon, at: [128, 30] }
      - { stamp: cloud, at: [76, 40] }
      - { stamp: cloud, at: [92, 58], scale: 0.6, swap: { "5": d, d: f } }
      - { ellipse: [66, 76, 7, 11], color: f }
      - { rect: [0, 76, 160, 42], gradient: [c, 6, 6, 6] }
      - { stamp: headland }
      - { rect: [0, 94, 160, 22], color: [6, 0], mix: 0.15 }
      - { rect: [0, 108, 160, 8], color: [6, 0], mix: 0.4 }
      - { line: [66, 77, 60, 81, 72, 85, 84, 89, 92, 96, 86, 104, 96, 114], smooth: true, size: 2, color: [e, c] }
      - { line: [54, 78, 78, 78], color: e, spray: 0.7 }
      - { stamp: weed, at: [128, 110, 58, 112, 150, 108] }
      - { stamp: beached-boat, at: [118, 92], scale: 0.6, flip: true, swap: { "4": 9 } }
      - { stamp: beached-boat, at: [76, 106] }
      - { stamp: quayside }
  mooring:
    strokes:
      - { line: [60, 88, 60, 100, 63, 112, 67, 119, 70, 120], smooth: true, color: e }
  high-water:
    strokes:
      - { rect: [0, 0, 160, 76], gradient: [0, 1, 1, 9] }
      - { rect: [0, 0, 160, 66], spray: 0.012, color: f }
      - { stamp: moon, at: [88, 22], scale: 0.8 }
      - { rect: [84, 28, 8, 5], color: f }
      - { line: [85, 28, 86, 30, 89, 30, 90, 28], color: 8 }
      - { rect: [0, 76, 160, 42], color: [1, 9], pattern: waves }
      - { polygon: [85, 76, 91, 76, 100, 116, 76, 116], color: [1, f], pattern: stripes, spray: 0.7 }
      - { stamp: headland }
      - { stamp: floating-boat, at: [128, 96], scale: 0.6, flip: true, swap: { "4": 9 } }
      - { stamp: floating-boat, at: [68, 108] }
      - { ellipse: [104, 88, 8, 5], color: 9, outline: 0 }
      - { rows: ["777", "787", "777"], at: [100, 81] }
      - { line: [113, 88, 115, 82, 113, 79, 115, 82, 118, 80], size: 2, color: 9 }
      - { rect: [94, 89, 26, 5], color: [1, b], pattern: waves }
      - { stamp: quayside }
