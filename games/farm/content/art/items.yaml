# Icons for produce, seeds, tools and seasons.
sprite:
  turnip:
    palette: farm
    frames:
      idle:
        rows:
          - ".....ee..ee....."
          - "....eiieeiie...."
          - "...eiihhihhge..."
          - "....ehhghgge...."
          - ".....kkhgkk....."
          - "....kPPPPPVk...."
          - "...kPpPPPPPVk..."
          - "..kPpPPPPPPPVk.."
          - "..kwPwwPPwPPOk.."
          - "..kwwwwwwwwwOk.."
          - "..kwwwwwwwwOOk.."
          - "...kwwwwwwOOk..."
          - "....kOwwOOOk...."
          - ".....kkwOkk....."
          - ".......kOk......"
          - "........k......."

  turnip-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".kVVVVVVVVVVVk.."
          - ".kPPPPPPPPPPVk.."
          - ".kPPwwwwwwwPVk.."
          - ".kPPwwhwhwwPVk.."
          - ".kPPwwwgwwwPVk.."
          - ".kPPwwPPPwwPVk.."
          - ".kPPwPPPPVwPVk.."
          - ".kPPwOOOOowPVk.."
          - ".kPPwwOOowwPVk.."
          - ".kPPwwwwwwwPVk.."
          - ".kPPPPPPPPPPVk.."
          - ".kVVVVVVVVVVVk.."
          - "..kkkkkkkkkkk..."

  strawberry:
    palette: farm
    frames:
      idle:
        rows:
          - "........e......."
          - ".....e.egee....."
          - "....eiehgehe...."
          - "...kiihhhhggk..."
          - "..kRRhRhgRgrrk.."
          - ".kRppRRRgRRrrrk."
          - ".kRpRYRRRRYrrrk."
          - ".kRRRRRYRRrrYqk."
          - ".kRYRRRRRrrrrqk."
          - "..kRRRYRrrYrqk.."
          - "..krRRRrrrrrqk.."
          - "...krrYrrYrqk..."
          - "....krrrrrqk...."
          - ".....kkrqqk....."
          - ".......kkk......"
          - "................"

  strawberry-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".kRRRRRRRRRRRk.."
          - ".kppppppppppRk.."
          - ".kppwwwwwwwpRk.."
          - ".kppwwhghwwpRk.."
          - ".kppwRRgRrwpRk.."
          - ".kppwRYRYrwpRk.."
          - ".kppwRRRrrwpRk.."
          - ".kppwwRYrwwpRk.."
          - ".kppwwwrwwwpRk.."
          - ".kppwwwwwwwpRk.."
          - ".kppppppppppRk.."
          - ".kRRRRRRRRRRRk.."
          - "..kkkkkkkkkkk..."

  tomato:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "........e......."
          - ".....e.egee....."
          - "....khehgegk...."
          - "...kRRhhggrrk..."
          - "..kRRhhRgggrrk.."
          - ".kRRppRRRRRrrrk."
          - ".kRpwpRRRRRrrrk."
          - ".kRRpRRRRRRrrrk."
          - ".kRRRRRRRRrrrqk."
          - ".krRRRRRRrrrrqk."
          - "..krrRRrrrrrqk.."
          - "...krrrrrrqqk..."
          - "....kkqqqqkk...."
          - "......kkkk......"
          - "................"

  tomato-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".kqqqqqqqqqqqk.."
          - ".krrrrrrrrrrqk.."
          - ".krrwwwwwwwrqk.."
          - ".krrwwwgwwwrqk.."
          - ".krrwwRgRwwrqk.."
          - ".krrwRpRRrwrqk.."
          - ".krrwRRRrrwrqk.."
          - ".krrwwrrrwwrqk.."
          - ".krrwwwwwwwrqk.."
          - ".krrwwwwwwwrqk.."
          - ".krrrrrrrrrrqk.."
          - ".kqqqqqqqqqqqk.."
          - "..kkkkkkkkkkk..."

  melon:
    palette: farm
    frames:
      idle:
        rows:
          - ".....eeeee......"
          - "...eeigigiee...."
          - "..egjjgigiige..."
          - ".eigjggiggigie.."
          - "eiggjggiggigghe."
          - "eiffjffiffiffhe."
          - "eiffiffiffiffhe."
          - "eiffiffiffiffhe."
          - "eiffiffiffiffhk."
          - ".eifikkkkkkkkkkk"
          - "..efhRRpRRRRRRRk"
          - "...eejRRkRRkRRje"
          - "....egjRRRRRRjge"
          - ".....egjjjjjjge."
          - "......eggffffe.."
          - ".......eeeeee..."

  melon-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".eggggggggggge.."
          - ".eiiiiiiiiiige.."
          - ".eiiwwwwwwwige.."
          - ".eiiwwifiwwige.."
          - ".eiiwifigfwige.."
          - ".eiiwifigfwige.."
          - ".eiiwhfhffwige.."
          - ".eiiwwfhfwwige.."
          - ".eiiwwwwwwwige.."
          - ".eiiwwwwwwwige.."
          - ".eiiiiiiiiiige.."
          - ".eggggggggggge.."
          - "..eeeeeeeeeee..."

  corn:
    palette: farm
    frames:
      idle:
        rows:
          - "...........kk..."
          - ".........kkYYk.."
          - "........kYYyYyk."
          - ".......kYyYYyTk."
          - "......kYYYyYyTk."
          - "...eekYyYYyyTk.."
          - "..eiikYYyYyTTk.."
          - ".eiihhyYYyyTk..."
          - "..eeihhyyTTk...."
          - "...eihhgThhhe..."
          - "...ehhgghhggge.."
          - "...ehgghggfeege."
          - "..ehggfffee..e.."
          - ".eggeeeee......."
          - "..ee............"
          - "................"

  corn-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".kDDDDDDDDDDDk.."
          - ".kyyyyyyyyyyDk.."
          - ".kyywwwwwwwyDk.."
          - ".kyywwwywwwyDk.."
          - ".kyywwyTywwyDk.."
          - ".kyywwyyTwwyDk.."
          - ".kyywhyTygwyDk.."
          - ".kyywhhyggwyDk.."
          - ".kyywwhggwwyDk.."
          - ".kyywwwwwwwyDk.."
          - ".kyyyyyyyyyyDk.."
          - ".kDDDDDDDDDDDk.."
          - "..kkkkkkkkkkk..."

  pumpkin:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "........ee......"
          - ".......ehge....."
          - "....kkkgfkkk...."
          - "...kTTtgftTTk..."
          - "..kTyyTttTyTTk.."
          - ".kTyyTtyyTtTTtk."
          - ".kTyTtTyTTTtTtk."
          - ".kTTTtTTTTTtTtk."
          - ".kTTTtTTTTTtTtk."
          - ".ktTTtTTTTttttk."
          - "..kttTtTTttttk.."
          - "...kttttttttk..."
          - "....kkkkkkkk...."
          - "................"
          - "................"

  pumpkin-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".ktttttttttttk.."
          - ".kTTTTTTTTTTtk.."
          - ".kTTwwwwwwwTtk.."
          - ".kTTwwwgwwwTtk.."
          - ".kTTwwTgTwwTtk.."
          - ".kTTwTtTtTwTtk.."
          - ".kTTwTtTtTwTtk.."
          - ".kTTwwtttwwTtk.."
          - ".kTTwwwwwwwTtk.."
          - ".kTTwwwwwwwTtk.."
          - ".kTTTTTTTTTTtk.."
          - ".ktttttttttttk.."
          - "..kkkkkkkkkkk..."

  kale:
    palette: farm
    frames:
      idle:
        rows:
          - ".....ee.ee......"
          - "..eeeCCeCCe.e..."
          - ".eCCeCBCBBCeCe.."
          - "eCBBCBBBBACCBCe."
          - ".eBBACBCBACBBe.."
          - "eCCBAABCAABBACe."
          - "eCBBCAACACCABBe."
          - ".eBBBCACABBBAe.."
          - "eBAABBCCCBBAABe."
          - ".eAAAABCBAAAAe.."
          - "..eeAAACAAAee..."
          - "....eeACAee....."
          - ".....eCCBe......"
          - ".....eCBBe......"
          - "......eee......."
          - "................"

  kale-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".eAAAAAAAAAAAe.."
          - ".eBBBBBBBBBBAe.."
          - ".eBBwwwwwwwBAe.."
          - ".eBBwwBwBwwBAe.."
          - ".eBBwBABABwBAe.."
          - ".eBBwABBBAwBAe.."
          - ".eBBwwABAwwBAe.."
          - ".eBBwwwAwwwBAe.."
          - ".eBBwwwwwwwBAe.."
          - ".eBBwwwwwwwBAe.."
          - ".eBBBBBBBBBBAe.."
          - ".eAAAAAAAAAAAe.."
          - "..eeeeeeeeeee..."

  frostberry:
    palette: farm
    frames:
      idle:
        rows:
          - "....ee.........."
          - "...eCCe.eee....."
          - "..eCBBAkCCBe...."
          - "...eBAAbBBAAk..."
          - "...kkkkbkAuuuk.."
          - "..kXXxbkbuXXXuk."
          - ".kwwXXxkuwwXXXuk"
          - "kXwwXXuuuwwXXXxk"
          - "kXXXXuzzXuXXXXxk"
          - "kxxxuwwzzXuXXxxk"
          - ".kxuzwwzzXxuxxuk"
          - "..kuzzzzXXxuxuk."
          - "..kuXXXXXxxuuk.."
          - "...kuXXXxxukk..."
          - "....kuxxxuk....."
          - ".....kkkkk......"

  frostberry-seeds:
    palette: farm
    frames:
      idle:
        rows:
          - "..kkkkkkkkkkk..."
          - ".kSSSSSSSSSSSk.."
          - ".ksssssssssssk.."
          - ".kxxxxxxxxxxxk.."
          - ".kXXXXXXXXXXxk.."
          - ".kXXwwwwwwwXxk.."
          - ".kXXwwwABwwXxk.."
          - ".kXXwwbwwwwXxk.."
          - ".kXXwxXwxXwXxk.."
          - ".kXXwvxXvxwXxk.."
          - ".kXXwwvxwwwXxk.."
          - ".kXXwwwwwwwXxk.."
          - ".kXXwwwwwwwXxk.."
          - ".kXXXXXXXXXXxk.."
          - ".kxxxxxxxxxxxk.."
          - "..kkkkkkkkkkk..."

  hoe:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "..........kk...."
          - ".........kOok..."
          - "........kDOOok.."
          - ".......kDdnook.."
          - "......kDdcknonk."
          - ".....kDdckkOOonk"
          - "....kDdck.kOOonk"
          - "...kDdck..kOoonk"
          - "..kDdck...kwwOOk"
          - ".kDdck.....kkkk."
          - "kDdck..........."
          - "kdck............"
          - ".kk............."
          - "................"
          - "................"

  watering-can:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "........kkk....."
          - ".......koook...."
          - ".kk...kokkknk..."
          - "kzOk..kokkknk..."
          - "kOonkkXXXXXXxkk."
          - ".knXxkXuuuuuvook"
          - "..kXxkXXxxxxvknk"
          - "...kXxXzxxxxvknk"
          - "...kxxXzxxxxvknk"
          - "....kvXxxxxxvnk."
          - ".....kXxxxxvvk.."
          - ".....kvvvvvvvk.."
          - "......kkkkkkk..."
          - "................"
          - "................"

  egg:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "................"
          - "......kkk......."
          - ".....kSSSk......"
          - "....kSwwSSk....."
          - "...kSwwwSSsk...."
          - "...kSwwSSSsk...."
          - "..kSSwSSSSssk..."
          - "..kSSSSSSSssk..."
          - "..kSSSSSSSssk..."
          - "..kSSSSSSssDk..."
          - "...ksSSSssDk...."
          - "....ksssDDk....."
          - ".....kkkkk......"
          - "................"
          - "................"

  milk:
    palette: farm
    frames:
      idle:
        rows:
          - "......kkkk......"
          - ".....kRRRrk....."
          - ".....krrrqk....."
          - ".....kzzzXk....."
          - ".....kzwwXk....."
          - "....kzwwwwOk...."
          - "...kzwwwwwwOk..."
          - "...kwwwwwwwOk..."
          - "...kxxxxxxxvk..."
          - "...kxXwwwXxvk..."
          - "...kxxxxxxxvk..."
          - "...kwwwwwwwOk..."
          - "...kwwwwwwOOk..."
          - "....kOOOOOOk...."
          - ".....kkkkkk....."
          - "................"

  gold:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "......kkkk......"
          - "....kkyyyykk...."
          - "...kyyYYYYyyk..."
          - "..kyYYyyyyyyTk.."
          - "..kyYyyTTyyyTk.."
          - ".kyYyyTyyYyyTTk."
          - ".kyYyyTyyYyyTTk."
          - ".kyYyyTyyYyyTTk."
          - ".kyYyyTyyYyyTtk."
          - "..kyyyyYYyyTtk.."
          - "..kTyyyyyyTTtk.."
          - "...kTTTTTTttk..."
          - "....kkttttkk...."
          - "......kkkk......"
          - "................"

  spring:
    palette: farm
    frames:
      idle:
        rows:
          - "................"
          - "......kkkk......"
          - ".....kppppk....."
          - "...kkkpwppkkk..."
          - "..kppkpppRkppk.."
          - ".kpwppRppRppwpk."
          - ".kppppRYyRppppk."
          - "..kRppYyyTppRk.."
          - "...kkRRyTRRkk..."
          - "...kpppRRpppk..."
          - "..kppwpRkppppk.."
          - "..kpppRkgkppRk.."
          - "...kRRkegeiik..."
          - "....kk.eghhe...."
          - "........eee....."
          - "................"

  summer:
    palette: farm
    frames:
      idle:
        rows:
          - ".......tt......."
          - "......tyyt......"
          - "...t..tyyt..t..."
          - "..tyt.tttt.tyt.."
          - "...t.tyyyyt.t..."
          - "....tYYYyyyt...."
          - ".tttyYYYyyyTttt."
          - "tyytyyyyyyyTtyyt"
          - "tyytyyyyyyyTtyyt"
          - ".tttyyyyyyTTttt."
          - "....tyyyyTTt...."
          - "...t.tTTTTt.t..."
          - "..tyt.tttt.tyt.."
          - "...t..tyyt..t..."
          - "......tyyt......"
          - ".......tt......."

  autumn:
    palette: farm
    frames:
      idle:
        rows:
          - ".......k........"
          - "......kTk......."
          - "...k.kTyTk.k...."
          - "..kTkkTyTkktk..."
          - ".kkTTkTyTtttkk.."
          - "kTkTyTTyTtTtkrk."
          - "kTTTTyTyTTttrrk."
          - ".kTTTTyyTtttrk.."
          - "..kTTTTyttrrk..."
          - ".kTTyyyyTTTrrk.."
          - "..ktttttrrrrk..."
          - "...kkkkckkkk...."
          - "......kck......."
          - ".....kck........"
          - "......k........."
          - "................"

  winter:
    palette: farm
    frames:
      idle:
        rows:
          - ".......v........"
          - "......vzv......."
          - "...v.vXzXv.v...."
          - "..vXv.vzv.vXv..."
          - "...vzvvzvvzv...."
          - "..v.vzvzvzv.v..."
          - ".vXvvvzzzvvvXv.."
          - "vzzzzzzwzzzzzzv."
          - ".vXvvvzzzvvvXv.."
          - "..v.vzvzvzv.v..."
          - "...vzvvzvvzv...."
          - "..vXv.vzv.vXv..."
          - "...v.vXzXv.v...."
          - "......vzv......."
          - ".......v........"
          - "................"
