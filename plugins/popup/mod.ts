import { ACTION, definePlugin, t } from "tickwright";
import { close, closeIfGone, open, type PopupState, shown, TAB, watch } from "./opening.ts";
import { answer, ask, asked, dismiss, QUESTION } from "./question.ts";
import { actions, choices, controls, panel, prompt } from "./showing.ts";

const OWNER = {
  entity: t.optional(t.integer({ description: "Without it, the actor's own popup." })),
};
const PLACE = { ...OWNER, tab: t.string() };

export default definePlugin({
  id: "popup",
  description: "One popup at a time for each actor, with the tabs that plugins and mods give " +
    "it. It closes when its entity is out of reach or has no tab left. The popup with no entity " +
    "is the actor's own, where the bag is. The built-in tabs have an `order` from 10, Talk, to " +
    "90, Fish. Each tab and enabled button of the open popup is in `world.actions`.",
  optional: ["map", "player"],
  state: { open: {}, watched: {} } as PopupState,
  components: {
    question: { schema: t.object({ actor: t.string(), ...QUESTION }), indexes: [["actor"]] },
  },
  events: {
    popupOpen: PLACE,
    /** A tab has come to the front, on opening too. */
    popupTab: PLACE,
    popupClose: PLACE,
    popupAnswer: { question: t.string(), choice: t.integer(), text: t.string() },
  },
  hooks: { onPlayerMove: closeIfGone },
  timers: { watch },
  commands: {
    open: {
      description: "Opens the popup of an entity within reach, in place of any other.",
      role: "player",
      params: { ...OWNER, tab: t.optional(t.string({ description: "Defaults to the first." })) },
      run: open,
    },
    tab: {
      description: "Shows another tab of the open popup.",
      role: "player",
      params: { tab: t.string() },
      run(ctx, { tab }): void {
        const { entity } = shown(ctx) ?? ctx.refuse("No popup is open.");
        ctx.call("popup.open", { entity, tab });
      },
    },
    close: {
      description: "Leaves a question unanswered or, with none, closes the popup.",
      role: "player",
      run(ctx): void {
        const question = asked(ctx);
        if (question === undefined) close(ctx);
        else dismiss(ctx, question);
      },
    },
    shut: { description: "Closes the popup, and leaves any question.", run: close },
    ask: {
      description: "Puts a question to the actor. It hides any other popup until it is answered.",
      params: QUESTION,
      run: ask,
    },
    answer: {
      description: "Takes one of the question's choices, counted from 1.",
      role: "player",
      params: { choice: t.integer({ minimum: 1 }) },
      run: answer,
    },
  },
  queries: {
    tabs: {
      description: "The tabs that a popup has. Plugins adjust this.",
      params: OWNER,
      result: t.list(TAB, { maxItems: 32 }),
      run: () => [],
    },
    content: {
      description: "The widgets on a tab. Plugins adjust this.",
      params: PLACE,
      result: t.widgets(),
      run: () => [],
    },
    current: {
      description: "The popup that the actor has open.",
      result: t.union([t.object(PLACE), t.null()]),
      run(ctx): unknown {
        const popup = shown(ctx);
        return popup ? { entity: popup.entity, tab: popup.tab } : null;
      },
    },
    prompt: {
      description: "The action that opens an entity's popup, if it has one.",
      params: { entity: t.integer() },
      result: t.union([
        ACTION,
        t.null(),
      ]),
      run: (ctx, { entity }) => prompt(ctx, entity),
    },
    reaches: {
      description: "Whether the actor can use an entity: `player.reaches`, or with no avatar, " +
        "yes. A plugin with its own idea of nearness adjusts this.",
      params: { entity: t.integer() },
      result: t.boolean(),
      run: (ctx, { entity }) =>
        !ctx.call("game.uses", { plugin: "player" }) || ctx.call("player.reaches", { entity }),
    },
    serves: {
      description:
        "Whether an entity is willing to trade with the actor, or make things for them. " +
        "Plugins adjust this.",
      params: { entity: t.integer() },
      result: t.boolean(),
      run: () => true,
    },
    inUse: {
      description: "Whether any actor has an entity's popup open.",
      params: { entity: t.integer() },
      result: t.boolean(),
      run: (ctx, { entity }) => Object.values(ctx.state.open).some((it) => it.entity === entity),
    },
  },
  adjust: { "player.choices": choices },
  actions,
  controls,
  panels: { window: panel },
});
