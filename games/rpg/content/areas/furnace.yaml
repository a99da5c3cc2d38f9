# The furnace floor: two verses, four chimes and a gate.
map:
  furnace:
    legend:
      "X": rock
      "W": rock-face
      "_": cave
      "+": flags
      "*": silk
      "w": pool
      "A": stalagmite
    rows:
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXWWWWWWWXXXXXXXXXXXXWXXXXXXXXXXXXXWWWWXXXXX"
      - "XXXW_______WXXXXXXXXXXX+XXXXXXXXXXXXW____WWXXX"
      - "XXX_________XXXXXXXXXXX+XXXXXXXXXXXX_______WWX"
      - "XXX_________XXXXXXXXXXX+XXXXXXXXXXXX_________X"
      - "XXX_________XXXXWWWWWWW+WWWWWWWXXXXX_________X"
      - "XXX_________XXXX+++++++++++++++XXXXX________XX"
      - "XXXX_______XXXXX++++*******++++XXXXX_______XXX"
      - "XXXXX____XXXXXXX+++********++++XXXXX______XXXX"
      - "XXXXX____XXXXXXX++++******+++++XXXXXXX__A_XXXX"
      - "XXXXW____XXXXXXX+++++++++++++++XXXXXXX____WXXX"
      - "XXXX_____WWWWWWW+++++++++++++++WWWWWWW_____XXX"
      - "XXXX____________+++++++++++++++____________XXX"
      - "XXXX____________+++++++++++++++____________XXX"
      - "XXXX__A_________+++++++++++++++____________XXX"
      - "XXXX_____XXXXXXX+++++++++++++++XXXXXXX_____XXX"
      - "XXXXX____WWXXXXX+++++++++++++++XXXXXXX____XXXX"
      - "XXXXX______WXXXXXXXXXXXXXXXXXXXXXXWWWW____XXXX"
      - "XXXWW_______WXXXXXXXXXXXXXXXXXXXXW________WXXX"
      - "XXX__________XXXXXXXXXXXXXXXXXXXX______A___XXX"
      - "XXX__________XXXXXXXXXXXXXXXXXXXX__________XXX"
      - "XXX__________XXXXXXXXXXXXXXXXXXXX__________XXX"
      - "XXXX______A__WXXXXXXXXXXXXXXXXXXXX______ww_XXX"
      - "XXXX__________WWWWXXXWWWWXXXXXXXXW_____wwwXXXX"
      - "XXXXXX____________WWW____WWWWWWWW____A_wwwXXXX"
      - "XXXXXXXX______A_A______A_________________XXXXX"
      - "XXXXXXXXXXX__________________A_A____XXXXXXXXXX"
      - "XXXXXXXXXXXXXXX_____________________XXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXX______XXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXX_XXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
    things:
      - { entity: furnace-exit, x: 23, y: 33 }
      - { entity: nest-stairs, x: 23, y: 6 }
      - { entity: glass-gate, x: 23, y: 9 }
      - { entity: blue-chime, x: 19, y: 14 }
      - { entity: gold-chime, x: 27, y: 14 }
      - { entity: green-chime, x: 19, y: 18 }
      - { entity: red-chime, x: 27, y: 18 }
      - { entity: chime-sign, x: 23, y: 16 }
      - { entity: first-verse, x: 6, y: 7 }
      - { entity: second-verse, x: 40, y: 7 }
      - { entity: waystone, x: 29, y: 11 }
      - { entity: cold-furnace, x: 17, y: 10 }
      - { entity: deep-chest, x: 37, y: 8 }
      - { entity: crystal, x: 20, y: 29 }
      - { entity: crystal, x: 4, y: 24 }
      - { entity: crystal, x: 42, y: 23 }
      - { entity: crystal, x: 10, y: 9 }
      - { entity: crystal, x: 42, y: 10 }
      - { entity: crystal, x: 12, y: 16 }
      - { entity: crystal, x: 34, y: 16 }
      - { entity: glowcaps, x: 10, y: 23 }
      - { entity: mine-cart, x: 26, y: 29 }
      - { entity: bat, x: 12, y: 28 }
      - { entity: bat, x: 34, y: 29 }
      - { entity: bat, x: 5, y: 15 }
      - { entity: bat, x: 41, y: 15 }
      - { entity: glass-beetle, x: 7, y: 25 }
      - { entity: glass-beetle, x: 37, y: 24 }
      - { entity: glass-beetle, x: 39, y: 10 }
      - { entity: dust-moth, x: 7, y: 10 }
      - { entity: dust-moth, x: 9, y: 8 }
