the sea bed is closed to anyone who is not wearing waders:
  steps:
    - parser.say: { text: take waders. out. down }
    - expect: room.current == "quay"
    - parser.say: { text: wear them. down }
    - expect: room.current == "flats"

winding the Moon with the plug out is fatal, and can be undone:
  steps:
    - room.go: { room: tower }
    - item.give: { item: crank }
    - parser.say: { text: thank her. put crank in socket. turn crank }
    - expect: game.outcome == "lost"
    - story.undo:
    - expect: game.outcome == null and story.awarded("fitted")
