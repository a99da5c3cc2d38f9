# A crafter makes a recipe at once. A refiner has it ready `ticks` later.
recipe:
  ingot: { takes: [{ item: ore, count: 2 }], makes: [{ item: ingot }], ticks: 100 }
  sword: { takes: [{ item: ingot, count: 2 }, { item: nail }], makes: [{ item: sword }] }
