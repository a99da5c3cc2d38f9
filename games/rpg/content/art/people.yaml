# The people. Each row of the sheet is one of them: down, up and right, standing and striding.
sprite:
  wren:
    frames:
      idle: { image: assets/people.png, region: [0, 0, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 0, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 0, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 0, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 0, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 0, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 0, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 0, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 0, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
      hurt-down: { image: assets/people.png, region: [144, 0, 16, 24] }
      hurt-up: { image: assets/people.png, region: [160, 0, 16, 24] }
      hurt-right: { image: assets/people.png, region: [176, 0, 16, 24] }
      hurt-left: { mirror: hurt-right }
      cut-down-0: { image: assets/people.png, region: [192, 0, 48, 48], corner: [-16, -22] }
      cut-down-1: { image: assets/people.png, region: [240, 0, 48, 48], corner: [-16, -22] }
      cut-down-2: { image: assets/people.png, region: [0, 48, 48, 48], corner: [-16, -22] }
      cut-up-0: { image: assets/people.png, region: [48, 48, 48, 48], corner: [-16, -22] }
      cut-up-1: { image: assets/people.png, region: [96, 48, 48, 48], corner: [-16, -22] }
      cut-up-2: { image: assets/people.png, region: [144, 48, 48, 48], corner: [-16, -22] }
      cut-right-0: { image: assets/people.png, region: [192, 48, 48, 48], corner: [-16, -22] }
      cut-right-1: { image: assets/people.png, region: [240, 48, 48, 48], corner: [-16, -22] }
      cut-right-2: { image: assets/people.png, region: [0, 96, 48, 48], corner: [-16, -22] }
      cut-left-0: { image: assets/people.png, region: [48, 96, 48, 48], corner: [-16, -22] }
      cut-left-1: { image: assets/people.png, region: [96, 96, 48, 48], corner: [-16, -22] }
      cut-left-2: { image: assets/people.png, region: [144, 96, 48, 48], corner: [-16, -22] }
    animations:
      walk-down: { frames: [down-1, idle, down-2, idle], seconds: 0.56 }
      walk-up: { frames: [up-1, idle-up, up-2, idle-up], seconds: 0.56 }
      walk-right: { frames: [right-1, idle-right, right-2, idle-right], seconds: 0.56 }
      walk-left: { frames: [left-1, idle-left, left-2, idle-left], seconds: 0.56 }
      attack-down: { frames: [cut-down-0, cut-down-1, { frame: cut-down-2, weight: 3 }], seconds: 0.32 }
      attack-up: { frames: [cut-up-0, cut-up-1, { frame: cut-up-2, weight: 3 }], seconds: 0.32 }
      attack-right: { frames: [cut-right-0, cut-right-1, { frame: cut-right-2, weight: 3 }], seconds: 0.32 }
      attack-left: { frames: [cut-left-0, cut-left-1, { frame: cut-left-2, weight: 3 }], seconds: 0.32 }
  odda:
    frames:
      idle: { image: assets/people.png, region: [0, 144, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 144, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 144, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 144, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 144, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 144, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 144, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 144, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 144, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: &walking
      walk-down: { frames: [down-1, idle, down-2, idle], seconds: 0.56 }
      walk-up: { frames: [up-1, idle-up, up-2, idle-up], seconds: 0.56 }
      walk-right: { frames: [right-1, idle-right, right-2, idle-right], seconds: 0.56 }
      walk-left: { frames: [left-1, idle-left, left-2, idle-left], seconds: 0.56 }
  hesper:
    frames:
      idle: { image: assets/people.png, region: [0, 168, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 168, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 168, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 168, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 168, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 168, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 168, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 168, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 168, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  pim:
    frames:
      idle: { image: assets/people.png, region: [0, 192, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 192, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 192, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 192, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 192, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 192, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 192, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 192, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 192, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  marl:
    frames:
      idle: { image: assets/people.png, region: [0, 216, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 216, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 216, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 216, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 216, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 216, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 216, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 216, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 216, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  dorrit:
    frames:
      idle: { image: assets/people.png, region: [0, 240, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 240, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 240, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 240, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 240, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 240, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 240, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 240, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 240, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  tansy:
    frames:
      idle: { image: assets/people.png, region: [0, 264, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 264, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 264, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 264, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 264, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 264, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 264, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 264, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 264, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  midge:
    frames:
      idle: { image: assets/people.png, region: [0, 288, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 288, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 288, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 288, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 288, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 288, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 288, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 288, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 288, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  oake:
    frames:
      idle: { image: assets/people.png, region: [0, 312, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 312, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 312, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 312, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 312, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 312, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 312, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 312, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 312, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
      hurt-down: { image: assets/people.png, region: [144, 312, 16, 24] }
      hurt-up: { image: assets/people.png, region: [160, 312, 16, 24] }
      hurt-right: { image: assets/people.png, region: [176, 312, 16, 24] }
      hurt-left: { mirror: hurt-right }
      cut-down-0: { image: assets/people.png, region: [192, 312, 48, 48], corner: [-16, -22] }
      cut-down-1: { image: assets/people.png, region: [240, 312, 48, 48], corner: [-16, -22] }
      cut-down-2: { image: assets/people.png, region: [0, 360, 48, 48], corner: [-16, -22] }
      cut-up-0: { image: assets/people.png, region: [48, 360, 48, 48], corner: [-16, -22] }
      cut-up-1: { image: assets/people.png, region: [96, 360, 48, 48], corner: [-16, -22] }
      cut-up-2: { image: assets/people.png, region: [144, 360, 48, 48], corner: [-16, -22] }
      cut-right-0: { image: assets/people.png, region: [192, 360, 48, 48], corner: [-16, -22] }
      cut-right-1: { image: assets/people.png, region: [240, 360, 48, 48], corner: [-16, -22] }
      cut-right-2: { image: assets/people.png, region: [0, 408, 48, 48], corner: [-16, -22] }
      cut-left-0: { image: assets/people.png, region: [48, 408, 48, 48], corner: [-16, -22] }
      cut-left-1: { image: assets/people.png, region: [96, 408, 48, 48], corner: [-16, -22] }
      cut-left-2: { image: assets/people.png, region: [144, 408, 48, 48], corner: [-16, -22] }
    animations:
      walk-down: { frames: [down-1, idle, down-2, idle], seconds: 0.56 }
      walk-up: { frames: [up-1, idle-up, up-2, idle-up], seconds: 0.56 }
      walk-right: { frames: [right-1, idle-right, right-2, idle-right], seconds: 0.56 }
      walk-left: { frames: [left-1, idle-left, left-2, idle-left], seconds: 0.56 }
      attack-down: { frames: [cut-down-0, cut-down-1, { frame: cut-down-2, weight: 3 }], seconds: 0.32 }
      attack-up: { frames: [cut-up-0, cut-up-1, { frame: cut-up-2, weight: 3 }], seconds: 0.32 }
      attack-right: { frames: [cut-right-0, cut-right-1, { frame: cut-right-2, weight: 3 }], seconds: 0.32 }
      attack-left: { frames: [cut-left-0, cut-left-1, { frame: cut-left-2, weight: 3 }], seconds: 0.32 }
  quill:
    frames:
      idle: { image: assets/people.png, region: [0, 456, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 456, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 456, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 456, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 456, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 456, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 456, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 456, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 456, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
  isa:
    frames:
      idle: { image: assets/people.png, region: [0, 480, 16, 24] }
      down-1: { image: assets/people.png, region: [16, 480, 16, 24] }
      down-2: { image: assets/people.png, region: [32, 480, 16, 24] }
      idle-up: { image: assets/people.png, region: [48, 480, 16, 24] }
      up-1: { image: assets/people.png, region: [64, 480, 16, 24] }
      up-2: { image: assets/people.png, region: [80, 480, 16, 24] }
      idle-right: { image: assets/people.png, region: [96, 480, 16, 24] }
      right-1: { image: assets/people.png, region: [112, 480, 16, 24] }
      right-2: { image: assets/people.png, region: [128, 480, 16, 24] }
      idle-left: { mirror: idle-right }
      left-1: { mirror: right-1 }
      left-2: { mirror: right-2 }
    animations: *walking
