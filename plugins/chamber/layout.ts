/** Works out what goes on each tile of a chamber, by chance or from text. */
import { checkRows, type ContentOf, type Context, type Direction, DIRECTIONS } from "tickwright";
import { MAX_SIDE } from "./plan.ts";

export type Cell = { tile?: string; entity?: string; actor?: string; facing?: Direction };
type Chamber = ContentOf<"chamber">;

/** Row by row. Bare floor is `undefined`. */
export type Layout = (Cell | undefined)[][];

export function drawLayout(ctx: Context<unknown, unknown>, chamber: Chamber, size: number): Layout {
  if (size < chamber.minSize) {
    ctx.refuse(`size: expected at least ${chamber.minSize}, found ${size}.`);
  }
  const edge = (at: number): boolean => at === 0 || at === size - 1;
  const sides = Array.from({ length: size }, (_, at) => at);
  const wall = { tile: chamber.wall };
  const rows: Layout = sides.map((y) => sides.map((x) => edge(x) || edge(y) ? wall : undefined));
  const event: Record<string, number> = { size };
  const below = (count: number): number => Math.floor(ctx.random() * count);

  chamber.steps.forEach((step, i) => {
    const wrong = (why: string): never => ctx.refuse(`Step ${i + 1} of the chamber ${why}.`);
    const value = (expression: number | string): number => {
      const found = typeof expression === "number"
        ? expression
        : ctx.call("rule.eval", { expression, event });
      if (Number.isInteger(found)) return found as number;
      return wrong(`needs a whole number, and ${expression} is ${JSON.stringify(found)}`);
    };
    if (step.type === "draw") {
      const [from, to] = [value(step.from), value(step.to)];
      if (to < from) wrong(`has no number from ${from} to ${to}`);
      event[step.name] = from + below(to - from + 1);
      return;
    }
    const [left, top, width, height] = [step.x, step.y, step.width, step.height].map(value);
    const area: [number, number][] = [];
    for (let y = Math.max(top, 0); y < Math.min(top + height, size); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, size); x++) area.push([x, y]);
    }
    ctx.spend(area.length);
    const { tile } = step;
    if (step.type === "fill") {
      for (const [x, y] of area) rows[y][x] = tile === chamber.floor ? undefined : { tile };
      return;
    }
    const { entity, actor } = step;
    const free = area.filter(([x, y]) => !rows[y][x]);
    for (let left = value(step.count); left > 0; left--) {
      const [x, y] = free.splice(below(free.length), 1)[0] ?? wrong("finds no bare floor");
      rows[y][x] = { tile, entity, actor, facing: actor ? DIRECTIONS[below(4)] : undefined };
    }
  });
  return rows;
}

export function readLayout(
  ctx: Context<unknown, unknown>,
  { legend }: Chamber,
  text: string,
): Layout {
  const wrong = (why: string): never => ctx.refuse(`The layout is malformed: ${why}.`);
  const lines = text.trim().split(/\r\n|\r|\n/).map((line) => line.trim());
  if (lines.length > MAX_SIDE || lines[0].length > MAX_SIDE) {
    wrong(`expected at most ${MAX_SIDE} rows and columns`);
  }
  const [flaw] = checkRows(lines, Object.keys(legend).join(""), []);
  if (flaw) wrong(`row ${Number(flaw.path[0]) + 1}: ${flaw.message}`);
  const rows = lines.map((line) => [...line].map((symbol) => legend[symbol]));
  for (const actor of ctx.call("game.actors")) {
    const found = rows.flat().filter((cell) => cell.actor === actor).length;
    if (found !== 1) wrong(`expected one start for "${actor}", found ${found}`);
  }
  return rows;
}
