import { definePlugin, SYMBOLS, t } from "tickwright";
import { actions, controls, current, flag, open, type PageState, panel } from "./pages.ts";

const PAGE = { page: t.ref("page") };
const SETTINGS = [
  { type: "menu", label: "Save or export", opens: "save" },
  { type: "menu", label: "Load or import", opens: "load" },
  { type: "menu", label: "Sound and controls", opens: "settings" },
] as const;

export default definePlugin({
  id: "page",
  description: "Fills the window with pages of widgets, for a game that has no map. Only the " +
    "open page is built. Whatever can be pressed on it is in `world.actions`, with five steps " +
    "of each slider.",
  requires: ["popup"],
  ids: ["state.open.*.{page}", "state.*.*.*.{page}"],
  state: { open: {}, seen: {}, flagged: {} } as PageState,
  content: {
    page: {
      schema: t.object({
        label: t.string({ maxLength: 100 }),
        description: t.optional(t.string({ maxLength: 2000, description: "Under its title." })),
        symbol: t.optional(t.enum(SYMBOLS)),
        order: t.number({ default: 100, description: "The lowest comes first." }),
        when: t.optional(t.expression({
          description: "It is there while this holds, and marked as new until it is opened.",
        })),
        key: t.optional(t.string({ description: "The key that opens it, such as KeyM." })),
        alone: t.boolean({ default: false, description: "While it is there, it is the only one." }),
        shows: t.optional(t.enum(["achievements", "scores", "notices", "unlocks", "settings"], {
          description: "Ready-made widgets to put first. The game needs the plugin that has them.",
        })),
      }),
      check(ctx, { shows }) {
        const plugin = shows?.slice(0, -1);
        if (!plugin || shows === "settings" || ctx.call("game.uses", { plugin })) return [];
        return [{ path: ["shows"], message: `expected "${plugin}" among the game's plugins` }];
      },
    },
  },
  events: { pageOpen: PAGE },
  commands: {
    open: { description: "Shows a page.", role: "player", params: PAGE, run: open },
    flag: {
      description: "Marks a page as new, unless the actor has it open.",
      params: PAGE,
      run: flag,
    },
  },
  queries: {
    current: {
      description: "The page that the actor has open.",
      result: t.union([t.string(), t.null()]),
      run: (ctx) => current(ctx) ?? null,
    },
    content: {
      description: "The widgets on a page. Mods adjust this. Only the open page is asked for.",
      params: PAGE,
      result: t.widgets(),
      run: () => [],
    },
    fixtures: {
      description: "The widgets that go before a page's content. Built-in plugins adjust this.",
      params: PAGE,
      result: t.widgets(),
      run(ctx, { page }): unknown {
        if (ctx.content("page", page)!.shows !== "settings") return [];
        return [{
          type: "card",
          title: "This game",
          children: [{ type: "row", children: SETTINGS }],
        }];
      },
    },
    header: {
      description: "The figures along the top of every page. Mods adjust this.",
      result: t.widgets(),
      run: () => [],
    },
    tools: {
      description: "The controls beside the header, such as the speed. Plugins adjust this.",
      result: t.widgets(),
      run: () => [],
    },
  },
  actions,
  controls,
  panels: { window: panel },
});
