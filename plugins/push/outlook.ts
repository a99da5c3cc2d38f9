/** How a level stands, for a solver. It goes by the tiles as they are and by pushable things alone. */
import { type Context, type ResultOf, t } from "tickwright";

export const OUTLOOK = t.object({
  stuck: t.boolean({
    description: "Something can never reach a goal. If false, it may still be so.",
  }),
  distance: t.number({ description: "A guess at the pushes left, and the walk to the next." }),
});

/** Cells are numbered row by row, with a border of wall so that every floor has four neighbours. */
interface Floor {
  stride: number;
  open: boolean[];
  /** For each goal, the pushes to it from each cell of an empty floor. */
  pushes: number[][];
  /** For each cell, the least of those. */
  nearest: number[];
}

/** A step of the walk counts for this much of a push, which must never seem to make things worse. */
const STEP = 0.1;

/** A solver asks about one floor many thousands of times. */
let remembered: { key: string; floor: Floor } | undefined;

function floorOf(ctx: Context<unknown>, map: string, goalTag: string): Floor {
  const { width, height, palette, cells } = ctx.call("map.tiles", { map });
  const kinds = palette.map((id) => ctx.content("tile", id)!)
    .map(({ solid, tags }) => solid ? "#" : tags.includes(goalTag) ? "." : " ");
  let text = "";
  for (const cell of cells) text += kinds[cell] ?? "#";
  const key = width + text;
  if (remembered?.key === key) return remembered.floor;

  const stride = width + 2;
  const symbols = Array<string>(stride * (height + 2)).fill("#");
  [...text].forEach((it, i) => symbols[(Math.floor(i / width) + 1) * stride + i % width + 1] = it);
  const open = symbols.map((symbol) => symbol !== "#");
  // Backward from the goal: a push needs floor for the thing and for whoever stands behind it.
  const pushes = symbols.flatMap((symbol, goal) =>
    symbol === "."
      ? [flood(goal, open.length, stride, (to, step) => open[to] && open[to + step])]
      : []
  );
  const nearest = open.map((_, at) => pushes.reduce((min, to) => Math.min(min, to[at]), Infinity));
  remembered = { key, floor: { stride, open, pushes, nearest } };
  return remembered.floor;
}

function flood(
  from: number,
  size: number,
  stride: number,
  passable: (to: number, step: number) => boolean,
): number[] {
  const distances = Array<number>(size).fill(Infinity);
  const steps = [1, -1, stride, -stride];
  const reached = [from];
  distances[from] = 0;
  for (const at of reached) {
    for (const step of steps) {
      if (distances[at + step] !== Infinity || !passable(at + step, step)) continue;
      distances[at + step] = distances[at] + 1;
      reached.push(at + step);
    }
  }
  return distances;
}

/** Whether a thing is off its goal and in a square of four that are all walls or things. */
function jammed(
  { stride, open, nearest }: Floor,
  things: ReadonlySet<number>,
  at: number,
): boolean {
  const filled = (cell: number): boolean => !open[cell] || things.has(cell);
  return nearest[at] > 0 &&
    [1, -1].some((x) =>
      filled(at + x) && [stride, -stride].some((y) => filled(at + y) && filled(at + x + y))
    );
}

/** Gives each thing a goal of its own, the nearest pairs first. */
function pushesLeft({ pushes, open }: Floor, things: readonly number[]): number {
  const pairs = things.flatMap((at) =>
    pushes.map((to, goal) => ({ at, goal, cost: Math.min(to[at], Math.sqrt(open.length)) }))
  ).sort((left, right) => left.cost - right.cost);
  const [placed, taken] = [new Set<number>(), new Set<number>()];
  let total = 0;
  for (const { at, goal, cost } of pairs) {
    if (placed.has(at) || taken.has(goal)) continue;
    placed.add(at);
    taken.add(goal);
    total += cost;
  }
  return total;
}

export function outlook(ctx: Context<unknown>, goalTag: string): ResultOf<"push.outlook"> {
  const avatar = ctx.call("player.where");
  const floor = floorOf(ctx, avatar.map, goalTag);
  const { stride, open, nearest } = floor;
  const cellOf = ({ x, y }: { x: number; y: number }): number => (y + 1) * stride + x + 1;
  const things = ctx.find("pushable").flatMap((entity) => {
    const position = ctx.get(entity, "position");
    return position?.map === avatar.map ? cellOf(position) : [];
  });
  const taken = new Set(things);
  const stuck = things.some((at) => nearest[at] === Infinity || jammed(floor, taken, at));
  const walks = flood(cellOf(avatar), open.length, stride, (to) => open[to]);
  const walk = Math.min(...things.filter((at) => nearest[at] > 0).map((at) => walks[at]));
  const distance = pushesLeft(floor, things) + (walk === Infinity ? 0 : STEP * walk);
  return { distance, stuck };
}
