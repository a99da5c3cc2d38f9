picture:
  square:
    strokes:
      - { stamp: dusk }
      - { rect: [0, 62, 160, 58], color: [0, 1], mix: 0.25 }
      - { stamp: moon, at: [146, 30] }
      - { stamp: cloud, at: [66, 20], scale: 0.8 }
      - { polygon: [116, 84, 132, 62, 146, 55, 160, 56, 160, 116, 116, 116], gradient: [0, 0, 2] }
      - { stamp: far-tower, at: [148, 56] }
      - { line: [160, 114, 150, 100, 156, 84, 147, 70, 148, 58], smooth: true, size: 2, color: [6, 0], mix: 0.3 }
      - { rect: [0, 0, 160, 118], mark: wall }
      # Cobbles, larger as they come nearer
      - { rect: [0, 114, 160, 14], color: [7, 8], pattern: ["..#", "###", ".#.", "###"] }
      - { rect: [0, 128, 160, 18], color: [7, 8], pattern: ["...#", "...#", "####", ".#..", ".#..", "####"] }
      - { rect: [0, 146, 160, 22], color: [7, 8], pattern: ["#...##", ".....#", "#...##", "######", ".###..", "..#...", ".###..", "######"] }
      - { rect: [0, 114, 160, 54], spray: 0.12, color: 6, over: 7 }
      - { rect: [0, 140, 160, 28], spray: 0.3, seed: 2, color: 0, over: 8 }
      - { polygon: [0, 114, 134, 114, 140, 121, 0, 124], color: [8, 0], mix: 0.4 }
      # A pink house
      - { polygon: [-1, 52, 30, 54, 29, 116, -1, 116], color: [c, 7], mix: 0.4, outline: 0 }
      - { rect: [18, 16, 6, 22], color: [4, 0], pattern: [".", ".", "#"], outline: 0 }
      - { polygon: [-4, 26, 24, 30, 33, 56, -4, 54], color: [6, 0], pattern: shingles, outline: 0 }
      - { polygon: [0, 55, 29, 57, 29, 61, 0, 59], color: [c, 8] }
      - { stamp: lit-window, at: [8, 78, 21, 79, 7, 104] }
      - { rect: [16, 86, 10, 30], color: [1, 0], pattern: ["..#"], outline: 0 }
      - { brush: [24, 102], color: e }
      # A tall blue one
      - { polygon: [30, 116, 32, 44, 47, 18, 64, 46, 62, 116], color: [9, 7], mix: 0.3, outline: 0 }
      - { polygon: [57, 40, 64, 46, 62, 116, 57, 116], color: [9, 1] }
      - { line: [30, 47, 47, 16, 66, 49], size: 4, color: 0 }
      - { line: [30, 45, 47, 14, 66, 47], size: 2, color: 4 }
      - { ellipse: [47, 40, 3, 6], color: e, outline: 0 }
      - { stamp: lit-window, at: [39, 72, 39, 102, 52, 102] }
      - { stamp: lit-window, at: [53, 72], swap: { e: 1, c: 0 } }
      - { rect: [34, 104, 24, 4], color: 6, outline: 0 }
      - { rect: [34, 101, 24, 4], color: [2, d], pattern: noise, mix: 0.3, rough: 1 }
      # The Red Herring
      - { rect: [68, 80, 58, 37], color: [7, 8], pattern: bricks, outline: 0 }
      - { rect: [65, 52, 64, 29], color: [f, e], mix: 0.15, outline: 0 }
      - { line: [65, 52, 65, 80], repeat: [5, 16, 0], color: 0 }
      - { line: [66, 79, 80, 54], color: 0 }
      - { line: [128, 79, 114, 54], color: 0 }
      - { rect: [65, 79, 65, 3], color: 0 }
      - { rect: [69, 82, 56, 4], color: [8, 0] }
      - { rect: [108, 12, 8, 22], color: [4, 0], pattern: [".", ".", "#"], outline: 0 }
      - { polygon: [74, 28, 98, 30, 121, 27, 133, 54, 62, 55], color: [4, 0], pattern: shingles, outline: 0 }
      - { polygon: [74, 29, 98, 31, 121, 28, 124, 36, 71, 37], color: c, spray: 0.6, over: 4 }
      - { stamp: lit-window, at: [89, 73, 105, 73, 77, 104, 86, 104, 118, 104] }
      - { ellipse: [102, 92, 8, 9], color: 0 }
      - { rect: [94, 92, 17, 25], color: 0 }
      - { ellipse: [102, 93, 6, 7], color: c }
      - { rect: [96, 92, 13, 25], gradient: [c, e, e] }
      - { polygon: [96, 117, 108, 117, 116, 134, 92, 134], color: [e, 7], over: [7, 8, 0, 6], spray: 0.6 }
      - { rect: [98, 114, 9, 5], mark: floor }
      - { line: [129, 60, 144, 60], color: 0 }
      - { rect: [131, 62, 13, 13], color: f, outline: 6 }
      - { rows: ["..444...4", ".4ccc4.44", "40ccccc4.", ".4ccc4.44", "..444...4"], at: [133, 66] }
      # The notice board
      - { line: [134, 104, 134, 126], repeat: [2, 16, 0], size: 2, color: 6, depth: 126 }
      - { rect: [131, 96, 23, 19], color: [6, 4], mix: 0.3, outline: 0, depth: 126 }
      - { polygon: [134, 99, 141, 99, 141, 107, 138, 110, 137, 106, 134, 108], color: [f, 7], pattern: stripes }
      - { polygon: [144, 99, 151, 100, 151, 105, 148, 104, 146, 107, 144, 105], color: [e, 6], pattern: stripes }
      - { rect: [130, 118, 25, 9], mark: wall }
      # The well
      - { ellipse: [60, 152, 17, 6], color: [8, 0] }
      - { ellipse: [56, 148, 13, 6], color: [7, 0], pattern: bricks, outline: 0, depth: 148 }
      - { rect: [43, 134, 27, 14], color: [7, 0], pattern: bricks, depth: 148 }
      - { rect: [62, 134, 8, 20], color: [7, 8], over: 7, mix: 0.6 }
      - { line: [43, 134, 43, 148], repeat: [2, 26, 0], color: 0 }
      - { ellipse: [56, 134, 13, 6], color: [7, f], outline: 0, depth: 148 }
      - { ellipse: [56, 134, 10, 3], color: 0 }
      - { rect: [44, 106, 3, 28], repeat: [2, 22, 0], color: 6, outline: 0, depth: 148 }
      - { rect: [47, 117, 19, 4], color: [6, e], mix: 0.3, outline: 0, depth: 148 }
      - { line: [69, 119, 72, 119, 72, 125, 74, 125], color: 0, depth: 148 }
      - { polygon: [46, 96, 66, 96, 73, 110, 39, 110], color: [2, 0], pattern: shingles, outline: 0, depth: 148 }
      - { line: [46, 97, 66, 97], color: a }
      - { ellipse: [56, 148, 16, 8], mark: wall }
      - { ellipse: [4, 168, 16, 13], rough: 2, color: [2, 0], mix: 0.3, depth: 168, mark: wall }
      - { ellipse: [152, 170, 16, 11], rough: 2, color: [2, 0], mix: 0.3, depth: 168, mark: wall }
      - { rect: [0, 154, 160, 14], spray: 0.14, color: f, over: 2 }
      - { rect: [0, 154, 160, 14], spray: 0.1, seed: 5, color: d, over: 2 }
  hill:
    strokes:
      - { rect: [0, 0, 160, 104], gradient: [0, 1, 1, 5, c, e] }
      - { rect: [0, 0, 160, 44], spray: 0.01, color: f }
      - { stamp: moon, at: [130, 42], scale: 1.8 }
      - { stamp: cloud, at: [62, 62, 150, 76] }
      - { stamp: cloud, at: [24, 82], scale: 0.7, swap: { "5": d, d: f } }
      - { rect: [0, 104, 160, 64], gradient: [c, 6, 6, 8] }
      - { line: [130, 108, 160, 108], repeat: [4, 4, 6], color: e, spray: 0.6 }
      - { rect: [0, 0, 160, 168], mark: wall }
      # The headland
      - { polygon: [138, 118, 148, 134, 146, 150, 154, 168, 120, 168], color: [7, 8], pattern: noise, outline: 0 }
      - { polygon: [-2, 122, 30, 116, 62, 104, 96, 99, 124, 104, 140, 118, 138, 140, 144, 169, -2, 169], gradient: [a, 2, 2, 2, 0], outline: 0 }
      - { rect: [0, 104, 140, 64], spray: 0.04, color: a, over: 2 }
      - { polygon: [0, 128, 40, 124, 70, 116, 124, 116, 132, 124, 132, 167, 0, 167], mark: floor }
      - { polygon: [-2, 140, 30, 138, 66, 130, 86, 122, 91, 113, 101, 113, 100, 126, 76, 142, 36, 153, -2, 158], color: [6, e], mix: 0.3, rough: 1 }
      - { rect: [0, 120, 100, 40], spray: 0.05, color: 8, over: [6, e] }
      # The Moon House
      - { line: [100, 26, 106, 36, 113, 38], smooth: true, color: 7 }
      - { polygon: [84, 48, 108, 48, 113, 112, 96, 116, 79, 112], color: [7, 8], pattern: bricks, outline: 0 }
      - { polygon: [84, 48, 90, 48, 87, 114, 79, 112], color: [8, 0], mix: 0.3, over: 7 }
      - { polygon: [103, 48, 108, 48, 113, 112, 106, 114], color: [7, f], over: 7 }
      - { ellipse: [96, 44, 13, 22], gradient: [1, 3, 3, b], toward: right, outline: 0 }
      - { polygon: [84, 48, 108, 48, 109, 68, 83, 68], color: [7, 8], pattern: bricks, outline: 0 }
      - { polygon: [84, 49, 90, 49, 89, 68, 84, 68], color: [8, 0], mix: 0.3, over: 7 }
      - { polygon: [103, 49, 108, 49, 108, 68, 104, 68], color: [7, f], over: 7 }
      - { line: [84, 68, 108, 68], color: 8 }
      - { line: [96, 23, 91, 32, 90, 44], smooth: true, color: 0 }
      - { polygon: [98, 23, 102, 26, 104, 44, 100, 44], color: 0 }
      - { rect: [80, 44, 33, 5], color: [6, e], mix: 0.3, outline: 0 }
      - { line: [96, 22, 96, 12], color: e }
      - { rows: [".ee", "e..", "e..", "e..", ".ee"], at: [95, 8] }
      - { ellipse: [96, 62, 4, 8], color: e, outline: 0 }
      - { line: [96, 55, 96, 69], color: 0 }
      - { line: [93, 62, 99, 62], color: 0 }
      - { ellipse: [96, 88, 6, 8], color: 0 }
      - { rect: [90, 88, 13, 28], color: 0 }
      - { ellipse: [96, 89, 5, 7], color: [4, 0], pattern: ["..#"] }
      - { rect: [91, 89, 11, 26], color: [4, 0], pattern: ["..#"] }
      - { rect: [94, 88, 5, 5], color: f }
      - { rect: [70, 110, 52, 11], mark: wall }
      - { rect: [92, 114, 9, 8], mark: floor }
      - { stamp: thicket, at: [78, 118, 114, 119], depth: 119 }
      # The fence and the tree
      - { line: [126, 108, 126, 118], color: 6 }
      - { line: [133, 118, 133, 131], color: 6 }
      - { line: [135, 138, 136, 154], size: 2, color: 6 }
      - { line: [126, 111, 133, 122, 135, 143, 140, 164], color: e }
      - { ellipse: [26, 161, 16, 4], color: [2, 0], mix: 0.7 }
      - { polygon: [26, 162, 30, 150, 29, 128, 22, 106, 10, 92, 14, 90, 25, 100, 26, 84, 30, 84, 30, 106, 36, 128, 36, 150, 40, 162], color: [6, 0], mix: 0.5, outline: 0, depth: 162 }
      - { line: [31, 110, 35, 128, 35, 150], color: 6 }
      - { ellipse: [12, 84, 22, 15], rough: 3, color: [2, 0], mix: 0.6, depth: 162 }
      - { ellipse: [26, 72, 17, 13], rough: 3, seed: 2, color: [2, 0], mix: 0.4, depth: 162 }
      - { ellipse: [32, 68, 10, 8], spray: 0.35, color: a, over: 2 }
      - { ellipse: [33, 161, 9, 3], mark: wall }
      - { stamp: tuft, at: [56, 160, 84, 150, 110, 140, 118, 160, 12, 132, 54, 122, 98, 164] }
      - { rect: [50, 132, 82, 36], spray: 0.012, seed: 9, color: f, over: 2 }
  thicket:
    strokes:
      - { ellipse: [0, -11, 11, 13], rough: 2, color: [0, 2], mix: 0.35 }
      - { line: [-11, 0, -8, -18, -2, -25, 3, -16, -1, -8, -6, -13, 4, -22, 10, -15, 11, -2], smooth: true, color: 4 }
      - { line: [-7, 0, -2, -14, 6, -10, 5, 0], smooth: true, color: 6 }
      - { ellipse: [0, -12, 10, 12], spray: 0.07, color: d }
      - { ellipse: [2, -17, 8, 7], spray: 0.14, seed: 3, color: a }
  brambles:
    strokes:
      - { stamp: thicket, at: [96, 104, 90, 120], flip: true, depth: 119 }
      - { stamp: thicket, at: [102, 121], depth: 119 }
