description: Lantern, a narrow pixel font for the languages of western Europe.

plugins:
  theme: { font: lantern }
