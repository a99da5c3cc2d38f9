place:
  office:
    description: >-
      Your place of work, and lately of hiding. A memo and a ledger lie on the desk, which has a
      drawer. There is a tide chart on the wall, a cold stove, and a window with no sea in it. The
      door leads out to the quay.

item:
  form:
    name: blank form
    description: Form 9b, Declaration of Absence of Sea. It is all filled in but for the box marked OFFICIAL STAMP.
  stamp: { name: rubber stamp }
  certificate:
    name: certificate
    description: It declares in rich brown ink that the sea is not there. Nobody could argue with it.
  waders: { name: pair of waders }

noun:
  form: { in: drawer, words: [paper, 9b, declaration], replies: { fill: All that it lacks is the stamp. } }
  stamp:
    in: drawer
    adjectives: [official]
    description:
      - { when: 'story.awarded("ink")', text: It glistens with fresh ink and authority. }
      - It says CERTIFIED backwards. It is bone dry. Supplies are a matter for the ledger.
  certificate: { words: [form, paper, declaration], adjectives: [stamped] }
  waders:
    words: [boots, wellies]
    adjectives: [green, rubber]
    at: [105, 114]
    here: A pair of waders hangs by the door.
    description:
      - { when: 'story.awarded("waders")', text: You are wearing them. They reach your ribs and have opinions about stairs. }
      - Regulation issue, for inspecting tides from the inside.
  desk:
    in: office
    words: [table, chair, stool, candle, quill, pen, inkwell]
    at: [70, 130]
    description: It holds a memo, a ledger, a candle stub and an empty inkwell. It has one drawer.
    replies: { sit: Sitting here is how it got to be Friday. }
  drawer: { in: office, container: closed, at: [70, 130], replies: { close: It has stuck. It does this every time., take: It stays with the desk. } }
  memo:
    in: office
    words: [note, letter, memorandum]
    at: [70, 130]
    description: >-
      “Assistant: I am called away to a conference, inland. 1. Tides are pulled by the Moon, which is
      wound up at the Moon House. See why it has stopped. 2. Even so, that much water must have GONE
      somewhere. Inspect the sea bed. Not in those shoes. — The Chief Inspector”
    replies: { take: You know it by heart. It is that sort of memo. }
  ledger:
    in: office
    words: [book, accounts, supplies]
    at: [70, 130]
    description: >-
      “Tues., high water: none. Wed.: see Tues.” Under Stationery it says: “INK. From the usual
      supplier, Rock Pool, The Flats. Have the stamp in hand, and startle him.”
    replies: { take: It weighs as much as a calf., open: It is open at this week. Try reading it. }
  chart:
    name: tide chart
    in: office
    words: [graph]
    description: A line goes up and down for ninety years, then down, then along the skirting board.
  stove:
    in: office
    words: [pipe, stovepipe, kettle]
    at: [44, 120]
    description: It burns driftwood. Nothing has drifted since Tuesday.
    replies: { light|open|use: There is nothing in it to burn but hope. }
  window: { in: office, description: A fine view of where the sea goes., replies: { open: It was painted shut by a predecessor. } }
  hook: { in: office, words: [peg], description: It is the only thing here that has never been promoted either. }
  rug: { in: office, words: [carpet, mat], description: Worn thin by pacing. Under it are the last three things that went wrong. }
  shelf: { in: office, words: [shelves, files, books], description: Tide tables back to the Flood. That one has its own shelf., replies: { take: They are the property of the Office. } }
  office-door: { name: door, words: [quay], in: office, way: out, description: It leads to the quay and to the public., replies: { open|close: It is propped open. Just go out. } }

response:
  open-desk: { verb: [open, search], noun: desk, say: The desk has a drawer for that. }
  wear-waders:
    verb: [wear, use]
    noun: waders
    when: not story.awarded("waders") and story.has("waders")
    say: You climb into the waders. You are now waterproof to the ribs, in the driest port in the world.
    award: waders
    do: [room.dress: { sprite: wading-inspector }]
  wearing-waders: { verb: [wear, use], noun: waders, when: story.awarded("waders"), say: You could hardly be wearing them more. }
  keep-waders: { verb: [take, drop], noun: waders, when: story.awarded("waders"), say: It took long enough to get into them. }
  stamp-form:
    verb: [stamp, use, combine, put]
    noun: form
    second: stamp
    either: true
    alone: true
    when: story.awarded("ink") and story.has("form")
    say: THUNK. The form becomes a certificate, and the absence of the sea becomes a fact.
    award: certificate
    do:
      - item.take: { item: form }
      - item.give: { item: certificate }
      - sound.play: { id: thunk }
  stamp-form-dry:
    verb: [stamp, use, combine, put]
    noun: form
    second: stamp
    either: true
    alone: true
    when: story.has("stamp") and not story.awarded("ink")
    say: Thunk. The dry stamp leaves a faint dent, of no legal force. It needs ink.
  stamp-form-empty-handed: { verb: [stamp, use, combine], noun: form, second: stamp, either: true, alone: true, say: You need the form in one hand and the stamp in the other. There was a course. }
  ink-stamp: { verb: [ink, fill], noun: stamp, say: "The office is out of ink. The ledger names a supplier." }
  inked-stamp: { verb: [ink, fill], noun: stamp, when: story.awarded("ink"), say: It has all the ink that it can hold. }
