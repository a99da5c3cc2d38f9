# Free movement, two areas, a keeper with a daily round, and lamps. Reach the island to win.
id: hamlet
title: Hamlet
kits: [starter]
plugins:
  player: { entity: traveller, start: { map: green, x: 3, y: 5 } }
  time: { seasons: [summer], ticksPerDay: 3600, sleep: false }
  motion:
  behavior:
  transport:
  zone:
  schedule:
  light:
