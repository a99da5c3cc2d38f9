trigger:
  # The least that will do. Odda's chowder is safe until she has had it.
  snack:
    on: { key: KeyF }
    label: Eat
    refusal: You eat when you are hurt and have food to spare.
    do:
      - item.use:
          item: >-
            =item.count("tonic") > 0 and combat.vitals.maxHealth - combat.vitals.health > 24 ? "tonic"
            : item.count("berry-bun") > 0 ? "berry-bun"
            : item.count("chowder") > 1 - quest.done("oil") ? "chowder"
            : item.count("berries") > 0 ? "berries" : "tonic"
    when: item.count("tonic") + item.count("berry-bun") + item.count("berries") > 0 or item.count("chowder") > 1 - quest.done("oil")
  sleep:
    on: { click: bed }
    label: Lie down
    do:
      - popup.ask:
          text: The quilt smells of soap and kippers.
          choices:
            - { text: Have a nap, do: [combat.restore: {}] }
            - { text: Sleep until morning, do: [combat.restore: {}, time.skip: { hour: 6 }] }
            - { text: Sleep until evening, do: [combat.restore: {}, time.skip: { hour: 19 }] }
  waystone:
    on: { click: waystone }
    label: Touch the waystone
    do:
      - combat.restore:
      - popup.ask:
          text: The stone hums, and your bruises fade. It seems to know the way to the harbour.
          choices:
            - { text: Stay here }
            - { text: Go to Gullwick, do: [player.warp: { map: town, x: 21, y: 18 }] }

  kindle:
    on: { click: brazier }
    label: Light the brazier
    when: not flag.get("brazier-" + event.entity)
    do:
      - flag.set: { name: ="brazier-" + event.entity, value: true }
      - map.dress: { entity: =event.entity, animation: lit }
      - light.set: { entity: =event.entity, light: { radius: 7 } }
      - sound.play: { id: kindle }
  web-dries:
    on: { event: triggerFire }
    when: event.id == "kindle" and trigger.count("kindle") == 3
    do:
      - entity.remove: { entity: =entity.first("web") }
      - message.show: { text: "Warm air moves through the glassworks. To the north, something crackles." }

  # The flag counts the notes that have been rung in the right order.
  gold-chime:
    on: { click: gold-chime }
    label: Ring the gold chime
    do:
      - sound.play: { id: gold-chime }
      - flag.set: { name: notes, value: 1 }
  red-chime:
    on: { click: red-chime }
    label: Ring the red chime
    do:
      - sound.play: { id: red-chime }
      - flag.set: { name: notes, value: '=flag.get("notes") == 1 ? 2 : 0' }
  blue-chime:
    on: { click: blue-chime }
    label: Ring the blue chime
    do:
      - sound.play: { id: blue-chime }
      - flag.set: { name: notes, value: '=flag.get("notes") == 2 ? 3 : 0' }
  green-chime:
    on: { click: green-chime }
    label: Ring the green chime
    do:
      - sound.play: { id: green-chime }
      - flag.set: { name: notes, value: '=flag.get("notes") == 3 ? 4 : 0' }
  gate-opens:
    on: { event: triggerFire }
    when: flag.get("notes") == 4
    once: true
    do:
      - entity.remove: { entity: =entity.first("glass-gate") }
      - message.show: { text: "The gate sings the four notes back, and slides into the floor." }

  nest-guarded:
    on: { click: nest }
    label: Reach into the nest
    when: combat.defeats("moth-queen") == 0
    do: [message.show: { text: Not while she can lift a wing. }]
  take-flame:
    on: { click: nest }
    label: Take the First Flame
    when: combat.defeats("moth-queen") > 0 and not flag.get("flame-taken")
    do:
      - popup.ask:
          title: The First Flame
          text: It burns in the middle of four pale eggs. Without it they will be cold by morning.
          choices:
            - text: Light your lantern from it, and leave them the lantern
              do:
                - flag.set: { name: flame-taken, value: true }
                - flag.set: { name: shared, value: true }
                - item.take: { item: lantern }
                - item.give: { item: first-flame }
                - map.dress: { entity: =entity.first("nest"), animation: warm }
                - dialogue.start: { dialogue: queen, speaker: the Moth Queen }
            - text: Take all of it. The boats may need every spark
              do:
                - flag.set: { name: flame-taken, value: true }
                - item.give: { item: first-flame }
                - map.dress: { entity: =entity.first("nest"), animation: cold }
                - light.set: { entity: =entity.first("nest"), light: null }

  lamp-cold:
    on: { click: great-lamp }
    label: Look at the great lamp
    when: item.count("first-flame") == 0 and not flag.get("lamp-lit")
    do: [message.show: { text: "Cold brass, and round it, in the soot, the marks of six small feet." }]
  light-lamp:
    on: { click: great-lamp }
    label: Light the great lamp
    when: item.count("first-flame") > 0
    do:
      - item.take: { item: first-flame }
      - flag.set: { name: lamp-lit, value: true }
      - sound.play: { id: kindle }
      - map.dress: { entity: =event.entity, animation: lit }
      - light.set: { entity: =event.entity, light: { radius: 10 } }
      - map.dress: { entity: =entity.first("lighthouse"), animation: lit }
      - light.set: { entity: =entity.first("lighthouse"), light: { radius: 12, rise: 4 } }
      - time.skip: { hour: 19.7 }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 27, y: 28 } } }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 30, y: 29 } } }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 35, y: 31 } } }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 16, y: 31 } } }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 41, y: 29 } } }
      - entity.spawn: { from: fishing-boat, components: { position: { map: town, x: 22, y: 33 } } }
      - entity.spawn: { from: isa, components: { position: { map: town, x: 27, y: 24 } } }
      - player.warp: { map: town, x: 31, y: 23 }
      - message.show: { text: "The flame takes. By the time you are down the stairs, there are sails in the light." }
  the-end:
    on: { event: dialogueEnd }
    when: flag.get("home")
    once: true
    do: [game.end: { outcome: won }]

patch:
  - area: nest
    when: combat.defeats("moth-queen") > 0
    set: { music: keeper }
