hint:
  time:
    page: dashboard
    title: A month passes each minute
    text: Pause or speed up with the buttons at the top. Unless you pause, the company works on while you are away, and rivals catch up.
  gpus:
    page: infrastructure
    when: company.era == 0
    title: GPUs make compute
    text: A run needs a total amount of it, so more GPUs finish sooner. Once a model is deployed, its customers need compute too.
  projects:
    page: research
    when: company.era == 0
    title: Pick any open project
    text: Research costs only time. Safety research makes every later model safer, and pleases the regulators.
  training:
    page: models
    when: company.era == 0
    title: Start small
    text: A Spark is ready in about a minute and brings in your first customers. Each larger size scores about half as much again.
  pricing:
    page: market
    title: Price against quality
    text: A low price brings more subscribers and happier ones, but each needs compute. Falling behind the best rival makes them leave.
  hiring:
    page: talent
    title: Grow with the work
    text: Larger models need more researchers. The other departments need more people as subscribers and GPUs grow.
  tokens:
    page: data
    title: Stock up before a run
    text: A run takes several times its minimum if you have it, and the model is the better for it.
  rivals:
    page: competitors
    title: They notice you
    text: Pull ahead of a rival and it answers in its own way. In the last era you can buy one, which takes it out of the race.
  funding:
    page: finance
    title: Rounds pay by your valuation
    text: Each sells a fixed share of the company, so a round raised after a good launch brings in more.
