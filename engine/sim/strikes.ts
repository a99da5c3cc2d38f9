import { Refusal } from "../plugin/refusal.ts";
import type { Fault } from "./fault.ts";
import { STRIKES } from "./loaded.ts";
import type { Runner } from "./runner.ts";

const MAX_FAULTS_KEPT = 20;

/** Counts a fault against its mod, keeps it in the world, and tells of it. */
export function recordFault(runner: Runner, fault: Fault): void {
  const plugin = runner.registry.plugins.get(fault.plugin)!;
  const { store, tick } = runner;
  let { message } = fault;
  // Another mod's rules may refuse anything at any time, and that must not switch this one off.
  if (plugin.isMod && !(fault.cause instanceof Refusal)) {
    const strikes = (store.read(plugin.strikes) ?? 0) + 1;
    store.write(plugin.strikes, strikes);
    if (strikes === STRIKES && !runner.readOnly) {
      message += ` (${STRIKES} faults: the mod is now switched off)`;
    }
  }
  const kept = store.read(plugin.faults)?.slice(1 - MAX_FAULTS_KEPT) ?? [];
  store.write(plugin.faults, [...kept, { message, tick }]);
  runner.emit("fault", { message, mod: plugin.id }, runner.actors[0]);
  runner.report("fault", plugin.id, message);
  runner.onFault?.(fault);
}
