# Every frame is 16 by 16 pixels.
palette:
  starter:
    "k": "#2a1f2d"
    "_": "#2a1f2d40"
    "a": "#c9ae86"
    "A": "#d8c19a"
    "e": "#b09470"
    "m": "#4d4560"
    "n": "#756b88"
    "o": "#8f86a0"
    "O": "#b3abc0"
    "g": "#3f7d47"
    "G": "#5ea352"
    "h": "#84c266"
    "b": "#2f66a8"
    "B": "#3f83c6"
    "c": "#a5dcf2"
    "d": "#5e3a26"
    "D": "#8c5733"
    "t": "#b07842"
    "y": "#d99a2b"
    "Y": "#ffdf6e"
    "w": "#fff8e8"
    "f": "#f5c9a0"
    "r": "#a8323e"
    "R": "#de5050"

sprite:
  floor:
    palette: starter
    frames:
      plain:
        rows:
          - "AAAAAAAAAAAAAAAe"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaeaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaAaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaaaaaaaAaaae"
          - "Aaaaeaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "eeeeeeeeeeeeeeee"
      cracked:
        rows:
          - "AAAAAAAAAAAAAAAe"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaeaaaaaaaaaaae"
          - "Aaaaeeaaaeaaaaae"
          - "Aaaaaaeaaaaaaaae"
          - "AaaaaAeaaaaaaaae"
          - "Aaaaaeaeaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaaaaaaaAaaae"
          - "Aaaaeaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "eeeeeeeeeeeeeeee"
      weedy:
        rows:
          - "AAAAAAAAAAAAAAAe"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaeaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaAaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaaaaaaaAaaae"
          - "Aaaaeaaaaaaaaaae"
          - "Aaaaaaaaaaaaaaae"
          - "AaaaaaaaaaaaGaGe"
          - "AaaaaaaaaaaGGgGe"
          - "eeeeeeeeeeegGGee"
    animations:
      idle: { frames: [{ frame: plain, weight: 5 }, cracked, weedy], scatter: true }

  wall:
    palette: starter
    frames:
      plain:
        rows:
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "ooooooomooooooom"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "ooomooooooomoooo"
          - "ooomooooooomoooo"
          - "nnnmnnnnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "mmmmmmmmmmmmmmmm"
      mossy:
        rows:
          - "OOOOOOOmOOOOOOOm"
          - "ooooooomooooooom"
          - "ooooooomooooooom"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "nnnnnnnmnnnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmGGGGGGOmOOOO"
          - "ooomgGGGGgomoooo"
          - "ooomogGgooomoooo"
          - "nnnmnngnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "nnnmnnnnnnnmnnnn"
          - "mmmmmmmmmmmmmmmm"
    animations:
      idle: { frames: [{ frame: plain, weight: 4 }, mossy], scatter: true }

  grass:
    palette: starter
    frames:
      plain:
        rows:
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGhGhGGGGGGGGGGG"
          - "GGGhGGGGGGGGGGGG"
          - "GGGGGGGGGGgGgGGG"
          - "GGGGGGGGGGGgGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGhGhGGG"
          - "GGGgGgGGGGGhGGGG"
          - "GGGGgGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
      daisy:
        rows:
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGhGhGGGGGGGGGGG"
          - "GGGhGGGGGGGGGGGG"
          - "GGGGGGGGGGgGgGGG"
          - "GGGGGGGGGGGgGGGG"
          - "GGGGGGGwGGGGGGGG"
          - "GGGGGGwYwGGGGGGG"
          - "GGGGGGGwGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGhGhGGG"
          - "GGGgGgGGGGGhGGGG"
          - "GGGGgGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
          - "GGGGGGGGGGGGGGGG"
    animations:
      idle: { frames: [{ frame: plain, weight: 4 }, daisy], scatter: true }

  water:
    palette: starter
    frames:
      ebb:
        rows:
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBccccBBBBBBBBBB"
          - "BBBbbbbbBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "bbbBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBccccBBB"
          - "BBBBBBBBBBbbbbbB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
      flow:
        rows:
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBccccBBBBBBBBB"
          - "BBBBbbbbbBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BbbbBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBccccBBBB"
          - "BBBBBBBBBbbbbbBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
          - "BBBBBBBBBBBBBBBB"
    animations:
      idle: { frames: [ebb, flow], seconds: 1.6 }

  bush:
    palette: starter
    frames:
      idle:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "...kkGhhGGGkk..."
          - "..kGhhhGGGGGgk.."
          - ".kGGhGGGGRGGggk."
          - ".kGGGGGGGGGGggk."
          - "kGGRGGGhhGGgGggk"
          - "kGGGGGGhGGGggggk"
          - "kgGGGGGGGGgggRgk"
          - "kggGGgGGGggggggk"
          - ".kggggggRgggggk."
          - ".kggggggggggggk."
          - "..kkggggggggkk.."
          - ".___kkkkkkkk___."
          - "...__________..."
          - "................"

  stairs:
    palette: starter
    frames:
      idle:
        rows:
          - "................"
          - ".OOOOOOOOOOOOOO."
          - ".okkkkkkkkkkkko."
          - ".okkkkkkkkkkkko."
          - ".okkkkkkkkkkkko."
          - ".okkmmmmmmmmkko."
          - ".okkmmmmmmmmkko."
          - ".okkkkkkkkkkkko."
          - ".oknnnnnnnnnnko."
          - ".oknnnnnnnnnnko."
          - ".okmmmmmmmmmmko."
          - ".okOOOOOOOOOOko."
          - ".okooooooooooko."
          - ".oknnnnnnnnnnko."
          - ".mmmmmmmmmmmmmm."
          - "................"

  key:
    palette: starter
    frames:
      still:
        rows:
          - "................"
          - "................"
          - "................"
          - "................"
          - "..kkkk.........."
          - ".kYYYYk........."
          - "kYYkkYYkkkkkkkk."
          - "kYk..kYYYYYYYYYk"
          - "kYk..kyyyyyyyyyk"
          - "kyykkyykkkykkyk."
          - ".kyyyyk..kykkyk."
          - "..kkkk....k..k.."
          - "................"
          - "..____________.."
          - "................"
          - "................"
      glint:
        rows:
          - "................"
          - "................"
          - "...w............"
          - "..www..........."
          - "..kwkk.........."
          - ".kYYYYk........."
          - "kYYkkYYkkkkkkkk."
          - "kYk..kYYYYYYYYYk"
          - "kYk..kyyyyyyyyyk"
          - "kyykkyykkkykkyk."
          - ".kyyyyk..kykkyk."
          - "..kkkk....k..k.."
          - "................"
          - "..____________.."
          - "................"
          - "................"
    animations:
      idle: { frames: [{ frame: still, weight: 4 }, glint], seconds: 1.5 }

  door:
    palette: starter
    frames:
      locked:
        rows:
          - "OOOOOOOOOOOOOOOO"
          - "ooookkkkkkkkoooo"
          - "onkktDDtDDtDkkom"
          - "onkDtDDtDDtDDkom"
          - "onkmmmmmmmmmmkom"
          - "onkDtDkkkktDDkom"
          - "onkDtkYYYYkDDkom"
          - "onkDtkYkkYkDDkom"
          - "onkDtkYkkYkDDkom"
          - "onkDtkyykykDDkom"
          - "onkDtkyyyykDDkom"
          - "onkDtDkkkktDDkom"
          - "onkmmmmmmmmmmkom"
          - "onkDtDDtDDtDDkom"
          - "onkddddddddddkom"
          - "mmkkkkkkkkkkkkmm"
      closed:
        rows:
          - "OOOOOOOOOOOOOOOO"
          - "ooookkkkkkkkoooo"
          - "onkktDDtDDtDkkom"
          - "onkDtDDtDDtDDkom"
          - "onkmmmmmmmmmmkom"
          - "onkDtDDtDDtDDkom"
          - "onkDtDDtDDtDDkom"
          - "onkDtDDtDDtDDkom"
          - "onkDtDDtDDtYDkom"
          - "onkDtDDtDDtyDkom"
          - "onkDtDDtDDtDDkom"
          - "onkDtDDtDDtDDkom"
          - "onkmmmmmmmmmmkom"
          - "onkDtDDtDDtDDkom"
          - "onkddddddddddkom"
          - "mmkkkkkkkkkkkkmm"
      open:
        rows:
          - "OOOOOOOOOOOOOOOO"
          - "ooookkkkkkkkoooo"
          - "onkk________kkom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onktDk_......kom"
          - "onkddk_......kom"
          - "mmkkkk_......kmm"

  treasure:
    palette: starter
    frames:
      still:
        rows:
          - "................"
          - "................"
          - "...kkkkkkkkkk..."
          - "..ktYttttttYtk.."
          - ".kDDyDDDDDDyDDk."
          - ".kddyddddddyddk."
          - ".kkYYwYYRYYwYkk."
          - ".kYYyYYyYYcYyYk."
          - ".kkkkkkkkkkkkkk."
          - ".kttYttYYttYttk."
          - ".kDDyDDykDDyDDk."
          - ".kDDyDDyyDDyDDk."
          - ".kddyddddddyddk."
          - "_kkkkkkkkkkkkkk_"
          - ".______________."
          - "................"
      glint:
        rows:
          - ".............w.."
          - "............www."
          - "...kkkkkkkkkkw.."
          - "..ktYttttttYtk.."
          - ".kDDyDDDDDDyDDk."
          - ".kddyddddddyddk."
          - ".kkYYwYYRYYwYkk."
          - ".kYYyYYyYYcYyYk."
          - ".kkkkkkkkkkkkkk."
          - ".kttYttYYttYttk."
          - ".kDDyDDykDDyDDk."
          - ".kDDyDDyyDDyDDk."
          - ".kddyddddddyddk."
          - "_kkkkkkkkkkkkkk_"
          - ".______________."
          - "................"
    animations:
      idle: { frames: [{ frame: still, weight: 3 }, glint], seconds: 1.2 }

  hero:
    palette: starter
    frames:
      down:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdffffffdk..."
          - "...kfkffffkfk..."
          - "...kfkffffkfk..."
          - "....kffffffk...."
          - "...kBBwwwwBBk..."
          - "..kfBBBBBBBBfk.."
          - "..kfbddYYddbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "..._kddkkddk_..."
          - "....________...."
      down-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdffffffdk..."
          - "...kfkffffkfk..."
          - "...kfkffffkfk..."
          - "....kffffffk...."
          - "...kBBwwwwBBk..."
          - "..kfBBBBBBBBfk.."
          - "..kfbddYYddbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "..._kddk_kk__..."
          - "...._kk_____...."
      down-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdffffffdk..."
          - "...kfkffffkfk..."
          - "...kfkffffkfk..."
          - "....kffffffk...."
          - "...kBBwwwwBBk..."
          - "..kfBBBBBBBBfk.."
          - "..kfbddYYddbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "...__kk_kddk_..."
          - "...._____kk_...."
      up:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdDDDDDDdk..."
          - "...kdDDDDDDdk..."
          - "...kddDDDDddk..."
          - "....kddddddk...."
          - "...kBBttttBBk..."
          - "..kfBBtDDtBBfk.."
          - "..kfbdttttdbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "..._kddkkddk_..."
          - "....________...."
      up-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdDDDDDDdk..."
          - "...kdDDDDDDdk..."
          - "...kddDDDDddk..."
          - "....kddddddk...."
          - "...kBBttttBBk..."
          - "..kfBBtDDtBBfk.."
          - "..kfbdttttdbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "..._kddk_kk__..."
          - "...._kk_____...."
      up-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...krrrrrrrrk..."
          - "...kdDDDDDDdk..."
          - "...kdDDDDDDdk..."
          - "...kddDDDDddk..."
          - "....kddddddk...."
          - "...kBBttttBBk..."
          - "..kfBBtDDtBBfk.."
          - "..kfbdttttdbfk.."
          - "...kbBBBBBBbk..."
          - "....kddkkddk...."
          - "...__kk_kddk_..."
          - "...._____kk_...."
      left:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "..krrrrrrrrrk..."
          - "...kffffdDDdk..."
          - "...kfkfffDDdk..."
          - "...kfkffffddk..."
          - "....kffffffk...."
          - "....kwBBBBttk..."
          - "....kBBffBtDk..."
          - "....kddffdttk..."
          - "....kbBBBBbk...."
          - "....kddkkddk...."
          - "..._kddkkddk_..."
          - "....________...."
      left-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "..krrrrrrrrrk..."
          - "...kffffdDDdk..."
          - "...kfkfffDDdk..."
          - "...kfkffffddk..."
          - "....kffffffk...."
          - "....kwBBBBttk..."
          - "....kBBffBtDk..."
          - "....kddffdttk..."
          - "....kbBBBBbk...."
          - "....kddkkddk...."
          - "..._kddk_kk__..."
          - "...._kk_____...."
      left-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "..krrrrrrrrrk..."
          - "...kffffdDDdk..."
          - "...kfkfffDDdk..."
          - "...kfkffffddk..."
          - "....kffffffk...."
          - "....kwBBBBttk..."
          - "....kBBffBtDk..."
          - "....kddffdttk..."
          - "....kbBBBBbk...."
          - "....kddkkddk...."
          - "...__kk_kddk_..."
          - "...._____kk_...."
      right: { mirror: left }
      right-a: { mirror: left-a }
      right-b: { mirror: left-b }
    animations:
      idle-down: { frames: [down] }
      idle-up: { frames: [up] }
      idle-left: { frames: [left] }
      idle-right: { frames: [right] }
      walk-down: { frames: [down-a, down-b], seconds: 0.28 }
      walk-up: { frames: [up-a, up-b], seconds: 0.28 }
      walk-left: { frames: [left-a, left-b], seconds: 0.28 }
      walk-right: { frames: [right-a, right-b], seconds: 0.28 }

sound:
  chime:
    notes:
      - { wave: triangle, frequency: 784, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 1175, duration: 0.14, gain: 0.2 }
  creak:
    notes:
      - { wave: sawtooth, frequency: 82, duration: 0.09, gain: 0.2 }
      - { wave: sawtooth, frequency: 110, duration: 0.12, gain: 0.2 }
  steps:
    notes:
      - { wave: triangle, frequency: 262, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 220, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 175, duration: 0.09, gain: 0.2 }
  fanfare:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 523, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 659, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 784, duration: 0.4, gain: 0.2 }
