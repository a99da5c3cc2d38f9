faction:
  folk: { hostile: [beasts] }
  beasts:

entity:
  hero:
    look: { sprite: hero }
    body: { speed: 5 }
    health: { max: 20, shield: 4, faction: folk }
    attack: { damage: 3, cooldown: 0.4 }
  wolf:
    name: the wolf
    look: { sprite: wolf }
    body: { speed: 3 }
    health: { max: 12, faction: beasts, experience: 10, drops: wolf, respawn: 30 }
    attack: { damage: 3, range: 1.1, windup: 0.4, cooldown: 1, leash: 8 }
  imp:
    name: the imp
    look: { sprite: imp }
    body:
    health: { max: 6, faction: beasts }
    attack: { damage: 5, range: 5, notice: 6, shot: spark, cooldown: 2 }

loot:
  wolf: { always: [{ item: pelt }] }

item:
  coin: { name: coins, currency: true }
  pelt: { name: Pelt }
  sword: { name: Sword }
  tonic: { name: Tonic, verb: Drink, consumed: true, use: [{ combat.heal: { amount: 10 } }] }

# Equipment has the id of its item, and is put on by itself if its slot is empty.
equipment:
  sword: { slot: weapon, stats: { damage: 2 }, attack: { range: 1.8 } }
