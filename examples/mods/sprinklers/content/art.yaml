sprite:
  sprinkler:
    palette: farm
    frames:
      far:
        rows:
          - "................"
          - "................"
          - ".X............X."
          - "...z........z..."
          - ".....kkkkkk....."
          - "....kOwOOOok...."
          - "....konOOnnk...."
          - ".....kkOokk....."
          - "......kOok......"
          - "......kOok......"
          - "....kkkOokkk...."
          - "...kOwOOooonk..."
          - "...koOooonnmk..."
          - "...kknnnnmmkk..."
          - "...__kkkkkk__..."
          - "................"
      near:
        rows:
          - "................"
          - "................"
          - "...X........X..."
          - "................"
          - ".z...kkkkkk...z."
          - "....kOwOOOok...."
          - "....konOOnnk...."
          - ".....kkOokk....."
          - "......kOok......"
          - "......kOok......"
          - "....kkkOokkk...."
          - "...kOwOOooonk..."
          - "...koOooonnmk..."
          - "...kknnnnmmkk..."
          - "...__kkkkkk__..."
          - "................"
    animations:
      idle: { frames: [near, far], seconds: 0.6 }
