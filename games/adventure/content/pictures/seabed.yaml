picture:
  flats:
    strokes:
      - { stamp: dusk }
      - { stamp: moon, at: [60, 26], scale: 0.8 }
      - { stamp: cloud, at: [116, 34, 40, 50] }
      - { stamp: cloud, at: [140, 56], scale: 0.7, swap: { "5": d, d: f } }
      - { rect: [0, 76, 160, 92], gradient: [c, 6, 6, 6] }
      - { rect: [0, 88, 160, 80], color: [6, e], mix: 0.25, over: 6 }
      - { line: [40, 79, 160, 79], repeat: [3, 14, 3], color: e, spray: 0.7 }
      - { line: [0, 98, 20, 96, 44, 99, 70, 96, 100, 99, 130, 96, 160, 98], smooth: true, repeat: [4, 0, 7], color: 6 }
      - { line: [0, 130, 26, 127, 52, 131, 84, 127, 112, 132, 140, 128, 160, 131], smooth: true, repeat: [4, 0, 11], size: 2, color: 6 }
      - { line: [0, 129, 26, 126, 52, 130, 84, 126, 112, 131, 140, 127, 160, 130], smooth: true, repeat: [4, 0, 11], color: e, spray: 0.8 }
      - { rect: [0, 0, 160, 118], mark: wall }
      # The sea wall and its steps
      - { polygon: [-1, 44, 30, 58, 36, 108, -1, 124], color: [8, 0], pattern: bricks, outline: 0 }
      - { polygon: [0, 45, 30, 59, 31, 74, 0, 68], spray: 0.5, color: 7, over: 8 }
      - { polygon: [0, 88, 33, 86, 36, 108, 0, 124], spray: 0.6, color: 2, over: 8 }
      - { polygon: [4, 47, 13, 51, 30, 120, 14, 123], color: [7, 0], pattern: [".", ".", ".", "#"], outline: 0 }
      - { polygon: [10, 94, 24, 94, 30, 120, 14, 123], spray: 0.3, color: 2, over: 7 }
      - { line: [13, 51, 13, 41, 31, 110, 31, 120], color: 0 }
      - { polygon: [0, 116, 14, 116, 14, 126, 0, 128], mark: wall }
      # The whale
      - { ellipse: [108, 126, 48, 7], color: [6, 0] }
      - { polygon: [62, 116, 61, 98, 68, 82, 88, 75, 112, 80, 134, 96, 152, 108, 154, 120, 134, 125, 100, 128, 72, 126], smooth: true, gradient: [b, 9, 9, 9, 1, 1], outline: 0, depth: 126 }
      - { polygon: [63, 114, 76, 113, 92, 112, 104, 120, 100, 127, 74, 125], smooth: true, color: [7, 8], pattern: [".", ".", "#"] }
      - { line: [61, 111, 74, 112, 86, 110, 92, 113], smooth: true, size: 2, color: 0 }
      - { polygon: [102, 112, 110, 112, 120, 130, 112, 131, 105, 122], smooth: true, color: [1, 9], mix: 0.3, outline: 0 }
      - { ellipse: [93, 101, 2, 3], color: f, outline: 0 }
      - { line: [93, 101, 93, 102], color: 0 }
      - { line: [90, 98, 93, 95, 96, 97], color: 1 }
      - { ellipse: [72, 94, 5, 6], spray: 0.12, color: f }
      - { line: [112, 90, 114, 95, 112, 99, 115, 103], repeat: [2, 11, 7], color: 1 }
      - { polygon: [58, 116, 160, 116, 160, 128, 122, 134, 60, 130], mark: wall }
      # The pool, the quicksand and its sign
      - { ellipse: [24, 152, 17, 8], gradient: [b, 3, 3], outline: 8 }
      - { stamp: boulder, at: [8, 150, 20, 145], depth: base }
      - { stamp: boulder, at: [35, 148, 38, 160], scale: 0.6, flip: true }
      - { stamp: boulder, at: [6, 170], scale: 1.5, depth: 168 }
      - { stamp: boulder, at: [26, 166], scale: 0.8, depth: 166 }
      - { ellipse: [20, 156, 25, 14], mark: wall }
      - { ellipse: [84, 158, 16, 6], color: [6, 8], mix: 0.4, mark: quicksand }
      - { ellipse: [84, 158, 11, 4], color: [6, 8], outline: e }
      - { ellipse: [84, 158, 5, 2], color: 8, outline: 6 }
      - { line: [103, 140, 102, 158], size: 2, color: 0, depth: 158 }
      - { polygon: [97, 132, 110, 134, 109, 146, 96, 144], color: f, outline: 4, depth: 158 }
      - { line: [103, 135, 103, 140], color: 4 }
      - { brush: [103, 142], color: 4 }
      - { stamp: weed, at: [48, 112, 54, 160, 124, 162, 46, 138, 44, 92] }
      - { stamp: starfish, at: [60, 142, 118, 150] }
      - { rows: [".ff.", "fdff", "7777"], at: [132, 140, 64, 164] }
  tail-down:
    strokes:
      - { line: [148, 114, 154, 126, 150, 142], smooth: true, size: 15, color: 0, depth: 128 }
      - { polygon: [150, 138, 136, 146, 134, 162, 148, 153, 160, 166, 164, 146], smooth: true, gradient: [9, 9, 1], outline: 0 }
      - { line: [147, 114, 154, 126, 150, 142], smooth: true, size: 11, color: [9, 1], mix: 0.3 }
  tail-up:
    strokes:
      - { line: [146, 114, 153, 100, 149, 78], smooth: true, size: 15, color: 0 }
      - { polygon: [149, 82, 137, 70, 134, 54, 148, 64, 160, 50, 162, 70], smooth: true, gradient: [b, 9, 9], outline: 0 }
      - { line: [145, 114, 153, 100, 149, 78], smooth: true, size: 11, color: [9, 1], mix: 0.3 }
      - { polygon: [80, 66, 87, 66, 89, 76, 78, 77], color: [7, f], mix: 0.3, outline: 0 }
      - { line: [88, 113, 92, 112, 94, 108], size: 2, color: 0 }
      - { ellipse: [86, 88, 16, 9], spray: 0.06, color: f }
  deeps:
    strokes:
      - { stamp: dusk }
      - { stamp: moon, at: [58, 18], scale: 0.6 }
      # Sea cliffs, far and near
      - { polygon: [0, 50, 20, 44, 40, 56, 62, 52, 80, 66, 104, 58, 126, 46, 160, 52, 160, 100, 0, 100], rough: 1, gradient: [5, 1, 1] }
      - { polygon: [0, 74, 30, 70, 60, 84, 96, 82, 122, 70, 138, 30, 148, 20, 160, 24, 160, 110, 0, 110], rough: 1, color: [1, 0], pattern: noise, mix: 0.55 }
      - { line: [139, 30, 130, 56, 122, 71], color: 9 }
      - { polygon: [0, 100, 40, 96, 90, 98, 130, 94, 160, 100, 160, 168, 0, 168], gradient: [1, 8, 7, 7, 7] }
      - { line: [0, 132, 26, 129, 52, 133, 84, 129, 112, 134, 140, 130, 160, 133], smooth: true, repeat: [4, 0, 10], color: 8, spray: 0.8 }
      - { rect: [0, 0, 160, 118], mark: wall }
      - { rect: [0, 104, 160, 64], spray: 0.07, color: 6, over: 7 }
      - { ellipse: [66, 156, 9, 4], color: [8, 7], mix: 0.25 }
      # The wreck
      - { line: [30, 76, 40, 14], size: 3, color: 0 }
      - { line: [24, 28, 52, 38], size: 2, color: 0 }
      - { polygon: [26, 31, 50, 39, 47, 58, 43, 49, 39, 62, 35, 48, 30, 56, 28, 44], color: [7, 8], mix: 0.3 }
      - { line: [40, 16, 64, 70], color: 8 }
      - { ellipse: [28, 120, 34, 5], color: [8, 0] }
      - { polygon: [-2, 60, 14, 62, 15, 74, 44, 78, 62, 70, 59, 92, 48, 120, -2, 122], color: [6, 0], pattern: planks, outline: 0 }
      - { polygon: [0, 104, 55, 100, 48, 120, 0, 122], color: [6, 0], over: 6 }
      - { polygon: [0, 100, 56, 98, 48, 120, 0, 122], spray: 0.2, color: 2 }
      - { line: [0, 78, 15, 80, 44, 84, 61, 76], size: 2, color: e }
      - { line: [61, 72, 74, 62], size: 2, color: 6 }
      - { rect: [3, 66, 3, 6], repeat: [2, 5, 0], color: 0 }
      - { ellipse: [8, 90, 2, 3], repeat: [2, 40, 1], color: 0, outline: e }
      - { polygon: [20, 122, 19, 102, 23, 96, 22, 88, 28, 92, 32, 86, 34, 96, 38, 102, 36, 121], color: 0 }
      - { rect: [0, 116, 54, 8], mark: wall }
      - { rect: [24, 119, 10, 6], mark: floor }
      # The plughole, the crane and the capstan
      - { ellipse: [92, 123, 28, 14], color: 6, outline: 0 }
      - { ellipse: [92, 121, 28, 13], gradient: [6, e, f], outline: 0 }
      - { ellipse: [92, 121, 23, 10], gradient: [8, 0, 0], outline: 6 }
      - { ellipse: [92, 121, 21, 9], mark: plughole }
      - { line: [138, 122, 134, 44], size: 7, color: 0 }
      - { line: [138, 122, 134, 44], size: 3, color: 4 }
      - { line: [140, 50, 90, 28], size: 6, color: 0 }
      - { line: [140, 50, 90, 28], size: 3, color: c }
      - { line: [135, 78, 112, 40], size: 3, color: 4 }
      - { ellipse: [92, 30, 2, 4], color: 7, outline: 0 }
      - { line: [93, 26, 141, 46, 134, 140], color: [7, 8], pattern: stripes }
      - { stamp: boulder, at: [138, 126, 154, 124], scale: 1.2 }
      - { rect: [126, 116, 34, 12], mark: wall }
      - { ellipse: [134, 156, 13, 4], color: [8, 0] }
      - { polygon: [128, 138, 138, 138, 137, 146, 141, 156, 125, 156, 129, 146], gradient: [e, 6, 6, 0], toward: right, outline: 0, depth: 156 }
      - { line: [129, 145, 137, 145], repeat: [3, 0, 2], color: 7 }
      - { line: [116, 140, 150, 134], size: 2, color: 6, depth: 156 }
      - { line: [121, 132, 146, 142], size: 2, color: 6, depth: 156 }
      - { ellipse: [133, 137, 7, 3], color: [c, 4], outline: 0, depth: 156 }
      - { ellipse: [133, 155, 11, 4], mark: wall }
      # An anchor and some coral
      - { line: [30, 164, 38, 136], size: 3, color: 0, depth: 164 }
      - { line: [32, 138, 43, 143], size: 2, color: 0, depth: 164 }
      - { line: [20, 150, 22, 161, 30, 166, 38, 165, 43, 157], smooth: true, size: 3, color: 0, depth: 164 }
      - { line: [30, 162, 37, 138], color: 8 }
      - { ellipse: [39, 133, 2, 3], color: 7, outline: 0, depth: 164 }
      - { ellipse: [31, 164, 12, 3], mark: wall }
      - { stamp: coral, at: [6, 168, 154, 170], depth: 168 }
      - { stamp: coral, at: [60, 112, 120, 104], scale: 0.6, swap: { d: c, "5": 4 } }
      - { stamp: weed, at: [84, 152, 104, 162, 12, 134] }
      - { stamp: starfish, at: [96, 146, 52, 134] }
  coral:
    strokes:
      - { line: [0, 0, 0, -10, -4, -16, -4, -24, -4, -16, -7, -19], size: 3, color: 5 }
      - { line: [0, -6, 4, -13, 3, -22, 4, -13, 8, -18], size: 3, color: 5 }
      - { line: [0, 0, 0, -10, -4, -16, -4, -24], color: d }
      - { line: [0, -6, 4, -13, 3, -22], color: d }
  plug:
    strokes:
      - { ellipse: [0, 10, 19, 7], color: 0 }
      - { polygon: [-23, 0, 23, 0, 19, 10, -19, 10], gradient: [8, 0, 0, 0], toward: right }
      - { ellipse: [0, 0, 23, 8], color: [8, 0], mix: 0.25, outline: 0 }
      - { line: [-19, -2, -12, -5, 0, -6], smooth: true, color: 7 }
      - { ellipse: [0, -1, 5, 2], color: e, outline: 6 }
      - { line: [0, -2, -2, -6, 0, -10, 2, -6, 0, -2], color: f }
  plug-up:
    strokes:
      - { line: [92, 33, 92, 66], size: 3, color: [f, 8], pattern: [".", ".", "#"] }
      - { stamp: plug, at: [92, 76] }
  plug-down:
    strokes:
      - { line: [92, 33, 92, 104], size: 3, color: [f, 8], pattern: [".", ".", "#"] }
      - { stamp: plug, at: [92, 114], depth: 124 }
