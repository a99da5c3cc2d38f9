rain is forecast a day ahead, and waters what is sown:
  settings: { rain: { chance: 1 } }
  steps:
    - player.warp: { map: valley, x: 6, y: 9 }
    - crop.till: { x: 6, y: 10 }
    - crop.plant: { crop: turnip, x: 6, y: 10 }
    - time.sleep:
    - expect: rain.forecast.tomorrow and not rain.forecast.today
    - expect: not crop.list[0].wet
    - time.sleep:
    - event: rainStart
    - expect: crop.list[0].wet
    - state: { rain: { rainyDays: 1 } }

with no chance of rain, a week stays dry:
  settings: { rain: { chance: 0 } }
  steps:
    - repeat: 7
      steps:
        - time.sleep:
    - event: rainStart
      count: 0
