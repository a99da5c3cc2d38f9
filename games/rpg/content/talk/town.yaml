dialogue:
  odda:
    start:
      branch:
        - { when: not flag.get("met-odda"), goto: arrival }
        - { when: flag.get("home"), goto: after }
        - { when: flag.get("lamp-lit"), goto: homecoming }
      say:
        - { text: Oil. Then lens. Then flame. I have not changed the order., when: quest.done("oil") == 0 }
        - { text: Hesper. The smithy. East of the square. Follow the shouting., when: quest.status("lens") == "open" }
        - { text: Still cracked. I go up and check., when: quest.phase("lens") > 0 }
        - { text: "Bring it home, Wren. Bring yourself too, if it is no trouble.", when: quest.phase("flame") > 0 }
        - { text: Whatever you have for me goes under Missions. I like things filed., when: 'quest.status("oil") == "ready" or quest.status("lens") == "ready"' }
      choices:
        - text: How long can the boats wait?
          say: They have water, biscuit and a great deal of fish. They will last. They will be insufferable, but they will last. Do it properly.
        - text: Have you kept the light long?
          say:
            - Forty-one years. It never went out once.
            - I was asleep. Twenty minutes, in the chair. You may as well hear it from me.
        - text: Where does everyone go at night?
          say: The Drowned Kettle. Red roof. If you cannot find someone after dark, they are in there, not helping.
        - text: I'll get on.
    arrival:
      say:
        - You are Wren. The new lamplighter. You are shorter than your letter.
        - I am Odda. I keep the light. You will notice that I am not keeping it very well.
      choices:
        - { text: What happened to it?, goto: trouble }
        - { text: I thought it was meant to be lit., say: "Good. Observant.", goto: trouble }
    trouble:
      say:
        - Three nights ago something broke in. Spilled the oil, cracked the lens, and out went the flame.
        - Six boats were at sea. They are anchored beyond the reef, in the fog, and they cannot thread it without a light.
      choices:
        - { text: Tell me what to do., goto: orders }
        - { text: On my first day?, say: I had planned to start you on sweeping., goto: orders }
    orders:
      do: [flag.set: { name: met-odda, value: true }]
      say:
        - Oil first. See Tansy, in the garden. Up the pier, left at the square.
        - Your next task is always at the top left. J is your journal and I is your bag. Escape closes things, me included.
    homecoming:
      do: [flag.set: { name: home, value: true }]
      say: One. Two. Three, four. Five. ... Come on, Isa. ... Six.
      choices:
        - { text: Are you crying?, say: It is the glare., goto: log }
        - { text: All six., say: All six., goto: log }
    log:
      say: Somebody had better write up the log. One word will do. Go on, Keeper.
      choices: [{ text: '"Lit."' }]
    after:
      say: Adequate. ... Oh, come here. Best light I ever saw. Tell no one I hugged you.

  oil-done:
    start:
      say: Three flasks. Clear, too. And what is this? I did not ask for soup.
      choices:
        - { text: Tansy says you haven't eaten., say: Tansy talks to cabbages., goto: eats }
        - { text: It's a lamplighter's tradition., say: It is not. ... It is now., goto: eats }
    eats:
      say:
        - She eats all of it, standing up, looking at the sea.
        - Right. The lens. Go and see Hesper at the smithy, east of the square. Stand well back.

  lens-done:
    start:
      say:
        - Odda turns the lens over twice, and finds nothing to complain of. It seems to unsettle her.
        - Now the part that I have been putting off. A match will not do it. I have tried two hundred.
      choices:
        - { text: Why not?, goto: why }
    why:
      do: [quest.start: { quest: flame }]
      say:
        - Only the First Flame cuts that fog. Three hundred years old, and passed from wick to wick.
        - And it did not go out, Wren. There was no smoke. It was taken. The child Midge keeps trying to tell people something. Try listening. No one else has.

  tansy:
    start:
      branch: [{ when: 'flag.get("met-odda") and not flag.get("met-tansy")', goto: meeting }]
      say:
        - { text: "Hush, the leeks are just dropping off. Have you seen Odda yet? She is the one by the pier, looking like weather.", when: not flag.get("met-odda") }
        - { text: "Oh, hello, petal. We were just talking about you.", when: flag.get("met-odda") and not flag.get("lamp-lit") }
        - { text: "The sunwort have all turned to face the lighthouse. They know it's their cousins up there, you see.", when: flag.get("lamp-lit") }
      choices:
        - text: I've run out of sunwort seeds.
          when: flag.get("met-tansy") and item.count("sunwort-seeds") == 0
          do: [item.give: { item: sunwort-seeds, count: 2 }]
          say: Two more, then. This one is Gerald. He's shy, so don't watch him come up.
        - text: How do I make oil?
          say: Two flowers to a flask, in the press by my door. It takes a moment. I hum, so that they don't hear.
        - text: Do they ever answer?
          say: Not the leeks. Leeks are terrible snobs.
        - text: Goodbye, all of you.
    meeting:
      do:
        - flag.set: { name: met-tansy, value: true }
        - item.give: { item: sunwort-seeds, count: 4 }
      say:
        - Look, everybody, a lamplighter! Stand up straight. Not you, petal, the leeks.
        - You'll want sunwort. It drinks daylight and keeps it for later. Here are four seeds. Go up to a bed, press [E], tuck one in and give it a drink.
      choices:
        - { text: How long does it take?, say: About a minute. It's a very keen plant., goto: worry }
        - { text: Do I have to talk to them?, say: "Only if you want to be polite. They're up in a minute either way.", goto: worry }
    worry:
      say: While they grow, would you take Odda something hot? She hasn't eaten since that night, and she's going yellow at the edges. Marl will lend you a rod.

  marl:
    start:
      branch: [{ when: item.count("fishing-rod") == 0, goto: rod }]
      say:
        - { text: "Sea's in a mood. I've seen her in worse. I saw her go out once and not come back for a fortnight.", when: not flag.get("lamp-lit") }
        - { text: "Six boats home! I shall tell it as sixty, you understand.", when: flag.get("lamp-lit") }
      choices:
        - text: Any advice on fishing?
          say: Cast, wait, and reel when she bites and not before. A bare hook does for herring. A worm gets you bream, and there's worms behind my loft.
        - text: Why aren't you with the fleet?
          say: Knee. A conger had it off me in the big storm. Gave it back, mind, but it's never been the same way round.
        - text: What's the biggest you ever caught?
          say:
            - Moonfish. So big that the tide came in to see it.
            - There's little ones in the wood pond yet, and in the pool under the glassworks. I pay well for those.
        - text: Why do you want pearls for things?
          say: Crowns sink, and you never see them again. A pearl's only going home. There's clams full of them on Starsand Isle.
        - text: Tight lines.
    rod:
      say: You've the look of someone who's never been pulled through a hedge by a halibut. You'll be wanting a rod.
      choices:
        - text: Yes, please.
          do: [item.give: { item: fishing-rod }, item.give: { item: worm, count: 2 }]
          say: Took a whale with that one. Small whale. Herring-shaped. Find the ripples off the pier and press [E].
          goto: start
        - text: Later, perhaps.

  pim:
    start:
      say:
        - { text: "A customer! Or, as I like to say, a friend with pockets. Pim's Provisions: if we haven't got it, you were wrong to want it.", when: not flag.get("lamp-lit") }
        - { text: "Genuine splinters of the old lens, as touched by the hero! Oh. It's you. Would you touch these?", when: flag.get("lamp-lit") }
      choices:
        - text: Why do your prices keep moving?
          say: They are alive, friend! Sell me ten herring and I tire of herring. Buy ten leeks and I grow sentimental about the rest. Give me a while and I recover.
        - text: How many kinds of money are there?
          say: Three! Crowns for the sensible, pearls for the damp, and glimmer for Quill. I change any of them, for a fee so small that it is practically a compliment.
        - text: Anything for a new lamplighter?
          once: true
          do: [item.give: { item: berry-bun }]
          say: One bun, free! It is yesterday's, which makes it an antique. Press [F] to eat it if something bites you.
        - text: Just looking.

  dorrit:
    start:
      say:
        - { text: "Look at you, all coat and no dinner. Sit down, duck. No, not there, that's the cat's.", when: not flag.get("lamp-lit") }
        - { text: "Thirty-one fishermen, and every one wants anything but fish. I've never been so happy, duck.", when: flag.get("lamp-lit") }
        - { text: "Chowder for Odda? About time. Bring me a herring and a leek, and look under Craft.", when: quest.phase("oil") >= 4 }
      choices:
        - text: Why the Drowned Kettle?
          say: My gran went down with her ship, and came up with the kettle. She said you can always get another ship.
        - text: Could I have a bed?
          say: Either of those two, and put your purse away. You'll wake up mended.
        - text: Heard any gossip?
          say:
            - I never gossip. But the Sergeant walks into that wood every day to check Quill's permits, and Quill hasn't got any permits.
            - And he takes a cake.
        - text: Thanks, Dorrit.

  hesper:
    start:
      branch: [{ when: 'quest.status("lens") == "open"', goto: job }]
      say:
        - { text: "HELLO! SORRY! IT'S THE ANVIL! I CAN'T HEAR HOW LOUD I AM!", when: not flag.get("lamp-lit") }
        - { text: "that's my lens up there. ... SORRY! SOMETHING IN MY EYE! PROBABLY IRON!", when: flag.get("lamp-lit") }
      choices:
        - text: How does refining work?
          say: TWO ORE, ONE IRON! TWO SAND, ONE GLASS! PUT IT IN UNDER REFINE, WAIT, TAKE IT OUT! THEN CRAFT!
        - text: What should I fight with?
          say: NOT THAT! THAT'S FOR WICKS! BUY A CUTLASS! THEN PUT IT ON, FROM YOUR BAG! PEOPLE FORGET!
        - text: What became of the glassworks?
          say: MUM RAN IT! THEN THE BEETLES ATE THE STOCK! BRING ME THREE BITS OF BEETLE AND I'LL MAKE YOU A SABRE!
        - text: GOODBYE!
    job:
      say:
        - A LENS! LOVELY! I'VE DONE NOTHING BUT HINGES SINCE SPRING!
        - IRON FROM THE WOOD! STAR SAND FROM THE ISLE! MOON POLISH FROM QUILL! CAN YOU GET ALL THAT?
      choices:
        - text: I CAN!
          do: [quest.start: { quest: lens }]
          say: NO NEED TO SHOUT! SEE THE SERGEANT FIRST, OR HE'LL DO A FORM AT YOU!
          goto: start
        - text: When my ears stop ringing.

  midge:
    start:
      branch: [{ when: 'quest.phase("flame") == 1 and not flag.get("midge-told")', goto: witness }]
      say:
        - { text: "My mum's a captain. She's only late because of the dark. I'm not worried. I'm just standing where I can see the sea.", when: not flag.get("lamp-lit") }
        - { text: "She's HOME and she smells AWFUL and I'm allowed to stay up till TEN.", when: flag.get("lamp-lit") }
      choices:
        - text: Are you all right?
          when: not flag.get("lamp-lit")
          say: Yes. I sent her my toy boat with a biscuit in it, but it went the wrong way, to the isle. So now she hasn't even got a biscuit.
        - text: Is this your boat?
          when: item.count("toy-boat") > 0
          do: [item.take: { item: toy-boat }, item.give: { item: lucky-button }]
          say: The Unsinkable Two! You can have my lucky button. You have to wear it, or it doesn't know who to be lucky at.
        - text: Know any secrets?
          say: There's a box behind Tansy's house. And the cat's an admiral. It's official, I did the ceremony.
        - text: See you, Midge.
    witness:
      say: You want to know what I SAW? Nobody wants to know what I saw. They say go to bed, Midge.
      choices:
        - { text: I want to know., goto: story }
        - { text: "Go to bed, Midge. Only joking.", say: That's not funny. It's a bit funny., goto: story }
    story:
      do: [flag.set: { name: midge-told, value: true }]
      say:
        - It was a moth. As big as a DOOR. With a crown on. She carried the flame in all her arms, really carefully, like soup.
        - She went to the old glassworks. And she said sorry. To the lighthouse. I heard her.

  oake:
    start:
      branch: [{ when: 'quest.phase("lens") == 1 and not flag.get("briefed")', goto: briefing }]
      say:
        - { text: "Halt. Proceed. Thank you. That was a routine halt.", when: not flag.get("lamp-lit") }
        - { text: "I have recorded the night's events as Satisfactory. There is no higher box. I have underlined it.", when: flag.get("lamp-lit") }
        - { text: "The glassworks key is issued to Persons of Proven Public Service. Complete one job from the notice board, then see me under Missions.", when: quest.phase("flame") == 2 }
      choices:
        - text: Remind me how to fight.
          say: Face the offender and press [Space]. When it rears up, be elsewhere. [F] takes food or a tonic. [C] shows how you are bearing up.
        - text: What if I lose?
          say: You will be conveyed to the inn and tutted at. There is no charge. The tutting is quite thorough.
        - text: Is that a cake?
          when: time.now.hour >= 11 and time.now.hour < 17
          say: It is evidence.
        - text: Carry on, Sergeant.
    briefing:
      do:
        - flag.set: { name: briefed, value: true }
        - item.give: { item: tonic, count: 2 }
      say:
        - Entering Bramblewood? Then under Bylaw Nine I must inform you that it is full of things.
        - "One: face the thing and press [Space]. Two: when the thing rears up, step back. Three: there is no three, but the form has a space for it."
        - Two tonics, regulation, to be taken with [F]. Slimes are by the pond, to the west. Avoid the hogs until you own a proper blade.

  isa:
    start:
      say:
        - So you're the one. We had been arguing about whether to eat the charts, and then the whole fog turned gold.
        - There's a berth on my boat whenever you want it. Midge says that you listen. That's rarer than lighthouses.

  admiral:
    start:
      say: The Admiral inspects you, and finds the fleet much declined.
      choices:
        - text: Salute.
          do: [sound.play: { id: mew }]
          say: Mrrp. You may stand easy.
        - text: Offer a herring.
          when: item.count("herring") > 0
          once: true
          do: [item.take: { item: herring }, item.give: { item: pearl }, sound.play: { id: mew }]
          say: He accepts it as tribute, and gets up. He has been sitting on a pearl.
        - text: Dismiss yourself.
