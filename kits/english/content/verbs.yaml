verb:
  # Looking
  look: { acts: look, forms: [look|l, look|l around|round|about, where am i] }
  examine:
    acts: examine
    distant: true
    forms:
      - examine|x|inspect|study|check|describe|watch|view|look|l {noun}
      - look|l|peer|stare|gaze at|through|out|up|down {noun}
      - what|who is|are {noun}
  read: { like: examine, distant: true, forms: ["read|peruse {noun}"] }
  search:
    like: examine
    forms:
      - search|frisk {noun}
      - look|l|peer|search|rummage|feel|reach in|inside|into|under|beneath|behind|on {noun}
  inventory: { acts: inventory, forms: [inventory|inv|i, take|check|show inventory, what am i carrying|holding, what do i have] }
  exits: { acts: exits, forms: [exits|ways|directions, where can i go] }
  listen:
    distant: true
    forms: [listen, "listen to|at {noun}", "listen|hear {noun}"]
    reply: You hear nothing that you did not expect.
  smell: { forms: [smell|sniff, "smell|sniff {noun}"], reply: You smell nothing unusual. }
  touch:
    forms: ["touch|feel|pat|pet|stroke|poke|tickle {noun}"]
    reply: It feels much as it looks.
    toPerson: "{Noun} would rather you did not."

  # Moving
  go:
    acts: go
    forms:
      - go|walk|run|head|travel {way}
      - "{way}"
      - go|walk|run|head|travel|return to|into|in|inside|through|toward|towards|up|down {noun}
      - go|walk back {way}
      - go|walk back to {noun}
      - enter|board|visit|cross|approach|go {noun}
      - get|climb|step {way}
      - get|step|climb in|into|on|onto|aboard {noun}
  climb:
    like: go
    forms: ["climb|scale|ascend|descend|mount {noun}", "climb up|down|over {noun}"]
  jump:
    forms: [jump|leap|hop, "jump|leap|dive in|into|off|from|over|on|down {noun}"]
    reply: You jump, and come down about where you went up.
  swim: { forms: [swim|dive|paddle|wade, "swim|wade in|into|across|to {noun}"], reply: This is no place for a swim. }
  sit: { forms: [sit|rest, sit|lie down, "sit|lie|stand on|in|at {noun}"], reply: You would only have to get up again. }
  wait: { forms: [wait|z, "wait for {topic}"], reply: Time passes. }
  sleep: { forms: [sleep|nap, go to sleep], reply: There is too much to do. }

  # Handling
  take:
    acts: take
    forms:
      - take|get|grab|collect|fetch|draw|steal|remove|pick|catch|carry {noun}
      - pick up {noun}
      - pick {noun} up
      - take|get|grab|draw|steal|remove {noun} from|off|out {second}
  drop:
    acts: drop
    holds: noun
    forms: ["drop|discard {noun}", "put|set down {noun}", "put|set {noun} down"]
  put:
    acts: put
    holds: noun
    forms: ["put|place|insert|drop|set|fit|stick|hang|post {noun} in|into|inside|on|onto|over|under|through {second}"]
  open:
    acts: open
    forms: ["open|unwrap|uncork {noun}", "open|prise|pry|lever|force {noun} with|using {second}", "open up {noun}"]
    holds: second
  close: { acts: close, forms: ["close|shut {noun}"] }
  unlock:
    holds: second
    forms: ["unlock {noun}", "unlock {noun} with|using {second}"]
    reply: That does not unlock.
  lock: { holds: second, forms: ["lock {noun}", "lock {noun} with|using {second}"], reply: That does not lock. }
  use:
    forms: ["use|operate|work|try|start {noun}", "use|apply|try {noun} on|with|in|to {second}"]
    reply: You cannot see how that would help.
  combine:
    forms: ["combine|join|attach|tie|fasten|connect|fix|add|mix {noun} with|to|and|on|onto {second}"]
    reply: "{Noun} and {second} do not go together."
  push:
    forms: ["push|press|shove|nudge {noun}"]
    reply: Pushing {noun} gets you nowhere.
    toPerson: "{Noun} would only push back."
  pull:
    forms: ["pull|tug|yank|drag {noun}", "pull on {noun}"]
    reply: Pulling {noun} gets you nowhere.
    toPerson: "{Noun} will not be hauled about."
  move: { like: push, forms: ["move|shift|lift|raise|shake|rock {noun}"] }
  turn:
    holds: second
    forms: ["turn|twist|rotate|spin|wind|crank {noun}", "wind up {noun}", "turn|wind|crank {noun} with|using {second}"]
    reply: That does not turn.
    toPerson: "{Noun} is facing the right way already."
  light:
    holds: second
    forms:
      - light|ignite|burn|kindle {noun}
      - light|ignite|burn|kindle {noun} with|from|at|using {second}
      - turn|switch on {noun}
      - turn|switch {noun} on
      - set fire to {noun}
    reply: Setting light to {noun} would not improve matters.
  extinguish:
    forms: ["extinguish|douse|snuff {noun}", "put|blow out {noun}", "turn|switch off {noun}", "turn|switch {noun} off"]
    reply: There is no call to put that out.
  fill: { forms: ["fill {noun}", "fill {noun} with|from|at|in {second}"], reply: "You cannot fill {noun} like that." }
  pour:
    holds: noun
    forms: ["pour|empty|spill|tip {noun}", "pour|empty|tip|spread|smear {noun} in|into|on|onto|over {second}"]
    reply: That would only make a mess.
  clean:
    holds: second
    forms: ["clean|wipe|polish|rub|wash|scrub|dust {noun}", "clean|wipe|polish|rub|wash|scrub {noun} with|using {second}"]
    reply: "{Noun} is as clean as you are going to get it."
    toPerson: "{Noun} is clean enough, thank you."
  repair:
    holds: second
    forms: ["repair|fix|mend {noun}", "repair|fix|mend {noun} with|using {second}"]
    reply: You cannot see what to mend.
  cut:
    holds: second
    forms: ["cut|slice|chop {noun}", "cut|slice|chop {noun} with|using {second}"]
    reply: "{Noun} is better off in one piece."
  dig: { holds: second, forms: [dig, "dig in|up {noun}", "dig {noun}", "dig {noun} with {second}"], reply: You would get nothing but a hole. }
  hit:
    holds: second
    forms:
      - hit|attack|kill|fight|kick|punch|strike|break|smash {noun}
      - hit|attack|kill|strike|break|smash {noun} with|using {second}
    reply: "{Noun} has done you no harm."
  throw:
    holds: noun
    distant: true
    forms: ["throw|toss|hurl|fling {noun}", "throw|toss|hurl|fling {noun} at|to|in|into|off|down {second}"]
    reply: You might want {noun} back.
  knock: { forms: ["knock on|at {noun}", "knock|tap {noun}", knock], reply: Nobody answers. }
  ring: { holds: second, forms: ["ring|toll|sound {noun}", "ring {noun} with {second}"], reply: That does not ring. }
  play: { forms: ["play|blow {noun}", "play with {noun}"], reply: "You get no tune out of {noun}." }
  wave: { distant: true, forms: [wave, "wave at|to {noun}", "wave {noun}"], reply: You wave. }
  wear: { holds: noun, forms: ["wear|don {noun}", "put on {noun}", "put {noun} on"], reply: It would not suit you. }
  strip: { forms: ["doff {noun}", "take off {noun}", "take {noun} off"], reply: Better to leave things as they are. }
  eat:
    forms: ["eat|bite|chew|taste|lick|swallow {noun}"]
    reply: You are not that hungry.
    toPerson: "{Noun} would object."
  drink: { forms: ["drink|sip {noun}", "drink from {noun}"], reply: You cannot drink that. }

  # People
  talk:
    forms: ["talk|speak|chat to|with {noun}", "talk|greet|hello|hi {noun}", "say hello|hi to {noun}"]
    reply: "{Noun} is a good listener, and no more."
    toPerson: "{Noun} has nothing to say just now."
  ask:
    forms: ["ask|question|tell {noun} about|for {topic}", "talk|speak to|with {noun} about {topic}", "ask|tell {noun} to {topic}", "tell {noun} {topic}"]
    reply: "{Noun} keeps its own counsel."
    toPerson: "{Noun} knows nothing about that."
  say: { forms: ["say|shout|whisper|yell|answer {topic}", hello|hi], reply: Nothing comes of it. }
  shout: { distant: true, forms: [shout|yell|scream|clap, "shout|yell|scream|clap at {noun}", make noise], reply: You feel a little better. }
  give:
    holds: noun
    forms: ["give|offer|hand|feed|deliver {noun} to {second}", "give|offer|hand|feed {second} {noun}", "feed|pay {second} with {noun}"]
    reply: "{Second} has no use for it."
    toPerson: "{Second} does not want {noun}."
  show:
    holds: noun
    forms: ["show {noun} to {second}", "show {second} {noun}"]
    reply: "{Second} is not impressed."
  buy: { forms: ["buy|purchase|order {topic}"], reply: Nothing is for sale. }
  wake: { forms: ["wake|rouse|awaken {noun}", "wake up {noun}", "wake {noun} up"], reply: "{Noun} is not asleep." }
  kiss: { forms: ["kiss|hug|embrace {noun}"], reply: You hardly know each other. }
  sing: { forms: [sing|hum|whistle|dance, "sing|hum|whistle to {noun}"], reply: It is good that so few were there. }
  thank: { forms: ["thank {noun}", thanks, thank you, say thanks, say thank you, "thank you {noun}", "thank {noun} for {topic}", "tell {noun} thanks", "tell {noun} thank you", "say thanks to {noun}", "say thank you to {noun}"], reply: Manners cost nothing. }
  apologise: { forms: [sorry|apologise|apologize, say sorry, "apologise|apologize to {noun}"], reply: It is a little late for that. }
  bye: { forms: [goodbye|bye, say goodbye|bye], reply: You take your leave. }
  yes: { forms: [yes|no|y], reply: Nobody asked. }

  # The game itself
  score: { meta: true, acts: score, forms: [score|points] }
  undo: { meta: true, acts: undo, forms: [undo|oops] }
  save: { meta: true, acts: save, forms: [save, save game, "save {name}", "save game|as {name}"] }
  restore: { meta: true, acts: restore, forms: [restore|load, restore|load game, "restore|load {name}", "restore|load game {name}"] }
  restart: { meta: true, acts: restart, forms: [restart, restart|new game] }
  quit: { meta: true, acts: quit, forms: [quit|q, quit|exit game] }
  hint:
    meta: true
    forms: [hint|hints|clue|think|stuck, i am stuck, what do|should|can i do, give me hint|clue]
    reply: Look at everything, take what you can, and talk to everyone.
  help:
    meta: true
    forms: [help|instructions|commands|verbs, help me]
    reply: |-
      Type what you want to do: LOOK, EXAMINE THE DOOR, TAKE ALL, GO NORTH, PUT THE KEY IN THE BOX, TALK TO THE COOK, ASK HER ABOUT THE SOUP.
      Short forms: N S E W U D, L (look), X (examine), I (inventory), G (again). A full stop separates commands.
      Also: EXITS, HINT, SCORE, UNDO, SAVE, RESTORE, RESTART and QUIT.
