award:
  waders: { points: 2 }
  ink: { points: 5 }
  certificate: { points: 3 }
  captain: { points: 5 }
  tackle: { points: 3 }
  water: { points: 3 }
  whale: { points: 8 }
  lantern: { points: 5 }
  flame: { points: 2 }
  parrot: { points: 8 }
  crank: { points: 2 }
  goat: { points: 5 }
  plug: { points: 10 }
  salt: { points: 2 }
  brambles: { points: 7 }
  thanks: { points: 10 }
  fitted: { points: 2 }
  tide: { points: 18 }

verb:
  stamp:
    holds: second
    forms: ["stamp|certify|sign|frank {noun}", "stamp|certify|sign {noun} with|using {second}"]
    reply: Your authority does not extend to {noun}.
  ink:
    holds: noun
    forms: ["ink|dip|dunk|wet|soak {noun}", "ink|dip|dunk|wet|soak {noun} in|into|with|from {second}"]
    reply: "{Noun} is better dry."
  startle:
    forms: ["startle|scare|frighten|surprise|alarm {noun}", "startle|scare|frighten {noun} with {second}", "say boo to {noun}", boo, say boo]
    reply: Nothing so much as flinches.
    toPerson: "{Noun} has seen worse than you."
  untie: { forms: ["untie|unfasten|loosen|free|release {noun}"], reply: "{Noun} is not tied to anything." }
  lower:
    holds: noun
    forms: ["lower {noun}", "lower {noun} in|into|down {second}"]
    reply: You lower {noun}, and then your expectations.
  splash:
    forms: ["water|splash|drench|moisten {noun}", "water|splash|drench|moisten {noun} with {second}"]
    reply: "{Noun} is better dry."
  harness:
    forms: ["harness|hitch|yoke|tether|tie {noun}", "harness|hitch|yoke|tether {noun} to|with {second}"]
    reply: "{Noun} is not built for haulage."
  season:
    forms: ["salt|season {noun}", "salt|season {noun} with {second}"]
    reply: "{Noun} is salty enough."
  ride: { forms: ["ride|milk {noun}"], reply: That is outside your job description. }
  xyzzy: { secret: true, forms: [xyzzy|plugh], reply: "A hollow voice says “Not in this department.”" }
  borrow: { like: take, forms: ["borrow {noun}"] }

patch:
  - verb: pour
    add: { forms: ["sprinkle|scatter|shake|rub {noun} on|onto|over {second}"] }
  - verb: say
    add: { forms: ["sing {topic}", "say {topic} to {noun}"] }
  - verb: fill
    add: { forms: ["fill in|out|up {noun}"] }
  - verb: swim
    set: { reply: That is rather the problem. }
  - verb: wait
    set: { reply: Time and tide wait for no man. They appear to have made an exception. }
  - verb: sleep
    set: { reply: It will not be bedtime until you have done something about it. }
  - noun: me
    set:
      description: Assistant Inspector of Tides, Grade Four. Yellow coat, peaked cap, no prospects.
      words: [me, myself, self, coat, cap, uniform, shoes, assistant]

noun:
  moon:
    name: Moon
    words: [moonlight]
    in: [quay, square, hill, tower, flats, deeps]
    far: true
    description: Full, low, and exactly where it was on Tuesday. It is beginning to look embarrassed.
    replies:
      take|pull|push: Many have asked. None has had the paperwork.
      talk|wave: It pretends not to have seen you.
      turn: Not by hand. There is an engine for that, at the Moon House.
  sky:
    words: [sun, sunset, evening, stars, star, cloud, clouds, horizon]
    in: [quay, square, hill, tower, flats, deeps]
    far: true
    description: The same sunset for three days. The village's watercolourists are exhausted.
  sea:
    words: [tide, tides, ocean, waves]
    everywhere: true
    far: true
    description: Absent without leave.
    replies: { listen: You have never heard so little of it., smell: What it left behind is coming along strongly. }
  ground:
    words: [room, ground, floor, floorboards, boards, wall, walls, ceiling, beams, beam]
    everywhere: true
    name: surroundings
    description: All present and correct, which is more than can be said for the sea.

response:
  keep:
    verb: drop
    say: An Inspector does not litter. Besides, you have a feeling about {noun}.
  keep-too:
    verb: put
    say: You consider it, and decide that {noun} is better off with you.

  hint-a: { verb: hint, when: 'not story.awarded("waders")', say: Read the memo. Then dress for the sea bed. }
  hint-b: { verb: hint, when: 'not story.awarded("ink")', say: The desk has a drawer. The ledger says where the office gets its ink. }
  hint-c: { verb: hint, when: 'not story.awarded("captain")', say: The Captain will believe nothing that is not on a stamped form. }
  hint-d: { verb: hint, when: 'not story.awarded("water")', say: "The well lacks two things, and the Captain was sitting on both." }
  hint-e: { verb: hint, when: 'not story.awarded("whale")', say: Someone on the flats is much drier than she would like. }
  hint-f: { verb: hint, when: 'not flag.get("deeps")', say: The way east from the flats is clear. }
  hint-g: { verb: hint, when: 'not story.awarded("lantern")', say: Mrs Brill has a lantern. You have something official that you have finished with. }
  hint-h: { verb: hint, when: 'not story.awarded("flame")', say: There is one fire still burning in the village. }
  hint-i: { verb: hint, when: 'not story.awarded("parrot")', say: The parrot in the wreck wants the last word of a song. Ask an old sailor. }
  hint-j: { verb: hint, when: 'not story.awarded("crank")', say: You opened that chest for a reason. }
  hint-k: { verb: hint, when: 'not story.awarded("goat")', say: Only one resident has the teeth for a ship's biscuit. }
  hint-l: { verb: hint, when: 'not story.awarded("plug")', say: "The capstan needs more pull than you have. You know someone who pulls, and you have a rope." }
  hint-m: { verb: hint, when: 'not story.awarded("brambles")', say: The goat will eat anything that is salted. The sea left plenty by the plughole. }
  hint-n: { verb: hint, when: 'not story.awarded("thanks")', say: Miss Perigee has waited forty-one years for two words. }
  hint-o: { verb: hint, when: "true", say: "Put the crank in the engine, and turn it." }
