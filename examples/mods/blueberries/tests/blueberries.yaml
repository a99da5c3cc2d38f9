a bush gives two berries after five watered days:
  steps:
    - item.give: { item: "blueberries:seeds" }
    - crop.till:
    - crop.plant: { crop: "blueberries:blueberry" }
    - repeat: 5
      steps:
        - crop.irrigate:
        - time.sleep:
    - crop.harvest:
    - expect: item.count("blueberries:berry") == 2
