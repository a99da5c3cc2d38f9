/** A patch's `paint`: part of one PNG replaces part of another. Only games with one load this. */
import { checkSource } from "../content/checked.ts";
import type { Patch } from "../content/patch.ts";
import type { Findings } from "../content/problem.ts";
import type { Scope } from "../content/scope.ts";
import { within } from "../content/source.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { t } from "../plugin/schema.ts";
import { decodePng, encodePng } from "../render/png.ts";
import { messageOf } from "../sim/fault.ts";
import { authorOf, Claims } from "./claims.ts";

const ASSET = t.asset();
/** Two mods are taken to clash if they paint within one square of this many pixels. */
const GRAIN = 4;

/** Replaces each painted image in `assets` with the result. */
export function paintImages(
  patches: readonly Patch[],
  assets: Map<string, () => Uint8Array>,
  scopeOf: (patch: Patch) => Scope,
  findings: Findings,
): void {
  const painted = new Map<string, { bitmap: Bitmap; claims: Claims }>();
  for (const patch of patches) {
    const { source, target, paint } = patch;
    const scope = scopeOf(patch);
    const from = checkSource(
      ASSET,
      within(source, ["paint", "from"], paint!.from),
      scope,
      "patch",
      findings,
    );
    const onto = checkSource(
      ASSET,
      within(source, ["image"], target),
      scope.content.stored,
      "patch",
      findings,
    );
    if (from === undefined || onto === undefined) continue;
    try {
      if (!painted.has(onto)) {
        painted.set(onto, {
          bitmap: decodePng(assets.get(onto)!()),
          claims: new Claims(onto, findings),
        });
      }
      const { bitmap, claims } = painted.get(onto)!;
      const [width, height] = stamp(bitmap, decodePng(assets.get(from)!()), paint!);
      let clashed = false;
      for (let y = paint!.y + GRAIN / 2; y < paint!.y + height; y += GRAIN) {
        for (let x = paint!.x + GRAIN / 2; x < paint!.x + width; x += GRAIN) {
          const path = [`the pixels near ${x - x % GRAIN}, ${y - y % GRAIN}`];
          const claim = {
            by: authorOf(patch),
            at: () => source.locate([]),
            path,
            value: undefined,
          };
          clashed = claims.stake(claim, clashed) || clashed;
        }
      }
    } catch (error) {
      findings.error(source.locate(["paint"], "key"), `patch of ${onto}: ${messageOf(error)}`);
    }
  }
  for (const [path, { bitmap }] of painted) assets.set(path, () => encodePng(bitmap));
}

/** Returns the size of what was painted. */
function stamp(
  onto: Bitmap,
  from: Bitmap,
  { x, y, region }: NonNullable<Patch["paint"]>,
): number[] {
  const [left, top, width, height] = region ?? [0, 0, from.width, from.height];
  for (const [bitmap, right, bottom] of [[from, left, top], [onto, x, y]] as const) {
    if (right + width <= bitmap.width && bottom + height <= bitmap.height) continue;
    throw new RangeError(
      `${width} by ${height} pixels at ${right}, ${bottom} do not fit in an image of ` +
        `${bitmap.width} by ${bitmap.height}`,
    );
  }
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * from.width + left) * 4;
    onto.pixels.set(
      from.pixels.subarray(start, start + width * 4),
      ((y + row) * onto.width + x) * 4,
    );
  }
  return [width, height];
}
