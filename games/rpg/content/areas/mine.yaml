# The Old Glassworks: three cold braziers and a web.
map:
  mine:
    legend:
      "X": rock
      "W": rock-face
      "_": cave
      "+": flags
      "*": silk
      "w": pool
      "A": stalagmite
    rows:
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXWXXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXX+XXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXWWWWXXWWWXXXXXXXXXXX+XXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXX____WW___WXXXXXXWWWW*WWWWXXXXXXXWWXXXWWWWXXXXX"
      - "XXXW_______A__XXXXXX++*****++XXXXXXW__WWW____XXXXX"
      - "XXX___________XXXXXX+++***+++XXXXXX__________WXXXX"
      - "XXX___________XXXXXX+++++++++XXXXXX___________XXXX"
      - "XXX___________XXXXXX+++++++++XXXXXX_____A___A_XXXX"
      - "XXX___________XXXXXX+++++++++XXXXWW___________XXXX"
      - "XXXX_________XXXXXXX+++++++++XXXX_____________XXXX"
      - "XXXXX_______XXXXXXXXXXX+++XXXXXWW___A_A______XXXXX"
      - "XXXXXX_____XXXXXXXXXXXX+++XXXXW_____________XXXXXX"
      - "XXXXXW_A__XXXXXXXXXXXXX+++XXXW______XXX_____XXXXXX"
      - "XXXXX_____XXXXXXXXXXXXX+++XXW______XXXXX____WWXXXX"
      - "XXXXX____XXXXXXXXXXXWWW___WW__A___XXXXXX______XXXX"
      - "XXXXX___XXXXXXXXXXWW____________XXXXXXXXX_____XXXX"
      - "XXXXX___WXXXXXXXXX____A_________XXXXXXXXXX____XXXX"
      - "XXXXX____XXXXXXXXX_ww__________XXXXXXXXXXX____XXXX"
      - "XXXXX____XXXXXXXXW_www_________WXXXXXXXXXW____XXXX"
      - "XXXXXX___WWWXXXWW__www__________WWXXXXWWW____XXXXX"
      - "XXXXXX_A____WWW___________________WWWW_______WXXXX"
      - "XXXXWW________________A__________________A____WXXX"
      - "XXXW________A_______________XX___A_____________XXX"
      - "XXW_______________XXXXX____XXXX________________XXX"
      - "XX__________A___XXXXXXX___XXXXXXX___A__________XXX"
      - "XX____________XXXXXXXXX___XXXXXXXXX____________XXX"
      - "XXX___________XXXXXXXXX___XXXXXXXXXX____A_wwww_XXX"
      - "XXXXX_________XXXXXXXXW___XXXXXXXXXXX_____wwww_XXX"
      - "XXXXXXX______XXXXXXXXW____WWWXXXXXXXXX____www_XXXX"
      - "XXXXXXXXXXXXXXXXXXXXW________XXXXXXXXXX_____XXXXXX"
      - "XXXXXXXXXXXXXXXXXXXX_________XXXXXXXXXX____XXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXX_________XXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXX_________XXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXX______XXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXX___XXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXX_XXXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
    things:
      - { entity: mine-exit, x: 24, y: 38 }
      - { entity: furnace-stairs, x: 24, y: 4 }
      - { entity: web, x: 24, y: 6 }
      - { entity: brazier, x: 6, y: 27 }
      - { entity: brazier, x: 8, y: 9 }
      - { entity: brazier, x: 42, y: 10 }
      - { entity: mine-sign, x: 22, y: 33 }
      - { entity: mine-cart, x: 27, y: 33 }
      - { entity: mine-cart, x: 38, y: 25 }
      - { entity: mine-dark, x: 23, y: 30 }
      - { entity: mine-chest, x: 5, y: 9 }
      - { entity: pay-chest, x: 45, y: 27 }
      - { entity: ore-vein, x: 10, y: 30 }
      - { entity: ore-vein, x: 38, y: 30 }
      - { entity: ore-vein, x: 37, y: 9 }
      - { entity: glowcaps, x: 28, y: 21 }
      - { entity: glowcaps, x: 11, y: 9 }
      - { entity: cave-spot, x: 21, y: 21 }
      - { entity: crystal, x: 21, y: 35 }
      - { entity: crystal, x: 29, y: 24 }
      - { entity: crystal, x: 4, y: 26 }
      - { entity: crystal, x: 44, y: 25 }
      - { entity: crystal, x: 11, y: 12 }
      - { entity: crystal, x: 44, y: 12 }
      - { entity: crystal, x: 27, y: 8 }
      - { entity: crystal, x: 18, y: 23 }
      - { entity: bat, x: 25, y: 20 }
      - { entity: bat, x: 27, y: 24 }
      - { entity: bat, x: 10, y: 25 }
      - { entity: bat, x: 7, y: 17 }
      - { entity: bat, x: 38, y: 27 }
      - { entity: bat, x: 44, y: 19 }
      - { entity: glass-beetle, x: 8, y: 29 }
      - { entity: glass-beetle, x: 9, y: 11 }
      - { entity: glass-beetle, x: 41, y: 26 }
      - { entity: glass-beetle, x: 40, y: 12 }
      - { entity: glass-beetle, x: 33, y: 15 }
      - { entity: dust-moth, x: 6, y: 12 }
      - { entity: dust-moth, x: 38, y: 10 }
      - { entity: dust-moth, x: 24, y: 11 }
