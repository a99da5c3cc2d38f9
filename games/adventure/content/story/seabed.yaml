place:
  flats:
    description: >-
      Ribbed sand runs out to the sky. There is a rock pool among the weed, and a patch of quicksand
      with a helpful sign. The quay is back up the steps, and the ground falls away east.
  deeps:
    description:
      - when: story.awarded("plug")
        text: >-
          The very bottom of the sea, with the plug back in it. The crane and capstan stand idle. You can
          go in to the wreck of the Marigold by a gap in her side. The flats are west.
      - >-
        The very bottom of the sea, and here is your trouble: somebody has pulled out the plug. It hangs
        over the plughole by a chain, from a crane that is worked by a capstan. You can go in to the
        wreck of the Marigold by a gap in her side. The flats are west.
  hold:
    description: >-
      Your lantern finds curved ribs, burst barrels and a cannon. A skeleton lies in a hammock, making
      the best of things. The gap leads out.

item:
  salt: { name: lump of salt, description: All that is left of several million tons of sea. }
  crank: { name: silver crank, description: "It has a square end, and is engraved PROPERTY OF THE MOON HOUSE." }
  biscuit: { name: ship's biscuit, description: Sixty years under water have not softened it. It would take remarkable teeth. }

noun:
  whale:
    adjectives: [dry, big, blue]
    words: [tail, mouth, eye, blowhole, skin, flukes, hat]
    person: true
    at: [80, 136]
    here:
      - { when: 'story.awarded("whale")', text: "A whale lies here in a bucket hat, with her tail politely raised." }
      - A whale lies across the way east, looking very dry.
    description:
      - { when: 'story.awarded("whale")', text: Damp and hopeful. The bucket suits her. }
      - Her skin is cracking like old paint. A single bucket of water would mean the world to her.
    replies:
      push|pull|take|climb: She weighs ninety tons. You are Grade Four.
      touch|kiss: She sighs, and your cap blows off and comes back.
      hit|startle: She will feel that in about a minute, and be hurt.
      listen|sing: She hums something in a very low key about the old days.
  pool:
    name: rock pool
    in: flats
    words: [rockpool, rocks, rock, puddle]
    adjectives: [water]
    at: [47, 152]
    description: An inch of water, fully occupied by a cuttlefish.
    replies: { drink|take|swim|go: It is an inch deep and somebody lives there. }
  cuttlefish:
    words: [squid, supplier, octopus, ink]
    person: true
    at: [47, 152]
    here: A cuttlefish dozes in the pool.
    description: Stationer to the Tide Office for eleven years. He is full of ink and of a nervous disposition.
    replies:
      take: He turns the colour of a rock and you lose your place.
      talk|ask: You speak gently. That is no way to get ink.
  quicksand: { in: flats, words: [patch], description: "It looks just like the other sand, only keener.", replies: { touch: It tries to keep your finger. } }
  warning: { name: sign, words: [signpost], in: flats, description: “QUICKSAND. If you can read the small print you are standing in it.”, replies: { take|pull: It is doing more good where it is. } }
  sand: { in: [flats, deeps], article: some, words: [mud, flats, bed, ripples], description: It still has the marks where the sea was., replies: { take|dig: The sea will want it back. } }
  weed: { in: [flats, deeps, hold], article: some, words: [seaweed, kelp, wrack, coral], description: It is lying down until things improve., replies: { take|eat: It has been out of the sea for three days. Leave it in peace. } }
  shells: { in: [flats, deeps], article: some, words: [shell, starfish, crab], description: They are all keeping very still and hoping that it is a phase., replies: { listen: You hold a shell to your ear. Nothing. It is worse than you thought., take: They are occupied. } }
  sea-wall: { name: steps, article: some, words: [stairs, quay, harbour, village], in: flats, way: up, description: They lead back up to the quay. }
  plug:
    in: deeps
    words: [stopper]
    far: true
    description:
      - { when: 'story.awarded("plug")', text: A snug fit. }
      - Black rubber, and the size of a bandstand. The capstan would let it down, if anyone could turn the capstan.
    replies: { take|pull|push|put|lower|drop|close|use: It weighs more than the church. That is what the capstan is for. }
  plughole:
    in: deeps
    words: [hole, drain, rim]
    description:
      - { when: 'story.awarded("plug")', text: It is full of plug. }
      - It has a brass rim and no bottom. Any sea that came back now would go straight down it.
    replies: { listen: "Very far down, something gurgles.", close|fill: That is what the plug is for. }
  crane: { in: deeps, words: [chain, derrick, jib], description: The chain runs from the plug over the crane and down to the capstan. A plate says FOR CLEANING ONLY., replies: { pull|climb|cut|use: Each link is the size of your head. Try the capstan. } }
  capstan:
    in: deeps
    words: [winch, bars, bar]
    at: [116, 152]
    description: It is meant for twelve sailors, or for one animal with a grievance. There is a ring to tie a rope to.
    replies: { turn|push|pull|use: You lean on a bar until you see colours. It needs something with four legs and no imagination. }
  salt: { words: [crust, crystals], at: [60, 156], here: The sea has left a lump of salt behind., replies: { eat: Now you are thirsty as well. } }
  wreck: { in: deeps, words: [marigold, ship, hull, gap, mast, side, sail, portholes], way: in, description: She went down sixty years ago and has only now been shown up. It is pitch dark inside. }
  sea-cliffs: { name: cliffs, article: some, words: [cliff, rocks, rock, boulders, bottom], in: deeps, far: true, description: They have not been seen since the world was made and are not at their best. }
  anchor: { in: deeps, description: It did its job. It was the ship that let go., replies: { take|pull: It is designed with you in mind. } }
  parrot:
    words: [bird, purser, polly]
    person: true
    here:
      - { when: 'story.awarded("parrot")', text: A parrot supervises from a beam. }
      - A parrot sits on a sea chest, with the air of an official.
    at: [70, 136]
    description: He has spent sixty years in an air pocket and has not let it affect the accounts.
    replies:
      take|touch|hit|push|startle: He takes a small piece out of your thumb and enters it in the books.
      thank: “Receipt! Receipt!”
  chest:
    name: sea chest
    words: [box, trunk, lid, lock]
    container: closed
    at: [70, 136]
    description: Everything that is thrown in the sea ends up with the purser.
    replies: { close: The parrot is in the middle of an audit. }
  crank: { in: chest, words: [handle] }
  biscuit: { in: chest, words: [hardtack, cracker], replies: { eat: Something gives. It is not the biscuit., hit|cut: It has been hit by experts. } }
  skeleton: { in: hold, words: [hammock, bones, skull, sailor], description: He was told that he could sleep until they reached port., replies: { wake|talk|ask: He has earned it., take|search|touch: He has nothing on him. He has hardly anything on him at all. } }
  cannon: { in: hold, words: [gun, cannonballs, balls], description: A family of limpets has it on a long lease., replies: { light|use: The powder is somewhat damp. } }
  casks: { name: barrels, article: some, in: hold, words: [barrel, cask, casks], description: Every one is marked KIPPERS. It seems to have been all that they ate., replies: { open|take: They have gone back to the sea in their own way. } }
  ribs: { in: hold, article: some, words: [timbers, hull, planks, ship, wreck], description: "It is like being inside a whale, without the conversation." }
  kippers: { words: [kipper] }
  drip: { words: [drips, drop], description: The last of the sea is leaving one drop at a time. }
  gap: { in: hold, words: [hole, door], way: out, description: The sunset is still out there. }

response:
  startle-cuttlefish:
    verb: [startle, shout, touch, hit, wake, push]
    noun: cuttlefish
    room: flats
    when: story.has("stamp") and not story.awarded("ink")
    secret: true
    say: &boo You hold the stamp over the pool and say “Audit!” The cuttlefish goes off like a dropped bottle. The stamp is inked, and so is your sleeve.
    award: ink
    do: [sound.play: { id: splash }]
  startle-aloud:
    verb: [startle, shout]
    room: flats
    when: event.noun == null and story.has("stamp") and not story.awarded("ink")
    secret: true
    say: *boo
    award: ink
  startle-in-vain:
    verb: [startle, shout, touch, hit, wake, push]
    noun: cuttlefish
    when: not story.has("stamp") and not story.awarded("ink")
    say: He squirts a fine jet of ink, which you have nothing official to catch on. He reloads.
  startle-again: { verb: [startle, shout, touch, hit, wake, push], noun: cuttlefish, say: He has given enough for one quarter. }
  calm-supplier:
    verb: [ink, put, use, show, give, fill]
    noun: stamp
    second: [cuttlefish, pool]
    when: not story.awarded("ink")
    say: You hold the stamp ready, but the cuttlefish is much too calm to supply anything.
  shallow: { verb: [fill, put, ink, lower, use], noun: [bucket, tackle], second: pool, say: "It is an inch deep, and most of that is cuttlefish. The square has a well." }
  water-whale:
    verb: [pour, give, throw, use, put]
    noun: water
    second: whale
    alone: true
    room: flats
    say: &drench >-
      You empty the bucket over her. “Oh, that's lovely,” says the whale, and lifts her tail out of your
      way. She would like to keep the bucket. You keep the rope.
    award: whale
    do: &drenching
      - item.take: { item: water }
      - item.give: { item: rope }
      - sound.play: { id: splash }
  splash-whale:
    verb: [splash, ink, clean]
    noun: whale
    when: story.has("water")
    say: *drench
    award: whale
    do: *drenching
  dry-whale: { verb: [splash, clean], noun: whale, say: You have no water. It is going around. }
  empty-bucket: { verb: [pour, give, use], noun: [bucket, tackle], second: whale, say: She looks into the empty bucket for a long time. }
  talk-whale: { verb: [talk, ask], noun: whale, when: not story.awarded("whale"), say: "“Water,” she whispers, and a gull falls over. “I'd move, dear, but I've stuck.”" }
  talk-wet-whale: { verb: [talk, ask], noun: whale, say: "“It went that way, round and round, with a rude noise. Do put the plug in before you fetch it back.”" }
  enter-whale:
    verb: [go, search, open]
    noun: whale
    do:
      - story.die:
          text: You step inside for a look round. There is a precedent for getting out again, but he had friends in higher places.
  enter-quicksand:
    verb: [go, jump, swim, sit]
    noun: quicksand
    do: [story.die: { text: The quicksand lives up to its name. The last thing that you see is the small print. It says “Told you.” }]
  enter-plughole:
    verb: [go, jump, swim]
    noun: plughole
    when: not story.awarded("plug")
    do: [story.die: { text: "You go down the plughole, clockwise. On the bright side, you find the sea." }]
  take-salt:
    verb: take
    noun: salt
    when: not story.has("salt")
    say: You pocket the salt. It is the first part of the sea that anyone has recovered.
    award: salt
    do: [item.give: { item: salt }]
  haul:
    verb: [combine, harness, use]
    noun: [goat, rope]
    second: [capstan, goat, rope]
    either: true
    room: deeps
    when: event.noun != event.second and story.sees("goat") and not story.awarded("plug")
    say: &haul >-
      You rope the goat to the capstan and walk round it. She follows. The chain roars out, and the plug
      comes down with a thud that is felt in three counties. The goat eats the rope.
    award: plug
    do: &hauling
      - item.take: { item: rope }
      - sound.play: { id: thunk }
  haul-goat: { verb: [harness, use], noun: goat, room: deeps, when: event.second == null and not story.awarded("plug"), say: *haul, award: plug, do: *hauling }
  haul-alone: { verb: [combine, harness, use], noun: rope, second: capstan, either: true, say: And the other end? You need something that pulls. }
  goat-unroped: { verb: [show, ask], noun: [goat, capstan], second: [goat, capstan, plug], room: deeps, when: story.sees("goat") and not story.awarded("plug"), say: The goat is willing. She only needs tying to the capstan. }
  rope-goat: { verb: [combine, use], noun: rope, second: goat, either: true, say: There is nothing here that needs hauling. }
  plug-done: { verb: [turn, push, pull, use], noun: [capstan, plug, crane], when: story.awarded("plug"), say: That is how this started. }
  parrot-challenge:
    verb: [talk, ask, listen]
    noun: parrot
    when: not story.awarded("parrot") and event.second != "kippers"
    say: "“Awk! ‘Oh, what's for the mate, and what's for the skippers? The same as on Sunday, me boys, and that's…’” He waits for you to SAY the rest."
  parrot-idle: { verb: [talk, ask], noun: parrot, say: “Sign for it! Sign for it!” }
  chest-guarded:
    verb: [open, unlock, hit]
    noun: chest
    when: not story.awarded("parrot")
    say: "The parrot stamps on the lid. “Crew only! ‘Oh, what's for the mate, and what's for the skippers? The same as on Sunday, me boys, and that's…’” He waits for you to SAY the rest."
  password:
    verb: [say, ask, kippers]
    second: kippers
    alone: true
    room: hold
    when: not story.awarded("parrot") and (event.verb == "kippers" or event.second == "kippers")
    secret: true
    say: “KIPPERS!” screams the parrot, overcome. He flaps up to a beam and the lid swings open on a silver crank and a ship's biscuit.
    award: parrot
    do:
      - story.setOpen: { noun: chest }
      - room.dress: { thing: chest, animation: open }
      - room.put: { thing: parrot, room: hold, x: 96, y: 37 }
  wrong-word: { verb: [say, sing], room: hold, when: not story.awarded("parrot"), say: “Doesn't rhyme! Wasn't served! Awk!” An old hand of the Marigold would know. }
  parrot-biscuit: { verb: [give, show], noun: biscuit, second: parrot, say: He has been not eating that for sixty years and does not mean to start. }
  take-crank:
    verb: take
    noun: crank
    when: not story.has("crank")
    say: You take the crank. It is cold, and weighs a sixth of what you expected.
    award: crank
    do: [item.give: { item: crank }]

verb:
  kippers: { secret: true, forms: [kippers|kipper], reply: Not at this hour. }
