place:
  quay:
    description: >-
      The harbour is full to the brim with mud. A red boat and a blue boat lie on their sides under a
      Moon that has not moved in days. Steps go down to the flats, the Tide Office is in through its
      door, and the village square is east.

item:
  rope: { name: rope, description: "Ten fathoms of good rope, with nothing to do." }
  bucket: { name: bucket, description: The Captain bailed with it all Wednesday. }
  tackle: { name: bucket on a rope, description: The two halves of a well's equipment. }
  water: { name: bucket of water, description: Probably the largest body of water in the county. }

noun:
  rope: { words: [line, mooring, knot], at: [72, 128], here: A rope runs from the bollard to the red boat. }
  bucket: { words: [pail, gear], at: [96, 130], here: A bucket stands on the edge of the quay. }
  tackle: { words: [bucket, pail, rope] }
  water: { words: [bucket, pail, rope], adjectives: [full], replies: { drink: "You take a sip. Someone else needs it more." } }
  captain:
    name: Captain Scupper
    words: [captain, man, sailor, seaman, beard, pipe]
    adjectives: [old]
    person: true
    here:
      - { when: 'not story.awarded("captain")', text: Captain Scupper stands guard over his boat and his gear. }
      - Captain Scupper is here, off duty for the first time in fifty years.
    description: Mostly beard. He sways a little, to allow for the swell.
    leaves: Captain Scupper rolls away in the direction of a drink.
    arrives: Captain Scupper rolls in, on course for a drink.
    replies: { hit|push: He has been hit by the whole Atlantic. He would not notice., pull: The beard is load-bearing. }
  red-boat:
    in: quay
    words: [boats, ship, vessel, perpetua, mast, keel, flag]
    adjectives: [captain's]
    far: true
    description: The Captain's boat, Perpetua. Grass is coming up round her keel.
    replies: { go: She is going nowhere and you can do that from here. }
  blue-boat: { in: quay, words: [dinghy], far: true, description: Someone has put a window box on it. }
  harbour: { in: quay, words: [harbor, mud, flats, quay], way: down, description: "Deep, sheltered, and brown.", replies: { jump|swim: There are steps. The mud will wait. } }
  steps: { in: quay, words: [stairs, step, rails, railings], way: down, description: They are green and slippery and go all the way down to the mud. }
  village: { in: quay, words: [square], way: east, description: It lies just east of here and is not speaking to you. }
  bollard: { in: quay, words: [bollards, post], description: Cast iron. It has never let anything go. }
  lamp: { in: quay, name: street lamp, words: [lamppost, light], far: true, description: It is lit at dusk. The lamplighter is on his third day of overtime. }
  tide-office: { name: Tide Office, words: [door, building, sign, window, roof], in: quay, way: in, description: A sign over the door says TIDES. Someone has added a question mark., replies: { open: It is open. Just go in., knock: You are out. } }
  crates: { in: quay, article: some, words: [crate, barrel, barrels, pots, net, nets], description: They are stencilled FRESH FISH. This is no longer so., replies: { open|search|smell: You get within a foot of the lid and reconsider. } }
  gulls: { in: [quay, flats], article: some, words: [gull, seagull, seagulls, birds, bird], far: true, description: They are going through the motions., replies: { listen: They are complaining. It may be about you. } }
  headland: { in: quay, words: [cliff, cliffs, hill, tower, house, moon house], far: true, description: The Moon House stands on the headland. The way up is east of the square. }
  cat:
    words: [admiral, kitty, puss]
    adjectives: [black, harbour]
    person: true
    here: The harbour cat is doing his rounds.
    description: His name is Admiral. He has had no fish since Tuesday and he knows whose fault that is.
    replies:
      touch|kiss: He allows it, without prejudice.
      take: He becomes liquid, which is more than anything else here has managed.
      talk|ask: He looks at the harbour, and then at you.
      hit|startle: He will remember this.

response:
  rope-guarded:
    verb: [take, untie, pull, cut]
    noun: rope
    when: not story.awarded("captain")
    say: “Belay that!” roars the Captain. “D'you want her to drift out to sea?”
  bucket-guarded:
    verb: take
    noun: bucket
    when: not story.awarded("captain")
    say: “And what am I to bail with,” says the Captain, “if she ships a wave?”
  rope-free:
    verb: [take, untie, pull]
    noun: rope
    when: story.awarded("captain") and not story.has("rope")
    say: You cast off. The boat stays exactly where she is, and you coil the rope.
    do: [item.give: { item: rope }]
  convince-captain:
    verb: [give, show, use]
    noun: certificate
    second: captain
    say: >-
      He reads it, and then the stamp. “No sea,” he says slowly. “Well, why did nobody tell me? Help
      yourself to the gear. I'll be in the Red Herring.”
    award: captain
    do:
      - item.take: { item: certificate }
      - room.send: { thing: captain, room: pub, spawn: stool }
  unstamped: { verb: [give, show, use], noun: form, second: captain, say: "“That's not stamped. That's just an opinion.”" }
  tie-bucket:
    verb: [combine, use, put]
    noun: rope
    second: bucket
    either: true
    when: story.has("rope") and story.has("bucket")
    say: You tie the rope to the bucket with the only knot you know, twice.
    award: tackle
    do:
      - item.take: { item: rope }
      - item.take: { item: bucket }
      - item.give: { item: tackle }
  tie-bucket-unheld: { verb: combine, noun: rope, second: bucket, either: true, say: You would have to be holding them both. }
  keep-knot: { verb: untie, noun: [tackle, water], say: That knot is for life. }
  talk-captain: { verb: talk, noun: captain, do: [dialogue.start: { dialogue: captain, speaker: Captain Scupper }] }
  captain-song:
    verb: ask
    noun: captain
    second: [song, parrot, wreck, chest]
    when: story.awarded("captain")
    say: "“The old Marigold's song? ‘Oh, what's for the mate, and what's for the skippers? The same as on Sunday, me boys, and that's KIPPERS.’”"
  captain-sea: { verb: ask, noun: captain, second: [sea, harbour, red-boat], say: "“I go by the paperwork. A man who goes by his eyes ends up seeing mermaids.”" }
  captain-gear: { verb: ask, noun: captain, second: [rope, bucket], when: not story.awarded("captain"), say: "“Not while there's a sea, and there's a sea till I have it in writing.”" }
  captain-other: { verb: ask, noun: captain, say: "“If it's not wet, I've no views on it.”" }

dialogue:
  captain:
    start:
      branch: [{ when: story.awarded("captain"), goto: ashore }]
      say: Stand back from the edge, there. She's running high tonight.
      choices:
        - text: Captain, there is no sea.
          say: Says who? There's been a sea here fifty years. Show me a stamped certificate, and I'll look.
        - text: Might I borrow your rope and bucket?
          say: With my boat afloat and the wind getting up? Not while there's a sea, I tell you.
        - text: Goodbye.
    ashore:
      say: So this is land. I'd always thought it would move about more.
      choices:
        - text: Do you know the wreck by the plughole?
          when: flag.get("deeps")
          say:
            - The Marigold! I was cabin boy. We'd a parrot for a purser, and he'd open the chest for none that couldn't finish the ship's song.
            - "‘Oh, what's for the mate, and what's for the skippers? The same as on Sunday, me boys, and that's KIPPERS.’"
        - text: What will you do now?
          say: Sit by that fire until one of us goes out.
        - text: Goodbye.
