sprite:
  goat:
    palette: ega
    frames:
      right:
        rows:
          - "........ee.e..."
          - ".......e..e.e.."
          - "...........ee.."
          - "..........0ff0."
          - "........fff0ff0"
          - "f.........ffff0"
          - "f0.......ff0ffc"
          - ".ffffffffff0.f."
          - ".ffffffffff0.f."
          - "0fffffffff7..7."
          - "0ffffffff77...."
          - ".7ff7777ff0...."
          - ".0f70cc0f70...."
          - "..f7....f7....."
          - "..f7....f7....."
          - "..f7....f7....."
          - "..00....00....."
      right-chew:
        rows:
          - "........ee.e..."
          - ".......e..e.e.."
          - "...........ee.."
          - "..........0ff0."
          - "........fff0ff0"
          - "f.........ffff0"
          - "f0.......ff0ffc"
          - ".ffffffffff0f.."
          - ".ffffffffff0f.."
          - "0fffffffff7.7.."
          - "0ffffffff77...."
          - ".7ff7777ff0...."
          - ".0f70cc0f70...."
          - "..f7....f7....."
          - "..f7....f7....."
          - "..f7....f7....."
          - "..00....00....."
      right-step:
        rows:
          - "........ee.e..."
          - ".......e..e.e.."
          - "...........ee.."
          - "..........0ff0."
          - "........fff0ff0"
          - "f.........ffff0"
          - "f0.......ff0ffc"
          - ".ffffffffff0.f."
          - ".ffffffffff0.f."
          - "0fffffffff7..7."
          - "0ffffffff77...."
          - ".7ff7777ff0...."
          - ".0f70cc0f70...."
          - ".f.7....f.7...."
          - ".f.7...f..7...."
          - "f...7..f...7..."
          - "0...0..0...0..."
      left: { mirror: right }
      left-chew: { mirror: right-chew }
      left-step: { mirror: right-step }
    animations:
      idle: { frames: [right, right-chew], seconds: 0.6 }
      idle-left: { frames: [left, left-chew], seconds: 0.6 }
      walk: { frames: [right, right-step], seconds: 0.3 }
      walk-left: { frames: [left, left-step], seconds: 0.3 }
  cat:
    palette: ega
    frames:
      sit:
        rows:
          - "..0.0..."
          - "..000..."
          - "..e0e..."
          - "..000..."
          - "..0f0..."
          - ".00f00.0"
          - ".00000.0"
          - ".00000.0"
          - ".0f0f000"
      flick:
        rows:
          - "..0.0..."
          - "..000..."
          - "..e0e..."
          - "..000..."
          - "..0f0..."
          - ".00f00.."
          - ".00000.."
          - ".00000.0"
          - ".0f0f000"
      right:
        rows:
          - "0......0.0"
          - "0......000"
          - "0......0e0"
          - ".000000000"
          - ".0000000f."
          - ".0000000.."
          - ".0.0..0.0."
          - ".f.0..f.0."
      right-step:
        rows:
          - "0......0.0"
          - "0......000"
          - "0......0e0"
          - ".000000000"
          - ".0000000f."
          - ".0000000.."
          - "0..0.0..0."
          - "f..0.f..0."
      left: { mirror: right }
      left-step: { mirror: right-step }
    animations:
      idle: { frames: [{ frame: sit, weight: 4 }, flick], seconds: 2 }
      walk: { frames: [right, right-step], seconds: 0.4 }
      walk-left: { frames: [left, left-step], seconds: 0.4 }
  gull:
    palette: ega
    frames:
      up:
        rows:
          - "7.....7"
          - ".f...f."
          - "..f.f.."
          - "...f..."
          - "......."
      level:
        rows:
          - "......."
          - "......."
          - "7ff.ff7"
          - "...f..."
          - "......."
      down:
        rows:
          - "......."
          - "......."
          - "..f.f.."
          - ".f.f.f."
          - "7.....7"
    animations:
      idle: { frames: [up, level, down, level], seconds: 0.9 }
      glide: { frames: [{ frame: level, weight: 6 }, up], seconds: 2.3 }
  parrot:
    palette: ega
    frames:
      still:
        rows:
          - "..cc..."
          - ".cccc.."
          - "ecf0c.."
          - "eeccc.."
          - "e.cca.."
          - ".aaaa2."
          - ".aa9a2."
          - ".aa992."
          - ".aa992."
          - "..a992."
          - "..e.e24"
          - ".....44"
          - "......4"
      squawk:
        rows:
          - "e.cc..2"
          - "eeccc22"
          - ".cf0c2a"
          - "eeccc2a"
          - "..cca2."
          - ".aaaa2."
          - ".aa9a2."
          - ".aa992."
          - ".aa992."
          - "..a992."
          - "..e.e24"
          - ".....44"
          - "......4"
    animations:
      idle: { frames: [{ frame: still, weight: 5 }, squawk], seconds: 2 }
  cuttlefish:
    palette: ega
    frames:
      awake:
        rows:
          - "..555..."
          - ".5ddd5.."
          - "5ddddd5."
          - "5f0df05."
          - ".5ddd5.."
          - "d.d.d.d."
          - ".d.d.d.."
      doze:
        rows:
          - "..555..."
          - ".5ddd5.."
          - "5ddddd5."
          - "500d005."
          - ".5ddd5.."
          - ".d.d.d.."
          - "d.d.d.d."
    animations:
      idle: { frames: [{ frame: doze, weight: 3 }, awake], seconds: 3 }
  spout:
    palette: ega
    frames:
      none:
        rows:
          - "....."
          - "....."
          - "....."
          - "....."
          - "....."
          - "....."
      low:
        rows:
          - "....."
          - "....."
          - "....."
          - "....."
          - "..7.."
          - "..f.."
      high:
        rows:
          - ".7.7."
          - "7.f.7"
          - "..7.."
          - "....."
          - "..7.."
          - "....."
    animations:
      idle: { frames: [{ frame: none, weight: 6 }, low, high], seconds: 3.2 }
