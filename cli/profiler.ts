import { HANDLER_FUEL } from "../engine/sim/budget.ts";
import type { Observer } from "../engine/sim/runner.ts";
import { table } from "./table.ts";

/** Milliseconds leave out the handlers that one sets off. Fuel takes them in, as the budget does. */
class Tally {
  calls = 0;
  milliseconds = 0;
  fuel = 0;
  worstFuel = 0;

  add(milliseconds: number, fuel: number): void {
    this.calls++;
    this.milliseconds += milliseconds;
    this.fuel += fuel;
    this.worstFuel = Math.max(this.worstFuel, fuel);
  }
}

/** Adds up what each plugin's handlers cost. */
export class Profiler {
  readonly #plugins = new Map<string, { total: Tally; handlers: Map<string, Tally> }>();
  /** The time taken so far by the handlers that the running one has set off. */
  #nested = 0;

  readonly observer: Observer = (id, label) => {
    const plugin = this.#plugins.getOrInsertComputed(
      id,
      () => ({ total: new Tally(), handlers: new Map() }),
    );
    const handler = plugin.handlers.getOrInsertComputed(label, () => new Tally());
    const outer = this.#nested;
    this.#nested = 0;
    const began = performance.now();
    return (fuel) => {
      const taken = performance.now() - began;
      for (const tally of [plugin.total, handler]) tally.add(taken - this.#nested, fuel);
      this.#nested = outer + taken;
    };
  };

  /** The mods with their handlers, then the built-in plugins, the slowest first. */
  report(isMod: (id: string) => boolean): string {
    const share = (fuel: number): string => `${(100 * fuel / HANDLER_FUEL).toFixed(2)}%`;
    const row = (name: string, tally: Tally, budgeted: boolean): string[] => [
      name,
      String(tally.calls),
      tally.milliseconds.toFixed(1),
      (1000 * tally.milliseconds / tally.calls).toFixed(1),
      ...budgeted ? [share(tally.fuel / tally.calls), share(tally.worstFuel)] : [],
    ];
    const plugins = [...this.#plugins].sort(([a, left], [b, right]) =>
      Number(isMod(b)) - Number(isMod(a)) || right.total.milliseconds - left.total.milliseconds
    );
    return table([
      ["", "calls", "self ms", "µs a call", "mean fuel", "worst fuel"],
      ...plugins.flatMap(([id, { total, handlers }]) =>
        isMod(id)
          ? [
            row(`mod ${id}`, total, true),
            ...[...handlers].sort(([, a], [, b]) => b.milliseconds - a.milliseconds)
              .map(([label, tally]) => row(`  ${label}`, tally, true)),
          ]
          : [row(`plugin ${id}`, total, false)]
      ),
    ], 1);
  }
}
