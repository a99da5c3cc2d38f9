patch:
  - entity: barn
    set: { name: the barn, stash: {} }
  - entity: store
    set: { stash: {} }
