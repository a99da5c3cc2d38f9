# Model-labelled paraphrases for games/adventure. Each scene types its route on from the last one's,
# and then tries each line by itself. After a line stands the plain command that it means.
- route: []
  lines:
    have a butchers at the memo: examine memo
    what does the ledger say?: examine ledger
    slide the drawer out: open drawer
    help myself to the waders: take waders
    let's get out of here: go out
    what am I carrying?: inventory
    remind me what this room is like: look
    study the tide chart closely: examine chart
- route: [open drawer, take all]
  lines:
    pull the waders on: wear waders
    squint at the rubber stamp: examine stamp
- route: [wear waders, out]
  lines:
    strike up a conversation with the captain: talk to captain
    take the steps down to the sand: go down
    wander off to the east: go east
    pop back inside: go in
    what's the cat up to: examine cat
    gaze up at the moon: examine moon
- route: [talk to captain]
  lines:
    tell him the sea has gone: "1"
    could you lend me that rope and bucket?: "2"
    see you later: "3"
- route: [goodbye, down]
  lines:
    is the whale all right?: examine whale
    clamber back up: go up
    see what's written on the sign: examine sign
    turn out my pockets: inventory
- route: [startle cuttlefish]
  lines:
    thump the stamp down on the form: stamp form
    make the form official: stamp form
- route: [stamp form, up]
  lines:
    present the captain with the certificate: give certificate to captain
    let the captain have the paperwork: give certificate to captain
- route: [give certificate to captain]
  lines:
    I'll have that rope: take rope
    nick the bucket: take bucket
- route: [take rope, take bucket]
  lines:
    knot the rope onto the bucket: tie rope to bucket
    lash bucket and rope together: tie rope to bucket
- route: [tie rope to bucket, east]
  lines:
    draw some water from the well with the bucket: lower bucket into well
    size up the goat: examine goat
    retrace my steps westward: go west
    anything interesting on the notice board?: examine board
- route: [lower bucket into well, west, down]
  lines:
    douse the whale: pour water on whale
    give the poor whale a good soaking: pour water on whale
- route: [pour water on whale, east]
  lines:
    pocket the salt: take salt
    figure out what the capstan is for: examine capstan
    scrap that last move: undo
- route: [take salt, west, up, east, in]
  lines:
    have a word with Mrs Brill: talk to brill
    let Mrs Brill keep the stamp: give stamp to brill
    leave the pub: go out
- route: [give stamp to brill]
  lines:
    get the lantern burning from the fire: light lantern
- route: [light lantern, out, west, down, east, in, say kippers]
  lines:
    swipe the crank: take crank
    stow the biscuit in my bag: take biscuit
- route: [take crank, take biscuit, out, west, up, east]
  lines:
    tempt the goat with the biscuit: give biscuit to goat
- route: [give biscuit to goat, west, down, east]
  lines:
    rope the goat up to the capstan: tie goat to capstan
- route: [tie goat to capstan, west, up, east, east]
  lines:
    dust the brambles with salt: sprinkle salt on brambles
- route: [sprinkle salt on brambles, in]
  lines:
    slot the crank into the engine: put crank in engine
