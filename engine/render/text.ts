import type { Box } from "../pixels/bitmap.ts";
import type { Scene } from "../scene/scene.ts";
import { checkSize, framing } from "./framing.ts";
import { type Cell, chooseGlyphs } from "./glyphs.ts";
import { backToFront } from "./order.ts";
import { panelLines } from "./panel_text.ts";
import { rasterLines } from "./raster_text.ts";

export const MAX_CELLS = 512 * 512;

/** A grid with a character for each tile, its legend, and then the panels as plain lines. */
export function describeScene(scene: Scene, { whole = false }: { whole?: boolean } = {}): string {
  const hasPage = Object.values(scene.panels).some(({ place }) => place === "page");
  const lines = [
    ...hasPage ? [scene.title] : scene.rasters ? rasterLines(scene) : stageLines(scene, whole),
    ...panelLines(scene.panels, scene),
    ...endingLines(scene),
  ];
  // A mod's text must not be able to move a terminal's cursor, or to pass for a line of the grid.
  return lines.map((line) => line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trimEnd()).join("\n");
}

function stageLines(scene: Scene, whole: boolean): string[] {
  const { stage } = scene;
  const view = framing(scene, 1, whole);
  const box = {
    x: Math.max(view.x, 0),
    y: Math.max(view.y, 0),
    width: Math.min(view.width, Math.ceil(stage.width)),
    height: Math.min(view.height, Math.ceil(stage.height)),
  };
  checkSize(box.width, box.height, MAX_CELLS, "tiles");
  const { cells, notes } = survey(scene, box);
  const glyphs = chooseGlyphs(cells);
  const overlays = Object.keys(scene.overlays).sort().map((key) => scene.overlays[key]);
  return [
    stage.place ? `${scene.title}: ${stage.place}` : scene.title,
    ...gridLines(box, cells.map((cell) => cell ? glyphs.get(cell.name)! : " ")),
    "",
    ...[...glyphs].map(([name, glyph]) => `${glyph} ${name}`),
    ...notes,
    ...overlays.length > 0 ? [`Over everything: ${overlays.join(", ")}`] : [],
  ];
}

function endingLines({ ending }: Scene): string[] {
  if (!ending) return [];
  const { title, text, score, again, choices } = ending;
  return [
    "",
    title,
    ...text ? [text] : [],
    ...score ? [`${score.label}: ${score.value}`] : [],
    ...choices.map(({ label }) => `[${label}]`),
    ...again ? ["[Play again]"] : [],
  ];
}

/** What is on each tile, and a line for each sprite that has a label or marks. */
function survey(scene: Scene, box: Box): { cells: (Cell | undefined)[]; notes: string[] } {
  const cells = new Array<Cell | undefined>(box.width * box.height).fill(undefined);
  const notes: string[] = [];
  const tiles = Object.fromEntries(Object.entries(scene.tiles).filter(([, block]) => !block.trim));
  backToFront({ ...scene, tiles }, box, (piece) => {
    const { key, sprite, animation = "idle", width = 1, height = 1, label } = piece;
    if (piece.opacity === 0) return;
    const [left, top] = [Math.round(piece.x), Math.round(piece.y)];
    const right = Math.min(left + Math.max(Math.round(width), 1), box.x + box.width);
    const bottom = Math.min(top + Math.max(Math.round(height), 1), box.y + box.height);
    const followed = key !== undefined && key === scene.stage.follow;
    let own = animation === "idle" ? sprite : `${sprite} (${animation})`;
    if (followed) own += ` at ${left},${top}${piece.facing ? ` facing ${piece.facing}` : ""}`;
    let seen = false;
    for (let y = Math.max(top, box.y); y < bottom; y++) {
      for (let x = Math.max(left, box.x); x < right; x++) {
        const at = (y - box.y) * box.width + x - box.x;
        const under = cells[at];
        const kind = followed || under?.kind === "followed" ? "followed" : key ? "sprite" : "tile";
        cells[at] = { name: under ? `${own} on ${under.name}` : own, kind };
        seen = true;
      }
    }
    const marks = Object.values(key === undefined ? {} : scene.sprites[key].marks ?? {})
      .map(({ text, bar }) => bar === undefined ? text : `${Math.round(bar * 100)}%`);
    const note = [label, ...marks].filter(Boolean).join(", ");
    if (seen && note) notes.push(`${sprite} at ${left},${top}: ${note}`);
  });
  return { cells, notes };
}

/** Each column's number is written downwards above it, and each row's beside it. */
function gridLines({ x, y, width, height }: Box, glyphs: string[]): string[] {
  const margin = String(y + height - 1).length;
  const digits = String(x + width - 1).length;
  const columns = Array.from({ length: width }, (_, i) => String(x + i).padStart(digits));
  const line = (head: string, body: string[]): string =>
    `${head.padStart(margin)} ${body.join("")}`;
  return [
    ...Array.from({ length: digits }, (_, i) => line("", columns.map((number) => number[i]))),
    ...Array.from(
      { length: height },
      (_, i) => line(String(y + i), glyphs.slice(i * width, (i + 1) * width)),
    ),
  ];
}
