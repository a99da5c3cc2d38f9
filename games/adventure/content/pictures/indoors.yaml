picture:
  # Three walls, a ceiling and a floor of boards that run to one vanishing point.
  parlour:
    strokes:
      - { color: 0, mark: wall }
      - { rect: [0, 0, 160, 30], color: [6, 0], mix: 0.75 }
      - { line: [46, 28, 32, 0], size: 5, color: 6 }
      - { line: [80, 28, 80, 0], size: 5, color: 6 }
      - { line: [114, 28, 128, 0], size: 5, color: 6 }
      - { polygon: [0, 0, 22, 28, 22, 108, 0, 146], color: [3, 0], mix: 0.4, outline: 0 }
      - { polygon: [159, 0, 137, 28, 137, 108, 159, 146], color: [3, 0], mix: 0.25, outline: 0 }
      - { rect: [22, 28, 116, 81], color: 3, outline: 0 }
      - { rect: [23, 29, 114, 5], color: [3, 0], mix: 0.25 }
      - { rect: [22, 88, 116, 21], color: [6, 0], pattern: boards, outline: 0 }
      - { line: [23, 89, 136, 89], color: e }
      - { polygon: [0, 108, 22, 88, 22, 108, 0, 146], color: [6, 0], outline: 0 }
      - { polygon: [159, 108, 137, 88, 137, 108, 159, 146], color: [6, 0], outline: 0 }
      - { polygon: [22, 109, 137, 109, 160, 148, 160, 168, 0, 168, 0, 147], color: 6 }
      - { polygon: [22, 109, 137, 109, 140, 114, 19, 114], color: [6, 0], mix: 0.3 }
      - { line: [34, 109, 4, 168], color: 0 }
      - { line: [46, 109, 23, 168], color: 0 }
      - { line: [57, 109, 42, 168], color: 0 }
      - { line: [69, 109, 61, 168], color: 0 }
      - { line: [80, 109, 80, 168], color: 0 }
      - { line: [91, 109, 99, 168], color: 0 }
      - { line: [103, 109, 118, 168], color: 0 }
      - { line: [114, 109, 137, 168], color: 0 }
      - { line: [126, 109, 156, 168], color: 0 }
      - { rect: [0, 110, 160, 58], spray: 0.04, color: 4, over: 6 }
      - { polygon: [26, 112, 133, 112, 155, 150, 155, 167, 4, 167, 4, 150], mark: floor }
  office:
    strokes:
      - { stamp: parlour }
      # The window, and the door with its patch of sunset
      - { rect: [62, 40, 30, 42], color: f, outline: 0 }
      - { rect: [64, 43, 26, 26], gradient: [1, 5, c, e] }
      - { rect: [64, 69, 26, 10], gradient: [c, 6, 6] }
      - { stamp: moon, at: [83, 52], scale: 0.3 }
      - { stamp: beached-boat, at: [70, 76], scale: 0.3 }
      - { line: [77, 42, 77, 79], color: f }
      - { line: [64, 60, 89, 60], color: f }
      - { rect: [60, 81, 34, 3], color: 7, outline: 0 }
      - { polygon: [59, 38, 66, 38, 63, 62, 61, 78, 59, 78], color: [4, c], pattern: bars }
      - { polygon: [95, 38, 88, 38, 91, 62, 93, 78, 95, 78], color: [4, c], pattern: bars }
      - { line: [57, 37, 97, 37], color: 0 }
      - { rect: [114, 64, 19, 45], color: f, outline: 0 }
      - { rect: [116, 67, 15, 26], gradient: [5, c, e] }
      - { rect: [116, 93, 15, 16], gradient: [6, 7, 8] }
      - { polygon: [131, 67, 137, 63, 137, 116, 131, 108], color: 2, outline: 0 }
      - { polygon: [116, 109, 130, 109, 136, 134, 112, 134], gradient: [e, 6, 6], over: [6, 4] }
      - { rect: [118, 107, 11, 6], mark: floor }
      - { rows: ["e.e", ".e."], at: [104, 70] }
      # The chart, whose line runs off it and along the floor
      - { rect: [36, 42, 20, 26], color: f, outline: 0 }
      - { line: [38, 55, 39, 48, 41, 61, 43, 48, 45, 61, 47, 48, 49, 61, 51, 48, 53, 66], color: 1 }
      - { line: [53, 66, 54, 106, 74, 106], color: 9 }
      # Tide tables
      - { rect: [100, 42, 32, 11], color: [4, 1], pattern: ["..#.#"], outline: 0 }
      - { line: [102, 45, 130, 45], color: e, spray: 0.5 }
      - { rect: [98, 53, 36, 2], color: 6 }
      - { line: [99, 55, 133, 55], color: 0 }
      # The stove
      - { rect: [27, 0, 4, 96], color: 8, outline: 0, depth: 122 }
      - { line: [26, 50, 31, 50], repeat: [2, 0, 24], color: 0 }
      - { ellipse: [29, 108, 8, 14], gradient: [7, 8, 8, 0], toward: right, outline: 0, depth: 122 }
      - { rect: [21, 94, 17, 3], color: 8, outline: 0, depth: 122 }
      - { rect: [26, 104, 7, 9], color: [0, 8], pattern: bars, outline: 0 }
      - { line: [24, 118, 22, 124], size: 2, color: 0 }
      - { line: [34, 118, 36, 124], size: 2, color: 0 }
      - { rows: [".00...", "0..0..", "cccc.c", "c4ccc.", "c444.."], at: [32, 89] }
      - { rect: [14, 110, 27, 16], mark: wall }
      # The rug and the desk
      - { ellipse: [72, 150, 40, 14], color: 4, outline: 0 }
      - { ellipse: [72, 150, 35, 11], color: [1, 4], mix: 0.15, outline: e }
      - { ellipse: [70, 147, 26, 5], color: [0, 1] }
      - { rect: [47, 128, 13, 19], color: [4, 0], mix: 0.2, outline: 0, depth: 146 }
      - { rect: [79, 128, 13, 19], color: [4, 0], mix: 0.2, outline: 0, depth: 146 }
      - { rect: [59, 128, 21, 15], color: [4, 0], mix: 0.6, outline: 0, depth: 146 }
      - { rect: [49, 132, 9, 12], color: 4, outline: 0 }
      - { rect: [81, 132, 9, 6], color: [6, e], mix: 0.2, outline: 0 }
      - { brush: [85, 134], color: f }
      - { polygon: [50, 119, 88, 119, 94, 129, 44, 129], color: 2, outline: 0, depth: 146 }
      - { rect: [44, 128, 51, 3], color: [6, e], mix: 0.3, outline: 0, depth: 146 }
      - { polygon: [55, 121, 61, 121, 61, 127, 53, 127], color: f }
      - { line: [56, 123, 59, 123], repeat: [2, 0, 2], color: 8 }
      - { polygon: [68, 120, 82, 120, 84, 127, 67, 127], color: [f, 7], pattern: stripes, outline: 4 }
      - { line: [75, 120, 75, 127], color: 4 }
      - { rows: ["..f", ".ff", ".f.", ".7.", "00.", "00."], at: [86, 117], depth: 146 }
      - { rows: [".0.", ".f.", ".f.", "eee"], at: [49, 121] }
      - { rect: [42, 134, 55, 14], mark: wall }
  open-drawer:
    strokes:
      - { polygon: [81, 132, 89, 132, 92, 137, 82, 137], color: 0, depth: 146 }
      - { rect: [82, 136, 11, 7], color: [6, e], mix: 0.2, outline: 0, depth: 146 }
      - { brush: [87, 139], color: f }
  pub:
    strokes:
      - { stamp: parlour, swap: { "3": 4 } }
      - { polygon: [22, 109, 137, 109, 160, 148, 160, 168, 0, 168, 0, 147], gradient: [0, 8, 8, 8, 8] }
      - { line: [16, 118, 143, 118], color: 0 }
      - { line: [10, 130, 150, 130], color: 0 }
      - { line: [0, 146, 160, 146], color: 0 }
      - { line: [46, 109, 23, 168], color: 0 }
      - { line: [69, 109, 61, 168], color: 0 }
      - { line: [91, 109, 99, 168], color: 0 }
      - { line: [114, 109, 137, 168], color: 0 }
      - { rect: [0, 120, 160, 48], spray: 0.03, color: 7, over: 8 }
      - { rect: [22, 28, 3, 60], repeat: [2, 66, 0], color: [6, 0], mix: 0.3, outline: 0 }
      - { polygon: [4, 44, 16, 52, 16, 80, 4, 86], gradient: [5, c, e], outline: 0 }
      - { line: [10, 48, 10, 83], color: 0 }
      - { line: [4, 65, 16, 66], color: 0 }
      # Shelves
      - { rect: [28, 40, 56, 44], color: [0, 6], mix: 0.2, outline: 6 }
      - { rect: [28, 53, 56, 2], repeat: [3, 0, 14], color: [6, e], mix: 0.3 }
      - { stamp: bottle, at: [32, 52, 44, 52, 66, 52, 78, 52, 36, 66, 60, 66, 74, 66] }
      - { stamp: bottle, at: [36, 52, 54, 52, 70, 52, 32, 66, 48, 66, 78, 66], swap: { "2": 6, a: e } }
      - { stamp: bottle, at: [49, 52, 60, 52, 42, 66, 54, 66, 68, 66], swap: { "2": 1, a: 9 } }
      - { ellipse: [34, 75, 4, 6], repeat: [2, 43, 0], color: 6, outline: 7 }
      # The fireplace, and the red herring
      - { rect: [98, 28, 36, 84], color: [8, 0], pattern: bricks, outline: 0 }
      - { ellipse: [116, 100, 18, 30], color: [8, 6], over: 8 }
      - { rect: [99, 29, 34, 40], spray: 0.15, color: 7, over: 8 }
      - { rect: [95, 70, 42, 4], color: [6, e], mix: 0.2, outline: 0 }
      - { ellipse: [116, 94, 11, 14], color: 0 }
      - { rect: [105, 94, 23, 18], color: 0 }
      - { ellipse: [116, 106, 9, 12], color: [0, 4] }
      - { polygon: [97, 111, 135, 111, 138, 117, 95, 117], color: [7, e], mix: 0.25, outline: 0 }
      - { ellipse: [116, 124, 30, 20], gradient: [e, 6, 6, 8], toward: out, over: [8, 7] }
      - { rect: [103, 46, 26, 17], color: [3, 1], outline: e }
      - { ellipse: [114, 54, 8, 4], color: c, outline: 4 }
      - { polygon: [121, 54, 126, 49, 126, 59], color: c, outline: 4 }
      - { brush: [109, 53], color: f }
      - { rect: [93, 108, 46, 11], mark: wall }
      # The bar
      - { polygon: [18, 102, 80, 102, 80, 108, 14, 108], color: [6, e], mix: 0.4, outline: 0, depth: 126 }
      - { rect: [14, 108, 67, 19], color: 6, outline: 0, depth: 126 }
      - { rect: [17, 111, 13, 11], repeat: [4, 16, 0], color: [6, 0], mix: 0.5, outline: 4 }
      - { line: [14, 124, 80, 124], color: e }
      - { rows: [".0.", ".0.", ".f.", ".f.", ".e.", "eee"], at: [24, 99, 29, 99], depth: 126 }
      - { rect: [10, 108, 74, 21], mark: wall }
      # A table to walk behind
      - { ellipse: [34, 162, 15, 4], color: [8, 0] }
      - { rect: [32, 146, 5, 16], color: 6, outline: 0, depth: 162 }
      - { ellipse: [34, 145, 16, 6], color: 0, depth: 162 }
      - { ellipse: [34, 143, 16, 5], color: [6, e], mix: 0.3, outline: 0, depth: 162 }
      - { rows: ["fff.", "7778", "77.8", "7778", "778."], at: [28, 138], depth: 162 }
      - { rows: ["0000000", "0ccccc0", "0444440", ".0.0.0.", ".0.0.0.", ".0...0.", ".0...0.", "0.....0"], at: [54, 154, 126, 152], depth: base }
      - { ellipse: [34, 160, 13, 5], mark: wall }
      - { polygon: [70, 161, 96, 161, 99, 168, 67, 168], color: [e, 6], pattern: diagonal, outline: 0 }
  tower:
    strokes:
      - { color: [1, 0], pattern: bricks, mark: wall }
      - { ellipse: [80, 60, 56, 70], spray: 0.12, color: 9, over: 1 }
      - { rect: [0, 0, 18, 140], repeat: [2, 142, 0], color: [1, 0], over: 1 }
      - { rect: [0, 0, 7, 140], repeat: [2, 153, 0], color: [1, 0], mix: 0.75, over: 1 }
      # The round window
      - { ellipse: [80, 38, 21, 38], color: [7, 8], outline: 0 }
      - { ellipse: [80, 38, 18, 33], gradient: [1, 5, c], outline: 0 }
      - { stamp: moon, at: [81, 32], scale: 1.2 }
      # A round floor
      - { ellipse: [80, 156, 96, 44], color: [8, 0], mix: 0.2, outline: 0 }
      - { ellipse: [80, 154, 70, 30], color: [8, 1], outline: 7 }
      - { ellipse: [80, 152, 40, 17], color: [8, 7], mix: 0.3, outline: e }
      - { polygon: [80, 140, 84, 150, 110, 152, 84, 155, 80, 167, 76, 155, 50, 152, 76, 150], color: [e, 6] }
      - { ellipse: [80, 160, 88, 38], mark: floor }
      # The engine
      - { line: [100, 78, 96, 68, 90, 62, 86, 54], smooth: true, color: 7 }
      - { stamp: gear, at: [124, 52], scale: 0.8, swap: { e: 7, "6": 8 } }
      - { stamp: gear, at: [44, 60], scale: 0.6, swap: { e: c, "6": 4 } }
      - { stamp: gear, at: [116, 88], scale: 1.4 }
      - { stamp: gear, at: [56, 88] }
      - { stamp: gear, at: [74, 86], scale: 0.6, swap: { e: c, "6": 4 } }
      - { rect: [80, 76, 22, 15], color: [7, 8], pattern: bars, outline: 0 }
      - { polygon: [66, 96, 116, 96, 122, 128, 60, 128], gradient: [a, 2, 2, 0], outline: 0 }
      - { line: [67, 99, 115, 99], color: e }
      - { brush: [68, 104], repeat: [8, 6, 0], color: e }
      - { rect: [56, 124, 70, 6], color: [6, e], mix: 0.3, outline: 0 }
      - { ellipse: [92, 113, 5, 8], color: e, outline: 6 }
      - { rect: [91, 111, 3, 5], color: 0 }
      - { ellipse: [74, 114, 3, 6], repeat: [2, 35, 0], color: f, outline: 6 }
      - { line: [74, 114, 73, 117], repeat: [2, 35, 0], color: 4 }
      - { rect: [52, 110, 78, 22], mark: wall }
      # The brake, the placard and the telescope
      - { line: [58, 126, 34, 126], size: 3, color: 4 }
      - { rect: [34, 126, 3, 8], color: 0 }
      - { line: [22, 110, 24, 140], color: 6, depth: 140 }
      - { rect: [10, 96, 25, 18], color: f, outline: 0, depth: 140 }
      - rows:
          - ".......444.4..4........"
          - ".......4.4.44.4........"
          - ".......4.4.4.44........"
          - ".......444.4..4........"
          - "......................."
          - "444.444.44..4.4.4.444.."
          - "4....4..4.4.4.44..4...."
          - "444..4..44..4.44..44..."
          - "..4..4..4.4.4.4.4.4...."
          - "444..4..4.4.4.4.4.444.."
        at: [12, 100]
      - { rect: [20, 120, 36, 16], mark: wall }
      - { line: [132, 160, 140, 132, 148, 160, 140, 132, 141, 164], color: 6, size: 2, depth: 162 }
      - { line: [152, 138, 130, 120], size: 5, color: [e, 6], mix: 0.3, depth: 162 }
      - { line: [132, 121, 128, 118], size: 8, color: e, depth: 162 }
      - { line: [126, 115, 126, 121], color: b }
      - { ellipse: [140, 161, 11, 4], mark: wall }
  hold:
    strokes:
      - { color: 0, mark: wall }
      - { ellipse: [80, 96, 110, 124], gradient: [3, 3, 1, 0, 0], toward: out }
      - { line: [0, 20, 160, 14], repeat: [12, 0, 9], color: 0 }
      - { rect: [0, 0, 160, 120], spray: 0.07, color: 2, over: 3 }
      # The ship's ribs
      - { line: [54, 120, 48, 84, 50, 44, 58, 14], smooth: true, size: 9, color: 0 }
      - { line: [54, 120, 48, 84, 50, 44, 58, 14], smooth: true, size: 5, color: [6, e], mix: 0.25 }
      - { line: [108, 118, 114, 82, 112, 42, 104, 12], smooth: true, size: 9, color: 0 }
      - { line: [108, 118, 114, 82, 112, 42, 104, 12], smooth: true, size: 5, color: [6, e], mix: 0.25 }
      - { line: [0, 44, 160, 36], size: 9, color: 0 }
      - { line: [0, 44, 160, 36], size: 5, color: [6, e], mix: 0.15 }
      - { polygon: [0, 122, 160, 116, 160, 168, 0, 168], color: 0 }
      - { polygon: [0, 123, 160, 117, 160, 168, 0, 168], gradient: [0, 8, 8, 8, 0] }
      - { ellipse: [84, 140, 46, 17], gradient: [7, 7, 8], toward: out }
      - { line: [0, 128, 160, 122], color: 0 }
      - { line: [0, 136, 160, 130], color: 0 }
      - { line: [0, 147, 160, 141], color: 0 }
      - { line: [0, 161, 160, 155], color: 0 }
      - { polygon: [10, 126, 150, 122, 150, 165, 10, 165], mark: floor }
      # The gap, with the evening in it
      - { polygon: [20, 123, 18, 100, 23, 92, 21, 80, 29, 84, 33, 76, 37, 90, 41, 98, 39, 122], rough: 2, color: 0 }
      - { polygon: [20, 123, 18, 100, 23, 92, 21, 80, 29, 84, 33, 76, 37, 90, 41, 98, 39, 122], gradient: [5, c, e, 8, 7], outline: 0 }
      - { polygon: [21, 123, 39, 122, 58, 146, 28, 148], color: [8, c], mix: 0.5, over: [7, 8, 0] }
      - { rect: [24, 120, 12, 8], mark: floor }
      # The sleeper
      - { line: [52, 56, 60, 72], color: 7 }
      - { line: [112, 54, 102, 70], color: 7 }
      - rows:
          - ".fff.............................."
          - "fffff............................f"
          - "f0f0f...........................ff"
          - "ff0ff.f.f.f.f..........fff.....ff."
          - ".f7f.ffffffff7.......ff...ff..ff.."
          - ".....f.f.f.f.ff.fffff.......fff..."
          - ".....f.f.f.f..fff................."
        at: [64, 68]
      - { polygon: [59, 70, 70, 75, 82, 76, 94, 74, 103, 69, 96, 81, 82, 86, 68, 83], color: [4, 6], pattern: diagonal, outline: 0 }
      - { line: [72, 42, 71, 50, 73, 58], repeat: [2, 56, -3], color: 2 }
      - { line: [12, 46, 13, 56, 11, 66], repeat: [2, 80, -5], color: 2 }
      - { stamp: barrel, at: [124, 124, 137, 125, 130, 107, 64, 123] }
      - { rect: [114, 118, 40, 10], mark: wall }
      - { stamp: weed, at: [52, 154, 112, 134, 76, 128] }
      # The cannon and the nearest ribs
      - { polygon: [112, 152, 144, 152, 146, 164, 110, 164], color: [4, 0], outline: 0, depth: 164 }
      - { polygon: [104, 138, 140, 140, 146, 146, 140, 154, 104, 146], gradient: [e, 6, 6, 0], outline: 0, depth: 164 }
      - { ellipse: [104, 142, 2, 5], color: 0, outline: 7, depth: 164 }
      - { ellipse: [117, 162, 3, 6], repeat: [2, 21, 0], color: 6, outline: 0, depth: 164 }
      - { rect: [112, 140, 30, 8], spray: 0.08, color: f, over: 6 }
      - { rect: [106, 158, 46, 10], mark: wall }
      - { rect: [0, 0, 9, 168], repeat: [2, 151, 0], color: 0 }
      - { line: [12, 170, 3, 110, 4, 50, 18, -4], smooth: true, size: 18, color: 0, depth: 168 }
      - { line: [150, 170, 158, 110, 156, 50, 142, -4], smooth: true, size: 18, color: 0, depth: 168 }
      - { line: [14, 170, 5, 110, 6, 50, 20, -4], smooth: true, size: 7, color: [6, 0], depth: 168 }
      - { line: [148, 170, 156, 110, 154, 50, 140, -4], smooth: true, size: 7, color: [6, 0], depth: 168 }
