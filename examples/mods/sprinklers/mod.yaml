id: sprinklers
version: 1.0.0
name: Sprinklers
description: Buy one at the store and set it down. Each morning it waters the soil around it.
requires:
  farm: "*"
