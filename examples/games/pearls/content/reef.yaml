font:
  blocks:
    descent: 0
    sheets:
      - characters: TPD
        rows:
          - "### ### ##."
          - ".#. #.# #.#"
          - ".#. ### #.#"
          - ".#. #.. #.#"
          - ".#. #.. ##."
tile:
  sand: {}
map:
  reef: { legend: { ".": sand }, rows: ["...", "..."] }
