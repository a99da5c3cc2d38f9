# Small things that stand on the ground, and the tile cursor.
sprite:
  fence:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - ".......aa......."
          - "......aSDa......"
          - "aaaaaaDDdcaaaaaa"
          - "DDDDDaDddcaDDDDD"
          - "cccccaDddcaccccc"
          - "aaaaaaDddcaaaaaa"
          - ".....aDcdca....."
          - "aaaaaaDddcaaaaaa"
          - "DDDDDaDddcaDDDDD"
          - "cccccaDddcaccccc"
          - "aaaaaaDdccaaaaaa"
          - "...._adccba_...."
          - "______aaaa______"
          - ".....______....."

  fence-side:
    palette: farm
    frames:
      idle:
        rows:
          - "......aDca_....."
          - "......aDca_....."
          - "......aaaa_....."
          - "......aSDa_....."
          - ".....aDDdca....."
          - ".....aDddca....."
          - ".....aDddca....."
          - ".....aDddca....."
          - ".....aDcdca....."
          - ".....aDddca....."
          - ".....aDddca....."
          - ".....aDddca....."
          - ".....aaDcaa....."
          - "...._aaDcaa_...."
          - "....__aDca__...."
          - "....._aDca_....."

  fence-post:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "......aaaa......"
          - ".....aSSDDa....."
          - "....aDDDDdca...."
          - "aaaaaDDdddcaaaaa"
          - "DDDDaDddddcaDDDD"
          - "ccccaDdcddcacccc"
          - "aaaaaDdcddcaaaaa"
          - "....aDddddca...."
          - "aaaaaDddcdcaaaaa"
          - "DDDDaDddcdcaDDDD"
          - "ccccaDddddcacccc"
          - "aaaaaDddddcaaaaa"
          - "..__adccccba__.."
          - "_____aaaaaa_____"
          - "....________...."

  rock:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - "................"
          - "................"
          - "......kkkk......"
          - "....kkOOOokk...."
          - "...kOOOOOoook..."
          - "..kOOwOOoooonk.."
          - "..kOOOOooooonnk."
          - ".kOOOooooonnnnk."
          - ".koOooonoonnnnk."
          - ".koooooonnnnnmk."
          - ".knoooonnnnnmmk."
          - "._knnnnnnmmmmk_."
          - ".__kkkkkkkkkk__."
          - "...__________..."

  bush:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - ".......ee......."
          - "....eeehheee...."
          - "...ehiiihhgge..."
          - "...ehiiiihgge..."
          - "...ehhhihggge..."
          - "..eeghhhhhggfe.."
          - ".ehgghhhgggffge."
          - ".ehhghghhgfhhge."
          - ".ehhhghghgfhgge."
          - "egghhgghgggggffe"
          - ".eggggghggfffffe"
          - "..effgggggfffee."
          - "__efefffffeffe__"
          - "___e_efeee_ee___"
          - "...___e______..."

  bush-autumn:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - ".......kk......."
          - "....kkkttkkk...."
          - "...ktTTTttrrk..."
          - "...ktTTTTtrrk..."
          - "...ktttTtrrrk..."
          - "..kkrtttttrrqk.."
          - ".ktrrtttrrrqqrk."
          - ".kttrtrttrqttrk."
          - ".ktttrtrtrqtrrk."
          - "krrttrrtrrrrrqqk"
          - ".krrrrrtrrqqqqqk"
          - "..kqqrrrrrqqqkk."
          - "__kqkqqqqqkqqk__"
          - "___k_kqkkk_kk___"
          - "...___k______..."

  bush-winter:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - ".......ee......."
          - "....eeezzeee...."
          - "...ezwwwzzAAe..."
          - "...ezwwwwzAAe..."
          - "...ezzzwzAAAe..."
          - "..eeAzzzzzAAfe.."
          - ".ezAAzzzAAAffAe."
          - ".ezzAzAzzAfzzAe."
          - ".ezzzAzAzAfzAAe."
          - "eAAzzAAzAAAAAffe"
          - ".eAAAAAzAAfffffe"
          - "..effAAAAAfffee."
          - "__efefffffeffe__"
          - "___e_efeee_ee___"
          - "...___e______..."

  flowers:
    palette: farm
    frames:
      daisies:
        rows:
          - "................"
          - "................"
          - "...w............"
          - "..wyw..........."
          - "...w.......w...."
          - "...gf.....wyw..."
          - "..fg.......w...."
          - "...........gf..."
          - "..........fg...."
          - "................"
          - "......w........."
          - ".....wyw........"
          - "......w........."
          - "......gf........"
          - ".....fg........."
          - "................"
      pinks:
        rows:
          - "................"
          - "..........p....."
          - ".........pwp...."
          - "..........p....."
          - "..........gf...."
          - ".........fg....."
          - "...p............"
          - "..pYp..........."
          - "...p............"
          - "...gf.......R..."
          - "..fg.......RYR.."
          - "............R..."
          - "............gf.."
          - "...........fg..."
          - "................"
          - "................"
      buttercups:
        rows:
          - "................"
          - "................"
          - "................"
          - "....Y..........."
          - "...YTY.........."
          - "....Y..........."
          - "....gf.........."
          - "...fg..........."
          - "...........y...."
          - "..........yty..."
          - "...........y...."
          - "...........gf..."
          - "..........fg...."
          - "................"
          - "................"
          - "................"
      blues:
        rows:
          - "................"
          - "................"
          - "........P......."
          - ".......PYP......"
          - "........P......."
          - "........gf......"
          - ".......fg......."
          - "................"
          - "...X............"
          - "..XwX..........."
          - "...X........X..."
          - "...gf......XwX.."
          - "..fg........X..."
          - "............gf.."
          - "...........fg..."
          - "................"
    animations:
      idle: { frames: [daisies, pinks, buttercups, blues], scatter: true }

  flowers-winter:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - "................"
          - "...c............"
          - "....d..........."
          - "....dc.........."
          - "....d..........."
          - "...OOO.........."
          - "................"
          - "............c..."
          - "...........d...."
          - "...........d...."
          - "...........OO..."
          - "................"
          - "................"
          - "................"

  stump:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - "................"
          - "................"
          - ".....kkkkkk....."
          - "....kDDDDDDk...."
          - "...kDSSssssDk..."
          - "...kDSsddsSDk..."
          - "...kcDssssDbk..."
          - "...kdcDDDDcbk..."
          - "...kdcdccbcbk..."
          - "...kdcdccbcbk..."
          - "..kddcccbbcbbk.."
          - "_kdcbkcccbkbbak_"
          - "__kkk_kkkk_kkk__"
          - "...__________..."

  sign:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - ".......kk......."
          - "..kkkkkdckkkkk.."
          - ".kDDDDDDDDDDDdk."
          - ".kDssssssssssdk."
          - ".kDsbbsbbbsbsdk."
          - ".kDssssssssssdk."
          - ".kDsbbbsbbsssdk."
          - ".kDssssssssssdk."
          - ".kdccccccccccck."
          - "..kkkkkbbkkkkk.."
          - "......kdck......"
          - "....._kdck_....."
          - "...___kdck___..."
          - "...____kk____..."
          - ".....______....."

  barrel:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - ".....kkkkkk....."
          - "...kkddddddkk..."
          - "..kddcbbbbcddk.."
          - "..kdcDDdDDdcdk.."
          - "..kddcccccddck.."
          - "..koddddddccnk.."
          - ".kdOooooonnnmbk."
          - ".kdDdcDddcdcbbk."
          - ".kdDdcDddcdcbbk."
          - ".kdDdcdddcdcbbk."
          - ".koDdcdddcdcbmk."
          - "..kOoooonnnnmk.."
          - "__kddcddcccbbk__"
          - "___kcccccbbbk___"
          - "..._kkkkkkkk_..."

  hay:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - "................"
          - "..kkkkkkkkkkkk.."
          - ".kYYYtYYYYtYYyk."
          - "kYYyYtYYyYtYYYyk"
          - "kYYYYtyYYYtYyYyk"
          - "kyYYYtYYYYtYYyyk"
          - "kyyyycyyyycyyyDk"
          - "kyDyycyDDycyyDDk"
          - "kyyyycyyyycDyyDk"
          - "kyyDDcyyyycyyDDk"
          - "kDyyycyDyycyDDdk"
          - "_kDDDbDDDDbDddk_"
          - "__kkkkkkkkkkkk__"
          - "...__________..."

  scarecrow:
    palette: farm
    frames:
      idle:
        rows:
          - "......kkkk......"
          - ".....kcccbk....."
          - "....kcdcccbk...."
          - "...kkyyyyyDkk..."
          - "..kccccccccbbk.."
          - "...kySSSSSsyk..."
          - "...kySkSSksyk..."
          - "....kSSSSSsk...."
          - "....kSbSSbsk...."
          - ".k.kkksbbskkk.k."
          - "kykxxxRRRrxxvkyk"
          - "kdyxXxxRrxxxvydk"
          - "kykvvxxxrxxvvkyk"
          - ".k.kkxxxxTTkk.k."
          - "....kxXxxTtk...."
          - "....kvvvvvvk...."
          - "....kyDyyDyk...."
          - "....kykdckyk...."
          - ".....kkdckk....."
          - "......kdck......"
          - "....._kdck_....."
          - "...___kcbk___..."
          - "...____kk____..."
          - ".....______....."

  well:
    palette: farm
    frames:
      idle:
        rows:
          - "......kkkkkkkkkkkkkkkkkkkk......"
          - ".....kppppppppppppppppppqqk....."
          - ".....kRRRRRRRRRRRRRRRRRRqqk....."
          - "....kRRqqqqqqqqqqqqqqqqqqqqk...."
          - "....kRRrqRRRqRRrqrrrqRRrqqqk...."
          - "...kRRrrqRRRqrrrqrrrqrrrqrqqk..."
          - "...kRRqqqqqqqqqqqqqqqqqqqqqqk..."
          - "..kRRrqRRRqRRrqrrrqrrrqrrrqqqk.."
          - "..kRRRRRRRRRRRRRRRRRRRRRRRRRRk.."
          - ".kqqqqqqqqqqqqqqqqqqqqqqqqqqqqk."
          - ".kqqqqqqqqqqqqqqqqqqqqqqqqqqqqk."
          - "..kkkdbkkkkkkkkkkkkkkkkkkdbkkk.."
          - "....kdbcccccccsssscccccccdbnnk.."
          - "....kdbkkkkkkkkkskkkkkkkkdbknk.."
          - "....kdbk......kksk......kdbknnk."
          - "....kdbkkkkkkkooonkkkkkkkdbkkk.."
          - "....kdbkOOOOOODddcOOOOOOkdbk...."
          - "....kdbOOOOOmmmdcmmmOOOOOdbk...."
          - "....kdbOmmmmmmmmmmmmmmmmOdbk...."
          - "...kOdbmmmmmmuuuuuummmmmmdbOk..."
          - "...kOdbmmuuuuuuuuuuuuuummdbOk..."
          - "...koOOOmuuuxxuuxuuuuuumOOOnk..."
          - "...kooOOOOOOmuuuuuumOOOOOOonk..."
          - "...knnnnOOOOOOOOOOOOOOOOnnnnk..."
          - "...koonOOOoonOOOoonOOOoonOOOk..."
          - "...koonooooonooooonooooonoook..."
          - "...koonooooonooooonooooonoook..."
          - "..._knnnnnnnnnnnnnnnnnnnnnnk_..."
          - ".____kkoonOOOoonOOOoonOOOkk____."
          - ".______kknooooonooooonokk______."
          - "...______kkkkkkkkkkkkkk______..."
          - "........________________........"

  cursor:
    palette: farm
    colors:
      "1": "#fffaecd8"
      "2": "#fffaecb0"
    frames:
      wide:
        rows:
          - "1111........1111"
          - "1___........___1"
          - "1_............_1"
          - "1_............_1"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "1_............_1"
          - "1_............_1"
          - "1___........___1"
          - "1111........1111"
      narrow:
        rows:
          - "................"
          - ".2222......2222."
          - ".2___......___2."
          - ".2_.........._2."
          - ".2_.........._2."
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - "................"
          - ".2_.........._2."
          - ".2_.........._2."
          - ".2___......___2."
          - ".2222......2222."
          - "................"
    animations:
      idle: { frames: [{ frame: wide, weight: 2 }, narrow], seconds: 1.2 }
