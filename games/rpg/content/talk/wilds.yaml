dialogue:
  quill:
    start:
      branch: [{ when: 'quest.phase("lens") >= 3 and not flag.get("met-quill")', goto: meeting }]
      say:
        - { text: "Good day, Sergeant. Or tree. One moment. No, you moved.", when: not flag.get("quill-sees") }
        - { text: "Ah, my distinguished colleague (in the broad sense).", when: flag.get("quill-sees") }
        - { text: "You shared it! I shall put you in a footnote. A long one.", when: flag.get("shared") }
      choices:
        - text: What is glimmer?
          say: The dust of a moth's wing; or rather, moonlight that has been somewhere. The dust moths north of the crossroads shed it when argued with. I accept no other money.
        - text: Why do moths love lamps?
          say: A vulgar error. It is the warmth that they love. Their eggs will not hatch without it, and since the glassworks let its furnace die, I have not counted one young moth.
        - text: Tell me about the Moth Queen.
          when: flag.get("midge-told")
          say: Regina pulverulenta! She throws dust, in straight lines, so do not stand in any. But she has never been a thief. If she has become one, I should want to ask her why.
        - text: Good day.
    meeting:
      do: [flag.set: { name: met-quill, value: true }]
      say:
        - Moon polish? Certainly. It is in one of these forty jars. The other thirty-nine are, to varying degrees, fatal.
        - I would read you the labels, but these are my spare spectacles, which are for looking clever. A hog has the real pair.
      choices:
        - { text: A hog., say: "Old Bristle, in the east glade. I bent to examine a mushroom, and there was an exchange of views.", goto: start }
        - { text: Couldn't we just try a jar?, say: That is how I came to be short of an assistant. (He is quite well. He is a fern.), goto: start }

  quill-sees:
    start:
      say:
        - Leaves! Individual leaves! And you are not at all what I had been picturing.
        - Take this glimmer. The polish is under Buy, and costs six; a scholar must eat (one is told).

  oake-key:
    start:
      say:
        - Public service, proven. One key. Sign here, here and, if eaten, here.
        - It is black as a boot down there. You will not be admitted without a lantern. And, off the record, Wren, do be careful.

  first-verse:
    start:
      say:
        - The Glassblowers' Song, verse one.
        - First the SAND, as bright as money, carried from the shore. Then the FIRE, that eats the forest, and sits up for more.
  second-verse:
    start:
      say:
        - The Glassblowers' Song, verse two.
        - Third the SEA, to cool it, hissing, when the work is done. Last the GRASS, to lie down on. Goodnight, everyone.

  queen-warns:
    start:
      say:
        - Small yellow thing. I know what you have come for.
        - I am sorry about your tower. But you shall not have it while I can lift a wing.
      choices:
        - { text: There are six boats out there. }
        - { text: Then I'm sorry too. }

  queen-yields:
    start:
      say:
        - Enough. Enough. Take it, then.
        - Only look in the nest as you do. Four eggs, the last in all the wood. They were so cold, and your tower had so much.

  keepers-log:
    start:
      say: The keeper's log. Most pages say "Lit." in a square, firm hand.
      choices:
        - { text: Read the first page., say: "\"Lit the lamp from a driftwood fire that a stranger let us share. Asked what we owed. She said a flame is no smaller for lighting another.\"" }
        - { text: Read the last page., say: "\"Not lit.\" Then, the next night: \"Not lit.\" Then: \"Sent for help. Hope it is tall.\"" }
        - { text: Close the book. }

  queen:
    start:
      say:
        - { text: "Go on. I shall not stop you twice.", when: item.count("first-flame") == 0 and not flag.get("lamp-lit") }
        - { text: "One of them moved. Did you see? Go and fetch your boats, small yellow friend.", when: flag.get("shared") }
        - { text: "She has spread her wings over the nest, and does not look up.", when: not flag.get("shared") and (item.count("first-flame") > 0 or flag.get("lamp-lit")) }
