# A lamp only brightens, so this shows at night and in the cellar.
entity:
  hoard:
    look: { sprite: treasure }
    solid:
    light: { radius: 5, color: "#ffd090" }
