# Art and sound for two miners in a cave.
palette:
  cave:
    "k": "#201a1c"
    "_": "#100a0c50"
    "1": "#4a3b34"
    "2": "#56463c"
    "3": "#645246"
    "m": "#232b30"
    "n": "#39454a"
    "o": "#506064"
    "O": "#72858a"
    "w": "#fffaf0"
    "l": "#f6c9a0"
    "L": "#d99a72"
    "Y": "#ffe98a"
    "r": "#a32f35"
    "R": "#e5524a"
    "b": "#2c55a8"
    "B": "#4f96f0"
    "g": "#138a68"
    "G": "#2fd6a0"
    "h": "#a8ffdc"

sprite:
  floor:
    palette: cave
    frames:
      a:
        rows:
          - "2222222223312222"
          - "2232222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2223221122332222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222112222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222221233222"
      b:
        rows:
          - "2222232222223222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222212222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222223332222222"
          - "2222322211222222"
          - "2222221122222222"
          - "2211222222222222"
      c:
        rows:
          - "2232222222222222"
          - "3322222222222222"
          - "2332233222222222"
          - "2222222211222222"
          - "2222222222222222"
          - "2222222223222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222322222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222222222222222"
          - "2222221222222222"
          - "2222222222222222"
          - "2222222222222122"
    animations:
      idle: { frames: [a, b, c], scatter: true }

  wall:
    palette: cave
    frames:
      plain:
        rows:
          - "moOOOonmmoOOOOom"
          - "oOooooonmOooooon"
          - "ooooonnnmooooonn"
          - "nooonnnmmnoonnnm"
          - "mnnnnmmoommnnnmm"
          - "mmmmmoOOOoommmmo"
          - "OonmoOooooonmoOO"
          - "oonmooooooonmOoo"
          - "onnmnoooonnnmooo"
          - "nnmmmnnnnnnmmnoo"
          - "mmoOommmmmmoommn"
          - "moOooonmmoOOOomm"
          - "mOooooonmOoooonm"
          - "moooonnnmoooonnm"
          - "mnonnnnmmnnnnnmm"
          - "mmnnnmmmmmmnnmmm"
      veined:
        rows:
          - "moOOOonmmoOOOOom"
          - "oOooooonmOooooon"
          - "ooooonnnmooooonn"
          - "nooonnnmmnoonnnm"
          - "mnnnnmmoommnnnmm"
          - "mmmmmoOOOoommmmo"
          - "OonmoOhGooonmoOO"
          - "oonmooGgooonmOoo"
          - "onnmnoooonnnmooo"
          - "nnmmmnnnnnnmmnoo"
          - "mmoOommmmmmoommn"
          - "moOooonmmoOOOomm"
          - "mOooooonmOoooonm"
          - "moooonnnmoooonnm"
          - "mnonnnnmmnnnnnmm"
          - "mmnnnmmmmmmnnmmm"
    animations:
      idle: { frames: [{ frame: plain, weight: 6 }, veined], scatter: true }

  boulder:
    palette: cave
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - ".....kkkkkk....."
          - "...kkOOOOookk..."
          - "..kOOOOooooonk.."
          - "..kOOoooooonnk.."
          - ".kOOooooonoonnk."
          - ".kOoooooonnonnk."
          - ".koooOooooonnnk."
          - ".kooooooonnnnmk."
          - ".knooooonnnnmmk."
          - ".knnnnnnnnnmmmk."
          - "..kmnnnnmmmmmk.."
          - "._kkkkkkkkkkkk_."
          - "..____________.."
          - "................"

  gem:
    palette: cave
    frames:
      still:
        rows:
          - "................"
          - "................"
          - "................"
          - ".....kkkkkk....."
          - "....khhhGGGk...."
          - "...khhhGGGggk..."
          - "...kGGGhhgggk..."
          - "...kGGGGGgggk..."
          - "....kGGGGggk...."
          - ".....kGGggk....."
          - "......kGgk......"
          - ".......kk......."
          - "................"
          - ".....______....."
          - "................"
          - "................"
      glint:
        rows:
          - "................"
          - "................"
          - "................"
          - ".....wkkkkk....."
          - "....wwwhGGGk...."
          - "...khwhGGGggk..."
          - "...kGGGhhgggk..."
          - "...kGGGGGgggk..."
          - "....kGGGGggk...."
          - ".....kGGggk....."
          - "......kGgk......"
          - ".......kk......."
          - "................"
          - ".....______....."
          - "................"
          - "................"
    animations:
      idle: { frames: [{ frame: still, weight: 5 }, glint], seconds: 1.6 }

  red-miner:
    palette: cave
    frames:
      down:
        rows:
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRkYYkRRk..."
          - "...kRRkYYkRRk..."
          - "..krrrrrrrrrrk.."
          - "...kllllllllk..."
          - "...klkllllklk..."
          - "...klkllllklk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kRRRRRRRRk..."
          - "..klrRRRRRRrlk.."
          - "..kkrrrrrrrrkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      down-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRkYYkRRk..."
          - "...kRRkYYkRRk..."
          - "..krrrrrrrrrrk.."
          - "...kllllllllk..."
          - "...klkllllklk..."
          - "...klkllllklk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kRRRRRRRRk..."
          - "..kkrrrrrrrrkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      up:
        rows:
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...kRRRRRRRRk..."
          - "..krrrrrrrrrrk.."
          - "...k11111111k..."
          - "...k11111111k..."
          - "...kL111111Lk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kRRRRRRRRk..."
          - "..klrRRRRRRrlk.."
          - "..kkrrrrrrrrkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      up-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "...kRRRRRRRRk..."
          - "...kRRRRRRRRk..."
          - "..krrrrrrrrrrk.."
          - "...k11111111k..."
          - "...k11111111k..."
          - "...kL111111Lk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kRRRRRRRRk..."
          - "..kkrrrrrrrrkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      left:
        rows:
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "..kYkRRRRRRRk..."
          - "..kYkRRRRRRRk..."
          - ".krrrrrrrrrrk..."
          - "...kllllll11k..."
          - "...klkllll11k..."
          - "..kllklllL11k..."
          - "...kLllllLLk...."
          - "....kkkkkkk....."
          - "....kRRRRRRk...."
          - "....kRRlrRRk...."
          - "....krrrrrrk...."
          - "....knnkknnk...."
          - "....kkk_kkkk...."
          - "..____________.."
      left-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kRRRRRRk...."
          - "..kYkRRRRRRRk..."
          - "..kYkRRRRRRRk..."
          - ".krrrrrrrrrrk..."
          - "...kllllll11k..."
          - "...klkllll11k..."
          - "..kllklllL11k..."
          - "...kLllllLLk...."
          - "....kkkkkkk....."
          - "....kRRRRRRk...."
          - "....krrrrrrk...."
          - "....knnkknnk...."
          - "....kkk_kkkk...."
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

  blue-miner:
    palette: cave
    frames:
      down:
        rows:
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "...kBBkYYkBBk..."
          - "...kBBkYYkBBk..."
          - "..kbbbbbbbbbbk.."
          - "...kllllllllk..."
          - "...klkllllklk..."
          - "...klkllllklk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kBBBBBBBBk..."
          - "..klbBBBBBBblk.."
          - "..kkbbbbbbbbkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      down-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "...kBBkYYkBBk..."
          - "...kBBkYYkBBk..."
          - "..kbbbbbbbbbbk.."
          - "...kllllllllk..."
          - "...klkllllklk..."
          - "...klkllllklk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kBBBBBBBBk..."
          - "..kkbbbbbbbbkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      up:
        rows:
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "...kBBBBBBBBk..."
          - "...kBBBBBBBBk..."
          - "..kbbbbbbbbbbk.."
          - "...k11111111k..."
          - "...k11111111k..."
          - "...kL111111Lk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kBBBBBBBBk..."
          - "..klbBBBBBBblk.."
          - "..kkbbbbbbbbkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      up-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "...kBBBBBBBBk..."
          - "...kBBBBBBBBk..."
          - "..kbbbbbbbbbbk.."
          - "...k11111111k..."
          - "...k11111111k..."
          - "...kL111111Lk..."
          - "...kLllllllLk..."
          - "....kkkkkkkk...."
          - "...kBBBBBBBBk..."
          - "..kkbbbbbbbbkk.."
          - "....knnkknnk...."
          - "....kkk__kkk...."
          - "..____________.."
      left:
        rows:
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "..kYkBBBBBBBk..."
          - "..kYkBBBBBBBk..."
          - ".kbbbbbbbbbbk..."
          - "...kllllll11k..."
          - "...klkllll11k..."
          - "..kllklllL11k..."
          - "...kLllllLLk...."
          - "....kkkkkkk....."
          - "....kBBBBBBk...."
          - "....kBBlbBBk...."
          - "....kbbbbbbk...."
          - "....knnkknnk...."
          - "....kkk_kkkk...."
          - "..____________.."
      left-low:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kBBBBBBk...."
          - "..kYkBBBBBBBk..."
          - "..kYkBBBBBBBk..."
          - ".kbbbbbbbbbbk..."
          - "...kllllll11k..."
          - "...klkllll11k..."
          - "..kllklllL11k..."
          - "...kLllllLLk...."
          - "....kkkkkkk....."
          - "....kBBBBBBk...."
          - "....kbbbbbbk...."
          - "....knnkknnk...."
          - "....kkk_kkkk...."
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
      - { wave: triangle, frequency: 988, duration: 0.05, gain: 0.2 }
      - { wave: triangle, frequency: 1480, duration: 0.12, gain: 0.2 }
