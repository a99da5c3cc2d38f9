sound:
  bugle:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 523, duration: 0.1, gain: 0.25 }
      - { wave: triangle, frequency: 659, duration: 0.28, gain: 0.25 }
  drums:
    notes:
      - { wave: triangle, frequency: 150, duration: 0.08, gain: 0.4, slide: -70 }
      - { wave: noise, frequency: 1800, duration: 0.05, gain: 0.08 }
      - { wave: triangle, frequency: 150, duration: 0.12, gain: 0.4, slide: -80 }
  alarm:
    notes:
      - { wave: sawtooth, frequency: 311, duration: 0.14, gain: 0.08 }
      - { wave: sawtooth, frequency: 233, duration: 0.26, gain: 0.08, slide: -12 }
  hammer:
    notes:
      - { wave: square, frequency: 740, duration: 0.03, gain: 0.07 }
      - { wave: sine, frequency: 440, duration: 0.07, gain: 0 }
      - { wave: square, frequency: 740, duration: 0.03, gain: 0.07 }
      - { wave: triangle, frequency: 988, duration: 0.16, gain: 0.15 }
  coins:
    notes:
      - { wave: sine, frequency: 1568, duration: 0.04, gain: 0.05 }
      - { wave: sine, frequency: 2093, duration: 0.1, gain: 0.05 }
  whoosh:
    notes:
      - { wave: noise, frequency: 400, duration: 0.7, gain: 0.18, slide: 2600 }
  boom:
    notes:
      - { wave: triangle, frequency: 110, duration: 0.08, gain: 0.5, slide: -60 }
      - { wave: noise, frequency: 700, duration: 0.25, gain: 0.5, slide: -350 }
      - { wave: noise, frequency: 350, duration: 0.9, gain: 0.4, slide: -330 }
  knock:
    notes:
      - { wave: sine, frequency: 587, duration: 0.1, gain: 0.12 }
      - { wave: sine, frequency: 740, duration: 0.16, gain: 0.12 }
  accord:
    notes:
      - { wave: sine, frequency: 523, duration: 0.1, gain: 0.15 }
      - { wave: sine, frequency: 659, duration: 0.1, gain: 0.15 }
      - { wave: sine, frequency: 784, duration: 0.3, gain: 0.15 }
  fanfare:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.14, gain: 0.28 }
      - { wave: triangle, frequency: 523, duration: 0.14, gain: 0.28 }
      - { wave: triangle, frequency: 659, duration: 0.14, gain: 0.28 }
      - { wave: triangle, frequency: 784, duration: 0.3, gain: 0.28 }
      - { wave: triangle, frequency: 659, duration: 0.14, gain: 0.28 }
      - { wave: triangle, frequency: 784, duration: 0.7, gain: 0.28 }
