/** What one Tiled map may hold. */
export const LIMITS = {
  /** In one file. */
  characters: 16_000_000,
  /** Tilesets and templates. */
  files: 1024,
  /** In all tile layers together. */
  cells: 1 << 23,
  layers: 256,
  /** Of groups, and of properties. */
  nesting: 16,
  objects: 20_000,
  /** Distinct tiles, counting each flip and tint. */
  pictures: 20_000,
  /** In those pictures together. */
  pixels: 1 << 26,
  /** Of one picture, and of any offset. */
  side: 4096,
} as const;
