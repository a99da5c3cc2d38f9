# A plot needs no tilling. With `ticks`, the crop grows by the clock and not by the night.
crop:
  cress: { name: Cress, seed: seed, yields: cress, seasons: [summer], stages: [1, 2], ticks: 50 }

entity:
  bed: { name: the bed, plot: }
