import type { Palette } from "../../engine/scene/art.ts";

/** RGBA pixels, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
  /** As a frame's `corner`. */
  corner?: number[];
}

export function blank(width: number, height: number): Picture {
  if (!(width > 0 && height > 0)) throw new Error(`A picture cannot be ${width} by ${height}`);
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** Red, green, blue and alpha, from 0 to 255, of `#rrggbb` or `#rrggbbaa`. */
export function channels(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || "ff", 16));
}

export function fromRows(rows: string[], palette: Palette): Picture {
  const grid = rows.map((row) => [...row]);
  const picture = blank(Math.max(...grid.map((row) => row.length)), grid.length);
  const colors = new Map(Object.entries(palette).map(([key, color]) => [key, channels(color)]));
  grid.forEach((row, y) =>
    row.forEach((key, x) => {
      if (key === ".") return;
      const color = colors.get(key);
      if (!color) throw new Error(`The palette has no colour "${key}"`);
      picture.data.set(color, (y * picture.width + x) * 4);
    })
  );
  return picture;
}

export function crop(sheet: Picture, [left, top, width, height]: number[]): Picture {
  if (left < 0 || top < 0 || left + width > sheet.width || top + height > sheet.height) {
    throw new Error(`The region lies outside its ${sheet.width} by ${sheet.height} image`);
  }
  const picture = blank(width, height);
  for (let y = 0; y < height; y++) {
    const from = ((top + y) * sheet.width + left) * 4;
    picture.data.set(sheet.data.subarray(from, from + width * 4), y * width * 4);
  }
  return picture;
}

export function mirror({ width, height, data }: Picture): Picture {
  const picture = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = (y * width + x) * 4;
      picture.data.set(data.subarray(from, from + 4), (y * width + width - 1 - x) * 4);
    }
  }
  return picture;
}
