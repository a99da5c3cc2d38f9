import type { Swatch } from "../scene/raster.ts";
import type { Scene } from "../scene/scene.ts";
import { cellsOf, rastersOf } from "./raster.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MAX_NOTES = 30;

/** A stage that the player roams, shrunk until it fits the view. Each character is one sample. */
export function rasterLines(scene: Scene): string[] {
  const { stage, view } = scene;
  const [width, height] = [Math.ceil(stage.width), Math.ceil(stage.height)];
  // Characters are about twice as high as wide.
  const across = Math.ceil(Math.max(width / view.width, height / view.height / 2));
  const down = 2 * across;
  const layers = rastersOf(scene).reverse()
    .map((raster) => ({ palette: raster.palette, cells: cellsOf(raster, width, height) }));
  const sample = (column: number, row: number): Swatch | undefined => {
    const x = Math.min(column * across + (across >> 1), width - 1);
    const y = Math.min(row * down + (down >> 1), height - 1);
    return layers.map(({ palette, cells }) => palette[cells[y * width + x]]).find((it) =>
      it?.label
    );
  };
  const rows = Array.from(
    { length: Math.ceil(height / down) },
    (_, row) => Array.from({ length: Math.ceil(width / across) }, (_, at) => sample(at, row)),
  );
  const seen = Map.groupBy(rows.flat().filter((it) => it !== undefined), (it) => it.label!);
  const spare = [...LETTERS];
  const glyphs = new Map(
    [...seen].sort(([, a], [, b]) => b.length - a.length)
      .map(([label, [{ glyph }]]) => [label, glyph ?? spare.shift() ?? "?"]),
  );
  const legend = [...glyphs].filter(([, it]) => it !== "?").map(([label, it]) => `${it} ${label}`);
  const margin = String(height).length;
  const ruler = rows[0].map((_, i) => i % 10 === 0 ? `|${i * across}`.padEnd(10) : "").join("");
  return [
    `${scene.title}: ${stage.place}, ${width} by ${height} tiles`,
    `A character is ${across} by ${down} tiles.`,
    `${" ".repeat(margin)} ${ruler}`,
    ...rows.map((row, i) =>
      `${String(i * down).padStart(margin)} ` +
      row.map((it) => it ? glyphs.get(it.label!) : " ").join("")
    ),
    "",
    [...legend, ...legend.length < glyphs.size ? ["? others"] : []].join(", "),
    ...notes(scene),
  ];
}

/** Of each kind, those nearest to the focus. */
function notes({ stage: { focus }, captions = {}, rings = {}, sprites }: Scene): string[] {
  const far = ({ x, y }: typeof focus): number => Math.abs(x - focus.x) + Math.abs(y - focus.y);
  return [
    Object.values(captions).map((it) => ({ ...it, name: it.text })),
    Object.values(rings).filter((it) => it.label).map((it) => ({ ...it, name: it.label })),
    Object.values(sprites).map((it) => ({ ...it, name: it.sprite, note: it.label })),
  ].flatMap((things: { x: number; y: number; name?: string; note?: string }[]) =>
    things.sort((a, b) => far(a) - far(b)).slice(0, MAX_NOTES).map(({ name, x, y, note }) =>
      `${name} at ${Math.round(x)},${Math.round(y)}${note ? `: ${note}` : ""}`
    )
  );
}
