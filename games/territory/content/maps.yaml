scenario:
  continents:
    name: Continents
    order: 1
    terrain: continents
    warfare: standard
    music: frontier
    bots: 70
  archipelago:
    name: Archipelago
    order: 2
    terrain: archipelago
    warfare: standard
    music: open-water
    bots: 50
  ring:
    name: The Ring
    order: 3
    terrain: ring
    warfare: standard
    music: open-water
    bots: 24
    overtime: 600
  world:
    name: Wide World
    order: 4
    terrain: world
    warfare: standard
    music: frontier
    bots: 200
    goal: 0.5
  skirmish:
    name: Skirmish
    order: 5
    terrain: isle
    warfare: standard
    bots: 5
    overtime: 180
    ebb: 0.15
    pace: 1.5

terrain:
  continents: { generate: { width: 1000, height: 560, land: 0.42, scale: 270 } }
  archipelago: { generate: { width: 900, height: 500, land: 0.3, scale: 110 } }
  world: { generate: { width: 2000, height: 1000, land: 0.42, scale: 460 } }
  isle: { generate: { width: 192, height: 112, land: 0.45, scale: 110 } }
  ring: { image: assets/ring.png }

ground:
  sea: { name: sea, from: 0, glyph: "~", colors: ["#16324f", "#1d4566", "#2a6284", "#4a93a8"] }
  plains: { name: plains, from: 8, glyph: ".", colors: ["#d6cd9c", "#9dbb76", "#8bb06c", "#7fa667", "#7a9c62", "#85985f"] }
  hills: { name: hills, from: 17, glyph: ":", toil: 1.4, colors: ["#939863", "#a8996c", "#9c8768"] }
  mountains: { name: mountains, from: 24, glyph: "^", toil: 2.2, colors: ["#8f8171", "#aaa49c", "#f4f4f2"] }

music:
  frontier: { mood: tense }
  open-water: { mood: calm }
