tile:
  grass:
  path:
  cobble:
  bridge:
  field: { tags: [arable] }
  water: { solid: true }
  bank: { solid: true }
  flowers: { under: grass }
  tree: { under: grass, solid: true }
  pine: { under: grass, solid: true }
  bush: { under: grass, solid: true }
  boulder: { under: grass, solid: true, sprite: rock }
  stump: { under: grass, solid: true }
  hay: { under: grass, solid: true }
  barrel: { under: grass, solid: true }
  fence: { under: grass, solid: true }
  fence-side: { under: grass, solid: true }
  fence-post: { under: grass, solid: true }

map:
  valley:
    legend:
      ".": grass
      ",": flowers
      "=": path
      "#": cobble
      "H": bridge
      ":": field
      "~": water
      "^": bank
      "T": tree
      "P": pine
      "b": bush
      "o": boulder
      "s": stump
      "h": hay
      "k": barrel
      "-": fence
      "|": fence-side
      "+": fence-post
    rows:
      - "PPPPPPPPPPPPPPPPPPPPPPPPPPPP~~PPPPPPPPPP"
      - "PPTPPTPPPPPTPPPTPPPPPPPPTPPP~~PPPPPPPTPP"
      - "PT.........b.T........b...TP~~P.b.....TP"
      - "P.b.........,..............b~~.........P"
      - "PT......................,...~~.,.......P"
      - "P..,.....k..,...k...........~~......h..P"
      - "P..,,.=.,,.......#######....~~...###..,P"
      - "P.....======================HH======...P"
      - "P.....=.......=..#######....~~.,.......P"
      - "P..::::::::::.=..#######..,.~~.....s..TP"
      - "PT.::::::::::.=.............~~..T......P"
      - "P..::::::::::.=..,....T.....~~.......,.P"
      - "P..::::::::::.=.............~~.,...T...P"
      - "P,.::::::::::.=...b.......o.~~.........P"
      - "P..::::::::::.=.........^^^^~~^^...o..TP"
      - "P.............=..T....^^~~~~~~~~^......P"
      - "PT............=.....,.~~~~~~~~~~~..,...P"
      - "P.......hh....=.......~~~~~~~~~~~....T.P"
      - "P.......h.....=..,.....~~~~~~~~~.......P"
      - "P......+----+.=..........~~~~~...b.....P"
      - "P.+---.+....|.=...s.........~~......,..P"
      - "P.|.........===.......T.....~~..T......P"
      - "P.|..,......|.......,.......~~.......T.P"
      - "P.|.......,.|..T..........b.~~..,......P"
      - "PT+---------+.....b..T......~~.b...T..TP"
      - "PPPPTPPPPPPPPPTPPPPPPPPTPPPP~~PPPPPPPPPP"
    things:
      - { entity: farmhouse, x: 4, y: 3 }
      - { entity: store, x: 17, y: 3 }
      - { entity: barn, x: 3, y: 17 }
      - { entity: mill, x: 33, y: 4 }
      - { entity: well, x: 11, y: 6 }
      - { entity: signpost, x: 8, y: 8 }
      - { entity: scarecrow, x: 13, y: 11 }
      - { entity: shopkeeper, x: 22, y: 6 }
      - { entity: miller, x: 33, y: 9 }
      - { entity: child, x: 20, y: 11 }
      - { entity: cat, x: 10, y: 4 }
      - { entity: hen, x: 5, y: 22 }
      - { entity: hen, x: 7, y: 21 }
      - { entity: cow, x: 9, y: 22 }
