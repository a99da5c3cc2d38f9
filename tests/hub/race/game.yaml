id: race
title: Race
tickRate: 10
score: lap.mine
plugins:
  party: { guests: 3, finish: true }
  speed: { speeds: [1, 2] }
  away: { least: 10, limit: 10000000 }
  score:
    categories:
      laps: { label: Most laps }
      quick: { label: Quickest win, value: game.clock, when: game.outcome == "won", best: lowest }
