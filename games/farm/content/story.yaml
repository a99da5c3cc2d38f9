quest:
  first-harvest:
    title: Grow a turnip
    description: A turnip is ripe after three watered nights. Seeds and tools are in the row of slots.
    auto: true
    phases:
      - objectives: [{ event: soilTill, text: "Till the field with the hoe: [Space]" }]
      - objectives: [{ event: cropPlant, text: "Pick the seeds with [Q], and sow" }]
      - objectives: [{ event: cropHarvest, text: "Water it and sleep [Z] until it is ripe" }]
    do:
      - message.show: { text: Your first harvest! The store along the path will buy it. }
  first-earnings:
    title: Earn 500 gold
    description: The store buys crops, eggs and milk, and has new seeds every season.
    auto: true
    after: first-harvest
    objectives: [{ when: shop.earned >= 500, progress: { value: shop.earned, max: 500 } }]
    do:
      - item.give: { item: gold, count: 100 }
      - message.show: { speaker: the shopkeeper, text: Here is 100 gold for a steady supplier. }
  steady-earnings:
    title: Earn 2500 gold
    description: Dearer seeds pay better, and a wide watering can saves most of the morning.
    auto: true
    after: first-earnings
    objectives: [{ when: shop.earned >= 2500, progress: { value: shop.earned, max: 2500 } }]
    do:
      - item.give: { item: gold, count: 250 }
      - message.show: { speaker: the miller, text: Take my last 250. Could you save the mill? }
  the-mill:
    title: Bring 7500 gold to the mill
    description: The mill is east over the bridge. A gale took its sails.
    auto: true
    after: steady-earnings
    objectives:
      - when: trigger.count("mend-mill") > 0
        progress: { value: item.count("gold"), max: 7500 }

trigger:
  go-to-bed:
    on: { click: farmhouse }
    label: Sleep until morning
    do:
      - time.sleep:
  mend-mill:
    on: { click: mill }
    label: Pay 7500 gold to mend the mill
    once: true
    do:
      - item.take: { item: gold, count: 7500 }
      - map.dress: { entity: =event.entity, sprite: mill-restored }
      - game.end: { outcome: won }
  see-mill:
    on: { click: mill }
    label: Look at the mill
    when: trigger.count("mend-mill") == 0
    do:
      - message.show:
          text: ="New sails cost 7500 gold. You have " + item.count("gold") + "."
  well-coins:
    on: { click: well }
    label: Draw the bucket
    once: true
    do:
      - item.give: { item: gold, count: 40 }
      - sound.play: { id: coin }
      - message.show: { text: There is 40 gold in the bucket. }
  find-purse:
    on: { enter: { map: valley, x: 31, y: 19, width: 8, height: 6 } }
    once: true
    do:
      - item.give: { item: gold, count: 120 }
      - sound.play: { id: coin }
      - message.show: { text: An old purse lies in the grass. It holds 120 gold. }
  whistle:
    on: { key: KeyH }
    label: Whistle
    do:
      - sound.play: { id: whistle }
  new-season:
    on: { event: seasonChange }
    do:
      - message.show:
          text: ="It is " + event.season + " now. The store has new seeds."
          everyone: true
  pick-up:
    on: { event: collect }
    do:
      - sound.play: { id: harvest }
      - message.show: { text: '="Fresh " + event.item + "!"' }
