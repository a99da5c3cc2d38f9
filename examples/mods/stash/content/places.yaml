patch:
  - entity: barn
    with: farm
    set: { name: the barn, stash: {} }
  - entity: store
    with: farm
    set: { stash: {} }
