import { readRenames, RENAMED } from "../content/renames.ts";
import { definePlugin, type Flaw, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";
import { evaluate } from "./rule.ts";

export type Outcome = "won" | "lost" | null;

export type ContentFlaw = Flaw & { kind: string; id: string };

export default definePlugin({
  id: "game",
  description: "How a game begins and ends.",
  state: { outcome: null as Outcome },
  content: {
    renamed: {
      schema: RENAMED,
      check: (ctx, table, id) => readRenames(Activation.of(ctx).runner.content, id, table).flaws,
    },
  },
  events: {
    worldStart: { options: t.record(t.json()) },
    /** The mods or the content are not what they were: after an edit, or an older save's load. */
    contentChange: {},
    gameEnd: { outcome: t.enum(["won", "lost"]) },
  },
  commands: {
    end: {
      description: "Sets the outcome, unless there is one already. Play may go on afterwards.",
      params: { outcome: t.enum(["won", "lost"]) },
      run(ctx, { outcome }): void {
        if (ctx.state.outcome !== null) return;
        ctx.state.outcome = outcome;
        ctx.emit("gameEnd", { outcome });
      },
    },
    resume: {
      description: "Clears the outcome.",
      run(ctx): void {
        ctx.state.outcome = null;
      },
    },
  },
  queries: {
    actors: {
      description: "Who may act: the game's actors, and each guest who has joined a match.",
      result: t.list(t.string()),
      run: (ctx) => Activation.of(ctx).runner.everyone,
    },
    uses: {
      description: "Whether this game has a plugin or a mod.",
      params: { plugin: t.string() },
      result: t.boolean(),
      run: (ctx, { plugin }) => Activation.of(ctx).runner.registry.plugins.has(plugin),
    },
    tickRate: {
      description: "Ticks a second.",
      result: t.number(),
      run: (ctx) => Activation.of(ctx).runner.tickRate,
    },
    clock: {
      description: "The ticks that have passed, with any that were skipped, as by sleep.",
      result: t.integer(),
      run: (ctx) => ctx.tick,
    },
    score: {
      description: "The value of `score` in game.yaml.",
      result: t.number(),
      run(ctx): number {
        const { runner } = Activation.of(ctx);
        return runner.score && Number(evaluate(runner, runner.score, {}, ctx.actor)) || 0;
      },
    },
    samples: {
      description: "What a chart draws for a history: numbered blocks of seconds and values in " +
        "turn. The plugin that keeps it adjusts this.",
      params: { history: t.string() },
      result: t.record(t.list(t.number())),
      run: () => ({}),
    },
    flaws: {
      description: "What is wrong across entries. Plugins adjust this. It is asked at load and " +
        "after an edit, with no world, so only content and settings are of use.",
      result: t.list(t.object({
        kind: t.string({ description: "A kind of content, or `plugin` for a plugin's settings." }),
        id: t.string(),
        path: t.list(t.union([t.string(), t.integer()])),
        message: t.string(),
      })),
      run: () => [],
    },
    misfits: {
      description: "How the world does not fit its content, each with its remedy. Plugins " +
        "adjust this, and an edit that would add to it is refused.",
      result: t.list(t.string()),
      run: () => [],
    },
    outcome: {
      description: "Whether the game has been won or lost.",
      result: t.union([t.enum(["won", "lost"]), t.null()]),
      run: (ctx) => ctx.state.outcome,
    },
  },
});
