sprite:
  mister:
    palette: farm
    frames:
      far:
        rows:
          - "................"
          - "................"
          - ".X............X."
          - "...z........z..."
          - ".....kkkkkk....."
          - "....kyYyyyTk...."
          - "....kTtyyttk...."
          - ".....kkyTkk....."
          - "......kyTk......"
          - "......kyTk......"
          - "....kkkyTkkk...."
          - "...kyYyyTTTtk..."
          - "...kTyTTTttbk..."
          - "...kkttttbbkk..."
          - "...__kkkkkk__..."
          - "................"
      near:
        rows:
          - "................"
          - "................"
          - "...X........X..."
          - "................"
          - ".z...kkkkkk...z."
          - "....kyYyyyTk...."
          - "....kTtyyttk...."
          - ".....kkyTkk....."
          - "......kyTk......"
          - "......kyTk......"
          - "....kkkyTkkk...."
          - "...kyYyyTTTtk..."
          - "...kTyTTTttbk..."
          - "...kkttttbbkk..."
          - "...__kkkkkk__..."
          - "................"
    animations:
      idle: { frames: [near, far], seconds: 0.6 }
