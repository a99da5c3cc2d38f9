item:
  mister:
    name: Brass mister
    description: Waters two tiles out, and may speed growth.
    price: 600

sprinklers:model:
  brass: { item: mister, sprite: mister, radius: 2 }

patch:
  - shop: store
    add:
      sells:
        - { item: mister, when: shop.earned >= 1000 }
