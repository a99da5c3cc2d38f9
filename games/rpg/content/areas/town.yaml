# Gullwick: the harbour, the square and the lighthouse.
map:
  town:
    legend:
      ".": grass
      ",": flowers
      "=": path
      "#": cobble
      ":": sand
      "~": sea
      "-": shallows
      "H": pier
      "%": thicket
      "P": pine
      "O": old-oak
      "T": oak
      "Y": blossom
      "b": bush
      "o": boulder
      "f": fence
      "|": fence-side
      "Q": beach-boulder
    rows:
      - "P%P%P%O%P%O%P%P%P%O%O==%P%P%O%O%P%O%O%P:Q--~~~~~"
      - "%P%%%%%%%%%%%%%%%%%%%==%%P%%%P%%%%%%%%%%:--~~~~~"
      - "O%P%O%P%P%O%P%P%O%P%%==%P%P%P%P%P%P%P%P%:---~~~~"
      - "%%%%%%%,....%%%%%%...==..%%P%%%P%%%%%%%O::--~~~~"
      - "O%P%O%P.,...O%,.,,...==....%O%P%P%P%O%P.,:---~~~"
      - "%%%%%%%.T.,..........==.........b.%%%%,,.::---~~"
      - "P%P%P................==...........,.......::---~"
      - "%%,...............T..======....,,.T......,.::--~"
      - "P%.................,.======...T..,.,........:--~"
      - "%%........Y..........==..................b..:--~"
      - "P%.........b.........==..................,..:--~"
      - "%%b..................==................T,...:--~"
      - "P%,..===.............==................,.,.::--~"
      - "%P...===......################..======.,..,Q---~"
      - "P%.fff==fff...################========....::--~~"
      - "%%.|..==......################========....:---~~"
      - "P%.|==========################.,,,......b.:--~~~"
      - "%%,|==========################..,..,...,.::--~~~"
      - "P%.|======|.b.################===.....T..:---~~~"
      - "%%.|......|.....############=====.Y...,..Q---~~~"
      - "P%.ffffffff.........####.......==,,,..,..::--~~~"
      - "%%..,.,,..........b.####.,b,...==...,..b..:--~~~"
      - "P%.,...b.............==........==.........:--~~~"
      - "%%,.T................==..,.::::==.........:--~~~"
      - "P%..,............::::HH::::::::==......ob::--~~~"
      - "::..,....,....:::::::HH::::::::=======...:---~~~"
      - "-Q:::::..b::::::::---HH--------=======..::--~~~~"
      - "-----:::::::::::::---HH---------::...::::---~~~~"
      - "--------:::::::------HH~~~~~~~---:..::-----~~~~~"
      - "~~~~---------------HHHHHH~~~~~~--:::Q-----~~~~~~"
      - "~~~~~~~---------~~~HHHHHH~~~~~~--------~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~------~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
      - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
    things:
      - { entity: inn, x: 13, y: 10 }
      - { entity: inn-door, x: 16, y: 12 }
      - { entity: store, x: 24, y: 10 }
      - { entity: smithy, x: 32, y: 10 }
      - { entity: cottage, x: 4, y: 9 }
      - { entity: red-house, x: 25, y: 4 }
      - { entity: net-loft, x: 12, y: 20 }
      - { entity: lighthouse, x: 35, y: 23 }
      - { entity: lighthouse-door, x: 36, y: 24 }
      - { entity: well, x: 21, y: 16 }
      - { entity: notice-board, x: 18, y: 14 }
      - { entity: bench, x: 25, y: 19 }
      - { entity: bench, x: 16, y: 18 }
      - { entity: fish-rack, x: 17, y: 24 }
      - { entity: anvil, x: 37, y: 13 }
      - { entity: press, x: 9, y: 11 }
      - { entity: scarecrow, x: 4, y: 15 }
      - { entity: plot, x: 5, y: 16 }
      - { entity: plot, x: 7, y: 16 }
      - { entity: plot, x: 9, y: 16 }
      - { entity: plot, x: 5, y: 18 }
      - { entity: plot, x: 7, y: 18 }
      - { entity: plot, x: 9, y: 18 }
      - { entity: barrel, x: 12, y: 12 }
      - { entity: barrel, x: 29, y: 12 }
      - { entity: barrel, x: 16, y: 22 }
      - { entity: crate, x: 23, y: 12 }
      - { entity: crate, x: 29, y: 13 }
      - { entity: crate, x: 24, y: 29 }
      - { entity: crate, x: 11, y: 22 }
      - { entity: lamp-post, x: 20, y: 12 }
      - { entity: lamp-post, x: 29, y: 17 }
      - { entity: lamp-post, x: 13, y: 15 }
      - { entity: lamp-post, x: 20, y: 22 }
      - { entity: lamp-post, x: 23, y: 22 }
      - { entity: lamp-post, x: 20, y: 5 }
      - { entity: lamp-post, x: 33, y: 24 }
      - { entity: lamp-post, x: 8, y: 12 }
      - { entity: lamp-post, x: 31, y: 13 }
      - { entity: lamp-post, x: 19, y: 29 }
      - { entity: harbour-sign, x: 23, y: 24 }
      - { entity: gate-sign, x: 23, y: 4 }
      - { entity: ferry-out, x: 25, y: 30 }
      - { entity: harbour-spot, x: 20, y: 27 }
      - { entity: harbour-spot, x: 21, y: 31 }
      - { entity: harbour-spot, x: 23, y: 27 }
      - { entity: worm-patch, x: 9, y: 22 }
      - { entity: bramble, x: 15, y: 6 }
      - { entity: bramble, x: 38, y: 7 }
      - { entity: town-chest, x: 5, y: 7 }
      - { entity: way, x: 21, y: 0, components: { transport: { to: { map: wood, x: 27, y: 37, facing: up } } } }
      - { entity: way, x: 22, y: 0, components: { transport: { to: { map: wood, x: 28, y: 37, facing: up } } } }
      - { entity: landing, x: 21, y: 26 }
      - { entity: north-gate, x: 21, y: 3 }
      - { entity: odda, x: 22, y: 24 }
      - { entity: tansy, x: 8, y: 15 }
      - { entity: pim, x: 27, y: 14 }
      - { entity: hesper, x: 35, y: 14 }
      - { entity: marl, x: 19, y: 24 }
      - { entity: midge, x: 23, y: 18 }
      - { entity: oake, x: 23, y: 6 }
      - { entity: cat, x: 17, y: 16 }
      - { entity: gull, x: 27, y: 24 }
      - { entity: gull, x: 12, y: 26 }
      - { entity: gull, x: 28, y: 22 }
      - { entity: hen, x: 10, y: 7 }
      - { entity: hen, x: 12, y: 6 }
