sprite:
  city:
    colors: &inks
      k: "#16202e"
      w: "#fbf6e9"
      g: "#b9c2cf"
      r: "#d8503f"
      y: "#f2c75c"
      b: "#4f9fdc"
      n: "#8a5a36"
      o: "#ff9a2e"
      l: "#6cc070"
    frames:
      idle:
        corner: [-6, -7]
        rows:
          - "......k......"
          - ".....krk....."
          - "....krrrk...."
          - "...krrrrrk..."
          - "..kkkwwwkkk.."
          - ".krrkwbwkrrk."
          - "krrrrkwkrrrrk"
          - "kkkkkkwkkkkkk"
          - "kwwwgwwwgwwwk"
          - "kwbwgwbwgwbwk"
          - "kwwwgwwwgwwwk"
          - "kwbwgwnwgwbwk"
          - "kwwwgwnwgwwwk"
          - "kkkkkkkkkkkkk"
  port:
    colors: *inks
    frames:
      idle:
        corner: [-6, -6]
        rows:
          - "....kkkkk...."
          - "..kkbbwbbkk.."
          - ".kbbbwbwbbbk."
          - ".kbbbbwbbbbk."
          - "kbbbwwwwwbbbk"
          - "kbbbbbwbbbbbk"
          - "kbbbbbwbbbbbk"
          - "kbwwbbwbbwwbk"
          - "kbbwbbwbbwbbk"
          - ".kbwwbwbwwbk."
          - ".kbbwwwwwbbk."
          - "..kkbbwbbkk.."
          - "....kkkkk...."
  post:
    colors: *inks
    frames:
      idle:
        corner: [-5, -6]
        rows:
          - "kkkkkkkkkkk"
          - "kwwkwwwkggk"
          - "kwwkwwwkggk"
          - "kwwwwwwwggk"
          - "kkwwwwwggkk"
          - ".kwwwkwggk."
          - ".kwwwkwggk."
          - ".kwwwwwggk."
          - ".kwwwwwggk."
          - ".kwwnnnggk."
          - "kwwwnnngggk"
          - "kkkkkkkkkkk"
  silo:
    colors: *inks
    frames:
      idle:
        corner: [-6, -6]
        rows:
          - "......k......"
          - ".....krk....."
          - "....krrrk...."
          - "....kwwgk...."
          - "....kwwgk...."
          - "..kkkwwgkkk.."
          - ".kggkwwgkggk."
          - "kgggkwwgkgggk"
          - "kkkkkkkkkkkkk"
          - "kyykkyykkyykk"
          - "kykkyykkyykkk"
          - "kkkkkkkkkkkkk"
  rocket:
    colors: *inks
    frames:
      idle: &rocket
        corner: [-6, -3]
        rows:
          - "..kkk........"
          - "..krrkkkkkk.."
          - ".oykwwwwwrrk."
          - "oyykwwwbwrrrk"
          - ".oykgggggrrk."
          - "..krrkkkkkk.."
          - "..kkk........"
      idle-left: { mirror: idle }
  sunburst:
    colors: *inks
    frames:
      idle:
        corner: [-7, -4]
        rows:
          - "..kkk.........."
          - "..kyyk.kkkkk..."
          - ".okyykkoooyyk.."
          - "oyykooookooyyk."
          - "ywykoookykoyyyk"
          - "oyykrrrrkrryyk."
          - ".okyykkrrryyk.."
          - "..kyyk.kkkkk..."
          - "..kkk.........."
      idle-left: { mirror: idle }
  boat:
    colors: *inks
    frames:
      idle:
        corner: [-6, -8]
        rows:
          - "...kkkkkk...."
          - "...krwrwrk..."
          - "....krwrwrk.."
          - "....krwrwrk.."
          - "....krwrwrk.."
          - "kk.krwrwrk.kk"
          - "knkkkkkkkkknk"
          - "knnynnynnynnk"
          - ".knnnnnnnnnk."
          - "..kkkkkkkkk.."
      idle-left: { mirror: idle }
  trader:
    colors: *inks
    frames:
      idle:
        corner: [-3, -4]
        rows:
          - "..w...."
          - "..ww..."
          - "..www.."
          - "..wwww."
          - "y.g...y"
          - ".yyyyy."
      idle-left: { mirror: idle }
  swords:
    colors: *inks
    frames:
      idle:
        rows:
          - "kkk.......kkk"
          - "kwwk.....kwwk"
          - "kgwwk...kwwgk"
          - ".kgwwk.kwwgk."
          - "..kgwwkwwgk.."
          - "...kgwwwgk..."
          - ".kk.kwwwk.kk."
          - ".kykwwgwwkyk."
          - "..kywgkgwyk.."
          - "..knyk.kynk.."
          - ".knkkykykknk."
          - "kyk..k.k..kyk"
          - ".k.........k."
  dove:
    colors: *inks
    frames:
      idle:
        rows:
          - ".kk.........."
          - "kwwk....kk..l"
          - "kwwwk..kwwk.l"
          - ".kwwwkkwwkwyl"
          - ".kgwwwkwwwk.l"
          - "..kgwwwwwk..."
          - "kk.kgwwwwk..."
          - "kwkkwwwwwk..."
          - "kwwwwwwgk...."
          - ".kggggkk....."
          - "..kkkk......."
