# Art and sound for a small robot in a cold stone vault.
palette:
  vault:
    "k": "#1a1c2c"
    "_": "#0a0c1850"
    "1": "#2b3049"
    "2": "#363d5a"
    "3": "#3f4868"
    "m": "#3b4261"
    "n": "#68739a"
    "o": "#8792b5"
    "O": "#aab4d0"
    "w": "#f4f6fa"
    "s": "#c3cad9"
    "r": "#c2453f"
    "R": "#f0705a"
    "c": "#5ff0e0"
    "b": "#8a5a1e"
    "y": "#e0a530"
    "Y": "#ffe27a"
    "d": "#5a3826"
    "D": "#855232"
    "g": "#1d5c45"
    "G": "#38a860"
    "h": "#8be68a"
    "H": "#d8ffc0"
    "u": "#ffffff50"

sprite:
  floor:
    palette: vault
    frames:
      plain:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "1111111111111111"
      cracked:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222221222221"
          - "3222222222122221"
          - "3222222222112221"
          - "3222222222221221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3223322222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "1111111111111111"
      worn:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3223322222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222223332221"
          - "3222222222222221"
          - "3222212222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "1111111111111111"
    animations:
      idle: { frames: [{ frame: plain, weight: 4 }, cracked, worn], scatter: true }

  wall:
    palette: vault
    frames:
      plain:
        rows:
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "onnnnnnmonnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "ooomooooooomoooo"
          - "nnnmonnnnnnmonnn"
          - "mmmmmmmmmmmmmmmm"
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "onnnnnnmonnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "ooomooooooomoooo"
          - "nnnmonnnnnnmonnn"
          - "mmmmmmmmmmmmmmmm"
      mossy:
        rows:
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "onnnnnnmonnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "oGGmooooooomoooo"
          - "gGgmonnnnnnmonnn"
          - "mgmmmmmmmmmmmmmm"
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "onnnnnnmonnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "ooomooooooGmoooo"
          - "nnnmonnnngGgonnn"
          - "mmmmmmmmmmmmmmmm"
    animations:
      idle: { frames: [{ frame: plain, weight: 5 }, mossy], scatter: true }

  goal:
    palette: vault
    frames:
      bright:
        rows:
          - "kkkkkkkkkkkkkkkk"
          - "kgHHHHHHHHHHHHgk"
          - "kgHHHHHHHHHHHHgk"
          - "kgHHHHHHHHHHHHgk"
          - "kggggggggggggggk"
          - "kghhHhhhhhhhhhgk"
          - "kghhhhhhhhhhhhgk"
          - "kghhhhhhhhhhhhgk"
          - "kggggggggggggggk"
          - "kgGGGGGGGGGhGGgk"
          - "kgGGGGGGGGGGGGgk"
          - "kgGGGGGGGGGGGGgk"
          - "kggggggggggggggk"
          - "kgGGGGGGGGGGGGgk"
          - "kggggggggggggggk"
          - "kkkkkkkkkkkkkkkk"
      dim:
        rows:
          - "kkkkkkkkkkkkkkkk"
          - "kgHHHHHHHHHHHHgk"
          - "kgHHHHHHHHHHHHgk"
          - "kgHHHHHHHHHHHHgk"
          - "kggggggggggggggk"
          - "kghhhhhhhhhhhhgk"
          - "kghhhhhhhhHhhhgk"
          - "kghhhhhhhhhhhhgk"
          - "kggggggggggggggk"
          - "kgGGGGGGGGGGGGgk"
          - "kgGGGhGGGGGGGGgk"
          - "kgGGGGGGGGGGGGgk"
          - "kggggggggggggggk"
          - "kgGGGGGGGGGGGGgk"
          - "kggggggggggggggk"
          - "kkkkkkkkkkkkkkkk"
    animations:
      idle: { frames: [bright, dim], seconds: 1.2 }

  key:
    palette: vault
    frames:
      still:
        rows:
          - "................"
          - "................"
          - "................"
          - "................"
          - "..kkkk.........."
          - ".kYYYYk........."
          - "kYYkkYykkkkkkkk."
          - "kYk..kYYYYYYYYYk"
          - "kYk..kyyyyyyyybk"
          - "kyykkybkkkykkybk"
          - ".kybbbk..kbkkbk."
          - "..kkkk....k..k.."
          - "................"
          - "..____________.."
          - "................"
          - "................"
      glint:
        rows:
          - "................"
          - "................"
          - "................"
          - "................"
          - "..kkkk.........."
          - ".kYwYYk........."
          - "kYYkkYykkkkkkkk."
          - "kYk..kYYYYYwwYYk"
          - "kYk..kyyyyyyyybk"
          - "kyykkybkkkykkybk"
          - ".kybbbk..kbkkbk."
          - "..kkkk....k..k.."
          - "................"
          - "..____________.."
          - "................"
          - "................"
    animations:
      idle: { frames: [{ frame: still, weight: 4 }, glint], seconds: 1.5 }

  door:
    palette: vault
    frames:
      locked:
        rows:
          - "nnkkkkkkkkkkkknn"
          - "nkYyyyyyyyyyyYkn"
          - "kYbddddddddddbYk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdkkkkdDDbyk"
          - "kyyyykskkskyyyyk"
          - "kybDkkskkskkDbyk"
          - "kybDkYYYYYYkDbyk"
          - "kybDkYYkkYykDbyk"
          - "kybDkYYkkYykDbyk"
          - "kybDkyyyyybkDbyk"
          - "kyyykkkkkkkkyyyk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdDDDDdDDbyk"
          - "kybddddddddddbyk"
          - "kkkkkkkkkkkkkkkk"
      closed:
        rows:
          - "nnkkkkkkkkkkkknn"
          - "nkYyyyyyyyyyyYkn"
          - "kYbddddddddddbYk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdDDDDdDDbyk"
          - "kyyyyyyyyyyyyyyk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdDDDDdYDbyk"
          - "kybDDdDDDDdbDbyk"
          - "kybDDdDDDDdDDbyk"
          - "kyyyyyyyyyyyyyyk"
          - "kybDDdDDDDdDDbyk"
          - "kybDDdDDDDdDDbyk"
          - "kybddddddddddbyk"
          - "kkkkkkkkkkkkkkkk"
      open:
        rows:
          - "nnkkkkkkkkkkkknn"
          - "nkYyyyyyyyyyyYkn"
          - "kYbkkkkkkkkkkbYk"
          - "kyb__________byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kyb..........byk"
          - "kkk..........kkk"

  cursor:
    palette: vault
    frames:
      idle:
        rows:
          - "................"
          - ".uuu........uuu."
          - ".u............u."
          - ".u............u."
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - ".u............u."
          - ".u............u."
          - ".uuu........uuu."
          - "................"

  robot:
    palette: vault
    frames:
      down:
        rows:
          - ".......RR......."
          - ".......kk......."
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - "..kwkkkkkkkkwk.."
          - ".kRwkcckkcckwRk."
          - ".krwkcckkcckwrk."
          - "..kwkkkkkkkkwk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "..ksRRRRRRRRsk.."
          - "..ksrRRYYRRrsk.."
          - "..kkrrrrrrrrkk.."
          - "..kmnkkkkkknmk.."
          - "..kkkk____kkkk.."
          - "..____________.."
      down-low:
        rows:
          - "................"
          - ".......RR......."
          - ".......kk......."
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - "..kwkkkkkkkkwk.."
          - ".kRwkcckkcckwRk."
          - ".krwkcckkcckwrk."
          - "..kwkkkkkkkkwk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "..ksRRRRRRRRsk.."
          - "..kkrrrrrrrrkk.."
          - "..kmnkkkkkknmk.."
          - "..kkkk____kkkk.."
          - "..____________.."
      up:
        rows:
          - ".......RR......."
          - ".......kk......."
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - "..kwkwwwwwwkwk.."
          - ".kRwkwnnnnwkwRk."
          - ".krwkwsssswkwrk."
          - "..kwkwnnnnwkwk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "..ksRRRRRRRRsk.."
          - "..ksrRRRRRRrsk.."
          - "..kkrrrrrrrrkk.."
          - "..kmnkkkkkknmk.."
          - "..kkkk____kkkk.."
          - "..____________.."
      up-low:
        rows:
          - "................"
          - ".......RR......."
          - ".......kk......."
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - "..kwkwwwwwwkwk.."
          - ".kRwkwnnnnwkwRk."
          - ".krwkwsssswkwrk."
          - "..kwkwnnnnwkwk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "..ksRRRRRRRRsk.."
          - "..kkrrrrrrrrkk.."
          - "..kmnkkkkkknmk.."
          - "..kkkk____kkkk.."
          - "..____________.."
      left:
        rows:
          - "........RR......"
          - "........kk......"
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - ".kkkkkwwwwwwsk.."
          - ".kcckkwwRRwwsk.."
          - ".kcckkwwrrwwsk.."
          - ".kkkkkwwwwwwsk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "...kRRRRRRRrk..."
          - "..kssssRRRRrk..."
          - "...kkkkrrrrrk..."
          - "..kmnmnmnmnmnk.."
          - "...kkkkkkkkkk..."
          - "..____________.."
      left-low:
        rows:
          - "................"
          - "........RR......"
          - "........kk......"
          - "...kkkkkkkkkk..."
          - "..kwwwwwwwwwwk.."
          - ".kkkkkwwwwwwsk.."
          - ".kcckkwwRRwwsk.."
          - ".kcckkwwrrwwsk.."
          - ".kkkkkwwwwwwsk.."
          - "..kssssssssssk.."
          - "...kkkkkkkkkk..."
          - "...kRRRRRRRrk..."
          - "...kkkkrrrrrk..."
          - "..kmnmnmnmnmnk.."
          - "...kkkkkkkkkk..."
          - "..____________.."
      right: { mirror: left }
      right-low: { mirror: left-low }
    animations:
      idle-down: { frames: [down, down-low], seconds: 1.4 }
      idle-up: { frames: [up, up-low], seconds: 1.4 }
      idle-left: { frames: [left, left-low], seconds: 1.4 }
      idle-right: { frames: [right, right-low], seconds: 1.4 }
      walk-down: { frames: [down, down-low], seconds: 0.28 }
      walk-up: { frames: [up, up-low], seconds: 0.28 }
      walk-left: { frames: [left, left-low], seconds: 0.28 }
      walk-right: { frames: [right, right-low], seconds: 0.28 }

sound:
  chime:
    notes:
      - { wave: triangle, frequency: 880, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 1319, duration: 0.14, gain: 0.2 }
  creak:
    notes:
      - { wave: sawtooth, frequency: 90, duration: 0.08, gain: 0.2 }
      - { wave: sawtooth, frequency: 120, duration: 0.12, gain: 0.2 }
  fanfare:
    notes:
      - { wave: triangle, frequency: 523, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 659, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 784, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 1047, duration: 0.35, gain: 0.2 }
