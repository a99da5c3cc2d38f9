# The bait chooses the loot table, and is used up by the bite.
loot:
  shallows: { entries: [{ item: perch }] }
  deeps: { entries: [{ item: pike }] }

entity:
  pond:
    name: the pond
    look: { sprite: water }
    solid:
    fishing: { table: shallows, baits: [{ item: worm, table: deeps }] }
