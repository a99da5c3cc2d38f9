entity:
  farmer:
    look: { sprite: farmer, glide: 0.15 }
    solid:

  farmhouse:
    name: the farmhouse
    look: { sprite: farmhouse }
    footprint: { width: 5, height: 3 }
    solid:
  store:
    name: the store
    look: { sprite: store }
    footprint: { width: 5, height: 3 }
    solid:
    seller: { shop: store }
    buyer: { shop: store }
  barn:
    look: { sprite: barn }
    footprint: { width: 4, height: 3 }
    solid:
  mill:
    name: the mill
    look: { sprite: mill }
    footprint: { width: 3, height: 2 }
    solid:
  well:
    name: the well
    look: { sprite: well }
    footprint: { width: 2, height: 1 }
    solid:
  scarecrow:
    look: { sprite: scarecrow }
    solid:
  signpost:
    name: the sign
    look: { sprite: sign }
    solid:
    talk:
      verb: Read
      lines:
        - Till the brown field with the hoe, sow a seed, then water it. Plants grow overnight.
        - A dry plant waits. A plant out of season withers, and each season is seven days.
        - The store is east along the path. Hens and a cow are south, by the barn.

  shopkeeper:
    name: the shopkeeper
    look: { sprite: shopkeeper, glide: 0.4 }
    solid:
    talk:
      sound: talk
      lines:
        - The door is just there. I buy whatever you grow, and eggs and milk too.
        - { text: Strawberries fruit every day once they start. Sow them early., when: time.now.season == "spring" }
        - { text: Corn is the one summer crop that lasts into autumn., when: time.now.season == "summer" }
        - { text: "Nothing pays like a pumpkin, if you sow by the second day.", when: time.now.season == "autumn" }
        - { text: Frostberries like the cold. I cannot say the same., when: time.now.season == "winter" }
        - { text: The season is nearly over. Mind what you sow., when: time.now.day >= 5 }
  miller:
    name: the miller
    look: { sprite: miller, glide: 0.6 }
    solid:
    wander: { radius: 2, every: 80 }
    talk:
      sound: talk
      lines:
        - { text: A gale took the sails. New ones cost 7500 gold., when: trigger.count("mend-mill") == 0 }
        - { text: I still wake at dawn to listen for them., when: trigger.count("mend-mill") == 0 }
        - { text: Hear that? Best sound in the valley. Thank you., when: trigger.count("mend-mill") > 0 }
  child:
    name: the child
    look: { sprite: child, glide: 0.3 }
    solid:
    wander: { radius: 3, every: 30 }
    talk:
      sound: talk
      lines:
        - The hens lay every morning. The cow needs two days to think about it.
        - Someone dropped something in your well. It wasn't me.
        - Can you whistle? Press [H]!
        - { text: I saw something shiny past the pond., when: trigger.count("find-purse") == 0 }

  cat:
    name: the cat
    look: { sprite: cat, glide: 0.4 }
    solid:
    wander: { radius: 2, every: 70 }
    talk: { verb: Stroke, sound: meow, lines: [Mrrp., Prrrr.] }
  hen:
    name: a hen
    look: { sprite: hen, glide: 0.35 }
    solid:
    wander: { radius: 2, every: 35 }
    produce: { item: egg }
    talk: { verb: Stroke, sound: cluck, lines: [Bok bok.] }
  cow:
    name: the cow
    look: { sprite: cow, glide: 0.8 }
    solid:
    wander: { radius: 1, every: 100 }
    produce: { item: milk, days: 2 }
    talk: { verb: Stroke, sound: moo, lines: [Mmmoo.] }
