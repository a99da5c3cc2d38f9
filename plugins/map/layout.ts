/** Maps as they are written: rows of characters, a legend, and the things that stand on them. */
import { checkRows, type ContentOf, type Flaw, t } from "tickwright";
import { componentsOf } from "./footing.ts";
import { MAX_SIDE, POINT } from "./geometry.ts";
import { LAYER } from "./scenery.ts";
import { type MapContext, Terrain } from "./terrain.ts";

export const ROWS = {
  legend: t.record(t.ref("tile"), { description: "The tile that each character stands for." }),
  rows: t.list(t.string({ minLength: 1, maxLength: MAX_SIDE }), {
    minItems: 1,
    maxItems: MAX_SIDE,
  }),
};

export const MAP = t.object({
  ...ROWS,
  things: t.list(
    t.object({
      entity: t.ref("entity"),
      ...POINT,
      components: t.components({ default: {}, description: "In place of the template's." }),
      key: t.optional(t.string({
        maxLength: 100,
        description: "Tells it apart from others of its template through edits.",
      })),
    }),
    { default: [], description: "The entities that a new world has here." },
  ),
  layers: t.optional(t.list(LAYER, { description: "Pictures, from the bottom up." })),
});

export const TILED = t.object({
  tiled: t.string({ description: "The path of a map saved by Tiled, under `assets/`." }),
  entities: t.boolean({ default: true, description: "Whether its objects become entities." }),
});

type Rows = Pick<ContentOf<"map">, "legend" | "rows">;

function checkLayout({ legend, rows }: Rows): Flaw[] {
  const long = Object.keys(legend).filter((key) => key.length !== 1)
    .map((key) => ({ path: ["legend", key], message: "expected a single character" }));
  return long.length > 0 ? long : checkRows(rows, Object.keys(legend).join(""), ["rows"]);
}

export function checkMap(ctx: MapContext, map: ContentOf<"map">): Flaw[] {
  const flaws = checkLayout(map);
  const [width, height] = [map.rows[0].length, map.rows.length];
  const covered = new Set<number>();
  map.things.forEach(({ entity, x, y, components }, i) => {
    const { footprint } = { ...ctx.content("entity", entity), ...components };
    const size = (footprint ?? { width: 1, height: 1 }) as { width: number; height: number };
    const wrong = (message: string): number => flaws.push({ path: ["things", i], message });
    if (x < 0 || y < 0 || x + size.width > width || y + size.height > height) {
      return wrong(`expected "${entity}" inside the ${width} by ${height} map, found ${x}, ${y}`);
    }
    if (!footprint) return;
    const cells = Array.from(
      { length: size.width * size.height },
      (_, n) => (y + Math.floor(n / size.width)) * width + x + n % size.width,
    );
    if (cells.some((cell) => covered.has(cell))) wrong(`"${entity}" overlaps another footprint`);
    for (const cell of cells) covered.add(cell);
  });
  return flaws;
}

type Thing = ContentOf<"map">["things"][number];

/** Each thing under the name that `populated` knows it by. */
function keyed(things: readonly Thing[]): [string, Thing][] {
  const counts = new Map<string, number>();
  return things.map((thing) => {
    const name = thing.key === undefined ? thing.entity : `${thing.entity} #${thing.key}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, thing];
  });
}

/**
 * Brings the world in step with each map's `things`: spawns those that it has not had, moves those
 * that are now written elsewhere, makes afresh those with other `components`, and removes those
 * that are no longer written.
 */
export function populate(ctx: MapContext, maps = Object.keys(ctx.content("map"))): void {
  for (const map of maps) {
    const { things } = ctx.content("map", map)!;
    const [record] = ctx.find("populated", { map });
    const had = ctx.get(record, "populated")?.things ?? {};
    const has = { ...had };
    const written = new Set<string>();
    for (const [key, { entity: from, x, y, components, key: own }] of keyed(things)) {
      const position = { map, x, y };
      const isPlain = own === undefined && Object.keys(components).length === 0;
      const given = isPlain ? undefined : JSON.stringify(components);
      const stale = had[key] && had[key].given !== given && ctx.get(had[key].entity, "template");
      if (stale) ctx.call("entity.remove", { entity: had[key].entity });
      const entity = (stale ? undefined : had[key]?.entity) ??
        ctx.call("entity.spawn", { from, components: { ...components, position } }).entity;
      const moved = had[key] && (had[key].x !== x || had[key].y !== y);
      const at = ctx.get(entity, "position");
      if (moved && at) ctx.set(entity, "position", { ...at, ...position });
      has[key] = { entity, given, x, y };
      written.add(key);
    }
    for (const [key, { entity }] of Object.entries(had)) {
      // One that is set aside with its mod stays on record, or it would be doubled on its return.
      if (written.has(key) || !ctx.get(entity, "template")) continue;
      ctx.call("entity.remove", { entity });
      delete has[key];
    }
    if (record !== undefined || written.size > 0) {
      ctx.set(record ?? ctx.spawn(), "populated", { map, things: has });
    }
  }
}

export function reset(ctx: MapContext, map: string, keep: readonly number[]): void {
  const kept = new Set(keep);
  for (const id of ctx.find("populated")) {
    const record = ctx.get(id, "populated")!;
    if (record.map === map) continue;
    for (const { entity } of Object.values(record.things)) kept.add(entity);
  }
  const [record] = ctx.find("populated", { map });
  const things = { ...ctx.get(record, "populated")?.things };
  for (const [key, thing] of keyed(ctx.content("map", map)!.things)) {
    const entity = things[key]?.entity;
    // One that is away, on another map or in someone's hands, would otherwise be doubled.
    const isAway = ctx.get(entity, "template") && ctx.get(entity, "position")?.map !== map;
    const lasts = "lasting" in componentsOf(ctx, thing) || ctx.get(entity, "lasting");
    if (!isAway && !lasts && !kept.has(entity)) delete things[key];
  }
  for (const entity of ctx.find("position", { map })) {
    if (!kept.has(entity) && !ctx.get(entity, "lasting")) ctx.call("entity.remove", { entity });
  }
  if (record !== undefined) ctx.set(record, "populated", { map, things });
  // A map that was built in play has no written tiles to go back to.
  if (!ctx.state.sizes[map]) new Terrain(ctx, map).changes.clear();
  populate(ctx, [map]);
}

export function build(ctx: MapContext, map: string, layout: Rows): void {
  const [flaw] = checkLayout(layout);
  if (flaw) ctx.refuse(`${flaw.path.join(" ")}: ${flaw.message}`);
  const { legend, rows } = layout;
  ctx.state.sizes[map] = { width: rows[0].length, height: rows.length };
  const terrain = new Terrain(ctx, map);
  terrain.changes.clear();
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) terrain.put(x, y, legend[row[x]]);
  });
}
