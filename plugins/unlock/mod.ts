import { definePlugin, t } from "tickwright";
import { actions, check, grant, has, statusOf, take, type UnlockState, widgets } from "./tree.ts";

const UNLOCK = { unlock: t.ref("unlock") };
const STATUS = t.enum(["locked", "open", "done"]);

export default definePlugin({
  id: "unlock",
  description: "Trees of things that each actor gains once, in order: research, skills, upgrades.",
  optional: ["page"],
  ids: ["state.gained.*.*.{unlock}"],
  state: { gained: {} } as UnlockState,
  content: {
    unlock: {
      schema: t.object({
        name: t.string({ maxLength: 100 }),
        description: t.optional(t.string({ maxLength: 500 })),
        tree: t.string({ default: "Unlocks", maxLength: 100, description: "The tree's name." }),
        order: t.number({ default: 100, description: "The lowest is drawn first." }),
        requires: t.list(t.ref("unlock"), { default: [], maxItems: 16 }),
        when: t.optional(t.expression({ description: "It is locked unless this holds too." })),
        price: t.optional(t.effects({
          description: "With it the player can take the unlock, unless one of these is refused.",
        })),
        detail: t.optional(t.string({ maxLength: 100, description: "The price, in words." })),
        data: t.json({ default: {}, description: "For a mod to read." }),
        do: t.effects({ default: [] }),
      }),
      check,
    },
  },
  events: { unlockGain: UNLOCK },
  commands: {
    grant: { description: "Gives the actor an unlock that is open.", params: UNLOCK, run: grant },
    take: {
      description: "Pays an open unlock's price, and gains it.",
      role: "player",
      params: UNLOCK,
      run: take,
    },
  },
  queries: {
    has: {
      description: "Whether the actor has an unlock.",
      params: UNLOCK,
      result: t.boolean(),
      run: (ctx, { unlock }) => has(ctx, unlock),
    },
    status: {
      description: "Whether an unlock is gained, can be, or cannot be yet.",
      params: UNLOCK,
      result: STATUS,
      run: (ctx, { unlock }) => statusOf(ctx, unlock),
    },
    list: {
      description: "Every unlock's status.",
      result: t.record(STATUS),
      run: (ctx) =>
        Object.fromEntries(Object.keys(ctx.content("unlock")).map((id) => [id, statusOf(ctx, id)])),
    },
    widgets: {
      description: "One tree, drawn, or all of them.",
      params: { tree: t.optional(t.string()) },
      result: t.widgets(),
      run: (ctx, { tree }) => widgets(ctx, tree),
    },
  },
  adjust: {
    "page.fixtures": (ctx, others, { page }) =>
      ctx.content("page", page)!.shows === "unlocks" ? [...others, ...widgets(ctx)] : others,
  },
  actions,
});
