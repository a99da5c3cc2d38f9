# Every number in the rules. Money is in dollars, rates are for a month, and times are in months.
# Compute is in units: a GPU of power 0.1 makes one in ten months.
balance:
  rules:
    calendar: { month: 60, sampleEvery: 60, achievementsEvery: 10 }

    start: { cash: 1500000, tokens: 3000000000, split: 0.6, pay: market, morale: 70, opinion: 50, record: 50 }

    # An era begins once a model of this score is deployed and there are this many subscribers.
    # Each brings a GPU. `upkeep` is for its power, before a site's own price of power.
    eras:
      - name: Garage
        score: 0
        subscribers: 0
        brings: Models, research and a seed round
        gpu: { name: Kestrel, price: 15000, power: 0.1, upkeep: 700 }
      - name: Startup
        score: 32
        subscribers: 12000
        brings: Talent, data, tuning, open source, redundancy and overload policies
        gpu: { name: Osprey, price: 28000, power: 0.2, upkeep: 1300 }
      - name: Scale-up
        score: 95
        subscribers: 70000
        brings: The competitors, the leaderboard and much larger sites
        gpu: { name: Condor, price: 65000, power: 0.5, upkeep: 3000 }
      - name: Frontier
        score: 220
        subscribers: 250000
        brings: Buying rivals, the largest model and the stock market
        gpu: { name: Roc, price: 120000, power: 1, upkeep: 5500 }

    # The era in which each of these becomes possible.
    mechanics: { talent: 1, data: 1, tuning: 1, openSource: 1, redundancy: 1, policy: 1, competitors: 2, leaderboard: 2, buyouts: 3 }

    infrastructure:
      resale: 0.4
      # An outage takes between these shares of a site's GPUs, until it is repaired.
      outageLeast: 0.1
      outageMost: 0.4
      repairMonths: 0.8
      # The player is told of an outage that takes more than this share of all compute.
      newsworthy: 0.08

    # `power` multiplies what GPUs cost to run, and `outages` is how many a site has in a month.
    sites:
      - { id: garage, name: The garage, era: 0, slots: 60, build: 0, rent: 1000, power: 1.2, outages: 0.1, halls: 1 }
      - { id: riverside, name: Riverside, era: 0, slots: 120, build: 200000, rent: 12000, power: 1.1, outages: 0.08, halls: 3 }
      - { id: desert, name: Salt Flats, era: 1, slots: 250, build: 500000, rent: 15000, power: 0.95, outages: 0.25, halls: 6 }
      - { id: fjord, name: North Fjord, era: 2, slots: 500, build: 4000000, rent: 60000, power: 0.7, outages: 0.1, halls: 8 }
      - { id: volcano, name: Ember Isle, era: 3, slots: 1000, build: 14000000, rent: 150000, power: 0.5, outages: 0.18, halls: 12 }

    # Spares stand in for `cover` of the GPUs that fail, and add `cost` to a site's running costs.
    redundancy:
      - { name: None, cover: 0, cost: 0 }
      - { name: Spares, cover: 0.6, cost: 0.06 }
      - { name: Mirrored, cover: 1, cost: 0.2 }

    # capability = perCompute·√compute + perData·log10(1 + tokens / dataUnit) + research
    # safety = safetyBase + safetyPerLevel·safety research + up to safetyLuck
    # A benchmark loses `safetyTax` for each point of safety above `taxedAbove`.
    training:
      perCompute: 5
      perData: 10
      dataUnit: 100000000
      skillLeast: 0.8
      skillMost: 1.2
      safetyBase: 30
      safetyPerLevel: 15
      safetyLuck: 10
      taxedAbove: 60
      safetyTax: 0.1
      # A run takes all the tokens in stock, up to this many times what its size needs.
      mostTokens: 4
      modelsKept: 8

    # `months` is the least that a run takes, however many GPUs there are.
    sizes:
      - { id: spark, name: Spark, era: 0, compute: 4, tokens: 300000000, researchers: 1, months: 0.6 }
      - { id: ember, name: Ember, era: 0, compute: 22, tokens: 1500000000, researchers: 2, months: 2 }
      - { id: torch, name: Torch, era: 1, compute: 80, tokens: 10000000000, researchers: 4, months: 3.5 }
      - { id: beacon, name: Beacon, era: 1, compute: 260, tokens: 60000000000, researchers: 8, months: 5 }
      - { id: comet, name: Comet, era: 2, compute: 700, tokens: 300000000000, researchers: 16, months: 6.5 }
      - { id: nova, name: Nova, era: 2, compute: 1700, tokens: 1500000000000, researchers: 30, months: 8 }
      - { id: quasar, name: Quasar, era: 3, compute: 4200, tokens: 6000000000000, researchers: 50, months: 10 }

    # Tuning costs this share of the model's compute, researchers and time.
    tuning: { share: 0.2, most: 2, skillGain: 0.05, skillSafety: -9, safetyGain: 12 }

    market:
      # The people within reach are audience·score^1.5, before price, rivals and the rest.
      audience: 150
      growth: 0.45
      churn: 0.03
      # Below `content`, each point of satisfaction adds `anger` to churn.
      content: 55
      anger: 0.006
      # Satisfaction moves toward mood + edgeMood·(score / best rival − 1) − priceMood·(price / fair − 1).
      mood: 68
      edgeMood: 45
      priceMood: 25
      moodSpeed: 0.8
      # The score against the best rival's counts between these bounds.
      edgeLeast: 0.4
      edgeMost: 1.2
      fairPrice: 20
      mostPrice: 39
      # What subscribers pay closes on a higher price at this rate, as they renew. A cut counts at once.
      renewal: 0.5
      # API use is in millions of tokens, and its price is for a million.
      fairApiPrice: 8
      mostApiPrice: 15
      apiUse: 1
      # A reputation of this much neither helps nor hurts.
      usualReputation: 55
      reputationPull: 0.008

    openSource: { revenue: 0.66, reach: 1.45, growth: 1.4, goodwill: 25, load: 0.62 }

    compute:
      # One unit a month serves this many subscribers, or half as many at a score of `heavyScore`.
      subscribersPerUnit: 3600
      heavyScore: 130
      # A million API tokens load the GPUs like this many subscribers.
      apiLoad: 0.4

    # `stretch` multiplies capacity under overload. `upset` is the satisfaction lost if none is served.
    policies:
      - { id: queue, name: Queue, stretch: 1, upset: 60, apiFirst: false, note: Everybody waits their turn. }
      - { id: degrade, name: Degrade, stretch: 1.35, upset: 75, apiFirst: false, note: "More are served, with worse answers." }
      - { id: enterprise, name: Enterprise first, stretch: 1, upset: 60, apiFirst: true, note: API customers are served before subscribers. }

    talent:
      salary: 12000
      salaryPerEra: 0.5
      # Hiring and letting go each cost this many months of salary.
      fee: 2
      mostStaff: 2000
      # Effectiveness runs from `idle` at no morale to `keen` at full morale.
      idle: 0.4
      keen: 1.3
      morale: 66
      moraleSpeed: 0.3
      moraleFromReputation: 0.3
      # Morale lost by a department with nobody to do its work, and by one that doubles or is let go.
      overwork: 25
      upheaval: 15

    # A department needs √(its workload) / `span` people. With none, its work goes at `worst`.
    departments:
      research: { name: Research, staff: 3, span: 1, worst: 1, does: Trains models and works through the research tree. }
      engineering: { name: Engineering, staff: 2, span: 45, worst: 0.6, does: Serves more subscribers with each GPU. }
      operations: { name: Operations, staff: 1, span: 5, worst: 0.3, does: Repairs GPUs sooner. }
      sales: { name: Sales, staff: 1, span: 70, worst: 0.65, does: Brings more people within reach. }

    pay:
      - { id: lean, name: Lean, cost: 0.8, morale: -16 }
      - { id: market, name: Market rate, cost: 1, morale: 0 }
      - { id: generous, name: Generous, cost: 1.3, morale: 18 }

    reputation:
      weights: { record: 0.3, opinion: 0.3, employees: 0.2, regulators: 0.2 }
      # regulators = standing + standingPerLevel·safety research − standingPerEra·era
      standing: 50
      standingPerLevel: 8
      standingPerEra: 5
      # compliance = capability·complianceRate·(1 + compliancePerEra·era) / 100
      complianceRate: 90000
      compliancePerEra: 0.5
      # The safety record moves toward the deployed model's safety and `recordGrace` more.
      recordGrace: 20
      recordSpeed: 0.08
      opinionSpeed: 0.12
      opinionFromMood: 0.4
      # Below this, regulators close the company.
      closedBelow: 25

    # The chance at each check is `chance` for each point of safety short of `safeAt`.
    incidents: { safeAt: 40, every: 60, chance: 0.012, record: 18, opinion: 14, leave: 0.1, fine: 0.6 }

    economy:
      # A company that is overdrawn for this long is bankrupt.
      graceMonths: 3
      # In away time, a company is put on hold once its runway or reputation is less than these.
      holdMonths: 6
      holdReputation: 38

    data: { crawl: 250000000, perSubscriber: 60000 }

    datasets:
      - { id: forums, name: Forum archives, era: 1, tokens: 10000000000, price: 120000, opinion: 0 }
      - { id: books, name: Licensed books, era: 1, tokens: 60000000000, price: 600000, opinion: 0 }
      - { id: scrape, name: Unlicensed scrape, era: 1, tokens: 300000000000, price: 900000, opinion: -7 }
      - { id: video, name: Video transcripts, era: 2, tokens: 500000000000, price: 3000000, opinion: 0 }
      - { id: synthetic, name: Synthetic lessons, era: 3, tokens: 3000000000000, price: 12000000, opinion: 0 }

    race:
      # Deploy a model with this score, and go public, before a rival's gets there.
      goal: 380
      # What a rival launches in turn, and the months that each takes at a pace of 1.
      milestones:
        - { score: 18, months: 0 }
        - { score: 34, months: 8 }
        - { score: 60, months: 9 }
        - { score: 100, months: 10 }
        - { score: 160, months: 11 }
        - { score: 250, months: 13 }
        - { score: 380, months: 16 }
      # Each launch's time and score vary by up to these shares.
      timeLuck: 0.35
      scoreLuck: 0.1
      # A rival's answer to the player lasts this long.
      answerMonths: 5
      # In away time, rivals wait once one leads the player, or would win within this many months.
      awayNotice: 15
      # A rival costs `price`·score², and brings `subscribers`·score and its researchers.
      price: 4000
      subscribers: 300
      researchers: 10

    # `pace` is how fast a rival launches. When the player pulls ahead, it cuts the wait for its next launch by `rush`,
    # and its answer multiplies compliance costs, the fair price or the fair API price.
    rivals:
      - { id: heedwell, name: Heedwell Institute, style: Safety-first, pace: 0.92, rush: 0.1, compliance: 1.6, price: 1, apiPrice: 1, answer: lobbies for stricter audits }
      - { id: zoomlark, name: Zoomlark, style: Move-fast, pace: 1, rush: 0.45, compliance: 1, price: 1, apiPrice: 1, answer: rushes its next launch }
      - { id: omnibruck, name: Omnibruck Systems, style: Big-tech, pace: 1.02, rush: 0.3, compliance: 1, price: 0.88, apiPrice: 1, answer: starts a price war }
      - { id: freeloom, name: Freeloom Collective, style: Open-source, pace: 0.9, rush: 0.25, compliance: 1, price: 1, apiPrice: 0.75, answer: gives its weights away }

    # Investors pay `dilution` of the valuation for that share of the company.
    rounds:
      - { name: Seed round, era: 0, revenue: 40000, subscribers: 2000, reputation: 40, dilution: 0.2 }
      - { name: Series A, era: 1, revenue: 300000, subscribers: 13000, reputation: 42, dilution: 0.18 }
      - { name: Series B, era: 1, revenue: 1100000, subscribers: 40000, reputation: 46, dilution: 0.16 }
      - { name: Series C, era: 2, revenue: 3000000, subscribers: 120000, reputation: 50, dilution: 0.14 }
      - { name: Series D, era: 2, revenue: 6500000, subscribers: 250000, reputation: 52, dilution: 0.12 }
      - { name: IPO, era: 3, revenue: 12000000, subscribers: 450000, reputation: 55, dilution: 0.1 }

    # valuation = revenue·monthly revenue + subscriber·subscribers + capability·best capability²
    valuation: { revenue: 24, subscriber: 150, capability: 7000 }

# The research tree. A researcher at an effectiveness of 1 makes a point a month. The rest of `data`
# adds to `company.perks`.
unlock:
  scaling:
    name: Scaling laws
    description: +3 capability
    tree: research
    data: { points: 3, capability: 3 }
  attention:
    name: Sparse attention
    description: +6 capability
    tree: research
    requires: [scaling]
    when: company.era >= 1
    data: { points: 16, capability: 6 }
  experts:
    name: Mixture of experts
    description: +12 capability
    tree: research
    requires: [attention]
    when: company.era >= 2
    data: { points: 110, capability: 12 }
  reasoning:
    name: Long reasoning
    description: +22 capability
    tree: research
    requires: [experts]
    when: company.era >= 3
    data: { points: 330, capability: 22 }
  kernels:
    name: Fused kernels
    description: Training 15% faster
    tree: research
    data: { points: 5, training: 0.15 }
  pipelines:
    name: Pipelined training
    description: Training 30% faster
    tree: research
    requires: [kernels]
    when: company.era >= 1
    data: { points: 55, training: 0.3 }
  batching:
    name: Smart batching
    description: Serves 20% more
    tree: research
    data: { points: 5, serving: 0.2 }
  quantising:
    name: Quantisation
    description: Serves 30% more
    tree: research
    requires: [batching]
    when: company.era >= 1
    data: { points: 35, serving: 0.3 }
  distilling:
    name: Distillation
    description: Serves 40% more
    tree: research
    requires: [quantising]
    when: company.era >= 2
    data: { points: 170, serving: 0.4 }
  feedback:
    name: Feedback loops
    description: Twice the user data
    tree: research
    requires: [batching]
    when: company.era >= 1
    data: { points: 20, data: 1 }
  assistants:
    name: Personal assistants
    description: Reaches 15% more people
    tree: research
    requires: [feedback]
    when: company.era >= 2
    data: { points: 130, reach: 0.15 }
  red-teams:
    name: Red teams
    description: Safety research 1
    tree: research
    data: { points: 7, safety: 1 }
  charters:
    name: Model charters
    description: Safety research 2
    tree: research
    requires: [red-teams]
    when: company.era >= 1
    data: { points: 40, safety: 1 }
  probes:
    name: Interpretability
    description: Safety research 3
    tree: research
    requires: [charters]
    when: company.era >= 2
    data: { points: 140, safety: 1 }
  oversight:
    name: Scalable oversight
    description: Safety research 4
    tree: research
    requires: [probes]
    when: company.era >= 3
    data: { points: 300, safety: 1 }

# In these, `event` is `company.report`.
achievement:
  first-light:
    name: First light
    description: Train a model.
    symbol: bolt
    order: 1
    when: event.trained >= 1
  open-doors:
    name: Open for business
    description: Deploy a model.
    symbol: rocket
    order: 2
    when: event.score > 0
  believers:
    name: Believers
    description: Raise a funding round.
    symbol: coins
    order: 3
    when: event.rounds >= 1
  crowd:
    name: A crowd
    description: Have 10,000 subscribers.
    symbol: users
    order: 4
    when: event.subscribers >= 10000
    progress: event.subscribers / 10000
  black:
    name: In the black
    description: Make a profit of $100,000 a month.
    symbol: chart
    order: 5
    when: event.profit >= 100000
    progress: max(event.profit, 0) / 100000
  commons:
    name: For everyone
    description: Open-source a model.
    symbol: box
    order: 6
    when: event.opened >= 1
  ahead:
    name: Clear water
    description: Outscore every rival by half.
    symbol: flag
    order: 7
    when: event.score >= 1.5 * event.lead and event.era > 0
  hum:
    name: The big hum
    description: Run 1,000 GPUs.
    symbol: server
    order: 8
    when: event.gpus >= 1000
    progress: event.gpus / 1000
  scholar:
    name: Well read
    description: Finish ten research projects.
    symbol: book
    order: 9
    when: event.researched >= 10
    progress: event.researched / 10
  beloved:
    name: Household name
    description: Reach a reputation of 70.
    symbol: heart
    order: 10
    when: event.reputation >= 70
    progress: event.reputation / 70
  careful:
    name: Belt and braces
    description: Deploy a model with a safety of 80.
    symbol: shield
    order: 11
    when: event.safety >= 80
    progress: event.safety / 80
  shopping:
    name: If you can't beat them
    description: Buy a rival.
    symbol: cart
    order: 12
    when: event.bought >= 1
  bell:
    name: Ring the bell
    description: Take the company public.
    symbol: bell
    order: 13
    when: event.rounds >= 6
    progress: event.rounds / 6
  unicorn:
    name: Unicorn
    description: Be valued at a billion dollars.
    symbol: star
    order: 14
    when: event.valuation >= 1000000000
    progress: event.valuation / 1000000000
  nation:
    name: A small nation
    description: Have a million subscribers.
    symbol: globe
    order: 15
    when: event.subscribers >= 1000000
    progress: event.subscribers / 1000000
