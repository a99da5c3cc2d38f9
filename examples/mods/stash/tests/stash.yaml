the store gains a tab that keeps things and gives them back:
  steps:
    - player.warp: { map: valley, x: 19, y: 6 }
    - player.interact: { x: 19, y: 5 }
    - popup.tab: { tab: stash }
    - stash.put: { entity: =popup.current.entity, item: turnip-seeds, count: 5 }
    - expect: item.count("turnip-seeds") == 3
    - stash.take: { entity: =popup.current.entity, item: turnip-seeds, count: 6 }
      refused: not so many
    - stash.take: { entity: =popup.current.entity, item: turnip-seeds, count: 5 }
    - expect: item.count("turnip-seeds") == 8
