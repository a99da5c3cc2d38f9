# Bramblewood: the pond, the hut, the hogs and the way to the mine.
map:
  wood:
    legend:
      ".": grass
      ",": flowers
      "'": moss
      "=": path
      ":": sand
      "~": sea
      "-": shallows
      "H": pier
      "%": thicket
      "P": pine
      "O": old-oak
      "B": wood-bush
      "0": wood-boulder
      "s": stump
      "r": reeds
      "l": lily
      "^": cliff
    rows:
      - "O%P%O%P%O%P%P%P%O%P%O%O%P%P%P%O%P%P%P%P%P%O%O%P%P%P%P%O%"
      - "%%%%%%%%%%%%%P%%%P%%%P%%%%%%%P%%%%%%%P%%%P%%%%%%%O%%%%%%"
      - "P%P%P%P%O%O%P%P%O%P%P%P%O%P%P%P%P%P%P%O%P%P%P%O%O%P%P%P%"
      - "%%%%%%%%%%%P%%%%%%%%%%%P%%%%%%%%%%%%%%%%%%%%%%%P%%%%%%%O"
      - "O%P%P%P%P%P%P%P%P%O%P%P%'''''%O%P%P^^^^^^^^^^^^^^^^^P%O%"
      - "%P%%%%%%%%%%%O%%%%%%%O%''B'''%%%%P%^^^^^^^^^^^^^^^^^%%%%"
      - "P%P%P%P%'''''''%P%P%O%O'''''''P%P%P^^^^^^^^^^^^^^^^^P%P%"
      - "%%%P%%%''''''0''%%%%%%'''''''''%%%%%'''''''==''''''P%%%O"
      - "P%P%P%''''''''''P%P%P%'''''''''%O%O'''''''==='''''%%O%O%"
      - "%%%%'''''...'O''%P%%%P'''''''''%%P''''''''===''''''%%%%%"
      - "O%P'''''......''%%P%P%%%%''''%%%O''''''''===''0''''%O%P%"
      - "%%''''........'''%%P%%%%%''''%%%%'''''''===='''''''%%%%P"
      - "P%'''....=====.''%P%O%O%P''''%P%O'B''=====''''''O''%P%P%"
      - "%P''B....======='''%%O%%%''''O%%%'''=====''0'''''''%%P%%"
      - "P%%'''......======'''%P%O%''''''''===='''''''''''''%P%O%"
      - "%%%%%%'''''''''=====''%%%%''B'''=====''%%%%%%%'0'%%%%%%P"
      - "P%P%%%%%'B''''''=====''''''''..===='''%%%%%%%%'''%%%O%O%"
      - "%%%%%%%%'''%%%%'''======'.,...====''%%%%%%%%%''''P%%%%%%"
      - "O%P%O%O%'0'%%%%%%'''========,==='''%%%P%P%O%P''''%O%P%P%"
      - "%%%%%%%''''%%%%%%%%'''=========='''%%%%%%%%O%''''%%%%%%%"
      - "O%P%P%O''''%O%P%O%%%%''''.====..''%%P%P%O%P%O'''%%P%P%P%"
      - "%%%%%P%'''%%%''%%P%%%%''s'..==.'''%%%P%%%%%%''B'%P%%%P%%"
      - "P%O%P%P'''%%'''''%O%O%%'''''==''B'O%O%O%O%P''''''%P%O%P%"
      - "%%%P%%%''''''''''''%%%%%%'''=='''''''''''''''O'0'''%%%%%"
      - "O%O%'''''''''''B'B''P%P%%%%'======='''''''B'''''''''P%P%"
      - "%P%''B''':r:::'''''''O%%%%%''===========''''...'O'''%P%%"
      - "P%''''':::---r:''''''%O%P%P''=='''========''.....'s'O%O%"
      - "%%'''B':--l---:::''''%%%%%%''=='0'''''=====.,,,..'''%%%%"
      - "O%%''''rl-~~~---::''''''''''==='''%%''''===...,..''%P%P%"
      - "%%%'''::--~~~-HHH:''''''''''==='''%%%'''',,......''%%%%%"
      - "P%P%'':----------:''======''=='''''%%%''B''.,,,,.'%%P%O%"
      - "%%%%%':-----l--r::''==========.''''O%%%'''''s'O'''%%%%%P"
      - "P%P%%%r:r::::r::''''''''======,B'''%O%%%%'''''''''P%O%P%"
      - "%P%%%%%'''''''''''%%''''..,===.''''%%%%%%%%%%''''%%%%O%%"
      - "P%P%P%P%%%%%''''''%%''''...==..'''%%P%P%O%%%%%%%%%P%O%P%"
      - "%%%P%%%%%%%%%%'''%%O%'''''.=='''%%%%%%%P%%%O%%%%%%%%%%%P"
      - "P%P%P%O%P%P%%%%%%%P%%%%%%''==''%%%O%P%O%P%P%P%O%P%P%P%P%"
      - "%P%%%%%%%%%%%%%%%P%%%%%%%%'==''%%P%%%%%%%P%%%P%%%O%%%%%%"
      - "P%P%P%P%O%O%P%O%P%O%P%O%O%%==%%%P%O%P%P%P%O%P%P%P%O%O%O%"
      - "%%%P%%%O%%%%%%%%%%%P%%%P%%%==%%%%%%P%%%%%%%%%%%P%%%%%%%O"
    things:
      - { entity: way, x: 27, y: 39, components: { transport: { to: { map: town, x: 21, y: 2, facing: down } } } }
      - { entity: way, x: 28, y: 39, components: { transport: { to: { map: town, x: 22, y: 2, facing: down } } } }
      - { entity: hut, x: 8, y: 8 }
      - { entity: quill, x: 11, y: 12 }
      - { entity: campfire, x: 13, y: 11 }
      - { entity: campfire, x: 31, y: 19 }
      - { entity: mine-mouth, x: 42, y: 5 }
      - { entity: mine-cart, x: 46, y: 7 }
      - { entity: crossroads-sign, x: 26, y: 20 }
      - { entity: waystone, x: 30, y: 17 }
      - { entity: lamp-post, x: 26, y: 35 }
      - { entity: lamp-post, x: 41, y: 8 }
      - { entity: ore-vein, x: 37, y: 8 }
      - { entity: ore-vein, x: 39, y: 7 }
      - { entity: ore-vein, x: 48, y: 8 }
      - { entity: ore-vein, x: 50, y: 10 }
      - { entity: ore-vein, x: 36, y: 10 }
      - { entity: bramble, x: 22, y: 33 }
      - { entity: bramble, x: 33, y: 31 }
      - { entity: bramble, x: 24, y: 17 }
      - { entity: bramble, x: 49, y: 29 }
      - { entity: bramble, x: 6, y: 13 }
      - { entity: glowcaps, x: 5, y: 10 }
      - { entity: glowcaps, x: 15, y: 9 }
      - { entity: glowcaps, x: 7, y: 24 }
      - { entity: glowcaps, x: 24, y: 7 }
      - { entity: pond-spot, x: 13, y: 29 }
      - { entity: wood-chest, x: 27, y: 6 }
      - { entity: worm-patch, x: 18, y: 26 }
      - { entity: bog-slime, x: 23, y: 29 }
      - { entity: bog-slime, x: 32, y: 29 }
      - { entity: bog-slime, x: 19, y: 32 }
      - { entity: bog-slime, x: 18, y: 28 }
      - { entity: bog-slime, x: 13, y: 23 }
      - { entity: bog-slime, x: 15, y: 34 }
      - { entity: bog-slime, x: 35, y: 15 }
      - { entity: thornhog, x: 40, y: 24 }
      - { entity: thornhog, x: 42, y: 31 }
      - { entity: thornhog, x: 47, y: 17 }
      - { entity: thornhog, x: 46, y: 12 }
      - { entity: old-bristle, x: 48, y: 27 }
      - { entity: dust-moth, x: 26, y: 12 }
      - { entity: dust-moth, x: 25, y: 8 }
      - { entity: dust-moth, x: 28, y: 8 }
      - { entity: dust-moth, x: 8, y: 20 }
