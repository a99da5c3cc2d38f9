id: territory
title: Marchlands
version: 0.1.0
description: Start with a speck of land, and push its borders over the world.
tickRate: 10
tileSize: 1
view: { width: 100, height: 32 }
background: "#16324f"
score: realm.standing.percent
autosave: 600

plugins:
  party: { guests: 49, finish: true }
  realm: { scenario: continents }
  structure:
  fleet: { transport: boat }
  missile:
  alliance: { treaty: standard }
  rival: { naming: realms }
  council:
    marchIcon: swords
    allyIcon: dove
    sounds:
      settle: bugle
      march: drums
      alarm: alarm
      built: hammer
      trade: coins
      launch: whoosh
      burst: boom
      offer: knock
      alliance: accord
      conquest: bugle
      victory: fanfare
  theme:
    look: night
    border: flat
    corners: 0.8
    lettering: sans
    colors:
      accent: "#f2c75c"
      ink: "#eef3f8"
      muted: "#a9bbcd"
      surface: "#0e1c2cf7"
      raised: "#24405c"
      sunken: "#091420"
      rim: "#3c5c7c"
      outline: "#07101a"
    tagline: Every border is a suggestion
    art: [port, city, swords, post, boat]
    score: Percent of the land
    progress: realm.standing.percent + "% of the land"
    credits: [Marchlands, Made with Tickwright]
    endings:
      - outcome: won
        title: The world is yours
        text: The mapmakers will need only one colour.
        art: [post, city, port]
