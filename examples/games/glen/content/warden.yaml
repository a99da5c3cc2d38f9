entity:
  warden: { name: the warden, look: { sprite: warden }, solid: {}, dialogue: warden }

dialogue:
  warden:
    start:
      # The first branch that holds leads elsewhere. Otherwise the lines are said and choices
      # offered.
      branch: [{ when: quest.done("wolf"), goto: thanks }]
      say:
        - { text: A new face!, when: not flag.get("met") }
        - What do you need?
      do: [{ flag.set: { name: met } }]
      choices:
        - { text: What is east of here?, say: "A gap in the rocks, and then a wolf." }
        - text: I could use a tonic.
          once: true
          do: [{ item.give: { item: tonic } }]
          say: It is my last.
        - { text: About the wolf., when: quest.phase("wolf") == 1, goto: advice }
        - { text: Goodbye. }
    advice: { say: It crouches before it bites. Step aside., goto: start }
    thanks: { say: The glen is quiet again. }
