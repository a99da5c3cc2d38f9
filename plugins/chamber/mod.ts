import { type Context, definePlugin, type Shape, t } from "tickwright";
import { drawLayout, readLayout } from "./layout.ts";
import { CHAMBER, checkChamber, SIDE } from "./plan.ts";

const SETTINGS = {
  plan: t.ref("chamber"),
  exit: t.optional(t.ref("tile", { description: "Stepping onto this tile wins." })),
};

/** The world's options, and what the chamber has spawned. */
type ChamberState = { size: number | null; layout: string | null; things: number[] };
type ChamberContext = Context<ChamberState, Shape<typeof SETTINGS>>;

const RESTART = { method: "chamber.restart", params: {} };
const FIRST_SYMBOL = 65;

function begin(ctx: ChamberContext): void {
  const chamber = ctx.content("chamber", ctx.settings.plan)!;
  const { map, floor } = chamber;
  const { size, layout, things } = ctx.state;
  const cells = layout === null
    ? drawLayout(ctx, chamber, size ?? chamber.size)
    : readLayout(ctx, chamber, layout);
  for (const entity of things) {
    if (ctx.get(entity, "template")) ctx.call("entity.remove", { entity });
  }
  const tiles = [...new Set(cells.flat().map((cell) => cell?.tile ?? floor))];
  const symbol = (tile = floor): string => String.fromCharCode(FIRST_SYMBOL + tiles.indexOf(tile));
  ctx.call("map.build", {
    map,
    legend: Object.fromEntries(tiles.map((tile) => [symbol(tile), tile])),
    rows: cells.map((row) => row.map((cell) => symbol(cell?.tile)).join("")),
  });
  const spawned: number[] = [];
  cells.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell?.entity) {
        const components = { position: { map, x, y } };
        spawned.push(ctx.call("entity.spawn", { from: cell.entity, components }).entity);
      }
      if (!cell?.actor) return;
      const { entity } = ctx.call("player.where", {}, cell.actor);
      ctx.call("player.warp", { map, x, y }, cell.actor);
      ctx.call("map.face", { entity, direction: cell.facing ?? "down" });
    })
  );
  ctx.state.things = spawned;
  ctx.call("game.resume");
  ctx.emit("chamberStart");
}

export default definePlugin({
  id: "chamber",
  description: "A walled chamber that is drawn from the seed by a plan, or given as an option.",
  requires: ["map", "player"],
  settings: SETTINGS,
  options: {
    size: t.optional({ ...SIDE, description: "The chamber's side, with its walls." }),
    layout: t.optional(t.string({ maxLength: 50_000, description: "A chamber as rows of text." })),
  },
  state: { size: null, layout: null, things: [] } as ChamberState,
  content: { chamber: { schema: CHAMBER, check: (_, chamber) => checkChamber(chamber) } },
  events: { chamberStart: {} },
  hooks: {
    onWorldStart(ctx, { options }): void {
      const { size = null, layout = null } = options as Partial<ChamberState>;
      ctx.state = { size, layout, things: [] };
      begin(ctx);
    },
    onPlayerMove(ctx, { map, x, y }): void {
      const { exit } = ctx.settings;
      if (!exit || ctx.call("map.at", { map, x, y }).tile !== exit) return;
      ctx.call("game.end", { outcome: "won" });
    },
  },
  commands: {
    restart: {
      description: "Lays the chamber out afresh, once the game has ended.",
      role: "player",
      run(ctx): void {
        if (ctx.call("game.outcome") === null) ctx.refuse("Finish this chamber first.");
        begin(ctx);
      },
    },
  },
  adjust: {
    "theme.ending": (_, ending) => ending && { ...ending, playOn: false, again: RESTART },
  },
});
