work tires, a refused job does not, and food and sleep restore:
  settings: { stamina: { perDay: 3 } }
  steps:
    - crop.till: { x: 6, y: 7 }
      refused: cannot be tilled
    - crop.till:
    - expect: stamina.left == 1
    - crop.till: { x: 7, y: 9 }
      refused: too tired
    - item.give: { item: egg }
    - item.hold: { item: egg }
    - stamina.eat:
    - crop.till: { x: 7, y: 9 }
    - time.sleep:
    - expect: stamina.left == 3
