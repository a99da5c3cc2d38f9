temper:
  # Most bots are easy prey, so that a new player has someone to grow on.
  sleepy:
    weight: 5
    think: 7
    share: 30
    eager: 0.4
    ready: 0.9
    caution: 1.5
    seafaring: 0.05
    friendly: 0.7
    treachery: 0
  merchant:
    weight: 2
    think: 4
    share: 45
    ready: 0.75
    caution: 1.2
    seafaring: 0.3
    friendly: 0.7
    builds: [port, city, port, post, city, silo]
    fires: [sunburst, rocket]
  warlord:
    weight: 2
    think: 3.5
    share: 50
    ready: 0.65
    caution: 1
    friendly: 0.25
    treachery: 0.3
    builds: [city, post, port, city, silo]
    fires: [sunburst, rocket]

naming:
  realms:
    parts:
      - [Al, Bel, Bry, Cal, Cor, Dun, Eld, Fen, Gal, Har, Isk, Jor, Kel, Lor, Mar, Nor, Osk, Pel, Quel, Ros, Sar, Tor, Ul, Var, Wyn, Yar, Zel]
      - [adia, avar, beck, dor, ennia, eth, fell, gard, heim, ika, mark, mere, oria, ovar, reach, ussa, vale, wick]
