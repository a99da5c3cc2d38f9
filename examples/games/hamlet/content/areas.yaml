# An area has the id of its map. The cellar goes back to how it is written whenever it is left.
area:
  green: { name: The Green, music: open-air }
  cellar: { name: The Cellar, music: drips, light: "#383050", reset: true }

music:
  open-air: { mood: calm }
  drips: { mood: eerie }
