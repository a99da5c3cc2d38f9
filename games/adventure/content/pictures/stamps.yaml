# Colours are EGA's, by number: 0 black, 1 blue, 2 green, 3 cyan, 4 red, 5 magenta, 6 brown,
# 7 light grey, 8 dark grey, then 9 and a to e for the light blue, green, cyan, red, magenta and
# yellow, and f white. Each stamp is drawn round its own origin.
picture:
  dusk:
    strokes:
      - { rect: [0, 0, 160, 76], gradient: [1, 1, 5, c, e] }
      - { rect: [0, 0, 160, 22], spray: 0.008, color: f }
      - { rect: [0, 0, 160, 34], spray: 0.008, seed: 4, color: 9 }
  cloud:
    strokes:
      - { polygon: [-22, 1, -14, -2, -8, -5, 0, -4, 6, -6, 13, -2, 24, 1], smooth: true, color: 5 }
      - { line: [-20, 1, 22, 1], color: d }
      - { line: [-13, 2, 12, 2], color: c }
      - { line: [-6, 3, 5, 3], color: e }
  moon:
    strokes:
      - { ellipse: [0, 0, 13, 25], spray: 0.2, color: 9, over: [1, 5] }
      - { ellipse: [0, 0, 10, 20], color: [f, 7], mix: 0.5 }
      - { ellipse: [-1, -1, 9, 18], color: f }
      - { brush: [4, -11], size: 5, color: [f, 7] }
      - { brush: [-6, 8], size: 4, color: [f, 7] }
      - { brush: [-3, -14], size: 3, color: [f, 7] }
      - { line: [-6, -3, -5, -2, -3, -2], color: 8 }
      - { line: [1, -2, 3, -2, 4, -3], color: 8 }
      - { line: [-1, 0, -2, 4, -1, 4], color: 7 }
      - { line: [-3, 10, -2, 9, 1, 9, 2, 10], color: 8 }
  far-tower:
    strokes:
      - { polygon: [-3, 0, -2, -14, 2, -14, 3, 0], color: 0 }
      - { ellipse: [0, -14, 3, 5], color: 0 }
      - { line: [0, -19, 0, -23], color: 0 }
      - { rect: [0, -11, 1, 3], color: e }
  lit-window:
    strokes:
      - { rect: [-4, -12, 9, 13], color: 0 }
      - { rect: [-3, -11, 7, 11], gradient: [e, e, c] }
      - { line: [0, -11, 0, 0], color: 0 }
      - { line: [-3, -6, 3, -6], color: 0 }
      - { line: [-5, 1, 5, 1], color: 7 }
  barrel:
    strokes:
      - { polygon: [-5, -17, -6, -9, -5, 0, 0, 1, 5, 0, 6, -9, 5, -17], color: [6, 0], pattern: ["..#"], outline: 0 }
      - { rect: [3, -16, 3, 16], color: [6, 0], over: 6 }
      - { line: [-5, -13, 0, -12, 5, -13], color: 7 }
      - { line: [-5, -4, 0, -3, 5, -4], color: 7 }
      - { ellipse: [0, -17, 5, 2], color: [6, e], mix: 0.25, outline: 0 }
  crate:
    strokes:
      - { polygon: [-8, -15, -5, -20, 11, -20, 8, -15], color: [6, e], mix: 0.3, outline: 0 }
      - { polygon: [8, -15, 11, -20, 11, -5, 8, 0], color: [6, 0], outline: 0 }
      - { rect: [-8, -15, 17, 16], color: [6, 4], pattern: [".", ".", ".", "#"], outline: 0 }
      - { line: [-7, -14, 7, -1], color: 0 }
      - { line: [-7, -1, 7, -14], color: 0 }
  boulder:
    strokes:
      - { polygon: [-8, 0, -7, -6, -3, -11, 3, -10, 7, -5, 8, 0, 0, 2], color: 8, outline: 0 }
      - { polygon: [-6, -5, -3, -10, 2, -9, 0, -5], color: [8, 7] }
      - { polygon: [2, 0, 4, -6, 7, -3, 7, 0], color: [8, 0] }
  weed:
    strokes:
      - { line: [-6, 1, -3, -1, 0, 1, 3, -1, 7, 0], color: 2 }
      - { line: [-4, 3, -1, 2, 2, 3, 5, 2], color: 2 }
      - { line: [-2, -2, 1, -1, 3, -3], color: a }
  starfish:
    strokes:
      - { rows: ["..c..", "ccecc", ".ccc.", ".c.c."], at: [-2, -3] }
  tuft:
    strokes:
      - { rows: ["a...a", ".a.a.", ".a2a.", "..2.."], at: [-2, -3] }
  bottle:
    strokes:
      - { rows: [".7.", ".2.", ".2.", "222", "a22", "fff", "a22", "222"], at: [-1, -7] }
  gear:
    strokes:
      - { line: [-11, 0, 11, 0], size: 5, color: 6 }
      - { line: [0, -22, 0, 22], size: 5, color: 6 }
      - { line: [-10, -11, 10, 11], size: 5, color: 6 }
      - { line: [10, -11, -10, 11], size: 5, color: 6 }
      - { line: [-6, -19, 6, 19], size: 5, color: 6 }
      - { line: [6, -19, -6, 19], size: 5, color: 6 }
      - { ellipse: [0, 0, 10, 20], gradient: [e, e, 6], outline: 6 }
      - { ellipse: [0, 0, 7, 14], color: 0, outline: 6 }
      - { line: [-7, 0, 7, 0], size: 3, color: e }
      - { line: [0, -14, 0, 14], size: 3, color: e }
      - { ellipse: [0, 0, 2, 4], color: f, outline: 6 }
  beached-boat:
    strokes:
      - { ellipse: [2, 1, 19, 3], color: [0, 8] }
      - { line: [-1, -12, 12, -46], color: 0 }
      - { line: [12, -46, 17, -8], color: 8 }
      - { line: [12, -46, -16, -19], color: 8 }
      - { polygon: [-17, -19, -2, -17, 17, -9, 0, -9], color: [6, 0], outline: 0 }
      - { polygon: [-17, -19, -8, -13, 4, -9, 17, -9, 14, 0, 2, 2, -9, -2, -15, -9], color: 4, outline: 0 }
      - { line: [-15, -15, -8, -10, 4, -7, 15, -7], color: f }
      - { line: [-13, -8, -7, -4, 3, -2, 14, -3], size: 2, color: [4, 0] }
      - { polygon: [12, -46, 17, -42, 11, -41], color: e }
  floating-boat:
    strokes:
      - { line: [0, -8, 0, -48], color: 0 }
      - { polygon: [1, -46, 14, -13, 1, -13], color: [f, 7], mix: 0.25 }
      - { polygon: [-1, -42, -1, -13, -14, -13], color: [f, 7] }
      - { polygon: [-18, -12, 0, -9, 17, -10, 13, 0, -12, 0], color: 4, outline: 0 }
      - { line: [-15, -9, 0, -7, 15, -8], color: f }
      - { line: [-15, 1, 16, 1], color: b }
      - { rect: [-11, 2, 23, 5], color: [1, 0], pattern: stripes }
