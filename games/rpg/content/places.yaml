area:
  town: { name: Gullwick, music: harbour }
  inn: { name: The Drowned Kettle, music: kettle, light: "#dcc0b4" }
  lamp-room: { name: The lamp room, music: keeper, light: "#a8a0c0" }
  wood: { name: Bramblewood, music: bramblewood, reset: true }
  isle: { name: Starsand Isle, music: starsand, reset: true }
  mine: { name: The Old Glassworks, music: glassworks, light: "#38345c", reset: true }
  furnace: { name: The furnace floor, music: glassworks, light: "#3c3058", reset: true }
  nest: { name: The nest, music: wings, light: "#60548c", reset: true }

entity:
  # Each one on a map says where it leads.
  way: { name: the road }
  inn-door:
    transport: { to: { map: inn, x: 8, y: 10, facing: up }, on: use, label: Enter the inn, sound: door }
  inn-exit:
    look: &mat { sprite: doormat, layer: 1 }
    transport: { to: { map: town, x: 16, y: 13, facing: down }, label: Leave the inn, sound: door }
  lighthouse-door:
    transport: { to: { map: lamp-room, x: 6, y: 8, facing: up }, on: use, label: Climb the lighthouse, sound: door }
  lamp-room-exit:
    look: &stairs { sprite: stairs, layer: 1 }
    transport: { to: { map: town, x: 36, y: 25, facing: down }, label: Go down, sound: door }
  ferry-out:
    look: { sprite: ferry }
    transport:
      to: { map: isle, x: 5, y: 14, facing: right }
      on: use
      label: Row to Starsand Isle
      when: quest.done("oil") > 0
      refusal: Marl has hidden the oars until the oil is seen to.
      sound: oars
  ferry-back:
    look: { sprite: ferry }
    transport: { to: { map: town, x: 23, y: 30, facing: left }, on: use, label: Row to Gullwick, sound: oars }
  mine-mouth:
    look: { sprite: mine-mouth }
    footprint: { width: 3, height: 2 }
    solid:
    lasting:
    transport:
      to: { map: mine, x: 24, y: 36, facing: up }
      on: use
      label: Enter the Old Glassworks
      when: item.count("mine-key") > 0 and (item.count("lantern") > 0 or flag.get("shared"))
      refusal: No entry without a key and a lantern. By order.
      do: [map.dress: { entity: =event.entity, animation: open }]
      sound: door
  mine-exit:
    look: *stairs
    light: { radius: 3, color: "#d8f4ee" }
    transport: { to: { map: wood, x: 43, y: 7, facing: down }, label: Climb out }
  furnace-stairs:
    look: *stairs
    light: { radius: 2.5, color: "#d3b3e6" }
    transport: { to: { map: furnace, x: 23, y: 32, facing: up }, label: Take the north stair }
  furnace-exit:
    look: *stairs
    transport: { to: { map: mine, x: 24, y: 5, facing: down }, label: Go back up }
  nest-stairs:
    look: *stairs
    light: { radius: 2.5, color: "#d3b3e6" }
    transport: { to: { map: nest, x: 12, y: 17, facing: up }, label: Go down to the nest }
  nest-exit:
    look: *stairs
    transport: { to: { map: furnace, x: 23, y: 7, facing: down }, label: Go back up }
  waystone:
    name: the waystone
    look: { sprite: waystone }
    solid:
    light: { radius: 2.5, color: "#8ad4dc" }

  landing:
    zone:
      width: 2
      once: true
      enter: [message.show: { speaker: Odda, text: "You there! In the yellow! Over here." }]
  north-gate:
    zone:
      width: 2
      when: quest.done("oil") == 0
      enter: [message.show: { text: "Bramblewood lies ahead. It bites. [Space] bites back." }]
  mine-dark:
    lasting:
    zone:
      width: 3
      once: true
      enter: [message.show: { text: "Three draughts blow cold: from the west, the north-west and the north-east." }]
  queen-speaks:
    lasting:
    zone:
      width: 3
      once: true
      enter:
        - sound.play: { id: shriek }
        - dialogue.start: { dialogue: queen-warns, speaker: the Moth Queen }

  inn: { look: { sprite: inn }, footprint: { width: 7, height: 3 }, solid: {}, light: { radius: 5 } }
  store: { look: { sprite: store }, footprint: &wide { width: 5, height: 3 }, solid: {}, light: &windows { radius: 3.5 } }
  smithy: { look: { sprite: smithy }, footprint: *wide, solid: {}, light: { radius: 4, color: "#ffb070" } }
  cottage: { look: { sprite: cottage }, footprint: &small { width: 4, height: 3 }, solid: {}, light: *windows }
  net-loft: { look: { sprite: net-loft }, footprint: *small, solid: {}, light: *windows }
  red-house: { look: { sprite: red-house }, footprint: *small, solid: {}, light: *windows }
  hut: { look: { sprite: hut }, footprint: *small, solid: {}, light: *windows }
  lighthouse: { look: { sprite: lighthouse }, footprint: { width: 3, height: 2 }, solid: {} }
  wreck: { look: { sprite: wreck }, footprint: { width: 4, height: 2 }, solid: {} }
  well: { look: { sprite: well }, footprint: &long { width: 2, height: 1 }, solid: {} }
  bench: { look: { sprite: bench }, footprint: *long, solid: {} }
  fish-rack: { look: { sprite: fish-rack }, footprint: *long, solid: {} }
  table: { look: { sprite: table }, footprint: *long, solid: {}, light: { radius: 3 } }
  hearth: { look: { sprite: hearth }, footprint: *long, solid: {}, light: { radius: 6, color: "#ffd8a0" } }
  cold-furnace: { look: { sprite: cold-furnace }, footprint: *long, solid: {} }
  anvil: { look: { sprite: anvil }, solid: {} }
  barrel: { look: { sprite: barrel }, solid: {} }
  crate: { look: { sprite: crate }, solid: {} }
  stool: { look: { sprite: stool }, solid: {} }
  scarecrow: { look: { sprite: scarecrow }, solid: {} }
  mine-cart: { look: { sprite: mine-cart }, solid: {} }
  fishing-boat: { look: { sprite: fishing-boat }, light: { radius: 3 } }
  lamp-post: { look: { sprite: lamp-post }, solid: {}, light: { radius: 4, rise: 0.8 } }
  campfire: { look: { sprite: campfire }, solid: {}, light: { radius: 4.5, color: "#ffc080" } }
  torch: { look: { sprite: torch }, light: { radius: 4 } }
  crystal: { look: { sprite: crystal }, solid: {}, light: { radius: 3, color: "#8ad4dc" } }
