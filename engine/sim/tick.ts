import { Refusal } from "../plugin/refusal.ts";
import { LAST_TICK, type Timer, WAITING } from "../world/timers.ts";
import type { LoadedPlugin } from "./loaded.ts";
import type { Handler } from "./registry.ts";
import type { Runner } from "./runner.ts";

const NO_ARGS: readonly unknown[] = [];

/** Moves on one tick: each plugin's timers, then the systems. */
export function advance(runner: Runner): void {
  const { store, registry } = runner;
  const tick = runner.tick + 1;
  if (tick > LAST_TICK) throw new Refusal(`A world ends at tick ${LAST_TICK}.`);
  store.write(registry.tick, tick);
  for (const [plugin, handlers] of registry.timers) {
    const waiting = runner.active(plugin) && plugin.timers.take(store, WAITING);
    if (waiting) runTimers(runner, plugin, handlers, waiting);
    const due = plugin.timers.take(store, tick);
    if (due) runTimers(runner, plugin, handlers, due);
  }
  for (const system of registry.systems) {
    if (tick % system.every === 0) runner.runAlone(system, runner.actors[0], NO_ARGS);
  }
}

function runTimers(
  runner: Runner,
  plugin: LoadedPlugin,
  handlers: ReadonlyMap<string, Handler>,
  due: Timer[],
): void {
  for (const timer of due) {
    const [name, actor, data] = timer;
    const handler = handlers.get(name);
    if (!runner.active(plugin)) plugin.timers.add(runner.store, WAITING, timer);
    else if (handler) runner.runAlone(handler, actor, [data]);
    else runner.report("log", plugin.id, `the timer "${name}" fell due, and is no longer declared`);
  }
}
