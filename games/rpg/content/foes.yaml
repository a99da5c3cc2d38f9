faction:
  gullwick: {}
  wild: { hostile: [gullwick] }
  moths: { hostile: [gullwick] }

# Each takes three to five blows from someone who meets it when the story does.
entity:
  bog-slime:
    name: a bog slime
    look: { sprite: bog-slime }
    body: { speed: 1.6 }
    solid:
    wander: &prowling { radius: 2, every: 60 }
    health: { max: 12, faction: wild, experience: 5, drops: slime }
    attack: { damage: 3, range: 1.2, windup: 0.6, cooldown: 1.2, notice: 3.5, leash: 7 }
  dust-moth:
    name: a dust moth
    look: { sprite: dust-moth }
    body: { speed: 2.4 }
    solid:
    wander: *prowling
    health: { max: 18, faction: moths, experience: 8, drops: moth }
    attack: { damage: 4, range: 4, shot: dust-mote, speed: 5, windup: 0.7, cooldown: 2, notice: 4, leash: 6 }
  thornhog:
    name: a thornhog
    look: { sprite: thornhog }
    body: { speed: 3.2 }
    solid:
    wander: *prowling
    health: { max: 30, faction: wild, experience: 12, drops: hog }
    attack: { damage: 5, windup: 0.55, cooldown: 1.2, knockback: 1.2, notice: 3.5, leash: 7 }
  old-bristle:
    name: Old Bristle
    look: { sprite: old-bristle }
    body: { speed: 2.8, width: 0.9, height: 0.9 }
    solid:
    lasting:
    wander: *prowling
    health:
      max: 80
      faction: wild
      steady: true
      regen: 2
      experience: 40
      drops: hog
      do:
        - item.give: { item: spectacles }
        - message.show: { text: "Old Bristle trots off in a huff, leaving a pair of spectacles." }
    attack: { damage: 7, range: 1.7, windup: 0.75, cooldown: 1.3, knockback: 1.8, notice: 3.5, leash: 7 }
  crab:
    name: a crab
    look: { sprite: crab }
    body: { speed: 2.2 }
    solid:
    wander: *prowling
    health: { max: 30, armor: 1, faction: wild, experience: 12, drops: crab }
    attack: { damage: 6, windup: 0.5, cooldown: 1.1, notice: 3, leash: 6 }
  bat:
    name: a bat
    look: { sprite: bat }
    body: { speed: 4 }
    solid:
    wander: { radius: 3, every: 25 }
    health: { max: 28, faction: wild, experience: 12, drops: bat }
    attack: { damage: 6, range: 1.2, windup: 0.4, cooldown: 1, notice: 4.5, leash: 8 }
  glass-beetle:
    name: a glass beetle
    look: { sprite: glass-beetle }
    body: { speed: 1.8 }
    solid:
    wander: *prowling
    light: { radius: 1.8, color: "#8ad4dc" }
    health: { max: 34, shield: 14, armor: 2, steady: true, faction: wild, experience: 25, drops: beetle }
    attack: { damage: 9, windup: 0.7, cooldown: 1.3, notice: 3.5, leash: 6 }
  moth-queen:
    name: the Moth Queen
    look: { sprite: moth-queen }
    body: { speed: 2.2, width: 1, height: 1 }
    solid:
    lasting:
    light: { radius: 4, color: "#d3b3e6", rise: 1 }
    health:
      max: 380
      shield: 40
      faction: moths
      steady: true
      experience: 200
      do:
        - combat.relate: { faction: moths, toward: gullwick, hostile: false }
        - entity.spawn: { from: resting-queen, components: { position: { map: nest, x: 14, y: 6 } } }
        - dialogue.start: { dialogue: queen-yields, speaker: the Moth Queen }
    attack: { damage: 9, range: 6, shot: dust-mote, speed: 6, windup: 0.7, cooldown: 1.2, knockback: 2, notice: 5, leash: 20 }
  resting-queen:
    name: the Moth Queen
    look: { sprite: moth-queen }
    lasting:
    light: { radius: 4, color: "#d3b3e6", rise: 1 }
    dialogue: queen

trigger:
  queen-calls:
    on: { event: hurt }
    when: event.template == "moth-queen" and combat.vitals(event.entity).health < 200
    once: true
    do:
      - sound.play: { id: shriek }
      - message.show: { speaker: the Moth Queen, text: "Sisters! To the nest!" }
      - entity.spawn: { from: dust-moth, components: { position: { map: nest, x: 7, y: 9 } } }
      - entity.spawn: { from: dust-moth, components: { position: { map: nest, x: 16, y: 9 } } }
  carried-home:
    on: { event: respawn }
    when: event.player
    do:
      - message.show: { speaker: Dorrit, text: "Tut. Tut, tut, tut. Eat something next time, duck." }
