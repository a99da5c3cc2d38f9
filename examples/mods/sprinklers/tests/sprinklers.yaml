a sprinkler waters the soil beside it each morning, and can be picked up:
  settings: { rain: { chance: 0 } }
  steps:
    - item.give: { item: "sprinklers:sprinkler" }
    - crop.till:
    - crop.plant: { crop: turnip }
    - sprinklers.place: { model: "sprinklers:basic" }
      refused: no room
    - item.use: { item: "sprinklers:sprinkler", x: 7, y: 9 }
    - time.sleep:
    - expect: crop.list[0].wet
    - player.interact: { x: 7, y: 9 }
    - expect: item.count("sprinklers:sprinkler") == 1
    - time.sleep:
    - expect: not crop.list[0].wet
