season:
  summer: { name: Summer }

entity:
  # Each of these components gives the smith a tab of his popup.
  smith:
    name: the smith
    look: { sprite: hero }
    solid:
    crafter: { recipes: [sword] }
    refiner: { recipes: [ingot], slots: 2 }
    seller: { shop: forge }
    buyer: { shop: forge }

map:
  square:
    legend: { "#": wall, ".": grass }
    rows: ["########", "#......#", "#......#", "#......#", "########"]
    things:
      - { entity: smith, x: 3, y: 3 }
      - { entity: chest, x: 2, y: 1 }
      - { entity: bed, x: 4, y: 1 }
      - { entity: pond, x: 4, y: 3 }
