item:
  sprinkler:
    name: Sprinkler
    description: Waters the eight tiles around it every morning.
    price: 150

# `model` is this mod's own kind of content. Other mods can add to it.
model:
  basic: { item: sprinkler, sprite: sprinkler, radius: 1 }

patch:
  - shop: store
    add: { sells: [item: sprinkler] }
