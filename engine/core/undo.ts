/**
 * Moments that play can go back to. They are part of the state, so going back is a command like any
 * other: it is logged, it replays, and it still works after a save and a load.
 */
import { definePlugin, t } from "../plugin/mod.ts";
import type { EntityData, PluginData } from "../save/snapshot.ts";
import { Activation } from "../sim/activation.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import type { Runner } from "../sim/runner.ts";
import { Branch, toJson } from "../world/branch.ts";
import { canonical, type JsonObject } from "../world/json.ts";
import { WAITING } from "../world/timers.ts";

export const MAX_MARKS = 20;
/** For all the marks together. The oldest go first, and a larger world keeps none. */
const MAX_CHARACTERS = 2_000_000;

/** Going back changes neither the content nor who is playing. */
const NEVER_UNDONE = ["undo", "patch", "party"];

type Held = Pick<PluginData, "state"> & Partial<Pick<PluginData, "draws" | "grids" | "timers">>;

interface Moment {
  tick: number;
  plugins: Record<string, Held>;
  entities: EntityData[];
}

/** The moment is JSON text, which costs nothing to carry from one state to the next. */
type Mark = { label: string; moment: string };

/** Marks go by number, from `first`, so that dropping the oldest moves none of the others. */
type UndoState = { marks: Record<number, Mark>; first: number; count: number };

function capture({ registry, store, entities, tick }: Runner, keep: readonly string[]): Moment {
  const plugins: Moment["plugins"] = {};
  for (const [id, plugin] of registry.plugins) {
    if (NEVER_UNDONE.includes(id) || keep.includes(id)) continue;
    const timers = plugin.timers.export(store);
    plugins[id] = {
      state: toJson(plugin.state(store)) as JsonObject,
      draws: store.read(plugin.draws) || undefined,
      grids: plugin.grids.any(store) ? plugin.grids.export(store) : undefined,
      timers: timers.length > 0 ? timers : undefined,
    };
  }
  const all = entities.ids()
    .map((id) => ({ id, owner: entities.ownerOf(id), components: entities.components(id) }));
  return { tick, plugins, entities: all };
}

function reinstate({ store }: Runner, plugin: LoadedPlugin, held: Held, passed: number): void {
  plugin.setState(store, Branch.from(canonical(held.state)));
  store.write(plugin.draws, held.draws);
  for (const [name] of plugin.grids.all(store)) plugin.grids.clear(store, name);
  for (const [name, chunks] of Object.entries(held.grids ?? {})) {
    for (const { x, y, runs } of chunks) plugin.grids.import(store, name, x, y, runs);
  }
  for (const { tick } of plugin.timers.export(store)) plugin.timers.take(store, tick);
  for (const { tick, name, actor, data } of held.timers ?? []) {
    const due = tick === WAITING ? WAITING : tick + passed;
    plugin.timers.add(store, due, [name, actor, canonical(data)]);
  }
}

function rewind(runner: Runner, { tick, plugins, entities }: Moment): void {
  const known = runner.registry.plugins;
  for (const [id, held] of Object.entries(plugins)) {
    reinstate(runner, known.get(id)!, held, runner.tick - tick);
  }
  for (const id of runner.entities.ids()) runner.entities.remove(id);
  for (const { id, owner, components } of entities) {
    runner.entities.add(id, known.get(owner!)!, canonical(components) as JsonObject);
  }
}

/** A moment holds every mod's state, which is not for another mod to set back. */
function runnerFor(ctx: { refuse(reason: string): never }): Runner {
  const { runner, caller } = Activation.of(ctx);
  if (caller?.isMod || caller?.id === "rule") ctx.refuse("Only a built-in plugin may do this.");
  return runner;
}

export default definePlugin({
  id: "undo",
  description: "Moments to go back to, for the plugins that let a player take back a move.",
  state: { marks: {}, first: 0, count: 0 } as UndoState,
  hooks: {
    onContentChange(ctx): void {
      ctx.state = { marks: {}, first: 0, count: 0 };
    },
  },
  commands: {
    mark: {
      description: `Remembers this moment. The last ${MAX_MARKS} are kept, until content changes.`,
      params: {
        label: t.string({ maxLength: 300 }),
        keep: t.list(t.string(), { default: [], description: "Plugins that do not go back." }),
      },
      run(ctx, { label, keep }): void {
        const runner = runnerFor(ctx);
        // Every action is tried before it is offered, and a trial has no use for its past.
        if (runner.rehearsing) return;
        const moment = JSON.stringify(capture(runner, keep));
        ctx.spend(moment.length);
        const { state } = ctx;
        state.marks[state.first + state.count++] = { label, moment };
        const room = Math.min(MAX_MARKS, Math.floor(MAX_CHARACTERS / moment.length));
        for (; state.count > room; state.count--) delete state.marks[state.first++];
      },
    },
    back: {
      description: "Goes back to the last moment and gives its label. The tick does not go back, " +
        "and each timer has the time left that it had then.",
      result: t.string(),
      run(ctx): string {
        const runner = runnerFor(ctx);
        const { state } = ctx;
        if (state.count === 0) ctx.refuse("There is nothing to undo.");
        const last = state.first + --state.count;
        const { label, moment } = state.marks[last];
        ctx.spend(moment.length);
        delete state.marks[last];
        rewind(runner, JSON.parse(moment));
        return label;
      },
    },
  },
  queries: {
    count: {
      description: "How many moments there are to go back to.",
      result: t.integer(),
      run: (ctx) => ctx.state.count,
    },
  },
});
