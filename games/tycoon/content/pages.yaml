page:
  founding:
    label: Found your company
    alone: true
    when: not company.founded
  dashboard: { label: Dashboard, symbol: home, order: 10, key: KeyD, description: How the company is doing and what to do next. }
  infrastructure: { label: Infrastructure, symbol: server, order: 20, key: KeyI, description: GPUs train your models and serve your customers. }
  research: { label: Research, symbol: flask, order: 30, key: KeyR, description: Researchers who are not on a run work on the project that you pick. }
  models: { label: Models, symbol: cpu, order: 40, key: KeyM, description: "Train a model, then deploy it to earn from it." }
  market:
    label: Market
    symbol: chart
    order: 50
    key: KeyK
    description: Your customers and what they pay.
    when: company.deployed
  talent:
    label: Talent
    symbol: users
    order: 60
    key: KeyT
    description: Happy departments get more done.
    when: company.can("talent")
  data:
    label: Data
    symbol: database
    order: 70
    key: KeyB
    description: "Every run uses up tokens, and more of them make a better model."
    when: company.can("data")
  competitors:
    label: Competitors
    symbol: swords
    order: 80
    key: KeyC
    description: Four rivals are in the same race.
    when: company.can("competitors")
  finance: { label: Finance, symbol: coins, order: 90, key: KeyF, description: "Funding, the accounts and your reputation." }
  achievements: { label: Achievements, symbol: trophy, order: 100, key: KeyA, shows: achievements }
  leaderboard:
    label: Leaderboard
    symbol: podium
    order: 110
    key: KeyL
    description: The best founders, by the worth of their stake.
    when: company.can("leaderboard")
  settings: { label: Settings, symbol: gear, order: 120, key: KeyS, shows: settings }
