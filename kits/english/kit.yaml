description: The verbs, directions and standard replies of a parser adventure in English.

# A game adds where the hero starts: `room: { start: { room } }`.
plugins:
  room: { offer: false }
  flag:
  item: { hotbar: false, bag: false }
  dialogue: { popup: false }
  story:
  parser:
    ignore: [the, a, an, my, some, this, that, these, those, of, please, kindly, just, now]
    openings: [i want to, i would like to, i'd like to, i will, i'll, can i, could i, may i, let me, let's, try to, i]
    here: [here, room]
    it: [it, them]
    him: [him, her]
    all: [all, everything]
    except: [except, but]
    and: [and]
    then: [then]
    again: [again, g]
    one: [one]
    endings: [s, es]
    ordinals: [first, second, third, fourth, fifth]
