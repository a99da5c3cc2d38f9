id: stash
version: 1.0.0
name: Stashes
description: A new behaviour with a tab of its own. Whatever has it keeps things for the player.
requires:
  farm: "*"
