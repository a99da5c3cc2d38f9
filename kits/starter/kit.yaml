description: A hero in a sunlit ruin, with keys, doors, stairs and treasure.

# A game adds only where the hero starts: `player: { start: { map, x, y } }`.
plugins:
  player: { entity: hero }
  carry:
  door:
  transport:
  collect:
  flag:
  trigger:
