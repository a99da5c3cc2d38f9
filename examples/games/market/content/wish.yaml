# A question with choices. One whose effects would be refused is disabled, with the reason.
trigger:
  wish:
    on: { key: KeyG }
    label: Make a wish
    do:
      - popup.ask:
          title: The wishing well
          text: Throw in 5 gold?
          choices:
            - text: Throw it in
              do: [item.take: { item: gold, count: 5 }, loot.give: { table: trinkets }]
            - text: Keep it
