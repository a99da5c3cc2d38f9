# Two painted rooms, walked with no parser. Step on the plate to open the way east.
id: ruin
title: The Ruin
kits: [ega] # the palette `ega`, and the sprite `walker`
plugins:
  room: { start: { room: field, spawn: path } }
  flag:
solve:
  state:
    components: [figure, whereabouts.room]
    plugins: [flag]
    expressions: [room.region]
    ignore: [errand, round]
