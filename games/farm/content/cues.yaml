trigger:
  till-sound: { on: { event: soilTill }, do: [sound.play: { id: till }] }
  plant-sound: { on: { event: cropPlant }, do: [sound.play: { id: plant }] }
  water-sound: { on: { event: soilWater }, do: [sound.play: { id: splash }] }
  harvest-sound: { on: { event: cropHarvest }, do: [sound.play: { id: harvest }] }
  morning-sound: { on: { event: dayStart }, do: [sound.play: { id: morning }] }
  goal-sound: { on: { event: questFinish }, do: [sound.play: { id: fanfare }] }
  trade-sound:
    on: { event: transaction }
    do:
      - sound.play: { id: '=event.side == "sell" ? "coin" : "buy"' }
