id: tycoon
title: Frontier Inc.
version: 0.1.0
description: Build an AI company from a garage, and reach the frontier before your rivals do.
background: "#0e1220"
tickRate: 1
autosave: 60
score: round(company.report.valuation * company.report.equity)

plugins:
  page:
  speed: { speeds: [1, 2, 5], start: 0 }
  away:
    limit: 86400
    efficiency: 0.8
    stride: 60
    summary:
      - { label: Cash, value: company.report.cash, prefix: "$" }
      - { label: Valuation, value: company.report.valuation, prefix: "$" }
      - { label: Subscribers, value: company.report.subscribers }
      - { label: Lead over rivals, value: round(company.report.score - company.report.lead) }
      - { label: Tokens, value: company.report.tokens }
      - { label: Models trained, value: company.report.trained }
      - { label: Projects finished, value: company.report.researched }
      - { label: Safety incidents, value: company.report.incidents }
  history:
  achievement: { every: 0, facts: company.report }
  unlock:
  hint:
  notice:
  score:
    name: company.report.name
    prefix: "$"
    note: '(company.report.ending == "won" ? "Won" : "Lost") + " in month " + ceil(company.report.age / 60)'
    categories:
      stake: { label: Largest stake, prefix: "$", when: company.founded }
      win:
        label: Fastest win
        value: ceil(company.report.age / 60)
        when: game.outcome == "won"
        best: lowest
        suffix: " months"
  theme:
    look: night
    corners: 1.2
    tagline: From a garage to the frontier
    progress: 'company.founded ? company.report.name + ", month " + (floor(company.report.age / 60) + 1) : ""'
    score: Your stake, in dollars
    credits: [Frontier Inc., Made with Tickwright]
    endings:
      - outcome: won
        title: First to the frontier
        text: The company is public, and nobody has a model to match yours. The garage is a museum now.
      - outcome: lost
        when: company.report.ending == "bankrupt"
        title: Bankrupt
        text: The money ran out. Your GPUs go at auction, and your researchers go to your rivals.
      - outcome: lost
        when: company.report.ending == "closed"
        title: Closed by the regulators
        text: Nobody trusted the company any more, and the servers have been switched off.
      - outcome: lost
        title: Beaten to the frontier
        text: A rival got there first. History will spell your name nearly right.
