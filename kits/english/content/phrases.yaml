# `{Noun}` is `{noun}` with a capital.
phrase:
  a: a {name}
  an: an {name}
  the: the {name}
  and: "{most} and {last}"
  or: "{most} or {last}"

  absent: You see no such thing here.
  far: "{Noun} is out of reach."
  not-held: You are not holding {noun}.
  nothing-special: You see nothing special about {noun}.
  nothing-happens: Nothing happens.
  lying: You can see {list} here.
  contents: In {noun} you see {list}.
  empty: "{Noun} is empty."
  is-closed: "{Noun} is closed."
  exits: You can go {list}.
  no-exits: There is no way out.
  no-way: There is no way through there. {exits}
  no-entry: You are as close to {noun} as you need to be.
  carrying: You are carrying {list}.
  empty-handed: You are carrying nothing.
  taken: You take {noun}.
  already-held: You already have {noun}.
  fixed: You cannot carry {noun} about.
  person-fixed: "{Noun} would not care for that."
  dropped: You put {noun} down.
  put: You put {noun} in {second}.
  no-container: You cannot put things there.
  no-fit: "{Noun} does not belong in {second}."
  opened: You open {noun}.
  closed: You close {noun}.
  already-open: "{Noun} is open already."
  already-closed: "{Noun} is closed already."
  no-lid: "{Noun} does not open or close."
  you-say: "“{words}”"

  score: You have {points} of {max} points.
  point: "[+1 point]"
  points: "[+{points} points]"
  dead: You are dead, with {points} of {max} points. You may UNDO, RESTORE, RESTART or QUIT.
  over: The story is over, with {points} of {max} points. You may RESTART or QUIT.
  undo: Undo
  undone: "Undone: {deed}"
  revived: Let us say that never happened.

  prompt: What now?
  status: "Score: {points} of {max}"
  blank-line: Type what you want to do, or HELP.
  too-long: A line may have {max} characters.
  unknown-word: I do not know the word “{word}”.
  unknown-word-guess: I do not know the word “{word}”. Did you mean “{guess}”?
  no-verb: Begin with a verb, such as LOOK, TAKE or GO. HELP has more.
  no-sense: I know those words, but not in that order.
  partly: I followed you as far as “{word}”. Try “{form}”.
  not-here: You see no “{words}” here.
  which: Do you mean {list}?
  what: What do you want to {words}?
  where: Which way do you want to {words}?
  what-with: Say what to do with {noun}. Begin with a verb, such as EXAMINE.
  no-it: I am not sure what “{word}” stands for.
  no-again: There is nothing to repeat yet.
  no-all: There is nothing here for that.
  no-choice: There is nothing to choose between just now.
  only-one: One thing at a time, please.
