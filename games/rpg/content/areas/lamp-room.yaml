# The top of the lighthouse.
map:
  lamp-room:
    legend:
      "Z": beam
      "N": window
      "U": wainscot
      "/": boards
      "R": rug
      "S": shelf
    rows:
      - "ZZZZZZZZZZZZZ"
      - "ZNNNNNNNNNNNZ"
      - "ZUUUUUUUUUUUZ"
      - "ZSS/////////Z"
      - "Z///RRRRR///Z"
      - "Z///RRRRR///Z"
      - "Z///RRRRR///Z"
      - "Z///////////Z"
      - "Z///////////Z"
      - "ZZZZZZ/ZZZZZZ"
      - "ZZZZZZZZZZZZZ"
    things:
      - { entity: lamp-room-exit, x: 6, y: 9 }
      - { entity: great-lamp, x: 6, y: 5 }
      - { entity: barrel, x: 11, y: 3 }
      - { entity: barrel, x: 10, y: 3 }
      - { entity: logbook, x: 1, y: 7 }
      - { entity: crate, x: 11, y: 8 }
