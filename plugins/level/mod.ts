import { type Context, definePlugin, type Shape, t } from "tickwright";
import { type Layout, NOTATION, OUTSIDE, readLevel } from "./text.ts";

const SETTINGS = {
  map: t.ref("map", { description: "Each level is built on this map." }),
  order: t.list(t.ref("level"), { minItems: 1 }),
  ...NOTATION,
};

type LevelState = {
  /** The level's place in `order`. */
  index: number;
  /** The text of a level that came as an option, which is then the only one. */
  given: string | null;
};

type LevelContext = Context<LevelState, Shape<typeof SETTINGS>>;

const TEXT = t.string({ maxLength: 50_000 });
const RESTART = { method: "level.restart", params: {}, label: "Restart" };
const NEXT = { method: "level.next", params: {}, label: "Next level" };

function read(ctx: LevelContext, text: string): Layout | string {
  return readLevel(text, ctx.settings, (tile) => ctx.content("tile", tile)!.solid);
}

function current(ctx: LevelContext): { name: string; text: string; number: number; of: number } {
  const { state: { given, index }, settings: { order } } = ctx;
  if (given !== null) return { name: "Your level", text: given, number: 1, of: 1 };
  const place = Math.min(index, order.length - 1);
  return { ...ctx.content("level", order[place])!, number: place + 1, of: order.length };
}

function begin(ctx: LevelContext): void {
  const layout = read(ctx, current(ctx).text);
  if (typeof layout === "string") return ctx.refuse(`The level is malformed: ${layout}.`);
  const { map, legend, outside } = ctx.settings;
  const tiles = Object.fromEntries(Object.entries(legend).map(([key, { tile }]) => [key, tile]));
  for (const entity of ctx.find("piece")) ctx.call("entity.remove", { entity });
  ctx.call("map.build", { map, rows: layout.rows, legend: { ...tiles, [OUTSIDE]: outside } });
  layout.rows.forEach((row, y) => {
    [...row].forEach((symbol, x) => {
      const from = legend[symbol]?.entity;
      if (from) {
        ctx.call("entity.spawn", { from, components: { piece: {}, position: { map, x, y } } });
      }
    });
  });
  ctx.call("player.warp", { map, ...layout.start });
  ctx.call("game.resume");
  ctx.emit("levelStart", { number: current(ctx).number });
}

export default definePlugin({
  id: "level",
  description: "A series of levels written as text, or one that is given as an option.",
  requires: ["map", "player"],
  settings: SETTINGS,
  options: {
    level: t.optional({ ...TEXT, description: "A level to play in place of the game's." }),
    firstLevel: t.optional(t.ref("level", { description: "The game's level to begin with." })),
  },
  state: { index: 0, given: null } as LevelState,
  content: {
    level: {
      schema: t.object({ name: t.string(), text: TEXT }),
      check(ctx, { text }) {
        const layout = read(ctx, text);
        return typeof layout === "string" ? [{ path: ["text"], message: layout }] : [];
      },
    },
  },
  components: { piece: { schema: t.object({}, { description: "It goes when the level does." }) } },
  events: { levelStart: { number: t.integer() } },
  hooks: {
    onWorldStart(ctx, { options }): void {
      const { level, firstLevel } = options as { level?: string; firstLevel?: string };
      const index = ctx.settings.order.indexOf(firstLevel ?? ctx.settings.order[0]);
      ctx.state.index = Math.max(index, 0);
      ctx.state.given = level ?? (index < 0 ? ctx.content("level", firstLevel!)!.text : null);
      begin(ctx);
    },
  },
  commands: {
    restart: { description: "Starts the level again.", role: "player", run: begin },
    next: {
      description: "Goes on from a level that is won. After the last comes the first.",
      role: "player",
      run(ctx): void {
        const { number, of } = current(ctx);
        if (ctx.call("game.outcome") !== "won") ctx.refuse("Finish this level first.");
        ctx.state.index = number % of;
        begin(ctx);
      },
    },
  },
  queries: {
    current: {
      description: "The level being played, and the text that it began as.",
      result: t.object({ name: t.string(), text: TEXT, number: t.integer(), of: t.integer() }),
      run: current,
    },
  },
  actions: (ctx) => current(ctx).of > 1 ? [NEXT] : [],
  controls: () => ({ restart: { ...RESTART, keys: ["KeyR"] } }),
  panels: {
    title(ctx) {
      const { name, number, of } = current(ctx);
      const title = `Level ${number} of ${of}`;
      return { place: "top-left", title, children: [{ type: "text", text: name, tone: "strong" }] };
    },
    won(ctx) {
      const { name, number, of } = current(ctx);
      if (ctx.call("game.outcome") !== "won" || number === of) return undefined;
      const { label, ...call } = NEXT;
      return {
        place: "dialog",
        title: `${name}: solved!`,
        children: [{ type: "button", label, call }],
      };
    },
  },
  adjust: {
    /** Only the last level's end is the game's. */
    "theme.ending"(ctx, ending) {
      if (!ending) return null;
      const { number, of } = current(ctx);
      if (ending.outcome === "won" && number < of) return null;
      const { method, params } = ending.outcome === "won" ? NEXT : RESTART;
      return { ...ending, playOn: false, again: { method, params } };
    },
  },
});
