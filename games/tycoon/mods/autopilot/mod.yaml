id: autopilot
version: 1.0.0
name: Autopilot
description: Plays the company by a strategy, for studies of balance. It does nothing until a script calls it.
requires:
  tycoon: "*"
  company: "^1"
  unlock: "*"
