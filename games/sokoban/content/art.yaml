# Art and sound for a lamp-lit stone warehouse.
palette:
  sokoban:
    k: "#3a2530"
    _: "#2a1f3a40"
    a: "#50312f"
    b: "#714535"
    c: "#955e3c"
    d: "#b8814c"
    D: "#d6a765"
    s: "#e6c78a"
    S: "#f5e2b0"
    t: "#c4602a"
    T: "#ee9036"
    "y": "#f8c845"
    "Y": "#fdeb8f"
    w: "#fffaec"
    l: "#f8cda4"
    L: "#df9a74"
    p: "#f4a3a4"
    q: "#7f2a3a"
    r: "#bf3d3c"
    "1": "#5c4f55"
    "2": "#72625f"
    "3": "#7e6d66"
    "4": "#6b5c5c"
    m: "#262236"
    "n": "#39344c"
    o: "#4a4560"
    O: "#635c78"

sprite:
  floor:
    palette: sokoban
    frames:
      plain:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222332222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222442221"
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
          - "3222222222332221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3224442222222221"
          - "3222442222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "1111111111111111"
      cracked:
        rows:
          - "3333333333331331"
          - "3222222222212221"
          - "3222222222214221"
          - "3222222222122221"
          - "3222222222422221"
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
      chipped:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222223222221"
          - "3222222224222221"
          - "3222222222222221"
          - "3222222222222221"
          - "3222222222222221"
          - "4222222222222221"
          - "1422222222222221"
          - "1142222222222221"
          - "1111111111111111"
    animations:
      idle:
        frames:
          - { frame: plain, weight: 6 }
          - { frame: worn, weight: 5 }
          - cracked
          - chipped
        scatter: true

  wall:
    palette: sokoban
    frames:
      idle:
        rows:
          - "OOOOOOOmOOOOOOOm"
          - "OoooooomOoooooom"
          - "ooooooomooooonom"
          - "oooooonmoooooonm"
          - "nnnnnnnmnnnnnnnm"
          - "mmmmmmmmmmmmmmmm"
          - "OOOmOOOOOOOmOOOO"
          - "ooomOoooooomOooo"
          - "oonmoonoooomoooo"
          - "nnnmnnnnnnnmnnnn"
          - "mmmmmmmmmmmmmmmm"
          - "oOOOOOomoOOOOOom"
          - "ooooooomooooooom"
          - "oooooonmoooooonm"
          - "nnnnnnnmnnnnnnnm"
          - "mmmmmmmmmmmmmmmm"

  goal:
    palette: sokoban
    frames:
      idle:
        rows:
          - "3333333333333331"
          - "3222222222222221"
          - "3222222yy2222221"
          - "322222yTTy222221"
          - "32222yT11Ty22221"
          - "3222yT1221Ty2221"
          - "322yT12YY21Ty221"
          - "322Ty22yy22yT221"
          - "3221Ty2112yT1221"
          - "32221Ty22yT12221"
          - "322221TyyT122221"
          - "3222221TT1222221"
          - "3222222112222221"
          - "3222222222222221"
          - "3222222222222221"
          - "1111111111111111"

  crate:
    palette: sokoban
    frames:
      idle:
        rows:
          - ".kkkkkkkkkkkkkk."
          - "kDDDDDDDDDDDDDDk"
          - "kDddddcdddcdddck"
          - "kdddddcdddcdddck"
          - "kbbbbbbbbbbbbbbk"
          - "kdddddddddddddck"
          - "kdadaaaaaaaadack"
          - "kdcadcbbbbdcacbk"
          - "kdcabdcbbdcbacbk"
          - "kdcabbdcdcbbacbk"
          - "kdcabbdcdcbbacbk"
          - "kdcabdcbbdcbacbk"
          - "kdcadcbbbbdcacbk"
          - "kdaddddddddddabk"
          - "kbbbbbbbbbbbbbak"
          - ".kkkkkkkkkkkkkk."
      placed:
        rows:
          - ".tttttttttttttt."
          - "twwwwwwwwwwwwwwt"
          - "twYYYYyYYYyYYYyt"
          - "tYYYYYyYYYyYYYyt"
          - "tTTTTTTTTTTTTTTt"
          - "tYYYYYYYYYYYYYyt"
          - "tYtYttttttttYtyt"
          - "tYytYyTwwTYytyTt"
          - "tYytTYwwwwyTtyTt"
          - "tYytTwwYYwwTtyTt"
          - "tYytTTwwwwTTtyTt"
          - "tYytTYywwYyTtyTt"
          - "tYytYyTTTTYytyTt"
          - "tYtYYYYYYYYYYtTt"
          - "tTTTTTTTTTTTTTtt"
          - ".tttttttttttttt."

  keeper:
    palette: sokoban
    frames:
      down:
        rows:
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyttyyTk..."
          - "..kyYytwwtyTTk.."
          - "..kyyytwwtTTTk.."
          - "..kttttttttttk.."
          - "..kbblblllbbbk.."
          - "..kbllllllllbk.."
          - "..kllkllllkllk.."
          - "..kllkllllkllk.."
          - "..kLpllllllpLk.."
          - "...kLllLLllLk..."
          - "...krorrrroqk..."
          - "..krrooooooqrk.."
          - "..krqoyooyoqrk.."
          - "...kooonnoonk..."
          - "...koonkkoonk..."
          - ".._koonkkoonk_.."
          - ".._kbbakkbbak_.."
          - "....kkk__kkk...."
      down-step-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyttyyTk..."
          - "..kyYytwwtyTTk.."
          - "..kyyytwwtTTTk.."
          - "..kttttttttttk.."
          - "..kbblblllbbbk.."
          - "..kbllllllllbk.."
          - "..kllkllllkllk.."
          - "..kllkllllkllk.."
          - "..kLpllllllpLk.."
          - "...kLllLLllLk..."
          - "..krrooooooqrk.."
          - "..klqoyooyoqrk.."
          - "...kooonnoonlk.."
          - "...koonkkoonk..."
          - ".._koonkkbbak_.."
          - ".._kbbak_kkk__.."
          - "....kkk_____...."
      down-step-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyttyyTk..."
          - "..kyYytwwtyTTk.."
          - "..kyyytwwtTTTk.."
          - "..kttttttttttk.."
          - "..kbblblllbbbk.."
          - "..kbllllllllbk.."
          - "..kllkllllkllk.."
          - "..kllkllllkllk.."
          - "..kLpllllllpLk.."
          - "...kLllLLllLk..."
          - "..krrooooooqrk.."
          - "..krqoyooyoqlk.."
          - "..klooonnoonk..."
          - "...koonkkoonk..."
          - ".._kbbakkoonk_.."
          - "..__kkk_kbbak_.."
          - "...._____kkk...."
      up:
        rows:
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kyYyyyyyyTTk.."
          - "..kyyyyyyyTTTk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..klbbbbbbbblk.."
          - "..klbbbbbbbblk.."
          - "..kLbbbbbbbbLk.."
          - "...kLbbbbbbLk..."
          - "...krorrrroqk..."
          - "..krrrorrorqrk.."
          - "..krqrooooqqrk.."
          - "...kooooooonk..."
          - "...koonkkoonk..."
          - ".._koonkkoonk_.."
          - ".._kbbakkbbak_.."
          - "....kkk__kkk...."
      up-step-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kyYyyyyyyTTk.."
          - "..kyyyyyyyTTTk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..klbbbbbbbblk.."
          - "..klbbbbbbbblk.."
          - "..kLbbbbbbbbLk.."
          - "...kLbbbbbbLk..."
          - "..krrrorrorqrk.."
          - "..klqrooooqqrk.."
          - "...kooooooonlk.."
          - "...koonkkoonk..."
          - ".._koonkkbbak_.."
          - ".._kbbak_kkk__.."
          - "....kkk_____...."
      up-step-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kyYyyyyyyTTk.."
          - "..kyyyyyyyTTTk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..kbbbbbbbbbbk.."
          - "..klbbbbbbbblk.."
          - "..klbbbbbbbblk.."
          - "..kLbbbbbbbbLk.."
          - "...kLbbbbbbLk..."
          - "..krrrorrorqrk.."
          - "..krqrooooqqlk.."
          - "..klooooooonk..."
          - "...koonkkoonk..."
          - ".._kbbakkoonk_.."
          - "..__kkk_kbbak_.."
          - "...._____kkk...."
      left:
        rows:
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kwtyyyyyyTTk.."
          - ".kkwtyyyyyTTTk.."
          - "kTTttttttttttk.."
          - ".kkblbllbbbbbk.."
          - "..kllllllbbbbk.."
          - "..kllklllblbbk.."
          - "..kllkllllLbbk.."
          - "..klllpllLbbbk.."
          - "...kLllllLbbk..."
          - "....krrrrqkk...."
          - "....korrrqk....."
          - "...koorrqok....."
          - "...kooollnk....."
          - "....kkoonk__...."
          - "..___koonk____.."
          - "..__kabbak____.."
          - "...._kkkk___...."
      left-step-a:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kwtyyyyyyTTk.."
          - ".kkwtyyyyyTTTk.."
          - "kTTttttttttttk.."
          - ".kkblbllbbbbbk.."
          - "..kllllllbbbbk.."
          - "..kllklllblbbk.."
          - "..kllkllllLbbk.."
          - "..klllpllLbbbk.."
          - "...kLllllLbbk..."
          - "....korrrqkk...."
          - "...koorrrqk....."
          - "...kooooollk...."
          - "....koonknnk...."
          - ".._koonk_knak_.."
          - ".._kabbk_kaak_.."
          - "....kkk___kk...."
      left-step-b:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "....kYYYyyyk...."
          - "...kYYyyyyyTk..."
          - "..kwtyyyyyyTTk.."
          - ".kkwtyyyyyTTTk.."
          - "kTTttttttttttk.."
          - ".kkblbllbbbbbk.."
          - "..kllllllbbbbk.."
          - "..kllklllblbbk.."
          - "..kllkllllLbbk.."
          - "..klllpllLbbbk.."
          - "...kLllllLbbk..."
          - "....korrrqkk...."
          - "...koorrqok....."
          - "...kolloonk....."
          - "....knnnkonk...."
          - ".._knnnk_kobk_.."
          - ".._kaaak_kbbk_.."
          - "....kkk___kk...."
      right: { mirror: left }
      right-step-a: { mirror: left-step-a }
      right-step-b: { mirror: left-step-b }
    animations:
      idle-down: { frames: [down] }
      idle-up: { frames: [up] }
      idle-left: { frames: [left] }
      idle-right: { frames: [right] }
      walk-down: { frames: [down-step-a, down, down-step-b, down], seconds: 0.45 }
      walk-up: { frames: [up-step-a, up, up-step-b, up], seconds: 0.45 }
      walk-left: { frames: [left-step-a, left, left-step-b, left], seconds: 0.45 }
      walk-right: { frames: [right-step-a, right, right-step-b, right], seconds: 0.45 }
      idle: { frames: [down] }

sound:
  push:
    notes:
      - { wave: triangle, frequency: 110, duration: 0.05, gain: 0.3, slide: -30 }
      - { wave: noise, frequency: 380, duration: 0.09, gain: 0.1, slide: -160 }

  placed:
    notes:
      - { wave: triangle, frequency: 587, duration: 0.07, gain: 0.22 }
      - { wave: triangle, frequency: 880, duration: 0.18, gain: 0.22 }

  fanfare:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 494, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 587, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 784, duration: 0.2, gain: 0.25 }
      - { wave: triangle, frequency: 659, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 740, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 784, duration: 0.45, gain: 0.25 }
