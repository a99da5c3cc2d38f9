import { blank, type Cel, celOf } from "./bitmap.ts";

/** Larger boxes stretch a shape of this many pixels a side. */
const LARGEST = 256;

const MAX_KEPT = 256;

const shapes = new Map<string, Cel>();

/** Stands in for a sprite without art: a box with a darker rim, in a colour that its id picks. */
export function plainShape(id: string, width: number, height: number): Cel {
  const [columns, rows] = [width, height].map((n) => Math.min(Math.max(Math.round(n), 1), LARGEST));
  const key = `${columns} ${rows} ${id}`;
  if (!shapes.has(key)) {
    if (shapes.size >= MAX_KEPT) shapes.delete(shapes.keys().next().value!);
    shapes.set(key, paint(colorOf(id), columns, rows));
  }
  return shapes.get(key)!;
}

function colorOf(id: string): number[] {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  // Mid-range channels show against both dark and light backgrounds.
  return [0, 8, 16].map((shift) => 72 + (((hash >>> shift) & 255) * 5 >> 3));
}

function paint(color: number[], width: number, height: number): Cel {
  const picture = celOf(blank(width, height));
  const fill = [...color, 255];
  const rim = Math.min(width, height) < 6
    ? fill
    : [...color.map((value) => Math.round(value * 0.8)), 255];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const onRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      picture.pixels.set(onRim ? rim : fill, (y * width + x) * 4);
    }
  }
  return picture;
}
