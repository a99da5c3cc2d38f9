place:
  high-water: { description: There it is. }
  hill:
    description:
      - when: story.awarded("brambles")
        text: >-
          The Moon House stands on the top of the headland, with the Moon stuck just behind its dome. A
          neat, goat-shaped tunnel leads in through the brambles. The path goes back west past a bent tree.
      - >-
        The Moon House stands on the top of the headland, with the Moon stuck just behind its dome. Brambles
        have grown right over the door. The path goes back west past a bent tree.
  tower:
    description: >-
      The great engine fills the room, all brass wheels and silence. A cable runs from it through the
      window and up to the Moon. A telescope droops in the corner. The door leads out.

noun:
  moon-house: { name: Moon House, words: [tower, door, dome, tunnel, building, card, window], in: hill, way: in, description: "A card on the door says: “CLOSED. See if I care.”", replies: { knock: “Go away!” calls someone who has been listening for a knock for three days., open: It is not locked. The brambles see to all that. } }
  brambles:
    in: hill
    article: some
    words: [bramble, thorns, bush, bushes, briars, blackberries]
    at: [100, 128]
    description:
      - { when: 'story.awarded("brambles")', text: What is left of them has been badly frightened. }
      - They have thorns like fish hooks. It would take an army to clear them, or an appetite.
    replies:
      take|pull|push|cut|hit|climb|go|touch: The brambles take a sample of you and ask for more.
      light: They are too green to burn, and it is a listed building.
      eat: You have not the mouth for it. Someone in the village has.
  tree: { in: hill, words: [branches, branch], adjectives: [bent], description: It has leaned away from the sea all its life and now feels silly., replies: { climb: You get high enough to see that there is no sea from there either. } }
  path: { in: hill, words: [track, road, village, square], way: west, description: It shows little sign of visitors. }
  cliff: { in: hill, words: [edge, headland, hill, fence], description: Two hundred feet down to some mud. The fence is advisory. }
  cable: { in: [hill, tower], words: [wire, string], far: true, description: A quarter of a million miles of best cable. It is slack. }
  perigee:
    name: Miss Perigee
    words: [winder, woman, lady, keeper]
    adjectives: [old]
    person: true
    at: [58, 142]
    here:
      - { when: 'story.awarded("thanks")', text: Miss Perigee stands by with an oil can and rather pink eyes. }
      - Miss Perigee sits on the brake with her arms folded, beside a placard.
    description: Winder of the Moon for forty-one years. Her right arm is twice the size of her left.
    replies: { push|pull|take|hit: She has wound the Moon every night for forty-one years. Look at that arm., kiss: “That is not what I had in mind. Words will do.” }
  placard: { in: tower, words: [sign], description: "“ON STRIKE.” Underneath, smaller: “Not that anyone will notice.”" }
  engine:
    in: tower
    words: [machine, dials, wheels, wheel, gears, cogs, socket, clockwork, drum]
    adjectives: [great, brass, square]
    at: [102, 135]
    description:
      - { when: 'story.awarded("fitted")', text: The crank is in its socket. It wants only turning. }
      - Four hundred wheels, beautifully kept. In the middle is a square socket with no crank in it.
  brake:
    in: tower
    words: [lever]
    description:
      - { when: 'story.awarded("thanks")', text: It is off. }
      - It is on, and so is Miss Perigee.
    replies: { pull|push|untie|use|turn: Only Miss Perigee touches the brake. }
  handle: { name: crank, words: [handle], adjectives: [silver], at: [102, 135], here: The crank is in its socket., description: It is back where it belongs., replies: { take: Not after what it took to get it here. } }
  telescope: { in: tower, description: You put your eye to it and see the Moon looking back with an expression of appeal., replies: { use: You see the Moon. You could have done that without it., take: It is bolted down. } }
  tower-window: { name: window, in: tower, far: true, description: The Moon takes up most of it. }
  oil-can: { in: tower, words: [oil, oilcan], when: story.awarded("thanks"), description: It is hers and always will be., replies: { take: It is hers and always will be. } }
  tower-door: { name: door, in: tower, way: out, description: It leads out to the hill., replies: { open|close: Just go out. } }

response:
  salt-brambles:
    verb: [put, pour, throw, use, combine]
    noun: salt
    second: brambles
    alone: true
    room: hill
    when: story.sees("goat")
    say: &feast You crumble the salt over the brambles. The goat goes in like a saw, and comes out at the door, chewing.
    award: brambles
    do: &feasting [item.take: { item: salt }]
  season-brambles: { verb: season, noun: brambles, when: story.sees("goat") and story.has("salt"), say: *feast, award: brambles, do: *feasting }
  salt-in-vain: { verb: [put, pour, throw, use, combine, season], noun: brambles, second: salt, either: true, alone: true, when: story.has("salt") and not story.sees("goat"), say: A sound idea. But there is nobody here to eat them. }
  bland: { verb: [give, show, use, ask], noun: goat, second: brambles, either: true, say: The goat sniffs the brambles and finds them bland. }
  jump-cliff:
    verb: [jump, climb]
    noun: cliff
    do: [story.die: { text: "It would have been a magnificent dive, at high water." }]
  talk-perigee: { verb: talk, noun: perigee, do: [dialogue.start: { dialogue: perigee, speaker: Miss Perigee }] }
  thank-perigee:
    verb: thank
    room: tower
    when: not story.awarded("thanks") and event.noun in [null, "perigee"]
    secret: true
    say: >-
      “Thank you,” you say, “for the Moon.” There is a long silence. “Well,” says Miss Perigee, and blows
      her nose. “It's no trouble.” She gets off the brake.
    award: thanks
    do: [room.dress: { thing: perigee, animation: standing }]
  thank-goat: { verb: thank, noun: goat, room: tower, when: not story.awarded("thanks"), say: "“The GOAT gets thanked,” says Miss Perigee, to the ceiling." }
  thank-again: { verb: thank, room: tower, when: story.awarded("thanks"), say: “Don't overdo it.” }
  perigee-crank: { verb: [give, show], noun: crank, second: perigee, say: "“You found it, you can put it in. I've done my shoulder, throwing it.”" }
  perigee-gift: { verb: [give, show], second: perigee, say: “I don't want things. It isn't about things.” }
  perigee-sorry: { verb: [say, apologise], room: tower, when: not story.awarded("thanks"), say: "“Those are not the words,” says Miss Perigee. “Your mother will have taught you them.”" }
  perigee-other: { verb: ask, noun: perigee, say: "“If you want to talk to me, talk to me. I am not an enquiry desk.”" }
  fit-crank:
    verb: [put, use, combine]
    noun: crank
    second: engine
    alone: true
    room: tower
    say: The crank slides into the socket with a click that you feel in your teeth.
    award: fitted
    do:
      - item.take: { item: crank }
      - sound.play: { id: thunk }
  loose-crank: { verb: turn, noun: crank, say: It goes round very nicely in the air. It would do more in the engine at the Moon House. }
  wind-1-no-crank: { verb: &wind [turn, use, push, pull], noun: &works [handle, engine, moon], room: tower, when: not story.awarded("fitted"), say: There is no crank in the socket. }
  wind-2-braked: { verb: *wind, noun: *works, room: tower, when: not story.awarded("thanks"), say: "It will not budge. The brake is on, and Miss Perigee is on the brake." }
  wind-3-unplugged:
    verb: *wind
    noun: *works
    room: tower
    when: not story.awarded("plug")
    do:
      - story.die:
          text: >-
            The Moon moves. Every ocean in the world comes hurrying back to Nether Ebbing, and goes
            straight down the plughole. The inquiry lasts longer than you do.
  wind-4-home:
    verb: *wind
    noun: *works
    room: tower
    when: story.awarded("plug")
    say: You take hold of the crank, and lean.
    award: tide
    do:
      - sound.play: { id: surf }
      - room.go: { room: high-water }
      - story.win:
          text: >-
            The Moon shudders, and climbs. Far out, a silver line comes over the sand, and by the time you
            have run down to the quay the boats are standing up and a whale is leaving in a hat. It is
            Wednesday at last. The Chief Inspector, returning, notes that the tide was three days late, and
            docks it from your pay.

dialogue:
  perigee:
    start:
      branch: [{ when: story.awarded("thanks"), goto: mollified }]
      say: If it's about the Moon, I'm on strike.
      choices:
        - text: Is it about the pay?
          say: There's pay?
        - text: What do you want, then?
          say: Every night for forty-one years. They write songs to it. They propose under it. And has one of them ever come up that hill to say two small words to me?
        - text: I order you to wind it, in the name of the Tide Office.
          say: That's thirteen words, and none of them is either of them.
        - text: Goodbye.
    mollified:
      say:
        - { text: Crank in the socket and a good steady turn. You may do the honours., when: story.awarded("plug") }
        - { text: "I'd see to that plug before you turn anything, or it'll all go the same way.", when: not story.awarded("plug") }
