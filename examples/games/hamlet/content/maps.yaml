season:
  summer: { name: Summer }

map:
  green:
    legend: { "*": bush, ".": grass, "#": wall, "~": water }
    rows:
      - "********************"
      - "*........####...~~~~"
      - "*........#.##...~~~~"
      - "*...............~~~~"
      - "*...............~~~~"
      - "*...............~~~~"
      - "*.....*.........~~~~"
      - "*.....*.........~~.."
      - "*...............~~.."
      - "********************"
    things:
      - { entity: steps-down, x: 10, y: 2 }
      - { entity: tunnel, x: 15, y: 7 }
      - { entity: keeper, x: 5, y: 3 }
      - { entity: hoard, x: 12, y: 5 }
      - { entity: nettles, x: 1, y: 7 }
  cellar:
    legend: { "#": wall, ".": floor }
    rows: ["#########", "#.......#", "#.......#", "#.......#", "#########"]
    things:
      - { entity: steps-up, x: 1, y: 3 }
      - { entity: hoard, x: 6, y: 1 }
