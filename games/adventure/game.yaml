id: adventure
title: Low Water
version: 0.1.0
description: The tide went out on Tuesday. It is Friday, and you are the Assistant Inspector of Tides.
background: "#000000"
kits: [ega, english, pixel-font]
score: story.score.points

solve:
  state:
    components: [stack]
    plugins: [flag, dialogue, story.places, story.flipped, story.awards]
    expressions: [room.current, 'story.where("goat")', 'story.where("captain")']
    # The cat's rounds, where in a room anyone stands, and what has been said.
    ignore: [figure, whereabouts, errand, round, transcript, undo]
  settle: { while: 'room.walking("captain")' }
  skip: [story.observe, story.undo]
  undo: story.undo

plugins:
  room: { start: { room: office, spawn: desk }, sprite: inspector }
  story:
    chime: points
    intro: >-
      On Tuesday evening the tide went out at Nether Ebbing, as usual. It is now Friday, it is still
      Tuesday evening, and people have begun to ask whose job this is. It is yours.
      (Type what you want to do, or HELP.)
  theme:
    look: ega
    tagline: The tide went out on Tuesday. Somebody ought to do something.
    art: [logo]
    progress: '"Score " + story.score.points + " of " + story.score.max'
    credits:
      - No whales were harmed.
      - The goat performed her own stunts.
    endings:
      - { outcome: won, title: High water }
      - { outcome: lost, title: The post is vacant, art: [headstone] }
