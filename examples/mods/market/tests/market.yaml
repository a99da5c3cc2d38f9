a large sale lowers the price, which recovers over the days:
  settings: { market: { swing: 0 } }
  steps:
    - item.give: { item: melon, count: 30 }
    - player.warp: { map: valley, x: 19, y: 6 }
    - shop.sell: { item: melon, count: 30 }
    - expect: shop.price("melon", "sell") == 126
    - repeat: 20
      steps:
        - time.sleep:
    - expect: market.history("melon")[0] == 137
    - expect: shop.price("melon", "sell") == 170
