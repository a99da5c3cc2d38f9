sound:
  swing:
    notes:
      - { wave: noise, frequency: 2200, duration: 0.11, gain: 0.09, slide: -1600 }
  hit:
    notes:
      - { wave: square, frequency: 220, duration: 0.04, gain: 0.12, slide: -90 }
      - { wave: noise, frequency: 900, duration: 0.07, gain: 0.12, slide: -500 }
  hurt:
    notes:
      - { wave: sawtooth, frequency: 330, duration: 0.08, gain: 0.14, slide: -140 }
      - { wave: square, frequency: 170, duration: 0.12, gain: 0.1, slide: -70 }
  defeat:
    notes:
      - { wave: square, frequency: 392, duration: 0.05, gain: 0.08, slide: -60 }
      - { wave: square, frequency: 262, duration: 0.05, gain: 0.08, slide: -60 }
      - { wave: noise, frequency: 700, duration: 0.16, gain: 0.09, slide: -500 }
  faint:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.22, gain: 0.25 }
      - { wave: triangle, frequency: 349, duration: 0.22, gain: 0.25 }
      - { wave: triangle, frequency: 311, duration: 0.22, gain: 0.25 }
      - { wave: triangle, frequency: 262, duration: 0.22, gain: 0.25 }
  level-up:
    notes:
      - { wave: triangle, frequency: 587, duration: 0.08, gain: 0.24 }
      - { wave: triangle, frequency: 784, duration: 0.08, gain: 0.24 }
      - { wave: triangle, frequency: 880, duration: 0.08, gain: 0.24 }
      - { wave: triangle, frequency: 988, duration: 0.08, gain: 0.24 }
      - { wave: triangle, frequency: 1175, duration: 0.3, gain: 0.24 }
  fanfare:
    notes:
      - { wave: square, frequency: 294, duration: 0.12, gain: 0.09 }
      - { wave: square, frequency: 392, duration: 0.12, gain: 0.09 }
      - { wave: square, frequency: 440, duration: 0.12, gain: 0.09 }
      - { wave: square, frequency: 494, duration: 0.24, gain: 0.09 }
      - { wave: square, frequency: 440, duration: 0.1, gain: 0.09 }
      - { wave: square, frequency: 494, duration: 0.1, gain: 0.09 }
      - { wave: square, frequency: 784, duration: 0.45, gain: 0.09 }
  page:
    notes:
      - { wave: triangle, frequency: 784, duration: 0.07, gain: 0.18 }
      - { wave: triangle, frequency: 1175, duration: 0.14, gain: 0.18 }
  talk:
    notes:
      - { wave: triangle, frequency: 440, duration: 0.03, gain: 0.12, slide: 60 }
      - { wave: triangle, frequency: 520, duration: 0.03, gain: 0.1, slide: -40 }
  coin:
    notes:
      - { wave: square, frequency: 1319, duration: 0.05, gain: 0.06 }
      - { wave: square, frequency: 1760, duration: 0.14, gain: 0.06 }
  pick-up:
    notes:
      - { wave: sine, frequency: 520, duration: 0.05, gain: 0.2, slide: 260 }
      - { wave: sine, frequency: 880, duration: 0.07, gain: 0.16, slide: 200 }
  door:
    notes:
      - { wave: sawtooth, frequency: 110, duration: 0.12, gain: 0.06, slide: 50 }
      - { wave: noise, frequency: 260, duration: 0.07, gain: 0.16, slide: -120 }
  oars:
    notes:
      - { wave: noise, frequency: 900, duration: 0.25, gain: 0.07, slide: -500 }
      - { wave: sine, frequency: 200, duration: 0.1, gain: 0 }
      - { wave: noise, frequency: 900, duration: 0.3, gain: 0.06, slide: -500 }
  splash:
    notes:
      - { wave: noise, frequency: 2000, duration: 0.14, gain: 0.08, slide: -1100 }
      - { wave: sine, frequency: 700, duration: 0.06, gain: 0.12, slide: 420 }
  bite:
    notes:
      - { wave: sine, frequency: 1047, duration: 0.05, gain: 0.22 }
      - { wave: sine, frequency: 1397, duration: 0.09, gain: 0.22 }
  sow:
    notes:
      - { wave: noise, frequency: 420, duration: 0.07, gain: 0.1, slide: -160 }
      - { wave: sine, frequency: 392, duration: 0.08, gain: 0.16, slide: 130 }
  clang:
    notes:
      - { wave: square, frequency: 1245, duration: 0.03, gain: 0.08 }
      - { wave: sine, frequency: 1865, duration: 0.16, gain: 0.14 }
      - { wave: square, frequency: 1245, duration: 0.03, gain: 0.08 }
      - { wave: sine, frequency: 2093, duration: 0.26, gain: 0.12 }
  kindle:
    notes:
      - { wave: noise, frequency: 300, duration: 0.3, gain: 0.12, slide: 1500 }
      - { wave: triangle, frequency: 587, duration: 0.1, gain: 0.2 }
      - { wave: triangle, frequency: 784, duration: 0.3, gain: 0.2 }
  gulp:
    notes:
      - { wave: sine, frequency: 260, duration: 0.07, gain: 0.25, slide: 160 }
      - { wave: sine, frequency: 300, duration: 0.07, gain: 0.25, slide: 200 }
      - { wave: triangle, frequency: 784, duration: 0.14, gain: 0.15 }
  shriek:
    notes:
      - { wave: sawtooth, frequency: 900, duration: 0.25, gain: 0.08, slide: 700 }
      - { wave: sawtooth, frequency: 1600, duration: 0.4, gain: 0.07, slide: -1100 }
  mew:
    notes:
      - { wave: triangle, frequency: 700, duration: 0.12, gain: 0.16, slide: 300 }
      - { wave: triangle, frequency: 1000, duration: 0.22, gain: 0.14, slide: -380 }
  gold-chime:
    notes:
      - { wave: sine, frequency: 587, duration: 0.6, gain: 0.25 }
  red-chime:
    notes:
      - { wave: sine, frequency: 784, duration: 0.6, gain: 0.25 }
  blue-chime:
    notes:
      - { wave: sine, frequency: 880, duration: 0.6, gain: 0.25 }
  green-chime:
    notes:
      - { wave: sine, frequency: 988, duration: 0.6, gain: 0.25 }
