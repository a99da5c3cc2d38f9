/** Reads a level from text, as people write and paste it. */
import { DIRECTIONS, type Shape, t } from "tickwright";
import { ahead, type Point } from "../map/geometry.ts";

export const NOTATION = {
  legend: t.record(
    t.object({
      tile: t.ref("tile"),
      entity: t.optional(t.ref("entity")),
      player: t.boolean({ default: false, description: "The player starts here." }),
    }),
    { description: "What each character stands for." },
  ),
  outside: t.ref("tile", { description: "Drawn wherever there is open floor beyond the walls." }),
  balance: t.record(t.string(), {
    default: {},
    description: "Groups of characters, by name, that a level must have equally many of.",
  }),
};

export type Notation = Shape<typeof NOTATION>;

export interface Layout {
  /** All of one length. `OUTSIDE` stands wherever the notation's `outside` goes. */
  rows: string[];
  start: Point;
}

export const OUTSIDE = "\0";
export const MAX_SIDE = 128;

/** The layout, or the reason that there is none. */
export function readLevel(
  text: string,
  notation: Notation,
  solid: (tile: string) => boolean,
): Layout | string {
  const { legend, balance } = notation;
  const written = text.replace(/^\ufeff/, "").replaceAll("\u00a0", " ").split(/\r\n|\r|\n/)
    .map((line, i) => ({ row: line.trimEnd(), number: i + 1 }))
    .filter(({ row }) => row !== "" && !row.trimStart().startsWith(";"));
  // Collections put a title above a level and its author below. A row begins with a wall or floor.
  const isRow = ({ row }: { row: string }): boolean => {
    const symbols = [...row.trim()].map((it) => Object.hasOwn(legend, it) ? legend[it] : undefined);
    return symbols.every(Boolean) || (!!symbols[0] && symbols.some((it) => it && solid(it.tile)));
  };
  const lines = written.some(isRow)
    ? written.slice(written.findIndex(isRow), written.findLastIndex(isRow) + 1)
    : written;
  if (lines.length === 0) return "it is empty";
  const indent = Math.min(...lines.map(({ row }) => row.search(/[^ ]/)));
  const width = Math.max(...lines.map(({ row }) => row.length)) - indent;
  if (width > MAX_SIDE || lines.length > MAX_SIDE) {
    return `expected at most ${MAX_SIDE} rows and columns, found ${lines.length} by ${width}`;
  }
  const at = ({ x, y }: Point): string => `line ${lines[y].number}, column ${x + indent + 1}`;
  const rows = lines.map(({ row }) => [...row.slice(indent)]);
  const cells = rows.flatMap((row, y) => row.map((symbol, x) => ({ symbol, x, y })));

  const stray = cells.find(({ symbol }) => !Object.hasOwn(legend, symbol));
  if (stray) {
    const known = Object.keys(legend).map((symbol) => JSON.stringify(symbol)).join(" ");
    return `${at(stray)}: expected one of ${known}, found ${JSON.stringify(stray.symbol)}`;
  }
  const starts = cells.filter(({ symbol }) => legend[symbol].player);
  if (starts.length !== 1) {
    const where = starts.length > 1 ? ` (the second at ${at(starts[1])})` : "";
    return `expected one player, found ${starts.length}${where}`;
  }
  const counts = Object.entries(balance).map(([name, symbols]) => (
    { name, count: cells.filter(({ symbol }) => symbols.includes(symbol)).length }
  ));
  if (counts.some(({ count }) => count === 0 || count !== counts[0].count)) {
    const found = counts.map(({ name, count }) => `${name}: ${count}`).join(", ");
    const names = counts.map(({ name }) => name).join(" as ");
    return `expected as many ${names}, and at least one; found ${found}`;
  }

  const start = { x: starts[0].x, y: starts[0].y };
  const reached = new Map([[start.y * width + start.x, start]]);
  for (const point of reached.values()) {
    for (const { x, y } of DIRECTIONS.map((direction) => ahead(point, direction))) {
      const symbol = rows[y]?.[x];
      if (symbol === undefined) return `it is not closed by walls: there is a gap at ${at(point)}`;
      if (!solid(legend[symbol].tile)) reached.set(y * width + x, { x, y });
    }
  }
  // One that is in every group, such as a crate on a goal, needs no visit.
  const cutOff = cells.find(({ symbol, x, y }) => {
    const groups = Object.values(balance).filter((symbols) => symbols.includes(symbol)).length;
    return groups > 0 && groups < counts.length && !reached.has(y * width + x);
  });
  if (cutOff) return `${at(cutOff)}: "${cutOff.symbol}" is walled off from the player`;
  const matters = (symbol: string): boolean =>
    solid(legend[symbol].tile) || legend[symbol].entity !== undefined ||
    Object.values(balance).some((symbols) => symbols.includes(symbol));
  return {
    start,
    rows: rows.map((row, y) =>
      row.map((symbol, x) => reached.has(y * width + x) || matters(symbol) ? symbol : OUTSIDE)
        .join("").padEnd(width, OUTSIDE)
    ),
  };
}
