import { type Flaw, t } from "../plugin/mod.ts";
import type { Font, Sheet } from "../scene/theme.ts";

const MAX_SIDE = 64;
const MAX_GLYPHS = 4096;
const FONT_FILE = /\.(ttf|otf|woff2?)$/i;

const pixels = (value: number, description: string): ReturnType<typeof t.integer> =>
  t.integer({ default: value, minimum: 0, maximum: MAX_SIDE, description });

export const FONT = t.object({
  file: t.optional(t.asset({ description: "A TrueType, OpenType or WOFF file." })),
  sheets: t.optional(t.list(
    t.object({
      characters: t.string({ minLength: 1, maxLength: 256 }),
      rows: t.list(t.string({ maxLength: 4096 }), {
        minItems: 1,
        maxItems: MAX_SIDE,
        description:
          "The characters' glyphs side by side, with spaces between. # is ink, . is not.",
      }),
    }),
    { minItems: 1, maxItems: 256, description: "A pixel font. The sheets' bottom rows line up." },
  )),
  descent: pixels(0, "How many of each sheet's rows lie below the baseline."),
  spacing: pixels(1, "Pixels between glyphs."),
  space: pixels(3, "The width of a space, in pixels."),
});

export function checkFont({ file, sheets }: Font): Flaw[] {
  if ((file === undefined) === (sheets === undefined)) {
    return [{ path: [], message: "expected exactly one of file and sheets" }];
  }
  if (!sheets) {
    const message = `expected a .ttf, .otf, .woff or .woff2 file, found "${file}"`;
    return FONT_FILE.test(file!) ? [] : [{ path: ["file"], message }];
  }
  const seen = new Set([" "]);
  const flaws = sheets.flatMap((sheet, i) =>
    checkSheet(sheet, seen).map(({ path, message }) => ({ path: ["sheets", i, ...path], message }))
  );
  if (seen.size <= MAX_GLYPHS) return flaws;
  return [{ path: ["sheets"], message: `expected under ${MAX_GLYPHS} glyphs, found ${seen.size}` }];
}

/** Goes by the file's header, which tells its format and how long it must be. */
export function whyNoFont(bytes: Uint8Array): string | undefined {
  const format = String.fromCharCode(...bytes.subarray(0, 4));
  const isWoff = format === "wOFF" || format === "wOF2";
  if (!isWoff && !["\0\x01\0\0", "OTTO", "true"].includes(format)) {
    return "it is not a TrueType, OpenType or WOFF font";
  }
  const cut = "the font is cut short";
  if (bytes.length < 12) return cut;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isWoff) return view.getUint32(8) > bytes.length ? cut : undefined;
  // Each table's record is 16 bytes, and ends with the table's offset and length.
  for (let i = 0, at = 12; i < view.getUint16(4); i++, at += 16) {
    if (at + 16 > bytes.length) return cut;
    if (view.getUint32(at + 8) + view.getUint32(at + 12) > bytes.length) return cut;
  }
}

function checkSheet({ characters, rows }: Sheet, seen: Set<string>): Flaw[] {
  const flaws: Flaw[] = [];
  const names = [...characters];
  for (const name of names) {
    const message = name === " " ? "a space has no glyph: set `space`" : `"${name}" is drawn twice`;
    if (seen.has(name)) flaws.push({ path: ["characters"], message });
    seen.add(name);
  }
  const grid = rows.map((row) => row.trim().split(/ +/));
  grid.forEach((parts, y) => {
    const stray = rows[y].match(/[^#. ]/u)?.[0];
    const odd = parts.findIndex(({ length }, x) => length !== grid[0][x]?.length);
    const message = stray
      ? `expected only #, . and spaces, found "${stray}"`
      : parts.length !== names.length
      ? `expected ${names.length} glyphs, one for each character, found ${parts.length}`
      : parts.some(({ length }) => length > MAX_SIDE)
      ? `expected glyphs at most ${MAX_SIDE} pixels wide`
      : odd >= 0 && grid[0].length === names.length
      ? `expected "${names[odd]}" to be ${grid[0][odd].length} wide, as in the first row, ` +
        `found ${parts[odd].length}`
      : undefined;
    if (message) flaws.push({ path: ["rows", y], message });
  });
  return flaws;
}
