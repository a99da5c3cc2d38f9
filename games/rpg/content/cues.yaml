trigger:
  attack-sound: { on: { event: attack }, when: event.player, do: [sound.play: { id: swing }] }
  hurt-sound: { on: { event: hurt }, do: [sound.play: { id: '=event.player ? "hurt" : "hit"' }] }
  defeat-sound: { on: { event: defeat }, do: [sound.play: { id: '=event.player ? "faint" : "defeat"' }] }
  level-up-sound: { on: { event: levelUp }, do: [sound.play: { id: level-up }] }
  quest-finish-sound: { on: { event: questFinish }, do: [sound.play: { id: fanfare }] }
  quest-phase-sound: { on: { event: questPhase }, do: [sound.play: { id: page }] }
  quest-start-sound: { on: { event: questStart }, do: [sound.play: { id: page }] }
  dialogue-start-sound: { on: { event: dialogueStart }, do: [sound.play: { id: talk }] }
  dialogue-choice-sound: { on: { event: dialogueChoice }, do: [sound.play: { id: talk }] }
  transaction-sound: { on: { event: transaction }, do: [sound.play: { id: coin }] }
  exchange-sound: { on: { event: exchange }, do: [sound.play: { id: coin }] }
  loot-take-sound: { on: { event: lootTake }, do: [sound.play: { id: pick-up }] }
  crop-harvest-sound: { on: { event: cropHarvest }, do: [sound.play: { id: pick-up }] }
  fish-catch-sound: { on: { event: fishCatch }, do: [sound.play: { id: pick-up }] }
  refine-collect-sound: { on: { event: refineCollect }, do: [sound.play: { id: pick-up }] }
  crop-plant-sound: { on: { event: cropPlant }, do: [sound.play: { id: sow }] }
  soil-water-sound: { on: { event: soilWater }, do: [sound.play: { id: splash }] }
  fish-cast-sound: { on: { event: fishCast }, do: [sound.play: { id: splash }] }
  fish-bite-sound: { on: { event: fishBite }, do: [sound.play: { id: bite }] }
  craft-make-sound: { on: { event: craftMake }, do: [sound.play: { id: clang }] }
  item-use-sound: { on: { event: itemUse }, do: [sound.play: { id: gulp }] }
