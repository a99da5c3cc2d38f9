id: misters
version: 1.0.0
name: Brass misters
description: A sprinkler that reaches further, and whose mist sometimes hurries a plant along.
requires:
  farm: "*"
  sprinklers: ^1.0.0
