# A theme, with endings and a pixel font of its own.
id: pearls
title: The Pearl Diver
score: flag.get("pearls")
kits: [starter, pixel-font]
plugins:
  player: { start: { map: reef, x: 0, y: 0 } }
  theme:
    look: parchment
    colors: { accent: "#1f4f7a" }
    titleFont: blocks
    tagline: Hold your breath
    art: [hero]
    progress: flag.get("pearls") + " pearls"
    score: Pearls
    credits: [Made with Tickwright]
    endings:
      - outcome: won
        when: flag.get("pearls") >= 3
        title: Every pearl
        text: You row home rich.
      - { outcome: won, title: Home again }
