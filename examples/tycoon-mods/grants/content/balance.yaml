patch:
  - company:balance: company:rules
    set: { start.cash: 2000000 }
unlock:
  audits: { name: Public audits, tree: research, data: { points: 12, safety: 1 } }
