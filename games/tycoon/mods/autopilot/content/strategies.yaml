strategy:
  sprinter:
    description: Puts speed before safety, scrapes its data and puts training before its customers.
    research: [kernels, scaling, batching, pipelines, red-teams, attention, experts, quantising, feedback, distilling, reasoning, charters, assistants, probes]
    data: [forums, books, scrape, video, synthetic]
    price: 21
    pay: generous
    split: 70
    policy: degrade
    redundancy: 0
    tuning: none
    open: false
    reserve: 2.6
    spareResearchers: 0.8
  steward:
    description: Does its safety research first, pays well, buys its data and keeps spares and cash.
    research: [red-teams, scaling, batching, charters, kernels, attention, quantising, feedback, probes, experts, assistants, oversight, pipelines, distilling, reasoning]
    data: [forums, books, video, synthetic]
    price: 22
    pay: generous
    split: 50
    policy: queue
    redundancy: 1
    tuning: none
    open: false
    reserve: 3
    spareResearchers: 0.8
  commons:
    description: Open-sources every model, and researches cheap serving for the crowd that it draws.
    research: [batching, scaling, red-teams, kernels, feedback, quantising, attention, pipelines, assistants, distilling, experts, charters, reasoning, probes]
    data: [forums, books, video, synthetic]
    price: 22
    pay: market
    split: 60
    policy: enterprise
    redundancy: 1
    tuning: none
    open: true
    reserve: 2
    spareResearchers: 0.6
