sound:
  good-news:
    notes:
      - { wave: sine, frequency: 660, duration: 0.09, gain: 0.12 }
      - { wave: sine, frequency: 990, duration: 0.18, gain: 0.12 }
  bad-news:
    notes: [{ wave: triangle, frequency: 260, duration: 0.25, gain: 0.12, slide: -70 }]
