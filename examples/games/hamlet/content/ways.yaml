entity:
  steps-down:
    look: { sprite: stairs, layer: 1 }
    transport: { to: { map: cellar, x: 2, y: 3, facing: right }, sound: steps }
  steps-up:
    look: { sprite: stairs, layer: 1 }
    transport: { to: { map: green, x: 10, y: 3, facing: down }, sound: steps }
  # A fare would go in `do`: if an effect is refused, nothing is paid and the reason is shown.
  tunnel:
    look: { sprite: door }
    solid:
    transport:
      on: use
      label: Cross to the island
      to: { map: green, x: 18, y: 7 }
      when: time.now.hour >= 18
      refusal: The tunnel is flooded until evening.
      do: [{ game.end: { outcome: won } }]
  nettles:
    zone:
      width: 3
      height: 2
      enter: [{ message.show: { text: Nettles! } }]
