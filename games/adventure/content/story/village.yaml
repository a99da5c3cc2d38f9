place:
  square:
    description: >-
      Crooked houses lean round a well, with their curtains twitching. A notice board stands by the
      road. The Red Herring is open, and you can go in. The quay is west, and the hill is east.
  pub:
    description: >-
      Low beams, a long bar and the last fire in the village. Bottles wait on their shelves and a
      stuffed fish stares from over the mantel. The door leads out to the square.

item:
  lantern: { name: lantern }

noun:
  well:
    in: square
    words: [shaft, windlass, water, roof]
    at: [76, 146]
    description: There is water a long way down. The windlass has no rope and no bucket, and the goat has a guilty look.
    replies:
      take|drink: The water is forty feet down. You need something to fetch it in, and something to fetch that with.
      turn|use: The windlass spins freely, having nothing to wind.
      talk|listen|startle: “Well?” it says.
  houses: { in: square, article: some, words: [house, cottage, cottages, curtains, curtain, windows, window, chimney, chimneys, roofs, village], description: Behind every curtain is someone composing a letter to your office., replies: { go|knock|open: "“Is it back?” calls a voice. You tiptoe away." } }
  notices:
    name: notice board
    in: square
    words: [notice, notices, noticeboard]
    at: [146, 131]
    description: >-
      Most of it has been eaten. What is left says: “DO NOT FEED THE GOAT. She will follow you for
      life,” and “REGATTA POSTPONED.”
  inn: { name: Red Herring, words: [pub, inn, tavern, door, sign], in: square, way: in, description: The sign shows a red fish. You feel sure that it must be important., replies: { open: It is open. Just go in., take: You knew that it could not be important. } }
  cobbles: { in: square, article: some, words: [cobble, cobblestones, road, street, square], description: Laid by someone who disliked ankles. }
  smoke: { far: true, description: It comes from the last fire in the village. }
  far-hill: { name: hill, words: [headland, tower, path, moon house], in: square, way: east, description: The Moon House is on top of it. }
  flowers: { in: [square, hill], article: some, words: [flower, daisies, grass], description: The ones that the goat is saving for later., replies: { take: They are spoken for., smell: They smell of goat. } }
  goat:
    words: [nanny, mabel, horns, goats beard]
    adjectives: [white]
    person: true
    here:
      - { when: 'story.awarded("goat")', text: The goat is at your heels. }
      - A goat is working her way through the parish notices.
    description:
      - { when: 'story.awarded("goat")', text: She gazes at you with oblong devotion. She pulls like a carthorse. }
      - Her name is Mabel. She once towed the lifeboat by mistake. She is bored of soft food.
    replies:
      talk|ask: “Meh,” she says, and it is hard to disagree.
      take|push: She does not go where she is put. She goes where the food is.
      touch|kiss: She leans on you and samples your cuff.
      ride: She looks at you until you stop thinking about it.
      smell: You did not need to come closer for that.
      harness: There is nothing here that needs hauling.
      startle: She was born unimpressed.
  brill:
    name: Mrs Brill
    words: [landlady, woman, barmaid, bartender]
    person: true
    at: [62, 133]
    here: Mrs Brill is polishing a glass that was clean on Tuesday.
    description: She has forearms like a rowing crew, and has never been known to lend anything twice.
  lantern:
    words: [lamp, wick]
    adjectives: [storm]
    at: [62, 133]
    here: A storm lantern stands on the bar.
    description:
      - { when: 'story.awarded("flame")', text: It burns with a steady yellow flame. }
      - It has oil and a wick, and lacks only a flame.
    replies: { extinguish: You would only have to walk back to the pub. }
  fire:
    in: pub
    words: [fireplace, hearth, flames, flame, mantel, logs]
    at: [116, 124]
    description: She is burning the regatta's bunting. It would light anything that you held to it.
    replies: { touch|take|go: You have inspected it closely enough., light: It is ahead of you., extinguish: Mrs Brill has only to look at you. }
  bar: { in: pub, words: [counter, taps, tap, pump], description: Polished by three centuries of elbows. }
  bottles: { in: pub, article: some, words: [bottle, shelves, shelf, beer, ale, rum, drink, glass, keg, kegs], description: The only things in town that are still wet inside., replies: { take|drink|open: "“Not on duty,” says Mrs Brill. “And you are on duty until it comes back.”" } }
  fish: { name: stuffed fish, words: [herring], adjectives: [red], in: pub, description: It is red. It is a herring. You make a note of it., replies: { take|search|pull|open|move: It leads nowhere. } }
  pub-table: { name: table, words: [stool, stools, tankard, tables], in: pub, description: The regulars have gone to stare at the harbour in shifts. }
  pub-window: { name: window, in: pub, description: The sunset is still on. }
  mat: { in: pub, words: [doormat], description: It says WELCOME ABOARD. }
  pub-door: { name: door, words: [square], in: pub, way: out, description: It leads to the square., replies: { open|close: Just go out. } }
  song: { words: [shanty, tune, password, rhyme] }

response:
  draw-water:
    verb: [fill, lower, put, use, ink, throw, combine]
    noun: tackle
    second: well
    alone: true
    room: square
    say: Down it goes, and after some thought there is a splash. You haul it up brimming.
    award: water
    do: &draw
      - item.take: { item: tackle }
      - item.give: { item: water }
      - sound.play: { id: splash }
  draw-water-from-well:
    verb: [take, use, turn]
    noun: well
    when: story.has("tackle")
    say: You let the bucket down the well, and haul it up brimming.
    award: water
    do: *draw
  bare-bucket: { verb: [fill, lower, put, use, ink, throw], noun: bucket, second: well, alone: true, room: square, say: Getting the bucket down would be easy. It is the other half of the journey that needs thought. }
  bare-rope: { verb: [lower, put, use, combine], noun: rope, second: well, say: You would get a wet rope. It needs something on the end. }
  dry-bucket: { verb: fill, noun: [bucket, tackle], say: There is no water here worth the name. The square has a well. }
  full-bucket: { verb: [fill, lower], noun: water, say: It is full already. }
  spill: { verb: [pour, throw], noun: water, say: After all that hauling? Someone must need it more. }
  jump-well:
    verb: [jump, go, swim]
    noun: well
    do:
      - story.die:
          text: You go down the well to inspect the water. It is deep, cold and entirely satisfactory, and your report is never filed.
  anger-goat:
    verb: [hit, pull]
    noun: goat
    do:
      - story.die:
          text: You lay a hand on the goat. She takes four steps back. You are later found to have been the first resident of Nether Ebbing to see the Moon from above.
  goat-paper: { verb: [give, show], noun: [form, certificate], second: goat, say: You snatch it back in time. She has had enough paper. She wants something that fights back. }
  goat-salt: { verb: [give, show], noun: salt, second: goat, say: She licks it and her eyes cross with joy. She would eat anything that had this on it. }
  goat-other: { verb: [give, show], second: goat, say: "She tries a corner of {noun}, and finds it too easy." }
  feed-goat:
    verb: [give, use, throw]
    noun: biscuit
    second: goat
    say: >-
      There is a noise like a quarry. When it is over, the goat looks at you as no one has ever looked
      at you before. She will follow you anywhere.
    award: goat
    do:
      - item.take: { item: biscuit }
      - room.follow: { thing: goat }
  tempt-goat: { verb: show, noun: biscuit, second: goat, say: She trembles. Do not tease her. }
  lantern-guarded:
    verb: take
    noun: lantern
    when: not story.awarded("lantern")
    say: “That's not a free gift,” says Mrs Brill, without looking up. You could try talking to her.
  pledge:
    verb: [give, show, use]
    noun: stamp
    second: brill
    when: flag.get("deeps")
    say: “The Office stamp! Oh, you'll be back for that.” She drops it down her apron and slides the lantern along the bar.
    award: lantern
    do:
      - item.take: { item: stamp }
      - item.give: { item: lantern }
  early-pledge: { verb: [give, show], noun: stamp, second: brill, say: "“You hang on to that, dear, till you need something of mine.”" }
  poor-pledge: { verb: [give, show], second: brill, say: "“I've a cellar full of those. If it's a pledge, I want something official.”" }
  light-lantern:
    verb: [light, use, put, combine]
    noun: lantern
    second: fire
    either: true
    alone: true
    room: pub
    when: story.has("lantern") and not story.awarded("flame")
    say: You take a spill from the fire, and the lantern catches.
    award: flame
  lantern-lit: { verb: [light, use], noun: lantern, when: story.awarded("flame"), say: It is lit. }
  no-flame: { verb: [light, use], noun: lantern, say: You need the lantern in your hand and a fire to light it at. }
  buy-drink: { verb: buy, room: pub, say: "“Your office's credit went out with the tide.”" }
  talk-brill: { verb: talk, noun: brill, do: [dialogue.start: { dialogue: brill, speaker: Mrs Brill }] }
  brill-goat: { verb: ask, noun: brill, second: [goat, brambles], say: "“That goat'll eat anything if it's salted. We lost a porch that way.”" }
  brill-moon: { verb: ask, noun: brill, second: [moon, perigee, sea, crank], say: "“Miss Perigee winds it, up the hill. I don't suppose anyone's ever mentioned it to her.”" }
  brill-lantern: { verb: ask, noun: brill, second: lantern, say: "“For somewhere dark, and against a pledge. Something official.”" }
  brill-song: { verb: ask, noun: brill, second: [song, parrot, wreck, captain], say: "“You want the Captain for that. He's sailed on everything that ever sank.”" }
  brill-other: { verb: ask, noun: brill, say: "“I only know what I overhear, dear.”" }

dialogue:
  brill:
    start:
      say: Evening, Inspector. Still.
      choices:
        - text: What has happened to the Moon?
          say: Miss Perigee's stopped winding it. Threw the crank in the sea and let the brambles grow. Forty-one years, and I don't suppose anyone's ever mentioned it to her.
        - text: Tell me about the goat.
          say: Strong as a horse, and she'll eat anything if it's salted. We lost a porch that way.
        - text: May I have that lantern?
          when: not flag.get("deeps")
          say: Whatever for? It's been not quite dark for three days. Come back when you've found somewhere that is.
        - text: I need the lantern for a dark wreck.
          when: flag.get("deeps") and not story.awarded("lantern")
          say: Then give me a pledge. Something official, that you'd have to come back for.
        - text: Goodbye.
