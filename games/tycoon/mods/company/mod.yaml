id: company
version: 1.0.0
name: The company
description: The rules and screens of an AI company, from a garage to the frontier.
requires:
  tycoon: "*"
  achievement: "*"
  away: "*"
  history: "*"
  notice: "*"
  page: "*"
  speed: "*"
  unlock: "*"
