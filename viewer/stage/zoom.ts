export interface Size {
  width: number;
  height: number;
}

/**
 * Tiles from the camera's subject that are sure to be described, along an axis on which the view
 * has `view` tiles. A gliding subject trails the focus, which costs a tile.
 */
function reachOf(view: number): number {
  return Math.max(view - 1, view / 2);
}

/**
 * Device pixels to one pixel of art: the most that still shows the whole view. A window of a very
 * different shape, such as an upright phone, would then see past what is described along its long
 * side, so it zooms in further, though never so far as to crop a place that fits in the view.
 */
export function chooseScale(screen: Size, tileSize: number, view: Size, place: Size): number {
  const [across, down] = [screen.width / tileSize, screen.height / tileSize];
  const showing = ({ width, height }: Size) => Math.floor(Math.min(across / width, down / height));
  const described = Math.ceil(
    Math.max(across / reachOf(view.width), down / reachOf(view.height)) / 2,
  );
  const isSmall = place.width <= view.width && place.height <= view.height;
  return Math.max(1, showing(view), isSmall ? Math.min(described, showing(place)) : described);
}

/**
 * Device pixels to one pixel of the canvas: the fewest that keep the canvas within `budget` pixels.
 * It divides `scale`, so the art looks the same and only moves in coarser steps.
 */
export function chooseGrain(screen: Size, scale: number, budget: number): number {
  for (let grain = 1; grain < scale; grain++) {
    if (scale % grain === 0 && screen.width * screen.height <= budget * grain * grain) return grain;
  }
  return scale;
}

/**
 * Canvas pixels to one pixel of a figure's art, when a roaming camera has `magnify` CSS pixels to
 * one of the place's. From afar figures shrink with the place, or they would bury it.
 */
export function chooseFigureScale(magnify: number, density: number): number {
  if (magnify < 1.2) return density * magnify / 1.2;
  return Math.max(1, Math.round(density * Math.min(1 + magnify / 5, 3)));
}
