id: keep
title: The Keep
kits: [ega]

solve:
  state:
    components: [figure, whereabouts.room]
    plugins: [flag]
    expressions: [room.region]
    ignore: [errand, round]

plugins:
  room: { start: { room: yard, spawn: gate } }
  flag:
