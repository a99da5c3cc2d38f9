entity:
  wren:
    name: Wren
    look: { sprite: wren }
    body: { speed: 4.5 }
    solid:
    health: { max: 20, faction: gullwick, regen: 0.25 }
    attack: { damage: 2, cooldown: 0.4, range: 1.5 }
    light: { radius: 6.5, color: "#fff4dc", when: 'item.count("lantern") + item.count("first-flame") > 0' }

  odda:
    name: Odda
    look: { sprite: odda }
    body: &ambling { speed: 2.2 }
    solid:
    dialogue: odda
    schedule:
      stops:
        - { hour: 6, map: town, x: 22, y: 24, facing: down }
        - { hour: 12, map: town, x: 34, y: 25, facing: down, when: flag.get("met-odda") }
        - { hour: 21, map: lamp-room, x: 8, y: 5, facing: left, when: flag.get("met-odda") and not flag.get("lamp-lit") }
  tansy:
    name: Tansy
    look: { sprite: tansy }
    body: *ambling
    solid:
    dialogue: tansy
    seller: { shop: garden }
    buyer: { shop: garden }
    schedule:
      stops:
        - { hour: 6, map: town, x: 8, y: 15, facing: down }
        - { hour: 15, map: town, x: 11, y: 11, facing: up }
        - { hour: 17, map: town, x: 5, y: 15, facing: down }
        - { hour: 21, map: inn, x: 11, y: 8, facing: right }
  marl:
    name: Marl
    look: { sprite: marl }
    body: { speed: 1.6 }
    solid:
    dialogue: marl
    seller: { shop: net-loft }
    buyer: { shop: net-loft }
    schedule:
      stops:
        - { hour: 6, map: town, x: 19, y: 24, facing: down }
        - { hour: 14, map: town, x: 20, y: 30, facing: down }
        - { hour: 20, map: inn, x: 3, y: 7, facing: down }
  pim:
    name: Pim
    look: { sprite: pim }
    body: { speed: 3 }
    solid:
    dialogue: pim
    seller: { shop: provisions }
    buyer: { shop: provisions }
    schedule:
      stops:
        - { hour: 6, map: town, x: 27, y: 14, facing: down }
        - { hour: 13, map: town, x: 24, y: 16, facing: down }
        - { hour: 16, map: town, x: 27, y: 14, facing: down }
        - { hour: 22, map: inn, x: 2, y: 6, facing: up }
  dorrit:
    name: Dorrit
    look: { sprite: dorrit }
    body: *ambling
    solid:
    dialogue: dorrit
    crafter: { recipes: [chowder, bream-chowder, berry-bun] }
    seller: { shop: kettle }
    schedule:
      stops:
        - { hour: 6, map: town, x: 20, y: 16, facing: right }
        - { hour: 7.5, map: inn, x: 7, y: 4, facing: down }
        - { hour: 18, map: inn, x: 5, y: 5, facing: down }
  hesper:
    name: Hesper
    look: { sprite: hesper }
    body: { speed: 3 }
    solid:
    dialogue: hesper
    crafter: { recipes: [great-lens, lantern, hide-jerkin, shell-mail, glass-sabre] }
    refiner: { recipes: [iron, glass], slots: 5 }
    seller: { shop: smithy }
    buyer: { shop: smithy }
    schedule:
      stops:
        - { hour: 6, map: town, x: 35, y: 14, facing: down }
        - { hour: 12, map: town, x: 37, y: 14, facing: up }
        - { hour: 22, map: inn, x: 13, y: 7, facing: down }
  midge:
    name: Midge
    look: { sprite: midge }
    body: { speed: 3.6 }
    solid:
    dialogue: midge
    schedule:
      stops:
        - { hour: 6, map: town, x: 23, y: 18, facing: down }
        - { hour: 10, map: town, x: 13, y: 7, facing: left }
        - { hour: 13, map: town, x: 26, y: 24, facing: down }
        - { hour: 21, map: inn, x: 9, y: 5, facing: up, when: not flag.get("lamp-lit") }
  oake:
    name: Sergeant Oake
    look: { sprite: oake }
    body: { speed: 3 }
    solid:
    dialogue: oake
    health: { max: 200, faction: gullwick, armor: 4, regen: 5, respawn: 10 }
    attack: { damage: 5, notice: 2, leash: 4 }
    schedule:
      stops:
        - { hour: 6, map: town, x: 23, y: 6, facing: left }
        - { hour: 12, map: wood, x: 12, y: 13, facing: left, when: quest.phase("lens") != 1 and quest.phase("flame") != 2 }
        - { hour: 15, map: town, x: 23, y: 6, facing: left }
        - { hour: 22, map: inn, x: 10, y: 9, facing: left }
  quill:
    name: Quill
    look: { sprite: quill }
    body: *ambling
    solid:
    dialogue: quill
    crafter: { recipes: [tonic] }
    seller: { shop: jars }
    schedule:
      stops:
        - { hour: 6, map: wood, x: 7, y: 12, facing: left }
        - { hour: 11, map: wood, x: 11, y: 13, facing: right }
        - { hour: 19, map: wood, x: 14, y: 11, facing: left }
  isa:
    name: Captain Isa
    look: { sprite: isa }
    body: *ambling
    solid:
    dialogue: isa

  cat:
    name: the Admiral
    look: { sprite: cat }
    body: { speed: 1.5, width: 0.5, height: 0.5 }
    wander: { radius: 3, every: 120 }
    dialogue: admiral
  gull:
    look: { sprite: gull }
    body: &pecking { speed: 1.8, width: 0.4, height: 0.4 }
    wander: &scratching { radius: 2, every: 70 }
  hen: { look: { sprite: hen }, body: *pecking, wander: *scratching }
