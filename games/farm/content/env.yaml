env:
  default:
    description: Earn as much as the first spring allows.
    actions:
      - { name: up, do: [player.move: { direction: up }] }
      - { name: down, do: [player.move: { direction: down }] }
      - { name: left, do: [player.move: { direction: left }] }
      - { name: right, do: [player.move: { direction: right }] }
      - { name: till, do: [crop.till: {}] }
      - { name: sow-turnip, do: [crop.plant: { crop: turnip }] }
      - { name: sow-strawberry, do: [crop.plant: { crop: strawberry }] }
      - { name: water, do: [crop.water: {}] }
      - { name: harvest, do: [crop.harvest: {}] }
      - { name: go-to-field, do: [player.goto: { x: 6, y: 9 }] }
      - { name: go-to-store, do: [player.goto: { x: 19, y: 6 }] }
      - { name: buy-turnip-seeds, do: [shop.buy: { item: turnip-seeds }] }
      - { name: buy-strawberry-seeds, do: [shop.buy: { item: strawberry-seeds }] }
      - name: sell-turnips
        do: [shop.sell: { item: turnip, count: '=max(item.count("turnip"), 1)' }]
      - name: sell-strawberries
        do: [shop.sell: { item: strawberry, count: '=max(item.count("strawberry"), 1)' }]
      - { name: sleep, do: [time.sleep: {}] }
    observe: [nearby, status]
    observations:
      # Channels: in the way, field, soil (dry, wet), crop, growth (growing, ripe, withered).
      nearby:
        type: egocentric
        width: 11
        height: 11
        outside: tree
        other: [1, 0, 0, 0, 0]
        tiles:
          field: [0, 1, 0, 0, 0]
          grass: [0, 0, 0, 0, 0]
          flowers: [0, 0, 0, 0, 0]
          path: [0, 0, 0, 0, 0]
          cobble: [0, 0, 0, 0, 0]
          bridge: [0, 0, 0, 0, 0]
        things:
          soil.dry: [null, null, 1, null, null]
          soil.wet: [null, null, 2, null, null]
          crop-turnip.growing: [null, null, null, 1, 1]
          crop-turnip.ripe: [null, null, null, 1, 2]
          crop-turnip.withered: [null, null, null, 1, 3]
          crop-strawberry.growing: [null, null, null, 2, 1]
          crop-strawberry.ripe: [null, null, null, 2, 2]
          crop-strawberry.withered: [null, null, null, 2, 3]
          store: [2, 0, 0, 0, 0]
          farmhouse: [1, 0, 0, 0, 0]
          barn: [1, 0, 0, 0, 0]
          mill: [1, 0, 0, 0, 0]
          well: [1, 0, 0, 0, 0]
          sign: [1, 0, 0, 0, 0]
          scarecrow: [1, 0, 0, 0, 0]
          shopkeeper: [1, null, null, null, null]
          miller: [1, null, null, null, null]
          child: [1, null, null, null, null]
          cat: [1, null, null, null, null]
          hen: [1, null, null, null, null]
          cow: [1, null, null, null, null]
      status:
        type: vector
        values:
          - { value: time.now.day / 7, max: 1 }
          - { value: time.now.hour / 24, max: 1 }
          - { value: player.where.x / 40, max: 1 }
          - { value: player.where.y / 26, max: 1 }
          - { value: player.where.ahead.x - player.where.x, min: -1, max: 1 }
          - { value: player.where.ahead.y - player.where.y, min: -1, max: 1 }
          - { value: item.count("gold") / 1000, max: 5 }
          - { value: item.count("turnip-seeds") / 20, max: 5 }
          - { value: item.count("strawberry-seeds") / 20, max: 5 }
          - { value: item.count("turnip") / 20, max: 5 }
          - { value: item.count("strawberry") / 20, max: 5 }
      pixels: { type: pixels, width: 176, height: 104 }
      text: { type: text }
    ticks: 3
    wait: player.walking
    score: shop.earned
    reward: event.gain / 100
    terminated: time.now.season != "spring"
    limit: 2000
    sets:
      train: { seeds: { from: 0, count: 1000000 } }
      test: { seeds: { from: 1000000, count: 1000 } }
