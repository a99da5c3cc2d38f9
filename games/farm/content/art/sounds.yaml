# Sound effects. The notes of a sound play one after another.
sound:
  till:
    notes:
      - { wave: triangle, frequency: 150, duration: 0.05, gain: 0.35, slide: -80 }
      - { wave: noise, frequency: 600, duration: 0.09, gain: 0.12, slide: -350 }

  plant:
    notes:
      - { wave: sine, frequency: 330, duration: 0.05, gain: 0.22, slide: 110 }
      - { wave: sine, frequency: 520, duration: 0.08, gain: 0.18, slide: 140 }

  splash:
    notes:
      - { wave: noise, frequency: 2400, duration: 0.12, gain: 0.07, slide: -900 }
      - { wave: sine, frequency: 620, duration: 0.04, gain: 0.12, slide: 380 }
      - { wave: sine, frequency: 820, duration: 0.04, gain: 0.09, slide: 460 }
      - { wave: noise, frequency: 1500, duration: 0.1, gain: 0.04, slide: -700 }

  harvest:
    notes:
      - { wave: sine, frequency: 280, duration: 0.05, gain: 0.25, slide: 320 }
      - { wave: triangle, frequency: 659, duration: 0.06, gain: 0.22 }
      - { wave: triangle, frequency: 784, duration: 0.06, gain: 0.22 }
      - { wave: triangle, frequency: 1047, duration: 0.14, gain: 0.22 }

  coin:
    notes:
      - { wave: triangle, frequency: 1175, duration: 0.05, gain: 0.2 }
      - { wave: triangle, frequency: 1568, duration: 0.05, gain: 0.2 }
      - { wave: triangle, frequency: 2349, duration: 0.14, gain: 0.2 }

  buy:
    notes:
      - { wave: triangle, frequency: 784, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 587, duration: 0.06, gain: 0.2 }
      - { wave: triangle, frequency: 988, duration: 0.14, gain: 0.2 }

  talk:
    notes:
      - { wave: triangle, frequency: 392, duration: 0.045, gain: 0.16, slide: 30 }
      - { wave: triangle, frequency: 494, duration: 0.045, gain: 0.14, slide: -30 }
      - { wave: triangle, frequency: 440, duration: 0.06, gain: 0.14, slide: 20 }

  cluck:
    notes:
      - { wave: triangle, frequency: 620, duration: 0.05, gain: 0.2, slide: -220 }
      - { wave: sine, frequency: 400, duration: 0.05, gain: 0 }
      - { wave: triangle, frequency: 660, duration: 0.05, gain: 0.2, slide: -240 }
      - { wave: sine, frequency: 400, duration: 0.06, gain: 0 }
      - { wave: triangle, frequency: 600, duration: 0.13, gain: 0.2, slide: 320 }

  moo:
    notes:
      - { wave: sawtooth, frequency: 104, duration: 0.16, gain: 0.07, slide: 30 }
      - { wave: sawtooth, frequency: 134, duration: 0.3, gain: 0.09, slide: -8 }
      - { wave: sawtooth, frequency: 126, duration: 0.28, gain: 0.06, slide: -34 }

  meow:
    notes:
      - { wave: triangle, frequency: 620, duration: 0.11, gain: 0.14, slide: 300 }
      - { wave: triangle, frequency: 920, duration: 0.26, gain: 0.16, slide: -360 }

  whistle:
    notes:
      - { wave: sine, frequency: 1250, duration: 0.13, gain: 0.13, slide: 550 }
      - { wave: sine, frequency: 1500, duration: 0.04, gain: 0 }
      - { wave: sine, frequency: 1400, duration: 0.09, gain: 0.12, slide: -150 }
      - { wave: sine, frequency: 1250, duration: 0.2, gain: 0.13, slide: 750 }

  fanfare:
    notes:
      - { wave: triangle, frequency: 523, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 659, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 784, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 880, duration: 0.22, gain: 0.25 }
      - { wave: triangle, frequency: 784, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 880, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 988, duration: 0.12, gain: 0.25 }
      - { wave: triangle, frequency: 1047, duration: 0.55, gain: 0.25 }

  morning:
    file: assets/morning.wav
    gain: 0.4
