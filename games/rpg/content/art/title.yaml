sprite:
  title-picture: { frames: { idle: { image: assets/title.png } } }
