# The Moth Queen's nest, under the glassworks.
map:
  nest:
    legend:
      "X": rock
      "W": rock-face
      "_": cave
      "*": silk
      "c": cocoon
    rows:
      - "XXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXX"
      - "XXXXXXXXXXWWWWXXXXXXXXXX"
      - "XXXXXXXXWW____WWWXXXXXXX"
      - "XXXXXXWWc_****_c_WXXXXXX"
      - "XXXXXW_c_*******__WXXXXX"
      - "XXXXW___********___XXXXX"
      - "XXXW__***********__WXXXX"
      - "XXX__************___XXXX"
      - "XXX_c*************_cXXXX"
      - "XXX___************__XXXX"
      - "XXX_____*********___XXXX"
      - "XXXX________________XXXX"
      - "XXXXX______________XXXXX"
      - "XXXXXXXX__________XXXXXX"
      - "XXXXXXXXXXX___XXXXXXXXXX"
      - "XXXXXXXXXXX___XXXXXXXXXX"
      - "XXXXXXXXXXX___XXXXXXXXXX"
      - "XXXXXXXXXXXX_XXXXXXXXXXX"
      - "XXXXXXXXXXXXXXXXXXXXXXXX"
    things:
      - { entity: nest-exit, x: 12, y: 18 }
      - { entity: nest, x: 11, y: 4 }
      - { entity: moth-queen, x: 12, y: 8 }
      - { entity: crystal, x: 5, y: 6 }
      - { entity: crystal, x: 18, y: 6 }
      - { entity: crystal, x: 5, y: 12 }
      - { entity: crystal, x: 18, y: 12 }
      - { entity: queen-speaks, x: 11, y: 15 }
