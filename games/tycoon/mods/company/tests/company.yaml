a first model brings in enough for a seed round:
  steps:
    - company.found: { name: Acme }
    - company.buyGpus: { site: garage, count: 40 }
    - company.train: { size: spark }
    - step: 80
    - event: modelReady
    - company.raise:
      refused: Needs revenue
    - company.deploy: { model: 1 }
    - step: 90
    - company.raise:
    - expect: company.report.equity == 0.8
