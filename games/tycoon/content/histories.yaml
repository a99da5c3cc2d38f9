history:
  cash: { limit: 1000 }
  revenue: { limit: 1000 }
  costs: { limit: 1000 }
  valuation: { limit: 1000 }
  subscribers: { limit: 500 }
  reputation: { limit: 500 }
  score: { limit: 500 }
  lead: { limit: 500 }
