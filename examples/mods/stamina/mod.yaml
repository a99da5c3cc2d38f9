id: stamina
version: 1.0.0
name: Stamina
description: Tilling and watering tire you. Sleep, or press F to eat what you hold.
requires:
  farm: "*"
