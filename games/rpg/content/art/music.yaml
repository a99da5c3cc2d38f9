# Every tune but the fight grows from the harbour's first four notes: up a fourth, then step by step.
music:
  harbour:
    tempo: 132
    beats: 3
    voices:
      - instrument: flute
        gain: 0.6
        notes:
          - &opening D4 G4 A4 | B4 - [A4 G4] | E5 - C5 | D5 - B4
          - C5 [B4 A4] G4 | B4 - G4 | A4 E4 G4 | F#4 - .
          - *opening
          - C5 E5 C5 | B4 G4 B4 | A4 [B4 A4] F#4 | G4 - .
          - B4 E5 F#5 | G5 - E5 | F#5 - D5 | B4 - . | C5 E5 G5 | D5 - B4 | C#5 E5 C#5 | D5 - .
          - *opening
          - C5 E5 G5 | D5 B4 G4 | A4 [C5 B4] A4 | G4 - -
      - instrument: harp
        gain: 0.4
        pan: -0.3
        notes:
          - &rocking . B3+D4 B3+D4 | % | . C4+E4 C4+E4 | . B3+D4 B3+D4
          - . C4+E4 C4+E4 | . B3+E4 B3+E4 | . A3+C4 A3+C4 | . A3+D4 A3+C4
          - *rocking
          - &home . C4+E4 C4+E4 | . B3+D4 B3+D4 | . A3+C4 A3+C4 | G3 B3 D4
          - E3 B3 E4 | G4 E4 B3 | B3 D4 F#4 | B3 D4 F#4 | C4 E4 G4 | G3 B3 D4 | A3 C#4 E4 | D4 A3 F#3
          - *rocking
          - *home
      - instrument: bass
        gain: 0.5
        notes:
          - &ground G2 - . | D2 - . | C3 - . | G2 - .
          - C3 - . | E2 - . | A2 - . | D2 - F#2
          - *ground
          - &rest C3 - . | D3 - . | D2 - . | G2 - .
          - E2 - - | E2 - - | B2 - - | B2 - - | C3 - - | G2 - - | A2 - - | D2 E2 F#2
          - *ground
          - *rest

  kettle:
    tempo: 108
    beats: 2
    voices:
      - instrument: reed
        gain: 0.5
        notes:
          - &jig A4 D5 E5 F#5 - D5 | G5 F#5 E5 F#5 - D5
          - B4 D5 B4 A4 F#4 A4 | B4 C#5 D5 E5 - .
          - *jig
          - B4 G5 E5 A5 E5 C#5 | D5 - A4 D5 - .
          - &turn F#5 - B4 B4 C#5 D5 | E5 - A4 A4 B4 C#5
          - D5 B4 G4 D5 A4 F#4 | G4 A4 B4 A4 - .
          - *turn
          - D5 E5 F#5 G5 E5 C#5 | D5 - - . . .
      - instrument: piano
        gain: 0.35
        pan: 0.3
        notes:
          - &vamp D3 . F#3+A3 A2 . F#3+A3 | G2 . G3+B3 D3 . F#3+A3 | G2 . G3+B3 D3 . F#3+A3 | E3 . G3+B3 A2 . E3+A3
          - D3 . F#3+A3 A2 . F#3+A3 | G2 . G3+B3 D3 . F#3+A3 | G2 . G3+B3 A2 . E3+A3 | D3 . A2 D3 . .
          - &minor B2 . F#3+B3 B2 . F#3+B3 | A2 . E3+A3 A2 . E3+A3
          - G2 . G3+B3 D3 . F#3+A3 | E3 . G3+B3 A2 . E3+A3
          - *minor
          - G2 . G3+B3 A2 . E3+A3 | D3 . A2 D3 . .
      - { instrument: drums, gain: 0.25, notes: "k . h? t . h?" }

  bramblewood:
    tempo: 104
    voices:
      - instrument: reed
        gain: 0.45
        notes:
          - &setting-out B3 E4 [F#4 G4] A4 | B4 - - [A4 G4] | A4 C#5 [B4 A4] F#4 | E4 - - .
          - G4 B4 D5 [C#5 B4] | A4 - F#4 D4 | E4 [F#4 G4] A4 G4 | F#4 - - .
          - *setting-out
          - E5 - D5 B4 | D5 - A4 F#4 | G4 [A4 B4] F#4 D4 | E4 - - .
      - instrument: harp
        gain: 0.4
        pan: 0.3
        notes:
          - &leaves E3 B3 E4 B3 G3 B3 E4 B3 | % | A2 E3 A3 E3 C#4 E3 A3 E3 | E3 B3 E4 B3 G3 B3 E4 B3
          - G3 B3 D4 B3 G3 B3 D4 B3 | D3 A3 D4 A3 F#3 A3 D4 A3 | C3 G3 C4 G3 E3 G3 C4 G3 | B2 F#3 B3 F#3 D4 F#3 B3 F#3
          - *leaves
          - C3 G3 C4 G3 E3 G3 C4 G3 | D3 A3 D4 A3 F#3 A3 D4 A3 | G3 B3 D4 B3 D3 A3 D4 A3 | E3 B3 E4 B3 E3 - - -
      - { instrument: drums, gain: 0.25, notes: "k . h? . t . h? h? | k . h? k t . h? ." }

  starsand:
    tempo: 100
    voices:
      - instrument: bell
        gain: 0.4
        notes:
          - &tide C5 - - F5 - G5 A5 - | - - G5 F5 D5 - . . | D5 - - F5 - D5 C5 - | A4 - - - . . . .
          - Bb4 - - D5 - F5 A5 - | G5 - - E5 - C5 . . | D5 - E5 F5 - A5 G5 - | - - - - . . . .
          - *tide
          - Bb5 - - A5 - F5 D5 - | C5 - - E5 - G5 . . | F5 - - C5 - A4 F4 - | - - - - . . . .
      - instrument: harp
        gain: 0.35
        pan: -0.3
        notes:
          - &sway F2 . A3+C4 F3 . A3+C4 C3 . | D3 . A3+D4 D3 . A3+D4 A2 . | Bb2 . Bb3+D4 Bb2 . Bb3+D4 F3 . | F2 . A3+C4 F3 . A3+C4 C3 .
          - &lean G2 . Bb3+D4 G2 . Bb3+D4 D3 . | C3 . G3+C4 C3 . G3+C4 G2 .
          - Bb2 . Bb3+D4 Bb2 . Bb3+D4 F3 . | C3 . G3+C4 C3 . G3+C4 E3 .
          - *sway
          - *lean
          - F2 . A3+C4 F3 . A3+C4 C3 . | F2 . A3+C4 F3 - - . .
      - { instrument: drums, gain: 0.2, notes: "t . h? t . h? h h?" }

  glassworks:
    tempo: 66
    voices:
      - instrument: bell
        gain: 0.6
        pan: 0.3
        notes:
          - A4 D5 E5 F5 | - - . . | . . E5? Bb4? | A4 - . . | A4 D5 E5 F5 | A5 - G#5 - | . F5? E5? D5? | C#5 - . .
          - . . . . | D6? . A5? . | Bb4 D5 G5 F5 | E5 - . . | F5 E5 D5 Bb4 | A4 - G4 - | A4 - C#5 - | D5 - . .
      - instrument: strings
        gain: 0.6
        notes: D3+A3 | - | G2+Bb3 | D3+A3 | D3+F3 | D3+B3 | Bb2+F3 | A2+E3 | D3+A3 | - | G2+Bb3 | A2+E3 | Bb2+F3 | G2+D3 | A2+E3 | D3+A3
      - { instrument: drums, gain: 0.5, notes: "k k? . . . . . . | . . . ." }

  wings:
    tempo: 148
    voices:
      - instrument: brass
        gain: 0.45
        notes:
          - &dive D5 - - A4 D5 E5 F5 - | E5 D5 C5 - A4 - . .
          - Bb4 - - F4 Bb4 C5 D5 - | C#5 - E5 - A4 - . .
          - *dive
          - G5 - F5 E5 F5 - E5 D5 | E5 - C#5 - A5 - - .
          - Bb5 - A5 G5 | A5 - F5 D5 | G5 - F5 E5 | F5 - D5 A4 | Bb4 D5 G5 Bb5 | A5 F5 D5 F5 | E5 - G#5 - | A5 - - .
      - instrument: bass
        gain: 0.5
        notes:
          - &d D2 D2 D3 D2 D2 D3 D2 D3
          - &a A2 A2 E2 A2 A2 E2 A2 E2
          - &b Bb2 Bb2 F2 Bb2 Bb2 F2 Bb2 F2
          - *a
          - *d
          - *a
          - &g G2 G2 D2 G2 G2 D2 G2 D2
          - *a
          - *g
          - *d
          - *a
          - *d
          - *g
          - *b
          - E2 E2 B2 E2 E2 B2 E2 B2
          - *a
      - { instrument: drums, gain: 0.4, notes: "k h s h k k s h | % | % | k h s h k s [t t] [s s]" }

  keeper:
    tempo: 84
    beats: 3
    voices:
      - instrument: bell
        gain: 0.6
        notes: D5 G5 A5 | B5 - [A5 G5] | E5 - G5 | D5 - - | C5 E5 A5 | G5 - D5 | E5 G5 F#5 | G5 - -
      - instrument: strings
        gain: 0.5
        notes: G3+B3 | E3+B3 | C3+G3 | B2+G3 | A2+E3 | B2+G3 | D3+A3 | G2+D3+B3
