room:
  office:
    name: The Tide Office
    music: indoors
    spawns: { desk: { x: 104, y: 140, facing: down }, quay: { x: 122, y: 116, facing: down } }
    exits: { out: { to: quay, area: [118, 107, 11, 3] } }
    overlays: [{ picture: open-drawer, when: 'story.isOpen("drawer")' }]
    things:
      waders: { sprite: waders, x: 105, y: 94 }

  quay:
    name: The Quay
    music: village
    spawns:
      office: { x: 29, y: 134, facing: down }
      flats: { x: 112, y: 131, facing: down }
    exits:
      in: { to: office, area: [25, 126, 8, 3] }
      east: { to: square }
      down:
        to: flats
        area: [105, 116, 14, 3]
        when: story.awarded("waders")
        otherwise: You look at the mud, and you look at your shoes. Not without wearing something more suitable.
    overlays: [{ picture: mooring, when: 'story.where("rope") == "quay"' }]
    things:
      captain: { sprite: captain, x: 82, y: 130, speed: 3 }
      rope: { sprite: rope, x: 71, y: 125 }
      bucket: { sprite: bucket, x: 94, y: 124 }
      gull: { sprite: gull, x: 96, y: 40 }
      far-gull: { sprite: gull, x: 58, y: 26, animation: glide }
      cat:
        sprite: cat
        x: 62
        y: 152
        patrol:
          - { x: 62, y: 152, wait: 500 }
          - { room: square, x: 22, y: 128, wait: 300 }
          - { room: pub, x: 104, y: 126, wait: 500 }

  square:
    name: The Square
    music: village
    spawns: { pub: { x: 102, y: 123, facing: down } }
    exits:
      west: { to: quay }
      east: { to: hill }
      in: { to: pub, area: [98, 114, 9, 3] }
    things:
      goat: { sprite: goat, x: 132, y: 132, speed: 2 }
      smoke: { sprite: smoke, x: 112, y: 11 }

  pub:
    name: The Red Herring
    music: shanty
    spawns: { square: { x: 83, y: 160, facing: up }, stool: { x: 132, y: 132, facing: left } }
    exits: { out: { to: square, edge: south } }
    things:
      brill: { sprite: brill, x: 48, y: 113 }
      lantern: { sprite: lantern, x: 70, y: 105, depth: 127 }
      flames: { sprite: flames, x: 116, y: 110 }

  hill:
    name: The Headland
    music: moon
    spawns: { tower: { x: 96, y: 128, facing: down }, square: { x: 8, y: 148, facing: right } }
    exits:
      west: { to: square }
      in:
        to: tower
        area: [92, 114, 9, 8]
        when: story.awarded("brambles")
        otherwise: The brambles are between you and the door, and they are winning.
    overlays: [{ picture: brambles, when: not story.awarded("brambles") }]
    things:
      star: { sprite: star, x: 44, y: 22 }

  tower:
    name: The Moon House
    music: moon
    spawns: { hill: { x: 80, y: 160, facing: up } }
    exits: { out: { to: hill, edge: south } }
    things:
      perigee: { sprite: perigee, x: 45, y: 137 }
      handle: { sprite: handle, x: 95, y: 121, when: story.awarded("fitted") }
      glint: { sprite: star, x: 124, y: 68 }

  flats:
    name: The Flats
    music: seabed
    spawns:
      ashore: { x: 56, y: 148, facing: right }
      quay: { x: 26, y: 128, facing: down }
      deeps: { x: 154, y: 146, facing: left }
    exits:
      up: { to: quay, area: [16, 118, 13, 5] }
      east:
        to: deeps
        when: story.awarded("whale")
        otherwise: There is a good deal of whale in the way.
        do: [flag.set: { name: deeps }]
    zones:
      quicksand:
        do: [story.do: { verb: go, noun: quicksand }]
      tail: { area: [132, 128, 28, 40], open: story.awarded("whale"), otherwise: There is a good deal of whale in the way. }
    overlays:
      - { picture: tail-down, when: not story.awarded("whale") }
      - { picture: tail-up, when: story.awarded("whale") }
    things:
      cuttlefish: { sprite: cuttlefish, x: 25, y: 155 }
      whale: { sprite: spout, x: 98, y: 75 }
      flats-gull: { sprite: gull, x: 126, y: 22 }

  deeps:
    name: The Bottom of the Sea
    music: seabed
    spawns: { flats: { x: 8, y: 142, facing: right }, hold: { x: 29, y: 128, facing: down } }
    exits:
      west: { to: flats }
      in:
        to: hold
        area: [24, 119, 10, 3]
        when: story.awarded("flame")
        otherwise: It is pitch dark in there, and something is muttering. You want a lighted lantern.
    zones:
      plughole:
        do: [story.do: { verb: go, noun: plughole }]
        when: not story.awarded("plug")
      plug: { area: [68, 112, 49, 20], open: not story.awarded("plug") }
    overlays:
      - { picture: plug-up, when: not story.awarded("plug") }
      - { picture: plug-down, when: story.awarded("plug") }
    things:
      salt: { sprite: salt, x: 68, y: 156 }

  hold:
    name: The Wreck of the Marigold
    music: wreck
    spawns: { deeps: { x: 34, y: 132, facing: right } }
    exits: { out: { to: deeps, area: [24, 120, 12, 5] } }
    things:
      chest: { sprite: chest, x: 86, y: 132, solid: [22, 8] }
      parrot: { sprite: parrot, x: 86, y: 117, depth: 133 }
      drip: { sprite: drip, x: 98, y: 66 }

  high-water:
    name: High Water
    music: shanty
    spawns: { quay: { x: 92, y: 130, facing: up } }
