quest:
  oil:
    title: Oil for the Lamp
    description: >-
      The Gullwick light went out three nights ago, and the fishing fleet cannot find its way in
      through the reef. A lamp needs oil, a lens and a flame. Begin with the oil.
    auto: true
    taker: odda
    phases:
      - text: You have come to Gullwick to be its new lamplighter.
        objectives:
          - reach: { map: town, x: 21, y: 26, width: 2 }
            text: Walk up the pier
          - { when: flag.get("met-odda"), text: "Talk to the Keeper with [E]" }
      - text: Lamp oil is pressed from sunwort, and only Tansy grows it.
        objectives: [{ talk: tansy, text: Find Tansy in the garden west of the square }]
      - text: Tansy gives more seeds to anyone who runs out.
        objectives:
          - { event: cropPlant, when: event.crop == "sunwort", count: 3, text: Sow sunwort in the garden beds }
          - { event: soilWater, count: 3, text: Water them }
      - text: Odda has not eaten since the light went out. The sunwort can grow without you.
        objectives:
          - { have: fishing-rod, text: Borrow a rod from Marl by the pier }
          - { event: fishCatch, count: 3, text: Fish where the water ripples }
      - text: Dorrit makes chowder from a herring and a leek. Pim sells both, and buys nearly anything.
        objectives:
          - { event: transaction, when: event.side == "sell", text: Sell something to Pim or Marl }
          - { have: chowder, text: Have Dorrit cook chowder at the inn }
      - text: Two sunwort make a flask of oil. The press stands beside Tansy's cottage.
        objectives:
          - { bring: lamp-oil, count: 3, text: Harvest sunwort and press it into oil }
          - { bring: chowder, text: Keep a chowder for Odda }
    do:
      - item.give: { item: crown, count: 40 }
      - growth.gain: { experience: 40 }
      - dialogue.start: { dialogue: oil-done, speaker: Odda }

  lens:
    title: A Lens Like a Dewdrop
    description: >-
      Whatever put out the light cracked the great lens on its way. Hesper can grind another, given
      iron for the frame, glass for the eye and something to polish it with.
    giver: hesper
    after: oil
    phases:
      - text: The iron is in Bramblewood, and Sergeant Oake has views on who goes there.
        objectives: [{ talk: oake, text: Report to Sergeant Oake on the north road }]
      - text: The ore lies under the cliff in the north-east of the wood.
        objectives:
          - { defeat: bog-slime, count: 4, text: "Pop bog slimes in Bramblewood with [Space]" }
          - { have: iron-ore, count: 6, text: Dig ore under the north-east cliff }
      - text: Quill makes moon polish. It has fallen out of the habit of being for sale.
        objectives: [{ talk: quill, text: Find Quill at the hut in the north-west of the wood }]
      - text: Old Bristle roots about in the east glade. A better blade from Hesper would help.
        objectives: [{ bring: spectacles, text: Win Quill's spectacles from Old Bristle in the east glade }]
        taker: quill
        do:
          - flag.set: { name: quill-sees, value: true }
          - item.give: { item: glimmer, count: 4 }
          - growth.gain: { experience: 40 }
          - dialogue.start: { dialogue: quill-sees, speaker: Quill }
      - text: Dust moths drop glimmer, and Pim changes crowns for it. The ferry is at the end of the pier.
        objectives:
          - { have: moon-polish, text: Buy moon polish from Quill with glimmer }
          - { have: star-sand, count: 6, text: Take the ferry from the pier and gather star sand }
      - text: The lens takes two iron, three glass and the polish. Hesper refines the first two.
        objectives: [{ bring: great-lens, text: Have Hesper refine iron and glass and craft the lens }]
        taker: odda
    do:
      - item.give: { item: crown, count: 80 }
      - growth.gain: { experience: 100 }
      - dialogue.start: { dialogue: lens-done, speaker: Odda }

  flame:
    title: The Flame Thief
    description: >-
      No match will light the great lamp. It needs the First Flame, which has burned in Gullwick for
      three hundred years, and which somebody has walked off with.
    after: lens
    phases:
      - text: One person in Gullwick was looking out of a window that night.
        objectives: [{ when: flag.get("midge-told"), text: Ask Midge what she saw }]
      - text: The glassworks is locked, and its key goes only to a Person of Proven Public Service.
        objectives:
          - { event: questFinish, when: 'event.quest in ["soup", "slimes", "shells", "ballast"]', text: Do a job from the notice board }
        taker: oake
        do:
          - item.give: { item: mine-key }
          - dialogue.start: { dialogue: oake-key, speaker: Sergeant Oake }
      - text: A lantern takes one iron, one glass and one flask of oil.
        objectives: [{ have: lantern, text: Have Hesper craft a lantern }]
      - text: The glassworks is under the cliff in the north-east of the wood. Take food.
        objectives:
          - when: trigger.count("kindle") >= 3
            text: Light the braziers in the Old Glassworks
            progress: { value: trigger.count("kindle"), max: 3 }
      - text: The web across the north stair has shrivelled away. The song's two verses are on the floor below.
        objectives: [{ when: trigger.count("gate-opens") > 0, text: Take the north stair and ring the glassblowers' song }]
      - text: The waystone by the gate mends bruises.
        objectives: [{ defeat: moth-queen, text: Go through the gate and face the thief }]
      - objectives: [{ have: first-flame, text: Take the First Flame from the nest }]
      - text: The boats are waiting.
        objectives: [{ when: flag.get("lamp-lit"), text: Climb the lighthouse and light the lamp }]
      - objectives: [{ when: flag.get("home"), text: Count the boats in with Odda }]

  # The notice board's jobs come round again, so there is always a way to earn.
  soup:
    title: "Wanted: leeks"
    description: Four leeks for the pot. Tansy has seeds. Do not bring me spring onions and an excuse. D.
    giver: notice-board
    repeatable: true
    objectives: [{ bring: leek, count: 4 }]
    do: [item.give: { item: crown, count: 18 }, growth.gain: { experience: 10 }]
  slimes:
    title: Unlicensed slimes
    description: Five slimes are to be dispersed from the public highway. By order. Oake (Sgt).
    giver: notice-board
    repeatable: true
    after: oil
    objectives: [{ defeat: bog-slime, count: 5, text: Disperse bog slimes }]
    do: [item.give: { item: crown, count: 30 }, growth.gain: { experience: 15 }]
  shells:
    title: They know what they did
    description: Three crab shells from Starsand Isle. It is a private matter. Marl.
    giver: notice-board
    repeatable: true
    after: oil
    objectives: [{ bring: crab-shell, count: 3 }]
    do: [item.give: { item: pearl, count: 3 }, growth.gain: { experience: 20 }]
  ballast:
    title: One boot, any foot
    description: Collector seeks old boots, as found in harbours. Absolutely not for resale. Pim.
    giver: notice-board
    repeatable: true
    objectives: [{ bring: old-boot }]
    do: [item.give: { item: crown, count: 8 }, growth.gain: { experience: 5 }]
