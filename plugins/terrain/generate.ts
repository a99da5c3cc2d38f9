import type { Infer } from "tickwright";
import { Noise } from "./noise.ts";
import { MARKS, PEAK, SHORE, type TERRAIN } from "./schemas.ts";

/** Row by row. */
export interface Heights {
  width: number;
  height: number;
  cells: Uint8Array;
}

type Recipe = NonNullable<Infer<typeof TERRAIN>["generate"]>;

/** The share of the sea that is shelf, and so is shaded by depth. */
const SHELF = 0.4;

export function fromRows(rows: readonly string[]): Heights {
  const [width, height] = [rows[0].length, rows.length];
  const cells = new Uint8Array(width * height);
  for (let i = 0; i < cells.length; i++) {
    cells[i] = MARKS.indexOf(rows[Math.floor(i / width)][i % width]);
  }
  return { width, height, cells };
}

export function generate(recipe: Recipe, seed: number): Heights {
  const { width, height, land } = recipe;
  const { across, shape, ridges } = sample(recipe, new Noise(seed));
  const sorted = shape.filter((_, i) => i % 7 === 0).sort();
  const rank = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))];
  const [floor, coast, summit] = [(1 - land) * (1 - SHELF), 1 - land, 1 - land / 50].map(rank);
  const cells = new Uint8Array(width * height);
  const between = (field: Float32Array, x: number, y: number): number => {
    const at = (y >> 1) * across + (x >> 1), east = x & 1, south = (y & 1) * across;
    return (field[at] + field[at + east] + field[at + south] + field[at + south + east]) / 4;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = between(shape, x, y);
      if (level < coast) {
        const shallow = Math.max(0, (level - floor) / (coast - floor));
        cells[y * width + x] = Math.floor(shallow * shallow * SHORE);
        continue;
      }
      const inland = Math.min(1, (level - coast) / (summit - coast));
      const rise = 0.34 * Math.sqrt(inland) + Math.min(1, 3 * inland) * between(ridges, x, y);
      cells[y * width + x] = Math.min(PEAK, SHORE + Math.floor(rise * (PEAK + 1 - SHORE)));
    }
  }
  return { width, height, cells };
}

/** The outline of the land, and its mountain ranges, at every other tile. */
function sample(
  { width, height, scale }: Recipe,
  noise: Noise,
): { across: number; shape: Float32Array; ridges: Float32Array } {
  const [across, down] = [(width >> 1) + 2, (height >> 1) + 2];
  const [shape, ridges] = [new Float32Array(across * down), new Float32Array(across * down)];
  const octaves = Math.min(7, 30 - Math.clz32(scale));
  const margin = Math.min(width, height) / 7;
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const x = 2 * column, y = 2 * row, u = x / scale, v = y / scale;
      const bentU = u + 0.18 * noise.at(u + 40, v + 90, 2);
      const bentV = v + 0.18 * noise.at(u + 130, v + 20, 2);
      const edge = Math.max(0, 1 - Math.min(x, y, width - x, height - y) / margin);
      shape[row * across + column] = noise.at(bentU, bentV, octaves, 0.55) - 0.75 * edge * edge;
      const fold = noise.at(1.7 * bentU + 70, 1.7 * bentV + 170, octaves - 1, 0.55);
      const crest = Math.max(0, 1 - 4.2 * Math.abs(fold));
      const range = Math.min(1, Math.max(0.1, 0.4 + 2.2 * noise.at(2 * u + 200, 2 * v + 60, 1)));
      ridges[row * across + column] = 0.72 * crest * crest * range;
    }
  }
  return { across, shape, ridges };
}
