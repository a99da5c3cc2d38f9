# Inside the Drowned Kettle.
map:
  inn:
    legend:
      "Z": beam
      "I": plaster
      "N": window
      "U": wainscot
      "/": boards
      "R": rug
      "C": counter
      "S": shelf
    rows:
      - "ZZZZZZZZZZZZZZZZZZ"
      - "ZIIIIINIIIINIINIIZ"
      - "ZUUUUUUUUUUUUUUUUZ"
      - "ZSS//////////////Z"
      - "Z////////////////Z"
      - "ZCCCC//RRRR//////Z"
      - "Z//////RRRR//////Z"
      - "Z//////RRRR//////Z"
      - "Z//////RRRR//////Z"
      - "Z////////////////Z"
      - "Z////////////////Z"
      - "ZZZZZZZZ/ZZZZZZZZZ"
      - "ZZZZZZZZZZZZZZZZZZ"
    things:
      - { entity: inn-exit, x: 8, y: 11 }
      - { entity: dorrit, x: 5, y: 5 }
      - { entity: hearth, x: 8, y: 3 }
      - { entity: table, x: 2, y: 8 }
      - { entity: table, x: 12, y: 8 }
      - { entity: stool, x: 1, y: 8 }
      - { entity: stool, x: 4, y: 8 }
      - { entity: stool, x: 14, y: 8 }
      - { entity: stool, x: 12, y: 9 }
      - { entity: bed, x: 14, y: 3 }
      - { entity: bed, x: 16, y: 3 }
      - { entity: barrel, x: 4, y: 3 }
      - { entity: barrel, x: 16, y: 10 }
      - { entity: crate, x: 15, y: 10 }
      - { entity: torch, x: 3, y: 2 }
      - { entity: torch, x: 12, y: 2 }
