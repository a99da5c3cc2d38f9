# An entity with a `body` moves freely. Any other keeps to tiles, and both kinds can share a map.
entity:
  traveller:
    look: { sprite: hero }
    body: { speed: 4.5 }
    solid:
    light: { radius: 2.5 }
