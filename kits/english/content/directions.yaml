noun:
  north: { direction: true, words: [n], description: &beyond You would have to go that way to see more. }
  south: { direction: true, words: [s], description: *beyond }
  east: { direction: true, words: [e, right], description: *beyond }
  west: { direction: true, words: [w, left], description: *beyond }
  northeast: { direction: true, words: [ne], description: *beyond }
  northwest: { direction: true, words: [nw], description: *beyond }
  southeast: { direction: true, words: [se], description: *beyond }
  southwest: { direction: true, words: [sw], description: *beyond }
  up: { direction: true, words: [u, upstairs, climb], description: *beyond }
  down: { direction: true, words: [d, downstairs, descend], description: *beyond }
  in: { direction: true, words: [inside, indoors, enter], description: *beyond }
  out: { direction: true, words: [outside, exit, leave], description: *beyond }
  me:
    name: yourself
    article: ""
    words: [me, myself, self]
    everywhere: true
    description: You look much as you did this morning.
    replies:
      take|drop|give|throw|push|pull|hit|eat|open|close|cut|light|clean|repair|wear|strip: You think better of it.
      talk|ask|thank|wake|kiss: You have heard it all before.
