# One tune, dressed for each season. The stage's variant picks among them.
music:
  valley:
    tempo: 96
    voices:
      - instrument: flute
        gain: 0.6
        notes: &tune
          - &call E5 [G5 E5] D5 C5 | A4 - C5 D5 | E5 [G5 A5] G5 E5 | D5 - - .
          - &answer E5 [G5 E5] D5 C5 | A4 - C5 F5 | E5 [D5 C5] D5 B4 | C5 - - .
          - A5 - G5 F5 | G5 - E5 C5 | F5 [E5 D5] A4 C5 | B4 - D5 .
          - *answer
          - ". | . | . | ."
          - . . E5 G5 | A5 - F5 . | G5 - D5 . | E5 - - .
          - *call
          - *answer
      - instrument: harp
        gain: 0.35
        pan: -0.3
        notes: &ripple
          - &ripple-call |
            C3 G3 C4 E4 G4 E4 C4 G3 | F3 A3 C4 F4 A4 F4 C4 A3
            C3 G3 C4 E4 G4 E4 C4 G3 | G3 B3 D4 G4 B4 G4 D4 B3
          - &ripple-answer |
            A3 C4 E4 A4 E4 C4 A3 E3 | F3 A3 C4 F4 A4 F4 C4 A3
            G3 C4 E4 G4 G3 B3 D4 G4 | C3 G3 C4 E4 G4 - - -
          - |
            F3 A3 C4 F4 A4 F4 C4 A3 | E3 G3 C4 E4 G4 E4 C4 G3
            D3 A3 D4 F4 A4 F4 D4 A3 | G3 B3 D4 G4 B4 G4 D4 B3
          - *ripple-answer
          - *ripple-call
          - *ripple-answer
          - *ripple-call
          - *ripple-answer
      - instrument: bass
        gain: 0.4
        notes: &ground
          - &ground-call C2 G2 | F2 A2 | C2 E2 | G2 B1
          - &ground-answer A2 E2 | F2 A2 | G2 G2 | C2 -
          - F2 A2 | E2 C2 | D2 F2 | G2 B1
          - *ground-answer
          - *ground-call
          - *ground-answer
          - *ground-call
          - *ground-answer

  valley-summer:
    tempo: 116
    voices:
      - { instrument: reed, gain: 0.6, transpose: 2, notes: *tune }
      - { instrument: piano, gain: 0.3, pan: 0.3, transpose: 2, notes: *ripple }
      - { instrument: bass, gain: 0.45, transpose: 2, notes: *ground }
      - { instrument: drums, gain: 0.3, notes: k h s h? k h s h? | k h s h? k k s h }

  valley-autumn:
    tempo: 82
    voices:
      - { instrument: piano, gain: 0.6, transpose: -5, notes: *tune }
      - { instrument: harp, gain: 0.3, pan: -0.3, transpose: -5, notes: *ripple }
      - { instrument: strings, gain: 0.5, pan: 0.3, transpose: 7, notes: *ground }

  valley-winter:
    tempo: 66
    voices:
      - { instrument: bell, gain: 0.65, transpose: 5, notes: *tune }
      - { instrument: piano, gain: 0.22, pan: -0.3, transpose: 5, notes: *ripple }
      - { instrument: strings, gain: 0.45, pan: 0.3, transpose: 17, notes: *ground }
