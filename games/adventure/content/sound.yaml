music:
  village:
    tempo: 132
    beats: 3
    voices:
      - instrument: flute
        notes: >-
          D5 - B4 | G4 - B4 | A4 - F#4 | D4 - - | E4 G4 C5 | B4 - G4 | A4 B4 C5 | A4 - - |
          D5 - B4 | G4 - B4 | E5 - C5 | A4 - - | B4 D5 B4 | A4 - F#4 | G4 - - | . . .
      - instrument: harp
        gain: 0.5
        notes: >-
          G2 B3+D4 B3+D4 | % | D3 A3+D4 A3+D4 | % | C3 G3+E4 G3+E4 | G2 B3+D4 B3+D4 | D3 A3+C4 A3+C4 | % |
          G2 B3+D4 B3+D4 | % | C3 G3+E4 G3+E4 | A2 A3+C4 A3+C4 | G2 B3+D4 B3+D4 | D3 A3+C4 A3+C4 | G2 B3+D4 B3+D4 | G2 . .
  shanty:
    tempo: 150
    beats: 3
    voices:
      - instrument: reed
        notes: >-
          A4 A4 A4 | D5 - A4 | G4 G4 A4 | F4 D4 . | F4 F4 G4 | A4 A4 C5 | D5 - C5 | A4 - . |
          D5 D5 D5 | C5 A4 F4 | G4 G4 F4 | E4 - C4 | D4 F4 A4 | G4 - E4 | D4! D4! . | . . .
      - instrument: bass
        gain: 0.7
        notes: >-
          D2 A2 A2 | % | C2 G2 G2 | D2 A2 A2 | F2 C3 C3 | % | G2 D3 D3 | A2 E3 E3 |
          D2 A2 A2 | F2 C3 C3 | C2 G2 G2 | % | D2 A2 A2 | A2 E3 E3 | D2 D2 . | . . .
      - { instrument: drums, gain: 0.35, notes: k h h }
  moon:
    tempo: 72
    beats: 4
    voices:
      - instrument: bell
        gain: 0.6
        notes: E5 - B4 - | C5 - G5 - | F#5 - D5 A4 | B4 - - - | E5 - G5 - | A5 - E5 C5 | B4 - D#5 F#5 | E5 - - -
      - instrument: harp
        gain: 0.5
        notes: E3 B3 G4 B3 | C3 G3 E4 G3 | D3 A3 F#4 A3 | G2 D3 B3 D3 | E3 B3 G4 B3 | A2 E3 C4 E3 | B2 F#3 D#4 F#3 | E3 B3 G4 B3
  indoors: { mood: calm }
  seabed: { mood: sad }
  wreck: { mood: eerie }

sound:
  points:
    notes:
      - { wave: square, frequency: 784, duration: 0.07, gain: 0.08 }
      - { wave: square, frequency: 1175, duration: 0.12, gain: 0.08 }
  thunk: { notes: [{ wave: triangle, frequency: 140, duration: 0.16, gain: 0.5, slide: -90 }] }
  splash: { notes: [{ wave: noise, frequency: 1400, duration: 0.35, gain: 0.2, slide: -900 }] }
  surf: { notes: [{ wave: noise, frequency: 300, duration: 2, gain: 0.25, slide: 900 }] }
