# A conversation, a quest in two phases, a notice board, a wolf to fight, and levels.
id: glen
title: The Glen
plugins:
  player: { entity: hero, start: { map: glen, x: 3, y: 3 } }
  dialogue:
  quest:
  combat:
  growth: { levels: [20, 60], perLevel: { health: 5, damage: 1 } }
